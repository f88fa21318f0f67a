"""Runs the readers on bytes and shows what the detectors would get."""

import io
import pickle
from pathlib import Path

from hybridpii_lint.model import Blob, Skip, TextSegment
from hybridpii_lint.readers import read
from tests.readers.document_writers import WRITERS

HEADER = ["name", "email", "ssn", "phone", "order_id"]
ROWS = [
    ["Marta Kowalczyk", "marta.kowalczyk@gmail.com", "527481936", "(415) 867-2291", "481920374"],
    ["Devon Okafor", "d.okafor@outlook.com", "219476031", "(312) 774-9018", "573019284"],
    ["Priya Raman", "praman82@yahoo.com", "043629157", "(617) 385-2204", "664018273"],
]
SSNS = [row[2] for row in ROWS]


class Pipe(io.BytesIO):
    def seekable(self):
        return False

    def seek(self, *_):
        raise io.UnsupportedOperation


class Reading:
    def __init__(self, name, content, opener=io.BytesIO):
        self.skips, self.segments, self.columns, self.own_text = [], [], [], ""
        for item in read(Blob(name, len(content), lambda: opener(content))):
            if isinstance(item, Skip):
                self.skips.append(item)
                continue
            self.own_text += item.text
            for segment in pickle.loads(pickle.dumps(list(item.segments()))):  # they must be plain data
                if isinstance(segment, TextSegment):
                    self.segments.append(segment)
                else:
                    self.columns += segment.columns

    def cells(self, label):
        return [cell for column in self.columns if column.label == label for cell in column.cells if cell]

    def places(self, value):
        """Every location of a value, in running text or in a cell."""
        places = [
            segment.locate(at, at + len(value))
            for segment in self.segments
            if (at := segment.text.find(value)) >= 0
        ]
        return places + [
            column.locate(row, at, at + len(value))
            for column in self.columns
            for row, cell in enumerate(column.cells)
            if (at := cell.find(value)) >= 0
        ]

    def wheres(self, value):
        return [place.where for place in self.places(value)]


def written(folder: Path, name, header=HEADER, rows=ROWS):
    WRITERS[name](folder / name, header, rows)
    return (folder / name).read_bytes()


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()
