version: 1
# Opening a matter, clarifying it, and waiting one's turn.
patterns:
  # Leading up to a question or a complaint.
  - {source: "(ちょっと|少し|少々|一つ|ひとつ|1 つ) ((お聞き する|お尋ね する|お伺い する|伺う|聞く) たい|教える て (ほしい|欲しい|いただく たい|もらう たい)) (こと が ある)? (の だ)? (が|けど)? <*-end>", cost: -0.8, en: I have a question, de: ich hätte eine Frage}
  - {source: "(ちょっと|少し|少々|一つ|ひとつ|つかぬ こと を) (お聞き する|お尋ね する|お伺い する|伺う) (たい (の だ)?)? (が|けど) Y:sentence", level: opening-expression, cost: -1.0, en: "may I ask, Y +lead", de: 'eine Frage ^":" Y +lead'}
  - {source: "(念のため|一応|いちおう) (聞く|お聞き する|伺う|お伺い する|確認 する|確認 だ) (たい)? (の だ)? (が|けど) Y:sentence", level: opening-expression, cost: -1.0, en: "just to be sure, Y +lead", de: 'nur zur Sicherheit ^":" Y +lead'}
  - {source: "(ちょっと|少し|大変)? (言い|申し上げ) (にくい|づらい) (こと な)? (の だ|の です|ん です|だ)? (が|けど) Y:sentence/expression", level: opening-expression, cost: -1.0, en: "I hate to say it, but Y +lead", de: "ich sage es ungern, aber Y +lead"}
  - {source: "(大した|たいした) こと では ない (の だ)? (が|けど) Y:sentence", level: opening-expression, cost: -1.0, en: "it's nothing serious, but Y +lead", de: "es ist nichts Schlimmes, aber Y +lead"}
  - {source: (大した|たいした) こと (では ない|は ある ない|ある ない), level: verb-phrase, head: 小さい, cost: -0.7, marks: [negative], en: it *be nothing serious, de: es *sein nichts Schlimmes}
  - {source: "(ちょっと)? 困っ た こと (に なる (て しまう)? (た|て <*-end>)|が ある|が 起きる た)", level: verb-phrase, head: ある, cost: -0.8, en: [{target: I *have a problem, when: [customer]}], de: [{target: ich *haben ein Problem, when: [customer]}]}
  - {source: "<start-*> (ちょっと)? (ご)? 相談 (だ|が ある|する たい こと が ある)", level: verb-phrase, head: ある, cost: -0.6, en: [{target: I *need some advice, when: [customer]}], de: [{target: ich *brauchen Ihren Rat, when: [customer]}]}
  - {source: "(ついで に|最後 に|あと)? もう (1|一) (つ|点) (だけ)? (聞い|お聞き し|伺っ|お伺い し|質問 し) て (も)? (いい|よろしい) (だろう)? か", cost: -0.9, marks: [question], en: may I ask one more thing +question, de: darf ich noch etwas fragen +question}
  - {source: "X:noun:@room:counted/@identifier/name の 者 だ (の だ)? (が|けど)? <*-end>", cost: -0.8, en: [{target: I'm in X, when: [customer]}], de: [{target: ich bin aus X, when: [customer]}]}
  - {source: "X:noun:@room の 者 だ (の だ)? (が|けど) Y:sentence", level: opening-expression, cost: -1.0, en: [{target: this is X. Y, when: [customer]}], de: [{target: "hier ist X:nom. Y", when: [customer]}]}
  - {source: (はい|ええ) お伺い する <*-end>, cost: -0.7, en: [{target: "yes, how can I help you +question", when: [clerk]}], de: [{target: "ja, was kann ich für Sie tun +question", when: [clerk]}]}
  - {source: "(何 か|なに か) お困り (ごと|の こと)? (だ か|だろう (か)?)", cost: -0.7, marks: [question], en: [{target: can I help you +question, when: [clerk]}], de: [{target: kann ich Ihnen helfen +question, when: [clerk]}]}
  - {source: "(どちら か|どこ か) (を)? お探し (だ か|だろう (か)?)", cost: -0.7, marks: [question], en: [{target: are you looking for somewhere +question, when: [clerk]}], de: [{target: suchen Sie etwas +question, when: [clerk]}]}
  - {source: "(お待ち の|次 の) (お客様|方) (こちら へ)? どうぞ", cost: -0.8, en: [{target: "next, please", when: [clerk]}], de: [{target: "der Nächste, bitte", when: [clerk]}]}
  # Clarifying.
  - {source: "(もう 少し|もう ちょっと)? 詳しく (お聞かせ|教え て|お話し|お教え|聞かせ て) (いただける|もらえる|願える) (ない)? (だろう)? か", level: verb-phrase, head: 説明する, cost: -1.0, marks: [question, request], en: you *could tell me more (about を) +question, de: Sie *könnten mir を genauer beschreiben +question}
  - {source: (今 さっき|今さっき|つい さっき|たった 今|今) (気づく|気付く|気 が つく|気 が 付く) た, level: verb-phrase, head: 気づく, cost: -0.6, marks: [past], en: [{target: I just *notice it +past, when: [customer]}], de: [{target: ich *bemerken es gerade erst +past, when: [customer]}]}
  - {source: (こう|こんな ふう に|こんな 風 に|この 状態 に) なる て いる た, level: verb-phrase, head: ある, cost: -0.7, marks: [past], en: it *be like this +past, de: es *sein so +past}
  - {source: (特に|別に|私 は) 何 も (する|触る|いじる) て いる ない, level: verb-phrase, head: する, cost: -0.7, marks: [negative], en: [{target: I *do anything +past +negative, when: [customer]}], de: [{target: ich *machen gar nichts +past, when: [customer]}]}
  - {source: "(以上|以上 の 内容|こちら の 内容|この 内容|内容) (で|に) (お)? 間違い (は)? ある ない (だろう)? か", cost: -0.8, marks: [question], en: [{target: is all that correct +question, when: [clerk]}], de: [{target: ist das so richtig +question, when: [clerk]}]}
  - {source: "X:noun:!nominalised:!wh と いう こと で (よろしい|お間違い ある ない) (だろう|だ)? (ね|か)", cost: -0.9, marks: [question], en: [{target: "so that's X, correct +question", when: [clerk]}], de: [{target: "also X:nom, richtig +question", when: [clerk]}]}
  - {source: "(ご)? 確認 の ため (に)?", level: adverbial, cost: -0.6, en: to confirm +front, de: zur Bestätigung}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|、) (よく|ちょっと|うまく) (聞こえる|聞き取れる|聞き取る える) ない た, level: verb-phrase, head: 分かる, cost: -0.8, marks: [negative], en: I *catch that +past +negative, de: ich *verstehen das +past +negative}
  - {source: (紙|メモ) に 書く, level: verb-phrase, head: 書く, cost: -0.7, en: が *write を down, de: が *auf|schreiben を}
  - {source: 無理 (って|と いう) こと だ, level: verb-phrase, head: できる, cost: -0.7, en: 'that *mean "it isn''t possible"', de: es *gehen also nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (そういう|そう いう) こと (に なる (ね)?|でございます) <*-end>", cost: -0.6, en: [{target: that's right, when: ["!question"]}], de: [{target: so ist es, when: ["!question"]}]}
  - {source: "<start-*> (それ で|これ で) (いかが|どう) (だ か|だろう (か)?)", cost: -0.5, marks: [question], en: [{target: how is it now +question, when: [clerk]}], de: [{target: wie ist es jetzt +question, when: [clerk]}]}
  - {source: "(お手数 だ (が|けど)|すみません が|悪い けど) 願う する (ね)? <*-end>", cost: -0.7, en: [{target: "yes, please, if it's no trouble", when: [customer]}], de: [{target: "ja, bitte, wenn es keine Umstände macht", when: [customer]}]}
  - {source: "(今 から|これ から|今 すぐ) で (も)? よろしい (だろう)? か", level: verb-phrase, head: よい, cost: -0.7, marks: [question], en: [{target: now *be convenient +question, when: [clerk]}], de: [{target: es *passen Ihnen jetzt +question, when: [clerk]}]}
  - {source: (伺う|お伺い する|参る) よう に する, level: verb-phrase, head: 来る, subject: speaker, cost: -0.8, en: [{target: we *will come, when: [clerk]}], de: [{target: wir *vorbei|kommen +sein, when: [clerk]}]}
  # Waiting.
  - {source: "(もう|今|いま) (しばらく|少し|少々) (だけ)? お待ち (ください|下さい|くださいませ)", level: verb-phrase, head: 待つ, cost: -0.9, marks: [request], en: please you *wait a little longer +imperative, de: bitte Sie *haben noch einen Moment Geduld +imperative}
  - {source: "X:noun:@duration:counted (だけ)? お待ち (いただける|願える) (ない)? (だろう)? か", level: verb-phrase, head: 待つ, cost: -1.0, marks: [question, request], en: you *could wait X +question, de: "Sie *könnten X:acc warten +question"}
  - {source: "そんな に (は)? (待てる|待つ える) ない", level: verb-phrase, head: 待つ, cost: -0.7, marks: [negative, ability], en: I *can wait that long +negative, de: ich *können nicht so lange warten}
  - {source: "そんな に (時間 が)? 掛かる", level: verb-phrase, head: 掛かる, cost: -0.7, en: [{target: it *take that long, when: [question]}], de: [{target: das *dauern so lange, when: [question]}]}
  - {source: そんな に (する|高い) (の だ), level: verb-phrase, head: 掛かる, cost: -0.7, en: [{target: it *cost that much, when: [question]}], de: [{target: das *kosten so viel, when: [question]}]}
  - {source: "まだ (時間 が|時間)? 掛かる (そう だ)? (の だ)? (だろう)? (か)? <*-end>", level: verb-phrase, head: 掛かる, cost: -0.7, marks: [question], en: it *will take much longer +question, de: es *dauern noch lange +question}
  - {source: "(私 の)? (順番|番) (は|って|、) まだ (だ か|だろう (か)?)", cost: -0.8, marks: [question], en: is it my turn yet +question, de: bin ich bald an der Reihe +question}
  - {source: "あと 何 (人|組) (くらい|ぐらい|ほど)? (待ち)? (だ か|だろう (か)?)", cost: -0.8, marks: [question, wh], en: [{target: how many are ahead of me +question, when: [customer]}], de: [{target: wie viele sind noch vor mir +question, when: [customer]}]}
  - {source: "(あまり|あんまり) 時間 (が)? ある ない", level: verb-phrase, head: ある, cost: -0.7, marks: [negative], en: [{target: I *have much time +negative, when: [customer]}], de: [{target: ich *haben nicht viel Zeit, when: [customer]}]}
  - {source: (ただいま|今) (お作り|ご用意|ご準備) する て いる, level: verb-phrase, head: 作る, cost: -0.8, en: [{target: we *prepare it now +progressive, when: [clerk]}], de: [{target: wir *vor|bereiten es gerade, when: [clerk]}]}
  - {source: (もう 少々|もう 少し|あと 少し|もう ちょっと) で (出来上がる|でき上がる|できあがる|できる|仕上がる|終わる), level: verb-phrase, head: できる, cost: -0.8, en: it *will be ready in a moment, de: es *sein gleich fertig}
  - {source: "X:noun:@ticket/@card/@label/@device/@form を (お持ち に なっ て|持っ て) お待ち (ください|下さい|くださいませ)", level: verb-phrase, head: 待つ, cost: -1.0, marks: [request], en: "please you *take X:def and wait +imperative", de: "bitte Sie *warten mit X:def +imperative"}
  - {source: 番号 で お呼び する, level: verb-phrase, head: 呼ぶ, cost: -0.7, en: [{target: we *will call your number, when: [clerk]}], de: [{target: wir *auf|rufen Ihre Nummer, when: [clerk]}]}
  - {source: "ご足労 (を)? (おかけ|お掛け) する <*-end>", cost: -0.7, en: sorry to make you come all this way, de: entschuldigen Sie den zusätzlichen Weg}
  # Forms.
  - {source: (太枠|太線|枠|赤枠|赤い 枠) の (中|内側|部分) (だけ|のみ) で (いい|よろしい|大丈夫 だ|結構 だ|構う ない), level: verb-phrase, head: 書く, cost: -0.9, en: [{target: you only *need to fill in the marked boxes, when: [clerk]}], de: [{target: Sie *müssen nur die markierten Felder ausfüllen, when: [clerk]}]}
  - {source: (ローマ字|アルファベット) で 願う する, level: verb-phrase, head: 書く, cost: -0.7, marks: [request], en: [{target: please you *use Roman letters +imperative, when: [clerk]}], de: [{target: bitte Sie *schreiben in lateinischen Buchstaben +imperative, when: [clerk]}]}
  - {source: (二重 線|二重線|2 重 線|線) (で|を 引い て) 消す, level: verb-phrase, head: 消す, cost: -0.8, en: が *cross を out, de: が *durch|streichen を}
  - {source: "(以上 で|これ で)?(これ で)? (お)? 手続き は (以上|完了|終了|終わり|すべて 完了) (だ|に なる|と なる)", level: verb-phrase, head: 終わる, cost: -0.9, en: that *be everything, de: damit alles *sein erledigt}
  - {source: (決済|お支払い|支払い) (が|は) 完了 する た, level: verb-phrase, head: 終わる, cost: -0.7, marks: [past], en: <the payment> *go through +perfect, de: <die Zahlung> *sein abgeschlossen}
  - {source: "(こちら|これ) (が|は|、) (お客様)? (お)? 控え (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.6, en: [{target: here *be your copy, when: [clerk, "!question"]}], de: [{target: hier *sein Ihr Beleg, when: [clerk, "!question"]}]}
  - {source: "(外出|お出かけ) の (際|とき|時) (は|に|に は)?", level: adverbial, cost: -0.7, en: when you go out, de: beim Verlassen des Hauses}
  # Taking leave.
  - {source: "(とても|おかげさまで)? (快適 に|気持ち よく|楽しく) (過ごせる|過ごす える|過ごす せる て いただく) た", level: verb-phrase, head: 過ごす, cost: -0.8, marks: [past], en: [{target: I *have a very pleasant stay +past, when: [customer]}], de: [{target: ich *haben einen sehr angenehmen Aufenthalt +past, when: [customer]}]}
  - {source: また (利用|お邪魔|寄ら) (さ せ て|せ て|する せる て) (もらう|いただく), level: verb-phrase, head: 来る, cost: -0.7, en: [{target: I *will come again, when: [customer]}], de: [{target: ich *wieder|kommen gern +sein, when: [customer]}]}

  # Before a question, and after one that went too fast.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (一つ|ひとつ|1 つ|一点|1 点|ちょっと|念のため) (だけ)? (確認|ご確認) (な の)? だ (が|けど) <*-end>", cost: -1, en: [{target: I'd just like to check something, when: ["!question"]}], de: [{target: ich möchte nur kurz etwas klären, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (あと|それと|ついで に|最後 に|<start-*>|、) もう (一つ|ひとつ|1 つ|一点|1 点) (だけ)? (いい|よろしい) (です|だろう)? (か|かな)? <*-end>", cost: -1.3, marks: [question], en: [{target: may I ask one more thing +question, when: [question]}], de: [{target: darf ich noch etwas fragen +question, when: [question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (ちょっと|少し|実 は) 困っ て (いる (の だ)? (が|けど)?|いる て|まして|て) <*-end>", cost: -0.9, en: [{target: I have a bit of a problem, when: [customer, "!question"]}], de: [{target: ich habe ein kleines Problem, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (もう 少し|もう ちょっと|もっと)? ゆっくり 願う (する|できる (だろう)? か) <*-end>", cost: -1, en: "a little more slowly, please +statement", de: bitte etwas langsamer +statement}
  - {source: "(この)? 近く まで 来る た", level: verb-phrase, head: 来る, cost: -0.6, marks: [past], en: が *be in the area +past, de: が *sein in der Gegend +past}
  # The purpose of a visit, asked with a bare honorific noun.
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) ご旅行 (だ|でいらっしゃる) (だろう)? か <*-end>", marks: [question], cost: -0.7, en: are you on vacation +question, de: sind Sie im Urlaub +question}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) (本日 は|今日 は|今回 は)? お約束 (で ござる|だ) (だろう)? か <*-end>", marks: [question], cost: -0.7, en: do you have an appointment +question, de: haben Sie einen Termin +question}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) お食事 (だ|でいらっしゃる) (だろう)? か <*-end>", marks: [question], cost: -0.7, en: [{target: are you here for a meal +question, when: [clerk]}], de: [{target: möchten Sie etwas essen +question, when: [clerk]}]}
  - {source: "(本日 は|今日 は|今回 は) どちら から (だ|でいらっしゃる) (だろう)? か <*-end>", marks: [question, wh], cost: -0.7, en: where have you come from +question, de: woher kommen Sie +question}
tests:
  - {ja: そんなに待てません。, en: I can't wait that long., de: Ich kann nicht so lange warten.}
  - {ja: 念のため聞きますが、追加料金はないですよね。, en: "Just to be sure, there is no extra charge, right?", de: "Nur zur Sicherheit: Es gibt keinen Aufpreis, oder?"}
  - {ja: お約束ですか。, speaker: clerk, en: "Do you have an appointment?", de: "Haben Sie einen Termin?"}
