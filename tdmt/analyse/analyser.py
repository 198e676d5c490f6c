"""An utterance as sentences of morphemes."""

import re
from typing import Any

from .inflection import regroup
from .morpheme import Morpheme, Sentence
from .normalise import normalise_with_offsets
from .tagger import Tagger

LONGEST_SENTENCE = 64
"""In morphemes. A longer one is cut, so that parsing time grows with the length of the text and no faster."""

_STOP = re.compile(r"[。.!?]+")
_QUOTED_TURN = re.compile(r"(?:^|(?<=[」。!?])) *(「)[^「」]*(」)(?=[ 。]*(?:「|$))")
_BRACKETED = re.compile(r"「[^「」]*」|\([^()]*\)")
_BULLETS = "・-*●■◆※◎○★☆"
_DOTS = re.compile("・{2,}")
_PUNCTUATION = "()「」\"'%~-/:・&+°$¥"


class Analyser:
    def __init__(self, japanese: dict[str, Any]) -> None:
        self._japanese = japanese
        self._tagger = Tagger(japanese)

    def analyse(self, source: str) -> list[Sentence]:
        text, starts, ends = normalise_with_offsets(source)
        text = _DOTS.sub(lambda dots: "." * len(dots[0]), text)
        sentences = []
        for sentence in _split(text, self._tagger.tag(text)):
            sentence.morphemes = regroup(sentence.morphemes, self._japanese)
            for morpheme in sentence.morphemes:
                end = ends[morpheme.end - 1]
                morpheme.start, morpheme.end = (starts[morpheme.start] if morpheme.start < morpheme.end else end), end
            sentences += _cut(sentence)
        return sentences


def _split(text: str, morphemes: list[Morpheme]) -> list[Sentence]:
    """Take punctuation out of the stream: a stop ends a sentence, and a comma is a pause."""
    quotes = {turn.start(group): group for turn in _QUOTED_TURN.finditer(text) for group in (1, 2)}
    enclosed = {
        index for span in _BRACKETED.finditer(text) if span.start() not in quotes for index in range(*span.span())
    }
    sentences = [Sentence([])]
    for morpheme in _single_symbols(morphemes):
        sentence, surface = sentences[-1], morpheme.surface
        symbol = morpheme.pos == "symbol"
        bullet = symbol and surface in _BULLETS and text[morpheme.start - 1 : morpheme.start] in " 。"
        if quotes.get(morpheme.start) == 2:
            sentence.closing += "」"
        elif morpheme.start in quotes or (bullet and not text[morpheme.end : morpheme.end + 1].isdigit()):
            sentences.append(Sentence([], "- " if bullet else "「"))
        elif symbol and surface == "・" and bullet:
            sentences.append(Sentence([], "- "))
        elif symbol and (surface in "、," or (_STOP.fullmatch(surface) and morpheme.start in enclosed)):
            if sentence.morphemes:
                sentence.morphemes[-1].pause = True
        elif symbol and _STOP.fullmatch(surface):
            sentence.stop += surface.replace("。", ".")
        elif symbol and sentence.stop and surface not in _PUNCTUATION:
            sentence.closing += surface
        elif sentence.stop or sentence.closing:
            sentences.append(Sentence([morpheme]))
        else:
            sentence.morphemes.append(morpheme)
    return [_tidy(s) for s in sentences if s.morphemes or s.opening or s.stop or s.closing]


def _single_symbols(morphemes: list[Morpheme]) -> list[Morpheme]:
    """MeCab gives a run of unknown symbols as one token."""
    result = []
    for morpheme in morphemes:
        if morpheme.pos != "symbol" or len(morpheme.surface) == 1:
            result.append(morpheme)
            continue
        for start, sign in enumerate(morpheme.surface, morpheme.start):
            result.append(Morpheme(sign, sign, "symbol", "", (sign,), (sign,), frozenset(), "", start, start + 1))
    return result


def _tidy(sentence: Sentence) -> Sentence:
    morphemes = sentence.morphemes
    while morphemes and morphemes[-1].pos == "symbol" and morphemes[-1].surface not in _PUNCTUATION.replace("~", ""):
        sentence.closing = morphemes.pop().surface.strip("~ーっッ") + sentence.closing
    stop = sentence.stop
    sentence.stop = "?" if "?" in stop else "!" if "!" in stop else "..." if "..." in stop else stop[:1]
    return sentence


def _cut(sentence: Sentence) -> list[Sentence]:
    morphemes, pieces, start = sentence.morphemes, [], 0
    while len(morphemes) - start > LONGEST_SENTENCE:
        window = range(start + LONGEST_SENTENCE // 4, start + LONGEST_SENTENCE)
        end = max(window, key=lambda index: (_break_strength(morphemes[index - 1], morphemes[index]), index))
        pieces.append(Sentence(morphemes[start:end], "" if start else sentence.opening, ","))
        start = end
    if not pieces:
        return [sentence]
    return [*pieces, Sentence(morphemes[start:], "", sentence.stop, sentence.closing)]


def _break_strength(left: Morpheme, right: Morpheme) -> int:
    if right.pos in ("particle", "auxiliary", "suffix") or not left.surface:
        return 0
    finished = "final" in left.marks or (left.form == "plain" and "polite" in left.marks)
    return 1 + 4 * finished + 2 * left.pause + (left.pos == "particle")
