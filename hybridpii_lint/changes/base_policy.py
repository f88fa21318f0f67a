"""The policy at the base of a change, and what the change has loosened in it."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from hybridpii_lint.changes.loosening import loosenings
from hybridpii_lint.config import Policy
from hybridpii_lint.config.files import read_if_there
from hybridpii_lint.model import Accepted, LintError, Report
from hybridpii_lint.reporters.wording import count_types
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.settings import Settings
from hybridpii_lint.sources.base import Base
from hybridpii_lint.sources.file_history import FileHistory
from hybridpii_lint.suppression import baseline_file
from hybridpii_lint.suppression.entry_names import EntryNames
from hybridpii_lint.suppression.fingerprints import is_blank
from hybridpii_lint.suppression.renames import Renames

_Files = Mapping[str, bytes | None]


class BasePolicy:
    """`spare` is a private folder for the base's copies of the rule and terms files that have changed."""

    def __init__(self, head: Policy, base: Base, spare: str) -> None:
        self._head = head
        self._base = base
        self._spare = spare
        self._policy = Policy(head.file, head.flags, base.read)

    @cached_property
    def scanners(self) -> Scanners:
        return Scanners(self._policy, self._with_old_files)

    def loosened(self) -> list[Accepted]:
        found = [item for folder in self._folders for item in self._loosened_in(folder)]
        return [Accepted(path, "settings", reason=reason) for path, reason in dict.fromkeys(found)]

    def new_entries(self) -> Iterator[Accepted]:
        """What the baselines accept that the base's did not, or not on the same terms."""
        for file in dict.fromkeys(self._head.settings(folder).baseline_file for folder in self._folders):
            now, before = read_if_there(file), self._base.read(file)
            if now is None or now == before:
                continue
            if before is None:
                before = FileHistory(file, self._base.commit).content_before_move()
            old = baseline_file.parse_or_empty(before)  # the change may be its repair
            yield from _new_entries(old, baseline_file.parse(now, file), EntryNames(file))

    @cached_property
    def _folders(self) -> list[str]:
        """Broken settings stop a scan only where they govern a file that it reads."""
        folders = []
        for folder in self._base.settings_folders:
            try:
                self._head.settings(folder)
            except LintError:
                continue
            folders.append(folder)
        return folders

    def _loosened_in(self, folder: str) -> Iterator[tuple[str, str]]:
        new, entries, _ = self._head.domain(folder.rstrip("/"))
        try:
            old = self._policy.settings(folder)
            types = self.scanners.of(folder).rules.types if new.weights != old.weights else {}
        except LintError:
            yield new.origin or folder or ".", "the base's settings cannot be read, so they are not compared"
            return
        for key, value, sentence in loosenings(old, new, {name: type.weight for name, type in types.items()}):
            origins = [entry.origin for entry in entries if (entry.key, entry.value) == (key, value)]
            origin = origins[-1].rpartition(":")[0] if origins else ""
            yield origin or self._changed_file(old, new), sentence

        old_rules, new_rules = self._rule_files(old, self._base.read), self._rule_files(new, read_if_there)
        for file in sorted(old_rules.keys() | new_rules.keys()):
            before, now = old_rules.get(file), new_rules.get(file)
            if _lines(before) != _lines(now):  # a rule file can add placeholders, or replace a rule
                yield file, f"rules {'added' if before is None else 'removed' if now is None else 'changed'}"
        for terms in old.terms:
            kept = _lines(read_if_there(terms.file)) if terms in new.terms else []
            if gone := set(_lines(self._base.read(terms.file))).difference(kept):
                yield terms.file, f"{len(gone):,} taken off the list of terms"
        for file in sorted({*old.known_people} & {*new.known_people}):
            if self._base.has_changed(file):
                yield file, "the list of known people changed"

    def _changed_file(self, old: Settings, new: Settings) -> str:
        """The innermost settings file that is not as it was."""
        files = reversed([*old.files, *new.files])
        changed = (file for file in files if _lines(self._base.read(file)) != _lines(read_if_there(file)))
        return next(changed, new.origin or old.origin)

    def _rule_files(self, settings: Settings, read: Callable[[str], bytes | None]) -> _Files:
        files = []
        for path in settings.rules:
            if os.path.isfile(path) or not (names := self._base.names_in(path)):
                files.append(path)
            else:
                rule_names = (name for name in sorted(names) if name.lower().endswith((".yaml", ".yml")))
                files += [os.path.join(path, name) for name in rule_names]
        return {file: content for file in files if (content := read(file)) is not None}

    def _with_old_files(self, settings: Settings) -> Settings:
        rules = self._rule_files(settings, self._base.read)
        terms = [item._replace(file=self._old_copy(item.file)) for item in settings.terms]
        people = (self._old_copy(it) if self._base.has_changed(it) else it for it in settings.known_people)
        return settings._replace(
            rules=tuple(map(self._old_copy, rules)), terms=tuple(terms), known_people=tuple(people)
        )

    def _old_copy(self, file: str) -> str:
        content = self._base.read(file) or b""
        if content == read_if_there(file):
            return file
        copy = os.path.join(self._spare, f"{len(os.listdir(self._spare))}-{os.path.basename(file)}")
        with open(copy, "wb") as stream:
            stream.write(content)
        return copy


def _lines(content: bytes | None) -> Sequence[bytes]:
    """Split content into lines for comparison, as git may have changed the line ends on the disk."""
    return [line for line in (content or b"").splitlines() if line.strip()]


def _new_entries(
    old: baseline_file.BaselineEntries, new: baseline_file.BaselineEntries, names: EntryNames
) -> Iterator[Accepted]:
    gone = [name for name in old if name not in new and not names.on_disk(name)]
    renames = Renames({name: old[name].keys for name in gone})
    for name, entry in sorted(new.items()):
        former = old.get(name, baseline_file.BaselineEntry([]))
        if name not in old and (found := renames.find(name, entry.keys)):
            renames.take(found)
            former = old[found]
        had, has = (Counter((f.type, f.key, f.decision) for f in item.facts) for item in (former, entry))
        added = has - had
        if entry.state != former.state:  # a changed diagnosis leaves its fingerprint as it was
            is_unmarked = not entry.changed and entry.records == former.records
            changed = entry.records if is_unmarked else [entry.records[number] for number in entry.changed]
            added |= Counter((f.type, f.key, f.decision) for it in changed for f in it if is_blank(f.key))
        counts = Counter((type, decision) for type, _, decision in added.elements() if decision)
        for (type, decision), count in sorted(counts.items()):
            yield Accepted(names.path_of(name), "baseline", type, count, *decision)


def let_through(old: Report, new: Report) -> Iterator[Accepted]:
    """The findings that the new settings hide, or bring under the limit."""
    files = {file.path: file for file in new.files}
    for file in old.files:
        counts, now = count_types([file]), files.get(file.path)
        if now and (now.over_limit or not file.over_limit):
            counts -= count_types([now])
        yield from (Accepted(file.path, "settings", type, count) for type, count in sorted(counts.items()))
