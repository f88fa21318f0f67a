"""What Windows does differently, acted out."""

import os
from pathlib import Path

from hybridpii_lint.cli import arguments, output


def test_wildcards_are_expanded_and_brackets_are_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("[id]").mkdir()
    for name in ("b.txt", "a.txt", "c.csv", "[id]/d.txt"):
        Path(name).touch()
    given = ["*.txt", "[id]/*.txt", "-", "*.pdf"]
    assert arguments.expand_wildcards(given) == [
        "a.txt",
        "b.txt",
        os.path.join("[id]", "d.txt"),
        "-",
        "*.pdf",
    ]


def test_the_null_device_is_no_terminal_though_it_claims_to_be(monkeypatch):
    with open(os.devnull, "w") as null:
        monkeypatch.setattr(null, "isatty", lambda: True)
        monkeypatch.setattr("sys.stdout", null)
        assert (output.wants_colour(), output.terminal_width()) == (False, 80)
