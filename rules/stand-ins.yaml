# What --fix puts in place of a value. docs/reference/fix.md shows the results.
lists:
  stand-ins:
    about: >-
      The replacements for a type; the last entry that suits a value is used. `when` must occur in the value.
      `text` holds {n} for a counter, or is the start of the `digits`. After a `country-code` it stands for
      the digits that follow the value's own code. For `name-words` it starts each word: in Latin letters, for kanji
      and for kana. `name-email` holds {first} and {last} too. A `date` or `coordinates` is first tried as its year or region.
      A `constant` is the same for every value. A value without an entry keeps its shape if it has digits, and otherwise
      becomes a word.
    fields:
      types: words
      when: regex?
      form: one of text constant name name-words name-email address shape url digits country-code north-american-phone date ipv4 ipv6 coordinates
      text: text?
    entries:
      - {types: PERSON, form: name, text: 'Test User{n}'}
      - {types: PERSON, when: '[\p{Han}\p{Hiragana}\p{Katakana}]', form: name, text: 'テスト ユーザー{n}'}
      - {types: PERSON, form: name-words, text: 'Test 見本 ミホン'}
      - {types: EMAIL, form: name-email, text: 'test{first}.test{last}{n}@example.com'}
      - {types: ADDRESS, form: address, text: '{n} Example Street, Apt 1, Anytown, XX 00000'}
      - {types: ADDRESS, when: '[\p{Han}\p{Hiragana}\p{Katakana}]', form: address, text: '見本町{n}, 見本'}
      - {types: ADDRESS, when: '\pL[市区郡]', form: address, text: '架空市見本町{n}, 見本'}
      - {types: ADDRESS, when: '東京都|北海道|[都阪]府|\p{Han}県', form: address, text: '架空県架空市見本町{n}, 見本'}
      - {types: ADDRESS, when: '^[\p{Han}\p{Hiragana}\p{Katakana}]{1,10}[市区町村郡]$', form: constant, text: 架空市}
      - {types: ADDRESS, when: '^\p{Han}{2,3}[都道府県]$', form: constant, text: 架空県}
      - {types: ADDRESS, when: '^(?:〒? ?\d[\d -]*|[A-Z]{2,3})$', form: shape, text: '000'}  # a postcode, or a country's code
      - {types: ADDRESS, when: '(?i)^(?:apt|apartment|flat|suite|ste|unit|room|floor)\.? ?#?\w{1,5}$', form: constant, text: Apt 1}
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
      A value that matches `piece` is a placeholder if it lies within a match of `regex`. An entry with no `types` is for
      the types that a team's own rule files declare.
    fields: {types: words, regex: regex, piece: 'regex?', could-be-real: 'flag?', rounded: 'flag?'}
    entries:
      - {types: PERSON, regex: '(?i:(?:test(?:[kstnm][aiueo]){3,6}[^\pL\d]{0,3})+)'}
      - types: PERSON
        regex: '(?:(?:見本|ミホン|ﾐﾎﾝ|みほん) ?[ｶ-ﾉﾏ-ﾓカキクケコサシスセソタチツテトナニヌネノマミムメモかきくけこさしすせそたちつてとなにぬねのまみむめも]{3,6}[ ・･]?)+'
        piece: '[見本ホンカキクケコサシスセソタチツテトナニヌネノマミムメモ ]+'
      - {types: PHONE, regex: '000\d{0,2}\(\d+\)\d+', piece: '\(\d+\)\d+'}
      - {types: GPS_COORDINATES, regex: '-?\d+0{6}'}  # a region in ten-millionths of a degree
      - {types: BANK_ACCOUNT, regex: '9999\d{3,7}', could-be-real: true}
      - {types: [], regex: '\D*9\W?9\W?9(?:\W?\d){3,}\D*', could-be-real: true}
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
        - 見本ミネセさんが受け取りました。電話 000(014)1925
        - {file: a.csv, text: "employee_id,last_name,salary\nE4127,Testkanime,84000\n"}
  address-parts:
    about: >-
      The columns that complete an address, by the last words of their headers, run together. Where --fix replaces the
      address in a row, a `postcode` keeps only its region, and a `dwelling` (a house, building or room) is made neutral.
    fields: {words: words, means: any of postcode dwelling}
    entries:
      - means: postcode
        words: zip zipcode postcode postalcode postal plz postleitzahl codepostal codigopostal cep pincode 郵便番号 〒 邮编 우편번호
      - means: dwelling
        words: >-
          address addr addressline street streetaddress secondaryaddress extendedaddress apartment apartmentnumber apt aptno
          aptnumber flat flatnumber suite unitnumber building buildingname buildingnumber housenumber houseno housename
          streetnumber streetno hausnummer hausnr huisnummer adresszusatz 住所 番地 丁目 町名 町域 建物 建物名 マンション名 ビル名
          部屋番号 号室 方書
  rewritten-extensions:
    about: The files other than text that --fix can change, so that a report offers it for them.
    words: parquet sqlite sqlite3 db xlsx xlsm gz
  neutral-amounts:
    about: >-
      The sensitive types whose values are amounts. --fix rounds them in a large table, and elsewhere writes this
      `digit` and then zeros. An entry with a `length` is for amounts of so many digits.
    fields: {types: words, digit: text, length: 'number?'}
    entries:
      - {types: SALARY, digit: '5'}
      - {types: SALARY, digit: '1', length: 6}
      - {types: EDUCATION, digit: '3'}
    examples:
      report: [{file: a.csv, text: "name,salary\nOdile Farrowby,«50000»\n"}]
      ignore: [{file: a.csv, text: "name,salary\nTestkanime Testsotoka,50000\n"}]
  neutral-answers:
    about: >-
      What --fix writes for any other sensitive value that it cannot shuffle, and for the `dwelling` of an address in
      parts. The last entry is used.
    fields: {text: text, japanese: text, dwelling: 'text?', japanese-dwelling: 'text?'}
    entries:
      - {text: Other, japanese: その他, dwelling: Apt 1, japanese-dwelling: 見本ハイツ1}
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
