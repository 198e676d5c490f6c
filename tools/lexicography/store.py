"""Ranking the entries of each spelling, and writing the SQLite file that `tdmt.lexicon.dictionary` reads."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from tdmt._files import write_atomically
from tdmt.lexicon.dictionary import KATAKANA_BLOCK, VERSION, Entry, GermanNoun

from .chive import Vectors
from .corpus import Corpus
from .entries import Draft

MOST_ENTRIES = 6
SCHEMA = """
CREATE TABLE category (id INTEGER PRIMARY KEY, pos TEXT, class TEXT);
CREATE TABLE word (spelling TEXT, rank INTEGER, category INTEGER, en TEXT, de TEXT, reading BLOB, count INTEGER,
    PRIMARY KEY (spelling, rank)) WITHOUT ROWID;
CREATE TABLE german_noun (noun TEXT PRIMARY KEY, gender TEXT, plural TEXT, genitive TEXT, weak INTEGER) WITHOUT ROWID;
"""


def _scored_spellings(draft: Draft, corpus: Corpus, vectors: Vectors) -> Iterator[tuple[str, float]]:
    """The spellings worth their space, each with this entry's claim to it."""
    word = draft.word
    archaic = bool(draft.sense.tags & {"arch", "obs", "obsc"})
    listed_name = "name" in draft.sense.pos
    for spelling, weight in draft.spellings.items():
        uses = corpus.uses[word, spelling]
        current = vectors.row(spelling) is not None
        if listed_name:
            wanted = draft.support > 0 or current or len(spelling) > 3 and draft.word_class == "personal-name"
        else:
            usual = weight >= 0 and not archaic and "exp" not in draft.sense.pos
            wanted = bool(uses or weight > 0 or usual and (current or draft.de or draft.english.plain.count(" ") < 2))
        if wanted:
            share = uses / max(1, sum(corpus.uses[word, other] for other in draft.spellings))
            score = 0.5 * math.log1p(uses) + math.log1p(draft.support * share) + 1.5 * weight
            score += 0.5 * word.common + 0.7 * bool(draft.de) + 0.5 * min(draft.english.prior, 1.0)
            score -= 0.6 * draft.order + 2.0 * archaic + 1.0 * listed_name
            score -= 1.0 * (spelling not in word.spellings and not word.usually_kana)
            score -= 1.0 * (draft.sense.pos <= {"suf", "n-suf", "n-pref", "pref", "ctr"})
            yield spelling + "する" * draft.verbal_noun, score


def rank(drafts: Sequence[Draft], corpus: Corpus, vectors: Vectors) -> dict[str, list[Entry]]:
    scored: dict[str, list[tuple[float, Entry]]] = defaultdict(list)
    names = [draft for draft in drafts if draft.pos == "name" and "name" not in draft.sense.pos]
    known = {spelling for draft in names for spelling in draft.spellings}
    for draft in drafts:
        attested_person = draft.support > 0 and "person" in draft.sense.tags
        if "name" in draft.sense.pos and draft.word.kana in known and not attested_person:
            continue  # JMdict has this name too, and perhaps its German form.
        entry = Entry(draft.pos, draft.word_class, draft.en, draft.de, draft.word.reading, len(draft.sentences))
        for spelling, score in _scored_spellings(draft, corpus, vectors):
            scored[spelling].append((score, entry))
    ranked = {}
    for spelling, entries in scored.items():
        distinct: dict[tuple[str, ...], Entry] = {}
        for _, entry in sorted(entries, key=lambda pair: -pair[0]):
            distinct.setdefault((entry.pos, entry.en, entry.reading if entry.count > 9 else ""), entry)
        ranked[spelling] = list(distinct.values())[:MOST_ENTRIES]
    return ranked


def write(path: Path, words: dict[str, list[Entry]], nouns: dict[str, GermanNoun]) -> None:
    kinds = sorted({entry[:2] for entries in words.values() for entry in entries})
    categories = {kind: number for number, kind in enumerate(kinds)}
    rows = (
        (spelling, n, categories[e[:2]], e.en, e.de, bytes(ord(kana) - KATAKANA_BLOCK for kana in e.reading), e.count)
        for spelling in sorted(words)
        for n, e in enumerate(words[spelling])
    )
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(f"PRAGMA user_version = {VERSION};{SCHEMA}")
        database.executemany("INSERT INTO category VALUES (?, ?, ?)", [(n, *kind) for kind, n in categories.items()])
        database.executemany("INSERT INTO word VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        database.executemany("INSERT INTO german_noun VALUES (?, ?, ?, ?, ?)", [(k, *n) for k, n in nouns.items()])
        database.commit()
        database.execute("VACUUM")
        write_atomically(path, database.serialize())
