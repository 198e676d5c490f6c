"""What the network learns from and predicts on: plain strings, in any pair of languages."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible antecedent."""

    words: tuple[str, ...]
    """Its translation (the paper's A): target words, or properties of them such as `gender=f`."""
    link: tuple[str, ...]
    """The binary features that hold between it and the anaphor (the paper's T)."""
    head: tuple[int, int] | None = None
    """The sentence and token of its head, for the caller's use. None stands for no antecedent."""


@dataclass(frozen=True, slots=True)
class Example:
    """An anaphor. An external link is given by leaving one candidate only, and none by leaving none."""

    context: tuple[str, ...]
    """The source pronoun amid its neighbours. All examples of a model have as many."""
    candidates: tuple[Candidate, ...] = ()
    features: tuple[str, ...] = ()
    """Any further binary features. The paper has none."""
    label: str = ""
    corpus: str = ""
    """Examples of one corpus share their class frequencies."""
