"""The command as a process: pipes, signals, locales, caches and a real terminal."""

import os
import re
import select
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

from tdmt._files import write_atomically

pty = pytest.importorskip("pty")
PATIENCE = 180
"""Seconds until a process counts as hung."""
LINE, ANSWER = "毎度おおきに\n".encode(), "Tausend Grüße.\n".encode()


@pytest.fixture
def start(tmp_path):
    (tmp_path / "mine.yaml").write_text("patterns:\n  - {source: 毎度おおきに, de: Tausend Grüße}\n", "utf-8")
    processes = []

    def run(*arguments, command="translate", env=None, **streams):
        argv = [sys.executable, "-m", "tdmt", command, "--to", "de", "--patterns", "mine.yaml", *arguments]
        streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams
        processes.append(subprocess.Popen(argv, cwd=tmp_path, env=os.environ | (env or {}), **streams))
        return processes[-1]

    yield run
    for process in processes:
        process.kill()
        process.wait()


def read_until(descriptor, text):
    seen = b""
    while text not in re.sub(rb"\x1b\[[0-9;?]*[A-Za-z]", b"", seen):
        assert select.select([descriptor], [], [], PATIENCE)[0], seen
        seen += (chunk := os.read(descriptor, 4096))
        assert chunk, seen
    return seen


def converse(process):
    process.stdin.write(LINE)
    process.stdin.flush()
    return read_until(process.stdout.fileno(), b"\n")


def test_a_live_pipe_is_answered_line_by_line_until_ctrl_c(start):
    process = start(preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert [converse(process), converse(process)] == [ANSWER, ANSWER]
    process.send_signal(signal.SIGINT)
    assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_ends_it_quietly(start):
    process = start()
    converse(process)
    process.stdout.close()
    process.stdin.write(LINE)
    process.stdin.close()
    assert (process.wait(PATIENCE), process.stderr.read()) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_one_line(start):
    with open("/dev/full", "wb") as full:
        process = start(stdout=full)
        _, err = process.communicate(LINE, PATIENCE)
    assert (process.returncode, err) == (1, b"tdmt: cannot write the output: No space left on device\n")


def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(path, b"page")
        assert reader.read() == b"page" and path.is_fifo()


def test_output_is_utf8_in_any_locale(start):
    locale = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert start(env=locale).communicate(LINE, PATIENCE) == (ANSWER, b"")
    assert start("-t", LINE.decode().strip(), env=locale).communicate(b"", PATIENCE) == (ANSWER, b"")


def test_two_processes_share_a_new_cache_and_a_third_finds_it_corrupt(start, tmp_path):
    env = {"TDMT_CACHE": str(tmp_path / "cache")}
    for process in [start(env=env), start(env=env)]:
        assert process.communicate(LINE, PATIENCE) == (ANSWER, b"")
    entries = sorted((tmp_path / "cache").iterdir())
    assert entries and all(entry.is_file() for entry in entries)
    for entry, damage in zip(entries, (b"", b"\xff\x00", entries[-1].read_bytes()[:-9]), strict=False):
        entry.write_bytes(damage)
    assert start(env=env).communicate(LINE, PATIENCE) == (ANSWER, b"")


def test_a_cache_that_cannot_be_written(start, tmp_path):
    assert start(env={"TDMT_CACHE": str(tmp_path / "mine.yaml" / "cache")}).communicate(LINE, PATIENCE) == (ANSWER, b"")


def test_progress_shows_on_a_terminal(start):
    screen, terminal = pty.openpty()
    process = start(stderr=terminal, env={"TERM": "xterm"})
    while not select.select([screen], [], [], 0.2)[0]:
        assert converse(process) == ANSWER
    read_until(screen, b" lines")
    process.stdin.close()
    assert process.wait(PATIENCE) == 0


def test_the_repl_edits_completes_and_remembers_on_a_terminal(start, tmp_path):
    screen, terminal = pty.openpty()
    env = {
        "TERM": "xterm",
        "LC_ALL": "C.UTF-8",
        "PROMPT_TOOLKIT_NO_CPR": "1",
        "TDMT_HISTORY": str(tmp_path / "history"),
    }
    process = start(command="repl", env=env, stdin=terminal, stdout=terminal, stderr=terminal)
    read_until(screen, b"de>")
    for keys, answer in [
        ("毎度あ\x7fおおきに\r", "Tausend Grüße."),
        ("やめ\x03", ""),
        (":und\t", ":undo"),
        ("\r", "took back 毎度おおきに"),
    ]:
        os.write(screen, keys.encode())
        # The prompt switches bracketed paste on when it is ready for keys.
        seen = read_until(screen, answer.encode())
        while keys[-1] != "\t" and b"\x1b[?2004h" not in seen.rpartition(b"\x1b[?2004l")[2]:
            assert select.select([screen], [], [], PATIENCE)[0], seen
            seen += os.read(screen, 4096)
    os.write(screen, b"\x04")
    assert process.wait(PATIENCE) == 0
    assert "+毎度おおきに" in (tmp_path / "history").read_text("utf-8")
