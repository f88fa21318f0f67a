"""Decides whether a value that may be made up counts, from its record and from where it is written."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.lexicon import look_up, spelling
from hybridpii_lint.detectors.validators import mail_domains
from hybridpii_lint.filters.candidates import Candidate, Scope, places_of
from hybridpii_lint.filters.samples import DOCUMENTATION, HAND_WRITTEN, MOST_HAND_WRITTEN, is_code, is_login
from hybridpii_lint.labels import classify, words
from hybridpii_lint.model import LISTED_TERMS, Verdict

_NAME_REACH = 100  # how many characters may part a name from an email address that spells it
_PAIR_REACH = 20  # and from one that it is paired with, as in `name: "…", email: "…"`
_SAMPLED = 200  # values
_SHORTEST_NAME = 3  # a shorter one occurs in an email address by chance
_REASONS = {Verdict.DOUBTFUL: ("looks made up",), Verdict.GENERIC: ("named for a function",)}


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Settle every doubtful or generic candidate, so that it either counts or only warns."""
    if scope.kind in HAND_WRITTEN:
        whole_names = _whole_names(candidates, scope)
        candidates = [part for it in candidates for part in _as_sample(it, whole_names, scope)]
    if not (unsettled := places_of(filter(_is_unsettled, candidates))):
        return candidates
    names = _names_by_place(candidates)
    full_names = {place for place, name in names.items() if " " in name}
    near = scope.records.nearest(unsettled, full_names, _NAME_REACH)
    paired = scope.records.nearest(unsettled, names, _PAIR_REACH)

    def counts(candidate: Candidate) -> Callable[[int], bool]:
        """Code needs a key or a full name that says whose a value is. Data needs it only of a role's."""
        is_pasted = _is_pasted(candidate)

        def test(place: int) -> bool:
            is_data = is_pasted or not is_code(candidate, place, scope)
            if candidate.verdict is Verdict.DOUBTFUL:
                if is_data or classify(candidate.label).has_private_role:
                    return True
            elif candidate.verdict is Verdict.GENERIC and is_data and place in paired:
                return True
            owner = near.get(place, paired.get(place) if is_data and candidate.label else None)
            is_pair = paired.get(place) == owner
            return owner is not None and _is_theirs(candidate, place, names[owner], is_pair)

        return test

    marked = []
    for candidate in candidates:
        if _is_unsettled(candidate):
            reasons = _REASONS.get(candidate.verdict, candidate.reasons)
            shared = candidate._replace(verdict=Verdict.SHARED, reasons=reasons)
            marked += shared.where(counts(candidate), verdict=Verdict.VALID, reasons=())
        else:
            marked.append(candidate)
    return marked


def _is_pasted(candidate: Candidate) -> bool:
    """Whether a column has more values than anyone makes up by hand."""
    return len({candidate.values[place] for place in candidate.places[:_SAMPLED]}) > MOST_HAND_WRITTEN


def _whole_names(candidates: Sequence[Candidate], scope: Scope) -> dict[int, list[str]]:
    """For each record, the words of a name that it gives in parts, as under `first_name` and `last_name`."""
    names: dict[int, list[str]] = {}
    for part in (it for it in candidates if it.is_name and classify(it.label).name_part):
        for place in part.places:
            names.setdefault(scope.records.record_of(place), []).extend(words(part.values[place]))
    return names


def _as_sample(
    candidate: Candidate, whole_names: Mapping[int, list[str]], scope: Scope
) -> Iterator[Candidate]:
    """In code John Smith is nobody. In a manual's sample, a given name at a firm's domain is in doubt."""

    def is_stock_name(place: int) -> bool:
        is_part = classify(candidate.label).name_part
        parts = whole_names[scope.records.record_of(place)] if is_part else words(candidate.values[place])
        is_fictional = "".join(parts) in word_lists.words("fictional-names")
        is_stock = is_fictional or word_lists.words("sample-names").issuperset(parts)
        is_stock = is_stock or is_filler(candidate.values[place], candidate.label)
        return is_stock and is_code(candidate, place, scope)

    def is_at_firm(place: int) -> bool:
        domain = candidate.values[place].lower().rpartition("@")[2]
        return mail_domains.classify(domain) is not mail_domains.Domain.PROVIDER

    def is_sample(place: int) -> bool:
        local = candidate.values[place].lower().rpartition("@")[0]
        return _is_given_name(local) and is_at_firm(place) and is_code(candidate, place, scope)

    if _is_pasted(candidate):
        yield candidate
    elif candidate.is_name and candidate.match.rule != LISTED_TERMS:
        yield from candidate.where(is_stock_name, verdict=Verdict.PLACEHOLDER)
    elif candidate.type.name == "EMAIL" and candidate.verdict in (Verdict.VALID, Verdict.DOUBTFUL):
        for part in candidate.where(
            lambda place: is_login(candidate, place, scope) and is_at_firm(place),
            verdict=Verdict.SHARED,
            reasons=("a login to a host",),
        ):
            may_be_sample = scope.kind in DOCUMENTATION and part.verdict is Verdict.VALID
            yield from part.where(is_sample, verdict=Verdict.DOUBTFUL) if may_be_sample else [part]
    else:
        yield candidate


def is_filler(name: str, label: str) -> bool:
    """Whether a field for a name holds only what people type to fill one, such as "Test User"."""
    rest = set(words(name)).difference(
        words(label), word_lists.words("stock-words"), word_lists.words("no-answers")
    )
    return len(rest) < len(words(name)) and all(classify(word).roles for word in rest)


def _is_given_name(local: str) -> bool:
    """Examples use given names. A surname, with or without an initial, is somebody's."""
    return local.isalpha() and bool(look_up(local).given)


def _is_unsettled(candidate: Candidate) -> bool:
    is_role = candidate.verdict is Verdict.SHARED and candidate.type.name == "EMAIL" and not candidate.reasons
    return is_role or candidate.verdict in _REASONS


def _names_by_place(candidates: Sequence[Candidate]) -> dict[int, str]:
    names: dict[int, str] = {}
    for candidate in (candidate for candidate in candidates if candidate.is_name):
        for row in candidate.places:
            names[row] = f"{names[row]} {candidate.values[row]}" if row in names else candidate.values[row]
    return names


def _is_theirs(candidate: Candidate, place: int, name: str, is_pair: bool) -> bool:
    """Whether an email address spells part of a name, or is paired with it and could be one person's."""
    if candidate.type.name != "EMAIL":
        return False
    local, _, domain = candidate.values[place].lower().rpartition("@")
    if is_pair and (
        candidate.verdict is Verdict.DOUBTFUL or local in word_lists.words("own-domain-mailboxes")
    ):
        return True
    if is_pair and local == "".join(part[0] for part in words(spelling(name))):  # initials, such as ap@
        return True
    # A shared address may bear a name before the sign, as a relay's does.
    spelled = ("" if candidate.verdict is Verdict.SHARED else local) + domain.rpartition(".")[0]
    return any(len(part) >= _SHORTEST_NAME and part in spelled for part in words(spelling(name)))
