"""Seeded web pages to take screenshots of: seven layouts, filled with generated people or with things."""

import json
import random
from collections.abc import Callable
from html import escape

from faker import Faker

from benchmarks import inputs

Record = dict[str, str]

_FONTS = ("Liberation Sans", "DejaVu Sans", "Noto Sans CJK JP", "Liberation Serif")
_THEMES = (  # paper, ink, panel, faint ink
    ("#fff", "#1f2328", "#f0f2f5", "#656d76"),
    ("#faf7f0", "#333", "#e8e2d4", "#857f70"),
    ("#0d1117", "#e6edf3", "#1c232c", "#8b949e"),
    ("#282a36", "#c8c8d2", "#44475a", "#9aa4c8"),
)
_MENU = ("Dashboard", "Reports", "Inbox", "Calendar", "Billing", "Settings", "Help")
_JAPANESE_MENU = ("ホーム", "レポート", "受信箱", "予定", "請求", "設定", "ヘルプ")


def people(draw: random.Random, fake: Faker, count: int, is_japanese: bool) -> list[Record]:
    """A name with one or two more facts, so that no page can rely on an email address being there."""
    records = []
    for name, email, ssn, phone in inputs.people(count, draw.randrange(10**9)):
        born = fake.date_of_birth(minimum_age=20, maximum_age=80)
        if is_japanese:
            mobile = f"090-{draw.randrange(2000, 9000)}-{draw.randrange(1000, 10000)}"
            birth = f"{born.year}年{born.month}月{born.day}日"
            facts = {"メール": email, "電話番号": mobile, "生年月日": birth, "住所": fake.address()}
            records.append({"氏名": fake.name(), **facts})
        else:
            home = f"{fake.street_address()}, {fake.city()}, {fake.state_abbr(False, False)} {fake.zipcode()}"
            facts = {"Email": email, "Phone": phone, "Date of birth": f"{born:%m/%d/%Y}", "Address": home}
            numbers = {
                "SSN": ssn.replace("-", draw.choice(["-", ""])),
                "Card": fake.credit_card_number("visa16"),
            }
            records.append({"Name": name, **facts, **numbers})
    name, *others = records[0]
    kept = [name, *draw.sample(others, draw.choice([1, 1, 2]))]
    extras = things(draw, fake, count, is_japanese)
    return [
        {**{key: record[key] for key in kept}, **dict(list(extra.items())[-2:])}
        for record, extra in zip(records, extras, strict=True)
    ]


def things(draw: random.Random, fake: Faker, count: int, is_japanese: bool) -> list[Record]:
    """Orders, builds and servers, with numbers, dates and stock addresses that look like personal data."""
    makers: list[tuple[str, str, Callable[[], object]]] = [
        ("Order", "注文番号", lambda: draw.randrange(10**8, 10**9)),
        ("Barcode", "JANコード", fake.ean13),
        ("Commit", "コミット", lambda: fake.sha1()[:12]),
        ("Version", "版", lambda: fake.numerify("%.#.%#")),
        ("Host", "ホスト", fake.ipv4_private),
        ("Owner", "通知先", lambda: f"{fake.random_element(['ops', 'jane', 'user1', 'test'])}@example.com"),
        ("Created", "作成日", lambda: fake.date_between("-3y")),
        ("Total", "金額", lambda: f"{draw.randrange(10**6):,}"),
        ("Tracking", "伝票番号", lambda: fake.numerify("%###-####-####")),
    ]
    chosen = draw.sample(makers, 3)
    return [
        {
            "品名" if is_japanese else "Name": " ".join(fake.words(2)).capitalize(),
            **{japanese if is_japanese else english: str(make()) for english, japanese, make in chosen},
        }
        for _ in range(count)
    ]


def _cells(tag: str, cells: list[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"


def _table(records: list[Record], filler: str) -> str:
    rows = "".join(_cells("td", list(record.values())) for record in records)
    return f"<table>{_cells('th', list(records[0]))}{rows}</table>"


def _form(records: list[Record], filler: str) -> str:
    fields = (f'<label>{key}<input value="{escape(value)}"></label>' for key, value in records[0].items())
    return f"<p>{filler}</p><form>{''.join(fields)}</form>"


def _details(records: list[Record], filler: str) -> str:
    rows = "".join(_cells("td", list(field)) for field in records[0].items())
    return f"<table>{rows}</table><p>{filler}</p>"


def _mail(records: list[Record], filler: str) -> str:
    facts = "<br>".join(escape(f"{key}: {value}") for key, value in records[0].items())
    return f"<small>From: noreply@example.com</small><h3>Re: {filler[:24]}</h3><p>{filler}</p><p>{facts}</p>"


def _cards(records: list[Record], filler: str) -> str:
    def card(record: Record) -> str:
        (_, title), *facts = record.items()
        lines = "".join(f"<div><small>{key}</small> {escape(value)}</div>" for key, value in facts)
        return f"<section><b>{escape(title)}</b>{lines}</section>"

    return "".join(map(card, records[:2]))


def _query(records: list[Record], filler: str) -> str:
    rows = [list(records[0]), *(list(record.values()) for record in records[:4])]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [" | ".join(map(str.ljust, row, widths)) for row in rows]
    lines.insert(1, "-+-".join("-" * width for width in widths))
    return "<pre>" + escape("\n".join(["app=# select * from recent;", *lines, "app=#"])) + "</pre>"


def _response(records: list[Record], filler: str) -> str:
    data = [{key.lower().replace(" ", "_"): value for key, value in record.items()} for record in records[:2]]
    return f"<pre>$ curl localhost:3000/api\n{escape(json.dumps(data, indent=2, ensure_ascii=False))}</pre>"


LAYOUTS = {
    "table": _table,
    "form": _form,
    "details": _details,
    "mail": _mail,
    "cards": _cards,
    "query": _query,
    "response": _response,
}


def page(seed: str, layout: str, has_people: bool, is_japanese: bool) -> str:
    draw = random.Random(seed)
    fake = Faker("ja_JP" if is_japanese else "en_US")
    fake.seed_instance(seed)
    records = (people if has_people else things)(draw, fake, draw.randrange(3, 8), is_japanese)
    body = LAYOUTS[layout](records, escape(fake.sentence(10)))
    paper, ink, panel, faint = draw.choice(_THEMES)
    menu = "".join(f"<p>{item}</p>" for item in (_JAPANESE_MENU if is_japanese else _MENU))
    side_bar = f"<nav>{menu}</nav>" if "<pre>" not in body and draw.random() < 0.6 else ""
    style = f"""
        body {{margin: 0; display: flex; background: {paper}; color: {ink}}}
        body, input, table {{font: {draw.randrange(12, 17)}px "{draw.choice(_FONTS)}", "Noto Sans CJK JP"}}
        nav {{background: {panel}; padding: 0 24px; height: 100vh; white-space: nowrap}}
        main {{padding: 20px; flex: 1}} small, th, label {{color: {faint}; text-align: left}}
        td, th {{padding: {draw.randrange(4, 11)}px 16px; border-bottom: 1px solid {panel}}}
        form {{display: grid; gap: 14px; grid-template-columns: repeat({draw.randrange(1, 3)}, 420px)}}
        input {{display: block; width: 95%; padding: 6px; background: {panel}; color: {ink}; border: 0}}
        section {{background: {panel}; padding: 14px; margin-bottom: 14px; line-height: 1.6}}
        pre {{font-family: "DejaVu Sans Mono", "Noto Sans Mono CJK JP"}}
    """
    return f"<!doctype html><meta charset=utf-8><style>{style}</style>{side_bar}<main>{body}</main>"
