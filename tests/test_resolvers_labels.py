import json
from pathlib import Path

import pytest
from tdmt_resolvers.training import sources
from tdmt_resolvers.training.analysis import entity
from tdmt_resolvers.training.labels import Label, LabelledDialogue, Span, Turn, read_corpus, read_labels
from tdmt_resolvers.training.parallel import english_subjects
from tdmt_resolvers.training.treebanks import HEARER, keyaki_sentences

from tdmt.errors import TdmtError

TURNS = [{"speaker": "customer", "ja": "傘を買いました。"}, {"speaker": "clerk", "ja": "包みましょうか。"}]
OMITTED = {"turn": 1, "start": 0, "end": 2, "case": "wo", "class": "a", "antecedent": {"turn": 0, "start": 0, "end": 1}}
READ = Label(Span(1, 0, 2), "wo", ("a",), Span(0, 0, 1))


def line(**changes):
    return json.dumps({"version": 1, "turns": TURNS, "ellipses": [OMITTED]} | changes, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_inline_labels(tmp_path, encoding):
    (path := tmp_path / "labels.jsonl").write_bytes(f"{line()}\r\n\r\n".encode(encoding))
    [dialogue] = read_labels(path)
    assert dialogue.labels == [READ]
    assert dialogue.text(READ.antecedent) == "傘"


def test_labels_as_a_spreadsheet_exports_them(tmp_path):
    (path := tmp_path / "labels.jsonl").write_text(line(ellipses=[OMITTED | {"turn": 1.0, "case": " ＷＯ"}]), "utf-8")
    assert read_labels(path)[0].labels == [READ]


def test_stand_off_labels(tmp_path):
    (corpus := tmp_path / "corpus.jsonl").write_text(json.dumps({"id": "d1", "turns": TURNS}))
    (path := tmp_path / "labels.jsonl").write_text(json.dumps({"dialogue": "d1", "ellipses": [OMITTED]}))
    assert read_labels(path, read_corpus([corpus]))[0].labels == [READ]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{", "not a JSON object"),
        ("[]", "expected a JSON object"),
        (line(version=2), "version 2"),
        (json.dumps({"turns": TURNS}), "neither 'ellipses' nor 'anaphors'"),
        (json.dumps({"dialogue": "d9", "ellipses": []}), "no --corpus file holds it"),
        (line(turns=[{"speaker": "A"}]), "must be text"),
        (line(ellipses={}), "must be a list"),
        (line(ellipses=[OMITTED | {"class": "3sg"}]), "'class' is '3sg'"),
        (line(ellipses=[OMITTED | {"case": "de"}]), "'case' is 'de'"),
        (line(ellipses=[OMITTED | {"class": "1sg"}]), "only class 'a'"),
        (line(ellipses=[OMITTED | {"turn": 2}]), "no turn 2"),
        (line(ellipses=[OMITTED | {"end": 40}]), "no span of turn 1"),
        (line(ellipses=[OMITTED | {"start": "0"}]), "whole number"),
        (line(ellipses=[OMITTED | {"antecedent": "傘"}]), "antecedent: expected an object"),
        (line(ellipses=[OMITTED, OMITTED | {"antecedent": None}]), "an earlier label says otherwise"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, bad, cause):
    (path := tmp_path / "labels.jsonl").write_text(f"{line()}\n{bad}\n", encoding="utf-8")
    with pytest.raises(TdmtError, match=f"labels.jsonl:2: .*{cause}"):
        read_labels(path)


@pytest.mark.parametrize("name", [*sources.WRITTEN, sources.PRINTED])
def test_the_written_dialogues_load(name):
    assert all(dialogue.labels for dialogue in read_labels(Path(sources.LABELS, f"{name}.jsonl")))


def test_an_entity_is_closed_over_links_and_repeated_words():
    turns = [Turn("A", "旅館です"), Turn("B", "そちらは"), Turn("A", "旅館のこちら")]
    labels = [Label(Span(1, 0, 3), antecedent=Span(0, 0, 2)), Label(Span(2, 3, 6), antecedent=Span(1, 0, 3))]
    assert set(entity(labels[1], LabelledDialogue("", turns, labels))) == {(0, 0, 2), (1, 0, 3), (2, 0, 2)}


@pytest.mark.parametrize(
    ("english", "subjects"),
    [
        ("I'll bring you a towel.", ["i"]),
        ("Which room did you book?", ["you"]),
        ("I think it is closed.", ["it", "i"]),
        ("If you like, we can wait.", ["you", "we"]),
        ("The porter will help you.", []),
        ("Thank you.", []),
    ],
)
def test_english_subjects_in_japanese_order(english, subjects):
    assert english_subjects(english) == subjects


def test_keyaki_trees():
    [sentence] = keyaki_sentences(
        "( (CP-QUE (IP-SUB (NP-SBJ *hearer*) (ADVP (ADV もう)) (VB 寝る)) (P の)) (ID 1_x;JP))"
    )
    assert sentence.turns[0].text == "もう寝るの"
    assert sentence.labels == [Label(Span(0, 2, 4), "ga", HEARER)]
