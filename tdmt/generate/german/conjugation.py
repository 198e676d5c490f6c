"""German verb forms. A bar marks a separable verb: `ab|fahren`."""

import re
from functools import lru_cache
from typing import NamedTuple


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


class _PrincipalParts(NamedTuple):
    third: str  # empty where the present is regular
    past: str
    participle: str
    subjunctive: str = ""  # empty where it is the past with an umlaut


_STRONG_ROWS = """
    backen/backt/backte/gebacken/backte befehlen/befiehlt/befahl/befohlen beginnen//begann/begonnen
    beißen//biss/gebissen bergen/birgt/barg/geborgen biegen//bog/gebogen bieten//bot/geboten binden//band/gebunden
    bitten//bat/gebeten blasen/bläst/blies/geblasen bleiben//blieb/geblieben braten/brät/briet/gebraten
    brechen/bricht/brach/gebrochen brennen//brannte/gebrannt/brennte bringen//brachte/gebracht
    denken//dachte/gedacht dringen//drang/gedrungen dürfen//durfte/gedurft empfehlen/empfiehlt/empfahl/empfohlen
    erlöschen/erlischt/erlosch/erloschen erschrecken/erschrickt/erschrak/erschrocken erwägen//erwog/erwogen
    essen/isst/aß/gegessen fahren/fährt/fuhr/gefahren fallen/fällt/fiel/gefallen fangen/fängt/fing/gefangen
    fechten/ficht/focht/gefochten finden//fand/gefunden flechten/flicht/flocht/geflochten fliegen//flog/geflogen
    fliehen//floh/geflohen fließen//floss/geflossen fressen/frisst/fraß/gefressen frieren//fror/gefroren
    gebären//gebar/geboren geben/gibt/gab/gegeben gedeihen//gedieh/gediehen gehen//ging/gegangen
    gelingen//gelang/gelungen gelten/gilt/galt/gegolten genesen//genas/genesen genießen//genoss/genossen
    geschehen/geschieht/geschah/geschehen gewinnen//gewann/gewonnen gießen//goss/gegossen gleichen//glich/geglichen
    gleiten//glitt/geglitten graben/gräbt/grub/gegraben greifen//griff/gegriffen haben/hat/hatte/gehabt
    halten/hält/hielt/gehalten hängen//hing/gehangen hauen//haute/gehauen/haute heben//hob/gehoben
    heißen//hieß/geheißen helfen/hilft/half/geholfen/hülfe kennen//kannte/gekannt/kennte klingen//klang/geklungen
    kneifen//kniff/gekniffen kommen//kam/gekommen können//konnte/gekonnt kriechen//kroch/gekrochen
    laden/lädt/lud/geladen lassen/lässt/ließ/gelassen laufen/läuft/lief/gelaufen leiden//litt/gelitten
    leihen//lieh/geliehen lesen/liest/las/gelesen liegen//lag/gelegen lügen//log/gelogen
    mahlen//mahlte/gemahlen/mahlte meiden//mied/gemieden messen/misst/maß/gemessen misslingen//misslang/misslungen
    mögen//mochte/gemocht müssen//musste/gemusst nehmen/nimmt/nahm/genommen nennen//nannte/genannt/nennte
    pfeifen//pfiff/gepfiffen preisen//pries/gepriesen quellen/quillt/quoll/gequollen raten/rät/riet/geraten
    reiben//rieb/gerieben reißen//riss/gerissen reiten//ritt/geritten rennen//rannte/gerannt/rennte
    riechen//roch/gerochen ringen//rang/gerungen rinnen//rann/geronnen rufen//rief/gerufen
    saufen/säuft/soff/gesoffen scheiden//schied/geschieden scheinen//schien/geschienen
    schelten/schilt/schalt/gescholten schieben//schob/geschoben schießen//schoss/geschossen
    schlafen/schläft/schlief/geschlafen schlagen/schlägt/schlug/geschlagen schleichen//schlich/geschlichen
    schleifen//schliff/geschliffen schließen//schloss/geschlossen schlingen//schlang/geschlungen
    schmeißen//schmiss/geschmissen schmelzen/schmilzt/schmolz/geschmolzen schneiden//schnitt/geschnitten
    schreiben//schrieb/geschrieben schreien//schrie/geschrien schreiten//schritt/geschritten
    schweigen//schwieg/geschwiegen schwellen/schwillt/schwoll/geschwollen schwimmen//schwamm/geschwommen
    schwinden//schwand/geschwunden schwingen//schwang/geschwungen
    wringen//wrang/gewrungen schwören//schwor/geschworen
    sehen/sieht/sah/gesehen sein/ist/war/gewesen singen//sang/gesungen sinken//sank/gesunken sinnen//sann/gesonnen
    sitzen//saß/gesessen spinnen//spann/gesponnen sprechen/spricht/sprach/gesprochen sprießen//spross/gesprossen
    springen//sprang/gesprungen stechen/sticht/stach/gestochen stehen//stand/gestanden/stünde
    stehlen/stiehlt/stahl/gestohlen steigen//stieg/gestiegen sterben/stirbt/starb/gestorben/stürbe
    stinken//stank/gestunken stoßen/stößt/stieß/gestoßen streichen//strich/gestrichen streiten//stritt/gestritten
    tragen/trägt/trug/getragen treffen/trifft/traf/getroffen treiben//trieb/getrieben treten/tritt/trat/getreten
    trinken//trank/getrunken trügen//trog/getrogen tun//tat/getan verderben/verdirbt/verdarb/verdorben/verdürbe
    vergessen/vergisst/vergaß/vergessen verlieren//verlor/verloren verzeihen//verzieh/verziehen
    wachsen/wächst/wuchs/gewachsen waschen/wäscht/wusch/gewaschen weichen//wich/gewichen weisen//wies/gewiesen
    werben/wirbt/warb/geworben/würbe werden/wird/wurde/geworden werfen/wirft/warf/geworfen/würfe
    wiegen//wog/gewogen winden//wand/gewunden wissen//wusste/gewusst ziehen//zog/gezogen zwingen//zwang/gezwungen
"""
_STRONG = {lemma: _PrincipalParts(*parts) for lemma, *parts in (row.split("/") for row in _STRONG_ROWS.split())}
# Weak, though they look like a prefix or a particle on a strong verb.
_WEAK = _words("""
    begleiten bereiten vorbereiten zubereiten verleiden umringen einweichen aufweichen erweichen
    anhängen aufhängen aushängen einhängen umhängen verhängen
""")
# Strong verbs that are weak with an object. An empty particle tells that verb from the other.
WITH_OBJECT = {"hängen": "|hängen", "erschrecken": "|erschrecken"}
_INSEPARABLE = re.compile(r"(be|emp|ent|er|ge|hinter|missver|miss|über|um|unter|ver|voll|wider|wieder|durch|zer)(.+)")
_VERB_SHAPE = re.compile(
    r"(sch[lmnrw]?|[bfgkp][lr]?|[gk]n|pf[lr]?|s[pt][lr]?|[dt]r?|zw?|qu|ch|[hjlmnrsvw])?[aeiouäöü].*(en|ln|rn)"
)
_ONLY_SEEM_PREFIXED = _words("beichten beizen beugen beuten entern geigen geistern geißeln geizen")
_UNSTRESSED_ONSET = _words("frohlocken interviewen offenbaren prophezeien recyceln")
_STRESSED_IEREN = _words("gieren schmieren stieren zieren")

# The singular stem of the preterite-presents.
_SINGULAR_STEMS = {
    "bedürfen": "bedarf",
    "dürfen": "darf",
    "können": "kann",
    "mögen": "mag",
    "müssen": "muss",
    "sollen": "soll",
    "vermögen": "vermag",
    "wissen": "weiß",
    "wollen": "will",
}
_PRESENT_OF_SEIN = ("bin", "bist", "ist", "sind", "seid", "sind")
_IRREGULAR_SECOND = {"haben": "hast", "werden": "wirst"}
_IRREGULAR_IMPERATIVES = {"sein": "sei", "werden": "werde", "wissen": "wisse"}
# Subjunctives that serve as verbs of their own, with the verb that lends them its other forms.
_PSEUDO_INFINITIVES = {
    "dürften": "dürfen",
    "hätten": "haben",
    "könnten": "können",
    "möchten": "wollen",
    "müssten": "müssen",
    "sollten": "sollen",
    "wären": "sein",
    "würden": "werden",
}

# Verbs of motion and change take sein, alone and with any particle.
_SEIN_BASES = _words("""
    begegnen bleiben bummeln dringen eilen fahren fallen fliegen fliehen fließen flüchten folgen gehen gelangen
    gleiten hüpfen joggen klettern kommen krabbeln kriechen landen laufen marschieren pendeln platzen rasen reisen
    reiten rennen rinnen rudern rutschen scheitern schleichen schlendern schlüpfen schmelzen schreiten schrumpfen
    schwellen schwimmen segeln sein sinken spazieren springen steigen sterben stolpern strömen stürzen tauchen
    wachsen wandern weichen werden
""")
_SEIN_VERBS = _words("""
    abbiegen abbrennen altern aufbrechen aufstehen auftreten aufwachen ausbrechen ausscheiden austreten ausziehen
    beitreten einbiegen einbrechen einkehren einschlafen eintreffen eintreten einziehen entfallen entgehen entkommen
    entstehen erfolgen erfrieren erkranken erlöschen erscheinen erschrecken ersticken ertrinken erwachen explodieren
    gedeihen gefrieren gelingen genesen geraten geschehen heimkehren kentern misslingen passieren reifen umkehren
    umkippen umziehen verblassen verbleiben verblühen verdunsten verfallen verfaulen vergehen verhungern verreisen
    verrosten verschwinden versinken versterben verunglücken verwelken vorkommen wegziehen zerbrechen zerfallen
    zurückkehren zurücktreten zusammenbrechen zusammenstoßen
""")
_HABEN_VERBS = _words("eintauchen")
_UMLAUT = str.maketrans("aou", "äöü")
_SIBILANT = ("s", "ß", "x", "z")


def split(verb: str) -> tuple[str, str]:
    """The separable particle, which may be empty, and the rest."""
    particle, _, base = verb.rpartition("|")
    return particle.replace("|", ""), base


def _base(verb: str) -> str:
    base = split(verb)[1]
    return _PSEUDO_INFINITIVES.get(base, base)


@lru_cache(maxsize=4096)
def _principal_parts(verb: str) -> _PrincipalParts | None:
    """The forms of a strong or mixed verb, inherited through an inseparable prefix."""
    base = _base(verb)
    if base in _WEAK or infinitive(verb) in _WEAK or verb in WITH_OBJECT.values():
        return None
    prefix = ""
    if base not in _STRONG:
        match = _INSEPARABLE.fullmatch(base)
        if not match or match[2] not in _STRONG:
            return None
        prefix, base = match.groups()
    third, past, perfect, subjunctive = _STRONG[base]
    if prefix and perfect.startswith("ge") and not re.match(r"ge(?!ben|hen|lten)", base):
        perfect = perfect[2:]
    subjunctive = subjunctive or past.translate(_UMLAUT).removesuffix("e") + "e"
    if past.endswith("ie"):
        subjunctive = past
    return _PrincipalParts(third and prefix + third, prefix + past, prefix + perfect, prefix + subjunctive)


def _stem(base: str) -> str:
    return base[:-2] if base.endswith("en") and not base.endswith("knien") else base.removesuffix("n")


def _linked(stem: str) -> str:
    """The stem before -st and -t: arbeite-, öffne-, but lern-."""
    return stem + "e" if re.search(r"([dt]|([bdfgkpt]|ch)[mn])$", stem) else stem


def _first_singular(base: str) -> str:
    return base[:-3] + "le" if base.endswith("eln") else _stem(base).removesuffix("e") + "e"


def _present(verb: str, person: int, plural: bool) -> str:
    base = split(verb)[1]
    if base == "sein":
        return _PRESENT_OF_SEIN[person - 1 + 3 * plural]
    stem = _linked(_stem(base))
    if plural:
        return stem + "t" if person == 2 else base
    if singular := _SINGULAR_STEMS.get(base):
        return singular + ("" if person != 2 else "t" if singular.endswith(_SIBILANT) else "st")
    if person == 1:
        return _first_singular(base)
    parts = _principal_parts(verb)
    third = parts.third if parts and parts.third else stem + "t"
    if person == 3:
        return third
    if base in _IRREGULAR_SECOND:
        return _IRREGULAR_SECOND[base]
    if parts and parts.third:
        stem = third if _stem(base).endswith("t") else third[:-1]
    return stem + ("t" if stem.endswith(_SIBILANT) else "st")


def _with_past_ending(form: str, person: int, plural: bool) -> str:
    if person != 2:
        return form + ("" if not plural else "n" if form.endswith("e") else "en")
    if form.endswith(("d", "t")) or (not plural and form.endswith(_SIBILANT)):
        form += "e"
    return form + ("t" if plural else "st")


@lru_cache(maxsize=4096)
def finite(verb: str, tense: str, person: int, plural: bool) -> str:
    """The finite word without its particle, in the `present`, the `past` or the `subjunctive` (Konjunktiv II)."""
    if tense not in ("present", "past", "subjunctive"):
        raise ValueError(f"unknown tense: {tense}")
    base = split(verb)[1]
    if base in _PSEUDO_INFINITIVES and (tense != "past" or base == "würden"):
        return _with_past_ending(base[:-1], person, plural)
    if tense == "present":
        return _present(verb, person, plural)
    if parts := _principal_parts(verb):
        return _with_past_ending(parts.past if tense == "past" else parts.subjunctive, person, plural)
    return _with_past_ending(_linked(_stem(_base(verb))) + "te", person, plural)


def infinitive(verb: str) -> str:
    """`abfahren`."""
    return _with_particle(verb, _base(verb))


def zu_infinitive(verb: str) -> str:
    """`abzufahren`, `zu gehen`."""
    particle, base = split(verb)[0], _base(verb)
    if particle and base != "sein" and not particle.endswith(" "):
        return f"{particle}zu{base}"
    return _with_particle(verb, f"zu {base}")


def _with_particle(verb: str, form: str) -> str:
    """Join the particle to a form, except to one of sein: `da gewesen`."""
    particle = split(verb)[0]
    return f"{particle.rstrip()} {form}" if particle and _base(verb) == "sein" else particle + form


def _takes_ge(base: str) -> bool:
    if base in _ONLY_SEEM_PREFIXED or base in _STRESSED_IEREN:
        return True
    if base.endswith("ieren") or base in _UNSTRESSED_ONSET:
        return False
    match = _INSEPARABLE.fullmatch(base)
    return not (match and _VERB_SHAPE.fullmatch(match[2]))


@lru_cache(maxsize=4096)
def participle(verb: str) -> str:
    """The past participle, with its particle."""
    if parts := _principal_parts(verb):
        return _with_particle(verb, parts.participle)
    base = _base(verb)
    return _with_particle(verb, ("ge" if _takes_ge(base) else "") + _linked(_stem(base)) + "t")


def imperative(verb: str) -> str:
    """The imperative for du, without the particle."""
    base = _base(verb)
    if base in _IRREGULAR_IMPERATIVES:
        return _IRREGULAR_IMPERATIVES[base]
    stem = _stem(base)
    parts = _principal_parts(verb)
    if parts and parts.third.count("i") > base.count("i"):
        return parts.third if stem.endswith("t") else parts.third[:-1]
    if _linked(stem) != stem or base.endswith(("eln", "ern", "igen")):
        return _first_singular(base)
    return stem


def auxiliary(verb: str) -> str:
    """The auxiliary of the perfect, `haben` or `sein`, for the verb's commonest use."""
    whole = infinitive(verb)
    return "sein" if whole in _SEIN_VERBS or (_base(verb) in _SEIN_BASES and whole not in _HABEN_VERBS) else "haben"
