"""A source is read back from its graph as it was written, and its faults keep their place."""

import pytest

from tdmt import TdmtError, Translator
from tdmt.knowledge.base import Knowledge, KnowledgeFile
from tdmt.knowledge.compiler import compile_file
from tdmt.knowledge.features import Features
from tdmt.knowledge.graph import ends_in_variable, graph_of, read_symbols, spell
from tdmt.knowledge.levels import LEVELS
from tdmt.knowledge.packing import packed
from tdmt.knowledge.source import parse_source


def graph(source):
    elements, following = parse_source(source)
    return graph_of(spell(elements, LEVELS["noun-phrase"], "Y"), following), following


def test_symbols_and_their_order_come_back():
    features, (text, following) = Features(["@city"]), graph("(あの)? X:@city (の|<noun-noun>|、) Y など")
    city, noun = features.constraint("noun:@city"), features.constraint("noun")
    symbols = ["", "あの", city, "の", ("noun", "noun"), ("pause", "*"), noun, "など"]
    assert read_symbols(text, features) == (symbols, following)


@pytest.mark.parametrize(
    ("source", "expected"), [("X の Y", True), ("X の Y:clause", True), ("X の", False), ("の", False)]
)
def test_a_last_variable_is_seen(source, expected):
    assert ends_in_variable(graph(source)[0]) == expected


def test_an_unknown_feature_of_a_packed_pattern_gets_its_line(tmp_path):
    path = tmp_path / "packed.yaml"
    path.write_text("patterns:\n  - {source: X の, en: X}\n  - {source: 'X:nuon の', en: X}\n", "utf-8")
    knowledge = Knowledge("en", [KnowledgeFile(path, path.name, False, packed(compile_file(path), "en"))])
    assert knowledge.problems == ["packed.yaml:3: unknown feature 'nuon'; did you mean 'noun'?"]


def test_a_source_with_hundreds_of_alternatives_in_a_row_matches(tmp_path):
    first, second = ("|".join(chr(start + at) for at in range(400)) for start in (0x5000, 0x6000))
    path = tmp_path / "wide.yaml"
    path.write_text(f"patterns:\n  - {{source: ({first}) ({second}) だってば, en: Quite so}}\n", "utf-8")
    assert Translator("en", [path]).dialogue().translate("\u5099\u606dだってば。").translation == "Quite so."


def test_a_source_that_unfolds_too_far_is_refused(tmp_path):
    source = f"({'|'.join('お' * 60)}) X{':noun' * 200} ({'|'.join(['ます'] * 60)}) ね"
    path = tmp_path / "vast.yaml"
    path.write_text(f"patterns:\n  - {{source: '{source}', en: X}}\n", "utf-8")
    with pytest.raises(TdmtError, match="vast.yaml:2: the source has too many alternatives"):
        Translator("en", [path])
