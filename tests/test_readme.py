"""The README's dialogue is what tdmt gives."""

import re
from pathlib import Path

import pytest

README = Path(__file__).parent.parent / "README.md"
ROW = re.compile(r"^\| (customer|clerk) \| (.+) \| (.+) \| (.+) \|$", re.MULTILINE)


@pytest.mark.parametrize(("to", "column"), [("en", 2), ("de", 3)])
def test_the_dialogue_is_translated_as_shown(translator, to, column):
    rows = ROW.findall(README.read_text("utf-8").replace("**", ""))
    dialogue = translator(to).dialogue()
    assert rows
    assert [dialogue.translate(row[1], row[0]).translation for row in rows] == [row[column] for row in rows]


@pytest.mark.parametrize(("noun", "expected"), [("税金", "Ist sie enthalten?"), ("朝食", "Ist es enthalten?")])
def test_the_pronoun_follows_the_gender_of_another_noun(converse, noun, expected):
    result = converse("de", f"customer: {noun}について伺いたいのですが。", "customer: それはついていますか。")
    assert result.translation == expected
