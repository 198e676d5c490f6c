"""The nouns that belong to each predicate of a pair, found without parsing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .source import Unit

PARTICLES = ("を", "が", "に", "と", "から", "で")
_VOICES = frozenset(
    ("れる", "られる", "せる", "させる", "える", "もらう", "貰う", "いただく", "頂く", "ほしい", "欲しい")
)
_PREDICATES = ("verb", "adjective")


class Link(NamedTuple):
    """Positions among the units, and the particle that the predicate's frame knows the noun by."""

    noun: int
    particle: str
    predicate: int

    @property
    def is_argument(self) -> bool:
        """Not so the noun after an adjective."""
        return self.noun < self.predicate


def is_active(unit: Unit) -> bool:
    """Whether the particles of the predicate's arguments are those of its frame."""
    return _VOICES.isdisjoint(unit.tail)


def links(units: Sequence[Unit]) -> Iterator[Link]:
    """Each argument with the next predicate, and each adjective with the noun that it stands before."""
    waiting: list[int] = []
    for at, unit in enumerate(units):
        if _is_attribute(units, at):
            if _is_common(units[at + 1]) and units[at + 1].tail[:1] != ("の",):
                yield Link(at + 1, "が", at)
            if waiting and waiting[-1] == at - 1:
                waiting.pop()
        elif unit.word.pos in _PREDICATES and not _is_adverbial(units, at):
            for noun in waiting if is_active(unit) else ():
                if particle := _particle(units, noun, at):
                    yield Link(noun, particle, at)
            waiting = []
        elif unit.pause:
            waiting = []
        elif _is_common(unit) and len(unit.tail) == 1:
            waiting.append(at)


def _is_common(unit: Unit) -> bool:
    word = unit.word
    is_listed = word.pos == "noun" and word.origin not in ("number", "unknown")
    return is_listed and not word.marks & {"formal", "adverbial", "wh"}


def _is_attribute(units: Sequence[Unit], at: int) -> bool:
    unit = units[at]
    is_form = unit.tail == ("だ",) or (not unit.tail and unit.surface.endswith("い"))
    return unit.word.pos == "adjective" and is_form and not unit.pause and units[at + 1].word.pos == "noun"


def _is_adverbial(units: Sequence[Unit], at: int) -> bool:
    """As 早く and 静かに are."""
    unit = units[at]
    is_form = unit.tail in (("に",), ("だ",)) or (not unit.tail and unit.surface.endswith("く"))
    return unit.word.pos == "adjective" and is_form and not unit.pause and units[at + 1].word.pos == "verb"


def _particle(units: Sequence[Unit], noun: int, predicate: int) -> str:
    """A topic counts only as the subject of an adjective that has no other."""
    particle = units[noun].particle
    if particle == "は" and units[predicate].word.pos == "adjective":
        return "が" * all(unit.particle != "が" for unit in units[noun:predicate])
    return particle if particle in PARTICLES else ""
