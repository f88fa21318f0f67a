"""Makes the list of people that `git:authors` stands for."""

import getpass
import os
import re
from contextlib import suppress

from hybridpii_lint.detectors.validators.home_folders import check_user
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.model import LintError, RuleSet, Verdict
from hybridpii_lint.people.index import Field, Kind, PeopleList
from hybridpii_lint.sources import authors as git_authors


def authors_list(root: str, rules: RuleSet) -> PeopleList:
    """The repository's authors and whoever is committing now, each with the logins that they seem to use."""
    folder = None if root == os.curdir or not os.path.isdir(root) else root
    try:
        identities = dict.fromkeys([*git_authors.all_authors(folder), *git_authors.current_author(folder)])
    except LintError as error:
        raise LintError(f"known_people: git:authors needs a git repository ({error})") from None
    rows = [
        (name, email, _login(email.partition("@")[0].rpartition("+" if "noreply" in email else "@")[2]))
        for name, email in identities
        if not _is_robot(name, email)
    ]
    rows += [("", "", _login(name)) for name, _, _ in rows if " " not in name]
    rows += [("", "", _login(login)) for login in _own_logins()]
    kinds = (Kind.NAME, "PERSON"), (Kind.EMAIL, "EMAIL"), (Kind.LOGIN, "USERNAME")
    fields = [Field(kind, rules.types[type]) for kind, type in kinds]
    people = PeopleList()
    people.extend(range(1, len(rows) + 1), zip(fields, zip(*rows, strict=True), strict=False))
    return people


def _is_robot(name: str, email: str) -> bool:
    words = re.findall("[a-z]+", f"{name} {email.partition('@')[0]}".lower())
    return not set(words).isdisjoint(meaning("list-columns", "robot"))


def _login(name: str) -> str:
    """`name`, unless it is a stock account such as `root` or `runner`."""
    return name if name and check_user(name) is not Verdict.PLACEHOLDER else ""


def _own_logins() -> set[str]:
    logins = {os.path.basename(os.path.expanduser("~"))}
    with suppress(KeyError, OSError):  # a container's user may have no name
        logins.add(getpass.getuser())
    return logins
