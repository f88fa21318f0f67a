"""Which settings govern a folder. docs/reference/settings.md states these rules."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from hybridpii_lint import globs
from hybridpii_lint.config import files
from hybridpii_lint.config.entries import Setting, below, merged
from hybridpii_lint.model import LintError
from hybridpii_lint.settings import BASELINE_NAME, Settings


class Domain(NamedTuple):
    """The settings that some folders share."""

    settings: Settings
    entries: Sequence[Setting]  # what the files say, outermost first
    excludes: Callable[[str], bool]


class Policy:
    """The settings of every folder: those of `file` if there is one, or else of the files found above it.

    The `flags` go on top. `read` gives a file's content or None, so that a commit's files can stand in.
    Settings that are confined may name only files below the current folder.
    """

    def __init__(
        self,
        file: str | None = None,
        flags: Mapping[str, Any] = {},
        read: Callable[[str], bytes | None] = files.read_if_there,
        is_confined: bool = False,
    ) -> None:
        self.file = file
        self.flags = flags
        self._read = read
        self._is_confined = is_confined
        self._here = os.getcwd()
        self._top = files.repository_top(self._here)
        self._found = cache(self._find)
        self._named = cache(self._load_named)
        self.domain = cache(self._domain)
        # Subfolders that a walk has listed, and that hold none of `files.LANDMARKS`. They need no look-up.
        self.plain_folders: set[str] = set()

    @classmethod
    def fixed(cls, settings: Settings) -> "Policy":
        """Make a policy that has the same settings for every folder."""
        policy = cls()
        domain = Domain(settings, (), globs.matcher(settings.exclude, settings.root))
        policy.domain = cache(lambda _folder: domain)
        return policy

    def settings(self, path: str = "") -> Settings:
        """The settings for a file, or for a folder whose path ends in a slash. Equal ones are one object."""
        return self.domain(path.rpartition("/")[0]).settings

    def excludes(self, path: str) -> bool:
        return self.domain(path.rstrip("/").rpartition("/")[0]).excludes(path)

    def flag_entries(self) -> list[Setting]:
        return [
            Setting(key, item, "command line")
            for key in Settings._fields
            if (value := self.flags.get(key)) is not None
            for item in (value if isinstance(value, list | tuple) else [value])
        ]

    def _domain(self, folder: str) -> Domain:
        """The settings that govern a folder, given relative to the current one."""
        if folder in self.plain_folders and self._read is files.read_if_there:
            return self.domain(folder.rpartition("/")[0])
        folder = os.path.normpath(os.path.join(self._here, folder))
        is_ours = self._top is not None and files.lies_in(folder, self._top)
        if self.file is not None:
            return self._named(self._top if is_ours else files.repository_top(folder) or self._top)
        found = self._found(folder)
        if is_ours or found.settings.origin:
            return found
        here = self._found(self._here)
        is_set_up = here.settings.origin or os.path.exists(here.settings.baseline_file)
        return here if is_set_up or found.settings.root == os.curdir else found

    def _load_named(self, top: str | None) -> Domain:
        """Load the settings file that the user named.

        If it lies outside the repository at `top`, it governs that repository as if it stood in it.
        """
        assert self.file is not None
        folder = os.path.dirname(self.file) or os.curdir
        is_outside = top is not None and files.repository_top(os.path.realpath(folder)) != top
        root = files.from_here(top) if top and is_outside else folder
        if (content := self._read(self.file)) is None:
            raise LintError(f"{self.file}: No such file or directory")
        if not (domain := self._with_file(self._make(Settings(root=root), ()), self.file, content, root)):
            raise LintError(f"{self.file}: it has no [tool.hybridpii] table")
        return domain

    def _find(self, folder: str) -> Domain:
        """Find the settings for an absolute folder. A repository inside ours counts as a subfolder."""
        parent = os.path.dirname(folder)
        shown = folder.removeprefix(self._here + os.sep)  # `from_here` is slow, and a tree has many folders
        shown = files.from_here(folder) if shown == folder else shown
        is_below_ours = self._top is not None and folder != self._top and files.lies_in(folder, self._top)
        if not is_below_ours and files.is_top(folder):
            above = self._make(Settings(root=shown), ())
        else:
            above = self._make(Settings(), ()) if parent == folder else self._found(parent)
        prefix = "" if shown == os.curdir else os.path.join(shown, "")
        for name in files.SETTINGS_FILES:
            file = prefix + name
            content = self._read(file)
            if content is None or (above.entries and above.excludes(shown.replace(os.sep, "/") + "/")):
                continue
            if domain := self._with_file(above, file, content, shown):
                return domain
        return above

    def _with_file(self, above: Domain, file: str, content: bytes, folder: str) -> Domain | None:
        if file.endswith(".toml") and b"hybridpii" not in content:
            return None
        from hybridpii_lint.config.parse import Parser  # YAML alone takes half as long as a small scan

        parser = Parser(folder, self._read, above.settings.files, self._is_confined)
        if (entries := parser.entries(file, content)) is None:
            return None
        is_outermost = not above.settings.origin and files.repository_top(folder) is None
        root = folder if is_outermost else above.settings.root
        if os.path.abspath(folder) != os.path.abspath(root):
            entries = [below(files.slashed(folder, root), entry) for entry in entries]
            baseline = os.path.normpath(os.path.join(folder, BASELINE_NAME))
            if self._read(baseline) is not None:
                entries.insert(0, Setting("baseline", baseline, f"found beside {file}"))
        start = Settings(origin=file, root=root, files=tuple(parser.files))
        return self._make(start, [*above.entries, *entries])

    def _make(self, start: Settings, entries: Sequence[Setting]) -> Domain:
        if self.flags.get("ner_models"):  # unlike the other lists, this flag replaces the setting
            entries = [entry for entry in entries if entry.key != "ner_models"]
        settings = merged([*entries, *self.flag_entries()], start)
        return Domain(settings, entries, globs.matcher(settings.exclude, settings.root))
