"""Advice on installing names the way that works where the linter runs."""

import os
import sys

import pytest

from hybridpii_lint import installation
from hybridpii_lint.detectors.ner.spacy_models import how_to_install_models


@pytest.fixture
def installed_in(monkeypatch, tmp_path):
    def install(folder, **variables):
        for name in ("PRE_COMMIT", "GITHUB_ACTION_PATH"):
            monkeypatch.delenv(name, raising=False)
        for name, value in {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path), **variables}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(sys, "prefix", str(tmp_path / folder))
        monkeypatch.setattr(sys, "executable", str(tmp_path / folder / "bin" / "python"))

    return install


def test_a_hook_is_told_of_additional_dependencies_and_of_its_own_command(installed_in):
    installed_in(".cache/pre-commit/repo1/py_env-python3", PRE_COMMIT="1")
    assert installation.how_to_install_extra("ocr").startswith('add `".[ocr]"` to this hook')
    assert installation.linter_command() == "~/.cache/pre-commit/repo1/py_env-python3/bin/hybridpii-lint"


def test_a_hook_is_told_of_the_models_that_the_ner_hook_installs(installed_in):
    installed_in("py_env-python3", PRE_COMMIT="1")
    wheel = how_to_install_models("en_core_web_sm").split('"')[3]
    with open(os.path.join(os.path.dirname(__file__), "..", ".pre-commit-hooks.yaml")) as hooks:
        assert f"- {wheel}\n" in hooks.read()


def test_the_action_is_told_of_its_inputs(installed_in):
    installed_in("hybridpii-lint", GITHUB_ACTION_PATH="action")
    assert "`formats: true`" in installation.how_to_install_extra("formats")
    assert "`additional-dependencies`" in installation.how_to_install("torch")


@pytest.mark.parametrize(
    ("has_pip", "installer"),
    [
        (True, "~/'my env/bin/python' -m pip install"),
        (False, "uv pip install --python ~/'my env/bin/python'"),
    ],
)
def test_pip_is_that_of_the_linters_own_python(installed_in, monkeypatch, has_pip, installer):
    installed_in("my env")
    monkeypatch.setattr(installation, "find_spec", lambda _: has_pip)
    assert installation.how_to_install_extra("ocr") == f"run `{installer} 'hybridpii-lint[ocr]'`"
    assert installation.linter_command() == "hybridpii-lint"
