"""Numbers in digits and kanji: quantities, and the digit strings of telephones and rooms."""

import re
from decimal import Decimal

from .morpheme import Morpheme

_DIGITS = str.maketrans("〇零一二三四五六七八九ー", "00123456789-")
_UNITS = {"十": 10, "百": 100, "千": 1000}
_MYRIADS = {"万": 10**4, "億": 10**8, "兆": 10**12}
_LONGEST = 24
NUMERAL = re.compile("[0-9〇零一二三四五六七八九十百千万億兆]+")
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


def share_multipliers(morphemes: list[Morpheme]) -> None:
    """In a range such as 2~3万, the first number has the second's multiplier."""
    for index in range(2, len(morphemes)):
        if "rounded" in morphemes[index].marks and morphemes[index - 1].surface in ("~", "、", "-"):
            low, high = morphemes[index - 2], re.fullmatch("(.)([十百千万億]+)", morphemes[index].surface)
            if high and low.pos == "number" and len(low.surface) == 1 and low.value < high[1].translate(_DIGITS):
                scaled = number(low.surface + high[2], low.start, low.end)
                low.value, low.lemma, low.marks = scaled.value, scaled.lemma, scaled.marks
