"""The ranking of unseen travel utterances from A (perfect) to D (wrong), and how it falls with tdmt's own doubts.

    python benchmarks/ranking.py sheet --to de [--skip N M] TRAVEL_FOLDER DESK_FILE > sheet.jsonl
    python benchmarks/ranking.py report sheet.jsonl ranks.txt

A sheet holds whole dialogues in order. The utterances to rank have an `item`: those of the dev sets that repeat no
training utterance, and those of a file of front-desk dialogues. `ranks.txt` has a line `item rank` for each.
The dev sets are read from their end. `--skip` passes over N dialogues of JMultiWOZ and M of ASDC, for a fresh sample.
"""

import argparse
import gzip
import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from tdmt import Translator

Turns = list[dict[str, str]]
Row = dict[str, Any]
QUOTAS = {"jmultiwoz": 70, "asdc": 70, "desk": 60}
GROUPS: dict[str, Callable[[Row], bool]] = {
    "all": lambda row: True,
    **{name: lambda row, name=name: row["set"] == name for name in QUOTAS},
    "complete": lambda row: row["complete"],
    "not complete": lambda row: not row["complete"],
    "distance under 0.24": lambda row: row["distance"] < 0.24,
    "distance 0.24 to 0.27": lambda row: 0.24 <= row["distance"] < 0.28,
    "distance from 0.28": lambda row: row["distance"] >= 0.28,
    "not doubtful": lambda row: not row["doubtful"],
    "doubtful": lambda row: row["doubtful"],
}


def corpus(path: Path) -> list[Turns]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line)["turns"] for line in lines]


def desk(path: Path) -> Iterator[Turns]:
    for dialogue in path.read_text("utf-8").split("---"):
        yield [dict(zip(("speaker", "ja"), line.split(": ", 1), strict=True)) for line in dialogue.split("\n") if line]


def sheet(to: str, travel: Path, desk_file: Path, skips: list[int]) -> Iterator[Row]:
    translator, item = Translator(to), 0
    names = ("jmultiwoz", "asdc")
    seen = {turn["ja"] for name in names for turns in corpus(travel / f"{name}.train.jsonl.gz") for turn in turns}
    sets = {name: corpus(travel / f"{name}.dev.jsonl.gz")[::-1][skip:] for name, skip in zip(names, skips, strict=True)}
    sets["desk"] = list(desk(desk_file))
    for name, dialogues in sets.items():
        last = item + QUOTAS[name]
        for turns in dialogues:
            dialogue = translator.dialogue()
            for turn in turns:
                if item == last:
                    break
                result = dialogue.translate(turn["ja"], turn["speaker"])
                row = {"set": name} | {key: getattr(result, key) for key in result.__slots__}
                if turn["ja"] not in seen:
                    seen.add(turn["ja"])
                    row["item"] = item = item + 1
                yield row


def report(rows: list[Row], ranks: dict[str, str]) -> None:
    print("| Utterances | Number | A | B | C | D | A or B |\n|---|---|---|---|---|---|---|")
    for name, holds in GROUPS.items():
        counts = Counter(ranks[str(row["item"])] for row in rows if "item" in row and holds(row))
        shares = [counts[rank] for rank in "ABCD"] + [counts["A"] + counts["B"]]
        print(f"| {name} | {counts.total()} |", *(f"{share / (counts.total() or 1):.0%} |" for share in shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=("sheet", "report"))
    parser.add_argument("--to", default="de")
    parser.add_argument("--skip", type=int, nargs=2, default=[0, 0])
    parser.add_argument("paths", nargs=2, type=Path)
    arguments = parser.parse_intermixed_args()
    first, second = arguments.paths
    if arguments.step == "sheet":
        for row in sheet(arguments.to, first, second, arguments.skip):
            print(json.dumps(row, ensure_ascii=False))
    else:
        ranks = dict(line.split()[:2] for line in second.read_text("utf-8").splitlines() if line.strip())
        report([json.loads(line) for line in first.read_text("utf-8").splitlines()], ranks)


if __name__ == "__main__":
    main()
