"""Score translations with chrF and BLEU, and list the lines that changed since a saved run."""

import argparse
from typing import TYPE_CHECKING, Any

from ..learn.parallel import Turn, read_dialogues
from ..speakers import split_label
from ..workbench.batch import describe
from .options import add_translator_options, settings_of, warn_of_genders
from .terminal import as_json, counted, progress, say, warn

if TYPE_CHECKING:
    from ..learn.evaluation import Segment


def configure(parser: argparse.ArgumentParser) -> None:
    add_translator_options(parser)
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="Japanese with reference translations: TSV, CSV, TMX or JSON Lines")
    add("--encoding", metavar="NAME", help="of the files (default: detected)")
    add("--save", metavar="RUN", help="write the translations to this file")
    add("--against", metavar="RUN", help="list the translations that differ from this saved run")
    add("--format", choices=("text", "json"), default="text", help="(default: text)")


def run(args: argparse.Namespace) -> int:
    from ..learn import evaluation

    dialogues = [each for path in args.files for each in read_dialogues(path, [args.to], args.encoding)]
    saved = evaluation.load_run(args.against, args.to) if args.against else None
    segments, complete, failures = _translate(dialogues, args)
    report: dict[str, Any] = {"segments": len(segments), "complete": complete, **evaluation.scores(segments)}
    if saved is not None:
        pairs = list(evaluation.paired(segments, saved))
        report["compared"] = len(pairs)
        report["changes"] = [
            {**segment._asdict(), "before": before, "gain": gain}
            for segment, before, gain in evaluation.differences(pairs)
        ]
    if args.save:
        evaluation.save_run(args.save, args.to, segments)
    say(*([as_json(report)] if args.format == "json" else _lines(report)))
    return int(failures > 0)


def _translate(dialogues: list[list[Turn]], args: argparse.Namespace) -> tuple[list["Segment"], int, int]:
    """The turns that have a reference, how many of them parse completely, and the failures. The others are context."""
    from ..learn.evaluation import Segment

    translator = settings_of(args).translator()
    warn_of_genders(translator)
    wanted = [turns for turns in dialogues if any(args.to in turn.targets for turn in turns)]
    segments: list[Segment] = []
    complete = failures = 0
    with progress("translating") as update:
        for done, turns in enumerate(wanted):
            dialogue, speaker = translator.dialogue(), args.speaker
            for turn in turns:
                label, source = ("", turn.ja) if args.no_labels or turn.speaker else split_label(turn.ja)
                speaker, text = turn.speaker or label or speaker, ""
                try:
                    result = dialogue.translate(source, speaker)
                    text, complete = result.translation, complete + (result.complete and args.to in turn.targets)
                except Exception as error:  # It scores as an empty translation, and the others are still wanted.
                    warn(f"{turn.origin}: {describe(error)}")
                    failures += 1
                if reference := turn.targets.get(args.to):
                    segments.append(
                        Segment(turn.origin, source, split_label(reference)[1] if label else reference, text)
                    )
                update(len(segments), done / len(wanted))
    return segments, complete, failures


def _lines(report: dict[str, Any]) -> list[str]:
    lines = []
    changes = report.get("changes", [])
    for change in changes:
        lines += [f"{change['origin']}: {change['source']}  ({change['gain']:+.1f})", f"  - {change['before']}"]
        lines += [f"  + {change['translation']}", f"  = {change['reference']}"]
    if "changes" in report:
        better, worse = sum(each["gain"] > 0 for each in changes), sum(each["gain"] < 0 for each in changes)
        lines.append(
            f"{len(changes):,} changed of {report['compared']:,} in both runs: {better:,} better, {worse:,} worse"
        )
    lines.append(f"{counted(report['segments'], 'segment')}, {report['complete'] / report['segments']:.1%} complete")
    return lines + [f"{name} {report[name]['score']:5.1f}  {report[name]['signature']}" for name in ("chrF", "BLEU")]
