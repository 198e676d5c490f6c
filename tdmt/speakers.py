"""Speakers' labels and the roles that they name."""

import re
from functools import lru_cache

from .analyse.normalise import normalise
from .knowledge.language import table


@lru_cache(maxsize=1000)
def role_of(speaker: str) -> str:
    """customer, clerk, or empty for a speaker of unknown role."""
    label = normalise(speaker).strip().casefold()
    name = re.sub(" ?[0-9]+$", "", label)
    if len(name) == 1 and name.isascii() and name == label:
        return ""
    return next((role for role, names in table("japanese")["roles"].items() if name in names), "")
