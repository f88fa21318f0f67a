# A document is one opening, one to three personal paragraphs shuffled with two harmless ones, and one closing.
# {a.x}, {b.x} and {c.x} are details of three people (people.py); other slots are decoys (documents.py).
business email:
  openings:
    - "From: {b.name} <{b.email}>\nTo: {a.email}\nSubject: Order {number} is late\n\nHi {a.first},"
    - "Subject: Re: Quarterly Business Review\nDate: {date}\n\nDear {a.title} {a.last},"
    - "To: {a.reversed}\nCc: {c.reversed}\nSubject: Welcome Pack\n\nGood morning all,"
    - "{a.first} - a few things before Friday."
  personal:
    - "{c.name} takes over the {company} account in March and can be reached on {c.phone}."
    - "Could you loop in {c.first}? The best address is {c.email}."
    - "The laptop should go to {a.address}, not to the office."
    - "I ran into {c.name} in {city}, and {c.first} thinks that the renewal is safe."
    - "Payroll still needs a few details for the new hire: {c.name}, {c.id_name} {c.id}, born {c.born}."
    - "Security saw a login for {c.email} from {c.ip} last night."
    - "If it's urgent just text me, {b.phone}."
    - "Attendees were {a.initialled}, {b.initialled} and {c.initialled}."
  harmless:
    - "Tracking number {number} shows that the pallets left {city} on {date}."
    - "We upgraded Jenkins to version {version}, and Kafka is next."
    - "Purchase order {reference} comes to {amount}, which Accounts Payable has approved."
    - "Please mark the Grace Period slide as final. Will the Steering Committee meet in May or June?"
    - "The Morgan Stanley pitch moves to Conference Room {small}."
  closings:
    - "Best regards,\n{b.name}\nSenior Account Manager, {company}\nM: {b.phone}"
    - "Thanks,\n{b.first}"
    - "--\n{b.name} | Customer Success | {b.email}"
    - "Kind regards,\nThe Procurement Team"
medical:
  openings:
    - "DISCHARGE SUMMARY\nPatient: {a.name}\nDOB: {a.born}\nMRN: {a.record}\nAdmitted: {date}"
    - "Referral Letter\n\nDear Dr. {b.last},\n\nThank you for seeing {a.name}, who was born on {a.born}."
    - "{a.capitals}    {a.id_name} {a.id}\nOutpatient Clinic Note, {date}"
    - "Intake Form\nName (last, first): {a.reversed}\nDate of birth: {a.born}\nHome address:\n{a.address_lines}"
  personal:
    - "{a.title} {a.last} reports three weeks of chest pain on exertion."
    - "Next of kin is {c.name}, daytime number {c.phone}."
    - "{a.first} lives alone at {a.address} and will need a home visit."
    - "Results were sent to {a.email} and filed under medical record number {a.record}."
    - "The insurer asked for the patient's {a.id_name}, which is {a.id}."
    - "Discussed with {c.last} from cardiology, who agrees with the plan."
    - "Left a voicemail at {a.phone} about the biopsy."
  harmless:
    - "History of Crohn's disease and Hodgkin lymphoma. No sign of Parkinson's."
    - "Started Metformin 500 mg twice daily and Lisinopril {small} mg; lot {number}."
    - "BP 138/86, pulse {small}, Glasgow Coma Scale 15. Murphy's sign is negative."
    - "A Foley catheter was placed on {date}. Specimen {reference} went to Pathology."
    - "Follow up in {small} days at the {city} clinic. The estimated charge is {amount}."
  closings:
    - "Electronically signed by {b.name}, MD"
    - "Attending: Dr. {b.initialled}\nPager or mobile: {b.phone}"
    - "Dictated but not read.\n{b.name}, Nurse Practitioner"
financial:
  openings:
    - "LOAN APPLICATION {reference}\nApplicant: {a.name}\n{a.id_name}: {a.id}\nDate of Birth: {a.born}"
    - "{a.capitals}\n{a.address_lines}\n\nStatement of Account for the period ending {date}"
    - "Fraud Case {number}\nThe customer, {a.name}, disputes two charges on {a.card}."
    - "Dear {a.first},\n\nYour savings account {a.account} is now open."
  personal:
    - "The monthly fee is charged to the card {a.card}."
    - "Please wire {amount} to {c.name}, IBAN {c.iban}."
    - "Repayments will be debited from account number {a.account}."
    - "{c.name} co-signs as guarantor ({c.id_name} {c.id})."
    - "We verified {a.title} {a.last} by calling {a.phone} and sent the code to {a.email}."
    - "The transfer was requested from {a.ip}, which {a.first} does not recognise."
    - "Refund to {a.iban} once the new address is confirmed: {a.address}."
  harmless:
    - "Transaction {number} for {amount} was settled on {date}."
    - "The Dow Jones fell {small} points, and Wells Fargo and Charles Schwab both cut their forecasts."
    - "Contributions to a Roth IRA are not deductible. See Schedule C and Form 1099."
    - "Invoice {reference} from {company} remains unpaid; the Annual Percentage Rate is {small}.9%."
    - "A Monte Carlo run puts the Sharpe ratio at 1.{small}."
  closings:
    - "Reviewed by {b.initialled}, Credit Risk"
    - "Sincerely,\n{b.name}\nRelationship Manager\n{b.email}"
    - "This statement was produced automatically by {company}."
legal:
  openings:
    - "IN THE DISTRICT COURT\nCase No. {reference}\n\n{a.capitals}, Plaintiff,\nv.\n{company}, Defendant."
    - "This Lease Agreement is made on {date} between {b.name} (the Landlord) and {a.name} (the Tenant)."
    - "AFFIDAVIT\n\nI, {a.name}, residing at {a.address}, state the following under oath."
    - "Last Will and Testament of {a.name}, born {a.born}"
  personal:
    - "Notices shall be served at {c.address}, with a copy to {c.email}."
    - "On {date}, {c.name} witnessed the collision. {c.last} later gave a statement to the police."
    - "{a.title} {a.last}, holder of {a.id_name} {a.id}, waives any further claim."
    - "The settlement of {amount} is payable to bank account {a.account}."
    - "Counsel for the respondent is {c.initialled}, telephone {c.phone}."
    - "The residue passes to {c.name} or, should {c.first} die first, to charity."
  harmless:
    - "Neither Party is liable for Force Majeure under Section {small}.2."
    - "The Receiving Party shall return all Confidential Information by {date}."
    - "Exhibit {small} bears the Bates number {number}. No Miranda warning was required."
    - "{company} is subject to the Sarbanes-Oxley Act and submits to the courts of {city}."
    - "A writ of Habeas Corpus does not lie, and the Motion for Summary Judgment is denied."
  closings:
    - "/s/ {b.name}\nAttorney at Law\n{b.phone}"
    - "Signed: {a.name}          Witness: {c.name}"
    - "Sworn before me, {b.name}, Notary Public, on {date}."
