"""What must hold for any input."""

import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tdmt import TdmtError
from tdmt.knowledge.base import Knowledge, KnowledgeFile
from tdmt.knowledge.compiler import PATTERN_KEYS, WORD_KEYS, compile_file

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
PIECES = (
    "私 彼 それ そこ 部屋 ホテル 田中 さん 予約 明日 駅 何 誰 高い 静か 行く 行き 食べ し "
    "ある あり いる ない ませ ん ます です だ た て は が を に の と も で から まで か ね "
    "ので けど たら たい られ させ ください こと ため 円 時 名 月 日 お この "
    "、 。 ？ 「 」 ( ) ・ 〜 : / A 😀"
).split(" ")
speech = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@pytest.mark.parametrize("to", ["en", "de"])
@seeded
@given(st.lists(st.text(max_size=20) | speech, min_size=1, max_size=3))
def test_any_text_gives_a_result_with_offsets_inside_it(translator, to, lines):
    dialogue = translator(to).dialogue()
    for line in lines:
        result = dialogue.translate(line)
        assert result.source == line
        assert not any(unicodedata.category(character) == "Cc" for character in result.translation)
        for item in result.ellipses + result.anaphors:
            assert 0 <= item["start"] <= item["end"] <= len(line)
            if antecedent := item["antecedent"]:
                assert lines[antecedent["utterance"]][antecedent["start"] : antecedent["end"]] == antecedent["text"]


@pytest.mark.parametrize("to", ["en", "de"])
@seeded
@given(speech, st.integers(100, 10**12), speech)
def test_digits_survive(translator, to, before, number, after):
    translation = translator(to).dialogue().translate(f"{before}{number}{after}").translation
    assert str(number) in re.sub("[,.]", "", translation)


notation = st.lists(
    st.sampled_from(
        'X Y Z の を が ( ) | ? <> <noun-verb> :plain :acc :@time *be _ +past < > ^ , the a 1 " ます お'.split(" ")
    ),
    max_size=7,
).map(" ".join)
values = st.recursive(
    notation | st.text(max_size=6) | st.sampled_from(["noun-phrase", "verb", "time", "true", "0.5"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["target", "examples", "when", "が"]), inner)
    ),
    max_leaves=4,
)
files = st.fixed_dictionaries(
    {
        "patterns": st.lists(
            st.fixed_dictionaries({"source": notation, "en": notation | values}).flatmap(
                lambda entry: st.dictionaries(st.sampled_from(PATTERN_KEYS), values, max_size=1).map(entry.__or__)
            ),
            max_size=2,
        ),
        "words": st.lists(st.dictionaries(st.sampled_from(WORD_KEYS), values, max_size=3), max_size=1),
    }
).map(lambda content: yaml.safe_dump(content, allow_unicode=True))


@seeded
@given(files | st.text(max_size=40))
def test_any_pattern_file_loads_or_gets_a_located_error(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_text(text, "utf-8")
    try:
        problems = Knowledge("en", [KnowledgeFile(path, str(path), True, compile_file(path))]).problems
    except TdmtError as error:
        problems = [str(error)]
    for problem in problems:
        assert re.match(re.escape(str(path)) + r"(:\d+: |: not text)", problem)


def test_dialogues_of_one_translator_run_in_threads(translator):
    def talk(noun):
        dialogue = translator("de").dialogue()
        return [dialogue.translate(line).translation for line in (f"{noun}をなくしました。", "それは赤いです。")]

    nouns = ["鍵", "財布", "傘", "切符", "時計", "帽子"] * 8
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(talk, nouns)) == [talk(noun) for noun in nouns]
