version: 1
# Ordering and serving.
patterns:
  - source: "注文 (を)? (お伺い する|伺う|承る|どうぞ)"
    cost: -0.2
    en: [{target: may I take your order +question, when: [clerk]}]
    de: [{target: was darf ich Ihnen bringen +question, when: [clerk]}]
  - {source: "注文 (は|って|、) 以上 で よろしい (た)? (だろう)? か", marks: [question, closing], en: will that be all +question, de: ist das alles +question}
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
  - {source: "X:noun:!mixed (の)? (おかわり|お代わり|お替わり)", level: noun-phrase, head: X, cost: -0.7, en: more X +bare, de: noch etwas X +bare}
  - source: "X:noun (の)? アレルギー (が|は|も) ある"
    marks: [filled-が]
    level: verb-phrase
    head: ある
    cost: -0.2
    en: [{target: "は *be allergic to X:bare", when: ["!question"]}]
    de: [{target: "は *sein allergisch gegen X:bare", when: ["!question"]}]
  - source: "X:noun に アレルギー (が|は|も) ある"
    level: verb-phrase
    head: 持つ
    marks: [sentient, stative]
    cost: -0.2
    en: "は *be allergic to X:bare"
    de: "は *sein allergisch gegen X:bare"
  - source: "X:noun:@food (抜き|なし|無し) (で|に) (願う する|して くださる)"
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
  - {source: "X:counted:@headcount (だ けど|だ が|で)? (入れます|入れる だろう|入れません) か", cost: -0.3, marks: [question], level: verb-phrase, head: ある, en: you *have room for X +question, de: Sie *haben Platz für X +question}
  - {source: "X:noun の (ご用意|用意|ご準備|準備) が (できる|整う) た", level: verb-phrase, head: できる, cost: -0.3, en: "X:def *be ready", de: "X:def *sein bereit"}
  - {source: "(お席|席) (が|は|って) (分かれる|離れる|別々 に なる) (て しまう)?", level: verb-phrase, head: 座る, cost: -0.3, en: [you *will sit apart, {target: we *sit apart, when: [customer]}], de: [Sie *sitzen getrennt, {target: wir *sitzen getrennt, when: [customer]}]}
  - {source: "X:noun:@food (を|は) (少なめ|少な目|少なく) (に)? (できる|する て もらえる|する て いただける)", level: verb-phrase, head: 貰う, cost: -0.4, marks: [ability], en: "I *can have less X:bare", de: "ich *können X:bare in kleinerer Menge bekommen"}
  - {source: "X:noun:@food (を|は)? (少なめ|少な目) (で|に) (願う する|して くださる)? <*-end>", cost: -0.2, marks: [request], en: "less X:bare, please", de: "bitte weniger X:bare"}
  - {source: "X:noun:@food (を|は)? (多め|多目) (で|に) (願う する|して くださる)? <*-end>", cost: -0.2, marks: [request], en: "extra X:bare, please", de: "bitte mehr X:bare"}
  - {source: "(お水|水|お冷) (を|も)? もう (一杯|1 杯)", level: noun-phrase, head: 水, cost: -0.3, marks: [floated-object], en: another glass of water +bare, de: "noch *<ein Glas> Wasser"}
  - {source: "(ご飯|ごはん|ライス) の (おかわり|お代わり) (は|が|も)? できる", level: verb-phrase, head: 貰う, cost: -0.4, marks: [ability], en: I *can have more rice, de: ich *können Reis nachbekommen}
  - {source: "(空いた|空いて いる|お済み の) X:@container", level: noun-phrase, cost: -0.4, en: "empty~ X:def", de: "leer~ X:def"}
  - {source: 熱く なって おります, level: verb-phrase, head: 熱い, cost: -0.3, en: が *be hot, de: が *sein heiß}
  - {source: "(どの|どれ) (くらい|ぐらい) 辛い", level: verb-phrase, head: スパイシー, cost: -0.4, marks: [impersonal, wh], en: が *be how spicy, de: が *sein wie scharf}
  - {source: "量 (を|は) (少なめ|少な目|少なく) (に)? (できる|する て もらえる|する て いただける)", level: verb-phrase, head: 貰う, cost: -0.4, marks: [ability], en: I *can have <a smaller portion>, de: ich *können eine kleinere Portion bekommen}
  - {source: "X:noun:@food/@demonstrative に (は)? Y:noun:@food (が|は|も) 入る て いる", level: verb-phrase, head: 含む, cost: -0.5, marks: [progressive], en: "X:def *contain Y:bare", de: "X:def *enthalten Y:bare"}
  - {source: (まとめて|ご一緒 で|一括 で) お願い する て いる, level: verb-phrase, head: 頼む, cost: -0.4, marks: [stative], en: we *ask for a single payment, de: wir *ab|rechnen nur zusammen}
  - {source: "注文 は (もう)? お決まり (だ|だろう) か", cost: -0.2, marks: [question], en: are you ready to order +question, de: haben Sie schon gewählt +question}

  # More of the same, drinks and side questions.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (おかわり|お代わり|お替わり|お かわり) (を)? (ください|願う する|もらえる (か)?|いただける (か)?) <*-end>", cost: -1.4, en: [{target: "I'd like some more, please +statement", when: ["!clerk"]}], de: [{target: ich hätte gern noch etwas davon +statement, when: ["!clerk"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) これ と (これ|それ) (を)? (ください|下さい|願う する) <*-end>", cost: -1.2, en: [{target: "this one and this one, please", when: [customer]}], de: [{target: "das hier und das hier, bitte", when: [customer]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (これ|それ) (を)? もう (一つ|ひとつ|1 つ|1 個|1 杯|1 本|1 枚) (ください|下さい|願う する)? <*-end>", cost: -1.2, en: [{target: "one more of these, please", when: [customer]}], de: [{target: davon bitte noch eins, when: [customer]}]}
  - {source: "(皆様|皆さま|皆さん|全員) (お)? (そろい|揃い) (だ か|だろう (か)?)", cost: -1.3, marks: [question], en: is everyone here +question, de: sind alle da +question}
  - {source: "(まず|先 に)? お飲み物 (から|を) (お伺い する|伺う|承る) <*-end>", cost: -1, marks: [question, wh], en: [{target: what can I get you to drink first +question, when: [clerk]}], de: [{target: was darf ich Ihnen zuerst zu trinken bringen +question, when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 同じ (の|もの) (を)? もう (一つ|ひとつ|1 つ|1 杯|1 本) (ください|下さい|願う する)? <*-end>", cost: -1.3, en: [{target: "the same again, please", when: ["!clerk"]}], de: [{target: "noch einmal das Gleiche, bitte", when: ["!clerk"]}]}
  - {source: "(お飲み物|ドリンク) は 食前 (と|か) 食後 (、)? (の)? どちら (に|が) (お持ち する う|なさる|いたす う|よろしい だろう) (か)? <*-end>", cost: -1.5, marks: [question], en: would you like your drink before or after the meal +question, de: möchten Sie Ihr Getränk vor oder nach dem Essen +question}
  - {source: "ホット (と|か) アイス (が ある (が|けど)?|どちら (に なさる|が よろしい (だ|だろう)|に する) か) <*-end>", cost: -1.3, marks: [question, iced], en: hot or iced +question, de: heiß oder mit Eis +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) アイス で (願う する)? <*-end>", cost: -0.8, en: [{target: "iced, please", when: [customer, after-iced, "!question"]}], de: [{target: "mit Eis, bitte", when: [customer, after-iced, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 単品 で (願う する|いい です)? <*-end>", cost: -0.8, en: [{target: "just on its own, please", when: [customer, "!question"]}], de: [{target: "nur einzeln, bitte", when: [customer, "!question"]}]}
  - {source: "(取り分け|取り分け 用|シェア 用) の (お)? (皿|小皿)", level: noun-phrase, head: 皿, cost: -0.9, en: "*<a plate> for sharing", de: "*<ein Teller> zum Teilen"}

tests:
  - {ja: ご注文はもうお決まりでしょうか。, speaker: clerk, en: "Are you ready to order?", de: "Haben Sie schon gewählt?"}
  - {ja: 持ち帰りでお願いします。, en: "To go, please.", de: "Zum Mitnehmen, bitte."}
  - {ja: スープがまだ来ないんですが。, en: The soup hasn't arrived yet., de: Die Suppe ist noch nicht da.}
  - {ja: "customer: おかわりください。", en: "I'd like some more, please.", de: "Ich hätte gern noch etwas davon."}
