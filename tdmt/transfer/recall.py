"""Letting the dialogue choose a predicate's sense, where the argument that would choose it is left out."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from ..knowledge.examples import CONDITION_BONUS, EXACT, term
from ..lexicon import thesaurus
from ..lexicon.lexicon import Lexicon
from ..lexicon.word import Sense
from ..resolve.protocol import Mention, Utterance

REACH = 4
"""In utterances before this one."""
PER_UTTERANCE = 0.04
PER_NOUN = 0.002
"""What a noun adds to the distance of an example for each utterance, and each noun, that it lies back."""
FARTHEST = 0.25
"""A noun of an example's class counts only from the last utterance, and the example itself from all within reach."""
_UNSAID = ("being", "time", "quantity", "sum")
"""A sense for these classes is never chosen from afar: some person or time is always at hand."""


class Recalled(NamedTuple):
    """An example that a noun of the dialogue is near to."""

    distance: float
    sense: Sense
    example: str
    particle: str
    mention: Mention


def _recent(history: Sequence[Utterance], taken: Container[Mention]) -> Iterator[tuple[float, Mention]]:
    """The nouns that an omitted argument may be, the latest first, each with what its age costs."""
    age = 0.0
    for utterance in history[: -REACH - 2 : -1]:
        age += PER_UTTERANCE
        for count, mention in enumerate(reversed(utterance.mentions[-16:])):
            if mention not in taken and not any(name in _UNSAID for name in mention.classes):
                yield age + PER_NOUN * count, mention


def recall(
    senses: Sequence[Sense],
    omitted: Container[str],
    history: Sequence[Utterance],
    taken: Container[Mention],
    lexicon: Lexicon,
) -> Recalled | None:
    """The example for an `omitted` particle that is nearest to a recent noun, other than those already `taken`.

    A subject must be the example itself, since it may as well be a person who is never named.
    """
    examples = [(sense, text, particle) for sense in senses for text, particle in sense.examples if particle in omitted]
    words: dict[str, tuple[float, Mention]] = {}
    classes: dict[str, tuple[float, Mention]] = {}
    for found in _recent(history, taken) if examples else ():
        words.setdefault(found[1].lemma, found)
        words.setdefault(found[1].text, found)
        for name in found[1].classes:
            classes.setdefault(name, found)
    best = None
    for sense, text, particle in examples if words else ():
        near, distance = words.get(text.removeprefix(EXACT)), 0.0
        if not near and not text.startswith(EXACT) and particle != "が":
            example = term(text, lexicon)
            near = classes.get(example.classes[-1]) if example.classes else None
            distance = thesaurus.distance(near[1].classes, example.classes, example.is_class) if near else 0.0
        distance += near[0] - CONDITION_BONUS * len(sense.conditions) if near else 1.0
        if near and distance < (best.distance if best else FARTHEST):
            best = Recalled(distance, sense, text + particle, particle, near[1])
    return best
