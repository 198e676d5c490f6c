"""`tdmt latent train` and `predict`, on a made-up corpus."""

import argparse
import gzip
import json
import random

import pytest
from tdmt_resolvers.latent import command
from tdmt_resolvers.latent.model import Model

from tdmt.errors import TdmtError

NOUNS = [
    ("lamp", "La lampe", "Elle"),
    ("door", "La porte", "Elle"),
    ("boat", "Le bateau", "Il"),
    ("bed", "Le lit", "Il"),
]
ROWS = [
    "\t\tThe door is here .\tLa porte est ici .\t0-0 1-1 2-2 3-3 4-4",
    "\t\tIt shines .\tREPLACE_0 brille .\t0-0 1-1 2-2",
    "\t\tThe boat is here .\tLe bateau est ici .\t0-0 1-1 2-2 3-3 4-4",
    "\t\tIt shines .\tREPLACE_0 brille .\t0-0 1-1 2-2",
]
ONE_TURN = '{"turns": [{"en": "It shines", "fr": "Il brille"}]}\n'


def latent(*arguments):
    parser = argparse.ArgumentParser()
    command.configure(parser)
    return command.run(parser.parse_args(list(map(str, arguments))))


def write_corpus(folder, size):
    documents = [
        {
            "turns": [
                {"en": f"The {en} is here .", "fr": f"{fr} est ici ."},
                {"en": "It shines .", "fr": f"{it} brille ."},
            ]
        }
        for en, fr, it in random.Random(0).choices(NOUNS, k=size)
    ]
    (folder / "corpus.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, documents)).encode()))
    (folder / "alignments").write_text("0-0 1-1 2-2 3-3 4-4\n0-0 1-1 2-2\n" * size)
    return folder / "corpus.jsonl.gz"


@pytest.fixture(scope="module", params=[[], ["--paper"]], ids=["best", "paper"])
def model(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("latent")
    options = "--pair", "en-fr", "--out", folder / "model", "--alignments", folder / "alignments", *request.param
    assert latent("train", *options, write_corpus(folder, 1200)) == 0
    assert len(Model.load(folder / "model").classes) == (6 if request.param else 9)
    return folder / "model"


def predict(model, folder, rows, ids):
    (folder / "in.tsv").write_text(rows, newline="")
    (folder / "ids").write_text(ids, newline="")
    return latent("predict", "--model", model, "--doc-ids", folder / "ids", folder / "in.tsv")


@pytest.mark.parametrize(("start", "end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_the_antecedent_decides_the_class(model, tmp_path, capsys, start, end):
    assert predict(model, tmp_path, start + end.join(ROWS) + end * 2, start + end.join("1122")) == 0
    assert capsys.readouterr().out.splitlines() == [ROWS[0], "elle" + ROWS[1], ROWS[2], "il" + ROWS[3]]


@pytest.mark.parametrize(
    ("row", "classes"),
    [("\t\t\t\t", 0), ("\t\tThis shines\tREPLACE_0 brille\t", 1), ("\t\tit sees it\tREPLACE_0 REPLACE_2 voit\t1-2", 2)],
)
def test_a_class_for_each_placeholder(model, tmp_path, capsys, row, classes):
    predict(model, tmp_path, row + "\n", "1\n")
    found, rest = capsys.readouterr().out.split("\t", 1)
    assert (len(found.split()), rest) == (classes, row[1:] + "\n")


@pytest.mark.parametrize(
    ("row", "ids", "message"),
    [
        ("It\tREPLACE_0\t0-0", "1\n1", "in.tsv:2: expected 5 .* found 3"),
        ("\t\tIt\tREPLACE_1\t0-0", "1\n1", "in.tsv:2: REPLACE_1 names none"),
        ("\t\tIt\tREPLACE_x\t0-0", "1\n1", "in.tsv:2: REPLACE_x names none"),
        ("\t\tIt\tREPLACE_0\t0-1", "1\n1", "in.tsv:2: .* 0-1 is outside"),
        ("\t\tIt\tREPLACE_0\t0:0", "1\n1", "in.tsv:2: '0:0' is not"),
        ("il il\t\tIt\tREPLACE_0\t0-0", "1\n1", "in.tsv:2: 2 classes for 1"),
        (ROWS[1], "1", "ids:2: 1 document ids for the 2 lines"),
        (ROWS[1], "\n1", "ids:1: no document id"),
    ],
)
def test_bad_discomt_files(model, tmp_path, row, ids, message):
    with pytest.raises(TdmtError, match=message):
        predict(model, tmp_path, f"{ROWS[0]}\n{row}\n", ids)


def test_latin_1_is_refused_rather_than_misread(model, tmp_path):
    (tmp_path / "in.tsv").write_text("\t\tIt melts\tREPLACE_0 dégèle\t0-0\n", encoding="latin-1")
    with pytest.raises(TdmtError, match="in.tsv: 'utf-8'"):
        latent("predict", "--model", model, tmp_path / "in.tsv")


def test_training_from_raw_text_shows_progress_and_repeats(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TDMT_CACHE", str(tmp_path / "cache"))
    corpus = write_corpus(tmp_path, 100)
    for name in "ab":
        assert latent("train", "--pair", "en-fr", "--out", tmp_path / name, corpus) == 0
    out, err = capsys.readouterr()
    assert not out and "aligning" in err and "100 pronouns" in err and "epoch 1" in err
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


@pytest.mark.parametrize(
    ("corpus", "alignments", "options", "message"),
    [
        (ONE_TURN + "{", "", [], "corpus:2: not a JSON"),
        (ONE_TURN + "[]", "", [], "corpus:2: a document is an object"),
        (ONE_TURN + '{"turns": [{"en": "Hi"}]}', "", [], 'corpus:2: turn 1 has no "fr"'),
        ("", "", [], "corpus: no sentence pairs"),
        (ONE_TURN * 2, "0-0\n", [], "alignments:2: 1 lines of alignments for 2"),
        (ONE_TURN, "0-0\n0-0\n", [], "alignments:2: 2 lines of alignments for 1"),
        (ONE_TURN * 2, "0-0\n0-2\n", [], "alignments:2: .* 0-2 is outside"),
        (ONE_TURN, "0-0\n", [], "too few pronouns"),
        (ONE_TURN, "0-0\n", ["--pair", "fr-en"], "choose from en-de, en-fr"),
        (ONE_TURN, "0-0\n", ["--out", "missing/model"], "a folder that exists"),
        (ONE_TURN, "0-0\n", ["--out", "corpus"], "overwrite"),
        (ONE_TURN, "0-0\n", ["--seed", "-1"], "--seed"),
    ],
)
def test_bad_training_input(tmp_path, monkeypatch, corpus, alignments, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corpus").write_text(corpus)
    (tmp_path / "alignments").write_text(alignments)
    with pytest.raises(TdmtError, match=message):
        latent("train", "--pair", "en-fr", "--out", "model", "--alignments", "alignments", *options, "corpus")
    assert not (tmp_path / "model").exists()
