fragments:
  year: '(?:19|20)\d\d'
  day: '\d\d?(?i:st|nd|rd|th)?'
  month: '(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)'
  numeric: '{{year}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]{{year}}|\d\d?/\d\d?/\d\d'
  worded: '{{day}}(?: of |\. |[ /-])?{{month}}[.,]?[ /-]?{{year}}|{{month}}\.? {{day}},? {{year}}|\d\d?-{{month}}-\d\d|{{year}}[ -]{{month}}[ -]\d\d?'
  figure: '(?:\d{1,4}|[〇一二三四五六七八九十元]{1,4})'
  era: '(?:明治|大正|昭和|平成|令和)'
  other_year: '(?: ?\((?:{{era}}|[MTSHR])?{{figure}}年?\))?'
  japanese: '(?:{{era}} ?|[MTSHR])?{{figure}}{{other_year}} ?[年년]{{other_year}} ?{{figure}} ?[月월] ?{{figure}} ?[日일]|(?:{{era}} ?|[MTSHR昭平令]\.?)\d\d?[-/.]\d\d?[-/.]\d\d?'
  date: '{{numeric}}|{{worded}}|{{japanese}}'
  before_time: '(?P<value>{{year}}-\d\d-\d\d)T\d\d'

rules:
  - id: date-of-birth
    type: DATE_OF_BIRTH
    title: Date of birth
    patterns:
      - {regex: '{{date}}', confidence: 0.2}
      - {regex: '{{before_time}}', confidence: 0.2}
      - {regex: '\d\d?(?:\.|er)? (?:de )?[A-Za-zà-žа-яά-ώΑ-Ω]{3,12} (?:de )?{{year}}|\d\d?\. \d\d?\. {{year}}|{{year}}\. (?:\d\d?\.|[a-zà-ž]{3,10}) \d\d?|\d{8}|\d\d[-.]\d\d[-.]\d\d|\d\d \d\d {{year}}|{{year}} \d\d \d\d', confidence: 0.1, needs: label}
      - {regex: '(?:[Dd]ate(?:[Tt]ime|Only)?(?:\.of|\.new)?)\((?P<value>{{year}}, ?\d\d?, ?\d\d?)[,)]', confidence: 0.1, needs: context}
      - {regex: '(?P<value>{{japanese}}) ?生(?:まれ|れ|$|[\s)、。,])', trigger: '日 ?生|\d ?生', confidence: 0.8}
    validator: birth-date
    context:
      supports: [date of birth, birth date, birth, birthday, dob, d.o.b, born, geburtsdatum, geboren, geb.,
                 geb datum, naissance, né le, née le, né(e) le, nacimiento, fecha nac, nascimento, data nasc, dt nasc,
                 nascita, geboortedatum, urodzenia, födelsedatum, brth, seinengappi, tanjoubi, tanjobi,
                 生 年 月 日, 誕生日, 生まれ, 出生, 生日, 생년월일, 생일, जन्म, জন্ম, рождения, родился, родилась,
                 الميلاد, ميلاد, پیدائش, tanggal lahir, tgl lahir, nacido, nacida, doğum, ngày sinh, geburtstag, cumpleaños, aniversário]
      opposes: [created, updated, modified, issued, expires, expiry, joined, hired, admitted, admission, discharged,
                visit, signed, died, death, released, published, added, changed, as of, today, format, min, max, 作成日, 更新日, 入社日, 発行日, 没]
    help: Remove the date, keep only the year, or use 1970-01-01.
    examples:
      report:
        - 'Her date of birth is «7/14/1986».'
        - 'born in Leeds on «3rd of May, 1961»'
        - '{"birthDate": "«1986-07-14»T00:00:00Z", "created": "2021-03-09"}'
        - 'Datum narození: «14. 3. 1987»'
        - 'Születési dátum: «1987. március 14».'
        - 'Geburtsdatum: «14. März 1986»'
        - '生年月日 «1986年(昭和61年)7月14日»'
        - 'DOB «14-JUL-86»'
        - 'DateOfBirth = new DateTime(«1986, 7, 14»)'
        - 'birth_date=date(«1986, 7, 14»)'
        - {label: Doğum Tarihi, text: '«14.07.1986»'}
        - '生年月日：«昭和６１年７月１４日»'
        - '«平成元年十二月三日»生まれ'
        - {label: 生年月日, text: '«S61.7.14»'}
        - '生 年 月 日　«昭61.7.14»'
        - {label: Geb.-Datum, text: '«02.11.1968»'}
        - {label: Né(e) le, text: '«14/07/1986»'}
        - {label: seinengappi, text: '«1986/07/14»'}
        - {label: dob, text: '«19860714»'}
      ignore:
        - {text: 'if birth_date < datetime.date(1945, 8, 1):', because: context}
        - {text: 'Released on 1986-07-14.', because: context}
        - {text: 'start = date(1986, 7, 14)', because: context}
        - {text: 'dob: 1986-02-30', because: validator}
        - {text: 'born 12 February 1809', because: pattern}
        - {text: 'dob: 1970-01-01', because: placeholder}

  - id: date-of-birth-stamp
    type: DATE_OF_BIRTH
    title: Date of birth as a time stamp
    patterns:
      - {regex: '-?[1-9]\d{8,13}|-[1-9]\d{6,7}', confidence: 0.1, needs: label}
    validator: birth-stamp
    context:
      supports: [date of birth, birth date, birthday, dob, born at, born on, birth timestamp, 生年月日]
      opposes: [id, created, updated, modified, min, max, number]
    examples:
      report: ['"birthdate": «226117231000»', {label: dob, text: '«-305078400»'}, 'DOB: «198607140930»']
      ignore:
        - {text: 'created: 226117231000', because: context}
        - {text: 'dob: 9226117231000', because: validator}
        - {text: 'dob: 946684800000', because: placeholder}

  # A spreadsheet stores a date as the days since 1900, and an export may leave it so. These run from 1927.
  - id: date-of-birth-serial
    type: DATE_OF_BIRTH
    title: Date of birth as a spreadsheet's serial number
    patterns:
      - {regex: '(?:[1-3]\d|4[0-6])\d{3}(?:[.,]0+)?', confidence: 0.1, needs: field}
    context:
      supports: [date of birth, birth date, birthday, dob, d.o.b, geburtsdatum, date de naissance, fecha de nacimiento,
                 data de nascimento, data di nascita, geboortedatum, дата рождения, 生年月日, 誕生日, 出生日期, 생년월일]
      opposes: [id, created, updated, modified, min, max, number, count, port, offset, error]
    placeholders: ['12345', '11111', '22222', '33333', '44444', '25569', '29221', '32874', '36526']
    help: Remove the date, keep only the year, or use 25569, which is 1970-01-01.
    examples:
      report: [{label: date_of_birth, text: '«31607»'}, {label: 生年月日, text: '«31607.0»'}]
      ignore:
        - {label: hire_date, text: '31607', because: context}
        - {label: dob, text: '25569', because: placeholder}

  # To financial code a bday is a business day, so the word counts only as the date's own label.
  - id: date-of-birth-bday
    type: DATE_OF_BIRTH
    title: Date under the label bday
    patterns:
      - {regex: '{{date}}', confidence: 0.1, needs: label}
    validator: birth-date
    context: {supports: [bday, bdate], opposes: [start, end, next, last, first, offset]}
    help: Remove the date, keep only the year, or use 1970-01-01.
    examples:
      report: [{label: bday, text: '«1986-07-14»'}]
      ignore: [{text: 'bday_start = "2018-07-23"', because: context}]

  - id: date
    type: DATE
    title: Any date
    profile: recall
    patterns:
      - {regex: '{{date}}', trigger: '(?:19|20)\d\d|\d[-/.]\d\d?[-/.]\d|[A-Za-z]-\d\d|年|년', confidence: 0.45}
      - {regex: '{{before_time}}', confidence: 0.45}
    validator: date
    help: Check whether the date is about a person.
    examples:
      report: ['Admitted on «March 14, 2025».', '«令和7年3月14日»に入院']
      ignore: [{text: '2025-13-14', because: validator}]
