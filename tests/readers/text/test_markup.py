import pytest

from tests.readers.views import columns, occurrences, segments_of

SSN = "527481936"


@pytest.mark.parametrize(
    "text",
    [
        "<TABLE><TR><TH>name<TH><b>ssn</b><TR><TD>Odile<TD> <i>#</i> </TABLE>",
        "<table><tr><td>a</td><td>b</td><td>ssn</td></tr><tr><td colspan=2>x</td><td>#</td></tr></table>",
        "<table><tr><th>a<th>ssn<tr><td rowspan='2'>x<td>219476031<tr><td>#</table>",
        "<table><tr><td><table><tr><th>name</th><td>Odile</td></tr><tr><th>ssn</th><td>#</td></tr></table>",
        '<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Table>'
        "<Row><Cell><Data>name</Data></Cell><Cell><Data>ssn</Data></Cell></Row>"
        '<Row><Cell ss:Index="2"><Data>#</Data></Cell></Row></Table></Workbook>',
        "name | **ssn**\n:-- | --:\nOdile \\| O. | #\n",
        "| name | ssn |\n| :-: | :-: |\n| | # |\n",
        "\x1b[1m| name | ssn |\x1b[0m\n|---|---|\n| Odile | # |\n",
        "+------+-----+\n| name | ssn |\n+------+-----+\n| Odile | # |\n+------+-----+\n1 row in set\n",
        "┌──────┬─────┐\n│ name │ ssn │\n├──────┼─────┤\n│ Odile │ # │\n└──────┴─────┘\n",
        "name            ssn\n--------------  ---------\nOdile Farrowby  #\n",
        "name            city  ssn\nOdile Farrowby        #\nAl Quill        Lyon  219476031\n",
        "        name        ssn\n0  佐々木 健一  #\n1   Al Quill  219476031\n",
    ],
)
def test_tables(text):
    [(_, label, _)] = occurrences(segments_of("page.txt", text.replace("#", SSN)), SSN)
    assert label == "ssn"


def test_tags_and_surrounding_text_stay_in_the_passage():
    text = 'Call us. <table><tr><th>email<tr><td><a href="mailto:a@example.com">write</a></table>'
    assert columns("a.html", text) == {"email": ["write"]}
    assert segments_of("a.html", text)[-1].text == text.replace("write", "     ").replace("email", "     ")
