from tests.readers.reading import Reading

CARD = """BEGIN:VCARD
N:Kowalczyk;Marta;;;
item1.EMAIL;type=INTERNET:marta.kowal
 czyk@gmail.com
PHOTO;ENCODING=b:/9j/4AAQ=
item2.TEL:415-867-2291
TEL;TYPE=home:312-774-9018
ADR:;;48 Alder Lane;Salem;OR;97301;
FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=E5=B1=B1=E7=94=B0=
=E5=A4=AA=E9=83=8E
stray 527-48-1936
END:VCARD
"""


def test_properties_become_labels():
    reading = Reading("a.vcf", CARD.encode())
    assert reading.cells("last name") + reading.cells("first name") == ["Kowalczyk", "Marta"]
    assert reading.cells("phone") == ["415-867-2291", "312-774-9018"]
    assert reading.cells("full name") == ["山田太郎"]
    assert reading.places("48 Alder Lane,Salem,OR,97301")[0][:4] == (8, 7, 8, 35)
    assert reading.places("527-48-1936")
    assert not reading.places("4AAQ")


def test_a_folded_value_is_placed_across_its_lines():
    reading = Reading("a.vcf", CARD.replace("\n", "\r\n").encode())
    [at] = reading.places("marta.kowalczyk@gmail.com")
    assert (*at[:4], at.where, at.in_file) == (3, 27, 4, 16, "property email", True)
    assert reading.places("marta.kowal")[0][:4] == (3, 27, 3, 38)
    assert reading.places("czyk@")[0][:4] == (4, 2, 4, 7)
