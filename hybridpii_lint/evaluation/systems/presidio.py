"""Microsoft's Presidio with its default model, `en_core_web_lg`."""

import os

from hybridpii_lint.detectors.ner import spacy_models
from hybridpii_lint.evaluation.corpus import System, TypedSpan
from hybridpii_lint.evaluation.needs import require

_THRESHOLD = 0.35
_TYPES = {
    "EMAIL_ADDRESS": "EMAIL",
    "PHONE_NUMBER": "PHONE",
    "IBAN_CODE": "IBAN",
    "US_SSN": "SSN",
    "US_BANK_NUMBER": "BANK_ACCOUNT",
    "US_ITIN": "ITIN",
    "US_PASSPORT": "PASSPORT",
    "US_DRIVER_LICENSE": "DRIVER_LICENSE",
}
# It has no type for these, so its nearest ones count when they are right and never when they are wrong.
_NEAREST_TYPES = {"LOCATION": "ADDRESS", "DATE_TIME": "DATE_OF_BIRTH"}


def load() -> System:
    require(presidio_analyzer="presidio-analyzer")
    spacy_models.require_package("en_core_web_lg")  # or Presidio would download it
    os.environ["TLDEXTRACT_PUBLIC_SUFFIX_LIST_URLS"] = ""  # and this list too
    from presidio_analyzer import AnalyzerEngine

    engine = AnalyzerEngine(default_score_threshold=_THRESHOLD)
    return lambda texts: [
        [_span(result.start, result.end, result.entity_type) for result in engine.analyze(text, "en")]
        for text in texts
    ]


def _span(start: int, end: int, label: str) -> TypedSpan:
    if label in _NEAREST_TYPES:
        return TypedSpan(start, end, _NEAREST_TYPES[label], optional=True)
    return TypedSpan(start, end, _TYPES.get(label, label))
