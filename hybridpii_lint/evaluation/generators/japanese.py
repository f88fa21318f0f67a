"""Japanese business sentences: some with one personal datum, the others full of harmless numbers."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from faker import Faker

from hybridpii_lint.evaluation.corpus import LabelledText
from hybridpii_lint.evaluation.generators import templates
from hybridpii_lint.evaluation.generators.templates import Value

PERSONAL_SHARE = 950 / 2000
_FULL_WIDTH = str.maketrans("0123456789-", "０１２３４５６７８９－")

Words = Mapping[str, Sequence[str]]


def generate(count: int, seed: int) -> list[LabelledText]:
    fake = Faker("ja_JP")
    fake.seed_instance(seed)
    source = templates.load("japanese")
    words = {name: listed.split() for name, listed in source["words"].items()}
    kinds = list(source["personal"].items())
    personal = round(count * PERSONAL_SHARE)
    records = []
    for index in range(count):
        group, sentences = kinds[index % len(kinds)] if index < personal else ("harmless", source["harmless"])
        records.append(templates.fill(fake.random.choice(sentences), partial(_value, fake, words), group))
    fake.random.shuffle(records)
    return records


def _value(fake: Faker, words: Words, slot: str) -> Value:
    """Fill a slot, which is personal, or names a list of harmless words, or is a pattern such as `%##`."""
    if slot in _PERSONAL:
        make, kind = _PERSONAL[slot]
        value = make(fake, words)
    else:
        value, kind = _pick(fake, words[slot]) if slot in words else fake.numerify(slot), ""
    return (value.translate(_FULL_WIDTH) if kind != "EMAIL" and fake.boolean(15) else value), kind


def _pick(fake: Faker, words: Sequence[str]) -> str:
    return fake.numerify(fake.random.choice(words))


def _surname(fake: Faker, words: Words) -> str:
    """Pick a surname. Half are among the commonest, from Faker, and the rest are rarer ones."""
    return fake.last_name() if fake.boolean() else _pick(fake, words["surnames"])


def _full_name(fake: Faker, words: Words) -> str:
    """Make a full name. Half of the given names are put together from single kanji, as parents do."""
    made_up = _pick(fake, words["given_starts"]) + _pick(fake, words["given_ends"])
    given = fake.first_name() if fake.boolean() else made_up
    return _surname(fake, words) + _pick(fake, ["", "", " ", "　"]) + given


def _address(fake: Faker, words: Words) -> str:
    prefecture, _, town = _pick(fake, words["towns"]).partition("/")
    start = _pick(fake, ["", prefecture, prefecture, f"〒%##-#### {prefecture}"])
    return start + town + _pick(fake, words["blocks"]) + _pick(fake, ["", "", f" {fake.building_name()}%0%"])


def _email(fake: Faker, words: Words) -> str:
    names = fake.first_romanized_name() + _pick(fake, [".", "_", "-"]) + fake.last_romanized_name()
    return f"{names.lower()}{_pick(fake, ['', '%#'])}@{_pick(fake, words['mail_hosts'])}"


_PERSONAL: dict[str, tuple[Callable[[Faker, Words], str], str]] = {
    "landline": (lambda fake, words: _pick(fake, words["landlines"]), "PHONE"),
    "mobile": (lambda fake, words: _pick(fake, words["mobiles"]), "PHONE"),
    "email": (_email, "EMAIL"),
    "account": (lambda fake, _: fake.numerify("#%#####"), "BANK_ACCOUNT"),
    "address": (_address, "ADDRESS"),
    "surname": (_surname, "PERSON"),
    "name": (_full_name, "PERSON"),
}
