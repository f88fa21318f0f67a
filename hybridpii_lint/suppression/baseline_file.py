"""The baseline's format. docs/suppressing.md describes it."""

import datetime
import json
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

from hybridpii_lint.atomic import write_atomically
from hybridpii_lint.model import LintError
from hybridpii_lint.suppression.decision import Decision

VERSION = 2
FORMAT_1 = Decision()  # the very object that stands for all the decisions of such a baseline


class Mark(NamedTuple):
    """One finding. One that is not accepted is kept too, to tell it from its neighbours with the same tag."""

    tag: str
    decision: Decision | None


Entries = dict[str, list[Mark]]
"""Each file's findings, in file order."""


def today() -> str:
    return datetime.date.today().isoformat()


def has_expired(decision: Decision) -> bool:
    return bool(decision.expires) and decision.expires < today()


def parse(content: bytes, file: str) -> Entries:
    try:
        baseline = json.loads(content)
        if baseline["version"] > VERSION:
            raise LintError(f"{file}: the baseline is from a newer hybridpii-lint; upgrade to read it")
        return {name: _parse_entry(entry) for name, entry in baseline["files"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        advice = "restore it from git, or delete it and run --update-baseline"
        raise LintError(f"{file}: not a valid baseline; {advice}") from None


def _parse_entry(entry: Mapping[str, Any]) -> list[Mark]:
    decisions = map(_parse_decision, entry["decisions"]) if "decisions" in entry else [FORMAT_1]
    by_number: dict[str, Decision | None] = {str(n): decision for n, decision in enumerate(decisions, 1)}
    by_number["0"] = None
    words = str.split(entry["tags"])
    marks = {}
    for word in set(words):
        tag, _, number = word.partition("/")
        marks[word] = Mark(tag, by_number[number or "1"])
    return [marks[word] for word in words]


def _parse_decision(fields: Mapping[str, Any]) -> Decision:
    """People edit these by hand. An expiry that is misspelt must not mean never."""
    decision = Decision(**{name: str.strip(text) for name, text in fields.items() if name != "findings"})
    if decision.expires:
        return decision._replace(expires=datetime.date.fromisoformat(decision.expires).isoformat())
    return decision


@contextmanager
def locked(file: str) -> Iterator[None]:
    """Make other updates of the baseline wait. The lock ends with the process, and leaves no file."""
    with ExitStack() as stack:
        try:
            descriptor = _open_lock(file)
            stack.callback(os.close, descriptor)
            _wait_for_lock(descriptor)
        except OSError as error:
            raise LintError(f"cannot write {file}: {error.strerror}") from None
        yield


if sys.platform == "win32":
    import errno
    import msvcrt
    import tempfile

    def _open_lock(file: str) -> int:
        """Windows cannot lock a folder, so all of a user's updates share one temporary file."""
        return os.open(os.path.join(tempfile.gettempdir(), "hybridpii-baseline.lock"), os.O_CREAT | os.O_RDWR)

    def _wait_for_lock(descriptor: int) -> None:
        while True:
            try:
                return msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # which only says that ten seconds have passed
                    raise

else:
    import fcntl

    def _open_lock(file: str) -> int:
        """The baseline's folder is locked, because each update replaces the file itself."""
        return os.open(os.path.dirname(os.path.realpath(file)), os.O_RDONLY)

    def _wait_for_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX)


def write(file: str, entries: Entries) -> None:
    files = {name: _entry(marks) for name, marks in sorted(entries.items())}
    text = json.dumps({"version": VERSION, "files": files}, indent=2, ensure_ascii=False) + "\n"
    try:
        write_atomically(file, [text.encode(errors="backslashreplace")])
    except OSError as error:
        raise LintError(f"cannot write {file}: {error.strerror}") from None


def _entry(marks: Iterable[Mark]) -> dict[str, Any]:
    """Decisions stand oldest first, so that a new one changes no older one's number."""
    counts = Counter(decision for _, decision in marks if decision)
    decisions = sorted(counts, key=lambda decision: (decision.date, decision))
    suffixes: dict[Decision | None, str] = {item: f"/{n}" for n, item in enumerate(decisions, 1)}
    suffixes |= {None: "/0", decisions[0]: ""}
    return {
        "decisions": [
            {
                "findings": counts[decision],
                **{name: text for name, text in decision._asdict().items() if text},
            }
            for decision in decisions
        ],
        "tags": " ".join(tag + suffixes[decision] for tag, decision in marks),
    }
