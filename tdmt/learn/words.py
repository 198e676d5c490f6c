"""Better targets for the words that no knowledge file lists, and compounds that translate as one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from ..analyse.romanise import is_katakana
from ..lexicon.word import Word
from .alignment import Pair
from .arguments import is_active
from .evidence import Corpus, Proposal, Votes, is_curated, kind_of, verb_of
from .source import is_unmodified
from .syntax import Verb
from .tagging import NOUNS

SHARE = 0.5
COMPOUND_SHARE = 0.6
SPECIFIC = 0.1
"""The share of a target's occurrences that must come from the word. A commoner target is a vaguer one."""
_AMBIGUOUS = re.compile("[ぁ-ゖー]{1,3}|.|.*[ -~].*")
"""A spelling that other words or readings share, or that is not Japanese."""
_GOVERNED = ("を", "に", "と", "から")


def propose(corpus: Corpus) -> Iterator[Proposal]:
    places: defaultdict[Word, list[tuple[Pair, int]]] = defaultdict(list)
    for pair in corpus.pairs:
        for at, unit in enumerate(pair.units):
            is_name = unit.word.origin == "name" and not is_katakana(unit.word.lemma)
            if not is_curated(unit.word) and unit.word.origin != "number" and not is_name:
                places[unit.word].append((pair, at))
    for word, found in places.items():
        if len(found) < corpus.least or _AMBIGUOUS.fullmatch(word.lemma) or corpus.knowledge.lexicon.listed(word.lemma):
            continue
        target = _verb(corpus, word, found) if word.pos == "verb" else _other(corpus, word, found)
        if target:
            entry = {"ja": word.lemma, **kind_of(word), corpus.language: target}
            yield Proposal("words", word.lemma, entry, (word,), [pair for pair, _ in found])
    yield from _compounds(corpus)


def _other(corpus: Corpus, word: Word, places: list[tuple[Pair, int]]) -> str:
    votes: Votes[str] = Votes()
    for pair, at in places:
        token = pair.partner(at)
        tag = pair.tokens[token].tag if token is not None else ""
        if token is None:
            votes.add(pair, None)
        elif word.pos in ("noun", "name"):
            votes.add(pair, _noun(corpus, pair, {at}, word.pos == "name" or word.origin == "unknown") or None)
        else:
            fits = tag == word.pos or (corpus.language, tag, word.pos) == ("de", "adjective", "adverb")
            votes.add(pair, pair.tokens[token].lemma if fits else None)
    target, current = votes.winner(corpus.least, SHARE), word.senses[0].target
    if not target or not votes.beats(target, current) or _says_less(target, current):
        return ""
    if word.origin == "dictionary" and not _is_specific(corpus, target, votes.counts()[target]):
        return ""
    if word.pos == "noun":
        return "" if "+plural" in current else _with_number(corpus, word, target, [(pair, {at}) for pair, at in places])
    return " ".join([target, *re.findall(r"\+\w+", current)])


def _is_specific(corpus: Corpus, target: str, count: int) -> bool:
    words = target.split()[corpus.language == "de" and " " in target :]
    return len(words) > 1 or count >= SPECIFIC * corpus.frequency[words[0]]


def _says_less(target: str, current: str) -> bool:
    """Whether its head is a part of the current target, as "Instrument" is of "Musikinstrument"."""
    return target.split(" +")[0].split()[-1].lower() in current.lower()


def _noun(corpus: Corpus, pair: Pair, units: set[int], may_be_name: bool = False) -> str:
    """The noun that the units became, with the words before it that came from them too."""
    owned = [at for at, owner in enumerate(pair.owners) if owner in units]
    heads = [at for at in owned if pair.tokens[at].tag in (*NOUNS, *["name"] * may_be_name)]
    if not heads or not (group := corpus.syntax.group(pair.tokens, heads[-1], "")):
        return ""
    start = group.head
    while start > group.start and start - 1 in owned:
        start -= 1
    if owned != list(range(start, group.head + 1)):
        return ""
    if any(pair.owners[at] < 0 for at in range(group.start, start)):
        return ""
    tokens = pair.tokens[start : group.head + 1]
    return " ".join(token.lemma for token in tokens) if tokens[-1].tag == "name" else corpus.noun_target(tokens)


def _with_number(corpus: Corpus, word: Word, target: str, places: list[tuple[Pair, set[int]]]) -> str:
    """A noun that stands bare in the singular, and is never counted, is a mass noun."""
    seen: Counter[str] = Counter()
    for pair, units in places:
        for at, token in enumerate(pair.tokens):
            is_ours = pair.owners[at] in units and target.endswith(token.lemma) and token.tag in NOUNS
            if is_ours and (group := corpus.syntax.group(pair.tokens, at, "")):
                seen[
                    "counted" if token.tag == "plural" or group.article == "indefinite" else group.article or "bare"
                ] += 1
    stands_bare = seen["bare"] >= corpus.least and seen["bare"] > 3 * seen["counted"] and not word.is_a("being")
    stays_mass = "+mass" in word.senses[0].target and not seen["counted"]
    return target + " +mass" * ((stands_bare or stays_mass) and "+" not in target)


def _verb(corpus: Corpus, word: Word, places: list[tuple[Pair, int]]) -> str:
    votes: Votes[Verb] = Votes()
    arguments: defaultdict[tuple[Verb, str], Counter[tuple[str, str, str]]] = defaultdict(Counter)
    for pair, at in places:
        token = pair.partner(at)
        if not is_active(pair.units[at]):
            continue
        verb = corpus.syntax.verb(pair.tokens, token) if token is not None else None
        votes.add(pair, verb)
        if verb and at and (group := corpus.group(pair, at - 1)) and group.verb == token:
            arguments[verb, pair.units[at - 1].particle][group.role, group.preposition, group.case] += 1
    verb, current = votes.winner(corpus.least, SHARE), word.senses[0].target
    if not verb or verb.lemma == verb_of(current) or not votes.beats(verb, current):
        return ""
    if not verb.particle and not _is_specific(corpus, verb.adjective or verb.lemma, votes.counts()[verb]):
        return ""
    if any(role != "subject" for role, _, _ in arguments[verb, "が"]):
        return ""
    slots, has_object = [], False
    for particle in _GOVERNED:
        seen = [each for each in arguments[verb, particle].elements() if each[0] in ("object", "oblique")]
        for preposition, count in Counter(preposition for _, preposition, _ in seen).most_common(1):
            if count < (1 if particle == "を" else 2) or (preposition and preposition not in corpus.prepositions):
                continue
            if preposition or not has_object:
                slot = corpus.slot(
                    particle, preposition, Counter(case for _, each, case in seen if each == preposition)
                )
                slots.append(f"({slot})")
                has_object = has_object or slot == particle
    if not slots and ("を" in current or any(at and pair.units[at - 1].particle == "を" for pair, at in places)):
        return ""
    return corpus.frame(verb, slots, has_object)


def _compounds(corpus: Corpus) -> Iterator[Proposal]:
    """Two nouns side by side, or joined by の, that become one noun or a fixed pair of words."""
    places: defaultdict[tuple[str, Word, Word], list[tuple[Pair, set[int]]]] = defaultdict(list)
    for pair, at, first, second in corpus.neighbours():
        if first.tail in ((), ("の",)) and second.word.pos == "noun" and second.word.origin != "number":
            is_whole = bool(second.tail or second.pause) and (
                is_unmodified(pair.units, at) or (bool(pair.units[at - 1].tail) and not first.tail)
            )
            is_plain = not (first.word.marks | second.word.marks) - {"personal"} and len(second.surface) > (
                not first.tail
            )
            if (
                is_whole
                and is_plain
                and not first.word.is_a("quantity")
                and not second.word.is_a("position", "quantity")
            ):
                spelling = first.surface + "".join(first.tail) + second.surface
                places[spelling, first.word, second.word].append((pair, {at, at + 1}))
    for (spelling, modifier, head), found in places.items():
        if len(found) < corpus.least or _AMBIGUOUS.fullmatch(spelling):
            continue
        votes: Votes[str] = Votes()
        for pair, units in found:
            votes.add(pair, _noun(corpus, pair, units) or None)
        target = votes.winner(corpus.least, COMPOUND_SHARE)
        parts = {sense.target.split(" +")[0].split("/")[0] for word in (modifier, head) for sense in word.senses}
        if not target or not _is_specific(corpus, target, votes.counts()[target]):
            continue
        if not any(target.split(" +")[0] in part for part in parts):
            entry = {"ja": spelling, **kind_of(head), corpus.language: _with_number(corpus, head, target, found)}
            yield Proposal("words", spelling, entry, (modifier, head), [pair for pair, _ in found])
