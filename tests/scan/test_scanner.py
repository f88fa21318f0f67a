from pathlib import Path

import pytest

from hybridpii_lint import Settings, scan_text
from hybridpii_lint.settings import Override
from tests.scans import found

NAMES = "id,name\n1,Helena Okonedo\n2,Ilse Vornbrock\n"
JAPANESE_NAMES = "id,氏名\n1,高橋美咲\n2,渡辺健一\n"


@pytest.mark.parametrize(
    ("table", "rule", "other"),
    [(NAMES, "person-name", "person-name-ja"), (JAPANESE_NAMES, "person-name-ja", "person-name")],
)
def test_a_column_of_names_is_switched_off_by_its_own_rule(table, rule, other):
    assert not found(table, "a.csv", disable=(rule,))
    findings = scan_text(table, "a.csv", Settings(disable=(other,))).findings
    assert [finding.rule for finding in findings] == [rule, rule]


@pytest.mark.parametrize(
    ("name", "text", "disable"),
    [
        ("a.txt", "diagnosis: asthma, call Helena Okonedo\nssn 527-48-1936\n", "HEALTH"),
        ("a.csv", "name,diagnosis\nHelena Okonedo,asthma call 415-867-5309\nIlse Vornbrock,gout\n", "HEALTH"),
        ("a.txt", "Ms Helena Okonedo\ndiagnosis: asthma\n", "PERSON"),
    ],
)
def test_an_override_disables_as_the_setting_does(name, text, disable):
    by_override = found(text, name, overrides=(Override(("*",), disable=(disable,)),))
    assert by_override == found(text, name, disable=(disable,))


def test_an_escape_in_one_file_name_does_not_hide_a_value_in_the_next(lint):
    for name in ("a\\x0a\\x0a.txt", "b 527-48-1936.txt", "c.txt", "d.txt"):
        Path(name).touch()
    code, output, _ = lint()
    assert code == 1
    assert "file name" in output
