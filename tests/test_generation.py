"""What the generators must do, shown on whole sentences."""

import re

import pytest

from tdmt import Translator

ENGLISH = [
    ("高齢の父と母が来ます。", r"^My elderly father and"),
    ("あまりお金がありません。", r"much money\.$"),
    ("この辺には店があまりありません。", r"^There aren't many shops"),
    ("残りの3640円を払います。", r"the remaining 3,640 yen"),
    ("彼は毎日新聞を読みます。", r"^He reads .*newspapers? every day\.$"),
    ("彼らは本を読みません。", r"^They don't read"),
    ("彼は肉と魚を食べません。", r"^He doesn't eat meat or fish\.$"),
    ("彼女は昨日来ませんでした。", r"^She didn't come yesterday\.$"),
    ("彼は泳ぎますか。", r"^Does he swim\?$"),
    ("あなたは何を食べましたか。", r"^What did you eat\?$"),
    ("誰が来ましたか。", r"^Who came\?$"),
    ("彼は何を探していますか。", r"^What is he looking for\?$"),
    ("彼女は泳げません。", r"^She can't swim\.$"),
    ("彼は働かなければならなかった。", r"^He had to work\.$"),
    ("彼は何も食べなかった。", r"^He (ate nothing|didn't eat anything)\.$"),
    ("私は箱を三つ買いました。", r"^I bought three boxes\.$"),
    ("これは古い傘です。", r"^This is an old umbrella\.$"),
    ("財布が盗まれました。", r"wallet was stolen\.$"),
    ("走らないでください。", r"^Please don't run\.$"),
    ("彼が書いた手紙は長かった。", r"^The letter (that )?he wrote was long\.$"),
    ("彼女は自分の部屋を掃除した。", r"^She cleaned her (own )?room\.$"),
    ("料金は12500円です。", r"12,500 yen"),
    ("彼女は犬が好きです。", r"^She likes dogs\.$"),
    ("枕の数を教えてください。", r"the number of pillows\.$"),
    ("彼は明日来ると言いました。", r"^He said (that )?he would come tomorrow\.$"),
    ("手紙がまだ届きません。", r"letter hasn't arrived yet\.$"),
    ("この橋は去年できたばかりです。", r"^This bridge was just built last year\.$"),
    ("これを着てみてもいいですか。", r"try this on\?$"),
    ("到着は火曜日です。", r" on Tuesday\.$"),
    ("昼食は外で食べたいです。", r"\bI would like to (eat|have)\b"),
    ("窓を閉めて、電気を消してください。", r"^Please close the window,? and turn off the lights?\.$"),
    ("彼は駅に行って、切符を買って、電車に乗りました。", r"^He went to the station, bought a ticket and took"),
    ("窓を閉めて、電気を消して、鍵をかけてください。", r"^Please close the window, turn off the lights? and lock"),
    ("私は工場に行って、担当者に会ってきました。", r"^I went to the factory and"),
    ("彼は雨が降るかもしれないと言った。", r"it might rain\.$"),
    ("あなたは何を買おうと思っていますか。", r"^What are you thinking of buying\?$"),
    ("ああ、働いているよ。", r"^Oh, I work\.$"),
    ("彼も来る？", r"^Is he (also )?coming"),
    ("彼は毎日来ますか。", r"^Does he come every day\?$"),
    ("まだ返事が来てないみたい。", r"^It seems that .*n't .* yet\.$"),
    ("こんなに早く終わると思わなかった。", r" so soon\.$"),
    ("先日予約してあります。", r"^I booked"),
    ("あなたは東京に行って何をしましたか。", r"^You went to Tokyo\. What did you do\?$"),
]
GERMAN = [
    ("clerk: すぐに参りまして、お部屋を確認いたします。", r" kommen? "),
    ("clerk: 一割引きになりまして、九千九百円です。", r"^Es gibt 10 Prozent Rabatt"),
    ("clerk: 予約が可能になりまして、ご予約番号は123です。", r"hat geklappt"),
    ("団体のお客様がお泊まりでして、満室です。", r"^(?!.*hat ).*übernachte"),
    ("一時間くらいで着きます。", r"in etwa einer Stunde"),
    ("変なものは食べていません。", r"nichts Seltsames gegessen"),
    ("植物の成分が合わない方もいらっしゃいます。", r"Person(en)?, bei de"),
    ("高齢の父と母が来ます。", r"^Mein betagter Vater und"),
    ("お土産を買いすぎました。", r"zu viele Souvenirs"),
    ("残りの3640円を払います。", r"die restlichen 3\.640 Yen"),
    ("ホテル日航の住所を教えてください。", r"des Hotels Nikko"),
    ("夜も眠れません。", r"in der Nacht"),
    ("まだ一度も使っていません。", r"habe (es )?noch nie"),
    ("彼は七時に起きます。", r"^Er steht um (7|sieben) Uhr auf\.$"),
    ("彼は起きましたか。", r"^Ist er aufgestanden\?$"),
    ("彼は起きなければなりません。", r"^Er muss aufstehen\.$"),
    ("私は彼が起きると思います。", r", (dass er aufsteht|er steht auf)\.$"),
    ("彼女はこの本を読みました。", r"^Sie hat dieses Buch gelesen\.$"),
    ("私は風邪を引きました。", r"^Ich habe mich erkältet\.$"),
    ("私はこの男の人を手伝います。", r"^Ich helfe diesem Mann\.$"),
    ("私は赤い傘を買いました。", r"^Ich habe einen roten (Regens|S)chirm gekauft\.$"),
    ("私はこの小さい犬と遊びます。", r"^Ich spiele mit diesem kleinen Hund\.$"),
    ("私は車を持っていません。", r"^Ich habe kein Auto\.$"),
    ("私はこの車を買いません。", r"^Ich kaufe dieses Auto nicht\.$"),
    ("彼は駅に行きます。", r"zum Bahnhof\.$"),
    ("彼は庭にいます。", r"^Er ist im Garten\.$"),
    ("彼は何を待っていますか。", r"^Worauf wartet er\?$"),
    ("彼が書いた手紙は長かった。", r"^Der Brief, den er geschrieben hat, war lang\.$"),
    ("料金は12500円です。", r"12\.500 Yen"),
    ("私は11/26に着きます。", r"am 26\. November an\.$"),
    ("私は彼が書いた手紙を読みました。", r"^Ich habe den Brief gelesen, den er geschrieben hat\.$"),
    ("これは彼が働いている工場です。", r"Fabrik, in der er arbeitet\.$"),
    ("私はこの本をまだ読んでいません。", r"^Ich habe dieses Buch noch nicht gelesen\.$"),
    ("彼はもう大阪に住んでいません。", r"^Er wohnt nicht mehr in Osaka\.$"),
    ("犬を泳がせてもいいですか。", r"^Darf ich .*Hund schwimmen lassen\?$"),
    ("彼女は医者です。", r"^Sie ist Ärztin\.$"),
    ("彼は犬が嫌いです。", r"^Er mag keine Hunde\.$"),
    ("タオルと石けんがありません。", r"kein Handtuch und keine Seife\.$"),
    ("雨が降る場合のみ、バスで行きます。", r" nur mit dem Bus, wenn es regnet\.$"),
    ("では、着いたら電話します。", r"^Dann rufe .* an, wenn "),
    ("どのような靴でいらっしゃいますか。", r"^Was für Schuhe sind (es|das)\?$"),
    ("昨日買ったシャツ、サイズを交換してもらえますか。", r"\b(beim Hemd|des Hemde?s)\b"),
    ("この帽子は3000円です。", r"^Dieser Hut kostet 3\.000 Yen\.$"),
    ("彼は京都でホテルを探しています。", r"^Er sucht ein Hotel in Kyoto\.$"),
    ("窓を閉めて、電気を消してください。", r"^Bitte schließen Sie das Fenster und (?!.*bitte)"),
    (
        "私は切符を買って、弁当を食べて、本を読みました。",
        r"^Ich habe eine Fahrkarte gekauft, [^,]* gegessen und .*gelesen\.$",
    ),
    ("出張が多いです。", r" viele Geschäftsreisen\.$"),
    ("手伝ってほしいことがある。", r"dass Sie dabei helfen\.$"),
    ("私は彼と話して、本を読んで、手紙を書きました。", r"gesprochen, \w+ Buch gelesen und \w+ Brief geschrieben\.$"),
]


@pytest.mark.parametrize(("to", "source", "expected"), [("en", *c) for c in ENGLISH] + [("de", *c) for c in GERMAN])
def test_sentence(converse, to, source, expected):
    assert re.search(expected, converse(to, source).translation)


@pytest.mark.parametrize(
    ("noun", "nominative", "accusative"),
    [("地図", "sie", "sie"), ("切手", "sie", "sie"), ("帽子", "er", "ihn"), ("辞書", "es", "es")],
)
def test_a_german_pronoun_has_its_antecedents_gender(converse, noun, nominative, accusative):
    bought = f"この{noun}を買いました。"
    assert converse("de", bought, "それは高かったですか。").translation == f"War {nominative} teuer?"
    assert converse("de", bought, "それをなくしました。").translation == f"Ich habe {accusative} verloren."


def test_a_subject_just_announced_beats_an_earlier_topic(converse):
    lines = "clerk: 宿泊費は一万円です。", "customer: 送迎について聞きたいのですが。", "customer: それは無料ですか。"
    assert converse("de", *lines).anaphors[0]["antecedent"]["text"] == "送迎"


def test_an_answer_keeps_the_referent_of_its_question(converse):
    lines = "駐車料金について聞きたいのですが。", "それは含まれていますか。", "clerk: はい、含まれています。"
    assert converse("de", *lines).ellipses[0]["antecedent"]["text"] == "駐車料金"


def test_a_preposition_and_a_thing_make_a_da_compound(converse):
    assert "darauf" in converse("de", "荷物を送りました。", "私はそれを待っています。").translation


@pytest.mark.parametrize(
    ("register", "speaker", "source", "expected"),
    [
        ("auto", "customer", "君は泳ぐ？", "Schwimmen Sie?"),
        ("auto", "A", "君は泳ぐ？", "Schwimmst du?"),
        ("auto", "A", "あなたは泳ぎますか。", "Schwimmen Sie?"),
        ("informal", "clerk", "あなたは泳ぎますか。", "Schwimmst du?"),
        ("formal", "A", "君は泳ぐ？", "Schwimmen Sie?"),
    ],
)
def test_register(register, speaker, source, expected):
    assert Translator("de", register=register).dialogue().translate(source, speaker).translation == expected


def test_a_speaker_keeps_to_their_register(converse):
    assert converse("de", "A: 僕は泳ぐよ。", "A: 君は泳ぎますか。").translation == "Schwimmst du?"


def test_an_unknown_word_is_romanised_and_listed(converse):
    result = converse("en", "私はヌペモラを買いました。")
    assert "Nupemora" in result.translation
    assert result.unknown == ["ヌペモラ"]


def test_a_plain_sentence_is_not_doubtful(converse):
    assert not converse("en", "私は本を買いました。").doubtful


def test_a_name_is_not_unknown(converse):
    result = converse("en", "蓮見さんが来ました。")
    assert (result.unknown, result.names) == ([], [{"source": "蓮見", "romanised": "Hasumi"}])


def test_partial_trees_keep_their_words_and_negation(converse):
    result = converse("en", "犬をがへ猫にをない")
    assert (result.complete, result.doubtful) == (False, True)
    assert re.search("dog.*cat.*(n't|no)", result.translation)


@pytest.mark.parametrize("text", ["😀", "https://example.org/a_b?c=1", "Tom O'Neil", "info@example.org"])
def test_what_is_not_japanese_passes_through(converse, text):
    assert text in converse("de", f"これは {text} です。").translation


def test_a_pronoun_agrees_with_the_number_that_its_noun_was_given(tmp_path):
    path = tmp_path / "articles.yaml"
    path.write_text("articles: [{ja: 切手, object: plural}]", "utf-8")
    dialogue = Translator("en", [path]).dialogue()
    assert dialogue.translate("私は切手を買いました。").translation == "I bought stamps."
    assert dialogue.translate("それは高かったですか。").translation == "Were they expensive?"


def test_a_condition_has_no_will(converse):
    assert converse("en", "clerk: 橋が見えたら、電話してください。").translation.startswith("If you see ")


def test_the_first_word_of_far_away_is_compared(converse):
    assert "weiter entfernt" in converse("de", "駅は思ったより遠いです。").translation


def test_a_relative_pronoun_is_the_object_of_both_chained_verbs(converse):
    assert "bought it" not in converse("en", "駅で買って食べたパンがおいしかったです。").translation


def test_a_relative_pronoun_in_a_target_asks_nothing(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("patterns:\n  - {source: X 一筋 の Y, level: noun-phrase, cost: -1, en: Y who loves X}\n", "utf-8")
    result = Translator("en", [path]).dialogue().translate("猫一筋の先生が来ました。")
    assert re.search(r"teacher who loves .* came\.$", result.translation)


ACROSS_CLAUSES = [
    ("en", "彼が帰ってきたときに渡してください。", r"^When he (comes|gets) "),
    ("de", "彼が来たときに渡してください。", r"^Wenn er kommt,"),
    ("en", "彼がカードで払ったなら、領収書を見せてください。", r"^If he paid "),
    ("en", "妻は先週電話しています。", r"^My wife called"),
    ("de", "妻は先週電話しています。", r"hat .*angerufen\.$"),
    ("en", "彼は先週から働いています。", r"^He has .* since last week\.$"),
    ("en", "彼は鍵をなくして困っています。", r"^He lost "),
    ("de", "父は五時に帰って、電話にも出ません。", r"^Mein Vater "),
    ("en", "この時計、送れるかどうか見てもらえますか。", r"this (watch|clock)\?$"),
    ("de", "彼に自信があるなら、彼は断れないはずです。", r"[Ww]enn er "),
    ("de", "彼は言いませんでした。", r"^Er hat das nicht gesagt\.$"),
    ("de", "彼は医者になった。", r"^Er ist Arzt geworden\.$"),
    ("de", "彼はまだ一日しか休んでいません。", r"bisher nur"),
    ("en", "彼は丘に登って、ビールを飲んだそうです。", r"^(I hear|Apparently,?) he climbed .* and drank"),
    ("en", "彼が話していた本はこれです。", r"he was talking about"),
    ("en", "彼は何もしなくていい。", r"^He doesn't have to do anything\.$"),
    ("en", "三人しか来ないそうです。", r"^(?!.*(n't|not)).*only"),
    ("de", "三人しか来ないそうです。", r"^(?!.*(kein|nicht)).*nur"),
    ("de", "彼はもう心配していません。", r"keine Sorgen mehr\.$"),
    ("en", "父は足が悪くて飛行機に乗れないんです。", r"^My father .* and (he )?can't"),
    ("en", "夫が行くと言っています。", r"^My husband says that he "),
    ("de", "この電車は京都に止まりますか、それとも通過しますか。", r"fährt er durch"),
    ("en", "箱は何個ありますか。", r"^How many boxes (are there|do)"),
    ("en", "十分前です。", r"^It was ten minutes ago\.$"),
    ("de", "たぶんそれです。", r"^Das ist es wahrscheinlich\.$"),
    ("de", "そんなものは注文していません。", r"so etwas nicht"),
    ("de", "4泊で考えています。", r"^(?!.* das )"),
    ("de", "上司が言う:「すぐ来なさい」", r"sagt:"),
    ("en", "父が料理をする。", r"^(?!.*will)"),
    ("de", "じゃあ、どちらでもいいです。", r"^Dann ist mir "),
    ("en", "妻が運びます。", r"^My wife will "),
    ("de", "和室がひとつ空いています。", r"^Ein \w+ Zimmer ist frei\.$"),
    ("de", "どんな箱に入っていますか。", r"^In was für ein"),
    ("de", "彼はまだ作り始めていません。", r"noch nicht angefangen"),
    ("en", "ピンセットを買いました。", r"bought (the )?tweezers\.$"),
    ("en", "ピンセットを二本買いました。", r"two pairs of tweezers\.$"),
]


@pytest.mark.parametrize(("to", "source", "expected"), ACROSS_CLAUSES)
def test_tense_and_reference_across_clauses(converse, to, source, expected):
    assert re.search(expected, converse(to, source).translation)


def test_a_respectful_report_is_about_the_person_just_named(converse):
    result = converse("en", "clerk: 奥様がお見えです。", "clerk: 少し遅れるとおっしゃっています。")
    assert result.translation.startswith("She ")


def test_a_relative_in_hearsay_is_not_the_hearers(converse):
    result = converse("en", "A: 田中さんは今日休みです。", "A: 奥さんが入院したそうです。")
    assert "his wife" in result.translation


def test_a_loanword_without_german_is_given_in_english_and_listed(converse):
    result = converse("de", "オオヤモリがあります。")
    assert "Tokay-Gecko" in result.translation and result.unknown == ["オオヤモリ"]


@pytest.mark.parametrize(
    "opening", [("A: 佐藤さん、これを見てください。", "B: はい。"), ("B: 営業の佐藤です。",), ("佐藤: はい。",)]
)
def test_the_hearers_name_is_you(converse, opening):
    assert converse("en", *opening, "A: 佐藤さんの資料を読みました。").translation.endswith("your documents.")
    assert converse("de", *opening, "A: 佐藤さんは来ますか。").translation == "Kommen Sie?"


def test_the_name_of_someone_absent_stays(converse):
    assert "Sato-san's" in converse("en", "B: はい。", "A: 佐藤さんの資料を読みました。").translation


@pytest.mark.parametrize(
    ("source", "words"), [("来週から自転車を借ります。", "ab nächster Woche"), ("友達から車を借りました。", "von ")]
)
def test_a_time_is_not_whom_a_thing_comes_from(converse, source, words):
    assert words in converse("de", f"customer: {source}").translation


def test_a_degree_before_the_predicate_stays_off_the_subjects_adjective(converse):
    assert converse("de", "赤い靴が少し痛いです。").translation == "Die roten Schuhe tun etwas weh."
