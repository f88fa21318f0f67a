"""The result of scanning one file, or one worker's share of it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from typing import Any

from hybridpii_lint.model import Finding, Hidden, Identities, Skip, Stale, Steps
from hybridpii_lint.scan.findings import MOST_LOOSE, Findings, PackedValues
from hybridpii_lint.suppression.inline import Inline

_NOT_PRIVATE = ("placeholder", "credit")
_BY_THE_USER = ("inline", "allowed")  # the baseline keeps its own record


class FileResult:
    """A file's findings, with what was hidden or left unread.

    A brief result counts every finding, but keeps only those that the score or a summary can use.
    """

    def __init__(self, *, brief: bool, lists_hidden: bool, keeps_values: bool = False) -> None:
        self.brief = brief
        self.lists_hidden = lists_hidden
        self.keeps_values = keeps_values  # those of the findings that a brief result leaves out
        self.findings = Findings()
        self.context: list[Finding] = []  # scored with the findings, but not listed: their lines are old
        self.counts: Counter[tuple[Steps, str]] = Counter()  # by field and type
        self.people: list[Identities] = []  # whom the findings are about
        self.hidden: list[Hidden] = []
        self.hidden_counts: Counter[str] = Counter()
        self.unlisted_values: dict[str, PackedValues] = {}  # by type; reports mask them in paths
        self.excused: Counter[tuple[str, str, str]] = Counter()  # what the user hid, by how, type and note
        self.noted = PackedValues()  # the values that were hidden with a note, which may repeat them
        self.used: set[Hashable] = set()  # the suppressions that hid something
        self.directives: dict[Hashable, Stale] = {}  # each as it is reported if it hides nothing
        self.inline: Inline | None = None  # under `--diff`, the directives and the hashes of the lines
        self.skips: list[Skip] = []
        self.was_read = False
        self._trim_at = MOST_LOOSE

    def __getstate__(self) -> dict[str, Any]:
        """Pickle compactly, as workers send back thousands of empty results, or a million findings."""
        self.findings.pack()
        return {name: value for name, value in vars(self).items() if value}

    def __setstate__(self, state: dict[str, Any]) -> None:
        FileResult.__init__(self, brief=False, lists_hidden=False)
        vars(self).update(state)

    @property
    def is_whole(self) -> bool:
        return not any(skip.error for skip in self.skips)

    @property
    def size(self) -> int:
        """The number of findings and values that it holds."""
        return len(self.findings) + len(self.hidden) + sum(map(len, self.unlisted_values.values()))

    def add_unlisted(self, type: str, values: Iterable[str]) -> None:
        if type not in self.unlisted_values:
            self.unlisted_values[type] = PackedValues()
        self.unlisted_values[type].update(values)

    def add_all(self, findings: list[Finding]) -> None:
        """Add findings, which must all be of one field and type."""
        if findings:
            self.findings.loose += findings
            self.counts[findings[0].field_steps, findings[0].type] += len(findings)
            self._trim()

    def _trim(self) -> None:
        if len(self.findings.loose) <= self._trim_at:
            return
        if self.brief:
            for finding in self.findings if self.keeps_values else ():
                self.add_unlisted(finding.type, [finding.value])
            self.findings = Findings(self.findings.sample())
            self._trim_at = 2 * len(self.findings) + MOST_LOOSE
        else:
            self.findings.pack()

    def hide(self, *items: Hidden) -> None:
        groups: dict[tuple[str, str, str], list[Finding]] = defaultdict(list)
        for finding, why, note in items:
            groups[why, finding.type, note].append(finding)
        if self.lists_hidden or self.inline:
            self.hidden += [item for item in items if self.lists_hidden or item.why == "inline"]
        for (why, type, note), findings in groups.items():
            self.hidden_counts[why] += len(findings)
            if why not in _NOT_PRIVATE:
                self.add_unlisted(type, [finding.value for finding in findings])
            if why in _BY_THE_USER:
                self.excused[why, type, note] += len(findings)
                if note:
                    self.noted.update(text for it in findings for text in (it.value, it.key))

    def reveal(self, items: Sequence[Hidden]) -> None:
        """Count some findings that the user hid."""
        revealed = set(items)
        self.hidden = [item for item in self.hidden if item not in revealed]
        for finding, why, note in items:
            self.add_all([finding])
            self.hidden_counts[why] -= 1
            self.excused[why, finding.type, note] -= 1
        self.hidden_counts, self.excused = +self.hidden_counts, +self.excused  # without the zeros

    def narrow(self, items: Iterable[Finding | Hidden]) -> None:
        """Replace the findings with those among `items`, and hide the rest."""
        kept = Findings()
        self.counts = Counter()
        left = iter(items)
        while batch := list(islice(left, MOST_LOOSE)):
            self.hide(*(item for item in batch if isinstance(item, Hidden)))
            findings = [item for item in batch if not isinstance(item, Hidden)]
            self.counts.update((finding.field_steps, finding.type) for finding in findings)
            kept.extend(findings)
        self.findings = kept

    def copy_for(self, path: str) -> "FileResult":
        """The result of the same content under another path."""
        copy = FileResult(brief=self.brief, lists_hidden=self.lists_hidden)
        copy.merge(self)
        copy.skips = [skip._replace(path=path) for skip in self.skips]
        copy.directives = {key: stale._replace(path=path) for key, stale in self.directives.items()}
        return copy

    def with_skips_at(self, path: str) -> "FileResult":
        """The same result, which shares all but its skips with this one."""
        copy = object.__new__(FileResult)
        vars(copy).update(vars(self), skips=[Skip(path, *skip[1:]) for skip in self.skips])
        return copy

    def merge(self, other: "FileResult") -> None:
        self.findings.merge(other.findings)
        self.counts.update(other.counts)
        self.people += other.people
        self.hidden += other.hidden
        self.hidden_counts.update(other.hidden_counts)
        self.excused.update(other.excused)
        self.inline = self.inline or other.inline
        for type, values in other.unlisted_values.items():
            self.add_unlisted(type, values)
        self.noted.update(other.noted)
        self.used |= other.used
        self.directives |= other.directives
        self.skips = list(dict.fromkeys(self.skips + other.skips))
        self.was_read |= other.was_read
