version: 1
# Reasons, purposes and results.
patterns:
  - source: "X:sentence:!opened:plain (ので|の で|もので 、|ものだから|もんで|もんだから|わけで|とか で 、) Y"
    level: compound-sentence
    cost: -0.1
    marks: [joined, reasoned]
    en: ["X, so Y", {target: X. Y, when: ["Y:expression"]}, {target: "X, but Y", when: ["X:permission:!past:!first-person", "Y:wish/@seek/@ask", "Y:!expression:!request/wish:!question"]}, {target: since X Y, when: ["X:copula/adjectival:!joined:!complex:!topic:!filled-が:!conditioned", "Y:!expression:!conditioned:!complex"]}, {target: X. So Y, when: ["X:reasoned", "Y:!expression"]}, {target: X. Y, when: ["Y:reasoned", "X:!reasoned", "X:!permission", "X:!copula"]}]
    de:
      - "X, deshalb Y"
      - {target: da X Y, when: ["X:copula/adjectival:!joined:!complex:!topic:!filled-が:!conditioned", "Y:!question:!request:!expression:!conditioned:!complex"]}
      - {target: X. Y, when: ["Y:question/request/expression/conditioned"]}
      - {target: X. Y, when: [question, "Y:!conjecture"]}
      - {target: "X, aber Y", when: ["X:permission:!past:!first-person", "Y:wish/@seek/@ask", "Y:!expression:!request/wish:!question"]}
      - {target: X. Y, when: ["Y:reasoned", "X:!reasoned", "X:!permission", "X:!copula"]}
      - {target: X. daher Y, when: ["X:reasoned", "Y:!question:!request:!expression:!conditioned"]}
  - source: "X:plain (から (こそ)?|あまり (に)? 、) Y"
    level: compound-sentence
    marks: [joined, reasoned]
    en: ["X, so Y", {target: Y because X, when: ["Y:past", "X:!joined"]}, {target: "X, but Y", when: ["X:permission:!past", "Y:wish/@ask", "Y:!request/wish:!question"]}]
    de:
      - "X, deshalb Y"
      - {target: "Y, weil X", when: ["Y:past", "X:!joined"]}
      - {target: "X. Y", when: ["Y:question/request/conditioned/expression"]}
      - {target: X. Y, when: [question, "Y:!conjecture"]}
      - {target: "X, aber Y", when: ["X:permission:!past", "Y:wish/@ask", "Y:!request/wish:!question"]}
  - {source: "X:plain (からには|以上|以上は) Y", level: compound-sentence, tight: true, marks: [conditioned], en: since X Y, de: da X Y}
  - {source: "X:sentence:!opened:!joined:plain (おかげ|お陰|お蔭) で Y:sentence", level: compound-sentence, marks: [joined], en: ["X, and thanks to that, Y", {target: X. Y, when: ["Y:expression"]}], de: ["X, und dadurch Y", {target: X. Y, when: ["Y:expression"]}]}
  - {source: "X:plain から (と いっ て|と 言っ て|って) Y", level: compound-sentence, en: Y just because X, de: "Y, nur weil X"}
  - {source: "X:plain (せい で|ばかりに|こと から|という 理由 で|関係 で) Y", level: compound-sentence, en: [Y because X, {target: X. Y, when: ["Y:expression"]}], de: ["Y, weil X", {target: X. Y, when: ["Y:expression"]}]}
  - {source: "X:plain (せい|ため|から) か Y", level: compound-sentence, en: "Y, perhaps because X", de: "Y, vielleicht weil X"}
  - {source: "X:sentence:!opened:!joined:plain:topic:!peopled:adjective/copula/progressive/negative/@exist/@change ため 、 Y:sentence", level: compound-sentence, cost: -0.3, marks: [conditioned], en: because X Y, de: da X Y}
  - {source: "X:compound:verbal 中 (の ため|に つき) Y:sentence", level: simple-sentence, cost: -0.7, en: "because of X:bare Y", de: "wegen X:def Y"}
  - {source: "X:sentence:!opened:!joined:plain:adjective/copula/progressive/@exist こと も (あり|あっ て) 、 Y:sentence", level: compound-sentence, cost: -0.4, marks: [joined, reasoned], en: "X, so Y", de: ["X, deshalb Y", {target: X. Y, when: ["Y:question/request/expression/conditioned"]}]}
  - {source: "X:sentence:!opened:!joined:plain:past/progressive/adjective の か 、 Y:sentence:!question:!@cognition:!@communication:!request:!wish", level: compound-sentence, cost: 0.3, marks: [joined], en: "Y, perhaps because X", de: "Y, vielleicht weil X"}
  - {source: "X:plain/bare/root (と いう こと|と の こと) (で|だ の で|だ から) Y", level: compound-sentence, cost: -0.2, marks: [joined], en: since X Y, de: [da X Y, {target: X. Y, when: [question]}]}
  - {source: "X:noun:!nominalised:!wh と いう こと (で|だ の で) 、 Y:sentence", level: compound-sentence, cost: -0.1, marks: [joined], en: "since it is X:indef, Y", de: ["da es um X:acc:indef geht, Y", {target: "es geht also um X:acc:indef. Y +lead", when: ["Y:question/request/expression"]}]}
  - source: "X:sentence:!opened:!joined:plain ため (に)? Y:sentence"
    level: simple-sentence
    marks: [complex, conditioned]
    tight: true
    en:
      - because X Y
      - {target: Y X:to, when: ["X:verb", "X:!past", "X:!negative", "X:!progressive", "X:!stative", "X:!ability:!completive", "X:!filled-が"]}
      - {target: Y so X:that, when: &averted ["X:verb:negative:!past:!progressive:!ability:!@exist", "Y:obligation/request/offer/invitation/advice/wish/intention"]}
    de:
      - da X Y
      - {target: "Y, um X:to", when: ["X:verb", "X:!past", "X:!negative", "X:!progressive", "X:!stative", "X:!ability:!completive", "X:!filled-が"]}
      - {target: "Y, damit X", when: *averted}
  - {source: "X:clause:plain の は Y:sentence:plain (から|ため) だ", level: compound-sentence, head: X, cost: -0.2, en: X because Y, de: "X, weil Y"}
  - {source: "X:clause:plain の は Y:noun の (せい|ため) だ", level: compound-sentence, head: X, en: X because of Y, de: X wegen Y}
  - {source: "X:clause:plain の は Y:noun の (おかげ|お陰) だ", level: compound-sentence, head: X, en: X thanks to Y, de: X dank Y}
  - {source: "(なぜなら|なぜならば|何故なら|というのは|というのも|なぜかというと|だって) X:sentence:plain (から|ため|もの|もん) (だ)?", level: compound-sentence, cost: -0.2, en: because X, de: denn X +lead}
  - {source: "X:plain (から|ため|(から)? と いう 理由) (だ|だろう) (か|ね|よ)? <*-end>", level: verb-phrase, cost: 0.1, en: "that *be because X", de: "das *liegen daran X:that"}

  # Purposes.
  - {source: "X:clause:plain:verb:!past (ため)? に は Y:sentence", level: compound-sentence, tight: true, en: [X:to Y, {target: Y X:to, when: ["Y:@property/@difficulty/@value/question", "Y:!filled-が/question:!joined:!expression"]}, {target: Y X:to, when: &how-to [wh, "Y:advice:!joined"]}], de: [um X:to Y, {target: "Y, um X:to", when: ["Y:@property/@difficulty/@value/question", "Y:!filled-が/question:!joined:!expression"]}, {target: "Y, um X:to", when: *how-to}]}
  - {source: "X:clause:plain:verb:!past (べく|目的で) Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y in order X:to, de: "Y, um X:to"}
  - {source: "X:clause:plain:verb:!past ため の Y", level: noun-phrase, tight: true, en: Y for X:ing, de: "Y, um X:to"}

  - source: "X:sentence:!opened:!joined:plain:verb/adjectival:!past (ように|よう) Y:sentence:!adjective/change/wish"
    level: simple-sentence
    marks: [complex]
    tight: true
    cost: -0.15
    en: [Y so X:that, {target: Y so X:shared:that, when: &own-aim ["X:negative:@know/@motion:!filled-が:!respectful", "Y:!humble:!favour:!benefactive:!@communication/@write"]}]
    de: ["Y, damit X", {target: "Y, damit X:shared", when: *own-aim}]
  - source: "X:clause:plain:verb:!past:!negative:!progressive:!@exist:!wish:!attributive (の に|のに) (は)? Y:clause"
    level: simple-sentence
    tight: true
    cost: -0.1
    en: [{target: Y X:to, when: &act ["X:!filled-が:!ability:!obligation:!stative:!conjecture:!elapsed"], examples: [[action, "*"]]}, {target: Y X:to, examples: &serving [["*", かかる], ["*", 使う], ["*", 必要], ["*", 要る], ["*", 便利], ["*", 役立つ], ["*", 十分], ["*", いい], ["*", 最適], ["*", 苦労する]]}]
    de: [{target: Y X:to, examples: [["*", =いくら], ["*", =かかる]]}, {target: "Y, um X:to", when: *act, examples: [[action, "*"]]}, {target: "Y, um X:to", examples: *serving}]

  # Results.
  - {source: "X:clause:plain:verb (ほど|くらい|ぐらい) (に)? Y:clause:adjective", level: simple-sentence, tight: true, en: so Y X:that +degree, de: so Y X:that +degree}
  - {source: "X:clause:plain:verb (ほど|くらい|ぐらい) (に)? Y:clause:verb/copula", level: simple-sentence, tight: true, en: Y so much X:that, de: "Y, sodass X"}
  - {source: "X:clause:volitional:!wh う と Y:clause:verb:!@say:!@think", level: simple-sentence, tight: true, cost: 0.1, en: Y X:to, de: "Y, um X:to"}
  - {source: "X:plain/volitional:verb:!past (ように|よう|う と) (努める|努力 する|心がける|試みる)", level: verb-phrase, en: _ *try X:to, de: _ *versuchen X:to}
  - {source: "X:sentence:!opened:!joined:plain:!question (と|って) 思っ て Y:clause:past/trailing:verb:!@exist/!predicate:!@stay/!predicate", level: compound-sentence, cost: -0.5, marks: [conditioned], en: "Y because I thought X:sub:past", de: "Y, weil ich dachte X:that"}
  # How one has come is the reason.
  - {source: "<start-*> (今日 は|きょう は)? (車|お車|マイカー) (だ の で|な の で|だ から|な もの で) Y:sentence", level: compound-sentence, cost: -0.6, marks: [joined, reasoned], en: [{target: "I came by car, so Y +lead", when: [customer]}], de: [{target: "ich bin mit dem Auto da, deshalb Y", when: [customer]}, {target: "ich bin mit dem Auto da. Y +lead", when: [customer, "Y:question/request/expression"]}]}
  - {source: "X:clause:plain:!polite:!question せい (だ|だろう)", level: verb-phrase, head: 原因, cost: -0.3, marks: [embedding], en: "that *be because X", de: "das *liegen daran X:that"}
  - {source: "X:clause:plain:past:filled-が/topic (分|ぶん) 、 Y:sentence", level: compound-sentence, cost: -0.4, marks: [joined], en: "X, so Y", de: ["X, deshalb Y", {target: X. Y, when: ["Y:question/request"]}]}
  - {source: "X:clause:plain:verb:!past:!negative:!progressive:!topic (の に|のに) (は)? (時間|お 時間) (が|は)? (かかる|掛かる)", level: verb-phrase, head: かかる, cost: -0.4, en: "it *take (は) long X:to", de: "es *dauern (bei は) lange X:to"}
  - {source: "(本日|今日) は X:noun:@date/@weekday/@occasion (の ため|に つき) Y:sentence", level: compound-sentence, cost: -0.8, marks: [conditioned], en: "since today is X:indef, Y", de: "da heute X:nom:bare ist, Y"}
  - {source: "X:clause:plain:past/progressive:verb の は Y:clause:plain:verb:!past:!negative:!progressive:!filled-が:!@exist:!ability ため だ", level: compound-sentence, head: X, cost: -0.4, en: "X in order Y:to", de: "X, um Y:to"}
  # After a reason that still holds, a bare て asks.
  - {source: "X:sentence:!opened:!joined:plain:!past:!polite から 、 Y:clause:stem:verb:@use/@handling/@conduct/@motion/@cognition/@transfer/@communication:!polite:!progressive:!negative:!passive:!ability:!wish:!completive:!favour:!causative:!filled-が:!@feel:!@think/!stative て (ね|よ)? <*-end>", level: compound-sentence, head: Y, subject: hearer, cost: -0.2, marks: [request, joined], en: "X, so Y +imperative", de: "X. Y +imperative"}
  - {source: "X:clause:plain:verb:!past:!negative:!polite と いけない (から|ので) 、 Y:clause:stem:verb:!polite:!progressive:!passive:!completive:!filled-が て (ね|よ)? <*-end>", level: compound-sentence, head: Y, subject: hearer, cost: -0.8, marks: [request], en: "Y so X:negative:shared:that +imperative", de: "Y, damit X:negative:shared +imperative"}
  # The reason that somebody gave.
  - {source: "X:sentence:!opened:!joined:plain:!polite から (と|って) (言っ て)? 、 Y:sentence:verb:past/passive/trailing/progressive:!negative:!question", level: compound-sentence, cost: -0.2, marks: [conditioned], en: "Y because X", de: "Y, weil X"}
  - {source: "X:sentence:!opened:!joined:plain:!polite から と Y:clause:verb:past/passive/trailing/progressive:!@say:!@think", level: compound-sentence, cost: 0.1, marks: [conditioned], en: "Y because X", de: "Y, weil X"}
  - {source: "X:sentence:!opened:!joined:plain:!polite から (と|って|だ って|だ そう だ|らしい (です)?) <*-end>", cost: -0.3, marks: [hearsay], en: "apparently it is because X", de: "angeblich liegt es daran X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!polite とか で (ね|さ)? <*-end>", level: verb-phrase, head: X, cost: -0.2, marks: [hearsay], en: apparently X, de: anscheinend X}
  - {source: "X:sentence:!opened:!joined:plain:!polite (から|ため) だ (<*-particle>|<*-auxiliary>)", level: verb-phrase, head: 原因, cost: 0.1, marks: [embedding], en: "that *be because X", de: "das *liegen daran X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!polite から で 、 Y:sentence", level: compound-sentence, cost: -0.2, marks: [joined], en: "that is because X:sub. Y +lead", de: "das liegt daran X:that. Y +lead"}
  - {source: "X:sentence:!opened:!joined:plain:past:!polite (おかげ|お陰) だ", level: verb-phrase, head: おかげ, cost: -0.2, marks: [embedding], en: "that *be because X", de: "das *liegen daran X:that"}
  - {source: "(自分 の|ご自分 の)? (好き|お好き) な よう に Y:clause:verb", level: simple-sentence, cost: -0.7, en: Y as you like, de: Y nach Belieben}
  - {source: "(思う|思っ た) よう に (は)? Y:clause:verb:negative", level: simple-sentence, cost: -0.7, en: Y as hoped, de: Y wie erhofft}
  - {source: "(<start-*>|、) (お願い だ から|頼む から) Y:sentence", level: opening-expression, cost: -0.8, en: "I beg you, Y +lead", de: "bitte, Y +lead"}
  - {source: "X:plain:verb:!past:!polite:!negative (の|こと) に (は|も)? 慣れる", level: verb-phrase, cost: -0.5, en: "_ *get used to X:ing", de: "_ *gewöhnen sich daran X:to"}
  - {source: "X:plain:verb:!past:!polite:!negative (の|こと) に (は|も)? 慣れ て いる", level: verb-phrase, cost: -0.6, en: "_ *be used to X:ing", de: "_ *sein es gewohnt X:to"}
  - {source: "X:plain:verb:!past:!polite:!negative (の|こと) に 成功 する", level: verb-phrase, cost: -0.5, en: "_ *manage X:to", de: "_ *schaffen es X:to"}
  - {source: "X:sentence:!opened:!joined:plain (ので|の で|から|もの で) 、 つい <*-end>", cost: -0.5, en: "X, so I couldn't help it", de: "X, da konnte ich nicht anders"}
  - {source: "X:sentence:!opened:!joined:stem:!linking て 、 つい <*-end>", cost: -0.5, en: "X:past, so I couldn't help it", de: "X:past, da konnte ich nicht anders"}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が ため (なら|だ たら|であれ ば) Y:sentence", level: simple-sentence, marks: [complex], tight: true, cost: -0.4, en: "Y X:to", de: "Y, um X:to"}
  - {source: "(<start-*>|、|<interjection-*>) (それ で|だから|です から) X:sentence:!opened:!joined:plain:!polite:!question の (か|だ ね|ね|だ な) <*-end>", level: opening-expression, cost: -0.9, en: [{target: "so that is why X:sub +statement", when: ["!wh", "!clerk"]}], de: [{target: deshalb X +statement, when: ["!wh", "!clerk"]}]}
  - {source: "X:clause:wish:stem:filled-が/filled-は て Y:predicate:verb:@arrive/@go:past", level: simple-sentence, cost: -0.9, marks: [complex], en: "Y because X:shared:past", de: "Y, weil X:shared:past"}
  - {source: "X:sentence:!opened:!joined:plain:@exist:filled-が/filled-は:!polite もの で 、 Y:sentence:!@seek:!chosen:!@ask", level: compound-sentence, cost: -1.8, marks: [joined, reasoned], en: "X, so Y", de: ["X, deshalb Y", {target: "X. Y", when: ["Y:question/request/expression"]}]}
  - {source: "(二度 と|今後|もう)? (この|その) よう な こと (が|の) ない よう (に)? Y:clause:verb:!@do", level: simple-sentence, cost: -1.0, marks: [complex], en: Y so that this never happens again, de: "Y, damit das nicht wieder vorkommt +tail"}
  - {source: "(思っ|予想 し|聞い|心配 し) (て い|て)? た ほど (は|に は)? Y:clause:negative", level: simple-sentence, cost: -0.9, en: "contrary to expectations, Y", de: wider Erwarten Y}
  - {source: "X:clause:plain:!polite:!past (か|かな) と 思っ て (来|寄っ) (て み)? た", level: verb-phrase, head: 来る, subject: speaker, cost: -0.9, marks: [past, embedding], en: "が *come to see X:whether +past", de: "が *wollen sehen X:whether +past"}
tests:
  - {ja: "一人で解決できると思っていたんです。", speaker: A, en: "I thought I could solve it alone.", de: "Ich dachte, dass ich es allein lösen kann."}
  - {ja: 雨が降っているので、私は家にいます。, en: "It is raining, so I am at home.", de: "Es regnet, deshalb bin ich zu Hause."}
  - {ja: 私は疲れたから寝た。, en: "I slept because I was tired.", de: "Ich habe geschlafen, weil ich müde war."}
  - {ja: 彼は日本語を勉強するために日本に来ました。, en: "He came to Japan to study Japanese.", de: "Er ist nach Japan gekommen, um Japanisch zu lernen."}
  - {ja: 駅に行くには、バスが便利です。, en: "To go to the station, the bus is convenient.", de: "Um zum Bahnhof zu fahren, ist der Bus praktisch."}
  - {ja: 父が甘いものが好きなので、ケーキを買いました。, en: "My father likes sweet things, so I bought a cake.", de: "Mein Vater mag Süßigkeiten, deshalb habe ich einen Kuchen gekauft."}
  - {ja: 車なので、お酒は飲めないんです。, speaker: customer, en: "I came by car, so I can't drink alcohol.", de: "Ich bin mit dem Auto da, deshalb kann ich keinen Alkohol trinken."}
  - {ja: "私は一人で働くのに慣れている。", speaker: A, en: "I am used to working alone.", de: "Ich bin es gewohnt, allein zu arbeiten."}
  - {ja: "安かったので、つい。", speaker: A, en: "It was cheap, so I couldn't help it.", de: "Es war günstig, da konnte ich nicht anders."}
  - {ja: "だから安いんですね。", speaker: customer, en: "So that is why it is cheap.", de: "Deshalb ist es günstig."}
