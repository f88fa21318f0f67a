import io
import os
import pickle
import sys

import pytest

from tests.sources.selecting import content, errors, posix_only, read, selected, skipped


def test_each_spelling_of_a_path_gives_one_file(folder):
    folder.write({"src/a.txt": "a"})
    items = selected("./src/a.txt", str(folder.path / "src" / "a.txt"), "src/../src//a.txt", "src/", ".")
    assert [item.path for item in items] == ["src/a.txt"]


@pytest.mark.parametrize("name", ["gone.txt", ""])
def test_a_missing_file_is_an_error_and_the_rest_are_read(folder, name):
    folder.write({"a.txt": "a"})
    items = selected(name, "a.txt")
    assert list(errors(items)) == [name]
    assert read(items) == {"a.txt": "a"}


def test_excludes_apply_to_named_files(folder):
    folder.write({"data/a.csv": "a"})
    assert skipped(selected("data/a.csv", exclude=["data/"])) == {"data/a.csv": "excluded"}


@posix_only
def test_a_named_link_is_followed_unless_it_leads_nowhere(folder):
    folder.write({"a.txt": "a"})
    os.symlink("a.txt", "link")
    os.symlink("loop", "loop")
    os.mkfifo("pipe")
    items = selected("link", "loop", "pipe")
    assert read(items) == {"link": "a"}
    assert list(errors(items)) == ["loop", "pipe"]


@pytest.mark.parametrize("size", [0, 10, 9_000_000])
def test_standard_input_can_be_read_again(monkeypatch, size):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"x" * size)))
    [blob] = selected("-", "-")
    assert (blob.role, blob.size) == ("stdin", size)
    assert content(blob) == content(pickle.loads(pickle.dumps(blob))) == b"x" * size
    assert len(pickle.dumps(blob)) < 1000


def test_named_files_load_no_git_or_pattern_code(folder):
    folder.write({"a.txt": "a"})
    script = (
        "import sys; from hybridpii_lint import globs, sources;"
        "sources.select(sources.Selection(['a.txt']), globs.matcher([], '.')); print(*sys.modules)"
    )
    loaded = set(folder.run(sys.executable, "-c", script).stdout.split())
    assert "hybridpii_lint.sources.files" in loaded
    assert not loaded & {"subprocess", "pathspec", "hybridpii_lint.sources.git"}


def test_shards_split_the_files_and_keep_each_in_its_place(folder):
    folder.write({f"{number}.txt": "a" for number in range(60)})
    shards = [set(read(selected(shard=(k, 3)))) for k in (1, 2, 3)]
    assert sorted(path for shard in shards for path in shard) == sorted(read(selected()))
    assert min(map(len, shards)) > 10
    folder.write({"0.txt": None})
    assert set(read(selected(shard=(2, 3)))) == shards[1] - {"0.txt"}
