version: 1
# Saying who is calling, asking for someone and leaving word.
patterns:
  # Who is calling.
  - {source: "もしもし (こちら (は)?)? Y:noun:@personal-name:!listed (だ|と 申す) (が|けど|けど も)? (<*-end>|、)", cost: -1.2, en: "hello, this is Y", de: "hallo, hier ist Y:nom"}
  - {source: "もしもし (こちら (は)?)? Y:noun:@personal-name (だ|と 申す) (けど|が|けど も) 、 Z:sentence/expression", level: opening-expression, head: Z, cost: -1.5, en: "hello, this is Y, Z +lead", de: "hallo, hier ist Y:nom, Z +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) Y:noun:@personal-name (だ) (けど|が|けど も) 、 Z:sentence/expression", level: opening-expression, head: Z, cost: -0.9, en: [{target: "this is Y, Z +lead", when: [first]}], de: [{target: "hier ist Y:nom, Z +lead", when: [first]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (はい)? Y:noun:@personal-name で ござい ます (<*-end>|、)", cost: -0.9, en: [{target: this is Y, when: [first, "!question"]}], de: [{target: "hier ist Y:nom", when: [first, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>) はい Y:noun:@personal-name です (<*-end>|、)", cost: -1.2, en: [{target: "hello, this is Y", when: [first, "!question"]}], de: [{target: "hallo, hier ist Y:nom", when: [first, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) X:noun:@company/@institution/venue:!pronoun 、 Y:noun:@personal-name (です|で ござい ます) (<*-end>|、)", cost: -1.2, en: [{target: "X:bare, Y speaking", when: ["!after-wh", "!question"]}], de: [{target: "X:nom:bare, Y:nom am Apparat", when: ["!after-wh", "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) X:noun:@company/@institution/venue:!pronoun の Y:word:@personal-name と (いう|言う) (ます)? (けど|が|けど も) 、 Z:sentence/expression", level: opening-expression, head: Z, cost: -1.5, en: "my name is Y, from X, Z +lead", de: "ich bin Y:nom von X, Z +lead"}

  # Asking for someone.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) X:noun:@personal-name:!word を お願い し ます <*-end>", cost: -0.7, marks: [question], en: [{target: may I speak to X +question, when: ["!clerk", "!customer"]}], de: [{target: "kann ich bitte X:acc sprechen +question", when: ["!clerk", "!customer"]}]}
  - {source: "X:noun:@company/@institution の (方|かた|ご担当 の 方|ご担当 者 様) を お願い (し ます|できる (だろう)? か|し たい の だ (けど|が|けど も)) <*-end>", cost: -0.9, marks: [question], en: [{target: "may I speak to someone in X:def +question", when: ["!clerk"]}], de: [{target: "kann ich bitte jemanden aus X:def sprechen +question", when: ["!clerk"]}]}
  - {source: "X:noun:@personal-name の (携帯|携帯 電話|お電話|番号) (で よろしい|で よろしかっ た|で 間違い ある ない|だ|だろう) (だろう)? か <*-end>", cost: -0.9, marks: [question], en: "is this X:poss phone +question", de: bin ich mit X verbunden +question}
  - {source: "X:noun:@personal-name の お宅 (で よろしい|だ|だろう) (だろう)? か <*-end>", cost: -0.9, marks: [question], en: is this the home of X +question, de: bin ich bei X richtig +question}
  - {source: "X:noun:@person:!pronoun:!wh に (お電話 を|電話 を)? (代わっ|替わっ|かわっ) て (ください|下さい|くれ|ちょうだい) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? <*-end>", level: verb-phrase, head: 頼む, cost: -0.9, marks: [request], en: "please you *put X:def on +imperative", de: "bitte Sie *geben mir X:acc:def +imperative"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) X:word:@personal-name は (私|わたくし|僕) だ (が|けど)? <*-end>", cost: -0.6, en: [{target: I am X, when: ["!question"]}], de: [{target: "ich bin X:nom", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (失礼 だ が)? どちら の X:noun:@personal-name (だ|だろう|で いらっしゃる) か <*-end>", cost: -1, marks: [question], en: "may I ask where you're calling from, X +question", de: "darf ich fragen, von wo Sie anrufen, X:nom +question"}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) 失礼 だ (けど|が|けど も) お名前 は <*-end>, cost: -1.2, marks: [question], en: may I ask your name +question, de: darf ich nach Ihrem Namen fragen +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (お名前 の)? (スペル|つづり|綴り) を (教え て (いただける|もらえる)|お願い できる) (だろう)? か <*-end>", cost: -1, marks: [question], en: could you spell that for me +question, de: könnten Sie das bitte buchstabieren +question}

  # Leaving word.
  - {source: "(戻ら れ たら|戻り まし たら|お戻り に なり まし たら)? (折り返し)? (お電話|ご連絡|電話) (を)? (いただける|いただき たい|くださる|くれる|ほしい) (よう|よう に|と) (お伝え (ください|下さい)|伝え て (ください|下さい|くれ)?|お伝え いただける (だろう)? か|伝え て (いただける|もらえる) (だろう)? か) <*-end>", cost: -1.2, en: please ask them to call me back +statement, de: "bitte richten Sie aus, dass ich um Rückruf bitte +statement"}
  - {source: "X:noun:@personal-name から (電話|お電話|連絡) が あっ た (と|こと を|旨) (だけ)? (お伝え (ください|下さい)|伝え て (ください|下さい|くれ)?|お伝え いただける (だろう)? か|伝え て (いただける|もらえる) (だろう)? か) <*-end>", cost: -1.4, en: please say that X called +statement, de: "bitte richten Sie aus, dass X:nom angerufen hat +statement"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (どうぞ|くれぐれも)? よろしく (お伝え (ください|下さい)|伝え て (ください|下さい)?|言っ (て|と い て|て おい て)) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.9, en: [{target: please give them my regards, when: ["!question"]}], de: [{target: richten Sie bitte Grüße aus, when: ["!question"]}, {target: richte bitte Grüße aus, when: ["!question", informal]}]}
  - {source: "X:noun:@person に (も)? (くれぐれも|どうぞ) よろしく (お伝え (ください|下さい)|伝え て (ください|下さい)?) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.9, en: [{target: please give my best regards to X, when: ["!question"]}], de: [{target: "bitte grüßen Sie X:acc herzlich von mir", when: ["!question"]}]}
  - {source: "X:noun:@being:!wh から (お電話|電話) (が)? (あっ|あり まし|ござい まし) た", level: verb-phrase, head: 電話する, cost: -0.6, marks: [past, filled-が], en: [{target: "X:def *call (に) +past", when: ["!question"]}], de: [{target: "X:def *an|rufen (に) +past", when: ["!question"]}]}
  - {source: "X:noun:@being:!wh に (お礼|感謝) を (伝え て|お伝え) (ください|下さい|いただける (だろう)? か|もらえる か|おい て) <*-end>", cost: -0.9, en: "please pass on my thanks to X:def +statement", de: "bitte richten Sie X:dat:def meinen Dank aus +statement"}

  # Why one is calling.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (念 の ため|ちょっと)? (確認|ご確認) の (お電話|電話|ご連絡) (だ|な の だ) (が|けど)? <*-end>", cost: -0.6, en: [{target: I'm calling to confirm, when: ["!question"]}], de: [{target: ich rufe zur Bestätigung an, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (お礼|御礼) の (お電話|電話|ご連絡) (だ|な の だ) <*-end>, cost: -0.6, en: [{target: I'm calling to thank you, when: ["!question"]}], de: [{target: "ich rufe an, um mich zu bedanken", when: ["!question"]}]}
  - {source: "X:noun:!wh (の 件|の こと) で (お電話|電話) (を)? (いたし|し|差し上げ|さ せ て いただき) まし た <*-end>", cost: -1, en: [{target: "I'm calling about X:def", when: ["!after-wh", "!question"]}], de: [{target: "ich rufe wegen X:def an", when: ["!after-wh", "!question"]}]}
  - {source: "X:noun:@being の (ご紹介|紹介) で (お電話|電話|ご連絡) (を)? (する|差し上げる|さ せ て いただく) た <*-end>", cost: -1, en: [{target: I was referred to you by X, when: ["!question"]}], de: [{target: ich melde mich auf Empfehlung von X, when: ["!question"]}]}
  - {source: (今|いま) (外|出先|外出 先) (だ|な の だ), level: verb-phrase, head: いる, cost: -0.8, en: [{target: I *be out right now, when: ["!question"]}], de: [{target: ich *sein gerade unterwegs, when: ["!question"]}]}
  - {source: "(今|いま) 電車 (の 中)? (だ|な の だ)", level: verb-phrase, head: いる, cost: -0.8, en: [{target: I *be on the train right now, when: ["!question"]}], de: [{target: ich *sein gerade im Zug, when: ["!question"]}]}
  - {source: "(留守電|留守番 電話) (を)? (聞く|伺う) た", level: verb-phrase, head: 聞く, cost: -0.6, marks: [past], en: [{target: I *get your voicemail +past, when: ["!question"]}], de: [{target: ich *ab|hören <Ihre Nachricht> +past, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (夜中 に|こんな 時間 に|朝 早く)? 起こし て (しまっ て)? (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.4, en: sorry to wake you, de: ["entschuldigen Sie, dass ich Sie wecke", {target: "entschuldige, dass ich dich wecke", when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (突然|いきなり) (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)? (<*-end>|、)", cost: -1, en: sorry to bother you out of the blue, de: [entschuldigen Sie den Überfall, {target: entschuldige den Überfall, when: [informal]}]}

tests:
  - {ja: もしもし、田中です。, speaker: A, en: "Hello, this is Tanaka.", de: "Hallo, hier ist Tanaka."}
  - {ja: 鈴木さんに代わってください。, speaker: A, en: "Please put Suzuki-san on.", de: "Bitte geben Sie mir Suzuki-san."}
  - {ja: 田中から電話があったとお伝えください。, speaker: A, en: "Please say that Tanaka called.", de: "Bitte richten Sie aus, dass Tanaka angerufen hat."}
  - {ja: くれぐれもよろしくお伝えください。, speaker: A, en: "Please give them my regards.", de: "Richten Sie bitte Grüße aus."}
