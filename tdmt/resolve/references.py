"""Closing the empty slots and open references of an utterance with what the plug-ins answer."""

from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from ..knowledge.language import table
from ..transfer.slots import Findings
from ..transfer.structure import NounPhrase, bare
from .addressees import address_hearer
from .answers import Answers
from .possessives import person_by_sex
from .protocol import CLASSES, Anaphor, AnaphoraResolver, Ellipsis, EllipsisResolver, Mention, Predicate, Utterance

FARTHEST_PRONOUN = 4
"""In utterances. An antecedent that was last meant farther back is named again."""
LIKELY = 0.8
"""The least chance at which a thing gives an omitted subject its gender. "It" and "es" also suit the matter at hand."""
CERTAIN = 0.95
"""The least chance at which one is named again."""
_HINTED = {"speaker": "1", "hearer": "2"}
_HANDLING = frozenset({"give", "receive", "trade", "possess", "make", "arrange"})
_BUSINESSES = frozenset({"facility", "company", "institution"})
_OF_THE_SPEAKERS = frozenset({"attempt", "advice"})


class References:
    """The referents of one dialogue."""

    def __init__(self, ellipsis: EllipsisResolver, anaphora: AnaphoraResolver, explain: bool) -> None:
        self._answers, self.explains = Answers(ellipsis, anaphora, explain), explain
        self._nouns: WeakKeyDictionary[Mention, NounPhrase] = WeakKeyDictionary()
        self._last_meant: WeakKeyDictionary[Mention, int] = WeakKeyDictionary()
        """The utterance that last referred to a mention."""
        self._subjects: dict[Predicate, Ellipsis] = {}
        """The omitted subjects of the utterance."""
        self._chances: dict[Ellipsis, float] = {}
        """How likely the antecedents of its ellipses are."""

    def resolve(self, sentences: list[Findings], history: Sequence[Utterance]) -> None:
        utterance = history[-1]
        slots = [(slot, findings.topic) for findings in sentences for slot in findings.empty_slots]
        referring = sorted((noun for findings in sentences for noun in findings.nouns if noun.anaphor), key=_start)
        slots.sort(key=lambda pair: _start(pair[0]))
        listed = (ellipsis for findings in sentences for ellipsis in findings.unprinted)
        unprinted = [*{(each.predicate.start, each.case): each for each in listed}.values()]
        utterance.ellipses = [slot.ellipsis for slot, _ in slots if slot.ellipsis] + unprinted
        utterance.ellipses.sort(key=lambda each: (each.predicate.start, each.case))
        spelt_out = [anaphor for findings in sentences for anaphor in findings.spelt_out]
        utterance.anaphors = [noun.anaphor for noun in referring if noun.anaphor] + spelt_out
        utterance.anaphors.sort(key=lambda each: each.start)
        self._subjects = {each.predicate: each for each in utterance.ellipses if each.case == "ga"}
        self._chances.clear()
        for slot, topic in slots:
            if not slot.antecedent and topic and _follows_topic(slot, topic):
                slot.antecedent = topic
            if slot.antecedent and "negative" in slot.antecedent.flags:  # No pronoun stands for "nobody".
                slot.antecedent = None
        for phrase in sorted([*referring, *(slot for slot, _ in slots if not slot.antecedent)], key=_start):
            if phrase.ellipsis:
                self._close(phrase, history)
            elif phrase.anaphor:
                phrase.anaphor.antecedent = self._answers.link(phrase.anaphor, history)
                self._pronominalise(phrase, phrase.anaphor.antecedent, utterance)
        for slot, _ in slots:
            if slot.antecedent and not slot.person and not slot.head:
                self._share(slot, history)
        _give_doers([slot for slot, _ in slots])
        for anaphor in spelt_out:
            anaphor.antecedent = self._answers.link(anaphor, history)
        for ellipsis in unprinted:
            if not ellipsis.person:
                self._answer(ellipsis, history)

    def record(self, sentences: list[Findings], history: Sequence[Utterance]) -> None:
        """Note the utterance's mentions, which the next turn's transfer reads as well as resolution."""
        utterance = history[-1]
        nouns = [noun for findings in sentences for noun in findings.nouns]
        address_hearer(nouns, history)
        mentions = {noun.mention: noun for noun in nouns if noun.mention} | _pronouns(nouns, utterance)
        spelt = {mention: noun for findings in sentences for mention, noun in findings.spelt_nouns()}
        texts = {mention.text for mention in (*mentions, *spelt)}
        earlier = {
            mention.text: mention
            for turn in (history[-9:-1] if texts else ())
            for mention in turn.mentions
            if mention.text in texts and mention in self._nouns
        }
        for mention, noun in mentions.items():
            if first := earlier.get(mention.text):
                mention.antecedent = first.antecedent or first
            self._nouns[mention] = _remembered(noun)
        for name, noun in _named(nouns, utterance):
            self._nouns[name] = _remembered(noun)
            self._nouns[name].flags.discard("unspecific")
        for mention, printed in spelt.items():
            first = earlier.get(mention.text)
            if known := printed or (self._nouns.get(first) if first else None):
                self._nouns[mention] = known
        utterance.mentions = sorted([*mentions, *spelt], key=lambda mention: mention.start)

    def keep_number(self, nouns: list[NounPhrase]) -> None:
        """Let later pronouns agree with the number and the definiteness that came with the nouns' articles."""
        for noun in nouns:
            if noun.mention and (kept := self._nouns.get(noun.mention)):
                kept.flags |= noun.flags & {"plural"}
                if noun.possessor or (noun.role == "subject" and noun.article == "definite"):
                    kept.flags.discard("unspecific")

    def _close(self, slot: NounPhrase, history: Sequence[Utterance], person: str = "") -> None:
        """`person` is the ellipsis resolver's answer, if it has been asked."""
        ellipsis = slot.ellipsis
        assert ellipsis
        if slot.cue and not ellipsis.hint:
            ellipsis.person, ellipsis.antecedent = "a", slot.cue
            ellipsis.reasons.append(f"{slot.cue.text}: it chose the sense of the predicate")
        else:
            self._answer(ellipsis, history, person)
        slot.person = "3n" if ellipsis.person in ("a", "x") else ellipsis.person
        if ellipsis.is_unnamed and ellipsis.person == "a":
            slot.person = "3m"
            slot.flags.add("someone")
        elif _is_done_by_staff(ellipsis):
            slot.person = "g"
            slot.flags.add("staff")
        elif not _tells_time(ellipsis):
            self._pronominalise(slot, ellipsis.antecedent, history[-1])

    def _answer(self, ellipsis: Ellipsis, history: Sequence[Utterance], person: str = "") -> None:
        person = person or self._answers.classify(ellipsis, history)
        ellipsis.person = self._agreeing(person, ellipsis)
        if ellipsis.person == "a" and not ellipsis.is_unnamed:
            predicate = ellipsis.predicate
            anaphor = Anaphor(predicate.start, predicate.end, "", (), ellipsis.case, predicate)
            ellipsis.antecedent = self._answers.link(anaphor, history) or _echoed(ellipsis, history)
            self._chances[ellipsis] = anaphor.chance
            ellipsis.reasons += anaphor.reasons
            if not ellipsis.antecedent and ellipsis.case == "ga" and predicate.pos != "verb":
                ellipsis.person = "x"

    def _agreeing(self, person: str, ellipsis: Ellipsis) -> str:
        """The answer, unless the grammar rules it out."""
        if ellipsis.hint and person[0] != _HINTED[ellipsis.hint]:
            ellipsis.reasons.append(f"the grammar says: the {ellipsis.hint}")
            return _HINTED[ellipsis.hint] + "sg"
        if ellipsis.case != "ga" and person[0] in "12":
            subject = self._subjects.get(ellipsis.predicate)
            if subject and subject.person[:1] == person[0]:
                ellipsis.reasons.append("not the same person as the subject")
                return "a" if ellipsis.case == "wo" else "2sg" if person[0] == "1" else "1sg"
        return person

    def _answer_apart(self, ellipsis: Ellipsis, shared: Ellipsis | None, history: Sequence[Utterance]) -> str:
        """The ellipsis resolver's answer, where it rules out the other clause's subject.

        That is where a verb wants a person and the other clause is about a thing (カメラを忘れて、こちらにある),
        or where it guesses at what others do, whom the other clause is not about.
        """
        if not shared or ellipsis.predicate.pos != "verb":
            return ""
        is_thing = _is_thing(shared)
        if shared.is_unnamed or not (is_thing or "progressive" in ellipsis.predicate.marks):
            return ""
        known = len(ellipsis.reasons)
        person = self._answers.classify(ellipsis, history)
        if ellipsis.is_unnamed or (is_thing and person[0] in "12g"):
            return person
        del ellipsis.reasons[known:]
        return ""

    def _share(self, slot: NounPhrase, history: Sequence[Utterance]) -> None:
        """Make an empty slot a pronoun for the subject that it shares."""
        owner = slot.antecedent
        for _ in range(len(CLASSES) ** 2):
            if not (owner and owner.ellipsis and not owner.person and owner.antecedent):
                break
            owner = owner.antecedent
        assert owner and slot.ellipsis
        if person := self._answer_apart(slot.ellipsis, owner.ellipsis, history):
            slot.antecedent = None
            self._close(slot, history, person)
            return
        slot.antecedent, slot.person = owner, owner.person or _third_person(owner)
        shared = owner.ellipsis
        slot.ellipsis.person = (
            shared.person if shared and shared.person else slot.person if slot.person[0] in "12" else "a"
        )
        slot.ellipsis.antecedent = shared.antecedent if shared else owner.mention
        slot.ellipsis.reasons.append("shared with another clause of the sentence")
        slot.flags |= owner.flags & {"someone", "staff"}
        if owner.person:
            slot.antecedent = owner.antecedent or owner

    def _chance(self, phrase: NounPhrase) -> float:
        if phrase.ellipsis:
            return self._chances.get(phrase.ellipsis, 1.0)
        return phrase.anaphor.chance if phrase.anaphor else 1.0

    def _pronominalise(self, phrase: NounPhrase, mention: Mention | None, utterance: Utterance) -> None:
        noun = self._nouns.get(mention) if mention else None
        deictic = phrase.word is not None and "deictic" in phrase.word.marks
        if not (mention and noun) or deictic or (phrase.anaphor and (phrase.person or phrase.is_modified())):
            return
        if phrase.ellipsis and _is_about_the_matter(phrase.ellipsis):
            return
        if "place" in phrase.flags and phrase.role not in ("subject", "object"):
            return
        chance = self._chance(phrase)
        if chance < LIKELY and phrase.ellipsis and phrase.ellipsis.case == "ga" and not noun.is_a("being"):
            return
        silence = utterance.index - self._last_meant.get(mention, mention.utterance)
        self._last_meant[mention] = utterance.index
        if silence > FARTHEST_PRONOUN and noun.head and chance >= CERTAIN:
            phrase.head, phrase.plural_form, phrase.gender, phrase.word = (
                noun.head,
                noun.plural_form,
                noun.gender,
                noun.word,
            )
            phrase.compound, phrase.person = noun.compound, ""
            phrase.article = "bare" if noun.article == "bare" else "definite"
            phrase.flags = noun.flags & {"plural", "written-plural", "mass", "name"}
            return
        if _third_person(noun) == "3pl" and _is_equated_with_one(phrase):
            return
        phrase.antecedent, phrase.person = noun, _third_person(noun)
        verb = phrase.clause.word if phrase.clause else None
        is_lost = verb and verb.is_a("possess") and "resultative" in verb.marks
        wanted = verb and verb.is_a("trade", "possess", "seek", "exist") and not is_lost
        if phrase.role == "object" and (noun.is_a("illness") or _is_kept(phrase, utterance)):
            wanted = False
        if (
            phrase.ellipsis
            and "unspecific" in noun.flags
            and (phrase.role == "existential" or phrase.role == "object" and wanted)
        ):
            phrase.flags.add("one")


def _follows_topic(slot: NounPhrase, topic: NounPhrase) -> bool:
    """Whether it is an omitted subject that a person who is the topic of its sentence would be."""
    assert slot.ellipsis
    predicate, japanese = slot.ellipsis.predicate, table("japanese")
    if topic.person[:1] not in ("1", "2"):
        is_named = topic.mention.start < predicate.start if topic.mention else topic.is_a("personal-pronoun")
        if not is_named or not _OF_THE_SPEAKERS.isdisjoint(predicate.marks):
            return False
    is_agentive = any(name in japanese["agentive"] for name in predicate.classes)
    return slot.ellipsis.case == "ga" and not slot.ellipsis.hint and is_agentive


def _tells_time(ellipsis: Ellipsis) -> bool:
    """Whether it only says when a thing is. "It" and "es" suit any such thing, even a wrongly chosen one."""
    return ellipsis.predicate.pos == "copula" and "clock-time" in ellipsis.predicate.classes and _is_thing(ellipsis)


def _is_kept(phrase: NounPhrase, utterance: Utterance) -> bool:
    predicate = phrase.ellipsis.predicate if phrase.ellipsis else None
    written = utterance.source[predicate.start : predicate.end] if predicate else ""
    return any(stem in written for stem in table("omissions")["keeping"])


def _is_done_by_staff(ellipsis: Ellipsis) -> bool:
    """Whether a business, or nobody named, does a favour or is said to handle something: "they will warm it up"."""
    marks, classes = ellipsis.predicate.marks, ellipsis.predicate.classes
    handles = "hearsay" in marks and "passive" not in marks and not _HANDLING.isdisjoint(classes)
    if ellipsis.case != "ga" or not ("favour" in marks or (handles and ellipsis.antecedent)):
        return False
    if ellipsis.antecedent:
        return not _BUSINESSES.isdisjoint(ellipsis.antecedent.classes)
    return _is_thing(ellipsis) and any(name in table("japanese")["agentive"] for name in ellipsis.predicate.classes)


def _give_doers(slots: list[NounPhrase]) -> None:
    """An "it" that does something to "it" is people in general, or a business's staff: man kann es, not es kann es."""
    unsaid = [(slot, slot.ellipsis) for slot in slots if slot.person == "3n" and slot.ellipsis and not slot.head]
    acting = [ellipsis.predicate for _, ellipsis in unsaid if ellipsis.case == "wo"]
    for slot, ellipsis in unsaid if acting else ():
        if ellipsis.case != "ga" or ellipsis.predicate not in acting or ellipsis.predicate.pos != "verb":
            continue
        if ellipsis.antecedent and not _BUSINESSES.isdisjoint(ellipsis.antecedent.classes):
            slot.person, slot.antecedent = "g", None
            slot.flags.add("staff")
        elif not (ellipsis.antecedent or slot.antecedent):
            slot.person = "g"


def _is_about_the_matter(ellipsis: Ellipsis) -> bool:
    """Whether its predicate is said of the matter in hand, even where a noun stands for that."""
    return ellipsis.predicate.lemma in table("omissions")["of_the_matter"].get(ellipsis.case, ()) and _is_thing(
        ellipsis
    )


def _is_thing(ellipsis: Ellipsis) -> bool:
    """Whether its answer is a third person that is no living being."""
    if ellipsis.person not in ("a", "x") or ellipsis.is_unnamed:
        return False
    return not (ellipsis.antecedent and "being" in ellipsis.antecedent.classes)


def _remembered(noun: NounPhrase) -> NounPhrase:
    """What a later pronoun needs of a noun."""
    specific = noun.determiner or noun.possessor or noun.article == "definite" or "name" in noun.flags
    flags = noun.flags - {"wh", "negative"} | (set() if specific or "past" in _marks(noun) else {"unspecific"})
    return NounPhrase(
        noun.head,
        noun.word,
        flags,
        noun.gender,
        noun.plural_form,
        noun.article,
        person=noun.person,
        adjectives=noun.adjectives,
        compound=noun.compound,
        conjuncts=noun.conjuncts,
        role=noun.role,
    )


def _named(nouns: list[NounPhrase], utterance: Utterance) -> Iterator[tuple[Mention, NounPhrase]]:
    """Each name with the noun that says what it names, whose gender its pronouns take: a shop called X."""
    for noun in nouns:
        for part in noun.after:
            name = bare(part)
            mention = name.mention if isinstance(name, NounPhrase) else None
            if mention and utterance.source.startswith(tuple(table("japanese")["naming"]), mention.end):
                yield mention, noun


def _echoed(ellipsis: Ellipsis, history: Sequence[Utterance]) -> Mention | None:
    """An answer that repeats the predicate of the last utterance is about the same thing."""
    for last in history[-2:-1]:
        references: list[Anaphor | Ellipsis] = [*last.anaphors, *(e for e in last.ellipses if e.case == ellipsis.case)]
        for earlier in references:
            if earlier.antecedent and earlier.predicate and earlier.predicate.lemma == ellipsis.predicate.lemma:
                ellipsis.reasons.append(f"{earlier.antecedent.text}: as in the last utterance, of the same predicate")
                return earlier.antecedent
    return None


def _start(phrase: NounPhrase) -> tuple[int, str]:
    """Where an empty slot or an open reference is. A subject comes before the other slots of its predicate."""
    if phrase.ellipsis:
        return phrase.ellipsis.predicate.start, phrase.ellipsis.case
    return phrase.anaphor.start if phrase.anaphor else 0, ""


def _pronouns(nouns: list[NounPhrase], utterance: Utterance) -> dict[Mention, NounPhrase]:
    """A mention for each pronoun that is a third person, so that an omitted argument can go on about them."""
    words = {
        noun.word: noun for noun in nouns if noun.person[:1] == "3" and noun.word and noun.is_a("personal-pronoun")
    }
    found = {}
    for at, morpheme in enumerate(utterance.morphemes if words else ()):
        for word, noun in words.items() if morpheme.pos == "pronoun" else ():
            spelt = [each for each in word.spellings if utterance.source.startswith(each, morpheme.start)]
            if spelt:
                text = max(spelt, key=len)
                end = morpheme.start + len(text)
                particle = next((each.surface for each in utterance.morphemes[at : at + 3] if each.start == end), "")
                found[
                    Mention(utterance.index, morpheme.start, end, text, word.lemma, word.classes, word.marks, particle)
                ] = noun
    return found


def _is_equated_with_one(phrase: NounPhrase) -> bool:
    """Whether it is the subject of a copula whose noun is singular, and neither a kind of person nor a price."""
    nouns = (bare(part) for part in (phrase.clause.complements if phrase.clause and phrase.role == "subject" else ()))
    return any(
        isinstance(noun, NounPhrase)
        and noun.role == "predicate"
        and not (noun.count or "plural" in noun.flags or noun.is_a("being", "money") and "name" not in noun.flags)
        for noun in nouns
    )


def _marks(noun: NounPhrase) -> frozenset[str]:
    return noun.clause.predicate.marks if noun.clause and noun.clause.predicate else frozenset()


def _third_person(noun: NounPhrase) -> str:
    """By number and sex. 3n leaves the choice to the generator, which may go by grammatical gender."""
    if "plural" in noun.flags or noun.person == "3pl":
        return "3pl"
    return (person_by_sex(noun.word.marks) if noun.word else "") or "3n"
