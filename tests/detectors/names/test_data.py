from scripts.names import checksums


def test_the_shipped_files_are_those_of_the_recorded_build():
    assert checksums.of_outputs() == checksums.recorded()["outputs"]


def test_the_tagger_was_trained_on_todays_features():
    assert checksums.of_features() == checksums.recorded()["features"], (
        "rebuild, as docs/internals/names.md says"
    )
