"""The findings that a team accepted when it adopted the linter."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from os.path import exists

from hybridpii_lint.atomic import write_atomically
from hybridpii_lint.model import Finding, LintError, Stale


class Baseline:
    def __init__(self, files: dict[str, dict[str, int]]) -> None:
        self.files = files

    @classmethod
    def load(cls, file: str) -> "Baseline":
        try:
            with open(file, "rb") as stream:
                return cls(json.load(stream)["files"])
        except (OSError, ValueError, KeyError) as error:
            raise LintError(f"{file}: cannot read the baseline") from error

    def split(self, path: str, findings: Sequence[Finding]) -> tuple[list[Finding], list[Finding]]:
        counts, known = Counter(finding.type for finding in findings), self.files.get(path, {})
        grown = {type for type, count in counts.items() if count > known.get(type, 0)}
        return [f for f in findings if f.type in grown], [f for f in findings if f.type not in grown]

    def stale(self, scanned: Collection[str]) -> list[Stale]:
        return [Stale(path, 0, "the file is gone") for path in self.files if not exists(path)]


def update(file: str, files: Mapping[str, Sequence[Finding]], scanned: Collection[str]) -> int:
    old = Baseline.load(file).files if exists(file) else {}
    kept = {path: entry for path, entry in old.items() if path not in scanned and exists(path)}
    kept |= {path: Counter(finding.type for finding in found) for path, found in files.items()}
    write_atomically(file, [json.dumps({"version": 1, "files": kept}, sort_keys=True).encode()])
    return sum(map(len, files.values()))
