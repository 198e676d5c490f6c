"""Regrouping inflected words, so that one pattern serves plain, polite and honorific speech.

Politeness and honorific prefixes become marks. The potential, the volitional and the imperative, which UniDic leaves
inside the verb, become morphemes that a pattern must translate.
"""

from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import Any

from .morpheme import Morpheme

_POLITE = frozenset({"polite"})
_BOUND = frozenset({"bound"})
_INFLECTING = ("verb", "adjective", "auxiliary")
_NOMINAL = ("noun", "name", "prefix")
_VOICING = ("ん", "い")
_EXISTENTIAL = ("有る", "御座る")


def regroup(morphemes: list[Morpheme], japanese: dict[str, Any]) -> list[Morpheme]:
    misread, listing = japanese["misread"], japanese["listing"]
    folded: list[Morpheme] = []
    for morpheme, following in zip_longest(morphemes, morphemes[1:]):
        last = folded[-1] if folded else None
        if following:
            if meant := misread.get(f"{morpheme.surface}/{morpheme.lemma}"):
                _reread(morpheme, last.surface if last else "", meant)
            if following.surface == "なさ" and morpheme.pos == "verb" and not morpheme.pause:
                _read_negative_root(morpheme, following)
            is_irregular = following.lemma == "ます" and morpheme.surface.endswith("い")  # As in くださいます.
            if morpheme.form == "imperative" and following.pos == "auxiliary" and not is_irregular:
                _read_potential(morpheme, "stem" if following.lemma in ("た", "てる", "ます") else "irrealis")
        if "potential" in morpheme.marks and _is_order(morpheme, following):
            _read_order(morpheme, japanese["godan"])
        if last:
            if morpheme.surface == "で" and last.pos == "verb" and last.surface[-1:] in _VOICING:
                _read_voiced_te(morpheme, last, following)
            if last.pause and morpheme.surface in listing and following and following.pos in _NOMINAL:
                morpheme.pos = "conjunction"
            may_fold = morpheme.pos == "auxiliary" or last.pos in ("prefix", "interjection")
            if may_fold and _fold(last, morpheme, following, japanese):
                continue
        folded.append(morpheme)
    result: list[Morpheme] = []
    for index, morpheme in enumerate(folded):
        if morpheme.pos == "particle" and morpheme.lemma == "たって" and result and result[-1].form:
            result += _past_and_quotative(morpheme)
        elif morpheme.pos in _INFLECTING:
            negated = index + 1 < len(folded) and "ない" in folded[index + 1].spellings
            _unfold(result, morpheme, negated, japanese)
        else:
            result.append(morpheme)
    _mark_bound(result, japanese["te_auxiliaries"])
    return result


def _past_and_quotative(tatte: Morpheme) -> list[Morpheme]:
    """たって more often quotes a past than concedes. A pattern may still spell the two morphemes as one word."""
    first, middle = tatte.surface[:1], min(tatte.start + 1, tatte.end)
    past = Morpheme(first, "た", "auxiliary", "plain", (first, "た"), ("た",), _BOUND, "タ", tatte.start, middle)
    rest = tatte.surface[1:]
    return [past, replace(tatte, surface=rest, lemma=rest, spellings=(rest,), keys=(rest,), start=middle)]


def _read_negative_root(verb: Morpheme, root: Morpheme) -> None:
    """In 行けなさそう the tagger sees an order and an adjective, where there is a potential and its negation."""
    root.pos, root.lemma, root.marks = "auxiliary", "ない", root.marks | _BOUND
    if verb.form in ("imperative", "conditional") and "godan" in verb.marks:
        _read_potential(verb, "irrealis")


def _read_potential(verb: Morpheme, form: str) -> None:
    """No ending follows an order, so 直せ in 直せた is a potential."""
    verb.form = form
    if "godan" in verb.marks:
        verb.keys = (verb.keys[0], verb.surface + "る", *verb.keys[1:])
        verb.marks = verb.marks - {"godan"} | {"potential"}


def _is_order(verb: Morpheme, following: Morpheme | None) -> bool:
    """Nobody is ordered to be able, and the stem of a potential ends no sentence and no quotation."""
    if verb.form == "imperative":
        return True
    is_last = following is None or (not verb.pause and following.lemma in ("って", "と", "なんて", "よ"))
    return is_last and verb.form in ("stem", "irrealis")


def _read_order(verb: Morpheme, godan: dict[str, list[str]]) -> None:
    written = verb.keys[1]
    if ending := next((kana for kana, row in godan.items() if row[2] == written[-2:-1]), ""):
        bases = (written[:-2] + ending, *verb.keys[2:])
        verb.keys, verb.spellings = (verb.keys[0], *bases), (verb.surface, *bases)
        verb.form, verb.marks = "imperative", verb.marks - {"potential"} | {"godan"}


def _read_voiced_te(de: Morpheme, verb: Morpheme, following: Morpheme | None) -> None:
    """After 飲ん or 泳い, で is the particle て or, if an ending follows, the shortened ている of 飲んでます."""
    if verb.surface.endswith("い") and not verb.lemma.endswith("ぐ"):
        return
    if following and not de.pause and (following.lemma in ("ます", "た", "ない") or following.surface == "て"):
        de.pos, de.lemma, de.form, de.marks = "auxiliary", "てる", "stem", de.marks | _BOUND
        de.spellings, de.keys = ("で", "てる", "ている"), ("でる/で", "てる", "ている")
    else:
        de.pos, de.lemma, de.spellings = "particle", "て", ("で", "て")


def _reread(morpheme: Morpheme, before: str, meant: dict[str, Any]) -> None:
    if before not in meant["not_after"] and not morpheme.pause:
        morpheme.lemma, morpheme.pos = meant["spellings"][0], meant["pos"]
        morpheme.keys = (morpheme.lemma, *meant["spellings"])
        morpheme.spellings = (morpheme.surface, *meant["spellings"])


def _fold(last: Morpheme, morpheme: Morpheme, following: Morpheme | None, japanese: dict[str, Any]) -> bool:
    """Fold a morpheme into the last one, if it belongs there."""
    surface = last.surface + morpheme.surface
    if last.pos == "interjection" and last.surface == "お" and not last.pause and morpheme.pos in ("verb", "noun"):
        last.pos, last.lemma = "prefix", "御"
    if (
        last.pos == "prefix"
        and last.lemma == "御"
        and morpheme.pos not in ("symbol", "particle", "auxiliary", "number")
    ):
        last.spellings = (*(last.surface + spelling for spelling in morpheme.spellings), *morpheme.spellings)
        last.keys = (surface, *(last.surface + key for key in morpheme.keys[1:]), *morpheme.keys)
        last.lemma, last.pos, last.form = morpheme.lemma, morpheme.pos, morpheme.form
        last.marks, last.reading = morpheme.marks | {"honorific"}, last.reading + morpheme.reading
    elif morpheme.pos != "auxiliary" or not (last.pos in _INFLECTING or last.form):
        return False
    elif morpheme.lemma == "ます":
        bases = last.keys[1:]
        stems = _plain_stems(last, morpheme, japanese["godan"])
        last.spellings = tuple(dict.fromkeys((surface, *bases, *stems)))
        last.form = "plain" if morpheme.form == "imperative" else morpheme.form
        last.marks |= _POLITE
    elif morpheme.surface == "でし" and last.surface == "ん" and following and following.lemma == "た":
        last.spellings, last.form = (surface, "ない", "なかっ"), "stem"
    elif morpheme.surface == "です" and last.form == "plain" and last.lemma != "だ":
        last.spellings = (*(spelling + "です" for spelling in last.spellings), *last.spellings)
        last.marks |= _POLITE
    else:
        return False
    last.surface, last.end, last.pause = surface, morpheme.end, morpheme.pause
    return True


def _plain_stems(verb: Morpheme, masu: Morpheme, godan: dict[str, list[str]]) -> list[str]:
    """What plain speech has in place of the verb and ませ or まし: なら for なりませ."""
    if masu.form not in ("irrealis", "stem"):
        return []
    if "godan" not in verb.marks:
        return [verb.surface]
    column = 0 if masu.form == "irrealis" else 1
    if column and verb.lemma == "行く":
        # Irregular: the regular stem would spell the adjective いい.
        return ["行っ"]
    return [base[:-1] + godan[base[-1]][column] for base in verb.keys[1:] if base[-1] in godan]


def _unfold(result: list[Morpheme], word: Morpheme, negated: bool, japanese: dict[str, Any]) -> None:
    last = result[-1] if result else None
    if word.lemma in _EXISTENTIAL and negated:
        word.spellings = (*word.spellings, "")
    elif word.lemma in _EXISTENTIAL and last and last.surface == "で" and last.lemma != "て":
        result.pop()
        spellings = (*("で" + spelling for spelling in word.spellings), "だ", "です")
        word = replace(word, surface="で" + word.surface, lemma="だ", pos="auxiliary", spellings=spellings)
        word.keys, word.start, word.marks = ("だ",), last.start, word.marks | _BOUND
    elif word.lemma == "無い" and word.pos == "adjective":
        keys = ("ある", "有る")
        result.append(
            Morpheme("", "有る", "verb", "irrealis", (*keys, ""), keys, frozenset(), "", word.start, word.end)
        )
        word.pos, word.marks = "auxiliary", word.marks | _BOUND
    elif "potential" in word.marks:
        written = word.keys[1]
        ending = next((kana for kana, row in japanese["godan"].items() if row[2] == written[-2:-1]), "る")
        bases = (written[:-2] + ending, *word.keys[2:])
        result.append(replace(word, surface="", form="potential", spellings=(*bases, ""), keys=bases, pause=False))
        potentials = [
            base[:-1] + japanese["godan"][base[-1]][2] + "る" for base in bases if base[-1] in japanese["godan"]
        ]
        own = [spelling for spelling in word.spellings if spelling not in bases]
        word.spellings = tuple(dict.fromkeys((*own, *potentials, "える")))
        word.keys, word.lemma, word.pos, word.marks = (written,), "える", "auxiliary", word.marks | _BOUND
    result.append(word)
    if word.form == "volitional":
        word.surface = word.surface.removesuffix("う")
        word.spellings = (word.surface, *word.spellings[1:])
        result.append(Morpheme("う", "う", "auxiliary", "plain", ("う",), (), _BOUND, "", word.end - 1, word.end))
    elif word.form == "imperative" and word.lemma not in ("下さる", "為さる", "呉れる"):
        result.append(imperative(word))
    else:
        return
    result[-1].pause, word.pause = word.pause, False


def imperative(after: Morpheme) -> Morpheme:
    """The morpheme that makes an order of the word before it."""
    return Morpheme("", "命令形", "auxiliary", "plain", ("命令形",), (), _BOUND, "", after.end, after.end)


def _mark_bound(morphemes: list[Morpheme], te_auxiliaries: list[str]) -> None:
    """Mark the morphemes that go on with the predicate before them, so that no clause ends there."""
    for morpheme, following in pairwise(morphemes):
        if morpheme.pos == "particle" and (
            (morpheme.lemma == "て" and following.lemma in te_auxiliaries)
            or (morpheme.lemma == "の" and following.pos == "auxiliary" and "bound" in following.marks)
        ):
            morpheme.marks |= _BOUND
        elif "verbal" in morpheme.marks and following.lemma in ("為る", "致す", "出来る"):
            following.marks |= _BOUND
