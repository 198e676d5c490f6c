"""The commands that train, score and print resolvers. What they need is imported when they run."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tdmt.errors import TdmtError

if TYPE_CHECKING:
    from .training.analysis import AnalysedDialogue, Engine
    from .training.scoring import Score


def _add_labels(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("labels", nargs="+", metavar="LABELS", help="labelled dialogues: JSON Lines, one a line")
    parser.add_argument(
        "--corpus", action="append", default=[], metavar="FILE", help="the dialogues that stand-off labels point into"
    )
    parser.add_argument("--patterns", action="append", default=[], metavar="PATH", help="your own knowledge files")


def _analyse(args: argparse.Namespace) -> tuple["Engine", list["AnalysedDialogue"]]:
    from .training.analysis import Engine
    from .training.labels import read_corpus, read_labels

    corpus = read_corpus(args.corpus)
    dialogues = [dialogue for path in args.labels for dialogue in read_labels(path, corpus)]
    engine = Engine(args.patterns)
    analysed = [engine.analyse(dialogue) for dialogue in dialogues]
    if lost := sum(len(each.labelled.labels) - len(each.items) for each in analysed):
        print(f"tdmt: {lost} labels cover no word, and are left out", file=sys.stderr)
    return engine, analysed


class Train:
    def __init__(self, kind: str, summary: str) -> None:
        self._kind, self.__doc__ = kind, summary

    def configure(self, parser: argparse.ArgumentParser) -> None:
        _add_labels(parser)
        parser.add_argument(
            "--out", "-o", required=True, metavar="MODEL", help=f"the file to write, for --{self._kind}"
        )
        methods = ("entities" if self._kind == "anaphora" else "network", "log-linear", "tree")
        parser.add_argument(
            "--method",
            choices=methods,
            default=methods[0],
            help=f"by default {methods[0]}; tree is the method of Paul and Yamamoto, the rest adapt a shipped model",
        )
        parser.add_argument("--from-scratch", action="store_true", help="do not start from the shipped model")

    def run(self, args: argparse.Namespace) -> int:
        from . import anaphora, ellipsis, storage
        from .training import learners

        out = Path(args.out).resolve()
        if out.is_dir() or not out.parent.is_dir():
            raise TdmtError(f"{args.out}: --out must name a file in a folder that exists")
        if any(out == Path(path).resolve() for path in (*args.labels, *args.corpus, *args.patterns)):
            raise TdmtError(f"{args.out}: --out would overwrite an input")
        _, dialogues = _analyse(args)
        if args.method == "tree":
            model = (learners.ellipsis_trees if self._kind == "ellipsis" else learners.anaphora_tree)(dialogues)
        elif args.method == "network":
            model = learners.ellipsis_network(dialogues, None if args.from_scratch else ellipsis.shipped_network())
        elif self._kind == "ellipsis":
            base = {} if args.from_scratch else ellipsis.shipped_log_linear().weights
            model = learners.ellipsis_weights(dialogues, base, learners.USER_PENALTY)
        elif args.method == "entities":
            model = learners.entity_network(dialogues, None if args.from_scratch else anaphora.shipped_network())
        else:
            ranks = {} if args.from_scratch else anaphora.shipped_weights()
            model = learners.anaphora_weights(dialogues, ranks, learners.USER_PENALTY)
        storage.write(args.out, model)
        items = [item for each in dialogues for item in each.items]
        count = sum(bool(item.ellipsis if self._kind == "ellipsis" else item.anaphor) for item in items)
        print(f"{args.out}: trained on {count:,} labels of {len(dialogues):,} dialogues", file=sys.stderr)
        return 0


class Evaluate:
    def __init__(self, kind: str, summary: str) -> None:
        self._kind, self.__doc__ = kind, summary

    def configure(self, parser: argparse.ArgumentParser) -> None:
        _add_labels(parser)
        for kind in ("ellipsis", "anaphora"):
            names = [f"--{kind}", *["--model"] * (kind == self._kind)]
            parser.add_argument(*names, metavar="NAME", help=f"the {kind} resolver, or a model file")

    def run(self, args: argparse.Namespace) -> int:
        from tdmt.resolve import plugins
        from tdmt.resolve.protocol import CLASSES

        from .ellipsis import SURFACE_CASES
        from .training import scoring

        classifier, linker = plugins.load("ellipsis", args.ellipsis), plugins.load("anaphora", args.anaphora)
        engine, dialogues = _analyse(args)
        outcomes, links = scoring.end_to_end(engine, classifier, linker, dialogues)
        if self._kind == "ellipsis":
            both = scoring.classify(classifier, dialogues), outcomes
            rows = {
                f"{case} {name}": [scoring.class_score(each, [name], [case]) for each in both]
                for case in SURFACE_CASES
                for name in CLASSES
            } | {"all": [scoring.overall(each) for each in both]}
        else:
            kinds = {"demonstratives": True, "omitted": False, "all": None}
            linked = scoring.link(linker, dialogues), links
            rows = {name: [scoring.link_score(each, kind) for each in linked] for name, kind in kinds.items()}
        if not rows["all"][0].labelled:
            wanted = "ellipsis" if self._kind == "ellipsis" else "antecedent"
            raise TdmtError(f"{', '.join(args.labels)}: no labelled {wanted} to score")
        _print_scores(rows)
        return 0


def _print_scores(rows: dict[str, list["Score"]]) -> None:
    print(f"{'':24}{'on the labelled spans':>27}{'end to end':>27}")
    print(f"{'':16}{'labels':>8}" + f"{'recall':>10}{'precision':>10}{'F':>7}" * 2)
    for name, scores in rows.items():
        if scores[0].labelled:
            figures = "".join(f"{each.recall:10.1f}{each.precision:10.1f}{each.f:7.1f}" for each in scores)
            print(f"{name:16}{scores[0].labelled:8}{figures}")


class Rules:
    """Print a resolver's decision tree as rules, or the strongest cues of any other model."""

    @staticmethod
    def configure(parser: argparse.ArgumentParser) -> None:
        parser.add_argument("model", metavar="MODEL", help="a model file, or ellipsis or anaphora for the shipped tree")
        parser.add_argument(
            "--top", type=int, metavar="N", help="only the N rules of each tree that cover most samples"
        )

    @staticmethod
    def run(args: argparse.Namespace) -> int:
        from . import rules, storage

        if args.top is not None and args.top < 1:
            raise TdmtError("--top must be at least 1")
        shipped = args.model in ("ellipsis", "anaphora") and not Path(args.model).is_file()
        print(*rules.lines(storage.SHIPPED / f"{args.model}-tree.json" if shipped else args.model, args.top), sep="\n")
        return 0


train_ellipsis = Train("ellipsis", "Train a resolver of omitted arguments on labelled dialogues.")
train_anaphora = Train("anaphora", "Train a resolver of antecedents on labelled dialogues.")
evaluate_ellipsis = Evaluate("ellipsis", "Score a resolver of omitted arguments on labelled dialogues.")
evaluate_anaphora = Evaluate("anaphora", "Score a resolver of antecedents on labelled dialogues.")
