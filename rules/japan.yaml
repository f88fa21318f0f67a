# Japan. Birth dates in era years are in dates.yaml.
fragments:
  # Seven digits that no unit or further figure follows.
  account: '(?P<value>\d{7})(?:$|[^\w円万千件個人名株枚台点回.-]|\.(?:\s|$))'

rules:
  - id: jp-my-number
    type: MY_NUMBER
    title: My Number (個人番号)
    country: JP
    patterns:
      - {regex: '\d{4}[ -]?\d{4}[ -]?\d{4}', confidence: 0.2}
      - {regex: '\d(?: (?:[ -] ?)?\d){11}', confidence: 0.1, needs: label}  # copied from a form with a box for each digit
    validator: stdnum.jp.in_
    checksum: true
    context:
      supports: [マイナンバー, 個人番号, 通知カード, ﾏｲﾅﾝﾊﾞｰ, my number, individual number, kojin bango, kojin bangou]
      opposes: [法人番号, 注文番号, 伝票番号, 管理番号, order, invoice]
    examples:
      report: ['マイナンバーは«２８７３　２４６１　１３７９»です', {label: 個人番号, text: '«287324611379»'},
               '個人番号 «2 8 7 3 2 4 6 1 1 3 7 9»']
      ignore:
        - {text: '個人番号 2873 2461 1378', because: validator}
        - {text: '伝票 287324611379', because: context}
        - {text: '個人番号 123456789018', because: placeholder}

  - id: jp-phone
    type: PHONE
    title: Japanese phone number
    country: JP
    regulations: [APPI]
    patterns:
      - regex: '0[1-9]\d{0,3}(?:-\d{1,4}-| ?\(\d{1,4}\) ?)\d{3,4}|\(0[1-9]\d{0,3}\) ?\d{1,4}-\d{4}|0[5-9]0 \d{4} \d{4}'
        trigger: '0[1-9]\d{0,3}-\d{1,4}-\d{3}|\(\d{1,4}\) ?\d{3}|\(0[1-9]\d{0,3}\) ?\d{1,4}-\d{4}|0[5-9]0 \d{4} \d{4}'
        confidence: 0.6
      # A mobile number that a particle ties into a sentence.
      - {regex: '(?P<value>0[789]0\d{8}) ?[ぁ-ん]', trigger: '0[789]0\d{8}', confidence: 0.5}
      - {regex: '0[5789]0(?:[ .・-]?\d{4}[ .・]?| - \d{4} - )\d{4}', confidence: 0.1}
    validator: phone-japan
    context:
      supports: [電 話, 携 帯, 連絡, 直通, 自宅, 折り返し, かけ, 掛け直, 着信, 発信, 鳴ら, 入電, 架電, 不通, ケータイ,
                 スマホ, ℡, ☎, tel, phone, mobile, fax, denwa]
      opposes: &not_phones [注文番号, 注文 no, 伝票, 請求書 no, シリアル, 管理番号, 品番, 型番, 製品番号, 請求番号, 請求書番号, 受付番号, 追跡番号,
                送り状番号, 図面番号, 文書番号, 整理番号, 予約番号, 契約番号, 会員番号, 社員番号, 顧客番号, 受注番号,
                発注番号, 見積番号, 製造番号, 証券番号, ロット, 商品番号, コード, order, sku, part, invoice, serial]
    help: Use 03-0000-0000 or 090-0000-0000.
    examples:
      report:
        - 'ご不明点は«052-761-4837»まで'
        - '«０９０ー５８２７ー４１９６»（携帯）'
        - '«03(5827)4196»'
        - '«09058274196»までご連絡ください'
      ignore:
        - {text: '在庫 09058274196', because: context}
        - {text: '型番 03-5827-4196', because: context}
        - {text: '商品コード 045-582-7419', because: context}
        - {text: '03-14-2025', because: validator}
        - {text: '090-1234-5678', because: placeholder}

  # Other countries write their numbers in these ways too, so an English label leaves them to `phone-labelled`.
  - id: jp-phone-plain
    type: PHONE
    title: Japanese phone number without its usual hyphens
    country: JP
    regulations: [APPI]
    patterns:
      - {regex: '0[1-9]\d{8,9}|0[1-9]\d{0,3}(?:[ .・]\d{1,4}[ .・]\d{4}|-\d{6,8}| - \d{1,4} - \d{4})', confidence: 0.1}
    validator: phone-japan
    context:
      supports: [電 話, 携 帯, 連絡, 直通, 自宅, 折り返し, かけ, 掛け直, 着信, 発信, 鳴ら, 入電, 架電, 不通, ケータイ,
                 スマホ, ℡, ☎, denwa]
      opposes: *not_phones
    help: Use 03-0000-0000 or 090-0000-0000.
    examples:
      report: ['折り返しは «0358274196» へ']
      ignore: [{text: 'phone: 0648271936', because: context}]

  - id: jp-bank-account
    type: BANK_ACCOUNT
    title: Japanese bank account number
    country: JP
    regulations: [APPI]
    patterns:
      - {regex: '{{account}}', confidence: 0.2, needs: label}
      # After these particles the figure answers the sentence, and the word about banks does not name it.
      - {regex: '(?:^|[^はがとで\w.-]|No\.|番号[はが]){{account}}', confidence: 0.2}
      - {regex: '\d{7}', confidence: 0.1, needs: field}
      # Japan Post Bank's 記号 and 番号.
      - {regex: '1\d{3}0(?:-| ?番号:? ?| )\d{6,7}1', confidence: 0.2}
    context:
      supports: [普通, 当座, 貯蓄預金, 口座, (普), (当), 支店 普, 振込先, ゆうちょ, futsu, futsuu, kouza, koza]
      opposes: [残高, 金額, 合計, 郵便番号, 〒, 注文番号, 社員番号, 口座数, 普通株式]
    placeholders: ['0000000', '1111111', '9999999']
    examples:
      report:
        - 'みなと銀行 本店 普通 «1234567»'
        - '当座預金«５８２０４７１»へお振込みください'
        - '口座番号は«5820471»です'
        - '口座を«5820471»へ切り替えました'
        - '普通口座の«5820471»に振り込みます'
        - 'ゆうちょ銀行 «10180-58204711»'
        - {label: 口座番号, text: '«0582047»'}
      ignore:
        - {text: '口座に5820471円を入金', because: context}
        - {text: '口座開設の応募数は5820471でした', because: context}
        - {text: '口座残高 5820471', because: context}
        - {text: '普通 0000000', because: placeholder}

  - id: jp-passport
    type: PASSPORT
    title: Japanese passport number
    country: JP
    regulations: [APPI]
    patterns:
      - {regex: '[A-Z]{2} ?\d{7}', confidence: 0.2}
    validator: serial
    context: {supports: [パスポート, 旅券, passport], opposes: [受付番号, 予約番号]}
    examples:
      report: ['旅券番号：«TR5820471»']
      ignore:
        - {text: '品番 TR5820471', because: context}
        - {text: 'パスポート TK1234567', because: placeholder}

  - id: jp-driving-licence
    type: DRIVER_LICENSE
    title: Japanese driving licence number
    country: JP
    regulations: [APPI]
    patterns:
      - {regex: '[1-9]\d{3}[ -]?\d{4}[ -]?\d{4}', confidence: 0.1}
    validator: serial
    context: {supports: [免許証, 運転免許, 免許番号, menkyo], opposes: [個人番号, マイナンバー, 受付, 予約]}
    examples:
      report: ['運転免許証 第«301258204710»号']
      ignore:
        - {text: '伝票 301258204710', because: context}
        - {text: '免許証番号 123456789000', because: placeholder}

  - id: jp-residence-card
    type: RESIDENCE_CARD
    title: Japanese residence card number
    country: JP
    regulations: [APPI]
    patterns:
      - {regex: '(?i)[A-Z]{2}\d{8}[A-Z]{2}|(?-i:[A-Z]{2} ?\d{8} ?[A-Z]{2})', confidence: 0.2}
    validator: serial
    context: {supports: [在留, 特別永住者, residence card, zairyu, zairyuu]}
    help: Use the sample number AB12345678CD.
    examples:
      report: ['在留カード番号 «UH58204716EA»']
      ignore:
        - {text: 'serial UH58204716EA', because: context}
        - {text: '在留カード AB12345678CD', because: placeholder}

  - id: jp-pension-number
    type: PENSION_NUMBER
    title: Japanese basic pension number
    country: JP
    regulations: [APPI]
    patterns:
      - {regex: '\d{4}[ -]\d{6}', confidence: 0.2}
      - {regex: '\d{10}', confidence: 0.1, needs: label}
    validator: serial
    context: {supports: [基礎年金, 年金番号, 年金手帳, pension number, pension no, nenkin], opposes: [金額, 年金額, 電話, tel]}
    examples:
      report: ['基礎年金番号は«2158-204716»です', {label: 年金番号, text: '«2158204716»'}]
      ignore:
        - {text: '伝票 2158-204716', because: context}
        - {text: '基礎年金番号 1234-567890', because: placeholder}

  - id: jp-health-insurance
    type: HEALTH_INSURANCE
    title: Japanese health insurance number
    country: JP
    regulations: [APPI]
    patterns:
      - {regex: '\d{6,10}(?:-\d{1,4})?|\d{2,4}-\d{2,7}(?:-\d{1,2})?', confidence: 0.1, needs: label}
      - {regex: '記号[ :]{0,3}(?P<value>\d{2,8}[ ,、・/]{0,3}番号[ :]{0,3}\d{1,7})', confidence: 0.2}
    validator: serial
    context:
      supports: [保険証, 被保険者番号, 被保険者証, 保険者番号, 健康保険, 記号番号, 記号・番号, hokensho]
      opposes: [保険料, 金額]
    examples:
      report: ['保険証番号：«58204716»', '健康保険証 記号 «58204716 番号 39»']
      ignore:
        - {text: '健康保険料 582047', because: context}
        - {text: '被保険者番号 12345678', because: placeholder}
