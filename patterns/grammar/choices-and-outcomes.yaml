version: 1
# にする and にできる where something is chosen or set, and になる where a desk says how things will be.
patterns:
  # A time is set
  - {source: "X:noun:@clock-time/@date/@weekday/@relative-time/@time-of-day:!wh に する", level: verb-phrase, head: 決める, cost: -0.05,
     en: [が *set を for X, {target: が *make it X, when: [customer, "X:@clock-time"]}], de: "が *legen を auf X:acc"}
  - {source: "X:noun:@clock-time/@date/@weekday/@relative-time/@time-of-day:!wh に (は|も)? できる", level: verb-phrase, head: 変える, marks: [ability], cost: -0.05,
     en: [{target: you *can move を to X, when: [customer]}, {target: we *can move を to X, when: [clerk]}],
     de: [{target: "Sie *können を auf X:acc legen", when: [customer]}, {target: "wir *können を auf X:acc legen", when: [clerk]}]}
  - {source: "X:noun:@clock-time/@date/@weekday/@relative-time/@month に (延期 する|回す|持ち越す|繰り越す)", level: verb-phrase, head: 延期する, cost: -0.2, en: が *postpone を until X, de: "が *verschieben を auf X:acc"}

  # A way to pay
  - {source: "(支払い|会計|精算) は (現金|現金 払い) に する", level: verb-phrase, head: 払う, cost: -0.3, en: が *pay in cash, de: が *bezahlen bar}
  - {source: "(支払い|会計|精算) は (カード|クレジット|クレジット カード) (払い|決済)? に する", level: verb-phrase, head: 払う, cost: -0.3, en: が *pay by card, de: が *bezahlen mit Karte}
  - {source: "(現金|現金 払い|キャッシュ) に する", level: verb-phrase, head: 払う, cost: -0.2, en: が *pay (を) in cash, de: が *bezahlen (を) bar}
  - {source: "(カード|クレジット|クレジット カード) (払い|決済)? に する", level: verb-phrase, head: 払う, cost: -0.2, en: が *pay (を) by card, de: が *bezahlen (を) mit Karte}
  - {source: "(現金|現金 払い) に (も)? できる", level: verb-phrase, head: 払う, marks: [ability], cost: -0.2, en: が *can pay (を) in cash, de: が *können (を) bar bezahlen}
  - {source: "(カード|クレジット|クレジット カード) (払い|決済)? に (も)? できる", level: verb-phrase, head: 払う, marks: [ability], cost: -0.2, en: が *can pay (を) by card, de: が *können (を) mit Karte bezahlen}
  - {source: "(分割|分割 払い) に (も)? できる", level: verb-phrase, head: 払う, marks: [ability], cost: -0.2, en: が *can pay (を) in installments, de: が *können (を) in Raten zahlen}
  - {source: "X:number 回 払い に (も)? できる", level: verb-phrase, head: 払う, marks: [ability], cost: -0.2, en: が *can pay (を) in X installments, de: が *können (を) in X Raten zahlen}
  - {source: "(現金|現金 払い) に する て くださる", level: verb-phrase, head: 払う, cost: -0.3, en: [{target: I *would like to pay (を) in cash, when: [customer]}], de: [{target: ich *möchten (を) bar bezahlen, when: [customer]}]}
  - {source: "(カード|クレジット|クレジット カード) (払い|決済)? に する て くださる", level: verb-phrase, head: 払う, cost: -0.3, en: [{target: I *would like to pay (を) by card, when: [customer]}], de: [{target: ich *möchten (を) mit Karte bezahlen, when: [customer]}]}

  # A wrapping
  - {source: "(プレゼント|ギフト|贈り物|贈答) 用 に する", level: verb-phrase, head: 欲しい, cost: -0.2,
     en: [{target: you *would like を gift-wrapped, when: [clerk]}, {target: が *gift-wrap を, when: [customer]}],
     de: [{target: Sie *möchten を als Geschenk verpackt, when: [clerk]}, {target: が *verpacken を als Geschenk, when: [customer]}]}

  # One thing in place of another
  - source: "X:noun:@food/@room/@bedding/@spot/@ticket/@plan/@method/@kind/@colour/@service/@amount/@measure/@vehicle/@container に (は|も)? できる"
    level: verb-phrase
    head: 変える
    marks: [ability]
    en: [{target: "I *can have X:indef (for を)", when: [customer]}, {target: "you *can have X:indef (for を)", when: [clerk]}]
    de: [{target: "ich *können X:acc:indef (für を) bekommen", when: [customer]}, {target: "Sie *können X:acc:indef (für を) bekommen", when: [clerk]}]
  - source: "X:noun:@food/@room/@bedding/@ticket/@plan (を|は) Y:noun:@food/@room/@bedding/@ticket/@plan に (も)? できる"
    level: verb-phrase
    head: 変える
    marks: [ability]
    en: [{target: "I *can have Y:indef instead of X:def", when: [customer]}, {target: "you *can have Y:indef instead of X:def", when: [clerk]}]
    de: [{target: "ich *können Y:acc:indef statt X:gen:def bekommen", when: [customer]}, {target: "Sie *können Y:acc:indef statt X:gen:def bekommen", when: [clerk]}]

  # When something will be
  - source: "X:noun:verbal/@activity/@meal (は|が) Y:noun:@clock-time/@date/@weekday/@relative-time/@month:!wh (に|と) なる"
    level: verb-phrase
    head: ある
    cost: -0.1
    en: ["X:def *be in Y +future", {target: "X:def *be at Y +future", examples: [["*", clock-time]]}, {target: "X:def *be on Y +future", examples: [["*", date], ["*", weekday]]}]
    de: ["X:def *sein in Y", {target: "X:def *sein um Y", examples: [["*", clock-time]]}, {target: "X:def *sein an Y", examples: [["*", date], ["*", weekday]]}]

  # A state that things have got into
  - {source: "(水浸し|水びたし) (だ|に なる (て いる)?)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.1, en: が *be flooded, de: が *stehen unter Wasser}
  - {source: "(逆|反対|あべこべ) に なる て いる", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.1, en: が *be the wrong way around, de: が *sein vertauscht}

  # How something will be done
  - source: "X:noun:!@time で の Y:compound:verbal/@act/@service (に|と) なる (て いる)?"
    level: verb-phrase
    head: ある
    cost: -0.1
    en: ["Y:def *be by X:bare", {target: "Y:def *be at X:def", examples: [[place, "*"]]}, {target: "Y:def *be in X:bare", examples: [[=現金, "*"], [language, "*"], [=円, "*"]]}]
    de: ["Y:def *erfolgen mit X +sein", {target: "Y:def *erfolgen in X:def +sein", examples: [[place, "*"]]}, {target: "Y:def *erfolgen an X:def +sein", examples: [[fixture, "*"], [station, "*"], [=フロント, "*"], [=レジ, "*"], [=窓口, "*"]]},
         {target: "Y:def *erfolgen per X:bare +sein", examples: [[letter, "*"], [=電話, "*"], [=振込, "*"], [=郵送, "*"], [=宅配便, "*"]]}, {target: "Y:def *erfolgen auf X:bare +sein", examples: [[language, "*"]]}]
  - {source: "X:noun:@time (から|以降) の Y:compound:verbal/@act/@service (に|と) なる (て いる)?", level: verb-phrase, head: ある, en: "Y:def *be possible from X", de: "Y:def *sein ab X möglich"}
  - {source: "X:bare:transitive:!honorific:@alter/@trade/@carry/@make/@give (に|と) なります", level: verb-phrase, cost: -0.35, marks: [inanimate],
     en: [{target: X +passive +future, when: [clerk]}], de: [{target: X +passive, when: [clerk]}]}
  - {source: "X:noun:@building/@storey/@direction (に|と) なります", level: verb-phrase, cost: -0.05, marks: [inanimate],
     en: [{target: "が *be in X:def", examples: [[building]], when: [clerk]}, {target: "が *be on X:def", examples: [[storey], [direction]], when: [clerk]}],
     de: [{target: "が *sein in X:def", examples: [[building], [storey]], when: [clerk]}, {target: "が *sein auf X:def", examples: [[direction]], when: [clerk]}]}

tests:
  - {ja: 分割にできますか。, speaker: customer, de: "Kann ich in Raten zahlen?", en: "Can I pay in installments?"}
  - {ja: 残りは現金にしてください。, speaker: customer, de: Ich möchte den Rest bar bezahlen., en: I would like to pay the rest in cash.}
  - {ja: 出発を九時にしたいです。, speaker: customer, de: Ich möchte meine Abreise auf 9 Uhr legen.}
  - {ja: お部屋は別館になります。, speaker: clerk, de: Das Zimmer ist im Nebengebäude.}
