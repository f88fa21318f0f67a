"""The exact pass: finds a pattern's valid matches in the regions that the fast pass picked."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from hybridpii_lint import word_lists
from hybridpii_lint.detectors import validators
from hybridpii_lint.detectors.boundaries import ends_cleanly, past_digits, starts_cleanly
from hybridpii_lint.detectors.validators import Validator
from hybridpii_lint.detectors.windows import longest_match
from hybridpii_lint.model import Pattern, Rule, Verdict, without_separators
from hybridpii_lint.regex import Regex, compile_regex
from hybridpii_lint.text.normalize import LONGEST

_WINDOW = 4096  # no search looks further, which keeps a run of searches linear
_SHORTER_TRIES = 6
_TOKEN = rb"(?s)[0-9A-Za-z]+|.[\x80-\xbf]*"  # a word or a character
_MISSES_IN_A_ROW = 32  # then a long row of numbers is taken for a numeric table
_crashes: set[str] = set()


def judge_of(rule: Rule) -> Validator:
    """The rule's placeholders and validator as one function."""
    return _judge(rule.validator, rule.placeholders)


@cache
def _judge(validator: str, placeholders: frozenset[str]) -> Validator:
    validate = validators.lookup(validator) if validator else None

    def judge(value: str) -> Verdict:
        if placeholders and without_separators(value) in placeholders:
            return Verdict.PLACEHOLDER
        try:
            return validate(value) if validate else Verdict.VALID
        except Exception as error:  # its message could quote the value
            _crashes.add(f"the validator {validator} crashed with {type(error).__name__}")
            return Verdict.VALID  # so that the value is shown, beside the error

    return judge


def take_validator_crashes() -> list[str]:
    """Describes the validators that have crashed since the last call. The caller must report them."""
    crashes = sorted(_crashes)
    if crashes:
        _crashes.clear()
        word_lists.forget()  # a remembered verdict would hide the same crash in the next file
    return crashes


@word_lists.memo
def _verdict(judge: Validator, value: bytes) -> Verdict:
    """Validate a value. It is cached, as a tree repeats values such as its translators' addresses."""
    return judge(value.decode(errors="replace"))


def matches(
    rule: Rule,
    pattern: Pattern,
    data: bytes,
    regions: Iterable[tuple[int, int]],
    wanted: Callable[[int, int], object],
    rejected: set[str] | None = None,
) -> Iterator[tuple[int, int, Verdict]]:
    """The valid values that start in the ascending `regions` and for whose span `wanted` holds.

    The steps that turned a candidate down are added to `rejected`.
    """
    regex, group = _with_value_group(pattern.regex)
    reach = longest_match(pattern)

    def value_of(match: Regex) -> tuple[int, int, Verdict] | str:
        """The value in a match, or the step that turns it down."""
        start, end = match.span()
        step = "boundary"
        if start < end <= start + LONGEST and starts_cleanly(data, start):
            for candidate in _with_shorter(regex, data, match):
                begin, finish = candidate.span(group)
                if begin < finish and ends_cleanly(data, candidate.end()):
                    verdict = _verdict(judge_of(rule), data[begin:finish])
                    if verdict is not Verdict.INVALID and wanted(begin, finish):
                        return begin, finish, verdict
                    step = "validator" if verdict is Verdict.INVALID and step != "context" else "context"
        return step

    position = misses = 0
    for first, last in regions:
        position = max(position, first)
        while position < last:
            limit = min(position + _WINDOW, last)
            match = regex.search(data, position, limit + reach)
            if not match or match.start() >= limit:
                position = limit
            elif isinstance(value := value_of(match), str):
                position, misses = _next_start(data, match, value), misses + 1
                if misses % _MISSES_IN_A_ROW == 0:
                    position = past_digits(data, position)
                if rejected is not None:
                    rejected.add(value)
            else:
                yield value
                position, misses = value[1], 0


@cache
def _with_value_group(source: str) -> tuple[Regex, int]:
    regex = compile_regex(source)
    return regex, regex.groupindex.get(b"value", 0)


def _with_shorter(regex: Regex, data: bytes, match: Regex) -> Iterator[Regex]:
    """The match, then those that stop at an earlier separator: greed may have taken in a neighbour."""
    yield match
    start, end = match.span()
    for _ in range(_SHORTER_TRIES):
        end = max(data.rfind(b" ", start, end), data.rfind(b".", start, end), data.rfind(b"\n", start, end))
        if end <= start:
            return
        if shorter := regex.fullmatch(data, start, end):
            yield shorter


def _next_start(data: bytes, match: Regex, step: str) -> int:
    """Where to go on after a rejected match, which may hide a real value that starts inside it."""
    start, end = match.span()
    if step == "validator":
        return data.find(b" ", start, end) + 1 or int(end)
    token = re.compile(_TOKEN).match(data, start)
    return token.end() if token else len(data)
