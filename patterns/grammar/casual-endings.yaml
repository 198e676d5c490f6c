version: 1
# How sentences end among colleagues: plain questions, thinking aloud, and quotations with no verb.
patterns:
  # A plain question about trying something invites the hearer.
  - {source: "X:stem:verb:!ability て (みる|見る) (かい)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.05, marks: [question, invitation], en: [{target: "_ *want X:to +question", when: &asked [question, informal, "!wh"]}], de: [{target: "_ *wollen X:inf +question", when: *asked}]}
  - {source: "やっ て みる <*-end>", level: verb-phrase, head: 試す, subject: hearer, cost: -0.9, marks: [question, invitation], en: [{target: "が *want to try を +question", when: *asked}], de: [{target: "が *wollen を versuchen +question", when: *asked}]}
  - {source: "(食べ|飲ん) て みる <*-end>", level: verb-phrase, head: 食べる, subject: hearer, cost: -0.5, marks: [question, invitation], en: [{target: "が *want to try を +question", when: *asked}], de: [{target: "が *wollen を probieren +question", when: *asked}]}
  # Other plain questions ask about the next step.
  - {source: "X:noun:!@time:!@being:!wh:!nominalised (は|、|の (方|ほう) は) どう (する|します) (か)? <*-end>", level: verb-phrase, head: する, cost: -0.3, marks: [question, wh, topic], en: [{target: "what we *shall do about X:def +question", when: &next-step [question, "!customer", "!clerk"]}], de: [{target: "wir *machen was mit X:def +question", when: *next-step}]}
  - {source: "X:noun:!@time:!@being:!wh:!nominalised (は|、|の (方|ほう) は) どう する う (か)? <*-end>", level: verb-phrase, head: する, cost: -0.3, marks: [question, wh, topic], en: [{target: "what we *shall do about X:def +question", when: &joint ["!customer", "!clerk"]}], de: [{target: "wir *machen was mit X:def +question", when: *joint}]}
  - {source: "どう する の (だ)? (か)? <*-end>", level: verb-phrase, head: する, cost: -0.05, marks: [question, wh, explanatory], en: [{target: "が *do what (about を) +future +question", when: *next-step}], de: [{target: "が *machen was (mit を) +question", when: *next-step}]}
  - {source: "X:irrealis:verb:transitive/@go/@leave/@ride/@work/@meet:@transfer/@ask/@handling/@conduct/@alter/@decide/@seek/@go/@leave/@ride/@begin-end:!@put:!progressive:!ability:!stative:!passive:!inanimate:!wish:!favour:!obligation:!change:!experience:!permission:!advice ない の (だ)? (か)? <*-end>", level: verb-phrase, cost: 0.3, marks: [question, negative, explanatory], en: [{target: "_ *be going X:to +negative +question", when: [question, informal, "!wh"]}], de: [{target: X +negative +question, when: [question, informal, "!wh"]}]}
  - source: "X:plain:verb:@transfer/@ask/@arrange/@make/@meet/@alter/@decide/@begin-end/@do/completive:transitive/@meet/completive:!@put:!polite:!past:!negative:!progressive:!ability:!stative:!passive:!inanimate:!wish:!favour:!obligation:!change:!experience:!permission:!advice:!intention:!conjecture:!copula:!outcome:!occasional の (か|かい)? <*-end>"
    level: verb-phrase
    cost: -0.2
    marks: [question, explanatory]
    en: [{target: "_ *be going X:to +question", when: [question, informal]}]
    de: [{target: X +question, when: [question, informal]}]
  - {source: "X:plain:verb:!past:!polite (気|つもり) (だ|な の (だ)?)? (か)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.2, marks: [question, intention], en: [{target: "_ *plan X:to +progressive +question", when: [question]}], de: [{target: "_ *wollen X:inf +question", when: [question]}]}
  # Whether something will come right is asked in the future.
  - source: "X:plain:verb:!question:!past:!progressive:!ability:!wish:!obligation:!conjecture:!advice:!permission:!experience:!intention:!request:!offer:!tagged:!first-person:!occasional:!outcome:!embedding:!hearsay:!causative:!change (の (だ)?)? (だろう)? か (ね)? <*-end>"
    level: verb-phrase
    cost: 0.25
    marks: [question]
    en: [{target: X +future +question, examples: [[=間に合う], [=届く], [=治る], [=直る], [=乾く], [=売れる], [=遅れる], [=解決する], [=役立つ], [=完成する], [=仕上がる], [=落ち着く], [=回復する], [=復旧する], [=受かる], [=間に合わせる]]}]
    de: X +question
  # The speaker makes up their mind.
  - {source: "X:volitional:verb:!polite う と <*-end>", level: verb-phrase, subject: speaker, cost: -0.3, marks: [intention], en: "_ *will X:inf", de: X mal +mid}
  - {source: "X:stem:verb て (きます|くる (ね|よ|わ)?) (ね)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.02, marks: [preparatory], en: [{target: "_ *will go and X:inf", when: &errand ["!question", "X:@trade/@seek/@perceive/@receive/@ask/@consume/@say/@make:transitive:!passive:!takes-は"]}], de: [{target: X kurz +mid, when: *errand}]}
  - {source: "X:irrealis/stem:verb (ない と|なきゃ) (まずい|やばい|ヤバい)", level: verb-phrase, cost: -0.4, marks: [obligation], en: "_ really *have X:to", de: "_ *müssen wirklich X:inf"}
  - {source: "X:plain/root (の だ)? (ってば|って ば) <*-end>", level: verb-phrase, cost: -0.3, en: really X +mid, de: doch X +mid}
  # んだよね tells the hearer something, and よな is said to oneself. After a bare act or advice it checks.
  - {source: "X:plain:!advice:!permission:!verb/past/negative/progressive/completive/ability/obligation/wish/stative/passive/change/@existence/@feel/@think/@know の だ (よね|よな|よねえ|よなあ) <*-end>", level: verb-phrase, cost: -0.1, marks: [explanatory], en: [{target: X, when: &told ["!question", "!clerk", "!customer", "X:!respectful"]}], de: [{target: X, when: *told}]}
  - {source: "X:plain:@feel/@emotion/wish/@know/@think/takes-は:!@exist:!@do:!@necessity:!respectful:!conjecture:!past の だ (よね|よな|よねえ|よなあ) <*-end>", level: verb-phrase, subject: speaker, cost: -0.15, marks: [explanatory], en: [{target: X, when: *told}], de: [{target: X, when: *told}]}
  # An order or a message that is passed on.
  - {source: "X:noun:@being が Y:clause:imperative/stem:verb:!polite:!filled-が (命令形|て くれ|て ほしい|て ください) (って|と の こと だ|だ って) (さ|よ)? <*-end>", level: verb-phrase, head: 言う, cost: -0.5, marks: [hearsay], en: "X:def *say Y:to", de: "X:def *bitten darum Y:to"}
  - {source: "(聞い た|聞く) (話|ところ) (だ と|で は|に よる と|に よれ ば) Y:sentence", level: opening-expression, cost: -0.6, en: ["from what I hear, Y", {target: Y, when: ["Y:hearsay"]}], de: ["wie ich höre, Y", {target: Y, when: ["Y:hearsay"]}]}
  - {source: "X:sentence:!opened:!joined:plain:!question (と いう|って いう|って) (話|ハナシ) (だ (よね|ね)|よね) <*-end>", cost: -0.5, marks: [tagged], en: "so X, right?", de: "also X, richtig?"}
  - {source: "X:plain:!polite (みたい な|的 な|って いう|って いう ね|と いう ね|って 感じ|みたい な 感じ (だ|で)) <*-end>", level: verb-phrase, cost: -0.1, en: X, de: X}
  # A request or a hope that stops before its verb.
  - {source: "X:stem:verb て (もらえる|いただける) ない (だろう)? (か|かな) (と|って) (思い まし て|思っ て)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.5, marks: [request, first-person], en: "I *wonder if you could X:inf +past +progressive", de: "_ *könnten vielleicht X:inf +question"}
  - {source: "X:conditional/stem:ability:!favour:!respectful (ば|たら) (な|なあ)? と (思い まし て|思っ て|思っ て いる て|思い まし て ね)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.5, marks: [wish, first-person], en: "I *hope X:sub:past +past +progressive", de: "ich *hoffen X:that +past"}
  - {source: "X:volitional:verb う (か|かな|かなあ)? (と|って) (思う|考える) (て いる)? て (さ|ね)? <*-end>", level: verb-phrase, subject: speaker, cost: -0.4, marks: [intention], en: "_ *think of X:ing +progressive", de: "_ *überlegen X:to"}
  - {source: "X:volitional:verb う (か|かな|かなあ)? って (思う|考える) (て いる)?", level: verb-phrase, cost: -0.1, marks: [intention], en: "_ *think of X:ing +progressive", de: "_ *überlegen X:to"}
  - {source: "X:plain:verb よう に なる て (ね|さ)? <*-end>", level: verb-phrase, cost: -0.2, marks: [change], en: now X +mid, de: inzwischen X +mid}
  - {source: "X:stem:verb たい と 思う よう に なる (た|て <*-end>)", level: verb-phrase, cost: -0.5, marks: [wish], en: "_ now *want X:to", de: "_ *möchten inzwischen X:inf"}
  - {source: "X:plain:verb:!past こと に なる (て しまう)? て (ね|さ)? <*-end>", level: verb-phrase, cost: -0.2, en: "_ *be going X:to", de: X +future}
  - {source: "X:plain:!polite (から|ため) (な の だ|な の) (よ|ね)? <*-end>", level: verb-phrase, cost: 0, marks: [because], en: "that *be because X", de: "das *liegen daran X:that"}
  - {source: "(これ|それ) (は|も) X:sentence:!opened:!joined:plain:!polite (から|ため) (だ|な の だ|な の) (よ|ね)? <*-end>", cost: -0.6, en: "that *be because X", de: "das *liegen daran X:that"}
  # そう as a predicate.
  - {source: "(みんな|皆|皆さん|誰 でも|誰 も が) そう だ", level: verb-phrase, head: 同じ, cost: -0.5, en: it *be the same for everyone, de: das *gehen allen so +sein}
  - {source: "X:noun:!wh:!@time も Y:adverbial:@time (は)? そう だ", level: verb-phrase, head: 同じ, cost: -0.5, en: it *be the same for X Y, de: bei X es *sein Y genauso}
  - {source: "X:noun:!wh:!@time:!nominalised も そう だ", level: verb-phrase, head: 同じ, cost: -0.3, en: it *be the same for X, de: bei X es *sein genauso}
  - {source: "(<start-*>|、) (実際|本当|現実|実 は) (は|に は)? そう (では|でも) ない", level: verb-phrase, head: 違う, cost: -0.5, marks: [negative], en: that actually *be the case +negative, de: in Wirklichkeit das *stimmen +negative}
  # What kind of turn follows.
  - {source: "(<start-*>|、) (一つ|ひとつ|1 つ|一 点|1 点|ちょっと|少し)? (質問|ご質問) (な の)? だ (が|けど) 、 Y", level: opening-expression, cost: -0.7, en: 'I have a question^":" Y +lead', de: 'eine Frage^":" Y +lead'}
  - {source: "(<start-*>|、) (一つ|ひとつ|1 つ|一 点|1 点|ちょっと|少し)? (提案|ご提案) (な の)? だ (が|けど) 、 Y", level: opening-expression, cost: -0.7, en: 'I have a suggestion^":" Y +lead', de: 'ein Vorschlag^":" Y +lead'}
  - {source: "(<start-*>|、) (一つ|ひとつ|1 つ|一 点|1 点|ちょっと|少し)? お願い な の だ (が|けど) 、 Y", level: opening-expression, cost: -0.7, en: 'I have a favor to ask^":" Y +lead', de: 'eine Bitte^":" Y +lead'}
  - {source: "(困っ た|残念 な|あいにく な|悪い|まずい) こと に Y:sentence:!@become", level: simple-sentence, cost: -0.6, en: unfortunately Y, de: leider Y}
  - {source: "(ありがたい|嬉しい|うれしい|幸い な|幸運 な) こと に Y:sentence", level: simple-sentence, cost: -0.6, en: fortunately Y, de: zum Glück Y}
  - {source: "(<start-*>|、|<conjunction-*>) (驚い た|意外 な|不思議 な) こと に Y:sentence", level: simple-sentence, cost: -0.6, en: surprisingly Y, de: erstaunlicherweise Y}
  # What the speaker had believed, and asks to have confirmed.
  - {source: "X:sentence:!opened:!joined:plain:!polite の では ない (だ)? た (の|か|っけ)? <*-end>", level: verb-phrase, head: X, cost: -0.6, marks: [question, tagged, first-person], en: [{target: "I *think X:sub:past +past +statement", when: &doubted [question, "!wh"]}], de: [{target: "ich *denken X:that +past +statement", when: *doubted}]}
  - {source: "X:sentence:!opened:!joined:plain/root と (考え|思っ|理解 し) て (いい|よろしい|大丈夫 な) の だ (よね|ね) <*-end>", cost: -0.6, marks: [tagged], en: "so X, right?", de: "also X, richtig?"}
  - {source: "X:plain:wish:!first-person:!polite (と いう|って) こと (だ (ね|よね)|ね) <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [explanatory, tagged], en: "so X, right? +lead", de: "also X, richtig? +mid"}
  - {source: "X:sentence:!opened:!joined:plain:!polite (と いう|って) こと に なる (ね|よね) <*-end>", cost: -0.4, marks: [tagged], en: "that means X:that", de: "das heißt X:that"}
  - {source: "X:plain:progressive/past:@say:!passive:!negative (だろう|でしょ|だろ) <*-end>", level: verb-phrase, cost: -0.25, marks: [tagged], en: [{target: "X, remember?", when: &scolding [informal, "!wh"]}], de: [{target: doch X +mid, when: *scolding}]}
  - {source: "X:sentence:!opened:!joined:!expression:wh:plain:!polite か (が 問題)? だ (ね|よね|な) <*-end>", cost: -0.5, en: "<the question> *be X:whether +statement", de: "<die Frage +definite> *sein X:whether +statement"}
  - {source: "よく X:clause:plain:past:verb:ability/@know/@seek:!polite/verb:!negative:!filled-が:!topic:!progressive (ね|な|わ ね) <*-end>", level: verb-phrase, head: X, subject: hearer, cost: -0.6, marks: [first-person], en: "I *be impressed X:that", de: "ich *sein beeindruckt X:that"}
  - {source: "(どう か|どうか) (する|なさる|する れる) た (の|の だ)? (か)? <*-end>", cost: -0.6, marks: [question], en: is something wrong +question, de: ist etwas passiert +question}
  - {source: "(何 か|なに か) X:noun:!wh:!pronoun でも ある", level: verb-phrase, head: ある, cost: -0.7, en: "there *be X:indef or something", de: "es *geben vielleicht X:acc:indef"}
  - {source: "X:sentence:!opened:!joined:plain:!polite (って いう|と いう|って) の も ある", level: verb-phrase, head: X, cost: -0.5, marks: [aside], en: "besides, X +lead", de: außerdem X}
  - {source: "X:sentence:!opened:!joined:plain:!polite (って いう|と いう) の が (正直 な ところ|本音) だ", level: verb-phrase, head: X, cost: -0.7, en: "to be honest, X +lead", de: ehrlich gesagt X}
  - {source: "X:sentence:!opened:!joined:plain:!polite から では ない (の|か|かな|だろう か)? <*-end>", cost: -0.5, marks: [question], en: [{target: "isn't it because X +question", when: &guessed [question]}], de: [{target: "liegt das nicht daran X:that +question", when: *guessed}]}
  - {source: "X:plain:progressive:!past:!polite つもり だ", level: verb-phrase, subject: speaker, cost: -0.3, marks: [first-person], en: "I *think X:sub", de: "ich *denken X:that"}
  - {source: "X:stem:verb:@go/@leave/@begin-end/@consume/@work/@live/@do/@ride:!polite:!passive:!ability (て て|て い て) (よ|ね)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, marks: [request], en: [{target: X +imperative, when: &meanwhile [informal, "X:@go/@begin-end/@consume/@ride"]}], de: [{target: schon mal X +imperative +mid, when: *meanwhile}]}
  # A plain verb with か makes up the speaker's mind aloud.
  - {source: "X:plain:verb:@go/@leave/@begin-end/@consume/@do/@think/@work/attempt:!stative:!polite:!past:!progressive:!negative:!ability:!question:!wish:!favour:!obligation:!conjecture:!passive:!explanatory:!advice:!permission:!experience:transitive/@go/@leave/@work か <*-end>", level: verb-phrase, subject: speaker, cost: -0.05, marks: [offer, question], en: [{target: "_ *shall X:inf +question", when: &musing [informal, "!wh"]}], de: [{target: "_ *sollen X:inf +question", when: *musing}]}
  - {source: "X:sentence:!opened:!joined:complex:plain:!polite (の だ って|ん だって) (さ|よ)? <*-end>", level: verb-phrase, head: X, cost: -0.3, marks: [hearsay], en: "apparently, X +lead", de: anscheinend X}
  - {source: "X:conditional/stem:verb:transitive:!ability:!favour:!negative:!passive:!progressive (ば|たら) いい のに (ね|なあ)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.2, marks: [advice], en: "_ *could just X:inf", de: "_ *könnten doch einfach X:inf"}
  - {source: "X:plain:!polite (くせに|くせ に|癖 に) (ね|さ)? <*-end>", level: verb-phrase, cost: -0.3, en: and yet X +lead, de: dabei X}
  - {source: "X:stem:verb たい なる て くる (た)?", level: verb-phrase, cases: {が: は}, cost: -0.4, marks: [wish], en: "_ *start to want X:to +progressive", de: "_ *möchten langsam X:inf"}
  - {source: "X:plain:verb:!past:!polite (の|ん) (でし|だっ) た (よね|ね) <*-end>", level: verb-phrase, cost: -0.4, marks: [tagged, explanatory], en: "X, right?", de: "doch X, oder? +mid"}
  - {source: "X:plain:verb:ability:!past:!polite よう に なる たい", level: verb-phrase, subject: speaker, cost: -0.3, marks: [wish], en: "_ *want X:to", de: "_ *möchten X:inf"}
tests:
  - {ja: "今日中に決めないとまずいな。", speaker: A, en: "We really have to decide by the end of today.", de: "Wir müssen uns noch heute wirklich entscheiden."}
  - {ja: "この店に行ってみる？", speaker: A, en: "Do you want to go to this shop?", de: "Willst du zu diesem Geschäft gehen?"}
  - {ja: "ご相談できればと思いまして。", speaker: A, en: "I was hoping I could discuss it with you.", de: "Ich habe gehofft, dass ich das mit Ihnen besprechen kann."}
  - {ja: "一つ質問なんですが、会場はどこですか？", speaker: A, en: "I have a question: where is the venue?", de: "Eine Frage: Wo ist der Veranstaltungsort?"}
  - {ja: "困ったことに、プリンターが壊れたんです。", speaker: A, en: "Unfortunately the printer broke.", de: "Leider ist der Drucker kaputtgegangen."}
  - {ja: "会議は明日じゃなかったっけ？", speaker: A, en: "Wasn't the meeting tomorrow?", de: "War die Besprechung nicht morgen?"}
  - {ja: "値段が高いからじゃない？", speaker: A, en: "Isn't it because the price is high?", de: "Liegt das nicht daran, dass der Preis hoch ist?"}
  - {ja: "食事はどうします？", speaker: A, en: "What shall we do about the meal?", de: "Was machen wir mit dem Essen?"}
  - {ja: "彼はパソコンを返品するの？", speaker: A, en: "Is he going to return a computer?", de: "Gibt er einen Computer zurück?"}
