"""Omitted subjects between speakers without roles, and the weak labels that teach them."""

import pytest
from tdmt_resolvers.training.parallel import subject_of, without_own_subjects

from tdmt import Translator


@pytest.fixture(scope="module")
def english():
    return Translator("en")


@pytest.mark.parametrize(
    ("verbs", "translation", "subject"),
    [
        ({"send"}, "I think we've already sent it.", "we"),
        ({"buy", "purchase"}, "Do you really need to purchase one?", "you"),
        ({"go"}, "I am going there, you know.", "i"),
        ({"go"}, "I go if you go.", ""),
        ({"send"}, "I hope the shop sends it.", ""),
        (set(), "We left.", ""),
    ],
)
def test_subject_of_a_verb(verbs, translation, subject):
    assert subject_of(verbs, translation) == subject


@pytest.mark.parametrize(
    ("source", "cut"),
    [("では、私たちは色を選びます。", "では、色を選びます。"), ("私の案は安い。", "私の案は安い。"), ("私は", "私は")],
)
def test_own_subjects_are_cut(source, cut):
    assert without_own_subjects([{"ja": source}]) == [{"ja": cut}]


@pytest.mark.parametrize(
    ("lines", "opening"),
    [
        (["A: 不良品が増えています。", "B: 工程を改善しないといけませんね。"], "We "),
        (["A: 自転車を借りたいんですが。", "B: 駅前で借りられますよ。"], "You "),
        (["A: 誰か地図を持っていますか。", "B: すぐ持ってくるね。"], "I"),
        (["A: 課長は元気です。", "B: 明日は晴れると思う。"], "I think "),
        (["A: とても難しいです。"], "It "),
        (["customer: 妻と二人で京都に行きます。"], "I"),
        (["customer: 目薬はありますか。", "customer: 鼻がずっと詰まってます。"], "I "),
        (["clerk: さくらホテルがございます。", "customer: 明日チェックインします。"], "I "),
        (["A: どうして本をくれないんだ。"], "Why don't you "),
        (["clerk: ・早朝に入浴ができる"], "- You "),
        (["clerk: 奥様のパスポートをお願いします。", "customer: 私のも必要ですか。"], "Do you "),
        (["customer: 子供が熱を出しました。", "customer: さっき測ったら高かったです。"], "When I "),
        (["customer: 息子が熱を出しました。", "clerk: はい。", "customer: 水は飲めています。"], "He "),
        (["customer: 母と行きます。", "clerk: バスが便利です。門まで上がります。"], "The bus is convenient. It "),
        (["customer: 医者はいますか。", "clerk: タクシーなら五分で着きます。"], "By taxi you "),
        (["customer: 廊下で騒いでいるみたいです。"], "Someone "),
        (["customer: 隣がうるさいです。", "customer: お酒を飲んでいるみたいで、眠れません。"], "Someone "),
        (["customer: 勘違いしているみたいです。"], "I "),
        (["customer: 荷物は届いていますか。", "clerk: 着きましたらお電話いたします。"], "When it "),
        (["customer: いい店はありますか。", "clerk: 弁当を温めてくれます。"], "They "),
        (["clerk: 毎年一時間並びます。"], "You "),
        (["customer: 娘が人形をなくしました。", "clerk: どのような人形ですか。", "customer: 白いうさぎです。"], "It "),
    ],
)
def test_subject(english, lines, opening):
    dialogue = english.dialogue()
    for line in lines:
        speaker, source = line.split(": ")
        result = dialogue.translate(source, speaker)
    assert result.translation.startswith(opening)


def test_a_person_does_not_share_the_subject_of_a_thing(english):
    translation = (
        english.dialogue().translate("電車にカメラを忘れて、こちらにあると聞きました。", "customer").translation
    )
    assert "I forgot" in translation or "I left" in translation


def test_a_time_of_day_has_a_neuter_subject():
    dialogue = Translator("de").dialogue()
    dialogue.translate("窓口は何時までですか。", "customer")
    assert dialogue.translate("窓口ですね。夜八時までです。", "clerk").translation.count("Er ") == 0
