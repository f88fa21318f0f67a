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
