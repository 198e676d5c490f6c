"""The morphemes around a predicate or a demonstrative."""

from bisect import bisect_left, bisect_right
from operator import attrgetter, itemgetter

from tdmt.resolve import Morpheme, Utterance

from .wordlists import listed

START, _LEMMA, _FIRST = attrgetter("start"), attrgetter("lemma"), itemgetter(0)
REACH = 12
"""In morphemes, on either side."""
FUNCTION_WORDS = ("particle", "auxiliary")
_AUXILIARY_VERBS = listed("auxiliary_verbs")
MOODS = ("imperative", "volitional", "conditional")
_FORMS = ("たら", "なら", "で", "に")


def word(morpheme: Morpheme) -> str:
    """The lemma, with the inflection where that carries meaning."""
    if morpheme.pos == "auxiliary" and morpheme.surface in _FORMS:
        return morpheme.surface
    if morpheme.pos == "number":
        return "0"
    return f"{morpheme.lemma}:{morpheme.form}" if morpheme.form in MOODS else morpheme.lemma


def position(utterance: Utterance, offset: int) -> int:
    """The number of morphemes that start before a character."""
    return bisect_left(utterance.morphemes, offset, key=START)


def sentence_at(utterance: Utterance, at: int) -> int:
    return (bisect_right(utterance.sentences, at, key=_FIRST) or 1) - 1


def ends_clause(morphemes: list[Morpheme], at: int) -> bool:
    """Whether a conjunctive particle or a comma after a predicate stands here."""
    morpheme = morphemes[at]
    if morpheme.form:
        return morpheme.pause or morpheme.surface in ("たら", "なら")
    after_predicate = at > 0 and bool(morphemes[at - 1].form)
    return after_predicate and morpheme.pos == "particle" and (morpheme.pause or morpheme.lemma in ("が", "から", "ば"))


class Window:
    """Positions are those of the utterance's morphemes."""

    __slots__ = ("after", "asks", "clause", "first", "head", "last", "opening", "sentence", "start", "stop", "tail")

    def __init__(self, utterance: Utterance, start: int, end: int) -> None:
        morphemes = utterance.morphemes
        self.first = min(position(utterance, start), len(morphemes) - 1)
        self.last = max(self.first, position(utterance, end) - 1)
        self.head = self.last
        """The content word."""
        while self.head > self.first and (
            morphemes[self.head].pos in FUNCTION_WORDS or morphemes[self.head].lemma == "為る"
        ):
            self.head -= 1
        self.sentence = sentence_at(utterance, self.head)
        self.start, self.stop = utterance.sentences[self.sentence]
        self.asks = utterance.questions[self.sentence]
        self.opening = max(self.start, self.first - REACH)
        self.clause = self.first
        """Where the clause starts."""
        while self.clause > self.opening and not ends_clause(morphemes, self.clause - 1):
            self.clause -= 1
        self.after = self.head + 1
        """Where the function words after the content word end."""
        while self.after < min(self.stop, self.head + REACH) and not morphemes[self.after - 1].pause:
            following = morphemes[self.after]
            if following.pos not in FUNCTION_WORDS and following.lemma not in _AUXILIARY_VERBS:
                break
            self.after += 1
        self.tail = [word(each) for each in morphemes[self.head + 1 : self.after] if each.lemma != "為る"]
        if morphemes[self.head].form in MOODS:
            self.tail.insert(0, morphemes[self.head].form)

    @property
    def is_passive(self) -> bool:
        return bool(self.tail) and self.tail[0] in ("れる", "られる")


def window_of(utterance: Utterance, start: int, end: int) -> Window:
    """The window around some characters, made once."""
    known: dict[tuple[int, int], Window] = utterance.notes.setdefault("windows", {})
    window = known.get((start, end))
    if window is None:
        window = known[start, end] = Window(utterance, start, end)
    return window


def words_of(utterance: Utterance) -> list[str]:
    """The `word` of each morpheme."""
    known: list[str] | None = utterance.notes.get("words")
    if known is None:
        known = utterance.notes["words"] = [
            word(each) if each.form or each.pos in ("number", "auxiliary") else each.lemma
            for each in utterance.morphemes
        ]
    return known


def lemmas_of(utterance: Utterance) -> list[str]:
    known: list[str] | None = utterance.notes.get("lemmas")
    if known is None:
        known = utterance.notes["lemmas"] = [*map(_LEMMA, utterance.morphemes)]
    return known
