# Identifiers of any country and in any shape, which count because their label is clear. A country's own rule comes
# first where it knows the value. The labels in other languages are in languages.yaml.
fragments:
  capital: 'A-ZА-ЯΑ-Ω'
  in_groups: '(?:[{{capital}}]{1,3} ?)?\d{1,7}(?: (?:№ ?)?\d{2,11}){1,7}(?:[ -]\d)?|\d{6,10} \d{3,10}'
  in_one_piece: '(?:[{{capital}}]{1,4}[/-]|[{{capital}}]{2,3} )?[{{capital}}]{0,8}\d[{{capital}}\d]{0,25}(?:[./-][{{capital}}\d]{1,16}){0,6}'
  # A series and a number, or a Swedish bank's clearing number and an account.
  in_two_parts: '[{{capital}}]{2,3},? (?:[Nn][or]\.?|№|n°) ?\d{6,9}|\d{4}(?:-\d)?, ?\d{1,3}(?: \d{3}){2}-\d'
  in_small_letters: '[A-Za-z]{0,3}\d{5,14}[A-Za-z]{0,2}|[a-z]{1,2}\d[a-z\d]{5,7}'

define:
  any_identifier: &any_identifier
    - {regex: '{{in_two_parts}}|{{in_groups}}|{{in_one_piece}}|{{in_small_letters}}', confidence: 0.1, needs: label}
  # What a document has besides its number, where a language puts that word first.
  other_fields: &other_fields [fee, price, cost, count, total, length, max, min, size, number of, date, type, error, order,
    application, client id, app id, timeout, expiry, issued,
    fecha, data, tipo, typ, taxa, prix, дата]

rules:
  - id: passport
    type: PASSPORT
    title: Passport number of any country under a label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context: {supports: [passport, travel document number], opposes: *other_fields}
    # The specimens of ICAO and of the issuers.
    placeholders: [L898902C3, L898902C, C01X00T47, C01X0006H, SPECI2014, SPECI2021]
    examples:
      report:
        - 'Passport number: «NW58K2HD4», issued in 2019'
        - 'Reisepass Nr. «C7KCHRX2M»'
        - 'Паспорт: «45 10 582047»'
        - {label: applicant_passport_no, text: '«19FV58204»'}
      ignore:
        - {text: 'passport_photo: 5820471A', because: context}
        - {text: 'passport: 2031-04-17', because: validator}
        - {text: '"passport": "10.12.14"', because: validator}
        - {text: 'passport: INVALID42', because: validator}
        - {text: 'passport: AB12345', because: placeholder}
        - {text: 'passport: C0KCHRX0M', because: placeholder}
        - {text: 'passport: XXXXX4716', because: placeholder}

  - id: driving-licence
    type: DRIVER_LICENSE
    title: Driving licence number of any country under a label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context:
      supports: [driver license, drivers license, driver's license, driver licence, drivers licence, driver's licence,
                 driving license, driving licence, driving permit, drivers lic, driver lic, dl number, dl no]
      opposes: *other_fields
    examples:
      report: ["Driver's license number: «5820-47-1639»", {label: Führerscheinnummer, text: '«J010482SD51»'}]
      ignore: [{text: 'driving_licence_class: 5820471A', because: context}]

  - id: national-id
    type: NATIONAL_ID
    title: Identity card or personal number of any country under a label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context:
      supports: [identity card, id card, national id, national identity, national identification, identity document,
                 personal identity number, personal id number, government id, govt id, state id number, citizen id,
                 citizenship number, civil id, nid number, nid no, nin number, nin no, bank verification number, iqama, ghana card, jmbg, јмбг, idnp]
      opposes: *other_fields
    placeholders: [T22000129, L01X00T47, D23145890, CA00000AA]
    examples:
      report: ['Identity card number: «CA58204KT»', 'Cédula de ciudadanía: «1.058.204.716»',
               'Carte de identitate: seria «RX nr. 739184»']
      ignore: [{text: 'id_card_template: CA58204KT', because: context}]

  - id: co-cedula
    type: NATIONAL_ID
    title: Colombian identity card number after its abbreviation
    patterns:
      - {regex: 'C\. ?C\.?:? ?(?:(?i:n[oº°]\.?|nro\.?|#):? ?)?(?P<value>\d{1,3}(?:\.\d{3}){2,3}|\d{7,10})', trigger: 'C\. ?C[.: ][^\n]{0,7}\d[\d.]{6}', confidence: 0.8}
    validator: identifier
    examples:
      report: ['identificado con C.C. No. «79.582.047» de Bogotá', 'C.C.: «1058204716»']
      ignore: [{text: 'art. 1902 C.C. 2020', because: pattern}]

  - id: residence-permit
    type: RESIDENCE_CARD
    title: Residence permit or visa number of any country under a label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context:
      supports: [residence permit, residence card, resident card, work permit, green card, alien registration,
                 alien number, uscis number, brp number, immigration number]
      opposes: *other_fields
    examples:
      report: ['Residence permit no. «RK5820471»']
      ignore: [{text: 'residence permit fee: 582047', because: context}]

  - id: social-insurance
    type: SOCIAL_INSURANCE
    title: Social insurance number of any country under a label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context:
      supports: [social insurance number, pension insurance number, sss number, uan number, nssf number, ssnit number]
      opposes: *other_fields
    examples:
      report: ['Número de seguridad social: «28/58204716/39»']
      ignore: [{text: 'Número de seguridad social: 00/00000000/00', because: placeholder}]

  - id: health-insurance
    type: HEALTH_INSURANCE
    title: Health insurance number of any country under a label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context:
      supports: [health insurance number, health insurance no, health insurance id, health card, health number, ehic, ohip,
                 nhi number]
      opposes: *other_fields
    examples:
      report: ['Krankenversichertennummer: «K582047163»', 'Health card number: «5820-471-639-KT»']
      ignore: [{text: 'health_card_expiry: 20310417', because: validator}]

  # Firms have a "tax id" too, so only labels that name a person are clear.
  - id: personal-tax-number
    type: TAX_ID
    title: Personal tax number of any country under a label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context:
      supports: [personal tax number, personal tax id, individual tax number, individual tax id, income tax number,
                 employee tax id, employee tax number]
      opposes: *other_fields
    examples:
      report: ['Adóazonosító jel: «8582047163»']
      ignore: [{text: 'tax number: 8582047163', because: context}]

  - id: voter-id
    type: VOTER_ID
    title: Voter's number of any country under a label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context: {supports: [voter card, voter registration number, voter id number], opposes: *other_fields}
    examples:
      report: ['Título de eleitor: «5820 4716 0396»']
      ignore: [{text: 'voter_id: 5820471', because: context}]

  - id: bank-account-any-shape
    type: BANK_ACCOUNT
    title: Bank account number in any shape under a clear label
    fallback: true
    patterns: *any_identifier
    validator: identifier
    context:
      supports: [bank account, bank acct, bank a/c, checking account, savings account, salary account]
      opposes: [balance, amount, total, count, length, max, min, number of, bank account id, checking account id,
                savings account id, ledger, gl, saldo, solde]
    examples:
      report: ['Lønn utbetales til lønnskonto «1503.44.27108»', {label: bankAccount, text: '«19-2058204716/0800»'}]
      ignore:
        - {text: 'bank account: 58204.75', because: validator}
        - {text: 'bank_account_id: 5820471', because: context}

lists:
  specimen-words:
    about: Letters that show an identifier to be made up or masked.
    words: xxx test demo sample dummy fake mock example pass abcd
    examples:
      report: ['passport: «KT58204R»']
      ignore: ['passport: TEST58204']
