version: 1
# The particulars of a place or a booking, asked for and given. Words such as 住所 and 人数 have the mark `detail`.
words:
  - {ja: 不定休, class: date, en: irregular +bare, de: unregelmäßig +bare}
  - {ja: [大人入場料, 大人の入場料], class: price, marks: [detail], en: the adult admission fee, de: der Eintritt für Erwachsene +definite}
  - {ja: [子供入場料, 子ども入場料, 子供の入場料], class: price, marks: [detail], en: the child admission fee, de: der Eintritt für Kinder +definite}
  - {ja: 料金情報, class: price, marks: [detail], en: the prices +plural, de: die Preise +plural +definite}
  - {ja: [宿タイプ, 宿のタイプ], class: kind, marks: [detail], en: type of accommodation, de: die Unterkunftsart}
  - {ja: 小中学生, class: human, en: schoolchild/schoolchildren, de: das Schulkind}

patterns:
  # Stating one.
  - source: "X:noun:detail:!counted (は|が) Y:noun:!wh:!detail:!nominalised"
    level: verb-phrase
    head: 名前
    cost: -0.2
    marks: [stated]
    en:
      - "X:def *be Y:nom"
      - {target: "X:def *be at Y", examples: [[=チェックイン, clock-time], [=チェックアウト, clock-time]]}
      - {target: "X:def *be Y:nom:bare", examples: [[=ジャンル, "*"], [=天気, "*"]]}
      - {target: "X:def *be Y:name", examples: [[=出発地, "*"], [=目的地, "*"]], when: ["Y:latin"]}
    de:
      - "X:def *sein Y:nom"
      - {target: "X:def *sein um Y", examples: [[=チェックイン, clock-time], [=チェックアウト, clock-time]]}
      - {target: "X:def *sein Y:nom:bare", examples: [[=ジャンル, "*"], [=天気, "*"]]}
      - {target: "X:def *lauten Y:nom", examples: [[identifier, "*"], [label, "*"]]}
      - {target: "X:def *betragen Y", examples: [[price, sum], [funds, sum], [measure, measure], [=気温, measure], [=宿泊日数, "*"]]}
  - source: "X:noun:detail:!counted <> Y:noun:@quantity/@sum/@time:!wh:!detail"
    level: verb-phrase
    head: 名前
    cost: 0.1
    marks: [stated]
    en: ["X:def *be Y:nom", {target: "X:def *be at Y", examples: [[=チェックイン, clock-time], [=チェックアウト, clock-time]]}]
    de:
      - "X:def *sein Y:nom"
      - {target: "X:def *sein um Y", examples: [[=チェックイン, clock-time], [=チェックアウト, clock-time]]}
      - {target: "X:def *lauten Y:nom", examples: [[identifier, "*"], [label, "*"]]}
      - {target: "X:def *betragen Y", examples: [[price, sum], [funds, sum], [measure, measure], [=宿泊日数, "*"]]}
  - {source: "X:noun:detail:@money (は|が) 無料", level: verb-phrase, head: 名前, cost: -0.3, marks: [stated], en: "X:def *be free", de: "X:def *entfallen"}
  - {source: "X:noun:detail:@money (は|が) (普通|ふつう|平均的)", level: verb-phrase, head: 名前, cost: -0.3, marks: [stated], en: "X:def *be average", de: "X:def *liegen im mittleren Bereich"}
  - {source: "X:noun:detail:@money (は|が) (抑えめ|抑え目|控えめ|安め)", level: verb-phrase, head: 名前, cost: -0.1, marks: [stated], en: "X:def *be fairly low", de: "X:def *sein eher niedrig"}
  - {source: "(日にち|日付|日程|時期) は X:noun:@time (の 予定 だ|を 予定 して いる)", level: verb-phrase, head: 計画する, cost: -0.6, en: <the plan> *be X:nom, de: X *sein geplant}
  - {source: "(日にち|日付|日程|時期) は Y:clause:@decide/@think/wish", level: simple-sentence, cost: 0.1, en: "as for the dates, Y", de: zeitlich Y}
  - {source: "予算 (は|が) X:counted:@headcount/@person で Y:noun:@sum", level: verb-phrase, head: 名前, cost: -0.5, marks: [stated], en: "<the budget> *be Y:nom for X", de: <das Budget> *betragen für X Y}
  - {source: "人数 (は)? X:noun:@headcount/@person:!wh", level: verb-phrase, head: 名前, cost: -0.3, marks: [stated], en: it *be for X, de: es *sein für X}
  - source: "X:noun:@person/@headcount (は|<>) Y:noun:@sum"
    level: verb-phrase
    head: 名前
    cost: 0.2
    marks: [stated]
    en: "it *be Y:nom for X:bare"
    de: "es *kosten Y für X:bare"
  - source: "X:stated (だ|に なる|と なる|と なる て いる|に なる て いる|の 予報 だ|の (予報|予想) と なる て いる|(の|に なる|と なる) (予想|予報|見込み) だ)"
    level: verb-phrase
    cost: -0.4
    marks: ["!stated"]
    en: X
    de: X
  - {source: "X:stated (で)? (よろしく)? 願う する (たい)?", level: verb-phrase, cost: -0.4, marks: ["!stated", request], en: "X, please", de: "X, bitte"}
  - source: "X:clause:stated (で|でして|と なる て いる|と なり|に なり)? 、 Y:sentence:!enumerated"
    level: compound-sentence
    cost: -0.6
    marks: [enumerated]
    en: "X, and Y"
    de: "X, und Y"
  - {source: "X:clause:stated (で|でして|と なる て いる|と なり|に なり)? 、 Y:sentence:enumerated", level: compound-sentence, cost: -0.6, en: "X, Y", de: "X, Y"}
  - {source: "X:clause:stated (で|でして) Y:sentence", level: compound-sentence, cost: -0.4, marks: [enumerated], en: "X, and Y", de: "X, und Y"}
  - source: 定休日 は (不定休|不定期) (だ|と なる て いる|と なる)
    level: verb-phrase
    head: 休む
    cost: -0.3
    en: <the closing days> *vary
    de: es *geben <kein fest~ Ruhetag>
  - source: "X:noun:@weekday (が|は) 定休 (日)? (だ|と なる て いる|と なる|に なる)"
    level: verb-phrase
    head: 休む
    cost: -0.3
    en: "it *be closed on X:bare"
    de: "X:bare *sein Ruhetag"
  - source: "(チェックイン) は X:noun:@clock-time (から|開始|より) (だ|と なる て いる|と なる|に なる)"
    level: verb-phrase
    head: 始まる
    cost: -0.3
    en: check-in *start at X
    de: <der Check-in> *sein ab X möglich
  - source: "X:noun (は|が|について は) 不明 (だ|と なる て いる|と なる)"
    level: verb-phrase
    head: 分かる
    cost: -0.2
    en: [{target: "I *have <no information> about X:def", when: [clerk]}]
    de: [{target: "ich *haben <keine Angabe> zu X:def", when: [clerk]}]
  - {source: (有料) (だ|と なる て いる|と なる|に なる), level: verb-phrase, head: 掛かる, cost: -0.1, en: there *be <a charge> (for は), de: は *sein kostenpflichtig}
  - {source: "X:noun:detail (、|あと|それから) Y:noun:detail:!name", level: noun-phrase, cost: -0.8, marks: [listed], en: X and Y, de: X und Y}
  - source: 最寄り の X
    level: noun-phrase
    cost: -0.2
    en: [{target: the nearest~ X, when: ["X:!name"]}, nearby~ X]
    de: [{target: der nächstgelegen~ X, when: ["X:!name"]}, nahegelegen~ X]
  - source: (近辺|最寄り|近く) の 駅 から の 所要 時間
    level: noun-phrase
    head: 所要時間
    cost: -0.3
    en: "*<the travel time> from nearby stations"
    de: "*<die Wegzeit> von den nächsten Bahnhöfen +definite"
  - source: "(最寄り の|近辺 の)? X:noun から (は)? (徒歩|歩いて) (で)? Y:noun:@duration (の 距離|ほど)?"
    level: noun-phrase
    head: Y
    cost: -0.3
    marks: [route]
    en: Y on foot from X
    de: Y zu Fuß von X
  - source: "X:noun から (は)? Z:noun:@vehicle で Y:noun:@duration (の 距離|ほど)?"
    level: noun-phrase
    head: Y
    cost: -0.3
    marks: [route]
    en: "Y by Z:bare from X"
    de: "Y mit Z:def von X"
  - {source: "X:noun:route (だ|に なる|と なる|と なる て いる|(の (場所|ところ|位置))? に ある|掛かる)", level: verb-phrase, head: ある, cost: -0.2, en: "it *be X:nom", de: "es *sein X:nom"}
  - {source: "所要 時間 は X:noun:route", level: verb-phrase, head: ある, cost: -0.2, marks: [stated], en: "it *be X:nom", de: "es *sein X:nom"}

  # Asking for one.
  - {source: "(そちら|こちら|そこ|ここ) の X:noun:detail", level: noun-phrase, cost: -0.3, en: "X:def there", de: "X:def dort"}
  - source: "X:noun:detail (を|について|の 方 を)? (教える て くださる|お教え くださる|教える て) <*-end>"
    level: verb-phrase
    head: 教える
    cost: -0.2
    marks: [request]
    en: "please you *tell me X:def +imperative"
    de:
      - "bitte Sie *nennen mir X:def +imperative"
      - {target: "bitte Sie *sagen mir etwas zu X:def +imperative", examples: [[=天気], [=有無]]}
  - source: "X:noun:detail (を|について|の 方 を)? (教える て|お教え) (もらえる|いただける|くれる|くださる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 教える
    cost: -0.2
    marks: [request, question]
    en: "you *could tell me X:def +question"
    de:
      - "Sie *könnten mir X:def nennen +question"
      - {target: "Sie *könnten mir etwas zu X:def sagen +question", examples: [[=天気], [=有無]]}
  - source: "X:noun:detail (を|について|が)? (教える て (いただく たい|ほしい|もらう たい)|知る たい|聞く たい|伺う たい)"
    level: verb-phrase
    head: 知る
    cost: -0.4
    marks: [wish]
    en: "I *would like to know X:def"
    de: "ich *möchten X:def wissen"
  - {source: "X:noun:detail も (教える て (いただく たい|ほしい|もらう たい)|知る たい)", level: verb-phrase, head: 知る, cost: -0.4, marks: [wish], en: "I *would like to know X:def as well", de: "ich *möchten auch X:def wissen"}
  - source: "X:noun:detail も (併せて|合わせて)? (教える て くださる|お教え くださる) <*-end>"
    level: verb-phrase
    head: 教える
    cost: -0.2
    marks: [request]
    en: "please you *tell me X:def as well +imperative"
    de: "bitte Sie *nennen mir auch X:def +imperative"
  - source: "X:noun:detail も (併せて|合わせて)? (教える て|お教え) (もらえる|いただける|くれる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 教える
    cost: -0.2
    marks: [request, question]
    en: "you *could tell me X:def as well +question"
    de: "Sie *könnten mir auch X:def nennen +question"
  - {source: "X:noun:detail を お知らせ (ください|下さい) <*-end>", level: verb-phrase, head: 教える, cost: -0.3, marks: [request], en: "please you *tell me X:def +imperative", de: "bitte Sie *nennen mir X:def +imperative"}
  - {source: "X:noun:detail の 記載 (は|が) ある ない", level: verb-phrase, head: 分かる, cost: -0.3, marks: [negative], en: "I *have <no information> about X:def", de: "ich *haben <keine Angabe> zu X:def"}
  - source: "X:noun:detail (は|って)? 分かる (だろう)? か"
    level: verb-phrase
    head: 分かる
    cost: -0.2
    marks: [question]
    en: "you *know X:def +question"
    de: "Sie *kennen X:def +question"
  - source: "X:noun:detail は (どう なる て いる|どう なる|どの ような 感じ だ|どの ように なる て いる) (だろう)? か"
    level: verb-phrase
    head: 名前
    cost: -0.2
    marks: [question]
    en: ["what X:def *be +question", {target: "what X:def *be like +question", examples: [[=天気]]}]
    de: "wie X:def *sein +question"
  - source: "X:noun:detail は (どの|どれ) (くらい|ぐらい) (だ|に なる|に なる だろう|だろう) か"
    level: verb-phrase
    head: 名前
    cost: -0.2
    marks: [question]
    en: "what X:def *be +question"
    de: [{target: "wie hoch X:def *sein +question", examples: [[measure], [=気温], [money]]}, "wie lang X:def *sein +question"]

  # What a place should be like. Such a `criterion` costs much by itself, and the patterns that take it make up for that.
  - source: "駐車場 (が|は|を|も|の)? 無料 ((で)? (利用 できる|使える|停められる|利用 可能))?"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: with free parking
    de: mit kostenlosem Parkplatz
  - source: "(Wi-Fi|WiFi|Wifi|wifi|Wi-fi|wi-fi|WIFI|WI-FI|ワイファイ) (が|は|を|も|の)? 無料 (で (利用 できる|使える|利用 可能))?"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: with free Wi-Fi
    de: mit kostenlosem WLAN
  - source: "(駐車場 (と|も|、) (Wi-Fi|WiFi|Wifi|wifi|Wi-fi|wi-fi|WIFI|WI-FI|ワイファイ)|(Wi-Fi|WiFi|Wifi|wifi|Wi-fi|wi-fi|WIFI|WI-FI|ワイファイ) (と|も|、) 駐車場) (が|は|を|も)? 無料 (で (利用 できる|使える))?"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: with free parking and Wi-Fi
    de: mit kostenlosem Parkplatz und WLAN
  - source: "無料 (の|で (利用 できる|使える))? 駐車場 (が|の|も)? (ある|付き|付く て いる|利用 できる|使える)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: with free parking
    de: mit kostenlosem Parkplatz
  - source: "無料 (の|で (利用 できる|使える))? (Wi-Fi|WiFi|Wifi|wifi|Wi-fi|wi-fi|WIFI|WI-FI|ワイファイ) (が|の|も)? (ある|付き|付く て いる|利用 できる|使える)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: with free Wi-Fi
    de: mit kostenlosem WLAN
  - source: "無料 の 駐車場 と (Wi-Fi|WiFi|Wifi|wifi|Wi-fi|wi-fi|WIFI|WI-FI|ワイファイ) (が|の)? (ある|付き|付く て いる|利用 できる|使える)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: with free parking and Wi-Fi
    de: mit kostenlosem Parkplatz und WLAN
  - source: "(予算|値段|値段 帯|価格|価格帯|料金) (は|が|の|的 に は)? (高め|高い|お高め)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: in the higher price range
    de: in der gehobenen Preisklasse
  - source: "(予算|値段|値段 帯|価格|価格帯|料金) (は|が|の|的 に は)? (安め|安い|低め|抑えめ|お安め|控えめ)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: in the lower price range
    de: in der günstigen Preisklasse
  - source: "(予算|値段|値段 帯|価格|価格帯|料金) (は|が|の|的 に は)? (普通|ふつう|中くらい|平均的) (くらい|程度)?"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: in the middle price range
    de: in der mittleren Preisklasse
  - {source: "(最寄り 駅|最寄 駅|最寄り) (が|は) X:noun:!wh", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: near X, de: "nahe X:dat"}
  - {source: "X:noun:@station (が|を)? (最寄り|最寄) (駅)?", level: adverbial, head: 条件, cost: 0.9, marks: [criterion], en: near X, de: "nahe X:dat"}
  - source: "ジャンル (が|は) X:noun:!wh"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: "in the category X:bare"
    de: "in der Kategorie X:nom:bare"
  - source: "X:noun:@vehicle/@service/@method/@eatery (が|を|も|の)? (利用 できる|使える|利用 可能|利用 可|可能|可|できる)"
    level: adverbial
    head: 条件
    cost: 1
    marks: [criterion]
    en: "with X:bare"
    de: "mit X:bare"
  - source: "X:noun:@vehicle/@service/@method (に|にも)? 対応 (して いる|した|可能|可)?"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: "with X:bare"
    de: "mit X:bare"
  - source: "X:noun:@facility/@interior (が|を|も|の)? (併設|完備) (されて いる|して いる|された|した)?"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: "with X:indef"
    de: "mit X:bare"
  - source: (アクセス|交通 の 便) ((が|の) いい|(が|の) し やすい)
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: with good transport links
    de: mit guter Verkehrsanbindung
  - source: "X:noun:@place (から の|へ の|まで の|に|へ|から|の) アクセス ((が|の) いい|(が|の)? し やすい|が 便利)"
    level: adverbial
    head: 条件
    cost: 0.9
    marks: [criterion]
    en: within easy reach of X
    de: "mit guter Anbindung an X:acc"
  - {source: "X:adverbial:criterion (で|て|かつ|且つ|、|で かつ) Y:adverbial:criterion", level: adverbial, cost: -1.2, en: X and Y, de: X und Y}
  - {source: "X:adverbial:criterion (の|な|である|に なる て いる|<>) Y:noun:@place/@company/@plan", level: noun-phrase, cost: -1.2, en: Y X, de: Y X}
  - {source: "X:adverbial:criterion (で|て) Y:noun:@place/@company", level: noun-phrase, cost: -1.1, en: Y X, de: Y X}
  - source: "X:adverbial:criterion と いい (の だ (が|けど))? <*-end>"
    level: verb-phrase
    head: 希望する
    cost: -1.2
    marks: [wish]
    en: I *would like something X
    de: ich *hätten gern etwas X
  - {source: "X:adverbial:criterion (で|て) Y:clause:wish/request/@seek", level: simple-sentence, cost: -0.9, en: Y X, de: Y X}
  - source: "X:adverbial:criterion ((が|を|で) 希望 (だ|する|して いる)|(が|で) いい|で (よろしく)? 願う する (たい)?|に して くださる|(で|を) 考える て いる|だ と (嬉しい|助かる|ありがたい))"
    level: verb-phrase
    head: 希望する
    cost: -1.2
    marks: [wish]
    en: [{target: I *would like something X, when: ["!question"]}]
    de: [{target: ich *hätten gern etwas X, when: ["!question"]}]
  - source: "(買い物|ショッピング) (が|の|を)? (できる|する|楽しめる) (ところ|場所|スポット|施設|店)"
    level: noun-phrase
    head: 店
    cost: -0.2
    en: "*<a place> to shop"
    de: die Einkaufsmöglichkeit
  - {source: 買い物 (施設|スポット|場所|店舗|の 店舗|の 施設|先|屋 さん), level: compound-word, head: 店, cost: -0.2, en: "*<a place> to shop", de: die Einkaufsmöglichkeit}
  - {source: "X:noun:@thing (が|の|を) 買える Y:@place", level: noun-phrase, cost: -0.2, en: "Y that sells X:bare:plural", de: "Y für X:bare:plural"}
  - {source: "食事 (が|の) できる Y:@eatery", level: noun-phrase, cost: -0.5, en: Y to eat at, de: Y zum Essen}
  - source: "観光 (が|の|を)? (できる|する|楽しめる) (ところ|場所|スポット|施設|名所)"
    level: noun-phrase
    head: 観光名所
    cost: -0.2
    en: "*<a place> to go sightseeing"
    de: das Ausflugsziel
  - {source: "食事 (が|の|を)? (できる|する|楽しめる) (ところ|場所)", level: noun-phrase, head: 飲食店, cost: -0.2, en: "*<a place> to eat", de: das Lokal}
  - {source: "(宿泊 (が|の|を)? (できる|する)|泊まれる|泊まる) (ところ|場所)", level: noun-phrase, head: 宿, cost: -0.2, en: "*<a place> to stay", de: die Unterkunft}
  - source: キャッシュレス (払い|決済|の 支払い|支払い|で の 支払い)
    level: compound-word
    head: キャッシュレス
    cost: -0.2
    en: cashless payment +mass
    de: die bargeldlos~ Zahlung +mass
  - source: "当日 (に)? (利用 する|利用 できる|使う|使える|泊まる|行く|行ける) X:@place/@company/@vehicle"
    level: noun-phrase
    cost: -0.2
    en: X for that day
    de: X für diesen Tag
  - {source: "X:noun:route (、|または|もしくは|その ほか|その 他) Y:noun:route", level: noun-phrase, cost: -1, en: X or Y, de: X oder Y}
  - source: "エリア で いう と X:noun (に ある|の) Y:noun"
    level: noun-phrase
    cost: -0.5
    en: [{target: "Y in the X:name area", when: ["X:!name"]}, Y in X]
    de: [{target: "Y in X:name", when: ["X:!name"]}, Y in X]
  - {source: "エリア (で いう と|は|として は) X:noun (に ある|に 位置 する)", level: verb-phrase, head: ある, cost: -0.3, en: it *be in X, de: es *liegen in X}
  - {source: "エリア で いう と X:noun (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.3, en: it *be in X, de: es *liegen in X}
  - source: "営業 時間 (は)? X:noun:@time (から|~|〜) Y:noun:@time (まで)?"
    level: verb-phrase
    head: 開く
    cost: -0.4
    marks: [stated]
    en: it *be open from X to Y
    de: es *sein von X bis Y geöffnet

  # The weather forecast.
  - {source: (晴れ|晴|快晴), level: compound-word, head: 晴れ, cost: -0.3, marks: [sky], en: sunshine +mass +bare, de: die Sonne +mass +bare}
  - {source: (曇り|曇|くもり), level: compound-word, head: 曇り, cost: -0.3, marks: [sky], en: clouds +plural +bare, de: die Wolken +plural +bare}
  - {source: 雨, level: compound-word, head: 雨, cost: -0.3, marks: [sky], en: rain +mass +bare, de: der Regen +mass +bare}
  - {source: 雪, level: compound-word, head: 雪, cost: -0.3, marks: [sky], en: snow +mass +bare, de: der Schnee +mass +bare}
  - {source: "X:sky (時々|ときどき|一時) Y:sky", level: compound-word, head: X, cost: -0.6, en: X with occasional Y, de: X und zeitweise Y}
  - {source: "X:sky (のち|後) Y:sky", level: compound-word, head: X, cost: -0.6, en: X followed by Y, de: X und später Y}
  - {source: "(天気|天候) は X:noun:sky", level: verb-phrase, head: 予報, cost: -0.6, marks: [stated], en: <the forecast> *be for X, de: es *geben X}
  - source: "X:noun の (天気|天候) は Y:noun:sky"
    level: verb-phrase
    head: 予報
    cost: -0.7
    marks: [stated]
    en: "for X, <the forecast> *be Y:nom"
    de: für X es *geben Y
  - {source: "(-|−|マイナス) X:noun:@measure:counted", level: compound-word, cost: -0.1, en: '"minus" X', de: '"minus" X'}

tests:
  - {ja: 部屋番号は305です。, speaker: clerk, en: The room number is 305., de: Die Zimmernummer lautet 305.}
  - {ja: 美術館の電話番号を教えてください。, en: Please tell me the phone number of the art museum., de: Bitte nennen Sie mir die Telefonnummer des Kunstmuseums.}
  - {ja: 駐車場が無料の旅館がいいです。, en: I would prefer an inn with free parking., de: Ich hätte gern ein Ryokan mit kostenlosem Parkplatz.}
  - {ja: 予算は安めでお願いします。, en: I would like something in the lower price range., de: Ich hätte gern etwas in der günstigen Preisklasse.}
  - {ja: 駅から徒歩で5分です。, speaker: clerk, en: It is five minutes on foot from the station., de: Es sind fünf Minuten zu Fuß vom Bahnhof.}
  - {ja: 天気は雨のち晴れです。, speaker: clerk, en: The forecast is for rain followed by sunshine., de: Es gibt Regen und später Sonne.}
