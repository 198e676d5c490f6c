"""The gender and forms of German nouns, from the Wiktionary table in the german-nouns wheel."""

import csv
import io
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from tdmt.lexicon.dictionary import GermanNoun, inflect_like_head

from .targets import CLEAN, load

MARKED = re.compile(r"\(([mfn])\) ([A-ZÄÖÜ][\w-]+)")
_NOT_COMMON = re.compile("Nachname|Vorname|Toponym|Eigenname|Straßenname|Suffix|Affix|Gebundenes|Buchstabe")


class GermanNouns:
    def __init__(self, wheel: Path, glosses: Iterable[str]) -> None:
        usage = load("usage.yaml")["de"]
        self.marked = Counter((noun, gender) for text in glosses for gender, noun in MARKED.findall(text))
        self.homonyms: dict[str, list[GermanNoun]] = defaultdict(list)
        self.adjectival: set[str] = set()  # Stems: erwachsen
        with zipfile.ZipFile(wheel) as archive, archive.open("german_nouns/nouns.csv") as table:
            for row in csv.DictReader(io.TextIOWrapper(table, "utf-8")):
                self._add(row)
        self.commonest: dict[str, GermanNoun] = {}
        for key, nouns in self.homonyms.items():
            noun = key.title()
            nouns.sort(key=lambda n: (n.gender != usage["genders"].get(noun), -self.marked[noun, n.gender]))
            nouns[0] = nouns[0]._replace(plural=usage["plurals"].get(noun, nouns[0].plural))
            self.commonest[key] = nouns[0]
        self.plurals = {noun.plural.lower() for nouns in self.homonyms.values() for noun in nouns}
        for suffix, (gender, plural, genitive) in usage["suffixes"].items():
            self.commonest[suffix] = GermanNoun(gender, suffix + plural, suffix + genitive, False)
            self.homonyms.pop(suffix, None)

    def _add(self, row: dict[str, str]) -> None:
        noun = row["lemma"]
        if _NOT_COMMON.search(row["pos"]) or not CLEAN.fullmatch(noun) or " " in noun or len(noun) < 2:
            return
        if "adjektivische" in row["pos"]:
            self.adjectival.add(re.sub("e[rs]?$", "", noun.lower()))
            return
        if noun.isupper() and noun.lower() in self.homonyms:
            return
        for number in ("", " 1", " 2"):
            plural, genitive, accusative = (
                row[form + number] or row[form] or row[form + " 1"]
                for form in ("nominativ plural", "genitiv singular", "akkusativ singular")
            )
            gender = row["genus" + number] or ("p" if not number and plural and not genitive else "")
            if gender in ("m", "f", "n", "p") and all(CLEAN.fullmatch(form) for form in (plural, genitive) if form):
                weak = gender == "m" and accusative in (noun + "n", noun + "en")
                self.homonyms[noun.lower()].append(GermanNoun(gender, plural, genitive or noun, weak))

    def find(self, noun: str, gender: str = "") -> GermanNoun | None:
        """A noun's forms, in the given gender if it has that one."""

        def listed(key: str) -> GermanNoun | None:
            return next((n for n in self.homonyms.get(key, []) if n.gender == gender), self.commonest.get(key))

        return inflect_like_head(noun, listed)

    def is_plural(self, noun: str) -> bool:
        """Whether the longest known end of a word is a plural and no singular."""
        for start in (0, *range(3, len(noun) - 3)):
            end = noun[start:].lower()
            if end in self.commonest:
                return self.commonest[end].gender == "p"
            if end in self.plurals:
                return True
        return False

    def table(self) -> dict[str, GermanNoun]:
        """The nouns whose forms do not follow from their last part. JMdict adds those that Wiktionary lacks."""
        nouns = dict(self.commonest)
        for (noun, gender), _ in self.marked.most_common():
            if noun.lower() not in nouns and CLEAN.fullmatch(noun) and not self.is_plural(noun):
                found = self.find(noun, gender)
                nouns[noun.lower()] = found if found and found.gender == gender else regular(noun, gender)
        table: dict[str, GermanNoun] = {}
        for key in sorted(nouns, key=lambda key: (len(key), key)):
            if inflect_like_head(key.title(), table.get) != nouns[key]:
                table[key] = nouns[key]
        return table


def regular(noun: str, gender: str) -> GermanNoun:
    """The likeliest forms of a noun that no table lists."""
    if noun.endswith(("a", "i", "o", "u", "y", "ing")):
        plural = noun + "s"
    elif gender == "f":
        plural = noun + ("n" if noun.endswith(("e", "el", "er")) else "nen" if noun.endswith("in") else "en")
    elif gender == "m" and noun.endswith(("ist", "ant", "ent", "e")):
        oblique = noun.removesuffix("e") + "en"
        return GermanNoun(gender, oblique, oblique, True)
    else:
        plural = noun + ("" if noun.endswith(("el", "er", "en", "us")) else "n" if noun.endswith("e") else "e")
    return GermanNoun(gender, plural, noun if gender == "f" or noun[-1] in "sßxz" else noun + "s", False)
