"""What the entity ranker sees: the contexts of an anaphor, and the cues of each entity that it may mean.

A weight belongs to a pair of a context and a cue.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from tdmt.resolve import Anaphor, Mention, Utterance

from . import discourse, plausibility
from .entities import Entity, Reading, entities, key_of
from .salience import ANNOUNCED
from .selection import Preference, preference
from .window import Window, word

NEAREST, FARTHER = 14, 10
"""How many entities compete: the nearest, and beyond them names and what was repeated or referred to."""
ANY = "any"
"""The context of every anaphor."""
REFERRED = "referred"
"""Opens the cues that rest on the resolver's own earlier answers."""
_CASES = {"ga": "ga", "wo": "wo", "ni": "ni", "が": "ga", "は": "ga", "も": "ga", "を": "wo", "に": "ni", "へ": "ni"}
_EVIDENCE = ("adjacent", "same-", "echoed", "other&asks")
"""The cues whose presence in any entity tells on the answer that no noun is meant."""
_SEEKING, _SOUGHT = frozenset({"探す", "調べる", "希望", "紹介"}), frozenset({"を", "も", "で"})
_OFFERING = frozenset({"如何", "どう", "御座る", "勧める", "勧め", "薦める"})
_STEPS = (0, 1, 2, 3, 3, 5, 5, 5, 8)


class Contest(NamedTuple):
    contexts: list[str]
    competitors: list[tuple[Mention | None, list[str]]]
    """Each with its cues. The first is None: that no noun is meant."""


def _step(distance: int) -> int:
    return _STEPS[distance] if distance < len(_STEPS) else 8 if distance < 14 else 14


class _Question:
    """An anaphor in its clause."""

    def __init__(self, anaphor: Anaphor, utterance: Utterance) -> None:
        self.anaphor, self.utterance, predicate = anaphor, utterance, anaphor.predicate
        self.own = own = Window(utterance, anaphor.start, anaphor.end)
        self.window = window = Window(utterance, predicate.start, predicate.end) if predicate and anaphor.lemma else own
        self.pronoun = utterance.morphemes[own.head].lemma if anaphor.lemma else ""
        self.case = _CASES.get(anaphor.particle, "")
        self.verb = word(utterance.morphemes[window.head]).partition(":")[0] if predicate else ""
        self.classes = utterance.morpheme_classes[window.head] or predicate.classes if predicate else ()
        is_topic = self.pronoun and self.case == "ga" and anaphor.particle != "が"
        if is_topic and predicate and predicate.pos == "verb" and preference(utterance, window, "wo").is_usual:
            self.case = "wo"
        self.wish: Preference | None = preference(utterance, window, self.case) if self.case and predicate else None
        after = utterance.morphemes[own.last + 1 : min(own.stop, own.last + 5)]
        nouns = takewhile(lambda each: each.pos in ("noun", "name", "suffix"), after[1:])
        last = own.last + 1 + len([*nouns]) if self.pronoun and after and anaphor.particle == "の" else 0
        self.noun = utterance.morphemes[last].lemma if last else ""
        """That of そちらの店."""
        self.noun_classes = utterance.morpheme_classes[last] if last else ()
        self._fits: dict[tuple[str, ...], list[str]] = {}

    def contexts(self) -> list[str]:
        anaphor, utterance, own, case = self.anaphor, self.utterance, self.own, self.case
        morphemes, pos = utterance.morphemes, anaphor.predicate.pos if anaphor.predicate else ""
        before = morphemes[own.first - 1] if own.first > own.start else None
        preceded = "start" if not before else "、" if before.pause else word(before)
        found = [ANY]
        if self.pronoun:
            after = [word(each) for each in morphemes[own.last + 1 : min(own.stop, own.last + 3)]]
            found += ["pronoun", self.pronoun, f"{self.pronoun}&{utterance.role}", f"pronoun&after={preceded}"]
            found += [f"pronoun+{anaphor.particle}", f"pronoun&then={'+'.join(after)}"]
            found.append(f"{self.pronoun}&then={''.join(after[:1])}")
            found += [f"pronoun-of={{{name}}}" for name in self.noun_classes[1:]]
        else:
            found += [case, f"{case}&{pos}&{utterance.role}", f"{case}&{pos}&asks={own.asks}"]
            found += ["omitted", f"{case}&{self.verb}&after={preceded}", f"{case}&tail={'+'.join(own.tail[:3])}"]
            found.append(f"{case}&inner={own.after < own.stop}&first={own.clause == own.start}")
        if self.verb:
            found += [f"{case}&{self.verb}", *(f"{case}&{{{name}}}" for name in self.classes[1:])]
        return found

    def fit(self, classes: tuple[str, ...]) -> list[str]:
        if not self.wish or len(classes) < 2:
            return []
        if classes not in self._fits:
            fit = self.wish.fit
            self._fits[classes] = [
                f"top-fit={fit(classes[0])}",
                f"fit={fit(classes[1])}",
                f"leaf-fit={fit(classes[-1])}",
            ]
        return self._fits[classes]


def _eligible(question: _Question, history: Sequence[Utterance]) -> list[Entity]:
    """Less the predicate's other arguments, the speakers, and what the predicate cannot be said of."""
    anaphor, utterance, predicate = question.anaphor, question.utterance, question.anaphor.predicate
    named = entities(anaphor, history)
    excluded = {*discourse.participants(history)}
    excluded.update(key_of(mention) for _, mention in (predicate.arguments if predicate else ()))
    for other in () if question.pronoun else discourse.same_predicate(anaphor.start, utterance):
        if other.antecedent and other.case < anaphor.particle:
            excluded.add(key_of(other.antecedent))
    nearest = next(iter(named.values()), None)
    if question.pronoun and nearest and not nearest.back and anaphor.start - nearest.reading.mention.end <= 1:
        excluded.discard(nearest.reading.key)
    found = [each for key, each in named.items() if key not in excluded]
    if predicate and anaphor.particle in ("ga", "が", "は", "も", "って"):
        if plausibility.excludes_people(predicate, utterance, question.window):
            found = [each for each in found if "person" not in each.reading.classes]
        elif not question.pronoun and plausibility.needs_actor(predicate, utterance, question.window):
            actors = [each for each in found if plausibility.can_act(each.reading.mention)]
            found = found if "experiencer" in predicate.marks else actors
    farther = [each for each in found[NEAREST:] if each.references or each.earlier or each.reading.mention.is_name]
    farther.sort(key=lambda each: not each.references)
    return found[:NEAREST] + farther[:FARTHER]


def _reference_cues(entity: Entity, question: _Question) -> list[str]:
    rank, back, how, _ = entity.references[0]
    cues = [
        f"{REFERRED}={min(rank, 3)}&{_step(back)}",
        f"{REFERRED}-as={how}&{back < 3}",
        f"{REFERRED}-times={_step(len(entity.references))}",
    ]
    predicate = question.anaphor.predicate
    for _, back, how, other in entity.references[:8] if predicate else ():
        if other and predicate and other.classes[-1:] == predicate.classes[-1:]:
            same = other.lemma == predicate.lemma
            cues.append(f"{REFERRED}-alike={same}&{how == question.case}&{back < 3}")
            break
    return cues


def _is_offered(reading: Reading) -> bool:
    return reading.description is not None or reading.governor in _OFFERING or "此方" in reading.later


def contest(anaphor: Anaphor, history: Sequence[Utterance]) -> Contest:
    utterance = history[-1]
    question = _Question(anaphor, utterance)
    verb, sentence = question.verb, question.own.sentence
    competitors: list[tuple[Mention | None, list[str]]] = [(None, ["none"])]
    ranks = Counter[str]()
    for rank, entity in enumerate(_eligible(question, history)):
        reading, back = entity.reading, entity.back
        mention, particle = reading.mention, reading.particle
        near = "sentence" if not back and reading.sentence == sentence else _step(back)
        whose = "own" if entity.turn.speaker == utterance.speaker else "other"
        middle = "".join(reading.classes[1:2])
        cues = [
            *reading.cues,
            f"rank={_step(rank)}",
            f"back={near}&{whose}",
            f"back={near}&{particle}",
            f"repeats={_step(len(entity.earlier))}",
            f"rank-in-class={min(2, ranks[middle])}&{middle}",
            *question.fit(reading.classes),
        ]
        ranks[middle] += 1
        if back < 2:
            cues += [f"{whose}&{reading.mood}&{particle}", f"{whose}&{reading.mood}&{reading.place}"]
            if not back and anaphor.start - mention.end <= 1:
                cues.append("adjacent")
            if reading.is_announced and question.pronoun:
                cues.append(ANNOUNCED)
        if entity.turn.index - 1 <= history[0].index or entity.earlier and entity.earlier[-1].mention.utterance < 2:
            cues.append(f"opening&{particle}")
        if rank and not ranks[f"turn{back}"]:
            cues.append(f"last-of-turn&{back < 3}")
        ranks[f"turn{back}"] += 1
        if particle in ("は", "を", "が"):
            cues.append(f"rank-of={particle}&{min(2, ranks[particle])}")
            ranks[particle] += 1
        if mention.is_name:
            kind = "area" if middle == "area" else "name"
            cues.append(f"rank-of={kind}&{min(2, ranks[f'={kind}'])}&{entity.turn.role}")
            if kind == "name" and any(_is_offered(each) for each in (reading, *entity.earlier)):
                cues.append(f"offered={min(2, ranks['offered'])}")
                ranks["offered"] += 1
            ranks[f"={kind}"] += 1
        if any(each.governor in _SEEKING and each.particle in _SOUGHT for each in (reading, *entity.earlier)):
            cues.append(f"sought={min(2, ranks['sought'])}&{ranks['offered'] > 0}")
            ranks["sought"] += 1
        if question.noun and question.noun_classes[-1:] == reading.classes[-1:]:
            cues.append(f"same-kind={mention.text.endswith(question.noun)}")
        if verb in reading.later:
            cues.append(f"echoed={particle}&{back < 2}")
        for each in (reading, *entity.earlier[:6]):
            if verb and each.governor == verb:
                cues.append(f"same-predicate={_CASES.get(each.particle) == question.case}&{each is reading}")
                break
        cues += dict.fromkeys(f"once={each.particle}+{each.governor}" for each in entity.earlier[:3])
        if entity.references:
            cues += _reference_cues(entity, question)
        competitors.append((mention, cues))
    offered = {cue for _, cues in competitors for cue in cues if cue.startswith(_EVIDENCE)}
    competitors[0][1].extend(f"none&{cue}" for cue in sorted(offered))
    competitors[0][1].append(f"none&rivals={_step(len(competitors) - 1)}")
    setting = f"{'pronoun' if question.pronoun else question.case}&names={ranks['=name'] > 0}"
    return Contest([*question.contexts(), setting, f"early={len(history) < 6}"], competitors)
