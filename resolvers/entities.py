"""The things that a dialogue has named, each with its mentions and the references to it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

from tdmt.knowledge.language import table
from tdmt.resolve import Anaphor, Mention, Predicate, Utterance

from .discourse import PREDICATE_START
from .window import FUNCTION_WORDS, START, lemmas_of, position, sentence_at, words_of
from .wordlists import listed

_END, _ANTECEDENT = attrgetter("end"), attrgetter("antecedent")
_BUSIEST = 40
"""The most mentions or references of one utterance that are looked at."""
_SCANNED = 60
"""The most mentions of the history that are looked at."""
_RECALLED = 6
"""The references that are looked at: these, and the rest of their utterance."""
_REACH = 12
"""In morphemes."""
_CONJOINING, _REQUESTING, _LIGHT = listed("conjoining"), listed("requesting"), listed("light")
_ANNOUNCING, _POLITE, _VAGUE = tuple(listed("announcing")), listed("polite_prefixes"), listed("vague")
_CLAUSAL, _NAMING = listed("clausal"), tuple(table("japanese")["naming"])
_SEEKING, _SOUGHT = listed("seeking"), listed("sought")
_OFFERING, _PRESENTING = listed("offering"), listed("presenting")
_CONCRETE = frozenset({"thing", "kin", "companion", "fixture", "animal", "lodging"})
_PASSING = frozenset({"time", "quantity", "position"})


class Kind:
    """What follows from a noun's thesaurus classes."""

    __slots__ = ("classes", "cues", "is_concrete", "is_passing", "leaf", "middle", "top")

    def __init__(self, classes: tuple[str, ...]) -> None:
        self.classes = classes
        self.top, self.middle = "".join(classes[:1]), "".join(classes[1:2])
        self.leaf = f"{{{''.join(classes[-1:])}}}"
        self.is_concrete = not _CONCRETE.isdisjoint(classes)
        self.is_passing = not _PASSING.isdisjoint(classes)
        """It is not referred to once two utterances have passed."""
        self.cues = [f"class={name}" for name in classes]


_kind = lru_cache(maxsize=1_000)(Kind)


@lru_cache(maxsize=1_000)
def _marking(own: str, particle: str, clause: str, action: str) -> tuple[str, ...]:
    return f"marked={own}", f"marked={particle}&{clause}", f"governor={particle}+{{{action}}}"


@lru_cache(maxsize=1_000)
def _shape(is_name: bool, length: int, marks: frozenset[str]) -> tuple[str, ...]:
    return f"name={is_name}&length={min(5, length)}", *(f"mark={mark}" for mark in sorted(marks))


class Reading:
    """What a mention's own utterance says of it."""

    __slots__ = (
        "_after",
        "_clause",
        "_cues",
        "_first",
        "_is_conjunct",
        "_is_last",
        "_own",
        "_verb",
        "description",
        "governor",
        "head",
        "is_offered",
        "is_sought",
        "is_vague",
        "key",
        "kind",
        "later",
        "mention",
        "mood",
        "particle",
        "sentence",
        "sums",
        "traits",
    )

    def __init__(self, mention: Mention, following: "Reading | None", utterance: Utterance) -> None:
        morphemes, source, end = utterance.morphemes, utterance.source, mention.end
        first = position(utterance, mention.start)
        after = first + 1 if first < len(morphemes) and morphemes[first].end == end else position(utterance, end)
        self.mention, self.sentence = mention, sentence_at(utterance, first) if len(utterance.sentences) > 1 else 0
        self.key = key_of(mention)
        """The same for all mentions of an entity."""
        self.is_vague = mention.text in _VAGUE and source.endswith("の", 0, mention.start)
        """It only softens the noun before it, as in ご予算の方は."""
        stop = utterance.sentences[self.sentence][1]
        own = mention.particle or (
            "、" if morphemes[after - 1].pause else morphemes[after].pos if after < stop else "end"
        )
        self.description: Mention | None = None
        """Of a name, the noun that says what it is, as in Xというホテル. It is no entity of its own."""
        self.head: Mention = mention
        """The last noun of its noun phrase."""
        self.particle: str = own
        """Of a conjunct, that of the last one."""
        self._is_conjunct, self._is_last = False, True
        if following and following.sentence == self.sentence:
            gap, self._is_last = following.mention.start - end, False
            self._is_conjunct = gap <= 3 and own in _CONJOINING and not mention.is_name
            if gap <= 6 and source.startswith(_NAMING, end) and following.head.lemma not in _CLAUSAL:
                self.description = following.head
            if gap == 1 and following.is_vague:
                own = following.mention.particle
            if gap == 1 and own == "の":
                self.head = following.head
            self.particle = following.particle if self._is_conjunct else own
        self._first, self._after, self._own = first, after, own
        self._verb, self._clause = _governor(utterance, after, stop)
        lemmas = lemmas_of(utterance)
        self.governor = lemmas[self._verb] if self._clause else ""
        """The predicate that it goes with."""
        self.kind = _kind((self.description or mention).classes)
        """Of a name, that of its description."""
        self.later = lemmas[after : min(stop, after + 2 * _REACH)]
        """The words after it in its sentence."""
        asks = utterance.questions[self.sentence]
        self.mood = "asks" if asks else "states" if _REQUESTING.isdisjoint(self.later) else "requests"
        self.is_sought = self.governor in _SEEKING and self.particle in _SOUGHT
        self.is_offered = bool(self.description or self.governor in _OFFERING or not _PRESENTING.isdisjoint(self.later))
        self.traits = mention.lemma, self.kind.leaf
        """What a ranker pairs with the frames of an anaphor."""
        self._cues: list[str] = []
        self.sums: dict[object, int] = {}
        """For each ranker to keep what it has made of the cues."""

    def place(self, utterance: Utterance) -> str:
        """Whether it is in the last sentence, and in the main clause."""
        return ("last&" if self.sentence == len(utterance.sentences) - 1 else "early&") + self._clause

    def is_announced(self, utterance: Utterance) -> bool:
        return utterance.source.startswith(_ANNOUNCING, self.mention.end)

    def cues(self, utterance: Utterance) -> list[str]:
        """Those that are the same for every anaphor."""
        if self._cues:
            return self._cues
        mention, particle, first, after = self.mention, self.particle, self._first, self._after
        morphemes, words = utterance.morphemes, words_of(utterance)
        start, stop = utterance.sentences[self.sentence]
        before = morphemes[first - 1] if first > start else None
        action = "".join(utterance.morpheme_classes[self._verb][-1:]) if self._clause else ""
        cues = [
            f"noun={mention.lemma}",
            f"ending={mention.text[-1:]}",
            f"then={'+'.join(words[after : min(after + 2, stop)])}",
            f"governor={self.governor}",
            f"preceded={'start' if not before else '、' if before.pause else words[first - 1]}",
            *_marking(self._own, particle, self._clause, action),
            *_shape(mention.is_name, len(mention.text) // 2, mention.marks),
            *self.kind.cues,
        ]
        if self.description:
            cues.append("named")
        if self._is_conjunct or self._is_last:
            cues.append("conjunct" if self._is_conjunct else "last-noun")
        if "venue" in morphemes[after - 1].marks:
            cues.append("venue")
        if before and before.form == "plain" and not before.pause:
            cues.append("modified")
        if self.head is not mention:
            cues.append(f"of={''.join(self.head.classes[1:2])}")
        self._cues = cues
        return cues


class Reference(NamedTuple):
    rank: int
    back: int
    how: str
    """The case of an omitted argument, or `pronoun`."""
    predicate: Predicate | None


@dataclass(slots=True, eq=False)
class Entity:
    reading: Reading
    """Of its latest mention."""
    turn: Utterance
    back: int
    first: Mention
    is_sought: bool
    is_offered: bool
    """Each by any of its mentions."""
    earlier: tuple[Reading, ...] = ()
    references: tuple[Reference, ...] = ()
    """Both latest first."""

    @property
    def silence(self) -> int:
        """The utterances since it was last named or meant."""
        return min(self.back, self.references[0].back) if self.references else self.back


def key_of(mention: Mention) -> str:
    text = mention.text
    return text[1:] if len(text) > 1 and text[0] in _POLITE and not mention.is_name else text


def _governor(utterance: Utterance, at: int, stop: int) -> tuple[int, str]:
    """Where the next predicate is, and whether it ends the sentence, modifies a noun, or does neither."""
    morphemes = utterance.morphemes
    for here in range(at, min(stop, at + _REACH)):
        pos = morphemes[here].pos
        if pos in FUNCTION_WORDS:
            continue
        if pos in ("verb", "adjective") or (here + 1 < stop and morphemes[here + 1].lemma in _LIGHT):
            for after in range(here + 1, min(stop, here + _REACH)):
                if morphemes[after - 1].pause:
                    return here, "inner"
                if morphemes[after].pos in ("noun", "name"):
                    return here, "relative" if morphemes[after - 1].form == "plain" else "inner"
            return here, "main"
    return stop, ""


def _readings(utterance: Utterance, stop: int) -> list[Reading]:
    """Of the mentions before a position in their list, latest first."""
    known: dict[Mention, Reading] = utterance.notes.setdefault("readings", {})
    mentions, following = utterance.mentions, None
    found: list[Reading] = []
    for at in reversed(range(max(0, stop - _BUSIEST), min(len(mentions), stop + 3))):
        mention = mentions[at]
        following = known[mention] = known.get(mention) or Reading(mention, following, utterance)
        if at < stop and not following.is_vague:
            if following.description:
                found = [each for each in found if each.mention is not following.description]
            found.append(following)
    return found


def entities(anaphor: Anaphor, history: Sequence[Utterance]) -> dict[str, Entity]:
    """Those named before an anaphor, by their keys, latest first."""
    found: dict[str, Entity] = {}
    scanned, turns = 0, []
    for back, turn in enumerate(reversed(history)):
        if turn.anaphors or (turn.ellipses and (not back or any(map(_ANTECEDENT, turn.ellipses[-_BUSIEST:])))):
            turns.append((back, turn))
        if not turn.mentions:
            continue
        if not back:
            readings = _readings(turn, bisect_right(turn.mentions, anaphor.start, key=_END))
        elif "entities" in turn.notes:
            readings = turn.notes["entities"]
        else:
            readings = turn.notes["entities"] = _readings(turn, len(turn.mentions))
        for reading in readings:
            if entity := found.get(reading.key):
                entity.earlier += (reading,)
                entity.first = reading.mention
                entity.is_sought |= reading.is_sought
                entity.is_offered |= reading.is_offered
            else:
                found[reading.key] = Entity(reading, turn, back, reading.mention, reading.is_sought, reading.is_offered)
        if (scanned := scanned + len(readings)) > _SCANNED:
            break
    rank = 0
    for back, turn in turns:
        for _, antecedent, how, predicate in _references(turn, len(turn.source) if back else anaphor.start):
            if entity := found.get(key_of(antecedent)):
                entity.references += (Reference(rank, back, how, predicate),)
                rank += 1
        if rank >= _RECALLED:
            break
    return found


def _references(turn: Utterance, start: int) -> list[tuple[int, Mention, str, Predicate | None]]:
    """Those before a character, latest first."""
    ellipses = turn.ellipses
    stop = bisect_left(ellipses, start, key=PREDICATE_START) if start < len(turn.source) else len(ellipses)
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
