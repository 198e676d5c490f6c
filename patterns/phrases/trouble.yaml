version: 1
# Things that are broken, missing or lost, and illness.
patterns:
  - {source: "<start-*> (全然|全く|まったく) (動く|反応 する) ない (の だ)? <*-end>", en: it doesn't work at all, de: es funktioniert überhaupt nicht}
  - source: (お湯|湯) (が|は) 出る ない
    level: verb-phrase
    head: 出る
    cost: -0.1
    marks: [negative]
    en: there *be no hot water
    de: es *kommen kein warmes Wasser
  - source: "X:noun の (お湯|湯) (が|は) 出る ない"
    level: verb-phrase
    head: 出る
    cost: -0.1
    marks: [negative]
    en: "there *be no hot water in X:def"
    de: "es *kommen aus X:def kein warmes Wasser"
  - {source: "水 (が|は)? 出る ない", level: verb-phrase, head: 出る, cost: -0.1, marks: [negative], en: there *be no water, de: es *kommen kein Wasser}
  - source: トイレ (が|の 水 が) 流れる ない
    level: verb-phrase
    head: 流れる
    cost: -0.1
    marks: [negative]
    en: <the toilet> *flush +negative
    de: <die Toilettenspülung> *funktionieren +negative
  - source: "X:noun:@device が 映る ない"
    level: verb-phrase
    head: 映る
    cost: -0.1
    marks: [negative]
    en: "X:def *show no picture"
    de: "X:def *zeigen kein Bild"
  - source: "X:noun (に|が) (繋がる|接続 できる) ない"
    level: verb-phrase
    head: 繋がる
    cost: -0.1
    marks: [negative]
    en: [{target: "I *can connect to X:def +negative", examples: [[Wi-Fi], [インターネット], [ネット]]}]
    de: [{target: "ich *bekommen <keine Verbindung> zu X:def", examples: [[Wi-Fi], [インターネット], [ネット]]}]
  - source: (<start-*>|<interjection-*>|<conjunction-*>|、|今日 は|本日 は) (どう|いかが) (なさいました|されました|しました|いたしました) か
    cost: -0.5
    marks: [question]
    en: [{target: what seems to be the problem +question, when: [clerk]}]
    de: [{target: was kann ich für Sie tun +question, when: [clerk]}]
  - source: "X:noun:!@relative-position に 落ちる て いる た"
    level: verb-phrase
    head: 落ちる
    cost: -0.1
    marks: [past]
    en: [が *be lying in X +past, {target: が *be lying at X +past, examples: [[position]]}]
    de: [が *liegen in X +past, {target: が *liegen an X +past, examples: [[position]]}]
  - source: "X:noun:@artifact/@document/@money:!@device (が|は|も) 入る て いる"
    level: verb-phrase
    head: ある
    cost: -0.1
    en: [there *be X (in に), {target: there *be X inside, when: [question]}]
    de: X *sein (in に) drin
  - {source: "中 に X:noun (が|は|も) 入る て いる", level: verb-phrase, head: ある, cost: -0.2, marks: [stative], en: X *be inside, de: X *sein darin}
  - {source: "X:noun:@measure (の 熱 が|熱 が) ある", level: verb-phrase, head: ある, en: は *have a temperature of X, de: は *haben X Fieber}
  - {source: (診る|診察 する) て (もらえる|いただける), level: verb-phrase, head: 診る, cost: -0.1, en: I *can see <a doctor>, de: ich *können zu einem Arzt}
  - {source: "(1日|一日) X:number 回", level: adverbial, cost: -0.1, en: X times a day, de: X^-mal täglich}
  - {source: "食後 に Y:!@consume", level: simple-sentence, cost: -0.2, en: Y after meals, de: Y nach dem Essen}
  - {source: 食前 に Y, level: simple-sentence, cost: -0.2, en: Y before meals, de: Y vor dem Essen}
  - source: "X:noun:@artifact/@document が (1 枚|1 つ|1 本|1 個) 足りる ない"
    level: verb-phrase
    head: 足りる
    cost: -0.2
    en: "X:indef *be missing"
    de: "X:indef *fehlen"
  - {source: "X:noun (に|には) 書く て ある", level: verb-phrase, head: 書く, cost: -0.1, marks: [impersonal], en: "が *be written on X:def", de: "が *stehen auf X:def"}
  - source: "X:noun (は|が|って)? (間違う|違う) て いる ない か"
    level: verb-phrase
    head: 間違う
    cost: -0.2
    marks: [question]
    en: X *be wrong +negative +question
    de: X *sein falsch +negative +question
  - source: (お腹|おなか|胃) の 調子 が (悪い|おかしい|いい ない)
    level: verb-phrase
    head: 痛い
    cost: -0.3
    en: は *have <an upset stomach>
    de: は *haben Magenbeschwerden
  - {source: "エラー (が)? 出る", level: verb-phrase, head: 出る, cost: -0.2, en: there *be <an error>, de: es *geben <eine Fehlermeldung>}
  - {source: 音 (が|も|は) 出る ない, level: verb-phrase, head: 出る, cost: -0.2, marks: [negative], en: there *be no sound, de: <der Ton> *funktionieren +negative}
  - {source: "コンセント (が)? 抜ける て いる", level: verb-phrase, head: 抜ける, cost: -0.2, marks: [stative], en: it *be unplugged, de: <der Stecker> *sein gezogen}
  - {source: "X:irrealis:progressive:@arrive ない (だろう)? か", level: verb-phrase, cost: -0.05, marks: [question], en: X +question, de: X +question}
  - {source: "X:irrealis:transitive:@handling/@put/@alter:!@use れる て いる ない", level: verb-phrase, cases: {が: を, は: を}, cost: -0.1, marks: [passive, negative], en: X +passive +perfect +negative, de: X +passive +past +negative}
  - {source: "X:noun (が|は) 見当たる ない", level: verb-phrase, head: 見つかる, cost: -0.2, marks: [negative], en: I *can find X +negative, de: ich *können X finden +negative}
  - {source: "(それ|あれ)? (は)? おかしい (な|なあ|です ね|ね) <*-end>", cost: -0.2, en: that's strange, de: das ist seltsam}
  - {source: "(今|さっき)? 揺れる た (よ)? ね", marks: [question], en: "there was a tremor, wasn't there +question", de: "es hat gebebt, oder +question"}
  - {source: "X:noun:@vehicle に 乗る と (いつも|すぐ)? 酔う", level: verb-phrase, head: 酔う, cost: -0.4, en: "が *get motion sick on X:plural", de: "が *werden in X:def reisekrank +sein"}
  - {source: "(よく|良く) なる", level: verb-phrase, head: 治る, cost: -0.1, marks: [change], en: が *get better, de: が *werden besser +sein}
  - {source: "X:noun:@drink/@card/@form/@ticket/@tool (が)? (なく て も|なし で|なし でも)", level: adverbial, cost: -0.3, en: "without X:indef", de: "ohne X:bare"}
  - {source: "X:noun:@document (が)? ない と Y:negative:ability", level: simple-sentence, cost: -0.5, en: "Y without X:indef", de: "ohne X:bare Y"}
  - {source: 妊娠 中 (でも|は|に), level: adverbial, cost: -0.4, en: during pregnancy, de: in der Schwangerschaft}
  - {source: "<start-*> 痛くて Y:sentence:negative", level: simple-sentence, cost: -0.4, en: Y because of the pain, de: Y vor Schmerzen}
  - {source: (立てません|立てない (の だ)?) <*-end>, level: verb-phrase, head: 立つ, cost: -0.2, marks: [ability, negative], en: が *can stand up +negative, de: が *können aufstehen +negative}
  - {source: "(病院|医者|お医者さん) (で|に) (診る|見る|みる) て もらう", level: verb-phrase, head: 行く, cost: -0.4, en: が *see <a doctor>, de: が *gehen zum Arzt +sein}
  - {source: "<start-*> 歩けます か <*-end>", cost: -0.2, marks: [question], en: [{target: can you walk +question, when: [clerk]}], de: [{target: können Sie gehen +question, when: [clerk]}]}
  - {source: "(二重 に|2 回|2 度) (引き落とす|請求 する|課金 する) れる て いる", level: verb-phrase, head: 請求する, cost: -0.5, marks: [passive], en: I *be charged twice (for が) +past, de: man *ab|buchen (が) doppelt +past}
  - {source: (今 の ところ|まだ) 届く て いる ない, level: verb-phrase, head: 届く, cost: -0.3, marks: [negative], en: が *arrive yet +perfect +negative, de: が *sein noch nicht da}
  - {source: "X:compound:@toiletry/@bedding/@tool/@furniture/@container が 足りる ない", level: verb-phrase, head: 足りる, en: "there *be not enough X:plural:bare", de: "X:plural:def *reichen +negative"}
  - source: "X:noun:@device/@fixture/@vehicle (が|は|も) (動く|作動 する|効く|利く|使える) ない"
    level: verb-phrase
    head: 動く
    cost: -0.2
    marks: [negative]
    en: "X:def *work +negative"
    de: "X:def *funktionieren +negative"
  - {source: "震度 X:number の 地震", level: noun-phrase, head: 地震, cost: -0.5, en: "*<an earthquake> of <intensity +bare> X", de: "*<ein Erdbeben> der Stärke X"}
  - {source: "X:noun:@trouble/@happening/@weather/@illness の (心配|恐れ|おそれ|危険) (は|が|も) ある", level: verb-phrase, head: ある, cost: -0.4, en: "there *be <a risk> of X:bare", de: "es *bestehen <eine Gefahr> durch X:indef"}
tests:
  - {ja: エレベーターが動きません。, en: The elevator doesn't work., de: Der Aufzug funktioniert nicht.}
  - {ja: お湯が出ません。, en: There is no hot water., de: Es kommt kein warmes Wasser.}
  - {ja: お怪我はありませんか。, speaker: clerk, en: "Are you hurt?", de: "Sind Sie verletzt?"}
  - {ja: 枕が一つ足りません。, en: A pillow is missing., de: Ein Kopfkissen fehlt.}
