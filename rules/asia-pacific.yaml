# Personal identifiers of Asia and the Pacific. India and Japan have files of their own.
fragments:
  month_day: '(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])'
  chinese_province: '(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|8[1-3])'

define:
  machine_numbers: &machine_numbers [order, invoice, sku, serial, tracking, build, version, timestamp, count, amount,
    isbn, ean, gtin, barcode, imei, npi, siren]

rules:
  - id: au-tfn
    type: TAX_ID
    title: Australian Tax File Number
    country: AU
    patterns:
      - {regex: '\d{3} ?\d{3} ?\d{2,3}', confidence: 0.1}
    validator: stdnum.au.tfn
    checksum: true
    context:
      supports: [tax file number, tfn]
      opposes: *machine_numbers
    examples:
      report: ['tax file number: «679 288 385»', {label: tfn, text: '«679288385»'}]
      ignore:
        - {text: 'tax file number: 679 288 381', because: validator}
        - {text: 'batch 679288385', because: context}

  - id: au-medicare
    type: MEDICARE
    title: Australian Medicare number
    country: AU
    patterns:
      - {regex: '[2-6]\d{3} ?\d{5} ?\d(?:[ /-]?\d)?', confidence: 0.1}
    validator: serial
    context:
      supports: [medicare, medicare number]
      opposes: *machine_numbers
    examples:
      report: ['Medicare: «2807 53010 7»', {label: medicare_number, text: '«2807530107»'}]
      ignore:
        - {text: 'Medicare: 2222 22222 2', because: placeholder}
        - {text: 'batch 2807530107', because: context}

  - id: nz-ird
    type: TAX_ID
    title: New Zealand IRD number
    country: NZ
    patterns:
      - {regex: '\d{2,3}[ -]?\d{3}[ -]?\d{3}', confidence: 0.1}
    validator: stdnum.nz.ird
    checksum: true
    context:
      supports: [ird, ird number, inland revenue]
      opposes: *machine_numbers
    examples:
      report: ['IRD: «88-658-548»', {label: ird_number, text: '«88658548»'}]
      ignore:
        - {text: 'IRD: 88-658-541', because: validator}
        - {text: 'batch 88658548', because: context}

  - id: cn-resident-id
    type: NATIONAL_ID
    title: Chinese resident identity number
    country: CN
    regulations: [PIPL]
    patterns:
      - {regex: '{{chinese_province}}(?:[0-3]\d|4[0-3]|5[1-3]|90)[0-48]\d(?:19[2-9]|20[0-3])\d{{month_day}}\d{3}[\dXx]', trigger: '\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}', confidence: 0.6}
      - {regex: '{{chinese_province}}\d{4}(?:19|20)\d\d{{month_day}}\d{3}[\dXx]', confidence: 0.1}
    validator: chinese-id
    checksum: true
    context:
      supports: [身份证, resident id, 身份證, 身份号码, 证件号, id card]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «330106198607144040».', {label: 身份证号, text: '«620201195504298345»'}]
      ignore:
        - {text: '身份证: 330106198607144041', because: validator}

  - id: hk-identity-card
    type: NATIONAL_ID
    title: Hong Kong identity card number
    country: HK
    patterns:
      - {regex: '[A-Z]{1,2}\d{6}\([\dA]\)', confidence: 0.6}
      - {regex: '[A-Z]{1,2}\d{6}[\dA]', confidence: 0.1}
    validator: serial
    context:
      supports: [hkid, hong kong id, 香港身份證]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «K125307(8)».', {label: hong_kong_id, text: '«K5820471»'}]
      ignore:
        - {text: 'HKID: K000000(0)', because: placeholder}
        - {text: 'batch K5820471', because: context}

  - id: tw-national-id
    type: NATIONAL_ID
    title: Taiwanese national identification number
    country: TW
    patterns:
      - {regex: '[A-Z][1289A-D]\d{8}', confidence: 0.1}
    validator: serial
    context:
      supports: [身分證, taiwan id, 身分証]
      opposes: *machine_numbers
    examples:
      report: ['身分證: «F248764304»', {label: taiwan_id, text: '«F248764304»'}]
      ignore:
        - {text: '身分證: A123456789', because: placeholder}
        - {text: 'batch F248764304', because: context}

  - id: kr-rrn
    type: NATIONAL_ID
    title: Korean resident registration number
    country: KR
    regulations: [PIPA]
    patterns:
      - {regex: '\d\d{{month_day}}-[1-8]\d{6}', trigger: '\d{6}-[1-8]\d{6}', confidence: 0.6}
      - {regex: '\d{6}-?[1-8]\d{6}', confidence: 0.1}
    validator: stdnum.kr.rrn
    checksum: true
    context:
      supports: &korean_words [주민등록번호, rrn, 주민번호, 외국인등록번호, resident registration]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «860714-2028311».', {label: rrn, text: '«8607142028311»'}]
      ignore:
        - {text: 'Filed under 860714-2028312.', because: validator}
        - {text: 'batch 8607142028311', because: context}

  # Numbers issued since October 2020 end in six random digits.
  - id: kr-rrn-labelled
    type: NATIONAL_ID
    title: Korean resident registration number without a check digit, under a label
    country: KR
    regulations: [PIPA]
    patterns:
      - {regex: '\d\d{{month_day}}(?:-| - | )?[1-8]\d{6}', confidence: 0.1, needs: label}
    validator: serial
    context: {supports: *korean_words, opposes: *machine_numbers}
    examples:
      report: ['주민등록번호: «210714-4928312»', {label: rrn, text: '«2107144928312»'}]
      ignore:
        - {text: 'batch 210714-4928312', because: context}

  - id: sg-nric
    type: NATIONAL_ID
    title: Singapore NRIC or FIN
    country: SG
    regulations: [PDPA]
    patterns:
      - {regex: '[ST]\d{7}[A-JZ]|[FGM]\d{7}[J-NP-RTUWX]', trigger: '\d{7}[A-Z]', confidence: 0.6}
      - {regex: '(?i)[STFGM]\d{7}[A-Z]', confidence: 0.1}
    validator: serial
    context:
      supports: [nric, fin, uinfin, identity card]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «S8627415C».', {label: fin, text: '«S8627415C»'}]
      ignore:
        - {text: 'NRIC: S0000000C', because: placeholder}

  - id: my-nric
    type: NATIONAL_ID
    title: Malaysian identity card number
    country: MY
    regulations: [PDPA]
    patterns:
      - {regex: '\d{6}-?\d\d-?\d{4}', confidence: 0.1}
    validator: stdnum.my.nric
    context:
      supports: [mykad, nric, kad pengenalan, ic number, ic no]
      opposes: *machine_numbers
    examples:
      report: ['MyKad: «860714-10-1311»', {label: nric, text: '«860714101311»'}]
      ignore:
        - {text: 'batch 860714101311', because: context}

  - id: th-national-id
    type: NATIONAL_ID
    title: Thai national identification number
    country: TH
    regulations: [PDPA]
    patterns:
      - {regex: '[1-8]-\d{4}-\d{5}-\d\d-\d', confidence: 0.6}
      - {regex: '[1-8] ?\d{4} ?\d{5} ?\d\d ?\d', confidence: 0.1}
    validator: stdnum.th.pin
    checksum: true
    context:
      supports: [บัตรประชาชน, thai id, เลขประจำตัวประชาชน, citizen id]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «3-1052-74183-18-6».', {label: thai_id, text: '«3105274183186»'}]
      ignore:
        - {text: 'บัตรประชาชน: 3-1052-74183-18-1', because: validator}
        - {text: 'batch 3105274183186', because: context}

  - id: id-nik
    type: NATIONAL_ID
    title: Indonesian identity number
    country: ID
    patterns:
      # A district, the date of birth with 40 added to a woman's day, and a serial number.
      - {regex: '[1-9]\d{5}(?:[04][1-9]|[1256]\d|[37][01])(?:0[1-9]|1[0-2])\d{6}', confidence: 0.1}
    validator: serial
    context:
      supports: [nik, ktp, nomor induk kependudukan]
      opposes: *machine_numbers
    examples:
      report: ['NIK: «3171015407860003»', {label: ktp, text: '«3171015407860003»'}]
      ignore:
        - {text: 'batch 3171015407860003', because: context}

  - id: pk-cnic
    type: NATIONAL_ID
    title: Pakistani identity card number
    country: PK
    patterns:
      - {regex: '[1-7]\d{4}-\d{7}-\d', confidence: 0.6}
      - {regex: '[1-7]\d{12}', confidence: 0.1}
    validator: serial
    context:
      supports: [cnic, nadra]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «35202-8652830-2».', {label: nadra, text: '«3520286528302»'}]
      ignore:
        - {text: 'batch 3520286528302', because: context}

  - id: id-npwp
    type: TAX_ID
    title: Indonesian personal tax number
    country: ID
    patterns: [{regex: '(?:0[4-9]|[1-9][4-9])\.?\d{3}\.?\d{3}\.?\d-?\d{3}\.?\d{3}', confidence: 0.1, needs: label}]
    validator: stdnum.id.npwp
    context: {supports: [npwp], opposes: *machine_numbers}
    examples:
      report: ['npwp: «07.149.772.1-412.000»']
      ignore: [{text: 'batch 07.149.772.1-412.000', because: context}]

  - id: az-tax-number
    type: TAX_ID
    title: Azerbaijani personal tax number
    country: AZ
    patterns: [{regex: '\d{9}2', confidence: 0.1, needs: label}]
    validator: stdnum.az.voen
    context: {supports: [vöen, voen], opposes: *machine_numbers}
    examples:
      report: ['vöen: «1458125592»']
      ignore: [{text: 'batch 1458125592', because: context}]
