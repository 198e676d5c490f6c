"""Linguistic levels: what a pattern's variables take, and what its result is."""

from typing import NamedTuple

CATEGORIES = frozenset(
    ("word", "compound", "noun", "number", "counter", "adnominal", "adverbial", "opening")
    + ("predicate", "clause", "sentence", "expression", "opened", "any")
)
"""Features that say what kind of constituent an edge is. Its parent does not inherit them."""
CLAUSAL = frozenset(("clause", "sentence", "any"))
"""The categories of a predicate that is complete."""
FORMS = frozenset(
    ("plain", "stem", "irrealis", "conditional", "volitional", "imperative", "root", "potential", "bare")
    + ("polite", "attributive")
)
"""Features of an edge's last morpheme."""
PARTICLES = ("が", "を", "に", "へ", "で", "と", "から", "まで", "より", "は")
OPEN = "は"
"""The slot of an argument whose case is open."""
QUANTIFIER = "quantifier"
"""The slot of a floating count."""
PREDICATES = ("verb", "adjective", "adjectival", "copula")
SLOTS = tuple(f"{state}-{particle}" for state in ("takes", "filled") for particle in PARTICLES)
STRUCTURAL = (
    *(*sorted(CATEGORIES), *sorted(FORMS), *PREDICATES, *SLOTS, "topic", "wish", "request", "wh"),
    *("clitic", "complex", "joined", "quoting", "embedding", "peopled", "@being", "@person", "@time"),
)
"""The features that the parser reads and changes most. With more than 62 it would be slower."""


class Level(NamedTuple):
    head: tuple[str, ...]
    """What the head variable takes, unless it names a category."""
    other: tuple[str, ...]
    gives: tuple[str, ...]
    keeps: tuple[str, ...] = ()
    """Categories that the result has if its head does."""


LEVELS = {
    "compound-word": Level(("compound",), ("compound",), ("compound", "noun", "any")),
    "noun-phrase": Level(("noun",), ("noun",), ("noun", "any")),
    "adverbial": Level(("noun",), ("noun",), ("adverbial", "any")),
    "verb-phrase": Level(("predicate",), ("noun",), ("predicate", "clause", "sentence", "any")),
    "simple-sentence": Level(("clause",), ("noun",), ("sentence", "any"), ("clause",)),
    "compound-sentence": Level(("sentence",), ("sentence", "!opened"), ("sentence", "any")),
    "opening-expression": Level(("any",), ("any",), ("opened", "any"), ("sentence",)),
    "expression": Level(("any",), ("any",), ("expression", "sentence", "any")),
}
NOMINAL_LEVELS = ("compound-word", "noun-phrase")

_NOUN = ("compound", "noun", "any")
_PREDICATE = LEVELS["verb-phrase"].gives
WORD_CATEGORIES = {
    "noun": _NOUN,
    "name": _NOUN,
    "pronoun": ("noun", "any"),
    "counter": ("counter",),
    "verb": _PREDICATE,
    "adjective": _PREDICATE,
    "adverb": ("adverbial", "any"),
    "determiner": ("adnominal",),
    "conjunction": ("opening", "any"),
    "interjection": ("opening", "expression", "any"),
    "particle": (),
}
"""By part of speech. A `particle` is what a function word says when no pattern has taken it."""
