import io
import tarfile

import pytest
from tdmt_resolvers.training.treebanks import read_knp

from tdmt.errors import TdmtError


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
    with tarfile.open(archive := tmp_path / "corpus.tar", "w") as tar:
        entry = tarfile.TarInfo(member)
        entry.size = len(data)
        tar.addfile(entry, io.BytesIO(data))
    with pytest.raises(TdmtError, match=f"corpus.tar: {cause}"):
        read_knp(archive)
