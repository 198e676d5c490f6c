version: 1
# Adverbs, adjectives as adverbs, and the adverbs that change under negation.
patterns:
  - {source: "X:adverbial:!position <> Y", level: simple-sentence, en: Y X, de: Y X}
  - {source: "X:word:adverbial:!noun <> Y", level: simple-sentence, cost: -0.35, en: Y X, de: Y X}
  - {source: "X:adverbial:locative:!word <> Y:!@motion:!@put:!@carry", level: simple-sentence, cost: -0.35, en: Y X, de: Y X}
  - {source: "X:clause:adjective:stem:!topic:!filled-が <> Y:verb", level: simple-sentence, en: "Y X:adv", de: "Y X:adv"}
  - {source: "X:clause:root:!topic:!filled-が に Y:verb", level: simple-sentence, en: "Y X:adv", de: "Y X:adv"}
  - {source: "X:predicate:root に Y:!verb", level: simple-sentence, cost: 0.2, en: "Y X:adv +mid", de: "Y X:adv +mid"}
  - {source: "X:predicate:adjective:stem <> Y:adjective", level: simple-sentence, cost: 0.5, en: "Y X:adv +degree", de: "Y X:adv +degree"}
  - {source: "X:word:adverbial:@manner/@degree (と|に)", level: adverbial, cost: -0.3, en: X, de: X}
  - {source: "X:word:adverbial:@degree <> Y:adverbial:@manner/@frequency", level: adverbial, cost: -0.1, en: X Y, de: X Y}
  - {source: "(もっと|より) X:adverbial:@manner", level: adverbial, cost: 0.2, en: more X, de: noch X}
  - {source: "(もっと|もう 少し|もう ちょっと) (ゆっくり|ゆっくりと)", level: adverbial, class: manner, cost: -0.5, en: more slowly, de: langsamer}
  - {source: "(もう 少し|もう ちょっと|もう すこし) Y:adjective", level: simple-sentence, cost: -0.3, en: Y a little +degree +comparative, de: Y etwas +degree +comparative}
  - {source: "(できるだけ|なるべく|出来るだけ) X:predicate:adjective:stem", level: adverbial, class: manner, en: "as X:adv as possible", de: "möglichst X:adv"}
  - {source: "まだ Y:negative", level: simple-sentence, en: Y yet, de: Y noch}
  - {source: "もう Y:negative", level: simple-sentence, en: Y anymore, de: Y mehr}
  - {source: "もう Y:!negative:!past:!progressive:verb:!stative", level: simple-sentence, cost: 0.1, en: Y now, de: Y jetzt}
  - {source: "もう Y:past:question", level: simple-sentence, en: Y already +mid +present +perfect, de: Y schon}
  - source: "(あまり|あんまり|余り|そんなに|それほど) Y:negative:verb"
    level: simple-sentence
    en:
      - Y much
      - {target: Y very often, examples: [[motion], [=会う]]}
      - {target: Y very well, examples: [[know], [=眠る]]}
    de:
      - Y nicht viel +mid +affirmative
      - {target: Y nicht oft +mid +affirmative, examples: [[motion], [=会う]]}
      - {target: Y so gut, examples: [[know], [=眠る]]}
  - {source: "(ほとんど|殆ど) Y:negative", level: simple-sentence, marks: ["!negative"], en: Y hardly +mid +affirmative, de: Y kaum +mid +affirmative}
  - {source: "(なかなか|中々|どうしても|どうも) Y:negative", level: simple-sentence, en: Y just +mid, de: Y einfach +mid}
  - {source: "(全然|ぜんぜん|全く|まったく|ちっとも|さっぱり|一切) Y:negative", level: simple-sentence, en: Y at all, de: Y überhaupt +mid}
  - {source: "(全然|ぜんぜん|全く|まったく) Y:!negative:adjective/copula", level: simple-sentence, cost: 0.1, en: Y completely +degree, de: Y völlig +degree}
  - {source: "(絶対|ぜったい) (に)? Y:negative:verb", level: simple-sentence, en: Y never +mid +affirmative, de: Y auf keinen Fall +mid +affirmative}
  - {source: "(よく|良く) Y:negative:@know", level: simple-sentence, en: Y really +mid, de: Y genau}
  - {source: "(別に|特に) Y:negative", level: simple-sentence, en: Y particularly +mid, de: Y eigentlich +mid}
  - {source: "(とても|到底) Y:negative:ability", level: simple-sentence, en: Y possibly +mid, de: Y beim besten Willen +mid}
  - {source: "(いつも|常に) Y:negative:verb", level: simple-sentence, en: Y never +mid +affirmative, de: Y nie +mid +affirmative}
  - {source: "もう (二度と|2度と) Y:negative", level: simple-sentence, en: Y never again +mid +affirmative, de: Y nie wieder +mid +affirmative}
  - {source: "ずっと Y:adjective:compared", level: simple-sentence, en: Y much +degree, de: Y viel +degree}
