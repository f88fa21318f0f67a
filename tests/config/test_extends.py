"""One policy for many repositories."""

import subprocess
from pathlib import Path

import pytest

from hybridpii_lint import load_settings

LEAK = "reach odile.farrowby@quillmere.net\n"


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content)


@pytest.fixture(autouse=True)
def _repository(lint):
    subprocess.run(["git", "init", "-q"], check=True)


def test_lists_add_up_and_later_values_win():
    write(
        {
            "org/base.yaml": "{max_risk: 10, jobs: 1, threshold: 0.9, exclude: a/,"
            " weights: {EMAIL: 1, SSN: 2}}",
            "org/web.yaml": "{extends: base.yaml, rules: r.yaml, allow: {domains: a.example},"
            " baseline: b.json, jobs: 3}",
            "org/data.yaml": "{extends: base.yaml, max_risk: 20, profile: precise}",
            ".hybridpii.yaml": "{extends: [org/web.yaml, org/data.yaml], exclude: b/, weights: {EMAIL: 7},"
            " allow: {domains: b.example}}",
        }
    )
    settings = load_settings()
    assert (settings.max_risk, settings.jobs, settings.cutoff) == (20, 3, 0.45)
    assert settings.exclude == ("a/", "b/")
    assert settings.weights == {"EMAIL": 7, "SSN": 2}
    assert settings.allow.domains == ("a.example", "b.example")
    assert [Path(file) for file in settings.rules] == [Path("org/r.yaml")]
    assert settings.baseline_file == "b.json"


def test_a_policy_comes_from_a_package_that_is_not_imported(lint, monkeypatch, tmp_path_factory):
    site = tmp_path_factory.mktemp("venv") / "site-packages"
    write({site / "acme_policy/__init__.py": "raise SystemExit(9)", "vendor/a.txt": LEAK})
    write({site / "acme_policy/web/policy.yaml": "exclude: /vendor/"})
    write({".hybridpii.yaml": "extends: package:acme-policy.web/policy.yaml"})
    code, _, errors = lint()
    assert code == 2
    assert ".hybridpii.yaml:1: the package acme_policy is not installed" in errors
    monkeypatch.syspath_prepend(site)
    assert lint()[0] == 0
    assert "# package:acme_policy/web/policy.yaml:1" in lint("--show-config")[1]
    assert '"package:acme_policy/web/policy.yaml"' in lint("--format=json")[1]


@pytest.mark.parametrize(
    ("other", "message"),
    [
        ("extends: .hybridpii.yaml", "other.yaml:1: 'extends' goes in a circle"),
        ("extends: other.yaml", "other.yaml:1: 'extends' goes in a circle"),
        ("\nextends: gone.yaml", "other.yaml:2: 'extends' names gone.yaml, which does not exist"),
        ("extends: https://example.com/p.yaml", "downloads nothing"),
        ("disable: [emails]", "other.yaml:1: unknown rule or type"),
    ],
)
def test_a_bad_policy_is_exit_2(lint, other, message):
    write({".hybridpii.yaml": "extends: other.yaml", "other.yaml": other})
    code, _, errors = lint()
    assert code == 2
    assert message in errors


def test_a_shared_config_leaves_each_repository_its_baseline_and_patterns(
    lint, monkeypatch, tmp_path_factory
):
    home = tmp_path_factory.mktemp("home")
    write({home / "policy.yaml": "exclude: [/vendor/]"})
    for name in "ab":
        write({home / name / f"{name}.txt": LEAK})
        subprocess.run(["git", "init", "-q", home / name], check=True)
        monkeypatch.chdir(home / name)
        lint("--config", "../policy.yaml", "--update-baseline")
    for name in "ab":
        write({home / name / "vendor/x.txt": "ssn: 536-22-8741"})
        monkeypatch.chdir(home / name)
        assert lint("--config", "../policy.yaml")[0] == 0
    assert not (home / ".hybridpii-baseline.json").exists()


def test_show_config_gives_each_origin_and_no_value(lint):
    write({"org.yaml": "\nmax_risk: 30\nallow: {values: [odile.farrowby@quillmere.net]}"})
    write({".hybridpii.yaml": "extends: org.yaml\nexclude: [a/]", "docs/.hybridpii.yaml": "max_risk: 60"})
    code, out, _ = lint("--show-config", "--jobs", "2")
    lines = {" ".join(line.split()) for line in out.splitlines()}
    assert code == 0
    assert lines >= {
        "max_risk: 30 # org.yaml:2",
        'exclude: "a/" # .hybridpii.yaml:2',
        'allow.values: "***" # org.yaml:3',
        "jobs: 2 # command line",
        "threshold: 0.3 # default",
    }
    assert "max_risk: 60" in lint("--show-config", "docs")[1]
    assert "farrowby" in lint("--show-config", "--show-values")[1]


@pytest.mark.parametrize("pattern", ["data\\raw", "data\\raw\\", ".\\data\\raw", "data\\raw\\*.txt"])
def test_exclude_takes_backslashes(lint, pattern):
    write({"data/raw/a.txt": LEAK})
    assert lint("--exclude", pattern)[0] == 0
