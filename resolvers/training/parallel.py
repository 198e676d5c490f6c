"""Weak labels: the subject pronouns of an English translation, put on the Japanese predicates that lack a subject."""

import random
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from tdmt.generate.english.inflection import verb
from tdmt.resolve import Predicate, Utterance

from .analysis import AnalysedDialogue, Engine, Item, align
from .labels import Label, LabelledDialogue, Span, Turn, records

_CLASSES = {"i": ("1sg",), "we": ("1pl",), "let's": ("1pl",), "you": ("2sg", "2pl", "g"), "please": ("2sg", "2pl")}
_THIRD = {"it": ("a", "x"), "that": ("a", "x"), "this": ("a", "x"), "he": ("a",), "she": ("a",), "they": ("a", "g")}
_FILLER = re.compile(r"\b(?:you know|i mean|thank you|uh|um|mm|hmm|oh|okay|ok|yeah|yes|no,|well,)(?!\w)[,.!]?")
_AUXILIARY = r"(?:do|does|did|is|are|am|was|were|have|has|ca|can|could|wo|will|would|shall|should|may|must)(?:n't)?"
_SUBJECT = re.compile(
    r"(?:^\W*(?:(?:and|but|so|then|now|maybe|actually|sorry)\W+)*"
    rf"(?:(?:(?:wh\w+|how)(?: \w+){{0,2}}? )?{_AUXILIARY} )?(i|we|you|he|she|they|it|let's|please"
    r"|th(?:at|is)(?='s| is| was))"
    rf"|\b(i|we|he|she|they)|(?:, |\b(?:if|when|because|so|but|and|that|think|hope|{_AUXILIARY}) )(you|it))\b"
)
_IN_ORDER = re.compile(r"^\W*(?:if|when|since|as|because|after|before)\b|\b(?:so|but|and)\b|[,;]")
_ATTITUDE = re.compile(r"\b(?:think|thought|guess|hope|wonder|afraid|sure|believe|suppose|see|wish|appreciate)\b", re.I)
_DESCRIBED = re.compile(
    r"\b(?:i|we|you)(?:'m|'re| am| are| was| were| feel| like| hate| want| need)|\b(?:are|were) you", re.I
)
_NAMED = re.compile("私|わたし|僕|ぼく|俺|我々|あなた|君|きみ|お前|彼|トム|メアリ")
_PRONOUN_TOPIC = re.compile("^(?:彼女?|トム)は、?")
_OWN_TOPIC = re.compile("^(?:あなた|君|きみ|我々|私たち|私達)は、?")
_OWN_SUBJECT = re.compile("(?:^|(?<=[、 ]))(?:あなた(?:たち|方)?|我々|(?:私|わたし|僕|ぼく)(?:たち|達)?)[はが]、?")
_PERSONAL = re.compile(r"\b(?:i|we|you)\b", re.I)
_BEFORE_VERB = (
    r"(?:'\w+)?(?: (?:\w+n't|\w+ly|d(?:o|id)|[cw]ould|should|can|cannot|will|shall|may|might|must|have|had|am|are|was|"
    r"were|be|been|not|just|also|still|all|never|already|always|ever|even|better|able|going|gonna|got|wanna|to|"
    r"(?:need|want|like|try|plan|decid|suppos|hop|intend)\w*))* "
)
"""What may stand between an English subject and its main verb."""
_PERSON_TOPIC = re.compile("^(?:私の|うちの)?(?:[父母兄姉弟妹妻夫娘]|息子|祖[父母]|友[人達]|..さん)[はがも]")


def english_subjects(english: str) -> list[str]:
    """The subject pronouns in the order of the Japanese clauses, or none if the first clause has another subject."""
    text = _FILLER.sub("", english.lower().replace("’", "'")).strip()
    found = list(_SUBJECT.finditer(text))
    if not found or not (found[0][1] or _IN_ORDER.match(text)):
        return []
    subjects = [match[1] or match[2] or match[3] for match in found]
    return subjects if _IN_ORDER.search(text) else subjects[::-1]


def _may_be_personal(predicate: Predicate, english: str, slots: int) -> bool:
    """Whether "I" or "you" can be this predicate's subject, and not that of a verb that only the English has."""
    if predicate.pos != "verb":
        return bool(_DESCRIBED.search(english)) and (slots > 1 or not _ATTITUDE.search(english))
    return slots > 1 or "cognition" in predicate.classes or not _ATTITUDE.search(english)


def weak_labels(utterance: Utterance, english: str, turn: int, has_context: bool) -> Iterator[Label]:
    subjects = english_subjects(english)
    slots = [each for each in utterance.ellipses if each.case == "ga" and "relative" not in each.predicate.marks]
    slots = [each for each in slots if not each.in_set_phrase]
    if not subjects or not slots or _NAMED.search(utterance.source):
        return
    if len(subjects) != len(slots):
        if len(set(subjects)) > 1 or not slots[-1].predicate.is_main or len(utterance.sentences) > 1:
            return
        slots, subjects = slots[-1:], subjects[-1:]
    for slot, subject in zip(slots, subjects, strict=True):
        classes = _CLASSES.get(subject) or _THIRD[subject]
        if subject in ("he", "she", "they") and not has_context:
            continue
        if subject in _CLASSES and not _may_be_personal(slot.predicate, english, len(slots)):
            continue
        if not slot.hint or classes[0][0] == {"speaker": "1", "hearer": "2"}[slot.hint]:
            yield Label(Span(turn, slot.predicate.start, slot.predicate.end), "ga", classes)


def subject_of(verbs: Collection[str], english: str) -> str:
    """The "I", "we" or "you" before one of these verbs in any form, if there is just one."""
    forms = "|".join([*verbs, *(verb(each, form) for each in verbs for form in ("past", "participle", "gerund"))])
    text = " ".join(_FILLER.sub("", english.lower().replace("’", "'")).split())
    found = set(re.findall(rf"\b(i|we|you){_BEFORE_VERB}(?:{forms})\b", text)) if forms else set()
    return found.pop() if len(found) == 1 else ""


def aligned_labels(engine: Engine, utterance: Utterance, english: str, turn: int) -> Iterator[Label]:
    """For each predicate whose English verb is in the translation, that verb's subject."""
    for slot in utterance.ellipses:
        predicate = slot.predicate
        if slot.case != "ga" or slot.in_set_phrase or predicate.pos != "verb":
            continue
        words = engine.translator._knowledge.lexicon.listed(predicate.lemma)
        verbs = {each for word in words for sense in word.senses for each in re.findall(r"\*(\w+)", sense.target)}
        subject = subject_of(verbs - {"be", "do", "have", "can"}, english)
        if subject and (not slot.hint or (slot.hint == "hearer") == (subject == "you")):
            yield Label(Span(turn, predicate.start, predicate.end), "ga", _CLASSES[subject])


def read_parallel(path: Path) -> list[list[dict[str, Any]]]:
    return [record["turns"] for _, record in records(path)]


def without_own_subjects(turns: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Japanese that was translated from English says 私は and 私たちは where a speaker would not."""
    return [turn | {"ja": _OWN_SUBJECT.sub("", turn["ja"]) or turn["ja"]} for turn in turns]


def _may_give_label(turn: dict[str, Any]) -> bool:
    english = turn.get("en", "")
    return len(turn["ja"]) <= 70 and bool(english_subjects(english) or _PERSONAL.search(english))


def label_dialogue(engine: Engine, turns: list[dict[str, Any]], weight: float, speaker: str = "A") -> AnalysedDialogue:
    """Turns that can give no label are left out, unless they precede one that can."""
    useful = [_may_give_label(turn) for turn in turns] + [False]
    turns = [turn for at, turn in enumerate(turns) if useful[at] or (useful[at + 1] and len(turn["ja"]) <= 40)]
    dialogue = LabelledDialogue("parallel text", [Turn(turn.get("speaker", speaker), turn["ja"]) for turn in turns])
    utterances = engine.utterances(dialogue)
    for at, (turn, utterance) in enumerate(zip(turns, utterances, strict=True)):
        english = turn.get("en", "")
        labels = [*weak_labels(utterance, english, at, at > 0), *aligned_labels(engine, utterance, english, at)]
        dialogue.labels += {label.span: label for label in labels}.values()
    analysed = align(dialogue, utterances, weight)
    for item in analysed.items:
        item.anaphor = None
    return analysed


def label_sentences(engine: Engine, pairs: list[dict[str, Any]], size: int, weight: float) -> list[AnalysedDialogue]:
    """A sample of single sentences, polite ones first. Some are given to a customer, the default speaker.

    "You" and "we" are rarer here than in dialogue, so some sentences join in with that pronoun cut.
    """
    chance = random.Random(0)
    pairs = [pair | {"ja": _OWN_TOPIC.sub("", pair["ja"])} if chance.random() < 0.4 else pair for pair in pairs]
    usable = [pair for pair in pairs if not _NAMED.search(pair["ja"]) and len(pair["ja"]) <= 30]
    usable = [pair for pair in usable if {*english_subjects(pair.get("en", ""))} - {"he", "she", "they"}]
    usable.sort(key=lambda pair: chance.random() * (1 if re.search("ま[すしせ]|です|でし", pair["ja"]) else 3))
    speakers = chance.choices(["A", "customer"], [3, 1], k=size)
    labelled = (label_dialogue(engine, [pair], weight, who) for pair, who in zip(usable, speakers, strict=False))
    return [each for each in labelled if each.items]


def splice(
    engine: Engine, pairs: list[dict[str, Any]], sentences: list[AnalysedDialogue], size: int, weight: float
) -> list[AnalysedDialogue]:
    """Two-turn dialogues that open with a sentence about a third person.

    Half go on with a sentence whose 彼は was cut, which is then about that person. The rest go on with one of the
    weakly labelled `sentences`. They teach which predicates stay with the person, and which turn to the speakers.
    """
    chance = random.Random(0)
    short = [pair["ja"] for pair in pairs if len(pair["ja"]) <= 22]
    chance.shuffle(short)
    openings = []
    for text in [text for text in short if _PERSON_TOPIC.match(text)][: size // 6]:
        [opening] = engine.utterances(LabelledDialogue("parallel text", [Turn("A", text)]))
        if people := [each for each in opening.mentions if "person" in each.classes]:
            openings.append((opening, Span(0, people[0].start, people[0].end)))
    short.sort(key=lambda text: not re.search("ま[すしせ]|です|でし", text))
    cut = [_PRONOUN_TOPIC.sub("", text) for text in short if _PRONOUN_TOPIC.match(text)][:size]
    continuations = []
    for text in cut:
        dialogue = LabelledDialogue("parallel text", [Turn("A", text)])
        [utterance] = engine.utterances(dialogue)
        slots = [each.predicate for each in utterance.ellipses if each.case == "ga" and not each.hint]
        dialogue.labels = [Label(Span(0, each.start, each.end), "ga", ("a",)) for each in slots if each.is_main]
        continuations.append(align(dialogue, [utterance]))
    spliced = []
    for second in [*continuations, *chance.sample(sentences, min(size, len(sentences)))] if openings else ():
        opening, person = chance.choice(openings)
        speaker = chance.choice(["A", "customer", "customer", "clerk"])
        role = speaker if speaker != "A" else ""
        before = chance.choice([speaker, speaker, {"A": "B", "customer": "clerk", "clerk": "customer"}[speaker]])
        utterances = [
            replace(opening, speaker=before, role=role and before),
            replace(second.utterances[0], index=1, speaker=speaker, role=role),
        ]
        items = [
            Item(item.label._replace(span=item.label.span._replace(turn=1)), item.ellipsis, item.anaphor, [person])
            for item in second.items
        ]
        for item in items if second in continuations else ():
            item.label = item.label._replace(antecedent=person)
            utterances[1].mentions = [replace(each, utterance=1) for each in utterances[1].mentions]
        turns = [Turn(each.speaker, each.source) for each in utterances]
        spliced.append(AnalysedDialogue(LabelledDialogue("spliced", turns), utterances, items, weight))
    return spliced
