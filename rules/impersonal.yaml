# Values that the text around them shows to be nobody's: format examples, an organisation's own details, and numbers
# that only look personal. They are reported under the limit.
fragments:
  # What may stand between a label and its value.
  signs: '[ \t"''`*_,:=>(\[{#|-]*(?:\+?[\d ().-]+\]\(tel:)?'
  phone: '(?:(?:tele)?phone|tel|fax|line|number|no|nr|telefon\w*|t[eé]l[eé](?:phone|fono)|電話(?:番号)?)\.?'
  legal_form: '(?:Inc|LLC|LLP|Ltd|Limited|Corp|Corporation|PLC|GmbH|AG|e\.V|S\.?A\.?S|S\.?A\.?R\.?L|S\.[AL]|S\.?[rR]\.?[lL]|S\.p\.A|Ltda|B\.V|N\.V|Pty|Oy|K\.K)\.?'
  # A line that holds only an organisation's legal name, perhaps under a label, and the next few lines.
  organisation: '(?m:^)[ \t#*/>"-]*(?:(?i:(?:account|company|legal|business)[ _]?name|account[ _]?holder|beneficiary|kontoinhaber|会社名|商号|口座名義)["*]*:[ "*]*)?(?:[A-Z][^\n:@=(©]{1,50} {{legal_form}}|[^\s:]{0,20}(?:株式|有限|合同)会社[^\s:]{0,20})[ \t*",]*(?:<br ?/?>)?\r?\n(?:\s*[^\n]*\n){0,4}\s*[#*/>" -]*'
  # Words that show a number to be one person's.
  personal: '(?i)copyright|mobil|\bcell|\bhome\b|\bdirect\b|\battn|contact[ _]?(?:name|person)|regards|sincerely|employee|\blead|携帯|担当|自宅|[^仕同多模]様'

lists:
  organisation-types:
    about: The types that organisations have too, so that they do not show that a person is meant.
    words: PHONE BANK_ACCOUNT IBAN
    examples:
      warn: ['Main office line: «(312) 847-2960», account number «58204716»']
      report: ['Helen Brandt, office line: «(312) 847-2960»']
      ignore: ['Main office line: (312) 555-0160']

  impersonal-forms:
    about: >-
      A value of one of the `types` only warns if each regex that is given occurs: `value` in it, `before` and `after` in
      the 300 characters on that side, and `near` in either or in the file's path. `unless` must not occur there. In a
      table, the text before a value is the caption and its row, as `label: value` lines. A person near the value
      keeps it over the limit, unless `people` is `ignored`. So do more than 50 values of its type.
    fields:
      types: words
      reason: text
      value: regex?
      before: regex?
      after: regex?
      near: regex?
      unless: regex?
      people: one of ignored?
      result: one of hidden?
    entries:
      # What a form shows in an empty field.
      - types: EMAIL PHONE ADDRESS DATE_OF_BIRTH IBAN BANK_ACCOUNT CREDIT_CARD SSN NATIONAL_ID TAX_ID PASSPORT MY_NUMBER
        reason: a format example
        before: '(?i:placeholder|\bhint|\bprompt: Text\b|(?:input|format)[_-]?mask|watermark)(?i:[_-]?text)?\\?["''\]]* ?(?:=>|[:=(]) *(?:[{(@]|\w+\()*(?:\\?["''`]{1,2}[^"''`\n]{0,40})?\z|(?m:^)[ \t"]*(?:placeholder|hint)s"?: ?\{?\s*\n(?:[ \t]+"?\w+"?: [^\n]+\n)*[ \t]+"?\w+"?: ["'']?\z'
        people: ignored
        examples:
          warn:
            - {file: a.html, text: '<input placeholder="«h.brandt@northwindpay.io»">'}
            - {file: a.dart, text: 'InputDecoration(hintText: "e.g. «+44 20 7183 4629»")'}
          report: [{file: a.html, text: '<input placeholder="Email" value="«h.brandt@northwindpay.io»">'}]

      # A schema's example, a string that starts with "e.g.", and a value that is called a format.
      - types: EMAIL PHONE IBAN
        reason: a format example
        before: '(?:(?:\b(?i:examples?)["'']? ?(?:=>|[:=(]) *\[?["'']|(?m:^)(?:[\w.]+\.)?examples?(?:\[\d*\])?: |(?m:^)[ \t]*example: |@example +["'']?|<example>)|(?:["''`>]\(?|\b(?i:format)\w*[^\n@]{0,15})(?i:e\.?g\.?|ex\.?|for example|z\. ?B\.|p\. ?ej\.|ej\.|例)[ ,:)]*|(?:\b(?i:format[os]?)|形式|入力例|記入例) ?:? *["''`(]?)\z'
        people: ignored
        examples:
          warn:
            - {file: api.yaml, text: "email:\n  type: string\n  example: «h.brandt@northwindpay.io»\n"}
            - {file: schema.json, text: '{"properties": {"phone": {"type": "string", "examples": ["«+1 415 682 9037»"]}}}'}
            - {file: a.py, text: 'help_text = "Use the format «+44 20 7183 4629»"'}
          report: [{file: a.py, text: '# It fails for some users, e.g. «h.brandt@northwindpay.io»'}]

      # A comment that lists the spellings which a pattern accepts.
      - types: PHONE
        reason: a format example
        before: '(?m:^)[ \t]*(?:/?\*+|//|#) [^\n]*(?i:\b(?:match\w*|valid\w*|accept\w*)\b[^\n]*\bformats?\b)[^\n]*(?:\n[ \t]*(?:\*|//|#)[^\n]*)*\n[ \t]*(?:\*|//|#)[ \t-]*\z'
        examples:
          warn: [{file: a.js, text: "// Matches these formats:\n// «617-482-9136»"}]
          report: [{file: a.js, text: "// The customer left this number:\n// «617-482-9136»"}]

      # The start of a number that code completes.
      - types: PHONE
        reason: only the start of a number
        after: '\A-?(?:[$#]?\{[\w(]|%0?\d?d(?:\W|\z))'
        people: ignored
        examples:
          warn: [{file: a.py, text: 'phone = f"«090-5827»-{n:04d}"'}]
          report: [{file: a.py, text: 'phone = f"«090-5827-4196» {name}"'}]
      - types: PHONE
        reason: only the start of a number
        value: '^\D*(?:\d\D*){1,8}$'
        after: '\A-?["''] ?[+.] ?[$\w(]'
        people: ignored
        examples:
          warn:
            - {file: a.js, text: 'user = {phone: "«0171 4829»" + i}'}
            - {file: a.js, text: 'user = {name: "User " + i, phone: "«0171 4829»" + i, city: "Bonn"}'}
          report: [{file: a.js, text: 'user = {phone: "«0171 4829136»" + suffix}'}]

      # The numbers of a conference service.
      - types: PHONE
        reason: a conference dial-in number
        after: '\A(?:(?:\\?,){2,}\d{6,}#|[^\n\d]{0,30}\s*(?i:(?:phone )?conference id|meeting (?:id|number)|access code|participant code)\b|[^\n\d]{0,20}PIN:? [\d ]{6,}#)'
        people: ignored
        examples:
          warn: ['«+14156829037»,,82748271936#']
      - types: PHONE
        reason: a conference dial-in number
        before: '(?i:dial by your location|one tap mobile|join (?:by|via|using) (?:tele)?phone|\bdial[ -]?in(?: numbers?)?|\bcall[ -]in (?:numbers?|\(audio only\))|conference (?:bridge|line|number)|einwahl\w*)(?:[\W\d]|\\n|\b(?:[A-Z]{2,3}|[Tt]oll|[Ff]ree)\b|\d (?:[A-Z][a-z]+ ?){1,3}|\([A-Za-z ]+\))*\z'
        people: ignored
        examples:
          warn: ["Dial by your location\n  «+1 415 682 9037» US (San Jose)\n  «+44 20 7183 4629» United Kingdom"]
          report: ["Dial-in: see the invitation.\nIf that fails, ring me on «+44 20 7183 4629»"]

      - types: PHONE
        reason: a conference dial-in number
        value: '^\+'
        before: '(?:\n|\\n)[ \t•*-]*\z'
        after: '\A (?:US|[A-Z][a-z]+(?: [A-Z][a-z]+)?)(?: \([A-Za-z .]+\))? ?(?:\r?\n|\\n|https:|\z)'
        near: '(?i)dial by your location|meeting id|find your local number|zoom\.us/|\d US \([A-Z]'
        people: ignored
        examples:
          warn: ["Numbers\n«+1 415 682 9037» US (San Jose)\n«+44 20 7183 4629» United Kingdom\n«+33 1 48 27 19 36» France\nMeeting ID: 4"]

      # A number that is called an organisation's.
      - types: PHONE
        reason: an organisation's number
        before: '(?i:(?:\b|_)(?:(?:company|corporate|organi[sz]ation|main office|head office|headquarters|hq|our (?:main|office)|office main|store|shop|support|customer (?:service|care)|sales office|billing department)(?:''s)?(?:[ _.\n-]?|"?: ?\{?\s+"?){{phone}}(?:[ _]?number)?|(?:main|office) line|s main (?:phone )?number|switchboard|hotline|help ?line|help ?desk|front desk|headquarters|(?:call|phone|ring|contact) (?:(?:customer|technical) (?:support|service|care)|support)|(?:call|phone|ring|reach|contact) (?:our|the) (?:main |head )?(?:office|store|shop|reception|support team)|telefonzentrale|zentrale|standard téléphonique|centralino|centralita)(?: is| at| on)?|代表(?:電話(?:番号)?|番号|tel)|(?:お客様|カスタマー|サポート|コール|問い?合わ?せ|相談)(?:センター|窓口)){{signs}}\z'
        examples:
          warn: ['Our main office line: «(312) 847-2960»', '代表電話: «03-5827-4196»']
          report: ['Her office phone: «(312) 847-2960»', 'Helen Brandt, company phone: «(312) 847-2960»']
      - types: PHONE
        reason: an organisation's number
        after: '\A ?\((?:代表?|(?i:switchboard|main office|zentrale))\)'
        examples:
          warn: ['TEL «03-5827-4196»(代表)']

      # A number that a firm's own page invites its customers to call, or prints in its footer or imprint.
      - types: PHONE
        reason: an organisation's number
        before: '(?:(?i:\b(?:(?:call|contact|phone|ring|reach) us(?: (?:today|now|toll[ -]free|by phone))?(?: at| on)?|our (?:\w+ )?(?:phone )?number is|(?:appelez|contactez)-nous(?: au)?|rufen sie uns an|sie erreichen uns(?: unter)?|ll[aá]m[ae]nos(?: al)?|chiamaci(?: al)?|fale conosco|bel ons(?: op)?))|お問い?合わ?せ(?:先|窓口|は)|お電話でのお問い?合わ?せ)(?:\s|<[^<>]*>|[:：!*])*(?i:{{phone}})?{{signs}}(?:<a [^<>]*tel:)?\z'
        near: &page '\A[^\n]*\.(?:x?html?|erb|haml|slim|twig|liquid|jinja2?|hbs|ejs|[jt]sx|vue|svelte|astro|php|cshtml|jsp)\n'
        unless: &not_a_firm '(?i)mobil|\bcell|\bhome\b|\bdirect\b|\b(?:message|comment|body|submi|from:|wrote|my |wife|husband)|regards|sincerely|携帯|担当|自宅|[^仕同多模客]様|\b0[789]0-?\d{4}-?\d{4}'
        examples:
          warn:
            - {file: a.html, text: '<p>Contact us: <a href="tel:«+13128472960»">«(312) 847-2960»</a></p>'}
            - {file: a.html, text: 'お問い合わせ先: «03-5827-4196»'}
          report:
            - 'The heating is broken, please call us on «(312) 847-2960»'
            - {file: a.html, text: 'Message: the heating is broken, please call us on «(312) 847-2960»'}
      - types: PHONE
        reason: an organisation's number
        before: '(?s)(?i:<footer\b(?:[^<]|<[^/]|</[^f]|</f[^o])*|<h\d[^<>]*>\s*(?:impressum|imprint|legal notice|mentions légales|aviso legal|会社概要|特定商取引法).*)\z'
        near: *page
        unless: *not_a_firm
        examples:
          warn: [{file: a.html, text: '<footer><p>Tel. «+49 30 58274196»</p></footer>'}]
          report:
            - {file: a.html, text: '<footer>Northwind</footer><p>Tel. «+49 30 58274196»</p>'}
            - {file: a.html, text: "<h1>Impressum</h1>\n\nHelen Brandt\nTel. «+49 30 58274196»"}

      # A phone and a fax number on one line, as firms print them.
      - types: PHONE
        reason: an organisation's number
        before: '(?i:tel|phone|fax|電話)[ .:]*\z'
        near: '(?i:tel|phone|電話)[\d ().:+-]{1,25}[ ,/|·]*(?i:fax)[ .:]'
        unless: &personal '{{personal}}'
        examples:
          warn: ['TEL：«03-5827-4196»　FAX：«03-5827-4197»']
          report: ['森瀬 直樹　TEL：«03-5827-4196»　FAX：«03-5827-4197»']

      # A labelled line under an organisation's legal name, as in a letterhead or an imprint.
      - types: PHONE
        reason: an organisation's own
        before: '(?:{{organisation}}|(?:(?m:^)|>)[^\n<>@]{1,50} {{legal_form}} ?[·•|][^\n@]{0,120}[·•|] ?(?i:{{phone}})?{{signs}})\z'
        unless: *personal
        examples:
          warn: ["Northwind Pay, Inc.\n«(312) 847-2960»", 'Northwind Pay GmbH · Berlin · Tel. «+49 30 58274196»']
      # The name of a bank says nothing of whose the account is.
      - types: PHONE BANK_ACCOUNT IBAN
        reason: an organisation's own
        before: '(?:{{organisation}}|(?i:pay\w*|transfers?|remit\w*) to [A-Z][^\n:@=]{1,50} {{legal_form}}[:,][^\n]{0,40})(?i:{{phone}}(?:[ _]?number)?|(?:bank )?account[ _]?(?:number|no\.?)|iban|kontonummer|口座番号){{signs}}\z'
        unless: '{{personal}}|(?:ban[kcq]|sparkasse|credit|savings)[^\n:]{0,30} (?-i:{{legal_form}})(?:\W|\z)|会社[^\s:]{0,20}銀行|銀行株式会社'
        examples:
          warn: ["Northwind Pay GmbH\nIBAN: «DE84430609678129042790»", 'Pay to Northwind Ltd: sort code 20-41-73, account number «58204716»']
          report:
            - "Helen Brandt\nNorthwind Pay Ltd\nTel: «+44 20 7183 4629»"
            - "Northwind Pay Ltd\nMobile: «+44 7846 291573»"
      - types: BANK_ACCOUNT IBAN
        reason: an organisation's own
        before: '(?i:(?:\b|_)(?:company|corporate|organi[sz]ation)(?:''s)?[ _.-]?(?:bank[ _]?)?(?:account(?:[ _]?(?:number|no))?|iban)(?: is)?){{signs}}\z'
        examples:
          warn: ['company_iban: «DE84430609678129042790»']

      - types: BANK_ACCOUNT IBAN
        reason: an organisation's own
        near: '(?i:account[ _]?(?:name|holder)|beneficiary(?: name)?|kontoinhaber|titulaire|titular)["*]* ?:[ "*]*[A-Z][^\n:@=]{1,50} {{legal_form}}[ "*,]*(?m:$)'
        examples:
          warn: [{file: a.md, text: "Bank: Larkhollow\nAccount number: «58204716»\nAccount name: Northwind Pay, Inc."}]

      # A field of a record that says it is an organisation: a block under such a key, or a type of schema.org.
      - types: PHONE ADDRESS BANK_ACCOUNT IBAN
        reason: an organisation's own
        before: '(?:(?m:^)["'']?(?i:company|organi[sz]ation)["'']?: *\{?\r?\n(?:[ \t]+["'']?\w+["'']?: [^\n{]+\n)*[ \t]+[^\n]*|\A(?i:company|organi[sz]ation)\n(?s:.*)|@type"?: ?"?(?:Organization|Corporation|LocalBusiness|Store|Restaurant)\b[^}]*)\z'
        unless: *personal
        examples:
          warn:
            - {file: a.json, text: '{"@type": "Organization", "name": "Northwind Pay", "telephone": "«+1-312-847-2960»"}'}
            - {file: a.yml, text: "company:\n  name: Northwind Pay\n  phone: '«+1 312 847 2960»'\n"}
          report:
            - {file: a.json, text: '{"@type": "Person", "telephone": "«+1-312-847-2960»"}'}
            - {file: a.yml, text: "company:\n  name: Northwind Pay\n  owner: Helen Brandt\n  phone: '«+1 312 847 2960»'\n"}

      # The notice that Japanese law makes a firm publish names its manager beside its address and number.
      - types: PHONE ADDRESS
        reason: an organisation's own
        before: '(?s)(?:株式|有限|合同)会社.*(?:所在地|(?:運営|販売)(?:統括)?責任者)'
        near: *page
        unless: '携帯|自宅|\b0[789]0-?\d{4}-?\d{4}'
        people: ignored
        examples:
          warn: [{file: a.html, text: "<p>株式会社北風</p><p>運営責任者 «森瀬 直樹»</p><p>«東京都世田谷区三軒茶屋2-14-7»</p>"}]
          report: [{file: a.html, text: "<p>株式会社北風</p><p>«森瀬 直樹» 様</p><p>«東京都世田谷区三軒茶屋2-14-7»</p>"}]

      # The address of a firm or of its premises is nobody's home, whoever is named beside it.
      - types: ADDRESS
        reason: an organisation's address
        before: '(?i:(?:\b|_)(?:org|organi[sz]ation|company|corporate|office|store|shop|warehouse|venue|headquarters|hq)[ _.-]?address(?:[ _]?(?:line)?[ _]?\d)?|registered office|(?:本社|本店|会社|店舗)(?:所在地|住所)){{signs}}\z'
        unless: '(?i)home[ _-]?office'
        people: ignored
        examples:
          warn: ["Name: «Helen Brandt»\nCompany address: «418 Alder Street, Ithaca, NY 14850»"]
          report: ["Name: «Helen Brandt»\nHome address: «418 Alder Street, Ithaca, NY 14850»"]

      # An email address that is called a team's, and spells no name.
      - types: EMAIL
        reason: a team's address
        before: '(?i:\b(?:team|department|desk|alias|inbox|mailing list|distribution list|group|équipe|abteilung|equipo)\b(?: (?:at|on|is|via|e-?mail|address))*|(?:窓口|チーム)){{signs}}<?(?:[\w.@-]+\]\(mailto:)?\z'
        unless: '(?i)@(?:gmail|yahoo|hotmail|outlook|icloud)'
        examples:
          warn: ['Write to the revenue team at «rvo@northwindpay.io».']
          report: ['Write to the revenue team at «hbrandt@northwindpay.io».', 'It failed for «rvo@northwindpay.io».']

      # The end of a date in the path of a link.
      - types: PHONE
        reason: a part of a link
        before: '://\S*/(?:19|20)\d\d/(?:\d\d?/)?\z'
        people: ignored
        result: hidden
        examples:
          ignore: ['https://mobile.northwindpay.io/2021/07/06/085442']

      # A calendar event's id.
      - types: EMAIL
        reason: the id of a calendar event
        value: '\d.*\d.*@'
        before: '(?:(?m:^)(?:UID|RELATED-TO)|(?i:ical_?uid|event_?u?id))["'']? ?[:=] ?["'']?[\w.-]*\z'
        unless: '(?i)BEGIN:VCARD'
        people: ignored
        result: hidden
        examples:
          ignore: [{file: a.py, text: 'event = {"iCalUID": "kqtmvc8rtn6b@google.com"}'}]

      # A cloud account's number.
      - types: BANK_ACCOUNT
        reason: the number of a cloud account
        value: '^\d{4}-?\d{4}-?\d{4}$'
        near: '(?i)(?:\b|_)(?:aws|arn|ecr|iam|cdk|vpc|terraform|cloudformation)|\b(?:us|eu|ap|sa|ca|me|af)-(?:north|south|east|west|central)\w*-\d'
        unless: &bank >-
          (?i)ban[kcq]|iban|bban|routing|sort.?code|\b(?:aba|ach|bsb|bic|blz|rib|sepa|wire)\b|swift.?(?:code|bic)|ifsc|clabe|branch.?(?:code|n)|checking|savings|deposit|transfer|refund|pay(?:ee|er|out|roll|ment)|salary|beneficiar|holder|account identification|\b(?:my|her|his) acc|銀行|银行|口座|은행|банк
        result: hidden
        examples:
          ignore: [{file: a.yaml, text: "account_number: '582047163920'\nregion: eu-west-1\n"}]

      # An account in a chart of accounts, or in the preview of a user interface.
      - types: BANK_ACCOUNT
        reason: an account of a ledger or a preview
        near: '@Preview\b|#Preview\b|PreviewProvider|(?i:chart.?of.?accounts|general.?ledger|kontenrahmen|kontenplan|plan.?comptable|plan.?contable|勘定科目)'
        unless: '(?i)iban|routing|sort.?code|\bblz\b'
        examples:
          warn: [{file: a.swift, text: '#Preview { Row(name: "Checking", accountNumber: "«70418826355»") }'}]

      # "Account number" alone may be that of a ledger, a subscription or a cloud.
      - types: BANK_ACCOUNT
        reason: no person or bank is named beside it
        before: '(?i:acc(?:oun)?t|acc)[ _.-]?(?i:number|num|no|nr|#)?\.?(?: is)?{{signs}}\z'
        unless: *bank
        examples:
          warn: [{file: a.kt, text: 'Ledger(label = "muffin", accountNo = "«70418826355»")'}]
          report: ['Helen Brandt, account number «58204716»', 'Sort code 20-41-73, account number «58204716»']
