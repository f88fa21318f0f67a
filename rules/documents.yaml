# Identity documents of any country, known by their label alone.
rules:
  - id: passport
    type: PASSPORT
    title: Passport number of any country
    patterns:
      - {regex: '[A-Za-z]{0,3}\d{6,9}[A-Z]?|\d{3} \d{3} \d{3}|\d\d ?\d\d ?\d{6}|\d\d[A-Z]{2}\d{5}|[CFGHJK][CFGHJ-NPRTV-Z\d]{8}', confidence: 0.1, needs: label}
    validator: serial
    context:
      supports: [passport, reisepass, passnummer, reisepassnummer, passeport, pasaporte, passaporte, passaporto, paspoort,
                 paszport, паспорт, パスポート, 旅券, 护照, 護照, 여권, паспорта, paspor, جواز, الجواز, پاسپورٹ, পাসপোর্ট]
      opposes: [client id, app id, fee, expiry, expires, issued, date, timeout]
    examples:
      report: ['Passeport: «18KD58204»', {label: reisepass, text: '«C5K8T2047»'}]
      ignore:
        - {text: 'passport_expiry: 20310714', because: context}
        - {text: 'passport: X00000000', because: placeholder}

  - id: national-id
    type: NATIONAL_ID
    title: National identity number of any country
    patterns:
      - {regex: '[A-Z]{0,3}\d{7,18}[A-Z]?|\d{2,8}(?:[.-]\d{2,8}){1,3}(?:-[\dA-Z])?', confidence: 0.1, needs: label}
    validator: serial
    context:
      supports: [national id, national identity, national identification, government id, personal id number,
                 identity card number, id card number, id card no, documento de identidad, número de identidad,
                 carte d'identité, numéro cni, cartão de cidadão, nomor identitas, удостоверение личности, رقم الهوية,
                 الرقم القومي, الرقم الوطني, شناختی کارڈ, पहचान संख्या, জাতীয় পরিচয়, 证件号码]
      opposes: [expiry, expires, issued, date, type, length, count]
    examples:
      report: [{label: national_id, text: '«29805820471639»'}]
      ignore:
        - {text: 'id: 29805820471639', because: context}
        - {text: 'national id 1234567890', because: placeholder}
