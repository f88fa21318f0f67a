"""Draws a question with its real lines. On the alternate screen, no value stays in the scrollback."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Self

from rich.console import Console, Group
from rich.text import Text

from hybridpii_lint.model import Report
from hybridpii_lint.readers.decode import text_of
from hybridpii_lint.reporters import plain
from hybridpii_lint.reporters.wording import counted
from hybridpii_lint.review.questions import Item, Question, by_value
from hybridpii_lint.review.session import Session

_ROWS_FOR_THE_REST = 10  # the heading and the keys
_MARKED = "bold reverse"
_DONE = {
    "invented": "accepted as invented",
    "public": "accepted as public on purpose",
    "real": "to be fixed",
    "domain": "allowed by their domain",
    "skipped": "skipped",
}


class Screen:
    def __init__(self, report: Report) -> None:
        self.notice = ""
        self._types = report.rules.types
        self._console = Console(force_terminal=True)

    def __enter__(self) -> Self:
        self._console.set_alt_screen(True)
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # the terminal may be gone
            self._console.set_alt_screen(False)

    def show(self, session: Session, typing: str | None = None) -> None:
        question = session.question
        body = self._question(question, session) if question else _summary(session)
        if typing is not None:
            prompt = [Text(f"Reason for the next answers, then Enter: {plain(typing)}")]
        else:
            prompt = [Text(f"Reason: {plain(session.reason) or 'none'}", "dim"), *_keys(question)]
        with self._console:
            self._console.clear()
            self._console.print(Group(*body, Text(plain(self.notice), "red"), *prompt))

    def _question(self, question: Question, session: Session) -> Iterator[Text]:
        path, finding, cause, *_ = question.items[0]
        subject = {"domain": f"at {question.domain}", "column": f"in {finding.field}"}.get(question.by, "")
        files = {item.path for item in question.items}
        yield Text.assemble(
            (f"{len(session.answers) + 1} of {session.total}  ", "dim"),
            (plain(f"{self._types[finding.type].title} {subject}"), "bold"),
        )
        where = plain(path) if len(files) == 1 else f"{len(files):,} files"
        yield Text(
            f"{counted(question.values, 'value')} in {counted(len(question.items), 'place')}, in {where}"
        )
        yield Text(f"Fails: {plain(cause)}\n")
        # Different values show more of a group than one value's repeats do.
        samples = question.items if question.by == "value" else [q.items[0] for q in by_value(question.items)]
        room = max((self._console.height - _ROWS_FOR_THE_REST) // 2, 1)
        for item in islice(samples, room):
            at = item.finding.location
            yield self._row(Text(plain(f"{item.path}:{at.line}  {at.where}"), "cyan"))
            yield self._row(self._line(item))
        if len(samples) > room:
            yield Text(f"and {len(samples) - room:,} more", "dim")

    def _line(self, item: Item) -> Text:
        """The line around the value; the value alone if it lies in a document or is encoded."""
        at, value = item.finding.location, item.finding.value
        lines = _lines(item.path) if at.in_file else []
        line = lines[at.line - 1].expandtabs(1) if at.line <= len(lines) else ""
        start, end = at.column - 1, at.end_column - 1 if at.end_line == at.line else len(line)
        if not (line[start:end] and value.expandtabs(1).startswith(line[start:end])):
            return Text.assemble("  ", (plain(value), _MARKED))
        before, room = line[:start].lstrip(), max((self._console.width - (end - start)) * 2 // 3 - 3, 8)
        before = before if len(before) <= room else "…" + before[-room:]
        after = line[end : end + self._console.width]
        return Text.assemble("  ", plain(before), (plain(line[start:end]), _MARKED), plain(after))

    def _row(self, text: Text) -> Text:
        text.truncate(self._console.width, overflow="ellipsis")
        return text


@lru_cache(16)
def _lines(path: str) -> list[str]:
    try:
        return re.split(r"\r\n?|\n", text_of(Path(path).read_bytes()))
    except OSError:
        return []


def _summary(session: Session) -> Iterator[Text]:
    yield Text("That was the last one.\n", "bold")
    counts = Counter(answer.verdict for answer in session.answers for _ in answer.question.items)
    for verdict, number in counts.items():
        yield Text(f"  {counted(number, 'finding')} {_DONE[verdict]}")


def _keys(question: Question | None) -> Iterator[Text]:
    rows = [{"Enter": "save", "u": "undo"}]
    if question:
        verdicts = {"i": "invented", "p": "public on purpose", "r": "real: fix it"}
        verdicts |= {"d": f"allow {question.domain}"} if question.domain else {}
        others = {"o": "one by one"} if question.values > 1 else {}
        rows = [verdicts, {"s": "skip", "u": "undo", **others, "n": "new reason", "q": "save and quit"}]
    for row in rows:
        yield Text("   ").join(
            Text.assemble((key, "bold yellow"), f" {plain(does)}") for key, does in row.items()
        )
