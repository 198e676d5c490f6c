"""Translate turn by turn, and mend the knowledge as you go."""

import argparse
import re
import sys
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from .._files import TextStream
from ..analyse.normalise import normalise
from ..errors import TdmtError
from ..knowledge.base import yaml_files
from ..knowledge.language import LANGUAGES
from ..knowledge.notation import suggestion
from ..speakers import role_of
from ..stages import LONGEST_UTTERANCE
from ..translator import REGISTERS
from ..workbench import saved_dialogue
from ..workbench.batch import describe
from ..workbench.conversation import Conversation
from ..workbench.explanation_text import lines_of, reference_lines
from ..workbench.lookup import lookup_lines
from ..workbench.transcript import read_line
from ..workbench.user_file import add_entry
from ..workbench.word_doubts import predicate_pos, word_doubts
from .options import add_translator_options, settings_of, warn_of_genders
from .terminal import counted, say, warn

DEFAULT_FILE = "my-patterns.yaml"
RECENT = 6
"""The turns whose nouns `:candidates` lists."""
_COMMAND = re.compile(r"\s*[:：]([A-Za-zＡ-Ｚａ-ｚ?]+)(?:\s+(.*?))?\s*")
_OPTION = re.compile(rf"\s*[;；]\s*(like|pos|class|{'|'.join(LANGUAGES)})\b[:：]?\s*")


def configure(parser: argparse.ArgumentParser) -> None:
    add_translator_options(parser)
    parser.add_argument("--encoding", metavar="NAME", help="of piped input (default: UTF-8)")


def run(args: argparse.Namespace) -> int:
    """Typed input always ends well. Piped input ends with status 1 if a line failed."""
    repl = Repl(args)
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from .prompt import typed_lines

        say("Type Japanese to translate it. :help lists the commands, and Ctrl-D leaves.")
        summaries = {f":{name}": summary for name, (_, summary) in repl.usage.items()}
        repl.serve(typed_lines(repl.prompt, summaries))
        return 0
    stream = TextStream("-", args.encoding, LONGEST_UTTERANCE)
    repl.serve(stream, stream)
    return int(repl.failed)


class Repl:
    """A method `do_NAME` is the command `:NAME`. Its docstring is its arguments, two spaces, and its summary."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._first_speaker = self._speaker = args.speaker
        self._labels = not args.no_labels
        self._finished = self.failed = False
        self._commands: dict[str, Callable[[str], None]] = {
            name[3:]: getattr(self, name) for name in vars(Repl) if name.startswith("do_")
        }
        self.usage = {name: (do.__doc__ or "").rpartition("  ")[::2] for name, do in self._commands.items()}
        settings = settings_of(args)
        try:
            self._conversation = Conversation(settings)
        except TdmtError:
            # Start without the user's files. They are tried again before the first line, and when they change.
            self._conversation = Conversation(settings._replace(patterns=()))
            self._conversation.settings = settings
        warn_of_genders(self._conversation.translator)

    def prompt(self) -> str:
        return f"{self._speaker} → {self._conversation.settings.to}> "

    def serve(self, lines: Iterable[str], pipe: TextStream | None = None) -> None:
        self._refresh()
        for number, text in enumerate(lines, 1):
            try:
                if pipe and pipe.problem:
                    raise TdmtError(pipe.problem)
                self._refresh()
                self._answer(text)
            except KeyboardInterrupt:
                if pipe:
                    raise
                warn("interrupted")
            except OSError as error:
                if not error.filename:
                    raise
                self._fail(f"{error.filename}: {error.strerror}")
            except Exception as error:  # No line may end the conversation.
                self._fail(f"{pipe.name}:{number}: {describe(error)}" if pipe else describe(error))
            if self._finished:
                return

    def _fail(self, message: str) -> None:
        self.failed = True
        warn(message)

    def _refresh(self) -> None:
        try:
            if self._conversation.refresh():
                warn("reloaded the knowledge")
                warn_of_genders(self._conversation.translator)
        except TdmtError as error:
            self._fail(str(error))
            warn("going on with the knowledge that last loaded")

    def _answer(self, text: str) -> None:
        if command := _COMMAND.fullmatch(text):
            typed = normalise(command[1]).lower().replace("?", "help")
            names = [name for name in self._commands if name.startswith(typed)]
            if len(names) > 1:
                raise TdmtError(f":{typed} may be {' or '.join(f':{name}' for name in names)}")
            if not names:
                raise TdmtError(f"no command :{typed}{suggestion(typed, self._commands) or '; see :help'}")
            self._commands[names[0]](command[2] or "")
            return
        line = read_line(text, self._speaker, self._labels)
        self._speaker = line.speaker
        if line.is_break:
            self.do_reset("")
        elif line.source:
            unknown = self._conversation.say(line)
            say(line.rewritten(self._conversation.translations[-1]))
            if unknown:
                warn(f"unknown: {', '.join(unknown)}; add with :word {unknown[0]} = TARGET")

    def _need(self, argument: str, command: str, choices: Collection[str] = ()) -> str:
        if not argument or (choices and argument not in choices):
            raise TdmtError(f"usage: :{command} {self.usage[command][0]}")
        return argument

    def _show_last(self) -> None:
        if self._conversation.turns:
            say(self._conversation.turns[-1].rewritten(self._conversation.translations[-1]))

    def do_speaker(self, argument: str) -> None:
        """[NAME]  let a role or a name speak; without one, the other of customer and clerk"""
        self._speaker = normalise(argument) or ("customer" if role_of(self._speaker) == "clerk" else "clerk")

    def do_to(self, argument: str) -> None:
        """en|de  switch the language, keeping the dialogue"""
        settings = self._conversation.settings._replace(to=self._need(normalise(argument).lower(), "to", LANGUAGES))
        self._conversation.replay(self._conversation.turns, settings)
        warn_of_genders(self._conversation.translator)
        self._show_last()

    def do_register(self, argument: str) -> None:
        """auto|formal|informal  choose between Sie and du"""
        settings = self._conversation.settings._replace(register=self._need(argument, "register", REGISTERS))
        self._conversation.replay(self._conversation.turns, settings)
        self._show_last()

    def do_why(self, argument: str) -> None:
        """explain the last turn"""
        say(*lines_of(self._conversation.explain()))

    def do_alternatives(self, argument: str) -> None:
        """[N]  list the best N translations of the last turn, by default 5"""
        if argument and not (argument.isdecimal() and int(argument)):
            self._need("", "alternatives")
        explanation = self._conversation.explain(int(argument or 5))
        say(f"       {explanation['translation']}")
        say(*(f"+{each['cost']:.2f}  {each['translation']}" for each in explanation["alternatives"]))

    def do_candidates(self, argument: str) -> None:
        """show the last turn's references, and the nouns that they could mean"""
        say(*(list(reference_lines(self._conversation.explain())) or ["  the last turn refers to nothing"]))
        for utterance in self._conversation.dialogue._state.history[-RECENT:]:
            nouns = (f"{noun.text}{''.join(f' @{name}' for name in noun.classes[-1:])}" for noun in utterance.mentions)
            say(f"  nouns of [{utterance.index}]: {', '.join(nouns) or 'none'}")

    def do_entries(self, argument: str) -> None:
        """WORD  show the entries and patterns that hold a word, as tdmt lookup does"""
        say(*lookup_lines(self._conversation.translator._knowledge, self._need(argument, "entries")))

    def do_dialogue(self, argument: str) -> None:
        """show the dialogue as it now translates"""
        for index, turn in enumerate(self._conversation.turns):
            say(f"[{index}] {turn.speaker}: {turn.source}", f"    {self._conversation.translations[index]}")

    def do_undo(self, argument: str) -> None:
        """take back the last turn"""
        undone, turns = self._conversation.undo(), self._conversation.turns
        self._speaker = turns[-1].speaker if undone.label and turns else undone.speaker
        warn(f"took back {undone.source}")

    def do_reset(self, argument: str) -> None:
        """start a new dialogue, as --- does"""
        self._conversation.replay([])
        self._speaker = self._first_speaker

    def do_save(self, argument: str) -> None:
        """FILE  save the dialogue"""
        path, conversation = Path(self._need(argument, "save")).expanduser(), self._conversation
        saved_dialogue.save(
            path, saved_dialogue.SavedDialogue(conversation.settings.to, self._speaker, conversation.turns)
        )
        warn(f"saved {counted(len(conversation.turns), 'turn')} in {path}")

    def do_load(self, argument: str) -> None:
        """FILE  go on with a saved dialogue, in its language"""
        saved = saved_dialogue.load(Path(self._need(argument, "load")).expanduser())
        settings = self._conversation.settings
        self._conversation.replay(saved.turns, None if saved.to == settings.to else settings._replace(to=saved.to))
        self._speaker = saved.speaker
        self.do_dialogue("")

    def do_word(self, argument: str) -> None:
        """JAPANESE = TARGET[; like WORD]  add a word to your file; also ; pos, ; class, ; en and ; de"""
        self._add("word", "words", "ja", argument)

    def do_phrase(self, argument: str) -> None:
        """JAPANESE = TARGET  add a fixed expression to your file"""
        self._add("phrase", "patterns", "source", argument)

    def _add(self, command: str, section: str, key: str, argument: str) -> None:
        japanese, _, rest = (part.strip() for part in argument.replace("＝", "=", 1).partition("="))
        target, *options = _OPTION.split(rest)
        settings = self._conversation.settings
        entry = {key: self._need(japanese, command), settings.to: self._need(target, command)}
        last = Path(settings.patterns[-1] if settings.patterns else ".")
        path = last / DEFAULT_FILE if last.is_dir() else last
        loaded = [file for given in settings.patterns for file in yaml_files(Path(given))]
        others = [str(file) for file in loaded if file != path]
        entry |= zip(options[::2], options[1::2], strict=True)
        if section == "words" and not entry.keys() & {"pos", "like"} and (pos := predicate_pos(normalise(japanese))):
            entry["pos"] = pos
        add_entry(path, section, entry, others)
        warn(f"added to {path}" + ("" if settings.patterns else f"; next time, load it with --patterns {path}"))
        self._conversation.replay(
            self._conversation.turns, settings._replace(patterns=settings.patterns or (str(path),))
        )
        warn_of_genders(self._conversation.translator)
        knowledge = self._conversation.translator._knowledge
        for warning in word_doubts(knowledge, knowledge.files):
            warn(warning)
        self._show_last()

    def do_help(self, argument: str) -> None:
        """list the commands; the first letters of one are enough"""
        say(*(f"{f':{name} {arguments}':38}{summary}" for name, (arguments, summary) in self.usage.items()))

    def do_quit(self, argument: str) -> None:
        """leave, as Ctrl-D does"""
        self._finished = True
