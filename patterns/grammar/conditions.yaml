version: 1
# Conditions. もし says nothing that "if" does not.
patterns:
  - source: "(もし|もしも|仮に|万一|万が一|もし 万一)? X:sentence:!opened:!joined:conditional ば Y:sentence"
    level: compound-sentence
    tight: true
    marks: [conditioned]
    # Whoever can or should do something also does what it depends on. A German question comes before its condition.
    en: &if
      - if X Y
      - &if-same
        target: if X:shared Y
        when: &same ["X:verb:@motion/@conduct/@handling/@transfer/@stay/@write:!@arrive:!favour:!humble", "Y:ability/advice/obligation/wish/permission/@arrive:!request:!favour:!humble:!past:!filled-が/!@arrive"]
      - &if-then {target: if X Y +future, when: ["Y:verb:completive/change:!past:!trailing:!explanatory:!progressive:!question:!wish:!request:!conjecture:!ability:!obligation:!joined:!tagged:!advice:!permission:!offer"]}
      - {target: if X:shared Y, when: &own ["Y:topic:peopled:!past"]}
      - &if-asked {target: if X:shared Y, when: &theirs ["X:wish/intention/experience:!first-person:!delegated", "Y:request/advice:!first-person:!enlisting"]}
    de: &wenn
      - wenn X Y
      - &wenn-same {target: wenn X:shared Y, when: *same}
      - {target: wenn X:shared Y, when: *own}
      - &wenn-theirs {target: wenn X:shared Y, when: *theirs}
      - &wenn-asked {target: "Y, wenn X", when: &asked [question, "Y:!request/question:!offer:!joined:!expression:!conditioned:!tagged"]}
      - &wenn-same-asked
        target: "Y, wenn X:shared"
        when: &same-asked ["X:verb:@motion/@conduct/@handling/@transfer/@stay/@write:!@arrive:!favour:!humble", "Y:ability/advice/obligation/wish/permission/@arrive:!request:!favour:!humble:!past:!filled-が/!@arrive", question, "Y:!joined:!conditioned:!tagged:!expression"]
  - source: "(もし|もしも|仮に|万一|万が一|もし 万一)? X:sentence:!opened:!joined:stem:!linking たら (ば)? Y:sentence"
    level: compound-sentence
    tight: true
    marks: [conditioned]
    en:
      - if X Y
      - *if-same
      - *if-then
      - *if-asked
      - {target: "once X:shared:perfect Y", when: &done ["X:verb:@consume/@write/@make/@put/@wear/@touch/@alter/@seek/@decide/@do:transitive/@consume/@write/@put/@wear/@touch:!favour:!humble:!negative:!progressive:!ability:!passive:!completive:!wish:!explanatory", "Y:request"], examples: [[action, "*"]]}
      - &when-past {target: "when X:past Y", when: &afterwards ["Y:past/trailing:past/!@feel:past/verb:past/!negative:past/!progressive:past/!wish:past/!ability"]}
      # What was found on doing something.
      - {target: "X:past, and Y", when: &found [customer, "X:verb:!negative:!ability:!progressive:!favour:!@existence", "Y:progressive/completive/!plain/explanatory:progressive/completive/!plain/copula/@exist:!offer", "Y:!question:!request:!wish:!conjecture:!advice:!tagged:!past/trailing", "Y:!@value:!@difficulty:!@emotion:!@necessity:!@possibility:!@cost/filled-が:!ability:!obligation:!permission", "Y:verb/filled-が/filled-は/explanatory/trailing", "!question"], examples: [[action, "*"]]}
      - {target: "X:past, and Y", when: &turned-out ["!clerk", "!question", "X:verb:!negative:!ability:!progressive:!favour", "Y:!plain:!request:!wish:!conjecture:!question:!past", "Y:completive:change/negative"], examples: [[action, "*"]]}
      - {target: "X:past, and Y", when: &tried-out ["!clerk", "!question", "X:attempt:!negative", "Y:trailing/explanatory:adjective:!wish:!conjecture:!question:!past:!@value:!@emotion"], examples: [[action, "*"]]}
      - {target: when X Y, when: ["X:!negative", "Y:!past"], examples: [[arrive, "*"], [leave, "*"], [begin-end, "*"], [なる, "*"]]}
      - {target: when X Y, when: ["X:!negative", "Y:!past:!trailing:!progressive:!negative/request:!explanatory/question/wish"], examples: [[=戻る, "*"], [=帰る, "*"], [=降りる, "*"], [=起きる, "*"], [=呼ぶ, "*"], [=直る, "*"], [=済む, "*"], [=決まる, "*"]]}
      - {target: "when X:shared:perfect Y", when: &finished ["X:finished:!negative", "Y:!past:!trailing"], examples: [[action, "*"]]}
      - {target: if X Y, when: ["X:filled-が", "Y:request"], examples: [[=出る, "*"]]}
      - {target: if X Y, when: ["Y:!past:!trailing"], examples: [[=遅れる, "*"], [=間に合う, "*"], [=出てくる, "*"], [=ひどい, "*"], [=悪い, "*"], [=乗り遅れる, "*"]]}
    de: [wenn X Y, *wenn-same, *wenn-theirs, *wenn-asked, *wenn-same-asked, &als {target: "als X:past Y", when: *afterwards}, {target: "wenn X:shared:perfect Y", when: *done, examples: [[action, "*"]]}, {target: "wenn X:shared:perfect Y", when: *finished, examples: [[action, "*"]]}, {target: "X:past, und Y", when: *found, examples: [[action, "*"]]}, {target: "X:past, und Y", when: *turned-out, examples: [[action, "*"]]}, {target: "X:past, und Y", when: *tried-out, examples: [[action, "*"]]}]
  - {source: "(もし|もしも|仮に|万一|万が一|もし 万一)? X:sentence:!opened:!joined:plain/root (の|よう|形|かたち)? (なら|なら ば|だ たら|であれ ば) Y:sentence", level: compound-sentence, tight: true, marks: [conditioned], en: *if, de: *wenn}
  - {source: "(もし|もしも|仮に)? X:plain と (し たら|すれ ば|する と|なる と|なれ ば|し て 、|仮定 する と|仮定 し て) Y", level: compound-sentence, marks: [conditioned], en: *if, de: *wenn}
  - source: "(もし|もしも)? X:sentence:!opened:!joined:plain:!past:!question:!wish:!request:!offer と Y:sentence:!@think:!@know/!past"
    level: compound-sentence
    tight: true
    cost: 0.25
    marks: [conditioned]
    en: &if-or-when [if X Y, *if-same, *if-then, *when-past, {target: when X Y, examples: [[なる, "*"], [perceive, "*"]]}]
    de: &wenn-or-als [wenn X Y, *wenn-same, *wenn-asked, *wenn-same-asked, *als]
  - {source: "X:sentence:!opened:!joined:plain:!past:!question:!wish:!request:!offer と 、 Y:sentence:!@say/request/question:!@think/request/question", level: compound-sentence, tight: true, cost: -0.2, marks: [conditioned], en: *if-or-when, de: *wenn-or-als}
  # After a comma, an act is seldom what a verb in the present reports.
  - {source: "X:clause:plain:verb:!past:!question:!wish:!request:!offer:!conjecture:!obligation:!explanatory:!topic:!polite/!negative と 、 Y:sentence:@communication/@cognition:!past:!progressive:!request:!question:!@think:!@know:!@write:!ability/negative:!quoting:!preparatory", level: compound-sentence, tight: true, cost: -0.45, marks: [conditioned], en: *if-or-when, de: *wenn-or-als}
  - source: "(もし|もしも|仮に|万一|万が一|もし 万一)? X:sentence:!opened:!joined:plain/root (の)? 場合 (は|って|に|に は|で は|だ と|です と)? Y:sentence"
    level: compound-sentence
    cost: -0.4
    tight: true
    marks: [conditioned]
    en: ["if X:present Y", {target: "if X:shared:present Y", when: *same}, {target: "if X:shared:present Y", when: &instructed [clerk, "X:transitive:!filled-が:!humble:!passive:!ability", "Y:request"]}, {target: if X Y, when: ["Y:past"]}]
    de: ["wenn X:present Y", {target: "wenn X:shared:present Y", when: *same}, {target: "wenn X:shared:present Y", when: *instructed}, {target: "Y, wenn X:present", when: *asked}, {target: "Y, wenn X:shared:present", when: *same-asked}, {target: wenn X Y, when: ["Y:past"]}]
  - {source: "X:sentence:!opened:!joined:plain 場合 (も|に も|で も) Y:sentence", level: compound-sentence, tight: true, marks: [conditioned], en: even if X Y, de: auch wenn X Y}
  - {source: "X:clause:plain 場合 (のみ|だけ|に 限り|に のみ) Y:sentence", level: compound-sentence, tight: true, en: Y only if X, de: "Y nur, wenn X"}
  - {source: "X:clause:plain:!negative (と いけない (から|ので)|場合 (に 備え て|の ため に)) Y:sentence", level: compound-sentence, tight: true, cost: -0.2, en: Y in case X:sub, de: "Y, falls X"}
  - {source: "X:clause:plain:negative 場合 (に 備え て|の ため に) Y:sentence", level: compound-sentence, tight: true, cost: -0.2, en: Y in case X:sub, de: "Y, falls X"}
  - {source: "X:plain:verb:!negative と いけない (から|ので) <*-end>", level: verb-phrase, cost: -0.3, en: "otherwise _ *might X:inf", de: "sonst _ *könnten X:inf"}
  - source: "X:sentence:!opened:!joined:plain (限り|かぎり) (は|では)? Y:sentence"
    level: compound-sentence
    cost: -0.3
    tight: true
    marks: [conditioned]
    en: [as long as X Y, {target: as far as X Y, examples: [[know, "*"], [perceive, "*"]]}]
    de: [solange X Y, {target: soweit X Y, examples: [[know, "*"], [perceive, "*"]]}]
  - {source: "(私 (の|が))? (知っ て いる|知る|わかる|分かる) (限り|かぎり) (は|では)? Y:sentence", level: simple-sentence, cost: -0.5, en: "as far as I know, Y", de: meines Wissens Y}
  - {source: "X:clause:irrealis ない (限り|かぎり) (は)? Y:sentence", level: compound-sentence, tight: true, en: unless X Y, de: "Y, außer wenn X"}
  - {source: "X:clause:irrealis ない と Y:sentence:negative:ability", level: compound-sentence, tight: true, cost: -0.1, marks: [conditioned],
     en: [Y unless X:shared, {target: Y unless X, when: ["X:favour"]}], de: ["wenn X:negative:shared Y", {target: "wenn X:negative Y", when: ["X:favour"]}]}
  - {source: "X:noun:!nominalised が (ない と|なければ|なくて は|なきゃ) Y:sentence:negative:!@think", level: simple-sentence, cost: -0.1, en: "Y without X:indef", de: "ohne X:bare Y"}
  - {source: "いつ に なる たら Y:sentence", level: simple-sentence, cost: -0.2, marks: [question], en: how soon Y +question, de: Y wann +question}
  - {source: "X:clause:irrealis:verb:!@exist ない と (分かる|わかる) ない", level: verb-phrase, head: 知る, subject: speaker, cost: -0.2, marks: [negative], en: "が *know until X:shared +future +negative", de: "が *wissen es erst, wenn X:shared:perfect"}
  # What is asked is the condition.
  - {source: "X:clause:wh:verb:conditional/stem:!negative:!@know:!@decide (ば|たら) Y:clause:verb:!wh:!past:!request:!negative", level: compound-sentence, head: X, cost: -0.5, subject: speaker, marks: [question], en: ["_ *have X:to so Y:statement:that +question", {target: "_ *have X:to Y:statement:to +question", when: &aim ["Y:ability/@arrive:!filled-が"]}], de: ["_ *müssen X:inf damit Y:statement +question", {target: "_ *müssen X:inf um Y:statement:to +question", when: *aim}]}
  - {source: "X:clause:stem:verb さえ すれ ば Y", level: compound-sentence, tight: true, marks: [conditioned], en: as long as X Y, de: solange X Y}
  - {source: "X:noun さえ Y:clause:conditional/stem", level: simple-sentence, slot: は, cost: -0.1, marks: [provided], en: X Y, de: X Y}
  - {source: "X:clause:provided:conditional/stem (ば|たら) Y:sentence", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: as long as X Y, de: solange X Y}
  - {source: "X:clause:stem て は 、 Y:negative", level: compound-sentence, tight: true, marks: [conditioned], en: if X Y, de: wenn X Y}
  - {source: "X:noun:!nominalised:!wh (が)? (ない と|なけれ ば) Y:clause:plain:!polite:!filled-が:adjective/negative <*-noun>", level: simple-sentence, cost: -0.3, en: "Y without X:indef", de: "Y ohne X:bare"}
  - {source: "X:clause:plain:verb:negative/ability:!past (程度|範囲) (で|に) 、 Y:sentence", level: compound-sentence, tight: true, cost: -0.1, en: "Y, as long as X", de: "Y, solange X"}
  - {source: "X:noun:@trouble/@happening/@weather/@illness の (際|とき|時) (は|に は) Y:sentence", level: simple-sentence, cost: -0.3, en: "in case of X:bare Y", de: "bei X:indef Y"}
  - {source: "X:stem:verb:!causative て (いただける|くださる|もらえる) (ば|たら|なら|の なら|の であれ ば|と 、)", level: verb-phrase, subject: hearer, marks: [supposing, favour], en: X, de: X}
  - {source: "X:bare:honorific いただける (ば|たら|(の|よう)? (なら|であれ ば|でし たら))", level: verb-phrase, subject: hearer, cost: 0.3, marks: [supposing, favour], en: X, de: X}
  # "If there is one" before a request for it.
  - source: "(もし)? X:noun:@place/@thing/@plan/@occupation/@staff/formal:!pronoun:!wh (が|も|など|など が|など も|とか)? (あれ ば|ある たら|いれ ば|いる たら) Y:clause:@say/@show:request/wish:!filled-を"
    level: simple-sentence
    slot: を
    cost: -0.1
    en: [{target: "X:indef Y, if there is one", when: [customer]}]
    de: [{target: "X:indef Y, falls es so etwas gibt", when: [customer]}]
  # Whoever it applies to is the hearer.
  - {source: "X:clause:plain:!question (方|かた|お客様) は Y:sentence:request/respectful/advice:!@arrive/!question:!@exist", level: compound-sentence, cost: -0.2, marks: [conditioned], en: "if X:shared:present Y", de: "wenn X:shared:present Y"}

  # A noun as the condition. With a subject it is a clause, and without one it names the case in question.
  - {source: "X:noun:!nominalised (なら|なら ば|の よう (でし たら|なら|であれ ば)|の 場合|の 場合 は)", level: verb-phrase, cost: 0.2, marks: [supposing], en: "が *be X:nom", de: "が *sein X:nom"}
  - {source: "X:bare:honorific (の よう (でし たら|なら|であれ ば)|なら|なら ば|の 場合 (は|だ と)?|の (方|かた|お客様) は)", level: verb-phrase, subject: hearer, marks: [supposing], en: X, de: X}
  - {source: "X:bare:honorific で (なけれ ば|ない (場合 は|よう (でし たら|なら|であれ ば)|なら))", level: verb-phrase, subject: hearer, cost: -0.2, marks: [supposing], en: X +negative, de: X +negative}
  - {source: "(もし|もしも|仮に)? X:clause:supposing:filled-が/filled-を/verb <> Y:sentence:!@say/request:!@think:!@know/request:!@ask/request", level: compound-sentence, tight: true, cost: -0.9, marks: [conditioned],
     en: [if X Y, {target: "if X:past:perfect Y +subjunctive", when: &too-late ["X:favour", "Y:past:!question"]}], de: [wenn X Y, {target: "wenn X:past:subjunctive Y +subjunctive", when: *too-late}]}
  - source: "(もし|もしも)? X:noun:!nominalised:!honorific/!@wish (なら|なら ば|だ たら|であれ ば|だ と 、|です と|の 場合|の 場合 は|の 場合 だ と) Y:sentence"
    level: simple-sentence
    en: &case-en
      - for X Y
      - {target: in X Y, examples: [[area, "*"], [month, "*"], [season, "*"], [room, "*"]]}
      - {target: on X Y, examples: [[date, "*"], [weekday, "*"], [storey, "*"]]}
      - {target: at X Y, examples: [[clock-time, "*"], [=時間, "*"]]}
      - {target: "by X:bare Y", examples: [[vehicle, "*"], [card, "*"], [=徒歩, "*"]]}
      - {target: "with X:indef Y", examples: [[bedding, "*"], [tool, "*"], [ticket, "*"], [=現金, "*"]]}
      - {target: "in case of X:bare Y", examples: [[weather, "*"], [trouble, "*"]]}
    de: &case-de
      - bei X Y
      - {target: in X Y, examples: [[area, "*"], [month, "*"], [season, "*"], [storey, "*"]]}
      - {target: an X Y, examples: [[date, "*"], [weekday, "*"]]}
      - {target: um X Y, examples: [[clock-time, "*"], [=時間, "*"]]}
      - {target: mit X Y, examples: [[vehicle, "*"], [card, "*"], [ticket, "*"], [bedding, "*"], [tool, "*"], [=現金, "*"]]}
      - {target: für X Y, examples: [[headcount, "*"], [duration, "*"]]}
  - {source: "X:noun:!nominalised:!wh だ と Y:clause:!@communication:!@cognition/@seek:!@emotion:!@value", level: simple-sentence, en: *case-en, de: *case-de}
  - {source: "X:noun:@clock-time/@month/@season/@date/@weekday:!wh に なる (たら|と|ば) Y:sentence:!@think/!predicate", level: simple-sentence, cost: -0.1, en: *case-en, de: *case-de}
  - {source: "X:adverbial:!wh:!@interrogative (なら|だ たら|であれ ば|です と|の 場合 (は|だ と)) Y:sentence:!@emotion/ability", level: simple-sentence, marks: [topic], cost: -0.3, en: Y X, de: [X Y, {target: Y X, when: ["X:@degree"]}]}
  - {source: "X:noun:!nominalised:!@time:!@area:!@price:!@vehicle:!@quantity:!@weather:!@attribute:!@condition:!@activity:!@storey:!@feeling:!@demonstrative (なら|だ たら|であれ ば) Y:clause:!filled-が:!filled-は:!filled-を:!humble/ability:!offer:!chosen:!@seek", level: simple-sentence, slot: は, cost: -0.2, marks: [topic], en: "as for X, Y", de: bei X Y}
  - {source: "(もし)? (私|僕|俺) が (あなた|君) (なら|だ たら|の 立場 なら|の 立場 だ たら) Y", level: compound-sentence, subject: speaker, en: "if I were you, Y +subjunctive", de: ["an Ihrer Stelle Y +subjunctive", {target: "an deiner Stelle Y +subjunctive", when: [informal]}]}
  - {source: "((もし)? (できれば|出来れば|できる こと なら|可能 なら|可能 であれ ば|可能 でし たら)|(<start-*>|、|<conjunction-*>|<auxiliary-*>|もし) (できたら|出来たら|できましたら|出来ましたら)) Y:sentence:!expression:!joined", level: simple-sentence, cost: -0.2, en: "if possible, Y", de: Y nach Möglichkeit +mid}
  - {source: "(もし)? (できれば|出来れば|できたら|可能 なら|可能 であれ ば|可能 でし たら) Y:expression", level: compound-sentence, cost: 0.4, marks: [conditioned], en: "if possible, Y +lead", de: "wenn möglich, Y +lead"}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>|<auxiliary-*>|もし) (よければ|良ければ|よかったら|良かったら|よろしければ|宜しければ|よろしかったら) (です が)? Y:sentence", level: simple-sentence, cost: -0.2, en: "if you like, Y", de: ["wenn Sie möchten, Y", {target: "wenn Sie möchten, Y +lead", when: ["Y:question"]}, {target: "wenn du magst, Y", when: [informal]}]}
  - {source: "(もし)? 必要 (なら|なら ば|であれ ば|でし たら|が あれ ば|に 応じ て) Y:sentence", level: simple-sentence, cost: -0.2, en: "if necessary, Y", de: bei Bedarf Y}
  - {source: "(もし)? (そう|さよう) (なら|だ たら|であれ ば|だ と し たら|だ と すれ ば) Y:sentence", level: simple-sentence, cost: -0.2, en: "if so, Y", de: in dem Fall Y}
  - {source: "最後 に (なる|だ) (が|けど) Y:sentence", level: opening-expression, cost: -0.5, en: "finally, Y +lead", de: 'zum Schluss^":" Y +lead'}
  - {source: "(<start-*>|、) (もし)? (なけれ ば|ない よう (なら|でし たら|であれ ば)|なかっ たら|ない 場合 は) Y:sentence", level: simple-sentence, cost: 0.1, en: "if not, Y", de: andernfalls Y}
  - {source: "X:noun:!wh:!nominalised (でし たら|だ たら|であれ ば|なら) <*-end>", cost: 0.3, en: ["if it is X:indef", {target: what about X, when: [question]}], de: ["wenn es X:nom:indef ist", {target: "und X:nom", when: [question]}]}
  - {source: "X:clause:plain:!past (と いう こと|と の こと) (でし たら|なら|であれ ば|だ と|です と) Y:sentence", level: compound-sentence, cost: -0.2, marks: [conditioned], en: if X Y, de: wenn X Y}
  - {source: "(もし|もしも|仮に)? X:sentence:!opened:!joined:stem/conditional:!linking (たら|ば) Y:sentence:plain (のに|の に|だろう に) (な|なあ|ね)? <*-end>", level: compound-sentence, cost: -0.2, marks: [conditioned],
     en: [if X:past Y +subjunctive, {target: if X:past:perfect Y +subjunctive, when: &missed ["Y:past", "X:verb:!@exist"]}], de: [wenn X:subjunctive Y +subjunctive, {target: wenn X:past:subjunctive Y +subjunctive, when: *missed}]}
  - {source: "(もし|もしも|仮に)? X:sentence:!opened:!joined:plain:past (なら|なら ば|と し たら) Y:sentence:plain (のに|の に|だろう に|だろう) (な|なあ|ね)? <*-end>", level: compound-sentence, cost: -0.2, marks: [conditioned], en: if X Y +subjunctive, de: wenn X:present:subjunctive Y +subjunctive}
  - {source: "(もし|もしも|仮に)? X:sentence:!opened:!joined:stem/conditional:progressive (たら|ば) Y:sentence:past:conjecture/first-person", level: compound-sentence, cost: -0.2, marks: [conditioned], en: if X:past:perfect Y +subjunctive, de: wenn X:past:subjunctive Y +subjunctive}
  - {source: "X:noun:!wh (で|じゃ) (ない と|なけれ ば) 困る", level: verb-phrase, head: 要る, cost: -0.2, marks: [obligation], en: "it *have to be X:nom:indef", de: "es *müssen X:nom:indef sein"}
  - {source: "X:noun:!wh:!nominalised (では|じゃ|だ と) (駄目|だめ|ダメ) (だ|な の だ|な の|だろう)? (か|かな)? <*-end>", level: verb-phrase, head: 大丈夫, cost: -0.3, en: ["X *do +future +negative", {target: "X *would do +question", when: [question]}], de: ["X *gehen +negative", {target: "X *gehen auch +question", when: [question]}]}
  - {source: "X:noun:!nominalised:!wh じゃ Y:clause:negative/adjective:!@exist", level: simple-sentence, cost: 0.1, marks: [topic], en: [with X Y, {target: at X Y, examples: [[place, "*"]]}], de: [mit X Y, {target: in X Y, examples: [[place, "*"]]}]}
  - {source: "(もし)? X:clause:irrealis (なきゃ|なけりゃ) Y:sentence:negative/past", level: compound-sentence, tight: true, marks: [conditioned], en: if X:negative Y, de: wenn X:negative Y}
  - {source: "X:clause:stem:!linking て も (よろしけれ|よけれ|良けれ) ば Y:sentence", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: "if you don't mind X:that, Y", de: "wenn es Sie nicht stört, dass X:sub Y"}
  - {source: "(ない と|なけれ ば) 困る", level: verb-phrase, head: 要る, cost: -0.5, marks: [obligation], en: "は really *need が", de: "は *brauchen unbedingt が"}
  - {source: "X:clause:plain/stem:!topic:!question (と|たら|の は|の も|て も|て は) (ちょっと|少し)? (困る|(嫌|いや) だ|まずい)", level: verb-phrase, head: 問題, cost: -0.3, marks: [embedding], en: "it *would be a problem if X:past", de: "es *sein ein Problem, wenn X +subjunctive"}
  - {source: "(もし|もしも|仮に|万一|万が一) Y:sentence:conditioned/topic", level: opening-expression, en: Y, de: Y}
  - {source: "X:noun:!nominalised:!@being:!@time:!wh (と なる と|と も なる と|と なれ ば) Y:sentence", level: simple-sentence, marks: [topic], en: "for X:indef, Y", de: "bei X:indef Y"}
  - {source: "(もし|もしも|仮に)? X:sentence:!opened:!joined:plain (なら|なら ば|の なら|の だ たら|の であれ ば|と し たら|と すれ ば|と する と|場合 は) <*-end>", cost: 0.1, en: [if X, {target: "what if X:present", when: [question]}], de: [wenn X, {target: "und wenn X:present", when: [question]}]}
  - {source: "(もし|もしも|仮に)? X:sentence:!opened:!joined:conditional:!negative ば (ね|です が|だ けど)? <*-end>", cost: 0.3, en: [if X, {target: as long as X, when: &enough [customer, "X:ability/@exist"]}], de: [wenn X, {target: "es reicht, wenn X", when: *enough}]}
  - {source: "(もし)? X:noun:@condition/@trouble:!nominalised:!wh:!counted:!honorific (だ たら|なら|であれ ば|の 場合 は) Y:sentence:request/wish/intention", level: simple-sentence, cost: -0.3, en: "in case of X:bare Y", de: "bei X:bare Y"}
  - {source: "(もし)? X:clause:stem/root そう (なら|だ たら|であれ ば) Y:sentence", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: [{target: if X Y, when: ["X:verb"]}], de: [{target: falls X Y, when: ["X:verb"]}]}
  - {source: "X:clause:stem:progressive:!negative たら 、 Y:sentence:trailing/completive:progressive:!request:!question:!wish", level: compound-sentence, cost: -0.3, marks: [joined], en: [{target: "X:past, and then Y +past", when: ["!clerk"]}], de: [{target: "X:past, und dann Y +past", when: ["!clerk"]}]}
  - {source: "X:clause:stem/conditional/plain (たら|ば|と) と 思う と 、 Y:sentence", level: compound-sentence, cost: -0.5, marks: [conditioned], en: "at the thought X:that, Y", de: "bei dem Gedanken X:that Y"}
  - {source: "X:clause:irrealis:verb:!@exist ない と Y:clause:negative:@know:!past:!question", level: compound-sentence, tight: true, cost: -0.5, marks: [conditioned], en: Y until X:shared, de: "Y, solange X:negative:shared"}
  - {source: "(もし)? X:clause:stem/conditional:progressive:@know (たら|ば) Y:sentence:past", level: compound-sentence, cost: -0.4, marks: [conditioned], en: if X:past:perfect Y +subjunctive, de: wenn X:past:subjunctive Y +subjunctive}
  - {source: "X:bare:honorific いただける (ば|たら) (いい|よろしい|結構 だ|大丈夫 だ|十分 だ)", level: verb-phrase, subject: hearer, cost: -0.2, marks: [request], en: "_ *can just X:inf", de: "_ *können einfach X:inf"}
  - {source: "X:clause:stem/conditional:verb:!negative:!filled-が (たら|ば) 十分 だ", level: verb-phrase, head: X, subject: hearer, cost: -0.3, marks: [advice], en: [{target: "it *be enough X:to", when: [clerk]}], de: [{target: "es *genügen X:to", when: [clerk]}]}
  # Two cases, each with its figure.
  - {source: "X:noun:!nominalised:!wh (なら|だ と|です と|でし たら|だっ たら) Y:noun:@sum/@duration:counted", level: noun-phrase, cost: 0.9, marks: [case-figure, "!noun"], en: ["Y for X", {target: "Y by X:bare", when: ["X:@vehicle"]}], de: ["Y bei X:bare", {target: "Y mit X:def", when: ["X:@vehicle"]}]}
  - {source: "X:any:case-figure 、 Y:any:case-figure", level: noun-phrase, cost: -2.0, marks: ["!case-figure"], en: X and Y, de: X und Y}
  - {source: "X:sentence:!opened:!joined:plain:adjective:!past と 、 Y:sentence:complex/compared", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: if X Y, de: wenn X Y}
  - {source: "X:clause:stem:negative/completive たら どう する う か と 思う た", level: verb-phrase, head: 心配する, cost: -0.5, marks: [embedding, past], en: "I *be afraid X:that:future +past", de: "ich *befürchten schon X:that +past"}
  - {source: "(覚え て いる|覚え て いらっしゃる|わかる|分かる|おわかり に なる|お分かり の|ご存じ の) 範囲 で ((結構 だ|構う ない|いい) (の で|ので|から))? Y:sentence", level: simple-sentence, cost: -0.6, en: "as far as you know, Y", de: "soweit Sie es wissen, Y"}
  - {source: "X:noun:!wh で さえ あれ ば Y:sentence", level: compound-sentence, cost: -0.5, marks: [conditioned], en: "as long as it is X:indef, Y", de: "solange es X:nom:indef ist, Y"}
  - {source: "X:noun:@place/@thing/@plan/@time/@money:!wh:!pronoun (なら|でし たら|だっ たら|であれ ば) (大丈夫 だ|問題 (は)? ある ない|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.1, en: [{target: "X:indef *be fine", when: [customer, "X:!@time"]}], de: [{target: "X:indef *sein in Ordnung", when: [customer, "X:!@time"]}]}
  - {source: "(もし)? X:clause:stem/conditional:verb:progressive (たら|ば) Y:sentence:past:negative:ability", level: compound-sentence, cost: -0.4, marks: [conditioned], en: if X:past:perfect Y +subjunctive, de: wenn X:past:subjunctive Y +subjunctive}
  - {source: "(そう|そのように) (考える|思う) と Y:sentence", level: simple-sentence, cost: -0.6, en: "seen that way, Y", de: so gesehen Y}
  - {source: "X:clause:stem:verb:@perceive/@seek:filled-を:!progressive:!ability たら Y:sentence:progressive/passive:explanatory:!question:!ability:!wish", level: compound-sentence, cost: -0.3, marks: [conditioned], en: [{target: "X:past, and Y", when: ["!clerk"]}], de: [{target: "X:past, und Y", when: ["!clerk"]}]}
  - {source: "(それ だけ|それだけ|そんなに|それほど) X:word:adjective (と|なら|の なら|の でしたら) Y:sentence", level: compound-sentence, cost: -0.6, marks: [conditioned], en: "if X, Y", de: "wenn es so X:adj ist, Y"}
  - {source: "(もし)? X:noun:detail/@information/@price:!pronoun:!wh (も|が|など|など も|とか)? (あれ ば|ある たら|分かれ ば|わかれ ば|分かる たら|わかる たら|分かる よう (でし たら|なら|であれ ば)) Y:clause:@say/@show:request/wish:!filled-を", level: simple-sentence, slot: を, cost: -0.3, en: [{target: "X:def Y, if you have it", when: [customer]}], de: [{target: "X:def Y, falls bekannt", when: [customer]}]}
  - {source: "X:clause:plain:verb:!past:!polite:!question と Y:clause:verb:plain:!past:!@think:!@say (仕組み|システム) (だ|でして <*-end>|に なる (て いる)?|と なる (て いる)?|で)", level: verb-phrase, head: Y, cost: -0.6, en: "Y if X", de: "Y, wenn X"}
  - {source: "(もし)? (ご心配|ご不安|心配|不安) (なら|でし たら|であれ ば|な よう (でし たら|なら|であれ ば)|な 場合 は|の 場合 は) Y:sentence", level: compound-sentence, cost: -0.6, marks: [conditioned], en: [{target: "if you are worried, Y", when: [clerk]}], de: [{target: "wenn Sie Bedenken haben, Y", when: [clerk]}]}
  - {source: "(お調べ する|調べる|確認 する|拝見 する) (て みる)? と 、 Y:sentence:polite:!question:!request:!ability:!@know", level: compound-sentence, cost: -0.6, marks: [joined], en: [{target: "I have checked, and Y +lead", when: [clerk]}], de: [{target: 'ich habe nachgesehen^":" Y +lead', when: [clerk]}]}
  - {source: "X:clause:stem:progressive:!negative たら Y:sentence:trailing/completive:change/@change:!request:!question:!wish", level: compound-sentence, cost: -0.3, marks: [joined], en: [{target: "X:past, and then Y +past", when: ["!clerk"]}], de: [{target: "X:past, und dann Y +past", when: ["!clerk"]}]}
  - {source: "(もらえる|いただける) (と|たら|ば) <*-end>", level: verb-phrase, head: もらう, cost: -0.3, marks: [request], en: "I *would like を:indef", de: "ich *hätten gern を:indef"}
  - {source: "X:clause:stem:verb:polite:@seek/@ask:!negative:!respectful:!favour たら Y:sentence:hearsay/past/complex:!request:!question:!humble/past:!offer", level: compound-sentence, cost: -0.4, marks: [joined], en: [{target: "X:past, and Y +lead", when: [clerk, "Y:hearsay/past"]}], de: [{target: 'X:past. Y +lead', when: [clerk, "Y:hearsay/past"]}]}
  - {source: "X:sentence:!opened:!joined:plain:!polite (場合|とき|時) (は|だ と|です と) (どう|いかが) (だ|だろう) か <*-end>", subject: speaker, cost: -0.6, marks: [question], en: [{target: what if X +question, when: [customer]}], de: [{target: "wie ist es, wenn X +question", when: [customer]}]}
  - {source: "(もし)? X:clause:stem:!copula (たり|だり) Y:clause:stem:!copula (たり|だり) (する (よう (でし たら|なら|であれ ば)|場合 は|とき は|時 は)|し たら|しまし たら) Z:sentence", level: compound-sentence, cost: -0.6, marks: [conditioned], en: "if X or Y:sub Z", de: "wenn X oder Y:sub Z"}
  - {source: "(これ|それ) でも (だめ|ダメ|駄目) (だ たら|なら|な 場合 は|だ た 場合 は) Y:sentence", level: compound-sentence, cost: -0.9, marks: [conditioned], en: "if that doesn't work either, Y", de: ["wenn das auch nicht hilft, Y", {target: "Y, wenn das auch nicht hilft", when: [question]}]}
  - {source: "(<start-*>|、) (できましたら|出来ましたら|でき まし たら|出来上がり まし たら) Y:sentence:@say/@ask/@carry/@give:humble:!request:!question:!wish", level: compound-sentence, cost: -0.8, marks: [conditioned], en: [{target: "when it is ready, Y", when: [clerk]}], de: [{target: "sobald es fertig ist, Y", when: [clerk]}]}
  - {source: "X:clause:stem:verb:@motion:!progressive:!negative たら (もう)? すぐ (そこ)? だ", level: verb-phrase, head: 近い, cost: -0.5, en: "it *be right there once X", de: "es *sein gleich dort, wenn X"}
  - {source: "X:noun:@thing/@place/@time:!wh:!pronoun (で|じゃ) なけれ ば (大丈夫 だ|構う ない|問題 ある ない|結構 だ|何 でも いい)", level: verb-phrase, head: 大丈夫, cost: -0.9, en: "<anything +bare> *be fine except X:indef", de: "<alles +bare> *sein außer X:dat:bare in Ordnung"}
  - {source: "X:noun:@clock-time/@date/@weekday/@relative-time:!wh を (過ぎる|すぎる) (と|たら) Y:sentence:!past", level: simple-sentence, cost: -0.6, en: "after X, Y", de: nach X Y}
  - {source: "(お泊まり|お泊り|ご宿泊|お宿|ご宿泊 先|お泊まり 先) が X:noun:@place:!wh (なら|でし たら|であれ ば|の 場合 (は)?) Y:sentence", level: compound-sentence, cost: -0.8, marks: [conditioned], en: "if you are staying in X:def, Y", de: "wenn Sie in X:def übernachten, Y"}
  - {source: "X:clause:stem:verb:@put/@touch/@use:filled-を:!negative:!progressive:!ability:!filled-が たら 、 Y:sentence:negative:explanatory:!transitive:!ability:!question", level: compound-sentence, cost: -0.3, marks: [joined], en: [{target: "X:past, and Y", when: [customer, "!question"]}], de: [{target: "X:past, und Y", when: [customer, "!question"]}]}
  - {source: "(<start-*>|、) (そう で ない と|そうじゃない と|で ない と|じゃ ない と|そう し ない と|そう で なけれ ば) Y:sentence", level: opening-expression, cost: -0.6, en: "otherwise Y", de: sonst Y}
  - {source: "(私|わたし|僕|俺|あたし|自分) (なら|だ たら) Y:clause:verb:plain:!past:!ability:!filled-が:!progressive:!question:!@exist (な|ね|けど|けど な|わ|よ) <*-end>", level: verb-phrase, head: Y, subject: speaker, cost: -0.7, marks: [first-person], en: "_ *would Y:inf", de: "_ *würden Y:inf"}
  - {source: "X:sentence:!opened:!joined:plain:!polite の (では|じゃ) Y:sentence:negative/adjective/@possibility:!@exist/!predicate", level: compound-sentence, tight: true, cost: 0, marks: [conditioned], en: if X Y, de: wenn X Y}
  - {source: "X:clause:irrealis:verb ない こと に は Y:sentence:negative", level: compound-sentence, tight: true, cost: -0.5, marks: [conditioned], en: Y unless X, de: "Y, solange X:negative"}
  - {source: "X:noun:!wh (は ともかく|は さておき|は 別 と し て) (と し て)? Y:sentence", level: opening-expression, cost: -0.5, en: "leaving X:def aside, Y", de: "abgesehen von X:def Y"}
  - {source: "X:clause:volitional:verb う に も Y:sentence:negative", level: compound-sentence, cost: -0.5, marks: [joined], en: "I would like X:to, but Y +lead", de: "ich möchte X:inf, aber Y +lead"}
  - {source: "X:sentence:!opened:!joined:plain:!polite だけ (あっ て|に 、) Y:sentence", level: compound-sentence, cost: -0.3, marks: [joined], en: "X, so naturally Y", de: "X, und entsprechend Y"}
  # What did not happen, and what would have followed.
  - {source: "(もし|もしも|仮に)? X:sentence:!opened:!joined:stem/conditional:negative:!linking:!obligation (たら|ば) Y:sentence:past:negative/progressive/conjecture/ability/@possibility:!question", level: compound-sentence, cost: -0.3, marks: [conditioned], en: if X:past:perfect Y +subjunctive, de: wenn X:past:subjunctive Y +subjunctive}
  - {source: "(もし|もしも|仮に)? X:sentence:!opened:!joined:conditional:verb:!negative ば Y:sentence:past:verb:!question:!advice", level: compound-sentence, cost: -0.1, marks: [conditioned], en: if X:past:perfect Y +subjunctive, de: wenn X:past:subjunctive Y +subjunctive}
  - {source: "(もし)? X:sentence:!opened:!joined:stem:!linking たら Y:clause:plain:verb:!past:!polite ところ だ た", level: compound-sentence, cost: -0.6, marks: [conditioned, past], en: if X:past:perfect Y +past +subjunctive, de: wenn X:past:subjunctive Y +past +subjunctive}
  # An inquiry, and the answer that it got.
  - {source: "X:clause:stem:verb:@ask/@seek/@say/@perceive:!negative:!respectful:!favour:!ability:!passive:!change たら Y:sentence:hearsay:!request:!question", level: compound-sentence, cost: -0.3, marks: [joined], en: "X:past, and Y", de: "X:past, und Y"}
  - {source: "X:clause:plain:past:verb:@ask/@seek/@say/@perceive ところ Y:sentence:!request:!question", level: compound-sentence, cost: -0.1, marks: [joined], en: "X, and Y", de: "X, und Y"}
  - {source: "X:stem:verb:!polite た まま (だ と|です と|じゃ|で は)", level: verb-phrase, marks: [supposing], en: still X +progressive +mid, de: noch X +mid}
  - {source: "(この|今 の) まま (だ と|です と|じゃ|で は|いく と|行く と) Y:sentence:!joined:!negative/!ability:verb", level: simple-sentence, cost: -0.9, en: "at this rate, Y +future", de: "wenn es so weitergeht, Y"}
  - {source: "X:noun:!wh:!nominalised で (よけれ|よろしけれ|良けれ) ば Y:sentence", level: compound-sentence, cost: -0.6, marks: [conditioned], en: "if X:def will do, Y", de: "wenn X:nom:def recht ist, Y"}
  - {source: "(私|わたし|僕|俺) で (よけれ|よろしけれ|良けれ) ば Y:sentence", level: compound-sentence, subject: speaker, cost: -0.9, marks: [conditioned], en: "if you like, Y", de: ["wenn Sie möchten, Y", {target: "wenn du magst, Y", when: [informal]}]}
  - {source: "X:clause:stem:verb:!negative:!progressive て は 悪い", level: verb-phrase, head: X, subject: speaker, cost: -0.3, en: "_ *want X:to +negative", de: "_ *wollen X:inf +negative"}
  - {source: "X:sentence:!opened:!joined:plain:!question (と いう|って|って いう) こと は 、 Y:sentence:tagged/conjecture/question/explanatory/negative", level: compound-sentence, cost: -0.5, marks: [conditioned], en: if X Y, de: [wenn X Y, {target: "X. Y", when: [question, "Y:!tagged"]}]}
  - {source: "X:clause:stem:verb:!linking て (い|おい) て は Y:sentence:negative", level: compound-sentence, tight: true, marks: [conditioned], en: if X Y, de: wenn X Y}
  - {source: "X:plain:verb:!polite だけ (じゃ|で は|だ と)", level: verb-phrase, cost: 0.2, marks: [supposing], en: only X +mid, de: nur X +mid}
  - {source: "X:clause:supposing:verb <> Y:sentence:negative:@know/@think/@say", level: compound-sentence, tight: true, cost: -0.8, marks: [conditioned], en: if X:shared Y, de: wenn X:shared Y}
  - {source: "(もし|もしも) (です ね 、|ね 、|さ 、|<*-noun>|<*-pronoun>|<*-prefix>|<*-adverb>|<*-verb>|<*-adjective>|<*-adjectival>|<*-determiner>) Y:sentence/expression", level: opening-expression, cost: -0.1, en: Y, de: Y}
  # What is sure to come is awaited, not supposed.
  - {source: "X:sentence:!opened:!joined:stem:verb:polite:@decide/@know/@arrive/@begin-end/@make/@arrange/@receive:!negative:!favour:!ability/filled-が たら Y:sentence:humble/offer/request/@say/@carry/@give:!past:!question/request:!hearsay", level: compound-sentence, tight: true, cost: -0.1, marks: [conditioned], en: "once X Y", de: "sobald X Y"}
  - {source: "(もし|もしも|仮に)? (私|僕|俺|自分) が X:noun:@person:!pronoun (なら|だ たら|であれ ば|の 立場 (なら|だ たら)) Y:sentence:!past", level: compound-sentence, subject: speaker, cost: -0.5, marks: [conditioned], en: "if I were X:def, Y +subjunctive", de: "wenn ich X:nom:def wäre, Y +subjunctive"}
  - {source: "(私 の)? 記憶 が (正しけれ ば|確か なら) Y:sentence", level: opening-expression, cost: -0.9, en: "if I remember rightly, Y", de: "wenn ich mich recht erinnere, Y"}
  # What was believed, and what then turned out.
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question (か)? (と|って) 思っ (て (い)?)? たら Y:sentence:past/trailing/explanatory:!question:!request:!advice:!wish", level: compound-sentence, cost: -0.5, marks: [joined], en: "I thought X:sub:past, but Y +lead", de: "ich dachte X:that, aber Y +lead"}
  - {source: "(何 か|何 だろう|なん だろう|何事 か) と 思っ たら Y:sentence", level: opening-expression, cost: -0.9, en: "I wondered what it was, and Y +lead", de: "ich habe mich gefragt, was los ist, und Y +lead"}
  - {source: "X:clause:question:!polite (は|って) Y:clause:irrealis:verb:!@exist ない と (分かる|わかる) ない", level: verb-phrase, head: 知る, subject: speaker, cost: -0.7, marks: [negative, topic], en: "we *know X:whether until Y:sub +future +negative +statement", de: "X:whether wir *wissen erst, wenn Y:perfect +statement"}
  - {source: "X:clause:plain:past (とき|時) の ため に Y:sentence:!past", level: compound-sentence, tight: true, cost: -0.4, en: Y in case X:sub:present, de: "Y, falls X:present"}
  - {source: "X:clause:plain:!polite:!topic 場合 の Y:noun:!pronoun:!formal", level: noun-phrase, tight: true, cost: -0.3, en: "Y:def if X:present", de: "Y:def für den Fall X:present:that"}
  - {source: "X:clause:plain:!polite:!topic (場合|とき|時) の こと (も|を|は)? 考える", level: verb-phrase, head: 考える, cost: -0.6, marks: [embedding], en: "が *consider <the possibility> X:present:that", de: "が *bedenken <der Fall +definite> X:present:that"}
  - {source: "X:plain:verb:!past:!polite (つもり|予定) (なら|だ たら|であれ ば)", level: verb-phrase, marks: [supposing], en: "_ *plan X:to", de: "_ *vor|haben X:to"}
  - {source: "(もし|もしも|仮に)? (私|僕|俺|自分) が X:noun:@being:!@person:!pronoun (なら|だ たら|であれ ば) Y:sentence:!past", level: compound-sentence, subject: speaker, cost: -0.5, marks: [conditioned], en: "if I were X:indef, Y +subjunctive", de: "wenn ich X:nom:indef wäre, Y +subjunctive"}
  - {source: "(一度|いちど|1 度|いったん|一旦) X:clause:plain/stem:verb:!past:!negative (と|たら) Y:sentence:negative:!request:!past", level: compound-sentence, cost: -1.2, marks: [conditioned], en: "once X:perfect Y", de: "wenn X:perfect Y"}
  - {source: "X:clause:irrealis:verb:!@exist ない と (何とも|なんとも|はっきり (と)? は)? (言える|申し上げ られる) ない", level: verb-phrase, head: 言う, subject: speaker, cost: -1.0, marks: [negative], en: "が *can say until X:shared +negative", de: "が *können das erst sagen, wenn X:shared:perfect"}
  - {source: "X:clause:volitional:verb う (と|って) 思っ たら Y:sentence:past/trailing/explanatory/progressive:!question:!request:!advice:!wish:!obligation:!ability/past", level: compound-sentence, cost: -1.0, marks: [joined], en: "I was about X:to, but Y +lead", de: "ich wollte gerade X:inf, aber Y +lead"}
  - {source: "X:clause:plain:verb:!polite:!past:!negative:!filled-が:!topic:!passive:!change:!@change/transitive の (は|も) (ちょっと|絶対 (に)?)? (嫌|いや) だ", level: verb-phrase, head: X, subject: speaker, cost: -0.7, marks: [wish, negative], en: "_ *want X:to +negative", de: "_ *möchten X:inf +negative"}
  - {source: "X:clause:plain/stem:verb:!topic:!past:!question (と|たら) (怖い|こわい|心配 だ|不安 だ) (の で|ので|から) Y:sentence", level: compound-sentence, cost: -0.8, marks: [joined, reasoned], en: "I am afraid X:that:future. Y +lead", de: "ich habe Angst X:that. Y +lead"}
  # A case that is only named asks what holds for it.
  - {source: "X:clause:plain:!polite:!topic (とき|時) (は|だ と) <*-end>", subject: speaker, cost: -0.5, marks: [question], en: [{target: "what if X:present +question", when: [question, customer]}], de: [{target: "und wenn X:present +question", when: [question, customer]}]}
  - {source: "X:clause:plain:verb:@motion/@use/@trade:!past:!polite:!topic:!progressive:!wish と <*-end>", subject: speaker, cost: -0.4, marks: [question], en: [{target: and if X +question, when: [question, customer]}], de: [{target: und wenn X +question, when: [question, customer]}]}
  - {source: "X:noun:!wh:!nominalised (だ と|です と|の 場合 (は|だ と)) <*-end>", cost: -0.3, marks: [question], en: [{target: what about X +question, when: [question, "!clerk"]}, {target: "and by X:bare +question", when: [question, "!clerk", "X:@vehicle/@card"]}], de: [{target: wie ist es bei X +question, when: [question, "!clerk"]}, {target: "und mit X:def +question", when: [question, "!clerk", "X:@vehicle/@card"]}]}
  - {source: "X:clause:stem:!verb/@status/negative:!linking:!polite たら <*-end>", cost: -0.3, marks: [question], en: [{target: "what if X:present +question", when: [question, customer]}], de: [{target: "und wenn X:present +question", when: [question, customer]}]}
  - {source: "X:noun:@shop/@eatery/@public-building/@station/@lodging:!wh (なら|だ たら|であれ ば) Y:clause:verb:transitive:ability:!@seek:!@arrange:!@show:!@say:!@use", level: simple-sentence, cost: -0.35, marks: [topic], en: "Y at X:def", de: "Y in X:def"}
  - {source: "X:noun:@vehicle:!wh (なら|だ たら|であれ ば) Y:clause:verb:progressive/@exist/@leave/@arrange/@give:!filled-が:!filled-は:!filled-を:!ability/@arrange/@give:!obligation", level: simple-sentence, slot: は, cost: -0.2, marks: [topic], en: "as for X, Y", de: bei X Y}
  - {source: "同じ X:compound:@price/@time/@quantity/@attribute (なら|だ たら|であれ ば) Y:sentence", level: compound-sentence, cost: -0.7, marks: [conditioned], en: "if X:def is the same, Y", de: "bei dem gleichen X:bare Y"}
  - {source: "(<start-*>|、) (もし)? (なけれ ば|なかっ たら|ない なら|ない よう なら) (別 に)? (いい|結構 だ|大丈夫 だ) (よ|の だ (が|けど)?|が|けど)? <*-end>", cost: -0.8, en: [{target: "if not, never mind", when: ["!question"]}], de: [{target: "wenn nicht, macht das nichts", when: ["!question"]}]}
  - {source: "X:clause:stem/conditional:!linking:!wh (たら|ば) で (いい|結構 だ|構う ない|大丈夫 だ) (の だ)? (が|けど|よ)? <*-end>", cost: -0.6, en: only if X, de: "nur, wenn X"}
  - {source: "(できたら|できれば|でき たら|でき れ ば|可能 なら|可能 であれ ば) で (いい|結構 だ|構う ない) (の で|ので|から|の だ (が|けど)) Y:sentence", level: opening-expression, cost: -1.0, en: "if possible, Y", de: Y nach Möglichkeit +mid}
  - {source: "X:clause:stem/conditional:!linking:!wh (たら|ば) で (いい|結構 だ|構う ない) (の で|ので|から|の だ (が|けど)) Y:sentence", level: compound-sentence, cost: -0.6, marks: [conditioned], en: if X Y, de: wenn X Y}
  - {source: "X:clause:plain:@feel/@status/@emotion:!question:!past (方|かた|お客様) (は|に は) Y:sentence:!respectful:!request", level: compound-sentence, cost: -0.5, marks: [conditioned], en: [{target: "if X:present Y", when: [clerk]}], de: [{target: "wenn X:present Y", when: [clerk]}]}
  - {source: "(体調|具合|気分|ご気分) (の|が) (悪い|すぐれる ない|優れる ない) (方|かた|お客様) は Y:sentence", level: compound-sentence, cost: -0.9, marks: [conditioned], en: "if you feel unwell, Y", de: "wenn Sie sich unwohl fühlen, Y"}
  - {source: "X:noun:@clock-time 発 (の (便|電車|列車|バス))? (なら|だ たら|であれ ば|だ と) Y:sentence", level: compound-sentence, cost: -0.7, en: "with the departure at X, Y", de: mit der Abfahrt um X Y}
  - {source: "X:sentence:!opened:!joined:conditional/plain:!wh:!favour:!polite:!past ((ば|なら) (それ で)? (大丈夫 だ|結構 だ|問題 (は)? ある ない|構う ない)|なら (それ で)? いい)", level: verb-phrase, head: 大丈夫, cost: -0.3, marks: [embedding, impersonal], en: "it *be fine as long as X", de: ["es *reichen, wenn X", {target: "es *sein in Ordnung, wenn X", when: ["X:plain/negative"]}]}
  - {source: "X:noun:@thing/@information/@funds:!wh (を|だけ|さえ) (いただけれ ば|頂けれ ば|いただける ば)", level: verb-phrase, head: 渡す, subject: hearer, cost: -0.2, marks: [supposing], en: [{target: "が *give us X", when: [clerk]}], de: [{target: "が *geben uns X:acc", when: [clerk]}]}
  - {source: "(もし|もしも|仮に|万一|万が一) X:sentence:!opened:!joined:stem:!linking たら Y:sentence:!past:!trailing", level: compound-sentence, tight: true, cost: -0.35, marks: [conditioned], en: *if, de: *wenn}
  - {source: "X:sentence:!opened:!joined:stem:!linking:!quoting たら 、 Y:sentence:quoting/embedding:request/offer/humble:@say", level: compound-sentence, cost: -0.6, marks: [conditioned], en: if X Y, de: wenn X Y}
  - {source: "X:noun:@time:!wh に (なら|なっ て み) ない と Y:sentence:negative:!past", level: compound-sentence, cost: -1.0, en: "Y until X:def", de: "Y vor X:def"}
  - {source: "X:noun:counted:@duration:!wh (ほど|くらい|ぐらい)? (いただけれ|頂けれ|もらえれ) ば Y:sentence", level: compound-sentence, cost: -0.7, marks: [conditioned], en: ["if you give me X, Y", {target: "if you give us X, Y", when: [clerk]}], de: ["wenn Sie mir X:acc Zeit geben, Y", {target: "wenn du mir X:acc Zeit gibst, Y", when: [informal]}, {target: "wenn Sie uns X:acc Zeit geben, Y", when: [clerk]}]}
  - {source: "X:clause:supposing:verb 、 Y:sentence:@say/@think/@know/@ask:!quoting", level: compound-sentence, tight: true, cost: -0.8, marks: [conditioned], en: if X Y, de: wenn X Y}
senses:
  - {ja: 教える, pos: verb, de: {target: "が *nennen (に:dat) を", examples: [foodを, artifactを]}}

tests:
  - {ja: "もう行かないといけないので、また電話します。", speaker: A, en: "I have to go now, so I will call again.", de: "Ich muss jetzt gehen, deshalb rufe ich wieder an."}
  - {ja: "教えてくれれば手伝ったのに。", speaker: A, en: "If you had let me know, I would have helped.", de: "Wenn du mir Bescheid gesagt hättest, hätte ich geholfen."}
  - {ja: "参加したいんだったら、教えて。", speaker: A, en: "If you want to take part, let me know.", de: "Wenn du teilnehmen willst, sag mir Bescheid."}
  - {ja: もし私があなたなら、行きません。, en: "If I were you, I wouldn't go.", de: "An Ihrer Stelle würde ich nicht gehen."}
  - {ja: 私の知っている限りでは、彼は医者だ。, en: "As far as I know, he is a doctor.", de: "Meines Wissens ist er Arzt."}
  - {ja: できれば、明日来てください。, en: "If possible, please come tomorrow.", de: "Bitte kommen Sie morgen nach Möglichkeit."}
  - {ja: トムはメガネがないと何も読めない。, en: "Tom can't read anything without glasses.", de: "Ohne Brille kann Tom nichts lesen."}
  - {ja: このバスに乗れば、空港まで行けますか。, en: "If I take this bus, can I go to the airport?", de: "Kann ich zum Flughafen fahren, wenn ich diesen Bus nehme?"}
  - {ja: 地図が必要な方は、お知らせください。, speaker: clerk, en: "If you need a map, please let us know.", de: "Wenn Sie eine Karte brauchen, sagen Sie uns bitte Bescheid."}
  - {ja: 雨が降った場合はツアーがありますか。, en: "If it rains, is there a tour?", de: "Gibt es eine Tour, wenn es regnet?"}
  - {ja: 事故の際は警察に連絡してください。, speaker: clerk, en: "In case of an accident, please contact the police.", de: "Bei einem Unfall informieren Sie bitte die Polizei."}
  - {ja: 箱を開けたら、皿が割れてるんです。, speaker: customer, en: "I opened the box, and the plate is broken.", de: "Ich habe den Karton geöffnet, und der Teller ist zerbrochen."}
  - {ja: タクシーだといくらですか。, speaker: customer, en: "By taxi, how much is it?", de: "Wie viel kostet es mit dem Taxi?"}
  - {ja: 遅れると困ります。, speaker: customer, en: "It would be a problem if I was late.", de: "Es wäre ein Problem, wenn ich mich verspäte."}
  - {ja: どのバスに乗れば空港に行けますか。, speaker: customer, en: "What bus do I have to take to be able to go to the airport?", de: "Welchen Bus muss ich nehmen, um zum Flughafen fahren zu können?"}
  - {ja: 窓を開けると、猫が入ってきます。, speaker: customer, en: "If I open the window, a cat will come in.", de: "Wenn ich das Fenster öffne, kommt eine Katze herein."}
  - {ja: 十時になったら、ロビーにお越しください。, speaker: clerk, en: "At 10 o'clock please come to the lobby.", de: "Um 10 Uhr kommen Sie bitte in die Lobby."}
  - {ja: 箱を開けたら、お皿が割れてるんです。, speaker: customer, en: "I opened the box, and the plate is broken.", de: "Ich habe den Karton geöffnet, und der Teller ist zerbrochen."}
  - {ja: そう考えると電車がいいです。, speaker: customer, en: "Seen that way, I would prefer a train.", de: "So gesehen hätte ich gern einen Zug."}
  - {ja: 電話番号もあれば教えてください。, speaker: customer, en: "Please tell me the phone number, if you have it.", de: "Bitte nennen Sie mir die Telefonnummer, falls bekannt."}
  - {ja: 雨が降ったら大変ですね。, speaker: customer, en: "If it rains, it is hard.", de: "Wenn es regnet, ist es anstrengend."}
  - {ja: 十二時を過ぎると混みます。, speaker: clerk, en: "After 12 o'clock, it gets crowded.", de: "Nach 12 Uhr wird es voll."}
  - {ja: "問い合わせたら、来週届くそうです。", speaker: A, en: "I asked, and I hear it will arrive next week.", de: "Ich habe mich erkundigt, und ich habe gehört, dass es nächste Woche ankommt."}
  - {ja: "コピーでよければ、すぐ送ります。", speaker: A, en: "If the copy will do, I will send it right away.", de: "Wenn die Kopie recht ist, schicke ich sie sofort."}
  - {ja: "もし、私が鳥だったら君のところに飛んでいきたい。", speaker: A, en: "If I were a bird, I would want to fly to you.", de: "Wenn ich ein Vogel wäre, wollte ich zu dir fliegen."}
  - {ja: "雨が降った場合は？", speaker: customer, en: "What if it rains?", de: "Und wenn es regnet?"}
  - {ja: "払おうと思ったら、財布がなかったんです。", speaker: customer, en: "I was about to pay, but there was no wallet.", de: "Ich wollte gerade bezahlen, aber es gab keine Geldbörse."}
  - {ja: "朝食をご希望の場合は、前日までにお申し付けください。", speaker: clerk, en: "If you want breakfast, please let us know by the previous day.", de: "Wenn Sie Frühstück wünschen, sagen Sie uns bitte bis zum Vortag Bescheid."}
  - {ja: "コンビニなら、コピーできますよ。", speaker: clerk, en: "You can copy it at the convenience store.", de: "Sie können ihn im Minimarkt kopieren."}
  - {ja: "なければ、いいです。", speaker: customer, en: "If not, never mind.", de: "Wenn nicht, macht das nichts."}
  - {ja: "四時までに戻れば大丈夫です。", speaker: clerk, en: "It is fine as long as you return by 4 o'clock.", de: "Es reicht, wenn Sie bis 4 Uhr zurückkommen."}
  - {ja: "もし先に着いたら、電話します。", speaker: customer, en: "If I arrive first, I will call.", de: "Wenn ich zuerst ankomme, rufe ich an."}
  - {ja: "当日にならないとわかりません。", speaker: clerk, en: "I don't know until that day.", de: "Ich weiß es vor diesem Tag nicht."}
  - {ja: "お電話いただければ、お迎えに上がったのですが。", speaker: clerk, en: "If you had called me, we would have picked you up.", de: "Wenn Sie mich angerufen hätten, hätten wir Sie abgeholt."}
  - {ja: "三週間いただければやります。", speaker: A, en: "If you give me three weeks, I will do it.", de: "Wenn Sie mir drei Wochen Zeit geben, mache ich es."}
  - {ja: "切符をなくした場合って、どうなるんですか。", speaker: customer, en: "If I lose my ticket, what happens?", de: "Was passiert, wenn ich meine Fahrkarte verliere?"}
