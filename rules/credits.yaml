# Attribution: the places where people publish their own name and email address on purpose. It has a fixed form, and
# ends with its holder. Files such as AUTHORS, which are attribution as a whole, are in file-types.yaml.
fragments:
  # What opens a line of a comment; and the same, or a list's bullet, or nothing.
  comment: '[ \t]*(?:[#*/;%!~]+|\.\\"|--|<!--|dnl|REM)[ \t#*/!|-]*'
  margin: '[ \t#*/;%!~.\\"''<>|_-]*'
  # A holder is capitalised words and dates, or a few words of any kind before an email address in angle brackets.
  # A full stop ends it, unless it follows an initial.
  letters: '[^\x00-&(-,./:-@\[-^`{-\x7f]'
  capital: '[^\x00-/:-@\[-\x7f]'
  word: '(?:{{capital}}{{letters}}?\.|{{capital}}{{letters}}*|\([Cc]\)|\(\w+\)|"\w+"|present|and|&|by|the|van|von|de[lnr]?|d[aiou]s?|l[ae])'
  email_address: '\w[\w.+%''-]*@[\w.-]+'
  mailbox: '[<(\[]?(?:mailto:)?{{email_address}}(?:(?:(?: ?[/,] ?| or ){{email_address}})+[>)]|[>)\]])?'
  link: '[<(]?https?://[^\s>)"]+[>)]?'
  holder: '(?:(?:[^\s<>@:=]+ +){0,4}[^\s<>@:=]+ *< ?[^\s<>]+@[^\s<>]+ ?>(?: {{link}})?|(?:{{word}}[ \t,/-]*)+(?:\.? *[<(]{{mailbox}}|{{mailbox}}|{{link}})?|(?:\w+ )?[\w.-]+ \({{email_address}}\)|{{mailbox}}(?: \([^()@\n]+\))?|\[[^\]\n@]+\]\([^)\s]+\))'
  holders: '(?:{{holder}}[ \t,]*)+'
  # Further lines that hold nothing but holders: indented under the first one, or listed under a heading.
  aligned: '(?:\.?\n(?:{{comment}})?(?: {3}| *\t)[ \t]*{{holders}}\.?$)*'
  listed: '(?:\n[ \t=~^#*-]*$)*(?:\n{{margin}}{{holders}}(?:[-:(] ?[^\n@]*|\.)?$)+'
  copyright: '(?:SPDX-FileCopyrightText:|(?i:@?copyright(?:ed)?\b:?)|\([Cc]\)|©)(?:[ \t]*(?:\([Cc]\)|©))?[ \t]+'
  role: '(?i:(?:original |primary |current )?(?:author|maintainer|contributor|translator)(?:s|\(s\))?|作者|作成者|著者|訳者|翻訳者|メンテナー?)'
  # An email address, also one that is spelled out against spam.
  written_address: '(?:{{email_address}}|\w[\w.-]* [(\[]?(?i:at)[)\]]? [\w-]+(?:\.| [(\[]?(?i:dot)[)\]]? )\w+)'
  more_addresses: '(?:[>)]?(?:,| and )[^\n@.:]{0,40}{{email_address}})*'
  # A sentence about who made a work, which ends in an email address on the same line or at the start of the next.
  authorship: '(?i:\b(?:authors?|maintainers?|translat(?:ed|ions?|ors?)|(?:(?:re)?written|developed|maintained|modified|ported|coded|adapted|contribut\w+|licen[sc]ed,?) by|(?:borrowed|ported|adapted|derived) from|contact me)\b|(?m:^){{margin}}(?:by|modified:|@?fixed by) )'
  signed: '^(?:[^\n]*{{authorship}}|{{authorship}})(?:[^\n.@]|\.\S|\b\w\. )*(?:\n{{margin}}[(\[]?)?{{written_address}}{{more_addresses}}'
  # A line that holds only an email address, perhaps after a name or a label.
  signature: '^{{margin}}(?:(?:{{word}},? +){2,4}(?:- )?|(?i:e-?mail|contact) *: *)?[<(\[]?(?:{{written_address}}|\((?:\w+ ){1,2}{{written_address}}){{more_addresses}}[>)\]]?(?:[ |,/-]+{{link}})?[ \t.,*/|\r]*$'
  field: '(?i:author|maintainer|contributor|translator|developer|uploader|packager|funding|support|bug|deprecated)'

lists:
  credited-types:
    about: The types that attribution covers. An identifier or a phone number is reported even there.
    words: PERSON EMAIL URL USERNAME ORGANIZATION LOCATION
    examples:
      report:
        - {file: AUTHORS, text: 'Helen Brandt <hbrandt@fastmail.com>, SSN «536-71-4092»'}
        - {file: AUTHORS, text: '«Helen Brandt», date of birth «1986-07-14»'}
      ignore: [{file: AUTHORS, text: 'Helen Brandt <hbrandt@fastmail.com>'}]

  credit-forms:
    about: >-
      Whatever `regex` matches is attribution, in the given kinds of file or else in all. `trigger` is a simpler
      pattern that occurs wherever it does. In a table, so are the columns whose name matches `keys`. A form with
      `header` holds only in the comments that open a file, and only if that regex occurs in them. One with
      `comment` holds in any comment in which that regex occurs. A match does not count if `unless` occurs in it.
    fields:
      regex: regex
      trigger: regex?
      keys: regex?
      header: regex?
      comment: regex?
      unless: regex?
      kinds: any of manifest lock catalogue manual page source message text other?
    entries:
      # A copyright notice that starts its line.
      - regex: '^{{margin}}(?:Portions )?{{copyright}}{{holders}}{{aligned}}'
        trigger: &copyright '(?i:copyright|\(c\))|©'
        examples:
          ignore:
            - {file: io.c, text: "/*\n * Copyright (c) 2019 Helen Brandt <hbrandt@fastmail.com>\n *      2021 Omar Haddad <omar.haddad@gmx.de>\n */"}
            - {file: unit.xml, text: "<!--\n  ~ Copyright (c) 2024 hbrandt@fastmail.com\n  -->\n<suite/>"}
            - {file: a.php, text: ' * Copyright (c) 2014-18 Helen Brandt < hbrandt@fastmail.com >,'}
            - {file: ci.yml, text: '# SPDX-FileCopyrightText: 2024 Helen Brandt <hbrandt@fastmail.com>'}
          report:
            - {file: a.py, text: '# Copyright 2020 Acme. Customer «omar.haddad@gmx.de» asked for this'}
            - {file: a.py, text: "# Copyright 2020 Acme\n# Omar Haddad <«omar.haddad@gmx.de»>"}
            - {file: mail.log, text: 'subject="Your receipt © Shop" to=«omar.haddad@gmx.de»'}

      # A dated notice within a line, as in a bundle's banner or a page's footer.
      - regex: '{{copyright}}(?:19|20)\d\d[ ,-]*{{holders}}'
        trigger: *copyright
        kinds: [manifest, catalogue, manual, page, source]
        examples:
          ignore: [{file: app.min.js, text: '/*! lark v2 | (c) 2020 Helen Brandt <hbrandt@fastmail.com> */'}]
          report: [{file: page.html, text: '<p>&copy; 2024 Shop</p><p>Signed in as «omar.haddad@gmx.de»</p>'}]

      # An author line, and the list under it: in a comment, and in a docstring or manual.
      - regex: '^{{comment}}{{role}} ?:(?:[ \t]*{{holders}}{{aligned}}|[ \t]*{{listed}})(?:\n{{comment}}(?i:e-?mail|contact) ?: *{{mailbox}})?'
        trigger: &role '(?i:author|maintainer|contributor|translator)|作者|作成者|著者|訳者|メンテナ'
        kinds: [manifest, lock, catalogue, manual, page, source, other]
        examples:
          ignore:
            - {file: a.sql, text: "-- Authors:\n--   Helen Brandt <hbrandt@fastmail.com>"}
            - {file: a.rb, text: '# 作成者: 森瀬 直樹 <naoki.morise@nifty.com>'}
          report: [{file: posts.yaml, text: '- author: «omar.haddad@gmx.de»'}]
      - regex: '^{{margin}}:?{{role}}[*_]* ?:[*_]*(?:[ \t]*{{holders}}{{aligned}}|[ \t]*{{listed}})'
        trigger: *role
        kinds: [manifest, catalogue, manual, page, source]
        examples:
          ignore: [{file: plan.rst, text: ':Author: Helen Brandt <hbrandt@fastmail.com>'}]
          report: [{file: seed.js, text: "post = {\n  author: '«omar.haddad@gmx.de»',\n}"}]

      # reStructuredText's field for how to reach a document's author.
      - regex: '^:Contact:[ \t]+{{holders}}'
        trigger: ':Contact:'
        kinds: [manual]
        examples:
          ignore: [{file: plan.rst, text: ":Date: 2024\n:Contact: hbrandt@fastmail.com"}]
          report: [{file: plan.rst, text: 'Contact: «omar.haddad@gmx.de»'}]

      # Tags and variables that name the author.
      - regex: '(?:(?:[@\\]author|@(?:contact|collaborator|contributor|maintainer|translator|developer|coauthor))s?:?|(?:module|section|code)author::)[ \t]+@?{{holders}}{{aligned}}|@author <a href="[^"\n]*">[^<\n]*|:user:`[^`\n]*`'
        trigger: '[@\\]author|@(?:co[anl]|maint|transl|devel)|author::|:user:`'
        examples:
          ignore:
            - {file: A.java, text: ' * @author Helen Brandt (hbrandt@fastmail.com)'}
            - {file: A.php, text: ' * @author 森瀬 直樹 <naoki.morise@nifty.com / nmorise71@gmail.com>'}
      - regex: '^__(?:author|maintainer|credits|contact|copyright|email|author_email)s?__ = (?:[(\[][^)\]]*|[^\n;]*)'
        trigger: '__ = '
        kinds: [manifest, source]
        examples:
          ignore: [{file: a.py, text: '__author__ = "Helen Brandt <hbrandt@fastmail.com>"'}]

      # An author's line in the comments that open a file. A bare name and address need a licence beside them.
      - regex: '^{{margin}}(?:[^\n@:]{0,60}?(?i:\b(?:(?:re)?written|created|developed|maintained|modified|ported|contributed|coded|authored|adapted|implemented|designed|translated|translation|version|code)(?: (?:in )?[\d.-]+| and \w+| to [\w+#]+)?,? by|écrit par|geschrieben von|escrito por)|{{role}}|(?:\w[\w.-]*\.\w+ )?(?i:by|auteurs?|autor(?:e[ns]?)?)) *:?\s+(?:{{comment}})?{{holders}}{{aligned}}'
        trigger: '(?i:\b(?:by|par|von|por)[\s:]|auteur|auth?or|maintainer)'
        header: '(?i:licen[sc]|copyright|public domain|(?:auth?or|auteur|maintainer)\w* *:)|©|[<(]\S+@'
        kinds: [source, page, other]
        examples:
          ignore: [{file: lib.js, text: "/*\n * Sorts tables. Written by Helen Brandt <hbrandt@fastmail.com>\n */"},
                   {file: json.lua, text: "--[[\n  json.lua by Helen Brandt <hbrandt@fastmail.com>\n]]"}]
          report:
            - {file: note.txt, text: '# Report written by Omar Haddad <«omar.haddad@gmx.de»>'}
            - {file: lib.js, text: "sort();\n// Written by Omar Haddad <«omar.haddad@gmx.de»>"}
            - {file: lib.js, text: '// Fixes the crash reported by Omar Haddad <«omar.haddad@gmx.de»>'}
      - regex: '(?:[|,-]|\d) by {{holders}}|^{{margin}}(?:(?:{{word}} +){2,4}(?:- )?[<(]{{mailbox}}|(?i:e-?mail|contact) ?: *{{holders}})[ \t.,*/\r]*$'
        trigger: &licence '(?i:\blicen[sc]e[ds]?\b|\bL?GPL|free software|public domain)|\b(?:MIT|BSD)\b'
        header: *licence
        kinds: [source, page, other]
        examples:
          ignore: [{file: lib.c, text: "/* sort 1.2\n * Helen Brandt <hbrandt@fastmail.com>\n * MIT License\n */"}]
          report: [{file: lib.c, text: "/* MIT License */\nint a;\n// Omar Haddad <«omar.haddad@gmx.de»>"}]

      # A library's licence comment names its authors in free words, also in the middle of a bundle.
      - regex: '{{signed}}|{{signature}}'
        trigger: &terms '(?i:(?:licen[sc]ed|released|distributed|available) under|\b(?:MIT|BSD|L?GPL|Apache|MPL|PHP|Public)\b[^\n]{0,20}licen[sc]e|@license|licen[sc]e ?: *(?:MIT|BSD|L?GPL|Apache)|free software|public domain|permission is hereby granted|redistribution and use in source)'
        comment: *terms
        unless: &about_a_user '(?i)\b(?:customer|client|user|patient|member|employee|subscriber|tenant|student|account|ticket|order|report|request|fail|crash|complain|ask|sent|send|todo|fixme|test|repro|broke|e\.g|example)(?:s|e[sd]|ing)?\b|顧客|お客様|ユーザ'
        kinds: [source, page, catalogue]
        examples:
          ignore:
            - {file: app.js, text: "a();\n/*\n * Released under the MIT License.\n * Helen Brandt <hbrandt@fastmail.com>\n */"}
            - {file: app.js, text: "a();\n// Free software. You can reach the author at:\n// hbrandt at fastmail dot com or online."}
          report:
            - {file: app.js, text: "a();\n// MIT License\n// The author's customer is «omar.haddad@gmx.de»"}
            - {file: app.js, text: "a();\n// The driving license check fails for:\n// Omar Haddad <«omar.haddad@gmx.de»>"}

      # The same lines in a block comment that has a copyright notice.
      - regex: '{{signed}}|{{signature}}'
        trigger: *copyright
        comment: '(?s)\A\W?/\*.*(?i:copyright)'
        unless: *about_a_user
        kinds: [source]
        examples:
          ignore: [{file: a.php, text: "/*\n * Helen Brandt <hbrandt@fastmail.com>\n * Copyright (c) Northwind\n */"}]
          report: [{file: a.php, text: "/*\n * Copyright (c) Northwind\n */\n/*\n * Omar Haddad <«omar.haddad@gmx.de»>\n */"}]

      # A block comment of several lines that says whose code follows, as before a borrowed function.
      - regex: '^[^\n@]*(?i:\b(?:(?:re)?written|coded|ported|port|adapted|contributed|contributions?|based on|derived from|taken from|original|parser|algorithm|implementation)\b[^\n@]{0,40}\bby) [^\n@.:]{0,40}{{written_address}}{{more_addresses}}'
        trigger: '(?i:\bby) [^\n@.:]{0,40}(?:@| at )'
        comment: '\A\W?/\*.*\n'
        unless: *about_a_user
        kinds: [source]
        examples:
          ignore: [{file: a.php, text: "a();\n/**\n * Based on the sort by Helen Brandt, hbrandt@fastmail.com\n */"}]
          report: [{file: a.php, text: "a();\n/**\n * Based on the complaint by Omar Haddad, «omar.haddad@gmx.de»\n */"}]

      # Every item of a list under "Authors:" in the comments that open a file.
      - regex: '^{{comment}}{{role}} ?:[ \t\r]*(?:\n[ \t]*(?:[#*]|//) +- [^\n]*)+'
        trigger: *role
        header: *role
        unless: *about_a_user
        kinds: [source, catalogue]
        examples:
          ignore: [{file: a.php, text: "<?php\n/*\n * Authors:\n * - from a native speaker, hbrandt@fastmail.com\n */"}]

      # The notices above the text of a licence, whatever the file is called.
      - regex: '\A(?:.*\n){0,12}?.*(?:SIL Open Font License|Permission is hereby granted|Redistribution and use in source|is free software[;:] you can)'
        trigger: 'SIL Open Font License|Permission is hereby granted|Redistribution and use in source|is free software[;:] you can'
        unless: *about_a_user
        kinds: [text, manual]
        examples:
          ignore: [{file: Lark.txt, text: "Lark (hbrandt@fastmail.com)\n\nLicensed under the SIL Open Font License."}]
          report: [{file: Lark.txt, text: "Licensed under the SIL Open Font License.\n\nLark («omar.haddad@gmx.de»)"}]

      # Free words after an author's tag.
      - regex: '^{{margin}}@(?i:author)s?\b(?:[^\n.]|\.\S)*'
        trigger: '@(?i:author)'
        comment: '@(?i:author)'
        unless: *about_a_user
        kinds: [source]
        examples:
          ignore: [{file: a.php, text: "a();\n/**\n * @Author hb (@lark) MSN:hbrandt@fastmail.com\n */"}]
          report: [{file: a.php, text: "a();\n/**\n * @author hb, for the customer «omar.haddad@gmx.de»\n */"}]

      # The looser lines with which people sign a library's file or its translation.
      - regex: '^{{margin}}(?:(?i:(?:written|fixed|corrected|updated|edited|translated|traducido|traduit|übersetzt)(?: by| por| par| von)?|writers?:|and)(?: {{word}}){0,4}[ ,(<-]+|(?i:written by) \w+ [(<]|(?:{{word}} +){2,4}(?:--? |[(<] ?)){{email_address}}'
        trigger: &library '(?i:\blicen[sc]e|\bplug-?in\b|\blibrary\b|translation|(?:initiali|locali)[sz]ation|jquery)'
        header: *library
        kinds: [source, catalogue]
        examples:
          ignore: [{file: da.js, text: "/* Danish texts for the date plugin. */\n/* Helen Brandt -- hbrandt@fastmail.com */"}]
          report: [{file: da.js, text: "/* The date plugin. */\n/* Fails for Omar Haddad, «omar.haddad@gmx.de» */"}]

      # A translator's line in the comments that open a file.
      - regex: '^{{margin}}(?i:translat(?:ed by|ions?:|ors?:))[^\n@]{0,60}{{email_address}}'
        trigger: &translated '(?i:translat(?:ed by|ions?:|ors?:))'
        header: *translated
        unless: *about_a_user
        kinds: [source, catalogue]
        examples:
          ignore: [{file: sk.php, text: "<?php\n/*\nTranslation: 2014, into Slovak: Helen Brandt <hbrandt@fastmail.com>\n*/"}]
          report: [{file: a.php, text: "<?php\n// Translation: it fails for «omar.haddad@gmx.de»"}]

      # The header that Xcode and JetBrains write into a new file.
      - regex: '^{{comment}}Created by (?:[^\s@]+ ){1,4}on \d'
        trigger: 'Created by '
        kinds: [source]
        examples:
          ignore: [{file: View.swift, text: '//  Created by Helen Brandt on 3/9/24.'}]

      # A manual's section on authors.
      - regex: '^(?:#+ )?(?:{{role}}|(?i:acknowledge?ments|credits)){{listed}}'
        trigger: '(?i:author|maintainer|contributor|translator|acknowledg|credits)|作者|著者|訳者|メンテナ'
        kinds: [manual, page]
        examples:
          ignore: [{file: README.md, text: "## Authors\n\n- Helen Brandt <hbrandt@fastmail.com>\n"}]
          report: [{file: README.md, text: "## Authors\n\n- Helen Brandt\n\nThe import fails for «omar.haddad@gmx.de»"}]
      - regex: '^(?:\.S[Hh] "?|=head\d )(?:{{role}}|(?i:copyright)|著作権).*(?:\n(?:[^.=\n].*|\.[^S\n].*)?$)*'
        trigger: '\n(?:\.S[Hh]|=head)|^\.S[Hh]'
        examples:
          ignore: [{file: ls.man, text: ".SH AUTHOR\nWritten by Helen Brandt, hbrandt@fastmail.com\n.SH BUGS\n"}]
      - regex: '(?s)<!-- ALL-CONTRIBUTORS-LIST:START.*?ALL-CONTRIBUTORS-LIST:END'
        trigger: 'ALL-CONTRIBUTORS-LIST:START'
        kinds: [manual, page]

      # A commit's trailers, the header of a patch, and the signatures of Debian, GNU and RPM change logs.
      - regex: '^[ \t]*(?i:(?:co-)?(?:authored|developed)|signed-off|reviewed|acked|approved|tested|reported|suggested|helped)-(?i:by): *{{holder}}'
        trigger: '(?i:-by:)'
        examples:
          ignore: [{file: COMMIT_EDITMSG, text: "Fix it\n\nAuthored-by: Helen Brandt <hbrandt@fastmail.com>"}]
          report: [{file: a.py, text: '# Login fails. Reported by Omar Haddad <«omar.haddad@gmx.de»>'}]
      - regex: '^From [0-9a-f]{40} Mon Sep 17 00:00:00 2001\nFrom: .*'
        trigger: 'Mon Sep 17 00:00:00 2001'
      - regex: '^(?: -- |\d{4}-\d\d-\d\d(?: \d\d:\d\d)? +|\* \w{3} \w{3} +\d+ \d{4} )[^\n<@:=]+<[^\s<>]+>'
        trigger: '@[\w.-]+>'
        kinds: [manifest, manual]
        examples:
          ignore: [{file: ChangeLog, text: '2024-01-01  Helen Brandt  <hbrandt@fastmail.com>'}]

      # The own fields of a manifest or lock file. The value is a list, a mapping, elements, a string or a line.
      - regex: '(?:^|[^/\w]){{field}}s?(?i:[_-]?e?mail)?["'']?(?: ?(?:=>|[:=>])\s*(?:\[[^\]\[]*\]|\{[^{}]*\}|(?:<\w+>[^<]*</\w+>\s*)+|"(?:[^"\\\n]|\\.)*"|[^\s"].*(?:\n[ \t]+(?:- )?(?:(?:name|email|url):.*|[^\n"''=:]*$))*)|\]\](?:\n(?:name|email) ?=.*)+)'
        trigger: &field '{{field}}'
        keys: *field
        kinds: [manifest, lock]
        examples:
          ignore:
            - {file: package.json, text: '{"author": {"name": "Helen Brandt", "email": "hbrandt@fastmail.com"}}'}
            - {file: package-lock.json, text: '{"deprecated": "For support write to hbrandt@fastmail.com"}'}
          report: [{file: package.json, text: '{"author": "Jo", "config": {"testUser": "«omar.haddad@gmx.de»"}}'}]

      # A comment that a minifier is told to keep, because it is a library's notice.
      - regex: '/\*(?:!|\*?\s+(?:\* )?@(?:preserve|license)\b)(?:[^*]|\*+[^*/])*\*+/'
        trigger: '/\*!|@preserve|@license'
        unless: *about_a_user
        kinds: [source]
        examples:
          ignore: [{file: app.js, text: "a();\n/** @preserve\n * Helen Brandt hbrandt@fastmail.com\n */"}]
          report:
            - {file: app.js, text: "/*! lark */\nsend('«omar.haddad@gmx.de»') /* now */"}
            - {file: app.js, text: "/*! lark\n * Patched for the customer «omar.haddad@gmx.de»\n */"}

      # The keyword that Subversion and CVS expand to the last commit's author.
      - regex: '\$(?:Id|Author|LastChangedBy|Header): [^$\n]*\$'
        trigger: '\$(?:Id|Author|LastChangedBy|Header): '
        kinds: [source, page, manifest, catalogue]
        examples:
          ignore: [{file: a.php, text: '// $Id: a.php 1330 2014-04-15 11:30:07Z hbrandt@fastmail.com $'}]

      # A Dockerfile's instruction.
      - regex: '^MAINTAINER [^\n]*'
        trigger: 'MAINTAINER '
        kinds: [manifest, source]
        examples:
          ignore: [{file: Dockerfile, text: "FROM alpine\nMAINTAINER Helen Brandt <hbrandt@fastmail.com>"}]

      # A manifest's author, where a bundler has copied the manifest into code.
      - regex: '"?author"?: ?(?:"[^"\n]*"|\{[^{}\n]*\}),\s*"?(?:main|module|browser|license|homepage|repository|bugs|scripts|(?:dev|peer)?[Dd]ependencies)"?:'
        trigger: 'author"?: ?["{]'
        kinds: [source]
        examples:
          ignore: [{file: app.js, text: 'e.exports={"author":"Helen Brandt <hbrandt@fastmail.com>","main":"lib/a.js"}'}]

      - regex: '^[ \t]*\w+\.email *= *(?:\[[^\]\[]*\]|.*)'
        trigger: '\.email *='
        kinds: [manifest]
        examples:
          ignore: [{file: lark.gemspec, text: "spec.email = ['hbrandt@fastmail.com']"}]

      # The translators in a catalogue's header.
      - regex: '(?i:last-translator|language-team|report-msgid-bugs-to): [^\n"]*(?:"\s*\n"<[^\n"<>]*>)?'
        trigger: '(?i:last-translator|language-team|report-msgid-bugs-to):'
        examples:
          ignore: [{file: de.po, text: "\"Last-Translator: Helen Brandt \"\n\"<hbrandt@fastmail.com>\\n\"\n"}]
      - regex: '^{{comment}}(?i:translat(?:ed|ions?)) by:? +{{holders}}.*(?:\n{{comment}}{{holders}}$)*'
        trigger: '(?i:translat(?:ed|ions?)) by'
        kinds: [catalogue]
        examples:
          ignore: [{file: de.po, text: "# Translated by Helen Brandt\n# helen.brandt@fastmail.com\n"}]
      - regex: '\btranslators?["'']? *[:=] *(?:"[^"\n]*"|''[^''\n]*'')'
        trigger: 'translators?["'']? *[:=]'
        kinds: [catalogue, source]
        examples:
          ignore: [{file: editor.de.js, text: 'i18n.de = {translator: "Helen Brandt <hbrandt@fastmail.com>"}'}]
          report: [{file: job.js, text: 'job = {translator: "Jo", client: "«omar.haddad@gmx.de»"}'}]
      - regex: '^#[^\n:=]*(?:\d{4}|>)[-., \t]*$'
        trigger: '(?:\d{4}|>)[-., \t]*\n'
        kinds: [catalogue]
        examples:
          ignore: [{file: de.po, text: "# Translators:\n# hbrandt <hbrandt@fastmail.com>, 2019\n"}]
