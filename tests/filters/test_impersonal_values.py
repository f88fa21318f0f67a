"""What is plainly nobody's passes, and the same value fails where it may be somebody's."""

import pytest

from hybridpii_lint import scan_text

HEADER = "/*\n * Written by Helen Brandt <hbrandt@fastmail.com>\n * MIT License\n */\nsort();\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("chart.csv", "account_number,label\n48291736,Rent\n48291740,Fuel\n"),
        ("ledger.json", '{"ledger": [{"accountNumber": "48291736", "label": "Rent"}]}'),
        ("main.tf", 'account_number = "482917365041"\n'),
        ("form.tsx", '<Input placeholder={"helen.brandt@gmail.com"} />'),
        ("form.rb", "f.text_field :tel, placeholder: '06 48 27 19 36'"),
        ("form.xml", '<EditText android:hint="helen.brandt@gmail.com" />'),
        ("api.json", '{"properties": {"email": {"type": "string", "example": "h.brandt@northwindpay.io"}}}'),
        ("site.yaml", 'company:\n  phone: "+44 20 7183 4629"\n'),
        ("site.json", '{"support_phone": "+44 20 7183 4629"}'),
        ("about.md", "株式会社北風\nTEL: 03-5827-4196\n"),
        ("call.md", "Join by phone\n(US) +1 415-682-9037 PIN: 482 917 365#\n"),
        ("call.txt", "+1 415-682-9037 United States\nPhone Conference ID: 482 917 365#\n"),
        ("bills.md", "Write to dealdesk@northwindpay.io, people-ops@northwindpay.io or ar@northwindpay.io."),
        (
            "a_spec.rb",
            'create(email: "prueba@empresa.es", phone: "06 10 20 30 40", mobile: "06 41 41 41 41")',
        ),
        ("sort.js", HEADER),
        ("bundle.js", f"start();\n{HEADER}"),
        ("pay.txt", "Bank: Larkhollow\nAccount number: 58204716\nAccount name: Northwind Pay, Inc.\n"),
        ("A.php", "<?php\n/** @author helen.b<hbrandt@fastmail.com> */\n"),
        ("help.md", "Write to contact@atlas-qms.com, or try ab@gmail.com."),
        ("table.xml", '<?xml version="1.0"?>\n<!--\n  Author     : hbrandt@fastmail.com\n-->\n<table/>\n'),
    ],
)
def test_it_passes(name, text):
    assert not scan_text(text, name).over_limit


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "name,account_number\nHelen Brandt,48291736\n"),
        ("a.csv", "account_number,routing_number\n48291736,021000021\n"),
        ("a.csv", "account_number\n" + "".join(f"{48291736 + 7919 * n}\n" for n in range(80))),
        ("bank.json", '{"accountNumber": "48291736"}'),
        ("a.json", '{"name": "Helen Brandt", "details": {"accountNumber": "48291736"}}'),
        ("a.json", '{"name": "Helen Brandt", "accounts": [{"accountNumber": "48291736"}]}'),
        ("a.csv", "name,company_phone\nHelen Brandt,+44 20 7183 4629\n"),
        ("a.csv", "company,phone\nNorthwind Pay Ltd,+44 7846 291573\n"),
        ("a.csv", "id,example\n1,Write to helen.brandt@gmail.com today\n"),
        ("a.md", "Anna Petrov <ap@northwindpay.io> asked for it."),
        ("a.txt", "Sent by helen.brandt@northwind.local"),
        ("a.py", "# Copyright 2020 Northwind Pay LLC\n# phone (415) 682-9037\n"),
        ("a.py", "# MIT License\n# Needed because Omar Haddad <omar.haddad@gmx.de> has two surnames.\n"),
        ("a.txt", "Larkhollow Bank PLC\nAccount number: 58204716\nSort code: 20-41-73\n"),
        ("a.txt", "Volksbank Lerchental AG\nIBAN: DE84430609678129042790\n"),
        ("bundle.js", f"start();\n{HEADER}// Omar Haddad <omar.haddad@gmx.de>\n"),
        ("mail.py", '# MIT License\nRECIPIENTS = """\nomar.haddad@gmx.de\n"""\n'),
        ("sort.js", f"{HEADER}// Fails for Omar Haddad <omar.haddad@gmx.de>\n"),
        ("sort.js", HEADER.replace("MIT License", "MIT License. It crashed for omar.haddad@gmx.de")),
    ],
)
def test_it_still_fails(name, text):
    assert scan_text(text, name).over_limit


@pytest.mark.parametrize(
    ("text", "types", "fails"),
    [
        ("<p>helen.&shy;brandt@&shy;gmail.&shy;com</p>", ["EMAIL"], True),
        ("https://a.example/?list=%40example.com%0A%40northwindpay.io", [], False),
        ("Ring +81-3-6655-4433.", ["PHONE"], False),
        ("phone: 0171 1212121", ["PHONE"], False),
    ],
)
def test_escapes_and_repeating_digits_get_the_right_verdict(text, types, fails):
    report = scan_text(text, "a.txt")
    assert ([finding.type for finding in report.findings], report.over_limit) == (types, fails)


@pytest.mark.parametrize(
    ("fields", "fails"),
    [
        ("'dob' => 'Data de nascimento', 'phone' => 'Telefone', 'race' => 'Raça'", False),
        ("'dob' => 'Data de nascimento', 'phone' => 'Telefone', 'race' => 'Parda'", True),
        ("'plan' => 'Pro', 'criminal_record' => 'felony'", True),
    ],
)
def test_the_captions_of_fields_are_not_their_values(fields, fails):
    text = f"<?php\nreturn ['name' => 'Mariana Teixeira', {fields}];\n"
    assert scan_text(text, "a.php").over_limit == fails
