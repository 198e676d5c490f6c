version: 1
# Symptoms and doses.
patterns:
  # Doses.
  - {source: "X:noun:@duration (以上|は|以上 は)? (間隔 を|間 を)? (あけ|空け|開け) て (から)? (飲む|服用 する|使う)", level: verb-phrase, head: 服用する, cost: -0.7, en: が *wait X between doses, de: "が *ein|halten einen Abstand von X"}
  - {source: (お酒|アルコール) と (一緒 に|一緒 に は) (飲む|服用 する), level: verb-phrase, head: 服用する, cost: -0.5, en: が *take it with alcohol, de: が *ein|nehmen es mit Alkohol}
  - {source: (食後|毎 食後) に (飲む|服用 する), level: verb-phrase, head: 服用する, cost: -0.5, en: が *take を after meals, de: が *ein|nehmen を nach dem Essen}
  - {source: 食前 に (飲む|服用 する), level: verb-phrase, head: 服用する, cost: -0.5, en: が *take を before meals, de: が *ein|nehmen を vor dem Essen}
  - {source: (水|お水|ぬるま湯) (で|と 一緒 に) (飲む|服用 する), level: verb-phrase, head: 服用する, cost: -0.5, en: が *take を with water, de: が *ein|nehmen を mit Wasser}
  - {source: 妊娠 中 (でも|に) 飲める, level: verb-phrase, head: 服用する, cost: -0.7, marks: [ability], en: が *can take it during pregnancy, de: が *können es in der Schwangerschaft einnehmen}
  - {source: 眠く なる (ない|にくい) (もの|の|薬|タイプ), level: noun-phrase, head: 薬, cost: -0.7, en: "*<something> non-drowsy", de: "*<ein Mittel> ohne einschläfernde Wirkung"}
  - {source: 眠く なる こと が ある, level: verb-phrase, head: 起こす, cost: -0.5, en: [{target: it *may make you drowsy, when: [clerk]}], de: [{target: es *können müde machen, when: [clerk]}]}
  - {source: "(今|現在)? (何か|普段)? (飲む|服用 する) (て いる|て いらっしゃる|れる て いる) 薬 は ある (ない)? か", cost: -0.6, marks: [question], en: are you taking any medication +question, de: nehmen Sie zurzeit Medikamente ein +question}
  - {source: "(熱|体温) (は|って|、) (どの くらい|どれ くらい|どの ぐらい|何 度) (だ|ある) (だろう)? か", cost: -0.6, marks: [question, wh], en: how high is the temperature +question, de: wie hoch ist die Temperatur +question}

  # Symptoms.
  - {source: "(ただ の|単なる) X:noun:@illness だ (ね)?", level: verb-phrase, head: 病気, cost: -0.6, en: "it *be just X:indef", de: "es *sein nur X:nom:indef"}
  - {source: (虫|蚊) に 刺す れる た (ところ|所|跡), level: noun-phrase, head: 傷, cost: -0.7, en: the insect bite, de: der Insektenstich +definite}
  - {source: (刺す|刺す れる) よう に (痛い|痛む), level: verb-phrase, head: 痛む, cost: -0.6, en: が *give a stabbing pain, de: が *schmerzen stechend}
  - {source: "X:clause:plain (とき|時) (だけ|のみ|に だけ) (飲む|服用 する) て (ください|下さい)", level: verb-phrase, head: 服用する, cost: -0.7, marks: [request], en: please you *take it only when X +imperative, de: "bitte Sie *nehmen es nur, wenn X +imperative"}
  - {source: "X:noun:@weekday (も|でも|に) (診る て (くれる|もらえる)|やる て いる|開く て いる) Y:compound:@facility", level: noun-phrase, cost: -0.7, en: 'Y "that is open" on X', de: Y mit Öffnung an X}
  - {source: "(夜間|夜|夜中|深夜) (も|でも|に) (診る て (くれる|もらえる)|やる て いる) Y:compound:@facility", level: noun-phrase, cost: -0.7, en: 'Y "that is open at night"', de: Y mit Nachtdienst}
  - {source: 何 歳 から (飲める|使える|服用 できる), level: verb-phrase, head: 使う, cost: -0.6, marks: [wh, inanimate], en: from what age が *can be used, de: ab welchem Alter が *sein geeignet}
  - {source: "X:noun:@person (に は|は) (使える|お使い いただける|服用 できる) ない", level: verb-phrase, head: 使う, cost: -0.3, marks: [impersonal, negative], en: [{target: "が *be suitable for X:plural:bare +negative", when: [clerk]}], de: [{target: "が *sein für X:plural:bare geeignet +negative", when: [clerk]}]}
  - {source: "X:noun:@body-part (に 効く|の) 薬", level: noun-phrase, head: 薬, cost: -0.4, en: "*<medicine +mass> for X:def", de: "*<ein Mittel> für X:def"}
  - {source: "X:noun:@person は Y:counted:@count だ", level: verb-phrase, head: 飲む, cost: -0.3, en: [{target: "X:plural:bare *take Y", examples: [["*", =錠], ["*", =包]]}], de: [{target: "X:plural:bare *nehmen Y", examples: [["*", =錠], ["*", =包]]}]}
  - {source: "いつ (ごろ|頃)? から X:noun:@illness/@sensation/@condition (が|は) ある", level: verb-phrase, head: ある, cost: -0.5, marks: [wh], en: "since when you *have X:def:plural +perfect", de: "seit wann Sie *haben X:def:plural"}
  - {source: "X:clause:plain:past (とき|時) から だ <*-end>", cost: -0.5, en: "since X:sub", de: "seit X:sub"}
  - {source: "アレルギー (を お持ち の|の ある|が ある) (方|お客様) は いらっしゃる (ない)? か", level: verb-phrase, head: ある, cost: -0.8, marks: [question], en: anyone *have allergies +question, de: jemand *haben Allergien +question}
  - {source: "コンタクト (レンズ)? を (した|つけた|入れた) まま (で|でも)?", level: adverbial, cost: -0.7, en: with contact lenses in, de: mit Kontaktlinsen}
  - {source: "(1|一) 日 (に)? 何 回 まで (飲める|使える|服用 できる)", level: verb-phrase, head: 服用する, cost: -0.8, marks: [wh], en: how many times a day I *can take it, de: wie oft am Tag ich *dürfen es nehmen}
  - {source: "X:counted:@count まで だ", level: verb-phrase, head: 限る, cost: -0.2, en: [{target: <the limit> *be X, when: [clerk]}], de: [{target: es *sein höchstens X, when: [clerk]}]}
  - {source: "(診る|診察 する) て (もらえる|いただける) (だろう)? か", level: verb-phrase, head: 診る, cost: -0.4, marks: [question], en: we *can see <a doctor> +question, de: wir *können zu einem Arzt +question}
  - {source: (貼る|つける) た まま で (大丈夫 だ|いい|構う ない|結構 だ), level: verb-phrase, head: いい, cost: -0.8, en: [you *can leave it on, {target: I *can leave it on, when: [customer, question]}], de: [Sie *können es dranlassen, {target: ich *können es dranlassen, when: [customer, question]}]}
  - {source: (車|バス|乗り物) に 酔い やすい, level: verb-phrase, head: 酔う, cost: -0.7, subject: speaker, en: [I *get motion sick easily, {target: you *get motion sick easily, when: [clerk]}], de: [ich *werden leicht reisekrank +sein, {target: Sie *werden leicht reisekrank +sein, when: [clerk]}]}
  - {source: 船 に 酔い やすい, level: verb-phrase, head: 酔う, cost: -0.7, subject: speaker, en: [I *get seasick easily, {target: you *get seasick easily, when: [clerk]}], de: [ich *werden leicht seekrank +sein, {target: Sie *werden leicht seekrank +sein, when: [clerk]}]}
  - {source: 意識 (は|が) はっきり する て いる, level: verb-phrase, head: ある, cost: -0.6, marks: [stative], en: <the patient> *be fully conscious, de: <die Person> *sein bei vollem Bewusstsein}
  - {source: "X:noun:@body-part に (まめ|マメ|靴擦れ|水ぶくれ) が できる", level: verb-phrase, head: ある, cost: -0.8, en: ["I *have <a blister> on X:own", {target: "you *have <a blister> on X:own", when: [clerk]}], de: ["ich *haben <eine Blase> an X:def", {target: "Sie *haben <eine Blase> an X:def", when: [clerk]}]}
  - {source: (ここ|そこ|この 辺|この あたり) が (痛い|痛む), level: verb-phrase, head: 痛む, cost: -0.4, en: it *hurt here, de: es *weh|tun hier}
  - {source: "(今|現在)? (何か)? (ほか に|他 に) (何か)? (飲む|服用 する) (て いる|て いらっしゃる|れる て いる) 薬 は ある (ない)? か", cost: -0.6, marks: [question], en: are you taking any other medication +question, de: nehmen Sie noch andere Medikamente ein +question}
  - {source: "X:noun:@medicine を Y:adverbial:!noun <> Z:counted:@count (ずつ)? (飲む|服用 する)", level: verb-phrase, head: 服用する, cost: -0.9, en: が *take Z of X Y, de: が *nehmen Y Z von X}
  - {source: "X:noun:@medicine を Z:counted:@count (ずつ)? (飲む|服用 する)", level: verb-phrase, head: 服用する, cost: -0.9, en: が *take Z of X, de: が *nehmen Z von X}
  - {source: "X:counted:@count (ずつ)? (を)? (飲む|服用 する)", level: verb-phrase, head: 服用する, cost: -0.1, en: [{target: が *take X (of を), examples: [[=錠], [=包], [=粒], [=カプセル]]}], de: [{target: が *nehmen X (von を), examples: [[=錠], [=包], [=粒], [=カプセル]]}]}
  - {source: "(その後)? (お体|お身体|体) の (具合|調子) は (その後)? (いかが|どう) (だ|だろう) か", marks: [question, wh], cost: -1.2, en: [{target: how are you feeling +question, when: ["!informal"]}], de: [{target: wie geht es Ihnen +question, when: ["!informal"]}]}
tests:
  - {ja: 食前に一錠飲んでください。, speaker: clerk, en: Please take one tablet before meals., de: Bitte nehmen Sie vor dem Essen eine Tablette.}
  - {ja: 歩くと痛いです。, en: "If I walk, it hurts.", de: "Wenn ich zu Fuß gehe, tut es weh."}
  - {ja: ただの風邪ですね。, speaker: clerk, en: It is just a cold., de: Es ist nur eine Erkältung.}
  - {ja: 船に酔いやすいですか。, speaker: clerk, en: "Do you get seasick easily?", de: "Werden Sie leicht seekrank?"}
