"""Time and memory of tdmt beside fugashi, on one core.

    python benchmarks/speed.py CORPUS.jsonl.gz [--to de] [--apertium eng-spa] [--t5 FOLDER]

Every sentence is translated once, so no cache of whole sentences could help. Apertium and t5-small read the corpus's
English side. `--t5` needs ctranslate2 and sentencepiece, and a folder made with

    ct2-transformers-converter --model google-t5/t5-small --quantization int8 --copy_files spiece.model \\
        --output_dir FOLDER
"""

import argparse
import gc
import gzip
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import fugashi
import yaml

from tdmt import Translator
from tdmt.cli import COLLECTION_THRESHOLDS
from tdmt.knowledge.language import PATTERNS
from tdmt.workbench import batch
from tdmt.workbench.transcript import read_lines

Dialogues = list[list[dict[str, str]]]
TDMT = [sys.executable, "-m", "tdmt", "translate"]
BETWEEN_TIMINGS = 200
"""In utterances."""


def distinct(path: str) -> Dialogues:
    seen: set[str] = set()
    dialogues: Dialogues = []
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            dialogues.append([])
            for turn in json.loads(line)["turns"]:
                if turn["ja"] not in seen:
                    seen.add(turn["ja"])
                    dialogues[-1].append(turn)
    return dialogues


class Yardstick:
    """fugashi alone. It is timed again and again during a run, because a shared machine's pace drifts."""

    def __init__(self, dialogues: Dialogues) -> None:
        self._tagger, self.texts = fugashi.Tagger(), [turn["ja"] for turns in dialogues for turn in turns]
        self.time()

    def time(self) -> float:
        gc.disable()  # A collection would walk over the translator's objects, at fugashi's cost.
        seconds = cpu_time(lambda: [[token.feature for token in self._tagger(text)] for text in self.texts])
        gc.enable()
        return seconds

    def measure(self, steps: Iterable[object]) -> tuple[list[float], float]:
        """The CPU seconds of each step, and those of fugashi for the whole corpus."""
        gc.freeze()  # As the command does, once it has loaded the knowledge.
        times, own, start = [], [], time.process_time()
        for _ in steps:
            times.append(time.process_time() - start)
            if len(times) % BETWEEN_TIMINGS == 1:
                own.append(self.time())
            start = time.process_time()
        return times, statistics.mean(own)

    def multiple(self, steps: Iterable[object]) -> float:
        times, own = self.measure(steps)
        return sum(times) / own


def as_a_file(translator: Translator, dialogues: Dialogues) -> Iterator[object]:
    """The way of `tdmt translate`, when the next lines are at hand."""
    lines = read_lines(script(dialogues).splitlines())
    return batch.process(lines, batch.Settings(translator._knowledge.language), batch.translate, 1, translator)


def singly(translator: Translator, dialogues: Dialogues) -> Iterator[object]:
    for turns in dialogues:
        dialogue = translator.dialogue()
        for turn in turns:
            yield dialogue.translate(turn["ja"], turn.get("speaker", "A"))


def cpu_time(work: Callable[[], Any]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def run(command: list[str], text: str = "", cache: str = "") -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes of a command."""
    with tempfile.TemporaryFile() as source:
        source.write(text.encode())
        source.seek(0)
        start = time.perf_counter()
        environment = os.environ | ({"TDMT_CACHE": cache} if cache else {})
        process = subprocess.Popen(command, stdin=source, stdout=subprocess.DEVNULL, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def script(dialogues: Dialogues) -> str:
    return "---\n".join("".join(f"{t.get('speaker', 'A')}: {t['ja']}\n" for t in turns) for turns in dialogues)


def ninefold_knowledge(folder: Path) -> None:
    """Nine more copies of every pattern and its examples. Each needs one more word, so it is tried and then fails."""
    for index, path in enumerate(sorted(PATTERNS.glob("[gp]*/*.yaml"))):
        patterns = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader).get("patterns", [])
        copies = [
            p | {"source": f"{p['source']} {word}", "tests": []} for p in patterns for word in "壱弐参肆伍陸漆捌玖"
        ]
        (folder / f"{index}.yaml").write_text(json.dumps({"patterns": copies}, ensure_ascii=False), "utf-8")


def throughput(dialogues: Dialogues, to: str, yardstick: Yardstick) -> float:
    """Gives the multiple of fugashi's time that a file takes."""
    count = len(yardstick.texts)
    for name, way in (("one call an utterance", singly), ("a file", as_a_file)):
        times, own = yardstick.measure(way(Translator(to), dialogues))
        print(f"tdmt, {name}: {count / sum(times):,.0f} a second, {sum(times) / own:.1f} times fugashi's time")
        print(f"  fugashi alone: {count / own:,.0f} utterances a second, of {count:,}")
        if way is singly:
            print(f"  median utterance: {1000 * statistics.median(times):.1f} ms")
    return sum(times) / own


def growth(dialogues: Dialogues, to: str, yardstick: Yardstick, usual: float) -> None:
    joined = [[turn for turns in dialogues[at : at + 10] for turn in turns] for at in range(0, len(dialogues), 10)]
    longer = yardstick.multiple(as_a_file(Translator(to), joined))
    print(f"dialogues ten times as long: {longer / usual:.2f} times the time")
    with tempfile.TemporaryDirectory() as folder:
        ninefold_knowledge(Path(folder))
        larger = yardstick.multiple(as_a_file(Translator(to, [folder]), dialogues))
    print(f"ten times the patterns: {larger / usual:.2f} times the time")
    for name, text in (
        ("ホテルの 500 times", "ホテルの" * 500),
        ("3,000 sentences in a line", "部屋を予約します。" * 3000),
    ):
        print(f"{name}: {run([*TDMT, '--to', to], text)[0]:.1f} s")


def processes(dialogues: Dialogues, to: str) -> None:
    command, first = [*TDMT, "--to", to], script([dialogues[0][:1]])
    with tempfile.TemporaryDirectory() as cache:
        print(f"first run: {run(command, first, cache)[0]:.2f} s")
        importing = [sys.executable, "-c", "import sklearn.tree"]
        pairs = [(run(command, first, cache)[0], run(importing)[0]) for _ in range(15)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    print(f"start to first translation: {ours:.2f} s; import sklearn.tree: {theirs:.2f} s; {ours / theirs:.2f} of it")
    for times in (1, 10):
        print(f"peak memory, the corpus {times} times: {run(command, script(dialogues * times))[2]:.0f} MB")


def whole_command(dialogues: Dialogues, to: str, yardstick: Yardstick) -> None:
    """With reading, printing and the end of the process, but less the CPU time of a run on one line."""
    command, ours, theirs = [*TDMT, "--to", to], 0.0, 0.0
    for _ in range(8):
        theirs += yardstick.time() / 2
        ours += run(command, script(dialogues))[1] - run(command, script([dialogues[0][:1]]))[1]
        theirs += yardstick.time() / 2
    print(f"the command, less its start: {ours / theirs:.1f} times fugashi's time")


def apertium(english: list[str], pair: str) -> None:
    seconds = run(["apertium", pair], "\n".join(english))[1]
    print(f"Apertium {pair}: {len(english) / seconds:,.0f} a second")


def t5(english: list[str], folder: Path) -> None:
    """Greedy, on one thread, on the first 200 sentences."""
    import ctranslate2
    import sentencepiece

    pieces = sentencepiece.SentencePieceProcessor(model_file=str(folder / "spiece.model"))
    model = ctranslate2.Translator(str(folder), compute_type="int8", intra_threads=1)
    sources = [[*pieces.encode(f"translate English to German: {text}", out_type=str), "</s>"] for text in english[:200]]
    for size in (32, 1):
        seconds = cpu_time(partial(model.translate_batch, sources, max_batch_size=size, beam_size=1))
        print(f"t5-small in CTranslate2, {size} at a time: {len(sources) / seconds:,.0f} a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus")
    parser.add_argument("--to", default="de")
    parser.add_argument("--apertium", metavar="PAIR")
    parser.add_argument("--t5", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    gc.set_threshold(*COLLECTION_THRESHOLDS)
    dialogues = distinct(arguments.corpus)
    processes(dialogues, arguments.to)
    yardstick = Yardstick(dialogues)
    whole_command(dialogues, arguments.to, yardstick)
    growth(dialogues, arguments.to, yardstick, throughput(dialogues, arguments.to, yardstick))
    english = [turn.get("en", "") for turns in dialogues for turn in turns]
    if arguments.apertium:
        apertium(english, arguments.apertium)
    if arguments.t5:
        t5(english, arguments.t5)


if __name__ == "__main__":
    main()
