import pytest

from hybridpii_lint import Settings, scan_text
from hybridpii_lint.detectors.ner import paragraphs
from hybridpii_lint.detectors.ner.ensemble import Ensemble
from hybridpii_lint.detectors.ner.entities import Entity, Model
from hybridpii_lint.detectors.ner.token_classifier import Token, entities
from hybridpii_lint.text.normalize import BARRIER, Text
from tests.detectors.ner import tiny_model
from tests.detectors.ner.fakes import model, votes
from tests.detectors.ner.real_models import needs

needs_torch = needs("torch", "transformers")
PHRASES = {
    "zorvik quellan": "private_person",
    "Zorvik Quellan": "private_person",
    "Jane Doe": "private_person",
    "seafood": "private_person",
    "hersnapvej 18 odense": "private_address",
    "48750": "private_address",
    "668-5702": "private_phone",
    "2025-03-14": "private_phone",
    "202-555-0143": "private_phone",
    "helen.brandt@fastmail.com": "private_email",
    "icon@2x.png": "private_email",
    "14/07/1986": "private_date",
    "30/02/1986": "private_date",
    "5820471639": "account_number",
    "0000000000": "account_number",
    "hunter2": "secret",
}


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_model.save(tmp_path_factory.mktemp("model"), PHRASES)


def found(text, *models, name="notes.txt", **settings):
    report = scan_text(text, name, Settings(ner_models=models, **settings))
    return [(finding.type, finding.value) for finding in report.findings]


@needs_torch
@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("we owe zorvik quellan an answer", "PERSON", "zorvik quellan"),
        ("the parcel sits outside hersnapvej 18 odense, I think", "ADDRESS", "hersnapvej 18 odense"),
        ("you can try 668-5702.", "PHONE", "668-5702"),
        (
            "born, if the story that her aunt always liked to tell is true, on 14/07/1986",
            "DATE_OF_BIRTH",
            "14/07/1986",
        ),
        ("the refund goes to my account, which is 5820471639.", "BANK_ACCOUNT", "5820471639"),
    ],
)
def test_it_finds_what_the_rules_miss(tiny, text, kind, value):
    assert found(text) == []
    assert found(text, tiny) == [(kind, value)]
    assert found(text, tiny, disable=(kind,)) == []


@needs_torch
@pytest.mark.parametrize(
    "text",
    [
        "we owe Jane Doe an answer",
        "they serve seafood here",
        "the code is 48750 there",
        "you can try 2025-03-14.",
        "you can try 202-555-0143.",
        "see the order 668-5702.",
        "we use icon@2x.png there",
        "she was born on 30/02/1986",
        "we met on 14/07/1986",
        "she was born in 1950, lived there for a long time with all her family and left on 14/07/1986",
        "the ticket is 5820471639.",
        "the AWS account 5820471639 is ours",
        "my account is 0000000000.",
        "the password is hunter2",
    ],
)
def test_the_impossible_and_the_made_up_are_rejected(tiny, text):
    assert found(text, tiny) == []


@needs_torch
def test_its_vote_raises_a_rule_s_finding(tiny):
    text = "write to helen.brandt@fastmail.com about it"
    [alone], [agreed] = (
        scan_text(text).findings,
        scan_text(text, settings=Settings(ner_models=(tiny,))).findings,
    )
    assert (agreed.rule, agreed.value) == (alone.rule, alone.value)
    assert agreed.confidence == pytest.approx(alone.confidence + 0.3)


@needs_torch
@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("a.py", "x = 1  # we owe zorvik quellan an answer", 1),
        ("a.py", "we = owe, zorvik quellan", 0),
        ("a.py", "# Copyright 2020 Zorvik Quellan", 0),
        ("a.csv", "id,note\n1,we owe zorvik quellan an answer\n2,all is well here\n", 1),
        ("a.json", '{"note": "\\ud800 we owe zorvik quellan an answer"}', 1),
        ("a.txt", "so it goes on " * 400 + "with zorvik quellan " + "and on " * 400, 1),
    ],
)
def test_it_reads_comments_cells_and_long_texts(tiny, name, text, count):
    assert found(text, tiny, name=name) == [("PERSON", "zorvik quellan")] * count


@needs_torch
def test_bio_labels_and_a_team_s_own_work(tmp_path):
    labels = ["O", "B-KUNDE", "I-KUNDE", "B-TELEPHONENUM", "I-TELEPHONENUM"]
    folder = tiny_model.save(tmp_path, {"zorvik quellan": "KUNDE", "668 5702": "TELEPHONENUM"}, labels)
    (tmp_path / "own.yaml").write_text("lists: {model-labels: [{type: PERSON, labels: kunde}]}")
    assert found("zorvik quellan has 668 5702", folder, rules=(str(tmp_path / "own.yaml"),)) == [
        ("PERSON", "zorvik quellan"),
        ("PHONE", "668 5702"),
    ]


def joined(text, *tokens):
    return [text[entity.start : entity.end] for entity in entities(text, [Token(*token) for token in tokens])]


def test_tokens_are_joined_by_their_prefixes():
    text = "Ulla Berg Tobias"
    assert joined(text, (0, 4, "B-PER", 1), (4, 9, "E-PER", 1), (9, 16, "S-PER", 1)) == [
        "Ulla Berg",
        " Tobias",
    ]
    assert joined(text, (0, 2, "B-PER", 1), (2, 4, "B-PER", 1), (5, 9, "I-PER", 1)) == ["Ulla Berg"]
    assert joined(text, (0, 0, "B-PER", 1), (0, 4, "B-GIVENNAME", 1), (5, 9, "B-SURNAME", 1)) == ["Ulla Berg"]
    assert joined(text, (0, 4, "I-PER", 1), (5, 9, "I-PER", 0), (10, 16, "I-PER", 1)) == ["Ulla", "Tobias"]


def pii_model(probability):
    return Model(
        "pii", frozenset({"en"}), lambda texts: [[Entity(7, 13, "PERSON", probability)]], is_pii=True
    )


def test_other_models_do_not_outvote_it():
    assert votes([pii_model(0.6), model("$^"), model("$^")], "We met Tobias.") == {"Tobias": 1.0}


def test_an_unsure_answer_is_part_of_a_vote():
    assert votes([pii_model(0.01)], "We met Tobias.") == {"Tobias": pytest.approx(2 / 3)}


def test_another_mention_of_its_person_gets_part_of_a_vote():
    [found] = Ensemble([pii_model(0.9)], recall=False).find([Text("We met Tobias. Tobias left.")], "a.txt")
    assert [(vote.start, vote.confidence) for vote in found] == [(7, 1.0), (15, 0.7)]


def test_progress_is_told_while_one_text_is_read():
    silent = Model("pii", frozenset({"en"}), lambda texts: [[] for _ in texts], is_pii=True)
    content, steps = "".join(f"This is line {number} of it.\n" for number in range(2000)), []
    Ensemble([silent], recall=False).find([Text(content)], "a.txt", steps.append)
    assert len(steps) > 2
    assert sum(steps) == pytest.approx(len(content), rel=0.01)


@pytest.mark.parametrize(
    ("path", "syntax", "content", "shown"),
    [
        ("a.txt", "prose", 'No name here.\n\nShe said "no" twice', ['No name here.\n\nShe said "no" twice']),
        ("a.md", "prose", "Run this:\n```sh\nmake all of it\n```\nThen wait.", ["Run this:\nThen wait."]),
        ("a.html", "prose", '<p class="big and bold">Come in</p>', ["Come in"]),
        ("a.py", "code", 'get("user_id", "utf-8")  # ask the owner first', [" ask the owner first"]),
        (
            "a.csv",
            "data",
            f"open{BARRIER}ring her up{BARRIER}17{BARRIER}he rang back",
            ["ring her up", "he rang back"],
        ),
        ("a.log", "data", "GET /a/b/c?user_id=7 app_server\nshe rang us twice", ["she rang us twice"]),
        ("a.svg", "code", '<path d="M16 82v87 zM 39 26.5 tt 65 qq 27 -28 84 12"/>', []),
        ("a.txt", "prose", "これは日本語です。", []),
    ],
)
def test_only_human_language_is_shown(path, syntax, content, shown):
    cut = paragraphs.cut(Text(content, syntax=syntax), path, frozenset({"en"}))
    assert [snippet.text.strip() for snippet in cut] == [text.strip() for text in shown]


@needs_torch
def test_a_rule_s_address_grows_to_what_the_model_marked(tmp_path):
    text = "send it via flat 7 at 48 Larkhollow Road now"
    folder = tiny_model.save(tmp_path, {"flat 7 at 48 Larkhollow Road": "private_address"})
    assert found(text) == [("ADDRESS", "48 Larkhollow Road")]
    assert found(text, folder) == [("ADDRESS", "flat 7 at 48 Larkhollow Road")]


@needs_torch
def test_the_parts_of_an_address_are_joined(tmp_path):
    parts = {"228": "private_address", "hersnapvej odense fyn": "private_address"}
    text = "it sits outside 228, hersnapvej odense fyn now"
    assert found(text, tiny_model.save(tmp_path, parts)) == [("ADDRESS", "228, hersnapvej odense fyn")]
