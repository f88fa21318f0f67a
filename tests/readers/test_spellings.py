"""A value is found however a stream, a transcript, a form or a typesetter has cut or spelled it."""

import json
import unicodedata

import pytest
import yaml

from hybridpii_lint import scan_text
from hybridpii_lint.readers import blocks
from tests.readers.reading import Reading

EMAIL = "tomasz.grabowski7@gmail.com"
CHUNKS = ["Write to ", "tom", "asz.grab", "owski7", "@gmail", ".com", " today."]
EVENTS = {
    "openai": lambda text: {"choices": [{"delta": {"content": text}, "finish_reason": None}]},
    "tool": lambda text: {"choices": [{"delta": {"tool_calls": [{"function": {"arguments": text}}]}}]},
    "responses": lambda text: {"type": "response.output_text.delta", "item_id": "m", "delta": text},
    "anthropic": lambda text: {"index": 0, "delta": {"type": "text_delta", "text": text}},
    "ollama": lambda text: {"model": "m", "message": {"content": text}, "done": False},
    "gemini": lambda text: {"candidates": [{"content": {"parts": [{"text": text}]}}], "modelVersion": "1"},
}


def sent(events):
    return "".join(f"data: {json.dumps(event, separators=(',', ':'))}\n\n" for event in events)


def cassette(body):
    return yaml.dump({"interactions": [{"response": {"body": {"string": body}}}]})


RECORDINGS = {
    "a.txt": sent,
    "a.jsonl": lambda events: "\n".join(map(json.dumps, events)),
    "a.py": lambda events: f"EVENTS = {events!r}",
    "a.har": lambda events: json.dumps({"entries": [{"content": {"text": sent(events)}}]}),
    "single.yaml": lambda events: cassette(sent(events)),
    "double.yaml": lambda events: cassette(sent(events) + "é"),
}


def found(name, text, type):
    return [finding for finding in scan_text(text, name=name).findings if finding.type == type]


def values(name, text, type):
    return [finding.value for finding in found(name, text, type)]


def in_file(text, finding):
    at = finding.location
    lines = text.split("\n")[at.line - 1 : at.end_line]
    lines[-1] = lines[-1][: at.end_column - 1]
    return "\n".join(lines)[at.column - 1 :]


@pytest.mark.parametrize("name", RECORDINGS)
@pytest.mark.parametrize("api", EVENTS)
def test_streamed_chunks_are_joined(api, name):
    assert values(name, RECORDINGS[name]([EVENTS[api](chunk) for chunk in CHUNKS]), "EMAIL") == [EMAIL]


def test_a_value_within_one_chunk_is_found_once_and_in_place():
    text = sent(map(EVENTS["openai"], ["Write to ", EMAIL, " today."]))
    assert [in_file(text, finding) for finding in found("a.txt", text, "EMAIL")] == [EMAIL]


def test_rows_that_only_share_a_key_with_a_stream_stay_apart():
    emails = [EMAIL, "marisol.quintanar@hotmail.com"]
    survey = "response,delta,done\n" + "".join(f"{email},1,yes\n" for email in emails)
    calls = [{"function": {"arguments": json.dumps({"name": "Rosalind Thackeray", "dob": "1987-03-14"})}}] * 2
    assert values("a.csv", survey, "EMAIL") == emails
    assert [it.linked for it in found("a.json", json.dumps(calls), "DATE_OF_BIRTH")] == [True, True]


def test_a_stream_that_crosses_blocks_loses_nothing(monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK", 3000)
    emails = [EMAIL.replace("7", str(number)) for number in range(70, 99)]
    chunks = [chunk for email in emails for chunk in (" or ", email[:9], email[9:])]
    assert sorted(values("a.txt", sent(map(EVENTS["openai"], chunks)), "EMAIL")) == emails


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("declan.mulqueen at gmail.com", "declan.mulqueen@gmail.com"),
        ("declan dot mulqueen at hotmail dot co dot uk", "declan.mulqueen@hotmail.co.uk"),
        ("declan underscore mulqueen 71 at outlook dot com", "declan_mulqueen71@outlook.com"),
        ("d m u l q u e e n at gmail dot com", "dmulqueen@gmail.com"),
        ("declan.mulqueen(at)gmail(dot)com", "declan.mulqueen@gmail.com"),
        ("dmulqueen [at] gmail [dot] com", "dmulqueen@gmail.com"),
    ],
)
@pytest.mark.parametrize("form", ["Caller: It is {}.\n", 'speaker,text\nagent,Hello\ncaller,"It is {}."\n'])
def test_a_spoken_email_address(form, spoken, written):
    text = form.format(spoken)
    [finding] = found("call.txt", text, "EMAIL")
    assert (finding.value, in_file(text, finding)) == (written, spoken)


@pytest.mark.parametrize(
    "text",
    ["Sign up at gmail.com by mail.", "It is hosted at quillmere dot net.", "Look at setup.py at pypi.org."],
)
def test_a_website_is_no_email_address(text):
    assert not values("a.txt", text, "EMAIL")


@pytest.mark.parametrize(
    ("asked", "answer", "type", "written"),
    [
        ("SSN", "five three six, twenty-two, eighty-seven forty-one", "SSN", "536228741"),
        ("phone number", "four one five, six eight three, double nine four oh", "PHONE", "4156839940"),
        ("card number", "4 5 3 9 1 4 8 8 0 3 4 3 6 4 6 7", "CREDIT_CARD", "4539148803436467"),
        ("birthday", "March twenty-first, nineteen eighty-seven", "DATE_OF_BIRTH", "March 21st, 1987"),
        ("birthday", "March fourteen, nineteen eighty-seven", "DATE_OF_BIRTH", "March 14, 1987"),
        ("birthday", "May second, two thousand and three", "DATE_OF_BIRTH", "May 2nd, 2003"),
    ],
)
def test_a_spoken_answer(asked, answer, type, written):
    turns = [f"What is your {asked}?", f"Oh, {answer}."]
    chat = json.dumps([{"role": "a", "content": turn} for turn in turns], indent=1)
    for name, text in {"a.txt": "Agent: {}\nCaller: {}\n".format(*turns), "a.json": chat}.items():
        assert [(it.value, in_file(text, it)) for it in found(name, text, type)] == [(written, answer)]


@pytest.mark.parametrize(
    "text",
    [
        "氏名,鵜飼 宗介\n個人番号,{}\n",
        "氏名,個人番号" + "," * 11 + "\n鵜飼 宗介,{}\n",
        ",".join(f"マイナンバー{number}" for number in range(1, 13)) + "\n{}\n",
    ],
)
@pytest.mark.parametrize("between", [",", ", ", ".0,"])
def test_a_my_number_with_one_digit_to_a_cell(text, between):
    text = text.format(between.join("287324611379"))
    assert values("a.csv", text, "MY_NUMBER") == ["287324611379"]
    assert not values("a.csv", text.replace("個人番号", "回答").replace("マイナンバー", "問"), "MY_NUMBER")


@pytest.mark.parametrize("line_end", ["\r\n", ""])
@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_a_zengin_file(encoding, line_end):
    header = f"11101234567890{'ｶ)ﾐﾄﾞﾘｼﾖｳｼﾞ':40}01250987{'ﾐﾅﾄ':15}246{'ﾎﾝﾃﾝ':15}17730218"
    people = {"5820471": "ｳｶｲ ｿｳｽｹ", "0391842": "ｲﾉﾏﾀ ﾁﾂﾞﾙ"}
    transfers = [
        f"20987{'ﾐﾅﾄ':15}246{'':15}00001{account}{name:30}00002843000" for account, name in people.items()
    ]
    text = "".join(record.ljust(120) + line_end for record in (header, *transfers, "8000002", "9"))
    reading = Reading("payroll.dat", text.encode(encoding))
    assert dict(zip(reading.cells("口座番号"), reading.cells("口座名義"), strict=True)) == people


def test_the_components_of_hl7_in_xml_keep_their_numbers():
    text = (
        "<ADT_A01>\n<PID>\n"
        " <PID.3><CX.1>527481936</CX.1><CX.4><HD.1>USA</HD.1></CX.4><CX.5>SS</CX.5></PID.3>\n"
        " <PID.5>\n  <XPN.1><FN.1>OKONKWO</FN.1></XPN.1>\n  <XPN.2/>\n  <XPN.3>MARISOL</XPN.3>\n"
        " </PID.5></PID>"
    )
    reading = Reading("a.xml", text.encode())
    cells = {column.label: column.cells for column in reading.columns}
    assert cells == {"ssn": ["527481936"], "last name": ["OKONKWO"], "middle name": ["MARISOL"]}
    assert reading.places("MARISOL")[0][:4] == (7, 10, 7, 17)


@pytest.mark.parametrize(
    ("name", "before", "spelled", "type"),
    [
        ("a.ics", "BEGIN:VCALENDAR\nATTENDEE:mailto:", "priyanka.raghunathan@gm\n ail.com", "EMAIL"),
        ("a.ldif", "dn: uid=p\nmail: ", "priyanka.raghu\n nathan@gmail.com", "EMAIL"),
        ("a.tex", "\\faPhone\\ ", "(607)~284--9163", "PHONE"),
        ("a.tex", "Contact: ", "ren\\'{e}e.aubrac@orange.fr", "EMAIL"),
        ("a.txt", "Phone: ", "(607) 284-\xad\u20109163", "PHONE"),
        ("a.txt", "Contact: ", unicodedata.normalize("NFD", "renée.aubrac@orange.fr"), "EMAIL"),
        ("a.txt", unicodedata.normalize("NFD", "パスポート "), "TR5820471", "PASSPORT"),
        ("a.txt", unicodedata.normalize("NFD", "여권번호: "), "M58204716", "PASSPORT"),
    ],
)
def test_a_finding_covers_the_value_as_it_is_spelled(name, before, spelled, type):
    text = f"{before}{spelled}\n"
    assert [in_file(text, finding) for finding in found(name, text, type)] == [spelled]


@pytest.mark.parametrize(
    ("opening", "header", "row_end"),
    [
        (r"{tabular}{lll}", "Name & SSN & Diagnosis", r" \\"),
        (r"{tabular}{|l|p{3cm}|l|}\hline", r"\textbf{Name} & \textbf{SSN} & \textbf{Diagnosis}", r"\\\hline"),
        (r"{longtable}[c]{@{}lll@{}}\toprule", "Name & SSN\n & Diagnosis", "\\\\[2pt] % a row\n\\midrule"),
    ],
)
def test_a_latex_table_is_read_as_records(opening, header, row_end):
    rows = [header, "Helen~Brandt & 527481936 & asthma", "Marta Okafor & 219476031 & diabetes"]
    text = f"\\begin{opening}\n" + "".join(f"{row}{row_end}\n" for row in rows) + "\\end{tabular}\n"
    assert {in_file(text, finding) for finding in scan_text(text, "a.tex").findings} == {
        *("Helen~Brandt", "527481936", "asthma"),
        *("Marta Okafor", "219476031", "diabetes"),
    }


def test_a_stream_is_joined_in_a_file_that_is_named_as_json():
    events = (
        {"choices": [{"delta": {"content": text}}]} for text in ("Mail h.bra", "ndt71@gm", "ail.com now")
    )
    assert scan_text("".join(f"data: {json.dumps(event)}\n\n" for event in events), "a.jsonl").over_limit
