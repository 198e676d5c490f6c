"""The German sentence bracket: the middle field in its order, then the verbs, then what follows them."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from ...knowledge.notation import GLUE
from ..generator import COMMA, join
from .places import CONNECTIVE, SUBJECT, TIME

_LIGHT_PHRASES = ("in der Nähe", "in Ordnung")
_SAID_ONCE = ("nur", "noch", "etwas", "auch", "schon", "sogar", "gerade", "wieder")
_GUESSES = ("wohl", "wahrscheinlich", "vielleicht", "anscheinend", "bestimmt", "leider", "offenbar")
_by_place = attrgetter("place")


class Part(NamedTuple):
    place: int
    text: str
    clause: str = ""
    """The clause that belongs to its last noun, and may be put after the verbs."""


@dataclass(slots=True)
class Field:
    """What lies between and after the two halves of the bracket."""

    middle: list[Part] = field(default_factory=list)
    verbs: list[str] = field(default_factory=list)
    tail: list[str] = field(default_factory=list)

    def add(self, place: int, text: str, clause: str = "") -> None:
        if text or clause:
            self.middle.append(Part(place, text, clause))

    def add_adverbial(self, place: int, text: str, clause: str = "") -> None:
        """A verb and its auxiliary may each bring the same one."""
        if (place, text, clause) not in self.middle:
            self.add(place, text, clause)

    def text(self, closed: bool = False) -> dict[str, str]:
        """`closed` says that a finite verb ends the bracket."""
        verbs = join(self.verbs)
        parts = _no_longer(sorted(self.middle, key=_by_place))
        if len(parts) > 1 and not verbs and parts[-1].text in _GUESSES and parts[-2].place // 100 == TIME // 100:
            parts[-2:] = parts[:-3:-1]
        if len(parts) == 2 and not (verbs or closed) and parts[0].place == SUBJECT and not parts[0].clause:
            is_link = CONNECTIVE <= parts[1].place < TIME or parts[1].text in _GUESSES
            parts = parts[::-1] if is_link and parts[1].text != "bitte" else parts  # Wo ist dann der Ausgang?
        if parts and parts[-1].text.startswith(("hin", "her")) and verbs.startswith(parts[-1].text):
            parts.pop()  # The verb's particle says the direction.
        middle, clause = extrapose(_fused(parts), bool(verbs) or closed)
        return {"middle": join(middle), "verbs": verbs, "tail": join([clause, *self.tail])}


def _no_longer(parts: list[Part]) -> list[Part]:
    """The word mehr follows the one that carries the negation: keine Sorgen mehr."""
    at = next((at for at, part in enumerate(parts) if part.text == "mehr"), len(parts))
    for later, part in enumerate(parts[at + 1 :], at + 1):
        if part.text.startswith(("kein", "nichts", "niemand")) and not part.clause:
            parts.insert(later, parts.pop(at))
            break
    return parts


def _fused(parts: list[Part]) -> list[Part]:
    """Two neighbours that German says as one."""
    fused = parts[:1]
    for part in parts[1:]:
        before = fused[-1].text
        if before == "sogar" and part.text == "nicht":
            fused[-1] = Part(part.place, "nicht einmal")
        elif before in _SAID_ONCE and part.text.partition(" ")[0] == before and not fused[-1].clause:
            fused[-1] = part
        elif part.text == before == "es":
            fused.append(Part(part.place, "das"))
        elif part.text == "schon einmal" and before.endswith(("mal", " Mal", "oft")):
            fused[-1] = Part(part.place, f"schon {before}")
        else:
            fused.append(part)
    return fused


def extrapose(parts: list[Part], closed: bool) -> tuple[list[str], str]:
    """The parts, and apart from them the last clause if it would cut off the verbs or a few words with no noun."""
    texts = [f"{part.text} {part.clause}" if part.clause else part.text for part in parts]
    for at in reversed(range(len(parts))):
        if parts[at].clause:
            rest = join(texts[at + 1 :])
            words = rest.removesuffix(GLUE + ":").removesuffix(COMMA).strip()
            if not (_is_light(words) if words else closed):
                break
            return [*texts[:at], parts[at].text, words], parts[at].clause + rest.removeprefix(words)
    return texts, ""


def _is_light(words: str) -> bool:
    is_short = words.islower() and words.count(" ") < 3 and GLUE not in words
    return words in _LIGHT_PHRASES or (is_short and not words.endswith(("und", "oder", "als")))
