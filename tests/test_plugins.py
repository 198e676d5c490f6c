"""The plug-in of docs/plugins.md, installed outside the package and used from the command line."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[1] / "docs" / "plugins.md").read_text("utf-8")
BLOCKS = dict(re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
SESSION = re.findall(r"^\$ tdmt (.*)\n((?:[^$].*\n)+)", BLOCKS["console"], re.MULTILINE)
FAULTY = """
from tdmt.resolve import Mention

class Vague:
    def classify(self, *given):
        return 'someone'

class Noted(Mention):
    pass

class Loose:
    def classify(self, ellipsis, history, explain):
        ellipsis.is_unnamed = history[-1].source[:1]
        history[-1].notes['loose'] = Noted(0, 0, 1, 'x', 'x', ['thing'], set())
        return 'a'
"""


def install(folder, name, code, groups):
    (folder / f"{name}.py").write_text(code, "utf-8")
    info = folder / f"{name}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    sections = (f"[{group}]\n" + "".join(f"{k} = {v}\n" for k, v in each.items()) for group, each in groups.items())
    (info / "entry_points.txt").write_text("\n".join(sections))


@pytest.fixture(scope="module")
def tdmt(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    install(folder, "house_style", BLOCKS["python"], tomllib.loads(BLOCKS["toml"])["project"]["entry-points"])
    groups = {
        "tdmt.ellipsis": {"vague": "faulty:Vague", "loose": "faulty:Loose"},
        "tdmt.commands": {"absent": "faulty:Absent"},
    }
    install(folder, "faulty", FAULTY, groups)
    path = os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))

    def run(*arguments):
        command = [sys.executable, "-m", "tdmt", *map(str, arguments)]
        return subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, encoding="utf-8")

    return run


@pytest.mark.parametrize(("command", "output"), SESSION, ids=range(3))
def test_the_session_of_the_page(tdmt, command, output):
    done = tdmt(*shlex.split(command))
    assert (done.returncode, done.stdout, done.stderr) == (0, output, "")


def test_explain_shows_its_reasons(tdmt):
    done = tdmt("explain", "--to", "en", "--ellipsis", "corporate", "--text", "clerk: この鍵を使いました。")
    assert "1pl, the speaker's group\n      a statement by the clerk\n" in done.stdout


def test_its_values_need_not_have_the_exact_types(tdmt):
    done = tdmt("translate", "--to", "en", "--ellipsis", "loose", "--text", "鍵を使いました。")
    assert done.stdout.startswith("Someone used ")


def test_its_command_runs(tdmt, tmp_path):
    (tmp_path / "talk.txt").write_text("はい\nいいえ\n", "utf-8")
    assert tdmt("count", "turns", tmp_path / "talk.txt").stdout == "2\n"


def test_a_broken_command_hides_no_other(tdmt):
    listing = tdmt("--help").stdout
    assert re.search("count turns +Count the lines of a dialogue", listing)
    assert re.search(r"absent +\(does not load: ", listing)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["absent"], "the command 'absent' does not load"),
        (["translate", "--to", "en", "-t", "使いました", "--ellipsis", "vague"], "answered 'someone'"),
        (["translate", "--to", "en", "-t", "使いました", "--ellipsis", "corporat"], "choose from corporate, "),
    ],
)
def test_a_fault_is_one_line(tdmt, options, message):
    done = tdmt(*options)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1) and message in done.stderr
