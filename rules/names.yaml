# What tells people's names in Latin script from other words. docs/internals/names.md explains how these lists are used.
lists:
  name-cues:
    about: >-
      Words that announce a name, or show that a capitalised word is something else. A word has the first kind that
      lists it. With `searched`, a lone word after it is looked at in code and data too.
    fields:
      kind: one of title greeting closing office particle suffix speech naming he-or-she it-or-they
        organisation street place eponym thing calendar software
      words: words
      searched: flag?
    entries:
      # Before a name.
      - kind: title
        searched: true
        words: >-
          mr mrs ms mx miss mister madam dr doctor prof professor sir dame lord lady rev revd reverend fr hon capt
          sgt lt col cpl pvt messrs shri smt kumari herr herrn frau mme mlle monsieur madame sr sra srta dra
        examples: {warn: [{file: a.py, text: '# Ask Dr «Okafor» first.'}]}
      - kind: greeting
        searched: true
        words: dear hi hello hey thanks attn namaste
        examples: {warn: [{file: a.json, text: '{"text": "Dear «Tamsin», it is here"}'}], ignore: ['Dear Customer,']}
      - kind: greeting
        words: welcome congratulations congrats greetings sorry bye goodbye ping cc
      - kind: closing
        words: regards sincerely cheers faithfully truly yours wishes warmly respectfully signed
        examples: {warn: ["Best regards,\n«Xiaoling»"]}
      - kind: office
        words: >-
          president senator sen rep gov governor judge justice minister chancellor mayor gen officer detective
          inspector nurse coach chef captain sergeant colonel ambassador secretary chairman ceo cto cfo sheikh imam
          rabbi pastor bishop pope uncle aunt auntie grandma grandpa advocate attorney solicitor
        examples: {warn: ['We met Senator «Brook» there.']}
      # Inside a name.
      - kind: particle
        words: >-
          van von der den de del della los las di da das dos do du la le el al bin bint binti ibn ben ter ten af zu
          y
        examples: {warn: ['It was Johannes «van der» Berg.']}
      # After a name.
      - kind: suffix
        words: jr phd md esq qc kc ii iii ji sahib
      - kind: speech
        words: >-
          said says wrote writes told tells asked asks replied replies explained argued claimed testified complained
          stated thinks wants lives lived works died married emailed phoned agreed approved
        examples: {warn: ['Then «Aldervoort» said no.']}
      # Some words after a name.
      - {kind: he-or-she, words: he she him his her himself herself}
      - {kind: it-or-they, words: it its itself they their}
      # Before a name, with or without "is".
      - kind: naming
        words: name named called nee aka surname nickname
        examples: {warn: ['my name is «priya sharma»']}
      # Beside a word that names something else.
      - kind: organisation
        words: >-
          inc llc llp ltd limited plc corp corporation co company gmbh ag sa bv pvt group holdings partners
          associates sons bros industries enterprises systems technologies technology tech labs solutions services
          software consulting capital bank insurance motors airlines foundation institute university college school
          academy hospital clinic healthcare medical center centre museum library theatre church hotel restaurant
          cafe grill store shop press times news club society association council committee agency department
          ministry international global media studios records research energy pharmacy investments financial
          networks communications electric electronics logistics transport construction engineering foods brewing
          properties realty ventures recordings productions publishing orchestra band pizza bakery salon
        examples: {ignore: ['It is sold by Keller Holdings.']}
      - kind: street
        words: >-
          street st road rd avenue ave boulevard blvd drive ln lane way court ct place pl square sq terrace crescent
          close highway hwy parkway pkwy circle trail plaza suite apt nagar marg rue rua calle avenida via piazza
          strasse ul
        examples: {ignore: ['Turn left into Harrison Avenue.']}
      - kind: place
        words: >-
          city county district province state region island islands river lake mount mountain mountains valley bay
          beach park falls springs heights village airport station bridge tower stadium prison san santa sao saint
          fort port cape new north south east west
        examples: {ignore: ['She walks in Rose Hill Park.']}
      - kind: eponym
        words: >-
          algorithm theorem lemma equation equations distribution transform formula matrix polynomial polynomials
          distance ratio coefficient constant inequality decomposition approximation disease syndrome
          lymphoma sarcoma palsy manoeuvre maneuver reflex paradox
        examples: {ignore: ['We use the Levenshtein distance.']}
      - kind: thing
        words: >-
          law function method test model index number series filter code license licence sans serif mono bold italic
          regular award prize cup act edition project framework api server standard time day error script letter
          sign scale
        examples: {ignore: ['It won the Turner Prize.']}
      # Words that are names too, but mostly are not.
      - kind: calendar
        words: >-
          january february march april may june july august september october november december jan feb mar apr jun
          jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu
          thur thurs fri sat sun
        examples: {warn: ['Ask «April Lindqvist».'], ignore: ['It is due in April.']}
      - kind: software
        words: >-
          django flask jinja python ruby perl julia lua pascal haskell erlang kotlin java rust swift dart jenkins
          travis hudson cassandra kafka redis celery sphinx hugo jekyll gatsby babel mocha jasmine karma jest ember
          angular svelte lodash debian ubuntu fedora linux apache oracle postgres alexa siri cortana claude
          gemini bert llama safari firefox mozilla chrome vim emacs docker ansible grafana kibana prometheus istio
          keras pandas numpy selenium sentry stripe twilio heroku gunicorn nginx tomcat maven gradle bazel conda mac
          unicode markdown latex solaris
          darwin wolfram nvidia
        examples: {warn: ['Ask «Julia Lindqvist».'], ignore: ['Restart Jenkins tonight.']}

  dotted-abbreviations:
    about: Capitals with full stops that are not taken for a person's initials, unless they have had a title.
    words: >-
      us usa uk un eu uae dc ny nyc la nj nc sc bc ad bce ce am pm ps pps nb ie eg ok tv id iq cv rip aka diy faq
      md ba ma bs ms mba llb llm qc kc mp rn po cc sa ag bv nv ab llc plc
    examples:
      warn: ['Mrs Okafor said that her son, «T.W»., had left.']
      ignore: ['Mrs Okafor left at six «P.M». on Monday.']

  firm-words:
    about: Words that make a cell a firm or a team.
    words: inc llc llp ltd limited plc corp corporation company gmbh pvt team department
      hotel restaurant cafe clinic hospital school elementary academy university museum airport
    examples:
      warn: [{file: a.csv, text: "full_name\n«Priya Raman»\nKeller GmbH\nTobias Cook"}]
      ignore: [{file: a.csv, text: "full_name\nPriya Raman\n«Keller GmbH»\nTobias Cook"}]

  no-name-cells:
    about: What a cell in a column of names says when it holds nobody.
    entries: [
      n/a, na, n a, nan, 'null', nil, none, undefined, unknown, unnamed, unassigned, tbd, tba, 'true', 'false',
      'yes', other, not available, not applicable, not given, not provided, not specified, not set, empty, blank,
      missing, deleted, total, subtotal, grand total, system, root, guest, default, various, pending, vacant]
    examples:
      warn: [{file: a.csv, text: "surname\n«Okafor»\nNot given"}]
      ignore: [{file: a.csv, text: "surname\nOkafor\n«Not given»"}]

  stock-names:
    about: Whole names that stand for anybody, in lower case and without punctuation. None that many real people have.
    entries: [
      joe public, john q public, jane q public, john q citizen, john citizen, jane citizen, joe blow, joe average,
      j random hacker, richard roe, jane roe, john roe, a n other, lieschen müller, ola nordmann, kari nordmann,
      jan modaal, pinco pallino, taro yamada, yamada taro, hanako yamada, yamada hanako, hong gildong, zhang san,
      first last, some one, mickey mouse, donald duck, santa claus, foo, 张三, 張三, 李四, 王五, 홍길동]
    examples:
      warn: ['Dear «Ola Lindqvist»,']
      ignore: ['Dear Ola Nordmann,']

  stock-name-words:
    about: Words of which one is enough to make a name a stock name.
    words: >-
      doe bloggs schmoe sixpack mustermann musterfrau normalverbraucher meikäläinen fulano bar baz qux foobar test
      tester testing testuser user example sample dummy demo fake placeholder lorem ipsum admin administrator anonymous somebody
      someone nobody redacted xxx name firstname lastname surname
    examples:
      warn: ['Write to «Jane Dorsey» today.']
      ignore: ['Write to Jane Doe today.']

  stock-cast:
    about: The given names of a made-up story. Each is a stock name where the first two both stand nearby.
    words: Alice Bob Carol Charlie Dave Eve Mallory Trent Trudy Peggy
    examples:
      warn: ['I spoke with «Alice» yesterday.']
      ignore: ['Alice sends Bob a key.']

  name-weights:
    about: >-
      What each sign adds to the network's log odds for a name in Latin script (`for`) or takes from them (`against`),
      and the reason that the report gives. A later entry replaces an earlier one.
    fields:
      sign: text
      for: number?
      against: number?
      reason: text?
    entries:
      - {sign: name-label, for: 7, reason: under a key for names}
      - {sign: person-label, for: 1, reason: under a key for people}
      - {sign: thing-label, against: 10}
      - {sign: names-a-thing, against: 3}  # before a cue for a firm, a street or an eponym
      - {sign: title, for: 1, reason: after a title}
      - {sign: mailbox, for: 6, reason: matches an email address nearby}
      - {sign: mention, for: 2, reason: part of a name nearby}
      - {sign: listed, for: 0.9, reason: next to another name}
      - {sign: he-or-she, for: 0.9}  # the next pronoun
      - {sign: it-or-they, against: 0.4}
      - {sign: among-capitals, against: 1.5}  # one word, whose capitals do not set it apart
      - {sign: lone-in-code, against: 3}  # one word that no title, greeting or key for names announces
      - {sign: also-in-lower-case, against: 1.5}  # one such word, as a project's name is in its manual
      # The network has weighed these already.
      - {sign: office, reason: after a title}
      - {sign: greeting, reason: after a greeting}
      - {sign: closing, reason: in a signature}
    examples:
      warn:
        - '«Wystan Pellgrove» <w.pellgrove@example.com>'
        - {file: notes.md, text: 'Called «Oluwafemi» about the refund.'}
        - {file: notes.md, text: 'Then «Aldervoort» said no.'}
      ignore:
        - 'We met in Santa Clara.'
        - {file: a.svg, text: '<glyph glyph-name="Aogonek" d="M0 0"/>'}
        - {file: a.svg, text: '<text font-family="Oswald Medium">'}
