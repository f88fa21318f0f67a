# Personal identifiers of Europe.
fragments:
  # BG, GB, KN, NK, NT, TN and ZZ are not used.
  nino_prefix: '(?:[ACEHJLMOPRSWXY][A-CEGHJ-NPR-TW-Z]|B[A-CEHJ-NPR-TW-Z]|G[ACEGHJ-NPR-TW-Z]|[KT][A-CEGHJ-MPR-TW-Z]|N[A-CEGHJL-NPRSW-Z]|Z[A-CEGHJ-NPR-TW-Y])'

define:
  machine_numbers: &machine_numbers [order, invoice, sku, serial, tracking, build, version, timestamp, count, amount,
    isbn, ean, gtin, barcode, imei, npi, siren]

rules:
  - id: uk-nino
    type: SOCIAL_INSURANCE
    title: UK National Insurance number
    country: GB
    regulations: [GDPR]
    patterns:
      - {regex: '{{nino_prefix}}(?: \d\d \d\d \d\d [A-D]|\d{6}[A-D])', trigger: '\d\d ?\d\d ?\d\d ?[A-D]', confidence: 0.6}
      - {regex: '(?i){{nino_prefix}}(?:[ -]?\d\d){3}(?:[ -]?[A-D])?', confidence: 0.1}
    validator: serial
    context:
      supports: [national insurance, nino, ni number, ni no]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «JT 52 60 18 C».', {label: nino, text: '«JT526018C»'}]
      ignore:
        - {text: 'national insurance: JT 00 00 00 C', because: placeholder}
        - {text: 'sku: JT526018C', because: context}

  - id: uk-nhs-number
    type: HEALTH_INSURANCE
    title: UK NHS number
    country: GB
    regulations: [GDPR]
    patterns:
      - {regex: '[3-7]\d\d[ -]?\d{3}[ -]?\d{4}', confidence: 0.1}
      # An English book's ISBN-10 starts with 0 or 1 and passes the same check.
      - {regex: '[0-289]\d\d[ -]?\d{3}[ -]?\d{4}', confidence: 0.1, needs: label}
    validator: stdnum.gb.nhs
    checksum: true
    context:
      supports: [nhs, nhs number, chi number]
      opposes: *machine_numbers
    examples:
      report: ['NHS: «679 754 3231»', {label: nhs_number, text: '«6797543231»'}]
      ignore:
        - {text: 'NHS: 679 754 3232', because: validator}
        - {text: 'batch 6797543231', because: context}

  - id: uk-utr
    type: TAX_ID
    title: UK Unique Taxpayer Reference
    country: GB
    regulations: [GDPR]
    patterns:
      - {regex: '\d{5} ?\d{5}', confidence: 0.1, needs: label}
    validator: stdnum.gb.utr
    checksum: true
    context:
      supports: [utr, taxpayer reference]
      opposes: *machine_numbers
    examples:
      report: ['UTR: «2366712768»', {label: taxpayer_reference, text: '«2366712768»'}]
      ignore:
        - {text: 'UTR: 2366712761', because: validator}
        - {text: 'batch 2366712768', because: context}

  - id: uk-driving-licence
    type: DRIVER_LICENSE
    title: UK driving licence number
    country: GB
    regulations: [GDPR]
    patterns:
      - {regex: '[A-Z][A-Z9]{4}\d(?:[05][1-9]|[16][0-2])(?:0[1-9]|[12]\d|3[01])\d[A-Z][A-Z9]\d[A-Z]{2}', trigger: '\d{6}[A-Z][A-Z9]\d[A-Z]{2}', confidence: 0.6}
      - {regex: '[A-Z][A-Z9]{4} ?\d{6} ?[A-Z][A-Z9]\d[A-Z]{2}(?: ?\d\d)?', confidence: 0.1}
    validator: serial
    context:
      supports: [driving licence, licence number, dvla]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «FARRO857146OM9KT».', {label: licence_number, text: '«FARRO857146OM9KT»'}]
      ignore:
        - {text: 'driving licence: FARRO000000OM0KT', because: placeholder}

  - id: uk-mobile
    type: PHONE
    title: UK mobile number
    country: GB
    patterns:
      - {regex: '07[1-57-9]\d\d \d{3} ?\d{3}', confidence: 0.5}
    validator: phone-labelled
    context: {supports: [mobile, mob], opposes: *machine_numbers}
    help: Use a number from 07700 900000 to 07700 900999.
    examples:
      report: ['Try «07846 291573» after six.']
      ignore: [{text: '07700 900123', because: placeholder}]

  - id: ie-pps
    type: SOCIAL_INSURANCE
    title: Irish Personal Public Service number
    country: IE
    regulations: [GDPR]
    patterns:
      - {regex: '(?i)\d{7}[ -]?[A-W][A-Z]?', confidence: 0.1}
    validator: stdnum.ie.pps
    checksum: true
    context:
      supports: [pps, ppsn, personal public service]
      opposes: *machine_numbers
    examples:
      report: ['PPS: «3079244A»', {label: ppsn, text: '«3079244A»'}]
      ignore:
        - {text: 'PPS: 3079241A', because: validator}
        - {text: 'batch 3079244A', because: context}

  - id: de-tax-id
    type: TAX_ID
    title: German tax identification number
    country: DE
    regulations: [GDPR]
    patterns:
      - {regex: '\d\d ?\d{3} ?\d{3} ?\d{3}', confidence: 0.1}
    validator: stdnum.de.idnr
    checksum: true
    context:
      supports: [steuer id, steueridentifikationsnummer, steuerliche identifikationsnummer, identifikationsnummer,
                 steuernummer, idnr, tax id, tax identification]
      opposes: *machine_numbers
    examples:
      report: ['Steuer-ID: «84 628 897 514»', {label: steueridentifikationsnummer, text: '«84628897514»'}]
      ignore:
        - {text: 'Steuer-ID: 84 628 897 511', because: validator}
        - {text: 'batch 84628897514', because: context}

  - id: de-identity-card
    type: NATIONAL_ID
    title: German identity card number
    country: DE
    regulations: [GDPR]
    patterns:
      - {regex: '[CFGHJ-NPRTV-Z][CFGHJ-NPRTV-Z\d]{8}\d?', confidence: 0.1}
    validator: serial
    context:
      supports: [personalausweis, ausweisnummer, personalausweisnummer, ausweis]
      opposes: *machine_numbers
    placeholders: [T22000129, L01X00T47]
    examples:
      report: ['Personalausweis: «L0M26X140»', {label: ausweisnummer, text: '«L0M26X140»'}]
      ignore:
        - {text: 'Personalausweis: L0M00X000', because: placeholder}
        - {text: 'batch L0M26X140', because: context}

  - id: de-social-insurance
    type: SOCIAL_INSURANCE
    title: German social insurance number
    country: DE
    regulations: [GDPR]
    patterns:
      - {regex: '\d\d ?\d{6} ?[A-Z] ?\d\d ?\d', confidence: 0.1}
    validator: serial
    context:
      supports: [sozialversicherungsnummer, rentenversicherungsnummer, versicherungsnummer, sv nummer, svnr, rvnr]
      opposes: *machine_numbers
    examples:
      report: ['Sozialversicherungsnummer: «65 140786 F 511»', {label: rentenversicherungsnummer, text: '«65140786F511»'}]
      ignore:
        - {text: 'Sozialversicherungsnummer: 00 000000 F 000', because: placeholder}
        - {text: 'batch 65140786F511', because: context}

  - id: fr-nir
    type: SOCIAL_INSURANCE
    title: French social security number
    country: FR
    regulations: [GDPR]
    patterns:
      - {regex: '[12] \d\d \d\d (?:\d\d|2[AB]) \d{3} \d{3} \d\d', trigger: '\d\d \d[\dAB] \d{3} \d{3} \d\d', confidence: 0.6}
      - {regex: '[1-478][ .]?\d\d[ .]?\d\d[ .]?(?:\d\d|2[AB])[ .]?\d{3}[ .]?\d{3}[ .]?\d\d', confidence: 0.1}
    validator: stdnum.fr.nir
    checksum: true
    context:
      supports: [sécurité sociale, nir, securite sociale, sécu, secu, insee, carte vitale, social security, ssn]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «2 86 07 44 545 904 54».', {label: nir, text: '«286074454590454»'}]
      ignore:
        - {text: 'sécurité sociale: 2 86 07 44 545 904 51', because: validator}
        - {text: 'batch 286074454590454', because: context}

  - id: fr-tax-number
    type: TAX_ID
    title: French personal tax number
    country: FR
    regulations: [GDPR]
    patterns:
      - {regex: '[0-3]\d ?\d\d(?: ?\d{3}){3}', confidence: 0.1}
    validator: stdnum.fr.nif
    checksum: true
    context:
      supports: [numéro fiscal, numero fiscal, spi, nif, tax id]
      opposes: *machine_numbers
    examples:
      report: ['numéro fiscal: «13 68 960 380 067»', {label: numero_fiscal, text: '«1368960380067»'}]
      ignore:
        - {text: 'numéro fiscal: 13 68 960 380 061', because: validator}
        - {text: 'batch 1368960380067', because: context}

  - id: es-dni
    type: NATIONAL_ID
    title: Spanish DNI
    country: ES
    regulations: [GDPR]
    patterns:
      # The other letters also end hexadecimal numbers, long integers and time stamps.
      - {regex: '\d{8}-?[GHJKMNPQRSVWXY]', confidence: 0.6}
      - {regex: '(?:\d{8}|\d\d\.\d{3}\.\d{3})[ -]?[A-Za-z]', confidence: 0.1}
    validator: stdnum.es.dni
    checksum: true
    context:
      supports: [dni, nif, documento nacional, documento de identidad]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «05095260R».', 'con DNI «05.095.260-R»', {label: nif, text: '«05095260R»'}]
      ignore:
        - {text: 'DNI: 05095261R', because: validator}

  - id: es-nie
    type: NATIONAL_ID
    title: Spanish foreigner's identity number
    country: ES
    regulations: [GDPR]
    patterns:
      - {regex: '[XYZ]-?\d{7}-?[A-Z]', confidence: 0.6}
      # K, L and M start the tax numbers of people who have neither a DNI nor an NIE.
      - {regex: '(?i)[XYZKLM][ -]?\d{7}[ -]?[A-Z]', confidence: 0.1}
    validator: stdnum.es.nif
    checksum: true
    context:
      supports: [nie, nif, dni, identidad de extranjero]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «Y1340508J».', {label: nif, text: '«Y1340508J»'}]
      ignore:
        - {text: 'NIE: Y1340501J', because: validator}

  - id: it-codice-fiscale
    type: TAX_ID
    title: Italian fiscal code
    country: IT
    regulations: [GDPR]
    patterns:
      - {regex: '[A-Z]{6}\d\d[A-EHLMPR-T]\d[\dL-V][A-Z][\dL-V]{3}[A-Z]', trigger: '\d\d[A-EHLMPR-T]\d[\dL-V][A-Z][\dL-V]{3}[A-Z]', confidence: 0.6}
      - {regex: '(?i)[A-Z]{3} ?[A-Z]{3} ?[\dL-V]{2}[A-Z][\dL-V]{2} ?[A-Z][\dL-V]{3} ?[A-Z]', confidence: 0.1}
    validator: stdnum.it.codicefiscale
    checksum: true
    context:
      supports: [codice fiscale, fiscal code, cod fisc, tax code]
      opposes: *machine_numbers
    placeholders: [RSSMRA80A01H501U, RSSMRA85T10A562S]
    examples:
      report: ['Filed under «FRRDLO86L54F205V».', {label: fiscal_code, text: '«FRRDLO86L54F205V»'}]
      ignore:
        - {text: 'codice fiscale: FRRDLO86L54F201V', because: validator}

  - id: nl-bsn
    type: NATIONAL_ID
    title: Dutch citizen service number
    country: NL
    regulations: [GDPR]
    patterns:
      - {regex: '\d{9}|\d{4}\.\d\d\.\d{3}|\d{3}[ .-]\d{3}[ .-]\d{3}', confidence: 0.1}
      - {regex: '\d{8}', confidence: 0.1, needs: label}  # without its leading zero
    validator: stdnum.nl.bsn
    checksum: true
    context:
      supports: [bsn, burgerservicenummer, sofinummer, citizen service number]
      opposes: *machine_numbers
    examples:
      report: ['BSN: «229581791»', {label: burgerservicenummer, text: '«229581791»'}]
      ignore:
        - {text: 'BSN: 229581792', because: validator}
        - {text: 'batch 229581791', because: context}

  - id: be-national-number
    type: NATIONAL_ID
    title: Belgian national register or BIS number
    country: BE
    regulations: [GDPR]
    patterns:
      - {regex: '\d\d\.\d\d\.\d\d-\d{3}\.\d\d', confidence: 0.6}
      - {regex: '\d\d[ .]?\d\d[ .]?\d\d[ -]?\d{3}[ .]?\d\d', confidence: 0.1}
    validator: stdnum.be.ssn
    checksum: true
    context:
      supports: [rijksregisternummer, registre national, numéro national, niss, insz, national register, bisnummer,
                 bis nummer, numéro bis, bis number]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «86.07.14-318.50».', {label: registre_national, text: '«86071431850»'}]
      ignore:
        - {text: 'rijksregisternummer: 86.07.14-318.51', because: validator}
        - {text: 'batch 86071431850', because: context}

  - id: at-social-insurance
    type: SOCIAL_INSURANCE
    title: Austrian social insurance number
    country: AT
    regulations: [GDPR]
    patterns:
      - {regex: '\d{4} ?\d{6}', confidence: 0.1}
    validator: stdnum.at.vnr
    checksum: true
    context:
      supports: [sozialversicherungsnummer, svnr, versicherungsnummer, sv nummer]
      opposes: *machine_numbers
    examples:
      report: ['Sozialversicherungsnummer: «4470 140786»', {label: svnr, text: '«4470140786»'}]
      ignore:
        - {text: 'Sozialversicherungsnummer: 4470 140781', because: validator}
        - {text: 'batch 4470140786', because: context}

  - id: ch-ahv
    type: SOCIAL_INSURANCE
    title: Swiss social insurance number
    country: CH
    patterns:
      - {regex: '756\.\d{4}\.\d{4}\.\d\d', confidence: 0.6}
      - {regex: '756 ?\d{4} ?\d{4} ?\d\d', confidence: 0.1}
    validator: stdnum.ch.ssn
    checksum: true
    context:
      supports: [ahv, avs, ahvn, sozialversicherungsnummer, social security]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «756.8646.9753.88».', {label: avs, text: '«7568646975388»'}]
      ignore:
        - {text: 'ahv: 756.8646.9753.81', because: validator}
        - {text: 'batch 7568646975388', because: context}

  - id: pl-pesel
    type: NATIONAL_ID
    title: Polish PESEL
    country: PL
    regulations: [GDPR]
    patterns:
      - {regex: '\d{11}', confidence: 0.1}
    validator: stdnum.pl.pesel
    checksum: true
    context:
      supports: [pesel]
      opposes: *machine_numbers
    placeholders: ['44051401359', '44051401458']
    examples:
      report: ['PESEL: «86071408495»', {label: pesel, text: '«86071408495»'}]
      ignore:
        - {text: 'PESEL: 86071408491', because: validator}
        - {text: 'batch 86071408495', because: context}

  - id: cz-birth-number
    type: NATIONAL_ID
    title: Czech or Slovak birth number
    country: CZ
    regulations: [GDPR]
    patterns:
      - {regex: '\d{6} ?/? ?\d{3,4}', confidence: 0.1}
    validator: stdnum.cz.rc
    checksum: true
    context:
      supports: [rodné číslo, rodne cislo, birth number]
      opposes: *machine_numbers
    examples:
      report: ['rodné číslo: «865714/6498»', {label: rodne_cislo, text: '«8657146498»'}]
      ignore:
        - {text: 'rodné číslo: 865714/6491', because: validator}
        - {text: 'batch 8657146498', because: context}

  - id: se-personnummer
    type: NATIONAL_ID
    title: Swedish personal identity or coordination number
    country: SE
    regulations: [GDPR]
    patterns:
      - {regex: '(?:19)?[3-9]\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])-\d{4}', trigger: '[3-9]\d[01]\d[0-3]\d-\d{4}', confidence: 0.6}
      - {regex: '(?:19|20)?\d{6}[-+ ]?\d{4}', confidence: 0.1}
    validator: swedish-id
    checksum: true
    context:
      supports: [personnummer, personnr, pnr, samordningsnummer, personal identity number, coordination number]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «860714-5789».', {label: personnr, text: '«8607145789»'}]
      ignore:
        - {text: 'personnummer: 860714-5781', because: validator}
        - {text: 'batch 8607145789', because: context}

  - id: no-fodselsnummer
    type: NATIONAL_ID
    title: Norwegian national identity number
    country: "NO"
    regulations: [GDPR]
    patterns:
      - {regex: '\d{6} ?\d{5}', confidence: 0.1}
    validator: stdnum.no.fodselsnummer
    checksum: true
    context:
      supports: [fødselsnummer, fodselsnummer, fnr, d nummer, personnummer]
      opposes: *machine_numbers
    examples:
      report: ['fødselsnummer: «140786 57848»', {label: fodselsnummer, text: '«14078657848»'}]
      ignore:
        - {text: 'fødselsnummer: 140786 57841', because: validator}
        - {text: 'batch 14078657848', because: context}

  - id: dk-cpr
    type: NATIONAL_ID
    title: Danish CPR number
    country: DK
    regulations: [GDPR]
    patterns:
      - {regex: '\d{6}[ -]?\d{4}', confidence: 0.1}
    validator: stdnum.dk.cpr
    context:
      supports: [cpr, cpr nummer]
      opposes: *machine_numbers
    examples:
      report: ['CPR: «140786-6427»', {label: cpr_nummer, text: '«1407866427»'}]
      ignore:
        - {text: 'batch 1407866427', because: context}

  - id: fi-hetu
    type: NATIONAL_ID
    title: Finnish personal identity code
    country: FI
    regulations: [GDPR]
    patterns:
      - {regex: '(?:0[1-9]|[12]\d|3[01])(?:0[1-9]|1[0-2])\d\d(?:-\d{3}[A-Y]|A\d{3}[H-Y])', trigger: '\d{6}[-A]\d{3}[A-Y]', confidence: 0.6}
      - {regex: '\d{6}[-+A-FU-Y]\d{3}[\dA-Y]', confidence: 0.1}
    validator: stdnum.fi.hetu
    checksum: true
    context:
      supports: [henkilötunnus, hetu, henkilotunnus, personal identity code]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «140786-585R».', {label: hetu, text: '«140786-585R»'}]
      ignore:
        - {text: 'henkilötunnus: 140786-581R', because: validator}

  - id: ee-isikukood
    type: NATIONAL_ID
    title: Estonian personal code
    country: EE
    regulations: [GDPR]
    patterns:
      - {regex: '[1-6]\d{10}', confidence: 0.1}
    validator: stdnum.ee.ik
    checksum: true
    context:
      supports: [isikukood, personal code]
      opposes: *machine_numbers
    examples:
      report: ['isikukood: «48607140629»', {label: personal_code, text: '«48607140629»'}]
      ignore:
        - {text: 'isikukood: 48607140621', because: validator}
        - {text: 'batch 48607140629', because: context}

  - id: lt-asmens-kodas
    type: NATIONAL_ID
    title: Lithuanian personal code
    country: LT
    regulations: [GDPR]
    patterns:
      - {regex: '[1-6]\d{10}', confidence: 0.1}
    validator: stdnum.lt.asmens
    checksum: true
    context:
      supports: [asmens kodas, personal code]
      opposes: *machine_numbers
    examples:
      report: ['asmens kodas: «37902231036»', {label: personal_code, text: '«37902231036»'}]
      ignore:
        - {text: 'asmens kodas: 37902231031', because: validator}
        - {text: 'batch 37902231036', because: context}

  - id: pt-nif
    type: TAX_ID
    title: Portuguese personal tax number
    country: PT
    regulations: [GDPR]
    patterns:
      - {regex: '(?:[1-3]\d|45)\d ?\d{3} ?\d{3}', confidence: 0.1}
    validator: stdnum.pt.nif
    checksum: true
    context:
      supports: [nif, contribuinte, identificação fiscal]
      opposes: *machine_numbers
    examples:
      report: ['NIF: «200 456 962»', {label: contribuinte, text: '«200456962»'}]
      ignore:
        - {text: 'NIF: 200 456 961', because: validator}
        - {text: 'batch 200456962', because: context}

  - id: ro-cnp
    type: NATIONAL_ID
    title: Romanian personal numeric code
    country: RO
    regulations: [GDPR]
    patterns:
      - {regex: '[1-9]\d{12}', confidence: 0.1}
    validator: stdnum.ro.cnp
    checksum: true
    context:
      supports: [cnp, cod numeric personal]
      opposes: *machine_numbers
    examples:
      report: ['CNP: «2860714129773»', {label: cod_numeric_personal, text: '«2860714129773»'}]
      ignore:
        - {text: 'CNP: 2860714129771', because: validator}
        - {text: 'batch 2860714129773', because: context}

  - id: bg-egn
    type: NATIONAL_ID
    title: Bulgarian personal number
    country: BG
    regulations: [GDPR]
    patterns:
      - {regex: '\d{10}', confidence: 0.1}
    validator: stdnum.bg.egn
    checksum: true
    context:
      supports: [егн, egn]
      opposes: *machine_numbers
    examples:
      report: ['ЕГН: «8607146755»', {label: egn, text: '«8607146755»'}]
      ignore:
        - {text: 'ЕГН: 8607146751', because: validator}
        - {text: 'batch 8607146755', because: context}

  - id: gr-amka
    type: SOCIAL_INSURANCE
    title: Greek social security number
    country: GR
    regulations: [GDPR]
    patterns:
      - {regex: '\d{11}', confidence: 0.1}
    validator: stdnum.gr.amka
    checksum: true
    context:
      supports: [αμκα, amka]
      opposes: *machine_numbers
    examples:
      report: ['ΑΜΚΑ: «14078683027»', {label: amka, text: '«14078683027»'}]
      ignore:
        - {text: 'ΑΜΚΑ: 14078683021', because: validator}
        - {text: 'batch 14078683027', because: context}

  - id: hr-oib
    type: NATIONAL_ID
    title: Croatian personal identification number
    country: HR
    regulations: [GDPR]
    patterns:
      - {regex: '\d{11}', confidence: 0.1}
    validator: stdnum.hr.oib
    checksum: true
    context:
      supports: [oib, osobni identifikacijski broj]
      opposes: *machine_numbers
    examples:
      report: ['OIB: «27597525957»', {label: osobni_identifikacijski_broj, text: '«27597525957»'}]
      ignore:
        - {text: 'OIB: 27597525951', because: validator}
        - {text: 'batch 27597525957', because: context}

  - id: ru-inn
    type: TAX_ID
    title: Russian personal tax number
    country: RU
    patterns:
      - {regex: '\d{12}', confidence: 0.1, needs: label}
    validator: stdnum.ru.inn
    checksum: true
    context:
      supports: [инн, inn]
      opposes: *machine_numbers
    examples:
      report: ['ИНН: «771211160390»', {label: inn, text: '«771211160390»'}]
      ignore:
        - {text: 'ИНН: 771211160391', because: validator}
        - {text: 'batch 771211160390', because: context}

  - id: ru-snils
    type: SOCIAL_INSURANCE
    title: Russian personal insurance account number
    country: RU
    patterns:
      - {regex: '\d{3}[ -]?\d{3}[ -]?\d{3}[ -]?\d\d', confidence: 0.1, needs: label}
    validator: serial
    context:
      supports: [снилс, snils]
      opposes: *machine_numbers
    examples:
      report: ['СНИЛС: «144-272-510 40»', {label: snils, text: '«14427251040»'}]
      ignore:
        - {text: 'batch 14427251040', because: context}

  - id: ua-rnokpp
    type: TAX_ID
    title: Ukrainian personal tax number
    country: UA
    patterns:
      - {regex: '\d{10}', confidence: 0.1}
    validator: stdnum.ua.rntrc
    checksum: true
    context:
      supports: [рнокпп, rnokpp, іпн]
      opposes: *machine_numbers
    examples:
      report: ['РНОКПП: «3111072394»', {label: rnokpp, text: '«3111072394»'}]
      ignore:
        - {text: 'РНОКПП: 3111072391', because: validator}
        - {text: 'batch 3111072394', because: context}

  - id: be-identity-card
    type: NATIONAL_ID
    title: Belgian identity card number
    country: BE
    regulations: [GDPR]
    patterns: [{regex: '\d{3}[ -]?\d{7}[ -]?\d\d', confidence: 0.1, needs: label}]
    validator: stdnum.be.eid
    context: {supports: [eid number, eid card, eid kaart, carte eid], opposes: *machine_numbers}
    examples:
      report: ['eid number: «591-0728153-76»']
      ignore: [{text: 'batch 591-0728153-76', because: context}]

  - id: bg-foreigner-number
    type: NATIONAL_ID
    title: Bulgarian personal number of a foreigner
    country: BG
    regulations: [GDPR]
    patterns: [{regex: '\d{10}', confidence: 0.1, needs: label}]
    validator: stdnum.bg.pnf
    context: {supports: [лнч, личен номер на чужденец], opposes: *machine_numbers}
    examples:
      report: ['лнч: «1003971032»']
      ignore: [{text: 'batch 1003971032', because: context}]

  - id: de-tax-number
    type: TAX_ID
    title: German tax office number of a person
    country: DE
    regulations: [GDPR]
    patterns: [{regex: '\d{2,3}/\d{3,4}/\d{4,5}', confidence: 0.1, needs: label}]
    validator: stdnum.de.stnr
    context:
      supports: [persönliche steuernummer, private steuernummer, einkommensteuernummer, einkommensteuer nr]
      opposes: *machine_numbers
    examples:
      report: ['persönliche steuernummer: «181/152/59197»']
      ignore: [{text: 'batch 181/152/59197', because: context}]

  - id: at-tax-number
    type: TAX_ID
    title: Austrian tax account number
    country: AT
    regulations: [GDPR]
    patterns: [{regex: '\d\d[ -]?\d{3}/?\d{4}', confidence: 0.1, needs: label}]
    validator: stdnum.at.tin
    context: {supports: [abgabenkontonummer], opposes: *machine_numbers}
    examples:
      report: ['abgabenkontonummer: «59-535/6247»']
      ignore: [{text: 'batch 59-535/6247', because: context}]

  - id: fi-tax-number
    type: TAX_ID
    title: Finnish individual tax number
    country: FI
    regulations: [GDPR]
    patterns: [{regex: '\d{12}', confidence: 0.1, needs: label}]
    validator: stdnum.fi.veronumero
    context: {supports: [veronumero], opposes: *machine_numbers}
    examples:
      report: ['veronumero: «100019146518»']
      ignore: [{text: 'batch 100019146518', because: context}]

  - id: gr-tax-number
    type: TAX_ID
    title: Greek personal tax number
    country: GR
    regulations: [GDPR]
    patterns: [{regex: '(?:0[0-8]|[1-4]\d)\d{7}', confidence: 0.1, needs: label}]
    validator: stdnum.gr.vat
    context: {supports: [αφμ, α.φ.μ, afm], opposes: *machine_numbers}
    examples:
      report: ['αφμ: «044881411»']
      ignore: [{text: 'batch 044881411', because: context}]

  - id: is-kennitala
    type: NATIONAL_ID
    title: Icelandic personal identity number
    country: IS
    regulations: [GDPR]
    patterns: [{regex: '[0-3]\d{5}[ -]?\d{4}', confidence: 0.1, needs: label}]
    validator: stdnum.is_.kennitala
    context: {supports: [kennitala], opposes: *machine_numbers}
    examples:
      report: ['kennitala: «140786-5789»']
      ignore: [{text: 'batch 140786-5789', because: context}]

  - id: lv-personal-code
    type: NATIONAL_ID
    title: Latvian personal code
    country: LV
    regulations: [GDPR]
    patterns: [{regex: '[0-3]\d{5}-?\d{5}', confidence: 0.1, needs: label}]
    validator: stdnum.lv.pvn
    context: {supports: [personas kods, personal code], opposes: *machine_numbers}
    examples:
      report: ['personas kods: «140786-17711»']
      ignore: [{text: 'batch 140786-17711', because: context}]

  - id: nl-education-number
    type: NATIONAL_ID
    title: Dutch education number
    country: NL
    regulations: [GDPR]
    patterns: [{regex: '10\d\d\.?\d\d\.?\d{3}', confidence: 0.1, needs: label}]
    validator: stdnum.nl.onderwijsnummer
    context: {supports: [onderwijsnummer], opposes: *machine_numbers}
    examples:
      report: ['onderwijsnummer: «107099397»']
      ignore: [{text: 'batch 107099397', because: context}]

  - id: si-emso
    type: NATIONAL_ID
    title: Unique master citizen number of Slovenia and its neighbours
    country: SI
    regulations: [GDPR]
    patterns: [{regex: '\d{7} ?\d{6}', confidence: 0.1, needs: label}]
    validator: stdnum.si.emso
    context:
      supports: [emšo, emso, jmbg, јмбг, embg, ембг, matična številka občana, matični broj građana]
      opposes: *machine_numbers
    examples:
      report: ['emšo: «1407986501440»']
      ignore: [{text: 'batch 1407986501440', because: context}]

  - id: pt-citizen-card
    type: NATIONAL_ID
    title: Portuguese citizen card number
    country: PT
    regulations: [GDPR]
    patterns: [{regex: '\d{7,8}[ -]?\d[ -]?[A-Z]{2}\d', confidence: 0.1, needs: label}]
    validator: stdnum.pt.cc
    context: {supports: [cartão de cidadão, cartao de cidadao, cartão do cidadão, cc], opposes: *machine_numbers}
    examples:
      report: ['cartão de cidadão: «13807132 2 ZX8»']
      ignore: [{text: 'batch 13807132 2 ZX8', because: context}]

  - id: uk-pupil-number
    type: NATIONAL_ID
    title: English Unique Pupil Number
    country: GB
    regulations: [GDPR]
    patterns: [{regex: '[A-Z]\d{11}[A-Z\d]', confidence: 0.1, needs: label}]
    validator: stdnum.gb.upn
    context: {supports: [upn, unique pupil number], opposes: *machine_numbers}
    examples:
      report: ['upn: «N801524208261»']
      ignore: [{text: 'batch N801524208261', because: context}]

  - id: ad-tax-number
    type: TAX_ID
    title: Andorran personal tax number
    country: AD
    patterns: [{regex: '[EF]-?\d{6}-?[A-Z]', confidence: 0.1, needs: label}]
    validator: stdnum.ad.nrt
    context: {supports: [nrt, registre tributari], opposes: *machine_numbers}
    examples:
      report: ['nrt: «F-208751-K»']
      ignore: [{text: 'batch F-208751-K', because: context}]

  - id: by-tax-number
    type: TAX_ID
    title: Belarusian personal tax number
    country: BY
    patterns: [{regex: '[A-ZА-Я]{2}\d{7}', confidence: 0.1, needs: label}]
    validator: stdnum.by.unp
    context: {supports: [унп, unp], opposes: *machine_numbers}
    examples:
      report: ['унп: «MA4788588»']
      ignore: [{text: 'batch MA4788588', because: context}]

  - id: es-bank-account
    type: BANK_ACCOUNT
    title: Spanish bank account code
    country: ES
    regulations: [GDPR]
    patterns: [{regex: '\d{4}[ -]?\d{4}[ -]?\d\d[ -]?\d{10}', confidence: 0.1, needs: label}]
    validator: stdnum.es.ccc
    context: {supports: [ccc, código cuenta cliente, cuenta corriente], opposes: *machine_numbers}
    examples:
      report: ['ccc: «2100-2242-53-9372399977»']
      ignore: [{text: 'batch 2100-2242-53-9372399977', because: context}]

  - id: no-bank-account
    type: BANK_ACCOUNT
    title: Norwegian bank account number
    country: "NO"
    regulations: [GDPR]
    patterns: [{regex: '\d{4}\.\d\d\.\d{5}', confidence: 0.1, needs: label}]
    validator: stdnum.no.kontonr
    context: {supports: [konto, kontonr], opposes: *machine_numbers}
    examples:
      report: ['konto: «1503.76.19431»']
      ignore: [{text: 'batch 1503.76.19431', because: context}]
