"""A binary decision tree as plain data."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

Attributes = Mapping[str, float]
"""An attribute that is absent is 0. One whose name has `=` is a yes-or-no question."""


class Tree:
    """A node is `[attribute, threshold, node at or below it, node above it]`, a leaf `[answer, samples]`."""

    def __init__(self, nodes: Sequence[Sequence[Any]], answers: Collection[str]) -> None:
        self._nodes = nodes
        if not nodes:
            raise ValueError("no nodes")
        for at, node in enumerate(nodes):
            if len(node) == 2:
                sound = node[0] in answers and isinstance(node[1], int)
            else:
                name, threshold, *children = node
                sound = isinstance(name, str) and isinstance(threshold, int | float) and len(children) == 2
                sound = sound and all(isinstance(child, int) and at < child < len(nodes) for child in children)
            if not sound:
                raise ValueError(f"node {at}")

    def decide(self, attributes: Attributes, reasons: list[str] | None = None) -> str:
        """The answer. `reasons` is given the questions on the way, less those answered no."""
        node = self._nodes[0]
        while len(node) > 2:
            above = attributes.get(node[0], 0) > node[1]
            if reasons is not None and (above or "=" not in node[0]):
                reasons.append(_condition(node, above))
            node = self._nodes[node[2 + above]]
        return str(node[0])

    def rules(self) -> Iterator[tuple[list[str], str, int]]:
        """For each leaf, the conditions that lead to it, its answer and its number of training samples."""
        stack: list[tuple[int, list[str]]] = [(0, [])]
        while stack:
            at, conditions = stack.pop()
            node = self._nodes[at]
            if len(node) == 2:
                yield conditions, node[0], node[1]
            else:
                stack += [(node[2 + above], [*conditions, _condition(node, above)]) for above in (False, True)]


def _condition(node: Sequence[Any], above: bool) -> str:
    if "=" in node[0]:
        return str(node[0]) if above else f"not {node[0]}"
    return f"{node[0]} {'>' if above else '<='} {node[1]:g}"
