"""A comma after a finished clause ends its sentence."""

import pytest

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
