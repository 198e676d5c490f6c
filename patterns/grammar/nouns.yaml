version: 1
# A noun that modifies a noun with の, alone or after another particle.
patterns:
  - source: X:!nominalised:!mixed:!trait の Y:!pronoun
    level: noun-phrase
    en:
      - Y of X
      - {target: Y of X, examples: [[artifact, thing], [document, thing], [state, thing], [state, abstract], [vehicle, thing]]}
      - target: X:poss Y
        examples: [[person, "*"], [personal-pronoun, "*"], [personal-name, "*"], [animal, body-part], [animal, label], [kin, kin], [person, person]]
      - {target: "X:poss Y", when: ["X:day-word"], examples: [[relative-time, "*"], [relative-time, abstract]]}
      - {target: "Y:def X", when: ["X:adverbial:!day-word:@time"]}
      - target: Y in X
        examples: [[area, facility], [area, weather], [area, time], [area, being], [area, activity], [area, measure], [district, area], [city, district], [city, spot],
          [country, city], [area, thing], [month, "*"], [season, "*"], [year, "*"], [room, thing], [room, fixture], [container, thing], [direction, place]]
      - {target: "Y:def in X", examples: [[area, 天気], [area, 気温], [area, 最低気温]]}
      - target: Y at X
        examples: [[clock-time, "*"], [facility, staff], [facility, interior], [facility, food], [facility, activity], [facility, device], [station, facility], [institution, person], [company, staff]]
      - {target: "Y:def at X", when: ["X:pronoun:@spot:!wh"], examples: [[spot, "*"], [ここ, "*"]]}
      - target: Y on X
        examples: [[date, "*"], [weekday, "*"], [storey, place], [storey, "*"], [road, state], [road, road], [road, vehicle], [furniture, thing], [direction, interior]]
      - target: Y for X
        examples: [[date, booking], [weekday, booking], [date, ticket], [headcount, booking], [duration, booking], [headcount, price], [duration, price], [headcount, room], [headcount, thing], [headcount, facility], [headcount, activity],
          [activity, ticket], [vehicle, ticket], [art, ticket], [sight, ticket], [activity, plan], [facility, booking], [room, booking], [vehicle, booking], [meal, booking],
          [room, price], [activity, price], [meal, price], [illness, medicine], [activity, =理由], [activity, =準備], [occasion, study], [occasion, plan], [occasion, goods], [sum, thing], [sum, place], [sum, plan]]
      - target: Y about X
        examples: [[activity, publication], [knowledge, publication], [animal, publication], [knowledge, =質問], [activity, =質問], [activity, =話], [facility, =情報], [trouble, speech]]
      - {target: Y from X, examples: [[country, letter], [country, drink], [country, goods], [company, personal-name], [institution, personal-name], [area, personal-name]]}
      - {target: Y of X, examples: [[thing, act], [thing, job], [vehicle, travel], [vehicle, act], [vehicle, happening], [place, act], [place, happening]]}
      - {target: "Y:def of X", examples: &part [[area, =中心部], [area, =中心], [landscape, landscape], [landscape, position], [landscape, spot], [landscape, =景色], [group, =会員], [group, =メンバー], [group, =一員]]}
      - {target: "Y in X:indef", examples: &size [[=サイズ, thing], [=色, thing], [=大きさ, thing]]}
      - {target: "Y with X:indef", examples: [[fixture, facility], [body-part, being], [clothing, person], [accessory, person], [=掘りごたつ, room], [=囲炉裏, room], [=こたつ, room]]}
      - {target: "Y regarding X:def", examples: [[money, wish], [place, wish], [thing, wish], [state, wish], [time, wish], [activity, =相談], [activity, =問い合わせ], [money, =質問]]}
      - {target: "Y of X:def", examples: [[thing, =写真], [place, =写真], [thing, =絵], [place, =絵], [thing, =動画]]}
      - {target: "Y:def in X:def", examples: [[=写真, thing], [=写真, place], [=写真, being], [=クローゼット, thing], [=引き出し, thing], [=金庫, thing], [=冷蔵庫, thing]]}
      - {target: "Y with X:indef", examples: [[=テーブル, room], [=ベッド, room]]}
      - {target: "Y for X:indef", examples: [[money, =申請], [document, =申請], [document, =窓口], [activity, =窓口]]}
      - {target: "Y:def of X:def", examples: [[thing, sensation]]}
      - {target: "Y for X:def", when: ["Y:counted"], examples: &billed [[thing, sum], [service, sum], [room, sum]]}
      - {target: "Y:def for X:indef", examples: &rated [[=子, price], [=子供, price], [=大人, price], [=お子様, price], [=幼児, price], [=学生, price], [=小学生, price], [=犬, price], [=ペット, price]]}
      - {target: "Y:def of X", examples: &own [[card, =番号], [card, =暗証番号], [card, =パスワード], [card, =明細], [card, =履歴], [card, =会社], [ticket, =時間], [ticket, =種類], [ticket, =区間]]}
      - {target: "Y:def on X:def", examples: &printed [[card, label], [ticket, label], [form, label], [ticket, identifier], [form, identifier], [form, =日付], [ticket, =日付], [form, =サイン], [form, =金額], [card, ticket],
          [=タグ, identifier], [=タグ, label], [=画面, label], [=画面, =ボタン], [=リモコン, =ボタン], [=看板, =文字], [=封筒, label], [=箱, label], [car, =雪], [=屋根, =雪]]}
      - {target: "Y:def at X:def", examples: &posted [[=レジ, person], [=窓口, person], [=カウンター, person], [=改札, person], [=受付, person], [=入り口, person], [=テーブル, person], [=上座, person], [=非常口, =列]]}
      - {target: "Y on X:def", examples: &sided [[=内側, thing], [=外側, thing], [=両側, thing], [=片側, thing], [=側面, thing], [=全身, illness], [=腕, =傷], [=足, =傷], [=顔, =傷], [vehicle, =傷], [artifact, =傷], [clothing, =シミ], [bedding, =シミ]]}
      - {target: "Y with X:indef", examples: &featuring [[=名前, facility], [=名前, person], [=名前, =シール], [=鈴, accessory], [=丸, label], [=矢印, label], [=星, label], [=屋根, facility], [=看板, facility], [=のれん, facility]]}
      - {target: "Y:def for X:def", examples: &covering [[trouble, =理由], [happening, =理由], [activity, =期限], [activity, =締め切り], [thing, =弁償], [thing, =保証金], [thing, =修理代], [thing, =番号札], [thing, =引換券], [direction, ticket], [=反対方向, ticket], [ceremony, furniture], [service, staff]]}
      - {target: "Y:def in X:def", examples: &held [[=アプリ, ticket], [=アプリ, picture], [=奥歯, =詰め物], [=歯, =詰め物], [=メール, identifier], [=メール, =リンク], [=説明書, picture]]}
      - {target: "Y:def on X", examples: &paged [[=ページ, "*"], [=頁, "*"], [=スライド, picture], [=画面, picture], [=地図, place], [=サイト, picture], [=予約サイト, picture], [=ホームページ, picture]]}
      - {target: "Y from X:def", examples: &sensed [[=時代, "*"], [=江戸時代, "*"], [=明治時代, "*"], [=大正時代, "*"], [=平安時代, "*"], [=鎌倉時代, "*"], [=戦国時代, "*"], [interior, sensation], [facility, sensation], [road, sensation], [=冷蔵庫, drink], [=ミニバー, food]]}
      - {target: Y X, when: ["X:counted"], examples: [[duration, facility], [duration, area]]}
      - {target: Y to X, examples: [[interior, =鍵], [facility, =入口], [=質問, =答え], [trouble, =解決策]]}
      - target: X Y
        when: ["X:compound"]
        examples: [[material, artifact], [material, building], [ingredient, dish], [ingredient, drink], [language, person], [language, document], [language, study], [knowledge, occupation],
          [knowledge, study], [sport, activity], [sport, person], [colour, thing], [season, clothing], [time-of-day, vehicle], [time-of-day, meal], [time-of-day, activity], [public-transport, =時間], [meal, =時間], [lodging, car], [device, container], [community, guest], [booking, device], [=家, =鍵], [art, room], [publication, room], [leisure, room], [picture, service], [animal, art], [animal, goods], [=フィルム, device], [=確認, device], [=確認, document], [car, occupation], [public-transport, station], [plant, plant], [animal, =ショー], [animal, =レース], [=レンタカー, company], [=見本, container], [=スマホ, =ケース], [=上着, =ポケット], [=ズボン, =ポケット], [=コート, =ポケット], [=電車, =間隔], [dish, eatery], [dish, shop]]
      # Two plain nouns make a compound, unless the second is a part, a side or a share of the first.
      - target: "X Y:def"
        when: ["X:word:noun:!personal:!pronoun:!name:!unknown:!formal:!adverbial:!counted:!honorific:!@person:!@time:!@quantity:!@position:!@mind:!@relation:!@affair:!@kind", "Y:word:!@company:!@lodging:!@eatery:!@room:!@spot:!name:!unknown:!formal:!adverbial:!counted:!@quantity:!@position:!@kind:!@relation:!@affair:!@mind:!@kin:!@time:!@attribute:!@condition:!@speech:!@spot:!@body-part:!@trouble:!@act:!@service:!@method"]
        examples: [[thing, "*"], [abstract, "*"], [group, thing], [group, abstract], [group, place], [organism, thing], [organism, abstract], [facility, thing], [interior, thing], [interior, abstract]]
      - {target: "X:count Y", when: ["X:counted"], examples: [[count, "*"], [headcount, being], [measure, food], [measure, material], [duration, =時間]]}
      - {target: Y of X, examples: [[sum, money], [measure, money], [measure, quantity], [measure, attribute], [duration, activity], [area, label], [area, attribute], [area, picture], [person, picture]]}
      - {target: "Y:def of X", examples: [[facility, information], [facility, money], [facility, state], [facility, time], [facility, station], [company, information]]}
    de:
      - Y X:gen
      - target: X:poss Y
        examples: [[person, "*"], [personal-pronoun, "*"], [personal-name, "*"], [kin, kin], [person, person]]
      - {target: "Y:def von X", when: ["X:adverbial:@time"]}
      - {target: "Y:def X:acc", when: ["X:adverbial:@time", "X:future"]}
      - {target: "Y X:gen", examples: [[artifact, thing], [document, thing], [state, thing], [state, abstract], [vehicle, thing], [device, "*"], ["*", =音], ["*", =におい], ["*", =匂い]]}
      - {target: Y in X, examples: [[=翌週, "*"], [=翌月, "*"], [=翌年, "*"], [=夜間, "*"], [=夜中, "*"], [=深夜, "*"]]}
      - target: Y in X
        examples: [[area, facility], [area, weather], [area, time], [area, being], [area, activity], [area, measure], [district, area], [city, district], [city, spot],
          [country, city], [area, thing], [month, "*"], [season, "*"], [year, "*"], [room, thing], [room, fixture], [container, thing], [direction, place], [car, baggage],
          [=一泊目, "*"], [storey, place], [storey, "*"], [facility, interior], [facility, food], [facility, activity], [facility, device], [colour, thing]]
      - {target: "Y:def in X", examples: [[area, 天気], [area, 気温], [area, 最低気温]]}
      - {target: "Y:def in X", when: ["X:pronoun:@spot:!wh"], examples: [[spot, "*"], [ここ, "*"]]}
      - {target: Y um X, examples: [[clock-time, "*"]]}
      - {target: Y an X, examples: [[date, "*"], [weekday, "*"], [time-of-day, "*"], [station, facility], [=角, place]]}
      - {target: Y auf X, examples: [[furniture, thing], [language, document], [language, =ガイド], [language, service], [language, speech], [road, state], [road, being], [road, vehicle]]}
      - target: Y für X
        examples: [[date, booking], [weekday, booking], [date, ticket], [headcount, booking], [duration, booking], [headcount, price], [duration, price], [headcount, room], [headcount, thing], [headcount, facility], [headcount, activity],
          [activity, ticket], [vehicle, ticket], [art, ticket], [sight, ticket], [activity, plan], [facility, booking], [room, booking], [vehicle, booking], [meal, booking],
          [room, price], [activity, price], [meal, price], [activity, =理由], [activity, =準備], [occasion, study], [occasion, plan], [occasion, goods], [sum, thing], [sum, place], [sum, plan]]
      - {target: "Y für X:def", when: ["Y:counted"], examples: *billed}
      - {target: "Y:def für X:indef", examples: *rated}
      - {target: "Y:def X:gen", examples: *own}
      - {target: "Y:def auf X:def", examples: *printed}
      - {target: "Y:def an X:def", examples: *posted}
      - {target: "Y an X:def", examples: *sided}
      - {target: "Y mit X:indef", examples: *featuring}
      - {target: "Y:def für X:def", examples: *covering}
      - {target: "Y:def in X:def", examples: *held}
      - {target: "Y:def auf X", examples: *paged}
      - {target: "Y aus X:def", examples: *sensed}
      - {target: "Y von X:def", examples: [[road, sensation]]}
      - {target: "Y X:acc", when: ["X:counted"], examples: [[duration, facility], [duration, area]]}
      - {target: "Y X:gen", examples: [[thing, act], [thing, job], [vehicle, travel], [vehicle, act], [vehicle, happening], [place, act], [place, happening]]}
      - {target: "Y:def X:gen", examples: *part}
      - {target: "Y in X:indef", examples: *size}
      - {target: "Y mit X:indef", examples: [[fixture, facility], [body-part, being], [clothing, person], [accessory, person], [=掘りごたつ, room], [=囲炉裏, room], [=こたつ, room]]}
      - {target: Y gegen X, examples: [[illness, medicine]]}
      - {target: "Y gegen X:bare:plural", when: ["X:compound"], examples: [[illness, =薬], [=頭痛, medicine], [=虫刺され, medicine]]}
      - {target: "Y von X:def", examples: [[thing, =写真], [place, =写真], [thing, =絵], [place, =絵], [thing, =動画]]}
      - {target: "Y:def auf X:def", examples: [[=写真, thing], [=写真, place], [=写真, being]]}
      - {target: "Y an X:def", examples: [[landscape, =駐車場], [station, =駐車場], [=港, =駐車場]]}
      - {target: "Y mit X:bare", examples: [[=テーブル, room], [=ベッド, room], [drink, =ボトル], [drink, =瓶]]}
      - {target: "Y auf X:acc:indef", examples: [[money, =申請], [document, =申請]]}
      - {target: "Y für X:bare:plural", examples: [[document, =窓口], [activity, =窓口], [thing, =売り場]]}
      - {target: "Y in X:def", examples: [[=クローゼット, thing], [=引き出し, thing], [=金庫, thing], [=冷蔵庫, thing]]}
      - {target: "Y (X:nom:bare)", examples: [[=中学生, human], [=小学生, human], [=高校生, human], [=大学生, human]]}
      - {target: "Y X:gen:def", examples: [[furniture, =引き出し], [furniture, =脚], [furniture, =扉]]}
      - {target: "Y zu X:def", examples: [[money, wish], [place, wish], [thing, wish], [state, wish], [time, wish], [activity, =質問], [activity, =相談], [activity, =問い合わせ], [money, =質問], [facility, =情報]]}
      - target: Y über X
        examples: [[activity, publication], [knowledge, publication], [animal, publication], [activity, =話], [facility, =情報], [trouble, speech]]
      - {target: Y aus X, examples: [[country, letter], [country, drink], [country, goods], [area, personal-name]]}
      - {target: Y von X, examples: [[company, personal-name], [institution, personal-name], [sum, money], [measure, money], [measure, quantity], [measure, attribute], [duration, activity], [person, picture], [area, picture]]}
      - target: X^Y
        when: ["X:word:!pronoun", "Y:word"]
        examples: [[material, artifact], [material, building], [ingredient, dish], [ingredient, drink], [language, person], [language, study], [knowledge, occupation],
          [knowledge, study], [sport, activity], [sport, person], [season, clothing], [time-of-day, vehicle], [time-of-day, meal], [car, occupation], [public-transport, station], [plant, plant], [animal, =ショー], [animal, =レース], [=レンタカー, company], [=見本, container], [=スマホ, =ケース], [=上着, =ポケット], [=ズボン, =ポケット], [=コート, =ポケット], [=電車, =間隔], [dish, eatery], [dish, shop],
          [room, =鍵], [car, =鍵], [car, =キー], [plant, =種], [illness, =症状], [lodging, room], [lodging, booking], [lodging, car], [meal, =時間], [booking, device], [=家, =鍵], [=玄関, =鍵], [art, room], [publication, room], [leisure, room], [picture, service], [animal, art], [animal, goods], [=フィルム, device], [tool, =部品], [=確認, device], [=確認, document], [sport, tool], [community, guest], [public-transport, ticket]]
      - {target: "X:count Y", when: ["X:counted"], examples: [[count, "*"], [headcount, being], [measure, food], [measure, material], [duration, =時間]]}
      - {target: "Y:def X:gen", examples: [[facility, information], [facility, money], [facility, state], [facility, time], [facility, station], [company, information]]}
  - source: X:@facility/@company/@spot/name の Y:listed:@abstract/@station
    level: noun-phrase
    cost: -0.2
    en: ["Y:def of X", {target: "Y:def in X", when: ["X:pronoun/@area"]}]
    de: ["Y:def X:gen", {target: "Y:def in X", when: ["X:pronoun/@area"]}]
  - {source: "X:quantifying の Y:!pronoun", level: noun-phrase, cost: -0.2, en: "X:count Y", de: "X:count Y"}
  - {source: "X の Y:pronoun:wh/@quantifier/@human", level: noun-phrase, cost: 0.1, en: [Y of X, {target: Y in X, examples: [[place, "*"]]}], de: [Y von X, {target: Y in X, examples: [[place, "*"]]}]}
  - {source: "X:adverbial:!noun の Y:!pronoun", level: noun-phrase, cost: 0.25, en: Y X, de: Y X}
  - {source: "X:@staff/@occupation/@kin/@companion/@guest の Y:@personal-name", level: noun-phrase, head: X, cost: -0.2, en: [X Y, {target: "X:def Y", when: ["X:@staff/@occupation"]}], de: [X Y, {target: "X:def Y", when: ["X:@staff/@occupation"]}]}
  - {source: "X:@colour:word の Y:@thing/@place/@animal", level: noun-phrase, cost: -0.15, en: "X:bare Y", de: "Y in X:bare"}
  - {source: "(木 の|木製 の|木造 の) Y:@artifact/@facility/@fixture/@craft:!formal", level: noun-phrase, en: wooden~ Y, de: Holz^Y}
  - {source: "(女性|女) の Y:@occupation/@staff/@guest/@companion", level: noun-phrase, marks: [female], en: female~ Y, de: weiblich~ Y}
  - {source: "(男性|男) の Y:@occupation/@staff/@guest/@companion", level: noun-phrase, marks: [male], en: male~ Y, de: männlich~ Y}
  - {source: "(御社|貴社) (の)? Y:!pronoun:!name:!adverbial:!formal:!@personal-name", level: noun-phrase, en: your Y, de: Ihr Y}
  - {source: "(子供|子ども|小さい|幼い) (の)? (頃|ころ|時|とき|時代) の Y:!pronoun", level: noun-phrase, en: Y from childhood, de: Y aus <die Kindheit>}
  - {source: "X:word:@institution (の 頃|の ころ|の 時|の とき|時代) の Y:!pronoun", level: noun-phrase, en: "Y from X:bare", de: "Y aus X:def"}
  - {source: "ドイツ (の)? Y:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: German~ Y, de: deutsch~ Y}
  - {source: "(アメリカ|米国) (の)? Y:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: American~ Y, de: amerikanisch~ Y}
  - {source: "(イギリス|英国) (の)? Y:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: British~ Y, de: britisch~ Y}
  - {source: "フランス (の)? Y:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: French~ Y, de: französisch~ Y}
  - {source: "イタリア (の)? Y:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: Italian~ Y, de: italienisch~ Y}
  - {source: "中国 (の)? Y:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: Chinese~ Y, de: chinesisch~ Y}
  - {source: "韓国 (の)? Y:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: Korean~ Y, de: koreanisch~ Y}
  - {source: "ヨーロッパ (の)? Y:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: European~ Y, de: europäisch~ Y}
  - {source: "日本 Y:word:@thing/@group/@information/@person:!name:!pronoun:!formal", level: noun-phrase, en: Japanese~ Y, de: japanisch~ Y}
  - {source: "(何|なん) の Y", level: noun-phrase, marks: [wh], en: what Y +bare, de: welcher Y}
  - {source: "(どちら|どっち) の Y", level: noun-phrase, marks: [wh], en: which Y, de: welcher Y}
  - {source: "どこ の Y", level: noun-phrase, marks: [wh], en: which Y, de: welcher Y}
  - {source: "(こちら|こっち) の Y:@activity/@facility/@thing/@interior/@company/@information/@person/@count/@road:!detail:!@kin", level: noun-phrase, en: this Y, de: dieser Y}
  - {source: "(そちら|そっち|あちら|あっち) の Y:@facility/@thing/@interior/@company/@plan/@person", level: noun-phrase, en: that Y, de: dieser Y}

  # After another particle
  - source: X:!mixed への Y:!pronoun
    level: noun-phrase
    en: [Y to X, {target: Y for X, examples: [[person, thing], ["*", feeling]]}]
    de: [Y zu X, {target: Y nach X, when: ["X:name:@area"]}, {target: Y für X, examples: [[person, thing], ["*", feeling]]}, {target: "Y an X:acc", examples: [[being, letter], [being, speech]]}]
  - source: X:!mixed からの Y:!pronoun
    level: noun-phrase
    en: Y from X
    de: [Y von X, {target: Y aus X, when: ["X:name:@area"]}, {target: Y ab X, examples: [[time, "*"]]}]
  - source: X:!mixed までの Y:!pronoun
    level: noun-phrase
    en: ["Y:def to X", {target: Y to X, when: ["Y:@service/@vehicle/@ticket"]}, {target: Y until X, examples: [[time, "*"]]}, {target: Y up to X, examples: [[quantity, "*"], [money, "*"]]}]
    de: ["Y:def zu X", {target: Y nach X, when: ["X:name:@area", "Y:@service/@vehicle/@ticket"]}, {target: "Y:def nach X", when: ["X:name:@area"]}, {target: Y zu X, when: ["Y:@service/@vehicle/@ticket"]}, {target: Y bis X, examples: [[time, "*"], [quantity, "*"], [money, "*"]]}]
  - source: X から Z (まで|へ) の Y:!pronoun
    level: noun-phrase
    head: Y
    en: ["Y:def from X to Z", {target: Y from X to Z, when: ["Y:@service/@vehicle/@ticket"]}]
    de: ["Y:def von X zu Z", {target: Y von X nach Z, when: ["Z:name:@area", "Y:@service/@vehicle/@ticket"]}, {target: Y von X zu Z, when: ["Y:@service/@vehicle/@ticket"]}, {target: "Y:def von X nach Z", when: ["Z:name:@area"]}, {target: "Y:def von X bis Z", when: ["Z:@time"]}]
  - source: X での Y:!pronoun
    level: noun-phrase
    en: [Y in X, {target: Y at X, examples: [[facility, "*"], [activity, "*"]]}, {target: "Y by X:bare", examples: [[vehicle, "*"], [card, "*"], [device, "*"], [letter, "*"]]}, {target: Y for X, examples: [[headcount, "*"]]}]
    de: [Y in X, {target: Y bei X, examples: [[activity, "*"]]}, {target: Y mit X, examples: [[vehicle, "*"], [card, "*"], [funds, "*"]]}, {target: "Y per X:bare", examples: [[device, "*"], [letter, "*"]]}, {target: Y für X, examples: [[headcount, "*"]]}]
  - {source: "X との Y:!pronoun", level: noun-phrase, en: Y with X, de: Y mit X}
  - {source: "X と Z (と)? の (間|あいだ) の Y:!pronoun", level: noun-phrase, head: Y, en: Y between X and Z, de: "Y zwischen X und Z:dat"}
  - {source: X と Z (と)? の (違い|差), level: noun-phrase, head: 違い, en: "*<the difference> between X and Z", de: "*<der Unterschied> zwischen X und Z:dat"}
  - {source: "X (について の|に関する|に関して の|に関わる|にまつわる|をめぐる) Y:!pronoun", level: noun-phrase, en: Y about X, de: [Y über X, {target: Y zu X, examples: [["*", =質問], ["*", =情報]]}]}
  - {source: "X (に対する|に対して の) Y:!pronoun", level: noun-phrase, cost: -0.1, en: [Y to X, {target: Y for X, examples: [["*", feeling]]}], de: [Y gegenüber X, {target: "Y auf X:acc", examples: [["*", =答え], ["*", =反応]]}]}
  - {source: "X (の ため の|にとって の|向け の|向き の|用 の|宛 の|宛て の) Y:!pronoun", level: noun-phrase, en: Y for X, de: Y für X}
  - {source: "X (の 影響)? による Y:!pronoun", level: noun-phrase, en: [Y by X, {target: Y caused by X, examples: [["*", trouble], ["*", illness]]}], de: Y durch X}
  - {source: "X (における|に おけ 命令形 る|において の) Y:!pronoun", level: noun-phrase, en: Y in X, de: Y in X}
  - {source: "X として の Y:!pronoun", level: noun-phrase, en: "Y as X:indef", de: "Y als X:bare"}
  - {source: "X (の よう な|みたい な|の 様 な|といった) Y:!pronoun", level: noun-phrase, en: "Y like X:indef", de: "Y wie X:indef"}
  - {source: "X 以外 の Y:!pronoun", level: noun-phrase, en: Y other than X, de: Y außer X}
  - {source: X (行き|行|ゆき) (の)? Y:@vehicle/@ticket/@travel, level: noun-phrase, en: Y to X, de: [Y zu X, {target: Y nach X, when: ["X:@area"]}]}
  - {source: X:@place/@clock-time 発 (の)? Y:@vehicle/@ticket/@travel, level: noun-phrase, en: [Y from X, {target: Y leaving at X, when: ["X:@time"]}], de: [Y ab X, {target: Y um X, when: ["X:@time"]}]}
  - {source: "X:!@time 経由 の Y:!pronoun", level: noun-phrase, cost: -0.3, en: Y via X, de: Y über X}
  - {source: "X:@place/@institution (出身|生まれ|産) の Y:!pronoun", level: noun-phrase, en: Y from X, de: Y aus X}
  - source: X:!nominalised (という|と いう|って いう|といった|と 呼ば れる) Y:!pronoun:!formal
    level: noun-phrase
    cost: -0.1
    en: [Y called X, {target: "Y:def X", examples: [["*", label], ["*", 言葉], ["*", 単語]]}]
    de: ["Y namens X:nom", {target: "Y:def X:nom", examples: [["*", label], ["*", 言葉], ["*", 単語]]}]
  - {source: "X:name って Y:word:@being/@facility/@area", level: noun-phrase, cost: 0.2, en: Y called X, de: "Y namens X:nom"}

  # Positions
  - {source: "X:!mixed:!@information:!@time (の)? (近く|付近|近辺|周辺|そば|近所|近郊|辺り|あたり) の Y:!pronoun", level: noun-phrase, cost: -0.1, en: Y near X, de: "Y in <die Nähe> X:gen"}
  - {source: "X から (近く|すぐ) の Y:!pronoun", level: noun-phrase, en: Y close to X, de: "Y in <die Nähe> X:gen"}
  - {source: "X:@activity/@meal/@occasion (の)? (後|あと) の Y:!pronoun", level: noun-phrase, en: Y after X, de: Y nach X}
  - {source: "X の (周り|まわり|周囲) の Y:!pronoun", level: noun-phrase, en: Y around X, de: Y um X herum}
  - {source: "X の 間 の Y:!pronoun", level: noun-phrase, en: [Y between X, {target: Y during X, examples: [[abstract, "*"]]}], de: [Y zwischen X, {target: Y während X, examples: [[abstract, "*"]]}]}
  - {source: "X:@place (の)? (周辺|付近|近辺)", level: noun-phrase, head: 周辺, cost: -0.1, en: "*<the area> around X", de: "*<die Umgebung> X:gen"}

  # Nouns that say little
  - {source: "X の 一種", level: noun-phrase, head: 種類, cost: -0.1, en: "*<a kind> of X:bare", de: "*<eine Art> X:bare"}
  - {source: "(この|その|こういう|そういう|こんな|そんな) (タイプ|種類|種|手) の X", level: noun-phrase, en: "*<this type> of X:bare", de: "*<diese Art> von X:bare"}
  - {source: "うち の X:word:@kin", level: noun-phrase, cost: -0.1, en: my X, de: mein X}
  - {source: "X:@room の (部屋|お部屋|客室)", level: noun-phrase, en: X, de: X}
  - {source: "X:@facility/@interior/@road の (所|ところ)", level: noun-phrase, en: X, de: X}
  - {source: "X:@person の (所|ところ)", level: noun-phrase, class: building, en: "X:poss *<place>", de: X}
  - {source: "X:@being/@thing/@place:!pronoun:!name の (多く|ほとんど|大部分|大半)", level: noun-phrase, marks: [mixed], en: "*<most +plural> of X:def:plural", de: "meist~ X +plural +definite"}
  - {source: "X:@person:!pronoun:!name (の)? (全員|みんな|皆|皆さん|一同)", level: noun-phrase, en: all X +plural, de: alle X +plural}
  - {source: "X:@group (の)? (全員|みんな|皆|一同)", level: noun-phrase, en: the whole X, de: ganz~ X +definite}
  - {source: "家族 (の)? (全員|みんな|皆|一同)", level: noun-phrase, head: 家族, en: the whole family, de: die ganz~ Familie +definite}
  - {source: "(私 たち|私 達|我々|僕 たち|僕 ら) X:word:@human/@occupation", level: noun-phrase, en: '"we" X +plural +bare', de: '"wir" X +plural +bare'}
  - {source: "X:@being の (もの|物)? だ", level: verb-phrase, head: 所有, cost: 0.1, en: が *belong to X, de: "が *gehören X:dat"}
  - {source: "X:@being の (もの|物)? (では|じゃ) ない", level: verb-phrase, head: 所有, cost: 0.1, marks: [negative], en: が *belong to X +negative, de: "が *gehören X:dat +negative"}
  - {source: "(私|僕|俺) の <*-particle>", level: noun-phrase, class: goods, en: mine +bare, de: meins +bare}
  - {source: "X:listed:!@being:!@time の (計|合計)? Y:counted:@count/@room", level: noun-phrase, head: X, cost: -0.1, en: "X (Y in all)", de: "X (insgesamt Y)"}
  - {source: "X:!nominalised:!wh の こと", level: noun-phrase, cost: 0.1, en: X, de: X}
  - {source: "X:!nominalised:!wh の (方|ほう)", level: noun-phrase, cost: 0.3, en: X, de: X}
  - {source: "X:@human/@staff/@occupation/@guest:!pronoun の (方|かた|人)", level: noun-phrase, en: X, de: X}
  - {source: "X:@country/@city:name の (人|かた)", level: noun-phrase, class: human, en: "*<a person/people> from X", de: "*<jemand> aus X"}
  - {source: "X の (うち|内|中) の Y:@quantity:!number", level: noun-phrase, cost: -0.1, en: Y of X, de: Y von X}
  - {source: "X:!@being の (うち の|中 の)? (一つ|1つ|ひとつ)", level: noun-phrase, cost: 0.1, en: "*<one> of X:def:plural", de: "*<eins> von X:def:plural"}
  - {source: "X:@being の (うち の|中 の)? (一つ|1つ|ひとつ|一人|1人|ひとり)", level: noun-phrase, cost: 0.1, en: "*<one> of X:def:plural", de: ["*<einer> von X:def:plural", {target: "*<eins> von X:def:plural", when: ["X:!@person"]}]}
  - {source: "X:@being/counted の (うち|内|中) (の|で)? Y:pronoun:@human/@quantifier", level: noun-phrase, cost: -0.2, en: Y of X, de: Y von X}
  - {source: "X:@person:!wh の <*-particle>", level: noun-phrase, head: 物, class: goods, cost: 0.4, en: "X:poss *<one>", de: "*<das> von X"}
  - {source: "X:@attribute/@colour/@measure:!word:!counted の (もの|物)", level: noun-phrase, head: 物, en: "*<something> in X:indef", de: "*<etwas> in X:indef"}
  - {source: "X:!pronoun (そのもの|その 物|それ 自体)", level: noun-phrase, en: "X:def itself", de: "X:def selbst"}
  - {source: "X:counted:@duration の (旅行|旅) を する", level: verb-phrase, head: 旅行する, en: が *take <a trip> of X, de: が *verreisen für X +sein}

  # What a noun offers, concerns or is a kind of.
  - {source: "X:!pronoun:!formal (など|等) の Y:!pronoun", level: noun-phrase, cost: -0.05, en: "Y such as X:indef +plural", de: "Y wie X:indef +plural"}
  - {source: "X:@food/@bath/@service/@bedding/@leisure:!name の Y:@lodging/@plan:!name:!detail", level: noun-phrase, cost: -0.1,
     en: ["Y with X:bare", {target: "Y for X:bare", when: ["X:@leisure"]}], de: ["Y mit X:bare", {target: "Y für X:bare", when: ["X:@leisure"]}]}
  - {source: "X:@thing:!counted (の|<>) (貸出|貸し出し|貸出し|レンタル) (サービス)?", level: noun-phrase, head: 貸出サービス, cost: -0.25,
     en: "*<a rental service> for X:bare:plural", de: "*<ein Verleih> für X:bare:plural"}
  - {source: "X:@thing/@activity/@bath:!pronoun の Y:word:@service", level: noun-phrase, cost: 0.05,
     en: ["Y for X:indef", {target: Y of X, when: ["Y:verbal"]}], de: ["Y für X:indef", {target: "Y X:gen", when: ["Y:verbal"]}]}
  - {source: "X:@service/@leisure/@sport の (設備|備品|道具|用具)", level: noun-phrase, head: 備品, cost: -0.1, en: "X:bare *<equipment +mass>", de: ["*<die Ausstattung +mass> für X:bare", {target: "*<die Ausrüstung +mass> zu X:def", when: ["X:@sport/@leisure"]}]}
  - {source: "X:!pronoun:!@money の (割引|割り引き)", level: noun-phrase, head: 割引, cost: -0.1,
     en: ["*<a discount> on X:indef", {target: "*<a discount> for X:bare:plural", when: ["X:@person"]}], de: ["*<ein Rabatt> auf X:acc:indef", {target: "*<ein Rabatt> für X:bare:plural", when: ["X:@person"]}]}
  - {source: "X:@money の (割引|割り引き)", level: noun-phrase, head: 割引, cost: -0.1, en: "*<a discount> on X:def", de: "*<ein Rabatt> auf X:acc:def"}
  - {source: "X:@leisure/@sport/@food/@plant/@natural-object の (シーズン|季節|時期)", level: noun-phrase, head: シーズン, cost: -0.15, en: "*<the season> for X:bare", de: "*<die Saison> für X:bare"}
  - {source: "X:@area:name の (旅行|ご旅行|旅)", level: noun-phrase, head: 旅行, cost: -0.15, en: "*<a trip> to X", de: ["*<eine Reise> nach X", {target: "*<eine Reise> in X:acc", when: ["X:address"]}]}
  - {source: "(家族|ご家族) (で の|と の|揃って の) Y:@travel/@booking/@leisure/@meal", level: noun-phrase, cost: -0.4, en: Y with the family, de: Y mit der Familie}
  - {source: "親子 で の Y:@travel/@booking/@leisure/@meal", level: noun-phrase, cost: -0.4, en: parent-and-child~ Y, de: Eltern-Kind-^Y}
  - {source: "X:@occasion/@season の Y:@travel/@booking", level: noun-phrase, cost: -0.1,
     en: [Y in X, {target: Y for X, when: ["X:@occasion"]}], de: [Y in X, {target: Y zu X, when: ["X:@occasion"]}]}
  - {source: "X:@area 名物 の Y:@food/@goods", level: noun-phrase, cost: -0.3, en: Y (a specialty of X), de: Y (eine Spezialität aus X)}
  - {source: "X:@place (で|から) (獲れた|採れた|とれた|取れた|獲れる|採れる|とれる) Y:@food/@animal", level: noun-phrase, cost: -0.4, en: Y from X, de: Y aus X}
  - {source: "X:@landscape の Y:@dish/@ingredient", level: noun-phrase, cost: -0.1, en: "Y from X:def", de: "Y aus X:def"}
  - {source: "X (という|と いう|って いう) (タイプ|種類) の Y:!pronoun", level: noun-phrase, cost: -0.4, en: "Y:indef of the type X:bare", de: "Y:indef vom Typ X:nom:bare"}
  - {source: "X:@room (タイプ)? の Y:@room:!name", level: noun-phrase, cost: -0.1, en: ["Y (X:bare)", {target: "Y in X:def", examples: &own-room [[=部屋, "*"], [=客室, "*"]]}], de: ["Y (X:nom:bare)", {target: "Y in X:def", examples: *own-room}]}
  - {source: "X:@lodging の Y:@room/@bath/@eatery/@shop/@service", level: noun-phrase, cost: -0.08, en: Y at X, de: Y in X}
  - {source: "X:@place/@vehicle (から|より) の (眺め|景色|眺望|見晴らし)", level: noun-phrase, head: 眺め, cost: -0.2, en: "*<the view> from X:def", de: "*<die Aussicht> von X:def"}
  - {source: "X:@place/@art/@publication の 舞台", level: noun-phrase, head: 場所, cost: -0.2, en: "*<the setting> of X", de: "*<der Schauplatz> von X"}
  - {source: "X:@area (の)? (全域|全体|一帯)", level: noun-phrase, cost: -0.2, en: "*<the whole> of X", de: "*<das ganz~ Gebiet> X:gen"}
  - {source: "X:@area:name (の)? (あたり|辺り|方面|近郊)", level: noun-phrase, head: 周辺, class: district, cost: -0.1, en: "*<the area> around X", de: "*<die Gegend> um X"}
  - {source: "X:!pronoun:!@time (みたい な|の よう な|的 な) (もの|の) <*-particle>", level: noun-phrase, head: 物, cost: -0.3, en: "*<something +bare> like X:indef", de: "*<so etwas +bare +name> wie X:indef"}
  - {source: "(そういう|そういった|そんな|こういう|その よう な) (の|もの) <*-particle>", level: noun-phrase, head: 物, cost: -0.4, en: something like that +bare, de: so etwas +bare +name}
  - {source: "(下|一番 下|末) の (子|子供|子ども)", level: noun-phrase, head: 子供, cost: -0.6, en: my youngest child, de: mein jüngst~ Kind}
  - {source: "(上|一番 上) の (子|子供|子ども)", level: noun-phrase, head: 子供, cost: -0.6, en: my oldest child, de: mein ältest~ Kind}
  - {source: "(車椅子|車いす|車イス) の Y:@person:!pronoun", level: noun-phrase, cost: -0.3, en: Y in a wheelchair, de: Y im Rollstuhl}
  - {source: "(足|脚|足腰) (の|が) (悪い|不自由 な|弱い) Y:@person:!pronoun", level: noun-phrase, cost: -0.5, en: Y with walking difficulties, de: gehbehindert~ Y}
  - {source: "(私 たち|私 達|わたし たち) (姉妹)", level: noun-phrase, head: 家族, cost: -0.5, en: we sisters +bare +plural, de: wir Schwestern +bare +name +plural}
  - {source: "(私 たち|私 達|わたし たち) (兄弟)", level: noun-phrase, head: 家族, cost: -0.5, en: we siblings +bare +plural, de: wir Geschwister +bare +name +plural}
  - {source: "X:word:@institution (の 頃|の ころ|の 時|の とき|時代) から の Y:@person", level: noun-phrase, cost: -0.4, en: "Y from X:bare", de: "Y aus X:def"}
  - {source: "サプライズ の Y:@food/@goods/@service", level: noun-phrase, cost: -0.3, en: surprise~ Y, de: Y als Überraschung}
  - {source: "X:@area:name の Y:@food:!name", level: noun-phrase, cost: -0.1, en: Y from X, de: Y aus X}
  - {source: "X:@date/@ceremony/@occasion:!dated の Y:@service/@plan/@food/@goods", level: noun-phrase, cost: -0.1, en: "Y for X:def", de: "Y zu X:def"}
  - {source: "X:@food/@meal/@person (の|向け の|用 の) コース (料理)?", level: noun-phrase, head: コース料理, cost: -0.35,
     en: ["*<a set menu> of X:bare", {target: "*<a set menu> for X:bare:plural", when: ["X:@person"]}], de: ["*<ein Menü> mit X:bare", {target: "*<ein Menü> für X:bare:plural", when: ["X:@person"]}]}
  - {source: "(バイキング|ビュッフェ) (形式)? の 朝食", level: compound-word, head: 朝食バイキング, cost: -0.8, en: breakfast buffet, de: das Frühstücksbüfett}
  - {source: "(バイキング|ビュッフェ) (形式)? の 夕食", level: compound-word, head: 夕食バイキング, cost: -0.8, en: dinner buffet, de: das Abendbüfett}
  - {source: "(離れ|はなれ) (の|に ある) Y:@room", level: noun-phrase, cost: -0.4, en: detached~ Y, de: [separat gelegen~ Y, {target: separat~ Y, when: ["Y:!word"]}]}
  - {source: "X:@leisure/@plant/@landscape の 名所", level: noun-phrase, head: 名所, cost: -0.3, en: "*<a famous spot> for X:bare", de: "*<ein bekannt~ Ort> für X:bare"}
  - {source: "(地元|現地) の X:@ingredient の (料理|お料理)", level: noun-phrase, head: 料理, cost: -0.4,
     en: "*<dishes +plural +bare> of local X:bare", de: "*<die Gerichte +plural +bare> mit X:bare aus der Region"}
  - {source: "高齢 の 家族", level: noun-phrase, head: 祖母, cost: -0.6, en: elderly family member, de: der betagt~ Angehörig~}
  - {source: "X:@facility/@district/@spot/@leisure/@road/name/latin:!pronoun:!@person の Y:@ticket", level: noun-phrase, cost: -0.1, en: "Y for X:def", de: "Y für X:def"}
  - {source: "X:@area (出身|生まれ) だ", level: verb-phrase, head: 出身, cost: -0.4, en: が *be from X, de: が *kommen aus X +sein}
  - {source: "X:@meal/@activity/@ceremony の (最後|終わり) に", level: adverbial, cost: -0.5, en: at the end of X, de: "zum Abschluss X:gen:def"}
  - {source: "X:@meal/@activity/@ceremony の (最初|初め|はじめ) に", level: adverbial, cost: -0.5, en: at the start of X, de: "zu Beginn X:gen:def"}
  - {source: "X:@food/@art/@activity を (中心|メイン) (と した|に した|の) Y:!pronoun", level: noun-phrase, cost: -0.4, en: "Y centered on X:bare", de: "Y vor allem mit X:bare"}
  - {source: "(高齢|シニア|お年寄り) (向け|用) の Y:!pronoun", level: noun-phrase, cost: -0.5, en: Y for seniors, de: Y für Senioren}
  - {source: "(お祝|お祝い|記念日) 向け の Y:!pronoun", level: noun-phrase, cost: -0.5, en: Y for celebrations, de: Y für festliche Anlässe}
  - {source: "(いくら|おいくら) (くらい|ぐらい)? の (ご)? 予算", level: noun-phrase, head: 予算, marks: [wh], cost: -0.5, en: what budget +bare, de: welches Budget}
  - {source: "X:@food/@bath/@landscape/@service (が)? 自慢 の Y:@facility", level: noun-phrase, cost: -0.5, en: "Y known for its X:bare", de: "Y mit <ein gut~ Ruf> für X:bare"}
  - {source: "X:@price/@service/@building (が|の) 無料 の Y:@plan/@lodging", level: noun-phrase, cost: -0.5,
     en: ["Y without X:bare", {target: "Y with free X:bare", when: ["X:!@price"]}], de: ["Y ohne X:bare", {target: "Y mit X:bare ohne Aufpreis", when: ["X:!@price"]}]}
  - {source: "X:@sight/@public-building (へ の|の) (お参り|参拝|訪問|見学)", level: noun-phrase, head: 訪問, cost: -0.3, en: "*<a visit> to X:def", de: "*<ein Besuch> X:gen:def"}
  - {source: "X:@sport/@leisure 用品", level: compound-word, head: 道具, cost: -0.2, en: "X:bare *<equipment +mass>", de: "*<die Ausrüstung +mass> zu X:def"}
  - {source: "X:@weather の (シーズン|季節|時期)", level: noun-phrase, head: シーズン, cost: -0.2, en: "X:bare *<season +bare>", de: X^*<die Saison>}
  - {source: "X:@travel/@leisure の 拠点 (に なる (よう な)?|と なる|に できる|に 便利 な) Y:@place", level: noun-phrase, cost: -0.6, en: "Y that makes a good base for X:bare", de: "Y als Ausgangspunkt für X:bare"}
  - {source: "X:@travel/@leisure の 拠点", level: noun-phrase, head: 場所, cost: -0.3, en: "*<a base> for X:bare", de: "*<ein Ausgangspunkt> für X:bare"}
  - {source: "X:@kin/@group:listed の (三 世代|3 世代)", level: noun-phrase, head: 家族, cost: -0.4, en: "*<three generations +plural +bare> (X)", de: "*<drei Generationen +plural +bare> (X:nom)"}
  - {source: "X:@knowledge/@art/@leisure の Y:word:@leisure/@study", level: noun-phrase, cost: -0.05, en: "Y in X:bare", de: "Y zu X:bare"}
  - {source: "X:@dish/@meal:!name の (店|お店)", level: noun-phrase, head: レストラン, cost: -0.2, en: "*<a restaurant> for X:bare", de: "*<ein Restaurant> für X:bare"}
  - {source: "X:@being/@thing/@place:!pronoun の (うち|内) (の|で)? Y:counted:@headcount/@count", level: noun-phrase, cost: -0.3, en: "Y of X:def:plural", de: "Y von X:def:plural"}
  - {source: "X:@booking/@plan/@service/@travel の (詳細|内容)", level: noun-phrase, head: 詳細, cost: -0.15, en: "*<the details +plural> of X:def", de: "*<die Einzelheiten +plural> X:gen:def"}
  - {source: "X:@lodging の Y:@plan", level: noun-phrase, cost: -0.1, en: "Y at X:indef", de: "Y in X:indef"}
  - {source: "X:@room:!pronoun の Y:word:@bath/@fixture/@furniture/@device", level: noun-phrase, cost: -0.35, en: "Y in X:def", de: "Y in X:def"}
  - {source: "駅前 の Y:@facility", level: noun-phrase, cost: -0.5, en: Y by the station, de: Y am Bahnhof}
  - {source: "X:@place まで (は)? Y:counted:@duration/@measure", level: noun-phrase, marks: [route], cost: 0.1, en: "Y to X:def", de: "Y bis zu X:def"}
  - {source: "X:@booking/@travel/@service の (お客様|かた)", level: noun-phrase, head: 客, cost: -0.2, en: "*<guests +plural +bare> with X:indef", de: "*<die Gäste +plural +bare> mit X:indef"}
  - {source: "X:@booking/@travel/@service:honorific/@travel の 方", level: noun-phrase, head: 客, cost: -0.2, en: "*<guests +plural +bare> with X:indef", de: "*<die Gäste +plural +bare> mit X:indef"}
  - {source: "X:@food/@drink (が|を|の) (食べ られる|楽しめる|味わえる|付いた|入った) コース", level: noun-phrase, head: コース料理, cost: -0.6, en: "*<a set menu> with X:bare", de: "*<ein Menü> mit X:bare"}
  - {source: "X:@price の プラン", level: noun-phrase, head: プラン, cost: 0.3, en: "*<a plan> with X:indef", de: "*<ein Angebot> mit X:indef"}
  - {source: "早割 の プラン", level: noun-phrase, head: 早割プラン, cost: -0.4, en: early booking plan, de: das Frühbucherangebot}
  - {source: "X:@being 用 の もの", level: noun-phrase, head: 物, cost: -0.3, en: "*<something +bare> for X:bare:plural", de: "*<etwas> für X:bare:plural"}
  - {source: "X:word:@human:!pronoun の (方|かた) <> Y:counted:@headcount", level: noun-phrase, head: X, marks: [counted], cost: -0.3, en: "Y:count X", de: "Y:count X"}
  - {source: "(そちら|あちら|そっち) 方面", level: noun-phrase, head: 周辺, cost: -0.4, en: that area +bare, de: diese Gegend}
  - {source: "X:@thing:!counted (など|等) の (貸出|貸し出し|レンタル) (サービス)?", level: noun-phrase, head: 貸出サービス, cost: -0.5,
     en: "*<a rental service> for X:bare:plural and the like", de: "*<ein Verleih> für X:bare:plural und Ähnliches"}
  - {source: "X:@person に (人気|大人気|好評) の Y:!pronoun", level: noun-phrase, cost: -0.5, en: "Y popular with X:bare:plural", de: "Y (beliebt bei X:bare:plural)"}
  - {source: "X と 同じ Y:!pronoun:!formal", level: noun-phrase, cost: -0.3, en: "the same~ Y as X:def", de: "der gleich~ Y wie X:nom:def"}
  - {source: "X:@food/@goods の サービス", level: noun-phrase, head: X, cost: -0.2, en: "complimentary~ X:indef", de: "X:indef aufs Haus"}
  - {source: "X:@food アレルギー 対応", level: noun-phrase, head: アレルギー対応, cost: -0.6, en: "*<food +mass> without X:bare (allergy)", de: "*<die Verpflegung +mass> ohne X:bare (Allergie)"}
  - {source: "X:@illness:!word の Y:@person:!pronoun", level: noun-phrase, cost: -0.3, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "前 の Y:compound:@room/@lodging/@company/@job/@booking/@plan/@ticket/@card/@identifier/@tool/@medicine/@label", level: noun-phrase, cost: -0.1, en: previous~ Y +definite, de: vorherig~ Y +definite}
  - {source: "(知ら ない|見知らぬ) (人|ひと)", level: noun-phrase, class: human, en: stranger +indefinite, de: der Fremd~ +indefinite}
  - {source: "(こちら|こっち|私 ども|当方) の Y:@trouble/@affair/@feeling/@act", level: noun-phrase, cost: -0.2, en: [my Y, {target: our Y, when: [clerk]}], de: [mein Y, {target: unser Y, when: [clerk]}]}
  - {source: "X:@job/@group/@place/@time-of-day/@staff の 者", level: noun-phrase, head: 係員, class: staff, cost: -0.1, en: "*<someone +bare> from X:def", de: "*<jemand> von X:def"}
  - {source: "(私 ども|うち|当 ホテル|当館|当店) の 者", level: noun-phrase, head: 係員, class: staff, cost: -0.4, en: one of our staff +bare, de: "*<jemand> von uns"}
  - {source: "X:!@time:!@area 以外 (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, cost: 0.1, en: ["*<anything +bare> other than X:bare", {target: "*<anyone +bare> other than X", when: ["X:@person"]}], de: ["*<alles> außer X:bare", {target: "*<alle +plural> außer X", when: ["X:@person"]}]}
  - {source: "X:@thing/@service/@interior:!pronoun の ((ご)? 用意|設備) <*-particle>", level: noun-phrase, head: X, cost: 0.05, en: X, de: X}
  - {source: "(帰り|復路) の Y:@vehicle/@ticket/@money", level: noun-phrase, cost: -0.3, en: "Y:def for the return trip", de: "Y:def für die Rückreise"}
  - {source: "(行き|往路) の Y:@vehicle/@ticket/@money", level: noun-phrase, cost: -0.3, en: "Y:def for the outward trip", de: "Y:def für die Hinreise"}
  - {source: "X と 同じ (くらい|ぐらい|程度|よう) (の|な) Y:!pronoun", level: noun-phrase, cost: -0.6, en: "Y:indef similar to X:def", de: "ähnlich~ Y:indef wie X:nom:def"}
  - {source: "X:@human/@occupation (だけ|のみ|ばかり) の Y:@group/@travel/@ceremony/@booking", level: noun-phrase, cost: -0.4, en: "Y:indef of X:bare:plural only", de: "Y:indef nur mit X:bare:plural"}
  - {source: "X:@price/@sum (に|と) なる Y:@plan/@ticket", level: noun-phrase, cost: -0.3, en: Y with X, de: Y mit X}
  - {source: "(<start-*>|、|<conjunction-*>) 以上 の Y:@abstract", level: noun-phrase, cost: -0.3, en: the above~ Y, de: genannt~ Y +definite}
  - {source: "X:@clock-time の (<*-end>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, cost: 0.3, en: "*<the one> at X", de: "*<das> um X"}
  - {source: "X:@clock-time/@time-of-day の 回", level: noun-phrase, head: 予約, cost: -0.3, en: "*<the session> at X", de: "*<der Termin> um X"}
  - {source: "X:@public-transport/@craft の (時間|時刻)", level: noun-phrase, head: 時刻, marks: [detail], cost: -0.2, en: "*<the departure time> of X:def", de: ["*<die Abfahrtszeit> X:gen:def", {target: "*<die Abflugzeit> X:gen:def", examples: [[=飛行機], [=便], [=フライト]]}]}
  - {source: "無料 の Y:compound:!@lodging:!@plan:!@spot:!@eatery", level: noun-phrase, cost: -0.2, en: free~ Y, de: kostenlos~ Y}
  - {source: "X:!pronoun に (合わせた|あわせた|応じた) Y:!pronoun", level: noun-phrase, cost: -0.3, en: "Y to suit X:def", de: "Y passend zu X:def"}
  - {source: "X:@place から Y:counted:@duration で (行ける|いける|着く) Z:@place", level: noun-phrase, cost: -0.6, en: "Z Y from X:def", de: "Z Y:nom von X:def entfernt"}
  - {source: "未就学 の Y:@person", level: noun-phrase, cost: -0.4, en: preschool~ Y, de: Y im Vorschulalter}
  - {source: "X:compound:@station/@sight/@lodging:!name の Y:name:@station/@sight/@lodging", level: noun-phrase, cost: -0.1, en: "Y (X:indef)", de: "Y (X:nom:indef)"}
  - {source: "(予備|スペア) の Y:!pronoun", level: noun-phrase, cost: -0.5, en: spare~ Y, de: Ersatz^Y}
  - {source: "(ご)? 登録 の Y:@identifier/@label/@card/@information", level: noun-phrase, cost: -0.5, en: registered~ Y +definite, de: hinterlegt~ Y +definite}
  - {source: "(ご 加入|加入|ご 契約) の Y:!pronoun:!formal", level: noun-phrase, cost: -0.5, en: existing~ Y +definite, de: bestehend~ Y +definite}
  - {source: "(ご)? (搭乗|乗車) の Y:@identifier/@label/@vehicle", level: noun-phrase, cost: -0.5, en: Y +definite, de: Y +definite}
  - {source: "X:compound:@food/@material (不 使用|不使用|フリー) の Y:!pronoun", level: noun-phrase, cost: -0.6, en: "Y without X:bare", de: "Y ohne X:bare"}
  - {source: "X:compound:!counted:!@time (ごと|毎) の Y:!pronoun", level: noun-phrase, cost: -0.4, en: "Y for each~ X:bare", de: "Y für jed~ X:acc:bare"}
  - {source: "(お土産|おみやげ|土産|プレゼント|贈り物) (用)? の Y:@food/@artifact", level: noun-phrase, cost: -0.5, en: Y as a gift, de: Y als Mitbringsel}
  - {source: "X:word:@meal の (バイキング|ビュッフェ)", level: noun-phrase, head: バイキング, cost: -0.3, en: "*<the buffet> at X:bare", de: "*<das Büfett> zu X:def"}
  - {source: "最上 階 の X:noun:@storey:counted", level: noun-phrase, cost: -0.5, en: X (the top floor), de: X (ganz oben)}
  - {source: "X:@clock-time から Y:@clock-time (まで)? の Z:!pronoun:!@time", level: noun-phrase, cost: -0.4, en: Z from X to Y, de: "Z von X:bare bis Y:bare"}
  - {source: "X:noun:@duration/@sum の (見込み|予定) だ", level: verb-phrase, cost: -0.3, en: [{target: "it *should take X", when: ["X:@duration", "!question", clerk]}, {target: "it *should be X", when: ["X:@sum", "!question", clerk]}], de: [{target: "es *dauern voraussichtlich X:acc", when: ["X:@duration", "!question", clerk]}, {target: "es *sein voraussichtlich X:nom", when: ["X:@sum", "!question", clerk]}]}

  # Shares, pairs and the person meant.
  - {source: "X:noun:@thing/@service/@booking/@interior/@travel/@price (の)? (分|ぶん) (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 料金, cost: -0.1, en: "*<the amount> for X:def", de: "*<der Betrag +definite> für X:def"}
  - {source: "X:noun:@place/@thing/@leisure (の ある|が ある|付き の) ほう", level: noun-phrase, head: 物, class: goods, cost: -0.4, en: "*<the one> with X:def", de: "*<das> mit X:def"}
  - {source: "(ご本人|本人) (様)? (だ|で いらっしゃる) か", cost: -0.8, marks: [question], en: is that you yourself +question, de: sind Sie das selbst +question}
  - {source: "X:adverbial:position の (ところ|所|とこ)", level: adverbial, cost: -0.4, en: X, de: X}
  - {source: "X:@body-part/@artifact/@food の (ところ|所|とこ|部分|あたり) <*-particle>", level: noun-phrase, cost: -0.2, en: "X:def", de: "X:def"}
  - {source: "X:@service/@act/verbal の (ところ|所|とこ) で", level: adverbial, cost: -0.4, en: "at X:def", de: "bei X:def"}
  - {source: "X:@meal/@dish/@drink の (とき|時) に", level: adverbial, cost: -0.6, en: ["with X:def", {target: "at X:bare", when: ["X:@meal"]}], de: ["zu X:def", {target: "bei X:def", when: ["X:@meal"]}]}
  - {source: "(右|右側|右 の ほう) の Y:@body-part/@clothing/@accessory:word", level: noun-phrase, cost: -0.7, en: right~ Y +definite, de: recht~ Y +definite}
  - {source: "(左|左側|左 の ほう) の Y:@body-part/@clothing/@accessory:word", level: noun-phrase, cost: -0.7, en: left~ Y +definite, de: link~ Y +definite}
  - {source: "X:@body-part:word の Y:@illness/@sensation", level: noun-phrase, cost: -0.05, en: ["Y in X:def", {target: "Y on X:def", examples: [["*", =傷], ["*", =発疹], ["*", =やけど], ["*", =あざ], ["*", =水ぶくれ]]}], de: ["Y an X:def", {target: "Y in X:def", examples: [["*", =痛み], ["*", =しびれ], ["*", =違和感]]}]}
  - {source: "X:@artifact/@vehicle/@fixture の Y:word:@trouble", level: noun-phrase, cost: -0.1, en: ["Y on X:def", {target: "Y of X:def", when: ["Y:verbal"]}], de: ["Y an X:def", {target: "Y:def X:gen:def", when: ["Y:verbal"]}]}
  - {source: "(替え|かえ|交換 用|代え) の Y:@thing:word", level: noun-phrase, cost: -0.6, en: spare~ Y, de: Ersatz^Y}
  - {source: "(代わり|かわり) の Y:@thing/@interior:word", level: noun-phrase, cost: -0.6, en: replacement~ Y, de: Ersatz^Y}
  - {source: "(代わり|かわり|代理) の (方|かた|人|者)", level: noun-phrase, head: 人, cost: -0.8, en: someone else +bare, de: "*<jemand> anders"}
  - {source: "(非常|緊急) 用 の Y:@thing/@interior:word", level: noun-phrase, cost: -0.7, en: emergency~ Y, de: Notfall^Y}
  - {source: "(ご)? 利用 の Y:@company/@vehicle/@card/@device/@plan/@interior/@station", level: noun-phrase, cost: -0.5, en: your Y, de: Ihr Y}
  - {source: "(お泊まり|お泊り|ご宿泊|ご滞在) の Y:@room/@lodging:word", level: noun-phrase, cost: -0.6, en: your Y, de: Ihr Y}
  - {source: "(お降り|ご降車|降りる) (の)? 駅", level: noun-phrase, head: 駅, cost: -0.6, en: the destination station, de: der Zielbahnhof +definite}
  - {source: "表示 の Y:@money/@quantity/@time", level: noun-phrase, cost: -0.5, en: displayed~ Y +definite, de: angegeben~ Y +definite}
  - {source: "(今|いま) の Y:word:@public-transport/@sensation/@happening/@speech", level: noun-phrase, cost: -0.5, en: "Y:def just now", de: "Y:def von eben"}
  - {source: "(反対|逆) の Y:@position/@station/@fixture", level: noun-phrase, cost: -0.6, en: opposite~ Y +definite, de: ander~ Y +definite}
  - {source: "(空|から|空っぽ) の Y:@container/@baggage", level: noun-phrase, cost: -0.6, en: empty~ Y, de: leer~ Y}
  - {source: "オンライン (の)? Y:word:@activity/@method", level: noun-phrase, cost: -0.5, en: online~ Y, de: Online-^Y}
  - {source: "ボランティア の Y:@person", level: noun-phrase, cost: -0.5, en: volunteer~ Y, de: ehrenamtlich~ Y}
  - {source: "(オレンジ|オレンジ 色) の Y:@artifact/@document/@vehicle/@facility/@fixture/@label", level: noun-phrase, cost: -0.5, en: orange~ Y, de: orangefarben~ Y}
  - {source: "X:noun:patterned (柄|模様)? の Y:@artifact", level: noun-phrase, cost: -0.4, en: "Y with X:indef", de: "Y mit X:bare"}
  - {source: "X:compound:@animal/@plant/@vehicle の (柄|模様|絵|絵柄|イラスト|マーク|印)", level: noun-phrase, head: 花柄, cost: -0.3, en: "X:bare *<a design>", de: "X^*<ein Motiv>"}
  - {source: "X:word:@material の Y:word:@building/@fixture/@road/@sight", level: noun-phrase, cost: -0.1, en: X Y, de: "Y aus X:bare"}
  - {source: "X:word:@meal の Y:@dish/@ingredient/@drink", level: noun-phrase, cost: -0.2, en: "Y:def at X:bare", de: "Y:def bei X:def"}
  - {source: "X:word:@meal の Y:word:@time:!@duration <*-particle>", level: noun-phrase, cost: 0.1, en: "Y:def of X:bare", de: "Y:def für X:def"}
  - {source: "X:word:@company/@service/@act の Y:word:@fixture/@shop:!name", level: noun-phrase, cost: -0.02, en: "X Y +definite", de: "X^Y +definite"}
  - {source: "小児 科 の (先生|医師|医者)", level: noun-phrase, head: 医師, cost: -0.9, en: pediatrician, de: der Kinderarzt}
  - {source: "X:@storey:!word の Y:@facility/@room/@fixture/@device:!@lodging:compound", level: noun-phrase, cost: -0.05,
     en: ["Y:def on X", {target: Y on X, examples: &any-room [["*", =部屋], ["*", =客室], ["*", =ツイン], ["*", =シングル], ["*", =和室], ["*", =洋室]]}], de: ["Y:def in X", {target: Y in X, examples: *any-room}]}

  # How a lost or wanted thing is described.
  - {source: "X:@container/@baggage/@letter に (入った|入れた|包んだ|くるんだ|入って いる) Y:@thing/@funds:!pronoun", level: noun-phrase, cost: -0.7, en: "Y in X:indef", de: "Y in X:indef"}
  - {source: "Z:@artifact/@relative-position/@fixture (の ところ)? に X:@artifact/@label/@trouble/@picture/@attribute/@illness (が|の) (付いた|ついた|付いて いる|ついて いる|ある|入った|貼って ある) Y:@thing:!pronoun", level: noun-phrase, cost: -1,
     en: "Y with X:indef on Z:def", de: "Y mit X:indef an Z:def"}
  - {source: "X:word:@colour と Z:word:@colour の Y:@thing/patterned", level: noun-phrase, cost: -0.6, en: "Y in X:bare and Z:bare", de: "Y in X:bare und Z:bare"}
  - {source: "X:word:@colour (地)? に Z:patterned の Y:@artifact", level: noun-phrase, cost: -0.7, en: "X:bare Y with Z:indef", de: "Y in X:bare mit Z:bare"}
  - {source: "高さ (が|は)? X:counted:@measure の Y:@thing/@fixture", level: noun-phrase, cost: -0.7, en: Y X high, de: Y von X Höhe}
  - {source: "長さ (が|は)? X:counted:@measure の Y:@thing/@fixture", level: noun-phrase, cost: -0.7, en: Y X long, de: Y von X Länge}
  - {source: "(幅|横幅) (が|は)? X:counted:@measure の Y:@thing/@fixture", level: noun-phrase, cost: -0.7, en: Y X wide, de: Y von X Breite}
  - {source: "重さ (が|は)? X:counted:@measure の Y:@thing", level: noun-phrase, cost: -0.7, en: Y weighing X, de: Y von X Gewicht}
  - {source: "X:word:latin サイズ の Y:@artifact/@document/@food", level: noun-phrase, cost: -0.5, en: Y in size X, de: Y in Größe X}
  - {source: "Y:@drink/@dish/@clothing の X:word:latin (サイズ)? <*-particle>", level: noun-phrase, head: Y, cost: -0.4, en: Y in size X, de: Y in Größe X}
  - {source: "Y:@colour の X:word:latin (サイズ)? <*-particle>", level: noun-phrase, head: サイズ, cost: -0.4, en: "*<size +bare> X in Y:bare", de: "*<Größe +bare> X in Y:bare"}
  - {source: "X:@thing/@attribute/name の 在庫 (は|って|が|も)? ある", level: verb-phrase, head: ある, cost: -1, en: "X:def *be in stock", de: "X:def *sein vorrätig"}
  - {source: "X:@accessory/@device/@clothing の (右|右側|右耳) (だけ|のみ) <*-auxiliary>", level: noun-phrase, cost: -0.7, en: "only *<the right one> of X:def", de: "nur *<das recht~ Teil +definite> X:gen:def"}
  - {source: "X:@accessory/@device/@clothing の (左|左側|左耳) (だけ|のみ) <*-auxiliary>", level: noun-phrase, cost: -0.7, en: "only *<the left one> of X:def", de: "nur *<das link~ Teil +definite> X:gen:def"}
  - {source: "X:@body-part の 右下 (の あたり)?", level: noun-phrase, cost: -0.5, en: "the lower right of X:def", de: "X:def unten rechts"}
  - {source: "X:@body-part の 左下 (の あたり)?", level: noun-phrase, cost: -0.5, en: "the lower left of X:def", de: "X:def unten links"}
  - {source: "X:@body-part の (右|右側) (の あたり)? <*-particle>", level: noun-phrase, cost: -0.4, en: "X:def on the right", de: "X:def rechts"}
  - {source: "X:@body-part の (左|左側) (の あたり)? <*-particle>", level: noun-phrase, cost: -0.4, en: "X:def on the left", de: "X:def links"}

  # Kinds of ticket, seat, room and medicine.
  - {source: "片道 の Y:@ticket/@furniture/@price", level: noun-phrase, cost: -0.5, en: one-way~ Y, de: Y für die einfache Fahrt}
  - {source: "往復 の Y:@ticket/@furniture/@price", level: noun-phrase, cost: -0.5, en: round-trip~ Y, de: Y für Hin- und Rückfahrt}
  - {source: "(窓側|窓 側) の Y:@furniture:!word", level: noun-phrase, cost: -0.5, en: Y by the window, de: Y am Fenster}
  - {source: "(通路側|通路 側) の Y:@furniture:!word", level: noun-phrase, cost: -0.5, en: Y on the aisle, de: Y am Gang}
  - {source: "(壁際|壁 際|壁 側) の Y:@furniture/@artifact/@fixture", level: noun-phrase, cost: -0.6, en: "Y:def by the wall", de: "Y:def an der Wand"}
  - {source: "X:@room/@storey の (人|方|かた|お客さん|お客様|客)", level: noun-phrase, head: 客, cost: -0.3, en: "*<the people +plural> in X:def", de: "*<die Gäste +plural +definite> in X:def"}
  - {source: "X:word:@medicine (タイプ)? の Y:@medicine", level: noun-phrase, cost: -0.3, en: "Y as X:indef", de: "Y als X:nom:bare"}
  - {source: "X:number:!wh:!one-number (歳|才) 未満 (の (方|かた|人))? <*-particle>", level: noun-phrase, head: 人, class: guest, cost: -0.6, en: "*<people +plural +bare> under X", de: "*<Personen +plural +bare> unter X Jahren"}
  - {source: "X:@time/@activity/verbal から Y:counted:@duration 以内 (に|で|なら|でしたら|であれ ば|だ と|だ たら)", level: adverbial, cost: -0.9, en: "within Y of X:def", de: "innerhalb von Y nach X:def +time"}
  - {source: "X:counted:@duration 以内 (なら|でしたら|であれ ば|だ たら)", level: adverbial, cost: -0.6, en: within X, de: innerhalb von X +time}
  - {source: "(当日|当日 の) Y:word:@booking/@act", level: noun-phrase, cost: -0.3, en: same-day~ Y, de: Y am selben Tag}
  - {source: "(お風呂|風呂|シャワー|浴槽|湯船) の (お湯|湯) の 温度", level: noun-phrase, head: 温度, cost: -0.8, en: the water temperature, de: die Wassertemperatur +definite}
  - {source: "(朝 一番|朝一|朝 いち|朝 イチ) の Y:@vehicle/@booking", level: noun-phrase, cost: -0.9, en: first~ Y +definite, de: erst~ Y +definite}
  - {source: "(ご家族|家族) の (方|かた)", level: noun-phrase, head: 家族, cost: -0.5, en: [a family member, {target: your family, when: [clerk]}], de: [der Angehörig~ +indefinite, {target: Ihre Familie, when: [clerk]}]}
  - {source: "(お連れ|連れ) の (方|かた|者)", level: noun-phrase, head: 連れ, cost: -1.1, en: [my companion, {target: your companion, when: [clerk]}], de: [meine Begleitung, {target: Ihre Begleitung, when: [clerk]}]}
  - {source: "(外国|海外|外国 人) の (方|かた|お客様)", level: noun-phrase, head: 客, cost: -1, en: visitors from abroad +plural +bare, de: die ausländisch~ Gäste +plural +bare}
  - {source: "(人気|一番 人気) は (こちら|これ) だ", level: verb-phrase, head: 人気, cost: -0.8, en: this one *be popular, de: das hier *sein beliebt}
  - {source: "X:@trouble/@activity/verbal の (際|とき|時|場合) の Y:!pronoun", level: noun-phrase, cost: -0.4, en: ["Y:def at X:def", {target: "Y:def in case of X:indef", when: ["X:@trouble"]}], de: ["Y:def bei X:def", {target: "Y:def bei X:indef", when: ["X:@trouble"]}]}
  - {source: "(学生|大学|高校|子供|子ども) (の (とき|時|頃|ころ)|時代) 以来 だ", level: verb-phrase, head: 初めて, cost: -1, en: it *be the first time since my youth, de: es *sein das erste Mal seit meiner Jugend}
  - {source: "X:compound:quoted さん", level: compound-word, cost: -0.2, en: X, de: X}
  - {source: "X:@container/@document/@medicine/@food の (表示|記載|注意 書き)", level: noun-phrase, head: 説明, cost: -0.4, en: "*<the information +mass> on X:def", de: "*<die Angaben +plural +definite> auf X:def"}
  - {source: "X:@device の (表示|画面 表示)", level: noun-phrase, head: 画面, cost: -0.3, en: "*<the display> on X:def", de: "*<die Anzeige +definite> X:gen:def"}
  - {source: "(辛い|からい) の <*-particle>", level: noun-phrase, head: 料理, cost: -0.7, en: spicy food +mass +bare, de: das scharf~ Essen +mass +bare}
  - {source: "(甘い|あまい) の <*-particle>", level: noun-phrase, head: 料理, cost: -0.3, en: sweet things +plural +bare, de: Süßes +bare +name}

  # Nouns that only point: 分, もの, タイプ, 感じ.
  - {source: "X:noun:@station/@facility/@method/@act/@document の 分 (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, cost: -0.05, en: "*<the one> for X:def", de: "*<das> für X:def"}
  - {source: "X:@time から の 分", level: noun-phrase, head: 物, class: goods, cost: -0.5, en: "*<any +bare> from X on", de: "*<etwas> ab X"}
  - {source: "(必要 な|お好き な|要る) (分|だけ|分 だけ) (を)?", level: adverbial, marks: [filled-を], cost: -1, en: as much as you need, de: so viel wie nötig}
  - {source: "(いくら|おいくら) 分 だ", level: verb-phrase, head: ある, marks: [wh], cost: -0.9, en: it *be for how much, de: es *sein für welchen Betrag}
  - {source: "X:counted:@sum の (もの|物|の <*-particle>)", level: noun-phrase, head: もの, cost: -0.4, en: "*<something> for X", de: "*<etwas> für X"}
  - {source: "X:@kin/@companion の (もの|物) <*-auxiliary>", level: noun-phrase, head: 物, class: goods, cost: -0.1, en: "X:poss *<one>", de: "*<das> von X"}
  - {source: "(こちら|こっち|ここ) の (もの|物)", level: noun-phrase, head: 物, class: goods, cost: -0.7, en: this one +bare, de: "*<das> hier"}
  - {source: "(それ らしい|それらしき) (もの|物)", level: noun-phrase, head: もの, cost: -1, en: something matching that +bare, de: "*<etwas> Passendes"}
  - {source: "(何か)? (苦手|お苦手|嫌い|お嫌い) な (もの|物|食べ物|食材) (は|が|など は|って)? ある (だろう)? か", cost: -1.2, marks: [question], en: is there anything you dislike +question, de: '"gibt es etwas, was Sie nicht mögen" +question'}
  - {source: "(お好き|好き) な (場所|ところ|所)", level: noun-phrase, head: 場所, cost: -0.8, en: [a place of your choice, {target: a place I like, when: [customer]}], de: "*<ein Ort> nach Wahl"}
  - {source: "(女性|女) の (方|かた|人)", level: noun-phrase, head: 女性, cost: -0.7, en: woman/women, de: die Frau}
  - {source: "(男性|男) の (方|かた|人)", level: noun-phrase, head: 男性, cost: -0.7, en: man/men, de: der Mann/Männer}
  - {source: "X:@identifier の (最後|末尾|終わり) は Y:number だ", level: verb-phrase, head: 終わる, cost: -0.9, en: "X:def *end in Y", de: "X:def *enden auf Y"}
  - {source: "X:noun:@identifier/@label/@plan/@price (が|は) (前|以前|昔) の まま だ", level: verb-phrase, head: ある, cost: -1, en: "X:def *be still the old one", de: "X:def *sein noch nicht aktualisiert"}
  - {source: "X:@company/@lodging/@shop/@place/@time/@plan/@person に よって Y:noun:!pronoun (が|は|も) (違う|異なる|変わる)", level: verb-phrase, head: 違う, cost: -0.9, en: "Y:def *depend on X:def", de: "Y:def *ab|hängen von X:def"}
  - {source: "X:@rule/@money/@service の 範囲 (内)? で", level: adverbial, cost: -0.7, en: "within X:def", de: "im Rahmen X:gen:def"}
  - {source: "(弊社|当社|当館|当店|当 ホテル|私 ども|こちら) の 都合 だ", level: verb-phrase, head: ある, cost: -0.9, en: it *be our responsibility, de: es *liegen an uns}
  - {source: "(登山|ハイキング|トレッキング) (用)? の ストック", level: noun-phrase, head: 杖, cost: -0.9, en: hiking poles +plural, de: die Wanderstöcke +plural}
  - {source: "X:word:@plant の 並木 (道)?", level: noun-phrase, head: 並木道, cost: -0.4, en: "*<the avenue> of X:bare:plural", de: "*<die Allee +definite> mit X:bare:plural"}
  - {source: "X:@building/@shop/@eatery/@facility (の|が) (並ぶ|建ち並ぶ|立ち並ぶ|並んで いる) Y:@road/@district", level: noun-phrase, cost: -0.8, en: "Y:def lined with X:bare:plural", de: "Y:def mit X:def:plural"}

  # Senses of の at a desk.
  - {source: "X:word:@artifact/@document の (予備|替え|スペア)", level: noun-phrase, cost: -0.4, en: spare~ X, de: Ersatz^X}
  - {source: "X:@fixture/@station/@road:!pronoun の Y:word:@staff", level: noun-phrase, cost: -0.15, en: "Y:def at X:def", de: "Y:def an X:def"}
  - {source: "X:@trouble/@illness/@happening/listed の (補償|保障|保険)", level: noun-phrase, head: 補償, cost: -0.3, en: "*<cover +mass> for X:bare", de: "*<der Versicherungsschutz +mass> bei X:bare"}
  - {source: "X:@illness の 注射", level: noun-phrase, head: 注射, cost: -0.3, en: "*<an injection> for X:bare", de: "*<eine Spritze> gegen X:bare"}
  - {source: "X:@thing/@fixture/@road の 故障", level: noun-phrase, head: 故障, cost: -0.3, en: "*<a fault> in X:def", de: "*<ein Defekt> X:gen:def"}
  - {source: "紙 の Y:word:@document/@container/@goods", level: noun-phrase, cost: -0.4, en: paper~ Y, de: Papier^Y}
  - {source: "(金|ゴールド) の Y:@accessory/@device/@tool", level: noun-phrase, cost: -0.6, en: gold~ Y, de: golden~ Y}
  - {source: "(銀|シルバー) の Y:@accessory/@device/@tool", level: noun-phrase, cost: -0.6, en: silver~ Y, de: silbern~ Y}
  - {source: "チェック の Y:@clothing/@accessory/@baggage", level: noun-phrase, cost: -0.7, en: checked~ Y, de: kariert~ Y}
  - {source: "(折り畳み|折りたたみ|折畳み) (式)? の Y:word:@furniture/@bedding/@vehicle/@tool", level: noun-phrase, cost: -0.8, en: folding~ Y, de: Klapp^Y}
  - {source: "限定 の Y:@thing", level: noun-phrase, cost: -0.6, en: limited-edition~ Y, de: limitiert~ Y}
  - {source: "予定 の Y:@vehicle/@clock-time/@date/@road", level: noun-phrase, cost: -0.5, en: planned~ Y +definite, de: geplant~ Y +definite}
  - {source: "X:@art/@picture/@knowledge/@artifact の (展覧 会|展示 会|展示|企画 展)", level: noun-phrase, head: 展覧会, cost: -0.3, en: "*<an exhibition> of X:bare:plural", de: "*<eine Ausstellung> mit X:bare:plural"}
  - {source: "X:word:@food/@toiletry の パック", level: noun-phrase, head: X, cost: -0.3, en: "*<a pack> of X:bare", de: "*<eine Packung> X:nom:bare"}
  - {source: "X:@shop/@eatery/@public-building/@company/@building の (角|かど)", level: noun-phrase, head: 交差点, cost: -0.2, en: "*<the corner> by X:def", de: "*<die Ecke +definite> bei X:def"}
  - {source: "X:@shop/@eatery/@public-building/@company/@building の 信号", level: noun-phrase, head: 信号, cost: -0.2, en: "*<the traffic light> by X:def", de: "*<die Ampel +definite> bei X:def"}
  - {source: "X:word:@meal の (メニュー|内容|献立)", level: noun-phrase, head: メニュー, cost: -0.3, en: "X:bare *<the menu>", de: "*<die Speisenauswahl +definite> bei X:def"}
  - {source: "X:@lodging の (場所|位置)", level: noun-phrase, head: 立地, marks: [detail], cost: -0.2, en: "*<the location> of X:def", de: "*<die Lage +definite> X:gen:def"}
  - {source: "X:@vehicle の 交通 費", level: noun-phrase, head: 交通費, cost: -0.3, en: "*<the fare> for X:def", de: "*<die Fahrtkosten +plural +definite> für X:def"}
  - {source: "X:@public-transport の (アクセス|便) <*-particle>", level: noun-phrase, head: アクセス, cost: 0.1, en: "*<access +mass> by X:bare", de: "*<die Anbindung> mit X:def"}
  - {source: "X:@thing/@fixture/@interior の (ところ|所) の Y:!pronoun", level: noun-phrase, cost: -0.4, en: "Y:def by X:def", de: "Y:def bei X:def"}
  - {source: "(終点|終着 駅) の Y:name", level: noun-phrase, class: station, cost: -0.6, en: Y (the last stop), de: Y (die Endstation)}
  - {source: "X:@food (が|の) (のった|乗った|載った|かかった|入った) Y:@dish/@drink/@meal", level: noun-phrase, cost: -0.8, en: "Y with X:bare", de: "Y mit X:bare"}
  - {source: "(冷房|エアコン|クーラー|空調) (が|の) (効いた|きいた|効いて いる) Y:@place/@vehicle:!pronoun", level: noun-phrase, cost: -1, en: air-conditioned~ Y, de: klimatisiert~ Y}
  - {source: "X:@landscape/@sight/@ceremony (が|の) 見える Y:@furniture", level: noun-phrase, cost: -0.7, en: "Y with a view of X:def", de: "Y mit Blick auf X:acc:def"}
  - {source: "X:@activity/@meal/verbal の Y:counted:@duration 前 (だ|に なる|と なる)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.7, en: "が *be Y:nom before X:def", de: "が *sein Y:acc vor X:def"}
  - {source: "X:@public-transport/@activity/@meal/verbal の (あと|後) (だ|に なる)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.5, en: "it *be after X:def", de: "es *sein nach X:def"}
  - {source: "X:@room/@lodging の (Wi-Fi|ワイファイ|ネット|インターネット)", level: noun-phrase, head: Wi-Fi, cost: -0.3, en: "*<the Wi-Fi> in X:def", de: "*<das WLAN +definite> in X:def"}
  - {source: "X:@baggage/@clothing の (お)? 荷物", level: noun-phrase, head: 荷物, cost: -0.3, en: "*<luggage +mass> with X:bare", de: "*<das Gepäck +mass> mit X:bare"}
  - {source: "X:@vehicle/@activity/@ceremony/@leisure の Y:word:@furniture/@room/@clothing:!detail", level: noun-phrase, cost: 0.02, en: ["Y for X:def", {target: "Y in X:def", when: ["X:@vehicle"]}], de: ["Y für X:def", {target: "Y in X:def", when: ["X:@vehicle"]}]}
  - {source: "1 (歳|才) 未満 (の (お子様|子供|子ども|方|かた))? <*-particle>", level: noun-phrase, head: 子供, cost: -0.7, en: children under one +plural +bare, de: "*<Kinder +plural +bare> unter einem Jahr"}
  - {source: "予算 (が|も|の|は)? (少なめ|低め|控えめ) (な|の) Y:@facility/@plan", level: noun-phrase, cost: -1, en: inexpensive~ Y, de: preiswert~ Y}
  - {source: "彼女 と の Y:@travel/@occasion/@ceremony", level: noun-phrase, cost: -0.6, en: Y with my girlfriend, de: Y mit meiner Freundin}
  - {source: "(以下|下記) の (通り|とおり) (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.8, en: が *be as follows, de: が *sein wie folgt}
  - {source: "(通常|普段|いつも) より (も)? Y:clause:adjective:!compared", level: simple-sentence, marks: [compared], cost: -0.5, en: 'Y "than usual" +comparative', de: 'Y "als sonst" +comparative'}
  - {source: "X:noun:name (、 (こちら|ここ))? 一択 だ", level: verb-phrase, head: ある, cost: -1, en: "<the only choice> *be X:nom", de: "<die einzig~ Wahl> *sein X:nom"}
  - {source: "(駅前|駅 前) の Y:@place/@device/@identifier:!@facility", level: noun-phrase, cost: -0.5, en: "Y:def in front of the station", de: "Y:def vor dem Bahnhof"}
  - {source: "(畳|畳 敷き) の Y:@room/@interior", level: noun-phrase, cost: -0.5, en: Y with tatami, de: Y mit Tatami}
  - {source: "最後 の (一足|1 足)", level: noun-phrase, head: 靴, cost: -1, en: the last pair, de: das letzt~ Paar +definite}
  - {source: "X:compound:@price/@service/@meal (込み|込) で (いくら|おいくら) (だ|に なる) (だろう)? か", marks: [question], cost: -1.3, en: "how much is it including X:bare +question", de: "wie viel kostet es mit X:bare +question"}
  - {source: "X:noun:@clothing:!listed に Y:noun:@clothing (<*-auxiliary>|<*-end>|、)", level: noun-phrase, marks: [listed], cost: -0.7, en: "X:indef and Y:indef", de: "X:indef und Y:indef"}
  - {source: "X:number:!wh 号室 の 者 だ", level: verb-phrase, head: 泊まる, cost: -1, en: I *be in room X, de: ich *sein aus Zimmer X}
  - {source: "(角|かど) の (部屋|お部屋)", level: noun-phrase, head: 部屋, cost: -0.6, en: corner room, de: das Eckzimmer}
  - {source: "X:noun:@area 以外 (で|に|で は|に は)", level: adverbial, marks: [locative], cost: -0.4, en: outside X, de: "außerhalb von X"}
  - {source: "X:noun:@area 以外 (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 場所, cost: 0.1, en: "*<a place> outside X", de: "*<ein Ort> außerhalb von X"}
  - {source: "X:noun:@area 以外 (で|に) (は|だ と|なら)? (どう だ|どう だろう|いかが だ|いかが だろう|ある|ある ない|ない) (だろう)? か", marks: [question], cost: -1.2, en: is there anything outside X +question, de: "gibt es etwas außerhalb von X +question"}
  - {source: "X:compound:@lodging (形式|タイプ) の (宿泊 施設|宿|ホテル)", level: noun-phrase, cost: -0.1, en: X, de: X}
  - {source: "X:@facility/@spot/@company/@area:!pronoun の 案内", level: noun-phrase, head: 情報, cost: -0.15, en: "*<information +mass> on X:indef", de: "*<die Informationen +plural +bare> zu X:indef"}
  - {source: "(何|なに) (エリア|地区|区)", level: noun-phrase, head: エリア, marks: [wh], cost: -0.5, en: which area +bare, de: welche Gegend}
  - {source: "(何|なに) (エリア|地区|区) (だ|に なる|に ある)", level: verb-phrase, head: ある, marks: [wh], cost: -0.8, en: が *be in <which area +bare>, de: "が *liegen in <welche Gegend>:dat"}
  - {source: "前 の Y:compound:@occupation/@companion/@staff/@building/@shop/@eatery/@institution/@activity/@information/@money/@document/@device", level: noun-phrase, cost: -0.15, en: previous~ Y +definite, de: früher~ Y +definite}
  - {source: "(隣|となり) の Y:compound:!@person:!@facility:!@room:!@company:!@abstract:!name:!formal:!pronoun", level: noun-phrase, cost: -0.3, en: [neighboring~ Y +definite, {target: next~ Y +definite, when: ["Y:@furniture/@fixture/@vehicle/@road/@area"]}], de: benachbart~ Y +definite}
  - {source: "(元|もと) の Y:compound:!formal:!pronoun", level: noun-phrase, cost: -0.3, en: original~ Y +definite, de: ursprünglich~ Y +definite}
  - {source: "(よそ|他所) の Y:compound:!formal:!pronoun", level: noun-phrase, cost: -0.3, en: another Y, de: "ander~ Y:indef"}
  - {source: "専門 の Y:compound:@being", level: noun-phrase, cost: -0.3, en: specialist~ Y, de: spezialisiert~ Y}
  - {source: "(新型|新式) の Y:compound:!formal", level: noun-phrase, cost: -0.3, en: new~ Y +definite, de: neu~ Y +definite}
  - {source: "(代理|代わり) の Y:compound:@occupation/@staff", level: noun-phrase, cost: -0.3, en: substitute~ Y, de: vertretend~ Y}
  - {source: "ただ の Y:compound:!formal", level: noun-phrase, cost: -0.4, en: "just Y:indef", de: "nur Y:indef"}
  - {source: "(ご)? 指定 の Y:compound:!@vehicle:!formal", level: noun-phrase, cost: -0.3, en: specified~ Y +definite, de: angegeben~ Y +definite}
  - {source: "(産休|育休|育児 休暇) (中)? の Y:@person", level: noun-phrase, cost: -0.5, en: Y on parental leave, de: Y in Elternzeit}
  - {source: "休み の 日", level: noun-phrase, head: 日, class: date, cost: -0.4, en: day off/days off, de: der frei~ Tag}
  - {source: "X:noun:@illness の Y:@person:!pronoun:!name", level: noun-phrase, cost: -0.1, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "X:word:@place/@group:!@relative-position の (連中|人 たち|人達)", level: noun-phrase, head: 人たち, class: human, cost: -0.3, en: "*<the people +plural> at X:def", de: "*<die Leute +plural +definite> in X:def"}
  - {source: "X:noun:@thing/@being/@speech/@activity/@trouble:!pronoun:!counted:!name の (数|件数)", level: noun-phrase, head: 数, cost: -0.2, en: "*<the number> of X:bare:plural", de: "*<die Zahl +definite> X:gen:def:plural"}
  - {source: "X:noun:@thing/@being/@speech/@activity/@trouble/@place:!pronoun:!counted:!name:!@position の (一覧|リスト|一覧 表)", level: noun-phrase, head: リスト, cost: -0.2, en: "*<list> of X:bare:plural", de: "*<die Liste> X:gen:def:plural"}
  - {source: "X:noun:@being/@speech/@trouble:!pronoun:!counted:!name の 半分", level: noun-phrase, cost: -0.2, en: "*<half +bare +plural> of X:def:plural", de: "*<die Hälfte +definite> X:gen:def:plural"}
  - {source: "X:noun:@speech/@trouble/@money/@activity:!pronoun:!counted の Y:share", level: noun-phrase, cost: -0.2, en: ["Y of X:def", {target: "Y of X:def:plural", when: ["X:@speech/@trouble"]}], de: ["Y X:gen:def", {target: "Y X:gen:def:plural", when: ["X:@speech/@trouble"]}]}
  - {source: "X:noun:@device/@vehicle/@artifact/@food/@document の (新しい|あたらしい) (の|やつ) <*-particle>", level: noun-phrase, cost: -0.6, en: "new~ X:indef", de: "neu~ X:indef"}
  - {source: "X:compound:@thing/@organism の Y:predicate:word:adjective:plain:@size/@cost/@age/@appearance/@temperature (の|やつ) <*-particle>", level: noun-phrase, head: X, cost: -0.4, en: "X:indef Y:rel", de: "X:indef Y:rel"}
  - {source: "(今|いま|現在)? (お使い|ご使用) の Y:@company/@information/@method/@service/@food:!pronoun", level: noun-phrase, cost: -0.5, en: your current~ Y, de: Ihr jetzig~ Y}
  - {source: "X:share の Y:compound:@money/@act/@happening/verbal", level: noun-phrase, cost: -0.2, en: "Y:indef of X", de: "Y:indef von X"}
  - {source: "例 の Y:compound", level: noun-phrase, cost: -0.5, en: that Y, de: besagt~ Y +definite}
  - {source: "添付 の Y:compound", level: noun-phrase, cost: -0.5, en: attached~ Y +definite, de: beigefügt~ Y +definite}
  - {source: "X:listed:@thing:!@dish:!@meal の (店|お店)", level: noun-phrase, head: 店, cost: -0.3, en: "*<a shop> for X:bare:plural", de: "*<ein Geschäft> für X:bare:plural"}
  - {source: "X:noun:!wh:!nominalised と (は)? (違う|異なる|別 の) Y:compound:!formal", level: noun-phrase, cost: -0.6, en: "different~ Y:indef from X", de: 'ander~ Y:indef "als" X:nom'}
  - {source: "X:noun:@person:!wh:!counted の (分|ぶん) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.3, en: [{target: "X:poss *<share>", when: &in-company ["!clerk", "!customer"]}], de: [{target: "X:poss *<der Anteil>", when: *in-company}]}
  # A demonstrative belongs to the nearer of two nouns.
  - {source: "X:adnominal:word:@demonstrative <> Y:word:noun:!pronoun:!formal:!adverbial:!@material:!@colour:!@ingredient:!@time <noun-particle>", level: noun-phrase, cost: -0.32, en: X Y, de: X Y}
  - {source: "X:counted:@duration:!wh の Y:word:@occasion/@travel/@leisure", level: noun-phrase, cost: -0.15, en: "Y:indef of X", de: "Y:indef von X"}
  - {source: "X:noun:!@person:!wh:!pronoun:!nominalised の 意味", level: noun-phrase, head: 意味, cost: -0.1, en: "*<the meaning> of X:def", de: "*<die Bedeutung +definite> X:gen:def"}
  - {source: "X:noun:@group/@place:!pronoun の (ほか|他) の Y:compound:@being/@facility", level: noun-phrase, head: Y, cost: -0.6, en: "other~ Y in X:def +plural +definite", de: "ander~ Y in X:def +plural +definite"}
  - {source: "食後 の Y:compound:!pronoun", level: noun-phrase, cost: -0.3, en: Y after the meal, de: Y nach dem Essen}
  - {source: "食前 の Y:compound:!pronoun", level: noun-phrase, cost: -0.3, en: Y before the meal, de: Y vor dem Essen}
  - {source: "X:noun:@staff/@occupation/@guest/@kin/@human:!pronoun の Y:word:@personal-pronoun:!male:!female <*-particle>", level: noun-phrase, cost: -0.2, en: "Y (X:def)", de: 'Y als X:nom:bare'}
  - {source: "(どの|どこ の|どちら の) (あたり|辺り|辺|へん) の Y:!pronoun", level: noun-phrase, marks: [wh], cost: -0.7, en: roughly which Y, de: welcher Y ungefähr}
  - {source: "X:noun:@person の (隣|となり) の Y:word:@room/@furniture", level: noun-phrase, cost: -0.9, en: "Y next to X:own", de: "Y neben X:own"}
  - {source: "(何|なに) 製 (だ|だろう <*-particle>)", level: verb-phrase, head: ある, cost: -0.8, marks: [wh], en: が *be made of <what>, de: が *bestehen aus <welches Material>}
  - {source: "どこ 製 (だ|だろう <*-particle>)", level: verb-phrase, head: ある, cost: -0.8, marks: [wh], en: where が *be made, de: woher が *stammen}
  - {source: "X:noun:@publication/@document/@artifact/@food/latin:!wh (くらい|ぐらい|ほど) の (大きさ|サイズ) の Y:!pronoun", level: noun-phrase, cost: -0.7, en: "Y about the size of X:indef", de: "Y etwa so groß wie X:nom:indef"}
  - {source: "X:noun:!wh:!pronoun 以外 の (もの|物)", level: noun-phrase, head: 物, cost: -0.4, en: ["*<something> other than X:bare", {target: "*<anything> other than X:bare", when: [question]}], de: '*<etwas> anderes "als" X:nom:bare'}
  - {source: "X:noun:!wh と の (差|違い)", level: noun-phrase, head: 差, cost: -0.3, en: "*<the difference> from X:def", de: "*<der Unterschied +definite> zu X:def"}
  - {source: "X:compound:@ingredient/@animal:!pronoun の (炭火 焼き|炭火焼|網 焼き|塩 焼き|グリル)", level: noun-phrase, class: dish, cost: -0.6, en: "grilled~ X:bare", de: "gegrillt~ X:bare"}
  - {source: "X:compound:@ingredient/@animal:!pronoun の (煮付け|煮つけ|煮込み|煮物)", level: noun-phrase, class: dish, cost: -0.6, en: "simmered~ X:bare", de: "geschmort~ X:bare"}
  - {source: "X:compound:@ingredient/@animal:!pronoun の (唐揚げ|から揚げ|フライ|素揚げ)", level: noun-phrase, class: dish, cost: -0.6, en: "deep-fried~ X:bare", de: "frittiert~ X:bare"}
  - {source: "(どちら|どこ|どっち|何) 方面 (行き)? の Y:@vehicle", level: noun-phrase, marks: [wh], cost: -0.9, en: "Y:def in which direction", de: "Y:def in welche Richtung"}
  - {source: "X:noun:@place/@fixture/@vehicle の (正面|前|外|目の前|向かい) (が|は) Y:noun:@place:!@position:!wh (だ|で 、)", level: verb-phrase, head: ある, cost: -0.7, marks: [topic, enumerated], en: "X:def *face Y:def", de: "vor X:def Y:def *liegen"}
  - {source: "X:noun:@room/@furniture/@booking:!pronoun の (もの|物) だ", level: verb-phrase, head: 所有, cost: -0.3, en: が *belong to X, de: "が *gehören zu X"}
  - {source: "X:noun:@time/@place/@quantity/@money/@vehicle/name:!@being:!pronoun:!detail:!wh の 間違い だ", level: verb-phrase, head: ある, cost: -0.3, en: it *should be X +present, de: "es *sollen X:nom heißen +past"}
  - {source: "人数 分 の Y:compound:!pronoun", level: noun-phrase, cost: -0.8, en: "Y:bare:plural for everyone", de: "Y:bare:plural für alle"}
  - {source: "X:noun:@thing:!pronoun の (代わり|かわり) に なる", level: verb-phrase, head: 使える, cost: -0.4, marks: [inanimate, stative], en: "が *serve as X:def", de: "が *dienen als X:nom:bare"}
  - {source: "X:noun:!wh と の 差額", level: noun-phrase, head: 差額, cost: -0.3, en: "*<the price difference> from X:def", de: "*<die Differenz +definite> zu X:def"}
  - {source: "X:noun:@place:!pronoun:!wh の (場所|位置) (は|って) (どこ|どちら) (だ|に なる|だろう <*-particle>)", level: verb-phrase, head: ある, cost: -0.6, marks: [wh, topic], en: "where X:def *be", de: "wo X:def *sein"}
  - {source: "X:noun:@thing/@room/@plan:!pronoun:!wh の 種類 (は|って) (何|なに|どんな の|どんな もの) が ある", level: verb-phrase, head: ある, cost: -0.9, marks: [wh, topic], en: 'there *be <what kinds +plural +bare> of X:bare', de: 'es *geben was an X:bare:plural'}
  - {source: "X:noun:@illness/@trouble/@sensation/@baggage/@wish:!pronoun の 有無", level: noun-phrase, marks: [detail], cost: -0.6, en: "any X:bare:plural", de: "eventuell~ X:bare:plural"}
tests:
  - {ja: これは歴史についての本です。, en: This is a book about history., de: Das ist ein Buch über Geschichte.}
  - {ja: これは母からの手紙です。, en: This is a letter from my mother., de: Das ist ein Brief von meiner Mutter.}
  - {ja: これは私のです。, en: This belongs to me., de: Das gehört mir.}
  - {ja: 駅の近くのホテルは高い。, en: The hotel near the station is expensive., de: Das Hotel in der Nähe des Bahnhofs ist teuer.}
  - {ja: 彼は自分の車を洗った。, en: He washed his own car., de: Er hat sein eigenes Auto gewaschen.}
  - {ja: 彼は私の友達の一人です。, en: "He is one of my friends.", de: "Er ist einer von meinen Freunden."}
  - {ja: クラスの全員が合格した。, en: "The whole class passed.", de: "Die ganze Klasse hat bestanden."}
  - {ja: 自転車の貸出サービスはありますか。, en: "Is there a rental service for bicycles?", de: "Gibt es einen Verleih für Fahrräder?"}
  - {ja: この部屋の窓は大きいです。, speaker: customer, en: "The window in this room is big.", de: "Das Fenster in diesem Zimmer ist groß."}
  - {ja: 知らない人に話しかけられました。, speaker: customer, en: "I was spoken to by a stranger.", de: "Ich wurde von einem Fremden angesprochen."}
  - {ja: 去年と同じ部屋がいいです。, en: "I would prefer the same room as last year.", de: "Ich hätte gern das gleiche Zimmer wie letztes Jahr."}
  - {ja: 帰りの切符をなくしました。, en: "I lost my return ticket.", de: "Ich habe meine Rückfahrkarte verloren."}
  - {ja: 予備の鍵はありますか。, en: "Do you have a spare key?", de: "Haben Sie einen Ersatzschlüssel?"}
  - {ja: 茶色の紙袋に入ったお土産です。, en: It is a souvenir in a brown paper bag., de: Es ist ein Souvenir in einer braunen Papiertüte.}
  - {ja: 入り口の係員に聞いてください。, speaker: clerk, de: Bitte fragen Sie den Mitarbeiter am Eingang.}
  - {ja: 富士山に行きます。, de: Ich fahre zum Fuji.}
  - {ja: この単語の意味を教えて。, speaker: A, en: "Explain the meaning of this word.", de: "Erklär mir die Bedeutung dieses Worts."}
  - {ja: この箸は何製ですか。, en: "What are these chopsticks made of?", de: "Aus welchem Material bestehen diese Essstäbchen?"}
  - {ja: 魚以外のものはありますか。, en: "Is there anything other than fish?", de: "Gibt es etwas anderes als Fisch?"}
  - {ja: 指定席との差額はいくらですか。, en: "How much is the price difference from the reserved seat?", de: "Wie viel kostet die Differenz zum reservierten Sitzplatz?"}
  - {ja: 非常口の場所はどこですか。, en: "Where is the emergency exit?", de: "Wo ist der Notausgang?"}
  - {ja: "朝食のときに聞きました。", speaker: customer, en: "I heard about it at breakfast.", de: "Ich habe beim Frühstück davon gehört."}
