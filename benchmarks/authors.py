"""Plants real email addresses: those of repositories' commit authors. They are never printed or stored."""

import re
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

from hybridpii_lint import scan_text

PLACES = {
    "A test": ("test_signup.py", 'def test_signup():\n    user = create_user(email="{email}")\n'),
    "A comment": ("billing.js", "// TODO: the retry fails for {email}\nretry();\n"),
    "A note": ("notes.md", "The import failed for {email} on Monday.\n"),
    "A fixture": ("users.json", '[{{"id": 1, "email": "{email}"}}]\n'),
    "A test, beside the name": ("test_signup.py", 'create_user(name="{name}", email="{email}")\n'),
    "A comment, beside the name": ("billing.js", "// TODO: the retry fails for {name} <{email}>\n"),
    "A note, beside the name": ("notes.md", "The import failed for {name} ({email}) on Monday.\n"),
    "A fixture, beside the name": ("users.json", '[{{"id": 1, "name": "{name}", "email": "{email}"}}]\n'),
}

_EMAIL = r"[\w.+-]+@(?:[\w-]+\.)+[A-Za-z]{2,}"
# What git or a forge makes up when no address is set, and the accounts of robots.
_NOT_PERSONAL = (
    r"(?i)no-?reply|\bbots?\b|bot@|^(?:root|admin|support|action|actions)@|example\."
    r"|\.(?:local|localdomain|lan|home|internal|invalid|test)$"
)


def of(clones: Iterable[Path]) -> dict[str, str]:
    """Each personal email address, with its owner's name."""
    people = {}
    for clone in clones:
        log = subprocess.check_output(
            ["git", "-C", clone, "log", "--format=%ae %an"], text=True, errors="replace"
        )
        for email, _, name in (line.partition(" ") for line in log.splitlines()):
            if re.fullmatch(_EMAIL, email) and not re.search(_NOT_PERSONAL, email):
                people[email.lower()] = name.replace('"', "")
    return people


def blocked(people: Mapping[str, str], place: str) -> float:
    """The share of the addresses that put a file over the limit. A one-word login is not a name."""
    file, template = PLACES[place]
    texts = [
        template.format(email=email, name=name)
        for email, name in people.items()
        if " " in name or "{name}" not in template
    ]
    return sum(scan_text(text, file).over_limit for text in texts) / len(texts)
