version: 1
# Case particles and topics. Each attaches one argument; the target says what it is if the frame has no slot for it.
patterns:
  - {source: X が Y, level: simple-sentence, slot: が, en: "as for X, Y", de: "Y bei X"}
  - {source: X を Y, level: simple-sentence, slot: を, en: Y X, de: "Y X:acc"}
  - source: "X は Y:sentence"
    level: simple-sentence
    slot: は
    marks: [topic]
    en:
      - as for X, Y
      - {target: Y on X, examples: [[time, "*"]]}
      - {target: Y in X, examples: [[place, "*"]]}
    de:
      - bei X Y
      - {target: an X Y, examples: [[time, "*"]]}
      - {target: in X Y, examples: [[place, "*"]]}
  - {source: X も Y, level: simple-sentence, slot: は, en: X Y too, de: X Y auch}
  - {source: "X <> Y", level: simple-sentence, slot: は, cost: 0.7, en: "X, Y", de: "Y X"}
  - {source: "<particle-*> は Y", level: simple-sentence, en: Y, de: Y}
  - {source: "<particle-*> も Y", level: simple-sentence, en: Y too, de: Y auch}
  - source: X に Y
    level: simple-sentence
    slot: に
    en:
      - Y to X
      - {target: Y at X, examples: [[clock-time, "*"], [facility, existence]]}
      - {target: Y on X, examples: [[date, "*"], [weekday, "*"]]}
      - {target: Y in X, examples: [[time, "*"], [place, existence]]}
    de:
      - Y zu X
      - {target: Y um X, examples: [[clock-time, "*"]]}
      - {target: Y an X, examples: [[date, "*"], [weekday, "*"]]}
      - {target: Y in X, examples: [[time, "*"], [place, existence]]}
      - {target: Y nach X, examples: [[city, go], [country, go]]}
  - {source: X へ Y, level: simple-sentence, slot: へ, en: Y to X, de: Y zu X}
  - source: X で Y
    level: simple-sentence
    slot: で
    en: [Y with X, {target: Y in X, examples: [[place, "*"]]}, {target: "Y by X:bare", examples: [[vehicle, "*"]]}]
    de: [Y mit X, {target: Y in X, examples: [[place, "*"]]}]
  - {source: X と Y, level: simple-sentence, slot: と, en: Y with X, de: Y mit X}
  - {source: "X:sentence と Y:@say/@think/@know/@perceive/@ask/@feel", level: simple-sentence, slot: と, en: "Y X:that", de: "Y X:that"}
  - {source: "X:sentence:question <> Y:verb", level: simple-sentence, slot: は, en: "Y X:whether", de: "Y X:whether"}
  - {source: X から Y, level: simple-sentence, slot: から, en: Y from X, de: [Y von X, {target: Y ab X, examples: [[time, "*"]]}]}
  - {source: X まで Y, level: simple-sentence, slot: まで, en: [Y to X, {target: Y until X, examples: [[time, "*"]]}], de: [Y zu X, {target: Y bis X, examples: [[time, "*"]]}]}
  - {source: X について Y, level: simple-sentence, en: Y about X, de: Y über X}
  - {source: "X:adverbial <> Y", level: simple-sentence, en: Y X, de: Y X}
  - {source: "X:clause:adjective:stem <> Y:verb", level: simple-sentence, en: "Y X:adv", de: "Y X:adv"}
  - {source: "X:clause:root に Y:verb", level: simple-sentence, en: "Y X:adv", de: "Y X:adv"}
  - {source: "X:@count/@headcount <> Y", level: simple-sentence, slot: quantifier, en: Y X, de: Y X}
  - {source: "X:@duration <> Y", level: simple-sentence, en: Y for X, de: Y für X}
