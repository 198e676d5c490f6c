"""Show the entries and patterns that hold a word, or the classes of the thesaurus."""

import argparse

from ..errors import TdmtError
from ..knowledge.base import Knowledge
from ..workbench.lookup import PATTERNS_SHOWN, class_lines, lookup_lines
from .options import add_knowledge_options, positive, typed
from .terminal import say, warn


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("queries", nargs="*", type=typed, metavar="WORD", help="a Japanese word or a class (default: list the classes)")
    add_knowledge_options(parser, "en")
    add("--top", type=positive, default=PATTERNS_SHOWN, metavar="N", help="patterns to show (default: %(default)s)")


def run(args: argparse.Namespace) -> int:
    if not args.queries:
        say(*class_lines())
        return 0
    knowledge, status = Knowledge.load(args.to, args.patterns), 0
    for query in args.queries:
        try:
            say(*lookup_lines(knowledge, query, args.top))
        except TdmtError as error:
            warn(str(error))
            status = 1
    return status
