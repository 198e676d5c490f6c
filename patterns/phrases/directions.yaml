version: 1
# Asking the way, and trains, buses and taxis.
patterns:
  - source: "X:noun (へ|に|まで|へ は|に は|まで は|は) (どう|どうやって|どのように) 行く (ば|たら) (いい|よろしい) (の だ|の だろう|だろう)? か"
    level: verb-phrase
    head: 行く
    cost: -0.2
    marks: [question]
    en: how I *get to X +question
    de: [wie ich *kommen zu X +question, {target: wie ich *kommen nach X +question, examples: [[city], [country], [district]]}]
  - source: "X:noun (へ|に|まで) (は)? (どう|どうやって|どのように) (行く の だ|行く|行ける) か"
    level: verb-phrase
    head: 行く
    cost: -0.2
    marks: [question]
    en: [{target: how I *get to X +question, when: [customer]}]
    de: [{target: wie ich *kommen zu X +question, when: [customer]}]
  - {source: "X:noun (へ|まで)? の 行き方", level: noun-phrase, head: 道, en: "*<the way> to X", de: "*<der Weg> zu X"}
  - {source: 歩いて 行ける, level: verb-phrase, head: 歩く, cost: -0.1, en: [{target: it *be within walking distance, when: [clerk]}, {target: it *be within walking distance, when: [customer]}], de: [{target: man *können zu Fuß hingehen, when: [clerk]}, {target: man *können zu Fuß hingehen, when: [customer]}]}
  - {source: "X:number 番 (線|ホーム)", level: compound-word, head: ホーム, cost: -0.1, en: "*<platform> X +bare", de: "*<das Gleis> X +bare"}
  - source: (どちら|どこ) まで (行く れる|行く|いらっしゃる|だ|だろう) か
    marks: [question]
    en: [{target: where would you like to go +question, when: [clerk]}]
    de: [{target: wohin möchten Sie +question, when: [clerk]}]
  - {source: "<start-*> X:noun:@place まで だ <*-end>", en: to X, de: [zu X, {target: nach X, examples: [[city], [district]]}]}
  - {source: "<start-*> X:noun:@place から だ <*-end>", en: from X, de: [von X, {target: aus X, examples: [[country]]}]}
  - {source: (ここ|この 辺) で (降ろす|止める|停める) て くださる, marks: [request], en: please stop here, de: bitte halten Sie hier}
  - {source: "(乗り遅れ|乗り遅れる) (の ある)? ない よう (に)? ご注意 くださる", marks: [request], en: please be careful not to miss it, de: bitte kommen Sie rechtzeitig}
  - source: "(忘れ物|お忘れ物) の ある ない よう (に)? (ご注意|お気 を 付ける) くださる"
    marks: [request]
    en: please make sure you have all your belongings
    de: bitte lassen Sie nichts liegen
  - {source: 満タン に (して|で) Y, level: simple-sentence, en: Y with a full tank, de: Y vollgetankt}
  - source: "X:noun:@station/@vehicle/@spot/@interior から (出る|発車 する)"
    level: verb-phrase
    head: 出発する
    cost: -0.1
    en: [{target: が *leave from X, examples: [[=ホーム], [=乗り場]]}]
    de: [{target: が *ab|fahren von X +sein, examples: [[=ホーム], [=乗り場]]}]
  - {source: "運転 (を)? 見合わせる て いる", level: verb-phrase, head: 止まる, cost: -0.2, marks: [stative], en: service *be suspended, de: <der Betrieb> *sein eingestellt}
  - {source: 何 両 目, level: noun-phrase, head: 車両, marks: [wh], en: which car, de: "*<welcher Wagen>"}
  - {source: "X:noun:@place (は|って|、) どっち (の 方)? (だ|だろう) か", level: verb-phrase, head: ある, cost: -0.2, marks: [question, wh], en: "where *be X:def +question", de: "wo es *gehen zu X:def +question"}
  - {source: "X:noun:@station/@fixture/@spot:wh に いらっしゃる", level: verb-phrase, head: いる, cost: -0.3, marks: [wh], en: you *be at X, de: Sie *sein an X}
  - {source: (旅行|観光) で 来る て いる, level: verb-phrase, head: いる, cost: -0.3, subject: speaker, marks: [stative], en: が *be here on vacation, de: が *sein im Urlaub hier}
  - {source: "(歩いて|徒歩 で) X:noun:@duration (だ|に なる)", level: verb-phrase, head: ある, cost: -0.4, en: it *be X on foot (to まで), de: es *sein X zu Fuß (bis zu まで)}
  - {source: "X:number 分 後 (に)?", level: adverbial, cost: -0.2, en: [{target: in X minutes, when: [clerk]}, {target: in X minutes, when: [customer]}], de: [{target: in X Minuten, when: [clerk]}, {target: in X Minuten, when: [customer]}]}
  - {source: "(一番|いちばん) 上 の X", level: noun-phrase, cost: -0.5, en: "top~ X:def", de: "oberst~ X:def"}
  - {source: "(一番|いちばん) 下 の X", level: noun-phrase, cost: -0.5, en: "bottom~ X:def", de: "unterst~ X:def"}
  - {source: "(一番|いちばん) (奥|後ろ) の X", level: noun-phrase, cost: -0.5, en: "farthest~ X:def", de: "hinterst~ X:def"}
  - {source: 来た 道 を (戻る|引き返す), level: verb-phrase, head: 戻る, cost: -0.3, en: が *go back the same way, de: が *zurück|gehen denselben Weg +sein}
  - {source: (反対|逆) (方向|の 方向|の 方) (に|へ) (来る|行く|歩く|向かう), level: verb-phrase, head: 行く, cost: -0.3, en: が *go the wrong way, de: が *gehen in die falsche Richtung +sein}
  - {source: "(ほか|他) に (行く|行ける) 方法", level: noun-phrase, head: 方法, cost: -0.6, en: "*<another way +bare> to get there", de: "*<eine ander~ Verbindung>"}
  - {source: "X:noun:@place (の 中)? から (だ と|なら|でしたら)", level: adverbial, en: from X, de: von X aus}
  - {source: "(どちら|どこ) から お乗り に なる た か", cost: -0.3, marks: [question, wh], en: where did you get on +question, de: wo sind Sie eingestiegen +question}
  - {source: "何 時 (ごろ|頃)? の X:noun:@vehicle だ た (だろう)? か", level: verb-phrase, head: 出発する, cost: -0.3, marks: [question, wh], en: "when X:def *leave +past +question", de: "wann X:def *fahren +past +question +sein"}
  - {source: (走って|運転 して) いる (途中 で|とき に|最中 に), level: adverbial, cost: -0.4, en: [{target: on the road, when: [customer]}], de: [{target: unterwegs, when: [customer]}]}
  - {source: "着い たら 教える て (ください|下さい)", marks: [request], en: please tell me when we get there, de: "bitte sagen Sie mir Bescheid, wenn wir da sind"}
  - {source: "X:noun (は|って|、) 何時 から 何時 まで (だ|だろう) か", marks: [question, wh], en: ["what are the hours for X:bare +question", {target: "what are the opening hours of X:def +question", examples: [[facility]]}], de: ['"von wann bis wann gibt es" X:acc:bare +question', {target: '"von wann bis wann ist" X:nom:def geöffnet +question', examples: [[facility]]}]}
  - {source: "(反対|逆) (方向|の 方向) だ", level: verb-phrase, head: ある, cost: -0.2, en: it *be in the opposite direction, de: das *sein die falsche Richtung}
  - {source: "(ここ|これ|それ) は (何|なん) と いう X:compound (だ|だろう) か", cost: -0.3, marks: [question, wh], en: "what is X:def called +question", de: "wie heißt X:nom:def hier +question"}
  - {source: "X:noun:@ticket/@booking (は|の|を) 払い戻し (は|が)? (できる|可能 だ)", level: verb-phrase, head: できる, cost: -0.2, marks: [ability], en: X *can be refunded, de: X *können erstattet werden}
  - {source: "前 から X:number 両 目", level: noun-phrase, head: 車両, cost: -0.6, en: "*<the car +bare> X from the front", de: "*<Wagen +bare> X von vorn"}
  - {source: "後ろ から X:number 両 目", level: noun-phrase, head: 車両, cost: -0.6, en: "*<the car +bare> X from the back", de: "*<Wagen +bare> X von hinten"}
  - source: "(この|<start-*>|<interjection-*>|<conjunction-*>|、) (近く|辺|辺り|近所) に X:noun は ある (ない)? (だろう)? か"
    level: verb-phrase
    head: ある
    cost: -0.2
    marks: [question]
    en: there *be X nearby +question
    de: es *geben X in der Nähe +question
  - source: "X:noun に (ご注意|お気 を 付ける) (ください|下さい|くださいませ)"
    level: verb-phrase
    head: 注意する
    marks: [request]
    en: please you *watch out for X +imperative
    de: "bitte Sie *achten auf X:acc +imperative"
  - {source: 何 分 後 (に)?, level: adverbial, cost: -0.6, marks: [wh], en: in how many minutes +front, de: in wie vielen Minuten +front}

  # Hours and bearings.
  - {source: "営業 時間 (は|って|、) 何 時 から 何 時 まで (だ|だろう) か", cost: -0.6, marks: [question, wh], en: what are the opening hours +question, de: wie sind die Öffnungszeiten +question}
  - {source: "(今 いる の|現在地|今 いる 場所|ここ) は (この)? 地図 (の|で|だ と) (どこ|どの 辺|どの あたり) (に なる|だ|だろう) (だろう)? か", cost: -1.2, marks: [question, wh], en: where are we on this map +question, de: wo sind wir auf dieser Karte +question}
  - {source: "X:noun:@place:!wh (へ|に|まで) (は)? (どっち|どちら) (に|へ) 行け ば (いい|よろしい) (の)? (です|だろう)? (か)? <*-end>", cost: -1, marks: [question, wh], en: "which way is X:def +question", de: "wo geht es zu X:def +question"}
  - {source: "(どの|どれ) (くらい|ぐらい) (の)? 距離 (が ある|だ|に なる)", level: verb-phrase, head: 遠い, cost: -0.7, marks: [wh], en: how far it *be, de: wie weit es *sein}
tests:
  - {ja: 美術館へはどう行けばいいですか。, en: "How do I get to the art museum?", de: "Wie komme ich zum Kunstmuseum?"}
  - {ja: この辺に銀行はありますか。, en: "Is there a bank nearby?", de: "Gibt es eine Bank in der Nähe?"}
  - {ja: ここで止めてください。, en: Please stop here., de: Bitte halten Sie hier.}
  - {ja: 銀行は左側にあります。, speaker: clerk, en: The bank is on the left., de: Die Bank ist auf der linken Seite.}
