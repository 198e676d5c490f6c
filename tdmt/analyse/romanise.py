"""Hepburn spelling without macrons, as on signs and passports."""

import re

_KATAKANA = re.compile("[ァ-ヺー]+")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_TO_KATAKANA = {hiragana: katakana for katakana, hiragana in _TO_HIRAGANA.items()}
_SMALL_VOWELS = dict(zip("ぁぃぅぇぉ", "aiueo", strict=True))


def is_katakana(text: str) -> bool:
    return bool(_KATAKANA.fullmatch(text))


def to_hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def to_katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


def romanise(kana: str) -> str:
    """Kana in Latin letters. A character with no known reading becomes its code point, so that nothing is lost."""
    import jaconv

    def digraph(match: re.Match[str]) -> str:
        return f"{jaconv.kana2alphabet(match[1])[:-1] or 'w'}{_SMALL_VOWELS[match[2]]}"

    hiragana = re.sub("([あ-ゔ])([ぁぃぅぇぉ])", digraph, jaconv.kata2hira(kana.replace("ー", "").replace("・", " ")))
    latin: str = jaconv.kana2alphabet(hiragana).replace("xtsu", "").replace("cch", "tch")
    return re.sub("[\u3041-\u30ff\u3400-\u9fff]", lambda unread: f"[U+{ord(unread[0]):04X}]", latin)
