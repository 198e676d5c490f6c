version: 1
# Ordering and serving.
patterns:
  - {source: "注文 は (もう)? お決まり (だ|だろう) か", cost: -0.2, marks: [question], en: are you ready to order +question, de: haben Sie schon gewählt +question}
  - source: "注文 (を)? (お伺い する|伺う|承る|どうぞ)"
    cost: -0.2
    en: [{target: may I take your order +question, when: [clerk]}]
    de: [{target: was darf ich Ihnen bringen +question, when: [clerk]}]
  - {source: "注文 は 以上 で よろしい (た)? (だろう)? か", marks: [question, closing], en: will that be all +question, de: ist das alles +question}
  - source: "何 に (なさる|する う) (だろう)? か"
    level: verb-phrase
    head: 決める
    cost: -0.2
    marks: [question]
    en: [{target: what you *would like (for は) +question, when: [clerk]}]
    de: [{target: was Sie *möchten (als は) +question, when: [clerk]}]
  - source: "飲み物 は (いかが|どう|何 に) (なさる|する|する う|される) (だろう)? か"
    cost: -0.3
    marks: [question]
    en: what would you like to drink +question
    de: was möchten Sie trinken +question
  - {source: "(店内|こちら) で (お召し上がり|召し上がる) (だ|に なる)? (だろう)? か", marks: [question], en: is that to eat here +question, de: zum Hieressen +question}
  - {source: "(持ち帰り|持ち帰る|テイクアウト) (で|に) (願う する|して くださる)? <*-end>", en: "to go, please", de: "zum Mitnehmen, bitte"}
  - {source: お持ち帰り (だ|だろう) か, marks: [question], en: is that to go +question, de: zum Mitnehmen +question}
  - {source: "X:noun (の)? (おかわり|お代わり|お替わり)", level: noun-phrase, head: X, en: more X +bare, de: noch etwas X +bare}
  - source: "X:noun (の)? アレルギー (が|は|も) ある"
    level: verb-phrase
    head: ある
    cost: -0.2
    en: [{target: "は *be allergic to X:bare", when: ["!question"]}]
    de: [{target: "は *sein allergisch gegen X:bare", when: ["!question"]}]
  - source: "X:noun に アレルギー (が|は|も) ある"
    level: verb-phrase
    head: ある
    cost: -0.2
    en: "は *be allergic to X:bare"
    de: "は *sein allergisch gegen X:bare"
  - {source: "X:noun:@food (が|は|も) 入る て いる", level: verb-phrase, head: 含む, cost: -0.1, en: "は *contain X:bare", de: "は *enthalten X:bare"}
  - source: "X:noun:@food (抜き|なし) (で|に) (願う する|して くださる)"
    level: verb-phrase
    head: 頼む
    marks: [request]
    en: "I *would like を without X:bare"
    de: "ich *hätten gern を ohne X:bare"
  - source: "X:noun:@food (が|は) まだ 来る (て いる)? ない"
    level: verb-phrase
    head: 来る
    cost: -0.2
    marks: [negative]
    en: "X:def *arrive yet +perfect +negative"
    de: "X:def *sein noch nicht da"
  - {source: "(どうぞ)? (ごゆっくり)? お召し上がり くださる <*-end>", cost: 0.3, en: enjoy your meal, de: guten Appetit}
  - source: "X:noun:@duration (ほど|くらい|ぐらい) お待ち (いただく|いただく こと に なる|に なる)"
    level: verb-phrase
    head: 待つ
    en: there *will be a wait of about X
    de: Sie etwa *müssen X warten

tests:
  - {ja: ご注文はもうお決まりでしょうか。, speaker: clerk, en: "Are you ready to order?", de: "Haben Sie schon gewählt?"}
  - {ja: 持ち帰りでお願いします。, en: "To go, please.", de: "Zum Mitnehmen, bitte."}
  - {ja: スープがまだ来ないんですが。, en: The soup hasn't arrived yet., de: Die Suppe ist noch nicht da.}
