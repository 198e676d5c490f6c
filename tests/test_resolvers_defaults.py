import subprocess
import sys

import pytest

from tdmt import Translator


@pytest.fixture(scope="module")
def translator():
    return Translator("en")


def last(translator, lines):
    dialogue = translator.dialogue()
    return [dialogue.translate(*reversed(line.split(": "))) for line in lines.split(" / ")][-1]


@pytest.mark.parametrize(
    ("lines", "person", "antecedent"),
    [
        ("customer: 別館に泊まっています。", "1sg", None),
        ("clerk: 何時に起きますか。", "2sg", None),
        ("customer: 小銭で払えますか。", "1sg", None),
        ("A: 昨日、新しい机を買った。", "1sg", None),
        ("A: もう昼ご飯を食べた？", "2sg", None),
        ("customer: 叔父は神戸にいます。 / customer: 来週帰ってきます。", "a", "叔父"),
        ("customer: 彼女は大阪にいます。 / customer: 銀行で働いています。", "a", "彼女"),
        ("customer: 叔父は神戸にいます。 / customer: 切符を買いたいです。", "1sg", None),
        ("customer: 昨日、駅でかばんを買いました。 / clerk: 重いですか。", "a", "かばん"),
    ],
)
def test_subjects(translator, lines, person, antecedent):
    subject = next(each for each in last(translator, lines).ellipses if each["case"] == "ga")
    assert (subject["class"], subject["antecedent"] and subject["antecedent"]["text"]) == (person, antecedent)


@pytest.mark.parametrize(
    ("lines", "antecedent"),
    [
        ("customer: 手袋を月曜日にロビーで落としました。 / customer: それは赤いです。", "手袋"),
        ("customer: 雑誌を空港で買いました。 / customer: それを部屋で読みます。", "雑誌"),
        ("customer: 公園はありますか。 / customer: そこに犬と行きます。", "公園"),
        ("customer: 公園はありますか。 / customer: そこで食べられますか。", "公園"),
        ("clerk: 駅前に旅館がございます。 / customer: そちらでお願いします。", "旅館"),
        ("customer: それを見せてください。", None),
    ],
)
def test_demonstratives(translator, lines, antecedent):
    [anaphor] = last(translator, lines).anaphors
    assert (anaphor["antecedent"] and anaphor["antecedent"]["text"]) == antecedent


@pytest.mark.parametrize(
    ("lines", "listed"),
    [
        ("customer: 住所を教えてください。", [("教え", "ga", "2sg"), ("教え", "ni", "1sg")]),
        ("customer: 紅茶をお願いします。", [("お願い", "ga", "1sg")]),
        ("clerk: 旅館をお探しいたします。", [("お探し", "ga", "1sg")]),
        ("customer: よろしくお願いします。", []),
        ("customer: 分かりました。", []),
        ("clerk: ありがとうございました。", []),
    ],
)
def test_a_set_phrase_lists_what_it_omits(translator, lines, listed):
    result = last(translator, lines)
    assert [(result.source[e["start"] : e["end"]], e["case"], e["class"]) for e in result.ellipses] == listed


def test_an_object_that_is_not_printed_is_linked(translator):
    result = last(translator, "customer: 手帳をなくしました。 / clerk: すぐに探します。")
    assert [each["antecedent"]["text"] for each in result.ellipses if each["case"] == "wo"] == ["手帳"]


@pytest.mark.parametrize(
    ("lines", "case", "antecedent"),
    [
        ("customer: 民宿を探しています。 / clerk: 海の近くでお調べします。", "wo", "民宿"),
        ("customer: 薬局はありますか。 / clerk: はい、ございます。", "ga", "薬局"),
        ("clerk: ほかにご用件はございますか。 / customer: いえ、特にありません。", "ga", "ご用件"),
    ],
)
def test_an_argument_that_no_target_has_a_slot_for(translator, lines, case, antecedent):
    listed = [each for each in last(translator, lines).ellipses if each["case"] == case]
    assert [each["antecedent"]["text"] for each in listed] == [antecedent]


@pytest.mark.parametrize(
    ("lines", "pronoun"),
    [
        ("clerk: ひかりという公園がございます。 / customer: それは大きいですか。", "er"),
        ("customer: 部屋のランプが壊れています。 / clerk: すぐに交換します。", "sie"),
    ],
)
def test_a_german_pronoun_has_its_entitys_gender(lines, pronoun):
    assert pronoun in last(Translator("de"), lines).translation.split()


@pytest.mark.parametrize(
    ("lines", "opening"),
    [
        ("clerk: 係の者が調べています。 / clerk: 一時的な問題です。", "It is"),
        ("customer: 兄と来ました。 / customer: 赤い傘でした。", "It was"),
        ("clerk: カレーがございます。 / customer: 辛いですか。", "Is it"),
        ("customer: 指輪を落としました。 / customer: 見つかりません。", "I "),
        ("A: 佐藤さん、おはよう。 / A: 昨日、本を買った。", "I "),
        ("customer: 明日晴れるかどうか知っていますか。", "Do you "),
        ("customer: 若いとき、日本に住んでいました。", "When I "),
        ("customer: 出かけるとき、鍵を預けます。", "When I "),
        ("customer: 父が来ました。 / customer: 耳が遠いです。", "He "),
        ("customer: 昨日からおなかを壊してて。", "I"),
        ("customer: 仕事があります。 / customer: 十時に着きます。", "I"),
        ("customer: 一人でも泊まれるんでしょうか。", "Can I "),
        ("clerk: 混んでいます。", "It"),
    ],
)
def test_a_subject_fits_its_predicate(translator, lines, opening):
    assert last(translator, lines).translation.startswith(opening)


def test_a_description_of_nothing_is_impersonal(translator):
    assert last(translator, "A: 明るいですね。").ellipses == []


@pytest.mark.parametrize(("ellipsis", "anaphora"), [("tree", "dt+pref"), ("tree", "dt"), ("default-subject", "pref")])
def test_the_papers_methods_link_the_only_candidate(ellipsis, anaphora):
    result = last(
        Translator("en", ellipsis=ellipsis, anaphora=anaphora), "clerk: 旅館です。 / customer: そこに泊まります。"
    )
    assert result.anaphors[0]["antecedent"]["text"] == "旅館"


def test_translating_imports_no_numerical_library():
    script = (
        "import sys, tdmt; tdmt.Translator('en').dialogue().translate('傘を買いました。それを使います。');"
        "print({'numpy', 'scipy', 'sklearn'} & {*sys.modules})"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
