version: 1
# An act that is named by a noun and said to be possible or hard is what somebody can do. `verbalised` marks such a noun.
patterns:
  - {source: "X:word:stem:verb:@trade/@arrange/@receive/@carry/@ask:!polite:!bare (が|は|も)? できる", level: verb-phrase, cases: {が: は}, cost: -0.1, marks: [ability, verbalised], en: "_ *can X:inf", de: "_ *können X:inf"}
  # What modified the noun goes to the verb.
  - source: "X:noun:!@time で の Y:clause:verbalised:ability"
    level: simple-sentence
    slot: で
    cost: -0.1
    en: &by
      - Y with X
      - {target: "Y by X:bare", when: ["X:@card/@letter/@vehicle/@service/@method/@device"]}
      - {target: "Y in X:bare", when: ["X:@funds/@language"]}
      - {target: "Y at X:def", when: ["X:@place/@group"]}
    de:
      - Y mit X
      - {target: "Y per X:bare", when: ["X:@card/@letter/@service/@method/@device"]}
      - {target: "Y mit X:bare", when: ["X:@funds"]}
      - {target: "Y auf X:bare", when: ["X:@language"]}
      - {target: "Y in X:def", when: ["X:@place/@group"]}
  - {source: "X:noun:@time まで の Y:clause:verbalised:ability", level: simple-sentence, cost: -0.1, en: [Y by X, {target: Y until X, when: ["Y:@stay/@use/@work/@possess"]}], de: Y bis X}
  - {source: "X:noun:@time から の Y:clause:verbalised:ability", level: simple-sentence, cost: -0.1, en: Y from X, de: Y ab X}
  - {source: "X:adverbial:word:@manner の Y:clause:verbalised:ability", level: simple-sentence, cost: -0.1, en: Y X, de: Y X}
  # The means or the manner stands between the act and できる.
  - {source: "X:bare:!honorific (は|も|って|が) Y:adverbial:@manner/@timing/@time/@frequency:!wh (でも|も)? (できる|可能 だ)", level: verb-phrase, head: X, cost: -0.3, marks: [ability, verbalised], en: "_ *can X:inf Y", de: "_ *können Y X:inf"}
  - source: "X:bare:!honorific (は|も|って|が) Y:noun:@card/@letter/@device/@funds/@publication/@place:!wh (で|から) (も)? (できる|可能 だ)"
    level: verb-phrase
    head: X
    cost: -0.3
    marks: [ability, verbalised]
    en: ["_ *can X:inf on Y:def", {target: "_ *can X:inf by Y:bare", when: ["Y:@card/@letter"]}, {target: "_ *can X:inf in Y:bare", when: ["Y:@funds"]}, {target: "_ *can X:inf at Y:def", when: ["Y:@place"]}]
    de: ["_ *können über Y:acc:def X:inf", {target: "_ *können per Y:bare X:inf", when: ["Y:@card/@letter"]}, {target: "_ *können mit Y:bare X:inf", when: ["Y:@funds"]}, {target: "_ *können in Y:def X:inf", when: ["Y:@place"]}]
  # Whoever asks whether it can be done remotely or unaided means to do it.
  - {source: "X:bare:!honorific (は|も|って|が) Y:adverbial:@manner:!wh (でも|も)? (できる|可能 だ) (の だ)? (だろう)? か", level: verb-phrase, head: X, subject: speaker, cost: -0.3, marks: [ability, verbalised, question], en: "_ *can X:inf Y +question", de: "_ *können Y X:inf +question"}
  # A polite refusal.
  - source: "X:bare:!honorific (は|も) (ちょっと|少し|さすが に)? (難しい|厳しい|困難 だ)"
    level: verb-phrase
    cost: -0.1
    marks: [ability, verbalised]
    en: [{target: "_ *can hardly X:inf", when: &stated ["!question", "!clerk", "!customer"]}]
    de: [{target: "_ *können kaum X:inf", when: *stated}]
  - {source: "X:bare:!honorific (は|も) (さすが に)? 無理 だ", level: verb-phrase, cost: -0.1, marks: [ability, negative, verbalised], en: [{target: "_ *can X:inf +negative", when: *stated}], de: [{target: "_ *können X:inf +negative", when: *stated}]}
  # What a price can be made.
  - {source: "(無料|タダ) に (は|も)? できる", level: verb-phrase, head: 提供する, cases: {が: を}, cost: -0.4, marks: [ability], en: が *can offer を for free, de: が *können を kostenlos anbieten}
  - {source: "X:noun:counted:!wh (オフ|引き|割引) に (は|も)? できる", level: verb-phrase, head: 提供する, cost: -0.5, marks: [ability], en: "が *can give you X off (on を)", de: "が *können Ihnen X:acc Rabatt (auf を:acc) geben"}
  - {source: "X:noun:@sum:!wh (に|まで) (は|も|なら)? できる", level: verb-phrase, head: 提供する, cost: -0.2, marks: [ability], en: [{target: "が *can offer を for X", when: ["!customer"]}], de: [{target: "が *können を für X anbieten", when: ["!customer"]}]}
  - {source: "X:noun:@being に は Y:clause:@do:stative:takes-は:!filled-に", level: simple-sentence, slot: は, cost: -0.2, marks: [topic], en: Y for X, de: Y für X}
  - {source: "X:plain:verb:!past:!polite:!negative (時間|お 時間) が (もう 少し|少し|もっと)? (必要 だ|要る|いる|欲しい|ほしい)", level: verb-phrase, cost: -0.5, en: "_ *need <time +mass> X:to", de: "_ *brauchen <Zeit +bare> um X:to"}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が (こと|の) (が|も) 必要 (だ|に なる)", level: verb-phrase, head: X, cost: -0.4, marks: [obligation], en: "_ *need X:to", de: "_ *müssen X:inf"}
  - {source: "X:plain:verb:!past:!polite 必要 が (出 て くる|生じる)", level: verb-phrase, cost: -0.2, marks: [obligation], en: "_ *need X:to +future", de: "_ *müssen dann X:inf"}
  - {source: "(もう)? (できる|出来る|出来上がる|でき あがる) て いる <*-end>", level: verb-phrase, head: 完成する, cost: -0.5, marks: [progressive], en: [{target: が *be ready, when: [question, "!wh"]}], de: [{target: が *sein fertig, when: [question, "!wh"]}]}
  - {source: "(一人|ひとり|1 人|自分|自分 たち) で (も)? できる", level: verb-phrase, head: やる, cases: {が: は}, cost: -0.3, marks: [ability], en: "が *can do を alone", de: "が *können を allein machen"}
tests:
  - {ja: "金曜までの納品も可能です。", speaker: A, en: "We can deliver by Friday.", de: "Wir können bis Freitag liefern."}
  - {ja: "在庫の確認はオンラインでできますか？", speaker: customer, en: "Can I check the stock online?", de: "Kann ich online den Lagerbestand überprüfen?"}
  - {ja: "考える時間が必要です。", speaker: A, en: "I need time to think about it.", de: "Ich brauche Zeit, um es mir zu überlegen."}
  - {ja: "見積書はもうできてる？", speaker: A, en: "Is the quote ready?", de: "Ist das Angebot fertig?"}
