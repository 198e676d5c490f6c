"""Features of the words round an anaphor and round its gap, which the paper does not use."""

from collections import Counter
from collections.abc import Sequence

from .documents import Gap, Sentence
from .language import Pair, Target

SPANS = ((-1, 0), (-2, -1), (-3, -2), (-2, 0), (1, 2), (2, 3), (3, 4), (1, 3), (2, 4), (1, 4), (-1, 2), (-1, 3))


def window(tokens: Sequence[str], centre: int, start: int, stop: int) -> list[str]:
    places = range(centre + start, centre + stop)
    return ["<s>" if i < 0 else "</s>" if i >= len(tokens) else tokens[i].lower() for i in places]


def register(sentences: Sequence[Sentence], language: Target) -> list[str]:
    """Which of two rival words the visible part of a document prefers, in fifths."""
    counts = Counter(language.class_of.get(word, word) for each in sentences for word in map(str.lower, each.target))
    features = []
    for one, other in language.rivals:
        total = counts[one] + counts[other]
        if total:
            features.append(f"{one}:{other}={int(5 * (counts[one] + 0.5) / (total + 1))}")
    return features


def context_features(sentence: Sentence, gap: Gap, pair: Pair) -> list[str]:
    anaphor = sentence.source[gap.source].lower()
    features = [f"anaphor={sentence.source[gap.source]}"]
    sides = ("source", sentence.source, gap.source), ("tags", sentence.tags, gap.source)
    for side, tokens, centre in (*sides, ("target", sentence.target, gap.target)):
        features += [f"{side} {a} {b}={' '.join(window(tokens, centre, a, b))}" for a, b in SPANS]
        features += [f"{side} ahead={word}" for word in window(tokens, centre, 2, 8)]
    following = window(sentence.target, gap.target, 1, 12)
    verb, *rest = [word for word in following if word not in pair.target.clitics] + ["</s>"]
    verb_at = following.index(verb) if verb in following else len(following)
    rest = [word for word in following[verb_at + 1 :] if word not in pair.target.adverbs] + ["</s>"]
    previous = window(sentence.target, gap.target, -1, 0)[0]
    features += [
        f"verb={verb}",
        f"verb and complement={verb} {rest[0]}",
        f"complement={rest[0]}",
        f"initials={previous[-1:]} {following[0][:1]}" if previous.endswith("'") else f"initial={following[0][:1]}",
        f"previous={anaphor} {previous}",
        f"next={anaphor} {following[0]}",
    ]
    for length in 1, 2, 3:
        features += [
            f"verb ending={anaphor} {verb[-length:]}",
            f"complement ending={rest[0][-length:]}",
            f"verb and ending={verb} {rest[0][-length:]}",
            f"previous ending={previous[-length:]}",
        ]
    for offset in 1, 2:
        places = sentence.aligned(gap.source + offset)
        shift = max(-3, min(4, places[0] - gap.target)) if places else None
        features.append(f"shift {offset}={shift}")
    return features
