"""Whether one system beats another by more than chance."""

from collections.abc import Sequence
from math import copysign, inf
from statistics import mean, stdev
from typing import NamedTuple

from scipy.stats import ttest_rel


class PairedTest(NamedTuple):
    difference: float
    t: float
    p: float  # two-sided
    d: float  # Cohen's, for pairs: the mean difference in standard deviations of the differences


def paired_test(first: Sequence[float], second: Sequence[float]) -> PairedTest:
    differences = [one - other for one, other in zip(first, second, strict=True)]
    difference, spread = mean(differences), stdev(differences)
    if not spread:
        size = copysign(inf, difference) if difference else 0.0
        return PairedTest(difference, size, float(not difference), size)
    result = ttest_rel(first, second)
    return PairedTest(difference, float(result.statistic), float(result.pvalue), difference / spread)
