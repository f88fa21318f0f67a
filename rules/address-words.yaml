# What the validators of addresses know.
lists:
  not-street-words:
    about: Words that are never found in a street line, but are common beside a number in technical or legal text.
    words: >-
      address addresses bit bits byte bytes chars characters digits octets usb cd dvd ssd kb mb gb tb fußweg
      lösungsweg umweg is are was be must should not or for with from this that if your
    examples:
      warn: ['«4817 Larkhollow Avenue»']
      ignore: ['a 500 GB Drive']

  doubtful-street-words:
    about: >-
      Words that are common beside a number in technical or legal text, but that a street may be named after. They
      count against an address unless they are part of a street's name, or a postcode follows.
    words: >-
      line hex version release issue bug ticket chapter section figure table page step item error code python google
      disk hard flash tape floppy optical shared virtual inch hour minute wheel meeting supreme appeal appeals
      constitutional administrative regional seite zeile january february april june july september october november
      december
    examples:
      warn: ['«412 Page Street»']
      ignore: ['Issue 4, 20931 Fixed']

  street-name-marks:
    about: >-
      The words that show a street's name by standing after it or before it. With one of the words under `except`
      directly before it, the mark means something else.
    fields: {stands: one of after before, words: words, except: 'words?'}
    entries:
      - stands: after
        words: >-
          street avenue ave road rd boulevard blvd lane ln terrace crescent parkway pkwy highway hwy mews turnpike way
          place pl circle cir square sq close trail gardens grove parade plaza alley pike heights ridge hill cove quay
          nagar marg straße strasse
      - stands: after
        words: drive dr walk
        except: google disk hard flash tape floppy optical shared virtual inch hour minute wheel
      - stands: after
        words: court ct
        except: supreme appeal appeals constitutional administrative regional
      - stands: after
        words: st dr
        except: january february april june july september october november december
      - {stands: before, words: rue rua calle avenida avenue boulevard chemin piazza viale ul}
    examples:
      warn: ['«412 Page Drive»']
      ignore: ['Step 2 Google Drive', 'since 5 June Dr']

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
      anytown anystreet anywhere anycity somewhere nowhere sometown someplace some any fake example
      testing dummy placeholder foo baz lorem ipsum xxx xyz musterstraße musterstrasse musterstr musterweg
      musterstadt beispielstraße beispielstrasse teststraße teststrasse demostraße demostrasse xxxx xxxxx xxxxxx
      voorbeeldstraat exemple ejemplo exemplo falsa
    examples:
      warn: ['«4817 Larkhollow Avenue»']
      ignore: ['4817 Example Street']

  stock-street-names:
    about: >-
      Real streets have these names too. An address with one is a placeholder, unless it has a postcode and a house
      number that nobody would pick for an example.
    words: sample test sesame
    examples:
      warn: ['«2741 Sample Road, Pompano Beach, FL 33064»']
      ignore: ['4817 Sesame Street', '100 Test Street, Dayton, OH 45419']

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
    about: >-
      The addresses that licences give, and famous or fictional ones, each from its street line to its town. The same
      street line in another town is somebody's home. An entry without a town matches in any town.
    entries:
      - 51 Franklin Street, Fifth Floor, Boston
      - 59 Temple Place, Boston
      - 675 Mass Avenue, Cambridge
      - 31 Milk Street, Boston
      - 1000 Mass Avenue, Cambridge
      - 171 Second Street, San Francisco
      - 444 Castro Street, Mountain View
      - 559 Nathan Abbott Way, Stanford
      - 543 Howard Street, 5th Floor, San Francisco
      - 1895 Preston White Drive, Reston
      - 160 Saratoga Avenue, Santa Clara
      - 950 Charter Street, Redwood City
      - 5000 Forbes Avenue, Pittsburgh
      - 500 Oracle Parkway, Redwood
      - 4150 Network Circle, Santa Clara
      - 901 San Antonio Road, Palo Alto
      - 1600 Amphitheatre Parkway, Mountain View
      - 1600 Amphitheater Parkway, Mountain View
      - 1 Infinite Loop, Cupertino
      - 1 Apple Park Way, Cupertino
      - 3 Apple Hill Drive, Natick
      - 1 Microsoft Way, Redmond
      - 1 Hacker Way, Menlo Park
      - 345 Park Avenue, San Jose
      - 1355 Market Street, San Francisco
      - 88 Colin P Kelly Jr Street, San Francisco
      - 410 Terry Avenue North, Seattle
      - 1600 Pennsylvania Avenue Northwest, Washington
      - 350 Fifth Avenue, New York
      - 350 5th Avenue, New York
      - 10 Downing Street, Westminster, London
      - 221B Baker Street, Marylebone, London
      - 742 Evergreen Terrace, Springfield
      - 4 Privet Drive, Little Whinging
      - 21 Jump Street, Metro City
    examples:
      warn: ['«12 Downing Street»', '«59 Temple Road»', '«31 Milk Street, Frome»']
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
