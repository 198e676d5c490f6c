"""Lines that go through each stage together give what they give one by one."""

import gc
import os
from pathlib import Path

import pytest

from tdmt import TdmtError, Translator
from tdmt._files import TextStream
from tdmt.stages import STAGES, Turn
from tdmt.workbench import batch
from tdmt.workbench.transcript import read_lines

DIALOGUES = (Path(__file__).parents[1] / "benchmarks/desk-dialogues.txt").read_text("utf-8").splitlines()[:150]


def together(translator, texts):
    return list(batch.process(read_lines(texts), batch.Settings("en"), batch.translate, 1, translator))


def one_by_one(translator, texts):
    dialogue = translator.dialogue()
    for line in read_lines(texts):
        dialogue = translator.dialogue() if line.is_break else dialogue
        yield dialogue.translate(line.source, line.speaker) if line.source else None


@pytest.mark.parametrize("to", ["en", "de"])
def test_dialogues_are_translated_alike(translator, to):
    assert [each.result for each in together(translator(to), DIALOGUES)] == list(one_by_one(translator(to), DIALOGUES))


def test_a_reply_is_parsed_again_when_only_transfer_finds_the_question(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "patterns:\n  - {source: 毎度おおきに, en: how is business +question}\n"
        "  - {source: ぼちぼちや, en: [unasked, {target: asked, when: [after-question]}]}\n",
        "utf-8",
    )
    outcomes = together(Translator("en", [tmp_path]), ["A: 毎度おおきに", "B: ぼちぼちや", "A: ぼちぼちや"])
    assert [each.result.translation for each in outcomes[1:]] == ["Asked.", "Unasked."]


@pytest.mark.parametrize("stage", range(len(STAGES)))
def test_a_failure_in_any_stage_costs_only_its_line(translator, monkeypatch, stage):
    def failing(turn: Turn):
        return 1 / 0 if "傘" in turn._source else STAGES[stage](turn)

    monkeypatch.setattr(batch, "STAGES", (*STAGES[:stage], failing, *STAGES[stage + 1 :]))
    outcomes = together(translator("en"), ["鍵をなくしました。", "傘もなくしました。", "それを探しています。"])
    assert [each.error[:14] for each in outcomes] == ["", "internal error", ""]
    assert "looking for" in outcomes[2].result.translation


def test_an_utterance_that_raises_leaves_the_dialogue_as_it_was(translator, monkeypatch):
    dialogue = translator("en").dialogue()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("tdmt.translator.STAGES", (*STAGES[:-1], lambda _: 1 / 0))
        dialogue.translate("傘をなくしました。")
    dialogue.translate("鍵をなくしました。")
    assert dialogue.translate("それを探しています。").anaphors[0]["antecedent"]["utterance"] == 0


def test_lines_before_an_unreadable_one_are_not_lost(translator):
    def texts():
        yield "ありがとう。"
        raise TdmtError("Input/output error")

    outcomes = batch.process(read_lines(texts()), batch.Settings("en"), batch.translate, 1, translator("en"))
    assert next(outcomes).result.translation.startswith("Thank")
    with pytest.raises(TdmtError):
        next(outcomes)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs POSIX pipes")
@pytest.mark.parametrize(("more", "waits"), [(b"", True), (b"half a li", True), (b"a line\n", False)])
def test_a_pipe_is_read_ahead_only_where_a_whole_line_is_there(more, waits):
    reading, writing = os.pipe()
    os.write(writing, b"first\n")
    stream = TextStream(f"/dev/fd/{reading}", None, 100)
    lines = iter(stream)
    assert next(lines) == "first"
    os.write(writing, more)
    assert stream.may_wait() == waits
    os.close(writing)
    os.close(reading)


def test_a_translation_leaves_the_garbage_collector_next_to_nothing(translator):
    lines = ["駅の近くで、朝食が付いたホテルを探しています。", "昨日買った傘をなくしたので、それを探しています。"] * 20
    together(translator("de"), lines)
    gc.collect()
    gc.disable()
    try:
        together(translator("de"), lines)
        assert gc.collect() < len(lines)
    finally:
        gc.enable()
