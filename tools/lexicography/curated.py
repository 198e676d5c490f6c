"""What the curated words in patterns/words teach about the rest: classes, and which English nouns are countable."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import yaml


class Curated:
    def __init__(self, patterns: Path) -> None:
        tree = yaml.safe_load((patterns / "language/thesaurus.yaml").read_text("utf-8"))
        self.branches: dict[str, str] = {  # The top class above each leaf.
            leaf: top for top, middle in tree.items() for leaves in middle.values() for leaf in leaves
        }
        self.classes: dict[tuple[str, str], str] = {}  # By spelling and part of speech.
        self.gloss_classes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.mass: Counter[str] = Counter()  # Above zero for a mass noun, below for a countable one.
        for path in sorted((patterns / "words").glob("*.yaml")):
            for word in (yaml.load(path.read_text("utf-8"), yaml.CBaseLoader) or {}).get("words", []):
                pos, leaf, target = word.get("pos", "noun"), word.get("class", ""), word.get("en", "")
                target = target[0] if isinstance(target, list) else target
                if leaf not in self.branches or not isinstance(target, str):
                    continue
                for spelling in word["ja"] if isinstance(word["ja"], list) else [word["ja"]]:
                    self.classes.setdefault((spelling.partition("/")[0], pos), leaf)
                gloss = " ".join(re.sub(r"\(.*?\)|[+/:]\w+|[ぁ-ん*<>]", "", target).split())
                self.gloss_classes[gloss, pos][leaf] += 1
                if pos == "noun" and not re.search(r"\+(bare|plural)|^the ", target):
                    self.mass[gloss] += 1 if "+mass" in target else -1
