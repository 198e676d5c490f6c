version: 1
# Humble verbs in the senses that they have at a desk.
words:
  - ja: お持ちする
    pos: verb
    class: carry
    marks: [humble]
    en: [が *will bring を (to に), {target: が *bring を (to に), when: [question]}, {target: が *bring を (to に), when: [past]},
      {target: が *carry を, examples: [baggageを], when: [question]}]
    de: ["が *bringen (に:dat) を", {target: "が *bringen を (in に:acc)", examples: [placeに]},
      {target: が *tragen を, examples: [baggageを], when: [question]}]
  - ja: [お預かりする, お預りする]
    pos: verb
    class: receive
    marks: [humble]
    en: [が *take を, {target: が *keep を, examples: [baggageを, 貴重品を, コートを]}]
    de: [が *nehmen を, {target: が *auf|bewahren を, examples: [baggageを, 貴重品を, コートを]}]
  - {ja: お取りする, pos: verb, class: arrange, marks: [humble], en: が *reserve (を), de: が *reservieren (を)}
  - {ja: [お取りできる, お取り出来る], pos: verb, class: arrange, marks: [humble, stative], en: I *can book (を) (が), de: ich *können (を) (が) reservieren}
  - ja: お呼びする
    pos: verb
    class: say
    marks: [humble]
    en: [が *call you, {target: が *call を, when: [を]}, {target: が *call を, when: [は]}]
    de: [が *auf|rufen Sie, {target: が *rufen を, when: [を]}, {target: が *rufen を, when: [は]}]
  - ja: お知らせする
    pos: verb
    class: say
    marks: [humble]
    en: が *let you know (を) と
    de: [が *geben Ihnen Bescheid と, {target: が *mit|teilen Ihnen を, when: [を]}]
  - ja: お送りする
    pos: verb
    class: carry
    marks: [humble]
    en: [が *send you を, {target: が *send を to に, when: [に]}, {target: が *take you to まで, when: [まで, "!ability"]}]
    de: [が *schicken Ihnen を, {target: "が *schicken を an に:acc", when: [に]}, {target: が *bringen Sie zu まで, when: [まで, "!ability"]}]
  - {ja: お渡しする, pos: verb, class: give, marks: [humble], en: が *give you を, de: が *geben Ihnen を}
  - ja: お返しする
    pos: verb
    class: give
    marks: [humble]
    en: [が *return を, {target: が *refund を, examples: [moneyを, 差額を]}]
    de: [が *zurück|geben Ihnen を, {target: が *erstatten Ihnen を, examples: [moneyを, 差額を]}]
  - {ja: お貸しする, pos: verb, class: give, marks: [humble], en: が *lend you を, de: が *leihen Ihnen を}
  - {ja: お出しする, pos: verb, class: give, marks: [humble], en: が *bring を, de: が *bringen Ihnen を}
  - {ja: お出しできる, pos: verb, class: give, marks: [humble, stative], en: we *can serve を, de: wir *können を servieren}
  - {ja: [お取り置きする, 取り置きする], pos: verb, class: put, en: が *hold を, de: が *zurück|legen を}
  - ja: お作りする
    pos: verb
    class: make
    marks: [humble]
    en: が *make を
    de: [が *machen Ihnen を, {target: が *aus|stellen Ihnen を, examples: [documentを, 鍵を]}]
  - {ja: [お付けする, おつけする], pos: verb, class: put, marks: [humble], en: が *add を (to に), de: が *hinzu|fügen を}
  - {ja: お手伝いする, pos: verb, class: work, marks: [humble], en: が *help you (with を), de: が *helfen Ihnen (bei を)}
  - ja: [お伺いする, おうかがいする]
    pos: verb
    class: ask
    marks: [humble]
    en:
      - が *come
      - {target: が *ask (for を), when: [を]}
      - {target: が *take を, examples: [注文を, 用件を, 予約を]}
      - {target: が *come to に, examples: [placeに]}
    de:
      - が *vorbei|kommen +sein
      - {target: が *fragen (nach を), when: [を]}
      - {target: が *auf|nehmen を, examples: [注文を, 用件を, 予約を]}
      - {target: が *kommen zu に +sein, examples: [placeに]}
  - ja: [ご案内する, 御案内する]
    pos: verb
    class: show
    marks: [humble]
    en:
      - が *help you
      - {target: "が *show you (to に:def) (to まで:def)", examples: [placeに, 席に, placeまで]}
      - {target: が *suggest を, when: [を]}
      - {target: が *explain を, examples: [informationを, priceを, methodを]}
    de:
      - が *helfen Ihnen
      - {target: が *bringen Sie (zu に) (zu まで), examples: [placeに, 席に, placeまで]}
      - {target: が *vor|schlagen Ihnen を, when: [を]}
      - {target: が *erklären Ihnen を, examples: [informationを, priceを, methodを]}
  - ja: [ご用意できる, ご用意出来る, ご提供できる]
    pos: verb
    class: arrange
    marks: [humble, stative]
    en: [は *can offer が, {target: は *can offer を, when: [を]}]
    de: [は *können が anbieten, {target: は *können を anbieten, when: [を]}]
  - {ja: お入れする, pos: verb, class: put, marks: [humble], en: [が *put を in に, {target: が *include を, when: ["!に"]}], de: ["が *packen を in に:acc", {target: が *dazu|legen を, when: ["!に"]}]}
  - {ja: お分けする, pos: verb, class: give, marks: [humble], en: が *divide を, de: が *auf|teilen を}
  - {ja: お切りする, pos: verb, class: touch, marks: [humble], en: が *cut を, de: が *schneiden を}
  - {ja: [お測りする, お量りする], pos: verb, class: perceive, marks: [humble], en: が *measure を, de: が *messen を}
  - {ja: お見せする, pos: verb, class: show, marks: [humble], en: が *show you を, de: が *zeigen Ihnen を}
  - {ja: お通しする, pos: verb, class: show, marks: [humble], en: が *show you in (to に), de: が *führen Sie (zu に)}
