"""What a purge changes, by git's object ids, and the script through which git-filter-repo carries it out."""

import json
import os
import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Span
from hybridpii_lint.readers.decode import mark_and_codec
from hybridpii_lint.sources import git
from hybridpii_lint.text.source_map import Edit
from hybridpii_lint.text.spans import merged_spans

FETCH_ALL = "git fetch origin '+refs/*:refs/server/*'"  # a clone lacks pull-request refs and notes
_NUMBER = r"[-+]?[0-9][0-9_]*(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?"

# git-filter-repo makes this the body of three functions, whose first argument is `blob`, `commit` or `tag`.
# They share no globals, so the plan is parsed once and kept on its class `Blob`.
_CALLBACK = """\
# Written by hybridpii-lint --purge-list, for git-filter-repo's blob, commit and tag callbacks.
item = next(value for name, value in locals().items() if name in ("blob", "commit", "tag"))
if not hasattr(Blob, "plan"):
    Blob.plan, Blob.removed_marks = __import__("json").loads({plan!r}), set()
plan, key = Blob.plan, item.original_id.decode()
if key not in plan["searched"]:
    raise SystemExit({refusal!r} % key)

attribute = "data" if isinstance(item, Blob) else "message"
old, pieces, done = getattr(item, attribute), [], 0
for start, end, new in plan["edits"].get(key, ()):
    pieces += old[done:start], new.encode("latin-1")
    done = end
setattr(item, attribute, b"".join(pieces) + old[done:])
if key in plan["removed"]:
    setattr(item, attribute, b"" if isinstance(item, Blob) else b"REDACTED\\n")
    Blob.removed_marks.add(item.id)

for role in ("author", "committer", "tagger"):
    signature = b"%s <%s>" % tuple(getattr(item, role + part, None) or b"" for part in ("_name", "_email"))
    if signature.decode("latin-1") in plan["signatures"]:
        setattr(item, role + "_name", b"REDACTED")
        setattr(item, role + "_email", b"redacted@example.com")

for change in getattr(item, "file_changes", ()):
    path = change.filename.decode("latin-1")
    change.filename = plan["renames"].get(path, path).encode("latin-1")
    if change.blob_id in Blob.removed_marks:
        change.type, change.blob_id, change.mode = b"D", None, None
"""
_REFUSAL = (
    "Nothing was rewritten: the purge list was written without %s, which may hold the data too."
    f" Run `{FETCH_ALL}` where you wrote the list, write it again, and start over in a fresh clone."
)


@dataclass
class Plan:
    """The changes of one purge. An id is that of a blob, or of the commit or tag whose message changes."""

    edits: dict[str, list[Edit]] = field(default_factory=dict)  # by id, in order and without overlaps
    removed: set[str] = field(default_factory=set)  # the ids of what cannot be edited as text
    renames: dict[str, str] = field(default_factory=dict)  # for the paths that hold a value
    signatures: set[bytes] = field(default_factory=set)  # the authors to replace, as `Name <email address>`
    # By path, the versions that keep values in a row that may be somebody else's than `--find` was given.
    doubtful: dict[str, set[str]] = field(default_factory=dict)

    def __contains__(self, key: str) -> bool:
        return key in self.edits or key in self.removed

    def add_edits(self, key: str, edits: Iterable[Edit]) -> None:
        self.edits[key] = _merged([*self.edits.get(key, ()), *edits])


def replacements(text: str, spans: Iterable[Span]) -> list[Edit]:
    """The edits that purge these spans of `text`."""
    return _merged((start, end, _replacement(text, start, end)) for start, end in spans)


def _replacement(text: str, start: int, end: int) -> str:
    """Numbers and dates may stand without quotes, so they keep their type, and the file still parses."""
    value = text[start:end]
    if re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        return "0001-01-01"
    if re.fullmatch(rf"{_NUMBER}(?:\s*,\s*{_NUMBER})*", value):
        goes_on = re.match(r"\.\d|\w", text[end : end + 2])  # with a fraction, or a suffix as in 51000L
        return re.sub(_NUMBER, "0" if goes_on else "0e0", value)
    return "REDACTED"


def as_bytes(file: TextFile, edits: Sequence[Edit]) -> list[Edit]:
    """Convert edits of a file's text to edits of its bytes, which are written as Latin-1 to fit in JSON.

    Raises UnicodeError if the text and the bytes do not match up.
    """
    codec = mark_and_codec(file.content)[1]
    spans = file.byte_spans((start, end) for start, end, _ in edits)
    return [(*span, edit[2].encode(codec).decode("latin-1")) for span, edit in zip(spans, edits, strict=True)]


def _merged(edits: Iterable[Edit]) -> list[Edit]:
    """Sort the edits, and join those that overlap. The first and longest of them gives the new text."""
    ordered = sorted(edit for edit in edits if edit[0] < edit[1])
    new = {start: text for start, _, text in ordered}
    spans = merged_spans((edit[:2] for edit in ordered), touching=False)
    return [(start, end, new[start]) for start, end in spans]


def as_callback(plan: Plan) -> str:
    """The plan as a script. It refuses a history that has an object which this repository lacks."""
    prefix = git.prefix()

    def from_top(path: str) -> str:
        return os.fsencode(posixpath.normpath(prefix + path)).decode("latin-1")

    data = {
        "edits": plan.edits,
        "removed": dict.fromkeys(sorted(plan.removed)),
        "renames": {from_top(old): from_top(new) for old, new in plan.renames.items()},
        "signatures": sorted(signature.decode("latin-1") for signature in plan.signatures),
        "searched": dict.fromkeys(git.reachable_objects("--all")),
    }
    return _CALLBACK.format(plan=json.dumps(data, separators=(",", ":")), refusal=_REFUSAL)
