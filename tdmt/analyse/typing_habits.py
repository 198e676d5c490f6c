"""What people type besides the language: emoticons, and slips of the finger."""

import re
from collections.abc import Iterator, Sequence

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
_UNSPELT = frozenset("-.^$\\")
"""With one of these, an expression may match where none of its own characters stands."""
_EMPTY_GROUP = re.compile(r"\(\?:[|^]*\)")


def emoticons(source: str) -> list[re.Match[str]]:
    if not _IN_EVERY_EMOTICON.search(source):
        return []
    return [match for match in re.finditer(_EMOTICON, source) if match[0] == "orz" or not _WORD.search(match[0])]


class Slips:
    """Mends misspellings, each given as a regular expression under the spelling that is meant."""

    def __init__(self, slips: dict[str, str]) -> None:
        self._slips = [(meant, slip, _EMPTY_GROUP.sub("", _LOOKAROUND.sub("", slip))) for meant, slip in slips.items()]
        self._suspect = re.compile("|".join([bare for _, _, bare in self._slips]))
        """The slips less their conditions, which are many times quicker to compile and to search for."""

    def _find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start and the end of each slip, and what is meant. A slip is compiled when it may be the one."""
        position = 0
        while position < len(text) and (suspect := self._suspect.search(text, position)):
            start, position = suspect.start(), suspect.start() + 1
            for meant, slip, bare in self._slips:
                may_open = text[start : start + 1] in bare or not _UNSPELT.isdisjoint(bare)
                if may_open and (found := re.compile(slip).match(text, start)):
                    yield start, found.end(), meant
                    position = max(position, found.end())
                    break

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
