"""The grammatical words after a predicate, without the differences of politeness and contraction."""

from tdmt.knowledge.language import table
from tdmt.resolve import Utterance

from .window import FUNCTION_WORDS, MOODS, Window, word
from .wordlists import listed

_GRAMMATICAL, _EMPTY, _COPULA = listed("grammatical"), listed("empty"), listed("copula")
_CONTRACTED = listed("contracted")
_GUESSING: dict[str, str] = table("ellipsis")["guessing"]
_SAME: dict[str, str] = table("ellipsis")["same"]
_LONGEST = 16
"""In morphemes."""


def ending_of(utterance: Utterance, window: Window) -> tuple[tuple[str, ...], bool]:
    """Its words, and whether the sentence ends with them. 行ったほうがいいですよ gives た 方 けれど 良い よ."""
    morphemes, stop = utterance.morphemes, window.stop
    last = morphemes[window.head]
    words, at = [last.form] if last.form in MOODS else [], window.head + 1
    for morpheme in morphemes[at : min(stop, window.head + _LONGEST)]:
        if last.pause or (morpheme.pos not in FUNCTION_WORDS and morpheme.lemma not in _GRAMMATICAL):
            break
        at += 1
        name = _GUESSING.get(morpheme.surface) or (word(morpheme) if morpheme.form else morpheme.lemma)
        is_linked, last = last.pos == "particle", morpheme
        if name in _EMPTY or (name in _COPULA and (at == stop or morphemes[at].pos == "particle")):
            continue
        if is_linked and words and name in _CONTRACTED:
            words.pop()
        words.append(_SAME.get(name, name))
    return tuple(words), at >= stop


def closing_of(utterance: Utterance, window: Window) -> str:
    """How the sentence is put to the hearer: よ tells, ね shares, の explains, でしょう checks."""
    closing = "?" * window.asks
    for morpheme in reversed(utterance.morphemes[max(window.start, window.stop - 4) : window.stop]):
        if morpheme.pos not in FUNCTION_WORDS:
            break
        name = _GUESSING.get(morpheme.surface, morpheme.lemma)
        if morpheme.pos == "particle" or morpheme.surface in _GUESSING:
            closing = _SAME.get(name, name) + closing
        elif name not in _COPULA:
            break
    return closing
