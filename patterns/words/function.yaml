version: 1
# Pronouns, question words, and the light verbs that the grammar rests on.
words:
  - {ja: [私, わたし, わたくし, あたし, 僕, ぼく, 俺, おれ, わし, 当方], pos: pronoun, class: personal-pronoun, en: I, de: ich}
  - {ja: [私たち, 私達, わたしたち, 僕たち, 僕達, 僕ら, ぼくら, 俺たち, 俺達, 俺ら, 我々, われわれ, 我ら, 私ども, 私共], pos: pronoun, class: personal-pronoun, en: we, de: wir}
  - {ja: [あなた, 貴方, あんた, 君, きみ, お前, おまえ, そちら様], pos: pronoun, class: personal-pronoun, en: you, de: Sie}
  - {ja: [あなたたち, あなた達, あなた方, あなたがた, 君たち, 君達, 君ら, お前たち, お前ら], pos: pronoun, class: personal-pronoun, en: you, de: ihr}
  - {ja: [彼, かれ, あいつ, こいつ, そいつ], pos: pronoun, class: personal-pronoun, marks: [male], en: he, de: er}
  - {ja: [彼女, かのじょ], pos: pronoun, class: personal-pronoun, marks: [female], en: she, de: sie}
  - {ja: [彼ら, 彼等, かれら, 彼女たち, 彼女達, 彼女ら, あいつら], pos: pronoun, class: personal-pronoun, en: they +plural, de: sie +plural}
  - {ja: [それら, これら], pos: pronoun, class: demonstrative, en: they +plural, de: sie +plural}
  - {ja: [これ, 此れ], pos: pronoun, class: demonstrative, marks: [anaphor, deictic], en: this, de: das}
  - {ja: [それ, 其れ], pos: pronoun, class: demonstrative, marks: [anaphor], en: that, de: das}
  - {ja: [あれ, 彼れ], pos: pronoun, class: demonstrative, marks: [anaphor, deictic], en: that, de: das}
  - {ja: [ここ, 此処], pos: pronoun, class: spot, marks: [anaphor, deictic], en: here +place, de: hier +place}
  - {ja: [そこ, 其処], pos: pronoun, class: spot, marks: [anaphor], en: there +place, de: dort +place}
  - {ja: [あそこ, 彼処], pos: pronoun, class: spot, marks: [anaphor, deictic], en: there +place, de: dort +place}
  - {ja: [こちら, こっち], pos: pronoun, class: spot, marks: [anaphor, deictic], en: this +place, de: dies +place}
  - {ja: [そちら, そっち], pos: pronoun, class: spot, marks: [anaphor], en: that +place, de: das +place}
  - {ja: [あちら, あっち], pos: pronoun, class: spot, marks: [anaphor, deictic], en: that +place, de: das +place}
  - {ja: [この, 此の], pos: determiner, class: demonstrative, en: this, de: dieser}
  - {ja: [その, 其の], pos: determiner, class: demonstrative, en: the, de: der}
  - {ja: [あの, 彼の/あの], pos: determiner, class: demonstrative, en: that, de: dieser}
  - {ja: どの, pos: determiner, class: interrogative, marks: [wh], en: which, de: welcher}
  - {ja: [どんな, どのような, どういう, どういった], pos: determiner, class: interrogative, marks: [wh], en: what kind of +bare, de: was für +indefinite}
  - {ja: [何, なに, なん], pos: pronoun, class: interrogative, marks: [wh], en: what, de: was}
  - {ja: [誰, だれ, どなた], pos: pronoun, class: human, marks: [wh], en: who, de: wer}
  - {ja: [どこ, 何処], pos: pronoun, class: spot, marks: [wh], en: where +place, de: wo +place}
  - {ja: [どちら, どっち], pos: pronoun, class: spot, marks: [wh], en: which +place, de: welcher +place}
  - {ja: どれ, pos: pronoun, class: interrogative, marks: [wh], en: which one, de: welches}
  - {ja: [いつ, 何時/いつ], pos: pronoun, class: relative-time, marks: [wh, adverbial], en: when, de: wann}
  - {ja: 何時, pos: pronoun, class: relative-time, marks: [wh, adverbial], en: what time, de: wann}
  - {ja: [いくら, 幾ら], pos: pronoun, class: sum, marks: [wh], en: how much, de: wie viel}
  - {ja: [なぜ, 何故, どうして, なんで, 何で], pos: adverb, class: interrogative, marks: [wh], en: why, de: warum}
  - {ja: [どう, いかが, どうやって, どのように], pos: adverb, class: interrogative, marks: [wh], en: how, de: wie}
  - {ja: [そう], pos: adverb, class: demonstrative, en: so, de: so}
  - {ja: [こう, このように], pos: adverb, class: demonstrative, en: like this, de: so}
  - {ja: [何か, なにか], pos: pronoun, class: quantifier, en: something, de: etwas}
  - {ja: [何も, なにも], pos: pronoun, class: quantifier, en: nothing +negative, de: nichts +negative}
  - {ja: [誰か, だれか], pos: pronoun, class: human, en: someone, de: jemand}
  - {ja: [誰も, だれも], pos: pronoun, class: human, en: nobody +negative, de: niemand +negative}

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
