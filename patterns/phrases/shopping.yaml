version: 1
# Goods, sizes and the till.
patterns:
  # Goods.
  - {source: "X:noun:@material <> Y:number (パーセント|%) (だ|に なる|と なる)", level: verb-phrase, head: できる, cost: -0.6, marks: [inanimate], en: "が *be Y percent X:bare", de: "が *bestehen zu Y Prozent aus X:bare"}
  - {source: "X:counted:@count で Y:noun:@sum (だ|に なる|と なる)", level: verb-phrase, head: 掛かる, cost: -0.5, en: it *be Y for X, de: das *machen Y für X}
  - {source: "X:noun:@clothing (、|は|で|の) Y:counted:@measure (の)? (は|が) ある", level: verb-phrase, head: ある, cost: -0.6, en: you *have X in Y, de: Sie *haben X in Y}
  - {source: このまま (履く|着る) て (帰る|いく), level: verb-phrase, head: 着る, cost: -0.6, subject: speaker, en: が *will keep を on, de: が *an|behalten を gleich}
  - {source: (履く|着る|試着 する) て (みる|ご覧 に なる|みる れる) か, level: verb-phrase, head: 試着する, cost: -0.5, marks: [question], en: [{target: you *would like to try を on +question, when: [clerk]}], de: [{target: Sie *möchten を anprobieren +question, when: [clerk]}]}
  - {source: "もう (1|一) つ (上|大きい) (の)? サイズ", level: noun-phrase, head: サイズ, cost: -1, en: "*<the next size> up", de: "*<die nächstgrößer~ Größe +definite>"}
  - {source: "もう (1|一) つ (下|小さい) (の)? サイズ", level: noun-phrase, head: サイズ, cost: -1, en: "*<the next size> down", de: "*<die nächstkleiner~ Größe +definite>"}
  - {source: (サイズ|大きさ|着心地|履き心地) は いかが (だ|だろう) か, cost: -0.6, marks: [question, wh], en: how does it fit +question, de: wie passt es +question}
  - {source: (ほか|他|別) の (も|を) (見せる), level: verb-phrase, head: 見せる, cost: -0.5, en: が *show me some others, de: が *zeigen mir noch andere}
  - {source: "<start-*> (もう 少し)? (細かく|こまかく) する", level: verb-phrase, head: 両替する, cost: -0.4, en: [{target: が *break this into smaller money, when: [customer]}], de: [{target: が *wechseln das klein, when: [customer]}]}
  - {source: "(チップ) (は|って|、) (必要 だ|要る) (だろう)? か", cost: -0.5, marks: [question], en: should I leave a tip +question, de: gibt man Trinkgeld +question}
  - {source: これ は 何 の (料金|お金|請求|代金) (だ|だろう) か, cost: -0.6, marks: [question, wh], en: what is this charge for +question, de: wofür ist dieser Betrag +question}
  - {source: (一番|いちばん) (売れる て いる|人気 の|人気 が ある|よく 出る) (の|もの), level: noun-phrase, head: 商品, cost: -0.6, en: the best seller, de: der Bestseller +definite}
  - {source: "タグ (を|が) (付ける|付く) た まま (で)?", level: adverbial, cost: -0.5, en: with the tag on, de: mit Etikett}
  - {source: 何 (個|枚|本|袋) 入り (だ|だろう) か, cost: -0.6, marks: [question, wh], en: how many are in it +question, de: wie viele sind darin +question}
  - {source: "X:noun:@thing (は|って) どこ に 置く て ある", level: verb-phrase, head: ある, cost: -0.6, marks: [wh], en: "where I *can find X:def", de: "wo ich *finden X:def"}
  - {source: "X:noun:@furniture の (一番|いちばん) 上 (だ|に ある)", level: verb-phrase, head: ある, cost: -0.6, marks: [whereabouts], en: "it *be at the top of X:def", de: "es *sein ganz oben in X:def"}
  - {source: "X:noun:@furniture の (一番|いちばん) 下 (だ|に ある)", level: verb-phrase, head: ある, cost: -0.6, marks: [whereabouts], en: "it *be at the bottom of X:def", de: "es *sein ganz unten in X:def"}
  - {source: "X:noun:@colour (なら|でしたら) ある", level: verb-phrase, head: ある, cost: -0.5, en: [{target: "we *have it in X:bare", when: [clerk]}], de: [{target: "wir *haben es in X:bare", when: [clerk]}]}
  - {source: いつ まで (持つ|もつ|日持ち する), level: verb-phrase, head: 持つ, cost: -0.5, marks: [wh], en: how long it *keep, de: wie lange es *halten sich}
  - {source: "X:noun:@duration (は|ほど|くらい) (持つ|もつ|日持ち する)", level: verb-phrase, head: 持つ, cost: -0.5, en: it *keep for X, de: "es *halten sich X:acc"}
  - {source: "(ご)? 自宅 用 (だ|だろう) か (それとも)? (贈り物|プレゼント|ご贈答 用|プレゼント 用|ギフト) (だ|だろう) か", cost: -0.9, marks: [question], en: is it for yourself or a gift +question, de: ist es für Sie selbst oder ein Geschenk +question}
  - {source: 入荷 する, level: verb-phrase, head: 届く, cost: -0.3, marks: [inanimate], en: が *come in, de: が *ein|treffen +sein}
  - {source: "X:number 点 で Y:noun:@sum (だ|に なる|と なる)", level: verb-phrase, head: 掛かる, cost: -0.6, en: it *be Y for X items, de: das *machen Y für X Artikel}
  - {source: "(もう 少し|少し)? 短く (できる|する て もらえる)", level: verb-phrase, head: 直す, cost: -0.5, marks: [ability], en: [{target: you *can shorten を, when: [customer]}], de: [{target: Sie *können を kürzen, when: [customer]}]}
  - {source: 在庫 (を|が|は) (切らす|切れる) て いる, level: verb-phrase, head: ある, cost: -0.6, marks: [stative, inanimate], en: が *be out of stock, de: が *sein nicht vorrätig}
  - {source: "X:noun:!wh:!@person (が|は) (一番|いちばん) (よく)? (出る|売れる) て いる", level: verb-phrase, head: 売れる, cost: -0.7, marks: [stative], en: [{target: X *sell best +present, when: [clerk]}], de: [{target: X *verkaufen sich am besten, when: [clerk]}]}
  - {source: "(サイズ|着心地|履き心地) (の (ほう|方))? は (いかが|どう) (だ か|だろう (か)?)", cost: -1.1, marks: [question], en: [{target: how does it fit +question, when: [clerk]}], de: [{target: wie passt es +question, when: [clerk]}]}
tests:
  - {ja: 着てみますか。, speaker: clerk, en: "Would you like to try it on?", de: "Möchten Sie es anprobieren?"}
  - {ja: これは何の料金ですか。, en: "What is this charge for?", de: "Wofür ist dieser Betrag?"}
  - {ja: 二点で三千円になります。, speaker: clerk, en: "It is 3,000 yen for 2 items.", de: Das macht 3.000 Yen für 2 Artikel.}
