"""An anaphor in its clause, as the entity ranker sees it."""

from itertools import takewhile

from tdmt.resolve import Anaphor, Utterance

from . import plausibility
from .entities import key_of
from .selection import Preference, preference, usual_subjects
from .window import Window, window_of, word, words_of

ANY = "any"
"""The context of every anaphor."""
CASES = {"ga": "ga", "wo": "wo", "ni": "ni", "が": "ga", "は": "ga", "も": "ga", "を": "wo", "に": "ni", "へ": "ni"}
_TELLING_MARKS = frozenset("honorific humble respectful experiencer ability wish passive request hearsay".split())
_VALUES = frozenset({"noun", "name", "suffix", "number", "counter"})
_STEPS = (0, 1, 2, 3, 3, 5, 5, 5, 8, 8, 8, 8, 8, 8, 14)
_FAR = len(_STEPS) - 1


def step(distance: int) -> int:
    return _STEPS[distance if distance < _FAR else _FAR]


def _value(utterance: Utterance, window: Window) -> tuple[str, ...]:
    """The classes of the noun that stands in for a copula's, as in 三時になります or 和室でいいです."""
    morphemes = utterance.morphemes
    for at in range(window.first - 1, max(window.clause - 1, window.first - 5), -1):
        if (own := morphemes[at]).pos in _VALUES:
            if morphemes[at + 1].surface not in ("で", "に", "と"):
                break
            nouns = (each.classes for each in utterance.mentions[:40] if each.end == own.end)
            return next(nouns, ()) or utterance.morpheme_classes[at] or ("", own.pos)
    return ()


class Question:
    """An anaphor in its clause."""

    def __init__(self, anaphor: Anaphor, utterance: Utterance) -> None:
        self.anaphor, self.utterance, predicate = anaphor, utterance, anaphor.predicate
        self.own = own = window_of(utterance, anaphor.start, anaphor.end)
        self.window = window = (
            window_of(utterance, predicate.start, predicate.end) if predicate and anaphor.lemma else own
        )
        self.pronoun = utterance.morphemes[own.head].lemma if anaphor.lemma else ""
        self.case = CASES.get(anaphor.particle, "")
        self.verb = word(utterance.morphemes[window.head]).partition(":")[0] if predicate else ""
        self.classes = utterance.morpheme_classes[window.head] or predicate.classes if predicate else ()
        self.middle = "".join(self.classes[1:2])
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
        is_subject = not self.pronoun and self.case == "ga"
        self.needs_person = bool(is_subject and predicate and plausibility.needs_person(predicate, utterance, window))
        self.needs_actor = bool(is_subject and predicate and plausibility.needs_actor(predicate, utterance, window))
        self.means = [key_of(each) for case, each in predicate.arguments if case == "で"] if predicate else []
        """What the predicate is done by or at. It may be the object too, as in ホテルでお探しします."""
        self.value = () if not predicate else self.classes if predicate.pos == "copula" else _value(utterance, window)
        """The classes of what the anaphor is said to be."""
        self.sentence_words = frozenset(words_of(utterance)[own.opening : min(own.stop, own.last + 8)])

    def frames(self) -> list[str]:
        found = [f"{self.case}+{self.verb}"] if self.verb else []
        if self.classes:
            found.append(f"{self.case}+{{{self.classes[-1]}}}")
        if self.noun:
            found.append(f"of={self.noun}")
        if self.value:
            found.append(f"value={self.value[-1]}")
        return found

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
        return found + self._clause_contexts()

    def _clause_contexts(self) -> list[str]:
        utterance, own, predicate = self.utterance, self.own, self.anaphor.predicate
        found = [f"role={utterance.role}&asks={own.asks}", f"sentence={min(2, own.sentence)}"]
        words = words_of(utterance)
        found += [f"opens={words[0]}", f"starts={words[own.start]}", f"into={step(own.first - own.start)}"]
        found += [f"before={each}" for each in words[max(own.start, own.first - 3) : own.first]]
        if own.clause > own.start:
            found.append(f"follows={words[own.clause - 1]}")
        if self.window.after < own.stop:
            found.append(f"next={words[self.window.after]}")
        for name in self.value[1:]:
            found.append(f"value={name}")
        if self.noun:
            found.append(f"pronoun-of={self.noun}")
        if self.wish:
            found.append(f"animacy={self.wish.animacy // 2}")
        if predicate:
            found += [f"verb={self.verb}", *[f"after={each}" for each in dict.fromkeys(self.window.tail)]]
            found += [f"{self.case}&said-of={each}" for each in usual_subjects(predicate)]
            found += [f"with={case}&{each.classes[-1]}" for case, each in predicate.arguments[:3] if each.classes]
            found += [f"mark={each}" for each in sorted(_TELLING_MARKS & predicate.marks)]
        return found
