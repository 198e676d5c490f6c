"""The Japanese with its omitted arguments and antecedents written back in."""

from collections.abc import Iterator
from itertools import takewhile

from ..analyse.morpheme import Morpheme
from ..knowledge.language import table
from ..knowledge.levels import NOMINAL_LEVELS
from ..parse.edge import Edge
from ..resolve.protocol import Ellipsis, Predicate, Utterance
from ..stages import Worked
from ..translator import Dialogue
from .transcript import Line

_CASE_ORDER = ("ga", "ni", "wo")
_Edit = tuple[int, int, str]
"""Text in place of a span of the source."""


def restore(dialogue: Dialogue, line: Line, marked: bool = False) -> str:
    """What is added stands in brackets if `marked`."""
    dialogue.translate(line.source, line.speaker)
    utterance = dialogue._state.history[-1]
    edits = [edit for worked in dialogue._worked for edit in _arguments(worked, utterance)]
    edits += [(each.start, each.end, each.antecedent.text) for each in utterance.anaphors if each.antecedent]
    pieces, position = [], 0
    for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
        if start >= position:
            pieces += [line.source[position:start], f"［{text}］" if marked else text]
            position = end
    return "".join(pieces) + line.source[position:]


def _arguments(worked: Worked, utterance: Utterance) -> Iterator[_Edit]:
    """A subject goes to the start of its clause and an object to its verb. A subject that stays is written once."""
    restored, morphemes = table("japanese")["restored"], worked.sentence.morphemes
    slots = {slot.ellipsis for slot in worked.findings.empty_slots}
    ellipses = [ellipsis for ellipsis in utterance.ellipses if ellipsis in slots]
    subject, written = "", set()
    for ellipsis in sorted(ellipses, key=lambda each: (each.predicate.start, _CASE_ORDER.index(each.case))):
        noun = _noun(ellipsis)
        if not noun or (ellipsis.case == "ga" and noun == subject):
            continue
        at = morphemes[_place(ellipsis, worked)].start
        if (at, ellipsis.case) in written:
            continue
        written.add((at, ellipsis.case))
        particle = ellipsis.case
        if particle == "ga":
            subject = noun
            sharers = (e for e in ellipses if e.case == "ga" and _noun(e) == noun)
            particle = "topic" if any(_stands_alone(each.predicate, morphemes) for each in sharers) else particle
        yield at, at, noun + restored["particles"][particle]


def _noun(ellipsis: Ellipsis) -> str:
    persons: dict[str, str] = table("japanese")["restored"]["persons"]
    return ellipsis.antecedent.text if ellipsis.antecedent else persons.get(ellipsis.person, "")


def _stands_alone(predicate: Predicate, morphemes: list[Morpheme]) -> bool:
    """Whether it heads a main clause. One that is polite counts as such, since a subordinate clause seldom is."""
    rest = (morpheme for morpheme in morphemes if morpheme.end > predicate.start)
    ending = takewhile(lambda m: m.start < predicate.end or m.pos in ("verb", "auxiliary", "particle"), rest)
    return predicate.is_main or ("relative" not in predicate.marks and any("polite" in m.marks for m in ending))


def _place(ellipsis: Ellipsis, worked: Worked) -> int:
    """The first morpheme of the clause, or of the verb phrase, that the predicate heads."""
    morphemes = worked.sentence.morphemes
    levels = ("verb-phrase", "simple-sentence") if ellipsis.case == "ga" else ("verb-phrase",)
    verb = next((at for at, morpheme in enumerate(morphemes) if morpheme.end > ellipsis.predicate.start), 0)
    edges, start = [fragment for fragment in worked.parse.fragments if isinstance(fragment, Edge)], None
    while edge := next((edge for edge in edges if edge.start <= verb < edge.end), None):
        start = edge.start if start is None else start
        edges = list(edge.children)
        inner = next((child for child in edges if child.start <= verb < child.end), None)
        if edge.pattern and inner:
            level, is_head = edge.pattern.level, edge.pattern.head in (None, edges.index(inner))
            in_clause = level in levels and (is_head or inner.start == edge.start)
            start = start if in_clause or (is_head and level in NOMINAL_LEVELS) else None
    return verb if start is None else start
