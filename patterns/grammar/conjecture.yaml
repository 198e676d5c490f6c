version: 1
# Conjecture and hearsay. A noun takes most of these forms with no copula.
patterns:
  # Probability
  - source: "X:plain/root (の)? だろう"
    level: verb-phrase
    marks: [conjecture, probable]
    en:
      - probably X +mid
      - {target: X +question, when: [wh, "!exclamation"]}
      - {target: "I *suppose X:that", when: ["X:negative", "!wh"]}
      - {target: "I *suppose X:that:future", when: ["X:negative", "X:verb:!past:!progressive:!stative:!ability:!obligation", "!wh"]}
      - {target: probably X +future +mid, when: ["X:verb:!past:!progressive:!stative:!ability:!obligation:!advice:!wish:!negative", "!wh"]}
    de: [wahrscheinlich X +mid, {target: wohl X +question +mid, when: [wh]}]
  - source: "X:noun だろう"
    level: verb-phrase
    marks: [conjecture, probable]
    en: ["が probably *be X:nom", {target: "が *be X:nom +question", when: ["X:wh"]}]
    de: ["が wahrscheinlich *sein X:nom", {target: "が *sein X:nom +question", when: ["X:wh"]}]
  - {source: "X:stem たろう", level: verb-phrase, cost: -0.2, marks: [conjecture, probable, past], en: probably X +past +mid, de: wahrscheinlich X +past +mid}
  # From somebody who speaks plainly, でしょう is not polite but asks for agreement.
  - {source: "X:noun:!wh:!nominalised でしょう <*-end>", level: verb-phrase, marks: [tagged], en: [{target: "が *be X:nom, right?", when: &coaxing [informal, "!wh"]}], de: [{target: "が *sein doch X:nom, oder?", when: *coaxing}]}
  - {source: "X:plain/root:!question:!offer (の)? でしょう <*-end>", level: verb-phrase, cost: -0.03, marks: [tagged], en: [{target: "X, right?", when: *coaxing}], de: [{target: "doch X, oder? +mid", when: *coaxing}]}
  - source: "X:plain/root (の)? かも (しれる ない|知れる ない|わかる ない|ね|よ|な|だ)?"
    level: verb-phrase
    marks: [conjecture, possible, tagged]
    en: ["_ *might X:inf", {target: maybe X, when: ["X:ability/obligation/advice/permission/wish"]}]
    de: vielleicht X +mid
  - {source: "X:noun かも (しれる ない|知れる ない|ね|よ|な)?", level: verb-phrase, marks: [conjecture, possible, tagged], en: "が *might be X:nom", de: "が vielleicht *sein X:nom"}
  - source: "X:plain/root に (違いない|ちがいない|違い ない|決まる て いる)"
    level: verb-phrase
    marks: [conjecture]
    en: ["_ *must X:inf", {target: surely X +mid, when: ["X:negative/ability"]}]
    de: bestimmt X +mid
  - {source: "X:noun に (違いない|ちがいない|違い ない|決まる て いる)", level: verb-phrase, marks: [conjecture], en: "が *must be X:nom", de: "が *müssen X:nom sein"}
  - source: "X:plain (はず|筈) (だ|<*-end>|よ|(でしょ|でしょう|だろ|だろう) <*-end>)"
    level: verb-phrase
    marks: [conjecture]
    en: ["_ *should X:inf", {target: "I *be sure X:sub", when: ["X:negative/past"]}]
    de: ["_ *müssten X:inf", {target: "ich *sein sicher X:that", when: ["X:negative/past"]}]
  - {source: "X:plain (はず|筈) だ た", level: verb-phrase, marks: [conjecture, past], en: "_ *be supposed X:to +past", de: "_ *sollen eigentlich X:inf +past"}
  - {source: "X:irrealis/stem:!ability ない (はず|筈) (だ|<*-end>|よ)", level: verb-phrase, cost: 0.8, marks: [conjecture, negative], en: "_ *should X:inf +negative", de: "_ *dürften X:inf +negative"}
  - {source: "X:stem:transitive:@trade/@arrange/@say/@ask/@give て ある はず (だ|<*-end>|よ)", level: verb-phrase, cases: {が: を}, cost: 0.5, marks: [conjecture, first-person, stative], en: "I *be sure X:sub:past", de: "ich *sein sicher X:that:past"}
  - {source: "X:stem:verb て そう (だ|<*-end>|よ|ね)", level: verb-phrase, cost: 0.3, marks: [conjecture], en: probably X +progressive +mid, de: wohl X +progressive +mid}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question (もの|もん) (だ)? と (ばかり)? (思う|思い込む) て いる", level: verb-phrase, head: 思う, cost: -0.6, marks: [embedding], en: "が *assume X:that", de: "が *aus|gehen davon X:that +sein"}
  - {source: "X:noun の (はず|筈) だ", level: verb-phrase, marks: [conjecture], en: "が *should be X:nom", de: "が *müssten X:nom sein"}
  - {source: "X:noun:@time から の (はず|筈) だ", level: verb-phrase, head: 始まる, cost: -0.3, marks: [conjecture], en: ["が *be supposed to start on X", {target: "が *be supposed to start at X", when: ["X:@clock-time"]}, {target: "が *be supposed to start X", when: ["X:adverbial"]}], de: "が *sollten ab X beginnen"}
  - {source: "X:plain とか だろう か", level: verb-phrase, marks: [question], en: X for example +question, de: X zum Beispiel +mid +question}
  - {source: "X:plain (はず|筈|わけ) (が|は)? ない", level: verb-phrase, marks: [conjecture, negative],
     en: ["_ *can possibly X:inf +negative", {target: possibly X +negative +mid, when: ["X:ability"]}], de: ["_ *können unmöglich X:inf", {target: unmöglich X +mid, when: ["X:ability"]}]}
  - {source: "X:plain (可能性|恐れ|おそれ) (が|は|も) ある", level: verb-phrase, marks: [conjecture], en: "_ *may X:inf", de: möglicherweise X +mid}
  - {source: "X:noun:!nominalised (と いう|って いう|って) 感じ だ", level: verb-phrase, cost: -0.1, en: "が *be something like X:indef", de: "が *sein so etwas wie X:indef"}
  - {source: "X:clause:stem:verb そう で (少し|ちょっと)? (不安|心配|怖い) (だ)?", level: verb-phrase, head: 心配する, cost: -0.3, marks: [embedding], en: "I *be afraid X:that:future", de: "ich *befürchten X:that"}
  - {source: "X:stem:verb そう だろう か", level: verb-phrase, marks: [conjecture, question], en: "_ *be likely X:to +question", de: voraussichtlich X +mid +question}
  - {source: "X:plain:verb (見込み|見通し|模様|予想|予報) (だ|と なる て いる|の よう だ)", level: verb-phrase, marks: [conjecture], en: "_ *be expected X:to", de: voraussichtlich X +mid}
  - {source: "(多分|たぶん|(もしか|ひょっと) (したら|すると|して)) Y:sentence:possible", level: simple-sentence, en: Y, de: Y}
  - {source: "(多分|たぶん|おそらく|恐らく|必ず|必ず しも|必ずしも) Y:sentence:probable/uncertain", level: simple-sentence, en: Y, de: Y}
  - {source: "(多分|たぶん|おそらく|恐らく) X:clause:plain:!question:!conjecture:!wish:!joined と (思う|思います) (よ|ね|けど|が)? <*-end>", level: verb-phrase, head: X, cost: -0.7, marks: [conjecture], en: [probably X +mid, {target: probably X +future +mid, when: ["X:verb:!past:!progressive:!stative:!ability:!obligation:!advice:!copula:!@existence"]}], de: wahrscheinlich X +mid}
  # What must have been so for somebody, and what they must feel.
  - {source: "X:plain/root:@feel/@emotion/@difficulty/@temperature:past/progressive:!negative:!ability:!passive だろう (ね|ねえ|な)? <*-end>", level: verb-phrase, cost: -0.05, marks: [conjecture], en: [{target: "_ *must X:inf", when: &sympathy ["!question", "!wh"]}], de: [{target: bestimmt X +mid, when: *sympathy}]}
  - {source: "X:plain:wish/@know:!first-person:!negative (の)? だろう <*-end>", level: verb-phrase, subject: hearer, cost: 0.02, marks: [tagged], en: [{target: "X, right?", when: ["!wh", "!clerk"]}], de: [{target: "doch X, oder? +mid", when: ["!wh", "!clerk"]}]}
  # Nobody guesses at their own wishes.
  - {source: "X:plain:wish:!first-person:!negative だろう", level: verb-phrase, subject: hearer, cost: -0.02, marks: [conjecture, probable], en: [{target: probably X +mid, when: &guessed-wish ["!wh", "!question"]}], de: [{target: sicher X +mid, when: *guessed-wish}]}
  # Of what is already so, a closing だろう appeals to what the hearer knows, and のだろう draws a conclusion.
  - {source: "X:plain:verb:past/progressive:!past/!progressive/@say:!passive:!favour:!ability:!explanatory:!copula:!@feel:!@emotion だろう <*-end>", level: verb-phrase, cost: -0.03, marks: [tagged], en: [{target: "X, right?", when: &appealed [informal, "!wh"]}], de: [{target: "doch X, oder? +mid", when: *appealed}]}
  - {source: "X:plain:!question の だろう (ね|な)? <*-end>", level: verb-phrase, cost: 0.05, marks: [conjecture, first-person], en: [{target: "I *suppose X:sub", when: &deduced ["!wh", "!question"]}], de: [{target: wohl X +mid, when: *deduced}]}
  - {source: "X:plain:progressive/explanatory:negative だろう (ね|な) <*-end>", level: verb-phrase, cost: -0.5, marks: [tagged, first-person], en: [{target: "I *hope X:sub +statement", when: &warned ["!wh", "!customer", "!clerk"]}], de: [{target: hoffentlich X +mid +statement, when: *warned}]}
  - {source: "X:plain/root (の)? (か|かな|かなあ|かなぁ|かなー|の では) (と|って|と は) (思う|存じる|存じます|考える) (て いる|て <*-end>)?", level: verb-phrase, marks: [conjecture, first-person], en: "I *think X:that", de: ["ich *denken X:that", {target: wohl X +mid, when: [clerk, "X:!conjecture"]}]}
  # ではないか is no denial: it puts a view forward.
  - {source: "X:plain/root (の)? では ない (か|かな|かなあ|だろう か|の か) (と|って|と は) ((思う|考える|存じる|感じる|見る|みる|推測 する|予想 する|想像 する) (て いる)?|思う れる|考える られる|いう 気 が する|<*-end>)", level: verb-phrase, cost: -0.5, marks: [conjecture, first-person], en: "I *think X:that", de: "ich *denken X:that"}
  - {source: "X:plain/root (の)? では ない (か|かな|かなあ|だろう か) (と|って) (思う|考える) (て いる)? て (ね|さ)? <*-end>", level: verb-phrase, cost: -1.0, marks: [conjecture, first-person], en: "I *think X:sub", de: "ich *denken X:that"}
  - {source: "X:irrealis/stem ない と も 限る ない", level: verb-phrase, cost: -0.4, marks: [conjecture], en: "_ *could well X:inf", de: "_ *könnten durchaus X:inf"}
  - {source: "X:stem:adjective:!negative:!wish ない (か|かな) (と|って) 思う (て <*-end>|て いる)?", level: verb-phrase, cost: -0.3, marks: [conjecture, first-person], en: "I *wonder X:whether:negative", de: "ich *fragen mich X:whether:negative"}
  - {source: "早く X:clause:irrealis:verb:!ability:!progressive ない (かな|かなあ|かなぁ|かしら) <*-end>", level: verb-phrase, head: X, cost: -0.5, marks: [wish, tagged, first-person], en: "I *can wait until X:sub +negative +statement", de: "ich *können es kaum erwarten X:that +statement"}
  - {source: "X:noun:!wh:!nominalised では ない (か|かな|かなあ|だろう か) (と|って|と は) ((思う|考える|存じる|感じる|見る|推測 する|疑う) (て いる)?|思う れる|考える られる|<*-end>)", level: verb-phrase, cost: -0.3, marks: [conjecture, possible], en: "が *might be X:nom", de: "が *könnten X:nom sein"}
  - {source: "X:sentence:!opened:!joined:plain:!polite の では ない (か|かな|だろう か) (と|って) 期待 する (て いる)?", level: verb-phrase, head: 希望する, cost: -0.6, marks: [embedding], en: "が *hope X:that", de: "が *hoffen X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!polite の では ない (か|かな|だろう か) (と|って) (懸念 する|危惧 する|疑う) (て いる)?", level: verb-phrase, head: 心配する, cost: -0.6, marks: [embedding], en: "が *be concerned X:that", de: "が *befürchten X:that"}
  - {source: "X:plain:!polite の では ない か <*-particle>", level: verb-phrase, cost: 0.1, marks: [conjecture, plain], en: perhaps X +mid, de: vielleicht X +mid}
  - {source: "X:root か と (思う れる|<*-end>)", level: verb-phrase, cost: -0.3, marks: [conjecture], en: probably X +mid, de: wohl X +mid}
  - {source: "X:plain/root:!question の では ない だろう か <*-end>", level: verb-phrase, cost: -0.15, marks: [conjecture, tagged, first-person], en: [{target: "I *would think X:sub +statement", when: &ventured ["!wh", "!customer", "X:!negative:!past"]}], de: [{target: doch wohl X +mid +statement, when: *ventured}]}
  # What the speaker had expected, or has been wondering.
  - source: "X:plain/root:!question:!offer:!wish (の)? か と (ばかり)? 思う (て いる)? た"
    level: verb-phrase
    cost: -0.2
    marks: [conjecture, past, first-person]
    en:
      - {target: "I *think X:sub +past", when: ["!wh", "!question"]}
      - {target: "I *think X:sub:future +past", when: ["!wh", "!question", "X:verb:!past:!progressive:!stative:!ability:!obligation:!copula:!@existence"]}
      - {target: "I *wonder X:whether +past +progressive", when: [wh, "!question"]}
    de: [{target: "ich *denken X:that +past", when: ["!wh", "!question"]}, {target: "ich *fragen mich X:whether +past", when: [wh, "!question"]}]
  - {source: "X:plain/root:!question:!offer:!wish (の)? (か|かな|かなあ|だろう) (と|って) (思っ|思い まし) て (ね|さ)? <*-end>", level: verb-phrase, cost: -0.7, marks: [first-person], en: [{target: "I *wonder X:whether +past +progressive", when: [wh]}], de: [{target: "ich *fragen mich X:whether +past", when: [wh]}]}
  - {source: "X:irrealis:ability/@exist/@possibility ない (もの)? (か|かな|かなあ) (と|って) (思っ|思い まし) て (ね|さ)? <*-end>", level: verb-phrase, cost: -0.7, marks: [first-person], en: "I *wonder X:whether +past +progressive", de: "ich *fragen mich X:whether +past"}
  - {source: "X:sentence:!opened:!joined:!topic:plain の では (ない (か|だろう か))? と (心配 する|心配 だ|不安 だ|恐れる|気 を もむ)", level: verb-phrase, head: 心配する, cost: -0.3, en: "が *be afraid X:that", de: "が *befürchten X:that"}
  - {source: "X:plain (よう な)? (気|感じ) (が|も)? する", level: verb-phrase, marks: [conjecture, first-person], en: "I *feel X:that", de: "ich *haben <das Gefühl> X:that"}
  - {source: "X:noun:!wh:!nominalised (か|かな) と ((思う|存じる|存じます) (て いる)?|思う れる|<*-end>)", level: verb-phrase, marks: [conjecture], en: "が probably *be X:nom", de: "が wohl *sein X:nom"}
  - {source: "X:noun:!wh:!nominalised:compound/counted/pronoun/@being/@thing/@time/@place/@speech/@trouble/@activity/@money ((か|かな) と (ばかり)? 思う (て いる)?|だ と (ばかり 思う (て いる)?|思う て いる)) た", level: verb-phrase, cost: -0.2, marks: [conjecture, past, first-person], en: [{target: "I thought が *be X:nom +past +lead", when: ["!question"]}], de: [{target: "ich dachte, が *sein X:nom +subjunctive +lead", when: ["!question"]}]}
  - {source: "X:plain:verb (予定|つもり) か と (思う|存じる|存じます)", level: verb-phrase, marks: [conjecture, intention], en: "_ probably *plan X:to", de: "_ wohl *planen X:to"}
  - {source: "X:plain:verb:!past と よろしい", level: verb-phrase, marks: [advice], en: "_ *could X:inf", de: "_ *könnten X:inf"}
  - {source: "X:volitional う ((か|かな|かなあ) と (も|は) (思う|考える) (て いる)?|(か|かな|かなあ) と <*-end>|(か|かな) と 思う て <*-end>)", level: verb-phrase, subject: speaker, cost: -0.2, marks: [intention], en: "_ *think of X:ing +progressive", de: "_ *überlegen X:to"}

  # Appearance
  - source: "X:root そう (だ|<*-end>|よ|ね|に (は|も)? (見える|思える))"
    level: verb-phrase
    marks: [conjecture]
    en:
      - "_ *look X:adj"
      - {target: "_ *seem X:adj", examples: [[difficulty], [character], [possibility], [necessity]]}
      - {target: "_ *seem X:to", examples: [[abundance], [=痛い], [=かゆい]]}
      - {target: "_ *sound X:adj", examples: [[=面白い], [=楽しい], [=いい], [=良い]]}
    de:
      - "_ *aus|sehen X:adj"
      - {target: anscheinend X +mid, examples: [[difficulty], [character], [possibility], [necessity], [abundance], [=痛い], [=かゆい]]}
      - {target: "_ *klingen X:adj", examples: [[=面白い], [=楽しい], [=いい], [=良い]]}
  - source: "X:stem:verb そう (だ|<*-end>|よ|ね)"
    level: verb-phrase
    marks: [conjecture]
    en: ["it *look like X:sub:future", {target: "_ *seem X:to", when: ["X:progressive/@exist"]}, {target: probably X +mid, when: ["X:ability"]}, {target: "_ *be likely X:to", when: [question]}, {target: '_ *be "about" X:to', examples: &imminent [[=泣く], [=吐く], [=倒れる], [=落ちる], [=切れる], [=外れる], [=こぼれる], [=あふれる], [=生まれる]]}]
    de: [wohl X +mid, {target: gleich X +mid, examples: *imminent}]
  - source: "X:stem:verb:!progressive:!negative そう (だ|だろう)? (か|かな)? <*-end>"
    level: verb-phrase
    cost: -0.1
    marks: [conjecture, question, first-person]
    en:
      - {target: "you *think X:sub:future +question", when: [question, "!wh"]}
      - {target: "you *think X:sub +question", when: [question, "!wh", "X:ability/@exist"]}
    de: [{target: wohl X +question +mid, when: [question, "!wh"]}]
  - {source: "X:root:@value/@possibility/@difficulty/@necessity そう (だ|だろう)? (か|かな)? <*-end>", level: verb-phrase, cost: -0.15, marks: [conjecture, question, first-person], en: [{target: "you *think X:sub:future +question", when: [question, "!wh"]}], de: [{target: wohl X +question +mid, when: [question, "!wh"]}]}
  - source: "X:stem:verb そう (に|も|にも|では) ない"
    level: verb-phrase
    marks: [conjecture, negative]
    en: ["_ *be unlikely X:to", {target: probably X +negative +mid, when: ["X:ability"]}]
    de: wohl X +negative +mid
  - {source: "X:irrealis/stem (なさ|な) そう (だ|<*-end>|よ|ね)", level: verb-phrase, marks: [conjecture, negative], en: "_ *seem X:to +negative", de: anscheinend X +negative +mid}
  - {source: "X:clause:root そう に Y:verb", level: simple-sentence, en: "Y X:adv", de: "Y X:adv"}
  - {source: "X:root そう (に|な 顔 を) する (て いる)?", level: verb-phrase, cost: -0.2, marks: [verb, "!adjective", "!adjectival"], en: "_ *look X:adj", de: "_ *aus|sehen X:adj"}
  - source: "X:plain/root (よう|みたい) (だ|<*-end>|よ|ね)"
    level: verb-phrase
    marks: [conjecture, apparent]
    en: ["_ *seem X:to", {target: "it *seem X:that", when: ["X:negative/ability/obligation/past"]}]
    de: anscheinend X +mid
  - {source: "X:plain/root よう に (見える|思える|思う れる)", level: verb-phrase, marks: [conjecture], en: "_ *seem X:to", de: "_ *scheinen X:to"}
  - source: "X:noun (の よう|みたい) (だ|<*-end>|よ|ね)"
    level: verb-phrase
    marks: [conjecture]
    en: が *seem like X
    de: ["が *scheinen X:nom zu sein", {target: が *sein wie X, examples: [[thing], [organism], [=夢], [=子供]]}]
  - {source: "X:noun (の よう|みたい) に 見える", level: verb-phrase, marks: [conjecture], en: が *look like X, de: が *aus|sehen wie X}
  - {source: "X:adjective:stem 見える", level: verb-phrase, marks: [conjecture, verb, "!adjective"], en: "_ *look X:adj", de: "_ *aus|sehen X:adj"}
  - {source: "X:root に 見える", level: verb-phrase, marks: [conjecture, verb, "!adjective", "!adjectival"], en: "_ *look X:adj", de: "_ *aus|sehen X:adj"}
  - {source: "X:plain/root (らしい|っぽい)", level: verb-phrase, marks: [hearsay, apparent], en: apparently X, de: anscheinend X +mid}
  - {source: "X:noun (らしい|っぽい)", level: verb-phrase, cost: 0.1, marks: [hearsay], en: "が *seem to be X:nom", de: "が anscheinend *sein X:nom"}
  - {source: "忘れ っぽい", level: verb-phrase, head: 優しい, en: が *be forgetful, de: が *sein vergesslich}
  - {source: "X:noun:@personal-name/@personal-pronoun/@kin らしい (です)? (ね|な|なあ|わ ね) <*-end>", level: verb-phrase, head: 似る, cost: -0.3, marks: [tagged], en: that *be just like X, de: "das *sein typisch für X:acc"}
  - {source: "X:plain ((という|って|って いう)? 感じ|とか) (だ|だろう <*-particle>|で <*-end>)", level: verb-phrase, cost: 0.1, en: X, de: X}
  - {source: "(どうやら|どうも) Y:sentence:apparent", level: simple-sentence, en: Y, de: Y}

  # Hearsay
  - {source: "X:plain ((そう|と の こと) (だ|よ|<*-end>)|の だ (って|とか) (ね|な|さ)? <*-end>|という 話 だ)", level: verb-phrase, marks: [hearsay, first-person], en: &told ["I *hear X:that +statement", {target: "I *understand X:that", when: [clerk]}], de: &gesagt ["ich *hören X:that +past +statement", {target: "wie ich höre, X", when: [clerk]}]}
  - {source: "X:plain の だ って (ね|な) <*-end>", level: verb-phrase, cost: -0.1, marks: [hearsay, tagged, first-person], en: *told, de: *gesagt}
  - {source: "X:plain の だ って <*-end>", level: verb-phrase, cost: -0.1, marks: [hearsay, tagged, first-person], en: [{target: "I *hear X:that +statement", when: [question]}], de: [{target: "ich *hören X:that +past +statement", when: [question]}]}
  # What is heard is the whole story, and not only its last step.
  - {source: "X:sentence:!opened:complex:!joined:plain:!polite そう (だ (よ|ね)?|よ) <*-end>", level: verb-phrase, head: X, cost: -0.4, marks: [hearsay], en: ["apparently, X +lead", {target: "I *understand X:that", when: [clerk]}], de: [anscheinend X, {target: "wie ich höre, X", when: [clerk]}]}
  - {source: "X:plain そう じゃ ない (か)? <*-end>", level: verb-phrase, cost: 0.05, marks: [hearsay, tagged, first-person], en: "I *hear X:that +statement", de: "ich *hören X:that +past +statement"}
  - {source: "X:noun:@being から (連絡|電話|メール) が あっ て Y:sentence:hearsay", level: compound-sentence, cost: -1.2, marks: [joined], en: "I have heard from X:def. Y +lead", de: "ich habe eine Nachricht von X:def. Y +lead"}
  - {source: "X:sentence:!opened:!joined:plain/root:!wish:!intention:!respectful/favour と の こと だ (た)? <*-end>", level: verb-phrase, head: X, cost: -0.6, marks: [hearsay, embedding], en: *told, de: *gesagt}
  - {source: "X:plain って (よ|さ)? <*-end>", level: verb-phrase, cost: 0.3, marks: [hearsay], en: X, de: X}
  - {source: "X:plain:!request:!question:!offer:!first-person:!prohibition:!advice:!hearsay って (よ|さ)? <*-end>", level: verb-phrase, cost: 0.25, marks: [hearsay, apparent], en: [{target: apparently X, when: &passed-on ["!question", "!exclamation"]}], de: [{target: anscheinend X +mid, when: *passed-on}]}
  - {source: "X:stem:verb たって (よ|さ)? <*-end>", level: verb-phrase, marks: [hearsay, apparent, past], en: [{target: apparently X +past, when: *passed-on}], de: [{target: anscheinend X +past +mid, when: *passed-on}]}
  - {source: "X:plain ((という|って|って いう) (こと|わけ) だ|わけ (だ|よ|ね|<*-end>))", level: verb-phrase, marks: [explanatory], en: X, de: X}
  - {source: "X:plain (という|って|って いう) (こと|わけ) (だ (ね|よね)|ね)", level: verb-phrase, marks: [explanatory, tagged], en: "so X, right? +lead", de: "also X, richtig? +mid"}
  - {source: "X:plain わけ (だ (ね|な)|ね) <*-end>", level: verb-phrase, cost: -0.6, marks: [explanatory], en: [{target: so X +lead, when: ["!wh"]}], de: [{target: also X +mid, when: ["!wh"]}]}
  - {source: "X:plain (わけ だ|わけ か) <*-end>", level: verb-phrase, cost: -0.1, marks: [explanatory], en: [{target: so X +lead, when: &concluded [informal, "!wh"]}], de: [{target: also X +mid, when: *concluded}]}
  - {source: "X:plain わけ (な の)? <*-end>", level: verb-phrase, cost: -0.5, marks: [explanatory, question], en: [{target: so X +question +lead, when: [question, "!wh"]}, {target: X +question, when: [question, wh]}], de: [{target: also X +question +mid, when: [question, "!wh"]}, {target: denn X +question +mid, when: [question, wh]}]}
  - {source: "(どうりで|道理 で) X:clause:plain:!joined (わけ|はず) (だ|よ|ね) (ね|よ)? <*-end>", cost: -1, en: "no wonder X:sub", de: "kein Wunder X:that"}
  - {source: "X:plain/root (という|って|って いう) (こと|わけ) (だ か|だろう か|か|かな <*-end>|かしら <*-end>)", level: verb-phrase, cost: -0.1, marks: [explanatory, question, inferred], en: "you *mean X:that +question", de: "das *heißen X:that +question"}
  - source: "X:sentence:!opened:!joined:plain:!polite:!question (って|と いう|って いう) こと (かい|な の|だ (よ)?|よ)? <*-end>"
    level: verb-phrase
    head: X
    cost: -0.5
    marks: [explanatory, inferred, embedding]
    en: [{target: "that *mean X:sub", when: [informal, "!question"]}, {target: "you *mean X:sub +question", when: [question]}]
    de: [{target: "das *heißen X:that", when: [informal, "!question"]}, {target: "das *heißen X:that +question", when: [question]}]
  - {source: "X:bare:honorific (という|って) こと (だ (ね|よね)|ね)", level: verb-phrase, cost: -0.4, subject: hearer, marks: [tagged], en: "so X, right?", de: "also X, richtig?"}
  - {source: "X:noun (という|って) こと (だ (ね|よね)|ね)", level: verb-phrase, marks: [explanatory, tagged], en: "so が *be X:nom, right?", de: "が also *sein X:nom, richtig?"}
  - {source: "X:noun:!wh (という|って|って いう) こと (だ|だろう) か", level: verb-phrase, cost: -0.2, marks: [explanatory, question, inferred], en: "so が *be X:nom +question", de: "が also *sein X:nom +question"}
  - {source: "(それ (って|は)|つまり|と いう こと は) Y:sentence:inferred", level: opening-expression, cost: -0.6, en: Y, de: Y}
  - {source: "X:noun (に よる と|に よれ ば|の 話 で は|の 話 だ と) Y:sentence:!joined:plain (そう|と の こと) だ", level: simple-sentence, cost: -0.5, en: "according to X:def, Y", de: "laut X:def Y"}
  - {source: "X:plain:progressive/intention/wish:@think/intention/wish/@seek ところ だ", level: verb-phrase, cost: -0.2, en: X, de: X}
  - {source: "X:plain:verb:!past (もの|もん) (な の)? (だ|だろう) か", level: verb-phrase, cost: -0.4, marks: [question], en: X +question, de: X +question}
  - {source: "X:plain:!past:!ability/negative (もの|もん) (だ|(よ|さ) <*-end>)", level: verb-phrase, cost: 0.2, marks: [explanatory], en: X, de: X}
  - {source: "(病気|ご病気) (の よう|みたい) だ", level: verb-phrase, head: 元気, marks: [conjecture], en: が *seem to be ill, de: が *sein anscheinend krank}
  # A clerk recalls what the guest wants or will do.
  - {source: "X:plain:wish/respectful/intention:!first-person (と の こと|と いう こと) (でし たら|です の で|でし た の で|な の で|です から)", level: verb-phrase, subject: hearer, marks: [recalled], en: [{target: X, when: [clerk, question]}], de: [{target: X, when: [clerk, question]}]}
  - {source: "X:sentence:recalled:!joined <> Y:sentence:question", level: compound-sentence, cost: -1.4, marks: [joined], en: X. Y, de: X. Y}
  - {source: "(てっきり)? X:root だ (と|って) (ばかり)? 思う (て いる)? た", level: verb-phrase, cost: -0.5, marks: [conjecture, past, first-person, embedding], en: [{target: "I *think X:sub:past +past", when: ["!question"]}], de: [{target: "ich *denken X:that +past", when: ["!question"]}]}
  - {source: "X:noun:@illness の (可能性|恐れ|おそれ|疑い) (が|は|も) ある", level: verb-phrase, head: 可能性, cost: -0.3, marks: [conjecture, impersonal], en: "it *could be X:indef", de: "es *können X:nom:indef sein +subjunctive"}
  - {source: "X:plain/root の では ない (かな|かなあ|かなぁ|かしら) <*-end>", level: verb-phrase, cost: -0.2, marks: [conjecture, tagged, first-person], en: [{target: "I *think X:sub +statement", when: &mused ["!wh"]}], de: [{target: "ich *glauben X:that +statement", when: *mused}]}
  - {source: "X:noun:!wh:!nominalised では ない (かな|かなあ|かなぁ|かしら) <*-end>", level: verb-phrase, cost: -0.2, marks: [conjecture, tagged], en: "I think が *be X:nom +lead", de: "が *sein wohl X:nom"}
  - {source: "X:noun:!wh:!nominalised だ た (かな|かなあ|かなぁ) <*-end>", level: verb-phrase, cost: -0.2, marks: [conjecture, tagged, past], en: [{target: "I think が *be X:nom +past +lead", when: &recalling ["!wh"]}], de: [{target: "が *sein wohl X:nom +past", when: *recalling}]}
  - {source: "X:plain:!polite (そう|と の こと) で (し て|ね)? <*-end>", level: verb-phrase, cost: -0.3, marks: [hearsay, first-person], en: ["I *hear X:that", {target: "I *understand X:that", when: [clerk]}], de: ["ich *hören X:that +past", {target: "wie ich höre, X", when: [clerk]}]}
  - {source: "(おそらく|恐らく|たぶん|多分) X:noun:!wh:!nominalised (だ|だろう) ね <*-end>", level: verb-phrase, cost: -0.5, marks: [conjecture], en: [{target: "it probably *be X:nom", when: ["!question"]}], de: [{target: "es *sein wahrscheinlich X:nom", when: ["!question"]}]}
  - {source: "X:sentence:!opened:!joined:plain/root:!polite:!question (かな)? (と いう|って いう|と いっ た) 印象 (だ|でして <*-end>|を (受ける|持つ)|が ある)", level: verb-phrase, head: 思う, cost: -0.7, marks: [embedding], en: "I *have <the impression> X:that", de: "ich *haben <der Eindruck +definite> X:that"}
tests:
  - {ja: "担当は山田さんじゃないかな。", speaker: A, en: "I think the person in charge is Yamada-san.", de: "Der Ansprechpartner ist wohl Yamada-san."}
  - {ja: "それでいいんじゃないかな。", speaker: A, en: "I think that is all right.", de: "Ich glaube, dass das in Ordnung ist."}
  - {ja: 彼は来るでしょう。, en: He will probably come., de: Er kommt wahrscheinlich.}
  - {ja: 多分彼は来るだろう。, en: He will probably come., de: Er kommt wahrscheinlich.}
  - {ja: 彼は来るかも。, en: He might come., de: Er kommt vielleicht.}
  - {ja: 彼は学生だったかもしれない。, en: He might have been a student., de: Er war vielleicht Student.}
  - {ja: 彼は疲れているに違いない。, en: He must be tired., de: Er ist bestimmt müde.}
  - {ja: 彼は来るはずがない。, en: He can't possibly come., de: Er kann unmöglich kommen.}
  - {ja: このケーキはおいしそう。, en: This cake looks delicious., de: Dieser Kuchen sieht lecker aus.}
  - {ja: 雨が降りそうだ。, en: It looks like it will rain., de: Es regnet wohl.}
  - {ja: 彼は疲れているようだ。, en: He seems to be tired., de: Er ist anscheinend müde.}
  - {ja: 彼は医者らしい。, en: He seems to be a doctor., de: Er ist anscheinend Arzt.}
  - {ja: 彼は結婚したそうです。, en: I hear he got married., de: "Ich habe gehört, dass er geheiratet hat."}
  - {ja: 彼は悲しそうに笑った。, en: He laughed sadly., de: Er hat traurig gelacht.}
  - {ja: 係によると、バスは遅れるそうです。, speaker: clerk, en: "According to the staff member, the bus is delayed.", de: "Laut dem Mitarbeiter hat der Bus Verspätung."}
  - {ja: 風邪の可能性もあります。, speaker: clerk, en: "It could be a cold.", de: "Es könnte eine Erkältung sein."}
  - {ja: "彼は明日来られそうですか。", speaker: A, en: "Do you think he can come tomorrow?", de: "Kann er morgen wohl kommen?"}
  - {ja: "まだ足りないってこと？", speaker: A, en: "Do you mean it isn't enough yet?", de: "Heißt das, dass es noch nicht reicht?"}
  - {ja: "問題はないはずです。", speaker: A, en: "There shouldn't be a problem.", de: "Es dürfte kein Problem geben."}
  - {ja: "難しいのではないかと考えております。", speaker: A, en: "I think it is difficult.", de: "Ich denke, dass das schwierig ist."}
  - {ja: "彼は休んだほうがいいんじゃないかと思って。", speaker: A, en: "I think he should take time off.", de: "Ich denke, dass er sich frei nehmen sollte."}
  - {ja: "予約してあるはずなんですが。", speaker: customer, en: "I am sure I booked.", de: "Ich bin sicher, dass ich reserviert habe."}
  - {ja: "部長は外出中とのことです。", speaker: clerk, en: "I understand that the department manager is out.", de: "Wie ich höre, ist der Abteilungsleiter außer Haus."}
  - {ja: "来月結婚するんだってね。", speaker: A, en: "I hear you will get married next month.", de: "Ich habe gehört, dass du nächsten Monat heiratest."}
  - {ja: "もう払ってあるはずです。", speaker: customer, en: "I am sure I already paid.", de: "Ich bin sicher, dass ich schon bezahlt habe."}
