"""German glosses as targets. JMdict's German mixes parts of speech in one list, so each gloss is classified."""

import re
from functools import cache

import ablaut

from .corpus import Corpus, german_tagger, tokens
from .german_nouns import GermanNouns, regular
from .jmdict import without_notes
from .targets import CLEAN, LONGEST, OBJECT, Candidate, any_word, load, order_prior

ARTICLES = {"m": "der", "f": "die", "n": "das", "p": "die"}
_INDEFINITE = {"ein": "ein", "eine": "eine", "einen": "ein"}
_PLACEHOLDERS = {"jmdn": "acc", "jmdm": "dat", "etw": "acc", "etwas": "acc", "jemanden": "acc", "jemandem": "dat"}
_DETERMINER = re.compile(r"d(er|ie|as|es|em|en)|[ks]?ein(e[mnrs]?)?")
_PRONOMINAL = {"jed~", "dies~", "jen~", "welch~", "all~", "manch~", "mein~", "dein~", "ihr~", "uns~", "unser~"}
_INFLECTED = re.compile(r"([a-zäöüß-]{2,}?)e[rs]?")


@cache
def _is_verb(word: str) -> bool:
    if word in ("sein", "tun", "haben", "werden"):
        return True
    if not word.islower() or not word.endswith(("en", "ern", "eln", "tun")):
        return False
    tags = german_tagger().tag_word(word)
    return any(tag.endswith(("(INF)", "(FIN)")) and score > tags[0][1] - 1.5 for tag, score in tags)


@cache
def _is_adjective(word: str) -> bool:
    tags = german_tagger().tag_word(word)
    return any(tag == "ADJ(D)" and score > tags[0][1] - 2 for tag, score in tags)


class German:
    def __init__(self, nouns: GermanNouns, corpus: Corpus) -> None:
        self.nouns, self.corpus = nouns, corpus
        self.usage = load("usage.yaml")["de"]
        self.defining = any_word(self.usage["defining"])
        self.prepositions = {*self.usage["prepositions"], *self.usage["contractions"]}

    def candidates(self, text: str, pos: str, transitive: bool) -> list[Candidate]:
        text = without_notes(re.sub(r"\(([mfn])\) ", r"@\1", re.sub(r"\((\d+)\)", r"#\1#", text)))
        text = re.sub(r"[^,#@]*\w(?=@)", "", text)  # A loanword's origin runs into its first gloss.
        found = []
        parts = re.split(r"#(\d+)#", "#1#" + text)
        for sense, glosses in zip(parts[1::2], parts[2::2], strict=True):
            place = 0
            for marked in re.split("[,;] ", glosses):
                genders = re.findall("@([mfn])", marked)
                gloss = re.sub(r"\b(jmdn|jmdm|etw)\.", r"\1", re.sub("@[mfn]", "", marked)).strip(" ,!?…")
                words = gloss.split()
                if not CLEAN.fullmatch(gloss) or "." in gloss or len(words) > LONGEST or self.defining.search(gloss):
                    continue
                if re.search("[a-zäöüß]{2}[A-ZÄÖÜ]", gloss):
                    continue
                target, merit = self._target(words, pos, genders[0] if genders else "", transitive)
                if target:
                    found.append(self.candidate(target, gloss, order_prior(int(sense) - 1, place) + merit))
                    place += 1
        return found

    def candidate(self, target: str, plain: str, prior: float) -> Candidate:
        words = [word for word in tokens(plain) if word not in _PLACEHOLDERS and not _DETERMINER.fullmatch(word)]
        lemmas = frozenset(re.findall(r"(\w+)~", target) + words[-1:] if "~" in target else words)
        rarest = min((self.corpus.de.frequency[lemma] for lemma in lemmas), default=0)
        prior += 0.12 * (rarest > 0) + 0.08 * (rarest > 4) - 0.17 * (len(words) - 1 - ("sich" in words))
        return Candidate(target, plain, lemmas, prior)

    def _target(self, words: list[str], pos: str, gender: str, transitive: bool) -> tuple[str, float]:
        if pos == "verb":
            return self.frame(words, transitive)
        if set(words) & set(_PLACEHOLDERS) - {"etwas"}:
            return "", 0.0
        if pos == "noun":
            return self.noun(words, gender)
        text = " ".join(words)
        if pos == "name":
            return (text if words[0][0].isupper() else ""), 0.0
        if pos in ("interjection", "conjunction", "pronoun"):
            return text, -0.5 * bool(gender)
        if words[-1] == "sein" and len(words) == 2 and words[0].islower():
            return words[0], -0.2
        verbal = _is_verb(words[-1]) and not _is_adjective(words[-1]) or words[0] == "sich"
        if verbal or text != text.lower() and words[0] not in self.prepositions:
            return "", 0.0
        if pos == "adverb":
            return text, 0.0
        if text != text.lower() or words[-1] in self.prepositions:
            return "", 0.0
        if pos == "determiner":
            return (text if _INFLECTED.fullmatch(words[-1]) else text + "~"), 0.0
        return text, -0.3 * (german_tagger().analyze(words[-1])[1] == "ADV")

    def noun(self, words: list[str], gender: str) -> tuple[str, float]:
        """Adjectives, the noun, and perhaps a prepositional phrase or a genitive."""
        if _DETERMINER.fullmatch(words[0]):
            words = words[1:]
        place = next((n for n, word in enumerate(words) if not word.islower()), None)
        if place is None or not words[place][0].isupper():
            return "", 0.0
        head, tail = words[place], words[place + 1 :]
        stems = [_INFLECTED.fullmatch(word) for word in words[:place]]
        if not all(stems) or tail and tail[0] not in self.prepositions | {"des", "der", "eines", "einer"}:
            return "", 0.0
        adjectives = [f"{stem[1]}~" for stem in stems if stem]
        if _PRONOMINAL.intersection(adjectives):
            return "", 0.0
        merit = -0.3 * bool(tail)
        stem = re.sub("e[rs]?$", "", head)
        lower = stem.lower()
        if (
            stem != head
            and head.lower() not in self.nouns.commonest
            and any(lower[start:] in self.nouns.adjectival for start in (0, *range(3, len(lower) - 5)))
        ):
            return " ".join([ARTICLES[gender or "m"], *adjectives, f"{stem}~", *tail]), merit
        forms = self.nouns.find(head, gender)
        if self.nouns.is_plural(head) and not (gender == "n" and _is_verb(head.lower())):
            plural_only = forms is not None and forms.gender == "p"
            return " ".join(["die", *adjectives, head, *tail, "+plural"]), merit - 0.3 * (not plural_only)
        listed = head.lower() in self.nouns.commonest
        if gender == "n" and head.endswith("n") and (not forms or forms.gender != "n") and _is_verb(head.lower()):
            return " ".join(["das", *adjectives, head, *tail, "+mass"]), merit - 0.15
        if gender and (forms is None or forms.gender != gender and not listed):
            forms = regular(head, gender)
        if forms is None or not gender and not listed and len(head) < 10:
            return "", 0.0
        usual = self.nouns.find(head)
        if forms.plural and usual and usual.plural != forms.plural and listed:
            head += f"/{forms.plural}"
        mass = [] if forms.plural else ["+mass"]
        return " ".join([ARTICLES[forms.gender], *adjectives, head, *tail, *mass]), merit + 0.1 * listed

    def frame(self, words: list[str], transitive: bool) -> tuple[str, float]:
        """`sich auf etw freuen` and `sich freuen auf` both give `が *freuen sich (auf OBJECT:acc)`."""
        words = list(words)
        slot = ""
        if len(words) > 2 and words[-1] in _PLACEHOLDERS:
            words.pop()
        if len(words) > 1 and words[-1] in self.usage["prepositions"]:
            preposition = words.pop()
            slot = f"({preposition} {OBJECT}:{self.usage['prepositions'][preposition]})"
        verb = words.pop()
        if not _is_verb(verb) or "zu" in words[-1:] or {"und", "wie", "als"} & set(words):
            return "", 0.0
        reflexive = "sich" in words[:1]
        rest = words[reflexive:]
        cases = []
        while (place := next((n for n, word in enumerate(rest) if word in _PLACEHOLDERS), None)) is not None:
            case = _PLACEHOLDERS[placeholder := rest.pop(place)]
            if place and rest[place - 1] in self.usage["prepositions"]:
                preposition = rest.pop(place - 1)
                case = self.usage["prepositions"][preposition] if placeholder.startswith("etw") else case
                slot = f"({preposition} {OBJECT}:{case})"
            else:
                cases.append(case)
        name = f"{verb} sich" if reflexive else verb
        dative_self = reflexive and ("acc" in cases or transitive and verb in self.usage["dative-reflexive"])
        governed = self.usage["government"].get(name, "")
        if governed and not rest and not cases and (not slot or slot.startswith(f"({governed.partition(':')[0]} ")):
            slot = "({} {}:{})".format(governed.partition(":")[0], OBJECT, governed.partition(":")[2])
        elif "acc" in cases:
            slot = f"({OBJECT})"
        elif not slot and (cases or name in self.usage["dative"] and not rest):
            slot = f"({OBJECT}:dat)"
        elif not slot and transitive and verb not in ("sein", "werden") and (dative_self or not reflexive):
            has_object = any(word[0].isupper() for word in rest) and rest[0] not in self.prepositions
            slot = "" if has_object else f"({OBJECT})"
        if len(rest) == 2 and rest[0] in _INDEFINITE and rest[1][0].isupper() and verb not in ("sein", "werden"):
            rest = [f"<{_INDEFINITE[rest[0]]} {rest[1]}>"]
        pronoun = "sich:dat" if dative_self else "sich" if reflexive else ""
        frame = " ".join(filter(None, ["が", f"*{self._separated(verb)}", pronoun, slot, *rest]))
        return frame, -0.3 * (transitive and not slot)

    def _separated(self, verb: str) -> str:
        prefixes = [prefix for prefix in self.usage["inseparable-prefixes"] if verb.startswith(prefix)]
        if verb in self.usage["inseparable"] or prefixes and verb not in self.usage["separable"]:
            return verb
        prefix = "überein" if verb.startswith("überein") else prefixes[0] if prefixes else _separable_prefix(verb)
        return f"{prefix}|{verb[len(prefix) :]}" if prefix else verb

    def verb_of(self, noun: str) -> str:
        """The verb that a noun is made from, if any: `Reservierung`, `Segeln`."""
        stem = noun.lower().removesuffix("ung")
        ending = "n" if stem.endswith(("el", "er")) and not stem.endswith("ier") else "en"
        verb = stem if stem == noun.lower() else stem + ending
        return verb if verb.isalpha() and _is_verb(verb) else ""


@cache
def _separable_prefix(verb: str) -> str:
    try:
        prefix = "".join(ablaut.conjugate(verb).present[2].split()[1:])
    except ValueError:
        prefix = ""
    if not prefix:
        first, tag = german_tagger().analyze(verb, pos="VV(INF)", taglevel=3)[1][0]
        prefix = first if tag == "PTKVZ_SEP" else ""
    if prefix in ("be", "emp", "ent", "er", "ge", "miss", "ver", "zer"):
        return ""
    return prefix if verb.startswith(prefix) and len(verb) - len(prefix) > 2 else ""
