"""The experiments of Paul and Yamamoto (2000) on our data, and the scores of the shipped resolvers.

    python benchmarks/resolvers_experiments.py CORPORA [--plots docs] [--only SECTION]...

Prints Markdown tables. Every split is by dialogue.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, compress
from pathlib import Path

from tdmt_resolvers import anaphora, ellipsis, pairs
from tdmt_resolvers.baselines import MostRecentCandidate
from tdmt_resolvers.training import learners, parallel, scoring, sources, treebanks
from tdmt_resolvers.training.analysis import AnalysedDialogue, Engine, entity
from tdmt_resolvers.training.labels import Label, LabelledDialogue, read_corpus, read_labels
from tdmt_resolvers.training.scoring import Score, class_score, link_score

from tdmt.resolve import Anaphor, AnaphoraResolver, EllipsisResolver, plugins

Dialogues = Sequence[AnalysedDialogue]
VERBS = ["ga(v.)"]
SIZES = (25, 50, 100, 200)
PAPER_SIZES = (25, 50, 100, 200, 400)
PAPER_TABLE_4 = {"1sg": (71.0, 76.4, 82.1, 85.1, 84.7), "2sg": (55.6, 69.7, 76.4, 79.8, 81.1)}
PAPER_TABLE_6 = {"ga(v.)": "84.7 / 81.1", "ga(adj.)": "58.3 / 68.1", "wo": "66.7 / –", "ni": "95.2 / 95.7"}
PAPER_FIGURE_5 = {"MRC": 43.9, "DT": 65.0, "PREF": 78.1, "DT+PREF": 80.6}
LINKERS = ("mrc", "dt", "pref", "dt+pref", "log-linear", "entities")
SECTIONS = ("agreement", "shipped", "sizes", "topics", "antecedents", "ablations", "people", "speed")


def table(title: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row), "|", flush=True)


def figures(score: Score) -> list[float]:
    return [score.recall, score.precision, score.f]


def methods(dialogues: Dialogues) -> dict[str, AnaphoraResolver]:
    model = learners.anaphora_tree(dialogues)
    return {
        "MRC": MostRecentCandidate(),
        "DT": anaphora.FilterAndPreference(model, prefers=False),
        "PREF": anaphora.FilterAndPreference(model, filters=False),
        "DT+PREF": anaphora.FilterAndPreference(model),
        "log-linear": anaphora.LogLinear(learners.anaphora_weights(dialogues)),
        "entities": anaphora.EntityNetwork(learners.entity_network(dialogues)),
    }


class Experiments:
    def __init__(self, corpora: Path, plots: Path | None) -> None:
        self._corpora, self._plots, self._engine = corpora, plots, Engine()

    def _travel(self, name: str, part: str) -> list[AnalysedDialogue]:
        return [self._engine.analyse(each) for each in sources.travel(self._corpora, name, part)]

    @cached_property
    def train(self) -> list[AnalysedDialogue]:
        dialogues = [each for name in sources.TRAVEL for each in self._travel(name, "train")]
        return random.Random(0).sample(dialogues, len(dialogues))

    @cached_property
    def dev(self) -> list[AnalysedDialogue]:
        return [each for name in sources.TRAVEL for each in self._travel(name, "dev")]

    def agreement(self) -> None:
        """Of the first labelling and the blind second one."""
        corpus = read_corpus(self._corpora / f"travel/{name}.train.jsonl.gz" for name in sources.TRAVEL)
        first = {each.name: each for name in sources.TRAVEL for each in sources.travel(self._corpora, name, "train")}
        matched: list[tuple[Label, Label, bool]] = []
        labels = 0
        for second in read_labels(sources.LABELS / "second-pass.jsonl", corpus):
            ours = first[second.name]
            labels += len(ours.labels) + len(second.labels)
            for label in second.labels:
                if twin := next((e for e in ours.labels if e.case == label.case and e.span.overlaps(label.span)), None):
                    same = any(a.overlaps(b) for a in entity(label, second) for b in entity(twin, ours))
                    matched.append((label, twin, same))
        classes = [(a.classes, b.classes) for a, b, _ in matched if a.case]
        observed = sum(a == b for a, b in classes) / len(classes)
        ones, twos = Counter(a for a, _ in classes), Counter(b for _, b in classes)
        chance = sum(ones[name] * twos[name] for name in ones) / len(classes) ** 2
        links = [same for a, b, same in matched if a.antecedent or b.antecedent]
        rows = [
            ("which places get a label (F)", labels // 2, 200 * len(matched) / labels),
            (f"the class (κ = {(observed - chance) / (1 - chance):.2f})", len(classes), 100 * observed),
            ("the antecedent", len(links), 100 * sum(links) / len(links)),
        ]
        table("Agreement of two model labellings", ("On", "Labels", "%"), rows)

    def shipped(self) -> None:
        """Each on the labelled spans, and the defaults end to end too."""
        defaults = plugins.load("ellipsis", None), plugins.load("anaphora", None)
        runs = [scoring.end_to_end(self._engine, *defaults, [each]) for each in self.dev]
        names = ("default-subject", "tree", "log-linear", "network")
        answers = {}
        for name in names:
            resolver: EllipsisResolver = plugins.load("ellipsis", name)
            answers[name] = [scoring.classify(resolver, [each]) for each in self.dev]
        answers["defaults, end to end"] = [outcomes for outcomes, _ in runs]
        hard = [each.labelled.name.startswith("asdc") for each in self.dev]
        rows: list[Sequence[object]] = []
        for name, by_dialogue in answers.items():
            parts = [*chain(*by_dialogue)], [*chain(*compress(by_dialogue, hard))]
            scores = [[*(class_score(e, [who], VERBS).f for who in PAPER_TABLE_4), scoring.accuracy(e)] for e in parts]
            rows.append([name, *chain(*scores)])
        table(
            "Ellipsis on travel dev", ("Resolver", "1sg F", "2sg F", "% right", "ASDC: 1sg F", "2sg F", "% right"), rows
        )
        missed = statistics.mean(each.answer == scoring.MISSED for run, _ in runs for each in run if each.labelled)
        print(f"\nThe engine finds no slot for {100 * missed:.1f}% of the labelled ellipses.")
        self._shipped_links(*defaults)
        rows = []
        for corpus in ("bsd", "tatoeba"):
            texts = parallel.read_parallel(self._corpora / f"translation/{corpus}.dev.jsonl.gz")
            weak = [parallel.label_dialogue(self._engine, turns, 1) for turns in texts]
            right = [scoring.accuracy(scoring.classify(plugins.load("ellipsis", each), weak)) for each in names]
            rows.append([corpus, sum(len(each.items) for each in weak), *right])
        table("Agreement with the subject of an English translation", ("Dev set", "Labels", *names), rows)
        rows = []
        for corpus in ("reception", "workplace", "scenes"):
            held = [self._engine.analyse(each) for each in read_labels(sources.LABELS / f"{corpus}.dev.jsonl")]
            outcomes = [scoring.classify(plugins.load("ellipsis", each), held) for each in names]
            subjects = [[each for each in run if each.case.startswith("ga")] for run in outcomes]
            rows.append([corpus, len(subjects[0]), *map(scoring.accuracy, subjects)])
        table("Subjects in model-written dialogues", ("Dev set", "Labels", *names), rows)
        linked = [link_score(scoring.link(plugins.load("anaphora", each), held)) for each in LINKERS]
        table("Anaphora F on the scenes", ("Antecedents", *LINKERS), [[linked[0].labelled, *(e.f for e in linked)]])

    def _shipped_links(self, classifier: EllipsisResolver, linker: AnaphoraResolver) -> None:
        """On all dev dialogues: those labelled in full, and the rest, which have only their links."""
        rest = [self._engine.analyse(e) for name in sources.TRAVEL for e in sources.linked_dev(self._corpora, name)]
        dev = [*self.dev, *rest]
        parts = {
            "Labelled in full": [each not in rest for each in dev],
            "The rest": [each in rest for each in dev],
            "ASDC": [each.labelled.name.startswith("asdc") for each in dev],
        }
        answers = {}
        for name in LINKERS:
            resolver: AnaphoraResolver = plugins.load("anaphora", name)
            answers[name] = [scoring.link(resolver, [each]) for each in dev]
        answers["defaults, end to end"] = [scoring.end_to_end(self._engine, classifier, linker, [e])[1] for e in dev]
        scores = {
            name: [link_score(chain(*links), kind) for kind in (None, True, False)]
            + [link_score(chain(*compress(links, part))) for part in parts.values()]
            for name, links in answers.items()
        }
        rows: list[Sequence[object]] = [["antecedents", *(each.labelled for each in scores["mrc"])]]
        rows += [[name, *(each.f for each in row)] for name, row in scores.items()]
        table("Anaphora F on travel dev", ("Resolver", "All", "Demonstratives", "Omitted arguments", *parts), rows)

    def sizes(self) -> None:
        """Tables 4 and 6, Figure 3."""
        sizes, rows = (*SIZES, len(self.train)), []
        for size, *paper in zip(sizes, *PAPER_TABLE_4.values(), strict=True):
            dialogues = self.train[:size]
            by_tree = scoring.classify(ellipsis.DecisionTrees(learners.ellipsis_trees(dialogues)), self.dev)
            by_weights = scoring.classify(ellipsis.LogLinear(learners.ellipsis_weights(dialogues)), self.dev)
            samples = sum(bool(item.ellipsis) for each in dialogues for item in each.items)
            scores = [class_score(each, [name], VERBS).f for each in (by_tree, by_weights) for name in PAPER_TABLE_4]
            rows.append([size, samples, *scores, *paper])
        names = [f"{method} {name}" for method in ("tree", "log-linear", "paper") for name in PAPER_TABLE_4]
        table("Training size (Table 4)", ("Dialogues", "Samples", *names), rows)
        curves = {name: [row[2 + at] for row in rows] for at, name in enumerate(names)}
        self._plot("ellipsis", {n: (PAPER_SIZES if "paper" in n else sizes, curve) for n, curve in curves.items()})
        cases = []
        for case, printed in PAPER_TABLE_6.items():
            each_class = [class_score(by_tree, [name], [case]) for name in ("1sg", "2sg", "a")]
            cases.append([case, *(f"{e.f:.1f} ({e.labelled})" if e.labelled else "–" for e in each_class), printed])
        table("Surface case (Table 6)", ("Case", "1sg", "2sg", "a", "Paper 1sg / 2sg"), cases)

    def topics(self) -> None:
        """Table 5, with 40 training dialogues a row. Hotel booking has too few, and joins hotel search."""

        def about(topic: str, dialogues: Dialogues) -> Dialogues:
            return [each for each in dialogues if topic == "all" or each.labelled.topic.startswith(topic)]

        topics = ("hotel", "restaurant", "sightseeing", "transport", "all")
        rows = []
        for topic in topics:
            trees = ellipsis.DecisionTrees(learners.ellipsis_trees(about(topic, self.train)[:40]))
            outcomes = [scoring.classify(trees, about(test, self.dev)) for test in topics]
            rows.append([topic, *(scoring.accuracy(e for e in each if e.case in VERBS) for each in outcomes)])
        table("Topic (Table 5)", ("Trained on \\ tested on", *topics), rows)

    def antecedents(self) -> None:
        """Figure 5, on demonstratives."""
        sizes, rows = (*SIZES[1:], len(self.train)), []
        curves: dict[str, list[float]] = {}
        for size in sizes:
            trained = methods(self.train[:size])
            for test, dialogues in (("open", self.dev), ("closed", self.train[:size])):
                scores = {name: link_score(scoring.link(each, dialogues), True).f for name, each in trained.items()}
                rows.append([size, test, *scores.values()])
                for name, score in scores.items():
                    curves.setdefault(f"{name} {test}", []).append(score)
        paper = ["paper, 400", "open", *PAPER_FIGURE_5.values(), "–", "–"]
        rows.sort(key=lambda row: row[1] == "closed")
        table("Antecedents by training size (Figure 5)", ("Dialogues", "Test", *trained), [*rows, paper])
        self._plot("anaphora", {name: (sizes, curve) for name, curve in curves.items()})

    def ablations(self) -> None:
        """Table 7 and the reduction rate, with the paper's measures: recall f/(f+i+o), precision f/(f+i)."""
        full = learners.anaphora_tree(self.train)
        no_distance = learners.anaphora_tree(self.train, pairs.DISTANCES)
        no_frequency = learners.anaphora_tree(self.train, pairs.FREQUENCIES)
        variants = {
            "DT": (anaphora.FilterAndPreference(full, prefers=False), 65.0),
            "DT-no-dist": (anaphora.FilterAndPreference(no_distance, prefers=False), 64.1),
            "DT-no-freq": (anaphora.FilterAndPreference(no_frequency, prefers=False), 58.5),
            "DT+PREF": (anaphora.FilterAndPreference(full), 80.6),
            "DT+PREF-no-dist": (anaphora.FilterAndPreference(full, by_distance=False), 77.6),
        }
        asked = [(i, i.anaphor, d.history(i)) for d in self.dev for i in d.items if i.anaphor and not i.label.case]
        asked = [each for each in asked if each[0].entity]
        lists = [pairs.pairs(anaphor, history) for _, anaphor, history in asked]
        rows = []
        for name, (resolver, paper) in variants.items():
            kept = [resolver.filter(each) for each in lists]
            passed = [any(item.accepts(e.mention) for e in pair) for (item, *_), pair in zip(asked, kept, strict=True)]
            first = [item.accepts(resolver.link(anaphor, history, False)) for item, anaphor, history in asked]
            score = Score(sum(a and b for a, b in zip(first, passed, strict=True)), sum(passed), len(asked))
            reduction = 100 - 100 * sum(map(len, kept)) / sum(map(len, lists))
            rows.append([name, *figures(score), 100 - 100 * sum(passed) / len(asked), reduction, paper])
        header = ("Method", "Recall", "Precision", "F", "Filtered out", "Reduction", "Paper's F")
        table("Frequency and distance (Table 7)", header, rows)
        print(f"\n{len(asked)} demonstratives, with {statistics.mean(map(len, lists)):.0f} candidates on average.")

    def people(self) -> None:
        """Five-fold cross-validation within each corpus that people labelled."""
        rows, reference = [], self._corpora / "reference"
        corpora = {
            "J-CRe3": treebanks.read_knp(reference / "jcre3.tar.xz"),
            "Keyaki": treebanks.read_keyaki(reference / "keyaki.tar.xz", 35),
            "KWDLC": treebanks.read_knp(reference / "kwdlc.tar.xz", 200),
            "WAC": treebanks.read_knp(reference / "wac.tar.xz", 60),
        }
        for name, labelled in corpora.items():
            dialogues = [self._engine.analyse(each) for each in labelled]
            texts = sorted({self._text_of(each) for each in dialogues})
            outcomes: dict[str, list[scoring.Outcome]] = {"tree": [], "log-linear": [], "network": []}
            links: dict[str, list[scoring.Link]] = {"DT+PREF": [], "log-linear": [], "entities": []}
            for fold in range(5):
                held = set(texts[fold::5])
                test = [each for each in dialogues if self._text_of(each) in held]
                train = [each for each in dialogues if self._text_of(each) not in held]
                outcomes["tree"] += scoring.classify(ellipsis.DecisionTrees(learners.ellipsis_trees(train)), test)
                outcomes["log-linear"] += scoring.classify(ellipsis.LogLinear(learners.ellipsis_weights(train)), test)
                outcomes["network"] += scoring.classify(ellipsis.Network(learners.ellipsis_network(train)), test)
                linkers = methods(train) if any(item.entity for each in train for item in each.items) else {}
                for method in links if linkers else ():
                    links[method] += scoring.link(linkers[method], test)
            sides = treebanks.SPEAKER, treebanks.HEARER
            persons = [class_score(each, side, VERBS) for each in outcomes.values() for side in sides]
            scores = [*persons, *(link_score(each) for each in links.values())]
            rows.append([name, len(dialogues), *(f"{e.f:.1f} ({e.labelled})" if e.labelled else "–" for e in scores)])
        header = [f"{method}: {side}" for method in outcomes for side in ("speaker", "hearer")]
        table("Labels by people", ("Corpus", "Texts", *header, *(f"{method}: antecedent" for method in links)), rows)

    @staticmethod
    def _text_of(dialogue: AnalysedDialogue) -> str:
        """A sentence of Keyaki is named by its number and its text."""
        return str(dialogue.labelled.name).split("_", 1)[-1].partition(";")[0]

    def speed(self) -> None:
        """The dev dialogues are run as one, so that the history is always full."""
        classifier, linker = plugins.load("ellipsis", None), plugins.load("anaphora", None)
        turns = [turn for dialogue in self.dev for turn in dialogue.labelled.turns]
        utterances = self._engine.utterances(LabelledDialogue("all", turns))
        times = []
        for at, utterance in enumerate(utterances):
            history = utterances[max(0, at - 41) : at + 1]
            start = time.process_time()
            for anaphor in utterance.anaphors:
                anaphor.antecedent = linker.link(anaphor, history, False)
            for slot in utterance.ellipses:
                slot.person, verb = classifier.classify(slot, history, False), slot.predicate
                if slot.person == "a":
                    slot.antecedent = linker.link(
                        Anaphor(verb.start, verb.end, "", (), slot.case, verb), history, False
                    )
            times.append(1000 * (time.process_time() - start))
        row = statistics.median(times), statistics.mean(times), statistics.quantiles(times, n=20)[-1]
        table("CPU ms an utterance", ("Median", "Mean", "95th percentile"), [[f"{each:.2f}" for each in row]])

    def _plot(self, name: str, curves: dict[str, tuple[Sequence[int], Sequence[float]]]) -> None:
        if not self._plots:
            return
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        figure = Figure(figsize=(7, 3.4), layout="constrained")
        axes = figure.subplots()
        for at, (label, (sizes, scores)) in enumerate(sorted(curves.items())):
            style = "--" if label.endswith(("closed", "2sg")) else "-"
            axes.plot(sizes, scores, style, color=f"C{at // 2}", marker=".", label=label)
        axes.set(xscale="log", xlabel="training dialogues", ylabel="F")
        axes.set_xticks(PAPER_SIZES, [str(size) for size in PAPER_SIZES])
        axes.minorticks_off()
        figure.legend(loc="outside right upper", frameon=False)
        with rc_context({"svg.fonttype": "none", "svg.hashsalt": name}):
            figure.savefig(self._plots / f"resolvers-{name}.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path, help="the folder that holds travel/, translation/ and reference/")
    parser.add_argument("--plots", type=Path, metavar="FOLDER", help="where to write the plots")
    parser.add_argument("--only", action="append", choices=SECTIONS, metavar="SECTION", help=", ".join(SECTIONS))
    args = parser.parse_args()
    experiments = Experiments(args.corpora, args.plots)
    for section in args.only or SECTIONS:
        getattr(experiments, section)()
