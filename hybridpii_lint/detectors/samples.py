"""Settles mailboxes that may be made up, such as a bare first name's, by where they stand."""

import re

from hybridpii_lint.detectors.file_kinds import FileKind
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.detectors.validators.mail_domains import Domain, classify
from hybridpii_lint.model import Evidence, Verdict

_REACH = 1500
_LOGIN = r"\b(?:ssh|scp|sftp|rsync) (?:(?:-|[\w.]*[/$])\S* +)*\Z"  # a command, up to its user@host
# Up to the value: a string in an indented block of code, or highlighted code.
_SAMPLE = r"""(?: {4}|\t)[^<]*[(\[{=,:] ?u?['"]|.*<span class="(?:go|s[12]?)">.*"""


def settle(item: Evidence, text: Text, kind: FileKind) -> Evidence:
    """A doubtful value is an example in a manual's code sample, only warns in code, and is data elsewhere.

    In a sample, any mailbox that does not spell out a name only warns. So does a login to a host.
    """
    if item.verdict is Verdict.VALID and kind is not FileKind.OTHER and _is_login(item, text.text):
        return item._replace(verdict=Verdict.SHARED)
    is_doubtful = item.verdict is Verdict.DOUBTFUL
    if item.verdict in (Verdict.VALID, Verdict.DOUBTFUL) and text.syntax == "prose":
        is_one_word = text.text[item.start : item.end].partition("@")[0].isalnum()
        if is_one_word and _is_in_sample(text.text[max(item.start - _REACH, 0) : item.start], kind):
            return item._replace(verdict=Verdict.PLACEHOLDER if is_doubtful else Verdict.SHARED)
    if is_doubtful:
        return item._replace(verdict=Verdict.SHARED if kind is FileKind.SOURCE else Verdict.VALID)
    return item


def _is_in_sample(before: str, kind: FileKind) -> bool:
    line = before.rpartition("\n")[2]
    if line.lstrip().startswith((">>> ", "... ")):  # an interpreter's session
        return True
    if kind not in (FileKind.MANUAL, FileKind.PAGE):
        return False
    is_output = line.startswith("  ") and ">>> " in before
    return is_output or bool(re.fullmatch(_SAMPLE, line[-500:]))


def _is_login(item: Evidence, text: str) -> bool:
    """Nobody logs in to a mail provider."""
    host = text[item.start : item.end].rpartition("@")[2].lower()
    is_command = re.search(_LOGIN, text[max(item.start - 80, 0) : item.start]) is not None
    return is_command and classify(host) is not Domain.PROVIDER
