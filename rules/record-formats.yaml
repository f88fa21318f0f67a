# What the fields of health, bank and genealogy formats mean. A field that is not listed is read as running text.
lists:
  record-fields:
    about: >-
      Fields by their `keys`, with `labels` for their parts. A label works as a column's header would, and a part
      keeps the first that it gets. The entry applies `when` some parts are among the given words, `unless` others
      are. Values go to the record that started last, or to that of the patient if they are `of_subject`.
      `@5-12` after a part's name takes those characters of it.
    fields:
      format: one of hl7 x12 nacha zengin mt940 ofx cda gedcom dicom
      keys: words
      labels: mapping?
      when: mapping?
      unless: mapping?
      starts: one of subject other?
      of_subject: flag?
    entries:
      # HL7 v2, also in XML. A key is a segment or a field, and its parts are the components.
      - {format: hl7, keys: PID, starts: subject}
      - {format: hl7, keys: NK1 GT1 IN1 STF PRD CTD, starts: other}
      - format: hl7
        keys: PID-5 PID-6 PID-9 MRG-7 NK1-2 NK1-26 NK1-30 GT1-3 GT1-4 GT1-42 GT1-45 IN1-16 IN2-7 IN2-9 IN2-22 IN2-40
          IN2-49 STF-3 PRD-2 CTD-2
        labels: {'1.1': last name, '2': first name, '3': middle name}
        examples:
          report: [{file: a.hl7, text: "MSH|^~\\&|A\nPID|1||«PT48812»||«OKONKWO»^«MARISOL»||«19840319»0830|F\n"}]
          ignore: [{file: a.hl7, text: "MSH|^~\\&|A||||«19840319»||ACK|«48812093»|P|2.5\nMSA|AA|48812093\n"}]
      - format: hl7  # doctors and clerks
        keys: EVN-5 PD1-4 PV1-7 PV1-8 PV1-9 PV1-17 PV1-52 PV2-13 ROL-4 PRT-5 ORC-10 ORC-11 ORC-12 OBR-10 OBR-16 OBR-28
          OBX-16 OBX-25 DG1-16 PR1-8 PR1-11 PR1-12 RXA-10 TXA-5 TXA-9 TXA-10 TXA-11 AIP-3 SCH-12 SCH-16 SCH-20
        starts: other
        labels: {'2.1': last name, '3': first name, '4': middle name}
      - {format: hl7, keys: PID-2 PID-3 PID-4 NK1-33 GT1-2, when: {'5': SS}, labels: {'1': ssn}}
      - {format: hl7, keys: PID-2 PID-3 PID-4 NK1-33, when: {'5': DL}, labels: {'1': driver license}}
      - {format: hl7, keys: PID-2 PID-3 PID-4 NK1-33, when: {'5': PPN}, labels: {'1': passport number}}
      - {format: hl7, keys: PID-2 PID-3 PID-4, when: {'5': NH NHS}, labels: {'1': nhs number}}
      - {format: hl7, keys: PID-2 PID-3 PID-4 PID-21 MRG-1 MRG-4, labels: {'1': patient identifier}}
      - {format: hl7, keys: PID-18 PV1-5 PV1-19 PV1-50 MRG-2 MRG-3 MRG-5 MRG-6, of_subject: true, labels: {'1': patient identifier}}
      - {format: hl7, keys: PID-19 NK1-37 GT1-12 IN2-2, labels: {'1': ssn}}
      - {format: hl7, keys: PID-20 STF-22, labels: {'1': driver license}}
      - {format: hl7, keys: IN1-36 IN1-49 IN2-6 IN2-8 IN2-61, labels: {'1': insured identifier}}
      - {format: hl7, keys: PID-7 NK1-16 GT1-8 IN1-18 STF-6, labels: {1@1-8: date of birth}}
      - {format: hl7, keys: PID-11 NK1-4 NK1-32 GT1-5 IN1-19 STF-11, labels: {'1': home address}}
      - format: hl7
        keys: PID-13 PID-14 PID-40 NK1-5 NK1-6 NK1-31 NK1-40 GT1-6 GT1-7 GT1-46 IN2-63 STF-10
        labels: {'1': phone, '4': email, 6-7: phone, '12': phone}
      - {format: hl7, keys: PID-10 PID-22 NK1-28 NK1-35 GT1-44 GT1-55 IN2-42 IN2-71, labels: {'1': ethnicity, '2': ethnicity}}
      - {format: hl7, keys: PID-17 NK1-25 GT1-41 IN2-39, labels: {'1': religion, '2': religion}}
      - {format: hl7, keys: DG1-3 PRB-3 PV2-3 OBR-31 FT1-19 PDA-1, of_subject: true, labels: {'1': diagnosis code, '2': diagnosis}}
      - {format: hl7, keys: DG1-4, of_subject: true, labels: {'1': diagnosis}}
      - {format: hl7, keys: AL1-3 IAM-3, of_subject: true, labels: {'1': allergy, '2': allergy}}
      - {format: hl7, keys: RXA-5 RXD-2 RXE-2 RXO-1 RXC-2 RXG-4, of_subject: true, labels: {'2': medication}}
      - {format: hl7, keys: OBR-4 OBX-3 PR1-3 FT1-25 ACC-2, of_subject: true, labels: {'2': medical history}}
      - {format: hl7, keys: OBR-13 PR1-4, of_subject: true, labels: {'1': medical history}}
      - {format: hl7, keys: OBX-5, when: {'3': SCT SNM SNM3 I9 I9C I9CDX I10 I10C ICD10 LN}, of_subject: true, labels: {'2': diagnosis}}
      - {format: hl7, keys: GT1-27, labels: {'1': salary}}

      # X12. A key is a segment, and its parts are the elements. `party` is 1 below a person's NM1, and 2 below a firm's.
      - {format: x12, keys: NM1, when: {'1': IL QC 03 74}, starts: subject}
      - {format: x12, keys: NM1 N1, unless: {'1': IL QC 03 74}, starts: other}
      - format: x12
        keys: NM1
        when: {'2': '1'}
        labels: {'3': last name, '4': first name, '5': middle name}
        examples:
          report: [{file: a.edi, text: 'ST*834*1~NM1*IL*1*«OKONKWO»*«MARISOL»****34*«527481936»~DMG*D8*«19840319»~'}]
          ignore: [{file: a.edi, text: 'ST*835*1~NM1*PR*2*«HEALTH PLAN»*****PI*«527481936»~DTM*405*«19840319»~'}]
      - {format: x12, keys: NM1, when: {'8': 34 SY}, labels: {'9': ssn}}
      - {format: x12, keys: NM1, when: {'2': '1', '8': MI II HN MR ZZ N C}, labels: {'9': insured identifier}}
      - {format: x12, keys: N1, when: {'3': '34'}, labels: {'2': full name, '4': ssn}}
      - {format: x12, keys: REF, when: {'1': SY}, labels: {'2': ssn}}
      - {format: x12, keys: REF, when: {'1': 0F 1W IG F6 NQ HJ 23 Q4 ABB}, labels: {'2': insured identifier}}
      - {format: x12, keys: REF, when: {'1': EA EJ}, of_subject: true, labels: {'2': patient identifier}}
      - {format: x12, keys: CLM, of_subject: true, labels: {'1': patient identifier}}
      - {format: x12, keys: CLP, starts: subject, labels: {'1': patient identifier}}
      - {format: x12, keys: N3, when: {party: '2'}, labels: {'1': company address}}
      - {format: x12, keys: N3, labels: {'1': address}}
      - {format: x12, keys: DMG, labels: {2@1-8: date of birth}}
      - {format: x12, keys: PER, when: {party: '2'}, labels: {'2': name}}
      - {format: x12, keys: PER, when: {party: '2', '3': TE WP FX}, labels: {'4': company phone}}
      - {format: x12, keys: PER, when: {party: '2', '5': TE WP FX}, labels: {'6': company phone}}
      - {format: x12, keys: PER, labels: {'2': contact name}}
      - {format: x12, keys: PER, when: {'3': TE HP CP WP AP BN FX}, labels: {'4': phone}}
      - {format: x12, keys: PER, when: {'5': TE HP CP WP AP BN FX}, labels: {'6': phone}}
      - {format: x12, keys: PER, when: {'7': TE HP CP WP AP BN FX}, labels: {'8': phone}}
      - {format: x12, keys: BPR, labels: {'9': account identification, '15': account identification}}
      - {format: x12, keys: ICM, of_subject: true, labels: {'2': salary}}
      - {format: x12, keys: DSB, of_subject: true, labels: {'8': diagnosis}}
      - format: x12
        keys: HI
        unless: {'1.1': BE BG BH BI}  # amounts and dates
        of_subject: true
        labels: {'1.2': diagnosis code, '2.2': diagnosis code, '3.2': diagnosis code, '4.2': diagnosis code,
                 '5.2': diagnosis code, '6.2': diagnosis code, '7.2': diagnosis code, '8.2': diagnosis code,
                 '9.2': diagnosis code, '10.2': diagnosis code, '11.2': diagnosis code, '12.2': diagnosis code}

      # NACHA. A key is a record's type, and `class` is the entry class of its batch.
      - {format: nacha, keys: '6', starts: subject}
      - format: nacha
        keys: '6'
        unless: {class: IAT ADV}
        labels: {'@13-29': account identification}
        examples:
          report: [{file: a.ach, text: '622021200025«5820471639»       0000027000A271           «MARISOL OKONKWO»         0042000010000001'}]
      - format: nacha
        keys: '6'
        unless: {class: IAT ADV CCD CTX ENR TRX CIE MTE SHR TRC XCK POP ACK ATX}
        labels: {'@40-54': identification, '@55-76': full name}
      - {format: nacha, keys: '6', when: {class: POP}, labels: {'@55-76': full name}}
      - {format: nacha, keys: '6', when: {class: CCD}, labels: {'@55-76': name}}
      - {format: nacha, keys: '6', when: {class: CTX ENR TRX}, labels: {'@59-74': name}}
      - {format: nacha, keys: '6', when: {class: CIE MTE}, labels: {'@40-54': full name, '@55-76': identification}}
      - {format: nacha, keys: '6', when: {class: SHR}, labels: {'@55-76': card number}}
      - {format: nacha, keys: '6', when: {class: ADV}, labels: {'@13-27': account identification}}
      - {format: nacha, keys: '6', when: {class: IAT}, labels: {'@40-74': account identification}}
      - {format: nacha, keys: '705', unless: {class: ENR DNE, '1': DED TXP}, labels: {'@4-83': remittance}}
      - format: nacha  # an enrolment
        keys: '705'
        when: {class: ENR}
        labels: {'4': account identification, '5': ssn, '6': last name, '7': first name}
      - {format: nacha, keys: '705', when: {class: DNE}, labels: {'4': ssn}}  # a notice of death
      - {format: nacha, keys: '705', when: {'1': DED}, labels: {'6': ssn, '8': last name}}  # child support
      - {format: nacha, keys: '705', when: {'1': TXP}, labels: {'2': taxpayer id}}
      - {format: nacha, keys: '712', labels: {'@74-83': date of birth}}
      - {format: nacha, keys: '716', of_subject: true, labels: {'@74-83': date of birth}}
      - {format: nacha, keys: '710', labels: {'@47-81': full name}}
      - {format: nacha, keys: '711', starts: other, labels: {'@4-38': name, '@39-73': address}}
      - {format: nacha, keys: '715', of_subject: true, labels: {'@4-18': identification, '@19-53': address}}
      - {format: nacha, keys: '798', when: {'@4-6': C01 C06}, labels: {'@36-52': account identification}}
      - {format: nacha, keys: '798', when: {'@4-6': C03}, labels: {'@48-64': account identification}}
      - {format: nacha, keys: '798', when: {'@4-6': C07}, labels: {'@45-61': account identification}}
      - {format: nacha, keys: '798', when: {'@4-6': C04}, labels: {'@36-57': full name}}

      # Zengin. A key is a record's type, and `class` is the kind of transfer.
      - format: zengin
        keys: '2'
        starts: subject
        labels: {'@44-50': 口座番号, '@51-80': 口座名義}
        examples:
          report: [{file: a.txt, text: '20987ﾐﾅﾄ            246ﾎﾝﾃﾝ           00001«5820471»«ｳｶｲ ｿｳｽｹ»                      00002843000'}]
      - {format: zengin, keys: '2', when: {class: 11 12 71 72}, labels: {'@81-90': salary}}

      # GEDCOM. A key is a tag, or two with a slash. Its parts are its `text`, and a name's `given` and `surname`.
      - {format: gedcom, keys: INDI, starts: subject}
      - {format: gedcom, keys: HEAD FAM SUBM SOUR/CORP REPO/NAME, starts: other}
      - format: gedcom
        keys: INDI/NAME SUBM/NAME
        labels: {given: first name, surname: last name}
        examples:
          report: [{file: a.ged, text: "0 @I1@ INDI\n1 NAME «Odile» /«Farrowby»/\n1 BIRT\n2 DATE «14 JUL 1986»\n"}]
          ignore: [{file: a.ged, text: "0 @I1@ INDI\n1 CHAN\n2 DATE «14 JUL 1986»\n"}]
      - {format: gedcom, keys: BIRT/DATE, labels: {text: date of birth}}
      - {format: gedcom, keys: RESI/ADDR INDI/ADDR SUBM/ADDR, labels: {text: home address}}
      - {format: gedcom, keys: RESI/PHON INDI/PHON SUBM/PHON, labels: {text: phone}}
      - {format: gedcom, keys: CORP/ADDR, labels: {text: company address}}
      - {format: gedcom, keys: CORP/PHON CORP/FAX, labels: {text: company phone}}
      - {format: gedcom, keys: ADDR/CONT, labels: {text: city}}
      - {format: gedcom, keys: SSN, labels: {text: ssn}}
      - {format: gedcom, keys: IDNO, labels: {text: national id}}
      - {format: gedcom, keys: RELI, labels: {text: religion}}

      # DICOM JSON. A key is a tag. Its parts are its `text`, and a name's `family` and `given`.
      - format: dicom
        keys: '00100010'
        starts: subject
        labels: {family: last name, given: first name}
        examples:
          report:
            - file: a.json
              text: '{"00100010": {"vr": "PN", "Value": [{"Alphabetic": "«OKONKWO»^«MARISOL»"}]}, "00100030": {"Value": ["«19840319»"]}}'
          ignore: [{file: a.json, text: '{"00080020": {"vr": "DA", "Value": ["«19840319»"]}}'}]
      - format: dicom  # doctors and operators
        keys: 00080090 0008009C 00081048 00081050 00081060 00081070 00321032 00102297 0040A123
        starts: other
        labels: {family: last name, given: first name}
      - {format: dicom, keys: 00101001 00101005 00101060, of_subject: true, labels: {family: last name, given: first name}}
      - {format: dicom, keys: 00100020 00101000 00101090, of_subject: true, labels: {text: patient identifier}}
      - {format: dicom, keys: '00100030', of_subject: true, labels: {text: date of birth}}
      - {format: dicom, keys: '00101040', of_subject: true, labels: {text: home address}}
      - {format: dicom, keys: '00102154', of_subject: true, labels: {text: phone}}
      - {format: dicom, keys: 00081080 001021B0 00102000 00102110, of_subject: true, labels: {text: diagnosis}}
      - {format: dicom, keys: '00102160', of_subject: true, labels: {text: ethnicity}}
      - {format: dicom, keys: 001021F0, of_subject: true, labels: {text: religion}}

      # MT940. A key is a tag, or a part of the details; that has its `text`, and numbered steps between slashes.
      - {format: mt940, keys: '61', starts: other}
      - format: mt940
        keys: 25 25P
        starts: subject
        labels: {account: account identification}
        examples:
          report: [{file: a.sta, text: ":20:1\n:25:50880050/«5820471639»\n:28C:1\n:61:0709040904CR3,\n:86:166?00X?32«Marisol Oko\nnkwo»\n"}]
      - {format: mt940, keys: 86/31 86/38, labels: {text: account identification}}
      - {format: mt940, keys: 86/IBAN 86/ACCW, labels: {'1': account identification}}
      - {format: mt940, keys: 86/32 86/33, labels: {text: account holder}}
      - {format: mt940, keys: 86/NAME, labels: {'1': account holder}}
      - {format: mt940, keys: 86/CNTP, labels: {'1': account identification, '3': account holder}}
      - {format: mt940, keys: 86/ADDR, labels: {text: address}}
      - format: mt940
        keys: 86/20 86/21 86/22 86/23 86/24 86/25 86/26 86/27 86/28 86/29 86/60 86/61 86/62 86/63 86/REMI
        labels: {text: remittance}

      # OFX and C-CDA. A key is the end of an element's path, and its parts are its `text` and its attributes.
      - {format: ofx, keys: STMTTRN PAYEE, starts: other}
      - format: ofx
        keys: ACCTID PAYACCT LOANACCTID RECACCT
        labels: {text: account identification}
        examples:
          report: [{file: a.qfx, text: '<OFX><BANKACCTFROM><BANKID>021200025<ACCTID>«5820471639»<ACCTTYPE>CHECKING</BANKACCTFROM>'}]
          ignore: [{file: a.qfx, text: '<OFX><STMTTRN><DTPOSTED>19840319<FITID>«527481936»</STMTTRN></OFX>'}]
      - {format: ofx, keys: FIRSTNAME, labels: {text: first name}}
      - {format: ofx, keys: MIDDLENAME, labels: {text: middle name}}
      - {format: ofx, keys: LASTNAME, labels: {text: last name}}
      - {format: ofx, keys: RECNAME1 RECNAME2 NAMEACCTHOLDER, labels: {text: full name}}
      - {format: ofx, keys: ADDR1, labels: {text: address}}
      - {format: ofx, keys: PHONE DAYPHONE EVEPHONE, labels: {text: phone}}
      - {format: ofx, keys: TAXID RECID SSN, labels: {text: ssn}}
      - {format: ofx, keys: DATEBIRTH, labels: {text@1-8: date of birth}}

      - {format: cda, keys: recordTarget, starts: subject}
      - format: cda
        keys: guardian birthplace providerOrganization assignedAuthor assignedEntity assignedCustodian associatedEntity
          relatedEntity relatedSubject intendedRecipient participantRole representedOrganization receivedOrganization
        starts: other
      - {format: cda, keys: id, when: {root: 2.16.840.1.113883.4.1}, labels: {extension: ssn}}
      - {format: cda, keys: id, when: {root: 2.16.840.1.113883.2.1.4.1}, labels: {extension: nhs number}}
      - {format: cda, keys: id, when: {root@1-22: 2.16.840.1.113883.4.3.}, labels: {extension: driver license}}
      - {format: cda, keys: id, when: {root@1-24: 2.16.840.1.113883.4.330.}, labels: {extension: passport number}}
      - format: cda
        keys: patientRole/id patient/id
        labels: {extension: patient identifier}
        examples:
          report: [{file: a.xml, text: '<recordTarget><patientRole><id extension="«48812093»"/><patient><birthTime value="«19840319»"/>'}]
          ignore: [{file: a.xml, text: '<ClinicalDocument><id extension="«48812093»"/><effectiveTime value="«19840319»"/>'}]
      - {format: cda, keys: participantRole/id, unless: {root: 2.16.840.1.113883.4.6}, labels: {extension: insurance}}
      - {format: cda, keys: name/given, labels: {text: first name}}
      - {format: cda, keys: name/family, labels: {text: last name}}
      - format: cda
        keys: patient/name guardianPerson/name assignedPerson/name associatedPerson/name relatedPerson/name
        labels: {text: full name}
      - {format: cda, keys: birthTime, labels: {value@1-8: date of birth}}
      - {format: cda, keys: streetAddressLine, labels: {text: address}}
      - {format: cda, keys: telecom, when: {value@1-4: 'tel: TEL: fax:'}, labels: {value@5-: phone}}
      - {format: cda, keys: telecom, when: {value@1-9: 'mailto://'}, labels: {value@10-: email}}
      - {format: cda, keys: telecom, unless: {value@1-4: 'tel: TEL: fax: mail http'}, labels: {value: phone}}
      - {format: cda, keys: patient/raceCode patient/ethnicGroupCode, of_subject: true, labels: {displayName: ethnicity}}
      - {format: cda, keys: religiousAffiliationCode, of_subject: true, labels: {displayName: religion}}
      - format: cda
        keys: observation/value
        unless: {code: 55561003 73425007 413322009}  # active, inactive and resolved
        of_subject: true
        labels: {displayName: diagnosis}
      - {format: cda, keys: procedure/code, of_subject: true, labels: {displayName: medical history}}
      - {format: cda, keys: manufacturedMaterial/code, of_subject: true, labels: {displayName: medication}}

  # Where a format says what a field is, its value need not have the usual shape.
  implied-columns:
    - rule: us-medical-record
      headers: patientidentifier
      beside: []
      cells: '[A-Za-z][A-Za-z_.-]{0,11}\d[\w.-]{2,36}|\d[\w.-]{2,39}|(?:[A-Za-z]{1,12}[ /:^#])?\d{3}[\w ./:^#&-]{2,36}'
      reason: the field identifies a patient
    - rule: us-health-insurance
      headers: insuredidentifier
      beside: []
      cells: '[A-Za-z][A-Za-z_.-]{0,11}\d[\w.-]{2,36}|\d[\w.-]{4,39}'
      reason: the field identifies an insured person
    - rule: bank-account
      headers: accountidentification
      beside: []
      cells: '(?:[A-Z]-?|[A-Z]{3,4}-?)?\d[\d .~-]{4,33}\w{0,6}'  # no IBAN, and nothing masked
      reason: the field identifies an account
    - rule: health
      headers: diagnosiscode
      beside: []
      cells: '[A-Z]?\d[\dA-Z.]{1,17}'
      validate: false
      reason: the field holds the code of a diagnosis
