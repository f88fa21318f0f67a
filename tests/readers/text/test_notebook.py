import json

from tests.readers.text_writers import notebook
from tests.readers.views import cutter, occurrences, segments_of


def test_images_are_not_scanned():
    text = notebook(outputs={"image/png": "iVBOR/527481936+", "text/plain": "219476031"})
    assert [value for value, _, _ in occurrences(segments_of("a.ipynb", text), r"\d{9}")] == ["219476031"]


def test_sources_are_unescaped_and_positions_point_into_the_file():
    text = json.dumps(json.loads(notebook('# é😀\n\tssn = "527481936"\n')))
    segments = segments_of("a.ipynb", text)
    assert (segments[0].text, segments[0].syntax) == ('# é😀\n\tssn = "527481936"\n', "code")
    [(_, _, location)] = occurrences(segments, r'"\d{9}"')
    assert (cutter(text)(location), location.where) == ('\\"527481936\\"', "cell 1")


def test_streams_errors_and_metadata_are_scanned():
    outputs = [{"output_type": "stream", "text": "527481936"}, {"traceback": ["219476031"]}]
    text = json.dumps({"cells": [{"cell_type": "code", "outputs": outputs}], "metadata": {"by": "438257194"}})
    assert len(list(occurrences(segments_of("a.ipynb", text), r"\d{9}"))) == 3
