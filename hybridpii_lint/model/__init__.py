"""The values that pass between stages.

    sources -> readers -> detectors -> fusion -> filters -> suppression -> risk -> reporters
      Blob     Segment    Match        Candidate  Finding                   Report

They are named tuples because `dataclasses` alone would add a fifth to the time of a small scan.
"""

from hybridpii_lint.model.errors import Damaged, LintError, Unreadable
from hybridpii_lint.model.findings import (
    JAPANESE_NAMES,
    LATIN_NAMES,
    LIKELIHOODS,
    LISTED_TERMS,
    Accepted,
    ColumnMatch,
    Finding,
    Hidden,
    Match,
    Record,
    Stale,
    mask,
)
from hybridpii_lint.model.reports import LEVELS, VALUES_COUNTED, FileReport, Report, Risk
from hybridpii_lint.model.rules import (
    CATEGORIES,
    IDENTIFYING,
    LINKABLE,
    DataType,
    Example,
    ListExample,
    ListHeading,
    Pattern,
    Rule,
    RuleSet,
    Verdict,
    without_separators,
)
from hybridpii_lint.model.segments import (
    FILE_NAME,
    UNKNOWN_TYPE,
    Column,
    FileKind,
    FileType,
    Location,
    Part,
    Segment,
    Span,
    Syntax,
    Table,
    TextSegment,
)
from hybridpii_lint.model.sources import Blob, Commit, Skip

__all__ = [
    "CATEGORIES",
    "FILE_NAME",
    "IDENTIFYING",
    "JAPANESE_NAMES",
    "LATIN_NAMES",
    "LEVELS",
    "LIKELIHOODS",
    "LINKABLE",
    "LISTED_TERMS",
    "UNKNOWN_TYPE",
    "VALUES_COUNTED",
    "Accepted",
    "Blob",
    "Column",
    "ColumnMatch",
    "Commit",
    "Damaged",
    "DataType",
    "Example",
    "FileKind",
    "FileReport",
    "FileType",
    "Finding",
    "Hidden",
    "LintError",
    "ListExample",
    "ListHeading",
    "Location",
    "Match",
    "Part",
    "Pattern",
    "Record",
    "Report",
    "Risk",
    "Rule",
    "RuleSet",
    "Segment",
    "Skip",
    "Span",
    "Stale",
    "Syntax",
    "Table",
    "TextSegment",
    "Unreadable",
    "Verdict",
    "mask",
    "without_separators",
]
