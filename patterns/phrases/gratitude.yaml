version: 1
# Thanks and apologies that say what they are for.
patterns:
  # Thanks after something that no other pattern joins to it.
  - {source: 有り難う (ございます|ございました), cost: 0.3, en: thank you, de: vielen Dank}
  - {source: "X:stem:verb:honorific (いただき|いただい て|いただきまし て|頂き|頂い て|くださり|くださっ て|くださいまし て|下さり)", level: verb-phrase, subject: hearer, cost: 0.7, marks: [thanked], en: X, de: X +past}
  - {source: "X:stem:verb:!humble て (くれ て|くださっ て|くださり|くださいまし て|いただき|いただい て|いただきまし て|頂き|頂い て|頂きまし て|下さり|下さっ て) <*-interjection>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [thanked], en: X, de: X +past}
  - {source: "X:bare/honorific:bare/stem (くださっ て|くださり|くださいまし て|いただき|いただい て|いただきまし て|頂き|頂い て|頂きまし て|下さり|下さっ て) <*-interjection>", level: verb-phrase, subject: hearer, cost: -0.3, marks: [thanked], en: X, de: X +past}
  - {source: "X:stem:verb て (くださり|くださいまし て|いただき|いただきまし て|頂き|頂きまし て|下さり) (誠に|本当 に|どうも) <*-interjection>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [thanked], en: X, de: X +past}
  - {source: "(本日 は|今日 は|この 度 は|このたび は)? (お忙しい|ご多忙 の|ご多用 の|忙しい) (中|ところ|の に|のに) (を|に も かかわら ず)? X:clause:thanked (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1.6, en: "thank you for taking the time X:to", de: ['vielen "Dank, dass Sie sich die Zeit genommen haben" X:present:to', {target: '"danke, dass du dir die Zeit genommen hast" X:present:to', when: [informal]}]}
  - {source: "(本日 は|今日 は|この 度 は|このたび は)? (お忙しい|ご多忙 の|ご多用 の|忙しい)? (中|ところ|の に)? (を|に も かかわら ず)? (わざわざ)? (貴重 な)? (お時間|時間) (を)? (作っ て|取っ て|とっ て|割い て|お取り) (いただき|いただい て|いただきまし て|頂き|くださり|くださっ て|くれ て) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1, en: thank you for taking the time, de: ["vielen Dank, dass Sie sich die Zeit genommen haben", {target: "danke, dass du dir die Zeit genommen hast", when: [informal]}]}
  - {source: "(こちら こそ)? (本日 は|今日 は)? (遠い ところ|遠路 はるばる|遠方 から|わざわざ|弊社 まで|こちら まで) (を)? (わざわざ)? (お越し|ご足労|おいで|来 て) (いただき|いただい て|いただきまし て|くださり|くださっ て|くれ て) ((どうも|本当に|誠に)? 有り難う (ございます|ございました)?|恐縮 だ|恐れ入る|<*-end>)", cost: -1.2, en: thank you for coming all this way, de: ["vielen Dank, dass Sie den Weg auf sich genommen haben", {target: "danke, dass du extra gekommen bist", when: [informal]}]}
  - {source: ご足労 (いただき|いただきまし て|を おかけ し て) (恐縮 だ|恐れ入る|すみません|申し訳 ある ない), cost: -1, en: thank you for coming all this way, de: "vielen Dank, dass Sie den Weg auf sich genommen haben"}
  - {source: "(お誘い|ご招待|お招き) (を)? (に あずかり|に 預かり|いただき|いただきまし て|くださり)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.6, en: thank you for the invitation, de: vielen Dank für die Einladung}
  - {source: "ご指摘 (を)? (いただき|いただきまし て|くださり)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1.1, en: thank you for pointing that out, de: vielen Dank für den Hinweis}
  - {source: "(早速 の|さっそく の|迅速 な|早々 の|早速) (ご返信|お返事|ご連絡|ご回答|ご対応) (を)? (いただき|いただきまし て|くださり)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1.2, en: thank you for your quick response, de: vielen Dank für die schnelle Rückmeldung}
  - {source: "(相談 に 乗っ て|アドバイス (を)? し て) (くれ て|いただき|いただい て|くださっ て|くださり) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1.2, en: thank you for the advice, de: danke für den Rat}
  - {source: "(心配 し て|ご心配|気 に かけ て|気 を 使っ て|気遣っ て) (くれ て|いただき|いただい て|くださっ て|くださり) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1.2, en: thank you for your concern, de: danke der Nachfrage}
  - {source: "ご協力 (を)? (いただき|いただきまし て|くださり)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.6, en: thank you for your cooperation, de: vielen Dank für Ihre Mithilfe}
  - {source: "待た せ ちゃっ て (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.4, en: sorry to have kept you waiting, de: [entschuldigen Sie die Wartezeit, {target: entschuldige die Wartezeit, when: [informal]}]}
  - {source: "(急 な|突然 の) (お願い|ご依頼|話) (に も かかわら ず|な のに) (ご対応 いただき|対応 し て いただき)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1.2, en: thank you for helping at such short notice, de: vielen Dank für die kurzfristige Hilfe}
  - {source: "(改めて|あらためて|重ねて|重ねがさね) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.6, en: thank you again, de: nochmals vielen Dank}
  - {source: "(今 まで|これ まで|長い 間) (いろいろ (と)?)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.6, en: thank you for everything, de: vielen Dank für alles}
  - {source: "(その 節|先日|この 間|前回) は (大変|どうも|いろいろ (と)?)? お世話 に なる た", cost: -0.8, en: thank you for your help the other day, de: vielen Dank für Ihre Hilfe neulich}
  - {source: "(いつも|日頃|平素) (より|から|は)? (大変|本当 に)? お世話 に なっ て いる", cost: -0.2, en: thank you for your continued support, de: vielen Dank für die gute Zusammenarbeit}
  - {source: "(いつも)? X:noun:@kin/@personal-name が (いつも)? (大変)? お世話 に なっ て いる", cost: -0.6, en: thank you for all you do for X, de: "vielen Dank für alles, was Sie für X:acc tun"}
  - {source: "(長旅|ご出張|出張) (で)? (お疲れ様|お疲れさま) (です|でした)?", cost: -1, en: [{target: you must be tired after your trip, when: ["!question"]}], de: [{target: Sie sind sicher müde von der Reise, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (皆さん|みなさん|皆様|みんな) (今日 は|本日 は)? (お疲れ様|お疲れさま|お疲れ) (です|でした)? (<*-end>|、)", cost: -1, en: [{target: thank you all for your hard work, when: ["!question"]}], de: [{target: vielen Dank Ihnen allen, when: ["!question"]}, {target: "gute Arbeit, Leute", when: ["!question", informal]}]}
  - {source: "お礼 を (言う|申し上げる|言い たい) の は (こちら|(私|僕|俺|わたし)) (の 方|の ほう)? だ (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -1, en: [{target: I'm the one who should thank you, when: ["!question"]}], de: [{target: ich habe zu danken, when: ["!question"]}]}
  - {source: "((気 に 入っ て|喜ん で) (いただけ て|もらえ て|くれ て)|お口 に 合っ (て|た よう で)) (よかっ た|嬉しい|うれしい|何より だ) (です)?", cost: -1, en: [{target: I'm glad you like it, when: ["!question"]}], de: [{target: "es freut mich, dass es Ihnen gefällt", when: ["!question"]}, {target: "schön, dass es dir gefällt", when: ["!question", informal]}]}
  - {source: "(ご理解|分かっ て|わかっ て) (いただけ て|もらえ て|くれ て) (よかっ た|嬉しい|うれしい|何より だ) (です)?", cost: -1, en: [{target: I'm glad you understand, when: ["!question"]}], de: [{target: danke für Ihr Verständnis, when: ["!question"]}, {target: "schön, dass du das verstehst", when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (お怪我|おけが|けが|怪我) が なく て (何より だ|よかっ た) (た|です)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -1, en: [{target: I'm glad nobody was hurt, when: ["!question"]}], de: [{target: "gut, dass niemand verletzt wurde", when: ["!question"]}]}
  - {source: "(お忙しい|忙しい) (の に|のに) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1, en: thank you for taking the time, de: ["vielen Dank, dass Sie sich die Zeit genommen haben", {target: "danke, dass du dir die Zeit genommen hast", when: [informal]}]}
  - {source: "(お声 がけ|お声がけ|お声 掛け|お声かけ|声 を かけ て) (いただき|いただい て|くださり|くださっ て|くれ て) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1.4, en: thank you for thinking of me, de: ["vielen Dank, dass Sie an mich gedacht haben", {target: "danke, dass du an mich gedacht hast", when: [informal]}]}
  - {source: "X:noun:@occasion/@affair/@plan/@speech/@job (を)? (いただき|いただきまし て|くださり|頂き|与え て いただき) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.5, en: "thank you for X:def", de: "vielen Dank für X:def"}

  # Apologies.
  - {source: "X:clause:stem:verb:!linking:!ability:!negative:!progressive:!filled-が:!topic:!stative:!change:!passive:!future:!favour て (本当 に|大変)? (ごめん|ごめんなさい|すみません|すいません|申し訳 ある ない|悪かっ た|すまない|すまん) (でした|た|ね)?", subject: speaker, cost: -0.9, en: "sorry for X:ing", de: "es tut mir leid X:past:that"}
  - {source: "X:clause:negative:ability/@go/@know/@perceive/@say:!filled-が:!topic て (本当 に)? (ごめん|ごめんなさい|すみません|すいません|申し訳 ある ない) (でした)?", subject: speaker, cost: -0.6, en: "I'm sorry X:past:that", de: "es tut mir leid X:past:that"}
  - {source: "(お忙しい|忙しい) (の に|のに) (本当 に)? (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.2, en: sorry to bother you when you're busy, de: [entschuldigen Sie die Störung, {target: entschuldige die Störung, when: [informal]}]}
  - {source: "(ご心配|心配) (を)? (おかけして|お掛けして|かけ て) (しまい|しまっ て)? (大変|本当 に|誠に)? (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.2, en: I'm sorry to have worried you, de: ["es tut mir leid, dass ich Ihnen Sorgen gemacht habe", {target: "tut mir leid, dass ich dir Sorgen gemacht habe", when: [informal]}]}
  - {source: "(何度 も|何回 も) (聞い|お聞き し|質問 し) て (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.2, en: sorry to keep asking, de: ["entschuldigen Sie, dass ich so oft frage", {target: "entschuldige, dass ich so oft frage", when: [informal]}]}
  - {source: "(うるさく|騒がしく) し て (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.2, en: sorry about the noise, de: [entschuldigen Sie den Lärm, {target: entschuldige den Lärm, when: [informal]}]}
  - {source: "(先ほど|さきほど|さっき) は (大変|どうも)? (失礼 する た|(すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?)", cost: -0.9, en: I'm sorry about earlier, de: [entschuldigen Sie wegen vorhin, {target: entschuldige wegen vorhin, when: [informal]}]}
  - {source: "(先日|この 間|この 前) は (大変|どうも)? (失礼 する た|(すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?)", cost: -0.9, en: I'm sorry about the other day, de: [entschuldigen Sie wegen neulich, {target: entschuldige wegen neulich, when: [informal]}]}
  - {source: "(この 度|このたび|今回) は (大変|誠に|本当 に)? (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1, en: I'm very sorry about this, de: das tut mir sehr leid}
  - {source: "(お忙しい|ご多忙 の|お取り込み) (ところ|中) (を)? (大変|誠に)? (失礼 する|恐れ入る|恐縮 だ) (<*-end>|、)", cost: -0.9, en: sorry to bother you when you're busy, de: entschuldigen Sie die Störung}
  - {source: "(お忙しい|ご多忙 の|お取り込み) (ところ|中) (を)? (大変|誠に)? (失礼 する|恐れ入る|恐縮 だ|申し訳 ある ない|すみません) (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "sorry to bother you, but Y +lead", de: "entschuldigen Sie die Störung, aber Y +lead"}
  - {source: "(話 の 腰 を 折っ て|割り込ん で|口 を 挟ん で|遮っ て) (しまっ て)? (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.1, en: sorry to interrupt, de: [entschuldigen Sie die Unterbrechung, {target: entschuldige die Unterbrechung, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (話 の|お話 の)? 途中 (だ|で すみません|で 申し訳 ない) (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -0.6, en: "sorry to interrupt, but Y +lead", de: "entschuldigen Sie die Unterbrechung, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (勝手 な|無理 な|厚かましい|不躾 な) お願い (で (大変)? (恐縮 だ|申し訳 ある ない|すみません)|な の だ|だ) (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "I know it's a lot to ask, but Y +lead", de: "ich weiß, es ist viel verlangt, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (私事|わたくしごと|個人 的 な こと) (で (大変)? (恐縮 だ|申し訳 ある ない|すみません)|な の だ|だ) (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "on a personal note, Y +lead", de: '"in eigener Sache:" Y +lead'}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (いろいろ|何かと|色々)? (と)? (ご迷惑|ご不便|ご面倒) (を)? (おかけ|お掛け) する (こと も ある)? (か)? と (は)? 思う (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1.2, en: "I apologize for any inconvenience, and Y +lead", de: "ich bitte schon jetzt um Nachsicht, und Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (まだ)? (分から ない|わから ない|不慣れ な|至ら ない) (こと|点) (ばかり だ|だらけ だ|も 多い|も ある) (か と 思う|と 思う)? (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1.2, en: "I still have a lot to learn, but Y +lead", de: "ich muss noch viel lernen, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (大変)? 遅く なり まし た (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -0.6, en: "this is a little late, but Y +lead", de: "etwas verspätet, aber Y +lead"}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|、) (ご期待|ご希望|ご要望) に (沿え|添え) ず <*-end>, cost: -0.6, en: [{target: I'm sorry we couldn't meet your expectations, when: ["!question"]}], de: [{target: "es tut mir leid, dass wir Ihre Erwartungen nicht erfüllen konnten", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (それ は|それ だけ は|そこ は|どうか)? (ご勘弁|勘弁 し て) (ください|下さい|いただけ ない か) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? <*-end>", cost: -0.9, en: "please, anything but that +statement", de: "bitte, nur das nicht +statement"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (それ じゃ|それ では|それ は|なんか|なんだか)? 悪い (です)? よ (<*-end>|、)", cost: -0.6, en: [{target: I couldn't ask you to do that, when: [after-offer, "!question"]}], de: [{target: das kann ich doch nicht annehmen, when: [after-offer, "!question"]}]}

  # すみません as thanks.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (すみません|すいません) 、 (どうも)? 有り難う ございます <*-end>", cost: -0.9, en: [{target: thank you very much, when: ["!question"]}], de: [{target: vielen Dank, when: ["!question"]}]}
  - {source: "(本日 は|今日 は)? (遠い ところ|遠く から|遠方 から|遠路 はるばる) (を)? (わざわざ)? (どうも)? ありがとう (ござる (た)?)?", cost: -0.9, en: thank you for coming all this way, de: "danke, dass Sie den weiten Weg auf sich genommen haben"}

tests:
  - {ja: 地図を送っていただきありがとうございます。, speaker: A, en: "Thank you for sending a map.", de: "Vielen Dank, dass Sie eine Karte geschickt haben."}
  - {ja: ご指摘ありがとうございます。, speaker: A, en: "Thank you for pointing that out.", de: "Vielen Dank für den Hinweis."}
  - {ja: ご心配をおかけして申し訳ありませんでした。, speaker: A, en: "I'm sorry to have worried you.", de: "Es tut mir leid, dass ich Ihnen Sorgen gemacht habe."}
  - {ja: いつも大変お世話になっております。, speaker: A, en: "Thank you for your continued support.", de: "Vielen Dank für die gute Zusammenarbeit."}
