import os

import pytest

from tests.repos import ISOLATED, Repo


@pytest.fixture
def repo(tmp_path, monkeypatch):
    """A repository in the folder where `lint` runs."""
    for name in [name for name in os.environ if name.startswith(("GIT_", "PRE_COMMIT"))]:
        monkeypatch.delenv(name)
    for name, value in ISOLATED.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)
    return Repo.init(tmp_path)
