"""What to do about the files that are over the limit. Only what can work for their findings is offered."""

import json
import shlex
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, takewhile

from hybridpii_lint import filetype, word_lists
from hybridpii_lint.installation import linter_command
from hybridpii_lint.model import IDENTIFYING, STANDARD_INPUT, FileKind, FileReport, Finding, Report, RuleSet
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


Step = tuple[str, list[str]]
"""A piece of advice, and the lines that go under it."""
Culprits = Mapping[str, Sequence[Finding]]
"""By path, the findings that make each file fail."""


def next_steps(files: Sequence[FileReport], report: Report, options: Options) -> Iterator[Step]:
    """The steps that work for these files, in this kind of scan. Backticks mark what is to be typed."""
    culprits = {file.path: _failing(file) for file in files[:_FILES_LOOKED_AT]}
    findings = list(chain.from_iterable(culprits.values()))
    if options.mode == "pre-receive":
        yield from _after_refused_push(files, findings, report, options)
        return
    in_history = any(finding.commit for finding in findings)
    real_files = [file for file in files if _is_file(file, report, options)]

    removal = (
        _removal_from_history(files, findings, report, options)
        if in_history
        else _removal(files, report, options)
    )
    if regulations := sorted({name for file in files for name in file.risk.regulations}):
        removal += f" Such data may fall under {', '.join(regulations)}."
    yield removal, []
    if any(finding.is_expired for finding in findings):
        renew = f"`{linter_command()} --update-baseline --expires 90d FILE`"
        yield (
            f"An acceptance in the baseline has expired. If the data must stay, renew it with {renew}.",
            [],
        )
    if any(finding.is_in_name for finding in findings):
        yield "Rename each file whose name holds a value. `--show-values` prints such paths in full.", []
    if not in_history or options.mode == "push":
        yield _invented(findings, report)
    if domains := _own_domains(culprits, report, options):
        condition = "If these are your own company's email addresses, allow their domain."
        yield _allowing(condition, "domains", domains, options.settings_file)
    yield from _repeated_values(culprits, report, options)
    in_files = {file.path: culprits[file.path] for file in real_files if file.path in culprits}
    silencing = _silencing(in_files, report, options)
    yield f"If it is public on purpose or is not personal data, {silencing}.", []
    if report.trusts_base:
        yield (
            "This change is judged by the settings and baseline of its base, so merge any acceptance first,"
            " in a change of its own.",
            [],
        )
    if real_files and not in_history and options.offers_baseline:
        yield (
            "If it was committed long ago, go through it with `--review`, or accept all of it with"
            " `--update-baseline`. After that, only new data fails.",
            [],
        )


def about_unread_files(options: Options) -> str:
    """What to do about a file that cannot be read and cannot be repaired."""
    if options.mode != "pre-receive":
        return (
            "The scan cannot pass while a file is unread. To leave a file out on purpose, list it under"
            f" `exclude` in {options.settings_file}."
        )
    if options.settings_file:
        means = f"list it under `exclude` in {options.settings_file} on the default branch first"
    else:
        means = "ask the server's administrator to exclude it"
    return f"A push with a file that cannot be read is refused. Take the file out of its commits, or {means}."


def _after_refused_push(
    files: Sequence[FileReport], findings: Sequence[Finding], report: Report, options: Options
) -> Iterator[Step]:
    """The steps for someone whose push a server has refused."""
    yield f"The push was refused, and the server kept none of it. {_rewriting(files, findings)}", []
    if not all(_is_file(file, report, options) for file in files):
        yield "To change a message, reword the commit, or make the tag again with `git tag -f -a`.", []
    fixable = any(_is_fixable(file, report, options) for file in files)
    fix = " In your clone, `hybridpii-lint --fix FILE` replaces it with safe values." if fixable else ""
    yield f"If the data is real, remove it from those commits.{fix}", []
    yield _invented(findings, report)
    if options.settings_file:
        means = f"list the value under `allow.values` in {options.settings_file}"
    else:
        means = "ask the server's administrator to allow it"
    if any(_is_file(file, report, options) for file in files):
        means += ", or accept it with `hybridpii-lint --review`"
    yield (
        f"If it must stay as it is, {means}. The settings, baseline and inline directives in a push do not"
        " count for that push, so get any such change onto the default branch first, without the data.",
        [],
    )


def _is_message(file: FileReport, report: Report, options: Options) -> bool:
    """True for the message of a commit or a tag, whether it is a draft or in history."""
    if file.leaks and file.path.startswith(("commit ", "tag ")):
        return True
    with word_lists.in_force(report.rules_of(file.path).lists):
        return options.mode == "commit-msg" or filetype.of_name(file.path).kind is FileKind.MESSAGE


def _is_file(file: FileReport, report: Report, options: Options) -> bool:
    """True for a real file, to which --fix, `exclude` and a baseline apply."""
    return file.path != STANDARD_INPUT and not _is_message(file, report, options)


def _is_fixable(file: FileReport, report: Report, options: Options) -> bool:
    with word_lists.in_force(report.rules_of(file.path).lists):
        is_rewritten = file.path.rpartition(".")[2].lower() in word_lists.words("rewritten-extensions")
    return (
        file.path not in report.unfixed
        and _is_file(file, report, options)
        and any(
            (is_rewritten or finding.location.in_file) and not finding.is_in_name
            for finding in file.sample or file.findings
        )
    )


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


def _removal(files: Sequence[FileReport], report: Report, options: Options) -> str:
    """How to get rid of real data that is in the working tree, standard input or a draft message."""
    if all(_is_message(file, report, options) for file in files):
        draft = _arguments([files[0].path]) if _is_typable(files[0].path) else "FILE"
        return (
            "If the data is real, take it out of the commit message."
            f" `git commit --edit --file {draft}` opens the message again."
        )
    if all(file.path == STANDARD_INPUT for file in files):
        return (
            f"If the data is real, remove it, or pipe the text through `{linter_command()} --fix -`, which"
            " replaces it with safe values."
        )
    step = "If the data is real, remove it"
    if fixable := [file.path for file in files if _is_fixable(file, report, options)]:
        step += f", or run `{linter_command()} --fix {_arguments(fixable)}` to replace it with safe values"
    return f"{step}. If it has been committed, take it out of those commits too, or it stays in history."


def _removal_from_history(
    files: Sequence[FileReport], findings: Sequence[Finding], report: Report, options: Options
) -> str:
    if options.mode == "push":
        return f"If the data is real, do not push it. {_rewriting(files, findings)}"
    where = " inside each repository" if len(report.repositories) > 1 else ""
    return (
        "If the data is real, a later commit will not take it out of history. If it has not been pushed,"
        " change its commits with `git rebase -i`. Otherwise, prepare a purge with"
        f" `{linter_command()} --history --purge-list FILE`{where}, where FILE is outside the repository."
    )


def _rewriting(files: Sequence[FileReport], findings: Sequence[Finding]) -> str:
    """How to take the findings out of commits or tags that only the user's clone has."""
    if all(file.path.startswith(("tag ", "refs/tags/")) for file in files):
        return "Delete the tag with `git tag --delete NAME`, make it again without the data, and push again."
    commits = list(dict.fromkeys(finding.commit.id[:10] for finding in findings if finding.commit))
    named = f" ({', '.join(commits)})" if 0 < len(commits) <= _MOST_COMMENTED else ""
    return (
        f"A further commit will not help: change the commits that added the data{named} with"
        " `git commit --amend` or `git rebase -i`, and push again."
    )


def _invented(findings: Sequence[Finding], report: Report) -> Step:
    return "If it is invented, use values that cannot belong to anybody:", _advice_by_type(findings, report)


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


def _repeated_values(culprits: Culprits, report: Report, options: Options) -> Iterator[Step]:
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
        f"The value {plain(', and '.join(counts))}. If it is invented or public, allow it once for all.",
        "values",
        list(dict.fromkeys(values)),
        options.settings_file,
    )


def _allowing(advice: str, key: str, items: Sequence[str], settings_file: str) -> Step:
    step = f"{advice} Add this to {settings_file}"
    quoted = plain(json.dumps(items, ensure_ascii=False))
    if settings_file.endswith(".toml"):
        return f"{step}, under `[tool.hybridpii]`:", [f"`allow.{key} = {quoted}`"]
    return f"{step}:", [f"`allow: {{{key}: {quoted}}}`"]


def _silencing(culprits: Culprits, report: Report, options: Options) -> str:
    """How to hide a false alarm. `culprits` holds only real files: a message has no path to exclude."""
    forms = {
        _directive(path, report)
        for path, findings in culprits.items()
        if len(findings) <= _MOST_COMMENTED
        and any(item.location.in_file and not item.commit for item in findings)
    }
    or_file = ", or the file under `exclude`," if culprits else ""
    setting = f"list the value under `allow.values`{or_file} in {options.settings_file}"
    if not (usable := forms - {""}):
        return setting
    comment = f"the comment `{usable.pop()}`" if len(usable) == 1 else "`hybridpii: ignore` in a comment"
    if len(culprits) > 1 and (
        "" in forms or any(len(found) > _MOST_COMMENTED for found in culprits.values())
    ):
        return f"mark a line of code with {comment}, or {setting}"
    return f"mark the line with {comment}"


def _directive(path: str, report: Report) -> str:
    """An inline directive as it is written in the file; empty if its format has no comments."""
    extension = path.rpartition(".")[2].lower()
    with word_lists.in_force(report.rules_of(path).lists):
        for entry in reversed(word_lists.entries("directive-forms")):
            if extension in entry["extensions"]:
                return str(entry["form"])
        return "hybridpii: ignore" if filetype.of_name(path).syntax == "code" else ""
