version: 1
# Lists of nouns, brackets, and items that end on a noun.
patterns:
  # と joins a person only to a person. Otherwise it is "with".
  - source: X:!nominalised と Y:!nominalised
    level: noun-phrase
    marks: [listed]
    en:
      - {target: X and Y, examples: [[being, being], [time, time], [food, food], [place, place]]}
      - {target: X and Y, when: ["X:!@being"]}
    de:
      - {target: X und Y, examples: [[being, being], [time, time], [food, food], [place, place]]}
      - {target: X und Y, when: ["X:!@being"]}
  - {source: "X と Y と <*-particle>", level: noun-phrase, cost: 0.2, marks: [listed], en: X and Y, de: X und Y}
  - {source: X (や|やら) Y, level: noun-phrase, marks: [listed], en: X and Y, de: X und Y}
  - {source: X (および|及び|ならびに|並びに|そして|それから|それと|それに|と あと|と それから|＆) Y, level: noun-phrase, cost: -0.1, marks: [listed], en: X and Y, de: X und Y}
  - {source: "X:!wh (か|または|又は|もしくは|若しくは|あるいは|或いは|それとも|ないし|か または|か もしくは|か あるいは|か それとも) Y:!wh", level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - {source: "X:!wh か Y:!wh (か|の どちらか|か どちらか|の いずれか) <*-particle>", level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - {source: X とか Y (とか)?, level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - source: X:!adverbial:!pronoun:!nominalised 、 Y:!adverbial:!pronoun:!nominalised
    level: noun-phrase
    cost: -0.15
    marks: [listed]
    en:
      - {target: X and Y, examples: [[person, person], [food, food], [artifact, artifact], [area, area], [facility, facility], [weekday, weekday], [headcount, headcount], [abstract, abstract]]}
      - {target: X and Y, when: ["X:!@being:!dated:!@clock-time:!@quantity", "Y:listed"]}
      - {target: X and Y, when: ["X:@information/@money/@state/@station/@interior/@duration/@date/@weekday/@measure/@district:!counted:!name:!dated", "Y:@information/@money/@state/@station/@interior/@duration/@date/@weekday/@measure/@district:!counted:!name:!dated"]}
    de:
      - {target: X und Y, examples: [[person, person], [food, food], [artifact, artifact], [area, area], [facility, facility], [weekday, weekday], [headcount, headcount], [abstract, abstract]]}
      - {target: X und Y, when: ["X:!@being:!dated:!@clock-time:!@quantity", "Y:listed"]}
      - {target: X und Y, when: ["X:@information/@money/@state/@station/@interior/@duration/@date/@weekday/@measure/@district:!counted:!name:!dated", "Y:@information/@money/@state/@station/@interior/@duration/@date/@weekday/@measure/@district:!counted:!name:!dated"]}
  - {source: "X:compound ・ Y:!pronoun", level: noun-phrase, marks: [listed], en: X and Y, de: X und Y}
  - {source: "X:compound:!number / Y:compound:!number", level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - {source: "X:listed (など|等|なんか)", level: noun-phrase, cost: -0.1, en: X and so on, de: X und so weiter}
  - {source: "X:!listed (など|等)", level: noun-phrase, en: X or the like, de: X oder Ähnliches}
  - {source: "X:listed (の)? (両方|どちらも|両方とも)", level: noun-phrase, en: both X, de: X}

  # Quotation marks and brackets
  - {source: "「 X:noun 」", level: compound-word, cost: -0.3, marks: [quoted], en: '"「"^ X:bare ^"」"', de: '"「"^ X:bare ^"」"'}
  - {source: "X （ Y:any ）", level: noun-phrase, head: X, en: "X (Y:bare)", de: "X (Y:bare)"}
  - {source: "X:compound (〈|《|【|＜|［) Y:noun (〉|》|】|＞|］)", level: compound-word, head: X, en: "X (Y:bare)", de: "X (Y:bare)"}

  # Items
  - {source: "X:noun ： Y:any", level: expression, en: "X:bare: Y", de: "X:bare: Y"}
  - {source: "X:noun:!adverbial は Y:noun <*-end>", level: expression, cost: 0.3, en: "X *be Y:nom", de: "X *sein Y:nom"}
  - {source: "X:noun:!adverbial:!@person (は|が) Y:noun:!adverbial 、", level: expression, cost: 0.1, marks: [item], en: "X *be Y:nom", de: "X *sein Y:nom"}
  - {source: "X:expression:item 、 Y:sentence:topic/copula/item", level: compound-sentence, cost: -0.2, en: "X, Y", de: "X, Y"}
