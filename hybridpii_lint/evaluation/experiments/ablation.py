"""How the hybrid's scores move with its weights and threshold."""

from pathlib import Path

from hybridpii_lint.evaluation import markdown
from hybridpii_lint.evaluation.corpus import Corpus
from hybridpii_lint.evaluation.metrics import Score, judge, score
from hybridpii_lint.evaluation.systems import linter
from hybridpii_lint.settings import Settings

WEIGHTS = ((0.9, 0.1), (0.7, 0.3), (0.5, 0.5), (0.3, 0.7))  # rules, NER
THRESHOLDS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6)

Grid = dict[str, list[Score]]  # for each pair of weights, a score at each threshold


def run(corpus: Corpus, settings: Settings) -> Grid:
    texts = [record.text for record in corpus.records]

    def at(rules: float, ner: float, threshold: float) -> Score:
        tuned = settings._replace(regex_weight=rules, ner_weight=ner, threshold=threshold)
        return score(judge(corpus, linter.find(texts, tuned)))

    return {
        f"{rules} / {ner}": [at(rules, ner, threshold) for threshold in THRESHOLDS] for rules, ner in WEIGHTS
    }


def table(grid: Grid) -> str:
    return markdown.table(
        "Ablation: F1 (recall) at each threshold",
        ["Rules / NER", *map(str, THRESHOLDS)],
        [
            [weights, *(f"{one.f1:.3f} ({one.recall:.3f})" for one in scores)]
            for weights, scores in grid.items()
        ],
    )


def plot(grid: Grid, path: Path) -> None:
    """Draw the scores into an image, whose format follows the file's extension."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3.4), layout="constrained")
    for axes, measure in zip(figure.subplots(1, 3, sharey=True), ("precision", "recall", "f1"), strict=True):
        for (weights, scores), marker in zip(grid.items(), "osD^", strict=True):
            axes.plot(THRESHOLDS, [getattr(one, measure) for one in scores], marker=marker, label=weights)
        axes.set(title=measure.title(), xlabel="Threshold")
        axes.grid(alpha=0.3)
    figure.axes[0].legend(title="Rules / NER weight")
    figure.savefig(path)
