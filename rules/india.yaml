# India.
fragments:
  upi_user: '[A-Za-z0-9][\w.-]{1,49}'
  upi_handle: 'ok(?:axis|hdfcbank|icici|sbi|bizaxis)|pt(?:axis|hdfc|sbi|yes)|wa(?:axis|hdfcbank|icici|sbi)|ybl|ibl|axl|y?apl|upi|paytm|sbi|icici|hdfcbank|axisbank|kotak|yesbank|idfcbank|barodampay|freecharge|ikwik|fbl|pnb|cnrb|jupiteraxis'

rules:
  - id: in-aadhaar
    type: AADHAAR
    title: Aadhaar number
    country: IN
    patterns:
      - {regex: '[2-9]\d{3}(?:[ -]|  )?\d{4}(?:[ -]|  )?\d{4}', confidence: 0.2}
      # The groups alone count only inside a sentence: one row in ten of a table of numbers passes the check.
      - regex: '[A-Za-z]+ [a-z]{2,12}:? (?P<value>[2-9]\d{3} \d{4} \d{4})(?: [a-z]{2,}|[.,](?:\s|$))'
        trigger: '[a-z]:? [2-9]\d{3} \d{4} \d{4}(?: [a-z]|[.,])'
        confidence: 0.5
      - {regex: 'UID:? {1,2}(?P<value>[2-9]\d{3} \d{4} \d{4})', trigger: 'UID:?  ?\d{4} \d{4} ', confidence: 0.6}
    validator: stdnum.in_.aadhaar
    checksum: true
    context:
      supports: [aadhaar, aadhar, adhaar, adhar, uidai, uid no, uid number, kyc, ekyc, आधार]
      opposes: [order, invoice, tracking, serial, account, card number, parcel, package, shipment, fedex, waybill,
                reference, ref, code, meeting, ticket, booking, my number, 個人番号, マイナンバー]
    placeholders: ['999941057058', '999971658847', '999933119405', '999955183433', '999990501894', '999999990019',
      '999999990026', '999999990042']
    help: Use a number that starts with 0 or 1, or a UIDAI sandbox number such as 9999 4105 7058.
    examples:
      report:
        - 'Verified against her Aadhaar card, «4501 9391 9628».'
        - 'The customer gave «4501 9391 9628» at the counter.'
        - 'UID: «4501 9391 9628»'
        - '{"aadhaar_no": "«4847-9623-5889»"}'
        - 'आधार संख्या «450193919628»'
      ignore:
        - {text: 'Your parcel 4501 9391 9628 is on its way.', because: context}
        - {text: 'aadhaar 4501 9391 9627', because: validator}
        - {text: 'batch 450193919628', because: context}
        - {text: 'f 4501 9391 9628', because: context}
        - {text: 'aadhaar 9999 4105 7058', because: placeholder}

  - id: in-pan
    type: PAN
    title: Indian Permanent Account Number
    country: IN
    patterns:
      # The fourth letter is P for a person.
      - {regex: '[A-Z]{3}P[A-Z]\d{4}[A-Z]', trigger: 'P[A-Z]\d{4}[A-Z]', confidence: 0.6}
      - {regex: '(?i)[A-Z]{5}\d{4}[A-Z]|(?-i:[A-Z]{5} \d{4} [A-Z])', confidence: 0.2}
    validator: stdnum.in_.pan
    context: {supports: [pan, pancard, permanent account number, income tax, पैन], opposes: [sku, part, model, serial, order]}
    placeholders: [ABCDE1234F, ABCPD1234E, ABCPE1234F, AAAPA1234A, AAAAA1234A, AAAAA9999A, AAAPZ1234C, AAAPL1234C]
    help: Use ABCDE1234F.
    examples:
      report: ['Filed under «BKRPS5827M».', {label: pan_no, text: '«bkrps5827m»'}]
      ignore:
        - {text: 'PAN BKRXS5827M', because: validator}
        - {text: 'sku: BKRPS5827M', because: context}
        - {text: 'PAN ABCDE1234F', because: placeholder}

  - id: in-phone
    type: PHONE
    title: Indian phone number
    country: IN
    regulations: [DPDP]
    patterns:
      - {regex: '(?:0|91[ -]?)?[6-9](?:\d{4}[ -]?\d{5}|\d\d[ -]\d{3}[ -]\d{4})|0\d{2,4}[ -]\d{3,4} ?\d{3,4}', confidence: 0.1}
    validator: phone-india
    context:
      supports: [phone, telephone, mobile, mob, ph, whatsapp, sms, call me, call her, call him, reach me, reach her,
                 reach him, reached at, by calling, contact, मोबाइल, फ़ोन, फोन]
      opposes: [order, invoice, serial, tracking, account, contact id]
    help: Use 98765 43210.
    examples:
      report: ['Her mobile in Pune is «98473 62915».', 'Ph: «080-2582 0471»']
      ignore:
        - {text: 'range 98473-62915', because: context}
        - {text: 'mobile 98765 43210', because: placeholder}

  - id: in-passport
    type: PASSPORT
    title: Indian passport number
    country: IN
    regulations: [DPDP]
    patterns:
      - {regex: '[A-Z] ?\d{7}', confidence: 0.2}
    validator: serial
    context: {supports: [passport, पासपोर्ट], opposes: [order]}
    examples:
      report: ['Passport No.: «M5820471»']
      ignore:
        - {text: 'part M5820471', because: context}
        - {text: 'passport A1234567', because: placeholder}

  - id: in-voter-id
    type: VOTER_ID
    title: Indian voter ID (EPIC)
    country: IN
    regulations: [DPDP]
    patterns:
      - {regex: '[A-Z]{3}\d{7}', confidence: 0.2}
      - {regex: '[a-z]{3}\d{7}|[A-Z]{3}[ /]\d{7}', confidence: 0.1, needs: label}
    validator: serial
    context: {supports: [voter, voter card, epic, elector, electoral, election card, मतदाता], opposes: [order, sku]}
    examples:
      report: ['Voter ID «XKD5820471»', 'EPIC No. «XKD/5820471»', {label: epic_no, text: '«XKD5820471»'}]
      ignore:
        - {text: 'ticket XKD5820471', because: context}
        - {text: 'voter id ABC1234567', because: placeholder}

  - id: in-driving-licence
    type: DRIVER_LICENSE
    title: Indian driving licence number
    country: IN
    regulations: [DPDP]
    patterns:
      - {regex: '[A-Z]{2}[ -]?\d\d[ -]?(?:19|20)\d\d[ -]?\d{7}', confidence: 0.2}
    validator: serial
    context: {supports: [driving licence, driving license, licence number, license number, dl]}
    examples:
      report: ['DL No: «MH12 20110582047»']
      ignore: [{text: 'lot MH12 20110582047', because: context}]

  - id: in-upi
    type: UPI_ID
    title: UPI payment address
    country: IN
    patterns:
      # What follows tells it from the start of an email address.
      - regex: '(?P<value>{{upi_user}}@(?i:{{upi_handle}}))\.?(?:$|[^\w.-])'
        trigger: '\w@(?i:{{upi_handle}})'
        confidence: 0.7
      - {regex: '(?P<value>{{upi_user}}@[A-Za-z]{2,20})\.?(?:$|[^\w.-])', confidence: 0.2, needs: label}
    validator: upi
    context: {supports: [upi, vpa, virtual payment address, gpay, phonepe, bhim]}
    help: Use name@upi.
    examples:
      report: ['Pay «meghna.rathod83@okhdfcbank».', {label: upi_id, text: '«9847362915@federal»'}]
      ignore:
        - {text: 'meghna.rathod@icici.example', because: pattern}
        - {text: 'upi: yourname@upi', because: placeholder}

  - id: in-bank-account
    type: BANK_ACCOUNT
    title: Indian bank account number
    country: IN
    regulations: [DPDP]
    patterns:
      - {regex: '\d{9,18}', confidence: 0.1}
    validator: serial
    context:
      supports: [a/c, ifsc, sb account, खाता]
      opposes: [balance, amount, micr, utr, ref, reference, transaction, phone, mobile]
    examples:
      report: ['A/c No. «50100582047163»', 'IFSC HDFC0004821, account «50100582047163»']
      ignore:
        - {text: 'account 50100582047163', because: context}
        - {text: 'a/c 1234567890', because: placeholder}

  - id: in-virtual-id
    type: AADHAAR
    title: Aadhaar virtual ID
    country: IN
    patterns: [{regex: '[2-9]\d{3}(?:[ -]?\d{4}){3}', confidence: 0.1, needs: label}]
    validator: stdnum.in_.vid
    context: {supports: [aadhaar vid, aadhar vid, virtual id, aadhaar], opposes: [order, invoice]}
    examples:
      report: ['aadhaar vid: «9845 3733 3007 9540»']
      ignore: [{text: 'batch 9845 3733 3007 9540', because: context}]
