import os
import subprocess
from contextlib import ExitStack
from functools import wraps

import pytest
from hypothesis import settings

from hybridpii_lint import word_lists

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_scope = ExitStack()


def pytest_configure():
    """The built-in lists are in force for the tests that call a stage directly."""
    word_lists.memo = _checking_scope(word_lists.memo)
    word_lists.words = _in_scope_only(word_lists.words)
    from hybridpii_lint import Settings, rules

    _scope.enter_context(word_lists.in_force(rules.load(Settings()).lists))


def pytest_unconfigure():
    _scope.close()


def _checking_scope(memo):
    return lambda *arguments: _in_scope_only(memo(*arguments))


def _in_scope_only(cached):
    """A result that an earlier test left in a cache must not hide that no lists are in force."""

    @wraps(cached)
    def checked(*arguments, **keywords):
        word_lists.current()
        return cached(*arguments, **keywords)

    return checked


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
    from hybridpii_lint.cli import main

    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with word_lists.in_force(None):
            code = main([str(argument) for argument in arguments])
        return code, *capfd.readouterr()

    return run
