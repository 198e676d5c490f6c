"""English word forms."""

import pytest

from tdmt.generate.english import inflection


def rows(text: str) -> list[list[str]]:
    return [row.strip().split("/") for row in text.replace("\n", ";").split(";") if row.strip()]


@pytest.mark.parametrize(
    "forms",
    rows("""
    be/is/was/been/being; have/has/had/had/having; go/goes/went/gone/going; stop/stops/stopped/stopped/stopping
    visit/visits/visited/visited/visiting; prefer/prefers/preferred/preferred/preferring; die/dies/died/died/dying
    try/tries/tried/tried/trying; stay/stays/stayed/stayed/staying; see/sees/saw/seen/seeing
    fix/fixes/fixed/fixed/fixing; understand/understands/understood/understood/understanding
    behave/behaves/behaved/behaved/behaving; reset/resets/reset/reset/resetting; quit/quits/quit/quit/quitting
    panic/panics/panicked/panicked/panicking; forgive/forgives/forgave/forgiven/forgiving
    """),
)
def test_verb(forms: list[str]) -> None:
    assert [inflection.verb(forms[0], form) for form in ("third", "past", "participle", "gerund")] == forms[1:]


def test_an_unknown_verb_form_is_refused() -> None:
    with pytest.raises(ValueError, match="future"):
        inflection.verb("go", "future")


@pytest.mark.parametrize(
    ("noun", "expected"),
    rows("""
    room/rooms; bus/buses; city/cities; key/keys; grandchild/grandchildren; woman/women; German/Germans; yen/yen
    knife/knives; roof/roofs; photo/photos; potato/potatoes; ATM/ATMs; Person/People; shoes/shoes; lens/lenses
    crisis/crises; sister-in-law/sisters-in-law; check-in/check-ins
    """),
)
def test_plural(noun: str, expected: str) -> None:
    assert inflection.plural(noun) == expected


@pytest.mark.parametrize(
    "forms",
    rows("""
    big/bigger/biggest/big; good/better/best/well; easy/easier/easiest/easily; large/larger/largest/largely
    expensive/more expensive/most expensive/expensively; simple/simpler/simplest/simply; fast/faster/fastest/fast
    early/earlier/earliest/early; basic/more basic/most basic/basically; full/fuller/fullest/fully
    tired/more tired/most tired/tiredly; easy to use/easier to use/easiest to use/easy to use
    """),
)
def test_adjective(forms: list[str]) -> None:
    word = forms[0]
    assert [inflection.comparative(word), inflection.superlative(word), inflection.adverb(word)] == forms[1:]


@pytest.mark.parametrize(
    ("article", "text"),
    rows("""
    a/room; an/inn; an/hour; a/university; an/unusual day; an/unimportant thing; a/one-way ticket; a/European
    an/8-mat room; an/11,000 yen plan; a/110 yen stamp; an/ATM; an/SUV; a/USB cable; a/SIM card; an/X-ray; a/
    """),
)
def test_indefinite_article(article: str, text: str) -> None:
    assert inflection.indefinite_article(text) == article


@pytest.mark.parametrize("forms", rows("1/1st/first/one; 12/12th/twelfth/twelve; 23/23rd/23rd/23; 111/111th/111th/111"))
def test_numerals(forms: list[str]) -> None:
    number = int(forms[0])
    assert [inflection.ordinal(number), inflection.ordinal_word(number), inflection.cardinal(number)] == forms[1:]
