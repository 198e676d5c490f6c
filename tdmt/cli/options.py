"""The options that the translating commands share, and the run through their input."""

import argparse
import gc
import os
import sys
from collections.abc import Iterator
from typing import Generic, TypeVar

from ..errors import TdmtError
from ..knowledge.language import LANGUAGES
from ..translator import REGISTERS, Translator
from ..workbench.batch import Outcome, Settings, Work, process
from ..workbench.transcript import Transcript
from .terminal import progress, warn

T = TypeVar("T")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def typed(text: str) -> str:
    """What the locale could not decode is UTF-8."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def add_knowledge_options(parser: argparse.ArgumentParser, language: str | None = None) -> None:
    """`--to` is required unless a default `language` is given."""
    add = parser.add_argument
    about = "the target language" + (f" (default: {language})" if language else "")
    add("--to", type=str.lower, choices=LANGUAGES, default=language, required=not language, help=about)
    add("--patterns", action="append", default=[], metavar="PATH", help="your knowledge file or folder; repeatable")


def add_translator_options(parser: argparse.ArgumentParser, language: str | None = None) -> None:
    add_knowledge_options(parser, language)
    add = parser.add_argument
    add("--ellipsis", metavar="NAME", help="the resolver of omitted arguments, or its model file")
    add("--anaphora", metavar="NAME", help="the resolver of antecedents, or its model file")
    add("--speaker", default="customer", metavar="ROLE", help="who speaks until a label says (default: customer)")
    add("--no-labels", action="store_true", help="take nothing before a colon as a speaker's label")
    add("--register", choices=REGISTERS, default="auto", help="Sie or du (default: auto, by role and politeness)")


def add_input_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    source = parser.add_mutually_exclusive_group().add_argument
    source("file", nargs="?", default="-", metavar="FILE", help="an utterance a line (default: -, standard input)")
    source("-t", "--text", action="append", type=typed, metavar="LINE", help="a line, in place of FILE; repeatable")
    add("--encoding", metavar="NAME", help="of the input (default: detected for a file, UTF-8 for a pipe)")
    add("--jobs", type=positive, default=1, metavar="N", help="processes to spread the dialogues over (default: 1)")


def settings_of(args: argparse.Namespace, explain: bool = False) -> Settings:
    return Settings(args.to, tuple(args.patterns), args.ellipsis, args.anaphora, args.register, explain)


def warn_of_genders(translator: Translator) -> None:
    knowledge = translator._knowledge
    if files := [file for file in knowledge.files if file.is_users]:
        from ..workbench.doubts import unknown_genders

        for warning in unknown_genders(knowledge, files):
            warn(warning)


def _load(settings: Settings) -> Translator:
    """The knowledge is many small objects that last for the whole run, so the garbage collector is kept off them."""
    gc.unfreeze()
    gc.disable()
    try:
        translator = settings.translator()
        gc.freeze()
    finally:
        gc.enable()
    return translator


class Run(Generic[T]):
    """The outcome of each line of a command's input. A failure is reported as it passes, and sets `status`."""

    def __init__(self, args: argparse.Namespace, work: Work[T], explain: bool = False, streams: bool = True) -> None:
        self._args, self._work, self._streams = args, work, streams
        if not args.file.isascii() and not {".", "/"} & set(args.file) and not os.path.exists(args.file):
            raise TdmtError(f"{args.file}: No such file or directory; give a sentence with --text")
        self._transcript = Transcript(args.file, args.encoding, args.speaker, not args.no_labels, args.text)
        self._settings = settings_of(args, explain)
        self._translator = _load(self._settings)
        self.status = 0
        warn_of_genders(self._translator)

    def __iter__(self) -> Iterator[Outcome[T]]:
        transcript = self._transcript
        wants_bar = not (self._streams and sys.stdout.isatty()) and not transcript.is_typed
        with progress(transcript.name, wants_bar) as update:
            for outcome in process(transcript, self._settings, self._work, self._args.jobs, self._translator):
                if outcome.error:
                    warn(f"{transcript.name}:{outcome.line.number}: {outcome.error}")
                    self.status = 1
                update(outcome.line.number, outcome.line.share)
                yield outcome
