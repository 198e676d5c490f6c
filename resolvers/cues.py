"""What the log-linear classifier sees of an omitted argument: its clause, the parse, and the turns before."""

from collections.abc import Sequence
from itertools import islice, pairwise

from tdmt.resolve import Ellipsis, Utterance

from . import discourse
from .selection import Preference, preference, usual_subjects
from .window import FUNCTION_WORDS, Window, position, sentence_at, window_of, word
from .wordlists import listed

ANSWERED = "earlier"
"""Opens the cues that rest on the resolver's own earlier answers."""
PERSON_IN_FOCUS = "focus=subject"
OTHER_SIDE = {"1sg": "2sg", "1pl": "2pl", "2sg": "1sg", "2pl": "1pl"}
PLURAL_WORDS = listed("party")
BUSINESS = frozenset({"company", "community", "staff", "guest", "goods", "funds", "plan"})
TRAVEL = frozenset("lodging eatery sight station bath booking travel city meal dish landscape room".split())
WE = listed("we")
MODALITIES = frozenset(
    "ability advice benefactive completive conjecture favour hearsay humble intention negative obligation offer "
    "passive past permission progressive prohibition request respectful wish attempt experience".split()
)


def cues(ellipsis: Ellipsis, history: Sequence[Utterance], role: str) -> list[str]:
    utterance, predicate = history[-1], ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    head, classes = utterance.morphemes[window.head], utterance.morpheme_classes[window.head] or predicate.classes
    is_final = window.after >= window.stop
    mood = ("question" if window.asks else "statement") + ("" if is_final else "-inner")
    wish = preference(utterance, window, ellipsis.case)
    animacy = wish.animacy
    pos, tail = predicate.pos, window.tail
    form = [f"mark={mark}" for mark in predicate.marks] + [f"after={each}" for each in dict.fromkeys(tail)]
    form += [f"pos={pos}", f"hint={ellipsis.hint}", f"animacy={animacy}", f"tail={'+'.join(tail)}"]
    if "honorific" in utterance.morphemes[window.first].marks:
        form += [
            "prefix=honorific",
            f"prefix=honorific&{'+'.join(map(word, utterance.morphemes[window.head + 1 : window.after][:2]))}",
        ]
    content = [f"word={head.lemma}", *(f"class={name}" for name in classes[1:])]
    found = ["bias", f"mood={mood}", f"role={role}", f"role={role}&{mood}", *form, *content]
    for cue in (*form, *content):
        found += (f"{cue}&{mood}", f"{cue}&{role}&{'question' if window.asks else 'statement'}")
    found += [f"after={first}+{second}" for first, second in pairwise(tail)]
    found += [f"{cue}&{'+'.join(tail[:2])}" for cue in content]
    found += [f"class={name}&{pos}" for name in classes]
    found += [f"animacy={animacy}&{pos}&{window.is_passive}", f"predicate={predicate.lemma}"]
    found += _sentence_cues(utterance, window, role, mood)
    found += [f"argument={particle}&{'/'.join(each.classes[:2])}" for particle, each in predicate.arguments]
    found += _answer_cues(ellipsis, history, window, mood)
    found += _focus_cues(ellipsis, history, window, wish, [f"{mood}&{role}", *form, *content[1:]])
    found += _next_clause_cues(ellipsis, utterance, window)
    found += _stance_cues(ellipsis, history, window, role)
    if not role and _names_organisation(history):
        found += ["organisation", *(f"organisation&{cue}" for cue in (mood, *form, *content[1:]))]
    if _names_party(history):
        found += ["party", f"party&{role}&{mood}", *(f"party&{cue}" for cue in content[1:])]
    return found if ellipsis.case == "ga" else [f"{ellipsis.case}:{cue}" for cue in found]


def _sentence_cues(utterance: Utterance, window: Window, role: str, mood: str) -> list[str]:
    morphemes, classes = utterance.morphemes, utterance.morpheme_classes
    lemma = morphemes[window.head].lemma
    ending = morphemes[max(window.start, window.stop - 3) : window.stop]
    last = [word(each) if each.pos in FUNCTION_WORDS or "bound" in each.marks else each.pos for each in ending]
    polite = any("polite" in each.marks for each in ending)
    found = [f"polite={polite}&{mood}", f"opens={word(morphemes[window.start])}"]
    if window.after < window.stop:
        joint, following = "".join(window.tail[-1:]), word(morphemes[window.after])
        closing = "+".join(map(word, ending[-2:]))
        found += [f"then={following}", f"then={joint}+{following}", f"then={joint}+{morphemes[window.after].pos}"]
        found += [f"ends={closing}", f"ends={closing}&{joint}", f"ends={closing}&{role}"]
        later = morphemes[window.after : min(window.stop, window.after + 10)]
        found += [f"later={word(each)}" for each in later if each.form]
    else:
        found += [f"ends={last[-1]}&{polite}", f"ends={'+'.join(last[-2:])}"]
    for at in range(max(window.clause, window.first - 8), window.first):
        morpheme = morphemes[at]
        if morpheme.pos != "particle":
            found.append(f"before={word(morpheme)}")
            if "honorific" in morpheme.marks:
                found.append(f"before=honorific&{role}&{mood}")
            if classes[at][-1:] == ("interrogative",):
                found.append(f"before=interrogative&{mood}")
        elif at > window.start:
            found += [f"before={morpheme.lemma}", f"before={'/'.join(classes[at - 1][1:2])}+{morpheme.lemma}"]
            found.append(f"before={morpheme.lemma}&{lemma}")
    latest = "+".join(map(word, morphemes[max(window.start, window.first - 2) : window.first]))
    return list(dict.fromkeys([*found, f"latest={latest}&{lemma}", f"latest={latest}"]))


def _next_clause_cues(ellipsis: Ellipsis, utterance: Utterance, window: Window) -> list[str]:
    """What the grammar says of the next omitted subject of the sentence: a condition on a request is the hearer's."""
    following = discourse.next_in_sentence(ellipsis.predicate.start, utterance, window)
    if not following:
        return []
    joint = "".join(window.tail[-1:])
    return [f"next-hint={following.hint}&{joint}&{window.asks}", f"next-hint={following.hint}&{window.asks}"]


def final_particles(utterance: Utterance, window: Window) -> str:
    """How the sentence is put to the hearer: よ tells, ね shares, の explains, か asks."""
    particles: list[str] = []
    for morpheme in reversed(utterance.morphemes[max(window.start, window.stop - 4) : window.stop]):
        if morpheme.pos == "particle" or morpheme.form == "volitional":
            particles.append(morpheme.lemma if morpheme.pos == "particle" else word(morpheme))
        elif morpheme.pos != "auxiliary":
            break
    return "+".join(reversed(particles)) + "?" * window.asks


def _stance_cues(ellipsis: Ellipsis, history: Sequence[Utterance], window: Window, role: str) -> list[str]:
    """The predicate's modality together with the end of its sentence, and with what the other speaker just did."""
    if ellipsis.case != "ga":
        return []
    utterance, predicate = history[-1], ellipsis.predicate
    final = final_particles(utterance, window)
    modality = sorted(MODALITIES & predicate.marks)
    kind = predicate.classes[1] if len(predicate.classes) > 1 else predicate.pos
    following = discourse.next_in_sentence(predicate.start, utterance, window)
    if window.after >= window.stop:
        place = f"final={final}"
        found = [f"{place}&{each}" for each in (*modality, "+".join(modality) + "/" + predicate.pos, kind)]
    else:
        place = f"joint={''.join(window.tail[-1:])}"
        found = [f"{place}&{each}" for each in (*modality, kind, final)]
        if following:
            found += [f"{place}&next={each}&{final}" for each in sorted(MODALITIES & following.predicate.marks)]
            found += [f"{place}&next={each}" for each in (following.hint, *following.predicate.classes[1:2])]
    if len(history) > 1:
        last = history[-2]
        move = discourse.move(history)
        subject = next((each for each in reversed(last.ellipses[-6:]) if each.case == "ga"), None)
        found += [f"{move}&{place}", *(f"{move}&{each}&{window.asks}" for each in modality)]
        if subject:
            before = f"{ANSWERED}-turn={subject.person}&{move}"
            found += [before, f"{before}&{window.asks}", *(f"{before}&{each}" for each in modality)]
            found += [f"{move}&after={each}&{window.asks}" for each in sorted(MODALITIES & subject.predicate.marks)]
    if role:
        return [*found, *(f"{role}&{cue}" for cue in found[: len(modality) + 1])]
    if len(history) > 1:
        setting = "travel" if _is_about_travel(history) else "peers"
        found += [f"{setting}&{cue}" for cue in (*found, place, kind, *modality, "+".join(window.tail))]
    return found + _team_cues(ellipsis, history, modality)


def _is_about_travel(history: Sequence[Utterance]) -> bool:
    """Speakers without roles may still be a traveller and a clerk."""
    turns = (history[0], *history[1:][-8:])
    return sum(not TRAVEL.isdisjoint(each.classes) for turn in turns for each in turn.mentions[:12]) > len(turns) / 3


def _team_cues(ellipsis: Ellipsis, history: Sequence[Utterance], modality: list[str]) -> list[str]:
    """What tells "we" from "I" between speakers without roles: what is acted on, and who has been acting."""
    utterance, predicate = history[-1], ellipsis.predicate
    nouns = [each for each in utterance.mentions[:20] if each.classes]
    found = [f"about={each.classes[-1]}" for each in nouns] + [f"about={each.lemma}" for each in nouns]
    found += [f"acts-on={particle}&{each.classes[-1]}" for particle, each in predicate.arguments if each.classes]
    if scope := next((each for each in usual_subjects(predicate) if each in ("corporate", "personal")), ""):
        found += [
            f"act={scope}",
            f"act={scope}&{utterance.questions[-1]}",
            *(f"act={scope}&{each}" for each in modality),
        ]
    earlier = islice(discourse.earlier_ellipses(predicate.start, history, 6), 12)
    persons = [each.person for each, _, _ in earlier if each.case == "ga" and each.person[:1] == "1"]
    if persons:
        share = f"{ANSWERED}-we={round(2 * persons.count('1pl') / len(persons))}"
        found += [share, *(f"{share}&{each}" for each in modality)]
    business = sum(not BUSINESS.isdisjoint(each.classes) for turn in history[-5:] for each in turn.mentions[:20])
    found.append(f"business={min(3, (business + 1) // 2)}")
    if any(each.lemma in WE for turn in history[-3:] for each in turn.morphemes[:60]):
        found.append("we-said")
    return list(dict.fromkeys(found))


def _names_organisation(history: Sequence[Utterance]) -> bool:
    """Whether this utterance or the last is about a company or its business."""
    return any(not BUSINESS.isdisjoint(each.classes) for turn in history[-2:] for each in turn.mentions[:20])


def _answer_cues(ellipsis: Ellipsis, history: Sequence[Utterance], window: Window, mood: str) -> list[str]:
    """Who the latest subject was, and who did the same thing before, as this speaker would say it."""
    utterance, predicate = history[-1], ellipsis.predicate
    found = [
        f"{ANSWERED}-subject={each.person[0]}"
        for each in discourse.same_predicate(predicate.start, utterance)
        if each.case == "ga" != ellipsis.case and each.person
    ]
    if len(history) > 1 and history[-2].speaker != utterance.speaker and window.sentence == 0:
        found.append(f"replies={any(history[-2].questions[-1:])}&{mood}&{predicate.pos}")
    answered = (each for each in discourse.earlier_ellipses(predicate.start, history, 3) if each[0].person)
    for rank, (earlier, turn, back) in enumerate(islice((e for e in answered if e[0].case == ellipsis.case), 5)):
        same_speaker = turn.speaker == utterance.speaker
        person = earlier.person if same_speaker else OTHER_SIDE.get(earlier.person, earlier.person)
        if earlier.antecedent and discourse.is_third_person(earlier.antecedent):
            person = "person"
        if rank == 0:
            near = not back and earlier.predicate.start >= utterance.morphemes[window.start].start
            where = "sentence" if near else "own-turn" if same_speaker else "other-turn"
            found += [f"{ANSWERED}={person}&{where}", f"{ANSWERED}={person}&{where}&{mood}&{predicate.pos}"]
        if earlier.predicate.lemma == predicate.lemma:
            found.append(f"{ANSWERED}-same-word={person}")
            break
    return found


def _focus_cues(
    ellipsis: Ellipsis, history: Sequence[Utterance], window: Window, wish: Preference, form: list[str]
) -> list[str]:
    """Whether a third person is being talked about, and how well the latest things would fit the predicate."""
    utterance, predicate = history[-1], ellipsis.predicate
    recent = list(islice(discourse.candidates(predicate.start, predicate, history[-3:]), 10))
    found = [f"nothing-named&{predicate.pos}"] * (not recent)
    focus, fits = "", []
    for mention, turn, back in recent:
        sentence = sentence_at(turn, position(turn, mention.start))
        near = "sentence" if not back and sentence == window.sentence else "turn" if back < 2 else "far"
        if discourse.is_third_person(mention):
            if not focus and mention.particle in ("は", "が", "も", "を", "に", "だ"):
                focus = "subject" if mention.particle in ("は", "が", "も") else "object"
                found += [f"person={mention.particle}&{near}", f"person={mention.classes[-1]}&{focus}"]
                focus = focus if back < 2 else "far"
        elif len(mention.classes) > 1 and mention.classes[1] not in ("time", "quantity"):
            fits.append(wish.fit(mention.classes[1]))
            if mention.particle in ("は", "が", "を") and back < 2:
                found.append(f"thing={mention.particle}&{near}&{fits[-1]}")
    if fits:
        found += [f"best-fit={max(fits)}&{predicate.pos}", f"latest-fit={fits[0]}"]
    if ellipsis.case == "ga":
        references = discourse.earlier_references(predicate.start, history, 2)
        if focus in ("", "far") and any(discourse.is_third_person(each) for _, each, _ in references[:2]):
            focus = "subject"
            found.append(f"{ANSWERED}-person")
        if focus in ("subject", "object"):
            found += [f"focus={focus}", f"focus={focus}&{utterance.role}", *(f"focus={focus}&{cue}" for cue in form)]
    return list(dict.fromkeys(found))


def _names_party(history: Sequence[Utterance]) -> bool:
    """Whether the customer's side has spoken of itself as several people."""
    for utterance in history[-6:]:
        if (known := utterance.notes.get("party")) is None:
            morphemes = utterance.morphemes
            known = any(each.lemma in PLURAL_WORDS for each in morphemes) or any(
                each.particle == "と" and discourse.is_third_person(each) for each in utterance.mentions
            )
            utterance.notes["party"] = known
        if known:
            return True
    return False
