"""The things that a dialogue has named, each with its mentions and the references to it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter, itemgetter
from typing import NamedTuple

from tdmt.knowledge.language import table
from tdmt.resolve import Anaphor, Mention, Morpheme, Predicate, Utterance

from .window import START, position, sentence_at, words_of

_END, _PREDICATE_START = attrgetter("end"), attrgetter("predicate.start")
_BUSIEST = 40
"""The most mentions or references of one utterance that are looked at."""
_SCANNED = 120
"""The most mentions of the history that are looked at."""
_REACH = 12
"""In morphemes."""
_CONJOINING = ("と", "や", "か", "とか", "など")
_REQUESTING = frozenset({"下さる", "欲しい", "願う", "たい"})
_LIGHT = frozenset({"為る", "致す", "出来る", "頂く", "下さる", "だ", "です"})
_ANNOUNCING = ("について", "につきまして", "に関して", "の件", "のことで")
_VAGUE = ("方", "ほう")
_CLAUSAL = frozenset({"こと", "事", "条件", "感じ", "の"})
"""After という, these make a clause a noun."""
_NAMING = tuple(table("japanese")["naming"])
_SEEKING, _SOUGHT = frozenset({"探す", "調べる", "希望", "紹介"}), frozenset({"を", "も", "で"})
_OFFERING = frozenset({"如何", "どう", "御座る", "勧める", "勧め", "薦める"})


class Reading(NamedTuple):
    """What a mention's own utterance says of it."""

    mention: Mention
    key: str
    """The same for all mentions of an entity."""
    sentence: int
    particle: str
    """Of a conjunct, that of the last one."""
    governor: str
    """The predicate that it goes with."""
    mood: str
    """Of its sentence: asks, requests or states."""
    place: str
    """Whether it is in the last sentence, and in the main clause."""
    is_announced: bool
    description: Mention | None
    """Of a name, the noun that says what it is, as in Xというホテル. It is no entity of its own."""
    head: Mention
    """The last noun of its noun phrase."""
    classes: tuple[str, ...]
    """Of a name, those of its description."""
    later: frozenset[str]
    """The words after it in its sentence."""
    cues: list[str]
    is_sought: bool
    is_offered: bool


class Reference(NamedTuple):
    rank: int
    back: int
    how: str
    """The case of an omitted argument, or `pronoun`."""
    predicate: Predicate | None


@dataclass(slots=True)
class Entity:
    reading: Reading
    """Of its latest mention."""
    turn: Utterance
    back: int
    earlier: list[Reading] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    """Latest first."""
    is_sought: bool = False
    is_offered: bool = False
    """Each by any of its mentions."""


def key_of(mention: Mention) -> str:
    text = mention.text
    return text[1:] if len(text) > 1 and text[0] in "おご御" and not mention.is_name else text


def _is_vague(mention: Mention, utterance: Utterance) -> bool:
    """Whether it only softens the noun before it, as in ご予算の方は."""
    return mention.text in _VAGUE and utterance.source.endswith("の", 0, mention.start)


def _governor(morphemes: list[Morpheme], at: int, stop: int) -> tuple[int, str]:
    """Where the next predicate is, and whether it ends the sentence, modifies a noun, or does neither."""
    for here in range(at, min(stop, at + _REACH)):
        each = morphemes[here]
        is_nominal = each.pos not in ("particle", "auxiliary") and here + 1 < stop
        if each.pos in ("verb", "adjective") or (is_nominal and morphemes[here + 1].lemma in _LIGHT):
            for after in range(here + 1, min(stop, here + _REACH)):
                if morphemes[after - 1].pause:
                    return here, "inner"
                if morphemes[after].pos in ("noun", "name"):
                    return here, "relative" if morphemes[after - 1].form == "plain" else "inner"
            return here, "main"
    return stop, ""


def _read(mention: Mention, following: Reading | None, utterance: Utterance) -> Reading:
    morphemes, source, words = utterance.morphemes, utterance.source, words_of(utterance)
    first, after = position(utterance, mention.start), position(utterance, mention.end)
    sentence = sentence_at(utterance, first)
    start, stop = utterance.sentences[sentence]
    following = following if following and following.sentence == sentence else None
    ahead = morphemes[after : min(stop, after + 2 * _REACH)]
    own = mention.particle or ("、" if morphemes[after - 1].pause else ahead[0].pos if ahead else "end")
    gap = following.mention.start - mention.end if following else _REACH
    is_conjunct = following is not None and gap <= 3 and own in (*_CONJOINING, "、") and not mention.is_name
    is_named = gap <= 6 and source.startswith(_NAMING, mention.end)
    description = following.head if following and is_named else None
    if description and description.lemma in _CLAUSAL:
        description = None
    if following and gap == 1 and _is_vague(following.mention, utterance):
        own, particle = following.mention.particle, following.particle
    head = following.head if following and own == "の" and gap == 1 else mention
    particle = following.particle if following and is_conjunct else own
    at, clause = _governor(morphemes, after, stop)
    governor, action = (morphemes[at].lemma, "".join(utterance.morpheme_classes[at][-1:])) if clause else ("", "")
    classes = (description or mention).classes
    later = frozenset([each.lemma for each in ahead])
    mood = "asks" if utterance.questions[sentence] else "states" if _REQUESTING.isdisjoint(later) else "requests"
    before = morphemes[first - 1] if first > start else None
    preceded = "start" if not before else "、" if before.pause else words[first - 1]
    kind = "name" if mention.is_name else "".join(mention.classes[:1])
    cues = [
        f"noun={mention.lemma}",
        f"ending={mention.text[-1:]}",
        f"name={mention.is_name}&length={min(5, len(mention.text) // 2)}",
        f"marked={own}",
        f"marked={particle}&{kind}",
        f"marked={particle}&{clause}",
        f"then={'+'.join(words[after : min(stop, after + 2)])}",
        f"governor={governor}",
        f"governor={particle}+{governor}",
        f"governor={particle}+{{{action}}}",
        f"preceded={preceded}",
        f"clause={clause}&{mood}",
    ]
    cues += [f"class={name}" for name in classes]
    cues += [f"mark={mark}" for mark in sorted(mention.marks)]
    cues += ["named"] * bool(description) + ["conjunct"] * is_conjunct + ["last-noun"] * (following is None)
    cues += ["venue"] * ("venue" in morphemes[after - 1].marks)
    cues += ["modified"] * bool(before and before.form == "plain" and not before.pause)
    if head is not mention:
        cues.append(f"of={''.join(head.classes[1:2])}")
    place = f"{'last' if sentence == len(utterance.sentences) - 1 else 'early'}&{clause}"
    is_announced = source.startswith(_ANNOUNCING, mention.end)
    return Reading(
        mention,
        key_of(mention),
        sentence,
        particle,
        governor,
        mood,
        place,
        is_announced,
        description,
        head,
        classes,
        later,
        cues,
        governor in _SEEKING and particle in _SOUGHT,
        description is not None or governor in _OFFERING or "此方" in later,
    )


def _readings(utterance: Utterance, stop: int) -> list[Reading]:
    """Of the mentions before a position in their list, latest first."""
    known: dict[Mention, Reading] = utterance.notes.setdefault("readings", {})
    mentions, following = utterance.mentions, None
    found = []
    for at in reversed(range(max(0, stop - _BUSIEST), min(len(mentions), stop + 3))):
        following = known.get(mentions[at]) or known.setdefault(mentions[at], _read(mentions[at], following, utterance))
        if at < stop:
            found.append(following)
    described = {each.description for each in found}
    return [each for each in found if each.mention not in described and not _is_vague(each.mention, utterance)]


def _all_readings(utterance: Utterance) -> list[Reading]:
    if "entities" not in utterance.notes:
        utterance.notes["entities"] = _readings(utterance, len(utterance.mentions))
    found: list[Reading] = utterance.notes["entities"]
    return found


def entities(anaphor: Anaphor, history: Sequence[Utterance]) -> dict[str, Entity]:
    """Those named before an anaphor, by their keys, latest first."""
    found: dict[str, Entity] = {}
    scanned = 0
    for back, turn in enumerate(reversed(history)):
        stop = 0 if back else bisect_right(turn.mentions, anaphor.start, key=_END)
        readings = _all_readings(turn) if back else _readings(turn, stop)
        for reading in readings:
            if entity := found.get(reading.key):
                entity.earlier.append(reading)
            else:
                entity = found[reading.key] = Entity(reading, turn, back, [], [])
            entity.is_sought |= reading.is_sought
            entity.is_offered |= reading.is_offered
        if (scanned := scanned + len(readings)) > _SCANNED:
            history = history[-back - 1 :]
            break
    rank = 0
    for back, turn in enumerate(reversed(history)):
        if not (turn.ellipses or turn.anaphors):
            continue
        for _, antecedent, how, predicate in _references(turn, len(turn.source) if back else anaphor.start):
            if entity := found.get(key_of(antecedent)):
                entity.references.append(Reference(rank, back, how, predicate))
                rank += 1
    return found


def _references(turn: Utterance, start: int) -> list[tuple[int, Mention, str, Predicate | None]]:
    """Those before a character, latest first."""
    ellipses = turn.ellipses
    stop = bisect_left(ellipses, start, key=_PREDICATE_START) if start < len(turn.source) else len(ellipses)
    found: list[tuple[int, Mention, str, Predicate | None]] = [
        (each.predicate.start, each.antecedent, each.case, each.predicate)
        for each in ellipses[max(0, stop - _BUSIEST) : stop]
        if each.antecedent
    ]
    if turn.anaphors:
        stop = bisect_left(turn.anaphors, start, key=START)
        anaphors = turn.anaphors[max(0, stop - _BUSIEST) : stop]
        found += [(each.start, each.antecedent, "pronoun", each.predicate) for each in anaphors if each.antecedent]
    found.sort(key=itemgetter(0), reverse=True)
    return found
