"""Word-aligned documents, and the gaps that the translations of anaphors leave in them."""

import html
import re
import unicodedata
from dataclasses import dataclass, field

from tdmt.errors import TdmtError

from .language import OTHER, Pair

GAP = "<gap>"
ENCODING = "utf-8"
"""Both formats prescribe it, and a guess can take a short French file for Shift_JIS."""
Alignment = list[tuple[int, int]]
_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "«": '"', "»": '"', "\u200b": None, "\0": None})


@dataclass
class Gap:
    source: int
    target: int
    label: str = ""
    removed: str = ""


@dataclass
class Sentence:
    source: list[str]
    target: list[str]
    alignment: Alignment = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)

    def aligned(self, token: int) -> list[int]:
        return sorted(j for i, j in self.alignment if i == token)


@dataclass
class Document:
    name: str
    sentences: list[Sentence]
    corpus: str = ""


def normalise(text: str) -> str:
    whole = text.encode(errors="replace").decode()  # JSON can hold half of a surrogate pair
    return unicodedata.normalize("NFKC", html.unescape(whole)).translate(_PUNCTUATION)


def split_tokens(text: str) -> list[str]:
    """Text that is tokenised already. No-break spaces do not part it, or the alignment would slip."""
    return [normalise(token).strip() or token for token in re.findall(r"\S+", text, re.ASCII)]


def parse_alignment(text: str, sentence: Sentence, where: str) -> Alignment:
    """Pharaoh notation: `0-0 1-2`, source before target."""
    alignment = []
    for item in text.split():
        match = re.fullmatch(r"(\d{1,9})-(\d{1,9})", item)
        if not match:
            raise TdmtError(f"{where}: {item!r} is not an alignment point such as 0-1")
        i, j = int(match[1]), int(match[2])
        if i >= len(sentence.source) or j >= len(sentence.target):
            lengths = f"{len(sentence.source)} source and {len(sentence.target)} target tokens"
            raise TdmtError(f"{where}: the alignment point {item} is outside the sentence, which has {lengths}")
        alignment.append((i, j))
    return alignment


def _open_gap(sentence: Sentence, anaphor: int) -> int:
    """Make room for an untranslated anaphor beside the translation of its nearest aligned neighbour."""
    near = min(sentence.alignment, key=lambda point: (abs(point[0] - anaphor), -point[0], point[1]), default=None)
    place = 0 if near is None else near[1] + (near[0] < anaphor)
    sentence.target.insert(place, "")
    sentence.alignment = [(i, j + (j >= place)) for i, j in sentence.alignment] + [(anaphor, place)]
    for gap in sentence.gaps:
        gap.target += gap.target >= place
    return place


def cut_gaps(sentence: Sentence, pair: Pair) -> None:
    """Take out each anaphor's translation and keep its class, as in the DiscoMT task.

    Of several aligned words a pronoun is taken, or else the shortest.
    """
    target = sentence.target
    for i, word in enumerate(sentence.source):
        if word.lower() in pair.source.anaphors:
            free = [j for j in sentence.aligned(i) if target[j] != GAP]
            if free:
                j = min(free, key=lambda j: (target[j].lower() not in pair.target.pronouns, len(target[j])))
            else:
                j = _open_gap(sentence, i)
            sentence.gaps.append(Gap(i, j, pair.target.class_of.get(target[j].lower(), OTHER), target[j]))
            target[j] = GAP
