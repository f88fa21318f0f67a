# What --fix puts in place of a value. docs/fix.md shows the results.
lists:
  stand-ins:
    about: >-
      The replacements for a type; the last entry that suits a value is used. `when` must occur in the value.
      `text` holds {n} for a counter, or is the start of the `digits`.
      A value without an entry keeps its shape if it has digits, and otherwise becomes a word.
    fields:
      types: words
      when: regex?
      form: one of text name address url digits north-american-phone date ipv4 ipv6 coordinates
      text: text?
    entries:
      - {types: PERSON, form: name, text: 'Test User{n}'}
      - {types: PERSON, when: '[\p{Han}\p{Hiragana}\p{Katakana}]', form: name, text: 'テスト ユーザー{n}'}
      - {types: ADDRESS, form: address, text: '{n} Example Street, Anytown, XX 00000'}
      - {types: ADDRESS, when: '[\p{Han}\p{Hiragana}\p{Katakana}]', form: address, text: '架空県架空市見本町{n}, 見本'}
      - {types: URL, form: url, text: 'example.com/user{n}'}
      - {types: USERNAME, form: text, text: 'user{n}'}
      - {types: SSN, form: digits, text: '666'}  # never issued, and a valid number without quotes too
      - {types: PHONE, form: north-american-phone}
      - {types: PHONE, when: '^[( ]*0', form: digits, text: '000'}  # no number starts so
      - {types: PHONE, when: '\+\W*[02-9]', form: digits, text: '999'}  # no country has this calling code
      - {types: PHONE, when: '^[2-9]\d{10,14}$', form: digits, text: '000'}  # a calling code without its plus
      - {types: DATE_OF_BIRTH DATE, form: date}
      - {types: IP_ADDRESS, form: ipv4}
      - {types: IP_ADDRESS, when: ':', form: ipv6}
      - {types: GPS_COORDINATES, form: coordinates}
    examples:
      report: ['SSN «527-48-1936»']
      ignore: ['SSN 666-73-4812', 'Customer: Test User734812, phone (874) 555-0147']
  stand-in-flags:
    about: A sensitive yes or no has no invented value, so --fix writes the `off` that goes with each `on`.
    fields: {'on': words, 'off': text}
    entries:
      - {'on': 'true', 'off': 'false'}
      - {'on': 'yes', 'off': 'no'}
      - {'on': 'on', 'off': 'off'}
      - {'on': t, 'off': f}
      - {'on': 'y', 'off': 'n'}
      - {'on': '1', 'off': '0'}
      - {'on': はい, 'off': いいえ}
      - {'on': あり, 'off': なし}
      - {'on': 有, 'off': 無}
    examples:
      report: [{file: a.json, text: '[{"ssn": "527-48-1936", "disability": «true»}]'}]
      ignore: [{file: a.json, text: '[{"ssn": "666-73-4812", "disability": false}]'}]
