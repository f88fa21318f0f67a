import pytest

from hybridpii_lint.sources.hook import names_as_paths


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--help a.py", "./--help a.py"),
        ("a.py - -- --max-risk=100", "a.py ./- ./-- ./--max-risk=100"),
        ("--max-risk=50 a.py", "--max-risk=50 a.py"),
        ("--config lint.yaml --help", "--config lint.yaml ./--help"),
        ("--max-risk=100 a.py --max-risk=100", "--max-risk=100 a.py ./--max-risk=100"),
        ("--help --jobs 2 a.py", "--help --jobs 2 a.py"),
    ],
)
def test_files_are_never_options(folder, arguments, expected):
    folder.write(dict.fromkeys(["a.py", "lint.yaml", "--help", "--max-risk=100", "-", "--"], ""))
    assert names_as_paths(arguments.split()) == expected.split()
