"""A name in Latin letters, as a sign would have it."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from ..knowledge.language import table
from ..lexicon import dictionary
from .morpheme import Morpheme
from .romanise import is_katakana, romanise

Listed = Callable[[str], str]
"""The spelling that a list of words gives a name, or the empty string."""
_BOUND = ("suffix", "particle", "auxiliary")
_LONGEST_PART = 6
_SHORTEST_LOANWORD = 3
_LONGEST_LOANWORD = 12
_SOUNDS = str.maketrans("lcqvzjgdfx", "rkkbssktps", "aeiouyhw-' ")
_SMALL_KANA = "ぁぃぅぇぉっゃゅょ"
_SIGNS = {
    "・": "",
    "ー": "",
    "<": "(",
    "〈": "(",
    "《": "(",
    ">": ")",
    "〉": ")",
    "》": ")",
    "「": "",
    "」": "",
    "×": "x",
}
_TIGHT = re.compile(r"(?<=\() | (?=[)!.,'])|(?<=[-']) | (?=-)")


def spell(parts: Sequence[Morpheme], listed: Listed) -> str:
    """Listed names keep their spelling, loanwords get their English one, and the rest is romanised."""
    words: list[str] = []
    position, last = 0, "other"
    while position < len(parts):
        part = parts[position]
        end, known = _known(parts, position, listed)
        sort = "word" if known and part.pos == "name" else "other" if known else _sort(part)
        touches = bool(words) and last != "link" and parts[position - 1].end == part.start
        ending = table("japanese-names")["endings"].get(part.surface) if touches and not known else None
        if part.surface in ("の", "ノ", "と") and not known and 0 < position < len(parts) - 1:
            words.append(romanise(part.surface))
            sort = "link"
        elif ending and (last != "other" or words[-1][-1:].islower() or words[-1][-1:].isdigit()):
            words[-1] += ending if last != "other" or ending[0] == "-" else f"-{ending}"
            sort = "word"
        elif touches and (
            _is_one_word(last, sort, part) or (sort == "word" and not known and words[-1] in ("O", "Go"))
        ):
            words[-1] += _read(part)
            sort = "kana" if sort == "kana" else "word"
        elif known:
            words.append(known)
        elif is_katakana(part.surface):
            end = _katakana_end(parts, position)
            words += _loanwords(parts[position:end])
        elif words and part.surface.strip(_SMALL_KANA) == "":
            words[-1] += romanise(part.surface)
        elif part.pos == "symbol":
            words.append(_SIGNS.get(part.surface, part.surface))
        else:
            words.append(part.value if sort == "other" else _capital(_read(part)))
        position, last = end, sort
    return _TIGHT.sub("", " ".join(filter(None, words)))


def _sort(part: Morpheme) -> str:
    """A single `kanji` or a scrap of `kana` is less than a `word`. Signs, figures and loanwords are `other`."""
    spelled = part.value and (not part.reading and (part.pos == "name" or part.surface[0].isascii()))
    if spelled or part.pos == "symbol" or is_katakana(part.surface):
        return "other"
    if part.surface < "ァ":
        return "kana" if len(part.surface) < 3 else "word"
    return "kanji" if len(part.surface) == 1 else "word"


def _is_one_word(last: str, sort: str, part: Morpheme) -> bool:
    if sort not in ("kanji", "kana"):
        return False
    return last in ("kanji", "kana") or (last == "word" and (part.pos in _BOUND or part.surface == "町"))


def plain(target: str) -> str:
    """A noun's target without its article and flags."""
    words = [word for word in target.partition("/")[0].replace("~", "e").split() if word[0] != "+"]
    return " ".join(words[1:] if len(words) > 1 and words[0].islower() else words)


def _capital(text: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in text.split())


def _known(parts: Sequence[Morpheme], start: int, listed: Listed) -> tuple[int, str]:
    """The end and the spelling of the longest run of parts that a table or a list has."""
    spellings = table("japanese-names")["spellings"]
    for end in range(min(len(parts), start + _LONGEST_PART), start, -1):
        text = "".join(part.surface for part in parts[start:end])
        if end == len(parts) and (last := table("japanese-names")["last_words"].get(text)):
            return end, last
        cuts_word = end < len(parts) and len(text) < _SHORTEST_LOANWORD and _katakana_end(parts, start) > end
        if not cuts_word and not text.isascii() and (spelling := spellings.get(text) or listed(text)):
            return end, spelling
    return start + 1, ""


def _read(part: Morpheme) -> str:
    """A word that the tagger cannot read is read kanji by kanji."""
    reading = part.surface if part.pos == "particle" else part.reading or part.surface
    return romanise("".join(_kanji_reading(letter) if letter > "ヿ" else letter for letter in reading))


@lru_cache(maxsize=1_000)
def _kanji_reading(kanji: str) -> str:
    listed = (str(reading) for reading, letters in table("japanese-names")["readings"].items() if kanji in letters)
    return next(listed, "") or next((entry.reading for entry in dictionary.lookup(kanji) if entry.reading), kanji)


def _katakana_end(parts: Sequence[Morpheme], start: int) -> int:
    """A loanword is a word, but scraps of katakana belong together."""
    end = start + 1
    while (
        end < len(parts)
        and is_katakana(parts[end - 1].surface)
        and is_katakana(parts[end].surface)
        and parts[end - 1].end == parts[end].start
        and not (_is_loanword(parts[end - 1]) and (_is_loanword(parts[end]) or len(parts[end].surface) > 1))
        and not (_is_loanword(parts[end]) and end - start + len(parts[start].surface) > 2)
    ):
        end += 1
    return end


def _is_loanword(part: Morpheme) -> bool:
    common = part.surface in table("japanese-names")["short_loanwords"]
    return common or (len(part.surface) >= _SHORTEST_LOANWORD and bool(part.value or _english(part.surface)))


def _loanwords(run: Sequence[Morpheme]) -> list[str]:
    if len(run) == 1 and run[0].value and run[0].surface not in table("japanese-names")["short_loanwords"]:
        return [_capital(run[0].value)]
    return [_capital(word) for word in _divide("".join(part.surface for part in run))]


def _divide(kana: str) -> list[str]:
    """Take the longest known words off both ends of a run of katakana."""
    if english := _english(kana):
        return [english]
    for length in range(min(len(kana) - 2, _LONGEST_LOANWORD), _SHORTEST_LOANWORD - 1, -1):
        sure = length > _SHORTEST_LOANWORD
        first, last = kana[:length], kana[-length:]
        if kana[length] not in "ァィゥェォャュョッンー" and (english := _english(first, sure)):
            return [english, *_divide(kana[length:])]
        if english := _english(last, sure):
            return [*_divide(kana[:-length]), english]
    return [romanise(kana)]


@lru_cache(maxsize=1_000)
def _english(kana: str, guess: bool = True) -> str:
    """The English word that katakana spell: the dictionary's, if it sounds like them."""
    from difflib import SequenceMatcher

    names = table("japanese-names")
    if spelling := names["spellings"].get(kana) or names["short_loanwords"].get(kana):
        return str(spelling)
    sounds = romanise(kana).translate(_SOUNDS)
    for entry in dictionary.lookup(kana) if guess and len(kana) >= _SHORTEST_LOANWORD else ():
        english = plain(entry.en or "") if "*" not in (entry.en or "") else ""
        if english and SequenceMatcher(None, sounds, english.lower().translate(_SOUNDS)).ratio() >= 0.66:
            return english
    return ""
