"""Seeded inputs: people, dumps, logs and repositories."""

import random
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

from faker.providers.person.en_US import Provider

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


def write(path: Path, lines: Iterable[str], repeat_to: int = 0) -> Path:
    """Write the lines unless the file exists. All but the first are repeated up to `repeat_to` bytes."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        head, *rest = lines
        body = "".join(rest)
        with path.open("w") as file:
            file.write(head + body)
            while file.tell() < repeat_to:
                file.write(body)
    return path


def csv_lines(count: int, seed: int = 0) -> Iterator[str]:
    yield ",".join(HEADER) + "\n"
    yield from (",".join(person) + "\n" for person in people(count, seed))


def sql_lines(count: int) -> Iterator[str]:
    """As mysqldump writes them: a thousand rows to a line, without column names."""
    yield "CREATE TABLE `staff` (\n" + ",\n".join(f"  `{name}` varchar(80)" for name in HEADER) + "\n);\n"
    for seed in range(count // 1000):
        rows = ("(" + ",".join(f"'{cell}'" for cell in person) + ")" for person in people(1000, seed))
        yield f"INSERT INTO `staff` VALUES {','.join(rows)};\n"


def log_lines(count: int) -> Iterator[str]:
    """An application's log, in which one line in a hundred names a customer."""
    draw = random.Random(0)
    customers = people(count)
    for line in range(count):
        clock = (
            f"2026-03-14T{line // 36000 % 24:02}:{line // 600 % 60:02}:{line // 10 % 60:02}.{line % 997:03}Z"
        )
        who = f" user={next(customers)[1]}" if line % 100 == 0 else ""
        yield (
            f"{clock} INFO request={draw.getrandbits(64):016x} GET /api/orders/{draw.randrange(10**9)} "
            f"status=200 upstream=10.0.{line % 251}.{line % 13} took={draw.random() * 90:.3f}ms{who}\n"
        )


def git(folder: Path, *arguments: str) -> None:
    identity = ("-c", "user.name=Jane Doe", "-c", "user.email=jane@example.com")
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)
