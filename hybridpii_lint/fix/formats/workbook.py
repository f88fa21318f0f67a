"""Changes the cells of an Excel workbook, and clears the other places in which it keeps their values.

Those are the shared strings, the results of formulas, the caches of charts, links and filters. The XML is
edited in place, as libraries that load and save a workbook drop the parts that they do not know.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from html import escape, unescape
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

from hybridpii_lint.fix.formats import cells
from hybridpii_lint.fix.formats import workbook_parts as xml
from hybridpii_lint.fix.formats.change import NOT_FOUND, NOT_PLAIN_TEXT, Change
from hybridpii_lint.fix.formats.formulas import STRING, ChangedColumns, Columns, column_index, columns_read
from hybridpii_lint.fix.formats.sheet_names import rename_sheets
from hybridpii_lint.fix.formats.workbook_parts import CELL_NAME, WORKBOOK, Cell, Package, attribute, element
from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.extracted import cell_text
from hybridpii_lint.readers.office.sheets import cell_name
from hybridpii_lint.text.search import is_unspaced
from hybridpii_lint.text.source_map import Edit, edited

_Position = tuple[int, int]  # a row and a column

_CHARTS = r"xl/charts/chart[^/]*\.xml"
_TEXT_PARTS = r"xl/(?:comments/?|threadedComments/|drawings/|charts/chart)[^/]*\.xml"
# `&L` aligns a page's header. Japanese has no spaces, so each of its characters can start a value.
_WORD = re.compile(r"&[LCR]|[\u2e80-\U0010ffff]|(?:[^\W\u2e80-\U0010ffff]|[@.+%-])*[^\W\u2e80-\U0010ffff]")
_SHARED_INDEX = re.compile(r"""\st=["']s["'][^>]*>\s*<(?:\w+:)?v>\s*(\d+)""")


def rewrite(_path: str, content: bytes, changes: Sequence[Change]) -> bytes:
    archive = ZipFile(BytesIO(content))
    if WORKBOOK not in archive.namelist():
        raise Unreadable(NOT_PLAIN_TEXT)
    book = _Workbook(Package(archive))
    values = CalamineWorkbook.from_filelike(BytesIO(content))
    by_sheet = cells.grouped(changes, lambda change: change.step_name("sheet"))
    in_no_cell = by_sheet.pop("", [])
    for reported, in_sheet in by_sheet.items():
        for name in book.sheets:
            if in_sheet and (
                name == reported or (name not in by_sheet and cells.may_be_called(name, reported))
            ):
                rows = values.get_sheet_by_name(name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
                in_sheet = book.change_cells(name, rows, in_sheet)
        if in_sheet:
            raise Unreadable(NOT_FOUND)
    copied = [*(change for change in changes if change.identifies), *in_no_cell]
    replaced = book.replace_outside_cells({it.value: it.new for it in copied if not it.at.inner})
    book.clear_results()
    book.clear_caches()
    book.write_strings()
    rename_sheets(book.package, replaced)
    return book.package.content()


class _Workbook:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.sheets = package.sheets()
        self._names = package.names()
        self._changed = ChangedColumns()
        self._replaced_results: dict[tuple[str, int, int], str] = {}  # their formulas, by sheet and position
        self._strings_part = next(iter(package.linked(WORKBOOK, "sharedStrings").values()), "")
        strings = element("si").finditer(package[self._strings_part]) if self._strings_part else ()
        self._strings = [string[3] or "" for string in strings]
        self._new_strings: dict[str, int] = {}

    def change_cells(
        self, sheet: str, rows: Sequence[Sequence[Any]], changes: Sequence[Change]
    ) -> list[Change]:
        """Make the changes that are for this sheet, and return the others."""
        waiting = cells.grouped(changes, _position)
        text, new, done = self.package[self.sheets[sheet]], StringIO(newline=""), 0
        for cell in xml.cells_of(text):
            if at_position := waiting.get((cell.row, cell.column)):
                value = rows[cell.row][cell.column] if cell.row < len(rows) else ""
                spelled = cell_text(value)
                if spelled.isdigit():  # the reader restores the zeros that a number has lost
                    spelled = spelled.zfill(max(change.span[1] for change in at_position))
                # Sheets whose names are masked alike share their changes, and each takes its own.
                own = {(it.span, it.at.inner): it for it in reversed(at_position) if cells.holds(spelled, it)}
                if in_cell := sorted(own.values(), key=lambda it: (it.span, it.at.inner)):
                    edit = self._changed_cell(cell, value, spelled, cells.text_edits(spelled, in_cell))
                    new.write(text[done : cell.start] + edit[2])
                    done = cell.end
                    for change in in_cell:
                        at_position.remove(change)
                    self._changed.add(sheet, cell.column)
                    if formula := cell.child("f"):
                        self._replaced_results[sheet, cell.row, cell.column] = unescape(formula[0])
        self.package[self.sheets[sheet]] = new.getvalue() + text[done:]
        return [change for rest in waiting.values() for change in rest]

    def _changed_cell(self, cell: Cell, value: Any, spelled: str, edits: Sequence[Edit]) -> Edit:
        new_text = edited(spelled, edits)[0]
        if (type := cell.type) in ("s", "inlineStr"):
            old = self._strings[int(cell.stored)] if type == "s" else cell.content
            if old == f"<t>{spelled}</t>" and new_text == new_text.strip():  # most strings are this simple
                new = f"<t>{xml.to_xml(new_text)}</t>"
            elif (old_text := xml.runs_text(old)) == spelled:
                new = xml.edited_runs(old, edits)
            else:
                new = xml.edited_runs(old, [(0, len(old_text), new_text)])
            if type == "inlineStr":
                return cell.with_content(type, new)
            index = self._new_strings.setdefault(new, len(self._strings) + len(self._new_strings))
            return cell.with_stored(type, str(index))
        new_value = cells.typed_like(value, new_text)
        if isinstance(value, bool):
            new_text = str(int(new_value))
        elif isinstance(value, date) and type == "d":
            new_text = new_value.isoformat()
        elif isinstance(value, date):  # the number of days since 1900 or 1904, whichever the workbook uses
            days = float(cell.stored) + (new_value - value) / timedelta(days=1)
            if days < 0:
                raise Unreadable(cells.WRONG_TYPE)
            new_text = cell_text(days)
        else:
            new_text = xml.to_xml(cell_text(new_value))
        return cell.with_stored(type, new_text)

    def replace_outside_cells(self, new_values: Mapping[str, str]) -> dict[str, str]:
        """Replace these values in comments, text boxes, headers, links, properties, filters and formulas.

        Returns the new name of each sheet whose name holds one.
        """
        by_first_word: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        for value in sorted(new_values, key=len, reverse=True):
            if word := _WORD.search(value):
                by_first_word[word[0]].append((word.start(), value))

        def edits(text: str) -> Iterator[Edit]:
            done = 0
            for word in _WORD.finditer(text):
                for offset, value in by_first_word.get(word[0], ()):
                    start = word.start() - offset
                    end = start + len(value)
                    if (
                        start >= done
                        and text.startswith(value, start)
                        and not _continues(text[end : end + 1])
                    ):
                        done = end
                        yield start, end, new_values[value]

        def in_group(group: int, match: re.Match[str]) -> str:
            text = unescape(match[group] or "")
            if not (found := list(edits(text))):
                return match[0]
            start, end = (offset - match.start() for offset in match.span(group))
            return match[0][:start] + escape(edited(text, found)[0], quote=group == 2) + match[0][end:]

        def in_strings(formula: re.Match[str]) -> str:
            return (
                STRING.sub(partial(in_group, 1), formula[0].replace("&quot;", '"'))
                if formula[3]
                else formula[0]
            )

        def in_runs(paragraph: re.Match[str]) -> str:
            found = list(edits(xml.runs_text(paragraph[0])))
            return xml.edited_runs(paragraph[0], found) if found else in_group(3, paragraph)

        in_attributes = xml.attribute_pattern("display|tooltip|val|Target").sub
        package = self.package
        for part in [*self.sheets.values(), *package.parts(r"xl/tables/[^/]+\.xml|xl/[^/]+/_rels/.+\.rels")]:
            text = in_attributes(partial(in_group, 2), package[part])
            text = element("(?:odd|even|first)(?:Header|Footer)").sub(partial(in_group, 3), text)
            package[part] = element("f|formula[12]?").sub(in_strings, text)
        for part in package.parts(_TEXT_PARTS):
            text = element("text|p").sub(in_runs, package[part])
            package[part] = element("author").sub(partial(in_group, 3), text)
        for part in package.parts(r"xl/persons/[^/]+\.xml"):  # the authors of threaded comments
            package[part] = xml.attribute_pattern("displayName|userId").sub(
                partial(in_group, 2), package[part]
            )
        for part in package.parts(r"docProps/[^/]+\.xml"):
            package[part] = re.sub(r">([^<]+)<", partial(in_group, 1), package[part])
        return {name: edited(name, found)[0] for name in self.sheets if (found := list(edits(name)))}

    def clear_results(self) -> None:
        """Remove the cached results of the formulas that may depend on a changed cell."""
        formulas: defaultdict[tuple[str, frozenset[Columns]], list[Cell]] = defaultdict(list)
        for sheet, part in self.sheets.items():
            if element("f").search(text := self.package[part]):
                for cell, read in self._formulas(sheet, text):
                    formulas[sheet, read].append(cell)
        stale: defaultdict[str, list[Cell]] = defaultdict(list)
        while affected := [key for key in formulas if self._changed.are_in(key[1])]:
            for sheet, read in affected:
                for cell in formulas.pop((sheet, read)):
                    self._changed.add(sheet, cell.column)
                    if (sheet, cell.row, cell.column) not in self._replaced_results:
                        stale[sheet].append(cell)
        for (sheet, _), found in formulas.items():
            for cell in found:
                old = self._replaced_results.get((sheet, cell.row, cell.column))
                if old and old in unescape(cell.content):
                    name = cell_name(cell.row, cell.column)
                    raise Unreadable(
                        f"the formula in cell {name} would bring its value back; edit or remove it"
                    )
        for sheet, found in stale.items():
            part = self.sheets[sheet]
            edits = [cell.with_stored("", "") for cell in sorted(found)]
            self.package[part] = edited(self.package[part], edits)[0]
        if stale or self._replaced_results:
            self.package[WORKBOOK] = _calculated_on_load(self.package[WORKBOOK])

    def _formulas(self, sheet: str, text: str) -> Iterator[tuple[Cell, frozenset[Columns]]]:
        """Each cell that holds the result of a formula, with the columns that the formula reads."""
        shared: dict[str, tuple[str, int]] = {}  # the text and the column of each
        arrays: list[tuple[_Position, _Position, frozenset[Columns]]] = []  # their results fill many cells
        for cell in xml.cells_of(text):
            if not (formula := cell.child("f")):
                for first, last, read in arrays:
                    if first[0] <= cell.row <= last[0] and first[1] <= cell.column <= last[1]:
                        yield cell, read
                        break
                continue
            source, column = unescape(formula[3] or ""), cell.column
            if (kind := attribute(formula[2], "t")) == "shared":
                source, column = shared.setdefault(attribute(formula[2], "si"), (source, column))
            read = frozenset(columns_read(source, sheet, self._names, cell.column - column))
            if kind == "array" and len(corners := CELL_NAME.findall(attribute(formula[2], "ref"))) == 2:
                first, last = ((int(row) - 1, column_index(letters)) for letters, row in corners)
                arrays.append((first, last, read))
            yield cell, read

    def clear_caches(self) -> None:
        """A chart fills its cache again when it is opened. A pivot table cannot be left without its own."""

        def is_stale(formula: str, sheet: str = "") -> bool:
            return self._changed.are_in(columns_read(unescape(formula), sheet, self._names))

        def without_stale_cache(reference: re.Match[str]) -> str:
            formula = element("f").search(reference[0])
            is_kept = not (formula and is_stale(formula[3] or ""))
            return reference[0] if is_kept else element(r"\w+Cache").sub("", reference[0])

        for part in self.package.parts(_CHARTS):
            self.package[part] = element("numRef|strRef|multiLvlStrRef").sub(
                without_stale_cache, self.package[part]
            )
        for part in self.package.parts(r"xl/pivotCache/pivotCacheDefinition[^/]*\.xml"):
            for source in element("worksheetSource|rangeSet").finditer(self.package[part]):
                if is_stale(attribute(source[2], "ref|name"), attribute(source[2], "sheet")):
                    raise Unreadable("a pivot table keeps its own copy of the data; delete it, and try again")

    def write_strings(self) -> None:
        """Add the new shared strings, and empty those that no cell uses. The others keep their numbers."""
        if not self._strings:
            return
        sheets = self.package.parts(r"xl/[^/]*sheets/[^/]+\.xml") + list(self.sheets.values())
        used = {int(index) for part in set(sheets) for index in _SHARED_INDEX.findall(self.package[part])}
        text = self.package[self._strings_part]
        old = list(element("si").finditer(text))
        prefix, strings = old[0][1], [*self._strings, *self._new_strings]
        items = (
            f"<{prefix}si>{string if index in used else f'<{prefix}t/>'}</{prefix}si>"
            for index, string in enumerate(strings)
        )
        head = xml.attribute_pattern("uniqueCount").sub(
            f' uniqueCount="{len(strings)}"', text[: old[0].start()]
        )
        self.package[self._strings_part] = "".join([head, *items, text[old[-1].end() :]])


def _continues(character: str) -> bool:
    return character.isalnum() and not is_unspaced(character)


def _position(change: Change) -> _Position:
    return change.at.line - 1, column_index(change.at.steps[1].kind.removeprefix("cell "))


def _calculated_on_load(workbook: str) -> str:
    if settings := element("calcPr").search(workbook):
        attributes = xml.with_attribute(settings[2], "fullCalcOnLoad", "1")
        return edited(workbook, [(*settings.span(), f"<{settings[1]}calcPr{attributes}/>")])[0]
    before = list(element("sheets|functionGroups|externalReferences|definedNames").finditer(workbook))[-1]
    return edited(workbook, [(before.end(), before.end(), f'<{before[1]}calcPr fullCalcOnLoad="1"/>')])[0]
