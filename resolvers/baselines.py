"""The baselines of Paul and Yamamoto (2000)."""

from collections.abc import Sequence

from tdmt.resolve import Anaphor, Ellipsis, Mention, Utterance


class DefaultSubject:
    """A subject by the type of sentence: the hearer in a question, else the speaker."""

    def classify(self, ellipsis: Ellipsis, history: Sequence[Utterance], explain: bool) -> str:
        predicate = ellipsis.predicate
        if ellipsis.case == "wo" or (ellipsis.case == "ga" and predicate.pos != "verb"):
            person, reason = "a", "an object, or the subject of a description"
        else:
            asks = "question" in predicate.marks
            hearer_acts = ellipsis.hint == "hearer" or (asks and ellipsis.hint != "speaker")
            person = "2sg" if hearer_acts == (ellipsis.case == "ga") else "1sg"
            reason = "a question" if asks else "a statement"
        if explain:
            ellipsis.reasons.append(reason)
        return person


class MostRecentCandidate:
    """The last noun before the anaphor."""

    def link(self, anaphor: Anaphor, history: Sequence[Utterance], explain: bool) -> Mention | None:
        arguments = [mention for _, mention in anaphor.predicate.arguments] if anaphor.predicate else []
        for utterance in reversed(history):
            for mention in reversed(utterance.mentions):
                if utterance is not history[-1] or (mention.end <= anaphor.start and mention not in arguments):
                    if explain:
                        anaphor.reasons.append(f"{mention.text}: the most recent candidate")
                    return mention
        return None
