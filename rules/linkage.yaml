# What ties a value to a person who is not named, and whose laws a record falls under.
lists:
  roster-roles:
    about: >-
      What people are to whoever keeps a list of them. Twenty names under such a header, key, table name or file
      name are a roster. `role` is the word that a report uses.
    fields: {role: text, words: words}
    entries:
      - {role: users, words: user users ユーザー 利用者 用户 usuarios utilisateurs benutzer пользователи}
      - {role: members, words: member members membership subscriber subscribers 会員 会员 회원 socios membres mitglieder}
      - {role: people, words: roster attendee attendees guest guests donor donors volunteer volunteers tenant tenants resident residents
          voter voters passenger passengers borrower borrowers beneficiary beneficiaries policyholder policyholders 名簿 名单 명단}
      - {role: participants, words: participant participants respondent respondents 参加者 被験者}
      - {role: customers, words: customer customers client clients buyer buyers 顧客 お客様 客户 고객 cliente clientes kunde kunden
          pelanggan клиент клиенты ग्राहक}
      - {role: applicants, words: applicant applicants 応募者 志願者 bewerber}
      - {role: employees, words: employee employees staff personnel payroll 社員 従業員 職員 员工 직원 empleado empleados
          funcionários employés mitarbeiter karyawan сотрудник сотрудники}
      - {role: students, words: student students pupil pupils learner learners gradebook classlist 生徒 学生 児童 学籍 出席番号 학생 alumno alumnos
          estudiante estudiantes aluno alunos élèves étudiants schüler studenten siswa студент студенты ученики}
      - {role: patients, words: patient patients 患者 病人 환자 paciente pacientes patienten pasien пациент пациенты}
    examples:
      report:
        - file: patients.csv
          text: &twenty "name,ward\n«Odile Farrowby»,A\nHelen Brandt,A\nTomas Keller,A\nPriya Raman,A\n\
            Kofi Sato,A\nRuth Novak,A\nLena Okafor,A\nMarco Bellini,A\nNadia Haddad,A\n\
            Oscar Lindqvist,A\nIngrid Moreau,A\nVictor Tanaka,A\nClara Jansen,A\nHugo Ferreira,A\n\
            Amira Costa,A\nFelix Wagner,A\nSonia Petrova,A\nDiego Romero,A\nMaya Fischer,A\n\
            Tobias Larsen,A\n"
      warn: [{file: rooms.csv, text: *twenty}]
      ignore: [{file: patients.csv, text: "ward,beds\nA,20\n"}]

  public-roles:
    about: Headers of names that are no roster, whatever their table is called.
    words: author authors contributor contributors maintainer maintainers committer translator director directors actor
      actors cast artist composer writer speaker ceo founder 著者 作者 監督 出演
    examples:
      warn:
        - file: customers.csv
          text: "author,title\n«Odile Farrowby»,A\nHelen Brandt,A\nTomas Keller,A\nPriya Raman,A\n\
            Kofi Sato,A\nRuth Novak,A\nLena Okafor,A\nMarco Bellini,A\nNadia Haddad,A\n\
            Oscar Lindqvist,A\nIngrid Moreau,A\nVictor Tanaka,A\nClara Jansen,A\nHugo Ferreira,A\n\
            Amira Costa,A\nFelix Wagner,A\nSonia Petrova,A\nDiego Romero,A\nMaya Fischer,A\n\
            Tobias Larsen,A\n"
      ignore: [{file: customers.csv, text: "title,author\nTides,unknown\n"}]

  numbered-roles:
    about: People whom their number singles out, as under `patient_id`, or under `id` in a table of patients.
    words: patient patients pat participant participants subject respondent respondents proband donor student students pupil
      患者 被験者 参加者 学籍 生徒 学生 病人 환자 paciente pacientes patienten пациента
    examples:
      report: [{file: a.csv, text: "patient_id,diagnosis\n17,«Asthma»\n18,Gout\n"}]
      ignore: [{file: a.csv, text: "id,diagnosis\n842302,M\n842517,B\n"}]

  number-words:
    about: The word that makes the header of a number out of a role.
    words: id no nbr num nr number code key uuid ref 番号 コード 编号 번호 номер
    examples:
      report: [{file: a.csv, text: "被験者番号,診断名\n17,«喘息»\n18,痛風\n"}]
      ignore: [{file: a.csv, text: "patient_group,diagnosis\n1,Asthma\n2,Gout\n"}]

  person-numbers:
    about: Other headers of a patient's or participant's number, in small letters and without separators.
    words: patient participant eid feid usubjid subjid patid ptid patno pnr seqn mrn hadmid iid カルテ番号
      subjectreference patientreference
    examples:
      report: [{file: a.csv, text: "USUBJID,diagnosis\n01-701-1015,«Asthma»\n01-701-1023,Gout\n"}]
      ignore: [{file: a.csv, text: "sample,diagnosis\n1,Asthma\n2,Gout\n"}]

  personal-positions:
    about: Labels of a position that is personal by itself.
    entries: [photo position]
    examples:
      report: [{file: a.csv, text: "file,photo position\na.jpg,\"«43.467448, 11.885127»\"\n"}]
      ignore: [{file: a.csv, text: "place,position\nArezzo,\"43.467448, 11.885127\"\n"}]

  tracks:
    about: Names of a list of somebody's movements. Its positions warn, and fail a file that names a person anywhere.
    words: trkpt trackpoint trackpoints trip trips ride rides checkins visits timeline history pings breadcrumbs movements whereabouts
      sightings 位置情報 移動履歴 位置履歴 軌跡
    examples:
      report: [{file: a.json, text: '{"name": "Odile Farrowby", "trips": [{"lat": «41.9123»}, {"lat": 41.9223}]}'}]
      ignore: [{file: a.json, text: '{"name": "Odile Farrowby", "shops": [{"lat": «41.9123»}, {"lat": 41.9223}]}'}]

  timed-tracks:
    about: Names of a list of positions that is a track only if a header has one of the `track-times`.
    words: locations positions points waypoints route path samples fixes coordinates gps track tracks
    examples:
      report: [{file: a.json, text: '{"name": "Odile Farrowby", "locations": [{"lat": «41.9123», "time": 1}, {"lat": 41.9223, "time": 2}]}'}]
      ignore: [{file: a.json, text: '{"name": "Odile Farrowby", "locations": [{"lat": «41.9123»}, {"lat": 41.9223}]}'}]

  track-times:
    about: Words of a header that says when somebody was at a position.
    words: time timestamp ts datetime recorded captured seen 日時 時刻
    examples:
      report: [{file: a.json, text: '{"name": "Odile Farrowby", "points": [{"lat": «41.9123», "ts": 1}, {"lat": 41.9223, "ts": 2}]}'}]
      ignore: [{file: a.json, text: '{"name": "Odile Farrowby", "points": [{"lat": «41.9123», "rank": 1}, {"lat": 41.9223, "rank": 2}]}'}]

  totals:
    about: What the first cell of a table's last rows says when their numbers are sums.
    entries: [total, totals, grand total, subtotal, sum, 合計, 総計, 小計, 合计, 합계, gesamt, summe, итого]
    examples:
      report: [{file: a.csv, text: "dept,ssn\nSales,«527481936»\n"}]
      ignore: [{file: a.csv, text: "dept,ssn\nSales,XXX-XX-XXXX\nTotal,527481936\n"}]

  regional-regulations:
    about: >-
      A regulation applies when `when` occurs in a value of the `type`, in small letters and without separators, or,
      without a type, in the name of a field.
    fields: {regulation: text, type: 'type?', when: regex}
    entries:
      - {regulation: APPI, when: '[ぁ-ゖァ-ヺ]|氏名|名前|住所|生年月日|電話番号|携帯|連絡先'}
      - {regulation: APPI, type: EMAIL, when: '\.jp$'}
      - {regulation: APPI, type: PHONE, when: '^81\d{9,10}$'}
    examples:
      report: ['«k.morise@docomo.ne.jp»']
      ignore: ['k.morise@example.jp']
