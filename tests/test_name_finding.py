import pytest

from tdmt import Translator
from tdmt.analyse.analyser import Analyser, names_in
from tdmt.knowledge.base import Knowledge
from tdmt.knowledge.language import table

FOUND = {"venue", "outlet", "postal"}


@pytest.fixture(scope="module")
def analyser():
    return Analyser(table("japanese"), Knowledge.load("en").lexicon)


def morphemes(analyser, text, earlier=()):
    before = [morphemes(analyser, each) for each in earlier]
    known = names_in([morpheme for each in before for morpheme in each])
    return [morpheme for sentence in analyser.analyse(text, before, known) for morpheme in sentence.morphemes]


def names(analyser, text, earlier=()):
    return [(text[m.start : m.end], m.value) for m in morphemes(analyser, text, earlier) if m.marks & FOUND]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("青い鳥というカフェを探しています。", [("青い鳥", "Aoi Tori")]),
        ("では、炭火焼肉　白い雲はいかがでしょうか。", [("炭火焼肉　白い雲", "Sumibi Yakiniku Shiroi Kumo")]),
        ("グランドホテルに泊まります。", [("グランドホテル", "Grand Hotel")]),
        ("月の雫、魚よしの2件がございます。", [("月の雫", "Tsuki no Shizuku"), ("魚よし", "Sakanayoshi")]),
        ("花よし、魚よしの2件です。", [("花よし", "Hanayoshi"), ("魚よし", "Sakanayoshi")]),
        ("ホテル山川から松風堂まで。", [("ホテル山川", "Hotel Yamakawa"), ("松風堂", "Shofudo")]),
        ("麺屋こがね 神戸駅前店はいかがですか。", [("麺屋こがね", "Menya Kogane"), ("神戸駅前", "Kobe Ekimae")]),
        ("森のぱんだらぁというお店です。", [("森のぱんだらぁ", "Mori no Pandaraa")]),
        ("市役所前駅で降ります。", [("市役所前", "Shiyakusho-mae")]),
        ("ポケモンカフェオーサカというお店です。", [("ポケモンカフェオーサカ", "Pokemon Cafe Osaka")]),
    ],
)
def test_names(analyser, text, expected):
    assert names(analyser, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "ビジネスホテルはいかがですか。",
        "朝食付きプランはいかがですか。",
        "若い人が見つかりました。",
        "お飲み物 デザートはいかがですか。",
        "ホテル内レストランがおすすめです。",
        "宿は旅館 ・駅に近い",
        "ホテルの玄関から駅の東口までお願いします。",
        "大人 2名 子供 1名です。",
        "地下鉄の駅はどこですか。",
        "もう一息というところです。",
        "もし駅から遠ければ。",
        "山田 太郎さんはいかがですか。",
        "あれは鈴木君の家です。",
        "京都市バス205番に乗ります。",
        "大阪市北区で3件あります。",
    ],
)
def test_common_nouns_are_left_alone(analyser, text):
    assert names(analyser, text) == []


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("東京都新宿区西新宿2-8-1", "Nishishinjuku 2-8-1, Shinjuku-ku, Tokyo"),
        ("〒160-0023 東京都新宿区西新宿二丁目八番十一号", "Nishishinjuku 2-chome 8-11, Shinjuku-ku, Tokyo 160-0023"),
        ("京都市中京区寺町通御池上る本町488", "Teramachi-dori Oike agaru Honmachi 488, Nakagyo-ku, Kyoto"),
        ("札幌市中央区北1条西2丁目", "Kita 1-jo Nishi 2-chome, Chuo-ku, Sapporo"),
        (
            "兵庫県神戸市中央区元町1丁目2-3 港ビル地下1階",
            "Motomachi 1-chome 2-3, Minato Building B1F, Chuo-ku, Kobe, Hyogo",
        ),
    ],
)
def test_addresses(analyser, address, expected):
    assert names(analyser, f"住所は{address}です。") == [(address, expected)]


def test_a_name_is_remembered(analyser):
    assert names(analyser, "青い鳥は何時までですか。") == []
    assert names(analyser, "青い鳥は何時までですか。", ["青い鳥というカフェです。"]) == [("青い鳥", "Aoi Tori")]


@pytest.mark.parametrize(
    ("earlier", "key"), [([], "店"), (["夕食を食べたい。"], "飲食店"), (["夕食の後で買い物をしたい。"], "店")]
)
def test_the_topic_says_what_a_shop_is(analyser, earlier, key):
    assert key in morphemes(analyser, "店はありますか。", earlier)[0].keys


def test_a_slip_is_mended_and_keeps_its_place(analyser):
    text = "キャシュレスは使えますか"
    found = [(m.surface, text[m.start : m.end]) for m in morphemes(analyser, text)[:2]]
    assert found == [("キャッシュレス", "キャシュレス"), ("は", "は")]


@pytest.mark.parametrize("face", ["(^_-)-☆", "（´・ω・｀）", "m(_ _)m", "＼(^o^)／", "^^"])
def test_emoticons_pass_through(analyser, face):
    first, second = analyser.analyse(f"ありがとう{face}また来ます。")
    assert first.closing == face
    assert second.morphemes[0].surface == "また"


@pytest.mark.parametrize(
    "knowledge",
    [
        "words: [{ja: 青い鳥, pos: name, class: eatery, en: Bluebird}]",
        "patterns: [{source: 青い 鳥 と いう カフェ, level: noun-phrase, en: the Bluebird +bare}]",
    ],
)
def test_the_user_overrides_the_finder(tmp_path, knowledge):
    (tmp_path / "mine.yaml").write_text(knowledge, "utf-8")
    assert "Bluebird" in Translator("en", tmp_path).dialogue().translate("青い鳥というカフェです。").translation


@pytest.mark.parametrize(
    "text", ["駅から近い温泉宿はいかがでしょうか。", "ケーキを出してもらえる宿はいかがでしょうか。"]
)
def test_the_end_of_a_relative_clause_is_no_name(text):
    assert not Translator("en").dialogue().translate(text, "clerk").names
