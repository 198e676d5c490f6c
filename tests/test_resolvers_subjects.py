"""Omitted subjects between speakers without roles, and the weak labels that teach them."""

import pytest
from tdmt_resolvers import storage
from tdmt_resolvers.endings import ending_of
from tdmt_resolvers.speakers import named_here
from tdmt_resolvers.training.parallel import subject_of, without_own_subjects
from tdmt_resolvers.window import window_of

from tdmt import Translator
from tdmt.errors import TdmtError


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
        (["customer: 鍵を探しています。", "customer: かばんに入っていました。"], "It "),
        (["clerk: この傘はどなたのですか。", "customer: 私のです。"], "It "),
        (["customer: 割引券があると聞きました。"], "I heard you had "),
        (["A: 後でかけ直すと伝えてください。"], "Please tell them that I "),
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


def _subjects(translator, lines):
    dialogue = translator.dialogue()
    for line in lines:
        speaker, source = line.split(": ")
        dialogue.translate(source, speaker)
    return [each.person for each in dialogue._state.history[-1].ellipses if each.case == "ga"]


@pytest.mark.parametrize(
    ("lines", "persons"),
    [
        (["A: 返品はどうやって登録するんですか。", "B: まず、この欄に番号を入力します。"], "2g"),
        (["A: 全然手伝ってくれなくて。"], "2a"),
        (["A: 野田さんが来ました。", "B: そうですか。", "A: 早く帰りたいです。"], "1"),
        (["A: 野田さんが来ました。", "B: はい。", "A: 雨ですね。", "B: ええ。", "A: 駅で迷いました。"], "1"),
        (["A: 次は何が食べたいの？"], "2"),
        (["customer: 叔父は神戸にいます。", "customer: 来週帰ります。"], "a"),
    ],
)
def test_person(english, lines, persons):
    assert _subjects(english, lines)[0][0] in persons


@pytest.mark.parametrize(
    ("polite", "plain"), [("読んでいるんですね。", "読んでるのね。"), ("行きません。", "行かない。")]
)
def test_an_ending_is_the_same_in_any_style(english, polite, plain):
    def ending(source):
        dialogue = english.dialogue()
        dialogue.translate(source, "A")
        utterance = dialogue._state.history[-1]
        return ending_of(utterance, window_of(utterance, 0, 2))

    assert ending(polite) == ending(plain)


def test_a_model_is_given_the_cues_that_it_was_trained_on(tmp_path):
    weights = {"tail=": "80808080ff808080", "ending=+s": "80ff808080808080"}
    model = {"kind": "ellipsis", "method": "network", "step": 0.1, "output": [[0]] * 7, "cues": weights}
    for version, person in (({}, "g"), ({"evidence": 2}, "1pl")):
        storage.write(tmp_path / "model.json", model | version)
        assert _subjects(Translator("en", ellipsis=str(tmp_path / "model.json")), ["A: 走る。"]) == [person]
    storage.write(tmp_path / "model.json", model | {"evidence": 3})
    with pytest.raises(TdmtError, match="version 3"):
        Translator("en", ellipsis=str(tmp_path / "model.json"))


@pytest.mark.parametrize(
    ("line", "side"), [("A: 原因が分かったら、ご連絡します。", "1"), ("A: 原因が分かったら、教えてください。", "2")]
)
def test_the_one_who_is_to_tell_finds_out(english, line, side):
    assert _subjects(english, [line])[0][0] == side


@pytest.mark.parametrize(
    ("line", "clause"),
    [
        ("担当者はもう出たはずですが、電話してみます。", "I will try"),
        ("昨日調べたら、みんな知っていました。", "When I "),
        ("母は疲れていたので、タクシーを呼んだ。", "she called"),
    ],
)
def test_a_topic_is_the_subject_only_of_what_follows_it_and_can_be_theirs(english, line, clause):
    assert clause in english.dialogue().translate(line, "A").translation


@pytest.mark.parametrize(
    ("line", "cues"),
    [
        ("田中さん、もう食べた？", ["names=name", "names=name,"]),
        ("私たちの分も頼んだ。", ["names=speakers", "names=speakersの"]),
        ("もう食べた。", []),
    ],
)
def test_the_people_of_a_sentence_are_cues(english, line, cues):
    dialogue = english.dialogue()
    dialogue.translate(line, "A")
    utterance = dialogue._state.history[-1]
    predicate = utterance.ellipses[0].predicate
    found = named_here(utterance, window_of(utterance, predicate.start, predicate.end))
    assert [cue.partition("&")[0] for cue in found] == cues


def test_a_verb_that_is_spelt_like_a_question_word_asks_nothing(english):
    assert not english.dialogue().translate("増えていくでしょう。", "A").translation.startswith("Does")
