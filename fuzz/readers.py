"""Fuzzes the text parsers with atheris. From the repository's root:

    python -m fuzz.readers FORMAT -max_total_time=90

FORMAT is a file extension, such as csv or sql, or hl7, x12, nacha, mt940, ofx, cda or base64.
Beyond not crashing, every mark in the input must reach the detectors exactly once, at a position that
cuts it out of the file.
"""

import gzip
import re
import sys
import tempfile
from base64 import encodebytes
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["hybridpii_lint"]):
    from hybridpii_lint import Settings, rules, word_lists
    from hybridpii_lint.model import Skip
    from hybridpii_lint.readers import blocks
    from hybridpii_lint.readers.binaries import skip_reason
    from hybridpii_lint.readers.encoded import contents  # noqa: F401
    from hybridpii_lint.readers.text import (  # noqa: F401
        delimited,
        interchange,
        json,
        markup,
        notebook,
        sections,
        sql,
        xml,
        yaml,
    )

from hybridpii_lint import word_lists
from tests.readers.interchange_samples import SAMPLES
from tests.readers.text_writers import TEXTS
from tests.readers.views import cutter, occurrences, parts_of

MARK = "527481936"
SHORT_MARK = "Q"  # for the formats whose fields may end within a number
HEADER = ["name", "email", "ssn"]
ROWS = [["Jane Doe", "jane@example.com", MARK], ['John "J" O\'Doe', "john@example.com", MARK]]
BODY = b'{"name": "Jane Doe", "email": "jane@example.com", "note": "why??? ~~~"}'
SEEDS = {
    **SAMPLES,
    "base64": "a: !binary |\n" + (encodebytes(BODY) + encodebytes(gzip.compress(BODY))).decode(),
}


def check(name, mark, data):
    text = data.decode(errors="ignore").replace("\0", "").lstrip("\ufeff")
    blocks.BLOCK, blocks.REACH = (1 << 20, 1 << 15) if len(text) % 2 else (40, 60)
    parts = parts_of(name, text)
    if skip_reason(text.encode()) or any(isinstance(part, Skip) for part in parts):
        return
    found = list(occurrences([segment for part in parts for segment in part.segments()], mark))
    found = [item for item in found if "base64" not in item[2].where and "JWT" not in item[2].where]
    cut = cutter(text)
    assert len({location[:2] for _, _, location in found}) == len(found), repr(text)
    # A notebook drops its images, and joins strings.
    if "cell" not in text:
        assert [cut(location) for _, _, location in found] == [mark] * text.count(mark), repr(text)


def main():
    with word_lists.in_force(rules.load(Settings()).lists):
        program, extension, *options = sys.argv
        mark = SHORT_MARK if extension in SEEDS else MARK
        with tempfile.TemporaryDirectory() as seeds:
            for name, text_of in TEXTS.items():
                if name.endswith(f".{extension}"):
                    Path(seeds, name).write_text(text_of(HEADER, ROWS), encoding="utf-8")
            if extension in SEEDS:
                Path(seeds, extension).write_text(
                    re.sub("ISOL|isol|1639", mark, SEEDS[extension]), encoding="utf-8"
                )
            atheris.Setup([program, seeds, *options], lambda data: check(f"input.{extension}", mark, data))
            atheris.Fuzz()


if __name__ == "__main__":
    main()
