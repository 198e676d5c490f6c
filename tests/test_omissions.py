"""Omitted arguments that are listed although the target prints no pronoun for them."""

import pytest

from tdmt.analyse.analyser import Analyser
from tdmt.knowledge.language import table
from tdmt.transfer.omissions import omissions


@pytest.mark.parametrize(
    ("text", "cases"),
    [
        ("十時になります。", ["ga"]),
        ("朝食は十時になります。", []),
        ("和室でよろしいですか。", ["ga"]),
        ("お世話になりました。", []),
        ("電車で行きます。", ["ni"]),
        ("駅に行きます。", []),
        ("三件ご案内可能です。", ["wo"]),
    ],
)
def test_omissions(text, cases):
    (sentence,) = Analyser(table("japanese")).analyse(text)
    assert [case for _, case in omissions(sentence.morphemes)] == cases
