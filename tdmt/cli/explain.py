"""Show how each utterance was translated, and what lost."""

import argparse
from functools import partial
from pathlib import Path

from .._files import write_atomically
from ..errors import TdmtError
from ..workbench.batch import one_by_one
from ..workbench.explanation import Data, explain
from ..workbench.explanation_text import lines_of
from .options import Run, add_input_options, add_translator_options, positive
from .terminal import as_json, printable, say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    add_translator_options(parser)
    add_input_options(parser)
    parser.add_argument("--nbest", type=positive, default=1, metavar="N", help="give up to N translations of each")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--format", choices=("text", "json", "jsonl"), default="text", help="(default: text)")
    output.add_argument("--html", type=Path, metavar="FILE", help="write one page, with the trees drawn")


def run(args: argparse.Namespace) -> int:
    if args.html and any(args.html.resolve() == Path(path).resolve() for path in (args.file, *args.patterns)):
        raise TdmtError(f"{args.html}: --html would overwrite an input")
    outcomes = Run(args, partial(one_by_one, explain, count=args.nbest), explain=True, streams=not args.html)
    if args.html:
        _write_page(outcomes, args)
    elif args.format == "json":
        say("[")
        for number, explanation in enumerate(result for _, result, _ in outcomes if result):
            say("," * bool(number) + as_json(explanation))
        say("]")
    else:
        for line, result, _ in outcomes:
            if args.format == "text" and (result or line.is_break):
                say(*(lines_of(result) if result else [line.rewritten("")]), "")
            elif result:
                say(as_json(result))
    return outcomes.status


def _write_page(outcomes: Run[Data], args: argparse.Namespace) -> None:
    from ..workbench.explanation_page import render

    dialogues: list[list[Data]] = [[]]
    for line, result, _ in outcomes:
        if line.is_break:
            dialogues.append([])
        elif result:
            dialogues[-1].append(result)
    page = render(dialogues, "Dialogue" if args.file == "-" else Path(args.file).name, args.to)
    write_atomically(args.html, "\n".join(map(printable, page.split("\n"))).encode())
    warn(f"wrote {args.html}")
