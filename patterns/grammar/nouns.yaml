version: 1
# Noun phrases.
patterns:
  - source: X の Y
    level: noun-phrase
    en:
      - Y of X
      - {target: "X:poss Y", examples: [[person, "*"]]}
      - {target: Y in X, examples: [[area, "*"]]}
      - {target: "X:count Y", examples: [[count, "*"], [headcount, "*"]]}
    de:
      - "Y X:gen"
      - {target: "X:poss Y", examples: [[person, "*"]]}
      - {target: Y in X, examples: [[area, "*"]]}
      - {target: "X:count Y", examples: [[count, "*"], [headcount, "*"]]}
  - {source: "X:adnominal <> Y", level: noun-phrase, en: X Y, de: X Y}
  - {source: "X:clause:plain:!question <> Y:!pronoun", level: noun-phrase, tight: true, en: "Y X:rel", de: "Y X:rel"}
  - {source: X と Y, level: noun-phrase, en: X and Y, de: X und Y}
  - {source: "X:clause:plain (こと|の)", level: noun-phrase, head: こと, class: affair, tight: true, marks: [nominalised], en: "X:nominal", de: "X:nominal"}
  - {source: "X:!number:!adverbial <> Y:word:noun:!pronoun:!number:!adverbial", level: compound-word, cost: 0.1, en: X Y, de: X^Y}
  - {source: "X:name <> Y:word:noun:@facility", level: compound-word, en: X Y +name +definite, de: X^Y +name +definite}
  - {source: "X:name <> Y:word:name", level: compound-word, en: X Y, de: X Y}
  - {source: "X:name (さん|様|さま|君|くん|ちゃん)", level: compound-word, class: personal-name, en: X^-san, de: X^-san}
