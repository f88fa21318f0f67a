import json
import pickle
import tracemalloc
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.model import describe
from hybridpii_lint.scan import findings as module
from hybridpii_lint.scan.findings import Findings, PackedValues, packed, place, sample
from tests.findings import finding, ssn


@given(st.lists(st.tuples(st.integers(0, 700), st.integers(1, 900), st.booleans()), max_size=4))
def test_packing_changes_neither_the_findings_nor_their_sample(batches):
    store, plain = Findings(), []
    for column, (size, first, packs) in enumerate(batches, 1):
        part = Findings(
            finding(ssn(n % 300), line=first + n, column=column, confidence=n % 7 / 7, where=f"key {n % 2}")
            for n in range(size)
        )
        plain += part.loose
        if packs:
            part.pack()
        store.merge(pickle.loads(pickle.dumps(part)))
    plain.sort(key=place)
    assert (len(store), list(store)) == (len(plain), plain)
    assert set(store.sample()) == set(sample(plain))
    assert set(map(describe, store.steps())) == {
        label for item in plain for label in (item.field, item.location.where)
    }
    assert store[-3:] == plain[-3:]
    assert store == plain


def test_a_packed_finding_takes_under_fifty_bytes(monkeypatch):
    monkeypatch.setattr(module, "MOST_LOOSE", 2000)
    packed([finding()] * 20)  # imports are not to be counted
    tracemalloc.start()
    store = packed(finding(ssn(n), line=n) for n in range(20_000))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size < 50 * len(store)


def test_a_large_table_is_listed_whole_and_in_order_with_its_header_masked(lint):
    rows = "".join(f"{ssn(n)},{ssn(n + 7000)}\n" for n in range(7000) if "-00" not in ssn(n) + ssn(n + 7000))
    Path("a.csv").write_text(f"ssn,ssn of odile.farrowby@gmail.com\n{rows}")
    output = lint("--format=json", "a.csv")[1]
    [file] = json.loads(output)["files"]
    places = [(item["line"], item["column"]) for item in file["findings"] if item["type"] == "SSN"]
    assert len(places) > module.MOST_LOOSE
    assert places == sorted(set(places))
    assert "farrowby" not in output


def test_packed_values_keep_every_value_when_they_are_merged():
    values = [f"value {number}" for number in range(25_000)]
    first, second = PackedValues(), PackedValues()
    first.update(values[:12_000])
    second.update(values[12_000:24_000])
    second.update(values[24_000:])
    first.update(second)
    assert len(first) == len(values)
    assert sorted(first) == sorted(values)
