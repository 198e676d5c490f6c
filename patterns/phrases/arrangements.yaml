version: 1
# Putting things right at a desk: who pays, what is changed, and what the staff will do.
patterns:
  # In whose name, and at whose cost.
  - {source: "(予約|ご予約) は X:noun:@person の (名前|名義) (に なる て いる|だ)", level: verb-phrase, head: 予約する, cost: -0.7, marks: [stative], en: "<the reservation> *be in the name of X", de: "<die Reservierung> *laufen auf X:acc +sein"}
  - {source: "X:noun:@person の (名前|名義) で 承る て いる", level: verb-phrase, head: 予約する, cost: -0.7, marks: [stative], en: "<the reservation> *be in the name of X", de: "<die Reservierung> *laufen auf X:acc +sein"}
  - {source: "X:number:!one-number:!minute-number の Y:noun:@personal-name だ", level: verb-phrase, head: 名前, cost: -0.5, en: 'this *be Y:nom in room X', de: 'hier *sein Y:nom aus Zimmer X'}
  - {source: "X:noun:@money (は|って|も) (こっち|こちら|自分|私|客) (持ち|負担) (だ|に なる)", level: verb-phrase, head: 払う, cost: -0.7, en: [{target: "I *have to pay X:def", when: ["!clerk"]}, {target: "we *cover X:def", when: [clerk]}], de: [{target: "ich *müssen X:def selbst tragen", when: ["!clerk"]}, {target: "wir *übernehmen X:def", when: [clerk]}]}
  - {source: "(当 ホテル|当館|当店|当社|弊社|こちら|私 ども|当方) (で|が|にて) (負担 する|持つ せる て いただく|負担 する せる て いただく)", level: verb-phrase, head: 払う, cost: -0.7, en: "we *will cover を:def", de: "wir *übernehmen を:def"}
  - {source: "(私|僕|こちら|こっち) (の 分|の ほう)? に (付ける|つける) て (おく て)? くださる", level: verb-phrase, head: 請求する, cost: -0.6, marks: [request], en: please you *put it on my bill +imperative, de: bitte Sie *setzen es auf meine Rechnung +imperative}
  - {source: "X:noun:@sum (分)? は Y:noun:@funds に する", level: verb-phrase, head: 両替する, cost: -0.6, en: "が *change X into Y:plural:bare", de: "が *wechseln X in Y:acc:plural:bare"}
  - {source: "X:noun と 同じ (料金|値段|価格|金額) に する", level: verb-phrase, head: 請求する, cost: -0.7, en: "が *charge the same as for X", de: "が *berechnen denselben Preis wie für X:acc"}
  - {source: "(お)? (取り扱い|取扱い|お取り扱い) は X:noun (のみ|だけ) (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 扱う, cost: -0.7, en: "we only *handle X:plural:bare", de: "wir *führen nur X:plural:bare"}
  - {source: "(あと|後) は (現金|キャッシュ) で (払う|支払う)", level: verb-phrase, head: 払う, cost: -0.7, en: が *pay the rest in cash, de: が *zahlen den Rest bar}
  - {source: "(あと|後) は (私 ども|こちら|私|係) (で|が) Y:predicate:transitive", level: simple-sentence, cost: -0.7, subject: speaker, en: Y from here on, de: ab hier Y}
  - {source: "二重 に (いただく|頂戴 する|請求 する) (て いる|て しまう|て しまう て いる)? た", level: verb-phrase, head: 請求する, cost: -0.6, marks: [past], en: [{target: we *charge you twice +past, when: [clerk]}], de: [{target: wir *berechnen es doppelt +past, when: [clerk]}]}
  - {source: "X:noun:@ticket/@thing (の|を|は) (買い 直し|買い直し|お 買い 直し) (に なる|と なる|が 必要 だ|だ)", level: verb-phrase, head: 買う, cost: -0.8, en: "you *need to buy X:def again", de: "Sie *müssen X:def neu kaufen"}
  - {source: "(お)? 受け できる ない", level: verb-phrase, head: 受け取る, cost: -0.4, marks: [negative], en: [{target: we *can accept を +negative, when: [clerk]}], de: [{target: wir *können を annehmen +negative, when: [clerk]}]}
  - {source: "X:clause:plain:negative (決まり|規則|ルール|規定) (だ|でして|に なる て いる|と なる て いる)", level: verb-phrase, head: X, cost: -0.6, marks: [stative], en: X under our rules, de: laut Vorschrift X +mid}
  - {source: "X:clause:plain:verb:!past:!wish:!permission (程度|くらい|ぐらい) (だ|でして) <*-end>", level: verb-phrase, head: X, cost: -0.3, en: only X +mid, de: nur X +mid}

  # Short answers.
  - {source: "X:noun:@meal/@food/@service/@thing は もう (いい|結構 だ)", level: verb-phrase, head: 要る, cost: -0.6, marks: [negative], en: [{target: "I *need X:def anymore +negative", when: [customer, "!question"]}], de: [{target: "ich *brauchen X:def nicht mehr", when: [customer, "!question"]}]}
  - {source: "(2 人|二人|ふたり) とも (それ|これ) (で いい|で 願う する|に する)", level: verb-phrase, head: 頼む, cost: -0.7, en: we *will both have that, de: wir *nehmen das beide}
  - {source: "(そこ まで|それ ほど|そんな に) (では|じゃ|で も) (ある)? ない", level: verb-phrase, head: ひどい, cost: -0.6, marks: [negative], en: it *be that bad +negative, de: so schlimm es *sein +negative}
  - {source: "X:noun:@identifier/@label/@time (は|まで は) ちょっと <*-end>", cost: -0.4, en: [{target: "I *be sure about X:def +negative", when: ["X:@identifier/@label"]}, {target: "X *be a bit difficult", when: ["X:@time"]}], de: [{target: "X:def:acc ich *wissen +negative", when: ["X:@identifier/@label"]}, {target: "X *sein etwas schwierig", when: ["X:@time"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<adverb-*>) (それ は|それ なら)? (仕方 ない|しかたない|仕方 が ある ない|しょうがない) (ね|か|な)? <*-end>", cost: -0.4, en: it can't be helped, de: da kann man nichts machen}
  - {source: "わざと (では|じゃ) (ある)? ない", level: verb-phrase, head: する, cost: -0.6, marks: [negative], en: it *be on purpose +negative +past, de: es *sein keine Absicht +past}
  - {source: "(どうぞ ごゆっくり|ごゆっくり どうぞ|どうぞ ごゆっくり なさって ください) <*-end>", cost: -0.4, en: please take your time, de: lassen Sie sich ruhig Zeit}
  - {source: "(お気軽 に|遠慮 なく|ご遠慮 なく|ご自由 に) どうぞ", level: verb-phrase, head: 使う, cost: -0.4, marks: [request], en: please you *feel free +imperative, de: Sie *sein herzlich willkommen}
  - {source: "まだ (だ|だろう) か <*-end>", cost: -0.4, marks: [question], en: [{target: is it going to be much longer +question, when: [customer]}], de: [{target: dauert es noch lange +question, when: [customer]}]}
  - {source: "(お)? (電話|連絡|ご連絡) (を)? (くださる|いただく たい|もらう たい) <*-end>", level: verb-phrase, head: 電話する, cost: -0.5, marks: [request], en: please you *get in touch +imperative, de: bitte Sie *melden sich +imperative}
  - {source: "(お)? 電話 (を)? くださる <*-end>", level: verb-phrase, head: 電話する, cost: -0.6, marks: [request], en: please you *call +imperative, de: bitte Sie *an|rufen +imperative}
  - {source: "(お知らせ|ご連絡|お教え) (いただき|くださり|いただい て|くださっ て|いただきまし て) (誠に|どうも)? ありがとう (ございます|ございました)?", cost: -0.6, en: thank you for letting us know, de: vielen Dank für die Mitteilung}

  # Times and distances.
  - {source: "X:noun:counted:@duration (も)? あれ ば Y:sentence", level: simple-sentence, cost: -0.7, en: Y in X, de: Y in X}
  - {source: "X:noun:@duration も (たつ|経つ) て いる ない", level: verb-phrase, head: 経つ, cost: -0.6, marks: [negative], en: "it *be less than X +perfect", de: "es *sein noch keine X:nom her"}
  - {source: "あと X:counted:@duration で", level: adverbial, cost: -0.5, en: in X, de: in X}
  - {source: "(そこ|ここ) から X:counted:@measure (ほど|くらい|ぐらい)? で Y:noun が 見える", level: verb-phrase, head: 見える, cost: -0.9, en: "you *will see Y about X from there", de: "etwa X:acc weiter Sie *sehen Y"}
  - {source: "こんな 時間 (だ|で) (けど|が|すみません が) Y:sentence", cost: -0.7, en: '"I know it is late, but" Y +lead', de: '"es ist schon spät, aber" Y +lead'}
  - {source: "X:noun:@meal/@booking/@ceremony/@travel の 時間 に (遅れる)", level: verb-phrase, head: 遅れる, cost: -0.5, en: "が *be late for X", de: "が *kommen zu spät zu X:def +sein"}
  - {source: "X:noun:@public-transport/@craft (は|って|、) 何 時 の (ご)? (出発|発) (だ|だろう) か", cost: -0.8, marks: [question, wh], en: "what time X:def *leave +question", de: "um wie viel Uhr X:def *gehen +question"}
  - {source: "X:noun:@time まで (でしたら|なら|だったら|であれば) (大丈夫 だ|可能 だ|構う ない)", level: verb-phrase, head: できる, cost: -0.6, en: it *be possible until X, de: bis X es *gehen}
  - {source: "X:counted:@headcount まで (でしたら|なら|だったら|であれば) Y:sentence", level: simple-sentence, cost: -0.7, en: Y for up to X, de: für höchstens X:acc Y}
  - {source: "X:noun:@time から (でしたら|なら|だったら|であれば) Y:sentence", level: simple-sentence, cost: -0.6, en: Y from X, de: ab X Y}

  # Things, by what they are for and where they are.
  - {source: "X:clause:plain こと が (分かる|確認 できる) (もの|書類)", level: noun-phrase, head: 証明書, cost: -0.9, en: "*<confirmation +mass> X:that", de: "*<eine Bestätigung> X:that"}
  - {source: "X:noun:detail/@label/@identifier (が|の) (分かる|確認 できる) (もの|書類)", level: noun-phrase, head: 証明書, cost: -0.7, en: "*<something +bare> showing X", de: "*<ein Nachweis> über X:acc"}
  - {source: "X:noun:@thing の (忘れ物|落とし物|落し物|お忘れ物)", level: noun-phrase, head: X, cost: -0.5, en: "lost~ X:indef", de: "verloren~ X:indef"}
  - {source: "X:noun:@road/@interior を (挟む|はさむ) た Y:noun", level: noun-phrase, cost: -0.6, en: "Y across X:def", de: "Y auf der anderen Seite X:gen:def"}
  - {source: "X:noun:@road/@landscape 沿い の Y:noun", level: noun-phrase, cost: -0.8, en: "Y along X:def", de: "Y an X:def"}
  - {source: "X:noun:@facility の 間 から", level: adverbial, cost: -0.6, en: "between X:plural:def", de: "zwischen X:plural:def"}
  - {source: "X:noun:@person (に|は|に は) (お)? (けが|怪我|ケガ) (は|など) ある (ない)? (た)? (だろう)? か", level: verb-phrase, head: 怪我する, cost: -0.8, marks: [question], en: X *be hurt +question, de: X *sein verletzt +question}
  - {source: "(呼びかけ|呼び掛け) に (は)? (返事|反応) (は|が)? ある", level: verb-phrase, head: 答える, cost: -0.8, en: <the person> *be responsive, de: <die Person> *sein ansprechbar}
  - {source: "X:noun から (水|お湯) が (ぽたぽた|ポタポタ) (と)? (落ちる|垂れる|漏れる) (て くる|て いる)?", level: verb-phrase, head: 漏れる, cost: -0.8, en: "<water +mass +bare> *drip from X:def +progressive", de: "aus X:def *tropfen <Wasser +mass +bare>"}
  - {source: "X:noun:!@person:!@time (って|と) (出る|表示 する れる) て いる", level: verb-phrase, head: 書く, cost: -0.5, marks: [stative], en: "it *say X:bare", de: "X:nom:indef *werden angezeigt +sein"}
  - {source: "X:noun:!@person:!wh ((って|と) 書く て ある|って なる て いる)", level: verb-phrase, head: 書く, cost: -0.5, marks: [stative], en: "it *say X", de: "da *stehen X:nom"}
  - {source: "(向かわ|伺わ) せる", level: verb-phrase, head: 送る, cost: -0.6, subject: speaker, en: "が *will send を", de: "が *schicken を"}
  - {source: "X:noun:@funds/@card/@ticket (も|は|が) Y:counted しか ある ない", level: verb-phrase, head: 持つ, cost: -0.5, marks: [negative], en: [{target: "I only *have Y in X:bare", when: [customer]}], de: [{target: "ich *haben nur Y:acc an X:bare", when: [customer]}]}
  - {source: "この (暑さ|寒さ) (じゃ|では|で は) Y:sentence", level: simple-sentence, cost: -0.3, en: Y in this weather, de: bei diesen Temperaturen Y}
  - {source: "X:clause:plain:past せい (かも|かも しれる ない|だ と 思う)", cost: -0.6, en: '"maybe it is" because X', de: '"vielleicht," weil X'}
  - {source: "X:clause:past (ほう|方) が (よさ|良さ) そう だ", level: verb-phrase, head: X, cost: -0.6, en: "_ *should probably X:inf:present", de: "_ *sollten wohl X:inf:present"}
  - {source: "X:clause:verb:past ところ まで は 覚える て いる", level: verb-phrase, head: 覚える, cost: -0.8, en: "I *remember X:that", de: "ich *wissen noch X:that"}
  - {source: "(ちょっと)? (お金 を)? (下ろす|おろす) て くる", level: verb-phrase, head: 下ろす, cost: -0.3, subject: speaker, en: [{target: が *will go and get some cash, when: [customer, "!question"]}], de: [{target: が *holen kurz Geld, when: [customer, "!question"]}]}
  - {source: "X:noun:@service/@method/@thing で よろしけれ ば Y:sentence", level: simple-sentence, cost: -0.6, en: '"if" X:indef "is all right," Y +lead', de: '"wenn Ihnen" X:nom:indef "recht ist," Y'}
  - {source: "X:noun:@person の (もの|物|もの の ほう) と (取り違える|間違える)", level: verb-phrase, head: 間違える, cost: -0.5, en: "が *mix up を with one belonging to X", de: "が *verwechseln を mit dem von X"}
  - {source: "X:noun:@colour の 無地", level: noun-phrase, head: X, cost: -0.5, en: "plain~ X:bare", de: "einfarbig X:bare"}
  - {source: "返し に (来る|いらっしゃる|伺う)", level: verb-phrase, head: 返す, cost: -0.3, en: が *bring back を, de: が *zurück|bringen を}
  - {source: "X:noun:@duration (か)? (たっ|経っ|し|過ぎ) たら Y:sentence", level: simple-sentence, cost: -0.7, en: Y after X, de: nach X Y}
  - {source: "X:stem:verb (ては|では|ちゃ|じゃ) (だめ だ|ダメ だ|駄目 だ|いける ない|いけません|いけない) (の だ)? (だろう)? か", level: verb-phrase, head: X, cost: -0.4, subject: speaker, marks: [question], en: [{target: "_ *can X:inf +negative +question", when: [customer]}], de: [{target: "_ *dürfen X:inf +negative +question", when: [customer]}]}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>|ここ は|こちら は) (何 時|いつ) まで やる (て いる|て らっしゃる|て いらっしゃる)", level: verb-phrase, head: 開く, cost: -0.5, marks: [wh], en: [{target: until when you *be open, when: [customer]}], de: [{target: bis wann Sie *haben geöffnet, when: [customer]}]}
  - {source: "X:clause:plain:adjective (の|やつ) (って|は|も) ある (ない)? (だろう)? (か|<*-end>)", level: verb-phrase, head: ある, cost: -0.2, marks: [question], en: [{target: "you *have anything X:adj +question", when: [customer, "X:!negative"]}, {target: 'you *have one that is not X:affirmative:adj +question', when: [customer, "X:negative"]}], de: [{target: "es *geben das auch X:adj +question", when: [customer, "X:!negative"]}, {target: 'es *geben das auch nicht X:affirmative:adj +question', when: [customer, "X:negative"]}]}
  - {source: "(お間違い|お間違え) (は)? ある ない (だろう)? か", level: verb-phrase, head: 正しい, cost: -0.4, marks: [question], en: that *be correct +question, de: das *stimmen +question}
  - {source: "ご都合 (は|の ほう は) (いかが|どう) (だ|だろう) か", level: verb-phrase, head: 合う, cost: -0.5, marks: [question], en: that *suit you +question, de: das *passen Ihnen +question}
  - {source: "(ご不在|お留守) だ", level: verb-phrase, head: いる, cost: -0.4, marks: [respectful], en: [{target: you *be out, when: [clerk]}], de: [{target: Sie *sein nicht da, when: [clerk]}]}
  - {source: "お <*-number> X:compound", level: compound-word, cost: 0.2, en: X, de: X}
  - {source: "(その|この) 旨 (を)? (お伝え する|伝える|申し伝える) (て おく)?", level: verb-phrase, head: 伝える, cost: -0.5, en: "が *will pass that on (to に)", de: "が *aus|richten (に:dat) das"}
  - {source: "(1|一) (つ|サイズ) (上|大きい) (の|の サイズ|サイズ) <*-particle>", level: noun-phrase, head: サイズ, cost: -0.7, en: the next size up, de: die nächstgrößer~ Größe +definite}
  - {source: "(1|一) (つ|サイズ) (下|小さい) (の|の サイズ|サイズ) <*-particle>", level: noun-phrase, head: サイズ, cost: -0.7, en: the next size down, de: die nächstkleiner~ Größe +definite}
  - {source: "X:noun:@price/@sum は (いただく|頂戴 する) ない", level: verb-phrase, head: 請求する, cost: -0.4, marks: [negative], en: [{target: "we *will charge X:def +negative", when: [clerk]}], de: [{target: "wir *berechnen X:indef +negative", when: [clerk]}]}
  - {source: "X:bare (いただく|頂く) こと に なる", level: verb-phrase, head: X, subject: hearer, cost: -0.5, marks: [obligation], en: "_ *will have X:to", de: "_ *müssen X:inf"}
  - {source: "X:noun:@food/@room/@thing:!pronoun (でしたら|なら) (ご用意|お出し|お作り|お貸し) できる", level: verb-phrase, head: 用意する, cost: -0.6, marks: [ability], en: "we *can offer you X:indef", de: "wir *können Ihnen X:indef anbieten"}
  - {source: "取り に (行か|来ら|いらっしゃる) (れる)? <*-particle>", level: verb-phrase, head: 受け取る, cost: -0.3, marks: [respectful], en: [{target: you *will collect を, when: [clerk, question]}], de: [{target: Sie *ab|holen を, when: [clerk, question]}]}
  - {source: "X:noun:@place/@identifier/@method が (分から|わから) なく なる (て しまう)? (た|て <*-end>)", level: verb-phrase, head: 分かる, cost: -0.7, marks: [negative], en: [{target: "I *can find X:def anymore +negative", when: ["X:@place"]}, {target: "I *can remember X:def +negative", when: ["X:!@place"]}], de: [{target: "ich *finden X:def nicht mehr", when: ["X:@place"]}, {target: "ich *wissen X:def nicht mehr", when: ["X:!@place"]}]}
  - {source: "X:word:noun:@artifact/@facility/@interior/@road/@person (の|が) (少ない) Y:noun:@place/@plan/@food/@time", level: noun-phrase, cost: -0.2, en: "Y with few~ X:plural:bare", de: 'Y "mit wenigen" X:dat:plural:bare'}
  - {source: "X:word:noun:@artifact/@facility/@interior/@person (の|が) (多い) Y:noun:@place/@plan/@food/@time", level: noun-phrase, cost: -0.5, en: "Y with many~ X:plural:bare", de: 'Y "mit vielen" X:dat:plural:bare'}
  - {source: "X:clause:plain:adjective の に (替える|変える|換える|交換 する|取り替える)", level: verb-phrase, head: 交換する, cost: -0.9, en: "が *change を for one that is X:adj", de: 'が *tauschen を "gegen etwas, das" X:adj "ist,"'}
  - {source: "X:noun:@artifact を 持つ た Y:noun:@person", level: noun-phrase, cost: -0.4, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "<start-*> (お|ご)? X:noun:@travel:!wh (だ|だろう) か", level: verb-phrase, head: X, marks: [question], cost: -0.4, en: [{target: '"it" *be X:indef +question', when: [clerk]}], de: [{target: '"es" *sein X:nom:indef +question', when: [clerk]}]}

tests:
  - {ja: 送料ってこっち持ちですか。, speaker: customer, en: "Do I have to pay the shipping fee?", de: "Muss ich die Versandgebühr selbst tragen?"}
  - {ja: 送料は当店で負担いたします。, speaker: clerk, en: "We will cover the shipping fee.", de: "Wir übernehmen die Versandgebühr."}
  - {ja: コーヒーはもういいです。, speaker: customer, en: "I don't need the coffee anymore.", de: "Ich brauche den Kaffee nicht mehr."}
  - {ja: 十分もあれば着きます。, speaker: clerk, en: "You will arrive in ten minutes.", de: "Sie kommen in zehn Minuten an."}
  - {ja: 坂の少ない町です。, speaker: customer, en: "It is a town with few slopes.", de: "Es ist eine Stadt mit wenigen Hängen."}
  - {ja: その旨伝えておきます。, speaker: clerk, en: "I will pass that on.", de: "Ich richte das aus."}
  - {ja: お一人旅ですか。, speaker: clerk, en: "Is it a solo trip?", de: "Ist es eine Soloreise?"}
  - {ja: 明日は行けなさそうです。, speaker: customer, en: "I don't seem to be able to go tomorrow.", de: "Morgen kann ich anscheinend nicht gehen."}
  - {ja: 夕食って何時ですか。, speaker: customer, en: "What time is dinner?", de: "Wann ist das Abendessen?"}
  - {ja: 庭で花火を楽しめる旅館はいかがですか。, speaker: clerk, en: "How about an inn where you can enjoy fireworks in the garden?", de: "Wie wäre es mit einem Ryokan, in dem man im Garten Feuerwerke genießen kann?"}
