"""A Japanese word with its senses in one target language."""

from dataclasses import dataclass
from typing import NamedTuple

from .thesaurus import Path


class Sense(NamedTuple):
    target: str
    examples: tuple[tuple[str, str], ...] = ()
    """Each a word or a class, and its particle if it has one."""
    conditions: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Word:
    spellings: tuple[str, ...]
    pos: str
    classes: Path
    marks: frozenset[str]
    senses: list[Sense]
    origin: str
    """`file.yaml:line`, or dictionary, name, number or unknown."""
    cost: float = 0.0
    mask: int = 0

    @property
    def lemma(self) -> str:
        return self.spellings[0]

    def is_a(self, *classes: str) -> bool:
        for name in classes:  # noqa: SIM110 (a generator is three times slower)
            if name in self.classes:
                return True
        return False
