"""The records that a test spells out with one assertion for each field, as in `assert user.dob == "..."`."""

from collections.abc import Iterator

from hybridpii_lint.labels import is_about_people
from hybridpii_lint.model import Span
from hybridpii_lint.readers.embedded.key_values import grids_of
from hybridpii_lint.readers.embedded.marks import ASSERTED, lines_around, mark_ends
from hybridpii_lint.readers.text.continued import Grid
from hybridpii_lint.readers.text.shapes import SpansByLabel
from hybridpii_lint.regex import lazy_pattern

# An object and its field: `user.dob`, `$user->getDob()` or `rows[0]["dob"]`.
_FIELD = (
    r"""(?P<subject>[\w$@](?:[\w.?!]|->|\(\)|\[[\w"':]++\])*?)(?:\.|->|\[["':])(?:get_?)?(?P<field>[^\W\d]\w*+)"""
    r"""(?:["']?\]|\(\))?+"""
)
_LITERAL = r"""(?:"(?P<double>[^"\n]++)"|'(?P<single>[^'\n]++)'|(?P<number>-?\d[\d.]*+)[LfmM]?(?![\w(]))"""
_CALL = r"[ \t]*+(?:[\w$]++(?:\.|->|::))*?(?i:assert|expect|require)[\w.:!]*+[ (]\s*+(?:t, )?"
# From the field to its value: a comma, an operator, or a matcher such as `).toBe(` and `.should eq `.
_EQUALS = r"(?:,\s++|\ ===?\ |(?:\)\.|\.[Ss]hould)[\w.]*+(?:\(\)\.\w++|\ eql?)?[ (]\s*+)"
_FORMS = (
    lazy_pattern(rf"(?:{_CALL}|[ \t]*+(?=.*\.[Ss]hould)){_FIELD}{_EQUALS}{_LITERAL}"),
    lazy_pattern(rf"{_CALL}{_LITERAL}(?:,\s++|\ ===?\ ){_FIELD}(?=[),;\s]|\Z)"),
)
_MOST_LINES_BETWEEN = 3


def grids(text: str) -> list[Grid]:
    """A table for each kind of person whose fields are asserted."""
    lines = {text.rfind("\n", 0, end) + 1 for end in mark_ends(ASSERTED, text)}
    marks = [line for line in lines if (found := _assertion(text, line)) and is_about_people(found[1])]
    return grids_of(text, (record for span in lines_around(text, marks) for record in _records(text, *span)))


def _assertion(text: str, line: int) -> tuple[str, str, Span] | None:
    """The object, field and value of the assertion on the line that starts at an offset."""
    for form in _FORMS:
        if found := form.match(text, line):
            value = next(found.span(name) for name in ("double", "single", "number") if found[name])
            return found["subject"], found["field"], value
    return None


def _records(text: str, start: int, end: int) -> Iterator[SpansByLabel]:
    """A record ends when another object is asserted, a field comes again, or the assertions stop."""
    record: SpansByLabel = {}
    subject, lines_between = "", 0
    for line in text[start:end].split("\n"):
        if found := _assertion(text, start):
            if found[0] != subject or found[1] in record or lines_between > _MOST_LINES_BETWEEN:
                yield record
                record = {}
            subject, field, value = found
            record[field] = value
            lines_between = 0
        else:
            lines_between += 1
        start += len(line) + 1
    yield record
