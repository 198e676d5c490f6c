version: 1
# What stands before or after a sentence and is no part of it.
patterns:
  - {source: "<start-*> そこで 、 Y:sentence", level: opening-expression, en: so Y, de: daher Y}
  - {source: "<start-*> そこで Y:sentence:past", level: opening-expression, cost: 0.4, en: so Y, de: daher Y}
  - {source: "(<start-*>|、) でも Y:sentence:topic/filled-は/filled-が", level: opening-expression, en: but Y +lead, de: aber Y +lead}
  - {source: "X:opening <> Y:!fronted", level: opening-expression, cost: 0, en: X Y, de: X Y}
  - {source: "X:opening 、 Y:!fronted", level: opening-expression, cost: -0.35, en: X Y, de: X Y}
  - {source: "(<start-*>|、) (あと|後|あと は|それと|それ から|他 に も|ほか に も|また|又) (です ね|ね|さ)? 、 Y:!fronted", level: opening-expression, cost: -0.3, en: "also, Y", de: außerdem Y}
  - {source: "<start-*> あと Y:sentence", level: opening-expression, cost: 0.3, en: "also, Y", de: außerdem Y}
  - {source: "<start-*> ただ Y:sentence:joined/conditioned/wish/request/question", level: opening-expression, cost: -0.3, en: "however, Y", de: allerdings Y}
  - {source: "<start-*> また (<*-noun>|<*-name>|<*-prefix>|<*-pronoun>|<*-determiner>|<*-adjectival>|<*-adverb>|<*-number>|<*-conjunction>|、) Y:sentence:joined/conditioned/wish/request:joined/conditioned/@feel/@emotion/@exist/@ask:joined/!embedding:joined/!first-person", level: opening-expression, cost: -0.3, en: "also, Y", de: außerdem Y}
  - {source: "<start-*> (それと|それから|あと は|他 に は|ほか に は) Y:sentence:wish/request:!question", level: opening-expression, cost: -0.4, en: "also, Y", de: außerdem Y}
  - {source: "(<start-*>|、) (で|それ で|そして) 、 Y", level: opening-expression, cost: -0.1, en: and Y +lead, de: und Y +lead}
  - {source: "(<start-*>|、) (と いう か|って いう か|て いう か) (さ|ね)? 、 Y", level: opening-expression, cost: -0.2, en: "I mean, Y +lead", de: "ich meine, Y +lead"}
  - {source: "(<start-*>|、) (その|こう|なんか|何 と いう か|なんて いう か|なん と いう か) (さ|ね|です ね)? 、 Y", level: opening-expression, en: "well, Y +lead", de: "also, Y +lead"}
  - {source: "(<start-*>|、) (まあ|まぁ|さあ) 、 Y", level: opening-expression, cost: -0.3, en: "well, Y +lead", de: "nun, Y +lead"}
  - {source: "<start-*> あの 、 Y", level: opening-expression, cost: -0.6, en: "um, Y +lead", de: "ähm, Y +lead"}
  - {source: "<start-*> ちょっと 、 Y:sentence", level: opening-expression, cost: -0.6, en: [{target: "excuse me, Y +lead", when: [customer]}], de: [{target: "Entschuldigung, Y +lead", when: [customer]}]}
  - {source: "<start-*> (あれ|あれっ) 、 Y", level: opening-expression, cost: -0.6, en: "oh, Y +lead", de: "nanu, Y +lead"}
  - {source: "(<start-*>|、) (そう|そう だ) 、 Y", level: opening-expression, en: "right, Y +lead", de: "genau, Y +lead"}
  - {source: "X:adverbial:!noun 、 Y:opened/expression", level: opening-expression, cost: 0.2, en: "X, Y +lead", de: "X, Y +lead"}

  # A filler inside a phrase says nothing.
  - {source: "(、|<particle-*>) (えー|ええ|えーと|ええと|えっと|えーっと|あの 、|あのー|あー|ああ|あ|うーん|んー|まあ 、|その 、|そのー) Y:clause", level: simple-sentence, cost: -0.4, en: Y, de: Y}
  - {source: "(、|<particle-*>) (えー|ええ|えーと|ええと|えっと|えーっと|あの 、|あのー|あー|ああ|あ|うーん|んー|まあ 、|その 、|そのー) Y:noun", level: noun-phrase, cost: -0.3, en: Y, de: Y}
  - {source: "(<particle-*>|<auxiliary-*>) (ね|さ|です ね) 、 Y:sentence", level: simple-sentence, cost: -0.4, en: Y, de: Y}
  - {source: "X:noun (ね|さ|です ね) 、 Y:sentence", level: simple-sentence, slot: は, cost: 0.3, marks: [topic], en: "as for X, Y", de: bei X Y}

  # Sentences with only a comma between them.
  - {source: "X:expression:!opening:!question 、 Y", level: opening-expression, cost: -0.1, en: "X, Y +lead", de: "X, Y +lead"}
  - {source: "X:expression:!opening:!question <> Y:sentence", level: opening-expression, cost: 1.2, en: "X, Y +lead", de: "X, Y +lead"}
  - {source: "X:expression:question 、 Y", level: opening-expression, en: "X? Y +lead", de: "X? Y +lead"}
  - {source: "X:expression:!opening:!question (が|けど) Y:sentence", level: opening-expression, cost: 0.1, en: "X, but Y +lead", de: "X, aber Y +lead"}
  - {source: "X:sentence:!opened:!expression:!enumerated:!question:!stem:!root:!bare:!linking:!supposing:!conceding 、 Y:sentence/expression", level: compound-sentence, cost: 0.7, marks: [joined], en: "X, Y", de: "X, Y"}
  - {source: "X:sentence:!opened:!expression:question 、 Y:sentence/expression", level: compound-sentence, cost: 0.7, marks: [joined], en: "X? Y", de: "X? Y"}
  - {source: "X:sentence:!opened:!expression:plain:polite (ね|よ) Y:sentence:topic", level: compound-sentence, cost: 0.6, marks: [joined], en: X. Y, de: X. Y}
  - {source: "X:sentence/noun 、 Y:opening/opened:!sentence <*-end>", level: opening-expression, head: X, cost: 0.3, en: "X, Y", de: "X, Y"}
  - {source: "X:expression (ね|よ|な|わ|ねえ|なあ|よ ね)", cost: -0.3, en: X, de: X}

  # Whoever is addressed.
  - {source: "X:noun:@personal-name 、 Y:sentence/expression", level: opening-expression, cost: 0.2, en: "X, Y +lead", de: "X, Y +lead"}
  - {source: "(<start-*>|、) X:compound:@kin/@occupation/@guest:!yours 、 Y:sentence/expression:question/request/expression", level: opening-expression, cost: -0.1, en: "X:bare, Y +lead", de: "X:bare, Y +lead"}
  - {source: "(皆さん|みなさん|みんな|皆様) 、 Y:sentence/expression:question/request/expression", level: opening-expression, en: "everyone, Y +lead", de: "Leute, Y +lead"}
  - {source: "X:sentence/expression:!stem:!linking 、 Y:noun:@personal-name/@kin <*-end>", level: opening-expression, head: X, cost: 0.1, en: "X, Y:bare", de: "X, Y:nom:bare"}

  # Afterthoughts.
  - {source: "X:sentence:!stem:!linking:!root:!bare 、 Y:noun (は|が|を|って) <*-end>", level: compound-sentence, head: X, cost: 0.8, en: "X, Y", de: "X, Y:nom"}
  - {source: "X:sentence:!stem:!linking:!root:!bare 、 Y:adverbial <*-end>", level: compound-sentence, head: X, cost: 0.4, en: X Y, de: X Y}
  - {source: "X:sentence:!stem:!linking:!root:!bare 、 Y:sentence:plain (から|ので) <*-end>", level: compound-sentence, head: X, en: "X, because Y", de: "X, weil Y"}
  - {source: "X:sentence:!stem:!linking:!root:!bare:!plain/polite 、 Y:noun <*-end>", level: compound-sentence, head: X, cost: 1.5, en: "X, Y", de: "X, Y:nom"}
  - {source: "X:sentence （ Y:any ）", level: opening-expression, head: X, cost: 0.3, en: X (Y) +tail, de: X (Y) +tail}
  - {source: "<start-*> （ X:any ） <*-end>", en: (X), de: (X)}
  - {source: "X:sentence:plain (が|けど) 、 Y:opening/opened:!sentence <*-end>", level: compound-sentence, head: X, cost: 0.2, en: "X, but Y", de: "X, aber Y"}
  - {source: "<start-*> そんな 、 Y", level: opening-expression, cost: -0.4, en: "oh no, Y +lead", de: "aber nein, Y +lead"}
  - {source: "(<start-*>|、) (なんか|何か|なんだか|何だか) Y:clause:adjective/@feel/@perceive:!question:!@exist", level: simple-sentence, cost: 0.1, en: Y somehow +mid, de: Y irgendwie +mid}
  - {source: "<start-*> (だ|です) (よ ね|よね|よ なあ|よな|よ な|ね) <*-end>", cost: 0.1, en: that's true, de: das stimmt}
  - {source: "(<start-*>|<interjection-*>) それと (<*-noun>|<*-name>|<*-prefix>|<*-pronoun>|<*-determiner>|<*-adjectival>|<*-adverb>|<*-number>|<*-adjective>) Y:sentence:topic/filled-が/filled-を/filled-は/ability:!@similarity:!@relate", level: opening-expression, cost: -0.6, en: "also, Y", de: außerdem Y}
  - {source: "(それ|これ) と (同じ|おなじ) (もの|物|の|やつ) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.9, en: "*<the same one>", de: "gleich~ *<das ~> +definite"}
  - {source: "<start-*> どうも 、 Y", level: opening-expression, cost: -0.6, en: [{target: "thanks, Y +lead", when: [customer]}], de: [{target: "danke, Y +lead", when: [customer]}]}
  - {source: "(ごめんなさい|すみません|申し訳 ある ない) (ね)? 、 X:clause:stem:verb:!linking:!progressive:!negative:!ability:!filled-が:!topic:!completive:filled-を/causative て <*-end>", cost: -0.3, en: [{target: "I'm sorry X:past:that", examples: &troubled [[=かける], [=待つ], [=騒がせる], [=呼ぶ]]}], de: [{target: "es tut mir leid X:past:that", examples: *troubled}]}
  - {source: "(<start-*>|、) (この (辺|へん|あたり|辺り|近く|近所)|この辺|ここら 辺) (、|って) Y:sentence:@exist/ability", level: simple-sentence, cost: -0.7, en: Y around here, de: Y hier in der Gegend}
  - {source: "(<start-*>|<interjection-*>) それ は Y:expression:!question", level: opening-expression, cost: -0.3, en: Y, de: Y}
  # A name at the end leaves the ending before it its force.
  - {source: "X:clause:stem:verb:!filled-が て (くれる|もらえる) (ない)? 、 Y:compound:@personal-name <*-end>", head: X, subject: hearer, cost: -0.6, marks: [request, question], en: [{target: "_ *can X:inf, Y +question", when: &called [question]}], de: [{target: "Y, _ *können X:inf +question +lead", when: *called}]}
  - {source: "X:clause:stem:verb:!filled-が:!progressive:!passive:!negative:!completive て (ね|よ) 、 Y:compound:@personal-name <*-end>", head: X, subject: hearer, cost: -0.3, marks: [request], en: "X, Y +imperative", de: "X, Y +imperative"}
  - {source: "X:sentence:!opened:!joined:plain:!request:!question (よね|でしょ|だろ) 、 Y:compound:@personal-name <*-end>", head: X, cost: -0.3, marks: [tagged], en: "X, right, Y^?", de: "X, oder, Y^?"}
  - {source: "<start-*> もう こんな 時間 (か|だ) (、)? Y:sentence", level: opening-expression, cost: -0.9, en: "look at the time, Y +lead", de: "schon so spät, Y +lead"}
  # A name before a comma calls, and starts no list, where the other person is a guest or a caller.
  - {source: "<start-*> X:compound:@personal-name:!word 、 Y:sentence:respectful/polite:peopled:!question", level: opening-expression, cost: -0.35, en: "X, Y +lead", de: "X, Y +lead"}
  # A particle that draws an opener out.
  - {source: "X:opening:!@response:!@greeting (ね|ねえ|さ|さあ|な|なあ|です ね) 、 Y", level: opening-expression, cost: -0.5, en: X Y, de: X Y}
  - {source: "<start-*> で (ね|さ|です ね) 、 Y", level: opening-expression, cost: -0.5, en: and Y +lead, de: und Y +lead}
  - {source: "X:word:adverbial:!wh:!@demonstrative:!noun/@time (ね|さ|な|です ね) 、 Y:sentence", level: simple-sentence, cost: 0.1, en: Y X, de: Y X}
  - {source: "(<start-*>|、) ただ (<*-noun>|<*-name>|<*-pronoun>|<*-determiner>|<*-prefix>|<*-number>) Y:sentence:topic/filled-が/filled-は:!no-further", level: opening-expression, cost: -0.3, en: "however, Y", de: allerdings Y}
  - {source: "<start-*> どうぞ 、 Y:sentence:!request/opened:!imperative/opened:!expression/question", level: opening-expression, cost: -0.7, en: "go ahead, Y +lead", de: "bitte sehr, Y +lead"}
  - {source: "(<start-*>|、) (最初 に|先 に|一応|念 の ため)? (言っ|断っ|申し上げ) て おく (が|けど) Y", level: opening-expression, cost: -0.9, en: "just so you know, Y +lead", de: 'nur vorab^":" Y +lead'}
  - {source: "(<start-*>|、) (ご覧 いただく と|ご覧 いただける ば|見 て いただく と|見 て もらう と|見 て もらえる ば|見る と|見れ ば|見 て) (分かる|わかる|お分かり いただける|お分かり に なる|お分かり の) (よう に|とおり|通り|と 思う (の だ)? (が|けど)) Y:sentence", level: opening-expression, cost: -0.9, en: "as you can see, Y", de: ["wie Sie sehen, Y", {target: "wie du siehst, Y", when: [informal]}]}
  - {source: "(<start-*>|、) (と|って) いう の (も|は) 、 Y:sentence", level: opening-expression, cost: -0.5, en: "the thing is, Y +lead", de: Y nämlich +mid}
  - {source: "(<start-*>|、) (そう)? (だ)? と し て も Y:sentence", level: opening-expression, cost: -0.5, en: "even so, Y", de: trotzdem Y}
  - {source: "(<start-*>|、) (で|じゃ) なきゃ Y:sentence", level: opening-expression, cost: -0.6, en: "otherwise Y", de: sonst Y}

  # What is reported or guessed of nobody else is said of the person named.
  - {source: "(<start-*>|、) X:compound:@personal-name/@occupation/@staff:!pronoun 、 Y:clause:!filled-が:!filled-は:!topic:!question:!request:!wish/hearsay:!humble:!first-person/hearsay:!offer:verb/@status:hearsay/conjecture/respectful:hearsay/conjecture/past:!complex:!joined:!peopled:!@ask:!@think:!advice:!obligation:!permission:!tagged", level: simple-sentence, slot: は, cost: -0.9, marks: [topic], en: [{target: "as for X, Y", when: &colleagues ["!question", "!clerk"]}], de: [{target: bei X Y, when: *colleagues}]}
  - {source: "(<start-*>|、) X:compound:@personal-name/@occupation/@staff:!pronoun 、 Y:clause:verb:@arrive/@leave/@say/@emotion/@feel:negative/progressive:explanatory/past:!filled-が:!filled-は:!topic:!question:!request:!wish:!humble:!first-person:!complex:!joined:!ability:!obligation:!tagged", level: simple-sentence, slot: は, cost: -0.9, marks: [topic], en: [{target: "as for X, Y", when: *colleagues}], de: [{target: bei X Y, when: *colleagues}]}
  # A name that opens the sentence is no member of a list, unless another name follows.
  - {source: "<start-*> X:compound:@personal-name 、 (<*-noun>|<*-pronoun>|<*-prefix>|<*-determiner>) Y:sentence:!@meet:!filled-と", level: opening-expression, cost: -0.25, en: "X, Y +lead", de: "X, Y +lead"}
  - {source: "(<start-*>|、) (おっしゃる|仰る|お察し の|ご指摘 の) (とおり|通り) (で|でして)? 、 Y:sentence", level: opening-expression, cost: -0.7, en: "as you say, Y", de: "wie Sie sagen, Y"}
  - {source: "(<start-*>|、) (そう な の だ|そう だ|それ は そう (な の)? だ) (が|けど) 、 Y", level: opening-expression, cost: -0.9, en: "that's true, but Y +lead", de: "das stimmt, aber Y +lead"}
  - {source: "(<start-*>|、) (先 に|最初 に|あらかじめ) (言っ|お断り し|断っ|申し上げ|お伝え し) て おく と Y", level: opening-expression, cost: -0.9, en: "just so you know, Y +lead", de: 'nur vorab^":" Y +lead'}
  - {source: "(<start-*>|、) (ついで に|さらに|もっと) (言う と|言え ば|申し上げる と) Y", level: opening-expression, cost: -0.9, en: "what is more, Y +lead", de: außerdem Y}
  - {source: "(<start-*>|、) 結論 (から|を 先 に) (申し上げる|申す) と Y", level: opening-expression, cost: -0.9, en: "the bottom line is, Y +lead", de: "um es vorwegzunehmen, Y +lead"}
  - {source: "X:noun:@abstract:!wh:!nominalised (の (面|点|観点))? (から|で) (言う と|いう と|言え ば|申し上げる と|いっ て 、|言っ て 、) Y:sentence", level: simple-sentence, cost: -0.4, en: "in terms of X:bare, Y", de: "in Bezug auf X:acc:def Y"}
  - {source: "X:noun:@being:!wh (の 立場)? から (言う と|言わ せ て もらう と|申し上げる と|する と|すれ ば|見る と|見れ ば) Y:sentence", level: simple-sentence, cost: -0.4, en: "from X:poss point of view, Y", de: "für X:def Y"}
  - {source: "(<start-*>|、) こちら こそ 、 Y:sentence/expression", level: opening-expression, cost: -0.9, en: "likewise, Y +lead", de: "ganz meinerseits, Y +lead"}
  - {source: "(<start-*>|、) (もう 一 つ|もう ひとつ|もう 1 つ|もう 一 点|もう 1 点|あと 一 つ|あと 一 点) (だけ)? 、 Y:sentence", level: opening-expression, cost: -0.7, en: 'one more thing^":" Y +lead', de: 'noch etwas^":" Y +lead'}
  - {source: "(<start-*>|、) これ は 余談 (な の)? だ (が|けど) Y:sentence", level: opening-expression, cost: -0.9, en: "as an aside, Y", de: nebenbei bemerkt Y}
  - {source: "(<start-*>|、) (ところで|ところ で) 話 (は|が)? 変わる (の だ)? (が|けど) Y", level: opening-expression, cost: -1.3, en: "on another note, Y +lead", de: 'etwas anderes^":" Y +lead'}
  - {source: "<start-*> それ に <*-pronoun> Y:sentence", level: opening-expression, cost: -0.6, en: "besides, Y", de: außerdem Y}
  - {source: "(<start-*>|、) 悪い (の だ|です)? (が|けど) 、 Y:sentence:request/question/wish/tagged/negative/obligation", level: opening-expression, cost: -0.3, en: "sorry, but Y +lead", de: "tut mir leid, aber Y +lead"}
  - {source: "X:noun:@speech/@document/@information:!wh:!pronoun に (も)? (ある|ある た|書い て ある) (よう に|とおり|通り) Y:sentence", level: opening-expression, cost: -0.8, en: "as stated in X:def, Y", de: "laut X:def Y"}
  # A title calls where the sentence has another subject, and so does a word that can only be a name.
  - {source: "<start-*> X:compound:@kin/@occupation:!pronoun:!counted 、 (<*-pronoun>|<*-determiner>) Y:sentence:topic/peopled", level: opening-expression, cost: -0.2, en: "X:bare, Y +lead", de: "X:bare, Y +lead"}
  - {source: "<start-*> X:word:unknown/name:!@place/unknown:!@company 、 Y:sentence:topic/request/question", level: opening-expression, cost: 0.1, en: "X:name, Y +lead", de: "X:name, Y +lead"}
  - {source: "(朝|朝 早く|朝っぱら) から (すみません|申し訳 ある ない|ごめん (ね)?|悪い ね)", cost: -0.7, en: sorry to bother you so early, de: Entschuldigung für die frühe Störung}
  - {source: "(<start-*>|、) だから (って|と いっ て|と 言っ て) 、 Y:sentence", level: opening-expression, cost: -0.7, en: "even so, Y", de: trotzdem Y}
  - {source: "(<start-*>|、) X:compound:@kin/@guest:yours 、 Y:sentence/expression:request/expression:!question/request", level: opening-expression, cost: -0.1, en: "X:bare, Y +lead", de: "X:bare, Y +lead"}
  - {source: "(、|<interjection-*>) (お客様|お客さま) 、 Y:sentence/expression", level: opening-expression, cost: -0.6, en: [{target: Y, when: [clerk]}], de: [{target: Y, when: [clerk]}]}
  - {source: "<start-*> どうも 、 Y:expression/joined", level: opening-expression, cost: -0.4, en: "hello, Y +lead", de: "hallo, Y +lead"}
  - {source: "<start-*> (だから|です から) (さ|ね) 、 Y", level: opening-expression, cost: -0.7, en: "look, Y +lead", de: "also, Y +lead"}
  - {source: "<start-*> それ が (さあ|さぁ|ねえ) 、 Y", level: opening-expression, cost: -0.7, en: "the thing is, Y +lead", de: "die Sache ist die, Y +lead"}
  - {source: "(<start-*>|、) (どっち|どちら) に (しろ 命令形|せよ 命令形|し て も) Y:sentence", level: opening-expression, cost: -0.9, en: "either way, Y", de: so oder so Y}
  - {source: "<start-*> (これ|それ) に (対し て|対し) 、 Y:sentence:topic/filled-が", level: opening-expression, cost: -0.7, en: "by contrast, Y", de: dagegen Y}
  - {source: "(<start-*>|、) それ で 思い出し た (の だ)? (が|けど) Y", level: opening-expression, cost: -0.9, en: "that reminds me, Y +lead", de: 'da fällt mir ein^":" Y +lead'}
  - {source: "(<start-*>|、) (私 の)? 経験 (から 言う と|上) Y:sentence", level: opening-expression, cost: -0.9, en: "in my experience, Y", de: erfahrungsgemäß Y}
  # A speaker who goes straight on has asked nobody.
  - {source: "(<start-*>|、) どう (かな|かなあ|だろう ね|だろう な) 、 <*-end>", cost: -0.9, en: "I'm not sure +statement", de: ich weiß nicht recht +statement}
  - {source: "(<start-*>|、) X:compound:@personal-name 、 <*-pronoun> Y:sentence/expression", level: opening-expression, cost: -0.6, en: "X, Y +lead", de: "X, Y +lead"}
  - {source: "X:sentence/expression:!stem:!linking:!root:!bare 、 (部長|課長|社長|係長|所長|店長|工場長|編集長|専務|常務|主任) <*-end>", level: opening-expression, head: X, cost: -0.3, en: "X, boss", de: "X, Chef"}
  - {source: "X:expression:!question 、 (私|僕|俺) (は|と し て は|的 に は) <*-end>", level: opening-expression, head: X, cost: -0.3, en: "personally, X +lead", de: "X, ich jedenfalls"}
  - {source: "X:sentence/expression:!stem:!linking:!root:!bare 、 (そんな|あんな) (の|こと) <*-end>", level: opening-expression, head: X, cost: 0.2, en: X, de: X}
  # What is confirmed before a formula is not its topic.
  - {source: "(<start-*>|、) (こちら|これ) です ね 、 Y:expression", level: opening-expression, cost: -0.6, en: "here it is, Y +lead", de: "hier ist es, Y +lead"}
  - {source: "(<start-*>|、) (ただ|ただし) (です ね|ね) (、)? Y:sentence/expression", level: opening-expression, cost: -1.2, en: "however, Y", de: allerdings Y}
tests:
  - {ja: はい、そうです、私は学生です。, en: "Yes, that's right, I am a student.", de: "Ja, genau, ich bin Student."}
  - {ja: おはよう、トム。, en: "Good morning, Tom.", de: "Guten Morgen, Tom."}
  - {ja: ねえ、これは何？, en: "Hey, what is this?", de: "Hey, was ist das?"}
  - {ja: 私は、えー、学生です。, en: "I am a student.", de: "Ich bin Student."}
  - {ja: それと駐車場はありますか。, speaker: customer, en: "Also, is there a parking lot?", de: "Gibt es außerdem einen Parkplatz?"}
  - {ja: "ご覧いただくと分かるように、売上が落ちています。", speaker: A, en: "As you can see, the sales have dropped.", de: "Wie Sie sehen, ist der Umsatz gesunken."}
  - {ja: "最初に言っておくけど、これは命令じゃないから。", speaker: A, en: "Just so you know, this isn't an order.", de: "Nur vorab: Das ist kein Befehl."}
  - {ja: "でさ、部長が怒ったんだよ。", speaker: A, en: "And the department manager got angry.", de: "Und der Abteilungsleiter ist böse geworden."}
  - {ja: "田中さん、来月で辞めるらしいよ。", speaker: A, en: "Apparently Tanaka-san will quit next month.", de: "Tanaka-san kündigt anscheinend nächsten Monat."}
  - {ja: "今回ですね、新しい製品を出しました。", speaker: A, en: "We put out a new product this time.", de: "Wir haben diesmal ein neues Produkt herausgebracht."}
  - {ja: "こちらですね、重ね重ね失礼いたしました。", speaker: A, en: "Here it is, I apologize once again.", de: "Hier ist es, ich bitte nochmals um Entschuldigung."}
  - {ja: "あ、この下駄、鼻緒が緩んでます。", speaker: customer, en: "Oh, the strap of these wooden sandals has come loose.", de: "Oh, der Riemen dieser Holzsandalen hat sich gelockert."}
