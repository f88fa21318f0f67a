# Labels in other languages than English: the official languages of the EU, and the most used ones elsewhere.
# A word that is also ordinary in English or in code, such as "pas", "cím" or "nom", stands here only in a longer phrase.
lists:
  translations:
    about: >-
      More phrases that support a rule, by language. `supports` gives a rule's id and its phrases, with commas between
      them. Each is also found without its accents, as keys are usually written.
    fields: {language: text, supports: mapping}
    entries:
      - language: Arabic
        supports:
          passport: جواز, الجواز, جواز السفر, جواز سفر
          driving-licence: رخصة القيادة, رخصة قيادة
          national-id: رقم الهوية, الهوية الوطنية, بطاقة الهوية, الرقم القومي, الرقم الوطني, الرقم المدني
          residence-permit: رقم الإقامة
          social-insurance: رقم الضمان الاجتماعي
          health-insurance: رقم التأمين الصحي
          bank-account-any-shape: الحساب البنكي, الحساب المصرفي
          address-labelled: العنوان, عنوان السكن
      - language: Bengali
        supports:
          passport: পাসপোর্ট
          driving-licence: ড্রাইভিং লাইসেন্স
          national-id: পরিচয়পত্র, জাতীয় পরিচয়, এনআইডি
          bank-account-any-shape: ব্যাংক হিসাব, ব্যাংক অ্যাকাউন্ট
          address-labelled: ঠিকানা
      - language: Bulgarian
        supports:
          passport: паспорт
          driving-licence: шофьорска книжка, свидетелство за управление
          national-id: лична карта, личната карта
          bank-account-any-shape: банкова сметка
          date-of-birth: дата на раждане, рождена дата, роден на, родена на
          address-labelled: адрес, местоживеене
          phone-labelled: мобилен
      - language: Chinese
        supports:
          passport: 护照, 護照
          driving-licence: 驾驶证, 驾照, 駕照, 駕駛執照
          national-id: 身份证, 身份證, 身分證, 证件号码
          residence-permit: 居留证, 居留證
          social-insurance: 社保号, 社保卡号
          health-insurance: 医保卡号, 健保卡號
          bank-account-any-shape: 银行账号, 银行账户, 銀行帳號
          address-labelled: 住址, 家庭地址, 收货地址
      - language: Croatian
        supports:
          passport: putovnica, putovnice
          driving-licence: vozačka dozvola, vozačke dozvole
          national-id: lična karta, lične karte, osobna iskaznica, osobne iskaznice
          health-insurance: zdravstvene iskaznice
          bank-account-any-shape: bankovni račun, bankovnog računa, tekući račun, tekućeg računa
          date-of-birth: datum rođenja, rođen, rođena
          address-labelled: adresa, prebivalište
          phone-labelled: mobitel, broj telefona, broj mobitela
      - language: Czech
        supports:
          passport: cestovní pas, cestovního pasu, číslo pasu
          driving-licence: řidičský průkaz, řidičského průkazu
          national-id: občanský průkaz, občanského průkazu, číslo op
          health-insurance: číslo pojištěnce
          bank-account-any-shape: bankovní účet, bankovního účtu, číslo účtu
          date-of-birth: datum narození, narozen, narozena
          address-labelled: bydliště, trvalý pobyt, ulice
          phone-labelled: telefonní číslo
      - language: Danish
        supports:
          passport: pasnummer, pas nr
          driving-licence: kørekort, kørekortnummer
          national-id: id kort
          residence-permit: opholdstilladelse
          bank-account-any-shape: bankkonto, nemkonto
          date-of-birth: fødselsdato, fødselsdag, født
          address-labelled: bopæl, bopælsadresse
          phone-labelled: tlf, mobilnummer
      - language: Dutch
        supports:
          passport: paspoort
          driving-licence: rijbewijs
          national-id: identiteitskaart, identiteitsbewijs, id kaart
          residence-permit: verblijfsvergunning
          bank-account-any-shape: bankrekening
          date-of-birth: geboortedag
          address-labelled: woonadres, huisadres
          phone-labelled: telefoonnummer, mobiel, gsm nummer
      - language: Estonian
        supports:
          passport: passi number, passinumber
          driving-licence: juhiluba, juhiloa
          national-id: isikutunnistus, isikutunnistuse, id kaardi
          bank-account-any-shape: pangakonto, arvelduskonto
          date-of-birth: sünniaeg, sünnikuupäev, sünnipäev
          address-labelled: aadress, elukoht
          phone-labelled: mobiil, telefoninumber
      - language: Finnish
        supports:
          passport: passin numero, passinumero
          driving-licence: ajokortti, ajokortin
          national-id: henkilökortti, henkilökortin
          residence-permit: oleskelulupa
          bank-account-any-shape: pankkitili, tilinumero
          date-of-birth: syntymäaika, syntymäpäivä, syntynyt
          address-labelled: kotiosoite, katuosoite, lähiosoite
          phone-labelled: puhelin, puhelinnumero, matkapuhelin
      - language: French
        supports:
          passport: passeport
          driving-licence: permis de conduire, numéro de permis
          national-id: carte d'identité, carte nationale d'identité, pièce d'identité, numéro cni, numéro de cni
          residence-permit: titre de séjour, carte de séjour
          health-insurance: numéro d'assurance maladie
          voter-id: carte d'électeur
          bank-account-any-shape: compte bancaire
          date-of-birth: date naiss
          address-labelled: domicile
      - language: German
        supports:
          passport: reisepass, passnummer, pass nr
          driving-licence: führerschein, fuehrerschein
          national-id: personalausweis, ausweis nr, ausweisnummer, identitätskarte
          residence-permit: aufenthaltstitel
          health-insurance: krankenversichertennummer, krankenversicherungsnummer, versichertennummer, kvnr
          bank-account-any-shape: bankkonto, girokonto
          address-labelled: wohnanschrift, wohnadresse
          phone-labelled: mobilnummer
      - language: Greek
        supports:
          passport: διαβατήριο, διαβατηρίου
          driving-licence: δίπλωμα οδήγησης, διπλώματος οδήγησης, άδεια οδήγησης, άδειας οδήγησης
          national-id: αριθμός ταυτότητας, δελτίο ταυτότητας, δελτίου ταυτότητας, αδτ, α.δ.τ
          residence-permit: άδεια διαμονής
          bank-account-any-shape: τραπεζικός λογαριασμός, τραπεζικού λογαριασμού
          date-of-birth: γέννησης, γεννήσεως
          address-labelled: διεύθυνση
          phone-labelled: τηλέφωνο, τηλεφώνου, κινητό, τηλ
      - language: Hindi
        supports:
          passport: पासपोर्ट
          driving-licence: ड्राइविंग लाइसेंस
          national-id: पहचान पत्र, पहचान संख्या
          bank-account-any-shape: बैंक खाता
          address-labelled: पता
      - language: Hungarian
        supports:
          passport: útlevél, útlevélszám
          driving-licence: jogosítvány, vezetői engedély
          national-id: személyi igazolvány, személyazonosító igazolvány, személyi szám, személyi azonosító
          social-insurance: taj szám
          personal-tax-number: adóazonosító jel, adóazonosító
          bank-account-any-shape: bankszámla, bankszámlaszám
          date-of-birth: születési dátum, születési idő, születési ideje, született
          address-labelled: lakcím, lakóhely
          phone-labelled: telefonszám, mobilszám
      - language: Indonesian
        supports:
          passport: paspor
          driving-licence: nomor sim, surat izin mengemudi
          national-id: kartu identitas, nomor identitas, kartu keluarga
          residence-permit: kitas
          health-insurance: nomor bpjs, no bpjs
          bank-account-any-shape: rekening bank
          phone-labelled: nomor telepon
      - language: Irish
        supports:
          passport: uimhir phas, uimhir an phas
          driving-licence: ceadúnas tiomána, ceadúnais tiomána
          national-id: cárta aitheantais
          bank-account-any-shape: cuntas bainc, cuntais bainc
          date-of-birth: dáta breithe
          address-labelled: seoladh
          phone-labelled: guthán, gutháin, teileafón, uimhir fóin, fón póca
      - language: Italian
        supports:
          passport: passaporto
          driving-licence: patente di guida, numero patente, numero di patente, numero della patente, patente n
          national-id: carta d'identità, carta di identità, carta identità, documento d'identità, documento di identità
          residence-permit: permesso di soggiorno
          health-insurance: tessera sanitaria
          bank-account-any-shape: conto corrente, conto bancario
          date-of-birth: nato il, nata il
          address-labelled: residenza
      - language: Japanese
        supports:
          passport: 旅券, パスポート
          driving-licence: 運転免許証, 免許証番号
          national-id: 身分証明書番号
          bank-account-any-shape: 銀行口座番号
      - language: Korean
        supports:
          passport: 여권
          driving-licence: 운전면허, 운전면허증
          national-id: 신분증
          health-insurance: 건강보험증
          bank-account-any-shape: 은행계좌
          address-labelled: 집주소, 자택주소, 거주지
      - language: Latvian
        supports:
          passport: pases numurs, pases nr
          driving-licence: vadītāja apliecība, vadītāja apliecības
          national-id: personas apliecība, personas apliecības, personas kods
          bank-account-any-shape: bankas konts, bankas konta
          date-of-birth: dzimšanas datums, dzimšanas diena, dzimis, dzimusi
          address-labelled: adrese, dzīvesvieta
          phone-labelled: tālrunis, tālruņa, telefons
      - language: Lithuanian
        supports:
          passport: paso numeris, paso nr
          driving-licence: vairuotojo pažymėjimas, vairuotojo pažymėjimo
          national-id: tapatybės kortelė, tapatybės kortelės
          bank-account-any-shape: banko sąskaita, banko sąskaitos
          date-of-birth: gimimo data, gimimo diena
          address-labelled: adresas, gyvenamoji vieta
          phone-labelled: telefonas
      - language: Maltese
        supports:
          passport: passaport
          driving-licence: liċenzja tas sewqan
          national-id: karta tal identità
          bank-account-any-shape: kont bankarju, kont tal bank
          date-of-birth: data tat twelid
          address-labelled: indirizz
          phone-labelled: mowbajl
      - language: Norwegian
        supports:
          passport: passnummer
          driving-licence: førerkort
          national-id: id kort
          residence-permit: oppholdstillatelse
          bank-account-any-shape: kontonummer, lønnskonto
          date-of-birth: fødselsdato
          address-labelled: bostedsadresse, hjemmeadresse
      - language: Polish
        supports:
          passport: paszport, paszportu
          driving-licence: prawo jazdy, prawa jazdy
          national-id: dowód osobisty, dowodu osobistego, numer dowodu, nr dowodu
          residence-permit: karta pobytu, karty pobytu
          bank-account-any-shape: numer konta, nr konta, konto bankowe, konta bankowego, rachunek bankowy, rachunku bankowego
          date-of-birth: urodzony, urodzona
          address-labelled: zamieszkania, ulica
          phone-labelled: telefonu, komórka
      - language: Portuguese
        supports:
          passport: passaporte
          driving-licence: carta de condução, carteira de motorista, carteira de habilitação, cnh
          national-id: cartão de cidadão, bilhete de identidade, carteira de identidade, documento de identidade
          residence-permit: título de residência
          social-insurance: segurança social, pis pasep
          health-insurance: número de utente, cartão sus, cartão nacional de saúde
          voter-id: título de eleitor, título eleitoral
          bank-account-any-shape: conta bancária, conta corrente
          date-of-birth: nascido em, nascida em
      - language: Romanian
        supports:
          passport: pașaport, paşaport, pașaportului
          driving-licence: permis de conducere, permisului de conducere
          national-id: carte de identitate, cărții de identitate, act de identitate, buletin de identitate
          residence-permit: permis de ședere
          bank-account-any-shape: cont bancar, contului bancar
          date-of-birth: data nașterii, data naşterii, data de naștere, născut, născută
          address-labelled: domiciliu, domiciliul
      - language: Russian
        supports:
          passport: паспорт, паспорта, загранпаспорт, паспортные данные
          driving-licence: водительское удостоверение, водительского удостоверения, водительские права
          national-id: удостоверение личности, удостоверения личности
          residence-permit: вид на жительство
          health-insurance: полис омс, полиса омс
          bank-account-any-shape: банковский счет, банковский счёт, банковского счета
          address-labelled: адрес, место жительства
      - language: Slovak
        supports:
          passport: cestovný pas, cestovného pasu
          driving-licence: vodičský preukaz, vodičského preukazu
          national-id: občiansky preukaz, občianskeho preukazu
          health-insurance: číslo poistenca
          bank-account-any-shape: bankový účet, bankového účtu
          date-of-birth: dátum narodenia, narodený, narodená
          address-labelled: bydlisko, trvalý pobyt
          phone-labelled: telefón, telefónne číslo
      - language: Slovene
        supports:
          passport: potni list, potnega lista
          driving-licence: vozniško dovoljenje, vozniškega dovoljenja
          national-id: osebna izkaznica, osebne izkaznice
          health-insurance: zzzs
          bank-account-any-shape: bančni račun, bančnega računa, transakcijski račun
          date-of-birth: datum rojstva, rojstni datum, rojen, rojena
          address-labelled: prebivališče, domači naslov, naslov
          phone-labelled: telefonska številka
      - language: Spanish
        supports:
          passport: pasaporte
          driving-licence: licencia de conducir, permiso de conducir, carnet de conducir, carné de conducir, licencia de
            conducción, licencia de manejo
          national-id: número de identidad, cédula, cédula de ciudadanía, cédula de identidad, cédula de extranjería,
            documento de identidad, carnet de identidad, carné de identidad, tarjeta de identidad
          residence-permit: permiso de residencia, tarjeta de residencia
          social-insurance: número de seguridad social, número de la seguridad social, número de afiliación, número imss
          health-insurance: tarjeta sanitaria
          voter-id: clave de elector
          bank-account-any-shape: cuenta bancaria, cuenta de ahorros
      - language: Swedish
        supports:
          passport: passnummer
          driving-licence: körkort
          national-id: identitetskort, id kort
          residence-permit: uppehållstillstånd
          bank-account-any-shape: bankkonto, lönekonto
          date-of-birth: födelsedag, född
          address-labelled: gatuadress, hemadress, bostadsadress
          phone-labelled: mobilnummer
      - language: Turkish
        supports:
          passport: pasaport
          driving-licence: ehliyet, sürücü belgesi
          national-id: kimlik kartı, nüfus cüzdanı
          residence-permit: ikamet izni
          social-insurance: sgk sicil
          bank-account-any-shape: banka hesabı, banka hesap, hesap no, hesap numarası
          address-labelled: ikametgah
          phone-labelled: telefonu
      - language: Urdu
        supports:
          passport: پاسپورٹ
          driving-licence: ڈرائیونگ لائسنس
          national-id: شناختی کارڈ
          bank-account-any-shape: بینک اکاؤنٹ
          address-labelled: پتہ
      - language: Vietnamese
        supports:
          passport: hộ chiếu
          driving-licence: giấy phép lái xe, bằng lái xe
          national-id: căn cước, căn cước công dân, chứng minh nhân dân, cccd, cmnd
          social-insurance: số bhxh
          health-insurance: số bhyt
          bank-account-any-shape: tài khoản ngân hàng, số tài khoản
          address-labelled: địa chỉ
          phone-labelled: điện thoại
    examples:
      report:
        - "Navn: Ingrid Solvberg\nFødselsdato: «14.03.1987»"
        - {file: a.csv, text: "nume,data_nasterii\nIoana Munteanu,«14.03.1987»\n"}
        - 'ΑΡΙΘΜΟΣ ΔΙΑΒΑΤΗΡΙΟΥ: «AN5820471»'
        - 'Puhelinnumero: «040 582 0471»'
      ignore: ["Navn: Ingrid Solvberg\nLeveringsdato: «14.03.1987»"]

  name-labels:
    words:
      - navn namn nimi nume numele jméno jmeno meno név nev imię imie ime vardas vārds isem ainm isim όνομα ονομα име
    examples:
      warn: [{file: a.csv, text: "id,navn\n1,«Ingrid»\n2,«Tobias»"}]

  personal-name-labels:
    words:
      - fornavn efternavn etternavn förnamn fornamn efternamn etunimi sukunimi eesnimi perekonnanimi perenimi  # Nordic, Estonian
      - uzvārds uzvards pavardė pavarde nazwisko příjmení prijmeni priezvisko priimek prezime  # Baltic, Slavic
      - vezetéknév vezeteknev keresztnév keresztnev családnév utónév prenume prenumele  # Hungarian, Romanian
      - επώνυμο επωνυμο ονοματεπώνυμο ονοματεπωνυμο презиме sloinne céadainm kunjom  # Greek, Bulgarian, Irish, Maltese
      - soyad soyadı soyadi apelido familienaam  # Turkish, Portuguese, Dutch
    examples:
      warn: ['Sukunimi: «Xhaferraj»']

  linking-words:
    words:
      - n n° nº № č nummer numer numero número numéro numeris numurs numărul nro číslo broj številka szám száma numarası
      - ist lautet est es è é er är je jest to este yra ir είναι это adalah seria serie  # "is", "series"
      - номер серия αριθμός nomor số संख्या नंबर নম্বর رقم نمبر 号码 號碼 號
    examples:
      report: ['Passeport n° «19FV58204»']

  label-endings:
    words: nummer snummer numero szám szam
    examples:
      report: ['Rijbewijsnummer: «5820471639»']

  field-qualifiers:
    words: mobil mobiil mobiel matka privat privé heim heimat wohn hjemme hem koti kodu työ arbets arbejds liefer rechnungs kontakt
    examples:
      report: ['Mobiiltelefon: «5739 1846»']
