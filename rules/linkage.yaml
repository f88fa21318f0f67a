# What ties a value to a person who is not named, and whose laws a record falls under.
lists:
  regional-regulations:
    about: >-
      A regulation applies when `when` occurs in a value of the `type`, in small letters and without separators, or,
      without a type, in the name of a field.
    fields: {regulation: text, type: 'type?', when: regex}
    entries:
      - {regulation: APPI, when: '[ぁ-ゖァ-ヺ]|氏名|名前|住所|生年月日|電話番号|携帯|連絡先'}
      - {regulation: APPI, type: EMAIL, when: '\.jp$'}
      - {regulation: APPI, type: PHONE, when: '^81\d{9,10}$'}
      - {regulation: LGPD, type: EMAIL, when: '\.br$'}
      - {regulation: LGPD, type: PHONE, when: '^55[1-9]{2}9?\d{8}$'}
    examples:
      report: ['«k.morise@docomo.ne.jp»']
      ignore: ['k.morise@example.jp']

  regional-laws:
    about: The laws that a type cites, but that hold only for the people of one region of `data-regions`.
    fields: {regulation: text, region: text}
    entries:
      - {regulation: GDPR, region: Europe}
      - {regulation: CCPA, region: US}
      - {regulation: HIPAA, region: US}

  data-regions:
    about: >-
      A value of the `type` is from the `region` if it starts with `when`. Once every value of one type in a file has a
      region, the file cites only the `regional-laws` of the regions that its values show.
    fields: {region: text, type: type, when: regex}
    entries:
      - {region: US, type: SSN, when: '.'}
      - {region: US, type: ITIN, when: '.'}
      - {region: US, type: PHONE, when: '\(?\+1|\([2-9]\d\d\) ?\d{3}-\d{4}|[2-9]\d\d-\d{3}-\d{4}'}
      - {region: US, type: EMAIL, when: '(?i).*\.(?:us|edu|gov)$'}
      - {region: Europe, type: PHONE, when: '\(?(?:\+|00)[34]'}
      - {region: Europe, type: IBAN, when: '(?i)AT|B[EG]|C[YZ]|D[EK]|E[ES]|F[IR]|G[BR]|H[RU]|I[EST]|L[ITUV]|MT|N[LO]|P[LT]|RO|S[EIK]'}
      - {region: Europe, type: EMAIL, when: '(?i).*\.(?:at|b[eg]|c[yz]|d[ek]|e[esu]|f[ir]|gr|h[ru]|i[et]|l[tuv]|mt|n[lo]|p[lt]|ro|s[eik]|uk)$'}
      - {region: elsewhere, type: PHONE, when: '\(?\+[25-9]|0[789]0-\d{4}-\d{4}'}
      - {region: elsewhere, type: EMAIL, when: '(?i).*\.(?:jp|br|in|cn|kr|tw|au|nz|mx|za)$'}
      - {region: elsewhere, type: MY_NUMBER, when: '.'}
      - {region: elsewhere, type: AADHAAR, when: '.'}
      - {region: elsewhere, type: PAN, when: '.'}
