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
def test_files_are_never_options(folder, monkeypatch, arguments, expected):
    monkeypatch.setenv("PRE_COMMIT", "1")
    folder.write(dict.fromkeys(["a.py", "lint.yaml", "--help", "--max-risk=100", "-", "--"], ""))
    assert names_as_paths(arguments.split()) == expected.split()


@pytest.mark.parametrize(
    ("mode", "variables"),
    [("-", []), ("--staged", []), ("--history", []), ("--push", ["PRE_COMMIT", "PRE_COMMIT_REMOTE_NAME"])],
)
def test_a_stray_file_does_not_switch_a_mode_off(folder, monkeypatch, mode, variables):
    folder.write({mode: ""})
    for name in variables:
        monkeypatch.setenv(name, "1")
    assert names_as_paths([mode]) == [mode]
