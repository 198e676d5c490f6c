"""The REPL on piped input, saved dialogues, and adding to a user's file."""

import argparse
import errno
import io
import json
import sys
from pathlib import Path

import pytest

from tdmt import TdmtError
from tdmt.cli import main, repl
from tdmt.workbench import saved_dialogue
from tdmt.workbench.user_file import add_entry

KNOWLEDGE = """\
# The inn's own phrases.
patterns:
  - source: ほなさいなら  # Osaka
    en: [{target: Come again, when: [clerk]}, Bye then, So long]
    de: Dann tschüss
"""
OPTIONS = ["--to", "en", "--patterns", "mine.yaml", "--ellipsis", "default-subject", "--anaphora", "mrc"]


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(KNOWLEDGE, "utf-8")
    return Path("mine.yaml")


@pytest.fixture
def piped(capsys, monkeypatch):
    def run(*lines, options=OPTIONS):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        status = main(["repl", *options])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


@pytest.mark.parametrize(
    ("lines", "output"),
    [
        (
            ["ほなさいなら", ":speaker clerk", "ほなさいなら", ":sp", "ほなさいなら"],
            ["Bye then.", "Come again.", "Bye then."],
        ),
        (
            ["clerk: ほなさいなら", "---", "ほなさいなら", "：to de"],
            ["clerk: Come again.", "Bye then.", "Dann tschüss."],
        ),
        (["ほなさいなら", ":alt 2", ":quit", "ほなさいなら"], ["Bye then.", "       Bye then.", "+0.00  So long."]),
    ],
)
def test_commands(piped, lines, output):
    assert piped(*lines) == (0, output, "")


def test_undo_forgets_the_turn(piped):
    _, out, _ = piped("鍵があります。", "本があります。", ":undo", "それを使います。", ":candidates", ":why")
    assert out.count("  それ → 鍵 in [0]") == 2 and not any("本" in line for line in out)
    assert any(line.startswith("  nouns of [0]: 鍵") for line in out)


def test_mistakes_leave_it_running(piped):
    status, out, err = piped(":undo", ":wy", ":s", ":to fr", ":alt x", ":load absent", ":word 本", "ほなさいなら")
    assert (status, out, err.count("\n")) == (1, ["Bye then."], 7)
    assert "<stdin>:2: no command :wy; did you mean 'why'?" in err and "usage: :to en|de" in err


def test_changed_files_are_reloaded_and_broken_ones_reported_once(mine, capsys):
    def lines():
        for text in (KNOWLEDGE, KNOWLEDGE.replace("Bye then", "Ta-ta"), KNOWLEDGE.replace("de:", "dee:"), None):
            if text:
                mine.write_text(text, "utf-8")
            yield "ほなさいなら"

    parser = argparse.ArgumentParser()
    repl.configure(parser)
    mine.write_text("patterns: [", "utf-8")
    repl.Repl(parser.parse_args(OPTIONS)).serve(lines())
    out, err = capsys.readouterr()
    assert out.splitlines() == ["Bye then.", "Ta-ta.", "Ta-ta.", "Ta-ta."]
    assert err.count("mine.yaml:2: ") == 1 and err.count("mine.yaml:5: unknown key 'dee'") == 1


def test_a_saved_dialogue_goes_on(piped):
    piped("clerk: 鍵があります。", ":to de", ":save talk.json")
    assert json.loads(Path("talk.json").read_bytes())["version"] == saved_dialogue.VERSION
    status, out, _ = piped(":load talk.json", "それを使います。", ":why", "ほなさいなら")
    assert (status, out[-1]) == (0, "Dann tschüss.") and {"[1] clerk: それを使います。", "  それ → 鍵 in [0]"} <= set(
        out
    )


def test_saving_replaces_no_other_file(piped, mine):
    assert piped(":save mine.yaml")[0] == 1 and mine.read_text("utf-8") == KNOWLEDGE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{\n,", "talk.json:2: not a saved dialogue"),
        ("[" * 100_000, "not a saved dialogue"),
        ('{"format": "tdmt-dialogue", "version": 2}', "format version 2"),
        ('{"format": "tdmt-dialogue", "version": 1, "to": "fr"}', "needs 'to'"),
        ('{"format": "tdmt-dialogue", "version": 1, "to": "en", "speaker": "A", "turns": [3]}', "turn 1"),
    ],
    ids=range(5),
)
def test_a_bad_saved_dialogue(text, message):
    Path("talk.json").write_text(text)
    with pytest.raises(TdmtError, match=message):
        saved_dialogue.load(Path("talk.json"))


def test_an_added_entry_takes_effect_at_once(piped, mine):
    status, out, _ = piped(
        "毎度おおきに", ":phrase 毎度おおきに = Thanks, as always", ":word ヌペモラ = gizmo; like 鍵", "ヌペモラ"
    )
    assert (status, out[1]) == (0, "Thanks, as always.") and "gizmo" in out[-1]
    assert set(KNOWLEDGE.splitlines()) <= set(mine.read_text("utf-8").splitlines())


def test_with_no_file_an_entry_starts_one(piped):
    _, out, err = piped(":phrase 毎度おおきに = Cheers", "毎度おおきに", options=["--to", "en"])
    assert out == ["Cheers."] and "--patterns my-patterns.yaml" in err


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "words:\n  - {ja: 本, en: tome}\n"),
        ("# note", "# note\nwords:\n  - {ja: 本, en: tome}\n"),
        ("words: # none\ntests: []\n", "words: # none\n  - {ja: 本, en: tome}\ntests: []\n"),
        ("words: []\n", "words: [{ja: 本, en: tome}]\n"),
        ("words:\r\n- ja: 鍵\r\n  en: key\r\n", "words:\r\n- {ja: 本, en: tome}\r\n- ja: 鍵\r\n  en: key\r\n"),
        ("words:\n  - {ja: 本, en: book} # mine\n", "words:\n  - {ja: 本, en: tome} # mine\n"),
        ("words:\n  - {ja: 本, de: Buch}\n", "words:\n  - {ja: 本, de: Buch, en: tome}\n"),
        ("words:\n  - ja: 本 # mine\n    de: Buch\n", "words:\n  - ja: 本 # mine\n    en: tome\n    de: Buch\n"),
    ],
)
def test_adding_keeps_the_rest_of_the_file(mine, before, after):
    mine.write_bytes(before.encode())
    add_entry(mine, "words", {"ja": "本", "en": "tome"})
    assert mine.read_bytes().decode() == after


@pytest.mark.parametrize("entry", [{"en": "tome +nonsense"}, {"en": "tome", "like": "ゾギュネパ"}])
def test_an_entry_that_would_not_load_is_not_added(mine, entry):
    with pytest.raises(TdmtError, match="not added: mine.yaml:"):
        add_entry(mine, "words", {"ja": "本", **entry})
    assert mine.read_text("utf-8") == KNOWLEDGE


def test_a_full_disk_leaves_the_file_whole(mine, monkeypatch):
    def write_half(path, data, write=Path.write_bytes):
        write(path, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(TdmtError, match="No space left"):
        add_entry(mine, "words", {"ja": "本", "en": "tome"})
    assert mine.read_text("utf-8") == KNOWLEDGE and list(Path().iterdir()) == [mine]
