"""The errors that users see. Their messages never quote scanned content."""


class LintError(Exception):
    """The run cannot go on: bad usage, settings or rules, or a failing git."""


class Unreadable(Exception):
    """One file should have been read and was not. The message gives the cause."""


class Damaged(Unreadable):
    """The content is corrupt or cut short, as opposed to encrypted, unsupported or past a limit."""
