"""Changes of voice: the passive, the causative, and the れる that is only respectful."""

from collections.abc import Sequence as Listing

from ..parse.edge import Edge
from .frames import Argument
from .structure import Clause, Constituent, NounPhrase, Text, bare
from .words import WordTransfer

_DONE_TO_PEOPLE = ("say", "ask", "show", "cognition", "conduct", "touch", "give", "trade", "emotion")
"""The subject of any other passive is a thing."""


class VoiceTransfer(WordTransfer):
    def _is_respectful(self, edge: Edge, arguments: Listing[Argument]) -> bool:
        """Whether れる, which was parsed as a passive, is respectful: the act could not be suffered here."""
        assert edge.pattern
        bit, verb = self._bit, edge.head
        if edge.pattern.head is None or "resultant" in edge.pattern.marks or not edge.mask & bit["passive"]:
            return False
        if verb.is_a("go", "arrive", "leave", "ride", "stay") and not edge.mask & bit["causative"]:
            return True
        waiting = [each for each in arguments if not each.taken]
        if self._context & (bit["customer"] | bit["informal"]):
            return False
        if any(each.particle == "が" and not each.head.is_a("guest") for each in waiting):
            return False
        if edge.mask & (bit["preparatory"] | bit["attempt"]):
            return True
        is_suffered = verb.is_a("oppose", "break", "touch", "receive", "say", "ask")
        if any(each.particle == "を" for each in waiting) or "advice" in self._marks_above:
            return not is_suffered and bool(self._context & (bit["clerk"] | bit["question"]))
        if not self._context & bit["clerk"]:
            return False
        is_about_guest = self._context & bit["question"] or any(e.is_gap and e.head.is_a("person") for e in waiting)
        if is_about_guest and not is_suffered:
            return not verb.is_a("show", "write", "change", "relate")
        return verb.is_a("do", "consume", "wear", "feel", "live", "play")

    def _leave_causee(self, clause: Clause) -> bool:
        """Say who is had to do something, if nobody is named. True if the language can leave them out."""
        causee = clause.subject
        if not isinstance(causee, NounPhrase) or causee not in self.findings.empty_slots:
            return False
        self.findings.empty_slots.remove(causee)
        clause.subject = NounPhrase(person="3pl")
        if self._context & self._bit["clerk"] and clause.word:
            is_guest = clause.word.is_a("stay", "feel", "live", "consume")
            clause.subject = NounPhrase(person="2sg") if is_guest else NounPhrase(self._language["someone"])
        has_object = any(isinstance(part, NounPhrase) for part in clause.complements)
        return has_object and self._language["names_causee"] != "true"

    def _drop_object(self, clause: Clause) -> None:
        """The object of "easy to use" is the subject of the clause around it, and so is not omitted."""
        for part in [part for part in clause.complements if isinstance(part, NounPhrase)]:
            if part in self.findings.empty_slots:
                self.findings.empty_slots.remove(part)
                clause.complements.remove(part)

    def _promote_object(self, clause: Clause, marks: Listing[str]) -> None:
        """The passive: the object becomes the subject, and an agent who is named an adjunct."""
        agent = clause.subject
        candidates = [
            part for part in clause.complements if isinstance(bare(part), NounPhrase) or isinstance(part, Constituent)
        ]
        direct = [
            p for p in candidates if not isinstance(p, Constituent) or not (p.preposition or p.case in ("dat", "nom"))
        ]
        promoted = next(iter(direct or candidates), None)
        if isinstance(agent, NounPhrase) and agent in self.findings.empty_slots:
            self.findings.empty_slots.remove(agent)
        elif agent:
            clause.adjuncts.append(Constituent(agent, self._language["agent"]))
            if isinstance(agent, NounPhrase):
                agent.role = "oblique"
        if promoted is None or (isinstance(promoted, Constituent) and promoted.form):
            assert clause.predicate
            clause.subject = NounPhrase(person="3n") if promoted else self._empty_slot(clause.predicate, "が")
        elif direct or self._language["promotes_obliques"] == "true":
            stranded = (
                [Text(promoted.preposition)] if isinstance(promoted, Constituent) and promoted.preposition else []
            )
            at = clause.complements.index(promoted)
            clause.complements[at : at + 1], clause.subject = stranded, bare(promoted)
        else:
            clause.subject = NounPhrase(person="3n")
        if isinstance(subject := clause.subject, NounPhrase):
            subject.role = "subject"
            if subject.ellipsis:
                subject.ellipsis.case = "ga"
                if not (clause.word and clause.word.is_a(*_DONE_TO_PEOPLE)) or "resultant" in marks:
                    subject.ellipsis.predicate.marks |= {"inanimate"}
