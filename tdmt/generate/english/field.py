"""The fields of an English clause: what opens it, and its complements and adjuncts in their order."""

import re
from itertools import takewhile

from ...knowledge.language import table
from ...transfer.structure import (
    Clause,
    Constituent,
    NounPhrase,
    Phrase,
    Sequence,
    Text,
    bare,
    holds_clause,
)
from ..generator import COMMA, is_heavy, is_past, is_wh, join, preposition_of
from .noun import PRONOUNS, NounGenerator, is_pronoun
from .tense import is_act_to_come

_OWN = re.compile(r"\boneself\b|(?:^|(?<=\b(?:at|on|in|to|of|by) )|(?<=\bwith )|(?<=\ball )|(?<=\bfor ))one's(?= |$)")
_PARTICLES = frozenset("up down on off in out over away back around along through aside apart together behind".split())
_WITH_VERBS = {"very": "very much", "so": "so much", "too": "too much", "quite": "quite a lot", "pretty": "quite a lot"}
_GIVING_VERBS = ("give", "show", "send", "bring", "lend", "hand", "pass", "sell", "offer")
_UNPAUSED = ("and", "but", "or", "so", "then", "please", "why", "maybe")
_GERUND_VERBS = ("enjoy", "finish", "stop", "avoid", "mind", "quit", "keep", "practice", "consider", "suggest", "give")
_BRIDGE_VERBS = ("think", "hope", "hear", "wish", "mean", "guess", "wonder", "know", "ask", "suppose", "see")
"""After these, speech leaves out "that" and says "if" for "whether"."""


class FieldGenerator(NounGenerator):
    def _fields(self, clause: Clause, verbs: list[str], person: str) -> dict[str, str]:
        fields = {"front": "", "verbs": join(verbs), "complements": join(self._complements(clause, person))}
        if clause.lead:
            fields["lead"] = self.phrases(clause.lead)
        if clause.front:
            fields["front"] = join([self._opening(part, clause) for part in clause.front])
        if clause.mid:
            fields["mid"] = _with_person(self.phrases(clause.mid), person)
        if clause.tail:
            fields["tail"] = self.phrases(clause.tail, "acc")
        return fields

    def _opening(self, part: Phrase, clause: Clause) -> str:
        """A comma sets off a clause, a long phrase, and whatever stands before a question or a clause."""
        text = self.phrase(part)
        asks = "question" in clause.flags or (part is not clause.front[-1] and holds_clause(clause.front[-1]))
        is_set_off = not is_wh(part) and (
            text.count(" ") > 1 + bool(preposition_of(part, self.prepositions)) or (asks and text not in _UNPAUSED)
        )
        is_topic = isinstance(part, NounPhrase) and bool(part.mention) and not part.flags & {"adverbial", "wh"}
        return text + COMMA * bool(text and (is_set_off or is_topic or holds_clause(part)))

    def _complements(self, clause: Clause, person: str) -> list[str]:
        parts = list(clause.complements)
        is_path = clause.verb in table("english")["path_verbs"] and clause.word and clause.word.is_a("motion")
        for index, (part, following) in enumerate(zip(parts, parts[1:], strict=False)):
            if isinstance(part, Text) and part.text in _PARTICLES and _is_light(following) and not is_path:
                parts[index : index + 2] = following, part
        given = parts[1] if len(parts) > 1 and clause.verb in _GIVING_VERBS and _is_recipient(parts[0]) else None
        if isinstance(given, NounPhrase) and given.person in ("3n", "3pl") and "one" not in given.flags:
            parts[:2] = given, Constituent(bare(parts[0]), "to")
        for index, part in enumerate(parts):
            if not isinstance(part, Constituent):
                continue
            is_phrasal = f"{clause.verb} {part.preposition}" in table("english")["phrasal_verbs"]
            if is_phrasal and _is_light(part.phrase) and not _has_object(clause):
                parts[index] = Sequence([part.phrase, Text(part.preposition)])
            elif part.form == "nominal" and clause.verb in _GERUND_VERBS:
                part.form = "ing"
            elif part.form == "inf" and "passive" in clause.flags and clause.verb == "make":
                part.form = "to"
        clauses = [part for part in parts if holds_clause(part) and bare(part) is not clause.inner]
        for part in clauses if clause.verb in _BRIDGE_VERBS and not clause.adjuncts else ():
            if isinstance(reported := bare(part), Clause):
                reported.flags.add("light-introducer")
        for part in clauses if is_past(clause) and clause.word and clause.word.is_a("say", "ask", "think") else ():
            if isinstance(reported := bare(part), Clause) and is_act_to_come(reported):
                reported.flags.add("future")
        adjuncts = sorted(clause.adjuncts, key=self._adjunct_rank)
        ordered = [*(part for part in parts if part not in clauses), *adjuncts, *clauses]
        if (loose := next((part for part in adjuncts if self._adjunct_rank(part) == 0), None)) and not is_heavy(loose):
            ordered.remove(loose)
            ordered.insert(
                len(list(takewhile(lambda part: part not in clauses and not getattr(part, "preposition", ""), parts))),
                loose,
            )
        subject = clause.subject
        if person == "3n" and isinstance(subject, NounPhrase) and subject.word and subject.is_a("person"):
            person = "3f" if "female" in subject.word.marks else "3m" if "male" in subject.word.marks else "3pl"
        texts = [
            isinstance(part, Text) and "degree" in part.flags and _WITH_VERBS.get(part.text) or self.phrase(part, "acc")
            for part in ordered
        ]
        return [_with_person(text, person) if "one" in text else text for text in texts]

    def _adjunct_rank(self, part: Phrase) -> int:
        """An object comes first, then source and goal, manner and place, duration, time, and what is long."""
        head = bare(part)
        word = head.word if isinstance(head, Text | NounPhrase) else None
        if isinstance(head, NounPhrase) and is_heavy(head) and isinstance(part, Constituent):
            return 6
        if word and word.is_a("time", "timing"):
            return 4 if word.is_a("duration") else 5
        if isinstance(head, Sequence) and "time" in head.flags:
            return 5
        if isinstance(part, NounPhrase) and part.mention and part.mention.particle == "を":
            return 0
        if isinstance(part, Constituent) and word and word.is_a("place"):
            return {"from": 1, "to": 2, "into": 2}.get(preposition_of(part, self.prepositions), 3)
        return 3


def _with_person(text: str, person: str) -> str:
    """Make "oneself" and "one's" agree with the subject."""
    return _OWN.sub(lambda found: PRONOUNS[person][3 if found[0] == "oneself" else 2], text)


def _is_recipient(phrase: Phrase) -> bool:
    if isinstance(phrase, Constituent):
        return phrase.case == "dat" and not phrase.preposition
    return isinstance(phrase, NounPhrase) or (isinstance(phrase, Text) and phrase.text == "you")


def _is_light(phrase: Phrase) -> bool:
    """Whether it is an object that stands before a verb's particle."""
    return is_pronoun(phrase) or (isinstance(phrase, NounPhrase) and phrase.head in ("this", "that", "these", "those"))


def _has_object(clause: Clause) -> bool:
    """Whether it has a direct object, or had one before it became passive."""
    return "passive" in clause.flags or any(isinstance(part, NounPhrase) for part in clause.complements)
