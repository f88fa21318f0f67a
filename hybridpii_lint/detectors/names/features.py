"""What the network is told about a span of Latin words and its surroundings, in training and in tagging."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from hybridpii_lint.detectors.names import lexicon
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.names.lexicon import is_capitalised, look_up, phrase_kinds, word_classes
from hybridpii_lint.detectors.names.network import Encode, Feature
from hybridpii_lint.detectors.names.tokens import Tokens

_MOST_WORDS = 6  # in a name
_NEARBY = 7  # words on either side that are counted, but not described one by one
_COUNT_BITS = 4
_LISTS_OF_PHRASES = 4
_KINDS_COUNTED = ("lower", "title", "upper", "english", "foreign", "person", "place")
_COARSE_CLUSTER, _FINE_CLUSTER = 0b1111, 0b1111111  # the first four and seven steps of the path
_LONGEST_LENGTH = 6  # in pairs of letters
_SHORT = 3  # letters
_QUOTES = str.maketrans("“”‘’«»`'—–[]{}", '""""""""--()()', "\r")


def spans(tokens: Tokens, run: range, among_code: bool, encode: Encode) -> Iterator[tuple[int, int, Any]]:
    """Yield the start, the end and the summed slots of each span of a run that could be a name."""
    words, gaps = tokens.words, tokens.gaps
    edges = [at for at in run if _may_be_in_name(tokens, at)]
    if not edges:
        return
    nearby = words[max(run.start - _NEARBY, 0) : run.start] + words[run.stop : run.stop + _NEARBY]
    counts = sum(map(_counts, nearby))
    setting = encode("cases", counts & 0xFFF) + encode("kinds", counts >> 12) + encode("code", among_code)
    ends = {at: _side(tokens, at, 1, encode) for at in edges}
    pairs = {
        at: phrase_kinds(f"{words[at - 1]} {words[at]}")
        for at in range(run.start, run.stop + 1)
        if tokens.joined[at] or words[at] == "s"
    }
    for first in edges:
        if tokens.cue(first) == "title":
            continue
        outer = setting + _side(tokens, first, -1, encode)
        titled = tokens.cue(first - 1) == "title" and tokens.joined[first]
        touched = pairs.get(first, 0) | pairs.get(first + 1, 0)
        if len(words[first]) > 1 or titled:
            yield (
                first,
                first + 1,
                outer + ends[first] + encode("only", words[first]) + encode("whole", (1, 0, touched)),
            )
        for last in range(first + 1, min(first + _MOST_WORDS, run.stop)):
            outer = outer + encode("first" if last == first + 1 else "middle", words[last - 1])
            outer = outer + encode("joint", gaps[last])
            touched |= pairs.get(last + 1, 0)
            if last in ends and (titled or tokens.end(last) - tokens.starts[first] > 3 * (last - first) + 1):
                listed = (
                    pairs.get(last, 0)
                    if last == first + 1
                    else phrase_kinds(" ".join(words[first : last + 1]))
                )
                whole = encode("whole", (last + 1 - first, listed, touched))
                yield first, last + 1, outer + ends[last] + encode("last", words[last]) + whole


def _may_be_in_name(tokens: Tokens, at: int) -> bool:
    is_contraction = tokens.words[at + 1] == "t" and tokens.gaps[at + 1] == "'"
    return _is_spelled_as_name(tokens.words[at]) and not (is_contraction or tokens.is_in_identifier(at))


@lru_cache(maxsize=1 << 16)
def _is_spelled_as_name(word: str) -> bool:
    if word.isascii() and not word.isalpha():
        return False
    return (
        (word.islower() and len(word) > 1)
        or word.isupper()
        or is_capitalised(word)
        or look_up(word).as_name > 0
    )


def _side(tokens: Tokens, at: int, step: int, encode: Encode) -> Any:
    """The three words and two gaps before a word (`step` is -1) or after it (1).

    A word's slot is its distance, with "|" if punctuation lies between.
    """
    words, gaps, joined = tokens.words, tokens.gaps, tokens.joined
    gap, slots = (at + 1, _AFTER) if step > 0 else (at, _BEFORE)
    near = joined[gap]
    far = near and joined[gap + step]
    total = encode(slots[0], gaps[gap]) + encode(slots[1], gaps[gap + step])
    total = total + encode(slots[2 + near], words[at + step]) + encode(slots[4 + far], words[at + 2 * step])
    return total + encode(slots[6], words[at + 3 * step]) if joined[gap + 2 * step] else total


_BEFORE, _AFTER = (
    (f"gap{side}1", f"gap{side}2", f"{side}1|", f"{side}1", f"{side}2|", f"{side}2", f"{side}3")
    for side in "-+"
)


@lru_cache(maxsize=1 << 16)
def _counts(word: str) -> int:
    """What a nearby word adds to the counts of `_KINDS_COUNTED`, which share one integer."""
    if len(word) < 2 or not word.isalpha():
        return 0
    entry, title = lexicon.grades(word), word.istitle()
    is_english = entry.common >= lexicon.EVERYDAY or entry.frequency > lexicon.FREQUENT
    is_person = entry.person >= lexicon.LIKE_NAMES
    is_foreign = not (is_english or is_person) and (entry.foreign > 0 or not word.isascii())
    kinds = [word.islower(), title, word.isupper(), is_english, is_foreign]
    kinds += [title and is_person, title and entry.place > 1]
    return sum(kind << _COUNT_BITS * index for index, kind in enumerate(kinds))


def describe(slot: str, content: Any, is_known: bool = True) -> list[Feature]:
    """The features of what a slot holds. Training sometimes pretends that a word is in no dictionary."""
    if slot.startswith("gap") or slot == "joint":
        return _of_gap(content)
    if slot in ("cases", "kinds"):
        return [(index, (content >> _COUNT_BITS * index & 15).bit_length()) for index in range(4)]
    if slot == "whole":
        size, listed, touched = content
        by_list = [(bit, listed >> bit & 1, touched >> bit & 1) for bit in range(_LISTS_OF_PHRASES)]
        return [("words", size), ("listed", listed), ("any", listed > 0, touched > 0), *by_list]
    return [(content,)] if slot == "code" else _of_word(slot, content, is_known)


def _of_gap(gap: str) -> list[Feature]:
    """The start or end of the text counts as a line break."""
    marks = "".join(gap.translate(_QUOTES).split())
    found: list[Feature] = [("line",)] if "\n" in gap or not gap else [("space",)] if not marks else []
    if gap.count("\n") > 1 or not gap:
        found.append(("paragraph",))
    if marks:
        first, last = (mark if mark.isascii() else "other" for mark in (marks[0], marks[-1]))
        found += [("first", first), ("last", last)] + [("tight",)] * (gap == marks and len(gap) == 1)
    return found


def _of_word(slot: str, word: str, is_known: bool) -> list[Feature]:
    """The further away a word is, the less is told of it."""
    if not word:
        return [("none",)]
    shape, lower = _shape(word), word.lower()
    found: list[Feature] = [(shape,), ("cue", cue_of(word))]
    if shape in ("number", "identifier"):
        return found
    entry, classes = (look_up(word), word_classes(word)) if is_known else (lexicon.UNLISTED, bytes(4))
    given, surname, person, place, city, frequency, capitalised, common, foreign, role, cluster = entry
    case = "lower" if shape == "lower" else "upper"
    found += [(case, "person", person), ("class", 0, classes[0]), (case, "like people", classes[3] & 7)]
    if slot[1:] in ("3", "2|"):
        return found
    found += [(case, "given", given), (case, "surname", surname), ("common", common), ("role", role)]
    found += [
        ("place", place),
        (case, "other kind", classes[3] >> 3 & 3),
        ("cluster4", cluster & _COARSE_CLUSTER),
    ]
    if slot[1:] in ("2", "1|"):
        return found + [("word", lower)] * (frequency == lexicon.MOST_FREQUENT and not person > 1)
    found += [("foreign", foreign * (not common)), ("city", city), (case, "capitalised", capitalised)]
    found += [("cluster7", cluster & _FINE_CLUSTER), ("class", 1, classes[1])]
    if slot[1:] == "1":
        return found + [("word", lower)] * (
            frequency >= lexicon.VERY_FREQUENT and person < lexicon.LIKE_NAMES
        )
    found += [("frequency", frequency), ("length", min(len(word) // 2, _LONGEST_LENGTH))]
    found += [
        ("ascii", word.isascii()),
        ("class", 2, classes[2]),
        ("bert", case, classes[3] >> 5),
        ("kind", classes[3] & 31),
    ]
    if not person:
        vowels = sum(map(lexicon.spelling(word).count, "aeiouy"))
        found += [("ends", lower[-2:]), ("ends", lower[-3:]), ("vowels", 6 * vowels // len(word))]
    return found


def _shape(word: str) -> str:
    if not word.isalpha() and word.isascii():
        return "number" if word[0].isdigit() else "identifier"
    if word.islower():
        return "lower"
    if word in ("A", "I"):
        return "initial or word"
    if word.isupper():
        return "initial" if len(word) == 1 else "short upper" if len(word) <= _SHORT else "upper"
    return "title" if is_capitalised(word) else "identifier"
