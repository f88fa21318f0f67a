"""Plants people from a long list in a copy of an application and its history, and counts what `--find` finds.

Usage: python -m benchmarks.find APPLICATION [--people N] [--planted N]

The people are invented. Each planted person is written once, in one of the `FORMS`, and every second round
of the forms is deleted again by a later commit. A certain match is wrong if it is of anybody else.
"""

import argparse
import base64
import csv
import io
import json
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import unicodedata
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from faker.providers.person import en_US, es_ES, ja_JP


class Person(NamedTuple):
    customer_id: str
    first_name: str
    last_name: str
    email: str
    phone: str
    order_count: int


class Form(NamedTuple):
    """One way to write a person. `file` is a file's name, or `MESSAGE` or `AUTHOR` for a commit's."""

    file: str
    write: Callable[[Person], str | bytes]
    language: str = "en"


class Result(NamedTuple):
    missed: list[str]  # the form of each person who was not found
    wrong: list[str]  # the place of each certain match with somebody who was not planted
    possible: int  # the names of other people on the list that the application happens to hold


MESSAGE, AUTHOR = "message", "author"
_LANGUAGES = {"en": en_US.Provider, "es": es_ES.Provider, "ja": ja_JP.Provider}


def _digits(person: Person) -> str:
    return "".join(filter(str.isdigit, person.phone))


def _unaccented(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def _zipped(text: str) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("notes.txt", text)
    return content.getvalue()


FORMS = {
    "name in prose": Form("notes.md", lambda p: f"The import failed for {p.first_name} {p.last_name} today."),
    "surname first": Form("list.txt", lambda p: f"{p.last_name}, {p.first_name}".upper()),
    "no accents": Form("a.js", lambda p: _unaccented(f"// ask {p.first_name} {p.last_name}"), "es"),
    "escaped accents": Form("a.json", lambda p: json.dumps({"by": f"{p.first_name} {p.last_name}"}), "es"),
    "two columns": Form("a.csv", lambda p: f"last_name,plan,first_name\n{p.last_name},pro,{p.first_name}\n"),
    "two keys": Form("a.py", lambda p: f'u.first_name = "{p.first_name}"\nu.last_name = "{p.last_name}"'),
    "SQL": Form("a.sql", lambda p: f"INSERT INTO t VALUES (1, '{p.first_name}', '{p.last_name}');"),
    "kanji": Form("memo.txt", lambda p: f"昨日、{p.last_name}{p.first_name}様から連絡がありました。", "ja"),
    "spaced kanji, Shift JIS": Form(
        "a.csv",
        lambda p: f"担当,備考\n{p.last_name}\u3000{p.first_name},折り返し連絡\n".encode("cp932"),
        "ja",
    ),
    "email in capitals": Form("a.yaml", lambda p: f"notify: {p.email.upper()}"),
    "email in a URL": Form("a.log", lambda p: f"GET /unsubscribe?to={quote(p.email)}&x=1 200"),
    "email in HTML": Form("a.html", lambda p: f"<p>{p.email.replace('@', '&#64;')}</p>"),
    "email in base64": Form("a.env", lambda p: f"TOKEN={base64.b64encode(p.email.encode()).decode()}"),
    "email in UTF-16": Form("a.txt", lambda p: f"Write to {p.email}.".encode("utf-16")),
    "email in a zip": Form("a.zip", lambda p: _zipped(f"Write to {p.email}.")),
    "phone, E.164": Form("a.xml", lambda p: f"<sms to='+1{_digits(p)}'/>"),
    "phone with dots": Form("a.rb", lambda p: "# call {}{}{}.{}{}{}.{}{}{}{}".format(*_digits(p))),
    "phone without +": Form("a.sh", lambda p: f"open https://wa.me/81{_digits(p)[1:]}", "ja"),
    "phone, full width": Form("a.txt", lambda p: "".join(chr(ord(c) + 0xFEE0) for c in p.phone), "ja"),
    "customer id": Form("a.go", lambda p: f'get("/customers/{p.customer_id.lower()}")'),
    "commit message": Form(MESSAGE, lambda p: f"Fix the invoice of {p.email}"),
    "commit author": Form(AUTHOR, lambda p: f"{p.first_name} {p.last_name} <{p.email}>"),
}


def invented_people(count: int) -> Iterator[tuple[str, Person]]:
    """People with their languages. They are the same in every run."""
    draw = random.Random(1)
    names = {code: (sorted(it.first_names), sorted(it.last_names)) for code, it in _LANGUAGES.items()}
    for number in draw.sample(range(10**7), count):
        language = draw.choices(list(names), (8, 1, 1))[0]
        first, last = map(draw.choice, names[language])
        login = _unaccented(f"{first[0]}{last}").lower().replace(" ", "") or "jp"
        phone = f"({draw.randrange(201, 990)}) {draw.randrange(201, 990)}-{draw.randrange(10**4):04}"
        if language == "ja":
            phone = f"090-{draw.randrange(1000, 10**4)}-{draw.randrange(10**4):04}"
        email = f"{login}{number}@{draw.choice(('gmail.com', 'outlook.com', 'fastmail.fm'))}"
        yield language, Person(f"CUS-{number:07}", first, last, email, phone, draw.randrange(40))


def write_list(file: Path, people: Sequence[Person]) -> None:
    with file.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([Person._fields, *people])


def _git(folder: Path, *arguments: str) -> None:
    identity = "-c", "user.name=Build", "-c", "user.email=build@example.com"
    subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)


def plant(folder: Path, people: Sequence[tuple[str, Person]], count: int) -> dict[int, tuple[str, str]]:
    """Commit `count` of the people. Returns the name of the form and the path of each, by row."""
    rows = random.Random(2).sample(range(len(people)), len(people))
    planted = {}
    _git(folder, "init")
    for nth in range(count):
        name, form = list(FORMS.items())[nth % len(FORMS)]
        rows.remove(row := next(row for row in rows if people[row][0] == form.language))
        content, path = form.write(people[row][1]), f"planted/{nth // len(FORMS) % 2}/{nth}/{form.file}"
        if form.file in (MESSAGE, AUTHOR):
            author = [f"--author={content!s}"] if form.file == AUTHOR else []
            _git(folder, "commit", "--allow-empty", *author, "-m", "Change" if author else str(content))
            path = "commit "
        else:
            (folder / path).parent.mkdir(parents=True)
            (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
        planted[row + 2] = name, path
    _git(folder, "add", "--all")
    _git(folder, "commit", "-m", "Add the application")
    _git(folder, "rm", "-r", "--ignore-unmatch", "planted/1")
    _git(folder, "commit", "--allow-empty", "-m", "Remove some files")
    return planted


def measure(application: Path, scratch: Path, size: int, count: int) -> Result:
    people = list(invented_people(size))
    write_list(scratch / "people.csv", [person for _, person in people])
    shutil.copytree(
        application, folder := scratch / "app", symlinks=True, ignore=shutil.ignore_patterns(".git")
    )
    planted = plant(folder, people, count)
    command = [
        sys.executable,
        "-m",
        "hybridpii_lint",
        "--find",
        "../people.csv",
        "--history",
        "--format",
        "json",
    ]
    report = json.loads(subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=False).stdout)
    found, wrong, possible = set(), [], 0
    for file in report["files"]:
        for finding in file["findings"]:
            rows = {row for row in finding["rows"] if row in planted and planted[row][1] in file["path"]}
            found |= rows
            if not rows and finding["likelihood"] == "very_likely":
                wrong.append(f"{file['path']}:{finding['line']}")
            possible += not rows and finding["likelihood"] != "very_likely"
    return Result([name for row, (name, _) in planted.items() if row not in found], wrong, possible)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("application", type=Path)
    parser.add_argument("--people", type=int, default=100_000)
    parser.add_argument("--planted", type=int, default=100)
    request = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        missed, wrong, possible = measure(request.application, Path(scratch), request.people, request.planted)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"Found {request.planted - len(missed)} of {request.planted} in {len(FORMS)} forms. Missed: {missed}"
    )
    print(f"Wrong certain matches: {wrong}. Possible matches with other people: {possible}.")
    print(
        f"{usage.ru_utime + usage.ru_stime:.1f} CPU-seconds with git's, at most {usage.ru_maxrss >> 10} MB."
    )
    return int(bool(missed or wrong))


if __name__ == "__main__":
    sys.exit(main())
