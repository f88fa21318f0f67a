"""Turns one file's judged candidates into findings, and stores each as reported or hidden."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from hybridpii_lint.fusion import likelihood
from hybridpii_lint.model import (
    FILE_NAME,
    VALUES_COUNTED,
    FileKind,
    FileType,
    Finding,
    Hidden,
    Location,
    RuleSet,
    Verdict,
    without_separators,
)
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.findings import MOST_LOOSE
from hybridpii_lint.suppression.allow import AllowList
from hybridpii_lint.suppression.inline import Inline

if TYPE_CHECKING:  # a clean scan does without the filters
    from hybridpii_lint.filters.candidates import Candidate, Scope

_SPELLED_FREELY = ("identifier", "financial", "contact", "name", "address")
_VALUE, _LOCATION, _RECORD, _SUBJECT = map(Finding._fields.index, ("value", "location", "record", "subject"))
_HIDDEN_AS = {Verdict.PLACEHOLDER: "placeholder", Verdict.CREDIT: "credit"}
_LONG_COLUMN = 1000  # findings

_Column = tuple[Callable[[int], Finding], Sequence[int]]
"""A function that makes the finding at a place, and the places in order."""


class Detected(NamedTuple):
    """The candidates of one text segment or table, before they are judged."""

    candidates: list["Candidate"]
    scope: "Scope"
    keep: Callable[[list["Candidate"]], Iterable["Candidate"]] = iter  # drops what is there only as context
    is_table: bool = False


class Recorder:
    def __init__(
        self,
        result: FileResult,
        rules: RuleSet,
        rule_ids: Mapping[str, str],
        allowed: AllowList,
        disabled: frozenset[str],
        is_quiet: bool,
    ) -> None:
        self.result = result
        self.inline = Inline()
        self.types = rules.types
        # Rule ids, their detectors, and types.
        self.disabled = disabled and disabled.union(
            name for name, rule in rule_ids.items() if rule in disabled
        )
        self.is_quiet = is_quiet
        self._rule_ids = rule_ids  # by `Rule.detector`
        self._allowed = allowed
        self._waiting: list[Detected] = []
        self._part = self._segment = 0
        self._subjects: dict[int, str] | None = None  # the segment's person numbers, by record
        self._listed_places: set[Hashable] = set()  # where the part holds known people

    def start_part(self, index: int) -> None:
        """Records are numbered within their part, so that every worker gives them the same numbers."""
        self._part, self._segment = index, 0
        self._listed_places = set()

    def add_listed(self, findings: Iterable[Finding]) -> None:
        """Store one segment's known people. They replace what the rules find in the same places."""
        self._segment += 1
        for finding in findings:
            if self.disabled.isdisjoint((finding.rule, finding.type)):
                self._listed_places.add(_place_key(finding.location))
                self._add_unless_suppressed(
                    finding._replace(record=(self._part, self._segment, *finding.record))
                )

    def add(self, detected: Detected, file_type: FileType) -> None:
        """Judge a segment at once, unless it is cut out of running text. Those wait for `flush`."""
        self._waiting.append(detected)
        if file_type.format and file_type.kind not in (FileKind.SOURCE, FileKind.MANUAL, FileKind.PAGE):
            self.flush()

    def flush(self) -> None:
        """Have the waiting segments judged, and store their findings."""
        if not self._waiting:
            return
        from hybridpii_lint import filters
        from hybridpii_lint.scan.head_count import identities_in

        waiting, self._waiting = self._waiting, []
        judged = filters.judge([(segment.candidates, segment.scope) for segment in waiting])
        for segment, candidates in zip(waiting, judged, strict=True):
            if reported := self._record(segment.keep(candidates), segment.scope):
                self.result.people += identities_in(candidates, reported, segment.scope, segment.is_table)

    def _record(self, candidates: Iterable["Candidate"], scope: "Scope") -> set[int]:
        """Store the findings of one segment, and return the places of those reported."""
        self._segment, self._subjects = self._segment + 1, None
        reported: set[int] = set()
        long: list[_Column] = []
        for candidate in self._not_listed(candidates, reported) if self._listed_places else candidates:
            why = _HIDDEN_AS.get(candidate.verdict)
            if why and not self.result.lists_hidden:
                self.result.hidden_counts[why] += len(candidate.places)
                continue
            finding = self._maker(candidate, scope)
            if why:
                for place in candidate.places:
                    self.result.hide(Hidden(finding(place), why))
            elif self._allowed or self.inline.directives:
                reported.update(
                    [place for place in candidate.places if self._add_unless_suppressed(finding(place))]
                )
            else:
                reported.update(candidate.places)
                if len(places := self._listed(candidate)) > _LONG_COLUMN:
                    long.append((finding, sorted(places)))
                else:
                    self.result.add_all(list(map(finding, places)))
        self._add_by_rows(long)
        return reported

    def _add_by_rows(self, columns: Sequence[_Column]) -> None:
        """Add long columns a few rows at a time. Packs then do not overlap, and are quicker to read back."""
        longest = max((places for _, places in columns), key=len, default=())
        step = max(MOST_LOOSE // (len(columns) + 1), 1)
        for low, high in pairwise([-inf, *longest[step::step], inf]) if columns else ():
            for finding, places in columns:
                rows = places[bisect_left(places, low) : bisect_left(places, high)]
                self.result.add_all(list(map(finding, rows)))
            if not self.result.brief:
                self.result.findings.pack()

    def _not_listed(self, candidates: Iterable["Candidate"], listed: set[int]) -> Iterator["Candidate"]:
        """The candidates without the places that hold a known person, which are added to `listed`."""
        for candidate in candidates:
            taken = {
                at for at in candidate.places if _place_key(candidate.locate(at)[1]) in self._listed_places
            }
            listed |= taken
            if places := [place for place in candidate.places if place not in taken]:
                yield candidate._replace(places=places)

    def _listed(self, candidate: "Candidate") -> Sequence[int]:
        """A brief scan makes findings of only the first distinct cells of a column, and counts the rest."""
        if not self.result.brief or len(candidate.places) <= VALUES_COUNTED:
            return candidate.places
        if self.result.keeps_values:
            self.result.add_unlisted(candidate.type.name, map(candidate.values.__getitem__, candidate.places))
        key_of = _key_function(candidate)
        first: dict[str, int] = {}
        for place in candidate.places:
            first.setdefault(key_of(candidate.values[place]), place)
            if len(first) == VALUES_COUNTED:
                break
        self.result.counts[candidate.field, candidate.type.name] += len(candidate.places) - len(first)
        return list(first.values())

    def _maker(self, candidate: "Candidate", scope: "Scope") -> Callable[[int], Finding]:
        """Return a function that makes the candidate's finding at a place."""
        match, key_of = candidate.match, _key_function(candidate)
        rule = self._rule_ids.get(match.rule, match.rule)
        shared = candidate.verdict is Verdict.SHARED
        reasons = match.reasons + (candidate.reasons or ("may be shared or made up",) * shared)
        link = candidate.reasons[-1] if candidate.linked else ""
        confidence = round(candidate.score, 3), likelihood(match.confidence)
        like = Finding(
            match.type, rule, "", "", FILE_NAME, *confidence, reasons, candidate.field, shared, link=link
        )
        head, middle, tail = like[:_VALUE], like[_LOCATION + 1 : _RECORD], like[_SUBJECT + 1 :]
        segment, record_of = (self._part, self._segment), scope.records.record_of
        if link and self._subjects is None:
            self._subjects = {record_of(at): number for at, number in scope.records.person_numbers.items()}
        subjects = (link and self._subjects) or {}

        def finding(place: int) -> Finding:
            value, at = candidate.locate(place)
            key, record = key_of(candidate.values[place]), record_of(place)
            fields = *head, value, key, at, *middle, (*segment, record), link, subjects.get(record, ""), *tail
            return tuple.__new__(Finding, fields)  # a third of the time that the class takes

        return finding

    def _add_unless_suppressed(self, finding: Finding) -> bool:
        if self.inline.directives and (directive := self.inline.match(finding)):
            self.result.used.add(directive)
            self.result.hide(Hidden(finding, "inline", directive.note))
            return False
        if self._allowed and (entry := self._allowed.match(finding)):
            self.result.used.add(entry)
            self.result.hide(Hidden(finding, "allowed"))
            return False
        self.result.add_all([finding])
        return True


def _place_key(at: Location) -> Hashable:
    """A key that is equal for two locations of one span, whether or not they name the key above it."""
    return at[:4], () if at.in_file else tuple(step for step in at.steps if step.kind != "key")


def _key_function(candidate: "Candidate") -> Callable[[str], str]:
    return _key_of_spelled if candidate.type.category in _SPELLED_FREELY else str.lower


def _key_of_spelled(value: str) -> str:
    return value.lower() if "@" in value else without_separators(value)
