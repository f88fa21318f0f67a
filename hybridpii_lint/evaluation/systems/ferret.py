"""ferret-scan, through the binary in its wheel: its Python wrapper may try to download one."""

import json
import platform
import subprocess
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hybridpii_lint.evaluation.corpus import System, TypedSpan, line_starts
from hybridpii_lint.evaluation.needs import require
from hybridpii_lint.model import LintError

_OPTIONS = ("--file", ".", "--recursive", "--format", "json", "--quiet", "--limit", "0", "--show-match")
# By its type or, where that is a brand or a mail provider, by its validator.
_TYPES = {
    "PERSON_NAME": "PERSON",
    "MRN": "MEDICAL_RECORD",
    "US_BANK_ACCOUNT": "BANK_ACCOUNT",
    "email": "EMAIL",
    "creditcard": "CREDIT_CARD",
    "physical_address": "ADDRESS",
}


def load() -> System:
    require(ferret_scan="ferret-scan")
    processor = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "amd64"
    name = f"ferret_scan/binaries/ferret-scan-{platform.system().lower()}-{processor}"
    return partial(_find, str(distribution("ferret-scan").locate_file(name)))


def _find(binary: str, texts: Sequence[str]) -> list[list[TypedSpan]]:
    with TemporaryDirectory() as folder:
        for index, text in enumerate(texts):
            Path(folder, f"{index}.txt").write_bytes(text.encode(errors="replace"))
        done = subprocess.run([binary, *_OPTIONS], cwd=folder, capture_output=True)
    if not done.stdout:
        raise LintError(f"ferret-scan wrote no report and ended with code {done.returncode}")
    answers: list[list[TypedSpan]] = [[] for _ in texts]
    for result in json.loads(done.stdout).get("results") or ():
        index = int(Path(result["filename"]).stem)
        answers[index].append(_span(texts[index], result))
    return answers


def _span(text: str, result: Mapping[str, Any]) -> TypedSpan:
    """Locate a result, which has a line and a value but no column. A reworded value gets its whole line."""
    start, end = [*line_starts(text), len(text)][result["line_number"] - 1 :][:2]
    if (found := text.find(result["text"], start, end)) >= 0:
        start, end = found, found + len(result["text"])
    return TypedSpan(
        start, end, _TYPES.get(result["type"]) or _TYPES.get(result["validator"], result["type"])
    )
