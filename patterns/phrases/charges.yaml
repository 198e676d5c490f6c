version: 1
# What is charged for, by when and on what terms.
patterns:
  - {source: "(使っ|利用 し|ご利用 に なっ|食べ|飲ん) (た|だ) 分 だけ (料金 が)? (かかる|掛かる)", level: verb-phrase, head: 払う, cost: -0.9, en: [{target: you only *pay for actual use, when: [clerk]}], de: [{target: Sie *zahlen nur nach Verbrauch, when: [clerk]}]}
  - {source: "X:clause:plain:verb だけ でも (お金 が|料金 が) (かかる|掛かる)", level: verb-phrase, head: 掛かる, cost: -0.7, en: "there *be <a charge> just for X:ing", de: "es *kosten schon etwas X:nominal"}
  - {source: "X:noun:@relative-time/@month:!wh 分 の Y:@money/@form/@booking", level: noun-phrase, cost: -0.6, en: "Y:def for X", de: "Y:def für X"}
  - {source: "X:noun:@relative-time/@month:!wh 分 <*-particle>", level: noun-phrase, head: 金額, cost: -0.3, en: "*<the amount> for X", de: "*<der Betrag +definite> für X"}
  - {source: "発行 (から|後) X:counted:@duration 以内 の Y", level: noun-phrase, cost: -1.2, en: Y issued within the last X, de: 'Y "mit einem Alter von höchstens" X:dat'}
  - {source: "(さかのぼっ|遡っ) て (の)? 適用 (は|が|を)? する", level: verb-phrase, head: 適用する, cost: -0.9, en: we *apply it retroactively, de: wir *an|wenden es rückwirkend}
  - {source: "X:noun:@plan/@service に (ご)? 加入 で ない", level: verb-phrase, head: 加入する, cost: -0.7, marks: [negative], en: "you *be signed up for X:def +negative", de: "Sie *sein für X:def angemeldet +negative"}
  - {source: "X:counted:@duration 制 (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.7, en: there *be <a time limit> of X, de: <die Zeit +definite> *sein auf X:acc begrenzt}
  - {source: "X:counted:@duration 制 で Y:sentence", level: compound-sentence, marks: [joined], cost: -0.9, en: '"there is a time limit of" X. Y +lead', de: '"die Zeit ist auf" X:acc "begrenzt". Y +lead'}
  - {source: "X:noun:@time:!wh:!adverbial まで に (お知らせ|ご連絡) いただけれ ば Y:sentence", level: simple-sentence, cost: -0.9, en: '"if you let us know by" X ^"," Y +lead', de: 'Y, "wenn Sie uns bis" zu X "Bescheid geben"'}
  - {source: "(お声がけ|お声掛け|お声かけ|お呼び|ご指示) (を)? いただい た (タイミング|時点) で", level: adverbial, cost: -1.2, en: '"whenever you give the word"', de: auf Ihr Zeichen hin}
  - {source: "お急ぎ の 旨 (、|を|は)? X:noun:@person に (申し伝える|伝える|お伝え する)", level: verb-phrase, head: 伝える, cost: -1, marks: [humble], en: I *will tell X:def "that it is urgent", de: "ich *hin|weisen X:def auf die Eile"}
  - {source: "(ご本人|ご本人 様|本人) に (取り に 来|お越し に なっ|来) て いただく て いる", level: verb-phrase, head: 来る, cost: -0.9, marks: [stative], en: [{target: you *need to come in person, when: [clerk]}], de: [{target: Sie *müssen persönlich kommen, when: [clerk]}]}
  - {source: "X:noun:@person/@company:wh と の (お)? 約束 (だ|だろう) か", cost: -0.8, marks: [question], en: "you *have an appointment with X +question", de: "Sie *haben einen Termin mit X +question"}
  - {source: "X:noun:@ticket に (はんこ|ハンコ|判子|スタンプ|印) を (いただく|もらう|押す て もらう|押す て いただく)", level: verb-phrase, head: もらう, cost: -0.7, en: が *get X:own stamped, de: が *lassen X:own abstempeln}
  - {source: "X:noun:@vehicle/@spot/@room:wh に お乗り だ た", level: verb-phrase, head: 居る, cost: -0.7, marks: [past], en: you *be in X +past, de: Sie *sitzen in X +past}
  - {source: "(どの|どこ の) (あたり|辺り|辺|へん) に お乗り だ た (だろう)? か", cost: -0.8, marks: [question], en: whereabouts were you sitting +question, de: wo ungefähr haben Sie gesessen +question}
tests:
  - {ja: 先月分の料金は五千円です。, speaker: clerk, en: "The charge for last month is 5,000 yen.", de: "Der Preis für letzten Monat beträgt 5.000 Yen."}
  - {ja: 何号車にお乗りでしたか。, speaker: clerk, en: "Which car were you in?", de: "In welchem Wagen saßen Sie?"}
  - {ja: 駐車券にスタンプをもらえますか。, speaker: customer, en: "Can I get my parking ticket stamped?", de: "Kann ich meinen Parkschein abstempeln lassen?"}
