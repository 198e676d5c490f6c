"""What the flags of a target do to a clause: polarity, tense, mood and the grade of its adjective."""

from typing import Any

from .structure import Adjective, Clause, Constituent, NounPhrase, Text, bare

PLACES = frozenset({"front", "mid", "end", "lead", "degree", "tail"})
_MOODS = ("question", "imperative", "hortative")
_OPPOSITES = {"affirmative": ("negative",), "present": ("past",), "statement": _MOODS}


class Flagger:
    def __init__(self, language: dict[str, Any]) -> None:
        self.language = language
        self._pronouns = {person: word for word, person in language["persons"].items()}
        self._subordinators, self._wh_words = frozenset(language["subordinators"]), frozenset(language["wh_words"])

    def set_flags(self, clause: Clause, flags: frozenset[str]) -> Clause:
        for flag in sorted(flags - PLACES) if flags else ():
            if flag in _OPPOSITES:
                clause.flags.difference_update(_OPPOSITES[flag])
            elif flag == "negative" and "absorbs-negation" in clause.flags:
                clause.flags.remove("absorbs-negation")
            elif flag == "negative":
                clause.flags ^= {flag}
            elif flag in ("comparative", "superlative"):
                self._grade(clause, flag)
            else:
                clause.flags.add(flag)
        return clause

    def _grade(self, clause: Clause, grade: str) -> None:
        core = clause.core or clause
        self._find_adjective(core)
        adverbs = [bare(part) for part in core.adjuncts if isinstance(part, Constituent) and part.form == "adv"]
        adjective = next(
            (each.adjective for each in (core, *adverbs) if isinstance(each, Clause) and each.adjective), None
        )
        adjective = adjective or (attribute_of(core) if core.verb == self.language["copula"] else None)
        if adjective:
            adjective.grade = grade
        elif grade == "comparative" and (word := self._gradable(core)):
            word.text = self.language["comparatives"].get(word.text, word.text)
        elif not any(isinstance(part, Text) and part.text == self.language[grade] for part in core.adjuncts):
            core.complements.append(Text(self.language[grade]))

    def _gradable(self, clause: Clause) -> Text | None:
        """A word beside the verb that has a comparative of its own or is one, as in "feel good"."""
        counts = [noun.count for noun in map(bare, clause.complements) if isinstance(noun, NounPhrase)]
        parts = (*clause.complements, *clause.adjuncts, *clause.mid, *counts)
        words = (part for part in parts if isinstance(part, Text))
        known = self.language["comparatives"]
        return next((word for word in words if word.text in known or word.text in known.values()), None)

    def _find_adjective(self, clause: Clause) -> None:
        if clause.adjective or clause.inner or clause.verb != self.language["copula"]:
            return
        texts = [part for part in clause.complements if isinstance(part, Text) and not self._stands_alone(part.text)]
        if len(texts) == 1 and isinstance(clause.subject, NounPhrase | Constituent) and "wh" not in texts[0].flags:
            clause.adjective = Adjective(texts[0].text)
            clause.complements[clause.complements.index(texts[0])] = clause.adjective

    def _stands_alone(self, word: str) -> bool:
        return word in self.language["reflexives"] or word in self.language["object_pronouns"]


def attribute_of(clause: Clause) -> Adjective | None:
    """The adjective of a predicate noun."""
    nouns = (noun for noun in map(bare, clause.complements) if isinstance(noun, NounPhrase))
    return next((part for noun in nouns for part in noun.adjectives[:1] if isinstance(part, Adjective)), None)
