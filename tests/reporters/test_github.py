from hybridpii_lint.model import Location
from tests.findings import file, finding, report
from tests.reporters.rendering import rendered


def test_an_annotation():
    annotation, summary = rendered("github", report(file("a,b:100%\n.csv"))).splitlines()
    assert annotation.startswith(
        "::error file=a%2Cb%3A100%25%0A.csv,line=2,endLine=2,col=5,endColumn=16,title=SSN (ssn-rule)"
        "::US Social Security number *******31 (very likely)"
    )
    assert summary == "Failed: 1 of 12 files over the limit."


def test_a_finding_over_several_lines_has_no_columns():
    output = rendered("github", report(file(findings=[finding(location=Location(2, 5, 4, 3))], score=10)))
    assert output.startswith("::warning file=data/staff.csv,line=2,endLine=4,title=")


def test_each_file_is_among_the_few_that_github_shows():
    crowded = [finding(line=n, field=f"key k{n}") for n in range(1, 40)]
    lines = rendered("github", report(*(file(name, crowded) for name in "abc"))).splitlines()
    assert [line.partition(",")[0] for line in lines[:3]] == [f"::error file={name}" for name in "abc"]


def test_warnings_stop_at_what_github_shows():
    assert (
        rendered("github", report(*(file(f"{n}.md", score=10) for n in range(50)))).count("::warning") == 10
    )
