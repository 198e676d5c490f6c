"""The way of an utterance: analyse, parse, transfer, resolve, generate."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .analyse.analyser import Analyser, names_in
from .analyse.morpheme import Morpheme, Sentence
from .errors import TdmtError
from .generate import GENERATORS
from .generate.generator import COMMA, asks
from .knowledge.base import Knowledge
from .knowledge.language import table
from .parse.chart import Parse, Parser
from .parse.edge import Edge
from .resolve import definiteness, plugins
from .resolve.protocol import Utterance
from .resolve.references import References
from .result import Translation, report
from .speakers import role_of
from .transfer.set_phrases import demonstratives, omitted_arguments
from .transfer.slots import Findings
from .transfer.structure import Clause, Phrase, Sequence, Text
from .transfer.transfer import Transfer

REGISTERS = ("auto", "formal", "informal")
LONGEST_UTTERANCE = 200_000
"""In characters."""
REMEMBERED = 40
"""The number of latest utterances that resolvers see, beside the first."""
REMEMBERED_NAMES = 100


@dataclass(slots=True)
class _Worked:
    """One sentence with what each stage made of it."""

    sentence: Sentence
    context: int
    parse: Parse
    phrases: list[Phrase]
    findings: Findings
    is_question: bool
    text: str = ""


@dataclass(slots=True)
class _State:
    """What a dialogue remembers."""

    history: list[Utterance] = field(default_factory=list)
    informal: dict[str, bool] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """The latest names of businesses and sights, each with its class."""
    last_marks: list[str] = field(default_factory=list)
    """The marks of the last sentence, as `after-` features."""


class Translator:
    """Translates Japanese dialogue into `en` or `de`. Its dialogues are independent, and may run in threads.

    `patterns` are the user's knowledge files or folders. `ellipsis` and `anaphora` name plug-ins or model files.
    """

    def __init__(
        self,
        to: str,
        patterns: Iterable[str | Path] = (),
        *,
        ellipsis: str | None = None,
        anaphora: str | None = None,
        register: str = "auto",
        _knowledge: Knowledge | None = None,
    ) -> None:
        if register not in REGISTERS:
            raise TdmtError(f"unknown register '{register}': choose from {', '.join(REGISTERS)}")
        self._knowledge = _knowledge or Knowledge.load(to, [patterns] if isinstance(patterns, str | Path) else patterns)
        self._analyser = Analyser(table("japanese"), self._knowledge.lexicon, self._knowledge.users_literals)
        self._parser = Parser(self._knowledge)
        self._ellipsis = plugins.load("ellipsis", ellipsis)
        self._anaphora = plugins.load("anaphora", anaphora)
        self._register = register
        self._generator: Any = GENERATORS[to]()

    def dialogue(self) -> "Dialogue":
        return Dialogue(self)


class Dialogue:
    """A conversation. Each utterance is translated in the light of those before it."""

    def __init__(self, translator: Translator, *, _explain: bool = False) -> None:
        self._translator = translator
        self._references = References(translator._ellipsis, translator._anaphora, _explain)
        self._state = _State()
        self._worked: list[_Worked] = []
        """The sentences of the last utterance."""

    def translate(self, source: str, speaker: str | None = None) -> Translation:
        """Translate one utterance. `speaker` is a role or a name; without one the last speaker goes on."""
        if len(source) > LONGEST_UTTERANCE:
            raise TdmtError(f"an utterance of {len(source):,} characters; the limit is {LONGEST_UTTERANCE:,}")
        history = self._state.history
        speaker = speaker or (history[-1].speaker if history else "customer")
        sentences = self._translator._analyser.analyse(source, [each.morphemes for each in history], self._state.names)
        utterance = Utterance(
            history[-1].index + 1 if history else 0, speaker, role_of(speaker), source, [], [], [], []
        )
        informal = self._is_informal(utterance, sentences)
        context = [utterance.role, "informal" * informal, "first" * (not history)]
        if history and (history[-1].role or history[-1].speaker) != (utterance.role or speaker):
            context += self._state.last_marks
        worked = [self._work(sentence, utterance, context) for sentence in sentences]
        history = [*history[:1], *history[1:][-REMEMBERED:], utterance]
        self._references.resolve([each.findings for each in worked], history)
        for each in worked:
            each.text = self._generate(each, utterance.role, informal)
        self._worked, self._state.history = worked, history
        if names := names_in(utterance.morphemes):
            older = [item for item in self._state.names.items() if item[0] not in names]
            self._state.names = dict(older[-REMEMBERED_NAMES:]) | names
        self._state.last_marks = self._marks_of(worked[-1]) if worked else []
        return report(
            utterance, " ".join([each.text for each in worked if each.text]), [(w.parse, w.findings) for w in worked]
        )

    def _is_informal(self, utterance: Utterance, sentences: list[Sentence]) -> bool:
        """A speaker without a role keeps to the politeness of their first predicate."""
        register, known = self._translator._register, self._state.informal
        if register != "auto" or utterance.role:
            return register == "informal"
        if utterance.speaker not in known:
            morphemes = [morpheme for sentence in sentences for morpheme in sentence.morphemes]
            polite = any(
                m.marks & {"polite", "humble"} or m.surface in table("japanese")["polite_words"] for m in morphemes
            )
            if not polite and not any(morpheme.form for morpheme in morphemes):
                return False
            known[utterance.speaker] = not polite
        return known[utterance.speaker]

    def _work(self, sentence: Sentence, utterance: Utterance, context_names: list[str]) -> _Worked:
        knowledge, morphemes = self._translator._knowledge, sentence.morphemes
        asking = sentence.stop == "?" or _ends_in_question(morphemes)
        context_names = [*context_names, "wh" * _has_question_word(morphemes, knowledge)]
        context = knowledge.features.mask([*context_names, "question" * asking, "exclamation" * (sentence.stop == "!")])
        parse = self._translator._parser.parse(morphemes, context)
        recent = [*self._state.history[-4:], utterance]
        transfer = Transfer(knowledge, morphemes, utterance.source, utterance.index, context, recent)
        phrases: list[Phrase] = []
        for fragment in parse.fragments:
            phrases.append(transfer.stray(fragment) if isinstance(fragment, int) else transfer.build(fragment))
            if morphemes[fragment if isinstance(fragment, int) else fragment.end - 1].pause or isinstance(
                phrases[-1], Clause
            ):
                phrases.append(Text(COMMA))
        last = next(
            (phrase for phrase in reversed(phrases) if not isinstance(phrase, Text) or phrase.text.strip(COMMA)), None
        )
        main = last
        while isinstance(main, Sequence) and main.parts:
            main = main.parts[-1]
        if isinstance(main, Clause):
            if sentence.stop == "?" and not (main.predicate and "tagged" in main.predicate.marks):
                main.flags.add("question")
            if main.predicate:
                main.predicate.is_main = True
                main.predicate.marks |= main.flags & {"question"}
        is_question = sentence.stop == "?" or (last is not None and asks(last))
        self._describe(utterance, sentence, parse, is_question)
        slots = [slot.ellipsis for slot in transfer.findings.empty_slots if slot.ellipsis]
        transfer.findings.unprinted += omitted_arguments(transfer.findings.written, slots, morphemes, knowledge)
        transfer.findings.spelt_out += demonstratives(parse.fragments, morphemes, knowledge)
        return _Worked(sentence, context, parse, phrases, transfer.findings, is_question)

    @staticmethod
    def _describe(utterance: Utterance, sentence: Sentence, parse: Parse, is_question: bool) -> None:
        """Add a sentence to what the resolvers see."""
        classes: list[tuple[str, ...]] = [()] * len(sentence.morphemes)
        for edge in parse.edges():
            if not edge.pattern:
                classes[edge.start : edge.end] = [edge.head.classes] * (edge.end - edge.start)
        start = len(utterance.morphemes)
        utterance.morphemes += sentence.morphemes
        utterance.morpheme_classes += classes
        utterance.sentences.append((start, len(utterance.morphemes)))
        utterance.questions.append(is_question)

    def _generate(self, worked: _Worked, role: str, informal: bool) -> str:
        definiteness.determine(worked.findings, role, self._translator._knowledge.articles)
        self._references.keep_number(worked.findings.nouns)
        sentence = worked.sentence
        stop = "?" if worked.is_question else sentence.stop or "." * bool(sentence.morphemes)
        text: str = self._translator._generator(informal).sentence(
            worked.phrases, sentence.opening, stop, sentence.closing
        )
        return text

    def _marks_of(self, worked: _Worked) -> list[str]:
        edges = [fragment for fragment in worked.parse.fragments if isinstance(fragment, Edge)]
        features = self._translator._knowledge.features
        names = features.names(edges[-1].mask & features.remembered) if edges else []
        return [f"after-{name}" for name in (*names, "question" * worked.is_question)]


def _ends_in_question(morphemes: list[Morpheme]) -> bool:
    """Whether the question particle is among those that end the sentence, and not in a guess, as in かも."""
    japanese = table("japanese")
    for morpheme in reversed(morphemes):
        if morpheme.pos == "particle" and morpheme.lemma == japanese["question_particle"]:
            return True
        if morpheme.pos != "particle" or morpheme.lemma in japanese["indefinite_particles"]:
            break
    return False


def _has_question_word(morphemes: list[Morpheme], knowledge: Knowledge) -> bool:
    """One that no particle makes indefinite, as in 何か. The particle that ends the sentence does not."""
    for index, morpheme in enumerate(morphemes):
        for word in knowledge.lexicon.listed(morpheme.surface):
            if "wh" in word.marks and morpheme.pos != "verb":
                following = morphemes[index + 1 : min(index + 3, len(morphemes) - 1)]
                if not any(after.lemma in table("japanese")["indefinite_particles"] for after in following):
                    return True
    return False
