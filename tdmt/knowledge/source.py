"""A pattern's source as a graph of its elements, in which each path spells out one alternative."""

import itertools
from typing import Any

from ..analyse.normalise import normalise
from .language import table
from .notation import NotationError, parse

START, END = 0, -1


def parse_source(text: str) -> tuple[list[Any], list[list[int]]]:
    """The elements, and for each those that may follow it.

    An element is a literal, `["marker", left, right]` or `["variable", name, features]`. The first is the start.
    """
    graph = _Graph()
    graph.link(graph.add_all(parse(text, "source"), [START]), END)
    graph.unfold(table("japanese"))
    graph.check()
    return graph.elements, graph.following


def _is_variable(element: Any) -> bool:
    return isinstance(element, list) and element[0] == "variable"


class _Graph:
    def __init__(self) -> None:
        self.elements: list[Any] = [""]
        self.following: list[list[int]] = [[]]

    def link(self, ends: list[int], position: int) -> None:
        for end in ends:
            self.following[end].append(position)

    def _add(self, element: Any, ends: list[int], following: list[int] | None = None) -> list[int]:
        self.elements.append(element)
        self.following.append(list(following or ()))
        self.link(ends, len(self.elements) - 1)
        return [len(self.elements) - 1]

    def add_all(self, trees: list[Any], ends: list[int]) -> list[int]:
        """Add a sequence after the given positions, and give the positions that it may end on."""
        for tree in trees:
            kind = getattr(tree, "data", None) or tree.type
            if kind == "choice":
                *options, optional = tree.children
                ways = [self.add_all(option.children, ends) for option in options] + [ends] * bool(optional)
                ends = list(dict.fromkeys(itertools.chain(*ways)))
            elif kind == "variable":
                name, *features = tree.children
                ends = self._add(["variable", str(name), [feature[1:] for feature in features]], ends)
            elif kind == "MARKER":
                ends = self._add(["marker", *(tree[1:-1] or "*-*").split("-")], ends)
            elif kind == "PAUSE":
                ends = self._add(["marker", "pause", "*"], ends)
            else:
                literal = normalise(tree.strip('"')).replace(" ", "")
                literal = literal if kind == "QUOTED" else literal.rstrip("。!?")
                ends = self._add(literal, ends) if literal else ends
        return ends

    def _before(self, position: int) -> list[int]:
        return [index for index, following in enumerate(self.following) if position in following]

    def _with_features(self, variable: int, features: list[str], ends: list[int], following: list[int]) -> list[int]:
        kind, name, own = self.elements[variable]
        return self._add([kind, name, own + features], ends, following)

    def unfold(self, japanese: dict[str, Any]) -> None:
        """Turn what analysis folds into a word, such as お and ます, into features of the variable beside it."""
        for position in [index for index, element in enumerate(self.elements) if _is_variable(element)]:
            for prefix in self._before(position):
                if isinstance(literal := self.elements[prefix], str) and literal in japanese["folded_prefixes"]:
                    self.following[prefix].remove(position)
                    features = japanese["folded_prefixes"][literal]
                    self._with_features(position, features, self._before(prefix), self.following[position])
        for position in [index for index, element in enumerate(self.elements) if _is_variable(element)]:
            for after in [index for index in self.following[position] if index != END]:
                literal = self.elements[after] if isinstance(self.elements[after], str) else ""
                if suffix := next((each for each in japanese["folded_suffixes"] if literal.startswith(each)), ""):
                    self.following[position].remove(after)
                    rest, following = literal.removeprefix(suffix), self.following[after]
                    features = japanese["folded_suffixes"][suffix]
                    ends = self._with_features(position, features, self._before(position), [] if rest else following)
                    if rest:
                        self._add(rest, ends, following)

    def check(self) -> None:
        for element, following in zip(self.elements, self.following, strict=True):
            if _is_variable(element) and any(
                index != END and _is_variable(self.elements[index]) for index in following
            ):
                raise NotationError(
                    "two variables are adjacent; put a word or a marker such as <noun-noun> between them"
                )
        wordless = [START]
        for position in wordless:
            for after in [] if position == END else self.following[position]:
                if after not in wordless and (after == END or not isinstance(self.elements[after], str)):
                    wordless.append(after)
        if END in wordless and len({element[1] for element in self.elements if _is_variable(element)}) < 2:
            raise NotationError("a cycle: the source may add no word to its variable, so it would match its own result")
