version: 1
# Clauses that say when.
patterns:
  - source: "X:sentence:!expression:!opened:!joined:plain ((よう な)? (とき|時|際|頃|ころ|時点 で|折) (に|は|に は)?|ついで に|に (あたり|あたっ て|当たっ て|際し て)) Y:sentence"
    level: compound-sentence
    tight: true
    marks: [conditioned]
    en: [when X Y, {target: "if X:present Y", when: &in-case ["X:past:negative", "Y:!past"]}, {target: when X:past Y, when: ["Y:past"]}, {target: "when X:present Y", when: &from-then [clerk, "X:past:!negative", "Y:!past:!trailing:!question:!progressive:!hearsay:!conjecture"]}, {target: when X:shared Y, when: &same ["X:verb:!favour:!humble", "Y:ability/advice/obligation/wish/permission/@arrive:!request:!favour:!humble:!past:!filled-が/!@arrive"]},
      {target: when X:shared Y, when: &one-agent ["X:verb:@go/@leave/@ride/@write/@trade/@handling/@conduct:!favour:!humble:!respectful:!passive", "Y:verb:@transfer/@handling/@ride:!past:!request:!favour:!humble:!offer:!passive"]},
      {target: Y for when X:shared:present, when: &ahead ["X:verb:past:!negative", "Y:progressive:@seek:!past"]}]
    de: [wenn X Y, {target: "wenn X:present Y", when: *in-case}, {target: "wenn X:present Y", when: *from-then}, {target: wenn X:shared Y, when: *same}, {target: wenn X:shared Y, when: *one-agent}, {target: "Y, wenn X:shared", when: ["Y:question:!request:!offer:!joined:!expression:!conditioned:!tagged", "X:verb:!favour:!humble", "Y:!past"]}, {target: als X:shared:past Y, when: ["Y:past"]}, {target: "Y, wenn X:shared:present", when: *ahead}]
  - {source: "X:clause:plain (とき|時|際) (に)? (も|で も) Y:sentence:!@value", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: [even when X Y, {target: "when X Y too", when: ["X:past", "Y:past"]}], de: [auch wenn X Y, {target: "als X Y auch", when: ["X:past", "Y:past"]}]}
  - {source: "X:clause:plain:past (とき|時) と (同じ|おなじ) Y:!pronoun", level: noun-phrase, tight: true, cost: -0.3, en: "the same Y as at the time X:sub", de: "gleich~ Y:def wie damals, als X , +definite"}
  - {source: "X:clause:plain:past (とき|時) より (も)? Y:clause:adjective/change", level: simple-sentence, tight: true, cost: -0.3, marks: [compared, complex], en: "Y compared to the time X:sub", de: "Y im Vergleich zu damals, als X"}
  - {source: "X:clause:plain (とき|時) (だけ|のみ|に だけ|に 限り) Y:sentence", level: compound-sentence, tight: true, en: Y only when X, de: "Y nur, wenn X"}
  - {source: "X:clause:plain:!topic (とき|時|場合) (だけ|のみ) だ", level: verb-phrase, head: 時, cost: -0.2, en: "が *be only for when X:sub", de: "が *gelten nur, wenn X"}
  - {source: "X:clause:plain:!polite (とき|時|際) の Y:!pronoun", level: noun-phrase, tight: true, cost: -0.1, en: "Y:def at the time X:sub", de: ["Y:def, wenn X ,", {target: "Y:def von damals, als X ,", when: ["X:past"]}]}
  - {source: "(予約|購入) した (とき|時|際) の Y:!pronoun", level: noun-phrase, cost: -0.3, en: "original~ Y:def", de: "ursprünglich~ Y:def"}
  - {source: "X:clause:plain:past (とき|時|際) に Y:clause:plain:past:!polite <*-noun>", level: simple-sentence, marks: [complex], tight: true, cost: -0.2, en: Y when X:shared, de: "Y, als X:shared"}
  - {source: "(ふと)? (気 が つく|気 が 付く|気づく|気付く) (たら|と) Y:sentence:past/progressive/!plain", level: simple-sentence, cost: -0.4, en: "the next thing I knew, Y", de: auf einmal Y}
  - {source: "X:clause:plain:!question の は Y:clause:stem:verb て から だ", level: verb-phrase, head: X, cost: -0.2, en: X only after Y:shared:past, de: "X erst, nachdem Y:shared:past"}
  - {source: "X:noun は Y:clause:stem:verb:!topic て から に (する|なさる) て ください", level: verb-phrase, head: 待つ, subject: hearer, cost: -0.5, marks: [request, topic], en: "please you *wait with X:def until Y:sub:perfect +imperative", de: "bitte Sie *warten mit X:def, bis Y:perfect +imperative"}
  - {source: "X:stem:verb て から (に (する|なさる) て ください|願う する|の (方|ほう) が (いい|よろしい))", level: verb-phrase, subject: hearer, cost: -0.2, marks: [advice], en: "_ *should X:inf first", de: "_ *sollten zuerst X:inf"}
  - {source: "X:clause:stem:verb:!topic て から (に する|だ|に なる)", level: verb-phrase, head: する, cost: 0.1, en: "が *be after X:sub +future", de: "が *erfolgen erst, nachdem X:perfect"}
  - {source: "X:stem:verb た (方|ほう) が <*-end>", level: verb-phrase, subject: hearer, cost: -0.2, marks: [advice], en: "_ *should X:inf", de: "_ *sollten lieber X:inf"}
  - {source: "X:clause:plain:!question の は Y:clause:plain (とき|時) だ", level: verb-phrase, head: X, cost: -0.2, en: X when Y:shared, de: ["X, wenn Y:shared", {target: "X, als Y:shared", when: ["X:past"]}]}
  - {source: "X:clause:plain (とき|時|頃|ころ) から Y:sentence", level: compound-sentence, tight: true, en: Y since X, de: "Y, seit X"}
  - {source: "X:clause:plain:past (ところ|ところ に|ところ へ|結果|末 に|あげく|挙句) 、 Y:sentence", level: compound-sentence, tight: true, marks: [joined], en: ["X, and Y", {target: when X Y, when: ["Y:past"]}], de: ["X, und Y", {target: als X Y, when: ["Y:past"]}]}
  - {source: "(子供|子ども|こども|小さい|幼い) (の)? (とき|時|頃|ころ) (に|は|に は)? Y:sentence", level: simple-sentence, cost: -0.1, en: as a child Y, de: als Kind Y}
  - {source: "X:noun:@activity/@meal/@bath の (後|あと) 、 Y:sentence", level: simple-sentence, cost: -0.2, en: "after X:def Y", de: "nach X:def Y"}
  - {source: "(病気|ご病気) の (時|とき) (は|に|に は)? Y:sentence", level: simple-sentence, cost: -0.2, en: Y when ill, de: Y im Krankheitsfall}
  - source: "X:clause:plain:verb:!past (前|まえ|直前) (に|は|に は|、) Y:sentence"
    level: simple-sentence
    marks: [complex, conditioned]
    tight: true
    en: [before X:shared Y, {target: Y before X:ing, when: ["X:!filled-が", "Y:past"]}]
    de: [bevor X:shared Y, {target: "Y, bevor X:shared", when: [question, "Y:!joined:!expression:!conditioned:!tagged"]}]
  - {source: "X:clause:irrealis ない (うち|内) に Y:sentence", level: compound-sentence, tight: true, en: Y before X, de: "Y, bevor X"}
  - source: "X:clause:plain:past (後|あと|のち|直後|上 で|うえ で) (で|に|は|も|で も)? Y:sentence"
    level: compound-sentence
    tight: true
    marks: [conditioned]
    en: [after X Y, {target: after X:ing:present Y, when: ["X:!filled-が"]}, {target: after X:present Y, when: &to-come ["X:filled-が", "Y:!past:!trailing"]}]
    de: [nachdem X:shared Y, {target: "Y, nachdem X:shared", when: [question, "Y:!joined:!expression:!conditioned:!tagged"]}, {target: wenn X:present Y, when: *to-come}, {target: wenn X:perfect Y, when: ["X:filled-が", "X:transitive:peopled", "Y:!past:!trailing"]}, {target: "Y, wenn X:perfect", when: [question, "X:filled-が", "Y:!past:!joined:!expression:!conditioned:!tagged"]}]
  - source: "X:clause:stem:verb て から (は)? Y:sentence"
    level: simple-sentence
    marks: [complex, conditioned]
    tight: true
    en:
      - after X Y
      - {target: after X:ing Y, when: ["X:!filled-が"]}
      - {target: Y after X:shared, when: [question, "Y:!joined:!expression:!conditioned:!tagged"]}
      - {target: "X:chain and then Y", when: &steps ["X:!filled-が:!negative:!@arrive:!respectful/!@go:@motion/@handling/@transfer/@communication/@conduct/@seek", "Y:request/humble/offer", "Y:!question:!negative:!filled-が:!joined:!ability"]}
      - {target: "X:chain and then Y", when: &own-steps [customer, "!question", "X:!filled-が:!negative:!topic:@motion/@handling/@transfer/@communication/@conduct/@seek/@perceive", "Y:verb:!past:!progressive:!trailing:!negative:!filled-が:!topic:!joined:!ability:!change:!@change:!@exist:!completive:!wish"]}
      - {target: Y since X:past, examples: [["*", 経つ], ["*", なる]]}
    de: [nachdem X:shared:perfect Y, {target: "Y, nachdem X:shared:perfect", when: [question, "Y:!joined:!expression:!conditioned:!tagged"]}, {target: "X:chain und dann Y", when: *steps}, {target: "X:chain und dann Y", when: *own-steps}, {target: "Y, sobald X", when: ["X:@exist/@state/respectful", "X:!transitive:!@motion", "Y:!past:!joined:!expression:!conditioned:!tagged"]}, {target: "Y, seit X:past", examples: [["*", 経つ], ["*", なる]]}]
  - {source: "X:clause:stem:verb て (以来|から ずっと|から という もの) Y:sentence", level: compound-sentence, tight: true, marks: [conditioned], en: since X:past Y, de: seit X:past Y}
  - {source: "X:clause:stem:verb て (初めて|はじめて) Y:sentence", level: compound-sentence, tight: true, cost: 0.5, en: Y only when X, de: "Y erst, wenn X"}
  - {source: "X:clause:plain:verb (直前)? まで (は|の (間|あいだ) (に|は)?)? Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y until X, de: "Y, bis X"}
  - {source: "X:clause:plain:verb まで に (は)? Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y by the time X:sub, de: "Y, bevor X"}
  - {source: "X:clause:plain:!@size:!@distance ((間|あいだ|うち|内|最中|途中|すき|隙) (に|は|で|に は|ずっと|中)?|と ともに|と 共に) Y:sentence", level: compound-sentence, tight: true, cost: 0.1, marks: [conditioned], en: [while X Y, {target: while X:past Y, when: ["Y:past"]}], de: [während X Y, {target: während X:past Y, when: ["Y:past"]}, {target: "Y, während X", when: [question, "Y:!past:!joined:!expression:!conditioned:!tagged"]}, {target: "Y, während X:past", when: [question, "Y:past:!joined:!expression:!conditioned:!tagged"]}]}
  - {source: "X:clause:stem:verb (ながら|つつ) Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y while X:ing, de: "Y, während X:shared"}
  - {source: "X:clause:verb:!plain:honorific/verbal/bare の (うえ|上) (で|、) Y:sentence", level: simple-sentence, marks: [complex], cost: -0.4, en: "X:chain and then Y", de: "X:chain und dann Y"}
  - {source: "X:noun:@place (に|へ) (行く|向かう) 途中 (で|に)? Y:sentence", level: simple-sentence, cost: -0.2, en: Y on the way to X, de: ["Y auf <der Weg +definite> zu X", {target: "Y auf <der Weg +definite> nach X", when: ["X:name:@area"]}]}
  - {source: "X:clause:plain:verb ((たび|度|ごと|毎) (に)?|と いつも|(とき|時) は (いつも|いつでも)) Y:sentence", level: compound-sentence, tight: true, marks: [conditioned], en: every time X:sub Y, de: "jedes Mal, wenn X Y"}
  - {source: "X:clause:plain/stem:verb:!complex (とたん|途端|瞬間|や否や|やいなや|と すぐ|と 同時|次第|しだい|たら すぐ) (に)? Y:sentence", level: compound-sentence, tight: true, marks: [conditioned], en: [as soon as X Y, {target: as soon as X:present Y, when: &not-yet ["X:past", "Y:!past:!trailing"]}], de: [sobald X Y, {target: sobald X:present Y, when: *not-yet}]}
  - {source: "X:noun:@occupation/@human の (とき|時|頃|ころ) (に|は|に は)?", level: verb-phrase, cost: 0.1, marks: [back-then], en: "が *be X:nom +past", de: "が *sein X:nom +past"}
  - {source: "X:clause:bare:honorific の (際|とき|時) (は|に|に は|、) Y:sentence", level: compound-sentence, tight: true, cost: 0.45, marks: [conditioned], en: [when X Y, {target: "Y when X:past", when: ["Y:past"]}], de: [wenn X Y, {target: "Y, als X:past", when: ["Y:past"]}]}
  - {source: "X:clause:bare:honorific まで に (は)? Y:sentence", level: compound-sentence, tight: true, cost: 0.45, en: Y by the time X:sub, de: "Y, bevor X"}
  - {source: "X:clause:back-then <> Y:sentence:past", level: compound-sentence, cost: -0.6, marks: [conditioned], en: when X:shared Y, de: als X:shared Y}
  - {source: "X:clause:stem:verb:!polite:!copula て (から|以来)? (もう|すでに|既に)? Y:noun:@duration (に なる|(が)? 経つ|だ) (た)?", level: verb-phrase, head: 経つ, cost: -0.2, marks: [elapsed], en: "it *be Y since X:past +perfect", de: "es *sein Y:acc her X:past:that"}
  # Later is soon enough.
  - {source: "X:clause:stem/plain:verb:!topic (て から|とき|時) で (も)? (いい|よろしい|結構 だ|構う ない|大丈夫 だ|間に合う|遅く ない)", level: verb-phrase, head: 大丈夫, cost: -0.4, marks: [permission, impersonal], en: "が *can wait until X:sub", de: "が *haben Zeit, bis X:perfect"}
  - {source: "X:clause:stem:verb:!topic て から の (方|ほう) が (いい|よろしい|安心 だ|確実 だ|楽 だ|安全 だ)", level: verb-phrase, head: X, subject: hearer, cost: -0.4, marks: [advice], en: "_ *should X:inf first", de: "_ *sollten besser zuerst X:inf"}
  - {source: "X:noun:@time まで で (いい|よろしい|結構 だ|構う ない|大丈夫 だ)", level: verb-phrase, head: 大丈夫, cost: -0.3, marks: [permission], en: "が *can wait until X", de: "が *haben Zeit bis X"}
  - {source: "X:noun:@time から で (いい|よろしい|結構 だ|構う ない|大丈夫 だ)", level: verb-phrase, head: 大丈夫, cost: -0.3, marks: [permission], en: "it *be fine from X (for は)", de: "es *reichen (für は) ab X"}
  - {source: "X:clause:plain (とき|時|場合) (や|とか|または|あるいは) Y:clause:plain:!polite <*-noun>", level: simple-sentence, cost: -0.7, marks: [complex], en: X:chain or Y, de: X:chain oder Y}
  - {source: "X:clause:stem:verb た (上|うえ) で (の)? Y:noun:@activity (に なる|と なる|だ)", level: verb-phrase, head: する, cost: -0.3, en: "Y:def *take place only after X:sub:perfect", de: "Y:def *erfolgen erst, nachdem X:perfect"}
  - {source: "X:clause:stem:verb た (上|うえ) で 、 Y:sentence:!past:!question:humble/request/offer", level: simple-sentence, tight: true, cost: -0.3, marks: [complex], en: "X:chain and then Y", de: "X:chain und dann Y"}
  - {source: "X:clause:bare:honorific の (際|とき|時) の Y:!pronoun", level: noun-phrase, tight: true, cost: 0.5, en: "Y:def from when X:sub:past", de: "Y:def von dem Zeitpunkt, als X:past ,"}
  - {source: "X:clause:stem:verb て から 、 Y:sentence:progressive/@status:!past:!request:!question", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: "Y since X:shared:past", de: "seit X:shared:past Y"}
  - {source: "X:clause:plain:verb (間|あいだ) (だけ|のみ) Y:sentence", level: compound-sentence, tight: true, cost: -0.3, en: Y only while X, de: "Y nur, solange X"}
  - {source: "X:clause:bare:honorific の (ころ|頃) (に|に は) Y:sentence", level: compound-sentence, tight: true, cost: 0.1, marks: [conditioned], en: when X Y, de: wenn X Y}
  - {source: "(着い|到着 し|降り|行っ) た 先 (で|に)", level: adverbial, cost: -0.6, marks: [locative], en: at the destination, de: am Ziel}
  - {source: "X:clause:verb:!plain:honorific/verbal/bare:filled-を の (うえ|上) Y:sentence:verb", level: simple-sentence, marks: [complex], cost: -0.3, en: "X:chain and then Y", de: "X:chain und dann Y"}
  - {source: "X:noun:@meal/@activity/@bath/@money は Y:clause:stem:verb:!topic て から に する", level: verb-phrase, head: 待つ, cost: -0.5, marks: [topic], en: "が *wait with X:def until Y:sub", de: "が *warten mit X:def, bis Y:perfect"}
  - {source: "X:clause:verb:!plain:honorific の (うえ|上) (で|、) Y:sentence:request/expression/@ask", level: compound-sentence, head: X, subject: hearer, cost: -0.7, marks: [request, joined], en: [{target: "please X. Y +imperative", when: [clerk, "Y:!verb/@ask"]}], de: [{target: "bitte X. Y +imperative", when: [clerk, "Y:!verb/@ask"]}]}
  - {source: "X:clause:stem:verb:!topic て から Y:noun:@duration 以内 (に|なら|でし たら|であれ ば) Z:sentence", level: compound-sentence, cost: -1.0, marks: [conditioned], en: "Z within Y after X:past:sub", de: "Z innerhalb Y:gen, nachdem X:perfect"}
  - {source: "X:clause:plain:past (後|あと) (も|で も|でも) Y:sentence", level: compound-sentence, tight: true, cost: -0.2, marks: [conditioned], en: Y even after X:ing:present, de: "Y auch noch, nachdem X:shared"}
  - {source: "X:clause:plain:adjective:filled-が (うち|間|あいだ) は Y:sentence", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: while X Y, de: solange X Y}
  # A way to go, and the time that it takes.
  - {source: "X:clause:stem:verb:@motion/@relate:filled-を/complex/@relate て Y:noun:@duration だ", level: verb-phrase, head: かかる, cost: -0.4, en: [{target: "it *take Y if X", when: [clerk]}], de: [{target: "es *dauern Y:acc, wenn X", when: [clerk]}]}
  - {source: "X:clause:stem:verb そう (な (とき|時|場合|際) (は|に は)|なら|でしたら|だったら|であれば) Y:sentence", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: "if it looks as though X, Y", de: falls X Y}
  - {source: "X:noun:@duration (が)? (たっ|経っ|し) て から Y:clause:!past:!progressive", level: simple-sentence, cost: -0.6, en: Y only after X, de: Y erst nach X}
  - {source: "X:stem:verb:!polite た (あと|後) (だ|な の だ|なんで <*-end>|な ん で <*-end>|な の で <*-end>)", level: verb-phrase, cost: -0.2, marks: [past], en: [{target: just X +perfect +mid, when: [customer, "X:@consume/@live/@work/@play"]}], de: [{target: gerade X +perfect +mid, when: [customer, "X:@consume/@live/@work/@play"]}]}
  - {source: "X:clause:plain:verb:!past:!polite:!negative:!topic (前|まえ|直前) (だ|な の だ)", level: verb-phrase, head: 時, cost: -0.3, en: "it *be before X:sub", de: "es *sein, bevor X"}
  - {source: "X:clause:plain:verb:!past:!polite:!negative:!topic (前|まえ|直前) だ た", level: verb-phrase, head: 時, cost: -0.4, marks: [past], en: "it *be before X:sub:past +past", de: "es *sein, bevor X:past +past"}
  - {source: "X:clause:plain:verb:!past:!polite:!negative (前|まえ) (なら|だ たら|であれ ば) Y:sentence", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: "before X Y", de: "bevor X Y"}
  - {source: "X:clause:plain:verb:!question:!polite:!past の は Y:noun:@clock-time/@date/@weekday (に なり そう だ|に なる と 思う|に なる 見込み だ|に なる 予定 だ)", level: verb-phrase, head: X, tight: true, cost: -0.5, marks: [topic, conjecture], en: ["probably X on Y +future", {target: "probably X at Y +future", when: ["Y:@clock-time"]}], de: ["X voraussichtlich an Y", {target: "X voraussichtlich um Y", when: ["Y:@clock-time"]}]}
  - {source: "(これ から|この あと|この 後|今 から) (仕事|お仕事|出勤) (だ|な の だ)", level: verb-phrase, head: 働く, cost: -0.6, en: が *have to go to work now, de: が *müssen jetzt zur Arbeit}
  - {source: "X:clause:bare:@arrive/@begin-end/@decide/@seek/@make/@arrange/@receive/@happen (次第|しだい) (に)? Y:sentence:verb:humble/offer/request/@say/@carry/@ask/@give", level: compound-sentence, tight: true, cost: -0.4, marks: [conditioned], en: as soon as X Y, de: sobald X Y}
  - {source: "X:clause:plain:past:verb:!polite:!topic (後|あと) (に|で)? Y:clause:plain:verb:@stay/@consume/@go/@arrive/@meet/@use:!past:!polite:!progressive:!wish <*-noun>", level: simple-sentence, marks: [complex], tight: true, cost: -0.4, en: Y after X:ing:present, de: "Y, nachdem X:shared"}
  - {source: "X:clause:plain:verb:!past:!polite:!negative (上|うえ) で (は)? Y:sentence", level: simple-sentence, marks: [complex], tight: true, cost: -0.2, en: when X:ing Y, de: wenn X:shared Y}
  # A time to come belongs to what was said or thought, not to the saying.
  - {source: "X:adverbial:future は Y:clause:plain:!past:!polite:!topic:!quoting:!embedding:!complex:!question <*-particle>", level: simple-sentence, cost: -0.3, en: Y X, de: Y X +time}
  - {source: "(終わり|おわり) (次第|しだい) Y:sentence", level: compound-sentence, cost: -0.6, marks: [conditioned], en: "as soon as it is over, Y", de: "sobald es vorbei ist, Y"}
  - {source: "X:clause:irrealis:verb:!topic ない (うち|間|あいだ) は Y:sentence", level: compound-sentence, tight: true, cost: -0.5, marks: [conditioned], en: until X:shared Y, de: solange X:negative:shared Y}
  - {source: "(私|僕|俺) (が|の) (い|居) ない (間|あいだ) (に|は|も)? Y:sentence", level: simple-sentence, cost: -0.9, en: Y in my absence, de: Y in meiner Abwesenheit}
  - {source: "X:clause:stem:verb:!topic:!negative:!progressive て (すぐ|間もなく|まもなく) (に|は)? Y:sentence:past/trailing", level: compound-sentence, tight: true, cost: -0.1, marks: [conditioned], en: [{target: "right after X:shared:past Y", when: &at-once ["X:@begin-end/@arrive/@leave/@trade/@change"]}], de: [{target: "gleich nachdem X:shared:past Y", when: *at-once}]}
  - {source: "X:clause:stem:verb:!polite:!copula て (から (何 年|どの くらい|どれ くらい) (に なる|(が)? 経つ|だ)?|何 年 (だ)?|(何 年|どの くらい|どれ くらい) (に なる|(が)? 経つ)) (の|の だ)? (か)? <*-end>", cost: -0.6, marks: [question], en: &how-long-since "how long has it been since X:past +question", de: &wie-lange-her "wie lange ist es her X:past:that +question"}
  # With a way of moving, the question is how long the way takes.
  - {source: "X:clause:stem:verb:!polite:!copula:!@traverse:!@ride:!@go:!@move て (どの くらい|どれ くらい) (だ)? (の|の だ)? (か)? <*-end>", cost: -0.6, marks: [question], en: *how-long-since, de: *wie-lange-her}
  - {source: "X:plain:progressive:!polite:!past (途中|最中) (だ|で <*-end>)", level: verb-phrase, cost: -0.2, en: still X +mid, de: gerade X +mid}
  - {source: "X:clause:plain:verb:!past (に つれ (て)?|に したがっ て|に 従っ て|に 伴い|に 伴っ て) Y:sentence", level: compound-sentence, tight: true, marks: [conditioned], en: [as X Y, {target: as X:past Y, when: ["Y:past"]}], de: [während X Y, {target: während X:past Y, when: ["Y:past"]}]}
  - {source: "X:clause:plain:adjective/negative/progressive (うち|内) から Y:sentence", level: compound-sentence, tight: true, cost: -0.2, marks: [conditioned], en: "Y even while X", de: "schon während X Y"}
  - {source: "X:clause:stem:verb:!topic て から (ね|よ|で|で ね) <*-end>", cost: 0.1, en: "only after X:ing", de: "erst, nachdem X:perfect"}
  - {source: "X:clause:stem:verb:!topic て から (に する う)? と (思っ て|思い まし て|思っ て いる) <*-end>", cost: -0.3, en: "I thought I would wait until X:sub", de: "ich wollte warten, bis X"}
  - {source: "今 に なっ て", level: adverbial, cost: -0.7, en: only now +mid, de: erst jetzt}
  - {source: "(直前|土壇場|ぎりぎり) に なっ て", level: adverbial, cost: -0.7, en: at the last minute, de: in letzter Minute}
  - {source: "(あと|後) に なっ て", level: adverbial, cost: -0.7, en: only later, de: erst später}
  - {source: "X:clause:stem:verb て から Y:sentence:progressive:negative:!past:!request:!question", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: "Y since X:shared:past +perfect", de: "seit X:shared:past Y"}
  - {source: "(ここ (に|へ)|こちら (に|へ))? 来る 途中 (で|に)", level: adverbial, cost: -0.6, en: on the way here, de: auf dem Weg hierher}
  - {source: "帰る 途中 (で|に)", level: adverbial, cost: -0.6, en: on the way back, de: auf dem Rückweg}
  - {source: "X:clause:stem:verb:!topic て から に する", level: verb-phrase, head: 待つ, cost: -0.1, en: "が *wait until X:perfect", de: "が *warten, bis X:perfect"}
  - {source: "X:clause:stem:verb て から の Y:bare:honorific:@give/@carry/@show/@ask/@say/@arrange (に|と) なります", level: verb-phrase, head: Y, subject: speaker, cost: -0.8, marks: [humble], en: "Y only after X:ing +future", de: "Y erst, nachdem X:shared:perfect"}
  - {source: "X:noun:@duration:counted も (し|たた|経た|かから) ない (うち に|で)", level: adverbial, cost: -0.8, en: in less than X, de: "in weniger als X:dat"}
  - {source: "X:noun:@clock-time/@date を 過ぎ て (から)? の Y:!pronoun", level: noun-phrase, cost: -0.6, en: Y after X, de: Y nach X}
  - {source: "X:noun:@clock-time を 過ぎ て (から)? Y:clause:verb:@motion/@use/@ask/@consume", level: simple-sentence, cost: -0.6, en: Y after X, de: Y nach X}
  # What has to come first.
  - {source: "X:clause:stem:verb:!topic て から (で|では|じゃ) (ない と|なけれ ば) Y:sentence:negative:!@necessity", level: compound-sentence, tight: true, cost: -0.7, marks: [conditioned], en: "Y until X:perfect", de: "Y, bevor X:perfect"}
  - {source: "X:stem:verb て から (で|では|じゃ) (ない と|なけれ ば) ((だめ|ダメ|駄目) (だ|だろう)|いける ない)", level: verb-phrase, cost: -0.6, marks: [obligation], en: "_ *have X:to first", de: "_ *müssen zuerst X:inf"}
tests:
  - {ja: 雨がやむまで待ちましょう。, en: "Let's wait until it stops raining.", de: "Warten wir, bis es aufhört zu regnen."}
  - {ja: 彼は音楽を聞きながら働く。, en: "He works while listening to music.", de: "Er arbeitet, während er Musik hört."}
  - {ja: 彼に会うたびに、私は父を思い出す。, en: "Every time I meet him, I remember my father.", de: "Jedes Mal, wenn ich ihn treffe, erinnere ich mich an meinen Vater."}
  - {ja: 雨が降らないうちに帰りましょう。, en: "Let's go home before it rains.", de: "Gehen wir nach Hause, bevor es regnet."}
  - {ja: 私が日本に来てから3年になります。, en: "It has been three years since I came to Japan.", de: "Es ist drei Jahre her, dass ich nach Japan gekommen bin."}
  - {ja: 昨日到着したときに預けた荷物はどこですか。, en: "Where is the luggage that I left when I arrived yesterday?", de: "Wo ist das Gepäck, das ich abgegeben habe, als ich gestern angekommen bin?"}
  - {ja: お客様がお帰りになる前にご用意します。, speaker: clerk, en: "Before you leave, I will prepare it.", de: "Bevor Sie gehen, bereite ich es vor."}
  - {ja: 部屋を見てから払ってもいいですか。, speaker: customer, en: "May I pay after I see the room?", de: "Darf ich bezahlen, nachdem ich das Zimmer gesehen habe?"}
  - {ja: 痛みがひどいときや熱があるときは、すぐにご連絡ください。, speaker: clerk, en: "When the pains are bad or you have a fever, please get in touch right away.", de: "Wenn die Schmerzen stark sind oder Sie Fieber haben, melden Sie sich bitte sofort."}
  - {ja: 遅れそうなときはご連絡ください。, speaker: clerk, en: "If it looks as though you are late, please get in touch.", de: "Falls Sie sich verspäten, melden Sie sich bitte."}
  - {ja: 橋を渡って五分ほどです。, speaker: clerk, en: "It takes about five minutes if you cross the bridge.", de: "Es dauert etwa fünf Minuten, wenn Sie die Brücke überqueren."}
  - {ja: 見つからなかった時は、こちらからお電話します。, speaker: clerk, en: "If I don't find it, I will call you.", de: "Wenn ich es nicht finde, rufe ich Sie an."}
  - {ja: "生まれてから何も飲んでないんです。", speaker: A, en: "I haven't drunk anything since I was born.", de: "Seit ich geboren wurde, habe ich nichts getrunken."}
  - {ja: "会議が終わった後で、電話します。", speaker: A, en: "After the meeting is over, I will call.", de: "Wenn die Besprechung zu Ende ist, rufe ich an."}
  - {ja: "歩いてどのくらいですか。", speaker: A, en: "How long does it take to walk?", de: "Wie lange dauert es zu Fuß?"}
  - {ja: "電源は現地に着いてからお入れください。", speaker: clerk, en: "After arriving at the site, please turn on the power.", de: "Nachdem Sie am Ort angekommen sind, schalten Sie bitte das Gerät ein."}
  - {ja: "払ってからじゃないとだめですか。", speaker: customer, en: "Do I have to pay first?", de: "Muss ich zuerst bezahlen?"}
