"""Writes one table in each text format. The benchmark uses these too."""

import csv
import html
import io
import json


def delimited(header, rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n", **dialect}).writerows([header, *rows] if header else rows)
    return out.getvalue()


def objects(header, rows):
    return [dict(zip(header, row, strict=True)) for row in rows]


def dumps(value, **options):
    return json.dumps(value, ensure_ascii=False, **options)


def by_column(header, rows):
    return {name: [row[index] for row in rows] for index, name in enumerate(header)}


def json_lines(header, rows):
    return "".join(dumps(record) + "\n" for record in objects(header, rows))


def yaml_list(header, rows):
    items = (
        "\n    ".join(f"{key}: {dumps(value)}" for key, value in r.items()) for r in objects(header, rows)
    )
    return "people:\n" + "".join(f"  - {item}\n" for item in items)


def sections(header, rows, title, quote):
    return "\n".join(
        title.format(number) + "\n" + "".join(f"{key} = {quote(value)}\n" for key, value in record.items())
        for number, record in enumerate(objects(header, rows), 1)
    )


def dotenv(header, rows):
    return "".join(
        f"PERSON_{number}_{key.upper()}={dumps(value)}\n"
        for number, record in enumerate(objects(header, rows), 1)
        for key, value in record.items()
    )


def lines(header, rows, line, pair, joint):
    return "".join(
        line.format(joint.join(pair.format(key, value) for key, value in record.items()))
        for record in objects(header, rows)
    )


def xml(header, rows, line, pair):
    escaped = [[html.escape(str(cell)) for cell in row] for row in rows]
    return f'<?xml version="1.0"?>\n<people>\n{lines(header, escaped, line, pair, "")}</people>\n'


def html_table(header, rows):
    def row(tag, cells):
        return "<tr>" + "".join(f"<{tag}>{html.escape(str(cell))}</{tag}>" for cell in cells) + "</tr>\n"

    body = "".join(row("td", cells) for cells in rows)
    return f"<table>\n<thead>{row('th', header)}</thead>\n<tbody>\n{body}</tbody>\n</table>\n"


def markdown(header, rows):
    table = [header, ["---"] * len(header), *rows]
    return "# Staff\n\n" + "".join(f"| {' | '.join(map(str, row))} |\n" for row in table)


def psql(header, rows):
    table = [" " + " | ".join(map(str, row)) + "\n" for row in [header, *rows]]
    return table[0] + "+".join(["------"] * len(header)) + "\n" + "".join(table[1:]) + f"({len(rows)} rows)\n"


def printed_frame(header, rows):
    table = [["", *header], *([str(index), *map(str, row)] for index, row in enumerate(rows))]
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    return "".join(
        row[0].ljust(first) + "".join(map(str.rjust, row[1:], [width + 2 for width in widths])) + "\n"
        for row in table
    )


def values(row, quote="''"):
    return "(" + ",".join("'" + str(cell).replace("'", quote) + "'" for cell in row) + ")"


def inserts(header, rows):
    return "".join(f"INSERT INTO people ({', '.join(header)}) VALUES {values(row)};\n" for row in rows)


def mysqldump(header, rows):
    columns = "".join(f"  `{name}` varchar(80) DEFAULT NULL,\n" for name in header)
    tuples = [values(row, "\\'") for row in rows]
    statements = (
        f"INSERT INTO `people` VALUES {','.join(tuples[at : at + 20000])};\n"
        for at in range(0, len(rows), 20000)
    )
    create = f"CREATE TABLE `people` (\n{columns}  KEY `by_first` (`{header[0]}`)\n) ENGINE=InnoDB;\n"
    return f"-- MySQL dump 10.13\n{create}LOCK TABLES `people` WRITE;\n{''.join(statements)}UNLOCK TABLES;\n"


def pg_dump(header, rows):
    body = "".join("\t".join(map(str, row)) + "\n" for row in rows)
    copy = f"COPY public.people ({', '.join(header)}) FROM stdin;\n{body}\\.\n"
    return f"--\n-- PostgreSQL database dump\n--\n\n{copy}"


def notebook(source="df", outputs=None):
    data = {kind: text.splitlines(keepends=True) for kind, text in (outputs or {}).items()}
    output = {"output_type": "execute_result", "execution_count": 1, "metadata": {}, "data": data}
    cell = {
        "cell_type": "code",
        "metadata": {},
        "outputs": [output],
        "source": source.splitlines(keepends=True),
    }
    return dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}, indent=1)


def python(header, rows):
    return "PEOPLE = [\n" + lines(header, rows, "    dict({}),\n", "{}={!r}", ", ") + "]\n"


def pairs(header, rows):
    return dumps([{"fields": [{"name": k, "value": v} for k, v in r.items()]} for r in objects(header, rows)])


TEXTS = {
    "people.csv": delimited,
    "quoted.csv": lambda header, rows: delimited(header, rows, quoting=csv.QUOTE_ALL),
    "people.tsv": lambda header, rows: delimited(header, rows, delimiter="\t"),
    "people.json": lambda header, rows: dumps({"people": objects(header, rows)}, indent=2),
    "minified.json": lambda header, rows: dumps(objects(header, rows), separators=(",", ":")),
    "by-id.json": lambda header, rows: dumps(dict(enumerate(objects(header, rows)))),
    "lists.json": lambda header, rows: dumps(by_column(header, rows)),
    "columns.json": lambda header, rows: dumps(
        {name: dict(enumerate(cells)) for name, cells in by_column(header, rows).items()}
    ),
    "split.json": lambda header, rows: dumps({"columns": header, "data": rows}),
    "rows.json": lambda header, rows: dumps([header, *rows]),
    "pairs.json": pairs,
    "people.jsonl": json_lines,
    "people.yaml": yaml_list,
    "people.toml": lambda header, rows: sections(header, rows, "[[people]]", dumps),
    "people.ini": lambda header, rows: sections(header, rows, "[person{}]", str),
    "people.env": dotenv,
    "people.xml": lambda header, rows: xml(header, rows, "<person>{}</person>\n", "<{0}>{1}</{0}>"),
    "attributes.xml": lambda header, rows: xml(header, rows, "<person{}/>\n", ' {}="{}"'),
    "fields.xml": lambda header, rows: xml(header, rows, "<row>{}</row>\n", '<field name="{}">{}</field>'),
    "people.html": lambda header, rows: f"<html><body>\n{html_table(header, rows)}</body></html>\n",
    "people.md": markdown,
    "psql.txt": psql,
    "frame.txt": printed_frame,
    "people.log": lambda header, rows: lines(header, rows, "12:00:01 INFO signup {}\n", '{}="{}"', " "),
    "people.py": python,
    "inserts.sql": inserts,
    "mysqldump.sql": mysqldump,
    "pg_dump.sql": pg_dump,
    "source.ipynb": lambda header, rows: notebook(python(header, rows)),
    "printed.ipynb": lambda header, rows: notebook(outputs={"text/plain": printed_frame(header, rows)}),
    "html.ipynb": lambda header, rows: notebook(outputs={"text/html": html_table(header, rows)}),
}


def _writer(text_of):
    return lambda path, header, rows: path.write_bytes(text_of(header, rows).encode())


WRITERS = {name: _writer(text_of) for name, text_of in TEXTS.items()}
