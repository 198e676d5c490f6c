version: 1
# Verbs that are plain adjectives when they stand alone before a noun.
patterns:
  - source: "(違う|ちがう|異なる) Y:compound:!formal:!pronoun"
    level: noun-phrase
    cost: 0.45
    en: "different~ Y:indef"
    de: "ander~ Y:indef"
    tests:
      - {ja: 違う色はありますか。, en: "Is there a different color?", de: "Gibt es eine andere Farbe?"}
  - source: "変わった Y:compound:@thing/@label/@facility"
    level: noun-phrase
    cost: 0.45
    en: "unusual~ Y:indef"
    de: "ungewöhnlich~ Y:indef"
    tests:
      - {ja: 変わった名前です。, en: It is an unusual name., de: Es ist ein ungewöhnlicher Name.}
