import io
import zipfile

import pytest

from hybridpii_lint import filetype
from tests.readers.views import segments_of

NAMES = {
    "credits": "AUTHORS authors.txt CONTRIBUTORS.md LICENSE LICENSE-MIT LICENSE-APACHE-2.0.txt MIT-LICENSE "
    "COPYING.LESSER CODE_OF_CONDUCT.md .mailmap docs/NOTICE",
    "manifest": "package.json Cargo.toml.orig setup.py a.gemspec Dockerfile",
    "lock": "package-lock.json Gemfile.lock go.sum",
    "manual": "README README.md ChangeLog.old a.rst CHANGES.txt",
    "page": "a.md a.markdown a.htm A.HTML notice.md",
    "source": "a.py a.zig Makefile Makefile.am Gemfile config.h.in a.svg Dockerfile.dev",
    "text": "licenses.txt authority.txt NOTICE_TENANTS.txt LICENSED_USERS.txt LICENSE_HOLDERS.txt "
    "CONTRIBUTORS_2024_DONATIONS.txt newsletter.txt owners.txt AUTHORS/a.txt",
    "other": "syslog syslog.1 access_log app.log-20250304 authors.csv AUTHORS.json a.unheard .env.local py",
}


@pytest.mark.parametrize("kind", NAMES)
def test_kind_by_name(kind):
    names = NAMES[kind].split()
    assert {name: filetype.of_name(name).kind.value for name in names} == dict.fromkeys(names, kind)


def test_spellings_of_one_format_agree():
    assert filetype.of_name("a.md") == filetype.of_name("b.markdown")
    assert filetype.of_name("a.yml") == filetype.of_name("a.yaml.example")


def kinds(name, content):
    return {segment.file_type.kind.value for segment in segments_of(name, content)}


def test_content_tells_what_a_name_does_not():
    assert kinds("deploy", "#!/bin/sh\nls\n") == {"source"}
    assert kinds("ls.1", '.\\" A manual\n.TH LS 1\n') == {"manual"}
    assert kinds("README.txt", "name,email\nAnn Lee,ann@example.com\n") == {"other"}


def test_members_have_their_own_type():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("AUTHORS", "Ann Lee\n")
        archive.writestr("a.py", "pass\n")
    assert kinds("a.zip", content.getvalue()) == {"credits", "source"}


def test_cache_key_tells_names_apart_only_by_their_reading():
    assert filetype.cache_key("a/x.csv") == filetype.cache_key("b/y.csv")
    assert filetype.cache_key("AUTHORS.gz") != filetype.cache_key("people.gz")


CATALOGUES = {
    "lang/fr.json": '{"Pick a religion": "Choisir une religion", "Contact name": "Nom"}',
    "locales/de/patient.json": '{"firstName": "Vorname", "lastName": "Nachname", "diagnosis": "Diagnose"}',
    "src/locales/ja/patient.ts": "export default {\n  patient: {\n    firstName: '名',\n  },\n}\n",
    "lang/de/auth.php": "<?php\n\n// Texts\nreturn [\n    'name' => 'Name',\n    'email' => 'E-Mail',\n];\n",
    "devise.yml": "# Texts\npt-BR:\n  user:\n    name: Nome\n    religion: Religião\n",
    "messages_de.properties": "firstName=Vorname\nlastName=Nachname\n",
    "res/values-de/a.xml": '<?xml version="1.0"?>\n<resources>\n<string name="dob">Tag</string></resources>',
    "de.lproj/Main.strings": '/* Form */\n"First name" = "Vorname";\n',
    "texts.json": '{"@@locale": "de", "diagnosis": "Diagnose"}',
    "Form.de.resx": '<root><data name="Name"><value>Name</value></data></root>',
    "export.xml": '<xliff version="1.2"><source>Name</source><target>Nom</target></xliff>',
    "app_de.ts": '<?xml version="1.0"?>\n<!DOCTYPE TS>\n<TS version="2.1"></TS>',
    "a.po": 'msgid "Name"\nmsgstr "Nom"\n',
}
OTHERS = {
    "locales/de/patient.json": '{"name": "Ann Lee", "dob": "1984-03-19", "diagnosis": "HIV"}',
    "locales/en.json": '[{"name": "Ann Lee"}, {"name": "Bo Ito"}, {"name": "Cy Roe"}]',
    "locales/en.yml": "en:\n" + "".join(f"  p{n}:\n    name: A {n}\n    religion: B\n" for n in "abc"),
    "de.json": '{"a": "Yes", "b": "No", "c": "Maybe", "body": "{\\"patients\\": []}"}',
    "ja.yaml": "method: GET\nmessage: OK\nstring: !!binary |\n  H4sIAAAAAAAAAwMAAAAAAAAAAAA=\n",
    "locales/people.csv": "name,diagnosis\nAnn Lee,HIV\n",
    "i18n/setup.ts": "import a from 'a'\nconst b = a()\nb.init({ lng: 'en' })\nexport default b\n",
    "patient.json": CATALOGUES["locales/de/patient.json"],
    "yarn.lock": "name,email\nAnn Lee,ann@example.com\n",
}


@pytest.mark.parametrize("name", CATALOGUES)
def test_catalogues_are_known_and_have_no_tables(name):
    [segment] = segments_of(name, CATALOGUES[name])
    assert (segment.file_type.kind.value, segment.text) == ("catalogue", CATALOGUES[name])


@pytest.mark.parametrize("name", OTHERS)
def test_no_path_is_trusted(name):
    assert kinds(name, OTHERS[name]) <= {"other", "source"}


def test_a_renamed_lock_file_is_known():
    assert kinds("old.json", '{"lockfileVersion": 3, "packages": {"node_modules/a": {}}}') == {"lock"}
