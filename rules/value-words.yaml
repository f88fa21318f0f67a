# What the validators of numbers, dates, links and answers know.
lists:
  no-answers:
    about: Values of a sensitive field that say nothing, by their letters alone.
    words: >-
      null none nil nan na undefined unknown unspecified other notapplicable notspecified notstated notprovided
      notdisclosed undisclosed prefernottosay declined redacted tbd todo test example sample xxx foo str string text
      int integer float number bool boolean object required optional varchar なし 無し 不明 特になし 該当なし 未回答 未記入 その他
    examples:
      report: [{file: a.csv, text: "name,religion\nOdile Farrowby,«Buddhist»\n"}]
      ignore: [{file: a.csv, text: "name,religion\nOdile Farrowby,«Prefer not to say»\n"}]

  typed-runs:
    about: What people type into a device's or vehicle's number to fill the field.
    words: >-
      123456 abcdef 112233 aabbcc 00000000 deadbeef 00005e0053
    examples:
      warn: ['mac: «3C:22:FB:8D:41:7E»']
      ignore: ['mac: DE:AD:BE:EF:41:7E']

  site-pages:
    about: The ends of links that are a site's own pages, and nobody's profile.
    words: >-
      about api apps blog business company dialog docs download en events explore features groups hashtag help home
      i intent legal login marketplace messages oauth orgs p pages plugins policies pricing privacy reel search
      settings share sharer sharer.php signup sponsors topics tos tr watch widgets widgets.js
    examples:
      warn: ['«linkedin.com/in/odile-farrowby»']
      ignore: ['my profile: https://twitter.com/settings']

  stock-handles:
    about: Handles that stand for anybody, without digits and separators.
    words: >-
      user username yourname yourusername yourprofile yourhandle name handle profile example test foo someone
      johndoe janedoe octocat you me
    examples:
      warn: ['«paypal.me/ofarrowby»']
      ignore: ['paypal.me/your-name']

  stock-accounts:
    about: Accounts of build services, images and systems, and those that manuals make up. Digits at the end are ignored.
    words: >-
      runner runneradmin circleci travis jenkins gitlab-runner vsts vssadministrator appveyor buildbot builder distiller
      codespace vscode gitpod coder ubuntu debian centos fedora ec2-user azureuser cloud-user opc pi vagrant docker node
      nextjs nonroot appuser jovyan sagemaker-user linuxbrew conda airflow hadoop spark postgres mysql oracle git www-data
      bitnami deno bun rstudio kali wsl shared public default defaultuser administrator me you myuser myname yourname
      your-name your_name your-username your_username yourusername username user alice bob john jane joe jdoe foo
    examples:
      warn: ['/home/«ofarrowby»/app']
      ignore: ['/home/jovyan/work', '/Users/runner/work']

  reserved-ipv4:
    about: How the addresses start that are not routed to a subscriber, by IANA's special-purpose registry.
    words: >-
      0. 10. 127. 169.254. 192.168. 192.0.0. 192.0.2. 192.88.99. 198.18. 198.19. 198.51.100. 203.0.113. 172.16.
      172.17. 172.18. 172.19. 172.20. 172.21. 172.22. 172.23. 172.24. 172.25. 172.26. 172.27. 172.28. 172.29.
      172.30. 172.31. 100.64. 100.65. 100.66. 100.67. 100.68. 100.69. 100.70. 100.71. 100.72. 100.73. 100.74.
      100.75. 100.76. 100.77. 100.78. 100.79. 100.80. 100.81. 100.82. 100.83. 100.84. 100.85. 100.86. 100.87.
      100.88. 100.89. 100.90. 100.91. 100.92. 100.93. 100.94. 100.95. 100.96. 100.97. 100.98. 100.99. 100.100.
      100.101. 100.102. 100.103. 100.104. 100.105. 100.106. 100.107. 100.108. 100.109. 100.110. 100.111. 100.112.
      100.113. 100.114. 100.115. 100.116. 100.117. 100.118. 100.119. 100.120. 100.121. 100.122. 100.123. 100.124.
      100.125. 100.126. 100.127.
    examples:
      warn: ['«172.58.41.207»']
      ignore: ['172.20.41.207']

  well-known-ipv4:
    about: Public resolvers and customary examples.
    words: >-
      8.8.4.4 1.0.0.1 1.1.1.2 1.1.1.3 4.2.2.1 4.2.2.2 149.112.112.112 208.67.222.222 208.67.220.220 223.5.5.5
      168.63.129.16 93.184.216.34 100.100.100.200 12.34.56.78 123.45.67.89
    examples:
      warn: ['«208.67.41.207»']
      ignore: ['208.67.222.222']

  reserved-ipv6:
    about: How addresses start, written in full, that are for protocols, documentation, tests or public resolvers.
    words: >-
      2001:00 2001:01 2001:0db8: 3fff:0 3ffe: 2001:4860:4860: 2606:4700:4700: 2620:00fe:0000: 2620:0119:
    examples:
      warn: ['«2a01:cb08:8d3::7e41:b92c»']
      ignore: ['2001:4860:4860::8888']

  lenient-validators:
    about: Validators that pass whatever is not filler, so that a column without a header proves nothing by them.
    words: >-
      serial identifier device plate position answer template
    examples:
      report: [{file: a.csv, text: "name,passport\nOdile Farrowby,«TR5820471»\nTomas Brandt,MK9371526\n"}]
      ignore: [{file: a.csv, text: "name,value\nOdile Farrowby,«TR5820471»\nTomas Brandt,MK9371526\n"}]

  fictional-phones:
    about: Ranges that regulators keep for drama, and customary examples, by calling code and without the trunk prefix.
    fields: {code: text, regex: regex}
    entries:
      - {code: '1', regex: '\d{3}555(?:01\d\d|1212|1234|5555|0000)|555\d{7}|555(?:01\d\d|1212|1234)|55501\d{4}|\d{3}8675309|6502530000|5017122661|5017122662|4152127777|500555\d{4}'}
      - {code: '44', regex: '(?:7700900|2079460|1632960|1(?:1[3-8]|[2-6]1)4960|1914980|2896496|2[89][29]0180|8081570|9098790|3069990)\d{3}|7\d{3}123456'}
      - {code: '81', regex: '(?:[5789]0|[36])0000\d{4}'}
      - {code: '86', regex: '13800138000'}
      - {code: '1', regex: '3800138000'}  # the same Chinese example, read without its calling code
      - {code: '49', regex: '(?:3023125|6990009|4066969|2214710|8999998)\d{3}'}
      - {code: '61', regex: '[2378](?:5550|7010)\d{4}|49157\d{4}'}
      - {code: '33', regex: '(?:19900|26191|35301|46571|53649|63998)\d{4}'}
    examples:
      report: ['«+44 20 7183 4629»']
      ignore: ['+44 20 7946 0123', '+1 617 555 0199', 'tel: 090-0000-1371']

  trunk-zero-codes:
    about: The calling codes under which a labelled number that starts with 0 is looked up in `fictional-phones`.
    words: 81 44 49 61 33
    examples:
      report: ['phone: «020 7183 4629»']
      ignore: ['phone: 020 7946 0123']

  card-issuers:
    about: The prefixes and lengths of the cards that are known without a label.
    fields: {issuer: text, regex: regex}
    entries:
      - {issuer: 'Visa', regex: '4(?:\d{12}|\d{15}|\d{18})'}
      - {issuer: 'Mastercard', regex: '(?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}'}
      - {issuer: 'American Express', regex: '3[47]\d{13}'}
      - {issuer: 'Diners Club', regex: '3(?:0[0-59]|[689]\d)\d{11}(?:\d\d)?'}
      - {issuer: 'JCB', regex: '35\d{14}(?:\d{3})?'}
      - {issuer: 'Discover, UnionPay, Mir', regex: '(?:6011|64[4-9]\d|6[25]\d\d|220[0-4])\d{12,15}'}
      - {issuer: 'RuPay, Troy', regex: '(?:508\d|60[6-8]\d|8[12]\d\d|9792)\d{12}'}
      - {issuer: 'Maestro, Elo', regex: '(?:50(?:18|20|38|6\d)|5893|63\d\d|67(?:59|6[1-3]))\d{12}'}
    examples:
      report: ['«5274 0722 3912 0436»']
      ignore: ['9274 0722 3912 0437']

  japanese-eras:
    about: The initials of each era, and the year before its first.
    fields: {initials: words, year: integer}
    entries:
      - {initials: 明 M, year: 1867}
      - {initials: 大 T, year: 1911}
      - {initials: 昭 S, year: 1925}
      - {initials: 平 H, year: 1988}
      - {initials: 令 R, year: 2018}
    examples:
      warn: ['生年月日 «昭和63年2月29日»']
      ignore: ['生年月日 昭和62年2月29日']

  months:
    about: How each month's name starts, in order. A name in another language is taken on trust.
    words: jan feb mar apr may jun jul aug sep oct nov dec
    examples:
      warn: ['born «31 May 1961»']
      ignore: ['born 31 April 1961']
