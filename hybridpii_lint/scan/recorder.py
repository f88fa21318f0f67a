"""Has the filters judge one file's claims, and tallies the findings as reported or hidden."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from hybridpii_lint.fusion import likelihood
from hybridpii_lint.model import VALUES_COUNTED, Finding, Hidden, Record, RuleSet, Verdict, without_separators
from hybridpii_lint.scan.file_result import Tally
from hybridpii_lint.suppression.allow import AllowList
from hybridpii_lint.suppression.inline import Inline

if TYPE_CHECKING:  # a clean scan does without the filters
    from hybridpii_lint.filters.candidates import Claim, Scope

_SPELLED_FREELY = ("identifier", "financial", "contact", "name", "address")
_HIDDEN_AS = {Verdict.PLACEHOLDER: "placeholder", Verdict.CREDIT: "credit"}


class Recorder:
    def __init__(
        self,
        tally: Tally,
        rules: RuleSet,
        rule_ids: Mapping[str, str],
        allowed: AllowList,
        disabled: frozenset[str],
        is_quiet: bool,
    ) -> None:
        self.tally = tally
        self.inline = Inline()
        self.types = rules.types
        # Rule ids, their detectors, and types.
        self.disabled = disabled and disabled.union(
            name for name, rule in rule_ids.items() if rule in disabled
        )
        self.is_quiet = is_quiet
        self._rule_ids = rule_ids  # by `Rule.detector`
        self._allowed = allowed
        self._part = self._segment = 0

    def start_part(self, index: int) -> None:
        """Records are numbered within their part, so that every worker gives them the same numbers."""
        self._part, self._segment = index, 0

    def record(self, claims: Iterable["Claim"], scope: "Scope") -> set[int]:
        """Tally the judged claims of one passage or table. Returns the places of what is reported."""
        self._segment += 1
        reported: set[int] = set()
        for claim in claims:
            why = _HIDDEN_AS.get(claim.verdict)
            if why and not self.tally.lists_hidden:
                self.tally.hidden_counts[why] += len(claim.places)
                continue
            finding = self._maker(claim, scope)
            if why:
                for place in claim.places:
                    self.tally.hide(Hidden(finding(place), why))
            elif self._allowed or self.inline.directives:
                reported.update(
                    [place for place in claim.places if self._add_unless_suppressed(finding(place))]
                )
            else:
                reported.update(claim.places)
                self.tally.add_all(list(map(finding, self._listed(claim))))
        return reported

    def _listed(self, claim: "Claim") -> Sequence[int]:
        """A brief scan makes findings of only the first distinct cells of a column, and counts the rest."""
        if not self.tally.brief or len(claim.places) <= VALUES_COUNTED:
            return claim.places
        key_of = _key_function(claim)
        first: dict[str, int] = {}
        for place in claim.places:
            first.setdefault(key_of(claim.values[place]), place)
            if len(first) == VALUES_COUNTED:
                break
        self.tally.counts[claim.field, claim.type.name] += len(claim.places) - len(first)
        return list(first.values())

    def _maker(self, claim: "Claim", scope: "Scope") -> Callable[[int], Finding]:
        """Makes the claim's finding at a place."""
        evidence, key_of = claim.evidence, _key_function(claim)
        rule = self._rule_ids.get(evidence.rule, evidence.rule)
        shared = claim.verdict is Verdict.SHARED
        reasons = evidence.reasons + (claim.reasons or ("may be shared or made up",) * shared)
        common = round(claim.score, 3), likelihood(evidence.confidence), reasons, claim.field, shared
        segment: Record = self._part, self._segment
        is_own_record = scope.table or claim.owner in claim.values  # as each name or mailbox is

        def finding(place: int) -> Finding:
            value, at = claim.locate(place)
            owner = place if is_own_record else claim.owner
            record = () if owner is None else (*segment, owner)
            key = key_of(claim.values[place])
            return Finding(evidence.type, rule, value, key, at, *common, record=record, linked=claim.linked)

        return finding

    def _add_unless_suppressed(self, finding: Finding) -> bool:
        if self.inline.directives and (directive := self.inline.match(finding)):
            self.tally.used.add(directive)
            self.tally.hide(Hidden(finding, "inline", directive.note))
            return False
        if self._allowed and (entry := self._allowed.match(finding)):
            self.tally.used.add(entry)
            self.tally.hide(Hidden(finding, "allowed"))
            return False
        self.tally.add_all([finding])
        return True


def _key_function(claim: "Claim") -> Callable[[str], str]:
    return _key_of_spelled if claim.type.category in _SPELLED_FREELY else str.lower


def _key_of_spelled(value: str) -> str:
    return value.lower() if "@" in value else without_separators(value)
