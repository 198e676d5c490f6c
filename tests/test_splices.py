"""A comma after a finished clause ends its sentence."""

import pytest

from tdmt import Translator
from tdmt.analyse.analyser import Analyser
from tdmt.knowledge.language import table


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        ("昨日送ったでしょ、見てないの？", ["?", "?"]),
        ("今どこにいるの、みんな待ってるよ。", ["?", "."]),
        ("会議は終わったよ、もう帰ろう。", [".", "."]),
        ("片道ですか、往復ですか。", ["."]),
        ("それがですね、違うんです。", ["."]),
        ("高いですね、この時計は。", ["."]),
        ("もう帰るよ、と言いました。", ["."]),
        ("「行くよ、待ってて」と言いました。", ["."]),
    ],
)
def test_sentences_are_parted(text: str, stops: list[str]) -> None:
    assert [sentence.stop for sentence in Analyser(table("japanese")).analyse(text)] == stops


@pytest.mark.parametrize("source", ["会議は終わったよ、もう帰ろう", "会議は終わったよもう帰ろう"])
def test_a_users_pattern_still_spans_the_comma(source, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(f"patterns: [{{source: {source}, en: Home time}}]", "utf-8")
    assert Translator("en", [path]).dialogue().translate("会議は終わったよ、もう帰ろう。").translation == "Home time."
