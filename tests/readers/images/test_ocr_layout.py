from hybridpii_lint.model import Table
from hybridpii_lint.readers.images.ocr_layout import Box, segments


def column(left, top, step, texts):
    return [
        Box(text, left, top + step * n, left + 8 * len(text), top + step * n + 18)
        for n, text in enumerate(texts)
    ]


def cells(boxes):
    tables = [segment for segment in segments(boxes, 1, "") if isinstance(segment, Table)]
    return {column.label: list(column.cells) for table in tables for column in table.columns}


MENU = column(0, 7, 41, ["Dashboard", "Reports", "Inbox", "Billing"])


def test_a_side_bar_is_no_part_of_a_table():
    table = column(200, 20, 30, ["Name", "Marta", "Devon"]) + column(
        400, 20, 30, ["SSN", "527481936", "219476031"]
    )
    assert cells(MENU + table) == {"Name": ["Marta", "Devon"], "SSN": ["527481936", "219476031"]}


def test_a_side_bar_does_not_come_between_a_label_and_its_value():
    [segment] = segments(MENU + column(200, 20, 20, ["SSN", "527481936"]), 2, "page 3, ")
    at = segment.text.index("SSN\n527481936") + 4
    assert segment.locate(at, at + 9).where == "page 3, at x 400, y 98"


def test_bars_part_the_cells_of_a_terminal():
    boxes = column(0, 0, 18, ["氏名  | 生年月日", "佐藤  | 1985年3月4日", "鈴木  | 1979年1月2日"])
    assert cells(boxes)["生年月日"] == ["1985年3月4日", "1979年1月2日"]


def test_a_picture_without_text():
    assert [segment.text.strip() for segment in segments([], 1, "")] == [""]


def test_a_form_with_its_labels_above_the_fields():
    left = column(0, 0, 30, ["Name", "Marta Kowalczyk", "Created", "2025-12-05"])
    right = column(400, 0, 30, ["Date of birth", "05/12/1956", "Total", "515,444"])
    assert cells(left + right)["Date of birth"] == ["05/12/1956"]
