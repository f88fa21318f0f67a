"""Runs the commands that the README and the guides show, and compares or updates the output shown with them.

After changing a message, run `python -m tests.guides.transcripts [PAGE ...]` and read the diff.

A page runs from top to bottom in a scratch repository, `~/shop`. The home folder starts as a copy of
`samples/NAME`, where NAME is the page's file name up to the first dot, and a `setup.sh` there runs first.

- In a `console` block, a line that starts with `$ ` is a command, and the lines below it are its output.
- A command must succeed, unless it ends with a comment such as `# exit code 1`.
- A line that holds only `...` stands for any number of lines.
- Commit ids, dates, backup folders and the names that `--fix` invents may differ.
- A block with `title="PATH"` after its language is saved as that file.
"""

import difflib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tests.repos import Repo, environment

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).parent / "samples"
PAGES = [
    page
    for page in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/guides/*.md")])
    if "```console" in page.read_text(encoding="utf-8")
]

BLOCK = re.compile(r'(?ms)^```(?P<language>\w+)(?: title="(?P<title>[^"]+)")?\n(?P<body>.*?)^```$')
COMMAND = re.compile(r"(?m)^\$ (?P<command>(?:.*\\\n)*.*)\n(?P<output>(?:(?!\$ ).*\n)*)")
VARYING = re.compile(
    r"""
      \d{8}-\d{6}-\w+         # the folder of a backup
    | \d{4}-\d\d-\d\d         # a date
    | \b[0-9a-f]{7,40}\b      # a commit id
    | \b[Tt]est[a-z]{6}\d*\b  # a name that --fix invented
    """,
    re.VERBOSE,
)
GAP = "..."
COMMIT_DATE = "2026-03-02T10:00:00Z"


@dataclass
class Step:
    """One command of a page: where its output stands, what is shown there, and what it printed."""

    command: str
    span: slice
    shown: list[str]
    printed: list[str]

    def is_current(self):
        parts = re.split(r"(?m)^ *\.\.\.$", "\n".join(self.shown))
        pattern = ".*".join(re.escape(comparable(part)) for part in parts)
        return bool(re.fullmatch(pattern, comparable("\n".join(self.printed))))

    def updated(self):
        """The printed lines, shortened in the places where the page has shortened them."""
        matcher = difflib.SequenceMatcher(
            None, [*map(comparable, self.shown)], [*map(comparable, self.printed)], autojunk=False
        )
        lines = []
        for _, start, end, printed_start, printed_end in matcher.get_opcodes():
            shown = [line.strip() for line in self.shown[start:end]]
            printed = self.printed[printed_start:printed_end]
            if GAP in shown and len(printed) >= len(shown):
                before, after = shown.index(GAP), shown[::-1].index(GAP)
                printed = [*printed[:before], GAP, *printed[len(printed) - after :]]
            lines += printed
        return lines


def comparable(text):
    """The text without what differs between runs, including line breaks, which a long path can move."""
    return " ".join(VARYING.sub("?", text).split())


class Shell:
    """Runs commands one after another in a scratch home folder, and remembers the current folder."""

    def __init__(self, home, samples):
        self.home = home.resolve()
        shutil.copytree(samples, self.home)
        self.folder = Repo.init(self.home / "shop").path
        self.variables = environment(
            HOME=str(self.home),
            PATH=os.environ["PATH"] + os.pathsep + str(Path(sys.executable).parent),
            COLUMNS="100",
            LC_ALL="C.UTF-8",
            PYTHONUNBUFFERED="1",
            PYTHONDONTWRITEBYTECODE="1",
            GIT_AUTHOR_DATE=COMMIT_DATE,
            GIT_COMMITTER_DATE=COMMIT_DATE,
        )
        if (self.home / "setup.sh").exists():
            self.run("sh -e ~/setup.sh")

    def run(self, command):
        """Give the lines that the command prints, after checking its exit code."""
        done = subprocess.run(
            ["bash", "-c", f"trap 'pwd > ~/.folder' EXIT\n{command}"],
            cwd=self.folder,
            env=self.variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
        expected = re.search(r"# exit code (\d+)$", command)
        assert done.returncode == (int(expected[1]) if expected else 0), (
            f"`{command}` ended with exit code {done.returncode}:\n{done.stdout}"
        )
        self.folder = Path((self.home / ".folder").read_text().rstrip("\n"))
        return [line.rstrip() for line in done.stdout.replace(str(self.home), "~").rstrip().splitlines()]

    def save(self, name, text):
        path = self.folder / name.replace("~", str(self.home))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def follow(page, home):
    """Run a page's commands in the new folder `home`, and give a step for each."""
    text = page.read_text(encoding="utf-8")
    shell = Shell(home, SAMPLES / page.name.partition(".")[0])
    for block in BLOCK.finditer(text):
        if block["title"]:
            shell.save(block["title"], block["body"])
        elif block["language"] == "console":
            for match in COMMAND.finditer(text, *block.span("body")):
                command, shown = match["command"], match["output"].splitlines()
                yield Step(command, slice(*match.span("output")), shown, shell.run(command))


def update(page):
    with tempfile.TemporaryDirectory() as folder:
        outdated = [step for step in follow(page, Path(folder, "home")) if not step.is_current()]
    text = page.read_text(encoding="utf-8")
    for step in reversed(outdated):
        output = "".join(f"{line}\n" for line in step.updated())
        text = text[: step.span.start] + output + text[step.span.stop :]
    page.write_text(text, encoding="utf-8")
    print(f"{page.name}: {len(outdated)} updated")


if __name__ == "__main__":
    for chosen in [*map(Path, sys.argv[1:])] or PAGES:
        update(chosen)
