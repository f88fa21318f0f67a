"""Works out each file's new content, and checks it by a parser and a scan."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from zlib import crc32

from hybridpii_lint import word_lists
from hybridpii_lint.fix import padding, serialized
from hybridpii_lint.fix.replacements import Replacements, Slot, identity
from hybridpii_lint.fix.structure import Structure
from hybridpii_lint.fix.targets import Edit, Target, spells_value, target_for
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Blob, Finding, RuleSet, Unreadable
from hybridpii_lint.text.source_map import edited
from hybridpii_lint.text.spans import without_overlaps

Scan = Callable[[Blob], Sequence[Finding]]

_MAX_ROUNDS = 8
_NUMBER = re.compile(r"-?(?:[1-9][0-9]*|0)(?:\.[0-9]+)?")
_BEFORE_TYPED_VALUE = re.compile(r'(?:\b[id]:|": ?)\Z')  # serialised PHP or JSON, within other text
_QUOTES = ('"', "'", '\\"')


class Draft:
    """One file's findings, what replaces them, and the result."""

    def __init__(self, path: str, file: TextFile, findings: Iterable[Finding], rules: RuleSet) -> None:
        self.rules = rules  # of the file's own folder
        self.path = path
        self.file = file
        with word_lists.in_force(rules.lists):
            self.structure = Structure(path, file.text)
        self.targets: list[Target] = []
        self.edits: list[Edit] = []
        self.content = file.content
        self.problem = ""
        self._accepted: set[str] | None = None
        self._cells: list[padding.Cell] = []
        self.add_targets(target_for(file.text, *file.span(finding.location), finding) for finding in findings)

    @property
    def replacements(self) -> list[tuple[Target, str]]:
        return [(edit.target, edit.new) for edit in self.edits if edit.target]

    def value(self, target: Target) -> str:
        return self.file.text[target.start : target.end]

    def add_targets(self, more: Iterable[Target | None]) -> None:
        """Add spans to replace. Of those that overlap, the first and longest stays."""
        targets = [*self.targets, *filter(None, more)]
        self.targets = without_overlaps(sorted(targets, key=lambda target: (target.start, -target.end)))
        self._cells = list(padding.cells(self.file.text, self.targets)) if self.structure.is_plain else []

    def kept_text(self) -> str:
        return edited(self.file.text, ((target.start, target.end, "") for target in self.targets))[0]

    def slots(self) -> Iterator[tuple[str, Slot]]:
        """The places that limit which replacements fit, each with the identity of the value there."""
        text = self.file.text
        with word_lists.in_force(self.rules.lists):
            is_typed = self.path.rpartition(".")[2].lower() not in word_lists.words("untyped-extensions")
        for target in self.targets:
            start, end = target.start, target.end
            if text.startswith(_QUOTES, end):
                continue
            if _NUMBER.fullmatch(text, start, end):
                if is_typed or _BEFORE_TYPED_VALUE.search(text[max(start - 3, 0) : start]):
                    yield identity(target.finding), Slot(self.value(target), is_number=True)
            elif self.structure.is_yaml:
                yield identity(target.finding), Slot(self.value(target), is_yaml=True)
        for cell in self._cells:
            for target in cell.targets:
                value = self.value(target)
                yield identity(target.finding), Slot(value, room=cell.room(value), measure=cell.measure)

    def fill(self, replacements: Replacements) -> bool:
        """Put the replacements in. Returns whether the content has changed since the last time."""
        with word_lists.in_force(self.rules.lists):
            return self._fill(replacements)

    def _fill(self, replacements: Replacements) -> bool:
        text = self.file.text
        replacements.use(self.rules)
        spelled = {target: replacements.spell(target.finding, self.value(target)) for target in self.targets}
        new = {target: value for target, value in spelled.items() if value}
        edits = [Edit(at.start, at.end, value, at) for at, value in new.items() if value != self.value(at)]
        edits += [cell.padded(text, new) for cell in self._cells]
        edits.sort(key=lambda edit: edit[:2])
        try:
            edits = serialized.with_lengths(text, edits)
            if edits and edits == self.edits:
                return False
            if damage := self.structure.damage(edited(text, (edit[:3] for edit in edits))[0]):
                raise Unreadable(damage)
            self.content, self.edits = self.file.replaced(edit[:3] for edit in edits), edits
        except (Unreadable, UnicodeError) as error:
            if any(target.is_copy for target in self.targets):  # one of them may not be personal data at all
                self.targets = [target for target in self.targets if not target.is_copy]
                self.add_targets(())
                return self.fill(replacements)
            self.content, self.edits = self.file.content, []
            self.problem = (
                str(error) if isinstance(error, Unreadable) else "its encoding cannot be kept exactly"
            )
            return False
        self.problem = "" if len(new) == len(spelled) else "some values have no safe replacement that fits"
        return self.content != self.file.content

    def check(self, scan: Scan) -> set[str]:
        """Scan the new content, and return the identities whose replacements are themselves reported.

        Values that only the new content brings to light become targets.
        """
        findings = [finding for finding in scan(Blob.of(self.path, self.content)) if finding.location.in_file]
        if not findings:
            return set()
        fixed = TextFile(self.content)
        _, offsets = edited(self.file.text, (edit[:3] for edit in self.edits))
        rejected: set[str] = set()
        uncovered = []
        for finding in (finding for finding in findings if spells_value(fixed, finding)):
            start, end = fixed.span(finding.location)
            if (at := offsets.edit_at(start, end)) is not None:
                rejected.update([identity(target.finding)] if (target := self.edits[at].target) else [])
            elif finding.key not in self._keys_before(scan):
                uncovered.append(target_for(self.file.text, *offsets.original(start, end), finding))
        if rejected or uncovered:
            self.problem = "a scan still reports some of it"
            self.add_targets(target._replace(is_reported=False) for target in uncovered if target)
        return rejected

    def _keys_before(self, scan: Scan) -> set[str]:
        """The keys of the old content's findings. Those that are not targets are accepted or old."""
        if self._accepted is None:
            self._accepted = {finding.key for finding in scan(Blob.of(self.path, self.file.content))}
        return self._accepted


def settle(drafts: Sequence[Draft], rules: RuleSet, scan: Scan) -> None:
    """Fill all drafts together, so that equal values get equal replacements."""
    # Counting starts at a place that depends on the paths, so that separate runs seldom meet.
    seed = crc32("\n".join(draft.path for draft in drafts).encode(errors="replace"))
    replacements = Replacements(rules, seed, "".join(draft.kept_text() for draft in drafts))
    # A salary is reported only while its row still identifies someone, so its replacement is not at fault.
    sensitive = {
        identity(target.finding)
        for draft in drafts
        for target in draft.targets
        if draft.rules.types[target.finding.type].category == "sensitive"
    }
    for _ in range(_MAX_ROUNDS):
        replacements.constrain(slot for draft in drafts for slot in draft.slots())
        changed = [draft for draft in drafts if draft.fill(replacements)]
        rejected = [key for draft in changed for key in draft.check(scan) - sensitive]
        if not any(draft.problem for draft in changed):
            return
        replacements.reject(rejected)
