"""The help for an entry that does not win: lookup, the warnings about words, and explain's unused entries."""

import io
import sys
from pathlib import Path

import pytest
import yaml

from tdmt.cli import main
from tdmt.errors import TdmtError
from tdmt.knowledge.base import Knowledge
from tdmt.workbench.checker import check
from tdmt.workbench.lookup import lookup_lines
from tdmt.workbench.word_doubts import misspelling

KNOWLEDGE = """\
words:
  - {ja: あおる, pos: verb, en: [が *provoke を, {target: が *gulp を, examples: [ワインを]}]}
  - {ja: 油を 売る, pos: verb, en: が *dawdle}
  - {ja: 置き忘れる, pos: noun, en: forget}
  - {ja: 若女将, de: die Juniorwirtin}
patterns:
  - {source: X 沿いの Y, level: noun-phrase, en: Y along X}
  - {source: "X:@person 仕込みの Y", level: noun-phrase, en: Y learned from X}
"""


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    path = tmp_path_factory.mktemp("lookup") / "mine.yaml"
    path.write_text(KNOWLEDGE, "utf-8")
    return str(path)


@pytest.fixture(scope="module")
def knowledge(mine):
    return Knowledge.load("en", [mine])


@pytest.mark.parametrize(
    ("query", "line"),
    [
        ("あおりました", "    - {target: が *gulp を, examples: [ワインを]}"),
        ("油", "- {ja: 油を 売る, pos: verb, en: が *dawdle}"),
        ("沿い", "- source: X 沿いの Y"),
        ("X 仕込みの Y", "    - Y learned from X"),
        ("@lodging", "# class place > facility > lodging"),
    ],
)
def test_lookup(knowledge, query, line):
    assert line in lookup_lines(knowledge, query)


@pytest.mark.parametrize(
    ("query", "message"), [("logding", "did you mean 'lodging'"), ("ヌペモラ", "its morphemes are"), (" ", "nothing")]
)
def test_lookup_finds_nothing(knowledge, query, message):
    with pytest.raises(TdmtError, match=message):
        lookup_lines(knowledge, query)


@pytest.mark.parametrize(("section", "query"), [("words", "入る"), ("patterns", "X の Y")])
def test_what_lookup_prints_can_be_pasted(knowledge, tmp_path, section, query):
    text = "\n".join(lookup_lines(knowledge, query)).partition("# pattern" if section == "words" else "\0")[0]
    (tmp_path / "copy.yaml").write_text(f"{section}:\n{text}", "utf-8")
    assert Knowledge.load("en", [tmp_path / "copy.yaml"]).files[0].content[section]


def test_lookup_alone_lists_the_classes(capsys):
    assert main(["lookup"]) == 0
    assert "lodging" in yaml.safe_load(capsys.readouterr().out)["place"]["facility"]


@pytest.mark.parametrize(
    ("spelling", "pos", "advice"),
    [
        ("置き忘れる", "", "add pos: verb"),
        ("眩しい", "", "add pos: adjective"),
        ("予約", "verb", "write 予約する"),
        ("静かな", "adjective", "write 静か"),
        ("食べます", "verb", "write the dictionary form"),
        *((spelling, "", "") for spelling in ("予約", "若女将", "すり", "おでん", "うどん", "ヌペモラ", "。")),
        *((spelling, "verb", "") for spelling in ("予約する", "油を 売る", "行ける", "済ませる", "知らせる")),
        *((spelling, "adjective", "") for spelling in ("静か", "つまらない", "頭が 痛い")),
    ],
)
def test_a_word_that_analysis_will_not_give(spelling, pos, advice):
    assert misspelling(spelling, pos).rpartition(": " if pos else "; ")[2] == advice


def test_check_warns_of_a_frame_without_its_verb(tmp_path):
    (tmp_path / "a.yaml").write_text("words:\n  - {ja: 慕う, pos: verb, de: が lieben を}", "utf-8")
    (warning,) = check([str(tmp_path)]).warnings
    assert warning.endswith("a.yaml:2: warning: the frame 'が lieben を' needs a * before its verb")


def test_explain_names_the_unused_entries(mine, capsys):
    lines = ["海沿いのホテル", "傘を置き忘れた", "若女将です", "東京仕込みの英語", "彼は油を売った", "彼をあおった"]
    assert main(["explain", "--to", "en", "--patterns", mine, *(f"--text={line}" for line in lines)]) == 0
    assert [line.partition("mine.yaml:")[2] for line in capsys.readouterr().out.split("\n") if "  unused" in line] == [
        "7: 沿いの starts or ends inside a morpheme",
        "4: a pattern or another entry won, or no noun fits here",
        "5: it has no en target",
        "8: a variable does not fit its level or features, or another tree costs less",
    ]


def test_a_sentence_in_place_of_a_file(capsys):
    assert main(["translate", "--to", "en", "駅はどこですか"]) == 1
    assert "give a sentence with --text" in capsys.readouterr().err


def test_the_repl_tells_a_verb_by_its_ending(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    typed = ":word すっぽかす = skip\n彼はこの本をすっぽかした\n:entries すっぽかす"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    assert main(["repl", "--to", "en"]) == 0
    assert capsys.readouterr().out.startswith("He skipped this book.\n# word, my-patterns.yaml:3\n")
    assert "pos: verb" in Path("my-patterns.yaml").read_text("utf-8")
