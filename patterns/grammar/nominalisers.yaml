version: 1
# Clauses as nouns, clefts, and nouns whose content is a clause.
patterns:
  - {source: "X:clause:plain:!question:!pointed/verb (こと|の (<*-particle>|<*-verb>|<*-adjective>|<*-adjectival>|<*-noun>|<*-adverb>|<*-pronoun>|<*-number>|<*-end>|、))", level: noun-phrase, head: こと, class: affair, tight: true, marks: [nominalised], en: "X:nominal", de: "X:nominal"}
  - {source: "X:clause:plain:past/adjective/copula/progressive/@exist/negative:!question:!pointed/verb (こと|の (<*-particle>|<*-verb>|<*-adjective>|<*-adjectival>|<*-noun>|<*-adverb>|<*-pronoun>|<*-number>|<*-end>|、))", level: noun-phrase, head: こと, class: affair, tight: true, cost: -0.02, marks: [nominalised], en: "X:that", de: "X:that"}
  - {source: "X:sentence:!opened:!joined:plain/question (と いう|って いう|って) (こと|の (<*-particle>|<*-noun>|<*-verb>|<*-adjective>|<*-adjectival>|<*-adverb>|<*-pronoun>|<*-end>|、))", level: noun-phrase, head: こと, class: affair, cost: -0.05, marks: [nominalised], en: "X:that", de: "X:that"}
  - {source: "X:clause:quoted (いう)? (こと|の <*-particle>)", level: noun-phrase, head: こと, class: affair, cost: -0.4, marks: [nominalised], en: "X:that", de: "X:that"}
  - {source: "X:clause:plain:@say/@think/@know/@do/@perceive/@write/@ask:takes-を:!filled-を:!filled-と:filled-が/past/wish/progressive/obligation/ability/respectful (こと|事)", level: noun-phrase, head: こと, class: affair, tight: true, cost: -0.1, en: "*<what> X:rel", de: "*<das> X:rel"}
  - {source: "(何か)? X:clause:plain:takes-を:wish/progressive/obligation/ability:!past:!filled-を:!filled-と (こと|事) (が|は|も)", level: noun-phrase, head: こと, class: affair, tight: true, cost: 0.2, marks: [something], en: ["*<something> X:rel", {target: "*<anything> X:rel", when: [question]}], de: "*<etwas> X:rel"}
  - {source: "X:any:something <> Y:predicate:@exist", level: simple-sentence, slot: が, cost: -0.6, en: Y X, de: Y X}
  - {source: "X:predicate:adjective:plain:!past:!negative:!takes-は:!wish:!polite (こと|事) (<*-particle>|<*-verb>)", level: noun-phrase, head: こと, class: affair, cost: -0.03, en: "*<something> X:adj", de: 'etwas X:adj *<das ~> +mass +bare'}
  - {source: "(何か)? (分かる ない|わかる ない|気 に なる|不明 な|ご不明 な) (こと|事|点|ところ)", level: noun-phrase, head: 質問, cost: -0.2, en: "*<question +indefinite>", de: "*<die Frage +indefinite>"}
  - {source: "(何も)? (やる|する) (こと|事) が (何も)? ない", level: verb-phrase, head: 働く, cost: -0.3, marks: [stative], en: は *have nothing to do, de: は *haben nichts zu tun}
  - {source: "(その|この|あの) 話 (を|は) する", level: verb-phrase, head: 話す, en: が *talk (with と) (to に) about that, de: が *sprechen (mit と) (mit に) darüber}
  - {source: "X:clause:plain:verb:!past の (を 見る|を 見かける|が 見える)", level: verb-phrase, head: 見える, cost: -0.2, en: が *see X:ing, de: が *sehen X:that}
  - {source: "X:clause:plain:past/progressive/adjective/copula/negative:!question の (を|は|に|も) Y:@know/@perceive/@emotion:!filled-を", level: simple-sentence, slot: は, cost: 0.5, en: Y X:that, de: Y X:that}
  # The thing that a clause with no object is about.
  - {source: "X:clause:plain:transitive:past/progressive/wish:!filled-を:!filled-と:!topic:!polite:!negative:!passive:!complex (の|やつ) <*-particle>", level: noun-phrase, head: 物, class: goods, tight: true, cost: -0.15, marks: [nominalised], en: ["*<the one> X:rel", {target: "*<what> X:rel", when: ["X:@communication/@think/@know"]}], de: "*<das> X:rel"}
  - {source: "X:clause:plain:verb の を 待つ", level: verb-phrase, head: 待つ, en: が *wait X:to, de: "が *warten darauf X:that"}
  - {source: "X:plain:verb:!past (の|こと) を 忘れる", level: verb-phrase, en: _ *forget X:to, de: _ *vergessen X:to}
  - {source: "X:plain:verb:!past の が (遅れる|遅く なる)", level: verb-phrase, en: X late, de: X später}
  - {source: "X:plain:verb:!past (の|こと) を (やめる|止める)", level: verb-phrase, en: _ *stop X:ing, de: _ *auf|hören X:to}
  - {source: "X:plain:verb:!past (の|こと) を 楽しみ に (する|し て いる)", level: verb-phrase, en: _ *look forward to X:ing +progressive, de: "_ *freuen sich darauf X:to"}
  - {source: "X:plain:verb:!past (の|こと) (が|は|も) (好き|すき)", level: verb-phrase, marks: [root], en: _ *like X:to, de: X gern}
  - {source: "X:plain:verb:!past (の|こと) (が|は|も) (あまり)? (好き|すき) (では|じゃ|で) ない", level: verb-phrase, marks: [negative], en: _ *like X:to +negative, de: X nicht gern}
  - {source: "X:plain:verb:!past (の|こと) (が|は|も) 大好き", level: verb-phrase, marks: [root], en: _ *love X:to, de: X sehr gern}
  - {source: "X:plain:verb:!past (の|こと) (が|は|も) (嫌い|大嫌い|嫌|いや)", level: verb-phrase, marks: [root], en: _ *hate X:ing, de: X ungern}
  - {source: "X:plain:verb:!past (の|こと) (が|は|も) (上手|得意)", level: verb-phrase, marks: [root], en: _ *be good at X:ing, de: _ *können gut X:inf}
  - {source: "X:plain:verb:!past (の|こと) (が|は|も) (下手|苦手)", level: verb-phrase, marks: [root], en: _ *be bad at X:ing, de: _ *können schlecht X:inf}
  - {source: "X:sentence:!opened:!joined:plain (の|こと|点|ところ|と いう の) が (魅力|特徴|売り|ポイント|メリット|利点) だ", level: verb-phrase, head: 良い, cost: -0.2, marks: [embedding], en: "<the attraction> *be X:that", de: "<das Besondere +definite> *sein X:that"}
  - {source: "X:sentence:!opened:!joined:plain (の|こと|点|ところ|と いう の) が (難点|欠点|デメリット|ネック) だ", level: verb-phrase, head: 悪い, cost: -0.2, marks: [embedding], en: "<the drawback> *be X:that", de: "<der Nachteil +definite> *sein X:that"}

  # Clefts.
  - {source: "X:clause:plain:!question:verb/past/filled-が の は Y:noun:@being/@place/@time/@thing/focused/wh/pronoun だ", level: verb-phrase, tight: true, cost: 0.6, en: "it *be Y:nom X:rel", de: "es *sein Y:nom X:rel"}
  - {source: "X:clause:plain:verb:!question:!polite の (は|って)? Y:adverbial:@time/@timing/@interrogative/span (だ|だろう (<*-particle>|<*-end>))", level: verb-phrase, head: X, tight: true, marks: [topic], cost: -0.1, en: X Y, de: X Y}
  - source: "X:clause:plain:verb:!question:!polite の (は|って|<*-pronoun>|<*-number>) Y:noun:@time/@place:!adverbial (だ|だろう (<*-particle>|<*-end>))"
    level: verb-phrase
    head: X
    tight: true
    marks: [topic]
    en:
      - {target: X at Y, when: ["Y:@time"]}
      - {target: X on Y, examples: [["*", date], ["*", weekday]]}
      - {target: X in Y, examples: [["*", month], ["*", year], ["*", season], ["*", time-of-day]]}
      - {target: X for Y, examples: [["*", duration]]}
      - {target: X in Y, when: &where ["Y:@place", "X:past:!@go:!@ride:!@arrange:!@seek:!@decide:!@ask"]}
    de:
      - {target: X um Y, when: ["Y:@time"]}
      - {target: X an Y, examples: [["*", date], ["*", weekday], ["*", time-of-day]]}
      - {target: X in Y, examples: [["*", month], ["*", year], ["*", season]]}
      - {target: X für Y, examples: [["*", duration]]}
      - {target: X in Y, when: *where}
  - {source: "X:plain:adjective/@exist:!past:!polite:!wish こと だ", level: verb-phrase, cost: 0.2, en: X, de: X}
  - {source: "X:clause:plain の は (これ が|今回 が|今日 が)? (初めて|はじめて) だ", level: verb-phrase, head: 初めて, en: "this *be the first time X:sub", de: "es *sein das erste Mal X:that"}
  - {source: "X:clause:plain の (は|も)? Y:noun:@duration ぶり だ", level: verb-phrase, head: 初めて, cost: -0.3, en: "it *be the first time in Y X:that", de: "es *sein seit Y das erste Mal X:that"}
  - {source: "(大切|大事|重要|肝心) な (の|こと) は X:sentence:!opened:!joined:plain (と いう)? こと だ", level: verb-phrase, head: こと, en: "<the important thing> *be X:nominal", de: "es *sein wichtig X:nominal"}
  - {source: "X:noun:@state/@mind/@information:!pronoun は Y:sentence:!opened:!joined:!topic:plain:filled-が (と いう|って いう) こと だ", level: verb-phrase, head: こと, cost: -0.4, en: "X:def *be Y:that", de: "X:def *sein Y:that"}

  # The clause is what the noun is about, so it has no gap.
  - {source: "X:clause:plain:verb:!past (方法|やり方|手段)", level: noun-phrase, head: 方法, tight: true, cost: 0.2, en: "*<a way> X:to", de: "*<die Möglichkeit +indefinite> X:to"}
  - {source: "(何か)? X:clause:plain:verb:filled-を:!past:!polite:!progressive:!negative:!ability:!favour:!passive:!wish:!filled-が:!topic (もの|物|やつ) (は|が|って|も) ある", level: verb-phrase, head: ある, tight: true, cost: 0.2, en: "there *be something X:to", de: "es *geben etwas, um X:to"}
  - source: "X:clause:plain:verb:!polite:!past:!progressive:!negative:!@exist/!filled-が <> Y:word:noun:!pronoun"
    level: noun-phrase
    tight: true
    cost: 0.12
    en:
      - target: Y X:to
        examples: &purposes [["*", =時間], ["*", =暇], ["*", =機会], ["*", =チャンス], ["*", =必要], ["*", =権利], ["*", =義務], ["*", =勇気], ["*", =能力], ["*", =計画], ["*", =予定], ["*", =約束], ["*", =許可], ["*", =努力], ["*", =決心], ["*", =余裕], ["*", =お金], ["*", =資格], ["*", =自由], ["*", =準備], ["*", =意志], ["*", =案]]
    de: [{target: Y X:to, examples: *purposes}]
  - {source: "X:clause:plain (理由|訳)", level: noun-phrase, head: 理由, tight: true, en: "*<the reason> X:sub", de: "*<der Grund +definite> , aus dem X:sub ,"}
  - {source: "X:clause:plain 可能性", level: noun-phrase, head: 可能性, tight: true, en: "*<chance> X:that", de: "*<die Möglichkeit +definite> X:that"}
  - {source: "((そう|こう|ああ) (いう|いっ た)|そんな|こんな|あんな) (の|こと) (<*-particle>|<*-noun>|<*-adjectival>|<*-adjective>|<*-verb>)", level: noun-phrase, head: 物, cost: -0.7, en: that kind of thing +bare, de: so etwas +bare}
  - {source: "(そう|こう) (いう|いっ た) こと (も|は|が|って)? (可能 だ|できる)", level: verb-phrase, head: 可能, cost: -0.3, en: that *be possible, de: das *sein möglich}
  - {source: "(都合|ご都合) (の|が) (いい|良い|よい|よろしい) Y:@time/@place", level: noun-phrase, cost: -0.4, en: convenient~ Y +indefinite, de: passend~ Y +indefinite}
  - {source: "X:sentence:!opened:!joined:plain (という)? 可能性 (が|も|は) 高い", level: verb-phrase, head: 可能性, tight: true, marks: [conjecture], en: it *be likely X:that, de: es *sein wahrscheinlich X:that}
  - {source: "X:plain:verb:!past:!polite:!negative (時間|暇|余裕) (が|は|も|なんて)? ある", level: verb-phrase, cost: -0.1, en: "_ *have <time +mass> X:to", de: "_ *haben <Zeit +bare> X:to"}
  - {source: "X:plain:verb:!past (と いう|って いう|って)? (手|方法) も ある", level: verb-phrase, cost: -0.2, subject: hearer, marks: [ability], en: "_ *could also X:inf", de: "_ *könnten auch X:inf"}
  - {source: "X:plain:verb:!past 計画 (を|が) (する|立てる|ある|し て いる|立て て いる)", level: verb-phrase, en: _ *plan X:to +progressive, de: _ *planen X:to}
  - {source: "X:plain:verb:!past 約束 を する", level: verb-phrase, en: _ *promise X:to, de: _ *versprechen X:to}
  - {source: "X:plain:verb:!past (気|気分) (が|は|に|に は) (ある|なれる|なる)", level: verb-phrase, en: _ *feel like X:ing, de: "_ *haben <Lust +bare> X:to"}
  - {source: "X:noun (へ|に|まで) 行く (道|方法|行き方)", level: noun-phrase, head: 道, en: "*<the way> to X", de: "*<der Weg +definite> zu X"}
  - {source: "X:clause:plain:!question の は Y:noun:@being/@place/@time/@thing/pronoun (では|じゃ|で) ない", level: verb-phrase, tight: true, cost: 0.6, marks: [negative], en: "it *be Y:nom X:rel +negative", de: "es *sein Y:nom X:rel +negative"}
  - {source: "X:clause:plain:verb の (は|が|も)? (これ で|今回 で|今日 で)? Y:number (回|度) 目 だ", level: verb-phrase, head: 初めて, cost: -0.5, en: "this *be the Y:ordinal time X:sub", de: "es *sein das Y:ordinal Mal X:that"}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が (の|こと) (も|が|は) (ひと苦労|一苦労|つらい|辛い|きつい|しんどい) (だ|で (ね|ねえ)? <*-end>)?", level: verb-phrase, head: 難しい, cost: -0.3, en: "it *be hard X:to", de: "es *fallen mir schwer X:to +sein"}
  - {source: "(聞い て いた|聞い て た|聞い た|伺っ て いた|言わ れ た) (話|の|内容|説明|こと) と (は)? 違う", level: verb-phrase, head: 違う, cost: -0.6, en: that *be different from what I was told, de: das *sein anders als angekündigt}
  - {source: "(まず|まず は)? X:clause:plain:verb:!past:!polite の が (先|先決) だ", level: verb-phrase, head: X, subject: hearer, cost: -0.5, marks: [advice], en: "_ *should X:inf first", de: "_ *sollten zuerst X:inf"}
  - {source: "X:clause:plain:verb:@put/@handling/@conduct/@consume:filled-を:!stative:!past:!polite:!progressive:!negative:!ability:!favour:!passive:!causative:!wish:!respectful:!filled-が:!topic (場所|ところ|所|とこ|スペース) (は|が|って|も)? ある", level: verb-phrase, head: ある, tight: true, cost: -0.1, en: "there *be <a place> X:to", de: "es *geben <ein Platz> um X:to"}
  - {source: "X:clause:plain:verb こと も 、 Y:clause:plain:verb こと も (可能 だ|できる)", level: verb-phrase, head: Y, subject: hearer, cost: -0.6, marks: [ability], en: "_ *can X:inf or Y:inf", de: "es *sein möglich X:to oder Y:to"}
  - {source: "X:clause:plain:verb:favour/respectful:!past の を (心 より|楽しみ に)? お待ち する て いる", level: verb-phrase, head: 待つ, subject: speaker, cost: -0.6, marks: [humble], en: "we *look forward to the day X:sub +progressive", de: "wir *freuen uns darauf X:that"}
  - {source: "X:clause:plain:verb:!past:!polite の (が|を) (ご覧 に なれる|ご覧 いただける)", level: verb-phrase, head: 見える, subject: hearer, cost: -0.6, marks: [ability], en: "you *can see X:that", de: "Sie *können sehen, wie X"}
  - {source: "X:sentence:!opened:!joined:plain:!polite こと を (願う|祈る|期待 する|お祈り する) (て いる)?", level: verb-phrase, head: 願う, cost: -0.4, marks: [embedding], en: "I *hope X:that", de: "ich *hoffen X:that"}
  - {source: "X:clause:plain:verb:!past:!polite:!progressive:!negative ため だ", level: verb-phrase, head: 目的, cost: -0.2, en: "it *be X:to", de: "es *gehen darum X:to +sein"}
  # What was decided, found or happened.
  - {source: "X:clause:plain:past/progressive:verb:@decide/@happen/@know:!transitive:!filled-が:!filled-は:!topic:!polite:!negative:!wh こと <*-particle>", level: noun-phrase, head: こと, class: affair, tight: true, cost: -0.1, en: "*<what> X:rel", de: "*<das> X:rel"}
  - {source: "((これ|それ|あれ) は)? X:noun:@being:!wh が (決める|決定 する) (れる)? た こと だ", level: verb-phrase, head: 決める, cost: -0.5, marks: [past], en: "X:def *decide that +past", de: "X:def *entscheiden das so +past"}
  # Asked for, a thing "to do" is one that someone should do. It is built in steps, whose costs cancel only before ある.
  - {source: "X:predicate:plain:verb:transitive:!past:!negative:!progressive:!ability:!wish:!obligation:!passive:!polite:!favour:!respectful (べき)? (こと|事) (<*-particle>|<*-verb>)", level: verb-phrase, cost: 1.5, marks: [to-do, "!plain"],
     en: [{target: "_ *should X:inf", when: [question]}, {target: "_ *can X:inf", when: [question], examples: [[=手伝う], [=お手伝いする]]}], de: [{target: "_ *sollen X:inf", when: [question]}, {target: "_ *können X:inf", when: [question], examples: [[=手伝う], [=お手伝いする]]}]}
  - {source: "(何か|なにか|なんか)? X:clause:to-do:!filled-を:!filled-が:!filled-と:!topic (は|が|って|とか|など)", level: noun-phrase, head: こと, class: affair, tight: true, cost: 0.3, marks: [to-do-thing, "!noun"], en: "*<anything> X:rel", de: "*<etwas> X:rel"}
  - {source: "(何か|なにか|なんか) X:clause:to-do:!filled-を:!filled-が:!filled-と:!topic <*-verb>", level: noun-phrase, head: こと, class: affair, tight: true, cost: 0.3, marks: [to-do-thing, "!noun"], en: "*<anything> X:rel", de: "*<etwas> X:rel"}
  - {source: "X:any:to-do-thing (ある|ある ない)", level: verb-phrase, head: ある, cost: -3, en: there *be X, de: es *geben X}
  - {source: "(何か|なにか)? (必要 な|要る|いる|足りる ない) (もの|物) (は|が|って)? (何か)? ある", level: verb-phrase, head: 要る, subject: hearer, cost: -0.7, en: [{target: は *need anything, when: [question]}], de: [{target: は *brauchen etwas, when: [question]}]}
  - {source: "(何か|なにか)? (気 に なる|心配 な|不安 な|ご心配 な|ご不安 な) (こと|事|点|ところ) (は|が|って|など)? (何か)? ある", level: verb-phrase, head: 持つ, subject: hearer, cost: -0.7, en: [{target: は *have any concerns, when: [question, "!clerk"]}], de: [{target: は *haben irgendwelche Bedenken, when: [question, "!clerk"]}]}
  - {source: "(何か|なにか)? 変わる た こと (は|が|って)? (ある (ない)? (だ)? (た)? (か)?)? <*-end>", cost: -0.8, marks: [question], en: [{target: has anything changed +question, when: [question]}], de: [{target: hat sich etwas geändert +question, when: [question]}]}
  # Whether, and how often, something happens.
  - {source: "X:stem:verb た こと (は|って) <*-end>", level: verb-phrase, subject: hearer, cost: -0.2, marks: [experience, question], en: [{target: ever X +perfect +mid +question, when: [question]}], de: [{target: schon einmal X +perfect +mid +question, when: [question]}]}
  - {source: "X:clause:plain:verb:!past:!negative:!wish:!obligation:!polite:filled-を/!transitive こと って ある", level: verb-phrase, head: X, cost: -0.1, marks: [occasional], en: [sometimes X +mid, {target: ever X +mid, when: [question]}], de: manchmal X +mid}
  - {source: "X:clause:plain:!question:!polite (って|と いう|なんて) こと (は|も|が|って)? ある", level: verb-phrase, head: 可能, tight: true, cost: -0.3, marks: [embedding], en: "it *be possible X:that", de: "es *können sein X:that"}
  - {source: "X:clause:plain:!question:!polite (って|と いう|なんて) こと は ある ない (の|の だ)? (だろう)? (か|かな)", head: X, tight: true, cost: -0.6, marks: [question], en: "it *could be X:that +question", de: "es *können sein X:that +question"}
  - {source: "X:plain:!past:!polite:!question (よう な|と いう|と いっ た)? (ケース|場合|パターン) (が|も|は) ある", level: verb-phrase, cost: -0.3, marks: [occasional], en: sometimes X +mid, de: manchmal X +mid}
  - {source: "X:plain:!past:!polite:!question (よう な|と いう|と いっ た)? (ケース|場合|パターン) (が|も|は) (多い|よく ある)", level: verb-phrase, cost: -0.3, marks: [occasional], en: often X +mid, de: oft X +mid}
  - {source: "X:plain:!past:!polite:!question (よう な|と いう|と いっ た)? (ケース|場合|パターン) が ほとんど だ", level: verb-phrase, cost: -0.5, marks: [occasional], en: usually X +mid, de: meistens X +mid}
  - {source: "X:plain:!past:!polite:!question (よう な|と いう|と いっ た)? (ケース|場合|こと) (は|が) (少ない|まれ だ|稀 だ)", level: verb-phrase, cost: -0.3, marks: [occasional], en: rarely X +mid, de: selten X +mid}
  - {source: "(もし|万一|万が一)? X:sentence:!opened:!joined:plain:verb:!polite (よう な (場合|とき|時|際|ケース) (は|に は|で は)?|ケース で は|よう な こと が (あれ ば|あっ たら|ある たら)) Y:sentence", level: compound-sentence, tight: true, cost: -0.2, marks: [conditioned], en: "if X:present Y", de: "wenn X:present Y"}
  - {source: "X:clause:plain:verb:!polite:!past の (は|が|も) (初めて|はじめて) (で (し て)?)? <*-end>", level: verb-phrase, head: 初めて, cost: -0.2, en: "this *be the first time X:sub", de: "es *sein das erste Mal X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!polite の (は|も) (事実|本当|確か) だ", level: verb-phrase, head: 本当, cost: -0.3, marks: [embedding], en: "it *be true X:that", de: "es *stimmen X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!polite の (は|も) (当然|当たり前|もっとも) だ", level: verb-phrase, head: 当然, cost: -0.3, marks: [embedding], en: "it *be only natural X:that", de: "es *sein nur natürlich X:that"}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が の を 手伝う", level: verb-phrase, head: 手伝う, cost: -0.2, en: "が *help X:inf", de: "が *helfen dabei X:to"}
  - {source: "X:plain:verb:!past:!polite (癖|くせ|クセ) が ある", level: verb-phrase, cost: -0.3, marks: [occasional], en: "_ *have a habit of X:ing", de: "_ *neigen dazu X:to"}
  - {source: "X:plain:verb:!past:!polite (傾向|きらい) が ある", level: verb-phrase, cost: -0.3, marks: [occasional], en: "_ *tend X:to", de: "_ *neigen dazu X:to"}
  - {source: "X:plain:verb:!past:!polite:!negative (機会|チャンス) (が|は|も|って) ある", level: verb-phrase, cost: -0.15, en: "_ *have <a chance> X:to", de: "_ *haben <Gelegenheit +bare> X:to"}
  - {source: "X:plain:verb:!past:!polite の が (どうしても|どうも|ちょっと|少し|昔 から) (苦手|下手)", level: verb-phrase, cost: -0.2, marks: [root], en: _ *be just bad at X:ing, de: _ *können einfach schlecht X:inf}
  - {source: "X:sentence:!opened:!joined:plain:!polite 可能性 も <*-end>", cost: -0.4, en: "it *be also possible X:that", de: "es *sein auch möglich X:that"}
  - {source: "X:sentence:!opened:!joined:plain:past:!polite (の|こと) が きっかけ だ", level: verb-phrase, head: 始まる, cost: -0.5, marks: [embedding], en: "it all *start when X +past", de: "alles *an|fangen damit X:that +past"}
  - {source: "X:clause:plain:verb:past:!polite:!topic (お礼|お返し) に Y:clause:verb", level: simple-sentence, tight: true, cost: -0.4, marks: [complex], en: "Y as thanks for X:present:ing", de: "Y als Dank dafür X:that"}
  # What is told or known is a fact, also in the present.
  - {source: "X:clause:plain:verb:!past:!polite:!question:!transitive/filled-を:!ability:!wish:!@know こと (を|は|も) Y:clause:@say/@show/@know:takes-を:!filled-を:!filled-と", level: simple-sentence, slot: を, tight: true, cost: 0.5, en: Y X:that, de: Y X:that}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が:!topic の (は|って) Y:predicate:verb:@feel/@emotion:!transitive:!takes-は", level: simple-sentence, tight: true, cost: 0.2, marks: [complex, topic], en: "Y when X:shared", de: "Y, wenn X:shared"}
  - {source: "(問題|ネック) な の は X:noun:!wh だ", level: verb-phrase, head: 問題, cost: -0.5, en: "<the problem> *be X:nom:def", de: "<das Problem +definite> *sein X:nom:def"}
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>) (できる|やれる) こと <*-particle>", level: noun-phrase, head: 仕事, class: affair, cost: -0.3, en: whatever is possible +bare, de: das Möglich~ +definite}
  - {source: "(知る|分かる|わかる) ない こと (ばかり だ|だらけ だ|が 多い|が (たくさん|いっぱい) ある)", level: verb-phrase, head: 知る, subject: speaker, cost: -0.7, marks: [stative], en: は *have a lot to learn, de: は *wissen vieles noch nicht}
  - {source: "(何か)? (いい|良い) こと (が|でも)? ある た", level: verb-phrase, head: 起きる, cost: -0.7, marks: [past], en: "<something good> *happen +past", de: "<etwas Schönes +name> *passieren +past +sein"}
  - {source: "(何か)? (嫌|いや) な こと (が|でも)? ある た", level: verb-phrase, head: 起きる, cost: -0.7, marks: [past], en: "<something unpleasant> *happen +past", de: "<etwas Unangenehmes +name> *passieren +past +sein"}
  - {source: "(細かい|詳しい) (こと|事|ところ|点)", level: noun-phrase, head: 詳細, cost: -0.3, en: the details +plural, de: die Einzelheiten +plural +definite}
  - {source: "X:plain:verb:!past:!polite:!negative (予定|つもり) の <*-noun>", level: verb-phrase, cost: -0.3, marks: [plain], en: ["_ *plan X:to", {target: "_ *be due X:to", when: ["X:passive/inanimate/@begin-end/@arrive"]}], de: ["_ *wollen X:inf", {target: "_ *sollen X:inf", when: ["X:passive/inanimate/@begin-end/@arrive"]}]}
  - {source: "X:clause:plain:verb:!past:!polite:!negative:!progressive:!filled-が 理由 (が|は|も|なんて) ある", level: verb-phrase, head: ある, tight: true, cost: -0.2, en: "there *be <a reason> X:to", de: "es *geben <ein Grund>:acc X:to"}
  - {source: "X:clause:plain:verb:@communication/@cognition:transitive:!filled-を:!filled-と:!polite:!topic 内容", level: noun-phrase, head: こと, class: speech, tight: true, cost: -0.05, en: "*<the things +plural> X:rel", de: "*<das> X:rel"}
  # What people say, feel or conclude.
  - {source: "X:sentence:!opened:!joined:plain (と いう|って いう|って|と の) (噂|うわさ) (が|も) (ある|流れる て いる|出る て いる)", level: verb-phrase, head: ある, cost: -0.5, marks: [embedding], en: "there *be <a rumor> X:that", de: "es *geben <das Gerücht +definite>:acc X:that"}
  - {source: "X:sentence:!opened:!joined:plain (と いう|って いう|って|と の) (声|意見) (が|も) (ある|出る て いる|上がる て いる)", level: verb-phrase, head: 言う, cost: -0.5, marks: [embedding], en: "<some people +plural> *say X:that", de: "<manche +plural +bare +name> *sagen X:that"}
  - {source: "X:sentence:!opened:!joined:plain (と いう|って いう|って|と の) (声|意見) (が|も) 多い", level: verb-phrase, head: 言う, cost: -0.5, marks: [embedding], en: "<many people +plural> *say X:that", de: "<viele +plural +bare +name> *sagen X:that"}
  - {source: "X:sentence:!opened:!joined:plain (と いう|って いう|と の) 結論 に (なる|至る|達する)", level: verb-phrase, head: 決める, cost: -0.5, marks: [embedding], en: "we *conclude X:that", de: "wir *kommen zu dem Schluss X:that +sein"}
  - {source: "X:clause:plain:wish (と いう|って いう)? (気持ち|思い) (は|も|が) ある", level: verb-phrase, head: X, cost: -0.4, en: really X +mid, de: durchaus X +mid}
  - {source: "X:sentence:!opened:!joined:plain (と いう|って いう)? 実感 (が|は) (ある ない|湧く ない|わく ない)", level: verb-phrase, head: 感じる, cost: -0.5, marks: [embedding, negative], en: "it *feel as if X:sub +negative", de: "ich *haben nicht das Gefühl X:that"}
  - {source: "X:noun:@time/@money/@quantity:!wh (と いう|って いう|って|の) (約束|お約束) だ", level: verb-phrase, head: 約束する, cost: -0.5, en: we *agree on X +past, de: "wir *vereinbaren X:acc +past"}
  # How something is done, where that is changed or judged rather than known.
  - {source: "X:clause:verb:stem:!topic:!polite <verb-suffix> 方 <*-particle>", level: noun-phrase, head: 方法, tight: true, cost: 0.4, marks: [manner-of, "!noun"], en: "*<the way> X:sub", de: "*<die Art +definite> , wie X:sub ,"}
  - {source: "X:any:manner-of を Y:clause:@alter/@make", level: simple-sentence, slot: を, cost: -1, en: Y X, de: "Y X:acc"}
  - {source: "X:any:manner-of (が|は) Y:clause:@alter/@become/@value/@similarity", level: simple-sentence, slot: が, cost: -1, en: Y X, de: Y X}
  - {source: "(やる|する) こと が 少ない", level: verb-phrase, head: 持つ, cost: -0.7, en: は *have little to do, de: は *haben wenig zu tun}
  - {source: "X:plain:verb:!past:!polite:!question 場合 (が|も) ございます", level: verb-phrase, cost: -0.35, marks: [occasional],
     en: ["_ *may X:inf", {target: "_ *may have X:to", when: ["X:delegated"]}], de: [unter Umständen X +mid, {target: "_ *müssen unter Umständen X:inf", when: ["X:delegated"]}]}
  - {source: "X:clause:plain:verb:!past:!polite:!question:!filled-が こと を (禁じる|禁ずる)", level: verb-phrase, head: 示す, marks: [inanimate, stative], tight: true, cost: -0.5, en: "が *prohibit X:ing", de: "が *verbieten X:to"}
  # With no topic before it, a past clause and ことだ only state the fact.
  - {source: "(<start-*>|<conjunction-*>) X:clause:plain:past:verb:!polite:!topic:!wh こと だ <*-particle>", level: verb-phrase, head: X, cost: 0.2, en: X, de: X}
  - {source: "X:plain:verb:!past:!polite:!wh:!quoting 場合 では ない", level: verb-phrase, cost: -0.5, marks: [negative], en: "this *be no time X:present:to", de: "jetzt es *sein nicht die Zeit X:to"}
tests:
  - {ja: 私は泳ぐのが好きです。, en: "I like to swim.", de: "Ich schwimme gern."}
  - {ja: 私は歌うのが好きではありません。, en: "I don't like to sing.", de: "Ich singe nicht gern."}
  - {ja: 英語を話すのは難しい。, en: "It is difficult to speak English.", de: "Es ist schwierig, Englisch zu sprechen."}
  - {ja: 私は彼が走るのを見た。, en: "I saw him running.", de: "Ich habe gesehen, dass er läuft."}
  - {ja: 私は本を読む時間がない。, en: "I don't have time to read a book.", de: "Ich habe keine Zeit, ein Buch zu lesen."}
  - {ja: 彼が言ったことは本当です。, en: "What he said is true.", de: "Das, was er gesagt hat, ist wahr."}
  - {ja: 私はやるべきことがたくさんある。, en: "I have a lot to do.", de: "Ich habe viel zu tun."}
  - {ja: 私はそういうのが好きです。, en: "I like that kind of thing.", de: "Ich mag so etwas."}
  - {ja: 到着されたのは何時ですか。, speaker: clerk, en: "When did you arrive?", de: "Wann sind Sie angekommen?"}
  - {ja: 昨日買ったのが壊れました。, speaker: customer, en: "The one that I bought yesterday broke.", de: "Das, was ich gestern gekauft habe, ist kaputtgegangen."}
  - {ja: 荷物を置く場所はありますか。, speaker: customer, en: "Is there a place to leave my luggage?", de: "Gibt es einen Platz, um mein Gepäck abzustellen?"}
  - {ja: 聞いていた話と違います。, speaker: customer, en: "That is different from what I was told.", de: "Das ist anders als angekündigt."}
  - {ja: 何か必要なものはありますか。, speaker: A, en: "Do you need anything?", de: "Brauchen Sie etwas?"}
  - {ja: 英語を使うことってありますか。, speaker: A, en: "Do you ever speak English?", de: "Sprechen Sie manchmal Englisch?"}
  - {ja: 電車が遅れるケースが多いです。, speaker: A, en: "The train is often delayed.", de: "Der Zug hat oft Verspätung."}
  - {ja: 断る理由がない。, speaker: A, en: "There is no reason to say no.", de: "Es gibt keinen Grund, nein zu sagen."}
  - {ja: 高いという意見が多い。, speaker: A, en: "Many people say that it is expensive.", de: "Viele sagen, dass es teuer ist."}
  - {ja: 三時という約束でした。, speaker: A, en: "We agreed on 3 o'clock.", de: "Wir haben 3 Uhr vereinbart."}
  - {ja: やり方を変えよう。, speaker: A, en: "Let's change the way we do it.", de: "Ändern wir die Art, wie wir es machen."}
  - {ja: "もう決めたことなので。", speaker: A, en: "I have already decided.", de: "Ich habe mich schon entschieden."}
  - {ja: "お待ちいただく場合がございます。", speaker: clerk, en: "You may have to wait.", de: "Sie müssen unter Umständen warten."}
