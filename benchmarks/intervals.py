"""Means and ratios, each with half the width of its 95% interval."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev


def mean_and_interval(values: Sequence[float]) -> tuple[float, float]:
    """For independent values."""
    return fmean(values), 1.96 * stdev(values) / sqrt(len(values))


def ratio_and_interval(above: Sequence[float], below: Sequence[float]) -> tuple[float, float]:
    """The ratio of two means of paired values."""
    ratio = fmean(above) / fmean(below)
    misses = [one - ratio * other for one, other in zip(above, below, strict=True)]
    return ratio, mean_and_interval(misses)[1] / abs(fmean(below))
