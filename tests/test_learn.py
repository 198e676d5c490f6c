import shutil

import pytest
import yaml

from tdmt import TdmtError, Translator
from tdmt.cli import main
from tdmt.learn.syntax import Syntax, Verb
from tdmt.learn.tagging import Tagger

PEOPLE = [
    ("彼", "He", "Er"),
    ("彼女", "She", "Sie"),
    ("先生", "The teacher", "Der Lehrer"),
    ("医者", "The doctor", "Der Arzt"),
]
SENTENCES = [
    ("{}はヌペモラを買った。", "{} bought a lantern.", "{} hat eine Laterne gekauft."),
    ("{}は本を買った。", "{} bought a book.", "{} hat ein Buch gekauft."),
    ("{}は本を読んだ。", "{} read a book.", "{} hat ein Buch gelesen."),
    ("{}は椅子を買った。", "{} bought chairs.", "{} hat Stühle gekauft."),
    ("{}は橋を見た。", "{} saw a bridge.", "{} hat eine Brücke gesehen."),
    ("{}は橋を洗った。", "{} scrubbed a bridge.", "{} wischte eine Brücke ab."),
]


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learn")
    rows = [map(str.format, sentence, person) for sentence in SENTENCES for person in PEOPLE]
    (folder / "pairs.tsv").write_text("ja\ten\tde\n" + "".join("\t".join(row) + "\n" for row in rows), "utf-8")
    assert main(["learn", str(folder / "pairs.tsv"), "--output", str(folder / "out")]) == 0
    return folder


@pytest.mark.parametrize(
    ("to", "expected"),
    [
        ("en", ["I bought a lantern.", "I bought chairs.", "I scrubbed a bridge.", "towel."]),
        ("de", ["eine Laterne gekauft.", "habe Stühle gekauft.", "eine Brücke abgewischt.", "gewaschen."]),
    ],
)
def test_what_is_learned_reaches_new_sentences(learned, to, expected):
    translator = Translator(to, [learned / "out"])
    sources = ["私はヌペモラを買った。", "私は椅子を買った。", "私は橋を洗った。", "私はタオルを洗った。"]
    for source, ending in zip(sources, expected, strict=True):
        assert translator.dialogue().translate(source).translation.endswith(ending)


def test_learning_again_replaces_the_files_and_obeys_rejections(learned, tmp_path):
    out = shutil.copytree(learned / "out", tmp_path / "out")
    (out / "rejected.txt").write_text("en 橋を洗う  # not our word\n", "utf-8")
    assert main(["learn", str(learned / "pairs.tsv"), "--to", "en", "--output", str(out), "--patterns", str(out)]) == 0
    assert not (out / "senses-en.yaml").exists() and (out / "senses-de.yaml").exists()
    assert yaml.safe_load((out / "words-en.yaml").read_text("utf-8"))["words"] == [{"ja": "ヌペモラ", "en": "lantern"}]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("words-en.yaml", "words: []", "not written by tdmt learn"),
        ("rejected.txt", "\n猫", "rejected.txt:2: a line starts"),
    ],
)
def test_a_file_in_the_output_folder_is_left_alone(learned, tmp_path, capsys, name, text, message):
    (tmp_path / name).write_text(text, "utf-8")
    assert main(["learn", str(learned / "pairs.tsv"), "--output", str(tmp_path)]) == 1
    assert message in capsys.readouterr().err and (tmp_path / name).read_text("utf-8") == text


@pytest.mark.parametrize(
    ("language", "text", "noun", "expected", "verb"),
    [
        ("en", "She picked up the old keys.", "key", ("definite", "", "object"), Verb("pick", "up")),
        ("en", "We waited for a train.", "train", ("indefinite", "for", "oblique"), Verb("wait")),
        ("en", "My dog didn't bark.", "dog", ("possessive", "", "subject"), Verb("bark")),
        ("en", "The door was opened.", "door", ("definite", "", "subject"), None),
        ("de", "Ich hole einen Gast ab.", "Gast", ("indefinite", "", "object"), Verb("abholen")),
        (
            "de",
            "Wir freuen uns aufs Konzert.",
            "Konzert",
            ("definite", "auf", "oblique"),
            Verb("freuen", reflexive=True),
        ),
    ],
)
def test_a_noun_is_found_with_its_article_role_and_verb(language, text, noun, expected, verb):
    tokens, syntax = Tagger(language).tokens(text), Syntax(language)
    group = syntax.group(tokens, [token.lemma for token in tokens].index(noun), "")
    assert (group.article, group.preposition, group.role) == expected
    assert syntax.verb(tokens, group.verb) == verb


def test_an_article_may_hold_for_one_language(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("articles: [{ja: 橋, to: en, object: plural}, {ja: 橋, to: de, object: definite}]", "utf-8")
    translations = [Translator(to, [path]).dialogue().translate("彼は橋を見た。").translation for to in ("en", "de")]
    assert translations == ["He saw bridges.", "Er hat die Brücke gesehen."]


def test_a_further_sense_needs_examples(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("senses:\n  - {ja: 洗う, pos: verb, en: が *scrub を}", "utf-8")
    with pytest.raises(TdmtError, match="mine.yaml:2: a further sense needs 'examples'"):
        Translator("en", [path])
