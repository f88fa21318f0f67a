"""English documents in the four domains of the HybridPII paper."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from faker import Faker

from hybridpii_lint.evaluation.corpus import LabelledText
from hybridpii_lint.evaluation.generators import people, templates
from hybridpii_lint.evaluation.generators.templates import Value

_LOCALES = ("en_US", "en_GB", "en_IN")
_LOCALE_WEIGHTS = (6, 1, 3)

# Harmless values that look like personal data to a careless detector.
_DECOYS: dict[str, Callable[[Faker], str]] = {
    "company": lambda fake: (
        f"{fake.word().title()} {fake.random.choice(['Systems', 'Holdings', 'Logistics Ltd', 'Labs'])}"
    ),
    "city": lambda fake: fake.random.choice(
        ["Austin", "Charlotte", "Leeds", "Pune", "Madison", "Florence", "Chennai"]
    ),
    "date": lambda fake: people.day(fake, 2021, 2026),
    "amount": lambda fake: f"{fake.random.choice('$£₹')}{fake.random.randint(100, 9_999_999) / 100:,.2f}",
    "number": lambda fake: fake.numerify("%" + "#" * fake.random.choice([6, 8, 9, 11, 15])),
    "reference": lambda fake: fake.numerify(
        fake.random.choice(["%##-##-####", "%###-####-####", "INV-%#####"])
    ),
    "version": lambda fake: fake.numerify("%.#.%#.#"),
    "small": lambda fake: fake.numerify("%#"),
}


def generate(count: int, seed: int) -> list[LabelledText]:
    """Generate documents. The domains take turns, so the first few of a run are a balanced subset of it."""
    fakers = Faker(_LOCALES)
    for offset, locale in enumerate(_LOCALES):
        fakers[locale].seed_instance(seed * len(_LOCALES) + offset)
    domains = list(templates.load("documents").items())
    return [_document(fakers, *domains[index % len(domains)]) for index in range(count)]


def _document(fakers: Any, domain: str, parts: Mapping[str, Sequence[str]]) -> LabelledText:
    fake = fakers["en_US"]
    random = fake.random
    locale = random.choices(_LOCALES, _LOCALE_WEIGHTS)[0]
    cast = {role: people.person(fakers, locale) for role in "abc"}

    def value_of(slot: str) -> Value:
        role, _, detail = slot.partition(".")
        return cast[role][detail] if detail else (_DECOYS[slot](fake), "")

    body = random.sample(parts["personal"], random.randint(1, 3)) + random.sample(parts["harmless"], 2)
    random.shuffle(body)
    template = "\n\n".join([random.choice(parts["openings"]), *body, random.choice(parts["closings"])])
    return templates.fill(template + "\n", value_of, domain)
