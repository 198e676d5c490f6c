version: 1
# Asking the way, and trains, buses and taxis.
patterns:
  - source: "X:noun (へ|に|まで) (は)? (どう|どうやって|どのように) 行く (ば|たら) (いい|よろしい) (の だ|の だろう|だろう)? か"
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
  - {source: "X:noun:@duration も 掛かる ない", level: verb-phrase, head: 掛かる, cost: -0.2, en: it *take less than X, de: es *dauern nicht einmal X}
  - {source: 歩いて 行ける, level: verb-phrase, head: 歩く, cost: -0.1, en: it *be within walking distance, de: man *können zu Fuß hingehen}
  - {source: (右|右側|右手) に (ある|見える), level: verb-phrase, head: ある, cost: -0.1, en: が *be on the right, de: が *liegen auf der rechten Seite}
  - {source: (左|左側|左手) に (ある|見える), level: verb-phrase, head: ある, cost: -0.1, en: が *be on the left, de: が *liegen auf der linken Seite}
  - {source: 正面 に (ある|見える), level: verb-phrase, head: ある, cost: -0.1, en: it *be straight ahead, de: es *sein geradeaus}
  - source: (右|右側|右手) (だ|に なる)
    level: verb-phrase
    head: ある
    cost: -0.1
    en: [{target: が *be on the right, when: [clerk]}]
    de: [{target: が *sein rechts, when: [clerk]}]
  - source: (左|左側|左手) (だ|に なる)
    level: verb-phrase
    head: ある
    cost: -0.1
    en: [{target: が *be on the left, when: [clerk]}]
    de: [{target: が *sein links, when: [clerk]}]
  - source: "X:noun を (渡った|渡って すぐ の) (ところ|先) (に ある|だ)"
    level: verb-phrase
    head: ある
    cost: -0.1
    en: "it *be just across X:def"
    de: "es *sein gleich über X:def"
  - source: "X:noun を (出た ところ|出て すぐ|出て すぐ の ところ) (に ある|だ)"
    level: verb-phrase
    head: ある
    cost: -0.1
    en: "が *be just outside X:def"
    de: "が *sein direkt vor X:def"
  - source: "(この)? (近く|辺|辺り|近所) に X:noun は ある (ない)? (だろう)? か"
    level: verb-phrase
    head: ある
    cost: -0.2
    marks: [question]
    en: there *be X nearby +question
    de: es *geben X in der Nähe +question
  - {source: 何 番 線, level: noun-phrase, head: ホーム, marks: [wh], en: which platform, de: "*<welches Gleis>"}
  - {source: "X:number 番 (線|ホーム)", level: compound-word, head: ホーム, cost: -0.1, en: "*<platform> X +bare", de: "*<das Gleis> X +bare"}
  - source: "X:noun:@vehicle は Y:noun:@place (に|へ|まで) 行く"
    level: verb-phrase
    head: 行く
    cost: -0.1
    en: X *go to Y
    de: [X *fahren zu Y +sein, {target: X *fahren nach Y +sein, examples: [["*", city], ["*", district]]}]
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
  - source: "X:noun に (ご注意|お気 を 付ける) (ください|くださいませ)"
    level: verb-phrase
    head: 注意する
    marks: [request]
    en: please you *watch out for X +imperative
    de: "bitte Sie *achten auf X:acc +imperative"
  - {source: 満タン に (して|で) Y, level: simple-sentence, en: Y with a full tank, de: Y vollgetankt}
  - {source: "道 が 混む (て いる)?", level: verb-phrase, head: 混む, cost: -0.1, en: <the traffic> *be heavy, de: es *sein viel Verkehr}
  - source: "X:noun:@station/@vehicle/@spot/@interior から (出る|発車 する)"
    level: verb-phrase
    head: 出発する
    cost: -0.1
    en: [{target: it *leave from X, examples: [[=ホーム], [=乗り場]]}]
    de: [{target: er *ab|fahren von X +sein, examples: [[=ホーム], [=乗り場]]}]
  - source: "何 分 (くらい|ぐらい|ほど)? 掛かる"
    level: verb-phrase
    head: 掛かる
    cost: -0.1
    en: how many minutes it *take (from から) (to まで)
    de: wie viele Minuten es *dauern (von から) (bis zu まで)
  - {source: 運転 を 見合わせる て いる, level: verb-phrase, head: 止まる, cost: -0.2, en: service *be suspended, de: <der Betrieb> *sein eingestellt}
  - {source: 何 両 目, level: noun-phrase, head: 車両, marks: [wh], en: which car, de: "*<welcher Wagen>"}

tests:
  - {ja: 美術館へはどう行けばいいですか。, en: "How do I get to the art museum?", de: "Wie komme ich zum Kunstmuseum?"}
  - {ja: この辺に銀行はありますか。, en: "Is there a bank nearby?", de: "Gibt es eine Bank in der Nähe?"}
  - {ja: ここで止めてください。, en: Please stop here., de: Bitte halten Sie hier.}
  - {ja: 銀行は左側にあります。, speaker: clerk, en: The bank is on the left., de: Die Bank liegt auf der linken Seite.}
