import json

import pytest

from hybridpii_lint.evaluation import corpus, needs
from hybridpii_lint.evaluation.cli import main
from hybridpii_lint.evaluation.generators import documents
from tests.evaluation.tables import rows

MAILBOX = "priya.raman@gmail.com"


def record(text, *values):
    spans = [{"start": text.index(one), "end": text.index(one) + len(one), "type": "EMAIL"} for one in values]
    return json.dumps({"text": text, "spans": spans}, ensure_ascii=False)


RECORDS = [
    record(f"😀 one\r\ntwo\rthree\u2028four\n😀 {MAILBOX}", MAILBOX),
    record(f"unlabelled {MAILBOX}"),
    record("a secret mailbox", "secret"),
]


@pytest.fixture
def score(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "set.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else "\n".join(content).encode())
        return main(["score", str(path), *options]), *capsys.readouterr()

    return run


def test_scores_false_alarms_and_likelihoods(score):
    code, output, _ = score(RECORDS)
    assert code == 0
    table = rows(output)
    assert table["EMAIL"] == ["2", "1", "1", "0.500", "0.500", "0.500", "0.500"]
    assert "False alarms in 1 records without labels: 1" in output
    assert ["2", "0.500"] in (table["likely"], table["very_likely"])


def test_a_half_keeps_the_types_of_the_whole(score):
    assert rows(score(RECORDS, "--half", "even")[1])["EMAIL"][:3] == ["2", "1", "0"]
    assert rows(score(RECORDS, "--half", "odd")[1])["EMAIL"][:3] == ["0", "0", "1"]


def test_settings_reach_the_linter(score, tmp_path):
    assert rows(score(RECORDS, "--threshold", "1")[1])["EMAIL"][:3] == ["2", "2", "0"]
    (tmp_path / "settings.yaml").write_text("disable: [EMAIL]\n")
    assert rows(score(RECORDS, "--config", str(tmp_path / "settings.yaml"))[1])["EMAIL"][:3] == [
        "2",
        "2",
        "0",
    ]


def test_errors_quote_text_only_on_request(score):
    output = score(RECORDS, "--errors")[1]
    assert "line 3, 2-8: missed" in output
    assert "secret" not in output
    assert MAILBOX not in output
    assert "a «secret» mailbox" in score(RECORDS, "--errors", "--show-values")[1]


def test_a_file_saved_on_windows_scores_the_same(score):
    assert score(("\r\n".join(RECORDS) + "\r\n\r\n").encode("utf-8-sig")) == score(RECORDS)


def test_a_type_stays_plain_text(score):
    output = score([RECORDS[2].replace("EMAIL", "\\u001b[2J|<b>")])[1]
    assert r"?\[2J\|\<b>" in output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no records"),
        (b"\xff\xfe{}", "not UTF-8"),
        (b'\n{"text": "secret', "set.jsonl:2: not valid JSON"),
        (b"[" * 200_000, "not valid JSON"),
        (b'{"text": "secret"}', 'a list "spans"'),
        (b'{"text": "secret", "spans": [{"start": "0", "end": 2, "type": "X"}]}', "whole numbers"),
        (b'{"text": "secret", "spans": [{"start": 0, "end": 7, "type": "X"}]}', "outside a text of 6"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_without_quoting_it(score, content, message):
    code, output, errors = score(content)
    assert (code, output) == (2, "")
    assert message in errors
    assert "secret" not in errors


def test_a_missing_file_is_named(capsys):
    assert main(["score", "absent.jsonl"]) == 2
    assert "absent.jsonl" in capsys.readouterr().err


@pytest.mark.parametrize(
    "argv",
    [
        [],
        ["score", "a", "--threshold", "nan"],
        ["generate", "japanese", "--count", "0"],
        ["paper", "--plot", "a"],
    ],
)
def test_bad_usage(argv):
    with pytest.raises(SystemExit, match="2"):
        main(argv)


def test_a_missing_package_comes_with_its_install_command(score, monkeypatch):
    monkeypatch.setattr(needs, "find_spec", lambda _: None)
    code, output, errors = score(RECORDS, "--system", "default", "--system", "presidio")
    assert (code, output) == (2, "")
    assert "pip install presidio-analyzer" in errors


def test_generated_records_read_back(tmp_path, capsys):
    assert main(["generate", "documents", "--count", "6", "--seed", "2"]) == 0
    (tmp_path / "made.jsonl").write_text(capsys.readouterr().out, encoding="utf-8")
    read = corpus.read(tmp_path / "made.jsonl").records
    assert [one[:2] for one in read] == [one[:2] for one in documents.generate(6, 2)]
