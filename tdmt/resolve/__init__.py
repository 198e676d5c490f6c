"""The protocol of resolver plug-ins."""

from ..analyse.morpheme import Morpheme
from .protocol import Anaphor, AnaphoraResolver, Ellipsis, EllipsisResolver, Mention, Predicate, Utterance

__all__ = [
    "Anaphor",
    "AnaphoraResolver",
    "Ellipsis",
    "EllipsisResolver",
    "Mention",
    "Morpheme",
    "Predicate",
    "Utterance",
]
