"""Writes the same records in many syntaxes. Each writer takes the name of the collection and its rows."""

import csv
import io
import json
import pprint
from xml.sax.saxutils import escape

import yaml

STAMP = "2026-03-01T10:15:02Z"


def dump(value, **options):
    return json.dumps(value, ensure_ascii=False, **options)


def pascal(key):
    return "".join(word.capitalize() for word in key.split("_"))


def sql(value):
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)


def each(line, pair, joint=", ", head="", foot=""):
    """A writer that puts the pairs of each row in place of the `@@` of a line.

    In a pair, KEY and PASCAL stand for the key, and VALUE, SINGLE, QUOTED and PLAIN for the value in JSON,
    in SQL, always in quotes and never in quotes. TITLE names the collection, and CLASS one record.
    """

    def field(key, value):
        forms = {"KEY": key, "PASCAL": pascal(key), "VALUE": dump(value), "SINGLE": sql(value)}
        text = pair
        for name, form in {**forms, "QUOTED": dump(str(value)), "PLAIN": str(value)}.items():
            text = text.replace(name, form)
        return text

    def write(title, rows):
        body = "".join(
            line.replace("@@", joint.join(field(*item) for item in row.items())) + "\n" for row in rows
        )
        return (head + body + foot).replace("TITLE", title).replace("CLASS", pascal(title).removesuffix("s"))

    return write


def table(rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def columns(rows):
    return {key: [row[key] for row in rows] for key in rows[0]}


def elements(title, rows):
    items = ("".join(f"<{key}>{escape(str(value))}</{key}>" for key, value in row.items()) for row in rows)
    return f"<{title}>\n" + "".join(f"<item>{item}</item>\n" for item in items) + f"</{title}>\n"


def document(title, rows):
    return yaml.safe_dump({title: rows}, allow_unicode=True, sort_keys=False)


def fenced(language, text):
    return f"# Notes\n\nThe reply was:\n\n```{language}\n{text}\n```\n"


def notebook(source, output=""):
    outputs = [{"output_type": "stream", "text": output.splitlines(keepends=True)}]
    cell = {"cell_type": "code", "source": source.splitlines(keepends=True), "outputs": outputs}
    return json.dumps({"cells": [cell]}, indent=1)


JSON_PAIR = '"KEY": VALUE'
SYNTAXES = {
    "document.json": lambda title, rows: dump({title: rows}, indent=2),
    "document.yaml": document,
    "elements.xml": elements,
    "tables.toml": each("[[TITLE]]\n@@\n", '"KEY" = VALUE', "\n"),
    "insert.sql": lambda title, rows: "".join(
        f"INSERT INTO {title} ({', '.join(row)}) VALUES ({', '.join(map(sql, row.values()))});\n"
        for row in rows
    ),
    "dicts.py": each("    {@@},", JSON_PAIR, head="TITLE = [\n", foot="]\n"),
    "calls.py": each("    Row(@@),", "KEY=VALUE", head="TITLE = [\n", foot="]\n"),
    "statements.py": each("    CLASS.objects.create(@@)", "KEY=SINGLE", head="def test_it(db):\n"),
    "assignments.py": each("row = CLASS()\n@@\nrow.save()\n", "row.KEY = VALUE", "\n"),
    "columns.py": lambda title, rows: f"{title} = pd.DataFrame({dump(columns(rows))})\n",
    "long-string.py": lambda title, rows: f'BODY = """\n{dump({title: rows}, indent=2)}\n"""\n',
    "string.py": lambda title, rows: f"mock.get(url, text='{dump({title: rows})}')\n",
    "objects.js": each("  {\n    @@,\n  },", "KEY: VALUE", ",\n    ", "export const TITLE = [\n", "];\n"),
    "minified.js": lambda title, rows: each("{@@},", "KEY:VALUE", ",", "var TITLE=[", "];")(
        title, rows
    ).replace("\n", ""),
    "callback.ts": each(
        "    await db.CLASS.create({ data: { @@ } });",
        "KEY: SINGLE",
        head="describe('api', () => {\n  it('lists', async () => {\n",
        foot="  });\n});\n",
    ),
    "attributes.jsx": each(
        "    <CLASS @@ />", "KEY={VALUE}", " ", "const List = () => (\n  <>\n", "  </>\n);\n"
    ),
    "jest.snap": each(
        "  Object {\n    @@,\n  },", JSON_PAIR, ",\n    ", "exports[`TITLE 1`] = `\nArray [\n", "]\n`;\n"
    ),
    "hashes.rb": each("  { @@ },", "KEY: VALUE", head="TITLE = [\n", foot="]\n"),
    "rockets.rb": each("CLASS.create!(@@)", ":KEY => SINGLE"),
    "commands.rb": each("  create :CLASS, @@", "KEY: VALUE", head="before do\n", foot="end\n"),
    "arrays.php": each("    [@@],", "'KEY' => VALUE", head="<?php\n$TITLE = [\n", foot="];\n"),
    "setters.php": each("$row = new CLASS();\n@@", "$row->setPASCAL(SINGLE);", "\n", "<?php\n"),
    "structs.go": each(
        "\t\t{@@},", "PASCAL: VALUE", head="func TestIt(t *testing.T) {\n\tall := []CLASS{\n", foot="\t}\n}\n"
    ),
    "builders.java": each(
        "    CLASS.builder()@@.build(),", ".KEY(VALUE)", "", "var all = List.of(\n", ");\n"
    ),
    "maps.java": each("    TITLE.add(Map.of(@@));", '"KEY", VALUE', head="void fill() {\n", foot="}\n"),
    "puts.java": each("row = new HashMap<>();\n@@", 'row.put("KEY", VALUE);', "\n", "// TITLE\n"),
    "pairs.kt": each("    mapOf(@@),", '"KEY" to VALUE', head="val TITLE = listOf(\n", foot=")\n"),
    "arrows.scala": each("  Map(@@),", '"KEY" -> VALUE', head="val TITLE = Seq(\n", foot=")\n"),
    "initialisers.cs": each(
        "    new CLASS() { @@ },", "PASCAL = VALUE", head="var all = new List<CLASS>\n{\n", foot="};\n"
    ),
    "dictionaries.cs": each("TITLE.Add(new Dictionary<string, object> { @@ });", '{ "KEY", VALUE }'),
    "structs.rs": each(
        "    CLASS { @@ },", "KEY: String::from(QUOTED)", head="let all = vec![\n", foot="];\n"
    ),
    "designated.c": each("    { @@ },", ".KEY = VALUE", head="struct row TITLE[] = {\n", foot="};\n"),
    "labels.swift": each("    CLASS(@@),", "KEY: VALUE", head="let all: [CLASS] = [\n", foot="]\n"),
    "maps.exs": each("  %{@@},", "KEY: VALUE", head="TITLE = [\n", foot="]\n"),
    "maps.erl": each("  #{@@},", '<<"KEY">> => <<QUOTED>>', head="TITLE() -> [\n", foot="].\n"),
    "maps.edn": each("  {@@}", ":KEY VALUE", " ", "{:TITLE [\n", "]}\n"),
    "tables.lua": each("  { @@ },", '["KEY"] = VALUE', head="local TITLE = {\n", foot="}\n"),
    "frame.R": lambda title, rows: (
        f"{title} <- data.frame(\n"
        + ",\n".join(f"  {key} = c({dump(cells)[1:-1]})" for key, cells in columns(rows).items())
        + "\n)\n"
    ),
    "objects.ps1": each("  [pscustomobject]@{ @@ }", "PASCAL = SINGLE", "; ", "$TITLE = @(\n", ")\n"),
    "blocks.tf": each('resource "app_CLASS" "x" {\n  @@\n}\n', "KEY = VALUE", "\n  "),
    "mutation.graphql": each("  addCLASS(input: {@@}) { id }", "KEY: VALUE", head="mutation {\n", foot="}\n"),
    "message.textproto": each("TITLE {\n  @@\n}", "KEY: VALUE", "\n  "),
    "curl.sh": each("curl -X POST http://localhost/TITLE -d '{@@}'", JSON_PAIR),
    "options.sh": each("app TITLE add @@", "--KEY QUOTED", " "),
    "json.log": each(STAMP + " INFO TITLE {@@}", JSON_PAIR),
    "repr.log": each(STAMP + " [DEBUG] saved CLASS(@@)", "KEY=SINGLE"),
    "to-string.log": each(STAMP + " INFO [main] c.a.Service - Loaded CLASS{@@}", "KEY=PLAIN"),
    "go.log": each(STAMP + " TITLE: &{@@}", "PASCAL:PLAIN", " "),
    "inspect.log": each("=> #<CLASS id: 1, @@>", "KEY: VALUE"),
    "print_r.txt": each("Array\n(\n    @@\n)", "[KEY] => PLAIN", "\n    ", "TITLE:\n"),
    "json-block.md": lambda title, rows: fenced("json", dump({title: rows}, indent=2)),
    "yaml-block.md": lambda title, rows: fenced("yaml", document(title, rows)),
    "python-block.rst": each("    >>> TITLE.append(dict(@@))", "KEY=VALUE", head="Usage\n=====\n\n"),
    "source.ipynb": lambda title, rows: notebook(f"{title} = {pprint.pformat(rows)}"),
    "output.ipynb": lambda title, rows: notebook("load()", pprint.pformat({title: rows})),
    "var_dump.txt": lambda title, rows: (
        f"{title}\n"
        + "".join(
            "array(2) {\n"
            + "".join(f'  ["{key}"]=>\n  string({len(str(value))}) "{value}"\n' for key, value in row.items())
            + "}\n"
            for row in rows
        )
    ),
    "serialised.txt": each("TITLE|a:2:{@@}", 's:4:"KEY";s:9:QUOTED;', ""),
    "literals.m": each("    @{@@},", '@"KEY": @QUOTED', head="NSArray *TITLE = @[\n", foot="];\n"),
    "hashes.pl": each("    { @@ },", "KEY => SINGLE", head="my @TITLE = (\n", foot=");\n"),
    "records.hs": each("  , CLASS { @@ }", "KEY = VALUE", head="TITLE =\n  [ none\n", foot="  ]\n"),
    "records.fs": each("    { @@ }", "PASCAL = VALUE", "; ", "let TITLE = [\n", "]\n"),
    "with.vb": each("TITLE.Add(New CLASS With {@@})", ".PASCAL = VALUE"),
    "factories.rb": each("  factory :CLASS do\n    @@\n  end", "KEY { VALUE }", "\n    "),
    "subscripts.py": each("CLASS = {}\n@@\n", 'CLASS["KEY"] = VALUE', "\n"),
    "ordered.py": each("    OrderedDict([@@]),", "('KEY', SINGLE)", head="TITLE = [\n", foot="]\n"),
    "by-id.ts": lambda title, rows: (
        f"const {title}: Record<string, Row> = {{\n"
        + "".join(f"  p{n}: {dump(row)},\n" for n, row in enumerate(rows))
        + "};\n"
    ),
    "long-fields.js": lambda title, rows: (
        f"const {title} = " + dump([{next(iter(row)): 0, "text": "so it goes " * 70, **row} for row in rows])
    ),
    "script.html": lambda title, rows: (
        f"<html><body><script>window.{title} = {dump(rows)};</script></body></html>"
    ),
    "data.html": each(
        '<li class="CLASS" @@></li>', "data-KEY=QUOTED", " ", "<html><h2>TITLE</h2>\n<ul>\n", "</ul></html>\n"
    ),
    "apply.kt": each("val row = CLASS().apply {\n    @@\n}", "KEY = VALUE", "\n    "),
    "cascade.dart": each("final row = CLASS()\n  @@;", "..KEY = SINGLE", "\n  "),
    "entries.java": each(
        "    Map.ofEntries(@@),", 'entry("KEY", VALUE)', head="var TITLE = List.of(\n", foot=");\n"
    ),
    "maps.go": each(
        "\tTITLE = append(TITLE, map[string]interface{}{@@})", JSON_PAIR, head="func fill() {\n", foot="}\n"
    ),
    "slog.go": each('\tslog.Info("CLASS saved", @@)', '"KEY", VALUE', head="func fill() {\n", foot="}\n"),
    "nodes.cypher": each("CREATE (:CLASS {@@});", "KEY: SINGLE"),
    "shell.js": each("db.TITLE.insertOne({ _id: ObjectId('5c'), @@ })", "KEY: VALUE"),
    "alist.lisp": each("  (@@)", "(KEY . VALUE)", " ", "(defvar TITLE '(\n", "))\n"),
    "dict.jl": each("  Dict(@@),", '"KEY" => VALUE', head="TITLE = [\n", foot="]\n"),
    "sets.nix": each("  { @@; }", "KEY = VALUE", "; ", "TITLE = [\n", "];\n"),
    "requests.http": each(
        "POST http://localhost/TITLE\nContent-Type: application/json\n\n{@@}\n\n###", JSON_PAIR
    ),
    "httpie.sh": each("http POST :8000/TITLE @@", "KEY=QUOTED", " "),
    "form.sh": each("curl http://localhost/TITLE \\\n  @@", "-F 'KEY=PLAIN'", " \\\n  "),
    "rails.log": each('Processing by TITLEController#create\n  Parameters: {"CLASS"=>{@@}}', '"KEY"=>QUOTED'),
    "binds.log": each(
        '  CLASS Create (0.3ms)  INSERT INTO "TITLE" (a, b) VALUES ($1, $2)  [@@]', '["KEY", VALUE]'
    ),
    "record.log": each(STAMP + " INFO got CLASS[@@]", "KEY=PLAIN"),
    "node.log": each(STAMP + " TITLE {\n  @@\n}", "KEY: \x1b[32mSINGLE\x1b[39m", ",\n  "),
    "comment.py": each("# TITLE.append({@@})", JSON_PAIR),
    "diff.patch": each(
        "+  { @@ },",
        "KEY: VALUE",
        ",\n+    ",
        "--- a/a.js\n+++ b/a.js\n@ -0,0 +1 @\n+const TITLE = [\n",
        "+];\n",
    ),
    "template.js": lambda title, rows: f"const body = `{dump({title: rows})}`;\n",
    "assert.py": each("def test_TITLE():\n    @@\n", "assert row.KEY == VALUE", "\n    "),
    "unittest.py": each("    @@\n", 'self.assertEqual(TITLE[0]["KEY"], VALUE)', "\n    "),
    "expect.ts": each("it('reads TITLE', () => {\n  @@\n});", "expect(row.KEY).toBe(SINGLE);", "\n  "),
    "junit.java": each("// TITLE\n  @@\n", "assertEquals(VALUE, row.getPASCAL());", "\n  "),
    "should.cs": each("// TITLE\n  @@\n", "row.PASCAL.Should().Be(VALUE);", "\n  "),
    "rspec.rb": each("it 'reads TITLE' do\n  @@\nend", "expect(row[:KEY]).to eq SINGLE", "\n  "),
    "parameters.cs": each("// TITLE\n@@", 'command.Parameters.AddWithValue("@PASCAL", VALUE);', "\n"),
    "set.sql": each("INSERT INTO TITLE SET @@;", "`KEY`=SINGLE"),
    "redis.txt": each("HSET TITLE:7 @@", "KEY VALUE", " "),
    "jira.txt": lambda title, rows: (
        f"h1. {title}\n||{'||'.join(rows[0])}||\n"
        + "".join(f"|{'|'.join(map(str, row.values()))}|\n" for row in rows)
    ),
    "update.sql": each("UPDATE TITLE SET @@ WHERE id = 7;", "KEY = SINGLE"),
    "pairs.js": lambda title, rows: (
        f"const {title} = " + dump([[{"name": k, "value": v} for k, v in row.items()] for row in rows])
    ),
    "steps.js": each("it('adds a CLASS', () => {\n  @@\n});", "cy.get('#KEY').type(QUOTED);", "\n  "),
}
