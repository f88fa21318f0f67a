import pytest

from hybridpii_lint import scan_text
from tests.scans import found, values

NAME, MAIL = "Helena Okonedo", "h.okonedo@quillmere.net"
LEAK = "t.brannagh.wick71@gmail.com"

CREDITS = [
    ("AUTHORS", f"{NAME} <{MAIL}>\n"),
    ("docs/contributors.md", f"- {NAME} ({MAIL})\n"),
    (".mailmap", f"{NAME} <{MAIL}>\n"),
    ("a.c", f"/* Copyright (C) 2019 {NAME} <{MAIL}> */\n"),
    ("a.c", f" * Copyright 2019 Acme\n *           {NAME} <{MAIL}>\n"),
    ("a.py", f"# Authors: Ilse Vornbrock\n#          {NAME} <{MAIL}>\n"),
    ("a.py", f"# Authors:\n# {NAME} <{MAIL}>\n"),
    ("a.py", f'__author__ = "{NAME} <{MAIL}>"\n'),
    ("A.java", f" * @author {NAME} ({MAIL})\n"),
    ("setup.py", f'setup(author="{NAME}",\n author_email="{MAIL}")\n'),
    ("pyproject.toml", f'authors = [\n  {{name = "{NAME}", email = "{MAIL}"}},\n]\n'),
    ("package.json", f'{{"author": {{\n"name": "{NAME}",\n"email": "{MAIL}"}}}}\n'),
    (
        "package.json",
        '{"contributors": [' + ",".join([f'{{"name": "{NAME}", "email": "{MAIL}"}}'] * 5) + "]}\n",
    ),
    ("pom.xml", f"<developer>\n <name>{NAME}</name>\n <email>{MAIL}</email>\n</developer>\n"),
    ("de.po", f'# Translators:\n# hoko <{MAIL}>, 2019\nmsgid ""\n"Last-Translator: {NAME} <{MAIL}>\\n"\n'),
    ("debian/changelog", f"\n -- {NAME} <{MAIL}>  Mon, 01 Jan 2024 10:00:00 +0000\n"),
    ("ls.1", f".SH AUTHOR\n{NAME}, {MAIL}\n.SH BUGS\n"),
    ("plan.rst", ":Author: " + ", ".join([f"{NAME} <{MAIL}>"] * 9) + "\n"),
    ("news.rst", f"by :user:`{NAME} <{MAIL}>`\n"),
    ("a.pyx.tp", f"{{{{py:\nAuthors: Jo Wick\n         {NAME} <{MAIL}>\n"),
    ("a.py", f"__author_email__ = ('jo.wick@quillmere.net, '\n    '{MAIL}')\n"),
    ("ChangeLog", f"2024-01-01  {NAME}  <{MAIL}>\n"),
]


@pytest.mark.parametrize(("name", "text"), CREDITS)
def test_a_credit_is_not_reported(name, text):
    assert found(text, name) == []


@pytest.mark.parametrize(("name", "text"), CREDITS[3:])
def test_a_leak_on_the_next_line_is(name, text):
    assert values(f"{text}# customer: {LEAK}\n", "EMAIL", name) == [LEAK]


def test_a_leak_after_a_banner_on_the_same_line_is():
    assert values(f'/*! (c) 2020 {NAME} <{MAIL}> */var u="{LEAK}"', "EMAIL", "app.min.js") == [LEAK]


def test_a_leak_about_someone_else_on_a_copyright_line_is():
    assert values(f"# Copyright 2020 Acme. Customer {LEAK} asked for this", "EMAIL", "a.py") == [LEAK]


@pytest.mark.parametrize(
    "line",
    [f"{NAME}, date of birth 1986-07-14", f"customer {NAME}, address 48 Larkspur Road, Dayton, OH 45402"],
)
def test_a_record_in_a_file_of_credits_is(line):
    assert scan_text(f"Jo Wick\n{line}\n", "AUTHORS").over_limit


def test_an_identifier_in_a_credit_is():
    assert found(f"{NAME} <{MAIL}> SSN 536-71-4092\n", "AUTHORS") == [("SSN", "536-71-4092")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("authors.csv", f"name,email\n{NAME},{MAIL}\n"),
        ("posts.json", f'{{"author": "{MAIL}"}}'),
        ("posts.yaml", f"- author: {MAIL}\n"),
        ("seed.py", f'Post(author="{MAIL}")\n'),
        ("notice_to_tenant.txt", f"Write to {MAIL}\n"),
        ("a.py", f"# reported by customer {MAIL}\n"),
        ("a.py", f"# Reported by Patient {MAIL}\n"),
        ("package.json", f'{{"author":"Jo","config":{{"testUser":"{MAIL}"}}}}'),
        ("a.py", f"# Copyright 2020 Acme\n# Maria Okonedo <{MAIL}>\n"),
        ("notes.md", f"Ticket created by {NAME} ({MAIL})\n"),
        ("a.js", f"// Written by {NAME}, {MAIL}\n"),
        ("app.log", f"record updated by {MAIL}\n"),
    ],
)
def test_data_about_authors_is_no_credit(name, text):
    assert values(text, "EMAIL", name) == [MAIL]


def test_the_recall_profile_reports_credits():
    assert values(f"{NAME} <{MAIL}>\n", "EMAIL", "AUTHORS", profile="recall") == [MAIL]


@pytest.mark.parametrize(
    "name",
    [
        *("authorized.txt", "AUTHORIZED_USERS", "licensees.md", "SECURITY_INCIDENT.md", "THIRD_QUARTER.txt"),
        *("NOTICE_TO_TENANTS.txt", "OWNERS_EXPORT.txt", ".security.log", ".authors.csv"),
    ],
)
def test_a_name_that_only_starts_like_a_credit_file_is_none(name):
    assert values(f"{LEAK}\n", "EMAIL", name) == [LEAK]
