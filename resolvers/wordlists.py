"""The Japanese that the resolvers look for, from `patterns/language/ellipsis.yaml`."""

import re
from functools import cache

from tdmt.knowledge.language import table


def listed(name: str) -> frozenset[str]:
    return frozenset(table("ellipsis")["words"][name].split())


def in_order(name: str) -> list[str]:
    """Words that follow each other."""
    return list(table("ellipsis")["sequences"][name].split())


@cache
def expression(name: str) -> re.Pattern[str]:
    """Compiled when it is first needed."""
    return re.compile(table("ellipsis")["expressions"][name])
