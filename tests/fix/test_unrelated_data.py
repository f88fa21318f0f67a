"""A file or a value that `--fix` did not name stays byte for byte as it was."""

import json
import random
import re
from pathlib import Path

import pytest

from tests.findings import ssn
from tests.repos import Repo

FIRST = ["Georgia", "Jordan", "April", "June", "Virginia", "Amber", "Mary Ann", "Chad", "Linda"]
LAST = ["Green", "Black", "Price", "March", "Washington", "St John", "Van Dyke", "Page", "Okafor"]
TABLES = {
    "csv": lambda rows: [
        ",".join(rows[0]),
        *(",".join(f'"{cell}"' for cell in row.values()) for row in rows),
    ],
    "jsonl": lambda rows: [json.dumps(row) for row in rows],
    "py": lambda rows: ["USERS = [", *(f"    {row!r}," for row in rows), "]"],
    "sql": lambda rows: [f"INSERT INTO users ({', '.join(row)}) VALUES {(*row.values(),)};" for row in rows],
}
UNRELATED = {
    "csv": '"","","","","{}"',
    "jsonl": '{{"label": "{}"}}',
    "py": 'total += row["{}"]',
    "sql": "INSERT INTO options (id, label) VALUES (1, '{}');",
}


@pytest.fixture
def repo(lint, tmp_path):
    return Repo.init(tmp_path)


def generated_file(draw, extension):
    """Some people, then lines in which their details mean something else, or stand without a label."""
    rows = [
        {
            "first_name": draw.choice(FIRST),
            "last_name": draw.choice(LAST),
            "email": f"k.farrowby{draw.randrange(999)}@gmail.com" if draw.random() < 0.7 else "",
            "ssn": ssn(draw.randrange(1, 30)) if draw.random() < 0.4 else "",
            "label": draw.choice(FIRST + LAST),
        }
        for _ in range(draw.randint(1, 4))
    ]
    others = [*draw.sample(FIRST + LAST, 6), *(row["ssn"].replace("-", "") for row in rows), "café"]
    lines = [*TABLES[extension](rows), *map(UNRELATED[extension].format, others)]
    return draw.choice(["\n", "\r\n"]).join(lines).encode(draw.choice(["utf-8", "utf-8-sig"]))


def pattern_for(line, spans):
    """Matches the line with any text but a quote in these spans."""
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(line)]
    kept = [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return "[^\"']+".join(map(re.escape, kept))


@pytest.mark.parametrize("seed", range(20))
def test_only_what_is_named_changes(lint, repo, seed):
    draw = random.Random(seed)
    files = {f"data.{extension}": generated_file(draw, extension) for extension in draw.sample([*TABLES], 3)}
    files["options.txt"] = repr(FIRST + LAST).encode()
    repo.write(files)
    limit = draw.choice([[], ["--max-risk=0"]])
    report = json.loads(lint("--format", "json", *limit)[1])
    findings = {file["path"]: file["findings"] for file in report["files"] if file["over_limit"]}

    output = lint("--fix", *limit)[1]

    fixed = re.findall(r"^Fixed (\S+):", output, re.M)
    assert fixed and fixed == sorted(name for name in files if Path(name).read_bytes() != files[name])
    listed = output.partition("left as they are")[0]
    for name in fixed:
        outside = "".join(re.findall(rf"^  {name}:([\d,]+)", listed, re.M)).split(",")
        old, new = (data.decode("utf-8-sig").split("\n") for data in (files[name], Path(name).read_bytes()))
        assert Path(name).read_bytes()[0] == files[name][0]
        for number, (before, after) in enumerate(zip(old, new, strict=True), 1):
            on_line = [item for item in findings.get(name, []) if item["line"] == number]
            spans = {(item["column"] - 1, item["end_column"] - 1) for item in on_line}
            if str(number) in outside:
                spans |= {match.span() for match in re.finditer(r"\d{3}-?\d\d-?\d{4}", before)}
            assert re.fullmatch(pattern_for(before, spans), after)


@pytest.mark.parametrize(
    ("label", "value", "copy", "is_replaced"),
    [
        ("first_name", "Georgia", "Georgia", False),
        ("last_name", "St John", "St John", False),
        ("full_name", "ジョージア", "ジョージア", False),
        ("name", "Hunter Green", "hunter green", False),
        ("address", "Suite 2001", "Suite 2001", False),
        ("mrn", "4819203", "4819203", False),
        ("name", "Odile Farrowby", "odile farrowby", True),
        ("address", "48 Alder Lane", "48 alder lane", True),
        ("phone", "(415) 867-2291", "4158672291", True),
    ],
)
def test_a_copy_is_replaced_only_if_it_identifies_someone(lint, repo, label, value, copy, is_replaced):
    people = f"INSERT INTO patients ({label}, email) VALUES ('{value}', 'k.farrowby7@gmail.com');\n"
    other = f"INSERT INTO products (id, sku) VALUES (1, '{copy}');\n"
    repo.write({"a.sql": people + other})
    output = lint("--fix")[1]
    first, second = Path("a.sql").read_text("utf-8").splitlines(keepends=True)
    assert value not in first and (second != other) == is_replaced
    assert ("outside the reported findings, in these places:\n  a.sql:2" in output) == is_replaced
