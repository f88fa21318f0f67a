# What keys, headers and captions mean. Every phrase that supports a rule is a label too, so it is not repeated here.
# Words are in small letters.
lists:
  personal-labels:
    about: >-
      Words that name a field about a person, besides the phrases that support a rule, the words for a name and the
      `numbered` roles. In Japanese, Chinese and Korean they are the endings of a label.
    words:
      - firstname lastname fullname emails email mail phones ssns social security licence zip zipcode postcode postal gender
      - nombres correo  # Spanish
      - courriel plz  # French, German
      - lahir почта ईमेल जन्मतिथि ইমেইল البريد الهوية میل  # Indonesian, Russian, Hindi, Bengali, Arabic, Urdu
      - 氏名 名前 顧客名 社員名 患者名 フリガナ ふりがな 番号 メール アドレス ナンバー 性別 担当者
      - 手机号 号码 號碼 邮箱 郵箱 邮件 郵件 出生日期 性别 身份证号 身分證字號 번호 이메일 성별
    examples:
      report:
        - {file: export, text: "name;ssn\nHelen Brandt;«527481936»\n"}
        - {file: export, text: "ssn\n527481936\n«536228741»\n"}
        - {file: export, text: "氏名,電話番号\n佐々木 健一,«09038274615»\n"}
        - {file: export, text: "電話番号\n09038274615\n08041927365\n07052839174\n09061748293\n«09027481936»\n"}
      ignore:
        - {file: export, text: "part;serial\nHinge;527481936\n"}
        - {file: export, text: "品名,型式\n蝶番,09038274615\n"}

  general-labels:
    about: >-
      Words that name any field, besides the `roles` that are on lists of people. A word here is not personal by
      itself, even if it supports a rule.
    words:
      - id no number first last full given family middle sei mei home work username contact tax national insurance
        license account city state country date age sex title department company status type amount total price
        notes note remarks reason comment description order lead prospect speaker role allergy allergies medication medications
        disability nationality genotype bank call caller dial ring handy portable visa epic fin ph inn race income
      - fecha número ciudad país edad sexo electrónico completo cidade idade città  # Spanish, Portuguese, Italian
      - numéro ville pays sexe nummer stadt ort datum  # French, German
      - nomor tanggal kota lengkap  # Indonesian
      - дата номер город пол возраст электронная  # Russian
      - तिथि नंबर संख्या शहर তারিখ নম্বর رقم تاريخ المدينة الكامل نمبر تاریخ  # Hindi, Bengali, Arabic, Urdu
      - 会社名 ネーム 診断 カナ 年齢 部署 備考 理由 编号 序号 年龄 部门 城市 备注 나이 부서 비고
    examples:
      report:
        - {file: a.csv, text: "customer,Ann\nssn,«527481936»\n"}
        - {file: a.csv, text: "部署,営業\n電話番号,«09038274615»\n"}
      ignore:
        - {file: a.csv, text: "customer,order\nAcme,527481936\n"}
        - {file: a.csv, text: "部署,営業\n型式,09038274615\n"}

  ambiguous-labels:
    about: Personal labels that head all sorts of things, and so do not show by themselves that a table is about people.
    words: name
    examples:
      warn: [{file: a.sh, text: "psql -c \"INSERT INTO t (surname) VALUES ('«Brandt»'), ('Okafor')\""}]
      ignore: [{file: a.sh, text: "psql -c \"INSERT INTO t (name) VALUES ('Brandt'), ('Okafor')\""}]

  label-joiners:
    about: Words that do not count in a label, as in "data de nascimento".
    words: de di da do du del der des the
    examples:
      report: [{file: export, text: "ssn do titular\n527481936\n«536228741»\n"}]
      ignore: [{file: export, text: "lote do produto\n527481936\n536228741\n"}]

  personal-short-labels:
    about: Labels that count only when they are the whole cell, as many other words end in them.
    words: 姓 名 セイ メイ せい めい 성
    examples:
      warn: [{file: a.csv, text: "姓,名\n«森»,翼\n"}]
      ignore: [{file: a.csv, text: "品名,題名\n森,翼\n"}]

  null-cells:
    about: What exports write in a cell that has no value. Such a cell is no label.
    words: ['-', n/a, na, nan, none, 'null', nil, unknown, '\n', 'true', 'false']
    examples:
      warn: [{file: a.csv, text: "unknown,«Brandt»\n5,Okafor\n7,Keller\n8,Raman\n9,Schmidt"}]
      ignore: [{file: a.csv, text: "id,«Brandt»\n5,Okafor\n7,Keller\n8,Raman\n9,Schmidt"}]

  roles:
    about: >-
      Words for people by their role; a plural in -s counts too. Twenty names under a header, key, table name or file
      name whose role has `listed_as` are a list of people, which the report calls by that word. In `means`, `person`
      makes the value likely to be a name, and surely one before a word for "name"; `possible-person` does only the
      first. The number of a `numbered` role identifies a record, as under `patient_id` or under `id` in a table of
      patients. Names under a `public` role are no list of people. A value under a `private` role is real however plain
      it looks, and the reserved email address of an `other-party` does not mark its record as example data. A word
      names no role directly after one of `not_after`.
    fields:
      words: words
      listed_as: text?
      not_after: words?
      means: any of person possible-person numbered public private other-party?
    entries:
      - {listed_as: users, means: possible-person, words: user ユーザー 利用者 用户 usuarios utilisateurs benutzer пользователи}
      - {listed_as: members, means: person, words: member subscriber 会員 会员 회원 socios membres mitglieder}
      - {listed_as: members, words: membership}
      - listed_as: people
        words: roster attendance rollcall rsvp waitlist signups registrations 名簿 出席簿 出欠 出席者 名单 签到 명단 출석부
          anwesenheit anwesenheitsliste teilnehmerliste asistencia asistentes presença émargement
      - listed_as: leads
        words: leads prospect prospecting outreach 見込み客 見込客 潜在客户 prospectos interessenten
        not_after: team tech technical project area module track release
      - {listed_as: contacts, words: contacts connections followers addressbook 住所録 通讯录 contactos contatos kontakte}
      - listed_as: people
        means: person
        words: attendee invitee registrant debtor guest volunteer resident voter passenger borrower beneficiary beneficiaries policyholder
      - {listed_as: people, means: [person, numbered], words: donor}
      - {listed_as: people, means: [person, private], words: tenant}
      - {listed_as: participants, means: [person, numbered], words: participant respondent 参加者 被験者}
      - listed_as: customers
        means: [person, private]
        words: customer client buyer 顧客 お客様 客户 고객 cliente kunde kunden pelanggan клиент клиенты ग्राहक
      - {listed_as: applicants, means: [person, private], words: applicant 応募者 志願者 bewerber}
      - listed_as: employees
        means: [person, numbered, private]
        words: employee 社員 従業員 職員 员工 직원 empleado funcionários employés mitarbeiter karyawan сотрудник сотрудники
      - {listed_as: employees, means: [person, numbered], words: staff}
      - {listed_as: employees, means: numbered, words: personnel payroll}
      - listed_as: students
        means: [person, numbered]
        words: student pupil learner 生徒 学生 児童 학생 alumno estudiante aluno élèves étudiants schüler studenten siswa
          студент студенты ученики
      - {listed_as: students, means: numbered, words: gradebook grades marks marksheet classlist 学籍 出席番号 成績表 成績一覧 成绩单 notenliste calificaciones}
      - listed_as: patients
        means: [person, numbered, private]
        words: patient 患者 病人 환자 paciente patienten pasien пациент пациента пациенты
      - {means: [person, numbered], words: emp pt}
      - {means: numbered, words: pat subject proband}
      - means: person
        words: >-
          person people cust teacher contact candidate claimant nominee holder insured landlord guarantor payee payer
          seller recipient traveller traveler visitor driver citizen father mother spouse husband wife guardian kin
          dependent doctor physician nurse attorney lawyer witness plaintiff defendant victim manager supervisor owner
          assignee reporter reviewer approver requester caller signatory player получатель 联系人 收件人 收货人 담당자 수신자 수령인
      - {means: [person, public], words: author speaker}
      - means: public
        words: contributor maintainer committer translator director actor cast artist composer writer ceo founder 著者 作者 監督 出演
      - {means: [person, other-party], words: sender}
      - {means: [possible-person, other-party], words: by from cc bcc}
      - {means: other-party, words: reply}
      - {means: possible-person, words: to attn display billing shipping first last given family}
    examples:
      report:
        - file: patients.csv
          text: &twenty "name,ward\n«Odile Farrowby»,A\nHelen Brandt,A\nTomas Keller,A\nPriya Raman,A\n\
            Kofi Sato,A\nRuth Novak,A\nLena Okafor,A\nMarco Bellini,A\nNadia Haddad,A\n\
            Oscar Lindqvist,A\nIngrid Moreau,A\nVictor Tanaka,A\nClara Jansen,A\nHugo Ferreira,A\n\
            Amira Costa,A\nFelix Wagner,A\nSonia Petrova,A\nDiego Romero,A\nMaya Fischer,A\n\
            Tobias Larsen,A\n"
        - {file: a.csv, text: "patient_id,diagnosis\n17,«Asthma»\n18,Gout\n"}
        - {file: a.py, text: 'CUSTOMER_EMAIL = "«helen@gmail.com»"'}
        - {file: a.py, text: 'save(created_by="admin@example.com", name="Odile Farrowby", dob="«1986-07-14»")'}
        - {file: a.csv, text: "employee_id,diagnosis\nE1001,«Asthma»\nE1002,Gout\n"}
      warn:
        - {file: rooms.csv, text: *twenty}
        - file: customers.csv
          text: "author,title\n«Odile Farrowby»,A\nHelen Brandt,A\nTomas Keller,A\nPriya Raman,A\n\
            Kofi Sato,A\nRuth Novak,A\nLena Okafor,A\nMarco Bellini,A\nNadia Haddad,A\n\
            Oscar Lindqvist,A\nIngrid Moreau,A\nVictor Tanaka,A\nClara Jansen,A\nHugo Ferreira,A\n\
            Amira Costa,A\nFelix Wagner,A\nSonia Petrova,A\nDiego Romero,A\nMaya Fischer,A\n\
            Tobias Larsen,A\n"
        - 'patient_name: «Xhaferraj»'
        - {file: a.py, text: 'patient_name = "«Cook»"'}
        - {file: a.py, text: 'send(to="«Priya Raman»")'}
        - {file: a.csv, text: "id,cc\n1,«Brandt»\n2,Okafor"}
        - {file: a.py, text: 'EMAIL = "«helen@gmail.com»"'}
      ignore:
        - {file: patients.csv, text: "ward,beds\nA,20\n"}
        - {file: customers.csv, text: "title,author\nTides,unknown\n"}
        - {file: a.csv, text: "id,diagnosis\n842302,M\n842517,B\n"}
        - {file: a.csv, text: "id,customer\n1,Acme Inc\n2,Initech LLC"}
        - 'To: Accounts Payable'
        - {file: a.csv, text: "id,lot\n1,Brandt\n2,Okafor"}
        - {file: a.py, text: 'CUSTOMER_EMAIL = "helen@example.com"'}
        - {file: a.py, text: 'save(email="admin@example.com", name="Odile Farrowby", dob="«1986-07-14»")'}

  list-titles:
    about: >-
      Phrases in the name of a file or table, or in any of its headers, that say what the people in its rows are. The
      words of a phrase are run together.
    fields: {listed_as: text, phrases: words}
    entries:
      - {listed_as: leads, phrases: leadname leadlist leadsource leadstatus leadscore leadowner leadexport leadgen}
      - {listed_as: contacts, phrases: connectedon contactlist addressbook mailinglist}
      - listed_as: attendees
        phrases: attendance attended jointime joinedat firstjoin checkedin checkintime signinsheet signupsheet rollcall rsvp 出欠
      - {listed_as: students, phrases: gradebook classlist marksheet reportcard}
    examples:
      report: [{file: sign-in-sheet.csv, text: *twenty}]
      warn: [{file: rooms.csv, text: *twenty}]
      ignore: [{file: sign-in-sheet.csv, text: "room,seats\n«Blue Room»,20\n"}]

  work-profiles:
    about: >-
      Sites whose profiles are attribution for work. A data file that gives twenty people a profile link to any other
      site is a list of people.
    words: github.com gitlab.com orcid.org researchgate.net medium.com youtube.com
    examples:
      report:
        - file: a.csv
          text: "name,link\n«Odile Farrowby»,linkedin.com/in/farrowby\nHelen Brandt,linkedin.com/in/brandt\n\
            Tomas Keller,linkedin.com/in/keller\nPriya Raman,linkedin.com/in/raman\n\
            Kofi Sato,linkedin.com/in/sato\nRuth Novak,linkedin.com/in/novak\n\
            Lena Okafor,linkedin.com/in/okafor\nMarco Bellini,linkedin.com/in/bellini\n\
            Nadia Haddad,linkedin.com/in/haddad\nOscar Lindqvist,linkedin.com/in/lindqvist\n\
            Ingrid Moreau,linkedin.com/in/moreau\nVictor Tanaka,linkedin.com/in/tanaka\n\
            Clara Jansen,linkedin.com/in/jansen\nHugo Ferreira,linkedin.com/in/ferreira\n\
            Amira Costa,linkedin.com/in/costa\nFelix Wagner,linkedin.com/in/wagner\n\
            Sonia Petrova,linkedin.com/in/petrova\nDiego Romero,linkedin.com/in/romero\n\
            Maya Fischer,linkedin.com/in/fischer\nTobias Larsen,linkedin.com/in/larsen\n"
      warn:
        - file: a.csv
          text: "name,link\n«Odile Farrowby»,orcid.org/farrowby\nHelen Brandt,orcid.org/brandt\n\
            Tomas Keller,orcid.org/keller\nPriya Raman,orcid.org/raman\n\
            Kofi Sato,orcid.org/sato\nRuth Novak,orcid.org/novak\n\
            Lena Okafor,orcid.org/okafor\nMarco Bellini,orcid.org/bellini\n\
            Nadia Haddad,orcid.org/haddad\nOscar Lindqvist,orcid.org/lindqvist\n\
            Ingrid Moreau,orcid.org/moreau\nVictor Tanaka,orcid.org/tanaka\n\
            Clara Jansen,orcid.org/jansen\nHugo Ferreira,orcid.org/ferreira\n\
            Amira Costa,orcid.org/costa\nFelix Wagner,orcid.org/wagner\n\
            Sonia Petrova,orcid.org/petrova\nDiego Romero,orcid.org/romero\n\
            Maya Fischer,orcid.org/fischer\nTobias Larsen,orcid.org/larsen\n"
      ignore: [{file: a.csv, text: "name,link\n«Blue Room»,github.com/rooms\n"}]

  person-numbers:
    about: Other headers of a patient's or participant's number, in small letters and without separators.
    words: patient participant eid feid usubjid subjid patid ptid patno pnr seqn mrn hadmid iid カルテ番号
      subjectreference patientreference
    examples:
      report: [{file: a.csv, text: "USUBJID,diagnosis\n01-701-1015,«Asthma»\n01-701-1023,Gout\n"}]
      ignore: [{file: a.csv, text: "sample,diagnosis\n1,Asthma\n2,Gout\n"}]

  name-labels:
    about: The word for "name" that ends a key or header. The words before it say whose name it is.
    words: name names nm nom nombre nome naam nama имя 名字 이름 नाम নাম الاسم اسم نام
    examples:
      warn: [{file: a.csv, text: "id,nombre\n1,«Priya»\n2,«Tobias»"}]
      ignore: [{file: a.csv, text: "id,name\n1,Red Chair\n2,Oak Table"}]

  personal-name-labels:
    about: Keys and headers whose value is always a person's name.
    words: >-
      surname surnames forename forenames fname lname mname vorname nachname familienname prenom prénom apellido
      apellidos sobrenome cognome voornaam achternaam cardholder
      kontoinhaber фио фамилия отчество піб прізвище 姓名 성명 성함 고객명 환자명 학생명 회원명 예금주 उपनाम
    examples:
      warn: ['Surname: «Xhaferraj»', {file: a.py, text: 'kontoinhaber = "«Cook»"'}]
      ignore: ['Surname: unknown', {file: a.py, text: 'kontoart = "Cook"'}]

  name-modifiers:
    about: >-
      Words that say which name is meant. A `qualifier` makes the "name" after it a person's, unless it is `of-things`
      too and the label names a thing, as in `company_legal_name`. Two headers that are each a `part`, with or without
      "name", hold one name in a table of people. Next to a part that is `beside-surname`, as `Vorname` is, the header
      `Name` means the surname. The value of a `surname` part identifies someone even as a lone word.
    fields: {words: words, means: any of qualifier of-things part surname beside-surname}
    entries:
      - {means: [qualifier, part], words: first given middle}
      - {means: [qualifier, part, surname], words: last family maiden sur}
      - {means: qualifier, words: real birth preferred christian}
      - {means: [qualifier, of-things], words: full legal}
      - {means: part, words: fore}
      - {means: [part, surname], words: nach}
      - {means: [part, beside-surname], words: vor}
    examples:
      warn:
        - {file: a.py, text: 'maiden_name = "«Cook»"'}
        - {file: a.py, text: 'legal_name = "«Cook»"'}
        - {file: a.csv, text: "first,last\nPriya,«Young»\nTobias,«Cook»"}
        - {file: a.csv, text: "Vorname,Name\nMatthias,«Winter»\nKatrin,Sommer\n"}
      ignore:
        - {file: a.py, text: 'short_name = "Cook"'}
        - {file: a.py, text: 'company_legal_name = "Cook"'}
        - {file: a.csv, text: "first,last\n1,9\n10,19"}
        - {file: a.yaml, text: 'font_family: Helen Brandt'}
        - {file: a.csv, text: "Jahr,Name\n2024,Winter\n2025,Sommer\n"}

  thing-labels:
    about: Keys and headers whose value is not a person's name, however it looks.
    words: >-
      city town country state county province region district location place street address company employer
      organisation organization org business brand vendor supplier bank school university hospital store shop
      product item model font theme colour color package module file host server service app project repo table
      column field class type category tag team department group language locale timezone zone station airport
      username login
      商品名 製品名 品名 会社名 店名 店舗名 商品名称 名称 상품명 회사명 название товар город
    examples:
      warn: ['guest: «Morgan Whitaker»']
      ignore: ['company: Morgan Whitaker']

  generic-labels:
    about: >-
      Words that give the form of a field and not its content. A label of only `vague` words says nothing of its value,
      though beside a name an `id` is a record's number. `number` makes the label of a number out of a role. An `answer`
      heads a column whose labels stand in the column before it. A header that ends in a word for `types` gives the kind
      of data under one that ends in a word for `values`, as `id_type` does for `id_number`, if no word or one of the
      `subjects` comes first: an `order_type` of "phone" makes no phone of `order_number`.
    fields: {words: words, means: any of vague id number answer types values subjects}
    entries:
      - {means: vague, words: uid text content default href col column unnamed td span b strong p div li dd}
      - {means: [vague, number], words: nr code}
      - {means: [vague, number, values], words: number num no}
      - {means: [vague, number, id, subjects], words: id}
      - {means: [vague, values], words: val}
      - {means: [vague, values, answer], words: value}
      - {means: [vague, types, subjects], words: field}
      - {means: number, words: nbr uuid ref コード 编号 번호 номер}
      - {means: [number, values], words: 番号}
      - {means: [number, types], words: key}
      - {means: values, words: data info response}
      - {means: [values, answer], words: detail details answer 値 内容 回答 值 값 valor valeur wert waarde valore wartość hodnota värde arvo значение}
      - {means: types, words: type kind name label method channel question の種別 の種類 の区分 種別 種類 区分 項目名 項目}
      - {means: [types, subjects], words: attribute}
      - means: subjects
        words: identity identification identifier doc document proof kyc tax tin contact phone communication meta attr
          property 書類 証明書 身分証 本人確認 連絡 連絡先
    examples:
      report:
        - {file: a.py, text: 'ssn = Field(default="«536714092»")'}
        - {file: a.csv, text: "name,value\nOdile Farrowby,«527481936»\nTomas Brandt,219476031\n"}
        - {file: a.csv, text: "被験者番号,診断名\n17,«喘息»\n18,痛風\n"}
        - {file: a.csv, text: "key,value\ncolour,red\nssn,«527481936»\n"}
        - {file: a.csv, text: "id_type,id_number\nssn,«527481936»\npassport,«582047163»\n"}
      ignore:
        - {file: a.py, text: 'ssn = Field(checksum="536714092")'}
        - {file: a.csv, text: "name,id\nOdile Farrowby,«527481936»\nTomas Brandt,219476031\n"}
        - {file: a.csv, text: "patient_group,diagnosis\n1,Asthma\n2,Gout\n"}
        - {file: a.csv, text: "metric,value\nmobile,3128472291\ndesktop,5037714826\n"}
        - {file: a.csv, text: "order_type,order_number\nphone,6174829136\nweb,7813642078\n"}

  track-labels:
    about: >-
      A `track` is a list of somebody's movements. Its positions warn, and fail a file that names a person anywhere. A
      `timed-track` is one only if a header says the `time` at which somebody was at a position.
    fields: {words: words, means: any of track timed-track time}
    entries:
      - means: track
        words: trkpt trackpoint trackpoints trip trips ride rides checkins visits timeline history pings breadcrumbs movements
          whereabouts sightings 位置情報 移動履歴 位置履歴 軌跡
      - {means: timed-track, words: locations positions points waypoints route path samples fixes coordinates gps track tracks}
      - {means: time, words: time timestamp ts datetime recorded captured seen 日時 時刻}
    examples:
      report:
        - {file: a.json, text: '{"name": "Odile Farrowby", "trips": [{"lat": «41.9123»}, {"lat": 41.9223}]}'}
        - {file: a.json, text: '{"name": "Odile Farrowby", "locations": [{"lat": «41.9123», "time": 1}, {"lat": 41.9223, "time": 2}]}'}
        - {file: a.json, text: '{"name": "Odile Farrowby", "points": [{"lat": «41.9123», "ts": 1}, {"lat": 41.9223, "ts": 2}]}'}
      ignore:
        - {file: a.json, text: '{"name": "Odile Farrowby", "shops": [{"lat": «41.9123»}, {"lat": 41.9223}]}'}
        - {file: a.json, text: '{"name": "Odile Farrowby", "locations": [{"lat": «41.9123»}, {"lat": 41.9223}]}'}
        - {file: a.json, text: '{"name": "Odile Farrowby", "points": [{"lat": «41.9123», "rank": 1}, {"lat": 41.9223, "rank": 2}]}'}

  personal-positions:
    about: Labels of a position that is personal by itself.
    entries: [photo position]
    examples:
      report: [{file: a.csv, text: "file,photo position\na.jpg,\"«43.467448, 11.885127»\"\n"}]
      ignore: [{file: a.csv, text: "place,position\nArezzo,\"43.467448, 11.885127\"\n"}]

  totals:
    about: What the first cell of a table's last rows says when their numbers are sums.
    entries: [total, totals, grand total, subtotal, sum, 合計, 総計, 小計, 合计, 합계, gesamt, summe, итого]
    examples:
      report: [{file: a.csv, text: "dept,ssn\nSales,«527481936»\n"}]
      ignore: [{file: a.csv, text: "dept,ssn\nSales,XXX-XX-XXXX\nTotal,527481936\n"}]

  value-keys:
    about: Keys that only wrap a value, so that the key above them is its label.
    words: 'value Value val number text #text _ S N $numberLong $numberInt $numberDouble $numberDecimal $date $oid'
    examples:
      report: [{file: a.json, text: '{"ssn": {"S": "«527481936»"}}'}]
      ignore: [{file: a.json, text: '{"ssn": {"length": "527481936"}}'}]

  name-keys:
    about: 'Keys whose text labels the value beside them, as in {"name": "ssn", "value": 1}.'
    words: name Name key Key field label column attribute system type id
    examples:
      report:
        - {file: a.json, text: '[{"field": "ssn", "required": true, "hint": "As it stands on the document that you were sent", "value": "«527481936»"}]'}
      ignore: [{file: a.json, text: '[{"field": "order", "value": "527481936"}]'}]

  repeated-keys:
    about: Keys under which one person has several objects, as in FHIR, where a list of names is not a list of people.
    words: name address
    examples:
      report:
        - {file: a.json, text: '[{"name": [{"family": "Brandt", "given": "Helen"}, {"family": "Keller"}], "diagnosis": "«Asthma»"}, {"id": 2}]'}
      ignore:
        - {file: a.json, text: '[{"staff": [{"family": "Brandt", "given": "Helen"}, {"family": "Keller"}], "diagnosis": "«Asthma»"}, {"id": 2}]'}

  position-keys:
    about: Keys that make an object in a short list a position of the record that holds the list.
    words: lat latitude 緯度
    examples:
      report: [{file: a.json, text: '[{"name": "Odile Farrowby", "saved": [{"lat": «41.9123»}, {"lat": 41.9223}]}]'}]
      ignore: [{file: a.json, text: '[{"name": "Green Line", "stops": [{"lat": 41.9123}, {"lat": 41.9223}]}]'}]

  header-keys:
    about: Keys that hold the header of the rows under one of the `rows-keys`.
    words: columns headers header fields cols
    examples:
      report: [{file: a.json, text: '{"cols": ["ssn"], "rows": [["«527481936»"]]}'}]
      ignore: [{file: a.json, text: '{"tags": ["ssn"], "rows": [["527481936"]]}'}]

  rows-keys:
    about: Keys that hold rows.
    words: data rows values records
    examples:
      report:
        - {file: a.json, text: '{"cols": ["ssn"], "rows": [["«527481936»"]]}'}
      ignore:
        - {file: a.json, text: '{"cols": ["order"], "rows": [["527481936"]]}'}

  identifier-types:
    about: The labels of FHIR identifiers, by the code of their type or the end of their system.
    fields: {label: text, codes: words}
    entries:
      - label: medical record number
        codes: MR MRT mrn
        examples:
          report:
            - file: a.json
              text: '{"identifier": [{"type": {"coding": [{"code": "MR"}]}, "value": "«48812093»"}]}'
          ignore:
            - file: a.json
              text: '{"identifier": [{"type": {"coding": [{"code": "PLAC"}]}, "value": "48812093"}]}'
      - {label: ssn, codes: 'SS SB us-ssn urn:oid:2.16.840.1.113883.4.1'}
      - {label: driver license, codes: DL}
      - {label: passport number, codes: PPN passport-USA}
      - {label: medicare number, codes: MC us-mbi us-medicare}
      - {label: member id, codes: MB SN MA}
      - {label: nhs number, codes: nhs-number}
      - {label: bsn, codes: bsn}
      - {label: tax id, codes: TAX}
      - {label: national id, codes: NI}
      - {label: bank account number, codes: BA}

  asked-for:
    about: What a question in a transcript or chat may ask for, and the label that its answer then has.
    fields: {label: text, phrases: texts}
    entries:
      - label: date of birth
        phrases: [date of birth, birth date, birthdate, birthday, you born, dob, 生年月日, 誕生日, fecha de nacimiento,
                  data de nascimento, date de naissance, geburtsdatum, tanggal lahir, дата рождения, дату рождения, 出生日期,
                  생년월일, जन्म तिथि, जन्मतिथि, জন্ম তারিখ, تاريخ ميلادك]
        examples:
          report:
            - "Agente: ¿Cuál es su fecha de nacimiento?\nOdile Farrowby: Es el «14/07/1986»."
            - "Agent: Nennen Sie bitte Ihr Geburtsdatum.\nOdile Farrowby: Gern, «14.07.1986»."
            - "客服：您的出生日期是什么\nOdile Farrowby：«1986年7月14日»"
      - label: social security number
        phrases: [social security, social, ssn]
        examples:
          report:
            - "Agent: And your social security number?\nCaller: Sure, it's «536228741»."
            - "Agent: Your social?\nCaller: Give me a moment while I look for it in my other wallet. Here it is, «536228741»."
          ignore: ["Agent: And your order number?\nCaller: Sure, it's 536228741."]
      - label: phone number
        phrases: [phone, telephone, mobile, cell, callback number, contact number, best number, good number, 電話番号,
                  call you, reach you, ring you, text you,
                  teléfono, telefone, celular, téléphone, telefonnummer, handynummer, nomor telepon, nomor hp, номер телефона,
                  电话号码, 手机号, 手机号码, 전화번호, 휴대폰 번호, फोन नंबर, मोबाइल नंबर, ফোন নম্বর, رقم هاتفك]
      - {label: credit card number, phrases: [card number, credit card, debit card, カード番号, número de tarjeta,
          número do cartão, numéro de carte, kartennummer, номер карты, 卡号, 카드번호]}
      - {label: bank account number, phrases: [bank account, checking account, 口座番号]}
      - {label: account number, phrases: [account number]}
      - {label: routing number, phrases: [routing number]}
      - {label: passport number, phrases: [passport, 旅券番号, パスポート番号, pasaporte, passaporte, passeport,
          passnummer, номер паспорта, 护照号码, 여권번호]}
      - {label: cpf, phrases: [cpf]}
      - {label: dni, phrases: [dni]}
      - {label: aadhaar, phrases: [aadhaar, आधार नंबर]}
      - {label: driver license, phrases: ["driver's license", drivers license, driving licence, 免許証番号]}
      - {label: national insurance number, phrases: [national insurance]}
      - {label: nhs number, phrases: [nhs number]}
      - {label: medical record number, phrases: [medical record number]}
      - {label: member id, phrases: [member id, member number]}
      - {label: home address, phrases: [home address, mailing address, billing address, shipping address]}
      - {label: マイナンバー, phrases: [マイナンバー, 個人番号]}

  asking-words:
    about: Words for "your", which make a request of one of the phrases that are `asked-for`.
    words: your su tu seu sua votre ihr ihre dein deine ваш ваша вашу आपका आपकी अपना अपनी আপনার
    examples:
      report: ["Agent: Tell me your SSN.\nCaller: Sure, give me a moment while I look for it in my other wallet, here it is, «536228741»."]
      ignore: ["Agent: We keep no SSN on file for anybody, so that is nothing to worry about. The order, then.\nCaller: Sure, it's 536228741."]

  asking-endings:
    about: What does the same after such a phrase.
    words: を は ？ 是 吗 을 를 이 은 는 ؟
    examples:
      report: ["担当: お電話番号をどうぞ。\nお客様: はい、申し上げます。\u3000ええと、少々お待ちください。ありました、«0338274615»です。"]
      ignore: ["担当: ご注文番号をどうぞ。\nお客様: はい、0338274615です。"]

  message-keys:
    about: Keys that hold what is said in a list of chat messages or a table of turns.
    words: content text message value body utterance answer transcript
    examples:
      report:
        - file: chat.json
          text: '[{"role": "bot", "content": "What is your SSN?"}, {"role": "user", "content": "«536228741»"}]'
      ignore:
        - file: chat.json
          text: '[{"role": "bot", "content": "What is your order number?"}, {"role": "user", "content": "536228741"}]'
