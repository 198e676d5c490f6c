version: 1
# Focus particles, and the counts and quantities that float away from their noun.
patterns:
  - {source: X (だけ|のみ), level: noun-phrase, marks: [focused], cost: -0.2, en: only X, de: nur X}
  - {source: "X:!@quantity:!@duration しか", level: noun-phrase, marks: [focused], cost: -0.2, en: only X +negative, de: nur X +negative}
  - {source: "X:focused:!@being:!@time:!@place <> Y:clause:negative:transitive:!filled-を", level: simple-sentence, slot: を, cost: -0.5, en: Y X, de: "Y X:acc"}
  - {source: "X:focused:!@being:!@time <> Y:clause:negative:@exist:!transitive:!filled-が", level: simple-sentence, slot: が, cost: -0.55, en: Y X, de: Y X}
  - {source: "X:@duration しか ある ない", level: verb-phrase, head: ある, cost: -0.1, en: "there *be only X:nom", de: "es *bleiben nur X:nom +sein"}
  - {source: "(あと|後|残り|もう) X:noun:counted/@room しか (ある|残る て いる) ない", level: verb-phrase, head: ある, cost: -0.3, en: "there *be only X:nom left", de: "es *geben nur noch X:acc"}
  - {source: "X:noun:nights しか する ない", level: verb-phrase, head: 泊まる, en: "が *stay only X:nom +progressive", de: "が *bleiben nur X:acc +sein"}
  - {source: "X:@count/@headcount/@measure しか Y:negative", level: simple-sentence, slot: quantifier, marks: ["!negative"], en: X Y only +mid +affirmative, de: X Y nur +mid +affirmative}
  - {source: "X:@duration しか Y:negative", level: simple-sentence, slot: は, marks: ["!negative"], en: X Y only +mid +affirmative, de: X Y nur +mid +affirmative}
  - {source: "X:adverbial しか Y:negative", level: simple-sentence, marks: ["!negative"], en: Y only X +affirmative, de: Y nur X +affirmative}
  - {source: "<particle-*> しか Y:negative", level: simple-sentence, marks: ["!negative"], en: Y only +mid +affirmative, de: Y nur +mid +affirmative}
  - {source: "<particle-*> (だけ|のみ|ばかり|ばっかり) Y", level: simple-sentence, en: Y only +mid, de: Y nur +mid}
  - {source: "X:adverbial:!noun (だけ|のみ)", level: adverbial, en: only X, de: nur X}
  - {source: "X:@date/@weekday (だけ|のみ) Y:!copula", level: simple-sentence, cost: -0.1, en: Y only on X, de: Y nur an X}
  - {source: "X:counted:@duration:!nights (だけ|のみ) Y:clause:verb:@use/@receive/@possess/@alter:!request:!impersonal:!complex:!joined", level: simple-sentence, cost: -0.25, en: Y for only X, de: Y nur für X}
  - source: "X:!@quantity:!@duration (ばかり|ばっかり|ばっか)"
    level: noun-phrase
    marks: [focused]
    en:
      - nothing but X
      - {target: only X, when: ["X:@being"]}
    de: nur X
  - {source: "X (で)? (さえ|すら) (も)?", level: noun-phrase, marks: [focused], en: even X, de: sogar X}
  - {source: "X:!wh (で)? (さえ|すら) (も)? Y:negative", level: simple-sentence, slot: は, en: X Y even +mid, de: X Y nicht einmal +mid +affirmative}
  - {source: "<particle-*> (さえ|すら|まで) Y", level: simple-sentence, marks: [clitic], en: Y even +mid, de: Y sogar +mid}
  - {source: "<particle-*> でも Y", level: simple-sentence, cost: 0.2, marks: [clitic], en: Y perhaps +mid, de: Y vielleicht +mid}
  - {source: "(誰|だれ) に でも Y", level: simple-sentence, en: Y to anyone, de: Y jedem +mid}
  - {source: "(誰|だれ) と でも Y", level: simple-sentence, cost: -0.2, en: Y with anyone, de: Y mit jedem}
  - {source: "どこ から でも Y", level: simple-sentence, cost: -0.2, en: Y from anywhere, de: Y von überall}
  - {source: "X:@vehicle/@card (で も|でも) Y:clause:@motion/@trade/ability", level: simple-sentence, cost: -0.3, en: "Y by X:bare too", de: "Y auch mit X:def"}
  - {source: "(少し|すこし|ちょっと) でも Y:clause", level: simple-sentence, cost: -0.2, en: [Y even a little, {target: "Y as far as possible", when: ["Y:adjective"]}], de: [Y wenigstens etwas +mid, {target: Y möglichst +degree, when: ["Y:adjective"]}]}
  - {source: "(少し|ちょっと|多少) (くらい|ぐらい) (は|なら)? Y:clause", level: simple-sentence, cost: -0.2, en: Y a little +degree, de: Y etwas +degree}
  - {source: "X:noun:!@quantity:!@time:!@money:!wh:!counted (くらい|ぐらい) (は|なら|でしたら) Y:clause:verb", level: simple-sentence, slot: は, marks: [topic], cost: 0.1, en: X Y "at least" +mid, de: X Y zumindest +mid}
  - {source: "(何|なん) の X:compound も Y:clause:negative", level: simple-sentence, slot: は, cost: -0.4, en: "X:indef Y at all", de: "X:indef Y überhaupt +mid"}
  - {source: "どう も Y:clause:negative/adjective", level: simple-sentence, cost: -0.4, en: Y just +mid, de: Y einfach +mid}
  - {source: "(どなた も|(誰|だれ) だって)", level: noun-phrase, head: 誰も, cost: -0.2, marks: [neither-one, "!noun"], en: "*<nobody> +negative +bare", de: "*<niemand> +negative +bare"}
  - {source: "(誰|だれ) も <*-particle>", level: noun-phrase, head: 皆, cost: -0.5, marks: [everyone, "!noun"], en: "*<everyone> +bare", de: "*<jeder> +bare"}
  - {source: "X:any:everyone が Y:clause", level: simple-sentence, slot: が, cost: -0.2, en: X Y, de: X Y}
  - {source: "どの X:compound:@place/@thing <*-particle>", level: noun-phrase, cost: 0.3, marks: [each, "!noun"], en: every X, de: jeder X}
  - {source: "X:any:each (に|で) も Y:clause:!question", level: simple-sentence, cost: -1.1, en: Y in X, de: Y in X}
  - {source: "X:!wh:!@place でも", level: noun-phrase, marks: [focused], cost: 0.1, en: even X, de: auch X}
  # After a thing, だって is more often the copula and a quotation.
  - {source: "X:!wh:@being/@time/pronoun だって", level: noun-phrase, marks: [focused], cost: 0.3, en: even X, de: auch X}
  - {source: "X:!wh:!@being:!@time:!pronoun だって Y:clause:!@say:!@know:!@think:!@write:!@perceive:!@ask:!@oppose:!@feel", level: simple-sentence, slot: は, cost: 0.6, en: X Y too, de: X Y auch}
  - {source: "X:@personal-pronoun だって Y:clause:!@say/!quoting", level: simple-sentence, slot: は, en: [X Y too, {target: X Y either, when: ["Y:negative"]}], de: X Y auch}
  - {source: "X:@thing/@leisure/@art/@act/@illness/@bath:!@card:!@vehicle:!focused でも Y:question/request/advice/intention/offer/obligation/@consume/@perceive/@give:!ability", level: simple-sentence, slot: は, cost: -0.1, en: X Y, de: X Y}
  - {source: X こそ, level: noun-phrase, marks: [focused], en: X, de: gerade X}
  - {source: "X (など|等) Y:verb:!filled-が/!@exist", level: simple-sentence, slot: は, cost: 0.3, en: "Y such as X:indef", de: "Y wie X:indef +tail"}
  - {source: "X:!wh:!@being:!@time とか Y:verb:transitive:!filled-を", level: simple-sentence, slot: を, cost: 0.1, en: "Y such as X:indef", de: "Y wie X:indef +tail"}
  - {source: "X (なんて|なんか|など) Y:negative/@emotion/@feel", level: simple-sentence, slot: は, en: X Y, de: X Y}
  - {source: "X:!listed:!wh (とか|なんか) (<*-particle>|<*-auxiliary>)", level: noun-phrase, cost: -0.1, en: [X or the like, {target: X or something, when: [informal]}], de: [X oder Ähnliches, {target: X oder so, when: [informal]}]}
  - {source: "X:!wh (とか|なんか|なんて) Y:clause", level: simple-sentence, slot: は, cost: 0.35, en: "Y such as X:indef", de: "Y wie X:indef +tail"}
  - {source: "X:listed/@place/@thing:!wh (など|等|とか) 、 Y:noun:!pronoun:!adverbial:!@time:!compound/@abstract:!counted", level: noun-phrase, cost: -0.3, en: "Y, such as X:indef ,", de: "Y wie etwa X:indef"}
  - {source: "X (だけ|ばかり|のみ) (で|では|じゃ) なく (て)?", level: noun-phrase, marks: [not-only], cost: 0.5, en: not only X, de: nicht nur X}
  - {source: "X:not-only <> Y (も|まで)", level: noun-phrase, marks: [focused], cost: -1.3, en: X but also Y, de: "X, sondern auch Y"}
  - {source: "X:not-only <> Y", level: noun-phrase, cost: -1, en: X but also Y, de: "X, sondern auch Y"}
  - {source: "X (は もちろん|は もとより) Y (も|まで)", level: noun-phrase, marks: [focused], en: Y as well as X, de: Y ebenso wie X}
  - {source: "X:!nominalised:!wh (では|じゃ) なく (て)? Y:!nominalised:!adverbial <*-particle>", level: noun-phrase, cost: -0.1, en: Y instead of X, de: Y statt X}
  - {source: "(どの|どこ の|どんな|どちら の) X:noun:!wh:!pronoun でも (いい|大丈夫 だ|構う ない|結構 だ|問題 ある ない)", level: verb-phrase, head: 大丈夫, cost: -0.9, en: "any X:bare *be fine", de: "X:def *sein mir egal"}
  - {source: "X:noun:@place の (どの|どこ の) Y:noun:!wh:!pronoun でも (いい|大丈夫 だ|構う ない|結構 だ|問題 ある ない)", level: verb-phrase, head: 大丈夫, cost: -1.1, en: "any Y:bare *be fine in X", de: "Y:def *sein mir innerhalb X:def egal"}
  - {source: "X:noun:@room/@bedding/@kind/@plan:!counted 以上", level: noun-phrase, cost: -0.5, en: '"at least" X', de: mindestens X}
  - {source: "X:noun:@room/@bedding:!counted 以上 の (大きさ|サイズ|広さ) の Y:noun", level: noun-phrase, cost: -0.9, en: 'Y "at least the size" of X:indef', de: 'Y "mindestens" in <die Größe> X:gen:indef'}
  - {source: "X:noun:@person:!pronoun:!name:!counted:!own (のみ|だけ) (だ|な)", level: verb-phrase, head: いる, cost: -0.5,
     en: [{target: "we *be all X:bare:plural", when: [customer, "!question"]}], de: [{target: "wir *sein nur X:nom:bare:plural", when: [customer, "!question"]}]}

  # "Nobody" with a case particle is built in two steps, whose costs cancel only under a negation.
  - {source: "(誰|だれ) <*-particle>", level: noun-phrase, head: 誰も, cost: 0.3, marks: [nobody], en: "*<nobody> +negative +bare", de: "*<niemand> +negative +bare"}
  - {source: "X:nobody に も Y:negative", level: simple-sentence, slot: に, cost: -1, en: Y to X, de: "Y X:dat"}
  - {source: "X:nobody と も Y:negative", level: simple-sentence, slot: と, cost: -1, en: Y with X, de: Y mit X}
  - {source: "X:@being:pronoun (は|が) (みんな|皆|みな|全員) Y:sentence", level: simple-sentence, slot: は, cost: -0.1, marks: [topic], en: X Y all +mid, de: X Y alle +mid}
  - {source: "X:@being:!pronoun (は|が) (みんな|皆|みな|全員)", level: noun-phrase, marks: [floated-subject], cost: -0.3, en: all the X +plural, de: alle X +plural}
  - {source: "X:!@being:!@time (は|が|も) (全部|すべて|全て) Y:verb:!bare:!@live", level: simple-sentence, slot: は, cost: -0.1, marks: [topic], en: X Y completely, de: X Y komplett}
  - {source: "どこ も Y:clause:!negative", level: simple-sentence, cost: -0.3, en: Y everywhere, de: Y überall +mid}

  # Counts.
  - {source: "X:@count/@headcount/@measure:!detail <> Y", level: simple-sentence, slot: quantifier, en: Y X, de: Y X}
  - {source: "X:@sum <> Y:verb:transitive", level: simple-sentence, slot: を, cost: 0.15, en: Y X, de: Y X}
  - {source: "X:@measure <> Y:@go", level: simple-sentence, cost: -0.25, en: Y X, de: "Y X:acc"}
  - {source: "X:@count/@headcount/@measure:!detail (も|は) Y:!negative", level: simple-sentence, slot: quantifier, cost: -0.1, en: Y X, de: Y X}
  - {source: "(1つ|一つ|ひとつ|1個|1枚|1冊|1本|1台|1件|1軒|1通|1匹|1社|1着|1粒|1滴|1ミリ|1度たりと|少し|1人|一人|ひとり) も Y:negative", level: simple-sentence, cost: -0.2, en: Y at all, de: Y überhaupt +mid}
  - {source: "X:@abstract:!@time (は|が) (何も|なにも|何一つ) Y:negative:@exist", level: simple-sentence, slot: が, cost: -0.2, en: X Y at all, de: X Y überhaupt +mid}
  - {source: "(何も|なにも) Y:negative:@exist:filled-は/filled-が", level: simple-sentence, cost: -0.1, en: Y at all, de: Y überhaupt +mid}

  # A quantity after a subject or an object is put on its noun.
  - source: "X:!pronoun を (たくさん|沢山|いっぱい|たっぷり|多く)"
    level: noun-phrase
    marks: [floated-object]
    cost: -0.3
    en: &many
      - many X +plural
      - {target: '"lots of" X +bare', examples: &mass [[drink], [ingredient], [meal], [funds], [weather], [material], [time], [feeling], [language], [=お金], [=時間], [=仕事]]}
    de: &viele
      - viel~ X +plural +bare
      - {target: viel X +bare, examples: *mass}
  - source: "X:!pronoun が (たくさん|沢山|いっぱい (<*-verb>|<*-adjective>)|たっぷり|大勢|多数)"
    level: noun-phrase
    marks: [floated-subject]
    cost: -0.3
    en: *many
    de: *viele
  - source: "X:!pronoun を (いくつか|幾つか|何人か|何冊か|何枚か|何本か|いくらか)"
    level: noun-phrase
    marks: [floated-object]
    cost: -0.3
    en:
      - some X +plural
      - {target: some X, examples: &stuff [[drink], [funds], [material], [=お金]]}
    de:
      - einig~ X +plural +bare
      - {target: etwas X +bare, examples: *stuff}
  - source: "X:!pronoun (が|も) (いくつか|幾つか|何人か|何軒か|何件か|いくらか)"
    level: noun-phrase
    marks: [floated-subject]
    cost: -0.3
    en:
      - some X +plural
      - {target: some X, examples: *mass}
    de:
      - einig~ X +plural +bare
      - {target: etwas X +bare, examples: *mass}
  - {source: "X:@food/@funds/@language を (少し|すこし|少々)", level: noun-phrase, marks: [floated-object], cost: -0.3, en: some X, de: etwas X +bare}
  - source: "X:!pronoun を (全部|すべて|全て)"
    level: noun-phrase
    marks: [floated-object]
    cost: -0.3
    en:
      - all the X +plural
      - {target: all the X, examples: *mass}
    de:
      - alle X +plural
      - {target: ganz~ X +definite, examples: *mass}
  - source: "(たくさん|沢山|いっぱい) X:!pronoun:!@time を"
    level: noun-phrase
    marks: [floated-object]
    cost: -0.3
    en: *many
    de: *viele
  - source: "(たくさん|沢山|いっぱい|大勢) X:!pronoun:!@time が"
    level: noun-phrase
    marks: [floated-subject]
    cost: -0.3
    en: *many
    de: *viele
  - {source: "(少し|すこし|少々) (の)? X:@food/@funds/@language/@time を", level: noun-phrase, marks: [floated-object], cost: -0.3, en: some X, de: etwas X +bare}
  - {source: "(もう 少し|もう ちょっと|もっと) X:@food/@funds/@time/@information を", level: noun-phrase, marks: [floated-object], cost: -0.2, en: more X +bare, de: mehr X +bare}
  - {source: "(もう 少し|もう ちょっと|もっと) X:@food/@funds/@time/@information が", level: noun-phrase, marks: [floated-subject], cost: -0.2, en: more X +bare, de: mehr X +bare}
  - {source: "X:floated-object <> Y:verb", level: simple-sentence, slot: を, cost: -0.3, en: Y X, de: "Y X:acc"}
  - {source: "X:floated-subject <> Y:verb/adjective/copula", level: simple-sentence, slot: が, cost: -0.3, en: Y X, de: Y X}
  - {source: "(<start-*>|、) X:compound:@room/@facility/@artifact/@document:!pronoun (は|が) (全部|すべて|全て)", level: noun-phrase, cost: -0.1, marks: [all-topic, "!noun"], en: all X +plural +definite, de: alle X +plural}
  - {source: "X:any:all-topic <> Y:adjective/copula", level: simple-sentence, slot: は, cost: -0.8, marks: [topic], en: X Y, de: X Y}
  - {source: "どこ に も ある ない", level: verb-phrase, head: ある, cost: -0.1, marks: [negative], en: が *be nowhere to be found, de: が *sein nirgends zu finden}
  - {source: "(どちら|どっち) も", level: noun-phrase, head: 両方, cost: -0.3, marks: [neither-one, "!noun"], en: "*<neither> +negative +bare", de: "*<keins von beiden> +negative +bare +name"}
  - {source: "X:any:neither-one <> Y:clause:negative", level: simple-sentence, slot: は, cost: -0.3, en: Y X, de: Y X}
  - {source: "X:noun:@thing/@demonstrative/@meal:!wh だけ で (いい|結構 だ|十分 だ)", level: verb-phrase, head: 十分, cost: -0.1, en: X *be enough, de: X *genügen}
  # "Only" stands on the count that it limits.
  - {source: "X:@count/@headcount/@measure:!@duration しか", level: noun-phrase, cost: 0.1, marks: [only-count, "!noun"], en: only X, de: nur X}
  - {source: "X:any:only-count <> Y:clause:negative:@exist/@possess/@give/@receive", level: simple-sentence, slot: quantifier, cost: -1.0, marks: ["!negative"], en: Y X +affirmative, de: Y X +affirmative}
  - {source: "(まだ)? 半分 しか Y:clause:negative", level: simple-sentence, cost: -0.4, marks: ["!negative"], en: Y only halfway +affirmative, de: Y erst zur Hälfte +affirmative}
  - {source: "X:clause:plain:!question こと しか (覚える て いる|知る|わかる|分かる) ない", level: verb-phrase, head: 知る, cost: -0.5, marks: [embedding], en: "I only *know X:that", de: "ich *wissen nur X:that"}
  - {source: "(少し|すこし|ちょっと|一 分) でも (早く|はやく) Y:clause:verb", level: simple-sentence, cost: -0.5, en: Y as soon as possible, de: Y so schnell wie möglich}
  - {source: "ほんの X:adverbial/noun:@degree/@quantity/@duration/@quantifier", level: adverbial, cost: 0.3, en: just X, de: nur X}
  - {source: "X:noun:!@quantity:!@time:!@money:!wh:!counted (くらい|ぐらい) Y:clause:verb:!filled-を", level: simple-sentence, slot: は, cost: 0.3, en: X Y "at least" +mid, de: X Y wenigstens +mid}
  - {source: "(それぞれ|各々) に Y:clause", level: simple-sentence, cost: -0.2, en: Y for each, de: Y jeweils +mid}
  - {source: "X:focused:!@time (全部|すべて|全て|両方|両方 とも|どちら も) Y:clause", level: simple-sentence, slot: は, cost: -0.9, en: Y X, de: Y X}
  - {source: "X:noun:@place でも Y:noun:@place でも Z:clause:verb", level: simple-sentence, cost: -0.5, en: "Z at X:indef or at Y:indef", de: "Z in X:def oder in Y:def"}
  - {source: "X:noun:@thing/@room:!counted:!wh は Y:noun:@count で (足りる|十分 だ|間に合う)", level: verb-phrase, head: 十分, cost: -0.4, marks: [topic], en: "Y:count X *be enough", de: "Y:count X *reichen"}
  - {source: "X:noun:@act/@service/@job:!wh だけ で (いい|結構 だ|十分 だ|大丈夫 だ)", level: verb-phrase, head: 十分, cost: -0.3, en: X:def *be enough, de: X:def *genügen}
  - {source: "X:compound:@thing/@room/@bedding/@meal:!pronoun:!@being (は|が) (1|一) (つ|個|枚|台|本|組|部屋|室) (だけ)? で (も)? (いい|結構 だ|十分 だ|大丈夫 だ|構う ない|足りる)", level: verb-phrase, head: 十分, cost: -0.6, en: X:indef *be enough, de: X:indef *genügen}
  - {source: "X:noun:@person:!wh 以外 (の (方|かた))? は", level: noun-phrase, cost: 0.3, marks: [sole, "!noun"], en: "only X +plural", de: "nur X +plural"}
  - {source: "X:any:sole <> Y:clause:negative:ability/prohibition:!filled-が", level: simple-sentence, slot: が, cost: -1.4, marks: [topic, "!negative"], en: Y X +affirmative, de: Y X +affirmative}
  - {source: "X:noun:counted:@count/@headcount/@measure:!wh:!one-number (とも|共)", level: noun-phrase, cost: -0.2, marks: [all-of], en: all X, de: alle X}
  - {source: "X:noun:all-of <> Y:clause:transitive:!filled-を", level: simple-sentence, slot: は, cost: -0.3, en: Y X, de: Y X}
  - {source: "(全部|すべて|全て) Y:predicate:verb:@change/@put:!transitive:past/progressive/completive", level: simple-sentence, cost: -0.1, en: Y completely, de: Y komplett}
  # Two things in two places, with one verb.
  - {source: "X:noun:@place に Y:noun:!wh が Z:noun:@count と 、", level: verb-phrase, head: ある, cost: 0.3, marks: [first-find], en: "there *be Z:count Y at X:def", de: "es *geben an X:def Z:count Y"}
  - {source: "X:clause:first-find 、 Y:sentence:@exist:filled-が:!negative:!question", level: compound-sentence, cost: -1.6, marks: [joined], en: "X, and Y", de: "X, und Y"}
  - {source: "X:noun:formal:!compound:!nominalised (は|って) (何 か|なに か|どこ か) Y:predicate:@exist:!negative", level: simple-sentence, slot: が, cost: -0.5, marks: [topic], en: "Y X:indef", de: "Y X:indef"}
  # も after a count says that it is much, and under a negation that not even so much is reached.
  - {source: "X:counted:@count/@headcount/@measure:!wh も Y:clause:verb:!negative", level: simple-sentence, slot: quantifier, cost: -0.25, en: Y X, de: Y X}
  - {source: "X:counted:@sum:!wh も Y:clause:verb:!negative", level: simple-sentence, slot: は, cost: -0.1, en: Y X, de: Y X}
  - {source: "X:counted/@amount:@sum/@amount/@duration/@measure:!wh も Y:clause:verb:negative:!progressive/!@exist:@relate/@use/@trade/@consume/@exist/@give/@receive", level: simple-sentence, slot: は, cost: -0.25, en: X Y even +mid, de: X Y nicht einmal +mid +affirmative}
  - {source: "(1|一) X:counter:!number:@sum/@count/@measure:!times <*-particle>", level: noun-phrase, cost: 1, marks: [single, "!noun"], en: "single~ X +indefinite", de: "einzig~ X +indefinite"}
  - {source: "X:any:single:@sum も Y:clause:negative", level: simple-sentence, slot: は, cost: -1.3, en: Y by X, de: Y um X}
  - {source: "(一言|ひとこと|ひと言) も (言う|しゃべる|喋る) ない", level: verb-phrase, head: 言う, cost: -0.5, marks: [negative], en: が *say a word (to に) +negative, de: が *sagen (に:dat) <kein Wort>}
  - {source: "(一言|ひとこと|ひと言) も Y:clause:negative", level: simple-sentence, cost: -0.3, en: Y at all, de: Y überhaupt +mid}
  - {source: "(<start-*>|、|<adverb-*>|<conjunction-*>) (1 人|ひとり) も", level: noun-phrase, head: 誰も, cost: -0.95, marks: [neither-one, "!noun"], en: "*<nobody> +negative +bare", de: "*<niemand> +negative +bare"}
  # しか after a figure, and before "have ever".
  - {source: "X:number:!wh しか Y:clause:negative", level: simple-sentence, slot: quantifier, marks: ["!negative"], en: X Y only +mid +affirmative, de: X Y nur +mid +affirmative}
  - {source: "X:@sum/@amount しか Y:clause:negative", level: simple-sentence, slot: は, marks: ["!negative"], en: X Y only +mid +affirmative, de: X Y nur +mid +affirmative}
  - {source: "X:times しか Y:clause:negative:!experience", level: simple-sentence, cost: -0.3, marks: ["!negative"], en: Y only X +affirmative, de: "Y nur X:acc +affirmative"}
  - {source: "(まだ)? X:times:!rate しか Y:clause:stem:verb:!passive (た こと (が|は)? ある|て いる) ない", level: simple-sentence, head: Y, cost: -0.5, marks: [experience], en: Y only X +perfect, de: "Y erst X:acc +perfect"}
  - {source: "X:@count/@headcount:!times しか Y:clause:stem:verb た こと (が|は)? ある ない", level: simple-sentence, head: Y, slot: quantifier, cost: -0.5, marks: [experience], en: X Y only ever +mid +perfect, de: X Y bisher nur +mid +perfect}
  - {source: "X:!@quantity:!@time しか Y:clause:stem:verb た こと (が|は)? ある ない", level: simple-sentence, head: Y, slot: は, cost: -0.5, marks: [experience], en: X Y only ever +mid +perfect, de: X Y bisher nur +mid +perfect}
  - {source: "<particle-*> しか Y:clause:stem:verb た こと (が|は)? ある ない", level: simple-sentence, head: Y, cost: -0.5, marks: [experience], en: Y only ever +mid +perfect, de: Y bisher nur +mid +perfect}
  - {source: "もう X:counted:!times:@count/@headcount/@measure (も)? <> Y:clause:verb:progressive/past:!negative", level: simple-sentence, slot: quantifier, cost: -0.2, en: X Y already +mid, de: X Y schon}
  - {source: "もう X:counted:@sum (も)? <> Y:clause:transitive:progressive/past:!negative", level: simple-sentence, slot: を, cost: -0.2, en: X Y already +mid, de: X Y schon}
  - {source: "X:@time:!adverbial/!counted (ばかり|ばっかり) Y:clause:transitive:!filled-を", level: simple-sentence, slot: を, en: X Y only +mid, de: X Y nur +mid}
  - {source: "(山ほど|いくら でも) ある", level: verb-phrase, head: ある, cost: -0.6, en: there *be plenty (of が), de: es *geben jede Menge (が)}
  - {source: "X:counted:@duration:!wh は (かかる|掛かる)", level: verb-phrase, head: かかる, cost: -0.35, en: 'it *take "at least" X (for は)', de: "es mindestens *dauern X:acc (für は)"}
  # まで after a thing that is no goal is "even".
  - {source: "X:noun:@thing/@information/@mind/@state/@organism:!@vehicle:!@furniture:!@bedding:!@body-part:!counted:!wh:!pronoun:!formal:!listed:!compound/word まで Y:clause:transitive:!@motion:!@carry:!@put:!@begin-end:!filled-を:!negative:!ability:!wish:!request:!question:!@ask", level: simple-sentence, slot: を, cost: -0.1, en: X Y even +mid, de: X Y sogar +mid}
  - {source: "X:noun:@thing/@information/@mind/@state:!@vehicle:!@furniture:!@bedding:!@body-part:!counted:!wh:!pronoun まで Y:clause:!copula:!adjectival:!stated:!transitive:!@motion:!@begin-end:!@exist:!@relate:!filled-が:!negative", level: simple-sentence, slot: は, cost: -0.05, en: X Y even +mid, de: X Y sogar +mid}
  - {source: "X:noun:@person:!counted:!wh まで Y:clause:!@carry:!@say:!@give:!@ask:!@go:!request:!filled-が:!negative", level: simple-sentence, slot: は, cost: -0.05, en: X Y even +mid, de: X Y sogar +mid}
  - {source: "X:noun:@thing/@information:!@vehicle:!counted:!wh:!pronoun まで (は)? Y:clause:transitive:@cognition:negative:!filled-を", level: simple-sentence, slot: を, cost: -0.1, en: Y X, de: "Y X:acc"}
  - {source: "X:noun:counted/@amount:!@time:!wh まで (だ|<*-end>)", level: verb-phrase, head: ある, cost: 0.1, marks: [inanimate], en: "<the limit> *be X:nom", de: "<die Obergrenze +definite> *liegen bei X"}
  - {source: "X:noun:@device/@publication/@letter:!wh:!focused (で も|でも) Y:clause:ability:!negative", level: simple-sentence, cost: -0.2, en: ["Y on X:def too", {target: "Y by X:bare too", when: ["X:@letter"]}], de: ["Y auch auf X:def", {target: "Y auch per X:bare", when: ["X:@letter"]}]}
  # なんて and なんか single out a time or the speaker as an example.
  - {source: "X:adverbial:noun:@time:!wh (なんて|なんか) Y:clause", level: simple-sentence, cost: -0.2, marks: [topic], en: Y X, de: X Y}
  - {source: "X:noun:@time/@quantity:!adverbial:!wh なんて Y:clause:@say/@decide:takes-と/takes-を:!filled-を:!filled-と", level: simple-sentence, slot: を, cost: 0.1, en: Y X, de: "Y X:acc"}
  - {source: "X:stem:verb た こと (なんて|なんか|など) (一度 も|1 度 も)? ある ない", level: verb-phrase, cost: -0.2, marks: [experience, negative], en: never X +perfect +mid, de: noch nie X +perfect +mid}
  # "Else".
  - {source: "(<start-*>|、|<adverb-*>|<conjunction-*>|<interjection-*>) (ほか|他) に (は|も)? (何か|なにか)", level: noun-phrase, head: 何か, cost: -0.3, en: [something else +bare, {target: anything else +bare, when: [question]}], de: "*<sonst noch etwas +bare +name>"}
  - {source: "(<start-*>|、|<adverb-*>|<conjunction-*>|<interjection-*>) (ほか|他) に (は)? (誰か|だれか|どなたか)", level: noun-phrase, head: 誰か, cost: -0.3, en: [someone else +bare, {target: anyone else +bare, when: [question]}], de: "*<sonst jemand +bare +name>"}
  - {source: "(<start-*>|、|<adverb-*>|<conjunction-*>|<interjection-*>) (ほか|他) に (は)? (何か|なにか)? X:clause:plain:takes-を:wish/obligation/ability:!past:!filled-を:!filled-と (こと|もの) (が|は|も)", level: noun-phrase, head: こと, class: affair, tight: true, cost: -0.1, marks: [something], en: "*<anything else +bare> X:rel", de: "noch *<etwas> X:rel"}
  - {source: "(<start-*>|、|<adverb-*>|<conjunction-*>|<interjection-*>) (ほか|他) に (は)? (何か|なにか)? X:clause:to-do:!filled-を:!filled-が:!filled-と:!topic (は|が|って)", level: noun-phrase, head: こと, class: affair, tight: true, cost: 0, marks: [to-do-thing, "!noun"], en: "*<anything else +bare> X:rel", de: "noch *<etwas> X:rel"}
  - {source: "どこ の X:compound:@place/@group <*-particle>", level: noun-phrase, cost: 0.5, marks: [each, "!noun"], en: any X, de: jeder X}
  - {source: "X:any:each でも Y:clause:!question:!@value", level: simple-sentence, cost: -1.2, en: Y at X, de: Y in X}
  # 全部 is the object of a verb that has none, and says "completely" of one that has.
  - {source: "(全部|すべて|全て) Y:clause:verb:transitive:!@motion:!@consume:!passive:!filled-を", level: simple-sentence, cost: 0.75, marks: [entirely], en: Y completely, de: Y komplett}
  - {source: "X:noun:@thing/@abstract:!@time:!@quantity (は|も|、) Y:clause:entirely:!filled-を", level: simple-sentence, slot: を, cost: -0.4, marks: [topic], en: Y X, de: "Y X:acc"}
  - {source: "X:word:total <> Y:transitive:!@motion:!passive:!filled-を", level: simple-sentence, slot: を, en: Y X, de: Y X}
  - {source: "X:word:total <> Y:!transitive/@motion/passive/filled-を", level: simple-sentence, slot: は, en: Y X, de: Y X}
  # だけでも.
  - {source: "X:noun:!wh:!nominalised だけ (でも|で も)", level: noun-phrase, cost: 0.6, marks: [at-least, "!noun"], en: '"at least" X', de: wenigstens X}
  - {source: "X:any:at-least:!@time <> Y:clause:request/wish/ability/obligation/advice/intention/offer/@necessity:!@exist", level: simple-sentence, slot: は, cost: -1.3, en: Y X, de: Y X}
  - {source: "(あれ|あんな に) だけ Y:clause", level: simple-sentence, cost: -0.3, en: Y so much, de: Y so sehr}
  - {source: "(この|その|これ|それ) (くらい|ぐらい) (なら|だったら|でしたら) Y:clause", level: simple-sentence, cost: -0.4, marks: [topic], en: "if that is all, Y", de: "wenn das alles ist, Y"}
  - {source: "(この|その|これ|それ) (くらい|ぐらい) <*-verb>", level: noun-phrase, class: amount, cost: 0.2, en: that much +bare, de: so viel +bare +name}
  - {source: "(何|なん) (でも|で も) ある ない", level: verb-phrase, head: 平気, cost: -0.6, marks: [negative], en: it *be nothing, de: es *sein nichts}
  - {source: "X:noun:!wh:!nominalised どころ か Y:clause:negative", level: simple-sentence, cost: -0.4, en: 'Y ^"," "let alone" X +tail', de: 'Y ^"," geschweige denn X:nom +tail'}
  - {source: "X:noun:!wh:!nominalised どころ か Y:clause:!negative", level: simple-sentence, cost: -0.4, en: '"not just" X^":" Y +lead', de: 'nicht nur X:nom^":" Y +lead'}
  # Either and neither, and other words that pick or refuse to.
  - {source: "(どちら|どっち) の X:compound <*-particle>", level: noun-phrase, cost: 0.5, marks: [either, "!noun"], en: both X +plural, de: beide X +plural}
  - {source: "X:any:either も Y:clause:!negative", level: simple-sentence, slot: は, cost: -1.2, en: Y X, de: Y X}
  - {source: "(どちら|どっち) の X:compound も", level: noun-phrase, cost: -0.3, marks: [neither-one, "!noun"], en: neither X +negative +bare, de: kein X +negative}
  - {source: "(これ と いっ た|これといった|これ と いう) X:compound", level: noun-phrase, cost: -0.6, en: "particular~ X:indef", de: "besonder~ X:indef"}
  - {source: "(私|僕|俺|自分) なり に", level: adverbial, cost: -0.8, en: in my own way, de: auf meine Weise}
  - {source: "(私|僕|俺|自分) なり の Y:compound", level: noun-phrase, cost: -0.8, en: my own~ Y, de: mein eigen~ Y}
  - {source: "X:any:each も Y:clause:!negative", level: simple-sentence, slot: は, cost: -1.2, en: Y X, de: Y X}
  - {source: "(誰|だれ) の せい (でも|で も) ある ない", level: verb-phrase, head: せい, cost: -0.8, marks: [negative], en: "it *be nobody's fault", de: "niemand *sein daran schuld"}
  - {source: "(どの よう な|どんな|どういう|どう いっ た|どういった) (点|ところ) <*-particle>", level: noun-phrase, head: 何, cost: -0.1, marks: [wh], en: [{target: "*<what> exactly", when: ["!clerk", "!customer"]}], de: [{target: "*<was> genau", when: ["!clerk", "!customer"]}]}
  - {source: "(どの よう な|どんな|どういう|どう いっ た|どういった) 内容 (だ|だろう <*-particle>)", level: verb-phrase, head: 話, cost: -0.5, marks: [wh], en: what it *be about, de: um was es *gehen +sein}
  # A quantity before its noun, and "more" after it.
  - {source: "(いくつか|幾つか) X:compound:!pronoun:!adverbial:!@time を", level: noun-phrase, marks: [floated-object], cost: -0.3, en: some X +plural, de: einig~ X +plural +bare}
  - {source: "(もう|あと) (1|一) 点 ある", level: verb-phrase, head: ある, cost: -0.6, en: there *be one more point, de: es *geben noch einen Punkt}
  - {source: "X:compound:@food/@funds/@duration/@information:!counted が (もう 少し|もう ちょっと|もっと)", level: noun-phrase, marks: [floated-subject], cost: -0.3, en: more X +bare, de: mehr X +bare}
  - {source: "X:compound:@food/@funds/@duration/@information:!counted を (もう 少し|もう ちょっと|もっと) <*-verb>", level: noun-phrase, marks: [floated-object], cost: -0.2, en: more X +bare, de: mehr X +bare}
  # All, most and some.
  - {source: "(全員|みんな) は <*-verb>", level: noun-phrase, head: 皆, cost: 0.3, marks: [not-all, "!noun"], en: "*<not everyone +bare +negative>", de: "*<nicht alle +bare +plural +name +negative>"}
  - {source: "X:any:not-all <> Y:clause:negative:ability", level: simple-sentence, slot: は, cost: -1, en: Y X, de: Y X}
  - {source: "(全部|すべて|全て) は (無理 だ|難しい|できる ない)", level: verb-phrase, head: 難しい, cost: -0.5, marks: [negative], en: <not all of it> *be possible, de: <nicht alles +name> *sein möglich}
  - {source: "(<start-*>|、|<adverb-*>|<conjunction-*>|<particle-*>) (ほとんど|大半|大部分) (が|は) X:noun:@person だ", level: verb-phrase, head: X, cost: -0.4, en: "<most of them +plural> *be X:nom:plural:bare", de: "<die meist~ +plural +definite> *sein X:nom:plural:bare"}
  - {source: "(それぞれ|各自|一人一人) (違う|異なる)", level: verb-phrase, head: 異なる, cost: -0.4, marks: [stative, inanimate], en: が *vary, de: が *sein jeweils anders}
  - {source: "その 分 (だけ)? Y:clause:change/scalar", level: simple-sentence, cost: -0.4, en: Y accordingly, de: Y entsprechend +mid}
  - {source: "(いくつか|幾つか) X:compound:!pronoun:!adverbial:!@time が", level: noun-phrase, marks: [floated-subject], cost: -0.7, en: some X +plural, de: einig~ X +plural +bare}
  - {source: "(どんな|どういう) こと でも (いい|構う ない|結構 だ|大丈夫 だ)", level: verb-phrase, head: 大丈夫, cost: -1, en: anything *be fine, de: alles *sein recht}
  - {source: "X:noun:@place:!wh でしか Y:clause:negative", level: simple-sentence, cost: 1, marks: ["!negative"], en: ["Y only in X:def +affirmative", {target: "Y only at X:def +affirmative", when: ["X:@facility"]}], de: "Y nur in X:def +affirmative"}
  - {source: "X:noun:!@place:!wh:!@quantity でしか Y:clause:negative:!@exist:!experience", level: simple-sentence, cost: 1, marks: ["!negative"], en: ["Y only with X +affirmative", {target: "Y only by X:bare +affirmative", when: ["X:@vehicle/@letter/@card/@device"]}, {target: "Y only in X:bare +affirmative", when: ["X:@language/@funds"]}], de: ["Y nur mit X +affirmative", {target: "Y nur per X:bare +affirmative", when: ["X:@letter/@device"]}, {target: "Y nur auf X:bare +affirmative", when: ["X:@language"]}]}
  - {source: "(ここ|こちら) でしか Y:clause:negative", level: simple-sentence, cost: -0.4, marks: ["!negative"], en: Y only here +affirmative, de: Y nur hier +affirmative}
  - {source: "X:noun:!@being:!@time:!counted:!wh:!nominalised だけ (で は|では|じゃ) Y:clause:negative:@know/@decide/@think/@perceive", level: simple-sentence, cost: -0.4, marks: [topic], en: "Y from X:def alone", de: "allein anhand X:gen:def Y"}
  - {source: "X:noun:!@time:!wh:!nominalised:!counted:!name:!pronoun だけ で Y:counted:!@time:!wh (も)? (ある|いる|だ|に なる)", level: verb-phrase, head: ある, cost: -0.5, en: ["X:def alone *come to Y +mid", {target: "X:plural:def alone *come to Y +mid", when: ["Y:@count/@headcount"]}], de: ["X:def *kommen allein auf Y:acc +mid +sein", {target: "X:plural:def *kommen allein auf Y:acc +mid +sein", when: ["Y:@count/@headcount"]}]}
  - {source: "どこ に でも (いる|ある)", level: verb-phrase, head: ある, cost: -0.4, en: "you *find が everywhere", de: "es *geben が:acc überall"}
  - {source: "X:focused:!@time 問題 (は)? ある ない", level: verb-phrase, head: 大丈夫, cost: -0.5, en: "X:def *be fine", de: "X:def *sein in Ordnung"}
  - {source: "(誰 か|誰か|どなた か|どなたか) (ほか|他|別) の (人|方)", level: noun-phrase, head: 誰か, cost: -0.9, en: someone else +bare, de: "*<jemand anderes +bare +name>"}
  - {source: "X:any:each から (も|でも) Y:clause", level: simple-sentence, cost: -1.2, en: Y from X, de: Y von X aus}
  - {source: "X:any:each も Y:clause:negative", level: simple-sentence, slot: は, cost: -1.8, en: Y X, de: Y X}
  # Dearer than たくさん, because が多く is as often a clause of its own.
  - {source: "X:!pronoun が 多く <*-verb>", level: noun-phrase, marks: [floated-subject], cost: 0.2, en: many~ X +plural +bare, de: viel~ X +plural +bare}
  - {source: "(誰|だれ) だって", level: noun-phrase, head: 皆, cost: 0.05, marks: [focused], en: "*<everyone> +bare", de: "*<jeder> +bare"}
  # Before a plan, でも only softens the goal.
  - {source: "X:@place:!wh (に|へ)? でも Y:clause:@go:intention/offer/invitation/wish:!filled-に:!ability", level: simple-sentence, slot: に, cost: -0.4, en: "Y to X:indef", de: ["Y zu X:indef", {target: Y nach X, when: ["X:name:@area"]}]}
  - {source: "X:@personal-pronoun に も Y:ability/@know/@necessity/@do:!delegated:!@say/!takes-に:!@give/!takes-に", level: simple-sentence, slot: は, cost: -0.3, en: [X Y too, {target: X Y either, when: ["Y:negative"]}], de: X Y auch}
senses:
  - ja: 使う
    pos: verb
    en: {target: が *use を, when: [ability], examples: [=現金を, =現金が]}
    de: {target: が *bezahlen mit を:bare, when: [ability], examples: [=現金を, =現金が]}

tests:
  - {ja: トムだけが来た。, en: Only Tom came., de: Nur Tom ist gekommen.}
  - {ja: トムしか来なかった。, en: Only Tom came., de: Nur Tom ist gekommen.}
  - {ja: 私はりんごを3つ買った。, en: I bought three apples., de: Ich habe drei Äpfel gekauft.}
  - {ja: 私はりんごを1つしか食べなかった。, en: I only ate one apple., de: Ich habe nur einen Apfel gegessen.}
  - {ja: 彼は本をたくさん読む。, en: He reads many books., de: Er liest viele Bücher.}
  - {ja: 彼は水をたくさん飲んだ。, en: He drank lots of water., de: Er hat viel Wasser getrunken.}
  - {ja: 問題は何もない。, en: There is no problem at all., de: Es gibt überhaupt kein Problem.}
  - {ja: 私は誰とも話さなかった。, en: "I didn't talk with anybody.", de: "Ich habe mit niemandem gesprochen."}
  - {ja: 学生はみんな若い。, en: "All the students are young.", de: "Alle Studenten sind jung."}
  - {ja: どの部屋にもテレビがあります。, en: "There is a TV in every room.", de: "In jedem Zimmer gibt es einen Fernseher."}
  - {ja: 誰もが彼を知っている。, en: "Everyone knows him.", de: "Jeder kennt ihn."}
  - {ja: 一泊しかしません。, speaker: customer, en: "I am staying only one night.", de: "Ich bleibe nur eine Nacht."}
  - {ja: あと一部屋しか残っていません。, speaker: clerk, en: "There is only one room left.", de: "Es gibt nur noch ein Zimmer."}
  - {ja: お荷物はいくつお持ちですか。, speaker: clerk, en: "How many pieces of luggage do you have?", de: "Wie viel Gepäck haben Sie?"}
  - {ja: どちらも要りません。, speaker: customer, en: "I need neither.", de: "Ich brauche keins von beiden."}
  - {ja: 現金しかお使いいただけません。, speaker: clerk, en: "You can use only cash.", de: "Sie können nur Bargeld nutzen."}
  - {ja: タオルも歯ブラシも置いてないんです。, speaker: customer, en: "There isn't a towel or a toothbrush.", de: "Es gibt kein Handtuch und keine Zahnbürste."}
  - {ja: 毛布は1枚でもいいです。, speaker: customer, en: "A blanket is enough.", de: "Eine Decke genügt."}
  - {ja: タオルだけでいいです。, speaker: customer, en: "Just the towel is enough.", de: "Das Handtuch reicht mir."}
  - {ja: 会員以外は使えません。, speaker: clerk, en: "Only the members can use it.", de: "Nur die Mitglieder können es benutzen."}
  - {ja: 十人も来た。, speaker: A, en: "Ten people came.", de: "Zehn Personen sind gekommen."}
  - {ja: 私は一円も払わない。, speaker: A, en: "I don't pay a single yen.", de: "Ich bezahle keinen einzigen Yen."}
  - {ja: 二十分はかかる。, speaker: A, en: "It takes at least 20 minutes.", de: "Es dauert mindestens 20 Minuten."}
  - {ja: 一人も来なかった。, speaker: A, en: "Nobody came.", de: "Niemand ist gekommen."}
  - {ja: 彼はお茶まで出してくれた。, speaker: A, en: "He even served tea.", de: "Er hat sogar Tee serviert."}
  - {ja: 私だってやりたい。, speaker: A, en: "I want to do it too.", de: "Ich will es auch machen."}
  - {ja: どちらの案も悪くない。, speaker: A, en: "Neither proposal is bad.", de: "Kein Vorschlag ist schlecht."}
  - {ja: どの店も混んでいる。, speaker: A, en: "Every shop is crowded.", de: "Jedes Geschäft ist voll."}
  - {ja: 全員は来られません。, speaker: A, en: "Not everyone can come.", de: "Nicht alle können kommen."}
  - {ja: 誰のせいでもない。, speaker: A, en: "It is nobody's fault.", de: "Niemand ist daran schuld."}
  - {ja: 数字だけでは分からない。, speaker: A, en: "I don't know from the figures alone.", de: "Allein anhand der Zahlen weiß ich es nicht."}
  - {ja: 家賃だけで十万円です。, speaker: A, en: "The rent alone comes to 100,000 yen.", de: "Die Miete kommt allein auf 100.000 Yen."}
  - {ja: 免許も保険も問題ありません。, speaker: A, en: "The license and the insurance are fine.", de: "Der Führerschein und die Versicherung sind in Ordnung."}
  - {ja: どの電車も止まりません。, speaker: clerk, en: No train stops., de: Es hält kein Zug.}
  - {ja: 古い建物が多く残っています。, speaker: clerk, en: Many old buildings are preserved., de: Viele alte Gebäude sind erhalten.}
  - {ja: "1日だけ借りたいんですが。", speaker: customer, en: "I would like to borrow it for just one day.", de: "Ich möchte es nur für einen Tag ausleihen."}
  - {ja: "誰だって最初は失敗しますよ。", speaker: A, en: "At first everyone fails.", de: "Anfangs scheitert jeder."}
  - {ja: "一回しか使ってません。", speaker: customer, en: "I have used it only once.", de: "Ich habe es erst einmal benutzt."}
  - {ja: "誰だって完璧にはできないよ。", speaker: A, en: "Nobody can do it perfectly.", de: "Niemand kann es perfekt machen."}
  - {ja: "候補日をいくつか送ります。", speaker: A, en: "I will send some possible dates.", de: "Ich schicke einige Terminvorschläge."}
  - {ja: 一時間だけ待ってください。, speaker: customer, en: "Please wait only for an hour.", de: "Bitte warten Sie nur eine Stunde."}
  - {ja: 三日間だけ我慢なさってください。, speaker: clerk, en: "Please put up with it for only three days.", de: "Bitte halten Sie es nur drei Tage aus."}
