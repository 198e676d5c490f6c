"""What an English relative clause or question leaves behind, and what introduces it."""

from ...transfer.structure import Clause, Constituent, NounPhrase, Text
from ..generator import Generator, has_no_content, is_wh


def relative_adverb(clause: Clause) -> str:
    """What introduces a relative clause in which its noun fills no slot."""
    if clause.flags & {"where", "whereby", "whither"}:
        return "where"
    if "when" in clause.flags:
        return "when"
    if clause.described and has_no_content(clause.described):
        return "for whom" if clause.described.is_a("person") else "where"
    return "that"


def strand(clause: Clause, gap: Constituent) -> bool:
    """Leave behind the preposition that a verb asks for: anything I can help with."""
    owner = next((each for each in clause.chain() if gap in each.complements), None)
    if not owner or clause.lead or (isinstance(gap.phrase, NounPhrase) and gap.phrase.is_a("place")):
        return False
    owner.complements[owner.complements.index(gap)] = Text(gap.preposition)
    return True


def open_gerund(clause: Clause) -> None:
    """Let a question word move out of a gerund after a preposition: what are you thinking of buying?"""
    for part in clause.complements:
        gerund = part.phrase if isinstance(part, Constituent) and part.form == "ing" else None
        if isinstance(gerund, Clause) and Generator.extract(gerund, is_wh):
            clause.inner = gerund
