version: 1
# What the speaker can imagine, dares, regrets or is grateful for, said of a whole clause.
patterns:
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question と (は|も) (とても|どうしても)? (思う える|思える|考える られる) ない", level: verb-phrase, head: 思う, cost: -0.6, marks: [negative, embedding], en: "I *can imagine X:that +negative", de: "ich *können mir nicht vorstellen X:that"}
  - {source: "X:noun:@being:!wh に は Y:sentence:!opened:!joined:plain:!polite:!question:filled-が と (は|も) (とても|どうしても)? (思う える|思える|考える られる) ない", level: verb-phrase, head: 思う, cost: -0.6, marks: [negative, embedding], en: "X *can imagine Y:that +negative", de: "X *können sich:dat nicht vorstellen Y:that"}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question:!offer (なんて (思う|思っ て いる)|(と は|なんて) (夢 に も (思う|思っ て いる)|思っ て も (みる|いる))) ない た", level: verb-phrase, head: 思う, cost: -0.6, marks: [negative, past, embedding], en: ["I never *think X:sub:past +past", {target: "I never *think X:sub:future +past", when: ["X:verb:!past:!progressive:!ability:!@exist"]}], de: "ich *denken nie X:that +past +subjunctive"}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question:!offer と は (思う|思っ て いる) ない た", level: verb-phrase, head: 思う, cost: -0.6, marks: [negative, past, embedding], en: ["I *think X:sub:past +past +negative", {target: "I *think X:sub:future +past +negative", when: ["X:verb:!past:!progressive:!ability:!obligation:!@exist"]}], de: "ich *denken nicht X:that +past +subjunctive"}
  - {source: "X:volitional:verb:!polite う と (は|も) 思う (て いる)? ない", level: verb-phrase, cost: -0.5, marks: [negative, intention], en: "_ *want X:to +negative", de: "_ *wollen X:inf +negative"}
  - {source: "X:stem:verb:!delegated たい と (は|も)? 思う (て いる)? ない", level: verb-phrase, cases: {が: は}, cost: -0.3, marks: [negative, wish], en: "_ *want X:to +negative", de: "_ *wollen X:inf +negative"}
  - {source: "X:plain:verb:!past:!polite:!negative (気|つもり) (は|って|、)? ない (だろう)? (か|かな|かしら|<*-end>)", level: verb-phrase, subject: hearer, cost: -0.4, marks: [question, invitation], en: [{target: "_ *would be interested in X:ing +question", when: &sounded [question, "!wh"]}], de: [{target: "_ *hätten <Interesse +bare> X:to +question", when: *sounded}]}
  - {source: "X:plain:verb:!past:!polite 自信 (が|は|も)? (あまり|全然)? ない", level: verb-phrase, subject: speaker, cost: -0.4, marks: [negative], en: "_ *be confident X:that +negative", de: "_ *sein sicher X:that +negative"}
  - {source: "X:plain:verb:!past:!polite 自信 (が|は|も)? ある", level: verb-phrase, cost: -0.3, en: "_ *be confident X:that", de: "_ *sein zuversichtlich X:that"}
  - {source: "X:stem:verb たい の は (山々|やまやま) だ", level: verb-phrase, subject: speaker, cost: -0.6, marks: [wish], en: "_ *would love X:to", de: "_ *würden wirklich gern X:inf"}
  - {source: "X:stem:verb:!negative て (も|おい て も|おい て) (損|損 は) ない", level: verb-phrase, cost: -0.5, marks: [negative], en: "it *can hurt X:to +negative", de: "es *können nicht schaden X:to"}
  - {source: "X:stem/irrealis:verb (たって|た って|た ところ で|て も) (しょうがない|仕方 (が)? ない|しかたない|無駄 だ|意味 (が)? ない|始まる ない)", level: verb-phrase, cost: -0.5, marks: [negative], en: "there *be no point in X:ing", de: "es *bringen nichts X:to"}
  - {source: "(心配|気 に) する (こと|必要) (は|なんて) (何 も|なにも) ない", level: verb-phrase, head: ある, cost: -0.6, en: there *be nothing to worry about, de: es *geben keinen Grund zur Sorge}
  - {source: "X:plain:verb:!past:!polite:!negative しか ない (かな|かなあ|ね|な|だろう (ね|な)?|よね) <*-end>", level: verb-phrase, subject: speaker, cost: -0.2, marks: [obligation, first-person], en: [{target: "_ *will just have X:to +statement", when: &resigned ["!clerk", "!customer", "!wh"]}], de: [{target: "_ *müssen wohl X:inf +statement", when: *resigned}]}
  - source: "X:plain:verb:!past:!polite:!negative しか ない (の)? (だ|だろう)? か <*-end>"
    level: verb-phrase
    subject: speaker
    cost: -0.2
    marks: [obligation, tagged]
    en: ["_ really *have X:to +question", {target: "_ *will just have X:to +statement", when: [informal]}]
    de: ["_ *müssen wirklich X:inf +question", {target: "_ *müssen wohl X:inf +statement", when: [informal]}]
  - {source: "X:stem/conditional:verb (たら|ば) いい (の)? では ない (か|の)? <*-end>", level: verb-phrase, subject: hearer, cost: -0.3, marks: [advice, tagged], en: [{target: "_ *could just X:inf, right?", when: &urged ["!wh", "X:!negative:!@exist:!@change/transitive:!ability"]}], de: [{target: "_ *könnten doch einfach X:inf, oder?", when: *urged}]}
  # Thanks and apologies
  - {source: "X:clause:stem:verb:!negative:!filled-が て (くれ|くださっ|いただい|いただき|くださり) (て)? (本当 に|心 から|とても)? 感謝 (する|し て いる|申し上げる)", level: verb-phrase, head: X, subject: hearer, cost: -0.7, marks: [first-person], en: "I *be grateful X:past:that", de: "ich *sein dankbar X:past:that"}
  - {source: "X:noun:!wh を (くれ|くださっ|いただい|いただき|くださり) (て)? (本当 に|心 から|とても)? 感謝 (する|し て いる|申し上げる)", level: verb-phrase, head: 感謝する, cost: -0.7, en: "I *be grateful for X:def", de: "ich *sein dankbar für X:acc:def"}
  - {source: "X:clause:stem:verb:!polite:!filled-が:!progressive:!ability て (本当 に)? (悪かっ|すまなかっ|申し訳 なかっ) た (ね|な|よ|わ|です)? <*-end>", head: X, subject: speaker, cost: -0.7, en: "I'm sorry X:past:that", de: "tut mir leid X:past:that"}
  # What a presenter dwells on.
  - {source: "(特に|ここ で)? (注目|ご注目) (し)? (て)? (いただき たい|ほしい|もらい たい) (の|点) は X:noun:!wh だ", level: verb-phrase, head: 見る, cost: -0.8, en: "I *would like to draw your attention to X:def", de: "ich *möchten Sie auf X:acc:def hinweisen"}
  - {source: "(ここ で)? (忘れ て は (なら|いけ) ない|覚え て おい て (ほしい|いただき たい)) (の|こと) は X:sentence:!opened:!joined:plain (と いう)? こと だ", level: verb-phrase, head: 忘れる, cost: -0.9, en: "we *must forget X:that +negative", de: "wir *dürfen nicht vergessen X:that"}
  - {source: "X:noun:!wh:!nominalised:!@being は Y:sentence:!opened:!joined:plain:!polite (と いう)? (こと|点|ところ) に ある", level: verb-phrase, head: こと, cost: -0.6, marks: [topic], en: "X:def *be Y:that", de: "X:def *liegen darin Y:that"}
  - {source: "X:sentence:!opened:!joined:!expression:question 不思議 に 思う れる", level: verb-phrase, head: 思う, subject: hearer, cost: -0.6, marks: [respectful, embedding], en: "が *wonder X:whether", de: "が *fragen sich X:whether"}
  - {source: "X:noun:@being から (の)? Y:bare:@say/@show (が|も) ある (予定 だ)? <*-end>", level: verb-phrase, head: Y, cost: -0.5, en: [{target: "X *will Y:inf", when: &announced ["!question", "!customer"]}], de: [{target: "X *werden Y:inf", when: *announced}]}
  - {source: "X:clause:plain:progressive:!polite:!past (段階|最中) (だ|に ある|で 、)", level: verb-phrase, head: X, cost: -0.5, en: currently X +mid, de: gerade X +mid}
  - {source: "X:sentence:!opened:!joined:plain:!polite か どう か (が 問題)? (な の)? だ (ね|よね|な|が|けど)? <*-end>", cost: -0.7, en: "<the question> *be X:whether +statement", de: "<die Frage +definite> *sein X:whether +statement"}
  - {source: "(二度 と|もう|今後)? (こう いう|こういう|この ような|こんな|そう いう|同じ) こと (が|の) ない よう に する", level: verb-phrase, head: 手配する, cost: -0.8, en: が *make sure this never happens again, de: "が *sorgen dafür, dass das nicht wieder vorkommt"}
  - {source: "(前 から|ずっと|前々 から) X:clause:volitional:verb う と 思う て いる た", level: verb-phrase, head: X, subject: speaker, cost: -0.7, marks: [intention], en: "_ *mean X:to +perfect +progressive", de: "_ *wollen schon lange X:inf +past"}
  - {source: "X:clause:conditional ば いい (って|と いう) (もの|もん|わけ|こと) (では|でも) ない", level: verb-phrase, head: 十分, cost: -0.8, marks: [negative, embedding], en: "it *be enough X:that +negative", de: "es *reichen nicht X:that"}
  - {source: "(今 は)? それ どころ (では|じゃ) ない", level: verb-phrase, head: 忙しい, cost: -0.5, marks: [negative], en: が *have time for that +negative, de: が *haben dafür keine Zeit}
  - {source: "そんな つもり (で (言っ|し) た (の|わけ))? (では|じゃ) ない (た)?", level: verb-phrase, head: 思う, subject: speaker, cost: -0.7, marks: [negative], en: が *mean it that way +negative +past, de: が *meinen es nicht so +past}
  - {source: "(あと|後) は X:clause:plain:verb:!past:!polite だけ (だ|<*-end>)", level: verb-phrase, head: X, cost: -0.7, en: [{target: "we just *need X:to", when: &left ["!clerk", "X:!respectful:!favour"]}], de: [{target: "wir *müssen nur noch X:inf", when: *left}]}
  - {source: "X:any:adverbial/noun:!wh:!nominalised (では|で) ない て (も)? (いい|構う ない|大丈夫 だ|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.2, marks: [permission, negative, impersonal], en: "が *have to be X:indef +negative", de: 'が *müssen "nicht" X:nom sein'}
  - {source: "(知っ て|ご存知|ご存じ|ご承知) の (通り|とおり) Y:sentence", level: opening-expression, cost: -0.6, en: "as you know, Y", de: ["wie Sie wissen, Y", {target: "wie du weißt, Y", when: [informal]}]}
  - {source: "X:clause:plain:verb:!past:!polite:!filled-が の は (な|なあ|なぁ|ね|ねえ|ちょっと な|ちょっと なあ) <*-end>", cost: -0.5, en: [{target: "I am not keen on X:ing", when: ["!question"]}], de: [{target: "ich habe wenig Lust X:to", when: ["!question"]}]}
tests:
  - {ja: "彼には、この計画がうまくいくとは思えなかった。", speaker: A, en: "He couldn't imagine that this plan would go well.", de: "Er konnte sich nicht vorstellen, dass dieser Plan gut läuft."}
  - {ja: "部長が賛成するとは思えない。", speaker: A, en: "I can't imagine that the department manager agrees.", de: "Ich kann mir nicht vorstellen, dass der Abteilungsleiter zustimmt."}
  - {ja: "悩んだってしょうがないよ。", speaker: A, en: "There is no point in thinking it over.", de: "Es bringt nichts, hin und her zu überlegen."}
  - {ja: "行きたいのは山々です。", speaker: A, en: "I would love to go.", de: "Ich würde wirklich gern hingehen."}
  - {ja: "今すぐじゃなくてもいいです。", speaker: A, en: "It doesn't have to be right now.", de: "Es muss nicht sofort sein."}
  - {ja: "プロジェクトに参加する気はない？", speaker: A, en: "Would you be interested in taking part in the project?", de: "Hättest du Interesse, am Projekt teilzunehmen?"}
  - {ja: "私が捨てるしかないですか。", speaker: A, en: "Do I really have to throw it away?", de: "Muss ich es wirklich wegwerfen?"}
  - {ja: "部屋の掃除は毎日じゃなくていいです。", speaker: customer, en: "The room cleaning doesn't have to be every day.", de: "Die Zimmerreinigung muss nicht jeden Tag sein."}
