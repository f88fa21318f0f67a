"""Decides whether a column holds people's names."""

from collections.abc import Callable, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names import cells, other_scripts, tagger
from hybridpii_lint.detectors.names.candidates import LISTED, NAME, SHORT, holds_japanese, likeness
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.names.lexicon import (
    EVERYDAY,
    FAMILIAR,
    JUST_LIKE_NAMES,
    WIDESPREAD,
    is_known_name,
    look_up,
)
from hybridpii_lint.detectors.names.tokens import Tokens
from hybridpii_lint.labels import Subject, classify
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.model import JAPANESE_NAMES, LATIN_NAMES, Verdict
from hybridpii_lint.regex import Regex, compile_regex

_SAMPLE = 24
_NO = (0.0, ())
_READS_AS_NAME, _READS_AS_UNLISTED = -0.5, 1.0  # log odds; one word that no list holds needs the higher
_SOME, _HALF, _MOST, _TWO_THIRDS, _ALL_BUT_STRAYS = 0.3, 0.5, 0.6, 2 / 3, 0.75  # shares of the cells
_FEWEST_FULL_NAMES, _FEWEST_LONE_WORDS = 2, 5  # in a column whose header says nothing

_HEADER, _CELLS = "the header suggests people", "the cells read as names"
_ASKED_FOR = (0.9, ("the header asks for a name",))
_IN_DICTIONARY = (0.8, (_HEADER, "the cells are in the dictionary"))
_SUGGESTED_FULL, _SUGGESTED_LONE = (0.85, (_HEADER, _CELLS)), (0.65, (_HEADER, _CELLS))
_UNLABELLED_FULL, _UNLABELLED_LONE = (0.7, (_CELLS,)), (0.5, (_CELLS,))


def evidence(label: str, sample: Sequence[str]) -> tuple[float, tuple[str, ...]]:
    """How sure it is that a column holds people's names, and why."""
    found = _evidence(label, sample)
    if _is_japanese("".join([label, *sample])):
        from hybridpii_lint.detectors.names import japanese

        return max(found, japanese.column_evidence(label, sample))
    return found


def is_name(cell: str) -> Verdict:
    """Whether a whole cell, in a column of names, is one."""
    verdict = cells.verdict(cell)
    if verdict is not Verdict.PLACEHOLDER and _is_japanese(cell):
        from hybridpii_lint.detectors.names import japanese

        return japanese.is_name(cell)
    return verdict


def is_plainly_full_name(value: str) -> bool:
    """Whether the dictionary leaves no doubt of a value, in a place that names are known to stand in."""
    if _is_japanese(value):
        return is_name(value) is Verdict.VALID and evidence("", [value])[0] > 0
    kinds = list(map(likeness, value.encode(errors="replace").split()))
    if len(kinds) < 2 or min(kinds) < LISTED or kinds[0] != NAME or not value.istitle():
        return False
    first = look_up(value.split()[0])
    is_also_a_word = first.common >= EVERYDAY and first.person < JUST_LIKE_NAMES  # as "North" and "Bill" are
    return first.given > 0 and not is_also_a_word and cells.verdict(value) is Verdict.VALID


def detector_for(sample: Sequence[str]) -> str:
    """The detector under whose rule a column of these names is reported."""
    return (
        JAPANESE_NAMES
        if _is_japanese("".join(sample)) and not other_scripts.are_chinese(sample)
        else LATIN_NAMES
    )


def _is_japanese(text: str) -> bool:
    return not text.isascii() and holds_japanese(text.encode(errors="replace"))


def _evidence(label: str, sample: Sequence[str]) -> tuple[float, tuple[str, ...]]:
    """Judge a column as non-Japanese names. The less its header says, the more cells must read as names."""
    header = classify(label).subject
    distinct = dict.fromkeys(cell for cell in map(str.strip, sample) if not cells.is_blank(cell))
    filled = list(distinct)[:_SAMPLE]
    shaped = [cell for cell in filled if cells.verdict(cell) is not Verdict.INVALID]
    if header is Subject.THING or not shaped or len(shaped) < _MOST * len(filled):
        return _NO
    if _share(_is_day_or_month, shaped) > _ALL_BUT_STRAYS and len(shaped) > 1:
        return _NO
    if header is Subject.PERSON:
        return _NO if _share(_is_plain_words, shaped) > _MOST else _ASKED_FOR
    if label.lower() in meaning("name-modifiers", "qualifier") and _share(_is_listed, shaped) >= _TWO_THIRDS:
        return _IN_DICTIONARY
    full = _share(lambda cell: " " in cell or other_scripts.is_syllabic(cell), shaped) > _HALF
    found: tuple[float, tuple[str, ...]]
    if header is Subject.LIKELY_PERSON:
        needed, found = (_HALF, _SUGGESTED_FULL) if full else (_TWO_THIRDS, _SUGGESTED_LONE)
    elif len(shaped) >= (_FEWEST_FULL_NAMES if full else _FEWEST_LONE_WORDS):
        needed, found = _ALL_BUT_STRAYS, _UNLABELLED_FULL if full else _UNLABELLED_LONE
    else:
        return _NO
    return found if _enough_read_as_names(shaped, needed) else _NO


def _enough_read_as_names(shaped: Sequence[str], share: float) -> bool:
    """Whether this share of the cells reads as names. It stops as soon as the answer is known."""
    passed, possible = 0, len(shaped)
    for cell in shaped:
        if passed / len(shaped) >= share or possible / len(shaped) < share:
            break
        if _reads_as_name(cell):
            passed += 1
        else:
            possible -= 1
    return passed / len(shaped) >= share


def may_be_unlisted(label: str, sample: Sequence[str]) -> bool:
    """Whether a header suggests people, over cells of which the dictionary can say nothing."""
    return classify(label).subject is Subject.LIKELY_PERSON and any(
        map(other_scripts.is_caseless, sample[:_SAMPLE])
    )


def are_parts(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether the samples of two neighbouring columns are given names and surnames, in either order."""
    left, right = ([cell for cell in sample[:_SAMPLE] if not cells.is_blank(cell)] for sample in (one, other))
    if min(len(set(left)), len(set(right))) < _FEWEST_FULL_NAMES:
        return False
    return any(
        _share(_is_given_name, given) >= _MOST
        and _share(_is_known_surname, surnames) >= _SOME
        and _share(_may_be_surname, surnames) >= _ALL_BUT_STRAYS
        and given[0].islower() == surnames[0].islower()
        for given, surnames in ((left, right), (right, left))
    )


def _is_given_name(cell: str) -> bool:
    word = cell.split()[0]
    if other_scripts.is_cyrillic(word):
        return other_scripts.is_given_name(word)
    entry = look_up(word)
    return entry.given >= entry.surname and entry.given > 0 and is_known_name(entry) and not cue_of(word)


def _is_known_surname(cell: str) -> bool:
    word = cell.split()[-1]
    if other_scripts.is_cyrillic(word):
        return other_scripts.is_surname(word)
    entry = look_up(word)
    if entry.city:
        return entry.surname == WIDESPREAD
    return entry.surname >= FAMILIAR or (entry.surname > 0 and is_known_name(entry))


def _may_be_surname(cell: str) -> bool:
    entry = look_up(cell.split()[-1])
    is_unknown = len(cell) > SHORT and not (entry.common or entry.frequency or entry.city)
    return cells.verdict(cell) is not Verdict.INVALID and (is_unknown or _is_known_surname(cell))


def _is_day_or_month(cell: str) -> bool:
    return cue_of(cell) == "calendar"


def _share(test: Callable[[str], bool], values: Sequence[str]) -> float:
    return sum(map(test, values)) / len(values)


def _is_listed(word: str) -> bool:
    return look_up(word).as_name >= FAMILIAR


def _is_plain_words(cell: str) -> bool:
    return all(look_up(word).common and not _is_listed(word) for word in cell.split())


@word_lists.memo
def _replacement_forms() -> list[Regex]:
    forms = word_lists.entries("replacement-forms")
    return [compile_regex(form["regex"]) for form in forms if "PERSON" in form["types"]]


def _is_replacement(cell: str) -> bool:
    """Whether `--fix` wrote it. The filters must see such a name, as it shows that its row is anonymised."""
    return any(form.fullmatch(cell.encode(errors="replace")) for form in _replacement_forms())


def _is_small_word(word: str) -> bool:
    return word.islower() and look_up(word).common > 0 and not (cue_of(word) or is_known_name(look_up(word)))


def _reads_as_name(cell: str) -> bool:
    """Whether a cell reads as a name, whatever its case: exports often put a whole column in one case."""
    if other_scripts.is_cyrillic(cell) or other_scripts.is_syllabic(cell) or other_scripts.is_caseless(cell):
        return other_scripts.reads_as_name(cell)
    if _is_replacement(cell):
        return True
    tokens = Tokens(cell.title() if cell.isupper() or cell.islower() else cell)
    if cell.islower() and not any(look_up(word).as_name for word in tokens.words if word):
        return False  # a slug or an identifier
    if not cell.islower() and any(map(_is_small_word, cell.split()[1:])):
        return False  # a phrase, such as "Set up Ruby"
    is_listed = any(look_up(word).as_name for word in tokens.words if word)
    return tagger.whole_value_odds(tokens) > (
        _READS_AS_NAME if is_listed or " " in cell else _READS_AS_UNLISTED
    )
