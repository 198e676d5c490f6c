"""English word forms: verbs, plurals, degrees of comparison, adverbs, the indefinite article and numerals."""

import re
from functools import lru_cache


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _table(text: str) -> dict[str, list[str]]:
    """Read rows such as `go/went/gone`, keyed by their first form."""
    return {lemma: forms for lemma, *forms in (row.split("/") for row in text.split())}


# Infinitive, past and, where it differs from the past, participle.
_IRREGULAR_VERBS = _table("""
    arise/arose/arisen awake/awoke/awoken be/was/been bear/bore/borne beat/beat/beaten become/became/become
    begin/began/begun bend/bent bet/bet bid/bid bind/bound bite/bit/bitten bleed/bled blow/blew/blown
    break/broke/broken breed/bred bring/brought broadcast/broadcast build/built burst/burst buy/bought cast/cast
    catch/caught choose/chose/chosen cling/clung come/came/come cost/cost creep/crept cut/cut deal/dealt dig/dug
    do/did/done draw/drew/drawn drink/drank/drunk drive/drove/driven eat/ate/eaten fall/fell/fallen feed/fed
    feel/felt fight/fought find/found fit/fit flee/fled fling/flung fly/flew/flown forbid/forbade/forbidden
    forget/forgot/forgotten forsake/forsook/forsaken freeze/froze/frozen get/got/gotten give/gave/given go/went/gone
    grind/ground grow/grew/grown hang/hung have/had hear/heard hide/hid/hidden hit/hit hold/held hurt/hurt
    input/input keep/kept kneel/knelt know/knew/known lay/laid lead/led leave/left lend/lent let/let lie/lay/lain
    light/lit lose/lost make/made mean/meant meet/met mow/mowed/mown pay/paid prove/proved/proven put/put quit/quit
    read/read rid/rid ride/rode/ridden ring/rang/rung rise/rose/risen run/ran/run say/said see/saw/seen seek/sought
    sell/sold send/sent set/set sew/sewed/sewn shake/shook/shaken shed/shed shine/shone shoot/shot show/showed/shown
    shrink/shrank/shrunk shut/shut sing/sang/sung sink/sank/sunk sit/sat slay/slew/slain sleep/slept slide/slid
    sling/slung slit/slit sow/sowed/sown speak/spoke/spoken speed/sped spend/spent spin/spun spit/spat split/split
    spread/spread spring/sprang/sprung stand/stood steal/stole/stolen stick/stuck sting/stung stink/stank/stunk
    stride/strode/stridden strike/struck string/strung strive/strove/striven swear/swore/sworn sweep/swept
    swell/swelled/swollen swim/swam/swum swing/swung take/took/taken teach/taught tear/tore/torn tell/told
    think/thought throw/threw/thrown thrust/thrust tread/trod/trodden wake/woke/woken wear/wore/worn
    weave/wove/woven weep/wept win/won wind/wound wring/wrung write/wrote/written
    can/could may/might must/must shall/should will/would
""")
_VERB_PREFIX = re.compile(r"(.+-|baby|be|fore|for|misunder|mis|off|out|over|pre|re|sight|under|un|up|with)(.+)")
_ONLY_SEEM_PREFIXED = _words("behave belie benefit relay")
_MODALS = _words("can could may might must shall should will would")
_IRREGULAR_THIRD = {"be": "is", "have": "has", "quiz": "quizzes"}
_IRREGULAR_GERUNDS = {"be": "being", "singe": "singeing"}
_STRESSED_ON_THE_END = _words("""
    abhor acquit admit allot begin commit compel concur confer control debug defer deter dispel embed emit enrol
    equip excel expel forbid forget format fulfil handicap incur infer input kidnap occur omit overlap patrol permit
    prefer program propel rebel recur refer regret remit repel submit transfer transmit unplug unwrap unzip
""")

_IRREGULAR_PLURALS = _table("""
    alumnus/alumni appendix/appendices bacterium/bacteria cactus/cacti criterion/criteria datum/data foot/feet
    fungus/fungi goose/geese larva/larvae louse/lice matrix/matrices medium/media mouse/mice nucleus/nuclei ox/oxen
    passerby/passersby person/people phenomenon/phenomena quiz/quizzes stimulus/stimuli tooth/teeth axis/axes
    echo/echoes hero/heroes mosquito/mosquitoes potato/potatoes tomato/tomatoes tornado/tornadoes veto/vetoes
    volcano/volcanoes elf/elves life/lives epoch/epochs monarch/monarchs stomach/stomachs czech/czechs
""")
_INVARIANT_NOUNS = _words("""
    aircraft bison carp cattle children clothes cod deer fish goldfish headquarters means media men moose news
    offspring people police salmon series sheep shellfish spacecraft species staff swiss trout tuna women yen yuan
    chinese japanese portuguese taiwanese vietnamese
""")
_SINGULARS_IN_S = _words("alias atlas bias canvas christmas cosmos gas iris lens thermos")
_NOT_COMPOUNDS_OF_MAN = _words("german human ottoman roman shaman talisman")

_IRREGULAR_DEGREES = _table("""
    good/better/best well/better/best bad/worse/worst badly/worse/worst far/farther/farthest many/more/most
    much/more/most little/less/least shy/shyer/shyest sly/slyer/slyest
""")
_SUFFIXED_DEGREES = _words("""
    clever gentle humble narrow noble quiet shallow simple unhappy unhealthy unlucky untidy
    chilly costly curly early friendly holy jolly lively lonely lovely oily silly smelly ugly
""")
_PERIPHRASTIC_DEGREES = _words("bored fake fun ill just like lost prone real right scared tired used worn wrong")

_IRREGULAR_ADVERBS = _table("""
    good/well true/truly due/duly whole/wholly public/publicly shy/shyly sly/slyly dry/dryly other/otherwise
""")
_FLAT_ADVERBS = _words("""
    alone best better big early enough far fast fine first hard high last late less little long low many more most
    much near next okay OK often small soon straight tall well worse worst young
""")
_CARDINALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINALS = (
    *("zeroth", "first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)
_SIBILANT = ("s", "x", "z", "ch", "sh")


def _syllables(word: str) -> int:
    return len(re.findall(r"[aeiouy]+", re.sub(r"(?<=[^aeiouyl])e$|(?<=[aeiouy]l)e$", "", word)))


def _before_vowel(word: str) -> str:
    """The stem before -ed, -ing, -er and -est, with the last consonant doubled after a short stressed vowel."""
    last = re.sub(r"^(?:re|un)(?=wrap|plan|ship|plug|zip|pin|stop|fit|map|scan)", "", re.split(r"[- ]", word)[-1])
    if last in _STRESSED_ON_THE_END or re.fullmatch(r"(s?qu|y|[^aeiouy]*)[aeiou][bdfgklmnprstvz]", last):
        return word + word[-1]
    return word


def _suffix_e(word: str, ending: str) -> str:
    """Add an ending that begins with e."""
    if word.endswith("e"):
        return word + ending[1:]
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "i" + ending
    return _before_vowel(word) + ending


def _suffix_s(word: str) -> str:
    if word.endswith(_SIBILANT):
        return word + "es"
    return word[:-1] + "ies" if re.search(r"([^aeiou]|qu)y$", word) else word + "s"


def _irregular_base(lemma: str) -> tuple[str, str]:
    """Split `understand` into its prefix and an irregular verb; any other verb has no prefix."""
    match = _VERB_PREFIX.fullmatch(lemma)
    if match and match[2] in _IRREGULAR_VERBS and lemma not in _IRREGULAR_VERBS and lemma not in _ONLY_SEEM_PREFIXED:
        return match[1], match[2]
    return "", lemma


def _gerund(lemma: str) -> str:
    if lemma in _IRREGULAR_GERUNDS:
        return _IRREGULAR_GERUNDS[lemma]
    if lemma.endswith("ie"):
        return lemma[:-2] + "ying"
    return lemma[:-1] + "ing" if re.search(r"[^eoy]e$", lemma) else _before_vowel(lemma) + "ing"


@lru_cache(maxsize=4096)
def verb(lemma: str, form: str) -> str:
    """The `third` person singular present, `past`, `participle` or `gerund` of a verb."""
    if form not in ("third", "past", "participle", "gerund"):
        raise ValueError(f"unknown verb form: {form}")
    prefix, base = _irregular_base(lemma)
    if form == "third":
        if lemma in _MODALS:
            return lemma
        return _IRREGULAR_THIRD.get(lemma) or (lemma + "es" if re.search(r"(d|g|ch|t)o$", lemma) else _suffix_s(lemma))
    if base in _IRREGULAR_VERBS and form != "gerund":
        return prefix + _IRREGULAR_VERBS[base][0 if form == "past" else -1]
    if lemma in _MODALS:
        return lemma
    if base.endswith("ic"):
        base += "k"
    return prefix + (_gerund(base) if form == "gerund" else _suffix_e(base, "ed"))


@lru_cache(maxsize=4096)
def plural(noun: str) -> str:
    """The plural of one word. A word that is plural already stays as it is."""
    lower = noun.lower()
    if not noun or lower in _INVARIANT_NOUNS:
        return noun
    if noun.isupper():
        return noun + "s"
    if lower in _IRREGULAR_PLURALS:
        return noun[0] + _IRREGULAR_PLURALS[lower][0][1:]
    if match := re.fullmatch(r"(\w+)(-(?:in|of)-.+)", noun):
        return plural(match[1]) + match[2]
    if lower.endswith("man") and lower not in _NOT_COMPOUNDS_OF_MAN:
        return noun[:-2] + "en"
    if lower.endswith("child"):
        return noun + "ren"
    if lower.endswith("sis"):
        return noun[:-2] + "es"
    if re.search(r"(kni|wi)fe$|(cal|hal|lea|loa|scar|sel|shel|thie|wol)f$", lower):
        return noun.removesuffix("e")[:-1] + "ves"
    if re.search(r"[^su]s$", lower) and lower not in _SINGULARS_IN_S:
        return noun
    return _suffix_s(noun)


def _degree(adjective: str, column: int, ending: str, word: str) -> str:
    if adjective in _IRREGULAR_DEGREES:
        return _IRREGULAR_DEGREES[adjective][column]
    first, _, rest = adjective.partition(" ")
    if rest and (rest.startswith("to ") or rest == "away"):
        return f"{_degree(first, column, ending, word)} {rest}"
    syllables = _syllables(adjective)
    short = syllables <= 1 or (syllables == 2 and re.search(r"[^aeioul]y$", adjective) is not None)
    plain = adjective.isalpha() and adjective.islower() and adjective not in _PERIPHRASTIC_DEGREES
    if adjective in _SUFFIXED_DEGREES or (short and plain and not re.search(r"[aeiouy].*(ing|ed)$", adjective)):
        return _suffix_e(adjective, ending)
    return f"{word} {adjective}"


def comparative(adjective: str) -> str:
    """`bigger`, `more expensive`."""
    return _degree(adjective, 0, "er", "more")


def superlative(adjective: str) -> str:
    """`biggest`, `most expensive`, without the article."""
    return _degree(adjective, 1, "est", "most")


def adverb(adjective: str) -> str:
    """The adverb of an adjective. A phrase stays as it is, unless it is an adjective with a word of degree."""
    degree, _, last = adjective.rpartition(" ")
    if degree:
        graded = degree in ("very", "more", "most", "less", "too", "so", "quite") or degree.endswith("ly")
        return f"{degree} {adverb(last)}" if graded else adjective
    if adjective in _IRREGULAR_ADVERBS:
        return _IRREGULAR_ADVERBS[adjective][0]
    if not adjective or adjective in _FLAT_ADVERBS or adjective.endswith("ly"):
        return adjective
    if re.search(r"[^aeiou]le$", adjective):
        return adjective[:-1] + "y"
    if re.search(r"[^aeiou]y$", adjective):
        return adjective[:-1] + "ily"
    if adjective.endswith("ic"):
        return adjective + "ally"
    return adjective + ("y" if adjective.endswith("ll") else "ly")


def indefinite_article(text: str) -> str:
    """`a` or `an`, by the first sound of the text."""
    match = re.search(r"\d[\d,]*|[^\W\d_]+", text)
    if not match:
        return "a"
    word = match[0]
    if word[0].isdigit():
        digits = word.replace(",", "")
        vowel = digits[0] == "8" or (digits[:2] in ("11", "18") and len(digits) % 3 == 2)
    elif word.isupper() and (len(word) <= 3 or not re.match(r".?[AEIOU]", word)) and word not in ("SIM", "LAN"):
        vowel = word[0] in "AEFHILMNORSX"
    elif re.match(r"eu|ewe|once|one$|uni(?![mn]|de)|unani|u[bfklrstv][aeiou]|ukr", word.lower()):
        vowel = False
    else:
        vowel = re.match(r"[aeiouāīūēōéäö]|hour|honest|hono|heir|x$", word.lower()) is not None
    return "an" if vowel else "a"


def ordinal(number: int) -> str:
    """`1st`, `12th`, `23rd`."""
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def ordinal_word(number: int) -> str:
    """A word up to `twelfth`, and digits above."""
    return _ORDINALS[number] if 0 <= number < len(_ORDINALS) else ordinal(number)


def cardinal(number: int) -> str:
    """A word up to `twelve`, and digits above."""
    return _CARDINALS[number] if 0 <= number < len(_CARDINALS) else str(number)
