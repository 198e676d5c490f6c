version: 1
# What a house allows, refuses and charges.
patterns:
  # What cannot be done, must not be done or is asked for. A verbal noun becomes the verb, and its の the object.
  - {source: "X:bare:verbal:!@give (は|も|が) (する かねる|できる かねる|(お 受け|お 承り) (できる ない|する かねる|できる かねる|する て いる ない)|承れません|承る かねる|承る て いる ない|受け付ける て いる ない|行う て いる ない)", level: verb-phrase, head: X, cost: -0.6, subject: speaker, marks: [verbalised, negative, ability], en: [{target: "we *can X:inf +negative", when: [clerk]}], de: [{target: "wir *können X:inf +negative", when: [clerk]}]}
  - {source: (でき|出来) かねる, level: verb-phrase, head: できる, cost: -0.2, marks: [negative], en: I *can do を +negative, de: を *sein möglich +negative}
  - {source: "X:noun (は|を) (ご遠慮 (ください|下さい|くださいませ|いただく て いる|願う)|お 控え ください|禁止 する れる て いる|禁止 (と|に) なる て いる)", level: verb-phrase, head: 控える, cost: -0.1, marks: [stative, negative], en: "X:bare *be permitted +negative", de: "X:bare *sein gestattet +negative"}
  - {source: "X:bare:verbal (は|が) (禁止 する れる て いる|禁止 (と|に) なる て いる|お 断り する て いる)", level: verb-phrase, head: X, cost: -0.6, marks: [stative, verbalised, negative, prohibition], en: "it *be permitted X:to +negative", de: "es *sein erlaubt X:to +negative"}
  - {source: "X:clause:stem:verb て いただく こと (に|と) なる", level: verb-phrase, head: X, cost: -0.4, subject: hearer, marks: [obligation], en: [{target: "_ *will need X:to", when: [clerk]}], de: [{target: "_ *müssen X:inf", when: [clerk]}]}
  - {source: "X:clause:stem:verb た まま で (結構 だ|構う ない|大丈夫 だ|いい)", level: verb-phrase, head: X, cost: -0.3, subject: hearer, marks: [permission], en: [{target: "_ *can just X:inf", when: [clerk, "X:@put"]}], de: [{target: "_ *können einfach X:inf", when: [clerk, "X:@put"]}]}
  - {source: "X:noun:@meal/@activity/@time/@booking の (とき|時|際) (で|でも) (いい|よろしい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: いい, cost: -0.5, marks: [inanimate], en: "が *can wait until X:bare", de: "が *haben bis zu X:def Zeit"}
  - {source: "X:noun:@identifier/@price/@label/@information/@rule/@time (は|って) どこ に (書く て ある|載る て いる|記載 する れる て いる)", level: verb-phrase, head: 見つかる, cost: -0.5, marks: [wh], en: "where I *can find X:def", de: "wo ich *finden X:def"}
  - {source: (どこ|どちら) に (書く て ある|載る て いる), level: verb-phrase, head: 書く, cost: -0.2, marks: [impersonal, wh, inanimate], en: where が *be written, de: wo が *stehen}
  - {source: "X:noun に (記載 (が ある|する れる て いる|して ある)|載る て いる)", level: verb-phrase, head: 書く, cost: -0.4, marks: [impersonal, inanimate], en: "が *be given in X:def", de: "が *stehen in X:def"}

  # Suffixes of notices.
  - {source: "X:compound 限定 (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 限る, cost: -0.5, marks: [inanimate], en: "が *be limited to X:plural:bare", de: "が *sein auf X:acc:plural:bare beschränkt"}
  - {source: "X:compound:@place 止まり (だ|と なる|に なる)", level: verb-phrase, head: 終わる, cost: -0.5, marks: [inanimate], en: が *terminate at X, de: が *enden in X}
  - {source: (当駅|この 駅|ここ) 止まり (だ|と なる|に なる), level: verb-phrase, head: 終わる, cost: -0.7, marks: [inanimate], en: が *terminate here, de: が *enden hier}
  - {source: "X:compound 扱い (だ|と なる|に なる|と する せる て いただく)", level: verb-phrase, head: 同じ, cost: -0.5, en: "it *count as X:indef", de: "es *gelten als X:bare"}
  - {source: "X:compound (の)? 対象 外 (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 含む, cost: -0.5, marks: [inanimate, negative], en: が *qualify for X +negative, de: が *sein von X ausgenommen}
  - {source: "X:compound:!@speech:!@mind:!@communication の 対象 (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 含む, cost: -0.4, marks: [inanimate], en: が *qualify for X, de: が *fallen unter X:acc +sein}
  - {source: "X:compound:@activity/verbal 不可 (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: できる, cost: -0.4, marks: [negative], en: "X:bare *be possible +negative", de: "X:def *sein möglich +negative"}
  - {source: "(国内|日本 国内) (のみ|だけ) (有効)? (だ|と なる|に なる)", level: verb-phrase, head: 有効, cost: -0.5, marks: [inanimate], en: が *be valid only in Japan, de: が *gelten nur in Japan}
  - {source: "X:compound:@activity/@meal/verbal の (お)? 時間 (だ|と なる|に なる)", level: verb-phrase, head: 時間, cost: -0.3, en: [{target: "it *be time for X:bare", when: [clerk, "!question", "!wh"]}], de: [{target: "es *sein Zeit für X:def", when: [clerk, "!question", "!wh"]}]}
  - {source: "閉店 (の)? (お)? 時間 (だ|と なる|に なる)", level: verb-phrase, head: 閉まる, cost: -0.7, en: [{target: we *close +progressive, when: ["!question"]}], de: [{target: wir *schließen, when: ["!question"]}]}
  - {source: "X:compound:@room/@storey/@person/@form/@ticket ごと の Y:noun", level: noun-phrase, cost: -0.3, en: "Y per X:bare", de: "Y pro X:bare"}
  - {source: "X:noun:@guest/@staff 以外 の (方|人|お客様)", level: noun-phrase, head: 人, cost: -0.6, en: "*<people +plural +bare> other than X:plural:bare", de: "*<Personen +plural +bare> außer X:plural"}

  # The speaker's house and the hearer's.
  - {source: "(ご利用|ご使用|お支払い) (の|に なる た|いただく た) X:compound:@card/@funds", level: noun-phrase, cost: -0.5, en: [{target: your X, when: [clerk]}], de: [{target: Ihr X, when: [clerk]}]}
  - {source: "(お手持ち|お持ち) の X:compound:@thing/@money/@information", level: noun-phrase, cost: -0.5, en: [{target: your X, when: [clerk]}], de: [{target: Ihr X, when: [clerk]}]}
  - {source: "X:compound:@food の (お客様|方) (は)? <*-end>", cost: -0.5, marks: [question, wh], en: [{target: "who ordered X:def +question", when: [clerk]}], de: [{target: "für wen ist X:nom:def +question", when: [clerk]}]}
  - {source: "X:noun の 再 発行 (は|が) (する かねる|できる かねる|できる ない|承れません)", level: verb-phrase, head: 発行する, cost: -0.8, marks: [negative], en: we *can reissue X +negative, de: wir *können X neu ausstellen +negative}
  - {source: "X:noun (の|を) 再 発行 (を|は)? (願う できる|して もらえる|して いただける|できる)", level: verb-phrase, head: 発行する, cost: -0.7, marks: [ability], en: you *can reissue X, de: Sie *können X neu ausstellen}
  - {source: "X:noun の (持ち込み|持込み|お持ち込み) は (禁止 する れる て いる|禁止 だ|禁止 と なる て いる|ご遠慮 (ください|いただく て いる)|できる ない|お 断り する て いる)", level: verb-phrase, head: 持ち込む, cost: -0.8, marks: [stative, negative], en: "you *may bring in X:plural:bare +negative", de: "Sie *dürfen X:indef:plural mitbringen +negative"}
  - {source: "X:noun:@goods/@artifact/@food/@document の (返品|返却) は (お 受け できる ない|承れません|できる かねる|する かねる)", level: verb-phrase, head: 受ける, cost: -0.9, marks: [negative], en: "we *can take back X:plural:bare +negative", de: "wir *können X:indef:plural zurücknehmen +negative"}
  - {source: "X:noun は (お 1 人 様|お一人様|1 人) Y:counted まで (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 限る, cost: -0.7, en: X *be limited to Y per person, de: "X *sein auf Y:acc pro Person begrenzt"}
  - {source: "(お)? 静か に 願う する", level: verb-phrase, head: 静か, cost: -0.6, marks: [request], en: please you *be quiet +imperative, de: bitte Sie *sein leise +imperative}
  - {source: (ほか|他|周り) の (お客様|方) の (ご迷惑|迷惑) (に|と) なる, level: verb-phrase, head: 邪魔, cost: -0.7, en: it *disturb other guests, de: es *stören andere Gäste}
  - {source: "X:bare:verbal は Y:noun:@device から 願う する", level: verb-phrase, head: X, subject: hearer, cost: -0.7, marks: [request], en: [{target: "please X on Y:def +imperative", when: [clerk]}], de: [{target: "bitte X über Y:def +imperative", when: [clerk]}]}
  - {source: "X:noun:@quantity/@money の ご負担 (だ|に なる|と なる)", level: verb-phrase, head: 掛かる, cost: -0.6, marks: [inanimate], en: が *be charged at X, de: が *werden mit X berechnet}
  - {source: "X:noun:@price と して Y:noun:@money を (いただく|頂戴 する) (て いる)?", level: verb-phrase, head: 請求する, cost: -0.7, en: "we *charge Y as X:bare", de: "wir *berechnen Y als X:bare"}
  - {source: (取り消し|キャンセル) (に|と) なる, level: verb-phrase, head: キャンセルする, cost: -0.4, marks: [inanimate], en: が *be canceled, de: が *stornieren +passive}
  - {source: "X:noun:@person は 半額 (だ|に なる|と なる)", level: verb-phrase, head: 払う, cost: -0.6, en: "X:plural:bare *pay half price", de: "X:plural:bare *zahlen die Hälfte"}
  - {source: "X:noun:@country は 左側 通行 だ", level: verb-phrase, head: 運転する, cost: -0.7, en: they *drive on the left in X, de: in X *herrschen Linksverkehr}
  - {source: (ご延泊|延泊) は (お 受け できる ない|承れません|できる かねる|する かねる), level: verb-phrase, head: 延ばす, cost: -0.9, marks: [negative], en: we *can extend your stay +negative, de: wir *können Ihren Aufenthalt nicht verlängern}
  - {source: "X:noun:@thing は ご自由 に (お 取り|お 使い|お 持ち|お 飲み|お 召し上がり|ご利用) (ください|下さい|くださいませ)", level: verb-phrase, head: 取る, cost: -0.6, marks: [request], en: "please you *help yourself to X:def +imperative", de: "bitte Sie *bedienen sich an X:def +imperative"}
  - {source: "X:noun:@service/@activity (は|なら|でしたら|も) こちら で 承る (て いる)?", level: verb-phrase, head: 扱う, cost: -0.6, en: "we *handle X:bare here", de: "wir *an|nehmen X:def hier"}
  - {source: "X:noun:@service/@trade/@act/@booking は (行う|おこなう|行く) て おる ない", level: verb-phrase, head: 提供する, cost: -0.5, marks: [negative], en: [{target: we *offer X +negative, when: [clerk]}], de: [{target: wir *an|bieten X +negative, when: [clerk]}]}
  - {source: "X:noun:@activity/verbal の 必要 は ある ない", level: verb-phrase, head: 要る, cost: -0.5, marks: [negative], en: "X:bare *be necessary +negative", de: "X:indef *sein nötig +negative"}
  - {source: "X:noun では お 受け できる ない", level: verb-phrase, head: 受ける, cost: -0.5, marks: [negative], en: "we *can accept X:indef +negative", de: "wir *können X:indef annehmen +negative"}
  - {source: "X:clause:irrealis:verb なけれ ば (大丈夫 だ|構う ない|問題 ある ない|結構 だ)", level: verb-phrase, head: いい, cost: -0.5, en: "it *be fine as long as X:negative:sub", de: "es *sein in Ordnung, solange X:negative"}
  - {source: "X:noun:@colour/@kind/@attribute/@measure は Y:noun が ある", level: verb-phrase, head: ある, cost: -0.1, en: [{target: "X:def *come in Y:bare", examples: [[=色, "*"], [=サイズ, "*"]], when: [clerk, "!question"]}], de: [{target: "es *geben X:def:acc in Y:bare", examples: [[=色, "*"], [=サイズ, "*"]], when: [clerk, "!question"]}]}
  - {source: "(そこ まで|詳しい こと) は (ちょっと)? 分かる ない", level: verb-phrase, head: 知る, cost: -0.6, marks: [negative], en: I *know that much +negative, de: so genau ich *wissen das +negative}
  - {source: "X:noun:@time (以降|から) の (ご案内|お渡し) (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 用意する, cost: -0.5, en: it *will be ready from X, de: es *sein ab X bereit}
  - {source: "X:bare:verbal は Y:noun:@time まで (承る|受け付ける|可能 だ|できる) (て いる)?", level: verb-phrase, head: X, subject: hearer, cost: -0.6, marks: [ability], en: [{target: "_ *can X:inf until Y", when: [clerk]}], de: [{target: "_ *können X:inf bis Y", when: [clerk]}]}
  - {source: "X:noun:@place は 禁煙 で 願う する て いる", level: verb-phrase, head: 禁止, cost: -0.7, marks: [stative], en: "smoking *be permitted in X:def +negative", de: "<Rauchen +bare> *sein in X:def gestattet +negative"}
  - {source: "X:noun:@money は (お客様|お客さま) に ご負担 いただく", level: verb-phrase, head: 払う, cost: -0.7, en: "X:def *be at your expense", de: "X:def *gehen auf Ihre Kosten +sein"}
  - {source: "X:noun:@price は 別 (だ|に なる|と なる)", level: verb-phrase, head: 掛かる, cost: -0.4, en: "X:def *be charged separately", de: "X:def *kommen extra dazu +sein"}
  - {source: "(ご)? 予約 で (満室|満席|いっぱい) (だ|と なる て いる|に なる て いる)", level: verb-phrase, head: 一杯, cost: -0.6, marks: [stative], en: we *be fully booked, de: wir *sein ausgebucht}
  - {source: "X:noun:@sum (お)? 安く なる", level: verb-phrase, head: 掛かる, cost: -0.5, en: it *be X less, de: "es *sein X:acc günstiger"}
  - {source: "X:noun:@time は (お)? 休み (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 閉まる, cost: -0.2, en: [{target: we *be closed on X, examples: [[weekday], [date]], when: [clerk]}], de: [{target: an X wir *haben geschlossen, examples: [[weekday], [date]], when: [clerk]}]}
  - {source: 予約 (なし|無し) (でも|で) (大丈夫 だ|いい|入れる|平気 だ), level: verb-phrase, head: できる, cost: -0.7, en: it *be possible without a reservation, de: es *gehen auch ohne Reservierung}
  - {source: "X:noun:@price に 保険 (は|も|が) 入る て いる", level: verb-phrase, head: 含む, cost: -0.8, marks: [stative], en: "<insurance +mass> *be included in X:def", de: "<die Versicherung> *sein in X:def enthalten"}
  - {source: "(重さ は|重量 は)? 何 キロ まで (だ|だろう|大丈夫 だ) か", cost: -0.6, marks: [question, wh], en: what is the weight limit +question, de: wie viel Kilo sind erlaubt +question}
  - {source: "X:noun:@meal/@service (は|を) (なし|無し) に できる", level: verb-phrase, head: 抜く, cost: -0.6, marks: [ability], en: ["you *can leave out X:def", {target: "I *can leave out X:def", when: [customer, question]}], de: ["Sie *können X:def weglassen", {target: "ich *können X:def weglassen", when: [customer, question]}]}

  # A guest who asks where or when something can be done asks for himself.
  - {source: "X:plain:ability:polite:@use/@ride/@stay/@trade/@receive/@arrive:!request:!respectful:!negative:!past (だろう)? か", level: verb-phrase, head: X, subject: speaker, cost: -0.05, marks: [question], en: [{target: X +question, when: [customer, wh]}], de: [{target: X +question, when: [customer, wh]}]}
  - {source: "X:noun:@meal (は|って) どこ で (食べられる|食べる られる|食べる える|いただける)", level: verb-phrase, head: 食べる, cost: -0.6, marks: [wh, ability], en: [{target: "where I *can have X:bare", when: [customer]}], de: [{target: "wo es *geben X:acc:def", when: [customer]}]}
  - {source: "X:noun (は|を|も) ((お 受け|お 承り) (できる ない|する かねる|できる かねる|する て いる ない)|承れません|承る かねる|承る て いる ない|受け付ける て いる ない)", level: verb-phrase, head: 受ける, cost: -0.3, marks: [negative], en: we *can accept X +negative, de: wir *können X annehmen +negative}
  - {source: "X:bare:verbal (は|を) (ご遠慮 (ください|下さい|くださいませ|いただく て いる|願う)|お 控え ください)", level: verb-phrase, head: X, cost: -0.5, subject: hearer, marks: [verbalised, request, negative], en: please X +negative +imperative, de: bitte X +negative +imperative}
  - {source: "X:compound 専用 (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 限る, cost: -0.5, marks: [inanimate], en: "が *be only for X:plural:bare", de: "が *sein nur für X:plural:bare"}
  - {source: "X:noun:!pronoun:!wh:!@time (は|が) (ご利用|お使い) (いただける|頂ける|に なれる)", level: verb-phrase, head: 使う, cost: -0.7, marks: [ability, respectful], en: [{target: X *can use を, when: ["X:@person", "X:!@guest"]}, {target: X *can use を, when: ["X:@guest", "X:!word"]}, {target: you *can use X, when: ["X:@thing/@interior/@facility/@service/@spot/@road"]}], de: [{target: X *können を nutzen, when: ["X:@person", "X:!@guest"]}, {target: X *können を nutzen, when: ["X:@guest", "X:!word"]}, {target: Sie *können X nutzen, when: ["X:@thing/@interior/@facility/@service/@spot/@road"]}]}
  - {source: "(ご本人|本人) (様)? (で|では) (ない と|なければ) (だめ|駄目|ダメ|いける ない) (な の)? (だ)? か", level: verb-phrase, head: 必要, marks: [question], cost: -1.2, en: it *have to be done in person +question, de: man *müssen persönlich kommen +question}
  - {source: "お持ち の まま で (結構|大丈夫) だ", level: verb-phrase, head: 持つ, cost: -1, en: you *can keep を, de: Sie *können を behalten}
tests:
  - {ja: 携帯電話のご使用はご遠慮ください。, speaker: clerk, en: Please don't use your mobile phone., de: Bitte benutzen Sie Ihr Handy nicht.}
  - {ja: 切符の再発行はいたしかねます。, speaker: clerk, en: We can't reissue your ticket., de: Wir können Ihre Fahrkarte nicht neu ausstellen.}
  - {ja: こちらは割引の対象外です。, speaker: clerk, en: This doesn't qualify for the discount., de: Das ist vom Rabatt ausgenommen.}
  - {ja: この電車は当駅止まりです。, speaker: clerk, en: This train terminates here., de: Dieser Zug endet hier.}
  - {ja: お部屋を移っていただくことになります。, speaker: clerk, en: You will need to change rooms., de: Sie müssen das Zimmer wechseln.}
  - {ja: "clerk: 十八歳未満の方はご利用いただけません。", en: "People under 18 can't use it.", de: "Personen unter 18 Jahren können es nicht nutzen."}
  - {ja: "clerk: こちらのホテルは駐車場がご利用いただけます。", en: "You can use a parking lot at this hotel.", de: "In diesem Hotel können Sie einen Parkplatz nutzen."}
