"""Findings and reports made by hand, for the stages after detection."""

from collections import Counter

from hybridpii_lint import word_lists
from hybridpii_lint.model import (
    FILE_NAME,
    DataType,
    FileReport,
    Finding,
    Location,
    Report,
    Risk,
    RuleSet,
    Step,
)

TYPES = {
    name: DataType(name, title, weight, category, ("GDPR",), f"Replace each {name}.")
    for name, title, weight, category in [
        ("SSN", "US Social Security number", 10, "identifier"),
        ("EMAIL", "Email address", 5, "contact"),
        ("PERSON", "Person's name", 2, "name"),
    ]
}
CAUSES = {"SSN": "a government ID", "EMAIL": "a person's mailbox"}


def steps(where):
    """The steps that read as `where`, if it is one step or none."""
    if where == FILE_NAME.where:
        return FILE_NAME.steps
    return (Step("", where),) if where else ()


def finding(value="219-47-6031", type="SSN", line=2, column=5, where="", in_file=True, **others):
    key = value.lower() if "@" in value or "/" in value else value.lower().replace("-", "").replace(" ", "")
    location = Location(line, column, line, column + len(value), steps(where), in_file)
    others["field_steps"] = steps(others.pop("field", ""))
    made = Finding(type, f"{type.lower()}-rule", value, key, location, 0.63, "very_likely", ("valid",))
    return made._replace(**others)


def ssn(number):
    """A different, evenly scattered SSN for each number."""
    digits = str(100_000_000 + (number + 1) ** 2 * 7_654_321 % 499_999_993)
    return f"{digits[:3]}-{digits[3:5]}-{digits[5:]}"


def file(path="data/staff.csv", findings=None, score=82, people=0, hidden=()):
    findings = [finding()] if findings is None else findings
    causes = {(name, False): cause for name, cause in CAUSES.items() if any(f.type == name for f in findings)}
    risk = Risk(score, "critical" if score > 70 else "low", ("GDPR",), ("Replace the values.",), causes)
    counts = Counter((item.field, item.type) for item in findings)
    return FileReport(path, findings, counts, people, risk, 40, hidden)


def report(*files, **others):
    return Report(files, (), 12, 3456, {}, (), RuleSet(TYPES, {}, lists=word_lists.current()), 40)._replace(
        **others
    )


def issued_ssn(number):
    """A different SSN for each number, of a form that is never taken for a placeholder."""
    return f"{301 + number * 37 % 290}-{11 + number * 13 % 83}-{1207 + number * 7}"
