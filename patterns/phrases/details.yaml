version: 1
# The particulars of a place or a booking, asked for and given. Words such as 住所 and 人数 have the mark `detail`.
words:
  - {ja: [宿タイプ, 宿のタイプ, 宿泊場所のタイプ, 宿泊先のタイプ, 宿泊施設のタイプ], class: kind, marks: [detail], en: type of accommodation, de: die Unterkunftsart}
patterns:
  # Stating one.
  - source: "X:noun:detail:!counted (は|が) Y:noun:!wh:!detail:!nominalised"
    level: verb-phrase
    head: 名前
    cost: -0.2
    marks: [stated]
    en:
      - "X:def *be Y:nom"
      - {target: "X:def *be at Y", examples: [[=チェックイン, clock-time], [=チェックアウト, clock-time]]}
      - {target: "X:def *be Y:nom:bare", examples: [[=ジャンル, "*"], [=天気, "*"]]}
      - {target: "X:def *be Y:name", examples: [[=出発地, "*"], [=目的地, "*"]], when: ["Y:latin"]}
    de:
      - "X:def *sein Y:nom"
      - {target: "X:def *sein um Y", examples: [[=チェックイン, clock-time], [=チェックアウト, clock-time]]}
      - {target: "X:def *sein Y:nom:bare", examples: [[=ジャンル, "*"], [=天気, "*"]]}
      - {target: "X:def *lauten Y:nom", examples: [[identifier, "*"], [label, "*"]]}
      - {target: "X:def *betragen Y", examples: [[price, sum], [funds, sum], [measure, measure], [=気温, measure], [=宿泊日数, "*"]]}
  - source: "X:noun:detail:!counted <> Y:noun:@quantity/@sum/@time:!wh:!detail"
    level: verb-phrase
    head: 名前
    cost: 0.1
    marks: [stated]
    en: ["X:def *be Y:nom", {target: "X:def *be at Y", examples: [[=チェックイン, clock-time], [=チェックアウト, clock-time]]}]
    de:
      - "X:def *sein Y:nom"
      - {target: "X:def *sein um Y", examples: [[=チェックイン, clock-time], [=チェックアウト, clock-time]]}
      - {target: "X:def *lauten Y:nom", examples: [[identifier, "*"], [label, "*"]]}
      - {target: "X:def *betragen Y", examples: [[price, sum], [funds, sum], [measure, measure], [=宿泊日数, "*"]]}
  - {source: "X:noun:detail:@money (は|が) (普通|ふつう|平均的)", level: verb-phrase, head: 名前, cost: -0.45, marks: [stated], en: "X:def *be average", de: "X:def *liegen im mittleren Bereich"}
  - {source: "X:noun:detail:@money (は|が) (抑えめ|抑え目|控えめ|安め)", level: verb-phrase, head: 名前, cost: -0.1, marks: [stated], en: "X:def *be fairly low", de: "X:def *sein eher niedrig"}
  - {source: "(日にち|日付|日程|時期) は X:noun:@time (の 予定 だ|を 予定 して いる)", level: verb-phrase, head: 計画する, cost: -0.6, en: <the plan> *be X:nom, de: X *sein geplant}
  - {source: "(日にち|日付|日程|時期) は Y:clause:@decide/@think/wish:transitive", level: simple-sentence, cost: 0.1, en: "as for the dates, Y", de: zeitlich Y}
  - {source: "予算 (は|が) X:counted:@headcount/@person で Y:noun:@sum", level: verb-phrase, head: 名前, cost: -0.5, marks: [stated], en: "<the budget> *be Y:nom for X", de: <das Budget> *betragen für X Y}
  - {source: "人数 (は)? X:noun:@headcount/@person:!wh", level: verb-phrase, head: 名前, cost: -0.5, marks: [stated], en: it *be for X, de: es *sein für X}
  - source: "X:noun:@headcount (は|<>) Y:noun:@sum"
    level: verb-phrase
    head: 名前
    cost: 0.2
    marks: [stated]
    en: "it *be Y:nom for X:bare"
    de: "es *kosten Y für X:bare"
  - source: "X:stated (だ|に なる|と なる|と なる て いる|に なる て いる|に 該当 する|の 予報 だ|の (予報|予想) と なる て いる|(の|に なる|と なる) (予想|予報|見込み) だ)"
    level: verb-phrase
    cost: -0.4
    marks: ["!stated", stative]
    en: X
    de: X
  - {source: "X:stated (で)? (よろしく)? 願う する (たい)?", level: verb-phrase, cost: -0.4, marks: ["!stated", request], en: "X, please", de: "X, bitte"}
  - source: "X:clause:stated (で|でして|で ございまして|と なる て いる|と なり|に なり)? 、 Y:sentence:!enumerated"
    level: compound-sentence
    cost: -0.6
    marks: [enumerated]
    en: "X, and Y"
    de: "X, und Y"
  - {source: "X:clause:stated (で|でして|で ございまして|と なる て いる|と なり|に なり)? 、 Y:sentence:enumerated", level: compound-sentence, cost: -0.6, en: "X, Y", de: "X, Y"}
  - {source: "X:clause:stated (で|でして) Y:sentence", level: compound-sentence, cost: -0.4, marks: [enumerated], en: "X, and Y", de: "X, und Y"}
  - {source: "X:noun:nights で 、 Y:noun:counted:@headcount/@person:!wh だ", level: verb-phrase, head: 名前, cost: -1, en: it *be for X for Y, de: es *sein für X für Y}
  - {source: "X:noun:dated (に|で)? 、 Y:noun:counted:@headcount:!wh だ", level: verb-phrase, head: 名前, cost: -0.9, en: it *be for Y on X, de: es *sein für Y an X}
  - {source: "(日付|日時|日にち) は X:noun:dated (で)? (時間|時刻) は Y:noun:@clock-time", level: verb-phrase, head: 名前, cost: -1.4, marks: [stated], en: "<the date> *be X:nom at Y", de: "<der Termin> *sein an X um Y"}
  - {source: "(日付|日時|日にち) は X:noun:dated (で)? (宿泊 日数|泊数) は Y:noun:nights", level: verb-phrase, head: 名前, cost: -1.4, marks: [stated], en: it *be for Y from X, de: es *sein für Y ab X}
  - {source: "X:noun:dated で (時間|時刻) は Y:noun:@clock-time", level: verb-phrase, head: 名前, cost: -1, marks: [stated], en: "<the date> *be X:nom at Y", de: "<der Termin> *sein an X um Y"}
  - {source: "人数 は X:noun:@headcount/@person:!wh で 、 Y:sentence", level: compound-sentence, cost: -1.3, marks: [enumerated], en: "it is for X, and Y +lead", de: "es ist für X:acc, und Y +lead"}
  - {source: "(定休 日|休館 日) は (なし|無し|特に なし)", level: verb-phrase, head: ある, cost: -0.7, marks: [stated], en: there *be no closing day, de: es *geben keinen Ruhetag}
  - {source: "((時間|時刻) を)? X:noun:@clock-time から に (変える|変更 する|する|ずらす)", level: verb-phrase, head: 変える, cost: -0.6, marks: [filled-を], en: が *change the time to X, de: "が *ändern <die Uhrzeit> auf X:acc"}
  - {source: "X:noun:nights (の)? (予定|希望) で Y:clause:request/wish", level: simple-sentence, cost: -0.7, en: Y for X, de: Y für X}
  - {source: "X:noun:nights (を)? 希望 で <*-end>", cost: -0.7, en: "for X, please", de: "für X:acc, bitte"}
  - {source: "(駅 から の (距離|所要 時間)|(近辺|最寄り) の 駅 から の (距離|所要 時間)|アクセス) は X:noun:@duration:!word (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 掛かる, cost: -0.7, en: "it *be X:nom", de: "es *sein X:nom"}
  - source: "X:noun (は|が|について は|に 関する (まし)? て は|に つき まし て は) 不明 (の 記載|と の 記載)?"
    level: verb-phrase
    head: 分かる
    cost: -0.5
    marks: [stated]
    en: [{target: "I *have <no information> about X:def", when: [clerk]}]
    de: [{target: "ich *haben <keine Angabe> zu X:def", when: [clerk]}]
  - {source: (有料) (だ|と なる て いる|と なる|に なる), level: verb-phrase, head: 掛かる, cost: -0.1, marks: [stative], en: there *be <a charge> (for は), de: は *sein kostenpflichtig}
  - {source: "X:noun:detail (と|、|や|あと|それから|それと|また|及び|および|そして|と あと|と それから|と 、 あと) Y:noun:detail:!name", level: noun-phrase, cost: -0.7, marks: [listed], en: X and Y, de: X und Y}
  - {source: "駐車場 (の 有無)? (は|が|について は) 不明", level: verb-phrase, head: 分かる, cost: -0.3, marks: [stated], en: I *have <no information> about parking, de: ich *haben <keine Angabe> zu Parkplätzen}
  - {source: "X:noun:@spot/@service/@device/@eatery (の 有無)? (は|が) (無し|なし)", level: verb-phrase, head: ある, cost: -0.2, marks: [stated], en: "there *be X:indef +negative", de: "es *geben X:indef +negative"}
  - {source: "X:noun:@spot/@service/@device/@eatery (の 有無)? (は|が) (有り|あり)", level: verb-phrase, head: ある, cost: 0.1, marks: [stated], en: "there *be X:indef", de: "es *geben X:indef"}

  # Asking for one.
  - {source: "X:noun:@vehicle/@method (の|へ の)? 対応 (など|等)", level: noun-phrase, head: 有無, marks: [detail], cost: -0.5, en: "*<the availability> of X:bare:plural", de: "*<die Verfügbarkeit> von X:bare:plural"}
  - {source: "((そちら|そこ|こちら) (は|が))? X:noun:@vehicle/@method (に)? 対応 (か|か どう か) (を|も)? (教える て (くださる|(いただける|もらえる) (だろう)? か)|知る たい)", cost: -1, en: "please tell me whether they offer X:bare:plural +statement", de: "bitte sagen Sie mir, ob es dort X:acc:bare:plural gibt +statement"}
  - {source: "X:noun:@vehicle/@method (の|へ の)? 対応 (と|、|や) Y:noun:detail", level: noun-phrase, marks: [listed], cost: -1.1, en: "Y:def and <the availability> of X:bare:plural", de: "Y:def und <die Verfügbarkeit> von X:bare:plural"}
  - {source: "Y:noun:detail (と|、|や) X:noun:@vehicle/@method (の|へ の)? 対応 <*-particle>", level: noun-phrase, head: Y, marks: [listed], cost: -0.9, en: "Y:def and <the availability> of X:bare:plural", de: "Y:def und <die Verfügbarkeit> von X:bare:plural"}
  - {source: "(そこ|そちら|こちら|ここ) (を|で) Y:sentence:enumerated:request/wish", level: compound-sentence, cost: -0.5, en: "that one please . Y +lead", de: "das nehme ich . Y +lead"}
  - {source: "人数 (が|は|を) X:noun:counted:@headcount (で は|だ と|なら|です と) (どう|いかが) (だ|だろう) か", cost: -0.9, marks: [question], en: how about X +question, de: wie wäre es mit X +question}
  - {source: "X:noun:name:@area 以外 (で は|だ と|なら) (どう|いかが) (だ|だろう) か", cost: -1.6, marks: [question], en: how about outside X +question, de: wie ist es woanders als in X +question}
  - {source: "人数 (を|は) X:noun:counted:@headcount/@person:!wh (で|に して) 願う する", level: verb-phrase, head: 頼む, marks: [request], cost: -0.9, en: it *be for X, de: es *sein für X}
  - {source: "(ご希望 の)? (条件|御 条件|ご希望|ご要望) (を)? (お伺い する|お聞き する|承る) <*-end>", level: verb-phrase, head: 聞く, cost: -0.5, en: [{target: please you *tell me your requirements +imperative, when: [clerk, "!question"]}], de: [{target: bitte Sie *nennen mir Ihre Wünsche +imperative, when: [clerk, "!question"]}]}
  - {source: "<start-*> (こちら|そちら) も Y:clause:request:@say", level: simple-sentence, cost: -0.4, en: [{target: Y for this one too, when: [customer]}], de: [{target: Y auch hierzu +mid, when: [customer]}]}
  - {source: "(どの|どこ の|どちら の) (エリア|地区) (に ある|の) X:word:@facility (な の)? (だ|だろう|に なる) か", marks: [question, wh], cost: -0.9, en: "which area is X:def in +question", de: "in welcher Gegend liegt X:nom:def +question"}
  - {source: "X:noun:@facility/name (の 店)? (は (どの|どこ の|どちら の) (エリア|地区)|の (エリア|地区) は (どこ|どちら|どの 辺り|どの あたり|どの 辺)) (だ|だろう|に なる (だろう)?|に ある) か", marks: [question, wh], cost: -0.9, en: "which area is X:def in +question", de: "in welcher Gegend liegt X:nom:def +question"}
  - {source: "<start-*> (あと)? もう (1|一) (つ|点) 、 Y:sentence:request/question/wish", level: opening-expression, cost: -0.7, en: '"one more thing:" Y +lead', de: '"noch etwas:" Y +lead'}
  - {source: "X:noun:detail 、 Y:noun:detail:listed", level: noun-phrase, cost: -1.2, marks: [listed], en: X and Y, de: X und Y}
  - {source: "<start-*> (こちら|そちら) (は)? X:compound:detail <*-particle>", level: noun-phrase, cost: -0.3, en: "X:def there", de: "X:def dort"}
  - {source: "X:noun:@vehicle/@method (の|へ の)? 対応 (状況|の 有無|(の)? 可否|(の)? 可否 情報)", level: noun-phrase, head: 有無, marks: [detail], cost: -0.4, en: "*<the availability> of X:bare:plural", de: "*<die Verfügbarkeit> von X:bare:plural"}
  - {source: "(その|この|そちら の|こちら の) 会社 の X:noun:detail", level: noun-phrase, cost: -0.6, en: "X:def of the company", de: "X:def bei dieser Firma"}
  - {source: "(こちら|そちら) (は|で は|でしたら) (、)? X:noun:@vehicle/@method/@service (の|が|も) (ご)? 利用 (が|も)? (可能 だ|いただける|できる)", level: verb-phrase, head: 対応する, marks: [supported], cost: -0.9, en: "X:bare *be available there", de: "dort X:indef *sein verfügbar"}
  - {source: "<start-*> (こちら|そちら) も Y:clause:wish/request:chosen/filled-を/@wish", level: simple-sentence, cost: -0.3, en: [{target: here too Y, when: [customer]}], de: [{target: auch hier Y +front, when: [customer]}]}
  - {source: "X:noun:detail (と|、|や|あと|と あと) Y:noun:!detail:!listed (が|は) ある (か|か どう か|の か)", level: noun-phrase, head: X, cost: -0.6, marks: [listed], en: 'X:def "and whether there is" Y:indef', de: 'X:def ^"," und ob es Y:acc:indef gibt'}
  - {source: "(そちら|こちら|そこ|ここ) の X:noun:detail", level: noun-phrase, cost: -0.3, en: "X:def there", de: "X:def dort"}
  - source: "X:noun:detail (を|について|の 方 を)? (教える て くださる|お教え くださる|教える て) <*-end>"
    level: verb-phrase
    head: 教える
    cost: -0.2
    marks: [request]
    en: "please you *tell me X:def +imperative"
    de:
      - "bitte Sie *nennen mir X:def +imperative"
      - {target: "bitte Sie *sagen mir X:def +imperative", examples: [[=天気], [=天候]]}
      - {target: "bitte Sie *sagen mir etwas zu X:def +imperative", examples: [[=有無]]}
  - source: "X:noun:detail (を|について (も)?|の 方 を)? (教える て|お教え) (もらえる|いただける|くれる|くださる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 教える
    cost: -0.2
    marks: [request, question]
    en: "you *could tell me X:def +question"
    de:
      - "Sie *könnten mir X:def nennen +question"
      - {target: "Sie *könnten mir X:def sagen +question", examples: [[=天気], [=天候]]}
      - {target: "Sie *könnten mir etwas zu X:def sagen +question", examples: [[=有無]]}
  - source: "X:noun:detail (を|について|が)? (教える て (おく て)? (いただく たい|ほしい|もらう たい)|知る たい|聞く たい|伺う たい)"
    level: verb-phrase
    head: 知る
    cost: -0.4
    marks: [wish]
    en: "I *would like to know X:def"
    de: "ich *möchten X:def wissen"
  - {source: "X:noun:detail/@weather も (教える て (いただく たい|ほしい|もらう たい)|(知る|聞く|伺う) たい)", level: verb-phrase, head: 知る, cost: -0.4, marks: [wish], en: "I *would like to know X:def as well", de: "ich *möchten auch X:def wissen"}
  - source: "X:noun:detail も (併せて|合わせて)? (教える て くださる|お教え くださる) <*-end>"
    level: verb-phrase
    head: 教える
    cost: -0.2
    marks: [request]
    en: "please you *tell me X:def as well +imperative"
    de: "bitte Sie *nennen mir auch X:def +imperative"
  - source: "X:noun:detail も (併せて|合わせて)? (教える て|お教え) (もらえる|いただける|くれる) (ない)? (だろう)? か"
    level: verb-phrase
    head: 教える
    cost: -0.2
    marks: [request, question]
    en: "you *could tell me X:def as well +question"
    de: "Sie *könnten mir auch X:def nennen +question"
  - {source: "X:noun:detail を お知らせ (ください|下さい) <*-end>", level: verb-phrase, head: 教える, cost: -0.3, marks: [request], en: "please you *tell me X:def +imperative", de: "bitte Sie *nennen mir X:def +imperative"}
  - {source: "X:noun:detail の 記載 (は|が)? ある ない", level: verb-phrase, head: 分かる, cost: -0.3, marks: [negative], en: "I *have <no information> about X:def", de: "ich *haben <keine Angabe> zu X:def"}
  - source: "X:noun:detail/@weather (は|って|も)? (分かる|分かる たり する) (だろう)? (か|<*-end>)"
    level: verb-phrase
    head: 分かる
    cost: -0.2
    marks: [question]
    en: [{target: "you *know X:def +question", when: [question]}]
    de: [{target: "Sie *kennen X:def +question", when: [question]}]
  - source: "X:noun:detail (は|って|、) (どう なる て いる|どう なる|どの ような 感じ だ|どの ように なる て いる) (だろう)? か"
    level: verb-phrase
    head: 名前
    cost: -0.2
    marks: [question]
    en: ["what X:def *be +question", {target: "what X:def *be like +question", examples: [[=天気]]}]
    de: "wie X:def *sein +question"
  - source: "X:noun:detail (は|って|、) (どの|どれ) (くらい|ぐらい) (だ|に なる|に なる だろう|だろう) か"
    level: verb-phrase
    head: 名前
    cost: -0.2
    marks: [question]
    en: "what X:def *be +question"
    de: [{target: "wie hoch X:def *sein +question", examples: [[measure], [=気温], [money]]}, "wie lang X:def *sein +question", {target: "wie groß X:def *sein +question", examples: [[headcount]]}]
  - {source: "X:noun:detail (は|って|、) (どこ|どちら) (に なる|と なる) (だろう)? か", level: verb-phrase, head: 名前, cost: -0.2, marks: [question, wh], en: "what X:def *be +question", de: "was X:def *sein +question"}
  - {source: "X:noun:@identifier:detail (は|って|、) (何 番|何|いくつ) (だ|だろう|に なる) (だろう)? か", level: verb-phrase, head: 名前, cost: -0.4, marks: [question, wh], en: "what X:def *be +question", de: "wie X:def *lauten +question"}
  - {source: "(お電話 番号|お電話|電話) は X:number:digits (だ|に なる|と なる|と なる て いる) <*-end>", level: verb-phrase, head: 名前, cost: -0.3, marks: [stative], en: [{target: "<the phone number> *be X:nom", when: [clerk, "!question"]}], de: [{target: "<die Telefonnummer> *lauten X:nom", when: [clerk, "!question"]}]}
  - {source: "X:noun:detail:!counted:@identifier/@label/@attribute/@weather/@station/@price (を|も) 願う する (ね)? <*-end>", cost: -0.2, marks: [request], en: [{target: "X:def, please", when: [customer]}], de: [{target: "X:def:acc, bitte", when: [customer]}]}
  - {source: "<start-*> X:number:digits (だ|に なる|と なる) <*-end>", level: verb-phrase, head: 名前, cost: -0.1, en: "<the number> *be X:nom", de: "<die Nummer> *lauten X:nom"}
  - {source: "(タイプ|宿 タイプ|施設 タイプ|宿泊 タイプ|宿 の タイプ) は X:noun:@lodging", level: verb-phrase, head: 名前, cost: -0.4, marks: [stated], en: [{target: "it *be X:nom:indef", when: [clerk]}], de: [{target: "es *sein X:nom:indef", when: [clerk]}]}
  - {source: "(日付|日時|日にち) は X:noun:dated", level: verb-phrase, head: 名前, cost: -0.7, marks: [stated], en: "<the date> *be X:nom", de: "<der Termin> *sein X:nom"}
  - {source: "Y:noun:!detail:!listed (が|は) ある (か|か どう か) (と|、) X:noun:detail", level: noun-phrase, head: X, cost: -0.6, marks: [listed], en: 'X:def "and whether there is" Y:indef', de: 'X:def ^"," und ob es Y:acc:indef gibt'}
  - {source: "(電話|お電話) (は|が) X:number:digits", level: verb-phrase, head: 名前, cost: -0.1, marks: [stated], en: "<the phone number> *be X:nom", de: "<die Telefonnummer> *lauten X:nom"}
  - {source: "X:noun:detail (が|も) 気 に なる", level: verb-phrase, head: 知る, cost: -0.4, marks: [wish], en: [{target: "I *would like to know X:def", when: [customer]}], de: [{target: "ich *möchten X:def wissen", when: [customer]}]}
  - {source: "X:noun:detail (を|も|に ついて) (聞く|伺う|お聞き する|お伺い する) て (も)? (いい|よろしい) (だろう)? か", level: verb-phrase, head: 教える, cost: -0.4, marks: [request, question], en: [{target: "you *could tell me X:def +question", when: [customer]}], de: [{target: "Sie *könnten mir X:def nennen +question", when: [customer]}]}
  - {source: "X:noun:!detail と (の)? 記載 (が ある|する れる て いる)", level: verb-phrase, head: 書く, cost: -0.3, en: <the listing> *say X, de: "<der Eintrag> *nennen X"}
  - {source: "X:noun:detail:@time (は|って|、) いつ (に なる|と なる) (だろう)? か", level: verb-phrase, head: 名前, cost: -0.5, marks: [question, wh], en: "when X:def *be +question", de: "wann X:def *sein +question"}
  - {source: "X:noun:detail/@weather に ついて (も)? (教える て (いただく たい|ほしい)|聞く たい|知る たい)", level: verb-phrase, head: 知る, cost: -0.4, marks: [wish], en: "I *would like to know about X:def", de: "ich *möchten etwas über X:acc:def wissen"}
  - {source: "X:noun:@dish/@drink (は|が) Y:noun:@sum:!wh", level: verb-phrase, head: 名前, marks: [stated], en: "X:def *cost Y", de: "X:def *kosten Y"}
  - {source: "そちら の X:noun:detail (は|って|も)? 分かる (だろう)? か", level: verb-phrase, head: 分かる, cost: -0.7, marks: [question], en: "you *know X:def there +question", de: "Sie *kennen X:def dort +question"}
  - {source: "(最寄り 駅|最寄 駅) (は|って|、) (どちら|何 駅|どの 駅) (だ|だろう|に なる (だろう)?) か", level: verb-phrase, head: 名前, cost: -0.3, marks: [question, wh], en: which <the nearest station> *be +question, de: was <der nächst~ Bahnhof> *sein +question}
  - {source: 何 駅 (の 近く|付近|周辺) に, level: adverbial, cost: -0.5, marks: [wh], en: near which station +front, de: bei welchem Bahnhof +front}
  - {source: "X:noun:detail (と|、) Y:noun:@vehicle/@service/@method (に)? 対応 (して いる|可能|できる)? (か|か どう か)", level: noun-phrase, head: X, cost: -0.8, marks: [listed], en: 'X:def "and whether they offer" Y:bare:plural', de: 'X:def ^"," und ob es Y:acc:bare:plural gibt'}
  - {source: "(最寄り 駅|最寄 駅|最寄り の 駅) (は|が) X:noun:@station:name", level: verb-phrase, head: 名前, cost: -0.6, marks: [stated], en: [{target: "<the nearest station> *be X:nom", when: ["!customer"]}], de: [{target: "<der nächst~ Bahnhof> *sein X:nom", when: ["!customer"]}]}
  - {source: "予約 は X:noun:@date/@clock-time で 願う する", level: verb-phrase, head: 予約する, cost: -0.5, marks: [request], en: I *would like to book for X, de: ich *möchten für X reservieren}
  - {source: "X:noun:detail/@time/@place (は|が) (まだ)? (未定|未確定|不確定)", level: verb-phrase, head: 名前, cost: -0.5, marks: [stated], en: "X:def *be undecided", de: "X:def *sein noch offen"}

tests:
  - {ja: 電話番号は、0312345678で値段帯は、安めとなっています。, speaker: clerk, en: "The phone number is 0312345678, and the price range is fairly low.", de: "Die Telefonnummer lautet 0312345678, und die Preisklasse ist eher niedrig."}
  - {ja: 部屋番号は305です。, speaker: clerk, en: The room number is 305., de: Die Zimmernummer lautet 305.}
  - {ja: 美術館の電話番号を教えてください。, en: Please tell me the phone number of the art museum., de: Bitte nennen Sie mir die Telefonnummer des Kunstmuseums.}
  - {ja: 定休日と、駐車場があるかどうかを教えてください。, en: "Could you tell me the closing day and whether there is a parking lot?", de: "Könnten Sie mir den Ruhetag nennen und sagen, ob es einen Parkplatz gibt?"}
  - {ja: お電話番号は0312345678です。, speaker: clerk, en: The phone number is 0312345678., de: Die Telefonnummer lautet 0312345678.}
  - {ja: 住所は兵庫県神戸市中央区元町1丁目2-3です。, speaker: clerk, en: "The address is Motomachi 1-chome 2-3, Chuo-ku, Kobe, Hyogo.", de: "Die Adresse lautet Motomachi 1-chome 2-3, Chuo-ku, Kobe, Hyogo."}
  - {ja: 駐車場の有無は不明です。, speaker: clerk, en: I have no information about parking., de: Ich habe keine Angabe zu Parkplätzen.}
  - {ja: "clerk: チェックインは三時からとなっておりまして。", en: "Check-in starts at 3 o'clock.", de: "Der Check-in ist ab 3 Uhr möglich."}
