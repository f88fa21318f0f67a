# What each kind of datum weighs. docs/reference/risk.md explains how weights and categories become a score.
types:
  SSN: {title: US Social Security number, weight: 10, category: identifier, regulations: [CCPA, HIPAA], advice: Replace it with a number that starts with 000.}
  AADHAAR: {title: Aadhaar number, weight: 10, category: identifier, regulations: [DPDP], advice: Replace it with a number that starts with 0 or 1.}
  PAN: {title: Indian Permanent Account Number, weight: 9, category: identifier, regulations: [DPDP], advice: Replace it with ABCDE1234F.}
  MY_NUMBER: {title: My Number, weight: 10, category: identifier, regulations: [APPI], advice: Replace the digits with zeros.}
  ITIN: {title: US Individual Taxpayer Identification Number, weight: 10, category: identifier, regulations: [CCPA], advice: Replace it with 000-00-0000.}
  NATIONAL_ID: {title: National identity number, weight: 10, category: identifier, regulations: [], advice: Replace the digits with zeros.}
  SOCIAL_INSURANCE: {title: Social insurance number, weight: 10, category: identifier, regulations: [], advice: Replace the digits with zeros.}
  TAX_ID: {title: Personal tax number, weight: 9, category: identifier, regulations: [], advice: Replace the digits with zeros.}
  PASSPORT: {title: Passport number, weight: 9, category: identifier, regulations: [GDPR], advice: Replace the digits of passport numbers with zeros.}
  DRIVER_LICENSE: {title: Driving licence number, weight: 8, category: identifier, regulations: [], advice: Replace the digits of licence numbers with zeros.}
  VOTER_ID: {title: Voter ID, weight: 8, category: identifier, regulations: [], advice: Replace the digits of voter IDs with zeros.}
  RESIDENCE_CARD: {title: Residence card number, weight: 9, category: identifier, regulations: [], advice: Replace the digits of residence card numbers with zeros.}
  PENSION_NUMBER: {title: Pension number, weight: 8, category: identifier, regulations: [], advice: Replace pension numbers with zeros.}
  MEDICAL_RECORD: {title: Medical record number, weight: 8, category: identifier, regulations: [], advice: Replace record numbers with zeros and ask your privacy officer whether the leak must be reported.}
  MEDICARE: {title: Medicare number, weight: 9, category: identifier, regulations: [], advice: Replace the digits of Medicare numbers with zeros.}
  HEALTH_INSURANCE: {title: Health insurance number, weight: 8, category: identifier, regulations: [], advice: Replace the digits of member numbers with zeros.}
  CREDIT_CARD: {title: Payment card number, weight: 10, category: financial, regulations: [PCI DSS], advice: Use a test card such as 4242 4242 4242 4242 and have the real card replaced.}
  IBAN: {title: IBAN, weight: 8, category: financial, regulations: [GDPR], advice: Use GB29 NWBK 6016 1331 9268 19 or replace the digits with zeros.}
  BANK_ACCOUNT: {title: Bank account number, weight: 8, category: financial, regulations: [], advice: Replace account numbers with zeros.}
  UPI_ID: {title: UPI payment address, weight: 6, category: financial, regulations: [DPDP], advice: Use a stock address such as name@upi.}
  EMAIL: {title: Email address, weight: 5, category: contact, regulations: [GDPR, CCPA], advice: Use email addresses at example.com.}
  PHONE: {title: Phone number, weight: 5, category: contact, regulations: [GDPR, CCPA], advice: Use fictional numbers such as 202-555-0143.}
  PERSON: {title: Person's name, weight: 2, category: name, regulations: [GDPR, CCPA], advice: Use stock names such as Jane Doe.}
  ADDRESS: {title: Postal address, weight: 3, category: address, regulations: [GDPR, CCPA], advice: Use a stock address such as 123 Main Street.}
  DATE_OF_BIRTH: {title: Date of birth, weight: 3, category: birth, regulations: [GDPR, CCPA], advice: Remove birth dates or keep only the year.}
  HEALTH: {title: Health information, weight: 6, category: sensitive, regulations: [GDPR, HIPAA], advice: Remove diagnoses and medication or cut their link to the person.}
  SALARY: {title: Pay or debt, weight: 4, category: sensitive, regulations: [GDPR, CCPA], advice: Remove pay figures or cut their link to the person.}
  RELIGION: {title: Religion, weight: 6, category: sensitive, regulations: [GDPR, CCPA], advice: Remove religious beliefs or cut their link to the person.}
  ETHNICITY: {title: Ethnic origin, weight: 6, category: sensitive, regulations: [GDPR, CCPA], advice: Remove ethnic origin or cut its link to the person.}
  SEXUAL_ORIENTATION: {title: Sexual orientation, weight: 6, category: sensitive, regulations: [GDPR, CCPA], advice: Remove sexual orientation or cut its link to the person.}
  POLITICAL_OPINION: {title: Political opinion, weight: 6, category: sensitive, regulations: [GDPR], advice: Remove political opinions or cut their link to the person.}
  UNION_MEMBERSHIP: {title: Trade union membership, weight: 5, category: sensitive, regulations: [GDPR, CCPA], advice: Remove union membership or cut its link to the person.}
  CRIMINAL_RECORD: {title: Criminal record, weight: 6, category: sensitive, regulations: [GDPR], advice: Remove criminal records or cut their link to the person.}
  IP_ADDRESS: {title: IP address, weight: 1, category: online, regulations: [GDPR, CCPA], advice: Use addresses in 192.0.2.0/24 or 2001:db8::/32.}
  URL: {title: URL, weight: 1, category: online, regulations: [GDPR], advice: Remove links to people's profiles.}
  DATE: {title: Date, weight: 0.5, category: general, regulations: [], advice: Check whether the dates are about a person.}
  LOCATION: {title: Place, weight: 0.5, category: general, regulations: [], advice: Check whether the places are about a person.}
  ORGANIZATION: {title: Organisation, weight: 0.5, category: general, regulations: [], advice: Check whether the organisations are about a person.}

# These detectors are code. Their entries let settings switch them off and reports explain them.
rules:
  - id: person-name
    detector: latin names
    type: PERSON
    title: Person's name, other than in Japanese
    help: Use a stock name such as Jane Doe.
  - id: person-name-ja
    detector: japanese names
    type: PERSON
    title: Japanese person's name
    regulations: [APPI]
    help: Use a stock name such as 山田太郎.
  - id: listed-term
    detector: listed terms
    type: PERSON
    title: A name or term on your own list
    help: Remove it, or replace it with a stock name.
  - id: ner-person
    detector: ner person
    type: PERSON
    title: Person's name found by the NER models
    help: Use a stock name such as Jane Doe.
  - id: ner-location
    detector: ner location
    type: LOCATION
    title: Place found by the NER models
    profile: recall
    help: Remove the place if it says where a person lives or has been.
  - id: ner-organization
    detector: ner organization
    type: ORGANIZATION
    title: Organisation found by the NER models
    profile: recall
    help: Remove the organisation if it says where a person works or is treated.
