version: 1
# A clerk's suggestions, the reasons for them, and the headings that lead into them.
patterns:
  # A heading holds for the whole sentence, past a reason or a condition.
  - {source: "(<start-*>|、|<conjunction-*>) X:compound:@meal/@room/@lodging/@kind/@bath/@bedding:!name:!counted (の (方|ほう))? (は|に つき まし て は|に 関し まし て は|について は) Y:sentence:reasoned/conditioned/joined:humble/offer/@seek/question", level: compound-sentence, cost: -0.6, marks: [conditioned],
     en: [{target: "as for X:def, Y +lead", when: [clerk]}], de: [{target: 'zu X:def^":" Y +lead', when: [clerk]}]}
  - {source: "X:word:@lodging/@room/@meal の (方|ほう) は Y:sentence:question", level: opening-expression, cost: -0.7, en: [{target: "as for X:def, Y +lead", when: [clerk]}], de: [{target: 'zu X:def^":" Y +lead', when: [clerk]}]}
  - {source: "X:noun:detail/@lodging/@room/@meal/@booking/@travel (に つき まし て|に 関し まし て) 、 Y:sentence:question:!request:!@ask:!@say", level: opening-expression, cost: -0.3, en: [{target: "as for X:def, Y +lead", when: [clerk]}], de: [{target: 'zu X:def^":" Y +lead', when: [clerk]}]}
  - {source: "(こちら の|今回 の) (ご宿泊|ご旅行) (の 件|について)? (な の)? だ が Y:sentence", level: opening-expression, cost: -1, en: "as for your trip, Y +lead", de: 'zu Ihrer Reise^":" Y +lead'}

  # Advice. Its past tense is only politeness.
  - {source: "X:noun:!wh (が|の (方|ほう) が|など が|も) (よろしい|いい|おすすめ|お勧め|ぴったり|最適) (か|の では ない か|の では) と (思う|考える|存じる) た", level: verb-phrase, head: 勧める, cost: -0.8, en: [{target: "I *would recommend X:indef", when: [clerk]}], de: [{target: "ich *empfehlen X:indef", when: [clerk]}]}
  - {source: "X:clause:plain/root:!past (か|の では ない か|の では) と (思う|考える) た", level: verb-phrase, cost: -0.3, marks: [conjecture], en: [{target: probably X +mid, when: [clerk, "!question"]}], de: [{target: sicher X +mid, when: [clerk, "!question"]}]}
  - {source: "X:noun:@place/@plan/@service/@bedding/@vehicle:!wh:!pronoun (が|の (方|ほう) が|です と|でしたら|なら) (より)? 安心 (だ)? (か|の では ない か|の では)? と (思う|存じる) (た)?", level: verb-phrase, head: 安心, cost: -1.1, en: "X:indef probably *would be best", de: "mit X:indef Sie *sein wohl gut aufgehoben"}
  - {source: "X:noun:@place/@plan/@service/@vehicle:!wh:!pronoun (が|の (方|ほう) が) (何かと|より)? 便利 (だ)? (か|の では ない か|の では)? と (思う|存じる) (た)?", level: verb-phrase, head: 便利, cost: -0.8, en: "X:indef probably *would be convenient", de: "X:indef *sein sicher praktisch +subjunctive"}
  - {source: "X:noun:!wh:!pronoun (など)? (が|も) ある と (何かと|より)? (便利|よろしい|いい|安心) (だ)? (か|の では ない か|の では)? と (思う|存じる) (た)?", level: verb-phrase, head: 便利, cost: -1, en: [{target: "it *be useful to have X:indef +subjunctive", when: [clerk]}], de: [{target: "X:indef *sein sicher praktisch +subjunctive", when: [clerk]}]}
  - {source: "X:noun:@facility/@room/@plan/@service/@vehicle:!wh (が|の (方|ほう) が|です と) (ご)? 負担 (が|も) (少ない|減る|軽く なる|少なく なる)", level: verb-phrase, head: 楽, cost: -0.8, en: "X:indef *would be easier for you", de: "X:indef *sein bequemer für Sie +subjunctive"}
  - {source: "(ご)? 負担 (が|も) (減る|少なく なる|軽く なる|少なく 済む) よう (に)?", level: adverbial, cost: -0.8, en: to make things easier +front, de: zu Ihrer Entlastung +front}
  - {source: "X:noun:@person (も|に も|が) (楽しめる|お楽しみ いただける|(お)? 喜び いただける|喜んで いただける|飽きる ない) よう (に)? Y:sentence", level: simple-sentence, cost: -0.9, tight: true, marks: [complex], en: 'Y "so that" X "can enjoy it too" +tail', de: 'Y ^"," "damit es auch" X:dat "gefällt" +tail'}
  - {source: "X:noun:@person (も|に も|が|に|です と) (きっと)? (お楽しみ いただける|楽しんで いただける|お喜び に なる|喜ばれる|お喜び いただける|喜んで いただける)", level: verb-phrase, head: 喜ぶ, cost: -0.6, marks: [filled-が], en: X *will enjoy it too, de: "das *gefallen auch X:dat"}
  - {source: "(荷物|手 荷物|お 手 荷物) (が|も) (多く なる|多い|増える|かさばる) (か)? と (思う|存じる)", level: verb-phrase, head: ある, cost: -0.7, en: [{target: you probably *will have a lot of luggage, when: [clerk]}], de: [{target: Sie *haben wohl viel Gepäck, when: [clerk]}]}
  - {source: "(飽きる こと なく|飽き ず に|飽き ず)", level: adverbial, cost: -0.6, en: without getting bored, de: ohne Langeweile}
  - {source: "X:noun:@month/@season/dated/@occasion (です と|は|でしたら) (ちょうど)? Y:compound:@season/@occasion:!formal (だ|と なる|に なる|に 当たる) (て いる)?", level: verb-phrase, head: ある, cost: -0.6, marks: [topic], en: ["it *be Y:nom in X", {target: "it *be Y:nom on X", when: ["X:dated"]}], de: ["in X *sein Y:nom:bare", {target: "an X *sein Y:nom:bare", when: ["X:dated"]}]}
  - {source: "(今回 の)? (ご旅行|ご宿泊) (は|が) X:noun:@month/@season (だ|と なる|に なる)", level: verb-phrase, head: 旅行する, cost: -0.7, en: you *travel in X +progressive, de: Sie *reisen in X}
  - {source: "(せっかく)? X:noun:@month/@season の (ご旅行|ご宿泊) (だ|と なる|に なる)", level: verb-phrase, head: 旅行する, cost: -0.6, marks: [topic], en: [{target: you *travel in X +progressive, when: [clerk]}], de: [{target: Sie *reisen in X, when: [clerk]}]}
  - {source: "X:noun:@month/@season の (ご旅行|ご宿泊) (です と|でしたら|なら|と なる と|であれ ば) Y:sentence", level: simple-sentence, cost: -1, marks: [topic], en: in X Y, de: in X Y}
  - {source: "X:noun:nights の (ご旅行|ご宿泊|ご滞在) (だ|と なる|に なる)", level: verb-phrase, head: 泊まる, cost: -0.6, marks: [topic], en: [{target: "you *stay X:nom +progressive", when: [clerk]}], de: [{target: "Sie *bleiben X:acc +sein", when: [clerk]}]}
  - {source: "(大人|大人 の 方) (のみ|だけ) (で の (ご利用|ご旅行|ご宿泊))? だ", level: verb-phrase, head: いる, cost: -0.6, en: ["we *be all adults", {target: you *be all adults, when: [clerk]}], de: [wir *sein nur Erwachsene, {target: Sie *sein nur Erwachsene, when: [clerk]}]}

  # What is on offer is plural.
  - {source: "X:noun:@lodging/@plan:!compound:!name:!counted:!pronoun:!wh:!venue-called (も|など も) ある", level: verb-phrase, head: ある, cost: -0.15, marks: [filled-が], en: [{target: "there *be also X:indef", when: [clerk, "X:!listed"]}], de: [{target: "es *geben auch X:bare:plural", when: [clerk, "X:!listed"]}]}
  - {source: "X:noun:@lodging/@room:listed:!name (など|等) (が|も)? ある", level: verb-phrase, head: ある, cost: -0.3, marks: [filled-が], en: [{target: "there *be X:bare:plural for example", when: [clerk, "!question"]}], de: [{target: "zum Beispiel es *geben X:bare:plural", when: [clerk, "!question"]}]}

  # Asking about plans.
  - {source: "(どこ か|どちら か|何 か|特に|具体 的 に)? (行く たい|行かれる たい|行く て みる たい|訪れる たい|ご覧 に なる たい|見る たい) X:compound:@place (など)? は (ある|お決まり だ|お決まり) (だろう)? か", marks: [question], cost: -0.8, en: "are there any X:bare:plural you would like to visit +question", de: "gibt es X:acc:bare:plural, die Sie besuchen möchten +question"}
  - {source: "(具体 的 に)? (泊まる たい|お泊り に なる たい|宿泊 する たい|ご宿泊 されたい) (場所|エリア|地域|ところ) (など)? は (ある|お決まり だ|お決まり) (だろう)? か", marks: [question], cost: -0.8, en: do you know where you would like to stay +question, de: "wissen Sie schon, wo Sie übernachten möchten +question"}
  - {source: "X:noun:@travel/@leisure/@sport/@meal の (ご)? 予定 (など)? は (もう)? お決まり (だ|だろう) か", level: verb-phrase, head: 計画する, marks: [question], cost: -0.7, en: "you *have plans for X:def +question", de: "Sie *haben schon Pläne für X:def +question"}
  - {source: "(現地 (で の|の))? (移動 手段|交通 手段|ご移動) は (もう)? (お決まり (だ|だろう)|いかが なさる|どう なさる|どう される|何 を お考え (だ|だろう)) か", marks: [question], cost: -0.7, en: how do you plan to get around +question, de: wie möchten Sie sich fortbewegen +question}
  - {source: "X:noun:wh か (は)? (、)? (もう|具体 的 に)? ご検討 (されて いる|なさる て いらっしゃる|なさる て いる|なさる て らっしゃる) (だろう)? か", marks: [question], cost: -0.8, en: have you thought about X +question, de: "wissen Sie schon, X:nom +question"}
  - {source: "<start-*> (もう|すでに)? ご検討 (されて いる|なさる て いらっしゃる|なさる て いる) (だろう)? か", marks: [question], cost: -0.5, en: have you thought about it +question, de: haben Sie sich das schon überlegt +question}
  - {source: "(他 に|ほか に)? X:noun:!wh:!pronoun (で|として) (何 か)? ある た (方|ほう) が (いい|よろしい) もの は ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -1, en: "you *have any preferences regarding X:def +question", de: "Sie *haben Wünsche zu X:def +question"}
  - {source: "(他 に|ほか に|その 他)? (何 か)? (気 に なる (点|こと)|ご不明 な 点|ご質問) (や|、|または) (ご希望|ご要望) (など)? (が)? (ある たら|あれ ば) Y:sentence", level: compound-sentence, cost: -0.9, en: "if you have any questions or requests, Y", de: "wenn Sie noch Fragen oder Wünsche haben, Y"}
  - {source: "X:noun:!wh の ご希望 (に つき まし て|について) も (お聞かせ|お教え|教えて|お知らせ) くださる", level: verb-phrase, head: 教える, marks: [request], cost: -0.7, en: "please you also *tell me your preferences for X:def +imperative", de: "bitte Sie *nennen mir auch Ihre Wünsche zu X:def +imperative"}
  - {source: "X:noun:@vehicle (だ|だろう) か <*-end>", level: verb-phrase, head: 行く, marks: [question], cost: -0.1, en: [{target: "you *travel by X:bare +progressive +question", when: [clerk, "X:word:honorific"]}], de: [{target: "Sie *reisen mit X:def +question", when: [clerk, "X:word:honorific"]}]}
  # Preferences and priorities.
  - {source: "(何 か|特に|他 に)? (こだわる たい|重視 する たい|重視 される|譲れる ない|外せる ない) (点|ポイント|条件|こと|ところ) (など)? は (何 か)? ある (だろう)? か", level: verb-phrase, head: 重視する, marks: [question], cost: -0.8, en: anything *be especially important to you +question, de: Sie *legen auf etwas besonderen Wert +question}
  - {source: "X:noun:!wh (など|等) (で)? (何 か|特に|他 に)? (こだわる たい|重視 する たい|重視 される|重視 する て いる|譲れる ない) (点|ポイント|条件|こと|ところ) は (何 か)? ある (だろう)? か", marks: [question], cost: -1.3, en: "is anything especially important to you, such as X:def +question", de: "ist Ihnen etwas besonders wichtig, etwa X:nom:def +question"}
  - {source: "(どの|どちら の) 条件 を (優先|重視) (される|なさる|する う|する たい) (だろう)? か", level: verb-phrase, head: 重視する, marks: [question], cost: -0.7, en: what *matter most to you +question, de: was *sein Ihnen am wichtigsten +question}
  - {source: "X:noun:@place (から の|まで の) 距離 は Y:clause:question:wh", level: simple-sentence, cost: -0.3, en: "Y from X:def", de: "Y von X:def"}
  - {source: "徒歩 (で)? 何 分 (くらい|ぐらい|程度)? (まで|以内) (を ご希望 (だ|だろう)|が よろしい (だろう)?|なら よろしい (だろう)?|で お考え (だ|だろう)) か", level: verb-phrase, head: 希望する, marks: [question, wh], cost: -1, en: how many minutes you *be willing to walk +question, de: wie viele Minuten Sie *möchten höchstens laufen +question}
  - {source: "男女 (別|別々) (に|で) 部屋 を (分ける|お分け する) た (方|ほう) が よろしい (だろう)? か", marks: [question], cost: -1, en: would you like separate rooms for men and women +question, de: möchten Sie getrennte Zimmer für Männer und Frauen +question}
  - {source: "X:noun:@person と 同じ (食事|料理|メニュー)", level: noun-phrase, head: 料理, cost: -1.1, en: "*<the same meal> as for X:bare:plural", de: "*<das gleich~ Essen +definite> wie für X:acc:bare:plural"}
  - {source: "(大変|かなり|非常 に)? (混雑|混み合う こと) が (予想|見込ま) (される|れる)", level: verb-phrase, head: 混む, cost: -0.7, en: it *be likely to be very busy, de: es *werden voraussichtlich sehr voll}
  - {source: "(天候|天気) (に 左右 される (ず (に)?|こと なく)|を 気 に せ ず (に)?|に 関係 なく|に かかわら ず|を 問わ ず)", level: adverbial, cost: -0.8, en: whatever the weather, de: bei jedem Wetter}
  - {source: "(両方|どちら|いずれ|それぞれ) の (パターン|場合|プラン|条件) (で|でも|も) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.8, en: I *will check both options, de: ich *prüfen beide Varianten}
  - {source: "(両方|どちら も|どちら と も|両方 とも) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.5, en: I *will look for both, de: ich *suchen nach beidem}
  - {source: "(いくつ か)? 候補 を (いくつ か)? (お出し|ご提案|ご紹介|ご提示|ご用意) する", level: verb-phrase, head: 勧める, marks: [humble], cost: -0.7, en: I *will suggest some options, de: ich *machen Ihnen einige Vorschläge}
  - {source: "X:noun:@place (まで|に|に も) (検索)? (範囲|エリア) を 広げる", level: verb-phrase, head: 探す, cost: -0.8, en: "が *widen the search to X:def", de: "が *aus|weiten <die Suche> auf X:acc:def"}
  - {source: "(検索)? (範囲|エリア) を (少し)? 広げる", level: verb-phrase, head: 探す, cost: -0.3, en: が *widen the search, de: が *aus|weiten <die Suche>}
  - {source: "(<start-*>|、|<conjunction-*>) (もし)? 見付かる ない (た)? (場合 (は|に は)|よう でしたら|たら|とき は) Y:sentence:humble/offer/question", level: simple-sentence, marks: [conditioned], cost: -0.6, en: [{target: "if I find nothing, Y", when: [clerk]}], de: [{target: "falls ich nichts finde, Y", when: [clerk]}]}
  - {source: "(あれ ば|可能 であれ ば|できれば) (尚|なお)? (可|よい|良い|いい)? と いう (形|かたち|こと|条件) で 承る", level: verb-phrase, head: 承る, cost: -1, en: I *will note it as optional, de: ich *notieren es als optionalen Wunsch}
  - {source: "(ここ|これ|今) まで の (ご希望|ご要望|内容|条件|ご希望 条件)", level: noun-phrase, head: 条件, cost: -0.6, en: your requests so far +plural +bare, de: "*<Ihre bisherig~ Wünsche +plural>"}
  - {source: "(以上|上記|こちら|この) (の)? (内容|条件) で (お)? (間違い (が|は)? ある なけれ ば|間違い なけれ ば|よろしけれ ば|問題 なけれ ば) Y:sentence", level: simple-sentence, marks: [conditioned], cost: -1, en: "if that is all correct, Y", de: "wenn das so stimmt, Y"}

tests:
  - {ja: "加湿器があると便利かと思いました。", speaker: clerk, en: "It would be useful to have a humidifier.", de: "Ein Luftbefeuchter wäre sicher praktisch."}
  - {ja: "サウナのあるホテルもございます。", speaker: clerk, en: "There is also a hotel with a sauna.", de: "Es gibt auch Hotels mit einer Sauna."}
  - {ja: "何かこだわりたい点はございますか。", speaker: clerk, en: "Is anything especially important to you?", de: "Legen Sie auf etwas besonderen Wert?"}
