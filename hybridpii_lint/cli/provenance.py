"""What was scanned, when and under which policy, for the reports that are kept as a record."""

import os
import re
from argparse import Namespace
from collections.abc import Sequence
from datetime import UTC, datetime

from hybridpii_lint.config.files import as_extended, folder_of
from hybridpii_lint.reporters import Provenance
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.sources import git
from hybridpii_lint.sources.paths import relative
from hybridpii_lint.sources.repositories import top_of

# A URL, or the short form of ssh. The user, password, port and query are left out of the groups.
_REMOTE = re.compile(
    r"(?:(?P<scheme>[\w+]+://)|(?![\w+]+://))(?:[^?#]*@)?(?P<host>\w[\w.-]+)(?(scheme)(?::\d+)?/|:/?)"
    r"(?P<path>[\w%./~-]+?)(?:\.git)?/?(?:[?#][^@]*)?"
)
_PATHS_NAMED = 3


def describe(request: Namespace, scanners: Scanners, folder: str = "") -> Provenance:
    """Describe the repository that holds `folder`, or else the first of the paths that were named."""

    def masked(*texts: str) -> list[str]:
        changed = scanners.here.redactor.paths(texts)
        return [changed.get(text, text) for text in texts]

    is_whole_scan = not folder
    folder = folder or folder_of(request.paths[0] if request.paths else os.curdir)
    top, remote, commit = git.checkout_of(folder)
    name = without_credentials(remote) or os.path.basename(top or os.path.abspath(folder))
    settings = scanners.of(f"{relative(folder)}/").settings
    used = [scanner.settings for scanner in scanners.in_use]
    files = dict.fromkeys(
        file for it in used if is_whole_scan or it.root == settings.root for file in it.files
    )
    has_baseline = not request.no_baseline and os.path.exists(settings.baseline_file)
    allow_lists = settings.allow, *(override.allow for override in settings.overrides)
    policy = {
        "settings_files": masked(*map(as_extended, files)),
        "risk_limit": settings.max_risk,
        "profile": settings.profile,
        "threshold": settings.cutoff,
        "rule_files": masked(*map(as_extended, settings.rules)),
        "disabled": list(settings.disable),
        "excluded": masked(*settings.exclude, *request.exclude),
        "allow_entries": sum(len(entries) for allow in allow_lists for entries in allow),
        "overrides": len(settings.overrides),
        "baseline": masked(settings.baseline_file)[0] if has_baseline else "",
    }
    repository, scope = masked(name, _scope(request))
    return Provenance(repository, commit, _now(), scope, policy)


def describe_all(request: Namespace, scanners: Scanners, tops: Sequence[str]) -> Provenance:
    """Describe a scan of the repositories with these top folders. Several have no common name or commit."""
    if len(tops) > 1:
        policy = describe(request, scanners, os.curdir)
        return policy._replace(repository=f"{len(tops):,} repositories", commit="")
    is_below = tops and tops[0].strip("./") and not any(map(top_of, map(folder_of, request.paths or ["."])))
    return describe(request, scanners, tops[0] if is_below else "")


def without_credentials(remote: str) -> str:
    """A remote's host and path; empty for a folder, or a form in which a secret cannot be told apart."""
    match = _REMOTE.fullmatch(remote)
    return f"{match['host']}/{match['path']}" if match else ""


def _scope(request: Namespace) -> str:
    if request.commit_msg is not None:
        scope = "a commit message"
    elif request.push:
        scope = "the commits being pushed"
    elif request.history is not None:
        scope = f"the history of {request.history or 'all branches'}"
    elif request.diff is not None:
        scope = f"what {'the index' if request.staged else 'the working tree'} adds to {request.diff}"
    else:
        scope = "the staged files" if request.staged else "the working tree"
    if paths := request.paths:
        scope += f": {', '.join(paths)}" if len(paths) <= _PATHS_NAMED else f": {len(paths):,} paths"
    return f"{scope} (shard {request.shard[0]}/{request.shard[1]})" if request.shard else scope


def _now() -> str:
    """Return the time of the scan, or the one that SOURCE_DATE_EPOCH fixes for reproducible output."""
    fixed = os.environ.get("SOURCE_DATE_EPOCH", "")
    time = datetime.fromtimestamp(int(fixed), UTC) if fixed.isdecimal() else datetime.now(UTC)
    return f"{time:%Y-%m-%dT%H:%M:%SZ}"
