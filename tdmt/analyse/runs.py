"""Runs of tokens between sure boundaries, which are the candidates for names."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from ..knowledge.language import table
from ..lexicon.lexicon import Lexicon
from ..lexicon.word import Word
from .morpheme import Morpheme
from .romanise import is_katakana

CONTEXT = 24
"""The characters that a frame may reach over."""
NOMINAL = ("noun", "name", "prefix", "suffix", "number", "adjectival")
_LONGEST_WORD = 5
_CONNECTORS = "・&×'-ー"
_BRACKETS = {"<": ">", "〈": "〉", "《": "》"}
_HIRAGANA = re.compile("[ぁ-んー]+")


@dataclass(slots=True)
class Run:
    """Tokens that may be a name, and the evidence of their frame."""

    start: int
    end: int
    frame: int = 0
    is_name: bool = False


class Frames:
    """What may stand before and after a name."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.after = [(int(points), re.compile(frame)) for points, frame in names["after"]]
        self.before = [(int(points), re.compile(frame)) for points, frame in names["before"]]
        self.origin, self.between = re.compile(names["origin"]), re.compile(names["list"])
        self.enclosed = re.compile("|".join(names["enclosed"]))
        self.firm, self.idiom = re.compile(names["firm"]), re.compile(names["idiom"])
        self.counted = re.compile(names["counted"])
        self.departed, self.destination = (re.compile(frame) for frame in names["destination"])


class Clues:
    """The frames and telling words of patterns/language/japanese-names.yaml, ready for use."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.table = names = table("japanese-names")
        self.heads: dict[str, str] = {word: kind for kind, words in names["heads"].items() for word in words}
        self.tails: dict[str, str] = {word: kind for kind, words in names["tails"].items() for word in words}
        self.particles, self.outside = frozenset(names["particles"]), frozenset(names["outside"])
        self.units, self.trailing = frozenset(names["units"]), frozenset(names["trailing"])
        self.telling = frozenset([*self.heads, *self.tails, *names["kinds"]])
        frames = [frame.replace("$", "") for _, frame in names["before"]]
        self.any_frame = re.compile("|".join([*frames, *names["cues"]]))
        self._frames: Frames | None = None

    def frames(self) -> Frames:
        """They are slow to compile, and most texts need none."""
        self._frames = self._frames or Frames(self.table)
        return self._frames


class Runs:
    """One text, divided. `breaks` are the offsets of its line breaks."""

    def __init__(self, clues: Clues, text: str, tokens: list[Morpheme], breaks: Collection[int]) -> None:
        self._clues, self._text, self._tokens, self._breaks = clues, text, tokens, breaks
        self._frames, self._listed = clues.frames(), clues.lexicon.listed
        self._solid: list[bool] = []
        for index in range(len(tokens)):
            self._solid.append(self._is_boundary(index))

    def _spaced(self, index: int) -> bool:
        return 0 < index < len(self._tokens) and self._tokens[index - 1].end < self._tokens[index].start

    def _is_boundary(self, index: int) -> bool:
        """Whether a token is surely grammar. After scraps of kana a particle may be just another scrap."""
        tokens, clues = self._tokens, self._clues
        token, surface = tokens[index], tokens[index].surface
        before = tokens[index - 1] if index else None
        after = tokens[index + 1] if index + 1 < len(tokens) else None
        follows = not before or self._solid[index - 1]
        if token.pos == "symbol":
            if surface in _BRACKETS:
                return follows or _BRACKETS[surface] not in self._text[token.end : token.end + CONTEXT]
            if surface == "・" and (self._spaced(index) or self._spaced(index + 1)):
                return True
            ends = (
                before is not None
                and clues.tails.get(before.surface) in ("station", "shop", "sight", "company")
                and not is_katakana(before.surface)
            )
            return surface not in _BRACKETS.values() and (surface not in _CONNECTORS or follows or ends or not after)
        if surface in clues.outside or (surface in ("株", "有") and before and before.surface == "("):
            return True
        if surface in ("内", "第") and before and before.surface in ("ホテル", "旅館", "空港", "館", "駅"):
            return True
        if token.pos == "number":
            return bool(after and after.surface in clues.units) or bool(before and before.surface in (":", "/", "~"))
        if surface in clues.units and before and (before.pos == "number" or follows and before.surface in clues.units):
            return True
        if token.pos in NOMINAL:
            return bool(token.form)
        inflected = before is not None and bool(before.form)
        if token.pos == "particle":
            if (
                surface == "や"
                and before
                and after
                and before.surface < "ァ"
                and after.surface in clues.table["after_ya"]
            ):
                return False
            if surface == "や" and (self._spaced(index + 1) or not after or after.pos == "particle"):
                return False
            opens = not before or before.surface in ("、", "「", "から")
            if opens and surface in ("は", "も", "や", "か") and after and self._is_scrap(index + 1, True):
                return False
            if surface in clues.particles:
                return len(surface) > 1 or not (self._is_scrap(index - 1) and self._is_scrap(index + 1, True))
            return inflected and (follows or surface in clues.table["conjunctive"] and not self._is_scrap(index - 1))
        if token.pos == "auxiliary":
            if (not before or self._spaced(index) or before.pos == "symbol") and token.lemma not in ("です", "だ"):
                return False
            attaches = inflected or token.lemma not in ("まい", "ず", "た", "う", "れる", "せる")
            return token.lemma in ("です", "ます") or (attaches and not self._is_scrap(index - 1))
        if token.pos in ("verb", "adjective"):
            goes_on = after is not None and (after.pos == "auxiliary" or after.surface in ("て", "で", "ば", "、"))
            if before and before.pos == "particle" and follows and before.surface not in ("は", "から"):
                governs = before.surface in ("を", "が") or (token.form == "plain" and surface > "ァ")
                return governs or goes_on or bool(self._word(token))
            if before and before.pos == "adverb" and follows:
                return True
            if token.lemma in ("為る", "出来る", "言う", "有る", "御座る", "致す", "下さる", "頂く", "願う", "無い"):
                return len(surface) > 1 or goes_on
            return goes_on and len(surface) > 1 or (token.form == "plain" and token.pos == "verb" and surface > "ァ")
        return bool(self._word(token)) and len(surface) > 1 and (follows or token.pos == "pronoun" or surface > "ァ")

    def _is_scrap(self, index: int, following: bool = False) -> bool:
        """Kana that make no common word here."""
        if not 0 <= index < len(self._tokens) or not (following or not self._solid[index]):
            return False
        token = self._tokens[index]
        if following:
            return (
                token.pos != "symbol"
                and not self._spaced(index)
                and bool(_HIRAGANA.fullmatch(token.surface))
                and (len(token.surface) == 1 or not self._word(token))
            )
        return bool(_HIRAGANA.fullmatch(token.surface)) and (len(token.surface) == 1 or not self._word(token))

    def _word(self, token: Morpheme) -> Word | None:
        for key in (*token.keys[:2], token.surface):
            if words := self._listed(key):
                return words[0]
        return None

    def _runs(self) -> Iterator[Run]:
        start = 0
        for index, token in enumerate([*self._tokens, None]):
            solid = token is None or self._solid[index]
            broken = (
                token is not None
                and self._spaced(index)
                and (token.start - 1 in self._breaks or self._restarts(start, index))
            )
            if solid or broken:
                while start < index and self._leads(start):
                    start += 1
                end = index
                while end > start and self._tokens[end - 1].surface in "・&×'-":
                    end -= 1
                if start < end:
                    yield Run(start, end)
                start = index + solid

    def _restarts(self, start: int, index: int) -> bool:
        """Whether a space parts two names, and not the words of one."""
        if start >= index:
            return False
        last, heads = self._tokens[index - 1].surface, self._clues.heads
        twice = self._tokens[index].surface == self._tokens[start].surface and self._tokens[index].surface in heads
        return twice or last in ("区", "エリア") or (index - start < 3 and self._is_trailing(index - 1))

    def _leads(self, index: int) -> bool:
        """Whether a word at the start of a run belongs to the sentence."""
        token = self._tokens[index]
        if token.pos in ("symbol", "suffix") and len(token.surface) == 1 and token.surface < "一":
            return token.pos == "symbol"
        word = self._word(token)
        if word is None or len(token.surface) == 1:
            return False
        return "adverbial" in word.marks or word.is_a("relative-time") or word.pos in ("adverb", "conjunction")

    def _surface(self, start: int, end: int) -> str:
        return "".join([token.surface for token in self._tokens[start:end]])

    def _words(self, run: Run) -> Iterator[tuple[int, int, Word | None]]:
        """The run as the longest listed words, and the tokens between them."""
        start = run.start
        while start < run.end:
            word, end = self._word(self._tokens[start]), start + 1
            text = self._tokens[start].surface
            for further in range(start + 1, min(run.end, start + _LONGEST_WORD)):
                if not self._clues.lexicon.begins_word(text):
                    break
                text += self._tokens[further].surface
                if words := self._listed(text):
                    word, end = words[0], further + 1
            yield start, end, word
            start = end

    def _is_trailing(self, index: int) -> bool:
        token = self._tokens[index]
        if token.surface in self._clues.trailing:
            return not (token.surface in "所内" and index and self._tokens[index - 1].surface not in self._clues.tails)
        common = len(token.surface) > 1 and token.pos != "name" and token.surface not in self._clues.tails
        word = self._word(token) if common else None
        return word is not None and ("detail" in word.marks or word.is_a(*self._clues.table["trailing_classes"]))

    def _is_place(self, index: int, word: Word | None) -> bool:
        return word.pos == "name" and word.is_a("area") if word else "place-name" in self._tokens[index].marks
