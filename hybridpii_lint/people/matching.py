"""Finds the values of a list's people in one text, and says how much each match proves."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate
from math import log10
from typing import NamedTuple

from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.detectors.validators.home_folders import check_user
from hybridpii_lint.labels import classify
from hybridpii_lint.model import Span, Verdict
from hybridpii_lint.people.index import Field, Kind, PeopleList, email_anchor, forms_of
from hybridpii_lint.text.search import KnownValues, identifies_someone, is_unspaced, plain_words, search_key

_BLOCK, _OVERLAP = 1 << 12, 1 << 7  # a block is searched only if it holds an anchor
_MOST_OWNERS = 20  # a value that more rows share is a filler or a firm's, unless it is a name
_BEFORE = 40  # characters that hold a value's label
_MOST_SEPARATING = 12  # characters between the words of a name or address

# A number is weighed by its surprise: the decimal logarithm of the odds that a random one is not on the list.
_CERTAIN_ALONE, _POSSIBLE_ALONE, _CERTAIN_UNDER_LABEL = 6, 4, 2
_SHORTEST_ALONE, _SHORTEST_ID, _SHORTEST_LOGIN = 7, 5, 5  # characters
_FEWEST_GROUPED = 9  # digits, from which an official number is known in any grouping

_DOT = r"(?:\.| ?[\[({](?:dot|\.)[\])}] ?| dot )"
_AT_SIGNS = ("@", "[at]", "(at)", "{at}", "[AT]", "(AT)", "[@]", " at ", " AT ")
_DOMAIN = re.compile(rf"(?i)(?:(?<=[\])}}]) )?(([a-z0-9]*)[\w-]*(?:{_DOT}[\w-]+)+)")
_LOCAL_PART = re.compile(rf"(?i)(?<![a-z0-9])(?:{_DOT}|\\'|[^\W\u2e80-\U0010ffff]|[+'-])++(?= ?\Z)")
_BEFORE_EMAIL = '\x1f\n,"'  # these often stand before an address and never in one, which shortens the search
_EXTENSION = r"\.(?!com|net|org|edu|gov|info|biz)[a-z]{3,4}\Z"
_LONGEST_PART = 100  # of an email address, on either side of the @
_NOT_A_PHONE = re.compile(
    r"(?:19|20)\d\d([-./])[01]\d\1[0-3]\d\b.*|\d{1,3}(?:\.\d{1,3}){3}|[^+(].*\.\d+[ -].*|[^+(].*[ -]\d+\.\d+"
)  # a date, an IP address, or decimals


class Strength(IntEnum):
    SUPPORTING = 0  # it is reported only beside a name, which it confirms
    POSSIBLE = 1
    CERTAIN = 2


class Hit(NamedTuple):
    """A span of a text that spells one field's value for some people."""

    start: int
    end: int
    field: Field
    people: Sequence[int]
    strength: Strength


def hits_in(text: str, people: PeopleList, label_at: "LabelAt") -> list[Hit]:
    """The values that stand in a folded text. Hits may overlap."""
    hits = list(_email_hits(text, people))
    if re.search(r"\. (?<= [A-Z]\. )", text):
        text = re.sub(r" [A-Z]\. (?=[A-Z][a-z])", "    ", text)  # a middle initial, which a list may lack
    for at in range(0, len(text), _BLOCK):
        offset = max(at - _OVERLAP, 0)
        block = text[offset : at + _BLOCK + _OVERLAP]
        plain = plain_words(block)
        anchored: dict[tuple[Field, str], Sequence[int]] = {
            (field, value): owners
            for field, anchor in people.anchors_in(block, plain)
            if not _is_any_number(anchor, field)
            for value, owners in field.values_under(anchor).items()
        }
        if not anchored:
            continue
        values = KnownValues[tuple[Field, str, Sequence[int]]]()
        for (field, value), owners in anchored.items():
            item = field, value, owners
            for form in _forms(value, field):
                values.add(form, item, field.type if field.kind is Kind.PHONE else None)
        first, last = _lines_with([value for _, value in anchored], block, plain)
        for start, end, (field, value, owners) in values.find(block[first:last]):
            start, end = start + offset + first, end + offset + first
            if at <= start < at + _BLOCK:
                strength = _strength(_Place(text, start, end, label_at), field, value, len(owners), people)
                hits += [] if strength is None else [Hit(start, end, field, owners, strength)]
    return hits


def _is_any_number(anchor: bytes, field: Field) -> bool:
    """True for a number so short that it means nothing on this list, even under a label."""
    is_short = len(anchor) < _SHORTEST_ID and field.kind is Kind.IDENTIFIER
    return is_short and len(anchor) - log10(len(field)) < _CERTAIN_UNDER_LABEL


def _lines_with(values: Sequence[str], text: str, plain: bytes) -> Span:
    """A span of whole lines outside which no value stands. `plain` holds the text's plain words."""
    words = [max(plain_words(value).split(), key=len, default=b"") for value in values]
    if not all(re.fullmatch(r"[A-Za-z]+,? [A-Za-z]+|\d{1,7}", value) for value in values):  # others vary more
        return 0, len(text)
    starts, ends = list(map(plain.find, words)), list(map(plain.rfind, words))
    if min(starts) < 0:
        return 0, len(text)
    edges = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    first, last = plain.count(b"\n", 0, min(starts)), plain.count(b"\n", 0, max(ends))
    return edges[max(first - 1, 0)], edges[min(last + 2, len(edges) - 1)]


def supporting_hits(text: str, span: Span, people: PeopleList, owners: Sequence[int]) -> Iterator[Hit]:
    """The birth dates and short identifiers of some people that stand in a span of a text."""
    start, end = span
    numbers = set(re.findall(r"\d{3,}", text[start:end]))
    values = KnownValues[tuple[Field, int]]()
    for field in people.fields if numbers else ():
        for person in owners if field.kind in (Kind.BIRTH, Kind.IDENTIFIER) else ():
            value = field.value_of(person).strip()
            if field.kind is Kind.BIRTH:
                value = re.sub(r"[T ]\d\d:\d\d.*", "", value)
            if any(number in value for number in numbers) or search_key(value) in numbers:
                values.add(value, (field, person), field.type)
    for first, last, (field, person) in values.find(text[start:end]):
        yield Hit(start + first, start + last, field, [person], Strength.SUPPORTING)


@lru_cache(1 << 12)
def _forms(value: str, field: Field) -> set[str]:
    return set(forms_of(value, field))


def _email_hits(text: str, people: PeopleList) -> Iterator[Hit]:
    fields = [field for field in people.fields if field.kind is Kind.EMAIL]
    if not fields:
        return
    signs = (sign for spelling in _AT_SIGNS for sign in re.finditer(re.escape(spelling), text))
    for sign in signs:
        domain = _DOMAIN.match(text, sign.end(), sign.end() + _LONGEST_PART)
        if not (domain and any(domain[2].lower() in field.domains for field in fields)):
            continue
        before = max(sign.start() - _LONGEST_PART, 0)
        before = max(before, *(text.rfind(mark, before, sign.start()) for mark in _BEFORE_EMAIL))
        if not (local := _LOCAL_PART.search(text, before, sign.start())):
            continue
        # A quote or a plus sign may stand before the address, and a file's extension or Japanese after it.
        # In a file's name, so may another word, as in `export_ann@example.com.json`.
        edge = r"\A[-_.]*|['+_-]" if re.search(rf"\..*{_EXTENSION}", domain[1]) else r"\A[-_.]*|['+]"
        starts = [local.start() + mark.end() for mark in re.finditer(edge, local[0])]
        marks = re.finditer(rf"\Z|[_\u2e80-\U0010ffff]|-|{_EXTENSION}", domain[1])
        ends = [domain.start(1) + mark.start() for mark in marks]
        for start, end in ((start, end) for start in starts for end in reversed(ends)):
            address = f"{text[start : local.end()]}@{text[domain.start(1) : end]}"
            anchor = email_anchor(re.sub(r"''|\\'", "'", re.sub(f"(?i){_DOT}", ".", address)))
            for field in (field for field in fields if anchor in field.first):
                owners = sorted(person for group in field.values_under(anchor).values() for person in group)
                is_own = len(owners) <= _MOST_OWNERS
                yield Hit(start, end, field, owners, Strength.CERTAIN if is_own else Strength.POSSIBLE)


class LabelAt:
    """Tells the key or header of the value at an offset. In running text, that is the words before it."""

    def __call__(self, text: str, start: int) -> str:
        found = re.search(r"([^\W\d][\w .-]*?)[\W_]{0,6}\Z", text[max(start - _BEFORE, 0) : start])
        return found[1] if found else ""


class _Place(NamedTuple):
    text: str
    start: int
    end: int
    label_at: LabelAt

    @property
    def spelled(self) -> str:
        return self.text[self.start : self.end]

    def has_around(self, regex: str) -> bool:
        """True if `regex` matches the text around the value, in which a NUL stands for the value."""
        before, after = (
            self.text[max(self.start - _BEFORE, 0) : self.start],
            self.text[self.end : self.end + 6],
        )
        return bool(re.search(regex, f"{before}\0{after}"))


def _strength(place: _Place, field: Field, value: str, owners: int, people: PeopleList) -> Strength | None:
    """How much a value proves where it stands. None if it is something else that is spelled alike."""
    if field.kind is Kind.NAME:
        return _name_strength(place, value)
    if field.kind is Kind.ADDRESS:
        return Strength.POSSIBLE if identifies_someone(value, field.type) else None
    if field.kind is Kind.LOGIN:
        strength = _login_strength(place, value, value.lower() in people.project_names)
    elif "." in place.spelled and place.has_around(r"\d\.\0|\0\.\d"):
        return None  # a part of an IP address or a version
    elif place.has_around(r"\d\.\0|\0\.0*[1-9]|\b[0-9a-f]{4}-[0-9a-f]{4}-\0") and place.spelled.isdigit():
        return None  # a part of a decimal or of a UUID
    elif field.kind is Kind.PHONE:
        strength = _phone_strength(place, field)
    else:
        strength = _identifier_strength(place, field, value)
    return Strength.SUPPORTING if strength and owners > _MOST_OWNERS else strength


def _name_strength(place: _Place, value: str) -> Strength | None:
    """A name is possible, unless it is everyday words that are not written as a name, as in `mark_price`."""
    spelled = place.spelled
    separators = re.findall(r"[\W_]+", spelled)
    if any(len(separator.split()) > 2 or separator.count("\n") > 1 for separator in separators):
        return None
    if any(len(separator.strip()) > _MOST_SEPARATING for separator in separators):
        return None
    if is_unspaced(spelled):
        is_in_word = len(spelled) < len("山田太郎") and place.has_around(r"[一-鿿]\0")
        return Strength.SUPPORTING if is_in_word else Strength.POSSIBLE
    words = [look_up(word) for word in re.findall(r"[^\W\d_]{2,}", value)]
    is_as_prose = all(re.fullmatch(r"[,'-]?\s*(?:[#*/]+ )?|''|\\'", it) for it in separators)
    is_in_cells = all(re.fullmatch(r"""["'\s]*[,;|\t\x1f]["'\s]*""", it) for it in separators)
    is_capitalised = all(word[0].isupper() for word in re.findall(r"[^\W\d_]{2,}", spelled))
    if separators and is_capitalised and (is_as_prose or is_in_cells):
        return Strength.POSSIBLE
    is_joined = all(re.fullmatch(r"[._+-]", it) for it in separators)
    is_everyday = len(words) <= 1 or all(word.common for word in words)
    is_word = not separators and (_is_word(spelled) or len(spelled) < _SHORTEST_ALONE)
    is_plausible = is_as_prose or is_in_cells or is_joined
    return Strength.POSSIBLE if is_plausible and not (is_everyday or is_word) else Strength.SUPPORTING


def _is_word(text: str) -> bool:
    """True for a word of any language that the dictionary knows, or a first name or surname."""
    word = look_up(text)
    return bool(word.common or word.frequency or word.as_name or word.foreign)


def _login_strength(place: _Place, login: str, names_project: bool) -> Strength | None:
    """A login that is also a word, a first name or a project's name counts only as a home folder."""
    if place.spelled.lower() != login.lower():
        return None
    if place.has_around(r"(?:[/\\]home|[/\\]Users)[/\\]+\0(?![\w-]|\.\w)"):
        is_page = look_up(login).common and check_user(login) is not Verdict.VALID  # as in /home/dashboard
        return None if is_page else Strength.CERTAIN
    if names_project or _is_word(login) or len(login) < _SHORTEST_LOGIN or login.isdigit():
        return None
    return (
        Strength.CERTAIN if re.search(r"\d", login) and len(login) >= _SHORTEST_ALONE else Strength.POSSIBLE
    )


def _phone_strength(place: _Place, field: Field) -> Strength | None:
    spelled = place.spelled
    digits = search_key(spelled)
    if _NOT_A_PHONE.fullmatch(spelled) or len(set(digits[-_SHORTEST_ALONE:])) == 1 or digits in "01234567890":
        return None
    if re.search(r"[+(]", spelled) or _is_labelled(place, field):
        return Strength.CERTAIN
    if re.search(r"\..*-|-.*\.|\d\D+\d(?!\d).*\D\d\b|\D\d\Z", spelled):  # no phone number is grouped so
        return None
    if not spelled.isdigit() and place.has_around(r"\d[ .-]\0[ .-]\d") and "-" not in spelled:
        return Strength.SUPPORTING  # some of a long row of numbers
    return Strength.CERTAIN if len(digits) - log10(len(field)) >= _POSSIBLE_ALONE else Strength.POSSIBLE


def _identifier_strength(place: _Place, field: Field, value: str) -> Strength | None:
    """Weigh an identifier by the odds that it matches by chance, which grow with the length of the list."""
    spelled, key = place.spelled, search_key(value)
    if not re.search(r"\d", key):
        return Strength.CERTAIN if spelled == value and len(key) >= 2 * _SHORTEST_ALONE else None
    is_colour = place.has_around(r"#\0") and re.fullmatch("[0-9a-f]{6}", key)
    if not key.isdigit() and len(key) > _SHORTEST_ID and not is_colour:
        return Strength.CERTAIN
    if not spelled.isalnum():
        is_official = field.type.name != "CUSTOMER_ID" and re.fullmatch(r"\d+([ -])\d+(?:\1\d+)*", spelled)
        if not (spelled == value or (is_official and len(key) >= _FEWEST_GROUPED)):
            return None
        if len(key) >= _FEWEST_GROUPED:
            return Strength.CERTAIN
    surprise = len(key.rstrip("0") if key.endswith("000") else key) - log10(len(field))
    if len(key) >= _SHORTEST_ALONE and surprise >= _CERTAIN_ALONE:
        return Strength.CERTAIN
    is_labelled = _is_labelled(place, field)
    if is_labelled and surprise >= _CERTAIN_UNDER_LABEL:
        return Strength.CERTAIN
    is_possible = len(key) >= _SHORTEST_ID and (is_labelled or surprise >= _POSSIBLE_ALONE)
    return Strength.POSSIBLE if is_possible else Strength.SUPPORTING


def _is_labelled(place: _Place, field: Field) -> bool:
    """True if a value's label means what the field's header does, as `customers/` does `customer_id`."""
    words = classify(place.label_at(place.text, place.start)).words[-2:]
    label, header = classify(" ".join(words)), classify(field.label)
    if header.is_id:
        return label.has_private_role
    is_same_number = bool(header.number_of) and header.number_of in (label.number_of, *words[-1:])
    return is_same_number or bool({*label.roles} & {*header.roles} or label.supports & header.supports)
