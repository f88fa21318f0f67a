"""Tells a name from a stock name and from a non-answer, by its spelling alone."""

from hybridpii_lint.detectors.names.cues import word_set
from hybridpii_lint.model import Verdict

_STOCK = (
    "joe public|john q public|jane q public|john q citizen|john citizen|jane citizen|joe blow|joe average|"
    "j random hacker|richard roe|jane roe|john roe|a n other|lieschen müller|ola nordmann|kari nordmann|"
    "taro yamada|yamada taro|hanako yamada|yamada hanako|hong gildong|zhang san|first last|some one|"
    "mickey mouse|donald duck|santa claus|monty python"
)
_NO_ANSWER = (
    "n/a|na|n a|nan|null|nil|none|undefined|unknown|unnamed|unassigned|tbd|tba|true|false|yes|other|"
    "not available|not applicable|not given|not provided|not specified|not set|empty|blank|missing|deleted|"
    "total|subtotal|grand total|system|root|guest|default|various|pending|vacant"
)
_FIXED = dict.fromkeys(_STOCK.split("|"), Verdict.PLACEHOLDER) | dict.fromkeys(
    _NO_ANSWER.split("|"), Verdict.INVALID
)

# One of these words is enough.
_STOCK_WORDS = word_set(
    "doe bloggs schmoe sixpack mustermann musterfrau normalverbraucher meikäläinen fulano bar baz qux "
    "foobar test tester testing user example sample dummy demo fake placeholder lorem ipsum admin "
    "administrator anonymous somebody someone nobody redacted xxx name firstname lastname surname"
)
_FIXED["foo"] = Verdict.PLACEHOLDER  # beside another word it is a Chinese surname
_COMPANY_WORDS = word_set("inc llc llp ltd limited plc corp corporation company gmbh pvt team department")
_TELLING_WORDS = _STOCK_WORDS | _COMPANY_WORDS
_MOST_WORDS = 8
_LONGEST = 100
_NAME_PUNCTUATION = str.maketrans(".,-'’()\"", "        ")


def verdict(cell: str) -> Verdict:
    """Any few words in any script pass: no dictionary holds every name."""
    if not 1 < len(cell) <= _LONGEST:
        return Verdict.INVALID
    lower = cell.lower()
    if lower in _FIXED:
        return _FIXED[lower]
    words = lower.split()
    if not "".join(words).isalpha():
        words = lower.translate(_NAME_PUNCTUATION).split()
        if (plain := " ".join(words)) in _FIXED:
            return _FIXED[plain]
        if not _is_letters("".join(words)):
            return Verdict.INVALID
    if len(words) > _MOST_WORDS:
        return Verdict.INVALID
    if _TELLING_WORDS.isdisjoint(words):
        return Verdict.VALID
    return Verdict.PLACEHOLDER if _COMPANY_WORDS.isdisjoint(words) else Verdict.INVALID


def is_blank(cell: str) -> bool:
    """Whether a cell only says that there is no value."""
    return not cell.strip(" -?.") or _FIXED.get(cell.lower()) is Verdict.INVALID


def _is_letters(text: str) -> bool:
    """Indian scripts and decomposed accents need marks, which `isalpha` refuses."""
    if text.isascii():
        return text.isalpha()
    from unicodedata import category

    return all(category(char)[0] in "LM" or char in "\u200c\u200d" for char in text)
