"""Rebuild the Japanese word table: `python -m scripts.names.build_japanese`.

wordfreq says how often a spelling occurs, and the dictionaries say what it can be. The frequency goes to
the sense that Sudachi picks in a neutral sentence; other senses get a prior that depends on which
dictionaries list them.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable

import sudachipy
import wordfreq

from hybridpii_lint.detectors.names.japanese import lexicon
from scripts.names import japanese_sources as sources
from scripts.names.checksums import DATA
from scripts.names.japanese_sources import Kind
from scripts.names.tables import pack

KANJI = "[々〆ヶノケ\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff]"
WANTED = re.compile(f"{KANJI}{{1,5}}|[ァ-ヺー]{{2,14}}|[ぁ-ゖー]{{2,6}}")
NAME_IN_TWO_SCRIPTS = re.compile(f"[ぁ-ゖァ-ヺ]{{1,3}}{KANJI}{{1,2}}|{KANJI}[ぁ-ゖァ-ヺ]{{1,2}}{KANJI}?")
NAME_KINDS: tuple[Kind, ...] = ("surname", "given", "person")

# Frequencies of a sense that only this dictionary vouches for.
RARE, IN_NEWSPAPERS, COMMON_GIVEN, COMMON_SURNAME = 1.5e-8, 1e-7, 1e-7, 8e-6
MINOR_SHARE = 0.04  # of a spelling's frequency, for a sense that Sudachi does not pick
FAMOUS_PLACE = 3e-6  # a rarer place is mentioned less than the people who are named after it
KANA_SHARE = 0.01  # how often a name is spelled out in kana

Senses = dict[str, dict[Kind, float]]


def priors() -> tuple[Senses, dict[tuple[str, Kind], set[str]]]:
    """The senses of each spelling, and the readings of each name."""
    senses: Senses = defaultdict(dict)
    readings = defaultdict(set)
    for entries, surname, other in (
        (sources.sudachi(), RARE, RARE),
        (sources.ipadic(), IN_NEWSPAPERS, IN_NEWSPAPERS),
        (sources.gimei(), COMMON_SURNAME, COMMON_GIVEN),
    ):
        for word, kind, reading in entries:
            if WANTED.fullmatch(word) or (kind in NAME_KINDS and NAME_IN_TWO_SCRIPTS.fullmatch(word)):
                senses[word][kind] = surname if kind == "surname" else other
                if kind in ("surname", "given") and re.search(KANJI, word):
                    readings[word, kind].add(reading)
    return senses, readings


def add_frequencies(senses: Senses) -> None:
    tokenizer = sudachipy.Dictionary(dict="core").tokenizer()
    for word, frequency in wordfreq.get_frequency_dict("ja").items():
        if not WANTED.fullmatch(word) and word not in senses:
            continue
        kinds = senses[word] = senses.get(word) or {"word": RARE}
        picks: Counter[Kind] = Counter()
        for frame in ("{}は", "{}の", "{}"):
            token = tokenizer.tokenize(frame.format(word))[0]
            picks[sources.kind_of(token.part_of_speech()) if token.surface() == word else "word"] += 1
        if kinds.get("surname", 0) > RARE and frequency < FAMOUS_PLACE:
            picks["surname"] += 3 * picks["place"]
        elif kinds.get("surname") == COMMON_SURNAME and picks["place"]:
            picks["surname"] += 1
        if len(word) == 1 and kinds.get("surname") != COMMON_SURNAME:
            # Alone, most kanji are a prefix or a stem far more often than Sudachi's pick suggests.
            kinds.setdefault("word", RARE)
            picks = Counter(word=1)
        for kind, prior in kinds.items():
            minor = min(frequency * MINOR_SHARE, 10 * prior)
            share = picks[kind] / picks.total() if len(kinds) > 1 else 1
            kinds[kind] = max(prior, minor, frequency * share)


def add_readings(senses: Senses, readings: dict[tuple[str, Kind], set[str]]) -> None:
    totals: dict[tuple[str, Kind], float] = defaultdict(float)
    for (word, kind), spoken in readings.items():
        for reading in spoken:
            totals[reading, kind] += senses[word][kind] * KANA_SHARE / len(spoken)
    for (reading, kind), frequency in totals.items():
        if re.fullmatch("[ァ-ヺー]{2,}", reading):
            senses[reading][kind] = senses[reading].get(kind, 0) + frequency


def cost(frequency: float) -> int:
    if not frequency:
        return lexicon.NEVER
    return min(max(round(-math.log(frequency)), lexicon.CHEAPEST), lexicon.DEAREST)


def spelling_costs(senses: Senses) -> Iterable[tuple[str, lexicon.Costs]]:
    """How often each kanji starts, and continues, a word of each kind."""
    scale = math.exp(-lexicon.SPELLING_OFFSET)
    for mark, part in ((lexicon.AT_START, slice(0, 1)), (lexicon.AT_END, slice(1, None))):
        counts: dict[Kind, Counter[str]] = defaultdict(Counter)
        for word, kinds in senses.items():
            if re.fullmatch(f"{KANJI}{{2,3}}", word):
                for kind in kinds:
                    counts["word" if kind == "place" else kind].update(word[part])
        columns = [(counts[kind], counts[kind].total()) for kind in ("word", *NAME_KINDS)]
        for kanji in sorted(set().union(*counts.values())):
            shares = ((count[kanji] + 0.3) / total for count, total in columns)
            yield mark + kanji, lexicon.Costs(*(cost(share * scale) for share in shares))


def main() -> None:
    senses, readings = priors()
    add_frequencies(senses)
    add_readings(senses, readings)
    table = {}
    for word, kinds in sorted(senses.items(), key=lambda item: (sum(item[1].values()), item[0])):
        ordinary = kinds.get("word", 0) + kinds.get("place", 0)
        table[word] = lexicon.Costs(cost(ordinary), *(cost(kinds.get(kind, 0)) for kind in NAME_KINDS))
    table.update(spelling_costs(senses))
    path = DATA / lexicon.FILE
    size = path.write_bytes(pack({word: lexicon.encode(costs) for word, costs in table.items()}))
    counts = Counter(kind for kinds in senses.values() for kind in kinds)
    print(f"{path.name}: {len(table):,} entries, {size:,} bytes; {dict(counts)}")


if __name__ == "__main__":
    main()
