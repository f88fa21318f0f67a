import pytest

from tests.detectors.names.test_latin import marked


@pytest.mark.parametrize(
    "source",
    [
        "«T.W». paid the rent, as Mrs «T.W». had promised.",
        "We heard Mr «Ö.Ç». on Monday. The next day «Ö.Ç». left.",
        "Mr. «K». came in, and then «K». sat down.",
        "Mr «K». came in.\nK. The facts\nAnnex K. is about vitamin K.",
        "Dr «T.W». lives in the U.S. and reads «T.W. Zorvik».",
        "Mr «T.W. Zorvik» came in, and «T.W». sat down.",
        "Mr «Zorvik» saw «A.K». and a D.J. from Plastics S.R. at six P.M. on Monday.",
        "They saw A.K. on Monday.",
        "She had a seat in coach B. and slept.",
    ],
)
def test_initials_count_in_a_text_that_gives_people_titles(source):
    assert marked(source) == source
