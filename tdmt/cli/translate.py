"""Translate a dialogue, one utterance a line."""

import argparse
from dataclasses import fields
from functools import partial

from ..result import Translation
from ..workbench.alternatives import Alternative, translate_nbest
from ..workbench.batch import Said, one_by_one, translate
from .options import Run, add_input_options, add_translator_options, positive
from .terminal import as_json, say

DOUBT = "(?) "
Outcomes = Run[tuple[Translation, list[Alternative]]]


def configure(parser: argparse.ArgumentParser) -> None:
    add_translator_options(parser)
    add_input_options(parser)
    parser.add_argument("--format", choices=("text", "jsonl", "tmx"), default="text", help="(default: text)")
    parser.add_argument("--nbest", type=positive, default=1, metavar="N", help="give up to N translations of each")
    parser.add_argument("--mark-doubtful", action="store_true", help=f"put {DOUBT}before a line not to be trusted")


def run(args: argparse.Namespace) -> int:
    outcomes = Run(args, partial(one_by_one, translate_nbest, count=args.nbest) if args.nbest > 1 else _best_only)
    {"text": _write_text, "jsonl": _write_jsonl, "tmx": _write_tmx}[args.format](outcomes, args)
    return outcomes.status


def _best_only(said: Said) -> list[tuple[Translation, list[Alternative]] | Exception]:
    return [each if isinstance(each, Exception) else (each, []) for each in translate(said)]


def _write_text(outcomes: Outcomes, args: argparse.Namespace) -> None:
    for line, result, _ in outcomes:
        texts = [result[0].translation, *(each.translation for each in result[1])] if result else [line.source]
        mark = DOUBT if args.mark_doubtful and result and result[0].doubtful else ""
        say(line.rewritten(mark + " ||| ".join(texts)))


def _keys_of(translation: Translation) -> dict[str, object]:
    """Unlike `asdict`, it copies no value, which is slow."""
    return {each.name: getattr(translation, each.name) for each in fields(translation)}


def _write_jsonl(outcomes: Outcomes, args: argparse.Namespace) -> None:
    for line, result, error in outcomes:
        if result:
            others = {"alternatives": [each._asdict() for each in result[1]]} if args.nbest > 1 else {}
            say(as_json(_keys_of(result[0]) | others))
        elif error:
            failed = Translation(line.speaker, line.source, "", False, 1.0, [], [], [], [], True)
            say(as_json(_keys_of(failed) | {"error": error}))


def _write_tmx(outcomes: Outcomes, args: argparse.Namespace) -> None:
    from ..workbench import tmx

    say(*tmx.header())
    for line, result, _ in outcomes:
        if result:
            say(*tmx.unit(result[0], args.to, line.number, (each.translation for each in result[1])))
    say(*tmx.FOOTER)
