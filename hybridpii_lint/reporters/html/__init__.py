"""The report for a privacy officer: one page that loads nothing and, whatever the options, holds no value."""

from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files

import yaml
from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from hybridpii_lint.model import Report
from hybridpii_lint.reporters import trends, wording
from hybridpii_lint.reporters.common import Options, plain
from hybridpii_lint.reporters.html.contents import Contents
from hybridpii_lint.version import __version__


def render(report: Report, options: Options) -> Iterator[str]:
    glossary = yaml.safe_load(_resource("glossary.yaml"))
    page = Contents(report, options._replace(show_values=False), glossary["kinds"])
    style, script = Markup(_resource("style.css")), Markup(_resource("lists.js"))
    environment = Environment(
        loader=FunctionLoader(_resource),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["with_code"] = _with_code
    environment.globals |= {"page": page, "report": page.report, "glossary": glossary, "wording": wording}
    yield from environment.get_template("page.html").generate(
        scan=options.provenance(),
        trends=trends,
        version=__version__,
        style=style,
        script=script,
        security=f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'",
    )


def _as_text(value: object) -> object:
    """What the template prints for a value, before it is escaped."""
    if isinstance(value, int):
        return f"{value:,}"
    return value if isinstance(value, Markup) else plain(str(value))


def _with_code(advice: str) -> Markup:
    """Set what stands between backticks as code."""
    pieces = enumerate(plain(advice).split("`"))
    return Markup().join(Markup("<code>%s</code>") % text if index % 2 else text for index, text in pieces)


def _resource(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"
