version: 1
# A journey from one place to another, as it is given to book a taxi or a ticket, and the way from a station.
words:
  - {ja: [そういたしますと, そう致しますと], pos: conjunction, class: connective, en: in that case, de: in dem Fall +front}
  - {ja: [お帰りの際, お帰りの時, お帰りのとき], class: occasion, marks: [adverbial], en: on departure +bare, de: bei der Abreise +bare}

patterns:
  # A `ride` costs much by itself, and the patterns that take it make up for that.
  - source: "((場所|区間|ルート|行程|行き先|出発地|目的地) (は|が))? X:noun:@place/name:!@time:!@person:!ride ((から|より|発|出発) (で|乗車 する て|乗る て|出発 する て|出発 で)?|を ((出る|出発 する) て|出発 で)) (目的地 は|行き先 は)? Y:noun:@place/name/unknown:!@time:!@person (まで|迄|着|到着)"
    level: noun-phrase
    head: 旅行
    cost: 1
    marks: [ride]
    en: "*<a ride> from X:def to Y:def"
    de: ["*<eine Fahrt> von X:def zu Y:def", {target: "*<eine Fahrt> von X:def nach Y", when: ["Y:name:@country/@city/@district"]}]
  - source: "((出発地|出発|乗車 地) (は|が))? X:noun:@place/name:!detail (で|、|から|から 乗る (て)?|から 乗車 する て|出発) (目的地|行き先|行先|到着地) (は|が) Y:noun:@place/name"
    level: noun-phrase
    head: 旅行
    cost: 0.2
    marks: [ride]
    en: "*<a ride> from X:def to Y:def"
    de: ["*<eine Fahrt> von X:def zu Y:def", {target: "*<eine Fahrt> von X:def nach Y", when: ["Y:name:@country/@city/@district"]}]
  - {source: "X:compound:name:@facility から Y:compound:name:@facility <*-particle>", level: noun-phrase, head: 旅行, cost: 1.2, marks: [ride], en: "*<a ride> from X to Y", de: "*<eine Fahrt> von X zu Y"}
  - source: "X:noun:ride ((で|を)? (よろしく)? 願う する (たい)?|に する て くださる)"
    level: verb-phrase
    head: 願う
    cost: -2.2
    marks: [request, "!ride"]
    en: I *would like X
    de: ich *hätten gern X
  - source: "X:noun:ride (の|で|で の)? (タクシー (の|を)?|利用 の|乗車 の)? (予約|手配|配車) (を)? (よろしく)? 願う する (たい)?"
    level: verb-phrase
    head: 予約する
    cost: -2.2
    marks: [request, filled-を, booked, "!ride"]
    en: I *would like to book X
    de: ich *möchten X buchen
  - source: "X:noun:ride (の|で|で の|を)? ((タクシー (の|を)?|利用 の|乗車 の)? (予約|手配|配車) (を|は)?)? (願う できる|願う する て (も)? (いい|よろしい))"
    level: verb-phrase
    head: 予約する
    cost: -2.2
    marks: [request, filled-を, booked, "!ride"]
    en: you *could book X
    de: Sie *könnten X buchen
  - source: "X:noun:ride (の|で|を)? (予約|手配|配車) (を)? (する|取る)"
    level: verb-phrase
    head: 予約する
    cost: -1.7
    marks: [filled-を, booked, "!ride"]
    en: が *book X
    de: が *buchen X
  - source: "X:noun:ride (の|で)? 予約 (は|が)? (可能 だ|できる)"
    level: verb-phrase
    head: 予約する
    cost: -2
    marks: [ability, filled-を, booked, "!ride"]
    en: [{target: I *can book X, when: [customer]}]
    de: [{target: ich *können X buchen, when: [customer]}]
  - source: "X:noun:ride (の|で)? 予約 (が|を|に)? (完了 する|成功 する|できる|取れる|承る|お取り できる|お取り する|する) た <*-end>"
    level: verb-phrase
    head: 予約する
    cost: -2.3
    marks: ["!ride"]
    en: [{target: I *book X +perfect, when: [clerk, "!question"]}]
    de: [{target: ich *buchen X +perfect, when: [clerk, "!question"]}]
  - source: "X:noun:ride (の (利用|乗車|予約|予定|移動))? (だ|に なる)"
    level: verb-phrase
    head: 名前
    cost: -1.5
    marks: ["!ride"]
    en: [{target: "it *be X:nom", when: [customer, "!question"]}]
    de: [{target: "es *gehen um X:acc", when: [customer, "!question"]}]
  - source: "X:noun:ride (の|で)? ((利用|乗車) (を)? (考える て いる|希望 する|希望 だ|する たい|予定 する て いる)|希望 だ|頼む たい|乗る たい)"
    level: verb-phrase
    head: 願う
    cost: -2
    marks: [wish, filled-を, "!ride"]
    en: [{target: I *would like X, when: [customer]}]
    de: [{target: ich *hätten gern X, when: [customer]}]
  - {source: "X:noun:@date/@clock-time から (で|の|、) Y:noun:ride", level: noun-phrase, cost: -0.3, en: [Y on X, {target: Y at X, when: ["X:@clock-time"]}], de: [Y an X, {target: Y um X, when: ["X:@clock-time"]}]}
  - {source: "X:noun:@date/@clock-time (に|の)? (出発|発) (予定)? (で|にて)", level: adverbial, cost: -0.6, en: [departing on X, {target: departing at X, when: ["X:@clock-time"]}], de: [mit Abfahrt an X, {target: mit Abfahrt um X, when: ["X:@clock-time"]}]}
  - {source: "X:noun:@car/@company (を|で|にて) Y:clause:booked", level: simple-sentence, cost: -0.4, en: "Y with X:def", de: "Y mit X:def"}
  - {source: "X:noun:dated 、 Y:noun:@clock-time", level: noun-phrase, head: X, cost: -0.6, en: X at Y, de: X um Y}

  # A `route` is the time that it takes from somewhere.
  - source: "((最寄り|最寄り 駅|最寄 駅|近辺|近く) の)? X:noun:!route (から (は|も|だと|でしたら|です と|なら)?|で 、) (徒歩|歩いて|歩) (で)? Y:noun:@duration (の 距離|ほど)?"
    level: noun-phrase
    head: Y
    cost: -0.4
    marks: [route]
    en: Y on foot from X
    de: Y Fußweg von X
  - source: "((最寄り|最寄り 駅|最寄 駅|近辺|近く) の)? X:noun:!route から (は|も|だと|でしたら|です と|なら)? Z:noun:@vehicle で Y:noun:@duration (の 距離|ほど)?"
    level: noun-phrase
    head: Y
    cost: -0.4
    marks: [route]
    en: "Y by Z:bare from X"
    de: "Y mit Z:def ab X"
  - {source: "X:noun:route (、|と|で|<suffix-name>|<noun-name>|<noun-noun>|または|もしくは|あるいは|他|その ほか|その 他|ほか に も|そして) Y:noun:route", level: noun-phrase, cost: -1.3, en: X or Y, de: X oder Y}
  - source: "((最寄り 駅 から の)? アクセス (は|に つき まし て は)|場所 は|行き方 は|(近辺|最寄り|近く) の 駅 から (は|です と|だ と)|((近辺|最寄り|近く) の)? (駅 から の)? 所要 時間 は)? X:noun:route (だ|に なる|と なる|と なる て いる|(の (場所|ところ|位置|距離))? に (ある|なる|位置 する て いる)|掛かる|で (アクセス 可能 だ|アクセス できる|着く|到着 する|行ける)|と いう た 行き方 が ある|といった 行き方 が ある)"
    level: verb-phrase
    head: ある
    cost: -0.5
    en: "it *be X:nom"
    de: "es *sein X:nom"
  - {source: "((アクセス|((近辺|最寄り|近く) の)? (駅 から の)? 所要 時間) は|(近辺|最寄り|近く) の 駅 から (は|です と|だ と)) X:noun:route", level: verb-phrase, head: ある, cost: -0.4, marks: [stated], en: "it *be X:nom", de: "es *sein X:nom"}
  - {source: "X:noun:route (の (場所|ところ|位置|距離))? (に ある|の) Y:noun:@place", level: noun-phrase, cost: -0.3, en: 'Y ^"," X', de: 'Y ^"," X:nom'}
  - source: "(最寄り 駅|最寄 駅|最寄り|(最寄り|近く|近辺) の 駅) (は|が) X:noun:@station で (そこ から|駅 から (は)?)? (徒歩|歩いて) (で)? Y:noun:@duration (の (距離|場所|ところ))? (だ|に なる|と なる|と なる て いる|に ある|で アクセス (可能 だ|できる)|掛かる)"
    level: verb-phrase
    head: ある
    cost: -0.6
    en: '<the nearest station> *be X:nom ^"," Y away on foot'
    de: '<der nächst~ Bahnhof> *sein X:nom ^"," Y:nom zu Fuß entfernt'
  - source: (近辺|最寄り|最寄|近く) (の)? 駅 から の 所要 時間
    level: noun-phrase
    head: 所要時間
    cost: -0.3
    en: "*<the travel time> from the nearest station"
    de: "*<die Wegzeit> vom nächsten Bahnhof +definite"
  - {source: "(最寄り|最寄) (は|が) X:noun:@station:name", level: verb-phrase, head: 名前, cost: -0.2, marks: [stated], en: [{target: "<the nearest station> *be X:nom", when: ["!customer"]}], de: [{target: "<der nächst~ Bahnhof> *sein X:nom", when: ["!customer"]}]}
  - {source: "X:noun:@date/@clock-time (に|の)? (出発|発) で (よろしく)? 願う する (たい)?", level: verb-phrase, head: 願う, cost: -0.6, marks: [request], en: [I *would like to leave on X, {target: I *would like to leave at X, when: ["X:@clock-time"]}], de: [ich *möchten an X abfahren, {target: ich *möchten um X abfahren, when: ["X:@clock-time"]}]}
  - {source: "(徒歩|歩いて) (で)? X:noun:@duration (で (アクセス (可能 だ|できる)|着く)|の (距離|場所) (に ある|だ))", level: verb-phrase, head: ある, cost: -0.4, en: "it *be X:nom on foot", de: "es *sein X:nom zu Fuß"}
  - {source: "X:noun:route 、 Y:sentence:@label/enumerated", level: compound-sentence, cost: -1.3, marks: [enumerated], en: '"it is" X ^"," and Y +lead', de: '"es sind" X:nom ^"," und Y +lead'}
  - {source: "(時間 (は|を)? (どの|どれ) (くらい|ぐらい)|(どの|どれ) (くらい|ぐらい) 時間 を) 見る て おく (ば|たら) (いい|よろしい) (だろう)? か", level: verb-phrase, head: かかる, marks: [question, wh], cost: -1.2, en: how long I *should allow +question, de: wie viel Zeit ich *sollen einplanen +question}

tests:
  - {ja: 駅から空港まででお願いします。, en: I would like a ride from the station to the airport., de: Ich hätte gern eine Fahrt vom Bahnhof zum Flughafen.}
  - {ja: 駅から徒歩で5分です。, speaker: clerk, en: It is five minutes on foot from the station., de: Es sind fünf Minuten Fußweg vom Bahnhof.}
  - {ja: 5月3日の9時に美術館から空港まで予約をお願いします。, en: I would like to book a ride from the art museum to the airport on May 3rd at 9 o'clock., de: Ich möchte am 3. Mai um 9 Uhr eine Fahrt vom Kunstmuseum zum Flughafen buchen.}
  - {ja: 出発地はホテル山川で、目的地は京都駅です。, en: It is a ride from Hotel Yamakawa to Kyoto Station., de: Es geht um eine Fahrt vom Hotel Yamakawa zum Bahnhof Kyoto.}
  - {ja: 8時半出発でお願いします。, en: "I would like to leave at 8:30.", de: "Ich möchte um 8:30 Uhr abfahren."}
  - {ja: 奈良駅からバスで12分、京都駅からタクシーで40分となります。, speaker: clerk, en: It is twelve minutes by bus from Nara Station or 40 minutes by taxi from Kyoto Station., de: Es sind zwölf Minuten mit dem Bus ab dem Bahnhof Nara oder 40 Minuten mit dem Taxi ab dem Bahnhof Kyoto.}
  - {ja: 最寄り駅は上野駅で、徒歩7分の距離にございます。, speaker: clerk, en: "The nearest station is Ueno Station, seven minutes away on foot.", de: "Der nächste Bahnhof ist der Bahnhof Ueno, sieben Minuten zu Fuß entfernt."}
