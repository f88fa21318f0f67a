import json
from pathlib import Path

import pytest

from hybridpii_lint.config.parse import KEYS

LEAK = "reach odile.farrowby@quillmere.net\n"


@pytest.fixture(autouse=True)
def _project(lint):
    Path(".git").mkdir()
    Path("data").mkdir()
    Path("data/a.txt").write_text(LEAK)


@pytest.mark.parametrize(
    "settings",
    [
        "max_risk: 90",
        "max-risk: 90",
        "disable: [EMAIL]",
        "disable: email",
        "weights: {EMAIL: 1}",
        "threshold: 0.9",
        "exclude: [data/]",
        "allow: {domains: [quillmere.net]}",
        "overrides: [{paths: [data/], max_risk: 90}]",
        "overrides: [{paths: ['/data/*.txt'], disable: [EMAIL]}]",
    ],
)
@pytest.mark.parametrize("folder", [".", "data"])
def test_a_setting_applies_from_any_folder(lint, monkeypatch, settings, folder):
    file = Path(".hybridpii.yaml").resolve()
    monkeypatch.chdir(folder)
    path = "a.txt" if folder == "data" else "data/a.txt"
    assert lint(path)[0] == 1
    file.write_text(settings)
    assert lint(path)[0] == 0


def test_an_override_leaves_other_paths_alone(lint):
    Path(".hybridpii.yaml").write_text("overrides: [{paths: [docs/], disable: [EMAIL], max_risk: 100}]")
    assert lint("data/a.txt")[0] == 1


def test_pyproject_is_read_and_flags_win(lint):
    Path("pyproject.toml").write_text("[tool.hybridpii]\nmax-risk = 90\n")
    assert lint("data/a.txt")[0] == 0
    assert lint("data/a.txt", "--max-risk", "10")[0] == 1


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (".hybridpii.yaml", "jobs: 1\nmax_rsk: 3\n", ":2: unknown key 'max_rsk'; did you mean 'max_risk'?"),
        (".hybridpii.yaml", "max_risk: 101\n", ":1: expected a number from 0 to 100"),
        (".hybridpii.yaml", "jobs: 1\njobs: 2\n", ":2: duplicate key 'jobs'"),
        (".hybridpii.yaml", "max_risk: 1\nmax-risk: 2\n", ":2: duplicate key 'max-risk'"),
        (".hybridpii.yaml", "\ndisable: [emails]\n", ":2: unknown rule or type 'emails'"),
        (".hybridpii.yaml", "allow:\n  patterns: ['(']\n", ":2: bad pattern"),
        ("pyproject.toml", "[project]\n[tool.hybridpii]\nprofil = 'recall'\n", ":3: unknown key 'profil'"),
    ],
)
def test_a_mistake_is_exit_2_with_file_and_line(lint, name, content, message):
    Path(name).write_text(content)
    code, _, err = lint("data/a.txt")
    assert code == 2
    assert name + message in err


def test_a_pyproject_whose_tool_is_no_table_holds_no_settings(lint):
    Path("pyproject.toml").write_text("tool = 'hybridpii'\n")
    assert lint("data/a.txt")[0] == 1


def test_the_schema_knows_the_same_keys_as_the_loader():
    schema = json.loads((Path(__file__).parents[2] / "schemas/settings.schema.json").read_text())
    assert set(schema["properties"]) == set(KEYS)
