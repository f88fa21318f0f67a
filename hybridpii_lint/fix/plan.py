"""Decides what changes in each file, and what has to stay."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.fix.copies import Copies, may_occur_in
from hybridpii_lint.fix.drafts import Draft, text_file_of
from hybridpii_lint.fix.erasure import Erasure, Weigh
from hybridpii_lint.fix.extracted_text import extracted_texts, without_findings
from hybridpii_lint.fix.fields import Field, is_guess
from hybridpii_lint.fix.generalise import may_be_shuffled, turned_off
from hybridpii_lint.fix.rows import logins_beside, parts_beside
from hybridpii_lint.fix.targets import Target
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.fix.writing import reason_for
from hybridpii_lint.model import Blob, Finding, Report, RuleSet, TextSegment
from hybridpii_lint.text.normalize import BARRIER, fold
from hybridpii_lint.text.source_map import excerpt
from hybridpii_lint.text.spans import merged_spans, overlaps

_LARGE_FIELD = 2000  # values; of more, only those that may stand in some text are searched for


class Place(NamedTuple):
    """The lines of a file in which values of these types stand."""

    path: str
    lines: list[int]
    types: set[str]


class Plan:
    """The drafts of the files that change, and the reasons why the others cannot be fixed."""

    def __init__(
        self,
        chosen: Mapping[str, Sequence[Finding]],
        report: Report,
        rules_of: Callable[[str], RuleSet],
        weigh: Weigh | None = None,
    ) -> None:
        """With `weigh`, the findings are the matches of `--find`."""
        self.erasures: dict[str, Erasure] = {}
        self._weigh = weigh
        self.drafts: dict[str, Draft] = {}
        self._unread: dict[str, str] = {}  # the reasons, by path
        self._rules = report.rules
        self._rules_of = rules_of
        self._reports = {file.path: file for file in report.files}
        self._sources: dict[str, list[Draft]] = {}  # by the key of each value that was searched for
        self._extracted: dict[str, list[TextSegment]] = {}  # by path
        self._copies: dict[str, list[tuple[int, Target]]] = {}  # by path, each with its line
        for path, findings in sorted(chosen.items()):
            try:
                if findings:
                    self.add(path, Path(path).read_bytes(), findings)
            except OSError as error:
                self._unread[path] = reason_for(error)

    def add(self, path: str, content: bytes, findings: Sequence[Finding]) -> Draft:
        """Plan to replace these findings of a file, and the values that complete them."""
        blob, others = Blob.of(path, content), list[Finding]()
        if self._weigh:
            erasure = self.erasures[path] = self._weigh(blob, findings)
            findings, others = erasure.matches, erasure.others
        draft = self._start(path, content, findings)
        if self._weigh:
            draft.spared = {(it.value, it.location.line) for it in erasure.doubtful}
        with word_lists.in_force(draft.rules.lists):
            parts = list(others)
            for beside in (parts_beside, logins_beside):
                parts += beside(blob, chain(findings, others), chain(findings, self._known(path)))
            if parts:
                draft.add_unreported(parts)
        return draft

    @property
    def unfixed(self) -> dict[str, str]:
        """The reasons, by path."""
        in_name = "its name holds personal data; rename it"
        return self._unread | {
            path: draft.problem or in_name
            for path, draft in self.drafts.items()
            if draft.problem or draft.has_value_in_name
        }

    def find_copies(self, paths: Collection[str], editable: Collection[str]) -> None:
        """Search these files for the values. In the `editable` ones, also replace the certain copies."""
        self._extracted = {
            path: _extracted(it) for path, it in self.drafts.items() if it.encoded and path in editable
        }
        copies = self._values(paths)
        while self._extracted:
            self._add_extracted_copies(*self._extracted.popitem(), copies)
        for path, file in self._files(paths) if self._sources else ():
            draft = self.drafts.get(path)
            batches = draft.kept_spans() if draft else [[(0, len(file.text))]]
            found = [
                Target(*offsets.original(it.start, it.end), it.finding, True, False)
                for text, offsets in (excerpt(file.text, spans, BARRIER) for spans in batches)
                for it in copies.find(text)
            ]
            self._copies[path] = [(file.position(copy.start)[0], copy) for copy in found]
            certain = [
                it
                for it in found
                if copies.is_certain(file.text, it) and not _is_in_identifier(file.text, it)
            ]
            if path in editable and certain and (certain := self._unreported(path, file, certain)):
                draft = draft or self._start(path, file.content, ())
                with word_lists.in_force(draft.rules.lists):
                    draft.add_targets(certain)
        self.drafts = dict(sorted(self.drafts.items()))

    def _add_extracted_copies(self, path: str, texts: Iterable[TextSegment], copies: Copies) -> None:
        found = [
            it.finding._replace(value=text.text[it.start : it.end], location=text.locate(it.start, it.end))
            for text in texts
            for it in copies.find(text.text)
            if copies.is_certain(text.text, it) and not _is_in_identifier(text.text, it)
        ]
        draft = self.drafts[path]
        for copy in without_findings(found, chain(self._known(path), draft.findings)) if found else ():
            draft.add_encoded(copy._replace(field_steps=(), record=()), is_copy=True)

    def places_outside_findings(self, paths: Iterable[str]) -> Iterator[Place]:
        """Where these files change although the report showed no finding."""
        for draft in (self.drafts[path] for path in paths):
            if fields := [field for field in draft.all_fields if not (field.is_reported or field.is_part)]:
                lines = {line for field in fields for line in draft.lines(field)}
                yield Place(draft.path, sorted(lines), {field.finding.type for field in fields})

    def places_of(self, findings_in: Callable[[Erasure], Iterable[Finding]]) -> list[Place]:
        """Where some of the values stand that an erasure has weighed."""
        return [
            Place(path, sorted({it.location.line for it in findings}), {it.type for it in findings})
            for path, erasure in self.erasures.items()
            if (findings := list(findings_in(erasure)))
        ]

    def places_left(self) -> Iterator[Place]:
        """Where the files will still hold a replaced value."""
        changed = [draft for draft in self.drafts.values() if draft.is_changed]
        for path, known in sorted(self._reports.items()):
            draft = self.drafts.get(path)
            if draft and not (draft.encoded and draft.problem):
                continue
            if types := {item.key: item.type for item in known.findings if not item.location.in_file}:
                fields = (field for draft in changed for field in draft.fields)
                if shared := {types[key] for field in fields for key in types.keys() & field.keys}:
                    yield Place(path, [], shared)
        for path, copies in self._copies.items():
            draft, erasure = self.drafts.get(path), self.erasures.get(path)
            named = {it.location.line for it in erasure.doubtful} if erasure else ()
            if left := [
                (line, copy.finding.type)
                for line, copy in copies
                if line not in named
                and any(source.is_changed for source in self._sources[copy.finding.key])
                and not (draft and draft.is_changed and draft.replaces(copy.start, copy.end))
            ]:
                yield Place(path, sorted({line for line, _ in left}), {type for _, type in left})

    def _start(self, path: str, content: bytes, findings: Sequence[Finding]) -> Draft:
        rules = self._rules_of(path)
        with word_lists.in_force(rules.lists):
            self.drafts[path] = Draft(path, content, findings, rules)
        return self.drafts[path]

    def _unreported(self, path: str, file: TextFile, copies: Sequence[Target]) -> list[Target]:
        """The copies that are clear of every finding, as one that was accepted or not chosen must stay."""
        lines = {
            line for it in copies for line in range(file.position(it.start)[0], file.position(it.end)[0] + 1)
        }
        places = (finding.location for finding in self._known(path))
        near = (at for at in places if at.in_file and (at.line in lines or at.line != at.end_line))
        taken = merged_spans(map(file.span, near))
        return [copy for copy in copies if not overlaps(taken, copy.start, copy.end)]

    def _known(self, path: str) -> Iterable[Finding]:
        known = self._reports.get(path)
        return chain(known.findings, (item.finding for item in known.hidden)) if known else ()

    def _values(self, paths: Collection[str]) -> Copies:
        """The values to search for in these files."""
        copies = Copies(self._rules)
        for draft in self.drafts.values():
            for field in draft.all_fields:
                pairs = self._worth_a_search(field, draft, paths)
                is_name = draft.rules.types[field.finding.type].category == "name"
                is_sure = not (is_name and is_guess(field.finding))
                with word_lists.in_force(draft.rules.lists):
                    for value, key in pairs:
                        if turned_off(value) is None:
                            spelled = fold(value) if "\\" in value else value
                            finding = field.finding._replace(value=spelled, key=key)
                            copies.add(finding, field.label, is_sure=is_sure)
                            if draft not in (sources := self._sources.setdefault(key, [])):
                                sources.append(draft)
        return copies

    def _worth_a_search(self, field: Field, draft: Draft, paths: Collection[str]) -> list[tuple[str, str]]:
        """The distinct values of a field, each with its key."""
        type = draft.rules.types[field.finding.type]
        if type.category == "sensitive" and may_be_shuffled(field):  # they stay in the file, in other rows
            return []
        if field.is_part or (type.category == "birth" and all(len(it) == len("1984") for it in field.values)):
            return []
        keys = dict(zip(field.values, field.keys, strict=True))
        if len(keys) < _LARGE_FIELD:
            return list(keys.items())
        texts = (
            self.drafts[at].kept_text() if at in self.drafts else it.text for at, it in self._files(paths)
        )
        extracted = (segment.text for segments in self._extracted.values() for segment in segments)
        return [(value, keys[value]) for value in may_occur_in(chain(texts, extracted), keys, type)]

    def _files(self, paths: Iterable[str]) -> Iterator[tuple[str, TextFile]]:
        """The content of each of these paths that is a text file."""
        for path in sorted(paths):
            with suppress(OSError):  # the scan has reported it
                if path in self.drafts:
                    file = self.drafts[path].file
                else:
                    with word_lists.in_force(self._rules_of(path).lists):
                        file = text_file_of(path, Path(path).read_bytes())
                if file:
                    yield path, file


def _extracted(draft: Draft) -> list[TextSegment]:
    with word_lists.in_force(draft.rules.lists):
        return list(extracted_texts(Blob.of(draft.path, draft.original), draft.findings))


def _is_in_identifier(text: str, copy: Target) -> bool:
    """True for a copy such as `order-4158672291`, which files that do not change may refer to."""
    around = f"{text[max(copy.start - 2, 0) : copy.start]}\0{text[copy.end : copy.end + 2]}"
    return bool(re.search(r"(?:[A-Za-z0-9][+-]|_)\0|\0(?:-[A-Za-z0-9]|_)", around))
