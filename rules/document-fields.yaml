# What the fields of documents and binary records mean. A label works as a column's header would.
lists:
  vcard-fields:
    about: Properties of a vCard whose own names do not say what they hold.
    fields: {label: text, keys: words}
    entries:
      - {label: full name, keys: FN}
      - {label: phone, keys: TEL}
      - {label: home address, keys: ADR}
      - {label: date of birth, keys: BDAY}
    examples:
      report: [{file: a.vcf, text: "BEGIN:VCARD\nFN:Helen Brandt\nBDAY:«1984-03-17»\nEND:VCARD\n"}]
      warn: [{file: a.vcf, text: "BEGIN:VCARD\nFN:«Quill»\nEND:VCARD\n"}]
      ignore: [{file: a.vcf, text: "BEGIN:VCARD\nORG:Quill\nEND:VCARD\n"}]

  vcard-machine-fields:
    about: Properties of a vCard that hold no text.
    words: BEGIN END VERSION PRODID REV PHOTO LOGO SOUND KEY
    examples:
      report: [{file: a.vcf, text: "BEGIN:VCARD\nNOTE:«helen.brandt@fastmail.com»\nEND:VCARD\n"}]
      ignore: [{file: a.vcf, text: "BEGIN:VCARD\nPRODID:helen.brandt@fastmail.com\nEND:VCARD\n"}]

  latex-fields:
    about: Commands of LaTeX's classes for CVs and letters, and the icons that stand before a value.
    fields: {label: text, keys: words}
    entries:
      - {label: full name, keys: name Name fullname cvname ecvname fromname}
      - {label: first name, keys: firstname}
      - {label: last name, keys: familyname lastname surname}
      - {label: address, keys: address Address ecvaddress mailaddress cvaddress fromaddress}
      - {label: home address, keys: homeaddress faHome}
      - label: phone
        keys: phone Phone mobile telephone cellphone ecvmobile ecvtelephone cvnumberphone cvphone faPhone faMobile Mobilefone Telefon
      - {label: date of birth, keys: born dateofbirth birthdate birthday dob ecvdateofbirth cvdate faBirthdayCake}
    examples:
      report: [{file: cv.tex, text: '\name{Helen}{Brandt}\born{«17 March 1984»}'}]
      warn: [{file: cv.tex, text: '\name{«Quill Varn»}'}]
      ignore: [{file: cv.tex, text: '\title{Quill}\date{«17 March 1984»}'}]

  document-properties:
    about: The standard properties of a document that people write. The others are dates, counts and versions.
    words: >-
      title subject description keywords keyword category identifier contentStatus Company Manager HyperlinkBase
      creator initial-creator lastModifiedBy printed-by contributor publisher rights source coverage relation

  credit-properties:
    about: >-
      Names of the properties that say who made a document, as patterns that ignore case. SharePoint, Outlook and
      sensitivity labels keep their record of editors among the custom properties.
    fields: {name: regex}
    entries:
      - name: 'author(?:[^i]|$)|creator|contributor|publisher|^rights$|^manager$'
      - name: '(?:^|[^r]|[^c]r)editor|(?:modified|printed)[ _-]?by|^msip_label_'

  dicom-fields:
    about: Elements of a DICOM file, by keyword. Other text in the file is read without a label.
    fields: {label: text, keys: words}
    entries:
      - {label: patient name, keys: PatientName OtherPatientNames PatientBirthName PatientMotherBirthName}
      - label: full name
        keys: >-
          ReferringPhysicianName PerformingPhysicianName NameOfPhysiciansReadingStudy PhysiciansOfRecord
          RequestingPhysician ConsultingPhysicianName OperatorsName ResponsiblePerson PersonName
      - {label: patient identifier, keys: PatientID OtherPatientIDs MedicalRecordLocator}
      - {label: date of birth, keys: PatientBirthDate}
      - {label: home address, keys: PatientAddress}
      - {label: phone, keys: PatientTelephoneNumbers PersonTelephoneNumbers ReferringPhysicianTelephoneNumbers}
      - {label: diagnosis, keys: AdmittingDiagnosesDescription AdditionalPatientHistory MedicalAlerts Allergies}
      - {label: ethnicity, keys: EthnicGroup}
      - {label: religion, keys: PatientReligiousPreference}

  xmp-coordinates:
    about: >-
      Names of the XMP properties that say where a photo was taken, as patterns that ignore case. DJI's drones have
      names of their own, one of them misspelt.
    fields: {latitude: regex, longitude: regex}
    entries:
      - {latitude: GPSLatitude, longitude: 'GPSLongt?itude'}
      - {latitude: 'drone-dji:Latitude', longitude: 'drone-dji:Longt?itude'}

  outlook-fields:
    about: Properties of an Outlook message or contact, by tag. Other text in the file is read without a label.
    fields: {label: text, keys: words}
    entries:
      - {label: full name, keys: 0042 0C1A 0040 0044 3FFA 5FF6}
      - {label: first name, keys: 3A06}
      - {label: last name, keys: 3A11}
      - {label: phone, keys: 3A08 3A09 3A1A 3A1B 3A1C 3A1F 3A2F}
      - {label: home address, keys: 3A15 3A5D}
      - {label: national id, keys: 3A07}

  outlook-machine-fields:
    about: Tags of Outlook's message, thread and attachment IDs, which look like email addresses.
    words: 1035 1039 1042 1046 3712

  photo-fields:
    about: >-
      Fields of EXIF, XMP and PNG that people write. The label `credit` marks the photographer, and without a
      label they are running text. The position is always read, and no other field is.
    fields: {label: 'text?', keys: words}
    entries:
      - label: credit
        keys: >-
          Artist Author Copyright XPAuthor CameraOwnerName OwnerName creator rights Credit CaptionWriter CiEmailWork
      - keys: >-
          ImageDescription UserComment XPComment XPTitle XPSubject XPKeywords Comment Description Title description
          title subject Headline Instructions
      - {label: full name, keys: PersonInImage PersonDisplayName}
