"""Makes the list of people that `git:authors` stands for."""

import getpass
import os
import re
from collections.abc import Sequence
from contextlib import suppress

from hybridpii_lint.detectors.validators.home_folders import check_user
from hybridpii_lint.detectors.validators.local_parts import LocalPartKind, local_part_kind
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.model import LintError, RuleSet, Verdict
from hybridpii_lint.people.index import Field, Kind, PeopleList
from hybridpii_lint.sources import authors as git_authors
from hybridpii_lint.sources import git


def authors_list(root: str, pushed: Sequence[str], rules: RuleSet) -> PeopleList:
    """The repository's authors and whoever is committing or pushing now, each with their likely logins."""
    folder = None if root == os.curdir or not os.path.isdir(root) else root
    try:
        identities = dict.fromkeys([*git_authors.all_authors(folder), *git_authors.current_author(folder)])
    except LintError as error:
        raise LintError(f"known_people: git:authors needs a git repository ({error})") from None
    rows = []
    for name, email in dict.fromkeys([*identities, *git_authors.pushing_authors(pushed)]):
        account = re.sub(r"\A\d+\+", "", email.partition("@")[0])  # GitHub puts the account's number first
        if not _is_robot(name, email):
            rows.append((name, email if _login(account) else "", _login(account.partition("+")[0])))
    rows += [("", "", _login(name)) for name, _, _ in rows if " " not in name]
    rows += [("", "", _login(login)) for login in _own_logins()]
    kinds = (Kind.NAME, "PERSON"), (Kind.EMAIL, "EMAIL"), (Kind.LOGIN, "USERNAME")
    fields = [Field(kind, rules.types[type]) for kind, type in kinds]
    people = PeopleList()
    people.extend(range(1, len(rows) + 1), zip(fields, zip(*rows, strict=True), strict=False))
    places = [git.checkout_of(folder or os.curdir)[1], *(email.partition("@")[2] for _, email in identities)]
    people.project_names = set(re.findall(r"[\w-]+", " ".join(places).lower()))
    return people


def _is_robot(name: str, email: str) -> bool:
    words = re.findall("[a-z]+", f"{name} {email.partition('@')[0]}".lower())
    return not set(words).isdisjoint(meaning("list-columns", "robot"))


def _login(name: str) -> str:
    """`name`, unless it is a stock account such as `root`, or a function such as `noreply`."""
    is_personal = name and local_part_kind(name.lower()) > LocalPartKind.ROLE
    return name if is_personal and check_user(name) is not Verdict.PLACEHOLDER else ""


def _own_logins() -> set[str]:
    logins = {os.path.basename(os.path.expanduser("~"))}
    with suppress(KeyError, OSError):  # a container's user may have no name
        logins.add(getpass.getuser())
    return logins
