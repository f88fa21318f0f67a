# What tells Japanese names from other words. docs/internals/japanese.md explains how these lists are used.
lists:
  japanese-after-names:
    about: >-
      What follows a name, or a word that only looks like one. The first entry that fits gives its sign. A phrase is
      one of `prefixes`, one of `words` and one of `suffixes`, unless it starts a longer one in `except`. 0 stands for
      any number. With `guess`, a name that the dictionary lacks is looked for before it.
    fields:
      sign: one of honorific title introduction of-a-thing act of-a-person of-a-place subject
      prefixes: words?
      words: words
      suffixes: words?
      except: words?
      spaced: flag?  # a space may come first
      guess: flag?
    entries:
      - sign: honorific
        spaced: true
        guess: true
        words: さん さま サマ くん ちゃん 様 氏 殿 君 先生 先輩 女史 夫人 夫妻
        except: >-
          さんざ さんま さんぽ さんか さまざま ちゃんとし ちゃんとす 様々 様式 様子 様相 様態 様な 氏名 氏族 殿堂 殿下 殿様
          君主 君臨 さまで
        examples: {warn: [«南»さんに確認してください。], ignore: [技術仕様の様式を参照。]}
      - {sign: honorific, spaced: true, guess: true, words: さまです さまでし}
      - {sign: title, spaced: true, guess: true, words: 部長 課長 社長}
      - sign: title
        spaced: true
        words: &titles >-
          社長 会長 部長 課長 係長 次長 室長 局長 所長 店長 院長 校長 学長 園長 班長 組長 議長 市長 町長 村長 区長 本部長
          支部長 支店長 支社長 工場長 委員長 編集長 センター長 チーム長 主任 主査 主幹 主事 主将 専務 常務 取締役 代表 役員
          顧問 秘書 理事 監査役 頭取 総裁 CEO CTO CFO マネージャー マネージャ マネジャー マネジャ リーダー 教授 准教授 講師
          教諭 博士 医師 看護師 弁護士 税理士 会計士 検事 判事 裁判官 裁判長 議員 知事 大臣 首相 総理 大統領 長官 大使 監督
          コーチ 選手 投手 親方 記者 アナウンサー 容疑者 被告 大将 中将 少将 大佐 中佐 少佐 大尉 中尉 少尉 将軍 伯爵 公爵
          侯爵 男爵 卿 天皇 皇帝 皇太子 国王 司教 牧師 兄弟 姉妹
        except: 代表電話 代表番号
        examples: {warn: [«岸本»主任に渡す。, «中野»主査に渡す。], ignore: [東京支店長と営業部長が会議を行う。]}
      - {sign: title, spaced: true, prefixes: 前 元 副 新 営業 総務 人事 経理 開発 技術 担当 名誉 執行, words: *titles}
      - sign: introduction
        guess: true
        words: と申し ともうし と言います といいます でございます が担当 が承り が伺い がお伺い
        examples: {warn: [«蛍塚燈吾»と申します。]}
      # 山梨 and 川崎 start the next word, and do not end this one.
      - sign: of-a-thing
        words: 都 道 府 県 市 区 町 村 郡 州 駅 線 港 橋 川 山 島 湖 寺 城 藩 宮 社 店 屋 堂 館 園 組 系 式 型 製 産 法 賞 病 語 朝
          族 湾 峠 号 暦
        except: 山梨 山形 山口 山崎 山城 山根 川崎 川口 川根 宮崎 宮城 島根
        examples: {ignore: [上野駅で降りる。]}
      - {sign: of-a-thing, spaced: true, words: 御中}
      - sign: of-a-thing
        words: >-
          株式 有限会社 合同会社 合資会社 (株) (有) ㈱ ㈲ 商店 商事 商会 工業 産業 興業 農業 建設 電機 電気 電器 電子 電鉄
          電工 精機 精工 精密 工務 工場 工房 運輸 運送 物産 物流 不動産 自動車 銀行 信用 信金 証券 支店 支社 本店 本社
          営業所 事務所 事業所 法律 会計 医院 歯科 内科 外科 眼科 薬局 書店 書房 大学 高校 高等 中学 小学 学園 学院 研究
          記念 財団 諸島 共和国 神社 神宮 空港 公園 温泉 地方 地区 地域 方面 方式 時代 丁目 一丁目 0丁目 0番地 0-0 通り ビル ホテル
          クリニック グループ ホールディングス システム センター エリア アルゴリズム 関数 分布 変換 定理 理論 曲線 係数 記法
          暗号 にある に位置 に移転 に出張 に在住 へ行 に行 へ向か に向か 在住 出身 行き 発着
        examples: {ignore: [鈴木商店に発注した。, 田中一郎商店が来た。]}
      - {sign: act, guess: true, prefixes: が は, words: 述べ 語っ 話し}
      - sign: act
        guess: true
        prefixes: が は
        words: 作成 対応 説明 報告 発表 提案 確認 承認 署名 記入 出席 欠席 同席 参加 訪問 退社 入社 退職 休職 就任 辞任 異動
          転勤 昇進 執筆
        suffixes: し いた
        examples: {warn: [«石川»が作成しました。]}
      - {sign: of-a-person, guess: true, words: です}
      - {sign: of-a-person, words: 宛 あて 拝 本人 自身 自ら 著 率い 0世 たち までご までお (0歳, except: 0世紀}
      - {sign: of-a-person, words: 家, suffixes: の が は に と か}
      - {sign: of-a-person, words: ら, suffixes: が は の に と を も}
      - sign: of-a-person
        prefixes: に へ より から にご へご よりご からご にお へお よりお からお
        words: 連絡 電話 確認 相談 依頼 報告 説明 引継 引き継
        examples: {warn: [«中野»より連絡あり。]}
      - {sign: of-a-person, prefixes: は は本日 は今日 は明日, words: 休暇 休み お休み 欠勤 不在 在宅 外出 出張}
      - {sign: of-a-place, words: で の工場 の倉庫 の店舗 の会場 の拠点 の支店 の支社}
      - {sign: subject, words: は が も による によっ によれ と共 とと}

  japanese-before-names:
    about: What stands just before a name, or before a word that only looks like one. One of `links` may come between.
    fields:
      sign: one of role in-a-thing handle
      words: words
      links: texts?
    entries:
      - sign: in-a-thing
        words: 株式会社 有限会社 合同会社 (株) (有) ㈱ 法人 都 道 府 県 市 区 郡
        examples: {ignore: [株式会社山田に発注した。, 有限会社佐藤が来た。]}
      - {sign: handle, words: '@', examples: {warn: ['@«松本» レビューお願いします']}}
      - sign: role
        words: >-
          担当 担当者 責任者 名前 氏名 私 わたし わたくし 弊社 当社 同僚 上司 部下 後任 前任 友人 親友 新人 社員 顧客 患者
          父 母 父親 母親 妻 夫 兄 弟 姉 妹 息子 娘 長男 長女 次男 次女 俳優 女優 作家 歌手 監督 社長 会長 部長 課長 代表
          取締役 教授
        links: [の, は, は、, ・, ' ', である, が, を]
        examples: {warn: [本件の担当は«真鍋»です。, 同僚の«川崎»に聞く。]}
      - sign: role
        words: 部 課 係 室 局 会社 支店 営業所 事務所 窓口 チーム センター グループ 商事 工業 産業 電機 建設 銀行
        links: [の, ' ']

  japanese-name-labels:
    about: >-
      Keys, captions and headers over Japanese text, in lower case. The first entry that fits gives its sign: the label
      is one of `whole`, ends with one of `endings` or holds one of `within`, and ends with nothing in `except`. A label
      that asks for a person's name in any language, or that is one of the `roles`, needs no entry.
    fields:
      sign: one of name-label name-of-a-thing thing-label person-label possible-label
      whole: words?
      endings: words?
      within: words?
      except: words?
    entries:
      - sign: name-label
        whole: 姓 名 セイ メイ せい めい sei mei
        endings: >-
          氏名 姓名 苗字 名字 旧姓 お名前 ご名前 御名前 お芳名 ご芳名 御芳名 宛名 名義 名義人 署名 本名 人名 者名 客名 客様名
          社員名 職員名 会員名 教員名 生徒名 学生名 児童名 担当名 shimei
        except: 法人名 業者名
        examples: {warn: [氏名：«東　光»], ignore: [氏名：必須]}
      - sign: name-of-a-thing
        endings: 品名 会社名 企業名 法人名 業者名 店名 店舗名 駅名 銘柄 品名称 productname itemname companyname shopname
        examples: {ignore: [商品名：藤原達也]}
      - sign: thing-label
        within: >-
          法人 会社 企業 業者 店 商品 製品 品名 住所 市区 町 駅 company product item shop store city pref station place file
          address
        except: 担当 担当者 placeholder
        examples: {ignore: ['{"city": "川崎"}']}
      - sign: person-label
        whole: 記
        endings: >-
          者 担当 名前 本人 受取人 代理人 保証人 差出人 世帯主 お客様 お客さま 顧客 社員 職員 講師 担任 主任 主治医 担当医
          司会 書記 議長 記録 作成 確認 対応 受付 起案 決裁 承認 出席 欠席 参加 文責 宛先 代表 取締役 社長 部長 課長 上司
          メンバー フリガナ ふりがな よみがな ヨミガナ furigana
        examples: {warn: [【担当】«堀»], ignore: [担当：営業部]}
      - {sign: possible-label, whole: from to cc, endings: name user kana カナ かな よみ 読み ユーザ ユーザー ユーザ名 ユーザー名 表示名}

  japanese-label-scripts:
    about: What may follow a label to say which script its value is in.
    words: カナ かな 漢字 フリガナ ふりがな kana kanji
    examples:
      warn: ['氏名カナ：«モリ»', '氏名漢字：«南»']
      ignore: ['商品名カナ：モリ']

  japanese-no-names:
    about: What a cell or field for a name says when it holds nobody.
    words: >-
      なし 無し 未定 不明 不在 未設定 未入力 未登録 未記入 該当なし 合計 小計 総計 計 匿名 匿名希望 非公開 同上 本人 全員 各位
      その他 氏名 名前 姓 名 担当者 管理者 ゲスト システム 退職 退会済み 削除済み 生年 生月 生日
    examples:
      warn: ['担当：«森»']
      ignore: ['担当：未定', {file: a.csv, text: "id,氏名\n1,片桐 美緒\n2,沢村 健吾\n3,«退会済み»"}]

  japanese-firm-endings:
    about: Endings that make a cell a firm or a team.
    words: 法人 商店 商事 銀行 御中 一同 チーム 事務局 営業部 総務部 課
    examples:
      warn: [{file: a.csv, text: "id,氏名\n1,«片桐 美緒»\n2,沢村 健吾\n3,鈴木商店"}]
      ignore: [{file: a.csv, text: "id,氏名\n1,片桐 美緒\n2,沢村 健吾\n3,«鈴木商店»"}]

  japanese-noun-suffixes:
    about: Kanji that end ordinary nouns. A word that the dictionary lacks is not guessed to be a name if it ends in one.
    words: 者 店 社 員 客 先 方 人 主 屋 係 部 課 所 位 長 族 生 師 士 官 役 様 殿 氏 用 的 名 等 中 御 各 達 君
    examples: {warn: [«鵜瀞澤»様からのご依頼です。], ignore: [来場者様、取引先様へ]}

  japanese-name-particles:
    about: Words inside a foreign name in katakana.
    words: ド デ ディ ダ デル ラ ル フォン ファン ヴァン バン ビン イブン アル エル
    examples:
      warn: ['«エレナ・デ・ペトロワ»が来日した。', '«アリ»・ビン・ハマド', '«オマル・ヴァン・ホール»']
      ignore: ['ファン・クラブに入る。']

  japanese-calling-words:
    about: Honorifics before which a name in hiragana or in Latin letters is looked for.
    words: さん さま ちゃん くん 様 氏 と申し
    examples:
      warn: ['«ゆき»ちゃんに聞いた。']
      ignore: ['たくさん聞いた。']

  japanese-latin-name-labels:
    about: Captions after which a full name in Latin letters is looked for.
    words: 氏名 署名 名義 担当者 担当
    examples:
      warn: ['名義: «Green Table»']
      ignore: ['題名: Green Table']

  chinese-characters:
    about: Characters that Japanese does not use. In a text with these and next to no kana, only a label gives a name.
    words: 这 這 们 們 个 沒 请 无 为 错 吗 嗎 您 值 麼 刪 檢 擇 选
    examples:
      warn: ['«山本太郎»']
      ignore: ['您好，山本太郎']

  japanese-stock-names:
    about: >-
      Real leaks use stock names too. So a name is made up only if it ends in one of `given` and follows one of `marks`,
      or if its cell opens with one of `starts`. A mark does not count as the end of a word in `except`.
    fields:
      given: words?
      marks: words?
      except: words?
      starts: words?
    entries:
      - given: 太郎 花子 一郎 次郎 タロウ ハナコ たろう はなこ 権兵衛
        marks: 例 例えば placeholder e.g. ex. テスト サンプル ダミー 見本 ○ 〇 ◯ × △ 名無し 名無しの
        except: 事例 症例 判例 条例 前例
        starts: テスト てすと サンプル ダミー 名無し 〇 ほげ ホゲ
    examples: {warn: [症例：«山田太郎»], ignore: [記入例：山田太郎]}

  japanese-name-weights:
    about: As `name-weights`, for Japanese names. Even odds are just enough to report one.
    fields:
      sign: text
      for: number?
      against: number?
      reason: text?
    entries:
      - {sign: any, for: 1.4, reason: reads as a name}  # the least that is added, as a miss costs more than a false alarm
      - {sign: name-label, for: 7, reason: under a label for names}
      - {sign: person-label, for: 5, reason: under a label for names}
      - {sign: possible-label, for: 2, reason: under a label for names}
      - {sign: thing-label, against: 3}
      - {sign: name-of-a-thing, against: 12}
      - {sign: of-a-thing, against: 1}
      - {sign: without-kana, against: 2}  # kanji alone may as well be Chinese
      - {sign: full-in-code, for: 2.5, reason: surname and given name}  # training saw few names in code
      - {sign: isolated-word, against: 2.5}  # a common word in katakana, or any outside a sentence, as in a list of countries
      - {sign: listed, for: 3, reason: in a list of names}
      - {sign: mention, for: 3, reason: named elsewhere in the text}
      - {sign: called, for: 2}  # all the odds of a name in hiragana or Latin letters that an honorific or a label points to
      - {sign: cut-kana, against: 9}  # nearly any piece of a word in katakana is also somebody's name
      - {sign: unlabelled-column, against: 2.5}
      # The network has weighed these already.
      - {sign: honorific, reason: before an honorific}
      - {sign: title, reason: before a job title}
      - {sign: introduction, reason: self-introduction}
      - {sign: act, reason: does what people do}
      - {sign: of-a-person, reason: worded like a person}
      - {sign: role, reason: after a role}
      - {sign: handle, reason: mentioned with @}
    examples: {warn: [昨日、«藤原達也»が署名した。], ignore: [森の中の林道を南へ進む。]}
