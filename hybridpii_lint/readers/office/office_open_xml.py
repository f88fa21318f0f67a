"""Text in the parts of docx, pptx and xlsx files."""

from hybridpii_lint.readers.office.links import called_targets
from hybridpii_lint.readers.office.walker import Attributes, Flow, Walker

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PARAGRAPHS = frozenset(["p", "text", "v"])  # also a comment's text and a chart's label
_CELL_COMMENTS = frozenset(["comment", "threadedComment"])
_MAX_COLUMNS = 63  # Word allows no more


class OfficeOpenXml(Walker):
    # A second copy for older programs, readings that are set above kanji, and formatting.
    ignored = frozenset(["Fallback", "rt", "rPh", "pPr", "rPr", "numCache"])
    _spanned = 0  # the empty cells that the open one stands for

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in _CHARACTERS:
            self.flows[-1].text.append(_CHARACTERS[tag])
        elif tag in ("tc", "txbxContent"):
            self.flows.append(Flow())
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag == "tbl":
            self.tables.append([])
        elif tag in ("gridSpan", "gridBefore"):
            self._spanned = min(int(attributes.get("w:val", 1)), _MAX_COLUMNS) - (tag == "gridSpan")
            if tag == "gridBefore":
                self._pad_row()
        elif tag == "Relationship" and attributes.get("TargetMode") == "External":
            self.links.append(attributes.get("Target", ""))
        elif tag == "fldSimple":
            self.links += called_targets(attributes.get("w:instr", ""))
        elif tag in _CELL_COMMENTS and "ref" in attributes:
            self.flush()
            self.place = f"comment on {attributes['ref'][:10]}"

    def end(self, tag: str) -> None:
        if tag in _PARAGRAPHS:
            self.flows[-1].text.append("\n")
            self._break_aside()
        elif tag == "tc":
            self.tables[-1][-1].append(self.flows.pop().finish())
            self._pad_row()
        elif tag == "txbxContent":
            self.flows[0].aside.append(f"\n{self.flows.pop().finish()}\n")
        elif tag == "tbl":
            self.end_table()

    def characters(self, text: str) -> None:
        if self.tags[-1] in ("delText", "instrText", "delInstrText"):
            self.flows[-1].aside.append(text)
        elif self.tags[-1] in ("t", "text", "v"):
            self.flows[-1].text.append(text)
            self._break_aside()

    def _break_aside(self) -> None:
        aside = self.flows[-1].aside
        if aside and aside[-1] != "\n":
            aside.append("\n")

    def _pad_row(self) -> None:
        """Keep the cells to the right of a merged one under their headers."""
        self.tables[-1][-1] += [""] * self._spanned
        self._spanned = 0
