"""What the network is told about a word and its surroundings. Training and tagging share it."""

from collections.abc import Callable

from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.names.lexicon import VERY_FREQUENT, WordInfo, is_capitalised
from hybridpii_lint.detectors.names.tokens import Tokens

Feature = tuple[str | int, ...]

_COARSE_CLUSTER, _FINE_CLUSTER = 0b1111, 0b1111111  # the first four and seven steps of the path
_LONGEST_LENGTH = 6  # in pairs of letters
_SHORT = 3  # letters
_QUOTES = str.maketrans("“”‘’«»`'—–[]{}", '""""""""--()()', "\r")


def window(tokens: Tokens, at: int) -> list[tuple[str, str]]:
    """The slots around a word, each with the word or gap that fills it.

    A word's slot is its distance from the one being judged, after "|" if punctuation lies between them.
    """
    words, gaps, joined = tokens.words, tokens.gaps, tokens.joined
    left, right = joined[at] and joined[at - 1], joined[at + 1] and joined[at + 2]
    slots = [
        ("0", words[at]),
        ("-1" if joined[at] else "|-1", words[at - 1]),
        ("-2" if left else "|-2", words[at - 2]),
        ("+1" if joined[at + 1] else "|+1", words[at + 1]),
        ("+2" if right else "|+2", words[at + 2]),
        ("gap-1", gaps[at - 1]),
        ("gap0", gaps[at]),
        ("gap+1", gaps[at + 1]),
        ("gap+2", gaps[at + 2]),
    ]
    if left and joined[at - 2]:
        slots.append(("-3", words[at - 3]))
    if right and joined[at + 3]:
        slots.append(("+3", words[at + 3]))
    return slots


def describe(slot: str, filler: str, look_up: Callable[[str], WordInfo]) -> list[Feature]:
    """The features of a slot's word or gap. Training sometimes passes a `look_up` that knows nothing."""
    return _of_gap(filler) if slot.startswith("gap") else _of_word(slot, filler, look_up)


def name_of(slot: str, feature: Feature) -> str:
    """The name under which a feature's weights are stored."""
    return " ".join([slot, *map(str, feature)])


def _of_gap(gap: str) -> list[Feature]:
    """The start or end of the text counts as a line break."""
    marks = "".join(gap.translate(_QUOTES).split())
    found: list[Feature] = [("line",)] if "\n" in gap or not gap else [("space",)] if not marks else []
    if marks:
        first, last = (mark if mark.isascii() else "other" for mark in (marks[0], marks[-1]))
        found += [("first", first), ("last", last)] + [("tight",)] * (gap == marks and len(gap) == 1)
    return found


def _of_word(slot: str, word: str, look_up: Callable[[str], WordInfo]) -> list[Feature]:
    """The further away a word is, the less is told of it."""
    if not word:
        return [("none",)]
    shape, lower = _shape(word), word.lower()
    found: list[Feature] = [(shape,), ("cue", cue_of(word))]
    if shape in ("number", "identifier"):
        return found
    given, surname, person, place, city, frequency, capitalised, common, foreign, role, cluster = look_up(
        word
    )
    case = "lower" if shape == "lower" else "upper"
    found += [(case, "person", person)]
    if slot in ("-3", "+3", "|-2", "|+2"):
        return found
    found += [(case, "given", given), (case, "surname", surname), ("common", common)]
    found += [("foreign", foreign * (not common)), ("role", role), ("cluster4", cluster & _COARSE_CLUSTER)]
    if slot[0] != "|":
        found += [("place", place), ("city", city), (case, "capitalised", capitalised)]
        found += [("cluster7", cluster & _FINE_CLUSTER)]
    if slot == "0":
        found += [
            ("frequency", frequency),
            ("length", min(len(word) // 2, _LONGEST_LENGTH)),
            ("ascii", word.isascii()),
        ]
        if not person:
            found += [("ends", lower[-2:]), ("ends", lower[-3:])]
    elif slot[-1] == "1" and frequency >= VERY_FREQUENT:
        found += [("word", lower)]
    if slot in ("0", "-1", "+1"):
        found += [("cluster", cluster)]
    return found


def _shape(word: str) -> str:
    if not word.isalpha() and word.isascii():
        return "number" if word[0].isdigit() else "identifier"
    if word.islower():
        return "lower"
    if word.isupper():
        return "initial" if len(word) == 1 else "short upper" if len(word) <= _SHORT else "upper"
    return "title" if is_capitalised(word) else "identifier"
