"""The dictionary's pages are handed back, and tagging goes on as before."""

import sys
from pathlib import Path

import pytest
import unidic_lite

from tdmt.analyse.mecab import mecab
from tdmt.analyse.pages import Pages


def mapped_kilobytes():
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["RssFile"].split()[0]) + int(status["RssShmem"].split()[0])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux releases the pages")
def test_a_long_run_does_not_keep_the_dictionary_in_memory(monkeypatch):
    before = mecab().tokens("駅の近くの宿")
    pages = Pages(Path(unidic_lite.DICDIR), most_resident=0, least_released=-(1 << 40))
    monkeypatch.setattr(mecab(), "_pages", pages)
    mecab().tokens("".join(chr(0x4E00 + at) + "の" for at in range(7_000)))
    held = mapped_kilobytes()
    assert mecab().tokens("駅の近くの宿") == before
    assert mapped_kilobytes() < held - 10_000
