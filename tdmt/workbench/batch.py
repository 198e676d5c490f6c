"""Working through many dialogues, in one process or through joblib, in order."""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from ..errors import TdmtError
from ..result import Translation
from ..stages import STAGES, Turn, advance
from ..translator import Dialogue, Translator
from .transcript import Line

T = TypeVar("T")
Said = Sequence[tuple[Dialogue, Line]]
Work = Callable[[Said], Iterable[T | Exception]]
"""What to do with some utterances. It is sent to the workers, so it is a module's function or a partial of one."""

FIRST_STRETCH, STRETCH = 500, 6_000
"""In characters. Lines that are at hand are worked on together: few at first, so that output starts soon."""
COLLECT_AFTER, COLLECT_ALL_AFTER = 400_000, 10
"""In new objects, and in such collections."""
BATCH = 200
"""A worker gets whole dialogues, of at least this many lines together."""
AHEAD = 8
"""Batches read ahead for each worker."""


class Settings(NamedTuple):
    """All that a worker needs to make its own translator."""

    to: str
    patterns: tuple[str, ...] = ()
    ellipsis: str | None = None
    anaphora: str | None = None
    register: str = "auto"
    explain: bool = False

    def translator(self) -> Translator:
        return Translator(
            self.to, self.patterns, ellipsis=self.ellipsis, anaphora=self.anaphora, register=self.register
        )


class Outcome(NamedTuple, Generic[T]):
    line: Line
    result: T | None
    """None for a line with no utterance, or with an error."""
    error: str


def translate(said: Said) -> list[Translation | Exception]:
    turns = [Turn(each._translator, each._references, each._state, line.source, line.speaker) for each, line in said]
    failures = advance(turns, STAGES)
    return [failures.get(turn) or turn.translation for turn in turns]


def one_by_one(work: Callable[..., T], said: Said, **options: object) -> Iterator[T | Exception]:
    """For work that looks into the dialogue after each utterance."""
    for dialogue, line in said:
        try:
            yield work(dialogue, line, **options)
        except Exception as error:  # Whatever goes wrong in one utterance, the others are still wanted.
            yield error


def describe(error: Exception) -> str:
    return str(error) if isinstance(error, TdmtError) else f"internal error ({type(error).__name__}: {error})"


def process(
    lines: Iterable[Line], settings: Settings, work: Work[T], jobs: int = 1, translator: Translator | None = None
) -> Iterator[Outcome[T]]:
    """An outcome for each line. Several `jobs` run on joblib's active backend, which may be a Dask cluster."""
    if jobs == 1:
        yield from _work_through(lines, translator or settings.translator(), settings.explain, work)
        return
    from joblib import Parallel, delayed

    batches, run = _batches(lines), os.urandom(8)
    with Parallel(n_jobs=jobs, batch_size=1) as parallel:
        with _interrupt_held():
            parallel([delayed(int)()])
        while window := list(islice(batches, AHEAD * jobs)):
            for outcomes in parallel(delayed(_work_on_batch)(batch, settings, work, run) for batch in window):
                yield from outcomes


@contextmanager
def _interrupt_held() -> Iterator[None]:
    """Put off Ctrl-C. Workers started meanwhile never see it, so they print no traceback; joblib stops them."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # If it started later, it would lift the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work_through(lines: Iterable[Line], translator: Translator, explain: bool, work: Work[T]) -> Iterator[Outcome[T]]:
    dialogue = Dialogue(translator, _explain=explain)
    for stretch in _stretches(lines):
        said = []
        for line in stretch:
            if line.is_break:
                dialogue = Dialogue(translator, _explain=explain)
            elif line.has_utterance:
                said.append((dialogue, line))
        results = iter(work(said))
        _collect_garbage()
        for line in stretch:
            result = next(results) if line.has_utterance else None
            yield (
                Outcome(line, None, describe(result))
                if isinstance(result, Exception)
                else Outcome(line, result, line.error)
            )


def _collect_garbage() -> None:
    """There is little. Between two stretches no target structure is in use, so none is walked over in vain."""
    new, collections, _ = gc.get_count()
    if new > COLLECT_AFTER and gc.isenabled():
        gc.collect(0 if collections < COLLECT_ALL_AFTER else 2)


def _stretches(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """A stretch ends where the next line would have to be waited for, or cannot be read."""
    stretch: list[Line] = []
    characters, most = 0, FIRST_STRETCH
    try:
        for line in lines:
            stretch.append(line)
            characters += len(line.source) + 1
            if characters >= most or line.is_latest:
                yield stretch
                stretch, characters, most = [], 0, min(2 * most, STRETCH)
    except TdmtError:
        yield stretch
        raise
    yield stretch


def _batches(lines: Iterable[Line]) -> Iterator[list[Line]]:
    batch: list[Line] = []
    for line in lines:
        batch.append(line)
        if line.is_break and len(batch) >= BATCH:
            yield batch
            batch = []
    if batch:
        yield batch


def _work_on_batch(batch: list[Line], settings: Settings, work: Work[T], run: bytes) -> list[Outcome[T]]:
    return list(_work_through(batch, _translator_of(settings, run), settings.explain, work))


@lru_cache(maxsize=1)
def _translator_of(settings: Settings, run: bytes) -> Translator:
    """A worker keeps its translator for one run only, since the knowledge files may change before the next."""
    return settings.translator()
