"""`--review`: goes through what fails, in a terminal, and takes one key for each group of findings."""

from collections.abc import Callable
from contextlib import suppress

from hybridpii_lint.model import Report
from hybridpii_lint.review import keys
from hybridpii_lint.review.questions import Item, questions_for
from hybridpii_lint.review.screen import Screen
from hybridpii_lint.review.session import Answer, Session

__all__ = ["Answer", "Item", "ask"]

_VERDICTS = {"i": "invented", "p": "public", "r": "real", "d": "domain", "s": "skipped"}


def ask(
    report: Report, reason: str, domain_of: Callable[[Item], str], refusal_of: Callable[[str], str]
) -> list[Answer]:
    """The answers that were given before the last question, a `q` or an interrupt.

    `domain_of` names the domain that could be allowed for an item, and `refusal_of` objects to a reason.
    """
    session = Session(questions_for(report, domain_of), reason)
    with suppress(KeyboardInterrupt, EOFError), Screen(report) as screen, keys.one_at_a_time() as read_key:
        while session.total:
            screen.show(session)
            key = read_key().lower()
            question, screen.notice = session.question, ""
            if key == "q" or (key in "\r\n" and not question):
                break
            if key == "u":
                session.undo()
            elif key == "n":
                typed = keys.read_line(read_key, lambda text: screen.show(session, typing=text))
                screen.notice = refusal_of(typed) if typed else ""
                session.reason = session.reason if typed is None or screen.notice else typed
            elif key == "o" and question:
                session.split()
            elif key in _VERDICTS and question and (key != "d" or question.domain):
                session.answer(_VERDICTS[key])
    return session.answers
