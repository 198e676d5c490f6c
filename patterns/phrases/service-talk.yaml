version: 1
# Constructions that are frequent at a desk: counts, short orders, choosing between things, and a clerk's questions.
patterns:
  # Counts of things
  - {source: "X:noun:@thing/@interior:!counted (を|も|が)? (もう|あと) (1 枚|1 つ|1 本|1 個|1 台|1 杯|一杯|ひとつ|1 部屋|1 組)", level: noun-phrase, head: X, cost: -0.5, marks: [floated-object], en: another X +singular +bare, de: "noch X:indef +singular"}
  - {source: "(もう|あと) 1 (枚|つ|本|個|台)", level: noun-phrase, head: 物, class: goods, cost: 0.2, marks: [floated-object], en: one more +bare, de: noch eins +bare}
  - {source: "1 (枚|つ|本|個|台|冊) (あたり|当たり|につき|<>) X:counted:@sum", level: noun-phrase, cost: -0.1, en: X each, de: X pro Stück}
  - {source: "2 (枚|つ|本|個|台|部屋) (とも|共)", level: noun-phrase, head: 物, class: count, en: both +plural +bare, de: beide +plural +bare}
  - {source: "X:noun:@thing:!counted:!pronoun も Y:counted:@count:!wh <*-verb>", level: noun-phrase, head: X, cost: -0.1, marks: [floated-object], en: "Y:count X too", de: "auch Y:count X"}
  - {source: "X:noun:@thing:!counted を Y:counted:@count <*-end>", head: X, marks: [request], en: "Y:count X, please", de: "Y:count X:acc, bitte"}
  - {source: "(それ|これ) を X:counted <*-end>", marks: [request], en: "X of those, please", de: "davon X, bitte"}
  - {source: "X:counted:@count で <*-end>", cost: -0.3, marks: [request], en: "X, please", de: "X, bitte"}
  - {source: "(それ|これ) で <*-end>", level: verb-phrase, head: もらう, cost: -0.5, marks: [request], en: [{target: I *will take that, when: [customer, "!question"]}], de: [{target: ich *nehmen das, when: [customer, "!question"]}]}
  - {source: "何 (杯|回|度) でも 無料 だ", level: verb-phrase, head: 無料, cost: -0.3, en: it *be free as often as you like, de: es *sein beliebig oft kostenlos}
  - {source: "X:number 人 乗り だ", level: verb-phrase, head: ある, cost: -0.2, en: it *seat X people, de: "er *haben X Sitze"}
  - {source: "X:counted:@headcount (増える|増えて しまう)", level: verb-phrase, head: 増える, en: X *join us, de: X *dazu|kommen +sein}
  - {source: "X:counted:@headcount に なる", level: verb-phrase, head: なる, cost: -0.2, en: there *will be X, de: "es *sein dann X:nom"}
  - {source: "X:counted:@sum/@count (足りる ない|少ない|不足 する て いる)", level: verb-phrase, head: 足りる, cost: -0.2, en: が *be X short, de: X *fehlen (bei が)}

  # One of several
  - {source: "X:predicate:adjective:plain:!past:!negative:!polite:!takes-は (ほう|方) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: 0.2, en: "X:adj *<the one +definite>", de: "X:adj *<das ~ +definite>"}
  - {source: "(その|この) (ほう|方) が (いい|助かる|ありがたい)", level: verb-phrase, head: 良い, cost: -0.3, en: that *would be better, de: das *wären besser}
  - {source: "X:clause:plain:verb:!past (ほう|方) が Y:predicate:adjective:!@value", level: verb-phrase, head: Y, cost: 0.2, en: "it *be Y:adj X:to +comparative", de: "es *sein Y:adj X:to +comparative"}
  - {source: 次 の <*-particle>, level: noun-phrase, head: 物, class: goods, cost: 0.6, en: "*<the next one>", de: "*<der nächst~ +definite>"}
  - {source: "X:noun:@person/@time/@quantifier の 分", level: noun-phrase, head: 物, class: goods, cost: -0.1, en: "*<the one +definite> for X", de: "*<das> für X"}
  - {source: (全員|皆様|皆さん|みんな|人数) (の)? 分, level: noun-phrase, head: 物, class: goods, cost: -0.1, en: "*<one +bare> for everyone", de: "*<eins +bare> für jeden"}
  - {source: "同じ (もの|物|の) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.1, en: the same one +bare, de: "*<das gleich~ Produkt +definite>"}
  - {source: "X:noun:@landscape/@sight/name (が|の) 見える Y:noun:@interior/@facility", level: noun-phrase, cost: -0.6, en: "Y with a view of X:def", de: "Y mit Blick auf X:acc:def"}

  # States that last
  - {source: "X:noun の まま で (いい|大丈夫 だ|結構 だ|構う ない|願う する)", level: verb-phrase, head: 大丈夫, cost: -0.2, en: you *can leave it "as" X, de: "es *können bei X bleiben"}
  - {source: "(空欄|空白) (の まま)? で (いい|大丈夫 だ|結構 だ|構う ない|願う する)", level: verb-phrase, head: 大丈夫, cost: -0.2, en: [you *can leave it blank, {target: I *can leave it blank, when: [customer, question]}], de: [Sie *können es frei lassen, {target: ich *können es frei lassen, when: [customer, question]}]}
  - {source: "(この|その|今 の) まま で (いい|大丈夫 だ|結構 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.2, en: it *be fine as it is (for は), de: es *können so bleiben (bei は)}
  - {source: "X:noun の まま (だ|に なる (て いる)?)", level: verb-phrase, en: "が still *be X:nom", de: "が *sein immer noch X:nom"}
  - {source: "X:noun:@clothing の まま (で)?", level: adverbial, cost: -0.2, en: in X, de: in X}
  - {source: (今日|本日) 中 (なら|でしたら|であれば|は), level: adverbial, cost: -0.3, en: any time today, de: heute noch}
  - {source: "X:compound:@activity/@meal/verbal 中 (でも|も|は|なら)", level: adverbial, cost: -0.1, en: "during X:def", de: "während X:def"}
  - {source: (お留守|留守|ご不在|不在|お出かけ|外出) (の 間|中) (に)?, level: adverbial, cost: -0.6, en: [while I am out, {target: while you are out, when: [clerk]}], de: [in meiner Abwesenheit, {target: in Ihrer Abwesenheit, when: [clerk]}]}
  - {source: 雨 の 日 でも, level: adverbial, cost: -0.4, en: even on rainy days, de: auch bei Regen}
  - {source: "X:noun:@duration (持つ|もつ)", level: verb-phrase, head: 続く, cost: -0.2, marks: [impersonal], en: が *last X, de: "が *halten X:acc"}
  - {source: "X:noun:@duration (たつ|経つ|過ぎる) て も", level: adverbial, cost: -0.5, en: after X, de: nach X}

  # Before
  - {source: "X:clause:plain:verb:!past <> Y:counted:@duration 前 (に|まで に)", level: adverbial, tight: true, cost: -0.3, en: "Y before X:ing", de: "Y, bevor X:sub"}
  - {source: "X:number つ (前|手前) の 駅 (まで|に) 戻る", level: verb-phrase, head: 戻る, cost: -0.3, en: "が *go back X stops", de: "が *zurück|fahren X Stationen +sein"}

  # A clerk's questions about what the guest does
  - source: "X:irrealis/stem:transitive:@receive/@carry/@consume/@trade/@perceive/@use/@ask/@say/@write/@put/@wear/@seek/@arrange れる た (だろう)? か"
    level: verb-phrase
    subject: hearer
    cost: -0.2
    marks: [respectful, past, question]
    en: [{target: X +past +question, when: [clerk]}]
    de: [{target: X +past +question, when: [clerk]}]
  - source: "X:stem:verb:!stative:@handling/@transfer/@change て いらっしゃる ない (だ た)? か"
    level: verb-phrase
    subject: hearer
    cost: -0.2
    marks: [respectful, past, question]
    en: X +past +question
    de: vielleicht X +past +question +mid
  - source: "X:plain:verb:polite:!past:!negative:!progressive:!ability:!stative:!copula:!respectful:humble か"
    level: verb-phrase
    subject: speaker
    cost: -0.05
    marks: [offer, question]
    en: [{target: "I *shall X:inf +question", when: [clerk]}]
    de: [{target: "ich *sollen X:inf +question", when: [clerk]}]
  - {source: (温める|あたためる) か, level: verb-phrase, head: 温める, cost: -0.1, marks: [offer, question], en: [{target: I *shall heat を +question, when: [clerk]}], de: [{target: ich *sollen を aufwärmen +question, when: [clerk]}]}
  - {source: "X:noun:@thing/@service/@interior (は|を) (ご利用|ご使用|お使い) (だ|だろう) か", level: verb-phrase, head: 要る, cost: -0.3, marks: [question], en: ["you *need X:indef +question", {target: "you *use X +progressive +question", when: [wh]}], de: ["Sie *brauchen X:indef +question", {target: "Sie *benutzen X +question", when: [wh]}]}
  - {source: "X:noun:@food/@container は よろしい (た)? (だろう)? か", level: verb-phrase, head: 要る, cost: -0.3, marks: [question], en: [{target: "you *would like X:indef +question", when: [clerk]}], de: [{target: "Sie *möchten X:indef +question", when: [clerk]}]}
  - {source: "X:noun (は|が|も) (おあり|お有り) (だ|だろう) か", level: verb-phrase, head: ある, cost: -0.3, marks: [question], en: "you *have X:indef +question", de: "Sie *haben X:indef +question"}
  - {source: "X:noun:@time まで (を)? ご希望 (だ|だろう) か", level: verb-phrase, head: 希望する, marks: [question], en: you *would like it until X +question, de: Sie *möchten es bis X +question}
  - {source: "何 時 (から)? に (なさる|する う|する) (だろう)? か", level: verb-phrase, head: 決める, cost: -0.4, marks: [question, wh], en: [{target: what time you *would like (は) +question, when: [clerk]}], de: [{target: wann Sie *möchten (は) +question, when: [clerk]}]}
  - {source: "X:noun:@clock-time/@date/@weekday に します", level: verb-phrase, head: 決める, cost: -0.1, en: [{target: I *will go with X, when: [customer, "!question"]}], de: [{target: "ich *nehmen X:acc", when: [customer, "!question"]}]}
  - {source: "X:noun:wh か (は)? (お分かり|おわかり|ご存じ|ご存知) (だ|だろう|に なる) か", marks: [question], en: do you know X +question, de: "wissen Sie, X +question"}
  - {source: "(こちら|当店|当院|当館|((こちら|当店|当館|当 ホテル) の)? (ご利用|ご来店)) は 初めて (だ|だろう|でいらっしゃる) か", cost: -0.9, marks: [question], en: is this your first time here +question, de: sind Sie zum ersten Mal hier +question}
  - {source: "X:noun:@duration:counted (お)? 時間 (を|が)? (いただく|頂戴 する|掛かる)", level: verb-phrase, head: かかる, cost: -0.5, en: it *will take X, de: "es *dauern X:acc"}
  - {source: "X:noun:@sum (を)? (いただく|頂戴 する) て いる", level: verb-phrase, head: 貰う, cost: -0.3, marks: [stative], en: [{target: we *charge X (for は), when: [clerk]}], de: [{target: wir *berechnen X (für は), when: [clerk]}]}
  - {source: "(お預かり|お預り) する て いる", level: verb-phrase, head: ある, cost: -0.3, marks: [stative, humble], en: we *have を for you, de: wir *auf|bewahren を}
  - {source: "お断り する て いる", level: verb-phrase, head: 断る, cost: -0.3, marks: [stative, humble, negative], en: we *allow を +negative, de: wir *erlauben を leider +negative}
  - {source: "(私|わたくし|僕|俺) から Y:@communication/@conduct:!negative/!request", level: simple-sentence, subject: speaker, cost: -0.3, en: Y, de: Y}
  - {source: "(私|わたくし|担当)? X:noun:@personal-name が 承る た", cost: -0.5, en: my name is X, de: mein Name ist X}
  - {source: "折り返し (お電話|ご連絡|電話|連絡) (を)? (する|差し上げる|せる て いただく)", level: verb-phrase, head: 電話する, cost: -0.3, subject: speaker, marks: [humble], en: が *call you back, de: が *zurück|rufen Sie}

  # Questions in the negative that invite nobody
  - source: "X:irrealis:polite:verb:!progressive:!ability:!passive:!wish:@move/@break/@happen/@know ない (だろう)? か"
    level: verb-phrase
    cost: -0.1
    marks: [question]
    en: [X +negative +question, {target: X +question, when: ["X:@know"]}]
    de: [X +negative +question, {target: X +question, when: ["X:@know"]}]

  # Being able
  - {source: "<start-*> (はい|ええ)? できます (よ)? <*-end>", cost: -0.2, en: [{target: "yes, that is possible", when: [clerk, "!question"]}], de: [{target: "ja, das geht", when: [clerk, "!question"]}]}
  - {source: "<start-*> できます (が|けど) Y:sentence", level: opening-expression, cost: -0.2, en: "that is possible, but Y +lead", de: "das geht, allerdings Y"}
  - {source: "X:noun:@place/@device で できる", level: verb-phrase, head: できる, cost: -0.1, marks: [ability], en: [{target: "you *can do that at X:def", when: [clerk]}], de: [{target: "das *gehen an X:def", when: [clerk]}]}
  - {source: "X:noun:@language/@room/@time/@colour に (は|も)? できる", level: verb-phrase, head: 変える, cost: -0.1, marks: [ability], en: you *can change を to X, de: "man *können を auf X:acc umstellen"}
  - {source: "X:noun:!@time:!wh (でも|で) 入れます", level: verb-phrase, head: 入る, cost: -0.3, marks: [ability], en: "one *can get in with X:indef", de: "man *kommen mit X:indef hinein +sein"}
  - {source: (持って|もって) 帰れる, level: verb-phrase, head: 持ち帰る, cost: -0.2, marks: [ability, transitive], en: が *can take を home, de: が *können を mitnehmen}
  - {source: "X:noun:@activity/@meal/@time (を|は) 遅く (できる|する て もらえる|する て いただける)", level: verb-phrase, head: 変える, cost: -0.2, marks: [ability], en: "X:def *can be later", de: "X:def *können später sein"}

  # Sentences that trail off
  - {source: "X:stem:completive:!negative て <*-end>", level: verb-phrase, cost: -0.1, marks: [past], en: X +past, de: X +past}
  - {source: "X:stem:progressive:!@stay:!@perceive:!@possess て <*-end>", level: verb-phrase, cost: 0.1, en: X, de: X}
  - {source: "X:clause:plain (ので|の で|から) (大丈夫 だ|結構 だ|問題 ある ない) (よ)? <*-end>", level: compound-sentence, head: X, cost: -0.6, en: "X, so it's fine", de: "X, das ist also kein Problem"}
  - {source: "X:sentence:plain (ので|の で|から) ご心配 (なく|は いりません|いりません)", level: compound-sentence, head: X, cost: -0.4, en: "X, so don't worry", de: "X, keine Sorge"}
  - {source: "(のちほど|後ほど|あと|後) で (結構 だ|大丈夫 だ|いい|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.3, marks: [impersonal], en: が *can wait, de: が *haben Zeit bis später}
  - {source: "X:stem て (くれる|もらえる|いただける) ば 十分 だ", level: verb-phrase, subject: hearer, marks: [request], en: "_ only *need X:to", de: "_ *müssen nur X:inf"}
  - {source: "X:bare いただく だけ (で|でも) (結構|大丈夫|十分) だ", level: verb-phrase, subject: hearer, cost: -0.3, en: "_ only *need X:to", de: "_ *müssen nur X:inf"}
  - {source: "X:stem:negative て <*-end>", level: verb-phrase, cost: 0.1, en: X, de: X}
  - {source: "<start-*> それ が 、 Y:sentence", level: opening-expression, cost: -0.3, en: "the thing is, Y +lead", de: "die Sache ist die, Y +lead"}

  # Courtesies of service
  - {source: "X:noun:@place/@staff/@identifier (まで|に|へ) お電話 (ください|下さい|くださいませ)", level: verb-phrase, head: 電話する, cost: -0.4, marks: [request], en: "please you *call X:def +imperative", de: "bitte Sie *an|rufen X:def +imperative"}
  - {source: "X:noun:@place (まで|に|へ) お持ち (ください|下さい|くださいませ)", level: verb-phrase, head: 持ってくる, cost: -0.4, marks: [request], en: "please you *bring を to X:def +imperative", de: "bitte Sie *bringen を zu X:def +imperative"}
  - {source: "(ご迷惑|ご不便) (を)? (おかけ|お掛け) して (おります|おりまして) <*-end>", cost: -0.3, en: we apologize for the inconvenience, de: wir entschuldigen uns für die Unannehmlichkeiten}
  - {source: "(ご本人|本人) (様)? (の)? 確認 (を)? (する|せる て いただく|する せる て いただく)", level: verb-phrase, head: 確認する, cost: -0.4, en: が *check your ID, de: が *prüfen <Ihre Identität>}
  - {source: "(そのまま|このまま) に する (て おく)?", level: verb-phrase, head: 置く, cost: -0.3, marks: [transitive], en: が *leave を as it is, de: が *lassen を so}
  - {source: "X:stem:verb:!@motion に (参る|まいる|伺う)", level: verb-phrase, cost: -0.1, marks: [humble], en: "_ *will come and X:inf", de: "_ *kommen X:inf +sein"}
  - {source: (持って|もって) (まいる|参る), level: verb-phrase, head: 持ってくる, cost: -0.3, subject: speaker, marks: [humble], en: が *bring を, de: が *holen を}
  - {source: お戻り の (際|時|とき) (に|は|には)?, level: adverbial, cost: -0.5, en: when you return, de: bei Ihrer Rückkehr}
  - {source: "X:noun:@time から (ご案内 できる|お入り いただける)", level: verb-phrase, head: 入る, cost: -0.4, en: you *can go in from X, de: Sie *können ab X hinein}
  - {source: "X:noun:@time から (入れます|入れる だろう) か", level: verb-phrase, head: 入る, cost: -0.3, marks: [question], en: I *can get in (to に) from X +question, de: "ich *können ab X (in に:acc) hinein +question"}
  - {source: "代わり の X", level: noun-phrase, cost: -0.3, en: "replacement~ X:indef", de: "Ersatz^X:indef"}
  - {source: "(部屋|お部屋) を (替える|変える|換える) て (ほしい|もらう たい|いただく たい) (の だ)?", level: verb-phrase, head: 頼む, cost: -0.3, marks: [wish], en: I *would like <a different room>, de: ich *hätten gern <ein ander~ Zimmer>}
  - {source: "X:noun:@artifact (が|は|も|って|、) 入る て いる ない (だろう)? か", level: verb-phrase, head: ある, cost: -0.4, marks: [question], en: "there *be X:indef inside +question", de: "X:indef *sein darin +question"}
  - {source: "(中 に は|中 に)? いくら (ぐらい|くらい)? 入る て いる た か", cost: -0.3, marks: [question, wh], en: how much was in it +question, de: wie viel war darin +question}
  - {source: "最後 に X:stem:verb た の は いつ (だ か|だろう か|だ た か|だ た っけ|だ っけ)", level: verb-phrase, subject: hearer, cost: -0.6, marks: [question, past], en: "when was the last time X:past:sub +question", de: wann X zuletzt +past +question}
  - {source: "X:clause:plain:past (とき|時) だ <*-end>", level: compound-sentence, head: X, cost: -0.3, en: it was when X, de: "das war, als X"}
  - {source: "X:noun:@meal/@activity の 時間 に 間に合う", level: verb-phrase, head: 間に合う, cost: -0.3, en: が *make it in time for X, de: "が *schaffen es rechtzeitig zu X:def"}
  - {source: "X:noun:@clock-time (に|まで に) 間に合う", level: verb-phrase, head: 間に合う, cost: -0.3, en: が *make it by X, de: が *schaffen es bis X}
  - {source: "(こちら|私ども|私) から 注意 する", level: verb-phrase, head: 話す, cost: -0.4, en: [{target: we *will speak to them, when: [clerk]}], de: [{target: wir *reden mit ihnen, when: [clerk]}]}
  - {source: "(お出し|お渡し) できる ない", level: verb-phrase, head: 渡す, cost: -0.2, marks: [ability, negative, humble], en: we *can give you を +negative, de: wir *können Ihnen を geben +negative}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (分かる|わかる) 次第", level: adverbial, cost: -0.6, en: as soon as we know, de: "sofort nach Klärung"}
  - {source: "(荷物|お荷物) が 多い", level: verb-phrase, head: ある, cost: -0.2, en: は *have a lot of luggage, de: は *haben viel Gepäck}
  - {source: "X:noun:@activity/@money (は|って|、) いつ (に なる|ごろ に なる) (だろう)? か", level: verb-phrase, head: ある, cost: -0.3, marks: [question, wh], en: "when X:def *will be +question", de: "wann X:def *erfolgen +question"}
  - {source: "(少し|少々|しばらく) (お)? 時間 (が)? 掛かる", level: verb-phrase, head: かかる, cost: -0.4, en: it *take a little while, de: es *dauern etwas}
  - {source: "(ほか|他) に (何か)? (足りない|必要 な|ご入用 の) (もの|物) は ある (ない)? (だろう)? か", cost: -0.4, marks: [question], en: do you need anything else +question, de: brauchen Sie sonst noch etwas +question}
  - {source: "(お一人|おひとり|お 1 人) (様)? X:counted:@count まで", level: adverbial, cost: -0.8, en: "up to X per person", de: "bis zu X pro Person"}
  - {source: <start-*> それ だ <*-end>, cost: -0.3, en: that's it, de: das ist es}
  - {source: "<start-*> (その|この) まま で <*-end>", cost: -0.3, marks: [request], en: "as it is, please", de: "bitte so lassen"}

  - {source: "(さっき|先ほど|先程) から Y:clause:progressive:!past", level: simple-sentence, cost: -0.3, en: 'Y "for a while now" +perfect', de: 'Y "seit vorhin" +mid'}
  - {source: "X:noun:@thing も 置い て ある", level: verb-phrase, head: ある, cost: -0.2, en: "there *be also X:indef", de: "es *geben auch X:acc:indef"}
  - {source: "X:noun:@thing を 取っ て (まいる|参る)", level: verb-phrase, head: 取ってくる, subject: speaker, cost: -0.4, marks: [humble], en: が *go and get X, de: が *holen X}
  - {source: "(すぐ|すぐ に) おっしゃっ て (ください|下さい|くださいませ)", level: verb-phrase, head: 知らせる, subject: hearer, cost: -0.5, marks: [request], en: please you *let me know right away +imperative, de: bitte Sie *sagen sofort Bescheid +imperative}
  - {source: "X:stem:completive:negative て <*-end>", level: verb-phrase, cost: -0.1, en: X, de: X}

  # Hours, vacancies and errands.
  - {source: "X:noun:@time:!wh:!@clock-time:!@duration:!@occasion (は|って|、) 何 時 から (だ|だろう) (か)? <*-end>", level: verb-phrase, head: 始まる, cost: -0.7, marks: [question, wh], en: [{target: when it *start X +question, when: [question, "X:adverbial"]}, {target: when it *start on X +question, when: [question]}], de: [{target: ab wann es *gehen X +question, when: [question, "X:adverbial"]}, {target: ab wann es *gehen an X +question, when: [question]}]}
  - {source: "X:noun:@time:!wh:!@clock-time:!@duration:!@occasion (は|って|、) 何 時 まで (だ|だろう) (か)? <*-end>", level: verb-phrase, head: 開く, cost: -0.7, marks: [question, wh], en: [{target: until when it *be open X +question, when: [question, "X:adverbial"]}, {target: until when it *be open on X +question, when: [question]}], de: [{target: bis wann es *gehen X +question, when: [question, "X:adverbial"]}, {target: bis wann es *gehen an X +question, when: [question]}]}
  - {source: "X:noun:@headcount:counted で 空く て いる (だろう)? (か)? <*-end>", level: verb-phrase, head: 空く, cost: -0.9, marks: [question], en: [{target: you *have anything for X +question, when: [customer, question]}], de: [{target: "Sie *haben etwas für X:acc frei +question", when: [customer, question]}]}
  - {source: "X:counted:@count:!wh (だけ|のみ)? 空き が ある", level: verb-phrase, head: ある, cost: -0.8, en: [{target: we *have X available (on に), when: [clerk]}], de: [{target: "wir *haben (in に) noch X:acc frei", when: [clerk]}]}
  - {source: "キャンセル 待ち (は|って|を|も)? (できる|願う できる|可能 だ)", level: verb-phrase, head: 待つ, cost: -0.9, marks: [ability], en: [{target: I *can go on the waiting list, when: [customer]}], de: [{target: ich *können auf die Warteliste kommen, when: [customer]}]}
  - {source: "X:clause:plain:verb:!past だけ (まし|マシ) だ", level: verb-phrase, head: X, cost: -0.8, en: at least X, de: immerhin X}
  - {source: "(もう|そろそろ|もう そろそろ) X:clause:plain:verb:!past:!negative (頃|ころ) だ", level: verb-phrase, head: X, cost: -0.8, marks: [conjecture], en: "_ *should X:inf any time now", de: "_ *müssten gleich X:inf"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (少し|ちょっと) (だけ)? でも (だめ|ダメ|駄目|無理) (だ か|だろう (か)?)", cost: -1, marks: [question], en: not even for a moment +question, de: auch nicht ganz kurz +question}
  - {source: "((電話)? 番号 は)? (今|いま) (かけ|掛け) て いる (この)? (番号|電話) (で (願う する|いい です|大丈夫 です)?|だ) <*-end>", level: verb-phrase, head: ある, cost: -1.2, en: [{target: "it *be the number \"I am calling from\"", when: ["!question"]}], de: [{target: "es *sein die Nummer, \"von der ich anrufe\"", when: ["!question"]}]}
  - {source: "X:stem:verb:!@motion に (参る|まいる|伺う) た", level: verb-phrase, head: X, subject: speaker, cost: -0.4, marks: [humble, past], en: "_ *come X:to +perfect", de: "_ *sein hier um X:to"}
  - {source: "X:bare:verbal:!@motion に (参る|まいる|伺う) た", level: verb-phrase, head: X, subject: speaker, cost: -0.6, marks: [humble, past], en: "_ *come X:to +perfect", de: "_ *sein hier um X:to"}
tests:
  - {ja: 枕をもう一つ貸してください。, en: Please lend me another pillow., de: Bitte leihen Sie mir noch ein Kopfkissen.}
  - {ja: お急ぎですか。, speaker: clerk, en: "Are you in a hurry?", de: "Haben Sie es eilig?"}
  - {ja: いくら足りませんか。, en: "How much is missing?", de: "Wie viel fehlt?"}
  - {ja: そのほうが助かります。, en: That would be better., de: Das wäre besser.}
  - {ja: 十分ほどお時間をいただきます。, speaker: clerk, en: It will take about ten minutes., de: Es dauert etwa zehn Minuten.}
  - {ja: 当院は初めてですか。, speaker: clerk, en: "Is this your first time here?", de: "Sind Sie zum ersten Mal hier?"}
  - {ja: 傘はご利用ですか。, speaker: clerk, en: "Do you need an umbrella?", de: "Brauchen Sie einen Regenschirm?"}
  - {ja: 一本につき五百円いただいております。, speaker: clerk, en: We charge 500 yen each., de: Wir berechnen 500 Yen pro Stück.}
  - {ja: 部屋を変えてほしいです。, en: I would like a different room., de: Ich hätte gern ein anderes Zimmer.}
  - {ja: 三つで。, en: "Three, please.", de: "Drei, bitte."}
  - {ja: ご本人確認をさせていただきます。, speaker: clerk, en: I will check your ID., de: Ich prüfe Ihre Identität.}
  - {ja: 空欄で結構です。, en: You can leave it blank., de: Sie können es frei lassen.}
  - {ja: さっきから電話しているんですが。, speaker: customer, en: "I have been calling for a while now.", de: "Ich rufe seit vorhin an."}
  - {ja: どちらの駐車場をお使いですか。, speaker: clerk, en: "Which parking lot are you using?", de: "Welchen Parkplatz nutzen Sie?"}
  - {ja: 日本語の地図も置いてあります。, speaker: clerk, en: "There is also a Japanese map.", de: "Es gibt auch eine Karte auf Japanisch."}
  - {ja: 毛布を取ってまいります。, speaker: clerk, en: "I will go and get a blanket.", de: "Ich hole eine Decke."}
  - {ja: "customer: 部屋のテレビがつかなくなっちゃって。", en: "The TV in the room doesn't come on anymore.", de: "Der Fernseher im Zimmer geht nicht mehr an."}
  - {ja: "customer: キャンセル待ちってできますか。", en: "Can I go on the waiting list?", de: "Kann ich auf die Warteliste kommen?"}
  - {ja: "clerk: お布団を敷きに参りました。", en: "I have come to lay out the futon.", de: "Ich bin hier, um den Futon auszulegen."}
  - {ja: 私からは言えません。, speaker: clerk, en: "I can't say.", de: "Ich kann das nicht sagen."}
