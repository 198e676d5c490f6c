"""Transfer-Driven Machine Translation of Japanese dialogue into English and German."""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import TdmtError

if TYPE_CHECKING:
    from .result import Translation
    from .translator import Dialogue, Translator

__all__ = ["Dialogue", "TdmtError", "Translation", "Translator"]


def __getattr__(name: str) -> object:
    """The engine is imported on first use, so that the command line starts without it."""
    if name not in __all__:
        raise AttributeError(f"module 'tdmt' has no attribute '{name}'")
    return getattr(import_module(".translator", __name__), name)
