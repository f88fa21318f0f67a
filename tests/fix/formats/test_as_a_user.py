"""Runs `--fix` on data files, and then uses them with the libraries that people use them with."""

import gzip
import json
import random
import sqlite3
import threading
from base64 import b64decode, b64encode
from contextlib import closing
from datetime import date
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import nbformat
import pandas
import pytest
import requests
import vcr
from faker import Faker
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.fix.formats.writers import MARCUS, PRIYA
from tests.repos import Repo


@pytest.fixture(autouse=True)
def repo(lint, tmp_path):
    return Repo.init(tmp_path)


def to_sqlite(frame, path):
    with closing(sqlite3.connect(path)) as database:
        frame.to_sql("data", database, index=False)


def read_sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        return pandas.read_sql("SELECT * FROM data", database, parse_dates=["birth_date"])


TABLES = {
    "parquet": (pandas.DataFrame.to_parquet, pandas.read_parquet),
    "sqlite": (to_sqlite, read_sqlite),
    "xlsx": (
        lambda frame, path: frame.to_excel(path, index=False),
        partial(pandas.read_excel, engine="openpyxl"),
    ),
}


def customers_and_orders():
    fake, draw = Faker("en_US"), random.Random(1)
    fake.seed_instance(1)
    names = [(fake.first_name(), fake.last_name()) for _ in range(120)]
    customers = pandas.DataFrame(
        {
            "full_name": f"{first} {last}",
            "email": f"{first}.{last}{number}@gmail.com".lower(),
            "birth_date": pandas.Timestamp(fake.date_between(date(1950, 1, 1), date(2000, 1, 1))),
            "salary": draw.randrange(30_000, 140_000),
            "plan": draw.choice(["free", "team"]),
        }
        for number, (first, last) in enumerate(names)
    )
    emails = draw.choices(list(customers.email), k=360)
    return customers, pandas.DataFrame({"email": emails, "total": [draw.randrange(900) / 4 for _ in emails]})


@pytest.mark.parametrize("extension", TABLES)
def test_customers_and_their_orders_stay_useful_when_fixed_one_at_a_time(lint, extension):
    write, read = TABLES[extension]
    paths = f"customers.{extension}", f"orders.{extension}"
    for frame, path in zip(customers_and_orders(), paths, strict=True):
        write(frame, path)
    old_customers, old_orders = map(read, paths)
    for path in paths:
        assert lint(path)[0] == 1
        code, output, _ = lint("--fix", path)
        assert code == 0 and f"Fixed {path}" in output, output
    assert lint(".")[0] == 0
    customers, orders = map(read, paths)
    assert customers.dtypes.equals(old_customers.dtypes) and orders.dtypes.equals(old_orders.dtypes)
    assert customers.plan.equals(old_customers.plan) and orders.total.equals(old_orders.total)
    owners = orders.merge(customers.reset_index(), on="email")["index"]
    assert len(owners) == 360
    assert owners.equals(old_orders.merge(old_customers.reset_index(), on="email")["index"])
    assert customers.birth_date.dt.year.median() == old_customers.birth_date.dt.year.median()
    assert customers.salary.median() == pytest.approx(old_customers.salary.median(), rel=0.02)
    assert not (customers.salary == old_customers.salary).any()
    assert not {*customers.email, *customers.full_name} & {*old_customers.email, *old_customers.full_name}


def test_a_database_that_cannot_be_fixed_is_left_and_named(lint):
    with closing(sqlite3.connect("a.db")) as database:
        database.executescript(
            f"CREATE TABLE t (email CHECK (email LIKE '%gmail%')); INSERT INTO t VALUES ('{PRIYA}')"
        )
    before = Path("a.db").read_bytes()
    code, output, _ = lint("--fix", "a.db")
    assert code == 1 and "Cannot fix a.db: a replacement would break one of its constraints" in output
    assert Path("a.db").read_bytes() == before


PERSON = {"name": "Priya Raghunathan", "email": PRIYA, "ssn": "536-90-4399", "plan": "team"}


class Api(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        body = json.dumps(PERSON | {"bio": "Écrit des tests. " * 9}, ensure_ascii=False).encode()
        self.send_response(200)
        if self.path == "/gzip":
            body = gzip.compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def with_requests(url):
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        return session.post(url, json={"email": PRIYA}).json()


def with_urllib(url):
    """It leaves the body compressed, so that the cassette holds gzip in base64."""
    with build_opener(ProxyHandler({})).open(url, json.dumps({"email": PRIYA}).encode()) as response:
        return json.loads(gzip.decompress(response.read(int(response.headers["Content-Length"]))))


@pytest.mark.parametrize(
    ("serializer", "client", "route"),
    [("yaml", with_urllib, "gzip"), ("yaml", with_requests, "plain"), ("json", with_requests, "plain")],
)
def test_a_recorded_cassette_replays(lint, serializer, client, route):
    path = f"cassette.{serializer}"
    cassette = partial(vcr.use_cassette, path, serializer=serializer)
    with HTTPServer(("127.0.0.1", 0), Api) as server, cassette(record_mode="once"):
        threading.Thread(target=server.handle_request, daemon=True).start()
        old = client(url := f"http://127.0.0.1:{server.server_port}/{route}")
    assert ("!!binary" in Path(path).read_text()) == (route == "gzip")
    assert lint(path)[0] == 1
    code, output, _ = lint("--fix", path)
    assert code == 0, output
    assert lint(path)[0] == 0
    with cassette(record_mode="none") as fixed:  # the server has gone
        new = client(url)
    assert [key for key in old if new[key] != old[key]] == ["name", "email", "ssn"]
    (request,), (response,) = fixed.requests, fixed.responses
    assert json.loads(request.body)["email"] == new["email"]
    assert request.headers["Content-Length"] == str(len(request.body))
    assert response["headers"]["Content-Length"] == [str(len(response["body"]["string"]))]


def write_notebook():
    picture = new_output("display_data", {"image/png": "iVBORw0KGgo=", "text/plain": "<Figure>"})
    cells = [
        new_markdown_cell("# Customers"),
        new_code_cell("show()", outputs=[new_output("stream", text=f"Sent to {PRIYA}\n"), picture]),
        new_code_cell("plot()", outputs=[picture]),
        new_code_cell("fail()", outputs=[new_output("error", ename="E", evalue=MARCUS, traceback=[])]),
        new_code_cell(f"plot(email='{MARCUS}')", outputs=[picture]),
    ]
    nbformat.write(new_notebook(cells=cells), "a.ipynb")


def test_a_notebook_loses_the_outputs_of_the_cells_that_fail(lint):
    write_notebook()
    expected = nbformat.read("a.ipynb", 4)
    code, output, _ = lint("--fix", "a.ipynb")
    assert code == 0 and "outputs of cells 2, 4, 5" in output, output
    new = nbformat.read("a.ipynb", 4)
    assert "@example." in new.cells[4].source
    expected.cells[4].source = new.cells[4].source
    for index in (1, 3, 4):
        expected.cells[index].outputs = []
    assert Path("a.ipynb").read_text() == nbformat.writes(expected) + "\n"


@pytest.mark.parametrize("format", ["text", "markdown", "junit", "sarif", "github", "json"])
def test_reports_name_a_notebooks_cells(lint, format):
    write_notebook()
    output = lint("a.ipynb", "--format", format, "-v")[1]
    assert all(f"cell {number}" in output for number in (2, 4, 5)) and "cell 3" not in output


@pytest.mark.parametrize("extension", TABLES)
def test_a_copy_that_no_rule_saw_is_replaced_and_listed(lint, extension):
    write, read = TABLES[extension]
    old = {"last_name": ["Green"], "ssn": ["536-90-4399"], "ref": ["536904399"], "colour": ["Green"]}
    write(pandas.DataFrame(old), path := f"a.{extension}")
    assert "column ref" not in lint("-v", path)[1]
    code, output, _ = lint("--fix", path)
    assert code == 0 and "outside the reported findings" in output, output
    ((last_name, ssn, ref, colour),) = read(path).values
    assert str(ref) == ssn.replace("-", "") != "536904399" and (last_name != colour == "Green")


def test_a_body_that_must_stay_does_not_keep_the_others_from_being_fixed(lint):
    def encoded(record):
        return b64encode(json.dumps(record).encode()).decode()

    token = f"eyJhbGciOiJIUzI1NiJ9.{encoded({'email': MARCUS}).rstrip('=')}.c2lnbmF0dXJl"
    Path("a.json").write_text(json.dumps([token, encoded({"ssn": "536-90-4399", "ref": "536904399"})]))
    code, output, _ = lint("--fix", "a.json")
    assert code == 1 and "Cannot fix the rest: it holds a signed token" in output
    same_token, body = json.loads(Path("a.json").read_text())
    new = json.loads(b64decode(body))
    assert same_token == token and new["ref"] == new["ssn"].replace("-", "") != "536904399"


def test_a_sheet_whose_name_is_masked_in_reports_is_fixed(lint):
    pandas.DataFrame({"email": [PRIYA]}).to_excel("a.xlsx", sheet_name="Okafor", index=False)
    code, output, _ = lint("--fix", "a.xlsx")
    assert code == 0 and "Fixed a.xlsx: 1 value\n" in output and "outside" not in output
