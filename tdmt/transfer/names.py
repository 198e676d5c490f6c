"""A constituent read as a proper name, as that of a shop is, and a name that was taken for function words."""

from collections.abc import Iterator, Sequence

from ..analyse.morpheme import Morpheme
from ..analyse.spelling import plain, spell
from ..knowledge.language import table
from ..parse.edge import Edge

_SHORTEST_ASIDE = 3
"""In morphemes. Fewer beside a comma are a filler such as ですね."""


def spell_name(edge: Edge, morphemes: Sequence[Morpheme]) -> str:
    """The constituent in Latin letters. The listed names among its words keep their spelling."""
    listed = {
        "".join(morpheme.surface for morpheme in morphemes[word.start : word.end]): plain(word.head.senses[0].target)
        for word in _words(edge)
        if word.head.pos == "name" and word.head.origin != "name"
    }
    return spell(morphemes[edge.start : edge.end], lambda text: listed.get(text, ""))


def unread_run(strays: Sequence[int], morphemes: Sequence[Morpheme]) -> Sequence[Morpheme]:
    """What the last stray ends, if it fills a sentence or reaches from comma to comma. A copula is left off."""
    start = end = strays[-1] + 1
    if end < len(morphemes) and not morphemes[end - 1].pause:
        return ()
    for position in reversed(strays):
        if position != start - 1 or (start < end and morphemes[position].pause):
            break
        start = position
    if (start and not morphemes[start - 1].pause) or end - start < min(len(morphemes), _SHORTEST_ASIDE):
        return ()
    run = morphemes[start:end]
    copula = next((at for at, each in enumerate(run) if table("splices")["copula"] in each.spellings), len(run))
    said = run[:copula] or (run if len(run) == len(morphemes) else ())
    return said if any(each.surface for each in said) else ()


def _words(edge: Edge) -> Iterator[Edge]:
    if not edge.pattern:
        yield edge
    for child in edge.children:
        yield from _words(child)
