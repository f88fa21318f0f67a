# Cards and accounts of any country.
fragments:
  spaced_card: '\d{4}(?: {1,2}\d{4}){3}(?: \d{3})?|\d{4}(?:-\d{4}){3}(?:-\d{3})?|3\d{3}[ -]\d{6}[ -]\d{4,5}'

define:
  card_words: &card_words [card, credit card, debit card, cc, ccn, cc num, pan, visa, mastercard, amex, american express,
    maestro, jcb, unionpay, rupay, diners, kreditkarte, kartennummer, carte, tarjeta, cartão, カード, クレカ, 卡号, 카드]
  not_cards: &not_cards [order, invoice, tracking, sku, serial, imei, iccid, sim, gift, loyalty, seed, hash, timestamp,
    trace, span, id, nonce, size, bytes, count, total, duration, time, ns, shipment, parcel, isbn, barcode,
    注文番号, 伝票番号, 追跡番号, 管理番号]
  test_cards: &test_cards [
    '4242424242424242', '4000056655665556', '5555555555554444', '2223003122003222', '5200828282828210',
    '5105105105105100', '378282246310005', '371449635398431', '6011111111111117', '6011000990139424',
    '6011981111111113', '3056930009020004', '36227206271667', '6555900000604105', '3566002020360505',
    '4111111111111111', '4012888888881881', '30569309025904', '38520000023237', '3530111333300000',
    '378734493671000', '4005519200000004', '4009348888881881', '4012000033330026', '4012000077777777',
    '4217651111111119', '4500600000000061', '2223000048400011', '36259600000004', '6304000000000000',
    '4222222222222', '5610591081018250', '4444333322221111', '5555444433331111', '5555341244441115',
    '4111111145551142', '4917610000000000', '5425233430109903', '4263982640269299', '374245455400126',
    '6759649826438453', '4988438843884305', '2222400070000005', '2223000048410010', '4000002500003155',
    '4000002760003184', '4000008260003178', '6011000400000000', '3566111111111113', '4007000000027',
    '4000008400001280', '4000008400001629', '4000003720000278', '4000003560000008', '4000003920000003']

rules:
  - id: credit-card
    type: CREDIT_CARD
    title: Payment card number
    patterns:
      - {regex: '{{spaced_card}}', trigger: '[2-689]\d{3}[ -]{1,2}\d{4}(?:\d\d)?[ -]{1,2}\d{4}', confidence: 0.8}
      - {regex: '[2-6]\d{15}|3[47]\d{13}', trigger: '(?:^|[^\d.])[2-6]\d{14}', confidence: 0.6}
      - {regex: '\d{13,19}|\d{4}(?:\.\d{4}){3}|\d{4}(?:[ -]\d{4}){2}[ -]\d{1,3}', confidence: 0.2}
    validator: card
    checksum: true
    context: {supports: *card_words, opposes: *not_cards}
    placeholders: *test_cards
    examples:
      report:
        - 'March 2025 «5274 0722 3912 0436» 09/29'
        - '«4485102042320127»,«5391889858422167»'
        - 'UnionPay «6217 0956 4191 4343 299»'
        - 'カード番号は«４７１６－５８２３－６４２２－６３６９»です'
      ignore:
        - {text: '4716 5823 6422 6368', because: validator}
        - {text: 'bias = 0.4532955251675439', because: boundary}
        - {text: 'order_id: 4485102042320127', because: context}
        - {text: '{"id": 4485102042320127}', because: context}
        - {text: '4242 4242 4242 4242', because: placeholder}

  - id: credit-card-labelled
    type: CREDIT_CARD
    title: Payment card number of any issuer under a label
    patterns:
      # Time stamps start with the other pairs of digits.
      - {regex: '(?:[03-9]\d|1[0-48]|2[1-9])\d{10,17}|\d{15}|\d{4}(?:[ -]\d{4}){2,3}(?:[ -]\d{1,3})?', confidence: 0.1, needs: label}
    validator: card-labelled
    context:
      supports: [card, card number, card no, card num, cc, ccn, kreditkarte, kartennummer, numéro de carte, tarjeta, cartão,
                 nomor kartu, номер карты, رقم البطاقة, कार्ड, カード番号, 卡号, 카드번호]
      opposes: *not_cards
    placeholders: *test_cards
    examples:
      report: ['card number «213170039517929»', {label: cc, text: '«5602 2182 7461 9351»'}]
      ignore:
        - {text: 'batch 213170039517929', because: context}

  - id: iban
    type: IBAN
    title: IBAN
    patterns:
      - regex: '[A-Z]{2}\d\d(?:[A-Z0-9]{11,30}|(?: [A-Z0-9]{4}){2,7}(?: [A-Z0-9]{1,4})?|(?:-[A-Z0-9]{4}){2,7}(?:-[A-Z0-9]{1,4})?)'
        trigger: '[A-Z]\d\d[ -]?[A-Z0-9]{4}[ -]?[A-Z0-9]{2}\d\d'
        confidence: 0.9
      - {regex: '(?i)[a-z]{2} ?\d\d(?: ?[a-z0-9]){11,30}', confidence: 0.1, needs: label}
    validator: iban
    checksum: true
    context: {supports: [iban]}
    placeholders: [GB29NWBK60161331926819, DE89370400440532013000, FR1420041010050500013M02606, NL91ABNA0417164300,
      ES9121000418450200051332, IT60X0542811101000000123456, BE68539007547034, CH9300762011623852957,
      AT611904300234573201, IE29AIBK93115212345678, PL61109010140000071219812874, PT50000201231234567890154,
      SE4550000000058398257466, NO9386011117947, DK5000400440116243, FI2112345600000785, LU280019400644750000,
      GB82WEST12345698765432, GB33BUKB20201555555555, DE75512108001245126199, GR1601101250000000012300695,
      CZ6508000000192000145399, HU42117730161111101800000000, RO49AAAA1B31007593840000, TR330006100519786457841326,
      SA0380000000608010167519, BR1800360305000010009795493C1, MT84MALT011000012345MTLCAST001S, EE382200221020145685,
      LT121000011101001000, LV80BANK0000435195001, SK3112000000198742637541, SI56263300012039086,
      HR1210010051863000160, BG80BNBG96611020345678, CY17002001280000001200527600, IS140159260076545510730339,
      LI21088100002324013AA, AD1200012030200359100100, IL620108000000099999999, DE02120300000000202051,
      DE02500105170137075030, DE12500105170648489890]
    examples:
      report:
        - 'Refund to «AT38 3627 4738 2829 0654» EUR ONLY'
        - 'debit from «DE84430609678129042790» failed'
        - 'iban: «de84 43060967 8129042790»'
      ignore:
        - {text: 'DE85430609678129042790', because: validator}
        - {text: 'DE89 3704 0044 0532 0130 00', because: placeholder}

  - id: bank-account
    type: BANK_ACCOUNT
    title: Bank account number under a label
    patterns:
      - {regex: '\d{2,6}(?:[ -]\d{2,11}){1,4}(?:[ -]\d)?|\d{6,23}', confidence: 0.1, needs: label}
    validator: serial
    context:
      supports: [bank account, bank acct, account number, account no, account num, acct number, acct no, acct num,
                 acc no, acct, 'account #', 'acct #',
                 kontonummer, numéro de compte, número de cuenta, conta corrente, rekeningnummer, 계좌번호, 银行账号,
                 bank number, clabe, cbu, cvu, nuban, bban, rib, konto nr, kto nr, depot nr, depotnummer, bankkonto, compte bancaire,
                 cuenta bancaria, numero de cuenta, conta bancária, número da conta, numero di conto, nomor rekening, no rekening,
                 no rek, номер счета, номер счёта, расчетный счет, расчётный счёт, رقم الحساب, হিসাব নম্বর, 银行账户, 銀行帳號]
      opposes: [aws, iam, cloud, ledger, gl, balance, amount, total, routing, sort code, bank account id, acct id,
                count, length]
    examples:
      report: ['Sort code 20-41-73, account number «58204716»', {label: bankAccount, text: '«4820-5731-96»'},
               'CLABE: «002180 0582 0471 6394»', 'Konto-Nr. «5318064427»', 'My bank number is «73920418»']
      ignore:
        - {text: 'aws_account_number: 582047163920', because: context}
        - {text: 'bank_account_balance: 5820471', because: context}
        - {text: 'account number 000123456789', because: placeholder}

  - id: bank-account-near-bank
    type: BANK_ACCOUNT
    title: Account number near a word about banks
    patterns:
      - {regex: '(?i:account|acct?|a/c|checking|savings)\.?(?: (?i:number|no\.?))?(?: is)?[ :#]{1,3}(?P<value>\d{7,17})', confidence: 0.2}
      - regex: '(?i:account|acct?|a/c|checking|savings)[^\d\n]{1,14}(?P<value>\d{7,17})[^\d\n]{1,20}(?i:routing|aba|rtn)[^\d\n]{1,14}\d{9}'
        trigger: '(?i:routing|aba|rtn)[^\d\n]{1,14}\d{9}'
        confidence: 0.7
      - regex: '(?i:to|into|from) (?P<value>\d{7,17})[ ,;(]+(?i:(?:with |at )?(?:routing|aba|rtn))[^\d\n]{1,14}\d{9}'
        trigger: '(?i:routing|aba|rtn)[^\d\n]{1,14}\d{9}'
        confidence: 0.7
    validator: serial
    context: {supports: [bank, sort code, bsb, wire transfer, direct deposit, routing, aba, rtn]}
    examples:
      report: ['BSB 062-000 Account «58204716»', 'Pay into account «5820471639» at Larkhollow Bank',
               'Her routing number is 021200025 and her account is «5820471639».', 'Use checking «5820471639» with routing 021200025.',
               'Send my refund to «5820471639», routing 021200025.']
      ignore: [{text: 'account 5820471639 was locked', because: context}]
