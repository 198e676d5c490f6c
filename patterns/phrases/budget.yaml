version: 1
# The budget: asking for it, stating it, and what it depends on.
patterns:
  # `outlay` asks for a sum.
  - {source: "(だいたい|大体|おおよそ|およそ)? (おいくら|いくら|どの くらい|どれ くらい|どの ぐらい|どれ ぐらい|どの 程度|いかほど) (くらい|ぐらい|ほど|程度|位)? (まで)? (を|で) (お考え|ご希望|ご予定|ご検討|想定) (だ|だろう|で いらっしゃる|に なる|される|されて いる|に なる て いる) (だろう)? か", level: verb-phrase, head: 考える, marks: [question, outlay], cost: 0.1, en: how much you *would like to spend +question, de: wie viel Sie *möchten ausgeben +question}
  - {source: "(予算 (の 方)? (は|ですが|について ですが|と して は))? ((お)? (1|一) (人|名) (様)? (あたり|当たり)? (1|一) 泊|(1|一) 泊 (お)? (1|一) (人|名) (様)?) (あたり|当たり|で|に つき)? Y:predicate:outlay", level: verb-phrase, cost: -1.3, en: Y per person per night, de: Y pro Person und Nacht}
  - {source: "(予算 (の 方)? (は|ですが|について ですが|と して は))? (お)? (1|一) (人|名) (様)? (あたり|当たり|で|に つき)? Y:predicate:outlay", level: verb-phrase, cost: -1, en: Y per person, de: Y pro Person}
  - {source: "(予算 (の 方)? (は|ですが|について ですが|と して は))? (1|一) 泊 (あたり|当たり|で|に つき)? Y:predicate:outlay", level: verb-phrase, cost: -1, en: Y per night, de: Y pro Nacht}
  - {source: "(予算 (の 方)? (は|ですが|について ですが|と して は))? (合計|全部|全体|総額|トータル) で Y:predicate:outlay", level: verb-phrase, cost: -1, en: Y in total, de: Y insgesamt}
  - {source: "(予算|料金|値段|金額) (の 方)? (は|ですが|な の です が|について ですが|について は|に つき まし て は|と して は) Y:predicate:outlay", level: verb-phrase, cost: -0.7, en: Y, de: Y}
  - {source: "X:noun:counted:@headcount/@person/nights (の)? (合計|全部|合わせて|トータル|総額) (で)? Y:noun:@sum", level: noun-phrase, cost: -0.7, en: Y in total for X, de: insgesamt Y für X}
  - {source: "予算 (の 方)? は X:noun:@sum (と いう こと|と の こと)? で (よろしい|(お)? 間違い ある ない|(お)? 間違い ない) (だろう)? か", level: verb-phrase, head: 正しい, marks: [question], cost: -1.2, en: "<your budget> *be X:nom then +question", de: "<Ihr Budget> *betragen also X +question"}
  - {source: "(予算 は)? X:noun:@sum (で|、) Y:adverbial:criterion ((で|を) (考える|希望 する|探す) て いる|で 願う する (たい)?|(が|を)? 希望 (だ|する))", level: verb-phrase, head: 希望する, marks: [wish], cost: -1.9, en: I *would like something Y for X, de: ich *hätten gern etwas Y für X}
  - {source: "X:noun:@sum (まで)? (で|に) (収まる|おさまる|済む|抑え られる|泊まれる|行ける) (と|ば|たら) (いい|嬉しい|うれしい|ありがたい|助かる|理想 だ)", level: verb-phrase, head: 希望する, marks: [wish], cost: -0.6, en: I *would like to keep it to X, de: ich *möchten mit X auskommen}
  - {source: "X:noun:@sum (で|に) (収まる|おさまる|なる|抑える) よう (に)? Y:clause:@seek", level: simple-sentence, cost: -0.7, en: Y with <a budget> of X, de: Y mit <ein Budget> von X}
  - {source: "予算 (の 合計|の 総額)? が X:noun:@sum (で|に) (収まる|おさまる|なる) よう (に)? Y:clause:@seek", level: simple-sentence, cost: -1.1, en: Y with <a budget> of X, de: Y mit <ein Budget> von X}
  - {source: "(予算 (内|の 範囲 (内)?)) (で|に) (収まる|おさまる) (よう に|範囲 で)", level: adverbial, cost: -0.8, en: within the budget, de: im Rahmen des Budgets}
  - {source: "X:noun:@price/@funds/@service (も)? 込み で (収まる|おさまる) (と|ば|たら) (いい|嬉しい|うれしい|ありがたい|助かる)", level: verb-phrase, head: 含む, marks: [wish], cost: -0.9, en: "that ideally *should include X:def", de: "X:def *sollten möglichst inbegriffen sein"}
  - {source: "(値段|料金|価格|金額) (が|は|も|的 に) (あまり|そんな に|それ ほど|そこ まで|さほど|大して) 変わる ない", level: verb-phrase, head: 同じ, cost: -0.7, marks: [filled-が], en: <the price> *be about the same, de: <der Preis> *sein ungefähr gleich}
  - {source: "安い に 越した こと は ある ない", level: verb-phrase, head: 良い, cost: -0.6, en: cheaper *would be better, de: günstiger *sein natürlich besser +subjunctive}
  - {source: "(なるべく|できるだけ|少し でも|より)? 安い (方|ほう) (が (いい|嬉しい|うれしい|ありがたい|助かる)|に する たい|で 願う する|を 希望 (だ|する)|を 優先 (する たい|して くださる))", level: verb-phrase, head: 好む, marks: [wish], cost: -0.6, en: [{target: I *would prefer the cheaper option, when: [customer, "!question"]}], de: [{target: ich *hätten lieber das günstigere Angebot, when: [customer, "!question"]}]}
  - {source: "((値段|料金) (が|の))? 安い (方|ほう) <*-particle>", level: noun-phrase, head: プラン, cost: -0.3, en: the cheaper option, de: das günstiger~ Angebot +definite}
  - {source: "(なるべく|できるだけ|出来るだけ) (お)? 安く (して (いただける|もらえる) (と|たら|ば) (幸い だ|嬉しい|助かる|ありがたい)|して (ほしい|くださる)|する たい|願う する|泊まる たい|(抑え|おさえ|済ませ) られる (と|たら|ば) (嬉しい|うれしい|助かる|ありがたい|いい|(な)? と (思う|考える) (て いる)?))", level: verb-phrase, head: 希望する, marks: [wish], cost: -0.8, en: I *would like it as cheap as possible, de: ich *hätten es gern möglichst günstig}
  - {source: "(あまり|そんな に|それ ほど) (贅沢|ぜいたく) (は|も)? できる ない", level: verb-phrase, head: 払う, marks: [negative], cost: -0.7, en: が *can afford much +negative, de: が *können viel ausgeben +negative}
  - {source: "(予算|値段|料金|金額) (は|に は|について は) (特に)? (上限 (は)? ある ない|制限 (は)? ある ない|いくら でも (いい|構う ない|大丈夫 だ))", level: verb-phrase, head: 大丈夫, cost: -0.7, en: there *be no limit on the budget, de: beim Budget es *geben keine Obergrenze}
  - {source: "相場 (が|は|を|も) (よく|良く|あまり|全く|全然|ちょっと)? (分かる|わかる|知る) (て いる)? ない", level: verb-phrase, head: 知る, subject: speaker, marks: [negative], cost: -0.7, en: I *know the usual prices +negative, de: ich *kennen die üblichen Preise nicht}
  - {source: "(だいたい|大体)? (いくら|おいくら|どの くらい|どれ くらい) (くらい|ぐらい|位|ほど)? の (金額|値段|料金|価格) (に なる|だ|と なる)", level: verb-phrase, head: 掛かる, marks: [wh], cost: -0.7, en: about how much が *cost, de: wie viel が *kosten ungefähr}
  - {source: "X:noun:@price (は|って) (いくら|おいくら) (くらい|ぐらい|位|ほど) に なり そう (だ|だろう) か", level: verb-phrase, head: 高い, marks: [question], cost: -0.8, en: "about how much X:def *will be +question", de: "wie hoch X:def *sein ungefähr +question"}
  - {source: "(比較 的|少し|より|さらに)? (お安く|安く|お得 に|お手頃 に|お手頃 な 価格 で) (ご案内|ご提供|ご紹介|ご用意) できる", level: verb-phrase, head: 用意する, marks: [ability], cost: -0.6, en: I *can offer you a lower price, de: ich *können Ihnen einen günstigeren Preis anbieten}
  - {source: "(比較 的|少し|より|さらに)? (お安く|安く|お得 に|お手頃 に) (ご宿泊|お泊り|お泊まり|ご利用) (いただける|できる|に なれる)", level: verb-phrase, head: 泊まる, marks: [ability], cost: -0.6, en: you *can stay for less, de: Sie *können günstiger übernachten}
  - {source: "X:noun:@room/@lodging/@plan (が|の (方|ほう) が|は) (お求め やすい|お手頃 な|手頃 な|リーズナブル な|お得 な) (値段|価格|料金) (と なる|に なる|だ) (て いる)?", level: verb-phrase, head: 安い, cost: -0.8, en: "X:indef *be affordable", de: "X:indef *sein preiswert"}
  - {source: "(その|この|ご希望 の|そちら の) 予算 (です と|だ と|でしたら|なら|であれ ば|では)", level: adverbial, cost: -0.7, en: with that budget +front, de: bei diesem Budget +front}
  - {source: "X:noun:@lodging/@plan/@room (が|の ご案内 が) (中心|メイン|主) (に なる|と なる|だ)", level: verb-phrase, head: ある, cost: -0.6, en: [{target: "it *be mainly X:nom:bare:plural", when: [clerk]}], de: [{target: "vor allem X:bare:plural *kommen infrage +sein", when: [clerk]}]}
  - {source: "(安さ|値段|価格|料金|コスパ) (重視|優先) (で 、|な の で|だ から) Y:sentence", level: compound-sentence, marks: [joined], cost: -0.7, en: [{target: "price matters most . Y +lead", when: [customer]}], de: [{target: "der Preis ist mir am wichtigsten . Y +lead", when: [customer]}]}
  - {source: "X:noun:@sum (まで)? が (上限|限度|限界|マックス) だ", level: verb-phrase, head: 考える, cost: -0.6, en: "<my limit> *be X:nom", de: "<meine Obergrenze> *liegen bei X"}
  - {source: "X:noun:@sum (を 超え|を こえ|を 上回ら|以上 に なら) なけれ ば (大丈夫 だ|いい|構う ない|問題 ある ない)", level: verb-phrase, head: 大丈夫, cost: -0.9, en: "it *should exceed X +negative", de: "es *sollten X:acc übersteigen +negative"}
  - {source: "(予算 は)? (高くて も|多くて も|出せて も|最大 で)? X:noun:@sum (まで)? (だ|です) (か ね|か な|か なあ) <*-end>", cost: -0.7, en: [{target: "I'd say X +statement", when: [customer, "X:!wh"]}], de: [{target: "ich würde sagen, X:nom +statement", when: [customer, "X:!wh"]}]}
  - {source: "(予算 は)? (高くて も|多くて も|出せて も|最大 で) X:noun:@sum (まで)? (だ|です) (か ね|か な|か なあ) <*-end>", cost: -1, en: "I'd say X at most +statement", de: "ich würde sagen, höchstens X:nom +statement"}
  - {source: "予算 (は|を) (できれば|なるべく|できるだけ)? X:noun:@sum (に|で) (抑える|おさえる|収める) たい (ところ だ)?", level: verb-phrase, head: 希望する, marks: [wish], cost: -0.9, en: I *would like to keep it to X, de: ich *möchten mit X auskommen}
  - {source: "予算 (に は|は|的 に は|に) (少し|多少|まだ)? 余裕 が ある", level: verb-phrase, head: ある, cost: -0.6, en: [{target: I *have some room in my budget, when: [customer]}], de: [{target: ich *haben beim Budget etwas Spielraum, when: [customer]}]}
  - {source: "X:noun:@price (は|って) (どの|どれ) (くらい|ぐらい) (かかる|掛かる|する)", level: verb-phrase, head: 高い, marks: [wh], cost: -0.7, en: "how much X:def *be", de: "wie hoch X:def *sein"}
  - {source: "X:noun:!wh と Y:noun:!wh (で|と で|で は) (値段|料金|価格|金額) (は|が) (変わる|違う|異なる)", level: verb-phrase, head: 違う, cost: -0.9, en: "there *be <a price difference> between X:indef and Y:indef", de: "es *geben <ein Preisunterschied> zwischen X:dat:indef und Y:dat:indef"}
  - {source: "((そちら|それ|こちら|予算) は)? X:noun:@price/@money/@meal (も|を) (含めた|含む た|込み の|入れた) (金額|値段|料金|予算) (だ|だろう|で よろしい (だろう)?) か", level: verb-phrase, head: 含む, marks: [question], cost: -0.9, en: "that *include X:def +question", de: "X:def *sein darin enthalten +question"}
  - {source: "(予算|そちら|こちら|それ) は (全員 の|皆さま の)? (合計|総額|トータル) (の 金額|金額)? (だ|だろう|で よろしい (だろう)?) か", level: verb-phrase, head: ある, marks: [question], cost: -0.7, en: that *be the total +question, de: das *sein der Gesamtbetrag +question}
  - {source: "(少し|もう 少し|多少)? 予算 を (少し|もう 少し|多少)? 上げる て いただく (と|たら|ば) Y:sentence", level: simple-sentence, cost: -1, marks: [topic], en: "with a slightly higher budget, Y", de: mit etwas mehr Budget Y}
  - {source: "選択肢 (が|も) (広がる|増える|多く なる)", level: verb-phrase, head: ある, cost: -0.6, en: there *be more choice, de: es *geben mehr Auswahl}
  - {source: "選択肢 (が|は) (限る れる|少なく なる|狭まる|狭く なる) (て しまう)?", level: verb-phrase, head: ある, cost: -0.6, en: <the choice> *be limited, de: <die Auswahl> *sein begrenzt}
  - {source: "(値段|料金|価格|費用) (は|が|を|も) (安く)? (抑え られる|おさえ られる)", level: verb-phrase, head: 安い, cost: -0.6, en: it *cost less, de: es *kosten weniger}
  - {source: "(値段|料金|価格) (が|は|も) (通常|普段|いつも) より (も)? (少し|多少)? (高く なる|高め に なる|高め と なる|高め だ|上がる)", level: verb-phrase, head: 高い, cost: -0.9, en: <the prices +plural> *be higher than usual, de: <die Preise +plural +definite> *sein höher als sonst}

tests:
  - {ja: "ご予算は1泊あたりおいくらくらいをお考えですか。", speaker: clerk, en: "How much would you like to spend per night?", de: "Wie viel möchten Sie pro Nacht ausgeben?"}
  - {ja: "3万円が上限です。", speaker: customer, en: "My limit is 30,000 yen.", de: "Meine Obergrenze liegt bei 30.000 Yen."}
  - {ja: "平日と週末で料金は変わりますか。", speaker: customer, en: "Is there a price difference between a weekday and the weekend?", de: "Gibt es einen Preisunterschied zwischen einem Werktag und dem Wochenende?"}
