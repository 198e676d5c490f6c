"""What a resolver plug-in is given, and what it answers.

Nothing here depends on the target language. Offsets count characters of an utterance's `source`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from ..analyse.morpheme import Morpheme

CASES = ("ga", "wo", "ni")
CLASSES = ("1sg", "1pl", "2sg", "2pl", "g", "a", "x")


@dataclass(slots=True, eq=False, weakref_slot=True)
class Mention:
    """A noun of the dialogue, which later turns may refer to."""

    utterance: int
    start: int
    end: int
    text: str
    lemma: str
    classes: tuple[str, ...]
    """Its thesaurus classes from the top, as (place, facility, lodging). Empty for an unknown word."""
    marks: frozenset[str]
    particle: str = ""
    """What marks it: は, が, を, の and so on, だ for a predicate, or nothing."""
    is_name: bool = False
    antecedent: "Mention | None" = None
    """The earlier mention of the same noun."""


@dataclass(slots=True, eq=False)
class Predicate:
    start: int
    end: int
    lemma: str
    classes: tuple[str, ...]
    marks: frozenset[str]
    """Of the word and of the patterns around it: humble, question, past, request and so on."""
    pos: str
    """verb, adjective or copula"""
    arguments: list[tuple[str, Mention]] = field(default_factory=list)
    """The arguments that the sentence gives, each with its particle."""
    is_main: bool = False
    """It heads its sentence."""


@dataclass(slots=True, eq=False)
class Ellipsis:
    """An omitted argument."""

    predicate: Predicate
    case: str
    """ga, wo or ni"""
    hint: str = ""
    """`speaker` or `hearer` where the grammar settles the person, as in a request. It overrules the answer."""
    person: str = ""
    """The answer: 1sg, 1pl, 2sg, 2pl, g (people in general), a (anaphoric) or x (nothing: it, es)."""
    antecedent: Mention | None = None
    reasons: list[str] = field(default_factory=list)
    """Why, for `tdmt explain`. Filled when the resolver is asked to explain."""
    in_set_phrase: bool = False
    """A pattern translates its predicate whole, so the answer is listed and not printed."""
    is_unnamed: bool = False
    """A resolver may set it with the answer `a`: a person whom the dialogue has not named, said as "someone"."""


@dataclass(slots=True, eq=False)
class Anaphor:
    """A demonstrative, or an omitted argument of class `a`."""

    start: int
    end: int
    lemma: str
    """Empty for an omitted argument, whose offsets are those of its predicate."""
    classes: tuple[str, ...]
    particle: str = ""
    predicate: Predicate | None = None
    antecedent: Mention | None = None
    reasons: list[str] = field(default_factory=list)
    chance: float = 1.0
    """A resolver may set how likely its answer is. An unlikely one is listed, but may not show in the translation."""


@dataclass(slots=True, eq=False)
class Utterance:
    index: int
    speaker: str
    role: str
    """customer, clerk, or empty if unknown"""
    source: str
    morphemes: list[Morpheme]
    """Without stops and commas: see `questions` and `Morpheme.pause`."""
    morpheme_classes: list[tuple[str, ...]]
    """The thesaurus classes of each morpheme."""
    sentences: list[tuple[int, int]]
    """Each sentence as a range of `morphemes`."""
    questions: list[bool]
    """Whether each sentence asks."""
    mentions: list[Mention] = field(default_factory=list)
    ellipses: list[Ellipsis] = field(default_factory=list)
    anaphors: list[Anaphor] = field(default_factory=list)
    notes: dict[str, Any] = field(default_factory=dict)
    """For a plug-in to keep what it has computed of this utterance, under its own name."""


class EllipsisResolver(Protocol):
    """Registered in the entry-point group `tdmt.ellipsis`. One instance serves many dialogues and threads."""

    def classify(self, ellipsis: Ellipsis, history: Sequence[Utterance], explain: bool) -> str:
        """The class of the omitted argument. The history ends with the utterance that holds it."""


class AnaphoraResolver(Protocol):
    """Registered in the entry-point group `tdmt.anaphora`. One instance serves many dialogues and threads."""

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        """The antecedent, one of the history's mentions, or None where no noun is meant."""
