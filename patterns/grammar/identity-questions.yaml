version: 1
# Asking what, whose and where from, often with no copula.
patterns:
  - source: "X:noun:!wh (は|って|<>) (誰|だれ|どなた) の (もの)? (だ か|だ <*-end>|だろう (か)?|<*-end>|か)"
    level: verb-phrase
    cost: -0.3
    marks: [question]
    en: X *be whose +question
    de: X *gehören wem +question
  - source: "X:noun:!wh:!adverbial (って|<>) Y:word:pronoun:wh <*-end>"
    cost: 0.2
    marks: [question]
    en: "X *be Y:nom +question"
    de: "X *sein Y:nom +question"
  - source: "(出身|出身地|お国|生まれ) (は|って)? (どこ|どちら) (だ か|だろう か|だ の <*-end>|<*-end>)"
    level: verb-phrase
    head: 来る
    cost: -0.3
    subject: hearer
    marks: [question]
    en: が *be from <where +place> +question
    de: が *kommen woher +question
tests:
  - {ja: このかばんは誰のですか。, en: "Whose is this bag?", de: "Wem gehört diese Tasche?"}
  - {ja: これ何？, en: "What is this?", de: "Was ist das?"}
