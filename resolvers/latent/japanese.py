"""Examples for Japanese to German: from translated documents, and derived from dialogues with labelled links."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

import yaml

from tdmt.errors import TdmtError
from tdmt.resolve import Anaphor, AnaphoraResolver, Mention, Utterance
from tdmt.resolve.references import _third_person
from tdmt.transfer.structure import NounPhrase
from tdmt.translator import Translator

from ..salience import competitors
from ..training import scoring
from ..training.analysis import AnalysedDialogue, Item, align
from ..training.labels import LabelledDialogue, Turn
from .corpus import read_corpus
from .examples import Candidate, Example
from .plugin import Contest

PAIR = yaml.safe_load((resources.files(__package__) / "languages/ja-de.yaml").read_text("utf-8"))
NONE = "none"
CONTEXT = 2
"""The number of turns of a translated document that are analysed before one with a pronoun."""

Persons = dict[Mention, str]
"""The person of each mention's German translation: 3m, 3f, 3n or 3pl."""


class Recorder:
    """Notes the candidates of each anaphor, and answers as another resolver does, or with no noun."""

    def __init__(self, resolver: AnaphoraResolver | None = None) -> None:
        self._resolver = resolver
        self.asked: list[tuple[int, Anaphor, Contest]] = []

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        self.asked.append((history[-1].index, anaphor, competitors(anaphor, history)))
        return self._resolver.link(anaphor, history, explain) if self._resolver else None


@dataclass
class Linked:
    """A dialogue with labelled links."""

    dialogue: AnalysedDialogue
    persons: Persons

    def antecedent(self, item: Item) -> Mention | None:
        """The labelled one, where the engine takes it for a noun."""
        span = item.label.antecedent
        mentions = self.dialogue.utterances[span.turn].mentions if span else []
        return next((each for each in reversed(mentions) if item.accepts(each)), None)

    def pronoun(self, mention: Mention | None) -> str:
        return agreeing(self.persons.get(mention, NONE) if mention else NONE)

    def derived_pronoun(self, item: Item) -> str:
        """The one that agrees with the labelled antecedent. Empty where that is no noun to the engine."""
        antecedent = self.antecedent(item)
        return self.pronoun(antecedent) if antecedent or not item.entity else ""


class German:
    """The translator into German, with the resolver of antecedents left open."""

    def __init__(self) -> None:
        self._translator = Translator("de", anaphora="mrc")

    def translate(self, turns: Iterable[Turn], linker: AnaphoraResolver) -> tuple[list[str], list[Utterance], Persons]:
        self._translator._anaphora = linker
        dialogue, texts, utterances = self._translator.dialogue(), [], []
        for turn in turns:
            texts.append(dialogue.translate(turn.text, turn.speaker).translation)
            utterances.append(dialogue._state.history[-1])
        person_of = self._translator._generator(False).person_of
        persons = {
            mention: person_of(NounPhrase(person=_third_person(noun), antecedent=noun))
            for mention, noun in dialogue._references._nouns.items()
        }
        return texts, utterances, persons

    def analyse(self, dialogue: LabelledDialogue) -> Linked:
        _, utterances, persons = self.translate(dialogue.turns, Recorder())
        for ellipsis in (each for utterance in utterances for each in utterance.ellipses):
            ellipsis.person, ellipsis.antecedent = "", None
        return Linked(align(dialogue, utterances), persons)


def agreeing(person: str) -> str:
    return str(PAIR["agreement"].get(person, ""))


def _example(origin: str, contest: Contest, persons: Persons, label: str) -> Iterator[Example]:
    """None where all candidates or none agree with the pronoun, which then says nothing of the link.

    Its origin stands in for the source context, so that only the link can tell the gender. A noun that a set phrase
    does not print has no gender.
    """
    translations = [persons.get(mention, NONE) if mention else NONE for mention, _ in contest]
    if label and len({agreeing(person) == label for person in translations}) == 2:
        candidates = (
            Candidate((agreeing(person),), tuple(cues)) for person, (_, cues) in zip(translations, contest, strict=True)
        )
        yield Example((origin,), tuple(candidates), label=label)


def derived_examples(linked: Linked, linker: AnaphoraResolver | None = None) -> Iterator[Example]:
    """A link gives the pronoun and is then hidden. The earlier links that the features see are `linker`'s own."""
    recorder = Recorder(linker)
    links = scoring.link(recorder, [linked.dialogue])
    for link, (_, _, contest) in zip(links, recorder.asked, strict=True):
        yield from _example("derived", contest, linked.persons, linked.derived_pronoun(link.item))


def only_pronoun(japanese: str, german: str) -> tuple[str, list[str]] | None:
    """The class of a turn's one third-person pronoun, and the cases that it can translate."""
    words = re.findall(r"\w+", german)
    forms = [PAIR["forms"][word] for word in words if word in PAIR["forms"]]
    if len(forms) != 1 or any(word in PAIR["unclear"] for word in words) or any(e in japanese for e in PAIR["overt"]):
        return None
    return forms[0][0], forms[0][1].split()


def _stretches(wanted: Iterable[int]) -> list[range]:
    """The wanted turns with their context, joined where they touch."""
    stretches: list[range] = []
    for at in wanted:
        start = stretches.pop().start if stretches and at - CONTEXT <= stretches[-1].stop else max(0, at - CONTEXT)
        stretches.append(range(start, at + 1))
    return stretches


def translated_examples(german: German, path: str | Path) -> Iterator[Example]:
    """A German turn's only pronoun is taken to translate the Japanese turn's only anaphor of a fitting case."""
    for name, texts in read_corpus(path, ("ja", "de"), partial=True):
        pronouns = {at: found for at, pair in enumerate(texts) if (found := only_pronoun(*pair))}
        for stretch in _stretches(pronouns):
            recorder = Recorder()
            try:
                _, _, persons = german.translate((Turn("A", texts[at][0]) for at in stretch), recorder)
            except TdmtError as error:
                raise TdmtError(f"{path}: document {name}: {error}") from None
            for index, at in enumerate(stretch):
                label, cases = pronouns.get(at, ("", []))
                asked = [c for turn, a, c in recorder.asked if turn == index and (a.lemma or a.particle in cases)]
                if len(asked) == 1:
                    yield from _example("translated", asked[0], persons, label)
