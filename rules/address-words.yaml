# What the validators of addresses know.
lists:
  not-street-words:
    about: Words that are not found in a street line, but are common beside a number in technical or legal text.
    words: >-
      address addresses line bit bits byte bytes chars characters digits octets hex version release issue bug ticket
      chapter section figure table page step item error code python google disk hard flash usb tape floppy optical
      shared virtual cd dvd ssd kb mb gb tb inch hour minute wheel meeting supreme appeal appeals constitutional
      administrative regional seite zeile fußweg lösungsweg umweg is are was be must should not or for with from
      this that if your january february april june july september october november december
    examples:
      warn: ['«4817 Larkhollow Avenue»']
      ignore: ['a 500 GB Drive']

  street-types:
    about: With one of these, a year or a count before some words is a house number.
    words: >-
      street st avenue ave road rd boulevard blvd drive rue
    examples:
      warn: ['«2004 Larkhollow Road»']
      ignore: ['address: 12 open tickets']

  made-up-address-words:
    about: An address with one of these is a placeholder.
    words: >-
      anytown anystreet anywhere anycity somewhere nowhere sometown someplace some any fake example sample test
      testing dummy placeholder foo baz lorem ipsum sesame xxx xyz musterstraße musterstrasse musterstr musterweg
      musterstadt beispielstraße voorbeeldstraat exemple ejemplo exemplo falsa
    examples:
      warn: ['«4817 Larkhollow Avenue»']
      ignore: ['4817 Sesame Street']

  stock-house-numbers:
    about: An address with such a number and no town is a placeholder.
    words: >-
      123 1234 12345 456 789
    examples:
      warn: ['«456 Larkhollow Ave, Dayton, OH 45419»']
      ignore: ['456 Larkhollow Avenue', 'address: 123 Donation Site Way']

  stock-streets:
    about: An address in which one of these follows the number is a placeholder, unless a town places it.
    words: main street
    examples:
      warn: ['«4817 Main Street, Dayton, OH 45419»']
      ignore: ['4817 Main Street']

  well-known-addresses:
    about: The first two words of the addresses that licences give, and of famous or fictional ones.
    words: >-
      51-franklin 59-temple 675-mass 31-milk 1000-mass 171-second 444-castro 559-nathan 543-howard 1895-preston
      160-saratoga 950-charter 5000-forbes 500-oracle 4150-network 901-san 1600-amphitheatre 1600-amphitheater
      1-infinite 1-apple 3-apple 1-microsoft 1-hacker 345-park 1355-market 88-colin 410-terry 1600-pennsylvania
      350-fifth 350-5th 10-downing 221b-baker 742-evergreen 4-privet 21-jump
    examples:
      warn: ['«12 Downing Street»']
      ignore: ['10 Downing Street']

  well-known-boxes:
    about: An address with all the words of one entry is a placeholder.
    entries: [box 1866 mountain view]  # Creative Commons
    examples:
      warn: ['«PO Box 1866, Nairobi»']
      ignore: ['PO Box 1866, Mountain View, CA 94042']

  japanese-address-forms:
    about: >-
      What makes a Japanese address a placeholder, what shows that it is `numbered` as an address, and what makes
      one that is not so numbered a `sentence` with a place and a figure in it.
    fields: {means: one of placeholder numbered sentence, regex: regex}
    entries:
      - {means: placeholder, regex: '〇〇[都道府県市区町村]|[○◯△□×]|(?:テスト|サンプル|ダミー|ほげ|架空|某)[県市区町村]'}
      - {means: placeholder, regex: '千代田区千代田 ?[1一](?:[^0-9]|\z)'}  # the Imperial Palace
      - {means: numbered, regex: '丁目|番地|番[0-9一二三四五六七八九十]+号|〒'}
      # 市 and 区 inside ordinary words, and a city's offices and services.
      - {means: sentence, regex: '\A(?:(?:[^都道府県市区郡町村]*[^都道府県市区郡町村京])?[都闇朝]市|[^都道府県市区郡町村]*(?:[地学選挙管街工]区|市[場販況民街]|区[分間画切別域民]|町内|村落))'}
      - {means: sentence, regex: '[市区町村](?:役[所場]|議会|[内長][0-9]|立.*(?:学校|高校|病院|図書館))|人口|面積|予算|平成[0-9]|令和[0-9]|第[0-9]+\z'}
      # A quantity or a date.
      - {means: sentence, regex: '[0-9](?:[年月日時分人名件個円万億倍割歳回位点店校社台戸本枚期%か箇カヵ]|世帯|キロ|\.[0-9]|,[0-9]{3})\z'}
      - {means: sentence, regex: '(?:19|20)[0-9]{2}-[01][0-9](?:-[0-3][0-9])?\z'}
    examples:
      warn: ['«東京都文京区千石4-87-9»']
      ignore: ['架空県架空市見本町4-87-9', '国内市場規模2-3倍']
