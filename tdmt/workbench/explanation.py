"""What each stage made of an utterance, as plain data."""

from dataclasses import asdict, fields, is_dataclass
from typing import Any

from ..knowledge.base import Knowledge
from ..lexicon.word import Word
from ..parse.edge import Edge
from ..resolve.protocol import Anaphor, Ellipsis, Mention, Predicate, Utterance
from ..stages import Worked
from ..translator import Dialogue
from .alternatives import choices_of, translate_nbest
from .transcript import Line
from .unused import unused_entries

Data = dict[str, Any]
RIVALS = 3
"""The losing trees shown for a sentence."""
_BACK_LINKS = ("clause", "core", "inner", "mention", "predicate")
"""Fields of the target structure that repeat another part of it."""


def explain(dialogue: Dialogue, line: Line, count: int = 1) -> Data:
    """Translate an utterance. Gives the object of the JSON Lines output, with the reasons added."""
    result, alternatives = translate_nbest(dialogue, line, count)
    utterance = dialogue._state.history[-1]
    return asdict(result) | {
        "line": line.number,
        "utterance": utterance.index,
        "alternatives": [alternative._asdict() for alternative in alternatives],
        "sentences": [_sentence(worked, line.source, dialogue._translator._knowledge) for worked in dialogue._worked],
        "ellipses": [_ellipsis(ellipsis, utterance) for ellipsis in utterance.ellipses],
        "anaphors": [_anaphor(anaphor, utterance) for anaphor in utterance.anaphors],
        "mentions": [_mention(mention) for mention in utterance.mentions],
    }


def _sentence(worked: Worked, source: str, knowledge: Knowledge) -> Data:
    morphemes, parse = worked.sentence.morphemes, worked.parse
    trees = [_tree(fragment, worked) for fragment in parse.fragments]
    return {
        "text": source[morphemes[0].start : morphemes[-1].end] if morphemes else "",
        "translation": worked.text,
        "complete": parse.complete,
        "morphemes": [
            {key: getattr(each, key) for key in ("surface", "lemma", "pos", "form", "start", "end")}
            | {"marks": sorted(each.marks)}
            for each in morphemes
        ],
        "trees": trees,
        "unused": list(unused_entries(knowledge, morphemes, _origins(trees))),
        "rivals": [_tree(rival, worked) for rival in parse.rivals[1 : RIVALS + 1]],
        "structure": [_structure(phrase) for phrase in worked.phrases],
    }


def _origins(nodes: list[Data]) -> set[str]:
    return {origin for node in nodes for origin in (node.get("origin", ""), *_origins(node["children"]))}


def _tree(edge: Edge | int, worked: Worked, variable: str = "") -> Data:
    """A pattern, a word or a stray morpheme. The first of its `targets` won."""
    morphemes = worked.sentence.morphemes
    span = morphemes[edge : edge + 1] if isinstance(edge, int) else morphemes[edge.start : edge.end]
    text = "".join(morpheme.surface for morpheme in span)
    node = {"variable": variable, "text": text, "start": span[0].start, "end": span[-1].end}
    if isinstance(edge, int):
        return node | {"kind": "stray", "pos": span[0].pos, "targets": [], "children": []}
    node["cost"] = round(edge.cost, 3)
    if pattern := edge.pattern:
        return node | {
            "kind": "pattern",
            "source": pattern.source,
            "level": pattern.level,
            "slot": pattern.slot,
            "origin": pattern.origin,
            "targets": [
                _target(choice.target.text, choice.distance, [each.text if each else "*" for each in choice.example])
                for choice in choices_of(edge, worked.context)
            ],
            "children": [_tree(c, worked, name) for name, c in zip(pattern.variables, edge.children, strict=True)],
        }
    word, senses = worked.findings.senses.get(edge) or (edge.head, [(0.0, each, "") for each in edge.head.senses[:1]])
    return node | {
        "kind": "word",
        "lemma": word.lemma,
        "pos": word.pos,
        "classes": list(word.classes),
        "origin": word.origin,
        "targets": [
            _target(sense.target or word.lemma, distance if len(senses) > 1 else None, [example] * bool(example))
            for distance, sense, example in senses
        ],
        "children": [],
    }


def _target(text: str, distance: float | None, example: list[str]) -> Data:
    return {"target": text, "distance": distance and round(distance, 3), "example": example}


def _structure(value: Any, above: tuple[int, ...] = ()) -> Any:
    """A phrase with the fields that are set."""
    if isinstance(value, Word):
        return value.lemma
    if isinstance(value, Ellipsis):
        return value.case
    if isinstance(value, Anaphor | Mention | Predicate):
        return value.lemma
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, list | tuple):
        return [_structure(each, above) for each in value]
    if not is_dataclass(value):
        return value.replace("\x01", "^").replace("\x02", "/") if isinstance(value, str) else value
    data = {"type": type(value).__name__}
    for field in fields(value) if id(value) not in above else ():
        if (part := getattr(value, field.name)) and field.name not in _BACK_LINKS:
            is_link = field.name == "antecedent"
            data[field.name] = part.head or part.person if is_link else _structure(part, (*above, id(value)))
    return data


def _ellipsis(ellipsis: Ellipsis, utterance: Utterance) -> Data:
    return _reference(ellipsis.predicate, ellipsis, utterance) | {"case": ellipsis.case, "class": ellipsis.person}


def _anaphor(anaphor: Anaphor, utterance: Utterance) -> Data:
    return _reference(anaphor, anaphor, utterance)


def _reference(span: Predicate | Anaphor, resolved: Ellipsis | Anaphor, utterance: Utterance) -> Data:
    return {
        "start": span.start,
        "end": span.end,
        "text": utterance.source[span.start : span.end],
        "antecedent": resolved.antecedent and _mention(resolved.antecedent),
        "reasons": list(resolved.reasons),
    }


def _mention(mention: Mention) -> Data:
    keys = ("utterance", "start", "end", "text", "particle")
    return {key: getattr(mention, key) for key in keys} | {"classes": list(mention.classes)}
