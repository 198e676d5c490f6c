"""Learn pronoun choice from parallel documents, and predict it."""

import argparse
import sys
import time
from pathlib import Path

from tdmt.errors import TdmtError


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    summary = "train a model on translated documents"
    train = actions.add_parser("train", help=summary, description=summary)
    train.add_argument("corpora", nargs="+", metavar="CORPUS", help="JSON Lines, a document a line, gzipped or not")
    train.add_argument(
        "--pair", required=True, help="source and target language, such as en-fr; ja-de makes a resolver"
    )
    train.add_argument("--out", required=True, metavar="MODEL", help="the model file to write")
    train.add_argument("--paper", action="store_true", help="the network and classes of Hardmeier et al. 2014")
    train.add_argument(
        "--alignments",
        metavar="FILE",
        help="word alignments (0-0 1-2), a line for each turn of the corpora, whose text is then split at spaces",
    )
    train.add_argument("--seed", type=int, default=0, help="of the random numbers (default: 0)")
    train.add_argument("--jobs", type=int, default=2, metavar="N", help="processes to work in (default: 2)")
    summary = "fill in the classes of a DiscoMT file"
    predict = actions.add_parser("predict", help=summary, description=summary)
    predict.add_argument("file", metavar="FILE", help="five tab-separated columns, gzipped or not")
    predict.add_argument("--model", required=True, help="a file from `tdmt latent train`")
    predict.add_argument("--doc-ids", metavar="IDS", help="the document of each line (default: all are of one)")


def _train(args: argparse.Namespace) -> None:
    from .corpus import aligned_documents
    from .language import TRANSLATED_PAIR, load_pair
    from .pipeline import train_on_documents

    start = time.monotonic()

    def progress(message: str) -> None:
        print(f"[{time.monotonic() - start:4.0f} s] {message}", file=sys.stderr, flush=True)

    if args.seed < 0 or args.jobs < 1:
        raise TdmtError("--seed must be at least 0, and --jobs at least 1")
    out = Path(args.out).resolve()
    if out.is_dir() or not out.parent.is_dir():
        raise TdmtError(f"{args.out}: --out must name a file in a folder that exists")
    if any(out == Path(path).resolve() for path in [*args.corpora, args.alignments] if path):
        raise TdmtError(f"{args.out}: --out would overwrite an input")
    if args.pair == TRANSLATED_PAIR:
        from .. import storage
        from .japanese import German
        from .linking import train_linker

        if args.paper or args.alignments:
            raise TdmtError(f"--pair {args.pair} takes neither --paper nor --alignments")
        storage.write(args.out, train_linker(German(), args.corpora, (), args.seed, progress))
    else:
        pair = load_pair(args.pair, "paper" if args.paper else "best")
        documents = aligned_documents(args.corpora, pair, args.alignments, args.jobs, progress)
        train_on_documents(documents, pair, args.seed, args.jobs, progress).save(args.out)
    progress(f"wrote {args.out}")


def _predict(args: argparse.Namespace) -> None:
    from .discomt import read_discomt
    from .model import Model
    from .pipeline import predict_gaps

    model = Model.load(args.model)
    rows, documents = read_discomt(args.file, args.doc_ids)
    predictions = iter(predict_gaps(model, documents))
    sentences = (sentence for document in documents for sentence in document.sentences)
    for columns, sentence in zip(rows, sentences, strict=True):
        print(" ".join(next(predictions).label for _ in sentence.gaps), *columns[1:], sep="\t")


def run(args: argparse.Namespace) -> int:
    {"train": _train, "predict": _predict}[args.action](args)
    return 0
