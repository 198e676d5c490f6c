"""What people type besides the language: emoticons, and slips of the finger."""

import re
from collections.abc import Sequence

_FACE = r"[^()（）\s0-9０-９ぁ-ゖ一-鿿、。]"
_FEATURE = r"[\^＾_＿´｀`ω∀▽∇дД≧≦゜ﾟ◕‿;；]"
_ARM = r"[\\＼/／ヽノﾉ٩۶┐┌ゞ☆★♪彡*＊-]|[mｍ](?![A-Za-z])"
_EMOTICON = re.compile(
    rf"(?:[\\＼ヽ٩┐]|(?<![A-Za-z])[mｍ])?[(（](?={_FACE}{{0,8}}{_FEATURE})"
    rf"(?:{_FACE}| ){{2,12}}[)）](?:{_ARM}){{0,3}}"
    r"|[\^＾][_＿.oー-]?[\^＾][;；]?|(?<![!-~])(?:[:;]-?[)D]|>_<|T_T|orz)(?![!-~])"
)
_WORD = re.compile("[A-Za-zァ-ヺ]{3}")


def emoticons(source: str) -> list[re.Match[str]]:
    return [match for match in _EMOTICON.finditer(source) if match[0] == "orz" or not _WORD.search(match[0])]


class Slips:
    """Mends misspellings, each given as a regular expression under the spelling that is meant."""

    def __init__(self, slips: dict[str, str]) -> None:
        self._any = re.compile("|".join(slips.values()))
        self._slips = slips

    def mend(self, text: str, starts: Sequence[int], ends: Sequence[int]) -> tuple[str, Sequence[int], Sequence[int]]:
        """The mended text, and where each of its characters starts and ends in the source."""
        matches = list(self._any.finditer(text))
        if not matches:
            return text, starts, ends
        pieces: list[str] = []
        new_starts: list[int] = []
        new_ends: list[int] = []
        done = 0
        for match in matches:
            start, end = match.span()
            meant = next(word for word, slip in self._slips.items() if re.compile(slip).match(text, start))
            places = [min(start + offset, end - 1) for offset in range(len(meant))]
            pieces += [text[done:start], meant]
            new_starts += [*starts[done:start], *(starts[place] for place in places)]
            new_ends += [*ends[done:start], *(ends[place] for place in places[:-1]), ends[end - 1]]
            done = end
        return "".join(pieces) + text[done:], [*new_starts, *starts[done:]], [*new_ends, *ends[done:]]
