"""German sentences that a target writes out, and the inversion that an opener calls for in them."""

import re

from ...knowledge.language import table
from ...transfer.structure import Clause, Constituent, Phrase, Sequence, Text
from ..generator import COMMA, join

_SET_STATEMENT = re.compile(r"([Ii]ch|[Ww]ir|Sie|[Dd]u|[Ee]s|[Dd]as(?= \w+t\b| wäre)) ([a-zäöüß]+)\b")
_OBJECT_FIRST = re.compile(r"[Dd]((?:as|ie|en)(?: [A-ZÄÖÜ]\w+)?) ([a-zäöü]+ (?:ich|wir|Sie))\b")
_WORD_FIRST = re.compile(
    r"([Mm]ir|[Uu]ns|Ihnen|[Dd]as|[Mm]an|[Dd]amit|[Dd]afür|[Dd]arauf|[Hh]ier|[Ll]eider) "
    r"(ist|sind|war|waren|kann|muss|soll|darf|will|ging|wird|würde|wäre|hätte|tut|geht|reicht|passt|bleibt|fehlt|gibt|habe|haben)"
    r"( (?:ich|wir|Sie|du|es|man))?\b"
)
_DA_FIRST = re.compile(r"[Dd]a (?=[a-zäöüß]+ (?:man|ich|wir|Sie|du|es)\b)")
OPENED = re.compile(f"{_OBJECT_FIRST.pattern}|{_SET_STATEMENT.pattern}|{_DA_FIRST.pattern}")
_SET_QUESTION = re.compile(
    r"(?i:w(?:ie|as|o|ann|elch|arum)\w*(?: \w+){1,3}?"
    r"|k[aoö]nn\w*|d[aü]rf\w*|soll\w*|möcht\w+|h[aä][bst]\w*|ist|sind|gibt)"
    r" (?:Sie|ich|wir|du|es|das)\b(?: mich| mir| uns| sich| Ihnen| es)*"
)


def open_set_phrase(opener: str, text: str) -> str:
    """Put an adverbial first in a statement that is written out, or after the subject of such a question."""
    if found := _DA_FIRST.match(text):
        return f"{opener} {text[found.end() :]}"
    if found := _OBJECT_FIRST.match(text):
        return f"{opener} {found[2]} d{found[1]}{text[found.end() :]}"
    if found := _SET_STATEMENT.match(text):
        pronoun = found[1] if found[1] == "Sie" else found[1].lower()
        return f"{opener} {found[2]} {pronoun}{text[found.end() :]}"
    if found := _SET_QUESTION.match(text):
        return f"{found[0]} {opener}{text[found.end() :]}"
    if found := _WORD_FIRST.match(text):
        word = found[1] if found[1] == "Ihnen" else found[1].lower()
        return join([opener, found[2], (found[3] or "").strip(), word]) + text[found.end() :]
    asks = text.partition(" ")[0].lower() in table("german")["wh_words"] and not opener.endswith(COMMA)
    return join([opener + COMMA * asks, text])


def opens_with_subordinate(sequence: Sequence) -> bool:
    """Whether all but its last part is a subordinate clause with its conjunction."""
    match sequence.parts[:-1]:
        case [Text(text=word), Constituent(form="sub")] | [Constituent(preposition=word, form="sub")]:
            return word in table("german")["subordinators"]
    return False


def is_sentence(part: Phrase, text: str) -> bool:
    """Whether it is a main clause, or a set phrase that begins as a statement or a question does."""
    asks = text.partition(" ")[0] in table("german")["wh_words"] and not isinstance(part, Constituent)
    return isinstance(part, Clause) or asks or bool(_SET_STATEMENT.match(text) or _SET_QUESTION.match(text))
