"""Says how one set of settings lets more pass than another. No sentence quotes an allowed value."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations
from typing import Any, NamedTuple

from hybridpii_lint.settings import PROFILE_THRESHOLDS, Allow, Override, Settings


class Loosening(NamedTuple):
    key: str
    value: Any  # the new value or item, by which its origin is found; None if something was taken away
    sentence: str


def loosenings(old: Settings, new: Settings, old_weights: Mapping[str, float]) -> Iterator[Loosening]:
    """List the ways in which the new settings let more pass. Rule and terms files are not compared.

    `old_weights` must have the weight of every type.
    """
    yield from _numbers(old, new, old_weights)
    for name in _added(old.disable, new.disable):
        yield Loosening("disable", name, f"{name} disabled")
    for kind, item, sentence in _allowed(old.allow, new.allow):
        yield Loosening(f"allow.{kind}", item, sentence)
    yield from _excludes(old.exclude, new.exclude)
    yield from _overrides(old, new)
    for key in ("ner", "ocr"):
        if getattr(old, key) and not getattr(new, key):
            yield Loosening(key, False, f"{key} switched off")
    for model in _added(new.ner_models, old.ner_models):
        yield Loosening("ner_models", None, f"the NER model {model} removed")
    for name in _added(new.known_people, old.known_people):
        yield Loosening("known_people", None, f"{name} taken out of known_people")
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


def _overrides(old: Settings, new: Settings) -> Iterator[Loosening]:
    """Compare what is in effect: the last limit that matches, and every matching `disable` and `allow`."""
    groups = list(dict.fromkeys(item.paths for item in (*new.overrides, *old.overrides)))
    raised = set()
    for paths in groups:
        before, now = ([item for item in side.overrides if item.paths == paths] for side in (old, new))
        changes = [f"{name} disabled" for name in _added(_disabled(before), _disabled(now))]
        changes += [sentence for *_, sentence in _allowed(_all_allowed(before), _all_allowed(now))]
        if _limit(new, paths) > _limit(old, paths):
            raised.add(paths)
            if any(item.max_risk is not None for item in now):
                changes.insert(0, f"max_risk set to {_limit(new, paths)}")
            elif any(item.max_risk is not None for item in before):
                changes.insert(0, f"max_risk is no longer {_limit(old, paths)}")
        if changes:
            added = next((item for item in reversed(now) if item not in before), None)
            yield Loosening("overrides", added, f"for {', '.join(paths)}: {'; '.join(changes)}")
    # A file may match two overrides, and a change may let the looser of them win.
    for pair in combinations([paths for paths in groups if paths not in raised], 2):
        if (limit := _limit(new, *pair)) > (former := _limit(old, *pair)):
            both = " and ".join(", ".join(paths) for paths in pair)
            yield Loosening(
                "overrides", None, f"for files in both {both}: max_risk raised from {former} to {limit}"
            )


def _limit(settings: Settings, *groups: tuple[str, ...]) -> int:
    """The `max_risk` of a file that matches the overrides for these paths, and no others."""
    limits = (item.max_risk for item in reversed(settings.overrides) if item.paths in groups)
    return next((limit for limit in limits if limit is not None), settings.max_risk)


def _disabled(overrides: Sequence[Override]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for item in overrides for name in item.disable))


def _all_allowed(overrides: Sequence[Override]) -> Allow:
    by_kind = zip(*(item.allow for item in overrides), strict=True)
    return Allow(*(tuple(dict.fromkeys(chain.from_iterable(lists))) for lists in by_kind))


def _added(old: tuple[Any, ...], new: tuple[Any, ...]) -> list[Any]:
    known = set(old)
    return [item for item in new if item not in known]


def _is_reordered(old: tuple[Any, ...], new: tuple[Any, ...]) -> bool:
    return [item for item in old if item in new] != [item for item in new if item in old]
