version: 1
# The verbs that the grammar rests on.
words:
  - ja: [ある, 有る, 在る]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - there *be が
      - {target: は *have が, when: [は, が]}
      - {target: there *be が, when: [に, が]}
      - {target: が *be, when: [は, に, "!が"]}
      - {target: you *have が, when: [customer, question, "!に"]}
    de:
      - es *geben が
      - {target: は *haben が, when: [は, が]}
      - {target: es *geben が, when: [に, が]}
      - {target: が *sein, when: [は, に, "!が"]}
  - ja: [いる, 居る]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be
      - {target: there *be が, when: [が]}
      - {target: は *have が, when: [は, が]}
    de:
      - が *sein
      - {target: es *geben が, when: [が]}
      - {target: は *haben が, when: [は, が]}
  - {ja: [する, 為る], pos: verb, class: do, en: が *do を, de: が *machen を}
  - {ja: [なる, 成る], pos: verb, class: become, marks: [resultative], en: "が *become (に:nom) (と:nom)", de: "が *werden (に:nom) (と:nom) +sein"}
  - {ja: [できる, 出来る], pos: verb, class: do, marks: [stative], en: は *can do が, de: は *können が}
  - {ja: [願う, ねがう], pos: verb, class: ask, marks: [stative], en: が *wish (for を) と, de: が *wünschen (を) と}

  # What a function word says when no pattern has taken it, so that it is not lost.
  - {ja: [ない, ず, なければ, まい], pos: particle, en: not, de: nicht}
  - {ja: [だけ, のみ, しか], pos: particle, en: only, de: nur}
  - {ja: まで, pos: particle, en: until, de: bis}
  - {ja: [たら, ば, なら], pos: particle, en: then, de: dann}
  - {ja: けど, pos: particle, en: but, de: aber}
  - {ja: たい, pos: particle, en: want to, de: möchte}
  - {ja: など, pos: particle, en: and so on, de: und so weiter}
