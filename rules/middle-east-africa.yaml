# Personal identifiers of the Middle East and Africa.
define:
  machine_numbers: &machine_numbers [order, invoice, sku, serial, tracking, build, version, timestamp, count, amount,
    isbn, ean, gtin, barcode, imei, npi, siren]

rules:
  - id: tr-kimlik
    type: NATIONAL_ID
    title: Turkish identity number
    country: TR
    regulations: [KVKK]
    patterns:
      - {regex: '[1-9]\d{10}', confidence: 0.1}
    validator: stdnum.tr.tckimlik
    checksum: true
    context:
      supports: [kimlik, tckn, tc no]
      opposes: *machine_numbers
    examples:
      report: ['T.C. Kimlik No: «48250351862»', {label: tckn, text: '«48250351862»'}]
      ignore:
        - {text: 'T.C. Kimlik No: 48250351861', because: validator}
        - {text: 'batch 48250351862', because: context}

  - id: il-identity-number
    type: NATIONAL_ID
    title: Israeli identity number
    country: IL
    patterns:
      - {regex: '\d{8}-?\d', confidence: 0.1}
      - {regex: '\d{7}-?\d', confidence: 0.1, needs: label}
    validator: stdnum.il.idnr
    checksum: true
    context:
      supports: [teudat zehut, israeli id, תעודת זהות, מספר זהות]
      opposes: *machine_numbers
    examples:
      report: ['teudat zehut: «397175597»', {label: israeli_id, text: '«397175597»'}]
      ignore:
        - {text: 'teudat zehut: 397175591', because: validator}
        - {text: 'batch 397175597', because: context}

  - id: ae-emirates-id
    type: NATIONAL_ID
    title: Emirates ID
    country: AE
    patterns:
      - {regex: '784-(?:19|20)\d\d-\d{7}-\d', confidence: 0.6}
      - {regex: '784 ?\d{4} ?\d{7} ?\d', confidence: 0.1}
    validator: serial
    context:
      supports: [emirates id, eid]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «784-1986-0533951-0».', {label: eid, text: '«784198605339510»'}]
      ignore:
        - {text: 'Emirates ID: 784000000000000', because: placeholder}
        - {text: 'batch 784198605339510', because: context}

  - id: za-identity-number
    type: NATIONAL_ID
    title: South African identity number
    country: ZA
    regulations: [POPIA]
    patterns:
      - {regex: '\d{6} ?\d{4} ?\d\d ?\d', confidence: 0.1}
    validator: stdnum.za.idnr
    checksum: true
    context:
      supports: [identity number, id number, id no, sa id, rsa id, south african id]
      opposes: *machine_numbers
    examples:
      report: ['identity number: «8607149612081»', {label: id_number, text: '«8607149612081»'}]
      ignore:
        - {text: 'identity number: 8607149612082', because: validator}
        - {text: 'batch 8607149612081', because: context}

  - id: gh-tax-number
    type: TAX_ID
    title: Ghanaian personal tax number
    country: GH
    patterns: [{regex: 'P00\d{7}[\dX]', confidence: 0.1, needs: label}]
    validator: stdnum.gh.tin
    context: {supports: [tin, tax id], opposes: *machine_numbers}
    examples:
      report: ['tin: «P0074235532»']
      ignore: [{text: 'batch P0074235532', because: context}]

  - id: ke-pin
    type: TAX_ID
    title: Kenyan personal tax number
    country: KE
    patterns: [{regex: 'A\d{9}[A-Z]', confidence: 0.1, needs: label}]
    validator: stdnum.ke.pin
    context: {supports: [kra, kra pin, pin number, pin no], opposes: *machine_numbers}
    examples:
      report: ['kra: «A008345986K»']
      ignore: [{text: 'batch A008345986K', because: context}]

  - id: mu-national-id
    type: NATIONAL_ID
    title: Mauritian identity number
    country: MU
    patterns: [{regex: '[A-Z]\d{12}[A-Z\d]', confidence: 0.1, needs: label}]
    validator: stdnum.mu.nid
    context: {supports: [nid, nic], opposes: *machine_numbers}
    examples:
      report: ['nid: «F140786775579A»']
      ignore: [{text: 'batch F140786775579A', because: context}]

  - id: mz-nuit
    type: TAX_ID
    title: Mozambican personal tax number
    country: MZ
    patterns: [{regex: '[1-3]\d\d ?\d{3} ?\d{3}', confidence: 0.1, needs: label}]
    validator: stdnum.mz.nuit
    context: {supports: [nuit], opposes: *machine_numbers}
    examples:
      report: ['nuit: «134497432»']
      ignore: [{text: 'batch 134497432', because: context}]

  - id: za-tax-number
    type: TAX_ID
    title: South African personal tax number
    country: ZA
    patterns: [{regex: '[0-3]\d{9}', confidence: 0.1, needs: label}]
    validator: stdnum.za.tin
    context: {supports: [sars tax number, sars number, tax reference number], opposes: *machine_numbers}
    examples:
      report: ['sars tax number: «0446723587»']
      ignore: [{text: 'batch 0446723587', because: context}]
