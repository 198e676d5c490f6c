"""An explanation as lines of text."""

import re
from collections.abc import Iterator

from .explanation import Data

LOSERS = 3
"""The losing targets shown for a pattern or a word."""
LONGEST_SOURCE = 44
PERSONS = {
    "1sg": "the speaker",
    "1pl": "the speaker's group",
    "2sg": "the hearer",
    "2pl": "the hearer's group",
    "g": "people in general",
    "a": "something mentioned",
    "x": "nothing",
}


def lines_of(explanation: Data) -> Iterator[str]:
    yield f"[{explanation['utterance']}] {explanation['speaker']}: {explanation['source']}"
    yield f"  → {explanation['translation']}"
    for alternative in explanation["alternatives"]:
        yield f"  or {alternative['translation']}  (+{alternative['cost']:.2f})"
    for sentence in explanation["sentences"]:
        yield ""
        yield "  morphemes  " + "  ".join(map(_morpheme, sentence["morphemes"]))
        if not sentence["complete"]:
            yield "  no pattern joins  " + " ¦ ".join(tree["text"] for tree in sentence["trees"])
        for tree in sentence["trees"]:
            yield from _tree(tree, "  ", "  ")
        for rival in sentence["rivals"]:
            yield f"  lost by {rival['cost'] - sentence['trees'][0]['cost']:.2f}  {bracketed(rival)}"
            yield from (f"      with {label}" for label in differences(rival, sentence["trees"][0]))
        yield from (f"  unused  {each['entry']}  {each['origin']}: {each['cause']}" for each in sentence["unused"])
    if references := list(reference_lines(explanation)):
        yield from ("", *references)


def reference_lines(explanation: Data) -> Iterator[str]:
    for reference in (*explanation["ellipses"], *explanation["anaphors"]):
        antecedent = reference["antecedent"]
        link = f" → {antecedent['text']} in [{antecedent['utterance']}]" if antecedent else ""
        if person := reference.get("class"):
            yield f"  omitted {reference['case']} of {reference['text']}: {person}, {PERSONS[person]}{link}"
        else:
            yield f"  {reference['text']}{link or ' → no antecedent'}"
        yield from (f"      {reason}" for reason in reference["reasons"])


def shortened(source: str) -> str:
    """A long source less its features, and then less all but the first alternative of each choice."""
    for part, mark in ((r"(?<=[XYZ0-9]):[^ ]+", ""), (r"\|[^()]*(?:\([^()]*\)[^()]*)*(?=\))", "|…")):
        source = re.sub(part, mark, source) if len(source) > LONGEST_SOURCE else source
    return source


def bracketed(node: Data) -> str:
    """The text of a tree, with brackets around each pattern inside it."""
    text, position, pieces = node["text"], 0, []
    for child in node["children"]:
        start = text.index(child["text"], position)
        pieces += [text[position:start], f"[{bracketed(child)}]" if child["kind"] == "pattern" else child["text"]]
        position = start + len(child["text"])
    return " ".join(filter(None, [*pieces, text[position:]]))


def differences(rival: Data, winner: Data) -> list[str]:
    """The patterns and words of a losing tree that the winner does not use."""
    used = set(_labels(winner))
    return [label for label in dict.fromkeys(_labels(rival)) if label not in used]


def _labels(node: Data) -> Iterator[str]:
    name = shortened(node["source"]) if node["kind"] == "pattern" else f"{node['lemma']} as {node['pos']}"
    yield f"{name}  {node['origin']}"
    for child in node["children"]:
        yield from _labels(child)


def _morpheme(morpheme: Data) -> str:
    lemma = f"({morpheme['lemma']})" if morpheme["lemma"] != morpheme["surface"] else ""
    return f"{morpheme['surface']}{lemma}/{':'.join(filter(None, (morpheme['pos'], morpheme['form'])))}"


def _tree(node: Data, first: str, rest: str) -> Iterator[str]:
    if node["kind"] == "stray":
        yield f"{first}{node['text']}  {node['pos']}, in no pattern"
        return
    best, *others = node["targets"][: LOSERS + 1]
    variable = f"{node['variable']}: " if node["variable"] else ""
    if node["kind"] == "word":
        name, kind = node["lemma"], " ".join([node["pos"], *(f"@{name}" for name in node["classes"][-1:])])
    else:
        name, kind = shortened(node["source"]), node["level"]
    slot = f"slot {node['slot']}, or else " if node.get("slot") else ""
    yield f"{first}{variable}{name}  ⇒ {slot}{_target(best)}  {kind}  {node['origin']}"
    yield from (f"{rest}{'│' if node['children'] else ' '}   lost: {_target(other)}" for other in others)
    for child in node["children"]:
        last = child is node["children"][-1]
        yield from _tree(child, rest + ("└─ " if last else "├─ "), rest + ("   " if last else "│  "))


def _target(target: Data) -> str:
    if target["distance"] is None:
        return str(target["target"])
    example = f" from {', '.join(target['example'])}" if target["example"] else ""
    return f"{target['target']}  ({target['distance']:.2f}{example})"
