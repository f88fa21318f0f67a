"""Writes one table in each binary format, through that format's usual library."""

import bz2
import csv
import gzip
import io
import lzma
import sqlite3
import struct
import tarfile
import zipfile
from contextlib import closing
from email.message import EmailMessage


def typed(cell):
    """A spreadsheet stores a run of digits as a number."""
    return int(cell) if isinstance(cell, str) and cell.isdigit() and cell[0] != "0" else cell


def csv_bytes(header, rows):
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return text.getvalue().encode()


def zip_bytes(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tar_bytes(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def packed_csv(pack):
    def write(path, header, rows):
        path.write_bytes(pack(csv_bytes(header, rows)))

    return write


def write_xlsx(path, header, rows):
    import openpyxl

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Staff")
    for row in [header, *rows]:
        sheet.append([typed(cell) for cell in row])
    book.save(path)


def write_xls(path, header, rows):
    import xlwt

    book = xlwt.Workbook()
    sheet = book.add_sheet("Staff")
    for r, row in enumerate([header, *rows]):
        for c, cell in enumerate(row):
            sheet.write(r, c, typed(cell))
    book.save(str(path))


def odf_table(header, rows):
    from odf.table import Table, TableCell, TableColumn, TableRow
    from odf.text import P

    table = Table(name="Staff")
    table.addElement(TableColumn(numbercolumnsrepeated=len(header)))
    for row in [header, *rows]:
        line = TableRow()
        for value in map(typed, row):
            number = isinstance(value, int)
            cell = TableCell(valuetype="float", value=value) if number else TableCell(valuetype="string")
            cell.addElement(P(text=str(value)))
            line.addElement(cell)
        table.addElement(line)
    return table


def write_ods(path, header, rows):
    from odf.opendocument import OpenDocumentSpreadsheet

    book = OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(odf_table(header, rows))
    book.save(str(path))


def write_odt(path, header, rows):
    from odf.opendocument import OpenDocumentText

    document = OpenDocumentText()
    document.text.addElement(odf_table(header, rows))
    document.save(str(path))


def fill_in_split_runs(table, header, rows):
    """Editors cut a value into runs wherever it was typed in two goes."""
    for line, row in zip(table.rows, [header, *rows], strict=True):
        for cell, value in zip(line.cells, row, strict=True):
            paragraph = getattr(cell, "text_frame", cell).paragraphs[0]
            paragraph.add_run().text = value[:3]
            paragraph.add_run().text = value[3:]


def write_docx(path, header, rows):
    import docx

    document = docx.Document()
    fill_in_split_runs(document.add_table(len(rows) + 1, len(header)), header, rows)
    document.save(str(path))


def write_pptx(path, header, rows):
    import pptx

    deck = pptx.Presentation()
    for start in range(0, len(rows), 20):
        some = rows[start : start + 20]
        shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
        table = shapes.add_table(len(some) + 1, len(header), 0, 0, deck.slide_width, deck.slide_height).table
        fill_in_split_runs(table, header, some)
    deck.save(str(path))


def write_pdf(path, header, rows):
    from reportlab.lib.pagesizes import A4, landscape
    from reportlab.platypus import LongTable, SimpleDocTemplate

    SimpleDocTemplate(str(path), pagesize=landscape(A4)).build([LongTable([header, *rows])])


def write_sqlite(path, header, rows):
    with closing(sqlite3.connect(path)) as database, database:
        columns = ", ".join(f'"{label}"' for label in header)
        database.execute(f"CREATE TABLE staff ({columns})")
        values = [[typed(cell) for cell in row] for row in rows]
        database.executemany(f"INSERT INTO staff VALUES ({', '.join('?' * len(header))})", values)


def write_parquet(path, header, rows):
    import pyarrow.parquet

    pyarrow.parquet.write_table(arrow_table(header, rows), path)


def arrow_table(header, rows):
    import pyarrow

    return pyarrow.table(dict(zip(header, zip(*rows, strict=True), strict=True)))


def arrow_writer(function):
    def write(path, header, rows):
        import pyarrow.ipc

        table = arrow_table(header, rows)
        with getattr(pyarrow.ipc, function)(path, table.schema) as file:
            file.write_table(table)

    return write


def write_orc(path, header, rows):
    import pyarrow.orc

    pyarrow.orc.write_table(arrow_table(header, rows), path)


def write_avro(path, header, rows):
    import fastavro

    fields = [{"name": label, "type": ["null", "string"]} for label in header]
    records = [dict(zip(header, row, strict=True)) for row in rows]
    with path.open("wb") as file:
        fastavro.writer(file, {"type": "record", "name": "Staff", "fields": fields}, records, codec="snappy")


def write_bson(path, header, rows):
    import bson

    path.write_bytes(b"".join(bson.encode(dict(zip(header, row, strict=True))) for row in rows))


def statistics_writer(function):
    def write(path, header, rows, **options):
        import pandas
        import pyreadstat

        getattr(pyreadstat, function)(pandas.DataFrame(rows, columns=header), str(path), **options)

    return write


def dbf_bytes(fields, rows, encoding="cp1252", version=3, backlink=b""):
    """`fields` holds a name, a type and a size for each column."""
    table = b"".join(struct.pack("<11sc4xB15x", name.encode(encoding), *rest) for name, *rest in fields)
    table += b"\r" + backlink
    sizes = [size for _, _, size in fields]
    start = struct.pack("<B3xIHH20x", version, len(rows), 32 + len(table), 1 + sum(sizes))
    cells = (zip(row, sizes, strict=True) for row in rows)
    body = (b" " + b"".join(cell.encode(encoding).ljust(size) for cell, size in row) for row in cells)
    return start + table + b"".join(body) + b"\x1a"


def write_dbf(path, header, rows):
    path.write_bytes(dbf_bytes([(label, b"C", 60) for label in header], rows, "utf-8"))


def write_rtf(path, header, rows):
    def cell(text):
        return "".join(
            c if c.isascii() else f"\\u{ord(c)}?" for c in f"\\intbl {{{text[:3]}}}{text[3:]}\\cell "
        )

    table = "".join(f"\\trowd {''.join(map(cell, row))}\\row\n" for row in [header, *rows])
    path.write_text("{\\rtf1\\ansi The list\\par\n" + table + "}")


def zstandard(content):
    import cramjam

    return bytes(cramjam.zstd.compress(content))


def write_eml(path, header, rows):
    message = EmailMessage()
    message["From"] = "payroll@example.com"
    message["Subject"] = "The list"
    message.set_content("It is attached.")
    message.add_attachment(csv_bytes(header, rows), maintype="text", subtype="csv", filename="staff.csv")
    path.write_bytes(message.as_bytes())


def write_vcard(path, header, rows):
    standard = {"name": "FN", "email": "EMAIL;TYPE=home", "phone": "TEL;TYPE=cell"}
    names = [standard.get(label.lower(), "X-" + label.upper().replace("_", "-")) for label in header]
    lines = []
    for row in rows:
        properties = [f"{name}:{value}" for name, value in zip(names, row, strict=True)]
        lines += ["BEGIN:VCARD", "VERSION:3.0", *properties, "END:VCARD"]
    path.write_bytes("".join(line + "\r\n" for line in lines).encode())


WRITERS = {
    "staff.xlsx": write_xlsx,
    "staff.xls": write_xls,
    "staff.ods": write_ods,
    "staff.odt": write_odt,
    "staff.docx": write_docx,
    "staff.pptx": write_pptx,
    "staff.pdf": write_pdf,
    "staff.sqlite": write_sqlite,
    "staff.parquet": write_parquet,
    "staff.feather": arrow_writer("new_file"),
    "staff.arrow": arrow_writer("new_stream"),
    "staff.orc": write_orc,
    "staff.avro": write_avro,
    "staff.bson": write_bson,
    "staff.sav": statistics_writer("write_sav"),
    "staff.dta": statistics_writer("write_dta"),
    "staff.xpt": statistics_writer("write_xport"),
    "staff.dbf": write_dbf,
    "staff.rtf": write_rtf,
    "staff.csv.zst": packed_csv(zstandard),
    "staff.eml": write_eml,
    "staff.vcf": write_vcard,
    "staff.csv.gz": packed_csv(gzip.compress),
    "staff.csv.bz2": packed_csv(bz2.compress),
    "staff.csv.xz": packed_csv(lzma.compress),
    "staff.zip": packed_csv(lambda content: zip_bytes({"staff.csv": content})),
    "staff.tar": packed_csv(lambda content: tar_bytes({"staff.csv": content})),
    "staff.tar.gz": packed_csv(
        lambda content: gzip.compress(tar_bytes({"export.zip": zip_bytes({"staff.csv": content})}))
    ),
}
