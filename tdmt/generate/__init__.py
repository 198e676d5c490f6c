"""Generation. A language's generator is imported only when it is asked for."""

from collections.abc import Callable

from .generator import Generator


def _english() -> type[Generator]:
    from .english.clause import EnglishGenerator

    return EnglishGenerator


def _german() -> type[Generator]:
    from .german.clause import GermanGenerator

    return GermanGenerator


GENERATORS: dict[str, Callable[[], type[Generator]]] = {"en": _english, "de": _german}
