"""The hearer's name, which Japanese says where English and German say "you"."""

from collections.abc import Sequence

from ..knowledge.language import table
from ..transfer.structure import Constituent, NounPhrase, bare
from .protocol import Mention, Utterance


def address_hearer(nouns: Sequence[NounPhrase], history: Sequence[Utterance]) -> None:
    """Make a pronoun of each name that is the hearer's, in a dialogue of two."""
    particles = table("arguments")["addressee_particles"]
    named = [noun for noun in nouns if noun.mention and _is_name(noun.mention) and noun.mention.particle in particles]
    if not named or len({each.speaker for each in history}) != 2:
        return
    hearers = _names_of_hearer(history)
    for noun in named:
        assert noun.mention
        name = _untitled(noun.mention.text)
        if name == noun.mention.text or name not in hearers or noun.has_attribute() or noun.adjectives:
            continue
        noun.person, noun.head, noun.article, noun.compound, noun.after = "2sg", "", "", [], []
        noun.flags.discard("name")
        noun.mention = None
        for owned in nouns:
            _possess(owned, noun)


def _names_of_hearer(history: Sequence[Utterance]) -> set[str]:
    """Their label, a name that this speaker has called them by, and one that they have given as theirs."""
    speaker = history[-1].speaker
    names = {_untitled(each.speaker) for each in history if each.speaker != speaker}
    for each in history[:-1]:
        for mention in filter(_is_name, each.mentions):
            is_titled = _untitled(mention.text) != mention.text
            if each.speaker == speaker:
                is_theirs = is_titled and mention.start == 0 and each.source[mention.end : mention.end + 1] in "、,"
            else:
                is_theirs = not is_titled and mention.particle == "だ"
            if is_theirs and each.source[mention.end :].strip():
                names.add(_untitled(mention.text))
    return names


def _possess(noun: NounPhrase, owner: NounPhrase) -> None:
    """Say "your documents" for "the documents of you"."""
    for part in noun.after[:1]:
        is_genitive = isinstance(part, Constituent) and part.preposition in ("", "of", "von")
        if is_genitive and bare(part) is owner and not noun.possessor:
            noun.after, noun.possessor = noun.after[1:], owner


def _is_name(mention: Mention) -> bool:
    return "personal-name" in mention.classes


def _untitled(name: str) -> str:
    return next(
        (name.removesuffix(title) for title in table("japanese")["labels"]["titles"] if name.endswith(title)), name
    )
