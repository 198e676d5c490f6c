"""A constituent read as a proper name, as that of a shop is."""

from collections.abc import Iterator, Sequence

from ..analyse.morpheme import Morpheme
from ..analyse.spelling import plain, spell
from ..parse.edge import Edge


def spell_name(edge: Edge, morphemes: Sequence[Morpheme]) -> str:
    """The constituent in Latin letters. The listed names among its words keep their spelling."""
    listed = {
        "".join(morpheme.surface for morpheme in morphemes[word.start : word.end]): plain(word.head.senses[0].target)
        for word in _words(edge)
        if word.head.pos == "name" and word.head.origin != "name"
    }
    return spell(morphemes[edge.start : edge.end], lambda text: listed.get(text, ""))


def _words(edge: Edge) -> Iterator[Edge]:
    if not edge.pattern:
        yield edge
    for child in edge.children:
        yield from _words(child)
