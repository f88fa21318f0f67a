"""Tables that read well in a terminal and can be pasted into Markdown."""

from collections.abc import Iterable, Sequence

from hybridpii_lint.evaluation.metrics import Score

MEASURES = ("Precision", "Recall", "F1", "F2")


def measures(score: Score) -> tuple[float, ...]:
    return score.precision, score.recall, score.f1, score.f2


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [[_cell(value) for value in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    body = "".join("| " + " | ".join(map(str.ljust, line, widths)) + " |\n" for line in lines)
    return f"### {_cell(title)}\n\n{body}"


def _cell(value: object) -> str:
    """File and type names come from the user's corpus, and must stay plain text."""
    if isinstance(value, float):
        return f"{value:.3f}"
    shown = (char if char.isprintable() else "?" for char in str(value))
    return "".join("\\" + char if char in "\\|<[`*" else char for char in shown)
