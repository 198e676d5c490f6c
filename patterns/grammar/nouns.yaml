version: 1
# A noun that modifies a noun with の, alone or after another particle.
patterns:
  - source: X:!nominalised:!mixed:!trait の Y:!pronoun
    level: noun-phrase
    en:
      - Y of X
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
        examples: [[date, "*"], [weekday, "*"], [storey, place], [furniture, thing], [direction, interior]]
      - target: Y for X
        examples: [[date, booking], [weekday, booking], [date, ticket], [headcount, booking], [duration, booking], [headcount, price], [duration, price], [headcount, room],
          [activity, ticket], [vehicle, ticket], [art, ticket], [sight, ticket], [activity, plan], [facility, booking], [room, booking], [vehicle, booking], [meal, booking],
          [room, price], [activity, price], [meal, price], [illness, medicine], [activity, =理由], [activity, =準備], [occasion, study], [occasion, plan], [occasion, goods], [sum, thing], [sum, place], [sum, plan]]
      - target: Y about X
        examples: [[activity, publication], [knowledge, publication], [animal, publication], [knowledge, =質問], [activity, =質問], [activity, =話], [facility, =情報], [trouble, speech]]
      - {target: Y from X, examples: [[country, letter], [country, drink], [country, goods], [company, personal-name], [institution, personal-name], [area, personal-name]]}
      - {target: Y of X, examples: [[thing, act], [thing, job], [vehicle, travel], [vehicle, act], [vehicle, happening], [place, act], [place, happening]]}
      - {target: "Y:def of X", examples: &part [[landscape, landscape], [landscape, position], [landscape, spot], [landscape, =景色], [group, =会員], [group, =メンバー], [group, =一員]]}
      - {target: "Y in X:indef", examples: &size [[=サイズ, thing], [=色, thing], [=大きさ, thing]]}
      - {target: "Y with X:indef", examples: [[fixture, facility], [body-part, being], [clothing, person], [accessory, person]]}
      - {target: Y X, examples: [[duration, facility], [duration, area]]}
      - {target: Y to X, examples: [[interior, =鍵], [facility, =入口], [=質問, =答え], [trouble, =解決策]]}
      - target: X Y
        when: ["X:compound"]
        examples: [[material, artifact], [material, building], [ingredient, dish], [ingredient, drink], [language, person], [language, document], [language, study], [knowledge, occupation],
          [knowledge, study], [sport, activity], [sport, person], [colour, thing], [season, clothing], [time-of-day, vehicle], [time-of-day, meal], [time-of-day, activity], [public-transport, =時間], [car, occupation], [public-transport, station], [plant, plant], [dish, eatery], [dish, shop]]
      - {target: "X:count Y", when: ["X:counted"], examples: [[count, "*"], [headcount, being], [measure, food], [measure, material], [duration, =時間]]}
      - {target: Y of X, examples: [[sum, money], [measure, money], [measure, quantity], [measure, attribute], [duration, activity], [area, label], [area, attribute], [area, picture], [person, picture]]}
      - {target: "Y:def of X", examples: [[facility, information], [facility, money], [facility, state], [facility, time], [facility, station], [company, information]]}
    de:
      - Y X:gen
      - target: X:poss Y
        examples: [[person, "*"], [personal-pronoun, "*"], [personal-name, "*"], [kin, kin], [person, person]]
      - {target: "Y:def von X", when: ["X:adverbial:@time"]}
      - target: Y in X
        examples: [[area, facility], [area, weather], [area, time], [area, being], [area, activity], [area, measure], [district, area], [city, district], [city, spot],
          [country, city], [area, thing], [month, "*"], [season, "*"], [year, "*"], [room, thing], [room, fixture], [container, thing], [direction, place],
          [storey, place], [facility, interior], [facility, food], [facility, activity], [facility, device], [colour, thing]]
      - {target: "Y:def in X", examples: [[area, 天気], [area, 気温], [area, 最低気温]]}
      - {target: "Y:def in X", when: ["X:pronoun:@spot:!wh"], examples: [[spot, "*"], [ここ, "*"]]}
      - {target: Y um X, examples: [[clock-time, "*"]]}
      - {target: Y an X, examples: [[date, "*"], [weekday, "*"], [time-of-day, "*"], [station, facility]]}
      - {target: Y auf X, examples: [[furniture, thing], [language, document]]}
      - target: Y für X
        examples: [[date, booking], [weekday, booking], [date, ticket], [headcount, booking], [duration, booking], [headcount, price], [duration, price], [headcount, room],
          [activity, ticket], [vehicle, ticket], [art, ticket], [sight, ticket], [activity, plan], [facility, booking], [room, booking], [vehicle, booking], [meal, booking],
          [room, price], [activity, price], [meal, price], [activity, =理由], [activity, =準備], [occasion, study], [occasion, plan], [occasion, goods], [sum, thing], [sum, place], [sum, plan]]
      - {target: "Y X:acc", examples: [[duration, facility], [duration, area]]}
      - {target: "Y X:gen", examples: [[thing, act], [thing, job], [vehicle, travel], [vehicle, act], [vehicle, happening], [place, act], [place, happening]]}
      - {target: "Y:def X:gen", examples: *part}
      - {target: "Y in X:indef", examples: *size}
      - {target: "Y mit X:indef", examples: [[fixture, facility], [body-part, being], [clothing, person], [accessory, person]]}
      - {target: Y gegen X, examples: [[illness, medicine]]}
      - target: Y über X
        examples: [[activity, publication], [knowledge, publication], [animal, publication], [activity, =話], [facility, =情報], [trouble, speech]]
      - {target: Y aus X, examples: [[country, letter], [country, drink], [country, goods], [area, personal-name]]}
      - {target: Y von X, examples: [[company, personal-name], [institution, personal-name], [sum, money], [measure, money], [measure, quantity], [measure, attribute], [duration, activity], [person, picture], [area, picture]]}
      - target: X^Y
        when: ["X:word:!pronoun", "Y:word"]
        examples: [[material, artifact], [material, building], [ingredient, dish], [ingredient, drink], [language, person], [language, study], [knowledge, occupation],
          [knowledge, study], [sport, activity], [sport, person], [season, clothing], [time-of-day, vehicle], [time-of-day, meal], [car, occupation], [public-transport, station], [plant, plant], [dish, eatery], [dish, shop],
          [room, =鍵], [car, =鍵], [car, =キー], [plant, =種], [illness, =症状], [lodging, room], [lodging, booking], [public-transport, ticket]]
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
  - {source: "X:@staff/@occupation/@kin/@companion の Y:@personal-name", level: noun-phrase, head: X, cost: -0.2, en: X Y, de: X Y}
  - {source: "X:@colour:word の Y:@thing/@place/@animal", level: noun-phrase, en: "X:bare Y", de: "Y in X:bare"}
  - {source: "(木 の|木製 の|木造 の) Y:@artifact/@facility/@fixture/@craft", level: noun-phrase, en: wooden~ Y, de: Holz^Y}
  - {source: "(女性|女) の Y:@occupation/@staff/@guest/@companion", level: noun-phrase, marks: [female], en: female~ Y, de: weiblich~ Y}
  - {source: "(男性|男) の Y:@occupation/@staff/@guest/@companion", level: noun-phrase, marks: [male], en: male~ Y, de: männlich~ Y}
  - {source: "(弊社|当社|我が社|わが社|うち の 会社) (の)? Y:!pronoun:!name:!adverbial:!formal:!@personal-name", level: noun-phrase, en: our Y, de: unser Y}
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
  - {source: "(こちら|こっち) の Y:@facility/@thing/@interior/@company/@plan/@person", level: noun-phrase, en: this Y, de: dieser Y}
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
    en: ["Y:def to X", {target: Y until X, examples: [[time, "*"]]}, {target: Y up to X, examples: [[quantity, "*"], [money, "*"]]}]
    de: ["Y:def zu X", {target: "Y:def nach X", when: ["X:name:@area"]}, {target: Y bis X, examples: [[time, "*"], [quantity, "*"], [money, "*"]]}]
  - source: X から Z (まで|へ) の Y:!pronoun
    level: noun-phrase
    head: Y
    en: "Y:def from X to Z"
    de: ["Y:def von X zu Z", {target: "Y:def von X nach Z", when: ["Z:name:@area"]}, {target: "Y:def von X bis Z", when: ["Z:@time"]}]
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
  - {source: "X による Y:!pronoun", level: noun-phrase, en: [Y by X, {target: Y caused by X, examples: [["*", trouble], ["*", illness]]}], de: Y durch X}
  - {source: "X (における|に おけ 命令形 る|において の) Y:!pronoun", level: noun-phrase, en: Y in X, de: Y in X}
  - {source: "X として の Y:!pronoun", level: noun-phrase, en: "Y as X:indef", de: "Y als X:bare"}
  - {source: "X (の よう な|みたい な|の 様 な|といった) Y:!pronoun", level: noun-phrase, en: "Y like X:indef", de: "Y wie X:indef"}
  - {source: "X:!pronoun (など|等) の Y:!pronoun", level: noun-phrase,
     en: ["Y such as X:indef +plural", {target: "Y such as X:indef +plural", when: ["X:listed"]}], de: ["Y wie X:indef +plural", {target: "Y wie X:indef +plural", when: ["X:listed"]}]}
  - {source: "X 以外 の Y:!pronoun", level: noun-phrase, en: Y other than X, de: Y außer X}
  - {source: X (行き|行|ゆき) (の)? Y:@vehicle/@ticket/@travel, level: noun-phrase, en: Y to X, de: [Y zu X, {target: Y nach X, when: ["X:@area"]}]}
  - {source: X:@place/@clock-time 発 (の)? Y:@vehicle/@ticket/@travel, level: noun-phrase, en: [Y from X, {target: Y leaving at X, when: ["X:@time"]}], de: [Y ab X, {target: Y um X, when: ["X:@time"]}]}
  - {source: "X:@place 経由 の Y:!pronoun", level: noun-phrase, en: Y via X, de: Y über X}
  - {source: "X:@place/@institution (出身|生まれ|産) の Y:!pronoun", level: noun-phrase, en: Y from X, de: Y aus X}
  - source: X:!nominalised (という|と いう|って いう|といった|と 呼ば れる) Y:!pronoun:!formal
    level: noun-phrase
    cost: -0.1
    en: [Y called X, {target: "Y:def X", examples: [["*", label], ["*", 言葉], ["*", 単語]]}]
    de: ["Y namens X:nom", {target: "Y:def X:nom", examples: [["*", label], ["*", 言葉], ["*", 単語]]}]
  - {source: "X:name って Y:word:@being/@facility/@area", level: noun-phrase, cost: 0.2, en: Y called X, de: "Y namens X:nom"}

  # Positions
  - {source: "X:!mixed:!@information (の)? (近く|付近|近辺|周辺|そば|近所|近郊|辺り|あたり) の Y:!pronoun", level: noun-phrase, cost: -0.1, en: Y near X, de: "Y in <die Nähe> X:gen"}
  - {source: "X から (近く|すぐ) の Y:!pronoun", level: noun-phrase, en: Y close to X, de: "Y in <die Nähe> X:gen"}
  - {source: "X の 前 の Y:!pronoun", level: noun-phrase, en: [Y in front of X, {target: Y before X, examples: [[abstract, "*"], [meal, "*"]]}], de: Y vor X}
  - {source: "X:@activity/@meal/@occasion (の)? (後|あと) の Y:!pronoun", level: noun-phrase, en: Y after X, de: Y nach X}
  - {source: "X の (後ろ|うしろ|裏) の Y:!pronoun", level: noun-phrase, en: Y behind X, de: Y hinter X}
  - {source: "X の (隣|となり|横|脇) の Y:!pronoun", level: noun-phrase, en: Y next to X, de: Y neben X}
  - {source: "X の (向かい|向かい側|正面) の Y:!pronoun", level: noun-phrase, en: Y across from X, de: Y gegenüber X}
  - {source: "X の 上 の Y:!pronoun", level: noun-phrase, en: Y on X, de: Y auf X}
  - {source: "X の 下 の Y:!pronoun", level: noun-phrase, en: Y under X, de: Y unter X}
  - {source: "X (の 中|内) の Y:!pronoun", level: noun-phrase, en: Y in X, de: Y in X}
  - {source: "X の 外 の Y:!pronoun", level: noun-phrase, en: Y outside X, de: Y außerhalb X}
  - {source: "X の (周り|まわり|周囲) の Y:!pronoun", level: noun-phrase, en: Y around X, de: Y um X herum}
  - {source: "X:@place 沿い の Y:!pronoun", level: noun-phrase, en: Y along X, de: Y an X}
  - {source: "X の 間 の Y:!pronoun", level: noun-phrase, en: [Y between X, {target: Y during X, examples: [[abstract, "*"]]}], de: [Y zwischen X, {target: Y während X, examples: [[abstract, "*"]]}]}
  - {source: "X:@place (の)? (周辺|付近|近辺)", level: noun-phrase, head: 周辺, cost: -0.1, en: "*<the area> around X", de: "*<die Umgebung> X:gen"}

  # Nouns that say little
  - {source: "X の 一種", level: noun-phrase, head: 種類, cost: -0.1, en: "*<a kind> of X:bare", de: "*<eine Art> X:bare"}
  - {source: "(この|その|こういう|そういう|こんな|そんな) (タイプ|種類|種|手) の X", level: noun-phrase, en: "*<this type> of X:bare", de: "*<diese Art> von X:bare"}
  - {source: "うち の X:word:@kin", level: noun-phrase, cost: -0.1, en: my X, de: mein X}
  - {source: "X:@room の (部屋|お部屋|客室)", level: noun-phrase, en: X, de: X}
  - {source: "X:@facility/@interior/@road の (所|ところ)", level: noun-phrase, en: X, de: X}
  - {source: "X:@person の (所|ところ)", level: noun-phrase, class: building, en: "X:poss *<place>", de: X}
  - {source: "X:@being/@thing/@place:!pronoun の (多く|ほとんど|大部分|大半)", level: noun-phrase, en: "*<most +plural> of X:def:plural", de: "meist~ X +plural +definite"}
  - {source: "X:@person:!pronoun:!name (の)? (全員|みんな|皆|皆さん|一同)", level: noun-phrase, en: all X +plural, de: alle X +plural}
  - {source: "X:@group (の)? (全員|みんな|皆|一同)", level: noun-phrase, en: the whole X, de: ganz~ X +definite}
  - {source: "家族 (の)? (全員|みんな|皆|一同)", level: noun-phrase, head: 家族, en: the whole family, de: die ganz~ Familie +definite}
  - {source: "(私 たち|私 達|我々|僕 たち|僕 ら) X:word:@human/@occupation", level: noun-phrase, en: '"we" X +plural +bare', de: '"wir" X +plural +bare'}
  - {source: "X:@being の (もの|物)? だ", level: verb-phrase, head: 所有, cost: 0.1, en: が *belong to X, de: "が *gehören X:dat"}
  - {source: "X:@being の (もの|物)? (では|じゃ) ない", level: verb-phrase, head: 所有, cost: 0.1, marks: [negative], en: が *belong to X +negative, de: "が *gehören X:dat +negative"}
  - {source: "(私|僕|俺) の <*-particle>", level: noun-phrase, class: goods, en: mine +bare, de: meins +bare}
  - {source: "X:listed:name の Y:counted:@count", level: noun-phrase, head: X, cost: -0.1, en: "X (Y in all)", de: "X (insgesamt Y)"}
  - {source: "X:!nominalised:!wh の こと", level: noun-phrase, cost: 0.1, en: X, de: X}
  - {source: "X:!nominalised:!wh の (方|ほう)", level: noun-phrase, cost: 0.3, en: X, de: X}
  - {source: "X:@human/@staff/@occupation/@guest:!pronoun の (方|かた|人)", level: noun-phrase, en: X, de: X}
  - {source: "X:@country/@city:name の (人|かた)", level: noun-phrase, class: human, en: "*<a person/people> from X", de: "*<jemand> aus X"}
  - {source: "X の (うち|内|中) の Y:@quantity", level: noun-phrase, cost: -0.1, en: Y of X, de: Y von X}
  - {source: "X:!@being の (うち の|中 の)? (一つ|1つ|ひとつ)", level: noun-phrase, cost: 0.1, en: "*<one> of X:def:plural", de: "*<eins> von X:def:plural"}
  - {source: "X:@being の (うち の|中 の)? (一つ|1つ|ひとつ|一人|1人|ひとり)", level: noun-phrase, cost: 0.1, en: "*<one> of X:def:plural", de: ["*<einer> von X:def:plural", {target: "*<eins> von X:def:plural", when: ["X:!@person"]}]}
  - {source: "X:@being/counted の (うち|内|中) (の|で)? Y:pronoun:@human/@quantifier", level: noun-phrase, cost: -0.2, en: Y of X, de: Y von X}
  - {source: "X:@person:!wh の <*-particle>", level: noun-phrase, head: 物, class: goods, cost: 0.4, en: "X:poss *<one>", de: "*<das> von X"}
  - {source: "X:@attribute/@colour/@measure:!word:!counted の (もの|物)", level: noun-phrase, head: 物, en: "*<something> in X:indef", de: "*<etwas> in X:indef"}
  - {source: "X:!pronoun (そのもの|その 物|それ 自体)", level: noun-phrase, en: "X:def itself", de: "X:def selbst"}
  - {source: "X:counted:@duration の (旅行|旅) を する", level: verb-phrase, head: 旅行する, en: が *take <a trip> of X, de: が *verreisen für X +sein}
  - {source: "X の 有無", level: noun-phrase, head: 有無, cost: 0.2, en: "*<the availability> of X:indef", de: "*<die Verfügbarkeit> X:gen:indef"}
tests:
  - {ja: これは歴史についての本です。, en: This is a book about history., de: Das ist ein Buch über Geschichte.}
  - {ja: これは母からの手紙です。, en: This is a letter from my mother., de: Das ist ein Brief von meiner Mutter.}
  - {ja: これは私のです。, en: This belongs to me., de: Das gehört mir.}
  - {ja: 駅の近くのホテルは高い。, en: The hotel near the station is expensive., de: Das Hotel in der Nähe des Bahnhofes ist teuer.}
  - {ja: 彼は自分の車を洗った。, en: He washed his car., de: Er hat sein Auto gewaschen.}
  - {ja: 彼は私の友達の一人です。, en: "He is one of my friends.", de: "Er ist einer von meinen Freunden."}
  - {ja: クラスの全員が合格した。, en: "The whole class passed.", de: "Die ganze Klasse hat bestanden."}
