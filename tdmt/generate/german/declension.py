"""German adjectives and determiners. A gender is `m`, `f`, `n` or, for the plural, `p`."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _paradigm(*rows: str) -> dict[tuple[str, str], str]:
    """Read a row for each case, with a column for each gender. A dash is the empty ending."""
    return {
        (gender, case): form.strip("-")
        for case, row in zip(("nom", "acc", "dat", "gen"), rows, strict=True)
        for gender, form in zip("mfnp", row.split(), strict=True)
    }


_ARTICLE = _paradigm("der die das die", "den die das die", "dem der dem den", "des der des der")
_RELATIVE = _paradigm("der die das die", "den die das die", "dem der dem denen", "dessen deren dessen deren")
_DER_ENDINGS = _paradigm("er e es e", "en e es e", "em er em en", "es er es er")
_EIN_ENDINGS = _paradigm("- e - e", "en e - e", "em er em en", "es er es er")
_ADJECTIVE_ENDINGS = {
    "strong": _paradigm("er e es e", "en e es e", "em er em en", "en er en er"),
    "weak": _paradigm("e e e en", "en e e en", "en en en en", "en en en en"),
    "mixed": _paradigm("er e es en", "en e es en", "en en en en", "en en en en"),
}
_EIN_WORDS = _words("ein kein mein dein sein ihr Ihr unser euer irgendein")
_DER_WORDS = _words("dieser jener jeder welcher mancher solcher alle beide")
_ARTICLE_COMPOUNDS = {"derselbe": "selb", "derjenige": "jenig"}

_INVARIABLE = _words("""
    allerlei beige extra genug gratis klasse lila mehr okay orange pink prima rosa sexy spitze super
""")
_IRREGULAR_DEGREES = {
    "bald": ("eher", "ehest"),
    "gern": ("lieber", "liebst"),
    "gerne": ("lieber", "liebst"),
    "groß": ("größer", "größt"),
    "gut": ("besser", "best"),
    "hoch": ("höher", "höchst"),
    "lange": ("länger", "längst"),
    "nah": ("näher", "nächst"),
    "nahe": ("näher", "nächst"),
    "viel": ("mehr", "meist"),
    "viele": ("mehr", "meist"),
}
_UMLAUTING = _words("alt arg arm dumm gesund grob hart jung kalt klug krank kurz lang oft scharf schwach stark warm")
_UMLAUT = str.maketrans("aou", "äöü")


def _stem(adjective: str) -> str:
    """The stem before an ending that begins with e: hoh-, teur-, dunkl-, leis-."""
    if adjective.endswith("hoch"):
        return adjective[:-2] + "h"
    if re.search(r"(?:sa|te|he)uer$|[^aeiouäöül]el$", adjective):
        return adjective[:-2] + adjective[-1]
    return adjective.removesuffix("e")


def attributive(adjective: str, ending: str) -> str:
    """An adjective with its ending. Of several words, the last takes it."""
    if not ending or adjective.rpartition(" ")[2] in _INVARIABLE:
        return adjective
    return _stem(adjective) + ending


def _degree(adjective: str, superlative: bool) -> str:
    before, space, last = adjective.rpartition(" ")
    if before.endswith("weit") and last in ("entfernt", "weg"):
        return before + ("er " if not superlative else "est") + last
    if last in _IRREGULAR_DEGREES:
        return before + space + _IRREGULAR_DEGREES[last][superlative]
    stem = last.translate(_UMLAUT) if last in _UMLAUTING else last
    if not superlative:
        return before + space + (stem if stem in _INVARIABLE else _stem(stem) + "er")
    unstressed = re.search(r"[aeiouäöü].*(end|isch|[dt]et|ert|elt)$", stem) and not stem.endswith("wert")
    linked = re.search(r"([dtsßxz]|sch|[ae]u)$", stem) and not unstressed
    return before + space + stem + ("est" if linked else "st")


def comparative(adjective: str) -> str:
    """`größer`, `teurer`."""
    return _degree(adjective, superlative=False)


def superlative_stem(adjective: str) -> str:
    """`größt`, `best`: the superlative without its ending."""
    return _degree(adjective, superlative=True)


def adjective_ending(declension: str, gender: str, case: str) -> str:
    """The ending in the `strong`, `weak` or `mixed` declension."""
    return _ADJECTIVE_ENDINGS[declension][gender, case]


def determiner(lemma: str, gender: str, case: str) -> str:
    """A declined article, possessive or demonstrative. Any other word stays as it is."""
    if lemma == "der":
        return _ARTICLE[gender, case]
    if lemma in _ARTICLE_COMPOUNDS:
        return _ARTICLE[gender, case] + _ARTICLE_COMPOUNDS[lemma] + adjective_ending("weak", gender, case)
    if lemma in _DER_WORDS:
        return lemma.removesuffix("r").removesuffix("e") + _DER_ENDINGS[gender, case]
    if lemma not in _EIN_WORDS:
        return lemma
    if gender == "p" and lemma in ("ein", "irgendein"):
        return "" if lemma == "ein" else "irgendwelch" + _DER_ENDINGS[gender, case]
    ending = _EIN_ENDINGS[gender, case]
    return ("eur" if lemma == "euer" and ending else lemma) + ending


def declension_after(lemma: str, gender: str) -> str:
    """The declension of an adjective after this determiner, which is empty where there is none."""
    if lemma == "der" or lemma in _DER_WORDS or lemma in _ARTICLE_COMPOUNDS:
        return "weak"
    return "mixed" if lemma in _EIN_WORDS and (lemma, gender) != ("ein", "p") else "strong"


def relative_pronoun(gender: str, case: str) -> str:
    """`der`, `denen`, `dessen`."""
    return _RELATIVE[gender, case]
