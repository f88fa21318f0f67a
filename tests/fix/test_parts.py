"""A value that stands in several cells changes in all of them, and a replacement suits its place."""

import csv
import ipaddress
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.workbook.defined_name import DefinedName

from tests.repos import Repo

ACCESS = '{} - - [04/Jan/2027:10:01:02 +0000] "GET /u/odile.farrowby@gmail.com/orders HTTP/1.1" 200 512\n'
SYSLOG = "Jan  4 10:02:01 web1 sshd[812]: Connection closed by 81.2.69.142 port 51122\n"


@pytest.fixture
def fixed(lint, tmp_path):
    """Fixes one file, checks that a second run has nothing to do, and gives the new text."""
    Repo.init(tmp_path)

    def run(name, text):
        Path(name).write_text(text, "utf-8")
        assert lint("--fix", name)[0] == 0
        assert "Nothing to fix." in lint("--fix", "--max-risk=0", name)[1]
        return Path(name).read_text("utf-8")

    return run


@pytest.mark.parametrize(
    ("header", "old", "new"),
    [
        ("name,birth_year,birth_month,birth_day", "1984,3,17", "1984,1,1"),
        ("name,dob_year,dob_month,dob_day", "1984,March,07", "1984,January,01"),
        ("氏名,生年,生月,生日", "1984,3,17", "1984,1,1"),
    ],
)
def test_a_birth_date_in_parts_keeps_only_its_year(fixed, header, old, new):
    name = "Odile Farrowby" if header.isascii() else "森瀬 健一"
    assert fixed("a.csv", f"{header},month\n{name},{old},5\n").endswith(f",{new},5\n")


def test_a_nested_birth_date_keeps_only_its_year(fixed):
    record = {"name": "Odile Farrowby", "dob": {"year": 1984, "month": 3, "day": 17}}
    assert json.loads(fixed("a.json", json.dumps(record)))["dob"] == {"year": 1984, "month": 1, "day": 1}


def test_a_real_month_and_day_count_beside_a_replaced_name(lint):
    header = "name,email,birth_year,birth_month,birth_day\n"
    Path("a.csv").write_text(header + "Testkanime Testsotoka,a@example.com,1984,3,17\n")
    assert lint("--max-risk=0")[0] == 1


def test_a_japanese_address_in_parts_keeps_only_its_region(fixed):
    header = "氏名,フリガナ,郵便番号,都道府県,市区町村,番地,建物名,備考\n"
    row = "森瀬 美咲,モリセ ミサキ,154-0024,東京都,世田谷区,三軒茶屋2-94-7,青葉荘302,健一さんが受取\n"
    name, reading, *address, _ = fixed("a.csv", header + row).splitlines()[1].split(",")
    assert re.fullmatch(r"154-0000 東京都 世田谷区 見本町\d+ 見本ハイツ1", " ".join(address))
    assert reading == name.replace("見本", "ミホン")


def test_only_the_parts_of_the_replaced_address_change(lint, tmp_path):
    Repo.init(tmp_path)
    with closing(sqlite3.connect("a.db")) as database, database:
        database.execute("CREATE TABLE t (name, billing_address, billing_apt, billing_zip, store_zip)")
        rows = [("Odile Farrowby", "482 Alder Street", "4B", 97205, 97301), ("", "", "7", 10014, 10014)]
        database.executemany("INSERT INTO t VALUES (?, ?, ?, ?, ?)", rows)
    code, output, _ = lint("--fix")
    assert code == 0 and "address: billing_apt, billing_zip\n" in output
    with closing(sqlite3.connect("a.db")) as database:
        assert [row[2:] for row in database.execute("SELECT * FROM t")] == [("1A", 97200, 97301), rows[1][2:]]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("482 Alder Street, Apt 4B, Portland, OR 97205", "Example Street, Apt 1, Anytown, XX 00000"),
        ("482 Alder Street, Portland, OR 97205", "Example Street, Anytown, XX 00000"),
        ("482 Alder Street, Portland, Oregon, 97205", "Example Street, Anytown, XX, XX 00000"),
    ],
)
def test_each_line_of_an_address_gets_one_of_its_kind(fixed, old, new):
    [row] = csv.DictReader(fixed("a.csv", f'name,address\nOdile Farrowby,"{old}"\n').splitlines())
    assert row["address"].partition(" ")[2] == new


@pytest.mark.parametrize("client", ["81.2.69.14", "5.9.61.12", "2a02:8108:1140:945::7a1"])
@pytest.mark.parametrize("lines", ["AS", "SAS", "AAA"])
def test_a_log_is_not_taken_for_fixed_width_columns(fixed, client, lines):
    before = "".join(ACCESS.format(client) if line == "A" else SYSLOG for line in lines)
    after = fixed("a.log", before)
    assert re.findall(r"\s+", after) == re.findall(r"\s+", before)
    assert not ipaddress.ip_address(after.splitlines()[lines.index("A")].split()[0]).is_global


def test_an_ip_address_in_a_narrow_column_stays_valid(fixed):
    after = fixed("a.txt", "IP          EMAIL\n81.2.69.14  odile.farrowby@gmail.com\n")
    assert re.match(r"10\.0\.0\.\d +test", after.splitlines()[1]) and after.splitlines()[1][12] == "t"


def test_japanese_names_and_phone_numbers_stay_japanese(fixed):
    text = (
        "氏名,電話番号,備考\n森瀬 美咲,052(931)4478,森瀬様より\n佐々木 翔太,052-931-4478,夫の健一さんが受取\n"
    )
    first, second = (line.split(",") for line in fixed("a.csv", text).splitlines()[1:])
    assert re.fullmatch(r"000\(\d{3}\)\d{4}", first[1]) and re.sub("[()]", "-", first[1]) == second[1]
    assert all(re.fullmatch(r"見本\w+ 見本\w+", row[0]) and "見本" in row[2] for row in (first, second))


def test_replacements_fit_the_declared_widths(fixed):
    table = "CREATE TABLE public.customers (full_name varchar(20), email character varying(30));\n"
    row = (
        "INSERT INTO public.customers (full_name, email) VALUES ('Odile Farrowby', 'o.farrowby@gmail.com');\n"
    )
    name, email = re.findall("'(.*?)'", fixed("a.sql", table + row))
    assert name.startswith("Test") and len(name) <= 20 and email.endswith("@example.com") and len(email) <= 30


@pytest.mark.parametrize(("old", "new"), [(114606, 100000), (100000, 200000), (84312, 50000)])
def test_a_neutral_salary_is_plausible(fixed, old, new):
    assert fixed("a.csv", f"name,salary\nOdile Farrowby,{old}\n").endswith(f",{new}\n")


def test_a_teams_own_numbers_keep_their_form_and_its_rule_file_stays(lint, tmp_path):
    rules = (
        "types: {STAFF: {weight: 6}}\n"
        "rules: [{id: staff, type: STAFF, patterns: ['EMP-\\d{6}', {regex: '\\d{6}', needs: label}],"
        " context: {supports: [badge]}, examples: {report: ['«EMP-204817»']}}]\n"
    )
    files = {
        "own.yaml": rules,
        ".hybridpii.yaml": "rules: [own.yaml]\n",
        "a.txt": "EMP-482913\nbadge: 573920\n",
    }
    Repo.init(tmp_path).write(files)
    output = lint("--fix")[1]
    assert re.fullmatch(r"EMP-999\d{3}\nbadge: 999\d{3}\n", Path("a.txt").read_text())
    assert Path("own.yaml").read_text("utf-8") == rules and "Cannot fix own.yaml: it is a rule file" in output
    assert "--fix own.yaml" not in output and lint("a.txt")[0] == 0


@pytest.mark.parametrize(
    ("name", "phone"), [("Odile Farrowby", "415-662-1873"), ("森瀬 美咲", "090-4821-7734")]
)
def test_a_sheets_name_and_its_comments_change_too(lint, tmp_path, name, phone):
    Repo.init(tmp_path)
    book = openpyxl.Workbook()
    book.active.title = name
    for row in (["name", "email"], [name, "fox71q@gmail.com"]):
        book.active.append(row)
    book.active["A2"].comment = Comment(f"tel {phone}", name)
    book.create_sheet("Sums")["A1"] = f"=COUNTA('{name}'!A:A)"
    book.defined_names["people"] = DefinedName("people", attr_text=f"'{name}'!$A$2")
    book.save("a.xlsx")
    assert lint("--fix")[0] == 0
    book = openpyxl.load_workbook("a.xlsx")
    new, comment = book.active["A2"].value, book.active["A2"].comment
    assert name != new == book.active.title == comment.author and phone not in comment.text
    assert book["Sums"]["A1"].value == f"=COUNTA('{new}'!A:A)"
    assert book.defined_names["people"].attr_text == f"'{new}'!$A$2"


def test_a_partly_fixed_file_is_named_once_and_the_same_command_is_not_advised(lint, tmp_path):
    Repo.init(tmp_path).write({"a.txt": "SSN 527-48-1936\nodile.farrowby [at] gmail [dot] com\n"})
    code, output, _ = lint("--fix")
    assert code == 1 and "Partly fixed a.txt: 1 value\n  Cannot fix the rest:" in output
    assert "Cannot fix a.txt" not in output and "--fix a.txt" not in output


def test_an_address_over_several_lines_keeps_its_lines(fixed):
    after = fixed("a.txt", "Odile Farrowby\n482 Alder Street\nApt 4B\nPortland, OR 97205\n")
    assert after.endswith(" Example Street\nApt 1\nAnytown, XX 00000\n")


def test_a_login_that_spells_the_name_goes_with_it(fixed):
    rows = "Odile Farrowby,fox71q@gmail.com,ofarrowby\nTomas Brandt,owl52k@gmail.com,admin\n"
    after = csv.DictReader(fixed("a.csv", "name,email,username\n" + rows).splitlines())
    assert re.fullmatch(r"user\d+ admin", " ".join(row["username"] for row in after))


def test_a_markdown_table_need_not_stay_narrow(fixed):
    table = "| name        | ssn         |\n|-------------|-------------|\n| Odile Novak | 527-48-1936 |\n"
    assert re.search(r"\n\| Test[a-z]+ Test[a-z]+ \| 666-\d\d-\d{4} \|\n", fixed("a.md", table))


def test_names_in_a_dump_of_keys_and_values_without_headers(fixed):
    rows = "(1,7,'first_name','Odile'),(2,7,'last_name','Farrowby'),(3,7,'billing_phone','4156621873')"
    after = fixed("a.sql", f"INSERT INTO `wp_usermeta` VALUES {rows},(4,7,'admin_color','fresh');\n")
    assert not re.search("Odile|Farrowby|41566", after) and "'fresh'" in after


@pytest.mark.parametrize(
    "text",
    [
        "Dear team.  Please write to kari.moen62@gmail.com today.  Thanks.\nIt is fine.  Bye.\n",
        "10:00:03 WARN  failed for ola.vik55@gmail.com  retry=3\n"
        "10:00:04 INFO  passed for per.vik55@gmail.com  retry=1\n",
    ],
)
def test_double_spaces_in_prose_and_logs_are_no_padding(fixed, text):
    assert re.findall(r"\s+", fixed("a.txt", text)) == re.findall(r"\s+", text)


def test_a_variable_is_no_part_of_an_address(fixed):
    rest = """"apt": flat, "zip": "97205", "address2": f"{line}"}\n"""
    after = fixed("a.py", 'USER = {"name": "Odile Farrowby", "street": "482 Alder Street", ' + rest)
    assert after.endswith(rest.replace("97205", "97200"))


def test_a_workbook_with_a_sheet_for_each_person(lint, tmp_path):
    Repo.init(tmp_path)
    book = openpyxl.Workbook()
    for name, ssn in (("Odile Farrowby", "527-48-1936"), ("Devon O'Brien", "219-47-6031")):
        sheet = book.create_sheet(name)
        for row in (["name", "ssn"], [name, ssn]):
            sheet.append(row)
    book.active["A1"] = "='Devon O''Brien'!B2"
    book.save("a.xlsx")
    assert lint("--fix")[0] == 0
    first, *others = openpyxl.load_workbook("a.xlsx")
    assert all(
        it.title == it["A2"].value and re.match("Test.*666-", it.title + it["B2"].value) for it in others
    )
    assert first["A1"].value == f"='{others[1].title}'!B2"
