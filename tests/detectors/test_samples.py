import pytest

from hybridpii_lint import scan_text


def outcome(name, text):
    report = scan_text(text, name)
    mailboxes = [finding for finding in report.findings if finding.type == "EMAIL"]
    return "fails" if report.over_limit else "warns" if mailboxes else "silent"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("guide.rst", ">>> User(email='patrick@gmail.com')", "silent"),
        ("guide.md", '    send(to="patrick@gmail.com")', "silent"),
        ("guide.rst", ">>> User(email='farrowby@quillmere.net')", "warns"),
        ("guide.rst", ">>> User(email='odile.farrowby@quillmere.net')", "fails"),
        ("test_users.py", "User(email='patrick@gmail.com')", "warns"),
        ("test_users.py", "User(email='trailingdot@quillmere.net')", "warns"),
        ("test_users.py", "User(email='farrowby@quillmere.net')", "fails"),
        ("seed.py", "USERS = [('Patrick Okonedo', 'patrick@gmail.com')]", "fails"),
        ("deploy.sh", "rsync -avz out/ farrowby@quillmere.net:www/", "warns"),
        ("deploy.sh", "# Could not rsync odile.farrowby@gmail.com", "fails"),
        ("app.log", "INFO granted sftp - farrowby@quillmere.net", "fails"),
        ("deploy.sh", "# ssh fails for farrowby@quillmere.net", "fails"),
        ("notes.md", "Write to patrick@gmail.com", "fails"),
        ("saved.html", '    <span class="mail">patrick@gmail.com</span>', "fails"),
        ("app.log", "login patrick@gmail.com", "fails"),
        ("people.csv", "id,email\n1,patrick@gmail.com\n2,sarah@hotmail.com\n", "fails"),
    ],
)
def test_where_a_doubtful_mailbox_stands_decides(name, text, expected):
    assert outcome(name, text) == expected


@pytest.mark.parametrize(
    ("text", "fails"),
    [
        ("p = 15735193600000001*t + 4485102042320127*u + 14633730048000001*v + 91827364554637281", False),
        ("cards = [4485102042320127, 5391889858422167, 4716582364226369, 5274072239120436]", True),
        ("pay(1712345678901, 1712345678902, 1712345678903, 4485102042320127)", True),
        ("# card - 4485102042320127\nn = [15735193600000001, 14633730048000001, 91827364554637281]", True),
        ("pay(1712345678901, 4485102042320127)", True),
        ("at = [1712345678901, 1712345678902, 1712345678903]; card = 4485102042320127", True),
    ],
)
def test_a_card_among_other_long_figures_only_warns(text, fails):
    report = scan_text(text, "a.py")
    assert "CREDIT_CARD" in {finding.type for finding in report.findings}
    assert report.over_limit == fails


def test_in_code_a_birth_date_fails_only_near_a_name():
    name, born = 'full_name = "Helena Okonedo"\n', 'date_of_birth = "1986-07-14"\n'
    assert outcome("seed.py", name + born) == "fails"
    assert outcome("seed.py", name + "x = 1\n" * 500 + born) == "silent"
