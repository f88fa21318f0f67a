from collections import Counter

import pytest
from stdnum import iban, luhn
from stdnum.in_ import aadhaar, pan
from stdnum.us import ssn

from hybridpii_lint.evaluation.generators import documents, japanese, templates


@pytest.mark.parametrize("generate", [documents.generate, japanese.generate])
def test_the_seed_decides_the_text(generate):
    assert generate(8, 3) == generate(8, 3) != generate(8, 4)


def test_a_slot_is_labelled_where_it_lands():
    values = {"who": ("佐々木", "PERSON"), "count": ("12", "")}
    record = templates.fill("{count}個を{who}へ", values.get, "group")
    assert record.text == "12個を佐々木へ"
    assert [span[:3] for span in record.spans] == [(4, 7, "PERSON")]


def test_documents_cover_the_domains_with_valid_numbers():
    records = documents.generate(100, 5)
    domains = Counter(record.group for record in records)
    assert domains == dict.fromkeys(["business email", "medical", "financial", "legal"], 25)
    for kind, module in {
        "SSN": ssn,
        "AADHAAR": aadhaar,
        "PAN": pan,
        "IBAN": iban,
        "CREDIT_CARD": luhn,
    }.items():
        values = [
            one.text[span.start : span.end] for one in records for span in one.spans if span.type == kind
        ]
        assert values
        assert all(module.is_valid(value.replace(" ", "").replace("-", "")) for value in values)


def test_japanese_sentences_have_one_datum_or_none():
    records = japanese.generate(2000, 5)
    assert Counter(len(record.spans) for record in records) == {1: 950, 0: 1050}
    assert {record.group for record in records if not record.spans} == {"harmless"}
    assert len({record.group for record in records if record.spans}) == 6
