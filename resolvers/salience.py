"""What the log-linear ranker sees of each candidate antecedent: salience, and fit with the anaphor's predicate."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from tdmt.resolve import Anaphor, Mention, Utterance

from . import actors, discourse, plausibility
from .cues import ANSWERED
from .selection import preference
from .window import position, sentence_at, window_of, word

NEAREST, FARTHER = 12, 5
"""How many different nouns compete: the nearest, and beyond them names and nouns that were referred to."""
_SCANNED = 80
_CASES = {"ga": "ga", "wo": "wo", "ni": "ni", "が": "ga", "は": "ga", "も": "ga", "を": "wo", "に": "ni", "へ": "ni"}
_STEPS = (0, 1, 2, 3, 3, 5, 5, 5, 8)
ANNOUNCED = "announced"
"""The cue of a noun that has just been named as what the talk is about."""
_ANNOUNCING = ("について", "につきまして", "に関して", "の件", "のことで")


def _step(distance: int) -> int:
    return _STEPS[min(distance, len(_STEPS) - 1)]


def _traits(mention: Mention, utterance: Utterance) -> tuple[list[str], str, str]:
    """The cues that are the same for every anaphor, the mention's particle, and the predicate that it goes with."""
    known: dict[int, tuple[list[str], str, str]] = utterance.notes.setdefault("salience", {})
    if mention.start not in known:
        morphemes, first, after = (
            utterance.morphemes,
            position(utterance, mention.start),
            position(utterance, mention.end),
        )
        following = morphemes[after : after + 8]
        particle = mention.particle or (following[0].pos if following else "end")
        governor = next(
            (each.lemma for each in following if each.pos in ("verb", "adjective") or "verbal" in each.marks), ""
        )
        kind = "name" if mention.is_name else "/".join(mention.classes[:1])
        traits = [
            f"noun={mention.lemma}",
            f"name={mention.is_name}&length={_step(len(mention.text) // 2)}",
            f"marked={particle}&{kind}",
            f"then={'+'.join(map(word, following[:2]))}",
            f"governor={particle}+{governor}",
            f"preceded={word(morphemes[first - 1]) if first and not morphemes[first - 1].pause else ''}",
            *(f"class={name}" for name in mention.classes[1:]),
            *(f"mark={mark}" for mark in mention.marks),
        ]
        known[mention.start] = traits, particle, governor
    return known[mention.start]


def _is_asked(mention: Mention, utterance: Utterance) -> bool:
    return utterance.questions[sentence_at(utterance, position(utterance, mention.start))]


def competitors(anaphor: Anaphor, history: Sequence[Utterance]) -> list[tuple[Mention | None, list[str]]]:
    """Each candidate with its cues. The first is None: that no noun is meant."""
    utterance, predicate = history[-1], anaphor.predicate
    own = window_of(utterance, anaphor.start, anaphor.end)
    window = window_of(utterance, predicate.start, predicate.end) if predicate and anaphor.lemma else own
    case = _CASES.get(anaphor.particle, "")
    pronoun = utterance.morphemes[own.head].lemma if anaphor.lemma else ""
    kind, use = pronoun or case, f"{pronoun}+{anaphor.particle}"
    verb = utterance.morphemes[window.head].lemma if predicate else ""
    verb_class = "".join((utterance.morpheme_classes[window.head] or predicate.classes)[-1:]) if predicate else ""
    if pronoun and case == "ga" and anaphor.particle != "が" and predicate and predicate.pos == "verb":
        case = "wo" if preference(utterance, window, "wo").is_usual else case
    wish = preference(utterance, window, case) if case and predicate else None
    after = "+".join(map(word, utterance.morphemes[own.last + 1 : own.last + 3]))
    nothing = [kind, use, f"{kind}+{after}", f"{kind}&{verb}", f"{case}&{verb_class}", f"{kind}&{utterance.role}"]
    found: list[tuple[Mention | None, list[str]]] = [(None, ["none", *(f"none&{cue}" for cue in nothing)])]

    references = discourse.earlier_references(anaphor.start, history, 5)
    referred = {mention.text: (rank, back, how) for rank, (back, mention, how) in reversed([*enumerate(references)])}
    others = [] if pronoun else discourse.same_predicate(anaphor.start, utterance)
    taken = [each.antecedent.text for each in others if each.antecedent and each.case < anaphor.particle]
    scanned = list(islice(discourse.candidates(anaphor.start, predicate, history), _SCANNED))
    if predicate and anaphor.particle in ("ga", "が", "は", "も", "って"):
        if plausibility.excludes_people(predicate, utterance, window):
            scanned = [each for each in scanned if not discourse.is_third_person(each[0])]
        elif not pronoun and plausibility.needs_actor(predicate, utterance, window):
            scanned = [each for each in scanned if actors.can_act(each[0])]
    repeats = Counter(mention.text for mention, _, _ in scanned)
    seen, ranks = set(taken), Counter[str]()
    sentence_start = utterance.morphemes[own.start].start
    for mention, turn, back in scanned:
        text = mention.text
        if text in seen or (len(found) > NEAREST and not (mention.is_name or text in referred)):
            continue
        seen.add(text)
        traits, particle, governor = _traits(mention, turn)
        top, middle, leaf = (*mention.classes, "", "", "")[:3]
        near = "sentence" if not back and mention.start >= sentence_start else _step(back)
        cues = [
            *traits,
            f"rank={_step(len(found) - 1)}",
            f"back={near}&{kind}",
            f"back={near}&{particle}",
            f"back={near}&own={turn.speaker == utterance.speaker}",
            f"marked={particle}&{case}",
            f"marked={particle}",
            f"repeats={_step(repeats[text])}",
            f"rank-in-class={min(2, ranks[middle])}",
            f"class={middle}&{use}",
            f"class={middle}&{case}&{verb_class}",
            f"class={top}&{kind}",
            f"class={top}&{case}&{verb}",
            f"name={mention.is_name}&{kind}&{min(2, ranks['name'])}",
            f"name={mention.is_name}&{case}&{verb}",
            f"class={leaf}&{case}&{verb}",
            f"back={near}&{particle}&{kind}",
            f"back={near}&{case}&{verb_class}",
            f"asked={back == 1 and _is_asked(mention, turn)}&{particle}&{kind}",
            f"governor={governor}&{kind}&{back < 2}",
        ]
        if not back and anaphor.start - mention.end <= 1:
            cues.append(f"adjacent&{kind}")
        if pronoun and back < 2 and turn.source.startswith(_ANNOUNCING, mention.end):
            cues.append(ANNOUNCED)
        ranks[middle] += 1
        ranks["name"] += mention.is_name
        if wish and middle:
            cues += [
                f"fit={wish.fit(middle)}",
                f"top-fit={wish.fit(top)}&{case}",
                f"leaf-fit={wish.fit(leaf or middle)}",
            ]
        if verb and governor == verb:
            cues.append(f"same-predicate&{_CASES.get(particle) == case}")
        if text in referred:
            rank, when, how = referred[text]
            cues += [f"{ANSWERED}={min(rank, 2)}&{_step(when)}", f"{ANSWERED}={how}&{kind}"]
        found.append((mention, cues))
        if len(found) > NEAREST + FARTHER:
            break
    return found
