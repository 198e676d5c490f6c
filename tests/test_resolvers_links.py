import pytest
from tdmt_resolvers import anaphora
from tdmt_resolvers.contest import contest

from tdmt import Translator
from tdmt.resolve import Anaphor, Mention, Utterance


class FirstNoun:
    def __init__(self, chance=1.0):
        self.chance = chance

    def link(self, anaphor: Anaphor, history: list[Utterance], explain: bool) -> Mention | None:
        anaphor.chance = self.chance
        return next(iter(history[0].mentions), None) if len(history) > 1 else None


class Things:
    def __init__(self):
        self.asked = []

    def classify(self, ellipsis, history, explain):
        self.asked.append(ellipsis)
        return "1sg" if ellipsis.predicate.lemma == "買う" and ellipsis.case == "ga" else "a"


class Offered:
    def link(self, anaphor, history, explain):
        self.nouns = [each.mention.text for each in contest(anaphor, history).rivals if each.mention]


def last(lines, to="en", **resolvers):
    translator = Translator(to)
    for name, resolver in resolvers.items():
        setattr(translator, f"_{name}", resolver)
    dialogue = translator.dialogue()
    return [dialogue.translate(*reversed(line.split(": "))) for line in lines][-1].translation


@pytest.mark.parametrize(("chance", "is_named"), [(1.0, True), (0.9, False)])
def test_only_a_sure_antecedent_is_named_again(chance, is_named):
    lines = ["A: 傘を買いました。", *["B: はい。"] * 5, "A: それは赤いです。"]
    assert ("umbrella" in last(lines, anaphora=FirstNoun(chance))) == is_named


@pytest.mark.parametrize(
    ("chance", "source", "pronoun"), [(0.9, "赤いです。", "Er"), (0.7, "赤いです。", "Es"), (0.7, "買います。", "ihn")]
)
def test_only_a_likely_thing_gives_a_subject_its_gender(chance, source, pronoun):
    lines = ["A: その傘を見ました。", f"A: {source}"]
    assert pronoun in last(lines, "de", ellipsis=Things(), anaphora=FirstNoun(chance)).rstrip(".").split()


def test_no_thing_does_something_to_a_thing():
    assert last(["A: 壊します。"], "de", ellipsis=Things(), anaphora=FirstNoun()).startswith("Man ")


def test_a_slot_that_stands_apart_is_classified_once():
    resolver = Things()
    last(["A: 安かったので、買いました。"], ellipsis=resolver, anaphora=FirstNoun())
    assert len(resolver.asked) == len(set(resolver.asked)) > 1


def test_what_was_asked_about_competes_after_many_nouns():
    resolver = Offered()
    answer = "customer: 犬と猫と鳥と魚と馬と牛と羊と豚がいます。それは秘密です。"
    last(["clerk: はい。", "clerk: 理由を教えてください。", answer], anaphora=resolver)
    assert "理由" in resolver.nouns


@pytest.mark.parametrize(("line", "is_own"), [("A: 要求を受け入れます。", False), ("A: 意見を言いました。", True)])
def test_what_is_taken_in_is_not_ones_own(line, is_own):
    assert (" my " in last([line])) == is_own


def test_pairs_are_read_by_frame():
    assert [*anaphora.Pairs({"wo+預かる": "荷物\t{baggage}\t8a7f"}).of(["ga+有る", "wo+預かる"])] == [
        {"荷物": 0x8A, "{baggage}": 0x7F}
    ]


@pytest.mark.parametrize("row", ["荷物\t", "荷物\t8a7f", "荷物\tzz"])
def test_damaged_pairs_are_refused(row):
    with pytest.raises(ValueError, match=r"weight|hexadecimal"):
        anaphora.Pairs({"wo+預かる": row})


@pytest.mark.parametrize(
    "question", ["それは何色ですか。", "それは重いですか。", "それはいくらでしたか。", "それは革ですか。"]
)
@pytest.mark.parametrize("noun", ["帽子", "財布"])
def test_no_statement_has_a_colour_or_a_price(converse, noun, question):
    [anaphor] = converse("de", f"customer: {noun}をなくしました。", f"clerk: {question}").anaphors
    assert anaphor["antecedent"]["text"] == noun


def test_an_omitted_object_is_not_the_source_or_goal_of_its_own_verb(translator):
    dialogue = translator("en").dialogue()
    dialogue.translate("小包があります。")
    dialogue.translate("支店から倉庫へ送ります。")
    history = dialogue._state.history
    verb = history[-1].ellipses[0].predicate
    verb.arguments = []
    rivals = contest(Anaphor(verb.start, verb.end, "", (), "wo", verb), history).rivals
    assert [each.mention.text for each in rivals if each.mention] == ["小包"]


@pytest.mark.parametrize(
    ("lines", "person"),
    [
        (["夜は外で食べる予定です。"], "1sg"),
        (["家族四人で泊まります。", "clerk: はい。", "customer: 夜は外で食べる予定です。"], "1pl"),
    ],
)
def test_a_customer_is_we_only_with_company(converse, lines, person):
    assert converse("en", *lines).ellipses[0]["class"] == person
