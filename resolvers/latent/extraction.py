"""From tagged, aligned documents to examples."""

from dataclasses import replace
from itertools import accumulate
from sys import intern

from .antecedents import Translation, find_candidates, translate
from .context import context_features, register, window
from .documents import Document, Gap, Sentence
from .examples import Candidate, Example
from .language import Pair
from .mentions import REACH, Mention, find_mentions

SIDE = 3
"""Words of context on each side of the anaphor."""


def _no_antecedent(sentence: Sentence, gap: Gap) -> Candidate:
    """The candidate for a pronoun that refers to no noun phrase."""
    words = window(sentence.source, gap.source, 0, 3)
    link = "none", f"none={words[0]}", f"none={' '.join(words[:2])}", f"none={' '.join(words)}"
    return Candidate(("<none>",), link)


def extract(document: Document, pair: Pair, genders: dict[str, str], reveal: bool = False) -> list[Example]:
    """An example for each gap, in order. `reveal` shows the translations of earlier anaphors, as the paper does."""
    sentences = document.sentences
    starts = [0, *accumulate(len(sentence.source) for sentence in sentences)]
    style = register(sentences, pair.target)
    mentions: list[list[tuple[Mention, Translation]]] = []
    examples = []
    for n, sentence in enumerate(sentences):
        visible = sentence
        if reveal:
            removed = {gap.target: gap.removed or "<none>" for gap in sentence.gaps}
            visible = replace(sentence, target=[removed.get(j, word) for j, word in enumerate(sentence.target)])
        found = find_mentions(sentence, n, pair.source) if sentence.tags else []
        mentions.append([(mention, translate(mention, visible, pair.target, genders)) for mention in found])
        for gap in sentence.gaps:
            earlier = [each for row in mentions[-REACH - 1 : -1] for each in row]
            earlier += [each for each in mentions[n] if each[0].head < gap.source]
            anaphor = next((mention for mention in found if mention.head == gap.source), None)
            candidates = find_candidates(anaphor, earlier, starts, pair) if anaphor else []
            features: list[str] = []
            if pair.recipe != "paper":
                candidates.append(_no_antecedent(sentence, gap))
                features = context_features(sentence, gap, pair) + style
            context = tuple(window(sentence.source, gap.source, -SIDE, SIDE + 1))
            examples.append(
                Example(context, tuple(candidates), tuple(map(intern, features)), gap.label, document.corpus)
            )
    return examples
