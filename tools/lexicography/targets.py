"""What the English and the German glosses have in common: candidates for a target, and choosing among them."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from .corpus import Bag, Translations

# Latin words only, and none that the notation reads as a variable.
CLEAN = re.compile(r"(?!.*\b[XYZ][0-9]?(?![\w-]))[0-9A-Za-zÀ-ÖØ-öø-ž]+(?:(?:[ '-]|' |\. |, )[0-9A-Za-zÀ-ÖØ-öø-ž]+)*")
OBJECT = "\0"  # Stands in a frame for the particle that the Japanese verb gives its object.
LONGEST = 5


class Candidate(NamedTuple):
    """A gloss as a target. `prior` is its merit before the corpus is asked: about 1 for a plain first gloss."""

    target: str
    plain: str
    lemmas: Bag
    prior: float
    sense: int = 0


def load(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(name).read_text("utf-8"))


def any_word(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{'|'.join(words)})(?![\w-])")


def order_prior(sense: int, place: int) -> float:
    return 0.5 / (1 + sense) + 0.5 / (1 + 0.5 * place)


def choose(
    candidates: Sequence[Candidate], sentences: Sequence[int], translations: Translations
) -> tuple[Candidate | None, float]:
    """The best candidate, and the estimated number of the word's sentences whose translation has it."""
    if not candidates:
        return None, 0.0
    surplus, seen = translations.association(sentences, [candidate.lemmas for candidate in candidates])
    best = max(range(len(candidates)), key=lambda n: candidates[n].prior + 3.0 * surplus[n] / (seen + 2.5))
    return candidates[best], surplus[best] * len(sentences) / max(seen, 1)
