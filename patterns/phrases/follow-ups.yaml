version: 1
# What a guest asks next, and the short replies and reports that come back.
patterns:
  # Asking on.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (どう やって|どう) 行く の (だ か|だろう (か)?)", level: verb-phrase, head: 行く, cost: -0.3, marks: [question, wh], en: "how I *get there +question", de: "wie ich *kommen dorthin +sein +question"}
  - {source: "X:clause:plain:verb:!past まで (は)? (どれ くらい|どの くらい|どれ ぐらい|どの ぐらい) (だ か|だろう (か)?)", level: verb-phrase, head: 掛かる, cost: -0.8, marks: [question, wh], en: "how long it *take until X +question", de: "wie lange es *dauern, bis X +question"}
  - {source: "X:noun:!wh:!pronoun (は|って|、) 何 時 まで だろう <*-end>", level: verb-phrase, head: ある, cost: -0.6, marks: [question], en: "until what time X:def *be available +question", de: "bis wann X:def *sein verfügbar +question"}
  - {source: "(<start-*>|、) (どちら|どこ) まで だろう <*-end>", cost: -0.6, marks: [question, wh], en: where to +question, de: wohin soll es gehen +question}
  - {source: "X:clause:plain:verb:ability:!past:!negative (ところ|所|場所) (は|って) <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.7, marks: [question, wh], en: [{target: where X +question, when: [customer, question]}], de: [{target: X wo +question, when: [customer, question]}]}
  - {source: "(道|場所|行き方) は (わかり|分かり) やすい", level: verb-phrase, head: 簡単, cost: -0.6, en: it *be easy to find, de: es *sein leicht zu finden}
  - {source: "X:noun:@thing/@bath を (ちょっと|少し)? お借り します (ね)? <*-end>", cost: -0.5, en: "let me borrow X:def", de: "ich nehme mir kurz X:acc:def"}
  - {source: "<start-*> X:compound:@tool/@device/@room 、 お借り します (ね)? <*-end>", cost: -0.6, en: "let me use X:def", de: "ich benutze kurz X:acc:def"}
  - {source: "(先 に|最初 に|事前 に|前もって) (教えて|言って|知らせて) ほしかっ た (です|な|なあ|の です)?", cost: -1.0, en: I wish you had told me beforehand, de: das hätte ich gern vorher gewusst}
  - {source: "X:noun:@dish/@meal (を|は) 、 Y:compound:@food (は|を)? 少なめ で (願う (する (ね)?|できる (ない)? (だろう)? か))? <*-end>", cost: -1.2, marks: [request], en: "X:def with less Y:bare, please", de: "X:acc:def mit weniger Y:bare, bitte"}
  - {source: "X:noun:@dish/@meal (を|は) 、 Y:compound:@food (は|を)? (多め|大盛り) で (願う (する (ね)?|できる (ない)? (だろう)? か))? <*-end>", cost: -1.2, marks: [request], en: "X:def with extra Y:bare, please", de: "X:acc:def mit mehr Y:bare, bitte"}
  - {source: "X:noun:@clothing/@accessory:!counted (を|の) (片方|かたっぽ) (だけ)? (を)? (落とす|なくす|無くす)", level: verb-phrase, head: なくす, cost: -0.8, en: "が *lose one of X:plural:own", de: "が *verlieren einen von X:dat:plural:own"}

  # Short replies.
  - {source: "(<start-*>|、) それ は (構いません|かまいません) (よ)? <*-end>", cost: -0.7, en: that's no problem, de: das macht nichts}
  - {source: "(<start-*>|、|<interjection-*>) なんだ 、 そう (でした|だった|だった の です|な の です) か", cost: -0.9, en: "oh, so that's it", de: "ach, so ist das"}
  - {source: "(<start-*>|、) (なんだか|なんか|何だか) (悪い|申し訳 ない) (です)? (ね|な|わね) <*-end>", cost: -0.8, en: that's really too kind, de: das ist mir fast unangenehm}
  - {source: "(じゃあ|では|それじゃ) (頼みます|頼む) (よ|わ)? <*-end>", cost: -0.6, en: "then yes, please", de: dann gern}
  - {source: "(はい|ええ) 、 いただきます <*-end>", cost: -0.5, en: "yes, thank you", de: "ja, gern"}
  - {source: "言われて みる と", level: adverbial, cost: -0.9, en: '"now that you mention it," +lead', de: '"jetzt, wo Sie es sagen," +lead'}
  - {source: "この まま (じゃ|では|だ と)", level: adverbial, cost: -0.6, en: like this, de: so +front}
  - {source: "(お休み|ご就寝|おやすみ) (前|の 前) (に|まで に)", level: adverbial, cost: -0.5, en: before you go to bed, de: vor dem Schlafengehen}

  # Reports from the desk.
  - {source: "(<start-*>|、|<interjection-*>) (ございました|ありました) 、 Y:sentence", level: opening-expression, cost: -0.9, en: "here it is, Y +lead", de: 'gefunden^":" Y +lead'}
  - {source: "<start-*> (お)? 手続き (が)? (できました|完了 いたしました|済みました) <*-end>", cost: -0.6, en: [{target: that's all done, when: [clerk, "!question"]}], de: [{target: das ist erledigt, when: [clerk, "!question"]}]}
  - {source: "<start-*> 確か に 承りました <*-end>", cost: -0.7, en: I have made a note of that, de: das habe ich notiert}
  - {source: "X:clause:request:!question と の こと (だ|でし た)", level: compound-sentence, head: X, cost: -0.7, en: 'X, "they say"', de: 'X, "lässt man ausrichten"'}
  - {source: "(<start-*>|、) X:noun:@staff/@occupation の Y:compound:surname (でございます|と 申す|です) <*-end>", cost: -0.8, en: [{target: "I am Y, X:def", when: [clerk, "!question"]}], de: [{target: "ich bin Y:nom, X:nom:def", when: [clerk, "!question"]}]}
  - {source: "X:noun:@place:!wh:!pronoun が (よろしい|いい) (です よ|か と 思う|か と 存じる) <*-end>", level: verb-phrase, head: 勧める, cost: -0.5, en: [{target: "I *recommend X:def", when: [clerk, "!question"]}], de: [{target: "ich *empfehlen X:def", when: [clerk, "!question"]}]}
  - {source: "(受付|受け付け) は X:noun:@clock-time まで (だ|に なる|と なる (て いる)?)", level: verb-phrase, head: 閉まる, cost: -0.9, en: <the desk> *close at X, de: <der Annahmeschluss +definite> *sein um X}
  - {source: "X:noun:@clock-time (発|の 便|の 電車|の バス) が (最後|最終) (だ|に なる|と なる)", level: verb-phrase, head: 出発する, cost: -0.9, en: <the last one> *leave at X, de: <die letzt~ Fahrt +definite> *sein um X}
  - {source: "(お|ご)? (対応|接客|配慮) が (至らず|行き届かず|不十分 で) (、)? Y:sentence/expression", level: opening-expression, cost: -0.9, en: "our service fell short, Y +lead", de: "unser Service war nicht gut genug, Y +lead"}
  - {source: "(何 名 (様)?|何 人) (分|ぶん) (を)? (ご用意|お持ち|お取り) する う (か)? <*-end>", cost: -0.9, marks: [question, wh], en: for how many people +question, de: für wie viele Personen +question}
  - {source: "(何か)? お心当たり は (ある (だろう)? か)? <*-end>", level: verb-phrase, head: 分かる, cost: -0.5, marks: [question], en: <anything +bare> *come to mind +question, de: <etwas +bare> *ein|fallen Ihnen +sein +question}
  - {source: "お時間 は (どの くらい|どれ くらい|どの ぐらい|どれ ぐらい) (ある|おあり だ) (だろう)? か", cost: -0.9, marks: [question, wh], en: [{target: how much time do you have +question, when: [clerk]}], de: [{target: wie viel Zeit haben Sie +question, when: [clerk]}]}
  - {source: "いつ の (ご宿泊|ご滞在) (だ|だろう) か", cost: -0.7, marks: [question], en: for which dates is the stay +question, de: um welchen Aufenthaltszeitraum geht es +question}
  - {source: "お使い (でし た|だっ た) (だろう)? か", level: verb-phrase, head: 使う, subject: hearer, cost: -0.6, marks: [question], en: が *use を +past +progressive +question, de: が *benutzen を +past +question}
  - {source: "(お疲れ の ところ|お疲れ の 中) (を)? Y:sentence/expression", level: opening-expression, cost: -0.9, en: "Y, when you must be tired", de: 'Y, "wo Sie doch sicher müde sind"'}
  - {source: "(お寒い 中|寒い 中|お寒い ところ) (を)? 、 Y:expression", level: opening-expression, cost: -0.9, en: 'Y, "in this cold"', de: 'Y, "und das bei dieser Kälte"'}
  - {source: "(お暑い 中|暑い 中|お暑い ところ) (を)? 、 Y:expression", level: opening-expression, cost: -0.9, en: 'Y, "in this heat"', de: 'Y, "und das bei dieser Hitze"'}
  # Whereabouts, times and sums in few words.
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) もう X:compound:@station/@lodging/@city:!wh な の だ", level: verb-phrase, head: いる, cost: -0.5, en: [{target: "I *be already at X:def", when: [customer, "!question"]}], de: [{target: "ich *sein schon an X:def", when: [customer, "!question", "X:@station"]}, {target: "ich *sein schon in X:def", when: [customer, "!question", "X:!@station"]}]}
  - {source: "X:noun:@vehicle (は|って|、) 何 分 発 (だ|だろう) か", level: verb-phrase, head: 出発する, cost: -1.0, marks: [question, wh], en: "when X:def *leave +question", de: "wann X:def *fahren +sein +question"}
  - {source: "(残高|残額) は X:noun:@sum:!wh (に|と) なる (て いる)?", level: verb-phrase, head: ある, cost: -0.6, en: "<the balance> *be X:nom", de: <das Guthaben +definite> *betragen X}
  - {source: "(お代|料金|値段|お値段|宿泊 料金) は そのまま (で (結構 だ|いい|構う ない)|だ)", level: verb-phrase, head: 同じ, cost: -0.8, en: <the price> *stay the same, de: <der Preis +definite> *bleiben gleich +sein}
  - {source: "X:noun:@clock-time/@date/@weekday で お願い する て いる た", level: verb-phrase, head: 頼む, cost: -0.6, marks: [past], en: [{target: I *ask for X +past, when: [customer]}], de: [{target: "ich *bestellen es für X:acc +past", when: [customer]}]}
  - {source: "(何 分|どの くらい|どれ くらい) (くらい|ぐらい|ほど)? で (来 られる|来れる|来る て もらえる) (だろう)? (か)? <*-end>", cost: -0.8, marks: [question, wh], en: [{target: how soon can you come +question, when: [customer]}], de: [{target: wie schnell können Sie kommen +question, when: [customer]}]}
  - {source: "X:clause:plain:verb:!past:!filled-が (時|とき) (は|も|って|、) (ここ|こちら) で (いい|よろしい|大丈夫 だ) (の だ)? (だろう)? か", level: verb-phrase, head: X, subject: speaker, cost: -0.9, marks: [question], en: "_ *should X:inf here +question", de: "_ *sollen hier X:inf +question"}
  - {source: "X:noun:@place から (は)? すぐ (わかる|分かる)", level: verb-phrase, head: 簡単, cost: -0.6, en: "it *be easy to find from X:def", de: "es *sein von X:def leicht zu finden"}
  - {source: "(<start-*>|、|<interjection-*>) X:noun:@food:!wh (くらい|ぐらい) なら <*-end>", cost: -0.6, en: "maybe some X:bare", de: "vielleicht etwas X:bare"}

  # What the house offers or asks for.
  - {source: "X:noun:@method/@device/@meal/@room/@ticket:!wh:!@money (のみ|だけ) (と|に) なる (て いる)?", level: verb-phrase, head: ある, cost: -0.3, en: [{target: "we only *offer X:indef (for は)", when: [clerk, "!question"]}], de: [{target: "wir *an|bieten nur X:indef (bei は)", when: [clerk, "!question"]}]}
  - {source: "X:noun:detail/@label/@identifier/listed (だけ|のみ) (、)? ご記入 を 願う する", level: verb-phrase, head: 書く, cost: -0.9, marks: [request], en: "please you just *fill in X +imperative", de: "bitte Sie *ein|tragen nur X +imperative"}
  - {source: "X:noun:@shop/@eatery/@sight/@public-building (は|も) (ほとんど|たいてい) お休み (に なる|だ)", level: verb-phrase, head: 閉まる, cost: -0.9, en: "X:bare:plural *be mostly closed", de: "X:bare:plural *haben meist geschlossen"}
  - {source: "X:noun:@shop/@eatery/@sight/@public-building/@bath/@date/@weekday (は|も) お休み (に|と) なります", level: verb-phrase, head: 閉まる, cost: -0.6, en: [{target: "X:def *be closed", when: ["X:!@time"]}, {target: "it *be closed on X", when: ["X:@time"]}], de: [{target: "X:def *haben geschlossen", when: ["X:!@time"]}, {target: "es *sein an X geschlossen", when: ["X:@time"]}]}
  - {source: "同じ (部屋|お部屋) の まま (で)?", level: adverbial, cost: -0.8, en: in the same room, de: im selben Zimmer}
  - {source: "(すぐ)? (外|そば|近く) (に|で) 控える て いる", level: verb-phrase, head: いる, cost: -0.8, marks: [stative], en: I *will be close by, de: ich *bleiben in der Nähe +sein}
  - {source: "次 の (電車|列車) (は|って|、) 何 分 (だ|だろう) か", cost: -0.8, marks: [question, wh], en: when is the next train +question, de: wann fährt der nächste Zug +question}
  - {source: "(はい|ええ) 、 (構いません|かまいません) (よ)? <*-end>", cost: -0.5, en: "yes, that's fine", de: "ja, das ist in Ordnung"}
  # Arrival times and changes of plan.
  - {source: "何 時 (頃|ごろ|くらい|ぐらい)? に なる そう (だ|だろう) か", level: verb-phrase, head: 始まる, cost: -0.9, marks: [question, wh, inanimate], en: about what time が *will be +question, de: wann ungefähr が *sein +future +question}
  - {source: "(<start-*>|、|<interjection-*>) X:noun:@clock-time (は|を) (過ぎる|回る) ((か)? と 思う|そう だ)", level: verb-phrase, head: ある, cost: -0.9, en: it *will probably be after X, de: es *werden wohl nach X +sein}
  - {source: "(お)? 部屋 (は|が) 変わる (て しまう)?", level: verb-phrase, head: ある, cost: -0.4, en: [{target: it *will be a different room, when: [clerk, "!question"]}], de: [{target: es *sein dann ein anderes Zimmer, when: [clerk, "!question"]}]}
  - {source: "それ で 全然 (構う ない|大丈夫 だ|いい|問題 ある ない) (です)?", level: verb-phrase, head: いい, cost: -0.8, en: that *be perfectly fine, de: das *sein völlig in Ordnung}
  - {source: "(とりあえず|ひとまず|今 は|今 の ところ (は)?) それ だけ だ", cost: -0.7, en: [{target: that's all for now, when: ["!question"]}], de: [{target: das wäre vorerst alles, when: ["!question"]}]}
  - {source: "(その 辺|そのへん|その あたり|その 辺り) は お任せ する", level: verb-phrase, head: 任せる, cost: -0.8, en: I *will leave that to you, de: das ich *überlassen Ihnen}
  - {source: "歩い て すぐ の (ところ|場所|所) に", level: adverbial, cost: -1.0, en: a short walk away, de: wenige Schritte entfernt}
  - {source: "いつ まで に (言う|伝える|お伝え する|連絡 する) (ば|たら) (いい|よろしい) (だ|だろう|です)? (か)? <*-end>", cost: -0.9, marks: [question], en: by when should I let you know +question, de: bis wann soll ich Bescheid geben +question}
  - {source: "(値段 が)? 高 すぎる の は (ちょっと|困る) <*-end>", level: verb-phrase, head: 高い, cost: -0.8, en: it *should not be too expensive, de: es *sollten nicht zu teuer sein}
  - {source: "量 より 質 (だ|って 感じ だ|って 感じ です か ね|重視 だ|が いい)?", level: verb-phrase, head: 重視する, cost: -0.9, en: I *prefer quality to quantity (for は) +statement, de: ich *bevorzugen (bei は) Qualität statt Menge +statement}
  - {source: "X:noun:@animal/@kin も 連れ て (行く|いく) たい", level: verb-phrase, head: 連れる, cost: -0.6, marks: [wish], en: [{target: "I *would also like to bring X:own", when: [customer]}], de: [{target: "ich *möchten auch X:own mitnehmen", when: [customer]}]}
  - {source: "(<start-*>|、) フロント (の|、) X:compound:surname (が 承る|で ございます) <*-end>", cost: -0.9, en: this is X at the front desk, de: "hier ist X:nom von der Rezeption"}
  - {source: "(<start-*>|、) X:noun:@lodging/venue 、 (フロント (の)?)? Y:compound:surname が 承る <*-end>", cost: -1.4, en: "X, Y speaking", de: "X:nom, Sie sprechen mit Y"}
tests:
  - {ja: たばこが吸える場所は？, en: "Where can I smoke?", de: "Wo kann ich rauchen?"}
  - {ja: 受付は三時までです。, speaker: clerk, en: The desk closes at 3 o'clock., de: Der Annahmeschluss ist um 3 Uhr.}
