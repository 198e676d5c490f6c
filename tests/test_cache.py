"""Compiled knowledge: what the build ships, and what is compiled on use."""

import pytest

from tdmt.knowledge import cache, notation


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A file whose entry has been shipped, beside an empty cache."""
    source = tmp_path / "words.yaml"
    source.write_text("first")
    monkeypatch.setenv("TDMT_CACHE", str(tmp_path / "build"))
    cache.cached(source, lambda _: "from the build", "en")
    cache.ship(tmp_path / "build", tmp_path / "compiled")
    monkeypatch.setenv("TDMT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "SHIPPED", tmp_path / "compiled")
    return source


def test_a_shipped_entry_serves_the_file_wherever_it_is_installed(shipped, tmp_path):
    assert cache.cached(shipped.rename(tmp_path / "moved.yaml"), lambda _: "anew", "en") == "from the build"


def test_a_shipped_entry_serves_one_variant(shipped):
    assert cache.cached(shipped, lambda _: "anew", "de") == "anew"
    assert cache.shipped(shipped, "de") is None


def test_an_edit_wins_over_a_shipped_entry(shipped):
    shipped.write_text("second")
    assert cache.cached(shipped, lambda _: "anew", "en") == "anew"


def test_a_damaged_shipped_entry_is_passed_over(shipped, tmp_path):
    (entry,) = (tmp_path / "compiled").iterdir()
    entry.write_bytes(entry.read_bytes().replace(b"build", b"guild"))
    assert cache.cached(shipped, lambda _: "anew", "en") == "anew"


@pytest.mark.parametrize(
    "text", ["が *warten (auf を:acc) +negative", "*<das Zimmer +plural> mit X:dat, Y^s", 'X "[a]" b']
)
def test_a_stored_target_is_the_parsed_one(text, monkeypatch):
    parse = notation.parse_target.__wrapped__
    monkeypatch.setattr(notation, "parsed_targets", lambda _: {})
    parsed = parse(text, "german")
    stored = notation.stored_form(parsed)
    monkeypatch.setattr(notation, "parsed_targets", lambda _: {"<stored": stored})
    assert parse("<stored", "german") == parsed


@pytest.mark.parametrize(
    "text",
    [
        "が *an|rufen",
        "が *sehen (を)",
        "が *warten (auf を:acc)",
        "が *helfen (に:dat)",
        "が *sehen (を) nur 2 Tage an",
    ],
)
def test_a_shared_frame_is_the_parsed_one(text, monkeypatch):
    monkeypatch.setattr(notation, "parsed_targets", lambda _: {})
    parse = notation.parse_target.__wrapped__
    assert notation.frame_of(text)
    assert parse(text, "german") == parse(text.replace(" ", "  ", 1), "german")
