"""Latent links in Japanese to German translation, beside the supervised resolvers, as Markdown tables.

    python benchmarks/latent_translation.py CORPORA [--anaphora NAME]...

CORPORA holds travel/ and translation/. Each --anaphora adds a row, such as latent:MODEL.
"""

import argparse
import re
from collections.abc import Sequence
from math import comb
from pathlib import Path

from sacrebleu import corpus_bleu
from tdmt_resolvers.latent.corpus import read_corpus
from tdmt_resolvers.latent.japanese import German, Linked
from tdmt_resolvers.training import scoring, sources
from tdmt_resolvers.training.analysis import Item
from tdmt_resolvers.training.labels import Span, Turn

from tdmt.resolve import Anaphor, AnaphoraResolver, Mention, Utterance, plugins

RESOLVERS = ("mrc", "dt+pref", "log-linear", "latent", "dt+latent", "log-linear+latent")
RIVALS = ("dt+pref", "log-linear")
PRONOUN = re.compile(r"\b(?:[Ee][rs]|sie|ih[mnr]|ihnen)\b|(?:^|(?<=[.?!] ))Sie\b")

Verdicts = dict[str, list[bool]]
"""For each resolver, whether it is right on each of the same cases."""


class OnLabels:
    """Links the labelled anaphors only, by a resolver or else by their labels."""

    def __init__(self, items: Sequence[Item], resolver: AnaphoraResolver | None) -> None:
        self._items, self._resolver = [item for item in items if item.anaphor], resolver
        self.turns: set[int] = set()

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        span, case = Span(history[-1].index, anaphor.start, anaphor.end), "" if anaphor.lemma else anaphor.particle
        item = next((each for each in self._items if each.label.case == case and each.label.span.overlaps(span)), None)
        if not item:
            return None
        self.turns.add(span.turn)
        if self._resolver:
            return self._resolver.link(anaphor, history, explain)
        mentions = (each for utterance in reversed(history) for each in reversed(utterance.mentions))
        return next((e for e in mentions if (e.utterance, e.end) <= span[:2] and item.accepts(e)), None)


def liddell(wins: int, losses: int) -> float:
    """The two-sided p of Liddell's exact test for matched pairs."""
    return min(1.0, 2 * sum(comb(wins + losses, k) for k in range(min(wins, losses) + 1)) / (1 << wins + losses))


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(f"\n{title}\n")
    for row in header, ["---"] * len(header), *rows:
        print("|", " | ".join(row), "|", flush=True)


def compare(title: str, verdicts: Verdicts) -> None:
    rows = []
    for name, own in verdicts.items():
        rows.append([name, f"{100 * sum(own) / len(own):.1f}"])
        for rival in RIVALS:
            both = list(zip(own, verdicts[rival], strict=True))
            wins, losses = both.count((True, False)), both.count((False, True))
            p = liddell(wins, losses)
            shown = "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
            rows[-1].append("" if name == rival else f"+{wins} −{losses}, {shown}")
    table(f"{title}, of {len(own)}", ["resolver", "% right", *(f"against {rival}" for rival in RIVALS)], rows)


def score_links(dev: Sequence[Linked], resolvers: dict[str, AnaphoraResolver]) -> None:
    right: Verdicts = {}
    agree: Verdicts = {}
    rows = []
    for name, resolver in resolvers.items():
        links = [(each, link) for each in dev for link in scoring.link(resolver, [each.dialogue])]
        scores = (scoring.link_score((link for _, link in links), kind) for kind in (True, False, None))
        rows.append([name, *(f"{score.f:.1f}" for score in scores)])
        right[name] = [link.item.accepts(link.answer) for _, link in links]
        pronouns = [(each.derived_pronoun(link.item), each.pronoun(link.answer)) for each, link in links]
        agree[name] = [wanted == given for wanted, given in pronouns if wanted]
    table("F of the links", ["resolver", "demonstratives", "omitted", "all"], rows)
    compare("Links", right)
    compare("Links to a noun that takes the same pronoun as the labelled one", agree)


def score_translations(german: German, dev: Sequence[Linked], resolvers: dict[str, AnaphoraResolver]) -> None:
    pronouns: Verdicts = {name: [] for name in resolvers}
    whole: Verdicts = {name: [] for name in resolvers}
    for dialogue in (each.dialogue for each in dev):
        oracle = OnLabels(dialogue.items, None)
        gold, _, _ = german.translate(dialogue.labelled.turns, oracle)
        turns = dialogue.labelled.turns[: max(oracle.turns, default=-1) + 1]
        for name, resolver in resolvers.items():
            texts, _, _ = german.translate(turns, OnLabels(dialogue.items, resolver))
            for at in sorted(oracle.turns):
                whole[name].append(texts[at] == gold[at])
                if wanted := PRONOUN.findall(gold[at]):
                    pronouns[name].append(PRONOUN.findall(texts[at]) == wanted)
    compare("Turns with the third-person pronouns that the labelled links give", pronouns)
    compare("Turns translated as with the labelled links", whole)


def score_bleu(german: German, path: Path, resolvers: dict[str, AnaphoraResolver]) -> None:
    documents = [texts for _, texts in read_corpus(path, ("ja", "de"))]
    references = [reference for texts in documents for _, reference in texts]
    dialogues = [[Turn("AB"[at % 2], source) for at, (source, _) in enumerate(texts)] for texts in documents]
    rows = []
    for name, resolver in resolvers.items():
        output = [text for turns in dialogues for text in german.translate(turns, resolver)[0]]
        rows.append([name, f"{corpus_bleu(output, [references]).score:.2f}"])
    table(f"{path.name}, {len(references)} turns by alternating speakers", ["resolver", "BLEU"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--anaphora", action="append", default=[], metavar="NAME")
    args = parser.parse_args()
    german = German()
    resolvers = {name: plugins.load("anaphora", name) for name in (*RESOLVERS, *args.anaphora)}
    dev = [german.analyse(each) for name in sources.TRAVEL for each in sources.travel(args.corpora, name, "dev")]
    score_links(dev, resolvers)
    score_translations(german, dev, resolvers)
    score_bleu(german, args.corpora / "translation/tufs-de.dev.jsonl.gz", resolvers)


if __name__ == "__main__":
    main()
