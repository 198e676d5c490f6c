version: 1
# What colleagues and clients say of their duties, plans and figures. Most are predicates, so that any ending may follow.
patterns:
  # Agreeing.
  - {source: "(全く|まったく|まさに|本当 に)? (おっしゃる|仰る|言う|ご指摘 の|言われる) (通り|とおり) だ", level: verb-phrase, head: 正しい, cost: -0.7, en: you *be right, de: Sie *haben recht}
  - {source: "X:noun:@person (の|が) (おっしゃる|仰る|言う) (通り|とおり) だ", level: verb-phrase, head: 正しい, cost: -0.7, en: X *be right, de: X *haben recht}
  - {source: "(全く|まったく|まさに|本当 に) その (通り|とおり) だ", level: verb-phrase, head: 正しい, cost: -0.7, en: that *be exactly right, de: das *stimmen genau}
  - {source: "<start-*> その (通り|とおり) <*-end>", cost: -0.5, en: exactly, de: genau}
  - {source: "その (通り|とおり) だ", level: verb-phrase, head: 正しい, cost: -0.3, en: that *be right, de: das *stimmen}
  - {source: "(全く|まったく)? (同じ|同) (意見|考え) だ", level: verb-phrase, head: 賛成する, cost: -0.6, marks: [stative], en: が *agree (with と), de: が *sein derselben Meinung}
  - {source: "(私|僕|俺|こちら|うち) も (同じ|同様|一緒) だ", level: verb-phrase, head: 同じ, cost: -0.5, en: [{target: it *be the same for me, when: &peers ["!clerk", "!customer"]}], de: [{target: mir es *gehen genauso +sein, when: *peers}]}
  - {source: "(それ|これ) で 決まり だ", level: verb-phrase, head: 決まる, cost: -0.9, en: that *be settled then, de: das *sein damit entschieden}
  - {source: "その (線|方向|方針) で (進める|行く|いく)", level: verb-phrase, head: 進める, cost: -0.6, en: が *proceed along those lines, de: が *vor|gehen so +sein}
  - {source: "その 手 (が)? ある た (か|ね|な)? <*-end>", cost: -0.7, en: I hadn't thought of that, de: daran habe ich gar nicht gedacht}
  - {source: "その 発想 は ある ない た", level: verb-phrase, head: 思う, cost: -0.8, en: I *think of that +negative +past, de: ich *kommen darauf +sein +negative +past}
  - {source: "(そこ|それ) が (問題|課題|ネック) (だ|な の だ)", level: verb-phrase, head: 問題, cost: -0.5, en: that *be the problem, de: das *sein das Problem}
  - {source: "(そこ|それ) が (狙い|ポイント|肝心|肝) (だ|な の だ)", level: verb-phrase, head: 問題, cost: -0.5, en: that *be the point, de: genau darum es *gehen}
  - {source: "そこ が (心配|不安|気がかり) (だ|な の だ)", level: verb-phrase, head: 心配, cost: -0.6, en: that *worry me, de: das *machen mir Sorgen}
  - {source: "(話|お話|噂|お噂) は (かねがね|以前 から|いろいろ|よく)? (聞く|伺う) て いる", level: verb-phrase, head: 聞く, cost: -0.6, en: が *hear about it +perfect, de: が *hören davon schon +past}
  - {source: "お噂 は かねがね (伺う て いる)?", cost: -1.2, en: I have heard a lot about you, de: ich habe schon viel von Ihnen gehört}
  - {source: "(事情|状況|お話|話|趣旨) は (よく)? (わかる|分かる|理解 する|承知 する) た", level: verb-phrase, head: 分かる, cost: -0.6, en: [{target: I *understand the situation, when: ["!question"]}], de: [{target: ich *verstehen die Lage, when: ["!question"]}]}
  - {source: "返す 言葉 (も|が) ある ない", cost: -0.8, en: I have no excuse, de: dafür gibt es keine Entschuldigung}

  # Duties and origins.
  - {source: "X:noun:@person:!wh の 担当 だ", level: verb-phrase, head: 担当する, cost: -0.6, marks: [stative], en: "X *be in charge (of は)", de: "X *sein zuständig (für は)"}
  - {source: "X:noun:!@person:!wh:!pronoun (の)? 担当 だ", level: verb-phrase, head: 担当する, cost: -0.5, marks: [stative], en: "が *be in charge of X:bare", de: "が *sein für X:def zuständig"}
  - {source: "(私 の)? (担当|管轄) 外 だ", level: verb-phrase, head: 違う, cost: -0.9, marks: [impersonal], en: が *be outside my responsibility, de: が *fallen nicht in meine Zuständigkeit +sein}
  - {source: "(私 の)? 専門 外 だ", level: verb-phrase, head: 違う, cost: -0.9, marks: [impersonal], en: が *be outside my field, de: が *sein nicht mein Fachgebiet}
  - {source: "X:noun:@area:!wh の (ご)? (出身|生まれ) だ", level: verb-phrase, head: 住む, cost: -0.6, marks: [stative], en: が *be from X, de: が *kommen aus X +sein}
  - {source: "(お勤め (先)? は (どちら|どこ)|(どちら|どこ) に お勤め) (だ|だろう) か", cost: -0.8, marks: [question, wh], en: where do you work +question, de: wo arbeiten Sie +question}
  - {source: "(この|今 の|こちら の) (仕事|お仕事|業界|会社|職場) は (もう)? 長い", level: verb-phrase, head: 働く, cost: -0.6, en: は *be in this job for long +perfect, de: は *sein schon lange dabei}
  - {source: "X:noun:@area/@facility:!wh (は|って|、) 何 (回|度) 目 (だ|だろう) か", cost: -0.9, marks: [question, wh], en: "how many times have you been to X:def +question", de: "zum wievielten Mal sind Sie in X:def +question"}
  - {source: "X:noun:@person に (務まる|勤まる)", level: verb-phrase, head: できる, cost: -0.6, en: X *be up to it, de: X *sein dem gewachsen}
  - {source: "X:noun:@person なら (きっと|絶対)? (大丈夫 だ|できる|やれる)", level: verb-phrase, head: できる, cost: -0.4, en: [{target: X *can do it, when: *peers}], de: [{target: X *schaffen das, when: *peers}]}
  - {source: "(1|一) 日 も 早く", level: adverbial, cost: -0.9, en: as soon as possible, de: so bald wie möglich}
  - {source: "直属 の X:word:@person", level: noun-phrase, cost: -0.5, en: immediate~ X, de: direkt~ X}
  - {source: "X:compound:!@time:!number 好き だ", level: verb-phrase, head: 好き, cost: -0.8, marks: [stative], en: "が *love X:bare:plural", de: "が *mögen X:bare:plural sehr"}
  - {source: "X:noun:@food/@leisure/@artifact に (は)? 目 (が)? ある ない", level: verb-phrase, head: 好き, cost: -0.8, en: "は *have a weakness for X:bare:plural", de: "は *haben eine Schwäche für X:bare:plural"}

  # How one's work and days stand.
  - {source: "(今 から|これ から|この 後|この あと) X:compound:@ceremony/@study:!wh だ", level: verb-phrase, head: 持つ, cost: -0.3, marks: [stative], en: [{target: "は *have X:indef coming up", when: *peers}], de: [{target: "gleich は *haben X:acc:indef", when: *peers}]}
  - {source: "(終日|一 日 中|1 日 中|ずっと) (会議|打ち合わせ|ミーティング) だ", level: verb-phrase, head: 働く, cost: -0.7, marks: [stative], en: は *be in meetings all day, de: は *sein den ganzen Tag in Besprechungen}
  - {source: "(予定|都合|ご都合|ご予定|スケジュール) は (どう|いかが) (だ|だろう)? (か|かな)? <*-end>", cost: -0.3, marks: [question, wh], en: [{target: what does your schedule look like +question, when: *peers}], de: [{target: wie sieht es bei Ihnen zeitlich aus +question, when: *peers}, {target: wie sieht es bei dir zeitlich aus +question, when: [informal, "!clerk", "!customer"]}]}
  - {source: "どこ まで (話す|お話 する|説明 する) た", level: verb-phrase, head: 話す, cost: -0.8, marks: [wh, past], en: how far I *get +past +question, de: wie weit ich *kommen +sein +past +question}
  - {source: "ここ まで (は|で)? (よろしい|いい|大丈夫) (だ|だろう)? か", cost: -0.7, marks: [question], en: is everything clear so far +question, de: ist so weit alles klar +question}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (終わり|でき|出来|でき上がり|仕上がり) 次第 Y:sentence", level: simple-sentence, cost: -0.7, en: "as soon as it is done, Y", de: 'Y, "sobald es fertig ist"'}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (決まり|確定 し) 次第 Y:sentence", level: simple-sentence, cost: -0.7, en: "as soon as it is decided, Y", de: 'Y, "sobald es feststeht"'}
  - {source: "(<start-*>|、|<conjunction-*>|<particle-*>) 終わり に する", level: verb-phrase, head: 終える, cost: -0.3, en: が *finish (を), de: が *beenden (を)}
  - {source: "(何 か)? (困る て いる|困る た|お困り の) (こと|点) (は|が|など は)? ある (ない)?", level: verb-phrase, head: 持つ, cost: -0.6, en: [{target: は *have any problems +progressive, when: [question]}], de: [{target: は *haben irgendwelche Schwierigkeiten, when: [question]}]}
  - {source: "(わから|分から) ない こと (は|が あれ ば|が ある たら) (何 でも|いつ でも|遠慮 なく) Y:sentence:request", level: simple-sentence, cost: -0.7, en: '"if anything is unclear," Y +lead', de: '"wenn etwas unklar ist," Y +lead'}
  - {source: "X:plain:verb:!past (羽目|はめ|ハメ) に なる", level: verb-phrase, cost: -0.6, en: "_ *end up X:ing", de: "_ *müssen X:inf am Ende"}
  - {source: "X:clause:plain の が (悩み|悩み の 種) だ", level: verb-phrase, head: 思う, cost: -0.6, en: "<the trouble> *be X:that", de: "<das Problem +definite> *sein X:that"}
  - {source: "X:clause:plain の が (課題|問題|ネック|難点) だ", level: verb-phrase, head: 思う, cost: -0.4, en: "<the problem> *be X:that", de: "<das Problem +definite> *sein X:that"}
  - {source: "X:clause:plain:past の (が|も) (大きい|響く て いる|効く て いる)", level: verb-phrase, head: 思う, cost: -0.6, en: "it *be a big factor X:that", de: "es *spielen eine große Rolle X:that"}
  - {source: "Y:noun:@attribute/@affair/@trouble:!wh は X:clause:plain (点|ところ) だ", level: verb-phrase, head: 思う, cost: -0.7, marks: [topic], en: "Y:def *be X:that", de: "Y:def *sein X:that"}
  - {source: "X:noun:@sum/@quantity/@time:!wh が (目標|ノルマ) だ", level: verb-phrase, head: 目指す, cost: -0.5, en: "<the target> *be X:nom", de: "<das Ziel +definite> *sein X:nom"}
  - {source: "X:noun:@sum/@quantity/@time:!wh が (限界|精一杯|精いっぱい|ぎりぎり|ギリギリ) だ", level: verb-phrase, head: できる, cost: -0.6, en: X *be the best "we can do", de: "X *sein das Äußerste"}
  - {source: "(そろそろ)? (買い替え|買い換え|替え) (時|どき) だ", level: verb-phrase, head: 必要, cost: -0.8, en: it *be time for a new one, de: es *sein Zeit für Ersatz}
  - {source: "(もう 少し|もう ちょっと|少し)? 早く なる ない か", cost: -0.7, marks: [question], en: could it be any sooner +question, de: ginge es etwas früher +question}
  - {source: "(良い|いい|よい|前向き な) (お返事|ご返事|ご回答|ご連絡) を お待ち する て いる", cost: -0.8, en: I look forward to a positive reply, de: ich freue mich auf eine positive Antwort}
  - {source: "(お返事|ご返事|ご回答|ご連絡|連絡|返事|ご返信) (を)? (お待ち する|待つ) て いる (ね|よ)? <*-end>", cost: -0.3, en: [{target: I look forward to hearing from you, when: ["!question", "!after-question"]}], de: [{target: ich freue mich auf Ihre Nachricht, when: ["!question", "!after-question"]}, {target: ich freue mich auf deine Nachricht, when: [informal, "!question", "!after-question"]}]}
  - {source: "(<start-*>|、|<adverb-*>|<conjunction-*>|<interjection-*>|<noun-*>|<suffix-*>|皆様 に|皆さん に) (お会い できる|お目 に かかれる|会える) (の|こと|日) (を|が) (とても|心 より)? 楽しみ (だ|に する て いる)", level: verb-phrase, head: 楽しみ, cost: -0.7, en: が *look forward to seeing you, de: が *freuen sich auf unser Treffen}

  # Figures and terms.
  - {source: "X:noun:@measure/@sum/@amount:counted (増|アップ|の 増加) (だ|に なる|と なる)", level: verb-phrase, head: 増える, cost: -0.6, marks: [impersonal], en: が *be "up" X, de: が *steigen um X +sein}
  - {source: "X:noun:@measure/@sum/@amount:counted (減|ダウン|の 減少) (だ|に なる|と なる)", level: verb-phrase, head: 減る, cost: -0.6, marks: [impersonal], en: が *be "down" X, de: が *sinken um X +sein}
  - {source: "X:compound:@time/@company 並み (だ|に なる)", level: verb-phrase, head: 同じ, cost: -0.5, en: が *be on a par with X, de: が *sein auf dem Niveau von X}
  - {source: "X:compound:@time/@company 並み で (いい|よい|十分 だ|大丈夫 だ)", level: verb-phrase, head: 同じ, cost: -0.7, en: が *can be on a par with X, de: が *können auf dem Niveau von X bleiben}
  - {source: "X:compound:@time/@company 並み に", level: adverbial, cost: -0.5, en: on a par with X, de: auf dem Niveau von X}
  - {source: "X:counted:@duration 連続 (で)?", level: adverbial, cost: -0.6, en: '"for" X "in a row"', de: 'X:acc "in Folge"'}
  - {source: "X:noun:@clock-time/@date:!wh 着 の Y:!pronoun", level: noun-phrase, cost: -0.6, en: [Y arriving at X, {target: Y arriving on X, when: ["X:@date"]}], de: [Y mit Ankunft um X, {target: Y mit Ankunft an X, when: ["X:@date"]}]}
  - {source: "X:noun:@clock-time:!wh (頃|ごろ) 着 の Y:!pronoun", level: noun-phrase, cost: -0.8, en: Y arriving around X, de: Y mit Ankunft gegen X}
  - {source: "X:noun:@clock-time:!wh 着 (だ|に なる|と なる)", level: verb-phrase, head: 着く, cost: -0.4, en: が *arrive at X, de: が *an|kommen um X +sein}
  - {source: "X:noun:@clock-time:!wh (頃|ごろ) 着 (だ|に なる|と なる)", level: verb-phrase, head: 着く, cost: -0.6, en: が *arrive around X, de: が *an|kommen gegen X +sein}
  - {source: "X:noun:@date:!wh 締め (だ|に なる|と なる)", level: verb-phrase, head: 終わる, cost: -0.7, en: "<the cutoff> *be X:nom", de: "<der Stichtag +definite> *sein X:nom"}
  - {source: "X:noun:@drink/@dish <> Y:counted:@count/@measure 分 の Z:@money", level: noun-phrase, cost: -0.9, en: "Z:def for Y:count X", de: "Z:def für Y:count X"}
  - {source: "X:counted:@count/@measure 分 の Y:@money", level: noun-phrase, cost: -0.3, en: "Y:def for X", de: "Y:def für X"}
  - {source: "(お)? 手元 の X:@document/@information", level: noun-phrase, cost: -0.4, en: ['X:def "in front of you"', {target: 'X:def "at hand"', when: [clerk]}], de: "vorliegend~ X:def"}
  - {source: "X:noun:@person (から|より) (は)? Y:clause:plain (と の|と いう) (声|ご意見|お声) (を (多く|多数)? (いただく|もらう|頂戴 する)|が (多く|多数)? (ある|届く|寄せる れる)) (て いる)?", level: verb-phrase, head: 言う, cost: -0.8, en: "X:plural *tell us Y:that", de: "X:plural *berichten uns Y:that"}

  # Short turns.
  - {source: "(<start-*>|、|<interjection-*>) どう し た (の|ん だ|の だ い)? <*-end>", cost: -0.3, marks: [question], en: [{target: what's up +question, when: [question, informal]}], de: [{target: was ist los +question, when: [question, informal]}]}
  - {source: "どう か (し た|し まし た か|され まし た か|なさい まし た か) (の)? <*-end>", cost: -0.7, marks: [question], en: is something wrong +question, de: stimmt etwas nicht +question}
  - {source: "(何 か|なん か) (ご)? 用 (だ|だろう)? (か|かな)? <*-end>", cost: -0.6, marks: [question], en: can I help you +question, de: [kann ich Ihnen helfen +question, {target: kann ich dir helfen +question, when: [informal]}]}
  - {source: "(<start-*>|、|<interjection-*>) そう (だっ た|でし た) (ね|な)? <*-end>", cost: -0.3, en: [{target: that's right, when: ["!question"]}], de: [{target: stimmt ja, when: ["!question"]}]}
  - {source: "(<start-*>|、|<conjunction-*>) (また)? 後ほど <*-end>", cost: -0.4, en: [{target: see you later, when: ["!question", "!after-question"]}], de: [{target: bis später, when: ["!question", "!after-question"]}]}
  - {source: "(<start-*>|、|<interjection-*>) お待たせ <*-end>", cost: -0.8, en: sorry to keep you waiting, de: entschuldige die Wartezeit}
  - {source: "(お話し|お話|お仕事|お食事|会議|お取り込み|お取込み) 中 (に|の ところ)? (すみません|すいません|申し訳 ある ない|失礼 する)", cost: -0.9, en: sorry to interrupt, de: [entschuldigen Sie die Störung, {target: entschuldige die Störung, when: [informal]}]}
  - {source: "(邪魔|お邪魔) (し|する) て (ごめん|ごめん ね|悪い ね)", cost: -0.7, en: sorry to bother you, de: entschuldige die Störung}
  - {source: "(遠い ところ|遠方|遠路) (を|から|はるばる)? (わざわざ)? (すみません|すいません|恐れ入る|申し訳 ある ない)", cost: -0.9, en: thank you for coming all this way, de: "danke, dass Sie den weiten Weg auf sich genommen haben"}
  - {source: "(勉強 不足|不勉強) で (すみません|すいません|申し訳 ある ない|恐縮 だ)", cost: -0.8, en: please excuse my ignorance, de: [entschuldigen Sie meine Unwissenheit, {target: entschuldige meine Unwissenheit, when: [informal]}]}
  - {source: "お手数 (だ が|を おかけ する が) (よろしく)? 願う する (ね)? <*-end>", cost: -0.7, en: thank you for taking the trouble, de: vielen Dank für Ihre Mühe}
  - {source: "(お)? 電話 (を)? (代わる|替わる|かわる) た <*-end>", cost: -0.8, en: [{target: "hello, I have taken over the call", when: ["!question"]}], de: [{target: "hallo, ich habe das Gespräch übernommen", when: ["!question"]}]}
  - {source: "(それ は)? 光栄 だ", level: verb-phrase, head: 嬉しい, cost: -0.3, en: I *be honored, de: das *sein mir eine Ehre}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) 寂しく なる (ね|な|なあ|わ) <*-end>", cost: -0.6, en: it won't be the same, de: da wird etwas fehlen}
  - {source: "X:noun:@person の (おごり|奢り) だ", level: verb-phrase, head: 払う, cost: -0.7, en: X *pay +progressive, de: X *zahlen}
  - {source: "(今回|今日) は パス (で|だ|する|させ て)? <*-end>", cost: -0.8, en: I'll pass this time, de: diesmal passe ich}
  - {source: "(<start-*>|、|<conjunction-*>) 次 に (参る|移る|進む) <*-end>", cost: -0.5, en: [{target: I will move on, when: *peers}], de: [{target: ich komme zum nächsten Punkt, when: *peers}]}
  - {source: "(<start-*>|、|<conjunction-*>) 補足 (する|させ て いただく) と Y:sentence", level: opening-expression, cost: -0.7, en: '"to add to that," Y +lead', de: "ergänzend Y"}
  - {source: "(要点|ポイント) は X:number:!wh (つ|点) (だ|ある)", level: verb-phrase, head: ある, cost: -0.3, en: "there *be X points", de: "es *geben X Punkte"}
  - {source: "(<start-*>|、|<conjunction-*>) (ついてる|ツイてる|ツイ てる|つい てる) (ね|な|なあ|よ) <*-end>", cost: -0.6, en: [{target: that's lucky, when: *peers}], de: [{target: Glück gehabt, when: *peers}]}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) よし Y:sentence/expression", level: opening-expression, cost: -0.3, en: "all right, Y +lead", de: "gut, Y +lead"}

  # A word in katakana that no list has is most often someone's name.
  - {source: "(<start-*>|、|<interjection-*>) X:word:unknown:noun 、 Y:sentence/expression", level: opening-expression, cost: -0.1, en: [{target: "X:name:bare, Y +lead", when: *peers}], de: [{target: "X:name:bare, Y +lead", when: *peers}]}
  - {source: "(少し|ちょっと) 休む", level: verb-phrase, head: 休憩する, cost: -0.1, en: [{target: が *rest for a moment, when: *peers}], de: [{target: が *aus|ruhen sich kurz, when: *peers}]}
  - {source: "(お)? 時間 足りる", level: verb-phrase, head: 持つ, cost: -0.4, marks: [stative], en: は *have enough time, de: は *haben genug Zeit}

  # Talk about the work itself.
  - {source: "X:clause:plain:!past 傾向 (が|に) ある", level: verb-phrase, cost: -0.7, en: "_ *tend X:to", de: "tendenziell X +mid"}
  - {source: "X:clause:plain:verb:@communication/@cognition:!filled-を (通り|とおり) だ", level: verb-phrase, head: 同じ, cost: -0.5, en: 'it *be "as" X:sub', de: "es *sein so, wie X:sub"}
  - {source: "X:clause:plain:verb:!past の が (基本|原則|マナー|決まり|ルール) だ", level: verb-phrase, head: 思う, cost: -0.5, en: "<the rule> *be X:nominal", de: "es *sein üblich X:nominal"}
  - {source: "X:noun:!wh:!pronoun を 専門 に (扱う|する|手がける|手掛ける) (て いる)?", level: verb-phrase, head: 扱う, cost: -0.7, marks: [stative], en: "が *specialize in X:bare:plural", de: "が *sein auf X:acc:bare:plural spezialisiert"}
  - {source: "X:noun:!wh:!pronoun (へ の|に 対する) 取り組み", level: noun-phrase, head: 活動, cost: -0.5, en: "*<efforts +plural> for X", de: "*<das Engagement +mass> für X"}
  - {source: "X:noun:@abstract/@goods/@device:!wh の (評判|反応|感触|手応え|進み 具合|調子|売れ行き) は どう (だ)? (か|かな)? <*-end>", cost: -0.4, marks: [question, wh], en: [{target: "how X:def *do +progressive +question", when: *peers}], de: [{target: "wie X:def *laufen +question", when: *peers}]}
  - {source: "環境 に (配慮 する た|優しい|やさしい) Y:!pronoun", level: noun-phrase, cost: -0.7, en: eco-friendly~ Y, de: umweltfreundlich~ Y}
  - {source: "(優先 度|優先 順位|重要 度) (の|が) 高い Y", level: noun-phrase, cost: -0.7, en: high-priority~ Y, de: vorrangig~ Y}
  - {source: "(優先 度|優先 順位|重要 度) (の|が) 低い Y", level: noun-phrase, cost: -0.7, en: low-priority~ Y, de: nachrangig~ Y}
  - {source: "(私|僕|わたくし)? (の)? 一存 で (は)?", level: adverbial, cost: -0.8, en: on my own, de: allein}
  - {source: "(間|あいだ) を (取っ|とっ) て Y:sentence", level: simple-sentence, cost: -0.8, en: "as a compromise, Y", de: als Kompromiss Y}
  - {source: "(異存|異論|異議) (は|も)? (ござい ませ ん|あり ませ ん|ない です)", level: verb-phrase, head: 持つ, cost: -0.5, marks: [negative, polite], en: [{target: は *have <an objection> (to に) +negative, when: ["!question"]}], de: [{target: は *haben <Einwände +plural +bare> (gegen に) +negative, when: ["!question"]}]}
  - {source: "X:noun:!@being:!wh (について|に つき まし て|に 関し て) は (特に)? (異存|異論|異議) (は|も)? ある ない", level: verb-phrase, head: 持つ, subject: speaker, cost: -1, marks: [negative], en: [{target: が *have no objection to X, when: ["!question"]}], de: [{target: が *haben keine Einwände gegen X, when: ["!question"]}]}
  - {source: "元 も 子 も (ある ない|なくなる)", level: verb-phrase, head: 無駄, cost: -1, en: it *be all for nothing, de: alles *sein umsonst}
  - {source: "(何 か)? 裏 が ある", level: verb-phrase, head: ある, cost: -0.5, en: [{target: there *be <a catch>, when: *peers}], de: [{target: es *geben <ein Haken>, when: *peers}]}
  - {source: "(起き た|起き て しまっ た|起こっ た|起こっ て しまっ た) こと は (仕方 ない|仕方 が ない|しょうがない|しかたない)", cost: -0.8, en: what's done is done, de: das lässt sich nicht mehr ändern}
  - {source: "(<start-*>|、|<conjunction-*>) (私|僕)? 一人 で 大丈夫 だ", level: verb-phrase, head: できる, cost: -0.5, en: [{target: が *can manage alone, when: *peers}], de: [{target: が *schaffen das allein, when: *peers}]}
  - {source: "X:noun:@person/@company は (どう いっ た|どの ような|どんな) (ところ|方|企業|会社) (だ|だろう) か", cost: -0.3, marks: [question, wh], en: [{target: "what X:def *be like +question", when: *peers}], de: [{target: "wie X:def *sein +question", when: *peers}]}
  - {source: "X:noun:@activity/@study/@ceremony:!wh の 結果 (、|は) どう だ た (か|の)?", cost: -0.7, marks: [question, wh], en: "how X:def *go +past +question", de: "wie X:def *aus|fallen +sein +past +question"}
  - {source: "X:clause:plain:verb:!past だけ でも (だいぶ|全然|ずいぶん|かなり)? 違う", level: verb-phrase, head: 違う, cost: -0.8, en: "it *help just X:nominal", de: "es *helfen schon X:nominal"}
  - {source: "(これ なら|それ なら|これ で) いける", level: verb-phrase, head: できる, cost: -0.2, en: [{target: it *will work, when: *peers}], de: [{target: das *klappen, when: *peers}]}
  - {source: "X:noun:@job/@activity/@company/@shop:!wh を (任す|任せる) れる", level: verb-phrase, head: 担当する, cost: -0.6, marks: [stative, filled-を], en: "が *be put in charge of X:def", de: "が *sein mit X:def betraut"}
  - {source: "X:noun:@being:!wh に 向け た Y:!pronoun", level: noun-phrase, cost: -0.5, en: "Y for X:bare:plural", de: "Y für X:bare:plural"}
  - {source: "X:noun:@person に (怒る|叱る) れる", level: verb-phrase, head: 謝る, cost: -0.6, en: が *get told off by X, de: が *bekommen Ärger mit X}
  - {source: "(<start-*>|、|<conjunction-*>) 先 に 失礼 する <*-end>", cost: -0.6, en: I'm leaving now, de: ich gehe schon mal}

  # Preferences, offers and states that are someone's.
  - {source: "X:clause:plain:verb (くらい|ぐらい) なら Y:clause:past:verb (方|ほう) が (まし|マシ) だ", level: compound-sentence, head: Y, subject: speaker, cost: -1, marks: [wish], en: "_ *would rather Y:inf:present than X:inf", de: "lieber Y:present, anstatt X:to"}
  - {source: "X:past:verb (方|ほう) が (まし|マシ) だ", level: verb-phrase, cost: -0.6, marks: [wish], en: "it *be better X:to:present +subjunctive", de: "es *sein besser X:to:present +subjunctive"}
  - {source: "X:noun:@food/@activity:!wh でも (どう|いかが) (だ|だろう)? (か|かな)? <*-end>", level: verb-phrase, head: 勧める, cost: -0.6, marks: [question, offer], en: [{target: "how about X:bare +question", when: ["X:@drink"]}, "how about X:indef +question"], de: "wie wäre es mit X:indef +question"}
  - {source: "(一言|ひと言|一点|1 点|一つ|ひとつ) (だけ)? (よろしい|いい) (だ|だろう) か", cost: -0.5, marks: [question], en: [{target: may I say something +question, when: *peers}], de: [{target: darf ich kurz etwas sagen +question, when: *peers}]}
  - {source: "(質問|ご質問) (を|は|が) X:number:!wh (つ|点) (する|させ て いただく)", level: verb-phrase, head: 尋ねる, cost: -0.8, en: "が *ask X:count <question +bare>", de: "が *stellen X:count <die Frage +bare>"}
  - {source: "X:clause:plain:verb:!past 準備 (は|が)? (もう)? できる (た|て いる)", level: verb-phrase, head: X, cost: -0.7, en: "_ *be ready X:to", de: "_ *sein bereit X:to"}
  - {source: "X:noun:!wh:!@person は もう (たくさん|こりごり|懲り懲り) だ", level: verb-phrase, head: 嫌, cost: -0.8, en: I *have enough of X +perfect, de: ich *haben genug von X}
  - {source: "(<start-*>|、|<interjection-*>) もう 無理 (だ)? (よ)? <*-end>", cost: -0.4, en: [{target: I can't go on, when: ["!clerk", "!question", "!after-question"]}], de: [{target: ich kann nicht mehr, when: ["!clerk", "!question", "!after-question"]}]}
  - {source: "これ 以上 (は)? (できる ない|無理 だ)", level: verb-phrase, head: できる, cost: -0.5, en: が *can do any more +negative, de: が *können nicht mehr tun}
  - {source: "X:noun:!wh:!@person に (は)? (絶対|絶対 に|断固|大) 反対 だ", level: verb-phrase, head: 反対する, cost: -0.7, marks: [stative], en: が *be strongly against X, de: が *ab|lehnen X entschieden}
  - {source: "(心配|不安|気がかり) で (たまる|仕方 ある|仕方 が ある|しょうが ある) ない", level: verb-phrase, head: 心配, cost: -0.9, en: は *be terribly worried (about が), de: は *machen sich:dat große Sorgen (wegen が)}
  - {source: "(お話|話) の (最中|途中) (に|で|だ が) (すみません|すいません|申し訳 ある ない|失礼 する)", cost: -0.9, en: sorry to interrupt, de: [entschuldigen Sie die Unterbrechung, {target: entschuldige die Unterbrechung, when: [informal]}]}
  - {source: "(感謝|お礼) の (しよう|言葉|申し上げ よう) (も|が) ある ない", cost: -1, en: I can't thank you enough, de: ich kann Ihnen gar nicht genug danken}
  - {source: "やる こと (は|が) (いくら でも|山 ほど|たくさん|いっぱい) ある", level: verb-phrase, head: 持つ, cost: -0.8, marks: [stative], en: は *have plenty to do, de: は *haben viel zu tun}
  - {source: "(他|ほか) に (選択肢|方法|手) (は|が)? ある ない", level: verb-phrase, head: 持つ, cost: -0.6, marks: [negative], en: は *have no other choice, de: は *haben keine andere Wahl}
  - {source: "X:compound:@ceremony/@study/@occasion/@leisure:!wh (に|と) なり ます <*-end>", level: verb-phrase, head: 持つ, cost: -0.3, marks: [stative, polite], en: [{target: "we *have X:indef", when: *peers}], de: [{target: "X:nom:indef *an|stehen", when: *peers}]}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (うち|弊社|当社) (は|に は|に とっ て は) Y:sentence:adjective/copula:filled-が", level: simple-sentence, cost: -0.8, en: [{target: Y for us, when: *peers}], de: [{target: Y für uns, when: *peers}]}
  - {source: "(うち|弊社|当社) に (は)? (向く|合う) て いる", level: verb-phrase, head: 適する, cost: -0.8, marks: [stative, inanimate], en: が *suit us, de: が *passen zu uns}
  - {source: "うち で X:clause:verb:@work/@make/@use/@trade/@decide/@arrange/@think:!filled-が", level: simple-sentence, cost: -0.5, en: [{target: X at our company, when: *peers}], de: [{target: X bei uns, when: *peers}]}
  - {source: "(どちら|どこ) の (会社|企業) の (方|かた|人) (だ|だろう) か", cost: -0.7, marks: [question, wh], en: which company are you from +question, de: von welcher Firma sind Sie +question}
  - {source: "X:noun:@relative-time/@month から (こちら で)? お世話 に なる Y:noun:@personal-name (だ|と 申す)", cost: -1.2, en: [{target: '"I am" Y ^"," "starting here" X', when: *peers}], de: [{target: '"ich bin" Y "und fange" X "hier an"', when: *peers}]}
  - {source: "X:counted:@duration (ぶり|振り) だ (ね|ねえ|よね) <*-end>", cost: -0.5, en: it *be X +perfect, de: es *sein X her}
  - {source: "お忙しい (ところ|中) (を|に)? Y:sentence:request", level: simple-sentence, cost: -0.4, en: '"I know you are busy, but" Y +lead', de: '"ich weiß, Sie sind beschäftigt, aber" Y +lead'}
  - {source: "(ご)? 不明 な 点 (が|など)? (ある たら|あれ ば) Y:sentence", level: simple-sentence, cost: -0.4, en: [{target: '"if anything is unclear," Y +lead', when: *peers}], de: [{target: 'bei Fragen Y', when: *peers}]}
  - {source: "(最短 で|早く て|最速 で) いつ (に なる|だ) か", cost: -0.8, marks: [question, wh], en: what is the earliest date +question, de: wann wäre der früheste Termin +question}
  - {source: "X:noun:@price は (無料|ゼロ|0 円) に (する|させ て いただく)", level: verb-phrase, head: 免除する, cost: -0.6, en: "we *will waive X:def", de: "wir *erlassen X:def"}
  - {source: "X:clause:past:verb (上|うえ) で の Y:@mind/@information", level: noun-phrase, cost: -0.8, en: "Y after X:ing", de: "Y, nachdem X:sub"}
  - {source: "X:clause:stem:verb て 損 (を)? する た", level: verb-phrase, cost: -0.7, marks: [past], en: X for nothing +past, de: umsonst X +mid +past}
  - {source: "過去 X:counted:@duration (分|間)? の Y:!pronoun", level: noun-phrase, cost: -0.8, en: 'Y:def "for the past" X', de: 'Y:def "der letzten" X:nom'}
  - {source: "X:compound:@document/@artifact 一式", level: noun-phrase, cost: -0.4, en: "all X:def:plural", de: "sämtlich~ X:bare:plural"}
  - {source: "(<start-*>|、|<interjection-*>) それ (、)? いただき (だ)? <*-end>", cost: -0.8, en: I'll use that idea, de: die Idee übernehme ich}
  - {source: "(引き止め|引き留め) は する ない", level: verb-phrase, head: 止める, cost: -0.7, en: I *will stop you +negative, de: ich *auf|halten Sie +negative}
  - {source: "X:clause:plain:!question と 踏ん で いる", level: verb-phrase, head: 思う, cost: -0.8, marks: [stative], en: "が *reckon X:that", de: "が *aus|gehen davon X:that +sein"}
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>) 上 (に|と) (話す|相談 する|掛け合う|確認 する)", level: verb-phrase, head: 相談する, cost: -0.4, en: [{target: が *talk to management, when: *peers}], de: [{target: が *sprechen mit der Geschäftsleitung, when: *peers}]}

  # Helping, asking and standing in.
  - {source: "X:noun:@being の (面倒|めんどう) を (見る|みる)", level: verb-phrase, head: 世話する, cost: -0.6, marks: [filled-を], en: "が *look after X:def", de: "が *kümmern sich um X:def"}
  - {source: "X:noun:@person:!wh に (お願い|願う) する たい", level: verb-phrase, head: 頼む, subject: speaker, cost: -0.5, marks: [wish], en: [{target: が *would like to ask X, when: *peers}], de: [{target: "が *möchten X:acc darum bitten", when: *peers}]}
  - {source: "(何 か)? (他|ほか) に (何 か)? (私 に|僕 に)? (できる|手伝える|お手伝い できる) こと (は|が)? ある", level: verb-phrase, head: ある, cost: -0.6, en: [{target: there *be anything else I can do, when: [question]}], de: [{target: ich *können sonst noch etwas tun, when: [question]}]}
  - {source: "X:noun:@person の 代わり を する", level: verb-phrase, head: 働く, cost: -0.6, en: が *cover for X, de: が *vertreten X}
  - {source: "(どの よう な|どんな|どう いっ た|何) (こと)? で (お悩み|お困り) (だ|だろう) か", cost: -0.8, marks: [question, wh], en: what can we help you with +question, de: wobei können wir Ihnen helfen +question}
  - {source: "X:noun:@company/@guest/@person と (の)? (契約|取引) が (決まる|まとまる|成立 する)", level: verb-phrase, head: 契約する, cost: -0.8, en: は *close <a deal> with X, de: は *ab|schließen <ein Vertrag> mit X}
  - {source: "(携帯|携帯 電話|スマホ) (の 方)? に (連絡|電話|ご連絡|お電話) (を)? する", level: verb-phrase, head: 電話する, cost: -0.4, en: [{target: が *call <the cell phone>, when: *peers}], de: [{target: が *an|rufen auf dem Handy, when: *peers}]}
  - {source: "X:noun:!wh:!@time の (方|ほう) が 上 だ", level: verb-phrase, head: いい, cost: -0.8, en: [{target: X *be better, when: ["X:!@person"]}], de: [{target: X *sein besser, when: ["X:!@person"]}]}
  - {source: "X:noun:@colour/@state の まま の 場合 は <*-end>", cost: -0.9, marks: [question, wh], en: "what if it stays X:bare +question", de: "und wenn es bei X:bare bleibt +question"}
  - {source: "X:noun:@quantity/@sum:!wh が (限度|上限|最大) だ", level: verb-phrase, head: できる, cost: -0.5, en: "<the limit> *be X:nom", de: "<die Obergrenze +definite> *liegen bei X"}
  - {source: "(お礼|御礼|感謝) の X:@letter/@speech", level: noun-phrase, cost: -0.4, en: thank-you~ X, de: X zum Dank}
  - {source: "自社 (の)? X:compound:!number", level: noun-phrase, cost: -0.3, en: "in-house~ X:def", de: "eigen~ X:def"}
  - {source: "(<start-*>|<conjunction-*>|<interjection-*>) 正直 、 Y:sentence", level: opening-expression, cost: -0.3, en: "honestly, Y +lead", de: ehrlich gesagt Y}
  - {source: "X:noun:@person の 様子 は (どう|いかが) (だ)? (か)? <*-end>", level: verb-phrase, head: 働く, marks: [question, wh], cost: -0.9, en: "how X:def *be doing +question", de: "wie X:def *machen sich +question"}
  - {source: "X:noun:!wh:!@person の 影響 を 受ける", level: verb-phrase, head: 困る, marks: [stative], cost: -0.6, en: が *be affected by X, de: が *sein von X betroffen}
  - {source: "X:counted:@duration (だけ|ほど)? (お)? 時間 を (ください|下さい|くださる)", level: verb-phrase, head: 頼む, marks: [request], cost: -0.9, en: please you *give me X +imperative, de: "bitte Sie *geben mir X:acc Zeit +imperative"}
  - {source: "(納期|納品 まで) は (どの|どれ) (くらい|ぐらい) (だ|に なる) (だろう)? か", marks: [question, wh], cost: -0.9, en: how long does delivery take +question, de: wie lang ist die Lieferzeit +question}
  # Where somebody works or lives, and when they come or go.
  - {source: "(私|わたし|僕|俺) は X:word:@company/@job:!name:!pronoun:!formal だ", level: verb-phrase, head: 働く, cost: -0.4, en: [{target: I *work in X, examples: &departments [[=営業], [=営業部], [=経理], [=経理部], [=総務], [=人事], [=人事部], [=企画部], [=開発部], [=広報]]}], de: [{target: "ich *arbeiten in X:def", examples: *departments}]}
  - {source: "(家|自宅|住まい) は X:noun:@city/@district:name だ", level: verb-phrase, head: 住む, marks: [stative], cost: -0.6, en: が *live in X, de: が *wohnen in X}
  - {source: "X:bare:verbal:@go/@arrive/@leave (の 予定)? は いつ だ か", level: verb-phrase, head: X, marks: [question, wh], cost: -0.5, en: [{target: X when +question, when: ["!clerk", "!customer"]}], de: [{target: wann X +question, when: ["!clerk", "!customer"]}]}
  - {source: "(ご意見|ご感想) は (いかが|どう) (だ|だろう) か", marks: [question, wh], cost: -0.8, en: what do you think +question, de: was meinen Sie +question}
  - {source: "(子供|子ども|保育園) の (お)? 迎え が ある", level: verb-phrase, head: 行く, subject: speaker, marks: [stative], cost: -0.9, en: は *have to pick up one's child, de: は *müssen <das Kind +definite> abholen}
tests:
  - {ja: 課長の言う通りです。, speaker: A, en: "The section manager is right.", de: "Der Gruppenleiter hat recht."}
  - {ja: その件は私の担当です。, speaker: A, en: "I am in charge of that matter.", de: "Ich bin für diese Angelegenheit zuständig."}
  - {ja: 神戸の出身です。, speaker: A, en: "I am from Kobe.", de: "Ich komme aus Kobe."}
  - {ja: 売上は五パーセント増でした。, speaker: A, en: "The sales were up 5 percent.", de: "Der Umsatz ist um 5 Prozent gestiegen."}
  - {ja: 明日は終日会議です。, speaker: A, en: "I will be in meetings all day tomorrow.", de: "Morgen bin ich den ganzen Tag in Besprechungen."}
  - {ja: 質問を三つしたいと思います。, speaker: A, en: "I would like to ask three questions.", de: "Ich möchte drei Fragen stellen."}
  - {ja: 上に話してみます。, speaker: A, en: "I will talk to management.", de: "Ich spreche mal mit der Geschäftsleitung."}
  - {ja: 私は経理部です。, speaker: A, en: "I work in the accounting department.", de: "Ich arbeite in der Buchhaltung."}
  - {ja: 専門外です。, speaker: A, en: "It is outside my field.", de: "Es ist nicht mein Fachgebiet."}
  - {ja: 新人の様子はどう？, speaker: A, en: "How is the new employee doing?", de: "Wie macht sich der neue Mitarbeiter?"}
