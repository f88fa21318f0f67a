"""Plants one generated leak in each of some files of a tree."""

import json
import random
from collections.abc import Callable, Iterator
from pathlib import Path

from faker import Faker

from hybridpii_lint import scan_text

_PLANTS_OF_EACH_KIND = 15
_COMMENTS = {".py": "# {}", ".c": "/* {} */", ".h": "/* {} */", ".js": "// {}", ".sh": "# {}"}


def leak(fake: Faker) -> dict[str, str]:
    """The fields of one leak: one thing that must fail a file, sometimes with a name."""
    first, last = fake.first_name(), fake.last_name()
    local_part = fake.random_element(
        [f"{first}.{last}", f"{first[0]}{last}{fake.random_int(10, 99)}", first + last]
    )
    domain = fake.random_element([fake.free_email_domain(), fake.domain_name()])
    phone = fake.numerify(
        fake.random_element(["(415) 6##-####", "617-4##-####", "+44 7911 1#####", "090-5###-####"])
    )
    return fake.random_element(
        [
            {"email": f"{local_part.lower()}@{domain}"},
            {"name": f"{first} {last}", "email": f"{local_part.lower()}@{domain}"},
            {"phone": phone},
            {"ssn": fake.ssn()},
            {"card": fake.credit_card_number("visa16")},
            {"iban": fake.iban()},
            {"name": f"{first} {last}", "date_of_birth": fake.date(end_datetime="-20y")},
            {"name": f"{first} {last}", "address": fake.address().replace("\n", ", ")},
        ]
    )


def _words(fields: dict[str, str]) -> str:
    """Every other leak or so has no word that says whose it is."""
    words = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in fields.items())
    return words if len(words) % 2 else f"customer {words}"


def _insert(text: str, line: str, at: int) -> str:
    lines = text.split("\n")
    return "\n".join([*lines[:at], line, *lines[at:]])


def _in_middle(text: str, line: str) -> str:
    return _insert(text, line, text.count("\n") // 2)


def _in_comment(file: Path, text: str, fields: dict[str, str]) -> str:
    return _in_middle(text, _COMMENTS[file.suffix].format(f"TODO: this breaks for {_words(fields)}"))


def _beside_copyright(file: Path, text: str, fields: dict[str, str]) -> str:
    line = text.count("\n", 0, text.index("Copyright")) + 1
    return _insert(text, _COMMENTS[file.suffix].format(_words(fields)), line)


def _in_manual(_: Path, text: str, fields: dict[str, str]) -> str:
    return _in_middle(text, f"The import fails for {_words(fields)}.")


def _in_test(_: Path, text: str, fields: dict[str, str]) -> str:
    return _in_middle(
        text, f"    user = make({', '.join(f'{key}={value!r}' for key, value in fields.items())})"
    )


def _in_json(_: Path, text: str, fields: dict[str, str]) -> str:
    return text.replace("{", f'{{"owner": {json.dumps(fields)}, ', 1)


def _in_bundle(_: Path, text: str, fields: dict[str, str]) -> str:
    at = text.find(";", len(text) // 2) + 1
    members = ",".join(f"{key}:{json.dumps(value)}" for key, value in fields.items())
    return f"{text[:at]}var u={{{members}}};{text[at:]}"


def _in_log(_: Path, text: str, fields: dict[str, str]) -> str:
    pairs = " ".join(f"{key}={json.dumps(value)}" for key, value in fields.items())
    return _in_middle(text, f"2026-03-14 16:42:07 INFO signup {pairs}")


Plant = Callable[[Path, str, dict[str, str]], str]
KINDS: dict[str, tuple[Callable[[Path, str], bool], Plant]] = {
    "fixture or lock file": (lambda file, text: file.suffix in (".json", ".lock") and "{" in text, _in_json),
    "test": (lambda file, _: file.suffix == ".py" and "test" in file.name, _in_test),
    "comment": (lambda file, _: file.suffix in _COMMENTS, _in_comment),
    "manual": (lambda file, _: file.suffix in (".md", ".rst", ".adoc", ".1", ".8"), _in_manual),
    "log": (lambda file, _: file.suffix in (".log", ".txt"), _in_log),
    "minified bundle": (lambda file, _: file.name.endswith((".min.js", ".min.mjs")), _in_bundle),
    "copyright": (lambda file, text: file.suffix in _COMMENTS and "Copyright" in text, _beside_copyright),
}


def planted(folder: Path, seed: str) -> Iterator[tuple[str, bool]]:
    """For each leak planted in a file that passed, its kind and whether the file then fails."""
    fake, draw = Faker(), random.Random(seed)
    fake.seed_instance(seed)
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file.stat().st_size < 2 << 20)
    draw.shuffle(files)
    left = dict.fromkeys(KINDS, _PLANTS_OF_EACH_KIND)
    for file in files:
        text = file.read_text(errors="replace")
        for kind, (suits, plant) in KINDS.items():
            if (
                left[kind]
                and "\0" not in text
                and suits(file, text)
                and not scan_text(text, file.name).over_limit
            ):
                left[kind] -= 1
                yield kind, scan_text(plant(file, text, leak(fake)), file.name).over_limit
