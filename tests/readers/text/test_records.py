"""JSON, YAML, TOML, INI and XML, which share their shapes."""

import json

import pytest

from tests.readers.views import columns, occurrences, segments_of
from tests.scans import values

SSN = "527481936"


@pytest.mark.parametrize(
    ("name", "text", "label"),
    [
        ("a.json", '[{"customer": {"ssn": "#"}}]', "customer.ssn"),
        ("a.json", '{"ssns": [#, 219476031]}', "ssns"),
        ("a.json", '{"ssn": {"value": "#", "checked": true}}', "ssn"),
        ("a.json", '[{"ssn": {"S": "#"}}]', "ssn"),
        ("a.json", '{"name": "ssn", "value": "#"}', "ssn"),
        ("a.json", '[{"id": 1, "ssn": ["219476031", "#"]}]', "ssn"),
        ("a.json", '{"name": "Odile", "ssn": "#", "diagnosis": "asthma"}', "ssn"),
        ("a.json", '{"odile@quillmere.net": {"ssn": "#"}}', "ssn"),
        ("a.json", '{"Odile Farrowby": {"ssns": ["#"]}}', "ssns"),
        ("a.json", '{"schema": 1, "fields": [{"name": "a"}, {"name": "ssn"}], "rows": [[null, #]]}', "ssn"),
        ("a.json", '{"ssn": {"0": "#"}, "name": {"0": "Odile"}}', "ssn"),
        ("a.json", '[["name", "tags", "ssn"], ["Odile", ["a"], "#"]]', "ssn"),
        ("a.json", "[ // staff\n {ssn: '#', /* old */ gone: None,},]", "ssn"),
        ("a.jsonl", '{"name": "cut sho\n{"ssn": "#"}\n{"ssn": "1"}\n', "ssn"),
        ("a.yaml", "note: é山😀\npeople: [{ssn: '#'}]\n", "ssn"),
        ("a.yaml", "name: a\nssn: #\n---\nname: b\nssn: 1\n", "ssn"),
        ("a.yaml", "a: {{ .Values.a }} b: c\nssns:\n- #\n", "ssns"),
        ("a.yaml", "odile:\n  name: Odile\n  ssn: #\nrenske:\n  name: Renske\n  ssn: 1\n", "ssn"),
        ("a.toml", 'people = [\n  {name = "Odile", ssn = "#"},\n]\n', "ssn"),
        ("a.toml", "[[people]]\nid = 1\n[people.tax]\nssn = #  # checked\n", "tax.ssn"),
        ("a.ini", "[a]\nlist = [open\n[staff]\nName: Odile\nSSN: #\n", "SSN"),
        ("a.xml", "<a><p><x:ssn>\n  #\n</x:ssn></p><p/></a>", "ssn"),
        ("a.xml", "<a><p><name>Odile</name><ssn><![CDATA[#]]></ssn></p></a>", "ssn"),
        ("a.xml", '<a><ssn checked="yes">#</ssn></a>', "a.ssn"),
        ("a.xml", '<a><property name="ssn" value="#"/></a>', "ssn"),
        ("a.plist", "<dict><key>ssn</key><string>#</string></dict>", "dict.ssn"),
    ],
)
def test_shapes(name, text, label):
    [(_, found, _)] = occurrences(segments_of(name, text.replace("#", SSN, 1)), SSN)
    assert found == label


def test_records_stay_aligned_when_keys_are_missing():
    table, _ = segments_of("a.json", '{"staff": [{"name": "Odile"}, {"ssn": 1, "name": null}]}')
    assert table.name == "staff"
    assert [(column.label, column.cells) for column in table.columns] == [
        ("name", ["Odile", ""]),
        ("ssn", ["", "1"]),
    ]


def test_a_name_is_not_taken_for_the_label_of_a_value():
    assert columns("a.json", '[{"name": "Odile", "value": 3}]')["name"] == ["Odile"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '[{"#": 1}, {"a": 2, "a": "#", "a": 3}] #'),
        ("a.yaml", "- ssn: 1  # #\n- note: |\n    #\n- '#': 2\n"),
        ("a.xml", "<a><!-- <b>#</b> --><b>x</b>#<b>y</b></c>#"),
    ],
)
def test_keys_comments_and_faults_are_scanned(name, text):
    text = text.replace("# #", "§ #").replace("#", SSN).replace("§", "#")
    assert len(list(occurrences(segments_of(name, text), SSN))) == 3


@pytest.mark.parametrize(
    "tree",
    [
        [{"氏名": "森川 健太", "口座番号": "4827193"}],
        {"columns": ["氏名", "口座番号"], "data": [["森川 健太", "4827193"]]},
        [{"key": "口座番号", "value": "4827193"}],
    ],
)
def test_escaped_keys_still_label_their_values(tree):
    assert values(json.dumps(tree), "BANK_ACCOUNT", "staff.json") == ["4827193"]
