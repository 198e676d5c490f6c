version: 1
# Clauses in a row: the te-form, the stem, the copula's で, and lists.
patterns:
  - source: "X:sentence:!opened:!joined:stem:!linking て Y:sentence:!predicate/!@value:!predicate/!@exist/!question:!predicate/!@exist/!negative"
    level: simple-sentence
    tight: true
    marks: [complex]
    en: X:chain and Y
    de: X:chain und Y
  - source: "X:sentence:!opened:!joined:stem:!linking て 、 Y:sentence"
    level: simple-sentence
    marks: [complex]
    cost: -0.02
    en: &steps-en
      - X:chain and Y
      - {target: "X:shared:past, and Y", when: &prevented ["X:verb:!progressive:!negative:!stative:!ability:!wish:!favour:!@existence:!@quality:!@cognition", "Y:negative", "Y:ability/change/@know", "Y:!question"]}
      - {target: "X:shared:past, and Y", when: &led-to ["!clerk", "X:verb:!progressive:!negative:!stative:!ability:!wish:!favour:!@existence/resultative:!@quality:!@cognition:!@go:!@ride:!@traverse", "Y:progressive/copula/adjective:!wish:!request:!question:!intention:!conjecture:!advice:!permission:!past:!@value"]}
      - {target: "X:shared:past, and Y", when: &put-upon ["X:passive:!progressive:!negative", "Y:progressive:!wish:!request:!question:!past"]}
      - {target: "X:past. Y", when: &arose ["!clerk", "X:verb:filled-が:!peopled:!progressive:!negative:!stative:!ability:!@existence:!@quality:!@cognition", "Y:wish/request", "Y:!past"]}
      - {target: "X:past, and Y", when: &reported ["X:verb:!progressive:!negative:!stative:!ability:!wish:!@exist/filled-から:!@quality:filled-が/filled-から/@ask/@seek/@meet", "Y:hearsay:!past"]}
      - {target: "X:past, and Y", when: &befallen ["X:verb:passive/completive/change/favour:!progressive:!negative:!ability:!wish", "Y:!past:!trailing:!request:!conditioned:!conjecture:progressive/copula/adjective/negative/obligation/@exist", "X:!habitual", "!clerk"]}
      - {target: "X:past, and Y", when: &broke [customer, "X:verb:@break:filled-が:!progressive:!negative:!ability:!stative", "Y:explanatory:!past:!question:!negative:!wish"]}
      - {target: "X:past, and Y", when: &ensued ["X:verb:!progressive:!stative:!ability:!@exist", "Y:ensued"]}
      - {target: "X:past. Y", when: &tried ["X:attempt:!progressive", "Y:question/wh:past/copula:!request:!offer"]}
      - {target: "X:past, and Y", when: &then-not ["X:!past", "Y:negative", "Y:past"]}
      - {target: "X, and Y", when: ["X:negative"]}
      - {target: "X, and Y", when: ["Y:negative"]}
      - {target: "X. Y", when: ["X:progressive/copula/adjective/stative/ability/intention/wish/planning/quoting/embedding", "Y:question/request"]}
    de: &steps-de
      - X:chain und Y
      - {target: "X:shared:past, und Y", when: *prevented}
      - {target: "X:shared:past, und Y", when: *led-to}
      - {target: "X:shared:past, und Y", when: *put-upon}
      - {target: "X:past. Y", when: *arose}
      - {target: "X:past, und Y", when: *reported}
      - {target: "X:past, und Y", when: *befallen}
      - {target: "X:past, und Y", when: *broke}
      - {target: "X:past, und Y", when: *ensued}
      - {target: "X:past. Y", when: *tried}
      - {target: "X:past, und Y", when: *then-not}
      - {target: "X, und Y", when: ["X:negative"]}
      - {target: "X, und Y", when: ["Y:negative"]}
      - {target: "X. Y", when: ["X:progressive/copula/adjective/stative/ability/intention/wish/planning/quoting/embedding", "Y:question/request"]}
  # A subject belongs to the first verb after it.
  - {source: "X:sentence:!opened:!joined:stem:!linking:verb:filled-が:!topic て 、 Y:sentence:!filled-が", level: simple-sentence, marks: [complex], cost: -0.2, en: *steps-en, de: *steps-de}
  - {source: "X:sentence:!opened:stem:!linking:!bare:!supposing 、 Y:sentence", level: simple-sentence, marks: [complex], cost: 0.1,
     en: [X:chain and Y, {target: "X:shared:past, and Y", when: &came-about ["X:verb:passive/change/@begin-end/@change:!progressive:!negative:!ability:!stative", "Y:progressive/@exist:!past:!question:!request:!wish:!conjecture:!conditioned"]}],
     de: [X:chain und Y, {target: "X:shared:past, und Y", when: *came-about}]}
  - {source: "X:clause:stem:verb:filled-を/filled-が/filled-に:!linking:!bare <verb-noun> Y:sentence", level: simple-sentence, marks: [complex], tight: true, cost: 0.9, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:sentence:stem:topic:!linking (て)? 、 Y:sentence:topic/copula/adjectival", level: simple-sentence, marks: [complex, joined], cost: -0.3, en: "X:chain, and Y", de: X:chain und Y}
  - {source: "X:clause:verb:irrealis:progressive/ability/filled-が ず Y:sentence", level: simple-sentence, marks: [complex], cost: 0.1, en: "X:negative:chain, and Y", de: "X:negative:chain und Y"}
  - {source: "X:clause:stem:negative:filled-が/filled-は <auxiliary-*> Y:sentence:filled-が/filled-は", level: simple-sentence, marks: [complex], tight: true, cost: 0.8, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:clause:stem:wish:!linking <auxiliary-*> Y:sentence:wish/request/question/@seek", level: simple-sentence, marks: [complex], cost: 0.5, en: "X, and Y", de: "X, und Y"}
  - {source: "X:clause:plain:wish:!polite:!past 、 Y:clause:wish", level: simple-sentence, marks: [complex], en: "X, and Y", de: "X, und Y"}
  - {source: "X:clause:plain:!past:!polite:adjective/@exist/copula/progressive の と Y:clause:plain:adjective/@exist/progressive:filled-が:!@similarity:!question <*-particle>", level: simple-sentence, marks: [complex], cost: 0.1, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:clause:plain:!polite こと (と|や) Y:clause:plain:!polite <*-noun>", level: simple-sentence, marks: [complex], cost: -0.1, en: X:chain and Y, de: X:chain und Y}
  # After a comma, 行く and 来る are no auxiliaries.
  - {source: "X:sentence:!opened:!joined:stem:verb:!linking て 、 Y:predicate:verb:@go/@arrive", level: simple-sentence, marks: [complex], cost: -0.5,
     en: [X:chain and Y, {target: "X:past. Y", when: &mishap ["X:completive", "Y:wish"]}], de: [X:chain und Y, {target: "X:past. Y", when: *mishap}]}
  # What has happened, and what it prevents.
  - source: "X:sentence:!opened:stem:verb:!linking:!negative:!progressive:!ability:!stative:!wish:!@exist:!@quality:!@feel て Y:sentence:negative:ability/change/@know:!request"
    level: simple-sentence
    marks: [complex]
    cost: -0.2
    en: "X:chain:past and Y"
    de: "X:chain:past und Y"
  - {source: "X:sentence:!opened:stem:completive:!linking て Y:sentence:!past", level: simple-sentence, marks: [complex], cost: -0.25, en: ["X:shared:past, and Y", {target: "X:past. Y", when: ["Y:question/request/expression"]}], de: ["X:shared:past, und Y", {target: "X:past. Y", when: ["Y:question/request/expression"]}]}
  # A state that explains a wish or a question.
  - {source: "X:sentence:!opened:stem:!linking:wish/adjective/progressive/@exist/negative:peopled/wish/topic て Y:sentence:wish/request/question/@seek:!joined", level: compound-sentence, marks: [joined], cost: -0.3, en: X. Y, de: X. Y}

  - {source: "X:predicate:adjective:stem/root:!takes-は:!@emotion:!negative:!wish (て|で) Y:predicate:adjective:!root:!@emotion:!past:!negative:!question:!wish:!conjecture:!tagged:!explanatory", level: verb-phrase, cost: -0.15, en: "が *be X:adj and Y:adj", de: "が *sein X:adj und Y:adj"}

  # The copula's で makes a predicate that is marked `linking`. It needs a subject of its own to beat the case particle.
  - {source: "X:noun:!nominalised (で 、|<*-auxiliary> で|で (さ|ね) 、)", level: verb-phrase, cost: 0.3, marks: [linking], en: ["が *be X:nom", {target: が *be on X, examples: [[storey]]}, {target: "が *have X:indef", examples: &had [[illness], [=会議], [=試験], [=コンクール], [=面接], [=授業], [=試合], [=手術]]}], de: ["が *sein X:nom", {target: が *sein in X, examples: [[storey]]}, {target: "が *haben X:acc:indef", examples: *had}]}
  - {source: "X:root で", level: verb-phrase, cost: 0.2, marks: [linking], en: X, de: X}
  - {source: "X:stem た (ばかり で|ところ で 、)", level: verb-phrase, marks: [linking, past], en: just X +perfect +mid, de: gerade X +perfect +mid}
  - {source: "X:bare 中 で 、", level: verb-phrase, cost: -0.5, marks: [linking, progressive], en: X +progressive, de: X gerade}
  - {source: "(そのまま|その まま) で 、", level: verb-phrase, head: 同じ, cost: -0.3, marks: [linking], en: が *stay the same, de: が *bleiben unverändert +sein}
  - {source: "X:bare:honorific で 、", level: verb-phrase, cost: 0.3, marks: [linking], en: X, de: X}
  - {source: "X:sentence:linking:topic:copula:detail/@quantity/@money/@time 、 Y:sentence:wish", level: compound-sentence, marks: [joined], cost: -1.7, en: "X, and Y", de: "X, und Y"}
  - {source: "X:clause:plain の は (初めて|はじめて) で", level: verb-phrase, head: 初めて, marks: [linking, topic, pointed-out], en: "this *be the first time X:sub", de: "es *sein das erste Mal X:that"}
  - {source: "X:noun:@place/@activity は (初めて|はじめて) で", level: verb-phrase, head: 知る, cost: -0.2, marks: [linking, topic], en: "X *be new to me", de: "X *sein mir neu"}
  - {source: "X:noun:@thing/@lodging/@room/@colour:!@vehicle:!@card:!compound/@colour:!pronoun で 、 Y:sentence:filled-が/topic:progressive/@exist/adjective/copula:!wish:!question:!request:!linking:!detail:!peopled", level: compound-sentence, cost: -0.45, marks: [joined], en: ["it is X:indef. Y +lead", {target: "it is X:bare. Y +lead", when: ["X:@colour"]}], de: ["es ist X:nom:indef. Y +lead", {target: "die Farbe ist X:nom:bare. Y +lead", when: ["X:@colour"]}]}
  - {source: "X:plain/root/stem (よう|みたい|そう) で", level: verb-phrase, marks: [linking, conjecture], en: [apparently X +mid, {target: probably X +mid +future, when: ["X:stem:verb"]}, {target: apparently X, when: ["X:negative:plain"]}], de: [anscheinend X +mid, {target: wohl X +mid, when: ["X:stem:verb"]}]}
  - {source: "X:root そう で", level: verb-phrase, cost: -0.1, marks: [linking, conjecture], en: "_ *look X:adj", de: "_ *aus|sehen X:adj"}
  - {source: "X:plain:verb:!past (予定|つもり) で", level: verb-phrase, cost: 0.1, marks: [linking, intention], en: "_ *plan X:to", de: "_ *planen X:to"}
  - {source: "X:sentence:linking:conjecture/intention/peopled 、 Y:sentence:wish/request/question/@seek:!joined", level: compound-sentence, marks: [joined], cost: -1.0, en: X. Y, de: X. Y}
  - {source: "X:noun:counted:@headcount/@person で 、 Y:sentence:topic:copula/@think/@arrange/@decide", level: compound-sentence, cost: -0.1, en: [{target: "there are X:nom of us, and Y", when: [customer, "X:number"]}, {target: "we are X:nom, and Y", when: [customer]}], de: [{target: "wir sind X:nom, und Y", when: [customer]}]}
  - {source: "X:noun:detail/@meal/@lodging/@room は Y:noun:!nominalised:!wh (で|を) (予定 する|計画 する) (て いる)?", level: verb-phrase, head: 計画する, cost: -0.3, marks: [topic, intention], en: "I *plan on Y for X:def +progressive", de: "als X:bare Y *sein geplant"}
  - source: "X:sentence:linking:topic:!adjectival <> Y:sentence:topic/copula/adjectival/filled-は"
    level: simple-sentence
    marks: [complex, joined]
    cost: -1.9
    en: ["X:chain, and Y", {target: "X. Y", when: ["Y:question/request"]}]
    de: [X:chain und Y, {target: "X. Y", when: ["Y:question/request"]}]
  - source: "X:sentence:linking:topic/filled-が:!@place 、 Y:sentence"
    level: simple-sentence
    marks: [complex]
    cost: -1.3
    # What somebody is still holds when their past is explained.
    en: [X:chain and Y, {target: "X. Y", when: ["Y:question/request"]}, {target: "X:shared, and Y", when: &still ["X:copula:@person", "Y:past:hearsay/explanatory/experience:!question"]}]
    de: [X:chain und Y, {target: "X. Y", when: ["Y:question/request"]}, {target: "X:shared, und Y", when: *still}]
  - {source: "X:sentence:!opened:linking:adjectival <> Y:sentence:adjective/copula", level: simple-sentence, marks: [complex], cost: -0.7, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:sentence:linking:@quantity/@time/@money 、 Y:sentence:copula/adjectival:!topic:!@sum", level: simple-sentence, marks: [complex], cost: -1.5, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:sentence:!opened:linking <> Y:sentence", level: simple-sentence, marks: [complex], cost: -0.2,
     en: [X:chain and Y, {target: X. Y, when: ["Y:expression"]}], de: [X:chain und Y, {target: X. Y, when: ["Y:expression"]}]}
  - {source: "X:!@being:!pronoun:!adverbial:!nominalised:!@facility は Y:noun:!nominalised で 、", level: verb-phrase, cost: -0.2, marks: [linking, topic], en: ["X *be Y:nom", {target: X *be on Y, examples: [["*", storey]]}], de: ["X *sein Y:nom", {target: X *sein in Y, examples: [["*", storey]]}]}
  - {source: "X:!adverbial:!nominalised (は|が) Y:noun:!nominalised 、", level: verb-phrase, cost: 0.6, marks: [enumerated], en: "X *be Y:nom", de: "X *sein Y:nom"}
  - {source: "X:clause:enumerated:!plain 、 Y:sentence:copula/adjectival/topic:topic/filled-が:!joined/copula:!question/copula", level: simple-sentence, marks: [complex], cost: -0.9, en: "X, and Y", de: "X, und Y"}
  - {source: "X:noun:@meal/@activity/@facility は Y:noun:@clock-time から 、", level: verb-phrase, cost: -0.3, marks: [topic, enumerated], en: X *be from Y, de: X *sein ab Y}

  # A clause that is chained to a relative clause describes the same noun.
  - {source: "X:clause:stem:ability/@exist/@relate/adjective/passive/favour/takes-は:!polite:!topic:!linking:!wish:!bare:!peopled/ability (て|、|たり) Y:noun:@facility/@spot/@company/@room/@plan/@food/formal:!compound:!nominalised (<*-particle>|<*-end>|<*-verb>|<*-noun>|<*-adjective>|、)", level: noun-phrase, cost: -0.5, en: Y X:rel, de: Y X:rel}
  - {source: "X:clause:stem:ability/adjective/passive/favour:!progressive:!polite:!topic:!linking:!wish:!bare:!peopled/ability (て|、|たり) Y:noun:@facility/@spot/@company/@room/@plan/@food/formal:!compound:!nominalised <*-auxiliary>", level: noun-phrase, cost: -0.5, en: Y X:rel, de: Y X:rel}
  - {source: "X:clause:stem:ability/@exist/@relate/favour:filled-が/filled-を/filled-は:!polite:!topic:!linking:!wish:!negative:!peopled:!intention て 、 Y:noun:@facility/@spot/@room/@plan:!compound <*-particle>", level: noun-phrase, cost: -1.1, en: Y X:rel, de: Y X:rel}
  - {source: "X:clause:linking:filled-が/adjectival:!topic:!peopled <> Y:noun:@facility/@spot/@company/@room/@plan:!compound", level: noun-phrase, cost: -0.95, en: Y X:rel, de: Y X:rel}
  - {source: "X:clause:plain:adjective/@exist/progressive/ability:!word:!polite:!topic:!past:!peopled か 、", level: noun-phrase, head: ところ, cost: 0.2, marks: [option, "!noun"], en: "*<a place> X:rel", de: "*<ein Ort> X:rel"}
  - {source: "X:clause:plain:@exist:filled-が:!polite:!topic:!past:!peopled か", level: noun-phrase, head: ところ, cost: 0.35, marks: [option, "!noun"], en: "*<a place> X:rel", de: "*<ein Ort> X:rel"}
  - {source: "X:any:option (あるいは|または|もしくは)? <> Y:noun:@facility/@spot/@room/@plan:!compound", level: noun-phrase, cost: -0.9, en: X or Y, de: X oder Y}

  # Without, instead of, besides.
  - {source: "X:clause:verb:irrealis/plain (こと (も)? なく|ないで|ず に|ないまま (で|に)?|ずして) Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y without X:ing, de: "Y, ohne X:shared:to"}
  - {source: "X:clause:verb:irrealis:!topic ず Y:sentence:!negative", level: simple-sentence, marks: [complex], tight: true, cost: 0.15, en: Y without X:ing, de: "Y, ohne X:shared:to"}
  - {source: "X:sentence:!opened:!joined:verb:irrealis:topic (ず|ない で) 、 Y:sentence", level: compound-sentence, cost: -0.3, marks: [joined], en: ["X:negative, and Y", {target: "Y without X:ing", when: ["Y:request"]}], de: ["X:negative, und Y", {target: "Y, ohne X:shared:to", when: ["Y:request"]}]}
  - {source: "X:irrealis ず 、", level: verb-phrase, marks: [negative], en: X +negative, de: X +negative}
  - {source: "X:clause:stem た まま (で|に)? Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: ["X:chain and Y", {target: "Y still X:ing:present", when: ["X:@wear"]}, {target: "X:past, and Y", when: &stuck ["X:!@wear", "Y:negative:!request:!past:!obligation:!permission:!advice"]}], de: ["X:chain und Y", {target: "Y, während X:shared:present", when: ["X:@wear"]}, {target: "X:past, und Y", when: *stuck}]}
  - {source: "X:clause:plain:!past (まま|とおり|通り) (で|に)? Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y as X, de: "Y, wie X"}
  - {source: "X:clause:plain:past (とおり|通り|ように) (に)? Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: as X Y, de: wie X Y}
  - {source: "X:clause:plain:verb:!negative:!progressive:!@exist (代わり|かわり) に Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y instead of X:ing, de: "Y, anstatt X:to"}
  - {source: "X:sentence:!opened:!joined:plain:negative/adjective/progressive/@exist/copula (代わり|かわり|分|ぶん) (に|、) Y:sentence", level: compound-sentence, marks: [joined], en: "X, but in return Y", de: "X, dafür Y"}
  - {source: "X:clause:plain:verb の (では|じゃ) なく (て)? Y:sentence", level: simple-sentence, marks: [complex], tight: true, cost: -0.2, en: instead of X:ing Y, de: anstatt X:to Y}
  - {source: "X:noun:!wh (とか)? (では|じゃ) なく (て|って)? 、 Y:sentence:filled-が/topic:!wish:!request:!question:!copula", level: compound-sentence, cost: -0.3, marks: [joined], en: "it isn't X:indef. Y +lead", de: "es geht nicht um X:acc:indef. Y +lead"}
  - {source: "X:plain (上|うえ) に Y", level: compound-sentence, tight: true, marks: [joined], en: "X, and Y as well", de: "X, und außerdem Y"}
  - {source: "X:plain (だけ|ばかり|のみ) (で|では) なく (て)?", level: verb-phrase, marks: [not-only], en: not only X +mid, de: nicht nur X +mid}
  - {source: "X:sentence:not-only:!opened <> Y:sentence", level: simple-sentence, cost: -1.0, marks: [complex], en: X:chain but Y, de: "X:chain , sondern Y"}
  - {source: "X:clause:plain の は (もちろん|もとより|勿論) (の こと)? Y:clause", level: simple-sentence, marks: [complex], cost: -0.4, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:clause:plain (ほか|他|以外) (に|にも|、) Y", level: compound-sentence, tight: true, marks: [joined], en: besides X:ing Y, de: "X, und außerdem Y"}
  - {source: "X:clause:plain:verb:!past ((と いう|って いう)? (より|よりも|よりは)|くらいなら|ぐらいなら) Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y rather than X:inf, de: "Y, anstatt X:to"}
  - {source: "(何 も|一言 も) 言わ (ないで|ず|ず に) Y:sentence", level: simple-sentence, en: Y without a word, de: Y ohne ein Wort}

  # Means.
  - {source: "X:clause:plain:verb:past:filled-が こと (で|によって|により) 、 Y:sentence", level: compound-sentence, marks: [conditioned], tight: true, cost: -0.2, en: since X Y, de: da X Y}
  - {source: "X:clause:plain:verb こと (で|によって|により) Y:sentence", level: simple-sentence, marks: [complex], tight: true, en: Y by X:ing, de: "Y, indem X"}
  - {source: "X:clause:plain:verb:!past:!filled-が:!favour:!ability だけ で Y:sentence:!past:!completive:!change:!negative", level: simple-sentence, marks: [complex], tight: true, en: Y just by X:ing, de: "Y, indem X"}
  - {source: "X:noun を (使っ|利用し|用い) て Y:clause:verb:!request:!@exist:!@ask:!@receive:!@give", level: simple-sentence, cost: 0.6, en: Y using X, de: Y mit X}
  - {source: "X:noun:@thing/@being を (持っ|連れ) て Y:clause:@go/@arrive/@meet/@ask/@leave/@ride/@stay/@put:!filled-を", level: simple-sentence, cost: 0.4, en: Y with X, de: Y mit X}

  # A state and what follows from it.
  - {source: "X:sentence:!opened:stem:adjective/progressive:topic:!linking て Y:sentence:verb:!topic", level: compound-sentence, cost: -0.15, en: X:chain and Y, de: X:chain und Y}

  # Lists.
  - source: "X:plain し Y"
    level: compound-sentence
    marks: [joined]
    en: ["X, and Y", {target: "X:past, and Y", when: &befell ["X:verb:!past:!progressive:!ability:!negative:!@existence:!wish:!obligation", "X:topic", "Y:past", "Y:!question", "Y:!request"]}, {target: "X, and Y", when: ["X:topic", "Y:!request", "Y:!question", "Y:!wish"]}, {target: "X, so Y", when: ["Y:request/question/wish"]}, {target: "X, so Y", when: &grounds ["X:adjective/@exist/copula/progressive", "Y:verb/chosen:!@exist:!progressive:!joined:!filled-が:!topic", "!question"]}]
    de: ["X, und Y", {target: "X:past, und Y", when: *befell}, {target: "X, und Y", when: ["X:topic", "Y:!request", "Y:!question", "Y:!wish"]}, {target: "X, also Y", when: ["Y:wish"]}, {target: "X. Y", when: ["Y:request/question"]}, {target: "X, also Y", when: *grounds}]
  - {source: "X:stem (たり|だり) (も|は|など|とか)? する", level: verb-phrase, marks: [listed], en: X, de: X}
  - {source: "X:stem (たり|だり) (も)? できる", level: verb-phrase, marks: [listed, ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:clause:stem:!copula (たり|だり) (とか|など)? Y:sentence:!joined", level: simple-sentence, marks: [complex], tight: true, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:clause:stem:!copula (たり|だり) Y:clause:listed", level: simple-sentence, marks: [complex], cost: -0.4, en: [X:chain and Y, {target: "X, and sometimes Y", when: &by-turns ["X:!negative", "Y:negative:!transitive"]}], de: [X:chain und Y, {target: "X, und manchmal Y", when: *by-turns}]}
  - {source: "X:plain とか Y", level: compound-sentence, tight: true, cost: 0.3, en: X:chain or Y, de: X:chain oder Y}
  - {source: "X:noun:!nominalised だっ たり (とか)? Y:noun:!nominalised (だっ たり)?", level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - {source: "X:stem (たり|だり) (とか|など|も)? (だ|<*-end>)", level: verb-phrase, cost: 0.2, en: X for example, de: X zum Beispiel +mid}
  - {source: "X:clause:plain:verb か Y:clause:plain:verb か する", level: verb-phrase, head: Y, en: X:chain or Y, de: X:chain oder Y}

  # A feeling and its cause.
  - {source: "X:clause:stem て (本当に)? ((よかった|良かった) (です)?|(何より|幸い|正解) だ (た)?)", level: verb-phrase, head: 嬉しい, cost: -0.2, en: "I *be glad X:past:sub", de: "ich *sein froh X:past:that"}
  - {source: "X:clause:stem:favour/ability/@exist/adjective:!negative て (本当 に|大変|とても)? 助かる た", level: verb-phrase, head: 助かる, cost: -0.4, marks: [embedding], en: "it *be a great help X:past:that +past", de: "es *helfen mir sehr X:past:that +past"}
  - {source: "X:clause:stem:favour/ability/@exist/adjective:!negative て (本当 に|大変|とても)? 助かる (て いる)?", level: verb-phrase, head: 助かる, cost: -0.4, marks: [embedding],
     en: ["it *be a great help X:that", {target: "it *be a great help X:past:that", when: &done-for ["X:favour:!progressive:!@exist"]}], de: ["es *helfen mir sehr X:that", {target: "es *helfen mir sehr X:past:that", when: *done-for}]}
  - {source: "X:clause:stem て (とても)? 残念 だ", level: verb-phrase, head: 残念, en: "it *be a pity X:that", de: "es *sein schade X:that"}
  - {source: "X:clause:stem:ability/@exist/adjective:!wish:!negative:!polite て いい (ね|です ね) <*-end>", level: verb-phrase, head: 良い, cost: -0.6, marks: [embedding], en: "it *be good X:that", de: "es *sein gut X:that"}
  - source: "X:clause:stem て Y:clause:adjective:@emotion:!filled-が:!wish"
    level: simple-sentence
    tight: true
    cost: -0.1
    en: [Y X:that, {target: Y X:past:that, when: &felt-then ["Y:past"]}, {target: Y X:to, when: ["X:verb", "X:!filled-が", "X:!negative", "X:!ability"]}, {target: X:chain and Y, examples: &fears [["*", =怖い], ["*", =不安], ["*", =心配]]}]
    de: [Y X:that, {target: Y X:past:that, when: *felt-then}, {target: X:chain und Y, examples: *fears}]
  - {source: "X:sentence:!opened:!joined:stem:!linking:adjective/progressive/@exist/negative/completive/passive/wish:filled-が/negative/wish/completive て 、 Y:sentence:wish/request/question/offer/obligation:!joined:!past:!opened:!hearsay", level: compound-sentence, marks: [joined], cost: -0.25,
     en: ["X. Y", {target: "X:past. Y", when: &over ["X:completive/passive:!progressive:!negative"]}, {target: "X, so Y", when: &needed ["Y:wish/obligation:!question:!request", "X:!completive:!passive:!wish"]}],
     de: ["X. Y", {target: "X:past. Y", when: *over}, {target: "X, deshalb Y", when: *needed}]}
  # Analysis marks a te-form that asks for something before the speaker goes on.
  - {source: "X:stem:verb て 命令形", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:irrealis:verb ない で 命令形", level: verb-phrase, subject: hearer, marks: [request, negative], en: X +imperative +negative, de: X +imperative +negative}
  # Two steps of one request.
  - {source: "X:clause:verb:stem:!linking:!negative:!progressive:!stative:!ability:!filled-が て 、 Y:clause:verb:stem て (ください|下さい)", level: simple-sentence, subject: hearer, cost: 0.75, marks: [complex, request], en: "please X:chain and Y +imperative", de: "X:chain und Y bitte +mid +imperative"}
  - {source: "X:clause:verb:stem:!linking:!negative:!progressive:!stative:!ability:!filled-が て Y:sentence:request:expression", level: compound-sentence, head: X, subject: hearer, cost: -0.2, marks: [request, joined], en: X. Y +imperative, de: X. Y +imperative}
  - {source: "X:clause:verb:stem:!linking:!negative:!progressive:!stative:!ability:!filled-が て 、 Y:sentence:request:negative", level: compound-sentence, head: X, subject: hearer, cost: -0.2, marks: [request, joined], en: X. Y +imperative, de: X. Y +imperative}
  # Steps and cases that make up one condition.
  - {source: "X:clause:stem:!copula (たり|だり) 、 Y:clause:listed:stem/conditional/plain <*-auxiliary>", level: simple-sentence, marks: [complex], cost: -1.0, en: X:chain or Y, de: X:chain oder Y}
  - {source: "X:clause:stem:verb:@handling/@transfer/@move/@alter/@write/@perceive:!linking:!topic:!filled-が:!negative:!progressive:!completive:!ability:!favour て 、 Y:clause:verb:conditional:!filled-が:!topic:!negative:!ability:!@exist", level: simple-sentence, marks: [complex], cost: -0.7, en: X:chain and Y, de: X:chain und Y}
  # A state that is kept up.
  - {source: "X:noun:@device/@fixture を (つけ|点け|付け) (た まま (で)?|っぱなし (で|の まま)) Y:sentence", level: simple-sentence, cost: -0.4, en: "Y with X:def still on", de: "Y, ohne X:acc:def auszuschalten +tail"}
  - {source: "X:noun:@fixture を (開け|あけ) (た まま (で)?|っぱなし (で|の まま)) Y:sentence", level: simple-sentence, cost: -0.4, en: "Y with X:def still open", de: "Y, ohne X:acc:def zu schließen +tail"}
  - {source: "X:noun:@thing を (預け|置い|止め|停め) た まま (で)? Y:sentence:@go/@leave/@play/@ride", level: simple-sentence, cost: -0.4, en: "Y without X:def", de: "Y ohne X:def"}
  - {source: "X:noun:@thing を (中 に|部屋 に)? (入れ|挿し|差し|置い) た まま (で)? Y:sentence:past/completive/trailing", level: simple-sentence, cost: -0.4, en: "Y with X:def still inside", de: "Y, ohne X:acc:def herauszunehmen +tail"}
  - {source: "X:noun:@thing/@place に Y:noun:@thing を (入れ|挿し|差し|置い|載せ) た まま (で)? Z:sentence:past/completive/trailing", level: compound-sentence, cost: -1.2, en: "Z with Y:def still in X:def", de: "Z, ohne Y:acc:def aus X:def zu nehmen +tail"}
  - {source: "X:noun:@clothing/@accessory を (履い|はい|着|つけ|付け|かぶっ|かけ|し) た まま (で)? Y:sentence", level: simple-sentence, cost: -0.4, en: "Y with X:own on", de: "Y mit X:own"}
  - {source: "(座っ|お かけ に なっ|おかけ に なっ|掛け) た まま (で)? Y:clause:verb:!complex", level: simple-sentence, cost: -0.4, en: Y while seated, de: Y im Sitzen}
  - {source: "(横 に なっ|寝) た まま (で)? Y:clause:verb:!complex", level: simple-sentence, cost: -0.4, en: Y while lying down, de: Y im Liegen}
  - {source: "立っ た まま (で)? Y:clause:verb:!complex", level: simple-sentence, cost: -0.4, en: Y while standing, de: Y im Stehen}
  - {source: "安心 し て Y:clause:verb:ability/request/wish", level: simple-sentence, cost: -0.3, en: Y without worry, de: Y unbesorgt}
  # What one apologises for.
  - {source: "X:clause:stem:verb:!linking:!bare:!polite:!ability 、 (大変|誠に|本当に|どうも)? (申し訳 ある ない|申し訳ございません|申し訳ございませんでした|申し訳ありませんでした|すみません|失礼 する た) (でした)? <*-end>", cost: -0.7, en: ["I'm sorry X:past:that", {target: "I'm sorry X:that", when: ["X:progressive"]}], de: ["es tut mir leid X:past:that", {target: "es tut mir leid X:that", when: ["X:progressive"]}]}
  - {source: "X:clause:irrealis:verb:!polite ず (大変|誠に|本当に)? (申し訳 ある ない|申し訳ございません|申し訳ございませんでした|申し訳ありませんでした|すみません|失礼 する た) (でした)? <*-end>", cost: -0.3, en: "I'm sorry X:negative:past:that", de: "es tut mir leid X:negative:past:that"}
  - {source: "X:noun:!wh を (加え|足し|入れ|合わせ) (まし)? て 、 Y:clause:copula:@sum", level: simple-sentence, cost: -0.5, en: Y including X, de: Y mit X}
  - {source: "X:clause:verb:stem:respectful:!linking:!negative:!progressive:!ability:!filled-が:!favour て Y:expression:!question", level: compound-sentence, head: X, subject: hearer, cost: -0.2, marks: [request, joined], en: [{target: please X. Y +imperative, when: [clerk]}], de: [{target: bitte X. Y +imperative, when: [clerk]}]}
  - {source: "X:clause:plain:verb:!past:!polite の と 、 Y:clause:wish:verb", level: simple-sentence, marks: [complex], cost: -0.2, en: X:chain and Y, de: X:chain und Y}
  # What the speaker is doing is no part of the request that follows.
  - {source: "X:sentence:!opened:stem:progressive:!linking:!bare 、 Y:sentence:request/question", level: compound-sentence, marks: [joined], cost: -0.5, en: X. Y +lead, de: X. Y +lead}
  # Two prices, of which only the second has a verb.
  - {source: "X:noun:!adverbial:!nominalised:!@time (は|が) Y:noun:@sum (で (販売|貸し出し|提供))? 、 Z:sentence:topic/filled-が", level: compound-sentence, cost: -0.55, marks: [joined], en: [{target: "X *be Y, and Z", when: ["X:!@being"]}], de: [{target: "X *kosten Y:acc, und Z", when: ["X:!@being"]}]}
  - {source: "X:noun:!adverbial:!nominalised:!@time (は|が) Y:noun:@duration/@count <*-number> Z:noun:@sum 、", level: verb-phrase, cost: -0.1, marks: [enumerated], en: "X *be Z for Y", de: "X *kosten Z:acc für Y"}
  - {source: "X:clause:plain:verb:!past:!polite (形|かたち) で Y:sentence:verb:!@value:!question", level: simple-sentence, marks: [complex], tight: true, cost: -0.2, en: Y by X:ing, de: "Y, indem X"}
  # What the speaker did is no part of what they then heard.
  - {source: "X:sentence:!opened:!joined:stem:verb:filled-を:!progressive:!filled-が て 、 Y:clause:plain:@exist:!past と 聞い た", level: verb-phrase, head: 聞く, cost: -0.6, marks: [joined, past], en: "X:past, and I *hear Y:that +past", de: "X:past, und ich *hören Y:that +past"}
  - {source: "X:sentence:!opened:!joined:stem:verb:!linking て (それから|それ から|その 後|その あと|そのあと) Y:sentence:verb", level: simple-sentence, marks: [complex], cost: -0.5, en: X:chain and then Y, de: X:chain und dann Y}
  - {source: "X:clause:stem:verb:@know/completive:!linking:!polite:!ability:!negative:!progressive て (大変|本当に|どうも)? (申し訳 ある ない|申し訳ございません|すみません|ごめんなさい) (でした)? <*-end>", cost: -0.5, en: "I'm sorry X:past:that", de: "es tut mir leid X:past:that"}
  - {source: "(続け|続き まし|続い) て Y:sentence:request:filled-を/expression", level: opening-expression, cost: -0.5, en: "next, Y", de: als Nächstes Y}
  - {source: "X:plain:verb:!past:!negative:!polite だけ で", level: verb-phrase, cost: 0.3, marks: [no-further], en: only X +mid, de: nur X +mid}
  - {source: "X:clause:no-further <> Y:sentence:negative", level: compound-sentence, cost: -1.1, marks: [joined], en: "X, and Y", de: "X, und Y"}
  - {source: "X:clause:plain:verb:!past だけ で Y:sentence:past/completive/change:!negative", level: simple-sentence, marks: [complex], tight: true, en: Y just by X:ing, de: "Y, indem X"}
  - {source: "X:noun:!wh:!pronoun (を|と) (合わせ|加え|足し) (まし)? て Y:predicate:copula:@sum", level: simple-sentence, cost: -0.6, en: Y including X, de: Y zusammen mit X}
  - {source: "X:clause:stem:!linking:!polite:!wish:!adjective/negative て (悪い ね|悪い です ね|悪い けど|ごめん (ね)?|ごめんなさい ね) (<*-end>|、)", cost: -0.6, en: ["I'm sorry X:that", {target: "I'm sorry X:past:that", when: &done-to ["X:verb:!progressive:!ability:!@exist"]}], de: ["tut mir leid X:that", {target: "tut mir leid X:past:that", when: *done-to}]}
  - {source: "(それ|そちら|これ|こちら) (を|も|と) (合わせ|加え|足し|入れ) (まし)? て Y:predicate:copula:@sum", level: simple-sentence, cost: -0.7, en: Y with that included, de: Y damit insgesamt +mid}
  - {source: "X:plain:!polite (はず|筈) で 、", level: verb-phrase, cost: -0.4, marks: [linking, conjecture], en: "_ *should X:inf", de: "_ *müssten X:inf"}
  - {source: "X:plain:!polite べき で", level: verb-phrase, marks: [linking, obligation], en: "_ *should X:inf", de: "_ *sollten X:inf"}
  - {source: "X:clause:plain:verb:transitive:filled-を:!past:!polite:!filled-が と (ともに|共に|同時 に) 、 Y:sentence:verb", level: simple-sentence, marks: [complex], cost: -0.3, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:sentence:!opened:!joined:plain:favour:!polite (のに|の に) 、 (本当 に|大変|誠 に)? (申し訳 ある ない|申し訳ございません|すみません|ごめんなさい|ごめん (ね)?) <*-end>", cost: -0.6, en: "I'm sorry, especially since X", de: "es tut mir leid, zumal X:sub"}
  # A figure, and what is said of it.
  - {source: "X:sentence:linking:@count/@measure/@sum 、 Y:sentence:topic/filled-が:adjective/copula/progressive:!question:!wish:!request", level: compound-sentence, marks: [joined], cost: -1.7, en: "X, and Y", de: "X, und Y"}
  - {source: "X:clause:stem:verb た (きり|っきり) (で)? Y:sentence:negative", level: compound-sentence, marks: [joined], cost: -0.3, en: "X:past, and since then Y", de: "X:past, und seither Y"}
  - {source: "X:stem:verb た (きり|っきり) (だ|で <*-end>|<*-end>)", level: verb-phrase, marks: [past], en: "X, and that was the last time +past", de: "X, und das war das letzte Mal +past"}
  - {source: "X:clause:plain:verb:!past:!polite:!negative:@perceive/@arrive/@begin-end/@ride/@meet/@touch/@go なり Y:sentence:past/trailing/completive/explanatory", level: compound-sentence, tight: true, marks: [conditioned], en: "as soon as X:shared:past Y", de: "sobald X:shared:past Y"}
  - {source: "X:clause:stem/bare:verb (も|すら) (せ ず (に)?|し ない で) Y:sentence", level: simple-sentence, marks: [complex], tight: true, cost: -0.2, en: "Y without even X:ing", de: "Y, ohne X:shared:to"}
  - {source: "X:plain:!polite (だけ|ばかり) で 、", level: verb-phrase, cost: 0.35, marks: [linking, no-further], en: only X +mid, de: nur X +mid}
  - {source: "X:plain:!polite (わけ|感じ|状況|状態|次第) で (し て)? 、", level: verb-phrase, cost: 0.1, marks: [linking], en: X, de: X}
  - {source: "X:plain:!polite (わけ|訳) (では|じゃ) なく (て)? 、 Y:sentence", level: compound-sentence, cost: -0.4, marks: [joined], en: "it isn't X:that. Y +lead", de: "es ist nicht so X:that. Y +lead"}
  - {source: "X:sentence:!opened:!joined:plain:past/progressive/adjective/negative:!polite の (では|じゃ) なく (て)? 、 Y:sentence", level: compound-sentence, cost: -0.5, marks: [joined], en: "it isn't X:that. Y +lead", de: "es ist nicht so X:that. Y +lead"}
  - {source: "X:clause:volitional:verb う (と|って) (思っ|思い まし) て 、 Y:sentence:verb:past/trailing/progressive", level: simple-sentence, marks: [complex], cost: -0.5, en: "Y X:to", de: "Y, um X:to"}
  - {source: "X:clause:stem:verb:!negative:!linking:!filled-が (たく て|たい と (思っ|思い まし) て) Y:sentence:verb:past/trailing:!negative:!question:!favour", level: simple-sentence, marks: [complex], cost: -0.5, en: "Y X:to", de: "Y, um X:to"}
  # What one is sorry for, while it goes on.
  - {source: "X:sentence:!opened:!joined:plain:!favour:!polite (のに|の に) (本当 に|大変|どうも)? (申し訳 ある ない|申し訳ございません|すみません|ごめんなさい|ごめん (ね)?|悪い (です)? ね) <*-end>", cost: -0.5, en: "I'm sorry, I know X:sub", de: "es tut mir leid, ich weiß ja X:that"}
  - {source: "X:clause:stem:verb:!linking:!ability:!wish:!filled-が て (申し訳 ある ない|すみません|悪い|恐縮 だ|ごめん) (の だ)? (が|けど) 、 Y", level: opening-expression, cost: -0.5, en: "sorry X:to, but Y +lead", de: "es tut mir leid X:that, aber Y +lead"}
  # Nothing is done by means of a person, and what is pointed at is then named.
  - {source: "X:noun:@personal-name/@occupation/@staff/@guest:!counted:!pronoun:!listed:!wh で 、", level: verb-phrase, cost: -0.4, marks: [linking], en: "が *be X:nom", de: "が *sein X:nom"}
  - {source: "(これ|こちら|こっち) (は|が) Y:noun:!@time:!@headcount:!@method:!@relation:!@money:!@card:!@service:!@language:!@vehicle:!nominalised:!pronoun:!wh で 、", level: verb-phrase, cost: -0.2, marks: [linking, topic], en: "this *be Y:nom", de: "das *sein Y:nom"}
  - {source: "(それ は|(あれ|そちら|あちら) (は|が)) Y:noun:!@time:!@headcount:!@method:!@relation:!@money:!@card:!@service:!@language:!@vehicle:!nominalised:!pronoun:!wh で 、", level: verb-phrase, cost: -0.6, marks: [linking, topic, pointed-out], en: "that *be Y:nom", de: "das *sein Y:nom"}
  - {source: "X:clause:plain:!polite し で 、 Y:sentence", level: compound-sentence, marks: [joined], cost: -0.2, en: "X, so Y", de: "X, deshalb Y"}
  - {source: "X:sentence:linking:!opened:!joined (申し訳 ある ない|すみません|悪い|恐縮 だ) (の だ)? (が|けど) 、 Y", level: opening-expression, cost: -1.0, en: "I know X:sub, but Y +lead", de: "ich weiß X:that, aber Y +lead"}
  - {source: "X:clause:stem:!linking たら (申し訳 ある ない|すみません|ごめんなさい|ごめん (ね)?) <*-end>", cost: -0.7, en: "I'm sorry if X", de: "es tut mir leid, falls X"}
  - {source: "X:clause:stem:verb:change/polite:!linking:!progressive:!negative:!ability て 、 (大変|誠に|本当に|どうも)? (申し訳 ある ない|申し訳ございません|すみません|失礼 する た) (でした)? <*-end>", cost: -0.7, en: "I'm sorry X:past:that", de: "es tut mir leid X:past:that"}
  - {source: "X:sentence:pointed-out:linking 、 Y:sentence", level: compound-sentence, marks: [joined], cost: -1.4, en: ["X, and Y", {target: X. Y, when: ["Y:question/request"]}], de: ["X, und Y", {target: X. Y, when: ["Y:question/request"]}]}
  - {source: "X:sentence:not-only:topic:!opened <> Y:sentence", level: simple-sentence, cost: -1.4, marks: [complex], en: X:chain but Y, de: "X:chain , sondern Y"}
  # What was seen or heard, and the reaction to it.
  - {source: "X:clause:stem:verb:@perceive/@know/@ask:!linking:!negative:!progressive:!ability て 、 Y:expression:!request:!question", level: compound-sentence, cost: -0.2, marks: [joined], en: "X:past. Y", de: "X:past. Y"}
  # A price that "becomes" is stated politely. Nothing has happened.
  - {source: "X:noun:counted:@money (に|と) なりまし <*-particle>", level: verb-phrase, marks: [copula, stative], cost: -0.3, en: "が *be X:nom", de: "が *betragen X:acc"}
  # Two figures in a row, with no comma after the first.
  - {source: "X:noun:!@being:!pronoun:!adverbial:!nominalised:!counted:!detail (は|が) Y:noun:number/counted で Z:sentence:detail:!question:!request:!wish", level: compound-sentence, cost: -0.5, marks: [joined], en: "X:def:nom is Y:nom, and Z +lead", de: "X:def:nom ist Y:nom und Z +lead"}
  - {source: "(濡れ|ぬれ) た まま (で)? Y:clause:verb:!complex", level: simple-sentence, cost: -0.6, en: Y while still wet, de: Y nass}
  - {source: "X:noun:@thing (を|は) 持っ た まま (で)? Y:clause:verb:!complex", level: simple-sentence, cost: -0.8, en: "Y with X:def", de: "Y mit X:def"}
  - {source: "(言わ れ|教え られ|教わっ|教え て もらっ|教え て いただい|案内 さ れ|指示 さ れ) た (とおり|通り) (に)?", level: adverbial, cost: -1.0, en: as instructed, de: wie angegeben +mid}
  - {source: "X:clause:stem:adjective:!wish:!linking 、 (大変|誠に|本当に)? (申し訳 ある ない|申し訳ございません|すみません) <*-end>", cost: -0.7, en: "I'm sorry X:that", de: "es tut mir leid X:that"}
  - {source: "X:clause:stem:favour:respectful:!linking:!polite:!ability:!negative (て)? (、)? (大変|誠に|本当に)? (恐縮 だ|申し訳 ある ない|申し訳ございません|すみません|失礼 する た) (でした)? <*-end>", cost: -1.3, en: [{target: "I'm sorry you had X:to", when: [clerk]}], de: [{target: "es tut mir leid, dass Sie X:inf mussten", when: [clerk]}]}
  - {source: "X:noun:!wh:!nominalised の (つもり|はず) (が|だっ た の が) 、 Y:sentence", level: compound-sentence, cost: -0.9, marks: [joined], en: "it was supposed to be X:indef, but Y +lead", de: "ich hatte mit X:indef gerechnet, aber Y +lead"}
  - {source: "X:clause:plain:verb:!past:!polite (つもり|はず) (が|だっ た の が) 、 Y:sentence", level: compound-sentence, cost: -0.7, marks: [joined], en: "I meant X:to, but Y +lead", de: "ich hatte vor X:to, aber Y +lead"}
  - {source: "X:noun:!wh:!nominalised か (と|って) 思っ て 、 Y:sentence:past/trailing", level: compound-sentence, cost: -0.9, marks: [joined], en: "I thought it was X:indef, so Y +lead", de: "ich hielt es für X:acc:indef, deshalb Y"}
  - {source: "X:root そう で (本当 に)? (よかった|良かった|安心 し た|安心 しました|何より だ) (です)?", level: verb-phrase, head: 嬉しい, cost: -0.7, marks: [embedding], en: "I *be glad X:that", de: "ich *sein froh X:that"}
tests:
  - {ja: 私は朝起きて、顔を洗った。, en: "I got up in the morning and washed my face.", de: "Ich bin am Morgen aufgestanden und habe mir das Gesicht gewaschen."}
  - {ja: この部屋は広くて明るいです。, en: "This room is large and bright.", de: "Dieses Zimmer ist groß und hell."}
  - {ja: この町は静かできれいでした。, en: "This town was quiet and beautiful.", de: "Diese Stadt war ruhig und schön."}
  - {ja: 彼は忙しくて来られなかった。, en: "He was busy and couldn't come.", de: "Er war beschäftigt und konnte nicht kommen."}
  - {ja: 彼は何も言わずに帰った。, en: "He went home without a word.", de: "Er ist ohne ein Wort nach Hause gegangen."}
  - {ja: 彼はパンを買って、家に帰った。, en: "He bought bread and went home.", de: "Er hat Brot gekauft und ist nach Hause gegangen."}
  - {ja: 財布をなくしてしまって、払えません。, en: "I lost my wallet, and I can't pay.", de: "Ich habe meine Geldbörse verloren, und ich kann nicht bezahlen."}
  - {ja: 子供が小さくて、静かな部屋がいいです。, en: "My child is small, so I would prefer a quiet room.", de: "Mein Kind ist klein, deshalb hätte ich gern ein ruhiges Zimmer."}
  - {ja: 電話して、来てください。, speaker: customer, en: "Please call and come.", de: "Bitte rufen Sie an und kommen Sie."}
  - {ja: 父が転んでしまって、歩けないんです。, speaker: customer, en: "My father fell and can't walk.", de: "Mein Vater ist hingefallen und kann nicht laufen."}
  - {ja: 近いし安いし、そこにします。, speaker: customer, en: "It is close, and it is cheap, so I will take that one.", de: "Es ist nah, und es ist günstig, also nehme ich das."}
  - {ja: ゴミは分別して、こちらの箱にお入れください。, speaker: clerk, en: "Please sort the trash and put it in this box.", de: "Bitte trennen Sie den Müll und packen Sie ihn in diesen Karton."}
  - {ja: 駐車場も探しており、近い所を教えてもらえますか。, speaker: customer, en: "I am also looking for a parking lot. Could you tell me a close place?", de: "Ich suche auch einen Parkplatz. Könnten Sie mir einen nahen Ort nennen?"}
  - {ja: 自転車が一時間五百円、バイクが二千円です。, speaker: clerk, en: "The bicycle is 500 yen per hour, and the motorcycle is 2,000 yen.", de: "Das Fahrrad kostet 500 Yen pro Stunde, und das Motorrad kostet 2.000 Yen."}
  - {ja: 電車に傘を忘れて、こちらにあると聞いたんですが。, speaker: customer, en: "I left an umbrella on the train, and I heard it was here.", de: "Ich habe einen Regenschirm im Zug vergessen, und ich habe gehört, dass er hier ist."}
  - {ja: "着いたら電話して、待ってるから。", speaker: A, en: "When you get there, call me. I am waiting.", de: "Wenn du ankommst, ruf mich an. Ich warte."}
  - {ja: "確認もせずに送ってしまいました。", speaker: A, en: "I sent it without even checking.", de: "Ich habe es geschickt, ohne nachzusehen."}
  - {ja: "相談しようと思って、電話したんです。", speaker: A, en: "I called to talk it over.", de: "Ich habe angerufen, um das zu besprechen."}
  - {ja: "急に予定が変わっちゃって、今日は行けないんです。", speaker: A, en: "The plan suddenly changed, and I can't go today.", de: "Der Plan hat sich plötzlich geändert, und heute kann ich nicht gehen."}
  - {ja: "彼は弁護士で、東京に住んでいます。", speaker: A, en: "He is a lawyer and lives in Tokyo.", de: "Er ist Anwalt und wohnt in Tokio."}
  - {ja: "心配しないで、私が何とかするから。", speaker: A, en: "Don't worry. I will work something out.", de: "Mach dir keine Sorgen. Ich finde eine Lösung."}
  - {ja: "合計は五千円になりまして、カードも使えます。", speaker: A, en: "The total is 5,000 yen and you can also use your card.", de: "Die Gesamtsumme beträgt 5.000 Yen und Sie können auch Ihre Karte benutzen."}
  - {ja: "最低気温が4.7度で最高気温が12度です。", speaker: A, en: "The low is 4.7 degrees, and the high is 12 degrees.", de: "Die Tiefsttemperatur liegt bei 4,7 Grad, und die Höchsttemperatur liegt bei 12 Grad."}
  - {ja: "わざわざお戻りいただき、申し訳ございません。", speaker: clerk, en: "I'm sorry you had to return specially.", de: "Es tut mir leid, dass Sie extra zurückkommen mussten."}
  - {ja: "二回分をまとめて飲まないでください。", speaker: clerk, en: "Please don't drink a double dose all together.", de: "Bitte trinken Sie die doppelte Dosis nicht zusammen."}
  - {ja: "送迎があって助かりました。", speaker: customer, en: "It was a great help that there was a shuttle service.", de: "Es hat mir sehr geholfen, dass es Shuttleservice gab."}
  - {ja: "車に鍵を入れたまま帰っちゃいました。", speaker: customer, en: "I went home with my key still in the car.", de: "Ich bin nach Hause gegangen, ohne meinen Schlüssel aus dem Auto zu nehmen."}
  - {ja: "来てくれて助かります。", speaker: A, en: "It is a great help that you came.", de: "Es hilft mir sehr, dass Sie gekommen sind."}
  - {ja: "ご不便をおかけしており、申し訳ありません。", speaker: clerk, en: "I'm sorry that we are causing you inconvenience.", de: "Es tut mir leid, dass wir Ihnen Unannehmlichkeit bereiten."}
  - {ja: 私じゃなくて、妻が使います。, speaker: customer, de: "Es geht nicht um mich. Meine Frau benutzt es."}
  - {ja: 運転手はまったく気づいていなかったそうです。, speaker: clerk, en: "I understand that the driver hadn't noticed it at all.", de: "Wie ich höre, hatte der Fahrer es überhaupt nicht gemerkt."}
