version: 1
# Asking for things, choosing and confirming.
words:
  - ja: [お願いする, おねがいする, お願い申し上げる, 御願いする]
    pos: verb
    class: ask
    marks: [stative]
    en:
      - I *would like that
      - {target: "I *would like を:indef", when: [を]}
      - {target: I *would like を, when: [は]}
      - {target: I *would like で, when: [で, "!を"]}
      - {target: I *ask に for を, examples: [personに], when: [に, を]}
      - {target: I *ask に, examples: [personに], when: [に, "!を"]}
      - {target: I *need を, when: [clerk, を]}
      - {target: "please you *complete を:def +imperative", examples: &formalities [=手続きを, =お手続きを, =受付を, =登録を, =チェックインを], when: [clerk]}
      - {target: "please you *take care of を:def +imperative", examples: &payments [=精算を, =支払いを, =会計を], when: [clerk]}
      # Told of, and not uttered, it is a plain act of asking.
      - {target: が *ask (に) (for を), when: [past, "!wish", "!request"]}
      - {target: が *ask (に) (for を), when: [attempt, "!wish", "!request"]}
      - {target: が *ask (に) (for を), when: [progressive, "!clerk", "!wish", "!は"]}
    de:
      - ich *hätten das gern
      - {target: ich *hätten gern を, when: [を]}
      - {target: ich *hätten gern を, when: [は]}
      - {target: ich *hätten gern で, when: [で, "!を"]}
      - {target: ich *bitten に um を, examples: [personに], when: [に, を]}
      - {target: ich *bitten に, examples: [personに], when: [に, "!を"]}
      - {target: ich *brauchen を, when: [clerk, を]}
      - {target: "bitte Sie *erledigen を:def +imperative", examples: *formalities, when: [clerk]}
      - {target: "bitte Sie *erledigen を:def +imperative", examples: *payments, when: [clerk]}
      - {target: が *bitten (に) um を, when: [past, "!wish", "!request"]}
      - {target: が *bitten (に) um を, when: [attempt, "!wish", "!request"]}
      - {target: が *bitten (に) um を, when: [progressive, "!clerk", "!wish", "!は"]}
  - ja: [お願いしたい, おねがいしたい]
    pos: adjective
    class: ask
    en:
      - I *would like that
      - {target: "I *would like を:indef", when: [を]}
      - {target: I *would like を, when: [は]}
      - {target: I *would like で, when: [で, "!を"]}
    de:
      - ich *hätten gern das
      - {target: ich *hätten gern を, when: [を]}
      - {target: ich *hätten gern を, when: [は]}
      - {target: ich *hätten gern で, when: [で, "!を"]}
  - ja: [お願いできる, お願い出来る, おねがいできる]
    pos: verb
    class: ask
    marks: [stative]
    en:
      - you *could do that
      - {target: I *could have を, when: [を]}
      - {target: I *could have を, when: [は]}
      - {target: I *could have で, when: [で, "!を"]}
      - {target: we *could ask に (for を), examples: [beingに], when: [に]}
    de:
      - Sie *könnten das übernehmen
      - {target: ich *könnten を bekommen, when: [を]}
      - {target: ich *könnten を bekommen, when: [は]}
      - {target: ich *könnten で bekommen, when: [で, "!を"]}
      - {target: wir *könnten に (um を) bitten, examples: [beingに], when: [に]}
  - {ja: [お願いしてある, お願いしたことがある], pos: verb, class: ask, marks: [stative], en: "が *ask (に) (for を:indef) +perfect", de: "が *bitten (に) um を:indef +perfect"}

patterns:
  # Requests for things.
  - source: (ください|下さい|くださいませ)
    level: verb-phrase
    head: 頼む
    cost: -0.55
    marks: [request, clitic]
    en: ["I *would like を:indef", {target: please you *give me を +imperative, when: ["!customer"]}]
    de: [ich *hätten gern を, {target: bitte Sie *geben mir を +imperative, when: ["!customer"]}]
  - source: "X:noun (を)? 願う する (ね)? <*-end>"
    cost: 0.2
    marks: [request]
    en: [{target: "X:def, please", when: [clerk]}, {target: "X, please", examples: [[会計], [勘定], [count], [headcount]]}]
    de: [{target: "X:acc:def, bitte", when: [clerk]}, {target: "X:acc, bitte", examples: [[会計], [勘定], [count], [headcount]]}]
  - source: "X:noun で (よろしく)? 願う する"
    level: verb-phrase
    head: 頼む
    marks: [request, chosen]
    en: ["I *would like X:indef", {target: I *would like something in X, when: ["X:@city/@district"]}, {target: I *would like something for X, when: ["X:@sum"]}, {target: I *would like it for X, when: ["X:@headcount/@time"]}, {target: "I *would like it by X:bare", examples: &channels [[=メール], [=郵送], [=電話], [=ファックス], [=FAX], [=速達]]}, {target: "X, please", when: [clerk]}]
    de:
      - "ich *hätten gern X:indef"
      - {target: ich *hätten gern etwas in X, when: ["X:@city/@district"]}
      - {target: ich *hätten gern etwas für X, when: ["X:@sum"]}
      - {target: ich *hätten es gern für X, when: ["X:@headcount/@time"]}
      - {target: "ich *hätten es gern per X:bare", examples: *channels}
      - {target: "X, bitte", when: [clerk]}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) X:adverbial:!word:!noun お願い (します|いたします) <*-end>", cost: -0.2, marks: [request], en: "X, please", de: "bitte X"}
  - source: "X:clause:root で (よろしく)? 願う する"
    level: verb-phrase
    head: 頼む
    cost: 0.3
    marks: [request]
    en: "X:adj, please"
    de: "X:adj, bitte"
  - source: "X:noun (で|を) お願い でき (たら|れば) (と (思う|考える) (て いる)?|<*-end>)"
    level: verb-phrase
    head: 頼む
    cost: -0.3
    marks: [wish, chosen]
    en: ["I *would like X:indef", {target: I *would like something for X, when: ["X:@sum"]}]
    de: ["ich *hätten gern X:indef", {target: ich *hätten gern etwas für X, when: ["X:@sum"]}]
  - source: "(それ|そちら|そこ|これ|こちら|その 内容) で (よろしく)? 願う する (たい|う と 思う)?"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request]
    en: [I *will take that, {target: you *use that please +imperative, when: [clerk]}]
    de: [ich *nehmen das, {target: bitte Sie *nutzen das +imperative, when: [clerk]}]
  - source: "X:noun:!@activity:!verbal まで (で)? 願う する"
    level: verb-phrase
    head: 頼む
    cost: 0.2
    marks: [request]
    en: [I *would like to go to X, {target: "no more than X, please", when: [clerk, "X:@count/@headcount/@duration/@measure"]}, {target: "please you *contact X:def +imperative", when: [clerk, "X:@place/@person/@group/@identifier"]}, {target: "until X, please", examples: [[time]]}]
    de:
      - ich *möchten zu X
      - {target: "bitte höchstens X:acc", when: [clerk, "X:@count/@headcount/@duration/@measure"]}
      - {target: "bitte Sie *wenden sich an X:acc:def +imperative", when: [clerk, "X:@place/@person/@group/@identifier"]}
      - {target: "bis X, bitte", examples: [[time]]}
      - {target: ich *möchten nach X, examples: [[city], [country], [district]]}
  - source: "X:noun から Y:noun まで (で)? 願う する (たい)?"
    level: verb-phrase
    head: 頼む
    marks: [request]
    en: [I *would like to go from X to Y, {target: I *would like it from X to Y, examples: [[time, time]]}]
    de: [ich *möchten von X zu Y fahren, {target: ich *hätten es gern von X bis Y, examples: [[time, time]]}]
  - source: "X:noun:@time から (で)? 願う する (たい)?"
    level: verb-phrase
    head: 頼む
    marks: [request]
    en: [I *would like to start on X, {target: I *would like to start at X, examples: [[clock-time]]}]
    de: ich *möchten ab X beginnen
  - source: "X:noun:@clock-time/@date/@weekday/@time-of-day に 願う する (ね)? <*-end>"
    level: verb-phrase
    head: 頼む
    marks: [request]
    en: ["on X, please", {target: "at X, please", examples: [[clock-time]]}, {target: "in X, please", examples: [[time-of-day]]}]
    de: [bitte an X, {target: bitte um X, examples: [[clock-time]]}]
  - {source: "X:noun:@time までに 願う する", level: verb-phrase, head: 頼む, marks: [request], en: "by X, please", de: bitte bis X}
  - source: "(早め|お早め|なるべく 早く|できるだけ 早く|至急|急ぎ) (に|で)? 願う する"
    level: verb-phrase
    head: 頼む
    marks: [request]
    en: "as soon as possible, please"
    de: bitte so schnell wie möglich
  - source: "X:bare:verbal (を|も)? 願う する (たい)?"
    level: verb-phrase
    cost: 0.1
    subject: hearer
    marks: [request]
    en:
      - {target: please X +imperative, when: [clerk, "X:honorific"]}
      - {target: please X +imperative, examples: [[受診する], [確認する], [連絡する], [記入する], [変更する], [手配する], [修理する], [掃除する], [清掃する], [交換する], [案内する], [説明する], [署名する], [サインする], [協力する], [検索する], [対応する], [入力する], [検討する]]}
    de:
      - {target: bitte X +imperative, when: [clerk, "X:honorific"]}
      - {target: bitte X +imperative, examples: [[受診する], [確認する], [連絡する], [記入する], [変更する], [手配する], [修理する], [掃除する], [清掃する], [交換する], [案内する], [説明する], [署名する], [サインする], [協力する], [検索する], [対応する], [入力する], [検討する]]}
  - source: "X:noun:!verbal:!honorific:!@relative-time:!@date:!@weekday:!@clock-time:!@time-of-day (を|も)? (いただける|もらえる|頂ける|貰える|頂戴 できる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 貰う
    marks: [request, question]
    en: I *could have X +question
    de: ich *könnten X bekommen +question
  - {source: "X:noun:!counted:!wh も (いただける|もらえる|頂ける|貰える) (ない)? (だろう)? か", level: verb-phrase, head: 貰う, cost: -0.05, marks: [request, question], en: I *could have X too +question, de: ich *könnten auch X bekommen +question}
  - source: "X:noun (を|も) (いただける|もらえる|頂ける|貰える|頂戴 できる|頂戴 して も よろしい|いただいて も よろしい|もらって も いい) (ない)? (だろう)? か"
    level: verb-phrase
    head: 貰う
    marks: [request, question]
    en: I *could have X +question
    de: ich *könnten X bekommen +question
  - {source: "X:noun を どうぞ", level: verb-phrase, head: 渡す, en: here *be X, de: "hier *sein X:nom"}
  - {source: "(こちら|これ) (を)? どうぞ", en: here you are, de: bitte sehr}
  - {source: "X:noun (へ|に) どうぞ", level: verb-phrase, head: 行く, subject: hearer, marks: [request], en: "please が *go to X:def +imperative", de: [bitte が *gehen zu X +imperative, {target: "bitte が *gehen in X:acc +imperative", examples: [[storey], [room]]}]}
  - {source: (こちら (へ|に) どうぞ|どうぞ こちら (へ|に)), cost: -0.2, en: "this way, please", de: "hier entlang, bitte"}

  # Suggesting and choosing.
  - source: "X:noun:!nominalised (は|など|などは|なんて|なんか|とか|で|でも|も|では)? (いかが|如何) (だ|だろう) (か)?"
    level: verb-phrase
    head: 勧める
    cost: -0.2
    marks: [question, offer]
    en: [how about X +question, {target: "how about X:indef +question", when: ["X:@food/@lodging/@room/@plan", "X:!name"]}, {target: how X *be +question, examples: [[=加減], [=湯加減], [=お湯加減], [=力加減], [=着心地], [=履き心地], [気分], [調子], [具合], [天気], [体調], [味]]}]
    de: [{target: "wie es *sein mit X:indef +subjunctive +question", when: ["X:@food/@lodging/@room/@plan", "X:!name"]}, wie es *sein mit X +subjunctive +question, {target: "wie ist X:nom:def +question", examples: [[=加減], [=湯加減], [=お湯加減], [=力加減], [=着心地], [=履き心地], [気分], [調子], [具合], [天気], [体調], [味]]}]
  - {source: "<start-*> (いかが|どう) だ た (だろう)? か", level: verb-phrase, head: 良い, marks: [question, wh], en: how it *be +past +question, de: wie es *sein +past +question}
  - source: "X:noun (は)? いかが だ た (だろう)? か"
    level: verb-phrase
    head: 良い
    marks: [question]
    en: how X *be +past +question
    de: wie X *sein +past +question
  - {source: "(何|なに|なん) に (する う|なさる) (か|<*-end>)", level: verb-phrase, head: 決める, cost: -0.3, marks: [question, wh], en: [{target: what would you like +question, when: [clerk]}], de: [{target: was darf es sein +question, when: [clerk]}]}
  - source: "(いかが|どう|どのように) (いたしましょう|致しましょう|なさいます|なさいましょう|されます|いたします|致します) (だろう)? (か|<*-end>)"
    cost: -0.2
    marks: [question]
    en: what would you like to do +question
    de: wie möchten Sie verfahren +question
  - source: "X:noun (の 方)? (はいかが|は どう|は どのように) (いたしましょう|致しましょう|なさいます|なさいましょう|されます|いたします|致します) (だろう)? (か|<*-end>)"
    level: verb-phrase
    head: 決める
    cost: -0.2
    marks: [question]
    en:
      - what you *would like for X +question
      - {target: what you *would like to do about X +question, examples: [[予約], [荷物], [activity]]}
      - {target: how you *would like to pay X +question, examples: [[料金], [代金]]}
    de: ["welche Wünsche Sie *haben zu X:def +question", {target: was mit X *sollen geschehen +question, examples: [[予約], [荷物]]}]
  - source: "X:noun:!anaphor (で|でも) (大丈夫 だ|結構 だ|よろしい|いい <adjective-*>|構う ない|問題 ある ない|OK だ)"
    level: verb-phrase
    head: 大丈夫
    cost: -0.1
    marks: [permission]
    en: [X *be fine (for は), {target: X *be all right (for は), when: [question]}]
    de: X *sein in Ordnung (für は)
  - source: "X:noun:@facility/@room/@plan/@food/@vehicle/@bedding/@spot:!anaphor:!wh でも (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない|OK だ|十分 だ)"
    level: verb-phrase
    head: 大丈夫
    cost: -0.2
    marks: [permission]
    en: "X:indef *be fine too (for は)"
    de: "X:indef *sein (für は) auch in Ordnung"
  - source: "(ある)? (なくて|ない て|無くて) (も)? (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)"
    level: verb-phrase
    head: 要る
    cost: -0.2
    marks: [permission, negative]
    en: [{target: I *need を +negative, when: [customer, "!question"]}]
    de: [{target: ich *brauchen を +negative, when: [customer, "!question"]}]
  - source: "X:noun は (ある)? (なくて|ない て|無くて) (も)? (大丈夫|結構) で 、"
    level: verb-phrase
    head: 要る
    cost: -0.2
    marks: [linking, topic, negative]
    en: [{target: I *need X +negative, when: [customer]}]
    de: [{target: ich *brauchen X +negative, when: [customer]}]
  - {source: "X:noun で (お)? 間違い (は)? ある ない", level: verb-phrase, head: 正しい, en: X *be correct (for は), de: X *sein richtig (für は)}
  - source: (どこ|どちら|どれ|何|なん|どっち) でも (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)
    level: verb-phrase
    head: 大丈夫
    cost: -0.3
    en: anything *be fine (for は)
    de: alles *sein mir recht (bei は)
  - source: "X:noun (は|が|も|って) ある (なくて|ない て) も (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)"
    level: verb-phrase
    head: 要る
    cost: -0.2
    en: [{target: I *need X +negative, when: [customer]}]
    de: [{target: ich *brauchen X +negative, when: [customer]}]
  - source: "X:noun (では|じゃ|で) (ある)? ない て も (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)"
    level: verb-phrase
    head: 要る
    cost: -0.1
    marks: [permission]
    en: "it *have to be X:nom +negative"
    de: "es *müssen X:nom sein +negative"
  - source: "X:noun (は|って) (結構|不要) だ"
    level: verb-phrase
    head: 要る
    cost: -0.1
    en: [{target: I *need X +negative, when: [customer]}, X *be needed +negative]
    de: [{target: ich *brauchen X +negative, when: [customer]}, X *sein nötig +negative]
  - source: "X:noun:!wh:!@state:!@mind:!@body-part:!@person:!@travel (が|の 方 が) いい (<*-end>|<*-particle>|<*-auxiliary>)"
    level: verb-phrase
    head: 好む
    cost: -0.2
    marks: [wish]
    en: [{target: "I *would prefer X:indef (for は)", when: [customer, "!question"]}]
    de: [{target: "ich *hätten gern X:indef (für は)", when: [customer, "!question"]}]
  - {source: "(私|わたし|僕) は Y:predicate:wish:@feel/@wish/@ask:!filled-を", level: simple-sentence, cost: -0.3, en: Y, de: Y}
  - source: "X:noun (が|の 方 が) (よろしい|いい) (だろう)? か"
    level: verb-phrase
    head: 好む
    cost: -0.2
    marks: [question]
    en: [{target: "you *would prefer X:indef (for は) +question", when: [clerk]}]
    de: [{target: "Sie *möchten X:indef (für は) +question", when: [clerk]}]
  - source: (そこ|そちら|それ|これ|こちら|ここ) に (する|しよう と 思う|決める)
    level: verb-phrase
    head: 決める
    cost: -0.2
    en: [{target: I *will take that one, when: [customer, "!question"]}]
    de: [{target: ich *nehmen das, when: [customer, "!question"]}]
  - source: "X:noun:!pronoun に なさる"
    level: verb-phrase
    head: 決める
    cost: -0.1
    marks: [respectful]
    en: [{target: you *would like X, when: [question]}]
    de: [{target: Sie *möchten X, when: [question]}]
  - source: "X:noun:@facility/@thing/@interior に して (くださる|いただける (だろう)? か|もらえる (だろう)? か)"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request]
    en: [{target: "I *would like X:indef (for は)", when: [customer, "!question"]}, {target: "I *could have X:indef (for は) +question", when: [customer, question]}]
    de: [{target: "ich *hätten gern X:indef (für は)", when: [customer, "!question"]}, {target: "ich *könnten X:indef (für は) bekommen +question", when: [customer, question]}]

  # Wishes and plans.
  - source: "X:noun (を|が|で)? 希望 (だ|する|して いる)"
    level: verb-phrase
    head: 希望する
    marks: [wish]
    en: [{target: "I *would like X:indef (for は)", when: [customer]}]
    de: [{target: "ich *hätten gern X:indef (für は)", when: [customer]}]
  - source: "X:noun:!pronoun (を|が) ご希望 (だ|される|なさる|に なる)"
    level: verb-phrase
    head: 希望する
    cost: -0.1
    marks: [wish, respectful]
    en: "you *would like X:indef (for は)"
    de: "Sie *wünschen X:indef (für は)"
  - source: "X:noun:!pronoun (を|が) ご希望 だろう か"
    level: verb-phrase
    head: 希望する
    cost: -0.1
    marks: [question, respectful]
    en: "you *would like X:indef (for は) +question"
    de: "Sie *wünschen X:indef (für は) +question"
  - {source: ご希望 の X, level: noun-phrase, cost: -0.1, en: your preferred~ X, de: Ihr gewünscht~ X}
  - {source: (ご希望 の|ご希望|希望 の) 条件, level: noun-phrase, head: 条件, cost: -0.3, en: requirements +plural, de: die Wünsche +plural}
  - source: "X:noun (は|など は|が)? (もう|既に|すでに)? お決まり (だ|だろう) か"
    level: verb-phrase
    head: 決める
    cost: -0.1
    marks: [question]
    en: "you *decide on X:def +perfect +question"
    de: "X:def *fest|stehen schon +question"
  - source: "(もう)? お決まり (だ|だろう) か"
    level: verb-phrase
    head: 決める
    marks: [question]
    en: you *decide +perfect +question
    de: Sie *wählen schon +perfect +question
  - {source: "X:noun (は|が) お決まり だ", level: verb-phrase, head: 決める, en: "you *decide on X:def +perfect", de: "X:def *fest|stehen schon"}
  - source: "X:noun (で|を) お考え (だ|だろう) か"
    level: verb-phrase
    head: 考える
    marks: [question]
    en: you *have X in mind (for は) +question
    de: "Sie *denken an X:acc (bei は) +question"
  - source: "予算 (の 方)? は (どのくらい|どれくらい|いくら|おいくら|いくらくらい|どのぐらい|いかほど) (で お考え|を お考え)? (だ|だろう) か"
    level: verb-phrase
    head: 考える
    marks: [question]
    en: what budget you *have in mind +question
    de: an welches Budget Sie *denken +perfect +question

  # Asking for information.
  - source: "X:noun:!@relative-time (を)? (伺える|お伺い できる|お聞き できる|伺って も (よろしい|いい)|お伺い して も (よろしい|いい)|お聞き して も (よろしい|いい)) (だろう)? か"
    level: verb-phrase
    head: 聞く
    marks: [request, question]
    en: ["I *may ask X:def +question", {target: "I *may have X:def +question", examples: [[identifier], [label]]}]
    de: "ich *dürfen nach X:def fragen +question"
  - source: "X:noun (について|の こと で|の 件 で|に関して) (伺う|お伺い する|お聞き する|聞く|お尋ね する) たい"
    level: verb-phrase
    head: 聞く
    marks: [wish]
    en: I *would like to ask about X
    de: ich *hätten <eine Frage> zu X
  - {source: (ご存知|ご存じ) (だ|だろう) か, level: verb-phrase, head: 知る, marks: [question, respectful], en: you *know を +question, de: Sie *kennen を +question}
  - source: (それ|そちら|そこ|これ|こちら) (で|でも) (大丈夫 だ|結構 だ|よろしい|いい|構う ない|問題 ある ない)
    level: verb-phrase
    head: 大丈夫
    cost: -0.2
    en: [that *be fine, {target: that *be all right, when: [question]}]
    de: das *sein in Ordnung
  - source: "X:noun (は|も)? (なし|無し) で (大丈夫 だ|結構 だ|よろしい|いい|構う ない)"
    level: verb-phrase
    head: 大丈夫
    cost: -0.3
    en: "it *be all right without X:bare"
    de: "es *gehen auch ohne X:bare"
  - source: "X:noun (は|も)? (なし|無し) で 願う する"
    level: verb-phrase
    head: 頼む
    cost: -0.3
    marks: [request]
    en: "no X:bare, please"
    de: "bitte ohne X:bare"
  - source: "X:noun (付き|つき) (で 願う する|が いい|を 希望 する|が 希望 だ)"
    level: verb-phrase
    head: 頼む
    cost: -0.3
    marks: [request]
    en: "I *would like something with X:bare (for は)"
    de: "ich *hätten (bei は) gern etwas mit X:bare"
  - source: "X:noun (と|、|か) Y:noun (と)? (で|で は|の)? (どちら|どっち)"
    level: noun-phrase
    head: Y
    cost: 0.6
    marks: [alternatives]
    en: X or Y
    de: X oder Y
  - source: "X:noun:alternatives (に なさる|が よろしい|が いい|を ご希望 (だ)?|が ご希望 (だ)?|に する|に する う|を ご利用 に なる|が お好み (だ)?) (だろう)? か"
    level: verb-phrase
    head: 好む
    cost: -1.8
    marks: [question]
    en: "you *would prefer X:indef (for は) +question"
    de: "Sie *möchten X:indef (für は) +question"
  - source: "X:noun (と|か|、) Y:noun (か|と|の)? (どちら (か|が)?)? (ご希望|ご要望|お好み) (は|など は|など) ある (だろう)? か"
    level: verb-phrase
    head: 好む
    cost: -0.2
    marks: [question]
    en: "you *would prefer X:indef or Y:indef (for は) +question"
    de: "Sie *bevorzugen (bei は) X:indef oder Y:indef +question"
  - source: "(どちら|どっち|どれ) (に なさる|が よろしい|を ご希望 (だ)?|が ご希望 (だ)?) (だろう)? か"
    level: verb-phrase
    head: 好む
    cost: -0.3
    marks: [question]
    en: what you *would prefer (for は) +question
    de: was Sie *bevorzugen (bei は) +question
  - source: "チェックイン (を)? 願う する (たい)?"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request]
    en: [{target: I *would like to check in, when: ["!clerk"]}]
    de: [{target: ich *möchten einchecken, when: ["!clerk"]}]
  - source: "チェックアウト (を)? 願う する (たい)?"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request]
    en: [{target: I *would like to check out, when: ["!clerk"]}]
    de: [{target: ich *möchten auschecken, when: ["!clerk"]}]
  - source: "X:noun の (キャンセル|取り消し) を 願う する (たい)?"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request]
    en: I *would like to cancel X
    de: ich *möchten X stornieren
  - source: "X:noun の 変更 (を)? 願う する (たい)?"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request]
    en: I *would like to change X
    de: ich *möchten X ändern
  - source: "X:noun (を)? (お聞かせ|おきかせ) (いただける|願える|くださる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 教える
    marks: [request, question]
    en: "you *could tell me X:def +question"
    de: "Sie *könnten mir X:def nennen +question"
  - source: "(お聞かせ|おきかせ) (いただける|願える|くださる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 教える
    cost: 0.3
    marks: [request, question]
    en: you *could let me know (は) +question
    de: Sie *könnten mir das mitteilen +question
  - source: "X:noun (を|について)? (お聞かせ|おきかせ) (ください|下さい|くださいませ)"
    level: verb-phrase
    head: 教える
    marks: [request]
    en: "please you *tell me X:def +imperative"
    de: "bitte Sie *nennen mir X:def +imperative"
  - source: "X:noun を お聞かせ (くださり|いただき|いただきまして) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?"
    cost: -0.3
    en: thank you for telling me X
    de: "vielen Dank, dass Sie mir X:acc mitgeteilt haben"
  - source: "X:noun:@facility/@company (を) 教える て くださる <*-end>"
    level: verb-phrase
    head: 勧める
    cost: -0.1
    marks: [request]
    en: [{target: "please you *suggest X:indef +imperative", when: [customer, "X:!detail", "X:!name"]}]
    de: [{target: "bitte Sie *empfehlen mir X:indef +imperative", when: [customer, "X:!detail", "X:!name"]}]
  - source: "X:noun:@facility/@company (を) 教える て (もらえる|いただける) (ない)? (だろう)? か"
    level: verb-phrase
    head: 勧める
    cost: -0.1
    marks: [request, question]
    en: [{target: "you *could suggest X:indef +question", when: [customer, "X:!detail", "X:!name"]}]
    de: [{target: "Sie *könnten mir X:indef empfehlen +question", when: [customer, "X:!detail", "X:!name"]}]
  - source: "<start-*> X:noun:!pronoun:!wh だ ね <*-end>"
    cost: -0.3
    marks: [tagged]
    en: [{target: X, when: [clerk, "!question", after-question, "X:!name", "X:!@activity"]}, {target: "X, I see", when: [clerk, "!question"]}, {target: "X, right +question", when: [clerk, question]}]
    de: [{target: "X", when: [clerk, "!question", after-question, "X:!name", "X:!@activity"]}, {target: "X, verstehe", when: [clerk, "!question"]}, {target: "X, richtig +question", when: [clerk, question]}]
  - source: "X:clause:wish/request (の だ|だ)? (が|けど) (可能 だ|可能|できる|大丈夫 だ|大丈夫) (だろう)? か"
    cost: -0.4
    marks: [question]
    en: X. Is that possible +question
    de: X. Ist das möglich +question
  - {source: "<start-*> (可能 だ|可能) (だろう)? か", marks: [question], en: is that possible +question, de: ist das möglich +question}
  - source: "<start-*> (はい)? 可能 だ (よ)? <*-end>"
    en: [{target: "yes, that's possible", when: ["!question"]}]
    de: [{target: "ja, das ist möglich", when: ["!question"]}]
  - source: (お聞かせ|おきかせ) (ください|下さい|くださいませ)
    level: verb-phrase
    head: 教える
    cost: 0.3
    marks: [request]
    en: please you *let me know +imperative
    de: bitte Sie *sagen mir Bescheid +imperative
  - source: "X:noun (は|も) (あり|有り) で 願う する"
    level: verb-phrase
    head: 頼む
    cost: -0.3
    marks: [request]
    en: "I *would like X:bare included"
    de: "ich *hätten es gern mit X:bare"
  - source: "X:noun (は|も) (あり|有り) で 、 Y:sentence:request"
    level: compound-sentence
    cost: -0.3
    en: "with X:bare, and Y +lead"
    de: "mit X:bare, und Y +lead"
  - {source: "X:noun:@place から Y:noun:@place まで <*-end>", en: from X to Y, de: von X zu Y}

  # Choosing with で alone, and asking with お願いできますか.
  - {source: "(奥|奥 の (方|ほう)|中|中 の (方|ほう)) (へ|に) どうぞ", level: verb-phrase, head: 行く, subject: hearer, cost: -0.7, marks: [request], en: please が *go on through +imperative, de: bitte が *durch|gehen +imperative}
  - {source: "<start-*> (じゃあ|では|それじゃ|なら) X:noun:@fixture/@furniture/@ticket/@kind/@clothing/@goods/@bedding/@price/@road:!counted:!wh:!pronoun:!nominalised:!name で <*-end>", cost: -0.5, marks: [request], en: [{target: "then X:def, please", when: [customer, "!question"]}], de: [{target: "dann X:acc:def, bitte", when: [customer, "!question"]}]}
  - {source: "(<start-*>|<conjunction-*>|、) (遅い|後 の|あと の) (ほう|方) で (願う する|いい です)? <*-end>", level: verb-phrase, head: 頼む, cost: -0.9, marks: [request], en: [{target: I *will take the later one, when: [customer, "!question"]}], de: [{target: ich *nehmen die spätere Möglichkeit, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<conjunction-*>|、) (早い|先 の) (ほう|方) で (願う する|いい です)? <*-end>", level: verb-phrase, head: 頼む, cost: -0.9, marks: [request], en: [{target: I *will take the earlier one, when: [customer, "!question"]}], de: [{target: ich *nehmen die frühere Möglichkeit, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<conjunction-*>|、) キャンセル で (願う する)? <*-end>", level: verb-phrase, head: キャンセルする, cost: -0.9, marks: [request], en: [{target: please you *cancel it +imperative, when: [customer, "!question"]}], de: [{target: bitte Sie *stornieren es +imperative, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (もう 少し|もう ちょっと|少し)? (強め|強く) (で|に)? (願う する)? <*-end>", cost: -1, en: [{target: "a little firmer, please", when: [customer, "!question"]}], de: [{target: bitte etwas fester, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (もう 少し|もう ちょっと|少し)? (弱め|弱く|優しく) (で|に)? (願う する)? <*-end>", cost: -1, en: [{target: "a little gentler, please", when: [customer, "!question"]}], de: [{target: bitte etwas sanfter, when: [customer, "!question"]}]}
  - {source: "X:noun:!wh:!@language:!@card で 願う できる (ない)? (だろう)? か", level: verb-phrase, head: できる, cost: -0.3, marks: [question, request], en: [{target: "X:indef *would be possible +question", when: ["!clerk"]}], de: [{target: "X:indef *wären möglich +question", when: ["!clerk"]}]}
  - {source: "チェックイン (を)? 願う できる (ない)? (だろう)? か", level: verb-phrase, head: 頼む, cost: -0.5, marks: [question, request], en: [{target: I *could check in +question, when: ["!clerk"]}], de: [{target: ich *könnten einchecken +question, when: ["!clerk"]}]}
  - {source: "チェックアウト (を)? 願う できる (ない)? (だろう)? か", level: verb-phrase, head: 頼む, cost: -0.5, marks: [question, request], en: [{target: I *could check out +question, when: ["!clerk"]}], de: [{target: ich *könnten auschecken +question, when: ["!clerk"]}]}
  - {source: "X:counted:@count 願う できる (ない)? (だろう)? か", level: verb-phrase, head: 貰う, cost: -0.2, marks: [request, question], en: [{target: I *could have X +question, when: ["!clerk"]}], de: [{target: ich *könnten X bekommen +question, when: ["!clerk"]}]}
  - {source: "(サイン|署名|ご署名) (を|だけ|も)? (いただける|もらえる|頂ける|頂戴 できる) (ない)? (だろう)? か", level: verb-phrase, head: 署名する, marks: [question, request], cost: -0.9, en: you *could sign +question, de: Sie *könnten unterschreiben +question}

tests:
  - {ja: 紅茶をお願いします。, en: I would like tea., de: Ich hätte gern Schwarztee.}
  - {ja: 毛布をいただけますか。, en: "Could I have a blanket?", de: "Könnte ich eine Decke bekommen?"}
  - {ja: 窓側の席がいいです。, en: I would prefer a window seat., de: Ich hätte gern einen Fensterplatz.}
  - {ja: チェックアウトをお願いします。, en: I would like to check out., de: Ich möchte auschecken.}
  - {ja: それでお願いします。, en: I will take that., de: Ich nehme das.}
  - {ja: 毛布はなくても大丈夫です。, en: I don't need a blanket., de: Ich brauche keine Decke.}
  - {ja: "customer: ツインでお願いできますか。", en: "Would a twin room be possible?", de: "Wäre ein Zweibettzimmer möglich?"}
  - {ja: "clerk: 二階へどうぞ。", en: "Please go to the second floor.", de: "Bitte gehen Sie in die 2. Etage."}
  - {ja: タクシーをお願いしてあります。, speaker: customer, en: "I have asked for a taxi.", de: "Ich habe um ein Taxi gebeten."}
  - {ja: 今日中にお願いします。, speaker: A, en: "By the end of today, please.", de: "Bitte noch heute."}
  - {ja: ここにサインをいただけますか。, speaker: A, en: "Could you sign here?", de: "Könnten Sie hier unterschreiben?"}
