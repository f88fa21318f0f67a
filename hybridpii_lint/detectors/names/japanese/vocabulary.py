"""The words that stand around Japanese names. Each entry is a regex, unless its list is a tuple."""


def words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def any_of(text: str) -> str:
    return "|".join(text.split())


# After a name

HONORIFICS = any_of("""
    さん(?![ざまぽか]) さま(?!ざま|で(?![すし])) サマ くん ちゃん(?!と[しす]) 様(?![々式子相態な])
    氏(?![名族]) 殿(?![堂下様]) 君(?![主臨]) 先生 先輩 女史 夫人 夫妻
""")
BEFORE_TITLE = any_of("[前元副新] 営業 総務 人事 経理 開発 技術 担当 名誉 執行")
TITLES = any_of("""
    [社会部課係次室局所店院校学園班組議市町村区]長 (?:[本支]部|支[店社]|工場|委員|編集|センター|チーム)長
    主[任査幹事将] 専務 常務 取締役 代表(?!電話|番号) 役員 顧問 秘書 理事 監査役 頭取 総裁 CEO CTO CFO
    マネー?ジャー? リーダー 准?教授 講師 教諭 博士 医師 看護師 弁護士 税理士 会計士 [検判]事 裁判[官長]
    議員 知事 大臣 首相 総理 大統領 長官 大使 監督 コーチ 選手 投手 親方 記者 アナウンサー 容疑者 被告
    [大中少][将佐尉] 将軍 [伯公侯男]爵 卿 天皇 皇帝 皇太子 国王 司教 牧師 兄弟 姉妹
""")
INTRODUCTIONS = any_of("と申し ともうし と[言い]います でございます が(?:担当|承り|お?伺い)")
_DEEDS = any_of("""
    作成 対応 説明 報告 発表 提案 確認 承認 署名 記入 [出欠同]席 参加 訪問 [退入]社 [退休]職 [就辞]任
    異動 転勤 昇進 執筆
""")
ACTS = f"[がは](?:述べ|語っ|話し|(?:{_DEEDS})(?:し|いた))"
OF_PEOPLE = any_of(r"""
    宛 あて 拝 本人 自身 自ら 著 率い 家[のがはにとか] [0-9]+世(?!紀) たち ら[がはのにとをも] です まで[ごお]
    (?:[にへ]|より|から)[ごお]?(?:連絡|電話|確認|相談|依頼|報告|説明|引き?継) \([0-9]+歳
    は(?:本日|今日|明日)?(?:休暇|お?休み|欠勤|不在|在宅|外出|出張)
""")
OF_PLACES = any_of("で へ移動 の(?:工場|倉庫|店舗|会場|拠点|支[店社])")
SUBJECT_MARKERS = any_of("[はがも] によ[るっれ] と[共と]")
# What makes a place, a company or a term out of a name. 山梨 and 川崎 start the next word instead.
OF_THINGS = any_of(r"""
    [都道府県市区町村郡州駅線港橋川山島湖寺城藩宮社店屋堂館園組系式型製産法賞病語朝族湾峠号暦](?![梨形口崎城根])
    株式 [有合][限同資]会社 \([株有]\) [㈱㈲] \x20?御中 商[店事会] [工産興農]業 建設 電[機気器子鉄工]
    精[機工密] 工[務場房] 運[輸送] 物[産流] 不動産 自動車 銀行 信[用金] 証券 [支本][店社] 営業所 事[務業]所
    法律 会計 医院 [歯内外眼]科 薬局 書[店房] 大学 高[校等] [中小]学 学[園院] 研究 記念 財団 神[社宮] 空港
    公園 温泉 地[方区域] 方[面式] 時代 一?丁目 [0-9]+(?:丁目|番地|-[0-9]) 通り ビル ホテル
    クリニック グループ ホールディングス システム センター エリア アルゴリズム 関数 分布 変換
    定理 理論 曲線 係数 記法 暗号 に(?:ある|位置|移転|出張|在住) [へに](?:行|向か) 在住 出身 行き 発着
""")

# Before a name

ROLES = words("""
    担当 担当者 責任者 名前 氏名 私 わたし わたくし 弊社 当社 同僚 上司 部下 後任 前任 友人 親友 新人 社員
    顧客 患者 父 母 父親 母親 妻 夫 兄 弟 姉 妹 息子 娘 長男 長女 次男 次女 俳優 女優 作家 歌手 監督
    社長 会長 部長 課長 代表 取締役 教授
""")
WORKPLACES = words("""
    部 課 係 室 局 会社 支店 営業所 事務所 窓口 チーム センター グループ 商事 工業 産業 電機 建設 銀行
""")
BEFORE_THINGS = words("株式会社 有限会社 合同会社 (株) (有) ㈱ 法人 都 道 府 県 市 区 郡")
EXAMPLE_MARKS = any_of(r"""
    (?<![事症判条前])例(?:えば)? placeholder e\.g\. ex\. テスト サンプル ダミー 見本 [○〇◯×△] 名無しの?
""")
STOCK_GIVEN_NAMES = words("太郎 花子 一郎 次郎 タロウ ハナコ たろう はなこ 権兵衛")

# Labels, which are matched at their end

ONLY_OF_NAMES = any_of(r"""
    氏\x20?名 姓名 [苗名]字 旧姓 [おご御](?:名前|芳名) 宛名 名義人? 署名 本名 (?<!法)人名 (?<!業)者名 客様?名
    [社職会教]員名 (?:生徒|学生|児童|担当)名 ^(?:姓|名|セイ|メイ|せい|めい) shimei \b[sm]ei
    (?:first|last|full|family|given|sur|real|customer|patient|employee)[\x20_-]?name
""")
SPELLINGS = any_of("カナ かな 漢字 フリガナ ふりがな kana kanji")
MOSTLY_OF_NAMES = any_of("""
    者 担当 名前 (?:本|受取|代理|保証|差出)人 世帯主 お客様 お客さま 顧客 社員 職員 講師 [担主]任
    主治医 担当医 司会 書記 議長 ^記 記録 作成 確認 対応 受付 起案 決裁 承認
    出席 欠席 参加 文責 宛先 代表 取締役 [社部課]長 上司 メンバー フリガナ ふりがな
    よみがな ヨミガナ furigana author owner assignee reviewer customer patient
    employee contact manager recipient sender
""")
SOMETIMES_OF_NAMES = any_of("name user kana カナ かな よみ 読み ユーザー?名? 表示名 ^from ^to ^cc")
IN_LABELS_OF_THINGS = any_of("""
    法人 会社 企業 業者 店 商品 製品 住所 市区 町 駅
    company product item shop store city pref station place file verbose address
""")

# In a column of names

NOBODY = words("""
    なし 無し 未定 不明 不在 未設定 未入力 未登録 未記入 該当なし 合計 小計 総計 計 匿名 匿名希望 非公開 同上
    本人 全員 各位 その他 氏名 名前 姓 名 担当者 管理者 ゲスト システム 退職 退会済み 削除済み 生年 生月 生日
""")
ORGANISATION_ENDINGS = words("法人 商店 商事 銀行 御中 一同 チーム 事務局 営業部 総務部 課")
MADE_UP_STARTS = words("テスト てすと サンプル ダミー 名無し 〇 ほげ ホゲ")

# Inside a foreign name

NAME_PARTICLES = words("ド デ ディ ダ デル ラ ル フォン ファン ヴァン バン ビン イブン アル エル")
