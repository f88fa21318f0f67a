"""Email addresses and numbers as they are spoken: "ada at example dot com", "five oh two"."""

import re
from collections.abc import Iterator

from hybridpii_lint import word_lists
from hybridpii_lint.readers.embedded.marks import spans_near
from hybridpii_lint.regex import any_word, lazy_pattern
from hybridpii_lint.text.source_map import Edit
from hybridpii_lint.text.spans import without_overlaps

_LONGEST_LOCAL_PART = 120  # characters, as it is spelled
_CUE_REACH = 200  # characters before an address, among which a word such as "email" counts
_FEWEST_DIGITS = 4
_DAY_AND_YEAR = lazy_pattern(r"(\d\d?)((?:19|20)\d\d)")
_MONTH_BEFORE = lazy_pattern(r"\b[A-Z][a-z]{2,8} \Z")
_SIGNS = {"dot": ".", "period": ".", "underscore": "_", "dash": "-", "hyphen": "-", "plus": "+"}
_BRACKETED = r" ?[\[({{<] ?(?:{}) ?[\])}}>] ?"
_AT = lazy_pattern(rf"(?P<clear>{_BRACKETED.format('at|AT|At|@')})| (?:at|AT) ")
_VERB = lazy_pattern(r"(?: is|'s) ")
_MATCH_REACH = 10  # characters, which is more than either of those two matches
_DOT = rf"{_BRACKETED.format('dot|DOT|Dot|[.]')}| (?:dot|DOT) "
_SIGN = lazy_pattern(rf"{_DOT}| (?:{'|'.join(_SIGNS)}) ")
_LOCAL_PART = lazy_pattern(  # its start and end may be spelled out, letter by letter
    r"(?<![\w.+/@'-])(?:[A-Za-z] (?=[A-Za-z] )|(?<=\b[A-Za-z] )[A-Za-z] )*+"
    rf"[^\W_][\w.+-]*+(?:(?:{_SIGN.pattern})[\w.+-]++)*+(?: \d{{1,4}})?\Z",
    re.ASCII,
)
_DOMAIN = lazy_pattern(rf"[A-Za-z\d-]++(?:(?:{_DOT}|\.)[A-Za-z][A-Za-z\d-]*+)++(?![/(@]|:\d)")


def values(text: str) -> list[Edit]:
    """Edits for the email addresses of a text, and for the numbers that follow "is", as in "my social is"."""
    edits = list(_email_addresses(text))
    for verb in _matches(_VERB, text):
        if run := _number_patterns()[0].match(text, verb.end()):
            edits += numbers(text, *run.span())
    return without_overlaps(sorted(edits))


def _matches(regex: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """Find a regex's matches as `finditer` does, but several times as fast in a long text."""
    for span in spans_near(regex.pattern, text, _MATCH_REACH):
        yield from regex.finditer(text, *span)


def _email_addresses(text: str) -> Iterator[Edit]:
    """Edits that write each spelled-out email address in the usual way."""
    done = 0
    for at in _matches(_AT, text):
        if at.start() < done or not (domain := _DOMAIN.match(text, at.end())):
            continue
        local = _LOCAL_PART.search(text, max(at.start() - _LONGEST_LOCAL_PART, done), at.start())
        if local and (at["clear"] or _is_address(local, domain)):
            yield local.start(), (done := domain.end()), f"{_written(local[0])}@{_written(domain[0])}"


def _is_address(local: re.Match[str], domain: re.Match[str]) -> bool:
    """True if two signs tell an address with a bare "at" from a phrase such as "docs at python.org"."""
    name, host = _written(local[0]).lower(), _written(domain[0]).lower()
    is_verb = local[0].isalpha() and name.endswith(("ed", "ing"))
    if is_verb or name in word_lists.words("words-before-at"):
        return False
    before = local.string[max(local.start() - _CUE_REACH, 0) : local.start()].lower()
    is_provider = host.partition(".")[0] in word_lists.words("mail-providers") and host.count(".") < 3
    is_said = bool(re.search(_DOT, domain[0]))
    is_announced = before.endswith("<") or any(word in before for word in word_lists.words("email-cues"))
    return is_provider + is_said + is_announced + (not name.isalpha()) >= 2


def _written(spoken: str) -> str:
    return _SIGN.sub(lambda sign: _SIGNS.get(sign[0].strip(), "."), spoken).replace(" ", "")


def numbers(text: str, start: int = 0, end: int | None = None) -> Iterator[Edit]:
    """Edits that write long spoken numbers, and the day of a spoken date, in digits."""
    run, word, meanings = _number_patterns()
    for found in run.finditer(text, start, len(text) if end is None else end):
        digits = _digits([meanings.get(it, it) for it in word.findall(found[0].lower()) if it])
        if (date := _DAY_AND_YEAR.fullmatch(digits)) and _MONTH_BEFORE.search(
            text, max(found.start() - 12, 0), found.start()
        ):
            digits = ", ".join(date.groups())
        if len(digits) >= _FEWEST_DIGITS or digits[-1:].isalpha():
            yield *found.span(), digits


def _digits(meanings: list[str]) -> str:
    """The digits of "double five", "eighty seven", "eight hundred" or "two thousand three"."""
    digits, times, zeros = "", 1, 0
    for meaning in meanings:
        if meaning[0] == "x":
            times = int(meaning[1:])
            continue
        size = len(meaning.rstrip("stndrh"))
        # A round number takes in a smaller one, but "eight hundred five five five" is a phone number.
        is_taken_in = (
            size <= zeros and meaning[0] != "0" and (zeros == 1 or len(meanings) <= _FEWEST_DIGITS + 1)
        )
        digits = (digits[:-size] if is_taken_in else digits) + meaning * times
        times, zeros = 1, len(meaning) - len(meaning.rstrip("0")) if meaning not in ("0", "10") else 0
    return digits


@word_lists.memo
def _number_patterns() -> tuple[re.Pattern[str], re.Pattern[str], dict[str, str]]:
    """Regexes for a run of spoken numbers and for one of them, and what each word stands for."""
    meanings = {
        word: entry["digits"] for entry in word_lists.entries("spoken-numbers") for word in entry["words"]
    }
    longest_first = sorted(meanings, key=len, reverse=True)
    counted = any_word(word for word in longest_first if meanings[word][-1].isdigit())
    ranked = any_word(word for word in longest_first if not meanings[word][-1].isdigit())
    number = rf"(?:{counted}|\d(?!\d))(?![a-z])"
    gap = r"(?:[ ,、・ーの-]{1,3}(?:(?:dash|and|uh|um),? )?|\.{3} ?)?"
    day = rf"(?:{counted}[ -])?{ranked}(?=,? (?:of (?-i:[A-Z])|{counted}[ -]|\d{{4}}))"
    # "Oh, five two" starts with an exclamation, and "oh five two" with a digit.
    run = rf"(?i)(?<![a-z\d])(?!oh,)(?:{day}|(?!\d\S){number}(?:{gap}{number})*+)"
    return re.compile(run), re.compile(rf"(?:{any_word(longest_first)}|\d)(?![a-z])"), meanings
