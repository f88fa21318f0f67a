# Postal addresses in Chinese, Korean, Cyrillic, Arabic and Indian scripts.
fragments:
  han: '[一-鿿]'
  hangul: '[가-힣]'
  chinese_door: '(?:\d{1,5}[巷弄]){0,2}\d{1,5}(?:[-之]\d{1,4})?[号號](?:{{han}}{0,8}[A-Z]?\d{1,5}(?:号楼|单元|[栋幢座楼樓层室]))*'
  korean_area: '(?:{{hangul}}{1,7}[시도군구읍면] |(?:서울|부산|대구|인천|광주|대전|울산|세종|경기|강원|제주) )'
  korean_door: '\d{1,4}(?:-\d{1,4})?(?:번지)?(?:,? \d{1,4}[동층호]){0,3}'
  russian_street: '(?i:ул|улица|пр|пр-к?т|проспект|пер|переулок|ш|шоссе|б-р|бул|бульвар|наб|набережная|пл|площадь|проезд|алл|мкр|вул|вулиця|просп)'
  cyrillic: '[А-яЁёІіЇїЄє]'

define:
  help: &help Use a stock address such as 123 Main Street, Anytown.
  not_postal: &not_postal [ip, mac, email, url, 邮箱, 邮件, 郵箱, 网址, 链接, 服务器, 内存, 이메일, 서버, электронной, почты, сайта, сервера,
    البريد الإلكتروني, ईमेल]

rules:
  - id: address-china
    type: ADDRESS
    title: Chinese postal address
    country: CN
    regulations: [PIPL]
    patterns:
      - regex: '(?:{{han}}{2,3}省)?{{han}}{2,3}[市县縣]{{han}}{2,16}(?:路|街|大道|胡同)(?:[一二三四五六七八九\d]段)?{{chinese_door}}'
        trigger: '(?:路|街|道|胡同|段|巷|弄)\d+(?:(?:-|之)\d+)?(?:号|號)'
        confidence: 0.9
      - {regex: '(?:\d{3,6} ?)?{{han}}[^\x1e。,\n]{0,40}(?:[路街道巷弄村镇鎮乡]|小区|胡同|大厦)[^\x1e。\n]{0,30}(?:\d|[A-Za-z]座)[^\x1e。\n]{0,30}', needs: field}
    validator: address
    context: {supports: [地址, 住址, 户籍, 居住地, address, addr], opposes: *not_postal}
    help: *help
    examples:
      report: ['«广东省深圳市南山区科苑路16号2栋301室»', {label: 收货地址, text: '«朝阳区望京西园小区4号楼»'}]
      ignore: [{label: 地址, text: '请输入街道名称', because: pattern}]

  - id: address-korea
    type: ADDRESS
    title: Korean postal address
    country: KR
    regulations: [PIPA]
    patterns:
      - regex: '{{korean_area}}{2,4}{{hangul}}[가-힣\d]{0,12}(?:로|길)(?: ?\d{1,4}번?[가-힣]?길)? ?{{korean_door}}'
        trigger: '(?:로|길) ?\d'
        confidence: 0.8
      - {regex: '{{korean_area}}*{{hangul}}[가-힣\d]{0,12}[로길동리가] ?(?:지하 ?)?\d[^\x1e\n]{0,60}', needs: field}
    validator: address
    context: {supports: [주소, 거주지, 배송지, address, addr], opposes: *not_postal}
    help: *help
    examples:
      report: ['«서울특별시 마포구 월드컵북로 87, 301호»', {label: 주소, text: '«부산 해운대구 우동 1487-2»'}]
      ignore: [{label: 주소, text: '주소를 입력하세요', because: pattern}]

  - id: address-other-scripts
    type: ADDRESS
    title: Postal address in Cyrillic, Arabic, Devanagari or Bengali under a label
    patterns:
      - {regex: '(?:[^\x1e\n]{0,100}[ ,])?{{russian_street}}(?:[.,] ?| )[^\x1e\n]{0,60}\d[^\x1e\n]{0,60}', needs: field}
      - {regex: '{{cyrillic}}[^\x1e\n]{2,60}, ?(?:д\. ?)?\d{1,4}[^\x1e\n]{0,40}', needs: field}
      - {regex: '[^\x1e\n]{0,60}(?:\d[^\x1e\n]{0,20}[ء-يऀ-ॿঅ-ৎ]{3}|[ء-يऀ-ॿঅ-ৎ]{3}[ ,،]{1,2}\d)[^\x1e\n]{0,80}[ ,،][^\x1e\n]{2,60}', needs: field}
    validator: address
    context:
      supports: [адрес, адреса, улица, прописка, место жительства, عنوان, العنوان, پتہ, पता, ঠিকানা, address, addr]
      opposes: *not_postal
    help: *help
    examples:
      report:
        - {label: Адрес, text: '«г. Казань, ул. Баумана, д. 47, кв. 12»'}
        - {label: address, text: '«Тверь, Советская, 38»'}
        - {label: العنوان, text: '«48 شارع التحرير، الدقي، الجيزة»'}
        - {label: पता, text: '«47, गांधी नगर, जयपुर»'}
      ignore: [{label: Адрес, text: 'Введите адрес', because: pattern}]
