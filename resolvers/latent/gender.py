"""The genders of target nouns, counted from the determiners and adjectives before them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from .language import Target

ENDINGS = (5, 4, 3, 2)


def count_genders(sentences: Iterable[list[str]], language: Target) -> dict[str, str]:
    """The gender of each word, and of each ending (as `-tion`), that has a clear one."""
    words: dict[str, Counter[str]] = defaultdict(Counter)
    for tokens in sentences:
        for cue, word in pairwise(token.lower() for token in tokens):
            if cue in language.genders and word.isalpha():
                words[word][language.genders[cue]] += 1
    genders = _clear_majorities(words, 1)
    endings: dict[str, Counter[str]] = defaultdict(Counter)
    for word, gender in genders.items():
        for length in ENDINGS:
            if len(word) > length:
                endings["-" + word[-length:]][gender] += 1
    return genders | _clear_majorities(endings, 3)


def _clear_majorities(counts: dict[str, Counter[str]], least: int) -> dict[str, str]:
    tops = ((key, *votes.most_common(1)[0], votes.total()) for key, votes in counts.items())
    return {key: gender for key, gender, top, total in tops if top >= least and top >= 0.7 * total}


def look_up(word: str, genders: dict[str, str], language: Target) -> tuple[str, bool]:
    """The gender or "", and whether it is the word's own rather than a guess from its ending."""
    forms = [word.removesuffix(ending) for ending in language.plural_endings if word.endswith(ending)]
    for form in word, *forms:
        if form in genders:
            return genders[form], True
    endings = ("-" + form[-length:] for form in (*forms, word) for length in ENDINGS)
    return next((genders[ending] for ending in endings if ending in genders), ""), False
