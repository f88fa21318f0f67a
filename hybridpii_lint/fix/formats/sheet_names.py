"""Renames the sheets of a workbook, and everything that refers to them."""

import re
from collections.abc import Callable, Mapping
from html import escape, unescape

from hybridpii_lint.fix.formats.formulas import STRING
from hybridpii_lint.fix.formats.workbook_parts import WORKBOOK, Package, attribute_pattern, element
from hybridpii_lint.model import Unreadable

_LONGEST = 31  # characters; Excel refuses a longer name
_FORBIDDEN = re.compile(r"[\\/?*:\[\]]")
_REFERENCE = re.compile(rf"{STRING.pattern}|'((?:[^']|'')+)'!|([\w.]+(?::[\w.]+)?)!")
_REFERRING_PARTS = r"xl/(?:workbook|(?:worksheets|chartsheets|charts|tables|drawings|pivotCache)/[^/]+)\.xml"


def rename_sheets(package: Package, wanted: Mapping[str, str]) -> None:
    """Give sheets these names, or as much of them as Excel allows."""
    if not wanted:
        return
    new_names = {old: _FORBIDDEN.sub("-", new)[:_LONGEST] for old, new in wanted.items()}
    if len({new_names.get(name, name).lower() for name in package.sheets()}) < len(package.sheets()):
        raise Unreadable("two of its sheets would get the same name; rename them, and try again")
    by_lower = {old.lower(): new for old, new in new_names.items()}

    def reference(match: re.Match[str]) -> str:
        if match[1] is not None:  # a string, which INDIRECT may read as a reference
            return f'"{_REFERENCE.sub(reference, match[1])}"'
        names = (match[2] or match[3]).replace("''", "'").split(":")
        new = [by_lower.get(name.lower(), name) for name in names]
        return match[0] if new == names else "'" + ":".join(new).replace("'", "''") + "'!"

    def formula(text: str) -> str:
        return _REFERENCE.sub(reference, text)

    def name(text: str) -> str:
        return new_names.get(text, text)

    def edit(pattern: re.Pattern[str], group: int, change: Callable[[str], str], xml: str) -> str:
        def in_match(match: re.Match[str]) -> str:
            old = unescape(match[group] or "")
            if (new := change(old)) == old:
                return match[0]
            start, end = (offset - match.start() for offset in match.span(group))
            return match[0][:start] + escape(new, quote=group == 2) + match[0][end:]

        return pattern.sub(in_match, xml)

    for part in package.parts(_REFERRING_PARTS):
        xml = edit(element("f|formula[12]?|definedName|calculatedColumnFormula"), 3, formula, package[part])
        xml = edit(attribute_pattern("location|display"), 2, formula, xml)
        package[part] = edit(attribute_pattern("sheet"), 2, name, xml)
    package[WORKBOOK] = element("sheets").sub(
        lambda sheets: edit(attribute_pattern("name"), 2, name, sheets[0]), package[WORKBOOK]
    )
