import pytest

from hybridpii_lint.labels import Subject, classify

LABELS = {
    Subject.PERSON: ["first_name", "lastName", "FULLNAME", "Father's Name", "Name of patient", "Nachname"],
    Subject.LIKELY_PERSON: ["name", "customer", "Reviewed by", "display_name"],
    Subject.THING: ["city", "product_name", "hostname", "username", "Company Legal Name"],
    Subject.UNKNOWN: ["", "42", "notes"],
}


@pytest.mark.parametrize(("label", "kind"), [(label, kind) for kind in LABELS for label in LABELS[kind]])
def test_classify(label, kind):
    assert classify(label).subject is kind
