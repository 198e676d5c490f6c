"""German prepositional phrases: the case, contractions, and the adverbs that stand for some of them."""

from abc import abstractmethod
from functools import lru_cache

from ...knowledge.language import table
from ...transfer.structure import CONVERSIONS, Clause, Constituent, NounPhrase, Phrase, Text
from ..generator import join
from . import inflection
from .heads import gender_of, is_abstract_mass, is_proper
from .noun import NounGenerator

_CONTRACTIONS = {
    "an dem": "am", "in dem": "im", "bei dem": "beim", "von dem": "vom", "zu dem": "zum", "zu der": "zur",
    "in das": "ins", "an das": "ans",
}  # fmt: skip
_NO_DA_COMPOUND = ("ohne", "seit", "außer", "bis", "ab", "als", "wie", "pro", "per", "gegenüber", "laut", "dank")
_LOCATIVE = ("in", "an", "auf", "bei")
_PLACE_ADVERBS = {"das": "dort", "dies": "hier", "welcher": "wo"}
_DIRECTIONS = {"hier": "hierher", "dort": "dorthin", "da": "dahin", "wo": "wohin", "irgendwo": "irgendwohin"}
_PARTS_OF_MONTH = ("Anfang ", "Mitte ", "Ende ")
_NO_LAST_PARTS = "Ort Tor See Ende Rand Stand Wand Berg Markt Hof Sitz Feld Ziel Bank".split()
"""Other words end in the same letters: Resort, Wochenende, Supermarkt."""
_SPANS = ("Nacht", "nacht", "Zeit", "zeit", "Woche", "woche", "pause", "Ferien", "ferien", "Saison", "saison")
"""Times that one is `in`, whatever their class."""
_WITH_DATIVE = ("wegen", "trotz", "statt", "während", "einschließlich", "inklusive")
"""Where no genitive would show, these take the dative and need no von."""
_FOCUS = ("nur", "auch", "sogar", "erst")


def da_compound(preposition: str, prefix: str = "da") -> str:
    """darauf, damit; or worauf, womit. Empty for a preposition that has none."""
    if preposition in _NO_DA_COMPOUND or table("german")["prepositions"].get(preposition, "gen") == "gen":
        return ""
    return prefix + "r" * (preposition[0] in "aiuü") + preposition


@lru_cache(maxsize=4096)
def locative(noun: str) -> str:
    """The preposition for being at what the noun names."""
    for preposition, heads in table("german")["locatives"].items():
        if any(noun.endswith(head) or (head not in _NO_LAST_PARTS and noun.endswith(head.lower())) for head in heads):
            return str(preposition)
    return "in"


def _is_described_pronoun(noun: NounPhrase) -> bool:
    """Whether it is das with an attribute, as in zu dem nebenan."""
    words = (getattr(part, "text", "") for part in noun.after)
    return noun.head == "das" and any(word not in table("german")["focus_words"] for word in words)


def _way_in(noun: NounPhrase) -> str:
    """Where something goes, which darin cannot say. Empty if the verb is no movement."""
    clause = noun.clause
    if not (clause and clause.word and clause.word.is_a("motion", "put", "carry")):
        return ""
    adverb = "hier" if noun.head == "dies" else "dort"
    return adverb if "|" in clause.verb else f"{adverb} hinein"


class PrepositionGenerator(NounGenerator):
    @abstractmethod
    def embedded(self, clause: Clause, form: str, preposition: str) -> str: ...

    def constituent(self, constituent: Constituent, case: str) -> str:
        phrase, preposition, form = constituent.phrase, constituent.preposition, constituent.form
        if isinstance(phrase, Clause):
            return self.embedded(phrase, form, preposition)
        case = constituent.case or self.prepositions.get(preposition) or case
        if not isinstance(phrase, NounPhrase):
            return join([preposition, self.phrase(phrase, case)])
        if "gap" in phrase.flags and (adverb := da_compound(preposition)):
            return adverb  # No relative pronoun has taken it out of its clause.
        if form in CONVERSIONS and not phrase.is_modified():
            return join([preposition, self.converted(phrase, form)])
        if case == "gen" and is_abstract_mass(phrase) and phrase.is_a("activity"):
            phrase.article = "definite"
        if case == "gen" and not self._shows_genitive(phrase):
            case, preposition = (
                "dat",
                preposition if preposition in _WITH_DATIVE else join([preposition, "von"]),
            )
        if not preposition:
            return self.noun_phrase(phrase, case)
        if preposition == "per" or (
            preposition in ("bis", "ab", "seit")
            and phrase.is_a("weekday", "month")
            and not (phrase.adjectives or phrase.determiner)
        ):
            phrase.article = "bare"
        elif preposition == "bis" and self._determiner(phrase, gender_of(phrase)):
            return "bis " + self.constituent(Constituent(phrase, "zu"), "dat")
        if adverb := self._adverb(phrase, preposition, case):
            return join([self.phrases(phrase.before), adverb, self.phrases(phrase.after)])
        if phrase.is_a("weekday", "month", "season") and preposition in ("an", "in", "von", "zu") and not phrase.count:
            phrase.article = "definite"
        if preposition == "an" and case == "dat" and phrase.is_a("time") and phrase.head.endswith(_SPANS):
            preposition = "in"
        is_meal = phrase.is_a("meal") and "mass" in phrase.flags and not phrase.is_modified()
        if preposition in ("zu", "bei") and (is_meal or is_abstract_mass(phrase)):
            phrase.article = "definite"
        elif (
            preposition == "in" and case == "dat" and phrase.is_a("place", "artifact") and "plural" not in phrase.flags
        ):
            is_immersed = phrase.clause and phrase.clause.verb in table("german")["immersing"]
            preposition = "in" if is_immersed and phrase.is_a("landscape") else locative(phrase.head)
        elif preposition == "nach" and phrase.is_a("area") and phrase.article == "definite":
            preposition, case = "auf" if locative(phrase.head) == "auf" else "in", "acc"
        return self._prepositional(preposition, phrase, case)

    def _prepositional(self, preposition: str, noun: NounPhrase, case: str) -> str:
        """Focus particles stand before the preposition, which merges with the article if nothing comes between."""
        before = noun.before
        is_inside = noun.count is not None or noun.article == "bare" or not all(isinstance(p, Text) for p in before)
        is_inside = is_inside or noun.is_a("duration")
        outer = [part for part in before if not is_inside or (isinstance(part, Text) and part.text in _FOCUS)]
        inner = table("german")["inner_words"]
        outer = [part for part in outer if not noun.count and getattr(part, "text", "") not in inner]
        noun.before = [part for part in before if part not in outer]
        members = noun.conjuncts
        if members and not (noun.before or noun.adjectives or noun.count or noun.possessor):
            noun.conjuncts = [self._member(preposition, member, case, members[0]) for member in members]
        article, _, rest = self.noun_phrase(noun, case).partition(" ")
        noun.before, noun.conjuncts = before, members
        if rest.startswith(_PARTS_OF_MONTH) and noun.is_a("time") and article in ("der", "dem", "den", "die", "das"):
            return join([self.phrases(outer), preposition * (preposition not in _LOCATIVE), rest])
        contracted = _CONTRACTIONS.get(f"{preposition} {article}") if rest and noun.head != "das" else None
        return join([self.phrases(outer), contracted or join([preposition, article]), rest])

    def _member(self, preposition: str, member: Phrase, case: str, first: Phrase) -> Phrase:
        """After a contraction, each further member of a coordination has the preposition again."""
        if member is first or not isinstance(member, NounPhrase) or not isinstance(first, NounPhrase):
            return member
        article = inflection.determiner(self._determiner(first, gender_of(first)), gender_of(first), case)
        return Constituent(member, preposition, case) if f"{preposition} {article}" in _CONTRACTIONS else member

    @staticmethod
    def _shows_genitive(noun: NounPhrase) -> bool:
        if noun.person or noun.conjuncts or noun.before:
            return False
        if noun.possessor:
            return bool(noun.possessor.person) or not is_proper(noun.possessor)
        singular_count = noun.article == "indefinite" and not noun.flags & {"plural", "mass"}
        return bool(noun.determiner) or noun.article == "definite" or singular_count

    def _adverb(self, noun: NounPhrase, preposition: str, case: str) -> str:
        """The one word that a preposition and a pronoun or an adverb make, if they do."""
        if "place" in noun.flags and not noun.person:
            adverb = _PLACE_ADVERBS.get(noun.head, noun.head)
            is_written = noun.clause and noun.clause.word and noun.clause.word.is_a("write")
            is_thought = noun.clause and noun.clause.word and noun.clause.word.is_a("think", "feel", "decide", "stay")
            if is_thought and preposition in _LOCATIVE and case == "acc":
                return da_compound(preposition, "wo" if adverb == "wo" else "da")
            if preposition in ("zu", "nach") or (preposition in _LOCATIVE and case == "acc" and not is_written):
                return _DIRECTIONS.get(adverb, adverb)
            if preposition in ("von", "aus"):
                departs = noun.clause is not None and noun.clause.verb.endswith(("fahren", "fliegen", "starten"))
                return "woher" if adverb == "wo" and not departs else f"von {adverb}"
            return adverb if preposition in _LOCATIVE else f"{preposition} {adverb}"
        if "adverbial" in noun.flags and noun.is_a("time") and preposition in ("an", "in", "um", "zu"):
            return self.noun_phrase(noun, "acc") if not (noun.before or noun.after) else noun.head
        if noun.head == "Zuhause" and not noun.is_modified() and not noun.determiner:
            return (
                "nach Hause"
                if preposition in ("zu", "nach") or case == "acc"
                else "zu Hause"
                if preposition in _LOCATIVE
                else ""
            )
        thing = noun.person == "3n" or (noun.person == "3pl" and noun.antecedent is not None)
        if _is_described_pronoun(noun):
            return ""
        if (thing and not (noun.antecedent and noun.antecedent.is_a("person"))) or noun.head in ("das", "dies"):
            if preposition == "in" and case == "acc" and (adverb := _way_in(noun)):
                return adverb
            return da_compound(preposition)
        return da_compound(preposition, "wo") if noun.head == "was" and not noun.is_modified() else ""
