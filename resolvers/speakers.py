"""Cues from how the speakers name themselves and others, and from which of them has been acting."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from tdmt.knowledge.language import table
from tdmt.resolve import Ellipsis, Utterance

from .cues import ANSWERED
from .window import REACH, Window
from .wordlists import listed

_PERSONS = {word: kind for kind, words in table("ellipsis")["persons"].items() for word in words.split()}
_PLURAL = listed("plural")
_RECALLED, _ACTS = 20, 6
"""The most utterances, and ellipses in each, that are counted."""


class _Naming(NamedTuple):
    at: int
    kind: str
    particle: str


def _namings(utterance: Utterance) -> list[_Naming]:
    """Its pronouns and personal names."""
    found: list[_Naming] | None = utterance.notes.get("namings")
    if found is not None:
        return found
    found, morphemes = [], utterance.morphemes
    for at, morpheme in enumerate(morphemes[: 10 * REACH]):
        kind = _PERSONS.get(morpheme.surface, "")
        if "personal-name" in utterance.morpheme_classes[at] or (kind and morpheme.pos == "suffix"):
            kind = "name"
        if not kind:
            continue
        if at + 1 < len(morphemes) and morphemes[at + 1].lemma in _PLURAL:
            at, kind = at + 1, kind + "s"
        if morphemes[at].pause or at + 1 == len(morphemes):
            found.append(_Naming(at, kind, ","))
        elif morphemes[at + 1].pos != "suffix":
            found.append(_Naming(at, kind, morphemes[at + 1].surface if morphemes[at + 1].pos == "particle" else ""))
    utterance.notes["namings"] = found
    return found


def named_here(utterance: Utterance, window: Window) -> list[str]:
    found: list[str] = []
    for at, kind, particle in _namings(utterance):
        where = "before" if at < window.clause else "clause" if at < window.after else "after"
        found += (f"names={kind}&{where}", f"names={kind}{particle}&{where}")
    return found[-8:]


def of_the_talk(history: Sequence[Utterance]) -> list[str]:
    """Whom the last utterances named, and how much of the talk is the speaker's."""
    speaker = history[-1].speaker
    found: list[str] = []
    for back, turn in enumerate(reversed(history[-4:-1])):
        for _, kind, particle in _namings(turn)[-3:]:
            is_own = turn.speaker == speaker
            found += (f"named={kind}&{is_own}&{back > 0}", f"named={kind}{particle}&{is_own}")
    own = everyone = 1
    for turn in history[-10:]:
        everyone += len(turn.source)
        own += len(turn.source) * (turn.speaker == speaker)
    found += (f"floor={round(5 * own / everyone)}", f"speakers={min(4, len({each.speaker for each in history}))}")
    return [*found, f"stage={min(4, history[-1].index // 3)}"]


def of_the_acts(ellipsis: Ellipsis, history: Sequence[Utterance], window: Window) -> list[str]:
    """Whether the speaker or the hearer has been the subject more often, and whether alone or with others."""
    utterance = history[-1]
    speaker = hearer = alone = together = 0
    for turn in history[-_RECALLED:]:
        is_own = turn.speaker == utterance.speaker
        for each in turn.ellipses[:_ACTS]:
            if turn is utterance and each.predicate.start >= ellipsis.predicate.start:
                break
            if each.case == "ga" and each.person[:1] in ("1", "2"):
                if (each.person[0] == "1") == is_own:
                    speaker += 1
                else:
                    hearer += 1
                alone += each.person == "1sg"
                together += each.person == "1pl"
    lead = round(2 * log((speaker + 1.5) / (hearer + 1.5)))
    return [
        f"{ANSWERED}-acts={lead}",
        f"{ANSWERED}-acts={lead > 0}&{'past' in ellipsis.predicate.marks}&{window.asks}",
        f"{ANSWERED}-together={round(2 * log((together + 1) / (alone + 2)))}",
        f"opened={history[0].speaker == utterance.speaker}&{window.asks}",
    ]
