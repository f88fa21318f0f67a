"""Names in running text. «» marks each one that must be found; all the people are invented."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybridpii_lint import scan_text
from hybridpii_lint.detectors import names
from hybridpii_lint.model import Verdict
from hybridpii_lint.text.normalize import BARRIER, Text

FLOOR = 0.43


def find(source, syntax="prose", floor=FLOOR, label=""):
    return names.find(Text(source, label, syntax), floor)


def marked(source, syntax="prose"):
    """The text with «» around each real name, once those already there are taken out."""
    text = re.sub("[«»]", "", source)
    for name in reversed(find(text, syntax)):
        if name.verdict is Verdict.VALID:
            text = f"{text[: name.start]}«{text[name.start : name.end]}»{text[name.end :]}"
    return text


@pytest.mark.parametrize(
    "source",
    [
        "Please forward this to «Venkataraman Subramaniam» and «Priya Raghunathan» by Friday.",
        "Shri «R. K. Narayanaswamy» met Smt. «Lakshmi Devi» in Chennai.",
        "Dr. «Oluwaseun Adeyemi-Clarke» will see Ms «O'Halloran» at three.",
        "«Johannes van der Berg» and «Ahmed bin Khalid» signed it.",
        "It was drafted for Mr «J.-P. Lefebvre» and «H.-J. Müller» last week.",
        "We hired «Nguyễn Thị Lan», «Takeshi Yamamoto» and «Wang Wei».",
        "«Sarah McAllister»'s report quotes “«Émile Durand»”.",
        "«Zoe\u0308 Lefe\u0300vre» wrote it.",
        "Hi «Tamsin»,\n\nThe invoice is attached.\n\nBest regards,\n«Xiaoling»\n",
        "Hi «Tamsin»,\r\n\r\nThe invoice is attached.\r\n\r\nBest regards,\r\n«Xiaoling»\r\n",
        "«Will Turnbull» will come in May. Mark the date.",
        "PLEASE CALL «JOHN TURNER» TODAY",
        "PATIENT: «MARGARET THORNBURY» DOB 01/02/1960",
        "Patient Name: «Thornbury, Margaret»\n",
        "my name is «priya sharma» and i need help",
        "Father's Name: «Ramesh Chand Gupta»\nCity: Victoria\nCompany: Morgan Stanley",
        "Surname: «Xhaferraj»",
        "«Wystan Pellgrove» <w.pellgrove@quillmere.net>",
        "«Ngozi Okafor» called. Later «Okafor» wrote again.",
        "担当は«Taro Suzuki»です。",
    ],
)
def test_names_in_prose(source):
    assert marked(source) == source


@pytest.mark.parametrize(
    "source",
    [
        "Dear Customer,\nThank you for your order.\nBest regards,\nCustomer Support Team",
        "Dear Sir or Madam, Dear Hiring Manager, Hello World",
        "We use the Levenshtein distance and Monte Carlo methods in San Francisco.",
        "She has Parkinson's disease and walks in Rose Hill Park.",
        "Don't restart Jenkins while Django is running.",
        "Les données sont traitées par le Service Client. Veuillez saisir votre Nom.",
        "Bitte wählen Sie einen Ordner und klicken Sie auf Weiter.",
        "see /home/maria/notes and maria.garcia@example.com",
        "letmein\nmichael\njennifer\nqwerty\n",
        "Customer Care <customer.care@example.com>",
        "Name: Test User734812",
        "Qhoft\t뾄\nTmlz\t씤\nRlfa\t낆\n",
        "01C6 LATIN SMALL LETTER DZ WITH CARON\n1F01 GREEK SMALL LETTER ALPHA WITH DASIA",
    ],
)
def test_prose_without_names(source):
    assert marked(source) == source


@pytest.mark.parametrize(
    "source",
    [
        'User(first_name="«Priya»", last_name="«Raghunathan»", city="Austin")',
        "# Reported by «Tomasz Wiśniewski», see the ticket",
        '{"name": "«Oluwaseun Adeyemi»", "company": "Morgan Stanley", "surname": "«okafor»"}',
        "INSERT INTO t VALUES (1, '«Margaret Thornbury»', '«ANIL KUMAR»', '«Thornbury, Margaret»');",
        "lastName = '«Cook»'",
        "<surname>«Young»</surname><givenName>«Will»</givenName>",
        'greeting = "Dear «Tamsin», your order is here"',
        "first_name = models.CharField(); last_name = Column; name = Martin; first_name=maria",
        'FONT = "Times New Roman"; CITY = "Santa Clara"; STATUS = "Internal Server Error"',
        "LLVMValueRef build(LLVMValueRef Val); /* LATIN SMALL LETTER S WITH CARON */",
        'fill_in "Owner", with: "Freddy Valid"\nfill_in "Owner", with: "«Helen Baker»"',
        "# Apply the Lomb-Scargle window",
    ],
)
def test_code(source):
    assert marked(source, "code") == source


@pytest.mark.parametrize(
    "source", ["Write to John Doe today.", "Dear Max Mustermann,", "Alice sends Bob a key."]
)
def test_stock_names_are_placeholders(source):
    assert {name.verdict for name in find(source)} == {Verdict.PLACEHOLDER}


def test_one_protocol_actor_is_a_person():
    assert [name.verdict for name in find("I spoke with Alice yesterday.")] == [Verdict.VALID]


def test_a_manual_is_read_as_code_is():
    sentence = "Ask Tamsin about it."
    assert find(sentence)
    assert not find(f"Call ``connect()``, ``send()`` and ``close()``. {sentence}")


def test_a_lower_floor_reads_code_as_closely_as_prose():
    comment = "# ask Priya before you change this"
    assert not find(comment, "code")
    assert [comment[name.start : name.end] for name in find(comment, "code", floor=0.2)] == ["Priya"]


def test_signs_raise_confidence_and_are_given_as_reasons():
    (plain,) = find("Renske Aldervoort")
    (keyed,) = find("full_name: Renske Aldervoort")
    (mailed,) = find("Renske Aldervoort, renske.aldervoort@quillmere.net")
    assert plain.confidence < min(keyed.confidence, mailed.confidence)
    assert (keyed.label, "under a key for names" in keyed.reasons) == ("full_name", True)
    assert "matches an email address nearby" in mailed.reasons


def test_a_mention_counts_only_near_the_name():
    def mentions(lines):
        text = "Ms Harriet Stone came in.\n" + "It was a quiet day.\n" * lines + "We waited for Stone."
        return sum("part of a name nearby" in name.reasons for name in find(text))

    assert (mentions(5), mentions(200)) == (1, 0)


def test_context_does_not_cross_cells():
    assert find("Dear Mr Table")
    assert not find(f"Dear Mr{BARRIER}Table")


def test_a_header_is_the_key_of_its_cells():
    cells = f"Cook{BARRIER}Young"
    assert len(find(cells, label="surname")) == 2
    assert not find(f"Austin{BARRIER}Florence", label="city")


PIECES = ["Priya", "Sharma", "Mr", "J", "van", "É", "ễ", "name", "the", " ", " ", ". ", ", ", ": ", "\n"]
PIECES += ["-", "'", '"', "@", "`", "“", "語", "😀", "\ud800", "\u0301", "_", "7", BARRIER]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["prose", "code"]), st.floats(0.05, 0.9)
)
def test_spans_are_ordered_whole_and_above_the_floor(source, syntax, floor):
    end = 0
    for name in find(source, syntax, floor):
        assert end <= name.start < name.end <= len(source)
        assert name.confidence >= floor
        assert source[name.start : name.end] == source[name.start : name.end].strip()
        end = name.end


LINES = [
    "Ms Harriet Stone came in.\n",
    "The Stone file is closed.\n",
    "Ask Tamsin about it.\n",
    "Call ``connect()`` first.\n",
    "It was a quiet day, and nothing at all was written down about the weather or the trains.\n" * 3,
]


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.sampled_from(LINES), min_size=90, max_size=120).map("".join), st.integers(0, 3000))
def test_results_do_not_depend_on_where_a_text_is_cut(source, cut):
    own = cut + 2000
    whole = [name for name in find(source) if name.start >= own]
    piece = [name._replace(start=name.start + cut, end=name.end + cut) for name in find(source[cut:])]
    assert [name for name in piece if name.start >= own] == whole


@pytest.mark.parametrize(
    "source",
    [
        "The letter that came on Monday was signed by «Priya\nRaman», who left soon after.",
        "The letter that came on Monday was signed by «Priya \n    Raman», who left soon after.",
        "Present:\n«Priya»\n«Tobias»\n",
        "The letter that came on Monday was signed by «Priya Raman»\n«Tobias Keller» left soon after.",
    ],
)
def test_only_a_wrapped_line_joins_two_halves_of_a_name(source):
    assert marked(source) == source


def test_a_wrapped_stock_name_is_a_placeholder():
    [name] = find("The letter that came on Monday was signed by Jane\nDoe, who left soon after.")
    assert name.verdict is Verdict.PLACEHOLDER


@pytest.mark.parametrize(
    "source",
    [
        "The book was printed by Keller and Sons last year.",
        "We moved the logs to Hadoop HDFS last year.",
        "Hello World, and Hi Team.",
        "Include src/Hazel and config.Morgan first.",
    ],
)
def test_things_that_look_like_names(source):
    assert marked(source) == source


@pytest.mark.parametrize(
    "source",
    [
        "«Sara Little» signs as guarantor, and Dr. «Bright» agrees.",
        "The office of «Hank Green» is next to Wells Fargo in Santa Catarina.",
    ],
)
def test_a_surname_may_be_an_everyday_word(source):
    assert marked(source) == source


def test_the_other_uses_of_a_word_move_its_confidence():
    sentence = "We asked about Aldervoort."
    alone, as_person, as_place = (
        sum(name.confidence for name in find(f"{sentence} {other}", floor=0.01) if name.end < len(sentence))
        for other in ("", "Mrs Aldervoort said so.", "It is a town near the city of Aldervoort.")
    )
    assert as_place < alone < as_person


def test_markdown_gives_the_names_that_plain_text_does():
    notes = "# Notes\n\n- It came from **Aldervoort** today, and Oluwafemi called.\n"
    notes += "- Ask Xhaferraj and Tamsin Little.\n"
    plain, page = (
        [finding.value for finding in scan_text(notes, name).findings] for name in ("a.txt", "a.md")
    )
    assert page == plain
    assert {"Oluwafemi", "Tamsin Little"} <= set(page)
