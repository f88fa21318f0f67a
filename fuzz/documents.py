"""Fuzzes our own parsers of binary formats with atheris. From the repository's root:

    python -m fuzz.documents FORMAT -max_total_time=90

FORMAT is dbf, rtf, tar or picture. Whatever the input, a reader may raise nothing but `Unreadable`.
"""

import io
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hybridpii_lint"]):
    from hybridpii_lint import Settings, rules, word_lists
    from hybridpii_lint.model import Part, Unreadable
    from hybridpii_lint.readers import (
        archives,  # noqa: F401
        read_stream,
    )
    from hybridpii_lint.readers.datasets import dbf  # noqa: F401
    from hybridpii_lint.readers.documents import read_document
    from hybridpii_lint.readers.images import photos, pictures  # noqa: F401
    from hybridpii_lint.readers.limits import Nesting
    from hybridpii_lint.readers.office import rtf  # noqa: F401

from tests.readers.documents.test_pictures import PHOTOS

from hybridpii_lint import word_lists
from tests.readers.reading import written


def check(format, data):
    with suppress(Unreadable):
        for part in read_document(format, "input", io.BytesIO(data), Nesting(read_stream)):
            if isinstance(part, Part):
                list(part.segments())


def main():
    program, format, *options = sys.argv
    with word_lists.in_force(rules.load(Settings()).lists), tempfile.TemporaryDirectory() as seeds:
        if format == "picture":
            for kind, content in PHOTOS.items():
                Path(seeds, kind).write_bytes(content[:2000])
        else:
            written(Path(seeds), f"staff.{format}")
        atheris.Setup([program, seeds, *options], lambda data: check(format, data))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
