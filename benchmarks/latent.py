"""Scores of pronoun prediction with latent links, as Markdown tables.

    python benchmarks/latent.py FOLDER [--only paper|discomt]

FOLDER holds the *.en-fr*.train.jsonl.gz corpora, discomt2015.dev.{tsv,doc-ids}.gz and parcorfull-dev-talks.tar.xz.
"""

import argparse
import copy
import gzip
import random
import tarfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path
from xml.etree import ElementTree

from tdmt_resolvers.latent.antecedents import describe, translate
from tdmt_resolvers.latent.corpus import aligned_documents
from tdmt_resolvers.latent.discomt import read_discomt
from tdmt_resolvers.latent.documents import Document
from tdmt_resolvers.latent.examples import Candidate, Example
from tdmt_resolvers.latent.extraction import SIDE
from tdmt_resolvers.latent.gender import count_genders
from tdmt_resolvers.latent.language import OTHER, Pair, load_pair
from tdmt_resolvers.latent.mentions import Mention, find_mentions, tag_documents
from tdmt_resolvers.latent.model import Model
from tdmt_resolvers.latent.pipeline import RECIPES, make_examples, prepare
from tdmt_resolvers.latent.scoring import accuracy, class_scores, macro_f
from tdmt_resolvers.latent.training import train

Place = tuple[int, int]
FOLDS = 5


def heuristic(example: Example) -> Example:
    """An external resolver: the first agreeing subject in the nearest sentence with an agreeing mention, or else
    the nearest such mention. A mention with no visible translation is passed over."""
    agreeing = [each for each in example.candidates if "agrees=True" in each.link and "translated=True" in each.link]
    nearest = [each for each in agreeing if each.head and agreeing[0].head and each.head[0] == agreeing[0].head[0]]
    subjects = [each for each in nearest if "role=subject" in each.link]
    return replace(example, candidates=tuple(subjects[-1:] or nearest[:1]))


LINKS: dict[str, Callable[[Example], Example]] = {
    "latent": lambda example: example,
    "heuristic": heuristic,
    "none": lambda example: replace(example, candidates=()),
}


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n{title}\n")
    for row in header, ["---"] * len(header), *rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)


def labels(model: Model, examples: Sequence[Example]) -> list[str]:
    return [prediction.label for prediction in model.predict(examples)]


def _span(text: str) -> list[int]:
    parts = [[int(end.removeprefix("word_")) - 1 for end in part.split("..")] for part in text.split(",")]
    return [word for part in parts for word in range(part[0], part[-1] + 1)]


def _head(mentions: list[Mention]) -> Mention:
    """The first noun of a gold span that is not a possessor: what follows it are its modifiers."""
    return next((each for each in mentions if each.kind != "pronoun" and each.role != "possessor"), mentions[-1])


def gold_chains(archive: Path, document: Document, pair: Pair) -> dict[Place, list[Mention]]:
    """For each word that ParCorFull marks as an anaphoric pronoun, the earlier mentions of its entity."""
    with tarfile.open(archive) as tar:

        def read(ending: str) -> list[ElementTree.Element]:
            """Nothing for a talk that is not annotated."""
            files = (tar.extractfile(each) for each in tar if "/EN/" in each.name and each.name.endswith(ending))
            return [item for file in files if file for item in ElementTree.fromstring(gzip.decompress(file.read()))]

        words = [word.text or "" for word in read(f"_{document.name}_words.xml.gz")]
        markables = [each.attrib for each in read(f"_{document.name}_coref_level.xml.gz")]
    places = [(n, i) for n, sentence in enumerate(document.sentences) for i in range(len(sentence.source))]
    blocks = SequenceMatcher(None, words, [document.sentences[n].source[i] for n, i in places], autojunk=False)
    place_of = {a + k: places[b + k] for a, b, size in blocks.get_matching_blocks() for k in range(size)}
    mention_at = {
        (n, mention.head): mention
        for n, sentence in enumerate(document.sentences)
        for mention in find_mentions(sentence, n, pair.source)
    }
    entities: dict[str, dict[Place, Mention]] = defaultdict(dict)
    anaphors = {}
    for markable in markables:
        inside = [mention_at[place_of[i]] for i in _span(markable["span"]) if place_of.get(i) in mention_at]
        entity = markable.get("coref_class", "empty")
        if inside and entity != "empty" and markable.get("mention") in ("np", "pronoun"):
            head = _head(inside)
            entities[entity][head.sentence, head.head] = head
            if markable.get("type") == "anaphoric":
                anaphors[head.sentence, head.head] = entity
    return {
        place: [mention for other, mention in sorted(entities[entity].items()) if other < place]
        for place, entity in anaphors.items()
    }


class Dev:
    """The DiscoMT examples, with ParCorFull's links where these lead to a noun."""

    def __init__(self, folder: Path, pair: Pair, genders: dict[str, str]) -> None:
        _, documents = read_discomt(folder / "discomt2015.dev.tsv.gz", folder / "discomt2015.dev.doc-ids.gz")
        tag_documents(documents, pair.source)
        self.examples = make_examples(documents, pair, genders)
        self.gold = [each.label if each.label in pair.target.classes else OTHER for each in self.examples]
        self.chains: list[set[Place]] = []
        self.antecedents: list[Candidate | None] = []
        for document in documents:
            chains = gold_chains(folder / "parcorfull-dev-talks.tar.xz", document, pair)
            for place in ((n, gap.source) for n, sentence in enumerate(document.sentences) for gap in sentence.gaps):
                chain = chains.get(place, [])
                self.chains.append({(mention.sentence, mention.head) for mention in chain})
                self.antecedents.append(None)
                if nouns := [mention for mention in chain if mention.kind != "pronoun"]:
                    noun = nouns[-1]
                    translation = translate(noun, document.sentences[noun.sentence], pair.target, genders)
                    self.antecedents[-1] = Candidate(describe(noun, translation, pair), (), (noun.sentence, noun.head))

    def with_gold_links(self) -> list[Example]:
        """A pronoun with no gold noun keeps its candidates."""
        both = zip(self.examples, self.antecedents, strict=True)
        return [replace(example, candidates=(gold,)) if gold else example for example, gold in both]

    def link_accuracy(self, model: Model) -> None:
        hits: Counter[str] = Counter()
        linked = [i for i, gold in enumerate(self.antecedents) if gold]
        for i, prediction in zip(linked, model.predict([self.examples[i] for i in linked]), strict=True):
            example = self.examples[i]
            right = [candidate.head in self.chains[i] for candidate in example.candidates]
            if right:
                hits["likeliest latent link"] += right[prediction.links.index(max(prediction.links))]
                real = zip(prediction.links, right, example.candidates, strict=True)
                hits["likeliest link to a mention"] += max(((p, ok) for p, ok, c in real if c.head), default=(0, 0))[1]
                hits["heuristic"] += any(each.head in self.chains[i] for each in heuristic(example).candidates)
                hits["nearest candidate"] += right[0]
                hits["any candidate"] += any(right)
        rows = [(name, f"{100 * count / len(linked):.1f}") for name, count in hits.items()]
        table(f"Links into the gold chain, of {len(linked)} pronouns with a gold noun", ["link", "%"], rows)


def interval(gold: list[str], systems: Sequence[list[str]], classes: Sequence[str]) -> str:
    """A 95% bootstrap interval of one system's macro-F over `classes`, or of its lead over a second."""
    draw = random.Random(0)
    values = []
    for _ in range(1000):
        sample = draw.choices(range(len(gold)), k=len(gold))
        scores = [macro_f([gold[i] for i in sample], [each[i] for i in sample], classes) for each in systems]
        values.append(100 * (scores[0] - sum(scores[1:])))
    values.sort()
    return f"{values[25]:.1f} to {values[974]:.1f}"


def score_dev(folder: Path, documents: list[Document], recipe: str, jobs: int) -> None:
    pair = load_pair("en-fr", recipe)
    classes = pair.target.classes
    genders = prepare(documents, pair, jobs)
    examples, dev = make_examples(documents, pair, genders), Dev(folder, pair, genders)
    systems = {}
    for name, links in LINKS.items():
        model = train(list(map(links, examples)), classes, RECIPES[recipe], jobs=jobs)
        systems[name] = labels(model, list(map(links, dev.examples)))
        if name == "latent":
            systems["gold"] = labels(model, dev.with_gold_links())
            dev.link_accuracy(model)
    rows = []
    for name, predicted in systems.items():
        scores = [score.f for score in class_scores(dev.gold, predicted, classes).values()]
        scores += [macro_f(dev.gold, predicted, classes), accuracy(dev.gold, predicted)]
        rows.append([name, *(f"{100 * score:.1f}" for score in scores)])
    table(f"DiscoMT dev, {recipe}, F by class", ["links", *classes, "macro-F", "accuracy"], rows)
    print("\n95% interval of macro-F:", interval(dev.gold, [systems["latent"]], classes))
    for name in "elle", "elles":
        print(f"of the gain on {name}:", interval(dev.gold, [systems["latent"], systems["none"]], [name]))


def reproduce(name: str, documents: list[Document], jobs: int) -> None:
    """The paper's Table 1. Its random split is repeated over five folds, since our corpora are smaller."""
    pair = load_pair("en-fr", "paper")
    classes = pair.target.classes
    prepare(documents, pair, jobs)
    examples = make_examples(documents, pair, {}, reveal=True)
    genders = count_genders((each.target for document in documents for each in document.sentences), pair.target)
    gendered = make_examples(documents, replace(pair, by_gender=True), genders, reveal=True)
    for shuffled in examples, gendered:
        random.Random(0).shuffle(shuffled)
    inputs = {system: list(map(links, examples)) for system, links in LINKS.items()} | {"latent, genders": gendered}
    tested = [example for fold in range(FOLDS) for example in examples[fold::FOLDS]]
    gold, pronouns = [each.label for each in tested], [each.context[SIDE] for each in tested]
    systems: dict[str, list[str]] = defaultdict(list)
    for fold in range(FOLDS):
        for system, own in inputs.items():
            model = train([each for i, each in enumerate(own) if i % FOLDS != fold], classes, RECIPES["paper"])
            systems[system] += labels(model, own[fold::FOLDS])
    scores = [class_scores(gold, predicted, classes) for predicted in systems.values()]
    rows = [[label, *(" / ".join(f"{100 * x:.1f}" for x in each[label]) for each in scores)] for label in classes]
    rows.append(["accuracy", *(f"{100 * accuracy(gold, predicted):.1f}" for predicted in systems.values())])
    hard = [i for i, pronoun in enumerate(pronouns) if pronoun == "it"]
    of_it = [macro_f([gold[i] for i in hard], [each[i] for i in hard], ["elle"]) for each in systems.values()]
    rows.append(["F of elle for it alone", *(f"{100 * score:.1f}" for score in of_it)])
    table(f"{name}, {len(examples):,} pronouns, P / R / F", ["class", *systems], rows)
    by_pronoun: dict[str, Counter[str]] = defaultdict(Counter)
    for pronoun, label in zip(pronouns, gold, strict=True):
        by_pronoun[pronoun][label] += 1
    overall, each_own = max(Counter(gold).values()), sum(max(counts.values()) for counts in by_pronoun.values())
    print(f"\nMajority class: {100 * overall / len(gold):.1f}; for each pronoun: {100 * each_own / len(gold):.1f}")
    for label in "elle", "elles":
        gain = interval(gold, [systems["latent, genders"], systems["none"]], [label])
        print(f"95% interval of the gain on {label}, with genders: {gain}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=["paper", "discomt"])
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    paths = sorted(args.folder.glob("*.en-fr*.train.jsonl.gz"))
    if not paths:
        parser.error(f"{args.folder} holds no en-fr training files")
    documents = aligned_documents(paths, load_pair("en-fr"), jobs=args.jobs)
    _, dev = read_discomt(args.folder / "discomt2015.dev.tsv.gz", args.folder / "discomt2015.dev.doc-ids.gz")
    unseen = {tuple(sentence.source) for each in dev for sentence in each.sentences if len(sentence.source) >= 8}
    shared = unseen & {tuple(sentence.source) for each in documents for sentence in each.sentences}
    print(f"Dev sentences of eight or more tokens that occur in training: {len(shared)} of {len(unseen)}")
    if args.only != "discomt":
        for name in "ted", "news":
            own = [each for each in documents if Path(each.corpus).name.startswith(name)]
            reproduce(name, copy.deepcopy(own), args.jobs)
        score_dev(args.folder, copy.deepcopy(documents), "paper", args.jobs)
    if args.only != "paper":
        score_dev(args.folder, documents, "best", args.jobs)


if __name__ == "__main__":
    main()
