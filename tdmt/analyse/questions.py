"""What a sentence's words tell of whether it asks."""

from ..knowledge.language import table
from ..lexicon.lexicon import Lexicon
from .morpheme import Morpheme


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
