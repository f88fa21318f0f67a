"""The baseline's format. docs/reference/suppressing.md describes it."""

import datetime
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from hybridpii_lint.atomic import write_atomically
from hybridpii_lint.model import LintError
from hybridpii_lint.suppression.decision import RECORD_ID, Decision, Fact

VERSION = 3
_LINKED = "+"  # after a fingerprint
_CHANGED = " @"  # after a record, and before the revision


class BaselineEntry(NamedTuple):
    """One file's records, in file order. A finding that is not accepted is kept too, with no decision."""

    records: list[tuple[Fact, ...]]
    revision: int = 0  # counts the updates that found the file changed
    has_records: bool = True  # formats 1 and 2 give all findings as one record, and take each for linked
    is_format_1: bool = False
    # The numbers of the records in which that revision accepted a change. Their lines are marked, so that git
    # carries the acceptance through a merge or rebase even if another branch has the same revision.
    changed: tuple[int, ...] = ()

    @property
    def facts(self) -> Iterator[Fact]:
        return chain.from_iterable(self.records)

    @property
    def keys(self) -> Iterator[str]:
        """The fingerprints of the findings and of the records' ids."""
        return (fact.key for fact in self.facts)

    @property
    def fingerprints(self) -> Iterator[str]:
        """The fingerprints of the findings alone."""
        return (fact.key for fact in self.facts if fact.type != RECORD_ID)

    @property
    def decisions(self) -> Counter[Decision]:
        return Counter(fact.decision for fact in self.facts if fact.decision)

    @property
    def state(self) -> int:
        """A hash that changes with the file's accepted version, and not with the decisions on it."""
        return hash((self.revision, self.changed, *self.keys))


BaselineEntries = dict[str, BaselineEntry]


def today() -> str:
    return datetime.date.today().isoformat()


def has_expired(decision: Decision) -> bool:
    return bool(decision.expires) and decision.expires < today()


def parse(content: bytes, file: str) -> BaselineEntries:
    try:
        baseline = json.loads(content)
        if baseline["version"] > VERSION:
            raise LintError(f"{file}: the baseline is from a newer hybridpii-lint; upgrade to read it")
        return {name: _parse_entry(entry) for name, entry in baseline["files"].items()}
    except (ValueError, LookupError, TypeError, OverflowError, AttributeError, RecursionError):
        advice = "restore it from git, or delete it and run --update-baseline"
        raise LintError(f"{file}: not a valid baseline; {advice}") from None


def parse_or_empty(content: bytes | None) -> BaselineEntries:
    """Parse an earlier version of a baseline. One that is absent or broken accepts nothing."""
    try:
        return parse(content or b"", "")
    except LintError:
        return {}


def _parse_entry(entry: Mapping[str, Any]) -> BaselineEntry:
    decisions = map(_parse_decision, entry["decisions"]) if "decisions" in entry else [Decision()]
    by_number: dict[str, Decision | None] = {str(n): decision for n, decision in enumerate(decisions, 1)}
    by_number["0"] = None
    has_records = "records" in entry

    @cache
    def parse_fact(word: str) -> Fact:
        text, _, number = word.partition("/")
        key = text.removesuffix(_LINKED)
        linked = key != text or not has_records
        return Fact(key.rpartition(":")[0], key, linked, decision=by_number[number or "1"])

    lines = entry["records"] if has_records else [entry["tags"]]
    if not isinstance(lines, list):
        raise TypeError
    parts = [str.partition(line, _CHANGED) for line in filter(str.strip, lines)]
    records = [tuple(map(parse_fact, words.split())) for words, _, _ in parts]
    changed = tuple(number for number, (_, mark, _) in enumerate(parts) if mark)
    return BaselineEntry(
        records, int(entry.get("revision", 0)), has_records, "decisions" not in entry, changed
    )


def _parse_decision(fields: Mapping[str, Any]) -> Decision:
    """Parse a decision, which people edit by hand. A misspelt expiry raises, so that it cannot mean never."""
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


def write(file: str, entries: BaselineEntries) -> None:
    files = {name: _entry(entry) for name, entry in sorted(entries.items())}
    text = json.dumps({"version": VERSION, "files": files}, indent=2, ensure_ascii=False) + "\n"
    try:
        write_atomically(file, [text.encode(errors="backslashreplace")])
    except OSError as error:
        raise LintError(f"cannot write {file}: {error.strerror}") from None


def _entry(entry: BaselineEntry) -> dict[str, Any]:
    """Convert an entry to JSON. Decisions stand oldest first, so that a new one renumbers no older one."""
    counts = entry.decisions
    decisions = sorted(counts, key=lambda decision: (decision.date, decision))
    suffixes: dict[Decision | None, str] = {None: "/0"}
    suffixes.update((item, f"/{n}" if n > 1 else "") for n, item in enumerate(decisions, 1))
    linked = _LINKED if entry.has_records else ""
    lines = [
        " ".join(fact.key + linked * fact.linked + suffixes[fact.decision] for fact in record)
        for record in entry.records
    ]
    for number in entry.changed:
        lines[number] += f"{_CHANGED}{entry.revision}"
    return {
        "decisions": [
            {
                "findings": counts[decision],
                **{name: text for name, text in decision._asdict().items() if text},
            }
            for decision in decisions
        ],
        **({"revision": entry.revision} if entry.revision else {}),
        **({"records": lines} if entry.has_records else {"tags": " ".join(lines)}),
    }
