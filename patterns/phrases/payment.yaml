version: 1
# Bills, prices, change and tickets.
patterns:
  - source: "X:bare:verbal:@trade:!honorific (を|も)? 願う する (たい)?"
    level: verb-phrase
    cost: -0.3
    subject: speaker
    marks: [wish]
    en: [{target: "_ *would like X:to", when: [customer]}]
    de: [{target: "_ *möchten X:inf", when: [customer]}]
  - {source: "(会計|勘定) (を)? (願う する|して くださる|願う する たい|願う できる か)", cost: -0.2, marks: [request], en: "the bill, please", de: "die Rechnung, bitte"}
  - source: "(会計 は|支払い は)? (ご一緒|一緒) で (よろしい) (だろう)? か"
    marks: [question]
    en: [{target: are you paying together +question, when: [clerk]}]
    de: [{target: zahlen Sie zusammen +question, when: [clerk]}]
  - {source: "(会計 は|支払い は|会計 を)? 別々 (で|に) (願う する|して くださる)", marks: [request], en: "separate bills, please", de: "getrennt, bitte"}
  - source: "(会計 は|支払い は|会計 を)? 別々 に (できる|払える|して もらえる) (だろう)? か"
    marks: [question]
    en: can we pay separately +question
    de: können wir getrennt zahlen +question
  - source: "支払い (方法)? は (いかが|どう|どのように) (なさる|する|する う|される) (だろう)? か"
    cost: -0.2
    marks: [question]
    en: how would you like to pay +question
    de: wie möchten Sie bezahlen +question
  - {source: "X:noun:@card で (払う|支払う)", level: verb-phrase, head: 払う, cost: -0.1, en: "が *pay (を) by X:bare", de: "が *bezahlen (を) mit X:bare"}
  - {source: 現金 で Y, level: simple-sentence, cost: -0.3, en: Y in cash, de: Y bar}
  - source: "X:noun:@card (は|も|が|って)? (使える|使用 できる|利用 できる) (だろう)? か"
    level: verb-phrase
    head: 使う
    cost: -0.1
    marks: [question]
    en: [{target: "you *accept X:plural:bare +question", when: [customer]}]
    de: [{target: "ich *können mit X:bare bezahlen +question", when: [customer]}]
  - source: "(合計|全部|<start-*> 合わせて|<start-*> 併せて) (で)? X:noun:@money (だ|に なる|と なる|頂戴 する|いただく)"
    level: verb-phrase
    head: 掛かる
    cost: -0.3
    en: that *come to X in total
    de: das insgesamt *machen X
  - source: "X:noun:@money の (お返し|お釣り|おつり) (だ|に なる|と なる)"
    level: verb-phrase
    head: 返す
    cost: -0.2
    en: "<your change> *be X:nom"
    de: Sie *zurück|bekommen X
  - source: "X:noun:@sum (ちょうど)? (頂戴 する|いただきます)"
    level: verb-phrase
    head: 頂く
    en: [{target: "that *will be X:nom", when: [clerk, "X:!word"]}]
    de: [{target: das *machen X, when: [clerk, "X:!word"]}]
  - {source: 細かい の, level: noun-phrase, head: 小銭, en: small change +mass, de: das Kleingeld +mass}
  - {source: "X:noun:@price (は|が|も|って) 掛かる", level: verb-phrase, head: 掛かる, cost: -0.1, en: there *be X, de: "X:indef *an|fallen +sein"}
  - source: "X:noun:@price (は|も) (いただく|頂戴 する) (て いる)? ない"
    level: verb-phrase
    head: 掛かる
    cost: -0.1
    marks: [negative]
    en: there *be X +negative
    de: "wir *berechnen X:indef +negative"
  - {source: "<start-*> (全部 で)? (いくら|おいくら) (だ|に なる|だろう) か", marks: [question, wh], en: how much is it +question, de: wie viel kostet das +question}
  - {source: "X:noun (は|が)? 込み (だ|に なる て いる|と なる て いる)", level: verb-phrase, head: 含む, marks: [stative], en: X *be included (in は), de: X *sein inbegriffen (in は)}
  - {source: 含む れる て いる, level: verb-phrase, head: 含む, cost: -0.2, marks: [stative, impersonal, inanimate], en: が *be included (in に), de: が *sein (in に) enthalten}
  - source: "宛名 は (いかが|どう|どのように) (する う|なさる|する) (だろう)? か"
    cost: -0.2
    marks: [question]
    en: who should I make it out to +question
    de: auf welchen Namen soll ich sie ausstellen +question
  - source: "X:noun:!@time まで Y:noun (を)? (ください|下さい|願う する)"
    level: verb-phrase
    head: 頼む
    cost: 0.1
    marks: [request]
    en: [{target: I *would like Y to X, examples: [[place, ticket], [place, count]]}]
    de: [{target: ich *hätten gern Y nach X, examples: [[place, ticket], [place, count]]}]
  - {source: "大人 X:number 枚", level: noun-phrase, head: 切符, cost: -0.2, en: "X:count *<adult ticket>", de: "X:count *<eine Erwachsenenkarte>"}
  - {source: "(子供|子ども|小人) X:number 枚", level: noun-phrase, head: 切符, cost: -0.2, en: "X:count *<child ticket>", de: "X:count *<eine Kinderkarte>"}
  - source: "<start-*> (はい)? 含む れる て いる <*-end>"
    en: [{target: "yes, it's included", when: ["!question"]}]
    de: [{target: "ja, das ist inbegriffen", when: ["!question"]}]
  - source: (前払い|先払い) (だ|と なる て いる|に なる|と なる)
    level: verb-phrase
    head: 払う
    cost: -0.2
    en: payment *be in advance
    de: <die Zahlung> *erfolgen im Voraus
  - {source: "支払い (は|って|、) (1 回|一括) で よろしい (だろう)? か", marks: [question], en: in a single payment +question, de: in einem Betrag +question}
  - {source: "(一括|1 回 払い) で (願う する)? <*-end>", en: "in one payment, please", de: "in einem Betrag, bitte"}
  - {source: 免税 (に なる|だ), level: verb-phrase, head: 掛かる, cost: -0.2, marks: [inanimate], en: が *be tax-free, de: が *sein steuerfrei}
  - {source: "X:noun:@sum (高い|お高い) なる", level: verb-phrase, head: 掛かる, cost: -0.2, en: it *cost X more, de: es *kosten X Aufpreis}
  - {source: (ご負担|自己 負担) は ある ない, level: verb-phrase, head: 掛かる, cost: -0.2, en: you *have to pay anything +negative, de: Sie *müssen nichts zahlen}
  - {source: "X:noun:@sum (から|を)? (お預かり|お預り) する <*-end>", cost: -0.4, en: "out of X, thank you", de: "X, danke"}
  - {source: "X:noun:@funds に (崩す|くずす|両替 する)", level: verb-phrase, head: 両替する, cost: -0.2, en: "が *change を into X:plural", de: "が *wechseln を in X:acc:plural"}
  - {source: "(お客様|お客さま) の ご負担 (だ|に なる|と なる)", level: verb-phrase, head: 払う, cost: -0.4, marks: [inanimate], en: が *be at your expense, de: が *gehen auf Ihre Kosten}
  - {source: "(お代|代金|料金) は (結構 だ|いただく ない|いらない)", level: verb-phrase, head: 要る, cost: -0.3, en: [{target: there *be no charge, when: [clerk]}], de: [{target: das *kosten nichts, when: [clerk]}]}
  - {source: "(料金|お値段|値段) は そのまま (で 結構 だ|だ|で 大丈夫 だ)", level: verb-phrase, head: 同じ, cost: -0.3, en: <the price> *stay the same, de: <der Preis +definite> *bleiben gleich}
  - {source: "X:noun (は|が) サービス (だ|に なる|と なる て いる)", level: verb-phrase, head: 無料, cost: -0.2, marks: [stative], en: [{target: X *be on the house, when: [clerk]}], de: [{target: X *gehen aufs Haus, when: [clerk]}]}
  - {source: "X:noun:@money/@form から (引く|差し引く)", level: verb-phrase, head: 割り引く, cost: -0.2, en: "が *deduct を from X:def", de: "が *ab|ziehen を von X:def"}
  - {source: "保険 (で|から) (出る|下りる|カバー する れる|賄える)", level: verb-phrase, head: 含む, cost: -0.3, marks: [impersonal], en: が *be covered by the insurance, de: <die Versicherung +definite> *übernehmen が}
  - {source: "(ご返金|返金|払い戻し) (を)? (いたします|させて いただきます)", level: verb-phrase, head: 払い戻す, cost: -0.3, en: we *will give <a refund> (for を), de: wir *geben <das Geld +definite> (für を) zurück}
  - {source: "(1|一) 度 も X:stem:verb て いる ない", level: verb-phrase, cost: -0.4, marks: [negative], en: never X +perfect +mid, de: noch nie X +perfect +mid}
  - {source: "X:noun:@card に (戻る|返金 する れる)", level: verb-phrase, head: 戻る, cost: -0.3, en: it *be refunded to X, de: "es *zurück|buchen auf X:acc +passive"}
  - {source: "X:noun:@money は Y:adverbial:!noun お支払い くださる", level: verb-phrase, head: 払う, cost: -0.6, marks: [request], en: "please you *pay X:def Y +imperative", de: "bitte Sie *bezahlen X:def Y +imperative"}
  - {source: "X:noun:@card/@funds (で)? 一括 (払い)? で (願う (する (ね)?|できる (ない)? (だろう)? か))? <*-end>", cost: -0.9, en: "by X:bare, in one payment, please", de: "mit X:bare, in einer Zahlung, bitte"}

  # Receipts, charges and shops.
  - {source: "(領収書 の)? 宛名 は X:noun で (願う する|いい|結構 だ)", level: verb-phrase, head: 書く, cost: -0.6, marks: [request], en: "please you *make it out to X:def +imperative", de: "bitte Sie *aus|stellen es auf X:acc:def +imperative"}
  - {source: "X:noun:@money は (前払い|先払い|前金) (で 願う する て いる|だ|と なる て いる|と なる|に なる)", level: verb-phrase, head: 払う, cost: -0.6, marks: [stative], en: "X:def *be paid in advance", de: "X:def *sein im Voraus zu zahlen"}
  - {source: "X:noun:@price を (いただく|頂戴 する) て いる", level: verb-phrase, head: 請求する, cost: -0.4, marks: [stative], en: [{target: "we *charge X:indef", when: [clerk]}], de: [{target: "wir *berechnen X:indef", when: [clerk]}]}
  - {source: "X:noun:@price/@sum (を|も|は) 取る れる", level: verb-phrase, head: 払う, cost: -0.4, subject: speaker, en: "が *be charged X:indef", de: "が *müssen X:indef zahlen"}
  - {source: "X:noun (は|を) (無料|サービス) (に|と) (する|する せる て いただく)", level: verb-phrase, head: 請求する, cost: -0.5, en: [{target: "we *will waive X:def", when: [clerk]}], de: [{target: "wir *erlassen Ihnen X:def", when: [clerk]}]}
  - {source: "X:noun (と の|との) 併用 (は|が) (できる|可能 だ)", level: verb-phrase, head: 併用する, cost: -0.5, marks: [inanimate, ability], en: が *can be combined with X, de: が *können mit X kombiniert werden}
  - {source: (ここ|今日|今回) は (私|僕|わたし) が (払う|出す|持つ|おごる), level: verb-phrase, head: 払う, cost: -0.4, en: I *will pay, de: ich *übernehmen das}
  - {source: "X:noun:@form の Y:counted:@sum", level: noun-phrase, cost: -0.4, en: Y on X, de: Y auf X}
  - {source: "(もう)? (一回り|ひと回り|ワンサイズ|1 サイズ) (大きい|上 の) (の|もの|サイズ)", level: noun-phrase, head: サイズ, cost: -0.8, en: "*<the next size> up", de: "*<die nächstgrößer~ Größe +definite>"}
  - {source: "(もう)? (一回り|ひと回り|ワンサイズ|1 サイズ) (小さい|下 の) (の|もの|サイズ)", level: noun-phrase, head: サイズ, cost: -0.8, en: "*<the next size> down", de: "*<die nächstkleiner~ Größe +definite>"}
  - {source: "X:noun の 色違い (は|も) ある", level: verb-phrase, head: ある, cost: -0.5, en: [we *have X in another color, {target: you *have X in another color, when: [customer]}], de: [wir *haben X in einer anderen Farbe, {target: Sie *haben X in einer anderen Farbe, when: [customer]}]}
  - {source: "(店頭|そこ|こちら)? (に)? 出る て いる (だけ|分 だけ|もの だけ|のみ) (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.5, en: we only *have the items on display, de: "wir *haben nur, was ausliegt"}
  - {source: "X:noun:@food (は|を)? (抜き|なし|無し) に (する|できる)", level: verb-phrase, head: 抜く, cost: -0.5, en: "が *leave out X:def", de: "が *weg|lassen X:def"}
  - {source: (ご注文 の 品|ご注文|お料理) は (以上 で|すべて|全て) (おそろい|お揃い) (だ|だろう) か, cost: -0.5, marks: [question], en: is that everything you ordered +question, de: "haben Sie alles erhalten, was Sie bestellt haben +question"}
  - {source: "ラストオーダー (の (お)? 時間)? (だ|に なる|と なる)", level: verb-phrase, head: 注文する, cost: -0.4, en: it *be time for last orders, de: es *sein Zeit für die letzte Bestellung}
  - {source: "(支払い|会計|精算) は X:noun:@card/@funds/@method で 願う する", level: verb-phrase, head: 払う, cost: -0.3, marks: [request], en: ["please you *pay by X:bare +imperative", {target: "I *would like to pay by X:bare", when: [customer]}], de: ["bitte Sie *bezahlen mit X:bare +imperative", {target: "ich *möchten mit X:bare bezahlen", when: [customer]}]}
  - {source: "(支払い|会計|精算) (は|って) 現金 で 願う する", level: verb-phrase, head: 払う, cost: -0.5, marks: [request], en: [please you *pay in cash +imperative, {target: I *would like to pay in cash, when: [customer]}], de: [bitte Sie *bezahlen bar +imperative, {target: ich *möchten bar bezahlen, when: [customer]}]}
  - {source: 未使用 の (場合|もの|商品) (に 限り|のみ), level: adverbial, cost: -0.4, en: only if unused, de: nur unbenutzt}
  - {source: 未開封 の (場合|もの|商品) (に 限り|のみ), level: adverbial, cost: -0.4, en: only if unopened, de: nur ungeöffnet}
  - {source: "X:noun:@price (は|が) いつ から (掛かる|発生 する)", level: verb-phrase, head: 掛かる, cost: -0.5, marks: [wh], en: "from when X:def *apply", de: "ab wann X:def *an|fallen +sein"}
  - {source: "X:noun:@time から 発生 する", level: verb-phrase, head: 掛かる, cost: -0.4, marks: [inanimate], en: [{target: が *apply from X, when: [clerk]}], de: [{target: が *an|fallen ab X +sein, when: [clerk]}]}
  - {source: "(いくら|どの くらい|どれ くらい) (違う|変わる) (の だ|だろう)? か", cost: -0.4, marks: [question, wh], en: how much is the difference +question, de: wie groß ist der Unterschied +question}
  - {source: "(お釣り|おつり) (は|って) (取る て おく|結構 だ|いい|要る ない) (て)? (ください|下さい)?", level: verb-phrase, head: 取る, cost: -0.6, en: [{target: you *can keep the change, when: [customer]}], de: [{target: Sie *können den Rest behalten, when: [customer]}]}
  - {source: "X:noun:@sum (以上)? の (お買い上げ|お買い物|ご購入) で", level: adverbial, cost: -0.5, en: with a purchase of X or more, de: ab einem Einkauf von X}
  - {source: "(空欄|空白) (の まま)? に する (て おく)?", level: verb-phrase, head: 残す, cost: -0.6, en: "が *leave を:def blank", de: "が *lassen を:def leer"}
  - {source: "X:noun:@price/@sum と (は)? 違う", level: verb-phrase, head: 違う, cost: -0.2, marks: [inanimate], en: が *differ from X, de: が *ab|weichen von X +sein}
  - {source: "(宛名 は)? 上 様 で (いい|結構 だ|願う する)", level: verb-phrase, head: 書く, cost: -0.6, en: you *need to put a name on it +negative, de: Sie *brauchen keinen Namen einzutragen}
  - {source: (現金|お金) の 持ち合わせ が ある, level: verb-phrase, head: 持つ, cost: -0.5, en: I *have <cash +mass> on me, de: ich *haben <Bargeld +mass> dabei}
  - {source: "X:noun:@ticket (は|を) (払い戻せる|払い戻し できる|返金 できる)", level: verb-phrase, head: 払い戻す, cost: -0.4, marks: [ability], en: X *can be refunded, de: X *können erstattet werden}
  - {source: "全額 (を)? (返金|ご返金|払い戻し|お返し) (する|する せる て いただく)", level: verb-phrase, head: 払い戻す, cost: -0.6, en: [we *will refund the full amount, {target: you *refund the full amount, when: [customer]}], de: [wir *erstatten den vollen Betrag, {target: Sie *erstatten den vollen Betrag, when: [customer]}]}
  - {source: "(返金|払い戻し) (を)? する て (ほしい|もらう たい|いただく たい) (の だ)?", level: verb-phrase, head: 欲しい, cost: -0.5, marks: [wish], en: I *would like <a refund>, de: ich *möchten mein Geld zurück}
  - {source: "(返金|払い戻し) が (まだ)? (する れる|入る|来る) て いる ない", level: verb-phrase, head: 受け取る, cost: -0.6, marks: [negative], en: I *receive <the refund> yet +perfect +negative, de: ich *erhalten <die Rückerstattung> noch nicht +past}
  - {source: "X:noun:@price を 請求 する れる", level: verb-phrase, head: 請求する, cost: -0.4, subject: speaker, en: "I *be billed for X:def", de: "man *berechnen mir X:def"}
  - {source: (ちょうど|丁度) (いただきます|頂戴 する|お預かり する) <*-end>, cost: -0.5, en: [{target: "that's the exact amount, thank you", when: [clerk]}], de: [{target: "das ist passend, danke", when: [clerk]}]}
  - {source: "(先 に|まず)? 大きい (ほう|方) (が|から)? X:noun:@sum の お返し だ", level: verb-phrase, head: 返す, cost: -0.8, en: here *be X in bills first, de: Sie *zurück|bekommen zuerst X in Scheinen}
  - {source: "X:noun:@label/@document/@picture (に|に は) Y:noun (と|って) (書く て ある|書く れる て いる|表示 する れる て いる|出る て いる)", level: verb-phrase, head: 書く, cost: -0.7, en: "X:def *say Y", de: "auf X:def *stehen Y:nom"}
  - {source: "(1 人|一人) (あたり|当たり)? (いくら|おいくら) (だ|に なる|ずつ だ)", level: verb-phrase, head: 掛かる, cost: -0.5, marks: [wh], en: how much it *be per person, de: wie viel das *kosten pro Person}
  - {source: 往復 (で 買う と|だ と|なら|の ほう が) (安く なる|安い|割引 に なる), level: verb-phrase, head: 安い, cost: -0.7, en: <a round-trip ticket> *be cheaper, de: <eine Rückfahrkarte> *sein günstiger}
  - {source: "(カード|クレジット カード|クレカ) (は|って|も)? 使える (の|かな)? <*-end>", cost: -0.5, marks: [question], en: [{target: can I pay by card +question, when: [question, customer]}], de: [{target: kann ich mit Karte zahlen +question, when: [question, customer]}]}
  - {source: "X:noun:@thing (を)? (ちょうだい|頂戴) (よ|ね)? <*-end>", cost: -0.5, en: "X:indef, please", de: "X:acc:indef, bitte"}
  - {source: "(会計|支払い) は (ご一緒|一緒) (だ|に なさる|で よろしい) か (それとも)? 別々 (だ|に なさる) か", cost: -0.8, marks: [question], en: are you paying together or separately +question, de: zahlen Sie zusammen oder getrennt +question}
  - {source: "(もう ちょっと|もう 少し) 安く なる ない (の|かな)? <*-end>", cost: -0.6, marks: [question], en: [{target: can you make it a bit cheaper +question, when: [question]}], de: [{target: geht es etwas günstiger +question, when: [question]}]}
  - {source: "X:noun:@ticket/@price/@thing を 合わせて Y:noun:@sum (だ|に なる|と なる)", level: verb-phrase, head: 掛かる, cost: -0.7, en: "it *be Y in total for X:def", de: "das *machen zusammen Y für X:def"}
  - {source: "(支払い は)? (現金 に なさる か カード に なさる|現金 だ か カード だ|現金 と カード (の)? どちら (に なさる|だ|で なさる)|カード に なさる か 現金 に なさる) か", cost: -0.9, marks: [question], en: will you pay in cash or by card +question, de: zahlen Sie bar oder mit Karte +question}
  - {source: "<start-*> (では|じゃあ)? X:word:@card で (願う する (ね)?|願う できる (だろう)? か|いい だ か)? <*-end>", cost: -0.5, en: [{target: "by X:bare, please", when: [customer]}], de: [{target: "mit X:bare, bitte", when: [customer]}]}
  - {source: "<start-*> (では|じゃあ)? 現金 で (願う する)? <*-end>", cost: -0.6, en: [{target: "in cash, please", when: [customer]}], de: [{target: "bar, bitte", when: [customer]}]}
  - {source: (料金|代金|値段|支払い) は (全部 で|合計 で|合わせて) (いくら|おいくら) (だ|に なる), level: verb-phrase, head: 掛かる, cost: -0.7, marks: [wh], en: how much it *be in total, de: wie viel das *kosten insgesamt}
  - {source: "X:noun:@money/@quantity を いただく こと に なる", level: verb-phrase, head: 請求する, cost: -0.6, en: [{target: we *will have to charge X, when: [clerk]}], de: [{target: wir *müssen X berechnen, when: [clerk]}]}
  - {source: "X:clause:plain 場合 も (掛かる|かかる)", level: verb-phrase, head: 掛かる, cost: -0.6, en: it also *cost something if X, de: "es *kosten auch etwas, wenn X"}
  - {source: "(領収書|領収証) は X:noun 宛て (に する|で 願う する)", level: verb-phrase, head: 書く, cost: -0.8, en: "が *make the receipt out to X:def", de: "が *aus|stellen die Quittung auf X:acc:def"}
  - {source: "請求書 は X:noun 宛て (に する|で 願う する)", level: verb-phrase, head: 書く, cost: -0.8, en: "が *make the invoice out to X:def", de: "が *aus|stellen die Rechnung auf X:acc:def"}
  - {source: "X:noun:@sum を (日本 円|円) に (する|替える|換える)", level: verb-phrase, head: 両替する, cost: -0.7, en: が *change X into yen, de: が *wechseln X in Yen}
  - {source: "免税 (は|に|も)? できる", level: verb-phrase, head: 買う, cost: -0.6, marks: [ability], en: [I *can get it tax-free, {target: you *can get it tax-free, when: [clerk]}], de: [ich *können es steuerfrei kaufen, {target: Sie *können es steuerfrei kaufen, when: [clerk]}]}
  - {source: (両替) を (願う する|する) たい, level: verb-phrase, head: 両替する, cost: -0.6, marks: [wish], en: I *would like to change money, de: ich *möchten Geld wechseln}
  - {source: "電子 マネー (は|も|が|って|、) 使える (だろう)? か", level: verb-phrase, head: 払う, cost: -0.6, marks: [question], en: you *accept e-money +question, de: ich *können mit E-Geld zahlen +question}
  - {source: "(払い戻し|返金) (は|も)? できる (だろう)? か", level: verb-phrase, head: もらう, cost: -0.5, marks: [question], en: [{target: I *can get <a refund> +question, when: [customer]}], de: [{target: ich *können <eine Erstattung> bekommen +question, when: [customer]}]}
  - {source: 音 が (鳴る|する) まで, level: adverbial, cost: -0.5, en: until it beeps, de: bis zum Signalton}
  - {source: "X:noun:@money (に|に は) Y:noun:@money/@meal/@service (は|も|が) 入る て いる", level: verb-phrase, head: 含む, cost: -0.7, marks: [stative], en: "X *include Y:def", de: "X *enthalten Y:def"}
  - {source: "現金 と カード (を|の|は)? (両方|併用) (で|が)? (使える|払える|できる)", level: verb-phrase, head: 払う, cost: -0.8, marks: [ability], en: [I *can pay partly in cash and partly by card, {target: you *can pay partly in cash and partly by card, when: [clerk]}], de: [ich *können teils bar und teils mit Karte zahlen, {target: Sie *können teils bar und teils mit Karte zahlen, when: [clerk]}]}
  - {source: "X:noun:@document/@thing と (一緒 に|ご一緒 に) お持ち (ください|下さい|くださいませ)", level: verb-phrase, head: 持つ, cost: -0.6, marks: [request], en: "please you *bring it with X:def +imperative", de: "bitte Sie *mit|bringen es mit X:def +imperative"}
  - {source: "(支払い|会計|精算) は X:noun:@place/@device (で|にて) 願う する", level: verb-phrase, head: 払う, cost: -0.8, marks: [request], en: [{target: "please you *pay at X:def +imperative", when: [clerk]}], de: [{target: "bitte Sie *bezahlen an X:def +imperative", when: [clerk]}]}
  - {source: (お代|料金|代金|支払い) は (すでに|もう|事前 に) (いただく|頂戴 する) て いる, level: verb-phrase, head: 払う, cost: -0.8, marks: [stative], en: [{target: it *be already paid, when: [clerk]}], de: [{target: es *sein schon bezahlt, when: [clerk]}]}
  - {source: "X:noun:@price と して Y:noun:@money を 別途 (いただく|頂戴 する) (て いる)?", level: verb-phrase, head: 請求する, cost: -0.8, en: "we *charge Y separately as X:bare", de: "wir *berechnen Y gesondert als X:bare"}
  - {source: "X:noun:@price は Y:noun:@money (を)? 別途 (いただく|頂戴 する) (て いる)?", level: verb-phrase, head: 請求する, cost: -0.8, en: [{target: "we *charge Y separately for X:def", when: [clerk]}], de: [{target: "wir *berechnen Y gesondert für X:def", when: [clerk]}]}
  - {source: "(支払い|会計|精算) は X:noun:@card (でも|で) (いい|よろしい|大丈夫 だ|できる)", level: verb-phrase, head: 払う, cost: -0.7, en: [{target: "I *can pay by X:bare", when: [customer]}], de: [{target: "ich *können mit X:bare zahlen", when: [customer]}]}
  - {source: "X:noun は 別 (料金|途) (だ|に なる|と なる|と なる て いる)", level: verb-phrase, head: 掛かる, marks: [stative], en: X *cost extra, de: X *kosten extra}
  - source: "X:noun:@card で (払える|支払える|支払い できる|支払う こと (は|が) できる) (だろう)? か"
    level: verb-phrase
    head: 払う
    cost: -0.2
    marks: [question]
    en: [{target: "I *can pay by X:bare +question", when: [customer]}]
    de: [{target: "ich *können mit X:bare bezahlen +question", when: [customer]}]
  - {source: "(すべて|全て|全部) 込み (の (お)? (値段|料金|金額))? (だ|に なる|と なる)", level: verb-phrase, head: 含む, cost: -0.6, en: everything *be included, de: alles *sein inbegriffen}
  - source: "X:noun:!@relative-time (は|って|、) (いくら|おいくら) (だ|に なる|に なる だろう|だろう) か"
    level: verb-phrase
    head: 掛かる
    cost: -0.1
    marks: [question]
    en: how much X *be +question
    de: [wie viel X *kosten +question, {target: wie hoch X *sein +question, examples: [[price]]}]
  - source: "X:noun (は|って|、) (いくら|おいくら) (くらい|ぐらい|ほど) (だ|だろう|に なる) か"
    level: verb-phrase
    head: 掛かる
    marks: [question]
    en: about how much X *be +question
    de: [wie viel X *kosten ungefähr +question, {target: wie hoch X *sein ungefähr +question, examples: [[price]]}]
  - {source: "(割引|割り引き|値引き) (に|と) なる", level: verb-phrase, head: ある, cost: -0.5, en: there *be <a discount> (for が), de: es *geben <ein Rabatt> (für が)}

  # Change, tax, sizes and what a price includes.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) ちょうど (あります|ある と 思う) (よ)? <*-end>", cost: -0.7, en: [{target: I have the exact amount, when: [customer, "!question"]}], de: [{target: ich habe es passend, when: [customer, "!question"]}]}
  - {source: "X:noun:@sum:!wh から (で|でも) (いい|よろしい|大丈夫 だ|願う できる) (です|だろう)? (か)? <*-end>", cost: -1, marks: [question], en: [{target: can you change X +question, when: [question, customer]}, {target: out of X +question, when: [question, clerk]}], de: [{target: "können Sie auf X:acc herausgeben +question", when: [question, customer]}, {target: Sie zahlen mit X +question, when: [question, clerk]}]}
  - {source: "X:noun:@food/@service (は|を)? (抜き|なし|無し) に (し て (もらえる|いただける) (ない)? (だろう)? か|でき ます か|できる (だろう)? か)", level: verb-phrase, head: 抜く, cost: -1.1, marks: [question, request], en: [{target: "you *could leave out X:def +question", when: [customer]}], de: [{target: "Sie *könnten X:def weglassen +question", when: [customer]}]}
  - {source: "免税 (で|を|に) (願う する (たい)?|し て (ください|もらう たい)|する たい)", level: verb-phrase, head: 頼む, cost: -0.8, marks: [wish], en: [{target: I *would like to buy this tax-free, when: [customer]}], de: [{target: ich *möchten steuerfrei einkaufen, when: [customer]}]}
  - {source: "(<start-*>|、) 込み の (金額|料金|お値段|値段|価格) だ", level: verb-phrase, head: 含む, cost: -0.7, en: [{target: that *be included in the price, when: [after-question, "!question"]}], de: [{target: das *sein im Preis enthalten, when: [after-question, "!question"]}]}
  - {source: "(もう)? (ワンサイズ|1 サイズ|1 つ) (上|大きい の|上 の サイズ) (は|って|が) ある (ない)? (だろう)? (か)? <*-end>", level: verb-phrase, head: ある, cost: -1.2, marks: [question], en: [{target: you *have を one size larger +question, when: [customer]}], de: [{target: Sie *haben を eine Nummer größer +question, when: [customer]}]}
  - {source: "(もう)? (ワンサイズ|1 サイズ|1 つ) (下|小さい の|下 の サイズ) (は|って|が) ある (ない)? (だろう)? (か)? <*-end>", level: verb-phrase, head: ある, cost: -1.2, marks: [question], en: [{target: you *have を one size smaller +question, when: [customer]}], de: [{target: Sie *haben を eine Nummer kleiner +question, when: [customer]}]}
  - {source: "X:noun:@card/@funds/@method/@form/@label:!wh (でも|で) (承れる|お受け できる|承る える)", level: verb-phrase, head: 承る, cost: -0.7, marks: [ability], en: [{target: "we *can accept X:indef too", when: [clerk]}], de: [{target: "wir *akzeptieren auch X:indef", when: [clerk]}]}
  - {source: "(合計|全部) (で|は) (お)? いくら (でした|だっ た|だ) っけ <*-end>", cost: -1, marks: [question, wh], en: how much was the total again +question, de: wie viel war es noch mal insgesamt +question}
  - {source: "(お)? いくら (プラス|追加|アップ) に なる", level: verb-phrase, head: 掛かる, cost: -0.9, marks: [wh, inanimate], en: how much extra が *cost, de: wie viel Aufpreis が *kosten}
  - {source: "(お会計|会計|お支払い|支払い) は (ご一緒|一緒) (だ|で よろしい (だろう)?|で いい) か", cost: -0.9, marks: [question], en: [{target: are you paying together +question, when: [clerk]}], de: [{target: zahlen Sie zusammen +question, when: [clerk]}]}
  - {source: "(支払い|精算) は 現地 で (いい|大丈夫 だ)", level: verb-phrase, head: 払う, marks: [permission], cost: -0.9, en: が *can pay on site, de: が *können vor Ort bezahlen}
tests:
  - {ja: お勘定をお願いします。, en: "The bill, please.", de: "Die Rechnung, bitte."}
  - {ja: 合計で3000円になります。, speaker: clerk, en: "That comes to 3,000 yen in total.", de: Das macht insgesamt 3.000 Yen.}
  - {ja: 200円のお返しです。, speaker: clerk, en: Your change is 200 yen., de: Sie bekommen 200 Yen zurück.}
  - {ja: クレジットカードで払えますか。, en: "Can I pay by credit card?", de: "Kann ich mit Kreditkarte bezahlen?"}
  - {ja: このかばんはいくらですか。, en: "How much is this bag?", de: "Wie viel kostet diese Tasche?"}
  - {ja: こちらの商品は割引になります。, speaker: clerk, en: "There is a discount for this product.", de: "Es gibt einen Rabatt für dieses Produkt."}
  - {ja: "customer: この靴、ワンサイズ上はありますか。", en: "Do you have these shoes one size larger?", de: "Haben Sie diese Schuhe eine Nummer größer?"}
  - {ja: "customer: 一万円からでいいですか。", en: "Can you change 10,000 yen?", de: "Können Sie auf 10.000 Yen herausgeben?"}
