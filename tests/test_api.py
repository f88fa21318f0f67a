from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hybridpii_lint import LintError, Settings, load_settings, scan_paths, scan_text
from hybridpii_lint.config.parse import validated
from hybridpii_lint.settings import Allow, Override
from tests.findings import ssn


def test_threads_with_different_settings_get_what_one_thread_gets(tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("rules: [{id: badge, type: SSN, patterns: ['EMP-\\d{6}']}]")
    text = "".join(f"Odile Farrowby has badge EMP-20481{n % 10} and SSN {ssn(n)}.\n" for n in range(50))
    Path(tmp_path, "notes.txt").write_text(text)
    choices = [Settings(), Settings(disable=("SSN",)), Settings(rules=(str(own),))]

    def scan(number):
        settings = choices[number % 3]
        if number % 2:
            return list(scan_text(text, settings=settings).findings)
        return list(scan_paths([tmp_path / "notes.txt"], settings).files[0].findings)

    alone = [scan(number) for number in range(6)]
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(scan, range(24))) == alone * 4
    assert len({len(findings) for findings in alone}) == 3


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"threshold": 30}, "Settings.threshold: expected a number from 0 to 1"),
        ({"threshold": float("nan")}, "Settings.threshold: expected a number"),
        ({"profile": "Recall"}, "Settings.profile: expected one of"),
        ({"max_risk": 400}, "Settings.max_risk: expected a number from 0 to 100"),
        ({"max_risk": None}, "Settings.max_risk"),
        ({"regex_weight": -1}, "Settings.regex_weight"),
        ({"ner_weight": 2}, "Settings.ner_weight"),
        ({"jobs": 1.5}, "Settings.jobs: expected a whole number"),
        ({"ocr": "maybe"}, "Settings.ocr: expected true or false"),
        ({"weights": {"SSN": -5}}, "Settings.weights.SSN"),
        ({"allow": Allow(patterns=("(",))}, "Settings.allow.patterns: bad pattern"),
        ({"overrides": (Override(("*",), max_risk=101),)}, "Settings.overrides.max_risk"),
        ({"exclude": ("",)}, "Settings.exclude"),
        ({"disable": ("SNN",)}, "SNN"),
    ],
)
def test_bad_settings_are_refused(tmp_path, wrong, message):
    with pytest.raises(LintError, match=message):
        scan_text(f"ssn: {ssn(1)}", settings=Settings(**wrong))
    with pytest.raises(LintError, match=message):
        scan_paths([tmp_path], Settings(**wrong))


def test_one_text_is_a_list_of_one_as_in_a_file(tmp_path):
    Path(tmp_path, "notes.txt").write_text(f"ssn: {ssn(1)}")
    settings = Settings(root=str(tmp_path), exclude="*.log", threshold=0.00001)
    assert scan_paths([tmp_path], settings).exit_code == 1


def test_loaded_settings_are_valid_as_they_are(tmp_path):
    file = tmp_path / "own.yaml"
    file.write_text(
        "{profile: recall, threshold: 0, ner: yes, rules: more, terms: staff.txt, baseline: known.json,"
        " weights: {SSN: 5}, exclude: ['*.log', '!a.log'], allow: {domains: corp.test},"
        " overrides: [{paths: docs, allow: {patterns: 'a+'}}, {paths: data, max_risk: 0}]}"
    )
    assert validated(load_settings(str(file))) == load_settings(str(file))
