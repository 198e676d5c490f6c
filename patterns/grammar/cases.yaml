version: 1
# Case particles. Each attaches one argument, and its target says what that is if the frame has no slot for it.
patterns:
  - {source: X が Y, level: simple-sentence, slot: が, en: "as for X, Y", de: Y bei X}
  - {source: "X:word:pronoun:!@being:!@time:!wh が Y:copula:!filled-が", level: simple-sentence, slot: が, cost: -0.3, en: "as for X, Y", de: Y bei X}
  - {source: X を Y, level: simple-sentence, slot: を, en: Y X, de: "Y X:acc"}
  - source: "X:@place を Y:@motion:!takes-を"
    level: simple-sentence
    cost: 0.05
    en:
      - Y through X
      - {target: Y through X, examples: [[place, "*"]]}
      - {target: Y along X, examples: [[road, "*"], [=川, "*"], [=海岸, "*"], [=廊下, "*"]]}
      - {target: Y across X, examples: [[=橋, "*"], [=海, "*"], [=横断歩道, "*"], [=空, "*"]]}
      - {target: Y at X, examples: [[=角, "*"], [=交差点, "*"], [=信号, "*"], [=突き当たり, "*"]]}
      - {target: Y from X, when: ["Y:@leave"], examples: [[place, "*"], [=駅, "*"], [=部屋, "*"]]}
    de:
      - Y durch X
      - {target: Y durch X, examples: [[place, "*"]]}
      - {target: Y auf X, examples: [[road, "*"]]}
      - {target: Y über X, examples: [[=橋, "*"], [=海, "*"], [=横断歩道, "*"], [=階段, "*"]]}
      - {target: Y an X, examples: [[=角, "*"], [=交差点, "*"], [=信号, "*"], [=突き当たり, "*"], [=川, "*"], [=海岸, "*"]]}
      - {target: Y aus X, when: ["Y:@leave"], examples: [[place, "*"], [=駅, "*"], [=部屋, "*"]]}

  # に and へ of a goal.
  - source: "X:!@time (に|へ) Y:@go/@arrive/@leave/@ride/@traverse/@carry"
    level: simple-sentence
    slot: に
    en: &goal-en
      - Y to X
      - {target: Y to X, examples: [[place, "*"], [being, "*"], [activity, "*"]]}
      - {target: "Y to X:bare", examples: [[=学校, "*"], [=仕事, "*"], [=ベッド, "*"]]}
      - {target: "Y for X:def", examples: &errands [[=手続き, "*"], [=更新, "*"], [=申請, "*"], [=受け取り, "*"], [=支払い, "*"], [=相談, "*"]]}
    de: &goal-de
      - Y zu X
      - {target: Y zu X, examples: [[facility, "*"], [being, "*"], [spot, "*"], [fixture, "*"], [road, "*"], [relative-position, "*"], [thing, "*"]]}
      - {target: "Y zu X:def", examples: [[activity, "*"], [meal, "*"]]}
      - {target: Y nach X, when: ["X:name:@area"]}
      - {target: Y nach X, examples: [[city, "*"], [country, "*"], [=東京, "*"], [=日本, "*"]]}
      - {target: "Y nach X:bare", examples: [[direction, "*"]]}
      - {target: "Y in X:acc", examples: [[room, "*"], [storey, "*"], [eatery, "*"], [bath, "*"], [lodging, "*"], [district, "*"], [landscape, "*"],
         [container, "*"], [baggage, "*"], [=公園, "*"], [=美術館, "*"], [=博物館, "*"], [=動物園, "*"], [=水族館, "*"], [=映画館, "*"], [=劇場, "*"], [=病院, "*"],
         [=図書館, "*"], [=庭, "*"], [=町, "*"], [=街, "*"], [=都市, "*"], [=村, "*"], [=国, "*"], [=外国, "*"], [=スイス, "*"], [=トルコ, "*"], [=米国, "*"],
         [=ベッド, "*"], [=森, "*"], [=コンサート, "*"]]}
      - {target: Y nach X, when: ["X:name:!address:@district"], examples: [[district, "*"], [=北海道, "*"], [=沖縄, "*"]]}
      - {target: "Y an X:acc", examples: [[=海, "*"], [=川, "*"], [=湖, "*"], [=海岸, "*"], [=ビーチ, "*"], [=海辺, "*"]]}
      - {target: "Y auf X:acc", examples: [[=山, "*"], [=島, "*"], [=丘, "*"], [=屋上, "*"], [=屋根, "*"], [=トイレ, "*"], [=田舎, "*"], [=テラス, "*"]]}
      - {target: Y zu X, examples: [[=フロント, "*"], [=受付, "*"]]}
      - {target: Y zu X, when: ["X:name:@landscape/@sight"], examples: [[=高原, "*"], [=半島, "*"], [=渓谷, "*"], [=渓流, "*"], [=滝, "*"], [=岬, "*"]]}
      - {target: "Y an X:acc", examples: [[=湖畔, "*"], [=川沿い, "*"], [=窓, "*"], [=窓際, "*"]]}
      - {target: Y zu X, examples: [[=駅前, "*"]]}
      - {target: "Y wegen X:def", examples: *errands}
  - source: "X:!@time へ Y"
    level: simple-sentence
    slot: へ
    cost: 0.03
    en: *goal-en
    de: *goal-de
  - source: "X:!@time に Y:@put/@move"
    level: simple-sentence
    slot: に
    en:
      - Y in X
      - {target: Y on X, examples: [[furniture, "*"], [storey, "*"], [fixture, "*"], [body-part, "*"], [road, "*"], [=地面, "*"]]}
      - {target: Y to X, examples: [[being, "*"], [direction, "*"]]}
    de:
      - "Y in X:acc"
      - {target: "Y auf X:acc", examples: [[furniture, "*"], [road, "*"], [=床, "*"], [=地面, "*"], [=屋根, "*"]]}
      - {target: "Y an X:acc", examples: [[fixture, "*"], [body-part, "*"]]}
      - {target: "Y nach X:bare", examples: [[direction, "*"]]}
      - {target: Y zu X, examples: [[being, "*"]]}

  # に of a place, a person or a matter.
  - source: "X:@place/@thing に Y:!@go:!@arrive:!@leave:!@ride:!@traverse:!@carry:!@put:!@move"
    level: simple-sentence
    slot: に
    en: &located-en
      - Y for X
      - {target: Y in X, examples: [[place, "*"], [group, "*"], [container, "*"], [baggage, "*"], [publication, "*"], [letter, "*"], [picture, "*"],
         [car, "*"], [bedding, "*"], [body-part, "*"], [matter, "*"], [form, "*"]]}
      - {target: Y at X, examples: [[facility, "*"], [company, "*"], [institution, "*"], [spot, "*"], [ceremony, "*"], [fixture, "*"], [job, "*"],
         [booking, "*"], [meal, "*"], [sport, "*"], [leisure, "*"], [=駅, "*"], [=ホテル, "*"], [=店, "*"], [=会社, "*"], [=会議, "*"]]}
      - {target: Y in X, examples: [[room, "*"], [building, "*"], [bath, "*"], [=公園, "*"], [=庭, "*"], [=駐車場, "*"], [=広場, "*"], [=病院, "*"],
         [=図書館, "*"], [=ロビー, "*"], [=部屋, "*"], [=世界, "*"], [=ベッド, "*"]]}
      - {target: Y on X, examples: [[storey, "*"], [road, "*"], [direction, "*"], [landscape, "*"], [furniture, "*"], [device, "*"],
         [public-transport, "*"], [craft, "*"], [=島, "*"], [=ビーチ, "*"], [=ホーム, "*"], [=テラス, "*"], [=壁, "*"], [=床, "*"], [=屋根, "*"], [=天井, "*"],
         [=階段, "*"], [=右側, "*"], [=左側, "*"], [=反対側, "*"], [=向こう側, "*"], [=窓側, "*"], [=ページ, "*"], [=地図, "*"], [=リスト, "*"], [=メニュー, "*"],
         [=ホームページ, "*"], [=サイト, "*"], [=インターネット, "*"], [=皿, "*"], [=畳, "*"], [=ベランダ, "*"], [=地球, "*"], [=月, "*"], [=農場, "*"]]}
      - {target: Y in X, examples: [[=森, "*"], [=山, "*"], [=海, "*"], [=川, "*"], [=湖, "*"], [=池, "*"], [=空, "*"], [=自然, "*"], [=席, "*"], [=座席, "*"],
         [=引き出し, "*"], [=金庫, "*"], [=クローゼット, "*"], [=冷蔵庫, "*"], [=エレベーター, "*"], [=北, "*"], [=南, "*"], [=東, "*"], [=西, "*"], [=方向, "*"]]}
      - {target: Y at X, examples: [[=フロント, "*"], [=受付, "*"], [=交差点, "*"], [=角, "*"], [=信号, "*"], [=突き当たり, "*"], [=頂上, "*"], [=テーブル, "*"],
         [=カウンター, "*"]]}
      - {target: "Y at X:bare", examples: [[=学校, "*"], [=仕事, "*"], [=職場, "*"]]}
      - {target: Y in X, examples: [[=財布, "*"], [=ポケット, "*"], [=スマホ, "*"], [=封筒, "*"], [=アプリ, "*"]]}
      - {target: Y on X, examples: [[=腕, "*"], [=背中, "*"], [=足, "*"], [=顔, "*"], [=肩, "*"], [=首, "*"], [=指, "*"], [=肌, "*"], [=膝, "*"], [=袖, "*"], [=襟, "*"]]}
      - {target: Y to X, examples: [[=駅, give], [=駅, show], [=駅, say], [=ホテル, give], [=ホテル, show], [=ホテル, say], [=東京, give], [=東京, show], [=東京, say],
         [=部屋, give], [=部屋, show], [=部屋, say]]}
    de: &located-de
      - {target: Y in X, examples: [[place, "*"], [group, "*"], [container, "*"], [baggage, "*"], [publication, "*"], [letter, "*"], [picture, "*"],
         [vehicle, "*"], [bedding, "*"], [matter, "*"], [form, "*"], [=ホテル, "*"], [=店, "*"]]}
      - {target: Y an X, examples: [[station, "*"], [fixture, "*"], [body-part, "*"], [=駅, "*"], [=空港, "*"], [=海, "*"], [=川, "*"], [=湖, "*"],
         [=海岸, "*"], [=ビーチ, "*"], [=海辺, "*"], [=フロント, "*"], [=受付, "*"], [=交差点, "*"], [=角, "*"], [=信号, "*"], [=突き当たり, "*"], [=大学, "*"], [=場所, "*"],
         [=ところ, "*"], [=所, "*"], [=目的地, "*"], [=空, "*"], [=机, "*"]]}
      - {target: Y auf X, examples: [[road, "*"], [furniture, "*"], [device, "*"], [ceremony, "*"], [travel, "*"], [=島, "*"], [=山, "*"], [=丘, "*"],
         [=頂上, "*"], [=屋上, "*"], [=屋根, "*"], [=床, "*"], [=階段, "*"], [=テラス, "*"], [=廊下, "*"], [=トイレ, "*"], [=駐車場, "*"], [=広場, "*"], [=市場, "*"],
         [=農場, "*"], [=田舎, "*"], [=右側, "*"], [=左側, "*"], [=反対側, "*"], [=向こう側, "*"], [=ページ, "*"], [=地図, "*"], [=リスト, "*"], [=メニュー, "*"],
         [=ホームページ, "*"], [=サイト, "*"], [=世界, "*"], [=地球, "*"], [=皿, "*"], [=地面, "*"], [=畳, "*"], [=ベランダ, "*"], [=ホーム, "*"]]}
      - {target: "Y bei X:def", examples: [[company, "*"], [job, "*"], [sport, "*"], [leisure, "*"], [booking, "*"], [service, "*"], [meal, "*"],
         [=警察, "*"]]}
      - {target: Y in X, examples: [[=海, =泳ぐ], [=海, =いる], [=川, =泳ぐ], [=川, =いる], [=湖, =泳ぐ], [=湖, =いる], [=森, "*"], [=池, "*"], [=自然, "*"], [=引き出し, "*"],
         [=金庫, "*"], [=クローゼット, "*"], [=冷蔵庫, "*"], [=エレベーター, "*"], [=会議, "*"], [=授業, "*"]]}
      - {target: Y in X, examples: [[=財布, "*"], [=ポケット, "*"], [=封筒, "*"], [=アプリ, "*"]]}
      - Y für X
  - {source: "X:@place/@thing に Y:@exist/@do/@happen:filled-が", level: simple-sentence, slot: に, cost: -0.16, en: *located-en, de: *located-de}
  - source: "X:@being に Y:!@go:!@arrive:!@leave:!@ride:!@traverse:!@carry:!@put:!@move"
    level: simple-sentence
    slot: に
    en:
      - Y to X
      - {target: Y for X, when: ["Y:@quality/@make/@trade/@arrange/@do/copula"]}
      - {target: Y from X, when: ["Y:@receive"]}
      - {target: Y by X, when: ["Y:passive"], examples: [[being, "*"]]}
      - {target: Y at X, when: ["X:@group", "Y:@existence/@work"]}
    de:
      - "Y X:dat"
      - {target: Y für X, when: ["Y:@quality/@make/@arrange/@do/copula"]}
      - {target: Y von X, when: ["Y:@receive"]}
      - {target: Y von X, when: ["Y:passive"], examples: [[being, "*"]]}
      - {target: Y in X, when: ["X:@group", "Y:@existence/@work"]}
  - source: "X:!@time:!@place:!@thing:!@being に Y:!@go:!@arrive:!@leave:!@ride:!@traverse:!@carry:!@put:!@move"
    level: simple-sentence
    slot: に
    en:
      - Y for X
      - {target: Y for X, examples: [[activity, "*"], [money, "*"], [=仕事, "*"]]}
      - {target: Y in X, when: ["Y:@existence/@write"], examples: [[information, "*"], [state, "*"], [mind, "*"]]}
      - {target: "Y in X:def", when: &flawed ["Y:@exist:filled-が"], examples: [[=金額, "*"], [=計算, "*"], [=数字, "*"], [=請求, "*"], [=予約, "*"], [=注文, "*"], [=入力, "*"], [=設定, "*"]]}
      - {target: Y to X, when: ["Y:@communication/@relate/@alter/@give"]}
      - {target: "Y for X:def", when: ["X:@activity", "Y:@relate/@necessity/@timing/@abundance/@receive/@trade"], examples: [[activity, "*"]]}
      - {target: Y at X, when: ["Y:@feel/@emotion"]}
      - {target: Y by X, when: ["Y:passive:!@communication"]}
    de:
      - Y für X
      - {target: "Y zu X:def", examples: [[activity, "*"]]}
      - {target: "Y für X:def", when: ["X:@activity", "Y:@relate/@necessity/@timing/@abundance/@receive/@trade"], examples: [[activity, "*"]]}
      - {target: Y in X, when: ["Y:@existence/@write"], examples: [[information, "*"], [state, "*"], [mind, "*"]]}
      - {target: "Y bei X:def", when: *flawed, examples: [[=金額, "*"], [=計算, "*"], [=数字, "*"], [=請求, "*"], [=予約, "*"], [=注文, "*"], [=入力, "*"], [=設定, "*"]]}
      - {target: "Y auf X:acc", when: ["Y:@communication/@alter"]}
      - {target: Y über X, when: ["Y:@feel/@emotion"]}
      - {target: Y von X, when: ["Y:passive:!@communication"]}
  - {source: "X:@meal に Y:@consume/@make/@trade/@exist/@give/@quality", level: simple-sentence, cost: -0.15, en: "Y for X:bare", de: "Y zu X:def"}
  - {source: "X:@sum に Y:@alter/@move", level: simple-sentence, slot: に, en: Y to X, de: "Y auf X:acc"}
  - {source: "X:@sum で Y:@trade", level: simple-sentence, cost: -0.4, en: Y for X, de: Y für X}

  # に of a purpose.
  - {source: "X:clause:verb:stem/bare:!polite:!past:!@go/!bare に Y:@go/@arrive/@leave/@meet", level: simple-sentence, tight: true, cost: 0.05, en: "Y X:to", de: "Y um X:to"}
  - {source: "X:verb:stem:!polite:!past に 行く", level: verb-phrase, class: go, cost: 0.2, en: "_ *go X:to", de: "_ *gehen X:inf +sein"}

  # と, から, まで.
  # A thing before a predicate that takes no と, or before what is told or handed over, is seldom "with": it starts a list.
  - {source: "X:!@being:!pronoun と Y:filled-を:@communication/@cognition/@give/@receive/@carry", level: simple-sentence, slot: と, cost: 0.7, en: Y with X, de: Y mit X}
  - {source: "X:!@being:!pronoun と Y:filled-を:!@communication:!@cognition:!@give:!@receive:!@carry", level: simple-sentence, slot: と, cost: 0.4, en: Y with X, de: Y mit X}
  - {source: "X:@being/pronoun と Y:filled-を", level: simple-sentence, slot: と, en: [Y with X, {target: Y with X, examples: [[being, "*"]]}], de: [Y mit X, {target: Y mit X, examples: [[being, "*"]]}]}
  - {source: "X:!@being:!pronoun と Y:!filled-を:!takes-と", level: simple-sentence, slot: と, cost: 0.7, en: Y with X, de: Y mit X}
  - {source: "X:@being/pronoun と Y:!filled-を:!takes-と", level: simple-sentence, slot: と, en: [Y with X, {target: Y with X, examples: [[being, "*"]]}], de: [Y mit X, {target: Y mit X, examples: [[being, "*"]]}]}
  - source: X と Y:!filled-を:takes-と
    level: simple-sentence
    slot: と
    en:
      - Y with X
      - {target: Y with X, examples: [[being, "*"]]}
    de:
      - Y mit X
      - {target: Y mit X, examples: [[being, "*"]]}
  - source: "X:!@time から Y"
    level: simple-sentence
    slot: から
    en:
      - Y from X
      - {target: Y from X, examples: [[place, "*"], [being, "*"]]}
      - {target: Y with X, when: ["Y:@begin-end"], examples: [[thing, "*"], [information, "*"], [activity, "*"]]}
      - {target: Y out of X, examples: [[feeling, "*"]]}
      - {target: Y through X, examples: [[=窓, perceive], [=窓, arrive]]}
    de:
      - Y von X
      - {target: Y von X, examples: [[facility, "*"], [being, "*"], [spot, "*"], [storey, "*"], [fixture, "*"], [area, "*"], [=駅, "*"]]}
      - {target: Y aus X, examples: [[room, "*"], [container, "*"], [baggage, "*"], [material, "*"], [ingredient, "*"], [feeling, "*"],
         [publication, "*"], [car, "*"], [direction, "*"], [=窓, "*"], [=経験, "*"], [=理由, "*"]]}
      - {target: "Y über X:acc:def", examples: [[publication, =申し込む], [publication, =予約する], [publication, =注文する], [=アプリ, "*"], [=ボタン, "*"], [=予約サイト, "*"]]}
      - {target: Y aus X, when: ["X:@country/@city", "Y:@arrive/@receive/copula"], examples: [[=日本, "*"], [=東京, "*"], [country, "*"], [city, "*"]]}
      - {target: Y mit X, when: ["Y:@begin-end"], examples: [[thing, "*"], [information, "*"], [activity, "*"]]}
      - {target: Y ab X, examples: [[sum, "*"], [headcount, "*"], [measure, "*"]]}
  - source: "X:!@time まで Y"
    level: simple-sentence
    slot: まで
    en:
      - Y to X
      - {target: Y to X, examples: [[place, "*"], [being, "*"]]}
      - {target: Y until X, examples: [[activity, "*"]]}
      - {target: Y up to X, examples: [[quantity, "*"], [money, "*"]]}
    de:
      - Y bis zu X
      - {target: Y zu X, examples: [[facility, "*"], [interior, "*"], [spot, "*"], [being, "*"], [=駅, "*"]]}
      - {target: Y nach X, when: ["X:name:@area"], examples: [[city, "*"], [country, "*"], [district, "*"], [=九州, "*"], [=四国, "*"], [=北海道, "*"], [=沖縄, "*"]]}
      - {target: Y bis zu X, examples: [[quantity, "*"], [money, "*"], [activity, "*"]]}
  - source: "X:!@time から Y:!@time まで"
    level: adverbial
    marks: [span]
    en: from X to Y
    de:
      - von X bis zu Y
      - {target: von X nach Y, when: ["Y:name:@area"]}
      - {target: von X zu Y, when: ["Y:@facility"]}
      - {target: von X bis Y, when: ["Y:@quantity/@money"]}
  - {source: "X:@place/@being より Y:verb:@motion/@transfer/@communication", level: simple-sentence, slot: から, cost: 0.1, en: Y from X, de: Y von X}

  # A case particle that is left out.
  - {source: "X:!@time:!word/!pronoun/wh/@spot/@quantifier (<*-verb>|<*-adjective>|<*-adjectival>|<*-adverb>|<*-pronoun>|<*-number>|<*-determiner>|<*-name>|<*-prefix>|<particle-*>|<suffix-*>|<pronoun-*>) Y", level: simple-sentence, slot: は, cost: 0.7, en: "X, Y", de: Y X}
  # Two nouns in a row are more often one compound.
  - {source: "X:!@time:!word/!pronoun/wh/@spot/@quantifier <> Y", level: simple-sentence, slot: は, cost: 1.15, en: "X, Y", de: Y X}
  - {source: "X:word:pronoun:!wh:!@time:!@spot <> Y:sentence", level: simple-sentence, slot: は, cost: 0.35, marks: [pointed], en: "X, Y", de: Y X}
  - {source: "X:word:noun:@quantifier:!wh:!total <> Y", level: simple-sentence, slot: は, en: Y X, de: Y X}
  - source: "X:@place <> Y:@go/@arrive"
    level: simple-sentence
    slot: に
    cost: 0.6
    en: Y to X
    de:
      - Y zu X
      - {target: Y nach X, when: ["X:name"]}
  - {source: "X:@travel (に|へ) Y:@go:filled-に", level: simple-sentence, cost: -0.3, en: "Y on X:indef", de: "Y für X:indef"}
  - {source: "X:@ceremony/@date (の お祝い|の 記念|祝い) (に|で)", level: adverbial, cost: -0.7, en: to celebrate X, de: "zur Feier X:gen"}
  - {source: "X:@area へ Y:@stay", level: simple-sentence, slot: に, cost: -0.3, en: Y in X, de: Y in X}
  - {source: "X:@material/@form/@card/@letter/@container/@ticket/@baggage に Y:@write", level: simple-sentence, slot: に, cost: -0.1, en: Y on X, de: "Y auf X:acc"}
  - {source: "X:@information/@mind/@state/detail まで は Y:negative:@know/@say/@ask/@seek/@exist", level: simple-sentence, slot: は, marks: [topic], cost: -0.2, en: "as for X, Y", de: bei X Y}
  - {source: "X:!@time に も Y:!@time <*-particle>", level: noun-phrase, marks: [both-goals, "!noun"], cost: 0.5, en: X and Y, de: X und Y}
  - {source: "X:any:both-goals に も Y:clause:takes-に", level: simple-sentence, slot: に, cost: -0.9, en: Y for X, de: Y für X}
  - {source: "X:any:both-goals に も Y:clause:@exist:!takes-に/verb", level: simple-sentence, cost: -1.0, en: "Y at X:def", de: "Y in X:def"}
  - {source: "(どちら|どっち) に も ある ない", level: verb-phrase, head: ある, cost: -0.3, marks: [negative], en: が *be in neither place, de: が *sein an keinem der beiden Orte}
  - {source: "(ここ|この 番号) (に|へ|まで) Y:clause:@say:!filled-に:!filled-は:!filled-を:!filled-と:request/ability/advice/permission", level: simple-sentence, cost: -0.2, en: [{target: Y this number, examples: &rung [[=電話する], [=連絡する]]}], de: [{target: Y unter dieser Nummer, examples: *rung}]}
  # Staff who speak or act for the house are marked with から.
  - {source: "X:@staff/@occupation から (も)? Y:clause:verb:humble/offer/@say/@show:!passive:!@receive:!past:!filled-が:!question:!request", level: simple-sentence, slot: が, cost: -0.25, en: [{target: Y from X, when: [clerk]}], de: [{target: Y von X, when: [clerk]}]}
  - {source: "X:@area/@sight へ Y:clause:@perceive/@consume/@trade/@play:!filled-に", level: simple-sentence, cost: -0.2, en: Y in X, de: Y in X}
  - {source: "(お土産|おみやげ|土産|プレゼント|お祝い) に Y:clause:@trade/@receive", level: simple-sentence, cost: -0.3, en: Y as a gift, de: Y als Geschenk}
  - {source: "X:noun:@measure で Y:sentence:@exist/whereabouts/@perceive:!question", level: simple-sentence, cost: -0.3, en: [{target: "after X, Y", examples: [[=メートル, "*"], [=キロ, "*"]]}], de: [{target: nach X Y, examples: [[=メートル, "*"], [=キロ, "*"]]}]}
  # In casual speech a goal goes without its particle. An event or an office does not go anywhere.
  - source: "X:noun:@ceremony/@job/@study/@travel/@leisure:!wh:!nominalised (は|も|って|、|<*-verb>|<*-adverb>|<*-pronoun>) Y:clause:@go:!filled-に:!filled-へ:!filled-が:!filled-は:!progressive"
    level: simple-sentence
    slot: に
    cost: 0
    en: [{target: "Y to X:def", when: &casual ["!clerk", "!customer"]}]
    de: [{target: "Y zu X:def", when: *casual}]
  - {source: "X:noun:@ceremony/@job/@study/@travel/@leisure:!wh:!nominalised (も|って|、|<*-verb>|<*-adverb>|<*-pronoun>) Y:clause:@arrive/@leave:!filled-に:!filled-へ:!filled-が:!filled-を:!progressive:!topic", level: simple-sentence, slot: に,
     en: [{target: "Y to X:def", when: *casual, examples: &turning-up [["*", =来る], ["*", =出る]]}], de: [{target: "Y zu X:def", when: *casual, examples: *turning-up}]}
  - {source: "(会社|職場|オフィス) (来る|くる)", level: verb-phrase, head: 来る, cost: -0.2, en: が *come to the office, de: が *kommen ins Büro +sein}
  - {source: "(会社|職場|オフィス) (出る|でる)", level: verb-phrase, head: 出発する, cost: -0.2, en: が *leave the office, de: が *verlassen das Büro}
  - {source: "X:noun:@job/@activity/@place/@method:!wh (は|も|、|<*-verb>|<*-adverb>) (もう)? (慣れる|なれる)", level: verb-phrase, head: 慣れる, cost: -0.3, en: "が *get used to X:def", de: "が *gewöhnen sich an X:acc:def"}
  - {source: "X:noun:@drink/@food/@artifact/@document:!wh (は|も|、|<*-verb>) いる (の)? <*-end>", level: verb-phrase, head: 欲しい, subject: hearer, cost: -0.3, marks: [question], en: [{target: "が *want X:indef +question", when: &offered [question, informal]}], de: [{target: "が *wollen X:acc:indef +question", when: *offered}]}
  - {source: "(どこ|どちら) <*-verb> Y:predicate:@put/@carry:takes-に", level: simple-sentence, cost: -0.1, en: where Y, de: Y wohin}
  # A change ends at a figure or in something else.
  - {source: "X:counted/number/@amount:!@time:!@sum:!wh に Y:clause:verb:scalar/@alter:!@do", level: simple-sentence, slot: に, cost: -0.12, en: Y to X, de: "Y auf X:acc"}
  - {source: "(会社|職場|オフィス) (戻る|もどる)", level: verb-phrase, head: 戻る, cost: -0.2, en: が *go back to the office, de: が *gehen zurück ins Büro +sein}
  - {source: "(会社|職場|オフィス) (行く|いく)", level: verb-phrase, head: 行く, cost: -0.2, en: が *go to the office, de: が *gehen ins Büro +sein}
  - {source: "X:@container/@baggage/@document/@goods/@tool:!wh に Y:@exist:!filled-が", level: simple-sentence, slot: に, cost: -0.05, en: Y in X, de: Y in X}
  - {source: "X:noun:@artifact/@document/@clothing/@card/@funds:!wh (は|も|、|<*-verb>) いる かも (しれる ない)?", level: verb-phrase, head: 要る, cost: -0.4, en: "は *might need X:indef", de: "は *brauchen vielleicht X:acc:indef"}
  - {source: "X:noun:!wh:!@being (は|、|<*-noun>) 関係 (は)? ある ない", level: verb-phrase, head: 構う, cost: -0.4, marks: [negative], en: "X *matter +negative", de: "X *spielen keine Rolle"}
senses:
  - ja: 近い
    pos: adjective
    en: {target: が *be close to から, when: [から, "!に"]}
    de: {target: "が *sein から:dat:def nah", when: [から, "!に"]}

tests:
  - {ja: "明日会社来る？", speaker: A, en: "Will you come to the office tomorrow?", de: "Kommst du morgen ins Büro?"}
  - {ja: "コーヒーいる？", speaker: A, en: "Do you want coffee?", de: "Willst du Kaffee?"}
  - {ja: 彼は東京へ行った。, en: He went to Tokyo., de: Er ist nach Tokio gefahren.}
  - {ja: 彼は海に行った。, en: He went to the sea., de: Er ist ans Meer gefahren.}
  - {ja: 彼は部屋に戻った。, de: Er ist ins Zimmer zurückgegangen.}
  - {ja: 彼は東京に住んでいる。, en: He lives in Tokyo., de: Er wohnt in Tokio.}
  - {ja: 彼は島に住んでいる。, en: He lives on the island., de: Er wohnt auf der Insel.}
  - {ja: 彼は日本から来た。, en: He came from Japan., de: Er ist aus Japan gekommen.}
  - {ja: 私は彼と話した。, en: I talked with him., de: Ich habe mit ihm gesprochen.}
  - {ja: 肉にも魚にも合います。, speaker: clerk, en: "It goes well with meat and fish.", de: "Es passt zu Fleisch und Fisch."}
  - {ja: 百メートルほどで、左手に交番がございます。, speaker: clerk, en: "After about 100 meters, you will see a police box on the left.", de: "Nach etwa 100 Metern sehen Sie eine Polizeiwache auf der linken Seite."}
  - {ja: 色と、中に入っているものを教えてください。, speaker: clerk, en: "Please tell me the color and the contents.", de: "Bitte sagen Sie mir die Farbe und den Inhalt."}
  - {ja: 委任状と、お越しの方の身分証をお願いします。, speaker: clerk, en: "The power of attorney and the ID of a guest who comes, please.", de: "Die Vollmacht und den Ausweis eines Gasts, der kommt, bitte."}
  - {ja: 生産はどのくらい遅れましたか。, speaker: A, en: "How much was the production delayed?", de: "Wie viel hat sich die Produktion verzögert?"}
