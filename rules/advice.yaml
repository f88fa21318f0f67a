# What the reports need to know to fit their advice to a finding.
lists:
  internet-providers:
    about: Names of domains that give email addresses to their subscribers. Like `mail-providers`, never one to allow.
    words: >-
      comcast verizon att sbcglobal bellsouth cox charter earthlink juno rr optonline frontier windstream shaw
      rogers sympatico telus btinternet sky virginmedia talktalk ntlworld eircom bigpond optusnet xtra orange
      wanadoo free sfr laposte t-online freenet arcor posteo mailbox tutanota tuta bluewin libero virgilio tiscali
      alice telefonica sapo ziggo xs4all kpnmail telenet skynet telia seznam wp onet o2 interia rambler ukr uol
      bol terra sina sohu foxmail hanmail nate rocketmail hey duck nifty biglobe ocn so-net plala dion eonet ybb
      ymobile goo excite rakuten
    examples: {report: ['«helen.brandt@comcast.net»'], ignore: ['user@comcast.net']}

  national-advice:
    about: >-
      Advice that names a placeholder of a value's own country. A rule with a `country` gives its own `help`. For any
      other, the first entry applies whose `when` occurs in the value, and else the advice of the type.
    fields: {type: type, when: regex, advice: text}
    entries:
      - {type: PHONE, when: '^\(?(?:\+|00)33|^0[1-9](?:[ .-]\d\d){4}$', advice: Use French fictional numbers such as 06 39 98 12 34.}
      - {type: PHONE, when: '^\(?(?:\+|00)44|^0(?:7\d{3} \d{3} ?\d{3}|20 \d{4} \d{4})$', advice: Use British fictional numbers such as 07700 900123.}
      - {type: PHONE, when: '^\(?(?:\+|00)49', advice: Use German fictional numbers such as 030 23125 123.}
      - {type: PHONE, when: '^\(?(?:\+|00)61|^04\d\d \d{3} \d{3}$', advice: Use Australian fictional numbers such as 0491 570 156.}
      - {type: PHONE, when: '^\(?(?:\+|00)81', advice: Use 03-0000-0000 or 090-0000-0000.}
      - {type: PHONE, when: '^\(?(?:\+|00)91', advice: Use 98765 43210.}
      - {type: PHONE, when: '^\(?(?:\+[2-9]|0)', advice: Keep the country or area code and replace the other digits with zeros.}
      - {type: IBAN, when: '^(?i:DE)', advice: Use DE89 3704 0044 0532 0130 00.}
      - {type: IBAN, when: '^(?i:FR)', advice: Use FR14 2004 1010 0505 0001 3M02 606.}
      - {type: IBAN, when: '^(?i:ES)', advice: Use ES91 2100 0418 4502 0005 1332.}
      - {type: IBAN, when: '^(?i:IT)', advice: Use IT60 X054 2811 1010 0000 0123 456.}
      - {type: IBAN, when: '^(?i:NL)', advice: Use NL91 ABNA 0417 1643 00.}
      - {type: IBAN, when: '^(?i:BE)', advice: Use BE68 5390 0754 7034.}
      - {type: IBAN, when: '^(?i:AT)', advice: Use AT61 1904 3002 3457 3201.}
      - {type: IBAN, when: '^(?i:CH)', advice: Use CH93 0076 2011 6238 5295 7.}
      - {type: IBAN, when: '^(?i:PL)', advice: Use PL61 1090 1014 0000 0712 1981 2874.}
      - {type: IBAN, when: '^(?i:[^G]|G[^B])', advice: Keep the country code and replace the digits with zeros.}
      - {type: PERSON, when: '[\p{Han}\p{Hiragana}\p{Katakana}]', advice: Use stock names such as 山田太郎.}
    examples: {report: ['«+33 6 71 48 20 95»'], ignore: ['+33 6 39 98 12 34']}
