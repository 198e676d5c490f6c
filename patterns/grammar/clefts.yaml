version: 1
# What is said after its predicate: the focus of a cleft, and an afterthought.
# With the mark `dislocated`, the last variable is an argument of the head whose case is open.
patterns:
  - source: "X:clause:plain:transitive:!filled-を:!filled-は:!question:!polite:!topic:!complex:!passive:!negative:!@motion:past/wish/progressive/ability/obligation の (は|って|、) Y:noun:@thing/@room/@lodging/@plan/@money/@count/pronoun:!@being:!@spot:!@time:!nominalised (だ|だろう (<*-particle>|<*-end>)|(に|と) なります)"
    level: verb-phrase
    head: X
    cost: -0.5
    marks: [dislocated, topic]
    en: X Y
    de: "X Y:acc"
  - source: "X:clause:plain:!transitive/passive/filled-を:!filled-が:!filled-は:!question:!polite:!topic:!complex:!copula:!takes-は/adjective:progressive/past/negative/adjective/passive/ability の は Y:noun:@thing/@interior/@facility/@being/@plan/pronoun:!@spot:!@time:!nominalised (だ|だろう (<*-particle>|<*-end>)|(に|と) なります)"
    level: verb-phrase
    head: X
    cost: -0.2
    marks: [dislocated, topic]
    en: X Y
    de: X Y
  - {source: "X:clause:plain:verb:takes-は:negative:!transitive:!filled-が:!filled-は:!question:!polite:!topic:!complex の は Y:noun:wh:@thing:!@spot (だ|だろう (<*-particle>|<*-end>))", level: verb-phrase, head: X, cost: -0.2, marks: [dislocated, topic], en: X Y, de: X Y}
  - source: "X:clause:plain:verb:past:!question:!polite:!topic:!@go:!@arrange:!@seek:!@decide:!@ask の は (たぶん|多分|おそらく|確か|たしか) Y:noun:@place (の 中)? (だ|だ と 思う)"
    level: verb-phrase
    head: X
    cost: -0.6
    marks: [topic, conjecture]
    en: probably X in Y:def +mid
    de: X wahrscheinlich in Y:def
  - source: "X:clause:plain:verb:!question:!polite:!topic の (は|って) (どこ|どちら) (だ|だろう (<*-particle>|<*-end>)|<*-end>)"
    level: verb-phrase
    head: X
    cost: -0.4
    marks: [topic, wh]
    en:
      - {target: where X, when: &placed ["X:!transitive/filled-を/@possess/@put/@perceive/@trade", "X:!adjective"]}
      - {target: "where I *can X:inf", when: &sought [customer, "X:filled-を:!filled-が", "X:!past:!progressive:!passive:!ability:!favour:!negative"]}
    de: [{target: X wo, when: *placed}, {target: "wo ich *können X:inf", when: *sought}]
  - {source: "X:clause:plain:verb:!question:!polite:!topic の (は|って) Y:noun:@clock-time/@date/@weekday/@relative-time/@time-of-day/@month (で (も)?|に なる て も) (いい|よろしい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: X, cost: -0.6, marks: [topic, permission],
     en: ["_ *can X:inf at Y", {target: "_ *can X:inf on Y", when: ["Y:@date/@weekday"]}, {target: "_ *can X:inf Y", when: ["Y:adverbial"]}],
     de: ["_ *können X:inf an Y", {target: "_ *können X:inf um Y", when: ["Y:@clock-time"]}, {target: "_ *können X:inf Y", when: ["Y:adverbial"]}]}
  - {source: "X:clause:plain:verb:!question:!polite:!topic の (は|って) (後|あと) (で|から) (も|で も|でも)? (いい|よろしい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: X, cost: -0.6, marks: [topic, permission], en: "_ *can X:inf later", de: "_ *können auch später X:inf"}
  - {source: "X:clause:plain:verb:!question:!polite:!topic の (は|が) Y:noun:@relative-time/@month/@date/@weekday/@time-of-day/@clock-time に なる (て しまう)?", level: verb-phrase, head: X, cost: -0.3, marks: [topic],
     en: ["X only on Y +future", {target: "X Y +future", when: &asked-when ["Y:wh", question]}, {target: "X only at Y +future", when: ["Y:@clock-time"]}, {target: "X only Y +future", when: ["Y:adverbial"]}, {target: "X only in Y +future", when: ["Y:@month/@time-of-day", "Y:!adverbial"]}],
     de: ["X erst an Y", {target: X Y, when: *asked-when}, {target: "X erst um Y", when: ["Y:@clock-time"]}, {target: "X erst Y", when: ["Y:adverbial"]}, {target: "X erst in Y", when: ["Y:@month"]}]}
  # A question word inside the clause asks for the best way.
  - {source: "X:clause:plain:verb:wh:!past:!polite の が (一番|いちばん)? (いい|よろしい|おすすめ (だ)?|お勧め (だ)?|ベスト (だ)?|便利 (だ)?|楽 (だ)?|確実 (だ)?) (の|の だ)? (だろう)? (か|かな|<*-end>)", level: verb-phrase, head: X, subject: speaker, cost: -0.6, marks: [advice, question], en: "_ *should X:inf +question", de: "X am besten +question"}
  - {source: "X:clause:plain:verb:wh:!past:!polite の が (一番|いちばん)? (早い|速い|近い) (の|の だ)? (だろう)? (か|かな|<*-end>)", level: verb-phrase, head: X, subject: speaker, cost: -0.6, marks: [advice, question], en: "_ *can X:inf fastest +question", de: "X am schnellsten +question"}
  - {source: "X:clause:plain:verb:wh:!past:!polite の が (一番|いちばん)? (安い|得 (だ)?|お得 (だ)?) (の|の だ)? (だろう)? (か|かな|<*-end>)", level: verb-phrase, head: X, subject: speaker, cost: -0.6, marks: [advice, question], en: "_ *can X:inf most cheaply +question", de: "X am günstigsten +question"}
  # Afterthoughts.
  - {source: "X:clause:!stem:!linking:!root:!bare:!topic:!filled-は:!filled-が/transitive:!filled-を/!filled-が:!plain/polite/past 、 Y:noun:!@time:!wh:!nominalised (は|が|を|って) <*-end>", level: simple-sentence, head: X, cost: 0.3, marks: [dislocated], en: X Y, de: X Y}
  - {source: "X:clause:!stem:!linking:!root:!bare:!topic:!filled-は:!filled-が:!filled-を:!plain/polite 、 Y:noun:@thing/@place/@demonstrative:!wh:!name:!counted <*-end>", level: simple-sentence, head: X, cost: 0.9, marks: [dislocated], en: X Y, de: X Y}
  - source: "X:sentence:verb:!stem:!linking:!root:!bare:!plain/polite/past:!joined 、 Y:noun:@place/@container/@baggage/@clothing/@vehicle/@furniture:!wh (に|で) <*-end>"
    level: compound-sentence
    head: X
    cost: -0.5
    en: ["X in Y:def", {target: "X to Y:def", when: ["X:@go/@carry"]}]
    de: ["X in Y:def", {target: "X zu Y:def", when: ["X:@go/@carry"]}]
  - {source: "X:clause:plain:verb:!question:!polite:!topic の (は|って) Y:noun:@place:!wh で (も)? (いい|よろしい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: X, cost: -0.6, marks: [topic, permission], en: "_ *can X:inf at Y:def", de: "_ *können X:inf in Y:def"}
  - {source: "X:clause:plain:verb:@ride/@arrive/@leave/@trade/@give/@stay:!question:!polite:!topic:!past の (は|って) Y:noun:@place:wh (だ|だろう (<*-particle>|<*-end>)|<*-end>)", level: verb-phrase, head: X, subject: speaker, cost: -0.5, marks: [topic, wh], en: "_ *should X:inf at Y +question", de: "_ *müssen X:inf in Y +question"}
  - {source: "X:clause:plain:past:verb:!question:!polite:!topic の が 最後 だ", level: verb-phrase, head: X, cost: -0.5, en: last X +mid, de: zuletzt X}
  - {source: "X:clause:plain:verb:!question:!polite:!topic の (は|が) いつ (だ た)? か (、|<particle-verb>|<particle-particle>)", level: verb-phrase, head: X, cost: -0.5, marks: [question], en: when X +question, de: X wann +question}
  # What matters, or what is meant, is a whole clause.
  - {source: "(私 が|僕 が)? (言い|申し上げ|お伝え し|伝え) たい (の|こと) は X:sentence:!opened:!joined:plain (と いう|って いう|って)? こと だ", level: verb-phrase, head: こと, cost: -0.8, en: "<my point> *be X:that", de: "ich *wollen sagen X:that"}
  - {source: "(今)? 必要 な (の|こと) は X:clause:plain:verb:!past:!filled-が こと だ", level: verb-phrase, head: 必要, cost: -0.7, en: "we *need X:to", de: "wir *müssen X:inf"}
  - {source: "(今)? 必要 な (の|もの) は X:noun:!wh:!nominalised だ", level: verb-phrase, head: 必要, cost: -0.4, en: "は *need X", de: "は *brauchen X:acc"}
  - {source: "(一番)? (心配|不安|気がかり) な (の|こと|点) は X:noun:!wh だ", level: verb-phrase, head: 心配する, cost: -0.5, en: "I *be worried about X:def", de: "ich *machen mir <Sorgen +plural +bare> wegen X:def"}
  - {source: "(一番)? (心配 な|不安 な|気 に なる) (の|こと|点) は X:sentence:!opened:!joined:plain (と いう)? (こと|点) だ", level: verb-phrase, head: 心配する, cost: -0.7, en: "<my concern> *be X:that", de: "<meine Sorge> *sein X:that"}
  - {source: "X:noun:@trouble/@attribute/@knowledge/@affair/@value:!pronoun:!nominalised は Y:sentence:!opened:!joined:plain:filled-が/adjective/negative/progressive/ability (と いう|って いう)? (こと|点|ところ) だ", level: verb-phrase, head: こと, cost: -0.4, marks: [topic], en: "X:def *be Y:that", de: "X:def *sein Y:that"}
  - {source: "X:clause:plain:verb:!polite:!topic:!question:@feel/@oppose/@work:!transitive:past/progressive の は (どんな|どういう|どの ような|どう いっ た) (こと|点|ところ) だ", level: verb-phrase, head: X, cost: -0.6, marks: [topic, wh], en: "X with what", de: "X womit"}
  - {source: "X:clause:plain:transitive:past:!filled-を:!filled-は:!question:!polite:!topic:!passive の は Y:noun:!@being:!@place:!@time:!nominalised の はず だ", level: verb-phrase, head: X, cost: -0.6, marks: [dislocated, topic], en: X Y surely +mid, de: "X Y:acc doch +mid"}
  - {source: "X:clause:plain:verb:!past:!polite の (は|も) (あまり)? (よく|良く) ない", level: verb-phrase, head: 悪い, cost: -0.5, marks: [negative, embedding], en: "it *be good X:to +negative", de: "es *sein gut X:to +negative"}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が の が (一番|ベスト|一番 いい) では ない (だろう)? (か|かな)? <*-end>", head: X, cost: -0.9, marks: [question], en: "it *would be best X:to +negative +question", de: "es *wären nicht am besten X:to +question"}
  - {source: "X:clause:plain:verb:past:!filled-が:!question:!polite:!topic:!passive の (は|って|、)? Y:noun:@being (だ|だろう <*-particle>|<*-end>)", level: verb-phrase, head: X, cost: -0.3, marks: [dislocated, topic], en: [{target: X Y, when: &whodunit [question, "X:filled-を/filled-は/filled-に/filled-と"]}], de: [{target: X Y, when: *whodunit}]}
  - {source: "X:clause:plain:verb:past:!question:!polite:!topic の (は|って) いつ (だ た っけ|だ たっけ|だっけ) (か)? <*-end>", level: verb-phrase, head: X, cost: -0.5, marks: [question], en: when X +question, de: X wann noch mal +question}
  - {source: "最後 に X:clause:plain:verb:past:!question:!polite:!topic の (は|って) いつ (だ た っけ|だ たっけ|だっけ) (か)? <*-end>", level: verb-phrase, head: X, cost: -0.9, marks: [question], en: when X last +mid +question, de: X wann zuletzt +question}
  - {source: "X:sentence:!opened:!joined:plain:!polite:filled-が (の|こと) が (一番 の|主 な)? (原因|理由) だ", level: verb-phrase, head: 原因, cost: -0.5, marks: [embedding], en: "<the reason> *be X:that", de: "<der Grund +definite> *sein X:that"}
  # A person with が is the one who likes or needs, and what follows is the thing.
  - {source: "X:noun:@being:!wh が (一番|いちばん|本当 に)? (好き|大好き) な (の|もの) は Y:noun:!@personal-pronoun:!nominalised (だ|だろう|でしょ <*-end>)", level: verb-phrase, head: 好む, cost: -0.9, en: X *like Y, de: "X *mögen Y:acc"}
  # A time, a place or a companion that is added after the verb.
  - source: "X:sentence:verb:!stem:!linking:!root:!bare:!joined:!opened 、 Y:noun:@time:!wh:!@duration (に|に は) <*-end>"
    level: compound-sentence
    head: X
    cost: -0.3
    en: [X at Y, {target: X on Y, when: ["Y:@date/@weekday"]}, {target: "X in Y", when: ["Y:@month/@year/@season/@time-of-day"]}, {target: X Y, when: ["Y:adverbial", "Y:@relative-time/@time-of-day"]}]
    de: [X an Y, {target: X um Y, when: ["Y:@clock-time"]}, {target: "X in Y", when: ["Y:@month/@year/@season"]}, {target: X Y, when: ["Y:adverbial", "Y:@relative-time/@time-of-day"]}]
  - {source: "X:sentence:!stem:!linking:!root:!bare:!joined:!opened 、 Y:noun:!wh から <*-end>", level: compound-sentence, head: X, cost: -0.1, en: ["X from Y:def", {target: "X, starting with Y:def", when: ["X:@begin-end"]}], de: ["X von Y:def", {target: "X ab Y", when: ["Y:@time"]}, {target: "X mit Y:def", when: ["X:@begin-end", "Y:!@time"]}]}
  - {source: "X:sentence:verb:!stem:!linking:!root:!bare:!joined:!opened 、 Y:noun:@tool/@device/@instrument/@vehicle/@being:!wh (で|と|と 一緒 に) <*-end>", level: compound-sentence, head: X, cost: -0.1, en: X with Y, de: X mit Y}
  - {source: "X:sentence:verb:!stem:!linking:!root:!bare:!joined:!opened:!filled-に 、 Y:noun:@being:!wh (に|に は|に も) (直接)? <*-end>", level: compound-sentence, head: X, cost: -0.1, en: X to Y, de: "X Y:dat"}
  # So is a clause that cannot stand alone.
  - {source: "X:sentence:!stem:!attributive:!linking:!root:!bare:!opened 、 (もし)? Y:clause:stem/conditional/plain:!linking (たら|ば|なら) (ね|だ けど|です が|です けど)? <*-end>", level: compound-sentence, head: X, cost: -0.9, en: [{target: "X if Y", when: &stated ["!question"]}], de: [{target: "X, wenn Y", when: *stated}]}
  - {source: "X:sentence:!stem:!linking:!root:!bare:!opened 、 Y:clause:stem:!linking て も (ね)? <*-end>", level: compound-sentence, head: X, cost: -0.5, en: "X, even if Y", de: "X, auch wenn Y"}
  - {source: "X:sentence:!stem:!linking:!root:!bare:!opened 、 Y:clause:verb:irrealis ず に <*-end>", level: compound-sentence, head: X, cost: -0.5, en: "X without Y:ing", de: "X, ohne Y:shared:to"}
  - {source: "X:sentence:!stem:!linking:!root:!bare:!opened 、 Y:clause:plain:!polite:!past よう に <*-end>", level: compound-sentence, head: X, cost: -0.5, en: "X so Y:that", de: "X, damit Y"}
  - {source: "X:sentence:!stem:!linking:!root:!bare:!opened 、 Y:clause:plain:verb:!polite:!past ため に <*-end>", level: compound-sentence, head: X, cost: -0.5, en: "X Y:to", de: "X, um Y:to"}
  - {source: "X:sentence:!stem:!linking:!root:!bare:!opened 、 Y:clause:plain:verb:!polite:!past 前 に <*-end>", level: compound-sentence, head: X, cost: -0.5, en: "X before Y:shared", de: "X, bevor Y:shared"}
  - {source: "X:sentence:!stem:!linking:!root:!bare:!opened 、 Y:clause:plain:!polite (とき|時) に (ね)? <*-end>", level: compound-sentence, head: X, cost: -0.5, en: "X when Y", de: ["X, wenn Y", {target: "X, als Y", when: ["X:past"]}]}
  - {source: "X:sentence:!stem:!linking:!root:!bare:!opened 、 Y:clause:stem:verb て から <*-end>", level: compound-sentence, head: X, cost: -0.5, en: "X after Y:ing", de: "X, nachdem Y:shared:perfect"}
  # The question word comes first, and the cleft after it.
  - {source: "X:noun:wh:@being/pronoun (だ (か|よ)?|よ) 、 Y:clause:plain:verb:!filled-が:!polite:!question:filled-を/filled-と/!transitive の (は)? <*-end>", level: simple-sentence, slot: が, cost: -0.9, marks: [question], en: Y X +question, de: Y X +question}
  - {source: "いつ (だ (か)?)? 、 X:clause:plain:verb:!polite:!question の (は)? <*-end>", level: verb-phrase, head: X, cost: -0.9, marks: [question], en: X "when" +question, de: X wann +question}
  # The focus is a matter, or one person as against another.
  - {source: "X:clause:plain:verb:!filled-が:!filled-は:!question:!polite:!topic:!passive:filled-を/!transitive の は Y:noun:@being (では|じゃ) なく (て)? Z:noun:@being だ", level: verb-phrase, cost: -0.9, marks: [topic], en: "it *be not Y:nom but Z:nom X:rel", de: "es *sein nicht Y:nom , sondern Z:nom X:rel"}
  - {source: "X:clause:plain:verb:!filled-が:!filled-は:!question:!polite:!topic:!passive:!negative:filled-を/filled-と/quoting/!transitive の (は|、) Y:noun:@being だ", level: verb-phrase, head: X, cost: -0.25, marks: [dislocated, topic], en: X Y, de: X Y}
  - {source: "X:clause:plain:transitive:!filled-を:!filled-は:!filled-と:!question:!polite:!topic:!complex:!passive:!negative:!@motion:past/wish/progressive/ability/obligation/filled-が の は Y:noun:@information/@activity/@state/@mind/@company:!nominalised (の (方|ほう))? だ", level: verb-phrase, head: X, cost: -0.4, marks: [dislocated, topic], en: X Y, de: "X Y:acc"}
  - {source: "(一番|いちばん|特に)? 気 に なる (て いる)? (の|こと|点) は X:noun:!wh:!nominalised (の (方|ほう))? だ", level: verb-phrase, head: 心配する, cost: -0.7, en: "<my concern> *be X:nom:def", de: "X:def *machen mir <Sorgen +plural +bare>"}
  - {source: "X:predicate:adjective:plain:!takes-は:!past:!negative:!polite:!wish の は Y:noun:@abstract:!@time:!@quantity:!wh (の (方|ほう))? だ", level: verb-phrase, head: こと, cost: -0.2, en: "Y:def *be X:adj", de: "Y:def *sein X:adj"}
  - {source: "(問題|課題) は X:sentence:!opened:!joined:question:!polite (が 問題)? (だ|と いう こと だ|ね <*-end>|<*-end>)", level: verb-phrase, head: こと, cost: -1.2, en: "<the question> *be X:whether +statement", de: "<die Frage +definite> *sein X:whether +statement"}
  - {source: "問題 は X:sentence:!opened:!joined:wh:plain:!polite か だ (ね|よね|な) <*-end>", cost: -1.2, en: "<the question> *be X:whether +statement", de: "<die Frage +definite> *sein X:whether +statement"}
  # "We" and "you" as the focus.
  - {source: "X:clause:plain:verb:!filled-が:!filled-は:!question:!polite:!topic:!passive:!respectful:!favour:filled-を/filled-に/!transitive/past の は (こちら|こっち|うち) (の (方|ほう))? だ", level: verb-phrase, head: X, subject: speaker, cost: -0.8, marks: [topic],
     en: [{target: X, when: ["!question"]}], de: [{target: X, when: ["!question"]}]}
  - {source: "X:clause:plain:verb:!filled-が:!filled-は:!question:!polite:!topic:!passive:filled-を/!transitive の は (そちら|そっち) (の (方|ほう))? だ", level: verb-phrase, head: X, subject: hearer, cost: -0.8, marks: [topic], en: X, de: X}
  - {source: "X:clause:plain:past:verb:@ask/@arrive/@go/@meet/@say:!question:!polite:!topic の は Y:noun:!wh の (件|こと) (だ|で <*-end>|でして <*-end>)", level: verb-phrase, head: X, cost: -0.7, marks: [topic], en: "X about Y:def", de: "X wegen Y:def"}
  - {source: "X:clause:plain:verb:!question:!polite の (は|も|なんて|って) (久しぶり|久々) (だ|だろう)", level: verb-phrase, head: 久しぶり, cost: -0.6, en: "it *be a long time since X:past +perfect", de: "es *sein lange her X:past:that"}
  - {source: "X:clause:plain:past:verb:!question:!polite:!topic の は (正解|正しかっ た) (だ (た)?|よ <*-end>|ね <*-end>)?", level: verb-phrase, head: 正しい, cost: -0.5, marks: [embedding], en: "it *be right X:that +past", de: "es *sein richtig X:that +past"}
  - {source: "X:clause:plain:verb:!question:!polite:!topic の (は|って) (どんな|どういう|どの よう な) (とき|時) (だ (た)?) (か)? <*-end>", level: verb-phrase, head: X, cost: -0.8, marks: [question], en: X "when" +question, de: X wann +question}
  # A subject before a nominalised verb is that verb's.
  - {source: "X:clause:plain:verb:filled-が:!question:!polite:!topic の は Y:clause:adjective:@value/@difficulty/@emotion/@possibility:!filled-が:!filled-は:!wish", level: simple-sentence, slot: は, cost: -0.1, marks: [topic], en: "Y X:that", de: "Y X:that"}
  - source: "X:clause:plain:verb:!question:!polite:!topic の が Y:noun:@clock-time/@date/@weekday:!adverbial だ"
    level: verb-phrase
    head: X
    cost: -0.3
    en: [X on Y, {target: X at Y, when: ["Y:@clock-time"]}]
    de: [X an Y, {target: X um Y, when: ["Y:@clock-time"]}]
  - {source: "X:sentence:!stem:!linking:!root:!bare:!opened 、 Y:clause:stem:verb ながら <*-end>", level: compound-sentence, head: X, cost: -0.5, en: "X while Y:ing", de: "X, während Y:shared"}
  - {source: "(一番|いちばん)? (大切|大事|重要|肝心) な (の|こと) は X:sentence:!opened:!joined:plain:!polite か (どう か)? (だ|と いう こと だ)", level: verb-phrase, head: こと, cost: -0.8, en: "<the important thing> *be X:whether +statement", de: "es *sein entscheidend X:whether +statement"}
  # 楽 is tagged as a noun, but here it judges the clause and is not the focus of a cleft.
  - {source: "X:clause:plain:!polite:negative/permission の (は|が) (楽|らく) だ", level: verb-phrase, head: 楽, cost: -0.6, en: "it *be convenient X:that", de: "es *sein bequem X:that"}
  - {source: "X:clause:plain:verb:@trade/@give:!question:!polite:!topic の は Y:noun:@card/@funds:!wh (で)? (だ|だろう <*-particle>)", level: verb-phrase, head: X, cost: -0.9, marks: [topic], en: "X by Y:bare", de: "X mit Y:bare"}
  - {source: "X:clause:plain:verb:!question:!polite:!topic:!past の は (今|先) (だ|だろう) か (それとも)? (後|あと) (で)? (だ|だろう) か", level: verb-phrase, head: X, cost: -1.0, marks: [topic, question], en: X now or later +question, de: X jetzt oder später +question}
  - {source: "X:clause:plain:verb:ability:!question:!polite:!topic:!past の は (早く て|最短 で|早く て も) Y:noun:@clock-time/@date/@weekday/@relative-time (だ|に なります)", level: verb-phrase, head: X, cost: -1.0, marks: [topic], en: [{target: X at Y at the earliest, when: ["Y:@clock-time"]}, X on Y at the earliest, {target: X Y at the earliest, when: ["Y:adverbial"]}], de: [{target: X frühestens um Y, when: ["Y:@clock-time"]}, X frühestens an Y, {target: X frühestens Y, when: ["Y:adverbial"]}]}
  - {source: "X:clause:plain:ability/permission/adjectival/adjective:!question:!polite:!topic:!past の は Y:noun:@time/@quantity:!wh まで (だ|に なります|と なります)", level: verb-phrase, head: X, cost: -0.7, marks: [topic], en: [X only until Y, {target: X only up to Y, when: ["Y:@quantity/@duration"]}], de: [X nur bis Y, {target: "X höchstens Y:acc", when: ["Y:@quantity/@duration"]}]}
  - {source: "X:clause:plain:ability/permission/adjectival/adjective/progressive:!question:!polite:!topic:!past の は Y:noun:@duration/@weekday/@time-of-day/@season:!wh (だけ|のみ) (だ|に なります|と なります)", level: verb-phrase, head: X, cost: -0.7, marks: [topic], en: [X only for Y, {target: X only on Y, when: ["Y:@weekday"]}, {target: X only in Y, when: ["Y:@time-of-day/@season"]}], de: [X nur für Y, {target: X nur an Y, when: ["Y:@weekday/@time-of-day"]}, {target: X nur in Y, when: ["Y:@season"]}]}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が の は (ちょっと|少し|さすが に)? (厳しい|きびしい|きつい|しんどい)", level: verb-phrase, head: 難しい, cost: -0.6, marks: [embedding], en: "it *would be difficult X:to", de: "es *sein schwierig X:to +subjunctive"}
  - {source: "X:clause:plain:verb:@motion:!past:!polite:!filled-が:!wh の が (一番|いちばん) (早い|速い)", level: verb-phrase, head: 早い, cost: -0.8, marks: [embedding], en: "it *be quickest X:to", de: "es *gehen am schnellsten X:to +sein"}
  - {source: "X:bare:honorific:@motion は Y:noun:@clock-time (に なる そう (だ|だろう <*-particle>)|の (ご)? 予定 (だ|だろう <*-particle>))", level: verb-phrase, head: X, subject: hearer, cost: -0.9, marks: [topic, respectful], en: "_ *expect X:to at Y", de: X voraussichtlich um Y}
  - {source: "X:clause:plain:verb:respectful:!past:!filled-が:!filled-は:!question:!polite:!topic の は Y:noun:@headcount/@guest/@human/@kin:!formal (だ|だろう <*-particle>)", level: verb-phrase, head: する, cost: -0.8, marks: [topic], en: "Y:indef *will X:inf", de: "Y:indef *werden X:inf"}
  - {source: "X:clause:plain:verb:!question:!polite:!topic:!past の は Y:noun:@place:!wh で (は)? (ない と|なけれ ば) (だめ|ダメ|駄目|いける ない|なる ない) (だ|だろう <*-particle>)?", level: verb-phrase, head: X, cost: -1.0, marks: [topic, obligation], en: "_ *have X:to at Y:def", de: "_ *müssen X:inf in Y:def"}
  - {source: "X:clause:plain:transitive:!filled-を:!question:!polite:!topic:!past の は Y:noun:!wh:!nominalised (だけ|のみ) で (いい|よろしい|結構 だ|大丈夫 だ)", level: verb-phrase, head: X, cost: -1.0, marks: [dislocated, topic, advice], en: "_ only *need X:to Y", de: "_ *müssen nur X:inf Y"}
  - {source: "X:clause:plain:verb:!past:!progressive:!negative:!ability:!wish:!obligation:!takes-は:!@feel:!@emotion:!filled-が:!filled-は:!question:!polite:!topic:!passive の は Y:noun:@personal-pronoun だ", level: verb-phrase, head: する, cost: -0.8, marks: [topic], en: "Y *will X:inf", de: "Y *werden X:inf"}
  - {source: "X:clause:plain:verb:past:!takes-は:!filled-が:!filled-は:!question:!polite:!topic:!passive の は Y:noun:@personal-pronoun だ", level: verb-phrase, head: X, cost: -0.2, marks: [dislocated, topic], en: X Y, de: X Y}
tests:
  - {ja: "部長が好きなのは日本酒です。", speaker: A, en: "The department manager likes sake.", de: "Der Abteilungsleiter mag Sake."}
  - {ja: "心配なのは納期です。", speaker: A, en: "I am worried about the delivery date.", de: "Ich mache mir Sorgen wegen des Liefertermins."}
  - {ja: "この手紙を書いたの、君？", speaker: A, en: "Did you write this letter?", de: "Hast du diesen Brief geschrieben?"}
  - {ja: 壊れているのは右側のエレベーターです。, speaker: customer, en: "The elevator on the right is broken.", de: "Der Aufzug rechts ist kaputt."}
  - {ja: 頼んだのはコーヒーじゃなくて紅茶です。, speaker: customer, en: "I asked for tea instead of coffee.", de: "Ich habe Schwarztee statt Kaffee bestellt."}
  - {ja: 払うのは後でもいいですか。, speaker: customer, en: "Can I pay later?", de: "Kann ich auch später bezahlen?"}
  - {ja: どこで買うのが安いですか。, speaker: customer, en: "Where can I buy it most cheaply?", de: "Wo kaufe ich es am günstigsten?"}
  - {ja: どこですか、トイレは。, speaker: customer, en: "Where is the restroom?", de: "Wo ist die Toilette?"}
  - {ja: 高いですね、この部屋。, speaker: customer, en: "This room is expensive.", de: "Dieses Zimmer ist teuer."}
  - {ja: 置いてきちゃいました、部屋に。, speaker: customer, en: "I left it behind in the room.", de: "Ich habe es im Zimmer zurückgelassen."}
  - {ja: "誰ですか、これを書いたのは。", speaker: A, en: "Who wrote this?", de: "Wer hat das geschrieben?"}
  - {ja: "送りましたよ、金曜日に。", speaker: A, en: "I sent it on Friday.", de: "Ich habe es am Freitag geschickt."}
  - {ja: "行きましょう、時間があれば。", speaker: A, en: "Let's go if we have time.", de: "Gehen wir, wenn wir Zeit haben."}
  - {ja: "帰りましたよ、何も言わずに。", speaker: A, en: "I went home without saying anything.", de: "Ich bin nach Hause gegangen, ohne etwas zu sagen."}
  - {ja: "財布を持たなくていいのは楽ですね。", speaker: A, en: "It is convenient that you don't have to have a wallet.", de: "Es ist bequem, dass Sie keine Geldbörse dabeihaben müssen."}
  - {ja: "払うのは今ですか、後ですか。", speaker: customer, en: "Do I pay now or later?", de: "Bezahle ich jetzt oder später?"}
  - {ja: "お泊まりになるのは何名様ですか。", speaker: clerk, en: "How many people will stay?", de: "Wie viele Personen werden übernachten?"}
  - {ja: "返すのはここじゃないとだめですか。", speaker: customer, en: "Do I have to return it here?", de: "Muss ich es hier zurückgeben?"}
  - {ja: "お支払いいただくのは、差額だけで結構です。", speaker: clerk, en: "You only need to pay the difference.", de: "Sie müssen nur die Differenz bezahlen."}
  - {ja: "運転するのは私だけです。", speaker: customer, en: "Only I will drive.", de: "Nur ich werde fahren."}
  - {ja: "間違えたのは私たちです。", speaker: customer, en: "We made a mistake.", de: "Wir haben uns geirrt."}
