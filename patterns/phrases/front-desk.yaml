version: 1
# Checking in and out, changing a booking, and the courtesies of a counter.
patterns:
  # Having and bringing.
  - source: "X:noun:!@abstract (は|を|も)? お持ち (だ|だろう) か"
    level: verb-phrase
    head: 持つ
    cost: -0.2
    marks: [question, respectful]
    en: you *have X +question
    de: Sie *haben X dabei +question
  - {source: お持ち (だ), level: verb-phrase, head: 持つ, cost: -0.3, marks: [respectful], en: you *have を, de: Sie *haben を}
  - {source: お持ち (では|じゃ|で) ない, level: verb-phrase, head: 持つ, cost: -0.3, marks: [respectful, negative], en: you *have を +negative, de: Sie *haben を +negative}
  - source: お持ち (ください|下さい|くださいませ)
    level: verb-phrase
    head: 持つ
    cost: -0.1
    marks: [request]
    en: please you *take を with you +imperative
    de: bitte Sie *mit|nehmen を +imperative
  - source: (お手元|ご自身) (に|で) お持ち (ください|下さい)
    level: verb-phrase
    head: 持つ
    marks: [request]
    en: please you *keep を with you +imperative
    de: bitte Sie *behalten を lieber selbst +imperative
  - source: お越し (ください|下さい|くださいませ)
    level: verb-phrase
    head: 来る
    cost: -0.1
    marks: [request]
    en: please you *come +imperative
    de: bitte Sie *kommen +imperative
  - source: (お掛け|おかけ) に なって お待ち くださる
    level: verb-phrase
    head: 待つ
    marks: [request]
    en: please you *have a seat and wait +imperative
    de: bitte Sie *nehmen so lange Platz +imperative
  - source: "(何なり と|なんなり と|何でも|なんでも)? (お申し付け|お申しつけ|お声がけ|お声掛け|お知らせ|お申し出) (ください|下さい|くださいませ|いただけれ ば (と (思う|存じる)|幸い だ))"
    level: verb-phrase
    head: 知らせる
    cost: -0.1
    marks: [request]
    en: please you *let us know (を) +imperative
    de: bitte Sie *sagen uns Bescheid +imperative
  - source: ご覧 (ください|下さい)
    level: verb-phrase
    head: 見る
    marks: [request]
    en: please you *have a look (at を) +imperative
    de: "bitte Sie *an|sehen sich:dat を +imperative"
  - source: "X:noun (を)? 拝見 (して も (よろしい|いい)|できる|させて いただける) (だろう)? か"
    level: verb-phrase
    head: 見る
    marks: [question, request]
    en: "I *may see X:def +question"
    de: "ich *dürfen X:def sehen +question"

  # The guest and the house.
  - {source: お客様 の X, level: noun-phrase, cost: -0.1, en: [{target: your X, when: [clerk]}], de: [{target: Ihr X, when: [clerk]}]}
  - source: <start-*> お客様 (は|が) Y
    level: simple-sentence
    head: Y
    cost: 0.5
    subject: hearer
    en: [{target: Y, when: [clerk]}]
    de: [{target: Y, when: [clerk]}]
  - source: "<start-*> お客様 、 Y:sentence"
    level: opening-expression
    en: [{target: "excuse me, Y +lead", when: [clerk]}]
    de: [{target: "Entschuldigung, Y +lead", when: [clerk]}]
  - {source: (係|担当|係り) の 者, level: noun-phrase, head: スタッフ, cost: -0.2, en: someone from our staff +bare, de: der Mitarbeiter +indefinite}
  - {source: "X:noun:@staff を (向かう|伺う|行く) せる", level: verb-phrase, head: 送る, marks: [humble], en: I *will send X, de: ich *schicken X}
  - source: "(<start-*>|、|<interjection-*>|こちら (は)?) X:compound:@facility/@company でございます <*-end>"
    level: verb-phrase
    head: 名前
    cost: -0.1
    en: [{target: "this *be X:name", when: [clerk, first]}]
    de: [{target: "hier *sein X:name", when: [clerk, first]}]
  - source: "X:noun:@personal-name (だ|でいらっしゃる) ね"
    cost: -0.1
    marks: [tagged]
    en: [{target: "X, is that right +question", when: [clerk]}]
    de: [{target: "X, richtig +question", when: [clerk]}]
  - {source: "X:noun:@personal-name でいらっしゃる", level: verb-phrase, head: 名前, en: "you *be X:nom", de: "Sie *sein X:nom"}
  - {source: "予約 (を)? した X:noun:@personal-name だ", level: verb-phrase, head: 予約する, cost: -0.3, en: I *have <a reservation> under the name X +present, de: "ich *haben <eine Reservierung> auf <der Name>:acc X:nom"}
  - source: "予約 (を)? (して いる|して いる た|して おいた|して ある) X:noun:@personal-name だ"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    en: I *have <a reservation> (for を) under the name X +present
    de: "ich *haben <eine Reservierung> (für を) auf <der Name>:acc X:nom"
  - source: "X:noun:@personal-name (の 名前|という 名前)? で (予約 (する た|して いる|して ある)|(予約 を)? (取る|とる|入れる) て (いる|ある))"
    level: verb-phrase
    head: 予約する
    cost: -0.2
    en: [{target: I *have <a reservation> under the name X, when: [customer]}]
    de: [{target: "ich *haben <eine Reservierung> auf <der Name>:acc X:nom", when: [customer]}]
  - source: "X:noun:@room/@identifier の Y:noun:@personal-name だ"
    level: verb-phrase
    head: 名前
    cost: -0.2
    en: [{target: "this *be Y:nom in X", when: [customer]}]
    de: [{target: "hier *sein Y:nom, X:nom", when: [customer]}]
  - source: "<start-*> X:noun:@personal-name:name だ <*-end>"
    level: verb-phrase
    head: 名前
    cost: -0.1
    en: [{target: "my name *be X:nom", when: [customer, "!question", "X:word"]}]
    de: [{target: "ich *heißen X:nom", when: [customer, "!question", "X:word"]}]
  - source: "(何|なん) (名|人) (様)? (だ|だろう|でいらっしゃる) か"
    marks: [question]
    en: [{target: for how many people +question, when: [clerk]}]
    de: [{target: für wie viele Personen +question, when: [clerk]}]
  - source: "<start-*> X:noun:@headcount だ <*-end>"
    cost: -0.1
    en: [{target: X, when: [customer, "!question"]}]
    de: [{target: X, when: [customer, "!question"]}]
  - {source: "(お一人様|お一人|一人 当たり|1名様) X:noun:@money", level: noun-phrase, cost: -0.1, en: X per person, de: X pro Person}

  # Rooms and services.
  - source: (満室|満席) (だ|と なる て いる|に なる て いる)
    level: verb-phrase
    head: 一杯
    cost: -0.2
    en: [が *be fully booked, {target: we *be fully booked, when: [clerk]}]
    de: [が *sein ausgebucht, {target: wir *sein ausgebucht, when: [clerk]}]
  - {source: "X:noun (は|を|が) (切らす て おる|品切れ だ|売り切れ だ|在庫 切れ だ)", level: verb-phrase, head: ある, cost: -0.1, en: X *be sold out, de: X *sein ausverkauft}
  - {source: (よく|とても) お似合い だ, level: verb-phrase, head: 似合う, en: it *suit you very well, de: das *stehen Ihnen sehr gut}
  - source: "X:noun (は|なら|でしたら) (あちら|あそこ|向こう) (だ|に なる|に ある)"
    level: verb-phrase
    head: ある
    cost: -0.1
    en: X *be over there
    de: X *sein dort drüben
  - source: <start-*> (こちら|これ) (だ|に なる) <*-end>
    cost: -0.1
    en: [{target: here it is, when: ["!question"]}]
    de: [{target: "hier, bitte", when: ["!question"]}]
  - source: "<start-*> こちら から Y:verb"
    level: simple-sentence
    cost: -0.3
    subject: speaker
    en: [{target: Y, when: [clerk]}]
    de: [{target: Y, when: [clerk]}]
  - source: "<start-*> (こちら|私 ども) で Y:humble"
    level: simple-sentence
    cost: -0.3
    subject: speaker
    en: [{target: Y for you, when: [clerk]}, {target: Y, when: [clerk, "Y:@give/@carry/@communication/@trade"]}]
    de: [{target: Y für Sie, when: [clerk]}, {target: Y, when: [clerk, "Y:@give/@carry/@communication/@trade"]}]
  - source: "<start-*> (ただいま|只今) Y:humble:!progressive"
    level: simple-sentence
    cost: -0.3
    en: [{target: Y right away, when: [clerk]}]
    de: [{target: Y sofort, when: [clerk]}]
  - {source: "<start-*> どうぞ Y:request", level: simple-sentence, cost: -0.3, en: Y, de: Y}
  - source: "X:noun:@duration (ほど|くらい|ぐらい)? で (伺える|お伺い できる|参れる)"
    level: verb-phrase
    head: 来る
    cost: -0.2
    en: we *can be there in about X
    de: "wir *können in X:dat da sein"
  - source: "X:stem:!stative て まいる"
    level: verb-phrase
    cost: -0.1
    subject: speaker
    marks: [humble]
    en: [{target: "_ *will go and X:inf", when: [clerk, "X:@perceive/@seek/@receive/@ask"]}]
    de: [{target: kurz X +mid, when: [clerk, "X:@perceive/@seek/@receive/@ask"]}]
  - {source: (着る|履く) て みる, level: verb-phrase, head: 試着する, cost: -0.2, en: が *try on を, de: が *an|probieren を}
  - source: "(あ|ああ)? (それ|これ) だ (よ)? <*-end>"
    cost: -0.1
    en: [{target: that's the one, when: [customer, exclamation]}]
    de: [{target: genau das ist es, when: [customer, exclamation]}]
  - source: (はい|ええ) (これ|こちら) だ <*-end>
    cost: -0.1
    en: [{target: "yes, here it is", when: ["!question"]}]
    de: [{target: "ja, hier bitte", when: ["!question"]}]
  - {source: <start-*> (こちら|これ) (だ|だろう) か, marks: [question], en: is this it +question, de: ist es das hier +question}
  - {source: (どちら|どなた) 様 (だ|だろう|でいらっしゃる) か, marks: [question], en: may I ask who this is +question, de: mit wem spreche ich +question}
  - source: "X:noun:@person/@room に (つなぐ|繋ぐ) て (いただける|もらえる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 繋ぐ
    cost: -0.2
    marks: [request, question]
    en: you *could put me through to X +question
    de: Sie *könnten mich mit X verbinden +question
  - source: "(伝言|言付け) を 願う できる (だろう)? か"
    level: verb-phrase
    head: 頼む
    cost: -0.2
    marks: [request, question]
    en: I *could leave <a message> +question
    de: ich *könnten <eine Nachricht> hinterlassen +question
  - source: "(確かに)? (申し伝える|お伝え して おく) <*-end>"
    en: [{target: I'll pass that on, when: ["!question"]}]
    de: [{target: ich richte es aus, when: ["!question"]}]
  - source: "X:noun:@room/@spot に (お掛け|おかけ) (ください|下さい)"
    level: verb-phrase
    head: 座る
    cost: -0.2
    marks: [request]
    en: please you *take a seat in X +imperative
    de: bitte Sie *nehmen an X Platz +imperative
  - {source: お好き な (ところ|席|場所) に (お掛け|おかけ|お座り) くださる, marks: [request], en: please sit wherever you like, de: "bitte nehmen Sie Platz, wo Sie möchten"}
  - {source: "X:clause:plain (か)? と 存じる", level: verb-phrase, head: 思う, cost: -0.2, en: "I *think X:that", de: "ich *denken X:that"}
  - source: "X:noun を お忘れ (だ|だろう) か"
    level: verb-phrase
    head: 忘れる
    marks: [question]
    en: "you *forget X:def +perfect +question"
    de: "Sie *vergessen X:def +past +question"
  - {source: ごゆっくり お休み くださる, en: have a good rest, de: erholen Sie sich gut}

  # What the house offers, takes and declines.
  - {source: "X:noun:@thing の (貸し出し|貸出|レンタル) (は|も|を) ((する|行う|やる) て いる|ある)", level: verb-phrase, head: 貸す, cost: -0.5, en: ["we *lend X:plural:bare", {target: "you *lend X:plural:bare", when: [customer]}], de: ["wir *verleihen X:plural:bare", {target: "Sie *verleihen X:plural:bare", when: [customer]}]}
  - {source: "X:noun (のみ|だけ) の (取り扱い|取扱い|お 取り扱い) (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 扱う, cost: -0.6, en: [{target: "we *accept only X:bare", examples: [[money], [card]]}, {target: "we *sell it only at X:def", when: ["X:@place"]}, "we *carry only X:bare"], de: [{target: "wir *akzeptieren nur X:bare", examples: [[money], [card]]}, {target: "wir *verkaufen das nur in X:def", when: ["X:@place"]}, "wir *führen nur X:bare"]}
  - {source: "X:noun の (取り扱い|取扱い|お 取り扱い) (は|が) (ある|する て いる)", level: verb-phrase, head: 扱う, cost: -0.5, en: ["we *carry X:plural:bare", {target: "you *carry X:plural:bare", when: [customer]}], de: ["wir *führen X:indef:plural", {target: "Sie *führen X:indef:plural", when: [customer]}]}
  - {source: (満室|満席) を (いただく|頂戴 する) て いる, level: verb-phrase, head: 一杯, cost: -0.5, marks: [stative], en: we *be fully booked, de: wir *sein ausgebucht}
  - {source: "X:noun:@room/@plan を Y:noun:@duration/@headcount で (承る|伺う|ご予約 (を)? いただく) て いる", level: verb-phrase, head: 予約する, cost: -0.6, marks: [stative], en: "we *have you booked in X:indef for Y", de: "wir *haben X:indef für Y reserviert"}
  - {source: "(キャンセル 待ち|空席 待ち) (は|を|も)? (できる|願う できる)", level: verb-phrase, head: できる, cost: -0.4, marks: [ability], en: I *can join the waiting list, de: ich *können mich auf die Warteliste setzen lassen}
  - {source: "X:noun:@room/@furniture/@method/@thing/@time (で|でも) (よろしけれ ば|よけれ ば|構わ なけれ ば) Y:sentence", level: verb-phrase, head: Y, cost: -0.4, en: 'Y "if" X:indef "is all right" +tail', de: 'Y, "wenn Ihnen" X:nom:indef recht ist +tail'}
  - {source: "(何か|なにか) (を)? お 探し (だ|だろう) か", level: verb-phrase, head: 探す, cost: -0.5, marks: [question], en: you *look for something +progressive +question, de: Sie *suchen etwas Bestimmtes +question}
  - {source: "X:noun:@baggage (だけ|を|だけ でも)? 置く せる て (もらう|いただく) (える)?", level: verb-phrase, head: 預ける, cost: -0.5, marks: [ability], en: I *can leave X here, de: ich *können X hier lassen}
  - {source: "X:noun:@sum を (お預かり|お預り) する", level: verb-phrase, head: 預かる, cost: -0.2, marks: [humble], en: we *take X, de: wir *nehmen X}
  - {source: "X:noun:@card/@tool/@ticket を (お預かり|お預り) する", level: verb-phrase, head: 預かる, cost: -0.1, marks: [humble], en: "I *will take X:def", de: "ich *nehmen X:def"}
  - {source: "X:noun:@person の 名前 で (予約 が)? (入る|取る|予約 する) (て いる|て ある)", level: verb-phrase, head: 予約する, cost: -0.4, en: "<the reservation> *be under X:poss name", de: "<die Reservierung> *laufen auf X:acc +sein"}
  - {source: "X:noun:@company/@publication を 通した Y:noun", level: noun-phrase, cost: -0.4, en: Y through X, de: Y über X}
  - {source: "(予約|ご予約) (の 際|の とき|時|された とき) の X:noun", level: noun-phrase, cost: -0.4, en: "X:def used for the reservation", de: "X:def von der Buchung"}
  - {source: "X:noun:@booking/@plan/@time/@meal を Y:noun:@duration (後ろ に ずらす|遅らせる|繰り下げる|遅く する|ずらす)", level: verb-phrase, head: ずらす, cost: -0.6, en: が *push X back by Y, de: が *verschieben X um Y}
  - {source: "X:noun:@booking/@plan/@time/@meal を Y:noun:@duration (前 に ずらす|早める|繰り上げる|早く する|前倒し する)", level: verb-phrase, head: 早める, cost: -0.6, en: が *move X forward by Y, de: が *vor|verlegen X um Y}
  - {source: "X:noun:@duration <> Y:predicate:@alter:transitive", level: simple-sentence, cost: -0.1, en: [{target: Y by X, examples: [["*", =減らす], ["*", =増やす], ["*", =延ばす], ["*", =延長する], ["*", =早める], ["*", =ずらす], ["*", =遅らせる], ["*", =短縮する]], when: ["X:counted"]}, {target: Y for X, when: ["X:counted"]}], de: [{target: Y um X, examples: [["*", =減らす], ["*", =増やす], ["*", =延ばす], ["*", =延長する], ["*", =早める], ["*", =ずらす], ["*", =遅らせる], ["*", =短縮する]], when: ["X:counted"]}, {target: Y für X, when: ["X:counted"]}]}
  - {source: "(やっぱり|やはり)? (元|もと|最初) の まま で (いい|大丈夫 だ|結構 だ|願う する)", level: verb-phrase, head: いい, cost: -0.5, en: you *can leave it as it was, de: es *können beim Alten bleiben}
  - {source: "X:noun:@room/@furniture と (隣 同士|隣|隣り合わせ) に する", level: verb-phrase, head: する, cost: -0.5, en: が *put us next to X, de: が *unter|bringen uns neben X}
  - {source: (お帰り の 際|お帰り の とき|最後|後) に レジ で (願う する|お支払い くださる), level: verb-phrase, head: 払う, cost: -0.6, marks: [request], en: please you *pay (は) at the register when you leave +imperative, de: bitte Sie *bezahlen (は) beim Gehen an der Kasse +imperative}
  - {source: "(お電話|電話) (を)? (いたす|差し上げる|申し上げる)", level: verb-phrase, head: 電話する, cost: -0.2, subject: speaker, marks: [humble], en: が *call you (at に), de: が *an|rufen Sie}
  - {source: "門限 (は|が|って|、) ある", level: verb-phrase, head: ある, cost: -1, en: there *be <a curfew>, de: es *geben <eine Sperrstunde>}
  - {source: "X:noun:@room/@plan/@car を 予約 (した|して いる|して おいた|して ある) Y:noun:@personal-name だ", level: verb-phrase, head: 予約する, cost: -0.7, en: "I *book X:indef under the name Y +perfect", de: "ich *reservieren X:indef auf <der Name>:acc Y:nom +past"}
  - {source: "X:noun:@booking/@activity の 件 で (お電話|ご連絡|電話|連絡) する た", level: verb-phrase, head: 電話する, cost: -0.5, subject: speaker, en: が *call about X +progressive, de: が *an|rufen wegen X}
  - {source: "X:noun:@identifier/@document (は|が) (これ|こちら) だ", level: verb-phrase, head: ある, cost: -0.2, en: [{target: here *be X, when: ["!question"]}], de: [{target: "hier *sein X:nom", when: ["!question"]}]}
  - {source: "(お車|車) で (の)? お越し (だ|だろう) か", cost: -0.5, marks: [question], en: did you come by car +question, de: sind Sie mit dem Auto gekommen +question}
  - {source: "X:noun:@thing/@service (は|の)? (ご利用|ご使用|お使い) (に なる た|は ある た|する れる た) (だろう)? か", level: verb-phrase, head: 使う, cost: -0.5, marks: [question], en: you *use X +past +question, de: Sie *nutzen X +past +question}
  - {source: "(冷蔵庫|ミニバー) (の 飲み物)? (は|の)? (ご利用|ご使用) (に なる た|は ある (た)?|する れる た) (だろう)? か", cost: -0.7, marks: [question], en: did you have anything from the minibar +question, de: hatten Sie etwas aus der Minibar +question}
  - {source: "X:noun:@money を (いただけれ ば|頂戴 できれ ば) Y:sentence", level: simple-sentence, cost: -0.5, en: "for X:indef Y", de: "gegen X:indef Y"}
  - {source: "(お)? 差し支え (が)? (なけれ ば|ある なけれ ば|ない よう でし たら) Y:sentence", level: simple-sentence, cost: -0.6, en: "if you don't mind, Y", de: "wenn es Ihnen nichts ausmacht, Y"}
  - {source: "X:noun:@duration 制 (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 限る, cost: -0.6, en: there *be a time limit of X, de: es *gelten ein Zeitlimit von X}
  - {source: "X:noun:@service/@act/@trade (に|に は) Y:noun:@duration (いただく|頂戴 する)", level: verb-phrase, head: 掛かる, cost: -0.6, en: "X:def *take Y", de: "X:def *dauern Y:acc"}
  - {source: "(本日|今日) の (受付|営業) は (終了|終わる) (する)? た", level: verb-phrase, head: 終わる, cost: -0.5, en: we *be closed for today, de: wir *haben für heute geschlossen}

  # A clerk asks for a step: 返却は六時までにお願いします.
  - {source: "X:bare:verbal は Y:noun:@time までに 願う する", level: verb-phrase, head: X, subject: hearer, cost: -0.7, marks: [request], en: [{target: please X by Y +imperative, when: [clerk]}], de: [{target: bitte X bis Y +imperative, when: [clerk]}]}
  - {source: "X:bare:verbal は Y:noun:@place (で|にて|まで|へ) 願う する", level: verb-phrase, head: X, subject: hearer, cost: -0.7, marks: [request], en: [{target: "please X at Y:def +imperative", when: [clerk]}], de: [{target: "bitte X an Y:def +imperative", when: [clerk]}]}
  - {source: "X:noun:@thing は Y:noun:@place (まで|へ|に) 願う する", level: verb-phrase, head: 運ぶ, cost: -0.6, marks: [request], en: [{target: "please you *take X:def to Y:def +imperative", when: [clerk]}], de: [{target: "bitte Sie *bringen X:def zu Y:def +imperative", when: [clerk]}]}
  - {source: "X:noun:@headcount から Y:noun:@headcount に (増える|減る|変わる|なる|変更 に なる)", level: verb-phrase, head: 変わる, cost: -0.7, marks: [inanimate], en: が *change from X to Y, de: "が *ändern sich von X auf Y:acc"}
  - {source: <start-*> (ご宿泊|お泊まり) (だ|でいらっしゃる) か, level: verb-phrase, head: 泊まる, cost: -0.4, marks: [question], en: [{target: you *stay with us +progressive +question, when: [clerk]}], de: [{target: Sie *sein Hausgast +question, when: [clerk]}]}
  - {source: "X:noun:@duration/@date/@room/@headcount/@clock-time を Y:noun:@duration/@date/@room/@headcount/@clock-time に する", level: verb-phrase, head: 変える, cost: -0.5, en: "が *change X:def to Y", de: "が *ändern X:def auf Y:acc"}
  - {source: "(今 から|これから) (でも)? 間に合う", level: verb-phrase, head: 間に合う, cost: -0.4, en: [{target: there *be still time, when: [question]}], de: [{target: das *gehen noch, when: [question]}]}
  - {source: "X:noun:@thing を (受け取り|取り|引き取り) に 来る た", level: verb-phrase, head: 来る, cost: -0.5, subject: speaker, marks: [past], en: [が *be here to pick up X, {target: I *be here to pick up X, when: [customer, "!question"]}], de: が *möchten X abholen}
  - {source: "X:noun:@thing を 返し に 来る た", level: verb-phrase, head: 来る, cost: -0.5, subject: speaker, marks: [past], en: ["が *be here to return X:def", {target: "I *be here to return X:def", when: [customer, "!question"]}], de: "が *möchten X:def zurückgeben"}
  - {source: "X:noun:@document (を)? 拝見 (する|せる て いただく) <*-end>", level: verb-phrase, head: 見る, cost: -0.4, en: "I *may see X:def +question", de: "ich *dürfen X:def sehen +question"}
  - {source: "X:noun:@place (まで|に|へ) 迎え に 来る", level: verb-phrase, head: 迎える, cost: -0.3, en: [{target: "が *pick me up at X:def", when: [customer]}], de: [{target: "が *ab|holen mich an X:def", when: [customer]}]}
  - {source: "X:noun:@place (まで|に|へ) お迎え に (上がる|参る|伺う)", level: verb-phrase, head: 迎える, cost: -0.5, subject: speaker, marks: [humble], en: "が *pick you up at X:def", de: "が *ab|holen Sie an X:def"}
  - {source: "(部屋 の)? (鍵|かぎ) が 開く ない", level: verb-phrase, head: 開く, cost: -0.5, marks: [negative], en: <the door> *will unlock +negative, de: <die Tür> *lassen sich nicht aufschließen}
  - {source: (ご連絡) する, level: verb-phrase, head: 連絡する, cost: -0.2, subject: speaker, marks: [humble], en: [{target: が *contact you, when: ["!past"]}], de: [{target: が *kontaktieren Sie, when: ["!past"]}]}
  - {source: "X:clause:plain:verb:!filled-が:!topic (予定 の)? 者 (だ|な の だ) (けど|が)?", level: verb-phrase, head: X, cost: -0.4, subject: speaker, en: [{target: X, when: [customer]}], de: [{target: X, when: [customer]}]}
  - {source: "X:noun:@room は (禁煙|禁煙 ルーム) で (ご用意|お取り|承る) (する)? て いる", level: verb-phrase, head: 用意する, cost: -0.6, marks: [stative], en: "X:def *be non-smoking", de: "X:def *sein für Nichtraucher"}
  - {source: "X:noun:@duration (以内)? (に|で|に は) (伺える|お伺い できる|参れる)", level: verb-phrase, head: 来る, cost: -0.4, en: we *can be there within X, de: wir *können innerhalb von X da sein}
  - {source: "X:noun:@headcount から (だ|と なる|に なる|承る|の ご利用 と なる) (て いる)?", level: verb-phrase, head: 要る, cost: -0.5, marks: [inanimate], en: が *require at least X, de: が *sein ab X buchbar}
  - {source: "X:noun:@time (なら|でしたら) (お取り できる|ご用意 できる|ご案内 できる|空く て いる)", level: verb-phrase, head: 空く, cost: -0.5, en: [{target: we *have an opening at X, when: [clerk]}, {target: we *have an opening on X, examples: [[date], [weekday]], when: [clerk]}, {target: we *have an opening X, examples: [[relative-time]], when: [clerk]}], de: [{target: um X wir *haben etwas frei, when: [clerk, "X:@clock-time"]}, {target: an X wir *haben etwas frei, when: [clerk, "X:!@clock-time"]}, {target: an X wir *haben etwas frei, examples: [[date], [weekday]], when: [clerk]}, {target: X wir *haben etwas frei, examples: [[relative-time]], when: [clerk]}]}
  - {source: (24|二十四) 時間 (開く|営業 する|やる|対応 する) て いる, level: verb-phrase, head: 開く, cost: -0.6, marks: [stative, inanimate], en: が *be open around the clock, de: が *sein rund um die Uhr geöffnet}
  - {source: (どの よう な|どんな|どういった) (状態|状況|不具合) (だ|だろう) か, cost: -0.4, marks: [question, wh], en: [{target: what exactly is the problem +question, when: [clerk]}], de: [{target: was genau ist das Problem +question, when: [clerk]}]}
  - {source: "(私|わたくし) で (よろしけれ ば|よけれ ば) (お伺い する|承る|伺う) (が|けど)?", cost: -0.6, en: "I can help you instead, if you like", de: "wenn Sie möchten, helfe ich Ihnen gern weiter"}
  - {source: キャンセル で 願う する, level: verb-phrase, head: キャンセルする, cost: -0.5, marks: [request], en: please you *cancel を +imperative, de: bitte Sie *stornieren を +imperative}
  - {source: "X:noun:@baggage/@container/@room/@furniture の 中 を (確認 する|探す|調べる|見る)", level: verb-phrase, head: 確認する, cost: -0.4, en: が *check inside X, de: が *nach|sehen in X}
  - {source: "X:noun:@baggage/@container/@room/@furniture の 中 を ご確認 (いただける か|ください|下さい)", level: verb-phrase, head: 確認する, cost: -0.7, marks: [request, question], en: you *could check inside X +question, de: Sie *könnten in X nachsehen +question}
  - {source: (予約|ご予約) (は|が|って)? (要る|必要 だ), level: verb-phrase, head: 要る, cost: -0.4, en: <a reservation> *be required, de: <eine Reservierung> *sein nötig}
  - {source: (名前|お名前) (は|の 漢字 は) (どの よう な|どんな|どういう) (字|漢字) (を 書く|だ|だろう) か, level: verb-phrase, head: 書く, cost: -0.6, marks: [question, wh], en: how you *write your name +question, de: wie man *schreiben Ihren Namen +question}
  - {source: "X:noun:@person (から)? (伝言|メッセージ) を (お預かり する|承る) て いる", level: verb-phrase, head: ある, cost: -0.7, marks: [stative], en: we *have <a message> for you from X, de: wir *haben <eine Nachricht> von X}
  - {source: "(ご予約|予約) は (確か に)? (承る|いただく|入る) て いる", level: verb-phrase, head: ある, cost: -0.6, marks: [stative], en: [{target: we *have your reservation, when: [clerk]}], de: [{target: <Ihre Reservierung> *vor|liegen uns, when: [clerk]}]}
  - {source: "X:noun:@time の つもり だ た", level: verb-phrase, head: 思う, cost: -0.4, marks: [past], en: I *mean it to be for X +past, de: es *sollen für X sein +past}
  - {source: "X:noun:@date (は)? いつ に (なさる|する) か", level: verb-phrase, head: 決める, cost: -0.5, marks: [question, wh], en: "when you *would like X:def +question", de: "wann X:def *sollen sein +question"}
  - {source: (最後|最終 日) の (1|一) 泊, level: noun-phrase, head: 泊, cost: -0.5, en: the last night, de: die letzt~ Nacht +definite}
  - {source: (最初|初日) の (1|一) 泊, level: noun-phrase, head: 泊, cost: -0.5, en: the first night, de: die erst~ Nacht +definite}
  - {source: お越し (に なる|だ|いただく), level: verb-phrase, head: 来る, cost: -0.2, marks: [respectful], en: you *come, de: Sie *kommen +sein}
  - {source: "お越し (いただける|願える) (ない)? (だろう)? か", level: verb-phrase, head: 来る, cost: -0.5, marks: [request, question], en: you *could come +question, de: Sie *könnten kommen +question}
  - {source: "X:noun は こちら (だ|に なる)", level: verb-phrase, head: ある, cost: -0.1, en: [{target: "here *be X:def", when: ["!question"]}], de: [{target: "hier *sein X:nom:def", when: ["!question"]}]}
  - {source: "こちら (が|は) X:noun:!nominalised (だ|に なる|と なる (て いる)?)", level: verb-phrase, head: ある, cost: -0.1, en: ["this *be X:nom", {target: "here *be X:def", examples: [[=鍵], [=ルームキー], [=カードキー], [ticket], [=領収書], [=レシート], [=お釣り], [=明細], [=控え]], when: [clerk, "!question"]}], de: ["das *sein X:nom", {target: "hier *sein X:nom:def", examples: [[=鍵], [=ルームキー], [=カードキー], [ticket], [=領収書], [=レシート], [=お釣り], [=明細], [=控え]], when: [clerk, "!question"]}]}
  - {source: "X:compound:@card/@ticket/@form/@tool の お返し (だ|に なる|と なる)", level: verb-phrase, head: 返す, cost: -0.5, en: "here *be X:def", de: "hier *sein X:nom:def"}
  - {source: "<start-*> X:bare:verbal:@arrange/@leave/@arrive/@trade (だ|でいらっしゃる|だろう) か", level: verb-phrase, head: X, subject: hearer, cost: -0.3, marks: [question], en: [{target: "_ *would like X:to +question", when: [clerk]}], de: [{target: "_ *möchten X:inf +question", when: [clerk]}]}
  - {source: <start-*> チェックイン (だ|でいらっしゃる|だろう) か, cost: -0.6, marks: [question], en: [{target: are you checking in +question, when: [clerk]}], de: [{target: möchten Sie einchecken +question, when: [clerk]}]}
  - {source: ご予約 の (お客様|方) (だ|でいらっしゃる|だろう) か, cost: -0.6, marks: [question], en: do you have a reservation +question, de: haben Sie reserviert +question}
  - {source: "(ご滞在 は|ご宿泊 は)? 何 泊 の ご予定 (だ|だろう) か", level: verb-phrase, head: 泊まる, cost: -0.9, marks: [question, wh], en: how many nights you *stay +progressive +question, de: wie viele Nächte Sie *bleiben +question}
  - {source: "X:noun:@duration の ご予定 だ", level: verb-phrase, head: 泊まる, cost: -0.5, en: [{target: you *stay for X +progressive, when: [clerk, "!question"]}], de: [{target: "Sie *bleiben X:acc +sein", when: [clerk, "!question"]}]}
  - {source: "X:noun:@place/@staff/@identifier (まで|に|へ) (ご連絡|お問い合わせ|お申し付け|お知らせ|お声がけ|ご相談|お申し出) (ください|下さい|くださいませ|いただける (ない)? (だろう)? か|いただけれ ば と (思う|存じる))", level: verb-phrase, head: 連絡する, cost: -0.6, marks: [request], en: ["please you *contact X:def +imperative", {target: "you *could contact X:def +question", when: [question]}], de: ["bitte Sie *wenden sich an X:acc:def +imperative", {target: "Sie *könnten sich an X:acc:def wenden +question", when: [question]}]}
  - {source: (よく|ゆっくり) お休み に なれる た か, cost: -0.6, marks: [question], en: did you sleep well +question, de: haben Sie gut geschlafen +question}
  - {source: "(大変|長らく|大変 長らく) お待たせ (して|いたしまして|いたし|してしまい) (誠に|大変)? (申し訳 ございません|申し訳 ありません) (でした)?", cost: -0.6, en: I'm very sorry to have kept you waiting, de: bitte entschuldigen Sie die lange Wartezeit}
  - {source: "(お急ぎ|お疲れ|お休み|お食事 中|お取り込み 中) の ところ (大変|誠に)? (申し訳 ございません|申し訳 ありません|恐れ入ります|失礼 する)", cost: -0.6, en: I'm sorry to trouble you at this time, de: entschuldigen Sie bitte die Umstände}
  - {source: "(あいにく|生憎) (だ|では ある) (が|けど) Y:sentence", level: simple-sentence, cost: -0.6, en: unfortunately Y, de: leider Y}
  - {source: "(ご希望|ご要望|ご期待) に (は)? (添い|沿い|添え|沿え) かねる", level: verb-phrase, head: 応える, cost: -0.7, marks: [negative], en: we *can meet your request +negative, de: wir *können Ihren Wunsch nicht erfüllen}
  - {source: "(できる 限り|できる だけ|可能 な 限り) (の)? (対応|こと) (を)? (する|する せる て いただく)", level: verb-phrase, head: 対応する, cost: -0.6, en: we *will do our best, de: wir *tun unser Möglichstes}
  - {source: (無料|サービス) (と|に) する せる て いただく, level: verb-phrase, head: 請求する, cost: -0.5, en: there *will be no charge (for は), de: wir *berechnen nichts (für は)}
  - {source: "(何か|ほか に 何か|ほか に|他 に 何か)? (お手伝い できる|私 に できる) こと は ある (ない)? (だろう)? か", cost: -0.6, marks: [question], en: is there anything I can do for you +question, de: kann ich etwas für Sie tun +question}
  - {source: どう か (なさる|する|する れる) た か, cost: -0.6, marks: [question], en: is something the matter +question, de: ist etwas nicht in Ordnung +question}
  - {source: "(お)? 次 (の|で お待ち の|に お待ち の) (お客様|方|人) (こちら へ)? どうぞ", cost: -0.7, en: "next, please", de: "der Nächste, bitte"}
  - {source: "(番号 札|整理 券|番号)? X:number 番 (の 番号 札)? (で お待ち の|を お持ち の|の) (お客様|方) (どうぞ)? <*-end>", cost: -0.7, en: "number X, please", de: "Nummer X, bitte"}
  - {source: "X:noun の (ご)? 提示 (を)? 願う する", level: verb-phrase, head: 見せる, cost: -0.7, marks: [request], en: "please you *show X:def +imperative", de: "bitte Sie *vor|zeigen X:def +imperative"}
  - {source: "(お)? 名前 を フルネーム で (願う する|いただける か|願う できる か)", level: verb-phrase, head: 頼む, cost: -0.7, marks: [question], en: I *may have your full name +question, de: ich *dürfen um Ihren vollständigen Namen bitten +question}
  - {source: "ご記入 (いただき|いただきまして)? 有り難う (ございます|ございました)", cost: -0.6, en: thank you for filling that out, de: danke für das Ausfüllen}
  - {source: "X:noun:@duration で (ご用意|ご準備|お渡し) できる", level: verb-phrase, head: できる, cost: -0.5, marks: [inanimate], en: が *will be ready in X, de: が *sein in X fertig}
  - {source: "X:bare:verbal は Y:noun:@place で 承る (て いる)?", level: verb-phrase, head: X, subject: hearer, cost: -0.6, en: "_ *can X:inf at Y:def", de: "_ *können X:inf an Y:def"}
  - {source: "(会計|精算|支払い) は Y:noun:@place/@furniture で 承る (て いる)?", level: verb-phrase, head: 払う, cost: -0.8, en: "you *can pay at Y:def", de: "Sie *können an Y:def bezahlen"}
  - {source: "(会計|精算|支払い) は Y:adverbial:@timing 願う する", level: verb-phrase, head: 払う, cost: -0.8, marks: [request], en: [{target: please you *pay Y +imperative, when: [clerk]}], de: [{target: bitte Sie *bezahlen Y +imperative, when: [clerk]}]}
  - {source: "空く て いる (お)? 席 (へ|に) どうぞ", cost: -0.6, en: please take any free seat, de: bitte nehmen Sie einen freien Platz}
  - {source: "<start-*> (もう)? お済み (だ|だろう) か", cost: -0.5, marks: [question], en: have you finished +question, de: sind Sie fertig +question}
  - {source: "(本日 は|今日 は)? (どちら|どこ) から (お越し|いらっしゃる た|お見え) (だ|に なる た|の だ)? か", cost: -0.6, marks: [question, wh], en: where have you come from +question, de: woher kommen Sie +question}
  - {source: (長旅|長い 旅|移動) で お疲れ (だろう|でしょう|だ た だろう), cost: -0.6, en: you must be tired after the long trip, de: Sie sind sicher müde von der langen Reise}
  - {source: "X:noun:@room/@furniture/@food/@car の (ご用意|用意|ご準備|準備) が (できる|整う)", level: verb-phrase, head: できる, cost: -0.5, en: "X:def *be ready", de: "X:def *sein bereit"}
  - {source: "(お体|体|ご気分|気分|体調|お加減) (の 具合|の 調子)? は (いかが|どう) (だ|だろう) か", cost: -0.6, marks: [question], en: how are you feeling +question, de: wie fühlen Sie sich +question}
  - {source: "(忘れ物|お忘れ物) (が|は|の) ある ない か (もう 一度|今 一度)? (お確かめ|ご確認) (ください|下さい|くださいませ)", level: verb-phrase, head: 確認する, cost: -0.8, marks: [request], en: please you *check that you have everything +imperative, de: 'bitte Sie *prüfen, "ob Sie alles dabeihaben" +imperative'}
  - {source: "X:counted (分)? (多く|余分 に|余計 に) (請求 する|取る|引き落とす) れる (て いる|た)", level: verb-phrase, head: 請求する, cost: -0.7, en: I *be overcharged by X +perfect, de: man *berechnen mir X zu viel +past}
  - {source: "(車 の)? 出し入れ (は|って) (自由 だ|できる)", level: verb-phrase, head: できる, cost: -0.7, marks: [ability], en: [I *can drive in and out freely, {target: you *can drive in and out freely, when: [clerk]}], de: [ich *können beliebig ein- und ausfahren, {target: Sie *können beliebig ein- und ausfahren, when: [clerk]}]}
  - {source: "X:noun:@activity/@booking (の 手続き)? (は|って|、) どう (すれ ば|し たら) (いい|よろしい) (だろう)? か", level: verb-phrase, head: する, cost: -0.4, marks: [question, wh], en: "how I *go about X:def +question", de: "wie X:def *funktionieren +question"}
  - {source: "X:noun:@personal-name お待ち する て いる た", cost: -0.6, en: "X, we have been expecting you", de: "X, wir haben Sie schon erwartet"}
  - {source: "X:noun:@duration お世話 に なる Y:noun:name だ", level: verb-phrase, head: 名前, cost: -0.6, en: "I *be Y:nom, staying for X", de: "ich *heißen Y:nom und bleibe X:acc"}
  - {source: "X:noun:@landscape/@sight/name (が|を|も) ご覧 いただける", level: verb-phrase, head: 見る, cost: -0.5, marks: [ability], en: you *can see X, de: Sie *können X sehen}
  - {source: "X:noun:@time から に (する|できる)", level: verb-phrase, head: 変える, cost: -0.4, en: が *change it to start on X, de: "が *verlegen den Beginn auf X:acc"}
  - {source: "X:noun:@duration 後 に する て (ください|下さい|もらえる か)", level: verb-phrase, head: 来る, cost: -0.6, marks: [request], en: please you *make it in X +imperative, de: bitte Sie *kommen erst in X +imperative}
  - {source: "(お 持ち|ご持参) (いただけれ ば|くだされ ば) Y:sentence", level: simple-sentence, cost: -0.6, en: "if you bring it, Y", de: "wenn Sie es mitbringen, Y"}
  - {source: "(いえ|いいえ|はい)? そのまま で (いい|結構 だ|大丈夫 だ|願う する)? <*-end>", cost: -0.2, en: [{target: it's fine as it is, when: [customer]}], de: [{target: das ist gut so, when: [customer]}]}
  - {source: (はい|あ|ああ|そう です) (それ) だ <*-end>, cost: -0.4, en: [{target: "yes, that's the one", when: ["!question"]}], de: [{target: "ja, genau", when: ["!question"]}]}
  - {source: "(お)? 忘れ物 の (ある ない|ございません) よう (に)? お気 を 付ける て (お帰り ください|いってらっしゃいませ)?", cost: -0.8, en: "please take all your belongings, and have a safe trip", de: "bitte lassen Sie nichts liegen, und gute Reise"}
  - {source: "X:noun:@time/@activity/@meal に 遅れる そう だ", level: verb-phrase, head: 遅れる, cost: -0.4, subject: speaker, en: [{target: "が *might be late for X:def", when: [customer]}], de: [{target: "が *kommen wohl zu spät zu X:def +sein", when: [customer]}]}
  - {source: "(空き|空室|空き 部屋|空く て いる 部屋) (が|は|って|、) ある", level: verb-phrase, head: ある, cost: -0.1, en: [{target: we *have <a vacancy> (on に), when: [clerk]}, {target: you *have <a vacancy>, when: [customer, question]}], de: [{target: wir *haben (in に) noch etwas frei, when: [clerk]}, {target: Sie *haben noch etwas frei, when: [customer, question]}]}
  - {source: "X:noun:@room/@plan/@car を Y:counted:@duration/@count (だ|で)", level: verb-phrase, head: 予約する, cost: -0.4, en: "that *be X:nom:indef for Y", de: "das *sein X:nom:indef für Y"}
  - {source: "X:noun:@form/@card/@demonstrative に ご記入 (を)? (願う できる|いただける|願える) (ない)? (だろう)? か", level: verb-phrase, head: 記入する, cost: -0.8, marks: [request, question], en: you *could fill out X +question, de: Sie *könnten X ausfüllen +question}
  - {source: "(お)? 部屋 (番号)? は (何 号室|何 番) (だ|だろう) か", cost: -0.7, marks: [question, wh], en: [{target: what is your room number +question, when: [clerk]}], de: [{target: welche Zimmernummer haben Sie +question, when: [clerk]}]}
  - {source: "(人数 を)? X:noun:@headcount/@duration/@clock-time/@date/@room から Y:noun:@headcount/@duration/@clock-time/@date/@room に する", level: verb-phrase, head: 変える, cost: -0.7, en: が *change it from X to Y, de: "が *ändern es von X auf Y:acc"}
  - {source: "X:noun:wh に (ご)? 変更 (だ|だろう|なさる) か", level: verb-phrase, head: 変える, cost: -0.5, marks: [question], en: [{target: you *would like to change it to X +question, when: [clerk]}], de: [{target: "Sie *möchten es auf X:acc ändern +question", when: [clerk]}]}
  - {source: "(できる だけ|なるべく)? ご希望 に (沿える|添える|沿う|添う) よう (に)? (する|努める|努力 する)", level: verb-phrase, head: する, cost: -0.8, en: we *will do our best to meet your request, de: 'wir *bemühen uns, "Ihren Wunsch zu erfüllen"'}
  - {source: "(ああ|あ|そう だ)? そう でした (ね)? <*-end>", cost: -0.2, en: [{target: that's right, when: ["!question"]}], de: [{target: stimmt, when: ["!question"]}]}
  - {source: <start-*> おいくつ (だ|だろう) か, marks: [question, wh], en: [{target: how many +question, when: [clerk]}], de: [{target: wie viele +question, when: [clerk]}]}
  - {source: "X:noun:@activity/@service (でしたら|なら|は) 無料 で 承る (て いる)?", level: verb-phrase, head: 無料, cost: -0.8, en: X *be free of charge, de: X *sein kostenlos}
  - {source: "(頼む|お願い する|予約 する|注文 する) た の は X:noun:!@person:!formal だ", level: verb-phrase, head: 頼む, cost: -0.6, marks: [past], en: "I *ask for X:indef +past", de: "ich *bestellen X:indef +past"}
  - {source: 確か に お預かり する て いる, level: verb-phrase, head: ある, cost: -0.6, marks: [stative], en: we *have it here, de: wir *haben es hier}
  - {source: "X:noun:@thing は (なくて も|なし で) (大丈夫 だ|結構 だ|構う ない|いい)", level: verb-phrase, head: 要る, cost: -0.5, marks: [negative], en: [{target: "you *need X:def +negative", when: [clerk]}], de: [{target: "Sie *brauchen X:def +negative", when: [clerk]}]}
  - {source: "X:noun:@ticket/@card/@room/@price の まま (で|でも)", level: adverbial, cost: -0.3, en: with X, de: mit X}
  - {source: "X:noun:@form に Y:noun が (入る|載る|残る) た まま だ", level: verb-phrase, head: ある, cost: -0.7, en: "Y:def *be still on X:def", de: "Y:def *stehen noch auf X:def"}
  - {source: "X:noun:@document の コピー を (いただく|取る せる て いただく|取る|頂戴 する)", level: verb-phrase, head: コピーする, cost: -0.5, en: [{target: "I *will make a copy of X:def", when: [clerk]}], de: [{target: ich *machen eine Kopie von X, when: [clerk]}]}
  - {source: (いつ|いつ ごろ) から (だ|だろう) か, cost: -0.4, marks: [question, wh], en: [{target: since when +question, when: [clerk]}], de: [{target: seit wann +question, when: [clerk]}]}
  - {source: (正しく は|正しい 日付 は|正しい 日にち は) (何 日|いつ) (だ|だろう) か, cost: -0.7, marks: [question, wh], en: what is the correct date +question, de: was ist das richtige Datum +question}
  - {source: "X:noun:@room/@car/@food (のみ|だけ) の ご用意 (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.7, en: "we only *have X:indef", de: "wir *haben nur X:indef"}
  - {source: "(部屋|お部屋) (は|って|、) 空く て いる (ない)? (だろう)? か", level: verb-phrase, head: ある, cost: -0.4, marks: [question], en: [{target: you *have <a room> available +question, when: [customer]}], de: [{target: Sie *haben <ein Zimmer> frei +question, when: [customer]}]}
  - {source: "((支払い|料金|代金) は)? (前金|前払い|先払い) で 願う する て いる", level: verb-phrase, head: 頼む, cost: -0.7, marks: [stative], en: we *ask for payment in advance, de: wir *bitten um Vorauszahlung}
  - {source: "X:noun:@sum の お返し と Y:noun:@form (だ|に なる)", level: verb-phrase, head: ある, cost: -0.8, en: "here *be X in change and Y:def", de: "hier *sein X Wechselgeld und Y:nom:def"}
  - {source: "X:noun:@room/@furniture に する て (もらえる|いただける) (ない)? (だろう)? か", level: verb-phrase, head: もらう, cost: -0.4, marks: [request, question], en: [{target: "we *could have X:indef +question", when: [customer]}], de: [{target: "wir *könnten X:indef bekommen +question", when: [customer]}]}
  - {source: "X:noun:@duration に (1|一) (度|回) (だ|と なる|に なる)", level: verb-phrase, head: ある, cost: -0.6, marks: [inanimate], en: が *be once every X, de: が *erfolgen im Abstand von X}
  - {source: "(ちょっと|今回 は)? やめる て おく <*-end>", level: verb-phrase, head: やめる, cost: -0.4, subject: speaker, en: [{target: が *will leave it, when: [customer, "!question"]}], de: [{target: が *verzichten darauf, when: [customer, "!question"]}]}
  - {source: "(私 に|私 宛て に|私 宛て の|何か)? (伝言|メッセージ) (は|が|って|、) (入る て いる|届く て いる|ある|来る て いる) (ない)? (だろう)? か", level: verb-phrase, head: ある, cost: -0.7, marks: [question], en: [{target: there *be <messages +plural +bare> for me +question, when: [customer]}], de: [{target: es *geben Nachrichten für mich +question, when: [customer]}]}
  - {source: "(ただいま|今)? そちら (に|へ) 向かう て いる", level: verb-phrase, head: 来る, cost: -0.8, marks: [stative], en: が *be on the way, de: が *sein unterwegs}
  - {source: "X:noun:@activity/@spot/@money を お 済ませ (ください|下さい|くださいませ)", level: verb-phrase, head: 済ませる, cost: -0.6, marks: [request], en: "please you *complete X:def +imperative", de: "bitte Sie *erledigen X:def +imperative"}
  - {source: "(受付|手続き) (は|って|、) (ここ|こちら) で (いい|よろしい|合う て いる) (だろう)? か", level: verb-phrase, head: できる, cost: -1.2, marks: [question], en: I *be in the right place +question, de: ich *sein hier richtig +question}
  - {source: "確定 (を)? 押す", level: verb-phrase, head: 押す, cost: -0.5, en: が *press confirm, de: が *drücken auf Bestätigen}
  - {source: "(こちら|この|以上) の 内容 で (よろしけれ ば|お間違い なけれ ば|お間違い が なけれ ば) (こちら に)? (サイン|ご署名) を 願う する", cost: -0.9, en: "if everything is correct, please sign here", de: "wenn alles stimmt, unterschreiben Sie bitte hier"}
  - {source: "それ は (大変|誠に)? (申し訳 ありません|申し訳 ございません|失礼 いたしました|失礼 しました) (でした)?", cost: -0.5, en: I'm very sorry about that, de: das tut mir sehr leid}
  - {source: "(どうぞ)? ごゆっくり ご覧 (ください|下さい|くださいませ)", cost: -0.6, en: please take your time and look around, de: sehen Sie sich gern in Ruhe um}
  - {source: "(チェックイン) (を)? 願う できる (だろう)? か", level: verb-phrase, head: チェックインする, cost: -0.8, marks: [question], en: I *could check in +question, de: ich *könnten einchecken +question}
  - {source: "(チェックアウト) (を)? 願う できる (だろう)? か", level: verb-phrase, head: チェックアウトする, cost: -0.8, marks: [question], en: I *could check out +question, de: ich *könnten auschecken +question}
  - {source: "X:noun:@relative-time:adverbial:!future (予約|電話 で 予約) する た Y:noun:@personal-name だ", level: verb-phrase, head: 予約する, cost: -0.7, en: I *book X under the name Y +past, de: "ich *reservieren X auf <der Name>:acc Y:nom +past"}
  - {source: "(領収書 の)? 宛名 を X:noun に する", level: verb-phrase, head: 書く, cost: -0.7, en: "が *make the receipt out to X:def", de: "が *aus|stellen die Quittung auf X:acc:def"}
  - {source: "ご自由 に お使い (ください|下さい|くださいませ)", level: verb-phrase, head: 使う, cost: -0.5, marks: [request], en: you *feel free to use を +imperative, de: Sie *können を gern benutzen}
  - {source: "X:noun:@place に ご用意 が ある", level: verb-phrase, head: ある, cost: -0.6, en: "we *provide them in X:def", de: "wir *bereit|halten sie in X:def"}
  - {source: (精算|会計|支払い) は お済み (だ|だろう) か, level: verb-phrase, head: 払う, cost: -0.7, marks: [question], en: you *pay +perfect +question, de: Sie *bezahlen schon +past +question}
  - {source: "X:noun:@duration (ほど|くらい|ぐらい)? で できる (よ)? <*-end>", level: verb-phrase, head: 掛かる, cost: -0.4, en: [{target: it *will be done in X, when: [clerk, "!question"]}], de: [{target: es *sein in X fertig, when: [clerk, "!question"]}]}
  - {source: (お代|代金|料金|お金) は 要る ない, level: verb-phrase, head: 要る, cost: -0.5, marks: [negative], en: [{target: there *be <a charge> +negative, when: [clerk]}], de: [{target: das *kosten nichts, when: [clerk]}]}
  - {source: "(こちら に)? (ご署名|サイン) (だけ|のみ) (を)? 願う する", level: verb-phrase, head: 署名する, cost: -0.7, marks: [request], en: please you just *sign here +imperative, de: bitte Sie *unterschreiben nur hier +imperative}
  - {source: "X:noun:@booking/@plan/@time/@meal を Y:noun:@time/@headcount/@room から Z:noun:@time/@headcount/@room に (変える|変更 する|する|ずらす)", level: verb-phrase, head: 変える, cost: -0.8, en: "が *change X:def from Y to Z", de: "が *ändern X:def von Y auf Z:acc"}
  - {source: "(何 か|なに か) ある た (の|の だ|の だろう)? (か|<*-end>)", cost: -0.4, marks: [question], en: [{target: did something happen +question, when: [question]}], de: [{target: ist etwas passiert +question, when: [question]}]}
  - {source: "X:noun:@time から (お願い する|お世話 に なる) (て いる)? Y:noun:@personal-name だ", level: verb-phrase, head: 予約する, cost: -0.7, en: I *have <a reservation> from X under the name Y +present, de: "ich *haben ab X <eine Reservierung> auf <der Name>:acc Y:nom"}
  - {source: (準備|用意|清掃|掃除) が 終わる, level: verb-phrase, head: 終わる, cost: -0.2, marks: [stative], en: [{target: it *be ready, when: [clerk]}], de: [{target: es *sein fertig, when: [clerk]}]}
  - {source: "X:number 桁 の Y:compound:@identifier/@number", level: noun-phrase, cost: -0.6, en: X^-digit Y, de: Y mit X Ziffern}
  - {source: (お金|料金|代金) は (別 に|別 で|別途) (掛かる|かかる), level: verb-phrase, head: 掛かる, cost: -0.7, en: it *cost extra, de: das *kosten extra}
  - {source: "X:noun:@food/@artifact は (お使い に なる|ご利用 に なる|お付け する) か", level: verb-phrase, head: 欲しい, cost: -0.4, marks: [question], en: [{target: you *would like X +question, when: [clerk]}], de: [{target: Sie *möchten X +question, when: [clerk]}]}
  - {source: "(誰 か|どなた か)? X:noun:@language (を|が|の) (話せる|できる|分かる) (方|人|スタッフ) は (いる|いらっしゃる) (ない)? (だろう)? か", level: verb-phrase, head: 話す, cost: -0.9, marks: [question], en: "anyone *speak X:bare +question", de: "jemand *sprechen X:bare +question"}
  - {source: "X:noun:@interior/@furniture に 置く て ある", level: verb-phrase, head: ある, cost: -0.3, marks: [inanimate], en: "が *be in X:def", de: "が *sein in X:def"}
  - {source: "X:bare:verbal に (伺う|参る|お伺い する|上がる)", level: verb-phrase, subject: speaker, cost: -0.3, marks: [humble], en: "_ *come X:to", de: "_ *kommen um X:to +sein"}
  - {source: "X:word:noun:@food/@vehicle/@organism/@leisure/@bath/@facility/@medicine/@activity 嫌い (だ|な の だ)", level: verb-phrase, head: 嫌い, cost: -0.4, marks: [sentient], en: "が *dislike X:bare:plural", de: "が *mögen X:bare:plural +negative"}
  - {source: "X:compound:!number:!counted 待ち (だ|に なる|と なる) (て いる)?", level: verb-phrase, head: 待つ, en: "が *wait for X:def +progressive", de: "が *warten auf X:acc:def"}
  - {source: "X:compound:@thing/@funds 切れ だ", level: verb-phrase, head: ある, cost: 0.1, en: "there *be X:bare left +negative", de: "X:def *sein aufgebraucht"}
  - source: "X:noun:!@time (は|が) (満室|満席) (だ|と なる て いる|に なる て いる)"
    level: verb-phrase
    head: 一杯
    cost: -0.3
    en: X *be fully booked
    de: X *sein ausgebucht
  - {source: "何 (本|枚|個|つ|部屋|台) (ほど)? (ご入り用|ご入用|必要|ご希望) (だ|だろう) か", cost: -0.5, marks: [question, wh], en: [{target: how many do you need +question, when: [clerk]}], de: [{target: wie viele benötigen Sie +question, when: [clerk]}]}
  - {source: "(ご予約|予約) は X:noun:@time (の 日付)? (に なる|で 承る|で 入る) て いる", level: verb-phrase, head: ある, cost: -0.7, marks: [stative], en: [{target: <your reservation> *be for X, when: [clerk]}], de: [{target: <Ihre Reservierung> *gelten für X, when: [clerk]}]}
  - {source: "(ほか に|他 に|何か|ほか に 何か|他 に 何か)? お困り の こと (は|など) ある (ない)? (だろう)? か", cost: -0.6, marks: [question], en: is there anything else troubling you +question, de: können wir Ihnen sonst noch helfen +question}
  - {source: "(空室|空き 部屋|空く て いる 部屋|部屋 の 空き) (が|は|って|、) ある", level: verb-phrase, head: ある, cost: -0.2, en: [{target: we *have <a room> available, when: [clerk]}, {target: you *have <a room> available, when: [customer, question]}], de: [{target: wir *haben <ein Zimmer> frei, when: [clerk]}, {target: Sie *haben <ein Zimmer> frei, when: [customer, question]}]}
  - {source: "お役 に 立てず (大変|誠に)? (申し訳 ありません|申し訳 ございません) (でした)?", cost: -0.6, en: I'm sorry that I couldn't help, de: "es tut mir leid, dass ich nicht helfen konnte"}
  - {source: (確認|点検|様子 を 見) に (伺う|参る|お伺い する), level: verb-phrase, head: 来る, cost: -0.5, subject: speaker, marks: [humble], en: が *will come and check, de: が *kommen nachsehen +sein}
  - {source: "(防犯|安全) 上 の 理由 (だ|に よる もの だ)", level: verb-phrase, head: 理由, cost: -0.5, en: that *be for safety reasons, de: das *haben Sicherheitsgründe}
  - {source: "X:noun:@form/@card/@ticket/@tool/@baggage (の)? ご用意 を 願う する", level: verb-phrase, head: 用意する, cost: -0.4, marks: [request], en: "please you *have X:def ready +imperative", de: "bitte Sie *bereit|halten X:def +imperative"}
  - {source: "お立ち会い (を)? (願う できる|いただける) (だろう)? か", level: verb-phrase, head: いる, cost: -0.5, marks: [question], en: you *could be present +question, de: Sie *können dabei sein +subjunctive +question}
  - {source: "X:noun:@publication/@company/@service 経由 の Y:noun:@booking", level: noun-phrase, cost: -0.3, en: Y made through X, de: "Y über X:acc"}
  - {source: "(お)? 下げ に (伺う|参る|お伺い する)", level: verb-phrase, head: 下げる, subject: speaker, cost: -0.4, marks: [humble], en: が *will come and clear away, de: が *kommen zum Abräumen +sein}
  - {source: "X:noun:@facility/@group:!@lodging (に|へ) (お電話|電話) (を)? いたす", level: verb-phrase, head: 電話する, cost: -0.6, subject: speaker, marks: [humble], en: "が *call X:def", de: "が *an|rufen bei X:def"}

  # What a clerk asks with a topic alone, or with いかがなさいますか.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) X:noun:honorific:@identifier/@label/@sum/@price/@funds:!wh:!@personal-name は <*-end>", cost: -0.5, marks: [question, wh], en: [{target: what is X +question, when: [clerk, question]}], de: [{target: "wie lautet X:nom +question", when: [clerk, question, "X:@identifier/@label"]}, {target: "wie hoch ist X:nom +question", when: [clerk, question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (ご利用|ご宿泊)? (の)? 人数 は <*-end>", cost: -0.7, marks: [question, wh], en: [{target: for how many people +question, when: [clerk, question]}], de: [{target: für wie viele Personen +question, when: [clerk, question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (ご希望 の)? (お日にち|日にち|ご日程|日付) は <*-end>", cost: -0.7, marks: [question, wh], en: [{target: for which date +question, when: [clerk, question]}], de: [{target: für welches Datum +question, when: [clerk, question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (ご希望 の)? お時間 は <*-end>", cost: -0.7, marks: [question, wh], en: [{target: at what time +question, when: [clerk, question]}], de: [{target: um wie viel Uhr +question, when: [clerk, question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (お支払い|お支払|お支払い 方法|お支払い の 方法|ご精算) は ((いかが|どう|どの よう に) (なさる|される|いたす う|する う|いたす) (だろう)? (か)?)? <*-end>", cost: -1.2, marks: [question, wh], en: [{target: how would you like to pay +question, when: [clerk]}], de: [{target: wie möchten Sie bezahlen +question, when: [clerk]}]}
  - {source: "(領収書 の|領収証 の)? (お)? 宛名 は ((いかが|どう|どの よう に) (なさる|される|いたす う|する う|いたす) (だろう)? (か)?)? <*-end>", cost: -1.4, marks: [question, wh], en: [{target: who should I make the receipt out to +question, when: [clerk]}], de: [{target: auf welchen Namen soll ich die Quittung ausstellen +question, when: [clerk]}]}
  - {source: "X:noun:@meal/@booking/@travel/@service/@bath:!wh の (お)? 時間 は (いかが|どう) (なさる|される|いたす う|する う) (だろう)? (か)? <*-end>", level: verb-phrase, head: 決める, cost: -1.3, marks: [question, wh], en: [{target: "what time you *would like X:def +question", when: [clerk]}], de: [{target: "um wie viel Uhr Sie *möchten X:def +question", when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) X:noun:@weather/@trouble/@illness/@condition:!wh (の (場合|とき|時)|だ た 場合) は <*-end>", cost: -0.9, marks: [question, wh], en: [{target: "what happens in case of X:bare +question", when: [question]}], de: [{target: "was ist bei X:bare +question", when: [question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (料金|値段|お値段|金額|代金) は <*-end>", cost: -0.6, marks: [question, wh], en: [{target: how much is it +question, when: [customer, question]}], de: [{target: was kostet das +question, when: [customer, question]}]}

  # Names, keys, rooms and turns.
  - {source: "(お)? 名前 の (漢字|字) を (教える て (いただける|もらえる)|伺える|お伺い できる|願う できる) (だろう)? か", cost: -1.2, marks: [question, request], en: how is your name written +question, de: wie schreibt man Ihren Namen +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) X:noun:@relative-time/@date/@weekday:!wh (から)? (泊まる|宿泊 する|宿泊|お世話 に なる|チェックイン) (予定)? の Y:word:@personal-name (だ|と 申す) (が|けど)? <*-end>", cost: -1.5, en: [{target: "\"this is\" Y ^\",\" \"I have a reservation for\" X", when: [customer, "!question"]}], de: [{target: "\"hier ist\" Y:nom ^\",\" \"ich habe für\" X:acc \"reserviert\"", when: [customer, "!question"]}]}
  - {source: "(部屋|お部屋) (付け|づけ) に (できる|する て (もらえる|いただける))", level: verb-phrase, head: 払う, cost: -0.9, marks: [ability], en: [{target: I *can charge it to the room, when: [customer]}], de: [{target: ich *können es auf die Zimmerrechnung setzen lassen, when: [customer]}]}
  - {source: "X:noun:verbal:!wh (は|って|、) (ここ|こちら) で (いい|よろしい|合う て いる) (の)? (です|だろう)? か", level: verb-phrase, head: できる, cost: -1.1, marks: [question], en: [{target: this *be the right place for X +question, when: [customer]}], de: [{target: "ich *sein hier richtig für X:acc:def +question", when: [customer]}]}
  - {source: "X:noun:@headcount:!wh (に|へ|に ご変更|へ の ご変更|に 変更|へ ご変更) (だ ね|で よろしい (だ|だろう) か) <*-end>", cost: -0.9, marks: [tagged], en: [{target: "so that will be X instead, right +question", when: [clerk]}], de: [{target: "dann also X:nom, richtig +question", when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (ご希望|ご入用|ご入り用|必要) (の|な) (場合|際|方|とき) は Y:sentence:request", level: opening-expression, cost: -1, en: "if you would like that, Y", de: bei Bedarf Y}
  - {source: "(どうぞ)? こちら に (お掛け|おかけ) (ください|下さい|に なっ て ください)", level: verb-phrase, head: 座る, cost: -0.7, marks: [request], en: please you *have a seat here +imperative, de: bitte Sie *nehmen hier Platz +imperative}
  - {source: "(どうぞ)? お気 を (つけ|付け) て (いらし て|いらっしゃっ て|お出かけ) (ください|下さい|くださいませ) <*-end>", cost: -1.2, en: have a safe trip, de: kommen Sie gut an}
  - {source: "X:noun:@place/@fixture/@container:!wh:!@position (の 中)? に (お)? 忘れ物 は ある ない (だろう)? か", level: verb-phrase, head: 忘れる, cost: -1.1, marks: [question], en: [{target: "you *leave anything in X:def +perfect +question", when: [clerk]}], de: [{target: "Sie *lassen nichts in X:def liegen +past +question", when: [clerk]}]}
  - {source: "(ご予約|予約) (さ れ|する れる|なさる|いただく|する) た (方|かた|人|お客 様) の (お)? 名前", level: noun-phrase, head: 名前, cost: -1.3, en: "*<the name> on the reservation", de: "*<der Name +definite> der Reservierung"}
  - {source: "(前|先) に X:noun:@headcount:counted (お待ち の 方 が)? (いらっしゃる|いる|お待ち だ)", level: verb-phrase, head: 居る, cost: -1.1, en: [{target: there *be X ahead of you, when: [clerk]}], de: [{target: X *sein vor Ihnen, when: [clerk]}]}
  - {source: "順番 が (近く なる|近づく)", level: verb-phrase, head: 来る, cost: -0.9, marks: [stative], en: [{target: it *be nearly your turn, when: [clerk]}], de: [{target: Sie *sein bald an der Reihe, when: [clerk]}]}
  - {source: "X:adverbial:@time:!noun:!wh の (ご案内|ご提供|ご利用|ご用意) (と|に) なる (て いる)?", level: verb-phrase, head: できる, cost: -0.8, marks: [inanimate, impersonal], en: [{target: が *be available X +present, when: [clerk]}], de: [{target: が *sein X verfügbar +present, when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (お伺い し て|承っ て|伺っ て) おります (でしょう)? か", cost: -1, marks: [question], en: [{target: are you being served +question, when: [clerk]}], de: [{target: werden Sie schon bedient +question, when: [clerk]}]}
  - {source: "(鍵|カギ|カードキー|キー) を (部屋|中|室内) (の 中)? に (置い|入れ|忘れ) た まま (出|出 て き) (て しまう|ちゃう) (た|て <*-end>)", level: verb-phrase, head: 忘れる, cost: -1.6, marks: [stative], en: [{target: I *lock myself out +perfect, when: [customer]}], de: [{target: ich *aus|sperren sich +past, when: [customer]}]}
  - {source: "(同じ|今 の) (お)? 部屋 (の まま)? で (いける|行ける|大丈夫 だ|泊まれる) (だろう)? (か)? <*-end>", level: verb-phrase, head: 泊まる, cost: -1.2, marks: [question], en: [{target: I *can keep the same room +question, when: [customer, question]}], de: [{target: ich *können dasselbe Zimmer behalten +question, when: [customer, question]}]}
  - {source: "(お)? 部屋 (の ご|の)? 移動 を 願う する", level: verb-phrase, head: 頼む, cost: -0.8, en: [{target: we *ask you to change rooms, when: [clerk]}], de: [{target: wir *bitten Sie um einen Zimmerwechsel, when: [clerk]}]}
  - {source: "何 泊 (の ご延長|ご延長|の ご延泊|ご延泊) (だ か|だろう (か)?|なさる か|さ れる か)", cost: -1.2, marks: [question, wh], en: how many more nights would you like to stay +question, de: um wie viele Nächte möchten Sie verlängern +question}
  - {source: "現地 で の (お支払い|ご精算) (と|に) なる (て いる)?", level: verb-phrase, head: 掛かる, cost: -0.9, marks: [stative, inanimate, impersonal], en: が *be payable on site, de: が *sein vor Ort zu zahlen}
  - {source: "(ご伝言|伝言|メッセージ) を (1 件|一件|1 つ)? お預かり する て いる", level: verb-phrase, head: ある, cost: -1, marks: [stative], en: [{target: there *be <a message> for you, when: [clerk]}], de: [{target: wir *haben <eine Nachricht> für Sie, when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (これ|こちら) な の だ (が|けど) <*-end>", cost: -1.1, en: [{target: it's about this, when: [customer, "!question", "!after-question"]}], de: [{target: es geht um das hier, when: [customer, "!question", "!after-question"]}]}
  - {source: "(何 で|なに で|なん で|どちら で|どこ で|どの よう に) (お知り に なる) た (の)? (だろう)? か", level: verb-phrase, head: 知る, cost: -1, marks: [question, wh, past], en: [{target: how you *hear about を +past +question, when: [clerk]}], de: [{target: wie Sie *erfahren von を +past +question, when: [clerk]}]}
  - {source: "(何 で|なに で) (お越し (だ|だろう|に なる (た)? (だろう)?)|いらっしゃる (た)? (だろう)?) か", level: verb-phrase, head: 来る, cost: -1, marks: [question, wh], en: [{target: how you *travel +progressive +question, when: [clerk]}], de: [{target: womit Sie *sein unterwegs +question, when: [clerk]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) X:noun:@personal-name:!word (だ|だろう) か <*-end>", cost: -0.3, marks: [question], en: [{target: are you X +question, when: [clerk, "!after-wh"]}], de: [{target: "sind Sie X:nom +question", when: [clerk, "!after-wh"]}]}
  - {source: "いつ の ご予約 (だ か|だろう (か)?)", cost: -0.8, marks: [question, wh], en: for when is your reservation +question, de: für wann ist Ihre Reservierung +question}
  - {source: "X:noun:@document/@artifact:!wh と (お)? (引き換え|引換) (に なる|と なる|だ)", level: verb-phrase, head: 要る, cost: -0.9, en: [{target: "you *will need X:def to collect it", when: [clerk]}], de: [{target: "Sie *brauchen X:def zur Abholung", when: [clerk]}]}
  - {source: "X:noun:!wh:!pronoun で の (ご)? 対応 (でし たら|なら|であれ ば|は|が) (可能 だ|できる)", level: verb-phrase, head: できる, cost: -0.9, en: "that *be possible with X:indef", de: "das *sein mit X:indef möglich"}
  - {source: "お客様 (宛て|宛|あて) に X:noun:@baggage/@letter/@document が 届く て いる", level: verb-phrase, head: 届く, cost: -1.2, en: [{target: "X:indef *arrive for you +perfect", when: [clerk]}], de: [{target: "X:indef *an|kommen für Sie +perfect +sein", when: [clerk]}]}
  - {source: "X:noun:@meal は Y:noun:@clock-time から (ご利用|お召し上がり) いただける", level: verb-phrase, head: 始まる, cost: -1, en: "X:def *be served from Y", de: "X:def *werden ab Y serviert +sein"}

tests:
  - {ja: 毛布をお持ちします。, speaker: clerk, en: I will bring a blanket., de: Ich bringe eine Decke.}
  - {ja: 会員カードはお持ちですか。, speaker: clerk, en: "Do you have a membership card?", de: "Haben Sie eine Mitgliedskarte dabei?"}
  - {ja: パスポートを拝見してもよろしいですか。, speaker: clerk, en: "May I see your passport?", de: "Darf ich Ihren Reisepass sehen?"}
  - {ja: 予約した木村です。, en: I have a reservation under the name Kimura., de: Ich habe eine Reservierung auf den Namen Kimura.}
  - {ja: エレベーターはあちらです。, speaker: clerk, en: The elevator is over there., de: Der Aufzug ist dort drüben.}
  - {ja: どちら様ですか。, speaker: clerk, en: "May I ask who this is?", de: "Mit wem spreche ich?"}
  - {ja: 伝言をお願いできますか。, en: "Could I leave a message?", de: "Könnte ich eine Nachricht hinterlassen?"}
  - {ja: 部品待ちです。, speaker: clerk, en: I am waiting for parts., de: Ich warte auf Teile.}
  - {ja: 母が電車嫌いなんです。, en: My mother dislikes trains., de: Meine Mutter mag keine Züge.}
  - {ja: レストランにお電話いたします。, speaker: clerk, en: "I will call the restaurant.", de: "Ich rufe beim Restaurant an."}
  - {ja: "clerk: お支払いはいかがなさいますか。", en: "How would you like to pay?", de: "Wie möchten Sie bezahlen?"}
  - {ja: "clerk: ご住所は？", en: "What is your address?", de: "Wie lautet Ihre Adresse?"}
  - {ja: "clerk: 朝食のお時間はいかがなさいますか。", en: "What time would you like breakfast?", de: "Um wie viel Uhr möchten Sie das Frühstück?"}
  - {ja: "customer: 鍵を部屋に置いたまま出ちゃって。", en: "I have locked myself out.", de: "Ich habe mich ausgesperrt."}
  - {ja: "customer: 門限ってありますか。", en: "Is there a curfew?", de: "Gibt es eine Sperrstunde?"}
  - {ja: "clerk: フロントにお声がけいただけますか。", en: "Could you contact the front desk?", de: "Könnten Sie sich an die Rezeption wenden?"}
  - {ja: 先週、ツインを予約した高橋です。, speaker: customer, en: "I booked a twin room under the name Takahashi last week.", de: "Ich habe letzte Woche ein Zweibettzimmer auf den Namen Takahashi reserviert."}
