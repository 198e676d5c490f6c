import io
import tarfile

import pytest
from tdmt_resolvers.training.treebanks import read_knp

from tdmt.errors import TdmtError


def pack(folder, member, data):
    with tarfile.open(archive := folder / "corpus.tar", "w") as tar:
        entry = tarfile.TarInfo(member)
        entry.size = len(data)
        tar.addfile(entry, io.BytesIO(data))
    return archive


@pytest.mark.parametrize("features", ["", "<用言:動>"])
def test_a_predicate_is_found_with_or_without_features(tmp_path, features):
    text = f"""# S-ID:1
* -1D
+ -1D <rel type="ガ" target="著者"/>{features}
帰る かえる 帰る 動詞 2 * 0 子音動詞ラ行 10 基本形 2 NIL
EOS
"""
    [dialogue] = read_knp(pack(tmp_path, "talk.knp", text.encode()))
    assert [(each.case, each.classes, each.span.end) for each in dialogue.labels] == [("ga", ("1sg", "1pl"), 2)]


@pytest.mark.parametrize(
    ("member", "data", "cause"),
    [
        ("talk.knp", b"\xff", "talk.knp: not UTF-8"),
        ("speakers.tsv", b"1\tA\n2 B\n", "speakers.tsv:2: expected"),
        ("talk.knp", b"# S-ID:1\n* -1D\n+ -1D\nword\nEOS\n", "talk.knp: not in KNP format"),
        ("talk.knp", b"# S-ID:1\n* -1D\n+ -1D\nEOS\n", "talk.knp: not in KNP format"),
    ],
)
def test_a_damaged_archive(tmp_path, member, data, cause):
    with pytest.raises(TdmtError, match=f"corpus.tar: {cause}"):
        read_knp(pack(tmp_path, member, data))
