"""Antecedent candidates: their translations, and the features of their links to an anaphor."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from sys import intern

from .documents import GAP, Sentence
from .examples import Candidate
from .gender import look_up
from .language import Pair, Target
from .mentions import Mention

NEAREST = 8
"""So many mentions are candidates whatever their number."""
AGREEING = 8
"""Beyond them, nouns that agree with the anaphor are added until there are so many."""
STEPS = (0, 1, 2, 3, 4, 6, 9, 13, 19, 28, 42, 64)


@dataclass(frozen=True)
class Translation:
    """What the target text shows of a mention."""

    words: tuple[str, ...]
    gender: str
    certain: bool
    number: str


def translate(mention: Mention, sentence: Sentence, language: Target, genders: dict[str, str]) -> Translation:
    places = [j for j in sentence.aligned(mention.head) if sentence.target[j] != GAP]
    words = tuple(sentence.target[j].lower() for j in places)
    readings = []
    for j, word in zip(places, words, strict=True):
        if mention.kind == "pronoun" or word in language.determiners or len(word) < 3:
            continue
        before = [token.lower() for token in reversed(sentence.target[max(j - 2, 0) : j])]
        gender, certain = look_up(word, genders, language)
        if before and before[0] in language.genders:
            gender, certain = language.genders[before[0]], True
        elif mention.kind == "name" and not certain:
            gender = ""
        plural = word.endswith(language.plural_endings)
        shown = next((language.determiners[token] for token in before if token in language.determiners), "")
        number = "plural" if plural and shown != "singular" else "singular"
        readings.append(((certain, bool(shown), -j), Translation(words, gender, certain, number)))
    return max(readings, key=lambda each: each[0])[1] if readings else Translation(words, "", False, "")


def _agrees(mention: Mention, number: str) -> bool:
    return mention.number in (number, "unknown") or (mention.coordinated and number == "plural")


def find_candidates(
    anaphor: Mention,
    earlier: Sequence[tuple[Mention, Translation]],
    starts: Sequence[int],
    pair: Pair,
) -> list[Candidate]:
    """Nearest first. `earlier` is in the order of the text, and `starts` has each sentence's offset in tokens."""
    chain = pair.source.chain
    repeats = Counter(mention.word for mention, _ in earlier)
    candidates = []
    agreeing = subjects = between = since_pronoun = 0
    successor = anaphor  # the first pronoun of the anaphor's chain after the mention
    for rank, (mention, translation) in enumerate(reversed(earlier)):
        pronoun = mention.kind == "pronoun"
        same = pronoun and chain[mention.word] == chain.get(anaphor.word)
        agrees = same if pronoun else _agrees(mention, anaphor.number)
        if rank < NEAREST or (agrees and not pronoun and agreeing < AGREEING):
            sentences = anaphor.sentence - mention.sentence
            tokens = starts[anaphor.sentence] + anaphor.head - starts[mention.sentence] - mention.head
            first = rank + 1 == len(earlier) or earlier[-rank - 2][0].sentence != mention.sentence
            link = [
                f"anaphor={anaphor.word}",
                f"sentences={sentences}",
                f"tokens={bisect_left(STEPS, tokens)}",
                f"mentions={bisect_left(STEPS, rank)}",
                f"agrees={agrees}",
                f"agreeing between={agreeing} {agrees}",
                f"subjects between={min(subjects, 3)}",
                f"chain between={min(between, 3)}",
                f"chain distance={min(successor.sentence - mention.sentence, 3)}",
                f"agreeing before chain={min(since_pronoun, 4)} {agrees}",
                f"type={mention.kind} {mention.number} {anaphor.word}",
                f"string match={mention.word == anaphor.word}",
                f"repeated={min(repeats[mention.word], 4)} {pronoun}",
                f"role={mention.role}",
                f"roles={mention.role} {anaphor.role} {min(sentences, 2)}",
                f"first={first}",
                f"coordinated={mention.coordinated} {anaphor.number}",
                f"determiner={mention.determiner}",
                f"before={mention.before}",
                f"after={mention.after}",
                f"translated={bool(translation.words)}",
            ]
            if pair.recipe != "paper":
                link += [
                    f"head={mention.word}",
                    f"target number={translation.number} {anaphor.word}",
                    f"gender known={bool(translation.gender)} {translation.certain}",
                ]
            words = describe(mention, translation, pair)
            candidates.append(Candidate(words, tuple(map(intern, link)), (mention.sentence, mention.head)))
        if same:
            between, since_pronoun, successor = between + 1, 0, mention
        elif agrees:
            agreeing, since_pronoun = agreeing + 1, since_pronoun + 1
            subjects += mention.role == "subject"
    return candidates


def describe(mention: Mention, translation: Translation, pair: Pair) -> tuple[str, ...]:
    """The paper's words, or else their gender and number: most words are antecedents too seldom to be learnt."""
    if not pair.by_gender or mention.kind == "pronoun":
        return translation.words
    gender, number = translation.gender, translation.number
    return f"gender={gender}", f"form={gender} {number}", f"kind={gender} {mention.kind} {translation.certain}"
