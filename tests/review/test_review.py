"""`--review`, through a pseudo-terminal."""

import json
import signal
import subprocess
from pathlib import Path

import pexpect
import pyte
import pytest

from tests.cli.process import COMMAND, on_linux, run
from tests.findings import ssn

pytestmark = on_linux

PRIVATE = "odile.farrowby@gmail.com"
STAFF = [f"{name}@quillmere.net" for name in ("daniel.kowalski", "priya.raman")]
FILES = {
    "people.csv": "id,ssn\n" + "".join(f"{n},{ssn(n)}\n" for n in range(40) if "-00-" not in ssn(n)),
    "team.md": f"Ask {STAFF[0]} or {STAFF[1]}.\n",
    "x.py": f'OWNER = "Odile Farrowby <{PRIVATE}>"  # [/b] \x1b[2J\n',
    "y.txt": f"write to {PRIVATE}\n",
}


class Terminal:
    def __init__(self, *arguments):
        self.child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], "--review", *arguments],
            timeout=120,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
        )
        self.child.delaybeforesend = None
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)

    def press(self, keys, until):
        """The screen, once it shows `until`."""
        self.child.send(keys)
        while until not in (text := "\n".join(self._screen.display)):
            self._stream.feed(self.child.read_nonblocking(65536, 120))
        return text

    def finish(self, keys):
        """The exit code, and what stays in the terminal."""
        self.child.send(keys)
        output = self.child.read().decode()
        self.child.close()
        return self.child.exitstatus, output.rpartition("\x1b[?1049l")[2]


@pytest.fixture(autouse=True)
def _repository(lint, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    monkeypatch.setenv("TERM", "xterm")
    subprocess.run(["git", "init", "-q"], check=True)
    subprocess.run(["git", "config", "user.email", STAFF[0]], check=True)
    for name, content in FILES.items():
        Path(name).write_text(content)


def failing(lint, *arguments):
    files = json.loads(lint("--format", "json", *arguments)[1])["files"]
    return {file["path"] for file in files if file["over_limit"]}


def test_three_keys_settle_a_column_a_domain_and_a_value(lint):
    Path(".hybridpii.yaml").write_text("# Ours\nmax_risk: 40  # the default\n")
    terminal = Terminal("--reason", "load test", "--expires", "2099-01-31")
    screen = terminal.press("", "save and quit")
    assert "36 values in 36 places, in people.csv" in screen
    assert f"0,{ssn(0)}" in screen
    assert "allow quillmere.net" in terminal.press("i", "d allow")
    screen = terminal.press("d", "y.txt:1")
    assert FILES["x.py"].replace("\x1b", "\\x1b").strip() in screen
    assert "d allow" not in terminal.press("", "save and quit")
    terminal.press("r", "That was the last one")

    code, left = terminal.finish("\r")

    assert code == 0
    assert not any(value in left for value in (PRIVATE, ssn(0), *STAFF))
    assert "Farrowby" not in (Path("x.py").read_text() + Path("y.txt").read_text()).title()
    assert Path(".hybridpii.yaml").read_text().startswith("# Ours\nmax_risk: 40  # the default\nallow:")
    baseline = Path(".hybridpii-baseline.json").read_text()
    assert all(word in baseline for word in ("invented", "load test", "2099-01-31"))
    assert failing(lint, "--no-baseline") == {"people.csv"}


@pytest.mark.parametrize("leave", ["q", "\x03", "\x04", signal.SIGHUP])
def test_quitting_keeps_the_answers_so_far_but_not_those_undone(lint, leave):
    terminal = Terminal()
    terminal.press("", "1 of 3")
    terminal.press("ru\x1b[Dpi", "3 of 3")
    terminal.press("u", "2 of 3")
    if leave == signal.SIGHUP:
        terminal.child.kill(leave)
    assert terminal.finish("" if leave == signal.SIGHUP else leave)[0] == 1
    assert failing(lint) == {"team.md", "x.py", "y.txt"}
    assert Path("people.csv").read_text() == FILES["people.csv"]


def test_a_group_can_be_taken_one_by_one_with_a_typed_reason(lint):
    terminal = Terminal("team.md")
    terminal.press("", "1 of 1")
    terminal.press(f"onasked {PRIVATE}\r", "the reason holds personal data")
    terminal.press("non the sitx\x7fe\rps", "That was the last one")
    assert terminal.finish("q")[0] == 1
    assert "on the site" in Path(".hybridpii-baseline.json").read_text()
    left = lint("team.md", "--show-values")[1]
    assert STAFF[1] in left
    assert STAFF[0] not in left


def test_with_nothing_failing_no_key_is_needed():
    Path("z.txt").write_text("harmless\n")
    assert Terminal("z.txt").finish("")[0] == 0


def test_without_a_terminal_it_is_exit_2():
    done = run("--review")
    assert (done.returncode, done.stdout) == (2, "")
    assert "--review needs a terminal" in done.stderr


TEST_CODE = f"""\
def test_greeting():
    user = User(name="Margaret Okafor")
    other = User(name="Daniel Kowalski")
    assert user.header() == "Margaret Okafor <{PRIVATE}>"
"""


def test_real_does_what_fix_does(lint):
    Path("t.py").write_text(TEST_CODE)
    lint("--fix", "t.py")
    fixed = Path("t.py").read_text()
    Path("t.py").write_text(TEST_CODE)
    terminal = Terminal("t.py")
    terminal.press("", "1 of 1")
    assert terminal.finish("r\r")[0] == 0
    assert Path("t.py").read_text() == fixed and "Okafor" not in fixed


@pytest.mark.parametrize("other_answer", "ps")
def test_a_real_value_goes_from_the_whole_file_and_other_answers_hold(other_answer):
    kept = 'AUTHOR = "Priya Raman <priya.raman4@gmail.com>"\n'
    Path("t.py").write_text(TEST_CODE + kept)
    terminal = Terminal("t.py")
    terminal.press("", "1 of 2")
    terminal.finish(f"r{other_answer}\r")
    fixed = Path("t.py").read_text()
    assert "Okafor" not in fixed and "Daniel Kowalski" in fixed and fixed.endswith(kept)


def test_a_birth_date_is_shown_with_the_rest_of_its_record():
    record = {"name": "Odile Farrowby", "plan": "gold", "date_of_birth": "1984-03-09"}
    Path("one.json").write_text(json.dumps(record, indent=2))
    terminal = Terminal("one.json")
    screen = terminal.press("", "save and quit")
    assert all(value in screen for value in record.values())
    terminal.finish("q")


def test_a_wide_row_still_says_whose_it_is():
    Path("wide.csv").write_text(f"name,note,date_of_birth\nOdile Farrowby,{'x ' * 90},1984-03-09\n")
    terminal = Terminal("wide.csv")
    assert "Same record: name: Odile Farrowby" in terminal.press("", "save and quit")
    terminal.finish("q")


def test_one_answer_settles_a_file_or_a_folder(lint):
    Path("seed/deep").mkdir(parents=True)
    Path("seed/deep/a.txt").write_text(f"SSN {ssn(1)}\n\nwrite to priya.raman4@gmail.com\n")
    Path("seed/b.txt").write_text(f"write to {PRIVATE}\n")
    terminal = Terminal("seed", "y.txt")
    terminal.press("", "1 of 3")
    terminal.press("f", "1 of 2  All that is left in seed/deep/a.txt")
    terminal.press("ff", "3 values in 3 places")
    terminal.press("fu", "f all of ./")
    assert terminal.finish("iq")[0] == 1
    assert failing(lint, "seed", "y.txt") == {"y.txt"}


def test_arrows_scroll_and_move_and_help_takes_no_answer(lint):
    terminal = Terminal()
    terminal.press("", "↑ and ↓ scroll")
    terminal.press("\x1b[B\x1bOB\x1b[A\x1b[B", "3 to ")
    terminal.press("?", "Press any key")
    terminal.press("i\x1b[C", "2 of 3")
    terminal.press("\x1b[D", "1 of 3")
    assert terminal.finish("q")[0] == 1
    assert failing(lint) == set(FILES)


def test_a_value_in_many_files_can_be_allowed_once_also_for_those_not_scanned(lint):
    Path("z.txt").write_text(f"or to {PRIVATE}\n")
    subprocess.run(["git", "add", "."], check=True)
    terminal = Terminal("y.txt")
    terminal.press("", "allow it once, for all 3 files")
    code, left = terminal.finish("a\r")
    assert code == 0 and PRIVATE not in left
    assert failing(lint) == {"people.csv", "team.md"}
    assert not Path(".hybridpii-baseline.json").exists()
