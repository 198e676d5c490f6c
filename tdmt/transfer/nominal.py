"""Noun phrases from the words of a target."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..knowledge.notation import GLUE
from .structure import CONVERSIONS, Adjective, Clause, Constituent, NounPhrase, Phrase, Sequence, Text, bare

_ARTICLE_FLAGS = frozenset({"definite", "indefinite", "bare"})


def read_noun(words: list[str], flags: Iterable[str], language: dict[str, Any], citation: bool) -> NounPhrase:
    """A noun as a target writes it. In the `citation` form of an entry, an article with a gender gives only that."""
    phrase = NounPhrase()
    if len(words) == 1 and words[0] in language["persons"]:
        phrase.person = "3pl" if "plural" in flags else language["persons"][words[0]]
        return phrase
    if len(words) > 1 and _determine(phrase, words[0], language):
        words = words[1:]
        if citation and phrase.gender and phrase.article == "definite":
            phrase.article = ""
    elif not citation:
        phrase.article = "bare"
    text, _, phrase.plural_form = " ".join(words).partition("/")
    *adjectives, phrase.head = text.split("~ ")
    phrase.plural_form = phrase.plural_form.rpartition("~ ")[2]
    phrase.adjectives += [Adjective(text, is_fixed=citation) for text in adjectives]
    set_flags(phrase, flags)
    if "plural" in flags:
        phrase.flags.add("written-plural")
    if words and words[0].rstrip("~") in language["wh_words"] and not phrase.head[:1].isupper():
        phrase.flags.add("wh")
    return phrase


def set_flags(phrase: NounPhrase, flags: Iterable[str]) -> None:
    for flag in flags:
        if flag in _ARTICLE_FLAGS:
            phrase.article = flag
        elif flag == "singular":
            phrase.flags.discard("plural")
        elif flag == "plural" and phrase.conjuncts:
            make_plural(phrase)
        else:
            phrase.flags.add(flag)


def make_plural(phrase: Phrase) -> None:
    """Of a noun that can be counted, or of each member of a coordination."""
    if isinstance(phrase, NounPhrase) and "mass" not in phrase.flags:
        phrase.flags.add("plural")
        for member in phrase.conjuncts:
            if isinstance(member, NounPhrase) and not (member.count or "name" in member.flags):
                make_plural(member)


def _determine(phrase: NounPhrase, word: str, language: dict[str, Any]) -> bool:
    """Make the word the phrase's article, determiner or possessive, if it is one."""
    if word in language["articles"]:
        phrase.article, gender = language["articles"][word]
        phrase.gender = phrase.gender or gender
    elif word in language["possessives"] and not phrase.possessor:
        phrase.possessor = NounPhrase(person=language["possessives"][word])
    elif word in language["determiners"] and not phrase.determiner:
        phrase.determiner = language["determiners"][word]
        phrase.flags |= {"plural"} if word in language["plural_determiners"] else set()
        phrase.flags |= {"wh"} if word in language["wh_words"] else set()
    else:
        return False
    return True


def as_noun(phrase: Phrase) -> NounPhrase | None:
    """The noun phrase that a variable gives, with a number made an ordinal or a month if the target says so."""
    noun = bare(phrase)
    if not isinstance(noun, NounPhrase):
        return None
    if isinstance(phrase, Constituent):
        if phrase.preposition or phrase.case or (phrase.form and phrase.form not in CONVERSIONS):
            return None
        if phrase.form and "numeral" in noun.flags:
            noun.flags = noun.flags - {"numeral", "rounded"} | {phrase.form}
    return noun


def coordinate(parts: list[Phrase], language: dict[str, Any]) -> NounPhrase | None:
    """Two or three noun phrases and their conjunctions as one phrase, whose case goes to both."""
    if len(parts) == 5 and (first := coordinate(parts[:3], language)):
        parts = [first, *parts[3:]]
    if len(parts) != 3:
        return None
    left, between, right = parts
    if not (isinstance(left, NounPhrase) and isinstance(between, Text) and isinstance(right, NounPhrase)):
        return None
    conjunction = between.text.strip(GLUE)
    if conjunction not in language["conjunctions"]:
        return None
    if left.person == "1sg" and not (left.is_modified() or right.conjuncts):
        left, right = right, left  # The speaker comes last.
    members: list[Phrase] = []
    for member in (left, between, right):
        members += (
            member.conjuncts
            if isinstance(member, NounPhrase) and member.conjuncts and not member.is_modified()
            else [member]
        )
    last = members[-2]
    for index, earlier in enumerate(members[:-2]):
        if isinstance(earlier, Text) and isinstance(last, Text) and earlier.text == last.text:
            members[index] = Text(GLUE + ",")
    flags = {"plural"} if conjunction in language["plural_conjunctions"] else right.flags & {"plural"}
    return NounPhrase(word=right.word, flags=flags, conjuncts=members, mention=right.mention, gender=right.gender)


def modify(noun: NounPhrase, before: list[Phrase], after: list[Phrase], language: dict[str, Any]) -> None:
    """Give the noun what a target has on either side of it."""
    outer: list[Phrase] = []
    adjectives: list[Phrase] = []
    compound: list[Phrase] = []
    for index, part in enumerate(before):
        form = part.form if isinstance(part, Constituent) and not part.preposition else ""
        following = before[index + 1] if index + 1 < len(before) else None
        if compound or (isinstance(following, Text) and following.text.startswith(GLUE) and following.text[1:2] != ","):
            compound.append(part)
        elif isinstance(part, Text):
            _add_words(noun, part, outer, adjectives, compound, language)
        elif form == "poss" and isinstance(owner := bare(part), NounPhrase) and not noun.possessor:
            noun.possessor = owner
        elif form == "count":
            add_count(noun, bare(part))
        elif form in ("ordinal", "adj"):
            adjectives.append(part)
        elif isinstance(part, NounPhrase) or form in CONVERSIONS:
            compound.append(part)
        else:
            outer.append(part)
    if len(compound) > 1 and isinstance(suffix := compound[-1], Text) and suffix.text.endswith("~"):
        adjectives.append(Adjective(suffix.text[:-1], degree=compound[:-1]))  # X^-jährig~
        compound = []
    for part in compound:
        if isinstance(part, NounPhrase):
            part.article = part.article or "bare"
    noun.before[:0], noun.adjectives[:0], noun.compound[:0] = outer, adjectives, compound
    _rank(noun, language)
    for part in after:
        if isinstance(part, Text) and not part.word and part.text.partition(" ")[0] in language["wh_words"]:
            part.flags -= {"wh"}  # After a noun it opens a relative clause or a comparison.
        if isinstance(relative := bare(part), Clause) and relative.gap:
            relative.gap.antecedent = noun
            noun.flags -= {"wh"} if noun.head in language["wh_words"] else set()
        if (adjective := _attributive(part, noun, language)) is not None:
            _described(noun, part).adjectives.insert(0, adjective)
            _rank(noun, language)
        else:
            noun.after.append(part)


def _described(noun: NounPhrase, relative: Phrase) -> NounPhrase:
    """In two glasses of cold beer it is the content that is cold. Only a size is that of the glass."""
    content, clause = bare(noun.after[0]) if noun.count and noun.after else None, bare(relative)
    if not (isinstance(content, NounPhrase) and content.word and noun.word) or content.word.lemma != noun.word.lemma:
        return noun
    return noun if isinstance(clause, Clause) and clause.word and clause.word.is_a("size") else content


def _rank(noun: NounPhrase, language: dict[str, Any]) -> None:
    """Note an adjective that singles its noun out, as "upper" and "same" do."""
    if noun.adjectives and getattr(noun.adjectives[0], "text", "") in language["definite_adjectives"]:
        noun.flags.add("singled-out")


def _add_words(
    noun: NounPhrase,
    text: Text,
    outer: list[Phrase],
    adjectives: list[Phrase],
    compound: list[Phrase],
    language: dict[str, Any],
) -> None:
    words = text.text.split(" ")
    noun.flags |= text.flags & {"plural", "negative", "wh"}
    if "plural" in text.flags and noun.conjuncts:
        make_plural(noun)
    noun.article = next(iter(text.flags & _ARTICLE_FLAGS), noun.article)
    is_determiner_word = text.word is not None and text.word.pos == "determiner"
    waiting: list[str] = []
    determined = False
    for index, word in enumerate(words):
        if GLUE in words[index : index + 2]:
            compound.append(Text(" ".join(words[index:])))
            break
        if word.endswith("~"):
            graded = determined or is_determiner_word or not (waiting and waiting[0] in language["focus_words"])
            outer += [Text(" ".join(waiting))] if waiting and not graded else []
            adjectives.append(Adjective(" ".join([*(waiting if graded else []), word[:-1]])))
            waiting = []
        elif not determined and _determine(noun, word, language):
            outer += [Text(" ".join(waiting))] if waiting else []
            waiting, determined = [], True
        else:
            waiting.append(word)
    if waiting:
        is_adjective = determined or (is_determiner_word and not text.flags & _ARTICLE_FLAGS)
        (adjectives if is_adjective else outer).append(Text(" ".join(waiting)))


def add_count(noun: NounPhrase, count: Phrase) -> None:
    """Count a noun. A classifier, which the noun replaces, leaves only its number."""
    if isinstance(count, NounPhrase) and count.count and (not count.head or count.is_a("headcount")):
        count = replace(count, head="", plural_form="", article="bare") if count.before or count.after else count.count
    if noun.count or noun.person or noun.conjuncts:
        noun.after.append(Sequence([Text("(" + GLUE), count, Text(GLUE + ")")]))
        return
    if isinstance(count, NounPhrase) and "single" in count.flags:
        count = replace(count, head="1", flags={"numeral"})
    noun.count = count
    if not is_one(count):
        noun.flags.add("plural" if "mass" not in noun.flags or "plural" in noun.flags else "several")


def is_one(count: Phrase | None) -> bool:
    if not isinstance(count, NounPhrase) or not all(isinstance(part, Text) for part in count.before):
        return False
    return count.head == "1" or (not count.head and is_one(count.count))


def _is_degree(part: Phrase) -> bool:
    return isinstance(part, Text) and " " not in part.text and part.word is not None and part.word.is_a("degree")


def _attributive(part: Phrase, noun: NounPhrase, language: dict[str, Any]) -> Adjective | None:
    """The adjective that a relative clause comes to, if it says no more than that the noun is so."""
    if not (isinstance(part, Constituent) and part.form == "rel" and isinstance(clause := part.phrase, Clause)):
        return None
    subject = clause.subject
    if not (
        isinstance(subject, NounPhrase) and subject.antecedent is noun and clause.complements == [clause.adjective]
    ):
        return None
    degrees = [part for part in clause.adjuncts if _is_degree(part)]
    if (
        clause.flags & {"negative", "past"}
        or clause.adjuncts != degrees
        or clause.front
        or clause.lead
        or clause.tail
        or noun.person
    ):
        return None
    if not clause.adjective or clause.adjective.text.partition(" ")[0] in language["prepositions"]:
        return None
    if language["nouns_capitalised"] == "true" and clause.adjective.text.rpartition(" ")[2][:1].isupper():
        return None
    clause.adjective.degree[:0] = [*clause.mid, *degrees]
    clause.adjective.is_predicated = True
    return clause.adjective
