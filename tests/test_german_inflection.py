"""German word forms."""

import pytest

from tdmt.generate.german import inflection


def rows(text: str) -> list[list[str]]:
    return [row.strip().split("/") for row in text.replace("\n", ";").split(";") if row.strip()]


@pytest.mark.parametrize(
    ("verb", "tense", "expected"),
    rows("""
    sein/present/bin bist ist sind seid sind
    haben/present/habe hast hat haben habt haben
    werden/present/werde wirst wird werden werdet werden
    wissen/present/weiß weißt weiß wissen wisst wissen
    ab|fahren/present/fahre fährst fährt fahren fahrt fahren
    enthalten/present/enthalte enthältst enthält enthalten enthaltet enthalten
    ein|laden/present/lade lädst lädt laden ladet laden
    lesen/present/lese liest liest lesen lest lesen
    öffnen/present/öffne öffnest öffnet öffnen öffnet öffnen
    wechseln/present/wechsle wechselst wechselt wechseln wechselt wechseln
    tun/present/tue tust tut tun tut tun
    möchten/present/möchte möchtest möchte möchten möchtet möchten
    möchten/past/wollte wolltest wollte wollten wolltet wollten
    wären/past/war warst war waren wart waren
    würden/past/würde würdest würde würden würdet würden
    finden/past/fand fandest fand fanden fandet fanden
    warten/past/wartete wartetest wartete warteten wartetet warteten
    bekommen/subjunctive/bekäme bekämest bekäme bekämen bekämet bekämen
    können/subjunctive/könnte könntest könnte könnten könntet könnten
    sollen/subjunctive/sollte solltest sollte sollten solltet sollten
    """),
)
def test_finite(verb: str, tense: str, expected: str) -> None:
    forms = [inflection.finite(verb, tense, person, plural) for plural in (False, True) for person in (1, 2, 3)]
    assert forms == expected.split()


@pytest.mark.parametrize(
    "forms",
    rows("""
    ab|fahren/abfahren/abzufahren/sein/abgefahren/fahr; gehen/gehen/zu gehen/sein/gegangen/geh
    bekommen/bekommen/zu bekommen/haben/bekommen/bekomm; vergeben/vergeben/zu vergeben/haben/vergeben/vergib
    übernachten/übernachten/zu übernachten/haben/übernachtet/übernachte; beten/beten/zu beten/haben/gebetet/bete
    vor|bereiten/vorbereiten/vorzubereiten/haben/vorbereitet/bereite; hätten/haben/zu haben/haben/gehabt/hab
    reservieren/reservieren/zu reservieren/haben/reserviert/reservier; da|sein/da sein/da zu sein/sein/da gewesen/sei
    mit|nehmen/mitnehmen/mitzunehmen/haben/mitgenommen/nimm; bessern/bessern/zu bessern/haben/gebessert/bessere
    ein|treten/eintreten/einzutreten/sein/eingetreten/tritt; gefallen/gefallen/zu gefallen/haben/gefallen/gefall
    """),
)
def test_other_verb_forms(forms: list[str]) -> None:
    names = ("infinitive", "zu_infinitive", "auxiliary", "participle", "imperative")
    assert [getattr(inflection, name)(forms[0]) for name in names] == forms[1:]


@pytest.mark.parametrize(
    "forms",
    rows("""
    hoch/hohe/höher/höchst; teuer/teure/teurer/teuerst; dunkel/dunkle/dunkler/dunkelst; gut/gute/besser/best
    alt/alte/älter/ältest; leise/leise/leiser/leisest; praktisch/praktische/praktischer/praktischst
    frisch/frische/frischer/frischest; spannend/spannende/spannender/spannendst; groß/große/größer/größt
    weit entfernt/weit entfernte/weiter entfernt/weitestentfernt
    """),
)
def test_adjective(forms: list[str]) -> None:
    word = forms[0]
    found = [inflection.attributive(word, "e"), inflection.comparative(word), inflection.superlative_stem(word)]
    assert found == forms[1:]


@pytest.mark.parametrize(
    ("lemma", "adjective", "gender", "case", "expected"),
    rows("""
    der/neu/m/acc/den neuen; ein/neu/n/nom/ein neues; ein/neu/p/nom/neue; kein/neu/p/nom/keine neuen
    euer/neu/f/dat/eurer neuen; Ihr/rosa/m/acc/Ihren rosa; dieser/neu/n/gen/dieses neuen; /kalt/n/dat/kaltem
    derselbe/alt/m/dat/demselben alten; alle/neu/p/dat/allen neuen; etwas/kalt/n/nom/etwas kaltes
    """),
)
def test_determiner_and_adjective_agree(lemma: str, adjective: str, gender: str, case: str, expected: str) -> None:
    ending = inflection.adjective_ending(inflection.declension_after(lemma, gender), gender, case)
    words = inflection.determiner(lemma, gender, case), inflection.attributive(adjective, ending)
    assert " ".join(words).strip() == expected


@pytest.mark.parametrize(("gender", "case", "expected"), rows("m/acc/den; p/dat/denen; f/gen/deren"))
def test_relative_pronoun(gender: str, case: str, expected: str) -> None:
    assert inflection.relative_pronoun(gender, case) == expected


@pytest.mark.parametrize(
    "forms",
    rows("""
    Buchung/f/Buchungen/Buchungen/Buchung; Gasthaus/n/Gasthäuser/Gasthäusern/Gasthauses; Arzt/m/Ärzte/Ärzten/Arztes
    Lehrerin/f/Lehrerinnen/Lehrerinnen/Lehrerin; Tourist/m/Touristen/Touristen/Touristen; Kino/n/Kinos/Kinos/Kinos
    Museum/n/Museen/Museen/Museums; Koffer/m/Koffer/Koffern/Koffers; Ergebnis/n/Ergebnisse/Ergebnissen/Ergebnisses
    """),
)
def test_noun_guesses(forms: list[str]) -> None:
    noun = forms[0]
    gender = inflection.guess_gender(noun)
    plural = inflection.guess_plural(noun, gender)
    assert [gender, plural, inflection.dative_plural(plural), inflection.guess_genitive(noun, gender)] == forms[1:]


@pytest.mark.parametrize(
    ("modifier", "head", "expected"),
    rows("""
    Reservierung/Nummer/Reservierungsnummer; Hotel/Zimmer/Hotelzimmer; Sonne/Schirm/Sonnenschirm
    Kind/Zimmer/Kinderzimmer; Schule/Bus/Schulbus; USB/Kabel/USB-Kabel; 3D/Film/3D-Film; Sport/Platz/Sportplatz
    Geburtstag/Torte/Geburtstagstorte; Familie/Zimmer/Familienzimmer; Reise/Plan/Reiseplan; Tee/Haus/Teehaus
    """),
)
def test_compound(modifier: str, head: str, expected: str) -> None:
    assert inflection.compound(modifier, head) == expected


@pytest.mark.parametrize(
    ("noun", "listed", "expected"),
    [
        ("Bahnhof", "Bahnhofes", "Bahnhofs"),
        ("Kind", "Kindes", "Kindes"),
        ("Parkplatz", "Parkplatzes", "Parkplatzes"),
        ("Check-in", "Check-in", "Check-ins"),
    ],
)
def test_spoken_genitive(noun: str, listed: str, expected: str) -> None:
    assert inflection.spoken_genitive(noun, listed) == expected


@pytest.mark.parametrize(
    ("modifier", "head", "expected"),
    [
        ("Aufnahme", "Test", "Aufnahmetest"),
        ("Erdbeere", "Eis", "Erdbeereis"),
        ("Aussicht", "Punkt", "Aussichtspunkt"),
        ("Sightseeing", "Tour", "Sightseeing-Tour"),
        ("Abendessen", "Angebot", "Abendessen-Angebot"),
    ],
)
def test_compound_without_the_usual_link(modifier: str, head: str, expected: str) -> None:
    assert inflection.compound(modifier, head) == expected
