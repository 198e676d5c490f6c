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
  - {source: "(現地 (で の|の))? (移動 手段|交通 手段|ご移動) は (もう)? (お決まり (だ|だろう)|いかが なさる|どう なさる|どう される|何 を お考え (だ|だろう)) か", marks: [question, wh], cost: -0.7, en: how do you plan to get around +question, de: wie möchten Sie sich fortbewegen +question}
  - {source: "X:noun:wh か (は)? (、)? (もう|具体 的 に)? ご検討 (されて いる|なさる て いらっしゃる|なさる て いる|なさる て らっしゃる) (だろう)? か", marks: [question], cost: -0.8, en: have you thought about X +question, de: "wissen Sie schon, X:nom +question"}
  - {source: "<start-*> (もう|すでに)? ご検討 (されて いる|なさる て いらっしゃる|なさる て いる) (だろう)? か", marks: [question], cost: -0.5, en: have you thought about it +question, de: haben Sie sich das schon überlegt +question}
  - {source: "(他 に|ほか に)? X:noun:!wh:!pronoun (で|として) (何 か)? ある た (方|ほう) が (いい|よろしい) もの は ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -1, en: "you *have any preferences regarding X:def +question", de: "Sie *haben Wünsche zu X:def +question"}
  - {source: "(他 に|ほか に|その 他)? (何 か)? (気 に なる (点|こと)|ご不明 な 点|ご質問) (や|、|または) (ご希望|ご要望) (など)? (が)? (ある たら|あれ ば) Y:sentence", level: compound-sentence, cost: -0.9, en: "if you have any questions or requests, Y", de: "wenn Sie noch Fragen oder Wünsche haben, Y"}
  - {source: "X:noun:!wh の ご希望 (に つき まし て|について) も (お聞かせ|お教え|教えて|お知らせ) くださる", level: verb-phrase, head: 教える, marks: [request], cost: -0.7, en: "please you also *tell me your preferences for X:def +imperative", de: "bitte Sie *nennen mir auch Ihre Wünsche zu X:def +imperative"}
  - {source: "X:noun:@vehicle (だ|だろう) か <*-end>", level: verb-phrase, head: 行く, marks: [question], cost: -0.1, en: [{target: "you *travel by X:bare +progressive +question", when: [clerk, "X:word:honorific"]}], de: [{target: "Sie *reisen mit X:def +question", when: [clerk, "X:word:honorific"]}]}
  # Preferences and priorities.
  - {source: "(何 か|特に|他 に)? (こだわる たい|重視 する たい|重視 される|譲れる ない|外せる ない) (点|ポイント|条件|こと|ところ) (など)? は (何 か)? ある (だろう)? か", level: verb-phrase, head: 重視する, marks: [question], cost: -0.8, en: anything *be especially important to you +question, de: Sie *legen auf etwas besonderen Wert +question}
  - {source: "X:noun:!wh (など|等) (で)? (何 か|特に|他 に)? (こだわる たい|重視 する たい|重視 される|重視 する て いる|譲れる ない) (点|ポイント|条件|こと|ところ) は (何 か)? ある (だろう)? か", marks: [question], cost: -1.3, en: "is anything especially important to you, such as X:def +question", de: "ist Ihnen etwas besonders wichtig, etwa X:nom:def +question"}
  - {source: "(どの|どちら の) 条件 を (優先|重視) (される|なさる|する う|する たい) (だろう)? か", level: verb-phrase, head: 重視する, marks: [question, wh], cost: -0.7, en: what *matter most to you +question, de: was *sein Ihnen am wichtigsten +question}
  - {source: "X:noun:@place (から の|まで の) 距離 は Y:clause:question:wh", level: simple-sentence, cost: -0.3, en: "Y from X:def", de: "Y von X:def"}
  - {source: "徒歩 (で)? 何 分 (くらい|ぐらい|程度)? (まで|以内) (を ご希望 (だ|だろう)|が よろしい (だろう)?|なら よろしい (だろう)?|で お考え (だ|だろう)) か", level: verb-phrase, head: 希望する, marks: [question, wh], cost: -1, en: how many minutes you *be willing to walk +question, de: wie viele Minuten Sie *möchten höchstens laufen +question}
  - {source: "X:noun:@person と 同じ (食事|料理|メニュー)", level: noun-phrase, head: 料理, cost: -1.1, en: "*<the same meal> as for X:bare:plural", de: "*<das gleich~ Essen +definite> wie für X:acc:bare:plural"}
  - {source: "(大変|かなり|非常 に)? (混雑|混み合う こと) が (予想|見込ま) (される|れる)", level: verb-phrase, head: 混む, cost: -0.7, en: it *be likely to be very busy, de: es *werden voraussichtlich sehr voll}
  - {source: "(天候|天気) (に 左右 される (ず (に)?|こと なく)|を 気 に せ ず (に)?|に 関係 なく|に かかわら ず|を 問わ ず)", level: adverbial, cost: -0.8, en: whatever the weather, de: bei jedem Wetter}
  - {source: "(両方|どちら|いずれ|それぞれ) の (パターン|場合|プラン|条件) (で|でも|も) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.8, en: I *will check both options, de: ich *prüfen beide Varianten}
  - {source: "(両方|どちら も|どちら と も|両方 とも) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.5, en: I *will look for both, de: ich *suchen nach beidem}
  - {source: "(いくつ か)? 候補 を (いくつ か)? (お出し|ご提案|ご紹介|ご提示|ご用意) する", level: verb-phrase, head: 勧める, marks: [humble], cost: -0.7, en: I *will suggest some options, de: ich *machen Ihnen einige Vorschläge}
  - {source: "X:noun:@place (まで|に|に も) (検索)? (範囲|エリア) (を)? 広げる", level: verb-phrase, head: 探す, cost: -0.8, en: "が *widen the search to X:def", de: "が *aus|weiten <die Suche> auf X:acc:def"}
  - {source: "(検索)? (範囲|エリア) を (少し)? (広げる|広げて (お探し|お調べ) する)", level: verb-phrase, head: 探す, cost: -0.3, en: が *widen the search, de: が *aus|weiten <die Suche>}
  - {source: "(<start-*>|、|<conjunction-*>) (もし)? 見付かる ない (た)? (場合 (は|に は)|よう でしたら|たら|とき は) Y:sentence:humble/offer/question", level: simple-sentence, marks: [conditioned], cost: -0.6, en: [{target: "if I find nothing, Y", when: [clerk]}], de: [{target: "falls ich nichts finde, Y", when: [clerk]}]}
  - {source: "(ここ|これ|今) まで の (ご希望|ご要望|内容|条件|ご希望 条件)", level: noun-phrase, head: 条件, cost: -0.6, en: your requests so far +plural +bare, de: "*<Ihre bisherig~ Wünsche +plural>"}
  - {source: "(以上|上記|こちら|この) (の)? (内容|条件) で (お)? (間違い (が|は)? ある なけれ ば|間違い なけれ ば|よろしけれ ば|問題 なけれ ば) Y:sentence", level: simple-sentence, marks: [conditioned], cost: -1, en: "if that is all correct, Y", de: "wenn das so stimmt, Y"}
  # What the guest does, and how it helps.
  - {source: "X:clause:plain:verb:!past と (ご)? 負担 (が|も) (少ない|減る|少なく なる|軽く なる) (か)? と (思う|存じる)", level: verb-phrase, head: X, subject: hearer, cost: -0.7, marks: [embedding], en: [{target: it probably *be easier if X, when: [clerk]}], de: [{target: "es *sein wohl bequemer, wenn X", when: [clerk]}]}
  - {source: "X:noun:@plan/@meal/@service/@ticket/@room/@price:!pronoun:!wh:!counted も ござる <*-particle>", level: verb-phrase, head: ある, cost: -0.1, marks: [filled-が], en: [{target: "we also *have X:indef", when: [clerk, question]}], de: [{target: "es *geben auch X:indef", when: [clerk, question]}]}
  - {source: "X:noun:@room/@lodging/@plan の (方|ほう) が (お求め やすく|お安く|お得 に|お手頃 に) なる (て いる)?", level: verb-phrase, head: 安い, cost: -0.8, marks: [filled-が], en: "X:def *be cheaper", de: "X:def *sein günstiger"}
  - {source: "(朝 ・ 夕|朝夕|朝晩) の 食事 (の 方)? は (いかが|どう) (なさる|なさる う|する う|だ|だろう) (か)?", marks: [question], cost: -1.1, en: would you like breakfast and dinner +question, de: möchten Sie Frühstück und Abendessen +question}
  - {source: "予算 は (おいくら|いくら|どの くらい|どれ くらい) (くらい|ぐらい|ほど)? で ((宿|ホテル) を)? (お探し|お調べ) する う か", marks: [question, wh], cost: -1, en: what budget shall I search with +question, de: mit welchem Budget soll ich suchen +question}
  - {source: "X:noun:@sport/@leisure/@travel/@food (など)? は (お楽しみ に なる|なさる) (ご予定 (だ|だろう))? (だろう)? か", level: verb-phrase, head: 計画する, marks: [question], cost: -0.5, en: [{target: "you *plan X:bare +progressive +question", when: [clerk, "X:!@food"]}], de: [{target: "Sie *planen X:bare +question", when: [clerk, "X:!@food"]}]}
  - {source: "X:noun:@sum (で|と) お考え (いただく たい|くださる|いただけれ ば と (思う|存じる))", level: verb-phrase, head: 考える, cost: -0.7, en: you *should expect X, de: Sie *sollten mit X rechnen}
  - {source: "(<start-*>|、) X:noun:@meal/@room/@plan の (内容|形式) (について)? (な の)? だ が Y:sentence", level: opening-expression, cost: -0.9, en: [{target: "as for X:def, Y +lead", when: [clerk]}], de: [{target: 'zu X:def^":" Y +lead', when: [clerk]}]}
  - {source: "X:noun:@lodging/@room/@plan/@area:listed (など|等)? (さまざま|様々|いろいろ|色々) ある", level: verb-phrase, head: ある, cost: -0.5, en: "there *be X:bare:plural and much more", de: "es *geben X:bare:plural und vieles mehr"}
  - {source: "X:noun:@area/@station/@lodging (です と|でしたら|は|なら) Y:noun:@station/@place (から|に|に も|から も) 近く (て)? 、 Z:sentence", level: compound-sentence, marks: [joined], cost: -1.2, en: "X is near Y:def, and Z +lead", de: "X:nom liegt nahe Y:dat:def, und Z +lead"}
  - {source: "X:noun:@place/@plan:!wh より (も|は)? Y:noun:@place/@plan:!wh の (方|ほう) が よろしい ね <*-end>", marks: [tagged], cost: -1, en: "so you would prefer Y:indef to X:indef", de: "Sie hätten also lieber Y:acc:indef als X:acc:indef"}
  - {source: "X:noun:@room/@lodging/@plan と いう (部屋|タイプ の 部屋|タイプ)", level: noun-phrase, head: X, cost: -0.7, en: [{target: "so-called~ X:indef", when: ["X:@room"]}], de: [{target: "sogenannt~ X:indef", when: ["X:@room"]}]}
  - {source: "(きっと)? ご満足 いただける", level: verb-phrase, head: 満足する, cost: -0.4, en: you *will be pleased, de: Sie *sein sicher zufrieden}
  - {source: "(静か に|ゆっくり|ゆったり|のんびり|快適 に) (と)? お過ごし いただける", level: verb-phrase, head: 休む, marks: [ability], cost: -0.5, en: you *can have a relaxing stay, de: Sie *können <ein ruhig~ Aufenthalt> genießen}
  - {source: "X:noun:@lodging/@room/@plan (も|を) ご検討 (されて|なさって|いただいて) は いかが (だ|だろう) か", marks: [question], cost: -0.9, en: "how about considering X:indef +question", de: "käme auch X:nom:indef infrage +question"}
  - {source: "X:noun:@person に (は)? Y:noun:@lodging/@room/@plan/@service/@food/@bath (が|も) (大変|とても|特に)? 人気 (だ|が ある)", level: verb-phrase, head: 人気, cost: -0.8, en: "Y:indef *be popular with X:bare:plural", de: "bei X:bare:plural Y:indef *sein beliebt"}
  - {source: "X:noun:@ceremony/@happening/@act に 対応 (して いる|できる|可能 な|して (くれる|もらえる|いただける)) Y:@lodging/@eatery/@spot", level: noun-phrase, cost: -0.6, en: "Y that can arrange X:indef", de: "Y mit X:indef auf Wunsch"}
  - {source: "(24 時間 フロント (対応)?|フロント (が)? 24 時間 (対応|営業))", level: adverbial, head: 条件, marks: [criterion], cost: 0.2, en: with a 24-hour front desk, de: mit 24-Stunden-Rezeption}
  - {source: "(ご到着|チェックイン) が 遅く なる", level: verb-phrase, head: 着く, cost: -0.5, en: [{target: you *arrive late, when: [clerk]}], de: [{target: Sie *an|kommen spät +sein, when: [clerk]}]}
  - {source: "(他 に|ほか に|その 他)? (特に)? (ご希望|ご要望|条件) (が|は)? (特に)? (なけれ ば|ある なけれ ば|ない よう でしたら|ある ない よう でしたら|ある ない た たら|ございません でしたら) Y:sentence", level: simple-sentence, marks: [conditioned], cost: -0.8, en: [{target: "if you have no other requests, Y", when: [clerk]}], de: [{target: "wenn Sie keine weiteren Wünsche haben, Y", when: [clerk]}]}
  - {source: "(他 に|ほか に|その 他)? X:noun:!wh (など|等|の|に) (の)? (特に)? (ご希望|ご要望|ご指定) (が|は)? (特に)? (なけれ ば|ある なけれ ば|ある ない よう でしたら|ございません でしたら) Y:sentence", level: compound-sentence, marks: [conditioned], cost: -1, en: "if you have no preference about X:def, Y", de: "wenn Sie keine Wünsche zu X:def haben, Y"}
  - {source: "(ご希望|ご要望|条件|内容) を (まとめる|(整理|まとめ|確認) (する|させて いただく)) と 、 (以下|次) の (通り|とおり|よう) (だ|に なる|と なる)", cost: -1.2, en: here is a summary of your requests, de: hier eine Zusammenfassung Ihrer Wünsche}
  - {source: "(その 他|そのほか) 、 Y:sentence:question", level: opening-expression, cost: -0.5, en: "apart from that, Y", de: '"und sonst:" Y +lead'}
  - {source: "(お)? (宿|ホテル) 選び", level: compound-word, head: 選択, cost: -0.5, en: the choice of hotel, de: die Wahl der Unterkunft +definite}
  - {source: "X:noun:@lodging/@room/@plan/@spot:!wh (と する|に 限定 して (お探し|お調べ) する|の み で (お探し|お調べ) する) <*-end>", level: verb-phrase, head: 探す, cost: -0.6, en: [{target: "I *will look only for X:bare:plural", when: [clerk]}], de: [{target: "ich *suchen gezielt nach X:bare:plural", when: [clerk]}]}
  - {source: "X:noun:!wh (を)? (最 優先|最優先|第一) (に|で|に して|に 考えて) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.9, en: "I *will give top priority to X:def", de: "ich *achten bei der Suche vor allem auf X:acc:def"}
  - {source: "((値段|料金|価格) (の|が))? 安い 順 (に|で)", level: adverbial, cost: -0.8, en: from the cheapest up, de: nach Preis sortiert}
  - {source: "(ご希望|ご要望|条件|イメージ) に (近い|沿う|かなう|ぴったり の) X:word:@lodging/@room/@plan/@spot", level: noun-phrase, cost: -0.7, en: suitable~ X, de: passend~ X}
  - {source: "X:noun:@sum (でしたら|なら|です と|であれ ば|あれ ば) (十分|問題 なく)? (お探し|ご案内|ご用意) できる", level: verb-phrase, head: 探す, marks: [ability], cost: -0.8, en: I *can find something for X, de: für X ich *finden sicher etwas}
  - {source: "(ご旅行|ご宿泊|旅行)? (の)? (時期|日程|日にち|日付) は (いつ|何 月) (頃|ごろ|くらい|ぐらい)? (を|で) (ご予定|お考え|ご希望|ご検討) (されて いる|だ|だろう|に なる て いる) (だろう)? か", marks: [question, wh], cost: -1, en: when are you planning to travel +question, de: wann möchten Sie ungefähr reisen +question}
  - {source: "((ご宿泊|ご滞在|ご旅行) は)? (何 日 間|何 日|何 泊|どの くらい の 期間) (くらい|ぐらい|ほど)? (の ご予定|を ご予定|を お考え|で お考え) (だ|だろう|されて いる) (だろう)? か", marks: [question, wh], cost: -0.9, en: how long are you planning to stay +question, de: wie lange möchten Sie bleiben +question}
  - {source: "(ご一緒 に 行かれる の は|ご同行 (の 方|者) は|お連れ 様 は) どなた (だ|だろう) か", marks: [question, wh], cost: -0.9, en: who will be traveling with you +question, de: wer reist mit Ihnen +question}
  - {source: "どなた と (の)? (ご旅行|ご宿泊|行かれる|ご一緒) (だ|だろう|される|なさる)? (だろう)? か", marks: [question, wh], cost: -0.8, en: who will you be traveling with +question, de: mit wem reisen Sie +question}
  - {source: "(どの よう な|どんな|どういった) (雰囲気|タイプ|感じ|種類|系統) の X:word:@lodging/@room/@spot/@meal/@area", level: noun-phrase, cost: -0.8, marks: [wh], en: what kind of X:bare, de: "was für ein X"}
  - {source: "X:noun:wh (が|を) お好み (だ|だろう) か", level: verb-phrase, head: 好む, marks: [question], cost: -0.5, en: you *prefer X +question, de: Sie *bevorzugen X +question}
  - {source: "X:noun:@lodging/@room/@plan/@spot/@area:!wh:!pronoun が よろしい ね <*-end>", level: verb-phrase, head: 勧める, cost: -0.6, en: "X:indef *would be best", de: "X:indef *sein am besten +subjunctive"}
  - {source: "お車 が (ない|ある ない) と Y:sentence", level: simple-sentence, cost: -0.7, en: without a car Y, de: ohne Auto Y}
  - {source: "X:noun:@place から 離れる と Y:sentence", level: simple-sentence, cost: -0.5, en: [{target: "away from X:def, Y", when: [clerk]}], de: [{target: "abseits X:gen:def Y", when: [clerk]}]}
  - {source: "X:noun:@animal (も|が) ご一緒 だ", level: verb-phrase, head: いる, cost: -0.5, en: "you *travel with X:own +progressive", de: "Sie *reisen mit X:own"}
  - {source: "(現地 で は)? どの よう に (移動|ご移動) (される|なさる) (ご予定 (だ|だろう))? (だろう)? か", marks: [question, wh], cost: -0.9, en: how do you plan to get around +question, de: wie möchten Sie sich vor Ort fortbewegen +question}
  # What is usual, and what may be.
  - {source: "ご希望 の X:noun:detail (や|、|または) (条件|ご要望|こだわり) (など)? は ある (だろう)? か", marks: [question], cost: -1.3, en: "do you have a preferred X:bare or other requirements +question", de: "haben Sie Wünsche zu X:def oder andere Vorgaben +question"}
  - {source: "X:noun:!wh は (まだ)? お決まり では (ある)? ない (だろう)? か", level: verb-phrase, head: 決める, marks: [question], cost: -0.7, en: "X:def *be still open +question", de: "X:def *sein noch offen +question"}
  - {source: "(他 に|ほか に|その 他)? (何 か)? こだわり の (条件|点|ポイント) (など)? は ある (ない)? (だろう)? か", marks: [question, closing], cost: -0.8, en: is anything else important to you +question, de: ist Ihnen sonst noch etwas wichtig +question}
  - {source: "何 日 目 に", level: adverbial, marks: [wh], cost: -0.7, en: on which day +front, de: an welchem Tag +front}
  - {source: "X:noun:@thing/@service:!wh の ご用意 は いかが (だ|だろう) か", level: verb-phrase, head: 勧める, marks: [question, offer], cost: -0.6, en: "how about X:indef +question", de: "wie es *sein mit X:indef +subjunctive +question"}
  - {source: "(<start-*>|、|<particle-*>) ご希望 (される|なさる|に なる) (だろう)? か", marks: [question], cost: -0.4, en: would you like that +question, de: möchten Sie das +question}
  - {source: "X:noun:@companion/@human 同士 で の (ご旅行|旅行|ご宿泊)", level: noun-phrase, head: 旅行, cost: -0.8, en: "*<a trip> among X:bare:plural", de: "*<eine Reise> unter X:bare:plural"}
  - {source: "X:noun:@travel/@act/@job/@sport で お疲れ (だ)? か と (思う|存じる)", level: verb-phrase, head: 疲れる, cost: -0.9, en: "you probably *will be tired after X:def", de: "nach X:def Sie *sein sicher müde"}
  - {source: "X:noun:@lodging/@room (です と|でしたら|なら|は) Y:noun:@sum 、 Z:noun:@lodging/@room (です と|でしたら|なら|は) Y2:noun:@sum が (目安|相場|一般 的) (だ|と なる (て いる)?|に なる)", cost: -2.5, en: "the usual price is Y for X:indef and Y2 for Z:indef", de: "üblich sind Y:nom für X:acc:indef und Y2:nom für Z:acc:indef"}
  - {source: "X:noun:!wh (など|等) (、)? (お決まり の|決まる て いる) (こと|点|もの) が (あれ ば|ある たら) (教えて|お教え|お聞かせ|お知らせ) (くださる|いただける (だろう)? か)", cost: -1.3, en: "please tell me what is settled, such as X:def +statement", de: "bitte sagen Sie mir, was schon feststeht, etwa X:nom:def +statement"}
  - {source: "X:noun:@lodging/@room/@plan/@spot:!wh:!pronoun も (おすすめ|お勧め|オススメ) だ", level: verb-phrase, head: 勧める, cost: -0.4, en: [{target: "I also *recommend X:indef", when: [clerk]}], de: [{target: "ich *empfehlen auch X:indef", when: [clerk]}]}
  - {source: "X:predicate:word:adjective:@temperature:plain 日 (も|が) ある", level: verb-phrase, head: 暑い, cost: -0.8, en: "it *can be X:adj", de: "es *können X:adj sein"}
  - {source: "X:clause:plain:verb:!past (ご)? 予定 (でしたら|なら|であれ ば|の よう でしたら) Y:sentence", level: compound-sentence, marks: [conditioned], cost: -0.9, en: [{target: '"if you plan" X:to ^"," Y +lead', when: [clerk]}], de: [{target: "wenn X, Y", when: [clerk]}]}
  - {source: "X:noun:@ticket/@vehicle/@meal/@leisure/@service が セット に なる (た|て いる) Y:@plan", level: noun-phrase, cost: -0.9, en: "Y including X:def", de: "Y inklusive X:def"}
  - {source: "(洗濯 物|洗い 物) (も|が) (出る|増える|たまる)", level: verb-phrase, head: ある, cost: -0.6, en: there *will be laundry, de: <Wäsche +mass +bare> *an|fallen +sein}
  - {source: "X:noun:@travel/@sport/@job/@leisure で (お疲れ に なる|疲れる)", level: verb-phrase, head: 疲れる, cost: -0.6, en: "が *will be tired from X:bare", de: "が *sein nach X:def müde"}
  - {source: "(<start-*>|、|は) (ご)? 興味 (は|が) ある (だろう)? か", level: verb-phrase, head: 興味, marks: [question], cost: -0.4, en: [{target: you *be interested +question, when: [clerk]}], de: [{target: Sie *haben daran Interesse +question, when: [clerk]}]}
  - {source: "X:clause:plain:!past:!question (ところ|宿|ホテル|旅館) が (ほとんど|一般 的|大半) だ", level: verb-phrase, head: X, cost: -0.7, en: [{target: at most places X, when: [clerk]}], de: [{target: in den meisten Häusern X, when: [clerk]}]}
  - {source: "(だいたい|大体)? X:adverbial:span の (ところ|宿|ホテル|旅館) が (ほとんど だ|多い|一般 的 だ)", level: verb-phrase, head: 多い, cost: -1, en: it *be X at most places, de: meist es *gehen X}
  - {source: "(宿|ホテル|施設) (に よって|ごと に|に より) (異なる|違う|変わる|様々 だ|さまざま だ)", level: verb-phrase, head: 違う, cost: -0.6, en: that *depend on the hotel, de: das *ab|hängen von der Unterkunft}
  - {source: "(そちら|それ|その 点|(その 他)? (の)? 詳細) (に つき まし て|に ついて|に 関し まし て)? は (こちら で は)? (分かり|わかり) かねる", level: verb-phrase, head: 分かる, cost: -0.7, en: unfortunately I *can tell you that +negative, de: das ich *können leider nicht sagen}
  - {source: "(今回 は)? (どういった|どの よう な|どんな) (ご旅行|目的 の ご旅行) (だ|だろう|に なる) か", marks: [question, wh], cost: -0.7, en: what kind of trip is it +question, de: was für eine Reise planen Sie +question}
  - {source: "(観光 は)? (どちら|どこ|どの 辺り|どの あたり) を (まわる|回る|巡る|観光 する|ご観光 される|ご覧 に なる) (れる)? (ご予定 (だ|だろう))? (だろう)? か", marks: [question, wh], cost: -0.9, en: [{target: where do you plan to go sightseeing +question, when: [clerk]}], de: [{target: was möchten Sie besichtigen +question, when: [clerk]}]}
  - {source: "(移動 手段|交通 手段|ご移動) (の 方)? は (何|どちら|どの よう な もの) を ご利用 (だ|だろう|に なる|される|の 予定 だ) (だろう)? か", marks: [question, wh], cost: -1, en: how will you be traveling +question, de: womit reisen Sie +question}
  - {source: "(大人|大人 の 方) と (お子様|お子さま|子供|子ども) の (それぞれ の)? 人数", level: noun-phrase, head: 人数, marks: [detail], cost: -0.9, en: the number of adults and children, de: die Zahl der Erwachsenen und Kinder +definite}
  - {source: "X:noun:@vehicle で の (ご移動|移動) (でしたら|なら|です と|であれ ば) Y:sentence", level: compound-sentence, cost: -0.8, en: "if you are traveling by X:bare, Y", de: "bei Anreise mit X:def Y"}
  - {source: "(こちら|私 ども) で (おすすめ|お勧め) (の 宿)? を (お探し|ご提案|お調べ) する", level: verb-phrase, head: 勧める, marks: [humble], cost: -0.8, en: I *will find something to recommend, de: ich *heraus|suchen Ihnen <eine Empfehlung>}

  # Further nights and interests.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) あと 何 泊 (の ご予定|を ご予定|ご滞在|お泊まり) (だ か|だろう (か)?)", cost: -1.4, marks: [question, wh], en: how many more nights are you staying +question, de: wie viele Nächte bleiben Sie noch +question}
  - {source: "X:noun:wh に (ご)? 興味 (が|は)? (ある|おあり だ) (だろう)? か", level: verb-phrase, head: 興味, cost: -0.7, marks: [question], en: X *interest you +question, de: X *interessieren Sie +question}

tests:
  - {ja: "加湿器があると便利かと思いました。", speaker: clerk, en: "It would be useful to have a humidifier.", de: "Ein Luftbefeuchter wäre sicher praktisch."}
  - {ja: "サウナのあるホテルもございます。", speaker: clerk, en: "There is also a hotel with a sauna.", de: "Es gibt auch Hotels mit einer Sauna."}
  - {ja: "何かこだわりたい点はございますか。", speaker: clerk, en: "Is anything especially important to you?", de: "Legen Sie auf etwas besonderen Wert?"}
