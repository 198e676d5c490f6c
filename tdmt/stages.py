"""The way of an utterance: tag, analyse, look up, parse, transfer, resolve, generate."""

from collections.abc import Callable
from collections.abc import Sequence as Listing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .analyse.analyser import names_in
from .analyse.morpheme import Morpheme, Sentence
from .analyse.questions import ends_in_question, has_question_word
from .errors import TdmtError
from .generate.generator import COMMA, asks
from .knowledge.language import table
from .parse.chart import Parse
from .parse.edge import Edge
from .report import report
from .resolve import definiteness
from .resolve.protocol import Utterance
from .resolve.references import References
from .result import Translation
from .speakers import role_of
from .transfer.set_phrases import demonstratives, omitted_arguments
from .transfer.slots import Findings
from .transfer.structure import Clause, Phrase, Sequence, Text, unlink
from .transfer.transfer import Transfer

if TYPE_CHECKING:
    from .translator import Translator

LONGEST_UTTERANCE = 200_000
"""In characters."""
REMEMBERED = 40
"""The number of latest utterances that resolvers see, beside the first."""
REMEMBERED_NAMES = 100
_STOPS = {"?": "question-mark", "!": "exclamation"}


@dataclass(slots=True)
class Worked:
    """One sentence with what each stage made of it."""

    sentence: Sentence
    context: int
    parse: Parse
    phrases: list[Phrase]
    findings: Findings
    is_question: bool
    text: str = ""


@dataclass(slots=True)
class State:
    """What a dialogue remembers. A stage replaces a value and never changes it, so a shallow copy is a snapshot."""

    history: list[Utterance] = field(default_factory=list)
    informal: dict[str, bool] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """The latest names of businesses and sights, each with its class."""
    last_marks: int = 0
    """The marks of the last sentence, as `after-` features."""
    expected_marks: int = 0
    """The same as far as parsing can tell. Only transfer settles whether a sentence asks."""


class Turn:
    """An utterance on its way. A stage needs the dialogue's earlier turns to have passed that stage, and no later."""

    translation: Translation

    def __init__(
        self, translator: "Translator", references: References, state: State, source: str, speaker: str | None
    ) -> None:
        self._translator, self._knowledge, self._references = translator, translator._knowledge, references
        self._state, self._source, self._speaker = state, source, speaker

    def tag(self) -> None:
        source = self._source
        if len(source) > LONGEST_UTTERANCE:
            raise TdmtError(f"an utterance of {len(source):,} characters; the limit is {LONGEST_UTTERANCE:,}")
        self._tagged = self._translator._analyser.tag(source)

    def analyse(self) -> None:
        source, state, analyser = self._source, self._state, self._translator._analyser
        earlier = state.history
        last = earlier[-1] if earlier else None
        speaker = self._speaker or (last.speaker if last else "customer")
        self._sentences = analyser.interpret(self._tagged, [each.morphemes for each in earlier], state.names)
        role = role_of(speaker)
        self.utterance = utterance = Utterance(last.index + 1 if last else 0, speaker, role, source, [], [], [], [])
        for sentence in self._sentences:
            start = len(utterance.morphemes)
            utterance.morphemes += sentence.morphemes
            utterance.sentences.append((start, len(utterance.morphemes)))
        utterance.morpheme_classes = [()] * len(utterance.morphemes)
        utterance.questions = [False] * len(utterance.sentences)
        self._is_reply = last is not None and (last.role or last.speaker) != (role or speaker)
        self._informal = self._is_informal()
        self._history = state.history = [*earlier[:1], *earlier[1:][-REMEMBERED:], utterance]
        if names := names_in(utterance.morphemes):
            older = [item for item in state.names.items() if item[0] not in names]
            state.names = dict(older[-REMEMBERED_NAMES:]) | names

    def _is_informal(self) -> bool:
        """A speaker without a role keeps to the politeness of their first predicate."""
        register, state, utterance = self._translator._register, self._state, self.utterance
        if register != "auto" or utterance.role:
            return register == "informal"
        if utterance.speaker not in state.informal:
            polite = any(map(_is_polite, utterance.morphemes))
            if not polite and not any(morpheme.form for morpheme in utterance.morphemes):
                return False
            state.informal = state.informal | {utterance.speaker: not polite}
        return state.informal[utterance.speaker]

    def look_up(self) -> None:
        parser = self._translator._parser
        self._words = [parser.look_up(sentence.morphemes) for sentence in self._sentences]
        self._has_wh = [has_question_word(each.morphemes, self._knowledge.lexicon) for each in self._sentences]

    def parse(self) -> None:
        knowledge, state = self._knowledge, self._state
        setting = [self.utterance.role, "informal" * self._informal, "first" * (not self.utterance.index)]
        self._expected, state.expected_marks = state.expected_marks * self._is_reply, 0
        self._asks_wh = False
        """Whether its last question has a question word."""
        self._parsed: list[tuple[Sentence, int, Parse]] = []
        for at, sentence in enumerate(self._sentences):
            morphemes, stop = sentence.morphemes, sentence.stop
            asking = stop == "?" or ends_in_question(morphemes)
            has_wh = self._has_wh[at]
            own = knowledge.features.mask([*setting, "wh" * has_wh, "question" * asking, _STOPS.get(stop, "")])
            self._asks_wh = has_wh if asking else self._asks_wh
            parse = self._translator._parser.parse(morphemes, self._words[at], own | self._expected)
            self._parsed.append((sentence, own, parse))
        if self._parsed:
            state.expected_marks = self._marks_of(parse, asking)

    def _marks_of(self, parse: Parse, is_question: bool) -> int:
        edges = [fragment for fragment in parse.fragments if isinstance(fragment, Edge)]
        features = self._knowledge.features
        names = features.names(edges[-1].mask & features.remembered) if edges else []
        return features.mask([f"after-{name}" for name in (*names, "question" * is_question, "wh" * self._asks_wh)])

    def transfer(self) -> None:
        """A sentence is parsed again if the last turn has not turned out as expected."""
        state, parser = self._state, self._translator._parser
        marks = state.last_marks * self._is_reply
        self.worked: list[Worked] = []
        for sentence, own, parse in self._parsed:
            if marks != self._expected:
                parse = parser.parse(sentence.morphemes, self._words[len(self.worked)], own | marks)
            self.worked.append(self._transfer(sentence, own | marks, parse))
        self._references.record([each.findings for each in self.worked], self._history)
        self._words, self._parsed = [], []
        last = self.worked[-1] if self.worked else None
        state.last_marks = state.expected_marks = self._marks_of(last.parse, last.is_question) if last else 0

    def _transfer(self, sentence: Sentence, context: int, parse: Parse) -> Worked:
        knowledge, morphemes, utterance = self._knowledge, sentence.morphemes, self.utterance
        transfer = Transfer(knowledge, morphemes, utterance.source, utterance.index, context, self._history[-5:])
        phrases: list[Phrase] = []
        for fragment in parse.fragments:
            phrases.append(transfer.stray(fragment) if isinstance(fragment, int) else transfer.build(fragment))
            last = morphemes[fragment if isinstance(fragment, int) else fragment.end - 1]
            if last.pause or isinstance(phrases[-1], Clause):
                phrases.append(Text(COMMA))
        is_question = _mark_main_clause(phrases, sentence.stop == "?")
        start, stop = utterance.sentences[len(self.worked)]
        utterance.morpheme_classes[start:stop] = _classes(parse, len(morphemes))
        utterance.questions[len(self.worked)] = is_question
        findings = transfer.findings
        slots = [slot.ellipsis for slot in findings.empty_slots if slot.ellipsis]
        findings.unprinted += omitted_arguments(findings.written, slots, morphemes, knowledge)
        findings.spelt_out += demonstratives(parse.fragments, morphemes, knowledge)
        return Worked(sentence, context, parse, phrases, findings, is_question)

    def resolve(self) -> None:
        self._references.resolve([each.findings for each in self.worked], self._history)
        for each in self.worked:
            definiteness.determine(each.findings, self.utterance.role, self._knowledge.articles)
            self._references.keep_number(each.findings.nouns)

    def generate(self) -> None:
        for each in self.worked:
            sentence, generator = each.sentence, self._translator._generator(self._informal)
            stop = "?" if each.is_question else sentence.stop or "." * bool(sentence.morphemes)
            each.text = generator.sentence(each.phrases, sentence.opening, stop, sentence.closing)
            if not self._references.explains:
                _unlink(each)
        text = " ".join([each.text for each in self.worked if each.text])
        self.translation = report(self.utterance, text, [(each.parse, each.findings) for each in self.worked])


STAGES = (Turn.tag, Turn.analyse, Turn.look_up, Turn.parse, Turn.transfer, Turn.resolve, Turn.generate)


def advance(turns: Listing[Turn], stages: Listing[Callable[[Turn], None]]) -> dict[Turn, Exception]:
    """Take all the turns through one stage before the next, so that its code and data stay in the processor's caches.

    Gives the failures. A turn that fails after analysis stays in its dialogue, as far as it got.
    """
    failures: dict[Turn, Exception] = {}
    for stage in stages:
        for turn in turns:
            try:
                if turn not in failures:
                    stage(turn)
            except Exception as error:  # Whatever goes wrong in one utterance, the others are still wanted.
                failures[turn] = error
    return failures


def _unlink(worked: Worked) -> None:
    for phrase in worked.phrases:
        unlink(phrase)
    for noun in worked.findings.nouns + worked.findings.empty_slots:
        noun.clause = None


def _is_polite(morpheme: Morpheme) -> bool:
    return bool(morpheme.marks & {"polite", "humble"}) or morpheme.surface in table("japanese")["polite_words"]


def _mark_main_clause(phrases: list[Phrase], has_question_mark: bool) -> bool:
    """Gives whether the sentence asks."""
    main = last = next(
        (each for each in reversed(phrases) if not isinstance(each, Text) or each.text.strip(COMMA)), None
    )
    while isinstance(main, Sequence) and main.parts:
        main = main.parts[-1]
    if isinstance(main, Clause):
        if has_question_mark and not (main.predicate and "tagged" in main.predicate.marks):
            main.flags.add("question")
        if main.predicate:
            main.predicate.is_main = True
            main.predicate.marks |= main.flags & {"question"}
    return has_question_mark or (last is not None and asks(last))


def _classes(parse: Parse, length: int) -> list[tuple[str, ...]]:
    """Of each morpheme, as the word that it was parsed as."""
    classes: list[tuple[str, ...]] = [()] * length
    for edge in parse.edges():
        if not edge.pattern:
            classes[edge.start : edge.end] = [edge.head.classes] * (edge.end - edge.start)
    return classes
