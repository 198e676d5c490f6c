"""The noun phrases and pronouns of the source text, found from part-of-speech tags."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any

from joblib import Parallel, delayed

from .documents import Document, Sentence
from .language import Source
from .training import Progress, silent

REACH = 6
"""How many sentences back an antecedent is sought."""
CHUNK = 5000
LONGEST_WORD = 30
"""The tagger's time grows with the square of a word's length."""
NOMINAL = ("noun", "name")


@dataclass(frozen=True)
class Mention:
    sentence: int
    head: int
    word: str
    kind: str  # noun, name or pronoun
    number: str  # singular, plural or unknown
    role: str
    determiner: str
    before: str
    after: str
    coordinated: bool


@cache
def _tagger(model: str) -> Any:
    from HanTa.HanoverTagger import HanoverTagger

    tagger = HanoverTagger(str(resources.files("HanTa") / model))
    tagger.analyze_forward = cache(tagger.analyze_forward)  # or every rare word is analysed anew each time
    return tagger


def _tag(sentences: list[list[str]], language: Source) -> list[list[str]]:
    tagger = _tagger(language.tagger)
    spelled = ([language.respell.get(word.lower(), word)[:LONGEST_WORD] for word in words] for words in sentences)
    return [tagger.tag_sent(words, taglevel=0) for words in spelled]


def tag_documents(documents: Sequence[Document], language: Source, jobs: int = 1, progress: Progress = silent) -> None:
    """Tag the sentences within reach of a gap."""
    wanted = [
        sentence
        for document in documents
        for n, sentence in enumerate(document.sentences)
        if not sentence.tags and any(later.gaps for later in document.sentences[n : n + REACH + 1])
    ]
    chunks = [wanted[i : i + CHUNK] for i in range(0, len(wanted), CHUNK)]
    pool = Parallel(max(1, min(jobs, len(chunks))), return_as="generator")
    done = 0
    for tagged in pool(delayed(_tag)([sentence.source for sentence in chunk], language) for chunk in chunks):
        for tags in tagged:
            wanted[done].tags = tags
            done += 1
        progress(f"tagged {done:,} of {len(wanted):,} sentences")


def _role(before: str, following: list[str]) -> str:
    after = next((category for category in following if category != "adverb"), "")
    if after == "genitive":
        return "possessor"
    if before == "preposition":
        return "oblique"
    if after == "finite":
        return "subject"
    return "object" if before in ("finite", "verb") else "other"


def find_mentions(sentence: Sentence, index: int, language: Source) -> list[Mention]:
    """A noun phrase is a determiner, modifiers and a run of nouns, and its head is the last of these."""
    words = [word.lower() for word in sentence.source] + [""]
    tags = [*sentence.tags, ""]
    categories = [language.category(tag) for tag in tags]
    mentions: list[Mention] = []
    for head, category in enumerate(categories[:-1]):
        word, start, determiner = words[head], head, ""
        if word in language.chain:
            kind, number = "pronoun", language.pronoun_number[word]
        elif category in NOMINAL and categories[head + 1] not in NOMINAL:
            kind = category
            number = "plural" if word in language.plurals else language.number.get(tags[head], "unknown")
            while start and categories[start - 1] in (*NOMINAL, "modifier"):
                start -= 1
            while start and categories[start - 1] in ("determiner", "genitive"):
                start -= 1
                determiner = determiner or words[start]
        else:
            continue
        role = _role(categories[start - 1], categories[head + 1 :])
        coordinated = words[start - 1] in language.coordinators and bool(mentions) and mentions[-1].head >= start - 3
        before = words[start - 1] if categories[start - 1] == "preposition" else tags[start - 1]
        mentions.append(Mention(index, head, word, kind, number, role, determiner, before, tags[head + 1], coordinated))
    return mentions
