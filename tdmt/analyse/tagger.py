"""UniDic's tokens as morphemes, with numbers, Latin text and spelled letters kept whole."""

import csv
import re
from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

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


class _Token(NamedTuple):
    """What a morpheme has wherever it stands."""

    lemma: str
    pos: str
    form: str
    spellings: tuple[str, ...]
    keys: tuple[str, ...]
    marks: frozenset[str]
    reading: str
    value: str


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
        self._tokens = lru_cache(maxsize=3_000)(self._read)

    def tag(self, text: str) -> list[Morpheme]:
        """The morphemes of normalised text, with offsets into it."""
        wholes = self._whole.finditer(text)
        whole = next(wholes, None)
        morphemes: list[Morpheme] = []
        position = covered = 0
        for surface, features in mecab().tokens(text):
            start = text.index(surface, position)
            position = start + len(surface)
            while whole and whole.start() < position:
                if whole.start() > max(start, covered):
                    self._add_piece(morphemes, text, max(start, covered), whole.start())
                self._add(morphemes, self._read_whole(whole))
                covered = whole.end()
                whole = next(wholes, None)
            if start < covered:
                self._add_piece(morphemes, text, covered, position)
                continue
            (lemma, pos, form, spellings, keys, marks, reading, value), is_plain = self._tokens(surface, features)
            morpheme = Morpheme(surface, lemma, pos, form, spellings, keys, marks, reading, start, position, value)
            if is_plain:
                morphemes.append(morpheme)
            else:
                self._add_divided(morphemes, text, morpheme)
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

    def _read(self, surface: str, features: str) -> tuple[_Token, bool]:
        """The token, and whether it is always one morpheme as it stands."""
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
        if len(field) <= _LAST_FIELD:
            return _Token(surface, pos, "", (surface,), (surface,), _marks(*marks), surface, ""), is_plain
        return self._read_known(surface, field, pos, marks), is_plain

    def _read_known(self, surface: str, field: list[str], pos: str, marks: list[str]) -> _Token:
        japanese = self._japanese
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
        keys = (f"{base}/{to_hiragana(field[6])}", *dict.fromkeys(bases))
        spellings = tuple(dict.fromkeys([surface, *bases]))
        foreign = gloss if gloss.isascii() else ""
        return _Token(lemma, pos, form, spellings, keys, _marks(*marks), _reading(field[9], field[17]), foreign)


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
