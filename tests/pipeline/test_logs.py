"""A long log gives the findings that running text would."""

import random

import pytest
from faker import Faker

from hybridpii_lint import scan_text
from hybridpii_lint.pipeline import logs, scanner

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


def found(text):
    return {(f.type, f.value, f.location, f.shared, f.linked) for f in scan_text(text, "app.log").findings}


@pytest.mark.parametrize("styles", [*([style] for style in STYLES), list(STYLES)], ids="+".join)
def test_templates_change_no_finding(styles, monkeypatch):
    text = log(styles)
    as_running_text = found(text)
    taken = []

    def take_repeated(*arguments, take=logs.take_repeated):
        rest, repeated = take(*arguments)
        taken.extend(value for *_, values in repeated for value in values.values())
        return rest, repeated

    monkeypatch.setattr(scanner, "_SHORTEST_LOG", 0)
    monkeypatch.setattr(logs, "take_repeated", take_repeated)
    assert found(text) == as_running_text
    assert len(taken) > len(as_running_text) / 3
    assert {ODD[20]["ref"], ODD[30]["ref"]} <= {value for _, value, *_ in as_running_text}
