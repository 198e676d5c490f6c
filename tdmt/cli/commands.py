"""Finding the subcommand, among ours and those of the entry-point group `tdmt.commands`."""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Protocol

from ..errors import TdmtError
from .terminal import warn

BUILT_IN = ("translate", "repl", "explain", "lookup", "check", "coverage", "resolve", "learn", "evaluate.translation")


class Command(Protocol):
    """A module or an object. The first line of its docstring is its summary."""

    def configure(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, args: argparse.Namespace) -> int: ...


Loaders = dict[tuple[str, ...], Callable[[], Command]]


def parse(argv: list[str]) -> tuple[Command, argparse.Namespace]:
    """The command and its arguments. Help and usage errors exit."""
    loaders: Loaders = {
        tuple(name.split(".")): partial(import_module, f"{__package__}.{name.replace('.', '_')}") for name in BUILT_IN
    }
    if tuple(argv[:1]) not in loaders:
        from importlib.metadata import entry_points

        for point in sorted(entry_points(group="tdmt.commands"), key=lambda point: point.name):
            loaders.setdefault(tuple(point.name.split(".", 1)), point.load)
    words = next((words for length in (2, 1) if (words := tuple(argv[:length])) in loaders), None)
    if words is None:
        _show_overview(argv, loaders)
        raise SystemExit(2)
    try:
        command = loaders[words]()
    except AttributeError as error:
        raise TdmtError(f"the command '{' '.join(words)}' does not load: {error}") from None
    parser = argparse.ArgumentParser(prog=" ".join(("tdmt", *words)), description=_summary(command))
    command.configure(parser)
    return command, parser.parse_args(argv[len(words) :])


def _summary(command: Command) -> str:
    return (command.__doc__ or "").strip().partition("\n")[0]


def _show_overview(argv: list[str], loaders: Loaders) -> None:
    """Answer a command line that names no command: with the version, the list of commands, or the nearest one."""
    from difflib import get_close_matches
    from importlib.metadata import version

    group = {words: load for words, load in loaders.items() if [words[0]] == argv[:1]}
    rest = argv[1:] if group else argv
    if rest[:1] in (["--version"], ["-V"]):
        print("tdmt", version("tdmt"))
        raise SystemExit(0)
    if rest and rest[0] not in ("-h", "--help", "help"):
        typed = " ".join(argv[: 2 if group else 1])
        near = get_close_matches(typed, [" ".join(words) for words in loaders], 1)
        warn(f"no command '{typed}'; " + (f"did you mean '{near[0]}'?" if near else "see tdmt --help"))
        return
    print("usage: tdmt [--version] COMMAND [--help] ...\n\nTranslate Japanese dialogue into English and German.\n")
    for words, load in (group or loaders).items():
        try:
            summary = _summary(load())
        except ImportError as error:
            summary = f"(needs {error.name or error})"
        except Exception as error:  # One broken plug-in must not hide the other commands.
            summary = f"(does not load: {error})"
        print(f"  {' '.join(words):22}{summary}")
    if rest:
        raise SystemExit(0)
