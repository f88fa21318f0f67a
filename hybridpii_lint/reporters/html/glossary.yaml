# The page's words for readers who are not programmers.

# The kinds of data to filter by. A type belongs to the kind that names it, or else to that of its category.
kinds:
  Health information: [HEALTH, MEDICAL_RECORD, MEDICARE, HEALTH_INSURANCE, GENETIC]
  Identity numbers: [identifier]
  Cards and bank accounts: [financial]
  Other sensitive facts: [sensitive]
  Contact details: [contact]
  Postal addresses: [address]
  Dates of birth: [birth]
  Locations and devices: [position, tracking]
  Names: [name]
  Online identifiers: [online]
  Other details: [general]

regulations:
  APPI: Japan
  BIPA: Illinois, biometrics
  CCPA: California
  DPDP: India
  FERPA: US, education
  GDPR: EU and UK
  HIPAA: US, health
  KVKK: Türkiye
  LGPD: Brazil
  PCI DSS: payment cards
  PIPA: South Korea
  PIPEDA: Canada
  PIPL: China
  POPIA: South Africa

# Why a value does not count.
hidden:
  placeholder: Example values that cannot be anybody's
  credit: Details that authors published, as in copyright notices
  unchanged: Findings that were there before this change

# The settings that applied.
policy:
  settings_files: Settings files
  rule_files: The team's own rules
  disabled: Checks that are turned off
  excluded: Paths that are left out
  allow_entries: Entries on allow lists
  overrides: Exceptions for some paths
  baseline: File of accepted findings

profiles:
  balanced: Balanced between missed data and false alarms
  recall: High, which misses less and raises more false alarms
  precise: Low, which raises fewer false alarms and misses more
