import os
import subprocess

import pytest
from hypothesis import settings

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_BUILT_IN_LISTS = rules.load(Settings()).lists
word_lists.use(_BUILT_IN_LISTS)


@pytest.fixture(autouse=True)
def _built_in_lists():
    """For the tests that call a stage directly, after one that scanned with a team's lists."""
    word_lists.use(_BUILT_IN_LISTS)


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """The tests neither use the developer's cache nor inherit a terminal's or a git hook's variables."""
    git_variables = subprocess.check_output(["git", "rev-parse", "--local-env-vars"], text=True).split()
    for name in ("FORCE_COLOR", "NO_COLOR", "COLUMNS", *git_variables):
        os.environ.pop(name, None)
    os.environ["SOURCE_DATE_EPOCH"] = "1800000000"  # so that the reports of two runs are equal
    os.environ["HYBRIDPII_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def lint(tmp_path, monkeypatch, capfd):
    """Runs the command in an empty folder, and gives its exit code, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        code = main([str(argument) for argument in arguments])
        return code, *capfd.readouterr()

    return run
