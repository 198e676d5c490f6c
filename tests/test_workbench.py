"""explain, resolve, coverage, check and the JSON Schema."""

import functools
import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from tdmt.cli import main
from tdmt.knowledge import compiler, levels
from tdmt.knowledge.base import EXAMPLES, yaml_files
from tdmt.knowledge.language import PATTERNS
from tdmt.lexicon import thesaurus
from tdmt.workbench.batch import Settings
from tdmt.workbench.checker import SCHEMA
from tdmt.workbench.explanation_text import shortened

KNOWLEDGE = """\
patterns:
  - source: X がらみの Y
    level: noun-phrase
    head: Y
    en:
      - {target: Y involving X, examples: [[警察, 問題]]}
      - {target: Y concerning X, examples: [[旅館, 問題]]}
  - {source: 毎度おおきに, en: Thanks as always}
"""
REFERRING = "clerk: 鍵があります。\ncustomer: それを使います。\n"
BASELINES = ("--ellipsis", "default-subject", "--anaphora", "mrc")
load_once = functools.cache(Settings.translator)


@pytest.fixture
def tdmt(tmp_path, capsys, monkeypatch):
    """Run a command on text. Gives its output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Settings, "translator", load_once)
    Path("mine.yaml").write_text(KNOWLEDGE, "utf-8")

    def run(command, text, *options):
        Path("in.txt").write_text(text, "utf-8")
        assert main([command, "in.txt", "--to", "en", "--patterns", "mine.yaml", *BASELINES, *options]) == 0
        return capsys.readouterr().out

    return run


def test_explain_names_the_pattern_its_example_and_the_loser(tdmt):
    text = tdmt("explain", "警察がらみの問題")
    assert "X がらみの Y  ⇒ Y involving X  (0.00 from 警察, 問題)  noun-phrase  mine.yaml:2" in text
    assert re.search(r"lost: Y concerning X  \(0\.\d\d from 旅館, 問題\)", text)
    assert "警察/noun" in text and "├─ X: 警察" in text


def test_explain_gives_the_reasons_of_references(tdmt):
    text = tdmt("explain", REFERRING)
    assert "それ → 鍵 in [0]\n      鍵" in text and "omitted ga of 使い" in text


def test_explain_as_data(tdmt):
    first, second = json.loads(tdmt("explain", "警察がらみの問題\n---\n本を読みます。", "--format", "json"))
    (tree,) = first["sentences"][0]["trees"]
    assert (tree["origin"], [child["text"] for child in tree["children"]]) == ("mine.yaml:2", ["警察", "問題"])
    clause = second["sentences"][0]["structure"][0]
    assert (second["line"], clause["type"], clause["verb"], clause["subject"]["person"]) == (3, "Clause", "read", "1sg")
    assert json.loads(tdmt("explain", "", "--format", "json")) == []


def test_the_page_is_escaped_linked_and_self_contained(tdmt):
    tdmt("explain", f"{REFERRING}---\n<script>alert(1)</script>\n", "--html", "page.html")
    page = Path("page.html").read_text("utf-8")
    assert "<script" not in page and "&lt;script&gt;" in page and "src=" not in page
    assert '<mark>鍵</mark><sup id="d1-n1">' in page and '<u>それ</u><sup><a href="#d1-n1">' in page
    assert set(re.findall('href="(.*?)"', page)) <= {f"#{name}" for name in re.findall(' id="(.*?)"', page)}


def test_the_page_does_not_replace_the_input(tdmt):
    Path("in.txt").write_text("はい", "utf-8")
    assert main(["explain", "in.txt", "--to", "en", "--html", "./in.txt"]) == 1
    assert Path("in.txt").read_text("utf-8") == "はい"


@pytest.mark.parametrize(
    ("source", "short"),
    [("X:stem (て|で) Y", "X:stem (て|で) Y"), (f"X:stem ({'て|' * 30}(で|と) も) Y:noun", "X (て|…) Y")],
)
def test_a_long_source_is_shortened(source, short):
    assert shortened(source) == short


@pytest.mark.parametrize(
    ("text", "options", "last"),
    [
        ("ホテルに滞在しています。", (), "私はホテルに滞在しています。"),
        ("A: はい、本を読みます。", (), "A: はい、私は本を読みます。"),
        ("私は本を読みます。", (), "私は本を読みます。"),
        (REFERRING, (), "customer: 私は鍵を使います。"),
        (REFERRING, ("--mark",), "customer: ［私は］［鍵］を使います。"),
    ],
)
def test_resolve(tdmt, text, options, last):
    assert tdmt("resolve", text, *options).splitlines()[-1] == last


def test_coverage_puts_the_most_frequent_first(tdmt):
    text = "毎度おおきに\nギュゾネパを読みます\nゾギュネパを読みます\nゾギュネパを読みます\n本ををを読みます\n"
    report = json.loads(tdmt("coverage", text, "--format", "json"))
    assert (report["utterances"], report["complete"]) == (5, 4)
    assert [(row["text"], row["count"], row["line"]) for row in report["unknown"]] == [
        ("ゾギュネパ", 2, 3),
        ("ギュゾネパ", 1, 2),
    ]
    assert {row["line"] for row in report["breaks"]} == {5} and "を" in report["breaks"][0]["text"]
    assert "4 of 5 utterances" in (shown := tdmt("coverage", text, "--top", "1")) and "ギュゾネパ" not in shown


FAULTY = """\
words:
  - {ja: 甲, en: a, clas: room}
  - {ja: 乙, en: b, class: rooom}
  - {ja: ヌペモラ, de: das Ding, like: ゾギュネパ}
  - {ja: ゾギュネパ, de: das Ding, like: ヌペモラ}
  - {ja: 浴衣, de: Xyzzyq}
  - {ja: 下駄, en: clog}
  - {ja: [げた, 下駄], en: sandal}
patterns:
  - {source: X とやら, en: X or Z}
  - {source: X とやら, level: noun-phrase, de: X, en: {target: X, examples: [[本, 本]]}}
  - {source: X とやら, level: nounphrase, en: X}
  - {source: X:plian とやら, de: X}
  - {source: X, en: X}
  - {source: X:past:!past とやら, en: X}
  - {source: "X:@time:@place とやら", en: X}
  - {source: X <*-end> とやら, en: X}
  - {source: まいど。おおきに, en: Thanks}
  - {source: ほなな, en: Bye}
  - {source: ほな な, en: Ciao}
examples:
  - {source: X ならでは Y, to: en, target: Y of X, examples: [[本, 本]]}
tests:
  - {ja: ほなな, en: Hello.}
"""
FINDINGS = {
    2: "unknown key 'clas'; did you mean 'class'?",
    3: "unknown class 'rooom'",
    4: "cycle",
    5: "cycle",
    6: "warning: the gender of 'Xyzzyq'",
    8: "warning: the noun 下駄 is listed twice; a.yaml:7 wins",
    10: "unbound variable Z",
    11: "an example of length 2",
    12: "unknown level 'nounphrase'",
    13: "unknown feature 'plian'",
    14: "cycle",
    **dict.fromkeys((15, 16, 17, 18), "warning: the pattern can never match"),
    20: "warning: the same source as a.yaml:19",
    22: "warning: no pattern 'X ならでは Y'",
    24: "failed (en): ほなな",
}


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*options, **files):
        for name, text in files.items():
            Path(f"{name}.yaml").write_text(text, "utf-8")
        return main(["check", ".", *options]), capsys.readouterr().out

    return run


def test_check_finds_every_problem_of_every_file(check):
    status, out = check(a=FAULTY, b="words:\n  - {ja: 本, en: a, en: b}\n", c="words: [\n")
    found = {int(line): cause for line, cause in re.findall(r"^a\.yaml:(\d+): (.*)", out, re.MULTILINE)}
    assert status == 1 and found.keys() == FINDINGS.keys()
    assert {line: cause for line, cause in found.items() if FINDINGS[line] not in cause} == {}
    assert "b.yaml:2: repeated key 'en'" in out and "c.yaml:2: " in out
    assert re.search("    expected  Hello.\n    got       (Bye|Ciao).\n", out)


def test_check_runs_dialogues_in_both_languages(check):
    knowledge = """\
patterns:
  - source: ほなさいなら
    en: [{target: Come again, when: [clerk]}, Bye then]
    de: Dann tschüss
    tests:
      - {ja: ほなさいなら, en: Bye then., de: Dann tschüss.}
      - {ja: ほなさいなら, speaker: clerk, en: Come again.}
      - {ja: [客：はい, "clerk: はい", ほなさいなら], en: Come again.}
"""
    assert check(a=knowledge) == (0, "1 file: 0 errors, 0 warnings, 4 of 4 tests passed\n")


@pytest.mark.parametrize(("options", "status"), [((), 0), (("--strict",), 1)])
def test_a_warning_fails_only_a_strict_check(check, options, status):
    assert check(*options, a="words: {ja: 浴衣, de: Xyzzyq}")[0] == status


def test_the_built_in_knowledge_passes_its_check(capsys):
    assert main(["check"]) == 0, capsys.readouterr().out


@pytest.fixture(scope="module")
def schema():
    return json.loads(SCHEMA.read_text("utf-8"))


def test_the_schema_agrees_with_the_compiler(schema):
    jsonschema.Draft7Validator.check_schema(schema)
    definitions = schema["definitions"]
    keys = {name: set(each["properties"]) for name, each in definitions.items() if "properties" in each}
    assert set(schema["properties"]) == set(compiler.FILE_KEYS)
    assert keys == {
        "word": set(compiler.WORD_KEYS),
        "pattern": set(compiler.PATTERN_KEYS),
        "target": set(compiler.TARGET_KEYS),
        "example": set(compiler.EXAMPLE_KEYS),
        "test": set(compiler.TEST_KEYS),
        "article": {"ja", "to", *compiler.ROLES},
    }
    for choice, values in [
        (definitions["class"], thesaurus.classes()),
        (definitions["particle"], levels.PARTICLES),
        (definitions["usage"], compiler.USAGES),
        (definitions["word"]["properties"]["pos"], levels.WORD_CATEGORIES),
        (definitions["pattern"]["properties"]["level"], levels.LEVELS),
        (definitions["pattern"]["properties"]["slot"], (*levels.PARTICLES, levels.QUANTIFIER)),
    ]:
        assert set(choice["enum"]) == set(values)


def shape(value, key=""):
    """A document less its free text and the entries that are then alike, which is far quicker to validate."""
    if isinstance(value, dict):
        return {key: shape(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return list({repr(item): item for item in (shape(item, key) for item in value)}.values())
    return "text" if key in ("ja", "en", "de", "source", "target", "examples", "when", "like") else value


def test_the_schema_accepts_the_built_in_files(schema):
    validator, loader = jsonschema.Draft7Validator(schema), getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    for path in (*yaml_files(PATTERNS), *yaml_files(EXAMPLES)):
        assert validator.is_valid(shape(yaml.load(path.read_bytes(), loader))), path


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        (KNOWLEDGE, True),
        ("version: 1\npatterns: [{source: いや, en: no, cost: 0.5, tight: true}]", True),
        ("words: [{ja: 本}]", False),
        ("words: [{ja: 本, en: book, clas: room}]", False),
        ("patterns: [{source: 本, en: book, level: nounphrase}]", False),
    ],
)
def test_the_schema_as_an_editor_applies_it(schema, text, valid):
    assert jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(text)) == valid
