"""The measure: a label and an answer match when they overlap and have the same type."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from hybridpii_lint.evaluation.corpus import Corpus, LabelledText, TypedSpan

LONGEST_ANSWER = 200  # or marking the whole text would find everything


class Outcome(NamedTuple):
    """The result for one span: a label is found or missed, and a system's answer is right or false."""

    result: Literal["found", "missed", "right", "false"]
    span: TypedSpan
    record: LabelledText


class Score(NamedTuple):
    found: int
    missed: int
    right: int
    false: int

    @property
    def precision(self) -> float:
        return self.right / (self.right + self.false) if self.right else 0.0

    @property
    def recall(self) -> float:
        return self.found / (self.found + self.missed) if self.found else 0.0

    @property
    def f1(self) -> float:
        return self._f(1)

    @property
    def f2(self) -> float:
        return self._f(2)

    def _f(self, beta: float) -> float:
        divisor = beta**2 * self.precision + self.recall
        return (1 + beta**2) * self.precision * self.recall / divisor if divisor else 0.0


def judge(corpus: Corpus, answers: Iterable[Sequence[TypedSpan]]) -> list[Outcome]:
    """Compare a system's answers, one list for each record, with the labels of a corpus."""
    return [
        outcome
        for record, spans in zip(corpus.records, answers, strict=True)
        for outcome in judge_record(record, spans, corpus.types)
    ]


def judge_record(
    record: LabelledText, answers: Sequence[TypedSpan], types: frozenset[str]
) -> Iterator[Outcome]:
    for label in record.spans:
        if not label.optional:
            found = any(_matches(answer, label) for answer in answers)
            yield Outcome("found" if found else "missed", label, record)
    for answer in answers:
        if types and answer.type not in types:
            continue
        labels = [label for label in record.spans if _matches(answer, label)]
        if any(not label.optional for label in labels):
            yield Outcome("right", answer, record)
        elif not labels and not answer.optional:
            yield Outcome("false", answer, record)


def score(outcomes: Iterable[Outcome]) -> Score:
    counts = Counter(outcome.result for outcome in outcomes)
    return Score(counts["found"], counts["missed"], counts["right"], counts["false"])


def _matches(answer: TypedSpan, label: TypedSpan) -> bool:
    return (
        answer.type == label.type
        and answer.start < label.end
        and label.start < answer.end
        and answer.end - answer.start <= LONGEST_ANSWER
    )
