"""The target side of a pair as tagged words.

HanTa analyses each different word once, and the word before decides among its tags: its sentence tagger is too slow.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from HanTa.HanoverTagger import HanoverTagger

from ..lexicon.dictionary import german_noun

NOUNS = ("noun", "plural")
VERBS = ("verb", "participle", "gerund")
ARTICLES = ("definite", "indefinite", "possessive", "determiner")
_WORD = re.compile(r"\w+(?=n't)|n't|'(?:s|ll|d|m|re|ve)\b|\w+(?:-\w+)*|[.,;:!?]")
_CUTOFF = 6
"""How much less likely than its best tag another may be, as a logarithm."""


class Token(NamedTuple):
    text: str
    """In lower case."""
    lemma: str
    tag: str


@cache
def grammar(language: str) -> dict[str, Any]:
    tables: dict[str, dict[str, Any]] = yaml.safe_load(Path(__file__).with_name("tags.yaml").read_text("utf-8"))
    return tables[language]


class Tagger:
    def __init__(self, language: str) -> None:
        self._is_german, self._grammar = language == "de", grammar(language)
        self._model = HanoverTagger(self._grammar["model"])
        self._readings = lru_cache(maxsize=None)(self._read)
        self._token = lru_cache(maxsize=None)(self._choose)

    def tokens(self, text: str) -> list[Token]:
        tokens: list[Token] = []
        before, opens = "break", True
        for written in _WORD.findall(text.replace("’", "'")):
            for word in self._grammar["contractions"].get(written.lower(), written).split():
                if word == "'s" and tokens and before not in (*NOUNS, "name"):
                    word = "us" if tokens[-1].text == "let" else "is"
                tokens.append(self._token(word, before, opens))
                before, opens = tokens[-1].tag, word in ".!?:"
        return _join_particles(tokens) if self._is_german else tokens

    def _choose(self, word: str, before: str, opens: bool) -> Token:
        bonus = self._grammar["after"].get(before, {})
        return max(self._readings(word, opens), key=lambda reading: reading[0] + bonus.get(reading[1].tag, 0))[1]

    def _read(self, word: str, opens: bool) -> list[tuple[float, Token]]:
        lower = word.lower()
        if re.fullmatch(self._grammar["possessives"], lower):
            return [(0.0, Token(lower, lower, "possessive"))]
        if lower in self._grammar["words"] or not word[0].isalpha():
            tag = self._grammar["words"].get(lower) or ("determiner" if word[0].isdigit() else "break")
            return [(0.0, Token(lower, "be" if tag == "copula" else lower, tag))]
        if not self._is_german and word != lower and not opens:
            return [(0.0, Token(lower, word, "name"))]
        readings: dict[str, tuple[float, Token]] = {}
        for fine, score in self._model.tag_word(word, casesensitive=not opens, cutoff=_CUTOFF):
            tag = next((tag for start, tag in self._grammar["tags"].items() if fine.startswith(start)), "other")
            if tag not in readings:
                readings[tag] = float(score), self._lemmatise(word, fine, tag)
        return list(readings.values()) or [(0.0, Token(lower, word, "other"))]

    def _lemmatise(self, word: str, fine: str, tag: str) -> Token:
        lower = word.lower()
        if tag == "name":
            return Token(lower, word, tag)
        if tag not in (*NOUNS, *VERBS, "adjective", "auxiliary", "copula"):
            return Token(lower, lower, tag)
        lemma = self._model.analyze(word, pos=fine)[0]
        if self._is_german and tag == "noun":
            forms = german_noun(lemma)
            plurals = (forms.plural, forms.plural + "n") if forms and not forms.weak else ()
            return Token(lower, lemma, "plural" if word != lemma and word in plurals else tag)
        return Token(lower, lemma.lower(), "copula" if lemma == "sein" else tag)


def _join_particles(tokens: list[Token]) -> list[Token]:
    """Give a separated particle back to its verb. The verb's `text` then shows the bar."""
    verb = None
    for at, token in enumerate(tokens):
        closes = at + 1 == len(tokens) or tokens[at + 1].tag == "break"
        if token.tag == "break":
            verb = None
        elif token.tag == "verb" and verb is None:
            verb = at
        elif verb is not None and closes and (token.tag in ("particle", "preposition") or token.text == "ein"):
            stem = tokens[verb].lemma
            tokens[verb] = Token(f"{token.text}|{stem}", token.text + stem, "verb")
            tokens[at] = Token(token.text, token.text, "other")
    return tokens
