"""The meaning of a label: a key, a column header, a caption or the name of a table or file."""

from enum import Enum
from itertools import pairwise
from typing import TYPE_CHECKING

from hybridpii_lint import word_lists
from hybridpii_lint.labels import lexicon
from hybridpii_lint.labels.cells import is_label
from hybridpii_lint.labels.lexicon import FieldKind, is_unspaced, meaning, words
from hybridpii_lint.word_lists import ListEntry

_LONGEST_FIELD = 100
_SEPARATORS = str.maketrans("", "", " _-")


if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:
        """Like `functools.cached_property`, which takes a lock in Python 3.11 and is twice as slow."""

        def __init__(self, function):
            self._function, self._name = function, function.__name__

        def __get__(self, label, _type):
            value = label.__dict__[self._name] = self._function(label)
            return value


class Subject(Enum):
    """Whose name stands under a label."""

    PERSON = "first_name, patient name: the value is a person's name"
    LIKELY_PERSON = "name, customer, From: it often is"
    UNKNOWN = "the label does not say"
    THING = "city, product_name: it is not, however it looks"


@word_lists.memo
def classify(key: str) -> "Label":
    """What a key, header or caption means."""
    return Label(key)


# Readers ask these three of cells of any length, which are not worth keeping in the cache.
def is_field(cell: str) -> bool:
    return len(cell) <= _LONGEST_FIELD and classify(cell).is_field


def is_personal(cell: str) -> bool:
    return len(cell) <= _LONGEST_FIELD and classify(cell).is_personal


def is_only_personal(cell: str) -> bool:
    return len(cell) <= _LONGEST_FIELD and classify(cell).is_only_personal


@word_lists.memo
def is_about_people(key: str) -> bool:
    """True if a key names a person, or a field that people have."""
    label = classify(key)
    return label.is_personal or label.is_person_number or bool(label.roles) or label.may_name_person


def is_name_key(key: str) -> bool:
    return classify(key).may_name_person


class Label:
    """What a label says. Each answer is worked out when it is first asked for, as most labels need one."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> list[str]:
        return words(self.text)

    @cached_property
    def endings(self) -> frozenset[str]:
        """Its last words run together: "dateofbirth", "ofbirth" and "birth"."""
        return frozenset(["".join(self.words[start:]) for start in range(len(self.words))])

    @property
    def supports(self) -> frozenset[str]:
        """The ids of the rules whose values the label announces, including rules that are turned off."""
        return self._rules[0]

    @property
    def opposes(self) -> frozenset[str]:
        """The ids of the rules whose values it says are something else."""
        return self._rules[1]

    @property
    def is_field(self) -> bool:
        """Whether it is a usual name for a field."""
        return self._field_kind != ""

    @property
    def is_personal(self) -> bool:
        """Whether it is a usual name for a field about a person."""
        return self._field_kind == "personal"

    @property
    def is_only_personal(self) -> bool:
        """Whether it names a field that people have and things do not, unlike `name`."""
        return self.is_personal and self.text.lower() not in word_lists.words("ambiguous-labels")

    @cached_property
    def is_vague(self) -> bool:
        """Whether it says nothing of what kind of data its value is."""
        return all(word in meaning("generic-labels", "vague") for word in self.words)

    @property
    def says_nothing(self) -> bool:
        """Whether it is no better than a missing header: vague, and not even a record's `id`."""
        return self.is_vague and not self._has("generic-labels", "id")

    @cached_property
    def subject(self) -> Subject:
        """Whether its value is the name of a person or of a thing."""
        if not (parts := self.words):
            return Subject.UNKNOWN
        name, things = word_lists.words("name-labels"), word_lists.words("thing-labels")
        if parts[-1] in word_lists.words("personal-name-labels"):
            return Subject.PERSON
        if parts[-1].endswith("name") and parts[-1] not in things and parts[-1] not in name:
            parts = [*parts[:-1], parts[-1].removesuffix("name"), "name"]
        if parts[0] in name and len(parts) > 1:  # "name of patient", "name_first"
            parts = [*parts[1:], "name"]
        if parts[-1] in name:
            return _whose_name(parts[:-1])
        if parts[-1] in meaning("name-modifiers", "part") and not things.isdisjoint(parts[-2:-1]):
            return Subject.THING  # "font-family"
        if _is_role(parts[-1], "person") or _is_role(parts[-1], "possible-person"):
            return Subject.LIKELY_PERSON
        return Subject.THING if parts[-1] in things else Subject.UNKNOWN

    @property
    def may_name_person(self) -> bool:
        """Whether its value is surely or often a person's name, as under `first_name` or `customer`."""
        return self.subject in (Subject.PERSON, Subject.LIKELY_PERSON)

    @cached_property
    def name_part(self) -> str:
        """The part of a name that it ends by naming: "last" for `Last`, `user.lastName` and `LASTNAME`."""
        parts = [part for word in self.words if (part := word.removesuffix("name"))]
        return parts[-1] if parts and parts[-1] in meaning("name-modifiers", "part") else ""

    @cached_property
    def is_surname(self) -> bool:
        return self.name_part in meaning("name-modifiers", "surname")

    @cached_property
    def japanese_sign(self) -> str:
        """What it says about a Japanese value being a name: a sign of `japanese-name-labels`, or nothing."""
        label = self.text.lower().partition("(")[0].strip(" *※").rstrip("0123456789")
        scripts = word_lists.entries("japanese-label-scripts")
        bare = classify(" ".join(word for word in self.words if word not in scripts))
        if bare.subject is Subject.PERSON:
            return "name-label"
        last_word = label.rpartition(" ")[2].rpartition(".")[2]
        glued = {text.translate(_SEPARATORS) for text in (label, last_word)}
        spellings = {text.removesuffix(ending) for text in glued for ending in ("", "s", *scripts)}
        for entry in word_lists.entries("japanese-name-labels"):
            if any(text.endswith(entry.get("except", ())) for text in spellings):
                continue
            if any(map(label.__contains__, entry.get("within", ()))) or any(
                text in entry.get("whole", ()) or text.endswith(entry.get("endings", ()))
                for text in spellings
            ):
                return str(entry["sign"])
        return "person-label" if bare.words and _is_role(bare.words[-1], "person") else ""

    @cached_property
    def roles(self) -> tuple[str, ...]:
        """What it calls the people on a list: "patients" for `PatientList.csv`."""
        return tuple({entry["listed_as"]: None for entry in self._roles if "listed_as" in entry})

    @cached_property
    def implied_roles(self) -> tuple[str, ...]:
        """What it implies that the people of its table are: "leads" for the header `Lead Source`."""
        glued = "".join(self.words)
        titles = word_lists.entries("list-titles")
        return tuple(entry["listed_as"] for entry in titles if any(it in glued for it in entry["phrases"]))

    @property
    def has_public_role(self) -> bool:
        """Whether it names people who are published on purpose, such as authors."""
        return self._has_role("public")

    @property
    def has_private_role(self) -> bool:
        """Whether it names people whose details are real however plain they look, such as customers."""
        return self._has_role("private")

    @property
    def is_other_party(self) -> bool:
        """Whether its value belongs to someone else than its record does, as under `created_by`."""
        return self._has_role("other-party")

    @property
    def has_numbered_role(self) -> bool:
        """Whether, as a title, it names people whom their `id` identifies, such as patients."""
        return bool(self.roles) and self._has_role("numbered")

    @cached_property
    def number_of(self) -> str:
        """The word for what it gives the number of: "patient" for `visit.patientId`."""
        *rest, last = self.words or [""]
        endings = meaning("generic-labels", "number")
        if last in endings:
            return "".join(rest[-1:])
        return last.removesuffix(next(filter(last.endswith, endings))) if last.endswith(endings) else ""

    @cached_property
    def is_implied(self) -> bool:
        """Whether it is personal only beside certain other fields, as `condition` is beside patients."""
        return not self.endings.isdisjoint(_implied_headers())

    @cached_property
    def is_person_number(self) -> bool:
        """Whether its value is the number of a patient, participant, student or employee."""
        is_listed = "".join(self.words) in word_lists.words("person-numbers")
        return is_listed or _is_role(self.number_of, "numbered")

    @property
    def is_id(self) -> bool:
        """Whether it is a bare `id`, the number of whatever its record is about."""
        return len(self.words) == 1 and self._has("generic-labels", "id")

    @property
    def heads_answers(self) -> bool:
        """Whether it heads a column whose labels stand in the column before it, as in `field,value`."""
        return self.text.strip().lower() in meaning("generic-labels", "answer")

    @cached_property
    def type_of(self) -> str | None:
        """If it heads kinds of data, the words for what they are kinds of: "id" for `id_type`."""
        owner = _before(self.text, "types")
        if owner is None:
            return None
        return owner if (_has_types(owner) if owner else not self.is_personal) else None

    def holds_values_of(self, owner: str) -> bool:
        """Whether it heads the values that go with a column of types, given that column's `type_of`.

        `id_type` goes with `id_number` or `number`, and `contact_type` with `contact` too.
        """
        if (own := _before(self.text, "values")) is None:
            return bool(owner) and not self.is_id and owner == " ".join(self.words)
        return own in ("", owner) or bool(owner and _has_types(own))

    @property
    def is_total(self) -> bool:
        """Whether it starts a row of sums."""
        return self.text.strip(" :*").lower() in word_lists.words("totals")

    @property
    def is_personal_position(self) -> bool:
        """Whether its position is personal with nobody named, as that of a photo is."""
        return self.text in word_lists.words("personal-positions")

    @property
    def is_track(self) -> bool:
        """Whether it names a list of somebody's movements."""
        return self._has("track-labels", "track")

    @property
    def is_track_if_timed(self) -> bool:
        """Whether it names a list of positions, which are movements if each has a time."""
        return self._has("track-labels", "timed-track")

    @property
    def is_time(self) -> bool:
        return self._has("track-labels", "time")

    @cached_property
    def _rules(self) -> tuple[frozenset[str], frozenset[str]]:
        if not self.text:  # as for most files, which then need not load the phrases
            return frozenset(), frozenset()
        from hybridpii_lint.labels.phrases import rules_for_and_against

        return rules_for_and_against(self.text)

    @cached_property
    def _field_kind(self) -> FieldKind:
        kind = lexicon.field_kind(self.text) if len(self.text) <= _LONGEST_FIELD else ""
        return kind if kind and is_label(self.text) else ""

    @cached_property
    def _roles(self) -> list[ListEntry]:
        table, found = lexicon.role_entries(), self.words
        if not self.text.isascii():
            found = [*found, *filter(self.text.__contains__, lexicon.unspaced_roles())]
        if table.keys().isdisjoint(found):
            return []
        entries = word_lists.entries("roles")
        indexes = {
            index
            for before, word in pairwise(["", *found])
            for index in table.get(word, ())
            if before not in entries[index].get("not_after", ())
        }
        return [entries[index] for index in sorted(indexes)]

    def _has_role(self, means: str) -> bool:
        return any(means in entry.get("means", ()) for entry in self._roles)

    def _has(self, list_name: str, means: str) -> bool:
        return any(word in meaning(list_name, means) for word in self.words)


@word_lists.memo
def _implied_headers() -> frozenset[str]:
    return frozenset(
        word for entry in word_lists.entries("implied-columns") for word in entry.get("headers", ())
    )


def _has_types(owner: str) -> bool:
    """Whether words name something whose types are kinds of data, as "document" and "contact" do."""
    return _before(owner, "subjects") is not None


def _before(text: str, means: str) -> str | None:
    """The words before a text's ending, if that is one of the `generic-labels` with this meaning."""
    spaced = " ".join(words(text))
    for word in meaning("generic-labels", means):
        if f" {spaced}".endswith(word if is_unspaced(word) else f" {word}"):
            return spaced.removesuffix(word).strip()
    return None


def _is_role(word: str, means: str) -> bool:
    return word in lexicon.roles_that_mean(means)


def _whose_name(owner: list[str]) -> Subject:
    """The subject of a label that has these words before its word for "name"."""
    if owner[-1:] == ["s"]:  # "father's name"
        owner = owner[:-1]
    last = owner[-1] if owner else ""
    things = word_lists.words("thing-labels")
    if last in things or (last in meaning("name-modifiers", "of-things") and not things.isdisjoint(owner)):
        return Subject.THING
    is_person = last in meaning("name-modifiers", "qualifier") or _is_role(last, "person")
    return Subject.PERSON if is_person else Subject.LIKELY_PERSON
