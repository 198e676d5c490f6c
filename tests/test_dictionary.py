"""The compiled dictionary and its reader."""

import re
import sqlite3
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import pytest
import yaml

from tdmt.errors import TdmtError
from tdmt.lexicon.dictionary import PATH, GermanNoun, connect, german_noun, lookup


def select(query: str) -> list[tuple[str, ...]]:
    with closing(connect(PATH)) as database:
        return list(database.execute(query))


@pytest.mark.parametrize(
    ("spelling", "expected"),
    [
        ("車", ("noun", "car", "car", "das Auto", "クルマ")),
        ("税金", ("noun", "price", "tax", "die Steuer", "ゼイキン")),
        ("温泉", ("noun", "bath", "hot spring", "die heiß~ Quelle", "オンセン")),
        ("両親", ("noun", "kin", "parents +plural", "die Eltern +plural", "リョウシン")),
        ("予約", ("noun", "booking", "reservation", "die Reservierung", "ヨヤク")),
        ("予約する", ("verb", "arrange", "が *reserve (を)", "が *reservieren (を)", "ヨヤク")),
        ("待つ", ("verb", "stay", "が *wait (for を)", "が *warten (auf を:acc)", "マツ")),
        ("参加する", ("verb", "meet", "が *participate (in に)", "が *teil|nehmen (an に:dat)", "サンカ")),
        ("きれい", ("adjective", "appearance", "beautiful", "schön", "キレイ")),
        ("トム", ("name", "personal-name", "Tom", "Tom", "トム")),
        ("スイス", ("name", "country", "Switzerland", "die Schweiz +definite", "スイス")),
    ],
)
def test_best_entry(spelling: str, expected: tuple[str, ...]) -> None:
    assert lookup(spelling)[0][:5] == expected


@pytest.mark.parametrize("spelling", ["", "ぬぬぬぬぬ", "' OR 1 --", "\0", "\ud800"])
def test_unknown_word(spelling: str) -> None:
    assert lookup(spelling) == ()


@pytest.mark.parametrize(
    ("noun", "expected"),
    [
        ("Steuer", GermanNoun("f", "Steuern", "Steuer", False)),
        ("See", GermanNoun("m", "Seen", "Sees", False)),
        ("Student", GermanNoun("m", "Studenten", "Studenten", True)),
        ("Eltern", GermanNoun("p", "Eltern", "Eltern", False)),
        ("Gepäck", GermanNoun("n", "", "Gepäckes", False)),
        ("Juniorwirtin", GermanNoun("f", "Juniorwirtinnen", "Juniorwirtin", False)),
        ("Onsen-Arzt", GermanNoun("m", "Onsen-Ärzte", "Onsen-Arztes", False)),
        ("Xyzzy", None),
        ("", None),
    ],
)
def test_german_noun(noun: str, expected: GermanNoun | None) -> None:
    assert german_noun(noun) == expected


@pytest.mark.parametrize("language", ["en", "de"])
def test_headwords(language: str) -> None:
    assert len(select(f"SELECT DISTINCT spelling FROM word WHERE {language} != ''")) >= 80_000


def test_size() -> None:
    assert PATH.stat().st_size <= 22_000_000


def test_classes_are_leaves_of_the_thesaurus() -> None:
    tree = yaml.safe_load((files("tdmt_patterns") / "language/thesaurus.yaml").read_text("utf-8"))
    top = {leaf: name for name, middle in tree.items() for leaves in middle.values() for leaf in leaves}
    categories = select("SELECT pos, class FROM category WHERE class != ''")
    assert {leaf for _, leaf in categories} <= set(top)
    assert {top[leaf] for pos, leaf in categories if pos == "verb"} == {"action"}
    assert {top[leaf] for pos, leaf in categories if pos in ("adjective", "adverb")} == {"quality"}


def test_spellings_are_normalised() -> None:
    assert [s for (s,) in select("SELECT spelling FROM word") if not unicodedata.is_normalized("NFKC", s)] == []


def test_only_verbs_have_frames() -> None:
    frame, text = re.compile(r"が \*[^*]+"), re.compile(r"[^*()<>|:^_\0]*")
    rows = select("SELECT pos, en, de FROM word JOIN category ON category.id = word.category")
    wrong = [t for pos, *targets in rows for t in targets if t and not (frame if pos == "verb" else text).fullmatch(t)]
    assert wrong == []


def test_threads_read_alike() -> None:
    spellings = ["車", "駅", "宿", "海"] * 20
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lookup.__wrapped__, spellings)) == [lookup(spelling) for spelling in spellings]


def test_bad_file_is_named(tmp_path: Path) -> None:
    path = tmp_path / "words.sqlite"
    with pytest.raises(TdmtError, match="words.sqlite: unable to open"):
        connect(path)
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(TdmtError, match="words.sqlite: dictionary format 99"):
        connect(path)
