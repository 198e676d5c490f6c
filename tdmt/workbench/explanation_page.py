"""Explanations as one self-contained HTML page."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from .explanation import Data
from .explanation_text import LOSERS, PERSONS, bracketed, differences, shortened


def render(dialogues: Sequence[Sequence[Data]], title: str, language: str) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.globals.update(
        persons=PERSONS, losers=LOSERS, shortened=shortened, bracketed=bracketed, differences=differences
    )
    template = environment.from_string(Path(__file__).with_name("explanation.html.j2").read_text("utf-8"))
    linked = [list(_linked(dialogue)) for dialogue in dialogues if dialogue]
    return template.render(dialogues=linked, title=title, language=language)


def _linked(dialogue: Sequence[Data]) -> Iterator[Data]:
    """Each utterance with its source in `pieces`, which carry the numbers of the antecedents that they are or mean."""
    numbers: dict[tuple[int, int, int], int] = {}
    antecedents: dict[int, list[tuple[int, int, int]]] = {}
    references: dict[int, list[tuple[int, int, int]]] = {}
    for turn in dialogue:
        for reference in (*turn["ellipses"], *turn["anaphors"]):
            if noun := reference["antecedent"]:
                key = noun["utterance"], noun["start"], noun["end"]
                if key not in numbers:
                    numbers[key] = len(numbers) + 1
                    antecedents.setdefault(key[0], []).append((*key[1:], numbers[key]))
                references.setdefault(turn["utterance"], []).append(
                    (reference["start"], reference["end"], numbers[key])
                )
    for turn in dialogue:
        nouns, links = antecedents.get(turn["utterance"], []), references.get(turn["utterance"], [])
        cuts = sorted({0, len(turn["source"]), *(offset for span in nouns + links for offset in span[:2])})
        pieces = [
            {
                "text": turn["source"][start:end],
                "antecedents": [number for _, last, number in nouns if last == end],
                "references": sorted({number for _, last, number in links if last == end}),
            }
            for start, end in pairwise(cuts)
        ]
        yield turn | {"pieces": pieces}
