# What the columns of a table say about each other. Headers are in small letters, with their words run together.
lists:
  implied-columns:
    about: >-
      Columns that only their neighbours explain. The header ends in one of `headers`, or says nothing if there are
      none. Each line of `beside` needs one of its words: as the end of another header, as the type of a column, or
      as the `listed_as` of one of the `roles` that the table names. The cells that match `cells` are reported under `rule`, and
      its validator judges them; if `validate` is false, it only tells placeholders. With `beside_cells`, the header may be anything, and
      the first cell of some column must match that. A `fallback` entry leaves alone a column that has a type already.
      A `year` entry is for a birth year, and the headers `beside` it are those of the month and day.
    fields: {rule: text, headers: 'words?', beside: texts, beside_cells: 'regex?', cells: regex, reason: text, validate: 'flag?',
             fallback: 'flag?', year: 'flag?'}
    entries:
      - rule: date-of-birth
        headers: >-
          birthyear birthyr birthyyyy birthjahr birthdateyear birthdateyr birthdateyyyy birthdatejahr dobyear dobyr
          dobyyyy dobjahr bornyear bornyr bornyyyy bornjahr geburtsyear geburtsyr geburtsyyyy geburtsjahr
          yearofbirth yrofbirth yyyyofbirth jahrofbirth 生年 誕生年 生年月日年
        beside:
          - PERSON EMAIL PHONE
          - >-
            birthmonth birthmon birthmm birthmonat birthdatemonth birthdatemon birthdatemm birthdatemonat dobmonth
            dobmon dobmm dobmonat bornmonth bornmon bornmm bornmonat geburtsmonth geburtsmon geburtsmm geburtsmonat
            monthofbirth monofbirth mmofbirth monatofbirth 生月 誕生月 生年月日月
          - >-
            birthday birthdd birthtag birthdateday birthdatedd birthdatetag dobday dobdd dobtag bornday borndd
            borntag geburtsday geburtsdd geburtstag dayofbirth ddofbirth tagofbirth 生日 誕生日 生年月日日
        cells: '(?:19|20)\d\d'
        validate: false
        year: true
        reason: beside columns for the month and day
        examples:
          report: [{file: a.csv, text: "name,birth_year,birth_month,birth_day\nOdile Farrowby,«1986»,7,14\n"}]
          ignore: [{file: a.csv, text: "name,birth_year\nOdile Farrowby,«1986»\n"}]
      - rule: date-of-birth
        beside: [PERSON]
        cells: '(?:19[2-9]|200)\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19[2-9]|200)\d'
        reason: adults' birth years beside names
        examples:
          report: [{file: a.sql, text: "INSERT INTO t VALUES (1,'Odile Farrowby','«14.07.1986»'),(2,'Tomas Brandt','02.11.1968');"}]
          ignore: [{file: a.sql, text: "INSERT INTO t VALUES (1,'Odile Farrowby','«14.07.2023»'),(2,'Tomas Brandt','02.11.2024');"}]
      - rule: address-labelled
        headers: address addressline addr street streetname road straße strasse straat straatnaam rue voie calle rua logradouro via
          улица 町名 町域 도로명 街道
        beside:
          - streetnumber streetno streetnum housenumber houseno housenum house buildingnumber hausnummer hausnr huisnummer
            número numero civico дом 番地 건물번호 门牌号
        cells: '[^\x00-@\[-`].{2,120}|\d[\d/-]{0,8}[A-Za-z]?,? .{3,120}'
        reason: beside a column of house numbers
        examples:
          report: [{file: a.csv, text: "name,street_number,street\nOdile Farrowby,48,«giblin circuit»\n"}]
          ignore: [{file: a.csv, text: "street,lanes\n«giblin circuit»,2\n"}]
      - rule: address-labelled
        headers: address addressline addr street
        beside: [city town suburb, zip zipcode postcode postalcode]
        cells: '\d[\d/-]{0,8}[A-Za-z]?,? .{3,120}|[^\x00-@\[-`].{2,120} \d.{0,40}'
        reason: beside columns for the town and postcode
        examples:
          warn: [{file: a.csv, text: "street,city,zip\n«2/98 W. Latchford Barracks»,Bittern,4814\n"}]
      - rule: address-labelled
        beside: [PERSON]
        cells: '\d{1,5}[A-Za-z]? [A-Z\d][\w .''-]{1,40} (?i:st|street|ave?|avenue|rd|road|blvd|boulevard|la|ln|lane|dr|drive|ct|court|way|pl|place|trail|close|circle|terrace|crescent)\.?(?:,? .{1,60})?'
        reason: street lines beside names
        examples:
          report: [{file: a.sql, text: "INSERT INTO t VALUES (1,'Odile Farrowby','«2387 S. Fair Way»'),(2,'Tomas Brandt','27 Elm Trail');"}]
      - rule: address-japan
        beside: [PERSON EMAIL PHONE]
        beside_cells: '(?:東京都|北海道|京都府|大阪府|[一-鿿]{2,3}県|[々ヶ一-鿿]{2,7}[市区郡]|[ぁ-ゖ]{2,6}市|[一-鿿][市区]$).{0,30}'
        cells: '[々ぁ-ゖァ-ー一-鿿﨑 ]{0,24}(?:(?:[1-9]\d{0,2}|1[0-8]\d\d|2[1-9]\d\d|[3-9]\d{3})(?:[-の][1-9]\d{0,2}){1,3}(?:[^\d:/.-].{0,40})?|[\d一二三四五六七八九十]{1,5}(?:丁目 ?[\d一二三四五六七八九十]|番地|番\d).{0,40})'
        validate: false
        reason: beside a column of Japanese prefectures or cities
        examples:
          report: [{file: a.csv, text: "1,鵜飼 宗介,154-0017,東京都,世田谷区,世田谷,«3-41-7»\n2,猪股 千鶴,631-0036,奈良県,奈良市,学園北,«2-18»\n"}]
          ignore:
            - {file: a.csv, text: "氏名,出身,成績\n鵜飼 宗介,東京,«3-41-7»\n"}
            - {file: a.csv, text: "name,address\n鵜飼 宗介,«東京都架空市見本町1-2»\n"}
      - rule: gps-coordinate
        headers: long
        beside: [lat latitude]
        cells: '-?(?:1[0-7]\d|\d\d?)\.\d{3,17}'
        reason: beside a column of latitudes
        examples:
          report: [{file: a.csv, text: "name,lat,long\nOdile Farrowby,41.9123,«-87.6812»\n"}]
      - rule: education
        headers: grade grades score scores mark marks result exam test quiz homework hw assignment midterm q percentage average math maths mathematics
          english science physics chemistry biology history reading writing nota note 点数 得点 評価 国語 数学 算数 英語 理科 社会
          语文 英语 分数 점수 оценка балл
        beside: [students]
        cells: '\d{1,3}(?:[.,]\d{1,4})?(?: ?%|点| ?/ ?\d{1,3})?|[A-FS][-+*]?|(?i:pass(?:ed)?|fail(?:ed)?)|[秀優良可]|不可'
        reason: in a table of students
        examples:
          report: [{file: students.csv, text: "name,score\nOdile Farrowby,«71»\n"}]
          ignore: [{file: chess.csv, text: "name,score\nOdile Farrowby,«71»\n"}]
      - rule: education
        headers: grade score mark marks 点数 得点 評価
        beside: [course courseid coursecode coursename semester exam assignment 科目 教科]
        cells: '\d{1,3}(?:[.,]\d{1,4})?(?: ?%|点| ?/ ?\d{1,3})?|[A-FS][-+*]?|[秀優良可]|不可'
        reason: beside a course or an exam
        examples:
          report: [{file: a.csv, text: "name,course,grade\nOdile Farrowby,Algebra,«B+»\n"}]
      - rule: education
        headers: math maths mathematics english science physics chemistry biology history reading writing 国語 数学 算数 英語 理科 社会 语文 英语
        beside: [math maths mathematics 数学 算数, english science reading 国語 英語 理科 语文 英语]
        cells: '\d{1,3}(?:[.,]\d{1,4})?|[A-FS][-+*]?'
        reason: among columns for school subjects
        examples:
          report: [{file: a.csv, text: "name,math,english\nOdile Farrowby,«71»,88\n"}]
      - rule: salary
        headers: balance amount principal outstanding due overdue 残高
        beside: [debtor borrower borrowername loanid loannumber loanno daysoverdue dayspastdue 債務者]
        cells: '[$€£¥₹]? ?[1-9][\d,. ]*\d ?[€円]?'
        reason: in a table of debts
        examples:
          report: [{file: a.csv, text: "debtor,balance\nOdile Farrowby,«7040»\n"}]
          ignore: [{file: a.csv, text: "player,balance\nOdile Farrowby,«7040»\n"}]
      - rule: profile-url
        headers: instagram facebook twitter tiktok telegram instagramurl facebookurl twitterurl tiktokurl
        beside: [PERSON]
        cells: '(?:https?://)?(?:www\.)?(?:(?:facebook|instagram|twitter|x|tiktok)\.com|t\.me)/@?[\w.]{3,40}/?'
        reason: beside names
        examples:
          warn: [{file: a.csv, text: "name,instagram\nOdile Farrowby,«https://instagram.com/ofarrowby»\n"}]
      - rule: health
        headers: codetext codingdisplay
        beside: [resourcetype, subjectreference subjectdisplay patientreference patientdisplay]
        cells: '.{2,400}'
        reason: in a FHIR resource about a patient
        examples:
          report:
            - file: a.json
              text: '{"resourceType": "Condition", "subject": {"reference": "Patient/17"}, "code": {"text": "«Asthma»"}}'
      - rule: health
        headers: condition conditions dx diag treatment procedure drug
        beside: [patients participants]
        cells: '.{2,400}'
        reason: in a table of patients or participants
        examples:
          report: [{file: a.csv, text: "patient_id,condition\n17,«Asthma»\n"}]
          ignore: [{file: a.csv, text: "seller,condition\nOdile Farrowby,«Used»\n"}]
      # Labels that mean other things too, such as a patent or a software licence, but not in a person's record.
      - rule: driving-licence
        headers: patente permis npermis nopermis licenceno licencenumber licenseno licensenumber licno dl rijbewijs
        beside: [PERSON]
        cells: &identifier '[A-Z\d][A-Z\d ./-]{4,24}[A-Z\d]'
        fallback: true
        reason: labelled as such in a person's record
        examples:
          report: ["Nome: Giulia Ferraro\nPatente: «U1K582047X»", {file: a.csv, text: "name,licence_no\nOdile Farrowby,«5820471K»\n"}]
          ignore: [{file: a.csv, text: "product,licence_no\nStudio,«5820471K»\n"}]
      - rule: national-id
        headers: nin bvn nid cnic cnie icno icnumber mykad
        beside: [PERSON]
        cells: *identifier
        fallback: true
        reason: labelled as such in a person's record
        examples:
          report: ["Name: Chinedu Okafor\nNIN: «58204716392»"]
      - rule: national-id
        headers: idno idnumber idnum
        beside: [PERSON, nationality citizenship dob birthdate dateofbirth]
        cells: *identifier
        fallback: true
        reason: labelled as such beside a nationality or a birth date
        examples:
          report: ["Name: Helen Brandt\nID No: «58204716»\nNationality: Kenyan"]
          ignore: ["Name: Helen Brandt\nID No: «58204716»\nDesk: 4"]
      - rule: passport
        headers: pptno pptnumber ppno ppnumber
        beside: [PERSON]
        cells: *identifier
        fallback: true
        reason: labelled as such in a person's record

  counted-when-mistyped:
    about: >-
      The types whose values count even with a wrong check digit, under their own header in a table or record of
      people. In code they only warn, as tests of validation are full of them.
    words: NATIONAL_ID TAX_ID SOCIAL_INSURANCE HEALTH_INSURANCE AADHAAR MY_NUMBER
    examples:
      report: [{file: a.csv, text: "name,cpf\nMariana Teixeira,«582.047.163-11»\n"}]
      ignore:
        - {file: a.csv, text: "name,cpf\nMariana Teixeira,«123.456.789-00»\n"}
        - {file: a.csv, text: "case,cpf\nwrong digit,«582.047.163-11»\n"}
