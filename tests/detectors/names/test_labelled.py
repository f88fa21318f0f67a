import pytest

from tests.detectors.names.test_latin import marked


@pytest.mark.parametrize(
    "source",
    [
        "PATIENT NAME: «OKONKWO, MARISOL A»",
        "Patient: «LINDQVIST, TOBIAS»   MRN: 12",
        "NAME: «XHAFERRAJ, BLERINA»  DOB: 1",
        "Name: «COOK, WILL»",
        "Member Name:  «VAN DER BERG, JOHANNES P.»  ID: 4",
        "PATIENT NAME: «GARCIA LOPEZ, MARIA ELENA» SEX: F",
        "Insured: «YOUNG,MARY» POLICY 12",
        "PT NAME: «BROWN JR, ROBERT»",
        "NAME: «OKONKWO/MARISOL» MRS",
        "Patient Name     «OKONKWO, MARISOL»",
        "TO: «PRIYA RAMAN», «TOBIAS KELLER»",
        "ФИО: «Соколова Мария Петровна» Телефон: 1",
        '{"name": "«김서연»", "contact": "«陈志强»", "city": "김서연"}',
        "姓名:«王建国»",
        "NAME: DATE, TIME",
        "PATIENT NAME: LAST, FIRST",
        "CUSTOMER NAME: NOT AVAILABLE",
        '{"first_name": "Имя", "last_name": "Фамилия", "name": "이름"}',
        '{"name": "高级设置"}, {"name": "金额"}, {"name": "김치찌개"}, {"name": "Магазин Продукты"}',
    ],
)
def test_the_whole_value_of_a_label(source):
    assert marked(source) == source
