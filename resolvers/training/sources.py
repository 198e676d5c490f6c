"""The corpora that the shipped models learn from, and how much each counts."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import parallel, treebanks
from .analysis import AnalysedDialogue, Engine
from .labels import LabelledDialogue, read_corpus, read_labels

LABELS = Path(__file__).parent.parent / "labels"
TRAVEL = ("jmultiwoz", "asdc")
WRITTEN = ("desk", "everyday", "office", "counter")
"""Label files that hold their own, model-written, dialogues."""
SPOKEN = {"reception": 2.0, "workplace": 1.3, "meetings": 2.0}
"""The same, with their weights, that label only subjects. A fifth of the first two is held aside in a dev file."""
PRINTED = "service"
"""The same, with a label on each subject and object that the grammar leaves to the resolvers."""
SENTENCES, SPLICED = 12_000, 1_500


def travel(corpora: Path, name: str, part: str) -> list[LabelledDialogue]:
    corpus = read_corpus([corpora / "travel" / f"{name}.{part}.jsonl.gz"])
    return read_labels(LABELS / f"{name}.{part}.jsonl", corpus)


def labelled(engine: Engine, corpora: Path) -> Iterator[tuple[str, list[AnalysedDialogue]]]:
    for name in WRITTEN:
        yield name, [engine.analyse(each, 3.0) for each in read_labels(LABELS / f"{name}.jsonl")]
    for name, weight in SPOKEN.items():
        yield name, [engine.analyse(each, weight) for each in read_labels(LABELS / f"{name}.jsonl")]
    yield PRINTED, [engine.analyse(each, 2.0) for each in read_labels(LABELS / f"{PRINTED}.jsonl")]
    for name in TRAVEL:
        yield name, [engine.analyse(each) for each in travel(corpora, name, "train")]
    yield "jcre3", [engine.analyse(each, 0.5) for each in treebanks.read_knp(corpora / "reference/jcre3.tar.xz")]
    yield "keyaki", [engine.analyse(e, 0.3) for e in treebanks.read_keyaki(corpora / "reference/keyaki.tar.xz", 35)]


def scenes(engine: Engine, corpora: Path) -> Iterator[tuple[str, list[AnalysedDialogue]]]:
    """Model-written dialogues for the two networks. The other methods' files would grow too large with them."""
    for path in sorted((LABELS / "scenes").glob("*.jsonl")):
        yield path.stem, [engine.analyse(each) for each in read_labels(path)]


def linked(engine: Engine, corpora: Path) -> Iterator[tuple[str, list[AnalysedDialogue]]]:
    """Dialogues in which only the demonstratives and class `a` are labelled, so they cannot teach the classes."""
    for name in ("desk", "lodging"):
        yield f"{name} links", [engine.analyse(each, 3.0) for each in read_labels(LABELS / f"{name}.links.jsonl")]
    corpus = read_corpus(corpora / "travel" / f"{name}.train.jsonl.gz" for name in TRAVEL)
    for name in ("jmultiwoz.links", "asdc.links", "asdc.relinked"):
        yield name, [engine.analyse(_to_last_label(each)) for each in read_labels(LABELS / f"{name}.jsonl", corpus)]


def linked_dev(corpora: Path, name: str) -> list[LabelledDialogue]:
    """The dev dialogues that `travel` lacks, with the same kinds of label as `linked`."""
    corpus = read_corpus([corpora / "travel" / f"{name}.dev.jsonl.gz"])
    return read_labels(LABELS / f"{name}.dev.links.jsonl", corpus)


def _to_last_label(dialogue: LabelledDialogue) -> LabelledDialogue:
    last = max((label.span.turn for label in dialogue.labels), default=0)
    return replace(dialogue, turns=dialogue.turns[: last + 1])


def weakly_labelled(engine: Engine, corpora: Path) -> Iterator[tuple[str, list[AnalysedDialogue]]]:
    for name, weight in (("tufs", 1.0), ("ami", 1.0)):
        dialogues = parallel.read_parallel(corpora / f"translation/{name}.train.jsonl.gz")
        dialogues = [parallel.without_own_subjects(turns) for turns in dialogues]
        yield name, [parallel.label_dialogue(engine, turns, weight) for turns in dialogues]
    pairs = [turns[0] for turns in parallel.read_parallel(corpora / "translation/tatoeba.train.jsonl.gz")]
    sentences = parallel.label_sentences(engine, pairs, SENTENCES, 0.5)
    yield "tatoeba", sentences
    yield "spliced", parallel.splice(engine, pairs, sentences, SPLICED, 0.3)


def unlabelled(corpora: Path) -> list[str]:
    """Text to count arguments in: every other sentence of Tatoeba, and the start of each dialogue corpus."""
    texts: list[str] = []
    for name, part in (
        ("translation/tatoeba", slice(None, None, 2)),
        ("translation/tufs", slice(None)),
        ("travel/asdc", slice(None)),
        ("travel/jmultiwoz", slice(300)),
    ):
        dialogues = parallel.read_parallel(corpora / f"{name}.train.jsonl.gz")[part]
        texts += (turn["ja"] for turns in dialogues for turn in turns)
    return list(dict.fromkeys(texts))
