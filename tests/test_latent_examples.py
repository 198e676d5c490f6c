"""From parallel text to examples."""

import pytest
from tdmt_resolvers.latent.alignment import symmetrise
from tdmt_resolvers.latent.corpus import tokenise
from tdmt_resolvers.latent.documents import Document, Sentence, cut_gaps, parse_alignment
from tdmt_resolvers.latent.gender import count_genders, look_up
from tdmt_resolvers.latent.language import load_pair
from tdmt_resolvers.latent.mentions import find_mentions, tag_documents
from tdmt_resolvers.latent.pipeline import make_examples, prepare

BEST, PAPER = load_pair("en-fr"), load_pair("en-fr", "paper")


def sentence(source, target="", alignment=""):
    made = Sentence(source.split(), target.split())
    made.alignment = parse_alignment(alignment, made, "test")
    return made


def test_tokens():
    [made] = tokenise([("It’s warm &amp; we don't mind.", "C’est «chaud», n'est-ce pas\u00a0?")], BEST)
    assert " ".join(made.source) == "It 's warm & we don 't mind ."
    assert " ".join(made.target) == "C' est \" chaud \" , n' est-ce pas ?"


@pytest.mark.parametrize(
    ("forward", "reverse", "points"),
    [
        ([(0, 0), (0, 1)], [(0, 0)], [(0, 0), (0, 1)]),
        ([(0, 0), (0, 5)], [(0, 0)], [(0, 0)]),
        ([(0, 0), (4, 5)], [(0, 0)], [(0, 0), (4, 5)]),
        ([(0, 0), (1, 1), (0, 1)], [(0, 0), (1, 1)], [(0, 0), (1, 1)]),
    ],
)
def test_symmetrise(forward, reverse, points):
    assert symmetrise(forward, reverse) == points


@pytest.mark.parametrize(
    ("pair", "source", "target", "alignment", "left", "labels"),
    [
        (BEST, "It leaks", "Elle fuit", "0-0 1-1", "<gap> fuit", ["elle"]),
        (BEST, "It is wet", "C' est mouillé", "0-0 0-1 2-2", "<gap> est mouillé", ["ce"]),
        (BEST, "It leaks", "Ca fuit", "0-0 1-1", "<gap> fuit", ["ça"]),
        (PAPER, "It leaks", "Ça fuit", "0-0 1-1", "<gap> fuit", ["OTHER"]),
        (BEST, "She sings", "Elle chante", "0-0 1-1", "Elle chante", []),
        (PAPER, "She sings", "Elle chante", "0-0 1-1", "<gap> chante", ["elle"]),
        (BEST, "They rinse it", "Ils le rincent", "0-0 1-2 2-1", "<gap> <gap> rincent", ["ils", "OTHER"]),
        (BEST, "Stop it", "Arrête", "0-0", "Arrête <gap>", ["OTHER"]),
        (BEST, "it", "", "", "<gap>", ["OTHER"]),
        (load_pair("en-de"), "It leaks", "Er tropft", "0-0 1-1", "<gap> tropft", ["er"]),
    ],
)
def test_gaps(pair, source, target, alignment, left, labels):
    made = sentence(source, target, alignment)
    cut_gaps(made, pair)
    assert (" ".join(made.target), [gap.label for gap in made.gaps]) == (left, labels)
    assert all(made.target[gap.target] == "<gap>" for gap in made.gaps)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The old hotel manager sold it .", [("manager", "singular", "subject"), ("it", "singular", "object")]),
        ("They sat on the chairs .", [("they", "plural", "subject"), ("chairs", "plural", "oblique")]),
        ("People don 't like it .", [("people", "plural", "subject"), ("it", "singular", "object")]),
    ],
)
def test_mentions(text, expected):
    made = sentence(text)
    cut_gaps(made, BEST)
    tag_documents([Document("", [made])], BEST.source)
    assert [(each.word, each.number, each.role) for each in find_mentions(made, 0, BEST.source)] == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [("nation", ("f", True)), ("bateaux", ("m", True)), ("rations", ("f", False)), ("tour", ("", False))],
)
def test_genders(word, expected):
    text = "La nation , une station , cette potion , un bateau , le tour , la tour"
    assert look_up(word, count_genders([text.split()], BEST.target), BEST.target) == expected


def story(pair, reveal=False):
    documents = [
        Document("before", [sentence("The dog slept", "Le chien dormait", "0-0 1-1 2-2")]),
        Document(
            "kettle",
            [
                sentence("The kettle has holes", "La bouilloire a des trous", "0-0 1-1 2-2 3-4"),
                sentence("It leaks and it whistles", "Elle fuit et elle siffle", "0-0 1-1 2-2 3-3 4-4"),
            ],
        ),
    ]
    return make_examples(documents, pair, prepare(documents, pair), reveal)


def test_the_papers_example():
    first, second = story(PAPER)
    assert first.context == ("<s>", "<s>", "<s>", "it", "leaks", "and", "it")
    assert (first.features, first.label) == ((), "elle")
    assert [(each.head, each.words) for each in first.candidates] == [((0, 3), ("trous",)), ((0, 1), ("bouilloire",))]
    assert {"agrees=True", "role=subject", "sentences=1"} <= set(first.candidates[1].link)
    assert "agrees=False" in first.candidates[0].link
    assert "string match=True" in second.candidates[0].link


@pytest.mark.parametrize(("reveal", "words"), [(False, ()), (True, ("elle",))])
def test_an_earlier_anaphor_is_hidden_unless_revealed(reveal, words):
    assert story(PAPER, reveal)[1].candidates[0].words == words


def test_the_best_example_has_genders_and_context_but_not_the_answer():
    first, second = story(BEST)
    assert "gender=f" in first.candidates[1].words
    assert first.candidates[-1].head is None
    assert "verb=fuit" in first.features
    assert "elle" not in repr((first.features, first.candidates, second.features, second.candidates)).lower()
