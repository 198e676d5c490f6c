"""Postal addresses, turned round to run from the smallest part to the largest."""

import re
from collections.abc import Callable, Iterator

from .numerals import number

_KANJI = "[一-鿿々ヶケ]"
_LETTER = "[一-鿿々ァ-ヺー]"
_NUMERAL = "[一二三四五六七八九十]{1,3}"
_NUMBER = f"[0-9]+|{_NUMERAL}(?=丁目)"
_KANA = "(?!から|[でにのはをがとへも][^ぁ-ん])[ぁ-ん]{2,7}"
_LINK = f"(?<={_LETTER})[のがつるり](?={_LETTER})| (?={_LETTER})"
_UNIT = "番地の?|番|号|[-ー](?=[0-9])"
_ADDRESS = (
    rf"(?:〒 ?(?P<code>[0-9]{{3}}-?[0-9]{{4}}) ?)?(?<!{_KANJI})"
    rf"(?P<prefecture>北海道|東京都|京都府|大阪府|{_KANJI}{{2,3}}県)? ?"
    rf"(?P<city>(?:{_KANJI}{{1,4}}|[ぁ-ん]{{3,4}}(?=市))[市郡](?!場))?? ?"
    rf"(?P<ward>(?:(?!市){_KANJI}){{1,4}}区)?(?<=[都市郡区 ]) ?"
    rf"(?P<town>(?!内[0-9]|バス|営|立[^0-9]{{4}})(?:{_LETTER}|{_LINK}|(?<![ぁ-ん]){_KANA}|[0-9]+(?:条|・)){{1,24}}?) ?"
    rf"(?P<block>(?:{_NUMBER})(?![0-9]*[条・])(?:丁目|番町|{_UNIT})?"
    rf"(?:(?<![0-9]) ?(?:[0-9]+|{_NUMERAL}(?=[番号]))(?:{_UNIT})?){{0,5}})(?![0-9])"
    r"(?P<building> ?(?:(?!で[すご、]|にな|とな|にござ|にあ|電話|最寄)[^、。,!?()]){2,40}?(?<![ぁ-ん]))??"
    r"(?= ?(?:$|[、。,!?(]|\.(?![0-9A-Z])|で|に|と|まで|から|へ|電話))"
)
"""Compiled at first use, which is slow."""
_BLOCK = re.compile("[0-9]|丁目")
_QUANTITY = re.compile("[0-9]*(?:[/:~件軒名人泊円時分月日年度]|か所)")


def addresses(text: str, spell: Callable[[str], str]) -> Iterator[tuple[int, int, str]]:
    """The start, the end and the spelling of each address that has a city or a ward, a quarter and a number."""
    if not ("区" in text or "市" in text or "郡" in text) or not _BLOCK.search(text):
        return
    for match in re.finditer(_ADDRESS, text):
        building = (match["building"] or "").strip(" -")
        if not (match["city"] or match["ward"]) or _QUANTITY.match(building):
            continue
        if building and (len(re.findall("[ぁ-ん]", building)) > len(building) / 2 or building[0] in "のをがは"):
            continue
        if not (match["prefecture"] or match["block"].strip("0123456789") or match["city"] and match["ward"]):
            continue
        larger = [
            spell(match["ward"][:-1]) + "-ku" if match["ward"] else "",
            spell(match["city"].removesuffix("市")) if match["city"] else "",
            spell(re.sub("[都府県]$", "", match["prefecture"])) if match["prefecture"] else "",
        ]
        parts = [f"{spell(match['town'])} {_block(match['block'])}", _building(building, spell), *dict.fromkeys(larger)]
        start = match.start() + len(match[0]) - len(match[0].lstrip())
        yield start, match.end(), " ".join([", ".join(filter(None, parts)), match["code"] or ""]).strip()


def _block(text: str) -> str:
    text = re.sub(_NUMERAL, lambda numeral: number(numeral[0], 0, 0).value, text)
    text = re.sub("番地の?|番(?!町)|号|ー", "-", text.replace(" ", ""))
    return text.replace("丁目", "-chome ").replace("番町", "-bancho ").strip("- ")


def _building(text: str, spell: Callable[[str], str]) -> str:
    floor = re.search("(地下|B)?([0-9]+(?:[-・~][0-9]+)?)(?:階|F)$", text)
    if not floor:
        return spell(text) if text else ""
    return f"{spell(text[: floor.start()])} {'B' * bool(floor[1])}{floor[2].replace('・', '/')}F".strip()
