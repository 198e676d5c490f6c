"""UniDic's tokens as morphemes, with numbers, Latin text and spelled letters kept whole."""

import csv
import re
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, Final

from . import numerals
from .mecab import mecab
from .morpheme import Morpheme
from .romanise import to_hiragana

_URL = r"(?:https?://|www\.)[!-~]+|[A-Za-z0-9][\w.+-]{0,63}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+"
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏ"
_LATIN = f"(?:[A-Z]\\.){{2,}}|[{_LETTER}][{_LETTER}0-9]*(?:(?:[-'&._/]| (?=[{_LETTER}]))[{_LETTER}0-9]+)*"
_TWO_NUMERALS = re.compile(f"({numerals.NUMERAL.pattern})、({numerals.NUMERAL.pattern})")
_LATIN_MARKS = frozenset({"latin"})
_LAST_FIELD: Final = 18
"""The last of UniDic's features that is read. An unknown word has fewer."""


class _Token:
    """What a morpheme has wherever it stands."""

    __slots__ = ("surface", "lemma", "pos", "form", "spellings", "keys", "marks", "reading", "value", "is_plain")

    def __init__(self, surface: str, pos: str, marks: frozenset[str], is_plain: bool) -> None:
        """As for an unknown word. A plain token is always one morpheme as it stands."""
        self.surface = self.lemma = self.reading = surface
        self.pos, self.marks, self.is_plain = pos, marks, is_plain
        self.form = self.value = ""
        self.spellings: tuple[str, ...] = (surface,)
        self.keys: tuple[str, ...] = (surface,)

    def at(self, start: int, end: int) -> Morpheme:
        return Morpheme(
            self.surface,
            self.lemma,
            self.pos,
            self.form,
            self.spellings,
            self.keys,
            self.marks,
            self.reading,
            start,
            end,
            self.value,
        )


@cache
def _marks(*marks: str) -> frozenset[str]:
    return frozenset(marks)


class Tagger:
    def __init__(self, japanese: dict[str, Any]) -> None:
        self._japanese = japanese
        self._letter = re.compile("|".join(sorted(japanese["letters"], key=len, reverse=True)))
        spelled = f"(?<![ァ-ヺー])(?:{self._letter.pattern})(?:[・、 ]?(?:{self._letter.pattern})){{2,}}(?![ァ-ヺー])"
        self._whole = re.compile(
            f"(?P<latin>{_URL}|{_LATIN})|(?P<number>{numerals.ARABIC})|(?P<spelled>{spelled})", re.ASCII
        )
        self._counted = re.compile(f"({numerals.NUMERAL.pattern})({'|'.join(japanese['joined_counters'])})")
        self._tokens: Callable[[str], _Token] = lru_cache(maxsize=3_000)(self._read)

    def tag(self, text: str) -> list[Morpheme]:
        """The morphemes of normalised text, with offsets into it."""
        wholes = self._whole.finditer(text)
        whole = next(wholes, None)
        morphemes: list[Morpheme] = []
        position = covered = 0
        for line in mecab().tokens(text):
            token = self._tokens(line)
            start = text.index(token.surface, position)
            position = start + len(token.surface)
            while whole and whole.start() < position:
                if whole.start() > max(start, covered):
                    self._add_piece(morphemes, text, max(start, covered), whole.start())
                self._add(morphemes, self._read_whole(whole))
                covered = whole.end()
                whole = next(wholes, None)
            if start < covered:
                self._add_piece(morphemes, text, covered, position)
                continue
            if token.is_plain:
                morphemes.append(token.at(start, position))
            else:
                self._add_divided(morphemes, text, token.at(start, position))
        numerals.complete_ranges(morphemes)
        return morphemes

    def _add_divided(self, morphemes: list[Morpheme], text: str, token: Morpheme) -> None:
        """Add a token that may be a numeral, or more than one morpheme."""
        surface, start, end = token.surface, token.start, token.end
        if counted := self._counted.fullmatch(surface):
            self._add(morphemes, numerals.number(counted[1], start, start + counted.end(1)))
            self._add_piece(morphemes, text, start + counted.end(1), end)
        elif pair := _TWO_NUMERALS.fullmatch(surface):
            self._add(morphemes, numerals.number(pair[1], start, start + pair.end(1)))
            self._add_piece(morphemes, text, start + pair.end(1), start + pair.start(2))
            self._add(morphemes, numerals.number(pair[2], start + pair.start(2), end))
        elif surface in self._japanese["split"] and morphemes and morphemes[-1].pos in ("noun", "name"):
            self._add_piece(morphemes, text, start, end - 1)
            self._add_piece(morphemes, text, end - 1, end)
        elif (token.pos == "number" or surface == "〇") and numerals.NUMERAL.fullmatch(surface):
            self._add(morphemes, numerals.number(surface, start, end))
        else:
            token.pos = "noun" if token.pos == "number" else token.pos
            morphemes.append(token)

    def _add_piece(self, morphemes: list[Morpheme], text: str, start: int, end: int) -> None:
        """Add what is left of a token that a number or a Latin word has cut into."""
        if piece := text[start:end].strip():
            pos = "suffix" if piece[0].isalpha() else "symbol"
            morphemes.append(Morpheme(piece, piece, pos, "", (piece,), (piece,), frozenset(), "", start, end))

    @staticmethod
    def _add(morphemes: list[Morpheme], morpheme: Morpheme) -> None:
        last = morphemes[-1] if morphemes else None
        if last and last.pos == morpheme.pos == "number" and last.end == morpheme.start and len(last.surface) < 40:
            morphemes[-1] = numerals.number(last.surface + morpheme.surface, last.start, morpheme.end)
        else:
            morphemes.append(morpheme)

    def _read_whole(self, match: re.Match[str]) -> Morpheme:
        surface = value = match[0]
        if match.lastgroup == "number":
            return numerals.number(surface, *match.span())
        if match.lastgroup == "spelled":
            value = "-".join(self._japanese["letters"][name] for name in self._letter.findall(surface))
        return Morpheme(surface, surface, "name", "", (surface,), (surface,), _LATIN_MARKS, "", *match.span(), value)

    def _read(self, line: str) -> _Token:
        surface, _, features = line.partition("\t")
        field = features.split(",", _LAST_FIELD + 1)
        if features.count('"') != field[-1].count('"') or len(field) <= _LAST_FIELD + 1:
            field = next(csv.reader([features]))
        tag = ",".join(field[:4])
        while tag and tag not in self._japanese["tags"]:
            tag = tag.rpartition(",")[0]
        pos, *marks = self._japanese["tags"][tag]
        if not any(map(str.isalnum, surface)):
            pos = "symbol"
        is_plain = not (pos == "number" or surface in self._japanese["split"] or numerals.NUMERAL.match(surface))
        token = _Token(sys.intern(surface), pos, _marks(*marks), is_plain)
        if len(field) > _LAST_FIELD:
            self._read_known(token, field, marks)
        return token

    def _read_known(self, token: _Token, field: list[str], marks: list[str]) -> None:
        japanese, surface, pos = self._japanese, token.surface, token.pos
        lemma, _, gloss = field[7].partition("-")
        base, form = field[10], japanese["forms"].get(field[5].partition("-")[0], "")
        if pos in ("name", "symbol") or (pos == "conjunction" and lemma == "で"):
            lemma = base
        if field[4].startswith("五段"):
            marks.append("godan")
        elif pos == "verb" and field[4].startswith("下一段") and _is_potential(field[6], field[18]):
            marks.append("potential")
        if base == "おる":
            marks.append("humble")
        bases = [base, lemma]
        if alias := japanese["aliases"].get(lemma):
            marks += alias.get("marks", ())
            bases += alias.get("spellings", ())
        if pos == "auxiliary" and surface in japanese["own_forms"]:
            bases = japanese["own_forms"][surface]
            if form != "volitional":
                marks.remove("bound")
            form = "plain" if form == "volitional" else "stem"
        elif pos == "particle" and surface in ("ちゃ", "じゃ"):
            bases = ["ては", "では"] if surface == "じゃ" else ["ては"]
        elif lemma == "為さる" and form == "imperative":
            bases = ["なさい"]
        elif surface == "な" and lemma == "だ":
            marks.append("attributive")
        token.lemma, token.form, token.marks = lemma, form, _marks(*marks)
        token.keys = (f"{base}/{to_hiragana(field[6])}", *dict.fromkeys(bases))
        token.spellings = tuple([sys.intern(each) for each in dict.fromkeys([surface, *bases])])
        token.reading, token.value = _reading(field[9], field[17]), gloss if gloss.isascii() else ""


def _is_potential(lemma: str, base: str) -> bool:
    """Whether a verb in -eru is the potential of its lemma, by their kana: イケル of イク, カエレル of カエル."""
    return lemma[-1:] != "ル" or lemma[-2:-1] not in "エケゲセゼテデネヘベペメレ" or base == lemma[:-1] + "レル"


def _reading(pronunciation: str, kana: str) -> str:
    """The pronunciation, but with the long e that Hepburn writes ei."""
    if "ー" not in pronunciation or len(pronunciation) != len(kana):
        return pronunciation
    return "".join(
        written if said + written == "ーイ" else said for said, written in zip(pronunciation, kana, strict=True)
    )
