version: 1
# Aspect, phase and degree: ている and its kin, and verbs or adjectives that follow a stem.
patterns:
  # After て
  - {source: "X:stem/irrealis て (は|も)? いる", level: verb-phrase, marks: [progressive], en: X +progressive, de: X +progressive}
  - {source: "X:stem:occupational て いる", level: verb-phrase, cost: -0.02, marks: [progressive], en: X, de: X}
  - {source: "X:stem:reporting て いる た", level: verb-phrase, marks: [progressive, past], en: X +past, de: X +past}
  - {source: "X:stem:settled た", level: verb-phrase, cost: -0.02, marks: [past], en: X +perfect, de: X}
  - {source: "X:stem:verb:!negative て しまう て (ね|さ)? <*-end>", level: verb-phrase, cost: 0.3, marks: [past, completive], en: X +past, de: X +past}
  # Denied, an act that has an end has not been done.
  - source: "X:stem:verb:!stative:!resultative:!passive:!ability:!occupational:@consume/@arrange/@trade/@give/@receive/@carry/@put/@make/@decide/@seek/@meet/@ask/@write/@show/@alter/@touch/completable て (は)? いる ない"
    level: verb-phrase
    cost: 0.6
    marks: [progressive, negative]
    en: X +perfect +negative
    de: X +perfect +negative
  # Denied, any other act on a thing has not been done either, unless it is one that goes on.
  - {source: "X:stem:verb:transitive:!stative:!passive:!ability:!occupational:!favour:!causative:!@use:!@feel:!@possess:!@work:!@wear:!@do:!@think:!@know:!@existence:!@motion て いる ない", level: verb-phrase, cost: 0.8, marks: [progressive, negative], en: X +perfect +negative, de: X +perfect +negative}
  - {source: "X:stem:ability:verb:transitive:!stative:!@know:!@perceive て いる ない", level: verb-phrase, cost: 0.8, marks: [progressive, negative], en: X +perfect +negative, de: X +past +negative}
  # What is simply there to be seen has no doer.
  - source: "X:stem:transitive て ある"
    level: verb-phrase
    cases: {が: を}
    cost: 0.07
    marks: [passive, progressive, resultant]
    en: [X +passive +perfect, {target: X +passive +perfect, when: [question, customer, "X:!@put:!@write"]}, {target: X +passive +progressive, when: [question, customer, wh, "X:@put"]}, {target: X +passive +progressive, examples: &on-show [[=置く], [=貼る], [=飾る], [=並べる], [=載せる], [=吊るす], [=敷く], [=止める], [write], [begin-end], [existence]]}]
    de: [X +passive +progressive, {target: X +passive +progressive, when: [question, customer]}, {target: X +passive +progressive, examples: *on-show}, {target: X +passive +past, examples: [[=替える], [=取り替える], [=交換する]]}]
  - {source: "X:noun:!@being:!wh (が|も) Y:clause:resultant:!filled-が", level: simple-sentence, slot: が, cost: -0.15, en: "as for X, Y", de: Y bei X}
  - {source: "X:noun:@thing/@place:!wh は Y:clause:resultant:!filled-が:@touch/@alter/@begin-end/@break", level: simple-sentence, slot: は, cost: -0.2, marks: [topic], en: "as for X, Y", de: Y bei X}
  # What has been paid, said or ordered beforehand is someone's doing.
  - source: "X:stem:transitive て ある"
    level: verb-phrase
    cases: {が: を}
    cost: 0.02
    marks: [stative]
    en: &seen-to [X +perfect, {target: X +perfect, when: [question, "!customer", "X:!@write"]}, {target: X +perfect, examples: [[say], [ask], [trade], [give], [=申し込む], [=予約する], [=手配する], [=押さえる], [=取る], [=残す]]}]
    de: *seen-to
  - source: "X:stem:transitive:!@write て (あります|ある (の だ)? (よ|わ)? <*-end>)"
    level: verb-phrase
    cases: {が: を}
    subject: speaker
    cost: 0.1
    marks: [stative]
    en: &own-doing [{target: X +perfect, when: ["!question"]}]
    de: *own-doing
  - {source: "X:noun:@thing を 置い て ある", level: verb-phrase, head: ある, cost: -0.1, en: "there *be X:indef", de: "es *geben X:acc:indef"}
  - {source: "X:noun:!@being:!nominalised:!wh:!pronoun (が|も) (書い|記載 し) て (ある|いる) ない", level: verb-phrase, head: 載る, cost: -0.3, marks: [negative], en: "X *be written (on に) +negative", de: "X *stehen (auf に) +negative"}
  - {source: "(置い|おい) て (ある|いる) ない", level: verb-phrase, head: ある, cases: {を: が}, cost: -0.3, marks: [negative], en: there *be が +negative, de: es *geben が +negative}
  - {source: "X:stem:!transitive て ある", level: verb-phrase, marks: [progressive], en: X +perfect, de: X +perfect}
  - {source: "X:stem て しまう", level: verb-phrase, marks: [completive], en: X, de: X}
  - {source: "X:stem:!ability て おく", level: verb-phrase, marks: [preparatory], en: X, de: X}
  - {source: "X:stem:verb て (みせます|みせる) (よ|から)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.1, marks: [intention], en: definitely X +future +mid, de: garantiert X +mid}
  - {source: "X:stem:verb:transitive (きり|っきり) (だ|で (ね)? <*-end>)", level: verb-phrase, marks: [progressive], en: X completely, de: X ganz}
  - {source: "X:stem て (おきます|おく (よ|ね|わ) <*-end>)", level: verb-phrase, subject: speaker, cost: -0.02, marks: [preparatory], en: X +future, de: X}
  - {source: "X:stem:verb て (おきます (か)?|おく) <*-end>", level: verb-phrase, subject: speaker, cost: -0.1, marks: [preparatory, offer, question], en: [{target: "_ *shall X:inf +question", when: &offered [question, "!wh"]}], de: [{target: "_ *sollen X:inf +question", when: *offered}]}
  - source: "X:stem:!ability て みる"
    level: verb-phrase
    marks: [attempt]
    en: [X, {target: "_ *try X:ing", examples: [[use], [make], [touch], [alter], [=電話する], [=掛ける], [=書く], [=話す], [=歩く], [=入れる], [=入れ直す]]}]
    de: [X, {target: mal X +mid, examples: [[cognition], [communication], [touch], [alter], [use], [put]]}]
  - {source: "X:stem て みる たい", level: verb-phrase, cases: {が: は}, marks: [wish], en: "_ *would like X:to", de: "_ *würden gern X:inf"}
  - {source: "(食べ|飲ん|召し上がっ) て みる", level: verb-phrase, head: 食べる, cost: -0.1, marks: [attempt], en: が *try を, de: が *probieren を}
  - {source: "X:stem:verb:!ability て (み ます|ご覧 に なります) (か)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.05, marks: [question, invitation], en: [{target: "_ *would like X:to +question", when: &try-it [question, "!wh", "!customer"]}], de: [{target: "_ *möchten mal X:inf +question", when: *try-it}]}
  - {source: "X:stem:verb:!ability て みる た (の (だ)?)? (か)? <*-end>", level: verb-phrase, subject: hearer, cost: 0.1, marks: [question, attempt], en: [{target: "_ *try X:ing +perfect +question", when: &tried [question, "!wh"]}], de: [{target: schon mal X +past +question +mid, when: *tried}]}
  - {source: "X:stem:verb て いく", level: verb-phrase, cost: 0.15, en: X, de: X}
  - source: "X:stem:verb て (くる|まいる|参る)"
    level: verb-phrase
    cost: 0.15
    en: [X, {target: "_ *go and X:inf", examples: [[=買う], [=取る], [=見る], [=呼ぶ], [=探す], [=洗う]]}]
    de: [X, {target: "_ *gehen X:inf", examples: [[=買う], [=取る], [=呼ぶ], [=探す]]}]
  - {source: "X:stem:change て (くる|まいる|参る) た", level: verb-phrase, marks: [past], en: X +progressive, de: langsam X +mid}
  - {source: "X:stem:verb:@know/@feel/conjecture て くる た", level: verb-phrase, cost: 0.5, marks: [past], en: [{target: "_ *start X:to +progressive", examples: &dawning [[=分かる], [=思える], [=見える], [=感じる], [=疲れる], [=飽きる], [=焦る], [=緊張する]]}], de: [{target: langsam X +mid, examples: *dawning}]}
  - {source: "X:plain (よう な)? 気 が し て くる た", level: verb-phrase, cost: -0.4, marks: [conjecture, first-person], en: "I *start to feel X:that +progressive", de: "ich *haben langsam <das Gefühl> X:that"}
  # What is sent or said this way comes from somebody else.
  - {source: "X:stem:verb て くる", level: verb-phrase, cost: 0.3, marks: [favour], en: &incoming [{target: X, examples: [[=送る], [=電話する], [=連絡する], [=要求する], [=メールする], [=返す], [=求める], [=提案する], [=誘う], [=言う]]}], de: *incoming}
  - source: "X:stem:@change:!change て (くる|まいる|参る) (た|て しまう (た|て <*-end>))"
    level: verb-phrase
    marks: [past]
    en: [X +perfect, {target: "_ *start X:to +perfect", examples: [[=降る]]}]
    de: [X +perfect, {target: "_ *an|fangen X:to +perfect", examples: [[=降る]]}]
  - {source: "X:stem:@conduct/@stay/@use/@think て (くる|まいる|参る) た", level: verb-phrase, marks: [past], en: X +perfect, de: X +perfect}
  - {source: "X:stem て (ばかり|ばっかり) (いる|だ|で (ね|さ)? <*-end>)", level: verb-phrase, marks: [progressive], en: always X +progressive +mid, de: ständig X +mid}
  - {source: "X:stem:verb つつ ある", level: verb-phrase, marks: [progressive], en: gradually X +progressive +mid, de: allmählich X +mid}

  # Experience, and the moment of an action
  - source: "X:stem:!negative た こと (が|は|も)? ある"
    level: verb-phrase
    marks: [experience]
    en: [X +perfect, {target: ever X +perfect +mid, when: [question]}]
    de: schon einmal X +perfect +mid
  - {source: "X:stem た こと (が|は|も)? ない", level: verb-phrase, marks: [experience, negative], en: never X +perfect +mid, de: noch nie X +perfect +mid}
  - source: "(行く|いく|行っ) た こと (が|は|も)? ある"
    level: verb-phrase
    head: 行く
    marks: [experience]
    en: [が *be (to に) +perfect, {target: が ever *be (to に) +perfect, when: [question]}]
    de: が schon einmal *sein (in に) +past
  - {source: "(行く|いく|行っ) た こと (が|は|も)? ない", level: verb-phrase, head: 行く, marks: [experience, negative], en: が never *be (to に) +perfect, de: が noch nie *sein (in に) +past}
  - {source: "(一度も|1度も|一回も|1回も|まだ) Y:experience:negative", level: simple-sentence, en: Y, de: Y}
  - {source: "X:plain:!past:!wish:!obligation:!adjectival こと (が|も) ある", level: verb-phrase, marks: [occasional], en: sometimes X +mid, de: manchmal X +mid}
  - {source: "(時々|ときどき|たまに|時には) Y:sentence:occasional", level: simple-sentence, en: Y, de: Y}
  - {source: "X:plain:!past (場合|時|とき) (が|も) ある", level: verb-phrase, marks: [conjecture], en: "_ *may X:inf", de: manchmal X +mid}
  - {source: "X:plain:!past:!wish:!obligation こと が 多い", level: verb-phrase, en: often X +mid, de: oft X +mid}
  - {source: "X:stem た (ばかり|ところ|とこ|ばっかり) (だ|<*-end>|よ)", level: verb-phrase, marks: [past, immediate], en: just X +perfect +mid, de: gerade X +perfect +mid}
  - {source: "X:noun:!wh:!nominalised と いっ た ところ (だ|だろう (か)?|かな)", level: verb-phrase, cost: -0.8, en: "が *be roughly X:nom +statement", de: "が *sein ungefähr X:nom +statement"}
  - source: "X:plain:verb:!past:!ability:!conjecture:!favour:!passive:!@existence:!@quality (ところ|とこ) (だ (よ|ね|が|けど)? <*-end>|だ (から|ので)|なんです|<*-end>|よ)"
    level: verb-phrase
    marks: [immediate]
    en: ['_ *be "just about" X:to', {target: just X +mid, when: ["X:progressive"]}]
    de: ["_ *wollen gerade X:inf", {target: gerade X +mid, when: ["X:progressive"]}]
  - {source: "X:plain:verb:!past:!progressive ところ だ た", level: verb-phrase, marks: [past, averted], en: almost X +past +mid, de: fast X +past +subjunctive +mid}
  - {source: "X:stem:verb て いる (最中|途中) だ", level: verb-phrase, cost: -0.1, marks: [progressive], en: "_ *be in the middle of X:ing", de: gerade X +mid}
  - {source: "X:bare 中 だ", level: verb-phrase, cost: 0.1, marks: [progressive], en: currently X +progressive +mid, de: gerade X +mid}
  - {source: "X:bare 済み だ", level: verb-phrase, marks: [past], en: already X +perfect +mid, de: bereits X +perfect +mid}
  - {source: "X:stem:verb:!passive:@motion/@conduct/@consume/@communication/@perceive た (もの|もん) だ (た)?", level: verb-phrase, cost: 0.3, marks: [past], en: "_ *use X:to +past", de: früher X +past +mid}
  - {source: "X:plain:past/negative まま だ", level: verb-phrase, en: still X +present +progressive +mid, de: immer noch X +present +progressive +mid}
  - {source: "X:stem:verb:!transitive (っぱなし|っ放し|ぱなし) (だ|に なる て いる|<*-end>)", level: verb-phrase, en: "_ *keep X:ing", de: die ganze Zeit X +mid}
  - source: "X:stem:transitive:!humble ((っぱなし|っ放し|ぱなし)|た まま) (だ|に なる て いる|<*-end>)"
    level: verb-phrase
    cases: {が: を, は: を}
    cost: -0.1
    marks: [passive, progressive, resultant]
    en: still X +passive +progressive +mid
    de: immer noch X +passive +progressive +mid
  - {source: "(つけ|点け|付け) (っぱなし|っ放し|ぱなし|た まま) に する", level: verb-phrase, head: 残す, en: が *leave を on, de: が *an|lassen を}
  - {source: "(開け|あけ) (っぱなし|っ放し|ぱなし|た まま) に する", level: verb-phrase, head: 残す, en: が *leave を open, de: が *lassen を offen}
  - {source: "(置き|おき) (っぱなし|っ放し|ぱなし) に する", level: verb-phrase, head: 残す, en: が *leave を, de: が *lassen を liegen}
  - {source: "(出し|流し) (っぱなし|っ放し|ぱなし) に する", level: verb-phrase, head: 残す, en: が *leave を running, de: が *lassen を laufen}
  - {source: "X:stem:verb (そう に なる|かける)", level: verb-phrase, cost: 0.1, marks: [averted], en: almost X +mid, de: fast X +mid}
  - {source: "(たった今|ちょうど|ちょうど今|今ちょうど) Y:sentence:immediate", level: simple-sentence, en: Y, de: Y}
  - {source: "(もう少しで|もうちょっとで|危うく|あやうく) Y:sentence:averted", level: simple-sentence, en: Y, de: Y}

  # After a stem
  - {source: "X:stem:verb (始める|はじめる)", level: verb-phrase, en: "_ *start X:to", de: "_ *an|fangen X:to"}
  - {source: "X:stem:verb (出す|だす)", level: verb-phrase, cost: 0.3, en: "_ *start X:to", de: "_ *an|fangen X:to"}
  - {source: "X:stem:verb (続ける|つづける)", level: verb-phrase, en: "_ *keep X:ing", de: weiter X +mid}
  - {source: "X:stem:verb (終わる|終える|おわる)", level: verb-phrase, marks: [finished], en: "_ *finish X:ing", de: X zu Ende}
  - {source: "X:stem:verb (直す|なおす)", level: verb-phrase, cost: 0.1, en: X again, de: noch einmal X +mid}
  - {source: "X:stem:verb (忘れる|わすれる)", level: verb-phrase, en: "_ *forget X:to", de: "_ *vergessen X:to"}
  - {source: "X:stem:verb (合う|あう)", level: verb-phrase, cost: 0.2, en: X each other, de: X einander}
  - {source: "X:stem:verb (切る|きる)", level: verb-phrase, cost: 0.3, en: X completely, de: X ganz}
  - {source: "X:stem:verb (損なう|損ねる|そこなう|そこねる|そびれる)", level: verb-phrase, en: "_ *fail X:to", de: "_ *versäumen X:to"}
  - {source: "X:stem:verb (慣れる|なれる)", level: verb-phrase, cost: 0.1, marks: [stative], en: '_ *be "used" to X:ing', de: "_ *sein es gewohnt X:to"}
  - {source: "X:stem/bare:verb (すぎる|過ぎる|(すぎ|過ぎ) だ)", level: verb-phrase, en: X too much, de: [X zu viel, {target: X zu sehr, examples: [[cognition], [relate], [touch], [alter]]}]}
  - {source: "X:root (すぎる|過ぎる|(すぎ|過ぎ) だ)", level: verb-phrase, marks: [verb, "!adjective", "!adjectival"], en: too X +degree, de: X zu +degree}
  - {source: "X:stem:transitive:!@motion:!@begin-end (やすい|易い)", level: verb-phrase, cases: {を: が}, marks: [adjective, "!verb"], en: "が *be easy X:to", de: "が *sein leicht X:to"}
  - {source: "X:stem:transitive:!@motion:!@begin-end (にくい|難い|づらい|辛い|がたい)", level: verb-phrase, cases: {を: が}, marks: [adjective, "!verb"], en: "が *be hard X:to", de: "が *sein schwer X:to"}
  # What happens, happens easily. What is done, is easy to do.
  - source: "X:stem:verb:!transitive/@motion/@begin-end (やすい|易い)"
    level: verb-phrase
    marks: [adjective, "!verb"]
    en: [X easily, {target: "_ *can X:inf easily", examples: [[go], [arrive], [ride], [meet]]}]
    de: [X leicht, {target: "_ *können gut X:inf", examples: [[go], [arrive], [ride], [meet]]}]
  - {source: "X:stem:verb:!transitive/@motion/@begin-end (にくい|難い|づらい|辛い|がたい)", level: verb-phrase, marks: [adjective, "!verb"], en: X easily +negative, de: X nicht so leicht}
  - {source: "X:stem/bare:verb がち だ", level: verb-phrase, en: "_ *tend X:to", de: "_ *neigen dazu X:to"}
  - {source: "(分かる|わかる) (にくい|づらい)", level: verb-phrase, head: 難しい, en: が *be hard to understand, de: が *sein schwer verständlich}
  - {source: "(分かる|わかる) (やすい|易い)", level: verb-phrase, head: 簡単, en: が *be easy to understand, de: が *sein leicht verständlich}
  - {source: "(行く|アクセス する) (やすい|易い)", level: verb-phrase, head: 便利, en: が *be easy to reach, de: が *sein gut erreichbar}
  - {source: "X:stem:@live/@stay/@work (やすい|易い)", level: verb-phrase, cost: -0.2, marks: [adjective, "!verb"], en: "it *be easy X:to (in が)", de: "man *können gut X:inf (in が)"}
  # まだです denies what the topic leads one to expect.
  - {source: "X:noun:@activity/@price/verbal:!pronoun (は|が|も) まだ だ", level: verb-phrase, head: 済む, cost: -0.4, marks: [negative], en: "X *be done yet +perfect +negative", de: "X *sein noch nicht erledigt"}
  - {source: "X:bare:@arrange/@trade/@write/@ask/@decide (は|が|も) まだ だ", level: verb-phrase, cost: -0.4, marks: [negative], en: X yet +perfect +negative, de: X noch +perfect +negative}
  - {source: "X:noun:@room/@bath/@document (は|が|も) まだ だ", level: verb-phrase, head: 済む, cost: -0.4, marks: [negative], en: "X *be ready yet +negative", de: "X *sein noch nicht fertig"}
  - {source: "X:noun:@vehicle/@person:!pronoun (は|が) まだ だ", level: verb-phrase, head: 来る, cost: -0.4, marks: [negative], en: "X *be here yet +negative", de: "X *sein noch nicht da"}
  - {source: "((つい|点い) た まま|(つけ|点け) た まま|(つき|点き|つけ|点け|付け) っぱなし) (だ|に なる て いる|で (ね)? <*-end>)", level: verb-phrase, head: つく, cost: -0.5, en: が *be still "on", de: が *sein noch "an"}
  # いる is often swallowed.
  - {source: "X:stem:verb て た", level: verb-phrase, cost: 1.0, marks: [progressive, past], en: X +progressive +past, de: X +progressive +past}
  - {source: "X:stem:verb て ます", level: verb-phrase, cost: 0.5, marks: [progressive, plain], en: X +progressive, de: X +progressive}
  # What has become so, is so.
  - {source: "X:adjective:stem:!negative:!wish なる て いる", level: verb-phrase, cost: 0.6, en: [{target: X, when: [clerk, "X:!@cost"]}], de: [{target: X, when: [clerk, "X:!@cost"]}]}
  # What was put somewhere and is still there, was left there.
  - {source: "((掛け|かけ|入れ|置い|載せ|乗せ|挿し|差し|しまっ|挟ん|吊るし) た まま|(掛け|かけ|入れ|置き|おき|載せ|挿し|差し|止め|停め) っぱなし) (で (ね)? <*-end>|だ (た)?|に する て しまう (た|て <*-end>))", level: verb-phrase, head: 残す, subject: speaker, cost: -0.6, marks: [past],
     en: [{target: "が *leave を (in に) +past", when: ["!clerk"]}], de: [{target: "が *lassen を (in に) +past", when: ["!clerk"]}]}
  - {source: "X:noun:@dish/@drink/@artifact:!pronoun (は|が|も|って|、) まだ だ", level: verb-phrase, head: 来る, cost: -0.4, marks: [negative], en: "X:def *be here yet +negative", de: "X:def *sein noch nicht da"}
  - {source: "X:noun:@meal:!pronoun (は|が|も) まだ だ", level: verb-phrase, head: 食べる, cost: -0.4, marks: [negative], en: [{target: "I *have X:bare yet +perfect +negative", when: ["!question"]}], de: [{target: "ich *haben noch X:acc:bare +past +negative", when: ["!question"]}]}
  - {source: "(<start-*>|、) (一度 も|1 度 も|まだ|まだ 一度 も)? (行く|行っ) た こと (が|は)? ない", level: verb-phrase, head: 行く, cost: -0.2, marks: [experience, negative], en: が never *be there +perfect, de: が noch nie *sein dort +past}
  - {source: "X:clause:stem:verb:!passive て いる (ところ|最中) で (し て)? <*-end>", level: verb-phrase, head: X, cost: -0.6, marks: [progressive], en: currently X +progressive +mid, de: gerade X +mid}
  - {source: "(今|ただいま|現在|ちょうど) X:clause:plain:progressive:!past:!polite:!negative ところ (だ|で)", level: verb-phrase, head: X, cost: -0.8, en: X right now, de: gerade X +mid}
  # An errand that is over.
  - {source: "X:stem:verb:transitive:@trade/@receive/@perceive/@seek/@meet/@ask/@make て くる た", level: verb-phrase, cost: 0, marks: [past], en: X +past, de: X +past}
  # ところ after ている is a moment, whatever follows it.
  - {source: "X:plain:progressive:verb:!polite:!past:!stative:!@exist:!@possess:!@relate (ところ|とこ) (だ|<*-end>)", level: verb-phrase, cost: 0.05, marks: [immediate], en: just X +mid, de: gerade X +mid}
  - {source: "X:plain:progressive:verb:!polite:!past:!stative:!@existence (ところ|とこ) で 、", level: verb-phrase, cost: -0.4, marks: [immediate, linking], en: just X +mid, de: gerade X +mid}
  - {source: "X:stem た こと (が|は|も)? ある (の だ)? (よね|ね|でしょ) <*-end>", level: verb-phrase, cost: -0.1, marks: [experience, tagged], en: [{target: "X before, right? +perfect", when: [question]}], de: [{target: "schon einmal X, oder? +perfect +mid", when: [question]}]}
  - {source: "X:plain:verb:!past:!polite:!negative:!obligation こと (は|って) ない (の だ|の)? (だろう)? (か|<*-end>)", level: verb-phrase, subject: hearer, cost: -0.3, marks: [occasional, question], en: [{target: ever X +mid +question, when: &ever [question, "!wh", "!customer", "X:@feel/@think/@work/@conduct/wish/@emotion"]}], de: [{target: manchmal X +mid +question, when: *ever}]}
  - {source: "X:plain:verb:!past:!polite:!obligation:!transitive/change こと は ある", level: verb-phrase, cost: 0.1, marks: [occasional], en: [{target: sometimes X +mid, when: ["!question"]}], de: [{target: manchmal X +mid, when: ["!question"]}]}
  # What has been left as it was.
  - {source: "((出|流れ|出し|流し) っぱなし|(出|出し|流し) た まま) (だ|に なる て いる|で (ね)? <*-end>)", level: verb-phrase, head: 流れる, cost: -0.6, marks: [inanimate], en: "が *be still running", de: "が *laufen immer noch +sein"}
  - {source: "((開き|あき|開け|あけ) っぱなし|(開い|あい|開け|あけ) た まま) (だ|に なる て いる|で (ね)? <*-end>)", level: verb-phrase, head: 開く, cost: -0.6, marks: [inanimate], en: "が *be still open", de: "が *sein noch offen"}
  - {source: "(置い|入れ|預け|載せ) た まま で (も)? (いい|よろしい|大丈夫 (だ)?|構う ない|結構 だ)", level: verb-phrase, head: 残す, cost: -0.7, marks: [permission], en: "が *can leave を:def there (in に)", de: "が *können を:def dort (in に) lassen"}
  - {source: "(着|履い|はい|つけ|付け|かぶっ) た まま で (も)? (いい|よろしい|大丈夫 (だ)?|構う ない|結構 だ)", level: verb-phrase, head: 着る, cost: -0.7, marks: [permission], en: "が *can keep を:def on", de: "が *können を:def anlassen"}
  - {source: "X:noun:@booking/@service/@act/@money:verbal:!pronoun:!wh (は|が|も|って|、) (ちゃんと|きちんと|無事 に)? できる て いる", level: verb-phrase, head: 済む, cost: -1.0, marks: [topic], en: [{target: "X:def *go through +perfect", examples: [[=予約], [=支払い], [=決済], [=登録], [=注文], [=申し込み], [=キャンセル], [=送信], [=振り込み], [=変更]]}], de: [{target: "X:def *klappen +past", examples: [[=予約], [=支払い], [=決済], [=登録], [=注文], [=申し込み], [=キャンセル], [=送信], [=振り込み], [=変更]]}]}
  - {source: "X:noun:@room/@meal/@food/@car/@spot/@bath の (ご)? (準備|用意) (は|が|も|って) (もう)? (できる|整う) (て いる|た)", level: verb-phrase, head: 済む, cost: -0.8, marks: [topic], en: "X:def *be ready", de: ["X:def *sein fertig", {target: "X:def *stehen bereit", when: ["X:@car"]}]}
  - {source: "X:noun:!wh を (出し|流し) (っぱなし|た まま) (だ|で (ね)? <*-end>)", level: verb-phrase, head: 残す, subject: speaker, cost: -0.7, marks: [past], en: "が *leave X:def running +past", de: "が *lassen X:acc:def laufen +past"}
  - {source: "X:noun:!wh を (つけ|点け) (っぱなし|た まま) (だ|で (ね)? <*-end>)", level: verb-phrase, head: 残す, subject: speaker, cost: -0.7, marks: [past], en: "が *leave X:def on +past", de: "が *an|lassen X:acc:def +past"}
  - {source: "X:noun:!wh を (開け|あけ) (っぱなし|た まま) (だ|で (ね)? <*-end>)", level: verb-phrase, head: 残す, subject: speaker, cost: -0.7, marks: [past], en: "が *leave X:def open +past", de: "が *lassen X:acc:def offen +past"}
  - {source: "(入っ|挟まっ|詰まっ|吸い込ま れ) た まま (出 て くる|戻っ て くる|取る える|抜く える|取れる|抜ける) ない", level: verb-phrase, head: 詰まる, cost: -0.7, marks: [inanimate, negative], en: "が *be stuck (in に)", de: "が *fest|stecken (in に)"}
  - {source: "X:stem:transitive:@arrange/@trade/@ask/@say/@give て ある (<*-particle>|<*-auxiliary>)", level: verb-phrase, subject: speaker, cases: {が: を}, cost: 0, marks: [stative], en: [{target: X +perfect, when: [customer, "!question"]}, {target: X +perfect, when: [customer, "X:@arrange"]}], de: [{target: X +perfect, when: [customer, "!question"]}, {target: X +perfect, when: [customer, "X:@arrange"]}]}
  - {source: "(一度|1 度|一回|1 回) も X:stem:verb:!stative て (は)? いる ない", level: verb-phrase, cost: -0.4, marks: [negative, progressive], en: never X +perfect +mid, de: noch nie X +perfect +mid}
  - {source: "X:stem:transitive た まま に (する|し て おく)", level: verb-phrase, cost: 0.2, marks: [preparatory], en: X, de: X}
  - {source: "乗っ た まま で (も)? (いい|よろしい|大丈夫 (だ)?|構う ない|結構 だ)", level: verb-phrase, head: 乗る, cost: -0.7, marks: [permission], en: "が *can stay on board", de: "が *können einfach sitzen bleiben"}
  - {source: "(座っ|お かけ に なっ|おかけ に なっ) た まま で (も)? (いい|よろしい|大丈夫 (だ)?|構う ない|結構 だ)", level: verb-phrase, head: 座る, cost: -0.7, marks: [permission], en: "が *can stay seated", de: "が *können sitzen bleiben"}
tests:
  - {ja: 彼は寝ている。, en: He is sleeping., de: Er schläft.}
  - {ja: 私は京都に行ったことがない。, en: I have never been to Kyoto., de: Ich war noch nie in Kyoto.}
  - {ja: 私は一度も寿司を食べたことがない。, en: I have never eaten sushi., de: Ich habe noch nie Sushi gegessen.}
  - {ja: 私は着いたばかりです。, en: I have just arrived., de: Ich bin gerade angekommen.}
  - {ja: 私はもう少しで転ぶところだった。, en: I almost fell., de: Ich wäre fast hingefallen.}
  - {ja: 彼は泳ぎ始めた。, en: He started to swim., de: Er hat angefangen zu schwimmen.}
  - {ja: 彼女は歌い続けた。, en: She kept singing., de: Sie hat weiter gesungen.}
  - {ja: この部屋は高すぎます。, en: This room is too expensive., de: Dieses Zimmer ist zu teuer.}
  - {ja: この本は読みやすい。, en: This book is easy to read., de: Dieses Buch ist leicht zu lesen.}
  - {ja: この町は住みやすい。, en: It is easy to live in this town., de: Man kann gut in dieser Stadt wohnen.}
  - {ja: 彼は死んじゃった。, en: He died., de: Er ist gestorben.}
  - {ja: 彼は走りすぎだ。, en: He runs too much., de: Er läuft zu viel.}
  - {ja: 私はまだ食べていません。, en: "I haven't eaten yet.", de: "Ich habe noch nicht gegessen."}
  - {ja: お部屋はまだですか。, speaker: customer, en: "Isn't the room ready yet?", de: "Ist das Zimmer noch nicht fertig?"}
  - {ja: ホテルはもう予約してあります。, speaker: customer, en: "I have already booked the hotel.", de: "Ich habe das Hotel schon gebucht."}
  - {ja: 電気がついたままです。, speaker: customer, en: "The light is still on.", de: "Das Licht ist noch an."}
  - {ja: 荷物はフロントに預けてあります。, speaker: customer, en: "I have left my luggage at the front desk.", de: "Ich habe mein Gepäck an der Rezeption abgegeben."}
  - {ja: 夕飯もまだなんですよ。, speaker: customer, en: "I haven't had dinner yet.", de: "Ich hatte noch kein Abendessen."}
  - {ja: 私が在庫を確認しているところでして。, speaker: clerk, en: "I am currently checking the stock.", de: "Ich überprüfe gerade den Lagerbestand."}
  - {ja: "私はもう資料を作ってあります。", speaker: A, en: "I have already put together documents.", de: "Ich habe schon Unterlagen erstellt."}
  - {ja: "窓が開けてある。", speaker: A, en: "The window has been opened.", de: "Das Fenster ist geöffnet."}
  - {ja: "再起動してみた？", speaker: A, en: "Have you tried restarting it?", de: "Hast du es schon mal neu gestartet?"}
  - {ja: "分かってきた。", speaker: A, en: "I am starting to understand.", de: "Ich verstehe langsam."}
  - {ja: "彼は料理を作っている最中だった。", speaker: A, en: "He was in the middle of making food.", de: "Er hat gerade Essen zubereitet."}
  - {ja: "窓は開けてあります。", speaker: customer, en: "The window has been opened.", de: "Das Fenster ist geöffnet."}
  - {ja: "会議室は取ってあるよ。", speaker: A, en: "I have booked a meeting room.", de: "Ich habe einen Besprechungsraum reserviert."}
  - {ja: "水が出っぱなしなんです。", speaker: customer, en: "The water is still running.", de: "Das Wasser läuft immer noch."}
  - {ja: "荷物は置いたままでいいですか。", speaker: customer, en: "Can I leave the luggage there?", de: "Kann ich das Gepäck dort lassen?"}
  - {ja: "予約ってちゃんとできてますか。", speaker: customer, en: "Has the reservation gone through?", de: "Hat die Reservierung geklappt?"}
  - {ja: "座ったままでいいですか。", speaker: customer, en: "Can I stay seated?", de: "Kann ich sitzen bleiben?"}
  - {ja: 傘を借りっぱなしなんです。, speaker: customer, en: "The umbrella is still borrowed.", de: "Der Regenschirm ist immer noch ausgeliehen."}
