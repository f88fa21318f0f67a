"""Tables of values by the verdict that they deserve."""

from hybridpii_lint.detectors.validators import lookup


def cases(**values):
    """`cases(VALID=[...], ...)` as pairs of a value and a verdict's name."""
    return [(value, verdict) for verdict, group in values.items() for value in group]


def verdict_of(validator, value):
    return lookup(validator)(value).name
