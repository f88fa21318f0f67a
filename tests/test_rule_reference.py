from hybridpii_lint import Settings
from hybridpii_lint.rules import load
from scripts.rule_reference import PAGE, render


def test_the_rule_reference_is_up_to_date():
    page = PAGE.read_text(encoding="utf-8")
    assert page == render(load(Settings())), "run: python scripts/rule_reference.py"
