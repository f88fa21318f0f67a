"""Where base64 may start."""

from base64 import b64encode

from hybridpii_lint.readers.encoded import triggers


def test_a_run_starts_in_one_place_wherever_the_text_is_sliced():
    run = b64encode(b"name,ssn\nKofi Sato,527481936\n" * 9).decode()
    for start in range(triggers._SLICE - 300, triggers._SLICE + 70):
        assert triggers.run_starts(" " * start + run + "\n") == [start]
