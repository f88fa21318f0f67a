"""Runs `--pre-receive`: judges a push on the server, by a policy that the push cannot change."""

import os
import sys
from argparse import Namespace

from hybridpii_lint.cli import scan
from hybridpii_lint.cli.arguments import policy_of
from hybridpii_lint.cli.output import STANDARD_OUTPUT, say
from hybridpii_lint.config import Policy
from hybridpii_lint.model import LintError
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.settings import GIT_AUTHORS, Settings
from hybridpii_lint.sources import git
from hybridpii_lint.sources.receive import Received, empty_checkout, read_updates

_NO_DEFAULT_BRANCH = (
    "The server's HEAD names no branch, so the repository's settings are not used."
    " An administrator can set it with `git symbolic-ref HEAD refs/heads/BRANCH`."
)
_NO_MODELS = (
    "The repository's NER settings are not used. On a server, only --config or a flag chooses models."
)
_REPAIR = "The default branch's policy has files that cannot be used, so this push is judged without them."


def execute(request: Namespace) -> int:
    if sys.stdin.isatty():
        raise LintError("--pre-receive reads refs from git, so run it from a repository's hooks/pre-receive")
    updates = read_updates(sys.stdin.buffer)
    _make_paths_absolute(request)
    default_branch = git.commit_id("HEAD")
    if not default_branch and git.ref_names("refs/heads"):
        say(request, [_NO_DEFAULT_BRANCH])
    try:
        return _judge(request, Received(updates, default_branch))
    except LintError as error:
        unusable = _unusable_files(request, default_branch)
        if not unusable or _unusable_files(request, None):  # the fault is not the repository's
            raise
        # Otherwise one bad commit on the default branch would refuse every push, and its own repair too.
        if not all(_unusable_files(request, tip) < unusable for tip in Received(updates, None).tips):
            raise LintError(
                f"the push is refused, as the default branch's policy cannot be used: {error}."
                " Push a commit that repairs it, or ask the server's administrator for a --config"
            ) from None
    say(request, [_REPAIR])
    return _judge(request, Received(updates, default_branch, without=unusable))


def _judge(request: Namespace, received: Received) -> int:
    with empty_checkout():
        request.received = received
        scanners = _scanners(request, received)
        if _models(scanners.policy.settings()) != _models(scanners.here.settings):
            say(request, [_NO_MODELS])
        return scan.execute(request, scanners)


def _scanners(request: Namespace, received: Received) -> Scanners:
    """The scanners for the server's `--config`, or else for the settings in the policy's commit."""
    is_own = request.config is None
    policy = policy_of(request)
    if is_own:
        policy = Policy(None, policy.flags, received.read, is_confined=True)

    def prepared(settings: Settings) -> Settings:
        terms = (item.file for item in settings.terms)
        for path in (*settings.rules, *terms, *settings.known_people, settings.baseline_file):
            received.check_out(path)
        if GIT_AUTHORS in settings.known_people:
            settings = settings._replace(pushed=tuple(received.tips))
        if is_own:
            return settings._replace(ner=bool(request.ner), ner_models=tuple(request.ner_models or ()))
        return settings

    return Scanners(policy, prepared)


def _models(settings: Settings) -> tuple[bool, tuple[str, ...]]:
    return settings.ner, tuple(settings.ner_models)


def _unusable_files(request: Namespace, commit: str | None) -> set[str]:
    """The settings files and baselines of a commit that fail to load, with all that they name."""
    from hybridpii_lint.changes.baseline import Baseline

    unusable = set()
    with empty_checkout():
        received = Received((), commit)
        for settings_file in ("", *received.settings_files):
            file = settings_file
            try:
                scanners = _scanners(request, received)
                file = scanners.of(settings_file).settings.baseline_file
                Baseline.at_base(file, scanners, received)
            except LintError:
                unusable.add(file)
    return unusable


def _make_paths_absolute(request: Namespace) -> None:
    """The hook's flags name files of the server, from the folder in which git starts the hook."""

    def absolute(path: str | None) -> str | None:
        return path if path is None or path in STANDARD_OUTPUT else os.path.abspath(path)

    for name in ("config", "baseline", "output"):
        setattr(request, name, absolute(getattr(request, name)))
    request.rules = request.rules and [absolute(path) for path in request.rules]
    request.report = [(format, absolute(file)) for format, file in request.report]
    if request.ner_models:
        request.ner_models = [absolute(it) if os.path.exists(it) else it for it in request.ner_models]
