"""Says how one set of settings lets more pass than another. No sentence quotes an allowed value."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from hybridpii_lint.settings import PROFILE_THRESHOLDS, Allow, Override, Settings


class Loosening(NamedTuple):
    key: str
    value: Any  # the new value or item, by which its origin is found; None if something was taken away
    sentence: str


def loosenings(old: Settings, new: Settings, old_weights: Mapping[str, float]) -> Iterator[Loosening]:
    """`old_weights` has every type's. What rule and terms files hold is not looked at."""
    yield from _numbers(old, new, old_weights)
    for name in _added(old.disable, new.disable):
        yield Loosening("disable", name, f"{name} disabled")
    for kind, item, sentence in _allowed(old.allow, new.allow):
        yield Loosening(f"allow.{kind}", item, sentence)
    yield from _excludes(old.exclude, new.exclude)
    yield from _overrides(old.overrides, new.overrides)
    for key in ("ner", "ocr"):
        if getattr(old, key) and not getattr(new, key):
            yield Loosening(key, False, f"{key} switched off")
    for model in _added(new.ner_models, old.ner_models):
        yield Loosening("ner_models", None, f"the NER model {model} removed")
    if new.baseline_file != old.baseline_file:
        yield Loosening("baseline", new.baseline, f"the baseline is now {new.baseline_file}")


def _numbers(old: Settings, new: Settings, old_weights: Mapping[str, float]) -> Iterator[Loosening]:
    if new.max_risk > old.max_risk:
        yield Loosening("max_risk", new.max_risk, f"max_risk raised from {old.max_risk} to {new.max_risk}")
    if PROFILE_THRESHOLDS[new.profile] > PROFILE_THRESHOLDS[old.profile]:
        yield Loosening("profile", new.profile, f"profile changed from {old.profile} to {new.profile}")
    if new.cutoff > old.cutoff and (new.threshold, old.threshold) != (None, None):
        yield Loosening("threshold", new.threshold, f"threshold raised from {old.cutoff:g} to {new.cutoff:g}")
    for key in ("regex_weight", "ner_weight"):
        if (now := getattr(new, key)) < (before := getattr(old, key)):
            yield Loosening(key, now, f"{key} lowered from {before:g} to {now:g}")
    for type, now in new.weights.items():
        if now < (before := old_weights.get(type, now)):
            yield Loosening(
                f"weights.{type}", now, f"the weight of {type} lowered from {before:g} to {now:g}"
            )
    for type in _added(tuple(new.weights), tuple(old.weights)):
        yield Loosening(f"weights.{type}", None, f"the weight of {type} is no longer set")


def _allowed(old: Allow, new: Allow) -> Iterator[tuple[str, str, str]]:
    for domain in _added(old.domains, new.domains):
        yield "domains", domain, f"the domain {domain} allowed"
    for kind in ("values", "patterns"):
        if added := _added(getattr(old, kind), getattr(new, kind)):
            yield kind, added[0], f"{len(added):,} more in allow.{kind}"


def _excludes(old: tuple[str, ...], new: tuple[str, ...]) -> Iterator[Loosening]:
    for pattern in _added(old, new):
        if not pattern.startswith("!"):
            yield Loosening("exclude", pattern, f"{pattern} excluded")
    for pattern in _added(new, old):
        if pattern.startswith("!"):
            yield Loosening("exclude", None, f"{pattern[1:]} is no longer an exception to exclude")
    if any(pattern.startswith("!") for pattern in new) and _is_reordered(old, new):
        yield Loosening("exclude", None, "the order of exclude changed")


def _overrides(old: tuple[Override, ...], new: tuple[Override, ...]) -> Iterator[Loosening]:
    for override in _added(old, new):
        earlier = next((item for item in reversed(old) if item.paths == override.paths), Override(()))
        changes = [f"{name} disabled" for name in _added(earlier.disable, override.disable)]
        changes += [sentence for *_, sentence in _allowed(earlier.allow, override.allow)]
        if override.max_risk is not None and override.max_risk > (earlier.max_risk or 0):
            changes.insert(0, f"max_risk set to {override.max_risk}")
        if changes:
            yield Loosening("overrides", override, f"for {', '.join(override.paths)}: {'; '.join(changes)}")
    limited = [item.paths for item in new if item.max_risk is not None]
    for override in old:
        if override.max_risk is not None and override.paths not in limited:
            paths = ", ".join(override.paths)
            yield Loosening("overrides", None, f"for {paths}: max_risk is no longer {override.max_risk}")
    if _is_reordered(old, new):
        yield Loosening("overrides", None, "the order of overrides changed")


def _added(old: tuple[Any, ...], new: tuple[Any, ...]) -> list[Any]:
    known = set(old)
    return [item for item in new if item not in known]


def _is_reordered(old: tuple[Any, ...], new: tuple[Any, ...]) -> bool:
    return [item for item in old if item in new] != [item for item in new if item in old]
