# What the reports need to know to fit their advice to a file.
lists:
  directive-forms:
    about: >-
      How an inline directive is written in each kind of file. None is suggested for a file that is not listed,
      unless it is code.
    fields: {form: text, extensions: words}
    entries:
      - form: '# hybridpii: ignore'
        extensions: py rb rake sh bash zsh pl r ex exs ps1 tf graphql yaml yml toml
        examples:
          report: [{file: a.yaml, text: 'ssn: «219-47-6031»'}]
          ignore: [{file: a.yaml, text: 'ssn: 219-47-6031  # hybridpii: ignore'}]
      - form: '# hybridpii: ignore-next-line'
        extensions: ini cfg conf properties env
        examples: {ignore: [{file: a.ini, text: "# hybridpii: ignore-next-line\nssn=219-47-6031"}]}
      - form: '// hybridpii: ignore'
        extensions: js mjs cjs ts java kt scala groovy cs go rs swift dart php c h cc cpp proto json5 jsonc
        examples: {ignore: [{file: a.js, text: 'const ssn = "219-47-6031"; // hybridpii: ignore'}]}
      - form: '-- hybridpii: ignore'
        extensions: sql lua hs
        examples: {ignore: [{file: a.sql, text: "UPDATE t SET ssn = '219-47-6031'; -- hybridpii: ignore"}]}
      - form: '<!-- hybridpii: ignore -->'
        extensions: md html htm xml svg
        examples: {ignore: [{file: a.md, text: 'SSN: 219-47-6031 <!-- hybridpii: ignore -->'}]}

  internet-providers:
    about: Names of domains that give mailboxes to their subscribers. Like `mail-providers`, never one to allow.
    words: >-
      comcast verizon att sbcglobal bellsouth cox charter earthlink juno rr optonline frontier windstream shaw
      rogers sympatico telus btinternet sky virginmedia talktalk ntlworld eircom bigpond optusnet xtra orange
      wanadoo free sfr laposte t-online freenet arcor posteo mailbox tutanota tuta bluewin libero virgilio tiscali
      alice telefonica sapo ziggo xs4all kpnmail telenet skynet telia seznam wp onet o2 interia rambler ukr uol
      bol terra sina sohu foxmail hanmail nate rocketmail hey duck nifty biglobe ocn so-net plala dion eonet ybb
      ymobile goo excite rakuten
    examples: {report: ['«helen.brandt@comcast.net»'], ignore: ['user@comcast.net']}
