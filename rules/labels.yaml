# The words by which a header row, a form or a record is recognised. What a label means for a value is in each
# rule's context. Case and the accents of Latin letters do not matter.
lists:
  personal-labels:
    about: Words that name a field about a person.
    words:
      - name names firstname lastname fullname surname forename email emails mail phone phones telephone tel mobile
        cell fax ssn ssns sin nino tin itin social security passport licence aadhaar pan cpf dni nif bsn pesel iban
        card address street zip zipcode postcode postal dob birth birthday birthdate born gender salary diagnosis
        religion ethnicity mrn gpa
      - nombre nombres apellido apellidos teléfono móvil celular correo dirección domicilio nacimiento sueldo paciente
        diagnóstico enfermedad religión  # Spanish
      - nome sobrenome telefone endereço morada nascimento salário cognome cellulare indirizzo nascita  # Portuguese, Italian
      - nom prénom téléphone courriel adresse naissance salaire maladie  # French
      - vorname nachname telefon telefonnummer anschrift straße strasse plz geburtsdatum geburtstag gehalt diagnose
        konfession  # German
      - naam voornaam achternaam telefoon adres geboortedatum  # Dutch
      - nama telepon ponsel alamat lahir nik gaji pasien diagnosa penyakit agama  # Indonesian
      - фио имя фамилия отчество телефон телефона почта адрес рождения паспорт снилс инн зарплата
        пациент диагноз заболевание вероисповедание национальность  # Russian
      - नाम उपनाम फ़ोन फोन मोबाइल ईमेल पता जन्म जन्मतिथि आधार वेतन निदान बीमारी धर्म जाति  # Hindi
      - নাম ফোন মোবাইল ইমেইল ঠিকানা জন্ম বেতন রোগ ধর্ম  # Bengali
      - اسم الاسم هاتف الهاتف الجوال البريد عنوان العنوان الميلاد الهوية الراتب نام فون موبائل میل پتہ پیدائش
        التشخيص المرض الديانة  # Arabic, Urdu
    examples:
      report:
        - {file: export, text: "name;ssn\nHelen Brandt;«527481936»\n"}
        - {file: export, text: "ssn\n527481936\n«536228741»\n"}
      ignore: [{file: export, text: "part;serial\nHinge;527481936\n"}]

  general-labels:
    about: Words that name any field.
    words:
      - id no number first last full given family middle sei mei home work username user customer employee patient
        member student contact tax national insurance license account city state country date age sex ip title
        department company status type amount total price notes note comment description order speaker role
        lat lng latitude longitude allergy allergies medication medications disability nationality genotype
      - fecha número cliente ciudad país edad sexo electrónico completo cidade idade città  # Spanish, Portuguese, Italian
      - numéro ville pays sexe kunde nummer stadt ort datum  # French, German
      - nomor tanggal kota lengkap  # Indonesian
      - дата номер город пол возраст сотрудник студент клиент электронная  # Russian
      - तिथि नंबर संख्या शहर তারিখ নম্বর رقم تاريخ المدينة الكامل نمبر تاریخ  # Hindi, Bengali, Arabic, Urdu
    examples:
      report:
        - {file: a.csv, text: "customer,Ann\nssn,«527481936»\n"}
      ignore:
        - {file: a.csv, text: "customer,order\nAcme,527481936\n"}

  ambiguous-labels:
    about: Personal labels that head all sorts of things, and so do not show by themselves that a table is about people.
    words: name
    examples:
      warn: [{file: a.sh, text: "psql -c \"INSERT INTO t (surname) VALUES ('«Brandt»'), ('Okafor')\""}]
      ignore: [{file: a.sh, text: "psql -c \"INSERT INTO t (name) VALUES ('Brandt'), ('Okafor')\""}]

  label-joiners:
    about: Words that do not count in a label, as in "data de nascimento".
    words: de di da do du
    examples:
      report: [{file: export, text: "ssn do titular\n527481936\n«536228741»\n"}]
      ignore: [{file: export, text: "lote do produto\n527481936\n536228741\n"}]

  personal-label-endings:
    about: How the labels of fields about a person end in Japanese, Chinese and Korean.
    words:
      - 氏名 名前 姓名 顧客名 社員名 患者名 フリガナ ふりがな 住所 電話 携帯 番号 メール アドレス ナンバー 生年月日 誕生日 性別 連絡先 担当者 病名 年収
      - 名字 电话 手机 手機 手机号 号码 號碼 邮箱 郵箱 邮件 郵件 地址 住址 出生日期 生日 性别 身份证 身份证号 身分證字號 工资
      - 이름 성명 고객명 전화 번호 휴대폰 연락처 이메일 주소 생년월일 생일 성별
    examples:
      report:
        - {file: export, text: "氏名,電話番号\n佐々木 健一,«09038274615»\n"}
        - {file: export, text: "電話番号\n09038274615\n08041927365\n07052839174\n09061748293\n«09027481936»\n"}
      ignore: [{file: export, text: "品名,型式\n蝶番,09038274615\n"}]

  personal-short-labels:
    about: Labels that count only when they are the whole cell, as many other words end in them.
    words: 姓 名 セイ メイ せい めい 성
    examples:
      warn: [{file: a.csv, text: "姓,名\n«森»,翼\n"}]
      ignore: [{file: a.csv, text: "品名,題名\n森,翼\n"}]

  general-label-endings:
    about: How other labels end in Japanese, Chinese and Korean.
    words: 会社名 ネーム 診断 診断名 カナ 年齢 部署 備考 编号 序号 年龄 部门 城市 备注 나이 부서 비고
    examples:
      report: [{file: a.csv, text: "部署,営業\n電話番号,«09038274615»\n"}]
      ignore: [{file: a.csv, text: "部署,営業\n型式,09038274615\n"}]

  null-cells:
    about: What exports write in a cell that has no value. Such a cell is no label.
    words: ['-', n/a, na, nan, none, 'null', nil, unknown, '\n', 'true', 'false']
    examples:
      warn: [{file: a.csv, text: "unknown,«Brandt»\n5,Okafor\n7,Keller\n8,Raman\n9,Schmidt"}]
      ignore: [{file: a.csv, text: "id,«Brandt»\n5,Okafor\n7,Keller\n8,Raman\n9,Schmidt"}]

  value-headers:
    about: The headers of a column of answers, whose labels stand in the column before it.
    words: value detail details answer 値 内容 回答 值 값 valor valeur wert значение
    examples:
      report:
        - {file: a.csv, text: "key,value\ncolour,red\nssn,«527481936»\n"}
      ignore:
        - {file: a.csv, text: "metric,value\nmobile,3128472291\ndesktop,5037714826\n"}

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
