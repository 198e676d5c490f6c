"""What the network sees of an omitted argument.

The predicate's form and meaning are crossed with the speaker's role and with asking, which reverse most of them. The
labels are too few for the hidden units to learn that.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from tdmt.resolve import Ellipsis, Utterance

from . import discourse, speakers
from .cues import ANSWERED, MODALITIES, OTHER_SIDE, PERSON_IN_FOCUS
from .endings import closing_of, ending_of
from .selection import preference, usual_subjects
from .setting import last_subject, setting_of
from .verdicts import THIRD, Verdict
from .window import FUNCTION_WORDS, Window, window_of, word, words_of

VERSION = 2
"""Of the cues. A model file names the one that it was trained on. A further cue needs none: older models ignore it."""
_RECALLED, _ANSWERS = 5, 4
"""The most utterances, and earlier answers in them, that are looked at."""
_SIDES = {"1sg": 1, "1pl": 1, "2sg": -1, "2pl": -1}
_DISTANCES = ("0", "1", "2", "3", "3", "5", "5", "5", "5")
_TOPICAL = frozenset({"は", "が", "も", "", "って"})
_ASPECTS = "humble respectful obligation advice permission wish passive ability progressive past".split()
"""The marks that say most about the subject, the most telling first."""
_FIRST = itemgetter(0)
_FIRST_KANJI = "\u4e00"
_FRAMING = frozenset({"adverb", "interjection", "conjunction", "pronoun", "determiner"})


def evidence(ellipsis: Ellipsis, history: Sequence[Utterance], possible: Verdict) -> list[str]:
    """Where the person is settled, only the number or the want of an antecedent is open, and fewer cues will do."""
    utterance, predicate = history[-1], ellipsis.predicate
    window = window_of(utterance, predicate.start, predicate.end)
    lemma = utterance.morphemes[window.head].lemma
    classes = utterance.morpheme_classes[window.head] or predicate.classes
    ending, is_last = ending_of(utterance, window)
    closing, setting = closing_of(utterance, window), setting_of(history)
    mood = "check" if "tagged" in predicate.marks else "question" if window.asks else "statement"
    stance = f"&{utterance.role}&{mood}"
    form, modality, aspect = _of_marks(predicate.marks, predicate.pos, stance)
    place = f"{closing if is_last else ''.join(ending[-1:])}&{is_last}&{mood}"
    found = [
        *form,
        *_of_ending(ending, is_last, mood, stance),
        *setting.cues,
        f"case={ellipsis.case}",
        f"role={stance[1:]}{'' if is_last else '-inner'}",
        f"hint={ellipsis.hint}",
        f"animacy={preference(utterance, window, ellipsis.case).animacy}",
        f"word={lemma}",
        f"predicate={predicate.lemma}",
        f"modality={modality}&{place}",
        f"aspect={aspect}&{place}",
        f"closing={closing}&{is_last}",
        f"kind={classes[1] if len(classes) > 1 else predicate.pos}&{modality}",
        f"guidance={setting.guidance}&{aspect}&{mood}",
        f"arguments={'+'.join(map(_FIRST, predicate.arguments))}&{predicate.pos}",
        f"word={lemma}{stance}",
        f"word={lemma}+{''.join(ending[:1])}",
        f"class={''.join(classes[-1:])}+{''.join(ending[:1])}",
        f"whole-ending={'+'.join(ending)}&{is_last}&{window.asks}",
        *speakers.named_here(utterance, window),
    ]
    found += _of_classes(classes, stance)
    for each in lemma:
        if each >= _FIRST_KANJI:
            found.append(f"letter={each}")
    for each in possible.reasons:
        found.append(f"objection={each}")
    for each in usual_subjects(predicate):
        found += (f"{'agent' if window.is_passive else 'said-of'}={each}", f"usual={each}&{aspect}&{mood}")
    if ellipsis.in_set_phrase:
        found.append("set-phrase")
    if any("humble" in each.marks for each in utterance.morphemes[window.head : window.after]):
        modest = f"modest&{setting.is_about_business}"
        found += (modest + stance, f"{modest}&{lemma}", f"{modest}&{''.join(classes[1:2])}&{aspect}")
    _add_sentence(found, utterance, window)
    _add_wording(found, utterance, window)
    if THIRD not in possible.groups or len(possible.groups) > 1:
        _add_answers(found, ellipsis, history, window)
        found += speakers.of_the_acts(ellipsis, history, window)
    if len(possible.groups) == 1:
        return found
    if setting.other and (subject := last_subject(setting.other)):
        was = _of_marks(subject.predicate.marks, subject.predicate.pos, stance)[2]
        found.append(f"other={was}&{setting.other.questions[-1]}&{mood}")
    if not is_last:
        _add_later_clauses(found, ellipsis, utterance, window, place)
    if THIRD in possible.groups:
        _add_people(found, ellipsis, history, window)
    return found


@lru_cache(maxsize=500)
def _of_marks(marks: frozenset[str], pos: str, stance: str) -> tuple[list[str], str, str]:
    """The cues, all the marks of modality, and the most telling one."""
    modality = sorted(MODALITIES & marks)
    found = [f"pos={pos}{stance}", *[f"mark={mark}" for mark in sorted(marks)]]
    found += [f"mark={mark}{stance}" for mark in modality]
    return found, "+".join(modality), next((each for each in _ASPECTS if each in marks), pos)


@lru_cache(maxsize=500)
def _of_classes(classes: tuple[str, ...], stance: str) -> list[str]:
    return [*(f"class={name}" for name in classes), *(f"class={name}{stance}" for name in classes[1:2])]


@lru_cache(maxsize=500)
def _of_ending(ending: tuple[str, ...], is_last: bool, mood: str, stance: str) -> list[str]:
    words = ("", *ending, "," * (not is_last) + mood[0])
    found = [f"after={each}{stance}" for each in ending]
    found += [f"ending={'+'.join(words[at : at + 3])}" for at in range(len(ending) or 1)]
    found += [f"pair={'+'.join(words[at : at + 2])}{stance}" for at in range(len(ending) + 1)]
    return found


def _add_sentence(found: list[str], utterance: Utterance, window: Window) -> None:
    morphemes, classes = utterance.morphemes, utterance.morpheme_classes
    if "honorific" in morphemes[window.first].marks:
        found += ("prefix=honorific", f"prefix=honorific&{'+'.join(window.tail[:2])}")
    clause = max(window.clause, window.first - 6)
    for morpheme in morphemes[window.opening : clause]:
        if morpheme.pos in _FRAMING:
            found.append(f"outside={morpheme.lemma}")
    for at in range(clause, window.first):
        morpheme = morphemes[at]
        found.append(f"before={morpheme.lemma}")
        if morpheme.pos not in FUNCTION_WORDS:
            if "honorific" in morpheme.marks:
                found.append("before=honorific")
            if "interrogative" in classes[at]:
                found.append("before=interrogative")
    if window.clause > window.start:
        found.append(f"follows={word(morphemes[window.clause - 1])}")


def _add_wording(found: list[str], utterance: Utterance, window: Window) -> None:
    """The words that lead up to the predicate, in pairs, and those that open the utterance and end the sentence."""
    words, classes = words_of(utterance), utterance.morpheme_classes
    for at in range(max(window.clause + 1, window.first - 3), window.first + 1):
        found.append(f"words={words[at - 1]}+{words[at]}")
        if utterance.morphemes[at].pos == "particle":
            found.append(f"argument={''.join(classes[at - 1][1:2])}+{words[at]}")
    end = "+".join(words[max(window.start, window.stop - 3) : window.stop])
    found += (f"opens={words[0]}", f"ends={end}&{window.after >= window.stop}")


def _add_later_clauses(found: list[str], ellipsis: Ellipsis, utterance: Utterance, window: Window, place: str) -> None:
    """What the grammar says of the sentence's later subjects: a condition on a request is the hearer's."""
    morphemes, start = utterance.morphemes, ellipsis.predicate.start
    later = morphemes[window.after : min(window.stop, window.after + 12)]
    found += [f"{'later' if each.form else 'then'}={word(each)}" for each in later]
    if following := discourse.next_in_sentence(start, utterance, window):
        found += [f"next={each}" for each in sorted(MODALITIES & following.predicate.marks)]
        found += (f"next-hint={following.hint}", f"next={''.join(following.predicate.classes[1:2])}")
        link, predicate = word(morphemes[window.after - 1]), following.predicate
        found += (f"main={following.hint}&{place}", f"next-word={predicate.lemma}")
        found += (f"link={link}&{following.hint}&{predicate.pos}", f"link={link}&{''.join(predicate.classes[1:2])}")
        found += [f"link={link}&{each}" for each in sorted(MODALITIES & predicate.marks)]
    else:
        found.append(f"main=none&{place}")


def _earlier_answers(ellipsis: Ellipsis, history: Sequence[Utterance]) -> list[tuple[Ellipsis, int, bool]]:
    """The latest of the same case, each with the turns back and whether the same speaker said it."""
    found, case, start, speaker = [], ellipsis.case, ellipsis.predicate.start, history[-1].speaker
    for back, turn in enumerate(reversed(history[-_RECALLED:])):
        stop = len(turn.ellipses) if back else bisect_left(turn.ellipses, start, key=discourse.PREDICATE_START)
        for each in reversed(turn.ellipses[max(0, stop - 3 * _ANSWERS) : stop]):
            if each.case == case and each.person:
                found.append((each, back, turn.speaker == speaker))
        if len(found) >= _ANSWERS:
            break
    return found[:_ANSWERS]


def _add_answers(found: list[str], ellipsis: Ellipsis, history: Sequence[Utterance], window: Window) -> None:
    """The latest subject, who did the same before, and who has been acting, as this speaker sees it."""
    utterance, predicate = history[-1], ellipsis.predicate
    if ellipsis.case != "ga":
        subjects = [each for each in discourse.same_predicate(predicate.start, utterance) if each.case == "ga"]
        found += [f"{ANSWERED}-subject={each.person[0]}" for each in subjects if each.person]
    is_latest, is_new, alone, together, lead = True, True, 0, 0, 0
    for earlier, back, is_own in _earlier_answers(ellipsis, history):
        person = earlier.person
        alone, together = alone + (person == "1sg"), together + (person == "1pl")
        if not is_own:
            person = OTHER_SIDE.get(person, person)
        lead += _SIDES.get(person, 0) * (2 if back < 2 else 1)
        if earlier.antecedent and discourse.is_third_person(earlier.antecedent):
            person = "person"
        if is_latest and back < 3:
            near = not back and earlier.predicate.start >= utterance.morphemes[window.start].start
            where = "sentence" if near else "own-turn" if is_own else "other-turn"
            found += (f"{ANSWERED}={person}", f"{ANSWERED}={person}&{where}")
            turn, was = history[-1 - back], earlier.predicate
            link = words_of(turn)[window_of(turn, was.start, was.end).after - 1]
            found += (
                f"{ANSWERED}-link={person}&{link}&{where}",
                f"{ANSWERED}-tense={person}&{'past' in was.marks}&{'past' in predicate.marks}&{is_own}",
                f"{ANSWERED}-settled={person}&{bool(earlier.hint)}&{earlier.in_set_phrase}&{is_own}",
            )
        is_latest = False
        if is_new and earlier.predicate.lemma == predicate.lemma:
            found.append(f"{ANSWERED}-same-word={person}")
            is_new = False
    if lead:
        found.append(f"{ANSWERED}-lead={lead > 0}&{abs(lead) > 3}&{window.asks}")
    if alone or together:
        found.append(f"{ANSWERED}-we={(together > 0) + (together > alone)}")


def _add_people(found: list[str], ellipsis: Ellipsis, history: Sequence[Utterance], window: Window) -> None:
    """Which third person is being talked about, and since when."""
    utterance = history[-1]
    for mention, back, is_meant in discourse.protagonists(ellipsis.predicate, history):
        if is_meant:
            found += (f"{ANSWERED}-person", f"{ANSWERED}-person={_DISTANCES[back]}")
            continue
        in_sentence = not back and mention.start >= utterance.morphemes[window.start].start
        found.append(f"person={'sentence' if in_sentence else _DISTANCES[back]}")
        if back < 3:
            found += (f"person={mention.particle}&{back < 2}", f"person={mention.classes[-1]}&{back < 2}")
        if back < 2 and mention.particle in _TOPICAL:
            found.append(PERSON_IN_FOCUS)
