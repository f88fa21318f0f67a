# What each kind of datum weighs. docs/risk.md explains how weights and categories become a score.
types:
  SSN: {title: US Social Security number, weight: 10, category: identifier, regulations: [CCPA, HIPAA], advice: Replace it with a number that starts with 000.}
  AADHAAR: {title: Aadhaar number, weight: 10, category: identifier, regulations: [DPDP], advice: Replace it with a number that starts with 0 or 1.}
  PAN: {title: Indian Permanent Account Number, weight: 9, category: identifier, regulations: [DPDP], advice: Replace it with ABCDE1234F.}
  MY_NUMBER: {title: My Number, weight: 10, category: identifier, regulations: [APPI], advice: Replace it with a number whose check digit is wrong.}
  CREDIT_CARD: {title: Payment card number, weight: 10, category: financial, regulations: [PCI DSS], advice: Use your payment provider's test cards and have the real card replaced.}
  IBAN: {title: IBAN, weight: 8, category: financial, regulations: [GDPR], advice: Use an example IBAN from the SWIFT registry.}
  BANK_ACCOUNT: {title: Bank account number, weight: 8, category: financial, regulations: [], advice: Replace account numbers with zeros.}
  EMAIL: {title: Email address, weight: 5, category: contact, regulations: [GDPR, CCPA], advice: Use mailboxes at example.com.}
  PHONE: {title: Phone number, weight: 5, category: contact, regulations: [GDPR, CCPA], advice: Use fictional numbers such as 202-555-0143.}
  PERSON: {title: Person's name, weight: 2, category: name, regulations: [GDPR, CCPA], advice: Use stock names such as Jane Doe.}
  ADDRESS: {title: Postal address, weight: 3, category: address, regulations: [GDPR, CCPA], advice: Use a stock address such as 123 Main Street.}
  DATE_OF_BIRTH: {title: Date of birth, weight: 3, category: birth, regulations: [GDPR, CCPA], advice: Remove birth dates or keep only the year.}
  IP_ADDRESS: {title: IP address, weight: 1, category: online, regulations: [GDPR, CCPA], advice: Use addresses in 192.0.2.0/24 or 2001:db8::/32.}
  URL: {title: URL, weight: 1, category: online, regulations: [GDPR], advice: Remove links to people's profiles.}
  DATE: {title: Date, weight: 0.5, category: general, regulations: [], advice: Check whether the dates are about a person.}
  LOCATION: {title: Place, weight: 0.5, category: general, regulations: [], advice: Check whether the places are about a person.}
  ORGANIZATION: {title: Organisation, weight: 0.5, category: general, regulations: [], advice: Check whether the organisations are about a person.}
