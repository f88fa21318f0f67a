"""What a change itself accepts, and `--trust-base`."""

import json

import pytest

from hybridpii_lint.config import Policy
from hybridpii_lint.run import run_diff
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.sources import Selection

LEAK, OTHER = "ssn = '536-22-8741'", "ssn = '527-48-1936'"
SETTINGS = ".hybridpii.yaml"
RULE = """
rules:
  - id: staff-number
    type: SSN
    title: Staff number
    patterns: [{regex: 'ZQ-\\d{8}', confidence: 0.9}]
    examples: {report: ['«ZQ-48151623»'], ignore: [{text: ZQ-1, because: pattern}]}
"""


def judge(**options):
    """The exit codes by the head's policy and by the base's, and what the change accepts."""
    head, base = (
        run_diff(Scanners(Policy(**options)), Selection(diff="main"), Detail(), trust_base=trust)
        for trust in (False, True)
    )
    assert head.accepted_by_change == base.accepted_by_change
    accepted = [(item.how, item.path, item.type, item.count, item.reason) for item in head.accepted_by_change]
    return head.exit_code, base.exit_code, accepted


def test_new_baseline_entries_are_listed_and_old_ones_are_not(lint, repo):
    repo.commit({"old.py": LEAK, "moved.py": OTHER})
    lint("--update-baseline")
    repo.git("add", ".")
    repo.branch_off({}, {"new.py": LEAK, "moved.py": None, "lib/moved.py": OTHER})
    lint("--update-baseline", "--reason", "a fixture")
    assert judge() == (0, 1, [("baseline", "new.py", "SSN", 1, "a fixture")])


def test_a_first_baseline_is_listed_before_it_is_committed(lint, repo):
    repo.branch_off({}, {"new.py": LEAK})
    lint("--update-baseline")
    assert judge() == (0, 1, [("baseline", "new.py", "SSN", 1, "")])
    assert "new.py" in lint("--diff", "main")[1]
    assert lint("--diff", "main", "--trust-base")[0] == 1


@pytest.mark.parametrize(
    ("before", "after", "is_own"),
    [
        ("", f"{LEAK} # hybridpii: ignore", True),
        ("x", f"# hybridpii: ignore-file\nx\n{LEAK}", True),
        ("# hybridpii: ignore-file\nx", f"# hybridpii: ignore-file\nx\n{LEAK}", False),
        ("# hybridpii: ignore-file[PHONE]\nx", f"# hybridpii: ignore-file\nx\n{LEAK}", True),
        (f"{OTHER} # hybridpii: ignore", f"{LEAK} # hybridpii: ignore", True),
        (f"{LEAK} # hybridpii: ignore", f"x\n{LEAK}  # hybridpii: ignore -- reworded", False),
        ("a\n<\n>\nb", f"a\n<\n{LEAK}\n>\nb", False),
        ("a\n<\n>\nb\nc", f"a\n<\nb\n{LEAK}\n>\nc", True),
    ],
)
def test_only_the_changes_own_directives_are_listed(repo, before, after, is_own):
    marks = {ord("<"): "# hybridpii: ignore-start", ord(">"): "# hybridpii: ignore-end"}
    repo.branch_off({"a.py": before.translate(marks)}, {"a.py": after.translate(marks)})
    assert judge() == (0, is_own, [("inline", "a.py", "SSN", 1, "")] * is_own)


@pytest.mark.parametrize(
    ("file", "text", "sentence"),
    [
        (SETTINGS, "max_risk: 100", "max_risk raised from 40 to 100"),
        (SETTINGS, "exclude: [data/]", "data/ excluded"),
        (SETTINGS, "disable: [SSN]", "SSN disabled"),
        (SETTINGS, "threshold: 1", "threshold raised from 0.3 to 1"),
        (SETTINGS, "regex_weight: 0", "regex_weight lowered from 0.7 to 0"),
        (SETTINGS, "weights: {SSN: 0}", "the weight of SSN lowered from 10 to 0"),
        (SETTINGS, "allow: {patterns: ['5.*']}", "1 more in allow.patterns"),
        (SETTINGS, "overrides: [{paths: ['*.py'], max_risk: 99}]", "for *.py: max_risk set to 99"),
        ("data/pyproject.toml", "[tool.hybridpii]\ndisable = ['SSN']", "SSN disabled"),
    ],
)
def test_loosened_settings_are_listed_with_what_they_let_through(repo, file, text, sentence):
    repo.branch_off({}, {file: text, "data/a.py": LEAK})
    assert judge() == (0, 1, [("settings", file, "", 0, sentence), ("settings", "data/a.py", "SSN", 1, "")])


@pytest.mark.parametrize(
    ("before", "after", "sentences"),
    [
        ("data/=100 data/=40", "data/=100", ["for data/: max_risk set to 100"]),
        ("data/=100 data/=40", "data/=40 data/=100", ["for data/: max_risk set to 100"]),
        ("data/=10", "", ["for data/: max_risk is no longer 10"]),
        (
            "data/=30 *.py=100 data/=40",
            "data/=30 *.py=100",
            ["for files in both data/ and *.py: max_risk raised from 40 to 100"],
        ),
        ("data/=100 data/=40", "data/=40", []),
        ("data/=100", "", []),
        ("", "data/=10", []),
    ],
)
def test_overrides_are_compared_by_the_limits_in_effect(repo, before, after, sentences):
    def settings(limits):
        pairs = (item.split("=") for item in limits.split())
        return json.dumps({"overrides": [{"paths": [path], "max_risk": int(limit)} for path, limit in pairs]})

    repo.branch_off({SETTINGS: settings(before)}, {SETTINGS: settings(after)})
    assert [reason for *_, reason in judge()[2]] == sentences


def test_an_extended_file_is_named_from_any_folder(repo, monkeypatch):
    before = {SETTINGS: "extends: [ci/policy.yaml]", "ci/policy.yaml": "max_risk: 30"}
    repo.branch_off(before, {"ci/policy.yaml": "max_risk: 99", "data/a.py": LEAK})
    monkeypatch.chdir("data")
    assert judge()[:2] == (0, 1)
    assert judge()[2][0] == ("settings", "../ci/policy.yaml", "", 0, "max_risk raised from 30 to 99")


def test_deleting_strict_settings_loosens_them(repo):
    repo.branch_off({f"data/{SETTINGS}": "max_risk: 0"}, {f"data/{SETTINGS}": None})
    assert judge() == (0, 0, [("settings", f"data/{SETTINGS}", "", 0, "max_risk raised from 0 to 40")])


def test_tightened_settings_are_not_listed(repo):
    repo.branch_off({SETTINGS: "disable: [SSN]\nexclude: [a]"}, {SETTINGS: "max_risk: 10", "a.py": LEAK})
    assert judge() == (1, 0, [])


def test_the_bases_rule_and_terms_files_judge(repo):
    before = {
        SETTINGS: "rules: [rules]\nterms: [{file: terms.txt, type: SSN}]\nexclude: [rules/, terms.txt]",
        "rules/a.yaml": RULE,
        "rules/b.yaml": "rules: []",
        "terms.txt": "Bluefinch\nRedwing\n",
    }
    repo.branch_off(
        before, {"rules/a.yaml": None, "terms.txt": "Redwing\n", "a": "ZQ-48151623", "b": "Bluefinch"}
    )
    head, base, accepted = judge()
    assert (head, base) == (0, 1)
    assert sorted(accepted) == [
        ("settings", "a", "SSN", 1, ""),
        ("settings", "b", "SSN", 1, ""),
        ("settings", "rules/a.yaml", "", 0, "rules removed"),
        ("settings", "terms.txt", "", 0, "1 taken off the list of terms"),
    ]


def test_a_policy_that_git_does_not_track_is_the_same_for_both(repo):
    repo.branch_off({}, {"a.py": LEAK})
    repo.write({f"ci/{SETTINGS}": "max_risk: 100"})
    assert judge(file=f"ci/{SETTINGS}") == (0, 0, [])


def test_broken_settings_at_the_base_are_mentioned_and_cannot_be_trusted(lint, repo):
    repo.branch_off({SETTINGS: "max_risk: ["}, {SETTINGS: "max_risk: 40"})
    code, output, _ = lint("--diff", "main")
    assert (code, "cannot be read" in output) == (0, True)
    assert lint("--diff", "main", "--trust-base")[0] == 2


def test_nothing_that_is_listed_holds_a_value(lint, repo):
    settings = "allow: {values: [536-22-8741]}\nexclude: [margaret.okafor71@gmail.com.csv, '527-48-1936/']"
    repo.branch_off({}, {SETTINGS: settings, "a.py": f"{OTHER} # hybridpii: ignore -- 527481936 is fine"})
    output = json.dumps(json.loads(lint("--diff", "main", "--format", "json")[1]))
    assert "is fine" in output
    assert not any(piece in output for piece in ("8741", "okafor", "1936"))


@pytest.mark.parametrize(
    "lenient",
    [
        {SETTINGS: "overrides: [{paths: [demo/], max_risk: 100}]"},
        {f"demo/{SETTINGS}": "max_risk: 100"},
        {f"demo/{SETTINGS}": "disable: [SSN]"},
    ],
)
def test_a_file_that_moves_to_stricter_settings_is_new(repo, lenient):
    repo.branch_off({**lenient, "demo/a.py": LEAK}, {"demo/a.py": None, "src/a.py": LEAK})
    assert judge() == (1, 1, [])


def test_what_one_decision_accepts_in_a_file_takes_one_line(lint, repo):
    repo.branch_off({"a.txt": "x"}, {"new.py": f"{LEAK}\n{OTHER}\nto = 'helen.brandt@fastmail.com'"})
    lint("--update-baseline", "--reason", "demo")
    assert "  new.py  2 SSN, 1 EMAIL by the baseline (accepted: demo)\n" in lint("--diff=main")[1]


def test_a_file_may_move_out_of_a_folder_with_types_of_its_own(repo):
    rule = "{types: {BADGE: {weight: 6}}, rules: [{id: badge, type: BADGE, patterns: ['EMP-\\d{6}']}]}"
    table = "name,badge,ssn\nHelen Brandt,EMP-204817,536-22-8741\n"
    before = {f"hr/{SETTINGS}": "rules: r.yaml", "hr/r.yaml": rule, "hr/a.csv": table}
    repo.branch_off(before, {"hr/a.csv": None, "a.csv": table})
    assert judge() == (0, 0, [])
