# Postal addresses in Latin letters; Japan's are in addresses-japan.yaml.
#
# An address is a street line, then perhaps a unit, then a locality. With a postcode almost any street line
# will do. Without one, the street needs a word that means nothing else, such as Avenue or -straße.
# Only address-labelled has context words, because "address" is everywhere in source code and each
# pattern that listens for it has to be compiled and run there.

fragments:
  capital: '[A-ZÀ-ÖØ-ÞĀ-žȘȚΆ-ΩА-Я]'
  letter: '[A-Za-zÀ-ÖØ-öø-țΆ-ώА-я]'
  word: '{{capital}}(?:{{letter}}|[''-]{{letter}})*'
  particle: '(?:d[aeiou]s?|del(?:l[aeo]|)|degli|dei|l[aeo]s?|el|e|y|am|an|der|den|im|van|von|upon|on|of|the|sur|en|nad)'
  # Capitalised words, with initials, short abbreviations and particles between them.
  name: '(?:(?:{{word}}|[A-Z][a-z]{0,3}\.|\d{1,3}(?:st|nd|rd|th|ST|ND|RD|TH)) (?:{{particle}} ){0,2}(?:[dl]'')?){0,4}{{word}}'
  place: '(?:(?:St|Ste|Ft|Mt)\.? )?{{word}}(?: (?:{{particle}} )?{{word}}){0,2}'
  # Lines may be double-spaced, and start with the marks of a comment, a quotation or a list.
  break: '(?:,? *(?:\r?\n|<br ?/?>)(?: *\r?\n)?[ \t>*#/|?•·-]*)'
  stop: '(?:{{break}}|, *| - )'
  gap: '(?:{{stop}}| {1,2})'
  house: '0{0,2}[1-9]\d{0,4}(?:[A-Za-z]|[-/]\d{1,4}[A-Za-z]?| 1/2)?'
  house_after: '(?:(?:[Nn][º°or]\.?|No:|[Nn]úm\.) ?)?[1-9]\d{0,3}(?:[A-Za-z]| [A-Za-z]\b)?(?:[-/]\d{1,4}[A-Za-z]?)?'
  unit_word: '(?i:apt|apto|apartment|suite|ste|unit|flat|floor|fl|room|rm|bldg|building|lot|level|bloco|sala|piso|piano|interno|studio|app?t)'
  unit: '(?:(?:{{unit_word}}\.? ?#?|# ?)(?:[A-Z]?-?\d{1,5}[A-Za-z]?|[A-Z]\b)|\d{1,2}(?:st|nd|rd|th) (?i:floor))'
  units: '(?:\.?{{gap}}{{unit}}){0,2}'
  country: '(?:{{stop}}(?:U\.?S\.?A\b|US|UK|United (?:States(?: of America)?|Kingdom)|England|Scotland|Wales|Ireland|Canada|Australia|India|Germany|Deutschland|Austria|Switzerland|France|Spain|España|Ital(?:y|ia)|(?:The )?Netherlands|Belgium|Poland|Portugal|Bra[sz]il|Sweden|Norway|Denmark|Finland))?'

  # People who type into a chat or a form often use no capitals.
  small_word: '[a-zß-öø-ÿā-žά-ώа-я][a-zß-öø-ÿā-žά-ώа-я''-]+\.?'
  small_words: '{{small_word}}(?: {{small_word}}){0,3}'
  # Words in any case and script, for the places where line breaks show what belongs together.
  phrase: '[^\x00-@\[-`{-\x7f][^\x00-\x1f!-%*-,/-@\[-`{-\x7f]+'
  margin: '(?m:^)[ \t>*#/|?•·-]*'
  compass: '(?:[NS][EW]?|[EW]|North|South|East|West)\b'
  plain_street_type: 'street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|dr|terrace|crescent|parkway|pkwy|hwy|ct|mews|turnpike'
  other_street_type: 'Court|Way|Place|Pl|Circle|Cir|Square|Sq|Close|Trail|Trl|Highway|Gardens|Grove|Parade|Row|Walk|Plaza|Alley|Pike|Loop|Ter|Cres|Heights|Ridge|Hill|Green|Cove|Quay|Causeway|Bypass|Crossing|Esplanade|Expressway|Freeway|Meadows?|Manor|Wharf|Hollow|Glen|Creek|Springs|Estates|Rise|Oval|Haven|Knolls?|Landing|Vista|Shores?|Harbou?r|Plains|Flats|Isle|Mall|Mills|Orchard|Brook|Vale|Chase|Village|Promenade|Circuit'
  street_name: '(?:(?:{{word}}|[A-Z][a-z]?\.|\d{1,3}(?:st|nd|rd|th|ST|ND|RD|TH)) ){1,4}'
  english_street: '{{house}},? {{street_name}}(?:{{other_street_type}})\b(?:\.? {{compass}})?'
  po_box: '(?i:(?:g?p\.? ?o\.?|post office) box) #?\d{1,6}'
  # Any numbered line: a postcode follows to prove it.
  first_line: '(?:(?:{{unit}}{{gap}})?{{house}},? (?:{{name}}|\d{1,3}(?:st|nd|rd|th)|[NSEW] \d{2,5})(?: (?i:{{plain_street_type}})| \d{1,3})?(?:\.? {{compass}})?{{units}}|{{po_box}})\.?'
  # Places on further lines count only when a postcode closes them.
  uk_postcode: '[A-Z]{1,2}\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}'
  postcode: '(?:(?:[A-Z]{1,2}-)?(?:\d{4} ?[A-Z]{2}\b|\d{4,6}(?:-\d{3,4})?|\d\d-\d{3}|\d{3} \d\d)|(?i:{{uk_postcode}}|[A-Z]\d[A-Z] ?\d[A-Z]\d))'
  place_lines: '(?:{{break}}(?:, )?{{phrase}}(?:, {{phrase}})?){1,3}{{gap}}{{postcode}}'
  locality: '\.?(?:(?:{{stop}}{{place}}){1,3}{{gap}}{{postcode}}|(?:, {{place}}){1,3})'
  towns: '(?:{{gap}}{{place}})(?:{{stop}}{{place}}){0,2}'

  us_state: 'A[KLRZ]|C[AOT]|D[CE]|FL|GA|GU|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|P[AR]|RI|S[CD]|T[NX]|UT|V[AIT]|W[AIVY]|AS|MP|FM|MH|PW'
  us_state_name: 'Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|Hampshire|Jersey|Mexico|York|Carolina|Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Island|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming|D\.C\.'
  province: 'AB|BC|MB|N[BLSTU]|ON|PE|QC|SK|YT|Alberta|Columbia|Manitoba|Brunswick|Scotia|Ontario|Qu[eé]bec|Saskatchewan'
  australian_state: 'NSW|VIC|QLD|SA|WA|TAS|NT|ACT|Vic|Qld|Victoria|Queensland|Tasmania'

  indian_place: 'Pradesh|Assam|Bihar|Chhattisgarh|Goa|Gujarat|Haryana|Jharkhand|Karnataka|Kerala|Maharashtra|Odisha|Punjab|Rajasthan|Nadu|Telangana|Uttarakhand|Bengal|Delhi|Chandigarh|Mumbai|Bengaluru|Bangalore|Chennai|Kolkata|Hyderabad|Pune|Ahmedabad|Jaipur|Lucknow|Noida|Gurugram|Gurgaon|Kochi|Indore|Bhopal|Nagpur|Patna|Surat|Thane|Coimbatore|India'
  indian_area: 'Nagar|Colony|Marg|Vihar|Enclave|Chowk|Bagh|Mohalla|Gali|Salai|Sector'
  indian_house: '(?:(?:(?i:flat|plot|house|door|shop|room|[hd])\.? ?)?(?i:no)[.:]{0,2} ?|(?i:flat|plot|house) |# ?)?(?:[A-Z]-?)?\d{1,4}[A-Z]?(?:[-/][A-Z\d]{1,4}){0,3}'
  indian_parts: '(?:{{gap}}(?:[A-Z][A-Za-z.''/-]*|\d{1,3}(?:st|nd|rd|th|[A-Z])?|\([A-Za-z]+\)|(?i:near|opp\.?|behind|road|cross|main|floor)))'
  pin: '(?:{{gap}}|- ?| -)(?:(?i:pin(?: ?code)?)[: -]*)?[1-8]\d\d ?\d{3}'

  street_ending: 'stra(?:ß|ss)e|str\.|weg|gasse|allee|straat|laan|gracht|plein|singel|dreef|steeg|torget|stigen|polku|bulevardi|stræde|vej|gade|vägen|gatan|gränd|veien|vegen|gata|katu|ntie|kuja|vegur|stræti|braut'
  street_after: 'Stra(?:ß|ss)e|Str\.|Weg|Gasse|Platz|All(?:ee|é)|Vej|väg|gate|vei|katu|ulica|cesta|utca|u\.|út(?:ja)?|tér|körút|krt\.|Soka[kğ]ı?|Cad(?:desi|\.)'
  street_before: 'Calle|C/|Avenida|Avda\.|Av\.|Paseo|Carrer(?:a|)|Carretera|Pasaje|Ronda|Glorieta|Camino|R[uú]a|Travessa|Alameda|Praça|Estrada|Rodovia|Viale|Piazza(?:le)?|Vicolo|Strada|Aleea|Bulevardul|[Uu]l\.|[Uu]lica|[Aa]leja|[Pp]lac|[Nn]ám(?:ěstí|estie|\.)|ул\.|Callejón|Urbanización|Contrada|Stradone|Λεωφόρος|Λεωφ\.|Πλατεία|Οδός'
  street_before_or_word: 'Via|Corso|Largo|Plaza|Avenue|Place|R\.|[Aa]l\.|[Oo]s\.|[Pp]l\.|Am|An der|Auf de[mr]|Im|In der|Zu[mr]'
  french_street: '[Rr]ue|RUE|[Aa]venue|[Bb]oulevard|[Bb]d\.?|[Cc]hemin|[Ii]mpasse|[Aa]llée|[Qq]uai'
  street_title: '(?:{{particle}} ){0,2}(?:(?:[dl]|dell)'')?(?:\d{1,2} (?:de )?)?{{name}}'
  european_street: '(?:(?:{{word}}-)?{{word}}(?:{{street_ending}}) ?{{house_after}}|{{word}}(?: {{word}})?[ -](?:{{street_after}}) {{house_after}}|(?:{{street_before}}) {{street_title}},? {{house_after}}|{{name}} {{small_word}} (?:utca|u\.|út(?:ja)?|tér) {{house_after}}|{{house}}(?: bis| ter)?,? (?:{{french_street}}) {{street_title}})'
  # A street in any language, numbered before or after its name.
  numbered_street: '(?:(?:\d{1,5},? )?(?:{{european_street}}|{{name}}(?: {{letter}}+)?,? {{house_after}})|{{house}},? {{name}})'
  dwelling: '(?:Apt\.?|Apartment|Suite|APT\.?|APARTMENT) #?\d{1,4}[A-Z]?'
  any_dwelling: '(?i:apt\.?|apartment|suite|flat|unit) #?\d{1,4}[A-Za-z]?'
  any_street: '(?:(?:\d{1,5},? ){1,2}{{phrase}}(?:,? {{house_after}}\.?)?|{{phrase}},? {{house_after}}\.?)'
  crossing_street: '(?:\d{1,5} )?{{name}}(?: \d{1,4})? (?:(?i:{{plain_street_type}})|{{other_street_type}})\b'
  resides: '\b(?:liv(?:es?|ed|ing)|resid(?:es?|ed|ing))(?: alone| now)?'
  small_street_before: 'calle|avenida|paseo|rua|travessa|praça|piazza|viale|ul\.|ulica'
  small_street_ending: 'straße|strasse|gasse|straat|laan|gracht|vej|gade|vägen|gatan|veien|katu'
  # Floor, side and door: "3º B", "2. tv", "m. 4".
  european_door: '(?:,? (?:\d{1,2}\.?[ºª°](?: ?(?:[A-Z]\b|(?i:izq|dcha|esq|dto)\.?))?|\d{1,2}\. ?(?:t[hv]|mf|OG)\.?|m\. ?\d{1,3}|[A-Z] \d{1,3}))?'
  european_postcode: '(?:[A-Z]{1,2}-)?(?:\d{5}|\d{4} ?[A-Z]{2}|\d{2}-\d{3}|\d{4}-\d{3}|\d{3} \d{2})'
  no_year: '(?:[03-9]\d{3}|1[0-8]\d\d|2[1-9]\d\d)'
  european_town: '(?:''s-)?{{place}}(?: \(?[A-Z]{2}\)| \d{1,2}\b)?{{country}}'

define:
  help: &help Use a stock address such as 123 Main Street, Anytown.

rules:
  - id: address-us
    type: ADDRESS
    title: US postal address
    country: US
    patterns:
      - regex: '{{first_line}}{{towns}}{{gap}}(?:{{us_state}}|{{us_state_name}}),? {1,2}\d{5}(?:-\d{4})?{{country}}'
        trigger: ' (?:{{us_state}}|{{us_state_name}}),?  ?\d{5}'
        confidence: 0.85
      - regex: '(?:(?:PSC|CMR|Unit|UNIT) \d{1,5},? (?i:box) \d{1,5}{{gap}}|US(?:S|NS|NV|CGC) {{place}}{{gap}})[ADF]PO,? A[AEP] \d{5}(?:-\d{4})?'
        trigger: 'PO,? A[AEP] \d'
        confidence: 0.85
      - regex: '(?:(?:psc|cmr|unit) \d{1,5},? box \d{1,5}|us(?:s|ns|nv|cgc) {{small_words}}){{gap}}[adf]po,? a[aep] \d{5}'
        trigger: 'po,? a[aep] \d'
        confidence: 0.7
    validator: address
    help: *help
    examples:
      report:
        - 'Ship to: «4817 Larkhollow Ave, Dayton, OH 45419»'
        - "Odile Farrowby\n«2210 N. Quillmere Blvd., Apt 4B\nSt. Paul, MN 55104-2291\nUSA»\nPhone"
        - '«77 W 131ST ST NEW YORK NY 10037»'
        - '«482 N 1200 W, Provo, UT 84601»'
        - '«9 Calle Serena, Santa Fe, New Mexico 87505»'
        - '«P.O. Box 4471, Helena, MT 59604»'
        - "«PSC 3318, Box 5527\nAPO AE 09021»"
        - 'mail it to «psc 3318 box 5527, apo ae 09021»'
      ignore:
        - {text: '123 Main St, Anytown, CA 90210', because: placeholder}
        - {text: '51 Franklin Street, Fifth Floor, Boston, MA 02110-1301', because: placeholder}
        - {text: 'WHERE total > 5 OR 10000 < total', because: pattern}

  - id: address-uk
    type: ADDRESS
    title: UK postal address
    country: GB
    patterns:
      - regex: '(?:(?:{{unit}}{{gap}})?(?:{{word}} ){1,2}(?:House|Cottage|Farm|Lodge|Barn|Court|Mansions)(?:{{stop}}{{first_line}})?|{{first_line}}|{{unit}}{{stop}}{{name}}){{towns}}{{gap}}{{uk_postcode}}{{country}}'
        trigger: '\d[A-Z]? ?\d[A-Z][A-Z]\b'
        confidence: 0.85
    validator: address
    help: *help
    examples:
      report:
        - '«Flat 2, 14 Harrowgate Close, Leeds LS6 2QT»'
        - "«Bramble Cottage\nMill Lane\nStow-on-the-Wold\nGL54 1AB»"
      ignore:
        - {text: '10 Downing Street, London SW1A 2AA', because: placeholder}

  - id: address-canada-australia
    type: ADDRESS
    title: Canadian or Australian postal address
    patterns:
      - regex: '(?:{{first_line}}|{{house}},? (?:{{french_street}}) {{street_title}}){{towns}}{{gap}}\(?(?:{{province}})\)?{{gap}}[A-Z]\d[A-Z] ?\d[A-Z]\d{{country}}'
        trigger: '\d[A-Z] ?\d[A-Z]\d'
        confidence: 0.85
      - regex: '{{first_line}}{{towns}}{{gap}}(?:{{australian_state}}),? {1,2}\d{4}{{country}}'
        trigger: '[ ,](?:{{australian_state}}),? {1,2}\d{4}'
        confidence: 0.85
    validator: address
    help: *help
    examples:
      report:
        - '«305-1180 Wrenfield Cres, Ottawa, ON K2C 3N4»'
        - '«4410, rue des Tisserands, Laval (Québec) H7N 2K8»'
        - '«3/27 Banksia Parade, Coburg VIC 3058, Australia»'
      ignore:
        - {text: 'See the Privacy ACT 1988', because: pattern}

  - id: address-india
    type: ADDRESS
    title: Indian postal address
    country: IN
    patterns:
      - regex: '{{indian_house}}{{indian_parts}}{1,18}{{gap}}(?:{{indian_place}}){{pin}}(?:{{stop}}(?:[A-Z][a-z]+ )?(?:{{indian_place}})){0,2}'
        trigger: '(?:{{indian_place}})[\s,-]'
        confidence: 0.85
      - regex: '{{indian_house}}{{indian_parts}}{0,10}{{gap}}(?:{{indian_area}})(?:{{indian_parts}}{1,10}{{pin}}|(?: \d{1,3})?(?:, {{place}}){1,3})'
        trigger: ' (?:{{indian_area}})[\s,]'
        confidence: 0.7
      - regex: '{{indian_house}}{{stop}}{{place}}{{indian_parts}}{0,10}{{stop}}{{place}} ?- ?[1-8]\d{5}'
        trigger: '[a-z] ?- ?[1-8]\d{5}\b'
        confidence: 0.7
      - regex: '(?:H\.? ?|House |Flat |Plot |Door )No[.: ]{1,2}{{indian_house}}{{indian_parts}}{2,14}{{pin}}'
        trigger: '(?:H\.? ?|House |Flat |Plot |Door )No[.: ]'
        confidence: 0.7
    validator: address
    help: *help
    examples:
      report:
        - '«Flat 302, Sai Residency, 4th Cross, Koramangala, Bengaluru - 560034, Karnataka»'
        - "«H.No. 8-2-293/82, Road No. 12\nBanjara Hills\nHyderabad, Telangana 500034»"
        - '«B-47, Shastri Nagar, Meerut 250004»'
        - '«14/2, Temple Path, Kharagpur-721301»'
        - "«Plot No. 28\nStation Road, Karad 415110»"
      ignore:
        - {text: '2021 census: Mumbai 12442373', because: pattern}

  - id: address-brazil
    type: ADDRESS
    title: Brazilian postal address
    country: BR
    patterns:
      - regex: '(?:(?:{{street_before}}|{{street_before_or_word}}) {{street_title}}|{{name}}),? (?:{{house_after}}|s/n){{units}}(?:{{stop}}{{place}}){0,3}(?:/[A-Z]{2})?{{gap}}(?:CEP:? ?)?\d{2}\.?\d{3}-\d{3}(?:{{gap}}{{place}}(?:(?: ?[-/] ?|, )[A-Z]{2})?)?{{country}}'
        trigger: '\d\d\.?\d{3}-\d{3}\b'
        confidence: 0.85
    validator: address
    help: *help
    examples:
      report:
        - '«Rua das Acácias, 418, Apto 52 - Vila Mariana, São Paulo - SP, CEP 04101-300»'
      ignore:
        - {text: 'Part 04101-300', because: pattern}

  - id: address-europe
    type: ADDRESS
    title: European postal address
    patterns:
      - regex: '(?:\d{4} {{word}}, |{{unit}}{{gap}}(?:\d{1,5} )?)?{{european_street}}{{european_door}}{{units}}(?:\.?{{gap}}(?:{{european_postcode}}|(?:[A-Z]{1,2}-)?\d{4}){{gap}}{{european_town}}|{{locality}})?|(?:Via|Corso|Largo|Plaza) {{street_title}},? {{house_after}}{{locality}}'
        trigger: '(?:{{street_ending}})[ 1-9]|[ -](?:{{street_after}}) |(?:{{street_before}}| (?:{{french_street}})|Via|Corso|Largo|Plaza) '
        confidence: 0.7
      - regex: '(?:(?:(?:{{street_before_or_word}}) {{street_title}}|{{word}}(?: {{word}})?),? {{house_after}}{{european_door}}|{{house}},? (?:place|route|cours|square) {{street_title}}|(?:{{street_before}}|{{french_street}}) {{street_title}}(?:,? (?:{{house_after}}|(?i:s/n)))?){{stop}}(?:{{european_postcode}}{{gap}}|{{no_year}} ){{european_town}}'
        trigger: '(?:(?:\d{5}|\d{4} ?[A-Z]{2}|\d\d-\d{3}|\d{3} \d\d)[\s,]|{{no_year}} )[\s>*#/|?•·-]*[^\x00-&(-@\[-~]'
        confidence: 0.6
    validator: address
    help: *help
    examples:
      report:
        - 'Sie wohnt in der «Lindenauer Straße 14a, 04177 Leipzig».'
        - "«Karl-Marx-Allee 91\n10243 Berlin\nGermany»"
        - '«Am Mühlbach 7, 79098 Freiburg im Breisgau»'
        - '«Haugbakken 7, 6083 Gjerdsvika»'
        - '«chemin des Vignes 87, 1299 Crans (VD)»'
        - '«Via Santo Stefano 15, Bologna»'
        - '«Wilgenlaan 28, 3512 JK Utrecht»'
        - '«Björkvägen 12, 752 36 Uppsala»'
        - '«Søndergade 41, 2. tv, 8000 Aarhus C»'
        - '«17 bis rue de la Tannerie, 44000 Nantes»'
        - '«Calle del Almendro, 23, 3º B, 28005 Madrid»'
        - '«Via Giuseppe Verdi 18, 40126 Bologna (BO)»'
        - '«ul. Jaśminowa 9/4, 31-432 Kraków»'
        - '«Vinohradská 1511/23, 120 00 Praha 2»'
        - '«1074 Budapest, Hársfa utca 21».'
        - '«Rua do Alecrim 47, 1200-014 Lisboa»'
        - 'Meet at «Ahornweg 5».'
        - '«Szent István király útja 14»'
        - '«Apt. 12, Ahornweg 5»'
      ignore:
        - {text: 'Musterstraße 1, 12345 Musterstadt', because: placeholder}
        - {text: 'Via Python 3, or by hand', because: pattern}
        - {text: 'Speicherplatz 100 MB', because: pattern}
        - {text: 'Issue 4, 20931 Fixed', because: validator}

  - id: address-street
    type: ADDRESS
    title: Street address without a known postcode
    patterns:
      - regex: '(?:{{unit}}{{gap}})?{{house}},? {{street_name}}(?i:{{plain_street_type}})\b(?:\.? {{compass}})?{{units}}{{locality}}?'
        trigger: ' (?i:{{plain_street_type}})\b'
        confidence: 0.55
      - regex: '{{english_street}}{{units}}{{locality}}'
        trigger: ' (?:{{other_street_type}})\b'
        confidence: 0.5
      - regex: '{{numbered_street}}\.?{{gap}}{{dwelling}}(?:{{place_lines}}|{{locality}}|(?: {{place}}){1,2} \d{4,6})?|{{dwelling}}{{gap}}{{numbered_street}}(?:{{locality}}|{{gap}}{{place}}(?: \w{2,3})? {{postcode}})'
        trigger: '(?:Apt\.?|Apartment|Suite|APT\.?|APARTMENT) #?\d'
        confidence: 0.6
      # "Flat" and "Unit" mean other things too, so they need a postcode.
      - regex: '(?:{{numbered_street}}\.?{{gap}}(?:Flat|Unit) \d{1,4}[A-Z]?|(?:Flat|Unit) \d{1,4}[A-Z]?{{stop}}{{numbered_street}})(?:{{stop}}{{place}}){1,3}{{gap}}{{postcode}}'
        trigger: '(?:Flat|Unit) \d'
        confidence: 0.55
      # As on an envelope, in any case and language.
      - regex: '{{margin}}(?P<value>{{any_street}}{{gap}}{{any_dwelling}}{{place_lines}})'
        trigger: '(?i:apt\.?|apartment|suite|flat|unit) #?\d{1,4}[A-Za-z]?,? *[\r\n]'
        confidence: 0.55
      - regex: '(?:\d{1,5} )?{{house}} {{small_words}}(?: \d{1,4}\.?)?{{gap}}(?:apt\.?|apartment|suite) #?\d{1,4}[a-z]?(?:(?:{{stop}}{{small_words}}){1,3}{{gap}}{{postcode}})?|(?:apt\.?|apartment|suite) #?\d{1,4}[a-z]?{{gap}}{{any_street}}{{stop}}{{small_words}},? {{postcode}}'
        trigger: '(?:apt\.?|apartment|suite) #?\d'
        confidence: 0.5
      - regex: '(?:\d{1,5},? )?(?:(?:{{small_street_before}}) {{small_words}},? \d{1,4}|\d{1,4},? rue {{small_words}}|{{small_word}}(?:{{small_street_ending}}) \d{1,4}[a-z]?){{stop}}(?:\d{4,5} )?{{small_word}}'
        trigger: '(?:{{small_street_before}}|rue|{{small_street_ending}}) '
        confidence: 0.5
      - regex: '{{house}} {{small_words}} (?:street|avenue|ave|road|rd|boulevard|blvd)\.?{{stop}}{{small_words}},? (?:[a-z]{2} \d{5}|[a-z]{1,2}\d[a-z\d]? \d[a-z]{2})'
        trigger: ' (?:street|avenue|ave|road|rd|boulevard|blvd)[.,\n]'
        confidence: 0.6
      - regex: '(?:corner|intersection|junction) of (?P<value>{{crossing_street}}\.? (?:and|&) {{crossing_street}})'
        trigger: '(?:corner|intersection|junction) of '
        confidence: 0.5
      # Where somebody lives, a number or a street's type is enough.
      - regex: '{{resides}} at (?P<value>(?:{{numbered_street}}|(?:{{french_street}}) {{street_title}} {{house_after}})\.?, {{place}}|{{house}},? {{word}} {{name}}|\d{2,5} (?:\d{1,4} )?{{small_words}}(?: \d{1,4}\.?)?, {{small_word}})'
        trigger: '{{resides}} at '
        confidence: 0.55
      - regex: '{{resides}} (?:at|on|in) (?P<value>{{street_name}}(?:Street|Avenue|Road|Lane|Boulevard|Crescent|Terrace))'
        trigger: '{{resides}} (?:at|on|in) [A-Z\d]'
        confidence: 0.5
      - regex: '{{po_box}}{{locality}}'
        trigger: '[Oe]\.? (?:Box|BOX) #?\d'
        confidence: 0.55
    validator: address
    help: *help
    examples:
      report:
        - 'The parcel went to «4817 Larkhollow Avenue» on Monday.'
        - '«18 Kowhai Grove, Lower Hutt, Wellington 5010»'
        - "«Trubarjeva 61\nApt. 12\nCelje\nSlovenia 3000»"
        - "«Apt. 12, Trubarjeva 61\nCelje 3000»"
        - 'send it to «4817 larkhollow ave apt 12» please'
        - 'it goes to «lindenstraße 18, 04177 leipzig»'
        - 'it goes to «4817 larkhollow ave, dayton oh 45419»'
        - 'Her flat is at the corner of «Larkhollow Ave and Wren Street».'
        - '«PO Box 2291, Nairobi»'
        - "«Trubarjeva 61\nApt. 12\nCelje\nRepublic of Slovenia (EU) SI-3000»"
        - "> «ružová dolina 87\n> flat 23\n> nitra 949 01»"
        - '«Unit 4, Bršlenová 18, Nitra 949 01»'
        - 'send it to «apt 12, 4817 larkhollow ave, dayton 45419»'
        - 'She lives at «623 Tamsin Pocket» now.'
        - 'he lives at «8018 bryan fork, dayton»'
        - 'Her son lives on «Larkhollow Road».'
      ignore:
        - {text: 'The flag lives at offset 12, see below', because: pattern}
        - {text: "Chapter 2\nUnit 3\nCopyright 2019", because: validator}
        - {text: 'Boot from the PS/2 ESDI drive', because: validator}
        - {text: 'Keep 3 spare copies on a separate drive', because: pattern}
        - {text: 'a 500 GB Drive', because: validator}
        - {text: 'ran 12 tests from the suite 4 times', because: validator}
        - {text: 'Step 2 Google Drive', because: validator}
        - {text: 'the 2003 Supreme Court, Delhi', because: validator}
        - {text: '(c) 2004-2011 Odile Lane', because: validator}
        - {text: '123 Main Street', because: placeholder}

  - id: address-labelled
    type: ADDRESS
    title: Postal address under a label
    patterns:
      - regex: '(?:{{house}},? {{letter}}{{letter}}|{{letter}}{{letter}}\.?[^\d\n]*(?: \d\d| \d[a-z]?,)|{{word}} (?:de[mnr] )?{{word}} \d[a-z]?$|{{word}}(?: (?:Street|Avenue|Road|Lane)\b|{{street_ending}}))[^\x1e]*'
        needs: field
      - regex: '(?:{{unit}}{{gap}})?(?:\d{1,5},? )?(?:{{house}},? {{name}}|{{name}}(?: {{small_word}}){0,2},? {{house_after}}\.?){{units}}(?: ?, |{{break}}){{place}}(?:, {{place}})?(?: \d{4,6})?|{{house}} (?:{{letter}}+ ){1,3}(?i:{{plain_street_type}}|court|way|place|close|circle|square)\b'
        needs: label
      - regex: '(?:\d{1,5} )?{{small_word}}(?:{{street_ending}}) \d{1,4}[a-z]?|{{house}} {{small_words}} \d{1,4}, {{small_word}}|{{house}} {{small_words}}(?:{{stop}}{{small_words}}){1,3},? \d{5}'
        needs: label
    validator: address
    context:
      supports:
        [address, addr, street, residence, domicile, lives at, live at, living at, lived at, resides at, residing at,
         ship to, shipped to, deliver to, delivered to, bill to, moved to, address to, send it to, sent to,
         mail it to, ship it to, located at, staying at,
         adresse, anschrift, straße, strasse, adres,
         adress, dirección, direccion, domicilio, endereço, endereco, morada, logradouro, indirizzo, osoite, alamat, wohnort]
      opposes:
        [ip, ipv4, ipv6, email, e-mail, mail, mac, memory, web, url, server, host, remote, bind, listen, wallet,
         contract, socket, network, base, return, virtual, physical memory, error, message, label, help, hint]
    help: *help
    examples:
      report:
        - {label: shipping_address, text: '«48 larkhollow ave»'}
        - {label: street, text: '«Trubarjeva 61»'}
        - {label: Straße, text: '«Am Hang 3»'}
        - '{"address": "«Jalan Kemang Raya 27, Jakarta»"}'
        - 'She lives at «Hafnarbraut 19, Akranes» now.'
        - 'she lives at «lindenweg 18» now'
        - 'Change my address to «Stretto Umberto, 3, Giammoro».'
        - 'He moved to «12 Orchard Close» in May.'
      ignore:
        - {text: 'address: 10.4.2.7', because: pattern}
        - {text: '"address": "Address line 2"', because: pattern}
        - {text: 'address: 16 bytes', because: validator}
        - {text: 'memory_address: "12 Upper Bank"', because: context}
