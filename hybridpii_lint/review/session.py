"""The questions that are left and the answers so far. Nothing is written until the end, so undo is safe."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from hybridpii_lint.review.questions import Question, by_value


class Answer(NamedTuple):
    question: Question
    verdict: str  # invented, public, real, domain or skipped
    reason: str


class Session:
    """Keeps track of a review, in which each answer can be undone."""

    def __init__(self, questions: Iterable[Question], reason: str) -> None:
        self.reason = reason  # for the answers that follow
        self.answers: list[Answer] = []
        self._waiting = deque(questions)
        self._steps: list[tuple[Question, int]] = []  # each question taken, and the pieces it was split into

    @property
    def question(self) -> Question | None:
        return self._waiting[0] if self._waiting else None

    @property
    def total(self) -> int:
        return len(self.answers) + len(self._waiting)

    def answer(self, verdict: str) -> None:
        question = self._waiting.popleft()
        self._steps.append((question, 0))
        self.answers.append(Answer(question, verdict, self.reason))

    def split(self) -> None:
        """Ask about the values of this group one by one."""
        if self._waiting[0].values > 1:
            question = self._waiting.popleft()
            pieces = by_value(question.items)
            self._steps.append((question, len(pieces)))
            self._waiting.extendleft(reversed(pieces))

    def undo(self) -> None:
        if not self._steps:
            return
        question, pieces = self._steps.pop()
        for _ in range(pieces):
            self._waiting.popleft()
        if not pieces:
            self.answers.pop()
        self._waiting.appendleft(question)
