"""In a transcript or a list of chat messages, a question labels the answer in the next turn."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hybridpii_lint import word_lists
from hybridpii_lint.model import Column, TextSegment
from hybridpii_lint.readers.embedded.marks import asked_phrases, question_regex, question_spans
from hybridpii_lint.readers.respelling import respelled, respelled_cells
from hybridpii_lint.regex import any_word
from hybridpii_lint.text.source_map import Edit
from hybridpii_lint.text.spans import merged_spans

_FARTHEST_ANSWER = 600  # characters after the question
_REST_OF_TURN = r"(?:[^\n\\]|\\[^n\n])*+(?:\n|\\n)(?:[\s>*-]|\\[rn])*+"
_TIME = r"[\[(]?(?:\d[\d./-]{7,9},?[ T])?\d\d?:\d\d[\d:.,]*+(?: ?[AP]M)?[\])]?[\s>-]*+"
_SPEAKER = r"""<[^>\n]{1,40}>|[^\n"=\\]{1,50}?[:：](?!\d)"""
# A line with a speaker and a time, or with a subtitle's number.
_HEADING = r"[^\W\d][^\d\n:]{0,40}+\d\d?:[\d:]++\s*\n|\d++\r?\n(?=\d\d:)"
_NEXT_LINE = rf"{_REST_OF_TURN}(?:{_TIME}|{_HEADING})*+(?:{_SPEAKER})?+"
# The words that lead up to a value with four digits or more. A month or the like may be its first word.
_LEAD = r"""[^\d\n"=({\\?]*?(?<![a-z/])(?=(?:\b[A-Z][a-z]{2,}+ |[A-Z]{1,3}|[(+])?\d(?:[^\d\n"]{0,12}\d){3})"""


def with_labels(segment: TextSegment) -> TextSegment:
    """Rewrite a dialogue so that each answer is in digits, with its question's label just before it."""
    return respelled(respelled(segment, _spoken_answers), _labels)


def _questions(text: str) -> Iterator[re.Match[str]]:
    for span in question_spans(text):
        yield from _patterns()[0].finditer(text, *span)


def _spoken_answers(text: str) -> Iterator[Edit]:
    from hybridpii_lint.readers.text import spoken

    ends = (question.end() for question in _questions(text))
    for start, end in merged_spans((at, at + _FARTHEST_ANSWER) for at in ends):
        yield from spoken.numbers(text, start, end)


def _labels(text: str) -> list[Edit]:
    return [(at, at, label) for at, label in sorted(dict(_answers(text)).items())]


def answer_columns(column: Column) -> list[Column]:
    """Move the answers out of a column of turns, into one labelled column for each kind of question."""
    if column.label.lower() not in word_lists.words("message-keys"):
        return [column]
    if not question_spans("\n".join(column.cells)):
        return [column]
    from hybridpii_lint.readers.text import spoken

    asked, _, labels = _patterns()
    answered = [row for row, question in enumerate(column.cells[:-1], 1) if asked.search(question)]
    column = respelled_cells(column, answered, spoken.numbers)
    rest = list(column.cells)
    answers: dict[str, list[str]] = {}
    for row, (question, answer) in enumerate(pairwise(column.cells), 1):
        if re.match(_LEAD, answer) and (match := asked.search(question)) and (label := _label(match, labels)):
            if label not in answers:
                answers[label] = [""] * len(rest)
            answers[label][row], rest[row] = answer, ""
    return [
        column._replace(cells=rest),
        *(
            Column(label, cells, list(filter(None, cells))[:1], column.source_map)
            for label, cells in answers.items()
        ),
    ]


def _label(question: re.Match[str], labels: dict[str, str]) -> str:
    return labels.get(" ".join((question[1] or question[2]).lower().split()), "")


def _answers(text: str) -> Iterator[tuple[int, str]]:
    """Where each answer's value starts, and its label."""
    _, message_key, labels = _patterns()
    for question in _questions(text):
        end = question.end() + _FARTHEST_ANSWER
        for turn in (
            re.compile(_NEXT_LINE).match(text, question.end(), end),
            message_key.search(text, question.end(), end),
        ):
            lead = turn and re.compile(_LEAD).match(text, turn.end(), end)
            if turn and lead and not _is_other_key(turn, message_key):
                yield lead.end(), f" {_label(question, labels)}: "
                break


def _is_other_key(turn: re.Match[str], message_key: re.Pattern[str]) -> bool:
    """True if the line after a question is another key of its message, such as `sent_at`, and no speaker."""
    line = turn.string.rfind("\n", 0, turn.start()) + 1
    is_in_message = message_key.search(turn.string, max(line, turn.start() - _FARTHEST_ANSWER), turn.start())
    return turn.re is not message_key and bool(is_in_message) and "\n" in turn[0]


@word_lists.memo
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], dict[str, str]]:
    keys = any_word(word_lists.entries("message-keys"))
    return (
        re.compile(question_regex(asked_phrases())),
        re.compile(rf"""\b{keys}\\?["']?\s*+(?::|=>?)\s*+\\?["']?+(?![\[{{"])"""),
        {
            phrase.lower(): entry["label"]
            for entry in word_lists.entries("asked-for")
            for phrase in entry["phrases"]
        },
    )
