import re

import pytest

from hybridpii_lint.detectors.ner.initials import added
from hybridpii_lint.model import Match


@pytest.mark.parametrize(
    "marked",
    [
        "«T.W». paid the rent, as Mrs «T.W». had promised.",
        "We heard Judge «Ö.Ç». The next day «Ö.Ç». left.",
        "It was officer «J.-P.K»., and «J.-P.K». said so.",
        "Mr. «K». came in, and then «K». sat down.",
        "Mr «K». came in.\nK. The facts\nAnnex K. is about vitamin K.",
        "Dr «T.W». lives in the U.S. and reads T.W. Zorvik.",
        "Mr T.W. Zorvik came in, and T.W. sat down.",
        "She had a seat in coach B. and slept.",
        "Set `a_b = {c_d}` for Mr T.W. now.",
    ],
)
def test_initials_count_wherever_they_stand_once_they_have_had_a_title(marked):
    text = re.sub("[«»]", "", marked)
    for name in reversed(added(text, [])):
        text = f"{text[: name.start]}«{text[name.start : name.end]}»{text[name.end :]}"
    assert text == marked


def test_a_surer_name_is_kept():
    name = Match(4, 7, "PERSON", "latin names", 0.9, ())
    assert added("Mrs T.W. paid.", [name]) == [name]
