"""Noun groups and their verbs in a tagged translation."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lexicon.dictionary import german_noun
from .tagging import ARTICLES, NOUNS, VERBS, Token, grammar

_HELPERS = ("auxiliary", "copula")
_NOMINAL = (*NOUNS, "name")


class Group(NamedTuple):
    """A noun with what stands before it."""

    head: int
    start: int
    """Its first word after any article."""
    article: str
    """A tag of `ARTICLES`, or empty."""
    preposition: str
    case: str
    """In German, if the article shows it: nom, acc, dat, or direct for either of the first two."""
    role: str
    """subject, object, oblique, predicate, or empty if that cannot be told."""
    verb: int | None


class Verb(NamedTuple):
    lemma: str
    particle: str = ""
    """In English."""
    reflexive: bool = False
    adjective: str = ""
    """What follows the copula."""


def clause_of(tokens: Sequence[Token], at: int) -> range:
    start, end = at, at + 1
    while start and tokens[start - 1].tag != "break":
        start -= 1
    while end < len(tokens) and tokens[end].tag != "break":
        end += 1
    return range(start, end)


class Syntax:
    def __init__(self, language: str) -> None:
        self._is_german, self._grammar = language == "de", grammar(language)

    def group(self, tokens: Sequence[Token], head: int, particle: str) -> Group | None:
        """The group of a noun, which the Japanese marks with `particle`. None if the token heads no group."""
        following = tokens[head + 1] if head + 1 < len(tokens) else None
        if tokens[head].tag not in _NOMINAL or (
            following and (following.tag in _NOMINAL or following.text == "'s") and not self._is_german
        ):
            return None
        inside = ("adjective", "graded") if self._is_german else ("adjective", "graded", *_NOMINAL)
        start = head
        while start and tokens[start - 1].tag in inside:
            start -= 1
        article = tokens[start - 1] if start and tokens[start - 1].tag in ARTICLES else None
        if start and not article and tokens[start - 1].text in self._grammar["ambiguous"]:
            article = tokens[start - 1]._replace(tag="possessive")
        first = start - bool(article)
        preposition = tokens[first - 1].text if first and tokens[first - 1].tag == "preposition" else ""
        first -= bool(preposition)
        case = _case(article.text, tokens[head]) if article and self._is_german else ""
        if self._is_german:
            role, verb = self._german_role(tokens, first, case, particle)
        else:
            role, verb = self._english_role(tokens, first, head)
        return Group(
            head, start, article.tag if article else "", preposition, case, "oblique" if preposition else role, verb
        )

    def _english_role(self, tokens: Sequence[Token], first: int, head: int) -> tuple[str, int | None]:
        clause = clause_of(tokens, head)
        at = first - 1
        while at >= clause.start and tokens[at].tag in ("particle", "pronoun", "reflexive", "adverb", "negation"):
            at -= 1
        if (
            at >= clause.start
            and tokens[at].tag in (*VERBS, *_HELPERS)
            and (at > clause.start or tokens[at].tag in VERBS)
        ):
            return "predicate" if tokens[at].tag == "copula" else "object", at
        if at > clause.start and tokens[at].tag == "adjective":
            return "", at
        if first - clause.start > 1 or (first > clause.start and tokens[first - 1].tag not in (*_HELPERS, "modal")):
            return "", None
        verb = None
        for at in range(head + 1, clause.stop):
            if tokens[at].tag not in (*VERBS, *_HELPERS, "modal", "negation", "adverb", "adjective"):
                break
            if tokens[at].tag not in ("modal", "negation", "adverb"):
                verb = at
            if tokens[at].tag in VERBS:
                break
        return "subject" if verb is not None else "", verb

    def _german_role(self, tokens: Sequence[Token], first: int, case: str, particle: str) -> tuple[str, int | None]:
        clause = clause_of(tokens, first)
        verbs = [at for at in clause if tokens[at].tag in VERBS] or [at for at in clause if tokens[at].tag in _HELPERS]
        if not verbs or (
            first > clause.start and tokens[first - 1].tag in _NOMINAL and tokens[first].text in ("des", "der")
        ):
            return "", None
        verb = verbs[0] if len(verbs) == 1 else None
        has_subject = any(tokens[at].text in self._grammar["subjects"] for at in clause)
        if tokens[verbs[0]].tag == "copula":
            adjectives = [at for at in clause if tokens[at].tag == "adjective" and tokens[at].text == tokens[at].lemma]
            is_subject = first == clause.start and particle in ("は", "が")
            return "subject" if is_subject else "predicate", adjectives[-1] if adjectives else verb
        if case != "nom" and (has_subject or case in ("acc", "dat") or particle == "を"):
            return "object", verb
        return "subject" if particle in ("は", "が") and (first == clause.start or case == "nom") else "", verb

    def verb(self, tokens: Sequence[Token], at: int) -> Verb | None:
        """The predicate at a token, with what belongs to it. None for a passive, or for another part of speech."""
        token, clause = tokens[at], clause_of(tokens, at)
        if token.tag == "adjective":
            copula = next((tokens[other].lemma for other in clause if tokens[other].tag == "copula"), "")
            return Verb(copula, adjective=token.lemma) if copula else None
        if token.tag not in (*VERBS, "auxiliary"):
            return None
        helpers = clause if self._is_german else range(max(at - 3, clause.start), at)
        if token.tag == "participle" and any(tokens[other].lemma == self._grammar["passive"] for other in helpers):
            return None
        if self._is_german:
            words = {tokens[other].text for other in clause}
            own = (pronoun for subject in words for pronoun in self._grammar["reflexives"].get(subject, ()))
            return Verb(token.lemma, reflexive="sich" in words or not words.isdisjoint(own))
        particle = ""
        for other in range(at + 1, min(at + 6, clause.stop)):
            tag = tokens[other].tag
            if tag == "particle" or tokens[other].text in self._grammar["particles"]:
                particle = tokens[other].text
            if particle or tag not in (*ARTICLES, *_NOMINAL, "pronoun", "adjective"):
                break
        return Verb(token.lemma, particle, at + 1 < len(tokens) and tokens[at + 1].tag == "reflexive")


def _case(article: str, noun: Token) -> str:
    forms = german_noun(noun.lemma)
    if article.endswith("em"):
        return "dat"
    if noun.tag == "plural":
        return "dat" if article.endswith("en") else "" if article.endswith("er") else "direct"
    if not forms:
        return ""
    if forms.gender == "m":
        return "acc" if article.endswith("en") else "" if article.endswith("es") else "nom"
    return "dat" if forms.gender == "f" and article.endswith("er") else "" if article == "des" else "direct"
