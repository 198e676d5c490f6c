version: 1
# Topics, and the sentences that have a topic or a particle phrase but no verb.
patterns:
  - source: "X:!@time は Y:sentence:!expression"
    level: simple-sentence
    slot: は
    marks: [topic]
    en:
      - "as for X, Y"
      - {target: Y in X, examples: [[place, "*"]]}
      - {target: Y at X, examples: [[facility, "*"], [activity, "*"]]}
      - {target: "for X, Y", examples: [[person, "*"]]}
      - {target: "for X:def, Y", when: &served ["X:@thing/@money:!pronoun", "Y:request:filled-を:@use/@ask/@perceive"]}
      - {target: "as for X:def, Y +lead", when: &theme ["X:!@being:!pronoun:!nominalised", "Y:joined/conditioned"], examples: &themes [[room, "*"], [lodging, "*"], [meal, "*"], [kind, "*"], [money, "*"]]}
    de:
      - bei X Y
      - {target: in X Y, examples: [[place, "*"]]}
      - {target: an X Y, examples: [[station, "*"]]}
      - {target: für X Y, when: ["X:@person", "Y:adjective"]}
      - {target: "für X:def Y", when: *served}
      - {target: 'zu X:def^":" Y +lead', when: *theme, examples: *themes}
  - source: "X:noun:!@time:!nominalised (は|について は) Y:expression"
    level: compound-sentence
    cost: 0.3
    marks: [topic, conditioned]
    en: ["as for X:def, Y +lead", {target: "for X:def, Y +lead", when: &answer ["!question", "Y:!@response:!@greeting", "X:!complex"]}]
    de: ['zu X:def^":" Y +lead', {target: "für X:def Y", when: *answer}]
  # The copula stands for a verb that the two nouns suggest.
  - {source: "X:@person:!wh は Y:noun:@food:!nominalised (だ|で|、|<*-end>)", level: verb-phrase, cost: -0.4, marks: [topic, enumerated], en: "X *have Y:indef +future", de: "X *nehmen Y:acc:indef"}
  - source: "X:@person/@meal/@ceremony:!wh は Y:noun:@room/@storey/@eatery/@position:!nominalised:!pronoun (だ|だろう <*-particle>|で 、|、)"
    level: verb-phrase
    cost: -0.3
    marks: [topic, enumerated]
    en: [X *be in Y, {target: X *be on Y, examples: [["*", storey]]}]
    de: X *sein in Y
  - {source: "X:@travel:!wh は Y:noun:@vehicle (だ|だろう <*-particle>|で 、)", level: verb-phrase, cost: -0.1, marks: [topic, enumerated], en: "X:def *be by Y:bare", de: "X:def *erfolgen mit Y:def"}
  - {source: "X:@facility/@room/@fixture:!wh は Y:noun:@storey (で|に)? 、", level: verb-phrase, cost: -0.4, marks: [topic, enumerated], en: X *be on Y, de: X *sein in Y}
  - {source: "もう (一人|1 人|一つ|1 つ|ひとつ|一方|片方) は Y:noun:!wh だ", level: verb-phrase, cost: -0.3, marks: [topic], en: "<the other +singular> *be Y:nom", de: ["<das Ander~ +definite> *sein Y:nom", {target: "<der Ander~ +definite> *sein Y:nom", when: ["Y:@being"]}]}
  - {source: "X:@person:!wh:!pronoun は Y:noun:@money/@amount:!wh (だ|に なる|と なる)", level: verb-phrase, marks: [topic], en: "for X:plural:bare it *be Y:nom", de: "für X:plural:bare es *sein Y:nom"}
  - {source: "X:@person:!wh:!pronoun は Y:noun:@money:!wh で 、", level: verb-phrase, cost: -0.3, marks: [topic, enumerated], en: "X:plural:bare *pay Y", de: "X:plural:bare *zahlen Y:acc"}
  - {source: "X:noun:!wh (は|が|も|だ と|です と|まで は) (ちょっと|さすが に) (ね|ねえ)? <*-end>", level: verb-phrase, head: 難しい, marks: [topic], en: X *be a bit of a problem, de: X *sein leider schwierig}
  # The topic names the kind of thing that is then asked for.
  - source: "X:noun:@room/@lodging/@meal/@bedding/@bath/@kind/detail:!counted:!name:!pronoun (の (方|ほう))? (は|について は|に 関し て は|と し て は) Y:clause:verb:wish/request/intention/@ask:@ask/@feel/@emotion/@think/@wish:takes-は/filled-を/chosen:!filled-は"
    level: simple-sentence
    cost: -0.3
    marks: [topic]
    en: ["for X:def, Y", {target: "for X:bare, Y", examples: [[=朝食, "*"], [=夕食, "*"], [=昼食, "*"], [=朝ごはん, "*"], [=夕飯, "*"], [=ディナー, "*"]]}]
    de: [{target: "als X:nom:bare Y", when: ["X:compound"]}, {target: "zu X:def Y", when: ["X:@meal", "X:compound"], examples: [[=朝食, "*"], [=夕食, "*"], [=昼食, "*"], [=朝ごはん, "*"], [=夕飯, "*"], [=夜ご飯, "*"], [=晩ご飯, "*"], [=ディナー, "*"]]}, {target: "bei X:def Y", when: ["X:compound", "X:@meal/@money"]}, "für X:def Y"]
  - {source: "(<start-*>|、) X:word:pronoun:!@being:!@time:!wh 、 Y:sentence:!topic", level: simple-sentence, slot: は, marks: [topic],
     en: &there-en ["as for X, Y", {target: Y in X, examples: [[=そこ, "*"], [=ここ, "*"], [=あそこ, "*"]]}], de: bei X Y}
  - {source: "(<start-*>|、) (この|こちら の) X:compound:@thing/@place/@information/@booking/@money/@travel 、", level: noun-phrase, cost: -0.3, marks: [fronted, "!noun"], en: this X, de: dieser X}
  - {source: "(<start-*>|、) (その|あの|さっき の|先ほど の) X:compound:@thing/@interior/@plan/@booking/@activity/@art/@facility 、", level: noun-phrase, cost: -0.3, marks: [fronted, "!noun"], en: "X +definite", de: "X +definite"}
  - {source: "<start-*> X:noun:@artifact/@document/@food:!listed:!counted 、 Y:clause:transitive:filled-に/filled-で:!filled-を", level: simple-sentence, slot: を, cost: -0.1, en: Y X, de: "Y X:acc"}
  - {source: "(<start-*>|、) X:noun:@thing/@interior/@booking/@plan/@service/@travel:!listed:!detail:!counted:!pronoun:!formal 、 Y:sentence:!topic:!joined:!expression:!@exist/negative/past:!wish:!request/!filled-を", level: simple-sentence, slot: は, cost: -0.2, marks: [topic], en: [{target: "about X:def, Y", when: ["!clerk"]}], de: [{target: "bei X:def Y", when: ["!clerk"]}]}
  - {source: "X:any:fronted 、 Y:clause", level: simple-sentence, slot: は, cost: -0.1, marks: [topic], en: "as for X, Y", de: bei X Y}
  - {source: "(それ|これ) (は|、) (私|わたし|僕) だ", level: verb-phrase, head: いる, cost: -0.3, en: that *be me, de: das ich *sein}
  - {source: "X:noun:!pronoun:!@time:!@being 、 (それ|これ) (は|って) Y:clause", level: simple-sentence, slot: は, marks: [topic], en: "as for X, Y", de: bei X Y}
  - {source: "X:adverbial:@time は Y:adjective", level: simple-sentence, marks: [topic], cost: -0.2, en: Y X, de: X Y}
  - source: "X:@place:!@interior:!pronoun:!wh (は|も) Y:clause:@go:!filled-に:!filled-へ:!filled-まで:!adjective/wish"
    level: simple-sentence
    slot: に
    cost: -0.05
    marks: [topic]
    en: Y to X
    de: [Y zu X, {target: Y nach X, when: ["X:name:@area"]}, {target: "Y an X:acc", examples: [[=海, "*"], [=川, "*"], [=湖, "*"], [=ビーチ, "*"]]}]
  - {source: "X:@meal は Y:clause:wish/intention/request/@consume/@decide:filled-を", level: simple-sentence, marks: [topic], cost: -0.15, en: "for X:bare, Y", de: "zu X:def Y"}
  - {source: "X:word:pronoun:!@being:!@time:!wh は Y:sentence:copula:!filled-が:!topic", level: simple-sentence, slot: は, marks: [topic], cost: -0.1, en: "as for X, Y", de: bei X Y}
  - {source: "(天気予報|予報) (で は|に よる と|に よれ ば|だ と) Y:sentence (そう だ)?", level: simple-sentence, cost: -0.3, en: "according to the forecast, Y", de: laut Wetterbericht Y}
  - {source: "X:@being と は Y:verb:!@think:!@know:!copula", level: simple-sentence, slot: と, marks: [topic], cost: -0.1, en: Y with X, de: Y mit X}
  - {source: "X:@thing/@abstract/pronoun:!@being:!@time は Y:clause:plain:!polite <*-particle>", level: simple-sentence, slot: は, cost: 0.01, marks: [topic, thing-topic], en: "as for X, Y", de: bei X Y}
  - {source: "X:@being の (こと|事) (は|も|なんか|なんて)? Y:takes-を:!filled-を", level: simple-sentence, slot: を, cost: -0.1, en: Y X, de: "Y X:acc"}
  - {source: "X:@being の (こと|事) (は|なんか|なんて)? Y:takes-は:!takes-を:!filled-が", level: simple-sentence, slot: が, cost: -0.1, en: Y X, de: "Y X:acc"}
  - source: "X:@season/@spot/@area/@time-of-day は Y:@temperature"
    level: simple-sentence
    marks: [topic]
    cost: -0.2
    en: Y in X
    de:
      - in X Y
      - {target: an X Y, examples: [[time-of-day, "*"]]}
  - {source: "X (って|ってのは|というのは|っていうのは|とは|ったら) Y:sentence", level: simple-sentence, slot: は, marks: [topic], cost: 0.1, en: *there-en, de: bei X Y}
  - source: "X:!@weather:!@attribute:!@condition:!@activity:!@storey:!@vehicle (なら|ならば|でしたら|だったら|であれば) Y:sentence:!filled-を:!humble:!offer:!chosen:!@seek"
    level: simple-sentence
    slot: は
    marks: [topic]
    en:
      - "for X, Y"
      - {target: Y X, when: ["X:adverbial"]}
      - {target: Y in X, examples: [[place, "*"]]}
      - {target: Y on X, when: &on-the-day ["X:@weekday/dated:!adverbial"]}
    de:
      - für X Y
      - {target: an X Y, when: *on-the-day}
      - {target: X Y, when: ["X:adverbial"]}
      - {target: in X Y, examples: [[place, "*"]]}
  - source: "X:@place (なら|ならば|でしたら|だったら|であれば) Y:clause:@carry/@go:!filled-まで:!filled-に"
    level: simple-sentence
    cost: -0.3
    marks: [topic]
    en: Y to X
    de: [Y zu X, {target: Y nach X, examples: [[city, "*"], [country, "*"]]}]
  - {source: "X (と いえば|と 言えば|と いう と|と 言ったら|と いったら) Y:sentence", level: simple-sentence, marks: [topic], en: "speaking of X, Y +lead", de: "apropos X, Y +lead"}
  - {source: "X (について|に つきまして|に 関して|に 関しまして) は Y:sentence", level: simple-sentence, slot: は, marks: [topic], cost: 0.1, en: "as for X, Y", de: zu X Y}
  - source: "X:adverbial:!noun:!position は Y:sentence"
    level: simple-sentence
    marks: [topic]
    cost: -0.05
    en: Y X
    de:
      - X Y
      - {target: Y X, when: ["X:word"]}
  - {source: "<particle-*> (は|なら|でしたら|だったら|であれ ば|です と|だ と 、) Y", level: simple-sentence, marks: [topic, clitic], cost: -0.5, en: Y, de: Y}
  - {source: "X:@being に は Y:@exist", level: simple-sentence, slot: は, marks: [topic, peopled], cost: -0.15, en: Y for X, de: Y für X}
  - {source: "X:@person に Y:@exist:filled-が", level: simple-sentence, slot: は, cost: -0.15, en: Y for X, de: Y für X}
  - {source: "X:@being に (は)? Y:ability/@know/@necessity:!delegated:!@say/!takes-に:!@give/!takes-に", level: simple-sentence, slot: は, cost: 0.05, en: Y for X, de: Y für X}
  - source: "X:@place (に|で) は Y:@exist:filled-が"
    level: simple-sentence
    slot: に
    marks: [topic]
    cost: 0.1
    en:
      - Y in X
      - {target: Y at X, examples: [[station, "*"], [shop, "*"], [company, "*"], [spot, "*"]]}
    de:
      - in X Y
      - {target: an X Y, examples: [[station, "*"]]}
      - {target: auf X Y, examples: [[road, "*"], [=島, "*"]]}

  # も.
  - source: "X:!adverbial:!wh:!@time/detail も Y"
    level: simple-sentence
    slot: は
    en:
      - X Y also +mid
      - {target: X Y too, when: ["X:pronoun", "Y:!negative"]}
      - {target: X Y too, when: ["X:@person", "Y:!negative:!filled-を:!complex:!joined:!quoting:!embedding"]}
      - {target: X Y either, when: ["Y:negative"]}
    de: X Y auch
  - source: "X:@time:!@duration:!adverbial:!detail も Y"
    level: simple-sentence
    slot: は
    en:
      - Y on X too
      - {target: Y in X too, examples: [[month, "*"], [year, "*"], [season, "*"], [time-of-day, "*"]]}
    de:
      - Y auch an X
      - {target: Y auch in X, examples: [[month, "*"], [year, "*"], [season, "*"]]}
  - source: "X:adverbial:!wh も Y"
    level: simple-sentence
    en:
      - Y X too
      - {target: Y X either, when: ["Y:negative"]}
    de: Y auch X +mid
  - source: "<particle-*> も Y"
    level: simple-sentence
    marks: [clitic]
    cost: -0.3
    en:
      - Y also +mid
      - {target: Y either, when: ["Y:negative"]}
    de: Y auch
  - {source: "X:@time-of-day/@weekday/@season も Y:clause:verb:progressive/ability", level: simple-sentence, cost: -0.25, en: ["Y in X:def too", {target: "Y on X:plural:bare too", when: ["X:@weekday"]}], de: ["Y auch an X:def", {target: "Y auch in X:def", when: ["X:@season"]}]}
  - {source: "X:noun:@area/@sight は まだ だ", level: verb-phrase, head: 経験, cost: -0.2, marks: [negative], en: [{target: "I *be to X yet +perfect +negative", when: [customer]}], de: [{target: "ich *sein noch nicht in X +past", when: [customer]}]}
  - {source: X も Y も, level: noun-phrase, marks: [focused], cost: 0.1, en: X and Y, de: X und Y}

  # "Neither … nor" is built in steps, whose costs cancel only under a negation.
  - {source: X も Y <*-particle>, level: noun-phrase, marks: [paired], cost: 1.5, en: X nor Y, de: X noch Y}
  - {source: "X:paired も", level: noun-phrase, marks: [neither, "!paired"], cost: -1.7, en: neither X +negative, de: weder X +negative}
  - {source: "X:neither <> Y:negative", level: simple-sentence, slot: は, cost: -1.4, en: Y X, de: Y X}
  - {source: "X:focused:!@time <> Y:sentence", level: simple-sentence, slot: は, cost: -0.5, en: Y X, de: Y X}

  # No verb.
  - {source: "X:noun も <*-end>", level: expression, cost: 0.3, en: X too, de: X auch}
  - {source: "X:noun (が|を|って) <*-end>", level: expression, cost: 0.8, en: X, de: X}
  - {source: "X:noun:@time/@travel を <*-end>", level: expression, cost: 0.5, en: "have X:indef", de: "ich wünsche X:acc:indef"}
  - source: "X:noun:!@time (まで|へ) <*-end>"
    level: expression
    cost: 0.3
    en: to X
    de:
      - zu X
      - {target: nach X, when: ["X:name:@area"]}
  - source: "X:noun:!@time から <*-end>"
    level: expression
    cost: 0.3
    en: from X
    de:
      - von X
      - {target: aus X, when: ["X:name:@area"]}
  - {source: "X:noun:@being と <*-end>", level: expression, cost: 0.3, en: with X, de: mit X}
  - source: "X:noun (に|で) (は)? <*-end>"
    level: expression
    cost: 0.7
    en:
      - for X
      - {target: in X, examples: [[place], [month], [year], [season], [language]]}
      - {target: at X, examples: [[facility], [clock-time]]}
      - {target: on X, examples: [[date], [weekday]]}
      - {target: "by X:bare", examples: [[vehicle], [card], [letter]]}
    de:
      - für X
      - {target: in X, examples: [[place], [month], [year], [season]]}
      - {target: an X, examples: [[station], [date], [weekday]]}
      - {target: um X, examples: [[clock-time]]}
      - {target: mit X, examples: [[vehicle], [card], [artifact]]}
      - {target: "per X:bare", examples: [[letter]]}
      - {target: "auf X:bare", examples: [[language]]}
  - {source: "X:adverbial:!noun (は|も|ね|よ|で|なら|でし たら) <*-end>", level: expression, cost: 0.6, en: X, de: X}
  - {source: "X:noun (は|が) Y:noun <*-end>", level: expression, marks: [verbless], cost: 0.9, en: "X *be Y:nom", de: "X *sein Y:nom"}
  - {source: "X:sentence:!opened:stem:!linking て 、 Y:noun:@quantity/@money/@time <*-end>", level: compound-sentence, head: X, cost: 0.6, en: X. Y, de: "X. Y:nom"}
  - {source: "X:noun:@thing:!wh (を|も|は)? (どうぞ|どう ぞ) <*-end>", level: verb-phrase, head: 取る, subject: hearer, cost: 0.2, marks: [request], en: "please you *take X +imperative", de: "bitte Sie *nehmen X:acc +imperative"}
  - {source: "どうぞ <*-end>", level: verb-phrase, head: する, subject: hearer, cost: 0.6, marks: [request], en: "you *be welcome to", de: "Sie *können das gern tun"}
  - {source: "X:@ticket/@card は Y:clause:ability:@motion:!filled-が", level: simple-sentence, marks: [topic], cost: -0.25, en: Y with X, de: Y mit X}
  - {source: "(この|その|あの|こちら の)? X:noun:@artifact/@food/@document/@furniture/@fixture の (これ|こちら|それ) (は|って|、)", level: noun-phrase, head: これ, cost: 0.2, marks: [topical-one, "!noun"], en: "*<this +bare> on X:def", de: "*<das> auf X:def"}
  - {source: "X:clause:plain:!polite:!question:!word:!negative (こちら|これ) <*-particle>", level: noun-phrase, head: これ, tight: true, cost: 0.3, en: "*<this one +bare> X:rel", de: "*<dieses Produkt> X:rel"}
  - {source: "X:noun:@material/@ingredient/@colour/@medicine/@kind/@price の こちら <*-particle>", level: noun-phrase, head: これ, cost: 0.2, en: "*<this one +bare> with X:bare", de: "*<dieses Produkt> mit X:bare"}
  # A time that is free or taken is the subject.
  - source: "X:noun:@time:!adverbial:!wh:!counted は Y:clause:verb:!transitive/@traverse:@become/@alter/@decide/@traverse/@relate/@begin-end:!filled-が:!filled-は:!advice:!passive:!wish:!request:!obligation:!ability"
    level: simple-sentence
    slot: が
    cost: -0.2
    marks: [topic]
    en: [{target: Y X, examples: &taken [[time, =埋まる], [time, =過ぎる], [time, =変わる], [time, =決まる], [time, =延びる]], when: ["X:!@clock-time:!@date:!@weekday:!@month:!@season:!@time-of-day:!@duration/!counted"]}]
    de: [{target: Y X, examples: *taken, when: ["X:!@clock-time:!@date:!@weekday:!@month:!@season:!@time-of-day:!@duration/!counted"]}]
  - {source: "X:noun:detail/listed:@time (は|って) Y:clause:@know/@say:!filled-を:!filled-が", level: simple-sentence, slot: を, cost: -0.3, marks: [topic], en: Y X, de: "Y X:acc"}
  # Nouns before a closing word are a list, and the first is no topic.
  - {source: "X:noun:!@time:!pronoun:!nominalised 、 Y:noun:!@time:!pronoun:!nominalised (とも|共) (に)?", level: noun-phrase, head: Y, cost: -0.6, marks: [listed, floated-subject], en: X and Y, de: X und Y}
  - {source: "X:noun:!@time:!pronoun:!nominalised 、 その他 (<*-particle>|<*-auxiliary>)", level: noun-phrase, cost: -0.5, marks: [listed, mixed], en: X and others, de: X und Sonstiges}
  - {source: "X:detail 、 Y:word:@information/@money/@station/@measure:!counted:!name <*-particle>", level: noun-phrase, cost: -0.3, marks: [listed, detail], en: X and Y, de: X und Y}
  - {source: "X:word:pronoun:!@being:!@time:!@spot:!wh も Y:clause:verb:@trade/@give/@consume/@use/@arrange:!passive:!ability", level: simple-sentence, slot: を, cost: -0.1, en: X Y too, de: X Y auch}
  - {source: "(そっち|そちら|あっち|あちら|そこ) (に)? も (聞く|問い合わせる|当たる) て みる", level: verb-phrase, head: 尋ねる, subject: speaker, cost: -0.4, marks: [attempt], en: が *ask there too, de: が *nach|fragen auch dort}
  - {source: "X:noun:@lodging/@shop/@eatery/@station/@public-building:!pronoun (って|は) Y:sentence:verb:ability:@leave/@arrive/@trade/@consume:!filled-が:!filled-で:!filled-に:!transitive", level: simple-sentence, marks: [topic], cost: -0.1, en: Y at X, de: Y in X}
  - {source: "X:noun:@goods/@food/@publication/@artifact/@country:!pronoun:!counted 、 Y:noun:@goods/@food/@publication/@artifact:!pronoun:!counted <*-auxiliary>", level: noun-phrase, cost: 0.1, marks: [listed, mixed], en: X and Y, de: X und Y}
  # A word of the other speaker's is taken up and asked about.
  - {source: "X:noun:!nominalised:!pronoun (って いう と|と いう と|って 言う と|と 言う と|と いいます と|と 言います と) Y:sentence:question", level: compound-sentence, cost: -0.6, marks: [topic, conditioned], en: "about X:def, Y +lead", de: 'zu X:def^":" Y +lead'}
  - {source: "X:noun:!nominalised:!pronoun (って いう と|と いう と|って 言う と|と 言う と|と いいます と|と 言います と) Y:noun:!wh:!nominalised (の こと|って こと|と いう こと)? (だ|だろう) か <*-end>", cost: -0.6, marks: [question], en: "by X:bare, do you mean Y:indef +question", de: "meinen Sie mit X:bare Y:acc:indef +question"}
  - {source: "X:noun:!nominalised:!pronoun:!@personal-name (って いう と|って 言う と|って いいます と) <*-end>", cost: -0.4, marks: [question], en: "what do you mean by X:bare +question", de: "was meinen Sie mit X:bare +question"}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question (って いう と|と いう と|と いいます と|と 言います と|と おっしゃいます と) <*-end>", cost: -0.3, marks: [question], en: "what do you mean, X:main +question", de: "was heißt, X:main +question"}
  - {source: "X:@country/@city/@district:!wh (なら|でしたら|だったら|であれば|です と|だ と) Y:clause:@exist:filled-が:!negative", level: simple-sentence, slot: に, cost: -0.5, marks: [topic], en: "in X, Y", de: in X Y}
  - {source: "X:@thing/@room/@plan:!@vehicle:!@card:!@ticket:!wh (なら|でしたら|だったら|であれば) Y:clause:transitive:@give/@make/@arrange/@trade/@carry/@put/@perceive/@seek:ability/@give/humble/progressive:!filled-を:!filled-が:!filled-は", level: simple-sentence, slot: を, cost: -0.5, marks: [topic], en: Y X, de: Y X}
  - {source: "X:noun:detail:@time:!counted:!adverbial も Y:clause:@ask/@say/@know/@decide/@seek:!filled-を:!filled-が", level: simple-sentence, slot: を, cost: -0.3, en: X Y also +mid, de: X Y auch}
  - {source: "(地区|エリア|場所|地域) は X:noun:@place:!wh 、 Y:sentence:topic/filled-は/copula/@decide/@arrange", level: compound-sentence, cost: -0.5, marks: [joined], en: "the area is X. Y +lead", de: "die Gegend ist X:nom. Y +lead"}
  - {source: "(地区|エリア|地域) が X:noun:@area/name:!wh (で|の) Y:noun:@facility/@spot/@company:!@station:!pronoun", level: noun-phrase, cost: -0.9, en: Y in X, de: Y in X}
  - {source: "X:noun:@thing/@facility/@service:!pronoun:!wh は ある (ところ|とこ|所)", level: noun-phrase, head: ところ, cost: -0.3, en: "*<a place> with X:indef", de: "*<ein Ort> mit X:indef"}
  - {source: "X:noun:@facility:!name:!pronoun:!wh で (どこ か|どこか|何 か|何か)? (いい|良い|よい) (ところ|とこ|所)", level: noun-phrase, cost: -1.2, en: good~ X +indefinite, de: gut~ X +indefinite}
  - {source: "X:noun:@clock-time (に)? (開店|開館|開園|オープン) 、 Y:noun:@clock-time (に)? (閉店|閉館|閉園|クローズ)", level: noun-phrase, head: Y, cost: -0.9, marks: [opening-span, "!noun"], en: from X to Y, de: von X bis Y}
  - {source: "((営業|開館) 時間 は)? X:any:opening-span (だ|と なる (て いる)?|に なる)", level: verb-phrase, head: 開く, cost: -0.5, en: it *be open X, de: es *sein X geöffnet}
  - {source: "X:noun:!@being:!@time:!wh (は|の こと は) (どうぞ)? (お気 に なさる ない で ください|気 に する ない で ください|ご心配 なく|ご心配 なさる ない で ください)", level: verb-phrase, head: 心配する, subject: hearer, cost: -0.8, marks: [request, negative], en: "please you *worry about X:def +imperative +negative", de: "bitte Sie *machen sich:dat wegen X:def keine Gedanken +imperative"}
  - {source: "(それ|これ|こちら|そちら) も お願い (する|申し上げる) <*-end>", marks: [request], cost: -0.6, en: "that too, please", de: das bitte auch}
  - {source: "X:noun:detail/@date:!@duration:!counted:!dated:!adverbial:!wh (とか|など|なんか)? (って|は) (ある|ございます) (の だ|だろう)? か", level: verb-phrase, head: ある, cost: -0.2, marks: [question, topic], en: [{target: "there *be X:indef +question", examples: &off [[=定休日], [=休館日], [=休み], [=休園日], [=休業日]]}], de: [{target: "es *geben X:acc:indef +question", examples: *off}]}
  - {source: "X:noun:@facility:!name:!compound:!pronoun (って|は) (この)? (近く|近所|辺|あたり|辺り) に ある (の だ|だろう)? (か|<*-end>)", level: verb-phrase, head: ある, cost: -0.4, marks: [question, topic], en: "there *be X:indef nearby +question", de: "es *geben in der Nähe X:acc:indef +question"}
  - {source: "X:noun:@time-of-day/@weekday は Y:noun:@clock-time から (だ|に なる|と なる (て いる)?)", level: verb-phrase, head: 始まる, cost: -0.4, marks: [topic], en: ["in X:def it *start at Y", {target: "on X it *start at Y", when: ["X:@weekday"]}], de: "an X:def es *los|gehen um Y +sein"}
  - {source: "X:noun:@person:!wh:!pronoun:!counted:!name は (無料|タダ) (だ|に なる|と なる (て いる)?)", level: verb-phrase, head: 無料, cost: -0.3, marks: [topic], en: "it *be free for X:plural:bare", de: "es *sein für X:plural:bare kostenlos"}
  - {source: "X:noun:!@time:!@being:!wh は Y:noun:@weekday/@time-of-day/@season (のみ|だけ|限定) (だ|に なる|と なる (て いる)?)", level: verb-phrase, head: ある, cost: -0.5, marks: [topic], en: ["X:def *be available only in Y:def", {target: "X:def *be available only on Y:plural:bare", when: ["Y:@weekday"]}], de: ["es *geben X:acc:def ausschließlich an Y:def", {target: "es *geben X:acc:def ausschließlich an Y:plural:bare", when: ["Y:@weekday"]}, {target: "es *geben X:acc:def ausschließlich in Y:def", when: ["Y:@season"]}]}
  - {source: "(そこ|あそこ) (って|は) Y:clause:verb:ability:transitive:filled-は/filled-が/filled-を", level: simple-sentence, cost: -0.3, marks: [topic], en: Y there, de: Y dort}
  - {source: "<start-*> (これ|それ) (、|って) Y:sentence:topic:question:ability/@do/@possibility/@necessity:!joined", level: simple-sentence, cost: -0.4, en: Y for this, de: Y dafür +mid}
  # A matter does not use, choose or book things: it is what that is done for.
  - {source: "X:noun:@money/@travel/@job/@ceremony/@plan:!pronoun:!wh:!nominalised (は|って|、) Y:clause:verb:@use/@decide/@think/@write/@trade/@arrange/@seek/@receive:filled-を/filled-は:!filled-が:!passive:!topic", level: simple-sentence, cost: -0.05, marks: [topic], en: [{target: "Y for X:def", when: &at-work ["!clerk", "!customer", question]}], de: [{target: "Y für X:def", when: *at-work}]}
  - {source: "(これ|それ) は Y:clause:verb:wh:progressive:filled-を:@make/@do/@seek/@write:!filled-が:!passive", level: simple-sentence, cost: -0.3, marks: [topic], en: Y here, de: Y hier}
  - {source: "(この (後|あと)|続き まし て|続い て) は X:noun:@activity/@speech:!wh (に なる|と なる|だ)", level: verb-phrase, head: ある, cost: -0.6, en: "next we *have X:indef", de: "als Nächstes X:indef *folgen +sein"}
  - {source: "X:word:root:!@emotion:!takes-は に は Y:clause:verb:negative", level: simple-sentence, cost: -0.3, en: "Y X:adv", de: "Y X:adv"}
  - {source: "(多い|おおい) (時|とき|日) (で|は|に は|だ と) Y:clause", level: simple-sentence, cost: -0.6, en: "at peak times Y", de: zu Spitzenzeiten Y}
  - {source: "次 は Y:clause:verb:offer/request/advice/intention/wish/obligation:!copula", level: simple-sentence, cost: -0.3, marks: [topic], en: Y next, de: Y als Nächstes}
  - {source: "X:adverbial:noun:@relative-time:!wh って Y:clause:@status/@stay/@exist/verb:!@say:!@think:!@ask:!@perceive", level: simple-sentence, cost: -0.3, marks: [topic], en: Y X, de: Y X +time}
  # An animal or a thing with no case particle is what people see, keep or eat.
  - {source: "X:noun:@organism:!wh (って|、|<*-verb>) Y:clause:transitive:@perceive/@possess/@consume/@trade/@feel:!filled-を:!filled-は:!filled-が:!passive", level: simple-sentence, slot: を, cost: -0.05, en: Y X, de: "Y X:acc"}
  - {source: "X:noun:!wh:!@personal-pronoun:!@personal-name:!@time って Y:clause:transitive:experience:@perceive/@consume:!filled-を:!filled-は:!filled-が:!passive", level: simple-sentence, slot: を, cost: -0.05, en: Y X, de: "Y X:acc"}
  # A matter is named, and then spoken of.
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:noun:!compound/!adverbial:!wh:!adverbial の 件 (は)? 、 Y:sentence:filled-は/filled-が/filled-を", level: opening-expression, cost: -0.5, marks: [topic], en: "about X:def, Y +lead", de: 'zu X:def^":" Y +lead'}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:noun:@money/@plan/@job/@travel/@ceremony/@form/@affair/@speech/@study:!compound:!wh:!counted:!pronoun:!formal な の だ (が|けど) (さ|ね)? 、 Y:sentence", level: opening-expression, cost: -0.2, en: [{target: "about X:def, Y +lead", when: &raised ["!clerk", "!customer", "Y:!negative"]}], de: [{target: 'zu X:def^":" Y +lead', when: *raised}]}
  # A deadline is what is fixed, moved or near, and not the time of that.
  - {source: "X:noun:@date:!counted:!adverbial:!dated:!wh:!number (は|って) Y:clause:verb:@decide/@alter/@become:!transitive:!filled-が:!filled-は:!wish:!request:!ability", level: simple-sentence, slot: が, cost: -0.1, marks: [topic],
     en: [{target: Y X, examples: &fixed [[=納期, "*"], [=締め切り, "*"], [=締切, "*"], [=期限, "*"], [=期日, "*"], [=発売日, "*"], [=日にち, "*"]]}], de: [{target: Y X, examples: *fixed}]}
  # じゃ after a noun is では.
  - source: "X:noun:!wh:!nominalised:!pronoun/@demonstrative:!@being:!adverbial じゃ Y:clause:!@exist:verb/adjective"
    level: simple-sentence
    cost: 0.3
    marks: [topic]
    en: ["with X:def, Y", {target: "on X, Y", when: ["X:@date/@weekday"]}, {target: "in X:def, Y", when: ["X:@place/@duration/@publication"]}]
    de: ["mit X:def Y", {target: an X Y, when: ["X:@date/@weekday"]}, {target: "in X:def Y", when: ["X:@place/@duration/@publication"]}]
  - {source: "(<start-*>|、|<interjection-*>) そりゃ (あ)? Y:sentence:!filled-は:!adjectival/filled-が", level: simple-sentence, cost: -0.2, en: of course Y, de: natürlich Y}
  # A phrase of the other speaker's is echoed with its particle.
  - {source: "X:noun:!wh も (だ)? か <*-end>", cost: -0.1, marks: [question], en: "X:def too +question", de: "X:nom:def auch +question"}
  - {source: "X:noun:!wh:!nominalised (が|を) (、)? だ か <*-end>", cost: -0.1, marks: [question], en: "X:def +question", de: "X:nom:def +question"}
  - {source: "X:noun:@being:!wh (は|、) (なんて|何 て|何 と|なん と|なんと) <*-end>", cost: -0.4, marks: [question], en: "what X:def *say +past +question", de: "was X:def *sagen +past +question"}
  - {source: "X:noun:@person:!wh:!pronoun は まだ (だ)? (か)? <*-end>", cost: -0.3, en: [{target: "X:def *be here yet +negative +question", when: [question]}], de: [{target: "X:def *sein noch nicht da +question", when: [question]}]}
  - {source: "(私|わたし|僕|俺) (が|を|に)? (、)? だ か <*-end>", cost: -0.4, marks: [question], en: me +question, de: ich +question}
  - {source: "(なんて|何 て|何 と|なん と) 読む", level: verb-phrase, head: 読む, cost: -0.4, marks: [wh], en: how が *read を, de: wie が *lesen を}
  - {source: "X:noun:@activity/@money/@speech/verbal:!wh は Y:noun:@time:!@duration (を|で) 予定 する て いる", level: verb-phrase, head: 予定する, cost: -0.5, marks: [topic], en: "X:def *be planned for Y", de: "X:def *sein für Y geplant"}
  - {source: "X:noun:detail/@information/@money/@state:!pronoun:!wh:!nominalised は Y:clause:verb:@say:!takes-を:!filled-が:!filled-を:!passive", level: simple-sentence, cost: -0.1, marks: [topic],
     en: ["Y about X:def", {target: "Y for X:def", examples: &proposed [["*", =勧める]]}], de: ["Y wegen X:def", {target: "Y für X:def", examples: *proposed}]}
  - {source: "(お)? 時間 は (何時|いつ) でも (いい|構う ない|大丈夫 だ|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.8, en: <any time> *be fine, de: <jede Uhrzeit> *passen}
  - {source: "(お|ご)? (仕事|職業) は 何 を <*-end>", cost: -0.8, marks: [question], en: what do you do for a living +question, de: was machen Sie beruflich +question}
  - {source: "(<start-*>|<interjection-*>|、) それ は Y:clause:verb:advice/obligation:!transitive/filled-を/@motion:!filled-が", level: simple-sentence, cost: -0.2, marks: [topic], en: "in that case, Y", de: dann Y}
  - {source: "X:noun:@company/@institution:!wh:!pronoun は Y:clause:adjective:@abundance:filled-が", level: simple-sentence, cost: -0.1, marks: [topic], en: Y at X, de: bei X Y}
  # A person with も is one more whom somebody brings or invites.
  - {source: "X:noun:@person:!wh も (連れていく|連れて行く)", level: verb-phrase, head: 連れていく, cost: -0.1, marks: [filled-を], en: "が *take X (to に) too", de: "が *mit|nehmen auch X:acc (zu に)"}
  - {source: "X:noun:@person:!wh も (連れてくる|連れて来る)", level: verb-phrase, head: 連れてくる, cost: -0.1, marks: [filled-を], en: "が *bring X (to に) too", de: "が *mit|bringen auch X:acc (zu に)"}
  - {source: "X:noun:@person:!wh も (呼ぶ|誘う|招く|招待 する)", level: verb-phrase, head: 誘う, cost: -0.1, marks: [filled-を], en: "が *invite X (to に) too", de: "が *ein|laden auch X:acc (zu に)"}
  - {source: "(私|僕|俺) も (入れる|混ぜる|まぜる) て (ください|<*-end>|<*-particle>)", cost: -0.5, marks: [request], en: please count me in, de: ich bin auch dabei}
  - {source: "(こっち|こちら|うち) (の (ほう|方))? は (大丈夫|平気|問題 ある ない) (だ)? (、|<*-end>|<*-particle>)", level: verb-phrase, head: 大丈夫, cost: -0.3, en: [{target: we *be fine, when: &colleagues ["!clerk", "!customer"]}], de: [{target: bei uns alles *sein in Ordnung, when: *colleagues}]}
  - {source: "X:noun:@person:!wh (は|も|とも|<*-noun>) (仕事|お仕事) (だ|で 、)", level: verb-phrase, head: 働く, cost: -0.2, marks: [topic], en: X *be at work, de: X *sein bei der Arbeit}
  - {source: "X:noun:@occupation/@staff の (子|こ) <*-particle>", level: noun-phrase, head: X, cost: 0, en: [{target: X, examples: &junior [[=アシスタント], [=バイト], [=アルバイト], [=新人], [=インターン], [=スタッフ], [=後輩], [=パート]]}], de: [{target: X, examples: *junior}]}
  - {source: "(私|わたし|僕|俺) も 、 X:sentence:!opened:!joined:plain:!polite:!question と 思う", level: verb-phrase, head: 思う, cost: -0.5, marks: [embedding, filled-が], en: "I also *think X:sub +mid", de: "ich *glauben auch X:that"}
  - {source: "(私|わたし|僕|俺) も X:sentence:!opened:!joined:plain:!polite:!question:adjective/copula:!@emotion:!wish と 思う", level: verb-phrase, head: 思う, cost: -0.5, marks: [embedding, filled-が], en: "I also *think X:sub +mid", de: "ich *finden auch X:that"}
  # A stand-in is looked for or found, and does not look or find.
  - {source: "(代わり|代役|後任) (の 人)? (は|、) (探す|捜す)", level: verb-phrase, head: 探す, cost: -0.3, marks: [filled-を], en: が *look for a replacement, de: が *suchen einen Ersatz}
  - {source: "(代わり|代役|後任) (の 人)? (は|、) 見つける", level: verb-phrase, head: 見つける, cost: -0.3, marks: [filled-を], en: が *find a replacement, de: が *finden einen Ersatz}
  # 一緒に after も only says "too" once more.
  - {source: "X:noun:!@being:!@time:!wh も (一緒 に|ご一緒 に|一緒に|ご一緒に) Y:clause:verb:transitive/request:!@motion:!@consume:!@make:!@conduct", level: simple-sentence, slot: は, cost: -0.3, en: X Y as well, de: X Y auch}
  - {source: "X:noun:@information/@group/@abstract:!@time:!@person:!wh (は|まで は) Y:predicate:verb:@know:negative:!filled-を", level: simple-sentence, slot: を, cost: -0.1, marks: [topic], en: Y X, de: "Y X:acc"}
  # A kind or a range is named, and then what there is of it.
  - {source: "(色|カラー) は X:number:!wh 色 (ある|ご用意 が ある|展開 だ)", level: verb-phrase, head: ある, cost: -0.6, marks: [topic], en: it *come in X colors, de: es *geben das in X Farben}
  - {source: "X:noun:@meal/@activity/@service は Y:noun:@clock-time から と Z:noun:@clock-time から (が ある|の 2 回 だ|だ)", level: verb-phrase, head: ある, cost: -1, marks: [topic], en: "X:def *start at Y or Z", de: "X:def *beginnen um Y oder um Z"}
  - {source: "X:noun:@place/@thing:!wh:!pronoun (は|が) Y:adverbial:position:@spot (で)? 、 Z:sentence:topic/filled-が", level: compound-sentence, cost: -0.6, marks: [joined], en: "X:def is Y, and Z +lead", de: "X:nom:def ist Y, und Z +lead"}
  - {source: "X:noun:@facility/@area:!wh:!pronoun (は|って|、) Y:clause:experience:@go/@arrive/@stay/@exist:!filled-が", level: simple-sentence, slot: に, cost: -0.6, marks: [topic], en: Y to X, de: Y in X}
  - {source: "X:noun:!@person:!wh は Y:noun:@person:!wh が (担当|責任者) (だ|に なる|と なる)", level: verb-phrase, head: 担当する, cost: -0.5, marks: [topic], en: "Y *be in charge of X:def", de: "für X:def Y *sein zuständig"}
  - {source: "X:noun:@money/@quantity:!wh:!pronoun (は|を) Y:noun:@funds/@ticket:!wh で (願う する)? <*-end>", cost: -0.3, marks: [request],
     en: [{target: "X:def in Y:bare:plural, please", when: [customer]}, {target: "X with Y:def, please", when: &voucher [customer, "Y:@ticket"]}], de: [{target: "X:acc:def bitte in Y:bare:plural", when: [customer]}, {target: "X:acc bitte mit Y:def", when: *voucher}]}
  - {source: "X:noun:@bath/@room/@eatery/@shop/@fixture:!wh:!pronoun は Y:noun:@building:!wh:!pronoun (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.3, marks: [topic], en: [{target: "X:def *be in Y:def", examples: &wings [["*", =別館], ["*", =本館], ["*", =新館], ["*", =旧館], ["*", =離れ], ["*", =母屋], ["*", =ビル], ["*", =建物], ["*", =棟]]}], de: [{target: "X:def *sein in Y:def", examples: *wings}]}
  # A thing that is named and paused on does not act: it is what the deed is about.
  - {source: "X:noun:@artifact/@document:!compound:!listed:!counted:!pronoun 、 Y:clause:transitive:filled-を:past/wish/request/completive/favour:!filled-が:!filled-は:!topic:!passive:@alter/@cognition/@write/@trade/@break", level: simple-sentence, cost: -0.45, marks: [topic], en: "about X:def, Y", de: "bei X:def Y"}
  # The first of two prices, each with its condition.
  - {source: "X:noun:counted:@duration/@measure/@headcount/@count まで (は|で|なら)? Y:noun:@sum:!wh (で)? 、 Z:sentence:@sum/@cost:!question", level: compound-sentence, cost: -0.7, marks: [joined], en: '"it is" Y for up to X, and Z +lead', de: 'bis zu X "sind es" Y:nom, und Z +lead'}
  - {source: "X:noun:!wh:!@vehicle (なら|だ と|でしたら|です と) Y:noun:@sum:!wh (で)? 、 Z:sentence:@sum/@cost:!question", level: compound-sentence, cost: -0.4, marks: [joined], en: '"it is" Y for X:indef, and Z +lead', de: 'für X:indef "sind es" Y:nom, und Z +lead'}
  - {source: "X:noun:@position/@storey も Y:noun:counted:@count/@room:!wh (空く て いる|残る て いる|空き が ある)", level: verb-phrase, head: ある, cost: -0.5, marks: [topic], en: "we *have Y available on X:def too", de: ["wir *haben auch auf X:def Y:acc frei", {target: "wir *haben auch in X:def Y:acc frei", when: ["X:@storey"]}]}
  - {source: "X:noun:@position/@storey (は|に|なら|でしたら) Y:noun:counted:@count/@room:!wh (空く て いる|残る て いる|空き が ある)", level: verb-phrase, head: ある, cost: -0.5, marks: [topic], en: "we *have Y available on X:def", de: ["wir *haben auf X:def Y:acc frei", {target: "wir *haben in X:def Y:acc frei", when: ["X:@storey"]}]}
  - {source: "X:word:pronoun:@spot:!wh (って|、) Y:clause:verb:@arrive/@go/@stay/ability:@arrive/@go/@stay/@exist:!transitive:!filled-が:!filled-に:!wh/ability", level: simple-sentence, slot: に, cost: -0.45, marks: [topic], en: Y to X, de: [Y in X, {target: Y zu X, when: ["Y:@go/@arrive"]}]}
tests:
  - {ja: "幽霊って見たことある？", speaker: A, en: "Have you ever seen a ghost?", de: "Hast du schon einmal ein Gespenst gesehen?"}
  - {ja: "先日の故障の件、原因はわかりましたか？", speaker: A, en: "About the breakdown the other day, did you find out the cause?", de: "Zum Defekt von neulich: Haben Sie die Ursache herausgefunden?"}
  - {ja: "締め切りはまだ決まっていません。", speaker: A, en: "The deadline isn't decided yet.", de: "Die Frist steht noch nicht fest."}
  - {ja: トムには息子がいる。, en: Tom has a son., de: Tom hat einen Sohn.}
  - {ja: 今日は暑い。, en: It is hot today., de: Heute ist es heiß.}
  - {ja: 私は日曜日は働きません。, en: I don't work on Sunday., de: Am Sonntag arbeite ich nicht.}
  - {ja: 私、学生です。, en: I am a student., de: Ich bin Student.}
  - {ja: 東京まで。, en: To Tokyo., de: Nach Tokio.}
  - {ja: 彼も来た。, en: He came too., de: Er ist auch gekommen.}
  - {ja: 私はあなたのことは愛していない。, en: "I don't love you.", de: "Ich liebe Sie nicht."}
  - {ja: 夕食は和食がいいです。, en: "For dinner, I would prefer Japanese food.", de: "Zum Abendessen hätte ich gern japanisches Essen."}
  - {ja: このシャツ、ボタンが取れかけています。, en: "The button of this shirt is coming loose.", de: "Der Knopf dieses Hemdes löst sich."}
  - {ja: この切符は地下鉄にも乗れますか。, speaker: customer, en: "Can I also take the subway with this ticket?", de: "Kann ich auch die U-Bahn mit dieser Fahrkarte nehmen?"}
  - {ja: この布は水を吸収します。, en: "This cloth absorbs water.", de: "Dieser Stoff nimmt Wasser auf."}
  - {ja: 私はコーヒーで、妻は紅茶です。, speaker: customer, en: "I will have coffee, and my wife will have tea.", de: "Ich nehme Kaffee, und meine Frau nimmt Schwarztee."}
  - {ja: 受付は一階、食堂は二階にございます。, speaker: clerk, en: "The reception desk is on the first floor, and the dining room is on the second floor.", de: "Der Empfang ist in der 1. Etage, und der Speisesaal ist in der 2. Etage."}
  - {ja: 階段はちょっと。, speaker: customer, en: "The stairs are a bit of a problem.", de: "Die Treppe ist leider schwierig."}
  - {ja: 空港までですと、一時間かかります。, speaker: clerk, en: "It takes an hour to the airport.", de: "Es dauert eine Stunde zum Flughafen."}
  - {ja: 駅前の店の定休日、電話番号を教えてください。, speaker: customer, en: "Please tell me the closing day and the phone number of the shop in front of the station.", de: "Bitte nennen Sie mir den Ruhetag und die Telefonnummer des Geschäfts vor dem Bahnhof."}
  - {ja: 朝食、駐車場とも無料です。, speaker: clerk, en: "Breakfast and the parking lot are free.", de: "Das Frühstück und der Parkplatz sind kostenlos."}
  - {ja: これも買います。, speaker: customer, en: "I will buy this too.", de: "Ich kaufe das auch."}
  - {ja: あっちにも聞いてみます。, speaker: customer, en: "I will ask there too.", de: "Ich frage auch dort nach."}
  - {ja: 文房具、雑誌でございます。, speaker: clerk, en: "It is stationery and a magazine.", de: "Es sind Schreibwaren und eine Zeitschrift."}
  - {ja: 追加料金っていうと？, speaker: customer, en: "What do you mean by extra charge?", de: "Was meinen Sie mit Aufpreis?"}
  - {ja: 会員は無料です。, speaker: clerk, en: "It is free for members.", de: "Es ist für Mitglieder kostenlos."}
  - {ja: そこってジャンボタクシー使えますか？, speaker: customer, en: "Can I use a jumbo taxi there?", de: "Kann ich dort ein Großraumtaxi benutzen?"}
  - {ja: 葉巻もですか。, speaker: A, en: "The cigar too?", de: "Die Zigarre auch?"}
  - {ja: スーザンはまだ？, speaker: A, en: "Isn't Susan here yet?", de: "Ist Susan noch nicht da?"}
  - {ja: 山田さんも連れていきます。, speaker: A, en: "I will take Yamada-san too.", de: "Ich nehme auch Yamada-san mit."}
  - {ja: 夫は仕事です。, speaker: A, en: "My husband is at work.", de: "Mein Mann ist bei der Arbeit."}
  - {ja: 私も難しいと思います。, speaker: A, en: "I also think it is difficult.", de: "Ich finde auch, dass das schwierig ist."}
  - {ja: 代わりは探したの？, speaker: A, en: "Did you look for a replacement?", de: "Hast du einen Ersatz gesucht?"}
  - {ja: お箸も一緒にお渡しします。, speaker: clerk, en: I will give you chopsticks as well., de: Ich gebe Ihnen auch Essstäbchen.}
  - {ja: 大浴場は別館でございます。, speaker: clerk, en: The large communal bath is in the annex., de: Das große Gemeinschaftsbad ist im Nebengebäude.}
  - {ja: 一泊だと八千円、二泊なら一万五千円です。, speaker: clerk, en: "It is 8,000 yen for one night, and for two nights it is 15,000 yen.", de: "Für eine Nacht sind es 8.000 Yen, und für zwei Nächte sind es 15.000 Yen."}
  - {ja: 海側に二室空いております。, speaker: clerk, en: We have two rooms available on the ocean side., de: Wir haben zwei Zimmer auf der Meerseite frei.}
  - {ja: "土曜なら来られます。", speaker: customer, en: "I can come on Saturday.", de: "Am Samstag kann ich kommen."}
  - {ja: "ここ、よく来るの？", speaker: customer, en: "Do you often come here?", de: "Kommen Sie oft hierher?"}
