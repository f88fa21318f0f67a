# Japanese addresses run from the prefecture down to the block and house, without spaces or street names.
# The clearer the numbers at the end, the less is asked of the words before them.

fragments:
  kanji: '[々ヶケノツ一-鿿﨑]'
  katakana: '[ァ-ヺーｦ-ﾟ]'
  number: '(?:\d{1,5}|[〇一二三四五六七八九十百千]{1,5})'
  dash: '[-ーのノ]'
  postcode: '(?:(?:〒 ?\d{3}-?|\d{3}-)\d{4}(?: *\r?\n)? *)'
  prefecture: '(?:東京都|北海道|(?:京都|大阪)府|(?:神奈川|和歌山|鹿児島|{{kanji}}{2})県) ?'
  city_in_kana: '(?:さいたま|つくば(?:みらい)?|いわき|ひたちなか|かすみがうら|むつ|つがる|にかほ|さくら|みどり|いすみ|あきる野|ふじみ野|かほく|あわら|南アルプス|伊豆の国|みよし|あま|いなべ|たつの|南あわじ|紀の川|さぬき|東かがわ|うきは|みやま|えびの|南さつま|いちき串木野|うるま)市'
  municipality: '(?:{{city_in_kana}}|{{kanji}}{1,4}郡 ?[ぁ-ゖァ-ヺ]{2,6}[町村]|{{kanji}}{1,5}[市区郡町村]) ?'
  # Kyoto's crossings (上る, 西入る), Hokkaido's grid (北1条, 西2線) and towns with kana (つつじが丘).
  town: '(?:{{kanji}}|{{katakana}}|[がのつ]{{kanji}}|[ぁ-ゖ]{2,6}[台野丘平]|[上下入]が?る|通り|\d{1,2}(?:[条線]|地割)|[区町] )+ ?'
  any_town: '(?:{{kanji}}|{{katakana}}|[ぁ-ゑん]|\d{1,2}(?:[条線]|地割)|[区町] ){0,16} ?'
  lot: '(?:番地?(?:の?{{number}}号?)?|号)?(?:{{dash}}\d{1,5}){0,3}'
  clear_block: '(?:{{number}}丁目 ?(?:{{number}}{{lot}})?|{{number}}番(?:地(?:の?{{number}}号?)?|{{number}}号?)(?:-\d{1,5})?|(?:\d{1,2}|[一二三四五六七八九]){{dash}}{{number}}{{dash}}{{number}}(?:-\d{1,4})?)'
  building_name: '(?:{{kanji}}|{{katakana}}|[A-Za-z・]|第\d)+'
  room: ' ?[A-Z]?\d{1,4}(?:F|階|号室?)'
  building: '(?:(?: |\r?\n *)?{{building_name}}(?:ビル(?:ヂング|ディング)?|マンション|ハイツ|ハイム|アパート|タワー|荘|棟|館|寮)(?:{{room}}| ?[1-9]\d{2,3})?|(?: ?{{building_name}})?{{room}}| ?{{kanji}}{0,5}{{katakana}}{3}(?:{{building_name}})? ?[1-9]\d{2,3})'
  line_end: '(?:[ \t]*\n[ \t]*|\t)'
  # What stands between two values of a record: quotes and a comma, and perhaps a key or tags.
  next_value: '(?:["'',;]{1,2}\s*|\s*\n\s*|</\w+>\s*)(?:<\w+>|["'':$]?(?:[\w.-]|{{kanji}}|{{katakana}}){1,24}["'']? ?(?::|=>?) ?)?["'']?'
  block: '(?:{{clear_block}}|[1-9]\d{0,3}{{dash}}\d{1,3})'
  # A counter shows that the figures are a quantity. It is matched so that the validator can refuse it.
  counter: '(?:[年月日時分人名件個円万億倍割歳回位点店校社台戸本枚期%か箇カヵ]|世帯|キロ|\.\d|,\d{3})'

rules:
  - id: address-japan
    type: ADDRESS
    title: Japanese postal address
    country: JP
    regulations: [APPI]
    patterns:
      - regex: '{{postcode}}?(?:(?:{{prefecture}})?{{municipality}}{{any_town}}{{clear_block}}|{{kanji}}{1,8}{{number}}丁目{{number}}{{lot}}){{building}}?'
        trigger: '丁目|番地|番[0-9一二三四五六七八九十]|(?:市|区|郡|町|村)[^\n!-/:-~]*(?:-|ー|の|ノ)[0-9一二三四五六七八九十]+(?:-|ー|の|ノ)'
        confidence: 0.85
      - regex: '(?:{{postcode}}?{{prefecture}}{{municipality}}(?:{{town}})?\d{1,5}{{lot}}|(?:{{postcode}}?{{municipality}}|〒 ?\d{3}-?\d{4}\s*)(?:{{town}})?\d{1,5}{{dash}}\d{1,4}{{lot}})(?:{{building}}|{{counter}})?'
        trigger: '(?:東京都|北海道|府|県|〒)[^\n!-/:-~]*\d|(?:市|区|郡|町|村)[^\n!-/:-~]*\d(?:-|の|ノ)\d'
        confidence: 0.7
      # One part to a line, as on an envelope.
      - regex: '{{postcode}}?(?:{{prefecture}}{{line_end}}?)?{{municipality}}(?:{{line_end}}?{{municipality}})?(?:{{line_end}}{{any_town}}{{line_end}}?|{{any_town}}{{line_end}}){{block}}(?:{{building}}|{{counter}})?'
        trigger: '(?:市|区|郡|町|村)[^\n!-/:-~]*[\n\t](?:[^\n!-/:-~]*\n)?[^\n!-/:-~]*(?:\d(?:-|の|ノ)\d|丁目|番地)'
        confidence: 0.7
      # One part to a key. The part with the house number is reported.
      - regex: '{{municipality}}(?:{{town}})?(?:{{next_value}}{{any_town}})?{{next_value}}(?P<value>{{any_town}}{{block}}{{building}}?)(?:["''<,]|\s*\n|$)'
        trigger: '(?:市|区|郡|町|村)[^\n!-/:-~]*["'',;<\n]'
        confidence: 0.6
      # The parts in Western order, as in a vCard.
      - regex: '(?m)(?:^|[;,:"] ?)(?P<value>{{town}}{{block}}{{building}}?)[;,] ?{{municipality}}(?:{{municipality}})?[;,] ?{{prefecture}}'
        trigger: '(?:市|区|町|村)[;,] ?[^\n!-/:-~]*(?:東京都|北海道|府|県)'
        confidence: 0.7
      - regex: '{{postcode}}?(?:京都府)?京都市{{kanji}}{1,3}区{{town}}町\d{1,4}{{lot}}{{building}}?'
        trigger: '京都市'
        confidence: 0.7
      - regex: '(?:\d{1,4}(?:-\d{1,4}){1,3}|\d{1,2}[- ](?i:chome)[- ]\d{1,3}(?:-\d{1,3})?),? (?:[A-Z][A-Za-z-]+,? ){1,3}[A-Z][a-z]+-(?:ku|shi|cho|machi|gun)\b(?:,? [A-Z][A-Za-z-]+){0,2}(?:,? \d{3}-\d{4})?(?:,? (?:Japan|JAPAN))?'
        trigger: '-(?:ku|shi|cho|machi|gun)\b'
        confidence: 0.8
      - regex: '{{postcode}}?(?:{{prefecture}}{{kanji}}|(?:{{prefecture}})?{{municipality}}{{kanji}}|{{kanji}}{{any_town}}{{number}}(?:丁目|番|-\d))[^。(様\x1e]*'
        needs: field
    validator: address-japan
    context:
      supports: [住所, 現住所, 所在地, 居所, 本籍, 自宅, 送付先, 送り先, 届け先, 配送先, 番地]
    help: Write the place names as 〇〇, as in 〇〇県〇〇市〇〇町1-2-3.
    examples:
      report:
        - ';;«三軒茶屋2-14-7»;世田谷区;東京都;154-0024'
        - '送付先は«〒460-0011 愛知県名古屋市中区大須4-87-12 青葉ハイツ203»です。'
        - '«大阪府吹田市江の木町９８－７６»に転居しました。'
        - '自宅は«横浜市青葉区つつじが丘84-6»です。'
        - '«東京都文京区千石四丁目八十七番九号»'
        - '«京都市中京区麩屋町通二条上る布袋屋町987»'
        - '«札幌市北区北24条西19丁目87-5»'
        - '«長野県北佐久郡軽井沢町大字長倉9876番地3»'
        - '«さいたま市浦和区岸町7ー98ー2 メゾン浦和 5階»'
        - "«〒100-0005\n東京都千代田区丸の内1-98-1\n青葉タワー12階»"
        - "«〒154-0017\n東京都\n世田谷区\n世田谷\n3-41-7»\n鵜飼 宗介 様"
        - "city: 世田谷区\ntown: 世田谷\nblock: «3-41-7»\n"
        - '住所：«葛飾区立石8-98-7»（担当：森）'
        - '送付先：«大阪市北区梅田９丁目８−７６»　森瀬健太　様'
        - '«西新宿9丁目87番6号»'
        - '«4-87-9 Sengoku, Bunkyo-ku, Tokyo 112-0011, Japan»'
        - {label: 住所, text: '«鹿児島市山下町»'}
      ignore:
        - {text: '横浜市の人口は377万人です。', because: pattern}
        - {text: '東京都港区役所3階', because: validator}
        - {text: '国内市場規模2-3倍', because: validator}
        - {text: '地区大会3-1で勝った。', because: validator}
        - {text: '東京都千代田区千代田1-1', because: placeholder}
        - {text: '住所: 入力してください', because: pattern}
