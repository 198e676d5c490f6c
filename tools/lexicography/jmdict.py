"""Reading JMdict: English from EDICT, German from FreeDict, and names from ENAMDICT."""

import gzip
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

KATAKANA = re.compile("[ァ-ヺー・]+")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_LINE = re.compile(r"(\S+) (?:\[(\S+)\] )?/(.*)/")
_TAGS = re.compile(r"\(([\w,:-]+)\) ")
_POS = re.compile(r"n|n-\w+|pn|adj-\w+|adv(-to)?|v[1-5knrsz][\w-]*|v[it]|exp|int|conj|ctr|num|suf|pref|prt|aux.*|cop.*")
_IRREGULAR = {"iK", "ik", "oK", "ok", "io"}
_NOTE = re.compile(
    r"Note: (word usually written using kan\w+ alone|abbreviation|archaism|colloquialism|obs\w+ term|derogatory"
    r"|onomatopoeic or mimetic word|yojijukugo|idiomatic expression|proverb|sensitive|rare|(manga |Internet )?slang"
    r"|(fe)?male term or language|vulgar expression or word|(poetical|jocular, humorous) term|[\w' ()]+? language)?"
)


@dataclass
class Sense:
    pos: frozenset[str]
    tags: set[str]
    glosses: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Word:
    """One reading of a JMdict entry. A spelling's weight is 1 if it is marked common and -1 if irregular."""

    reading: str
    kana: str
    senses: list[Sense]
    spellings: dict[str, int] = field(default_factory=dict)
    german: str = ""

    @property
    def common(self) -> bool:
        return 1 in self.spellings.values()

    @property
    def usually_kana(self) -> bool:
        return any("uk" in sense.tags for sense in self.senses[:2])


def katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


def without_notes(text: str) -> str:
    """A gloss less everything in brackets."""
    changed = 1
    while changed:
        text, changed = re.subn(r"\([^()]*\)|\{[^{}]*\}|\[[^\[\]]*\]", "", text)
    return " ".join(text.split())


def _lines(path: Path) -> Iterator[tuple[str, str, str]]:
    for line in unicodedata.normalize("NFKC", path.read_text("euc_jp", "replace")).splitlines()[1:]:
        if match := _LINE.fullmatch(line):
            yield match[1], match[2] or match[1], match[3]


def _senses(body: str) -> list[Sense]:
    senses: list[Sense] = []
    for gloss in body.split("/"):
        tags: set[str] = set()
        while (match := _TAGS.match(gloss)) and (tags or _POS.fullmatch(match[1].split(",")[0]) or match[1].isdigit()):
            tags.update(match[1].split(","))
            gloss = gloss[match.end() :]
        if tags or not senses:
            pos = frozenset(filter(_POS.fullmatch, tags))
            senses.append(Sense(pos or (senses[-1].pos if senses else pos), tags - pos))
        senses[-1].glosses.append(gloss)
    return senses


def read_words(edict: Path, freedict: Path) -> list[Word]:
    """EDICT has a line for each spelling. Lines with the same reading and glosses are one word."""
    german = _read_german(freedict)
    words: dict[tuple[str, str], Word] = {}
    for spelling, kana, body in _lines(edict):
        weight = int(body.endswith("/(P)"))
        body = body.removesuffix("/(P)")
        while (match := _TAGS.match(body)) and not _POS.fullmatch(match[1].split(",")[0]):
            if _IRREGULAR.intersection(match[1].split(",")):
                weight = weight or -1
            body = body[match.end() :]
        reading = katakana(kana)
        if KATAKANA.fullmatch(reading):
            if (reading, body) not in words:
                words[reading, body] = Word(reading, kana, _senses(body))
            word = words[reading, body]
            word.spellings[spelling] = max(weight, word.spellings.get(spelling, -1))
            if kana != word.kana:
                word.spellings.setdefault(kana, 0)
    for word in words.values():
        texts = (german.get((spelling, word.reading), []) for spelling in word.spellings)
        word.german = " (1) ".join(next(filter(None, texts), []))
    return list(words.values())


def _base64(digits: str) -> int:
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    return sum(alphabet.index(digit) << 6 * place for place, digit in enumerate(reversed(digits)))


def _read_german(path: Path) -> dict[tuple[str, str], list[str]]:
    """The German text for each spelling and reading. A dictd index gives each article's offset and length."""
    data = gzip.decompress(path.read_bytes())
    index = path.with_name(path.name.replace(".dict.dz", ".index")).read_text("utf-8").splitlines()
    spans = {tuple(line.split("\t")[1:3]) for line in index if not line.startswith("00")}
    german: dict[tuple[str, str], list[str]] = {}
    for start, length in sorted((_base64(start), _base64(length)) for start, length in spans):
        header, _, body = data[start : start + length].decode().partition("\n")
        forms = without_notes(unicodedata.normalize("NFKC", re.sub(r" /[^/]*/(?=,|$)", "", header))).split(",")
        forms = [form.strip() for form in forms]
        readings = [katakana(form) for form in forms if KATAKANA.fullmatch(katakana(form))]
        spellings = [form for form in forms if not re.fullmatch("[ぁ-ゖー]+", form)] or forms
        text = " ".join(_NOTE.sub("", line) for line in re.sub(r"(?m)^(\d+)\. ?", r"(\1) ", body).splitlines())
        for spelling in spellings:
            for reading in readings:
                german.setdefault((spelling, reading), []).append(text)
    return german


def read_names(enamdict: Path) -> list[Word]:
    """Personal and place names in katakana. A sense's tag is `place` or `person`."""
    names = []
    for spelling, _, body in _lines(enamdict):
        if KATAKANA.fullmatch(spelling) and len(spelling) > 1:
            senses: list[Sense] = []
            kinds: set[str] = set()
            for gloss in body.split("/"):
                if match := re.match(r"\(([a-z,]+)\) ", gloss):
                    kinds = set(match[1].split(","))
                if kinds & set("sgfmup"):
                    kind = "place" if kinds & {"p"} and not kinds & set("gfm") else "person"
                    senses.append(Sense(frozenset({"name"}), {kind}, [gloss]))
            if senses:
                names.append(Word(spelling, spelling, senses, {spelling: 0}))
    return names
