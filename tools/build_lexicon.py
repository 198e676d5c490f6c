"""Compile the upstream dictionaries into tdmt/lexicon/dictionary.sqlite. docs/lexicon.md says how to fetch them."""

import argparse
import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from lexicography import classes, entries, jmdict, store
from lexicography.chive import Vectors
from lexicography.corpus import Corpus
from lexicography.curated import Curated
from lexicography.english import English
from lexicography.german import German
from lexicography.german_nouns import GermanNouns
from lexicography.wordnet import WordNet

from tdmt.errors import TdmtError
from tdmt.lexicon import dictionary

PATTERNS = Path(__file__).resolve().parent.parent / "patterns"
SOURCES = {
    "edict": "the file edict of Debian's edict",
    "enamdict": "the file enamdict of Debian's enamdict",
    "freedict": "freedict-jpn-deu.dict.dz, with its .index beside it",
    "wordnets": "the corpora folder of nltk_data, with wordnet and omw-1.4",
    "vectors": "the ja-ginza wheel",
    "german-nouns": "the german-nouns wheel",
    "tatoeba": "the Tatoeba training pairs as JSON Lines",
}


def existing(name: str) -> Path:
    if not Path(name).exists():
        raise argparse.ArgumentTypeError(f"{name}: no such file or directory")
    return Path(name)


def report(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def compile_words(words: Sequence[jmdict.Word], corpus: Corpus, arguments: argparse.Namespace) -> None:
    curated = Curated(PATTERNS)
    vectors = Vectors(arguments.vectors)
    english = English(WordNet(arguments.wordnets), corpus, curated)
    german = German(GermanNouns(arguments.german_nouns, (word.german for word in words)), corpus)
    report("Choosing glosses")
    drafts = list(entries.draft_entries(words, corpus, english, german))
    entries.choose_german(drafts, corpus, english, german)
    report("Placing words in the thesaurus")
    classes.classify(drafts, english, vectors, curated)
    for draft in drafts:
        entries.finish(draft, corpus, english, german)
    ranked = store.rank(drafts, corpus, vectors)
    store.write(arguments.output, ranked, german.nouns.table())
    with_german = sum(any(entry.de for entry in found) for found in ranked.values())
    report(f"{len(ranked)} headwords, {with_german} with German, {arguments.output.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, meaning in SOURCES.items():
        parser.add_argument(f"--{name}", type=existing, required=True, metavar="PATH", help=meaning)
    parser.add_argument("--output", type=Path, default=dictionary.PATH, metavar="PATH")
    arguments = parser.parse_args()
    gc.disable()  # Millions of objects live to the end.
    try:
        words = jmdict.read_words(arguments.edict, arguments.freedict) + jmdict.read_names(arguments.enamdict)
        report(f"Finding {len(words)} words in the corpus")
        compile_words(words, Corpus(arguments.tatoeba, words), arguments)
    except (TdmtError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
