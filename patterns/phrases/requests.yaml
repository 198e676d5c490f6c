version: 1
# Asking for things, choosing and confirming.
words:
  - ja: [お願いする, おねがいする, お願い申し上げる, 御願いする]
    pos: verb
    class: ask
    marks: [stative]
    en:
      - I *ask for that
      - {target: I *would like を, when: [を]}
      - {target: I *would like を, when: [は]}
      - {target: I *would like で, when: [で, "!を"]}
      - {target: I *ask に for を, examples: [personに], when: [に, を]}
      - {target: I *ask に, examples: [personに], when: [に, "!を"]}
      - {target: I *need を, when: [clerk, を]}
    de:
      - ich *bitten darum
      - {target: ich *hätten gern を, when: [を]}
      - {target: ich *hätten gern を, when: [は]}
      - {target: ich *hätten gern で, when: [で, "!を"]}
      - {target: ich *bitten に um を, examples: [personに], when: [に, を]}
      - {target: ich *bitten に, examples: [personに], when: [に, "!を"]}
      - {target: ich *brauchen を, when: [clerk, を]}
  - ja: [お願いしたい, おねがいしたい]
    pos: adjective
    class: ask
    en:
      - I *would like that
      - {target: I *would like を, when: [を]}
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
    de:
      - Sie *könnten das übernehmen
      - {target: ich *könnten を bekommen, when: [を]}
      - {target: ich *könnten を bekommen, when: [は]}
      - {target: ich *könnten で bekommen, when: [で, "!を"]}
  - ja: [お聞かせくださる, おきかせくださる, お聞かせ下さる]
    pos: verb
    class: say
    marks: [respectful]
    en: you *tell me (を) +imperative
    de: Sie *nennen mir を +imperative

patterns:
  # Requests for things.
  - source: (ください|下さい|くださいませ)
    level: verb-phrase
    head: 頼む
    cost: -0.55
    marks: [request]
    en: [I *would like を, {target: please you *give me を +imperative, when: ["!customer"]}]
    de: [ich *hätten gern を, {target: bitte Sie *geben mir を +imperative, when: ["!customer"]}]
  - source: "X:noun (を)? 願う する <*-end>"
    cost: 0.2
    marks: [request]
    en: [{target: "X, please", when: [clerk]}, {target: "X, please", examples: [[会計], [勘定], [count], [headcount]]}]
    de: [{target: "X:acc, bitte", when: [clerk]}, {target: "X:acc, bitte", examples: [[会計], [勘定], [count], [headcount]]}]
  - source: "X:noun で (よろしく)? 願う する"
    level: verb-phrase
    head: 頼む
    marks: [request]
    en: [I *would like X, {target: "X, please", when: [clerk]}]
    de: [ich *hätten gern X, {target: "X, bitte", when: [clerk]}]
  - source: "X:clause:root/attributive (で|ので) (よろしく)? 願う する"
    level: verb-phrase
    head: 頼む
    cost: 0.3
    marks: [request]
    en: "X:adj, please"
    de: "X:adj, bitte"
  - source: "(それ|そちら|そこ|これ|こちら|その 条件|その 内容) で (よろしく)? 願う する"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request]
    en: I *will take that
    de: ich *nehmen das
  - source: "X:noun は Y:noun で (よろしく)? 願う する (たい)?"
    level: simple-sentence
    head: 頼む
    cost: -0.2
    marks: [request, clause]
    en: "X *should be Y:nom"
    de: "X *sollen Y:nom sein"
  - source: "X:noun まで (で)? 願う する"
    level: verb-phrase
    head: 頼む
    cost: 0.2
    marks: [request]
    en: [I *would like to go to X, {target: "until X, please", examples: [[time]]}]
    de:
      - ich *möchten zu X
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
      - {target: please X +imperative, examples: [[確認する], [連絡する], [記入する], [変更する], [手配する], [修理する], [掃除する], [清掃する], [交換する], [案内する], [説明する], [署名する], [サインする], [協力する], [検索する], [対応する], [入力する], [検討する]]}
    de:
      - {target: bitte X +imperative, examples: [[確認する], [連絡する], [記入する], [変更する], [手配する], [修理する], [掃除する], [清掃する], [交換する], [案内する], [説明する], [署名する], [サインする], [協力する], [検索する], [対応する], [入力する], [検討する]]}
  - source: "X:bare (を)? 願う する (たい)?"
    level: verb-phrase
    subject: speaker
    marks: [wish]
    en: [{target: "_ *would like X:to", examples: [[チェックインする], [チェックアウトする], [キャンセルする], [注文する], [両替する], [延泊する], [精算する]]}]
    de: [{target: "_ *möchten X:inf", examples: [[チェックインする], [チェックアウトする], [キャンセルする], [注文する], [両替する], [延泊する], [精算する]]}]
  - source: "X:noun:!verbal:!honorific (を|も)? (いただける|もらえる|頂ける|貰える|頂戴 できる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 貰う
    marks: [request, question]
    en: I *could have X +question
    de: ich *könnten X bekommen +question
  - source: "X:noun (を|も) (いただける|もらえる|頂ける|貰える|頂戴 できる|頂戴 して も よろしい|いただいて も よろしい|もらって も いい) (ない)? (だろう)? か"
    level: verb-phrase
    head: 貰う
    marks: [request, question]
    en: I *could have X +question
    de: ich *könnten X bekommen +question
  - {source: "X:noun を どうぞ", level: verb-phrase, head: 渡す, en: here *be X, de: "hier *sein X:nom"}
  - {source: "(こちら|これ) (を)? どうぞ", en: here you are, de: bitte sehr}
  - {source: "X:noun (へ|に) どうぞ", level: verb-phrase, head: 行く, en: you *go to X please +imperative, de: Sie *gehen bitte zu X +imperative}
  - {source: (こちら (へ|に) どうぞ|どうぞ こちら (へ|に)), cost: -0.2, en: "this way, please", de: "hier entlang, bitte"}

  # Suggesting and choosing.
  - source: "X:noun (は|など|などは|なんて|なんか|とか|でも|も|では)? いかが (だ か|だろう (か)?)"
    level: verb-phrase
    head: 勧める
    cost: -0.2
    marks: [question, offer]
    en: how about X +question
    de: wie es *sein mit X +subjunctive +question
  - source: "X:noun (は)? いかが だ た (だろう)? か"
    level: verb-phrase
    head: 良い
    marks: [question]
    en: how X *be +past +question
    de: wie X *sein +past +question
  - {source: "いかが (だ か|だろう (か)?)", marks: [question], en: how does that sound +question, de: was meinen Sie +question}
  - source: "(いかが|どう|どのように) (いたしましょう|致しましょう|なさいます|なさいましょう|されます|いたします|致します) (だろう)? か"
    marks: [question]
    en: what would you like to do +question
    de: wie möchten Sie verfahren +question
  - source: "X:noun (の 方)? は (いかが|どう|どのように) (いたしましょう|致しましょう|なさいます|なさいましょう|されます|いたします|致します) (だろう)? か"
    level: verb-phrase
    head: 決める
    cost: -0.2
    marks: [question]
    en:
      - what you *would like for X +question
      - {target: what you *would like to do about X +question, examples: [[予約], [荷物], [activity]]}
      - {target: how you *would like to pay X +question, examples: [[料金], [代金]]}
    de:
      - was Sie *wünschen für X +question
      - {target: wie Sie *möchten es mit X halten +question, examples: [[予約], [荷物], [activity], [食事]]}
  - source: "X:noun (で|でも) (大丈夫 だ|結構 だ|よろしい|いい|構う ない|問題 ある ない|OK だ)"
    level: verb-phrase
    head: 大丈夫
    cost: -0.1
    en: [X *be fine (for は), {target: X *be all right (for は), when: [question]}]
    de: X *sein in Ordnung (für は)
  - {source: "X:noun で (お)? 間違い (は)? ある ない", level: verb-phrase, head: 正しい, en: X *be correct (for は), de: X *sein richtig (für は)}
  - source: (どこ|どちら|どれ|何|なん|どっち) でも (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)
    level: verb-phrase
    head: 大丈夫
    cost: -0.3
    en: anything *be fine (for は)
    de: alles *sein mir recht (bei は)
  - source: "X:noun (は|が|も) ある (なくて|ない て) も (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)"
    level: verb-phrase
    head: 要る
    cost: -0.2
    en: [{target: I *need X +negative, when: [customer]}]
    de: [{target: ich *brauchen X +negative, when: [customer]}]
  - source: "X:noun (では|じゃ|で) (ある)? ない て も (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)"
    level: verb-phrase
    head: 要る
    cost: -0.1
    en: "it *have to be X:nom +negative"
    de: "es *müssen X:nom sein +negative"
  - source: "X:noun は (結構|不要) だ"
    level: verb-phrase
    head: 要る
    cost: -0.1
    en: [{target: I *need X +negative, when: [customer]}, X *be needed +negative]
    de: [{target: ich *brauchen X +negative, when: [customer]}, X *sein nötig +negative]
  - source: "X:noun:!wh (が|の 方 が) いい"
    level: verb-phrase
    head: 好む
    cost: -0.2
    marks: [wish]
    en: [{target: "I *would prefer X:indef (for は)", when: [customer, "!question"]}]
    de: [{target: "ich *hätten gern X:indef (für は)", when: [customer, "!question"]}]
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
  - source: "X:noun に なさる"
    level: verb-phrase
    head: 決める
    cost: -0.1
    marks: [respectful]
    en: [{target: you *would like X, when: [question]}]
    de: [{target: Sie *möchten X, when: [question]}]
  - source: "X:noun:@facility/@thing/@interior に して くださる"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request]
    en: [{target: "I *would like X:indef", when: [customer, "!question"]}]
    de: [{target: "ich *hätten gern X:indef", when: [customer, "!question"]}]

  # Wishes and plans.
  - source: "X:noun (を|が|で)? 希望 (だ|する|して いる)"
    level: verb-phrase
    head: 希望する
    marks: [wish]
    en: [{target: "I *would like X:indef (for は)", when: [customer]}]
    de: [{target: "ich *hätten gern X:indef (für は)", when: [customer]}]
  - {source: "X:noun (を|が)? 希望 <*-end>", level: verb-phrase, head: 希望する, cost: 0.1, marks: [wish], en: "X:indef preferred", de: "X:indef gewünscht"}
  - source: "X:noun (を|が) ご希望 (だ|される|なさる|に なる)"
    level: verb-phrase
    head: 希望する
    cost: -0.1
    marks: [wish, respectful]
    en: "you *would like X:indef (for は)"
    de: "Sie *wünschen X:indef (für は)"
  - source: "X:noun (を|が) ご希望 だろう か"
    level: verb-phrase
    head: 希望する
    cost: -0.1
    marks: [question, respectful]
    en: "you *would like X:indef (for は) +question"
    de: "Sie *wünschen X:indef (für は) +question"
  - {source: ご希望 の X, level: noun-phrase, cost: -0.1, en: your preferred X, de: Ihr gewünscht~ X}
  - {source: (ご希望 の|ご希望|希望 の) 条件, level: noun-phrase, head: 条件, cost: -0.3, en: requirements +plural, de: die Wünsche +plural}
  - source: "X:noun (は|など は|が)? (もう|既に|すでに)? お決まり (だ|だろう) か"
    level: verb-phrase
    head: 決める
    cost: -0.1
    marks: [question]
    en: "you *decide on X:def +perfect +question"
    de: "Sie *entscheiden sich schon für X:def +perfect +question"
  - source: "(もう)? お決まり (だ|だろう) か"
    level: verb-phrase
    head: 決める
    marks: [question]
    en: you *decide +perfect +question
    de: Sie *wählen schon +perfect +question
  - {source: "X:noun (は|が) お決まり だ", level: verb-phrase, head: 決める, en: "you *decide on X:def +perfect", de: "Sie *fest|legen X:def schon +perfect"}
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
    en: what budget do you have in mind +question
    de: an welches Budget haben Sie gedacht +question

  # Asking for information.
  - source: "X:noun (を|について) (教える て くださる|お教え くださる) <*-end>"
    level: verb-phrase
    head: 教える
    cost: -0.1
    marks: [request]
    en:
      - {target: "please you *tell me X:def +imperative", examples: [[identifier], [label], [price], [time], [天気], [営業時間], [定休日], [住所], [気温]]}
      - {target: please you *tell me about X +imperative, examples: [[情報], [詳細]]}
    de:
      - {target: "bitte Sie *nennen mir X:def +imperative", examples: [[identifier], [label], [price], [time], [営業時間], [定休日], [住所], [気温]]}
  - source: "(お聞かせ|おきかせ) (いただける|頂ける|願える|くださる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 教える
    marks: [request, question]
    en: "you *could tell me (を:def) +question"
    de: "Sie *könnten mir を:def nennen +question"
  - source: (お聞かせ|おきかせ) (ください|下さい|くださいませ)
    level: verb-phrase
    head: 教える
    cost: -0.6
    marks: [request]
    en: "please you *tell me (を:def) +imperative"
    de: "bitte Sie *nennen mir を:def +imperative"
  - source: "X:noun (を)? (伺える|お伺い できる|お聞き できる|伺って も (よろしい|いい)|お伺い して も (よろしい|いい)|お聞き して も (よろしい|いい)) (だろう)? か"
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
  - source: "X:noun:@identifier/@label/@price (は|って|も) 分かる (だろう)? か"
    level: verb-phrase
    head: 分かる
    marks: [question]
    en: "you *know X:def +question"
    de: "Sie *kennen X:def +question"
  - {source: (ご存知|ご存じ) (だ|だろう) か, level: verb-phrase, head: 知る, marks: [question, respectful], en: you *know を +question, de: Sie *kennen を +question}
  - source: "X:noun:!pronoun:!wh だ ね <*-end>"
    cost: -0.3
    marks: [tagged]
    en: [{target: "X, I see", when: [clerk, "!question"]}, {target: "X, right", when: [clerk, question]}]
    de: [{target: "X, verstehe", when: [clerk, "!question"]}, {target: "X, richtig", when: [clerk, question]}]
