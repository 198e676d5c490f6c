version: 1
# Passive, causative and potential, giving and receiving, and honorific speech.
patterns:
  # れる and られる
  - {source: "X:transitive:!causative:!progressive:irrealis/stem れる", level: verb-phrase, cases: {が: [を, に], は: [を, に]}, marks: [passive], en: X +passive, de: X +passive}
  - {source: "X:transitive:!causative:!progressive:irrealis/stem れる た", level: verb-phrase, cost: 0.02, cases: {が: [を, に], は: [を, に]}, marks: [passive, past], en: X +passive +past, de: X +passive +past}
  - source: "X:transitive:!causative:!progressive:irrealis/stem れる て いる"
    level: verb-phrase
    cases: {が: [を, に], は: [を, に]}
    marks: [passive, progressive]
    en: X +passive
    de:
      - X +passive +progressive
      - {target: X +passive, examples: [[say], [use], [consume], [trade], [feel], [think], [=読む], [=行う], [=作る], [=呼ぶ]]}
  - {source: "X:!transitive:!causative:irrealis/stem れる", level: verb-phrase, marks: [respectful], en: X, de: X}
  # What someone does to one's harm is told in the active. The costs cancel only with the doer.
  - source: "X:!transitive:!causative:irrealis/stem れる"
    level: verb-phrase
    cost: 0.5
    marks: [suffered, bothering]
    en: &suffered [{target: X, examples: [[=泣く], [=騒ぐ], [=死ぬ], [=逃げる], [=居座る], [=割り込む], [=暴れる], [=吠える], [=倒れる], [=ぶつかる]]}]
    de: *suffered
  - {source: "(タバコ|たばこ|煙草) を 吸う れる", level: verb-phrase, head: 吸う, cost: 0.8, marks: [suffered, bothering], en: が *smoke, de: が *rauchen}
  - {source: "X:noun:@being に Y:clause:bothering:!question", level: simple-sentence, slot: が, cost: -0.6, marks: ["!bothering"], en: Y X, de: Y X}
  - {source: "雨 に 降る れる", level: verb-phrase, head: 降る, subject: speaker, cost: -0.4, en: [{target: が *get caught in the rain, when: ["!question", "!clerk"]}], de: [{target: が *geraten in den Regen +sein, when: ["!question", "!clerk"]}]}
  - {source: "X:noun:@duration (も|以上)? (待たされる|待たす れる|待つ せる れる) た", level: verb-phrase, head: 待つ, subject: speaker, cost: -0.3, marks: [past], en: が *be kept waiting for X +past, de: "が *müssen X:acc warten +past"}
  - {source: "X:noun:@thing/@money を (盗む|奪う) れる", level: verb-phrase, head: 盗む, cost: -0.3, marks: [passive], en: が *have X stolen, de: "X:nom *werden が:dat gestohlen +sein"}
  - {source: "X:noun:@being/@car/@weather/@natural-object/@happening/@trouble (に|から) Y:passive:!@give:!@put:!reporting", level: simple-sentence, cost: -0.25, en: Y by X, de: Y von X}
  - {source: "X:!transitive:irrealis:@communication/@think/@oppose れる", level: verb-phrase, cases: {が: [を, に], は: [を, に]}, cost: -0.05, marks: [passive], en: X +passive, de: X +passive}
  - source: "X:irrealis/stem れる"
    level: verb-phrase
    subject: hearer
    cost: -0.1
    marks: [respectful]
    en: &respectful
      - {target: X, when: ["X:honorific"]}
      - {target: X, examples: [[=利用する], [=希望する], [=予定する], [=宿泊する], [=検討する], [=予約する], [=滞在する], [=探す], [=使う], [=泊まる], [=観光する], [=重視する], [=優先する], [=選ぶ], [=運転する], [go], [arrive], [leave], [ride], [consume], [stay], [play], [live]], when: [clerk]}
      - {target: X, examples: [[=利用する], [=希望する], [=宿泊する], [=検討する], [=滞在する], [=探す]], when: [question]}
    de: *respectful
  - source: "X:irrealis/stem れる た"
    level: verb-phrase
    subject: hearer
    cost: -0.1
    marks: [respectful, past]
    en: &respectful-past
      - {target: X +past, when: ["X:honorific"]}
      - {target: X +past, examples: [[=利用する], [=希望する], [=宿泊する], [=検討する], [=予約する], [=滞在する], [=決める], [=なくす], [=忘れる], [=落とす], [=購入する], [=買う], [=注文する], [=支払う], [=払う], [=申し込む], [=使う], [=置く], [=見る], [=拾う], [=見つける], [=預ける], [=借りる], [=受け取る], [=撮る], [=選ぶ], [=試す], [=受ける], [motion], [consume], [stay]], when: [clerk, question]}
    de: *respectful-past
  - source: "X:irrealis/stem れる て いる"
    level: verb-phrase
    subject: hearer
    cost: -0.1
    marks: [respectful, progressive]
    en: &respectful-progressive
      - {target: X +progressive, when: ["X:honorific"]}
      - {target: X +progressive, examples: [[=利用する], [=希望する], [=予定する], [=宿泊する], [=検討する], [=予約する], [=滞在する], [=探す], [=考える], [=重視する], [=想定する], [=計画する], [=委託する], [=担当する], [=経営する], [=専攻する]], when: [question]}
    de: *respectful-progressive
  - source: "X:irrealis/stem:!causative られる"
    level: verb-phrase
    cases: {が: は}
    cost: 0.1
    marks: [ability]
    en:
      - {target: "_ *can X:inf", examples: &doable [[=食べる], [=見る], [=来る], [=寝る], [=起きる], [=出る], [=借りる], [=止める], [=停める], [=預ける], [=受ける], [=入れる], [=決める], [=覚える], [=いる], [=答える], [=着る], [=降りる], [=続ける], [=変える], [=信じる], [=耐える], [=忘れる], [=見つける], [=始める], [=得る], [=乗り換える], [=浴びる], [=届ける], [=換える], [=替える], [=付ける], [=つける], [=抑える], [=感じる], [=眺める], [=調べる], [=伝える], [=開ける], [=閉める], [=出かける], [=避ける], [=仕上げる], [=まとめる], [=進める], [=下げる], [=上げる], [=間に合わせる], [=終わらせる], [=揃える], [=合わせる], [=応える], [=集める], [=空ける], [=早める], [=教える], [=見せる], [=任せる], [=確かめる], [=切り替える], [=乗り越える], [=片付ける], [=引き受ける], [=広げる], [=立て替える], [=済ませる], [=抜ける], [=あげる], [=諦める], [=縮める], [=見分ける], [=持ち上げる], [=受け付ける], [=取り寄せる], [=取り替える], [=貯める], [=離れる], [=やめる], [=数える], [=越える], [=生きる], [=応じる], [=切り上げる], [=そろえる], [=あける], [=終える], [=押さえる], [=入れ替える], [=戻ってくる], [=持ってくる], [=曲げる], [=温める], [=分ける], [=着替える], [=詰める], [=載せる], [=乗せる], [=遅らせる], [=取り付ける], [=かける]]}
    de:
      - {target: "_ *können X:inf", examples: *doable}
  - {source: "X:irrealis/stem:!causative られる ない", level: verb-phrase, cases: {が: は}, marks: [ability, negative], en: "_ *can X:inf +negative", de: "_ *können X:inf +negative"}
  - {source: "X:irrealis/stem:!causative られます", level: verb-phrase, cases: {が: は}, cost: -0.03, marks: [ability],
     en: ["_ *can X:inf", {target: "_ *can X:inf +question", when: [customer, question]}],
     de: ["_ *können X:inf", {target: "_ *können X:inf +question", when: [customer, question]}]}
  - {source: "X:stem (て (は)? (いる)?|て いる) られる", level: verb-phrase, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:stem:verb:!stative:!@existence て (は)? いる られる ない", level: verb-phrase, cost: -0.1, marks: [ability, negative], en: "_ *can keep X:ing +negative", de: "_ *können nicht länger X:inf"}

  # Ability
  - {source: "X:potential える", level: verb-phrase, cases: {が: は}, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  # "Could" would read as a request or a guess.
  - {source: "X:potential:!@perceive:!@know:!@feel える た", level: verb-phrase, cases: {が: は}, cost: 0.97, marks: [ability, past], en: "_ *be able X:to +past", de: "_ *können X:inf +past"}
  - {source: "X:bare (は|が|も)? できる た", level: verb-phrase, cases: {が: は}, cost: 0.8, marks: [ability, past], en: "_ *be able X:to +past", de: "_ *können X:inf +past"}
  - {source: "X:plain こと (が|は|も) できる た", level: verb-phrase, cost: 0.9, marks: [ability, past], en: "_ *be able X:to +past", de: "_ *können X:inf +past"}
  - source: "X:irrealis/stem:transitive:!causative られる た"
    level: verb-phrase
    cases: {が: は}
    cost: 0.1
    marks: [ability, past]
    en: [{target: "_ *be able X:to +past", examples: &managed [[=食べる], [=やめる], [=受ける], [=続ける], [=覚える], [=答える], [=借りる], [=乗り越える], [=乗り換える], [=確かめる], [=切り抜ける], [=抑える], [=終える], [=間に合わせる]]}]
    de: [{target: "_ *können X:inf +past", examples: *managed}]
  - {source: "X:irrealis/stem:transitive:!causative られる て いる", level: verb-phrase, cases: {が: は}, marks: [ability], en: [{target: "_ *be able X:to", examples: *managed}], de: [{target: "_ *können X:inf", examples: *managed}]}
  # What one fears may be done to one's harm.
  - {source: "X:irrealis/stem:verb:transitive:!causative れる たり (は)? する ない (の (だ)?)? (だろう)? (か|かな)? <*-end>", level: verb-phrase, cases: {が: を}, cost: -0.3, marks: [question, negative, first-person], en: [{target: "they *will X:inf +negative +question", when: [question, "!clerk"]}], de: [{target: "man *werden X:inf +negative +question", when: [question, "!clerk"]}]}
  - {source: "X:bare できる", level: verb-phrase, cases: {が: は}, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:bare ((が|は|も|の|って) できる|(が|は|も|の|って)? 可能 だ)", level: verb-phrase, cases: {が: は}, cost: -0.15, marks: [ability, verbalised], en: "_ *can X:inf", de: "_ *können X:inf"}
  - source: "X:bare:!honorific (は|って) (できる|可能 だ) (ない)? (だろう)? か"
    level: verb-phrase
    cost: -0.2
    marks: [ability, verbalised, question]
    en: [{target: "it *be possible X:to +question", when: [customer, "!wh"]}]
    de: [{target: "es *sein möglich X:to +question", when: [customer, "!wh"]}]
  - {source: "(ゆっくり|ごゆっくり|のんびり|ゆったり|まったり) (と)? できる", level: verb-phrase, head: 休む, marks: [ability], en: が *can relax, de: が *können sich entspannen}
  - {source: "ご覧 (ください|下さい|くださいませ)", level: verb-phrase, head: 見る, subject: hearer, cost: -0.3, marks: [request], en: please が *have a look (at を) +imperative, de: "bitte が *an|sehen sich:dat を +imperative"}
  - {source: "ご覧 (いただける|になれる|頂ける)", level: verb-phrase, head: 見る, subject: hearer, cases: {が: を}, cost: -0.3, marks: [ability, respectful], en: が *can see (を), de: が *können (を) sehen}
  - source: "X:irrealis/stem:!causative られる ない なる (て しまう)? (た)?"
    level: verb-phrase
    cases: {が: は}
    cost: -0.1
    marks: [ability, negative, change]
    en: "_ *can X:inf anymore +negative"
    de: "_ *können nicht mehr X:inf"
  - {source: "X:plain こと (が|は|も|の|って|なら)? できる", level: verb-phrase, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - source: "X:plain こと (が|は|も)? 可能 だ"
    level: verb-phrase
    marks: [ability]
    en: ["_ *can X:inf", {target: "it *be possible X:to", when: [question]}]
    de: ["_ *können X:inf", {target: "es *sein möglich X:to", when: [question]}]
  - source: "X:stem:verb:!ability (かねる|兼ねる)"
    level: verb-phrase
    subject: speaker
    marks: [ability, negative, humble]
    en: "unfortunately _ *can X:inf +negative"
    de: "_ *können leider X:inf +negative"
  - source: "X:bare (する|できる) (かねる|兼ねる)"
    level: verb-phrase
    subject: speaker
    cases: {が: は}
    cost: -0.4
    marks: [ability, negative, humble]
    en: "unfortunately _ *can X:inf +negative"
    de: "_ *können leider X:inf +negative"
  - {source: "X:stem:verb (かねる|兼ねる) ない", level: verb-phrase, marks: [conjecture], en: "_ *could X:inf", de: "_ *könnten X:inf"}
  - {source: "X:stem:verb:!aside (得る|うる)", level: verb-phrase, cost: 0.2, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:stem:verb よう (が|も) ない", level: verb-phrase, marks: [ability, negative], en: "_ *can possibly X:inf +negative", de: "_ *können unmöglich X:inf"}
  - {source: "X:stem:verb (きれる|切れる) ない", level: verb-phrase, marks: [ability, negative], en: "_ *can fully X:inf +negative", de: "_ *können nicht ganz X:inf"}
  - {source: "(食べ|飲み) (きれる|切れる) ない", level: verb-phrase, head: 食べる, cases: {が: は}, cost: -0.3, marks: [ability, negative], en: が *can finish を +negative, de: が *schaffen を nicht ganz +haben}
  - {source: "待ち (きれる|切れる) ない", level: verb-phrase, head: 待つ, cost: -0.3, marks: [ability, negative], en: が *can hardly wait (for を), de: が *können es kaum erwarten}

  # The causative
  - source: "X:irrealis/stem せる"
    level: verb-phrase
    cases: {に: が, を: [を, が]}
    marks: [causative, transitive]
    en:
      - "が *make _:acc X:inf"
      - {target: "が *let _:acc X:inf", examples: [[=休む], [=寝る], [=遊ぶ], [=使う], [=入る], [=見る], [=知る], [=泊まる], [=乗る], [motion], [play], [consume], [decide]]}
      - {target: "が *have _:acc X:inf", examples: [[transfer], [handling], [seek], [write], [alter]]}
      - {target: "が *have _:acc X:inf", when: ["X:transitive:!@feel:!@think:!@consume:!@use:!@begin-end:!@say:!@do"]}
      - {target: "が *have _:acc X:inf", when: [clerk]}
      - {target: "が *keep _:acc X:ing", examples: [[=待つ]]}
    de: "が *lassen _:acc X:inf"
  - {source: "X:noun:@being:!wh:!pronoun は Y:clause:irrealis/stem:verb:!filled-が:!topic せる て (も)? (いい|よろしい|大丈夫 (だ)?) (だろう)? か", level: verb-phrase, head: Y, cost: -0.4, marks: [permission, question, topic], en: "I *may let X:acc Y:inf +question", de: "ich *dürfen X:acc Y:inf lassen +question"}
  - {source: "X:irrealis/stem せる て (あげる|やる)", level: verb-phrase, cases: {に: が, を: [を, が]}, cost: 0.3, marks: [causative, transitive], en: "が *let _:acc X:inf", de: "が *lassen _:acc X:inf"}
  - {source: "X:irrealis/stem:!@stay:!@exist:!@change/transitive:!@relate:!@know:!@begin-end せます (ね|よ|ので|の で)? <*-end>", level: verb-phrase, cases: {に: が, を: [を, が]}, subject: speaker, cost: -0.2, marks: [causative, transitive], en: "が *have _:acc X:inf +future", de: "が *lassen _:acc X:inf"}
  - {source: "X:irrealis/stem (せる られる|す れる)", level: verb-phrase, cost: -0.05, marks: [obligation, forced, sentient], en: "_ *be made X:to", de: "_ *müssen X:inf"}
  - {source: "X:irrealis/stem せる られる た", level: verb-phrase, cost: -0.3, marks: [obligation, forced, past, sentient], en: "_ *be made X:to +past", de: "_ *müssen X:inf +past"}
  - source: "X:irrealis/stem せる て (ください|下さい|くれ <*-end>|ちょうだい)"
    level: verb-phrase
    cost: 0.02
    subject: speaker
    cases: {に: が}
    marks: [request]
    en: "please you *let _:acc X:inf +imperative"
    de: "bitte Sie *lassen _:acc X:inf +imperative"
  - source: "X:irrealis/stem:!@stay:!@feel せる て (よ|ね)? <*-end>"
    level: verb-phrase
    cost: -0.1
    subject: speaker
    cases: {に: が}
    marks: [request]
    en: "you *let _:acc X:inf +imperative"
    de: "Sie *lassen _:acc X:inf +imperative"
  - {source: "X:irrealis/stem:!@know せる て (いただく|もらう)", level: verb-phrase, subject: speaker, cost: -0.15, marks: [humble], en: X, de: X}
  - {source: "X:irrealis/stem せる て (いただきます|もらいます) <*-end>", level: verb-phrase, subject: speaker, cost: -0.17, marks: [humble], en: X +future, de: X}
  - {source: "X:irrealis/stem せる て (いただく|もらう) (たい (の だ|と (思う|考える|存じる|存じます) (て いる)?)?|たく (思う|存じる|存じます))", level: verb-phrase, subject: speaker, marks: [humble, wish], en: "_ *would like X:to", de: "_ *möchten X:inf"}
  - {source: "X:irrealis/stem:!@know せる て ほしい (の だ)?", level: verb-phrase, subject: speaker, cases: {に: が}, cost: -0.2, marks: [wish, permission], en: "_ *would like X:to", de: "_ *würden gern X:inf"}
  - {source: "X:irrealis/stem:!@know せる て ほしい (の だ)? ((そう|と の こと|みたい|よう) だ|らしい|って <*-end>)", level: verb-phrase, cost: -0.6, marks: [hearsay, apparent], en: "_ apparently *want X:to", de: "_ *möchten anscheinend X:inf"}
  - {source: "X:irrealis/stem:!@know せる て (いただける|もらえる) ない (だろう)? (か|かな) (と|って) (思い まし て|思っ て|思う (て いる)? (て)?)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.8, marks: [permission, first-person], en: "_ *hope X:to +past +progressive", de: "_ *dürften vielleicht X:inf +question"}
  - {source: "X:irrealis/stem:!@know せる て (くれる|くださる)", level: verb-phrase, subject: speaker, cases: {に: が}, cost: 0.3, marks: [favour], en: "が *let _:acc X:inf", de: "が *lassen _:acc X:inf"}
  - {source: "X:irrealis/stem:!@know:!@feel せる て みる", level: verb-phrase, cases: {に: が, を: [を, が]}, cost: 0.3, marks: [causative, transitive, attempt], en: "が *let _:acc X:inf", de: "が *lassen _:acc mal X:inf"}
  - {source: "(聞か せ|聞かせ) て (いただける|もらえる|くれる|くださる) (ない)? (だろう)? (か|かな)", level: verb-phrase, head: 教える, subject: hearer, cost: -0.3, marks: [request, question], en: が *could tell me (を) +question, de: が *könnten mir (を) erzählen +question}
  - source: "X:irrealis/stem せる て ((いただける|もらえる|くれる|くださる) (ない)?|(いただく|もらう) (て (も)? (いい|よろしい|構う ない|大丈夫 (だ)?)|こと (は|って|も)? (できる (ない)?|可能 (だ)?))) (だろう)? (か|かな)"
    level: verb-phrase
    subject: speaker
    marks: [permission, question]
    en: "_ *may X:inf +question"
    de: "_ *dürfen X:inf +question"

  # Giving and receiving. Who does a favour is marked with に, and becomes the subject.
  - {source: "X:stem:verb て (あげる|やる|さしあげる|差し上げる|上げる)", level: verb-phrase, marks: [benefactive], en: X, de: X}
  - {source: "X:stem:verb て (あげる|やる|さしあげる|差し上げる|上げる) れる", level: verb-phrase, subject: speaker, cost: -0.1, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:stem:verb て くれる", level: verb-phrase, marks: [favour], en: X, de: X}
  - {source: "X:stem:verb て (くれる|くださる) ない", level: verb-phrase, cost: 0.7, marks: [favour, negative], en: [{target: "_ *will X:inf +negative", when: &refused ["!question"]}], de: [{target: X +negative, when: *refused}]}
  - {source: "X:stem:verb て (くれる|くださる) ない の (だ)? (か)? <*-end>", level: verb-phrase, cost: 0.2, marks: [favour, negative, question], en: [{target: "_ *will X:inf +negative +question", when: [question]}], de: [{target: X +negative +question, when: [question]}]}
  - {source: "X:stem:verb て くださる", level: verb-phrase, cost: 0.1, marks: [favour, respectful], en: X, de: X}
  - {source: "X:stem:verb て もらう", level: verb-phrase, marks: [favour, delegated], en: X, de: X}
  - {source: "X:stem:transitive:@alter/@make て もらう", level: verb-phrase, cost: -0.03, marks: [causative], en: "が *have someone X:inf", de: "が *lassen X:inf"}
  # With its doer named, a favour still to come is something that one has done. The costs cancel only then.
  - {source: "X:stem:verb:!causative:!passive て もらう", level: verb-phrase, cases: {に: が}, cost: 0.3, marks: [causative, commissioned], en: "が *have _:acc X:inf", de: "が *lassen _:acc X:inf"}
  - {source: "X:noun:@being:!wh:!@personal-pronoun/male/female に (も|は)? Y:clause:commissioned:!past:!wish:!ability:!negative:!filled-に", level: simple-sentence, slot: に, cost: -0.65, marks: ["!commissioned"], en: Y to X, de: Y an X}
  # The hearer is told or advised to get it done.
  - {source: "X:stem:verb:!causative:!passive て もらう (て (おく て)? (ね|よ|くれ)?|なさい|な (よ)?|命令形) <*-end>", level: verb-phrase, cases: {に: が}, subject: hearer, cost: -0.3, marks: [causative, request], en: [{target: "が *have _:acc X:inf +imperative", when: [informal]}], de: [{target: "が *lassen _:acc X:inf +imperative", when: [informal]}]}
  - {source: "X:stem/conditional:commissioned (たら|ば|て は) (どう (だ|だろう)? (か|かな)?)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.6, marks: [advice, question], en: [{target: why X +negative +question, when: &nudged [question]}], de: [{target: "wie es *sein X:to +subjunctive +question", when: *nudged}]}
  - {source: "X:stem:commissioned:transitive た (ばかり|ところ|ばっかり) (だ|<*-end>|よ)", level: verb-phrase, subject: speaker, cost: -0.4, marks: [past, immediate], en: just X +past +mid, de: gerade X +past +mid}
  - {source: "X:stem:commissioned:transitive て いる", level: verb-phrase, subject: speaker, cost: -0.35, marks: [progressive], en: [{target: X +progressive, when: &standing ["!question", "!clerk", "!customer"]}], de: [{target: X, when: *standing}]}
  - {source: "X:clause:plain:commissioned:!past:!polite (の|と いう の|って いう の) は (どう (だ|だろう|かな)? (か)?)? <*-end>", cost: -0.8, marks: [question], en: [{target: how about X:ing +question, when: [question]}], de: [{target: "wie wäre es X:to +question", when: [question]}]}
  - {source: "X:stem:verb:!causative:!passive て もらう (た (ほう|方) が いい|と いい)", level: verb-phrase, cases: {に: が}, cost: -0.2, marks: [causative, advice], en: "が *should get _:acc X:to", de: "が *sollten _:acc X:inf lassen"}
  - {source: "X:stem:verb て いただく", level: verb-phrase, subject: hearer, marks: [favour, delegated, respectful], en: X, de: X}
  - {source: "X:stem:verb て もらう て (ください|下さい)", level: verb-phrase, cases: {に: が}, subject: hearer, cost: -0.1, marks: [causative, request], en: "please が *have _:acc X:inf +imperative", de: "bitte が *lassen _:acc X:inf +imperative"}
  - {source: "X:stem:verb て (いただく|もらう) (う|て おく)", level: verb-phrase, cases: {に: が}, subject: speaker, cost: -0.1, marks: [causative, offer], en: "が *will have _:acc X:inf", de: "が *lassen _:acc X:inf"}
  - {source: "X:stem:verb:!causative て (いただき|もらい) ましょう (よ)? <*-end>", level: verb-phrase, cases: {に: が}, subject: speaker, cost: -0.15, marks: [causative, offer], en: [{target: "が *have _:acc X:inf +hortative", when: ["!customer"]}], de: [{target: "が *lassen _:acc X:inf +hortative", when: ["!customer"]}]}
  - source: "X:stem:verb:!causative て (いただきます|いただけれ ば|いただけ たら) <*-end>"
    level: verb-phrase
    subject: hearer
    cost: -0.1
    marks: [request]
    en: ["I *would ask _:acc X:to", {target: X +future, when: &programme ["!clerk", "!customer", "X:@know/@work/@think/@perceive/@play"]}]
    de: ["ich *würden _:acc bitten X:to", {target: X +future, when: *programme}]
  - {source: "X:stem:verb て (もらえる|いただける)", level: verb-phrase, cost: 0.1, marks: [favour, delegated, ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:stem:verb て もらえる た", level: verb-phrase, marks: [favour, delegated, past], en: X +past, de: X +past}
  - {source: "X:stem:verb て いただける た", level: verb-phrase, subject: hearer, marks: [favour, delegated, respectful, past], en: X +past, de: X +past}
  - {source: "X:noun:@being/@headcount:!pronoun/male/female (に|から) Y:delegated", level: simple-sentence, slot: が, cost: -0.3, en: Y by X, de: Y von X}
  - {source: "X:word:pronoun:@human:!wh に Y:delegated:!filled-が", level: simple-sentence, slot: が, cost: -0.3, en: Y by X, de: Y von X}
  - {source: "X:noun:@being に Y:clause:verb:stem て もらいます (ね|よ)? <*-end>", level: simple-sentence, head: 頼む, cost: -0.2, en: "I *have X Y:inf +future", de: "ich *lassen X:acc Y:inf"}
  - {source: "(あなた|君|きみ|お前) に (は)? Y:delegated", level: simple-sentence, subject: hearer, en: Y, de: Y}
  - {source: "X:@person は Y:delegated:filled-が:!wish", level: simple-sentence, slot: は, cost: -0.02, marks: [topic], en: Y for X, de: Y für X}
  - {source: "(私|わたし|僕|ぼく|俺|あたし) (は|が) Y:sentence:first-person", level: simple-sentence, en: Y, de: Y}

  # Humble and respectful forms
  - {source: "X:bare/causative:bare/stem:honorific (する|申し上げる|申す)", level: verb-phrase, cost: -0.05, subject: speaker, marks: [humble], en: X, de: X}
  - {source: "X:bare:honorific (になる|なさる)", level: verb-phrase, cost: -0.45, subject: hearer, marks: [respectful], en: X, de: X}
  - {source: "X:bare:honorific になる て いる", level: verb-phrase, cost: 0.3, subject: hearer, marks: [respectful, progressive], en: [{target: X +perfect, when: &finished ["X:@give/@carry/@decide/@write/@trade/@arrange/@perceive"]}], de: [{target: X +past, when: *finished}]}
  - source: "X:bare:honorific (になる て いる|で (は)? (いらっしゃる)?) ない"
    level: verb-phrase
    cost: -0.3
    subject: hearer
    marks: [respectful, progressive, negative]
    en: &not-yet [X +perfect +negative, {target: X +progressive +negative, examples: [[existence], [feel], [know], [=急ぐ], [=使う], [=希望する]]}]
    de: *not-yet
  - source: "X:bare:honorific (だ|で いらっしゃる|だろう (<*-particle>|<*-end>))"
    level: verb-phrase
    cost: -0.1
    subject: hearer
    marks: [respectful, ongoing]
    en:
      - X
      - {target: X +future, examples: [[=到着する], [=出発する], [=宿泊する], [=滞在する], [=帰る], [=戻る], [=出かける]]}
      - &bought {target: X +past, when: ["!question"], examples: [[=購入する], [=求める], [=買い上げる], [=申し込む]]}
      - {target: X +progressive, examples: [[=探す], [=考える], [=待つ], [=困る], [=急ぐ], [=検討する], [=予定する], [=使う], [=泊まる], [=決まる], [=疲れる], [=座る], [=住まう], [=忘れる], [=履く], [=並ぶ], [=支払う], [=払う], [=乗る]]}
    de:
      - X
      - {target: X +present, examples: [[=到着する], [=出発する], [=宿泊する], [=滞在する], [=帰る], [=戻る], [=探す], [=考える], [=待つ], [=困る], [=急ぐ], [=検討する], [=予定する], [=使う], [=泊まる], [=住まう], [=履く], [=並ぶ], [=支払う], [=払う], [=出かける], [=乗る]]}
      - {target: X +progressive, examples: [[=決まる], [=疲れる], [=座る], [=忘れる]]}
      - *bought
  - {source: "X:bare:honorific できる", level: verb-phrase, cost: -0.05, cases: {が: は}, marks: [ability, humble], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:bare:honorific する れる", level: verb-phrase, subject: hearer, cost: -0.5, marks: [respectful], en: X, de: X}
  - {source: "X:bare いただく", level: verb-phrase, subject: hearer, marks: [respectful, favour, delegated], en: X, de: X}
  - {source: "X:bare:honorific くださる", level: verb-phrase, subject: hearer, cost: 0.1, marks: [respectful, favour], en: X, de: X}
  - {source: "X:bare (いただける|になれる)", level: verb-phrase, subject: hearer, cases: {が: は}, marks: [respectful, ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:stem て (いらっしゃる|おられる|おいで だ|らっしゃる)", level: verb-phrase, marks: [progressive, respectful], en: X +progressive, de: X +progressive}
  - {source: "X:stem:!@leave/transitive:!@change/transitive て (まいる|参る)", level: verb-phrase, marks: [humble], en: X, de: X}
  - {source: "X:noun:!@vehicle で いらっしゃる", level: verb-phrase, subject: hearer, marks: [respectful], en: "が *be X:nom", de: "が *sein X:nom"}
  - source: "X:plain:respectful:!wish:!experience:!intention:!past:!progressive:!ongoing:!ability:!negative:!stative:!copula:@handling/@conduct/@transfer/@ride/@stay/@decide (だろう)? か"
    level: verb-phrase
    subject: hearer
    marks: [question, offer]
    en: [{target: "_ *would like X:to +question", when: [clerk]}, {target: X +future +question, when: ["!clerk", "X:!@use:!@work:!@do"]}]
    de: [{target: "_ *möchten X:inf +question", when: [clerk]}]
  - {source: "X:root で いらっしゃる", level: verb-phrase, subject: hearer, marks: [respectful], en: X, de: X}
  - {source: "X:stem:transitive:@perceive/@seek/@carry/@arrange/@give/@touch て もらいます (ね|よ)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.2, marks: [causative], en: [{target: "が *have someone X:inf +future", when: [clerk]}], de: [{target: "が *lassen X:inf", when: [clerk]}]}
  - {source: "X:irrealis/stem:!@know せる て (いただける|もらえる|くれる) (ない)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.1, marks: [permission, question], en: [{target: "_ *may X:inf +question", when: [question]}], de: [{target: "_ *dürfen X:inf +question", when: [question]}]}
  - {source: "X:stem:verb て (も|は) (くれる|もらえる|いただける)", level: verb-phrase, marks: [favour], en: X also +mid, de: X auch}
  - {source: "X:stem:verb:@carry/@give/@alter/@arrange/@make/@trade/@receive て (くれる|くださる|もらえる|いただける) の (だ|だろう) か", level: verb-phrase, subject: hearer, cost: -0.1, marks: [favour, question, explanatory], en: [{target: X +question +future, when: [customer]}], de: [{target: X +question, when: [customer]}]}
  - {source: "X:bare:honorific に (は|も) なる", level: verb-phrase, cost: -0.45, subject: hearer, marks: [respectful], en: X, de: X}
  - {source: "X:bare:honorific に は なる て いる ない (だろう)? か", level: verb-phrase, cost: -0.6, subject: hearer, marks: [respectful, question], en: X +perfect +question, de: X +past +question}
  # Having somebody do a task, as the speaker's own step.
  - source: "X:noun:@being/pronoun:@being/@human:!wh に (も)? Y:clause:verb:stem:@work/@go/@arrive/@carry/@arrange/@decide/@meet/@make/@seek/@perceive/@write/@alter/@do:!filled-が:!topic:!causative:!complex て もらう"
    level: verb-phrase
    head: 頼む
    cost: -0.15
    marks: [filled-を, filled-に]
    en: [{target: "が *ask X:def Y:to", when: &colleagues ["!clerk", "!customer", "X:!@personal-pronoun", "Y:@go/@arrive/@meet/@work/@decide"]}, {target: "が *have X Y:inf", when: &anybody ["!clerk", "!customer", "X:pronoun:!@personal-pronoun:!wh"]}]
    de: [{target: "が *bitten X:acc:def Y:to", when: *colleagues}, {target: "が *lassen X:acc Y:inf", when: *anybody}]
  # What a client has decided on is told with a respectful れる.
  - source: "X:irrealis/stem:verb:@trade/@arrange/@work/@conduct/@think/@perceive/@ask/@feel/@meet/@use/@begin-end:!@oppose:transitive/@work/@meet/@begin-end れる た"
    level: verb-phrase
    subject: hearer
    cost: 0.25
    marks: [respectful, past]
    en: &chose [{target: X +past, when: ["!informal", "!customer", "!clerk", question], examples: [[=注文する], [=購入する], [=予約する], [=応募する], [=入社する], [=卒業する], [=経験する], [=担当する], [=勉強する], [=参加する], [=申し込む], [=読む], [=検討する], [=利用する], [=転職する], [=退職する], [=専攻する], [=学ぶ], [=始める]]}, {target: X +past, when: ["!informal", "X:@feel/@begin-end/@meet"], examples: [[=志望する], [=入社する], [=卒業する]]}]
    de: *chose
  # A polite question about a deal, a task or a habit asks what the hearer does.
  - source: "X:irrealis/stem:verb:@trade/@arrange/@work/@do/@use/@consume/@think/@seek/@carry/@write/@give/@decide/@meet/@play/@traverse/@move:!causative:!inanimate:!humble (れます|れる の です) (か)? <*-end>"
    level: verb-phrase
    subject: hearer
    cost: 0.2
    marks: [respectful, question]
    en:
      - {target: X +question, when: &polite-question [question, "!informal", "!customer", "!clerk"]}
      - {target: X +future +question, when: [question, "!informal", "!customer", "!clerk", "X:!@use:!@consume:!@think:!@play:!@work:!@do"]}
    de: [{target: X +question, when: *polite-question}]
  - {source: "X:irrealis/stem:verb:@trade/@arrange/@work/@do/@use/@consume/@think/@seek/@carry/@write/@give/@meet/@play/@perceive:!causative:!inanimate:!humble れる た (の です)? (か)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.05, marks: [respectful, past, question], en: [{target: X +past +question, when: *polite-question}], de: [{target: X +past +question, when: *polite-question}]}
  - {source: "X:irrealis/stem:verb:@trade/@arrange/@work/@do/@use/@consume/@think/@seek/@carry/@meet/@play/@feel:!causative:!inanimate:!humble れる て (い ます|ます|いる の です) (か)? <*-end>", level: verb-phrase, subject: hearer, cost: 0.1, marks: [respectful, progressive, question], en: [{target: X +progressive +question, when: *polite-question}], de: [{target: X +progressive +question, when: *polite-question}]}
  # Nobody has these done to them.
  - source: "X:irrealis/stem:verb:transitive れる"
    level: verb-phrase
    cost: 0.2
    marks: [respectful]
    en: &lived [{target: X, when: ["!informal"], examples: [[=引退する], [=退職する], [=卒業する], [=経験する], [=転職する], [=勉強する], [=専攻する], [=出産する], [=創業する], [=心配する], [=希望する], [=志望する], [=欠席する], [=受験する]]}]
    de: *lived
  # These are done to whoever asks about them.
  - {source: "X:irrealis:verb:transitive (れます|れる の です) (か)? <*-end>", level: verb-phrase, cases: {が: [を, に], は: [を, に]}, cost: 0.32, marks: [passive, question], en: [{target: X +passive +future +question, when: [question], examples: &levied [[=請求する], [=引く], [=差し引く], [=課金する], [=没収する], [=評価する], [=加算する], [=反映する], [=適用する], [=支給する], [=返金する]]}], de: [{target: X +passive +question, when: [question], examples: *levied}]}
  - {source: "X:noun:@being に (は|も)? (ご)? 相談 する れる", level: verb-phrase, head: 相談する, subject: hearer, cost: -0.4, marks: [respectful], en: [{target: が *consult X, when: *polite-question}], de: [{target: が *sprechen mit X, when: *polite-question}]}
  # A task that was done for the speaker.
  - source: "X:stem:transitive:@carry/@arrange/@put/@write/@seek/@do/@work/@touch/@make/@alter/@decide:!causative て (もらう|もらえる) た"
    level: verb-phrase
    cases: {に: が}
    subject: speaker
    cost: 0
    marks: [causative, past]
    en: [{target: "が *have _:acc X:inf +past", when: &got ["!clerk", "!customer", "!question"]}]
    de: [{target: "が *lassen _:acc X:inf +past", when: *got}]
  # Leave to do something.
  - {source: "X:irrealis/stem:!@know せる て (いただける|もらえる) (と|たら|ば) (助かる|ありがたい|有り難い|嬉しい|うれしい|幸い だ)", level: verb-phrase, subject: speaker, cost: -0.5, marks: [wish, first-person], en: "_ *would be grateful to be able X:to", de: "_ *würden gern X:inf"}
  - {source: "X:irrealis/stem:!@know せる て (もらえる|いただける)", level: verb-phrase, cost: 0.05, marks: [ability, permission], en: "_ *be allowed X:to", de: "_ *dürfen X:inf"}
  - {source: "そう する", level: verb-phrase, head: する, cost: 0.1, marks: [filled-を], en: が *do that, de: が *machen es so}
  - {source: "どう (し て いる|さ れ て いる|なさっ て いる)", level: verb-phrase, head: する, cost: -0.4, marks: [wh, progressive], en: が *do what (about を), de: が *machen was (mit を)}
  - {source: "X:noun:@being に 気 に 入る れる", level: verb-phrase, head: 好む, cost: -0.5, marks: [stative], en: "X:def *take a liking to me", de: "X:def *finden Gefallen an mir"}
  - {source: "X:noun:@place/@furniture/@fixture (に|へ|まで) (案内 する|通す) れる", level: verb-phrase, head: 行く, cost: -0.6, marks: [passive, suffered], en: が *be shown to X, de: "が *werden zu X geführt +sein"}
  - {source: "X:noun:@thing/@funds を (拾う) れる", level: verb-phrase, head: 拾う, cost: -0.3, en: [{target: "<someone +bare> *pick up X:def", when: ["!clerk"]}], de: [{target: "<jemand +bare> *finden X:acc:def", when: ["!clerk"]}]}
  # A change that lets people do something.
  - {source: "X:plain:verb:ability:!past:!polite よう に なります (ね|よ)? <*-end>", level: verb-phrase, cost: -0.3, marks: [change], en: X +future, de: dann X +mid}
  - {source: "X:stem:verb て (くれる|くださる|もらえる|いただける) て いる", level: verb-phrase, cost: 0.6, marks: [favour, progressive], en: X +progressive, de: X +progressive}
  - {source: "(よく|とても よく|本当 に よく) (やっ|頑張っ|がんばっ) て くれる (て いる)?", level: verb-phrase, head: 働く, subject: hearer, cost: -0.5, marks: [favour], en: が *do <a great job>, de: が *leisten <gut~ Arbeit +bare>}
  - {source: "X:bare:honorific いただける た (だろう)? か", level: verb-phrase, subject: hearer, cost: -0.3, marks: [respectful, past, question], en: "_ *be able X:to +past +question", de: "_ *können X:inf +past +question"}
  - {source: "X:clause:plain:favour/respectful:!polite と の こと (で)? (、)? (誠 に|本当 に)? ありがとう ございます <*-end>", cost: -0.8, en: "I am very glad X:that", de: "ich freue mich sehr X:that"}
  - {source: "X:noun:@being に Y:clause:forced", level: simple-sentence, cost: -0.3, en: Y by X, de: Y wegen X}
  - {source: "(どう|どの よう に) ((思う|考える|感じる) れる|お考え だ)", level: verb-phrase, head: 思う, subject: hearer, cases: {が: は}, cost: -0.4, marks: [respectful, wh], en: [{target: が *think what (about を), when: [question]}], de: [{target: "が *denken was (über を:acc)", when: [question]}]}
  - {source: "(誰 に も|誰 から も)? (聞かす|知らす|聞く せる|知る せる) れる て いる ない (た)?", level: verb-phrase, head: 聞く, subject: speaker, cost: -0.4, marks: [negative, past], en: が *be told (about を) と +negative +past, de: "が *werden (über を:acc) informiert と +negative +past +sein"}
  - {source: "X:noun:@being:!wh が (辞める|やめる) れる", level: verb-phrase, head: 辞める, cost: -0.3, marks: [respectful], en: X *leave +future, de: X *auf|hören}
  - {source: "X:bare:honorific いただく (こと|よう) (に|と) なる て いる", level: verb-phrase, subject: hearer, cost: -0.6, marks: [respectful, obligation], en: "we *ask _:acc X:to", de: "wir *bitten _:acc X:to"}
  - {source: "X:bare:honorific いただく 形 ((に|と) なる (て いる)?|だ)", level: verb-phrase, subject: hearer, cost: -0.6, marks: [respectful, obligation], en: "_ *will need X:to", de: "_ *müssten X:inf"}
  - {source: "X:stem:verb:!causative て いただく (こと|形) (に|と) なる", level: verb-phrase, subject: hearer, cost: -0.2, marks: [respectful, obligation], en: "_ *will need X:to", de: "_ *müssten X:inf"}
  - {source: "(ご遠慮|お控え) いただく て いる", level: verb-phrase, head: 禁止する, cost: -0.8, marks: [humble, negative], en: we *allow を +negative, de: wir *gestatten を +negative}
  - {source: "X:plain:commissioned:!past しか ない (な|ね|だ ね)?", level: verb-phrase, subject: speaker, cost: -0.7, marks: [obligation], en: "_ *have X:to", de: "_ *müssen X:inf"}
  - {source: "X:stem:verb:!causative て (もらう|いただく) う か (ね|な)? <*-end>", level: verb-phrase, cases: {に: が}, subject: hearer, cost: -0.3, marks: [request, question], en: "_ *could X:inf +question", de: "_ *könnten X:inf +question"}
  - {source: "できる よう に なる (よ|ね|から)? <*-end>", level: verb-phrase, head: できる, cases: {が: は}, cost: -0.4, marks: [ability, change], en: が *will be able to do を, de: が *können を dann}
  - {source: "できる よう に なる たい", level: verb-phrase, head: できる, cases: {が: は}, subject: speaker, cost: -0.6, marks: [ability, wish], en: が *want to be able to do を, de: が *möchten を können}
  - {source: "(ご存じ|ご存知) でし た (か)? <*-end>", level: verb-phrase, head: 知る, subject: hearer, cost: -0.3, marks: [respectful, past, question], en: [{target: が *know を +past +question, when: [question]}], de: [{target: が *wissen を +past +question, when: [question]}]}
  - {source: "ご一緒 (し|いたし) ません か", level: verb-phrase, head: 行く, subject: hearer, cost: -0.8, marks: [invitation, question], en: が *would like to join me (for を) (to に) +question, de: が *möchten (zu に) (zu を) mitkommen +question}
  - {source: "(私|わたし|僕|こちら|こっち) から も Y:clause:verb:@say/@ask/@seek:!passive:!filled-が:!request", level: simple-sentence, subject: speaker, cost: -0.5, en: Y too, de: Y auch}
  - {source: "X:bare:honorific に (上がる|あがる)", level: verb-phrase, subject: speaker, cost: -0.3, marks: [humble], en: X, de: X}
  - {source: "X:noun:@being:!wh:!listed が お呼び (だ|で いらっしゃる)", level: verb-phrase, head: 呼ぶ, cost: -0.4, marks: [respectful, progressive], en: "X:def *ask for you +progressive", de: "X:def *möchten Sie sprechen"}
  - source: "X:transitive:!causative:irrealis/stem:@break/@put/@touch/@carry/@move/@use/@know/@receive れる (て しまう)? た"
    level: verb-phrase
    cost: 0.55
    marks: [suffered, bothering, past]
    en: &harmed [{target: X +past, examples: [[=こぼす], [=壊す], [=汚す], [=割る], [=捨てる], [=持っていく], [=間違える], [=消す], [=倒す], [=破る]]}]
    de: *harmed
  - {source: "(辞める|やめる) れる", level: verb-phrase, head: 辞める, cost: 0.4, marks: [suffered, bothering], en: が *quit, de: が *kündigen}
  # With a whole clause before it and no subject in that, れる in a polite question or remark honours the hearer.
  - source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:clause:irrealis/stem:verb:transitive:@make/@arrange/@work/@do/@use/@know:!causative:!filled-が:!filled-は:!filled-に:!topic れる (た|て いる た) の です (か|ね|よね) <*-end>"
    head: X
    subject: hearer
    cost: -0.5
    marks: [respectful, past]
    en: [{target: X +past, when: &honoured ["!customer", "!clerk"]}]
    de: [{target: X +past, when: *honoured}]
  # When a thing came to be is asked of the thing.
  - {source: "いつ (頃|ごろ)? X:irrealis/stem:verb:transitive:@make:!causative:!honorific れる た の です か <*-end>", level: verb-phrase, cases: {が: を, は: を}, cost: -0.8, marks: [passive, past, question, wh], en: X when +passive +past +question, de: X wann +passive +past +question}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:clause:irrealis/stem:verb:transitive:@receive/@trade/@use:!causative:!filled-が:!filled-は:!filled-に:!topic れる (と いう|って) こと です (か|ね|よね) <*-end>", head: X, subject: hearer, cost: -0.5, marks: [respectful, tagged], en: [{target: "so X, right?", when: *honoured}], de: [{target: "also X, richtig?", when: *honoured}]}
  - {source: "X:root:honorific:takes-は/@character/@emotion だ", level: verb-phrase, subject: hearer, cost: 0.08, marks: [respectful], en: &to-their-face [{target: X, when: [question]}, {target: X, when: [clerk]}], de: *to-their-face}
  - {source: "どこ で X:clause:stem:verb:transitive:!filled-が て (もらえる|いただける) (の だ|の)? (だろう)? (か|<*-end>)", level: verb-phrase, head: X, subject: speaker, cost: -0.7, marks: [question, wh, first-person], en: "where I *can get someone X:to +question", de: "wo ich *können X:inf lassen +question"}
  - {source: "どこ か で X:clause:stem:verb:transitive:!filled-が て (もらえる|いただける) (ない)? (だろう)? (か|<*-end>)", level: verb-phrase, head: X, subject: speaker, cost: -0.9, marks: [question, first-person], en: "I *can get someone X:to somewhere +question", de: "ich *können irgendwo X:inf lassen +question"}
  - {source: "返し て (もらえる|いただける)", level: verb-phrase, head: もらう, subject: speaker, cost: 0.1, marks: [ability], en: "が *can get を back", de: "が *zurück|bekommen を"}
  - {source: "(待たす れる|待つ せる られる) (の だ)? (だろう)? (か|かね|かな) <*-end>", level: verb-phrase, head: 待つ, subject: speaker, cost: -0.6, marks: [question], en: "が *have to wait long +future +question", de: "が *müssen lange warten +question"}
  - {source: "X:bare:honorific:@stay/@seek/@use/@feel でして (ね)? <*-end>", level: verb-phrase, cost: -0.1, marks: [respectful, trailing], en: X +progressive, de: X}
  - {source: "X:noun:@staff/@occupation:!wh から Y:clause:causative:!filled-に:@communication", level: simple-sentence, slot: に, cost: -0.6, en: Y by X, de: Y von X}
  - {source: "(持っ て こ させる|持っ て 来 させる|お持ち させる)", level: verb-phrase, head: 運ぶ, subject: speaker, cost: -0.6, marks: [causative], en: "が *have を brought (by に) +future", de: "が *lassen を (von に) bringen"}
  - {source: "見せ て (もらう|いただく)", level: verb-phrase, head: 見る, subject: speaker, cost: 0.55, en: "が *have a look (at を)", de: "が *an|sehen sich:dat を"}
  - {source: "X:stem:transitive:!@perceive て もらえる", level: verb-phrase, subject: hearer, cost: 0.1, marks: [ability], en: [{target: "_ *can get them X:to", when: [clerk, "!question"]}], de: [{target: "_ *können X:inf lassen", when: [clerk, "!question"]}]}
  # What guests are always doing for the house is what it asks of them.
  - {source: "X:clause:bare/stem:@use/@receive/@stay/@wear/@touch/@put/@write/@consume/@show:!filled-が:!filled-に:!causative (て)? いただい て (おります|います)", level: verb-phrase, head: X, subject: hearer, cost: 0.9, marks: [respectful, first-person], en: [{target: "we *ask _:acc X:to", when: [clerk, "!question"]}], de: [{target: "wir *bitten _:acc X:to", when: [clerk, "!question"]}]}
  - {source: "X:bare:honorific:!humble:@go/@leave/@arrive でし た", level: verb-phrase, subject: hearer, cost: -0.1, marks: [respectful, past], en: X +past, de: X +past}
  - {source: "お客様 に は Y:sentence:delegated/respectful:!filled-が:!humble", level: simple-sentence, subject: hearer, cost: -0.5, en: [{target: Y, when: [clerk]}], de: [{target: Y, when: [clerk]}]}
  - {source: "X:bare:transitive:!honorific と する せる て いただく", level: verb-phrase, subject: speaker, cost: -0.1, marks: [humble], en: X, de: X}
  - {source: "X:irrealis/stem:verb:transitive:!causative れる た (ほう|方) が (いい|よろしい)", level: verb-phrase, subject: hearer, cost: -0.2, marks: [advice], en: [{target: "_ *should X:inf", when: [clerk]}], de: [{target: "_ *sollten X:inf", when: [clerk]}]}
  - {source: "X:noun:@person:!wh:!@personal-pronoun を Y:clause:irrealis/stem:verb:!transitive:!filled-が せる て (いただける|もらえる) (ない)? (だろう)? か", level: verb-phrase, head: 頼む, cost: -0.3, marks: [permission, question], en: "X *may Y:inf +question", de: "X *dürfen Y:inf +question"}
  - {source: "X:irrealis/stem:verb:!causative れる たい", level: verb-phrase, subject: hearer, cost: -0.2, marks: [respectful, wish], en: [{target: "_ *would like X:to", when: [clerk]}], de: [{target: "_ *möchten X:inf", when: [clerk]}]}
senses:
  - ja: 見る
    pos: verb
    en: [{target: が *take a look (at を), when: [enlisting, customer]}, {target: が *take a look (at を), when: [delegated, wish, customer]}]
    de: [{target: が *an|sehen sich:dat を, when: [enlisting, customer]}, {target: が *an|sehen sich:dat を, when: [delegated, wish, customer]}]
  - ja: くれる
    pos: verb
    en: {target: が *give me を, when: ["!に", "!clerk"]}
    de: {target: が *geben mir を, when: ["!に", "!clerk"]}
  - ja: いただく
    pos: verb
    en: {target: が *receive を (from に), examples: [personに]}
  - ja: やる
    pos: verb
    en: {target: が *give に を, when: [に], examples: [foodを]}
    de: {target: "が *geben に:dat を", when: [に], examples: [foodを]}
  - {ja: 歩く, pos: verb, de: {target: が *laufen +sein, when: [ability, negative]}}

tests:
  - {ja: "田中さん、部長がお呼びです。", speaker: A, en: "Tanaka-san, the department manager is asking for you.", de: "Tanaka-san, der Abteilungsleiter möchte Sie sprechen."}
  - {ja: "来週受け取られるということですね。", speaker: A, en: "So you will receive it next week, right?", de: "Also nehmen Sie es nächste Woche entgegen, richtig?"}
  - {ja: "いつ発明されたんですか。", speaker: A, en: "When was it invented?", de: "Wann wurde es erfunden?"}
  - {ja: "予定は部長に変えられてしまった。", speaker: A, en: "The schedule was changed by the department manager.", de: "Der Plan wurde vom Abteilungsleiter geändert."}
  - {ja: "子供にカメラを壊されました。", speaker: customer, en: "My child broke the camera.", de: "Mein Kind hat die Kamera kaputtgemacht."}
  - {ja: "報告書を翻訳してもらいました。", speaker: A, en: "I had them translate the report.", de: "Ich habe den Bericht übersetzen lassen."}
  - {ja: "ご参加いただけたでしょうか？", speaker: A, en: "Were you able to take part?", de: "Konnten Sie teilnehmen?"}
  - {ja: 彼は先生に褒められた。, en: He was praised by the teacher., de: Er wurde vom Lehrer gelobt.}
  - {ja: この寺は1600年に建てられました。, en: This temple was built in 1600., de: Dieser Tempel wurde im Jahr 1600 gebaut.}
  - {ja: 彼は来られない。, en: He can't come., de: Er kann nicht kommen.}
  - {ja: 彼は日本語が話せますか。, en: "Can he speak Japanese?", de: "Kann er Japanisch sprechen?"}
  - {ja: 彼は彼女を泣かせた。, en: He made her cry., de: Er hat sie zum Weinen gebracht.}
  - {ja: 私は野菜を食べさせられた。, en: I was made to eat vegetables., de: Ich musste Gemüse essen.}
  - {ja: 私に払わせてください。, en: Please let me pay., de: Bitte lassen Sie mich bezahlen.}
  - {ja: 私は彼に手伝ってもらった。, en: He helped me., de: Er hat mir geholfen.}
  - {ja: ここでお待ちになりますか。, speaker: clerk, en: "Would you like to wait here?", de: "Möchten Sie hier warten?"}
  - {ja: 予約されますか。, speaker: clerk, en: "Would you like to book?", de: "Möchten Sie reservieren?"}
  - {ja: ご宿泊されたことはございますか。, speaker: clerk, en: "Have you ever stayed?", de: "Haben Sie schon einmal übernachtet?"}
  - {ja: 何時にご到着ですか。, speaker: clerk, en: "What time will you arrive?", de: "Wann kommen Sie an?"}
  - {ja: 私は友達から本を送ってもらった。, en: "My friend sent me a book.", de: "Mein Freund hat mir ein Buch geschickt."}
  - {ja: 私は財布を盗まれた。, en: "I had my wallet stolen.", de: "Meine Geldbörse wurde mir gestohlen."}
  - {ja: 私は雨に降られた。, en: "I got caught in the rain.", de: "Ich bin in den Regen geraten."}
  - {ja: 赤ちゃんに泣かれて眠れませんでした。, speaker: customer, en: "The baby cried and I couldn't sleep.", de: "Das Baby hat geweint und ich konnte nicht schlafen."}
  - {ja: 一時間も待たされました。, speaker: customer, en: "I was kept waiting for an hour.", de: "Ich musste eine Stunde warten."}
  - {ja: 妹がチケットをくれました。, speaker: customer, en: "My sister gave me a ticket.", de: "Meine Schwester hat mir ein Ticket gegeben."}
  - {ja: もうお決めになりましたか。, speaker: clerk, en: "Have you already decided?", de: "Haben Sie sich schon entschieden?"}
  - {ja: 誰かに手伝ってもらいたいです。, speaker: customer, en: "I would like someone to help.", de: "Ich möchte, dass jemand hilft."}
  - {ja: 娘に料理を選ばせてあげたいです。, speaker: customer, en: "I would like to let my daughter choose food.", de: "Ich möchte meine Tochter Essen wählen lassen."}
  - {ja: 何をなさりたいですか。, speaker: clerk, en: "What would you like to do?", de: "Was möchten Sie machen?"}
  - {ja: ここに座らせてください。, speaker: customer, en: "Please let me sit here.", de: "Bitte lassen Sie mich mich hierher setzen."}
  - {ja: すぐに調べさせます。, speaker: clerk, en: "I will have someone check right away.", de: "Ich lasse es sofort prüfen."}
  - {ja: お召し上がりにはなりましたか。, speaker: clerk, en: "Did you eat?", de: "Haben Sie gegessen?"}
  - {ja: "佐藤さんに確認してもらって。", speaker: A, en: "Have Sato-san check.", de: "Lass Sato-san nachsehen."}
  - {ja: "どちらで買われたんですか。", speaker: A, en: "Where did you buy it?", de: "Wo haben Sie es gekauft?"}
  - {ja: "彼は分かってくれない。", speaker: A, en: "He won't understand.", de: "Er versteht nicht."}
  - {ja: "見られたくない。", speaker: A, en: "I don't want to be seen.", de: "Ich will nicht gesehen werden."}
  - {ja: "彼は車を修理できましたか。", speaker: A, en: "Was he able to repair the car?", de: "Konnte er ein Auto reparieren?"}
  - {ja: "本人に発表してもらうのは？", speaker: A, en: "What about having the person concerned announce it?", de: "Wie wäre es, es von der betreffenden Person bekanntgeben zu lassen?"}
  - {ja: "どこかで直してもらえないでしょうか。", speaker: customer, en: "Can I get someone to fix it somewhere?", de: "Kann ich es irgendwo reparieren lassen?"}
  - {ja: "駅の窓口で交換してもらえます。", speaker: clerk, en: "You can get them to exchange it at a counter at the station.", de: "Sie können es an einem Schalter am Bahnhof umtauschen lassen."}
  - {ja: "靴は玄関で脱いでいただいております。", speaker: clerk, en: "We ask you to take off your shoes at the entrance.", de: "Wir bitten Sie, die Schuhe am Eingang auszuziehen."}
  - {ja: "少し休ませてもらうことはできますか。", speaker: customer, en: "May I rest a little?", de: "Darf ich mich etwas ausruhen?"}
  - {ja: "係の者に確認させますので、少々お待ちください。", speaker: clerk, en: "I will have someone from our staff check. One moment, please.", de: "Ich lasse einen Mitarbeiter nachsehen. Einen Moment, bitte."}
  - {ja: "どちらへお出かけでしたか。", speaker: clerk, en: "Where did you go?", de: "Wohin sind Sie gegangen?"}
  - {ja: "変更されたい場合は、お知らせください。", speaker: clerk, en: "If you would like to change it, please let us know.", de: "Wenn Sie es ändern möchten, sagen Sie uns bitte Bescheid."}
  - {ja: 社長はもうすぐ来られますよ。, speaker: clerk, en: "The president will come soon.", de: "Der Firmenchef kommt bald."}
