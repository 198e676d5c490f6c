"""Slips and emoticons are found by a quick search first, which must miss none."""

import pytest

from tdmt.analyse.normalise import normalise_with_offsets
from tdmt.analyse.typing_habits import Slips, emoticons

SLIPS = {"十": r"(?:^|(?<=[(あ]))じゅう(?![)ご]|(?:ろく|はち))", "円": r"(?<=[0-9])えん|エン(?=\))"}


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("じゅう", "十"),
        ("(じゅうだ", "(十だ"),
        ("あじゅうろく", "あじゅうろく"),
        ("えん3えんエン)エン", "えん3円円)エン"),
    ],
)
def test_a_slip_is_mended_only_where_its_conditions_hold(text, mended):
    assert Slips(SLIPS).mend(*normalise_with_offsets(text))[0] == mended


@pytest.mark.parametrize(
    ("slip", "text"),
    [
        ("あい?う", "あう"),
        ("あ(?:いい|う(?:え)?)お", "あうお"),
        ("(?:あい|うえ)", "うえ"),
        ("(?:あ|い)(?:うえ)?", "い"),
        ("[あ|い]ん", "いん"),
        ("あ+いい*", "ああい"),
        ("んあ{0,2}", "ん"),
        (r"\.\(あ.", ".(あい"),
        ("[(]あ|い[)]", "い)"),
    ],
)
def test_a_slip_is_found_whichever_of_its_parts_are_left_out(slip, text):
    assert Slips({"正": slip}).mend(*normalise_with_offsets(text))[0] == "正"


def test_of_slips_that_overlap_the_earliest_wins_and_then_the_first_listed():
    slips = Slips({"一": "いう", "二": "あい", "三": "あいう", "四": "うう"})
    assert slips.mend(*normalise_with_offsets("あいううういう"))[0] == "二四う一"


@pytest.mark.parametrize("face", ["(^_^)", "（´ω｀）", "m(_ _)m", "^^", "＾＾；", ":)", ";-)", ">_<", "T_T", "orz"])
def test_emoticons(face):
    assert [found[0] for found in emoticons(f"どうも{face}")] == [face]


@pytest.mark.parametrize(("text", "starts"), [("何？　３", [0, 1, 2, 3]), ("？㌔ｶﾞ", [0, 1, 1, 2])])
def test_offsets_lead_back_to_the_source(text, starts):
    assert list(normalise_with_offsets(text)[1]) == starts
