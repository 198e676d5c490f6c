"""Slips and emoticons are found by a quick search first, which must miss none."""

import re

import pytest

from tdmt.analyse.normalise import normalise_with_offsets
from tdmt.analyse.typing_habits import Slips, emoticons
from tdmt.knowledge.language import table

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


def test_the_quick_search_has_no_conditions_and_matches_no_empty_text():
    suspect = Slips(table("japanese")["slips"])._suspect
    assert not re.search(r"\(\?<?[=!][^)]", suspect.pattern)
    assert not suspect.match("")


@pytest.mark.parametrize("face", ["(^_^)", "（´ω｀）", "m(_ _)m", "^^", "＾＾；", ":)", ";-)", ">_<", "T_T", "orz"])
def test_emoticons(face):
    assert [found[0] for found in emoticons(f"どうも{face}")] == [face]


@pytest.mark.parametrize(("text", "starts"), [("何？　３", [0, 1, 2, 3]), ("？㌔ｶﾞ", [0, 1, 1, 2])])
def test_offsets_lead_back_to_the_source(text, starts):
    assert list(normalise_with_offsets(text)[1]) == starts
