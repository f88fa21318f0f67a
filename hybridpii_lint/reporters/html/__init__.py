"""The report for a privacy officer: one page that loads nothing and, whatever the options, holds no value."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from hybridpii_lint.model import LEVELS, Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options, plain
from hybridpii_lint.reporters.paths import for_sharing
from hybridpii_lint.version import __version__


def render(report: Report, options: Options) -> Iterator[str]:
    report = for_sharing(report, show_values=False)
    found = [file for file in report.files if file.counts]
    levels = Counter(file.risk.level for file in found)
    types: Counter[str] = Counter()
    for name, number in wording.count_types(found).items():
        types[report.rules.types[name].title] += number
    style, script = Markup(_resource("style.css")), Markup(_resource("tables.js"))
    environment = Environment(
        autoescape=True, finalize=_as_text, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    yield from environment.from_string(_resource("page.html")).generate(
        report=report,
        files=found,
        scan=options.provenance(),
        levels=[(level, levels[level]) for level in reversed(LEVELS[1:])] if found else [],
        types=types.most_common(),
        regulations=Counter(name for file in found for name in file.risk.regulations).most_common(),
        wording=wording,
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


def _resource(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"
