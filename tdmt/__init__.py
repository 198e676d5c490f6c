"""Transfer-Driven Machine Translation of Japanese dialogue into English and German."""

from .errors import TdmtError
from .result import Translation
from .translator import Dialogue, Translator

__all__ = ["Dialogue", "TdmtError", "Translation", "Translator"]
