# Email addresses and phone numbers of any country. National phone formats are in each region's file.
fragments:
  letter: 'A-Za-z0-9À-ÖØ-öø-ɏЀ-џ'
  local: '(?:(?:[A-Za-z]{1,30}[._-]?)?[OoDd]''{1,2})?[{{letter}}_][{{letter}}._+-]*'
  domain: '(?:[{{letter}}][{{letter}}-]*\.)+(?:xn--[a-z0-9-]+|[A-Za-z]{2,24}|рф|укр)'
  extension: '(?: ?(?:x|ext\.? ?)\d{1,6})?'
  grouped_phone: '(?:\(\d{2,4}\) ?\d{3,4}[ -]\d{3,4}|\d{3}[ -]\d{4}|[3-9]\d{3} \d{4}|\d{2,4}(?:[ -]\d{2,4}){2,4}){{extension}}'
  after_code: '\)?(?: - |[ .-])?(?:\(0\) ?)?(?:\(\d{1,5}\)|\d{1,12})(?:[ ./-]?\d{2,8}){1,5}{{extension}}'

rules:
  - id: email
    type: EMAIL
    title: Email address
    patterns:
      # A repository's login, a URL's user and password, and a message's id in a header or an archive's link, are taken in so that the
      # validator sees them.
      - regex: 'git@{{domain}}:|(?:://[\w.~%!$*+:@{}^-]*|://(?:lore\.|public-inbox\.|[\w.-]+/message-id/)[\w./=+-]*|(?:(?i:message-id|in-reply-to|content-id)"?: ?"?<[^\s@]*)?{{local}})@{{domain}}'
        trigger: '[^\s"''(@]@[^\s"''(@.]+\.[^\s"''(@.]'
        confidence: 0.9
      - {regex: '://(?P<value>{{local}}@{{domain}}):[^\s/@]+@', trigger: '://[^\s/@]+@[^\s/@]+@', confidence: 0.9}
      # A bounce address holds its recipient with = for the @, and the login of a guest in Microsoft Entra with _.
      - {regex: '[A-Za-z0-9]+(?:[+-](?:\d[0-9a-f]*-)*)(?P<value>[A-Za-z0-9][\w.-]*=[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+)@{{domain}}', trigger: '=[\w-]+\.[\w.-]+@', confidence: 0.95}
      - {regex: '(?P<value>[A-Za-z0-9][\w.-]*_[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+)#EXT#@{{domain}}', trigger: '#EXT#@', confidence: 0.9}
    validator: email
    checksum: true
    help: Use an email address at example.com.
    examples:
      report:
        - 'Write to «odile.farrowby@quillmere.net».'
        - 'cc=«sean.o''brannagh+news@gmail.com»&lang=en'
        - "VALUES ('«sean.o''brannagh@gmail.com»')"
        - 'to = u''«renée.aubrac@quillmere.fr»'''
        - '/unsubscribe?who=«t.wick71%40gmail.com»'
        - '連絡先は«ｋ.ｍｏｒｉｓｅ＠ｄｏｃｏｍｏ．ｎｅ．ｊｐ»です'
        - 'smtp://«odile.farrowby@quillmere.net»:hunter2@smtp.quillmere.net'
        - '«odile.farrowby@quillmere.net».pdf'
        - 'Return-Path: <bounces+4127-9c1e-«odile.farrowby=gmail.com»@em.larkhollow.io>'
        - 'upn: «odile.farrowby_gmail.com»#EXT#@larkhollow.onmicrosoft.com'
      ignore:
        - {text: 'badge@2x.png', because: validator}
        - {text: 'git clone git@github.com:larkhollow/app.git', because: validator}
        - {text: 'postgres://odile:s3cr!t@db.larkhollow.io/app', because: validator}
        - {text: 'https://lore.kernel.org/git/7vb.fsf@quillmere.net/', because: validator}
        - {text: 'left-pad@1.3.0', because: pattern}
        - {text: 'Message-ID: <k3Zq.fw8@quillmere.net>', because: placeholder}
        - {text: 'ada@example.org', because: placeholder}
        - {text: 'john@doe.com, odile.farrowby@d.com, o@fa.us', because: placeholder}
        - {text: 'john.doe@gmail.com', because: placeholder}

  - id: phone-international
    type: PHONE
    title: Phone number with a country code
    patterns:
      # The digits before an exponent are taken in so that the validator sees them.
      - {regex: '(?:\(\+[1-9]\d{0,2}\)|(?:[\d.]+[Ee])?\+[1-9]\d{0,2}){{after_code}}', trigger: '\+[1-9][\d ()./-]{9}', confidence: 0.7}
    validator: phone-international
    checksum: true
    context:
      supports: [phone, telephone, tel, mobile, whatsapp, 電話, 携帯]
      opposes: [offset, delta, balance, amount]
    help: Use a number kept for fiction, such as +1 202 555 0143 or +44 7700 900123.
    examples:
      report:
        - 'Her line is «+44 (0)20 7183 4629».'
        - 'to: «+14156829037»'
        - '«+33 6 71 48 20 95», «(+55) 11 98472-3619»'
        - '海外からは«+81-3-5827-4196»へ'
      ignore:
        - {text: '+44 7700 900123', because: placeholder}
        - {text: 'x = +33.671482095', because: validator}
        - {text: '8.38E+14156829037', because: validator}
        - {text: 'n = 7+14156829037', because: boundary}

  - id: phone-national
    type: PHONE
    title: Grouped phone number near a word about calling
    patterns:
      - regex: '(?:\(\d{2,5}\) ?\d{3,5}[ -]\d{3,4}|0\d{1,4}[ /-](?:\d{6,8}|\d{2,4}(?:[ -]\d{2,4}){1,3})|0\d(?:\.\d\d){4}|0[1-9]\d{8}|0[6-9]\d{4} \d{5}|[2-9]\d\d [2-9]\d\d[ -]\d{4}|\+[1-9]\d{0,2}[ -]\(?\d{2,5}\)?(?:[ -]\d{2,6}){1,3}){{extension}}'
        confidence: 0.2
      # A signature's initials for mobile, telephone and phone.
      - regex: '[MTP]: {1,2}(?P<value>0\d{2,4} \d{3,4} ?\d{3,4}|[2-9]\d\d ?[2-9]\d\d ?\d{4})'
        trigger: '[MTP]:  ?\d{3,5} ?\d{3,4} ?\d{3}'
        confidence: 0.5
      # A signature's word for the kind of line, before the number or after it.
      - regex: '(?m)^[ >*-]*(?:Desk|Direct|Cell|Office): {1,2}(?P<value>{{grouped_phone}}) *$'
        trigger: '(?:Desk|Direct|Cell|Office):  ?[(\d]\d'
        confidence: 0.5
      - regex: '(?m)^[ >*-]*(?P<value>{{grouped_phone}})(?: ?- ?| \(?)(?i:office|desk|direct|home|work|cell|mobile|fax)\)?[ ,]*$'
        trigger: '\d\d(?: ?- ?| \(?)(?i:office|desk|direct|home|work|cell|mobile|fax)\b'
        confidence: 0.5
    validator: phone-labelled
    context:
      supports: [phone, telephone, tel, mobile, cellphone, landline, whatsapp, sms, voicemail, call, calling, called from,
                 dial, ring, rang, answering, reach me, reach her, reach him, reached at, text me, contact, telefon,
                 message on, messages on, message to, messages to, text to, texts to, hotline,
                 handy, tél, téléphone, teléfono, telefone, telefono, telefoon, celular]
      opposes: [order, invoice, serial, version, date, time, hours, isbn, meeting id, webinar id, tracking, parcel, shipment,
                consignment, waybill, sendungsnummer, paketnummer, colis, seguimiento, rastreio, 伝票番号, 追跡番号]
    help: Use a number kept for fiction, such as 020 7946 0123.
    examples:
      report:
        - 'Call the tenant tomorrow: «020 7183 4629»'
        - 'Ring «098473 62915» after six'
        - 'Her phone is off today, so try «0648271936».'
        - 'Do not send messages to my old «071 482 93 16»'
        - "Desk: «482 7193»\nCell: «516 466 639»"
        - "«482 7193» office\n«(64) 3591-3247» (fax)"
        - 'Sales | M: «07846 291573»'
        - 'Sales | M: «6174829136»'
        - 'We checked by calling «020 7183 4629».'
        - 'Son téléphone est le «06.71.48.20.95».'
      ignore:
        - {text: 'lot 020 7183 4629', because: context}
        - {text: 'Join the call, meeting ID 827 482 7193', because: context}
        - {text: 'Office: 0900-1700', because: pattern}
        - {text: 'They rent 120 4500 office chairs', because: pattern}
        - {text: 'call of 03-14-2025', because: validator}
        - {text: 'call on Jan 01 2020 10:00:00', because: boundary}
        - {text: 'call 020 7946 0123', because: placeholder}

  - id: phone-labelled
    type: PHONE
    title: Phone number of any country under a label
    patterns:
      - {regex: '(?:\+\d{1,3}[ .-]?)?(?:\(\+?\d{1,5}\)[ .-]?)?\d{1,15}(?:[ ./-]\d{2,9}){0,5}{{extension}}', confidence: 0.1, needs: label}
    validator: phone-labelled
    context:
      supports: [phone, telephone, tel, mobile, cell phone, cell number, mob no, landline, whatsapp, fax, msisdn,
                 contact number, contact no, call me, call her, call him, ring me, text me, reach me, my number,
                 reached at, reached on, reachable at, answering, please call, her number, his number,
                 messages to, texts to, sms to, hotline,
                 daytime number, home number, tél, keitai, homephone, workphone, mobilephone,
                 ph no, ph num, ph nbr, phn, home ph, work ph, cell ph, best number, portable,
                 telefon, telefonnummer, handynummer, téléphone, teléfono, telefone, telefono, telefoon, celular,
                 móvil, cellulare, 電話, 携帯, 連絡先, ケータイ, 电话, 手机, 전화, 휴대폰, 연락처, मोबाइल, फ़ोन,
                 फोन, दूरभाष, 手機, 联系方式, 핸드폰, 휴대전화, телефон, телефона, тел, моб, мобильный, هاتف, الهاتف, جوال, الجوال,
                 موبايل, فون, موبائل, ফোন, মোবাইল, telepon, telp, ponsel, no hp, nomor hp, telemóvel, movil, mobil, rufnummer]
      opposes: [id, order, count, total, version, model, build, code, imei, serial, price, hash, time, date, width,
                height, size, breakpoint, timeout, max, min, limit, length, bytes, seed, mask, users, visits, sessions,
                calls, used, views, clicks, sales, revenue, verified at, confirmed at, updated at,
                台数, 件数, 料金]
    help: Use a number kept for fiction, such as 202-555-0143.
    examples:
      report:
        - 'Please call «6174829136» tomorrow'
        - 'Tel. «9472 6183»'
        - {label: HM_PHN, text: '«4158672291»'}
        - {label: Home Ph, text: '«4158672291»'}
        - {label: Best number to reach you, text: '«4158672291»'}
        - {label: Portable, text: '«06 48 27 19 36»'}
        - {label: homePhone, text: '«(460) 182-7395x204»'}
        - {label: 電話番号, text: '«09058274196»'}
      ignore:
        - {text: 'phone_order_id: 6174829136', because: context}
        - {text: 'mobile_sessions: 48271936', because: context}
        - {text: 'mobile: 1482937', because: validator}
        - {text: 'phone: 2025-03-14', because: validator}
        - {text: 'phone: (555) 123-4567', because: placeholder}
        - {text: 'tel: 000-0000-0000', because: placeholder}

  - id: phone-whatsapp
    type: PHONE
    title: Phone number in a WhatsApp address
    patterns:
      - {regex: '(?P<value>[1-9]\d{9,14})(?:[.:]\d{1,3}){0,2}@(?:s\.whatsapp\.net|c\.us)', trigger: '\d@(?:s\.whatsapp\.net|c\.us)', confidence: 0.95}
      - {regex: '(?:wa\.me/|whatsapp\.com/send/?\?phone=|whatsapp://send\?phone=|"wa_id": ?")\+?(?P<value>[1-9]\d{9,14})', trigger: 'wa\.me/|send/?\?phone=|"wa_id"', confidence: 0.95}
    validator: phone-digits
    help: Use a number kept for fiction, such as 12025550143.
    examples:
      report: ['to: «5531988417206»@s.whatsapp.net', '«447846291573»:12@s.whatsapp.net', 'https://wa.me/«919847362915»']
      ignore: [{text: '12025550143@c.us', because: placeholder}, {text: '120363025246125486@g.us', because: pattern}]
