import pytest

from hybridpii_lint import scan_text
from hybridpii_lint.detectors import attributions
from hybridpii_lint.detectors.file_kinds import FileKind
from tests.scans import values

MAIL = "h.okonedo@quillmere.net"
WHO = f"Helena Okonedo <{MAIL}>"
OTHER = "Jo Wick <jo.wick@quillmere.net>"
PUBLISHED = "SPDX-License-Identifier = MIT\n\n"
NOTICE = "/*\n * Copyright 2020 Acme\n *\n * Parses tapes.\n"

# A file, a credit in it, and a leak that is worded or placed nearly alike.
PAIRS = [
    ("a.c", f"/* A tape driver by {WHO} */", f"/* A crash caused by {WHO} */"),
    ("a.c", f"// hacked a bit by {MAIL}", f"// fix the crash triggered by {MAIL}"),
    ("a.c", f"/*\n * Inspired by a tool by\n *   {WHO}\n */", f"/*\n * Written by Jo Wick\n * {WHO}\n */"),
    ("a.c", f"// MIPS support from {WHO}", f"// deletion request from {WHO}"),
    ("a.c", f"// Patch from hoko <{MAIL}>", f"// Patch from user <{MAIL}>"),
    ("a.sh", f"# From {MAIL}.", f"# From: {MAIL}"),
    ("a.sh", f"# {MAIL} came up with this", f"# {MAIL} cannot log in"),
    ("a.sh", f"# {WHO} writes:", f"# On Monday {WHO} wrote:"),
    ("a.sh", f"# Modified 3 May 1998, {MAIL}", f"# 3 May 1998: fixed the login of {MAIL}"),
    ("a.sh", f"# April 2003, {WHO}", f"# April 2003, {WHO}, patient"),
    ("a.sh", f"# Keep it so.\n# -- {WHO}", f"# Keep it so.\n# {WHO}"),
    ("a.py", f"# Theme by {WHO}", f"# ask {WHO} about her refund"),
    ("a.py", f"# Theme by {WHO}", f"# Complaint by {WHO}"),
    ("a.py", f'"""\nBased on a tool by {WHO}\n"""', f'note = "Based on a call by {WHO}"'),
    (
        "a.css",
        f"/*\n\nNight style (c) {WHO}\n\n*/",
        f"/* Night style (c) Jo */\na:after {{content: '{WHO}'}}",
    ),
    ("a.c", f"{NOTICE} *\n * {WHO}\n */", f"{NOTICE} * {WHO}\n */"),
    ("a.c", f"{NOTICE} *\n * {MAIL}\n */", f"{NOTICE} */\n/*\n *\n * {MAIL}\n */"),
    ("a.c", f"{NOTICE} * Added rewinding ({MAIL})\n */", f"{NOTICE} * Added rewinding for {MAIL}\n */"),
    ("a.js", f"/* Theme by {WHO} */", f'/* Theme by Jo */var u="{WHO}"'),
    ("NEWS", f"* Fixed rewinding ({MAIL})", f"* Fixed a bug where {MAIL} was locked out"),
    ("NEWS", f"* Added rewinding [{MAIL}]", f"* Fixed a crash for Helena Okonedo ({MAIL})"),
    ("NEWS", f"* {WHO} is now a co-maintainer.", f"* {WHO} is now a subscriber."),
    ("README", f"- Fixed rewinding ({WHO})", f"- Helena Okonedo ({MAIL})"),
    ("history.txt", f"2026-03-14 fixed rewinding - {WHO}", f"2026-03-14 16:42:07 {MAIL} logged in"),
    ("a.sh", f"# 2026-03-14 {MAIL}", f"# 2026-03-14 {MAIL} is locked out"),
    ("a.sh", f"# {WHO} suggested this", f"# {WHO} changed address"),
    ("a.sh", f"# Unusual.\n# From {MAIL}", f"# We got a letter\n# from {MAIL}"),
    ("a.sh", f"# Icons by {WHO}", f"# Booking by {WHO}"),
    ("de.po", f'msgid "mailto:{MAIL}[Helena Okonedo]"', f'msgid "Tenant: mailto:{MAIL}[Helena Okonedo]"'),
    ("a.sh", f"# {WHO} says it is so", f"# {MAIL} says the login fails"),
    ("de.po", f'" -- {WHO}, 11 Nov 1998"', f'"{WHO}, 11 Nov 1998"'),
    ("a.txt", f"Maintainer: {WHO}", f"# Maintainer: {WHO}"),
    ("newsletter.txt", f"Contributors\n---\n\n{OTHER}\n{WHO}\n", f"Readers\n---\n\n{OTHER}\n{WHO}\n"),
    (
        "a.rst",
        f"Our contributors\n\n{OTHER}\nIlse <>\n{WHO}",
        f"Our contributors\n\n{OTHER}\n\nSignups\n\n{WHO}",
    ),
    ("a.md", f"Please send bug reports to {MAIL}.", f"Please send the parcel to {MAIL}."),
    ("a.rst", f"List of contributors\n---\n\n{WHO}", f"Shortlisted developers\n---\n\n{WHO}"),
    ("a.md", f"Comments to: {MAIL}", f"We fixed bugs in the mail sent to {MAIL}"),
    ("a.md", f"Join the mailing list {MAIL}", f"Add to the mailing list: {MAIL}"),
    ("a.txt", f"Written by {WHO}", f"A review written by {WHO}"),
    ("a.txt", f"Author: {WHO}", f"Hire developer {WHO}"),
    ("a.txt", f"Author: Helena Okonedo\nEmail: {MAIL}", f"Name: Helena Okonedo\nEmail: {MAIL}"),
    ("a.adoc", f"\n== AUTHORS\nmailto:{MAIL}[Helena Okonedo]", f"\n== Guests\nmailto:{MAIL}[Helena Okonedo]"),
    ("a.rst", "Ask on tapes@lists.quillmere.net", f"Ask tapes@lists.quillmere.net to drop {MAIL}"),
    ("de.po", f'#. type: <author><email>\nmsgid "{MAIL}"\n', f'#. type: <para>\nmsgid "{MAIL}"\n'),
    ("configure", f"PACKAGE_BUGREPORT='{MAIL}'", f"PACKAGE_TESTER='{MAIL}'"),
    ("configure.ac", f"AC_INIT([tape], [1.0], [{MAIL}])", f"AC_SUBST([to], [{MAIL}])"),
    ("ls.1", f".SH 翻訳\n{MAIL}\n", f".SH 例\n{MAIL}\n"),
    ("ls.1", f"この機能は {WHO} が書いた。", f"{WHO} がログインできないバグを修正した。"),
    ("ls.1", f"バグは {MAIL} に送って下さい。", f"請求書は {MAIL} に送って下さい。"),
    ("ls.1", f"修正は {MAIL} 宛にお願いします。", f"荷物は {MAIL} 宛にお願いします。"),
]


@pytest.mark.parametrize(("name", "credit", "leak"), PAIRS)
def test_a_contributor_is_told_from_a_leak(name, credit, leak):
    assert values(f"{PUBLISHED}{credit}\n", "EMAIL", name) == []
    assert MAIL in values(f"{PUBLISHED}{leak}\n", "EMAIL", name)
    assert scan_text(f"{PUBLISHED}{leak}\n", name).over_limit


@pytest.mark.parametrize("name", ["app.log", "rows.csv", "note.json"])
def test_data_holds_no_attributions(name):
    assert values(f'"Patch by {WHO}"\n', "EMAIL", name) == [MAIL]


def test_the_contributors_name_goes_with_the_mailbox():
    assert scan_text(f"// A tape driver by {WHO}\n", "a.c").findings == []


def test_a_long_run_of_mailboxes_is_not_read_one_by_one(monkeypatch):
    read = []
    monkeypatch.setattr(attributions, "at_sign", lambda _text, at, _stop: read.append(at))
    line = f"# see {MAIL}\n"
    signs = range(line.index("@"), len(line) * 1000, len(line))
    assert list(attributions.find(line * 1000, FileKind.SOURCE, signs)) == []
    assert len(read) == 12


@pytest.mark.parametrize("name", ["a.py", "README.md", "notes.rst", "notes.txt"])
@pytest.mark.parametrize(
    "leak",
    [
        f"Got the verification code from {WHO} over the phone.",
        f"{WHO} provided a copy of the lease.",
        f"Lost wallet found by {WHO}.",
        f"Laid off: backend developer {WHO}.",
        f"2024-03-12: added manual override, {MAIL}",
        f"見積もりの修正版を {MAIL} に送ってください。",
    ],
)
def test_wording_that_fits_a_customer_too_is_no_credit_in_unpublished_text(name, leak):
    text = f"# {leak}\n" if name == "a.py" else f"{leak}\n"
    assert scan_text(text, name).over_limit
    assert scan_text(f"# Copyright 2024 Acme Inc. All rights reserved.\n\n{text}", name).over_limit


@pytest.mark.parametrize("name", ["a.py", "README.md", "notes.txt"])
@pytest.mark.parametrize(
    "leak",
    [
        f"Thanks,\n{WHO}",
        f"Send thanks:\n{MAIL}",
        f"Store credits\n{MAIL}",
        f"Issue a credit to {MAIL}",
        f"Please remove from the mailing list {MAIL}",
        f"Last login by {WHO}",
        f"Fixture based on data from {WHO}",
        f"A reader, {WHO}, wrote that the app is slow",
        f"Data deletion requested by {WHO}",
        f"Care coordinator: {WHO}",
        f"{WHO} is a senior developer we want to poach",
        f"{MAIL} が作成したデータが二重になっている。",
    ],
)
def test_a_leak_is_reported_in_published_text_too(name, leak):
    text = "# " + leak.replace("\n", "\n# ") if name == "a.py" else leak
    assert scan_text(f"{PUBLISHED}{text}\n", name).over_limit


def test_a_string_in_a_list_is_no_comment():
    assert scan_text(f'{PUBLISHED}ROWS = [\n    "Patch from {WHO}",\n]\n', "a.py").over_limit
