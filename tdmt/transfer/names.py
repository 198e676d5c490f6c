"""A constituent read as a proper name, as that of a shop is."""

from collections.abc import Iterator, Sequence

from ..analyse.morpheme import Morpheme
from ..analyse.romanise import is_katakana, romanise
from ..knowledge.language import table
from ..lexicon import dictionary
from ..parse.edge import Edge


def spell_name(edge: Edge, morphemes: Sequence[Morpheme]) -> str:
    """Names keep their spelling, loanwords get their English one, and the rest is romanised."""
    listed = {word.start: word for word in _words(edge) if word.head.pos == "name" and word.head.origin != "name"}
    text, position = "", edge.start
    while position < edge.end:
        morpheme, word = morphemes[position], listed.get(position)
        spelling = _plain(word.head.senses[0].target) if word else _spell(morpheme)
        position = word.end if word else position + 1
        if morpheme.pos == "suffix" and spelling.islower() and text and not word and not morpheme.value:
            text += "-" + spelling
        elif spelling:
            text += " " + " ".join(part[:1].upper() + part[1:] for part in spelling.split())
    return text.strip()


def _words(edge: Edge) -> Iterator[Edge]:
    if not edge.pattern:
        yield edge
    for child in edge.children:
        yield from _words(child)


def _plain(target: str) -> str:
    """A noun's target without its article and flags."""
    words = [word for word in target.partition("/")[0].replace("~", "e").split() if word[0] != "+"]
    return " ".join(words[1:] if len(words) > 1 and words[0].islower() else words)


def _spell(morpheme: Morpheme) -> str:
    if morpheme.value:
        return morpheme.value
    if morpheme.pos == "symbol":
        return morpheme.surface.strip("・ー")
    if common := table("japanese")["name_parts"].get(morpheme.surface):
        return str(common)
    if len(morpheme.surface) > 2 and is_katakana(morpheme.surface):
        for entry in dictionary.lookup(morpheme.surface):
            if entry.en and entry.pos in ("noun", "name", "adjective") and "*" not in entry.en:
                return _plain(entry.en)
    return romanise(morpheme.reading or morpheme.surface)
