"""Runs the shell steps of action.yml as a runner would, against real repositories."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml

from tests.repos import Repo

ROOT = Path(__file__).parent.parent
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step.get("id", "upload"): step for step in ACTION["runs"]["steps"]}
OLD, NEW = "ssn: 219-47-6031\n", "ssn: 527-48-1936\n"

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


class Job:
    def __init__(self, repo, base_ref="", **inputs):
        self.repo, self.base_ref = repo, base_ref
        self.temp = repo.path.parent / "runner temp"
        self.temp.mkdir(exist_ok=True)
        self.summary = self.temp / "summary"
        self.context = {f"inputs.{name}": spec["default"] for name, spec in ACTION["inputs"].items()}
        self.context |= {f"inputs.{name.replace('_', '-')}": value for name, value in inputs.items()}
        lint = shutil.which("hybridpii-lint", path=sysconfig.get_path("scripts"))
        self.context["steps.install.outputs.command"] = lint

    def step(self, name):
        def evaluate(text):
            return re.sub(r"\$\{\{ (\S+) }}", lambda match: self.context.get(match[1], ""), text)

        outputs = self.temp / "outputs"
        outputs.write_text("")
        done = self.repo.run(
            *("bash", "--noprofile", "--norc", "-e", "-o", "pipefail", "-c", STEPS[name]["run"]),
            **{variable: evaluate(value) for variable, value in STEPS[name]["env"].items()},
            GITHUB_ACTION_PATH=str(ROOT),
            GITHUB_BASE_REF=self.base_ref,
            GITHUB_OUTPUT=str(outputs),
            GITHUB_STEP_SUMMARY=str(self.summary),
            RUNNER_TEMP=str(self.temp),
        )
        for line in outputs.read_text().splitlines():
            key, _, value = line.partition("=")
            self.context[f"steps.{name}.outputs.{key}"] = value
        return done

    def run(self):
        fetched = self.step("fetch")
        return fetched if fetched.returncode else self.step("scan")


def annotated(done):
    return set(re.findall(r"^::error file=([^,]+),line", done.stdout, re.MULTILINE))


def check_out(origin, path, ref):
    """What actions/checkout does by default: one commit, and no branches."""
    repo = Repo.init(path)
    repo.git("remote", "add", "origin", origin.path.as_uri())
    repo.git("fetch", "--quiet", "--no-tags", "--depth=1", "origin", ref)
    repo.git("checkout", "--quiet", "--detach", "FETCH_HEAD")
    return repo


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """A long pull request that adds new.txt, while main has old.txt and gains later.txt."""
    repo = Repo.init(tmp_path_factory.mktemp("origin"))
    repo.commit({"purged.txt": "ssn: 431-26-7759\n"})
    repo.commit({"old.txt": OLD, "purged.txt": None})
    repo.git("switch", "--quiet", "--create", "feature")
    repo.commit({"new.txt": NEW})
    for _ in range(20):
        repo.commit()
    repo.git("switch", "--quiet", "main")
    repo.commit({"later.txt": "ssn: 612-73-4485\n"})
    repo.git("switch", "--quiet", "--detach")
    repo.git("merge", "--quiet", "--no-edit", "feature")
    repo.git("update-ref", "refs/pull/1/merge", "HEAD")
    repo.git("switch", "--quiet", "main")
    repo.commit()
    return repo


@pytest.fixture
def pushed(origin, tmp_path):
    return check_out(origin, tmp_path / "work", "main")


@pytest.mark.parametrize("ref", ["refs/pull/1/merge", "feature"])
def test_a_shallow_pull_request_is_judged_on_what_it_adds(origin, tmp_path, ref):
    job = Job(check_out(origin, tmp_path / "work", ref), base_ref="main")
    done = job.run()
    assert (done.returncode, annotated(done)) == (1, {"new.txt"}), done.stderr
    assert job.context["steps.scan.outputs.exit-code"] == "1"
    sarif = Path(job.context["steps.scan.outputs.sarif-file"]).read_text()
    assert len(json.loads(sarif)["runs"][0]["results"]) == 1
    assert "new.txt" in job.summary.read_text()
    assert "527-48" not in done.stdout + done.stderr + sarif + job.summary.read_text()
    assert not job.repo.git("status", "--porcelain")


def test_a_full_clone_needs_no_remote_and_stays_full(origin, tmp_path):
    repo = origin.clone(tmp_path / "work")
    repo.git("switch", "--quiet", "feature")
    repo.git("remote", "set-url", "origin", str(tmp_path / "gone"))
    assert annotated(Job(repo, base_ref="main").run()) == {"new.txt"}
    assert repo.git("rev-parse", "--is-shallow-repository") == "false"


def test_a_merge_queue_is_judged_from_its_base_commit(origin, tmp_path):
    job = Job(check_out(origin, tmp_path / "work", "refs/pull/1/merge"))
    job.context["github.event.merge_group.base_sha"] = origin.git("rev-parse", "main~")
    assert annotated(job.run()) == {"new.txt"}


def test_a_push_scans_the_tree(pushed):
    assert annotated(Job(pushed).run()) == {"old.txt", "later.txt"}


def with_baseline(tmp_path, files):
    repo = Repo.init(tmp_path / "origin")
    repo.write(files)
    assert repo.run(Job(repo).context["steps.install.outputs.command"], "--update-baseline").returncode == 0
    repo.git("add", ".")
    repo.commit()
    return repo


def test_a_push_that_changes_an_accepted_diagnosis_fails(tmp_path):
    origin = with_baseline(tmp_path, {"a.csv": "patient_id,diagnosis\n88441203,asthma\n"})
    origin.commit({"a.csv": "patient_id,diagnosis\n88441203,HIV\n"})
    assert annotated(Job(check_out(origin, tmp_path / "work", "main")).run()) == {"a.csv"}

    offline = check_out(origin, tmp_path / "offline", "main")
    offline.git("remote", "set-url", "origin", str(tmp_path / "gone"))
    done = Job(offline).step("fetch")
    assert (done.returncode, "::warning::Cannot fetch the history" in done.stdout) == (0, True)


def test_a_baseline_that_needs_no_history_leaves_the_clone_shallow(tmp_path):
    origin = with_baseline(tmp_path, {"old.txt": OLD})
    origin.commit()
    repo = check_out(origin, tmp_path / "work", "main")
    assert Job(repo).step("fetch").returncode == 0
    assert repo.git("rev-parse", "--is-shallow-repository") == "true"


def test_a_pull_request_uploads_under_the_category_of_its_target(origin, pushed, tmp_path):
    pull_request = check_out(origin, tmp_path / "pull", "refs/pull/1/merge")
    jobs = Job(pushed), Job(pull_request, base_ref="main"), Job(pushed, base="feature")
    assert [job.step("fetch").returncode for job in jobs] == [0, 0, 0]
    tree, pulled, partial = (job.context["steps.fetch.outputs.category"] for job in jobs)
    assert tree == pulled != partial


def test_a_pull_request_that_excuses_itself_is_seen_or_with_trust_base_refused(origin, tmp_path):
    repo = origin.clone(tmp_path / "work")
    repo.git("switch", "--quiet", "feature")
    repo.commit({".hybridpii.yaml": "max_risk: 100\n"})
    done = Job(repo, base_ref="main").run()
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "Accepted by this change")
    done = Job(repo, base_ref="main", trust_base="true").run()
    assert (done.returncode, annotated(done)) == (1, {"new.txt"})


def test_history_is_fetched(pushed):
    assert annotated(Job(pushed, scan="history").run()) == {"old.txt", "later.txt", "purged.txt"}


def test_shards_add_up(pushed):
    first, second = (annotated(Job(pushed, shard=shard).run()) for shard in ("1/2", "2/2"))
    assert sorted([*first, *second]) == ["later.txt", "old.txt"]


def test_the_limit_can_be_raised(pushed):
    job = Job(pushed, max_risk="100")
    assert job.run().returncode == 0
    assert "under the limit" in job.summary.read_text()


def test_inputs_are_words_and_never_code(pushed):
    pushed.write({"a b.txt": NEW, "c d.txt": NEW, "--help": NEW})
    job = Job(pushed, paths="a b.txt\nc d.txt\n--help\n", args="--exclude 'c *'\n--exclude '$(touch ran)'")
    assert annotated(job.run()) == {"a b.txt", "--help"}
    assert not (pushed.path / "ran").exists()


@pytest.mark.parametrize(
    "inputs",
    [
        {"scan": "dif"},
        {"scan": "diff"},
        {"base": "no-such-branch"},
        {"args": "'open"},
        {"max_risk": "high"},
        {"trust_base": "yes"},
    ],
)
def test_a_bad_input_fails_and_leaves_nothing_to_upload(pushed, inputs):
    job = Job(pushed, **inputs)
    assert job.run().returncode == 2
    assert "steps.scan.outputs.sarif-file" not in job.context


@pytest.mark.parametrize(
    ("inputs", "extras", "models"),
    [
        ({}, "", 0),
        ({"ner": "true"}, "[ner]", 2),
        ({"ocr": "true"}, "[ocr]", 0),
        ({"additional_dependencies": "acme-policy==1.4\n\nrules>=2\n"}, " acme-policy==1.4 rules>=2", 0),
        ({"ner": "ja", "ocr": "true", "formats": "true"}, "[ner,ja,ocr,formats]", 2),
    ],
)
def test_install_asks_for_what_the_inputs_need(pushed, tmp_path, inputs, extras, models):
    recorder = tmp_path / "python"
    recorder.write_text(
        '#!/bin/sh\necho "$*"\nif [ "$3" = venv ]; then mkdir -p "$4/bin" && cp "$0" "$4/bin/python"; fi\n'
    )
    recorder.chmod(0o755)
    job = Job(pushed, **inputs)
    job.context["steps.python.outputs.python-path"] = str(recorder)
    done = job.step("install")
    _, install, *downloads = done.stdout.splitlines()
    assert done.returncode == 0
    assert install.endswith(f" {ROOT}{extras}")
    assert len(downloads) == models
    assert job.context["steps.install.outputs.command"] == str(job.temp / "hybridpii-lint/bin/hybridpii-lint")


def test_python_is_told_where_its_library_is_in_both_steps(pushed, tmp_path):
    """As in a job container, this Python does not start otherwise."""
    python = tmp_path / "tool" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.write_text(
        f'#!/bin/sh\n[ "${{LD_LIBRARY_PATH%%:*}}" = "{tmp_path}/tool/lib" ] || exit 127\n'
        'if [ "$3" = venv ]; then mkdir -p "$4/bin"; for n in python hybridpii-lint; do'
        ' cp "$0" "$4/bin/$n"; done; fi\n'
    )
    python.chmod(0o755)
    job = Job(pushed)
    job.context["steps.python.outputs.python-path"] = str(python)
    assert (job.step("install").returncode, job.run().returncode) == (0, 0)


def test_the_gitlab_example_reports_on_a_merge_request_and_on_its_target(origin, tmp_path):
    example = (ROOT / "docs/reference/ci.md").read_text().partition("## GitLab")[2].split("```")[1]
    [job] = yaml.safe_load(example.removeprefix("yaml")).values()
    assert any("CI_DEFAULT_BRANCH" in rule["if"] for rule in job["rules"])
    repo = origin.clone(tmp_path / "work")

    def reported(**variables):
        path = os.pathsep.join((sysconfig.get_path("scripts"), os.environ["PATH"]))
        assert repo.run("sh", "-c", job["script"][-1], PATH=path, **variables).returncode == 1
        issues = json.loads((repo.path / job["artifacts"]["reports"]["codequality"]).read_text())
        return {issue["location"]["path"] for issue in issues}

    assert reported() == {"old.txt", "later.txt"}
    repo.git("switch", "--quiet", "feature")
    assert reported(CI_MERGE_REQUEST_DIFF_BASE_SHA=repo.git("merge-base", "main", "HEAD")) == {"new.txt"}


def test_scripts_hold_no_expressions_and_sarif_goes_up_after_a_failure():
    assert not any("${{" in step.get("run", "") for step in STEPS.values())
    assert "always()" in STEPS["upload"]["if"]


@pytest.mark.skipif(not shutil.which("actionlint") or sys.platform == "win32", reason="needs actionlint")
def test_actionlint_accepts_the_workflows_and_the_steps(tmp_path):
    """actionlint reads steps only in workflows, so the Action's are put into one."""
    inputs = {name: {"type": "string", "default": spec["default"]} for name, spec in ACTION["inputs"].items()}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    steps = tmp_path / "steps.yml"
    steps.write_text(yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}))
    workflows = [steps, *ROOT.glob(".github/workflows/*.yml")]
    done = subprocess.run(["actionlint", *workflows], cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
