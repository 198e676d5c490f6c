"""A target's items as phrases: its words, and the values of its variables in the forms that it asks for."""

from collections.abc import Iterable, Mapping

from ..knowledge.notation import ARTICLES, CASES, GLUE, INNER_FLAGS, Item
from . import nominal
from .attachment import Attacher
from .structure import Clause, Constituent, NounPhrase, Phrase, Sequence, Text, bare

_ASKING = frozenset({"wh"})
Values = Mapping[str, Phrase]


class Filler(Attacher):
    def parts(self, items: Iterable[Item], values: Values, in_frame: bool = False) -> list[Phrase]:
        parts: list[Phrase] = []
        words: list[str] = []
        for item in items:
            if item.kind == "word" and not (in_frame and self._stands_alone(item.text)):
                words.append(item.text)
                continue
            last = words[-1] if words else ""
            if item.kind == "word":
                person, case = self.language["object_pronouns"].get(item.text, ("", ""))
                preposition = words.pop() if person and last in self.language["prepositions"] else ""
                self._flush(words, parts)
                parts.append(Constituent(NounPhrase(person=person), preposition, case) if person else Text(item.text))
                continue
            stacked = ""
            if words:
                if in_frame and item.preposition and last in self.language["stacking_prepositions"]:
                    stacked = words.pop()
                self._flush(words, parts)
            if item.kind == "group":
                if all(inner.text in values for inner in item.items if inner.kind == "slot"):
                    parts += self.parts(item.items, values, in_frame)
            elif item.kind == "noun" or item.text in values:
                if item.preposition and not in_frame and [last, item.preposition] in self.language["genitive_for"]:
                    item = item._replace(preposition="", features=(*item.features, "gen"))
                filled = self._fill(item, values, not stacked and last.lower() in self._subordinators)
                if parts and (counted := _counted(parts[-1], filled)):
                    filled, parts = counted, parts[:-1]
                parts.append(Sequence([Text(stacked), filled]) if stacked else filled)
        self._flush(words, parts)
        return parts

    def _flush(self, words: list[str], parts: list[Phrase]) -> None:
        """Make one part of the words that have been gathered."""
        if words:
            text = " ".join(words)
            parts.append(Text(text, _ASKING) if self._asks(text) else Text(text))
            words.clear()

    def _asks(self, text: str) -> bool:
        words = text.split(" ")
        if words[0].rstrip("~") not in self._wh_words and "".join(words[1:2]).rstrip("~") not in self._wh_words:
            return False
        is_clause = len(words) > 2 and words[1] in self.language["persons"]  # when you return
        return not is_clause and words[:2] not in self.language["not_asking"] and GLUE + "," not in text

    def _fill(self, item: Item, values: Values, subordinated: bool) -> Phrase:
        phrase: Phrase
        if item.kind == "noun":
            phrase = nominal.read_noun([word.text for word in item.items], item.text.split(), self.language, False)
        else:
            phrase = values[item.text]
        if isinstance(phrase, NounPhrase) and not (item.features or item.preposition):
            return phrase
        case = form = ""
        for feature in item.features:
            if feature in CASES:
                case = feature
            elif feature == "plural":
                if getattr(phrase, "head", "") not in self.language["singular_pronouns"]:
                    nominal.make_plural(phrase)
            elif feature in INNER_FLAGS:
                if isinstance(clause := bare(phrase), Clause):
                    self.set_flags(clause, frozenset([feature]))
            elif feature not in ARTICLES:
                form = form if feature == "name" else feature
            elif isinstance(phrase, NounPhrase):
                phrase.flags.add(f"usually-{ARTICLES[feature]}")
        if isinstance(phrase, Constituent) and not phrase.preposition:
            case, form = case or phrase.case, form or phrase.form
            phrase = phrase.phrase
        preposition = item.preposition
        if isinstance(phrase, Clause) and preposition == self.language["without"]:
            self._affirm(phrase)
        if isinstance(phrase, Clause) and not form:
            if subordinated or preposition in self._subordinators:
                form = "sub"
            elif item.kind == "slot":
                form, preposition = "that", ""
        if isinstance(phrase, NounPhrase) and (preposition or case == "gen" or form == "poss"):
            phrase.role = "oblique"
            if preposition in self.language["indefinite_prepositions"]:
                phrase.flags.add("any")
            elif preposition in self.language["generic_prepositions"] and phrase.is_a("human"):
                phrase.flags.add("generic")
        return Constituent(phrase, preposition, case, form) if preposition or case or form else phrase

    def _affirm(self, clause: Clause) -> None:
        """Under "without", nothing becomes anything."""
        positives = self.language["positives"]
        for part in map(bare, (*clause.complements, *clause.adjuncts, *clause.mid)):
            if isinstance(part, NounPhrase):
                part.head = positives.get(part.head, part.head)
            elif isinstance(part, Text):
                part.text = positives.get(part.text, part.text)


def _counted(count: Phrase, phrase: Phrase) -> Phrase | None:
    """A count and the noun after it as one phrase, if that is what they are."""
    if not (isinstance(count, Constituent) and count.form == "count" and isinstance(noun := bare(phrase), NounPhrase)):
        return None
    if isinstance(phrase, Constituent) and (phrase.preposition or phrase.form or phrase.case == "gen"):
        return None
    nominal.add_count(noun, count.phrase)
    case = count.case or (phrase.case if isinstance(phrase, Constituent) else "")
    noun.role = "oblique" if count.preposition else noun.role
    return Constituent(noun, count.preposition, case) if count.preposition or case else noun
