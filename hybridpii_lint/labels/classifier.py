"""The meaning of a label: a key, a column header, a caption or the name of a table or file."""

import re
from enum import Enum
from functools import cached_property, lru_cache
from importlib import import_module

from hybridpii_lint import word_lists
from hybridpii_lint.labels import phrases
from hybridpii_lint.labels.roles import WORD, roles_in
from hybridpii_lint.model import Span


class Subject(Enum):
    """Whose name stands under a label."""

    PERSON = "first_name, patient name: the value is a person's name"
    LIKELY_PERSON = "name, customer, From: it often is"
    UNKNOWN = "the label does not say"
    THING = "city, product_name: it is not, however it looks"


@lru_cache(4096)
def words(text: str) -> list[str]:
    """The lower-case words of a text in any naming style."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", text)
    return re.findall(WORD, parted.lower())


@word_lists.memo
def classify(key: str) -> "Label":
    """What a key, header or caption means."""
    return Label(key)


class Label:
    """What a label says. Each answer is worked out when it is first asked for, as most labels need one."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> list[str]:
        return words(self.text)

    @cached_property
    def supports(self) -> frozenset[str]:
        return frozenset(rule for _, _, rules, _ in self._phrases for rule in rules) - self.opposes

    @cached_property
    def opposes(self) -> frozenset[str]:
        data = self.text.encode(errors="replace")
        supported: dict[str, list[Span]] = {}
        for start, end, supports, _ in self._phrases:
            for rule in supports:
                supported.setdefault(rule, []).append((start, end))
        return frozenset(
            rule
            for start, end, _, opposes in self._phrases
            for rule in opposes
            if all(phrases.cancels(data, (start, end), support) for support in supported.get(rule, ()))
        )

    @cached_property
    def _phrases(self) -> list[phrases.Phrase]:
        return phrases.of_all_rules().find(self.text.encode(errors="replace")) if self.text else []

    @cached_property
    def is_field(self) -> bool:
        return bool(import_module("hybridpii_lint.readers.labels").is_field(self.text))

    @cached_property
    def is_personal(self) -> bool:
        return bool(import_module("hybridpii_lint.readers.labels").is_personal(self.text))

    @cached_property
    def is_only_personal(self) -> bool:
        return self.is_personal and self.text not in word_lists.words("ambiguous-labels")

    @cached_property
    def is_vague(self) -> bool:
        return word_lists.words("vague-keys").issuperset(self.words)

    @cached_property
    def subject(self) -> Subject:
        return Subject(
            list(Subject)[
                list((old := import_module("hybridpii_lint.detectors.names.labels")).Label).index(
                    old.classify(self.text)
                )
            ]
        )

    @cached_property
    def name_part(self) -> str:
        parts = [part for word in self.words if (part := word.removesuffix("name"))]
        return parts[-1] if parts and parts[-1] in word_lists.words("name-parts") else ""

    @cached_property
    def roles(self) -> tuple[str, ...]:
        return roles_in(self.text)

    @cached_property
    def has_public_role(self) -> bool:
        return self._has("public-roles")

    @cached_property
    def has_numbered_role(self) -> bool:
        return self._has("numbered-roles") or not word_lists.words("numbered-roles").isdisjoint(self.roles)

    @cached_property
    def has_private_role(self) -> bool:
        return self._has("owner-words")

    @cached_property
    def is_other_party(self) -> bool:
        return self._has("other-parties")

    @cached_property
    def number_of(self) -> str:
        *rest, last = self.words or [""]
        if last in word_lists.words("number-words"):
            return "".join(rest[-1:])
        endings = word_lists.entries("number-words")
        return next((last.removesuffix(end) for end in endings if last.endswith(end)), "")

    @cached_property
    def is_person_number(self) -> bool:
        is_listed = "".join(self.words) in word_lists.words("person-numbers")
        return is_listed or self.number_of in word_lists.words("numbered-roles")

    @cached_property
    def is_id(self) -> bool:
        return self.words == ["id"]

    @cached_property
    def is_total(self) -> bool:
        return self.text.strip(" :*").lower() in word_lists.words("totals")

    @cached_property
    def is_personal_position(self) -> bool:
        return self.text in word_lists.words("personal-positions")

    @cached_property
    def is_track(self) -> bool:
        return self._has("tracks")

    @cached_property
    def is_track_if_timed(self) -> bool:
        return self._has("timed-tracks")

    @cached_property
    def is_time(self) -> bool:
        return self._has("track-times")

    def _has(self, name: str) -> bool:
        return not word_lists.words(name).isdisjoint(self.words)
