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
      - tags: [dotenv java-properties pem icalendar beancount wkt textproto]
        extensions: log out dat data dump conf cnf config lock bak
        syntax: data
        kind: other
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
      - {tags: tex, extensions: pod rdoc texi texinfo man sgml dbk, syntax: prose, kind: manual}
      - {names: COMMIT_EDITMSG MERGE_MSG SQUASH_MSG TAG_EDITMSG, syntax: prose, kind: message}

      # Documents and archives. Their signatures decide; the name serves where there is none.
      - {extensions: eml mbox mht mhtml, format: mail, syntax: prose, kind: other}
      - {extensions: vcf, format: vcard, syntax: prose, kind: other}
      - {extensions: pdf, format: pdf}
      - {extensions: zip, format: zip}
      - {extensions: tar, format: tar}
      - {extensions: lzma, format: lzma}
      - {extensions: gz tgz bz2 xz, format: compressed}
      - {extensions: xlsx xlsm xls ods docx odt pptx odp, format: office, syntax: data}
      - {extensions: sqlite sqlite3, format: sqlite}
      - {extensions: parquet, format: parquet}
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
        names: citation.cff .mailmap .all-contributorsrc .zenodo.json
        kind: credits
        examples:
          ignore:
            - {file: AUTHORS, text: 'Helen Brandt <helen.brandt@fastmail.com>'}
            - {file: CONTRIBUTORS.md, text: '- Helen Brandt <helen.brandt@fastmail.com>'}
      - stems: license licence LICENSES unlicense copying copyright
        qualifiers: mit apache bsd gpl lgpl agpl mpl isc zlib psf ofl cc by clause lesser lib new old v third party
        kind: credits
        examples:
          ignore: [{file: LICENSE-MIT, text: 'Helen Brandt <helen.brandt@fastmail.com>'}]
      - names: >-
          package.json bower.json composer.json manifest.json codemeta.json pyproject.toml cargo.toml project.toml
          book.toml setup.py setup.cfg conf.py pom.xml build.gradle build.gradle.kts chart.yaml galaxy.yml
          pubspec.yaml meta.yaml meta.yml meta.json mix.exs makefile.pl DESCRIPTION PKG-INFO METADATA control
          pkgbuild dockerfile cmakelists.txt metadata.json __manifest__.py
        kind: manifest
      - {extensions: gemspec podspec spec bib, syntax: code, kind: manifest}
      - {extensions: nuspec csproj, format: xml, syntax: data, kind: manifest}
      - {extensions: cabal opam dsc, syntax: prose, kind: manifest}
      - names: >-
          package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock deno.lock composer.lock gemfile.lock
          poetry.lock pipfile.lock uv.lock pdm.lock pylock.toml cargo.lock go.sum packages.lock.json pubspec.lock
          podfile.lock package.resolved mix.lock flake.lock gradle.lockfile renv.lock conda-lock.yml pixi.lock
        syntax: data
        kind: lock
      - {extensions: po pot, syntax: code, kind: catalogue}

  document-extensions:
    about: Extensions that leave a customary name such as AUTHORS or README what it is.
    words: txt md markdown rst adoc html rdoc rtf

  template-extensions:
    about: Extensions of templates and copies, which have the type of the name before them, as config.h.in has.
    words: in tp src orig dist example sample template default stub

  file-starts:
    about: How files start whose names say nothing.
    fields: {starts: texts, syntax: one of prose code data, kind: one of manual source}
    entries:
      - {starts: ['#!/', '#! /', '<?php'], syntax: code, kind: source}
      - {starts: ['.\"', "'\\\"", '.TH ', '.Dd '], syntax: prose, kind: manual}
