import pytest

from tests.detectors.validators.verdicts import cases, verdict_of
from tests.scans import found


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=[
            "odile.farrowby@quillmere.net",
            "O.Farrowby+news@GMAIL.com",
            "priya@quillmere.net",
            "tanaka@quillmere.co.jp",
            "rahul.dev@quillmere.in",
            "kapil_dev@quillmere.in",
            "me@farrowby.dev",
            "tgardner@who.int",
            "dsmith@quillmere.local",
            "hello@odilefarrowby.dev",
            "j.painter@quillmere.net",
            "stone.l@quillmere.net",
            "jan.bot@quillmere.net",
            "hi-yamada@quillmere.co.jp",
            "o@quillmere.ch",
            "will.young@quillmere.net",
            "quietriver@gmail.com",
            "code.ninja@gmail.com",
            "odile.farrowby@corp.local",
            "odile.farrowby@quillmere.sh",
            "582047163@qq.com",
            "kaori..morise.@docomo.ne.jp",
            "tim@oracle.com",
            "hwyatt88@quillmere.net",
            "19860714farrowby@gmail.com",
            "19860714123456x@docomo.ne.jp",
            "odile_true@gmail.com",
            "ilse.vornbrock@xn--grnwaldhof-beb.de",
        ],
        SHARED=[
            "support@quillmere.net",
            "sales.team@quillmere.net",
            "serviceaccount@quillmere.net",
            "hello@maybetravel.com",
            "larkhollow@googlegroups.com",
            "odile@lists.quillmere.org",
            "5820471+ofarrowby@users.noreply.github.com",
        ],
        GENERIC=[
            "lark-devel@quillmere.org",
            "signer@quillmere.net",
            "qa-non-admin@quillmere.net",
            "expired-invite-v2@quillmere.net",
            "recipientwithoutaccount@quillmere.net",
        ],
        DOUBTFUL=[
            "patrick@gmail.com",
            "pat999@aol.com",
            "amy12@hotmail.com",
            "quietriver@quillmere.net",
            "odile.farrowby@acme.com",
            "mbrennan@company.com",
            "bugs.bunny@gmail.com",
            "tom@cat.com",
            "ed@quillmere.net",
        ],
        PLACEHOLDER=[
            "newemail@gmail.com",
            "no-reply@quillmere.net",
            "larkhollow-bot@quillmere.net",
            "admin@admin.com",
            "payer-v1@test.quillmere.net",
            "odile.farrowby@example.com",
            "odile.farrowby@mail.example.co.uk",
            "t.morise@example.jp",
            "odile.farrowby@shop.test",
            "jane.doe@gmail.com",
            "foo@bar.com",
            "user42@quillmere.net",
            "first.last@quillmere.net",
            "admin@yourdomain.com",
        ],
        INVALID=[
            "badge@2x.png",
            "row-@item.Id",
            "WITH_TAPE_TRUE@tape.py",
            "20190803174522.5571-1-farrowby@gmail.com",
            "worker@quillmere.pid",
            "badge@2x.ai",
            "left-pad@1.3.0.zip",
            "git@git.quillmere.net",
            "getty@tty1.service",
            "aes256-gcm@openssh.com",
            "inputs@self.weight.data",
            "hidden@weights.to",
            "20250314164207.5820@quillmere.net",
            "5be1c0af-7d3e-4a19-8415-2748163ac9fd@fastmail.com",
        ],
    ),
)
def test_mailboxes(value, verdict):
    assert verdict_of("email", value) == verdict


@pytest.mark.parametrize(
    "template",
    [
        "https://quillmere.net/u/{}/edit",
        "https://quillmere.net?to={}",
        "https://quillmere.net#{}",
        "https://quillmere.net,{}",
        "https://quillmere.netまたは{}へ",
        "mailto:{}?subject=hello",
        "+{}",
        "b'{}'",
        "{}.Thanks",
    ],
)
def test_what_touches_a_mailbox_does_not_hide_it(template):
    assert found(template.format("t.wick71@gmail.com")) == [("EMAIL", "t.wick71@gmail.com")]


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=["meghna83@oksbi", "9847362915@ybl"],
        SHARED=["billing@icici"],
        PLACEHOLDER=["name@upi", "success@upi", "9876543210@paytm"],
    ),
)
def test_upi_addresses(value, verdict):
    assert verdict_of("upi", value) == verdict
