version: 1
# Embedded, alternative and wh-questions.
patterns:
  - source: "X:sentence:!opened:!joined:!expression:question (を|は|が|も)? <> Y:@say/@think/@know/@perceive/@ask/@seek/@decide/@show/@write/@feel:!@feel/!wish:!chosen:!filled-を"
    level: simple-sentence
    slot: は
    cost: -0.1
    en: [Y X:whether, {target: Y X:whether, when: ["X:filled-が"]}]
    de: [Y X:whether, {target: Y X:whether, when: ["X:filled-が"]}]
  - {source: "X:sentence:!opened:!joined:!expression:question (を|は|が|も) Y", level: simple-sentence, slot: は, cost: 0.1, en: Y X:whether, de: Y X:whether}
  - {source: "X:sentence:!opened:!joined:!expression:question (と|って) Y:@say/@ask/@perceive:!filled-を", level: simple-sentence, slot: は, cost: -0.25, en: Y X:whether, de: Y X:whether}
  - {source: "X:noun か Y:noun (か)? (を|が|から|どちら か|の どちら か (を|から)?)? (選べる|選ぶ える|お選び いただける)", level: verb-phrase, head: 選ぶ, cost: -0.4, marks: [ability], en: "you *can choose between X:bare and Y:bare (for は)", de: "man *können (bei は) zwischen X:bare und Y:dat:bare wählen"}
  - {source: "X:sentence:!opened:!joined:!expression:question <particle-*> Y:adjective/verb:!wish:!chosen:!topic:!filled-が/takes-は", level: simple-sentence, slot: は, cost: 0.6, en: Y X:whether, de: Y X:whether}
  - {source: "X:noun:!nominalised (な の)? か (どう か|否 か)", level: verb-phrase, cost: 0.05, marks: [question], en: "が *be X:nom +question", de: "が *sein X:nom +question"}
  - {source: "X:bare:honorific か <particle-verb>", level: verb-phrase, subject: hearer, marks: [question, respectful], en: X +question, de: X +question}
  - {source: "X:sentence:!opened:!joined:!expression:question (に つい て|に 関し て) Y", level: simple-sentence, en: Y about X:whether, de: "Y darüber X:whether"}
  - {source: "X:sentence:!opened:!joined:!expression:question に (よる|かかっ て いる)", level: verb-phrase, head: 依存, en: it *depend on X:whether (for は), de: "es *ab|hängen (bei は) davon X:whether"}
  - {source: "X:sentence:!opened:!joined:!expression:question に よっ て Y", level: compound-sentence, en: Y depending on X:whether, de: "Y, je nachdem X:whether"}
  - {source: "X:sentence:!opened:!joined:!expression:question (が|と)? (少し|ちょっと|とても)? (心配|不安) (だ|で <*-end>)", level: verb-phrase, head: 心配する, cost: -0.3, marks: [embedding], en: "I *be worried about X:whether", de: "ich *machen mir <Sorgen +plural +bare> X:whether"}
  - {source: "X:clause:irrealis/stem ない か (が|と|どう か)? (少し|ちょっと|とても)? (心配|不安) (だ|で <*-end>)", level: verb-phrase, head: 心配する, cost: -0.5, marks: [embedding], en: "I *be afraid X:that:future", de: "ich *befürchten X:that"}
  - {source: "X:clause:plain:verb (の|こと) (が|は) (少し|ちょっと|とても)? (心配|不安) だ", level: verb-phrase, head: 心配する, cost: -0.2, marks: [embedding], en: "I *be worried about X:ing", de: "ich *haben <Bedenken +plural +bare> X:nominal"}
  - {source: "X:clause:plain:!question (の|こと) (が|は) (少し|ちょっと|とても|どうしても)? 気 に なる", level: verb-phrase, head: 困る, cost: -0.4, marks: [embedding], en: "it *bother me X:that", de: "es *stören mich X:that"}
  - {source: "X:clause:irrealis:@exist/progressive ない か (を|どう か)? Y:@seek/@perceive", level: simple-sentence, slot: は, cost: -0.3, en: Y X:whether, de: Y X:whether}
  - {source: "いつ まで (なら|でし たら|だ たら|であれ ば) Y:clause", level: simple-sentence, cost: -0.3, marks: [wh], en: by when Y +question, de: Y bis wann}

  # Alternatives.
  - {source: "X:question (それとも|あるいは|または|もしくは|それか) Y", level: compound-sentence, cost: -0.3, en: "X, or Y", de: "X oder Y"}
  - {source: "X:question 、 Y:question", level: compound-sentence, cost: 0.1, en: "X, or Y", de: "X oder Y"}
  - source: "X:clause:question (それとも|あるいは|または|、) Y:clause:question (を|は|が)? <> Z:clause:@say/@think/@know/@ask/@seek/@decide/@show/@feel"
    level: simple-sentence
    cost: -0.5
    marks: [filled-は]
    en: Z X:whether or Y:whether
    de: Z X:whether oder Y:whether
  - {source: "X:noun だ か (それとも)? Y:noun だ か", level: verb-phrase, marks: [question], en: "が *be X:nom or Y:nom +question", de: "が *sein X:nom oder Y:nom +question"}
  - {source: "X:clause:plain:verb:!wh:!explanatory か (あるいは|または|もしくは)? Y:verb:!question:!@cognition:!@communication", level: compound-sentence, cost: 0.9, en: X:chain or Y, de: X:chain oder Y}

  # How about, how.
  - source: "X:noun:!nominalised (は|など|など は|なんか|なんて|とか|で は|で|って)? どう (だ か|だろう|だろう か|かな|かしら|だ <*-end>|<*-end>)"
    level: verb-phrase
    head: 勧める
    cost: -0.1
    marks: [question]
    en: [how about X +question, {target: how X *be +question, examples: &felt [[気分], [調子], [具合], [weather], [体調], [味], [job], [生活], [学校], [body-part], [condition], [illness], [=現場], [=反応], [=様子], [=進捗], [=進み具合], [=売れ行き], [=感触], [=評判], [=景気], [=勉強], [=新居], [=職場]]}]
    de: [wie es *sein mit X +subjunctive +question, {target: "wie X:def *sein +question", examples: *felt}]
  - {source: "(どう|いかが) だ た", level: verb-phrase, head: どう, marks: [past], en: が *be how +past, de: が *sein wie +past}
  - {source: "X:sentence:!opened:!joined:plain:verb (の|と いう の|って いう の|こと) (は|も) (どう|いかが) (だ|だろう|かな)? (か)?", level: verb-phrase, head: 勧める, cost: -0.3, marks: [question, offer, embedding], en: how about X:ing +question, de: "wie es *sein X:nominal +subjunctive +question"}
  - {source: "(いかが|どう) (だ か|だろう か|だろう)", marks: [question], en: [how does that sound +question, {target: what do you think +question, when: ["!clerk", "!customer"]}], de: wie klingt das +question}
  - {source: "いかが (だ|だろう) か", level: verb-phrase, head: 勧める, cost: 0.2, marks: [question, offer], en: you *would like that +question, de: Sie *möchten das +question}
  - {source: "X:noun:!@personal-name:!@personal-pronoun (は)? どう 思う", level: verb-phrase, head: 思う, subject: hearer, en: が *think what about X, de: が *halten was von X}
  - {source: "X:noun (を|に つい て|に つい て は|の こと|の こと を) どう 思う", level: verb-phrase, head: 思う, subject: hearer, en: が *think what about X, de: が *halten was von X}
  - {source: "どう 思う", level: verb-phrase, head: 思う, subject: hearer, en: が *think what, de: が *meinen was}
  - {source: "どう する", level: verb-phrase, head: する, en: が *do what (with を), de: が *machen was (mit を)}
  - {source: "どう なる", level: verb-phrase, head: なる, en: what *happen (to が), de: was *passieren (mit が) +sein}
  - {source: "どう なっ て いる", level: verb-phrase, head: なる, en: が *be how, de: が *aus|sehen wie}
  - {source: "どう (し たら|すれ ば|やっ たら|やれ ば) Y:clause:ability", level: simple-sentence, cost: -0.2, en: how Y, de: Y wie}
  - {source: "(どう いう|どういう|どんな|何 の|どの ような) 意味 (だ)?", level: verb-phrase, head: 意味する, marks: [plain], en: [that *mean what, {target: you *mean what, when: ["!clerk", "!customer"]}], de: das *bedeuten was}
  - {source: "X:noun (は|って|と は|と いう の は) (どう いう|どういう|どんな|何 の|どの ような) 意味 (だ)?", level: verb-phrase, head: 意味する, marks: [plain], en: X *mean what, de: X *bedeuten was}
  - {source: "X:noun で (何|なん) (と|て|って) 言う", level: verb-phrase, head: 言う, en: "how you *say を in X", de: "wie man *sagen を auf X:bare"}

  # Why, how much, how long, which.
  - {source: "X:clause:plain の は (なぜ|何故|どうして|なんで) (だ|だろう)? (か)?", level: compound-sentence, marks: [question], en: why X +question, de: warum X +question}
  - {source: "(なぜ|何故|どうして|なんで) X:clause:plain:!question:!polite の だろう (か)? <*-end>", level: verb-phrase, head: X, cost: -0.3, marks: [question, wh], en: why X +question, de: warum X +question}
  - {source: "(なぜ|何故|どうして|なんで) (だ|な の だ|な の|だろう)? (か)?", marks: [question], cost: -0.4, en: why +question, de: warum +question}
  - {source: "(いくら|おいくら) (くらい|ぐらい|ほど)? (だ|に なる|<*-end>)", level: verb-phrase, head: いくら, cost: -0.1, en: が *be how much, de: が *kosten wie viel}
  - {source: "((いくら|おいくら) (くらい|ぐらい|ほど)? (かかる|掛かる|する)|(どの|どれ) (くらい|ぐらい) する)", level: verb-phrase, head: いくら, cost: -0.1, en: が *cost how much, de: が *kosten wie viel}
  - {source: "(時間 は|時間 が)? (どの|どれ) (くらい|ぐらい|位|ほど) (時間 が|の 時間 が|時間)? (かかる|掛かる)", level: verb-phrase, head: かかる, en: it *take how long, de: es *dauern wie lange}
  - {source: "(どの|どれ) (くらい|ぐらい|位) (の 距離 だ|の 距離 が ある|離れ て いる|遠い)", level: verb-phrase, head: 遠い, en: が *be how far (from から), de: が *sein wie weit (von から) entfernt}
  - {source: "(あと|後) (どの|どれ) (くらい|ぐらい) (時間 が)? (かかる|掛かる)", level: verb-phrase, head: かかる, cost: -0.2, en: how much longer it *take, de: es *dauern wie lange noch}
  - {source: "X:sentence:!opened:!joined:!expression:question (を|は)? (ご存知|ご存じ) (だ|だろう|で は ない (だろう)?) か", level: verb-phrase, head: 知る, cost: -0.2, marks: [question, embedding], en: you *know X:whether +question, de: Sie *wissen X:whether +question}
  - {source: "(どの|どれ) (くらい|ぐらい|位) の (大きさ|広さ) だ", level: verb-phrase, head: 大きい, en: が *be how big, de: が *sein wie groß}
  - {source: "(どの|どれ) (くらい|ぐらい|位) の (長さ) だ", level: verb-phrase, head: 長い, en: が *be how long, de: が *sein wie lang}
  - {source: "(どの|どれ) (くらい|ぐらい|位) の (高さ) だ", level: verb-phrase, head: 高い, en: が *be how high, de: が *sein wie hoch}
  - {source: "(どの|どれ) (くらい|ぐらい|位) の (頻度 で|割合 で) Y", level: simple-sentence, en: how often Y, de: Y wie oft}
  - source: "(どの|どれ) (くらい|ぐらい|位) (の 間|の 期間)? Y:verb"
    level: simple-sentence
    en: [how much Y, {target: how long Y, examples: [[stay], [待つ], [住む], [いる], [続く], [勉強する], [働く]]}]
    de: [Y wie viel, {target: Y wie lange, examples: [[stay], [待つ], [住む], [いる], [続く], [勉強する], [働く]]}]
  - {source: "(何色|なに 色|どんな 色) だ", level: verb-phrase, head: 色, marks: [inanimate], en: が *be what color, de: が *haben welche Farbe}
  # 誰か and どこか are "someone" and "somewhere", except before a verb of knowing or telling, where these costs cancel.
  - {source: "X:noun が (誰|だれ|どなた) か", level: verb-phrase, head: 誰, cost: 0.8, marks: [asked], en: X *be who +question, de: X *sein wer +question}
  - {source: "X:noun:!@time (が|は) どこ か", level: verb-phrase, head: どこ, cost: 0.8, marks: [asked], en: X *be where +question, de: X *sein wo +question}
  - {source: "X:noun:!@being (が|は) (いつ か|いつか)", level: verb-phrase, head: いつ, cost: 0.8, marks: [asked], en: X *be when +question, de: X *sein wann +question}
  - {source: "X:noun:!@being (が|は) いくら か", level: verb-phrase, head: いくら, cost: 0.8, marks: [asked], en: X *be how much +question, de: X *kosten wie viel +question}
  - {source: "X:noun:!@being が (何|なん) か", level: verb-phrase, head: 何, cost: 0.8, marks: [asked], en: X *be what +question, de: X *sein was +question}
  - {source: "X:clause:asked (を|は)? <> Y:@know/@say/@seek/@ask", level: simple-sentence, slot: は, cost: -1.3, en: Y X:whether, de: Y X:whether}
  - {source: "X:noun:!nominalised:!compound:!pronoun:!listed (な の)? か (、|<particle-verb>)", level: verb-phrase, cost: 1.0, marks: [asked], en: [{target: "が *be X:nom +question", when: [wh]}], de: [{target: "が *sein X:nom +question", when: [wh]}]}
  - {source: "(どの|どれ) (くらい|ぐらい) で Y:verb", level: simple-sentence, cost: -0.1, en: how soon Y, de: Y wie schnell}
  - {source: "X:clause:stem:verb て (から)? (もう)? (どの|どれ) (くらい|ぐらい) (に なる|経つ|たつ)", level: verb-phrase, head: 経つ, cost: -0.3, en: "how long it *be since X:past +perfect", de: "wie lange es *sein her X:past:that"}
  - {source: "(どこ が|何 が|どう) 違う", level: verb-phrase, head: 違う, cost: -0.2, en: "<the difference> *be what (from と)", de: "<der Unterschied +definite> *sein was (zu と)"}
  - {source: "(場所|会場) は どこ に (する う|する) か", cost: -0.2, marks: [question], en: where shall we meet +question, de: wo treffen wir uns +question}
  - {source: "X:noun:@meal/@food は 何 が (いい|よい|よろしい)", level: verb-phrase, head: 欲しい, subject: hearer, cost: -0.2, en: "what が *would like for X:bare", de: "が *möchten was als X:bare"}
  - {source: "(お住まい|ご住まい) は (どちら|どこ) だ", level: verb-phrase, head: 住む, subject: hearer, cost: -0.3, en: が *live where, de: が *wohnen wo}
  - {source: "X:noun から Y:noun まで (は)? (どの|どれ) (くらい|ぐらい) ある", level: verb-phrase, head: 遠い, cost: -0.3, en: it *be how far from X to Y, de: es *sein wie weit von X bis Y}
  - {source: "(何歳|何才|おいくつ) だ", level: verb-phrase, head: 年齢, en: が *be how old, de: が *sein wie alt}
  - {source: "(何歳|何才) か", level: verb-phrase, head: 年齢, marks: [question], en: が *be how old +question, de: が *sein wie alt +question}
  - {source: "(今|いま) (は)? 何時 (だ)? (か)?", marks: [question], en: what time is it +question, de: wie spät ist es +question}
  - {source: "(どんな|どの ような|どういう) (感じ|様子) (だ|<*-end>)", level: verb-phrase, head: 感じ, en: what が *be like, de: が *sein wie}
  - {source: "X:noun:@being:!wh (は|って|、) (どう し て いる|どんな 様子|どんな 具合) (の|だ)? (だ)? (か)? <*-end>", level: verb-phrase, head: どう, cost: -0.7, marks: [question, topic], en: [{target: "how X:def *do +progressive +question", when: &after-someone [question, "X:@kin/@companion/@animal"]}], de: [{target: "es *gehen X:dat:def wie +question", when: *after-someone}]}
  - {source: "どんな (気持ち|気分) (だ|<*-end>)", level: verb-phrase, head: 感じる, cost: -0.3, marks: [wh, stative], en: が *feel how, de: が *fühlen sich wie}
  - {source: "(何|なん) の ため (に)? Y", level: simple-sentence, en: why Y, de: Y wozu}
  - {source: "X:noun:@time:wh から か", level: verb-phrase, head: 始まる, marks: [question], en: が *start at X +question, de: が *beginnen ab X +question}
  - {source: "X:noun:@time:wh まで か", level: verb-phrase, head: 終わる, marks: [question], en: が *be until X +question, de: が *gehen bis X +question}
  - source: "X:clause:plain か (それとも)? Y:clause:plain か (で|と)? (迷う|悩む) て いる"
    level: verb-phrase
    head: Y
    subject: speaker
    cost: -0.3
    marks: [first-person]
    en: [{target: "I *be unsure whether X:shared:sub or Y:sub", when: ["!clerk"]}]
    de: [{target: "ich *sein unsicher, ob X:shared:sub oder Y:sub", when: ["!clerk"]}]
  - {source: "X:sentence:!opened:!joined:plain と (考える|思う|理解 する) て (よろしい|いい|大丈夫 (だ)?) (だろう)? か", level: verb-phrase, head: 正しい, cost: -0.3, marks: [question, embedding], en: "it *be correct X:that +question", de: "es *sein richtig X:that +question"}
  - {source: "X:plain:verb:!past:!wish:!obligation こと (は|って) ある (だろう)? か", level: verb-phrase, cost: -0.1, marks: [question], en: [{target: ever X +mid +question, when: ["X:!transitive"]}], de: [{target: manchmal X +mid +question, when: ["X:!transitive"]}]}
  - {source: "X:stem て (もらえる|いただける) ない か (な)? と (思う|考える) (て いる|て)?", level: verb-phrase, subject: hearer, cost: -0.3, marks: [request, first-person], en: "I *wonder if you could X:inf +past +progressive", de: "_ *könnten vielleicht X:inf +question"}
  - {source: "X:irrealis:ability/@exist/@possibility ない (もの)? (か|かな) (と|って) (思う|考える) (て いる|て <*-end>)?", level: verb-phrase, cost: -0.3, marks: [first-person], en: "I *wonder X:whether +progressive", de: "ich *fragen mich X:whether"}
  - {source: "X:conditional:verb:!negative:!ability ば <*-end>", level: verb-phrase, subject: hearer, marks: [advice, question], en: [{target: why X +negative +question, when: [question, "!wh", informal]}], de: [{target: warum X +negative +question, when: [question, "!wh", informal]}]}
  - {source: "X:noun:!nominalised は <*-end>", cost: 0.2, marks: [question], en: what about X +question, de: ["und X:nom +question", {target: was ist mit X +question, when: [question]}]}
  - {source: "X:sentence:!opened:!joined:!expression:question (は|が|も)? (分かる|わかる)", level: verb-phrase, head: 知る, en: が *know X:whether, de: が *wissen X:whether}
  - {source: "X:sentence:!opened:!joined:!expression:question (と いう|って いう|の) Y:@information/@mind/@state", level: noun-phrase, en: Y of X:whether +definite, de: Y X:whether +definite}
  - {source: "X:noun:@label/@identifier/@price/@relation/@occupation は <*-end>", cost: 0.2, en: [{target: what is X, when: [question]}], de: [{target: "wie ist X:nom", when: [question]}]}
  - {source: "必要 (な の)? か (どう か|否 か)", level: verb-phrase, head: 要る, marks: [question], en: "が:indef *be needed +question", de: "が:indef *sein nötig +question"}
  - {source: "X:sentence:!opened:!joined:!expression:question (を)? (伺っ|お伺い し|お聞き し) て (も)? (よろしい|いい) (だろう)? か", level: verb-phrase, head: 聞く, cost: -0.2, marks: [question, embedding], en: I *may ask X:whether +question, de: ich *dürfen fragen X:whether +question}
  - {source: "X:sentence:!opened:!joined:!expression:question (が|は)? (少し|ちょっと)? 気 に なる (て いる)?", level: verb-phrase, head: 思う, cost: -0.2, marks: [embedding], en: I *wonder X:whether, de: ich *fragen mich X:whether}
  - {source: "(何|なに|なん) で Y:clause:@go/@arrive:respectful/advice/intention:!past:!negative:!explanatory", level: simple-sentence, cost: -0.1, en: how Y, de: Y wie}
  - {source: "X:sentence:!opened:!joined:!expression:question (と|って|を)? (聞く|尋ねる|訊く) れる", level: verb-phrase, head: 尋ねる, cost: -0.2, marks: [passive, embedding], en: "が *be asked (by に) X:whether", de: "が *werden (von に) gefragt X:whether +sein"}
  - {source: "X:clause:plain:!question か 、 Y:clause:plain:!question か (の どちら か)? (に|と) なる", level: verb-phrase, head: Y, cost: -0.4, en: "X, or Y", de: "X, oder Y"}
  - {source: "X:clause:plain:verb:!question:!polite か 、 Y:clause:plain:verb:!question:!polite か (する|で (お願い する|いい))", level: verb-phrase, head: Y, cost: -0.3, en: X:chain or Y, de: X:chain oder Y}
  - {source: "X:clause:question (それとも|あるいは|または|、) Y:clause:question (が|は|も)? (よく)? (分かる|わかる)", level: verb-phrase, head: 知る, cost: -0.8, en: "が *know whether X:statement:sub or Y:statement:sub", de: "が *wissen, ob X:statement:sub oder ob Y:statement:sub"}
  - {source: "X:plain (の|ん) (でし|だ|だっ) (た っけ|たっけ) (か)?", level: verb-phrase, cost: -0.1, marks: [question], en: [X +question, {target: X again +question, when: [wh]}], de: [X +question, {target: noch mal X +question +mid, when: [wh]}]}
  - {source: "X:clause:wh:verb:conditional/stem:!negative (ば|たら) (分かる|わかる) (だろう)? (か|かな|<*-end>)", level: verb-phrase, head: X, subject: speaker, cost: -0.5, marks: [question], en: "_ *can X:inf to find out +question", de: "_ *können dazu X:inf +question"}
  - {source: "X:sentence:!opened:!joined:!expression:question 、 (心当たり|見当) (は|が) (ある|つく)", level: verb-phrase, head: 知る, subject: hearer, cost: -0.6, marks: [embedding], en: "が *have any idea X:whether", de: "が *haben <eine Ahnung> X:whether"}
  - {source: "どう (しようもない|しよう も ない|する う も ない|にも ならない)", level: verb-phrase, head: 難しい, cost: -0.5, marks: [negative], en: "there *be nothing to be done", de: "man *können nichts machen"}
  - {source: "<start-*> (どう する う|どうしよう) Y:sentence", level: opening-expression, cost: -0.6, en: "oh no, Y +lead", de: "o je, Y +lead"}
  - {source: "X:noun:!wh と (は|で は)? (何 が|どこ が|どう) 違う", level: verb-phrase, head: 違う, cost: -0.4, en: "<the difference> *be what from X:def", de: "<der Unterschied +definite> *sein was zu X:def"}
  - {source: "X:clause:plain:!question か Y:clause:plain:!question か (で|に よっ て) Z:clause:@alter/@similarity/@relate/@become", level: compound-sentence, cost: -0.8, en: "Z depending on whether X:sub or Y:sub", de: "Z, je nachdem, ob X:sub oder ob Y:sub"}
  - {source: "X:noun:!nominalised (だと|です と|なら|でしたら) (どう|いかが) (だ|だろう) か", cost: -0.2, marks: [question], en: how about X +question, de: wie wäre es mit X +question}
  - {source: "X:clause:conditional:verb:!negative:!ability ば (どう|いかが) (だ|だろう) (か)? <*-end>", cost: -0.5, marks: [question], en: how about X:ing +question, de: "wie wäre es X:to +question"}
  - {source: "X:clause:stem:verb:!polite て (み て)? (どう|いかが) (だ た|でし た) (か)? <*-end>", level: verb-phrase, head: X, subject: hearer, cost: -0.6, marks: [question, wh, first-person], en: "how it *be when X:past +past +question", de: "wie es *sein, als X:past +past +question"}
  - {source: "X:noun:!nominalised 以外 (だと|です と|なら|でしたら|で は|で) (どう|いかが) (だ|だろう) か", cost: -0.4, marks: [question], en: what about something other than X +question, de: "wie ist es, abgesehen von X +question"}
  - {source: "X:clause:plain:verb:!question か 、 Y:clause:plain:verb:!question か (の)? (どちらか|どっちか|いずれか) (に なる|と なる|だ)", level: compound-sentence, cost: -0.8, marks: [joined], en: "either X, or Y", de: "X, oder Y"}
  - {source: "X:clause:plain:verb:!question:!polite:!topic:!copula の は (いつ|いつ頃|いつ ごろ) (だ た|だ)? (か|だ か)? (おわかり に なる|お分かり に なる|おわかり だ|お分かり だ|わかる|分かる|覚える て いる|ご存じ だ|ご存知 だ) か", cost: -0.6, marks: [question], en: do you know when X +question, de: "wissen Sie, wann X:sub +question"}
  - {source: "X:noun:wh を (お調べ|お探し) (だ|だろう) か", level: verb-phrase, head: 探す, subject: hearer, cost: -0.4, marks: [question], en: you *look for X +progressive +question, de: "Sie *suchen X:acc +question"}
  - {source: "(どういう|どういった|どんな|どの ような) (タイプ|種類|感じ) の Y:noun:!pronoun:!nominalised", level: noun-phrase, head: Y, cost: -0.3, marks: [wh], en: what kind of Y +bare, de: was für ein Y}
  # How something is arranged.
  - {source: "X:noun:!pronoun:!wh:!nominalised:!@being:!@weather:!@measure (は|って|の (方|ほう) は) (どう|どの よう に|どんな (ふう|風) に|どんな 感じ に|どういう (ふう|風) に) なる て いる (の だ|の)? (だろう)? (か|かね|<*-end>)", level: verb-phrase, head: どう, cost: -0.6, marks: [question, topic], en: ["what *be the situation with X:def +question", {target: "what X:def *be +question", when: ["X:detail/@price/@rule"]}], de: ["wie es *aus|sehen mit X:def +question", {target: "wie X:def *sein +question", when: ["X:detail/@price/@rule"]}]}
  - {source: "(そちら|そっち|そこ|こちら) は どう なります か", marks: [question], cost: -0.4, en: what about that one +question, de: wie sieht es damit aus +question}
  - {source: "(どの よう に|どんな (ふう|風) に|どういう (ふう|風) に) なっ て いる", level: verb-phrase, head: なる, cost: -0.3, en: が *be how, de: が *aus|sehen wie}
  # A favour that someone else is sounded out about. The costs cancel only before a verb of asking.
  - {source: "X:stem:verb て (もらえる|いただける|くれる) (ない)? か (どう か)?", level: verb-phrase, cost: 0.6, marks: [sounded], en: "they *can X:inf +question", de: "man *können X:inf +question"}
  - {source: "X:clause:sounded:!topic (を|と|って)? <> Y:clause:@ask/@seek/@perceive/@say:!filled-を:!wish/attempt", level: simple-sentence, slot: は, cost: -1.0, en: Y X:whether, de: Y X:whether}
  - {source: "X:clause:plain:verb:!past:!polite:!negative:!progressive:!ability:!@exist (の|と いう の|って いう の) は <*-end>", cost: -0.2, marks: [question], en: [{target: what about X:ing +question, when: [question]}], de: [{target: "wie wäre es X:to +question", when: [question]}]}
  - {source: "どう (すれ ば|し たら) <*-end>", level: verb-phrase, head: する, subject: speaker, cost: -0.3, marks: [question, advice], en: what が *should do (with を) +question, de: が *sollen was (mit を) machen +question}
  - {source: "(何|なん) (と|て) (言っ たら|言え ば) (いい|よろしい) (の)? (だ|だろう)? (か|かな)? <*-end>", level: verb-phrase, head: 言う, subject: speaker, cost: -0.6, marks: [question, advice], en: what が *should say (to に) +question, de: "was が *sollen (に:dat) sagen +question"}
  - {source: "X:clause:wh:verb:conditional/stem:!negative (ば|たら) いい と 思う (か|の)? <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.6, marks: [question, advice, tagged], en: [{target: "_ *should X:inf, do you think? +question", when: [question]}], de: [{target: "_ *sollten wohl X:inf +question", when: [question]}]}
  - {source: "X:plain:verb:!negative:!question:!polite (の)? か (する|やる|来る|行く|いる|ある|できる|要る) ない (の)? か", level: verb-phrase, cost: -0.2, marks: [question], en: X +question, de: X +question}
  - {source: "どう (すれ ば|し たら) いい と 思う (か|の)? <*-end>", cost: -0.8, marks: [question], en: [{target: what do you think I should do +question, when: [question]}], de: [{target: "was soll ich Ihrer Meinung nach tun +question", when: [question]}, {target: "was soll ich deiner Meinung nach tun +question", when: [question, informal]}]}
  # A subject before a question word belongs to the question, not to the verb of knowing after it.
  - {source: "X:noun:!wh:!@personal-pronoun:!nominalised が Y:clause:wh:plain/question:!filled-が:!topic:!polite (<*-particle>|<particle-*>)", level: simple-sentence, slot: が, cost: -0.2, en: "as for X, Y", de: Y bei X}
  # Why is asked of the whole clause.
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (なんで|何で|どうして|なぜ) Y:clause:verb:negative:past:!wh:!first-person:!conjecture", level: simple-sentence, cost: -0.3, marks: [wh], en: why Y, de: warum Y}
  # A thing does not know or check: it is the subject of what is known.
  - {source: "X:noun:!@being:!wh:!nominalised:!@time が Y:clause:question:!filled-が:!topic:!polite (<particle-verb>|<particle-noun>|<particle-adverb>|<*-particle>)", level: simple-sentence, slot: が, cost: -0.15, en: "as for X, Y", de: Y bei X}
  - {source: "X:sentence:!opened:!joined:!expression:question (が|は|も|、)? (全く|まったく|全然|さっぱり)? (見当|想像) (も|が)? (つく|付く) ない", level: verb-phrase, head: 知る, cost: -0.6, marks: [negative, embedding], en: "が *have no idea X:whether", de: "が *haben keine Ahnung X:whether"}
  - {source: "X:sentence:!opened:!joined:!expression:question (に|は|に は)? (気 を (つける|付ける)|注意 する)", level: verb-phrase, head: 考える, cost: -0.5, marks: [embedding], en: "が *be careful X:whether", de: "が *achten darauf X:whether"}
  - {source: "X:sentence:!opened:!joined:!expression:question (が|、)? (とても|すごく|今 から)? 楽しみ (だ|に する て いる)", level: verb-phrase, head: 嬉しい, cost: -0.5, marks: [embedding], en: "I *can wait to see X:whether +negative", de: "ich *sein gespannt X:whether"}
  - {source: "X:sentence:!opened:!joined:!expression:question が (問題|課題|ポイント|鍵|カギ) (だ|に なる)", level: verb-phrase, head: 問題, cost: -0.4, marks: [embedding], en: "<the question> *be X:whether", de: "<die Frage +definite> *sein X:whether"}
  - {source: "X:sentence:!opened:!joined:plain:!polite:!question (って|と いう の は|って いう の は) 本当 (だ|な の)? (か)? <*-end>", level: verb-phrase, head: 正しい, cost: -0.5, marks: [question, embedding], en: [{target: "it *be true X:that +question", when: [question]}], de: [{target: "es *stimmen X:that +question", when: [question]}]}
  - {source: "(<start-*>|<conjunction-*>) どう (する|します) (か)? <*-end>", cost: -0.1, marks: [question], en: [{target: what shall we do +question, when: &undecided [question, "!clerk", "!customer"]}], de: [{target: was machen wir +question, when: *undecided}]}
  # Of two parties that could act, English and German ask who.
  - {source: "(どちら|どっち) <*-particle>", level: noun-phrase, head: 誰, cost: 0.3, marks: [which-party, wh, "!noun"], en: "*<who> +bare", de: "*<wer> +bare"}
  - {source: "X:any:which-party が Y:clause:verb:@trade/@do/@work/@say/@carry/@write:transitive:!ability:!passive:!filled-が", level: simple-sentence, slot: が, cost: -0.9, en: Y X, de: Y X}
  - {source: "X:sentence:!opened:!joined:!expression:question (が|も|は) 気 に なる ところ だ", level: verb-phrase, head: 思う, cost: -0.8, marks: [embedding], en: I *wonder X:whether, de: ich *fragen mich X:whether}
  - {source: "X:clause:asked (は|が)? (分かる|わかる)", level: verb-phrase, head: 知る, cost: -1.3, en: "が *know X:whether", de: "が *wissen X:whether"}
  - {source: "X:sentence:!opened:!joined:!expression:question (は|が)? (さっぱり|全然|まったく) (で|だ)? <*-end>", cost: -0.5, en: "I have no idea X:whether +statement", de: "ich habe keine Ahnung X:whether +statement"}
  - {source: "X:clause:stem:verb たり 、 Y:clause:stem:verb たり (は|など は|など)? (する|する れる) (て いる ない|て いる|ない (でし)? た|た) (だろう)? か <*-end>", level: compound-sentence, subject: hearer, cost: -0.9, marks: [question, joined], en: [{target: "X:past:question, or Y +past +question", when: ["!wh"]}], de: [{target: "X:past:question oder Y +past +question", when: ["!wh"]}]}
  # An embedded question belongs to the first verb that can take one.
  - {source: "X:sentence:!opened:!joined:plain:!polite (の)? か (どう か)? (を)? Y:predicate:verb:stem:@know/@seek/@ask/@decide:!polite <*-particle>", level: simple-sentence, slot: は, cost: 0.7, en: "Y X:whether", de: "Y X:whether"}
  - {source: "X:clause:plain:!polite の か Y:clause:plain:!polite の か (は|が|も)? (よく)? (分かる|わかる)", level: verb-phrase, head: 知る, cost: -0.8, marks: [embedding], en: "が *know whether X:sub or Y:sub", de: "が *wissen, ob X:sub oder ob Y:sub"}
  # A question word before a bare condition asks what to do.
  - {source: "X:clause:wh:conditional:verb:!negative:!ability:!polite ば (大丈夫 (だ|だろう) か)? <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.5, marks: [advice, question], en: "_ *should X:inf +question", de: "_ *sollen X:inf +question"}
  # A guest who asks what is needed is the one who has to bring it.
  - {source: "(何|なに) が (必要 (だ|だろう|に なる)|要る) (の だ)? か <*-end>", level: verb-phrase, head: 要る, subject: speaker, cost: -0.3, marks: [question, wh], en: [{target: "は *need what (for に) +question", when: [customer]}], de: [{target: "は *brauchen was (für に) +question", when: [customer]}]}
  - {source: "X:clause:plain:verb:!polite:!question:!wh か Y:clause:plain:verb:!polite:!question:!wh か (は|を|が|で)? Z:clause:@think/@know/@ask/@decide:!filled-を", level: simple-sentence, cost: -0.5, marks: [filled-は], en: Z X:whether or Y:shared:sub, de: Z X:whether oder Y:shared:whether}
senses:
  - ja: 教える
    pos: verb
    de: {target: "が *sagen (に:dat) を", when: [clause, は, "!を"]}
  - ja: 聞く
    pos: verb
    en: {target: が *ask (に) を, when: [clause, は, "!と", "!から", "!を"]}
    de: {target: が *fragen (に) を, when: [clause, は, "!と", "!から", "!を"]}

tests:
  - {ja: "いくらかかるのか見当もつかない。", speaker: A, en: "I have no idea how much it costs.", de: "Ich habe keine Ahnung, wie viel es kostet."}
  - {ja: "誰が担当するのかわかったら連絡します。", speaker: A, en: "If I know who is in charge, I will get in touch.", de: "Wenn ich weiß, wer zuständig ist, melde ich mich."}
  - {ja: "価格が上がるって本当？", speaker: A, en: "Is it true that the price goes up?", de: "Stimmt es, dass der Preis steigt?"}
  - {ja: 駅がどこにあるか教えてください。, en: "Please tell me where the station is.", de: "Bitte sagen Sie mir, wo der Bahnhof ist."}
  - {ja: 私は彼が何を言ったか分からない。, en: "I don't know what he said.", de: "Ich weiß nicht, was er gesagt hat."}
  - {ja: これは犬ですか、猫ですか。, en: "Is this a dog or a cat?", de: "Ist das ein Hund oder eine Katze?"}
  - {ja: コーヒーはいかがですか。, en: "Would you like coffee?", de: "Möchten Sie Kaffee?"}
  - {ja: この本をどう思いますか。, en: "What do you think about this book?", de: "Was halten Sie von diesem Buch?"}
  - {ja: あなたの車は何色ですか。, en: "What color is your car?", de: "Welche Farbe hat Ihr Auto?"}
  - {ja: ["customer: 財布を落としました。", "clerk: 何色ですか。"], en: "What color is it?", de: "Welche Farbe hat sie?"}
  - {ja: これは英語で何と言いますか。, en: "How do you say this in English?", de: "Wie sagt man das auf Englisch?"}
  - {ja: 駅がどこか教えてください。, en: "Please tell me where the station is.", de: "Bitte sagen Sie mir, wo der Bahnhof ist."}
  - {ja: バスが何時に出るかご存じですか。, en: "Do you know what time the bus leaves?", de: "Wissen Sie, wann der Bus abfährt?"}
  - {ja: 週末に映画を見るのはどうですか。, en: "How about watching a movie on the weekend?", de: "Wie wäre es, am Wochenende einen Film zu sehen?"}
  - {ja: 間に合うか心配です。, en: "I am worried about whether I will make it in time.", de: "Ich mache mir Sorgen, ob ich es rechtzeitig schaffe."}
  - {ja: 何時に閉まるか教えてください。, speaker: customer, en: "Please tell me what time it closes.", de: "Bitte sagen Sie mir, wann es schließt."}
  - {ja: いくらかかるか分かりますか。, speaker: customer, en: "Do you know how much it costs?", de: "Wissen Sie, wie viel es kostet?"}
  - {ja: 予約が必要かどうか知りたいです。, speaker: customer, en: "I would like to know if a reservation is needed.", de: "Ich möchte wissen, ob eine Reservierung nötig ist."}
  - {ja: どちらにお泊まりか伺ってもよろしいですか。, speaker: clerk, en: "May I ask where you will stay?", de: "Darf ich fragen, wo Sie übernachten?"}
  - {ja: 何で行けばいいですか。, speaker: customer, en: "How should I go?", de: "Wie soll ich gehen?"}
  - {ja: 何時に起きるか聞かれました。, speaker: customer, en: "I was asked what time I would get up.", de: "Ich wurde gefragt, wann ich aufstehe."}
  - {ja: お取り替えするか、返金するか、どちらかになります。, speaker: clerk, en: "Either we will replace it, or we will refund it.", de: "Wir tauschen es aus, oder wir erstatten es."}
  - {ja: 落とされたのはいつか覚えていますか。, speaker: clerk, en: "Do you know when you lost it?", de: "Wissen Sie, wann Sie es verloren haben?"}
  - {ja: どんな本をお探しですか。, speaker: clerk, en: "What kind of book are you looking for?", de: "Was für ein Buch suchen Sie?"}
  - {ja: 駐車場はどのようになっていますか。, speaker: customer, en: "What is the situation with the parking lot?", de: "Wie sieht es mit dem Parkplatz aus?"}
  - {ja: 席を取っておいてもらえるか聞いてみます。, speaker: customer, en: "I will ask if they can reserve a seat.", de: "Ich frage mal, ob man einen Platz reservieren kann."}
  - {ja: 明日も使うんですけど、どうすれば？, speaker: customer, en: "I will use it tomorrow too. What should I do?", de: "Ich benutze es auch morgen. Was soll ich machen?"}
  - {ja: "息子さんはどうしてるの？", speaker: A, en: "How is your son doing?", de: "Wie geht es deinem Sohn?"}
  - {ja: "来週にずらせば、いかがでしょう。", speaker: A, en: "How about moving it to next week?", de: "Wie wäre es, es auf nächste Woche zu verschieben?"}
  - {ja: "最近、転んだり、頭を打ったりしましたか。", speaker: clerk, en: "Did you fall recently, or did you hit your head?", de: "Sind Sie in letzter Zeit hingefallen oder haben Sie sich den Kopf gestoßen?"}
  - {ja: "どこに止めたか忘れちゃって、困ってるんです。", speaker: customer, en: "I forgot where I parked, and I am having trouble.", de: "Ich habe vergessen, wo ich geparkt habe, und ich habe ein Problem."}
  - {ja: "何時までに戻ってくれば大丈夫ですか。", speaker: customer, en: "By what time should I come back?", de: "Bis wann soll ich zurückkommen?"}
  - {ja: "何が必要ですか。", speaker: customer, en: "What do I need?", de: "Was brauche ich?"}
