"""The manual's links lead somewhere, and it names the whole interface."""

import json
import re
import sys
import textwrap
from pathlib import Path
from types import ModuleType

import pytest
import yaml

from hybridpii_lint import reporters
from hybridpii_lint.detectors.validators import REGISTRY
from hybridpii_lint.readers import formats, sniff
from hybridpii_lint.version import __version__

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"(?s)```.*?```", "", read(page))


def anchors(page):
    """The anchors that GitHub gives to the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_broken(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return not target.exists() or bool(anchor and anchor not in anchors(target))


@pytest.mark.parametrize(
    "page", [*MANUAL, ROOT / "CHANGELOG.md", ROOT / "NOTICE.md"], ids=lambda page: page.name
)
def test_links_and_anchors_exist(page):
    links = re.findall(r"\]\((?!https://)([^)]+)\)", prose(page))
    assert [link for link in links if is_broken(page, link)] == []


def test_the_readme_links_to_every_page():
    readme, *pages = MANUAL
    assert [page.name for page in pages if f"({page.relative_to(ROOT).as_posix()}" not in read(readme)] == []


def test_the_manual_names_the_whole_interface(lint, capfd):
    with pytest.raises(SystemExit):
        lint("--help")
    flags = set(re.findall(r"--[a-z-]+", capfd.readouterr().out)) - {"--help", "--version"}
    settings = json.loads(read(ROOT / "schemas/settings.schema.json"))["properties"]
    action = yaml.safe_load(read(ROOT / "action.yml"))
    hooks = [hook["id"] for hook in yaml.safe_load(read(ROOT / ".pre-commit-hooks.yaml"))]
    names = {*flags, *settings, *action["inputs"], *action["outputs"], *hooks, *REGISTRY}
    code = " ".join(span for page in MANUAL for span in re.findall(r"(?s)```.*?```|`.*?`", read(page)))
    assert flags
    assert names - set(re.findall(r"[\w-]+", code)) == set()


def test_the_changelog_starts_with_this_version():
    assert re.findall(r"(?m)^## (.*)", read(ROOT / "CHANGELOG.md"))[0] == __version__


def add_example_module(monkeypatch, heading, name):
    """Make the first Python block under a heading of the contributors' guide importable."""
    guide = read(ROOT / "docs/internals/contributing.md")
    module = ModuleType(name)
    exec(textwrap.dedent(re.search(rf"(?s)## {heading}.*?```python\n(.*?)```", guide)[1]), vars(module))
    monkeypatch.setitem(sys.modules, name, module)


def test_the_example_report_works_when_it_is_added_as_the_guide_says(lint, monkeypatch):
    add_example_module(monkeypatch, "Add a report", "hybridpii_lint.reporters.brief")
    monkeypatch.setitem(reporters.FORMATS, "brief", "all")
    Path("a.txt").write_text("ssn: 527-48-1936\n")
    code, output, _ = lint("--format", "brief")
    assert (code, "527" in output) == (1, False)
    assert output.startswith("At a.txt:1:6: US Social Security number")


def test_the_example_reader_works_when_it_is_added_as_the_guide_says(lint, monkeypatch):
    add_example_module(monkeypatch, "Add a reader", "hybridpii_lint.readers.text.colons")
    monkeypatch.setattr(formats, "FORMATS", (*formats.FORMATS, "colons"))
    by_hints = sniff._by_hints
    monkeypatch.setattr(
        sniff, "_by_hints", lambda line, head: "colons" if line.count("::") > 1 else by_hints(line, head)
    )
    Path("people.dsv").write_text("id::ssn::team\n1::527481936::red\n22::219476031::blue\n")
    [file] = json.loads(lint("--format", "json")[1])["files"]
    found = [(item["type"], item["line"], item["column"]) for item in file["findings"]]
    assert found == [("SSN", 2, 4), ("SSN", 3, 5)]
