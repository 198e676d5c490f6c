"""English glosses as targets."""

import re
from collections.abc import Iterator, Sequence

import lemminflect

from .corpus import Corpus, tokens
from .curated import Curated
from .jmdict import Sense, Word, without_notes
from .targets import CLEAN, LONGEST, OBJECT, Candidate, any_word, load, order_prior
from .wordnet import WordNet

_EMPTY = {"a", "an", "the", "one", "s", "oneself", "be", "someone", "something"}
_SOMEONE = re.compile(r"\b(someone|something|somebody|a person)\b(?!')")
_RARE = {"arch", "obs", "obsc", "rare", "vulg", "derog", "X", "sl", "net-sl", "m-sl"}


class English:
    def __init__(self, wordnet: WordNet, corpus: Corpus, curated: Curated) -> None:
        self.wordnet, self.corpus, self.curated = wordnet, corpus, curated
        self.usage = load("usage.yaml")["en"]
        self.prepositions = set(self.usage["prepositions"])
        self.defining = any_word(self.usage["defining"])

    def candidates(self, word: Word, pos: str, senses: Sequence[Sense], verbal_noun: bool) -> list[Candidate]:
        found = []
        for number, sense in enumerate(senses):
            for place, gloss in enumerate(sense.glosses):
                text = without_notes(gloss).strip(" .!?")
                if pos == "verb":
                    text = text.replace(" ... ", " something ")
                words = text.removeprefix("to ").split()
                if not CLEAN.fullmatch(text) or len(words) > LONGEST or len(words) > 1 and self.defining.search(text):
                    continue
                prior = order_prior(number, place) - 0.5 * bool(sense.tags & _RARE)
                for plain, merit in self._verbs_of(text) if verbal_noun else [self._fit(text, pos, sense)]:
                    found.append(self._candidate(plain, pos, sense, prior + merit, number))
        if verbal_noun:
            synsets = [name for spelling in word.spellings for name in self.wordnet.japanese.get(spelling, [])]
            verbs = [lemma for name in synsets if name[-1] == "v" for lemma in self.wordnet.synsets[name].lemmas]
            for verb in dict.fromkeys(verbs):
                if CLEAN.fullmatch(verb):
                    found.append(self._candidate(verb, pos, senses[0], 0.1 * min(verbs.count(verb), 3), 0))
        if verbal_noun and len(self.corpus.sentences.get((word, True), [])) > 3 and not self._takes_wo(word):
            return [c._replace(prior=c.prior - 0.4 * self.wordnet.transitivity(c.plain)) for c in found]
        return found

    def _takes_wo(self, word: Word) -> bool:
        return "を" in self.corpus.particles.get(word, ())

    def parts_of_speech(self, gloss: str) -> set[str]:
        return {tag for tag in "nvar" if self.wordnet.of(gloss, tag)}

    def _candidate(self, plain: str, pos: str, sense: Sense, prior: float, number: int) -> Candidate:
        lemmas = frozenset(tokens(plain)) - _EMPTY
        rarest = min((self.corpus.en.frequency[lemma] for lemma in lemmas), default=0)
        prior += 0.12 * (rarest > 0) + 0.08 * (rarest > 10) - 0.13 * plain.count(" ") - 0.1 * (plain.count(" ") > 2)
        target = self._frame(plain, sense) if pos == "verb" else plain
        return Candidate(target, plain, lemmas, prior, number)

    def _fit(self, text: str, pos: str, sense: Sense) -> tuple[str, float]:
        """The gloss in the form its part of speech needs, and a penalty if it seems to have another."""
        known = self.parts_of_speech(text)
        if pos == "verb":
            if text.startswith("to "):
                return text[3:], 0.0
            return (text, -0.3) if self.wordnet.of(text.split()[0], "v") else (f"be {text}", -0.6)
        if text.startswith("to ") and pos in ("noun", "adjective"):
            return text.removeprefix("to ").removeprefix("be "), -1.0
        if pos == "noun":
            text = re.sub(r"^(an?|one's) ", "", text)
            phrase = text.split()[0] in self.prepositions | {"being", "having", "not"}
            return text, -0.6 * bool(known and "n" not in known) - 0.4 * phrase - 0.15 * ("one's" in text)
        if pos == "adjective":
            return text.removeprefix("being "), 0.0 if "a" in known else -0.7 if known else -0.2
        if pos == "adverb" and "r" not in known and known:
            adverb = re.sub("y$", "i", text) + "ly"
            return (adverb, -0.2) if self.wordnet.of(adverb, "r") else (text, -0.5)
        return text, 0.0

    def _verbs_of(self, gloss: str) -> Iterator[tuple[str, float]]:
        """The verbs that a verbal noun's gloss suggests: `taking part`, `reservation`, `visit`."""
        first, *rest = gloss.split()
        if first == "to" and rest:
            yield " ".join(rest), 0.0
        elif first.endswith("ing") and (verb := self._infinitive(first)):
            compound = rest and self.wordnet.of(gloss, "n") and not self.wordnet.of(" ".join([verb, *rest]), "v")
            yield " ".join([verb, *rest]), -0.5 if compound else -0.05
        elif self.wordnet.of(gloss, "v"):
            yield gloss, 0.0 if gloss in self.wordnet.derived(gloss, "n", "v") else -0.25
        else:
            derived = [verb for verb in self.wordnet.derived(gloss, "n", "v") if CLEAN.fullmatch(verb)]
            for place, verb in enumerate(derived[:2]):
                yield verb, -0.1 * place
            if not derived and self.wordnet.of(gloss, "a"):
                yield f"be {gloss}", -0.35
            elif len(rest) == 1 and self.wordnet.of(first + "ly", "r"):
                for verb in self.wordnet.derived(rest[0], "n", "v")[:1]:
                    yield f"{verb} {first}ly", -0.4

    def _infinitive(self, gerund: str) -> str:
        lemmas = lemminflect.getAllLemmas(gerund, "VERB").get("VERB", (gerund[:-3], gerund[:-3] + "e"))
        return next((lemma for lemma in lemmas if lemma != gerund and self.wordnet.of(lemma, "v")), "")

    def _frame(self, plain: str, sense: Sense) -> str:
        text = re.sub(r"\b(someone|somebody)'s", "one's", plain)
        verb, *rest = text.split()
        if someone := _SOMEONE.search(" ".join(rest)):
            before, after = someone.string[: someone.start()].split(), someone.string[someone.end() :].split()
            preposition = [before.pop()] if before and before[-1] in self.prepositions else []
            return " ".join(["が", f"*{verb}", *before, f"({' '.join([*preposition, OBJECT])})", *after])
        slot = ""
        particle = len(rest) == 1 and rest[0] in ("in", "on", "about", "by")  # give in, carry on
        if rest and rest[-1] in self.prepositions and (not particle or rest[0] == self.usage["government"].get(verb)):
            slot = f"({rest.pop()} {OBJECT})"
        elif text in self.usage["government"]:
            slot = f"({self.usage['government'][text]} {OBJECT})"
        elif not rest or len(rest) == 1 and verb != "be" and rest[0] not in ("oneself", "it"):
            transitivity = self.wordnet.transitivity(text)
            if not rest or self.wordnet.of(rest[0], "r"):
                intransitive = "vi" in sense.pos and "vt" not in sense.pos
                if "vt" in sense.pos or transitivity > (0.9 if intransitive else 0):
                    slot = f"({OBJECT})"
        elif "vt" in sense.pos and verb != "be" and self.wordnet.of(rest[-1], "r"):
            slot = f"({OBJECT})"
        if len(rest) == 2 and rest[0] in ("a", "an") and verb != "be":
            rest = [f"<{' '.join(rest)}>"]
        if slot == f"({OBJECT})" and rest and rest[-1].endswith("ly"):
            rest, slot = [*rest[:-1], slot], rest[-1]
        return " ".join(filter(None, ["が", f"*{verb}", *rest, slot]))

    def head(self, noun: str) -> str:
        words = noun.split()
        return words[next((n for n, word in enumerate(words) if n and word in self.prepositions), 0) - 1]

    def singular(self, noun: str) -> str:
        """The singular of a noun written in the plural, or else the noun."""
        if noun.endswith(("ss", "us", "is", "ics", "news")) or noun[0].isupper():
            return noun
        lemmas = lemminflect.getAllLemmas(noun, "NOUN").get("NOUN", (noun.removesuffix("s"),))
        singular = next((lemma for lemma in lemmas if lemma != noun and self.wordnet.of(lemma, "n")), noun)
        return singular if noun.endswith(("s", "men", "children", "teeth", "feet")) else noun

    def noun(self, plain: str, word_class: str, german_mass: bool) -> str:
        """A noun's target, with its countability."""
        head = self.head(plain)
        if self.singular(head) != head or head in ("people", "police", "cattle"):
            return f"{plain} +plural"
        if plain.startswith("the "):
            return plain
        if word_class == "language" and head[0].isupper():
            return f"{plain} +bare"
        if known := self.curated.mass[plain] or self.curated.mass[head]:
            return f"{plain} +mass" if known > 0 else plain
        forms = self.corpus.english_forms
        plurals = lemminflect.getAllInflections(head, "NOUN").get("NNS", (head + "s",))
        plural = sum(forms[form] for form in plurals if form != head)
        counted = self.corpus.indefinite[head] + (plural / 3 if self.wordnet.of(head, "v") else plural)
        concrete = word_class in _COUNTED
        likely = not concrete and (
            german_mass or word_class == "material" or head.endswith(tuple(self.usage["mass-suffixes"]))
        )
        if not likely and self.parts_of_speech(head) != {"n"}:  # The counts would be those of a verb or adjective.
            return plain
        share = (counted + (0.0 if likely else 1.5)) / (forms[head] + plural + 3)
        return f"{plain} +mass" if share < (0.015 if concrete else 0.12 if likely else 0.05) else plain


_COUNTED = {
    *("kin", "staff", "guest", "occupation", "companion", "human", "animal", "company", "institution", "community"),
    *("lodging", "eatery", "shop", "station", "sight", "public-building", "building", "room", "storey", "fixture"),
    *("country", "city", "district", "road", "spot", "car", "public-transport", "craft", "body-part"),
}
