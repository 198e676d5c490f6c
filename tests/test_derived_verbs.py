"""A verb that no lexicon has is translated by its parts."""

import pytest

from tdmt import Translator


@pytest.mark.parametrize(
    ("source", "words"), [("紙を折り直しました。", ["folded", "again"]), ("歌を歌わされました。", ["made to sing"])]
)
def test_an_unlisted_verb_is_parted(source: str, words: list[str]) -> None:
    translation = Translator("en").dialogue().translate(source).translation
    assert all(word in translation for word in words)
