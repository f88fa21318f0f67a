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
        ("test_users.py", "User(email='quietriver@quillmere.net')", "warns"),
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


def test_in_code_a_birth_date_fails_only_near_a_name():
    name, born = 'full_name = "Helena Okonedo"\n', 'date_of_birth = "1986-07-14"\n'
    assert outcome("seed.py", name + born) == "fails"
    assert outcome("seed.py", name + "x = 1\n" * 500 + born) == "silent"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.py", "# It fails for patrick@gmail.com", "fails"),
        ("a.py", "invite(email='expired-invite@quillmere.net')", "warns"),
        ("a.py", "invite(name='Helena Okonedo', email='signer@quillmere.net')", "warns"),
        ("a.py", "invite(name='Helena Okonedo', email='studio@okonedo.net')", "fails"),
        ("a.py", "invite(name='Helena Okonedo', email='hello@quillmere.net')", "fails"),
        ("a.py", "invite(name='Helena Okonedo', email='billing@quillmere.net')", "warns"),
        ("a.csv", "name,email\nHelena Okonedo,wizard@quillmere.net\n", "fails"),
        ("a.csv", "name,email\nHelena Okonedo,billing@quillmere.net\n", "warns"),
        ("a.csv", "id,email\n1,deleted@quillmere.net\n", "warns"),
        ("guide.md", "```js\nsend({to: 'farrowby@quillmere.net'})\n```\n", "fails"),
        ("guide.md", "```js\nsend({to: 'odile@quillmere.net'})\n```\n", "warns"),
        ("guide.md", "```\nINFO login farrowby@quillmere.net\n```\n", "fails"),
    ],
)
def test_a_name_beside_a_mailbox_says_whose_it_is(name, text, expected):
    assert outcome(name, text) == expected


REAL = "{name: 'Helena Okonedo', date_of_birth: '1986-07-14'}"
HALF_ANONYMISED = "{name: 'Helena Okonedo', email: 'a@example.com', date_of_birth: '1986-07-14'}"


@pytest.mark.parametrize(
    ("name", "text", "fails"),
    [
        ("a.js", f"user = {HALF_ANONYMISED}", False),
        ("a.js", "user = {name: 'Helena Okonedo', email: 'a@example.com', ssn: '536-71-4092'}", True),
        ("a.yaml", HALF_ANONYMISED, True),
        ("a.js", f"users = [{{email: 'a@example.com'}}, {REAL}]", True),
        ("a.js", f"admin = 'a@example.com'\nuser = {REAL}", True),
        ("a.js", f"order = {{clerk: 'John Doe', customer: {REAL}}}", True),
        ("a.js", "".join(f"add({HALF_ANONYMISED.replace('14', str(day))})\n" for day in range(1, 29)), True),
    ],
)
def test_a_reserved_mailbox_gives_away_only_its_own_hand_written_record(name, text, fails):
    assert scan_text(text, name).over_limit == fails


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("votre.nom@entreprise.fr", "silent"),
        ("jean.dupont@entreprise.fr", "silent"),
        ("nombre@gmail.com", "silent"),
        ("odile.farrowby@quillmere.net", "fails"),
        ("t.wick71@gmail.com", "fails"),
    ],
)
def test_in_a_catalogue_an_example_in_any_language_is_silent(text, expected):
    assert outcome("fr.po", f'msgid "Your mailbox"\nmsgstr "Par exemple {text}"\n') == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.py", 'user = make(first_name="Helena")', []),
        ("a.py", 'user = make(date_of_birth="1986-07-14")', []),
        ("a.py", 'user = make(first_name="Helena", last_name="Okonedo")', ["Helena", "Okonedo"]),
        ("a.py", 'user = make(first_name="Helena", date_of_birth="1986-07-14")', ["Helena", "1986-07-14"]),
        ("a.json", '{"first_name": "Helena"}', ["Helena"]),
    ],
)
def test_in_code_a_first_name_or_birth_date_alone_is_not_reported(name, text, expected):
    assert [finding.value for finding in scan_text(text, name).findings] == expected


@pytest.mark.parametrize(
    "field", ['date_of_birth="1986-07-14"', 'diagnosis="HIV"', 'address="48 Larkspur Road, Dayton, OH 45402"']
)
def test_a_first_name_under_its_key_links_its_record(field):
    assert scan_text(f'user = make(first_name="Helena", {field})', "a.py").over_limit
