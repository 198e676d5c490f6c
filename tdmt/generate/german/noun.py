"""German noun phrases: gender, case, endings, pronouns and compounds."""

import re
from typing import ClassVar

from ...knowledge.language import table
from ...knowledge.notation import GLUE
from ...transfer.nominal import is_one
from ...transfer.structure import CONVERSIONS, Adjective, Clause, Constituent, NounPhrase, Phrase, Text, bare
from ..generator import Generator, describe_first_member, group_digits, join, listed
from . import inflection
from .heads import forms_of, gender_of, is_abstract_mass, is_proper, positive_of, singular_of, split_head

_CASES = {"nom": 0, "acc": 1, "dat": 2, "gen": 2}
PRONOUNS = {
    "1sg": ("ich", "mich", "mir", "mein"),
    "1pl": ("wir", "uns", "uns", "unser"),
    "2sg": ("du", "dich", "dir", "dein"),
    "2pl": ("ihr", "euch", "euch", "euer"),
    "polite": ("Sie", "Sie", "Ihnen", "Ihr"),
    "3m": ("er", "ihn", "ihm", "sein"),
    "3f": ("sie", "sie", "ihr", "ihr"),
    "3n": ("es", "es", "ihm", "sein"),
    "3pl": ("sie", "sie", "ihnen", "ihr"),
    "g": ("man", "einen", "einem", "sein"),
}
_THIRD_PERSONS = {"m": "3m", "f": "3f", "n": "3n", "p": "3pl"}
_DECLINED_PRONOUNS = {
    "wer": ("wer", "wen", "wem"),
    "jemand": ("jemand", "jemanden", "jemandem"),
    "niemand": ("niemand", "niemanden", "niemandem"),
    "alle": ("alle", "alle", "allen"),
    "alles": ("alles", "alles", "allem"),
    "beide": ("beide", "beide", "beiden"),
    "das": ("das", "das", "dem"),
    "dies": ("dies", "dies", "diesem"),
    "welcher": ("welches", "welches", "welchem"),
    "jeder": ("jeder", "jeden", "jedem"),
    "meins": ("meins", "meins", "meinem"),
    "unseres": ("unseres", "unseres", "unserem"),
    "Ihres": ("Ihres", "Ihres", "Ihrem"),
}
_PLACE_NOUNS = {"hier": "das hier", "dort": "das dort"}
_COMPARATIVES = frozenset(
    """jünger älter lieber besser mehr weniger schneller langsamer günstiger billiger teurer früher später näher größer
    kleiner länger kürzer höher einfacher bequemer praktischer ruhiger wärmer kälter""".split()
)
_MASCULINE = ("er", "ent", "ist", "ant", "or", "eur", "reund", "hef", "rzt", "Koch")
"""Endings of the words for people that have a feminine in -in."""
_UNDECLINED = re.compile(r"^(viel|wenig)e[rsnm]?\b")
"""Before a mass noun these have no ending."""
_SPACE = re.compile(f"(?<![{GLUE} ]) (?![{GLUE} ])")
_KIND_OF_VENUE = re.compile(
    r"(^(?:Hotel|Hostel|Restaurant|Cafe|Bistro|Museum)\b|\b(?:Hotel|Hostel|Restaurant|Museum)$)"
)
"""The part of a name that takes the genitive ending."""
_GRADES = {"mehr": "comparative", "meisten": "superlative"}
_CARDINALS = "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf".split()


class NounGenerator(Generator):
    language: ClassVar[str] = "german"
    separators: ClassVar[dict[int, int]] = str.maketrans(",.", ".,")
    quotes: ClassVar[dict[int, int]] = str.maketrans("「」", "„“")
    months: ClassVar[list[str]] = (
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split()
    )

    def ordinal(self, number: int) -> str:
        return f"{number}."

    def person_of(self, noun: NounPhrase) -> str:
        """The row of `PRONOUNS` that agrees with the phrase."""
        if noun.person[:1] == "2":
            return noun.person if self.informal else "polite"
        if noun.person and not (noun.person == "3n" and noun.antecedent):
            return noun.person
        referent = noun.antecedent or noun
        if referent.conjuncts and any(getattr(part, "person", "")[:1] == "1" for part in referent.conjuncts):
            return "1pl"
        if " und " in referent.head and "name" not in referent.flags:
            return "3pl"
        if referent.is_a("personal-name") and not referent.compound and "plural" not in referent.flags:
            return "3f" if referent.word and "female" in referent.word.marks else "3m"
        return _THIRD_PERSONS[gender_of(referent)]

    def adjective(self, adjective: Adjective, ending: str | None = None) -> str:
        text, grade, degrees = adjective.text, adjective.grade, []
        for degree in adjective.degree:
            *others, last = self.phrase(degree).split(" ")
            grade = _GRADES.get(last, grade)
            degrees += [word for word in others if word != "am"] if last in _GRADES else [*others, last]
        degrees = [degree for degree in dict.fromkeys(degrees) if not text.startswith(degree + " ")]
        if degrees[-2:] == ["sehr", "zu"] or (degrees[-1:] == ["sehr"] and text.startswith("zu ")):
            degrees = ["viel" if degree == "sehr" else degree for degree in degrees]
        if grade and text.rpartition(" ")[2][:1].isupper():  # A phrase has no degrees.
            degrees.append("eher" if grade == "comparative" else "am ehesten")
        elif grade == "comparative":
            degrees = ["viel" if degree == "sehr" else degree for degree in degrees]
            text = text if text in _COMPARATIVES else inflection.comparative(text)
        elif grade:
            stem = inflection.superlative_stem(positive_of(text) if text in _COMPARATIVES else text)
            return join([*degrees, f"am {stem}en" if ending is None else stem + ending])
        return join([*degrees, inflection.attributive(text, ending) if ending else text])

    def noun_phrase(self, noun: NounPhrase, case: str) -> str:
        if noun.person and not (noun.head or noun.determiner or noun.conjuncts or noun.is_modified()):
            return self._pronoun(noun, case)
        if noun.role == "predicate" and noun.is_a("person") and noun.head.endswith(_MASCULINE) and self._is_woman(noun):
            stem = noun.head.replace("Arzt", "Ärzt").replace("arzt", "ärzt").replace("Koch", "Köch")
            noun.head, noun.gender, noun.plural_form = stem + "in", "f", stem + "innen"
        if "several" in noun.flags and noun.head in table("german")["pieces"] and self.small_number(noun):
            noun.head, noun.flags = table("german")["pieces"][noun.head], {"plural", "written-plural"}
        if noun.conjuncts and noun.adjectives:
            describe_first_member(noun)
        if noun.possessor and noun.possessor.person:  # A possessive has no room for what describes its pronoun.
            noun.after, noun.possessor.after = [*noun.after, *noun.possessor.after], []
            noun.before, noun.possessor.before = [*noun.possessor.before, *noun.before], []
        if noun.determiner == "alle" and "mass" in noun.flags and "written-plural" not in noun.flags:
            noun.flags.discard("plural")
            noun.determiner, noun.article, noun.adjectives = "", "definite", [Adjective("ganz"), *noun.adjectives]
        gender = gender_of(noun)
        is_sum = "several" in noun.flags and noun.count is not None and noun.is_a("sum", "measure", "drink")
        written, gender = gender, "p" if is_sum else gender  # diese 800 Yen
        lemma, fields = self._determiner(noun, gender), {}
        after = self._after(noun, case) if noun.after else ""
        if noun.possessor and not noun.possessor.person:
            if is_proper(noun.possessor) and not noun.determiner:
                name = self.noun_phrase(noun.possessor, "nom")
                fields["determiner"] = (
                    "wessen" if name == "wer" else name + ("'" if name.endswith(("s", "x", "z")) else "s")
                )
            else:
                after = join([self.constituent(Constituent(noun.possessor, case="gen"), "gen"), after])
        elif noun.possessor and noun.determiner:
            after = join([self.constituent(Constituent(noun.possessor, "von"), "dat"), after])
        if lemma == "solcher" and gender != "p" and "mass" not in noun.flags:
            lemma = "ein"
            fields["determiner"] = "so " + inflection.determiner(lemma, gender, case)
        elif lemma:
            fields["determiner"] = inflection.determiner(lemma, gender, case)
        counts_one = noun.count is not None and is_one(noun.count) and not lemma and bool(self.small_number(noun))
        ending = inflection.adjective_ending(
            inflection.declension_after("ein" if counts_one else lemma, gender), gender, case
        )
        if noun.count and not (counts_one and noun.head.startswith("etwas ")):
            fields["count"] = self._count(noun, gender, case, lemma, ending)
        if noun.before:
            fields["before"] = join(dict.fromkeys([self.phrase(part, case) for part in noun.before]))
        if noun.adjectives:
            fields["adjectives"] = listed(noun.adjectives, [self._attribute(part, ending) for part in noun.adjectives])
            if not lemma and gender != "p" and fields["adjectives"].startswith(("viel", "wenig")):
                fields["adjectives"] = _UNDECLINED.sub(r"\1", fields["adjectives"])
        if noun.head == "~" and noun.adjectives:
            others, space, last = fields["adjectives"].rpartition(" ")
            fields["adjectives"] = others + space + last[:1].upper() + last[1:]
        head = self._head(noun, written, case, ending)
        fields["head"], fields["after"] = self._compound(noun.compound, head) if noun.compound else head, after
        return self.arrange(self.kind_of(noun), fields)

    def _after(self, noun: NounPhrase, case: str) -> str:
        texts: list[str] = []
        for part in self.attributes_of(noun):
            if isinstance(part, Constituent) and part.preposition == "wie" and case != "gen":
                part.case = part.case or case
            text = self.phrase(part, case)
            if text.startswith("mit ") and texts and texts[-1].startswith("mit "):
                text = "und" + text.removeprefix("mit")
            texts.append(text)
        return join(texts)

    @staticmethod
    def _is_woman(predicate: NounPhrase) -> bool:
        subject = predicate.clause and predicate.clause.subject
        if not isinstance(subject, NounPhrase) or predicate.is_a("kin") or not predicate.head[:1].isupper():
            return False
        return subject.person == "3f" or (subject.word is not None and "female" in subject.word.marks)

    def _determiner(self, noun: NounPhrase, gender: str) -> str:
        if noun.determiner:
            return "alle" if noun.determiner == "jeder" and gender == "p" else noun.determiner
        if noun.possessor:
            owner = noun.possessor
            if owner.person:
                return (
                    "der"
                    if noun.is_a("body-part") and not owner.word and noun.role != "subject"
                    else PRONOUNS[self.person_of(owner)][3]
                )
            return "" if is_proper(owner) or noun.conjuncts or "partitive" in noun.flags else "der"
        if noun.person or noun.conjuncts or not noun.head or noun.head.startswith(("etwas ", "nichts ")):
            return ""
        if noun.article == "definite" or (noun.role == "subject" and noun.is_a("activity") and is_abstract_mass(noun)):
            return "der"
        is_kind = noun.is_a("occupation") or noun.head.removesuffix("in") in table("german")["nationalities"]
        if noun.role == "predicate" and is_kind and not noun.is_modified():
            return ""
        return "ein" if noun.article == "indefinite" and not (noun.flags & {"plural", "mass"} or noun.count) else ""

    def _attribute(self, part: Phrase, ending: str) -> str:
        inner = bare(part)
        if isinstance(inner, Clause) and inner.adjective and inner.complements[-1] is inner.adjective:
            words = [*inner.lead, *inner.front, *inner.tail, *inner.mid, *inner.adjuncts, *inner.complements[:-1]]
            return join(
                ["nicht" * self.is_negated(inner), self.phrases(words, "acc"), self.adjective(inner.adjective, ending)]
            )
        if isinstance(inner, Clause) and inner.verb != "sein" and not (inner.tail or inner.named_subject()):
            return self.constituent(Constituent(inner, form="inf"), "nom") + "d" + ending  # nach Süden liegendes
        return self.adjective(part, ending) if isinstance(part, Adjective) else self.phrase(part)

    def _count(self, noun: NounPhrase, gender: str, case: str, determiner: str, ending: str) -> str:
        count = noun.count
        assert count
        if (small := self.small_number(noun)) == 1 and noun.head not in ("", "das", "dies"):
            return "ein" + ending if determiner else inflection.determiner("ein", gender, case)
        if isinstance(count, NounPhrase) and not count.head and is_one(count) and noun.head and not determiner:
            return join([self.phrases(count.before), inflection.determiner("ein", gender, case)])
        if small:
            return _CARDINALS[small]
        group_digits(count)
        if isinstance(count, NounPhrase) and "numeral" in count.flags:
            return join([self.phrases(count.before), self.numeral(count, True), self.phrases(count.after)])
        if isinstance(count, Text | NounPhrase) and (
            text := count.text if isinstance(count, Text) else count.head
        ).endswith("~"):
            return text[:-1] + ending * ("mass" not in noun.flags or gender == "p")
        return self.phrase(count, case)

    def _head(self, noun: NounPhrase, gender: str, case: str, ending: str) -> str:
        if noun.conjuncts:
            for member in noun.conjuncts if noun.possessor and not is_proper(noun.possessor) else ():
                if isinstance(member, NounPhrase) and "name" not in member.flags:
                    member.article = "definite"
            return self.phrases(self.members(noun), case)
        if noun.person or "someone" in noun.flags or ("one" in noun.flags and noun.antecedent):
            return self._pronoun(noun, case)
        if "numeral" in noun.flags:
            return self.numeral(noun)
        for form in CONVERSIONS:
            if form in noun.flags:
                return self.converted(noun, form)
        if noun.count and noun.head in ("das", "dies"):
            return "davon"
        if noun.head == "dies" and case != "dat":
            return "das hier" if noun.role == "predicate" else "das"
        if noun.head in _DECLINED_PRONOUNS:
            return _DECLINED_PRONOUNS[noun.head][_CASES[case]]
        if "place" in noun.flags and noun.role in ("subject", "object"):
            return _PLACE_NOUNS.get(noun.head, noun.head)
        if "titled" in noun.flags:
            return _KIND_OF_VENUE.sub(r"\1s", noun.head, 1) if case == "gen" else noun.head
        if case == "dat" and gender == "p" and " und " in noun.head and "name" not in noun.flags:
            return " und ".join(map(inflection.dative_plural, noun.head.split(" und ")))
        if gender == "p" and noun.head.startswith("etwas ") and not noun.head.endswith("~"):
            return noun.head
        before, word, after = split_head(noun.head)
        if word == "~" and not before:
            return after
        if word.endswith("~"):
            return join([before, word[:-1] + ending, after])
        if not word[:1].isupper() or ("name" in noun.flags and not noun.compound and noun.article != "definite"):
            return noun.head
        if case == "dat" and "several" in noun.flags and word.lower().endswith("meter") and not after:
            return join([before, word + "n"])
        if gender == "p":
            if noun.plural_form:
                before, word, after = split_head(noun.plural_form)
            elif "written-plural" not in noun.flags:
                word = forms_of(word, noun.gender).plural or word
            return join([before, inflection.dative_plural(word) if case == "dat" else word, after])
        if (
            case != "nom"
            and gender != "f"
            and not (noun.article == "bare" and not noun.adjectives and not noun.determiner)
        ):
            forms = forms_of(word, gender)
            if case == "gen":
                word = inflection.spoken_genitive(word, forms.genitive)
            elif forms.weak:
                word = forms.genitive.removesuffix("s")
        return join([before, word, after])

    def _pronoun(self, noun: NounPhrase, case: str) -> str:
        if "one" in noun.flags and noun.antecedent:
            return self._one(noun.antecedent, case, "kein" if "none" in noun.flags else "ein")
        if "someone" in noun.flags:
            return _DECLINED_PRONOUNS["jemand"][_CASES[case]]
        person = self.person_of(noun)
        if person == "3n" and noun.role == "existential":
            return "das"
        return "sich" if "reflexive" in noun.flags and person[0] not in "12" else PRONOUNS[person][_CASES[case]]

    @staticmethod
    def _one(antecedent: NounPhrase, case: str, lemma: str) -> str:
        gender = gender_of(antecedent)
        stem = "welch" if lemma == "ein" and (gender == "p" or "mass" in antecedent.flags) else lemma
        text = stem + inflection.adjective_ending("strong", gender, case)
        return text.replace("eines", "eins")

    def _compound(self, parts: list[Phrase], head: str) -> str:
        """Nouns that are glued to the head make one word with it, or are joined by a hyphen if they are names."""
        glued = False
        for part in reversed(parts):
            if isinstance(part, Text) and part.text == GLUE:
                glued = True
                continue
            if glued and isinstance(part, NounPhrase) and part.adjectives and "name" not in part.flags:
                head, glued = f"{head} für {self._modifier(part, 'acc')}", False
                continue
            text = self._modifier(part, "nom") if isinstance(part, NounPhrase) else self.phrase(part)
            if isinstance(part, Text) and text.endswith(GLUE) and text.strip(GLUE + " ")[-1:].isalpha():
                text = text.strip(GLUE + " ")
                head = text + head[:1].lower() + head[1:]
            elif not (glued and isinstance(part, NounPhrase)) or not (text and head):
                head = join([text, GLUE * glued, head])
            elif (
                " " in text + head or part.flags & {"name", "numeral"} or not (text[0].isupper() and head[0].isupper())
            ):
                head = f"{text} {head}" if " " in head or text[0].islower() else f"{_SPACE.sub('-', text)}-{head}"
            else:
                head = inflection.compound(singular_of(text) if "written-plural" in part.flags else text, head)
            glued = False
        return head

    def _modifier(self, noun: NounPhrase, case: str) -> str:
        article, noun.article = noun.article, "bare"
        text = self.noun_phrase(noun, case)
        noun.article = article
        return text
