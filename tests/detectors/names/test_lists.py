"""A team adds to the lists of names in its own rule file."""

import pytest

from hybridpii_lint import Settings, scan_text


@pytest.mark.parametrize(
    ("lists", "file", "text"),
    [
        ("{name-cues: [{kind: title, words: lic, searched: true}]}", "a.py", "# ask Lic Aldervoort first"),
        ("{personal-name-labels: {words: perekonna (c++)}}", "a.py", 'perekonna = "Aldervoort"'),
        ("{japanese-after-names: [{sign: title, words: 船頭 (*)}]}", "a.txt", "あとは長野船頭に任せる。"),
    ],
)
def test_an_addition_finds_a_name(tmp_path, lists, file, text):
    own = tmp_path / "own.yaml"
    own.write_text(f"lists: {lists}\n", encoding="utf-8")
    found = [
        [finding.type for finding in scan_text(text, file, settings=settings).findings]
        for settings in (Settings(), Settings(rules=(str(own),)), Settings())
    ]
    assert found == [[], ["PERSON"], []]
