# The texts that the networks are trained on. NOTICE-english.md and NOTICE-japanese.md credit them.
#   name      A repository on GitHub, which is read at `commit`, or a Debian package, which is read from `folder`.
#   files     Which files are read, as globs with spaces between them. The default is all.
#   reader    The function of texts.py that turns a file into texts. The default is the file as it stands.
#   most      How many passages are drawn for the teachers to label.
#   uses      How many of them one word may be the reason for. The default is 3.
#   product   The project's name. Its documentation shows how people write about products that no dictionary lists.
#   labelled  The files come with labels, so no teacher is asked.
#   no-names  The files name nobody, so no teacher is asked.
english:
  - {name: stdlib-js/datasets-spam-assassin, commit: 1b84d49ab4b28092ead009b3ceeb67ae525289d1,
     files: data/*-ham-*/*.txt, reader: mail, uses: 20, most: 13000}
  - {name: alexa/Topical-Chat, commit: 7c939229cbcf6f55f6977b341a5a2f2fe982d53f,
     files: 'conversations/[tv][ea]*_*.json', reader: chat, uses: 20, most: 11000}
  - {name: debian/fortunes, folder: /usr/share/games/fortunes, files: "*.u8", uses: 5, most: 8000}
  - {name: spree/spree, commit: cee28a23d9965d3c873955f2a567212450e4b335, product: Spree, most: 2500}
  - {name: nodejs/nodejs.org, commit: 6f94c8a6ab643beeee7038eba3fb521207d4b345, product: Node.js, most: 1500}
  - {name: rust-lang/rfcs, commit: 354518a8c9025f40be6f730452c1bfe71a12dc22, product: Cargo, most: 700}
  - {name: gohugoio/hugoDocs, commit: 1c613349f4220ae84070df25979d720c43e5cfa6, product: Hugo, most: 600}
  - {name: networkx/networkx, commit: cfc6b79fc53f583aa15a79b2187ae30bd4f480ed, product: NetworkX, most: 1200}
  - {name: EbookFoundation/free-programming-books, commit: 5b277d20f623ce5b2889b16fc9dd5e266536f521, most: 1200}
  - {name: avelino/awesome-go, commit: c4bc4eb428f49593eac16307f76e691dcac06589, files: README.md, most: 500}
  - {name: jaywcjlove/awesome-mac, commit: b4043d92c04720f24bd0855cbc9fe6374205efec, files: README.md,
     no-names: true, most: 1500}
  - {name: public-apis/public-apis, commit: c045a2eb505f0f8b7992bb4af53cc020f25003fd, files: README.md,
     no-names: true, most: 1500}
  - {name: Laravel-Lang/lang, commit: bd286f095bdfa2ec4607994af45f1a9f037de112, files: locales/*/json.json,
     no-names: true, uses: 6, most: 5000}
  - {name: opensourcepos/opensourcepos, commit: 9ee530e454005ff4b6d712b896f40ec23cee9228,
     files: app/Language/*/*.php, no-names: true, most: 4000}
  - {name: tiangolo/fastapi, commit: 6d9dc39fcb3eb3bcd9c2a693683d68311d1618e0, no-names: true, most: 7000,
     files: 'docs/[adfhiptvy]?/**/*.md docs/es/**/*.md'}
  - {name: bagisto/bagisto, commit: 889a7c6bd7200867d528f6ddc2668798e7db05d8, no-names: true, most: 6000,
     files: '**/Installer/src/Data/*.json **/Resources/lang/*/app.php **/*.blade.php **/manifest.php CHANGELOG.md'}
  - {name: kanboard/kanboard, commit: 2cba210dbad4e110d4efdec97d71a38b5df48dad, no-names: true, most: 3000,
     files: app/Locale/*/*.php ChangeLog}
  - {name: louislam/uptime-kuma, commit: 6398a9581d1c3c427a7536559f47ccf45dac08b4, no-names: true, most: 3000,
     files: src/lang/*.json src/**/*.vue .github/workflows/*.yml}
  - {name: vinta/awesome-python, commit: 25618e21215dd147735e6a5872445e698b43ee63, files: README.md,
     no-names: true, most: 500}
  - {name: UniversalNER/UNER_German-PUD, commit: 47eb039b6d80079b280ba70efe4136413fb7af9c,
     files: '*.iob2', labelled: true, most: 1000}
  - {name: UniversalNER/UNER_Croatian-SET, commit: 20dcb2ef6b6bf9d5e03605a74c4d87215a1574c1,
     files: '*.iob2', labelled: true, most: 2500}
  - {name: UniversalNER/UNER_Danish-DDT, commit: 983c4cdc09f8ece6069d2b692b60dc4b3649ec6e,
     files: '*.iob2', labelled: true, most: 2500}
  - {name: UniversalNER/UNER_Portuguese-Bosque, commit: f2c2ad67aed900385fbe5d655af41f439c9b3333,
     files: '*.iob2', labelled: true, most: 2500}
japanese:
  - {name: nu-dialogue/real-persona-chat, commit: 28d0b6b3865b29cabc26c230a2db37cdf315e937,
     files: 'real_persona_chat/dialogues/0[0-5]*.json', reader: chat, most: 5000}
  - {name: efcl/efcl.github.io, commit: d152fc87b991b9b53c3209b39ae9a96e640e6407,
     files: _posts/**/*.md, no-names: true, most: 4000}
  - {name: python/python-docs-ja, commit: 7eb90aaa6d3395bcfe01801ceb5e620eedf2356a,
     files: '*/*.po', no-names: true, most: 5000}
  - {name: bagisto/bagisto, commit: 889a7c6bd7200867d528f6ddc2668798e7db05d8, no-names: true, most: 2000,
     files: '**/Resources/lang/ja/*.php **/Resources/lang/zh_CN/*.php'}
  - {name: tiangolo/fastapi, commit: 6d9dc39fcb3eb3bcd9c2a693683d68311d1618e0, no-names: true, most: 2000,
     files: docs/ja/**/*.md docs/zh*/**/*.md}
  - {name: Hironsan/IOB2Corpus, commit: 80ae5c7480afb527d156cc1e0dab93d2cc2c7641,
     files: hironsan.txt, labelled: true, most: 500}
