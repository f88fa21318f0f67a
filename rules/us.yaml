# The United States. The phone rule covers the whole North American Numbering Plan.
fragments:
  extension: '(?: ?(?:x|ext\.? ?)\d{1,6})?'
  itin_group: '(?:5\d|6[0-5]|7\d|8[0-8]|9[0-24-9])'
  mbi_letter: '[AC-HJKMNP-RT-Y]'
  mbi_either: '[AC-HJKMNP-RT-Y\d]'

define:
  not_tax_numbers: &not_tax_numbers [order, sku, part, invoice, serial, tracking, model, catalog, isbn, routing, ein,
    case, docket, specimen, application, ticket, lot, batch, item, product code, confirmation, cas, po, build, commit, request id,
    migration]

rules:
  - id: us-ssn
    type: SSN
    title: US Social Security number
    country: US
    patterns:
      - {regex: '\d{3}-\d{2}-\d{4}', confidence: 0.6}
      # Every SNOMED concept has 00 before its last digit, so such a number needs its own label.
      - {regex: '\d{6}00\d', confidence: 0.1, needs: label}
      - {regex: '\d{6}(?:[1-9]\d|0[1-9])\d|\d{3} \d{2} \d{4}|\d{3}\.\d{2}\.\d{4}', confidence: 0.1}
    validator: ssn
    context:
      supports: [ssn, social security, soc sec, ss#, ss no, ss number, ssan, tax id, taxpayer id, tin,
                 s.s.n, ssnum, my social, her social, his social, seguro social, 社会保障番号]
      opposes: *not_tax_numbers
    placeholders: ['078051120', '219099999', '111223333', '123121234', '123456789']
    help: Use a number that starts with 000.
    examples:
      report:
        - 'Filed under «219-47-6031».'
        - 'Her social security number is «536 71 4092».'
        - 'ssn: «444814009»'
        - 'S.S.N. «527481936»'
        - 'SSN: «418–63–2957» 8 8 7 8'
        - {label: employee_ssn, text: '«219476031»'}
      ignore:
        - {text: 'ssn 000-47-6031', because: validator}
        - {text: 'meter 527481936', because: context}
        - {text: 'sku: 219-47-6031', because: context}
        - {text: '444814009 |Social security benefit|', because: context}
        - {text: 'Case No. 219-47-6031', because: context}
        - {text: 'ssn 0.527481936', because: boundary}
        - {text: 'ssn 123-45-6789', because: placeholder}

  - id: us-itin
    type: ITIN
    title: US Individual Taxpayer Identification Number
    country: US
    patterns:
      - {regex: '9\d\d-{{itin_group}}-\d{4}', confidence: 0.5}
      - {regex: '9\d\d ?{{itin_group}} ?\d{4}', confidence: 0.1}
    validator: serial
    context:
      supports: [itin, individual taxpayer, taxpayer id, taxpayer identification]
      opposes: *not_tax_numbers
    placeholders: ['987654320', '987654322', '987654323', '987654324', '987654325', '987654326', '987654327',
      '987654328', '987654329']
    help: Use 000-00-0000.
    examples:
      report: ['Filed under «917-72-4086».', {label: itin, text: '«917584086»'}]
      ignore:
        - {text: 'itin 931-27-4408', because: pattern}
        - {text: '987-65-4321', because: placeholder}

  - id: us-phone
    type: PHONE
    title: North American phone number
    country: US
    patterns:
      - regex: '(?:(?:00)?1[ .-])?(?:1?\([2-9]\d\d\)[ -]?\d{3}(?:[ .-]| - )?\d{4}|[2-9]\d\d(?:[/-]\d{3}-|\.\d{3}\.)\d{4}){{extension}}'
        trigger: '\d\d\)[ -]?\d{3}(?:[ .-]| - )?\d{4}|\d{3}[./-]\d{3}[.-]\d{4}'
        confidence: 0.6
      - {regex: '(?:1 ?)?[2-9]\d\d(?:[ -]?\d{3} ?| \d{3}-| - \d{3} - )\d{4}{{extension}}', confidence: 0.1}
    validator: phone-north-america
    context:
      supports: [phone, telephone, tel, mobile, cell, cellphone, fax, sms, whatsapp, voicemail, call me, call her,
                 call him, call back, call us, by calling, text me, reach me, reach her, reach him, reached at, caller, dial, 電話]
      opposes: [order, sku, part, invoice, serial, tracking, model, version, isbn, account, nhs, cell id, npi,
                item, po, lot, confirmation, product code, docket, apn, parcel, folio, permit, customer id, client id,
                publisher id, advertiser id, merchant id, property id, meeting id, policy number, case number]
    help: Use a number from 555-0100 to 555-0199, in any area code.
    examples:
      report:
        - 'Ring me at «617.482.9136» or «(781) 364-2078 ext. 12».'
        - '«(781) 364 - 2078», phone «617 - 482 - 9136»'
        - 'Text me tonight on «6174829136»'
      ignore:
        - {text: '202-555-0143', because: placeholder}
        - {text: '299-182-9136', because: validator}
        - {text: 'part no. 617-482-9136', because: context}
        - {text: '<path d="M12 4 669 448-1662 7"/>', because: context}
        - {text: 'steps 250-500-1000', because: validator}
        - {text: 'size 6174829136', because: context}

  - id: us-passport
    type: PASSPORT
    title: US passport number
    country: US
    regulations: [CCPA]
    fallback: true  # many countries share this shape
    patterns:
      - {regex: '[A-Z\d]\d{8}', confidence: 0.1}
    validator: serial
    context: {supports: [passport], opposes: [client id, app id, order, fee, commit, build]}
    examples:
      report: ['US passport no. «582047163»', {label: passportNumber, text: '«A58204716»'}]
      ignore:
        - {text: 'build A58204716', because: context}
        - {text: 'passport: 123456789', because: placeholder}

  - id: us-driver-license
    type: DRIVER_LICENSE
    title: US driver's license number
    country: US
    regulations: [CCPA]
    patterns:
      # Each state has a format of its own; nearly all have at least five digits after a few letters.
      - {regex: '[A-Z]{1,3}-?\d{5,14}[A-Z]?|[A-Z]\d{2,4}(?:[ -]\d{2,5}){2,3}(?:-\d)?|\d\d[A-Z]{3}\d{5}|WDL[A-Z\d]{9}', confidence: 0.2}
      - {regex: '\d{7,13}|[a-z]\d{6,14}|\d{2,3}[ -]\d{2,3}[ -]\d{3,4}', confidence: 0.1, needs: label}
    validator: serial
    context:
      supports: [driver license, drivers license, driver's license, driver licence, drivers licence, driver's licence,
                 driving license, driving licence, drivers lic, license number, licence number, license no,
                 dl number, dl no, dl num, dl#, dln]
      opposes: [expiry, expires, issued, fee, state, software, product, plate, business]
    examples:
      report:
        - "Driver's license from Oregon, «D5820471»"
        - {label: dl_number, text: '«F620-418-86-754-0»'}
        - 'drivers_license=«58204716»'
      ignore:
        - {text: 'license: D5820471', because: context}
        - {text: 'DL# D1234567', because: placeholder}

  # Programs say dl for downloads too, so the number must start with a letter.
  - id: us-driver-license-dl
    type: DRIVER_LICENSE
    title: US driver's license number under the label DL
    country: US
    regulations: [CCPA]
    patterns:
      - {regex: '[A-Z]\d{6,14}|[A-Z]\d{3}(?:-\d{2,5}){2,3}(?:-\d)?', confidence: 0.1, needs: label}
    validator: serial
    context: {supports: [dl, cdl]}
    examples:
      report: ['DL: «D5820471»']
      ignore: [{text: 'dl_bytes: 58204716', because: pattern}]

  - id: us-bank-account
    type: BANK_ACCOUNT
    title: US bank account number
    country: US
    regulations: [CCPA]
    patterns:
      - {regex: '\d{6,17}', confidence: 0.1, needs: label}
      - regex: '(?i:routing|aba)\D{1,16}\d{9}\W{1,6}(?i:account|acct|checking|savings)\D{1,14}(?P<value>\d{6,17})'
        trigger: '(?i:routing|aba)\D{1,16}\d{9}'
        confidence: 0.8
      - regex: '(?i:account|acct)[ .:#]{1,4}(?P<value>\d{6,17})\W{1,6}(?i:routing|aba)\D{1,16}\d{9}'
        trigger: '\d{6}\W{1,6}(?i:routing|aba)'
        confidence: 0.8
    validator: serial
    context:
      supports: [checking account, savings account, checking acct, savings acct, deposit account]
      opposes: [balance, amount, total, routing, checking account id, savings account id]
    examples:
      report:
        - 'Checking account #«5820471639»'
        - 'routing 013566434, account «5820471639»'
        - 'Account: «5820471639» Routing: 013566434'
      ignore:
        - {text: 'savings_account_balance: 5820471', because: context}
        - {text: 'checking account 000000000', because: placeholder}

  - id: us-medical-record
    type: MEDICAL_RECORD
    title: Medical record number
    country: US
    regulations: [HIPAA]
    patterns:
      - {regex: '(?:[A-Z]{1,4}-?)?\d{5,12}|(?:[A-Z]{1,4}-)?\d{2,4}(?:-\d{2,7}){1,2}', confidence: 0.1, needs: label}
      - {regex: 'MRN-?\d{5,12}', confidence: 0.7}
    validator: serial
    context:
      supports: [mrn, medical record, med rec, patient number, patient no, chart number, hospital number, カルテ番号, 患者番号,
                 診察券番号]
      opposes: [count, total, length, medical record id]
    examples:
      report: ['MRN: «00582047»', 'See «MRN-5820471».', {label: medical_record_number, text: '«H-58-20471»'}]
      ignore:
        - {text: 'record 00582047', because: context}
        - {text: 'MRN: 123456', because: placeholder}

  - id: us-medicare
    type: MEDICARE
    title: US Medicare Beneficiary Identifier
    country: US
    regulations: [HIPAA]
    patterns:
      - regex: '[1-9]{{mbi_letter}}{{mbi_either}}\d-{{mbi_letter}}{{mbi_either}}\d-{{mbi_letter}}{2}\d\d'
        trigger: '\d-[A-Z][A-Z\d]\d-[A-Z]{2}\d\d'
        confidence: 0.6
      # The second form is the claim number that was in use until 2020.
      - regex: '(?i)[1-9]{{mbi_letter}}{{mbi_either}}\d[ -]?{{mbi_letter}}{{mbi_either}}\d[ -]?{{mbi_letter}}{2}\d\d|\d{3}-?\d\d-?\d{4}-?[A-Z]\d?'
        confidence: 0.2
    context: {supports: [medicare, mbi, hicn, beneficiary id, beneficiary identifier], opposes: [sku, serial, part number]}
    placeholders: [1EG4TE5MK73, 1EG4TE5MK72]
    help: Use the sample identifier 1EG4-TE5-MK73.
    examples:
      report: ['Covered under «7KD2-RW8-HN46».', {label: mbi, text: '«7KD2RW8HN46»'}]
      ignore:
        - {text: 'key 7KD2RW8HN46', because: context}
        - {text: 'Medicare 1EG4-TE5-MK73', because: placeholder}

  - id: us-health-insurance
    type: HEALTH_INSURANCE
    title: Health insurance member number
    country: US
    regulations: [HIPAA]
    patterns:
      - {regex: '(?:[A-Z]{1,5}-?)?\d{6,14}[A-Z]?(?:-\d\d)?|[A-Z]{1,5}-?\d{2,5}(?:-\d{3,8}){1,2}|[A-Z]{2}\d{5}[A-Z]', confidence: 0.1, needs: label}
    validator: serial
    context:
      supports: [health insurance, insurance id, insurance number, insurance no, insurance member, insurance policy,
                 policy number, policy no, 'policy #', health plan, medicaid, insured id, health card]
      opposes: [premium, amount, cost, total, social insurance, national insurance,
                number of]
    examples:
      report: ['Insurance ID: «XKW582047163»', {label: policy_number, text: '«HP-5820-4716»'}]
      ignore:
        - {text: 'health_insurance_premium: 582047', because: context}
        - {text: 'policy number ABC123456789', because: placeholder}

  # A program's own members and patients are counted off; the numbers on an insurer's card start with letters.
  - id: us-member-id
    type: HEALTH_INSURANCE
    title: Member ID on a health insurance card
    country: US
    regulations: [HIPAA]
    patterns:
      - {regex: '(?:[A-Z]{3}[ -]?|[A-Z]-?)\d{8,12}', confidence: 0.1, needs: label}
    validator: serial
    context: {supports: [member id, member number, subscriber id, subscriber number, insurance], opposes: [slack, user]}
    examples:
      report: ['Member ID: «W582047163»']
      ignore: [{text: 'member_id: 582047163', because: pattern}]

  - id: us-patient-id
    type: MEDICAL_RECORD
    title: Patient ID that starts with letters
    country: US
    regulations: [HIPAA]
    patterns:
      - {regex: '[A-Z]{1,4}-?\d{6,12}', confidence: 0.1, needs: label}
    validator: serial
    context: {supports: [patient id]}
    examples:
      report: ['Patient ID: «P5820471»']
      ignore: [{text: 'patient_id: 5820471', because: pattern}]

  - id: us-atin
    type: ITIN
    title: US Adoption Taxpayer Identification Number
    country: US
    patterns: [{regex: '9\d\d-?93-?\d{4}', confidence: 0.1, needs: label}]
    validator: stdnum.us.atin
    context: {supports: [atin, adoption taxpayer], opposes: *not_tax_numbers}
    examples:
      report: ['atin: «952-93-7334»']
      ignore: [{text: 'batch 952-93-7334', because: context}]

  - id: us-ptin
    type: TAX_ID
    title: US Preparer Tax Identification Number
    country: US
    patterns: [{regex: 'P-?\d{8}', confidence: 0.1, needs: label}]
    validator: stdnum.us.ptin
    context: {supports: [ptin, preparer tax], opposes: *not_tax_numbers}
    examples:
      report: ['ptin: «P09660958»']
      ignore: [{text: 'batch P09660958', because: context}]
