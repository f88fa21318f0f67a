"""A long log gives the findings that running text would."""

import random

import pytest
from faker import Faker

from hybridpii_lint import scan_text
from hybridpii_lint.scan import logs, scanner

STYLES = {
    "logfmt": 'ts=10:{n:05} customer="{name}" email={email} phone={phone} dob=1984-03-17 r={ref}',
    "nginx": '10.0.3.{small} - - [14/Mar/2026:10:00] "GET /join?email={email}&phone={phone}&r={ref}" 200 {n}',
    "rails": 'I, [#{n}] INFO -- : {{"name"=>"{name}", "email"=>"{email}", "phone"=>"{phone}", "r"=>"{ref}"}}',
    "syslog": "Mar 14 10:00:01 web1 crm[{n}]: Wrote to {name} <{email}>, call back on {phone} ({ref})",
    "japanese": "{n} 登録 氏名={japanese} メール={email} 電話=090-3{small:03}-8{small:03} 経路={ref}",
}
ODD = {
    20: {"ref": "helen.brandt@fastmail.com"},
    30: {"ref": "4539578763621486"},
    40: {"email": "jane@example.com", "name": "Northwind Traders Ltd"},
    50: {"phone": "202-555-0143", "email": "billing@northwindpay.io"},
    55: {"name": "North Scott"},
    60: {"name": "Helen Brandt", "ref": "web\nretry for Brandt\ndiagnosis: type 2 diabetes"},
}


def log(styles):
    draw, english, japanese = random.Random(1), Faker("en_US"), Faker("ja_JP")
    english.seed_instance(1)
    japanese.seed_instance(1)
    lines = []
    for n in range(400):
        first, last = english.first_name(), english.last_name()
        usual = {
            "name": f"{first} {last}",
            "japanese": japanese.name(),
            "email": f"{first}.{last}{n}@gmail.com".lower(),
            "phone": f"{draw.choice((212, 415, 617))}-{draw.randrange(220, 550)}-{2000 + 17 * n}",
            "ref": "web",
        }
        lines.append(STYLES[draw.choice(styles)].format(n=n, small=n % 250, **usual | ODD.get(n, {})))
    return "\n".join(lines)


GIVEN = ["James", "Mary", "Robert", "Patricia", "Jennifer", "Linda", "Elizabeth", "Richard", "April", "Grant"]
FAMILY = [
    "Whitfield",
    "Kowalski",
    "Henderson",
    "Gallagher",
    "Thornton",
    "Sandoval",
    "Castillo",
    "Lane",
    "Page",
]
KEYS = ["phone", "mobile", "tel", "cell", "fax", "telephone", "contact_phone", "order", "ssn", "account"]
ILLNESSES = ["diabetes", "leukemia", "epilepsy", "schizophrenia", "HIV", "asthma", "access", "mail"]
CLAUSES = [
    "{name} opened {thing}",
    "{name} was diagnosed with {illness}",
    "{name} has {illness}",
    "{name} has mail",
    "set {key}={digits} ok",
    "set phone={digits} ok",
    'customer="{name}" email={email}',
    "wrote to {name} <{email}>",
    "call {phone} today",
    "mobile: {abroad}",
    "sent to {number} {name} Road",
    "{name} lives at {number} Larkhollow Avenue",
    "request={id} ssn={ssn}",
    "reason: {illness}",
    "asked for the phone\n{digits}",
]


def varied_log(seed):
    """A few common wordings made of random clauses, with a line of another wording now and then."""
    draw = random.Random(seed)
    between = draw.randrange

    def wording():
        return draw.choice([" ", ", ", " | "]).join(draw.sample(CLAUSES, between(1, 3)))

    def line(n):
        given, family, area = draw.choice(GIVEN), draw.choice(FAMILY), draw.choice([608, 415, 312, 503])
        return f"10:{n // 60:02}:{n % 60:02} INFO " + (
            draw.choice(common) if between(20) else wording()
        ).format(
            name=f"{given} {family}",
            email=f"{given}.{family}{n}@gmail.com".lower(),
            phone=f"{area}-{between(234, 289)}-{between(1000, 9999)}",
            digits=f"{area}{between(234, 289)}{between(1000, 9999)}",
            abroad=f"{draw.choice(['090', '079', '098', '061'])}{between(10**7, 10**8)}",
            ssn=f"{between(100, 666)}-{between(10, 99)}-{between(1000, 9999)}",
            id=f"{draw.getrandbits(64):016x}",
            number=between(1, 3000),
            key=draw.choice(KEYS),
            thing=draw.choice(["report", "invoice", "chart"]),
            illness=draw.choice(ILLNESSES),
        )

    common = [wording() for _ in range(between(1, 4))]
    return "\n".join(map(line, range(250)))


def found(text):
    return {
        (f.type, f.value, f.location, f.shared, f.linked, f.rule, f.type == "PERSON" or f.confidence)
        for f in scan_text(text, "app.log").findings
    }


def compare(text, monkeypatch):
    """Assert that templates change no finding. Return the findings, and the values that templates took."""
    # Lines with keys about people would be read as tables, and never reach the templates.
    monkeypatch.setattr("hybridpii_lint.readers.embedded.marks._under_personal_keys", lambda *_: [])
    as_running_text = found(text)
    taken = []

    def take_repeated(*arguments, take=logs.take_repeated):
        rest, repeated = take(*arguments)
        taken.extend(value for *_, values in repeated for value in values.values())
        return rest, repeated

    with monkeypatch.context() as patch:
        patch.setattr(scanner, "_SHORTEST_LOG", 0)
        patch.setattr(logs, "take_repeated", take_repeated)
        assert found(text) == as_running_text
    return as_running_text, taken


@pytest.mark.parametrize("styles", [*([style] for style in STYLES), list(STYLES)], ids="+".join)
def test_templates_change_no_finding(styles, monkeypatch):
    findings, taken = compare(log(styles), monkeypatch)
    assert len(taken) > len(findings) / 3
    assert {ODD[20]["ref"], ODD[30]["ref"]} <= {value for _, value, *_ in findings}


def test_templates_change_no_finding_in_varied_wordings(monkeypatch):
    shortened = [seed for seed in range(20) if compare(varied_log(seed), monkeypatch)[1]]
    assert len(shortened) >= 8


@pytest.mark.parametrize(("usual", "illnesses"), [("was diagnosed with asthma", 100), ("has mail", 1)])
def test_an_illness_after_a_name_is_found(usual, illnesses, monkeypatch):
    lines = [f"{n} INFO {GIVEN[n % 8]} {FAMILY[n % 7]} {usual}" for n in range(100)]
    lines[20] = "20 INFO Margaret Okafor has leukemia"
    findings, _ = compare("\n".join(lines), monkeypatch)
    assert sum(type == "HEALTH" for type, *_ in findings) == illnesses


def test_a_key_is_no_variable_part(monkeypatch):
    lines = [f"INFO set {'order' if n < 10 else KEYS[n % 7]}=608234{1000 + 37 * n} ok" for n in range(200)]
    findings, taken = compare("\n".join(lines), monkeypatch)
    assert len(findings) == 190
    assert len(taken) > 150
