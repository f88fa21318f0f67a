# The people on a user's own list: --find and the known_people setting.
types:
  CUSTOMER_ID: {title: Identifier from your list of people, weight: 5, category: identifier, regulations: [GDPR, CCPA], advice: Replace it with an identifier that nobody has.}

rules:
  - id: known-person
    detector: known people
    type: PERSON
    title: A detail of a person on your own list
    help: Remove it, or replace it with an invented value.

lists:
  list-columns:
    about: >-
      The last words of headers, run together, that say what a column of a list of people holds where no rule does: an
      `id`, a `login`, an `email` address or a `name`. A `reading` is a name in kana, and an `other-party` is somebody
      else. An author whose name or email address holds a word for a `robot` is left out of `git:authors`.
    fields: {words: words, means: any of id login email name reading other-party robot}
    entries:
      - {means: id, words: uuid guid uid userid accountid externalid crmid contactid personid kundennummer kundennr}
      - {means: login, words: username login loginname handle screenname github gitlab ユーザー名 ログイン名}
      - {means: email, words: email mail emailaddress メール メールアドレス}
      - {means: name, words: displayname fullname customer client patient member employee person contact 名前}
      - {means: [name, reading], words: セイ メイ せい めい カナ かな フリガナ ふりがな 姓カナ 名カナ 姓かな 名かな kana}
      - {means: other-party, words: manager managername manageremail managerid salesrep referrer 担当者 担当}
      - {means: robot, words: bot dependabot renovate actions}
  street-abbreviations:
    about: A word in a street's name, and then its abbreviations, the usual one first. An address on a list matches with either.
    fields: {words: words, direction: 'flag?'}
    entries:
      - {words: street st}
      - {words: avenue ave av}
      - {words: road rd}
      - {words: boulevard blvd}
      - {words: drive dr}
      - {words: lane ln}
      - {words: court ct}
      - {words: place pl}
      - {words: terrace ter}
      - {words: circle cir}
      - {words: crescent cres}
      - {words: square sq}
      - {words: highway hwy}
      - {words: parkway pkwy}
      - {words: trail trl}
      - {words: north n, direction: true}
      - {words: south s, direction: true}
      - {words: east e, direction: true}
      - {words: west w, direction: true}
