"""Asking a plug-in. Its answers leave here with the types that the compiled engine insists on."""

from collections.abc import Sequence

from ..errors import TdmtError
from .protocol import CLASSES, Anaphor, AnaphoraResolver, Ellipsis, EllipsisResolver, Mention, Utterance


class Answers:
    def __init__(self, ellipsis: EllipsisResolver, anaphora: AnaphoraResolver, explain: bool) -> None:
        self._ellipsis, self._anaphora, self._explain = ellipsis, anaphora, explain

    def classify(self, ellipsis: Ellipsis, history: Sequence[Utterance]) -> str:
        person = self._ellipsis.classify(ellipsis, history, self._explain)
        if person not in CLASSES:
            raise TdmtError(f"the ellipsis resolver answered {person!r}, which is none of {', '.join(CLASSES)}")
        ellipsis.is_unnamed, ellipsis.reasons = bool(ellipsis.is_unnamed), list(ellipsis.reasons)
        return person

    def link(self, anaphor: Anaphor, history: Sequence[Utterance]) -> Mention | None:
        antecedent = self._anaphora.link(anaphor, history, self._explain)
        anaphor.chance, anaphor.reasons = float(anaphor.chance), list(anaphor.reasons)
        return antecedent or None
