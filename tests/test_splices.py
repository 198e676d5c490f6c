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
        ("何から何まですみません、着払いで送ってください。", [".", "."]),
        ("会議は終わったよ、もう帰ろう。", [".", "."]),
        ("資料は送りました、あとで見てください。", [".", "."]),
        ("やっと終わった、三時間もかかりましたよ。", [".", "."]),
        ("電車が止まってる、タクシーで行こう。", [".", "."]),
        ("少しよろしいですか、相談があって。", [".", "."]),
        ("明日にしよう、今日はもう遅い。", [".", "."]),
        ("先に帰れ、あとは俺がやる。", [".", "."]),
        ("分かってるよ、でも時間がない。", [".", "."]),
        ("着いたら電話して、迎えに行くから。", [".", "."]),
        ("駅に行って、切符を買ってくるから。", ["."]),
        ("駅に近い、安いホテルを探しています。", ["."]),
        ("何があったのか、説明してください。", ["."]),
        ("作家か、画家になりたいな。", ["."]),
        ("鍵をなくしたの、気づいてた？", ["?"]),
        ("すみません、駅はどこですか。", ["."]),
        ("先に帰りましたよ、何も言わずに。", ["."]),
        ("詰まっているようですね、確認します。", [".", "."]),
        ("電話したらですね、誰も出ないんです。", ["."]),
        ("今回ですね、新製品を出します。", ["."]),
        ("行ってみたらさ、閉まってた。", ["."]),
        ("資料を作ってね、送っておいたの。", ["."]),
        ("そこです、そこです。", ["."]),
        ("どっちにしろ、やるしかない。", ["."]),
        ("片道ですか、往復ですか。", ["."]),
        ("何時に着きますか、教えてもらえますか。", ["."]),
        ("それがですね、違うんです。", ["."]),
        ("高いですね、この時計は。", ["."]),
        ("もう帰るよ、と言いました。", ["."]),
        ("「行くよ、待ってて」と言いました。", ["."]),
    ],
)
def test_sentences_are_parted(text: str, stops: list[str]) -> None:
    assert [sentence.stop for sentence in Analyser(table("japanese")).analyse(text)] == stops


@pytest.mark.parametrize(
    ("source", "target", "is_parted"),
    [
        ("会議は終わったよ、もう帰ろう", "Home time", False),
        ("会議は終わったよもう帰ろう", "Home time", False),
        ("X 、 もう帰ろう", "Home time as X", False),
        ("X:sentence 、 Y:sentence", "Home time as X and Y", False),
        ("ちくわだよ", "Home time", True),
    ],
)
def test_a_users_pattern_still_spans_the_comma(source, target, is_parted, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(f"patterns: [{{source: '{source}', cost: -2, en: {target}}}]", "utf-8")
    translation = Translator("en", [path]).dialogue().translate("会議は終わったよ、もう帰ろう。").translation
    assert (". " in translation, "Home time" in translation) == (is_parted, not is_parted)
