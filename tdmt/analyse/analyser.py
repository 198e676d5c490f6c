"""An utterance as sentences of morphemes."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ..lexicon.lexicon import Lexicon
from .derived_verbs import DerivedVerbs
from .inflection import regroup
from .morpheme import Morpheme, Sentence
from .names import Name, NameFinder
from .normalise import normalise_with_offsets
from .questions import level_ending
from .splices import part
from .tagger import Tagger
from .topics import Topics
from .typing_habits import Slips, emoticons

LONGEST_SENTENCE = 64
"""In morphemes. A longer one is cut, so that parsing time grows with the length of the text and no faster."""

_STOPS = "。.!?"
_QUOTED_TURN = re.compile(r"(?:^|(?<=[」。!?])) *(「)[^「」]*(」)(?=[ 。]*(?:「|$))")
_BRACKETED = re.compile(r"「[^「」]*」|\([^()]*\)")
_BULLETS = "・-*●■◆※◎○★☆"
_DOTS = re.compile("・{2,}")
_PUNCTUATION = "()「」\"'%~-/:・&+°$¥"
_FACE = "〠"
_STAND_IN = "鮫"
_STRAY_STOP = re.compile("[。!](?:まで|から|という|はいかが|がござ)")


class Tagged(NamedTuple):
    """What can be told of an utterance without its dialogue."""

    source: str
    faces: list[re.Match[str]]
    text: str
    """Normalised, with its slips mended."""
    starts: Sequence[int]
    ends: Sequence[int]
    """Of each of its characters, in the source."""
    tokens: list[Morpheme]


class Analyser:
    def __init__(
        self, japanese: dict[str, Any], lexicon: Lexicon | None = None, reserved: Collection[str] = ()
    ) -> None:
        """With a lexicon it also finds names and addresses. A `reserved` word is in none, and ends no sentence."""
        self._japanese = japanese
        self._tagger = Tagger(japanese)
        self._slips = Slips(japanese["slips"])
        self._lexicon, self._reserved = lexicon, reserved
        self._topics = Topics(japanese["topical"])
        self._names = NameFinder(self._tagger, lexicon, reserved) if lexicon else None
        self._verbs = DerivedVerbs(japanese["verb_endings"], self._tagger, lexicon) if lexicon else None

    def analyse(
        self, source: str, earlier: Sequence[Sequence[Morpheme]] = (), known: dict[str, str] | None = None
    ) -> list[Sentence]:
        """`earlier` holds the dialogue's utterances so far, whose topic chooses words, and `known` their names."""
        return self.interpret(self.tag(source), earlier, known or {})

    def tag(self, source: str) -> Tagged:
        faces = emoticons(source)
        text, starts, ends = self._slips.mend(*normalise_with_offsets(_without(source, faces)))
        if "・・" in text:
            text = _DOTS.sub(lambda dots: "." * len(dots[0]), text)
        return Tagged(source, faces, text, starts, ends, self._tagger.tag(text))

    def interpret(self, tagged: Tagged, earlier: Sequence[Sequence[Morpheme]], known: dict[str, str]) -> list[Sentence]:
        source, faces, text, starts, ends, tokens = tagged
        if self._names:
            breaks = {at for at, start in enumerate(starts) if source[start] == "\n"} if "\n" in source else set()
            given = self._names.answer(text, earlier[-1]) if earlier else []
            if names := given or self._names.find(text, tokens, breaks, known):
                text, tokens = self._with_names(text, names)
        self._topics.follow(tokens, earlier)
        if self._lexicon:
            _find_adjectives(tokens, self._lexicon)
        if self._verbs:
            tokens = list(self._verbs.part(tokens))
        sentences = []
        for sentence in _split(text, tokens):
            sentence.morphemes = regroup(sentence.morphemes, self._japanese)
            if not isinstance(starts, range):
                _locate(sentence.morphemes, starts, ends)
            for piece in part(sentence, self._reserved):
                level_ending(piece)
                sentences += _cut(piece)
        return _restore(sentences, faces) if faces else sentences

    def _with_names(self, text: str, names: list[Name]) -> tuple[str, list[Morpheme]]:
        """Tag the text again with a noun in place of each name, so that its neighbours are read rightly."""
        letters = list(text)
        for name in names:
            stop = _STRAY_STOP.match(text, name.end) is not None
            letters[name.start : name.end + stop] = _STAND_IN.rjust(name.end - name.start) + " " * stop
        masked = "".join(letters)
        tokens = self._tagger.tag(masked)
        by_end = {name.end: name for name in names}
        if sum(token.end in by_end and token.surface == _STAND_IN for token in tokens) < len(names):
            return text, self._tagger.tag(text)
        for index, token in enumerate(tokens):
            if found := by_end.get(token.end):
                surface = text[found.start : found.end]
                keys = (surface.replace(" ", ""),)
                lemma = found.whole or surface
                tokens[index] = Morpheme(
                    surface, lemma, "name", "", keys, keys, found.marks, "", found.start, found.end, found.spelling
                )
        return masked, tokens


def names_in(morphemes: Sequence[Morpheme]) -> dict[str, str]:
    """Each name of a business or a sight, with its class."""
    return {
        morpheme.lemma: next((mark[:-5] for mark in morpheme.marks if mark.endswith("-name")), "")
        for morpheme in morphemes
        if "venue" in morpheme.marks
    }


def _locate(morphemes: list[Morpheme], starts: Sequence[int], ends: Sequence[int]) -> None:
    """Turn offsets into the normalised text into offsets into the source."""
    for morpheme in morphemes:
        end = ends[morpheme.end - 1]
        morpheme.start, morpheme.end = (starts[morpheme.start] if morpheme.start < morpheme.end else end), end


def _find_adjectives(tokens: list[Morpheme], lexicon: Lexicon) -> None:
    """Before a copula, a tagger's noun that is listed only as an adjective is one: 無料 is not a freeness."""
    for index, (token, following) in enumerate(pairwise(tokens)):
        if token.pos != "noun" or following.pos != "auxiliary" or token.surface not in token.keys:
            continue
        ends_compound = index and tokens[index - 1].pos == "noun" and tokens[index - 1].end == token.start
        if not ends_compound and {word.pos for word in lexicon.listed(token.surface)} == {"adjective"}:
            token.pos = "adjectival"


def _without(source: str, faces: list[re.Match[str]]) -> str:
    """An emoticon ends its sentence, and one sign stands for it."""
    if not faces:
        return source
    letters = list(source.replace(_FACE, " "))
    for face in faces:
        letters[face.start() : face.end()] = _FACE.ljust(len(face[0]))
    return "".join(letters)


def _restore(sentences: list[Sentence], faces: list[re.Match[str]]) -> list[Sentence]:
    """Put the emoticons back as they were typed."""
    typed = (face[0] for face in faces)
    for sentence in sentences:
        sentence.closing = re.sub(_FACE, lambda _: next(typed, ""), sentence.closing)
    return sentences


def _split(text: str, morphemes: list[Morpheme]) -> list[Sentence]:
    """Take punctuation out of the stream: a stop ends a sentence, and a comma is a pause."""
    turns = _QUOTED_TURN.finditer(text) if "「" in text else ()
    quotes = {turn.start(group): group for turn in turns for group in (1, 2)}
    sentences = [Sentence([])]
    enclosed: set[int] = set()
    for span in _BRACKETED.finditer(text):
        enclosed.update(range(*span.span()) if span.start() not in quotes else ())
    for morpheme in morphemes:
        sentence = sentences[-1]
        if morpheme.pos == "symbol":
            for sign in _single_symbols(morpheme):
                _add_sign(sentences, sign, text, quotes.get(sign.start, 0), sign.start in enclosed)
        elif sentence.stop or sentence.closing:
            sentences.append(Sentence([morpheme]))
        else:
            sentence.morphemes.append(morpheme)
    return [_tidy(s) for s in sentences if s.morphemes or s.opening or s.stop or s.closing]


def _add_sign(sentences: list[Sentence], sign: Morpheme, text: str, quote: int, is_enclosed: bool) -> None:
    """`quote` is 1 for the mark that opens a quoted turn, and 2 for the one that closes it."""
    sentence, surface = sentences[-1], sign.surface
    bullet = surface in _BULLETS and text[sign.start - 1 : sign.start] in " 。"
    if quote == 2 or surface == _FACE:
        sentence.closing += surface
    elif quote or (bullet and (surface == "・" or not text[sign.end : sign.end + 1].isdigit())):
        sentences.append(Sentence([], "- " if bullet else "「"))
    elif surface in "、," or (surface in _STOPS and is_enclosed):
        if sentence.morphemes:
            sentence.morphemes[-1].pause = True
    elif surface in _STOPS:
        sentence.stop += surface.replace("。", ".")
    elif sentence.stop and surface not in _PUNCTUATION:
        sentence.closing += surface
    elif sentence.stop or sentence.closing:
        sentences.append(Sentence([sign]))
    else:
        sentence.morphemes.append(sign)


def _single_symbols(symbol: Morpheme) -> list[Morpheme]:
    """MeCab gives a run of unknown symbols as one token."""
    if len(symbol.surface) == 1:
        return [symbol]
    return [
        Morpheme(sign, sign, "symbol", "", (sign,), (sign,), frozenset(), "", start, start + 1)
        for start, sign in enumerate(symbol.surface, symbol.start)
    ]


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
