version: 1
# What Japanese says of a thing or a state of affairs, and English and German of the person who has or feels it.
patterns:
  # Having things to do
  - {source: "(やる|する) ((なきゃ|なければ|ない と) (いける|なる) ない|べき)? (こと|事) (が|は|も) (まだ)? (多い|(たくさん|沢山|いっぱい|色々|いろいろ|山ほど) (ある|残る て いる)|山積み だ)", level: verb-phrase, head: 働く, cost: -0.5, marks: [progressive], en: は *have a lot to do +present, de: は *haben viel zu tun}
  - {source: "X:clause:plain:!past:!polite:!question (よう な)? (ケース|場合) (は|って|も) ある (の)? (だ|だろう)? か", level: verb-phrase, head: ある, cost: -0.5, marks: [question, embedding], en: "there *be cases where X:sub +question", de: "es *vor|kommen X:that +question +sein"}
  # Where somebody is for the day
  - {source: "(夏休み|冬休み|休暇|有給|有休|有給 休暇) (中)? だ", level: verb-phrase, head: 休む, cost: -0.1, en: [{target: が *be on vacation, when: &peers ["!clerk", "!customer"]}], de: [{target: が *haben Urlaub, when: *peers}]}
  - {source: "(育休|産休|育児 休暇) (中)? だ", level: verb-phrase, head: 休む, cost: -0.2, en: が *be on parental leave, de: が *sein in Elternzeit}
  - {source: "(外回り|外勤) (中)? だ", level: verb-phrase, head: 働く, cost: -0.2, en: が *be out visiting clients, de: が *sein im Außendienst}
  - {source: "(在宅 勤務|テレワーク|リモートワーク|リモート 勤務) (中)? だ", level: verb-phrase, head: 働く, cost: -0.5, en: が *work from home +progressive, de: が *arbeiten im Homeoffice}
  - {source: "(会議|打ち合わせ|ミーティング) (続き)? で (さ|ね)? <*-end>", level: verb-phrase, head: 働く, subject: speaker, cost: -0.1, en: [{target: が *be in meetings, when: *peers}], de: [{target: が *sein in Besprechungen, when: *peers}]}
  - {source: "X:root:@emotion/@status:!impersonal そう (だ)? ね <*-end>", level: verb-phrase, subject: hearer, cost: -0.3, marks: [conjecture], en: [{target: "_ *look X:adj", examples: &looks [[=忙しい], [=眠い], [=嬉しい], [=元気], [=幸せ], [=暇], [=辛い], [=眠たい]], when: *peers}], de: [{target: "_ *aus|sehen X:adj", examples: *looks, when: *peers}]}
  # A feeling and its cause
  - {source: "X:clause:stem:ability:!negative:!filled-が て (とても|大変|本当 に|誠 に)? ((嬉しく|うれしく) (思う|存じる) (て いる)?|光栄 (だ|に 思う))", level: verb-phrase, head: X, subject: speaker, cost: -0.6, marks: [first-person], en: "_ *be delighted X:that", de: "_ *freuen sich sehr X:that"}
  - {source: "X:clause:plain:!polite:!question こと を (とても|大変|本当 に|誠 に|心 から)? (嬉しく|うれしく|光栄 に) (思う|存じる) (て いる)?", level: verb-phrase, head: 嬉しい, cost: -0.6, marks: [embedding], en: "I *be delighted X:that", de: "ich *freuen mich sehr X:that"}
  - {source: "X:clause:stem:filled-が:verb:!negative:!quoting:!embedding て (嬉しい|うれしい)", level: verb-phrase, head: 嬉しい, cost: -0.5, marks: [embedding], en: "I *be glad X:that", de: "ich *freuen mich X:that"}
  - {source: "X:clause:stem:filled-が:verb:!negative:!quoting:!embedding て (とても|大変|本当 に|すごく) (嬉しい|うれしい)", level: verb-phrase, head: 嬉しい, cost: -0.5, marks: [embedding], en: "I *be very glad X:that", de: "ich *freuen mich sehr X:that"}
  - {source: "X:noun:!wh では ない て (本当 に)? (よかった|良かった) (です)?", level: verb-phrase, head: 嬉しい, cost: -0.6, en: "I *be glad it wasn't X:indef", de: "zum Glück es *sein X:nom:indef +negative +past"}
  - {source: "X:noun:@being が いる て くれる て (本当 に|とても)? (助かる|心強い|ありがたい) (た)?", level: verb-phrase, head: 嬉しい, cost: -0.9, en: I *be glad to have X, de: "zum Glück wir *haben X:acc"}
  - {source: "X:sentence:!opened:!joined:plain:!polite の では ない か (と|って) (少し|ちょっと)? (心配|不安) (だ|で (さ|ね)? <*-end>|に なる|する て いる)", level: verb-phrase, head: 心配する, cost: -0.7, marks: [embedding], en: "I *be afraid X:that:future", de: "ich *befürchten X:that"}
  - {source: "X:noun:!wh:!nominalised (が|は) (心配|不安) だ (よ|ね|な)? <*-end>", level: verb-phrase, head: 心配する, subject: speaker, cost: -0.2, en: [{target: "が *be worried about X:def", when: &own ["!question", "!clerk", "X:!@personal-pronoun"]}], de: [{target: "が *machen sich:dat <Sorgen +plural +bare> wegen X:def", when: *own}]}
  - {source: "X:noun:!wh:!nominalised (が|は) (少し|ちょっと) (心配|不安) だ (よ|ね|な)? <*-end>", level: verb-phrase, head: 心配する, subject: speaker, cost: -0.2, en: [{target: "が *be a little worried about X:def", when: *own}], de: [{target: "が *machen sich:dat etwas <Sorgen +plural +bare> wegen X:def", when: *own}]}
  - {source: "X:clause:plain:!polite:!question:!word (ところ|点) (が|は) (とても|すごく|特に|一番)? (好き だ|気 に 入る (て いる|た))", level: verb-phrase, head: 好む, cost: -0.6, marks: [embedding], en: "は *like the fact X:that", de: "は *mögen es X:that"}
  - {source: "X:clause:plain:!polite:!question:!word (ところ|点|こと) に (魅力 を 感じる|惹かれる|ひかれる)", level: verb-phrase, head: 好む, cost: -0.7, marks: [embedding], en: "は *like the fact X:that", de: "は *finden es reizvoll X:that"}
  - {source: "X:clause:plain:wish:!polite (の|気持ち) は (よく)? (分かる|わかる)", level: verb-phrase, head: X, subject: hearer, cost: -0.5, marks: [first-person], en: "I *understand X:that", de: "ich *verstehen X:that"}
  - {source: "(何|なに) を (言っ|話し) て いる (の)? か (が)? (さっぱり|全然|まったく|全く|よく)? (分かる|わかる) ない", cost: -0.6, en: "I don't understand what you mean", de: ["ich verstehe nicht, was Sie meinen", {target: "ich verstehe nicht, was du meinst", when: [informal]}]}
  - {source: "X:plain:verb:!past:!polite:!favour:!passive:!inanimate:!@happen (よう に|よう) (頑張ります|がんばります|努力 します|努力 いたします|頑張る (よ|ね|わ)|頑張る たい (と 思う)?)", level: verb-phrase, subject: speaker, cost: -0.4, marks: [intention], en: "_ *will do one's best X:to", de: "_ *bemühen sich X:to"}
  # What is done to the speaker
  - {source: "(降ろす|おろす|下ろす) れる (て しまう)? た", level: verb-phrase, head: 降りる, subject: speaker, cost: -0.4, marks: [past], en: [{target: が *be made to get off +past, when: [customer]}], de: [{target: が *müssen aussteigen +past, when: [customer]}]}
  - {source: "(怒る|叱る|しかる) れる", level: verb-phrase, head: 困る, cost: -0.3, marks: [passive], en: が *get told off (by に), de: が *bekommen Ärger (von に)}
  - {source: "X:noun:@interrogative/@quantifier/@information/@method/pronoun:!@being (を)? (聞く|尋ねる|質問 する) れる", level: verb-phrase, head: 尋ねる, cost: -0.3, marks: [passive], en: [{target: が *be asked X (by に), when: ["!clerk"]}], de: [{target: "が *werden (von に) nach X gefragt +sein", when: ["!clerk"]}]}
  - {source: "(そんな こと|そう|急 に) (を)? 言う れる て も (困る|ね|なあ)", level: verb-phrase, head: 困る, cost: -0.8, en: that *put me in a difficult position, de: das *bringen mich in Verlegenheit}
  - {source: "申し訳 ない (て (ね|さ)? <*-end>|思う て いる)", level: verb-phrase, head: 悩む, subject: speaker, cost: -0.5, en: が *feel very sorry, de: が *haben <ein schlecht~ Gewissen>}
  - {source: "覚える (こと|事) (が|は|も) (多い|(まだ)? (たくさん|いっぱい|色々|いろいろ|山ほど) ある)", level: verb-phrase, head: 働く, cost: -0.5, en: は *have a lot to learn, de: は *haben viel zu lernen}
  - {source: "X:plain:verb:!past:!polite:!negative (準備|用意|覚悟) (は|が|も)? (もう)? できる て いる", level: verb-phrase, cost: -0.6, en: "_ *be ready X:to", de: "_ *sein bereit X:to"}
  - {source: "X:noun:!wh:!@being (って|と いう|の) 気分 では ない", level: verb-phrase, head: 欲しい, cost: -0.5, marks: [negative], en: "は *be in the mood for X:bare +negative", de: "は *haben <Lust +bare> auf X:acc:bare +negative"}
  - {source: "X:clause:plain:verb:!polite:!question:!wish (よう な)? 気分 だ", level: verb-phrase, head: X, subject: speaker, cost: -0.5, marks: [first-person], en: "I *feel like X:sub", de: "ich *haben <das Gefühl> X:that"}
  - {source: "X:clause:plain:!polite:!question (の|こと) が 自慢 だ", level: verb-phrase, head: X, cost: -0.6, en: "_ *be proud X:that", de: "_ *sein stolz darauf X:that"}
  - {source: "X:clause:plain:verb:!polite:!past:!filled-が (の|こと) が Y:noun:@job:!wh だ", level: verb-phrase, head: Y, cost: -0.2, en: [{target: "it *be Y:def X:to", examples: &duties [["*", =仕事], ["*", =役目], ["*", =役割], ["*", =務め]]}], de: [{target: "es *sein Y:nom:def X:to", examples: *duties}]}
  - {source: "X:clause:plain:verb:!polite:!past:!filled-が (の|こと|方|ほう) が 先 だ", level: verb-phrase, head: X, subject: speaker, cost: -0.6, marks: [obligation], en: "_ first *need X:to", de: "_ *müssen zuerst X:inf"}
  - {source: "((それ|これ) (は|って|、))? X:clause:plain:verb:negative:!polite:!question の と (一緒|同じ) だ", level: verb-phrase, head: 同じ, cost: -0.5, marks: [embedding, impersonal], en: "it *be as if X:sub", de: "das *sein so, als ob X:sub"}
  - {source: "X:noun:@date/@weekday/@relative-time/@month:!wh が (期限|締め切り|締切|納期|期日) だ", level: verb-phrase, head: 終わる, cost: -0.5, marks: [inanimate], en: ["が *be due on X", {target: "が *be due X", when: ["X:adverbial"]}], de: ["が *sein an X fällig", {target: "が *sein X fällig", when: ["X:adverbial"]}]}
  - {source: "(まだ|あと|まだ あと) X:noun:counted:@duration:!wh (も|は)? ある", level: verb-phrase, head: 持つ, cost: -0.3, en: [{target: we still *have X, when: *peers}], de: [{target: "wir *haben noch X:acc", when: *peers}]}
  - {source: "(いくつか|何 点 か|少し|ちょっと)? (確認 し|ご確認 し|お聞き し|伺い|お伺い し) たい 点 が (いくつか|何 点 か)? ある", level: verb-phrase, head: ある, cost: -0.6, en: I *have a few questions, de: ich *haben ein paar Fragen}
  - {source: "X:noun:@travel/@job/@study/@ceremony:!wh で いる ない", level: verb-phrase, head: いる, cost: -0.4, marks: [sentient], en: ["が *be away at X:indef", {target: "が *be away on X:indef", when: ["X:@travel"]}], de: "が *sein wegen X:indef nicht da"}
  - {source: "X:noun:@person:!wh (は|って|、|<*-noun>|<*-pronoun>|<*-prefix>) (もう)? (いくつ|おいくつ|何歳) に なる (れる)? (た)?", level: verb-phrase, head: 年齢, cost: -0.6, marks: [wh, topic], en: how old X *be now, de: wie alt X *sein jetzt}
  - {source: "X:clause:plain:wish/obligation:takes-を:!past:!polite:!filled-を こと (は|が) Y:number:!wh (つ|点) <*-verb>", level: noun-phrase, head: こと, class: affair, tight: true, cost: -0.6, marks: [something, "!noun"], en: "Y:count *<thing> X:rel", de: "Y:count *<die Sache +bare> X:rel"}
  - {source: "X:stem:verb て (いただける|もらえる|くれる|くださる) の (は|が) (嬉しい|うれしい|ありがたい)", level: verb-phrase, subject: hearer, cost: -0.5, marks: [first-person], en: "I *be glad X:that", de: "ich *freuen mich X:that"}
  - {source: "(やる|する) (こと|事) が (多|あり) (すぎる|過ぎる)", level: verb-phrase, head: 働く, cost: -0.8, marks: [stative], en: は *have too much to do, de: は *haben zu viel zu tun}
  - {source: "X:noun:@food/@activity:!wh (って|の) 気分 (だ|<*-end>)", level: verb-phrase, head: 欲しい, cost: -0.5, en: "は *be in the mood for X:bare", de: "は *haben <Lust +bare> auf X:acc:bare"}
senses:
  - ja: 足りる
    pos: verb
    en: {target: "we *have enough が:bare", when: ["!clerk", "!customer", "!に"], examples: [=時間が, =お金が, =予算が, =資金が, =場所が]}
  - {ja: いる, pos: verb, en: {target: が *be there, examples: [personal-pronounが], when: ["!に"]}, de: {target: が *sein da, examples: [personal-pronounが], when: ["!に"]}}
tests:
  - {ja: "今回の旅行は少し不安です。", speaker: customer, en: "I am a little worried about this trip.", de: "Ich mache mir etwas Sorgen wegen dieser Reise."}
  - {ja: "来週から育休です。", speaker: A, en: "I will be on parental leave from next week.", de: "Ich bin ab nächster Woche in Elternzeit."}
  - {ja: "最近忙しそうだね。", speaker: A, en: "You look busy recently.", de: "Du siehst in letzter Zeit beschäftigt aus."}
  - {ja: "覚えることが多いですね。", speaker: A, en: "I have a lot to learn.", de: "Ich habe viel zu lernen."}
  - {ja: "途中の駅で降ろされたんです。", speaker: customer, en: "I was made to get off at the intermediate station.", de: "Ich musste am Zwischenhalt aussteigen."}
  - {ja: "始める準備はできています。", speaker: A, en: "We are ready to start.", de: "Wir sind bereit anzufangen."}
  - {ja: "この請求書、来週が期限なんですけど。", speaker: customer, en: "This invoice is due next week.", de: "Diese Rechnung ist nächste Woche fällig."}
  - {ja: "止めるのが君の仕事だ。", speaker: A, en: "It is your work to stop it.", de: "Es ist deine Arbeit, es zu stoppen."}
  - {ja: "来週は出張でいないんですよ。", speaker: A, en: "I will be away on a business trip next week.", de: "Nächste Woche bin ich wegen einer Geschäftsreise nicht da."}
  - {ja: "今日お話ししたいことは三つあります。", speaker: A, en: "There are three things I want to talk about today.", de: "Es gibt drei Sachen, über die ich heute sprechen möchte."}
  - {ja: "やることが多すぎます。", speaker: A, en: "I have too much to do.", de: "Ich habe zu viel zu tun."}
  - {ja: "私はラーメンの気分。", speaker: A, en: "I am in the mood for ramen.", de: "Ich habe Lust auf Ramen."}
