version: 1
# The routine of a shop, a restaurant and a ticket window.
patterns:
  # Offers and checks.
  - {source: "X:noun:@card/@container/@ticket/@tool/@drink/@dish:!wh は よろしかっ た (だろう|です) か", level: verb-phrase, head: 要る, cost: -0.8, marks: [question], en: [{target: "you *have X:indef +question", when: [clerk, "X:@card"]}, {target: "you *need X:indef +question", when: [clerk, "X:!@card"]}], de: [{target: "Sie *haben X:indef +question", when: [clerk, "X:@card"]}, {target: "Sie *brauchen X:indef +question", when: [clerk, "X:!@card"]}]}
  - {source: "(ご)? 追加 (の ご注文)? は (よろしい|いかが|ある|大丈夫) (だ|だろう|です)? か", level: verb-phrase, head: 頼む, cost: -0.8, marks: [question], en: [{target: you *would like anything else +question, when: [clerk]}], de: [{target: Sie *möchten noch etwas +question, when: [clerk]}]}
  - {source: "(ご)? 自宅 用 で よろしい (だ|だろう|です)? か", cost: -0.9, marks: [question], en: is it for yourself +question, de: ist es für Sie selbst +question}
  - {source: "(お)? 袋 (は|を) お分け する (う)? か", cost: -0.9, marks: [question], en: would you like separate bags +question, de: möchten Sie getrennte Tüten +question}
  - {source: "X:noun:listed 、 (どちら|いずれ) (で も|でも|も) (ご案内|ご用意) できる", level: verb-phrase, head: 用意する, cost: -1.0, marks: [ability], en: "we *can offer X:indef", de: "wir *können X:indef anbieten"}
  - {source: "X:noun:@room/@plan/@lodging:!wh で (お)? 間違い (ある)? ない (だろう)? か", level: verb-phrase, head: ある, cost: -0.7, marks: [question], en: "it *be X:nom:indef +question", de: "es *sein X:nom:indef +question"}
  - {source: "X:noun:@food/@plan/@room/@goods/@facility:!wh が (おすすめ|お勧め|お薦め|オススメ) (と|に) なる (て いる)?", level: verb-phrase, head: 勧める, cost: -0.9, en: "we *recommend X:def +present", de: "wir *empfehlen X:def"}
  - {source: "(ご注文 (が)?)? お決まり の (頃|ころ) (に)? (また)? (お伺い する|伺う|参る)", cost: -1.2, en: I will be back when you are ready to order, de: "ich komme wieder, wenn Sie gewählt haben"}
  - {source: "(店頭 に)? (は)? (出 て いる|出る て いる|ある) (だけ|分 だけ|もの だけ|分 のみ|限り) (だ|でして|に なる|と なる)", level: verb-phrase, head: 持つ, cost: -0.9, en: [{target: we only *have the goods on display, when: [clerk]}], de: [{target: wir *haben nur die ausgestellte Ware, when: [clerk]}]}
  - {source: "(ご不明 な 点|ご不明 点|ご質問) は X:noun:@place/@staff (まで|に|へ) (お気軽 に)? (お問い合わせ|お尋ね|お申し付け|ご連絡) (ください|下さい|くださいませ)", level: verb-phrase, head: 尋ねる, cost: -1.2, marks: [request], en: "please you *contact X:def with any questions +imperative", de: "bitte Sie *wenden sich bei Fragen an X:acc:def +imperative"}
  - {source: "向かっ て (右|右手|右側) (の)? 奥 (に)?", level: adverbial, cost: -0.9, marks: [bearing], en: at the back on the right, de: hinten rechts}
  - {source: "向かっ て (左|左手|左側) (の)? 奥 (に)?", level: adverbial, cost: -0.9, marks: [bearing], en: at the back on the left, de: hinten links}
  - {source: "何 時 (頃|ごろ)? の ご出発 (を|が) (ご希望|よろしい) (だ|だろう|です)? か", cost: -1.1, marks: [question, wh], en: what time would you like to leave +question, de: wann möchten Sie abfahren +question}
  - {source: "(道|道路) の (混み 具合|混み具合|混雑|状況)", level: noun-phrase, head: 渋滞, cost: -0.7, en: the traffic +mass, de: der Verkehr +definite}
  - {source: "お戻り に 合わせ て", level: adverbial, cost: -0.9, en: when you get back, de: bei Ihrer Rückkehr}
  - {source: "お部屋 は (どちら|どこ) (だ|だろう|で いらっしゃる) か", cost: -0.6, marks: [question, wh], en: [{target: which room are you in +question, when: [clerk]}], de: [{target: in welchem Zimmer wohnen Sie +question, when: [clerk]}]}

  # The customer's side.
  - {source: "(おすすめ|お勧め|オススメ) (って|とか|なんか) (何か)? ある (の だ)? (か)? <*-end>", cost: -0.8, marks: [question], en: is there anything you recommend +question, de: können Sie etwas empfehlen +question}
  - {source: "(<start-*>|、) (お会計|お勘定|チェック) で <*-end>", cost: -0.6, marks: [request], en: [{target: "the bill, please", when: [customer]}], de: [{target: "die Rechnung, bitte", when: [customer]}]}
  - {source: "今回 は もう (いい|結構) (です)? <*-end>", cost: -0.7, en: never mind this time, de: lassen wir es diesmal gut sein}
  - {source: "(これ|それ) と 同じ (の|もの|デザイン) で (もう 少し|もう ちょっと|もっと|ひとつ|一つ) X:word:adjective:plain (の|もの|サイズ) (は|って)? ある", level: verb-phrase, head: X, cost: -1.5, en: [{target: "you *have this in X:adj +comparative", when: [question]}], de: [{target: "Sie *haben das auch X:adj +comparative", when: [question]}]}
  - {source: "X:noun:verbal/@meal/@activity:!wh の (後|あと) (で も|でも) (大丈夫 (だ)?|いい|可能 だ|構う ない)", level: verb-phrase, head: できる, cost: -0.8, en: it *be also possible after X, de: es *gehen auch nach X:def +sein}
  - {source: "X:noun:verbal/@meal/@activity:!wh の 前 (で も|でも) (大丈夫 (だ)?|いい|可能 だ|構う ない)", level: verb-phrase, head: できる, cost: -0.8, en: it *be also possible before X, de: es *gehen auch vor X:def +sein}
  - {source: "X:noun:@clock-time まで に (着け|到着 すれ|着く) ば いい", level: verb-phrase, head: 着く, cost: -0.9, en: [{target: I just *need to arrive by X, when: [customer, "!question"]}], de: [{target: ich *müssen nur bis X ankommen, when: [customer, "!question"]}]}
  - {source: "(<start-*>|、|<interjection-*>) X:noun:@clock-time/@date/@weekday:!wh (に|と) なる (か)? と 思う <*-end>", cost: -0.7, en: [{target: "it will probably be X", when: ["!question"]}], de: [{target: "voraussichtlich X:nom", when: ["!question"]}]}
  - {source: "(会計|支払い|精算) (を|だけ|は) 済ませる", level: verb-phrase, head: 払う, cost: -0.4, en: が *settle the bill, de: が *bezahlen}
  - {source: "(すみません|すいません) 、 お手数 (を)? (かけ|おかけ し) (ました|ます)", cost: -0.9, en: sorry for the trouble, de: entschuldigen Sie die Umstände}
  - {source: "(<start-*>|、|<interjection-*>) 持つ て いる ない (です)? <*-end>", cost: -0.4, en: [{target: I don't have one, when: [customer, after-question, "!question"]}], de: [{target: das habe ich nicht, when: [customer, after-question, "!question"]}]}
  - {source: "(ご精算|お支払い|お会計) は ご出発 (時|の 際|の とき) に (まとめて)? 願う する", level: verb-phrase, head: 払う, cost: -1.2, marks: [request], en: [{target: please you *settle the bill on departure +imperative, when: [clerk]}], de: [{target: bitte Sie *begleichen die Rechnung bei der Abreise +imperative, when: [clerk]}]}
  - {source: "(<start-*>|、|<interjection-*>) 一緒 で (いい|大丈夫|結構) (です)? <*-end>", cost: -0.5, en: [{target: together is fine, when: [customer, "!question"]}], de: [{target: zusammen ist in Ordnung, when: [customer, "!question"]}]}
  # Waiting one's turn.
  - {source: "X:number 番 (の 番号札)? で お待ち の (お客様|方|かた) 、 Y:sentence/expression", level: opening-expression, cost: -1.2, en: "number X, Y +lead", de: "Nummer X, Y +lead"}
  - {source: "X:number 番 (の 番号札)? で お待ち の (お客様|方|かた) <*-end>", cost: -1.0, en: "number X, please", de: "Nummer X, bitte"}
  - {source: "X:counted:@headcount で お待ち の Y:noun:name/surname <*-end>", cost: -1.0, en: "Y, party of X", de: "Y:nom, für X:acc"}
  - {source: "(お客様|お客 様) の 前 に X:counted:@headcount (いらっしゃる|お待ち だ)", level: verb-phrase, head: いる, cost: -1.0, en: "there *be X:nom ahead of you", de: '"vor Ihnen" X:nom *sein an der Reihe'}
  - {source: "(ちょっと|少し)? 外 に 出る て くる", level: verb-phrase, head: 出る, cost: -0.5, en: [{target: I *step outside, when: [customer]}], de: [{target: ich *gehen kurz nach draußen +sein, when: [customer]}]}
  - {source: "店内 で (お召し上がり|ご利用) (だ|だろう) か (それとも)? お持ち帰り (だ|だろう) か", cost: -1.2, marks: [question], en: for here or to go +question, de: zum Hieressen oder zum Mitnehmen +question}
  - {source: "(<start-*>|、|<conjunction-*>) (一番|いちばん) 小さい (の で|ので) (願う する)? <*-end>", cost: -0.6, en: [{target: "the smallest, please", when: [customer, after-question]}], de: [{target: "die kleinste Größe, bitte", when: [customer, after-question]}]}
  - {source: "(<start-*>|、|<interjection-*>) そのまま で <*-end>", cost: -0.5, en: [{target: it's fine as it is, when: [customer, "!question"]}], de: [{target: das passt so, when: [customer, "!question"]}]}
  - {source: "(<start-*>|、|<interjection-*>) 初めて な の だ (が|けど) 、 Y:sentence", level: opening-expression, cost: -0.9, en: [{target: "it's my first time, Y +lead", when: [customer]}], de: [{target: "ich mache das zum ersten Mal, Y +lead", when: [customer]}]}
tests:
  - {ja: ポイントカードはよろしかったでしょうか。, speaker: clerk, en: "Do you have a loyalty card?", de: "Haben Sie eine Kundenkarte?"}
  - {ja: 夕食の前でもいいですか。, en: "Is it also possible before dinner?", de: "Geht es auch vor dem Abendessen?"}
