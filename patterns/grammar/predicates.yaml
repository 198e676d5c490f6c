version: 1
# The copula, tense, negation and change of state.
patterns:
  # The copula
  - source: "X:noun (だ|っす|で (は|も) ある)"
    level: verb-phrase
    en: ["が *be X:nom", {target: が *be on X, examples: [[storey]]}, {target: "が *have X:indef", examples: &events [[=会議], [=試験], [=コンクール], [=面接], [=授業], [=試合], [=打ち合わせ], [=手術], [=商談]]}, {target: "が *be at X:def", examples: &spots [[=突き当たり], [=枕元], [=角], [=フロント], [=足元], [=反対側], [=向こう側], [=終点]]}]
    de: ["が *sein X:nom", {target: が *sein in X, examples: [[storey]]}, {target: "が *haben X:acc:indef", examples: *events}, {target: "が *sein an X:def", examples: *spots}]
  - {source: "X:noun:@weekday/@time-of-day/@season/@occasion は Y:noun:@clock-time/@sum (だ|だろう <*-particle>|に なる|と なる)", level: verb-phrase, cost: -0.2, marks: [topic], en: ["on X it *be Y:nom", {target: "in X it *be Y:nom", when: ["X:!@weekday"]}], de: ["an X es *sein Y:nom", {target: "an X es *sein um Y", when: ["Y:@clock-time"]}]}
  - {source: "X:noun (では|でも|で) ない", level: verb-phrase, marks: [negative], en: "が *be X:nom +negative", de: "が *sein X:nom +negative"}
  - {source: "X:adverbial:!noun だ", level: verb-phrase, cost: 0.2, en: が *be X, de: が *sein X}
  - {source: "X:adverbial:!noun (では|でも) ない", level: verb-phrase, cost: 0.2, marks: [negative], en: が *be X +negative, de: が *sein X +negative}
  - {source: "X:root (だ|っす|で は ある)", level: verb-phrase, en: X, de: X}
  - {source: "X:root (では|でも|で) ない", level: verb-phrase, marks: [negative], en: X +negative, de: X +negative}
  - {source: "X:plain:!copula (っす|です)", level: verb-phrase, cost: 0.1, en: X, de: X}
  - {source: "X:bare する", level: verb-phrase, en: X, de: X}
  - {source: "X:bare (は|も) する", level: verb-phrase, cost: 0.2, en: X, de: X}
  - source: "X:noun (に|と) なる て いる"
    level: verb-phrase
    en: "が *be X:nom"
    de: ["が *sein X:nom", {target: が *kosten X, examples: [[sum]]}]
  - source: "X:noun (に|と) なります"
    level: verb-phrase
    en: [{target: "が *be X:nom", when: [clerk]}, {target: "が *be X:nom", examples: [[sum], [identifier], [area]]}]
    de:
      - {target: "が *sein X:nom", when: [clerk]}
      - {target: "が *sein X:nom", examples: [[identifier], [area]]}
      - {target: が *betragen X, examples: [[sum]]}
  - {source: "X:root (に|と) なります", level: verb-phrase, cost: -0.05, en: [{target: X, when: [clerk]}], de: [{target: X, when: [clerk]}]}
  - {source: "X:root (に|と) なる て いる", level: verb-phrase, cost: -0.2, en: X, de: X}

  # The copula after a particle, and where the noun needs a preposition
  - source: "X:noun から (だ|になります|となります|(に|と) なる て いる)"
    level: verb-phrase
    en: [が *be from X, {target: が *start at X, examples: [[clock-time], [sum]]}, {target: が *start on X, examples: [[date], [weekday]]}, {target: が *be since X +perfect, examples: &earlier [[=今朝], [=昨日], [=昨夜], [=ゆうべ], [=おととい], [=先週], [=先月], [=さっき]]}]
    de:
      - {target: が *sein seit X so, examples: *earlier}
      - が *sein von X
      - {target: が *beginnen um X, examples: [[clock-time]]}
      - {target: が *sein ab X, examples: [[time], [sum]]}
      - {target: が *kommen aus X, examples: [[country], [city]]}
  - source: "X:noun まで (だ|になります|となります|(に|と) なる て いる)"
    level: verb-phrase
    en: [が *be up to X, {target: が *be until X, examples: [[time]]}, {target: が *be to X, examples: [[place]]}]
    de: [が *gehen bis zu X, {target: が *gehen bis X, examples: [[time]]}]
  - {source: "X:noun から Y:noun まで (だ|になります|となります|(に|と) なる て いる)", level: verb-phrase, en: が *be from X to Y, de: が *gehen von X bis Y}
  - {source: "X:noun:@facility/@room は Y:noun:@clock-time から (だ|だろう <*-particle>|と なる (て いる)?|に なる)", level: verb-phrase, cost: -0.1, marks: [topic], en: X *be open from Y, de: X *sein ab Y geöffnet}
  - {source: "X:noun:@facility/@room (は|って) Y:noun:@clock-time まで (だ|だろう <*-particle>|と なる (て いる)?|に なる)", level: verb-phrase, cost: -0.1, marks: [topic], en: X *be open until Y, de: X *sein bis Y geöffnet}
  - source: "X:noun (へ|に) だ"
    level: verb-phrase
    cost: 0.3
    en:
      - が *be to X
      - {target: が *be for X, examples: [[person]]}
      - {target: が *be at X, examples: [[clock-time]]}
      - {target: が *be on X, examples: [[date], [weekday]]}
    de:
      - が *sein für X
      - {target: が *sein um X, examples: [[clock-time]]}
      - {target: が *sein an X, examples: [[date], [weekday]]}
      - {target: が *gehen zu X, examples: [[place]]}
  - {source: "X:noun と だ", level: verb-phrase, cost: 0.4, en: が *be with X, de: が *sein mit X}
  - source: "X:noun で だ"
    level: verb-phrase
    cost: 0.4
    en:
      - が *be with X
      - {target: が *be in X, examples: [[place]]}
      - {target: "が *be by X:bare", examples: [[vehicle]]}
      - {target: が *be for X, examples: [[quantity], [duration]]}
    de: [が *sein mit X, {target: が *sein in X, examples: [[place]]}, {target: が *sein für X, examples: [[quantity], [duration]]}]
  - {source: "X:noun (について|に関して) だ", level: verb-phrase, en: it *be about X, de: es *gehen um X}
  - {source: "X:noun の ため だ", level: verb-phrase, en: が *be for X, de: が *sein für X}
  - {source: "X:noun:@being の (だ|もの だ)", level: verb-phrase, marks: [inanimate], en: が *belong to X, de: "が *gehören X:dat"}
  - {source: "X:noun (で しか ない|に (過ぎる|すぎる) ない)", level: verb-phrase, en: "が *be only X:nom", de: "が nur *sein X:nom"}
  - {source: "X:noun:!@quantity:!@time:!@money:!counted:!wh (くらい|ぐらい) だ", level: verb-phrase, cost: 0.1, en: "there *be really only X:nom", de: "es *geben eigentlich nur X:acc"}
  - {source: 雪 だ, level: verb-phrase, head: 降る, en: it *snow +progressive, de: es *schneien}
  - {source: 雨 だ, level: verb-phrase, head: 降る, en: it *rain +progressive, de: es *regnen}
  - {source: "(病気|ご病気) だ", level: verb-phrase, head: 元気, en: が *be ill, de: が *sein krank}
  - {source: "(晴れ|快晴) だ", level: verb-phrase, head: 降る, en: it *be sunny, de: es *sein sonnig}
  - {source: "(曇り|くもり) だ", level: verb-phrase, head: 降る, en: it *be cloudy, de: es *sein bewölkt}
  - {source: "X:noun (次第|しだい) だ", level: verb-phrase, head: 依存, cost: -0.4, en: "it *depend on X:def (for は)", de: "es *an|kommen auf X:acc:def (bei は) +sein"}
  - {source: "(本当|ほんとう) だ", level: verb-phrase, head: 正しい, marks: [impersonal], en: が *be true, de: が *sein wahr}
  - {source: "(初めて|はじめて) (だ|な)", level: verb-phrase, head: 初めて, cost: -0.2, en: "it *be the first time (for は)", de: "es *sein (für は) das erste Mal"}
  - {source: "X:noun:nights (も)? ある", level: verb-phrase, head: 泊まる, cost: -0.2, en: が *stay X:nom +progressive, de: が *bleiben X:acc +sein}
  - {source: "X:noun まで (は)? (まだ|あと)? Y:noun:@duration:!nights (も|は)? ある", level: verb-phrase, head: ある, cost: -0.2, en: "there *be still Y:nom until X:def", de: "es *sein noch Y:nom bis zu X:def"}
  - {source: "(全然|全く|まったく) 違う", level: verb-phrase, head: 違う, cost: -0.3, en: が *be completely different (from と), de: が *sein ganz anders (als と)}
  - {source: "(一人暮らし|独り暮らし|ひとり暮らし) (だ|を する)", level: verb-phrase, head: 住む, en: が *live alone, de: が *leben allein}
  - {source: "X:noun:@illness だ", level: verb-phrase, cost: -0.05, en: "が *have X:indef", de: "が *haben X:acc:indef"}
  - {source: "(賛成|大賛成) だ", level: verb-phrase, head: 賛成する, en: が *be in favor (of に), de: が *sein dafür}
  - {source: "X:noun に (は|も)? (賛成|大賛成) だ", level: verb-phrase, head: 賛成する, en: が *be in favor of X, de: が *sein für X}
  - {source: "X:noun に (は|も)? (反対|大反対) だ", level: verb-phrase, head: 反対する, en: が *be against X, de: が *sein gegen X}
  - {source: "X:noun:@time から に (変更 (に なる|する れる)|変わる|なる) た", level: verb-phrase, head: 変わる, marks: [past], en: が *be moved to X +perfect, de: "が *werden auf X:acc verlegt +past +sein"}
  - {source: "X:noun:@year/@month/@area (の)? 生まれ (だ|よ|ね)", level: verb-phrase, head: 生まれる, cost: -0.3, en: が *be born in X +past, de: が *sein in X geboren}
  - {source: "X:noun (だらけ|まみれ) (だ|よ|ね)", level: verb-phrase, cost: -0.3, en: "が *be full of X:bare", de: "が *sein voll von X:bare"}
  - {source: "X:bare:@alter/@arrange/@begin-end/@decide:!honorific/@alter/@arrange:!@decide/!honorific:transitive (に|と) なる た", level: verb-phrase, cases: {が: を}, marks: [passive, past], en: X +passive +perfect, de: X +passive +past}
  - {source: "X:noun:@activity/@meal は Y:noun:@clock-time だ", level: verb-phrase, en: X *be at Y, de: X *sein um Y}
  - {source: "X:noun:@activity は Y:noun:@date/@weekday だ", level: verb-phrase, en: X *be on Y, de: X *sein an Y}

  # Tense and negation
  - {source: "X:stem:!request た", level: verb-phrase, marks: [past], en: X +past, de: X +past}
  - {source: "X:irrealis/stem:!question (は|も)? ない", level: verb-phrase, marks: [negative], en: X +negative, de: X +negative}
  - {source: "X:stem:verb (は|も|や) する ない", level: verb-phrase, marks: [negative], en: X +negative, de: X +negative}
  - {source: "X:plain/irrealis まい", level: verb-phrase, marks: [negative, conjecture], en: probably X +negative +future +mid, de: wohl X +negative +mid}
  - {source: "X:plain/root (わけ|(という|って) (わけ|こと)) (では|でも) ない", level: verb-phrase, cost: -0.25, marks: [negative], en: "it *be X:that +negative", de: "es *sein so X:that +negative"}
  - {source: "X:noun:!nominalised (という|って|な) わけ (では|でも) ない", level: verb-phrase, cost: -0.2, marks: [negative], en: "が exactly *be X:nom:indef +negative", de: "が *sein nicht gerade X:nom:indef"}
  - {source: "X:noun:!wh:!nominalised (は|も) 必要 (ある)? ない", level: verb-phrase, head: 要る, cost: -0.3, marks: [negative], en: "X *be needed +negative", de: "X *sein nötig +negative"}
  - {source: "X:plain の では ない", level: verb-phrase, cost: -0.05, marks: [negative, explanatory], en: X +negative, de: X +negative}
  - source: "X:plain:verb:!past:!progressive の では ない た"
    level: verb-phrase
    cost: 0.05
    marks: [past]
    en: [{target: "_ *should X:inf +negative +past", when: ["!question"]}]
    de: [{target: "_ *sollen X:inf +negative +past +subjunctive", when: ["!question"]}]
  - {source: "X:plain と は 限る ない", level: verb-phrase, marks: [negative, uncertain], en: necessarily X +negative +mid, de: nicht unbedingt X +mid}
  - {source: "X:noun (だ)? と は 限る ない", level: verb-phrase, marks: [negative], en: "が necessarily *be X:nom +negative", de: "が *sein nicht unbedingt X:nom"}
  - {source: "X:irrealis/stem (ない こと (は|も)|なく (は|も)|ない でも) ない", level: verb-phrase, en: actually X +mid, de: schon X +mid}
  - source: "X:plain:verb:!wish:!obligation:!past:!negative こと は ない"
    level: verb-phrase
    marks: [never, negative]
    en: [never X +mid, {target: "_ *need X:to +negative", examples: [[=心配する], [=謝る], [=急ぐ], [=恐れる], [=怒る], [=泣く], [=慌てる]]}]
    de: [nie X +mid, {target: "_ *müssen X:inf +negative", examples: [[=心配する], [=謝る], [=急ぐ], [=恐れる], [=怒る], [=泣く], [=慌てる]]}]
  - {source: "X:plain:verb:!wish:!obligation:!past:!negative こと は (決して|絶対 (に)?|二度 と) ない", level: verb-phrase, cost: -0.3, marks: [never, negative], en: never X +mid, de: niemals X +mid}
  - {source: "X:plain:verb:transitive/@go/@arrive/@leave:!polite:!inanimate:!wish:!obligation:!past:!negative:!passive:!ability:!progressive:!completive:!@perceive:!@say こと (は)? ない (よ|わ|わ よ|さ|って|でしょ|だろ|じゃ ない) <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [permission, negative], en: [{target: "_ *need X:to +negative", when: [informal]}], de: [{target: "_ *müssen doch X:inf +negative", when: [informal]}]}
  - {source: "X:irrealis (ず|ない で) (に)? いる", level: verb-phrase, marks: [negative], en: X +negative +perfect, de: X +negative +perfect}
  - {source: "X:plain (だけ|のみ|程度) (だ|に なります|に する|よ|で <*-end>|<*-end>)", level: verb-phrase, en: just X +mid, de: nur X +mid}
  - {source: "X:plain:verb だけ (<*-auxiliary>|<particle-particle>)", level: verb-phrase, cost: 0.3, marks: [root], en: just X +mid, de: nur X +mid}
  - {source: "X:plain:verb:!past (だけ|のみ) で (いい|よい|よろしい|大丈夫 だ|結構 だ|十分 だ|OK だ|済みます)", level: verb-phrase, subject: hearer, marks: [advice], en: "_ only *need X:to", de: "_ *müssen nur X:inf"}
  - {source: "X:plain:verb:!past (だけ|のみ) (でも|で も) (いい|よい|よろしい|大丈夫 だ|構う ない)", level: verb-phrase, marks: [permission], en: "_ *can just X:inf", de: "_ *können auch nur X:inf"}
  - {source: "X:noun:!@time:!pronoun (は|が|も) まだ (の よう|みたい) だ", level: verb-phrase, head: 終わる, cost: -0.3, marks: [negative, conjecture], en: ["X:def apparently *be done yet +perfect +negative", {target: "X:def apparently *arrive yet +perfect +negative", when: ["X:@thing/@being"]}], de: ["X:def *sein anscheinend noch nicht erledigt", {target: "X:def *sein anscheinend noch nicht da", when: ["X:@thing/@being"]}]}

  # Change of state
  - source: "X:adjective:stem (は|も)? なる"
    level: verb-phrase
    marks: [verb, change, "!adjective"]
    en: ["_ *get X:adj", {target: "_ *become X:adj", examples: [[character], [status], [value], [difficulty]]}]
    de: "_ *werden X:adj +sein"
  - source: "X:root に (は|も)? なる"
    level: verb-phrase
    marks: [verb, change, "!adjective", "!adjectival"]
    en: ["_ *become X:adj", {target: "_ *come X:to", examples: [[=好き], [=嫌い]]}]
    de: ["_ *werden X:adj +sein", {target: allmählich X +mid, examples: [[=好き], [=嫌い]]}]
  - source: "X:adjective:stem:!negative:!wish:!takes-は なる た"
    level: verb-phrase
    cost: 0.95
    marks: [verb, change, past, "!adjective"]
    en: "_ *get X:adj +past"
    de: "_ *werden X:adj +sein +perfect"
  - {source: "X:adjective:stem する", level: verb-phrase, cases: {を: が}, marks: [verb, "!adjective"], en: "が *make _:acc X:adj", de: "が *machen _:acc X:adj"}
  - {source: "X:root:takes-と に する", level: verb-phrase, cases: {を: が}, marks: [verb, "!adjective", "!adjectival"], en: "が *make _:acc X:adj", de: "が *machen _:acc X:adj"}
  - {source: "X:adjective:stem できる", level: verb-phrase, cases: {を: が}, marks: [verb, ability, "!adjective"], en: "が *can make _:acc X:adj", de: "が *können _:acc X:adj machen"}
  - {source: "X:root に する", level: verb-phrase, cost: 0.05, marks: [verb, "!adjective", "!adjectival"], en: [{target: X, examples: [[=静か], [=親切]]}], de: [{target: X, examples: [[=静か], [=親切]]}]}
  - {source: "X:irrealis/stem ない なる", level: verb-phrase, marks: [negative, change], en: X anymore +negative, de: X mehr +negative}
  - {source: "X:irrealis/stem ない なる (て しまう)? た", level: verb-phrase, marks: [negative, change, past], en: X anymore +negative, de: X mehr +negative}
  - {source: "X:irrealis/stem (なければ|なくては|なくちゃ|ないと|なきゃ) (なる|いける) ない なる (て しまう)? (た)?", level: verb-phrase, marks: [obligation], en: "_ now *have X:to", de: "_ *müssen nun X:inf"}
  - {source: "X:stem たい なる", level: verb-phrase, cases: {が: は}, marks: [wish, change], en: "_ *feel like X:ing", de: "_ *bekommen Lust X:to"}
  - source: "X:plain:verb よう に なる"
    level: verb-phrase
    marks: [change]
    en:
      - "_ *start X:to"
      - {target: "_ *come X:to", examples: [[cognition]]}
      - {target: now X +mid, when: ["X:ability/negative"]}
    de: [mit der Zeit X +mid, {target: inzwischen X +mid, when: ["X:ability/negative"]}]
  - source: "X:plain:verb よう に なる た"
    level: verb-phrase
    marks: [change, past]
    en:
      - "_ *start X:to +perfect"
      - {target: "_ *come X:to +perfect", examples: [[cognition]]}
      - {target: now X +mid, when: ["X:ability/negative"]}
    de: inzwischen X +mid
  - {source: "X:plain:verb よう に なる て いる", level: verb-phrase, marks: [stative], en: X, de: X}
  - {source: "X:any:subject-tally:@artifact/@document/@room だ", level: verb-phrase, head: ある, cost: -1, en: "there *be X:nom", de: "das *sein X:nom"}
  - {source: "(まだ あと|あと|まだ) X:counted:@duration:!nights (も|は)? ある", level: verb-phrase, head: ある, en: "there *be still X:nom left", de: "es *sein noch X:nom Zeit"}
  # An act that is said to "become" is how things are done.
  - {source: "X:noun:@card/@funds/@method/@letter で の Y:bare:verb (に|と) なります", level: verb-phrase, head: Y, cases: {が: を}, cost: -0.6, en: [{target: "Y by X:bare", when: [clerk]}], de: [{target: "Y mit X:bare", when: [clerk]}]}
  - {source: "X:noun:@place で の Y:bare:verb (に|と) なります", level: verb-phrase, head: Y, cost: -0.6, en: [{target: "Y in X:def", when: [clerk]}], de: [{target: "Y in X:def", when: [clerk]}]}
  - {source: "X:noun:@time:!@duration:!nights の Y:bare:honorific:@carry/@give/@ask/@arrange/@show (に|と) なります", level: verb-phrase, head: Y, subject: speaker, cost: -0.6,
     en: [{target: "Y on X +future", when: [clerk]}, {target: "Y at X +future", when: [clerk, "X:@clock-time"]}, {target: "Y X +future", when: [clerk, "X:adverbial"]}],
     de: [{target: Y an X, when: [clerk]}, {target: Y um X, when: [clerk, "X:@clock-time"]}, {target: Y X, when: [clerk, "X:adverbial"]}]}
  - {source: "X:noun:@sum/@clock-time/@date から で 、", level: verb-phrase, cost: -0.1, marks: [linking], en: [が *start at X, {target: が *start on X, when: ["X:@date"]}], de: [が *beginnen bei X, {target: が *beginnen um X, when: ["X:@clock-time"]}, {target: が *beginnen an X, when: ["X:@date"]}]}
  - {source: "X:noun:@area/@station から で 、", level: verb-phrase, cost: -0.1, marks: [linking], en: が *be from X, de: が *kommen aus X}
  - {source: "X:noun:@time まで で 、", level: verb-phrase, cost: -0.1, marks: [linking], en: が *be until X, de: が *gehen bis X}
  - {source: "X:noun:!nominalised:!@quantity:!@time (のみ|だけ) で 、 Y:sentence:topic", level: compound-sentence, cost: -0.5, marks: [joined], en: "it is only X. Y +lead", de: "es ist nur X:nom. Y +lead"}
  - {source: "X:plain:adjective/negative:!polite:!past (くらい|ぐらい|ほど) だ", level: verb-phrase, cost: 0.2, en: [X even +mid, {target: actually X +mid, when: ["X:!negative:@value"]}], de: [sogar X +mid, {target: eigentlich X +mid, when: ["X:!negative:@value"]}]}
  - {source: "<start-*> X:word:noun:@vehicle/@tool/@baggage (だ|な の だ)", level: verb-phrase, head: 来る, cost: -0.1, en: [{target: "I *have X:indef with me", when: [customer, "!question"], examples: &wheeled [[=ベビーカー], [=車椅子], [=車いす]]}], de: [{target: "ich *sein mit X:def unterwegs", when: [customer, "!question"], examples: *wheeled}]}
  - {source: "(後|あと|後ほど|後程|のちほど|後日) で (も)? (いい|結構 だ|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.3, marks: [permission, impersonal], en: が *can wait, de: が *haben Zeit bis später}
  - {source: "X:plain:negative/ability:!past:!polite よう に できる", level: verb-phrase, head: 手配する, subject: hearer, cost: -0.4, marks: [ability, embedding], en: "you *can make sure X:that", de: "Sie *können dafür sorgen X:that"}
  - {source: "X:noun:@time/@funds/@booking/@card/@ticket/@mind (が|は) (おあり|お あり) (だ|だろう <*-particle>)", level: verb-phrase, head: ある, subject: hearer, cost: -0.3, marks: [respectful], en: "が *have X:indef", de: "が *haben X:acc:indef"}
  - {source: "X:noun:@quantity/@identifier/@vehicle/@storey/@room から Y:noun:@quantity/@identifier/@vehicle/@storey/@room (だ|に なります)", level: verb-phrase, cost: -0.2, en: が *be from X to Y, de: "が *sein von X bis Y"}
  - {source: "X:noun:!wh と (は)? (別|別々) に できる", level: verb-phrase, head: 分ける, cases: {が: を}, cost: -0.4, marks: [ability], en: "が *can separate を from X:def", de: "が *können を von X:def trennen"}
  - {source: "X:noun:!wh (は|って) (ここ|こちら) で (いい|よろしい|合っ て いる)", level: verb-phrase, head: 正しい, cost: -0.3, marks: [topic], en: [{target: "this *be the right place for X:def", when: [customer]}], de: [{target: "ich *sein für X:def hier richtig", when: [customer]}]}
  - {source: "(、|<start-*>|<particle-*>) 必要 (は)? (ある)? ない", level: verb-phrase, head: 必要, cost: 0.1, marks: [negative, impersonal], en: が *be necessary +negative, de: が *sein nötig +negative}
  - {source: "もう (だめ|駄目|ダメ|無理) だ", level: verb-phrase, head: 可能, cost: -0.4, marks: [negative], en: が *be possible anymore +negative, de: が *gehen nicht mehr +sein}
  - {source: "X:bare:@begin-end/@alter:transitive:!honorific (に|と) なる", level: verb-phrase, cases: {が: を}, cost: 0.1, marks: [passive], en: X +passive, de: X +passive}
  - {source: "X:noun:!wh:!nominalised:!pronoun は (無し|なし) と (なる て いる|なります)", level: verb-phrase, head: ある, cost: -0.4, marks: [negative, topic], en: "there *be X:indef +negative", de: "es *geben X:acc:indef +negative"}
  - {source: "X:noun:!wh:!@time で (いっぱい|一杯|満員|満杯|あふれ て いる) (だ)?", level: verb-phrase, head: 混む, cost: -0.2,
     en: ["が *be full of X:plural:bare", {target: "I *be full of X:bare", when: &felt ["X:@feeling", "!question"]}], de: ["が *sein voll mit X:plural:bare", {target: "ich *sein erfüllt von X:bare", when: *felt}]}
  - {source: "X:noun:@act/@service/@job (は|が) 翌朝 (に なります|と なります|だ)", level: verb-phrase, head: 行う, cost: -0.3, en: X:def *be the next morning, de: X:def *erfolgen am nächsten Morgen}
  - {source: "今 から で (も)? (いい|よろしい|結構 だ|構う ない|大丈夫 (だ)?)", level: verb-phrase, head: 大丈夫, cost: -0.3, marks: [impersonal], en: it *be fine right now, de: es *gehen jetzt gleich +sein}
  - {source: "(同じ|おなじ) よう に する", level: verb-phrase, head: する, cost: -0.3, en: が *do the same (for を), de: が *machen es (bei を) genauso}
  - {source: "(同じ|おなじ) よう に", level: adverbial, en: in the same way, de: genauso}
  - {source: "X:stem:verb:!bare:!polite は する", level: verb-phrase, cost: 0.1, en: X, de: zwar X +mid}
  - {source: "X:noun:@drink/@material/@colour/@condition/@measure:!wh の まま (だ|で (ね)? <*-end>)", level: verb-phrase, head: 残る, cost: -0.3, marks: [inanimate], en: "が *stay X:nom:bare", de: "が *bleiben X:nom:bare +sein"}
  - {source: "(ずっと|いつ まで も)? (水|冷水) の まま (だ|で (ね)? <*-end>)", level: verb-phrase, head: 冷たい, cost: -0.3, en: "<the water> *stay cold", de: "<das Wasser +definite> *bleiben kalt +sein"}
  - {source: "X:plain:adjective/ability:!polite:!past 感じ <*-end>", level: verb-phrase, cost: -0.2, en: X, de: X}
  - {source: "X:noun:!wh:!nominalised:!pronoun は (無し|なし|ナシ) (だ)? <*-end>", level: verb-phrase, head: ある, cost: -0.2, marks: [negative, topic], en: [{target: "there *be X:indef +negative", when: [question]}], de: [{target: "es *geben X:acc:indef +negative", when: [question]}]}
  - {source: "中 に 入っ た まま (だ|に なっ て いる|で <*-end>)", level: verb-phrase, head: ある, cost: -0.6, en: が *be still inside, de: が *sein noch drin}
  - {source: "(近く|そば|近所) を 通る", level: verb-phrase, head: 通る, cost: -0.3, en: が *pass nearby, de: が *vorbei|kommen in der Nähe +sein}
  - {source: "X:noun:@sensation/@attribute:!wh (は|が|など は) しません か", level: verb-phrase, head: 感じる, subject: hearer, cost: -0.5, marks: [question], en: [{target: "you *notice X:indef +question", examples: &sensed [[=におい], [=匂い], [=臭い], [=音], [=味]]}], de: [{target: "Sie *bemerken X:acc:indef +question", examples: *sensed}]}
  - {source: "(あの|その|この) 中 (だ|な の だ)", level: verb-phrase, head: ある, cost: -0.3, en: が *be in there, de: が *sein da drin}
  - {source: "X:noun:@road を Y:noun:@duration/@measure (だ|に なります)", level: verb-phrase, head: かかる, cost: -0.4, en: "it *be Y:nom along X:def", de: "es *sein Y:nom auf X:def"}
  - {source: "X:noun:@time まででして 、", level: verb-phrase, cost: -0.3, marks: [linking], en: が *be until X, de: が *gehen bis X}
  - {source: "X:noun:@thing:!wh と 、 Y:noun:@thing:!wh:!counted が Z:noun:@count だ", level: verb-phrase, head: Y, cost: -0.9, en: "it *be X:indef and Z:count Y", de: "es *sein X:nom:indef und Z:count Y"}
  - {source: "(歩き|徒歩) (に|と) なる て しまう", level: verb-phrase, head: 歩く, cost: -0.4, marks: [obligation], en: が *have to walk, de: が *müssen zu Fuß gehen}
  - {source: "それ は それ で (いい|よい|構う ない|大丈夫 だ)", level: verb-phrase, head: 良い, cost: -0.6, en: that *be fine too, de: das *sein auch gut}
  - {source: "X:noun:!wh:!nominalised (では|じゃ) なく (て)? Y:noun:!wh:!nominalised だ", level: verb-phrase, cost: -0.3, en: "が *be Y:nom, not X:nom", de: 'が *sein Y:nom "und nicht" X:nom'}
  - {source: "(どう でも|どっち でも) (いい|よい|良い) (こと だ)?", level: verb-phrase, head: 重要, cost: 0.1, marks: [negative, impersonal], en: が *matter +negative, de: が *sein egal}
  - {source: "X:root そう (では|に) ない", level: verb-phrase, marks: [conjecture, negative], en: "_ *look X:adj +negative", de: "_ *aus|sehen X:adj +negative"}
  - {source: "X:stem/irrealis:ability (や|は) し ない", level: verb-phrase, cost: -0.1, marks: [negative], en: X +negative, de: X +negative}
  # With the copula, people say where they are and how they travel.
  - {source: "(今|いま|まだ|もう) (は)? X:noun:@facility/@road/@spot/@city/@district/@interior:!wh:!pronoun:!formal (だ|な の だ)", level: verb-phrase, head: いる, subject: speaker, cost: -0.5, en: [{target: "が *be at X:def now", when: [customer]}, {target: "が *be on X:def now", when: [customer, "X:@road/@storey"]}, {target: "が *be in X:def now", when: [customer, "X:@room/@city/@district"]}], de: [{target: "が *sein gerade an X:def", when: [customer]}, {target: "が *sein gerade auf X:def", when: [customer, "X:@road"]}, {target: "が *sein gerade in X:def", when: [customer, "X:@room/@city/@district/@storey/@lodging/@shop/@eatery/@building/@public-building"]}]}
  - {source: "(これ から|この あと|この 後|今 から) X:noun:@public-transport/@craft:!wh (だ|な の だ)", level: verb-phrase, head: 乗る, subject: speaker, cost: -0.7, en: [{target: "が *have X:indef to catch", when: [customer]}], de: [{target: "が *müssen gleich zu X:def", when: [customer]}]}
  - {source: "まだ X:noun:@clock-time:!wh だ", level: verb-phrase, cost: -0.5, en: "it *be only X:nom", de: "es *sein erst X:nom"}
  - {source: "(雨|雨 だ) (らしい (です)?|みたい だ|の よう だ|そう だ)", level: verb-phrase, head: 降る, cost: -0.4, marks: [hearsay], en: [it is supposed to rain, {target: is it supposed to rain, when: [question]}], de: "es *sollen regnen"}
  - {source: "(雪|雪 だ) (らしい (です)?|みたい だ|の よう だ|そう だ)", level: verb-phrase, head: 降る, cost: -0.4, marks: [hearsay], en: [it is supposed to snow, {target: is it supposed to snow, when: [question]}], de: "es *sollen schneien"}
  - {source: "<start-*> (今日 は)? (車|マイカー|レンタカー) な の だ <*-particle>", level: verb-phrase, head: 来る, cost: -0.8, en: [{target: "I *come by car +progressive", when: [customer]}], de: [{target: "ich *sein mit dem Auto unterwegs", when: [customer]}]}
  - {source: "<start-*> (車椅子|車いす) な の だ <*-particle>", level: verb-phrase, head: 使う, cost: -0.8, en: [{target: "I *use a wheelchair", when: [customer]}], de: [{target: "ich *sitzen im Rollstuhl", when: [customer]}]}
  - {source: "(<start-*>|、) X:noun:@clock-time の Y:compound:@public-transport/@craft/@travel (な の)? だ <*-particle>", level: verb-phrase, head: 出る, cost: -1.0, en: [{target: "I *be on Y:def at X", when: [customer]}], de: [{target: "ich *nehmen Y:acc:def um X", when: [customer]}]}
  - {source: "X:noun:@quantity/@duration/@colour/@picture/@trouble:!wh の まま (で)? (動く|変わる|進む) ない", level: verb-phrase, head: 止まる, cost: -0.8, marks: [inanimate, negative], en: "が *be stuck at X:bare", de: "が *stehen noch auf X:bare"}
  - {source: "(<start-*>|、) フロント (で ござい ます|でございます|です) <*-end>", cost: -0.3, en: [{target: this is the front desk, when: [clerk, "!after-question", "!question"]}], de: [{target: hier ist die Rezeption, when: [clerk, "!after-question", "!question"]}]}
  # A person is not a room, an hour or a place: they are in it, come then or go there.
  - {source: "X:noun:@person:!wh は Y:noun:@room/@storey/@lodging:!wh:!pronoun:!formal だ", level: verb-phrase, head: いる, cost: -0.45, marks: [topic], en: ["X *be in Y:indef", {target: "X *be in Y:def", examples: &washrooms [["*", =トイレ], ["*", =お手洗い], ["*", =ロビー]]}, {target: X *be on Y, when: ["Y:@storey"]}], de: ["X *sein in Y:indef", {target: "X *sein in Y:def", examples: *washrooms}]}
  - {source: "(後|あと) から (だ|に なる)", level: verb-phrase, head: 来る, cost: -0.4, en: が *come later +future, de: が *kommen später +sein}
  - {source: "X:adverbial:noun:future:!wh は Y:noun:name:@city/@country/@district だ", level: verb-phrase, head: いる, cost: -0.4, marks: [topic, sentient], en: "が *be in Y X +future", de: "X が *sein in Y"}
  - {source: "(これ から|この あと|この 後|今 から) X:noun:name:@place だ", level: verb-phrase, head: 向かう, cost: -0.5, marks: [sentient], en: が *be on the way to X now, de: ["が *fahren jetzt zu X +sein", {target: "が *fahren jetzt nach X +sein", when: ["X:@area"]}]}
  - {source: "X:noun:@person:!wh:!pronoun:!name は (私|わたし|わたくし|僕) (だ|に なります)", level: verb-phrase, head: いる, cost: -0.3, marks: [topic], en: "I *be X:nom:def", de: "ich *sein X:nom:def"}
  - {source: "X:noun:!wh:!pronoun:!@time (の)? 待ち (だ|の 状態 だ|に なる て いる)", level: verb-phrase, head: 待つ, cost: -0.3, marks: [progressive], en: [{target: "が *wait for X +progressive", examples: &awaited [[=返事], [=連絡], [=承認], [=確認], [=回答], [=入荷], [=結果], [=許可], [=部品], [=決裁], [=入金], [=到着]]}], de: [{target: "が *warten auf X:acc", examples: *awaited}]}
  - {source: "(そろそろ (お)?|もう お) 時間 だ", level: verb-phrase, head: 終わる, cost: -0.4, en: <our time> *be nearly up, de: <die Zeit +definite> *sein gleich um}
  - {source: "(終わり|おしまい) に する", level: verb-phrase, head: 終える, cost: -0.7, en: が *finish (を), de: が *machen (mit を) Schluss}
  # A count that is lacking.
  - {source: "X:noun:!wh:!pronoun:!counted:!@time (が|は|も) Y:counted:@count/@headcount:!wh 足りる ない", level: verb-phrase, head: ある, cost: -0.5, en: "Y:count X *be missing", de: "Y:count X *fehlen"}
  - {source: "X:noun:counted:@thing:!wh <> 足りる ない", level: verb-phrase, head: ある, cost: -0.3, en: X *be missing, de: X *fehlen}
  - {source: "X:noun:!wh:!@being:!@place:!nominalised は Y:noun:!wh:!nominalised:!@time:!@quantity で 十分 だ", level: verb-phrase, head: 十分, cost: -1.2, marks: [topic], en: "Y:indef *be enough for X:def", de: "für X:def Y:indef *reichen"}
tests:
  - {ja: "担当は佐藤ではなく田中です。", speaker: A, en: "The person in charge is Tanaka, not Sato.", de: "Der Ansprechpartner ist Tanaka und nicht Sato."}
  - {ja: 彼は医者でした。, en: He was a doctor., de: Er war Arzt.}
  - {ja: 彼は学生じゃなかった。, en: He wasn't a student., de: Er war kein Student.}
  - {ja: 会議は3時からです。, en: The meeting starts at 3 o'clock., de: Die Besprechung beginnt um 3 Uhr.}
  - {ja: 朝食は7時です。, en: Breakfast is at 7 o'clock., de: Es gibt das Frühstück um 7 Uhr.}
  - {ja: 会議は月曜日です。, en: The meeting is on Monday., de: Die Besprechung ist am Montag.}
  - {ja: レストランは2階です。, en: The restaurant is on the second floor., de: Das Restaurant ist in der 2. Etage.}
  - {ja: 料金は3000円です。, en: "The charge is 3,000 yen.", de: Der Preis beträgt 3.000 Yen.}
  - {ja: この本は私のです。, en: This book belongs to me., de: Dieses Buch gehört mir.}
  - {ja: 部屋は静かではなかったです。, en: The room wasn't quiet., de: Das Zimmer war nicht ruhig.}
  - {ja: 彼は来ないわけではない。, en: It isn't that he doesn't come., de: "Es ist nicht so, dass er nicht kommt."}
  - {ja: 部屋が寒くなった。, en: The room got cold., de: Das Zimmer ist kalt geworden.}
  - {ja: 私は泳げなくなった。, en: I can't swim anymore., de: Ich kann nicht mehr schwimmen.}
  - {ja: 私は泳げるようになった。, en: I can now swim., de: Ich kann inzwischen schwimmen.}
  - {ja: 彼は医者とは限らない。, en: He isn't necessarily a doctor., de: Er ist nicht unbedingt Arzt.}
  - {ja: 料金は5000円になります。, speaker: clerk, en: "The charge is 5,000 yen.", de: Der Preis beträgt 5.000 Yen.}
  - {ja: 彼は病気だった。, en: "He was ill.", de: "Er war krank."}
  - {ja: 私はその案に賛成です。, en: "I am in favor of that proposal.", de: "Ich bin für diesen Vorschlag."}
  - {ja: 紙袋が二つです。, speaker: customer, en: "There are two paper bags.", de: "Das sind zwei Papiertüten."}
  - {ja: お手洗いは二階です。, speaker: clerk, en: "The restroom is on the second floor.", de: "Die Toilette ist in der 2. Etage."}
  - {ja: 聞くだけの講演です。, speaker: customer, en: "It is a lecture I just listen to.", de: "Es ist ein Vortrag, den ich mir nur anhöre."}
  - {ja: 9時からで、料金は800円です。, speaker: clerk, en: "It starts at 9 o'clock and the charge is 800 yen.", de: "Es beginnt um 9 Uhr und der Preis beträgt 800 Yen."}
  - {ja: "今、高速なので、一時間くらい遅れます。", speaker: customer, en: "I am on the expressway now, so I am about an hour late.", de: "Ich bin gerade auf der Autobahn, deshalb komme ich etwa eine Stunde zu spät."}
  - {ja: "今、駅なんですけど、どう行けばいいですか。", speaker: customer, en: "I am at the station now. How do I get there?", de: "Ich bin gerade am Bahnhof. Wie komme ich dorthin?"}
  - {ja: "私たちは和室です。", speaker: customer, en: "We are in a Japanese-style room.", de: "Wir sind in einem japanischen Zimmer."}
  - {ja: "妻は後からです。", speaker: customer, en: "My wife will come later.", de: "Meine Frau kommt später."}
  - {ja: "担当は私です。", speaker: A, en: "I am the person in charge.", de: "Ich bin der Ansprechpartner."}
  - {ja: "先方の返事待ちです。", speaker: A, en: "I am waiting for the client's reply.", de: "Ich warte auf die Antwort des Geschäftspartners."}
  - {ja: "布団が一組足りないんですけど。", speaker: customer, en: "One futon is missing.", de: "Ein Futon fehlt."}
  - {ja: "払ったはずなのに、未払いになってるんです。", speaker: customer, en: "I am sure I paid, but it is unpaid.", de: "Ich bin sicher, dass ich bezahlt habe, aber es ist unbezahlt."}
  - {ja: "明日は雨だそうです。", speaker: clerk, en: "It is supposed to rain tomorrow.", de: "Morgen soll es regnen."}
  - {ja: "シンプルにしたほうがいいと思います。", speaker: A, en: "I think we should make it simple.", de: "Ich glaube, dass wir es einfach machen sollten."}
  - {ja: 去年は二点足りなかった。, speaker: A, en: "It was two points short last year.", de: "Letztes Jahr haben zwei Punkte gefehlt."}
  - {ja: 母はトイレです。, speaker: customer, en: "My mother is in the restroom.", de: "Meine Mutter ist auf der Toilette."}
