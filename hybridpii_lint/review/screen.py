"""Draws a question with its real lines. On the alternate screen, no value stays in the scrollback."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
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
from hybridpii_lint.reporters.wording import counted, listed
from hybridpii_lint.review.questions import Item, Question, by_value
from hybridpii_lint.review.session import Session

_ROWS_FOR_THE_REST = 11  # the heading and the keys
_ROWS_FOR_A_SAMPLE = 3  # its place, its line, and the rest of its record
_KEY = "bold yellow"
_MARKED = "bold reverse"
_DONE = {
    "invented": "accepted as invented",
    "public": "accepted as public on purpose",
    "real": "to be fixed",
    "domain": "allowed by their domain",
    "allowed": "allowed by their value",
    "skipped": "skipped",
}
_HELP = {
    "i": "The values are invented. Accept them in the baseline.",
    "p": "They are public on purpose. Accept them in the baseline.",
    "r": "They are real. Replace them, as --fix does.",
    "a": "The value is invented and in many files. Allow it in the settings.",
    "d": "The domain is your company's own. Allow it in the settings.",
    "f": "Answer for the whole file. Press it again for the folder above.",
    "o": "Go through the values of this group one by one.",
    "n": "Type the reason that is stored with the next answers.",
    "s or →": "Skip this question.",
    "u or ←": "Go back one step, and take back its answer.",
    "↑ ↓": "Scroll through the places of this question.",
    "q": "Save the answers so far and quit. Until then, nothing is written.",
}


class Screen:
    """Draws the review in the terminal."""

    def __init__(self, report: Report, files_to_allow: Callable[[Question], int]) -> None:
        self.notice = ""
        self._files_to_allow = files_to_allow
        self._shown: Question | None = None
        self._samples: Sequence[Item] = ()  # those of the question that is shown
        self._first = 0  # the index of the sample at the top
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
            keys = _keys(question, self._files_to_allow(question) if question else 0)
            prompt = [Text(f"Reason: {plain(session.reason) or 'none'}", "dim"), *keys]
        with self._console:
            self._console.clear()
            self._console.print(Group(*body, Text(plain(self.notice), "red"), *prompt))

    def show_help(self) -> None:
        rows = (Text.assemble((f"{key:>7}", _KEY), f"  {does}") for key, does in _HELP.items())
        with self._console:
            self._console.clear()
            self._console.print(Group(*rows, Text("\nPress any key to go back.", "dim")))

    def scroll(self, samples: int) -> None:
        self._first += samples

    def _question(self, question: Question, session: Session) -> Iterator[Text]:
        first = question.items[0]
        subject = {"domain": f"at {question.domain}", "column": f"in {first.finding.field}"}
        title = f"{self._types[first.finding.type].title} {subject.get(question.by, '')}"
        yield Text.assemble(
            (f"{len(session.answers) + 1} of {session.total}  ", "dim"),
            (plain(f"All that is left in {question.place}" if question.place else title), "bold"),
        )
        where = plain(first.path) if len(question.paths) == 1 else f"{len(question.paths):,} files"
        yield Text(
            f"{counted(question.values, 'value')} in {counted(len(question.items), 'place')}, in {where}"
        )
        types = Counter(item.finding.type for item in question.items)
        yield Text(f"Fails: {plain(listed(types) if question.place else first.cause)}\n")
        if question is not self._shown:
            # Different values show more of a group than one value's repeats do.
            distinct = (piece.items[0] for piece in by_value(question.items))
            self._samples = question.items if question.by == "value" else list(distinct)
            self._shown, self._first = question, 0
        yield from self._page(max(self._console.height - _ROWS_FOR_THE_REST, _ROWS_FOR_A_SAMPLE))

    def _page(self, room: int) -> Iterator[Text]:
        """As many samples as fit in `room` rows, from the one that the user has scrolled to."""
        self._first = max(min(self._first, len(self._samples) - 1), 0)
        left, end = room, self._first
        for item in islice(self._samples, self._first, None):
            rows = list(self._sample(item, room if end == self._first else 0))
            if (left := left - len(rows)) < 0 and end > self._first:
                break
            yield from map(self._row, rows)
            end += 1
        if end - self._first < len(self._samples):
            yield Text(f"{self._first + 1:,} to {end:,} of {len(self._samples):,}; ↑ and ↓ scroll", "dim")

    def _sample(self, item: Item, room: int) -> Iterator[Text]:
        """A value in its line, with the rest of its record. With `room`, the record's other lines too."""
        at = item.finding.location
        yield Text(plain(f"{item.path}:{at.line}  {at.where}"), "cyan")
        above, below = _record_lines(item, (room - _ROWS_FOR_A_SAMPLE) // 2)
        rows = [*above, self._line(item), *below]
        yield from rows
        shown = "\n".join(self._row(row).plain for row in rows)
        others = sorted(item.record, key=lambda other: other.type != "PERSON")
        facts = {other.value: other.label or self._types[other.type].title for other in others}
        if item.finding.subject:
            facts.setdefault(item.finding.subject, "id")
        if unseen := [f"{label}: {value}" for value, label in facts.items() if plain(value) not in shown]:
            yield Text.assemble(("  Same record: ", "dim"), plain(", ".join(unseen)))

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


def _record_lines(item: Item, most: int) -> tuple[list[Text], list[Text]]:
    """At `most` so many lines above and below a value, if its record is spread over several."""
    at = item.finding.location
    numbers = {other.location.line for other in item.record}
    if most <= 0 or len(numbers) < 2 or not at.in_file:
        return [], []
    lines = _lines(item.path)
    above = lines[max(min(numbers) - 1, at.line - most, 1) - 1 : at.line - 1]
    below = lines[at.line : min(max(numbers) + 1, at.line + most)]

    def dimmed(some: list[str]) -> list[Text]:
        return [Text(f"  {plain(line.expandtabs(1).strip())}", "dim") for line in some if line.strip()]

    return dimmed(above), dimmed(below)


def _summary(session: Session) -> Iterator[Text]:
    yield Text("That was the last one.\n", "bold")
    counts = Counter(answer.verdict for answer in session.answers for _ in answer.question.items)
    for verdict, number in counts.items():
        yield Text(f"  {counted(number, 'finding')} {_DONE[verdict]}")


def _keys(question: Question | None, files_to_allow: int) -> Iterator[Text]:
    rows = [{"Enter": "save", "u": "undo"}]
    if question:
        verdicts = {"i": "invented", "p": "public on purpose", "r": "real: fix it"}
        verdicts |= {"d": f"allow {question.domain}"} if question.domain else {}
        others = {"o": "one by one"} if question.values > 1 else {}
        if question.wider_place:
            others["f"] = f"all of {question.wider_place}" if question.place else "whole file"
        once = {"a": f"invented: allow it once, for all {files_to_allow:,} files"} if files_to_allow else {}
        rows = [
            verdicts,
            once | others,
            {"s": "skip", "u": "undo", "n": "new reason", "?": "help", "q": "save and quit"},
        ]
    for row in filter(None, rows):
        yield Text("   ").join(Text.assemble((key, _KEY), f" {plain(does)}") for key, does in row.items())
