"""What cannot be the omitted argument of a predicate, whatever the weights say."""

from bisect import bisect_right
from itertools import pairwise

from tdmt.resolve import Predicate, Utterance

from . import discourse
from .actors import can_act
from .selection import preference, usual_subjects
from .window import Window, word
from .wordlists import expression, in_order, listed

_NO_PERSON = frozenset(
    "thing place money time number count amount label identifier language art rule trouble kind method colour "
    "affair speech knowledge weather taste size cost distance abundance".split()
)
"""Classes of nouns and adjectives that are not said of a person."""
_DELIBERATE = frozenset(
    "give receive trade put say ask write think know seek decide make use consume wear touch arrange work play meet "
    "live ride".split()
)
OF_THE_BODY = frozenset({"body-part", "illness", "sensation"})
_OF_THE_OBJECT = listed("promoting")
USUALLY_A_PERSON = 0.5
"""The least share of people among the subjects that a verb was seen with."""
SELDOM_A_PERSON = 0.15
_LONGEST = 40
"""The most morphemes of a sentence that are looked at."""
_OWN_THOUGHT = listed("after_own_thought")
_COMPANIONS = frozenset({"kin", "companion"})
_OF_THINGS = frozenset({"inanimate", "whereabouts"})
_EVENTS = frozenset({"become", "happen", "break"})
_JUDGEMENTS = frozenset("value difficulty possibility similarity manner necessity".split())
_SAID_OF_ONESELF = listed("said_of_oneself")
_SAID_OF_EVENTS = listed("said_of_events")
_BEFALLS_THINGS = listed("befalls_things")
_SERVICES = frozenset("say write know seek carry alter".split())
"""What a customer may ask whether the clerk can do."""
_INNER_STATES = listed("inner_states")
_LIFE_STAGES = listed("life_stages")
_TIMES = listed("times")
_TO_THE_HEARER = listed("to_the_hearer")
_FAVOURS = listed("favours")
_LEAVE = listed("leave")
_BEFORE_LEAVE = listed("before_leave")
_PREAMBLES = listed("preambles")
_ESTEEMING = listed("esteeming")
_ADDRESSING = frozenset("request respectful honorific advice permission prohibition benefactive favour".split())
_PERSONAL_MARKS = frozenset("wish intention obligation advice permission ability humble respectful causative".split())
_OF_ONES_CHANCES = frozenset("ability obligation permission prohibition advice passive favour".split())
_OF_PEOPLE = frozenset("experiencer wish intention respectful causative suffered request".split())
_AT_A_REMOVE = frozenset("progressive hearsay apparent conjecture probable possible reporting passive".split())
_WANTING = listed("wanting")
_ENABLING = frozenset({"ability", "experiencer"})
_FINDING, _KNOWING = listed("finding"), listed("knowing")
_TELLING = frozenset({"communication"})
_SELF = listed("self")
EXISTING = listed("existing")
_PRICED = listed("priced")
_RELATING = listed("relating")
_YEARS_OLD = listed("years_old")
_EASY = listed("easy")
_THINKING = listed("thinking")
_BECAUSE = in_order("because")
_CONDITIONS = listed("conditions")
_LEFT_DONE = in_order("left_done")
_OF_AGE = listed("of_age")
_FALLING_ILL = dict.fromkeys(listed("catching"), "illness") | dict.fromkeys(listed("poisoned"), "food")
"""Each verb with the class of its cause."""
_CONTAINED = listed("contained")
_HOLDERS = frozenset({"clothing", "baggage", "container", "document"})
_SAYING = listed("saying")
_SHOWING = listed("showing")
_DOING = listed("doing")


def speaks_of_self(utterance: Utterance) -> bool:
    return any(each.lemma in _SELF or each.surface in _SELF for each in utterance.morphemes[:60])


def has_other_subject(predicate: Predicate) -> bool:
    """Whether what is omitted is the person of a は…が verb, as the one to whom 手紙が届く."""
    if predicate.pos != "verb" or not predicate.arguments:
        return False
    return "experiencer" in predicate.marks or any(particle in ("が", "は") for particle, _ in predicate.arguments)


def excludes_people(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it only describes things: by its marks, or as the copula 傷だ, the adjective 辛い and 溶ける do."""
    if has_other_subject(predicate):
        return False
    if "wish" in predicate.marks and predicate.pos == "verb" and "passive" not in predicate.marks:
        return False
    if not _OF_THINGS.isdisjoint(predicate.marks) or (predicate.lemma in _PRICED and predicate.pos == "verb"):
        return True
    if "resultant" in predicate.marks and "passive" in predicate.marks:
        return True
    if "things" in usual_subjects(predicate) and _OF_PEOPLE.isdisjoint(predicate.marks):
        return True
    if predicate.pos == "verb" or "experiencer" in predicate.marks or not _RELATING.isdisjoint(window.tail[:1]):
        return False
    classes = predicate.classes or utterance.morpheme_classes[window.head]
    if predicate.pos == "adjective" and discourse.speaks_of_person(utterance):
        return not {"taste", "cost"}.isdisjoint(classes)
    is_spelt = utterance.source[predicate.start : predicate.end].isascii()
    is_age = utterance.morphemes[window.head].lemma in _YEARS_OLD
    return (is_spelt or not _NO_PERSON.isdisjoint(classes)) and not is_age


def excludes_speakers(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it judges or befalls something, as 難しい or 切れる: never the speaker or hearer."""
    if "impersonal" in predicate.marks:
        return True
    if "experiencer" in predicate.marks or predicate.lemma in _SAID_OF_ONESELF or has_other_subject(predicate):
        return False
    if predicate.pos == "adjective":
        return predicate.lemma in _SAID_OF_EVENTS or not _JUDGEMENTS.isdisjoint(predicate.classes)
    if predicate.pos != "verb" or not _PERSONAL_MARKS.isdisjoint(predicate.marks):
        return False
    if predicate.lemma in EXISTING or predicate.lemma in _BEFALLS_THINGS or not _EASY.isdisjoint(window.tail[:1]):
        return True
    if _EVENTS.isdisjoint(predicate.classes):
        return False
    return preference(utterance, window, "ga").of_people < SELDOM_A_PERSON


def is_own_thought(predicate: Predicate, window: Window) -> bool:
    """Whether it is 思う in a statement. Of anyone but the speaker, Japanese says 思っている."""
    return predicate.lemma in _THINKING and not window.asks and _OWN_THOUGHT.issuperset(window.tail)


def asks_of_inner_state(predicate: Predicate, window: Window) -> bool:
    """Whether it asks what someone knows, thinks or wants. Nobody asks that about themselves."""
    is_asked = window.asks and window.after >= window.stop and "question" in predicate.marks
    if not is_asked:
        return False
    if "wish" in predicate.marks:
        return "humble" not in predicate.marks and _PREAMBLES.isdisjoint(window.tail[-1:])
    return predicate.lemma in _INNER_STATES and _PERSONAL_MARKS.isdisjoint(predicate.marks)


def is_own_report(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether a customer only tells of something, with no word in the sentence that turns to the clerk."""
    if utterance.role != "customer" or window.asks or not _ADDRESSING.isdisjoint(predicate.marks):
        return False
    rest = utterance.morphemes[window.head : window.stop][-_LONGEST:]
    if not rest or word(rest[-1]) in _TO_THE_HEARER:
        return False
    if any(each.lemma in _FAVOURS or each.form == "imperative" for each in rest):
        return False
    if any(before.surface in _BEFORE_LEAVE and each.lemma in _LEAVE for before, each in pairwise(rest)):
        return False
    first = bisect_right(utterance.ellipses, predicate.start, key=lambda each: each.predicate.start)
    later = (each for each in utterance.ellipses[first : first + 12] if each.predicate.start < rest[-1].end)
    return not any(each.case == "ga" and each.hint == "hearer" for each in later)


def is_own_preamble(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it is the circumstance that a customer gives before asking: 探しているのですが、ありますか."""
    if utterance.role != "customer" or "say" in predicate.classes or not _ADDRESSING.isdisjoint(predicate.marks):
        return False
    if "progressive" in predicate.marks and "seek" in predicate.classes and window.after < window.stop:
        return True
    is_reason = window.tail[-2:] == _BECAUSE or not _PREAMBLES.isdisjoint(window.tail[-1:])
    return is_reason and _FAVOURS.isdisjoint(window.tail) and "conjecture" not in predicate.marks


def is_listed_amenity(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether a clerk notes in plain style what can be done, as in a list of requirements: 朝に入浴できる."""
    if utterance.role != "clerk" or "ability" not in predicate.marks or window.after < window.stop or window.asks:
        return False
    words = utterance.morphemes[window.head : window.stop]
    return words[-1].form == "plain" and "humble" not in predicate.marks and not any("polite" in e.marks for e in words)


def is_esteemed(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether its verb honours the doer or gives to the speaker, as なさる, くれる and 書いてくれる do."""
    if predicate.pos != "verb" or "causative" in predicate.marks:
        return False
    if "favour" in predicate.marks or utterance.morphemes[window.head].lemma in _ESTEEMING:
        return True
    return not _ESTEEMING.isdisjoint(window.tail[:2])


def is_felt(predicate: Predicate, window: Window) -> bool:
    """Whether it flatly states a wish or a thought, which Japanese does of no third person."""
    is_inner = predicate.lemma in _THINKING or (
        not _WANTING.isdisjoint(window.tail) and _SHOWING.isdisjoint(window.tail)
    )
    return is_inner and not window.asks and window.after >= window.stop and _AT_A_REMOVE.isdisjoint(predicate.marks)


def is_enabled(predicate: Predicate, utterance: Utterance) -> bool:
    """Whether it says that someone can get or handle a thing which has a place of its own in the clause: 取れますか."""
    if _ENABLING.isdisjoint(predicate.marks) or _DELIBERATE.isdisjoint(predicate.classes):
        return False
    has_object = any(case in ("を", "が", "は") and not can_act(each) for case, each in predicate.arguments)
    return has_object or _omits_object(predicate, utterance)


def _omits_object(predicate: Predicate, utterance: Utterance) -> bool:
    slots = discourse.same_predicate(predicate.start, utterance)
    return any(each.case == "wo" and each.predicate is predicate for each in slots)


def _acts_on_something(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it is an active verb whose object is omitted too, which would else give "it does it"."""
    return _OF_THE_OBJECT.isdisjoint(window.tail) and _omits_object(predicate, utterance)


def takes_things(utterance: Utterance, window: Window) -> bool:
    """Whether the verb's object is seldom a person."""
    wish = preference(utterance, window, "wo")
    return wish.is_usual and wish.of_people < SELDOM_A_PERSON


def asks_own_chances(predicate: Predicate, utterance: Utterance) -> bool:
    """Whether a customer asks what can be done, with no word of favour or respect: 泊まれますか."""
    if utterance.role != "customer" or not {"ability", "question"} <= predicate.marks:
        return False
    return _ADDRESSING.isdisjoint(predicate.marks) and _SERVICES.isdisjoint(predicate.classes)


def is_own_condition(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it is how someone may feel, as the condition of a clerk's request: 疲れたら休んでください."""
    if utterance.role != "clerk" or _CONDITIONS.isdisjoint(window.tail[-1:]) or "humble" in predicate.marks:
        return False
    following = discourse.next_subject(predicate.start, utterance)
    is_felt = "feel" in predicate.classes or "experiencer" in predicate.marks
    return is_felt and following is not None and following.hint == "hearer"


def teller_of(predicate: Predicate, utterance: Utterance, window: Window) -> str:
    """Who is to tell what comes of it, `speaker` or `hearer`, and so is the one who finds: 分かったら教えてください."""
    lemma = utterance.morphemes[window.head].lemma
    if lemma not in _FINDING and (lemma not in _KNOWING or "negative" in predicate.marks):
        return ""
    following = discourse.next_in_sentence(predicate.start, utterance, window)
    if not following:
        return ""
    is_plain = _ADDRESSING.isdisjoint(predicate.marks) and "passive" not in predicate.marks
    return following.hint if is_plain and not _TELLING.isdisjoint(following.predicate.classes) else ""


def returns_a_favour(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it is an act that depends on a favour by someone else: 送ってくれれば直します."""
    if window.clause <= window.start or window.asks or _DELIBERATE.isdisjoint(predicate.classes):
        return False
    if not _ADDRESSING.isdisjoint(predicate.marks) or not _ENABLING.isdisjoint(predicate.marks):
        return False
    before = utterance.source[: utterance.morphemes[window.clause - 1].end][-8:]
    return expression("if_you_would").search(before) is not None


def is_of_the_guest(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether a clerk tells of what guests do, or of what is honoured as the guest's: 並びます, ご予定があった."""
    if (
        utterance.role != "clerk"
        or "humble" in predicate.marks
        or any(each.endswith("volitional") for each in window.tail)
    ):
        return False
    if "visitors" in usual_subjects(predicate):
        return predicate.marks.isdisjoint({"past", "progressive", "wish", "causative"}) and not speaks_of_self(
            utterance
        )
    clause = utterance.source[utterance.morphemes[window.clause].start : utterance.morphemes[window.head].end]
    return expression("a_guests").search(clause) is not None


def counts_party(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether a customer says how many they are: 大人2名です."""
    if utterance.role != "customer" or predicate.pos != "copula" or window.asks:
        return False
    starts = predicate.start, utterance.morphemes[window.clause].start
    return any(expression("party_size").match(utterance.source, start) for start in starts)


def is_written_down(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it says that its subject stands in writing: 記載してございます."""
    is_state = "write" in predicate.classes and window.tail[:2] == _LEFT_DONE
    return is_state and not _omits_object(predicate, utterance) and not has_other_subject(predicate)


def is_contained(predicate: Predicate) -> bool:
    """Whether it says that its subject is inside what holds no person: ポケットに入っています."""
    if predicate.lemma not in _CONTAINED or "progressive" not in predicate.marks:
        return False
    return any(case == "に" and not _HOLDERS.isdisjoint(each.classes) for case, each in predicate.arguments)


def is_quoted(predicate: Predicate, utterance: Utterance, window: Window, how: str) -> bool:
    """Whether the predicate ends a quotation that is `heard` or `passed_on`."""
    ends = utterance.morphemes[window.head : window.after]
    return any(expression(how).match(utterance.source, each.end) for each in ends)


def _is_ailment(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it befalls someone's body: 鼻が詰まる, 血が出る."""
    if "experiencer" not in predicate.marks:
        return False
    nouns = utterance.morpheme_classes[max(window.clause, window.first - 5) : window.head]
    return any(not OF_THE_BODY.isdisjoint(each) for each in nouns)


def needs_person(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether only a living being does it or is so: 急ぐ, 耳が遠い, 若いとき, 取れますか."""
    if "sentient" in predicate.marks or (predicate.pos == "adjective" and "experiencer" in predicate.marks):
        return True
    if predicate.lemma in _OF_AGE or is_enabled(predicate, utterance) or _is_ailment(predicate, utterance, window):
        return True
    if is_of_the_living(predicate) and ("ability" in predicate.marks or needs_actor(predicate, utterance, window)):
        return True
    cause = _FALLING_ILL.get(predicate.lemma)
    if cause and any(case == "に" and cause in each.classes for case, each in predicate.arguments):
        return True
    is_stage = utterance.morphemes[window.head].lemma in _LIFE_STAGES
    return is_stage and window.after < window.stop and utterance.morphemes[window.after].lemma in _TIMES


def is_of_the_living(predicate: Predicate) -> bool:
    """Whether it is listed as what only people and animals do."""
    kinds = usual_subjects(predicate)
    return "people" in kinds or "patients" in kinds


def is_reported(predicate: Predicate, window: Window) -> bool:
    """Whether it tells what someone says or seems to do: 言っています, 痛いそうです, 喜びそうです."""
    if window.asks:
        return False
    if predicate.lemma in _SAYING:
        return "progressive" in predicate.marks and predicate.marks.isdisjoint({"passive", "negative"})
    if "hearsay" in predicate.marks or not _SHOWING.isdisjoint(window.tail):
        return _OF_ONES_CHANCES.isdisjoint(predicate.marks)
    return "apparent" in predicate.marks and "patients" in usual_subjects(predicate)


def needs_actor(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether it is an active verb for what only someone does, as 買う, or that is said as one, as 見つかる."""
    if predicate.pos == "verb" and "experiencer" in predicate.marks and "exist" not in predicate.classes:
        return True
    if predicate.pos != "verb":
        return False
    if _acts_on_something(predicate, utterance, window) or ("ability" in predicate.marks and "go" in predicate.classes):
        return True
    if is_of_the_living(predicate) and not window.is_passive and _DELIBERATE.isdisjoint(predicate.classes):
        return "ability" not in predicate.marks and _OF_THE_OBJECT.isdisjoint(window.tail[:2])
    if _DELIBERATE.isdisjoint(predicate.classes) and predicate.lemma not in _DOING:
        return False
    if "ability" in predicate.marks or not _OF_THE_OBJECT.isdisjoint(window.tail):
        return False
    return is_of_the_living(predicate) or preference(utterance, window, "ga").of_people >= USUALLY_A_PERSON


def names_companion(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    """Whether its sentence says whom it is done with, as 妻と does. "We" would count them twice."""
    start = utterance.morphemes[window.clause].start
    return any(
        start <= each.start < predicate.start and each.particle == "と" and not _COMPANIONS.isdisjoint(each.classes)
        for each in utterance.mentions[:40]
    )


def is_done_alone(predicate: Predicate, utterance: Utterance, window: Window) -> bool:
    clause = utterance.source[utterance.morphemes[window.clause].start : predicate.start]
    return any(expression(name).search(clause) for name in ("alone", "myself"))
