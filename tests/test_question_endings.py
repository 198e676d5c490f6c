"""The many endings of a polite question, and names that answer one."""

import pytest

from tdmt import Translator

PATTERNS = """
patterns:
  - {source: 鍵 は 明日 届く か, en: a verb +question}
  - {source: 鍵 は 予備 だ か, en: a noun +question}
  - {source: 鍵 は 重い か, en: an adjective +question}
  - {source: 鍵 は 届く ない か, en: a negation +question}
  - {source: 鍵 は 偽物 だ か, en: plainly +question}
  - {source: 鍵 は 偽物 だろう か, cost: -0.1, en: guessing +question}
  - source: 鍵 だ か
    en: [I see +statement, {target: really +question, when: [question-mark]}]
"""


@pytest.fixture(scope="module")
def translate(tmp_path_factory):
    (path := tmp_path_factory.mktemp("endings") / "mine.yaml").write_text(PATTERNS, "utf-8")
    translator = Translator("en", [path])
    return lambda text: translator.dialogue().translate(text).translation


@pytest.mark.parametrize(
    ("stem", "endings", "expected"),
    [
        ("鍵は明日届き", "ますか。 ます？ ますかね。 ますでしょうか。", "A verb?"),
        ("鍵は予備", "ですか。 です？ ですかね。 でしょうか。 なんですか。 なんでしょうか。", "A noun?"),
        ("鍵は重い", "ですか。 です？ でしょうか。 んですか。 のでしょうかね。", "An adjective?"),
    ],
)
def test_one_pattern_serves_every_ending(translate, stem, endings, expected):
    assert {translate(stem + ending) for ending in endings.split()} == {expected}


@pytest.mark.parametrize("text", ["鍵は明日届きます。", "鍵は予備でしょう？", "鍵は届かないんですか。"])
def test_an_ending_that_means_more_is_not_passed_over(translate, text):
    assert "key" in translate(text)


def test_a_pattern_may_still_name_an_ending(translate):
    assert (translate("鍵は偽物ですか。"), translate("鍵は偽物でしょうか。")) == ("Plainly?", "Guessing?")


def test_a_target_may_ask_for_a_written_question_mark(translate):
    assert (translate("鍵ですか。"), translate("鍵ですか？")) == ("I see.", "Really?")


def test_a_potential_before_masu_is_no_order(converse):
    assert converse("en", "一人で運べますか").translation.startswith("Can ")


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        ("お名前をお願いします。", "はるとです。", "My name is Haruto."),
        ("お名前をお願いします。", "ヤマグチアヤです。", "My name is Yamaguchi Aya."),
        ("猫の名前は何ですか。", "さくらです。", "It is Sakura."),
        ("お名前は書きましたか。", "まだです。", "Not yet."),
    ],
)
def test_kana_after_a_request_for_a_name_is_one(converse, question, answer, expected):
    assert converse("en", f"clerk: {question}", f"customer: {answer}").translation == expected
