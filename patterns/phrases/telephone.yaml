version: 1
# Calls to and from a desk.
patterns:
  # On the telephone.
  - {source: (お 出|お出) に なる ない, level: verb-phrase, head: 出る, cost: -1, marks: [negative], en: [{target: there *be no answer, when: ["!question"]}], de: [{target: niemand *melden sich, when: ["!question"]}]}
  - {source: "(そのまま|このまま|(電話 を)? (切らず に|切らない で)) (少々|しばらく)? お待ち (ください|下さい|くださいませ|いただける (だろう)? か)", level: verb-phrase, head: 待つ, cost: -0.4, marks: [request], en: [please you *wait a moment +imperative, {target: you *could wait a moment +question, when: [question]}], de: [bitte Sie *warten einen Moment +imperative, {target: Sie *könnten einen Moment warten +question, when: [question]}]}
  - {source: "(折り返し|折り返し の) (電話|連絡) (を)? (いただける|もらえる|願う できる|して もらえる|して いただける) (ない)? (だろう)? か", level: verb-phrase, head: 電話する, cost: -0.6, marks: [request, question], en: I *could get a call back +question, de: ich *könnten zurückgerufen werden +question}
  - {source: "(折り返し|折り返し の) (電話|連絡) (を)? (ください|下さい|する て ください)", level: verb-phrase, head: 電話する, cost: -0.6, marks: [request], en: please you *call me back +imperative, de: bitte Sie *zurück|rufen mich +imperative}
  - {source: "(番号 を|電話 番号 を)? (お 間違え|お 間違い|おかけ 間違い) (では ない (だろう)? か|の よう だ|だ と 思う)", level: verb-phrase, head: 間違える, cost: -0.3, en: [{target: I *think you have the wrong number, when: [clerk]}], de: [{target: Sie *verwählen sich wohl +past, when: [clerk]}]}
  - {source: "途中 で (電話 が)? 切れる て しまう た", level: verb-phrase, head: 切れる, cost: -0.5, marks: [past], en: we *get cut off +past, de: <die Verbindung> *ab|brechen +past +sein}
  - {source: "(何 度|何 回|いくら) (電話 (を)?)? (かける|する) て も (繋がる|通じる) ない", level: verb-phrase, head: 繋がる, cost: -0.6, marks: [negative], en: "I *can get through, however often I call +negative", de: trotz mehrerer Versuche ich *durch|kommen +negative +sein}
  - {source: "電話 (が)? ある た (こと|と) (だけ|を|だけ を)? (お 伝え|伝える て) (ください|下さい|いただける か|もらえる か)", level: verb-phrase, head: 伝える, cost: -0.6, marks: [request], en: please you *just say that I called +imperative, de: 'bitte Sie *sagen nur, "dass ich angerufen habe" +imperative'}
  - {source: "X:noun:@identifier/@place/@staff (まで|に|へ) (お気軽 に|ご遠慮 なく|いつ でも) どうぞ", level: verb-phrase, head: 連絡する, cost: -0.4, marks: [request], en: you *feel free to contact X +imperative, de: "Sie *wenden sich gern an X:acc +imperative"}
  - {source: "((担当|係) の 者 が|担当 (者)? が)? 戻り 次第 (お電話|ご連絡) (を)? (する|差し上げる) せる", level: verb-phrase, head: 電話する, cost: -0.7, en: I *will have them call you as soon as they are back, de: ich *veranlassen gleich nach der Rückkehr einen Rückruf}
  - {source: "X:noun:@language (を|が|の) (話せる|できる|分かる|お 話し に なれる) (方|人|者)", level: noun-phrase, head: 人, cost: -0.5, en: '*<someone +bare> "who speaks" X:bare', de: '*<jemand +bare>, "der" X:bare "spricht"'}
  - {source: "内線 (の)? X:number (番)?", level: noun-phrase, head: 内線, cost: -0.5, en: "*<extension +bare> X", de: "*<die Durchwahl +definite> X"}
  - {source: "(ただいま|今)? (お)? (話し 中|話 中|通話 中) (だ|の よう だ)", level: verb-phrase, head: 忙しい, cost: -0.4, en: <the line> *be busy, de: <die Leitung> *sein besetzt}
  - {source: このまま お待ち に なる か, level: verb-phrase, head: 待つ, cost: -0.6, marks: [question], en: you *would like to hold +question, de: Sie *möchten am Apparat bleiben +question}
  - {source: "(お)? かけ 直し (ください|下さい|くださいませ)", level: verb-phrase, head: 電話する, cost: -0.5, marks: [request], en: please you *call again +imperative, de: bitte Sie *an|rufen noch einmal +imperative}
  - {source: "(すみません|恐れ入ります が)? もう (1|一) 度 (願う する|願う できる (だろう)? か) <*-end>", cost: -0.4, marks: [question], en: could you repeat that +question, de: könnten Sie das wiederholen +question}
  - {source: ご都合 の (よろしい|いい|良い) (時間 帯|時間|日時|日) は (ある|いつ だ|いつ だろう) か, level: verb-phrase, head: 合う, cost: -0.7, marks: [question, wh], en: <what time +bare> *would suit you +question, de: wann es *passen Ihnen +question}
  - {source: (お声|声|お電話) が (聞き取り にくい|聞こえ にくい|聞き取り づらい), level: verb-phrase, head: 聞こえる, cost: -0.6, marks: [negative], en: I *can hear you well +negative, de: ich *können Sie gut verstehen +negative}
  - {source: "ご用件 を (お伺い する て も よろしい (だろう)? か|伺う|お伺い する|承る|どうぞ|お聞かせ ください)", cost: -0.5, marks: [question, wh], en: what can I do for you +question, de: worum geht es bitte +question}
  - {source: "道 (が)? 分かる なく なる", level: verb-phrase, head: 迷う, cost: -0.6, subject: speaker, en: が *get lost, de: が *verirren sich}
  - {source: "(伝言|メッセージ|言付け) を 願う する (たい)?", level: verb-phrase, head: 残す, cost: -0.6, marks: [wish], en: [{target: I *would like to leave <a message>, when: [customer]}], de: [{target: ich *möchten <eine Nachricht> hinterlassen, when: [customer]}]}
  - {source: "X:noun:@personal-name の (部屋|お部屋) を 願う する", level: verb-phrase, head: 繋ぐ, cost: -0.6, marks: [request], en: "please you *put me through to X:poss room +imperative", de: bitte Sie *verbinden mich mit dem Zimmer von X +imperative}
  - {source: (確か に|必ず) (お伝え する|申し伝える) <*-end>, cost: -0.6, en: I'll be sure to pass that on, de: ich richte es gern aus}
  - {source: "X:sentence:plain と (お伝え|伝える て) (おい て)? (ください|下さい)", level: verb-phrase, head: 伝える, cost: -0.3, marks: [request], en: [{target: "please you *pass on X:that +imperative", when: [customer]}], de: [{target: "bitte Sie *aus|richten X:that +imperative", when: [customer]}]}
  - {source: "X:noun:@language (を|が|の) (話せる|できる|分かる) (方|人|スタッフ) に (代わる|替わる|かわる) て (ください|下さい|もらえる か|いただける か)", level: verb-phrase, head: 頼む, cost: -1.2, marks: [question], en: 'I *could speak to someone "who speaks" X:bare +question', de: "ich *könnten mit jemandem auf X:bare sprechen +question"}
  - {source: (どちら|どこ) に おかけ (に なる|だ|だろう) か, cost: -0.6, marks: [question, wh], en: who would you like to call +question, de: wen möchten Sie anrufen +question}
  - {source: "内線 (の)? X:number (番)? (まで|に|へ) (願う する|どうぞ|(お電話|ご連絡|おかけ) (ください|を ください))", level: verb-phrase, head: 電話する, subject: hearer, cost: -1.2, marks: [request], en: [{target: please you *call extension X +imperative, when: [clerk]}], de: [{target: bitte Sie *wählen die Durchwahl X +imperative, when: [clerk]}]}
  - {source: "X:sentence:plain (と|って) (お伝え|伝える て|言う て) (おい て)? (いただける|もらえる) (ない)? (だろう)? (か)? <*-end>", level: verb-phrase, head: 伝える, cost: -0.6, marks: [request, question], en: [{target: "you *could tell them X:that +question", when: [customer]}], de: [{target: "Sie *könnten ausrichten X:that +question", when: [customer]}]}
  - {source: "X:noun:@person/@room/@company/@institution/@fixture:!wh に (つない|繋い) で (ください|もらえる (ない)? (だろう)? (か)?|いただける (ない)? (だろう)? (か)?) <*-end>", level: verb-phrase, head: 繋ぐ, cost: -0.9, marks: [request], en: [{target: "please you *put me through to X:def +imperative", when: ["!clerk"]}], de: [{target: "bitte Sie *verbinden mich mit X:def +imperative", when: ["!clerk"]}]}
  - {source: "(その 頃|その ころ|その くらい の 時間) (に)? (また|改めて|もう 一度)", level: adverbial, cost: -0.6, en: again around then, de: um diese Zeit noch einmal}
tests:
  - {ja: 折り返しお電話をいただけますか。, en: "Could I get a call back?", de: "Könnte ich zurückgerufen werden?"}
  - {ja: ただいま話し中です。, speaker: clerk, en: The line is busy., de: Die Leitung ist besetzt.}
  - {ja: 伝言をお願いします。, en: I would like to leave a message., de: Ich möchte eine Nachricht hinterlassen.}
  - {ja: "clerk: 内線9番までお願いいたします。", en: "Please call extension 9.", de: "Bitte wählen Sie die Durchwahl 9."}
  - {ja: "customer: 佐藤さんにつないでください。", en: "Please put me through to Sato-san.", de: "Bitte verbinden Sie mich mit Sato-san."}
