from functools import cache

import pytest
import yaml

from tdmt import Translator
from tdmt.cli import main
from tdmt.knowledge.base import Knowledge
from tdmt.learn.arguments import links
from tdmt.learn.source import Segmenter


@cache
def segmenter():
    return Segmenter(Knowledge.load("en"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("窓を静かに閉めた。", ["窓を閉める"]),
        ("手紙を銀行に送った。", ["手紙を送る", "銀行に送る"]),
        ("赤い傘を買った。", ["傘が赤い", "傘を買う"]),
        ("この橋は長い。", ["橋が長い"]),
        ("象は鼻が長い。", ["鼻が長い"]),
        ("本を読んで手紙を書いた。", ["本を読む", "手紙を書く"]),
        ("財布を盗まれた。", []),
    ],
)
def test_a_noun_is_linked_to_its_predicate(text, expected):
    units = segmenter().units(text)
    found = [units[noun].word.lemma + particle + units[verb].word.lemma for noun, particle, verb in links(units)]
    assert found == expected


def test_a_listed_sense_gains_the_nouns_that_it_was_seen_with(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "words: [{ja: 磨く, pos: verb, en: [が *polish を, {target: が *scour を, examples: [=鍋を]}]}]", "utf-8"
    )
    rows = [
        "彼は橋を磨いた。\tHe scoured a bridge.",
        "彼は橋を見た。\tHe saw a bridge.",
        "彼は橋を描いた。\tHe drew a bridge.",
        "彼は鍋を磨いた。\tHe scoured a pot.",
        "彼は鍋を見た。\tHe saw a pot.",
    ]
    (tmp_path / "pairs.tsv").write_text("ja\ten\n" + "\n".join(rows), "utf-8")
    mine, out = tmp_path / "mine.yaml", tmp_path / "out"
    assert main(["learn", str(tmp_path / "pairs.tsv"), "--patterns", str(mine), "--output", str(out)]) == 0
    learned = yaml.safe_load((out / "choices-en.yaml").read_text("utf-8"))["senses"]
    assert learned == [{"ja": "磨く", "pos": "verb", "en": {"target": "が *scour を", "examples": ["=橋を"]}}]
    translator = Translator("en", [mine, out])
    verbs = [translator.dialogue().translate(f"彼は{noun}を磨いた。").translation.split()[1] for noun in ("橋", "道")]
    assert verbs == ["scoured", "polished"]


@pytest.mark.parametrize(
    ("source", "english", "german"),
    [
        ("スープの味が薄い。", "bland", "fad"),
        ("紙が薄い。", "thin", "dünn"),
        ("彼は頭を打った。", "hit his head", "gestoßen"),
        ("彼はシャツを脱いだ。", "took off", "ausgezogen"),
        ("彼は帽子を脱いだ。", "took off", "abgenommen"),
        ("彼はハンマーを借りた。", "borrowed", "liehen"),
        ("客が多い。", "a lot of guests", "viele Gäste"),
    ],
)
def test_the_noun_chooses_the_sense(source, english, german):
    for to, expected in (("en", english), ("de", german)):
        assert expected in translator(to).dialogue().translate(source).translation


@cache
def translator(to):
    return Translator(to)
