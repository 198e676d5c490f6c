"""Validate knowledge files and run their tests."""

import argparse

from ..workbench.checker import SCHEMA, check
from .terminal import counted, say


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="files or folders (default: the built-in knowledge)")
    add("--ellipsis", metavar="NAME", help="the resolver of omitted arguments that the tests use")
    add("--anaphora", metavar="NAME", help="the resolver of antecedents that the tests use")
    add("--strict", action="store_true", help="fail on warnings too")
    add("--schema", action="store_true", help="print the JSON Schema of a knowledge file, for an editor")


def run(args: argparse.Namespace) -> int:
    if args.schema:
        say(*SCHEMA.read_text("utf-8").splitlines())
        return 0
    report = check(args.paths, args.ellipsis, args.anaphora)
    for message in (*report.warnings, *report.failures, *report.errors):
        say(*message.split("\n"))
    say(
        f"{counted(report.files, 'file')}: {counted(len(report.errors), 'error')}, "
        f"{counted(len(report.warnings), 'warning')}, {report.tests - len(report.failures):,} of "
        f"{counted(report.tests, 'test')} passed"
    )
    return int(bool(report.errors or report.failures or (args.strict and report.warnings)))
