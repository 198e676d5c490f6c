"""What a predicate becomes with a given noun: another sense or article, or with the noun an idiom."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from ..knowledge.examples import NO_EXAMPLE
from ..lexicon.word import Word
from ..transfer.frames import rank_senses
from .alignment import Pair
from .arguments import Link
from .evidence import Corpus, Proposal, Votes, kind_of, verb_of
from .source import is_unmodified
from .syntax import Group, Verb
from .tagging import grammar

SHARE = 0.45
IDIOM_SHARE = 0.6
ARTICLE_SHARE = 0.7
_ARTICLES = {"definite": "def", "possessive": "def", "indefinite": "indef", "": "bare"}
_Places = list[tuple[Pair, Link]]


def propose(corpus: Corpus) -> Iterator[Proposal]:
    places: defaultdict[tuple[Word, str, Word], _Places] = defaultdict(list)
    for pair, link in corpus.links:
        if link.particle != "で":
            places[pair.units[link.noun].word, link.particle, pair.units[link.predicate].word].append((pair, link))
    for (argument, particle, word), found in places.items():
        if len(found) < corpus.least or corpus.knowledge.lexicon.idiom(argument.spellings, word.spellings):
            continue
        key, pairs = argument.lemma + particle + word.lemma, [pair for pair, _ in found]
        distance, sense, _ = rank_senses(word, [(argument, (particle,))], 0, corpus.knowledge)[0]
        if distance < 0.01 or word.origin == "unknown":
            continue
        if target := _idiom(corpus, argument, particle, word, [each for each in found if each[1].is_argument]):
            entry = {"ja": f"{argument.lemma}{particle} {word.lemma}", **kind_of(word), corpus.language: target}
            yield Proposal("idioms", key, entry, (argument, word), pairs)
            continue
        target = _sense(corpus, argument, particle, word, sense.target, found)
        if distance < NO_EXAMPLE and len(found) < 2 * corpus.least:
            target = ""
        if target or not any(each.conditions for each in word.senses):
            target = _with_article(corpus, argument, particle, target or sense.target, found) or target
        if target:
            further = {"target": target, "examples": [f"={argument.lemma}{particle}"]}
            extension = {"ja": word.lemma, "pos": word.pos, corpus.language: further}
            yield Proposal("senses", key, extension, (argument, word), pairs)


def _sense(corpus: Corpus, noun: Word, particle: str, word: Word, current: str, places: _Places) -> str:
    """The predicate that governs the noun, where the noun keeps its own translation."""
    votes: Votes[tuple[Verb, str, str]] = Votes()
    cases: defaultdict[str, Counter[str]] = defaultdict(Counter)
    own = {part for sense in noun.senses for part in sense.target.replace("/", " ").split()}
    for pair, (at, _, predicate) in places:
        group, outcome = corpus.group(pair, at), None
        if not group or own.isdisjoint(pair.tokens[group.head][:2]):
            pass
        elif word.pos == "adjective" and (attribute := _attribute(pair, predicate, group)):
            outcome = Verb(corpus.copula, adjective=attribute), "subject", ""
        elif group.verb is not None and pair.owners[group.verb] in (-1, at, predicate):
            verb = corpus.syntax.verb(pair.tokens, group.verb)
            if verb and _is_whole(corpus, pair, predicate, group, verb):
                outcome = verb, group.role, group.preposition
                cases[group.preposition][group.case] += 1
        votes.add(pair, outcome)
    if not (winner := votes.winner(corpus.least, SHARE)):
        return ""
    verb, role, preposition = winner
    if (role == "subject") != (particle == "が") or role not in ("subject", "object", "oblique"):
        return ""
    if (preposition and preposition not in corpus.prepositions) or (word.pos == "adjective" and not verb.adjective):
        return ""
    if (verb.adjective or verb.lemma) in current.replace("*", "").replace("|", "").split():
        written = re.search(rf"(?:[ (](\w+) )?\(?{particle}", current.partition("*")[2])
        if not written or (written[1] if written[1] in corpus.prepositions else "") == preposition or verb.particle:
            return ""
    elif not votes.beats(winner, current):
        return ""
    if (
        verb.lemma in grammar(corpus.language)["vague"]
        and word.is_a("handling", "transfer")
        and not noun.is_a("abstract")
    ):
        return ""
    if role == "subject":
        if "を" in current or "は" in current:
            return ""
        return verb.adjective if word.pos == "adjective" else corpus.frame(verb, [])
    if particle != "を" and "を" in current:
        return ""
    slot = corpus.slot(particle, preposition, cases[preposition])
    target = corpus.frame(verb, [slot], slot == particle)
    return _written_sense(word, target, slot) or target


def _attribute(pair: Pair, adjective: int, group: Group) -> str:
    """The only word between the noun and its article, unless another Japanese word accounts for it."""
    token = pair.tokens[group.start]
    is_ours = group.start + 1 == group.head and pair.owners[group.start] in (-1, adjective)
    return token.lemma if is_ours and token.tag == "adjective" else ""


def _is_whole(corpus: Corpus, pair: Pair, unit: int, group: Group, verb: Verb) -> bool:
    """Not so "learn by heart" or "remind me of", which need more than the verb and the noun."""
    if group.verb is None or any(
        owner == unit and at not in (group.verb, group.head) and pair.tokens[at].lemma not in verb
        for at, owner in enumerate(pair.owners)
    ):
        return False
    between = pair.tokens[group.verb : group.head] if corpus.language == "en" and group.preposition else []
    return not any(token.tag == "pronoun" for token in between)


def _with_article(corpus: Corpus, noun: Word, particle: str, frame: str, places: _Places) -> str:
    """The frame with the article that the noun has under this verb. What is someone's own is at least definite."""
    slot = re.search(rf"{particle}(:acc|:dat)?(?=[ )]|$)", frame)
    written = noun.senses[0].target
    if not slot or particle == "が" or written.startswith("the ") or "+bare" in written or "+definite" in written:
        return ""
    votes: Votes[str] = Votes()
    for pair, (at, _, _) in places:
        group = corpus.group(pair, at) if is_unmodified(pair.units, at) else None
        if group and group.start == group.head and pair.tokens[group.head].lemma in written:
            after = pair.tokens[group.head + 1 : group.head + 2]
            if not after or after[0].text != "of":
                is_plural = pair.tokens[group.head].tag == "plural" and "+plural" not in written
                votes.add(pair, None if is_plural else _ARTICLES.get(group.article))
    article = votes.winner(corpus.least, ARTICLE_SHARE)
    is_owned = noun.is_a("body-part", "kin", "companion", "mind") or noun.marks & {"own", "yours", "personal"}
    if not article or (article == "def" and is_owned) or (article == "indef" and "+mass" in written):
        return ""
    is_object = frame[: slot.start()].replace("(", " ").split()[-1] not in corpus.prepositions
    usual = "bare" if "+mass" in written or (is_object and "+plural" in written) else "indef" if is_object else "def"
    return "" if article == usual else f"{frame[: slot.end()]}:{article}{frame[slot.end() :]}"


def _written_sense(word: Word, target: str, slot: str) -> str:
    """The word's own sense that says the same, since its frame knows the other arguments too."""
    needed = set(target.split())
    for sense in word.senses:
        plain = sense.target.replace("(", "").replace(")", "")
        if verb_of(plain) == verb_of(target) and slot in plain and needed <= set(plain.split()) and "<" not in plain:
            return sense.target
    return ""


def _idiom(corpus: Corpus, noun: Word, particle: str, word: Word, places: _Places) -> str:
    """One verb or adjective for both words, with no noun left over that the Japanese noun could have become."""
    votes: Votes[Verb] = Votes()
    objects = 0
    for pair, (at, _, predicate) in places:
        owned = [token for token, owner in enumerate(pair.owners) if owner in (at, predicate)]
        verb = None
        if len(owned) == 1 and pair.links[at] == owned[0] and is_unmodified(pair.units, at):
            verb = corpus.syntax.verb(pair.tokens, owned[0])
        votes.add(pair, verb)
        objects += bool(verb) and any(
            (group := corpus.group(pair, other)) is not None and group.role == "object" and group.verb == owned[0]
            for other in range(at)
        )
    verb = votes.winner(corpus.least, IDIOM_SHARE)
    if not verb or particle not in ("を", "が") or 4 * objects > votes.counts()[verb] or noun.is_a("weather"):
        return ""
    if any((verb.adjective or verb.lemma) in sense.target.replace("|", "") for sense in word.senses):
        return ""
    target = corpus.frame(verb, [])
    return target.replace("が", "は") if particle == "が" else target
