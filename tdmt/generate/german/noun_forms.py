"""German nouns: compounds, and guesses from a word's ending where the dictionary is silent."""

import re
from functools import lru_cache


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> dict[str, str]:
    return dict(row.split("/") for row in text.split())


# Common last parts of compounds, by gender, with their plurals.
_HEADS = {
    "m": _pairs("""
        arzt/ärzte ausweis/ausweise baum/bäume berg/berge blick/blicke brief/briefe bus/busse fall/fälle fisch/fische
        flug/flüge gang/gänge garten/gärten gast/gäste hafen/häfen hof/höfe koch/köche kuchen/kuchen kunde/kunden
        kurs/kurse käse/käse laden/läden lauf/läufe mann/männer markt/märkte name/namen park/parks pass/pässe
        plan/pläne platz/plätze preis/preise raum/räume saal/säle saft/säfte satz/sätze schein/scheine schirm/schirme
        schrank/schränke see/seen service/services sohn/söhne strand/strände stuhl/stühle tag/tage tee/tees
        termin/termine tisch/tische trag/träge turm/türme vater/väter bruder/brüder wald/wälder weg/wege wein/weine
        wunsch/wünsche zug/züge kaffee/kaffees moment/momente
    """),
    "f": _pairs("""
        antwort/antworten arbeit/arbeiten bahn/bahnen bank/banken burg/burgen fahrt/fahrten firma/firmen frau/frauen
        gebühr/gebühren hand/hände insel/inseln kraft/kräfte kunft/künfte kunst/künste mutter/mütter nacht/nächte
        nummer/nummern person/personen schrift/schriften schwester/schwestern sicht/sichten stadt/städte
        steuer/steuern tochter/töchter tour/touren tür/türen uhr/uhren wahl/wahlen wand/wände welt/welten
        zahl/zahlen zeit/zeiten
    """),
    "n": _pairs("""
        amt/ämter angebot/angebote auto/autos bad/bäder bett/betten bier/biere bild/bilder boot/boote buch/bücher
        büro/büros datum/daten dorf/dörfer ende/enden essen/essen fenster/fenster fest/feste gebäude/gebäude
        geld/gelder gericht/gerichte gerät/geräte glas/gläser haus/häuser hotel/hotels jahr/jahre kind/kinder
        konto/konten land/länder mittel/mittel problem/probleme rad/räder restaurant/restaurants schiff/schiffe
        schloss/schlösser spiel/spiele stück/stücke system/systeme taxi/taxis telefon/telefone thema/themen
        ticket/tickets tier/tiere tuch/tücher wasser/wasser werk/werke wort/wörter zeug/zeuge zimmer/zimmer
    """),
}
_GENDER_ENDINGS = (
    (r"(sprung|schwung|ismus|ling|eur|ist|ant|[^m]ent|or|ig|ich)$", "m"),
    (r"(ung|heit|keit|schaft|ion|tät|ik|ur|ei|enz|anz|e|erin|istin|ntin)$", "f"),
    (r"(chen|lein|ment|um|ma|nis|ing|ett|et|o)$", "n"),
    (r"(er|el|en|us)$", "m"),
)
_WEAK_MASCULINE = re.compile(
    r"([^aeiou]e|[^e]ist|[a-z]{2}ant|[a-z]{2}[^m]ent|graf|graph|mensch|herr|nachbar|automat|soldat|kandidat|pilot)$"
)
# First parts of compounds whose linking form no rule gives.
_LINKING_FORMS = _pairs("""
    abfahrt/abfahrts ankunft/ankunfts arbeit/arbeits ausflug/ausflugs ausgang/ausgangs bahnhof/bahnhofs beruf/berufs
    betrieb/betriebs bild/bilder eingang/eingangs einkauf/einkaufs eintritt/eintritts ende/end erde/erd essen/essens
    farbe/farb firma/firmen frau/frauen freund/freundes frühstück/frühstücks gast/gäste gebäude/gebäude
    geburt/geburts gemüse/gemüse geschäft/geschäfts geschichte/geschichts grenze/grenz herr/herren hilfe/hilfs
    hochzeit/hochzeits huhn/hühner hund/hunde jahr/jahres kind/kinder kirsche/kirsch kleid/kleider käse/käse
    leben/lebens liebe/liebes mann/männer mensch/menschen miete/miet mittag/mittags monat/monats museum/museums
    name/namens ort/orts person/personen reise/reise rind/rinder schule/schul schwein/schweine service/service
    speise/speise sprache/sprach staat/staats student/studenten tag/tages tourist/touristen unterkunft/unterkunfts
    urlaub/urlaubs verkauf/verkaufs verkehr/verkehrs vertrag/vertrags weihnachten/weihnachts wolle/woll
    adresse/adress kontrolle/kontroll massage/massage pflege/pflege wärme/wärme kälte/kälte ruhe/ruhe mode/mode
    aufenthalt/aufenthalts ausland/auslands inland/inlands empfang/empfangs meer/meeres zentrum/zentrums
    angebot/angebots besuch/besuchs anfang/anfangs antrag/antrags auftrag/auftrags zugang/zugangs umzug/umzugs
    abschied/abschieds mitglied/mitglieds himmel/himmels krieg/kriegs getränk/getränke senior/senioren
    umstieg/umstiegs einstieg/einstiegs ausstieg/ausstiegs
    aussicht/aussichts beere/beer fernseher/fernseh patient/patienten verbrauch/verbrauchs
    gehalt/gehalts entwurf/entwurfs vergleich/vergleichs betrug/betrugs heirat/heirats gespräch/gesprächs
    fortschritt/fortschritts rückzug/rückzugs eintrag/eintrags beitrag/beitrags betrag/betrags vortrag/vortrags
    zentrale/zentral wochenende/wochenend ernte/ernte säure/säure suche/such lieferung/liefer bestellung/bestell
    anmeldung/anmelde unternehmen/unternehmens darlehen/darlehens verfahren/verfahrens wissen/wissens
    vertrauen/vertrauens vermögen/vermögens einkommen/einkommens verhalten/verhaltens schaden/schadens
    vertrieb/vertriebs vorstand/vorstands handel/handels erfolg/erfolgs bedarf/bedarfs bestand/bestands
    unterricht/unterrichts zukunft/zukunfts auskunft/auskunfts amt/amts
    gericht/gerichts gewicht/gewichts gesicht/gesichts bericht/berichts verband/verbands zustand/zustands
    anwalt/anwalts haushalt/haushalts inhalt/inhalts quartal/quartals
    kollege/kollegen reserve/reserve filiale/filial messe/messe
    überprüfung/prüf verbot/verbots versuch/versuchs vorschlag/vorschlags ausdruck/ausdrucks wettbewerb/wettbewerbs
""")
_UNLINKED = re.compile(
    r"(nahme|gabe|[nb]frage|sage|suche|reise|hilfe|analyse|these|giene|[Ll]ounge|[Ss]uite|phone|tware|dware|[tn]line)$"
)
"""Nouns in -e that take no linking -n."""
_ACT = re.compile(
    r"(Fahr|Näh|Schwimm|Such|Röst|Koch|Wasch|Park|Schreib|Druck|Tauch|Reit|Back|Trink|Schlaf|Lern|Flieg|Rauch|Putz"
    r"|Tanz|Grill|Lauf|Heiz|Kühl|Kopier|Pack|Spül|Mal|Dusch|Spar|Wohn)en|(Bügel|Angel|Wander|Kletter|Segel)n"
    r"|(Bad|Les|Wart|Schneid|Reis)en"
)
"""Infinitives, which join a compound by their stem."""
_HYPHENATED = re.compile(r"([^lr]ing|[a-z]essen)$")
"""English gerunds and meals, whose compounds are hard to read as one word."""


def _ending_in(word: str, table: dict[str, str]) -> str:
    """The longest key that is the word or the last part of it."""
    lower = word.lower()
    starts = (0, *range(2, len(lower) - 2))
    return next((lower[start:] for start in starts if lower[start:] in table), "")


def _replace_end(word: str, old: str, new: str) -> str:
    start = len(word) - len(old)
    return word[:start] + (new.capitalize() if word[start].isupper() else new)


@lru_cache(maxsize=4096)
def guess_gender(noun: str) -> str:
    """`m`, `f` or `n`. A word with no telling ending is neuter, as most loans are."""
    lower = noun.lower()
    if lower.endswith("schaft"):
        return "f"
    head, gender = max(((_ending_in(noun, heads), gender) for gender, heads in _HEADS.items()), key=lambda x: len(x[0]))
    if head:
        return gender
    return next((gender for ending, gender in _GENDER_ENDINGS if re.search(ending, lower)), "n")


def _is_weak(noun: str, gender: str) -> bool:
    lower = noun.lower()
    return gender == "m" and bool(_WEAK_MASCULINE.search(lower)) and not lower.endswith(("käse", "ice"))


@lru_cache(maxsize=4096)
def guess_plural(noun: str, gender: str) -> str:
    """The nominative plural."""
    heads = _HEADS.get(gender, {})
    if head := _ending_in(noun, heads):
        return _replace_end(noun, head, heads[head])
    if noun[-1:].isupper() or re.search(r"([^aeo][aiouy]|eo|[^l]ing|é)$", noun):
        return noun + "s"
    if noun.endswith("nis"):
        return noun + "se"
    if gender == "f":
        if re.search(r"[^e]in$", noun):
            return noun + "nen"
        return noun + ("n" if noun.endswith(("e", "el", "er")) else "en")
    if _is_weak(noun, gender) or (gender == "m" and noun.endswith("tor")):
        return noun + ("n" if noun.endswith(("e", "bar")) else "en")
    if re.search(r"(ium|eum|trum|ismus)$", noun):
        return noun[:-2] + "en"
    return noun if re.search(r"(e|[^i]e[lnr]|lein)$", noun) else noun + "e"


def guess_genitive(noun: str, gender: str) -> str:
    """The genitive singular."""
    lower = noun.lower()
    if gender in ("f", "p") or noun.isupper() or lower.endswith("ismus"):
        return noun
    if lower.endswith("name"):
        return noun + "ns"
    if _is_weak(noun, gender):
        return noun + ("n" if lower.endswith(("e", "herr", "bar")) else "en")
    if lower.endswith(("nis", "bus")):
        return noun + "ses"
    if re.search(r"[^ae]us$", lower):
        return noun
    long_ending = lower.endswith(("s", "ß", "x", "z", "zt", "sch", "tag", "jahr", "kind", "land", "mann"))
    return noun + ("es" if long_ending else "s")


def spoken_genitive(noun: str, genitive: str) -> str:
    """`Bahnhofs` for the dictionary's `Bahnhofes`: a word of several syllables has the short ending if it can."""
    if noun.endswith(("-in", "-out")):
        return noun + "s"
    can_shorten = genitive == noun + "es" and not re.search(r"([sßxz]|sch|[sz]t|tag|jahr|land)$", noun)
    return noun + "s" if can_shorten and len(re.findall("[aeiouäöü]+", noun.lower())) > 1 else genitive or noun


def dative_plural(plural: str) -> str:
    """`Kindern`, but `Frauen` and `Hotels`."""
    return plural + "n" if plural.endswith(("e", "el", "er")) else plural


def _linking_form(noun: str) -> str:
    if noun.lower() in _LINKING_FORMS:
        return _LINKING_FORMS[noun.lower()].capitalize()
    if re.search(r"(ung|heit|keit|schaft|ion|tät|(?<!cyc)ling|tum)$", noun):
        return noun + "s"
    if act := _ACT.fullmatch(noun):
        return act[1] or act[2] or act[3] + "e"
    if known := _ending_in(noun, _LINKING_FORMS):
        if known == "tag" and len(noun) > 3:
            return noun + "s"
        if known == noun.lower() or len(known) > 4:
            return _replace_end(noun, known, _LINKING_FORMS[known])
    if re.search(r"(fant|[^e]ist|[sd]ident|automat|[Bb]är)$", noun) and not noun.lower().endswith("frist"):
        return noun + "en"
    return noun + "n" if re.search(r"([^aeiouc]e|ilie)$", noun) and not _UNLINKED.search(noun) else noun


def compound(modifier: str, head: str) -> str:
    """Join two nouns, with a linking element or, next to an acronym, a digit or a phrase, with hyphens."""
    if not modifier or not head:
        return modifier + head
    is_plain = all(part.isalpha() and len(part) > 1 and part[1:].islower() for part in (modifier, head))
    if is_plain and not _HYPHENATED.search(modifier):
        return modifier[0].upper() + _linking_form(modifier)[1:] + head.lower()
    return f"{modifier.rstrip('-')}-{head}".replace(" ", "-")
