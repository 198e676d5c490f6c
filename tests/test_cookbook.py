"""The YAML blocks of the manual pass `tdmt check --strict`, and so do their tests."""

import re
from pathlib import Path

import pytest

from tdmt.workbench.checker import check

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page):
    """Each YAML block of a page, by its line."""
    text = (DOCS / page).read_text("utf-8")
    found = re.finditer(r"^```yaml\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return {text.count("\n", 0, block.start()) + 1: block[1] for block in found}


@pytest.mark.parametrize("page", ["cookbook.md", "patterns.md", "words.md"])
def test_the_blocks_of_a_page_pass_their_check(page, tmp_path):
    for line, block in blocks(page).items():
        (tmp_path / f"{line}.yaml").write_text("\n" * line + block, "utf-8")  # Findings then name the page's lines.
    report = check([str(tmp_path)])
    assert report.files >= 2
    assert not (findings := [*report.errors, *report.warnings, *report.failures]), "\n".join(findings)


def test_every_recipe_has_tests():
    assert [line for line, block in blocks("cookbook.md").items() if "tests:" not in block] == []
