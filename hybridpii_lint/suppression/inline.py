"""`hybridpii: ignore` and its relatives, in any comment syntax."""

from typing import NamedTuple

from hybridpii_lint.model import Finding, Part


class Directive(NamedTuple):
    line: int
    note: str
    description: str


class Inline:
    """The directives of one file."""

    def __init__(self) -> None:
        self.directives: list[Directive] = []
        self._by_line: dict[int, Directive] = {}

    def read(self, part: Part) -> None:
        if "hybridpii" not in part.text:
            return
        for number, line in enumerate(part.text.split("\n"), part.line):
            if "hybridpii: ignore" in line:
                self._by_line[number] = Directive(number, "", "ignore")
                self.directives.append(self._by_line[number])

    def match(self, finding: Finding) -> Directive | None:
        return self._by_line.get(finding.location.line) if finding.location.in_file else None
