import re
import subprocess
import sys
from pathlib import Path

from hybridpii_lint.model import Commit, Hidden, Skip, Stale
from tests.findings import file, finding, report, ssn
from tests.reporters.rendering import rendered

ROOT = Path(__file__).parents[2]


def names(count):
    return [file(f"doc{n}.md", [finding("Mara Okafor", "PERSON")], score=18) for n in range(count)]


def test_what_fails_leads_with_its_cause_and_the_harmless_is_folded():
    findings = [
        finding("Mara Okafor", "PERSON", line=1),
        finding("help@okafor.net", "EMAIL", line=2, shared=True),
        finding("mara@okafor.net", "EMAIL", line=3),
        finding(line=40, where="key ssn"),
    ]
    assert rendered("text", report(file("app/seed.py", findings), *names(2))).splitlines() == [
        "app/seed.py:40:5  risk 82 (critical), over the limit of 40",
        "  Fails: a government ID",
        "     40:5   SSN  *******31  key ssn; valid",
        "  Fails: a person's mailbox",
        "      3:5   EMAIL  *************et  valid",
        "  Also 1 PERSON, 1 EMAIL that would pass.",
        "",
        "Under the limit: 2 PERSON in 2 files. --verbose lists them.",
        "",
        "What to do",
        "  - If the data is real, remove it, or run `hybridpii-lint --fix app/seed.py` to",
        "    replace it with safe values. If it has been committed, take it out of those",
        "    commits too, or it stays in history. Such data may fall under GDPR.",
        "  - If it is invented, use values that cannot belong to anybody:",
        "      SSN: Replace each SSN.",
        "      EMAIL: Replace each EMAIL.",
        "  - If it is public on purpose or is not personal data, mark the line with the",
        "    comment `# hybridpii: ignore`.",
        "",
        "Failed: 1 of 12 files over the limit.",
    ]


def test_one_personal_mailbox_is_not_lost_in_a_column_of_shared_ones():
    roles = [finding(f"team{n}@okafor.net", "EMAIL", n, field="column to", shared=True) for n in range(2, 50)]
    output = rendered(
        "text", report(file(findings=[*roles, finding("m@okafor.net", "EMAIL", 50, field="column to")]))
    )
    assert output.startswith("data/staff.csv:50:5")
    assert "Also 48 EMAIL that would pass." in output


def test_under_a_low_limit_everything_adds_up():
    [mention] = names(1)
    assert "Fails: what it holds adds up" in rendered("text", report(mention._replace(max_risk=0)))


def test_a_clean_run_is_one_line():
    assert rendered("text", report()) == "No personal data found in 12 files.\n"
    busy = report(skipped=[Skip("logo.png", "image")], hidden={"credit": 1200}, models=["en_core_web_sm"])
    assert rendered("text", busy) == (
        "No personal data found in 12 files"
        " (skipped logo.png: image; hidden: 1,200 as attribution; NER: en_core_web_sm).\n"
    )


def test_many_skipped_files_are_counted_and_verbose_names_them():
    images = report(skipped=[Skip(f"{n}.png", "image") for n in range(30)])
    assert "(skipped: 30 image)" in rendered("text", images)
    assert rendered("text", images, verbose=True).count(".png  image") == 30


def test_the_last_line_says_what_was_not_read():
    skipped = [Skip("a.png", "image", pictures=1), Skip("b.pdf", "scan", pictures=4), Skip("c", "excluded")]
    assert rendered("text", report(skipped=skipped, files_scanned=0)) == (
        "Nothing was read (skipped: 1 excluded; 5 pictures not read: --ocr reads them).\n"
    )
    assert rendered("text", report(files_scanned=0)) == "No files to scan.\n"


def test_a_table_is_told_by_people_and_columns():
    cells = [finding(ssn(n), line=n + 2, field="column ssn") for n in range(100)]
    table = file(findings=cells, people=50_000)._replace(counts={("column ssn", "SSN"): 50_000})
    output = rendered("text", report(table))
    assert "records of 50,000 people" in output
    assert "50,000 in column ssn" in output
    assert len(output.splitlines()) < 20


def test_a_crowd_of_one_type_does_not_push_out_the_worst():
    mail = [finding(f"user{n}@okafor.net", "EMAIL", line=n, field=f"key k{n}") for n in range(1, 500)]
    output = rendered("text", report(file(findings=[*mail, finding(line=900)])))
    assert output.splitlines()[2].startswith("    900:5   SSN")
    assert "Also 492 EMAIL." in output


def test_few_warnings_show_in_full_and_many_fold():
    assert "doc1.md:2:5  risk 18" in rendered("text", report(*names(2)))
    output = rendered("text", report(file(), *names(300)))
    assert "300 PERSON in 300 files" in output
    assert len(output.splitlines()) < 25
    assert rendered("text", report(*names(300)), verbose=True).count("2:5   PERSON") == 300


def test_every_failing_file_is_named():
    assert rendered("text", report(*(file(f"{n}.csv") for n in range(60)))).count(".csv") == 60


def test_history_says_which_commit_and_how_to_purge():
    gone = finding(commit=Commit("a" * 40, "2024-05-06T07:08:09Z"), still_present=False, field="key ssn")
    kept = gone._replace(commit=Commit("b" * 40, "2025-01-02T03:04:05Z"), still_present=True)
    output = rendered("text", report(file(findings=[gone] * 9 + [kept])), width=200)
    assert "9 in key ssn; valid; added in aaaaaaaaaa on 2024-05-06, gone from HEAD" in output
    assert "added in bbbbbbbbbb on 2025-01-02, still in HEAD" in output
    assert "--purge-list" in output


def test_hidden_findings_and_unused_suppressions_are_listed():
    quiet = file(findings=[], score=0, hidden=[Hidden(finding(), "inline", "made up")])
    output = rendered("text", report(quiet, stale=[Stale("a.py", 7, "ignore hides nothing")]))
    assert "data/staff.csv:2:5  SSN  *******31  by an inline directive: made up" in output
    assert "a.py:7  ignore hides nothing" in output


def test_lines_fit_the_width_and_colour_changes_nothing_else():
    wordy = finding(reasons=("a reason of some length",) * 9)
    whole = report(file("a/rather/long/path/to/[id]/staff.csv", [wordy]), *names(20), models=["model"] * 12)
    colourless = rendered("text", whole)
    coloured = rendered("text", whole, colour=True)
    assert max(map(len, colourless.splitlines())) <= 80
    assert coloured != colourless
    assert re.sub("\x1b\\[[0-9;]*m", "", coloured) == colourless


def test_rich_is_loaded_only_for_findings_in_colour():
    code = (
        "import sys; from tests.findings import *; from tests.reporters.rendering import *;"
        "from hybridpii_lint import Settings, rules;"
        "scope = word_lists.in_force(rules.load(Settings()).lists); scope.__enter__();"
        "rendered('text', report(file())); rendered('text', report(hidden={'credit': 1}), colour=True);"
        "sys.exit('rich' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_a_path_is_never_broken_and_what_does_not_fit_beside_it_goes_below():
    path = "顧" * 25
    assert rendered("text", report(file(path))).startswith(f"{path}:2:5\n  risk 82")
