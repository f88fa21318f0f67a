import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.model import Part, Unreadable
from hybridpii_lint.suppression.inline import Inline
from tests.findings import finding


def read(text):
    """`@` stands for the mark, so that these lines are no directives for this file."""
    inline = Inline()
    inline.read(Part(list, text.replace("@", "hybridpii:")))
    return inline


def hidden_lines(text, type="SSN"):
    inline = read(text)
    return [line for line in range(1, text.count("\n") + 2) if inline.match(finding(type=type, line=line))]


@pytest.mark.parametrize(
    "comment",
    ["# @ ignore", "//@ignore", "/* @ ignore*/", "<!-- @ ignore-->", "-- @ ignore\r", "{# @ ignore-line #}"],
)
def test_any_comment_syntax(comment):
    assert hidden_lines(f"a\nb {comment}\nc") == [2]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("# @ ignore-next-line\nb\nc", [2]),
        ("a\n# @ ignore-start\nb\n# @ ignore-end\nc\n# @ ignore-start\n# @ ignore-end\nd", [2, 3, 4, 6, 7]),
        ("a\n# @ ignore-file\nc", [1, 2, 3]),
        ("\n" * 50 + "# @ ignore-file\nc", []),
        ("# @ ignore-end\nb", []),
        ("x" * 70_000 + " # @ ignore", []),
    ],
)
def test_scopes(text, lines):
    assert hidden_lines(text) == lines


@pytest.mark.parametrize(
    "types",
    ["[SSN]", " [ssn]", "[PHONE, SSN]", "[ssn-rule]", "(ssn)", " (SSN)", "=SSN", " SSN", ": SSN,PHONE why"],
)
def test_types_narrow_a_directive(types):
    assert hidden_lines(f"# @ ignore{types}") == [1]
    assert hidden_lines(f"# @ ignore{types}", "EMAIL") == []


@pytest.mark.parametrize(
    "slip",
    [
        "ignored",
        "ingore",
        "ignore-nextline",
        "ignore_file",
        "ignore-File",
        "ignore[SNN]",
        "ignore[SSN",
        "ignore[]",
        "ignore=",
    ],
)
def test_a_slip_hides_nothing_and_can_be_listed(slip):
    assert hidden_lines(f"# @ {slip}\nb") == []
    assert len(read(f"# @ {slip}").directives) == 1


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("# @ ignore -- made up", "made up"),
        ("# @ ignore[SSN] made up\r\nnext", "made up"),
        ("/* @ ignore: made up */ secret", "made up"),
        ("<!-- @ ignore --> secret", ""),
        ("# @ ignore\u3000テスト用", "テスト用"),
        ("@ ignore,secret", ""),
        ("@ ignore made up, twice,secret", "made up, twice"),
        ("| @ ignore | secret |", ""),
    ],
)
def test_the_reason_ends_with_the_comment(text, note):
    assert read(text).match(finding(line=1)).note == note


def test_extracted_content_has_other_lines():
    assert not read("# @ ignore-file").match(finding(line=1, in_file=False))


@pytest.mark.parametrize("rest", ["", "# @ ignore-edn", "# @ ignore-start\n# @ ignore-end"])
def test_a_block_without_an_end_is_an_error_once_it_hides_something(rest):
    inline = read(f"# @ ignore-start\nb\n{rest}")
    inline.finish()
    inline.match(finding(line=2))
    with pytest.raises(Unreadable, match="line 1"):
        inline.finish()


@given(
    st.lists(st.sampled_from(["ignore", "ignore-next-line", "ignore-start", "ignore-end", "x"]), min_size=1)
)
def test_parts_give_what_the_whole_gives(words):
    lines = [f"# hybridpii: {word}\n" for word in words]
    whole, pieces = read("".join(lines)), Inline()
    for number, line in enumerate(lines, 1):
        pieces.read(Part(list, line, number))
        assert pieces.match(finding(line=number)) == whole.match(finding(line=number))
