"""The questions that are left and the answers so far. Nothing is written until the end, so undo is safe."""

from collections.abc import Iterable
from typing import NamedTuple

from hybridpii_lint.review.questions import Question, by_value


class Answer(NamedTuple):
    question: Question
    verdict: str  # invented, public, real, domain, allowed or skipped
    reason: str


class Session:
    """Keeps track of a review, in which each step can be undone."""

    def __init__(self, questions: Iterable[Question], reason: str) -> None:
        self.reason = reason  # for the answers that follow
        self.answers: list[Answer] = []
        self._waiting = list(questions)
        self._steps: list[tuple[list[Question], int]] = []  # the questions and number of answers before each

    @property
    def question(self) -> Question | None:
        return self._waiting[0] if self._waiting else None

    @property
    def total(self) -> int:
        return len(self.answers) + len(self._waiting)

    def answer(self, verdict: str) -> None:
        question, *rest = self._waiting
        self._go_on_with(rest)
        self.answers.append(Answer(question, verdict, self.reason))

    def split(self) -> None:
        """Ask about the values of this group one by one."""
        question, *rest = self._waiting
        if question.values > 1:
            self._go_on_with([*by_value(question.items), *rest])

    def widen(self) -> None:
        """Make one question of all that is unanswered in this file, or else in the folder above."""
        if not (place := self._waiting[0].wider_place):
            return
        inside, rest = [], []
        for question in self._waiting:
            inside += [item for item in question.items if item.lies_in(place)]
            if outside := [item for item in question.items if not item.lies_in(place)]:
                rest.append(question._replace(items=outside))
        self._go_on_with([Question("place", inside, place), *rest])

    def undo(self) -> None:
        if self._steps:
            self._waiting, answered = self._steps.pop()
            del self.answers[answered:]

    def _go_on_with(self, questions: list[Question]) -> None:
        self._steps.append((self._waiting, len(self.answers)))
        self._waiting = questions
