"""Weighing whether a run of tokens is a name, by its frame and by its own shape."""

from collections.abc import Collection

from ..lexicon import dictionary
from ..lexicon.word import Word
from .morpheme import Morpheme
from .romanise import is_katakana
from .runs import CONTEXT, NOMINAL, Clues, Run, Runs

ENOUGH = 4
"""The points of evidence that make a name."""
LONGEST_NAME = 24
"""In tokens."""


class WeighedRuns(Runs):
    """`known` has the names of the dialogue so far, each with its class."""

    def __init__(
        self, clues: Clues, text: str, tokens: list[Morpheme], breaks: Collection[int], known: dict[str, str]
    ) -> None:
        super().__init__(clues, text, tokens, breaks)
        self._known = known

    def _judge(self, run: Run) -> None:
        run.frame = self._frame(run)
        firm = self._frames.firm.match(self._text, self._tokens[run.end - 1].end)
        sure = firm or self._surface(run.start, run.end) in self._known
        while not sure and run.end > run.start + 1 and self._is_trailing(run.end - 1):
            run.end, run.frame = run.end - 1, 0
        run.is_name = self._is_name(run)

    def _frame(self, run: Run) -> int:
        frames, text = self._frames, self._text
        start, end = self._tokens[run.start].start, self._tokens[run.end - 1].end
        left = max(0, start - CONTEXT)
        after = before = 0
        for points, frame in frames.after:
            if frame.match(text, end):
                after = 1 if points > 2 and text[start - 1 : start] in ("が", "を", "も") else points
                break
        if frames.origin.match(text, end) or (
            frames.destination.match(text, end) and frames.departed.search(text, left, start)
        ):
            after = max(after, 2)
        for points, frame in frames.before:
            if frame.search(text, left, start):
                before = points
                break
        return max(before, after, min(before + after, 2))

    def _is_name(self, run: Run) -> bool:
        tokens, whole = self._tokens[run.start : run.end], self._surface(run.start, run.end)
        if len(tokens) == 1 and run.frame < 2 and whole not in self._known:
            return False
        if len(tokens) > LONGEST_NAME or all(token.pos in ("number", "symbol", "suffix") for token in tokens):
            return False
        if whole in self._known:
            return True
        if self._ends_clause(run):
            return False
        if self._frames.idiom.match(self._text, tokens[-1].end) and whole[0] > "ヿ" and dictionary.lookup(whole):
            return False
        listed = self._listed(whole) or self._listed(whole.removeprefix("お").removeprefix("ご"))
        if listed or self._is_trailing(run.end - 1) and len(tokens) == 1:
            return (
                run.frame > 2
                and not any(
                    word.pos != "noun" or word.is_a("place", "abstract", "group", "meal", "dish")
                    for word in listed or ()
                )
                and bool(listed)
            )
        if run.frame < 3 and any(entry.pos != "name" and entry.word_class for entry in dictionary.lookup(whole)):
            return False
        if run.frame < 3 and all("personal-name" in token.marks for token in tokens) and len(tokens) < 3:
            return False
        is_described = tokens[0].pos == "adjective" and tokens[0].form == "plain" and len(tokens) == 2
        if run.frame < 3 and is_described:
            return False
        return run.frame + self._shape(run) + (run.frame > 2) >= ENOUGH

    def _ends_clause(self, run: Run) -> bool:
        """Whether it is the predicate of a relative clause with the place that it describes: 駅から近い温泉宿."""
        first = self._tokens[run.start]
        if not run.start or first.form != "plain" or first.pos not in ("verb", "adjective", "auxiliary"):
            return False
        before, final = self._tokens[run.start - 1], list(self._words(run))[-1][2]
        if before.surface not in ("が", "を", "に", "の", "も", "て", "から") or before.end != first.start:
            return False
        return final is not None and final.pos == "noun" and final.is_a("facility")

    def _shape(self, run: Run) -> int:
        """The evidence of the run itself."""
        clues, tokens = self._clues, self._tokens[run.start : run.end]
        words = list(self._words(run))
        sorts = [self._sort(*word) for word in words]
        texts = [self._surface(start, end).lower() for start, end, _ in words]
        if all(sort in ("area", "sign") for sort in sorts):
            return 0
        final, frame = words[-1][2], run.frame or self._frame(run)
        placed = "area" in sorts or "proper" in sorts
        spaced = any(self._spaced(index) for index in range(run.start + 1, run.end))
        kinds = [clues.heads.get(text, "lodging" * text.endswith("ホテル")) for text in texts[:-1]]
        head = any(kinds[:1]) or any(kind not in ("", "facility") for kind in kinds)
        ending = texts[-2] if sorts[-1] == "area" and len(texts) > 2 else texts[-1]
        ending = ending if ending in clues.tails or sorts[-1] == "area" else tokens[-1].surface.lower()
        tail = len(words) > 1 and (
            ending in clues.tails or (placed and final is not None and final.is_a("facility", "landscape"))
        )
        common = final is not None and final.pos != "name" and len(texts[-1]) > 1
        if (
            frame < 2
            and not spaced
            and (
                not (head or (tail and clues.tails.get(ending) != "facility"))
                or any(token.pos not in NOMINAL and self._word(token) and len(token.surface) > 1 for token in tokens)
                or any(word and word.is_a("country") for _, _, word in words[-2:])
            )
        ):
            return 0
        opening = words[0][2]
        if not (spaced or head) and frame < 3 and opening and len(words) < 4 and self._is_no_start(tokens[0], opening):
            return 0
        if ending in clues.table["inns"] and len(texts) == 2 and is_katakana(texts[0]):
            return ENOUGH * (texts[0] not in clues.table["kinds_of_inn"])
        if not (head or tail or (frame and set(sorts) - {"common", "sign"})):
            return 0
        if (
            final
            and common
            and not (tail or spaced)
            and final.is_a("thing", "interior", "abstract", "person", "institution", "quality")
        ):
            return min(1, placed + sorts.count("odd")) + (head and frame > 1) * (1 + (len(words) > 2))
        odd = (sorts[:-1] if tail else sorts).count("odd") + min(sorts.count("rare"), 1 + (frame > 1))
        points = 2 * spaced + placed + ("proper" in sorts or (placed and frame > 1)) + head + tail + min(2, odd)
        if ending == "駅" and (placed or odd or len(words) > 2) and len("".join(texts)) > 2:
            points += ENOUGH
        if ending in clues.table["always_named"] and len(words) == 2 and sorts[0] == "rare" and texts[0] > "ヿ":
            points += ENOUGH
        if placed and is_katakana(ending) and clues.tails.get(ending) == "sight":
            points += 2
        points += tail and frame > 1 and is_katakana("".join(texts))
        points += placed and tail and len(words) > 2 and len(ending) == 1
        return points + (placed and len(words) > 2 and (head or tail)) + (head and not common)

    @staticmethod
    def _is_no_start(token: Morpheme, word: Word) -> bool:
        return word.is_a("country", "time") and len(token.surface) > 1 or "formal" in word.marks or word.pos == "adverb"

    def _sort(self, start: int, end: int, word: Word | None) -> str:
        """How much a word looks like a part of a name."""
        token = self._tokens[start]
        if token.pos in ("symbol", "number") or token.surface in "市区県府都州町おごの":
            return "sign"
        if self._is_place(start, word):
            return "area"
        unread = token.reading == token.surface and not token.value and not word
        if word.pos == "name" if word else token.pos == "name" or (unread and not dictionary.lookup(token.surface)):
            return "proper"
        if end - start == 1 and (len(token.surface) == 1 or token.pos not in NOMINAL):
            return "odd"
        return "common" if word else "rare"
