from math import inf, sqrt

import pytest

from hybridpii_lint.evaluation.cli import main
from hybridpii_lint.evaluation.experiments import ablation, paper
from hybridpii_lint.evaluation.experiments.japanese import is_in_dictionary
from hybridpii_lint.evaluation.experiments.significance import paired_test
from tests.detectors.ner.real_models import LG, SM, needs
from tests.evaluation.tables import rows


def test_the_paired_test():
    # The differences are 1, 2 and 3. With two degrees of freedom, p has a closed form.
    t = 2 * sqrt(3)
    assert paired_test([2, 4, 6], [1, 2, 3]) == pytest.approx((2, t, 1 - t / sqrt(t * t + 2), 2))
    assert paired_test([1, 2], [1, 2]) == (0, 0, 1, 0)
    assert paired_test([1, 2], [2, 3]) == (-1, -inf, 0, -inf)


@pytest.mark.parametrize(("name", "listed"), [("佐藤", True), ("佐藤 健一", True), ("佐藤会議室", False)])
def test_which_names_the_dictionary_has(name, listed):
    assert is_in_dictionary(name) is listed


def test_the_japanese_experiment(capsys):
    assert main(["japanese"]) == 0
    table = rows(capsys.readouterr().out)
    assert int(table["Any digits"][-1].replace(",", "")) > 900
    assert table["Shapes and context"][5] == "0.0%"  # names
    assert float(table["With the name dictionary"][-2].rstrip("%")) >= 99
    assert table["With the name dictionary"][-1] == "0"


@needs(SM, LG)
def test_the_papers_experiment(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(ablation, "THRESHOLDS", (0.3, 0.6))
    plot = tmp_path / "ablation.png"
    assert main(["paper", "--plot", str(plot), "--rivals"]) == 0
    output = capsys.readouterr().out
    table = rows(output.partition(f"### {paper.SUBSET} documents")[0])
    _, recall, f1, _ = map(float, table["Hybrid"])
    assert recall >= 0.95
    assert f1 >= 0.90
    assert float(table["NER only"][1]) < recall
    assert rows(output)["0.7 / 0.3"][0] == f"{f1:.3f} ({recall:.3f})"
    assert rows(output)["medical"][0] == "25"
    assert plot.read_bytes().startswith(b"\x89PNG")
