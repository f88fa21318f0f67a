# Words around a value that hold for every rule. Each rule's own are under its `context`.
lists:
  owning-words:
    about: Opposing words that do not cancel a supporting word after them, since an order can have a phone.
    words: order invoice account ticket case application shipment item id
    examples:
      report: [{file: a.py, text: 'order_phone = "«4156829037»"'}]
      ignore: [{file: a.py, text: 'order_number = "4156829037"'}]

  label-endings:
    about: What may run into a supporting word, as in "phonenumber". After a short word, it must start with n or s.
    words: s no nr num number
    examples:
      report: ['phonenumber: «4156829037»']
      ignore: ['phoneme: 4156829037']

  field-qualifiers:
    about: >-
      Words that say whose a field is, or which of several. Like the `roles`, they may be glued to a supporting word, as
      in USERPHONE, and may follow the label of a fallback rule.
    words: >-
      user admin my your home work office private personal primary secondary alternate alt main other new old current
      previous emergency billing shipping parent partner child titular details test otp login
      account business day night evening receiver target
    examples:
      report: [{file: a.js, text: 'const USERPHONE = "«4156829037»"'}, 'PHONEHOME=«4156829037»', 'passport_old: «19FV58204»']
      ignore: [{file: a.js, text: 'const MICROPHONE = "4156829037"'}]

  linking-words:
    about: What may stand, with punctuation, between a supporting word and the value that it names.
    words: number num no nr id value is was on at of 番号 の は が 号 번호 」 】 「
    examples:
      report: ['Her MRN is «58204716».']
      ignore: ['Her MRN export took 58204716.']

  units:
    about: What follows a number that counts something.
    words: >-
      % 円 件 人 名 株 個 枚 台 回 dollars usd euro euros eur pounds yen rupees inr units people users times bytes ms ns seconds
      minutes hours rows records items documents points shares
    entries: [in total]
    examples:
      report: ['The SSN we hold: «536714092».']
      ignore: ['The SSN table has 536714092 rows.']

  currency-signs:
    about: What stands before an amount of money.
    words: $ £ € ¥ ₹
    examples:
      report: ['SSN fraud hit «536714092».']
      ignore: ['SSN fraud hit $536714092.']
