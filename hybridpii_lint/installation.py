"""Commands for messages, spelled so that they work where the linter is installed.

pre-commit and the GitHub Action each build an environment of their own, which the user's shell cannot reach.
"""

import os
import shlex
import sys
from importlib.util import find_spec

_NAME = "hybridpii-lint"


def is_managed() -> bool:
    """True if pre-commit or the Action installs the packages, so that the user cannot run pip there."""
    return _in_pre_commit() or _in_action()


def linter_command() -> str:
    """The command that runs this linter from the user's shell."""
    if _in_pre_commit() and os.path.basename(sys.prefix).startswith("py_env"):
        return _for_shell(os.path.join(os.path.dirname(sys.executable), _NAME))
    return _NAME


def python_command() -> str:
    """The command that runs the linter's own Python, which may not be the first one on the PATH."""
    from shutil import which

    is_first = os.path.dirname(which("python") or "") == os.path.dirname(sys.executable)
    return "python" if is_first else _for_shell(sys.executable)


def how_to_install(*requirements: str) -> str:
    """An instruction to install packages beside the linter. It starts in lower case and has no full stop."""
    if _in_pre_commit():
        listed = ", ".join(f'"{requirement}"' for requirement in requirements)
        return f"add `{listed}` to this hook's `additional_dependencies` in .pre-commit-config.yaml"
    if _in_action():
        return f"add {', '.join(requirements)} to the Action's input `additional-dependencies`, one a line"
    python = python_command()
    installer = f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
    return f"run `{installer} {shlex.join(requirements)}`"


def how_to_install_extra(extra: str) -> str:
    """The same for the extra `ocr` or `formats`. pre-commit runs pip in its clone of this project."""
    if _in_pre_commit():
        return how_to_install(f".[{extra}]")
    if _in_action():
        return f"set the Action's input `{extra}: true`"
    return how_to_install(f"{_NAME}[{extra}]")  # the installed copy satisfies the name; only its extra is new


def _in_pre_commit() -> bool:
    return "PRE_COMMIT" in os.environ


def _in_action() -> bool:
    return "GITHUB_ACTION_PATH" in os.environ and os.path.basename(sys.prefix) == _NAME


def _for_shell(path: str) -> str:
    """A path as a shell takes it. The home folder is written as `~`, since it may hold the user's name."""
    home = os.path.join(os.path.expanduser("~"), "")
    if path.startswith(home):
        return "~/" + shlex.quote(path.removeprefix(home).replace(os.sep, "/"))
    return shlex.quote(path.replace(os.sep, "/"))
