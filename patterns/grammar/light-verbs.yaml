version: 1
# ある, いる, する, なる, できる and かかる with the words that give them their sense.
patterns:
  - {source: "X:bare (を|も) する", level: verb-phrase, marks: [verbalised], cost: -0.15, en: X, de: X}
  - {source: "X の Y:predicate:verbalised:transitive", level: simple-sentence, slot: を, cost: 0.1, en: Y X, de: "Y X:acc"}
  - {source: "X:compound:verbal する", level: verb-phrase, head: する, cost: 0.5, en: "が *do X:indef (for を)", de: "が *machen X:indef (für を)"}
  - {source: "X:@duration (が|は|も)? (かかる|掛かる|要する)", level: verb-phrase, head: かかる, cost: -0.3, en: it *take X (for は), de: "es *dauern X:acc (für は)"}
  - {source: "X:@sum (が|は|も)? (かかる|掛かる|する)", level: verb-phrase, head: かかる, cost: -0.3, en: が *cost X, de: "が *kosten X:acc"}
  - {source: "X:@food/@room/@goods/@clothing/@ticket/@lodging/@demonstrative/@plan/@colour/@spot に する", level: verb-phrase, head: 決める, subject: speaker, cost: 0.2, en: が *take X, de: "が *nehmen X:acc"}
