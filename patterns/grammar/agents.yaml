version: 1
# The one who acts, marked with で or から or called "oneself".
patterns:
  - source: "X:@personal-pronoun:!reflexive (の (ほう|方))? (から|より) Y:clause:verb:@communication/@give/@carry/@arrange/humble:!filled-が:!passive:!past/!@ask"
    level: simple-sentence
    slot: が
    cost: -0.1
    en: Y from X
    de: Y von X
  - {source: "X:@personal-pronoun:!reflexive (の (ほう|方))? から も Y:clause:verb:@communication/@give/@perceive/humble:!filled-が:!passive:!past", level: simple-sentence, slot: が, cost: -0.2, en: X Y too, de: X Y auch}
  - {source: "X:@personal-pronoun:!reflexive:!focused (の (ほう|方))? で (は)? Y:clause:verb:!copula:!filled-が:!passive:!@value:!@exist", level: simple-sentence, slot: が, cost: -0.15, en: Y with X, de: Y mit X}
  - {source: "X:@personal-pronoun:!reflexive だけ で (は)? Y:clause:verb:!copula:!filled-が:!passive:!@value", level: simple-sentence, slot: が, cost: -0.15, en: X Y alone, de: X Y allein}
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>|<particle-*>) (うち|弊社|当社) (の (ほう|方))? (で|が) (持つ|もつ|負担 する)", level: verb-phrase, head: 払う, cost: -0.7, en: we *cover を, de: wir *übernehmen を}
  - {source: "(こちら|こっち) (の (ほう|方))? で (持つ|もつ)", level: verb-phrase, head: 払う, cost: -0.5, en: we *cover を, de: wir *übernehmen を}
  - {source: "(こちら|こっち|当方) の (ほう|方) (で|から) Y:clause:verb:!filled-が:!request:!respectful:!question:!@exist:!@motion:!passive", level: simple-sentence, subject: speaker, cost: -0.3, en: Y, de: Y}
  - {source: "(こちら|こっち) で Y:clause:verb:transitive:@handling/@transfer/@change/@possess/@seek/@write/@do:!filled-が:!request:!respectful:!question:!ability:!passive", level: simple-sentence, subject: speaker, cost: -0.15,
     en: [{target: Y, when: &peers ["!clerk", "!customer"]}, {target: Y, when: [clerk], examples: &services [[=調べる], [=直す], [=処分する], [=捨てる], [=片付ける], [=移す], [=運ぶ], [=手配する], [=用意する], [=回収する], [=処理する], [=消毒する], [=修正する], [=訂正する], [=変更する], [=確認する], [=記入する], [=予約する], [=取り消す], [=探す], [=洗う], [=やる], [=対応する], [=手続きする], [=修理する], [=引き取る]]}],
     de: [{target: Y, when: *peers}, {target: Y, when: [clerk], examples: *services}]}
  - {source: "(こちら|こっち) から Y:clause:verb:transitive:!@motion:!@perceive:!filled-が:!request:!respectful:!ability:!passive", level: simple-sentence, subject: speaker, cost: -0.1, en: [{target: Y, when: *peers}], de: [{target: Y, when: *peers}]}
  - {source: "(そちら|そっち) (の (ほう|方))? (で|から) Y:clause:verb:transitive:@communication/@arrange/@make/@do/@work/@decide/@carry:!filled-が:!passive/respectful", level: simple-sentence, subject: hearer, cost: -0.1, en: [{target: Y on your end, when: *peers}], de: [{target: Y selbst, when: *peers}]}
  - {source: "(みんな|皆|全員) で Y:clause:verb:!copula", level: simple-sentence, cost: -0.1, en: Y together, de: Y alle zusammen}
  - {source: "(みんな|皆|全員) <*-particle>", level: noun-phrase, head: 私たち, cost: 0.3, marks: [all-of-us, "!noun"], en: we, de: wir}
  - {source: "X:any:all-of-us で Y:clause:verb:!copula:!request:!question:!respectful:!hearsay:!passive:!filled-が:!filled-は", level: simple-sentence, slot: は, cost: -1.45, en: X Y all +mid, de: X Y alle zusammen}
  # うち is the speaker's firm or household.
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>|<interjection-*>|<particle-*>) うち <*-auxiliary>", level: noun-phrase, head: 私たち, cost: -0.47, marks: [own-side], en: we, de: wir}
  - {source: "うち (に は|で は|に|で) (置く|扱う|取り扱う) て (いる|おる)", level: verb-phrase, head: 扱う, cost: -0.6, marks: [stative], en: we *carry を, de: wir *führen を}
  # Oneself.
  - {source: "(ご)? (自分|自身|自分 自身) で Y:clause:verb:!copula:!complex:!joined", level: simple-sentence, cost: -0.1, en: Y oneself, de: Y selbst}
  - {source: "自分 たち <*-particle>", level: noun-phrase, head: 私たち, cost: 0.5, marks: [ourselves, "!noun"], en: we, de: wir}
  - {source: "X:any:ourselves で Y:clause:verb:!copula:!complex:!joined:!filled-が:!request:!question:!advice", level: simple-sentence, slot: が, cost: -1.5, en: X Y oneself, de: X Y selbst}
  - {source: "自分 たち で Y:clause:verb:!copula:!complex:!joined", level: simple-sentence, cost: -0.1, en: Y oneself, de: Y selbst}
  - {source: "(ご)? (自分|自身|自分 自身|自分 たち) (で は|じゃ) Y:clause:verb:!copula:!complex:!joined", level: simple-sentence, cost: -0.1, en: Y oneself, de: Y selbst}
  - {source: "自分 から Y:clause:verb:!copula", level: simple-sentence, cost: -0.2, en: Y voluntarily, de: Y freiwillig}
  - {source: "X:reflexive の Y:@money/@company/@speech/@method/@vehicle/@tool/@food/@shop:!pronoun:!formal:!nominalised:!adverbial", level: noun-phrase, cost: -0.25, en: "X:poss own~ Y", de: "X:poss eigen~ Y"}
  - {source: "X:reflexive (用)? の (もの|物|やつ)? (<*-particle>|<*-verb>)", level: noun-phrase, head: 物, class: goods, cost: -0.2, en: "X:poss *<own>", de: "X:poss eigen~ *<das ~>"}
  # こちら and そちら are the two sides of the talk where a person acts.
  - {source: "(こちら|こっち) が Y:clause:verb:@communication/@cognition/@give/@trade/@conduct/@stay/@arrange/@go:!passive:!ability:!filled-が:!respectful:!question", level: simple-sentence, subject: speaker, cost: -0.1, marks: [filled-が], en: [{target: Y, when: *peers}], de: [{target: Y, when: *peers}]}
  - {source: "(こっち|こちら) は Y:clause:verb:@communication/@cognition/@transfer/@conduct/@stay/@arrange:filled-を/quoting/!transitive:!passive:!filled-が:!respectful:!question:!request", level: simple-sentence, subject: speaker, cost: -0.1, marks: [topic], en: [{target: Y, when: *peers}], de: [{target: Y, when: *peers}]}
  - {source: "(そちら|そっち) (が|は) Y:clause:verb:@communication/@cognition/@transfer/@conduct/@stay/@arrange:filled-を/quoting/!transitive:!passive:!filled-が:!humble", level: simple-sentence, subject: hearer, cost: -0.1, en: [{target: Y, when: *peers}], de: [{target: Y, when: *peers}]}
  - {source: "(そちら|そっち) (も|だって) Y:clause:verb:@communication/@cognition/@transfer/@conduct/@stay/@arrange:filled-を/quoting/!transitive:!filled-が:!humble", level: simple-sentence, subject: hearer, cost: -0.1, en: [{target: Y too, when: *peers}], de: [{target: Y auch, when: *peers}]}
  - {source: "(こちら|こっち) <*-particle>", level: noun-phrase, head: 私たち, cost: 0.5, marks: [this-side, "!noun"], en: we, de: wir}
  - {source: "X:any:this-side (に|へ) Y:clause:@give/@say/@ask:takes-に:!humble", level: simple-sentence, slot: に, cost: -1.1, en: [{target: Y to X, when: *peers}], de: [{target: "Y X:dat", when: *peers}]}
  - {source: "(そちら|そっち) の Y:compound:@company/@staff/@occupation/@job/@money/@speech/@mind/@trouble/@rule:!formal", level: noun-phrase, cost: -0.2, en: [{target: your Y, when: *peers}], de: [{target: Ihr Y, when: *peers}]}
  - {source: "(こちら|こっち) の Y:compound:@company/@staff/@money/@speech/@wish/@thought/@rule:!formal", level: noun-phrase, cost: -0.2, en: [{target: our Y, when: *peers}], de: [{target: unser Y, when: *peers}]}
  - {source: "(こちら|こっち) の (記録|控え|データ) (だ と|では|です と|に よる と)", level: adverbial, cost: -0.9, en: according to our records +front, de: laut unseren Unterlagen +front}
  - {source: "<particle-*> うち <*-particle>", level: noun-phrase, head: 私たち, cost: -0.33, marks: [own-side], en: we, de: wir}
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>|<particle-*>) うち で Y:clause:verb:@trade/@give/@receive/@arrange:transitive:!filled-が:!request:!passive", level: simple-sentence, subject: speaker, cost: 0, en: [{target: Y oneself, when: *peers}], de: [{target: Y selbst, when: *peers}]}
  - {source: "うち (に|へ) 帰る", level: verb-phrase, head: 帰る, cost: -0.4, en: が *go home, de: が *gehen nach Hause +sein}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) そっち は <*-end>", cost: -0.3, marks: [question], en: [{target: what about you +question, when: [question]}], de: [{target: und bei Ihnen +question, when: [question]}]}
  - {source: "X:@personal-pronoun/@personal-name の (うち|おうち|お うち) <*-particle>", level: noun-phrase, head: 家, cost: -0.3, en: "X:poss *<house>", de: "X:poss *<das Haus>"}
tests:
  - {ja: 私たちでやります。, speaker: A, en: "We will do it.", de: "Wir machen es."}
  - {ja: 送料はうちで持ちます。, speaker: A, en: "We will cover the shipping fee.", de: "Wir übernehmen die Versandgebühr."}
  - {ja: 私は自分のを持ってきた。, speaker: A, en: "I brought my own.", de: "Ich habe mein Eigenes mitgebracht."}
  - {ja: 私から説明します。, speaker: A, en: "I will explain.", de: "Ich erkläre es."}
  - {ja: こちらで処分いたします。, speaker: clerk, en: We will dispose of it., de: Wir entsorgen es.}
