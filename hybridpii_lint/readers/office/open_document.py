"""Text and sheets in ods, odt and odp files.

Unlike calamine, this keeps comments and each cell's displayed text, with its leading zeros.
"""

from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.extracted import cell_text, text_parts
from hybridpii_lint.readers.office.links import called_targets
from hybridpii_lint.readers.office.sheets import MAX_CELLS, TOO_MANY_CELLS, cell_name, sheet_parts
from hybridpii_lint.readers.office.walker import Attributes, Flow, Walker

_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_CELLS = frozenset(["table-cell", "covered-table-cell"])
_NOTES = {"annotation": "comment", "note": "note", "tracked-changes": "tracked changes", "text-box": ""}
_IN_A_CELL = 3  # a table, a row and a cell are open


class OpenDocument(Walker):
    ignored = frozenset(["binary-data", "change-info", "creator", "note-citation", "ruby-text"])

    def __init__(self, place: str) -> None:
        super().__init__(place)
        self._open: list[Attributes] = []  # of the open tables, rows and cells
        self._is_spreadsheet = False
        self._slides = self._paragraphs = self._cells = 0
        # Sheets are padded to their edges, so empty cells and rows wait until something follows them.
        self._empty_cells = self._empty_rows = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if ":" in attributes.get("xlink:href", ""):  # or it is a part of this file
            self.links.append(attributes["xlink:href"])
        if tag in ("p", "h"):
            self._paragraphs += 1
        elif tag in _CELLS:
            if "table:formula" in attributes:
                self.links += called_targets(attributes["table:formula"])
            self._open.append(attributes)
            self.flows.append(Flow())
        elif tag == "table-row":
            self._open.append(attributes)
            self.tables[-1].append([])
        elif tag == "table":
            self._open.append(attributes)
            self.tables.append([])
        elif tag in _CHARACTERS:
            self.flows[-1].text.append(_CHARACTERS[tag])
        elif tag in _NOTES:
            self.flows.append(Flow())
        elif tag == "spreadsheet":
            self._is_spreadsheet = True
        elif tag == "page":
            self.flush()
            self._slides += 1
            self.place = f"slide {self._slides}"

    def end(self, tag: str) -> None:
        if tag in ("p", "h"):
            self._paragraphs -= 1
            self.flows[-1].text.append("\n")
        elif tag in _CELLS:
            self._end_cell(self._open.pop())
        elif tag == "table-row":
            self._end_row(int(self._open.pop().get("table:number-rows-repeated", 1)))
        elif tag == "table":
            name = self._open.pop().get("table:name", "")
            self._empty_rows = self._cells = 0
            if self._is_spreadsheet:
                self.done.append(sheet_parts(name, self.tables.pop()))
            else:
                self.end_table()
        elif tag in _NOTES:
            self._end_note(_NOTES[tag], self.flows.pop().finish())

    def characters(self, text: str) -> None:
        if self._paragraphs and self.tags[-1] != "date" and self.tags[-1] != "annotation":
            self.flows[-1].text.append(text)

    def _end_note(self, kind: str, text: str) -> None:
        if not kind:
            self.flows[0].text.append(f"\n{text}\n")
        elif self._is_spreadsheet and len(self._open) == _IN_A_CELL:
            rows = self.tables[-1]
            cell = cell_name(len(rows) - 1 + self._empty_rows, len(rows[-1]) + self._empty_cells)
            self.done.append(text_parts(text, f"comment on {cell}"))
        else:
            self.done.append(text_parts(text, f"{self.place}, {kind}"))

    def _end_cell(self, attributes: Attributes) -> None:
        text = _stored(attributes, self.flows.pop().finish())
        repeats = int(attributes.get("table:number-columns-repeated", 1))
        if text:
            self._cells += self._empty_cells + repeats
            if self._cells > MAX_CELLS:
                raise Unreadable(TOO_MANY_CELLS)
            self.tables[-1][-1] += [""] * self._empty_cells + [text] * repeats
            self._empty_cells = 0
        else:
            self._empty_cells += repeats

    def _end_row(self, repeats: int) -> None:
        rows = self.tables[-1]
        row = rows.pop()
        self._empty_cells = 0
        if row:
            self._cells += self._empty_rows + len(row) * (repeats - 1)
            if self._cells > MAX_CELLS:
                raise Unreadable(TOO_MANY_CELLS)
            rows += [[]] * self._empty_rows + [row] * repeats
            self._empty_rows = 0
        else:
            self._empty_rows += repeats


def _stored(attributes: Attributes, displayed: str) -> str:
    """A cell's stored value, if its displayed form hides part of it: a century, or a card as 4.11E+15."""
    if date := attributes.get("office:date-value"):
        return date.removesuffix("T00:00:00")
    number = attributes.get("office:value", "")
    if number and not displayed.replace("-", "").replace(" ", "").isdigit():
        return number if number.isdigit() else cell_text(float(number))
    return displayed or attributes.get("office:string-value", "")
