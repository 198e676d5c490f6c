"""German word forms, gathered from the modules for verbs, for adjectives and determiners, and for nouns."""

from tdmt.generate.german.conjugation import (
    auxiliary,
    finite,
    imperative,
    infinitive,
    participle,
    split,
    zu_infinitive,
)
from tdmt.generate.german.declension import (
    adjective_ending,
    attributive,
    comparative,
    declension_after,
    determiner,
    relative_pronoun,
    superlative_stem,
)
from tdmt.generate.german.noun_forms import (
    compound,
    dative_plural,
    guess_gender,
    guess_genitive,
    guess_plural,
    spoken_genitive,
)

__all__ = [
    "adjective_ending",
    "attributive",
    "auxiliary",
    "comparative",
    "compound",
    "dative_plural",
    "declension_after",
    "determiner",
    "finite",
    "guess_gender",
    "guess_genitive",
    "guess_plural",
    "imperative",
    "infinitive",
    "participle",
    "relative_pronoun",
    "split",
    "spoken_genitive",
    "superlative_stem",
    "zu_infinitive",
]
