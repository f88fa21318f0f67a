"""The text formats, and which of them a file is in. A format's module is imported only when it turns up."""

from collections.abc import Iterator

from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers import blocks
from hybridpii_lint.readers.marks import CSV_FENCE, INSERT, embedded_marks

# The module in `text/` that reads a format, and the format's file extensions.
FORMATS = {
    "delimited": "csv tsv tab psv",
    "json": "json jsonl ndjson json5 jsonc geojson har",
    "markup": "html htm xhtml md markdown mdx rst adoc",
    "notebook": "ipynb",
    "sections": "toml ini cfg",
    "sql": "sql psql pgsql mysql ddl",
    "xml": "xml plist",
    "yaml": "yaml yml",
}
# Labels in code stand just before their values, so its only tables are those of SQL in strings.
_CODE = """
    py pyi pyx pxd js mjs cjs jsx ts tsx vue svelte c h cc cpp cxx hpp m mm cs java kt kts scala groovy
    gradle go rs swift dart rb erb php pl pm lua r jl ex exs erl hs ml clj el lisp sh bash zsh bat cmd ps1
    f f90 s asm cmake mk proto tf css scss sass less svg map po pot
    build m4 am ac mak bzl bazel nix jinja j2 tpl tmpl mako twig hbs ejs pxi inc ipp inl cu glsl
    wgsl vim tcl awk
"""
_PROSE = "txt text md markdown mdx rst adoc html htm xhtml tex rtf"
_DATA = "log out dat data dump env properties conf config lock bak xls"

_BY_EXTENSION = {extension: module for module, listed in FORMATS.items() for extension in listed.split()}
_SYNTAX: dict[str, Syntax] = {
    **dict.fromkeys([*_BY_EXTENSION, *_DATA.split()], "data"),
    **dict.fromkeys(_PROSE.split(), "prose"),
    **dict.fromkeys(_CODE.split(), "code"),
}


def parts(name: str, source: blocks.Source) -> Iterator[Part]:
    base = name.rpartition("/")[2].lower()
    extension = "env" if base.startswith(".env") else base.rpartition(".")[2]
    inner = base.rpartition(".")[0].rpartition(".")[2]
    if extension not in _SYNTAX and "." in base[: -len(extension) - 1] and _SYNTAX.get(inner) == "code":
        extension = inner  # a template or a copy, such as config.h.in
    syntax = _SYNTAX.get(extension, "prose")
    if syntax == "code" or base in ("makefile", "dockerfile"):
        return _running_text(source, "code")
    from hybridpii_lint.readers.sniff import format_of

    module = format_of(source, _BY_EXTENSION.get(extension, ""))
    if not module:
        return _running_text(source, syntax)
    if module not in ("markup", "sql"):  # those two also turn up in prose
        syntax = "data"
    from importlib import import_module

    found: Iterator[Part] = import_module(f"hybridpii_lint.readers.text.{module}").parts(source, syntax)
    return found


def _running_text(source: blocks.Source, syntax: Syntax) -> Iterator[Part]:
    for block in source.blocks():
        data = block.text.encode(errors="replace")
        marks = embedded_marks(data)
        if INSERT in marks or (CSV_FENCE in marks and syntax == "prose"):
            from hybridpii_lint.readers.text import continued, embedded

            yield continued.part(block, "", syntax, embedded.parse)
        else:
            yield block.part(syntax, data)
