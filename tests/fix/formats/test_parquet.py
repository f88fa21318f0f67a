from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.fix.formats.writers import MARCUS, NEW, PRIYA, rewrite


def people(first, second, born, salary, ssn):
    return pa.table(
        {
            "email": pa.array([first, None, second]).dictionary_encode(),
            "birth_date": pa.array([born, None, None], pa.date32()),
            "dob": pa.array([datetime(*born.timetuple()[:3], 4, 5, tzinfo=UTC), None, None]),
            "salary": pa.array([Decimal(salary), None, None], pa.decimal128(9, 1)),
            "ssn": pa.array([ssn, None, None], pa.int32()),
            "contact": [{"email": first, "visits": 3}, None, {"email": second, "visits": None}],
            "cc": [["nobody", second, first], [], None],
            "note": pa.array([f"Write to {second} today", "Green", None], pa.large_string()),
            "seen": pa.array([1, 2, 1_700_000_000_123_456_789], pa.timestamp("ns")),
        },
        metadata={"owner": "tests"},
    )


@pytest.mark.parametrize("compression", ["none", "snappy", "zstd", "lz4"])
def test_types_row_groups_and_other_values_stay(tmp_path, compression):
    path = tmp_path / "people.parquet"
    old = people(PRIYA, MARCUS, date(1984, 3, 2), "51200.5", 536904399)
    pq.write_table(old, path, row_group_size=2, compression=compression)
    before = pq.read_metadata(path)
    content = rewrite(path)
    expected = people(NEW[PRIYA], NEW[MARCUS], date(1984, 1, 1), "50000.0", 666000001)
    new, after = pq.read_table(path), pq.read_metadata(path)
    assert new.drop(["seen"]).to_pylist() == expected.drop(["seen"]).to_pylist()
    assert new["seen"].equals(old["seen"]) and new.schema.metadata == {b"owner": b"tests"}
    assert after.schema.equals(before.schema) and after.num_row_groups == 2
    assert after.row_group(0).column(0).compression == before.row_group(0).column(0).compression
    assert PRIYA.encode() not in content and MARCUS.encode() not in content  # statistics and dictionaries


def test_the_timestamps_of_spark_keep_their_type_and_value(tmp_path):
    path = tmp_path / "people.parquet"
    table = pa.table({"email": [PRIYA], "valid_to": [datetime(9999, 12, 31)]})
    pq.write_table(table, path, use_deprecated_int96_timestamps=True, store_schema=False)
    rewrite(path)
    assert pq.read_metadata(path).schema.column(1).physical_type == "INT96"
    rows = pq.read_table(path, coerce_int96_timestamp_unit="us").to_pylist()
    assert rows == [{"email": NEW[PRIYA], "valid_to": datetime(9999, 12, 31)}]


def test_a_data_frame_keeps_its_index_and_the_order_of_its_categories(tmp_path):
    import pandas

    path = tmp_path / "people.parquet"
    frame = pandas.DataFrame(
        {"email": [PRIYA, MARCUS], "size": pandas.Categorical(["L", "S"], ["S", "M", "L"], ordered=True)}
    ).set_index("email")
    frame.to_parquet(path)
    rewrite(path)
    pandas.testing.assert_frame_equal(pandas.read_parquet(path), frame.rename(index=NEW))
