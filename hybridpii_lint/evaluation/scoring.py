"""`hybridpii-eval score`: how each system does on each labelled file."""

from collections.abc import Iterator, Mapping, Sequence

from hybridpii_lint.evaluation import markdown
from hybridpii_lint.evaluation.corpus import Corpus, System
from hybridpii_lint.evaluation.metrics import Outcome, judge, score
from hybridpii_lint.model import LIKELIHOODS

_CONTEXT = 40  # characters shown on each side of an error


def report(
    corpora: Sequence[Corpus], systems: Mapping[str, System], errors: bool = False, show_values: bool = False
) -> Iterator[str]:
    """Markdown sections, each as soon as it is known."""
    summary = []
    for name, system in systems.items():
        pooled: list[Outcome] = []
        row: list[object] = [name]
        for corpus in corpora:
            answers = system([record.text for record in corpus.records])
            outcomes = judge(corpus, answers)
            yield _by_type(f"{corpus.name}, {name}", outcomes)
            harmless = [
                spans for record, spans in zip(corpus.records, answers, strict=True) if not record.spans
            ]
            if harmless:
                alarms = sum(outcome.result == "false" and not outcome.record.spans for outcome in outcomes)
                yield f"False alarms in {len(harmless):,} records without labels: {alarms:,}\n"
            if errors:
                yield "".join(_errors(corpus.name, outcomes, show_values))
            pooled += outcomes
            row.append(score(outcomes).f2 if corpus.types and any(answers) else "")
        if any(outcome.span.likelihood for outcome in pooled):
            yield _by_likelihood(f"Precision of each likelihood level, {name}", pooled)
        summary.append(row)
    yield markdown.table("F2", ["System", *(corpus.name for corpus in corpora)], summary)


def _by_type(title: str, outcomes: Sequence[Outcome]) -> str:
    types = sorted({outcome.span.type for outcome in outcomes})
    scores = [(kind, score(outcome for outcome in outcomes if outcome.span.type == kind)) for kind in types]
    return markdown.table(
        title,
        ["Type", "Labels", "Missed", "False alarms", *markdown.MEASURES],
        [
            [kind, total.found + total.missed, total.missed, total.false, *markdown.measures(total)]
            for kind, total in [*scores, ("All", score(outcomes))]
        ],
    )


def _by_likelihood(title: str, outcomes: Sequence[Outcome]) -> str:
    rows = []
    for level in reversed(LIKELIHOODS):
        total = score(outcome for outcome in outcomes if outcome.span.likelihood == level)
        findings = total.right + total.false
        rows.append([level, findings, total.precision if findings else ""])
    return markdown.table(title, ["Likelihood", "Findings", "Precision"], rows)


def _errors(name: str, outcomes: Sequence[Outcome], show_values: bool) -> Iterator[str]:
    for result, span, record in outcomes:
        if result in ("missed", "false"):
            line = f"    {name!r} line {record.line}, {span.start}-{span.end}: {result} {span.type!r}"
            if show_values:
                before = record.text[max(0, span.start - _CONTEXT) : span.start]
                after = record.text[span.end : span.end + _CONTEXT]
                line += " " + repr(f"{before}«{record.text[span.start : span.end]}»{after}")
            yield line + "\n"
