import os

import pytest

from tests.repos import ISOLATED, Repo


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty current folder, outside any hook and without the developer's git settings."""
    for name in [name for name in os.environ if name.startswith(("GIT_", "PRE_COMMIT"))]:
        monkeypatch.delenv(name)
    for name, value in ISOLATED.items():
        monkeypatch.setenv(name, value)
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return Repo(tmp_path / "work")


@pytest.fixture
def repo(folder):
    return Repo.init(folder.path)
