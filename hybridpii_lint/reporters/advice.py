"""What to do about the files that are over the limit. Only what can work for their findings is offered."""

import json
import shlex
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, takewhile

from hybridpii_lint import filetype, word_lists
from hybridpii_lint.model import IDENTIFYING, FileKind, FileReport, Finding, Report, RuleSet
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options, plain
from hybridpii_lint.risk import advice_for

_FILES_LOOKED_AT = 100  # the worst ones; the findings of more could fill the memory
_MOST_COMMENTED = 10  # nobody writes a comment for each of more findings in a file
_MOST_NAMED = 30  # files in one command
_PUBLIC_DOMAINS = ("mail-providers", "internet-providers")
_FEWEST_AT_A_DOMAIN = 3
MANY_FILES = 3
_MOST_SEARCHED = 3  # values; each takes a search of the whole tree

Culprits = Mapping[str, Sequence[Finding]]
"""By path, the findings that make each file fail."""


def next_steps(
    files: Sequence[FileReport], report: Report, options: Options
) -> Iterator[tuple[str, list[str]]]:
    """Each step as a sentence, and the lines that go under it. Backticks mark what is to be typed."""
    culprits = {file.path: _failing(file) for file in files[:_FILES_LOOKED_AT]}
    findings = list(chain.from_iterable(culprits.values()))
    in_history = any(finding.commit for finding in findings)
    on_disk = not in_history and any(_is_file(path, report) for path in culprits)

    if options.on_server:
        yield from _after_refused_push(findings, report, options)
        return
    yield _removal(files, in_history), []
    if any(finding.is_expired for finding in findings):
        yield (
            "Still needed? Renew what expired with `hybridpii-lint --update-baseline --expires 90d FILE`.",
            [],
        )
    if any(finding.is_in_name for finding in findings):
        yield "Rename each file whose name holds a value. `--show-values` prints such paths in full.", []
    if not in_history:
        fixable = [file.path for file in files if on_disk and _is_fixable(file, report)]
        fix = f", or run `hybridpii-lint --fix {_arguments(fixable)}`" if fixable else ""
        yield f"Invented? Use values that cannot be anybody's{fix}:", _advice_by_type(findings, report)
    if domains := _own_domains(culprits, report, options):
        yield _allowing("Your own company's email addresses?", "domains", domains, options.settings_file)
    yield from _repeated_values(culprits, report, options)
    yield f"Public on purpose, or not personal data? {_silencing(culprits, report, options)}.", []
    if report.trusts_base:
        yield "The base's policy judges this change, so merge any acceptance first, on its own.", []
    if on_disk and options.offers_baseline:
        yield (
            "Committed long ago? Go through it with `--review`, or accept it all with `--update-baseline`.",
            [],
        )


def _after_refused_push(
    findings: Sequence[Finding], report: Report, options: Options
) -> Iterator[tuple[str, list[str]]]:
    """The steps for someone whose push a server has refused."""
    commits = list(dict.fromkeys(finding.commit.id[:10] for finding in findings if finding.commit))
    named = f" ({', '.join(commits)})" if len(commits) <= _MOST_COMMENTED else ""
    yield (
        "The push was refused, and the server kept none of it. A further commit will not help: change the"
        f" commits that added the data{named} with `git commit --amend` or `git rebase -i`, and push again.",
        [],
    )
    if any(not _is_file(file.path, report) for file in report.files if file.over_limit):
        yield "In a message? Reword the commit, or make the tag again with `git tag -f -a`.", []
    yield "Real? Remove it from those commits.", []
    yield (
        "Invented? Use values that cannot be anybody's, as `hybridpii-lint --fix FILE` does in your clone:",
        _advice_by_type(findings, report),
    )
    if not options.settings_file:
        means = "ask the server's administrator to allow it, or accept it with `hybridpii-lint --review`"
    else:
        means = (
            f"accept it with `hybridpii-lint --review`, or under `allow.values` in {options.settings_file}"
        )
    yield (
        f"Must it stay as it is? Then {means}. Get that change onto the default branch first, without the"
        " data. The settings, baseline and inline directives in a push do not count for that push.",
        [],
    )


def _is_file(path: str, report: Report) -> bool:
    """True for a real file, to which --fix and a baseline apply, unlike standard input or a message."""
    with word_lists.in_force(report.rules_of(path).lists):
        return path != "<stdin>" and filetype.of_name(path).kind is not FileKind.MESSAGE


def _is_fixable(file: FileReport, report: Report) -> bool:
    with word_lists.in_force(report.rules_of(file.path).lists):
        is_rewritten = file.path.rpartition(".")[2].lower() in word_lists.words("rewritten-extensions")
    findings = file.sample or file.findings
    return _is_file(file.path, report) and (is_rewritten or any(it.location.in_file for it in findings))


def _arguments(paths: Sequence[str]) -> str:
    """The paths as a shell takes them. If they are many, or one is masked, their common folder."""
    if len(paths) > _MOST_NAMED or not all(_is_typable(path) for path in paths):
        levels = zip(*(path.split("/")[:-1] for path in paths), strict=False)
        shared = takewhile(lambda names: len(set(names)) == 1 and _is_typable(names[0]), levels)
        paths = ["/".join(names[0] for names in shared) or "."]
    return " ".join(shlex.quote(f"./{path}" if path[0] == "-" else path) for path in sorted(paths))


def _is_typable(path: str) -> bool:
    return path.isprintable() and not {"*", "`"}.intersection(path)


def _failing(file: FileReport) -> list[Finding]:
    """The findings that make a file fail, or all of them if the cause is one that a diff left out."""
    findings = list(file.sample or file.findings)
    return [finding for finding in findings if wording.cause(finding, file)] or findings


def _removal(files: Sequence[FileReport], in_history: bool) -> str:
    if in_history:
        step = (
            "Real? A later commit does not take it out of history. If it is not pushed yet, drop it with"
            " `git rebase -i`. Otherwise `--history --purge-list FILE` prepares a purge."
        )
    else:
        step = "Real? Remove it, also from any commit that has it: what is pushed stays in history."
    regulations = sorted({name for file in files for name in file.risk.regulations})
    return f"{step} It may fall under {', '.join(regulations)}." if regulations else step


def _advice_by_type(findings: Sequence[Finding], report: Report) -> list[str]:
    subjects: dict[str, dict[str, None]] = {}
    for finding in sorted(findings, key=lambda it: (-report.rules.types[it.type].weight, it.type)):
        subjects.setdefault(advice_for(finding, report.rules), {})[finding.type] = None
    return [f"{', '.join(names)}: {advice}" for advice, names in subjects.items() if advice]


def own_domain(finding: Finding, rules: RuleSet, author_domains: Collection[str]) -> str:
    """The domain of an email address, if the repository's authors use it and it is no public provider."""
    domain = finding.key.rpartition("@")[2] if finding.type == "EMAIL" else ""
    labels = domain.split(".")[:-1]
    with word_lists.in_force(rules.lists):
        is_public = any(label in word_lists.words(name) for name in _PUBLIC_DOMAINS for label in labels)
    return domain if domain in author_domains and not is_public else ""


def _own_domains(culprits: Culprits, report: Report, options: Options) -> list[str]:
    """The domains of the repository's authors at which several of the email addresses are."""
    emails = {it.key: (it, path) for path, found in culprits.items() for it in found if it.type == "EMAIL"}
    if len(emails) < _FEWEST_AT_A_DOMAIN:
        return []
    authors = options.own_domains()
    domains = Counter(own_domain(it, report.rules_of(path), authors) for it, path in emails.values())
    return sorted(domain for domain, held in domains.items() if domain and held >= _FEWEST_AT_A_DOMAIN)


def can_be_allowed_once(finding: Finding, rules: RuleSet) -> bool:
    """Whether a value means the same wherever it stands. A birth date does not: many people share it."""
    return rules.types[finding.type].category in IDENTIFYING and not finding.linked


def _repeated_values(culprits: Culprits, report: Report, options: Options) -> Iterator[tuple[str, list[str]]]:
    """A step for the values that are in many files, which one setting allows in all of them."""
    findings: dict[str, Finding] = {}
    paths: dict[str, set[str]] = {}
    for path, found in culprits.items():
        for finding in found:
            if can_be_allowed_once(finding, report.rules):
                findings.setdefault(finding.key, finding)
                paths.setdefault(finding.key, set()).add(path)
    if options.files_holding and len(findings) <= _MOST_SEARCHED:
        for key, finding in findings.items():
            paths[key].update(options.files_holding(finding.value) if finding.value.isprintable() else ())
    most = sorted(paths, key=lambda key: -len(paths[key]))[:_MOST_SEARCHED]
    if not (repeated := [key for key in most if len(paths[key]) >= MANY_FILES]):
        return
    counts = (f"{wording.shown(findings[key], options)} is in {len(paths[key])} files" for key in repeated)
    values = [findings[key].value if options.show_values else "THE VALUE" for key in repeated]
    yield _allowing(
        f"The same value again? {plain(', '.join(counts))}. If it is invented or public, allow it once.",
        "values",
        list(dict.fromkeys(values)),
        options.settings_file,
    )


def _allowing(question: str, key: str, items: Sequence[str], settings_file: str) -> tuple[str, list[str]]:
    step = f"{question} Add this to {settings_file}"
    quoted = plain(json.dumps(items, ensure_ascii=False))
    if settings_file.endswith(".toml"):
        return f"{step}, under `[tool.hybridpii]`:", [f"`allow.{key} = {quoted}`"]
    return f"{step}:", [f"`allow: {{{key}: {quoted}}}`"]


def _silencing(culprits: Culprits, report: Report, options: Options) -> str:
    forms = {
        _directive(path, report)
        for path, findings in culprits.items()
        if len(findings) <= _MOST_COMMENTED
        and any(item.location.in_file and not item.commit for item in findings)
    }
    setting = f"the value under `allow.values`, or the file under `exclude`, in {options.settings_file}"
    if not (usable := forms - {""}):
        return f"List {setting}"
    comment = f"the comment `{usable.pop()}`" if len(usable) == 1 else "`hybridpii: ignore` in a comment"
    if len(culprits) > 1 and (
        "" in forms or any(len(found) > _MOST_COMMENTED for found in culprits.values())
    ):
        return f"Mark a line of code with {comment}, or list {setting}"
    return f"Mark the line with {comment}"


def _directive(path: str, report: Report) -> str:
    """An inline directive as it is written in the file; empty if its format has no comments."""
    extension = path.rpartition(".")[2].lower()
    with word_lists.in_force(report.rules_of(path).lists):
        for entry in reversed(word_lists.entries("directive-forms")):
            if extension in entry["extensions"]:
                return str(entry["form"])
        return "hybridpii: ignore" if filetype.of_name(path).syntax == "code" else ""
