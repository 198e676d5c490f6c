version: 1
# The particle で: a place, a means, a cause, a limit or a group.
patterns:
  - source: "X:@place で Y:!copula"
    level: simple-sentence
    slot: で
    en: &place-en
      - {target: Y in X, examples: [[place, "*"], [group, "*"], [container, "*"], [baggage, "*"], [publication, "*"], [letter, "*"], [picture, "*"],
         [car, "*"], [bedding, "*"], [body-part, "*"], [matter, "*"], [form, "*"]]}
      - {target: Y at X, examples: [[facility, "*"], [company, "*"], [institution, "*"], [spot, "*"], [ceremony, "*"], [fixture, "*"], [job, "*"],
         [booking, "*"], [meal, "*"], [sport, "*"], [leisure, "*"], [=駅, "*"], [=ホテル, "*"], [=店, "*"], [=会社, "*"], [=会議, "*"]]}
      - {target: Y in X, examples: [[room, "*"], [building, "*"], [bath, "*"], [=公園, "*"], [=庭, "*"], [=駐車場, "*"], [=広場, "*"], [=病院, "*"],
         [=図書館, "*"], [=ロビー, "*"], [=部屋, "*"], [=世界, "*"], [=ベッド, "*"]]}
      - {target: Y on X, examples: [[storey, "*"], [road, "*"], [direction, "*"], [landscape, "*"], [furniture, "*"], [device, "*"],
         [public-transport, "*"], [craft, "*"], [=島, "*"], [=ビーチ, "*"], [=ホーム, "*"], [=テラス, "*"], [=壁, "*"], [=床, "*"], [=屋根, "*"], [=天井, "*"],
         [=階段, "*"], [=右側, "*"], [=左側, "*"], [=反対側, "*"], [=向こう側, "*"], [=窓側, "*"], [=ページ, "*"], [=地図, "*"], [=リスト, "*"], [=メニュー, "*"],
         [=ホームページ, "*"], [=サイト, "*"], [=インターネット, "*"], [=皿, "*"], [=地球, "*"], [=月, "*"], [=農場, "*"]]}
      - {target: Y in X, examples: [[=森, "*"], [=山, "*"], [=海, "*"], [=川, "*"], [=湖, "*"], [=池, "*"], [=空, "*"], [=自然, "*"], [=席, "*"], [=座席, "*"],
         [=引き出し, "*"], [=金庫, "*"], [=クローゼット, "*"], [=冷蔵庫, "*"], [=エレベーター, "*"], [=北, "*"], [=南, "*"], [=東, "*"], [=西, "*"], [=方向, "*"]]}
      - {target: Y at X, examples: [[=フロント, "*"], [=受付, "*"], [=交差点, "*"], [=角, "*"], [=信号, "*"], [=突き当たり, "*"], [=頂上, "*"], [=テーブル, "*"],
         [=カウンター, "*"]]}
      - {target: "Y at X:bare", examples: [[=学校, "*"], [=仕事, "*"], [=職場, "*"]]}
      - {target: "Y by X:bare", examples: [[=エレベーター, motion]]}
      - {target: "Y for X:indef", examples: &booked [[room, =予約する], [room, =申し込む]]}
    de:
      - {target: Y in X, examples: [[place, "*"], [group, "*"], [container, "*"], [baggage, "*"], [publication, "*"], [letter, "*"], [picture, "*"],
         [vehicle, "*"], [bedding, "*"], [matter, "*"], [form, "*"], [=ホテル, "*"], [=店, "*"]]}
      - {target: Y an X, examples: [[station, "*"], [fixture, "*"], [body-part, "*"], [=駅, "*"], [=空港, "*"], [=海, "*"], [=川, "*"], [=湖, "*"],
         [=海岸, "*"], [=ビーチ, "*"], [=海辺, "*"], [=フロント, "*"], [=受付, "*"], [=交差点, "*"], [=角, "*"], [=信号, "*"], [=突き当たり, "*"], [=大学, "*"], [=場所, "*"],
         [=ところ, "*"], [=所, "*"], [=目的地, "*"], [=踏切, "*"], [=旅行先, "*"], [=税関, "*"], [=職場, "*"], [=中間地点, "*"], [=空, "*"], [=机, "*"]]}
      - {target: Y auf X, examples: [[road, "*"], [furniture, "*"], [device, "*"], [ceremony, "*"], [travel, "*"], [=島, "*"], [=山, "*"], [=丘, "*"],
         [=頂上, "*"], [=屋上, "*"], [=屋根, "*"], [=床, "*"], [=階段, "*"], [=テラス, "*"], [=廊下, "*"], [=トイレ, "*"], [=駐車場, "*"], [=広場, "*"], [=市場, "*"],
         [=農場, "*"], [=田舎, "*"], [=右側, "*"], [=左側, "*"], [=反対側, "*"], [=向こう側, "*"], [=ページ, "*"], [=地図, "*"], [=リスト, "*"], [=メニュー, "*"],
         [=ホームページ, "*"], [=サイト, "*"], [=世界, "*"], [=地球, "*"], [=皿, "*"], [=地面, "*"], [=畳, "*"], [=ベランダ, "*"], [=ホーム, "*"]]}
      - {target: "Y bei X:def", examples: [[company, "*"], [job, "*"], [sport, "*"], [leisure, "*"], [booking, "*"], [service, "*"], [meal, "*"],
         [=警察, "*"]]}
      - {target: Y in X, examples: [[=海, =泳ぐ], [=海, =いる], [=川, =泳ぐ], [=川, =いる], [=湖, =泳ぐ], [=湖, =いる], [=森, "*"], [=池, "*"], [=自然, "*"], [=引き出し, "*"],
         [=金庫, "*"], [=クローゼット, "*"], [=冷蔵庫, "*"], [=エレベーター, "*"], [=会議, "*"], [=授業, "*"]]}
      - {target: Y mit X, examples: [[=エレベーター, motion]]}
      - {target: "Y für X:indef", examples: *booked}
  - source: "X:!@place:!@time:!@animal:!@person/counted/pronoun/listed/name で Y:!copula"
    level: simple-sentence
    slot: で
    en:
      - Y with X
      - {target: Y with X, examples: [[artifact, "*"], [body-part, "*"], [ticket, "*"], [food, "*"], [label, "*"], [identifier, "*"]]}
      - {target: "Y by X:bare", examples: [[vehicle, "*"], [card, "*"], [letter, "*"], [=電話, "*"], [=ファックス, "*"], [=郵便, "*"], [=航空便, "*"], [=船便, "*"],
         [=速達, "*"], [=宅配便, "*"], [=書留, "*"], [=小切手, "*"], [=振込, "*"], [=銀行振込, "*"], [=手, "*"]]}
      - {target: "Y in X:bare", examples: [[language, "*"], [colour, "*"], [=現金, "*"], [=日本円, "*"]]}
      - {target: "Y in X:bare", when: ["X:word"], examples: [[=円, "*"], [=ドル, "*"], [=ユーロ, "*"]]}
      - {target: Y in X, examples: [[publication, "*"], [picture, "*"], [method, "*"], [community, "*"], [study, "*"], [clothing, "*"],
         [condition, "*"], [=声, "*"], [=順番, "*"], [=形, "*"], [=方法, "*"], [=意味, "*"], [=夢, "*"], [=分野, "*"], [=業界, "*"]]}
      - {target: Y at X, examples: [[company, "*"], [institution, "*"], [ceremony, "*"], [job, "*"], [price, "*"], [=会議, "*"], [=速度, "*"],
         [=スピード, "*"], [=温度, "*"], [=年齢, "*"]]}
      - {target: Y for X, examples: [[sum, "*"], [=理由, "*"], [=目的, "*"], [=用事, "*"]]}
      - {target: Y because of X, examples: [[weather, "*"], [trouble, "*"], [illness, "*"], [=地震, "*"], [=戦争, "*"], [=工事, "*"], [=都合, "*"]]}
      - {target: "Y because of X:bare", examples: [[=病気, "*"]]}
      - {target: "Y of X:bare", examples: [[=病気, =死ぬ], [=病気, =亡くなる], [=癌, =死ぬ], [=癌, =亡くなる]]}
      - {target: "Y on X:bare", examples: [[=仕事, "*"], [=出張, "*"], [=テレビ, "*"], [=ビジネス, "*"], [=休暇, "*"]]}
      - {target: Y on X, examples: [[travel, "*"], [=ラジオ, "*"], [=インターネット, "*"], [=ネット, "*"], [=パソコン, "*"], [=コンピューター, "*"], [=サイト, "*"],
         [=ホームページ, "*"], [=スマホ, "*"], [=条件, "*"], [=地図, "*"]]}
      - {target: "Y out of X:bare", examples: [[material, make]]}
      - {target: Y as X, examples: [[=家族, "*"], [=グループ, "*"], [=団体, "*"], [=カップル, "*"], [=セット, "*"]]}
      - {target: "Y on X:def", examples: &aboard [[public-transport, =盗む], [public-transport, =なくす], [public-transport, =落とす], [public-transport, =寝る],
         [public-transport, =眠る], [public-transport, =食べる], [public-transport, =会う], [public-transport, =立つ], [public-transport, =座る], [public-transport, =忘れる], [public-transport, =置き忘れる], [public-transport, =倒れる], [public-transport, =拾う]]}
      - {target: "Y on X:def", examples: &seated [[furniture, =横になる], [furniture, =休む], [=ベンチ, =待つ], [=ソファ, =待つ], [bedding, =横になる], [form, =確認する], [form, =ご確認する]]}
      - {target: "Y from X:indef", examples: &reacting [[medicine, =かぶれる], [medicine, =眠くなる], [medicine, =かゆくなる], [toiletry, =かぶれる], [=テープ, =かぶれる], [=テープ, =かゆくなる], [food, =当たる]]}
      - {target: "Y in X:bare:plural", examples: &coined [[funds, =もらう], [funds, =くださる], [funds, =お返しする], [funds, =お渡しする]]}
      - {target: "Y in X:def", examples: &inside [[container, "*"], [=金庫, "*"], [=鍋, "*"], [=冷蔵庫, "*"], [=電子レンジ, "*"], [=レンジ, "*"], [=アプリ, "*"]]}
      - {target: "Y at X:def", examples: &machine [[=精算機, "*"], [=券売機, "*"], [=自動販売機, "*"], [=自販機, "*"], [=ATM, "*"], [=機械, "*"], [=両替機, "*"], [=販売機, "*"], [=端末, "*"]]}
      - {target: "Y on X:def", examples: [[=画面, "*"], [=リモコン, =見る], [=パネル, "*"]]}
      - {target: "Y at X:bare", examples: [[meal, "*"]]}
      - {target: Y in X, examples: &within [[=封筒, "*"], [=格好, "*"], [=服装, "*"], [=放送, "*"], [=請求, "*"]]}
      - {target: "Y depending on X:def", when: &varies ["X:@money/@state/@quantity:!counted:!@weather:!@trouble", "Y:@alter/@similarity:!transitive:!past"]}
      - {target: "Y by X:bare", examples: &measured [[=距離, "*"], [=重さ, "*"], [=大きさ, "*"], [=サイズ, decide]]}
      - {target: "Y because of X:def", examples: &cause [[=暖房, "*"], [=冷房, "*"], [=音, "*"], [=騒音, "*"], [=渋滞, "*"], [=点検, "*"], [=時差, "*"], [=手違い, "*"], [=規則, "*"], [=関係, "*"], [=展示替え, "*"], [=改装, "*"], [=メンテナンス, "*"], [=満室, "*"], [=混雑, "*"], [=寝不足, "*"], [=疲れ, "*"], [=ストレス, "*"]]}
      - {target: Y under X, examples: [[=規定, "*"], [=決まり, "*"], [=法律, "*"], [=条例, "*"], [=名前, "*"], [=名義, "*"]]}
      - {target: "Y at X:bare", examples: [[=学校, "*"], [=職場, "*"]]}
      - {target: "Y on X:def", examples: [[=ニュース, "*"], [=モニター, "*"], [=タブレット, "*"], [=ビデオ通話, "*"], [=チャット, "*"], [=リスト, "*"], [=名簿, "*"]]}
      - {target: "Y in X:def", examples: [[=検査, "*"], [=監査, "*"], [=選考, "*"], [=裁判, "*"], [=審査, "*"], [=調査, "*"], [=テスト, "*"], [=実験, "*"], [=場面, "*"], [=冒頭, "*"], [=洗濯機, "*"], [=オーブン, "*"], [=人生, "*"]]}
      - {target: "Y under X:def", examples: [[=契約, "*"], [=契約書, "*"], [=規約, "*"], [=規格, "*"]]}
      - {target: "Y according to X:def", examples: [[=記録, exist], [=帳簿, "*"], [=計算, "*"], [=カルテ, "*"]]}
      - {target: "Y on X:bare", examples: [[=紙, give], [=紙, write], [=紙, receive], [=紙, perceive], [=紙, possess], [=歩合, "*"], [=ビデオ, "*"], [=電池, motion]]}
      - {target: "Y as X:indef", examples: &as-a [[=趣味, "*"], [=贈り物, "*"], [=プレゼント, "*"], [=冗談, "*"], [=副業, "*"], [=ボランティア, "*"], [=お歳暮, "*"], [=お中元, "*"], [=お土産, "*"]]}
      - {target: "Y at X:own", examples: [[=机, "*"], [=ペース, "*"]]}
      - {target: Y in X, examples: [[=事故, =死ぬ], [=事故, =亡くなる], [=試合, "*"], [=戦争, =死ぬ]]}
    de:
      - Y mit X
      - {target: Y mit X, examples: [[artifact, "*"], [=方法, "*"], [body-part, "*"], [vehicle, "*"], [ticket, "*"], [food, "*"], [label, "*"], [identifier, "*"]]}
      - {target: "Y mit X:bare", examples: [[card, "*"], [=現金, "*"]]}
      - {target: "Y per X:bare", examples: [[letter, "*"], [=電話, "*"], [=ファックス, "*"], [=郵便, "*"], [=航空便, "*"], [=船便, "*"], [=速達, "*"], [=宅配便, "*"],
         [=書留, "*"], [=振込, "*"], [=銀行振込, "*"]]}
      - {target: "Y in X:def", examples: *aboard}
      - {target: "Y auf X:def", examples: *seated}
      - {target: "Y von X:indef", examples: *reacting}
      - {target: "Y in X:bare:plural", examples: *coined}
      - {target: "Y auf X:bare", examples: [[language, "*"]]}
      - {target: Y in X, examples: [[publication, "*"], [picture, "*"], [community, "*"], [institution, "*"], [study, "*"], [clothing, "*"],
         [condition, "*"], [colour, "*"], [=テレビ, "*"], [=ラジオ, "*"], [=インターネット, "*"], [=ネット, "*"], [=順番, "*"], [=形, "*"], [=意味, "*"], [=夢, "*"],
         [=分野, "*"], [=業界, "*"], [=会議, "*"], [=会社, "*"], [=休暇, "*"]]}
      - {target: "Y in X:bare", when: ["X:word"], examples: [[=円, "*"], [=ドル, "*"], [=ユーロ, "*"], [=日本円, "*"]]}
      - {target: "Y bei X:def", examples: [[company, "*"], [ceremony, "*"], [job, "*"], [sport, "*"], [=温度, "*"]]}
      - {target: Y für X, examples: [[sum, "*"]]}
      - {target: Y zu X, examples: [[price, "*"], [=目的, "*"]]}
      - {target: Y wegen X, examples: [[weather, "*"], [trouble, "*"], [illness, "*"], [=仕事, "*"], [=地震, "*"], [=工事, "*"], [=都合, "*"], [=用事, "*"]]}
      - {target: "Y wegen X:bare", examples: [[=病気, "*"]]}
      - {target: "Y an X:bare", examples: [[=病気, =死ぬ], [=病気, =亡くなる], [=癌, =死ぬ], [=癌, =亡くなる]]}
      - {target: Y auf X, examples: [[travel, "*"], [=サイト, "*"], [=ホームページ, "*"], [=地図, "*"]]}
      - {target: Y an X, examples: [[=パソコン, "*"], [=コンピューター, "*"]]}
      - {target: Y aus X, examples: [[=理由, "*"]]}
      - {target: "Y aus X:bare", examples: [[material, make]]}
      - {target: "Y auf X:acc", examples: [[=名前, "*"], [=名義, "*"]]}
      - {target: "Y in X:def", examples: *inside}
      - {target: "Y an X:def", examples: *machine}
      - {target: "Y an X:def", examples: [[=画面, "*"], [=パネル, "*"], [=職場, "*"]]}
      - {target: "Y bei X:def", examples: [[meal, "*"]]}
      - {target: "Y nach X:bare", examples: *measured}
      - {target: "Y als X:nom:bare", examples: [[=PDF, "*"], [=データ, carry]]}
      - {target: "Y über X:acc:def", examples: [[=通販, "*"], [=予約サイト, "*"], [=旅行会社, "*"], [=代理店, "*"]]}
      - {target: "Y wegen X:def", examples: *cause}
      - {target: "Y laut X", examples: [[=規定, "*"], [=決まり, "*"], [=法律, "*"], [=条例, "*"]]}
      - {target: "Y in X", examples: *within}
      - {target: "Y je nach X:bare", when: *varies}
      - {target: Y unter X, examples: [[=条件, "*"]]}
      - {target: "Y als X:bare", examples: [[=グループ, "*"], [=団体, "*"], [=カップル, "*"], [=セット, "*"], [=コース, "*"], [=サービス, "*"]]}
      - {target: "Y in X:def", examples: [[=ニュース, "*"], [=ビデオ通話, "*"], [=チャット, "*"], [=リスト, "*"], [=名簿, "*"], [=場面, "*"], [=洗濯機, "*"], [=オーブン, "*"], [=人生, "*"], [=ビデオ, "*"]]}
      - {target: "Y auf X:def", examples: [[=モニター, "*"], [=タブレット, "*"]]}
      - {target: "Y bei X:def", examples: [[=検査, "*"], [=監査, "*"], [=選考, "*"], [=審査, "*"], [=調査, "*"], [=テスト, "*"], [=実験, "*"]]}
      - {target: "Y laut X:bare", examples: [[=契約, "*"], [=契約書, "*"], [=規約, "*"], [=規格, "*"], [=記録, exist], [=帳簿, "*"], [=計算, "*"], [=カルテ, "*"]]}
      - {target: "Y auf X:bare", examples: [[=紙, give], [=紙, write], [=紙, receive], [=紙, perceive], [=紙, possess]]}
      - {target: "Y als X:nom:bare", examples: *as-a}
      - {target: "Y an X:def", examples: [[=机, "*"]]}
      - {target: Y bei X, examples: [[=事故, =死ぬ], [=事故, =亡くなる]]}
  - source: "X:@place で は Y:sentence"
    level: simple-sentence
    slot: で
    marks: [topic]
    cost: 0.15
    en: *place-en
    de:
      - {target: in X Y, examples: [[place, "*"], [group, "*"], [container, "*"], [baggage, "*"], [publication, "*"], [letter, "*"], [picture, "*"],
         [vehicle, "*"], [bedding, "*"], [matter, "*"], [form, "*"], [=ホテル, "*"], [=店, "*"]]}
      - {target: an X Y, examples: [[station, "*"], [fixture, "*"], [body-part, "*"], [=駅, "*"], [=空港, "*"], [=海, "*"], [=川, "*"], [=湖, "*"],
         [=海岸, "*"], [=ビーチ, "*"], [=海辺, "*"], [=フロント, "*"], [=受付, "*"], [=交差点, "*"], [=角, "*"], [=信号, "*"], [=突き当たり, "*"], [=大学, "*"], [=場所, "*"],
         [=ところ, "*"], [=所, "*"], [=目的地, "*"], [=踏切, "*"], [=旅行先, "*"], [=税関, "*"], [=職場, "*"], [=中間地点, "*"], [=空, "*"], [=机, "*"]]}
      - {target: auf X Y, examples: [[road, "*"], [furniture, "*"], [device, "*"], [ceremony, "*"], [travel, "*"], [=島, "*"], [=山, "*"], [=丘, "*"],
         [=頂上, "*"], [=屋上, "*"], [=屋根, "*"], [=床, "*"], [=階段, "*"], [=テラス, "*"], [=廊下, "*"], [=トイレ, "*"], [=駐車場, "*"], [=広場, "*"], [=市場, "*"],
         [=農場, "*"], [=田舎, "*"], [=右側, "*"], [=左側, "*"], [=反対側, "*"], [=向こう側, "*"], [=ページ, "*"], [=地図, "*"], [=リスト, "*"], [=メニュー, "*"],
         [=ホームページ, "*"], [=サイト, "*"], [=世界, "*"], [=地球, "*"], [=皿, "*"], [=地面, "*"], [=畳, "*"], [=ベランダ, "*"], [=ホーム, "*"]]}
      - {target: "bei X:def Y", examples: [[company, "*"], [job, "*"], [sport, "*"], [leisure, "*"], [booking, "*"], [service, "*"], [meal, "*"],
         [=警察, "*"]]}
      - {target: in X Y, examples: [[=海, =泳ぐ], [=海, =いる], [=川, =泳ぐ], [=川, =いる], [=湖, =泳ぐ], [=湖, =いる], [=森, "*"], [=池, "*"], [=自然, "*"], [=引き出し, "*"],
         [=金庫, "*"], [=クローゼット, "*"], [=冷蔵庫, "*"], [=エレベーター, "*"], [=会議, "*"], [=授業, "*"]]}

  # Before a noun predicate, で is more often the copula.
  - source: "X:!@person/counted/pronoun/listed で Y:copula:!filled-は"
    level: simple-sentence
    slot: で
    cost: 0.25
    en:
      - Y with X
      - {target: Y in X, examples: [[place, "*"], [group, "*"], [language, "*"], [duration, "*"]]}
      - {target: Y at X, examples: [[facility, "*"]]}
      - {target: "Y by X:bare", examples: [[vehicle, "*"]]}
      - {target: Y for X, examples: [[quantity, "*"]]}
    de:
      - Y mit X
      - {target: Y in X, examples: [[place, "*"], [group, "*"]]}
      - {target: "Y auf X:bare", examples: [[language, "*"]]}
      - {target: Y für X, examples: [[quantity, "*"], [duration, "*"]]}
  - source: "X:@headcount で Y"
    level: simple-sentence
    cost: -0.1
    en:
      - Y as a group of X
      - {target: Y for X, when: ["Y:@arrange/@ask/@seek/@think/@decide/@possibility/@exist/@cost/@sum/copula"]}
    de:
      - Y mit X
      - {target: Y für X, when: ["Y:@arrange/@ask/@seek/@think/@decide/@possibility/@exist/@cost/@sum/copula"]}
  - {source: "(2人|二人|ふたり) (きり|だけ)? で", level: adverbial, cost: 0.7, en: together, de: zu zweit}
  - source: "X:@time で Y:!filled-は"
    level: simple-sentence
    slot: で
    en:
      - Y for X
      - {target: Y in X, examples: [[duration, "*"]]}
      - {target: Y for X, examples: [[=泊, "*"]]}
      - {target: Y at X, when: &ends ["X:@clock-time", &unplanned "Y:!@arrange:!@ask:!@seek:!@decide:!@think:!adjective:!copula"]}
      - {target: Y in X, when: &by-day ["X:@time-of-day", *unplanned]}
      - {target: Y in X, when: &by-month ["X:@month/@year/@season", *unplanned]}
      - {target: Y on X, when: &ends-on ["X:@date/@weekday", "Y:@begin-end"]}
      - {target: Y on X, when: ["X:adverbial"]}
    de:
      - Y für X
      - {target: Y in X, examples: [[duration, "*"]]}
      - {target: Y für X, examples: [[=泊, "*"]]}
      - {target: Y um X, when: *ends}
      - {target: Y an X, when: *by-day}
      - {target: Y in X, when: *by-day, examples: [[=夜中, "*"], [=深夜, "*"], [=夜間, "*"]]}
      - {target: Y in X, when: *by-month}
      - {target: Y an X, when: *ends-on}
      - {target: Y an X, when: ["X:adverbial"]}
  - {source: "X:@duration で Y:@arrange/@ask/@seek/@stay/@think/@decide", level: simple-sentence, cost: -0.15, en: Y for X, de: Y für X}
  - {source: "X:@vehicle で", level: adverbial, marks: [means], cost: 0.1, en: "by X:bare", de: "mit X:def"}
  - {source: "X:adverbial:means <> Y:@duration/@measure", level: noun-phrase, en: Y X, de: Y X}
  - source: X (にて|において|に於いて) Y
    level: simple-sentence
    slot: で
    en:
      - Y in X
      - {target: Y at X, examples: [[facility, "*"], [fixture, "*"], [ceremony, "*"], [company, "*"], [clock-time, "*"], [=フロント, "*"]]}
      - {target: "Y by X:bare", examples: [[letter, "*"], [card, "*"], [vehicle, "*"], [=電話, "*"]]}
      - {target: Y for X, examples: [[sum, "*"]]}
    de:
      - Y in X
      - {target: Y an X, examples: [[station, "*"], [fixture, "*"], [=フロント, "*"]]}
      - {target: Y bei X, examples: [[ceremony, "*"], [company, "*"]]}
      - {target: "Y per X:bare", examples: [[letter, "*"], [card, "*"], [vehicle, "*"], [=電話, "*"]]}
      - {target: Y für X, examples: [[sum, "*"]]}

  # Home has no article.
  - {source: "(お|ご)? (家|うち|自宅|我が家) で", level: adverbial, marks: [locative], cost: -0.55, en: at home, de: zu Hause}
  - {source: "(お|ご)? (家|うち|自宅) に Y:@exist/@stay/@know/@think", level: simple-sentence, cost: 0.1, en: Y at home, de: Y zu Hause}
  - {source: "(お|ご)? (家|うち|自宅) (に|へ|まで) Y:@carry/@ride", level: simple-sentence, cost: 0.1, en: Y home, de: Y nach Hause}
  # A vehicle is a place for what does not travel by it.
  - {source: "X:@public-transport/@car/@craft で Y:@possess/@consume/@perceive/@meet/@live/@write:!copula", level: simple-sentence, slot: で, cost: -0.25, en: ["Y on X:def", {target: "Y in X:def", when: ["X:@car"]}], de: "Y in X:def"}
  - {source: "(歩いて|歩く と) (どの|どれ) (くらい|ぐらい) (掛かる|かかる|だ)", level: verb-phrase, head: 掛かる, marks: [wh], en: how long it *take to walk (to まで), de: wie lange es *dauern zu Fuß (bis zu まで)}
  - {source: "(何|なに|なん) で (できる|出来る) て いる", level: verb-phrase, head: ある, cost: -0.3, marks: [wh], en: が *be made of <what>, de: が *bestehen aus <welches Material>}
  - {source: "X:@travel で Y:@go/@arrive/@stay", level: simple-sentence, cost: -0.15, en: "Y on X:indef", de: ["Y für X:indef", {target: "Y auf X:bare", examples: [[=出張, "*"]]}]}
  - {source: "X:@bedding/@furniture で Y:@live/@stay/@consume/@work", level: simple-sentence, slot: で, cost: -0.15,
     en: [Y in X, {target: Y on X, examples: [[=布団, "*"], [=ソファ, "*"], [=畳, "*"]]}, {target: Y at X, examples: [[=机, "*"], [=テーブル, "*"]]}], de: [Y in X, {target: Y auf X, examples: [[=布団, "*"], [=ソファ, "*"], [=畳, "*"]]}, {target: Y an X, examples: [[=机, "*"], [=テーブル, "*"]]}]}
  - {source: "X:counted:@measure で Y:@arrive", level: simple-sentence, cost: -0.1, en: Y after X, de: Y nach X}
  - {source: "X:@duration:!nights で Y:@use/@arrive/@change/@make/@consume", level: simple-sentence, cost: -0.2, en: Y in X, de: Y in X}
  - {source: "お客様 (の (方|ほう))? で Y:clause:verb:transitive:!copula", level: simple-sentence, subject: hearer, cost: -0.3, en: [{target: Y yourself, when: [clerk]}], de: [{target: Y selbst, when: [clerk]}]}
  - {source: "X:word:pronoun:anaphor:!deictic で Y:@arrange/@decide:transitive:humble:!filled-を", level: simple-sentence, slot: を, cost: -0.2, en: Y X, de: "Y X:acc"}
  - {source: "X:listed:!@person で (は)? Y:clause:@similarity/@relate/@alter:!transitive", level: simple-sentence, cost: -0.2, en: Y between X, de: "Y zwischen X:dat"}
  - {source: "X:@weather で も Y:clause", level: simple-sentence, cost: -0.4, en: "Y even in X:bare", de: "Y auch bei X:bare"}
  - {source: "X:@staff/@kin/@companion/@occupation:!counted で Y:clause:verb:!copula:!filled-が:!topic", level: simple-sentence, slot: が, cost: 0.4, en: Y with X, de: Y mit X}
  - {source: "次 で Y:predicate:@leave/@ride", level: simple-sentence, cost: -0.2, en: Y at the next stop, de: Y an der nächsten Haltestelle}
  - {source: "仕事 で Y:clause:negative", level: simple-sentence, cost: -0.2, en: Y because of work, de: Y wegen der Arbeit +time}
  - {source: "X:compound:@colour/@method で <*-end>", marks: [request], cost: -0.4, en: [{target: "X:bare, please", when: [customer, "!question"]}], de: [{target: "X:bare, bitte", when: [customer, "!question"]}]}
  - {source: "X:counted:@measure (ほど|くらい|ぐらい)? で (着く|到着 する)", level: verb-phrase, head: 着く, cost: -0.3, en: [{target: "you *arrive after X", when: [clerk]}], de: [{target: "Sie *an|kommen nach X +sein", when: [clerk]}]}
  - {source: "(それぞれ|各自|別々) で Y:clause:verb:!copula", level: simple-sentence, cost: -0.5, en: Y separately, de: Y getrennt}
  - {source: "(<start-*>|、) 近く で Y:noun:@facility:!name <*-particle>", level: noun-phrase, cost: -0.2, en: Y nearby, de: Y in der Nähe}
  - {source: "X:noun:@money/@goods/@food を Y:noun:@card/@funds で <*-end>", marks: [request], cost: -0.1, en: ["X in Y:bare, please", {target: "X by Y:bare, please", when: ["Y:@card"]}], de: ["X:acc in Y:bare, bitte", {target: "X:acc mit Y, bitte", when: ["Y:@card"]}]}
  - {source: "X:noun:@money を Y:noun:@card/@funds で Z:noun:@money/@quantity を Z2:noun:@card/@funds で (願う する)? <*-end>", marks: [request], cost: -0.8, en: "X with Y and Z:def with Z2, please", de: "X:acc mit Y und Z:acc:def mit Z2, bitte"}
  - {source: "X:noun:@drink/@food/@money/@meal/@service:!counted も (入れて|含めて|込み で|合わせて) Y:noun:@sum", level: noun-phrase, cost: -0.4, en: "Y including X:bare", de: "Y inklusive X:nom:bare"}
  - {source: "X:noun:@price/@plan/@booking:!counted:!detail で Y:noun:@sum だ", level: verb-phrase, cost: -0.1, en: ["X:def *be Y"], de: ["X:def *kosten Y:acc", {target: "X:def *betragen Y:acc", when: ["X:@price"]}]}
  - {source: "X:compound:!@being:!counted:!wh:!name:!pronoun (で|ごと に) Y:noun:!pronoun:!wh が (違う|異なる|変わる) (て くる)?", level: verb-phrase, head: 依存, cost: -0.3, marks: [filled-が], en: [{target: "Y:def *depend on X:def", when: [clerk, "X:!@trouble:!@weather:!@happening"]}], de: [{target: "Y:def *ab|hängen von X:def", when: [clerk, "X:!@trouble:!@weather:!@happening"]}]}
  - {source: "歩い て は Y:clause:@go/@arrive:ability", level: simple-sentence, cost: -0.7, en: Y on foot, de: Y zu Fuß}
  - {source: "口 で (は)? Y:clause:@say/@show/@ask", level: simple-sentence, cost: -0.3, en: Y verbally, de: Y mündlich}
  - {source: "(ひと目|一目|一 目) で Y:clause:@know/@perceive", level: simple-sentence, cost: -0.3, en: Y at a glance, de: Y auf einen Blick}
  - {source: "(一言|ひと言|ひとこと) で Y:clause:@say/@show", level: simple-sentence, cost: -0.3, en: Y in a word, de: Y in einem Wort}
  - {source: "X:number:!wh (歳|才) で Y:clause:verb:!copula:past/@begin-end/@live/@work", level: simple-sentence, cost: -0.2, en: Y at the age of X, de: Y mit X Jahren}
  - {source: "X:ranked:times/@duration/@count で Y:clause:verb:!copula", level: simple-sentence, cost: -0.1, en: [Y on X, {target: Y in X, when: ["X:@duration"]}], de: [Y bei X, {target: Y in X, when: ["X:@duration"]}]}
  - {source: "X:number:!wh:!hour-number/!minute-number で Y:clause:@trade/@give/@arrange/@receive", level: simple-sentence, cost: -0.1, en: Y for X, de: Y für X}
  - {source: "週 X:number:month-number で Y:clause:verb", level: simple-sentence, cost: -0.5, marks: [habitual], en: "Y X:count <time> a week", de: "Y X^-mal pro Woche"}
  - {source: "X:number:!wh:!month-number (度|℃) で Y:predicate:verb:!copula:@change/@make/@handling/@stay", level: simple-sentence, cost: -0.25, en: Y at X degrees, de: Y bei X Grad}
  - {source: "何度 で Y:predicate:verb:@change:!transitive", level: verb-phrase, cost: -0.4, marks: [wh], en: Y at what temperature, de: Y bei welcher Temperatur}
  - {source: "X:counted:share で Y:clause:verb", level: simple-sentence, cost: -0.15, en: Y at X, de: Y zu X}
  - {source: "X:number:!wh (パーセント|%|％) で Y:clause:verb", level: simple-sentence, cost: -0.15, en: Y at X percent, de: Y zu X Prozent}
  # Two means, each with its time or its price.
  - {source: "X:noun:@vehicle/@service/@method/@letter:!wh (で|なら|だ と) Y:noun:@duration/@sum:!wh (で)? 、 Z:noun:@vehicle/@service/@method/@letter (で|なら|だ と) Z2:noun:@duration/@sum:!wh (だ|に なる|かかる)", level: verb-phrase, head: ある, cost: -1, en: "it *be Y by X:bare and Z2 by Z:bare", de: "es *sein mit X:def Y:nom und mit Z:def Z2:nom"}
  - {source: "X:noun:@meal/@activity/@ceremony:!wh は Y:noun:@place:!wh:!pronoun で 、 Z:sentence:!topic:!question:!request:!filled-を", level: compound-sentence, cost: -1.0, marks: [joined], en: "X:def is in Y:def. Z +lead", de: "X:nom:def ist in Y:def. Z +lead"}
  - {source: "X:noun:@booking:!wh:!pronoun で 、 Y:sentence:topic/filled-は:!question:!request", level: compound-sentence, cost: -0.6, marks: [joined], en: [{target: "I have X:indef. Y +lead", when: [customer]}], de: [{target: "ich habe X:acc:indef. Y +lead", when: [customer]}]}
tests:
  - {ja: 彼は駅で待っている。, en: He is waiting at the station., de: Er wartet am Bahnhof.}
  - {ja: 彼はバスで来た。, en: He came by bus., de: Er ist mit dem Bus gekommen.}
  - {ja: 彼はカードで払った。, en: He paid by card., de: Er hat mit Karte bezahlt.}
  - {ja: 彼は英語で話した。, en: He spoke in English., de: Er hat auf Englisch gesprochen.}
  - {ja: 彼は家で働いている。, en: He works at home., de: Er arbeitet zu Hause.}
  - {ja: 彼は千円で本を買った。, en: "He bought a book for 1,000 yen.", de: Er hat für 1.000 Yen ein Buch gekauft.}
  - {ja: カナダでは雪が降った。, en: It snowed in Canada., de: In Kanada hat es geschneit.}
  - {ja: 電車で財布を盗まれました。, speaker: customer, en: "I had my wallet stolen on the train.", de: "Meine Geldbörse wurde mir im Zug gestohlen."}
  - {ja: 券売機でお支払いください。, speaker: clerk, en: "Please pay at the ticket machine.", de: "Bitte bezahlen Sie am Fahrkartenautomaten."}
  - {ja: 三日で届きます。, speaker: clerk, en: "It will arrive in three days.", de: "Es kommt in drei Tagen an."}
  - {ja: 300メートルで着きます。, speaker: clerk, en: "You will arrive after 300 meters.", de: "Sie kommen nach 300 Metern an."}
  - {ja: それぞれで払います。, en: "I will pay separately.", de: "Ich bezahle getrennt."}
  - {ja: 曜日で料金が変わります。, speaker: clerk, en: "The charge depends on the day of the week.", de: "Der Preis hängt vom Wochentag ab."}
  - {ja: 私は十六歳で入社しました。, speaker: A, en: "I joined the company at the age of 16.", de: "Ich habe mit 16 Jahren in der Firma angefangen."}
  - {ja: 何度で溶けるの？, speaker: A, en: "At what temperature does it melt?", de: "Bei welcher Temperatur schmilzt es?"}
  - {ja: 八十度で溶けます。, speaker: A, en: "It melts at 80 degrees.", de: "Es schmilzt bei 80 Grad."}
  - {ja: 電車で二時間、バスだと三時間です。, speaker: clerk, en: It is two hours by train and three hours by bus., de: Es sind mit dem Zug zwei Stunden und mit dem Bus drei Stunden.}
