"""Finding the names of businesses and sights, which are often made of common words.

A run of tokens is a name if its frame and its own shape together give enough evidence, or if the dialogue has had it as
a name before.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..lexicon import dictionary, thesaurus
from ..lexicon.lexicon import USER_COST, Lexicon
from ..lexicon.word import Word
from .addresses import addresses
from .clause_ends import text_of
from .morpheme import Morpheme
from .name_evidence import ENOUGH, WeighedRuns
from .romanise import romanise
from .runs import Clues, Run
from .spelling import plain, spell
from .tagger import Tagger

LONGEST_TEXT = 1_000
"""In tokens. A longer text is searched in pieces."""


class Name(NamedTuple):
    start: int
    end: int
    spelling: str
    marks: frozenset[str]
    whole: str
    """The name with its ending and without spaces, as the dialogue remembers it."""


class NameFinder:
    def __init__(self, tagger: Tagger, lexicon: Lexicon, reserved: Collection[str]) -> None:
        """A run that holds a user's word, or one of the `reserved` words of their patterns, is left to the parser."""
        self.tagger, self.lexicon, self.reserved = tagger, lexicon, reserved
        self.clues = Clues(lexicon)
        self._modern = str.maketrans(self.clues.table["old_kanji"])

    def find(self, text: str, tokens: list[Morpheme], breaks: Collection[int], known: dict[str, str]) -> list[Name]:
        """The names and addresses, in order. `breaks` are the line breaks, and `known` has earlier names' classes."""
        found = [
            Name(start, end, spelling, frozenset({"postal"}), text[start:end])
            for start, end, spelling in addresses(text, self.spell)
            if not any(at in breaks for at in range(start, end)) and not self._has_users_word(text[start:end])
        ]
        known = {name: kind for name, kind in known.items() if name[:2] in text}
        is_telling = not self.clues.telling.isdisjoint([token.surface for token in tokens])
        if known or is_telling or self.clues.any_frame.search(text):
            taken = {at for address in found for at in range(address.start, address.end)}
            for first in range(0, len(tokens), LONGEST_TEXT):
                names = _Search(self, text, tokens[first : first + LONGEST_TEXT], breaks, known).names()
                found += [name for name in names if name.spelling and taken.isdisjoint(range(name.start, name.end))]
        return sorted(found)

    def answer(self, text: str, question: Sequence[Morpheme]) -> list[Name]:
        """A name in kana, if the text gives one in answer to a request for it."""
        rules = self.clues.table["answer"]
        if not (said := re.match(rules["said"], text)):
            return []
        name, asked = said[1], text_of(question)
        if not re.search(rules["asked_by"], asked):
            return []
        is_common = any(word.pos not in ("noun", "verb") for word in self.lexicon.listed(name))
        if is_common or re.search(rules["never"], name) or self.is_users([name]):
            return []
        marks = frozenset(["personal-name"] if re.search(rules["own"], asked) else [])
        return [Name(*said.span(1), self._spell_kana(name), marks, name)]

    def _spell_kana(self, name: str) -> str:
        """It is parted where it has a space, or after a surname that the tagger knows."""
        parts = name.replace("・", " ").split()
        first = self.tagger.tag(name)[0]
        if len(parts) == 1 and "surname" in first.marks and 1 < first.end < len(name) - 1:
            parts = [name[: first.end], name[first.end :]]
        return " ".join(self._listed_name(part) or romanise(part).title() for part in parts)

    def _has_users_word(self, address: str) -> bool:
        tokens = self.tagger.tag(address)
        return self.is_users([token.surface for token in tokens])

    def is_users(self, surfaces: list[str]) -> bool:
        for start in range(len(surfaces)):
            text = ""
            for surface in surfaces[start:]:
                text += surface
                if (len(text) > 1 or text > "ヿ") and text in self.reserved:
                    return True
                if any(word.cost == USER_COST for word in self.lexicon.listed(text)):
                    return True
                if not self.reserved and not self.lexicon.begins_word(text):
                    break
        return False

    def spell(self, text: str) -> str:
        parts = self.tagger.tag(text.translate(self._modern).replace("・", " "))
        for part in parts:
            if len(part.surface) > 1 and part.reading == part.surface and part.surface[0] > "ヿ":
                part.reading = "".join(each.reading or each.surface for each in self.tagger.tag(" ".join(part.surface)))
        return spell(parts, self._listed_name)

    def _listed_name(self, text: str) -> str:
        word = next((word for word in self.lexicon.listed(text) if word.pos == "name"), None)
        return plain(word.senses[0].target) if word and "address" not in word.marks and not word.is_a("sight") else ""


def _may_name(word: Word, attributes: list[str]) -> bool:
    return word.pos in ("noun", "name") and "formal" not in word.marks and not word.is_a(*attributes)


class _Search(WeighedRuns):
    def __init__(
        self, finder: NameFinder, text: str, tokens: list[Morpheme], breaks: Collection[int], known: dict[str, str]
    ) -> None:
        super().__init__(finder.clues, text, tokens, breaks, known)
        self._finder = finder

    def names(self) -> Iterator[Name]:
        runs = self._join(list(self._runs()))
        for run in runs:
            self._judge(run)
        for whole in self._enclosed():
            runs = [run for run in runs if run.end <= whole.start or whole.end <= run.start]
            runs = sorted([*runs, whole], key=lambda run: run.start)
        pairs = list(zip(runs, runs[1:], strict=False))
        for one, other in [*((b, a) for a, b in reversed(pairs)), *pairs]:
            first, second = (one, other) if one.start < other.start else (other, one)
            between = self._tokens[first.end - 1].end, self._tokens[second.start].start
            if one.frame > other.frame and one.is_name and self._frames.between.fullmatch(self._text, *between):
                other.frame = one.frame if self._is_counted(second) else 2
                other.is_name = other.is_name or self._is_name(other)
            elif one.is_name and other.frame == 2 and not other.is_name and self._is_other_end(first, second, other):
                other.frame = 3
                other.is_name = self._is_name(other)
        for run in runs:
            if run.is_name and not self._finder.is_users(
                [token.surface for token in self._tokens[run.start : run.end]]
            ):
                yield from self._parts(run)

    def _is_counted(self, run: Run) -> bool:
        """Whether a list that goes on from here ends in a count of places."""
        return bool(self._frames.counted.match(self._text, self._tokens[run.end - 1].end))

    def _is_other_end(self, first: Run, second: Run, run: Run) -> bool:
        """Where a journey has a name at one end, what is no place at the other is a name too."""
        final = list(self._words(run))[-1][2]
        classes = [entry.word_class for entry in dictionary.lookup(self._tokens[run.end - 1].surface)][:1]
        common = final.classes if final else thesaurus.classes().get("".join(classes), ())
        between = self._surface(first.end, second.start)
        return between.strip("「」、") == "から" and not {"place", "time", "quantity", "activity", "group"} & {*common}

    def _join(self, runs: list[Run]) -> list[Run]:
        """Join runs over the の inside a name, and take in the names that the dialogue knows."""
        joined: list[Run] = []
        for run in runs:
            last = joined[-1] if joined else None
            if last and last.end + 1 == run.start and self._links(last, run):
                last.end = run.end
            else:
                joined.append(run)
        for name in sorted(self._known, key=len):
            if name[:2] in self._text and (span := self._locate(name)):
                inside = [run for run in joined if run.start < span.end and span.start < run.end]
                if not any(run.start < span.start or (run.end > span.end and len(name) < ENOUGH) for run in inside):
                    span.end = max([span.end, *(run.end for run in inside)])
                    joined = sorted([span, *(run for run in joined if run not in inside)], key=lambda run: run.start)
        return joined

    def _locate(self, name: str) -> Run | None:
        match = re.search(" ?".join(map(re.escape, name)), self._text)
        return self._covering(*match.span()) if match else None

    def _covering(self, start: int, end: int) -> Run | None:
        inside = [index for index, token in enumerate(self._tokens) if start <= token.start < end]
        if inside and (self._tokens[inside[0]].start, self._tokens[inside[-1]].end) == (start, end):
            return Run(inside[0], inside[-1] + 1)
        return None

    def _enclosed(self) -> Iterator[Run]:
        """Where only a place can stand, what the tagger takes for grammar is a name in kana."""
        tokens = self._tokens
        for match in self._frames.enclosed.finditer(self._text, tokens[0].start, tokens[-1].end):
            run = self._covering(*match.span(match.lastindex or 0))
            if not run or not any(self._solid[run.start : run.end]):
                continue
            final = self._word(tokens[run.end - 1])
            plain_noun = (
                final is not None
                and tokens[run.end - 1].pos != "verb"
                and final.is_a("place", "time", "being")
                and " " not in match[0].strip()
            )
            grammar = any(
                self._solid[index] and len(tokens[index].surface) > 1
                for index in range(run.start, run.end)
                if tokens[index].pos not in ("verb", "adjective")
            )
            if not (plain_noun or grammar or self._is_trailing(run.end - 1) or tokens[run.end - 1].pos == "pronoun"):
                yield Run(run.start, run.end, 2, True)

    def _links(self, left: Run, right: Run) -> bool:
        """Whether the particle between two runs is inside a name."""
        tokens, clues = self._tokens, self._clues
        last, link, first = tokens[left.end - 1 : right.start + 1]
        if self._spaced(left.end) or self._spaced(right.start):
            return False
        if link.surface != "の":
            return link.surface == "が" and first.surface == "丘"
        start, _, owner = list(self._words(left))[-1]
        _, end, owned = next(self._words(right))
        if first.surface in ("お", "ご", "店") or (owned and "formal" in owned.marks) or self._is_trailing(end - 1):
            return False
        small = end == right.start + 1 and len(first.surface) == 1 and first.pos != "number"
        if len(last.surface) == 1 and start == left.end - 1:
            if last.surface in "区市県府都駅店内他次前" or (owner and owner.is_a("time-of-day", "position", "person")):
                return False
        elif self._is_trailing(left.end - 1) or self._is_place(start, owner):
            return False
        if owner and len(last.surface) > 1 and not _may_name(owner, clues.table["attributes"]):
            return False
        if self._spaced(start) and start > left.start or (self._spaced(end) and end < right.end):
            return not (owned and owned.is_a("activity", "information"))
        whole = Run(left.start, right.end)
        if any(self._spaced(index) for index in range(right.start + 1, right.end)):
            return start == left.start and not (owner and owner.is_a("food", "facility"))
        if end == right.end and owned and owned.is_a("facility", "interior", "thing", "abstract", "position", "person"):
            return False
        frame = 3 if small and self._is_counted(whole) else self._frame(whole)
        if end == right.end and (not small or (start == left.start and owner and owner.pos != "name")):
            return frame > 2
        return frame > 0 and (small or self._shape(right) < 3) and frame + self._shape(whole) + small >= ENOUGH

    def _parts(self, run: Run) -> Iterator[Name]:
        """The name, less an ending that a pattern translates. A chain and its branch are two names."""
        clues, tokens = self._clues, self._tokens
        whole, end = self._surface(run.start, run.end), run.end
        kind = self._known.get(whole) or self._kind(run)
        for start in range(max(run.start + 1, run.end - 2), run.end):
            ending = self._surface(start, run.end)
            if ending in clues.table["kinds"] or self._is_kind(ending):
                if ending not in ("駅", "空港") or not any(
                    word.is_a("area") for word in self._listed(self._surface(run.start, start))
                ):
                    yield self._name(run.start, start, {"venue", "specific"}, whole)
                return
            if ending in clues.table["branches"]:
                end = start
                break
        if end < run.end:
            places = [start for start, _, word in self._words(Run(run.start, end)) if self._is_place(start, word)]
            spaces = [index for index in range(run.start + 1, end) if self._spaced(index)]
            cut = spaces[-1] if spaces else next((index for index in places if index > run.start), 0)
            cut *= not self._spaced(end)
            if cut:
                brand = self._surface(run.start, cut)
                yield self._name(run.start, cut, {"venue", f"{self._known.get(brand) or kind}-name"}, brand)
                yield self._name(cut, end, {"outlet"}, "")
                return
            if tokens[end].surface == "店":
                end = run.end
        yield self._name(run.start, end, {"venue", f"{kind}-name"}, self._surface(run.start, end))

    def _is_kind(self, text: str) -> bool:
        """Whether it is a common noun that is worth translating, as 百貨店 is."""
        words = self._listed(text) if len(text) > 1 and text[0] > "ヿ" and text not in self._clues.tails else ()
        return text not in self._clues.table["romanised"] and any(
            word.pos == "noun" and word.is_a("sight", "public-building", "shop", "landscape") for word in words
        )

    def _kind(self, run: Run) -> str:
        """The class that the name's own words give it, or the noun that it is called."""
        clues = self._clues
        words = [part.lower() for token in self._tokens[run.start : run.end] for part in token.surface.split()]
        if any("ホテル" in word for word in words):
            return "lodging"
        kinds = [clues.tails.get(words[-1]) if words[-1] != "店" else None, *map(clues.heads.get, words)]
        kinds += ["eatery" for _, _, word in self._words(run) if word and word.is_a("dish", "meal", "eatery")]
        kinds.append(clues.tails.get(words[-1]))
        return next((kind for kind in kinds if kind and kind != "facility"), "facility")

    def _name(self, start: int, end: int, marks: set[str], whole: str) -> Name:
        first, last = self._tokens[start].start, self._tokens[end - 1].end
        spelling = self._finder.spell(self._text[first:last])
        if marks.isdisjoint({"specific", "outlet"}) and re.search(self._clues.table["titled"], spelling):
            marks.add("titled")
        return Name(first, last, spelling, frozenset(marks), whole)
