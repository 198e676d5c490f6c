import pytest

from tdmt.analyse.analyser import LONGEST_SENTENCE, Analyser
from tdmt.analyse.romanise import romanise
from tdmt.knowledge.base import Knowledge
from tdmt.knowledge.language import table

analyse = Analyser(table("japanese")).analyse


def morphemes(text):
    return [morpheme for sentence in analyse(text) for morpheme in sentence.morphemes]


@pytest.mark.parametrize(
    ("text", "value", "marks"),
    [
        ("二千五百円", "2500", {"rounded"}),
        ("2万5000円", "25000", {"rounded"}),
        ("1.5万円", "15000", {"rounded"}),
        ("一億二千万円", "120000000", {"rounded"}),
        ("12,800円", "12800", {"rounded"}),
        ("１２，８００円", "12800", {"rounded"}),
        ("36.5度", "36.5", set()),
        ("五〇二号室", "502", set()),
        ("〇三番", "03", {"digits"}),
        ("03-1234-5678です", "03-1234-5678", {"digits"}),
        ("０３ー１２３４ー５６７８です", "03-1234-5678", {"digits"}),
        ("0120444555です", "0120444555", {"digits"}),
        ("一人で", "1", {"one-number"}),
    ],
)
def test_numbers(text, value, marks):
    first = morphemes(text)[0]
    assert (first.pos, first.value) == ("number", value)
    assert marks <= first.marks


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("七、八分", ["7", "8"]),
        ("十五、六人", ["15", "16"]),
        ("2~3万円", ["20000", "30000"]),
        ("7~8000円", ["7000", "8000"]),
        ("二、三十分", ["20", "30"]),
        ("5~30分", ["5", "30"]),
        ("1~5000円", ["1", "5000"]),
    ],
)
def test_the_ends_of_a_range_complete_each_other(text, values):
    assert [morpheme.value for morpheme in morphemes(text) if morpheme.pos == "number"] == values


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("泳げます", ["泳ぐ", "える"]),
        ("見れる", ["見る", "える"]),
        ("帰れます", ["返る", "える"]),
        ("消せない", ["消す", "える", "ない"]),
        ("着替えます", ["着替える"]),
        ("運んであります", ["運ぶ", "て", "有る"]),
        ("行けなさそう", ["行く", "える", "ない", "そう"]),
        ("住んでました", ["住む", "てる", "た"]),
        ("飲みましょう", ["飲む", "う"]),
        ("待て", ["待つ", "命令形"]),
        ("お金がない", ["金", "が", "有る", "無い"]),
        ("鍵でございます", ["鍵", "だ"]),
        ("寝ませんでした", ["寝る", "ず", "た"]),
    ],
)
def test_inflection_is_regrouped(text, lemmas):
    assert [morpheme.lemma for morpheme in morphemes(text)] == lemmas


@pytest.mark.parametrize(("text", "mark"), [("お荷物", "honorific"), ("読みます", "polite"), ("いたします", "humble")])
def test_politeness_is_a_mark(text, mark):
    assert mark in morphemes(text)[0].marks


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("エスエーティーオーです", "S-A-T-O"),
        ("Wi-Fiです", "Wi-Fi"),
        ("J.R. の駅です", "J.R."),
        ("https://example.org/a?b=1 です", "https://example.org/a?b=1"),
    ],
)
def test_latin_text_stays_whole(text, value):
    assert morphemes(text)[0].value == value


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        ("はい。何ですか？", [".", "?"]),
        ("はい，そうです．", ["."]),
        ("「はい。」と言った。", ["."]),
        ("「来る？」「うん！」", ["?", "!"]),
        ("・朝食 ・夕食", ["", ""]),
    ],
)
def test_sentences(text, stops):
    assert [sentence.stop for sentence in analyse(text)] == stops


def test_a_comma_outlasts_folding():
    assert [morpheme.pause for morpheme in morphemes("お名前、書きます、今")] == [True, True, False]


def test_offsets_count_the_source_as_typed():
    source = "ﾊﾞｽで　㈱に"
    assert [source[m.start : m.end] for m in morphemes(source)][:2] == ["ﾊﾞｽ", "で"]


def test_long_speech_is_cut_without_loss():
    sentences = analyse("部屋の" * 200)
    assert max(len(sentence.morphemes) for sentence in sentences) <= LONGEST_SENTENCE
    assert sum(len(sentence.morphemes) for sentence in sentences) == 400


@pytest.mark.parametrize(
    ("kana", "latin"),
    [("トーキョー", "tokyo"), ("ハッチョーボリ", "hatchobori"), ("ティファ", "tifa"), ("シェフ", "shefu")],
)
def test_romanisation(kana, latin):
    assert romanise(kana) == latin


@pytest.mark.parametrize(
    ("earlier", "text", "key"),
    [
        ("荷物が重いです。", "二十キロです。", "キログラム"),
        ("荷物が重いです。", "駅まで二キロです。", "キロ"),
        ("薬を飲みました。", "先生に聞きます。", "医師"),
        ("薬を飲みました。", "田中先生に聞きます。", "先生"),
    ],
)
def test_the_nearest_cue_chooses_a_word(earlier, text, key):
    (sentence,) = analyse(text, [morphemes(earlier)])
    assert any(key in morpheme.keys for morpheme in sentence.morphemes)


@pytest.mark.parametrize(("text", "pos"), [("完売です。", "adjectival"), ("完売の札", "noun"), ("部屋です。", "noun")])
def test_a_noun_listed_only_as_an_adjective_is_one_before_a_copula(text, pos):
    analyser = Analyser(table("japanese"), Knowledge.load("en").lexicon)
    assert analyser.analyse(text)[0].morphemes[0].pos == pos


def test_polite_past_of_iku_does_not_spell_ii():
    spellings = morphemes("行きました")[0].spellings
    assert "行っ" in spellings
    assert "いい" not in spellings
