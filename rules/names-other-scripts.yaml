# What Chinese, Korean and Cyrillic names look like. They are looked for in columns and under labels for names.
lists:
  syllabic-names:
    about: >-
      Names of one surname and a given name of one or two characters. Each field is a run of single characters, but for
      `long_surnames`. The lists are model-written.
    fields:
      surnames: text?
      long_surnames: words?
      given: text?
    entries:
      # Chinese, simplified and traditional
      - surnames: >-
          王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪
          范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍
          庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻
          祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵洪赖萧
          張劉陳楊黃趙吳孫馬羅鄭謝許韓馮鄧蔣葉蘇呂盧鍾譚陸賈韋鄒閻龍賀顧龔萬錢嚴湯溫齊喬龐顏莊聶魯歐關紀畢藍簡連賴蕭
        long_surnames: 欧阳 歐陽 司马 司馬 上官 诸葛 諸葛 司徒 皇甫 夏侯 慕容 令狐
        given: >-
          伟芳娜秀英敏静丽强磊军洋勇艳杰娟涛明超兰霞平刚桂华建国志文玉萍红玲芬燕彬鹏辉鑫宇浩凯俊帆旭宁龙林欣怡婷雪梅琳晶慧颖倩
          佳嘉雅思雨子梓涵轩睿泽博昊然晨阳诗琪瑶璐丹莉珍凤云莲春海小晓永德荣福生斌波峰飞亮健成东庆祥瑞家学世立新金山江河松柏青
          秋冬夏月美淑惠兰菊花香素爱翠巧琴芝蓉薇菲萌悦妍茜莹媛露婉曼洁虹彤馨蕾岚琦琼珊瑾璇婧娇娥妮娅卫振兴宏洪鸿光耀胜利忠孝仁
          义礼智信良正天元长贵富宝全有才发达康安乐毅坚威武雄豪航翔腾昌盛荣泰恒远哲贤彦君维绍继承宗祖传启先培树森楠桐楚凡一亦奕逸
          铭锋钧锦润清源淼沐泓涌滨炜烨煜熙晖曦昕昱景星辰皓骏驰力勤民友伦仪依若梦语心可紫芷萱艺茹荷芸苗雯霖灵秉柔如宜冠廷育佩姿
          偉靜麗強軍艷傑濤蘭剛華國紅鵬輝凱寧龍穎軒澤陽詩瑤鳳雲蓮曉榮飛東慶學愛瑩潔衛興鴻勝義禮長貴寶達樂遠賢維紹繼銘鋒錦倫儀夢
        examples:
          warn: [{file: a.csv, text: "id,name\n1,«王建国»\n2,李秀英\n3,陈志强"}, 收件人：«陈志强»]
          ignore: [{file: a.csv, text: "id,name\n1,白菜\n2,黄瓜\n3,毛巾"}]
      # Korean
      - surnames: >-
          김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변염여추도소석선설
          마길연위표명기반라왕금옥육인맹제모탁국어은편용예경봉사부
        long_surnames: 남궁 황보 제갈 선우 독고 사공 서문
        given: >-
          민서지현준우영수진은윤하예도연정희성재호승원주유혜경미아훈석철상동태인선시채소다나건규근기길남대덕두라란람래련렬례록리린
          림만명모목무문범별병보복봉빈빛산새섭세솔숙순슬식신실안애엽오옥온완용욱운웅율을의이익일임자제종중찬창천춘충택필학한해향헌
          혁형혜홍화환효휘흥결겸광국권균금늘담름
        examples:
          warn: [{file: a.csv, text: "id,name\n1,«김서연»\n2,박지훈\n3,이도윤"}, '성명: «최하은»']
          ignore: [{file: a.csv, text: "id,name\n1,강남구\n2,서초구\n3,송파구"}]

  cyrillic-name-endings:
    about: Endings of surnames and patronymics. Given names are looked up in the dictionary, in Latin letters.
    words: >-
      ов ова ев ева ёв ёва єв єва ин ина ін іна ын ына ский ская цкий цкая ський ська цький цька ски ска енко ко ук юк ич ић
      вна вич чна ян дзе швили ых их
    examples:
      warn:
        - {file: a.csv, text: "id,name\n1,«Мария Соколова»\n2,Ткаченко О. В."}
        - 'ФИО: «Ткаченко Олег Петрович»'
        - 'ФИО: «Ткаченко О. В.»'
      ignore: [{file: a.csv, text: "id,name\n1,Ростов\n2,Киров\n3,Саратов"}, 'name: Магазин Продукты']
