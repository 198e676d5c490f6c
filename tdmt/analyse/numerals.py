"""Numbers in digits and kanji: quantities, and the digit strings of telephones and rooms."""

import re
from decimal import Decimal

from .morpheme import Morpheme

_DIGITS = str.maketrans("〇零一二三四五六七八九ー", "00123456789-")
_UNITS = {"十": 10, "百": 100, "千": 1000}
_MYRIADS = {"万": 10**4, "億": 10**8, "兆": 10**12}
_LONGEST = 24
NUMERAL: re.Pattern[str] = re.compile("[0-9〇零一二三四五六七八九十百千万億兆]+")
ARABIC = (
    r"(?:\+?[0-9]+(?:[-ー][0-9]+){2,}|0[0-9]+[-ー][0-9]+|[0-9]{3}-[0-9]{4}(?![0-9円])"
    r"|[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)*)"
)
_RANGES = {"one": (1, 1), "month": (1, 12), "day": (1, 31), "hour": (0, 29), "minute": (0, 59), "year": (1000, 2999)}
MARKS = [*(f"{name}-number" for name in _RANGES), "digits", "rounded"]


def number(surface: str, start: int, end: int) -> Morpheme:
    value = surface.translate(_DIGITS).replace(",", "")
    marks = {"rounded"} if "," in surface else set()
    if len(value) <= _LONGEST and re.fullmatch(r"(?:(?:[0-9]+(?:\.[0-9]+)?)?[十百千万億兆])+[0-9]*", value):
        value = _sum(value)
        marks.add("rounded")
    if len(value) > _LONGEST or not re.fullmatch(r"(?:0|[1-9][0-9]*)(?:\.[0-9]+)?", value):
        marks = {"digits"}
    if len(value) <= 4 and value.isdigit():
        marks |= {f"{name}-number" for name, (low, high) in _RANGES.items() if low <= int(value) <= high}
    spellings = (surface,) if surface == value else (surface, value)
    return Morpheme(surface, value, "number", "", spellings, (), frozenset(marks), "", start, end, value)


def _sum(numeral: str) -> str:
    total = group = Decimal(0)
    for digits, unit in re.findall(r"([0-9.]*)(\D|$)", numeral):
        if unit in _UNITS:
            group += Decimal(digits or 1) * _UNITS[unit]
        elif unit:
            total += (group + Decimal(digits or 0) or 1) * _MYRIADS[unit]
            group = Decimal(0)
        else:
            group += Decimal(digits or 0)
    return f"{(total + group).normalize():f}"


def complete_ranges(morphemes: list[Morpheme]) -> None:
    """Give each end of a range what it shares with the other: 2~3万, 7~8000円, 十五、六."""
    for index in range(2, len(morphemes)):
        if morphemes[index].pos != "number":
            continue
        low, link, high = morphemes[index - 2 : index + 1]
        if low.pos != "number" or link.surface not in ("~", "、", "-"):
            continue
        if "digits" in low.marks or not low.value.isdigit():
            continue
        scale = re.fullmatch("([2-9])(0{3,})" if high.surface.isascii() else "([2-9])(0+)", high.value)
        if scale and (
            (len(low.value) == 1 and low.value < scale[1] and "rounded" in high.marks)
            or (link.surface == "~" and int(low.value) + 1 == int(scale[1]))
        ):
            _revalue(low, low.value + scale[2])
        elif re.fullmatch("十.", low.surface[-2:]) and high.value == str(int(low.value[-1]) + 1):
            _revalue(high, str(int(low.value) + 1))


def _revalue(morpheme: Morpheme, value: str) -> None:
    scaled = number(f"{int(value):,}", morpheme.start, morpheme.end)
    morpheme.value, morpheme.lemma, morpheme.marks = scaled.value, scaled.lemma, scaled.marks
