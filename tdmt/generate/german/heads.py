"""What can be told of the head of a German phrase by itself: its gender, its forms and its kind."""

from ...lexicon.dictionary import GermanNoun, german_noun
from ...transfer.structure import NounPhrase
from . import inflection

_POSITIVES = {
    "besser": "gut", "mehr": "viel", "höher": "hoch", "näher": "nah", "größer": "groß", "teurer": "teuer",
}  # fmt: skip


def positive_of(comparative: str) -> str:
    return _POSITIVES.get(comparative) or comparative.removesuffix("er")


def singular_of(plural: str) -> str:
    """Of a plural in -e, as the first part of a compound: Preisliste."""
    known = german_noun(plural[:-1]) if plural.endswith("e") else None
    return plural[:-1] if known and known.plural == plural else plural


def split_head(head: str) -> tuple[str, str, str]:
    """The noun that inflects, with the fixed words before and after it."""
    if " " not in head:
        return "", head, ""
    words = head.split(" ")
    at = next((index for index, word in enumerate(words) if word[:1].isupper()), len(words) - 1)
    while at + 1 < len(words) and words[at + 1][:1].isupper():
        at += 1
    return " ".join(words[:at]), words[at], " ".join(words[at + 1 :])


def gender_of(noun: NounPhrase) -> str:
    """m, f, n, or p for a plural."""
    if "plural" in noun.flags:
        return "p"
    if noun.gender or noun.flags & {"month", "ordinal"}:
        return noun.gender or "m"
    if noun.head in ("niemand", "jeder", "wer") or noun.head.startswith("jemand"):
        return "m"
    word = split_head(noun.head)[1]
    if "name" in noun.flags and not noun.compound or not word[:1].isupper():
        return "n"
    known = german_noun(word)
    return known.gender if known else inflection.guess_gender(word)


def forms_of(word: str, gender: str) -> GermanNoun:
    known = german_noun(word)
    if known and (known.gender == gender or not gender):
        return known
    gender = gender or inflection.guess_gender(word)
    genitive = inflection.guess_genitive(word, gender)
    return GermanNoun(
        gender,
        inflection.guess_plural(word, gender),
        genitive,
        gender == "m" and genitive != word and genitive[-1] == "n",
    )


def is_proper(noun: NounPhrase) -> bool:
    return noun.head == "wer" or ("name" in noun.flags and noun.article == "bare" and not noun.after)


def is_abstract_mass(noun: NounPhrase) -> bool:
    """Whether it is a mass noun that English leaves bare, and German does not."""
    unsettled = "mass" in noun.flags and noun.article == "indefinite" and "usually-indefinite" not in noun.flags
    return unsettled and not (noun.adjectives or noun.count or noun.before) and not noun.is_a("thing", "state", "mind")
