"""The units that analysis gives."""

from dataclasses import dataclass


@dataclass(slots=True)
class Morpheme:
    surface: str
    """Normalised. Empty for a morpheme that has no characters of its own, as the 行く in 行ける."""
    lemma: str
    pos: str
    form: str
    """The inflection: plain, stem, irrealis, conditional, volitional, imperative, root, potential, or empty."""
    spellings: tuple[str, ...]
    """What a pattern's literal may spell it as. The empty string lets a literal pass over it."""
    keys: tuple[str, ...]
    """What to look it up by, best first."""
    marks: frozenset[str]
    reading: str
    start: int = 0
    end: int = 0
    value: str = ""
    """A number's digits, or the Latin spelling of a foreign word."""
    pause: bool = False
    """A comma follows."""


@dataclass(slots=True)
class Sentence:
    morphemes: list[Morpheme]
    opening: str = ""
    """A bullet or quotation mark before it."""
    stop: str = ""
    """`.`, `?`, `!`, `...`, or `,` where an overlong sentence was cut."""
    closing: str = ""
    """Emoji and quotation marks after the stop."""
