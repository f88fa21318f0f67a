"""The HybridPII paper's experiment. Its documents are not public, so only our own rows can be compared."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import mean

from hybridpii_lint.evaluation import markdown
from hybridpii_lint.evaluation.corpus import Corpus, labelled
from hybridpii_lint.evaluation.experiments import ablation, significance
from hybridpii_lint.evaluation.generators import documents
from hybridpii_lint.evaluation.metrics import Outcome, judge_record, score
from hybridpii_lint.evaluation.systems import SYSTEMS, linter
from hybridpii_lint.settings import Settings

DOCUMENTS, SUBSET = 100, 30
_HYBRID = "Hybrid"
_OURS = {_HYBRID: "ner", "Rules only": "default", "NER only": "ner-only"}

Judged = Sequence[Sequence[Outcome]]  # for each document


def report(seed: int, settings: Settings, rivals: Sequence[str], plot: Path | None) -> Iterator[str]:
    names = _OURS | {name: name for name in rivals}
    systems = {title: SYSTEMS[name](settings) for title, name in names.items()}
    corpus = labelled("documents", documents.generate(DOCUMENTS, seed))
    texts = [record.text for record in corpus.records]
    judged = {
        title: [
            list(judge_record(record, answers, corpus.types))
            for record, answers in zip(corpus.records, system(texts), strict=True)
        ]
        for title, system in systems.items()
    }
    yield f"Seed {seed}. The paper's documents are not public: compare systems within this run.\n"
    yield _comparison(judged, DOCUMENTS)
    yield _comparison(judged, SUBSET)
    yield _significance(judged)
    hybrid = linter.with_ner(settings)
    yield _risk(corpus, hybrid)
    grid = ablation.run(corpus, hybrid)
    yield ablation.table(grid)
    if plot:
        ablation.plot(grid, plot)


def _comparison(judged: Mapping[str, Judged], count: int) -> str:
    rows = [
        [title, *markdown.measures(score(outcome for document in results[:count] for outcome in document))]
        for title, results in judged.items()
    ]
    return markdown.table(f"{count} documents", ["System", *markdown.MEASURES], rows)


def _significance(judged: Mapping[str, Judged]) -> str:
    f1 = {title: [score(document).f1 for document in results] for title, results in judged.items()}
    hybrid = f1.pop(_HYBRID)
    rows = []
    for title, other in f1.items():
        test = significance.paired_test(hybrid, other)
        rows.append([title, test.difference, f"{test.t:.2f}", f"{test.p:.2g}", f"{test.d:.2f}"])
    header = ["Hybrid against", "Mean difference", "t", "p", "Cohen's d"]
    return markdown.table("Paired t-tests of F1 by document", header, rows)


def _risk(corpus: Corpus, settings: Settings) -> str:
    scores: dict[str, list[int]] = {}
    for record in corpus.records:
        scores.setdefault(record.group, []).append(linter.scan(record.text, settings).risk.score)
    rows = [
        [domain, len(risks), f"{mean(risks):.1f}", sum(risk > settings.max_risk for risk in risks)]
        for domain, risks in sorted(scores.items(), key=lambda item: -mean(item[1]))
    ]
    return markdown.table("Risk by domain", ["Domain", "Documents", "Mean risk", "Over the limit"], rows)
