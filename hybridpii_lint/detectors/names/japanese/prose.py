"""Walks through a text's runs of kanji and kana, and joins dictionary and context into evidence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hybridpii_lint.detectors.names.japanese import context, kana, kanji
from hybridpii_lint.detectors.names.japanese.context import NO_CUE, Cue
from hybridpii_lint.detectors.names.japanese.labels import LIKELY
from hybridpii_lint.detectors.names.japanese.lexicon import AFTER_SURNAME, Candidate, confidence, costs
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Verdict

KANJI = "々\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff\U000e0100-\U000e010f"
KATAKANA = "ァ-ヺーｦ-ﾟ\u3099\u309a"
HIRAGANA = "ぁ-ゖ"

# Starting with one character class lets `re` skip ASCII quickly.
_RUN = re.compile(
    f"[{KANJI}{KATAKANA}{HIRAGANA}](?:"
    f"(?<=[{KATAKANA}])(?P<katakana>(?:[{KATAKANA}]|(?:[・･= ]|・[A-Z]\\.?・)(?=[{KATAKANA}])){{1,48}})"
    f"|(?<![{KATAKANA}{HIRAGANA}])(?P<kanji>(?:[{KANJI}]|(?: {{1,3}}|[ヶケノ])(?=[{KANJI}])){{0,24}})"
    f"|(?<![\\w、。」)].)(?P<hiragana>[{HIRAGANA}]{{1,9}}(?: [{HIRAGANA}]{{2,6}})?)(?![\\w、。])"
    ")"
)
_HIRAGANA_BEFORE_HONORIFIC = re.compile(f"[さちく様](?<=[{HIRAGANA}]{{2}}.)(?:(?<=様)|ん|ま|ゃん)")
_KANA_GIVEN = re.compile(f" ?([{HIRAGANA}]{{2,5}}[子美江代恵香]?|[{KATAKANA}]{{2,8}}子?)")
_LATIN = re.compile(r"[A-Z][A-Za-z]+(?: [A-Z][A-Za-z]+)?(?= ?(?:さん|くん|ちゃん|氏(?!名)|と申し))")
_PARTICLES = "はがをにのともへでやか"
_ENOUGH = 7.0  # higher odds from the dictionary do not outvote context
_ALONE = {
    "full": -1.5,
    "surname": -2.0,
    "given": -4.0,
}  # a dictionary match, with nothing else, proves little
_REASONS = {"full": "surname and given name", "surname": "known name", "given": "known given name"}


class _Name(NamedTuple):
    start: int
    end: int
    odds: float
    reasons: tuple[str, ...]


def find(text: Text, floor: float) -> list[Evidence]:
    """The names in a text whose confidence is at least `floor`."""
    names = [*_in_runs(text), *_called_in_hiragana(text.text), *_called_in_latin(text.text)]
    evidence = []
    for start, end, odds, reasons in _without_overlaps(_with_later_mentions(text.text, names)):
        if confidence(odds) >= floor:
            verdict = Verdict.PLACEHOLDER if context.is_form_example(text.text, start, end) else Verdict.VALID
            evidence.append(
                Evidence(start, end, "PERSON", "person-name-ja", confidence(odds), reasons, verdict)
            )
    return evidence


def _is_mostly_kanji(text: Text) -> bool:
    """True of Chinese, and of bare lists. UTF-8 gives kana these two prefixes, and three bytes to CJK."""
    return 40 * (text.data.count(b"\xe3\x81") + text.data.count(b"\xe3\x82")) < len(text.data) - len(
        text.text
    )


def _in_runs(source: Text) -> Iterator[_Name]:
    text = source.text
    chinese = _is_mostly_kanji(source) and any(word in text for word in "这這们們个没沒请请請无为為错錯")
    header = context.label_cue(source.label) if source.label else NO_CUE
    list_end, list_cue = -99, NO_CUE
    for run in _RUN.finditer(text):
        start, end = run.span()
        lead = NO_CUE
        if start - list_end < 24 and context.continues_list(text, list_end, start):
            lead = list_cue
        elif not start or text[start - 1] < "ぁ":
            lead = context.label_before(text, start)
            if lead is NO_CUE and (not start or text[start - 1] == "\n"):
                lead = header
        if run.lastgroup != "kanji":
            candidates = kana.candidates(run[0])
        elif chinese and lead.odds < LIKELY:
            continue
        else:
            guess = lead.odds > 0 or context.STRONG_AFTER.search(text, start + 1, end + 5) is not None
            candidates = kanji.candidates(run[0], guess) if guess or end - start > 1 else ()
        if lead.odds >= LIKELY:
            list_end, list_cue = end, lead
        for candidate in candidates:
            name = _in_context(text, start, end, candidate, lead)
            if name.odds > -4:
                yield name
            if name.odds > 1 and name.end > list_end:
                list_end, list_cue = name.end, max(lead, context.LISTED)


def _in_context(text: str, run_start: int, run_end: int, candidate: Candidate, lead: Cue) -> _Name:
    start, end, odds, form = run_start + candidate.start, run_start + candidate.end, *candidate[2:]
    if form == "surname" and end == run_end and (given := _given_in_kana(text, start, end)):
        end, odds, form = given[0], odds + given[1], "full"
    trail = context.after(text, end)
    if lead.odds < context.ROLE.odds:
        opening = text[run_start:start]
        lead = context.label_cue(opening) if opening[-1:] == " " else lead
        lead = lead if lead.odds > 0 else context.before(text, start) if lead is NO_CUE else lead
    odds = min(odds, _ENOUGH) + odds / 20
    if start > run_start and text[start - 1] not in " ・" and lead.odds <= 0:
        odds -= 1 if form == "full" else 2
    if end < run_end and text[end] not in " ・" and trail.odds <= 0:
        odds -= 2 if form == "full" else 6
    if end - start == 1 and trail.odds < context.TITLE.odds and lead.odds < LIKELY:
        odds -= 1.5
    cues = sorted((lead, trail), reverse=True)
    odds += _ALONE[form] + cues[0].odds + (cues[1].odds if cues[1].odds < 0 else cues[1].odds / 2)
    reasons = (_REASONS[form] if candidate.odds > 0 else "", *(cue.reason for cue in cues if cue.odds > 0))
    return _Name(start, end, odds, tuple(filter(None, reasons)) or ("could be a name",))


def _given_in_kana(text: str, start: int, end: int) -> tuple[int, float] | None:
    """Where a given name in kana ends, after a surname in kanji, and what it adds to the odds."""
    match = _KANA_GIVEN.match(text, end)
    if not match or text[start] < "㐀" or context.after(text, end).odds > context.PARTICLE.odds:
        return None
    whole, spaced = match[1], match.start(1) > end
    for size in range(len(whole), 1, -1) if whole[0] <= "ゖ" else (len(whole),):
        word, stop = whole[:size], match.start(1) + size
        follows = text[stop : stop + 1]
        ends_well = not follows.isalpha() or follows in _PARTICLES or context.after(text, stop).odds > 0
        listed = costs(word)
        cost = kana.given_cost(word) if spaced else min(listed.given, listed.person + 2)
        if (
            ends_well
            and cost <= (18 if spaced or size > 2 else 15)
            and (spaced or word[0] not in "はがをにのともへでや" or size > 2 and cost < 17)
        ):
            return stop, max(min(listed.word + 4, 18) - cost - AFTER_SURNAME - 4, 0.5)
    return None


def _called_in_hiragana(text: str) -> Iterator[_Name]:
    """Names such as ゆきちゃん, which nothing parts from the words before them."""
    for honorific in _HIRAGANA_BEFORE_HONORIFIC.finditer(text):
        end = honorific.start()
        words = [
            word
            for size in range(6, 1, -1)
            if "ぁ" <= min(word := text[max(end - size, 0) : end]) and max(word) <= "ゖ"
        ]
        if context.after(text, end) is not context.HONORIFIC or any(
            costs(word + honorific[0]).word < 17 for word in words
        ):
            continue
        for word in words:
            opens = (
                not "ぁ" <= text[end - len(word) - 1 : end - len(word)] <= "ゖ"
                or text[end - len(word) - 1] in _PARTICLES
            )
            if opens and kana.is_listed(word):
                yield _Name(end - len(word), end, 2, (context.HONORIFIC.reason,))
                break


def _called_in_latin(text: str) -> Iterator[_Name]:
    if any(cue in text for cue in ("さん", "くん", "ちゃん", "氏", "と申し")):
        for match in _LATIN.finditer(text):
            yield _Name(*match.span(), 1.5, (context.HONORIFIC.reason,))


def _with_later_mentions(text: str, names: list[_Name]) -> list[_Name]:
    """Lift a doubtful word if the text uses it as a name, or as a part of one, elsewhere."""
    sure = {text[name.start : name.end] for name in names if name.odds > 2}
    known = sure | {name[:size] for name in sure for size in (2, 3)}
    known.update(part for name in sure for part in name.split("・"))
    return [
        name._replace(odds=name.odds + 3, reasons=("named elsewhere in the text",))
        if name.odds < 0 and text[name.start : name.end] in known
        else name
        for name in names
    ]


def _without_overlaps(names: list[_Name]) -> list[_Name]:
    """Of overlapping readings keep the likeliest, leaning towards the longer."""
    taken: set[int] = set()
    kept = []
    for name in sorted(names, key=lambda name: -name.odds - (name.end - name.start if name.odds > 0 else 0)):
        if taken.isdisjoint(span := range(name.start, name.end)):
            taken.update(span)
            kept.append(name)
    return sorted(kept)
