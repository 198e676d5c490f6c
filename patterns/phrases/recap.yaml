version: 1
# A clerk repeats what the guest has said, and has it confirmed.
patterns:
  # A `recalled` clause is about the guest. Only the patterns after it take it.
  - {source: "X:clause:plain/bare/root:!question:wish/intention/respectful/@play/@stay/@consume/@perceive/@decide/@think/@feel/@go:!filled-が/wish (と の こと|と いう こと|と いう お話)", level: simple-sentence, subject: hearer, marks: [recalled, "!clause", "!sentence"], cost: -0.3, en: [{target: X, when: [clerk]}], de: [{target: X, when: [clerk]}]}
  - {source: "X:any:recalled (で 、|だ (た)? (ので|の で|から|し)) Y:sentence", level: compound-sentence, marks: [joined, reasoned], cost: -1.4, en: ["as X, Y", {target: X. Y, when: ["Y:reasoned/conditioned/joined"]}], de: ["da X Y", {target: X. Y, when: ["Y:question/request/expression/reasoned/conditioned/joined"]}, {target: X. Y, when: [question]}]}
  - {source: "X:any:recalled (でしたら|なら|であれ ば|です と) Y:sentence", level: compound-sentence, marks: [conditioned], cost: -1.4, en: if X Y, de: wenn X Y}
  - {source: "X:any:recalled (だ|だ た)", level: verb-phrase, head: 言う, cost: -1.15, en: "you *mention X:that +past", de: "Sie *sagen X:that +past"}
  - {source: "X:noun:!pronoun (の|に|について の)? (ご希望|ご指定|こだわり) は (特に)? (ある ない|なし|無し) (と の こと|と いう こと)", level: simple-sentence, head: 希望する, marks: [recalled, "!clause", "!sentence"], cost: -0.3, en: "you *have no preference about X:def", de: "Sie *haben <keine Wünsche +plural> zu X:def"}
  - {source: "X:noun:@meal/@service/@thing/@plan:!pronoun (は|が)? (不要|いらない|必要 ない|なし|無し) (だ)? (と の こと|と いう こと)", level: simple-sentence, head: 要る, marks: [recalled, "!clause", "!sentence"], cost: -0.3, en: [{target: "you *need X:indef +negative", when: [clerk]}], de: [{target: "Sie *brauchen X:indef +negative", when: [clerk]}]}
  - {source: "X:noun:@person (連れ|を お連れ|と ご一緒|が ご一緒|も ご一緒) (と の こと|と いう こと|と の お話)", level: simple-sentence, head: いる, marks: [recalled, "!clause", "!sentence"], cost: -0.4, en: you *travel with X +progressive, de: Sie *reisen mit X}
  - {source: "X:noun:@vehicle (で の (ご移動|移動|ご旅行)|で (お越し|ご移動|移動)|を ご利用|移動)? (と の こと|と いう こと)", level: simple-sentence, head: 行く, marks: [recalled, "!clause", "!sentence"], cost: -0.2, en: [{target: "you *travel by X:bare +progressive", when: [clerk]}], de: [{target: "Sie *reisen mit X:def", when: [clerk]}]}
  - {source: "X:noun:@person は 添い寝 (と の こと|と いう こと)", level: simple-sentence, head: 寝る, marks: [recalled, "!clause", "!sentence"], cost: -0.5, en: X *will share a bed with you, de: X *schlafen bei Ihnen im Bett}
  - {source: "X:noun:@leisure/@sport/@travel/@bath/@food/@sight (を|も) (メイン (で|に))? お楽しみ に (なる|なられる)", level: verb-phrase, head: 楽しむ, subject: hearer, marks: [respectful, filled-を], cost: -0.1, en: [{target: "you *want to enjoy X:bare", when: [clerk, "!question"]}], de: [{target: "Sie *möchten X:bare genießen", when: [clerk, "!question"]}]}
  - {source: "X:noun:@leisure/@sport/@travel/@bath/@food/@sight が (メイン|目的|中心) (と の こと|と いう こと)", level: simple-sentence, head: 目的, marks: [recalled, "!clause", "!sentence"], cost: -0.4, en: "you *be mainly interested in X:def", de: "es *gehen Ihnen vor allem um X:def"}
  - {source: "(先ほど|先程|最初 に|初め に) (も)? X:clause:plain/bare/root と (仰る|おっしゃる|お話し|伺う|お聞き する|お伺い する) (て いる)? た", level: verb-phrase, head: 言う, cost: -0.7, en: [{target: "you *say earlier X:that +past", when: [clerk]}], de: [{target: "Sie *sagen vorhin X:that +past", when: [clerk]}]}
  - {source: "X:noun:!wh:!pronoun (を)? ご希望 (だ た|されて いる た)", level: verb-phrase, head: 希望する, cost: -0.3, en: [{target: "you *ask for X:indef +past", when: [clerk, "!question"]}], de: [{target: "Sie *wünschen sich:dat X:indef", when: [clerk, "!question"]}]}

  # Confirming.
  - {source: "((人数|ご宿泊|ご利用|ご予約) は)? X:noun:counted/listed:@headcount/@person:!wh ((で の|の) (ご利用|ご宿泊|ご予約|ご旅行))? (と いう こと)? で (よろしい|(お)? 間違い (ある)? ない) (だろう)? か", level: verb-phrase, head: 正しい, marks: [question], cost: -0.8, en: [{target: "it *be for X then +question", when: [clerk]}], de: [{target: "es *sein also für X +question", when: [clerk]}]}
  - {source: "X:noun:counted:@headcount/@person:!wh で の (ご利用|ご宿泊|ご予約|ご旅行) (だ|に なる) ね <*-end>", marks: [tagged], cost: -0.7, en: "for X, I see", de: "für X:acc, verstehe"}
  - {source: "X:noun:name:@area/@station:!wh で よろしい (だろう)? か", level: verb-phrase, head: 大丈夫, marks: [question], cost: -0.3, en: [{target: "X *would be all right (for は) +question", when: [clerk]}], de: [{target: "X *sein Ihnen recht (als は:nom:bare) +subjunctive +question", when: [clerk]}]}
  - {source: "X:noun:!wh (と いう こと は|と いう の は|と は|と おっしゃる の は|と いい ます と) Y:noun:!wh (の こと|と いう こと) (で よろしい|だ) (だろう)? か", level: verb-phrase, head: 意味する, marks: [question], cost: -0.9, en: "you *mean Y by X +question", de: "Sie *meinen mit X Y +question"}
  - {source: "<start-*> と いう こと (だ|だろう|で よろしい (だろう)?) か", marks: [question], cost: -0.4, en: is that what you mean +question, de: meinen Sie das +question}
  - {source: "X:any:!opened:!sentence:criterion (と いう|の)? (感じ|かたち|形|方向) で (よろしい)? (だ|だろう)? か", level: verb-phrase, head: 大丈夫, marks: [question], cost: -1.4, en: you *would like something X +question, de: es *sollen etwas X sein +question}

  # Taking it into the search.
  - {source: "(いただいた|頂いた|伺った|お伺い した|お聞き した) (条件|ご希望|ご要望|内容) (を もと に|を 元 に|に 沿って|で) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -1, en: I *will search with your requirements, de: ich *suchen nach Ihren Angaben}
  - {source: "(2 部屋|両方|どちら|全室|すべて|全て) (とも|も|ともに)? 禁煙 (ルーム)? で よろしい (だろう)? か", marks: [question], cost: -0.9, en: should the rooms all be non-smoking +question, de: sollen es alles Nichtraucherzimmer sein +question}
  - {source: "予算 (内|の 範囲 (内)?) で 見付かる ない (た)? (場合 (は)?|よう でしたら|たら) Y:sentence", level: compound-sentence, marks: [conditioned], cost: -1, en: [{target: "if I find nothing within the budget, Y", when: [clerk]}], de: [{target: "falls ich im Budget nichts finde, Y", when: [clerk]}]}
  - {source: "(多少|少し|少々) (予算 を)? (超えて|オーバー して) も よろしい (だろう)? か", level: verb-phrase, head: 大丈夫, marks: [question], cost: -0.8, en: it *may cost a little more +question, de: es *dürfen etwas mehr kosten +question}
  - {source: "(その|この|そちら の|こちら の|これら の|それら の|以上 の|今 の) (点|こと|ご希望|ご要望|内容|辺り|あたり) (も|を) (踏まえ|考慮 し|加味 し|考慮 に 入れ|含め|併せ|合わせ|念頭 に 置い) て ((宿|ホテル|旅館) を)? (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.9, en: I *will take that into account in the search, de: ich *berücksichtigen das bei der Suche}
  - {source: "(そちら|それ|こちら|それら) (も|を) (踏まえ|考慮 し|加味 し|考慮 に 入れ|含め|念頭 に 置い) て ((宿|ホテル|旅館) を)? (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.9, en: I *will take that into account in the search, de: ich *berücksichtigen das bei der Suche}
  - {source: "X:noun:!pronoun:!wh (の こと)? (も|を) (踏まえ|考慮 し|加味 し|考慮 に 入れ|念頭 に 置い) (て|、) Y:sentence:@seek/offer/question/humble", level: simple-sentence, cost: -0.7, en: "with X:def in mind, Y", de: "mit Blick auf X:acc:def Y"}
  - {source: "(ご希望|ご要望|条件) に (沿える|添える|沿う|合う|近づける) よう (に)? Y:clause:@seek", level: simple-sentence, cost: -0.7, en: Y according to your wishes, de: Y nach Ihren Wünschen}
  - {source: "X:noun:!wh に (変更 し|変え|訂正 し) て (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.6, en: I *will change the search to X, de: "ich *ändern <die Suche> auf X:acc"}
  - {source: "X:noun:!wh に (変更 し|変え|訂正 し) て (改めて|再度|もう 一度) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.6, en: I *will search again with X, de: "ich *suchen noch einmal mit X"}
  - {source: "X:noun:listed (で|から) (お探し|お調べ|ご案内|ご用意) できる", level: verb-phrase, head: 探す, marks: [ability], cost: -0.4, en: [{target: "I *can look for X:indef", when: [clerk, "X:!@area"]}], de: [{target: "ich *können X:indef suchen", when: [clerk, "X:!@area"]}]}
  - {source: "X:noun:@lodging/@room/@plan/@spot:!wh も (お探し|お調べ) (できる|する こと (が|も) できる)", level: verb-phrase, head: 探す, marks: [ability], cost: -0.5, en: "I *can also look for X:indef", de: "ich *können auch X:indef suchen"}
  - {source: "X:noun:@lodging/@room/@plan/@spot:!wh も (併せて|合わせて|一緒 に)? (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.5, en: ["I *will also look for X:indef", {target: "I also *look for X:indef", when: [question]}], de: "ich *suchen auch X:indef"}
  - {source: "X:noun:@lodging/@room/@plan/@spot/@meal/@service:!wh で の (お探し|検索) は (いかが|どう) (だ|だろう|する う|なさる) か", level: verb-phrase, head: 探す, marks: [question, offer], cost: -0.8, en: "I *shall look for X:indef +question", de: "ich *sollen X:indef suchen +question"}
  - {source: "(どちら|どれ|どっち) で (お探し|お調べ) (する)? う か", marks: [question, wh], cost: -0.6, en: which shall I look for +question, de: wonach soll ich suchen +question}
  - {source: "(その|そちら の) (周辺|付近|辺り|あたり|近く|近辺|エリア)", level: adverbial, class: spot, marks: [position], cost: -0.4, en: in that area, de: in dieser Gegend}
  - {source: "(お)? 時間 (が|に) (比較 的|十分|少し)? (ある|余裕 が ある) か と (思う|存じる)", level: verb-phrase, head: ある, cost: -0.5, en: [{target: you probably *have some time, when: [clerk]}], de: [{target: Sie *haben wohl etwas Zeit, when: [clerk]}]}
  # An opener belongs to the proposal, and not to the reason before it.
  - {source: "<start-*> (そう する た たら|そうしましたら|そう なる と|そう する と|それでは|では|でしたら|それ でしたら) X:sentence:!opened:plain (の で|ので) Y:sentence:question/humble", level: compound-sentence, marks: [joined, opened], cost: -1.1, en: [{target: "X, so Y", when: [clerk]}], de: [{target: X. dann Y +mid, when: [clerk]}]}
  - {source: "<start-*> (また|さらに) X:sentence:!opened:plain (の で|ので) Y:sentence:question/humble", level: compound-sentence, marks: [joined, opened], cost: -1.1, en: [{target: "X, so also Y +mid", when: [clerk]}], de: [{target: X. außerdem Y +mid, when: [clerk]}]}

  # Repeating several things at once.
  - {source: "(ご旅行 の|ご予約 の|ご宿泊 の)? (シーズン|季節|時期|お日にち) (の 方)? が X:noun:@season/@month (だ|な)", level: verb-phrase, head: 旅行する, cost: -0.9, en: [{target: you *travel in X +progressive, when: [clerk]}], de: [{target: Sie *reisen in X, when: [clerk]}]}
  - {source: "(予算|ご希望|ご指定|こだわり) (の 方)? は (特に)? ある ない (と の こと|と いう こと)", level: simple-sentence, head: 希望する, marks: [recalled, "!clause", "!sentence"], cost: -0.4, en: you *have no particular requirement there, de: Sie *haben dazu <keine Vorgabe>}
  - {source: "(先ほど|先程)? X:noun:!wh が お好き (だ)? と (伺う|お聞き する|お伺い する|仰る て いる|おっしゃる て いる) た", level: verb-phrase, head: 言う, cost: -1, en: "you *mention liking X:bare:plural +past", de: "Sie *mögen ja X:bare:plural"}
  - {source: "<start-*> X:noun:@room/@lodging/@meal/@plan/@count/@sum/@time:!wh で 、 Y:noun:@room/@lodging/@plan/@count/@sum/@time/@spot:!wh だ ね <*-end>", marks: [tagged], cost: -1.1, en: [{target: "X:indef and Y:indef, I see", when: [clerk]}], de: [{target: "X:nom:indef und Y:nom:indef, verstehe", when: [clerk]}]}
  - {source: "<start-*> X:adverbial:position/criterion で 、 Y:noun:@room/@lodging/@plan/@spot:!wh だ ね <*-end>", marks: [tagged], cost: -1.6, en: [{target: "Y:indef X, I see", when: [clerk]}], de: [{target: "Y:nom:indef X, verstehe", when: [clerk]}]}
  - {source: "X:compound:@bedding/@room (は|の 数 は) Y:number:!wh (つ|台|室|部屋) <*-auxiliary>", level: noun-phrase, head: X, marks: [counted], cost: -0.2, en: [{target: "Y:count X", when: [clerk]}], de: [{target: "Y:count X", when: [clerk]}]}
  - {source: "(ご希望 の)? 条件 (すべて|全て|全部) (に (当てはまる|合う|該当 する)|を 満たす) X:word:@lodging/@spot/@plan", level: noun-phrase, cost: -0.9, en: "X:indef that meets all requirements", de: "rundum passend~ X:indef"}
  - {source: "(幅広く|幅 広く|広く) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.5, en: I *will search broadly, de: ich *suchen ohne Einschränkung}

tests:
  - {ja: "海で泳ぎたいとのことですが、民宿はいかがですか。", speaker: clerk, en: "You mentioned that you wanted to swim in the sea. How about a guesthouse?", de: "Sie haben gesagt, dass Sie im Meer schwimmen möchten. Wie wäre es mit einer Pension?"}
  - {ja: "電車でお越しとのことですので、駅に近い宿をお探しします。", speaker: clerk, en: "As you are traveling by train, I will look for a hotel near the station.", de: "Da Sie mit dem Zug reisen, suche ich eine Unterkunft in der Nähe des Bahnhofs."}
  - {ja: "その点も考慮してお調べします。", speaker: clerk, en: "I will take that into account in the search.", de: "Ich berücksichtige das bei der Suche."}
