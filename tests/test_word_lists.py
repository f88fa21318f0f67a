from pathlib import Path

import pytest

from hybridpii_lint import word_lists


@word_lists.memo
def colours():
    return sorted(word_lists.words("colours"))


def test_a_block_restores_the_lists_and_results_from_before_it():
    with word_lists.in_force({"colours": ["red"]}):
        assert colours() == ["red"]
        with pytest.raises(KeyError), word_lists.in_force({"colours": ["blue"]}):
            assert colours() == ["blue"]
            word_lists.entries("no such list")
        assert colours() == ["red"]


def test_reading_a_list_outside_a_block_is_an_error():
    with word_lists.in_force(None), pytest.raises(RuntimeError, match="outside"):
        word_lists.entries("file-types")


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_advice_takes_the_lists_of_each_file_s_folder(lint, order, monkeypatch):
    monkeypatch.setattr(
        "hybridpii_lint.sources.git.own_domains", lambda _: {"quillmere.net", "aldervoort.net"}
    )
    for folder in "ab":
        Path(folder).mkdir()
    Path("a/.hybridpii.yaml").write_text("rules: [r.yaml]\n")
    Path("a/r.yaml").write_text("lists: {mail-providers: [quillmere]}\n")
    for folder, domain in (("a", "quillmere.net"), ("b", "aldervoort.net")):
        names = ("odile.farrowby", "helen.brandt", "marcus.okafor")
        Path(folder, "x.txt").write_text("".join(f"{name}@{domain}\n" for name in names))
    assert 'domains: ["aldervoort.net"]' in lint(*order)[1]
