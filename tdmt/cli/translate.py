"""Translate a dialogue, one utterance a line."""

import argparse
from dataclasses import asdict

from ..result import Translation
from ..workbench.batch import translate
from .options import Run, add_input_options, add_translator_options
from .terminal import as_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    add_translator_options(parser)
    add_input_options(parser)
    parser.add_argument("--format", choices=("text", "jsonl"), default="text", help="(default: text)")


def run(args: argparse.Namespace) -> int:
    outcomes = Run(args, translate)
    for line, result, error in outcomes:
        if args.format == "text":
            say(line.rewritten(result.translation if result else line.source))
        elif result:
            say(as_json(asdict(result)))
        elif error:
            say(
                as_json(
                    asdict(Translation(line.speaker, line.source, "", False, 1.0, [], [], [], [])) | {"error": error}
                )
            )
    return outcomes.status
