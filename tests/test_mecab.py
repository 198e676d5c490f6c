"""The dictionary's pages are handed back, and tagging goes on as before."""

import sys
from pathlib import Path

import pytest

from tdmt.analyse.mecab import MeCab


def mapped_kilobytes():
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["RssFile"].split()[0]) + int(status["RssShmem"].split()[0])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux releases the pages")
def test_a_long_run_does_not_keep_the_dictionary_in_memory():
    mecab = MeCab(most_resident=0, least_released=5 << 20)
    before, first, held = mecab.tokens("駅の近くの宿"), mapped_kilobytes(), []
    for block in range(0x4E00, 0x9FA0, 50):
        mecab.tokens("".join(chr(letter) + "の" for letter in range(block, block + 50)))
        held.append(mapped_kilobytes())
    assert max(held) < first + 15_000
    assert mecab.tokens("駅の近くの宿") == before
