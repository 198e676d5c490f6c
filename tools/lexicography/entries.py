"""From JMdict words to entries: one for each part of speech, with the best English and German targets."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from .corpus import Corpus
from .english import English
from .german import ARTICLES, German
from .jmdict import KATAKANA, Sense, Word
from .targets import OBJECT, Candidate, choose

_PARTS_OF_SPEECH = {
    "pronoun": re.compile("pn"),
    "noun": re.compile("n|n-adv|n-t|n-pr|num"),
    "verb": re.compile("v[15kz].*|v4r|vs-[is]"),
    "adjective": re.compile("adj-(i|ix|na|t)"),
    "adverb": re.compile("adv(-to)?"),
    "determiner": re.compile("adj-pn"),
    "conjunction": re.compile("conj"),
    "interjection": re.compile("int"),
}
_WITHOUT_MACRONS = str.maketrans("āēīōūŌ", "aeiouO")
_OTHERWISE = {"adj-no": "adjective", "adj-f": "adjective", "n-suf": "noun", "suf": "noun", "n-pref": "noun"}
_OTHERWISE |= {"ctr": "counter", "name": "name"}


@dataclass(eq=False)
class Draft:
    """An entry in the making. A `verbal_noun` draft is the verb that the word forms with する."""

    word: Word
    pos: str
    verbal_noun: bool
    senses: list[Sense]
    sentences: list[int]
    english: Candidate
    support: float
    order: int
    german_candidates: list[Candidate] = field(default_factory=list)
    word_class: str = ""
    en: str = ""
    de: str = ""

    @property
    def sense(self) -> Sense:
        return self.senses[self.english.sense]

    @property
    def transitive(self) -> bool:
        return "vt" in self.sense.pos or f"({OBJECT})" in self.english.target

    @property
    def spellings(self) -> dict[str, int]:
        spellings = dict(self.word.spellings)
        if self.word.usually_kana or self.word.common:
            spellings.setdefault(self.word.kana, int(self.word.usually_kana and self.word.common))
        return spellings


def _senses_by_pos(word: Word) -> dict[tuple[str, bool], list[Sense]]:
    groups: dict[tuple[str, bool], list[Sense]] = defaultdict(list)
    for sense in word.senses:
        found = [pos for pos, tags in _PARTS_OF_SPEECH.items() if any(map(tags.fullmatch, sense.pos))]
        if "adjective" in found:  # A na-adjective that is also a noun is glossed as an adjective first.
            found.sort(key=lambda pos: pos != "adjective")
        for pos in found or [pos for tag, pos in _OTHERWISE.items() if tag in sense.pos][:1]:
            groups[pos, False].append(sense)
        if "vs" in sense.pos:
            groups["verb", True].append(sense)
    return groups


def draft_entries(words: Sequence[Word], corpus: Corpus, english: English, german: German) -> Iterator[Draft]:
    for word in words:
        groups = _senses_by_pos(word)
        for order, ((pos, verbal_noun), senses) in enumerate(groups.items()):
            sentences = corpus.sentences.get((word, verbal_noun), [])
            if ("verb", True) not in groups:
                sentences = sentences + corpus.sentences.get((word, True), [])
            best, support = choose(english.candidates(word, pos, senses, verbal_noun), sentences, corpus.en)
            if (
                best
                and pos == "noun"
                and (tags := english.parts_of_speech(best.plain)) & {"a", "r"}
                and "n" not in tags
            ):
                pos = "adjective" if "a" in tags else "adverb"  # A Japanese noun that English has no noun for: 木造.
                best = None if (pos, False) in groups else best
            if best and (pos != "name" or not re.search("-[a-z]|^[a-z]", best.plain)):
                draft = Draft(word, pos, verbal_noun, senses, sentences, best, support, order)
                if word.german:
                    draft.german_candidates = german.candidates(word.german, pos, draft.transitive)
                yield draft


class Pivot:
    """Which German glosses stand beside which English ones, across the whole dictionary."""

    def __init__(self, drafts: Sequence[Draft]) -> None:
        self.votes: dict[tuple[str, str], dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self.examples: dict[tuple[str, str], Candidate] = {}
        self.words: Counter[tuple[str, str]] = Counter()
        for draft in drafts:
            if draft.german_candidates:
                self.words[draft.pos, draft.english.plain] += 1
                for candidate in {c.plain: c for c in reversed(draft.german_candidates)}.values():
                    self.votes[draft.pos, draft.english.plain][candidate.plain] += max(candidate.prior, 0.05)
                    self.examples.setdefault((draft.pos, candidate.plain), candidate)

    def agreement(self, draft: Draft, candidate: Candidate) -> float:
        """How well the other words with this English gloss agree on a German one, from 0 to about 1."""
        key = draft.pos, draft.english.plain
        return max(0.0, self.votes[key][candidate.plain] - max(candidate.prior, 0.05)) / (self.words[key] + 0.5)

    def translations(self, pos: str, english: str) -> list[tuple[Candidate, float]]:
        """The likeliest German glosses, each with its mean vote among the words that have this English gloss."""
        votes = self.votes.get((pos, english), {})
        best = sorted(votes, key=lambda plain: -votes[plain])[:4]
        return [(self.examples[pos, plain], votes[plain] / self.words[pos, english]) for plain in best]


def choose_german(drafts: Sequence[Draft], corpus: Corpus, english: English, german: German) -> None:
    pivot = Pivot(drafts)
    for draft in drafts:
        candidates = [c._replace(prior=c.prior + 1.2 * pivot.agreement(draft, c)) for c in draft.german_candidates]
        if max((candidate.prior for candidate in candidates), default=0.0) < 0.6 and draft.pos != "name":
            candidates += _borrowed(draft, pivot, english, german)
        best, _ = choose(candidates, draft.sentences, corpus.de)
        draft.de = best.target if best else ""


def _borrowed(draft: Draft, pivot: Pivot, english: English, german: German) -> Iterator[Candidate]:
    """Candidates for a word with no good German gloss: through its English glosses, or from its German nouns."""
    others = english.candidates(draft.word, draft.pos, [draft.sense], draft.verbal_noun)
    glosses = dict.fromkeys([draft.english.plain, *(c.plain for c in others if c.prior > 0.45)])
    merits: dict[Candidate, float] = defaultdict(float)
    for place, gloss in enumerate(glosses):
        for candidate, vote in pivot.translations(draft.pos, gloss):
            merits[candidate] += vote * (0.6 if place else 1.0)
    if draft.verbal_noun:
        for noun in german.candidates(draft.word.german, "noun", False):
            verb = german.verb_of(noun.plain)
            if known := pivot.examples.get(("verb", verb)):
                merits[known] += 0.7 * noun.prior
    for candidate, merit in merits.items():
        if merit >= 0.3:
            target = candidate.target
            if draft.pos == "verb":
                target, penalty = german.frame(candidate.plain.split(), draft.transitive)
                merit += penalty
            yield candidate._replace(target=target, prior=0.6 * merit)
    loan = draft.english.plain.title()
    if draft.pos == "noun" and KATAKANA.fullmatch(draft.word.kana) and loan.lower() in german.nouns.commonest:
        target, _ = german.noun([loan], "")
        if target:
            yield german.candidate(target, loan, 0.1)


def finish(draft: Draft, corpus: Corpus, english: English, german: German) -> None:
    """Write the targets in full, now that the class is known."""
    draft.en = plain = draft.english.target
    if draft.pos == "verb":
        counts = corpus.particles.get(draft.word, Counter())
        draft.en, draft.de = (_with_particle(frame, draft, counts, english) for frame in (draft.en, draft.de))
    elif draft.pos == "name":
        draft.de = draft.de or plain
    elif draft.pos == "noun" and _is_name(draft, english):
        draft.pos = "name"
        names = german.candidates(draft.word.german, "name", False)
        article, _, noun = draft.de.partition(" +")[0].partition(" ")
        if draft.word_class in ("country", "landscape") and noun and (article != ARTICLES["n"] or "~" in noun):
            draft.de = draft.de.replace(" +mass", "") + " +definite"
        else:
            draft.de = names[0].plain if names else plain.removeprefix("the ") if " " not in plain else ""
        if draft.de.translate(_WITHOUT_MACRONS) == plain:
            draft.de = plain
        if draft.word_class in ("human", "occupation"):
            draft.word_class = "personal-name"
    elif draft.pos == "noun":
        draft.en = english.noun(plain, draft.word_class, draft.de.endswith("+mass"))
        if draft.en.endswith("+bare") and draft.de.startswith("das "):
            draft.de = draft.de.partition(" +")[0] + " +bare"


def _with_particle(frame: str, draft: Draft, counts: Counter[str], english: English) -> str:
    """A frame with the particle of its object: を for a transitive verb, or else the one that the corpus shows.

    に also marks times and places, so it becomes a direct object only if the English verb cannot do without one.
    """
    transitive, intransitive = "vt" in draft.sense.pos, "vi" in draft.sense.pos
    direct = f"({OBJECT})" in frame
    usual = "を"
    if not transitive and not direct:
        if re.search(rf"\((from|aus) {OBJECT}", frame):
            usual = "から"
        elif intransitive or re.search(rf"\((to|in|on|with|against|at|zu|an|gegen|mit) {OBJECT}|\({OBJECT}:dat", frame):
            usual = "に"
    particle = usual if transitive else max([usual, *counts], key=lambda p: counts[p] + (counts[p] + 2) * (p == usual))
    if direct and (particle == "から" or particle != "を" and english.wordnet.transitivity(draft.english.plain) < 1):
        particle = "を"
    if direct and particle == "を" and intransitive and not transitive and not counts["を"]:
        return frame.replace(f" ({OBJECT})", "")
    return frame.replace(OBJECT, particle)


def _is_name(draft: Draft, english: English) -> bool:
    plain = draft.english.plain.removeprefix("the ")
    if not plain[0].isupper() or not english.head(plain)[0].isupper():
        return False
    synsets = english.wordnet.of(plain, "n")
    if synsets:
        return bool(english.wordnet.related(synsets[0], "@i"))
    return "n-pr" in draft.sense.pos or draft.word_class in ("country", "city", "district", "landscape")
