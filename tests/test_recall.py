"""The dialogue chooses the sense of a predicate whose argument is left out."""

import pytest

from tdmt import Translator

WORDS = """
words:
  - {ja: 扇風機, class: device, en: fan, de: der Ventilator}
  - {ja: 掃除機, class: device, en: vacuum cleaner, de: der Staubsauger}
  - {ja: 大根, class: ingredient, en: radish, de: der Rettich}
  - ja: 切る
    pos: verb
    class: alter
    en: [が *cut を, {target: が *switch off を, examples: [扇風機を]}]
    de: [が *schneiden を, {target: が *aus|schalten を, examples: [扇風機を]}]
"""
ASIDE = "はい。"
CASES = [
    (["切ってください。"], "cut"),
    (["扇風機がうるさいです。", "切ってください。"], "switch"),
    (["扇風機がうるさいので、切ってください。"], "switch"),
    (["扇風機がうるさいです。切ってください。"], "switch"),
    (["扇風機がうるさいです。", "それを切ってください。"], "switch"),
    (["掃除機がうるさいです。", "切ってください。"], "switch"),
    (["扇風機がうるさいです。", "大根を切ってください。"], "cut"),
    (["扇風機がうるさいです。", *[ASIDE] * 3, "切ってください。"], "switch"),
    (["掃除機がうるさいです。", *[ASIDE] * 3, "切ってください。"], "cut"),
    (["扇風機がうるさいです。", *[ASIDE] * 5, "切ってください。"], "cut"),
]


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    path = tmp_path_factory.mktemp("recall") / "words.yaml"
    path.write_text(WORDS, "utf-8")
    return path


@pytest.fixture(scope="module")
def english(words):
    return Translator("en", [words])


@pytest.mark.parametrize(("lines", "verb"), CASES)
def test_a_recent_noun_chooses_the_sense(english, lines, verb):
    dialogue = english.dialogue()
    assert verb in [dialogue.translate(line).translation for line in lines][-1].lower()


def test_the_noun_that_chose_is_what_the_pronoun_stands_for(words):
    dialogue = Translator("de", [words]).dialogue()
    dialogue.translate("扇風機が部屋にあります。")
    assert dialogue.translate("切ってください。").translation == "Bitte schalten Sie ihn aus."


def test_the_ranking_names_the_noun(english):
    dialogue = english.dialogue()
    dialogue.translate("掃除機がうるさいです。")
    dialogue.translate("切ってください。")
    examples = [senses[0][2] for _, senses in dialogue._worked[0].findings.senses.values()]
    assert "扇風機を, by the earlier 掃除機" in examples
