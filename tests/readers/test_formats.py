import pytest

from hybridpii_lint.model import TextSegment
from tests.readers.views import columns, segments_of


@pytest.mark.parametrize(
    ("name", "syntax"),
    [("a/b.PY", "code"), ("Makefile", "code"), (".env.local", "data"), ("x.log", "data"), ("NEWS", "prose")],
)
def test_the_name_gives_the_syntax(name, syntax):
    assert [segment.syntax for segment in segments_of(name, "hello\n")] == [syntax]


@pytest.mark.parametrize(
    "text",
    [
        "Dear all,\nAs agreed, we meet on Monday.\nBring your name, email and phone.\nThanks, and goodbye.\n",
        "2024-03-01 12:00:01,204 INFO user signed in with ssn=527481936 from the portal\n" * 5,
        "[12:00:01] started\n[12:00:02] ssn: 527481936\n",
        "{% if user %}\n{{ user.name }}\n{% endif %}\n",
        "<",
    ],
)
def test_running_text_stays_whole(text):
    [segment] = segments_of("notes.txt", text)
    assert isinstance(segment, TextSegment)
    assert segment.text == text


@pytest.mark.parametrize(
    "name", ["-", "export.xls", "export.log", "export.json", "export.sql", "export.yaml"]
)
def test_a_table_under_any_name(name):
    assert columns(name, "name,ssn\nOdile Farrowby,527481936\n")["ssn"] == ["527481936"]


def test_a_single_column():
    assert columns("list.txt", "ssn\n527481936\n219476031\n") == {"ssn": ["527481936", "219476031"]}


def test_a_table_without_a_header():
    assert len(columns("list.txt", "Odile Farrowby;527481936\n" * 3)["column 2"]) == 3
