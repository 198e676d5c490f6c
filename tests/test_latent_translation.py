"""Latent links for Japanese to German: the examples, the stored link layers and the plug-ins."""

import json
import subprocess
import sys

import numpy as np
import pytest
from tdmt_resolvers import storage
from tdmt_resolvers.latent import japanese, linking, plugin
from tdmt_resolvers.latent.examples import Candidate, Example
from tdmt_resolvers.latent.training import train
from tdmt_resolvers.training.labels import Label, LabelledDialogue, Span, Turn

from tdmt.cli import main
from tdmt.errors import TdmtError

NOUNS = {"かばん": "sie", "鍵": "er", "本": "es"}
PLUGINS = ["latent", "dt+latent", "log-linear+latent"]


@pytest.fixture(scope="module")
def german():
    return japanese.German()


def write_documents(path, documents):
    lines = [json.dumps({"turns": [dict(zip(("ja", "de"), t, strict=False)) for t in turns]}) for turns in documents]
    path.write_text("\n".join(lines))
    return path


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("重いです。", "Er ist schwer.", ("er", ["ga"])),
        ("なくしました。", "Ich habe ihn verloren.", ("er", ["wo"])),
        ("なくしました。", "Ich habe sie verloren.", ("sie", ["ga", "wo"])),
        ("重いです。", "Sie ist schwer.", None),
        ("なくしました。", "Er hat es verloren.", None),
        ("彼がなくしました。", "Er verlor den Hut.", None),
        ("重いです。", "Der Koffer ist schwer.", None),
    ],
)
def test_the_only_pronoun_of_a_turn(source, target, expected):
    assert japanese.only_pronoun(source, target) == expected


def test_translated_documents_give_the_pronoun_and_each_candidates_gender(german, tmp_path):
    turns = [("鍵と本があります。", "Da sind ein Schlüssel und ein Buch."), ("それを使います。", "Ich benutze ihn.")]
    path = write_documents(tmp_path / "corpus", [turns, [("ドイツ語がありません。",)]])
    [example] = japanese.translated_examples(german, path)
    words = {cue: each.words for each in example.candidates for cue in each.link}
    assert (example.label, words["noun=鍵"], words["none"]) == ("er", ("er",), ("es",))


def test_a_derived_example_shows_the_link_only_through_its_pronoun(german):
    turns = [Turn("customer", text) for text in ("鍵はかばんの中です。", "それを使います。", "それを返します。")]
    examples = []
    for antecedent in Span(0, 0, 1), Span(0, 2, 5):
        labels = [Label(Span(turn, 0, 2), antecedent=antecedent) for turn in (1, 2)]
        examples.append(list(japanese.derived_examples(german.analyse(LabelledDialogue("d", turns, labels)))))
    assert [[each.label for each in own] for own in examples] == [["er", "er"], ["sie", "sie"]]
    assert [each.candidates for each in examples[0]] == [each.candidates for each in examples[1]]


def test_the_stored_layers_give_the_networks_links():
    candidates = [Candidate((word,), (f"rank={at}", "noun")) for at, word in enumerate(("er", "sie", "es"))]
    model = train([Example(("",), tuple(candidates), label="er")] * 40, ["er", "sie", "es"], linking.SETTINGS)
    model.networks = model.networks[:1]
    candidates.append(Candidate(("er",), ("rank=0", "unseen", "also unseen")))
    resolver = plugin.Latent(linking.link_layers(model))
    powers = np.exp([resolver.score(each.link) for each in candidates])
    [prediction] = model.predict([Example(("",), tuple(candidates))])
    assert powers / powers.sum() == pytest.approx(prediction.links, abs=0.002)


@pytest.mark.parametrize("meant", [0, 1])
def test_a_users_translations_teach_which_noun_is_meant(german, tmp_path, meant):
    def turns(first, second):
        return [f"{first}があります。", f"{second}もあります。", "それは古いです。"]

    pairs = [(a, b) for a in NOUNS for b in NOUNS if a != b]
    documents = [zip(turns(*pair), ("", "", f"Nun ist {NOUNS[pair[meant]]} alt."), strict=True) for pair in pairs * 25]
    corpus, model = write_documents(tmp_path / "corpus", documents), tmp_path / "model"
    assert main(["latent", "train", "--pair", "ja-de", "--out", str(model), str(corpus)]) == 0
    _, utterances, _ = german.translate((Turn("A", text) for text in turns("時計", "傘")), plugin.latent(model))
    assert utterances[-1].anaphors[0].antecedent.text == ("時計", "傘")[meant]


@pytest.mark.parametrize("name", PLUGINS)
def test_the_shipped_model_explains_its_links_without_numpy(name):
    code = "import sys; sys.modules['numpy'] = None; from tdmt.cli import main; sys.exit(main(sys.argv[1:]))"
    command = [sys.executable, "-c", code, "explain", "--to", "de", "--anaphora", name]
    done = subprocess.run(command, input="傘を買いました。\nそれをなくしました。\n".encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert "ihn verloren" in done.stdout.decode() and "link probabilities: 傘 " in done.stdout.decode()


def test_the_shipped_model_is_small_and_knows_todays_features(german):
    recorder = japanese.Recorder()
    german.translate([Turn("clerk", "ホテルがあります。"), Turn("customer", "そこを予約します。")], recorder)
    cues = [cue for _, _, contest in recorder.asked for _, own in contest for cue in own]
    known = storage.read(plugin.SHIPPED)["TU"]
    assert sum(cue in known for cue in cues) > 0.7 * len(cues)
    assert plugin.SHIPPED.stat().st_size < 1_500_000


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 99}, "version 99"),
        ({"method": "tree"}, "method 'tree'"),
        ({"UV": [1]}, "damaged"),
        ({"TU": {"none": ["a", "b"]}}, "damaged"),
        ({"U": [0, float("nan")]}, "damaged"),
    ],
)
def test_bad_models(tmp_path, change, message):
    model = {"kind": "anaphora", "method": "latent", "TU": {}, "unknown": [0, 0], "U": [0, 0], "UV": [1, 1]}
    storage.write(tmp_path / "model", model | change)
    with pytest.raises(TdmtError, match=f"model: .*{message}"):
        plugin.latent(tmp_path / "model")
