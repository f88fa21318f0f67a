"""The Japanese experiment: four methods, each knowing more than the last, on business sentences."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from hybridpii_lint.detectors.names.japanese.lexicon import NEVER, costs
from hybridpii_lint.evaluation import markdown
from hybridpii_lint.evaluation.corpus import LabelledText, System, TypedSpan
from hybridpii_lint.evaluation.generators import japanese
from hybridpii_lint.evaluation.metrics import judge_record, score
from hybridpii_lint.evaluation.systems import SYSTEMS
from hybridpii_lint.settings import Settings

SENTENCES = 2000

# The first two methods are the plain patterns that anyone would try first. The other two are the linter.
_ANY_DIGITS = {r"\d+": ("PHONE", "EMAIL", "BANK_ACCOUNT", "ADDRESS")}
_SHAPES = {
    r"(?<![\d-])0\d{1,3}-\d{2,4}-\d{4}(?![\d-])|(?<!\d)0\d{9,10}(?!\d)": ("PHONE",),
    r"[a-z0-9._-]+@[a-z0-9.-]+": ("EMAIL",),
    r"(?:普通|当座)(?:預金)? ?\d{7}(?!\d)": ("BANK_ACCOUNT",),
    r"[都道府県]\w{1,8}[市区町村]\w{0,12}\d+(?:-|丁目|番)": ("ADDRESS",),
}


def report(seed: int, settings: Settings) -> Iterator[str]:
    records = japanese.generate(SENTENCES, seed)
    texts = [record.text for record in records]
    methods: dict[str, System] = {
        "Any digits": partial(_match, _ANY_DIGITS),
        "Shapes": partial(_match, _SHAPES),
        "Shapes and context": SYSTEMS["default"](settings._replace(disable=(*settings.disable, "PERSON"))),
        "With the name dictionary": SYSTEMS["default"](settings),
    }
    kinds = sorted({record.group for record in records if record.spans})
    harmless = sum(not record.spans for record in records)
    yield markdown.table(
        f"{SENTENCES - harmless:,} sentences with personal data and {harmless:,} without, seed {seed}",
        ["Method", *kinds, "Found", "False alarms"],
        [[title, *_row(records, method(texts), kinds)] for title, method in methods.items()],
    )
    names = [
        record.text[start:end]
        for record in records
        for start, end, kind, *_ in record.spans
        if kind == "PERSON"
    ]
    share = sum(map(is_in_dictionary, names)) / len(names)
    yield f"Of the {len(names)} names, {share:.1%} happen to be wholly in the linter's dictionary.\n"


def is_in_dictionary(name: str) -> bool:
    """Whether it is a listed surname, alone or before a listed given name."""
    name = "".join(name.split())
    return any(
        costs(name[:cut]).surname != NEVER and (cut == len(name) or costs(name[cut:]).given != NEVER)
        for cut in range(1, len(name) + 1)
    )


def _match(patterns: Mapping[str, Sequence[str]], texts: Sequence[str]) -> list[list[TypedSpan]]:
    """Find the patterns in each text. Folding the generator's wide characters does not move their offsets."""
    return [
        [
            TypedSpan(*match.span(), kind)
            for pattern, kinds in patterns.items()
            for match in re.finditer(pattern, unicodedata.normalize("NFKC", text))
            for kind in kinds
        ]
        for text in texts
    ]


def _row(
    records: Sequence[LabelledText], answers: Sequence[Sequence[TypedSpan]], kinds: Sequence[str]
) -> list[str]:
    """Compute a method's recall for each kind, and count the harmless sentences with any finding."""
    pairs = list(zip(records, answers, strict=True))
    outcomes = [outcome for record, spans in pairs for outcome in judge_record(record, spans, frozenset())]
    by_kind = [score(outcome for outcome in outcomes if outcome.record.group == kind) for kind in kinds]
    alarms = sum(bool(spans) and not record.spans for record, spans in pairs)
    return [*(f"{total.recall:.1%}" for total in (*by_kind, score(outcomes))), f"{alarms:,}"]
