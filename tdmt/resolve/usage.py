"""Whether a noun is definite, indefinite, bare or plural, where neither its word nor a possessor says so."""

from collections.abc import Mapping

from ..knowledge.language import table
from ..transfer.structure import Adjective, Clause, Constituent, NounPhrase, Phrase, Text, bare, holds_clause
from .possessives import NEW, genitive_of, predicate_of
from .protocol import Predicate

_KINDS = ("organism", "human", "kin", "occupation", "thing", "facility", "room", "landscape", "art", "leisure")
"""The nouns whose plural names the whole kind."""
_TURNS_UP = frozenset({"arrive", "leave", "happen", "exist"})
_HANDLES = frozenset({"alter", "break", "touch", "begin-end"})
_LOOKS_INTO = frozenset({"perceive", "show", "decide", "alter", "begin-end", "touch", "break"})
_HANDLES_ON_REQUEST = frozenset({"put", "move", "write", "perceive", "use", "show"})
_BRINGS_ABOUT = frozenset({"existence", "make", "trade", "receive", "consume", "seek", "feel", "quality"})


def choose_usage(noun: NounPhrase, governor: NounPhrase | None, usual: Mapping[str, str]) -> str:
    """`governor` is the noun whose attribute this one is, and `usual` what this one takes in each role."""
    usage = _settled(noun, governor) or _likeliest(noun, usual.get(noun.role, ""))
    if not comes_in_numbers(noun, usual) or usage not in ("definite", "indefinite", "bare"):
        return usage
    is_known = usage == "definite" and (noun.role == "subject" or genitive_of(noun) is not None or _is_located(noun))
    return "definite-plural" if is_known else "plural"


def _settled(noun: NounPhrase, governor: NounPhrase | None) -> str:
    """The usage that the target or the noun's own modifiers leave no doubt about."""
    if isinstance(noun.count, NounPhrase) and noun.count.before and not is_ranked(noun):
        return "bare"  # About ten, at least two.
    if noun.count and noun.role == "oblique" and noun.is_a("duration") and not (noun.adjectives or noun.after):
        return "bare"
    for usage in ("definite", "indefinite", "bare"):
        if f"usually-{usage}" in noun.flags:
            is_offered = noun.role == "object" and noun.clause is not None and noun.clause.described is not None
            if usage == "bare" and is_offered and noun.is_a("meal", "leisure", "happening"):
                return "plural"
            if usage == "bare" and _is_had(noun):
                return "indefinite"
            return "indefinite" if usage == "bare" and is_offered and noun.is_a("service", "place") else usage
    if "usually-possessive" in noun.flags and noun.is_a("thing") and not (noun.count or noun.after):
        return "possessive"
    if is_ranked(noun) or "name" in noun.flags:
        return "definite"
    if noun.count or "adverbial" in noun.flags:
        return "bare"
    if genitive_of(noun) and noun.is_a("picture") and noun.role == "object":
        return "indefinite"
    if genitive_of(noun):
        return "indefinite" if noun.role == "existential" else "definite"
    link = genitive_of(governor) if governor else None
    if governor and link and link.phrase is noun and noun.is_a("being", "thing", "room"):
        if governor.is_a("number", "count", "amount", "community"):
            return "definite-plural" if link.case == "gen" and not governor.is_a("community") else "plural"
        if governor.is_a("kind"):
            return "bare"
    return ""


def _is_had(noun: NounPhrase) -> bool:
    """Whether it is an ailment or a remedy that someone has, which needs an article if it can be counted."""
    predicate = predicate_of(noun)
    is_counted = noun.role == "object" and noun.is_a("illness", "medicine") and not noun.flags & {"mass", "plural"}
    is_alone = noun.clause is not None and len(noun.clause.complements) == 1 and not noun.compound
    return is_counted and is_alone and predicate is not None and "exist" in predicate.classes


def comes_in_numbers(noun: NounPhrase, usual: Mapping[str, str]) -> bool:
    """Whether the noun is plural in every role, and so also where it is described or new."""
    if len(usual) < 3 or not all(usage.endswith("plural") for usage in usual.values()):
        return False
    return noun.role != "predicate" and not noun.count and not is_ranked(noun)


def is_ranked(noun: NounPhrase) -> bool:
    """Whether a superlative, an ordinal or a word such as "same" singles it out."""
    return "singled-out" in noun.flags or any(map(_ranks, noun.adjectives))


def _ranks(part: Phrase) -> bool:
    if isinstance(part, Adjective):
        degrees = (degree.word for degree in part.degree if isinstance(degree, Text))
        most = table("arguments")["most"]
        return part.grade == "superlative" or any(word and word.lemma in most for word in degrees)
    return isinstance(part, Constituent) and part.form == "ordinal"


def _likeliest(noun: NounPhrase, usual: str) -> str:
    """The usage that is likeliest in the noun's place."""
    predicate = predicate_of(noun)
    marks = predicate.marks if predicate else frozenset()
    particle = noun.mention.particle if noun.mention else ""
    is_known = noun.mention is not None and noun.mention.antecedent is not None
    is_particular = noun.role == "object" and (is_known or "past" in marks or any(map(holds_clause, noun.after)))
    if "generic" in noun.flags and noun.is_a(*_KINDS) and noun.role != "predicate" and not is_particular:
        return "plural"
    if predicate and not (noun.after or _has_epithet(noun)) and _is_kind(noun, particle, predicate):
        return "bare" if "mass" in noun.flags or usual == "bare" else "plural"
    is_detail = not noun.role and noun.word is not None and "detail" in noun.word.marks
    is_handled = noun.role == "object" and predicate is not None and _presupposes(noun, predicate)
    if noun.role in NEW or "any" in noun.flags or _is_suggested(noun, particle, predicate):
        return "indefinite"
    is_news = noun.role == "subject" and particle in table("arguments")["new_subject_particles"] and not is_known
    if is_news and predicate and _appears(noun, predicate):
        return "indefinite"
    if particle in ("に", "へ") and noun.role in ("object", "") and _is_at_hand(noun, marks):
        return "definite"
    if noun.role == "subject" and noun.is_a("human", "kin", "guest", "occupation") and _has_price(noun):
        return "plural"
    if noun.role == "oblique" and noun.is_a("weekday", "date", "month") and not _has_epithet(noun):
        return "definite"
    if noun.role == "object" and noun.is_a("place") and predicate and _is_passed(predicate):
        return "definite"
    if _is_located(noun) and predicate and not marks & {"wish", "intention"} and "sought" not in noun.flags:
        return "definite"
    if _has_epithet(noun) or noun.after:
        clauses = (bare(part) for part in noun.after)
        past = any(isinstance(clause, Clause) and "past" in clause.flags for clause in clauses)
        past = past and not (
            predicate and "existence" in predicate.classes and noun.role == "object" and noun.is_a("being")
        )
        if usual in ("bare", "plural") and noun.role == "object" and noun.is_a("food") and not (past or is_handled):
            return usual
        is_given = noun.role == "subject" or (is_handled and particle == "は")
        return "definite" if past or is_given or is_detail else "indefinite"
    if "sought" in noun.flags and noun.is_a("facility", "room", "vehicle", "plan") and particle != "は":
        return "indefinite"
    if noun.role == "subject" and noun.is_a("organism") and particle == "は" and predicate and not is_known:
        is_timeless = not marks & {"past", "progressive", "question"} and "existence" not in predicate.classes
        return "plural" if is_timeless and predicate.pos != "copula" else "definite"
    if is_known and "mass" not in noun.flags:
        return "definite"
    if noun.role == "object" and particle == "が" and predicate and "exist" in predicate.classes:
        return usual if usual in ("bare", "plural") else "indefinite"
    if usual and not noun.compound and not (is_handled and usual == "indefinite"):
        return usual
    if noun.role == "subject" and "mass" in noun.flags and noun.is_a("leisure", "sport"):
        return "bare"
    if noun.role == "subject" or (noun.role == "oblique" and "mass" not in noun.flags) or is_handled or is_detail:
        return "definite"
    if noun.role == "object" and noun.is_a("body-part"):
        return "possessive"
    return "definite" if noun.role == "object" and noun.is_a("identifier", "label", "price", "time") else "indefinite"


def _has_epithet(noun: NounPhrase) -> bool:
    """Whether an adjective describes it. One that is part of the entry of a facility or a known thing does not."""
    is_known = noun.is_a("facility", "ticket") or (noun.mention is not None and noun.mention.antecedent is not None)
    return any(not (is_known and isinstance(part, Adjective) and part.is_fixed) for part in noun.adjectives)


def _appears(noun: NounPhrase, predicate: Predicate) -> bool:
    """Whether a subject is news: it turns up, or it is a stranger or an animal who is described."""
    is_denied = noun.clause is not None and "negative" in noun.clause.flags
    is_described = _has_epithet(noun) and not noun.after and predicate.pos == "verb" and not is_denied
    if is_described and "question" not in predicate.marks and not _TURNS_UP.isdisjoint(predicate.classes):
        return True
    if predicate.marks & {"negative", "question", "wish"} or predicate.pos != "verb" or noun.after:
        return False
    if noun.is_a("animal", "human"):
        return _has_epithet(noun) or bool({"arrive", "happen", "exist"} & {*predicate.classes})
    is_thing = noun.is_a("food", "matter", "letter", "trouble", "happening", "speech", "medicine", "accessory")
    return is_thing and bool({"arrive", "happen"} & {*predicate.classes})


def _is_at_hand(noun: NounPhrase, marks: frozenset[str]) -> bool:
    """Whether it is the office or the person in charge that one turns to."""
    is_plain = not (_has_epithet(noun) or noun.after or noun.flags & {"sought", "generic"} or "wish" in marks)
    return is_plain and noun.is_a("staff", "occupation", "group", "public-building", "shop")


def _is_kind(noun: NounPhrase, particle: str, predicate: Predicate) -> bool:
    """Whether it is what someone does or does not eat, or what a business does or does not deal in."""
    marks, classes = predicate.marks, predicate.classes
    if noun.role != "object" or marks & {"past", "request", "wish", "offer"} or not noun.is_a("thing"):
        return False
    if "consume" in classes:
        return noun.is_a("ingredient", "dish", "drink") and "negative" in marks
    deals = "trade" in classes or ("negative" in marks and bool({"receive", "use", "put"} & {*classes}))
    subject = noun.clause.subject if noun.clause else None
    is_business = "humble" in marks or (isinstance(subject, NounPhrase) and subject.person == "1pl")
    return deals and is_business and particle != "を" and bool(marks & {"progressive", "negative"})


def _is_suggested(noun: NounPhrase, particle: str, predicate: Predicate | None) -> bool:
    """Whether it is a kind of thing that is wished for or said to be acceptable, as in 民宿でも大丈夫."""
    if not predicate:
        return False
    if noun.role == "oblique":
        is_goal = particle in ("に", "へ") and bool(predicate.marks & {"wish", "intention"})
        return is_goal and (noun.is_a("bath") or (noun.is_a("lodging", "room") and "stay" in predicate.classes))
    is_praised = particle == "が" and "value" in predicate.classes and bool(noun.after or _has_epithet(noun))
    is_choice = noun.is_a("facility", "room", "spot", "thing", "plan", "funds", "method")
    return (
        noun.role == "subject"
        and is_choice
        and (particle in ("で", "でも") or (is_praised and "past" not in predicate.marks))
    )


def _is_passed(predicate: Predicate) -> bool:
    """Whether its object is a place on someone's way: cross the bridge, leave the shop."""
    return bool({"traverse", "leave", "arrive"} & {*predicate.classes}) and "wish" not in predicate.marks


def _is_located(noun: NounPhrase) -> bool:
    """Whether the place that it is said to be in is small enough to single it out: the safe in the room."""
    first = noun.after[0] if noun.after and noun.role in ("object", "oblique") else None
    place = first.phrase if isinstance(first, Constituent) and first.preposition else None
    verb = noun.clause.word if noun.clause else None
    if not isinstance(place, NounPhrase) or place.flags & {"usually-indefinite", "usually-bare"}:
        return False
    if verb is None or noun.mention is None or (verb.is_a("existence") and noun.role == "object"):
        return False
    if place.is_a("room") and noun.is_a("fixture", "device"):
        return True
    if verb.is_a("arrange", "trade", "seek") or noun.is_a("lodging"):
        return False
    if place.is_a("furniture", "road"):
        return noun.is_a("thing", "fixture") if place.is_a("furniture") else noun.is_a("facility")
    is_inside = place.is_a("interior", "station", "building", "public-building", "shop", "bath")
    is_part = noun.is_a("room") and place.is_a("bath")
    return is_part or (is_inside and noun.is_a("fixture", "artifact", "vehicle", "facility", "road"))


def _has_price(subject: NounPhrase) -> bool:
    nouns = (bare(part) for part in (subject.clause.complements if subject.clause else ()))
    return any(isinstance(noun, NounPhrase) and noun.role == "predicate" and noun.is_a("sum") for noun in nouns)


def _presupposes(noun: NounPhrase, predicate: Predicate) -> bool:
    """Whether the act is done to something that the hearer knows of."""
    is_at_hand = noun.is_a("artifact", "ticket", "card", "letter", "form", "interior", "price", "booking", "label")
    if is_at_hand and not (noun.after or _has_epithet(noun)) and not _LOOKS_INTO.isdisjoint(predicate.classes):
        return True
    if noun.mention and noun.mention.particle == "は" and noun.is_a("thing", "place", "activity"):
        return not predicate.marks & {"negative", "question"} and not _BRINGS_ABOUT & set(predicate.classes)
    if not noun.is_a("artifact", "document", "interior", "booking", "job", "ceremony"):
        return False
    classes = set(predicate.classes)
    if noun.is_a("room") and "motion" in classes:
        return True
    return bool(classes & _HANDLES or ("request" in predicate.marks and classes & _HANDLES_ON_REQUEST))
