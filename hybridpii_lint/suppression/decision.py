"""What a baseline records about the findings that it accepts."""

from typing import NamedTuple


class Decision(NamedTuple):
    """Dates are in ISO form."""

    verdict: str = "accepted"  # or "invented", or "public" for what is public on purpose
    reason: str = ""
    date: str = ""  # set when it is stored; empty for what format 1 accepted
    expires: str = ""  # the last day on which it holds; empty for never
