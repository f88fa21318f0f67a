"""Numbers from the whole range that each issuer hands out are found under their label."""

import itertools
import random
import re
import string
from datetime import date, timedelta
from importlib import import_module

import pytest
from stdnum import luhn
from stdnum.iso7064 import mod_11_2

from hybridpii_lint import Settings, scan_paths, scan_text
from hybridpii_lint.detectors.validators import standard
from hybridpii_lint.rules import load

NUMBERS = 25
UNUSED_UK_PREFIXES = {"BG", "GB", "KN", "NK", "NT", "TN", "ZZ"}
OWN_CHECKS = {
    "": lambda value: True,
    "luhn of ten": lambda value: luhn.is_valid(re.sub(r"\D", "", value)[-10:]),
    "mod 11-2": mod_11_2.is_valid,
}

# A rule, a label, the check, and the issuer's formats, in which # is a digit, @ a letter, [ab] one of some
# characters, ? a check character and %y a part of a birth date. %D and %M are raised by 60 and by 40.
FORMATS = """
us-ssn | ssn | us.ssn | ###-##-####, #########
us-itin | itin | | 9##-[578][0-5]-####, 9##9[0-24-9]####
us-medicare | mbi | | [1-9][AC-H][J0-9]#-[MNP][T-Y0-9]#-[JK][QR]##
us-passport | passport | | #########, @########
ca-sin | sin | ca.sin | [1-79]## ### ##?, [1-79]#######?
br-cpf | cpf | br.cpf | ###.###.###-??, #########??
br-rg | rg | | ##.###.###-[0-9X], #########, #.###.###
mx-curp | curp | mx.curp | @@@@%y%m%d[HM]JC@@@#?
mx-rfc | rfc | | [A-ZÑ]@@[RST]%y%m%d@#[0-9A]
ar-cuil | cuil | ar.cuit | 2[0347]-########-?, 2[0347]########?
ar-dni | dni | | [1-9]#.###.###, [1-9]######
cl-rut | rut | cl.rut | [1-9].###.###-?, [1-4]#.###.###-?, [12]#######-?
ec-cedula | cedula | ec.ci | [01]#[0-5]######?, 30[0-5]######-?
uk-nhs-number | nhs | gb.nhs | [467]## ### ###?, %d%m%y###?
uk-utr | utr | gb.utr | ?#########
uk-driving-licence | driving licence | | @@@99#[05][1-9]%d#@9#@@
ie-pps | pps | ie.pps | #######?, #######?[ABHWTX]
de-tax-id | steuer_id | de.idnr | 8609574271?, 47 036 892 81?
de-identity-card | personalausweis | | [L-NPRTV-Y][CFGH]#[JK]####[X0-9]
de-social-insurance | rvnr | | ## %d%m%y @ ###
fr-nir | nir | fr.nir | [12] %y %m ## ### ### ??, [1278]%y%m2[AB]######??, [12].%y.%m.##.###.###.??
fr-tax-number | numero_fiscal | fr.nif | [0-3]#########???
es-dni | dni | es.dni | ########?, ########-?
es-nie | nif | es.nif | [XYZKLM]#######?
it-codice-fiscale | codice_fiscale | it.codicefiscale | @@@@@@%y[A-EHLMPRST]%d@##[0-9L-N]?
nl-bsn | bsn | nl.bsn | ########?, ####.##.##?
be-national-number | insz | be.ssn | %y.%m.%d-###.??, %y%M%d###??
at-social-insurance | svnr | at.vnr | [1-9]##? %d%m%y
ch-ahv | ahv | ch.ssn | 756.####.####.#?, 756#########?
pl-pesel | pesel | pl.pesel | %y%m%d####?, 0#2[1-9]%d####?
cz-birth-number | rodne_cislo | cz.rc | [6-9]#%m%d/###?, [6-9]#5[1-9]%d###?, [2-4]#%m%d/###
se-personnummer | personnummer | luhn of ten | %y%m%d-###?, %Y%m%d###?, %y%m%D-###?, %y%m%d+###?, %Y%m%D-###?
no-fodselsnummer | fnr | no.fodselsnummer | %d%m%y[0-4]##??, [45][1-8]%m%y [0-4]##??
dk-cpr | cpr | | %d%m%y-[0-3]###
fi-hetu | hetu | fi.hetu | %d%m%y[-YXWVU][1-8]##?, %d%m0#[A-F][1-8]##?
ee-isikukood | isikukood | ee.ik | [3-6]%y%m%d###?
lt-asmens-kodas | asmens_kodas | lt.asmens | [3-6]%y%m%d###?
pt-nif | contribuinte | pt.nif | [123]## ### ##?, 45######?
ro-cnp | cnp | ro.cnp | [125-8]%y%m%d[0-3][1-9]###?
bg-egn | egn | bg.egn | %y%m%d###?, 0#%M%d###?
gr-amka | amka | gr.amka | %d%m%y####?
hr-oib | oib | hr.oib | ##########?
ru-inn | инн | ru.inn | ##########??
ru-snils | снилс | | ###-###-### ##
ua-rnokpp | рнокпп | ua.rntrc | #########?
tr-kimlik | tckn | tr.tckimlik | [1-9]########??
il-identity-number | teudat_zehut | il.idnr | ########?, [1-9]######?
ae-emirates-id | emirates_id | | 784-%Y-#######-#, 784 %Y ####### #
za-identity-number | id_number | za.idnr | %y%m%d####[01]8?
in-aadhaar | aadhaar | in_.aadhaar | [2-9]### #### ###?
in-pan | pan | | @@@P@[1-9]###@
in-voter-id | voter_id | | @@@#######
jp-my-number | 個人番号 | jp.in_ | #### #### ###?
jp-residence-card | 在留カード番号 | | @@########@@
jp-pension-number | 基礎年金番号 | | ####-######
jp-driving-licence | 免許証番号 | | [1-9]###########
au-tfn | tfn | au.tfn | ### ### ##?, #######?
au-medicare | medicare | | [2-6]### ##### #
nz-ird | ird | nz.ird | [1-9]#-###-##?, 1[0-4]#-###-##?
cn-resident-id | 身份证号 | mod 11-2 | [1-6][1-3]####%Y%m%d###?, 8[123]0000%Y%m%d###?
hk-identity-card | hkid | | @######([0-9A]), @@######[0-9A]
tw-national-id | 身分證 | | @[1289]########
kr-rrn | 주민등록번호 | | %y%m%d-[1-8]######, %y%m%d[1-8]######
sg-nric | nric | | [STFGM]#######@
my-nric | mykad | my.nric | %y%m%d-##-####
th-national-id | thai_id | th.pin | [1-8]-####-#####-##-?
id-nik | nik | | [1-9]#####%d%m%y####, 9[2-6]####[45][1-9]%m%y####
pk-cnic | cnic | | [1-7]####-#######-#
"""


def issued(form, is_valid, rng):
    for _ in range(200):
        born = date(1940, 1, 1) + timedelta(rng.randrange(30_000))
        text = born.strftime(form.replace("%D", str(born.day + 60)).replace("%M", str(born.month + 40)))
        text = re.sub(r"\[.*?\]|[#@]", lambda sign: rng.choice(characters(sign[0])), text)
        alphabet = string.digits if "??" in text else string.digits + string.ascii_uppercase
        for check in itertools.product(alphabet, repeat=text.count("?")):
            if is_valid(value := text.replace("?", "{}").format(*check)):
                return value
    raise AssertionError(f"no valid number has the format {form}")


def characters(sign):
    wanted = {"#": "[0-9]", "@": "[A-Z]"}.get(sign, sign)
    return re.findall(wanted, string.digits + string.ascii_uppercase + "-Ñ")


def missed(label, numbers, type):
    findings = scan_text("".join(f"{label}: {number}\n" for number in numbers), "notes.txt").findings
    return set(numbers) - {finding.value for finding in findings if finding.type == type}


@pytest.mark.parametrize("row", FORMATS.strip().splitlines(), ids=lambda row: row.split()[0])
def test_issued_numbers_are_found(row):
    rule, label, check, forms = (cell.strip() for cell in row.split("|"))
    is_valid = OWN_CHECKS.get(check) or import_module(f"stdnum.{check}").is_valid
    rng = random.Random(rule)
    numbers = [issued(form, is_valid, rng) for form in forms.split(", ") for _ in range(NUMBERS)]
    assert not missed(label, numbers, load(Settings()).rules[rule].type)


def test_every_national_insurance_prefix_and_no_other():
    pairs = {a + b for a in string.ascii_uppercase for b in string.ascii_uppercase}
    used = {pair for pair in pairs if not re.search("[DFIQUV]|.O", pair)} - UNUSED_UK_PREFIXES
    assert len(used) == 373
    numbers = [f"{pair}526018C" for pair in pairs]
    assert {number[:2] for number in missed("nino", numbers, "SOCIAL_INSURANCE")} == pairs - used


def test_a_value_on_which_its_validator_raises_is_reported_with_an_error(tmp_path):
    with pytest.raises(KeyError):
        standard.validator_for("stdnum.cn.ric")("620201195504298345")
    (tmp_path / "own.yaml").write_text(
        r"rules: [{id: own, type: TAX_ID, patterns: ['\d{18}'], validator: stdnum.cn.ric}]"
    )
    settings = Settings(rules=(str(tmp_path / "own.yaml"),), disable=("cn-resident-id",))
    prose, table = "620201195504298345 {}", "key,mail\n620201195504298345,{}\n"
    for name, text in (("a.txt", prose), ("again.txt", prose), ("a.csv", table)):
        (tmp_path / name).write_text(text.format("li.ying84@163.com"))
        report = scan_paths([tmp_path / name], settings)
        assert [finding.type for finding in report.files[0].findings] == ["TAX_ID", "EMAIL"]
        assert [skip.reason for skip in report.skipped] == [
            "the validator stdnum.cn.ric crashed with KeyError, so a value was not checked"
        ]
        assert report.exit_code == 2
