"""A place or a thing is not the subject of what people do there or have done to it."""

import pytest

CASES = [
    ("clerk: お買い物出来る店舗を見つけることが出来ませんでした。", "das einkaufen kann"),
    ("customer: おむつを替えられるところはありますか。", "der Windeln wechseln kann"),
    ("customer: おむつを替えられる台はありますか。", "die Windeln wechseln kann"),
    ("customer: キャッシュレスで使用できるタクシー会社を教えてください。", "das es "),
    ("customer: 温めてもらったお弁当にソースが付いてなかったです。", "hat aufwärmen lassen"),
    ("customer: 支払いは、下に行かないとだめですか。", "Muss die Zahlung"),
]


@pytest.mark.parametrize(("line", "as_subject"), CASES)
def test_the_head_is_not_the_subject(converse, line, as_subject):
    assert as_subject not in converse("de", line).translation
