"""English noun phrases."""

from abc import abstractmethod
from typing import ClassVar

from ...knowledge.language import table
from ...knowledge.notation import GLUE
from ...transfer.structure import CONVERSIONS, Adjective, Clause, Constituent, NounPhrase, Phrase, Text, bare
from ..generator import Generator, describe_first_member, group_digits, join, listed
from . import inflection
from .rewording import say_some_once

PRONOUNS = {
    "1sg": ("I", "me", "my", "myself"),
    "1pl": ("we", "us", "our", "ourselves"),
    "2sg": ("you", "you", "your", "yourself"),
    "2pl": ("you", "you", "your", "yourselves"),
    "3m": ("he", "him", "his", "himself"),
    "3f": ("she", "her", "her", "herself"),
    "3n": ("it", "it", "its", "itself"),
    "3pl": ("they", "them", "their", "themselves"),
    "g": ("you", "you", "your", "yourself"),
}
_PLURAL_DETERMINERS = {"this": "these", "that": "those", "another": "other", "every": "all"}
_LOCATIVE = ("in", "at", "on", "to", "into")
_PLACE_ADVERBS = {"this": "here", "that": "there", "which": "where"}
_PLACE_NOUNS = {"here": "this place", "there": "that place"}
_COMPARATIVES = frozenset(
    """younger older better worse more less fewer faster quicker slower cheaper earlier later closer nearer bigger
    larger smaller longer shorter higher lower easier quieter warmer colder""".split()
)
_SUPERLATIVES = {"better": "best", "worse": "worst", "more": "most", "less": "least"}
_FOCUS = ("only", "even", "also", "just")
_UNCOUNTED = frozenset({"mass", "plural", "name"})
_PARTITIVES = {"this": "of these", "that": "of those"}
_GRADES = {"more": "comparative", "most": "superlative"}


def person_of(noun: NounPhrase) -> str:
    """A person of unknown sex is "they", and so are the staff of a business."""
    if "staff" in noun.flags or (noun.person == "3n" and noun.antecedent and noun.antecedent.is_a("person")):
        return "3pl"
    if (
        noun.person == "3n"
        and noun.ellipsis
        and noun.role == "object"
        and "plural" in getattr(noun.antecedent, "flags", ())
    ):
        return "3pl"
    if noun.conjuncts and "plural" not in noun.flags and isinstance(last := noun.conjuncts[-1], NounPhrase):
        return person_of(last)  # Neither he nor I am.
    is_pair = (
        " and " in noun.head
        and not noun.head.startswith("lost and ")
        and "name" not in noun.flags
        and noun.article != "indefinite"
    )
    return noun.person or ("3pl" if is_pair or ("plural" in noun.flags and not _is_amount(noun)) else "3n")


def _is_amount(noun: NounPhrase) -> bool:
    return bool(noun.count) and noun.is_a("sum", "measure", "duration")


def _portions(noun: NounPhrase) -> str:
    """What a mass noun is counted in, where the count names no unit."""
    if isinstance(noun.count, NounPhrase) and "numeral" in noun.count.flags and noun.head in table("english")["pairs"]:
        return "pair of" if noun.count.head == "1" else "pairs of"
    has_unit = isinstance(noun.count, NounPhrase) and noun.count.head and noun.count.count
    if "several" not in noun.flags or has_unit or not isinstance(noun.count, NounPhrase):
        return ""
    is_number = "numeral" in noun.count.flags or noun.count.head == "how many"
    return "pieces of" if is_number and noun.is_a("baggage", "furniture") else ""


class NounGenerator(Generator):
    language: ClassVar[str] = "english"
    separators: ClassVar[dict[int, int]] = {}
    quotes: ClassVar[dict[int, int]] = str.maketrans("「」", '""')
    months: ClassVar[list[str]] = (
        "January February March April May June July August September October November December".split()
    )

    @abstractmethod
    def embedded(self, clause: Clause, form: str, preposition: str) -> str: ...

    def ordinal(self, number: int) -> str:
        return inflection.ordinal(number)

    def constituent(self, constituent: Constituent, case: str) -> str:
        phrase, preposition, form = constituent.phrase, constituent.preposition, constituent.form
        if isinstance(phrase, Clause):
            return self.embedded(phrase, form, preposition)
        if not isinstance(phrase, NounPhrase):
            return join([preposition, self.phrase(phrase, "acc")])
        if form in CONVERSIONS and not phrase.is_modified():
            return join([preposition, self.converted(phrase, form)])
        if form == "poss":
            return join([preposition, self.possessive(phrase)])
        if "place" in phrase.flags and not phrase.person and preposition:
            adverb = _PLACE_ADVERBS.get(phrase.head, phrase.head)
            preposition = "" if preposition in _LOCATIVE else preposition
            return join([preposition, self.phrases(phrase.before), adverb, self.phrases(phrase.after)])
        if preposition in _LOCATIVE[:3] and "adverbial" in phrase.flags and phrase.is_a("time"):
            preposition = ""
        elif preposition == "to" and phrase.head == "home" and not phrase.is_modified():
            return "home"
        elif preposition:
            preposition = _fit(preposition, phrase)
        if preposition and phrase.before and not phrase.count and self.phrase(phrase.before[0]) in _FOCUS:
            preposition = f"{self.phrase(phrase.before.pop(0))} {preposition}"
        return join([preposition, self.noun_phrase(phrase, "acc" if preposition or constituent.case else case)])

    def possessive(self, owner: NounPhrase) -> str:
        if owner.person and not owner.is_modified():
            return PRONOUNS[person_of(owner)][2]
        text = self.noun_phrase(owner, "acc")
        return "whose" if text == "who" else text + ("'" if text.endswith("s") and "plural" in owner.flags else "'s")

    def adjective(self, adjective: Adjective, adverb: bool = False, attributive: bool = False) -> str:
        text, grade, degrees = adjective.text, adjective.grade, []
        for degree in adjective.degree:
            *others, last = self.phrase(degree).split(" ")
            grade = _GRADES.get(last, grade)
            degrees += others if last in _GRADES else [*others, last]
        degrees = [degree for degree in dict.fromkeys(degrees) if not text.startswith(degree + " ")]
        if degrees[-2:] == ["very", "too"] or (degrees[-1:] == ["very"] and text.startswith("too ")):
            degrees = ["much" if degree == "very" else degree for degree in degrees]
        if attributive and degrees[:2] in (["a", "little"], ["a", "bit"]):
            degrees[:2] = ["slightly"]
        if adverb and not (grade and text in ("good", "bad")):
            text = inflection.adverb(text)
        if grade == "comparative":
            degrees = ["much" if degree == "very" else degree for degree in degrees]
            text = text if text.partition(" ")[0] in _COMPARATIVES else inflection.comparative(text)
        elif grade:
            text = ("" if attributive else "the ") + _superlative(text)
        if degrees == ["very"] and text.partition(" ")[0] in self.prepositions:
            return text.replace(" a ", " a very ") if text.count(" ") > 2 and " a " in text else "really " + text
        return join([*degrees, text])

    def noun_phrase(self, noun: NounPhrase, case: str, modifier: bool = False) -> str:
        """A `modifier` is the first part of a compound, and has no article."""
        fields = {}
        if noun.conjuncts and noun.adjectives:
            describe_first_member(noun)
        _name_owner(noun)
        _postpone_verbs(noun)
        say_some_once(noun)
        owner = noun.possessor
        if (
            owner
            and not owner.person
            and (
                owner.has_attribute()
                or noun.determiner
                or not (owner.is_a("being", "time") or owner.flags & {"name", "wh"})
            )
        ):
            noun.possessor, noun.article = None, noun.article or ("bare" if "partitive" in noun.flags else "definite")
            noun.after.insert(0, Constituent(owner, "of"))
            for member in noun.conjuncts[:1]:
                if isinstance(member, NounPhrase) and "name" not in member.flags:
                    member.article = "definite"
        if noun.before:
            fields["before"] = join(dict.fromkeys([self.phrase(part) for part in noun.before]))
        if noun.after:
            fields["after"] = self._after(noun)
        if noun.adjectives:
            fields["adjectives"] = listed(noun.adjectives, [self._attribute(part) for part in noun.adjectives])
        if noun.count:
            fields["count"] = join([self._count(noun), _portions(noun)])
        words = [*map(self._modifier, noun.compound), self._head(noun, case, modifier)]
        if "name" in noun.flags and noun.compound:
            words = [_title(text) for text in words]
        fields["head"] = join(words)
        following = fields.get("count") or fields.get("adjectives") or fields["head"]
        fields["determiner"] = self._determiner(noun, following, modifier)
        return self.arrange(self.kind_of(noun), fields)

    def _after(self, noun: NounPhrase) -> str:
        texts: list[str] = []
        for part in self.attributes_of(noun):
            text = self.phrase(part, "acc")
            repeats = text.startswith("with ") and texts and texts[-1].startswith("with ")
            texts.append("and" + text.removeprefix("with") if repeats else text)
        return join(texts)

    def _attribute(self, part: Phrase) -> str:
        if isinstance(part, Adjective):
            return self.adjective(part, attributive=True)
        number = bare(part)
        is_ordinal = isinstance(part, Constituent) and part.form == "ordinal"
        if (
            is_ordinal
            and isinstance(number, NounPhrase)
            and number.head in list("123456789")
            and not number.is_modified()
        ):
            return inflection.ordinal_word(int(number.head))
        return self.phrase(part)

    def _modifier(self, part: Phrase) -> str:
        return self.noun_phrase(part, "acc", True) if isinstance(part, NounPhrase) else self.phrase(part)

    def _count(self, noun: NounPhrase) -> str:
        count = noun.count
        assert count
        if small := self.small_number(noun):
            return inflection.cardinal(small)
        group_digits(count)
        if not isinstance(count, NounPhrase):
            return self.phrase(count)
        if "numeral" in count.flags:
            return join([self.phrases(count.before), self.numeral(count, True), self.phrases(count.after)])
        measures = count.head and count.count and noun.head
        count.article = count.article or "bare"
        return self.noun_phrase(count, "acc") + (" of" if measures else "")

    def _head(self, noun: NounPhrase, case: str, modifier: bool) -> str:
        if noun.conjuncts:
            return join(self._modifier(part) if modifier else self.phrase(part, case) for part in self.members(noun))
        if "one" in noun.flags:
            if not (noun.antecedent and noun.antecedent.flags & {"plural", "mass"}):
                return "one"
            predicate = noun.clause.predicate if noun.clause else None
            return "any" if predicate and predicate.marks & {"negative", "question"} else "some"
        if "someone" in noun.flags:
            return str(table(self.language)["someone"])
        if noun.person:
            return PRONOUNS[person_of(noun)][3 if "reflexive" in noun.flags else case != "nom"]
        if "numeral" in noun.flags:
            return self.numeral(noun)
        for form in CONVERSIONS:
            if form in noun.flags:
                return self.converted(noun, form)
        if noun.count and noun.head in _PARTITIVES:
            return _PARTITIVES[noun.head]
        if "place" in noun.flags and noun.role in ("subject", "object"):
            return _PLACE_NOUNS.get(noun.head, noun.head)
        if (
            "plural" in noun.flags
            and "written-plural" not in noun.flags
            and not (modifier and noun.count)
            and noun.head
        ):
            return noun.plural_form or _plural(noun.head)
        return noun.head

    def _determiner(self, noun: NounPhrase, following: str, modifier: bool) -> str:
        plural = "plural" in noun.flags and not _is_amount(noun)
        determiner = _PLURAL_DETERMINERS.get(noun.determiner, noun.determiner) if plural else noun.determiner
        if determiner == "many" and "mass" in noun.flags:
            determiner = "a lot of"
        if determiner == "such" and not noun.flags & {"plural", "mass"}:
            determiner += "" if following.startswith(("a ", "an ")) else " " + inflection.indefinite_article(following)
        if noun.possessor:
            return join([determiner + " of" * bool(determiner and plural), self.possessive(noun.possessor)])
        if determiner or modifier or noun.person or noun.conjuncts or not following:
            return determiner
        if noun.article == "definite":
            return "the"
        if noun.article == "indefinite" and not noun.flags & {"plural", "mass"} and not noun.count:
            return inflection.indefinite_article(following.lstrip(GLUE + " "))
        return ""


def _superlative(adjective: str) -> str:
    """Also of a word that is a comparative already."""
    first, space, rest = adjective.partition(" ")
    if first not in _COMPARATIVES:
        return inflection.superlative(adjective)
    return _SUPERLATIVES.get(first, first[:-1] + "st") + space + rest


def _name_owner(noun: NounPhrase) -> None:
    """Say "Sato's documents" for "the documents of Sato"."""
    part = noun.after[0] if noun.after and noun.article == "definite" else None
    if isinstance(part, Constituent) and part.preposition == "of" and isinstance(owner := part.phrase, NounPhrase):
        is_free = not (
            noun.possessor or noun.determiner or noun.conjuncts or owner.has_attribute() or noun.is_a("picture")
        )
        if is_free and owner.is_a("personal-name"):
            noun.possessor, noun.after = owner, noun.after[1:]


def _postpone_verbs(noun: NounPhrase) -> None:
    """A Japanese adjective that has become a verb follows its noun: a room facing south."""
    for part in noun.adjectives[:]:
        if isinstance(part, Constituent) and isinstance(part.phrase, Clause) and part.phrase.verb != "be":
            noun.adjectives.remove(part)
            noun.after.insert(0, Constituent(part.phrase, form="ing"))


def _fit(preposition: str, noun: NounPhrase) -> str:
    """The preposition that the noun itself asks for, and the article that a count noun needs after some."""
    language = table("english")
    if preposition in _LOCATIVE[:3] and noun.is_a("time"):
        first = noun.adjectives[0] if noun.adjectives else None
        opening = noun.determiner or (first.text if isinstance(first, Adjective | Text) else noun.head.split(" ")[0])
        if opening in language["time_determiners"] and not noun.count and (noun.article != "definite" or not first):
            return preposition if noun.determiner and noun.head in ("time", "day", "date", "period") else ""
        if noun.head in ("noon", "midnight", "dawn", "lunchtime"):
            return "at"
        if noun.head == "night" and preposition == "at" and not noun.is_modified():
            noun.article = "bare"
    if preposition in ("with", "without") and "stripped" in noun.flags and not noun.flags & _UNCOUNTED:
        if noun.head == "meal":
            noun.flags.add("plural")
        elif noun.word and noun.word.origin != "dictionary" and not noun.is_a("food", "state", "mind", "matter"):
            noun.article = "indefinite"
    if preposition == "on" and noun.head == "basement":
        return "in"
    if preposition == "in" and noun.head.rpartition(" ")[2].lower() in language["surfaces"] and not noun.is_a("place"):
        return "on" if noun.is_a("vehicle", "furniture", "fixture") else preposition
    if preposition == "in" and noun.is_a("place") and "plural" not in noun.flags:
        last = noun.head.rpartition(" ")[2].lower()
        return next((each for each, heads in language["locatives"].items() if last in heads), preposition)
    return preposition


def _title(text: str) -> str:
    """Part of a name with capitals, unless it has been spelt with some."""
    return " ".join([word[:1].upper() + word[1:] for word in text.split(" ")]) if text.islower() else text


def _plural(head: str) -> str:
    """The last word inflects, or the one before a preposition."""
    words = head.split(" ")
    prepositions = table("english")["prepositions"]
    at = next((index - 1 for index, word in enumerate(words[1:-1], 1) if word in prepositions), len(words) - 1)
    words[at] = inflection.plural(words[at])
    return " ".join(words)


def is_pronoun(phrase: Phrase) -> bool:
    return isinstance(phrase, NounPhrase) and bool(phrase.person)
