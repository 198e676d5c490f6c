"""The chart must find the same least cost as an exhaustive search over the trees of Lark's Earley parser."""

import functools
import itertools
import random

import lark
import pytest
import yaml

from tdmt.analyse.morpheme import Morpheme
from tdmt.knowledge.base import Knowledge, KnowledgeFile
from tdmt.knowledge.compiler import compile_file
from tdmt.knowledge.features import Constraint, bundle_of
from tdmt.knowledge.graph import read_symbols
from tdmt.knowledge.pattern import LITERAL_BONUS
from tdmt.parse.boundary import boundaries
from tdmt.parse.chart import Parser
from tdmt.parse.edge import Edge

NOUNS = {"宿": "lodging", "駅": "station", "車": "car", "客": "guest"}
VERBS = {"行": "go", "見": "perceive"}
PARTICLES = "のがをと"
SHAPES = {
    "noun-phrase": ["X {} Y", "X {}", "X <noun-noun> Y", "X:clause <verb-noun> Y", "X {} Y {} Z"],
    "verb-phrase": ["X {}", "X:noun {}"],
    "simple-sentence": ["X {} Y", "X <noun-verb> Y"],
    "compound-sentence": ["X {} Y"],
}


def random_knowledge(rng, path):
    words = [{"ja": ja, "class": name, "en": name} for ja, name in NOUNS.items()]
    words += [{"ja": ja, "pos": "verb", "class": name, "en": name} for ja, name in VERBS.items()]
    patterns = []
    for level, shapes in SHAPES.items():
        for shape in rng.choices(shapes, k=5):
            variables = [name for name in "XYZ" if name in shape]
            examples = [rng.choices([*NOUNS, *VERBS, "place", "*"], k=len(variables)) for _ in range(2)]
            target = {"target": " ".join(variables), "examples": examples}
            source = shape.format(*rng.choices(PARTICLES, k=2))
            patterns.append({"source": source, "level": level, "cost": str(rng.randrange(5) / 10), "en": [target]})
    path.write_text(yaml.safe_dump({"words": words, "patterns": patterns}, allow_unicode=True), "utf-8")
    knowledge = Knowledge("en", [KnowledgeFile(path, path.name, True, compile_file(path))])
    assert not knowledge.problems
    return knowledge


def morpheme(text):
    pos = "noun" if text in NOUNS else "verb" if text in VERBS else "particle"
    return Morpheme(text, text, pos, "", (text,), (text,), frozenset(), "")


def random_text(rng):
    words = rng.choices([*NOUNS, *VERBS], k=rng.choice([2, 3, 3]))
    return "".join(word + rng.choice(["", *PARTICLES, *PARTICLES]) for word in words)


@functools.cache
def symbols_of(pattern, knowledge):
    return read_symbols(pattern.graph, knowledge.features)[0][1:]


def earley(knowledge):
    shapes = {}
    for index, pattern in enumerate(knowledge.patterns):
        symbols = [s for s in symbols_of(pattern, knowledge) if isinstance(s, str | Constraint)]
        shapes[" ".join(f'"{s}"' if isinstance(s, str) else "start" for s in symbols)] = index
    rules = ["WORD -> word", *(f"{shape} -> p{index}" for shape, index in shapes.items())]
    grammar = "start: " + "\n | ".join(rules) + f"\nWORD: /[{''.join([*NOUNS, *VERBS])}]/"
    return lark.Lark(grammar, parser="earley", ambiguity="explicit", keep_all_tokens=True)


def edges_of(tree, start, parser, knowledge, morphemes):
    """Every edge that a tree of the context-free backbone allows, once features and markers are tested."""
    if tree.data == "_ambig":
        return [edge for option in tree.children for edge in edges_of(option, start, parser, knowledge, morphemes)]
    if tree.data == "word":
        return [edge for edge in parser.lattice.words(morphemes, start) if edge.end == start + 1]
    name = int(tree.data[1:])
    model = symbols_of(knowledge.patterns[name], knowledge)
    shape = [s if isinstance(s, str) else None for s in model if type(s) is not tuple]
    edges = []
    for pattern in knowledge.patterns:
        symbols = symbols_of(pattern, knowledge)
        if shape != [s if isinstance(s, str) else None for s in symbols if type(s) is not tuple]:
            continue
        position, options, parts = start, [], iter(tree.children)
        for symbol in symbols:
            if isinstance(symbol, Constraint):
                part = next(parts)
                found = edges_of(part, position, parser, knowledge, morphemes)
                options.append([edge for edge in found if symbol.accepts(edge)])
                position += length(part)
            elif isinstance(symbol, str):
                position += length(next(parts))
            elif not boundaries(morphemes)[position].matches("-".join(symbol)):
                options.append([])
        own = -LITERAL_BONUS * sum(isinstance(symbol, str) for symbol in symbols)
        for children in itertools.product(*options):
            rule = parser.rules.of(pattern)
            cost, structure = rule.weigh(children, rule.chooser.choose(children, bundle_of(0)), [0] * 20)
            cost += own + sum(child.cost for child in children)
            edges.append(Edge(start, position, cost, rule.head(children), structure, rule.traits(children)))
    return edges


def length(tree):
    if isinstance(tree, lark.Token):
        return 1
    return length(tree.children[0]) if tree.data == "_ambig" else sum(map(length, tree.children))


@pytest.mark.parametrize("seed", range(6))
def test_the_chart_finds_the_least_cost(seed, tmp_path):
    rng = random.Random(seed)
    knowledge = random_knowledge(rng, tmp_path / "grammar.yaml")
    knowledge.lexicon.compiled = functools.cache(lambda spelling: ())
    parser, oracle, spanned = Parser(knowledge, beam=1000, beam_width=1000), earley(knowledge), 0
    for _ in range(40):
        text = random_text(rng)
        morphemes = [morpheme(character) for character in text]
        try:
            costs = [edge.cost for edge in edges_of(oracle.parse(text), 0, parser, knowledge, morphemes)]
        except lark.UnexpectedInput:
            costs = []
        found = [edge.cost for edge in parser.parse(morphemes, parser.look_up(morphemes), 0).rivals]
        assert found[:1] == pytest.approx(sorted(costs)[:1]), text
        spanned += bool(costs)
    assert spanned >= 3


def test_a_trie_that_starts_afresh_gives_the_same_translation(translator, monkeypatch):
    engine = translator("de")

    def translate():
        return engine.dialogue().translate("駅の近くで、朝食が付いたホテルを探しています。")

    usual = translate()
    monkeypatch.setattr(engine._parser.trie, "most_nodes", 20)
    assert translate() == usual
