"""Scans one file: reads it, runs the detectors, and has what they find judged and recorded."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, cached_property, partial
from typing import NamedTuple

from hybridpii_lint import filetype, globs, readers, word_lists
from hybridpii_lint.detectors.matching import take_validator_crashes
from hybridpii_lint.fusion import Repeated
from hybridpii_lint.model import (
    FILE_NAME,
    KNOWN_PEOPLE,
    Blob,
    FileKind,
    Part,
    RuleSet,
    Segment,
    Skip,
    Stale,
    TextSegment,
    Unreadable,
)
from hybridpii_lint.scan.detection import Detectors
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.recorder import Recorder
from hybridpii_lint.scan.redaction import Redactor, suspect_paths
from hybridpii_lint.settings import Override, Settings
from hybridpii_lint.suppression.allow import AllowList
from hybridpii_lint.suppression.inline import Inline
from hybridpii_lint.text.normalize import Text
from hybridpii_lint.text.source_map import Fixed

_SHORTEST_LOG = 1 << 17  # bytes, from which looking for templates pays

Advance = Callable[[int], None]
"""Moves a progress bar on by some bytes."""


class Detail(NamedTuple):
    """How much a scan keeps."""

    brief: bool = False  # only a sample of each field's findings
    hidden: bool = False  # the findings that do not count, and the suppressions that hid nothing
    diff: bool = False  # `FileResult.inline`, and the findings that its directives hid
    values: bool = False  # with `brief`: the values of the other findings too, so that reports can mask them


class _Meter:
    """Moves a progress bar through one file, and never past its end."""

    def __init__(self, advance: Advance | None, size: int) -> None:
        self._advance = advance
        self._left = size
        self._in_part = 0

    def move(self, size: int) -> None:
        self._in_part += size
        if self._advance and (step := min(size, self._left)):
            self._left -= step
            self._advance(step)

    def end_part(self, size: int) -> None:
        self.move(max(size - self._in_part, 0))
        self._in_part = 0


class Scanner:
    """Scans files with one set of settings and rules."""

    def __init__(self, settings: Settings, rules: RuleSet) -> None:
        self.settings = settings
        self.rules = rules
        if settings.ocr:
            readers.require_ocr()
        with word_lists.in_force(rules.lists):
            self.detectors = Detectors(rules, settings)
        self.redactor = Redactor(self.detectors)
        self.allow_list = cache(partial(AllowList, settings))  # for a tuple of overrides
        self._rule_ids = {rule.detector: rule.id for rule in rules.rules.values() if rule.detector}
        self._disabled = frozenset(settings.disable)
        self._overrides = [(globs.matcher(item.paths, settings.root), item) for item in settings.overrides]

    @property
    def model_names(self) -> list[str]:
        return [source.name for source in self.detectors.models.sources] if self.detectors.models else []

    def overrides(self, path: str) -> tuple[Override, ...]:
        if self.settings.find:
            return ()
        return tuple(override for applies, override in self._overrides if applies(path))

    def max_risk(self, path: str) -> int:
        limits = [override.max_risk for override in self.overrides(path) if override.max_risk is not None]
        return limits[-1] if limits else self.settings.max_risk

    def cache_key(self, blob: Blob) -> Hashable:
        """A key that is equal for blobs with the same content, whose names have it read in the same way."""
        with word_lists.in_force(self.rules.lists):
            return blob.content_id, filetype.cache_key(blob.path), *self.overrides(blob.path)

    def scan(
        self, blob: Blob, detail: Detail, share: int = 0, shares: int = 1, advance: Advance | None = None
    ) -> FileResult:
        """Scan the parts of a file that fall to one of `shares` workers."""
        with word_lists.in_force(self.rules.lists):
            return self._scan(blob, detail, share, shares, advance)

    def _scan(
        self, blob: Blob, detail: Detail, share: int, shares: int, advance: Advance | None
    ) -> FileResult:
        meter = _Meter(advance, blob.size // shares)
        if self.detectors.models:
            self.detectors.models.start(meter.move)  # a bad model ends the run, and is no fault of this file
        recorder = self._recorder(blob.path, detail)
        result = recorder.result
        if detail.diff:
            result.inline = recorder.inline = Inline(hashes_lines=True)
        take_validator_crashes()  # any so far were not on this file's values
        try:
            for index, part in enumerate(readers.read(blob, self.settings.ocr)):
                if isinstance(part, Skip):
                    result.skips.append(part)
                    continue
                result.was_read = True
                if not self.settings.find:
                    recorder.inline.read(part)
                if index % shares == share:
                    recorder.start_part(index)
                    self._scan_part(part, blob.name, recorder)
                    meter.end_part(len(part.text))
            recorder.inline.finish()
            result.was_read |= not result.skips
        except Unreadable as error:
            result.skips.append(Skip(blob.path, str(error), error=True))
        except OSError as error:
            result.skips.append(Skip(blob.path, error.strerror or "cannot be read", error=True))
        except Exception as error:  # its message could quote the file
            result.skips.append(Skip(blob.path, f"the scan crashed with {describe_crash(error)}", error=True))
        result.skips += _validator_errors(blob.path)
        meter.move(blob.size)
        for directive in recorder.inline.directives:
            result.directives[directive] = Stale(blob.path, directive.line, directive.description)
        return result

    def scan_names(self, paths: Sequence[str], detail: Detail) -> dict[str, FileResult]:
        """Scan the paths themselves. Only those that may hold a value get a result."""
        results = {}
        for path in suspect_paths(self.detectors, paths):
            recorder = self._recorder(path, detail)
            segment = TextSegment(path, Fixed(FILE_NAME), "data", is_path=True)
            with word_lists.in_force(self.rules.lists):
                if self._search_for_people([segment], "", recorder):
                    self._scan_text_segments([segment], "", recorder)
                recorder.flush()
            recorder.result.skips += _validator_errors(path)
            results[path] = recorder.result
        return results

    def _recorder(self, path: str, detail: Detail) -> Recorder:
        overrides = self.overrides(path)
        disabled = self._disabled.union(*(item.disable for item in overrides))
        result = FileResult(brief=detail.brief, lists_hidden=detail.hidden, keeps_values=detail.values)
        if self.settings.find:  # nothing hides a match
            return Recorder(result, self.rules, self._rule_ids, AllowList(Settings(), ()), frozenset(), False)
        is_quiet = self.settings.profile != "recall"
        return Recorder(result, self.rules, self._rule_ids, self.allow_list(overrides), disabled, is_quiet)

    def _scan_part(self, part: Part, name: str, recorder: Recorder) -> None:
        segments: list[TextSegment] = []
        try:
            for segment in self._search_for_people(part.segments(), name, recorder):
                if isinstance(segment, TextSegment):
                    segments.append(segment)
                else:
                    self._scan_table(segment, segment.member or name, part, recorder)
            if segments:
                self._scan_text_segments(segments, segments[0].member or name, recorder)
        finally:  # what was found before an error still counts
            recorder.flush()

    def _search_for_people(
        self, segments: Iterable[Segment], name: str, recorder: Recorder
    ) -> Iterable[Segment]:
        """Record the known people in some segments, and return those that the detectors are to scan."""
        if not (people := self.detectors.people):
            return segments
        segments = list(segments)
        for segment in segments:
            recorder.add_listed(
                people.findings(segment, segment.member or name, self._rule_ids[KNOWN_PEOPLE])
            )
        return () if self.settings.find else segments

    def _scan_text_segments(self, segments: Sequence[TextSegment], name: str, recorder: Recorder) -> None:
        texts = [Text(self._spelling(item), item.label, item.syntax, item.data).fold() for item in segments]
        kind = segments[0].file_type.kind
        parted = [self._take_repeated(text, kind, recorder) for text in texts]
        results = self.detectors.detect([rest for rest, _ in parted], name, kind, recorder.disabled)
        for segment, text, scored, (_, repeated) in zip(segments, texts, results, parted, strict=True):
            if scored or repeated:
                from hybridpii_lint.scan.text_segments import record_text_segment

                record_text_segment(segment, text, scored, repeated, name, recorder)

    def _spelling(self, segment: TextSegment) -> str:
        respelled = suspect_paths(self.detectors, [segment.text]) if segment.is_path else {}
        return respelled.get(segment.text, segment.text)

    def _take_repeated(self, text: Text, kind: FileKind, recorder: Recorder) -> tuple[Text, list[Repeated]]:
        """Take a log's repeated lines out of a text, unless models or listed terms must see every value."""
        may_be_log = len(text.data) >= _SHORTEST_LOG and kind in (FileKind.OTHER, FileKind.TEXT)
        if not may_be_log or self.detectors.models or self.detectors.terms:
            return text, []
        from hybridpii_lint.scan.logs import take_repeated

        return take_repeated(text, kind, self.detectors, self.rules, recorder.disabled)

    @cached_property
    def _scan_table(self) -> Callable[..., None]:
        from hybridpii_lint.scan.tables import TableScanner

        return TableScanner(self.detectors).scan


def effort(blob: Blob) -> int:
    """About how long a file takes, in bytes scanned: opening one takes as long as scanning 4 kB."""
    return blob.size + 4096


def _validator_errors(path: str) -> list[Skip]:
    return [
        Skip(path, f"{crash}, so a value was not checked", error=True) for crash in take_validator_crashes()
    ]


def describe_crash(error: BaseException) -> str:
    """The kind and place of an unexpected error, without its message."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    frame = [frame for frame in frames if "hybridpii_lint" in frame.filename][-1]
    module = frame.filename.rpartition("hybridpii_lint")[2][1:]
    return f"{type(error).__name__} at {module}:{frame.lineno}"
