import json
from itertools import product

import pytest
from tdmt_resolvers import anaphora, ellipsis, pairs
from tdmt_resolvers.network import Layer
from tdmt_resolvers.training import fitting, learners, networks, sources
from tdmt_resolvers.training.analysis import Engine
from tdmt_resolvers.training.labels import Label, LabelledDialogue, Span, Turn
from tdmt_resolvers.training.scoring import MISSED, Outcome, class_score
from tdmt_resolvers.tree import Tree

from tdmt import Translator
from tdmt.cli import main
from tdmt.errors import TdmtError
from tdmt.resolve import plugins

DESK = str(sources.LABELS / "desk.jsonl")


@pytest.mark.parametrize(("counts", "expected"), [((6, 0), 1), ((0, 11), -1), ((0, 0), -0.1), ((51, 18), 0.48)])
def test_the_ratios_of_table_2(counts, expected):
    assert round(pairs.ratio({"pair": counts}, "pair"), 2) == expected


def test_an_exported_tree_decides_as_it_learnt():
    samples = [{"a=1": 1.0, "far": 1}, {"a=1": 1.0, "far": 5}, {"far": 1}, {"far": 2}]
    answers = ["yes", "no", "no", "no"]
    tree = Tree(fitting.fit_tree(samples, answers), ("yes", "no"))
    assert [tree.decide(each) for each in samples] == answers
    assert [(len(conditions), n) for conditions, answer, n in tree.rules() if answer == "yes"] == [(2, 1)]


def test_any_of_a_samples_classes_may_be_right():
    rows, right = [["cue"], ["cue"]], [[True, True, False], [False, True, True]]
    weights = fitting.fit_classifier(rows, right, [1, 1], 0.1, 1, {})["cue"]
    assert weights[1] > weights[0] == weights[2]


def test_training_pairs_do_not_see_their_own_ratios():
    turns = [Turn("customer", "傘と鍵を買いました。"), Turn("clerk", "それを見せてください。")]
    dialogue = Engine().analyse(LabelledDialogue("", turns, [Label(Span(1, 0, 2), antecedent=Span(0, 0, 1))]))
    only_ratios = {
        name for pair in pairs.pairs(dialogue.items[0].anaphor, dialogue.utterances) for name in pair.attributes
    }
    model = learners.anaphora_tree([dialogue], without=only_ratios)
    assert len(model["tree"]) == 1
    assert [1, 0] in model["frequencies"].values()


def test_a_missed_slot_lowers_recall_and_an_unlabelled_one_precision():
    outcomes = [Outcome("wo", ("a",), "a"), Outcome("wo", ("a",), MISSED), *[Outcome("wo", (), "a")] * 3]
    score = class_score(outcomes, ["a"])
    assert (score.recall, score.precision) == (50, 25)


@pytest.mark.parametrize("options", [[], ["--from-scratch"], ["--method", "log-linear"], ["--method", "tree"]])
def test_a_users_labels_change_the_translation(tmp_path, options):
    label = {"turn": 0, "start": 3, "end": 5, "case": "ga", "class": "1pl"}
    dialogue = {"turns": [{"speaker": "customer", "ja": "切符を買いました。"}], "ellipses": [label]}
    (labels := tmp_path / "labels.jsonl").write_text(json.dumps(dialogue))
    assert main(["train", "ellipsis", str(labels), "--out", str(model := tmp_path / "model.json"), *options]) == 0
    assert Translator("en").dialogue().translate("切符を買いました。").translation.startswith("I ")
    assert (
        Translator("en", ellipsis=str(model)).dialogue().translate("切符を買いました。").translation.startswith("We ")
    )


@pytest.mark.parametrize(
    ("kind", "method"),
    [*product(["ellipsis", "anaphora"], ["log-linear", "tree"]), ("anaphora", "entities"), ("ellipsis", "network")],
)
def test_train_evaluate_and_print(tmp_path, capsys, kind, method):
    model = str(tmp_path / "model.json")
    assert main(["train", kind, DESK, "--out", model, "--method", method, "--from-scratch"]) == 0
    assert main(["evaluate", kind, DESK, "--model", model]) == 0
    name, _, _, _, f, *_ = capsys.readouterr().out.splitlines()[-1].split()
    assert name == "all" and float(f) > 70
    assert main(["rules", model, "--top", "2"]) == 0
    assert [line[0] == "#" for line in capsys.readouterr().out.splitlines()[:3]] == [True, False, False]


def test_training_does_not_overwrite_its_labels(tmp_path, capsys):
    (labels := tmp_path / "labels.jsonl").write_text("{}")
    assert main(["train", "ellipsis", str(labels), "--out", str(labels)]) == 1
    assert "would overwrite" in capsys.readouterr().err


HEAD = {"version": 1, "kind": "ellipsis", "method": "tree"}


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        ([], "not a resolver model"),
        (HEAD | {"version": 9}, "version 9"),
        (HEAD | {"kind": "anaphora"}, "not of ellipsis"),
        (HEAD | {"method": "forest"}, "method 'forest'"),
        (HEAD, "damaged"),
        (HEAD | {"trees": {"wo": [["loop", 0.5, 0, 0]]}}, "damaged"),
        (HEAD | {"trees": {"wo": [["3sg", 1]]}}, "damaged"),
        (HEAD | {"method": "log-linear", "weights": {"bias": [1]}}, "damaged"),
        (HEAD | {"method": "network", "step": 1, "output": [[1]] * 7, "cues": {"bias": "80"}}, "damaged"),
        (HEAD | {"method": "network", "step": 1, "output": [[1]] * 7, "cues": {"bias": "zz" * 8}}, "damaged"),
        (HEAD | {"method": "network", "step": 1, "output": [[1]], "cues": {}}, "damaged"),
    ],
)
def test_a_bad_model_file(tmp_path, model, cause):
    (path := tmp_path / "model.json").write_text(json.dumps(model))
    with pytest.raises(TdmtError, match=cause):
        plugins.load("ellipsis", str(path))


def test_the_defaults_are_the_networks():
    assert isinstance(plugins.load("ellipsis", None), ellipsis.Network)
    assert isinstance(plugins.load("ellipsis", "log-linear"), ellipsis.LogLinear)
    assert isinstance(plugins.load("anaphora", None), anaphora.EntityNetwork)
    assert isinstance(plugins.load("anaphora", "log-linear"), anaphora.LogLinear)


def test_a_network_ranks_by_the_context():
    cues = [["near"], ["far"]]
    samples = [fitting.Sample(["this"], cues, [True, False], 1), fitting.Sample(["that"], cues, [False, True], 1)]
    schedule = learners.RANKER._replace(least=1, damping=0.1, dropout=0)
    ranker = anaphora.EntityNetwork(networks.fit_ranker(samples, schedule))
    assert [near > far for near, far in (ranker.scores([each], cues) for each in ("this", "that"))] == [True, False]


@pytest.mark.parametrize(
    ("cues", "values", "rectified"),
    [
        ([], (0, 0, 0), (0, 0, 0)),
        (["a", "unknown"], (-128, 127, 1), (0, 127, 1)),
        (["a", "b"], (-1, -1, 0), (0, 0, 0)),
        (["b"] * 200, (25_400, -25_600, -200), (25_400, 0, 0)),
    ],
)
def test_a_layer_sums_its_rows(cues, values, rectified):
    layer = Layer({"a": "00ff81", "b": "ff007f"}, 3)
    assert (layer.values(layer.add(cues)), layer.rectified(layer.add(cues))) == (values, rectified)


def test_a_file_of_crossed_weights_still_ranks(tmp_path):
    model = {"version": 1, "kind": "anaphora", "method": "entities", "weights": {"pronoun": {"marked=で": 300}}}
    (path := tmp_path / "model.json").write_text(json.dumps(model))
    talk = Translator("en", anaphora=f"entities:{path}").dialogue()
    talk.translate("雑誌を空港で買いました。")
    assert talk.translate("それを見ました。").anaphors[0]["antecedent"]["text"] == "空港"


@pytest.mark.parametrize("prefix", ["", "entities:", "log-linear:"])
def test_a_users_labels_change_the_antecedent(tmp_path, prefix):
    lines = ["雑誌を空港で買いました。", "それを見ました。"]
    label = {"turn": 1, "start": 0, "end": 2, "antecedent": {"turn": 0, "start": 3, "end": 5}}
    dialogue = {"turns": [{"ja": each} for each in lines], "anaphors": [label]}
    (labels := tmp_path / "labels.jsonl").write_text(json.dumps(dialogue))
    assert main(["train", "anaphora", str(labels), "--out", str(model := tmp_path / "model.json")]) == 0
    for choice, expected in ((None, "雑誌"), (f"{prefix}{model}", "空港")):
        talk = Translator("en", anaphora=choice).dialogue()
        assert [talk.translate(each) for each in lines][-1].anaphors[0]["antecedent"]["text"] == expected


@pytest.mark.parametrize("weights", [[], {"any": 3}, {"any": {"none": "heavy"}}])
def test_a_damaged_entity_model(tmp_path, weights):
    model = {"version": 1, "kind": "anaphora", "method": "entities", "weights": weights}
    (path := tmp_path / "model.json").write_text(json.dumps(model))
    with pytest.raises(TdmtError, match="damaged"):
        plugins.load("anaphora", str(path))


def test_the_name_log_linear_reads_what_training_writes_by_default(tmp_path):
    label = {"turn": 0, "start": 3, "end": 5, "case": "ga", "class": "1pl"}
    dialogue = {"turns": [{"speaker": "customer", "ja": "切符を買いました。"}], "ellipses": [label]}
    (labels := tmp_path / "labels.jsonl").write_text(json.dumps(dialogue))
    assert main(["train", "ellipsis", str(labels), "--out", str(model := tmp_path / "model.json")]) == 0
    dialogue = Translator("en", ellipsis=f"log-linear:{model}").dialogue()
    assert dialogue.translate("切符を買いました。").translation.startswith("We ")
