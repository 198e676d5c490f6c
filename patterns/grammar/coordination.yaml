version: 1
# Lists of nouns, brackets, and items that end on a noun.
patterns:
  # と joins a person only to a person. Otherwise it is "with".
  - source: X:!nominalised と Y:!nominalised
    level: noun-phrase
    marks: [listed]
    en:
      - target: X and Y
        examples: &alike [[being, being], [time, time], [food, food], [area, area], [facility, facility], [interior, interior], [artifact, artifact], [document, document],
          [vehicle, vehicle], [matter, matter], [information, information], [quantity, quantity], [money, money], [mind, mind], [state, state], [activity, activity]]
    de: [{target: X und Y, examples: *alike}]
  - {source: "X:!@being:!nominalised:!word/!pronoun と Y:!nominalised", level: noun-phrase, cost: -0.06, marks: [listed, mixed], en: X and Y, de: X und Y}
  # Dearer, because それと is more often "and also".
  - {source: "X:word:pronoun:!@being と Y:!nominalised", level: noun-phrase, cost: 0.2, marks: [listed, mixed], en: X and Y, de: X und Y}
  - {source: "X:!@being:!nominalised と 、 Y:!nominalised", level: noun-phrase, cost: -0.45, marks: [listed, mixed], en: X and Y, de: X und Y}
  - {source: "X:dated/@weekday 、 Y:dated/@weekday", level: noun-phrase, cost: -0.65, marks: [listed], en: X and Y, de: X und Y}
  - {source: "X:@food/@eatery/@shop/@goods/@sight:!name 、 Y:@food/@eatery/@shop/@goods/@sight:!name:!counted", level: noun-phrase, cost: -0.65, marks: [listed], en: X and Y, de: X und Y}
  - {source: "X と Y と <*-particle>", level: noun-phrase, cost: 0.2, marks: [listed], en: X and Y, de: X und Y}
  - source: X (や|やら) Y
    level: noun-phrase
    marks: [listed]
    en:
      - X and Y
      - {target: X or Y, when: &amounts ["X:counted:!@being", "Y:counted:!@being"]}
      - {target: "X:bare:plural and Y:bare:plural", when: &kinds ["X:compound:!name:!honorific/!personal:@thing/@shop/@eatery/@sight/@organism", "Y:compound:!name:!honorific/!personal:@thing/@shop/@eatery/@sight/@organism", "!question"]}
      - {target: "X:bare:plural or Y:bare:plural", when: &asked ["X:compound:!name:!honorific/!personal:@thing/@shop/@eatery/@sight/@organism", "Y:compound:!name:!honorific/!personal:@thing/@shop/@eatery/@sight/@organism", question]}
      - {target: X or Y, when: &complaints ["X:@illness/@sensation/@trouble/@feeling/@wish", question]}
    de: [X und Y, {target: X oder Y, when: *amounts}, {target: X oder Y, when: *complaints}, {target: "X:bare:plural und Y:bare:plural", when: *kinds}, {target: "X:bare:plural oder Y:bare:plural", when: *asked}]
  - {source: X (および|及び|ならびに|並びに|そして|それから|それと|それに|と あと|と それから|＆) Y, level: noun-phrase, cost: -0.1, marks: [listed], en: X and Y, de: X und Y}
  - {source: "X:!wh (か|または|又は|もしくは|若しくは|あるいは|或いは|それとも|ないし|か または|か もしくは|か あるいは|か それとも) Y:!wh", level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - {source: "X:!wh か Y:!wh (か|の どちらか|か どちらか|の いずれか) <*-particle>", level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - {source: X とか Y (とか)?, level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - source: X:!adverbial:!pronoun:!nominalised 、 Y:!adverbial:!pronoun:!nominalised:!wh:!nobody
    level: noun-phrase
    cost: -0.3
    marks: [listed, mixed]
    en:
      - {target: X and Y, when: &people ["X:@person/@headcount", "Y:@person/@headcount"]}
      - {target: X and Y, when: &foods ["X:@food:!@meal", "Y:@food:!@meal"]}
      - {target: X and Y, when: &areas ["X:@area", "Y:@area"]}
      - {target: X and Y, when: &places ["X:@facility", "Y:@facility"]}
      - {target: X and Y, when: &pastimes ["X:@leisure/@sport/@service/@price", "Y:@leisure/@sport/@service/@price"]}
      - {target: X and Y, when: &longer ["X:compound:!@being:!@meal:!@document:!dated:!@clock-time:!@quantity", "Y:listed"]}
      - {target: X and Y, when: &particulars ["X:@information/@money/@state/@station/@interior/@duration/@date/@weekday/@measure/@headcount/@district:!counted:!name:!dated", "Y:@information/@money/@state/@station/@interior/@duration/@date/@weekday/@measure/@headcount/@district:!counted:!name:!dated"]}
    de: [{target: X und Y, when: *people}, {target: X und Y, when: *foods}, {target: X und Y, when: *areas}, {target: X und Y, when: *places},
      {target: X und Y, when: *pastimes}, {target: X und Y, when: *longer}, {target: X und Y, when: *particulars}]
  - {source: "X:compound ・ Y:!pronoun", level: noun-phrase, marks: [listed], en: X and Y, de: X und Y}
  - {source: "X:compound:!number / Y:compound:!number", level: noun-phrase, marks: [listed], en: X or Y, de: X oder Y}
  - {source: "X:listed (など|等|なんか)", level: noun-phrase, cost: -0.1, en: X and so on, de: unter anderem X}
  - {source: "X:!listed (など|等)", level: noun-phrase, en: X or the like, de: zum Beispiel X}
  - {source: "X:listed (の)? (両方|どちらも|両方とも|双方)", level: noun-phrase, en: X, de: X}

  # Quotation marks and brackets
  - {source: "「 X:noun 」", level: compound-word, cost: -0.3, marks: [quoted], en: '"「"^ X:bare ^"」"', de: '"「"^ X:bare ^"」"'}
  - {source: "「 X:compound:name/unknown/@plant 」", level: compound-word, cost: -0.32, marks: [name], en: '"「"^X:name^"」"', de: '"「"^X:name^"」"'}
  - {source: "X:compound:name （ Y:compound:name:!address ）", level: compound-word, head: X, cost: -0.05, en: "X (Y:name)", de: "X (Y:name)"}
  - {source: "X:compound (〈|《|【|＜|［) Y:compound (〉|》|】|＞|］)", level: compound-word, head: X, en: "X (Y:name)", de: "X (Y:name)"}

  # Items
  - {source: "X:noun:!number:!dated:!@number ： Y:any", level: expression, en: "X:bare: Y", de: "X:bare: Y"}
  - {source: "<start-*> （ X:any ）", level: expression, en: (X), de: (X)}
  - {source: "X:noun:!adverbial は Y:adverbial <> Z:noun:counted <*-end>", level: expression, cost: 0.3, en: "X *be Z:nom Y", de: "X *sein Z:nom Y"}
  - {source: "X:noun:!adverbial は Y:noun:@time に Z:noun:counted <*-end>", level: expression, cost: 0.3, en: "X *be Z:nom in Y", de: "X *sein Z:nom in Y"}
  - {source: "X:noun:!adverbial は Y:noun:@time から Z:noun:counted <*-end>", level: expression, cost: 0.3, en: "X *be Z:nom from Y", de: "X *sein Z:nom ab Y"}
  - {source: "X:noun:!adverbial:!@person は Y:adverbial:!noun <*-end>", level: expression, cost: 0.6, en: "X *be Y", de: "X *sein Y"}
  - {source: "X:noun:!adverbial (は|って) Y:noun <*-end>", level: expression, cost: 0.3, en: "X *be Y:nom", de: "X *sein Y:nom"}

  # Things that a desk offers side by side.
  - {source: "X:@meal/@room/@lodging/@bath/@bedding/@service:!name 、 Y:@meal/@room/@lodging/@bath/@bedding/@service:!name", level: noun-phrase, marks: [listed, mixed], cost: -0.6,
     en: X and Y, de: X und Y}
  - {source: "X:@thing/@facility/@interior/@service/@plan (や|と|・) Y:@thing/@facility/@interior/@service/@plan (など|等) の Z:!pronoun", level: noun-phrase, head: Z, cost: -0.2,
     en: "Z such as X:indef and Y:indef +plural", de: "Z wie X:indef und Y:indef +plural"}
  - {source: "X:@thing/@place/@service/@plan:!pronoun とか <*-particle>", level: noun-phrase, cost: 0.05, en: X or the like, de: zum Beispiel X}
  - {source: "X:@room/@lodging/@plan/@meal/@bedding/@vehicle か 、 Y:@room/@lodging/@plan/@meal/@bedding/@vehicle", level: noun-phrase, marks: [listed, mixed], cost: -0.55, en: X or Y, de: X oder Y}
  - {source: "X:@thing/@place/@plan/@time/@quantity/@money/@activity:!pronoun (では|じゃ) なく (て)? Y:@thing/@place/@plan/@time/@quantity/@money/@activity:!pronoun", level: noun-phrase, marks: [mixed], cost: 0.1, en: ["Y instead of X:indef", {target: 'Y ^"," not X', when: ["X:counted/@time/name"]}], de: ["Y statt X:indef", {target: 'Y "und nicht" X', when: ["X:counted/@time/name"]}]}
  - {source: "和 (、|・|と|か) 洋", level: noun-phrase, head: 和室, marks: [listed], cost: -0.6, en: Japanese or Western style +bare, de: japanisch oder westlich +bare +name}
  - {source: "和 (、|・) 洋 (、|・) 離れ", level: noun-phrase, head: 和室, marks: [listed], cost: -0.9,
     en: "Japanese-style, Western-style and detached rooms +bare +plural", de: "japanische, westliche und separat gelegene Zimmer +bare +name +plural"}
  - {source: "X （ Y:any:!sentence ）", level: noun-phrase, head: X, en: "X (Y:bare)", de: "X (Y:nom:bare)"}
  - {source: "X （ Y:sentence ）", level: noun-phrase, head: X, cost: 0.05, en: 'X "("^ Y:main ^")"', de: 'X "("^ Y:main ^")"'}
  - {source: "(洋室 和室|和室 洋室|和洋)", level: noun-phrase, head: 和室, marks: [listed], cost: -0.5, en: Japanese or Western style +bare, de: japanisch oder westlich +bare +name}
  - {source: "(息子 娘|娘 息子)", level: noun-phrase, head: 息子, marks: [listed], cost: -0.5, en: my son and daughter +bare +plural, de: Sohn und Tochter +bare +name +plural}
  - {source: "X:@vehicle 、 Y:@vehicle", level: noun-phrase, marks: [listed, mixed], cost: -0.6, en: X and Y, de: X und Y}
  - {source: "X:detail:listed 、 Y:word:@spot/@district/@time", level: noun-phrase, marks: [listed, detail], cost: -0.7, en: X and Y, de: X und Y}
  - {source: "X:word:@spot/@district:!pronoun 、 Y:detail", level: noun-phrase, marks: [listed], cost: -0.6, en: X and Y, de: X und Y}
  - {source: "X:@kin/@companion 、 Y:pronoun/listed:@personal-pronoun/@kin/@companion", level: noun-phrase, marks: [listed], cost: -0.45, en: X and Y, de: X und Y}
  - {source: "X:pronoun:@personal-pronoun 、 Y:@kin/@companion:listed", level: noun-phrase, marks: [listed], cost: -0.45, en: X and Y, de: X und Y}
  - {source: "X:counted （ (うち|内) Y:noun ）", level: noun-phrase, head: X, cost: -0.5, en: X (including Y), de: "X (davon Y:nom)"}
  - {source: "X:!compound:@lodging/@plan/@room/@spot か Y:!compound:@lodging/@plan/@room/@spot", level: noun-phrase, marks: [listed, mixed], cost: -0.35, en: X or Y, de: X oder Y}
  - {source: "(例えば|たとえば) X:noun:!pronoun (など|等|とか)", level: noun-phrase, cost: -0.4, en: X or the like, de: zum Beispiel X}
  - {source: "X:!compound:@lodging や Y:!compound:@lodging", level: noun-phrase, marks: [listed, mixed], cost: -0.15, en: X and Y, de: X und Y}
  - {source: "X:!compound:@food/@service/@bath/@area や Y:!compound:@food/@service/@bath/@area", level: noun-phrase, marks: [listed, mixed], cost: -0.05, en: X and Y, de: X und Y}
  - {source: "X:noun:!pronoun:!@time (など|等) (は|も)? Y:clause:negative:@exist/@possess", level: simple-sentence, slot: は, marks: [topic], cost: -0.2, en: "as for X, Y", de: bei X Y}
  - source: "X:noun:@time:!@duration (は|だけ|のみ) Y:noun:@place:!pronoun (で)? 、 Z:sentence:topic:verb:!copula"
    level: compound-sentence
    cost: -0.7
    marks: [joined]
    en: ["on X in Y:def, and Z +lead", {target: "in X in Y:def, and Z +lead", when: ["X:@time-of-day/@relative-time"]}, {target: "X in Y:def, and Z +lead", when: ["X:adverbial", "X:@time"]}]
    de: ["an X in Y:def, und Z +lead", {target: "in X in Y:def, und Z +lead", examples: [[=一泊目, "*", "*"], [=前半, "*", "*"]]}, {target: "X in Y:def, und Z +lead", when: ["X:adverbial"]}]
  - {source: "X:noun:@time-of-day/@weekday/@date (は|だけ|のみ) Y:adverbial:span/criterion (で)? 、 Z:sentence:topic", level: compound-sentence, cost: -1.2, marks: [joined], en: ["on X Y, and Z +lead", {target: "in X Y, and Z +lead", when: ["X:@time-of-day"]}], de: ["an X Y, und Z +lead", {target: "in X Y, und Z +lead", examples: [[=一泊目, "*", "*"]]}]}
  - {source: "(行き|往路) は X:noun:@vehicle で 、 Y:sentence", level: compound-sentence, cost: -0.7, marks: [joined], en: "the outward trip is by X:bare, and Y +lead", de: "hin geht es mit X:def, und Y +lead"}
  - {source: "X:@activity/@meal/verbal (の)? 前 (や|と|、|・) Y:@activity/@meal/verbal (の)? (後|あと) (に)?", level: adverbial, marks: [postpositional], cost: -0.8, en: "before X:def and after Y:def", de: "vor X:def und nach Y:def +time"}
  - {source: "X:!pronoun:!wh か (何 か|なに か|なん か)", level: noun-phrase, cost: -0.3, en: "X:indef or something", de: "X:indef oder so"}
  - {source: "X:pronoun:@personal-pronoun 、 Y:@kin/@companion <*-particle>", level: noun-phrase, marks: [listed], cost: 0.1, en: X and Y, de: X und Y}

  # Three particulars in a row.
  - {source: "X:compound:!@person:!@time:!counted:!pronoun と Y:compound:!@time:!counted:!pronoun 、 Z:noun:!@time:!counted:!adverbial:!pronoun:!nominalised:!wh:!@quantity (<*-particle>|<*-auxiliary>)", level: noun-phrase, marks: [listed], cost: -0.5, en: X and Y and Z, de: X und Y und Z}
  - {source: "X:@clock-time と Y:@clock-time <*-particle>", level: noun-phrase, cost: -0.4, marks: [listed], en: X and Y, de: X und Y}
  - {source: "X:noun:!wh:!nominalised か Y:noun:!wh:!nominalised か (は|が|を|も)? Z:predicate:verb:@know/@decide/@ask/@seek/@say/@think", level: verb-phrase, cost: -0.3, en: 'Z "whether it is" X:indef or Y:indef +tail', de: 'Z ^"," "ob es" X:nom:indef oder Y:nom:indef ist +tail'}
  - {source: "X:noun:@person/@thing:!wh:!pronoun:!nominalised か (どう か)? (を)? Y:predicate:verb:@ask/@seek/@perceive:attempt/wish/@seek", level: verb-phrase, cost: 0.1, en: 'Y "whether it is" X +tail', de: 'Y ^"," "ob es" X:nom ist +tail'}
  - {source: "X:@personal-pronoun で (は)? なく (て)? Y:noun:@person", level: noun-phrase, cost: -0.3, marks: [mixed], en: "Y rather than X", de: "Y anstelle von X"}
  # A comma after や closes the first member, so no の joins the two.
  - {source: "X:!nominalised:!word/!@area や 、 Y:!compound:!nominalised", level: noun-phrase, cost: -0.35, marks: [listed, mixed], en: [X and Y, {target: X or Y, when: [question]}], de: [X und Y, {target: X oder Y, when: [question]}]}
  - {source: "X:noun:!adverbial:!pronoun 、 Y:noun:!adverbial:!pronoun 、 Z:noun:!adverbial:!pronoun の (順|順番) (だ|に なる)", level: verb-phrase, head: ある, cost: -0.8, en: '<the order> *be X:bare ^"," Y:bare ^"," Z:bare', de: '<die Reihenfolge +definite> *sein X:nom:bare ^"," Y:nom:bare ^"," Z:nom:bare'}
  - {source: "X:compound:@artifact/@food/@document:!pronoun:!counted 、 Y:compound:@artifact/@food/@document:!pronoun:!counted 、 Z:noun:@artifact/@food/@document:!pronoun:!nominalised:!@meal:!@dish <*-particle>", level: noun-phrase, marks: [listed], cost: -0.9, en: X and Y and Z, de: X und Y und Z}
tests:
  - {ja: 彼は友達と駅に行った。, en: He went to the station with his friend., de: Er ist mit seinem Freund zum Bahnhof gefahren.}
  - {ja: 私はビールかワインを飲んだ。, en: I drank beer or wine., de: Ich habe Bier oder Wein getrunken.}
  - {ja: 料金：8000円, en: "Charge: 8,000 yen.", de: "Preis: 8.000 Yen."}
  - {ja: タオルや歯ブラシは要りますか。, speaker: clerk, en: "Do you need towels or toothbrushes?", de: "Brauchen Sie Handtücher oder Zahnbürsten?"}
  - {ja: "タオル、歯ブラシ、石けんがないんですが。", speaker: customer, en: "There isn't a towel, a toothbrush or soap.", de: "Es gibt kein Handtuch, keine Zahnbürste und keine Seife."}
