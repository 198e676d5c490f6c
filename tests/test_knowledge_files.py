"""A user's knowledge file: what it can do, and the errors that it gets."""

from pathlib import Path

import pytest

from tdmt import TdmtError, Translator

FILE = """
words:
  - {ja: 若女将, en: junior proprietress, de: die Juniorwirtin, like: 店員}
  - {ja: 鍵, class: tool, en: latchkey, de: Hausschlüssel}
  - {ja: ノー残業, en: no}
patterns:
  - source: 毎度おおきに
    en: Thanks as always
    de: Wie immer vielen Dank
  - source: X がらみの Y
    level: noun-phrase
    head: Y
    en:
      - target: Y involving X
        examples: [[警察, 問題]]
      - target: Y concerning X
        examples: [[旅館, 問題]]
  - source: X ませんこと
    level: verb-phrase
    subject: hearer
    en: _ *would X:inf +question
  - {source: おおきに, de: [Danke schön, {target: Danke für Ihren Besuch, when: [clerk]}]}
  - source: ほんま かいな
    en: "{{ 7 * 7 }}"
""".replace('"{{ 7 * 7 }}"', """'"{{ 7*7 }}"'""")


@pytest.fixture(scope="module")
def translators(tmp_path_factory):
    path = tmp_path_factory.mktemp("user") / "mine.yaml"
    path.write_text(FILE, "utf-8")
    return {to: Translator(to, [path]) for to in ("en", "de")}


@pytest.mark.parametrize(
    ("to", "source", "expected"),
    [
        ("en", "毎度おおきに。", "Thanks as always."),
        ("de", "毎度おおきに", "Wie immer vielen Dank."),
        ("de", "おおきに", "Danke schön."),
        ("en", "若女将が来ました。", "junior proprietress came"),
        ("de", "私は若女将と話しました。", "Juniorwirtin"),
        ("en", "警察がらみの問題です。", "problem involving"),
        ("en", "ホテルがらみの問題です。", "problem concerning"),
        ("en", "この鍵", "This latchkey."),
        ("de", "この鍵", "Dieser Hausschlüssel."),
        ("en", "座りませんこと", "Would you sit"),
        ("en", "ほんまかいな", "{{ 7*7 }}"),
    ],
)
def test_the_file_wins_over_built_in_knowledge(translators, to, source, expected):
    assert expected in translators[to].dialogue().translate(source).translation


def test_a_pattern_without_the_language_is_not_used(translators):
    assert "{{" not in translators["de"].dialogue().translate("ほんまかいな").translation


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("patterns:\n  - source: X の\n    en: Y", 3, "unbound variable Y"),
        ("patterns:\n  - source: X の Y\n    en: Y", 3, "leaves out X"),
        ("patterns:\n  - source: あ\n    en: a\n    en: b", 4, "repeated key 'en'"),
        ("patterns:\n  - sorce: あ\n    en: a", 2, "did you mean 'source'"),
        ("patterns:\n  - source: あ\n    level: noun-frase\n    en: a", 3, "did you mean 'noun-phrase'"),
        ("patterns:\n  - source: X Y\n    en: X Y", 2, "adjacent"),
        ("patterns:\n  - source: X\n    en: X", 2, "cycle"),
        ("patterns:\n  - source: X:plian ね\n    en: X", 2, "did you mean 'plain'"),
        ("patterns:\n  - source: X (ね\n    en: X", 2, "ends too early"),
        ("patterns:\n  - source: X ね\n    en: X +passt", 3, "did you mean 'past'"),
        ("patterns:\n  - source: X ね\n    en:\n      - {target: X, examples: [[宿, 駅]]}", 4, "length 2"),
        ("words:\n  - {ja: 宿, class: lodgin, en: inn}", 2, "did you mean 'lodging'"),
        ("words:\n  - {ja: ぴよ甲, like: ぴよ乙, en: a}\n  - {ja: ぴよ乙, like: ぴよ甲, en: b}", 2, "cycle"),
        ("words:\n  - {ja: 宿}", 2, "no target"),
        ("words:\n  - {ja: 宿, en: inn\n", 3, "expected"),
        ("version: 2", 1, "format version 2"),
        ("- a", 1, "expected a mapping"),
        ("words: " + "[" * 50 + "]" * 50, 1, "nested"),
        (
            "a: &a [" + "x," * 99 + "x]\n" + "".join(f"{b}: &{b} [{f'*{a},' * 99}x]\n" for a, b in ("ab", "bc", "cd")),
            4,
            "aliases",
        ),
    ],
)
def test_a_broken_file_gets_its_line_and_cause(tmp_path, text, line, cause):
    path = tmp_path / "broken.yaml"
    path.write_text(text, "utf-8")
    with pytest.raises(TdmtError) as error:
        Translator("en", [path])
    assert str(error.value).startswith(f"{path}:{line}: ")
    assert cause in str(error.value)


def test_an_edit_takes_effect_past_the_cache(tmp_path):
    path = tmp_path / "mine.yaml"
    for target in ("Cheers", "Hooray"):
        path.write_text(f"patterns: [{{source: 毎度おおきに, en: {target}}}]", "utf-8")
        assert Translator("en", [path]).dialogue().translate("毎度おおきに").translation == f"{target}."


def test_every_released_mark_and_class_can_still_be_named(tmp_path):
    """A mark exists only while a built-in entry has it, and a user's file that names a lost one would not load."""
    names = Path(__file__).with_name("released_features.txt").read_text("utf-8").split()
    patterns = "".join(f'  - {{source: X 壱弐参, en: {{target: X, when: ["X:{name}"]}}}}\n' for name in names)
    (path := tmp_path / "mine.yaml").write_text(f"patterns:\n{patterns}", "utf-8")
    assert Translator("en", patterns=[path]).dialogue().translate("はい。").translation == "Yes."
