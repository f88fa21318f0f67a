# What --fix puts in place of a value. docs/reference/fix.md shows the results.
lists:
  stand-ins:
    about: >-
      The replacements for a type; the last entry that suits a value is used. `when` must occur in the value.
      `text` holds {n} for a counter, or is the start of the `digits`. After a `country-code` it stands for
      the digits that follow the value's own code. For `name-words` it starts each word: in Latin letters, for kanji
      and for kana. `name-email` holds {first} and {last} too. A `date` or `coordinates` is first tried as its year or region.
      A value without an entry keeps its shape if it has digits, and otherwise becomes a word.
    fields:
      types: words
      when: regex?
      form: one of text name name-words name-email address shape url digits country-code north-american-phone date ipv4 ipv6 coordinates
      text: text?
    entries:
      - {types: PERSON, form: name, text: 'Test User{n}'}
      - {types: PERSON, when: '[\p{Han}\p{Hiragana}\p{Katakana}]', form: name, text: 'テスト ユーザー{n}'}
      - {types: PERSON, form: name-words, text: 'Test 見本 ミホン'}
      - {types: EMAIL, form: name-email, text: 'test{first}.test{last}{n}@example.com'}
      - {types: ADDRESS, form: address, text: '{n} Example Street, Anytown, XX 00000'}
      - {types: ADDRESS, when: '[\p{Han}\p{Hiragana}\p{Katakana}]', form: address, text: '架空県架空市見本町{n}, 見本'}
      - {types: ADDRESS, when: '^(?:〒? ?\d[\d -]*|[A-Z]{2,3})$', form: shape, text: '000'}  # a postcode, or a country's code
      - {types: URL, form: url, text: 'example.com/user{n}'}
      - {types: USERNAME, form: text, text: 'user{n}'}
      - {types: SSN, form: digits, text: '666'}  # never issued, and a valid number without quotes too
      - {types: PHONE, form: north-american-phone}
      - {types: PHONE, when: '^[( ]*0', form: digits, text: '000'}  # no number starts so
      - {types: PHONE, when: '\+\W*[02-9]', form: digits, text: '999'}  # no country has this calling code
      - {types: PHONE, when: '\+\W*[2-9]', form: country-code, text: '000'}
      - {types: IBAN, form: country-code, text: '00'}  # no IBAN has these check digits
      - {types: BANK_ACCOUNT, when: '^\d{7,11}$', form: digits, text: '9999'}
      - {types: PHONE, when: '^[2-9]\d{10,14}$', form: digits, text: '000'}  # a calling code without its plus
      - {types: DATE_OF_BIRTH DATE, form: date}
      - {types: IP_ADDRESS, form: ipv4}
      - {types: IP_ADDRESS, when: ':', form: ipv6}
      - {types: GPS_COORDINATES, form: coordinates}
    examples:
      report: ['SSN «527-48-1936»']
      ignore: ['SSN 666-73-4812', 'Customer: Test User734812, phone (874) 555-0147']
  replacement-forms:
    about: >-
      What --fix writes for types that have no reserved values. A whole value that matches is a placeholder. One that
      `could-be-real` still counts if its record holds a real name or identifier. One that is `rounded` counts
      unless, in addition, --fix has replaced its record's name. The number of an employee or student may stay.
    fields: {types: words, regex: regex, could-be-real: 'flag?', rounded: 'flag?'}
    entries:
      - {types: PERSON, regex: '(?i:(?:test(?:[kstnm][aiueo]){3,6}[^\pL\d]{0,3})+)'}
      - {types: PERSON, regex: '(?:(?:見本|ミホン|ﾐﾎﾝ|みほん) ?[ｶ-ﾉﾏ-ﾓカキクケコサシスセソタチツテトナニヌネノマミムメモかきくけこさしすせそたちつてとなにぬねのまみむめも]{3,6}[ ・･]?)+'}
      - {types: GPS_COORDINATES, regex: '-?\d+0{6}'}  # a region in ten-millionths of a degree
      - {types: BANK_ACCOUNT, regex: '9999\d{3,7}', could-be-real: true}
      - {types: SALARY, regex: '\D*[1-9][\d,. ]*00(?:[.,]00?)?\D*', rounded: true}
      - {types: EDUCATION, regex: '\d[.,]\d0*', rounded: true}
    examples:
      report:
        - {file: a.csv, text: "氏名,口座番号\n森瀬 健一,«9999281»\n"}
        - {file: a.csv, text: "employee_id,last_name,salary\nE4127,Testkanime,«84350»\n"}
        - {file: a.csv, text: "employee_id,salary\nE4127,«84000»\n"}
      warn: [{file: a.csv, text: "last_name,seat\n«Testino»,4\n"}]
      ignore:
        - {file: a.csv, text: "氏名,口座番号\n見本カニメ 見本ソトカ,9999281\n"}
        - {file: a.csv, text: "last_name,seat\nTestkanime,4\n"}
        - {file: a.csv, text: "employee_id,last_name,salary\nE4127,Testkanime,84000\n"}
  rewritten-extensions:
    about: The files other than text that --fix can change, so that a report offers it for them.
    words: parquet sqlite sqlite3 db xlsx xlsm gz
  neutral-amounts:
    about: >-
      The sensitive types whose values are amounts. --fix rounds them in a large table, and elsewhere writes this
      `digit` and then zeros.
    fields: {types: words, digit: text}
    entries:
      - {types: SALARY, digit: '5'}
      - {types: EDUCATION, digit: '3'}
    examples:
      report: [{file: a.csv, text: "name,salary\nOdile Farrowby,«50000»\n"}]
      ignore: [{file: a.csv, text: "name,salary\nTestkanime Testsotoka,50000\n"}]
  neutral-answers:
    about: What --fix writes for any other sensitive value that it cannot shuffle. The last entry is used.
    fields: {text: text, japanese: text}
    entries:
      - {text: Other, japanese: その他}
    examples:
      report: [{file: a.csv, text: "name,religion\nOdile Farrowby,«Buddhist»\n"}]
      ignore: [{file: a.csv, text: "patient_id,religion\n17,Other\n"}]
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
