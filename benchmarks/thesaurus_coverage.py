"""The share of the content tokens of dialogues that have a thesaurus class, in the dictionary or the curated words."""

import argparse
import json
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import fugashi
import yaml

from tdmt._files import read_text
from tdmt.errors import TdmtError
from tdmt.lexicon.dictionary import lookup

WORDS = Path(__file__).resolve().parent.parent / "patterns/words"
CONTENT = {"名詞", "代名詞", "動詞", "形容詞", "形状詞", "副詞"}
LONGEST_RUN = 5


def curated_spellings() -> set[str]:
    spellings: set[str] = set()
    for path in WORDS.glob("*.yaml"):
        for word in yaml.load(read_text(path, "utf-8"), yaml.CBaseLoader).get("words", []):
            if "class" in word or "like" in word:
                forms = word["ja"] if isinstance(word["ja"], list) else [word["ja"]]
                spellings.update(form.partition("/")[0] for form in forms)
    return spellings


def content_tokens(nodes: list[Any], curated: set[str]) -> Iterator[tuple[str, bool, bool]]:
    """Each content token but numerals and auxiliary stems: its text, whether it is a name, whether it has a class.

    A token has a class if its dictionary form or lemma has one, or a run of nouns and affixes around it.
    """

    def classed(spelling: str) -> bool:
        return spelling in curated or any(entry.word_class for entry in lookup(spelling))

    joined: set[int] = set()
    for start in range(len(nodes)):
        for end in range(start, min(start + LONGEST_RUN, len(nodes))):
            if nodes[end].feature.pos1 not in ("名詞", "接頭辞", "接尾辞", "形状詞") and nodes[end].surface != "-":
                break
            if classed("".join(node.surface for node in nodes[start : end + 1])):
                joined.update(range(start, end + 1))
    for place, node in enumerate(nodes):
        tags = node.feature
        if tags.pos1 in CONTENT and tags.pos2 not in ("数詞", "助動詞語幹") and any(map(str.isalpha, node.surface)):
            keys = (tags.orthBase or node.surface, (tags.lemma or "").partition("-")[0])
            yield node.surface, tags.pos2 == "固有名詞", place in joined or any(map(classed, keys))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="+", type=Path, help="dialogues as JSON Lines")
    parser.add_argument("--missing", type=int, default=0, metavar="N", help="list the N commonest words with no class")
    arguments = parser.parse_args()
    tagger, curated = fugashi.Tagger(), curated_spellings()
    for path in arguments.corpora:
        texts = [turn["ja"] for line in read_text(path, "utf-8").splitlines() for turn in json.loads(line)["turns"]]
        tokens = [t for text in texts for t in content_tokens(tagger(unicodedata.normalize("NFKC", text)), curated)]
        for label, chosen in (("content tokens", tokens), ("without names", [t for t in tokens if not t[1]])):
            share = sum(covered for _, _, covered in chosen) / max(1, len(chosen))
            print(f"{path.name}\t{label}\t{len(chosen)}\t{share:.1%}")
        for text, count in Counter(text for text, _, covered in tokens if not covered).most_common(arguments.missing):
            print(f"\t{text}\t{count}")


if __name__ == "__main__":
    try:
        main()
    except TdmtError as error:
        sys.exit(str(error))
