"""Finds and masks personal data in the words that say where something is: paths, headers, keys and sheets."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from hybridpii_lint import word_lists
from hybridpii_lint.labels import classify
from hybridpii_lint.model import Finding, Span, Step, Steps, Verdict, mask, without_separators
from hybridpii_lint.scan.detection import Detectors
from hybridpii_lint.text.masking import STARS, mask_spans
from hybridpii_lint.text.normalize import BARRIER, Text
from hybridpii_lint.text.source_map import JoinedCells

_FEWEST_DIGITS = 7  # of a number that may be somebody's
_NAMES_KEPT = 1 << 16


class Redactor:
    """Masks what the detectors find in these words, whether or not the scan reported it."""

    def __init__(self, detectors: Detectors) -> None:
        self._detectors = detectors
        self._step = lru_cache(_NAMES_KEPT)(self._masked_step)

    def text(self, text: str) -> str:
        """Mask a name or a sentence. It is also read with its words set apart, as in `Ann_Lee.txt`."""
        return mask_spans(text, self._values([Text(text), Text(re.sub(r"[_./]", " ", text))] if text else []))

    def steps(self, steps: Steps) -> Steps:
        return tuple(self._step(step) if step.name else step for step in steps)

    def finding(self, finding: Finding) -> Finding:
        field, steps = self.steps(finding.field_steps), self.steps(finding.location.steps)
        if (field, steps) == (finding.field_steps, finding.location.steps):
            return finding
        return finding._replace(field_steps=field, location=finding.location._replace(steps=steps))

    def paths(self, paths: Iterable[str]) -> dict[str, str]:
        """The paths that hold a value, each with its masked form, whose stars still match it as a glob.

        Allow lists and baselines play no part: a value that a team has accepted is still not for a log.
        """
        suspects = suspect_paths(self._detectors, list(set(paths)))
        return {path: masked for path in sorted(suspects) if (masked := self._masked_path(path)) != path}

    def _masked_step(self, step: Step) -> Step:
        with word_lists.in_force(self._detectors.lists):
            if _is_lone_name(step.name) or any(map(_is_joined_name, step.name.split("."))):
                return step._replace(name=STARS)
        step = step._replace(name=mask_spans(step.name, self._detectors.listed_people(step.name)))
        return step if step.kind and _is_plain(step.name) else step._replace(name=self.text(step.name))

    def _masked_path(self, path: str) -> str:
        spans = self._values(Text(item, syntax="data") for item in (path, unhyphenated(path)))
        return mask_spans(path, spans, lambda value: mask(without_separators(value)))

    def _values(self, spellings: Iterable[Text]) -> Iterator[Span]:
        """The spans of the values in several spellings of one text, which all have its length."""
        for spelling in spellings:
            yield from self._detectors.listed_people(spelling.text)
            text = spelling.fold()
            for item, _ in self._detectors.detect_by_rules(text):
                if item.verdict is not Verdict.PLACEHOLDER:
                    yield text.original(item.start, item.end)


def _is_plain(label: str) -> bool:
    """True for one word, or an identifier in one case, that has too few digits to hold somebody's number."""
    if not (label.isascii() and label.replace("_", "").isalnum()):
        return False
    return sum(map(str.isdigit, label)) < _FEWEST_DIGITS and (
        "_" not in label or label.islower() or label.isupper()
    )


def _is_lone_name(word: str) -> bool:
    """True if a key, header or sheet is called by a first name or surname, as in `{"Okafor": ...}`."""
    if not word.isalpha() or (label := classify(word)).supports or label.is_field:
        return False
    if word >= "\u2e80":
        from hybridpii_lint.detectors.names.japanese.lexicon import RARE, costs  # few scans need it

        return costs(word).surname <= min(costs(word).word, RARE)
    from hybridpii_lint.detectors.names.lexicon import is_known_name, look_up

    entry = look_up(word)
    return entry.as_name > 0 and is_known_name(entry) and (word.istitle() or not entry.common)


def _is_joined_name(key: str) -> bool:
    """True if a key is somebody's full name written as an identifier, as in `priya_raghunathan`."""
    label = classify(key)
    if not key.isidentifier() or len(label.words) != len(("given name", "surname")) or label.is_field:
        return False
    from hybridpii_lint.detectors.names.columns import is_plainly_full_name

    return not label.supports and is_plainly_full_name(" ".join(label.words).title())


def suspect_paths(detectors: Detectors, paths: Sequence[str]) -> dict[str, str]:
    """The paths that may hold a value, each with the spelling that shows it: its own, or unhyphenated."""
    listing = BARRIER.join(paths)
    joined = JoinedCells(paths, BARRIER)

    def matches(spelling: str) -> Counter[str]:
        text = Text(spelling, syntax="data").fold()
        spans = (text.original(item.start, item.end) for item in detectors.exact(text))
        return Counter(paths[joined.in_cell(*span)[0]] for span in spans)

    as_spelled = matches(listing)
    as_spelled.update(paths[joined.in_cell(*span)[0]] for span in detectors.listed_people(listing))
    spaced = BARRIER.join(map(unhyphenated, paths))
    only_spaced = matches(spaced) - as_spelled if spaced != listing else ()
    return {path: path for path in as_spelled} | {path: unhyphenated(path) for path in only_spaced}


def unhyphenated(path: str) -> str:
    """Put a space for each hyphen that joins a number to a word, as running text would have it."""
    return re.sub(r"([^\W\d]\d{0,4})-|-(?=\d{0,4}[^\W\d])", r"\1 ", path) if "-" in path else path
