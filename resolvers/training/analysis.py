"""Labelled dialogues as the resolvers see them: the engine's utterances, with each label on its slot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tdmt.errors import TdmtError
from tdmt.resolve import Anaphor, AnaphoraResolver, Ellipsis, EllipsisResolver, Mention, Predicate, Utterance
from tdmt.resolve.references import References
from tdmt.stages import REMEMBERED, STAGES, State, Turn, advance
from tdmt.translator import Translator

from .labels import Label, LabelledDialogue, Span


@dataclass(slots=True, eq=False)
class Item:
    """A label with what the resolvers are asked about it."""

    label: Label
    ellipsis: Ellipsis | None
    """None for a demonstrative."""
    anaphor: Anaphor | None
    """None for an omitted argument that is not of class `a`."""
    entity: list[Span] = field(default_factory=list)
    """Every mention of the antecedent: the transitive closure of the links, and the same words elsewhere."""

    def accepts(self, mention: Mention | None) -> bool:
        if mention is None:
            return not self.entity
        span = Span(mention.utterance, mention.start, mention.end)
        return any(span.overlaps(each) for each in self.entity)


@dataclass(slots=True, eq=False)
class AnalysedDialogue:
    labelled: LabelledDialogue
    utterances: list[Utterance]
    items: list[Item]
    weight: float = 1.0

    def history(self, item: Item) -> list[Utterance]:
        turn = item.label.span.turn
        return self.utterances[: min(1, turn)] + self.utterances[max(min(1, turn), turn - REMEMBERED) : turn + 1]

    def set_answers(self, classes: bool, links: bool) -> None:
        """Make the history hold the labelled classes and links, or none."""
        for item in self.items:
            if item.ellipsis:
                item.ellipsis.person = item.label.classes[0] if classes else ""
            mentions = self.utterances[item.label.antecedent.turn].mentions if links and item.label.antecedent else []
            self.link(item, next((each for each in reversed(mentions) if item.accepts(each)), None))

    @staticmethod
    def link(item: Item, mention: Mention | None) -> None:
        for holder in (item.ellipsis, item.anaphor):
            if holder:
                holder.antecedent = mention


class _Abstaining:
    def classify(self, ellipsis: Ellipsis, history: Sequence[Utterance], explain: bool) -> str:
        return "x"

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        return None


class Engine:
    """The translator, up to resolution."""

    def __init__(self, patterns: Iterable[str | Path] = ()) -> None:
        self.translator = Translator("en", patterns, ellipsis="default-subject", anaphora="mrc")

    def resolve(
        self, dialogue: LabelledDialogue, ellipsis: EllipsisResolver, anaphora: AnaphoraResolver
    ) -> list[Utterance]:
        references, state = References(ellipsis, anaphora, explain=False), State()
        turns = [Turn(self.translator, references, state, turn.text, turn.speaker) for turn in dialogue.turns]
        for turn, error in advance(turns, STAGES[:-1]).items():
            if isinstance(error, TdmtError):
                raise TdmtError(f"{dialogue.name}: turn {turns.index(turn)}: {error}")
            raise error
        return [turn.utterance for turn in turns]

    def utterances(self, dialogue: LabelledDialogue) -> list[Utterance]:
        utterances = self.resolve(dialogue, _Abstaining(), _Abstaining())
        for utterance in utterances:
            for ellipsis in utterance.ellipses:
                ellipsis.person, ellipsis.antecedent = "", None
        return utterances

    def analyse(self, dialogue: LabelledDialogue, weight: float = 1.0) -> AnalysedDialogue:
        return align(dialogue, self.utterances(dialogue), weight)


def align(dialogue: LabelledDialogue, utterances: list[Utterance], weight: float = 1.0) -> AnalysedDialogue:
    """Put each label on the engine's slot. Where the engine has none, one is made from the morphemes."""
    items = []
    for label in sorted(dialogue.labels, key=lambda label: (label.span, label.case)):
        utterance = utterances[label.span.turn]
        found = slot_of(label, utterance) or _add_slot(label, utterance)
        if isinstance(found, Ellipsis):
            predicate = found.predicate
            omitted = Anaphor(predicate.start, predicate.end, "", (), label.case, predicate)
            items.append(Item(label, found, omitted if label.classes == ("a",) else None, entity(label, dialogue)))
        elif found:
            items.append(Item(label, None, found, entity(label, dialogue)))
    return AnalysedDialogue(dialogue, utterances, items, weight)


def slot_of(label: Label, utterance: Utterance) -> Ellipsis | Anaphor | None:
    _, start, end = label.span
    if not label.case:
        return next((each for each in utterance.anaphors if each.start < end and start < each.end), None)
    slots = (each for each in utterance.ellipses if each.case == label.case)
    return next((each for each in slots if each.predicate.start < end and start < each.predicate.end), None)


def _add_slot(label: Label, utterance: Utterance) -> Ellipsis | Anaphor | None:
    _, start, end = label.span
    inside = [at for at, each in enumerate(utterance.morphemes) if each.start < end and start < each.end]
    if not inside:
        return None
    content = [at for at in inside if utterance.morphemes[at].pos not in ("auxiliary", "particle")] or inside
    head, classes = utterance.morphemes[content[-1]], utterance.morpheme_classes[content[-1]]
    following = next(iter(utterance.morphemes[content[-1] + 1 : content[-1] + 2]), None)
    if not label.case:
        particle = following.surface if following and following.pos == "particle" else ""
        anaphor = Anaphor(start, end, utterance.source[start:end], classes, particle)
        utterance.anaphors = sorted([*utterance.anaphors, anaphor], key=lambda each: each.start)
        return anaphor
    others = (each.predicate for each in utterance.ellipses)
    predicate = next((each for each in others if each.start < end and start < each.end), None)
    is_verb = head.pos == "verb" or (following is not None and following.pos == "verb")
    pos = "verb" if is_verb else "adjective" if head.pos in ("adjective", "adjectival") else "copula"
    ellipsis = Ellipsis(predicate or Predicate(start, head.end, head.lemma, classes, head.marks, pos), label.case)
    utterance.ellipses = sorted([*utterance.ellipses, ellipsis], key=lambda each: (each.predicate.start, each.case))
    return ellipsis


def entity(label: Label, dialogue: LabelledDialogue) -> list[Span]:
    spans: list[Span] = []
    span = label.antecedent
    while span and span not in spans:
        spans.append(span)
        span = next((e.antecedent for e in dialogue.labels if not e.case and e.span.overlaps(span)), None)
    return [same for each in spans for same in _occurrences(dialogue.text(each), dialogue)]


def _occurrences(text: str, dialogue: LabelledDialogue) -> Iterator[Span]:
    for number, turn in enumerate(dialogue.turns):
        at = -1
        while (at := turn.text.find(text, at + 1)) >= 0:
            yield Span(number, at, at + len(text))
