"""List the unknown words and the places where parsing broke, most frequent first."""

import argparse
from functools import partial

from ..workbench.batch import one_by_one
from ..workbench.coverage import Coverage, gaps_of
from .options import Run, add_input_options, add_translator_options, positive
from .terminal import as_json, say

_HEADINGS = {"unknown": "Unknown words", "breaks": "Where parsing broke"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_translator_options(parser, "en")
    add_input_options(parser)
    parser.add_argument("--top", type=positive, default=30, metavar="N", help="rows of each list (default: 30)")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="json has every row (default: text)")


def run(args: argparse.Namespace) -> int:
    coverage, outcomes = Coverage(), Run(args, partial(one_by_one, gaps_of), streams=False)
    for line, gaps, _ in outcomes:
        if gaps is not None:
            coverage.add(line, gaps)
    lists = {kind: coverage.ranked(kind) for kind in _HEADINGS}
    if args.format == "json":
        say(as_json({"utterances": coverage.utterances, "complete": coverage.complete, **lists}))
        return outcomes.status
    share = coverage.complete / max(coverage.utterances, 1)
    say(f"{coverage.complete:,} of {coverage.utterances:,} utterances parse completely ({share:.1%})")
    for kind, rows in lists.items():
        say("", f"{_HEADINGS[kind]}: {len(rows):,}")
        say(*(f"{row['count']:6}  {row['text']}    line {row['line']}: {row['context']}" for row in rows[: args.top]))
    return outcomes.status
