"""The thesaurus and the semantic distance over it."""

from functools import cache

from ..knowledge.language import table

Path = tuple[str, ...]
"""A class with the classes above it, from the top."""

LAYERS = 3
CLASS_MATE = 0.1
"""The distance between two different words of one class."""
MEMBER = (0.25, 0.2, 0.15)
"""The distance from a word to a class that holds it, by the layer of the class."""


@cache
def classes() -> dict[str, Path]:
    paths: dict[str, Path] = {}
    for top, middles in table("thesaurus").items():
        paths[top] = (top,)
        for middle, leaves in middles.items():
            paths[middle] = (top, middle)
            paths.update({leaf: (top, middle, leaf) for leaf in leaves})
    return paths


def distance(word: Path, example: Path, example_is_class: bool = False) -> float:
    """The height of the lowest common class over the number of layers."""
    if word and example and word[0] != example[0]:
        return 1.0
    shared, most = 0, min(len(word), len(example))
    while shared < most and word[shared] == example[shared]:
        shared += 1
    if example_is_class and shared == len(example):
        return MEMBER[shared - 1]
    return CLASS_MATE if shared == LAYERS else 1 - shared / LAYERS
