import pytest

from hybridpii_lint.detectors.names.labels import Label, classify

LABELS = {
    Label.PERSONAL: ["first_name", "lastName", "FULLNAME", "Father's Name", "Name of patient", "Nachname"],
    Label.LIKELY: ["name", "customer", "Reviewed by", "display_name"],
    Label.THING: ["city", "product_name", "hostname", "username", "Company Legal Name"],
    Label.SILENT: ["", "42", "notes"],
}


@pytest.mark.parametrize(("label", "kind"), [(label, kind) for kind in LABELS for label in LABELS[kind]])
def test_classify(label, kind):
    assert classify(label) is kind
