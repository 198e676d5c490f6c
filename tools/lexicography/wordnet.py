"""Reading WordNet 3.0 and the Japanese WordNet. A synset is named by offset and part of speech: `03542333-n`."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
OBJECT_FRAMES = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 26, 30, 31}


class Pointer(NamedTuple):
    symbol: str
    synset: str
    source: int
    target: int


class Synset(NamedTuple):
    lexname: str
    lemmas: list[str]
    pointers: list[Pointer]
    frames: set[int]


class WordNet:
    def __init__(self, corpora: Path) -> None:
        folder = corpora / "wordnet"
        lexnames = dict(line.split()[:2] for line in (folder / "lexnames").read_text().splitlines())
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[tuple[str, str], list[str]] = {}
        for pos, name in FILES.items():
            for line in (folder / f"data.{name}").read_text().splitlines():
                if not line.startswith(" "):
                    fields = line.partition(" | ")[0].split()
                    self.synsets[f"{fields[0]}-{pos}"] = _synset(fields, lexnames[fields[1]])
            for line in (folder / f"index.{name}").read_text().splitlines():
                if not line.startswith(" "):
                    fields = line.split()
                    offsets = fields[-int(fields[2]) :]
                    self.senses[fields[0].replace("_", " "), pos] = [f"{offset}-{pos}" for offset in offsets]
        self.japanese: dict[str, list[str]] = defaultdict(list)
        for line in (corpora / "omw-1.4/jpn/wn-data-jpn.tab").read_text("utf-8").splitlines():
            fields = line.split("\t")
            if fields[1].endswith("lemma") and fields[0] in self.synsets:
                self.japanese[fields[2].partition("+")[0]].append(fields[0])

    def of(self, lemma: str, pos: str) -> list[str]:
        """A word's synsets, the commonest first."""
        return self.senses.get((lemma.lower(), pos), [])

    def related(self, synset: str, *symbols: str) -> list[str]:
        return [pointer.synset for pointer in self.synsets[synset].pointers if pointer.symbol in symbols]

    def derived(self, lemma: str, pos: str, wanted: str) -> list[str]:
        """Words of the same stem in another part of speech: `reservation` gives `reserve`."""
        found = []
        for name in self.of(lemma, pos):
            synset = self.synsets[name]
            for pointer in synset.pointers:
                if pointer.symbol == "+" and pointer.synset[-1] == wanted and synset.lemmas[pointer.source] == lemma:
                    found.append(self.synsets[pointer.synset].lemmas[pointer.target])
        return sorted(dict.fromkeys(found), key=lambda word: -found.count(word))

    def transitivity(self, verb: str) -> float:
        """The share of a verb's three commonest senses that take an object; a half for an unknown verb."""
        senses = self.of(verb, "v")[:3]
        return sum(bool(self.synsets[name].frames & OBJECT_FRAMES) for name in senses) / len(senses) if senses else 0.5


def _synset(fields: list[str], lexname: str) -> Synset:
    end = 4 + 2 * int(fields[3], 16)
    lemmas = [lemma.partition("(")[0].replace("_", " ") for lemma in fields[4:end:2]]
    last = end + 1 + 4 * int(fields[end])
    pointers = []
    for start in range(end + 1, last, 4):
        symbol, offset, pos, words = fields[start : start + 4]
        pointers.append(
            Pointer(symbol, f"{offset}-{pos.replace('s', 'a')}", int(words[:2], 16) - 1, int(words[2:], 16) - 1)
        )
    return Synset(lexname, lemmas, pointers, {int(frame) for frame in fields[last + 2 :: 3]})
