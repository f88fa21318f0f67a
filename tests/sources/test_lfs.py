from hashlib import sha256

import pytest

from tests.sources.selecting import errors, read, selected, skipped

DATA = "name,email\n"
DIGEST = sha256(DATA.encode()).hexdigest()
POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{DIGEST}\nsize {len(DATA)}\n"
STORED = f"objects/{DIGEST[:2]}/{DIGEST[2:4]}/{DIGEST}"
MODES = pytest.mark.parametrize("mode", [{}, {"staged": True}, {"diff": "main"}, {"history": "topic"}])


@pytest.fixture
def repo(repo):
    """A pointer in the working copy, the index and the branch `topic`, and not yet in `main`."""
    repo.commit()
    repo.stage({"a.csv": POINTER})
    repo.git("branch", "topic", repo.git("commit-tree", "-m", "Add", repo.git("write-tree")))
    return repo


@MODES
def test_a_pointer_is_followed_to_the_store(repo, mode):
    repo.write({f".git/lfs/{STORED}": DATA})
    [blob] = [item for item in selected(**mode) if item.path == "a.csv"]
    assert (read([blob]), blob.size) == ({"a.csv": DATA}, len(DATA))


@MODES
def test_a_pointer_without_content_is_an_error(repo, mode):
    assert "git lfs fetch" in errors(selected(**mode))["a.csv"]


def test_the_store_can_be_moved(repo):
    repo.git("config", "lfs.storage", "elsewhere")
    repo.write({f".git/elsewhere/{STORED}": DATA})
    assert read(selected(staged=True)) == {"a.csv": DATA}


def test_the_working_copy_serves_only_if_it_is_the_same_content(repo):
    repo.write({"a.csv": DATA})
    assert read(selected(staged=True)) == {"a.csv": DATA}
    repo.write({"a.csv": DATA.upper()})
    assert list(errors(selected(staged=True))) == ["a.csv"]


def test_an_image_need_not_be_fetched(folder):
    folder.write({"logo.PNG": POINTER})
    assert list(skipped(selected())) == ["logo.PNG"]


def test_text_that_only_begins_like_a_pointer_is_read(folder):
    folder.write({"notes.txt": POINTER + "and more"})
    assert read(selected()) == {"notes.txt": POINTER + "and more"}
