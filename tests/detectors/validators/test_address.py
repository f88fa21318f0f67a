import pytest

from hybridpii_lint import scan_text
from hybridpii_lint.detectors.validators import address, address_japan
from hybridpii_lint.model import Verdict


@pytest.mark.parametrize(
    ("value", "verdict"),
    [
        ("4817 Larkhollow Ave", Verdict.VALID),
        ("7159 Tami Port, New Eugene, WY 80695", Verdict.VALID),
        ("8080 Proxy Port", Verdict.INVALID),
        ("2021 Larkhollow Avenue", Verdict.VALID),
        ("2021 Larkhollow Lane, Dayton, OH 45419", Verdict.VALID),
        ("48 Main Street, Dayton, OH 45419", Verdict.VALID),
        ("123 Larkhollow Ave, Dayton, OH 45419", Verdict.VALID),
        ("48 Main Street", Verdict.PLACEHOLDER),
        ("123 Main St, Springfield, IL 62701", Verdict.PLACEHOLDER),
        ("456 Oak Ave", Verdict.PLACEHOLDER),
        ("734812 Example Street, Anytown, XX 00000", Verdict.PLACEHOLDER),
        ("59 Temple Place, Suite 330, Boston, MA 02111-1307", Verdict.PLACEHOLDER),
        ("P.O. Box 1866, Mountain View, CA 94042", Verdict.PLACEHOLDER),
        ("412 Page Street", Verdict.VALID),
        ("412 page street", Verdict.VALID),
        ("412 Page St", Verdict.VALID),
        ("450 County Line Road", Verdict.VALID),
        ("14 Meeting House Lane", Verdict.VALID),
        ("12 Port Street", Verdict.VALID),
        ("17 rue du Code", Verdict.VALID),
        ("88 Appeal Court, Dayton, OH 45419", Verdict.VALID),
        ("7 Flash Drive, Leeds LS6 2QT", Verdict.VALID),
        ("12 Elm Portland OR 97201", Verdict.VALID),
        ("59 Temple Road", Verdict.VALID),
        ("59 Temple Road, Oxford OX4 2EP", Verdict.VALID),
        ("51 Franklin Street, Dayton, OH 45419", Verdict.VALID),
        ("2741 Sample Road, Pompano Beach, FL 33064", Verdict.VALID),
        ("59 Temple Place - Suite 330", Verdict.PLACEHOLDER),
        ("51 Franklin St, Fifth Floor", Verdict.PLACEHOLDER),
        ("123 Test Street, Dayton, OH 45419", Verdict.PLACEHOLDER),
        ("57 Test Street, Test City, OH 45419", Verdict.PLACEHOLDER),
        ("2 Google Drive", Verdict.INVALID),
        ("5 June Dr", Verdict.INVALID),
        ("Page 4 Oak Street", Verdict.INVALID),
        ("2021 Odile Lane", Verdict.INVALID),
        ("3 open sockets", Verdict.INVALID),
        ("12 {street} Road", Verdict.INVALID),
        ("", Verdict.INVALID),
    ],
)
def test_latin_addresses(value, verdict):
    assert address.check_address(value) is verdict


@pytest.mark.parametrize(
    ("value", "verdict"),
    [
        ("千代田区内神田1-98-3", Verdict.VALID),
        ("藤沢市長後987-6", Verdict.VALID),
        ("京都市左京区下鴨泉川町98-7", Verdict.VALID),
        ("架空県架空市見本町73-48-12", Verdict.PLACEHOLDER),
        ("〇〇県〇〇市〇〇町1-2-3", Verdict.PLACEHOLDER),
        ("大阪市内3-4", Verdict.INVALID),
        ("横浜市会場2026-07-01", Verdict.INVALID),
        ("東京都港区在庫120個", Verdict.INVALID),
    ],
)
def test_japanese_addresses(value, verdict):
    assert address_japan.check_address(value) is verdict


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.json", '{"memo": "12 Elm St\\nDayton, OH 45419"}', ["12 Elm St\\nDayton, OH 45419"]),
        ("a.txt", "12 Elm St\r\nDayton, OH 45419\r\n", ["12 Elm St\r\nDayton, OH 45419"]),
        ("a.html", "<p>12 Elm St<br>Dayton, OH 45419</p>", ["12 Elm St<br>Dayton, OH 45419"]),
        ("a.csv", "番号,住所\n1,山下町98-7\n2,本町９－８－７\n", ["山下町98-7", "本町９－８－７"]),
        ("a.py", "address = resolve(host, 80)\nstreet = fields[2]\n", []),
        ("a.c", "/* Free Software Foundation, Inc., 675 Mass Ave,\n * Cambridge, MA 02139, USA. */\n", []),
    ],
)
def test_addresses_in_files(name, text, expected):
    assert [found.value for found in scan_text(text, name).findings if found.type == "ADDRESS"] == expected
