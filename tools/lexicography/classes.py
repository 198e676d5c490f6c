"""Placing entries in the thesaurus by the votes of WordNet synsets and of neighbours among the word vectors."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from tdmt.errors import TdmtError

from .chive import Vectors
from .curated import Curated
from .english import English
from .entries import Draft
from .jmdict import without_notes
from .targets import load
from .wordnet import WordNet

Votes = dict[str, float]
WORDNET_POS = {"noun": "n", "counter": "n", "verb": "v", "adjective": "a", "adverb": "r"}
FIXED = {"conjunction": "connective", "interjection": "response", "determiner": "demonstrative"}
NEIGHBOURS = 10
NEIGHBOUR_WEIGHT = 0.8
CURATED_WEIGHT = 3.0


class SynsetClasses:
    def __init__(self, wordnet: WordNet, branches: dict[str, str]) -> None:
        self.wordnet = wordnet
        mapping = load("classes.yaml")
        self.lexnames: dict[str, str] = mapping["lexnames"]
        self.anchors: dict[str, str] = {}
        for pos in "nvar":
            for leaf, names in mapping[pos].items():
                for name in names:
                    lemma, _, number = str(name).lower().partition(".")
                    senses = wordnet.of(lemma, pos)[int(number or 1) - 1 :]
                    if leaf not in branches or not senses:
                        raise TdmtError(f"classes.yaml: {leaf}: {name}: no such leaf class or synset")
                    self.anchors.setdefault(senses[0], leaf)
        self.of = cache(self._of)

    def _of(self, synset: str) -> tuple[str, float]:
        """A synset's class, and the trust it earns: less if only the lexicographer file gives it."""
        level = [synset]
        for _ in range(3 if synset[-1] == "a" else 20):
            for name in level:
                if name in self.anchors:
                    return self.anchors[name], 1.0
            level = [parent for name in level for parent in self._parents(name)]
        trust = {"n": 0.7, "v": 0.7, "a": 0.15, "r": 0.4}[synset[-1]]
        return self.lexnames.get(self.wordnet.synsets[synset].lexname, ""), trust

    def _parents(self, synset: str) -> list[str]:
        if synset[-1] != "a":
            return self.wordnet.related(synset, "@", "@i")
        return self.wordnet.related(synset, "!") or self.wordnet.related(synset, "&")[:1]


def _wordnet_votes(draft: Draft, classes: SynsetClasses, english: English) -> Votes:
    """Synsets gain from each gloss that has them, and most if the Japanese WordNet has the word there too."""
    wordnet, pos = classes.wordnet, WORDNET_POS[draft.pos]
    japanese = {s for spelling in draft.word.spellings for s in wordnet.japanese.get(spelling, []) if s[-1] == pos}
    glosses = [without_notes(gloss).removeprefix("to ") for gloss in draft.sense.glosses[:4]]
    scores: dict[str, float] = defaultdict(float)
    for place, gloss in enumerate(filter(None, dict.fromkeys([draft.english.plain, *glosses]))):
        weight = 0.5 if place else 1.0
        synsets = wordnet.of(gloss, pos)
        if not synsets and pos in "nv":
            head = english.singular(english.head(gloss)) if pos == "n" else gloss.split()[0]
            synsets, weight = wordnet.of(head, pos), weight * 0.6
        for rank, synset in enumerate(synsets):
            scores[synset] += weight * (2.5 if synset in japanese else 1.0) / (1 + rank)
    for synset in sorted(japanese):
        scores[synset] += 0.2
    votes: Votes = defaultdict(float)
    total = sum(score**2 for score in scores.values())
    for synset, score in scores.items():
        leaf, trust = classes.of(synset)
        if leaf:
            votes[leaf] += trust * score**2 / (total + 0.1)
    return votes


def _curated_votes(draft: Draft, curated: Curated) -> Iterator[tuple[str, float]]:
    """The classes of curated words with the same spelling, the same gloss, or the gloss's head as theirs."""
    for spelling in draft.word.spellings:
        if leaf := curated.classes.get((spelling + "する" * draft.verbal_noun, draft.pos)):
            yield leaf, 0.8
            break
    gloss = draft.english.plain
    head = gloss.split()[-1 if draft.pos == "noun" else 0]
    for key, weight in ((gloss, 1.0), (head, 0.4)):
        if counts := curated.gloss_classes.get((key, draft.pos)):
            yield from ((leaf, weight * count / counts.total()) for leaf, count in counts.items())
            break


def _forms(draft: Draft) -> Iterator[str]:
    """The spellings under which a vector is surely this word's."""
    yield from sorted(draft.word.spellings, key=lambda spelling: -draft.word.spellings[spelling])
    if draft.word.usually_kana:
        yield draft.word.kana


def _neighbour_votes(vectors: Vectors, seeds: dict[int, Votes], rows: Sequence[int]) -> dict[int, Votes]:
    labelled = list(seeds)
    known = vectors.matrix[labelled].T
    found = {}
    for start in range(0, len(rows) if len(labelled) > NEIGHBOURS else 0, 1000):
        batch = list(rows[start : start + 1000])
        for row, similarity in zip(batch, vectors.matrix[batch] @ known, strict=True):
            votes: Votes = defaultdict(float)
            for n in np.argpartition(-similarity, NEIGHBOURS)[:NEIGHBOURS]:
                for leaf, vote in seeds[labelled[n]].items():
                    votes[leaf] += vote * min(max(float(similarity[n]), 0.01), 0.85) ** 4
            total = sum(votes.values())
            found[row] = {leaf: vote / total for leaf, vote in votes.items()}
    return found


def classify(drafts: Sequence[Draft], english: English, vectors: Vectors, curated: Curated) -> None:
    branches = curated.branches
    classes = SynsetClasses(english.wordnet, branches)
    groups: dict[str, list[Draft]] = defaultdict(list)
    for draft in drafts:
        if draft.pos in WORDNET_POS:
            groups[WORDNET_POS[draft.pos]].append(draft)
        elif draft.pos == "name":
            synsets = english.wordnet.of(draft.english.plain, "n")
            place = classes.of(synsets[0])[0] if synsets else ""
            place = place if branches.get(place) == "place" else "city"
            draft.word_class = place if "place" in draft.sense.tags else "personal-name"
        elif draft.pos == "pronoun":
            personal = draft.english.plain in ("I", "me", "you", "he", "she", "we", "they")
            question = draft.english.plain.startswith(("wh", "how"))
            draft.word_class = "personal-pronoun" if personal else "interrogative" if question else "demonstrative"
        else:
            draft.word_class = FIXED[draft.pos]
    for pos, group in groups.items():
        tops = {"n": {"being", "place", "thing", "abstract"}, "v": {"action"}}.get(pos, {"quality"})
        own = {draft: _wordnet_votes(draft, classes, english) for draft in group}
        for draft in group:
            for leaf, vote in _curated_votes(draft, curated):
                if branches[leaf] in tops:
                    own[draft][leaf] += vote
        rows: dict[Draft, int] = {}
        seeds: dict[int, Votes] = {}
        for draft in sorted(group, key=lambda draft: (-draft.support, not draft.word.common)):
            for form in _forms(draft):
                if (row := vectors.row(form)) is not None:
                    rows.setdefault(draft, row)
                    if vectors.owns_row(form) and row not in seeds:
                        leaf = curated.classes.get((form + "する" * draft.verbal_noun, draft.pos), "")
                        if votes := {leaf: CURATED_WEIGHT} if branches.get(leaf) in tops else own[draft]:
                            seeds[row] = votes
        neighbours = _neighbour_votes(vectors, seeds, sorted(set(rows.values())))
        for draft in group:
            votes = defaultdict(float, own[draft])
            for leaf, vote in neighbours.get(rows.get(draft, -1), {}).items():
                votes[leaf] += NEIGHBOUR_WEIGHT * vote
            draft.word_class = max(votes, key=votes.__getitem__, default="")
