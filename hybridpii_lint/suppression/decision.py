"""What a baseline records about the findings that it accepts."""

from typing import NamedTuple

RECORD_ID = "RECORD_ID"  # the type of the fact that holds `Finding.subject`, such as a patient's number


class Decision(NamedTuple):
    """Why findings were accepted, and for how long. Dates are in ISO form."""

    verdict: str = "accepted"  # or "invented", or "public" for what is public on purpose
    reason: str = ""
    date: str = ""  # set when it is stored; empty for what format 1 accepted
    expires: str = ""  # the last day on which it holds; empty for never


class Fact(NamedTuple):
    """A finding without its place in the file. Comparisons work on these, and the baseline stores them."""

    type: str
    key: str  # the finding's key, or in a baseline its fingerprint
    linked: bool
    shared: bool = False
    decision: Decision | None = None  # in a baseline, if the finding is accepted
