"""What the entity ranker sees: the contexts of an anaphor, and the cues of each entity that it may mean.

A weight belongs to a pair of a context and a cue, or of one of the anaphor's frames and one of an entity's traits.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import eq
from typing import NamedTuple

from tdmt.resolve import Anaphor, Mention, Predicate, Utterance

from . import actors, bystanders, discourse, plausibility
from .entities import Entity, Kind, entities, key_of
from .question import CASES, Question, step
from .salience import ANNOUNCED
from .selection import Preference
from .window import words_of
from .wordlists import listed

NEAREST, FARTHER = 7, 4
"""How many entities compete: the nearest, and beyond them names and what was repeated or referred to."""
THINGS, MATTERS = 4, 3
"""They are joined by the nearest concrete things, and by those that the dialogue opened with."""
ASKED = 3
"""And by what the last utterance asked about, however much has been named since."""
_OPENING = 4
"""In utterances."""
REFERRED = "referred"
"""Opens the cues that rest on the resolver's own earlier answers."""
_ADDRESSED, _MEDIAL, _OBLIQUE = listed("addressed"), listed("medial"), listed("oblique")
_TANGIBLE = frozenset("property thing colour attribute sum break".split())


class Rival:
    __slots__ = ("entity", "standing")

    def __init__(self, entity: Entity | None, standing: list[str]) -> None:
        self.entity = entity
        """None for the answer that no noun is meant."""
        self.standing = standing
        """The cues that depend on the anaphor."""

    @property
    def mention(self) -> Mention | None:
        return self.entity.reading.mention if self.entity else None

    @property
    def traits(self) -> tuple[str, ...]:
        return self.entity.reading.traits if self.entity else ()

    @property
    def cues(self) -> list[str]:
        return self.entity.reading.cues(self.entity.turn) + self.standing if self.entity else self.standing


class Contest(NamedTuple):
    contexts: list[str]
    rivals: list[Rival]
    """The first is that no noun is meant, unless someone has to be."""
    frames: list[str]
    """What tells which nouns fit: the predicate with its case, the noun of そちらの店, the value of 三時です."""


@lru_cache(maxsize=20_000)
def _fit(wish: Preference, kind: Kind) -> tuple[str, ...]:
    return (f"fit={wish.fit(kind.middle)}", f"leaf-fit={wish.fit(kind.classes[-1])}") if kind.middle else ()


@lru_cache(maxsize=2_000)
def _among_kindred(kind: Kind, top: int, middle: int, leaf: int) -> tuple[str, ...]:
    """Given how many nearer entities share each layer of its classes."""
    return f"rank-in-top={top}&{kind.top}", f"rank-in-class={middle}&{kind.middle}", f"rank-in-leaf={leaf}&{kind.leaf}"


@lru_cache(maxsize=2_000)
def _distance(back: int, is_beside: bool, whose: str, particle: str) -> tuple[str, ...]:
    near = "sentence" if is_beside else step(back)
    return f"back={near}&{whose}", f"back={near}&{particle}"


@lru_cache(maxsize=2_000)
def _standing(rank: int, repeats: int, silence: int, age: int) -> tuple[str, ...]:
    return f"rank={step(rank)}", f"repeats={step(repeats)}", f"silence={step(silence)}", f"age={step(age)}"


def _passes_over_people(
    question: Question, predicate: Predicate, found: list[Entity], history: Sequence[Utterance]
) -> bool:
    """Whether an omitted subject is none of the people who were named. Talk without roles soon leaves a person."""
    if not any(each.reading.kind.middle == "person" for each in found):
        return False
    if bystanders.is_bystander(predicate, history, question.window) or bystanders.is_of_a_thing(predicate, history):
        return True
    return not (question.utterance.role or actors.person_is_near(predicate, history))


def _is_own_oblique(entity: Entity, question: Question) -> bool:
    """Whether it is named only as the predicate's source, goal or partner, which its frame may have no slot for."""
    reading = entity.reading
    if entity.back or entity.earlier or reading.particle not in _OBLIQUE or reading.governor != question.verb:
        return False
    return reading.mention.start >= question.utterance.morphemes[question.window.clause].start


def _eligible(question: Question, history: Sequence[Utterance]) -> list[Entity]:
    """Less the predicate's other arguments, the speakers, and what the predicate cannot be said of."""
    anaphor, utterance, predicate = question.anaphor, question.utterance, question.anaphor.predicate
    named = entities(anaphor, history)
    present = discourse.participants(history)
    excluded = {*present}
    excluded.update(key_of(mention) for case, mention in (predicate.arguments if predicate else ()) if case != "で")
    for other in () if question.pronoun else discourse.same_predicate(anaphor.start, utterance):
        if other.antecedent and other.case < anaphor.particle:
            excluded.add(key_of(other.antecedent))
    nearest = next(iter(named.values()), None)
    if question.pronoun and nearest and not nearest.back and anaphor.start - nearest.reading.mention.end <= 1:
        excluded.discard(nearest.reading.key)
    excluded.update([name + title for name in present - discourse.EVERYONE for title in _ADDRESSED])
    found = [
        each
        for key, each in named.items()
        if key not in excluded and (each.back < 2 or each.references or not each.reading.kind.is_passing)
    ]
    if not question.pronoun:
        found = [each for each in found if not _is_own_oblique(each, question)]
    if predicate and anaphor.particle in ("ga", "が", "は", "も", "って"):
        if not question.pronoun and _passes_over_people(question, predicate, found, history):
            found = [each for each in found if "person" not in each.reading.kind.classes]
        if question.needs_person:
            found = [each for each in found if discourse.is_third_person(each.reading.mention)]
        elif plausibility.excludes_people(predicate, utterance, question.window):
            found = [each for each in found if "person" not in each.reading.kind.classes]
        elif not question.pronoun and actors.arrives(predicate):
            found = [each for each in found if actors.can_arrive(each.reading.mention)]
        elif question.needs_actor:
            able = [each for each in found if actors.can_do(predicate, each.reading.mention)]
            found = found if "experiencer" in predicate.marks else able
    return found


def _shortlist(found: list[Entity], question: Question) -> tuple[list[Entity], list[Entity]]:
    """The entities that compete, nearest first, and those of them that the dialogue opened with, earliest first."""
    things = [each for each in found if each.reading.kind.is_concrete]
    matters = [each for each in things if each.first.utterance < _OPENING]
    matters.sort(key=lambda each: (each.first.utterance, each.first.start))
    if len(found) <= NEAREST:
        return found, matters[:MATTERS]
    rest = found[NEAREST:]
    farther = [each for each in rest if each.references or each.is_sought]
    if len(farther) < FARTHER:
        farther += [each for each in rest if (each.earlier or each.reading.mention.is_name) and each not in farther]
    chosen = {*farther[:FARTHER], *things[:THINGS], *matters[:MATTERS]}
    if rest[0].back < 2:
        asked = [each for each in rest if each.back == 1 and each.reading.mood != "states"]
        chosen.update([each for each in asked if each.reading.particle != "の"][:ASKED])
    if question.noun:
        chosen.update([each for each in found if each.reading.kind.classes[-1:] == question.noun_classes[-1:]][:1])
    if question.case == "ni":
        chosen.update(
            [each for each in found if each.reading.mention.is_name and each.reading.kind.middle == "area"][:1]
        )
    return found[:NEAREST] + [each for each in rest if each in chosen], matters[:MATTERS]


def _reference_cues(entity: Entity, question: Question) -> list[str]:
    rank, back, how, _ = entity.references[0]
    cues = [
        f"{REFERRED}={min(rank, 3)}&{step(back)}",
        f"{REFERRED}-as={how}&{back < 3}",
        f"{REFERRED}-times={step(len(entity.references))}",
    ]
    predicate = question.anaphor.predicate
    for _, back, how, other in entity.references[:8] if predicate else ():
        if other and predicate and other.classes[-1:] == predicate.classes[-1:]:
            same = other.lemma == predicate.lemma
            cues.append(f"{REFERRED}-alike={same}&{how == question.case}&{back < 3}")
            break
    return cues


class _Ranking:
    """Gives the entities their cues, nearest first, and counts how many of each kind came before."""

    def __init__(self, question: Question, matters: list[Entity]) -> None:
        self._question, self._matters, self._rank, self._back = question, matters, 0, -1
        self._counts: dict[str, int] = {}
        self._kindred: tuple[dict[str, int], ...] = {}, {}, {}
        self.evidence: set[str] = set()
        """The cues whose presence in any entity tells on the answer that no noun is meant."""

    def has_seen(self, kind: str) -> bool:
        return kind in self._counts

    def _next(self, kind: str) -> int:
        before = self._counts.get(kind, 0)
        self._counts[kind] = 2 if before else 1
        return before

    def rival(self, entity: Entity) -> Rival:
        question, reading, back = self._question, entity.reading, entity.back
        particle, kind, counts, first = reading.particle, reading.kind, self._counts, entity.first.utterance
        is_beside = not back and reading.sentence == question.own.sentence
        whose = "own" if entity.turn.speaker == question.utterance.speaker else "other"
        age = back + reading.mention.utterance - first
        tops, middles, leaves = self._kindred
        top, middle, leaf = tops.get(kind.top, 0), middles.get(kind.middle, 0), leaves.get(kind.leaf, 0)
        tops[kind.top], middles[kind.middle], leaves[kind.leaf] = 2 if top else 1, 2 if middle else 1, 2 if leaf else 1
        cues = [
            *_distance(back, is_beside, whose, particle),
            *_standing(self._rank, len(entity.earlier), entity.silence if entity.references else back, age),
            *_among_kindred(kind, top, middle, leaf),
        ]
        if entity in self._matters:
            cues += [f"matter={self._matters.index(entity)}", f"matter&{step(back)}"]
        if reading.key in question.means:
            cues.append("means")
        if question.wish:
            cues += _fit(question.wish, kind)
        if self._rank and back != self._back:
            cues.append("last-of-turn&True" if back < 3 else "last-of-turn&False")
        self._rank, self._back = self._rank + 1, back
        if first < 2:
            cues.append(f"opening&{particle}")
        if particle in ("は", "を", "が"):
            cues.append(f"rank-of={particle}&{self._next(particle)}")
        if question.value and question.value[0] == kind.top:
            cues.append(f"like-value={sum(map(eq, question.value, kind.classes))}")
        telling = self._matches(entity)
        if back < 2:
            said = telling if whose == "other" and reading.mood == "asks" else cues
            said += [f"{whose}&{reading.mood}&{particle}", f"{whose}&{reading.mood}&{reading.place(entity.turn)}"]
            if question.pronoun and reading.is_announced(entity.turn):
                cues.append(ANNOUNCED)
        if telling:
            self.evidence.update(telling)
            cues += telling
        if reading.mention.is_name or entity.is_sought or "=sought" in counts:
            cues += self._part_in_search(entity, kind.middle)
        if entity.earlier:
            cues.append(f"once={entity.earlier[0].particle}+{entity.earlier[0].governor}")
        if entity.references:
            cues += _reference_cues(entity, question)
        return Rival(entity, cues)

    def _matches(self, entity: Entity) -> list[str]:
        """What the entity shares with the anaphor's own words."""
        question, reading, verb = self._question, entity.reading, self._question.verb
        classes = reading.kind.classes
        cues = ["adjacent"] if not entity.back and question.anaphor.start - reading.mention.end <= 1 else []
        if question.noun and question.noun_classes[-1:] == classes[-1:]:
            cues.append(f"same-kind={reading.mention.text.endswith(question.noun)}")
        if entity.back and reading.mention.lemma in question.sentence_words:
            cues.append("said-again")
        if classes and question.middle == reading.kind.middle:
            cues.append(f"like-predicate={question.classes == classes}")
        if not verb:
            return cues
        if verb in reading.later:
            cues.append(f"echoed={reading.particle}&{entity.back < 2}")
        for each in (reading, *entity.earlier[:3]) if entity.earlier or reading.governor == verb else ():
            if each.governor == verb:
                cues.append(f"same-predicate={CASES.get(each.particle) == question.case}&{each is reading}")
                break
        return cues

    def _part_in_search(self, entity: Entity, middle: str) -> list[str]:
        """Whether it is the latest name, the latest that was offered, or the latest thing that was sought."""
        cues = []
        if entity.reading.mention.is_name:
            kind = "area" if middle == "area" else "name"
            cues.append(f"rank-of={kind}&{self._next(f'={kind}')}&{entity.turn.role}")
            if kind == "name" and entity.is_offered:
                cues.append(f"offered={self._next('=offered')}")
        if "=sought" in self._counts:
            cues.append(f"superseded&{entity.reading.mention.is_name}")
        if entity.is_sought:
            cues.append(f"sought={self._next('=sought')}&{self.has_seen('=offered')}")
        return cues


def _describes_a_thing(question: Question, found: list[Entity]) -> bool:
    """Whether それ is said to have what no statement has, as a colour or a price, just after a thing was named."""
    if question.pronoun not in _MEDIAL or question.case != "ga" or _TANGIBLE.isdisjoint(question.classes):
        return False
    return any(each.back < 2 and each.reading.kind.is_concrete for each in found)


def contest(anaphor: Anaphor, history: Sequence[Utterance]) -> Contest:
    question = Question(anaphor, history[-1])
    eligible, matters = _shortlist(_eligible(question, history), question)
    ranking = _Ranking(question, matters)
    rivals = [*map(ranking.rival, eligible)]
    nothing = ["none", f"none&rivals={step(len(rivals))}", *(f"none&{cue}" for cue in sorted(ranking.evidence))]
    setting = f"{'pronoun' if question.pronoun else question.case}&names={ranking.has_seen('=name')}"
    contexts = [*question.contexts(), setting, f"early={len(history) < 6}"]
    if len(history) > 1:
        last = history[-2]
        move = discourse.move(history)
        contexts += [f"move={move}", *[f"{move}-to={each}" for each in dict.fromkeys(words_of(last)[-4:])]]
    needs_noun = question.needs_person or question.needs_actor or _describes_a_thing(question, eligible)
    return Contest(contexts, rivals if rivals and needs_noun else [Rival(None, nothing), *rivals], question.frames())
