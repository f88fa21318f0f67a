# What the optional NER pass knows. These lists have no examples: --test-rules runs no model.
lists:
  model-labels:
    about: >-
      The type for each label of a model, in any case and without its B-, I-, E- or S-. The last entry that has a label
      wins. An entry without a type is never reported, but shows that a word is no person.
    fields: {type: type?, labels: words}
    entries:
      - {type: PERSON, labels: person per pers prs name firstname first_name givenname lastname last_name surname 人名}
      - {type: LOCATION, labels: gpe loc location city country county province gpe_other domestic_region 地名}
      - {type: ORGANIZATION, labels: org organization company company_group corporation_other government school 法人名}
      - {labels: date event fac language law misc norp product work_of_art}

  comment-forms:
    about: >-
      How comments are written in code, of which models see only those and the strings. `lines` run to the end of the
      line. Each of `blocks` is an opening and a closing mark. The entry without extensions is for all other code.
    fields: {extensions: words?, lines: texts?, blocks: texts?, between-tags: flag?}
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

  articles:
    about: Words after which a model's person is a thing.
    words: a an the

  before-places:
    about: Words after which a model is believed when it takes a doubtful name for a place.
    words: around at from in into near to

  firm-endings:
    about: Words that end a firm's name, in this case. The first word of that name is then no person in the same text.
    words: >-
      A/S AB AG Associates BV Bros Co Company Corp Corporation Enterprises GmbH Holdings Inc Industries LLC LLP Limited
      Ltd NV Oy PLC Partners Plc Pty Pvt SA Sons SpA Srl

  heading-abbreviations:
    about: Headings of personal data that models take for organisations, as they do the `personal-labels`.
    words: aadhar account bic cvv ein gst id ifsc ip pin swift upi url vat

  japanese-honorifics:
    about: Endings that are taken off a name that a model found.
    words: さん さま ちゃん くん 様 殿 氏

  japanese-things:
    about: A name that a model found belongs to a thing if it ends in one of these or stands right before it.
    words: >-
      社 店 商店 支店 本店 書店 所 局 会 団 隊 軍 党 館 場 城 駅 線 港 県 市 町 賞 杯 製 版 株式 銀行 工業 興業 鉄鋼 電鉄 電機 運輸
      交通 商事 学園 学院 学校 大学 高校 病院 内閣 政権 事件 財団 神社 時代 グループ ジム ホテル ビル
