"""Word alignment: IBM Model 1 in both directions, trained to agree (Liang, Taskar & Klein 2006)."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from .source import Unit
from .tagging import NOUNS, VERBS, Token

ITERATIONS = 5
NULL = 0.002
"""The probability that a word comes from nothing on the other side."""
OTHER_POS = 0.3
"""The weight of a link between two parts of speech."""
_KINDS = {
    **dict.fromkeys((*NOUNS, "name", "counter"), 1),
    **dict.fromkeys((*VERBS, "auxiliary"), 2),
    **dict.fromkeys(("adjective", "graded"), 3),
    "adverb": 4,
    **dict.fromkeys(("pronoun", "possessive", "determiner"), 5),
}
_Numbers = NDArray[np.int64]


@dataclass(slots=True, eq=False)
class Pair:
    ja: str
    reference: str
    units: list[Unit]
    tokens: list[Token]
    links: list[int] = field(default_factory=list)
    """For each unit, the token that it most likely became, or -1."""
    owners: list[int] = field(default_factory=list)
    """For each token, the unit that it most likely came from, or -1."""

    def partner(self, unit: int) -> int | None:
        """The token on which both directions agree."""
        token = self.links[unit]
        return token if token >= 0 and self.owners[token] == unit else None


def align(pairs: Sequence[Pair]) -> None:
    """Fill in the links and owners. A cell is one unit with one content word of the same pair."""
    names: dict[object, int] = {}
    sources, targets = [], []
    for pair in pairs:
        pair.links, pair.owners = [-1] * len(pair.units), [-1] * len(pair.tokens)
    for number, pair in enumerate(pairs):
        for at, unit in enumerate(pair.units):
            sources.append((number, at, names.setdefault(unit.word, len(names)), _KINDS.get(unit.word.pos, 0)))
        for at, token in enumerate(pair.tokens):
            if token.tag in _KINDS:
                targets.append((number, at, names.setdefault(token.lemma, len(names)), _KINDS[token.tag]))
    if not sources or not targets:
        return
    source, target = np.array(sources).T, np.array(targets).T
    lengths = np.bincount(target[0], minlength=len(pairs))
    widths = lengths[source[0]]
    rows = np.repeat(np.arange(len(sources)), widths)
    columns = np.arange(len(rows)) + np.repeat(
        (lengths.cumsum() - lengths)[source[0]] - widths.cumsum() + widths, widths
    )
    keys, cells = np.unique(source[2][rows] * len(names) + target[2][columns], return_inverse=True)
    prior = np.where(source[3][rows] == target[3][columns], 1.0, OTHER_POS)
    words = keys // len(names), keys % len(names)
    totals = np.bincount(source[2], minlength=len(names)), np.bincount(target[2], minlength=len(names))
    counts = np.bincount(cells, prior, len(keys))
    forward = backward = 2 * counts / (totals[0][words[0]] + totals[1][words[1]])
    for _ in range(ITERATIONS):
        owning, linking = _shares(forward[cells] * prior, columns), _shares(backward[cells] * prior, rows)
        counts = np.bincount(cells, owning * linking, len(keys))
        forward, backward = (counts / (total[word] + 1) for total, word in zip(totals, words, strict=True))
    for row, column in _best(_shares(backward[cells] * prior, rows), rows, columns):
        pairs[sources[row][0]].links[sources[row][1]] = targets[column][1]
    for column, row in _best(_shares(forward[cells] * prior, columns), columns, rows):
        pairs[targets[column][0]].owners[targets[column][1]] = sources[row][1]


def _shares(weights: NDArray[np.floating], groups: _Numbers) -> NDArray[np.floating]:
    shares: NDArray[np.floating] = weights / (np.bincount(groups, weights)[groups] + NULL)
    return shares


def _best(shares: NDArray[np.floating], groups: _Numbers, others: _Numbers) -> list[tuple[int, int]]:
    """Each group with the member that has most of it, if one does."""
    chosen = shares > 0.5
    return list(zip(groups[chosen].tolist(), others[chosen].tolist(), strict=True))
