"""What a sentence's words tell of whether it asks, and the many endings that ask alike."""

from typing import Any

from ..knowledge.language import table
from ..lexicon.lexicon import Lexicon
from .morpheme import Morpheme, Sentence


def ends_in_question(morphemes: list[Morpheme]) -> bool:
    """Whether the question particle is among those that end the sentence, and not in a guess, as in かも."""
    japanese = table("japanese")
    for morpheme in reversed(morphemes):
        if morpheme.pos == "particle" and morpheme.lemma == japanese["question_particle"]:
            return True
        if morpheme.pos != "particle" or morpheme.lemma in japanese["indefinite_particles"]:
            break
    return False


def has_question_word(morphemes: list[Morpheme], lexicon: Lexicon) -> bool:
    """One that no particle makes indefinite, as in 何か. The particle that ends the sentence does not."""
    for index, morpheme in enumerate(morphemes):
        for word in lexicon.listed(morpheme.surface):
            if "wh" in word.marks and morpheme.pos != "verb":
                following = morphemes[index + 1 : min(index + 3, len(morphemes) - 1)]
                if not any(after.lemma in table("japanese")["indefinite_particles"] for after in following):
                    return True
    return False


def level_ending(sentence: Sentence) -> None:
    """Let a pattern for ですか or ますか also match です？, ですかね, でしょうか and なんですか.

    Each keeps its own spellings, so a pattern may still name it.
    """
    morphemes, japanese = sentence.morphemes, table("japanese")
    words, particle = japanese["question_endings"], japanese["question_particle"]
    if _ends_politely(morphemes[:-2]) and morphemes[-2].surface == particle and morphemes[-1].lemma == words["musing"]:
        last, musing = morphemes[-2], morphemes.pop()
        last.surface, last.end, last.pause = last.surface + musing.surface, musing.end, musing.pause
        last.spellings = (last.surface, particle + musing.lemma, particle)
    elif sentence.stop == "?" and _ends_politely(morphemes) and morphemes[-1].surface not in words["guessing"]:
        morphemes[-1].spellings += tuple([each + particle for each in morphemes[-1].spellings if each])
    if len(morphemes) > 2 and morphemes[-1].lemma == particle and morphemes[-3].lemma not in words["negations"]:
        _level_copula(morphemes, words)


def _ends_politely(morphemes: list[Morpheme]) -> bool:
    return any("polite" in each.marks for each in morphemes[-2:]) and morphemes[-1].form == "plain"


def _level_copula(morphemes: list[Morpheme], words: dict[str, Any]) -> None:
    """Before the particle, でしょう is only a softer です, and after a state のです adds nothing."""
    before, copula = morphemes[-3:-1]
    if copula.surface in words["guessing"]:
        if before.form in ("", "root"):
            copula.spellings += tuple(words["copula"])
        elif "polite" in before.marks or before.pos == "adjective":
            copula.spellings += ("",)
    if before.lemma == words["explaining"] and copula.pos == "auxiliary" and len(morphemes) > 3:
        state = morphemes[-4]
        if state.form == "plain" and (state.pos == "adjective" or state.lemma in words["states"]):
            before.spellings += ("",)
            copula.spellings += ("",)
