"""A small file of each health and bank format, about invented people."""

HL7 = (
    "MSH|^~\\&|EHR|HOSP|LAB|HOSP|202601020800||ADT^A01|77123|P|2.5\n"
    "PID|1||PT48812^^^HOSP^MR~527481936^^^SSA^SS||OKONKWO^MARISOL||198403190830|F|||48 ALDER LN^^SALEM^OR"
    "||^PRN^PH^^1^312^8472291\n"
    "NK1|1|BRANDT^TOMAS|SPO\n"
    "DG1|1||^Asthma\n"
    "NTE|1||Write to\\.br\\nell.farrowby@gmail.com\n"
)
X12 = (
    "ISA*00*          *00*          *ZZ*SENDER         *ZZ*RECEIVER       *260401*0900"
    "*^*00501*000000002*0*P*:~\n"
    "GS*HC*S*R*20260401*0900*1*X*005010X222A1~\nST*837*0001~\nHL*1**22*0~\n"
    "NM1*IL*1*OKONKWO*MARISOL****MI*W58204~\nN3*48 ALDER LN~\nDMG*D8*19840319*F~\nREF*SY*527481936~\n"
    "PER*IP**HP*3128472291~\nNM1*PR*2*PLAN*****PI*219476031~\nHI*ABK:J45909~\nSE*10*0001~\n"
)
NACHA = "".join(
    f"{line:94}\n"
    for line in (
        "101 04200001302313801042604012100A094101BANK                   PAYER",
        f"5220{'PAYER':36}0231380104PPDPAYROLL   260401260401   1042000010000001",
        f"622021200025{'5820471639':17}0000027000{'A271':15}{'MARISOL OKONKWO':24}0042000010000001",
        f"622021200025582047163973104820000062000{'A272':15}TOMAS BRANDT-WIECZOREK  0042000010000002",
        "9" * 94,
    )
)
MT940 = (
    ":20:STARTUMS\n:25:50880050/5820471639EUR\n:28C:1/1\n:60F:C260401EUR12,00\n:61:2604010401CR3,NTRFNONREF\n"
    ":86:166?00GUTSCHRIFT?20SVWZ+Miete von nell.farrowb?21y@gmail.com?30PBNKDEFF?3\n"
    "1DE42100100100043921105?32Marisol Oko\nnkwo\n"
    ":61:2604010401CR3,NTRFNONREF\n:86:/CNTP/7310482/INGBNL2A/Tomas Brandt//\n:62F:C260401EUR18,00\n-\n"
)
OFX = (
    "OFXHEADER:100\nDATA:OFXSGML\n\n<OFX>\n<BANKACCTFROM>\n"
    "<BANKID>021200025\n<ACCTID>5820471639\n</BANKACCTFROM>\n"
    "<STMTTRN>\n<FITID>219476031\n<MEMO>From nell.farrowby@gmail.com\n</STMTTRN>\n</OFX>\n"
)
CDA = """<?xml version="1.0"?>
<ClinicalDocument xmlns="urn:hl7-org:v3"><recordTarget><patientRole>
<id extension="PT48812" root="1.2.3"/><id root="2.16.840.1.113883.4.1" extension="527481936"/>
<addr><streetAddressLine>48 ALDER LN</streetAddressLine></addr><telecom value="tel:3128472291"/>
<patient><name><given>MARISOL</given><family>OKONKWO</family></name>
<birthTime value="198403190830"/></patient>
</patientRole></recordTarget>
<author><assignedAuthor><id extension="219476031" root="1.2.4"/></assignedAuthor></author>
<text><table><tr><td>Write to nell.farrowby@gmail.com</td></tr></table></text>
<entry><observation><value code="195967001" displayName="Asthma"/></observation></entry>
</ClinicalDocument>
"""
SAMPLES = {"hl7": HL7, "x12": X12, "nacha": NACHA, "mt940": MT940, "ofx": OFX, "cda": CDA}
