"""What a file's own name says about the people in it. The folder that it is in says nothing."""

import re
from enum import Enum

from hybridpii_lint.model import Syntax


class FileKind(Enum):
    CREDITS = 0  # it exists to name people: AUTHORS, a licence, a security contact
    MANIFEST = 1  # a package's metadata
    CATALOGUE = 2  # gettext translations
    MANUAL = 3  # documentation, change logs and other notes on a project
    PAGE = 4  # Markdown or HTML, which may as well be notes on customers
    SOURCE = 5  # code, templates, scripts and whatever else has no known format
    OTHER = 6  # data, logs and mail
    TEXT = 7  # plain text, which may be anything


_CREDIT_FILES = (  # how their names start
    *("author", "contributor", "credits", "maintainer", "thanks", "acknowledg", "translat", "committers"),
    *("licen", "copying", "copyright", "notice", "third", "codeowners", "owners", "citation", "humans"),
    *(
        "mailmap",
        "all-contributors",
        "zenodo",
        "security",
        "code_of_conduct",
        "code-of-conduct",
        "governance",
    ),
)
_LOOKALIKES = (  # and other names that start in the same way
    r"authori[sz]|licen[sc]ee|third(?![-_ ]?party)|security[-_ ](?!contact|policy)|owners[-_ ](?!alias)"
    r"|ownership|thanksgiving|translated|notices?[-_ ][a-z]+[-_ ]"
)
_AMBIGUOUS = ("notice", "third", "thanks", "owners", "security", "translat", "credits")  # unless in capitals
_MANIFESTS = {
    *("package.json", "package-lock.json", "bower.json", "composer.json", "composer.lock", "manifest.json"),
    *("codemeta.json", "pyproject.toml", "cargo.toml", "cargo.toml.orig", "project.toml", "book.toml"),
    *(
        "setup.py",
        "setup.cfg",
        "conf.py",
        "pom.xml",
        "build.gradle",
        "chart.yaml",
        "galaxy.yml",
        "pubspec.yaml",
    ),
    *("meta.yaml", "meta.yml", "meta.json", "mix.exs", "makefile.pl", "description", "pkg-info", "metadata"),
    *("control", "pkgbuild", "dockerfile", "cmakelists.txt", "metadata.json", "metadata.template.json"),
}
_MANIFEST_SUFFIXES = {"gemspec", "podspec", "nuspec", "cabal", "csproj", "opam", "spec", "dsc", "bib"}
_NOTES = (
    "change",
    "news",
    "history",
    "release",
    "readme",
    "whatsnew",
    "whats_new",
    "todo",
    "contribut",
    "install",
)
_MANUAL_SUFFIXES = {"rst", "adoc", "pod", "texi", "man", "tex", "sgml", "dbk"}
_PLAIN_SUFFIXES = {"", "txt", "md", "rst", "adoc", "html", "cff", "rtf"}
_OTHER_SUFFIXES = {"eml", "mbox", "vcf", "pdf", "docx", "pptx", "odt", "rtf", "htm", "gz"}


def kind_of(name: str, syntax: Syntax) -> FileKind:
    base = name.rpartition("/")[2]
    lower = base.lower().lstrip(".")
    suffix = lower.rpartition(".")[2] if "." in lower else ""
    if lower.startswith(_CREDIT_FILES) and _is_credit_file(base, lower, suffix):
        return FileKind.CREDITS
    if base == "KEYS":  # the signers of a project's releases
        return FileKind.CREDITS
    if lower.removesuffix(".in") in _MANIFESTS or suffix in _MANIFEST_SUFFIXES:
        return FileKind.MANIFEST
    if suffix in ("po", "pot"):
        return FileKind.CATALOGUE
    if syntax == "code":
        return FileKind.SOURCE
    if syntax == "data" or not base or base in ("<stdin>", "COMMIT_EDITMSG"):
        return FileKind.OTHER
    is_man_page = suffix[:1].isdigit() and ".log." not in lower
    is_of_a_version = lower.lstrip("v0123456789.-_").startswith(("changelog", "releasenotes"))
    if suffix in _MANUAL_SUFFIXES or is_man_page or is_of_a_version or lower.startswith(_NOTES):
        return FileKind.MANUAL
    if suffix in ("md", "mdx", "html"):
        return FileKind.PAGE
    if suffix in _OTHER_SUFFIXES or ".log." in lower:
        return FileKind.OTHER
    return FileKind.TEXT if suffix in ("txt", "text") else FileKind.SOURCE


def _is_credit_file(base: str, lower: str, suffix: str) -> bool:
    """`AUTHORS`, `LICENSE-MIT` and `contributors.md` are; `authors.csv` and `licensees.txt` are not."""
    if re.match(_LOOKALIKES, lower) or suffix in ("csv", "tsv", "log"):
        return False
    if base.startswith("."):
        return True
    if suffix not in _PLAIN_SUFFIXES and not suffix[-1:].isdigit():
        return base.startswith(("LICENSE", "LICENCE", "COPYING")) and suffix != "json"
    if base[:4].isupper() or (lower.startswith(("translat", "credits")) and not suffix):
        return True
    return lower.partition(".")[0].isalpha() and not lower.startswith(_AMBIGUOUS)
