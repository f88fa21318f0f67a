"""`--review`: goes through what fails, in a terminal, and takes one key for each group of findings."""

from collections.abc import Callable
from contextlib import suppress

from hybridpii_lint.model import Report
from hybridpii_lint.review import keys
from hybridpii_lint.review.questions import Item, Question, questions_for
from hybridpii_lint.review.screen import Screen
from hybridpii_lint.review.session import Answer, Session

__all__ = ["Answer", "Item", "Question", "ask"]

_VERDICTS = {"i": "invented", "p": "public", "r": "real", "s": "skipped", "right": "skipped"}


def ask(
    report: Report,
    reason: str,
    domain_of: Callable[[Item], str],
    files_to_allow: Callable[[Question], int],
    refusal_of: Callable[[str], str],
) -> list[Answer]:
    """The answers that were given before the last question, a `q` or an interrupt.

    `domain_of` names the domain that could be allowed for an item, and `refusal_of` objects to a reason.
    `files_to_allow` counts the files that hold a question's value, if it can be allowed once for them all.
    """
    session = Session(questions_for(report, domain_of), reason)
    screen = Screen(report, files_to_allow)
    with suppress(KeyboardInterrupt, EOFError), screen, keys.one_at_a_time() as read_key:
        while session.total:
            screen.show(session)
            key = keys.name_of(read_key())
            question, screen.notice = session.question, ""
            if key == "q" or (key == "enter" and not question):
                break
            if key == "?":
                screen.show_help()
                read_key()
            elif key in ("u", "left"):
                session.undo()
            elif key == "n":
                typed = keys.read_line(read_key, lambda text: screen.show(session, typing=text))
                screen.notice = refusal_of(typed) if typed else ""
                session.reason = session.reason if typed is None or screen.notice else typed
            elif not question:
                continue
            elif key in ("up", "down"):
                screen.scroll(1 if key == "down" else -1)
            elif key == "o":
                session.split()
            elif key == "f":
                session.widen()
            elif key == "d" and question.domain:
                session.answer("domain")
            elif key == "a" and files_to_allow(question):
                session.answer("allowed")
            elif key in _VERDICTS:
                session.answer(_VERDICTS[key])
    return session.answers
