import json

import pytest

from tdmt import TdmtError
from tdmt.cli import main
from tdmt.learn.parallel import read_dialogues

PAIRS = [("鍵はどこですか。", 'Where is the "key", please?'), ("猫がいます。", "There is a cat.")]
TABLE = "".join(f"{ja}\t{en}\n" for ja, en in PAIRS)
QUOTED = '鍵はどこですか。{0}"Where is the ""key"", please?"\r\n{0}\r\n猫がいます。{0}"There is\na cat."\r\n'
TMX = """<?xml version="1.0" encoding="{}"?>
<tmx version="1.4"><header/><body>
<tu><tuv xml:lang="EN-US"><seg>Where is the <bpt i="1">&lt;b></bpt>"key"<ept i="1">&lt;/b></ept>, please?</seg></tuv>
  <tuv xml:lang="ja-JP"><note>注</note><seg>鍵はどこですか。</seg></tuv></tu>
<tu><tuv lang="ja"><seg><hi>猫</hi>がいます。</seg></tuv><tuv lang="en"><seg>There is a cat.</seg></tuv></tu>
</body></tmx>"""


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TABLE, "utf-8"),
        (TABLE, "utf-16"),
        ("Desk phrases\t\n" + TABLE, "utf-8"),
        ("ja\ten\n" + TABLE, "cp932"),
        ("Desk phrases\t\n\nJapanese\tEnglish\n" + TABLE, "utf-8-sig"),
        ("".join(f"{number}\t{en}\t{ja}\n" for number, (ja, en) in enumerate(PAIRS)), "utf-8"),
        (QUOTED.format("\t"), "utf-8"),
        ("日本語;英語\r\n" + QUOTED.format(";"), "utf-8"),
        ("source,target\r\n" + QUOTED.format(","), "utf-8"),
        (TMX.format("UTF-8"), "utf-8"),
        (TMX.format("UTF-16"), "utf-16"),
        (json.dumps({"turns": [{"ja": ja, "en": en, "de": None} for ja, en in PAIRS]}), "utf-8"),
        ("\n\n".join(json.dumps({"ja": ja, "en": en}) for ja, en in PAIRS), "utf-8"),
    ],
)
def test_every_format_gives_the_same_pairs(tmp_path, text, encoding):
    path = tmp_path / "pairs"
    path.write_bytes(text.encode(encoding))
    assert [(turn.ja, turn.targets["en"]) for turns in read_dialogues(str(path), ["en"]) for turn in turns] == PAIRS


def test_a_quotation_mark_of_a_plain_table_is_text(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_text('猫だ。\t"A cat," he said.\n犬だ。\t"A dog\n', "utf-8")
    assert [turn.targets["en"] for (turn,) in read_dialogues(str(path), ["en"])] == ['"A cat," he said.', '"A dog']


def test_a_speaker_column_makes_dialogues(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_text("speaker\tja\ten\nclerk\tはい。\tYes.\n客\t猫。\t\n---\nA\t犬。\tA dog.\n", "utf-8")
    assert [[turn.speaker for turn in turns] for turns in read_dialogues(str(path), ["en"])] == [["clerk", "客"], ["A"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ": no Japanese text with a translation"),
        ("ja\tde\n猫\tKatze\n", ": no Japanese text with a translation into en"),
        ("ja\ten\n猫\tcat\n犬\tdog\thound\n", ":3: 3 cells in a table of 2 columns"),
        ("猫\tcat\n鳥\tbird\n犬だ。 A dog.\n", ":3: one cell only"),
        ("猫\tcat\tKatze\n", ":1: expected a column of Japanese and one of translations"),
        ("ja\ten\tEnglish\n", ":1: two columns are headed 'en'"),
        ('{"ja": "猫", "en": "cat"}\n{"ja": \n', ":2: not one JSON object"),
        ('{"turns": [{"ja": 5}]}', ":1: 'ja' is not text"),
        ('{"text": "猫"}', ":1: expected"),
        ('[\n{"ja": "猫"}]', ":1: not one JSON object"),
        ("<tmx>\n<body></tmx>", ":2: not TMX: mismatched tag"),
    ],
)
def test_a_fault_names_its_line(tmp_path, text, message):
    path = tmp_path / "pairs"
    path.write_text(text, "utf-8")
    with pytest.raises(TdmtError) as error:
        read_dialogues(str(path), ["en"], "utf-8")
    assert str(error.value).startswith(f"{path}{message}")


def test_evaluation_scores_and_lists_what_changed(tmp_path, capsys):
    pairs, words, run = tmp_path / "pairs.tsv", tmp_path / "words.yaml", str(tmp_path / "run.json")
    pairs.write_text(
        "これはヌペモラです。\tThis is a big gizmo.\nありがとうございます。\tThank you very much.\n", "utf-8"
    )
    words.write_text("words: [{ja: ヌペモラ, en: big gizmo}]", "utf-8")
    command = ["evaluate", "translation", str(pairs), "--to"]
    assert main([*command, "en", "--save", run]) == 0
    assert "nrefs:1" in capsys.readouterr().out
    assert main([*command, "en", "--against", run, "--patterns", str(words), "--format", "json"]) == 0
    report = json.loads(capsys.readouterr().out)
    (change,) = report["changes"]
    assert (change["origin"], change["translation"]) == (f"{pairs}:1", "This is a big gizmo.")
    assert change["gain"] > 0 and report["compared"] == 2 and 0 < report["BLEU"]["score"] <= 100
    assert main([*command, "de", "--against", run]) == main([*command, "en", "--against", str(pairs)]) == 1
    assert [line.split(": ")[-1] for line in capsys.readouterr().err.splitlines()] == [
        "a run into en, not into de",
        "not a run that --save wrote",
    ]
