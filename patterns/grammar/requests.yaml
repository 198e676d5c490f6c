version: 1
# Wishes, requests, prohibitions, offers and invitations.
patterns:
  # Wishes
  - source: "X:stem:!delegated:!ability たい"
    level: verb-phrase
    cases: {が: は}
    marks: [wish]
    en: ["_ *want X:to", {target: X, when: ["X:wish/request"]}]
    de:
      - "_ *wollen X:inf"
      - {target: X, when: ["X:wish/request", "!informal"]}
      - {target: "_ *möchten X:inf", when: ["!informal", "X:!past"]}
  - {source: "X:stem たい た", level: verb-phrase, cases: {が: は}, marks: [wish, past], en: "_ *want X:to +past", de: "_ *wollen X:inf +past"}
  - {source: "X:stem:verb:!delegated たい て (ね|さ)? <*-end>", level: verb-phrase, cases: {が: は}, subject: speaker, cost: 0.1, marks: [wish, trailing], en: "_ *would like X:to", de: "_ *möchten X:inf"}
  - {source: "X:stem:verb:!delegated たい た (な|なあ|なぁ|です ね) <*-end>", level: verb-phrase, cases: {が: は}, subject: speaker, cost: -0.1, marks: [wish, past], en: "_ *would have liked X:to", de: "gern X +past +subjunctive +mid"}
  - source: "X:stem:!delegated (たいです|たく (思う|存じる|存じます) (て いる)?|たい の だ (が|けど) <*-end>|たいんです|たいのです|たい (な|なあ|なぁ)? と (思う|思う て いる|考える て いる|存じる)|たい (な|なあ|なぁ) <*-end>|たい (もの|ところ) だ)"
    level: verb-phrase
    cases: {が: は}
    cost: -0.1
    marks: [wish]
    en: ["_ *would like X:to", {target: X, when: ["X:wish/request"]}]
    de: ["_ *möchten X:inf", {target: X, when: ["X:wish/request"]}]
  - {source: "X:stem:verb:obligation て <*-end>", level: verb-phrase, en: X, de: X}
  - {source: "X:stem:verb:!delegated たい (な|なあ)? と (思う|考える) (て いる)? て (ね)? <*-end>", level: verb-phrase, cases: {が: は}, subject: speaker, cost: -0.6, marks: [wish], en: "_ *would like X:to", de: "_ *möchten X:inf"}
  - {source: "X:stem:verb:!passive:!negative (て い て|て て) (さ|ね)? <*-end>", level: verb-phrase, cost: 0.1, marks: [progressive, trailing], en: X +progressive, de: X +progressive}
  - {source: "(思っ|おもっ|思い まし) て (ね|さ)? <*-end>", level: verb-phrase, head: 思う, subject: speaker, cost: -0.6, en: が *think と +past, de: が *denken と +past}
  - {source: "X:stem (たがる|たい がる) (て いる)?", level: verb-phrase, marks: [wish], en: "_ *want X:to", de: "_ *wollen X:inf"}
  - {source: "X:root がる", level: verb-phrase, marks: [verb, "!adjective", "!adjectival"], en: X, de: X}
  - source: "X:stem て (ほしい|もらう たい) (の だ|と 思う (て いる)?)?"
    level: verb-phrase
    subject: hearer
    marks: [wish, delegated, favour, first-person]
    en: ["I *want _:acc X:to", {target: "I *would like _:acc X:to", when: ["!informal"]}]
    de: "ich *möchten X:that"
  - {source: "X:stem て (ほしい|もらう たい) ない", level: verb-phrase, subject: hearer, marks: [wish, negative, delegated, first-person], en: "I *want _:acc X:to +negative", de: "ich *wollen X:that +negative"}
  - {source: "X:stem て (ほしい|もらう たい|いただく たい) た", level: verb-phrase, subject: hearer, marks: [wish, past, delegated, first-person], en: "I *want _:acc X:to +past", de: "ich *wollen X:that +past"}
  - {source: "X:stem:verb て (ほしい|もらう たい|いただく たい) た (な|なあ|なぁ|です ね|のに) <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [wish, past, delegated, first-person], en: "I *wish X:sub:past:perfect", de: "ich *wünschen mir X:that:past +past +subjunctive"}
  # A wish about the course of things asks nothing of the hearer.
  - {source: "X:stem:verb:!transitive:inanimate/change/@become/@happen/@begin-end/@break て ほしい (の だ|と 思う (て いる)?)?", level: verb-phrase, cost: -0.05, marks: [wish, first-person], en: "I *hope X:sub", de: "ich *hoffen X:that"}
  # Somebody else's wish, passed on.
  - {source: "X:stem:verb て (ほしい|もらう たい) (の だ)? ((そう|と の こと|みたい|よう) だ|らしい|って <*-end>)", level: verb-phrase, cases: {に: が}, subject: speaker, cost: -0.3, marks: [hearsay], en: "they apparently *want _:acc X:to", de: "_ *sollen anscheinend X:inf"}
  - {source: "X:noun:@being:!wh:!@personal-pronoun (が|は) Y:clause:stem:verb:!filled-が:!topic て (ほしい|もらう たい) (の だ)? ((そう|と の こと|みたい|よう) だ|らしい|って <*-end>)", level: verb-phrase, head: 希望する, cost: -0.9, marks: [hearsay], en: "X:def apparently *want us Y:to", de: "X:def *bitten anscheinend darum Y:to"}
  - {source: "X:stem て (ほしい|もらう たい) (の|の だ)? か", level: verb-phrase, subject: speaker, marks: [wish, question, delegated], en: "you *want _:acc X:to +question", de: "_ *sollen X:inf +question"}
  - {source: "(私|わたし|僕|俺|あたし) に Y:clause:delegated:question:wish", level: simple-sentence, cost: -0.5, en: Y, de: Y}
  - {source: "(誰|だれ|どなた) に X:clause:stem:verb:@go/@arrive/@work/@do/@perceive/@make:!filled-が て (ほしい|もらう たい) (の)? (だ)? (か)? <*-end>", level: verb-phrase, head: 希望する, subject: hearer, cost: -0.9, marks: [question, wh], en: "who が *want X:to +question", de: "<wer +bare> *sollen X:inf +question"}
  - source: "X:irrealis ない で (ほしい|もらう たい|いただく たい) (の だ)?"
    level: verb-phrase
    subject: hearer
    marks: [wish, negative, delegated, first-person]
    en: "I *want _:acc X:to +negative"
    de: "ich *möchten X:that +negative"
  - {source: "X:stem て いただく たい (の だ|と 思う (て いる)?)?", level: verb-phrase, subject: hearer, marks: [wish, request, delegated, first-person], en: "I *would like _:acc X:to", de: "ich *möchten X:that"}
  - {source: "X:bare いただく たい (の だ|と 思う (て いる)?)?", level: verb-phrase, subject: hearer, marks: [wish, request, first-person], en: "I *would like _:acc X:to", de: "ich *möchten X:that"}
  - {source: "X:stem/conditional/plain:!preparatory:!attempt (たら|ば|と) いい (な|なあ|なぁ|ね|わ ね|が な|の だ (が|けど) (ね)?|けど (ね)?) <*-end>", level: verb-phrase, marks: [wish, tagged, first-person], en: "I *hope X:that", de: hoffentlich X}
  - {source: "X:stem/conditional/plain:!transitive/ability/favour/negative/progressive/passive/takes-は (たら|ば|と) いい (な|なあ)? と (思う|考える) (て いる)?", level: verb-phrase, marks: [wish, first-person], en: [{target: "I *hope X:that", when: ["!question"]}], de: [{target: "ich *hoffen X:that", when: ["!question"]}]}
  - {source: "X:stem/conditional/plain (たら|ば|と) いい のに (な|なあ|なぁ|ね)?", level: verb-phrase, marks: [wish, first-person], en: "I *wish X:that:past", de: "es *wären schön, wenn X:subjunctive"}
  - {source: "X:stem/conditional (たら|ば) いい た (のに)?", level: verb-phrase, marks: [wish, past], en: ["_ *should X:inf +past", {target: "I *wish X:sub:past:perfect", when: ["X:ability"]}], de: ["_ *sollen X:inf +past +subjunctive", {target: "es *sein schön, wenn X:past:subjunctive +past +subjunctive", when: ["X:ability"]}]}
  - {source: "X:irrealis (なきゃ|なけりゃ) いい た", level: verb-phrase, marks: [wish, negative, past], en: "_ *should X:inf +negative +past", de: "_ *sollen X:inf +negative +past +subjunctive"}
  - {source: "X:stem/conditional (たら|ば) (な|なあ)? と (思う|考える) (て いる)?", level: verb-phrase, marks: [wish, first-person], en: "I *hope X:that", de: "ich *hoffen X:that"}
  - {source: "X:plain:polite よう に <*-end>", level: verb-phrase, marks: [wish, first-person], en: "I *hope X:that", de: "ich *hoffen X:that"}

  # Commands and requests
  - {source: "X:imperative:!ability 命令形", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  # こと at the end lays down a rule.
  - {source: "X:plain:verb:!polite:!past:!ability:!wish:!progressive:!copula:!passive:!obligation:!permission:!conjecture:!question:!change:!inanimate:!stative:!quoting:!@existence/@stay こと (ね|よ)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.5, marks: [request], en: [{target: X +imperative, when: &ruled ["!question", "!wh", "!after-wh", "!customer"]}], de: [{target: X +imperative, when: *ruled}]}
  - {source: "X:noun:@rule/@method/@plan/@thought/@wish は Y:clause:plain:verb:!polite:!past:!topic こと <*-end>", level: verb-phrase, head: こと, cost: -1.0, marks: [topic], en: "X:def *be Y:nominal", de: "X:def *sein Y:nominal"}
  - {source: "(大事|大切|重要|肝心) な の は X:clause:plain:verb:!polite:!past こと <*-end>", cost: -1.5, en: "what matters is X:nominal", de: "wichtig ist X:nominal"}
  - {source: "X:stem/bare (なさい|たまえ)", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem:verb:!polite な (よ|ね)? <*-end>", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem:verb:!polite て (い)? な (よ|ね) <*-end>", level: verb-phrase, subject: hearer, cost: 0.1, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem:verb:!polite:!@possess て おいで (よ|ね|なさい)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.3, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem:verb:!polite に おいで (よ|ね|なさい)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.3, marks: [request], en: "_ *come and X:inf +imperative", de: doch X +imperative +mid}
  - {source: "持っ て おいで (よ|ね|なさい)? <*-end>", level: verb-phrase, head: 持ってくる, subject: hearer, cost: -0.5, marks: [request], en: が *bring を +imperative, de: が *mit|bringen を +imperative}
  - {source: "X:stem て (いる て)? (ください|下さい|くださいませ|ちょうだい|頂戴)", level: verb-phrase, subject: hearer, marks: [request], en: please X +imperative, de: bitte X +imperative}
  - {source: "X:bare:honorific/@communication/@cognition/@arrange/@trade/@use/@stay/@change (ください|下さい|くださいませ|下さいませ|(いただく|いただける|くださる) よう (に)? お願い (する|申し上げる))", level: verb-phrase, subject: hearer, marks: [request], en: please X +imperative, de: bitte X +imperative}
  - {source: "X:bare:honorific 願う", level: verb-phrase, subject: hearer, marks: [request], en: please X +imperative, de: bitte X +imperative}
  - {source: "お電話 (ください|下さい|くださいませ)", level: verb-phrase, head: 電話する, subject: hearer, cost: -0.1, marks: [request], en: please が *call (に) +imperative, de: bitte が *an|rufen (に) +imperative}
  - {source: "X:stem て (くれ (よ|ね|や)? <*-end>|おくれ|(ごらん|ご覧) (なさい)?)", level: verb-phrase, subject: hearer, cost: -0.05, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem て くれ (<*-particle>|<*-symbol>|、)", level: verb-phrase, subject: hearer, cost: 0.2, marks: [request], en: X +imperative, de: X +imperative}
  - source: "X:stem:verb:!polite:!progressive:!negative:!passive:!ability:!wish:!completive:!change:!favour:!obligation:!conjecture:!experience:!occasional:!first-person:!intention:!embedding:!@exist:!@change/transitive:!@feel て (よ|ね|な)? <*-end>"
    level: verb-phrase
    subject: hearer
    marks: [request]
    # In polite talk it more often trails off.
    en: &bare-request
      - {target: X +imperative, when: [informal]}
      - {target: X +imperative, when: ["X:preparatory/attempt/@give/@carry/@say/@show/@stay/@perceive/@put/@write/@arrange"]}
    de: *bare-request
  - source: "X:stem:verb:!polite:!passive:!ability (て い て|て て) (よ|ね)? <*-end>"
    level: verb-phrase
    subject: hearer
    cost: 0.2
    marks: [request]
    en: &keep-on [{target: X +imperative, when: [informal], examples: [[=待つ], [=見る], [=黙る], [=座る], [=持つ], [=押さえる], [=寝る], [=休む], [=覚える], [=聞く], [=支える], [=じっとする], [=離れる], [=下がる], [=隠れる], [=見張る], [=任せる], [=預かる], [=期待する], [=楽しみにする], [=向く], [=つかまる], [=どく], [=起きる], [=内緒にする]]}]
    de: *keep-on
  # Outside casual talk only the contracted form is an order: ていまして gives a reason.
  - {source: "X:stem:verb:!polite:!passive:!ability:!@think:!@feel:!@live て て (よ|ね)? <*-end>", level: verb-phrase, subject: hearer, cost: 0.2, marks: [request],
     en: &stay-put [{target: X +imperative, when: [customer], examples: [[=待つ], [=見る], [=黙る], [=座る], [=持つ], [=押さえる], [=支える], [=見張る], [=預かる], [=内緒にする]]}], de: *stay-put}
  - {source: "X:stem:verb:@stay/@perceive/@possess/@consume/@go/@play/@touch:!polite:!passive:!ability:!inanimate:!completive て て (よ|ね) <*-end>", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:plain:verb:!polite:!past (よう に <*-end>|よう (に)? (お願い (する|申し上げる)|ご注意 (ください|願う)))", level: verb-phrase, subject: hearer, cost: 0.1, marks: [request], en: please X +imperative, de: bitte X +imperative}
  - source: "X:stem て (いただける|もらえる|くれる|くださる) (ない (もの)?)? (だろう)? (か|かな|かしら|かい)"
    level: verb-phrase
    subject: hearer
    marks: [request, question, enlisting]
    en: ["_ *could X:inf +question", {target: "_ *can X:inf +question", when: [informal]}]
    de: ["_ *könnten X:inf +question", {target: "_ *können X:inf +question", when: [informal]}]
  - source: "X:stem て (いただける|もらえる|くれる|くださる) (ない)? <*-end>"
    level: verb-phrase
    subject: hearer
    marks: [request, question]
    en: [{target: "_ *could X:inf +question", when: [question]}, {target: "_ *can X:inf +question", when: [question, informal]}]
    de: [{target: "_ *könnten X:inf +question", when: [question]}, {target: "_ *können X:inf +question", when: [question, informal]}]
  - {source: "X:noun:@thing/@money/@time:!wh (を)? くれる (ない)? <*-end>", level: verb-phrase, head: くれる, subject: hearer, cost: -0.1, marks: [request, question], en: [{target: "が *can give me X +question", when: [question, "!wh"]}], de: [{target: "が *können mir X:acc geben +question", when: [question, "!wh"]}]}
  # Whether somebody else will do the favour is a real question.
  - {source: "X:stem:verb て ((くれます|くださいます) か ね|(くれる|くださる) (の (かな|か ね|だろう か|かしら)|かなあ|だろう か ね)) <*-end>", level: verb-phrase, cost: -0.2, marks: [favour, question, tagged, first-person], en: "I *wonder X:whether:future +statement", de: wohl X +question +mid}
  - {source: "X:noun:@being:!wh:!@personal-pronoun/male/female (は|って) Y:clause:stem:verb:!filled-が て (くれる|くださる) (だろう)? (か|かな|かしら)? <*-end>", level: simple-sentence, slot: は, cost: -0.5, marks: [favour, question, topic], en: [{target: Y for X +future +question, when: [question]}], de: [{target: Y für X +question, when: [question]}]}
  - {source: "X:bare ((いただける|願える|くださる|もらえる) (ない (もの)?)?|いただく (て (も)? (いい|よろしい)|こと (は|も)? (できる|可能 (だ)?))) (だろう)? か", level: verb-phrase, subject: hearer, marks: [request, question], en: "_ *could X:inf +question", de: "_ *könnten X:inf +question"}
  - source: "X:stem て (いただく|もらう) (て (も)? (いい|よろしい|(構う ない|大丈夫 (だ)?) (だろう)? か)|こと (は|って|も)? (できる (ない)?|可能 だ)|わけ に は いく ない) (の だ|の)? (だろう)? (か|かな|<*-end>)"
    level: verb-phrase
    subject: hearer
    marks: [request, question, enlisting]
    en: "_ *could X:inf +question"
    de: "_ *könnten X:inf +question"
  - source: "X:stem て (いただける|もらえる|くれる|くださる|いただく) (と|たら|ば) (とても|大変|すごく|本当 に|非常 に)? (助かる|ありがたい|有り難い|嬉しい|うれしい|確実 だ|幸い (だ|に 存じる)|(ありがたく|有り難く|有難く) (存じる|思う)|と 思う|と <*-end>)"
    level: verb-phrase
    subject: hearer
    marks: [request, first-person]
    en: "I *would appreciate it if X:subjunctive"
    de: "ich *wären Ihnen dankbar, wenn X:subjunctive"
  - source: "X:bare (いただける|くださる) (と|たら|ば) (とても|大変|すごく|本当 に|非常 に)? (助かる|ありがたい|有り難い|嬉しい|うれしい|確実 だ|幸い (だ|に 存じる)|(ありがたく|有り難く|有難く) (存じる|思う)|と 思う)"
    level: verb-phrase
    subject: hearer
    marks: [request, first-person]
    en: "I *would appreciate it if X:subjunctive"
    de: "ich *wären Ihnen dankbar, wenn X:subjunctive"
  - {source: "そう 言う て (いただける|もらえる|くれる|くださる) (と|て) (とても|すごく|本当 に)? (嬉しい|うれしい|ありがたい|助かる)", level: verb-phrase, head: 嬉しい, cost: -0.3, en: I *be glad to hear that, de: das *freuen mich}
  - {source: "そう する て (いただける|もらえる|くれる) (と|たら|ば) <*-end>", cost: -0.8, en: I would appreciate that, de: das wäre sehr freundlich}

  # Prohibitions
  - {source: "X:irrealis (ない で|(ない で|ず に) (いる|おく) て) (ください|下さい|くださいませ|ちょうだい)", level: verb-phrase, subject: hearer, marks: [request, negative], en: please X +imperative +negative, de: bitte X +imperative +negative}
  - {source: "X:irrealis ない で (くれ)? ((よ|ね)? <*-end>|(よ|ね) <*-name>)", level: verb-phrase, subject: hearer, marks: [request, negative], en: X +imperative +negative, de: X +imperative +negative}
  - source: "X:irrealis ない で (いただける|もらえる|くれる) (ない)? (だろう)? (か|かな|<*-end>)"
    level: verb-phrase
    subject: hearer
    marks: [request, negative]
    en: [please X +imperative +negative, {target: "_ *would mind X:negative:ing +question", when: [question-mark]}]
    de: [bitte X +imperative +negative, {target: "_ *könnten darauf verzichten X:to +question", when: [question-mark]}]
  - {source: "X:irrealis ない で おく", level: verb-phrase, marks: [negative], en: X +negative, de: X +negative}
  - source: "X:plain:verb:!polite:!past:!negative:!ability:!wish:!progressive:!change:!conjecture:!obligation:!embedding:!copula:!explanatory:!advice:!completive:!preparatory:!outcome:!inanimate:!permission:!intention:!@exist:!@become:!stative な (よ)? (<*-end>|<*-particle>)"
    level: verb-phrase
    subject: hearer
    cost: -0.05
    marks: [request, negative]
    # At a desk it is thinking aloud.
    en: &rude [{target: X +imperative +negative, when: ["!customer", "!clerk"]}, {target: X +imperative +negative, when: [exclamation]}]
    de: *rude
  # なよ and てよ are never thinking aloud.
  - {source: "X:plain:verb:!polite:!past:!negative:!ability:!wish:!progressive:!conjecture:!obligation:!stative な よ <*-end>", level: verb-phrase, subject: hearer, marks: [request, negative], en: X +imperative +negative, de: X +imperative +negative}
  - {source: "X:stem:verb:!polite:!progressive:!negative:!passive:!ability:!wish:!completive:!change:!favour:!obligation:!conjecture:!first-person:!intention:!embedding:!@exist:!@change/transitive て よ <*-end>", level: verb-phrase, subject: hearer, cost: 0.05, marks: [request], en: X +imperative, de: X +imperative}
  - source: "X:stem:verb:!negative ((て は|ちゃ|じゃ) (だめ|ダメ|駄目) (だ|よ|ね)?|(て は|て も|ちゃ|じゃ) (いける ない|なる ない|いかん|困る))"
    level: verb-phrase
    marks: [prohibition, negative]
    en: ["_ *must X:inf +negative", {target: "_ *can X:inf +negative", when: [question]}]
    de: "_ *dürfen X:inf +negative"
  - {source: "X:stem:verb たら (いける ない|(だめ|ダメ|駄目) (だ|よ|ね)?)", level: verb-phrase, marks: [prohibition, negative], en: "_ *must X:inf +negative", de: "_ *dürfen X:inf +negative"}
  - source: "X:plain:verb:!polite:!past:!negative:!ability:!wish:!progressive:!change:!passive:!@existence:!@change:!@know (ん じゃ ない|もん じゃ ない|もの では ない) (よ|ぞ)? <*-end>"
    level: verb-phrase
    subject: hearer
    cost: 0.05
    marks: [request, negative]
    en: [{target: X +imperative +negative, when: [informal, "!question"]}]
    de: [{target: X +imperative +negative, when: [informal, "!question"]}]
  - {source: "忘れる (ず に|ない で) X:clause:stem:verb て (ください|下さい|ね|よ|くれ)? <*-end>", level: verb-phrase, subject: hearer, head: X, cost: -0.2, marks: [request], en: "_ *forget X:to +negative +imperative", de: "_ *vergessen X:to +negative +imperative"}

  # Offers and invitations
  - {source: "X:volitional:polite:copula/adjectival う (か)?", level: verb-phrase, cost: -0.2, en: &supposed [X, {target: X +question, when: [question]}], de: *supposed}
  - source: "X:volitional う"
    level: verb-phrase
    subject: speaker
    marks: [offer]
    en:
      - X +hortative
      - {target: "_ *will X:inf", when: ["X:humble/benefactive", "!question"]}
      - {target: "_ *will X:inf", when: [clerk, "X:preparatory/@communication/@seek/@transfer/@arrange", "!question"]}
      - {target: "_ *shall X:inf", when: [question]}
      - {target: "_ *shall X:inf +question", when: &which-way [clerk, wh, "!question", "X:!@do"]}
      - {target: "_ *should X:inf +question", when: [wh, "X:@do"]}
    de:
      - X +hortative
      - {target: X, when: ["X:humble/benefactive", "!question"]}
      - {target: X, when: [clerk, "X:preparatory/@communication/@seek/@transfer/@arrange", "!question"]}
      - {target: "_ *sollen X:inf", when: [question]}
      - {target: "_ *sollen X:inf +question", when: *which-way}
      - {target: "_ *sollen X:inf +question", when: [wh, "X:@do"]}
  - source: "X:volitional う か"
    level: verb-phrase
    subject: speaker
    marks: [offer, question, first-person]
    en:
      - "we *shall X:inf +question"
      - {target: "I *shall X:inf +question", when: [clerk]}
      - {target: "I *shall X:inf +question", when: ["X:humble/benefactive/preparatory"]}
      - {target: "I *shall X:inf +question", examples: &services [[=手伝う], [=持つ], [=運ぶ], [=送る], [=呼ぶ], [=開ける], [=閉める], [=貸す], [=教える], [=取る], [=調べる], [=探す], [=作る], [=入れる], [=説明する], [=案内する], [=電話する], [=連絡する], [=紹介する], [=呼び出す], [=伝える], [=持っていく], [=持ってくる], [=ついていく], [=代わる], [=預かる], [=見せる], [=あげる], [=渡す], [=頼む], [=聞く], [=書く], [=迎える], [=届ける], [=直す], [=交換する], [=訳す], [=洗う], [=付き添う], [=コピーする], [=印刷する], [=転送する]]}
    de:
      - "wir *sollen X:inf +question"
      - {target: "ich *sollen X:inf +question", when: [clerk]}
      - {target: "ich *sollen X:inf +question", when: ["X:humble/benefactive/preparatory"]}
      - {target: "ich *sollen X:inf +question", examples: *services}
  - {source: "X:volitional う では ない か", level: verb-phrase, subject: speaker, marks: [offer], en: X +hortative, de: X +hortative}
  - {source: "X:volitional:verb う よ <*-end>", level: verb-phrase, subject: speaker, cost: 0.3, marks: [offer], en: X +hortative, de: X +hortative}
  # With a question word of its own, it consults the hearer. The costs cancel only with that word.
  - {source: "X:volitional:verb う <*-end>", level: verb-phrase, subject: speaker, cost: 0.3, marks: [offer, question, consulting], en: "_ *shall X:inf +question", de: "_ *sollen X:inf +question"}
  - {source: "X:noun:wh を Y:clause:consulting:!filled-は:!complex:!quoting", level: simple-sentence, slot: を, cost: -0.6, marks: ["!consulting"], en: Y X, de: Y X}
  - {source: "X:noun:wh に Y:clause:consulting:!filled-は:!complex:!quoting", level: simple-sentence, slot: に, cost: -0.6, marks: ["!consulting"], en: [Y to X, {target: Y at X, when: ["X:@time"]}], de: [Y zu X, {target: Y um X, when: ["X:@time"]}]}
  - {source: "いつ Y:clause:consulting:!filled-は:!complex:!quoting", level: simple-sentence, cost: -0.3, marks: ["!consulting"], en: Y when, de: Y wann}
  - {source: "どこ で Y:clause:consulting:!filled-は:!complex:!quoting", level: simple-sentence, cost: -0.3, marks: ["!consulting"], en: Y where, de: Y wo}
  - {source: いかが する う <*-end>, level: verb-phrase, subject: hearer, head: する, marks: [question], en: が *would like to do what, de: が *möchten wie verfahren}
  - source: "X:irrealis:polite:verb:!listed:!progressive:!ability:!passive:!wish:!change:!obligation:!stative:!completive:!inanimate:!@receive:!@put:@motion/@handling/@conduct/@transfer/@communication/@perceive/@stay/attempt ない か"
    level: verb-phrase
    subject: hearer
    marks: [invitation, question]
    en: "_ *would like X:to +question"
    de: "_ *möchten X:inf +question"
  # Among colleagues, a piece of work is proposed to both.
  - source: "X:irrealis:verb:transitive:!progressive:!ability:!passive:!wish:!change:!obligation:!stative:!favour:!respectful:@alter/@arrange/@decide/@make/@begin-end/@put/@move/causative ない (か)? <*-end>"
    level: verb-phrase
    cost: -0.05
    marks: [invitation, question, first-person]
    en: [{target: "we *shall X:inf +question", when: &joint [question, "!wh", "!clerk", "!customer", "X:!honorific"]}]
    de: [{target: "wir *wollen X:inf +question", when: *joint}]
  # A worry about what may happen.
  - source: "X:irrealis/stem:verb:!progressive:!ability:!stative:!favour:!wish:!obligation:!experience:completive/change/@break/@become/@happen ない (だろう)? (か|かな)? <*-end>"
    level: verb-phrase
    cost: 0.05
    marks: [question, negative]
    en: [{target: X +future +negative +question, when: &feared [question, "!wh"]}]
    de: [{target: X +negative +question, when: *feared}]
  - {source: "X:stem:verb:!@exist:!transitive/passive/completive たり (は)? する ない (の (だ)?)? (だろう)? (か|かな)? <*-end>", level: verb-phrase, cost: -0.1, marks: [question, negative], en: [{target: X +future +negative +question, when: *feared}], de: [{target: X +negative +question, when: *feared}]}
  - source: "X:irrealis:verb:!polite:!progressive:!ability:!passive:!wish:!change:!stative:!inanimate:@go/@consume/@play/@meet/@do/@use/attempt ない (か|かい)? <*-end>"
    level: verb-phrase
    subject: hearer
    marks: [invitation, question]
    en: [{target: "_ *want X:to +question", when: [question, "!wh"]}]
    de: [{target: "_ *wollen X:inf +question", when: [question, "!wh"]}]
  - {source: "X:irrealis:verb:!polite:!progressive:!ability ない <*-end>", level: verb-phrase, subject: hearer, cost: 0.15, marks: [invitation, question], en: [{target: "_ *want X:to +question", when: &asked-along [question, informal, "!wh"], examples: &pastimes [[=見に行く], [=来る], [=見る], [=聴く], [=寄る], [=泊まる], [=飼う], [=乗る], [=働く], [=話す], [=歩く], [=座る]]}], de: [{target: "_ *wollen X:inf +question", when: *asked-along, examples: *pastimes}]}
  - {source: "X:irrealis:polite:@exist ない (だろう)? か", level: verb-phrase, marks: [question], en: [{target: X +question, when: ["!wh"]}], de: [{target: X +question, when: ["!wh"]}]}
  - {source: "(もう 少し|もう ちょっと|もっと|少し)? (安く|お安く) (なる|できる) ない (だろう)? か", level: verb-phrase, head: 下げる, marks: [request, question], en: you *could lower the price a little +question, de: Sie *könnten mit dem Preis etwas heruntergehen +question}
  - source: "X:irrealis:change:polite ない (だろう)? か"
    level: verb-phrase
    marks: [question]
    en: [{target: "_ *could X:inf +question", when: [customer]}]
    de: [{target: "_ *könnten X:inf +question", when: [customer]}]
  - source: "X:irrealis:ability (ない だろう か|ません か|ない かな)"
    level: verb-phrase
    marks: [question]
    en: [{target: X +question, when: [customer, "!wh"]}, {target: X +question, when: ["!clerk", "!wh", "X:humble/request/favour"]}]
    de: [{target: X +question, when: ["!clerk", "!wh"]}]
  - {source: "X:irrealis:ability:!favour ない (かな|かなあ|かしら) <*-end>", level: verb-phrase, cost: 0.05, marks: [question, tagged, first-person], en: [{target: "I *wonder X:whether", when: &hopeful ["!customer", "!wh"]}], de: [{target: vielleicht X +question +mid, when: *hopeful}]}
  - {source: "X:stem て (もらえ|いただけ) たり (は|とか)? する (ない)? (だろう)? (か|かな|<*-end>)", level: verb-phrase, subject: hearer, cost: -0.3, marks: [request, question], en: "_ *could possibly X:inf +question", de: "_ *könnten vielleicht X:inf +question"}
  # The person with に does the favour, unless the verb gives or tells them something.
  - {source: "X:noun:@person:!@personal-pronoun:!pronoun/@human に Y:clause:enlisting:@motion/@perceive/@alter/@work/@stay/@receive/@wear/@consume:!filled-が", level: simple-sentence, slot: が, cost: -0.4, en: Y by X, de: Y von X}
  - {source: "X:noun:@person:!@personal-pronoun:!pronoun/@human に Y:clause:enlisting:filled-に/filled-まで:!filled-が", level: simple-sentence, slot: が, cost: -0.35, en: Y by X, de: Y von X}
  - {source: "X:noun:@staff/@human:!name に Y:clause:enlisting:@carry/@make/@put/@touch:!filled-が", level: simple-sentence, slot: が, cost: -0.4, en: [{target: Y by X, examples: &errands [["*", =運ぶ], ["*", =持つ], ["*", =持ってくる], ["*", make], ["*", touch]]}], de: [{target: Y von X, examples: *errands}]}
  - {source: "X:bare:honorific:@say/@seek/@write/@trade/@perceive/@work/@arrange を お願い (する|申し上げる) <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [request], en: [{target: please X +imperative, when: [clerk]}], de: [{target: bitte X +imperative, when: [clerk]}]}
  # An offer that names the speaker, or that stands in for the hearer.
  - {source: "(私|わたし|僕|俺|あたし|自分) (が|から) X:clause:volitional:verb:!filled-が う (か)? <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.5, marks: [offer, question, first-person], en: [{target: "I *shall X:inf +question", when: [question]}], de: [{target: "ich *sollen X:inf +question", when: [question]}]}
  - {source: "(代わり|かわり) に X:clause:volitional:verb:!filled-が う か <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.5, marks: [offer, question, first-person], en: "I *shall X:inf for you +question", de: "ich *sollen für Sie X:inf +question"}
  - {source: "(一緒 に|みんな で) X:clause:volitional:verb:!filled-が う か <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.5, marks: [offer, question, first-person], en: "we *shall X:inf together +question", de: "wir *sollen zusammen X:inf +question"}
  - {source: "一緒 に (参り|まいり) ましょう <*-end>", level: verb-phrase, head: 行く, subject: speaker, cost: -0.9, marks: [offer], en: が *go (to に) together +hortative, de: が *gehen zusammen (zu に) +hortative}
  - {source: "X:stem:verb:transitive:!@possess:!@carry:!stative て (くる|来る) う か <*-end>", level: verb-phrase, subject: speaker, cost: -0.3, marks: [offer, question, first-person], en: "I *shall go and X:inf +question", de: "ich *sollen schnell X:inf +question"}
  - {source: "X:plain:verb:!past:!polite こと に する ない (か)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.4, marks: [offer, question, first-person], en: [{target: "we *shall X:inf +question", when: &proposed [question, "X:!negative"]}, {target: "it *be all right if X +question", when: [question]}], de: [{target: "wir *sollen X:inf +question", when: *proposed}, {target: "es *sein in Ordnung, wenn X +question", when: [question]}]}
  - {source: "(誰 か|どなた か) X:clause:stem:verb:!filled-が て (くれる|くださる|もらえる|いただける) (人|方) (は)? (いる|いらっしゃる) (ない)? (だろう)? (か|かな|<*-end>)", level: verb-phrase, head: X, cost: -0.9, marks: [request, question], en: "<someone +bare> *could X:inf +question", de: "<jemand +bare> *könnten X:inf +question"}
  - {source: "お願い する て しまう て (も)? (いい|よろしい) (だろう)? (か|かな|<*-end>)", cost: -0.5, marks: [question, request], en: can I leave that to you +question, de: [darf ich Ihnen das überlassen +question, {target: darf ich dir das überlassen +question, when: [informal]}]}
  - {source: "X:stem:verb:!polite:!passive:!ability:!favour て (あげ|やっ) て (ね|よ)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.2, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem:verb:@change/@exist/@feel:!transitive:!inanimate:!polite:!progressive:!negative:!passive:!ability:!wish:!completive:!change:!favour て (よ|よね) <*-end>", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  # The hearer's wish for what the speaker should do.
  - {source: "X:stem:verb て (ほしい|もらう たい) (の だ (よね|ね)|の|の では ない (の)?|って こと (だ (ね|か))?|と いう こと だ (ね|か))? <*-end>", level: verb-phrase, subject: speaker, cost: -0.3, marks: [wish, question, delegated], en: [{target: "you *want _:acc X:to +question", when: &theirs [question]}], de: [{target: "Sie *möchten X:that +question", when: *theirs}, {target: "_ *sollen X:inf +question", when: [question, wh]}]}
  - {source: "X:clause:stem:verb て (ほしい|もらう たい) (の だ たら|の なら|なら|の であれ ば|場合 は|とき は|時 は) Y:sentence:request/advice", level: compound-sentence, cost: -0.5, marks: [conditioned], en: "if you want me X:to, Y", de: "wenn ich X:inf soll, Y"}
  - {source: "X:stem:verb:transitive て (あげる|やる) う <*-end>", level: verb-phrase, subject: speaker, cost: -0.2, marks: [offer, benefactive], en: "_ *will X:inf", de: X}
  - {source: "(お会い できる|会う える) ない (だろう)? (か|かな)", level: verb-phrase, head: 会う, cost: -0.3, marks: [question, request], en: [{target: "we *could meet (に) +question", when: ["!clerk", "!customer"]}], de: [{target: "wir *könnten uns (mit に) treffen +question", when: ["!clerk", "!customer"]}]}
  - {source: "X:stem:verb て (もらわ|いただか|くれ) ない と (困る)? (ね|よ|の だ (が|けど)?)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.7, marks: [obligation, favour], en: [{target: "_ really *need X:to", when: ["!question"]}], de: [{target: "_ *müssen schon X:inf", when: ["!question"]}]}
  - {source: "X:clause:complex:stem:verb:!topic:!conditioned:!filled-が て (いただける|もらえる|くれる) (と|たら|ば) (とても|大変)? (助かる|ありがたい|嬉しい|うれしい|幸い だ)", level: verb-phrase, head: X, subject: hearer, cost: -0.05, marks: [request, first-person], en: "I *would appreciate it if X:subjunctive", de: "ich *wären Ihnen dankbar, wenn X:subjunctive"}
  # To ask whether one does something for the guest is to offer it.
  - {source: "X:plain:humble/polite:humble/transitive:humble/@put/@alter/@carry/@make:!respectful:!passive:!favour:!causative:!attempt:!stative:!resultant:@transfer/@handling/@communication/@seek/@alter:!@receive:!past:!progressive:!negative:!ability:!permission:!wish:!question:!offer (だろう)? か", level: verb-phrase, subject: speaker, cost: -0.05, marks: [offer, question, first-person], en: [{target: "I *shall X:inf +question", when: [clerk, question]}], de: [{target: "ich *sollen X:inf +question", when: [clerk, question]}]}
  - {source: "お願い (する|する て しまう) う (かな|かなあ|かしら) <*-end>", level: verb-phrase, head: もらう, subject: speaker, cost: -0.7, marks: [intention], en: [{target: "が *will take を", when: ["!clerk", "!wh"]}], de: [{target: "が *nehmen を", when: ["!clerk", "!wh"]}]}
  # A standing request of the house.
  - {source: "X:bare:honorific:!takes-に (を|の (方|ほう) を) お願い し て (おります|います)", level: verb-phrase, subject: hearer, cost: -0.6, marks: [respectful, first-person], en: [{target: "we *ask _:acc X:to", when: &house [clerk, "!question"]}], de: [{target: "wir *bitten _:acc X:to", when: *house}]}
  - {source: "お願い し て (も)? いい <*-end>", level: verb-phrase, head: 頼む, cost: -0.4, marks: [request, question], en: [{target: I *can ask you for を +question, when: &entrusted [question, "!customer", "!clerk"]}], de: [{target: "ich *können Sie um を bitten +question", when: *entrusted}]}
tests:
  - {ja: "電車に乗り遅れるなよ。", speaker: customer, en: "Don't miss the train.", de: "Verpassen Sie den Zug nicht."}
  - {ja: "私がやりましょうか。", speaker: A, en: "Shall I do it?", de: "Soll ich es machen?"}
  - {ja: "契約書を送ってほしいんですよね？", speaker: A, en: "Do you want me to send the contract?", de: "Möchten Sie, dass ich den Vertrag schicke?"}
  - {ja: 彼は行きたがっている。, en: He wants to go., de: Er will hingehen.}
  - {ja: 彼は行きたくなかった。, en: He didn't want to go., de: Er wollte nicht hingehen.}
  - {ja: 私は彼に来てほしい。, en: I would like him to come., de: "Ich möchte, dass er kommt."}
  - {ja: 私は行けばよかった。, en: I should have gone., de: Ich hätte hingehen sollen.}
  - {ja: 明日晴れるといいな。, en: I hope it will be sunny tomorrow., de: Hoffentlich ist es morgen sonnig.}
  - {ja: ここで待ってください。, en: Please wait here., de: Bitte warten Sie hier.}
  - {ja: 行くな！, speaker: A, en: Don't go!, de: Geh nicht!}
  - {ja: 待ってて。, speaker: A, en: Wait., de: Warte.}
  - {ja: 君は飲んじゃだめ。, speaker: A, en: You mustn't drink., de: Du darfst nicht trinken.}
  - {ja: ここで待っていただけませんか。, en: "Could you wait here?", de: "Könnten Sie hier warten?"}
  - {ja: 一緒に行きませんか。, en: "Would you like to go together?", de: "Möchten Sie zusammen gehen?"}
  - {ja: タクシーをお呼びしましょうか。, speaker: clerk, en: "Shall I call a taxi?", de: "Soll ich ein Taxi rufen?"}
  - {ja: 踊ろうよ。, speaker: A, en: Let's dance., de: Tanzen wir.}
  - {ja: 忘れずに電話してください。, en: "Don't forget to call me.", de: "Vergessen Sie nicht, mich anzurufen."}
  - {ja: 誰かに部屋まで来てもらえますか。, speaker: customer, en: "Could someone come to the room?", de: "Könnte jemand zum Zimmer kommen?"}
  - {ja: "値段を下げませんか。", speaker: A, en: "Shall we lower the price?", de: "Wollen wir den Preis senken?"}
  - {ja: "私に何をしてほしいんですか。", speaker: A, en: "What do you want me to do?", de: "Was soll ich machen?"}
  - {ja: "必ず鍵をかけること。", speaker: A, en: "Lock up without fail.", de: "Schließ unbedingt ab."}
  - {ja: "来てほしかったな。", speaker: A, en: "I wish you had come.", de: "Ich hätte mir gewünscht, dass du gekommen bist."}
  - {ja: "壊れたりしませんか。", speaker: A, en: "Won't it break?", de: "Geht es nicht kaputt?"}
  - {ja: "誰に来てほしいですか。", speaker: A, en: "Who do you want to come?", de: "Wer soll kommen?"}
  - {ja: "今夜、来ない？", speaker: A, en: "Do you want to come tonight?", de: "Willst du heute Abend kommen?"}
  - {ja: "お茶はいつお出ししましょう。", speaker: clerk, en: "When shall I serve tea?", de: "Wann soll ich Tee servieren?"}
  - {ja: "修了証を持っておいで。", speaker: A, en: "Bring a certificate of completion.", de: "Bring eine Teilnahmebescheinigung mit."}
  - {ja: "ここで待っててね。", speaker: customer, en: "Wait here.", de: "Warten Sie hier."}
  - {ja: "シャワーを浴びたくて。", speaker: A, en: "I would like to take a shower.", de: "Ich möchte duschen."}
  - {ja: "どちらへお運びしましょう。", speaker: clerk, en: "Where shall I take it?", de: "Wohin soll ich es bringen?"}
  - {ja: "番号を教えてほしいんですけど。", speaker: customer, en: "I would like you to tell me the number.", de: "Ich möchte, dass Sie mir die Nummer nennen."}
  - {ja: "立たずにいてください。", speaker: clerk, en: "Please don't stand up.", de: "Bitte stehen Sie nicht auf."}
  - {ja: "先にお会計をお願いしております。", speaker: clerk, en: "We ask you to pay first.", de: "Wir bitten Sie, zuerst zu bezahlen."}
  - {ja: "子どもが寝ていまして。", speaker: customer, en: "My child is sleeping.", de: "Mein Kind schläft."}
  - {ja: "うちに来てくれるかな。", speaker: A, en: "Can you come to us?", de: "Kannst du zu uns kommen?"}
  - {ja: すぐ戻るから、ここで待ってて。, speaker: customer, en: "I am back right away, so wait here.", de: "Ich bin sofort zurück. Warten Sie hier."}
  - {ja: 連れが外で待っていまして。, speaker: customer, en: "My companion is waiting outside.", de: "Meine Begleitung wartet draußen."}
