"""Works out each file's new content, and checks it by a parser and a scan."""

import heapq
import io
import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain, compress, count, islice, repeat
from operator import itemgetter, ne, sub

from hybridpii_lint import filetype, word_lists
from hybridpii_lint.detectors.context import label_at
from hybridpii_lint.fix import formats, padding, serialized, widths
from hybridpii_lint.fix.fields import PART, Field, is_guess
from hybridpii_lint.fix.formats.cells import grouped
from hybridpii_lint.fix.replacements import Replacements, Slot
from hybridpii_lint.fix.state import State
from hybridpii_lint.fix.structure import Structure
from hybridpii_lint.fix.targets import Target, spells_value, targets_of
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.labels import classify
from hybridpii_lint.model import Blob, Finding, RuleSet, Span, Unreadable
from hybridpii_lint.readers.decode import CHUNK
from hybridpii_lint.readers.documents import document_format
from hybridpii_lint.text.normalize import BARRIER
from hybridpii_lint.text.search import identifies_someone
from hybridpii_lint.text.source_map import Edit, OffsetMap
from hybridpii_lint.text.spans import merged_spans, overlaps, without_overlaps

Scan = Callable[[Blob], Sequence[Finding]]
Rejected = dict[Field, set[str]]  # the keys whose replacements are themselves reported

_MAX_ROUNDS = 8
_SPANS_AT_ONCE = 10_000
_ALWAYS_WIDE_ENOUGH = 100  # characters
_SHORTEST_KEPT = 3  # characters; less between two values is only a separator
_NUMBER = re.compile(r"-?(?:[1-9][0-9]*|0)(?:\.[0-9]+)?")
_BEFORE_TYPED_VALUE = re.compile(r'(?:\b[id]:|": ?)\Z')  # serialised PHP or JSON, within other text
_SERIALISED = re.compile(r"s:\d")  # how a string starts in serialised PHP
_QUOTES = ('"', "'", '\\"')
_STILL_REPORTED = "a scan still reports some of it; edit or remove what is left"


class Draft:
    """One file's findings, what replaces them, and the result. Use it with its word lists in force."""

    def __init__(self, path: str, original: bytes, findings: Sequence[Finding], rules: RuleSet) -> None:
        self.rules = rules  # of the file's own folder
        self.path = path
        self.original = self.content = original
        self.findings = findings
        self.file = text_file_of(path, original, findings)  # None for a document
        self.fields: list[Field] = []  # the values that the text spells
        self.problem = ""
        self.has_value_in_name = False
        self.spared: set[tuple[str, int]] = set()  # the value and line of each finding that stays on purpose
        # The other values, which `formats` must write.
        self.encoded: dict[Field, formats.Locations] = {}
        self._is_waiting = False  # the last scan reported some of the new content
        self._keeps_encoded = False  # none of the text's encoded values could be written
        self._accepted: set[str] | None = None
        self._cells: list[padding.Cell] = []
        self._extra_edits: list[Edit] = []  # for padding, lengths and encoded values
        self._groups: dict[tuple[object, ...], Field] = {}
        self._in_notebook: list[formats.Change] = []  # they tell `formats` which cells lose their outputs
        if self.file and filetype.of_name(path).format == "notebook":
            self._in_notebook = [
                formats.Change(it.value, it.location, it.value)
                for it in findings
                if spells_value(self.file, it)
            ]
        if self.file:
            self._add(targets_of(self.file, findings, self.add_encoded))
        else:
            for finding in findings:
                self.add_encoded(finding)

    @property
    def all_fields(self) -> list[Field]:
        return [*self.fields, *self.encoded]

    @property
    def is_changed(self) -> bool:
        return self.content != self.original

    @property
    def count(self) -> int:
        """The number of values that change."""
        fields = self.fields if self._keeps_encoded else self.all_fields
        return sum(sum(map(ne, it.values, it.new)) - sum(new is None for new in it.new) for it in fields)

    def changes(self) -> Iterator[tuple[int, int, str | None, Field]]:
        """The span, replacement and field of each value that the text spells, in order."""
        return heapq.merge(*(zip(it.starts, it.ends, it.new, repeat(it)) for it in self.fields))

    def add_targets(self, more: Iterable[Target]) -> None:
        """Add spans to replace, unless they overlap one that is there. The first and longest comes first."""
        ordered = sorted(more, key=lambda target: (target.start, -target.end))
        self._add(without_overlaps(it for it in ordered if not self._value_at(it.start, it.end)))

    def add_unreported(self, findings: Iterable[Finding]) -> None:
        """Add values that the report did not show."""
        add_encoded = partial(self.add_encoded, is_reported=False)
        if not self.file:
            for finding in findings:
                add_encoded(finding)
            return
        targets = targets_of(self.file, sorted(findings, key=lambda it: it.location[:2]), add_encoded)
        text, is_code = self.file.text, filetype.of_name(self.path).syntax == "code"
        self.add_targets(
            [
                it._replace(is_reported=False)
                for it in targets
                # In code, a word without quotes is a variable.
                if not (is_code and it.finding.rule == PART and it.finding.value.isidentifier())
                or text.startswith(_QUOTES, it.end)
            ]
        )

    def _add(self, targets: Iterable[Target]) -> None:
        assert self.file
        text, self._groups = self.file.text, {}
        name_types = {name for name, type in self.rules.types.items() if type.category == "name"}
        for start, end, finding, is_copy, is_reported in targets:
            label = label_at(text, start) if finding.type in name_types and not finding.field_steps else ""
            group = finding.field_steps, finding.type, finding.rule, finding.likelihood, label, is_copy
            if (field := self._groups.get(group)) is None:
                field = Field(finding, label or finding.label, is_copy=is_copy, is_reported=is_reported)
                self._groups[group] = field
                self.fields.append(field)
            field.add(finding, text[start:end], start, end)
        for field in self._groups.values():
            field.is_quoted_alike = len({text.startswith(_QUOTES, end) for end in field.ends}) == 1
        vars(self).pop("_kept", None)

    def add_encoded(self, finding: Finding, *, is_copy: bool = False, is_reported: bool = True) -> None:
        """Add a value that the text does not spell, as it stands in a document or in base64."""
        if finding.is_in_name:
            self.has_value_in_name = True
            return
        column = formats.step_name(finding.location, "column")
        group = finding.field_steps, finding.type, finding.rule, finding.likelihood, is_copy, column
        if (field := self._groups.get(group)) is None:
            field = Field(finding, finding.label, is_copy=is_copy, is_reported=is_reported and not is_copy)
            self._groups[group], self.encoded[field] = field, formats.Locations()
        field.add(finding, finding.value, 0, 0)
        self.encoded[field].append(formats.compact(finding.location))

    def lines(self, field: Field) -> Iterable[int]:
        """The lines, or a document's rows, in which the values of a field stand."""
        if field in self.encoded or not self.file:
            return (at.line for at in self.encoded[field])
        return (line for line, _ in map(self.file.position, field.starts))

    def replaces(self, start: int, end: int) -> bool:
        """Whether a value that overlaps this span of the old text is replaced."""
        return self._value_at(start, end) is not None

    def _value_at(self, start: int, end: int) -> tuple[Field, int] | None:
        """The field and index of a value that overlaps this span of the old text."""
        for field in self.fields:
            if (index := bisect_left(field.starts, end) - 1) >= 0 and field.ends[index] > start:
                return field, index
        return None

    @cached_property
    def _structure(self) -> Structure:
        assert self.file
        return Structure(self.path, self.file.text)

    @cached_property
    def _widths(self) -> widths.Widths:
        if not any(field.finding.field_steps[1:] for field in self.all_fields):
            return {}
        return (
            widths.declared_in_text(self.file.text)
            if self.file
            else widths.declared_in_document(self.original)
        )

    @cached_property
    def _kept(self) -> tuple["array[int]", "array[int]"]:
        """The starts and the ends of the spans of the text that lie between the values."""
        size = len(self.file.text) if self.file else 0
        starts = array("q", sorted(chain([0], *(field.ends for field in self.fields))))
        ends = array("q", sorted(chain([size], *(field.starts for field in self.fields))))
        is_kept = bytes(map(_SHORTEST_KEPT.__le__, map(sub, ends, starts)))
        return array("q", compress(starts, is_kept)), array("q", compress(ends, is_kept))

    def kept_spans(self) -> Iterator[list[Span]]:
        """Those spans, a few thousand at a time."""
        spans = zip(*self._kept, strict=True)
        while batch := list(islice(spans, _SPANS_AT_ONCE)):
            yield batch

    def kept_text(self) -> str:
        text = self.file.text if self.file else ""
        return BARRIER.join(BARRIER.join([text[start:end] for start, end in it]) for it in self.kept_spans())

    def constrain(self, replacements: Replacements) -> None:
        """Tell `replacements` of the places that limit which of them fit."""
        for field in self.all_fields:
            replacements.constrain(field, self._slots(field))
            table = "".join(step.name for step in field.finding.field_steps[-2:-1]).rpartition(".")[2]
            if 0 < (width := self._widths.get((table.lower(), field.label.lower()), 0)) < _ALWAYS_WIDE_ENOUGH:
                pairs = zip(field.keys, field.values, strict=True)
                replacements.constrain(
                    field, ((key, Slot(it, room=max(width, len(it)))) for key, it in pairs)
                )
        if not (self.file and self.fields and self._structure.is_plain):
            return
        owners = {
            Target(start, end, field.finding): (field, key)
            for field in self.fields
            for start, end, key in zip(field.starts, field.ends, field.keys, strict=True)
        }
        self._cells = list(padding.cells(self.file.text, sorted(owners, key=itemgetter(0))))
        is_markdown = self.path.lower().endswith(".md")  # its tables need not line up
        for cell in self._cells:
            if is_markdown and self.file.text.startswith("|", cell.padding[1]):
                continue
            for target in cell.targets:
                field, key = owners[target]
                value = self.file.text[target.start : target.end]
                replacements.constrain(
                    field, [(key, Slot(value, room=cell.room(value), measure=cell.measure))]
                )

    def _slots(self, field: Field) -> Iterator[tuple[str, Slot]]:
        if self.rules.types[field.finding.type].category in ("sensitive", "position") and all(
            map(_NUMBER.fullmatch, field.values)
        ):
            return  # they are generalised to numbers
        text = self.file.text if self.file and field not in self.encoded else ""
        is_yaml = bool(text) and self._structure.is_yaml
        is_typed = not text or self.path.rpartition(".")[2].lower() not in word_lists.words(
            "untyped-extensions"
        )
        if not is_yaml and not any(map(_NUMBER.fullmatch, field.values)):
            return
        for start, end, value, key in zip(field.starts, field.ends, field.values, field.keys, strict=True):
            if text.startswith(_QUOTES, end):
                continue
            if _NUMBER.fullmatch(value):
                if is_typed or _BEFORE_TYPED_VALUE.search(text[max(start - 3, 0) : start]):
                    yield key, Slot(value, is_number=True)
            elif is_yaml:
                yield key, Slot(value, is_yaml=True)

    def fill(self, replacements: Replacements) -> bool:
        """Put the replacements in. Returns whether the result needs a scan."""
        replacements.fill(self.all_fields, self.rules)
        before, self.content = self.content, self.original
        is_whole = not any(None in field.new for field in self.all_fields)
        problem = "" if is_whole else "some values have no safe replacement that fits; edit or remove them"
        try:
            if self.file:
                problem = self._fill_text(self.file) or problem
            elif self.encoded:
                columns = grouped(self.encoded, lambda it: formats.step_name(it.finding.location, "column"))
                batches = map(self._encoded_changes, columns.values())
                self.content = formats.rewrite_document(self.path, self.original, batches)
        except (Unreadable, UnicodeError) as error:
            if any(field.is_copy for field in self.all_fields):  # one of them may not be personal data at all
                self.encoded = {field: found for field, found in self.encoded.items() if not field.is_copy}
                self.fields = [field for field in self.fields if not field.is_copy]
                vars(self).pop("_kept", None)
                self.constrain(replacements)
                return self.fill(replacements)
            self.problem = (
                str(error)
                if isinstance(error, Unreadable)
                else "its encoding cannot be kept exactly; save it as UTF-8, and try again"
            )
            return False
        if self.is_changed and self.content == before and not self._is_waiting:
            return False
        self.problem = problem
        return bool(self.fields) or self.is_changed

    def _encoded_changes(self, fields: Iterable[Field]) -> list[formats.Change]:
        changes = []
        for field in fields:
            type = self.rules.types[field.finding.type]
            is_whole = not field.is_part and not (
                type.category == "name" and (is_guess(field.finding) or classify(field.label).name_part)
            )
            changes += [
                formats.Change(value, at, new, is_whole and identifies_someone(value, type))
                for value, at, new in zip(field.values, self.encoded[field], field.new, strict=True)
                if new and new != value
            ]
        return changes

    def _fill_text(self, file: TextFile) -> str:
        """Make the new content of a text file. Returns the reason if its encoded values had to stay."""
        self._extra_edits, problem = [], ""
        if self._cells:
            new = {Target(start, end, it.finding): new for start, end, new, it in self.changes() if new}
            self._extra_edits = sorted(cell.padded(file.text, new) for cell in self._cells)
        if _SERIALISED.search(file.text):
            edits = list(self._edits())
            self._extra_edits += set(serialized.with_lengths(file.text, edits)).difference(edits)
            self._extra_edits.sort()
        text = _edited(file.text, self._edits())
        if self.fields and (damage := self._structure.damage(text)):
            raise Unreadable(damage)
        if changes := [*self._encoded_changes(self.encoded), *self._in_notebook]:
            encoded, problem = formats.text_edits(self.path, file, changes)
            self._keeps_encoded = bool(problem) and not encoded
            text = self._with_edits(file, encoded) or text
        text = self._with_edits(file, formats.length_edits(file.text, text)) or text
        self.content = file.encoded(text) or file.replaced(self._edits())
        return problem

    def _with_edits(self, file: TextFile, edits: Sequence[Edit]) -> str:
        """Add edits that win over the others, and give the new text. It is empty if there are none."""
        if not edits:
            return ""
        spans = merged_spans(edit[:2] for edit in edits)
        kept = [edit for edit in self._extra_edits if not overlaps(spans, edit[0], edit[1])]
        self._extra_edits = sorted([*kept, *edits])
        return _edited(file.text, self._edits())

    def _edits(self) -> Iterator[Edit]:
        """Every edit of the text, in order. An extra edit wins over the values that it covers."""
        own = ((start, end, new) for start, end, new, _ in self.changes() if new)
        if not self._extra_edits:
            return own
        spans = [(start, end) for start, end, _ in self._extra_edits if start < end]
        return heapq.merge((edit for edit in own if not overlaps(spans, edit[0], edit[1])), self._extra_edits)

    def check(self, scan: Scan) -> Rejected:
        """Scan the new content for replacements that are themselves reported.

        Values that only the new content brings to light become targets.
        """
        findings = scan(Blob.of(self.path, self.content))
        self._is_waiting = False
        if not findings:
            return {}
        rejected: Rejected = defaultdict(set)
        encoded: list[Finding] = []
        uncovered = []
        if self.file:
            targets = list(targets_of(TextFile(self.content), findings, encoded.append))
            offsets = _offsets_around(self._edits(), [target[:2] for target in targets])
            indexes: dict[Field, set[int]] = defaultdict(set)
            for target in targets:
                start, end = offsets.original(target.start, target.end)
                if at := self._value_at(start, end):
                    indexes[at[0]].add(at[1])
                elif not self._is_guessed_name(
                    target.finding
                ) and target.finding.key not in self._keys_before(scan):
                    uncovered.append(Target(start, end, target.finding, is_reported=False))
            for field, wanted in indexes.items():
                rejected[field].update(compress(field.keys, map(wanted.__contains__, count())))
            self.add_targets(uncovered)
        reported = (it for it in (encoded if self.file else findings) if not it.is_in_name)
        left = {it.value for it in reported if (it.value, it.location.line) not in self.spared}
        for field in self.encoded if left and not self.problem else ():
            for value, key, written in zip(field.values, field.keys, field.new, strict=True):
                if written in left:
                    rejected[field].add(key)
                elif value in left and self.rules.types[field.finding.type].category != "sensitive":
                    self.problem = _STILL_REPORTED
        if rejected or uncovered:
            self._is_waiting = True
            self.problem = self.problem or _STILL_REPORTED
        return rejected

    def _is_guessed_name(self, finding: Finding) -> bool:
        """True for a doubtful name. Beside replaced names, an ordinary word can come to look like one."""
        return self.rules.types[finding.type].category == "name" and is_guess(finding)

    def _keys_before(self, scan: Scan) -> set[str]:
        """The keys of the old content's findings. Those that are not targets are accepted or old."""
        if self._accepted is None:
            self._accepted = {finding.key for finding in scan(Blob.of(self.path, self.original))}
        return self._accepted


def _edited(text: str, edits: Iterable[Edit]) -> str:
    """Apply edits without keeping a way back, which would take much memory for millions of them."""
    result, done = io.StringIO(newline=""), 0
    for start, end, new in edits:
        result.write(text[done:start] + new)
        done = end
    result.write(text[done:])
    return result.getvalue()


def _offsets_around(edits: Iterable[Edit], spans: Sequence[Span]) -> OffsetMap:
    """The way back from these ascending spans of the edited text. Edits between two spans count as one."""
    offsets, ahead = OffsetMap(), iter(spans)
    span = next(ahead, None)
    first = last = length = growth = 0  # the run of edits that is not yet added, and its new length
    may_grow = False
    for start, end, new in edits:
        new_start = start + growth
        growth += len(new) - (end - start)
        while span and span[1] < new_start:
            span, may_grow = next(ahead, None), False
        is_clear = not span or end + growth < span[0]
        if may_grow and is_clear:
            length, last = length + start - last + len(new), end
        else:
            if length or last:
                offsets.add(first, last, length)
            first, last, length, may_grow = start, end, len(new), is_clear
    if length or last:
        offsets.add(first, last, length)
    return offsets


def text_file_of(path: str, content: bytes, findings: Iterable[Finding] = ()) -> TextFile | None:
    """The file as text. None for a binary file, and for a document unless findings stand in its own lines."""
    if document_format(path, content[:CHUNK]) and not any(it.location.in_file for it in findings):
        return None
    return None if (file := TextFile(content)).is_binary else file


def settle(drafts: Sequence[Draft], state: State, scan: Scan) -> Replacements:
    """Fill all drafts together, so that equal values get equal replacements, until a scan reports none."""
    replacements = Replacements(state, "".join(draft.kept_text() for draft in drafts))
    for _ in range(_MAX_ROUNDS):
        for draft in drafts:
            with word_lists.in_force(draft.rules.lists):
                draft.constrain(replacements)
        rejected: Rejected = {}
        is_settled = True
        for draft in drafts:
            with word_lists.in_force(draft.rules.lists):
                if draft.fill(replacements):
                    rejected |= _at_fault(draft.check(scan), draft)
                    is_settled &= not draft.problem
        if is_settled:
            break
        replacements.reject(rejected)
    return replacements


def _at_fault(rejected: Rejected, draft: Draft) -> Rejected:
    """Choose the replacements to try again, leaving sensitive values for last.

    A salary is reported only while its row identifies someone, so mending the other values may be enough.
    """
    others = {
        it: keys
        for it, keys in rejected.items()
        if draft.rules.types[it.finding.type].category != "sensitive"
    }
    return others or rejected
