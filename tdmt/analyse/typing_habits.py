"""What people type besides the language: emoticons, and slips of the finger."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

_FACE = r"[^()（）\s0-9０-９ぁ-ゖ一-鿿、。]"
_FEATURE = r"[\^＾_＿´｀`ω∀▽∇дД≧≦゜ﾟ◕‿;；]"
_ARM = r"[\\＼/／ヽノﾉ٩۶┐┌ゞ☆★♪彡*＊-]|[mｍ](?![A-Za-z])"
_EMOTICON = (
    rf"(?:[\\＼ヽ٩┐]|(?<![A-Za-z])[mｍ])?[(（](?={_FACE}{{0,8}}{_FEATURE})"
    rf"(?:{_FACE}| ){{2,12}}[)）](?:{_ARM}){{0,3}}"
    r"|[\^＾][_＿.oー-]?[\^＾][;；]?|(?<![!-~])(?:[:;]-?[)D]|>_<|T_T|orz)(?![!-~])"
)
_IN_EVERY_EMOTICON = re.compile(r"[(（^＾:;_z]")
_WORD = re.compile("[A-Za-zァ-ヺ]{3}")
_ATOM = r"\\.|\[[^]]*\]|[^()\\[]"
_LOOKAROUND = re.compile(rf"\(\?<?[=!](?:{_ATOM}|\((?:{_ATOM})*\))+\)")
_GROUP = re.compile(r"\([^()]*\)")
_ANY_OF = re.compile(r"\\.|\[[^]]*\]")
_NO_LITERAL = re.compile(r".(?:[?*]|\{[^}]*\})|[.^$+?]")


def emoticons(source: str) -> list[re.Match[str]]:
    if not _IN_EVERY_EMOTICON.search(source):
        return []
    return [match for match in re.finditer(_EMOTICON, source) if match[0] == "orz" or not _WORD.search(match[0])]


def _clues(expression: str) -> list[str]:
    """Texts, of which any match holds one. Looking for them is many times quicker than compiling it and searching."""
    bare = _ANY_OF.sub(".", _LOOKAROUND.sub("", expression))
    if bare.startswith("(?:") and _GROUP.fullmatch(bare):
        bare = bare[3:-1]
    while (ungrouped := _GROUP.sub(".", bare)) != bare:
        bare = ungrouped
    return [max(option.split("\n"), key=len) for option in _NO_LITERAL.sub("\n", bare).split("|")]


class Slips:
    """Mends misspellings, each given as a regular expression under the spelling that is meant."""

    def __init__(self, slips: dict[str, str]) -> None:
        self._slips = list(slips.items())
        self._clues = [(clue, at) for at, slip in enumerate(slips.values()) for clue in _clues(slip)]
        self._compile: Callable[[str], re.Pattern[str]] = cache(re.compile)

    def _find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start and the end of each slip, and what is meant. Of those that start together, the first listed."""
        suspects = {at: self._compile(self._slips[at][1]) for clue, at in self._clues if clue in text}
        found = [(match.start(), at, match.end()) for at, slip in suspects.items() if (match := slip.search(text))]
        position = 0
        while found:
            start, at, end = first = min(found)
            found.remove(first)
            if position <= start < len(text):
                yield start, end, self._slips[at][0]
                position = max(end, start + 1)
            if start < len(text) and (match := suspects[at].search(text, position)):
                found.append((match.start(), at, match.end()))

    def mend(self, text: str, starts: Sequence[int], ends: Sequence[int]) -> tuple[str, Sequence[int], Sequence[int]]:
        """The mended text, and where each of its characters starts and ends in the source."""
        found = list(self._find(text))
        if not found:
            return text, starts, ends
        pieces: list[str] = []
        new_starts: list[int] = []
        new_ends: list[int] = []
        done = 0
        for start, end, meant in found:
            places = [min(start + offset, end - 1) for offset in range(len(meant))]
            pieces += [text[done:start], meant]
            new_starts += [*starts[done:start], *(starts[place] for place in places)]
            new_ends += [*ends[done:start], *(ends[place] for place in places[:-1]), ends[end - 1]]
            done = end
        return "".join(pieces) + text[done:], [*new_starts, *starts[done:]], [*new_ends, *ends[done:]]
