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
  - {source: "X:noun:nights:!wh に する", level: verb-phrase, head: 決める, cost: -0.2, en: "が *make it X:nom", de: "が *ändern es auf X:acc"}
  - {source: "X:noun:!wh:!@time (を|は) Y:noun:nights:!wh に する", level: verb-phrase, head: 変える, cost: -0.5, en: "が *change X:def to Y", de: "が *ändern X:acc:def auf Y:acc"}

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
  - {source: "(空|から|カラ|空っぽ) に なる", level: verb-phrase, head: なる, marks: [inanimate, change], cost: -0.2, en: が *run empty, de: が *werden leer +sein}
  - {source: "(だめ|駄目|ダメ|台無し) に なる", level: verb-phrase, head: 壊れる, marks: [inanimate, change], cost: -0.2, en: が *get ruined, de: が *kaputt|gehen +sein}
  - {source: "(ばか|馬鹿|バカ) に なる ない", level: verb-phrase, head: 高い, marks: [inanimate], cost: -0.4, en: が *add up, de: が *gehen ins Geld +sein}
  - {source: "(中止|取りやめ|取り止め) (に|と) なる", level: verb-phrase, head: 終わる, marks: [inanimate], cost: -0.3, en: "が *be canceled", de: が *aus|fallen +sein}
  - {source: "X:noun:@spot/@room/@goods:!wh に する て いる", level: verb-phrase, head: 使う, marks: [progressive], cost: -0.1, en: [{target: "が *use を as X:indef", when: &peers ["!clerk", "!customer"]}], de: [{target: "が *nutzen を als X:acc:bare", when: *peers}]}
  - {source: "(2|二)? 倍 に なる", level: verb-phrase, head: 増える, marks: [inanimate, change], cost: -0.3, en: が *double, de: が *verdoppeln sich}
  - {source: "(3|三) 倍 に なる", level: verb-phrase, head: 増える, marks: [inanimate, change], cost: -0.3, en: が *triple, de: が *verdreifachen sich}
  - {source: "半分 に なる", level: verb-phrase, head: 減る, marks: [inanimate, change], cost: -0.3, en: が *drop by half, de: が *halbieren sich}
  - {source: "X:noun:@being:!wh の もの に なる", level: verb-phrase, head: なる, marks: [inanimate, change], cost: -0.3, en: が *belong to X, de: "が *gehören dann X:dat"}
  - {source: "X:noun:!wh:!@being (の)? 扱い に なる", level: verb-phrase, head: なる, marks: [change], cost: -0.3, en: "が *count as X:indef", de: "が *gelten als X:nom:indef"}
  - {source: "X:noun:!wh:!@being (の)? 扱い に する", level: verb-phrase, head: 扱う, cost: -0.3, en: "が *treat を as X:indef", de: "が *behandeln を als X:acc:indef"}
  - {source: "X:noun:@material/@ingredient/@plant/@natural-object で (できる|出来る) て いる", level: verb-phrase, head: ある, marks: [inanimate, impersonal], cost: -0.5, en: "が *be made of X:bare", de: "が *bestehen aus X:bare"}
  # A time that has come before anything is done.
  - {source: "X:word:noun:@relative-time:adverbial:!wh に なっ て (から)? Y:clause:verb:!@put:!@exist", level: simple-sentence, cost: -0.6, en: [{target: "Y only X", examples: &belated [[=今, "*"], [=今朝, "*"], [=昨日, "*"], [=今日, "*"], [=最近, "*"], [=今年, "*"], [=先週, "*"]]}], de: [{target: "Y erst X", examples: *belated}]}

  # How something will be done
  - source: "X:noun:!@time で の Y:compound:verbal/@act/@service (に|と) なる (て いる)?"
    level: verb-phrase
    head: ある
    cost: -0.1
    en: ["Y:def *be by X:bare", {target: "Y:def *be at X:def", examples: [[place, "*"], [group, "*"]]}, {target: "Y:def *be in X:bare", examples: [[=現金, "*"], [language, "*"], [=円, "*"]]}]
    de: ["Y:def *erfolgen mit X +sein", {target: "Y:def *erfolgen in X:def +sein", examples: [[place, "*"]]}, {target: "Y:def *erfolgen bei X:def +sein", examples: [[group, "*"]]}, {target: "Y:def *erfolgen an X:def +sein", examples: [[fixture, "*"], [station, "*"], [=フロント, "*"], [=レジ, "*"], [=窓口, "*"]]},
         {target: "Y:def *erfolgen per X:bare +sein", examples: [[letter, "*"], [=電話, "*"], [=振込, "*"], [=郵送, "*"], [=宅配便, "*"]]}, {target: "Y:def *erfolgen auf X:bare +sein", examples: [[language, "*"]]}]
  - {source: "X:noun:@time (から|以降) の Y:compound:verbal/@act/@service (に|と) なる (て いる)?", level: verb-phrase, head: ある, en: ["Y:def *be possible from X", {target: "Y:def *be from X", examples: &booked [["*", =予約], ["*", =宿泊]]}], de: ["Y:def *sein ab X möglich", {target: "Y:def *gelten ab X", examples: *booked}]}
  - {source: "X:bare:transitive:!honorific:@alter/@trade/@carry/@make/@give (に|と) なります", level: verb-phrase, cost: -0.35, marks: [inanimate],
     en: [{target: X +passive +future, when: [clerk]}], de: [{target: X +passive, when: [clerk]}]}
  - {source: "X:noun:@building/@storey/@direction (に|と) なります", level: verb-phrase, cost: -0.05, marks: [inanimate],
     en: [{target: "が *be in X:def", examples: [[building]], when: [clerk]}, {target: "が *be on X:def", examples: [[storey], [direction]], when: [clerk]}],
     de: [{target: "が *sein in X:def", examples: [[building], [storey]], when: [clerk]}, {target: "が *sein auf X:def", examples: [[direction]], when: [clerk]}]}
  - {source: "X:noun:@clock-time:!wh (ごろ|頃) に なる て しまう", level: verb-phrase, head: ある, cost: -0.4, marks: [impersonal], en: "it *be around X +future", de: "es *werden etwa X:nom +sein"}
  - {source: "X:noun:@relative-time/@date/@weekday/@month:!wh に なる て しまう", level: verb-phrase, head: ある, cost: -0.1, marks: [impersonal], en: "it *be until X +future +negative", de: "es *dauern bis X"}
  - {source: "X:adjective:stem:@cost:!negative なります", level: verb-phrase, cost: -0.2, en: [{target: X +comparative, when: [clerk]}], de: [{target: X +comparative, when: [clerk]}]}
  - {source: "X:noun:!wh:!nominalised と いう こと に なります", level: verb-phrase, cost: -0.3, marks: [impersonal], en: "が *be X:nom", de: "が *sein dann X:nom"}

senses:
  # Nobody becomes a fire, a document or a date.
  - ja: なる
    pos: verb
    en:
      - {target: "there *be に:nom:indef", when: ["!が", "!は", "!wish"], examples: &events [=火事に, =事故に, =喧嘩に, =騒ぎに, =取り合いに, =大雪に, =停電に, =渋滞に, =口論に, =議論に, =競争に, =トラブルに, =裁判に, =パニックに]}
      - {target: "it *be と:nom", when: ["!が", "!wish"], examples: &turned-out [durationと, =結果と]}
      - {target: "it *become に:nom", when: ["!が", "!は", "!wish"], examples: &lifeless [thingに, placeに, informationに, moneyに, methodに, kindに, serviceに, bookingに, actに, troubleに, =課題に]}
      - {target: "it *be に:nom +future", when: ["!が", "!は", "!wish", "!past", "!progressive"], examples: &settled [documentに, speechに, fundsに, priceに, relative-timeに, monthに, weekdayに, dateに, amountに, kindに]}
      - {target: "が *be に:nom +future", when: ["!wish", "!past", "!progressive", "!clerk"], examples: [amountに, labelに, fundsに]}
    de:
      - {target: "es *kommen zu に:indef +sein", when: ["!が", "!は", "!wish"], examples: *events}
      - {target: "es *sein と:nom", when: ["!が", "!wish"], examples: *turned-out}
      - {target: "es *werden に:nom +sein", when: ["!が", "!は", "!wish"], examples: *lifeless}
      - {target: "es *sein dann に:nom", when: ["!が", "!は", "!wish", "!past", "!progressive"], examples: [documentに, speechに, fundsに, priceに, amountに, kindに]}
  # Away from a desk, にする settles what something is to be, and にしている says what it serves as.
  - ja: する
    pos: verb
    en:
      - {target: "が *make it に:nom", when: &settling [に, "!を", "!は", "!clerk", "!customer", "!wh", "!progressive", "!past"]}
      - {target: "が *make it に:nom", when: *settling, examples: [artifactに, documentに, facilityに, interiorに, informationに, quantityに, moneyに, methodに, activityに]}
      - {target: "が *make を に:nom", when: [に, は, "!clerk", "!customer", "!wh", "!progressive"], examples: [quantityに, moneyに, methodに, activityに, materialに, roomに]}
      - {target: "が *make them に:nom:indef", when: [に, "!を", "!は", "!wh"], examples: [staffに, occupationに, humanに, guestに]}
      - {target: が *choose に, when: [に, "!を", "!は"], examples: [kinに, personal-nameに, companionに]}
      - {target: "が *turn を into に:indef", when: [に, "!wh"], examples: &converted [=一覧に, =表に, =リストに, =文字に, =グラフに, =本に, =映画に, =データに, =粉に, =商品に, =記事に, =メモに]}
      - {target: "が *use を as に:indef +present", when: [に, progressive, "!wh"], examples: &serving [toolに, furnitureに, materialに, containerに, roomに, spotに, buildingに, goodsに]}
    de:
      - {target: "が *fest|legen を auf に:acc", when: [に, "!clerk", "!customer", "!wh", "!progressive"], examples: [numberに, sumに, countに, amountに]}
      - {target: "が *machen を zu に", when: [に, "!wh"], examples: [staffに, occupationに, humanに, guestに]}
      - {target: "が *machen (aus を) に:acc:indef", when: [に, "!wh"], examples: *converted}
      - {target: "が *nutzen を als に:acc:bare +present", when: [に, progressive, "!wh"], examples: *serving}

tests:
  - {ja: 分割にできますか。, speaker: customer, de: "Kann ich in Raten zahlen?", en: "Can I pay in installments?"}
  - {ja: 残りは現金にしてください。, speaker: customer, de: Ich möchte den Rest bar bezahlen., en: I would like to pay the rest in cash.}
  - {ja: 出発を九時にしたいです。, speaker: customer, de: Ich möchte meine Abreise auf 9 Uhr legen.}
  - {ja: お部屋は別館になります。, speaker: clerk, de: Das Zimmer ist im Nebengebäude.}
  - {ja: "手間が倍になった。", speaker: A, en: "The effort doubled.", de: "Der Aufwand hat sich verdoppelt."}
  - {ja: "一覧にしてください。", speaker: A, en: "Please turn it into a list.", de: "Bitte machen Sie eine Liste."}
  - {ja: "喧嘩にならなかった？", speaker: A, en: "Wasn't there a fight?", de: "Ist es nicht zu Streit gekommen?"}
  - {ja: "二泊にしてください。", speaker: customer, en: "Please make it two nights.", de: "Bitte ändern Sie es auf zwei Nächte."}
  - {ja: "普通便のほうがお安くなります。", speaker: clerk, en: "The standard delivery is cheaper.", de: "Der Standardversand ist günstiger."}
