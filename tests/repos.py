"""Real git repositories for tests, untouched by the developer's own git settings."""

import os
import subprocess
from pathlib import Path

ISOLATED = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_AUTHOR_NAME": "Jane Doe",
    "GIT_AUTHOR_EMAIL": "jane@example.com",
    "GIT_COMMITTER_NAME": "Jane Doe",
    "GIT_COMMITTER_EMAIL": "jane@example.com",
}


def environment(**extra):
    """The current environment without git's own variables, which are set when a hook runs the tests."""
    return (
        {name: value for name, value in os.environ.items() if not name.startswith("GIT_")} | ISOLATED | extra
    )


class Repo:
    """`Repo.init(tmp_path).commit({"a.txt": "text"})` gives a commit id on the branch `main`."""

    def __init__(self, path):
        self.path = Path(path)

    @classmethod
    def init(cls, path, *options):
        Path(path).mkdir(parents=True, exist_ok=True)
        repo = cls(path)
        repo.git("init", "--quiet", "--initial-branch=main", *options)
        return repo

    def clone(self, path, *options):
        self.git("clone", "--quiet", *options, self.path.as_uri(), str(path))
        return Repo(path)

    def run(self, *command, stdin="", **variables):
        """Run any command here; the caller checks how it ended."""
        return subprocess.run(
            command,
            cwd=self.path,
            env=environment(**variables),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            check=False,
        )

    def git(self, *arguments, stdin=""):
        done = self.run("git", *arguments, stdin=stdin)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def write(self, files):
        """Write text or bytes by name; None deletes."""
        for name, content in files.items():
            path = self.path / name
            if content is None:
                path.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.encode() if isinstance(content, str) else content)

    def stage(self, files):
        self.write(files)
        if files:
            self.git("--literal-pathspecs", "add", "--force", "--all", "--", *files)

    def commit(self, files=None, message="Change"):
        self.stage(files or {})
        self.git("commit", "--quiet", "--allow-empty", "--message", message)
        return self.git("rev-parse", "HEAD")

    def branch_off(self, before, after):
        """Commit `before` to the current branch, and `after` to a new branch called `topic`."""
        self.commit(before)
        self.git("switch", "--create", "topic")
        self.commit(after)
