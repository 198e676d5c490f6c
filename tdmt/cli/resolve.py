"""Write omitted arguments and antecedents back into the Japanese."""

import argparse
from functools import partial

from ..workbench.batch import one_by_one
from ..workbench.restoration import restore
from .options import Run, add_input_options, add_translator_options
from .terminal import say


def configure(parser: argparse.ArgumentParser) -> None:
    add_translator_options(parser, "en")
    add_input_options(parser)
    parser.add_argument("--mark", action="store_true", help="put what is added in brackets")


def run(args: argparse.Namespace) -> int:
    outcomes = Run(args, partial(one_by_one, restore, marked=args.mark))
    for line, result, _ in outcomes:
        say(line.rewritten(result or line.source))
    return outcomes.status
