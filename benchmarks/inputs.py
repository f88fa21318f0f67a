"""Seeded inputs: people, logs, pictures and repositories."""

import json
import random
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from faker import Faker
from faker.providers.person.en_US import Provider
from PIL import Image, ImageDraw
from PIL.ExifTags import GPS, IFD, Base

HEADER = ("name", "email", "ssn", "phone")
_DOMAINS = ("gmail.com", "yahoo.com", "outlook.com", "icloud.com", "fastmail.com")
_AREA_CODES = (212, 303, 312, 404, 415, 503, 617, 702, 713, 919)

Person = tuple[str, str, str, str]


def people(count: int, seed: int = 0) -> Iterator[Person]:
    draw = random.Random(seed)
    given, family, between = list(Provider.first_names), list(Provider.last_names), draw.randrange
    for _ in range(count):
        first, last = draw.choice(given), draw.choice(family)
        yield (
            f"{first} {last}",
            f"{first}.{last}{between(1000)}@{draw.choice(_DOMAINS)}".lower(),
            f"{between(100, 666)}-{between(10, 100)}-{between(1000, 10000)}",
            f"{draw.choice(_AREA_CODES)}-{between(220, 550)}-{between(1000, 10000)}",
        )


def write(path: Path, lines: Iterable[str]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(lines))
    return path


def csv_lines(count: int, seed: int = 0) -> Iterator[str]:
    yield ",".join(HEADER) + "\n"
    yield from (",".join(person) + "\n" for person in people(count, seed))


def log_lines(count: int) -> Iterator[str]:
    for number, (name, email, _, phone) in enumerate(people(count)):
        clock = f"{number // 3600:02}:{number // 60 % 60:02}:{number % 60:02}"
        yield f'{clock} INFO signup name="{name}" email="{email}" phone="{phone}" order="{10**8 + number}"\n'


def keyed_log_lines(count: int) -> Iterator[str]:
    """A log of several kinds of line, with a person's record as JSON in every third."""
    for number, person in enumerate(people(count)):
        start = f"2026-03-14T{number // 3600 % 24:02}:{number // 60 % 60:02}:{number % 60:02}Z"
        yield f"{start} INFO request method=GET path=/orders/{number} status=200 duration={number % 97}ms\n"
        yield f"{start} DEBUG cache key=order:{number} hit={number % 3 == 0}\n"
        yield f"{start} INFO updated {json.dumps(dict(zip(HEADER, person, strict=True)))}\n"


def wide_csv_lines(count: int) -> Iterator[str]:
    """An export of employees in twelve columns."""
    fake, between = Faker("en_US"), random.Random(0).randrange
    fake.seed_instance(0)
    streets, cities = [fake.street_name() for _ in range(2000)], [fake.city() for _ in range(500)]
    yield "id,first_name,last_name,email,ssn,phone,date_of_birth,address,city,zip,salary,department\n"
    for number, (name, *details) in enumerate(people(count), 1):
        born = f"{between(1950, 2004)}-{between(1, 13):02}-{between(1, 29):02}"
        home = f"{between(1, 9999)} {streets[between(2000)]},{cities[between(500)]},{between(10000, 99999)}"
        work = f"{between(300, 2000)}00,{('Sales', 'Support', 'Finance')[number % 3]}"
        yield ",".join([str(number), *name.split(), *details, born, home, work]) + "\n"


def sql_dump(count: int) -> Iterator[str]:
    yield "CREATE TABLE customers (id int, name text, email text, ssn text, phone text);\n"
    for number, person in enumerate(people(count), 1):
        yield f"INSERT INTO customers VALUES {(number, *person)};\n"


def english_notes(count: int) -> Iterator[str]:
    for number, (name, *_) in enumerate(people(count)):
        yield f"On day {number} we spoke to {name} about the late delivery, and agreed on a refund.\n"


def japanese_notes(count: int) -> Iterator[str]:
    fake = Faker("ja_JP")
    fake.seed_instance(0)
    for number in range(count):
        name = fake.last_name() + fake.first_name()
        yield f"{number}件目は{name}さんからの連絡で、{fake.address()}に再送した。\n"


def records_in_code(count: int) -> Iterator[str]:
    for name, email, ssn, phone in people(count):
        yield f'Customer.create(name="{name}", email="{email}", ssn="{ssn}", phone="{phone}")\n'


def csv_with_json(count: int) -> Iterator[str]:
    """An export of events, each with a person's record as JSON in one cell."""
    yield "id,event,payload\n"
    for number, person in enumerate(people(count)):
        cell = json.dumps(dict(zip(HEADER, person, strict=True))).replace('"', '""')
        yield f'{number},signup,"{cell}"\n'


def hl7_messages(count: int) -> Iterator[str]:
    for number, (name, _, ssn, phone) in enumerate(people(count)):
        given, family = name.split()
        born = f"{1940 + number % 60}{1 + number % 12:02}{1 + number % 28:02}"
        yield f"MSH|^~\\&|ADT|WARD|LAB|WARD|20260314120000||ADT^A01|{number}|P|2.5\r"
        yield f"PID|1||{10**6 + 37 * number}^^^WARD^MR||{family}^{given}||{born}|F|||||{phone}||||||{ssn}\r"
        yield f"PV1|1|I|{number % 40}^2^1\r\n"


def modules(count: int) -> Iterator[tuple[str, str]]:
    """The paths and texts of source files, ten to a package. One in seven holds an email address."""
    for number, person in enumerate(people(count)):
        code = "".join(f"def step_{number}_{n}(value):\n    return value * {n}\n\n" for n in range(100))
        leak = f"# ask {person[1]}\n" if number % 7 == 0 else ""
        yield f"package{number // 10}/module{number}.py", code + leak


def photos(folder: Path, count: int) -> None:
    picture = Image.effect_noise((640, 480), 10)
    for number, (name, *_) in enumerate(people(count)):
        exif = Image.Exif()
        exif[Base.Make], exif[Base.CameraOwnerName] = "Canon", name
        exif[IFD.GPSInfo] = {
            GPS.GPSLatitudeRef: "N",
            GPS.GPSLatitude: (47.0, 36.0, 1.5 + number % 53),
            GPS.GPSLongitudeRef: "W",
            GPS.GPSLongitude: (122.0, 19.0, 2.5 + number % 47),
        }
        picture.save(folder / f"photo{number}.jpg", exif=exif)


def screenshots(folder: Path, count: int) -> None:
    for number in range(count):
        picture = Image.new("RGB", (1280, 720), "white")
        rows = "\n".join("    ".join(person) for person in people(15, seed=number))
        ImageDraw.Draw(picture).text((40, 40), rows, "black", font_size=24, spacing=16)
        picture.save(folder / f"screen{number}.png")


def repository(folder: Path, commits: Iterable[Mapping[str, str]]) -> None:
    """Make a repository of these commits, each of which writes some files, and check the last one out."""
    git(folder, "init", "--initial-branch=main")
    script = "".join(_import_script(commits)).encode()
    subprocess.run(["git", "fast-import", "--quiet"], cwd=folder, input=script, check=True)
    git(folder, "reset", "--hard")


def _import_script(commits: Iterable[Mapping[str, str]]) -> Iterator[str]:
    for number, files in enumerate(commits):
        yield f"commit refs/heads/main\ncommitter Jane Doe <jane@example.com> {10**9 + number} +0000\n"
        yield f"data <<END\nChange the parser, step {number}\nEND\n"
        for path, content in files.items():
            yield f"M 100644 inline {path}\ndata <<END\n{content}END\n"


def git(folder: Path, *arguments: str) -> str:
    identity = ("-c", "user.name=Jane Doe", "-c", "user.email=jane@example.com")
    command = ["git", *identity, *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()
