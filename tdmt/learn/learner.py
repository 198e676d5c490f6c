"""The way of learning: annotate, align, propose, try, and measure on pairs held aside."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from . import articles, choices, collocations, expressions, prepositions, words
from .alignment import Pair, align
from .evidence import Corpus, Proposal
from .output import SECTIONS
from .parallel import Turn
from .source import Segmenter, Unit
from .tagging import Tagger
from .trials import Bench, Change

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""Shows the progress through the items of a named step."""

LONGEST, LONGEST_TRANSLATION = 60, 400
"""In characters. Longer pairs align badly."""
HELD_ASIDE = 25
"""One pair in so many."""
DECISIVE = 10
"""A kind of entry is given up if it lowers the score of at least so many pairs held aside, taken together."""


class Effect(NamedTuple):
    """What one kind of entry does to the pairs held aside."""

    proposed: int
    kept: int
    better: int
    worse: int
    gain: float


@dataclass
class Lesson:
    pairs: int
    held_aside: int
    kept: list[Proposal] = field(default_factory=list)
    effects: dict[str, Effect] = field(default_factory=dict)
    before: float = 0.0
    after: float = 0.0
    changes: list[Change] = field(default_factory=list)


class Learner:
    """Learns one language after another. The later ones borrow the articles of the earlier."""

    def __init__(self, least: int, rejected: Collection[tuple[str, str]], track: Track) -> None:
        self._least, self._rejected, self._track = least, rejected, track
        self._usages: articles.Usages = {}

    def annotate(self, turns: Sequence[Turn], bench: Bench) -> list[Pair]:
        language = bench.language
        texts = dict.fromkeys((turn.ja, turn.targets[language]) for turn in turns if language in turn.targets)
        short = [(ja, target) for ja, target in texts if len(ja) <= LONGEST and len(target) <= LONGEST_TRANSLATION]
        segmenter, tagger = Segmenter(bench.knowledge), Tagger(language)
        return [
            Pair(ja, target, segmenter.units(ja), tagger.tokens(target))
            for ja, target in self._track(short, f"{language}: analysing")
        ]

    def learn(self, pairs: Sequence[Pair], bench: Bench) -> Lesson:
        held = [pair for pair in pairs if _is_held_aside(pair)]
        training = [pair for pair in pairs if not _is_held_aside(pair)]
        align(training)
        proposed = [
            proposal
            for proposal in self._propose(Corpus(training, bench.knowledge, self._least), bench)
            if (bench.language, proposal.key) not in self._rejected and bench.is_well_formed(proposal)
        ]
        lesson = Lesson(len(pairs), len(held))
        tried = {kind: self._try([each for each in proposed if each.kind == kind], bench) for kind in SECTIONS}
        sound = self._without_breakers([each for kind in SECTIONS for each in tried[kind]], bench)
        for kind in SECTIONS:
            kept = [each for each in sound if each.kind == kind]
            changes = self._changes(kept, held, bench, kind)
            gains = [bench.gain(change) for change in changes]
            if len(gains) >= DECISIVE and sum(gains) < 0:
                kept = []
            gain = bench.score(held, changes) - bench.score(held, []) if changes else 0.0
            better, worse = sum(each > 0 for each in gains), sum(each < 0 for each in gains)
            lesson.effects[kind] = Effect(sum(each.kind == kind for each in proposed), len(kept), better, worse, gain)
            lesson.kept += kept
        if held:
            lesson.changes = self._changes(lesson.kept, held, bench, "all")
            lesson.before, lesson.after = bench.score(held, []), bench.score(held, lesson.changes)
        return lesson

    def _propose(self, corpus: Corpus, bench: Bench) -> Iterator[Proposal]:
        usages, nouns = articles.count_usages(corpus)
        miners = [
            articles.propose(corpus, usages, nouns, self._usages),
            words.propose(corpus),
            collocations.propose(corpus),
            choices.propose(corpus),
            prepositions.propose(corpus, bench.edges),
            expressions.propose(corpus),
        ]
        for miner in self._track(miners, f"{corpus.language}: counting"):
            yield from miner
        self._usages = self._usages or usages

    def _try(self, proposals: list[Proposal], bench: Bench) -> list[Proposal]:
        """Those that better their own pairs. An article rests on its counts alone."""
        if not proposals or proposals[0].kind == "articles":
            return proposals
        translator = bench.translator(proposals)
        step = f"{bench.language}: trying {proposals[0].kind}"
        return [proposal for proposal in self._track(proposals, step) if bench.helps(translator, proposal)]

    def _without_breakers(self, proposals: list[Proposal], bench: Bench) -> list[Proposal]:
        """Leave out whatever has its words in a knowledge file's test that no longer passes."""
        segmenter, index = Segmenter(bench.knowledge), _Index(proposals)
        tests = [(test, index.find(segmenter.units("。".join(test["ja"])))) for test in bench.tests()]
        translator, breakers = bench.translator(proposals), set()
        for test, suspects in self._track([each for each in tests if each[1]], f"{bench.language}: running tests"):
            if bench.breaks(translator, test):
                breakers.update(suspects)
        return [proposal for proposal in proposals if proposal not in breakers]

    def _changes(self, proposals: list[Proposal], held: list[Pair], bench: Bench, name: str) -> list[Change]:
        index = _Index(proposals)
        if not (touched := [pair for pair in held if index.find(pair.units)]):
            return []
        return bench.changes(bench.translator(proposals), self._track(touched, f"{bench.language}: measuring {name}"))


class _Index:
    """Proposals by their words."""

    def __init__(self, proposals: Iterable[Proposal]) -> None:
        self._by_first: defaultdict[str, list[Proposal]] = defaultdict(list)
        for proposal in proposals:
            self._by_first[proposal.words[0].lemma].append(proposal)

    def find(self, units: Iterable[Unit]) -> list[Proposal]:
        """Those that may act on a sentence."""
        lemmas = {unit.word.lemma for unit in units}
        found = (proposal for lemma in lemmas for proposal in self._by_first.get(lemma, ()))
        return [proposal for proposal in found if all(word.lemma in lemmas for word in proposal.words)]


def _is_held_aside(pair: Pair) -> bool:
    """By its Japanese alone, so that no other translation of it is learned from."""
    return zlib.crc32(pair.ja.encode(errors="replace")) % HELD_ASIDE == 0
