version: 1
# Clauses in a row: the te-form, the stem, the copula's で, and lists.
patterns:
  - source: "X:sentence:!opened:stem:!linking て Y:sentence"
    level: simple-sentence
    en: X:chain and Y
    de: X:chain und Y
  - source: "X:sentence:!opened:stem:!linking て 、 Y:sentence"
    level: simple-sentence
    cost: -0.02
    en:
      - X:chain and Y
      - {target: "X, and Y", when: ["X:negative"]}
      - {target: "X, and Y", when: ["Y:negative"]}
      - {target: "X. Y", when: ["X:progressive/copula/adjective/stative", "Y:question/request"]}
    de:
      - X:chain und Y
      - {target: "X, und Y", when: ["X:negative"]}
      - {target: "X, und Y", when: ["Y:negative"]}
      - {target: "X. Y", when: ["X:progressive/copula/adjective/stative", "Y:question/request"]}
  - {source: "X:sentence:!opened:stem:!linking:!bare 、 Y:sentence", level: simple-sentence, cost: 0.1, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:clause:stem:verb:filled-を/filled-が/filled-に:!linking:!bare <verb-noun> Y:sentence", level: simple-sentence, tight: true, cost: 0.9, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:clause:stem:negative:filled-が/filled-は <auxiliary-*> Y:sentence:filled-が/filled-は", level: simple-sentence, tight: true, cost: 0.8, en: X:chain and Y, de: X:chain und Y}

  # The copula's で makes a predicate that is marked `linking`. It needs a subject of its own to beat the case particle.
  - {source: "X:noun:!nominalised (で 、|<*-auxiliary> で)", level: verb-phrase, cost: 0.3, marks: [linking], en: "が *be X:nom", de: "が *sein X:nom"}
  - {source: "X:root で", level: verb-phrase, cost: 0.2, marks: [linking], en: X, de: X}
  - {source: "X:bare:honorific で 、", level: verb-phrase, cost: 0.3, marks: [linking], en: X, de: X}
  - source: "X:sentence:!opened:linking:filled-は <> Y:sentence:filled-は/copula"
    level: simple-sentence
    cost: -1.3
    en: ["X:chain, and Y", {target: "X. Y", when: ["Y:question/request"]}]
    de: [X:chain und Y, {target: "X. Y", when: ["Y:question/request"]}]
  - source: "X:sentence:!opened:linking:filled-は/filled-が:!@place 、 Y:sentence"
    level: simple-sentence
    cost: -1.1
    en: [X:chain and Y, {target: "X. Y", when: ["Y:question/request"]}]
    de: [X:chain und Y, {target: "X. Y", when: ["Y:question/request"]}]
  - {source: "X:sentence:!opened:linking:adjectival <> Y:sentence:adjective/copula", level: simple-sentence, cost: -0.7, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:sentence:!opened:linking <> Y:sentence", level: simple-sentence, cost: -0.2, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:noun は Y:noun 、 Z:sentence:copula:filled-は", level: compound-sentence, cost: 0.4, en: "X is Y, Z +lead", de: "X ist Y, Z +lead"}
  - {source: "X:plain (の|わけ) で 、 Y:question", level: compound-sentence, cost: 0.2, en: "X. Y", de: "X. Y"}

  # Without, instead of, besides.
  - {source: "X:clause:verb:irrealis (ないで|ず に|ないまま (で|に)?|ずして) Y:sentence", level: simple-sentence, tight: true, en: Y without X:ing, de: "Y, ohne X:to"}
  - {source: "X:clause:verb:plain こと (も)? なく Y:sentence", level: simple-sentence, tight: true, en: Y without X:ing, de: "Y, ohne X:to"}
  - {source: "X:irrealis ず 、", level: verb-phrase, marks: [negative], en: X +negative, de: X +negative}
  - {source: "X:clause:plain:past まま (で|に)? Y:sentence", level: simple-sentence, tight: true, en: Y after X:ing, de: "Y, nachdem X"}
  - {source: "X:clause:plain:!past (まま|とおり|通り) (で|に)? Y:sentence", level: simple-sentence, tight: true, en: Y as X, de: "Y, wie X"}
  - {source: "X:clause:plain:past (とおり|通り|ように) (に)? Y:sentence", level: simple-sentence, tight: true, en: as X Y, de: wie X Y}
  - {source: "X:clause:plain (代わり|かわり) に Y:sentence", level: simple-sentence, tight: true, en: Y instead of X:ing, de: "Y, anstatt X:to"}
  - {source: "X:clause:plain:verb の (では|じゃ) なく (て)? Y:sentence", level: simple-sentence, tight: true, cost: -0.2, en: instead of X:ing Y, de: anstatt X:to Y}
  - {source: "X:plain (だけ|ばかり|のみ) (で|では) なく (て)? Y", level: compound-sentence, tight: true, en: "X, and Y as well", de: "X, und außerdem Y"}
  - {source: "X:plain (上|うえ) に Y", level: compound-sentence, tight: true, en: "X, and on top of that Y", de: "X, und außerdem Y"}
  - {source: "X:clause:plain (ほか|他|以外) (に|にも) Y", level: compound-sentence, tight: true, en: besides X:ing Y, de: "X, und außerdem Y"}
  - {source: "X:clause:plain:verb (より|よりも|よりは|くらいなら|ぐらいなら) Y:sentence", level: simple-sentence, tight: true, en: Y rather than X:inf, de: "Y, anstatt X:to"}

  # Means.
  - {source: "X:clause:plain:verb こと (で|によって|により) Y:sentence", level: simple-sentence, tight: true, en: Y by X:ing, de: "Y, indem X"}
  - {source: "X:clause:plain:verb だけ で Y:sentence", level: simple-sentence, tight: true, en: Y just by X:ing, de: "Y, indem X"}
  - {source: "X:noun を (使っ|利用し|用い) て Y:clause:verb", level: simple-sentence, cost: 0.6, en: Y using X, de: Y mit X}

  # Lists.
  - source: "X:plain し Y"
    level: compound-sentence
    en: ["X, and Y", {target: "X, so Y", when: ["Y:request/question/wish"]}]
    de: ["X, und Y", {target: "X, also Y", when: ["Y:wish"]}, {target: "X. Y", when: ["Y:request/question"]}]
  - {source: "X:stem (たり|だり) (も|は|など|とか)? する", level: verb-phrase, marks: [listed], en: X, de: X}
  - {source: "X:stem (たり|だり) (も)? できる", level: verb-phrase, marks: [listed, ability], en: "_ *can X:inf", de: "_ *können X:inf"}
  - {source: "X:clause:stem (たり|だり) Y:sentence", level: simple-sentence, tight: true, en: X:chain and Y, de: X:chain und Y}
  - {source: "X:plain とか Y", level: compound-sentence, tight: true, cost: 0.3, en: X:chain or Y, de: X:chain oder Y}

  # A feeling and its cause.
  - {source: "X:clause:stem て (本当に)? (よかった|良かった) (です)?", level: verb-phrase, head: 嬉しい, en: "I *be glad X:sub", de: "ich *sein froh X:that"}
  - source: "X:clause:stem て Y:clause:adjective:@emotion:!filled-が"
    level: simple-sentence
    tight: true
    cost: -0.1
    en: [Y X:that, {target: Y X:to, when: ["X:verb", "X:!filled-が", "X:!negative", "X:!ability"]}]
    de: Y X:that
