"""The corpora labelled by people: J-CRe3, WAC and KWDLC in KNP format, and the Keyaki Treebank."""

import logging
import lzma
import re
import tarfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tdmt.errors import TdmtError

from .labels import Label, LabelledDialogue, Span, Turn

SPEAKER, HEARER = ("1sg", "1pl"), ("2sg", "2pl")
_KNP_CASES = {"ga": ("ガ２", "ガ"), "wo": ("ヲ",), "ni": ("ニ",)}
_RECASTING = {"もらう", "もらえる", "いただく", "いただける", "頂く", "頂ける", "ほしい", "欲しい", "せる", "させる"}
"""After these, KNP gives the cases of the whole predicate, and the guideline those of the content verb."""
_ROBOT = "ロボット"
_KEYAKI_CLASSES = {
    "*speaker*": SPEAKER,
    "*speaker+pro*": ("1pl",),
    "*speaker+hearer*": ("1pl",),
    "*hearer*": HEARER,
    "*arb*": ("g",),
    "*exp*": ("x",),
}
_KEYAKI_PREDICATES = ("VB", "ADJI", "ADJN", "NP-PRD")


def _members(archive: Path, suffix: str) -> list[tuple[str, str]]:
    try:
        with tarfile.open(archive) as tar:
            files = ((each.name, tar.extractfile(each)) for each in tar if each.name.endswith(suffix))
            found = sorted((Path(name).stem, name, file.read()) for name, file in files if file)
    except (OSError, EOFError, lzma.LZMAError, zlib.error, tarfile.TarError) as error:
        raise TdmtError(f"{archive}: {error}") from None
    members = []
    for stem, name, data in found:
        try:
            members.append((stem, data.decode()))
        except UnicodeDecodeError as error:
            raise TdmtError(f"{archive}: {name}: not UTF-8 at byte {error.start}") from None
    return members


def _speakers(archive: Path) -> dict[str, str]:
    speakers = {}
    for name, text in _members(archive, "speakers.tsv"):
        for number, line in enumerate(text.splitlines(), 1):
            sentence, *rest = line.split("\t")
            if rest:
                speakers[sentence] = rest[0]
            elif line.strip():
                raise TdmtError(f"{archive}: {name}.tsv:{number}: expected a sentence's id, a tab and its speaker")
    return speakers


def read_knp(archive: Path, limit: int | None = None) -> list[LabelledDialogue]:
    """A sentence is a turn. With a `speakers.tsv`, 著者 and 読者 are J-CRe3's master and robot, whoever speaks."""
    logging.getLogger("rhoknp").setLevel(logging.ERROR)  # It warns of each case that it has no name for.
    speakers, documents = _speakers(archive), _members(archive, ".knp")
    dialogues = []
    for name, text in documents[:: max(1, len(documents) // limit) if limit else 1][:limit]:
        try:
            dialogues.append(_knp_dialogue(name, text, speakers))
        except (ValueError, AssertionError) as error:
            raise TdmtError(f"{archive}: {name}.knp: not in KNP format: {error}") from None
    return dialogues


def _knp_dialogue(name: str, text: str, speakers: dict[str, str]) -> LabelledDialogue:
    from rhoknp import Sentence

    sentences = [Sentence.from_knp(block + "EOS\n", post_init=False) for block in text.split("EOS\n") if block.strip()]
    turns = [Turn("B" if speakers.get(each.sid) == _ROBOT else "A", each.text) for each in sentences]
    phrases = {
        (sentence.sid, phrase.index): (turn, phrase)
        for turn, sentence in enumerate(sentences)
        for phrase in sentence.base_phrases
    }
    for turn, phrase in phrases.values():
        if not phrase.morphemes:
            raise ValueError(f"a base phrase of sentence {turn + 1} has no morpheme")
    labels = [label for turn, phrase in phrases.values() for label in _knp_labels(turn, phrase, phrases, turns)]
    return LabelledDialogue(name, turns, labels)


def _head(turn: int, phrase: Any) -> Span:
    return Span(turn, *phrase.head.span)


def _is_predicate(phrase: Any) -> bool:
    """J-CRe3 has KNP's features. KWDLC and WAC have only parts of speech."""
    if phrase.features:
        return "用言" in phrase.features and phrase.head.pos != "感動詞"
    return any(morpheme.pos in ("動詞", "形容詞", "判定詞") for morpheme in phrase.morphemes)


def _knp_labels(turn: int, phrase: Any, phrases: dict[Any, tuple[int, Any]], turns: list[Turn]) -> Iterator[Label]:
    tags = {tag.type: tag for tag in reversed(phrase.rel_tags)}
    if phrase.head.subpos == "名詞形態指示詞" and not phrase.head.text.startswith("ど"):
        target = phrases.get((tags["="].sid, tags["="].base_phrase_index)) if "=" in tags else None
        if not target or target[1].head.pos == "名詞":
            yield Label(_head(turn, phrase), antecedent=_head(*target) if target else None)
    if not _is_predicate(phrase):
        return
    if any(morpheme.lemma in _RECASTING for morpheme in phrase.morphemes[1:]):
        return
    for case, names in _KNP_CASES.items():
        if not (tag := next((tags[name] for name in names if name in tags), None)):
            continue
        referent, antecedent = tag.target, None
        if target := phrases.get((tag.sid, tag.base_phrase_index)):
            if target[0] >= turn:
                continue
            same = [each.target for each in target[1].rel_tags if each.type == "=" and not each.sid]
            referent = next((name for name in same if name in ("著者", "読者")), "")
            antecedent = _head(*target) if target[1].head.pos == "名詞" else None
        if referent in ("著者", "読者"):
            speaks = (referent == "読者") == (turns[turn].speaker == "B")
            yield Label(_head(turn, phrase), case, SPEAKER if speaks else HEARER)
        elif antecedent:
            yield Label(_head(turn, phrase), case, ("a",), antecedent)
        elif case == "ga" and referent.startswith(("不特定:人", "不特定:状況")):
            yield Label(_head(turn, phrase), case, ("g",) if "人" in referent else ("x", "a"))


def read_keyaki(archive: Path, longest: int) -> list[LabelledDialogue]:
    """Each sentence of at most `longest` characters that has an omitted subject other than *pro*."""
    sentences = [each for _, text in _members(archive, ".psd") for each in keyaki_sentences(text)]
    return [each for each in sentences if each.labels and len(each.turns[0].text) <= longest]


def keyaki_sentences(trees: str) -> Iterator[LabelledDialogue]:
    text, name = "", ""
    labels: list[Label] = []
    stack: list[tuple[str, int, list[tuple[str, str, Span]]]] = []
    for opening, tag, word in re.findall(r"(\()([^\s()]*)(?:\s+([^\s()]+)\))?|\)", trees):
        start = len(text)
        if opening and not word:
            stack.append((tag, start, []))
            continue
        if tag == "ID":
            name = word
        elif word and not word.startswith("*"):
            text += word
        elif not word and stack:
            tag, start, children = stack.pop()
            subject = next((each for label, each, _ in children if label.startswith("NP-SBJ")), "")
            span = next((each for label, _, each in children if label in _KEYAKI_PREDICATES), None)
            if span and span.start < span.end and subject in _KEYAKI_CLASSES:
                labels.append(Label(span, "ga", _KEYAKI_CLASSES[subject]))
        if stack:
            stack[-1][2].append((tag, word, Span(0, start, len(text))))
        else:
            yield LabelledDialogue(name, [Turn("A", text)], labels)
            text, labels = "", []
