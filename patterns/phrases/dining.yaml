version: 1
# Ordering and serving.
patterns:
  # At the table.
  - {source: "(あまり)? 辛く する ない で (ください|もらえる か)", level: verb-phrase, head: 作る, cost: -0.5, marks: [request], en: please you *make it too spicy +negative +imperative, de: bitte Sie *machen es nicht zu scharf +imperative}
  - {source: "X:clause:stem:verb て お召し上がり (ください|くださいませ)", level: verb-phrase, head: X, subject: hearer, cost: -0.5, marks: [request], en: please X before eating +imperative, de: bitte X vor dem Essen +imperative}
  - {source: "X:noun:@food/@demonstrative (と 同じ もの|と 同じ の) で Y:noun:@colour は ある", level: verb-phrase, head: ある, cost: -0.6, en: "you *have X in Y:bare", de: "Sie *haben X in Y:bare"}
  - {source: (量|サイズ|大きさ|辛さ|硬さ) は 普通 で (よろしい|いい), level: verb-phrase, head: いい, cost: -0.5, en: <the regular amount> *be all right, de: <die normal~ Menge> *sein recht}
  - {source: "X:noun:@food の 量 は 普通 で (よろしい|いい)", level: verb-phrase, head: いい, cost: -0.7, en: "you *would like a regular portion of X:bare", de: "Sie *möchten eine normale Portion X:bare"}
  - {source: (2 人|二人) で (分ける|シェア する), level: verb-phrase, head: 分ける, cost: -0.4, en: we *share を, de: wir *teilen uns を}
  - {source: "(食べ 終わる た|お済み の|使用 済み の) X:@container", level: noun-phrase, cost: -0.5, en: used~ X, de: benutzt~ X}
  - {source: (おたばこ|たばこ|タバコ) は (お吸い に なる|吸う れる) か, cost: -0.5, marks: [question], en: do you smoke +question, de: rauchen Sie +question}
  - {source: "(どの くらい|どれ くらい|どの ぐらい|何 分 (くらい|ぐらい)?) (待つ|待つ そう だ|待ち だ) か", cost: -0.4, marks: [question], en: [{target: how long is the wait +question, when: [customer]}], de: [{target: wie lange muss man warten +question, when: [customer]}]}
  - {source: "X:noun:@food は 先 に (お持ち する|お出し する) (う)? か (それとも)? (食後|後) に (なさる|する|お持ち する) (う)? か", cost: -0.8, marks: [question], en: "would you like X:def first or after the meal +question", de: "möchten Sie X:acc:def zuerst oder nach dem Essen +question"}
  - {source: "X:noun:@demonstrative に (は|も) 入る て いる", level: verb-phrase, head: 含む, cost: -0.3, en: [{target: X *contain any, when: [question]}], de: [{target: es *sein in X enthalten, when: [question]}]}
  - {source: "(注文|オーダー) (を)? (して も)? (いい|よろしい|お願い できる) (だろう)? か", cost: -0.5, marks: [question], en: [{target: can I order +question, when: [customer]}], de: [{target: kann ich bestellen +question, when: [customer]}]}
  - {source: "X:noun:@food を (使う|含む) て いる ない", level: verb-phrase, head: 含む, cost: -0.3, marks: [negative, inanimate], en: "が *contain X:bare +negative", de: "が *enthalten X:indef +negative"}
  - {source: (単品|単品 だけ) で (いい|結構 だ|願う する), level: verb-phrase, head: 頼む, cost: -0.5, en: I *will have it on its own, de: ich *nehmen es einzeln}
  - {source: "セット (に する と|に なさる と|だ と|で すと|なら) Y:sentence", level: simple-sentence, cost: -0.5, en: in the set meal Y, de: im Menü Y}
  - {source: "(一番|いちばん)? (早く|すぐ|すぐ に) (できる|出せる) (もの|の|料理)", level: noun-phrase, head: 料理, cost: -0.6, en: the quickest dish, de: das schnellst~ Gericht +definite}
  - {source: 味 が (変 だ|おかしい), level: verb-phrase, head: 味, cost: -0.4, marks: [inanimate], en: は *taste strange, de: は *schmecken komisch}
  - {source: "X:noun:@headcount だ (けど|が) (すぐ)? (座れる|入れる)", level: verb-phrase, head: 座る, cost: -0.6, en: you *have a table for X, de: Sie *haben einen Tisch für X}
  - {source: "(焼き加減 は)? (ミディアム|ミディアム で) (で|に)? (願う する|して ください)", cost: -0.6, en: "medium, please", de: "medium, bitte"}
  - {source: "(焼き加減 は)? ミディアム レア (で|に) (願う する|して ください)", cost: -0.6, en: "medium rare, please", de: "medium rare, bitte"}
  - {source: 同じ (もの|の) を もう (1|一) (杯|つ|本) (ください|願う する), cost: -0.7, en: "the same again, please", de: "noch einmal das Gleiche, bitte"}
  - {source: (お味|味|お料理|お食事) は いかが (だ|だろう) か, cost: -0.3, marks: [question], en: [{target: how is everything +question, when: [clerk]}], de: [{target: schmeckt es Ihnen +question, when: [clerk]}]}
  - {source: "X:clause:stem:verb て から お召し上がり (ください|くださいませ)", level: verb-phrase, head: X, subject: hearer, cost: -0.7, marks: [request], en: please X before eating +imperative, de: bitte X vor dem Essen +imperative}
  - {source: (そのまま|このまま) お召し上がり ください, cost: -0.5, en: please enjoy it as it is, de: bitte genießen Sie es so}
  - {source: (そのまま|このまま) どうぞ, cost: -0.5, en: just go ahead, de: "nur zu"}
  - {source: (当店|店|お店|ホテル|私 ども) から の サービス (だ|に なる), level: verb-phrase, head: 無料, cost: -0.6, marks: [inanimate], en: が *be on the house, de: が *gehen aufs Haus +sein}
  - {source: "(お)? 持ち歩き (の)? (お)? 時間 は (どの くらい|どれ くらい) (だ|だろう) か", cost: -0.6, marks: [question], en: how long will you be carrying it +question, de: wie lange sind Sie damit unterwegs +question}
  - {source: 量 は (どの くらい|どれ くらい|どの ぐらい) (だ|だろう|ある) か, cost: -0.6, marks: [question], en: how big is the portion +question, de: wie groß ist die Portion +question}
  - {source: "X:noun:@thing と 同じ (もの|の) (は|が) ある", level: verb-phrase, head: ある, cost: -0.5, en: [{target: you *have the same as X, when: [customer]}], de: [{target: "Sie *haben das Gleiche wie X:nom", when: [customer]}]}
  - {source: "X:noun:@food/@thing (が|は) まだ (だ|な の だ)", level: verb-phrase, head: 来る, cost: -0.5, marks: [negative], en: X *come yet +perfect +negative, de: X *sein noch nicht da}
  - {source: "X:noun:@headcount (だ|な の だ) (けど|が) (席|テーブル) は (ある|空く て いる)", level: verb-phrase, head: ある, cost: -0.9, en: you *have a table for X, de: Sie *haben einen Tisch für X}
  - {source: "こちら の (お)? 席 (へ|に) どうぞ", cost: -0.6, en: please take this table, de: bitte nehmen Sie hier Platz}
  - {source: "X:noun:@food/@goods が よく 出る て いる", level: verb-phrase, head: 人気, cost: -0.6, en: X *be very popular, de: X *sein sehr beliebt}
  - {source: "X:noun:@food (を|は) (大盛り|大盛) に (する て もらえる|できる)", level: verb-phrase, head: 頼む, cost: -0.6, marks: [ability], en: "I *can get a large portion of X:bare", de: "ich *können X:def als große Portion bekommen"}
  - {source: (持ち帰り|テイクアウト) に (できる|する て もらえる), level: verb-phrase, head: 持ち帰る, cost: -0.6, marks: [ability], en: I *can get を to go, de: ich *können を mitnehmen}
  - {source: (辛さ|甘さ|塩分|油) (は|を) 控えめ に できる, level: verb-phrase, head: 作る, cost: -0.6, marks: [ability], en: you *can make it milder, de: Sie *können es milder machen}
  - {source: "辛く ない (です)? (よ ね|よね|か|だろう か) <*-end>", level: verb-phrase, head: 味, cost: -0.5, marks: [question], en: it *be spicy +negative +question, de: es *sein scharf +negative +question}
  - {source: "X:noun:@person に (も|は)? (大)? 人気 (が ある|だ)", level: verb-phrase, head: 人気, cost: -0.5, marks: [inanimate], en: "が *be popular with X:plural:bare", de: "が *sein bei X:plural:bare beliebt"}
  - {source: "(すぐ|すぐ に|ただいま) (お席 に)? ご案内 できる", level: verb-phrase, head: 案内する, cost: -0.3, marks: [ability], en: I *can show you in right away, de: Sie *können sofort hereinkommen}
  - {source: "X:noun:@food は 食後 で (よろしい|いい) (だろう)? か", level: verb-phrase, head: 欲しい, cost: -0.7, marks: [question], en: [{target: "you *would like X:def after the meal +question", when: [clerk]}], de: [{target: "Sie *möchten X:def nach dem Essen +question", when: [clerk]}]}
tests:
  - {ja: 注文いいですか。, en: "Can I order?", de: "Kann ich bestellen?"}
  - {ja: 頼んだスープがまだなんですが。, en: The soup that I ordered hasn't come yet., de: "Die Suppe, die ich bestellt habe, ist noch nicht da."}
  - {ja: 三名ですが、すぐ座れますか。, en: "Do you have a table for three people?", de: "Haben Sie einen Tisch für drei Personen?"}
