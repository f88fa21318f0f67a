# What the optional NER pass knows. These lists have no examples: --test-rules runs no model.
rules:
  # A model's other values are reported under the rule whose shape they have.
  - id: ner-address
    detector: ner address
    type: ADDRESS
    title: Postal address found by a PII model
    validator: address

lists:
  model-labels:
    about: >-
      The type for each label of a model, in any case and without its B-, I-, E- or S-. The last entry that has a label
      wins. An entry without a type is never reported, but shows that a word is no person. With `after`, a value counts
      only if one of those words comes before it in its sentence. A Hugging Face model with a label for more than names
      is a PII model.
    fields: {type: 'type?', labels: words, after: 'words?'}
    entries:
      - type: PERSON
        labels: >-
          person per pers prs name private_person person_name fullname full_name firstname first_name givenname
          given_name middlename middle_name lastname last_name surname patient 人名
      - {type: LOCATION, labels: gpe loc location city country county province state gpe_other domestic_region 地名}
      - type: ORGANIZATION
        labels: org organization company company_name companyname company_group corporation_other government school 法人名
      - {labels: date event fac language law misc norp product work_of_art}
      - type: ADDRESS
        labels: >-
          private_address address street_address streetaddress street buildingnum buildingnumber building_number
          secondaryaddress
      - {type: PHONE, labels: private_phone phone phone_number phonenumber phone_num telephonenum tel}
      - {type: EMAIL, labels: private_email email email_address}
      - {type: DATE_OF_BIRTH, labels: date_of_birth dateofbirth dob birthdate birth_date}
      - {type: CREDIT_CARD, labels: credit_card credit_card_number creditcardnumber credit_debit_card}
      - {type: IBAN, labels: iban iban_code}
      - {type: SSN, labels: ssn us_ssn}
      - {type: BANK_ACCOUNT, labels: bank_account bank_account_number us_bank_number}
      # These labels are also given to any date in a person's life, and to the numbers of orders and tickets.
      - type: DATE_OF_BIRTH
        labels: private_date
        after: born birth birthday birthdate dob geboren geburtstag né née naissance nació nacido nacida nacimiento
      - type: BANK_ACCOUNT
        labels: account_number accountnumber accountnum
        after: account acct bank savings checking transfer wire deposit konto compte cuenta conta

  articles:
    about: Words after which a model's person is a thing.
    words: a an the

  before-places:
    about: Words after which a model is believed when it takes a doubtful name for a place.
    words: around at from in into near to

  heading-abbreviations:
    about: Headings of personal data that models take for organisations, as they do the `personal-labels`.
    words: aadhar account bic cvv ein gst id ifsc ip pin swift upi url vat
