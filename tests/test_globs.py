import pytest

from hybridpii_lint.globs import matcher
from hybridpii_lint.model import LintError


@pytest.mark.parametrize(
    ("patterns", "path", "expected"),
    [
        ([], "a.csv", False),
        (["*.csv"], "deep/down/a.csv", True),
        (["*.csv"], "a.csv.py", False),
        (["/a.csv"], "deep/a.csv", False),
        (["./data/a.csv"], "data/a.csv", True),
        (["data/"], "data/", True),
        (["data/"], "data", False),
        (["data"], "src/data/a.csv", True),
        (["*.csv", "!keep.csv"], "keep.csv", False),
        (["data/", "!data/keep.csv"], "data/keep.csv", True),
        (["data/*", "!data/keep.csv"], "data/keep.csv", False),
        (["data/**", "!data/keep.csv"], "data/keep.csv", False),
        (["data/**", "!data/keep.csv"], "data/deep/a.csv", True),
        (["*.csv", "!data"], "data/a.csv", True),
        (["*.csv"], "../beside/a.csv", True),
        (["/beside"], "../beside/a.csv", False),
        ([".*"], "../beside/a.csv", False),
        (["caf\u00e9/"], "cafe\u0301/a.csv", True),
        (["\u30ab\u3099.csv"], "\u30ac.csv", True),
        (["*.csv"], "line\nbreak/a.csv", True),
    ],
)
def test_patterns_mean_what_they_mean_to_git(patterns, path, expected):
    assert matcher(patterns, ".")(path) is expected


def test_patterns_count_from_the_root(tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()
    monkeypatch.chdir(tmp_path / "src")
    matches = matcher(["/src/a.py", "/data/"], "..")
    assert [matches(path) for path in ("a.py", "../data/x", "../data/", "data/x")] == [
        True,
        True,
        True,
        False,
    ]


def test_a_bad_pattern_is_refused():
    with pytest.raises(LintError, match="bad path pattern"):
        matcher(["a\\"], ".")
