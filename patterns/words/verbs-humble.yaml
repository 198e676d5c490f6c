version: 1
# Humble forms whose senses at a desk differ from those of the plain verb.
words:
  - ja: お持ちする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *will bring を (to に)
      - {target: が *bring を (to に), when: [question]}
      - {target: が *bring を (to に), when: [past]}
      - {target: が *carry を, examples: [baggageを], when: [question]}
    de:
      - "が *bringen (に:dat) を"
      - {target: "が *bringen を (in に:acc)", examples: [placeに]}
      - {target: が *tragen を, examples: [baggageを], when: [question]}
  - ja: [お預かりする, お預りする]
    pos: verb
    class: receive
    marks: [humble]
    en:
      - が *take を
      - {target: が *keep を, examples: [baggageを, 貴重品を, コートを]}
      - {target: が *keep を (in で), examples: [=トランクで, =フロントで, =クロークで, =カウンターで]}
      - {target: "が *take を:indef", examples: [=伝言を, =メッセージを]}
    de:
      - が *nehmen を
      - {target: が *auf|bewahren を, examples: [baggageを, 貴重品を, コートを]}
      - {target: が *auf|bewahren を (in で), examples: [=トランクで, =フロントで, =クロークで, =カウンターで]}
      - {target: "が *entgegen|nehmen を:indef", examples: [=伝言を, =メッセージを]}
  - {ja: お取りする, pos: verb, class: arrange, marks: [humble], en: が *reserve (を), de: が *reservieren (を)}
  - {ja: [お取りできる, お取り出来る], pos: verb, class: arrange, marks: [humble, stative], en: I *can book (を) (が), de: ich *können (を) (が) reservieren}
  - ja: お呼びする
    pos: verb
    class: say
    marks: [humble]
    en:
      - が *call you
      - {target: が *call を, when: [を]}
      - {target: が *call を, when: [は]}
      - {target: が *call を, examples: [=名前を]}
    de:
      - が *auf|rufen Sie
      - {target: が *rufen を, when: [を]}
      - {target: が *rufen を, when: [は]}
      - {target: が *auf|rufen を, examples: [=名前を]}
  - ja: お知らせする
    pos: verb
    class: say
    marks: [humble]
    en: が *let you know (を) と
    de:
      - が *geben Ihnen Bescheid と
      - {target: が *mit|teilen Ihnen を, when: [を]}
  - ja: お送りする
    pos: verb
    class: carry
    marks: [humble]
    en:
      - が *send you を
      - {target: が *send を to に, when: [に]}
      - {target: が *take you to まで, when: [まで, "!ability"]}
    de:
      - が *schicken Ihnen を
      - {target: "が *schicken を an に:acc", when: [に]}
      - {target: が *bringen Sie zu まで, when: [まで, "!ability"]}
  - {ja: お渡しする, pos: verb, class: give, marks: [humble], en: が *give you を, de: が *geben Ihnen を}
  - ja: お返しする
    pos: verb
    class: give
    marks: [humble]
    en:
      - が *return を
      - {target: が *refund を, examples: [moneyを, 差額を]}
    de:
      - が *zurück|geben Ihnen を
      - {target: が *erstatten Ihnen を, examples: [moneyを, 差額を]}
  - {ja: お貸しする, pos: verb, class: give, marks: [humble], en: が *lend you を, de: が *leihen Ihnen を}
  - ja: お出しする
    pos: verb
    class: give
    marks: [humble]
    en:
      - が *bring を
      - {target: が *issue を, examples: [formを, =明細を, =領収書を, =証明書を, =請求書を]}
      - {target: が *prescribe を, examples: [medicineを, =薬を]}
      - {target: が *start with から, examples: [dishから, =前菜から]}
    de:
      - が *bringen Ihnen を
      - {target: が *aus|stellen Ihnen を, examples: [formを, =明細を, =領収書を, =証明書を, =請求書を]}
      - {target: が *verschreiben Ihnen を, examples: [medicineを, =薬を]}
      - {target: が *beginnen mit から, examples: [dishから, =前菜から]}
  - {ja: お出しできる, pos: verb, class: give, marks: [humble, stative], en: we *can serve を, de: wir *können を servieren}
  - ja: お作りする
    pos: verb
    class: make
    marks: [humble]
    en: が *make を
    de:
      - が *machen Ihnen を
      - {target: が *aus|stellen Ihnen を, examples: [documentを, 鍵を]}
  - {ja: [お付けする, おつけする], pos: verb, class: put, marks: [humble], en: が *add を (to に), de: が *hinzu|fügen を}
  - ja: お手伝いする
    pos: verb
    class: work
    marks: [humble]
    en:
      - が *help you (with を)
      - {target: が *help move を, examples: [=移動を]}
    de:
      - が *helfen Ihnen (bei を)
      - {target: が *helfen beim Umzug, examples: [=移動を]}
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
      - {target: が *show you the way, examples: [staffが], when: ["!に", "!を", "!まで"]}
    de:
      - が *helfen Ihnen
      - {target: が *bringen Sie (zu に) (zu まで), examples: [placeに, 席に, placeまで]}
      - {target: が *vor|schlagen Ihnen を, when: [を]}
      - {target: が *erklären Ihnen を, examples: [informationを, priceを, methodを]}
      - {target: が *zeigen Ihnen den Weg, examples: [staffが], when: ["!に", "!を", "!まで"]}
  - ja: [ご用意できる, ご用意出来る, ご提供できる]
    pos: verb
    class: arrange
    marks: [humble, stative]
    en:
      - は *can offer が
      - {target: は *can offer を, when: [を]}
    de:
      - は *können が anbieten
      - {target: は *können を anbieten, when: [を]}
  - ja: お入れする
    pos: verb
    class: put
    marks: [humble]
    en:
      - が *put を in に
      - {target: が *include を, when: ["!に"]}
    de:
      - "が *packen を in に:acc"
      - {target: が *dazu|legen を, when: ["!に"]}
  - {ja: お分けする, pos: verb, class: give, marks: [humble], en: が *divide を, de: が *auf|teilen を}
  - {ja: お切りする, pos: verb, class: touch, marks: [humble], en: が *cut を, de: が *schneiden を}
  - {ja: [お測りする, お量りする], pos: verb, class: perceive, marks: [humble], en: が *measure を, de: が *messen を}
  - {ja: お見せする, pos: verb, class: show, marks: [humble], en: が *show you を, de: が *zeigen Ihnen を}
  - {ja: お通しする, pos: verb, class: show, marks: [humble], en: が *show you in (to に), de: が *führen Sie (zu に)}
  - {ja: お下げする, pos: verb, class: carry, marks: [humble], en: が *clear away を, de: が *ab|räumen を}
  - {ja: お届けする, pos: verb, class: carry, marks: [humble], en: が *bring を (to に), de: "が *bringen を (in に:acc)"}
  - {ja: お包みする, pos: verb, class: make, marks: [humble], en: が *wrap を, de: が *ein|packen を}
  - {ja: お直しする, pos: verb, class: alter, marks: [humble], en: が *alter を, de: が *ändern を}
  - {ja: [お替えする, お換えする], pos: verb, class: alter, marks: [humble], en: が *change を, de: が *tauschen を}
  - {ja: [お付けできる, おつけできる], pos: verb, class: put, marks: [humble, stative], en: we *can add を, de: wir *können を dazugeben}
  - {ja: [おつなぎする, お繋ぎする], pos: verb, class: say, marks: [humble], en: が *put you through (to に), de: が *verbinden Sie (mit に)}
