"""UniDic's tokens as morphemes, with numbers, Latin text and spelled letters kept whole."""

import csv
import os
import re
import threading
from functools import cache, lru_cache
from typing import Any

import fugashi
import unidic_lite

from . import numerals
from .morpheme import Morpheme

_URL = r"(?:https?://|www\.)[!-~]+|[A-Za-z0-9][\w.+-]{0,63}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+"
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏ"
_LATIN = f"(?:[A-Z]\\.){{2,}}|[{_LETTER}][{_LETTER}0-9]*(?:(?:[-'&._/]| (?=[{_LETTER}]))[{_LETTER}0-9]+)*"
_TWO_NUMERALS = re.compile(f"({numerals.NUMERAL.pattern})、({numerals.NUMERAL.pattern})")
_LATIN_MARKS = frozenset({"latin"})
_Fields = tuple[str, str, str, str, tuple[str, ...], tuple[str, ...], frozenset[str], str, int, int, str]
_LOCK = threading.Lock()


@cache
def _mecab() -> Any:
    """One for the process, since fugashi never unmaps a tagger's dictionary."""
    return fugashi.GenericTagger(f'-r "{os.path.join(unidic_lite.DICDIR, "mecabrc")}" -d "{unidic_lite.DICDIR}"')


class Tagger:
    def __init__(self, japanese: dict[str, Any]) -> None:
        self._japanese = japanese
        self._letter = re.compile("|".join(sorted(japanese["letters"], key=len, reverse=True)))
        spelled = f"(?<![ァ-ヺー])(?:{self._letter.pattern})(?:[・、 ]?(?:{self._letter.pattern})){{2,}}(?![ァ-ヺー])"
        self._whole = re.compile(
            f"(?P<latin>{_URL}|{_LATIN})|(?P<number>{numerals.ARABIC})|(?P<spelled>{spelled})", re.ASCII
        )
        self._counted = re.compile(f"({numerals.NUMERAL.pattern})({'|'.join(japanese['joined_counters'])})")
        self._fields = lru_cache(maxsize=6_000)(self._read)

    def tag(self, text: str) -> list[Morpheme]:
        """The morphemes of normalised text, with offsets into it."""
        with _LOCK:
            tokens = [(token.surface, token.feature_raw) for token in _mecab()(text)]
        wholes = self._whole.finditer(text)
        whole = next(wholes, None)
        morphemes: list[Morpheme] = []
        position = covered = 0
        for surface, features in tokens:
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
            elif counted := self._counted.fullmatch(surface):
                self._add(morphemes, numerals.number(counted[1], start, start + counted.end(1)))
                self._add_piece(morphemes, text, start + counted.end(1), position)
            elif "、" in surface and (pair := _TWO_NUMERALS.fullmatch(surface)):
                self._add(morphemes, numerals.number(pair[1], start, start + pair.end(1)))
                self._add_piece(morphemes, text, start + pair.end(1), start + pair.start(2))
                self._add(morphemes, numerals.number(pair[2], start + pair.start(2), position))
            elif surface in self._japanese["split"] and morphemes and morphemes[-1].pos in ("noun", "name"):
                self._add_piece(morphemes, text, start, position - 1)
                self._add_piece(morphemes, text, position - 1, position)
            else:
                morpheme = Morpheme(*self._fields(surface, features))
                morpheme.start, morpheme.end = start, position
                if morpheme.pos == "number" or surface == "〇":
                    if numerals.NUMERAL.fullmatch(surface):
                        morpheme = numerals.number(surface, start, position)
                    else:
                        morpheme.pos = "noun"
                self._add(morphemes, morpheme)
        numerals.complete_ranges(morphemes)
        return morphemes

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

    def _read(self, surface: str, features: str) -> _Fields:
        japanese = self._japanese
        field = next(csv.reader([features]))
        tag = next(key for size in (4, 3, 2, 1) if (key := ",".join(field[:size])) in japanese["tags"])
        pos, *marks = japanese["tags"][tag]
        if not any(character.isalnum() for character in surface):
            pos = "symbol"
        if len(field) < 19:
            return surface, surface, pos, "", (surface,), (surface,), frozenset(marks), surface, 0, 0, ""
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
        alias = japanese["aliases"].get(lemma, {})
        marks += alias.get("marks", [])
        bases = [base, lemma, *alias.get("spellings", [])]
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
        reading = "".join(chr(ord(kana) - 0x60) if "ァ" <= kana <= "ヶ" else kana for kana in field[6])
        keys = (f"{base}/{reading}", *dict.fromkeys(bases))
        foreign = gloss if gloss.isascii() else ""
        spellings = tuple(dict.fromkeys([surface, *bases]))
        return (
            surface,
            lemma,
            pos,
            form,
            spellings,
            keys,
            frozenset(marks),
            _reading(field[9], field[17]),
            0,
            0,
            foreign,
        )


def _is_potential(lemma: str, base: str) -> bool:
    """Whether a verb in -eru is the potential of its lemma, by their kana: イケル of イク, カエレル of カエル."""
    return lemma[-1:] != "ル" or lemma[-2:-1] not in "エケゲセゼテデネヘベペメレ" or base == lemma[:-1] + "レル"


def _reading(pronunciation: str, kana: str) -> str:
    """The pronunciation, but with the long e that Hepburn writes ei."""
    if len(pronunciation) != len(kana):
        return pronunciation
    return "".join(
        written if said + written == "ーイ" else said for said, written in zip(pronunciation, kana, strict=True)
    )
