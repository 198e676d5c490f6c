"""Word order, articles, tense and attachment in what is said at a desk."""

import re

import pytest

from tdmt import Translator

ENGLISH = [
    ("A: 仕事は落ち着きましたか。", r"^(Did|Has) the work settle"),
    ("clerk: 賞味期限が過ぎております。", r"^It has expired"),
    ("A: 評判がいいですよ。", r"^It has a good reputation"),
    ("customer: 何か変わったものを食べたいです。", r" eat something unusual\.$"),
    ("customer: 何か変わったものはありますか。", r" anything unusual\?$"),
    ("clerk: 何か身分を証明できるものはお持ちですか。", r" have any identification\?$"),
    ("A: 賛成できない理由が二つあります。", r"^There are two reasons "),
    ("clerk: 警備員を向かわせました。", r" sent a security guard\.$"),
    ("それに乗ってください。", r"get on that\.$"),
    ("こちらに貼ってください。", r"put it here\.$"),
    ("customer: 使い方がわからないんです。", r"^I don't know how to use it\.$"),
    ("clerk: でしたら、地下へ降りて、改札を通ってください。", r"^In that case, please go"),
    ("姉が一番年上です。", r"the oldest\.$"),
    ("clerk: 一度開けたものは返品できません。", r"^What (?!s)"),
    ("customer: 電池が切れてしまいました。", r"battery is dead\.$"),
    ("customer: 昨日は電池が切れました。", r"battery was dead"),
    ("customer: 電池が切れたので、帰りました。", r"battery was dead"),
    ("customer: バスの中に帽子を忘れました。", r" on the bus\.$"),
    ("clerk: どの部屋にも冷蔵庫がありません。", r" in any room\.$"),
    ("clerk: 何階のトイレですか。", r"^Which floor is the \w+ on\?$"),
    ("customer: 冷たいビールを三杯ください。", r"three glasses of cold beer\.$"),
    ("customer: もっと安くて静かな部屋はありますか。", r" a cheaper "),
    ("clerk: 手数料が少しかかります。", r"a small fee"),
    ("customer: 今日、妹の結婚式なんです。", r"^Today is my "),
    ("clerk: 青いバスが来ます。", r"^A blue bus "),
    ("customer: 棚の上の書類に触らないでください。", r"the documents on the shelf\.$"),
    ("夫も私も肉は食べません。", r"nor I eat "),
    ("彼は去年も来たことがあります。", r"^He came last year"),
    ("customer: 昼食のあとから、むかむかして。", r"have felt sick since"),
    ("息子は青い帽子をかぶっています。", r"is wearing"),
    ("clerk: 角の薬局にございます。", r"the pharmacy on the corner"),
    ("clerk: 鍵をお連れ様にお渡しします。", r"give your companion (the|a|your) key\.$"),
    ("customer: 両方とも使いません。", r" either\.$"),
    ("customer: 両方は使いません。", r" both\.$"),
    ("clerk: お連れ様にお渡しします。", r"give it to your companion\.$"),
    ("clerk: お客様に鍵をお渡しします。", r"give you \w+ key\.$"),
]
GERMAN = [
    ("customer: どこかに行きたいです。", r" irgendwohin "),
    ("clerk: 商品は出てまいりましたか。", r"^Ist das Produkt herausgekommen\?$"),
    ("それに乗ってください。", r"steigen Sie dort ein\.$"),
    ("customer: もう一回並ぶのは嫌です。", r"nicht noch einmal"),
    ("隣のとの違いは何ですか。", r"zu dem nebenan\?$"),
    ("姉が一番年上です。", r"am ältesten\.$"),
    ("clerk: 一度開けたものは返品できません。", r", kann nicht "),
    ("clerk: 売り切れてしまいました。", r" ist ausverkauft\.$"),
    ("ロビーに自動販売機があります。", r"^In der Lobby (gibt es|ist) ein"),
    ("枕に染みがついています。", r"^Auf dem \w+ ist ein Fleck\.$"),
    ("空港から二十分です。", r"^Vom Flughafen sind es 20 Minuten\.$"),
    ("clerk: どの部屋にも冷蔵庫がありません。", r" in keinem Zimmer"),
    ("clerk: 何名様のお部屋をお探しですか。", r"^Für wie viele Personen suchen Sie "),
    ("customer: 冷たいビールを三杯ください。", r"drei Glas kaltes Bier\.$"),
    ("customer: 大浴場に時計を忘れました。", r" im großen Gemeinschaftsbad "),
    ("clerk: ベンチでお待ちください。", r" auf de\w Bank\.$"),
    ("customer: 足が痛くなりました。", r"angefangen wehzutun\.$"),
    ("clerk: 滞在を二日延ばします。", r"Aufenthalt um zwei Tage\.$"),
    ("clerk: 九時まで明日も開いています。", r"auch morgen bis 9 Uhr"),
    ("customer: 金曜の朝までにお願いします。", r"^(?!.*rühstück).*orgen"),
    ("clerk: 南向きで明るい部屋です。", r"ein nach Süden liegendes"),
    ("customer: 私と、五歳の息子です。", r"^Es sind mein 5-jähriger Sohn und ich\.$"),
    ("clerk: 二階へ上がって廊下を進み、右に曲がってください。", r"^(?!.* und .* und ).*, gehen Sie .* und "),
    ("customer: 部屋にいても呼んでもらえますか。", r"^Könnten Sie .*, auch wenn "),
    ("customer: 昼食のあとから、むかむかして。", r"^Mir ist "),
    ("customer: このかばん、ボタンが一つ取れています。", r"^Ein Knopf "),
    ("clerk: こちらが領収書と、お釣りです。", r"^(Hier|Das) sind "),
    ("clerk: 発疹やアレルギーはありませんか。", r" eine Allergie\?$"),
    ("customer: ボタンを押しても、うんともすんとも言わない。", r", tut sich gar nichts\.$"),
    ("customer: 頭が痛くて、熱もあります。", r"^(?!.*habe.*habe)"),
    ("右に階段があります。", r"^Rechts gibt es "),
    ("customer: このシャツはタグがありません。", r" kein"),
    ("送る前に確認するべきでした。", r"^Bevor .* (habe|hat|haben), hätte"),
    ("clerk: 鍵をお連れ様にお渡しします。", r"gebe Ihrer Begleitung \w+ Schlüssel\.$"),
    ("customer: 母が乗る電車は何番線から出ますか。", r"^Von welchem Gleis fährt der Zug ab, "),
    ("clerk: 工事は終わりました。", r" sind zu Ende\.$"),
    ("customer: 朝ごはんに間に合いました。", r" zum Frühstück "),
    ("clerk: 今なら手数料はかかりません。", r"im Moment keine Gebühr an\.$"),
    ("customer: あと、売店はどこでしょう。", r"^(?!.*außerdem\?)"),
    ("customer: 夕食は何時まででしたっけ。", r"^Bis wann ging "),
]


@pytest.mark.parametrize(("to", "source", "expected"), [("en", *c) for c in ENGLISH] + [("de", *c) for c in GERMAN])
def test_sentence(converse, to, source, expected):
    assert re.search(expected, converse(to, source).translation)


@pytest.mark.parametrize("to", ["en", "de"])
def test_a_sentence_of_function_words_is_romanised_and_listed(converse, to):
    result = converse(to, "customer: はるとです。")
    assert (result.translation, result.unknown) == ("Haruto.", ["はると"])


def test_a_sense_without_an_object_does_not_strand_a_topic(tmp_path):
    path = tmp_path / "words.yaml"
    senses = '[が *polish を, {target: が *do the polishing, when: ["!を"]}]'
    path.write_text(f"words:\n  - {{ja: 磨く, pos: verb, class: alter, en: {senses}}}\n", encoding="utf-8")
    dialogue = Translator("en", [path]).dialogue()
    assert dialogue.translate("彼は磨きました。").translation == "He did the polishing."
    assert dialogue.translate("靴は彼が磨きました。").translation.startswith("He polished ")
