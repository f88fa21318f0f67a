"""What the network is told about a span of Japanese text and its surroundings, in training and tagging."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese import context, kana, kanji
from hybridpii_lint.detectors.names.japanese.lexicon import COMMON, NEVER, RARE, PossibleName, classes, costs
from hybridpii_lint.detectors.names.japanese.scripts import HIRAGANA, KANJI, KATAKANA, script_of
from hybridpii_lint.detectors.names.network import Encode, Feature

# Starting with one character class lets `re` skip ASCII quickly.
RUN = re.compile(
    f"[{KANJI}{KATAKANA}{HIRAGANA}](?:"
    f"(?<=[{KATAKANA}])(?P<katakana>(?:[{KATAKANA}]|(?:[・･= ]|(?:・[A-Z]\\.?)+・)(?=[{KATAKANA}])){{1,48}})"
    f"|(?<![{KATAKANA}{HIRAGANA}])(?P<kanji>(?:(?: {{1,3}}|[ヶケノ])?[{KANJI}]++){{0,100}})"
    f"|(?<![\\w、。」)].)(?P<hiragana>[{HIRAGANA}]{{1,9}}(?: [{HIRAGANA}]{{2,6}})?)(?![\\w、。])"
    ")"
)
"""A run of one script, in which a name may lie."""

# The nearest word in kanji or katakana, and the particles on the way to it. It is also matched backwards.
_NEIGHBOUR = re.compile(f"([^{KANJI}{KATAKANA}。\n]{{0,5}}+)([{KANJI}]{{1,4}}|[{KATAKANA}]{{1,10}}|)")
_NEIGHBOUR_REACH = 15
_KANA_GIVEN = re.compile(f" ?([{HIRAGANA}]{{2,5}}[子美江代恵香]?|[{KATAKANA}]{{2,8}}子?)")
_CONVINCING = 2.0  # log odds from the dictionary
_PREDICATE_REACH = 100
_LONGEST_KANJI_NAME, _MOST_PARTS = 5, 5
_DIGITS = str.maketrans("123456789", "0" * 9)


def spans(
    run: re.Match[str],
    guess: bool,
    technical: bool,
    encode: Encode,
    is_hopeless: Callable[[Any], bool] = lambda _: False,
) -> Iterator[tuple[int, int, Any]]:
    """Yield the start, the end and the summed slots of each span of a run that could be a name.

    `guess` also admits words that the dictionary gives no reason to take for names. Without it, a span is
    left out if its own slot `is_hopeless`, which saves describing its surroundings.
    """
    found = _candidates(run[0], run.lastgroup == "kanji", guess)
    if not found:
        return
    text, offset = run.string, run.start()
    before: dict[int, Any] = {}
    after: dict[int, Any] = {}
    for name in _with_kana_endings(run, found):
        start, end = offset + name.start, offset + name.end
        own = encode("name", (text[start:end], round(name.odds), name.form, technical))
        if not guess and is_hopeless(own):
            continue
        if start not in before:
            before[start] = _before(text, start, encode)
        if end not in after:
            after[end] = _after(text, end, encode)
        yield start, end, before[start] + after[end] + own


@word_lists.large_memo
def _candidates(run: str, in_kanji: bool, guess: bool) -> tuple[PossibleName, ...]:
    """The dictionary's readings of a run, and the other spans that it cannot rule out."""
    if in_kanji:
        listed = _without_parts(kanji.candidates(run, guess), run) if guess or len(run) > 1 else ()
        unlisted = [(0, len(run))] * (1 < len(run) <= _LONGEST_KANJI_NAME - 2 and costs(run).word > COMMON)
    else:
        listed = kana.candidates(run)
        parts = [part.span() for part in kana.PARTS.finditer(run)]
        is_open = guess or not all(_is_only_a_word(run[start:end]) for start, end in parts)
        edges = [(parts[0][0], end) for _, end in parts] + [(start, parts[-1][1]) for start, _ in parts]
        unlisted = edges * (is_open and run[0] > "ゖ" and len(parts) <= _MOST_PARTS)
    found = {span: PossibleName(*span, -NEVER, "unlisted") for span in unlisted if span[1] - span[0] > 1}
    return tuple((found | {name[:2]: name for name in sorted(listed, key=lambda name: name.odds)}).values())


def _without_parts(names: Sequence[PossibleName], run: str) -> Sequence[PossibleName]:
    """Where the dictionary favours a surname, a space and a given name, neither half is a name by itself."""
    spaced = [name for name in names if name.odds > _CONVINCING and " " in run[name.start : name.end]]
    halves = {
        half
        for start, end, *_ in spaced
        for half in ((start, run.index(" ", start)), (run.rindex(" ", start, end) + 1, end))
    }
    return [name for name in names if name[:2] not in halves]


def _is_only_a_word(word: str) -> bool:
    ordinary, *names = costs(word)
    return ordinary < NEVER and min(names) == NEVER and not classes(word).is_name


def _with_kana_endings(run: re.Match[str], found: tuple[PossibleName, ...]) -> Iterator[PossibleName]:
    """The candidates, and each surname in kanji with a given name in kana that follows the run."""
    yield from found
    surnames = [name for name in found if name.form == "surname" and name.end == len(run[0])]
    if surnames and run.lastgroup == "kanji" and (match := _KANA_GIVEN.match(run.string, run.end())):
        for size in range(2 if match[1] < "ァ" else len(match[1]), len(match[1]) + 1):
            if kana.given_cost(match[1][:size]) <= RARE:
                end = match.start(1) + size - run.start()
                yield from (name._replace(end=end, form="mixed") for name in surnames)


def _before(text: str, start: int, encode: Encode) -> Any:
    backwards = text[max(start - _NEIGHBOUR_REACH, 0) : start][::-1]
    link, word = _NEIGHBOUR.match(backwards).groups()  # type: ignore[union-attr]
    letters = encode("before", (backwards[:3], context.before(text, start)))
    return letters + encode("previous", (link[:2], word[::-1]))


def _after(text: str, end: int, encode: Encode) -> Any:
    link, word = _NEIGHBOUR.match(text, end).groups()  # type: ignore[union-attr]
    told = encode("after", (text[end : end + 3], context.after(text, end))) + encode("next", (link[:2], word))
    if link.startswith(("は", "が")) and (stop := text.find("。", end, end + _PREDICATE_REACH)) > 0:
        link, word = _NEIGHBOUR.match(text[stop - 1 : end : -1]).groups()  # type: ignore[union-attr]
        return told + encode("predicate", (link[:2], word[::-1]))
    return told


def describe(slot: str, content: Any, is_known: bool = True) -> list[Feature]:
    """The features of what a slot holds. Training sometimes pretends that a name is in no dictionary."""
    if slot == "name":
        name, odds, form, technical = content
        return _of_name(name, odds, form, technical, is_known)
    if slot in ("before", "after"):
        letters, cue = content[0].translate(_DIGITS), content[1]
        scripts = "".join(map(script_of, letters))
        # The letters of a longer stretch of kanji or katakana could spell a part of someone's name.
        told = [(letters[:size],) for size in (1, 2, 3) if size == 1 or scripts[:size].strip("KC")]
        return [*dict.fromkeys(told), ("scripts", scripts[:1]), ("scripts", 2, scripts[:2]), ("cue", cue)]
    link, word = content
    pieces = [word[:size] if slot == "next" else word[-size:] for size in range(len(word), 0, -1)]
    known = next((piece for piece in pieces if classes(piece).fine), "")
    if not known:
        return [("unknown", bool(link), script_of(word[:1]))]
    kind, (ordinary, *names) = classes(known), costs(known)
    place = "joined" if not link else link[0] if link[0] in "のと、・ はがにを" else "far"
    found: list[Feature] = [
        (place, kind.coarse),
        (bool(link), "fine", kind.fine),
        (place, min(names) < ordinary),
    ]
    return found + [(bool(link), pieces[-1]), (bool(link), "word", known)] * (ordinary <= min(COMMON, *names))


def _of_name(name: str, odds: int, form: str, technical: bool, is_known: bool) -> list[Feature]:
    script = script_of(name[0])
    parts = kana.PARTS.findall(kana.full_width(name))
    if not is_known:
        odds, form = -NEVER, "unlisted"
    found: list[Feature] = [
        (script, "technical", technical, len(parts) > 1),
        (script, "parts", len(parts), " " in name),
    ]
    found += [(script, "length", min(len(name), 12)), (script, form), (script, form, max(min(odds, 9), -7))]
    found += [("ends", parts[-1][-1]), ("starts", parts[0][0], len(name) <= 3)]
    if script == "K":
        found += [("ends", parts[-1][-2:]), ("starts", parts[0][:2])]
    elif form == "mixed":
        ending = name.lstrip("".join(char for char in name if script_of(char) == "C")).strip()
        found += [("given", " " in name, costs(ending).given), ("given starts", ending[:1], len(ending))]
    places = {"whole": name} if len(parts) > 1 else {}
    places |= {"first": parts[0], "last": parts[-1]} if places else {"only": parts[0]}
    for place, word in places.items() if is_known else ():
        kind, listed = classes(word), costs(word)
        found += [(script, place, field, cost // 2) for field, cost in enumerate(listed)]
        found += [(script, place, "lists", kind.lists), (place, "coarse", kind.coarse), ("fine", kind.fine)]
    return found
