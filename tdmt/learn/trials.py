"""Trying proposals in the translator itself."""

import json
import tempfile
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sacrebleu.metrics.chrf import CHRF

from ..errors import TdmtError
from ..knowledge.base import EXAMPLES, Knowledge, KnowledgeFile, read_files
from ..knowledge.compiler import compile_file
from ..knowledge.language import LANGUAGES
from ..knowledge.notation import NotationError, parse_target
from ..parse.edge import Edge
from ..translator import Translator
from ..workbench.batch import Settings, process, translate
from ..workbench.transcript import read_lines
from .alignment import Pair
from .evidence import Proposal
from .output import SECTIONS, file_name, render

TRIED = 4
"""The pairs that one proposal is tried on."""
SPEAKER = "A"


class Change(NamedTuple):
    pair: Pair
    before: str
    after: str


class Bench:
    """The knowledge as it was when learning began, less the files that learning replaces."""

    def __init__(self, language: str, user_paths: Iterable[str], folder: Path) -> None:
        self.language, self._folder = language, folder.resolve()
        replaced = {self._folder / file_name(kind, language) for kind in SECTIONS}
        self._files = [
            (file, json.dumps(file.content)) for file in read_files(user_paths) if file.path.resolve() not in replaced
        ]
        self.knowledge = self._load([])
        if self.knowledge.problems:
            raise TdmtError(self.knowledge.problems[0])
        self._translator = Translator(language, _knowledge=self.knowledge)
        self._before: dict[str, str] = {}
        self._chrf = CHRF()

    def _load(self, learned: list[KnowledgeFile]) -> Knowledge:
        files = [file._replace(content=json.loads(content)) for file, content in self._files]
        return Knowledge(self.language, sorted([*files, *learned], key=lambda file: not file.is_users))

    def translator(self, proposals: Collection[Proposal]) -> Translator:
        """The proposals rank as their files will: last in the built-in folder, and elsewhere as the user's."""
        is_users = self._folder != EXAMPLES.resolve()
        learned = []
        with tempfile.TemporaryDirectory() as scratch:
            for kind in SECTIONS:
                draft = Path(scratch, file_name(kind, self.language))
                draft.write_text(render(kind, (each for each in proposals if each.kind == kind)), "utf-8")
                path = (self._folder if is_users else EXAMPLES) / draft.name
                learned.append(KnowledgeFile(path, draft.name, is_users, compile_file(draft, thorough=False)))
        return Translator(self.language, _knowledge=self._load(learned))

    def is_well_formed(self, proposal: Proposal) -> bool:
        """Whether its target reads as the notation means it: a word of a corpus may look like a variable."""
        target = proposal.entry.get(self.language, "-")
        try:
            template = parse_target(target["target"] if isinstance(target, dict) else target, LANGUAGES[self.language])
        except NotationError:
            return False
        return not any(item.kind == "variable" for item in template.items)

    def edges(self, pair: Pair) -> list[Edge]:
        """Every constituent of the pair's trees."""
        dialogue = self._translator.dialogue()
        self._before[pair.ja] = dialogue.translate(pair.ja, SPEAKER).translation
        edges = [edge for worked in dialogue._worked for edge in worked.parse.fragments if isinstance(edge, Edge)]
        for edge in edges:
            edges += edge.children
        return edges

    def before(self, pair: Pair) -> str:
        if pair.ja not in self._before:
            self.edges(pair)
        return self._before[pair.ja]

    def changes(self, translator: Translator, pairs: Iterable[Pair]) -> list[Change]:
        tried = (Change(p, self.before(p), translator.dialogue().translate(p.ja, SPEAKER).translation) for p in pairs)
        return [change for change in tried if change.before != change.after]

    def gain(self, change: Change) -> float:
        """In the chrF of one sentence."""
        before, after = (self._chrf.sentence_score(text, [change.pair.reference]).score for text in change[1:])
        return float(after - before)

    def helps(self, translator: Translator, proposal: Proposal) -> bool:
        """Whether most of a sample of its pairs get better, and the sample as a whole."""
        pairs = sorted(proposal.pairs, key=lambda pair: len(pair.ja))
        pairs = pairs[: max(TRIED, len(pairs) // 2)]
        gains = [self.gain(change) for change in self.changes(translator, pairs[:: len(pairs) // TRIED or 1][:TRIED])]
        return sum(gains) > 0 and 2 * sum(gain > 0 for gain in gains) > max(len(gains), min(len(pairs), TRIED) - 1)

    def score(self, pairs: Sequence[Pair], changes: Iterable[Change]) -> float:
        """The chrF of the pairs after the changes."""
        after = {change.pair: change.after for change in changes}
        translations = [after.get(pair) or self.before(pair) for pair in pairs]
        return float(self._chrf.corpus_score(translations, [[pair.reference for pair in pairs]]).score)

    def tests(self) -> list[dict[str, Any]]:
        """Those that the knowledge files hold."""
        return [test for file in self.knowledge.files for test in file.content["tests"] if self.language in test]

    def breaks(self, translator: Translator, test: dict[str, Any]) -> bool:
        return not self._passes(translator, test) and self._passes(self._translator, test)

    def _passes(self, translator: Translator, test: dict[str, Any]) -> bool:
        outcomes = process(read_lines(test["ja"], test["speaker"]), Settings(self.language), translate, 1, translator)
        return [outcome.result.translation for outcome in outcomes if outcome.result][-1:] == [test[self.language]]
