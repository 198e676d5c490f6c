version: 1
# Reported speech and thought, and names given with という.
patterns:
  - source: "X:sentence:!opened:!joined:!stem:!bare:!linking:!supposing (と|って|と は|と も|とか <*-verb>|(と いう|って いう) (ふう|風) に) Y:@communication/@cognition:!@seek:!filled-と:!wish/takes-と:!@feel/takes-と:!@perceive/takes-と:!@show/!negative:!ability/@say/@think:!passive/predicate/@say/@ask/@think/progressive"
    level: simple-sentence
    slot: と
    marks: [quoting]
    en:
      - Y X:that
      - {target: Y X:sub, when: ["X:!question", "X:!request", "Y:@think"]}
      - {target: Y X:sub:future, when: [&coming "X:verb:!past:!progressive:!stative:!ability:!obligation:!advice:!wish:!conjecture:!permission:!intention:!experience:!explanatory:!question:!request:!offer:@motion/@change/@transfer/@conduct/@arrange", "X:!question", "Y:@think"]}
      - {target: Y X:that:future, when: [*coming, "X:!question", "Y:@say", "Y:!question"]}
    de: Y X:that
  - {source: "X:sentence:!opened:!joined:!stem:!bare:!linking (と|って) Y:@emotion/@feel:!wish:!filled-が:!filled-と", level: simple-sentence, slot: と, cost: 0.35, en: Y X:that, de: Y X:that}
  - {source: "X:noun:!@vehicle:!@staff:!@occupation (って|と は) Y:@say/@ask", level: simple-sentence, slot: と, cost: 0.1, en: Y X, de: "Y X:acc"}
  # た and だ run together with って.
  - {source: "X:stem たって", level: verb-phrase, cost: 0.3, marks: [past, quoted], en: X +past, de: X +past}
  - {source: "X:noun:!wh:!pronoun:!@being だって (<*-verb>|、)", level: verb-phrase, cost: 0.2, marks: [quoted], en: "が *be X:nom", de: "が *sein X:nom"}
  - {source: "X:root だって", level: verb-phrase, cost: 0.1, marks: [quoted], en: X, de: X}
  - {source: "X:sentence:quoted:topic:!peopled:!opened <> Y:@say/@think/@know/@perceive/@ask:!filled-と", level: simple-sentence, slot: と, cost: -1.4, marks: [quoting], en: "Y X:that", de: "Y X:that"}
  - {source: "X:sentence:quoted:!opened <> Y:@say/@think/@know/@perceive/@ask:!filled-と", level: simple-sentence, slot: と, cost: -1.0, marks: [quoting], en: "Y X:that", de: "Y X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!question (と|って) (聞く|伺う|教わる) (て (来る|くる|いる))? た", level: verb-phrase, head: 聞く, cost: -0.2, marks: [past, hearsay, embedding], en: [{target: "I *hear X:that +past", when: ["!question", customer]}], de: [{target: "ich *hören X:that +past", when: ["!question", customer]}]}
  - {source: "X:plain:verb:!past:!polite ((って|と いう の は|って いう の は|と いう こと は|みたい な の って) (できる|可能 だ|あり だ)|の (は|って|も) あり だ)", level: verb-phrase, marks: [ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "そう 言う", level: verb-phrase, head: 言う, cost: 0.3, en: が *say that (to に), de: が *sagen (に:dat) das}
  - {source: "X:noun:@being (が|の) (言う|おっしゃる) に は Y:sentence", level: simple-sentence, cost: -0.3, en: "according to X, Y", de: laut X Y}
  - {source: "X:clause:plain:verb:!past:!ability:!filled-が:!@perceive:!@know (ように|よう) (と|って)? Y:@say/@ask", level: simple-sentence, slot: と, cost: -0.1, en: Y X:to, de: Y X:to}
  - {source: "X:clause:!topic:stem:verb て (くれ|ください|下さい|ほしい|欲しい|ちょうだい|くれ ない か) (と|って) (言う|頼む|お願い する)", level: verb-phrase, head: 頼む, cost: -0.3, en: "が *ask に X:to", de: "が *bitten に X:to"}
  - {source: "X:noun を (くれ|ください|下さい) (と|って) (言う|頼む)", level: verb-phrase, head: 頼む, cost: -0.3, en: が *ask (に) for X, de: が *bitten (に) um X}
  - source: "X:clause:!topic:stem:verb て (くれ|ください|下さい|ほしい|欲しい|くれ ない か) (と|って) (言う|頼む|お願い する) れる"
    level: verb-phrase
    head: 頼む
    cost: -0.5
    marks: [passive]
    en: "が *be asked (by に) X:to"
    de: "が *werden (von に) gebeten X:to +sein"
  - {source: "X:clause:!topic:imperative/stem/plain:verb:!polite (命令形|なさい) (と|って) 言う", level: verb-phrase, head: 言う, cost: -0.3, en: "が *tell に X:to", de: "が *auf|fordern に X:to"}
  - {source: "X:clause:!topic:plain:verb:!polite:!past な (と|って) 言う", level: verb-phrase, head: 言う, cost: -0.3, en: "が *tell に X:negative:to", de: "が *auf|fordern に X:negative:to"}
  - source: "X:clause:!topic:imperative/stem/plain:verb:!polite:!past (命令形 と|命令形 って|なさい と|よう (に|にと)?) 言う れる"
    level: verb-phrase
    head: 言う
    cost: -0.5
    marks: [passive]
    en: "が *be told (by に) X:to"
    de: "が *werden (von に) aufgefordert X:to +sein"
  - {source: "X:clause:stem:verb たら Y:clause:plain:verb:!past よう に 言う れる", level: verb-phrase, head: 言う, cost: -0.9, marks: [passive], en: "が *be told (by に) Y:to when X:sub", de: "が *werden (von に) aufgefordert Y:to, wenn X:sub +sein"}
  - {source: "「 X:sentence/expression 」 (と (は|も)?|って|なんて|とか)", level: noun-phrase, head: 言葉, marks: [quotation], en: ", 「^X^」", de: ", 「^X^」"}
  - {source: "X:quotation <> Y:verb", level: simple-sentence, slot: と, cost: -0.6, en: Y X, de: Y X}
  - {source: "X:sentence:!opened:!joined:plain と (言わ れ て いる|いわ れ て いる|さ れ て いる)", level: verb-phrase, head: 言う, cost: -0.1, marks: [hearsay], en: "it *be said X:that", de: "es *heißen X:that"}
  - {source: "X:sentence:!opened:!joined:plain/root (と|って) (書い て ある|書か れ て いる)", level: verb-phrase, head: 書く, cost: -0.3, en: "it *say X:that", de: "da *stehen X:that"}

  - {source: "(私 は|わたし は|わたくし は|私|わたくし)? X:noun と 申す", level: verb-phrase, head: 申す, cost: -0.2, en: ["<my name> *be X:nom", {target: "I *be X:nom", when: ["!clerk", "!customer"]}], de: "<mein Name> *sein X:nom"}
  - {source: "(名前 は|私 の 名前 は) X:noun と (言う|申す)", level: verb-phrase, head: 申す, cost: -0.2, en: "<my name> *be X:nom", de: "<mein Name> *sein X:nom"}
  - {source: "X:noun:name/latin/unknown (と|って) 言う", level: verb-phrase, head: 名前, cost: 0.2, en: "が *be called X:name", de: "が *heißen X:name"}
  - {source: "X:noun (と|って) (呼ば れる|呼ば れ て いる)", level: verb-phrase, head: 名前, en: "が *be called X:nom", de: "が *heißen X:nom"}
  - source: "X:noun:!nominalised:!pronoun (と いう|って いう|と 言う 名前 の|と いう 名前 の|と いう 名 の|と 呼ば れる|と 申す) Y:!nominalised:!@interrogative:!wh"
    level: noun-phrase
    cost: -0.15
    en:
      - Y called X:name +indefinite
      - {target: Y called X:bare +indefinite, when: ["X:!compound:!name", "Y:!@mind:!@state:!@quantity"]}
      - {target: Y X:bare +definite, examples: [["*", 言葉], ["*", 単語], ["*", 名前], ["*", 語]]}
      - {target: Y of X, when: ["X:!name", "X:!unknown", "X:!latin", "Y:@mind/@state/@quantity"]}
    de:
      - Y namens X:name +indefinite
      - {target: Y namens X:nom:bare +indefinite, when: ["X:!compound:!name", "Y:!@mind:!@state:!@quantity"]}
      - {target: Y X:nom:bare +definite, examples: [["*", 言葉], ["*", 単語], ["*", 名前], ["*", 語]]}
      - {target: Y von X, when: ["X:!name", "X:!unknown", "X:!latin", "Y:@mind/@state/@quantity"]}
  - {source: "X:noun (と いっ た|と 言っ た) Y", level: noun-phrase, en: Y such as X, de: Y wie X}
  - {source: "X:sentence:!opened:!joined:!stem:!bare:!linking (と いう|って いう|って|と の|と いっ た|と いう ような) Y:!nominalised:!pronoun", level: noun-phrase, tight: true, cost: 0.05, en: [Y X:that +definite, {target: Y saying X:that, when: ["Y:@letter"]}, {target: Y X:rel, when: &concrete ["Y:@being/@place/@artifact/@food/@vehicle"]}], de: [Y X:that +definite, {target: Y X:rel, when: *concrete}]}
  - {source: "X:noun:!nominalised ((と いう|って いう) (の|もの|こと|形|かたち)|と の こと)", level: noun-phrase, cost: -0.1, en: X, de: X}
  - {source: "X:noun:!nominalised:!wh (と いう|と の) こと (も あり|も あっ て|で) 、", level: verb-phrase, cost: 0.1, marks: [linking, given], en: "が *be X:nom", de: "が *sein X:nom"}
  - {source: "X:sentence:given:filled-が/topic <> Y:sentence", level: compound-sentence, cost: -1.2, marks: [joined], en: since X Y, de: [da X Y, {target: X. Y, when: ["Y:question/request/expression/conditioned"]}]}
  - {source: "X:noun:!nominalised:!wh と いう こと も ある", level: verb-phrase, cost: -0.1, en: "it *be X:nom", de: "es *sein ja X:nom"}
  - {source: "X:sentence:!opened:!joined:plain と いう こと (も あり|も あっ て|も ある の で) Y:sentence", level: compound-sentence, cost: -0.2, marks: [joined], en: since X Y, de: da X Y}
  - {source: "X:sentence:!opened:!joined:plain (って|と は|と いう の は) どう いう こと (だ|だろう)? (か)?", level: verb-phrase, head: 意味する, cost: -0.3, marks: [question, embedding], en: "what you *mean X:that +question", de: "was das *heißen X:that +question"}
  - {source: "X:adverbial:!noun/@time:!word/@time って Y:clause:adjective/ability/progressive/@exist", level: simple-sentence, marks: [topic], en: Y X, de: Y X}
  - {source: "X:noun を Y:predicate:plain:adjective/copula:!filled-が と (思う|考える)", level: verb-phrase, head: 思う, cost: 0.3, en: が *consider X Y:adj, de: が *halten X für Y:adj}
  - {source: "X:sentence:!opened:!joined:plain (もの)? と (思わ れる|考え られる|考え られ て いる)", level: verb-phrase, head: 思う, marks: [conjecture], en: "it *seem X:that", de: "es *scheinen X:that"}
  - {source: "X:sentence:!opened:!joined:plain (なんて|と は) Y:@emotion/@think/@feel/@know/@say/@value", level: simple-sentence, slot: と, en: Y X:that, de: Y X:that}
  - {source: "X:sentence:!opened:!joined:plain (なんて|と は) (ね|な)? <*-end>", level: verb-phrase, head: 信じる, cost: 0.2, en: [I *can believe X:that +negative, {target: "I *can believe X:past:that +negative", when: &come-true ["X:verb:!stative:!progressive:!@existence:!ability:!negative:!obligation:!wish:!copula"]}], de: [ich *können nicht glauben X:that, {target: "ich *können nicht glauben X:past:that", when: *come-true}]}
  - {source: "X:clause:plain:verb なんて Y:sentence:!peopled/!adjective", level: simple-sentence, slot: は, cost: 0.2, en: Y X:nominal, de: Y X:nominal}
  # A plain 思う is the speaker's, so a topic belongs to what is thought.
  - source: "X:sentence:!opened:!joined:plain:!question:!offer と (は)? (思う (よ|ね|わ|な)? <*-end>|(思います|おもいます|思う ん です|思う の です) <*-particle>)"
    level: verb-phrase
    head: 思う
    cost: 0.1
    marks: [embedding]
    en:
      - {target: "I *think X:sub", when: ["!question"]}
      - {target: "I *think X:sub:future", when: ["!question", *coming]}
      - {target: "I *think X:affirmative:sub +negative", when: ["!question", "X:negative", "X:!complex:!obligation:!conjecture:!experience:!never:!permission"]}
      - {target: "I *think X:affirmative:sub:future +negative", when: ["!question", "X:negative", "X:!complex:!obligation:!conjecture:!experience:!never:!permission", *coming]}
    de: [{target: "ich *glauben X:that", when: ["!question"]}, {target: "ich *glauben X:affirmative:that +negative", when: ["!question", "X:negative", "X:!complex:!as-yet:!obligation:!conjecture:!experience:!never:!permission"]}]
  - {source: "(私|わたし|僕|ぼく|俺) は X:sentence:!opened:!joined:plain:!question:!offer と 思う (よ|ね|わ|な)? <*-end>", level: verb-phrase, head: 思う, cost: -0.3, en: ["I *think X:sub", {target: "I *think X:sub:future", when: [*coming]}], de: "ich *glauben X:that"}
  - source: "X:sentence:!opened:!joined:plain:topic:!question:!offer と 思う (か|の)? <*-end>"
    level: verb-phrase
    head: 思う
    cost: -0.15
    marks: [question]
    en: [{target: "you *think X:sub +question", when: [question, "!wh"]}, {target: "you *think X:sub:future +question", when: [question, "!wh", *coming]}]
    de: [{target: "Sie *glauben X:that +question", when: [question, "!wh"]}]
  - source: "X:sentence:!opened:!joined:plain:!question:!offer:!invitation と (思う (か|の)?|(お考え だ|お思い だ|考える (て いる)?|思う れる|思う て いる|見 て いる) か) <*-end>"
    level: compound-sentence
    head: X
    cost: -0.15
    marks: [question, tagged]
    en: [{target: "X, do you think? +question", when: [wh, question]}]
    de: [{target: wohl X +question +mid, when: [wh, question]}]
  - {source: "X:sentence:!opened:!joined:thing-topic:plain:!question:!offer と (思う|考える) (て いる)?", level: verb-phrase, head: 思う, cost: -0.05, en: "が *think X:sub", de: "が *denken X:that"}
  - {source: "X:plain/root (の)? ((か (な|なあ|なぁ|なー)|な|なあ|なぁ|なー|の では (ない か)?) (と|って)|か と) <*-end>", level: verb-phrase, marks: [conjecture, first-person], en: "I *think X:that +statement", de: ["ich *denken X:that +statement", {target: wohl X +mid +statement, when: [clerk]}]}
  - {source: "X:plain/root (な|なあ|なぁ|なー) (と|って) (思う|考える|感じる) (て いる)?", level: verb-phrase, marks: [first-person], cost: -0.1, en: "I *think X:sub", de: "ich *finden X:that"}
  - {source: "X:noun:@person に Y:clause:plain:!topic と (お伝え|伝える て) (ください|いただける か|もらえる か)", level: compound-sentence, head: Y, subject: speaker, cost: -0.3, marks: [request], en: "please you *tell X Y:that +imperative", de: "bitte Sie *aus|richten X:dat Y:that +imperative"}
  - {source: "(もう 一 度|もう 一 回|もう 1 度|もう 1 回) (言う|おっしゃる)", level: verb-phrase, head: 言う, cost: 0.3, en: が *say "that" again, de: が *sagen das noch einmal}
  # What a display or a message says.
  - {source: "X:sentence:!opened:!joined:plain/root:!question:!verb/past/negative/progressive/polite/ability/passive/obligation/copula/request (と|って) (表示 する れる|(画面 に)? 出る|表示 が 出る|メッセージ が 出る) (て (いる|しまう|くる))?", level: verb-phrase, head: 表示する, cost: -0.5, marks: [embedding], en: "it *say X:that", de: "es *werden angezeigt X:that +sein"}
  - {source: "X:sentence:!opened:!joined:plain/root:!question (と|って) (記録|メール|サイト|案内|説明|ホームページ) に (は)? (ある|書い て ある|残っ て いる)", level: verb-phrase, head: 書く, cost: -0.4, marks: [embedding], en: "it *say there X:that", de: "dort *stehen X:that"}
  - {source: "X:sentence:!opened:!joined:plain/root:!question (と|って|と の|と いう) (連絡|知らせ|電話|報告|通知) が (入る|来る|届く)", level: verb-phrase, head: 届く, cost: -0.4, marks: [embedding], en: "<word +bare> *come X:that", de: "<die Nachricht +definite> *kommen X:that +sein"}
  - {source: "X:clause:plain:verb:!past:!polite:!topic よう に と の こと だ (た)?", level: verb-phrase, head: X, subject: speaker, cost: -0.4, marks: [hearsay], en: "_ *be told X:to +past", de: "_ *sollen X:inf"}
  - {source: "X:sentence:!opened:!joined:plain:!question って 、 Y:sentence:question:!@say:!@ask:!@think", level: compound-sentence, cost: 0.5, marks: [joined], en: "I hear X:that. Y +lead", de: "es heißt X:that. Y +lead"}
  - {source: "(<start-*>|、) (と|って) (なる と|なる ます と|する と|いう こと は) 、 Y:sentence", level: opening-expression, cost: -0.3, en: "in that case, Y", de: dann Y}
  - {source: "<start-*> (と|って) いう こと (だ|だろう) (か|ね|よね) <*-end>", marks: [question], cost: -0.5, en: is that what you mean +question, de: meinen Sie das +question}
  - {source: "X:noun:!nominalised:!wh (を|に|で) (って|と) (お願い する|頼む|伝える|言う)", level: verb-phrase, head: 頼む, cost: -0.1, en: "が *ask for X:indef", de: "が *bitten um X:indef"}
  - {source: "X:clause:!topic:stem:verb て (って|と) (言う|頼む|お願い する|伝える)", level: verb-phrase, head: 頼む, marks: [embedding], cost: -0.3, en: "が *ask (に) X:to", de: "が *bitten (に) darum X:to"}
  - {source: "(<start-*>|、|<particle-*>|<noun-*>|<name-*>|<suffix-*>|<pronoun-*>|<adverb-*>|<conjunction-*>|<interjection-*>|<auxiliary-pronoun>) (何|なん) (と|て|って) <particle-*>", level: noun-phrase, head: 何, cost: -0.2, marks: [wh, wording, "!noun"], en: what +bare, de: was +bare}
  - {source: "X:any:wording <> Y:clause:verb:@write/@say:!filled-を:!filled-と", level: simple-sentence, slot: を, cost: -0.5, en: Y X, de: Y X}
  - {source: "(何|なん) (と いう|って いう|て いう) Y:!pronoun:!nominalised", level: noun-phrase, cost: -0.3, marks: [wh], en: which Y, de: welcher Y}
  - {source: "X:noun:@sum/@time/@room/@plan/@quantity:!wh:!nominalised:!pronoun:!root:!@quality (だ)? (と|って) ((聞く|伺う) て (いる)?|言う れる (て いる)?) た", level: verb-phrase, head: 聞く, cost: -0.2, marks: [past, hearsay], en: [{target: "I *be told that it would be X:indef +past", when: [customer]}], de: [{target: "es *sein von X:indef die Rede +past", when: [customer]}]}
  - {source: "X:clause:plain:past:!polite の か と (思っ て|思い まし て)? <*-end>", level: verb-phrase, head: 思う, cost: -0.5, marks: [embedding], en: "I *think X:that +past", de: "ich *denken X:that +past"}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question:!copula 、 と (なる て いる|なります)", level: verb-phrase, head: X, cost: -0.3, en: X, de: X}
  - {source: "X:sentence:!opened:!joined:plain:!question:!bare と 聞い て (いる|おる)", level: verb-phrase, head: 聞く, subject: speaker, cost: -1.0, marks: [quoting, embedding], en: "I *hear X:that +perfect", de: "ich *hören X:that +past"}
  - {source: "X:clause:root/impersonal:@value/@possibility:!question と の こと (だ|だ た)", level: verb-phrase, head: X, cost: -0.7, marks: [hearsay], en: [{target: "I *hear X:that", when: [clerk]}], de: [{target: "wie ich höre, X", when: [clerk]}]}
  - {source: "X:noun:@time まで (と|って) (書い て ある|書か れ て いる)", level: verb-phrase, head: 書く, cost: -0.5, marks: [progressive], en: it *say until X, de: da *stehen bis X}
  - {source: "X:noun:@time から (と|って) (書い て ある|書か れ て いる)", level: verb-phrase, head: 書く, cost: -0.5, marks: [progressive], en: it *say from X, de: da *stehen ab X}
  - {source: "(そう|その よう に) (書い て ある|書か れ て いる)", level: verb-phrase, head: 書く, cost: -0.5, marks: [progressive], en: it *say so (in に), de: es *stehen so (in に)}
  - {source: "X:noun:@card/@funds/@vehicle で (って|と いう) わけ に は いく ない", level: verb-phrase, head: 可能, cost: -0.6, marks: [negative], en: "it *be possible by X:bare +negative", de: "es *gehen mit X:bare +negative +sein"}
  # What is heard of a wish or a plan is not the speaker's own.
  - {source: "X:plain:wish/intention:!@receive:!first-person:!polite (と|って) (聞く|伺う) た", level: verb-phrase, subject: hearer, cost: -0.3, marks: [past, hearsay, first-person], en: [{target: "I *hear X:sub", when: ["!question"]}], de: [{target: "ich *hören X:that +past", when: ["!question"]}]}
  - {source: "X:noun:@being:!wh が (いい|大丈夫 だ|OK だ|オーケー だ) (と|って) 言う", level: verb-phrase, head: 言う, cost: -0.5, en: X:def *approve it, de: X:def *zu|stimmen}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question (と|って) (よく)? (言う (では ない (か)?|でしょ|よね)|言い ます (よね|から ね)) <*-end>", cost: -0.6, marks: [tagged], en: [{target: "they say X:that", when: &proverbial ["X:topic/filled-が", "X:!past"]}], de: [{target: "man sagt ja X:that", when: *proverbial}]}
  - {source: "X:noun:!wh:!nominalised (だ って|だって|な の だ って) (さ|よ)? <*-end>", level: verb-phrase, cost: -0.1, marks: [hearsay], en: [{target: "が apparently *be X:nom", when: &passed-on ["!question"]}], de: [{target: "が *sein anscheinend X:nom", when: *passed-on}]}
  - {source: "X:root (だ って|だって) (さ|よ)? <*-end>", level: verb-phrase, cost: -0.1, marks: [hearsay], en: [{target: apparently X +mid, when: *passed-on}], de: [{target: anscheinend X +mid, when: *passed-on}]}
  - {source: "X:noun:!wh:!nominalised (は|って) (何|なん) だ と (思う (か|の)?|(お考え だ|考える (て いる)?|思う れる|思う て いる|見 て いる) か) <*-end>", cost: -0.8, marks: [question], en: "what do you think X:def is +question", de: ["was ist Ihrer Meinung nach X:nom +question", {target: "was ist deiner Meinung nach X:nom +question", when: [informal]}]}
  # Only the speaker knows what was thought of the hearer.
  - {source: "(あなた|君|きみ) (は|なら) X:clause:plain:!polite:!question:!offer:!peopled と 思う て いる た", level: verb-phrase, head: X, subject: hearer, cost: -0.6, marks: [past, first-person], en: [{target: "I *think X:sub +past", when: ["!question"]}], de: [{target: "ich *denken X:that +past", when: ["!question"]}]}
  # Word that has come in was not the speaker's.
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question:peopled (と|って) (言う|連絡 する|伝える) て くる た", level: verb-phrase, head: 聞く, cost: -0.4, marks: [past, embedding], en: "we *be told X:that +past", de: "wir *erfahren X:that +past"}
  - {source: "「 X:sentence/expression 」 と (だけ|のみ)", level: noun-phrase, head: 言葉, marks: [quotation], en: "only , 「^X^」", de: "nur , 「^X^」"}
  - {source: "「 X:sentence/expression 」 と しか Y:clause:verb:negative", level: simple-sentence, cost: -0.5, en: "Y only 「^X^」 +affirmative", de: 'Y nur "「"^ X:main ^"」" +affirmative'}
  - {source: "「 X:sentence/expression 」 (だ)? (と|って) (ね|さ)? <*-end>", cost: -0.3, marks: [hearsay], en: 'they said, "「"^ X:main ^"」" +statement', de: 'es hieß^":" "「"^ X:main ^"」" +statement'}
  - {source: "X:sentence:!opened:!joined:!stem:!bare:!linking (なんて|など と|と だけ) Y:clause:@say/@ask/@write:!filled-と", level: simple-sentence, slot: と, cost: -0.1, marks: [quoting], en: Y X:that, de: Y X:that}
  # A quotation whose verb is left out.
  - {source: "X:sentence:!opened:!joined/reasoned:plain:!question:!polite/past:!offer:!request:wish/topic/filled-が/adjective/past/progressive/conditioned/joined:!negative/past/progressive/topic と <*-end>", level: compound-sentence, cost: 0.15, marks: [hearsay], en: [{target: "they say X:sub", when: &relayed ["!question", "!exclamation"]}, {target: X, when: &own-thought ["!question", "!exclamation", "X:conjecture"]}, {target: "so X +lead", when: [question]}], de: [{target: 'es heißt, X +lead', when: *relayed}, {target: X, when: *own-thought}, {target: "also X", when: [question]}]}
  - {source: "X:sentence:!opened:!joined:question:!polite:!conjecture:!tagged:!offer:!request:!invitation って (さ)? <*-end>", level: verb-phrase, head: 聞く, cost: -0.1, marks: [hearsay, "!question"], en: "they *ask X:whether +past +statement", de: "man *fragen X:whether +past +statement"}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が よう に (と|って) (さ|ね)? <*-end>", level: verb-phrase, head: X, cost: -0.3, marks: [hearsay], en: "_ *be supposed X:to", de: "_ *sollen X:inf"}
  - {source: "X:clause:imperative/stem/plain:verb:!polite:!filled-が (命令形|なさい|て くれ|て ください|て ほしい) (って|と) (さ)? <*-end>", level: verb-phrase, head: X, cost: -0.1, marks: [hearsay], en: [{target: "_ *be asked X:to +past", when: *relayed}], de: [{target: "_ *sollen X:inf", when: *relayed}]}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が よう に (と|って) Y:clause:verb:!@think:!filled-と", level: simple-sentence, cost: 0, marks: [complex], en: Y X:to, de: Y X:to}
  # Words or a thought that go with any other act.
  - {source: "X:sentence/expression:!opened:!joined:!stem:!bare:!linking:!root:!supposing:!conceding:!stated (と|って) Y:clause:verb:!@think:!@say:!@ask:!@seek:!@relate:!inanimate:!filled-と:!question:past/progressive/trailing/passive/completive", level: compound-sentence, cost: 0.9, marks: [joined], en: ["Y, saying X:that", {target: "Y, saying X:shared:that", when: &own-words ["X:wish/intention/humble/polite:!question:!request:!offer:!expression"]}, {target: 'Y^":" X:main', when: &verbatim ["X:question/request/expression/offer"]}], de: ["Y mit dem Hinweis X:that", {target: "Y mit dem Hinweis X:shared:that", when: *own-words}, {target: 'Y^":" X:main', when: *verbatim}]}
  - {source: "X:clause:irrealis:verb (なきゃ|なくちゃ|ない と|なけれ ば) (と|って) 思う", level: verb-phrase, head: 思う, cost: -0.3, marks: [embedding], en: "が *feel the need X:to", de: "が *haben <das Bedürfnis> X:to"}
  # A noun whose content is the clause before it.
  - source: "X:clause:plain:verb:!polite:!past:!question:!negative:!progressive:!filled-が:filled-を/filled-に/filled-から/filled-へ/!transitive/ability <> Y:word:noun:!pronoun:@mind/@plan/@rule/@speech/@knowledge/@attribute/@condition/@affair/@method/@job/@act/@service/@money/@relation"
    level: noun-phrase
    tight: true
    cost: 0.05
    en:
      - {target: "Y of X:ing", examples: &prospects [["*", =見込み], ["*", =案], ["*", =アイデア], ["*", =リスク], ["*", =メリット], ["*", =費用], ["*", =コスト], ["*", =手間], ["*", =作業], ["*", =習慣], ["*", =癖], ["*", =意味], ["*", =目的], ["*", =方針], ["*", =決まり], ["*", =役割], ["*", =責任], ["*", =件]]}
    de: [{target: "Y X:to", examples: *prospects}]
  - {source: "X:clause:plain:verb:!polite:!past:!question:!negative:!progressive:filled-を/filled-に/filled-から/filled-へ 話", level: noun-phrase, head: 計画, tight: true, cost: 0.1, en: "*<the plan> X:to", de: "*<der Plan +definite> X:to"}
  - {source: "X:sentence:!opened:!joined:plain:filled-が/topic/filled-を/adjective/copula/negative/ability/past/progressive:!question:!polite:!wish (と いう|って いう|って) (ところ|点) <*-particle>", level: noun-phrase, head: こと, class: affair, tight: true, cost: -0.2, en: "*<the fact> X:that", de: "*<die Tatsache +definite> X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!question:!polite (と いう|って いう|って) (やつ|あれ) (だ)? <*-end>", cost: -0.3, en: "the one that says X:sub", de: "das, wo es heißt X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!question:!polite:!request (と いう|って いう|って|と の) (話|お話) だ た", level: verb-phrase, head: 聞く, cost: -0.5, marks: [past, embedding], en: "I *be told X:that +past", de: "es *heißen X:that +past"}
  - {source: "X:sentence:!opened:!joined:plain:!question:!polite (と いう|って いう|って) (話|こと) (なら|だ たら|であれ ば) Y:sentence", level: compound-sentence, cost: -0.4, marks: [conditioned], en: ["if X Y", {target: "if you are telling me X:statement:to, Y", when: ["X:request"]}], de: ["wenn X Y", {target: "wenn es darum geht X:statement:to, Y", when: ["X:request"]}]}
  - {source: "X:clause:imperative/stem/plain:verb:!polite 命令形 (と いう|って いう|って) こと (だ)? (か|ね|よね)? <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.6, marks: [question], en: "so _ *be supposed X:to +question", de: "_ *sollen also X:inf +question"}
  - {source: "X:clause:volitional:verb:!polite う か (と|って) 、 Y:sentence:verb:past/trailing/progressive:!@think:!@decide:!@ask:!@say", level: compound-sentence, cost: -0.2, marks: [joined], en: "Y, thinking of X:ing", de: "Y mit dem Gedanken X:to"}
  # Whatever is quoted may stand as a noun.
  - {source: "「 X:sentence/expression:!root:!bare:!stem 」 (<*-particle>|<*-auxiliary>|<*-end>)", level: noun-phrase, head: 文句, cost: 0.9, en: '"「"^ X:main ^"」"', de: '"「"^ X:main ^"」"'}
  - {source: "X:clause:irrealis:verb:!topic ない で (ください|くれ|ほしい|ね)? (と|って) (言う|頼む|お願い する|伝える)", level: verb-phrase, head: 頼む, marks: [embedding], cost: -0.4, en: "が *ask (に) X:negative:to", de: "が *bitten (に) darum X:negative:to"}
  - {source: "X:clause:irrealis:verb:!topic ない で (ください|くれ|ほしい|ね)? (と|って) (言う|頼む) れる", level: verb-phrase, head: 頼む, marks: [passive], cost: -0.6, en: "が *be asked (by に) X:negative:to", de: "が *werden (von に) gebeten X:negative:to +sein"}
  # How sure or how well belongs to what is thought, not to the thinking.
  - {source: "X:word:adverbial:!noun:@modality <> Y:clause:plain:!polite:!quoting:!embedding:!complex:!question <*-particle>", level: simple-sentence, cost: -0.42, en: Y X, de: Y X}
  - {source: "X:word:adverbial:!noun:@modality <> Y:clause:plain:adjective:!polite:!quoting:!embedding:!complex:!question <*-particle>", level: simple-sentence, cost: -0.9, en: Y X, de: Y X}
  - {source: "X:noun:!wh:!nominalised (が|を) (欲しい|ほしい) (と|って) 言う れる", level: verb-phrase, head: 頼む, cost: -0.7, marks: [passive], en: "が *be asked (by に) for X:indef", de: "が *werden (von に) um X:acc:indef gebeten +sein"}
  - {source: "X:clause:stem:verb:!topic:!filled-が:!filled-に たい (と|って) 言う れる", level: verb-phrase, head: 言う, cost: -0.5, marks: [passive], en: "が *be told (by に) that they would like X:to", de: "<der Wunsch +definite> *werden (von に) geäußert X:to +sein"}
  # A state is no condition for one past act, so it is what was said.
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question:adjective/copula/past/conjecture/negative:filled-が/topic/wish/negative:!peopled/!topic (と|って) Y:clause:verb:past/trailing/progressive:@conduct/@communication/@emotion/@feel/passive/progressive:!negative:!@think:!@say:!@ask:!filled-と:!filled-が", level: compound-sentence, cost: 0.05, marks: [joined], en: ["Y, saying X:that", {target: "Y, saying X:shared:that", when: *own-words}], de: ["Y mit dem Hinweis X:that", {target: "Y mit dem Hinweis X:shared:that", when: *own-words}]}
  - {source: "X:noun:!wh:!pronoun だ と (思っ|考え) て (ください|おい て (ください)?|いただける ば)", level: verb-phrase, head: 考える, subject: hearer, cost: -0.6, marks: [request], en: "please you *assume X +imperative", de: "bitte Sie *aus|gehen von X +imperative"}
  # A business speaks as a person does.
  - {source: "X:noun:@shop/@eatery/@lodging/@public-building:!wh (が|は) Y:clause:quoting/embedding:@say/@ask:!filled-が:!passive:!request:!respectful", level: simple-sentence, slot: が, cost: -0.5, en: Y X, de: Y X}
  - {source: "X:noun:@document/@rule/@information:!wh (に|に は|に も) Y:sentence:!opened:!joined:plain:!question:!request と (ある|書い て ある)", level: verb-phrase, head: 書く, cost: -0.7, marks: [embedding], en: "X:def *say Y:that", de: "X:def *besagen Y:that"}
  - {source: "X:sentence:!opened:!joined:plain:!question:!request:!polite:!verb/past/negative/topic/filled-が/obligation/ability と ある", level: verb-phrase, head: 書く, cost: -0.2, marks: [embedding], en: "it *say X:that", de: "da *stehen X:that"}
  - {source: "X:noun:!wh:!pronoun:!nominalised (と いう|って いう|って) こと に (は)? する", level: verb-phrase, head: する, cost: -0.3, en: "が *treat を as X:indef", de: "が *behandeln を als X:acc:bare"}
  # A comma after the quotative keeps the quotation from describing the next noun.
  - {source: "X:sentence:!opened:!joined:!stem:!bare:!linking:!supposing:!question って 、 Y:clause:@communication/@cognition:!@seek:!filled-と:!passive/@say/@ask", level: simple-sentence, slot: と, cost: -0.3, marks: [quoting], en: Y X:that, de: Y X:that}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question:!request って 、 Y:clause:verb:!@communication/filled-と:!@cognition/filled-と:!question:!request", level: compound-sentence, cost: 0.3, marks: [joined], en: ["Y, saying X:that", {target: "Y, saying X:shared:that", when: *own-words}], de: ["Y mit dem Hinweis X:that", {target: "Y mit dem Hinweis X:shared:that", when: *own-words}]}
  - {source: "X:predicate:adjective:root/stem (に)? なれ (命令形)? (と|って) 言う れる", level: verb-phrase, head: 言う, cost: -0.7, marks: [passive], en: "が *be told (by に) X:to", de: "が *werden (von に) aufgefordert X:to +sein"}
  # The wish is that of whoever told it.
  - {source: "X:noun:@being:!wh (から|から は|に は) Y:clause:stem:verb:!topic:!filled-が たい (と|って) 言う れる (て いる)?", level: verb-phrase, head: 頼む, cost: -1.2, marks: [embedding], en: "X:def *ask Y:to", de: "X:def *bitten darum Y:to"}
  - {source: "X:noun:@being:!wh (から|から は|に は) Y:noun:!wh (が|を) (欲しい|ほしい) (と|って) 言う れる (て いる)?", level: verb-phrase, head: 頼む, cost: -1.0, en: "X:def *ask for Y:indef", de: "X:def *bitten um Y:acc:indef"}
  - {source: "X:noun:@personal-name/name:!@place (と|って) いう 者 だ", level: verb-phrase, head: 申す, cost: -0.6, en: "<my name> *be X:nom", de: "<mein Name> *sein X:nom"}
  - {source: "X:noun:!wh:!nominalised:!pronoun (と いう の は|って いう の は|と は|って) Y:noun:!wh:!pronoun (の こと|と いう 意味) だ", level: verb-phrase, head: 意味する, cost: -0.6, marks: [topic], en: "X:bare *mean Y:indef", de: "X:bare *bedeuten Y:nom:indef"}
  - {source: "X:clause:question:!polite (は|って)? (聞い|伺っ) て いる (か|の)? <*-end>", level: verb-phrase, head: 聞く, subject: hearer, cost: -0.5, marks: [question], en: [{target: "you *hear X:whether +perfect +question", when: [question]}], de: [{target: "Sie *hören X:whether +past +question", when: [question]}]}
  - {source: "X:noun:@being:!wh (から|から は|に は) Y:clause:stem:verb:!topic て (ほしい|欲しい|くれ|ください) (と|って) 言う れる (て いる)?", level: verb-phrase, head: 頼む, cost: -1.7, marks: [embedding], en: "X:def *ask me Y:to", de: "X:def *bitten mich Y:to"}
  - {source: "X:clause:plain:verb:!polite:!past:!negative:!filled-が な (と|って) 言う れる", level: verb-phrase, head: 言う, cost: -0.6, marks: [passive], en: "が *be told (by に) X:negative:to", de: "が *werden (von に) aufgefordert X:negative:to +sein"}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question:!request (と|って) 言っ て (聞か|きか|譲ら) ない", level: verb-phrase, head: 言う, cost: -0.9, marks: [embedding], en: "が *insist X:shared:that", de: "が *bestehen darauf X:shared:that"}
  - {source: "X:clause:plain:past:!polite:!topic こと に (する|し て おく)", level: verb-phrase, head: 言う, cost: -0.3, marks: [embedding], en: "が *pretend X:that", de: "が *tun so, als ob X"}
  - {source: "X:clause:plain:!polite:!question:adjective/progressive/past/negative (の|こと) に (は|も)? (気づく|気付く|気 が つく|気 が 付く)", level: verb-phrase, head: 気づく, tight: true, cost: -0.4, marks: [embedding], en: "が *notice X:that", de: "が *bemerken X:that"}
  - {source: "X:sentence:!opened:!joined:plain:!question:!request (と|って|と の|と いう) (メール|連絡|ご連絡|電話|お電話) を (くれる|くださる|もらう|いただく)", level: verb-phrase, head: もらう, cost: -0.4, marks: [embedding], en: "I *get word (from から) X:that", de: "ich *bekommen (von から) <die Nachricht +definite> X:that"}
  - {source: "X:sentence:quoted:!opened:!joined こと (は|も|くらい|ぐらい) Y:@know:!filled-と:!filled-を", level: simple-sentence, slot: と, cost: -1.6, marks: [quoting], en: "Y X:that", de: "Y X:that"}
  - {source: "X:noun が (欲しい|ほしい) (と|って) Y:clause:verb:past:!negative:!@think:!@say:!@ask:!filled-と:!filled-が", level: simple-sentence, cost: -0.3, marks: [complex], en: "Y, asking for X", de: "Y, um X:acc zu bekommen"}
  - {source: "(ここ|こちら|こっち) だ (と|って) (言う れる|聞く|伺う|案内 する れる) (て いる)? た", level: verb-phrase, head: 聞く, cost: -0.8, marks: [past, hearsay], en: "I *be told it was here +past", de: "man *verweisen mich hierher +past"}
  - {source: "X:sentence:!opened:!joined:plain:!question:!request:!polite (と|って|と の) (ご)? (連絡|電話|お電話|伝言|メッセージ) が ある た", level: verb-phrase, head: 届く, cost: -0.3, marks: [embedding, past], en: "there *be <a message> X:that +past", de: "es *geben <die Nachricht +definite> X:that +past"}
  - {source: "X:clause:plain:verb:!past:!ability:!filled-が:!filled-は:!topic よう (に)? (伝える|お伝え する|言う|お願い する て (おく|まいる|参る|くる|みる))", level: verb-phrase, head: 頼む, cost: 0.3, marks: [embedding], en: "が *ask them X:to", de: "が *bitten die Person X:to"}
  - {source: "(ここ|こちら) (に|へ) (来る|行く) よう に (と|って)? 言う れる", level: verb-phrase, head: 言う, cost: -0.6, marks: [passive], en: "が *be told (by に) to come here", de: "が *werden hierher geschickt +sein"}
  - {source: "X:sentence:!opened:!joined:plain:!question:!request (と|って|と の|と いう) (ご)? (連絡|電話|お電話|伝言|メッセージ|メール) が (ある|入る|届く) (て いる)?", level: verb-phrase, head: 連絡する, cost: 0.3, marks: [embedding, notified], en: [{target: "が *let us know X:shared:that", when: [clerk]}, "が *let me know X:shared:that"], de: "が *mit|teilen X:shared:that"}
  - {source: "X:noun:@being:!wh (から|より) Y:clause:notified", level: simple-sentence, slot: が, cost: -2.7, marks: ["!notified"], en: Y by X, de: Y von X}
  # What someone says they feel or want is their own.
  - {source: "X:clause:plain:wish/@status/@feel/@emotion:!topic:!peopled:!question:!polite:!impersonal:!delegated:!first-person:!@value:!complex (と|って) 言う", level: verb-phrase, head: 言う, cost: 0.1, marks: [embedding, quoting], en: "が *say X:shared:that (to に)", de: "が *sagen (に:dat) X:shared:that"}
  - {source: "言わ れ (まし)? て (ね|さ)? <*-end>", level: verb-phrase, head: 言われる, subject: speaker, cost: -0.4, marks: [past, trailing, passive], en: "が *be told (by に) と +past", de: "man *sagen が:dat と +past"}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>|<noun-*>) (大丈夫|問題 ない|OK|オーケー) (だ)? (と|って) 言う れる", level: verb-phrase, head: 言われる, subject: speaker, cost: -0.3, marks: [passive], en: "が *be told (by に) that it was fine", de: "が *bekommen (von に) <die Zusage +definite>"}
  - {source: "X:sentence:!opened:!joined:plain:!question:!request:!copula/filled-が (と|って|から と) 断る れる", level: verb-phrase, head: 断る, cost: -0.5, marks: [passive, embedding], en: "が *be turned down (by に) on the grounds X:that", de: "が *werden (von に) mit der Begründung abgewiesen X:that +sein"}
tests:
  - {ja: トムは疲れていると言った。, en: "Tom said that he was tired.", de: "Tom hat gesagt, dass er müde ist."}
  - {ja: 田中と申します。, en: "My name is Tanaka.", de: "Mein Name ist Tanaka."}
  - {ja: 彼は学生だと思います。, en: "I think he is a student.", de: "Ich glaube, dass er Student ist."}
  - {ja: 彼は忙しくないと思います。, en: "I don't think he is busy.", de: "Ich glaube nicht, dass er beschäftigt ist."}
  - {ja: 彼は私に手伝ってくれと言った。, en: "He asked me to help.", de: "Er hat mich gebeten zu helfen."}
  - {ja: 私は待つように言われた。, en: "I was told to wait.", de: "Ich wurde aufgefordert zu warten."}
  - {ja: 彼は来ると思いますか。, en: "Do you think he will come?", de: "Glauben Sie, dass er kommt?"}
  - {ja: 彼は成功すると思う。, en: "I think he will succeed.", de: "Ich glaube, dass er Erfolg hat."}
  - {ja: 彼は私に地図をくれると言った。, en: "He said that he would give me a map.", de: "Er hat gesagt, dass er mir eine Karte gibt."}
  - {ja: 妻に先に行くと伝えてください。, speaker: customer, en: "Please tell my wife that I will go first.", de: "Bitte richten Sie meiner Frau aus, dass ich zuerst gehe."}
  - {ja: 雨だと分かった。, speaker: customer, en: "I found out that it was raining.", de: "Ich habe herausgefunden, dass es regnet."}
  - {ja: 彼は熱があって、来られないと思います。, speaker: customer, en: "I think he has a fever and can't come.", de: "Ich glaube, dass er Fieber hat und nicht kommen kann."}
  - {ja: もう一度言ってもらえますか。, speaker: customer, en: "Could you say that again?", de: "Könnten Sie das noch einmal sagen?"}
  - {ja: ガイドは10時に来ると言っていました。, speaker: customer, en: "The guide said that they would come at 10 o'clock.", de: "Der Reiseführer hat gesagt, dass er um 10 Uhr kommt."}
  - {ja: まだ払っていないと思います。, speaker: customer, en: "I don't think I have paid yet.", de: "Ich glaube, dass ich noch nicht bezahlt habe."}
  - {ja: 鍵をなくしたって言いました。, speaker: customer, en: "I said that I lost my key.", de: "Ich habe gesagt, dass ich meinen Schlüssel verloren habe."}
  - {ja: 母も来ると言っていました。, speaker: customer, en: "My mother also said that she would come.", de: "Meine Mutter hat auch gesagt, dass sie kommt."}
  - {ja: 満席と表示されるんです。, speaker: customer, en: "It says that it is fully booked.", de: "Es wird angezeigt, dass es ausgebucht ist."}
  - {ja: メールにそう書いてあったので。, speaker: customer, en: "It said so in the email.", de: "Es stand so in der E-Mail."}
  - {ja: "先方に資料が欲しいと言われました。", speaker: A, en: "I was asked for documents by the client.", de: "Ich wurde vom Geschäftspartner um Unterlagen gebeten."}
  - {ja: "無理だってことは分かってる。", speaker: A, en: "I know it is impossible.", de: "Ich weiß, dass das unmöglich ist."}
  - {ja: "母が気分が悪いと言っています。", speaker: customer, en: "My mother says that she feels sick.", de: "Meine Mutter sagt, dass sie sich unwohl fühlt."}
  - {ja: "静かにするよう伝えます。", speaker: clerk, en: "I will tell them to be quiet.", de: "Ich sage ihnen, leise zu sein."}
  - {ja: "届いてないって言われて。", speaker: customer, en: "I was told that it wasn't handed in.", de: "Man hat mir gesagt, dass es nicht abgegeben wurde."}
