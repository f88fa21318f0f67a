# What a file's name says about it. Content can overrule the format; a folder alone says nothing.
lists:
  file-types:
    about: >-
      The format, syntax and kind of files. `tags` are those of pre-commit's `identify`. An extension overrules
      a tag, and a name or stem overrules both; otherwise the last entry wins. A stem is a name without a
      document's extension and without the entry's `qualifiers`. What is written in lower case matches any case.
    fields:
      tags: words?
      extensions: words?
      names: words?
      stems: words?
      qualifiers: words?
      format: text?
      syntax: one of prose code data?
      kind: one of credits manifest lock catalogue manual page source message text other?
    entries:
      # Code. Most of what `identify` knows as text is a programming language.
      - tags: text
        extensions: >-
          lisp el f f77 for build am ac mak tpl tmpl mako glsl wgsl tcl awk cshtml razor aspx ascx jsp haml slim
          heex eex mts cts vbs bas cob cbl d di rkt gql jq sed y l i ld rc
        syntax: code
        kind: source

      # Data.
      - tags: [dotenv java-properties pem beancount wkt textproto]
        extensions: log out dat data dump conf cnf config lock bak
        syntax: data
        kind: other
      - {tags: icalendar, extensions: ldif, format: folded, syntax: data, kind: other}
      - {tags: diff, syntax: prose, kind: other}
      - {tags: csv tsv, extensions: tab psv, format: delimited, syntax: data, kind: other}
      - {tags: json json5 avro-schema, extensions: jsonl ndjson jsonc har, format: json, syntax: data, kind: other}
      - {tags: toml ini, extensions: cfg, format: sections, syntax: data, kind: other}
      - {tags: sql, extensions: psql pgsql mysql ddl, format: sql, syntax: data, kind: other}
      - {tags: xml, extensions: plist, format: xml, syntax: data, kind: other}
      - {tags: yaml, format: yaml, syntax: data, kind: other}
      - {tags: jupyter, format: notebook, syntax: data, kind: source}
      - {tags: svg, syntax: code, kind: source}

      # Running text.
      - {tags: plain-text, extensions: text, syntax: prose, kind: text}
      - {tags: markdown mdx myst quarto html, format: markup, syntax: prose, kind: page}
      - {tags: rst asciidoc, format: markup, syntax: prose, kind: manual}
      - {tags: tex, format: latex, syntax: prose, kind: manual}
      - {extensions: pod rdoc texi texinfo man sgml dbk, syntax: prose, kind: manual}
      - {names: COMMIT_EDITMSG MERGE_MSG SQUASH_MSG TAG_EDITMSG, syntax: prose, kind: message}

      # Documents and archives. Their signatures decide; the name serves where there is none.
      - {extensions: eml mbox mht mhtml, format: mail, syntax: prose, kind: other}
      - {extensions: vcf, format: vcard, syntax: prose, kind: other}
      - {extensions: pdf, format: pdf}
      - {extensions: zip, format: zip}
      - {extensions: tar, format: tar}
      - {extensions: lzma, format: lzma}
      - {extensions: gz tgz bz2 xz, format: compressed}
      - {extensions: zst zstd tzst, format: zstandard}
      - {extensions: xlsx xlsm xls ods docx odt pptx odp, format: office, syntax: data}
      - {extensions: sqlite sqlite3, format: sqlite}
      - {extensions: parquet, format: parquet}
      - {extensions: arrow arrows feather, format: arrow}
      - {extensions: orc, format: orc}
      - {extensions: avro, format: avro}
      - {extensions: bson, format: bson}
      - {extensions: dbf, format: dbf}
      - {extensions: dcm dicom, format: dicom}
      - {extensions: dta, format: stata}
      - {extensions: sas7bdat, format: sas}
      - {extensions: zsav, format: spss}
      - {extensions: duckdb, format: duckdb}
      - {extensions: pst ost, format: outlook}

      # A project's own papers.
      - stems: readme changelog changes news history releases release-notes releasenotes whatsnew whats-new
          todo contributing install
        qualifiers: old debian
        kind: manual
      - stems: >-
          authors AUTHOR contributors CREDITS maintainers MAINTAINER THANKS acknowledgments acknowledgements
          translators committers codeowners OWNERS OWNERS-ALIASES citation humans KEYS NOTICE NOTICES SECURITY
          SECURITY-CONTACTS code-of-conduct governance third-party-notices thirdpartynotices third-party-licenses
          THIRD-PARTY
        names: citation.cff security.txt .mailmap .all-contributorsrc .zenodo.json
        kind: credits
        examples:
          ignore:
            - {file: AUTHORS, text: 'Helen Brandt <helen.brandt@fastmail.com>'}
            - {file: CONTRIBUTORS.md, text: '- Helen Brandt <helen.brandt@fastmail.com>'}
          report:
            - {file: authority.txt, text: 'Helen Brandt <«helen.brandt@fastmail.com»>'}
            - {file: NOTICE_TENANTS.txt, text: 'Helen Brandt <«helen.brandt@fastmail.com»>'}
      - stems: license licence LICENSES unlicense copying copyright
        qualifiers: mit apache bsd gpl lgpl agpl mpl isc zlib psf ofl cc by clause lesser lib new old v third party
          3rd 3rdparty thirdparty
        kind: credits
        examples:
          report: [{file: licenses.txt, text: 'Helen Brandt <«helen.brandt@fastmail.com»>'}]
          ignore: [{file: LICENSE-MIT, text: 'Helen Brandt <helen.brandt@fastmail.com>'}]
      # The lists of certificate authorities that programs ship.
      - names: cacert.pem cacerts.pem ca-bundle.crt ca-bundle.pem ca-certificates.crt
        kind: credits
      - names: >-
          package.json bower.json .bower.json composer.json manifest.json codemeta.json pyproject.toml cargo.toml project.toml
          book.toml setup.py setup.cfg conf.py pom.xml build.gradle build.gradle.kts chart.yaml galaxy.yml
          pubspec.yaml meta.yaml meta.yml meta.json mix.exs makefile.pl DESCRIPTION PKG-INFO METADATA control
          pkgbuild dockerfile cmakelists.txt metadata.json __manifest__.py
        kind: manifest
      - {extensions: gemspec podspec spec bib, syntax: code, kind: manifest}
      - {extensions: nuspec csproj, format: xml, syntax: data, kind: manifest}
      - {extensions: cabal opam dsc, syntax: prose, kind: manifest}
      - names: >-
          package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock deno.lock composer.lock installed.json
          gemfile.lock
          poetry.lock pipfile.lock uv.lock pdm.lock pylock.toml cargo.lock go.sum packages.lock.json pubspec.lock
          podfile.lock package.resolved mix.lock flake.lock gradle.lockfile renv.lock conda-lock.yml pixi.lock
        syntax: data
        kind: lock
      - {extensions: po pot, syntax: code, kind: catalogue}
      - {extensions: strings, syntax: data, kind: other}
      - {extensions: arb xcstrings, format: json, syntax: data, kind: catalogue}
      - {extensions: xlf xliff resx resw stringsdict, format: xml, syntax: data, kind: catalogue}

  document-extensions:
    about: Extensions that leave a customary name such as AUTHORS or README what it is.
    words: txt md markdown rst adoc html rdoc rtf
    examples:
      report: [{file: AUTHORS.log, text: 'Helen Brandt <«helen.brandt@fastmail.com»>'}]
      ignore: [{file: AUTHORS.rst, text: 'Helen Brandt <«helen.brandt@fastmail.com»>'}]

  template-extensions:
    about: Extensions of templates and copies, which have the type of the name before them, as config.h.in has.
    words: in tp src orig dist example sample template default stub
    examples:
      report: [{file: AUTHORS.bak, text: 'Helen Brandt <«helen.brandt@fastmail.com»>'}]
      ignore: [{file: AUTHORS.in, text: 'Helen Brandt <«helen.brandt@fastmail.com»>'}]

  companion-prefixes:
    about: How the names start of what macOS and Office keep beside a file. The rest of such a name says nothing.
    words: ._ ~$
    examples:
      warn: [{file: ._a.py, text: 'full_name="«Harry Potter»"'}]
      ignore: [{file: a.py, text: 'full_name="«Harry Potter»"'}]

  file-contents:
    about: >-
      Files that say what they are: by one of their `starts`, with all that the entry `holds` in their first lines.
      A start alone only speaks for a file whose name says nothing.
    fields:
      starts: texts
      holds: texts?
      syntax: one of prose code data?
      kind: one of lock catalogue manual source
    entries:
      - {starts: ['#!/', '#! /', '<?php'], syntax: code, kind: source}
      - {starts: ['.\"', "'\\\"", '.TH ', '.Dd '], syntax: prose, kind: manual}
      - {starts: ['{'], holds: ['"lockfileVersion":', '"node_modules/'], kind: lock}
      - {starts: ['{'], holds: ['"This file locks the dependencies'], kind: lock}
      - {starts: ['{'], holds: ['"pipfile-spec":'], kind: lock}
      - {starts: ['{', '['], holds: ['"version_normalized"'], kind: lock}  # Composer's installed.json
      - {starts: ['lockfileVersion:'], holds: ['importers:'], kind: lock}
      - {starts: ['# THIS IS AN AUTOGENERATED'], holds: ['yarn lockfile'], kind: lock}
      - {starts: ['# This file is automatically @generated'], holds: ['[[package]]'], kind: lock}
      - {starts: ['msgid "'], holds: ['msgstr'], syntax: code, kind: catalogue}
      - {starts: ['/*eslint-disable*/'], holds: ['messages', 'JSON.parse('], syntax: code, kind: catalogue}  # Lingui
      - {starts: ['{'], holds: ['"@@locale"'], kind: catalogue}
      - {starts: ['{'], holds: ['"sourceLanguage"', '"strings"'], kind: catalogue}
      - {starts: ['<?xml', '<xliff'], holds: ['<xliff'], kind: catalogue}
      - {starts: ['<?xml', '<resources'], holds: ['<resources', '<string name='], kind: catalogue}
      - {starts: ['<?xml', '<root'], holds: ['text/microsoft-resx'], kind: catalogue}
      - {starts: ['<?xml', '<!DOCTYPE TS'], holds: ['<!DOCTYPE TS'], syntax: data, kind: catalogue}
    examples:
      warn: [{file: deploy, text: 'full_name="«Harry Potter»"'}]
      ignore: [{file: deploy, text: "#!/bin/sh\nfull_name=\"«Harry Potter»\""}]

  catalogue-words:
    about: >-
      Names of the folders and files that hold translations. Such a file is a catalogue only if it is made of keys
      and their texts, and holds no records of people.
    words: >-
      locale locales lang langs language languages i18n l10n intl translation translations localization localisation
      localizations localizable lproj _locales
    examples:
      report: [{file: locales/de.json, text: '{"name": "Helen Brandt", "ssn": "«527481936»"}'}]
      warn: [{file: app/form.json, text: '{"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]
      ignore: [{file: locales/form.json, text: '{"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]

  catalogue-extensions:
    about: The extensions under which a path can suggest a catalogue. A log named hr.log is none.
    words: js mjs cjs ts php inc json json5 jsonc yml yaml toml ini properties strings ftl neon lang
    examples:
      report: [{file: hr.log, text: "signup name=\"Helen Brandt\" dob=«1984-03-17»\nlogin=ok\nstatus=fine\nstep=done\nqueue=empty"}]
      warn: [{file: locales/de.py, text: 'TEXTS = {"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]
      ignore:
        - {file: locales/de.js, text: 'export default {"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}
        - {file: locales/de.inc, text: "$text['hint'] = 'Ask «Helen Brandt» for access';\n$text['save'] = 'Save';"}

  catalogue-stems:
    about: Names that suggest a catalogue when a language follows, as in messages_de.properties.
    words: app messages validationmessages strings labels texts bundle
    examples:
      warn: [{file: notes_de.json, text: '{"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]
      ignore: [{file: messages_de.json, text: '{"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]

  languages:
    about: The codes of languages, by which catalogues are named.
    words: >-
      af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fil fr ga gl gu he hi hr hu hy id is it ja ka kk
      km kn ko lt lv mk ml mn mr ms my nb ne nl nn no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh
    examples:
      warn: [{file: qa.json, text: '{"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]
      ignore: [{file: de.json, text: '{"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]

  language-scripts:
    about: The scripts that may follow a language in a catalogue's name.
    words: hans hant latn cyrl
    examples:
      warn: [{file: zh-team.json, text: '{"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]
      ignore: [{file: zh-Hans.json, text: '{"hint": "Ask «Helen Brandt» for access", "save": "Save"}'}]

  document-signatures:
    about: >-
      The signatures of documents and archives, written as those of `skipped-binaries` are. The first that fits wins.
      With `binary`, it counts only in a file that holds a NUL. A format without a reader is refused.
    fields: {format: text, starts: texts, at: 'integer?', binary: 'flag?'}
    entries:
      - {format: gzip, starts: ["\x1f\x8b\x08"]}
      - format: bzip2
        starts: [
          "BZh11AY&SY", "BZh21AY&SY", "BZh31AY&SY", "BZh41AY&SY", "BZh51AY&SY", "BZh61AY&SY", "BZh71AY&SY",
          "BZh81AY&SY", "BZh91AY&SY"]
      - {format: lzma, starts: ["\xfd7zXZ\0", "]\0\0\x80\0\xff\xff\xff"]}
      - {format: zstandard, starts: ["(\xb5/\xfd"]}
      - {format: zip, starts: ["PK\x03\x04", "PK\x05\x06", "PK\x07\x08"]}
      - {format: compound, starts: ["\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"]}
      - {format: pdf, starts: ["%PDF-1.", "%PDF-2."]}
      - {format: rtf, starts: ["{\\rtf"]}
      - {format: mail, starts: ["Received: ", "Return-Path: ", "Delivered-To: ", "MIME-Version: 1"]}
      - {format: vcard, starts: ["BEGIN:VCARD", "begin:vcard", "\xef\xbb\xbfBEGIN:VCARD"]}
      - {format: sqlite, starts: ["SQLite format 3\0"]}
      - {format: parquet, starts: ["PAR1\x15"]}
      - {format: arrow, starts: ["ARROW1\0\0", "FEA1\0"]}
      - format: avro
        starts: [
          "Obj\x01\x01", "Obj\x01\x02", "Obj\x01\x03", "Obj\x01\x04", "Obj\x01\x05", "Obj\x01\x06", "Obj\x01\x07",
          "Obj\x01\x08", "Obj\x01\x09", "Obj\x01\x0a", "Obj\x01\x0b", "Obj\x01\x0c", "Obj\x01\x0d", "Obj\x01\x0e",
          "Obj\x01\x0f", "Obj\x01\x10", "Obj\x01\x11", "Obj\x01\x12", "Obj\x01\x13", "Obj\x01\x14", "Obj\x01\x15",
          "Obj\x01\x16", "Obj\x01\x17", "Obj\x01\x18", "Obj\x01\x19", "Obj\x01\x1a", "Obj\x01\x1b", "Obj\x01\x1c",
          "Obj\x01\x1d", "Obj\x01\x1e", "Obj\x01\x1f"]
      - {format: bson, starts: ["m\xe2\x99\x81"]}  # mongodump --archive
      - {format: spss, starts: ["$FL2@(#)", "$FL3@(#)"]}
      - {format: stata, starts: ["<stata_dta><header>"]}
      - {format: sas, starts: ["\0\0\0\0\0\0\0\0\0\0\0\0\xc2\xea\x81`"]}
      - {format: sas-transport, starts: ["HEADER RECORD*******LIB"]}
      - {format: sqlite-log, starts: ["7\x7f\x06\x82", "7\x7f\x06\x83"]}
      - {format: 7z, starts: ["7z\xbc\xaf'\x1c"]}
      - {format: rar, starts: ["Rar!\x1a\x07"]}
      - {format: lz4, starts: ["\x04\x22M\x18"]}
      - {format: compress, starts: ["\x1f\x9d\x90"]}
      - {format: pg-dump, starts: ["PGDMP\x01"]}
      - {format: access, starts: ["\0\x01\0\0Standard Jet", "\0\x01\0\0Standard ACE"]}
      - {format: tar, at: 257, starts: ["ustar\0", "ustar  \0"]}
      - {format: dicom, at: 128, starts: [DICM], binary: true}
      - {format: spss-portable, at: 40, starts: [ASCII SPSS PORT FILE]}
      - {format: orc, starts: [ORC], binary: true}  # text may start with ORCID
    examples:
      warn: [{file: contact, text: "BEGIN:VCARD\nFN:«Quill»\nEND:VCARD\n"}]
      ignore: [{file: contact, text: "FN:Quill\n"}]

  refused-formats:
    about: Formats that hold text or records and have no reader. They are errors, as they must not pass as clean.
    fields: {format: text, reason: text}
    entries:
      - {format: office, reason: "it is corrupt or encrypted"}
      - {format: compressed, reason: "it is corrupt"}
      - {format: sqlite-log, reason: "a SQLite write-ahead log cannot be read; use a closed database"}
      - {format: 7z, reason: "a 7z archive cannot be read; use zip or tar"}
      - {format: rar, reason: "a RAR archive cannot be read; use zip or tar"}
      - {format: lz4, reason: "LZ4 compression cannot be read; use gzip or xz"}
      - {format: compress, reason: "Unix compress cannot be read; use gzip or xz"}
      - {format: pg-dump, reason: "pg_dump's custom format cannot be read; use --format=plain"}
      - {format: access, reason: "an Access database cannot be read; use CSV"}
      - {format: duckdb, reason: "a DuckDB database cannot be read; use Parquet or CSV"}
      - {format: outlook, reason: "an Outlook mailbox cannot be read; use .eml files"}

  sql-dump-starts:
    about: How a SQL dump starts, in capitals, whatever its name is.
    entries: ['INSERT ', 'CREATE ', 'DROP ', 'COPY ', BEGIN, 'PRAGMA ', 'SET ', 'USE ', 'LOCK ', --, /*]
    examples:
      report:
        - {file: backup, text: "COPY people (id, ssn) FROM stdin;\n1\t527481936\n2\t536228741\n3\t219476031\n4\t641739205\n5\t483920176\n6\t«372814650»\n\\.\n"}
      ignore: [{file: backup, text: "COPY parts (id, serial) FROM stdin;\n1\t527481936\n\\.\n"}]

  skipped-binaries:
    about: >-
      The signatures of programs, fonts and media, which are skipped. Any other binary is searched for values
      that prove themselves. Each character stands for one byte, and `at` is the signature's offset.
    fields: {reason: text, starts: texts, at: 'integer?'}
    entries:
      - reason: image
        starts: ["\x89PNG", "\xff\xd8\xff", GIF87a, GIF89a, "II*\0", "MM\0*", "II+\0", BM, 8BPS, icns, "\0\0\0\x0cjP",
                 "\0\0\0\x0cJXL", "DDS |", "\xabKTX", "v/1\x01", gimp xcf]
      - reason: image  # an icon, with its number of pictures
        starts: ["\0\0\x01\0\x01\0", "\0\0\x01\0\x02\0", "\0\0\x01\0\x03\0", "\0\0\x01\0\x04\0", "\0\0\x01\0\x05\0",
                 "\0\0\x01\0\x06\0", "\0\0\x01\0\x07\0", "\0\0\x01\0\x08\0", "\0\0\x01\0\x09\0"]
      - {reason: image, at: 8, starts: [WEBP, heic, heix, mif1, avif]}
      - {reason: audio or video, at: 4, starts: [ftyp, moov]}
      - {reason: audio or video, at: 8, starts: [WAVE, 'AVI ', AIFF, AIFC]}
      - {reason: audio or video, starts: ["OggS\0", fLaC, "ID3\x02", "ID3\x03", "ID3\x04", "\xff\xfb\x90", MThd, "\x1aE\xdf\xa3", "FLV\x01"]}
      - {reason: font, starts: [wOFF, wOF2, "OTTO\0", "ttcf\0", "\0\x01\0\0\0", "\x01fcp"]}
      - {reason: font, at: 34, starts: [LP]}  # EOT
      - reason: program
        starts: ["\x7fELF", "MZ\x90", "MZx\0", "MZP\0", "\xca\xfe\xba\xbe", "\xcf\xfa\xed\xfe", "\xce\xfa\xed\xfe", "\0asm",
                 "dex\n0", "\x1bLua", FOR1, "BC\xc0\xde", "!<arch>\n/", "!<arch>\n#1/"]
      - {reason: program, at: 1, starts: ["\x0c\r\n", "\r\r\n", "\x0e\r\n", "\x0f\r\n"]}  # Python's byte code
      - {reason: program, starts: ["\xde\x12\x04\x95", "\x95\x04\x12\xde"]}  # gettext's compiled messages

  media-extensions:
    about: Files that are passed over, and are no error, when Git LFS has only their pointer here.
    words: avi avif bmp flac gif heic ico jpeg jpg mkv mov mp3 mp4 ogg otf png psd tif tiff ttf wav webm webp

  packed-extensions:
    about: Extensions of compressed files. What is inside has the same name, with the `inner` ending in their place.
    fields: {extensions: words, inner: 'text?'}
    entries:
      - {extensions: gz bz2 xz lzma zst zstd}
      - {extensions: tgz tbz2 txz tzst, inner: .tar}

  untyped-extensions:
    about: Files in which a bare number is only text, so that --fix need not put a number in its place.
    words: txt md rst log html eml vcf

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

  comment-forms:
    about: >-
      How comments are written in code, of which models see only those and the strings. `lines` run to the end of the
      line. Each of `blocks` is an opening and a closing mark. The entry without extensions is for all other code.
    fields: {extensions: 'words?', lines: 'texts?', blocks: 'texts?', between-tags: 'flag?'}
    entries:
      - {lines: ['#', //, '-- '], blocks: [/* */, <!-- -->], between-tags: true}
      - {extensions: py pyi pyx rb pl pm r jl ex exs nim sh bash zsh fish ps1 cmake mk, lines: ['#']}
      - {extensions: c h cc cpp cxx hpp hh cs java kt kts scala swift rs dart m mm css scss less proto, lines: [//], blocks: [/* */]}
      - {extensions: js mjs cjs ts go, lines: [//], blocks: [/* */, '` `']}
      - {extensions: jsx tsx vue svelte, lines: [//], blocks: [/* */, '` `'], between-tags: true}
      - {extensions: sql lua hs elm ada, lines: [--], blocks: [/* */]}
      - {extensions: el lisp clj scm asm s, lines: [;]}
      - {extensions: erl hrl, lines: ['%']}
      - {extensions: f90 f95, lines: ['!']}
