import pytest

from hybridpii_lint import scan_text


def outcome(name, text):
    report = scan_text(text, name)
    mailboxes = [finding for finding in report.findings if finding.type == "EMAIL"]
    return "fails" if report.over_limit else "warns" if mailboxes else "silent"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("guide.rst", ">>> User(email='patrick@gmail.com')", "warns"),
        ("guide.md", '    send(to="patrick@gmail.com")', "warns"),
        ("guide.rst", ">>> User(email='odile.farrowby@quillmere.net')", "fails"),
        ("test_users.py", "User(email='patrick@gmail.com')", "warns"),
        ("test_users.py", "User(email='trailingdot@quillmere.net')", "warns"),
        ("test_users.py", "User(email='farrowby@quillmere.net')", "fails"),
        ("seed.py", "USERS = [('Patrick Okonedo', 'patrick@gmail.com')]", "fails"),
        ("notes.md", "Write to patrick@gmail.com", "fails"),
        ("saved.html", '    <span class="mail">patrick@gmail.com</span>', "fails"),
        ("app.log", "login patrick@gmail.com", "fails"),
        ("people.csv", "id,email\n1,patrick@gmail.com\n2,sarah@hotmail.com\n", "fails"),
    ],
)
def test_where_a_doubtful_mailbox_stands_decides(name, text, expected):
    assert outcome(name, text) == expected


def test_in_code_a_birth_date_fails_only_near_a_name():
    name, born = 'full_name = "Helena Okonedo"\n', 'date_of_birth = "1986-07-14"\n'
    assert outcome("seed.py", name + born) == "fails"
    assert outcome("seed.py", name + "x = 1\n" * 500 + born) == "silent"
