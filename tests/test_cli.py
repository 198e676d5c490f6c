"""`tdmt translate` and the finding of commands, run in this process."""

import functools
import importlib.metadata
import io
import json
import sys
import types
import unicodedata
from xml.etree import ElementTree

import joblib
import pytest

from tdmt import _files
from tdmt.cli import main
from tdmt.speakers import role_of, split_label
from tdmt.stages import LONGEST_UTTERANCE
from tdmt.workbench import batch
from tdmt.workbench.transcript import read_lines

KNOWLEDGE = """\
patterns:
  - {source: 毎度おおきに, en: Thanks as always, de: Wie immer vielen Dank}
  - source: ほなさいなら
    en: [{target: Come again, when: [clerk]}, Bye then]
    de: Dann tschüss
  - {source: ボチボチでんな, en: [So-so, Not bad, Fair & middling]}
"""
DIALOGUE = "客：毎度おおきに。\n\nclerk: ほなさいなら。\nほなさいなら。\n---\nほなさいなら。\nボチボチでんな。\n"
TRANSLATED = ["客: Thanks as always.", "", "clerk: Come again.", "Come again.", "---", "Bye then.", "So-so."]


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    """A user's file. Each translator is loaded once for all tests."""
    path = tmp_path_factory.mktemp("knowledge") / "mine.yaml"
    path.write_text(KNOWLEDGE, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batch.Settings, "translator", functools.cache(batch.Settings.translator))
        yield path


@pytest.fixture
def translate(mine, tmp_path, capsys, monkeypatch):
    """Translate text or bytes from a file, or from a pipe. Gives the status, the output's lines and the messages."""

    def run(text, *options, piped=False):
        data = text.encode() if isinstance(text, str) else text
        (tmp_path / "in.txt").write_bytes(data)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        file = "-" if piped else str(tmp_path / "in.txt")
        status = main(["translate", "--to", "en", file, "--patterns", str(mine), *options])
        out, err = capsys.readouterr()
        return status, out.split("\n")[:-1], err

    return run


@pytest.mark.parametrize(
    "label",
    ["customer", "CLERK", "客", "フロント", "c1", "r2", "A", "Ｂ", "Anna Müller", "speaker 2", "田中", "森", "山田太郎"]
    + ["田中さん", "田中部長", "ジョン・スミス", "運転手", "店員A", "客（男性）"],
)
@pytest.mark.parametrize("colon", [":", "：", " : "])
def test_labels(label, colon):
    assert split_label(f"{label}{colon}はい") == (label, "はい")


@pytest.mark.parametrize(
    "line",
    [
        "10:30に着きます",
        "１０：３０です",
        "AM10:30です",
        "到着は10:30です",
        "料金：8000円",
        "大人：2名",
        "住所：京都市",
        "東京：晴れ",
    ]
    + [
        "https://example.com です",
        "詳細はhttp://example.com",
        "TEL:03-1234-5678",
        "次の通りです：朝食付き",
        "田中さんが言った：はい",
        "：はい",
    ],
)
def test_lines_without_a_label(line):
    assert split_label(line) == ("", line)


@pytest.mark.parametrize(
    ("line", "label"), [("A:10:30に着きます", "A"), ("c1:10時です", "c1"), ("田中：2名です", "田中")]
)
def test_a_number_may_follow_a_label(line, label):
    assert split_label(line)[0] == label


@pytest.mark.parametrize(
    ("speaker", "role"),
    [("Customer", "customer"), ("ｃ１", "customer"), ("お客様", "customer"), ("r2", "clerk"), ("駅員さん", "clerk")]
    + [("店員A", "clerk"), ("C", ""), ("田中", "")],
)
def test_roles(speaker, role):
    assert role_of(speaker) == role


def test_a_speaker_goes_on_until_the_dialogue_ends():
    lines = read_lines(["はい", "A:", "はい", "　", "－－－", "はい"], "clerk")
    assert [line.speaker for line in lines if line.source] == ["clerk", "A", "clerk"]


@pytest.mark.parametrize("piped", [False, True])
def test_text_has_a_line_for_each_line(translate, piped):
    assert translate(DIALOGUE, piped=piped) == (0, TRANSLATED, "")


def test_json_lines_have_an_object_for_each_utterance(translate):
    objects = [json.loads(line) for line in translate(DIALOGUE, "--format", "jsonl")[1]]
    assert [each["speaker"] for each in objects] == ["客", "clerk", "clerk", "customer", "customer"]
    assert objects[0]["source"] == "毎度おおきに。"
    assert objects[0].keys() >= {"translation", "complete", "distance", "unknown", "names", "ellipses", "anaphors"}


def test_speaker_and_no_labels(translate):
    _, lines, _ = translate("A: はい", "--format", "jsonl", "--speaker", "clerk", "--no-labels")
    assert (json.loads(lines[0])["speaker"], json.loads(lines[0])["source"]) == ("clerk", "A: はい")


def test_nbest(translate):
    assert translate("ボチボチでんな", "--nbest", "2")[1] == ["So-so. ||| Not bad."]
    best = json.loads(translate("ボチボチでんな", "--nbest", "3", "--format", "jsonl")[1][0])
    assert [each["translation"] for each in best["alternatives"]] == ["Not bad.", "Fair & middling."]


def test_nbest_leaves_the_dialogue_as_it_was(translate):
    text = "clerk: 鍵があります。\ncustomer: それを使います。\nA: 読んだ。\n"
    assert [line.partition(" ||| ")[0] for line in translate(text, "--nbest", "4")[1]] == translate(text)[1]


def test_tmx(translate):
    _, lines, _ = translate("A: 毎度おおきに\n---\n<b>&\x1b\uffff\n", "--format", "tmx")
    units = ElementTree.fromstring("\n".join(lines).encode()).findall("body/tu")
    assert [seg.text for seg in units[0].iter("seg")] == ["毎度おおきに", "Thanks as always."]
    assert (units[0].findtext("prop"), units[1].get("tuid"), units[1].findtext("tuv/seg")) == ("A", "3", "<b>&  ")


@pytest.mark.parametrize(
    "data",
    [DIALOGUE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp932", "euc_jp")]
    + [("\ufeff" + DIALOGUE).encode("utf-16-be"), DIALOGUE.replace("\n", "\r\n"), DIALOGUE.replace("\n", "\r")]
    + [unicodedata.normalize("NFD", DIALOGUE), DIALOGUE.replace("ボチ", "ﾎﾞﾁ"), DIALOGUE.replace("。", "．")]
    + [DIALOGUE.replace("。", "").rstrip(), DIALOGUE.replace("\n", " \n　").rstrip("　")],
    ids=range(12),
)
def test_files_as_users_save_them(translate, data):
    assert translate(data) == (0, TRANSLATED, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932", "euc_jp"])
def test_the_encoding_of_a_long_file_is_told_from_its_start(tmp_path, encoding):
    lines = ["上の部屋を予約したいんですが。"] * (_files.SAMPLE // 10)
    (tmp_path / "long.txt").write_bytes("\n".join(lines).encode(encoding))
    assert list(_files.TextStream(str(tmp_path / "long.txt"), None, 1000)) == lines


def test_a_pipe_in_another_encoding(translate):
    assert translate(DIALOGUE.encode("cp932"), "--encoding", "shift_jis", piped=True) == (0, TRANSLATED, "")
    status, lines, err = translate("毎度おおきに\n".encode("cp932") + "毎度おおきに".encode(), piped=True)
    assert (status, lines) == (1, ["", "Thanks as always."])
    assert "<stdin>:1: not utf-8 text" in err and "--encoding" in err


@pytest.mark.parametrize("form", ["text", "jsonl", "tmx"])
def test_control_characters_do_not_get_through(translate, form):
    _, lines, err = translate("A\x07: \x1b[2Jはい\x00\x9b31m\u202e\n", "--format", form)
    assert lines and ("".join(lines) + err).isprintable()


def test_a_line_past_the_limit_costs_only_itself(translate):
    status, lines, err = translate(f"毎度おおきに\n{'あ' * (2 * LONGEST_UTTERANCE + 5)}\n毎度おおきに\n")
    assert (status, lines) == (1, ["Thanks as always.", "", "Thanks as always."])
    assert f"in.txt:2: a line of more than {LONGEST_UTTERANCE:,} characters" in err


def test_a_failing_utterance_costs_only_itself(translate, monkeypatch):
    monkeypatch.setattr(batch, "STAGES", (lambda turn: 1 / 0 if turn._source == "罠" else None, *batch.STAGES))
    status, lines, err = translate("A: 罠\n毎度おおきに\n")
    assert (status, lines) == (1, ["A: 罠", "Thanks as always."])
    assert "in.txt:1: internal error (ZeroDivisionError" in err
    assert "error" in json.loads(translate("罠", "--format", "jsonl")[1][0])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--encoding", "klingon"], "unknown encoding 'klingon'"),
        (["--patterns", "absent.yaml"], "absent.yaml: No such file"),
        (["--ellipsis", "nobody"], "no ellipsis resolver"),
    ],
)
def test_bad_input_is_one_line(translate, options, message):
    status, lines, err = translate(DIALOGUE, *options)
    assert (status, lines, err.count("\n")) == (1, [], 1) and message in err


def test_a_noun_of_unknown_gender_gets_a_warning(translate, tmp_path):
    (tmp_path / "de.yaml").write_text("words:\n  - {ja: 浴衣, de: Xyzzyq}\n  - {ja: 下駄, de: Holzschuh}\n", "utf-8")
    status, _, err = translate("浴衣", "--to", "de", "--patterns", str(tmp_path / "de.yaml"))
    assert (status, err.count("\n")) == (0, 1) and "de.yaml:2: warning: the gender of 'Xyzzyq'" in err


def test_jobs_give_the_same_output(translate, monkeypatch):
    monkeypatch.setattr(batch, "BATCH", 5)
    text = "".join(f"{DIALOGUE}clerk: 鍵が{number}本あります。\nA: それを使う。\n---\n" for number in range(20))
    assert translate(text, "--format", "jsonl", "--jobs", "2") == translate(text, "--format", "jsonl")


def test_the_same_call_runs_on_dask(translate, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(batch, "BATCH", 5)
    text = f"{DIALOGUE}---\n" * 4
    cluster = distributed.LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, distributed.Client(cluster) as client:
        with joblib.parallel_config(backend="dask"):
            assert translate(text, "--jobs", "2")[:2] == (0, [*TRANSLATED, "---"] * 4)
        assert any(client.run(lambda: batch._translator_of.cache_info().currsize).values())


@pytest.fixture
def plug_in(monkeypatch):
    """A command `tdmt say hello`, and one whose module needs a package that is missing."""
    module = types.ModuleType("greeting", "Greet somebody.")
    module.configure = lambda parser: parser.add_argument("name")
    module.run = lambda args: print("hello", args.name) or 3
    monkeypatch.setitem(sys.modules, "greeting", module)
    monkeypatch.setitem(sys.modules, "sklearn", None)
    points = [
        importlib.metadata.EntryPoint(*p, "tdmt.commands") for p in (("say.hello", "greeting"), ("fit", "sklearn"))
    ]
    monkeypatch.setattr(importlib.metadata, "entry_points", lambda group: points)


def test_a_two_word_command_of_a_plug_in(plug_in, capsys):
    assert main(["say", "hello", "Ken"]) == 3
    assert capsys.readouterr().out == "hello Ken\n"


def test_a_missing_extra_becomes_advice(plug_in, capsys):
    assert main(["fit"]) == 1
    assert "pip install 'tdmt[train]'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("argv", "status", "text"),
    [
        (["--version"], 0, "tdmt 0."),
        (["--help"], 0, "say hello             Greet somebody."),
        (["say"], 2, "say hello"),
        (["transalte"], 2, "did you mean 'translate'?"),
        (["translate"], 2, "--to"),
        (["translate", "--to", "en", "--jobs", "0"], 2, "at least 1"),
    ],
)
def test_usage(plug_in, capsys, argv, status, text):
    with pytest.raises(SystemExit) as stop:
        main(argv)
    assert stop.value.code == status and text in "".join(capsys.readouterr())
