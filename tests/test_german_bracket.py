"""The order of the German middle field, and what leaves it."""

import pytest

from tdmt.generate.generator import COMMA
from tdmt.generate.german import inflection
from tdmt.generate.german.bracket import Field, Part
from tdmt.generate.german.conjugation import WITH_OBJECT

RELATIVE = f"{COMMA} das ruhig ist {COMMA}"
ROOM = Part(2, "ein Zimmer", RELATIVE)
CASES = [
    ([Part(2, "b"), Part(1, "a")], [], "a b", ""),
    ([ROOM], ["buchen"], "ein Zimmer", RELATIVE),
    ([ROOM], [], f"ein Zimmer {RELATIVE}", ""),
    ([ROOM, Part(3, "frei")], [], "ein Zimmer frei", RELATIVE),
    ([ROOM, Part(3, "im Internet")], ["buchen"], f"ein Zimmer {RELATIVE} im Internet", ""),
    ([Part(1, "sogar"), Part(2, "nicht")], [], "nicht einmal", ""),
    ([Part(1, "zweimal"), Part(2, "schon einmal")], [], "schon zweimal", ""),
    ([Part(1, "es"), Part(2, "hinein")], ["hineinlegen"], "es", ""),
]


@pytest.mark.parametrize(("parts", "verbs", "middle", "tail"), CASES)
def test_fields(parts, verbs, middle, tail):
    fields = Field(list(parts), verbs).text()
    assert (fields["middle"], fields["tail"]) == (middle, tail)


def test_hanging_something_is_weak():
    assert [inflection.participle(verb) for verb in ("hängen", WITH_OBJECT["hängen"])] == ["gehangen", "gehängt"]


def test_only_some_adjectives_in_uer_lose_their_e():
    assert [inflection.attributive(each, "es") for each in ("teuer", "neuer")] == ["teures", "neueres"]
