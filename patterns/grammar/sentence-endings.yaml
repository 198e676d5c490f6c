version: 1
# Questions, のだ and the sentence-final particles.
patterns:
  # Questions
  - {source: "X:plain/root ((だろう)? (か|かい|かね|かよ|だい)|(の)? か (どう か|否 か|し ない か))", level: verb-phrase, marks: [question], en: X +question, de: X +question}
  - {source: "X:plain の ((だ|だろう)? (か|かい|かね)|(だ)? だい)", level: verb-phrase, marks: [question, explanatory], en: X +question, de: X +question}
  - {source: "X:noun ((か|かい|かね|かよ|だい) <*-end>|だろう (か|かね))", level: verb-phrase, marks: [question], en: "が *be X:nom +question", de: "が *sein X:nom +question"}
  - {source: "X:noun:!wh:!nominalised (かあ|かぁ|かー) <*-end>", cost: -0.3, marks: [tagged], en: "X, huh", de: "X:nom also"}
  - {source: "X:adverbial:!noun だろう か", level: verb-phrase, cost: 0.2, marks: [question], en: が *be X +question, de: が *sein X +question}
  - {source: "X:plain/root (の)? (かな|かなあ|かなぁ|かしら) (ー)?", level: verb-phrase, marks: [question, tagged, first-person], en: ["I *wonder X:whether", {target: "I *wonder X:whether:future", when: ["X:verb:!past:!progressive:!stative:!ability:!obligation:!advice:!wish:!permission:!copula:!explanatory:!experience:!intention:!conjecture:!negative:!@existence:!@quality:!@think"]}], de: wohl X +question +mid}
  - {source: "X:noun (かな|かなあ|かなぁ|かしら) (ー)? <*-end>", level: verb-phrase, marks: [question], en: "が *be X:nom +question", de: "が wohl *sein X:nom +question"}
  - {source: "X:plain/root (の だ)? (っけ|た っけ) (か|な)?", level: verb-phrase, marks: [question], en: [X +question, {target: X again +question, when: [wh]}], de: [X +question, {target: noch mal X +question +mid, when: [wh]}]}
  - {source: "X:noun (だっけ|だ っけ) (か|な)?", level: verb-phrase, cost: -0.9, marks: [question], en: ["が *be X:nom +question", {target: "が *be X:nom again +question", when: [wh]}], de: ["が *sein X:nom +question", {target: "が noch mal *sein X:nom +question", when: [wh]}]}

  # のだ
  - {source: "X:plain の (だ|っす|だ (が|けど) (も)? (ね|さ|な)? <*-end>)", level: verb-phrase, marks: [explanatory], en: X, de: X}
  - {source: "X:plain の (よ|ね|よね|さ)? <*-end>", level: verb-phrase, cost: -0.25, marks: [explanatory], en: X, de: X}
  - {source: "X:plain ((の だ)? (もん (ね|な)?|もの (ね|な))|の だ もの) <*-end>", level: verb-phrase, cost: -0.3, marks: [explanatory], en: X, de: X}
  - {source: "X:plain:negative/progressive/explanatory/copula:!polite (の だ)? もの <*-end>", level: verb-phrase, cost: -0.8, marks: [explanatory], en: [{target: X, when: &excuse [informal, "!question"]}], de: [{target: X, when: *excuse}]}
  - {source: "X:root だ もの <*-end>", level: verb-phrase, cost: -0.3, marks: [explanatory], en: X, de: X}
  - {source: "X:plain:past:!polite だけ (じゃ ない|でしょ|だろ) <*-end>", level: verb-phrase, cost: -0.2, marks: [tagged], en: [{target: just X +mid, when: &belittled [informal, "!question"]}], de: [{target: doch nur X +mid, when: *belittled}]}
  - {source: "X:irrealis:verb:transitive/@go/@leave/@arrive:!progressive:!ability:!stative:!passive:!inanimate:!@know:!@existence ない から (ね|な) <*-end>", level: verb-phrase, cost: 0.75, marks: [negative], en: [{target: X +future +negative, when: ["X:@trade/@give/@go/@leave/@say/@work"]}], de: [{target: X +negative, when: ["X:@trade/@give/@go/@leave/@say/@work"]}]}
  - {source: "X:plain:!polite:!question (くらい|ぐらい) (で (ね|さ)?|よ)? <*-end>", level: verb-phrase, cost: 0.1, en: even X +mid, de: sogar X +mid}
  - {source: "X:plain:!polite:!question とか (で)? <*-end>", level: verb-phrase, cost: 0.2, en: X or something, de: "X, oder so"}
  - {source: "X:stem:verb たり は <*-end>", level: verb-phrase, cost: 0.1, marks: [question], en: [{target: X at all +question, when: [question]}], de: [{target: vielleicht X +mid +question, when: [question]}]}
  - {source: "X:clause:stem て も です か <*-end>", marks: [question], cost: -0.2, en: "even if X:sub +question", de: "auch wenn X:sub +question"}
  - {source: "X:clause:plain:verb:!polite よう に です (か|ね) <*-end>", marks: [tagged], cost: -0.2, en: [so that X:sub, {target: "so that X:sub +question", when: [question]}], de: ["damit X:sub", {target: "damit X:sub +question", when: [question]}]}
  - {source: "X:clause:plain:verb:!polite:!past まで だ (よ|ね)? <*-end>", cost: -0.1, en: "until X:sub", de: "bis X:sub"}
  - {source: "X:plain:!polite:!question から こそ (だ (よ|ね)?|よ) <*-end>", level: verb-phrase, marks: [because], en: "that *be precisely because X", de: "das *liegen gerade daran X:that"}
  - {source: "X:conditional/stem:verb (ば|たら) (なあ|なぁ) <*-end>", level: verb-phrase, marks: [wish, first-person], en: "I *wish X:sub:past", de: "es *wären schön, wenn X:subjunctive"}
  - {source: "X:stem:verb やがる", level: verb-phrase, en: X, de: X}
  - source: "(なんて|何て|なんと|何と) X:clause:adjective/adjectival:plain (の だろう|の だ|の|こと|こと だろう) <*-end>"
    level: expression
    en: [{target: "how X:adj", when: ["X:!filled-が:!filled-は"]}]
    de: [{target: "wie X:adj", when: ["X:!filled-が:!filled-は"]}]
  - {source: "(なんて|何て|なんと|何と|なんという|何という) X:noun (だ|だろう|な の だろう|な の だ|な の)? <*-end>", level: expression, en: "what X:indef", de: "was für X:nom:indef"}

  # A conjunction with no clause after it
  - {source: "X:plain ((が|けど) (も)?|し|(もの だ|もん だ)? (から|ので)|の で|(もの|もん) (で|でして)|もので|もんで) (ね|さ|な|よ)? <*-end>", level: verb-phrase, en: X, de: X}
  - {source: "X:plain (のに|の に) (ね|な|なあ|です か)? <*-end>", level: verb-phrase, marks: [tagged], en: [but X +lead, {target: "even though X:main +lead", when: [question]}], de: [dabei X, {target: "dabei X", when: [question]}]}
  - {source: "X:plain:permission:negative のに <*-end>", level: verb-phrase, subject: hearer, cost: -0.1, en: really X +mid, de: doch X +mid}
  - {source: "X:stem:verb て くれ て も いい (のに|じゃ ない (か)?|でしょ|だろ) <*-end>", level: verb-phrase, cost: -0.4, en: '_ *could "at least" X:inf +statement', de: "_ *könnten ruhig X:inf +statement"}
  - source: "X:stem て (ね|さ|な)? <*-end>"
    level: verb-phrase
    cost: 0.36
    marks: [trailing]
    en: [X, {target: X +past, when: &happened ["X:verb:!planning:!progressive:!negative:!stative:!ability:!wish:!obligation:!intention:!conjecture:!occasional:!experience:!@existence:!@quality:!@know:!@feel/completive:!@think:!@seek/!polite:!@arrange/!polite"]}]
    de: [X, {target: X +past, when: *happened}]
  # A change, a favour or what somebody else did is told, never asked for.
  - {source: "X:stem:change:!negative:!progressive:!wish:!ability て (ね|さ)? <*-end>", level: verb-phrase, cost: 0.2, marks: [trailing, past], en: X +past, de: X +past}
  - {source: "X:stem:verb て (くれ|くださっ|くれ まし|ください まし) て (ね|さ)? <*-end>", level: verb-phrase, cost: 0.2, marks: [trailing, favour, past], en: X +past, de: X +past}
  - source: "X:noun:!@personal-pronoun:!@personal-name:!name:!wh:!nominalised が Y:clause:stem:verb:!transitive:!filled-が:!topic:!complex:!progressive:!negative:!stative:!ability:!wish:!obligation:!conjecture:!copula:@motion/@change て (ね|さ)? <*-end>"
    level: simple-sentence
    slot: が
    cost: -0.1
    marks: [trailing, past]
    en: "as for X, Y +past"
    de: Y bei X +past
  - {source: "X:root で (ね|さ)? <*-end>", level: verb-phrase, cost: 0.1, marks: [trailing], en: [X, {target: "I *would like it X:adj", examples: &ordered [[=少なめ], [=多め], [=別々], [=早め], [=大きめ], [=小さめ], [=薄め], [=濃いめ], [=短め], [=控えめ], [=強め], [=弱め]]}], de: [X, {target: "ich *hätten es gern X:adj", examples: *ordered}]}
  - {source: "X:noun:!nominalised (で (ね|さ|な)|でして (ね|さ)?|<*-auxiliary> で) <*-end>", level: verb-phrase, cost: 0.4, marks: [explanatory], en: "が *be X:nom", de: "が *sein X:nom"}
  - {source: "X:noun:@trouble/@illness/@condition/@weather/@happening/@road:!nominalised で (ね|さ)? <*-end>", level: verb-phrase, cost: -0.1, marks: [explanatory], en: ["it *be X:nom", {target: "が *have X:indef", when: ["X:@illness"]}], de: ["es *sein X:nom", {target: "が *haben X:acc:indef", when: ["X:@illness"]}]}
  - {source: "X:plain:past/negative まま で (ね|さ)? <*-end>", level: verb-phrase, cost: -0.1, en: X, de: X}
  - {source: "X:stem:copula た (よね|ね|よな) <*-end>", level: verb-phrase, cost: 0.2, marks: [tagged], en: [{target: "X, right?", when: ["X:@quantity/@time/@money/@identifier/@personal-name/@storey"]}], de: [{target: "X, oder?", when: ["X:@quantity/@time/@money/@identifier/@personal-name/@storey"]}]}
  - {source: "X:noun:!wh:!nominalised では ない (だろう)? (か|かな) <*-end>", level: verb-phrase, marks: [question], en: ["が *be X:nom +negative +question", {target: "が *be perhaps X:nom +question", when: [clerk]}], de: "が vielleicht *sein X:nom +question"}
  # A desk asks in the negative out of politeness. Among others it expects a yes.
  - source: "X:irrealis:@exist/progressive:!stative/@exist:!reporting ない (だ)? た (だろう)? (か)? <*-end>"
    level: verb-phrase
    marks: [question, past]
    en: &softened [{target: X +past +question, when: [question, "!wh", "X:@exist"]}, {target: X +past +question, when: [question, "!wh", clerk]}, {target: X +past +question, when: [question, "!wh", customer]}]
    de: *softened
  - {source: "X:stem:reporting て いる ない (だ)? た (の|っけ|か)? <*-end>", level: verb-phrase, cost: 0.1, marks: [question, past, negative], en: &said [{target: X +past +negative +question, when: [question]}], de: *said}
  - {source: "まだ X:clause:irrealis:verb:@arrive/@begin-end/@decide/@receive/@become:!progressive:!ability ない (の)? (だ)? (だろう)? か <*-end>", level: verb-phrase, head: X, cost: -0.3, marks: [question, negative], en: X yet +perfect +negative +question, de: noch X +negative +question +mid}
  - {source: "X:irrealis:@exist/ability/progressive:!stative/@exist/ability ない (です か)? <*-end>", level: verb-phrase, cost: 0.06, marks: [question], en: &mild [{target: X +question, when: [question, "!wh", "X:@exist"]}, {target: X +question, when: [question, "!wh", clerk]}, {target: X +question, when: [question, "!wh", customer]}], de: *mild}
  - {source: "X:plain:verb:!polite:!past よう に (ね|な|ね え) <*-end>", level: verb-phrase, subject: hearer, marks: [request], en: X +imperative, de: X +imperative}
  - {source: "X:stem て (です|だ) (か|かね|かな|ね) <*-end>", level: verb-phrase, cost: 0.6, en: X, de: X}

  # Final particles
  - {source: "X:plain/root/request (よ|わ|ぞ|ぜ|わよ|わね|わよね|よね|よな|よねえ|よー|よお|ね|ねえ|ねぇ|ねー|(さ|や) <*-end>|(な|なあ|なぁ|なー) (<*-end>|<*-particle>))", level: verb-phrase, en: X, de: X}
  - {source: "X:noun (よ|さ|ね|よね) <*-end>", level: verb-phrase, cost: 0.17, en: "が *be X:nom", de: "が *sein X:nom"}

  # Asking for confirmation
  - source: "X:plain/root:!request:!question:!offer (ね|よね|よな) <*-end>"
    level: verb-phrase
    marks: [tagged]
    en: [{target: "X, right?", when: [question, "!wh"]}]
    de: [{target: "X, oder?", when: [question, "!wh"]}]
  - {source: "X:plain/root:!request:!question:!offer:!adjective:!adjectival:!conjecture:!wish:!first-person:!intention:!@think/!progressive (よね|よな|わ よ ね) <*-end>", level: verb-phrase, cost: -0.02, marks: [tagged], en: "X, right?", de: "X, oder?"}
  - source: "X:plain:copula/respectful:!conjecture:!question:!wh ね <*-end>"
    level: verb-phrase
    marks: [tagged]
    en:
      - {target: "X, correct?", when: [clerk, "!after-wh"]}
      - {target: "X, right?", when: ["!after-wh"], examples: [[quantity], [date], [clock-time], [sum], [identifier], [personal-name]]}
    de:
      - {target: "X, richtig?", when: [clerk, "!after-wh"]}
      - {target: "X, richtig?", when: ["!after-wh"], examples: [[quantity], [date], [clock-time], [sum], [identifier], [personal-name]]}
  - source: "X:plain/root (の)? だろう (ね)? <*-end>"
    level: verb-phrase
    cost: -0.05
    marks: [tagged]
    en: [{target: "X, right?", when: [question, "!wh"]}]
    de: [{target: "X, oder?", when: [question, "!wh"]}]
  - {source: "X:plain/root (の)? (でしょ|だろ) <*-end>", level: verb-phrase, cost: -0.15, marks: [tagged], en: [{target: "X, right?", when: ["!wh"]}], de: [{target: "X, oder?", when: ["!wh"]}]}
  # With another sentence straight after it, だろう recalls what both know.
  - {source: "X:plain:@exist/past/ability/progressive/obligation:!explanatory だろう 、 <*-end>", level: verb-phrase, cost: -0.05, marks: [tagged], en: [{target: "X, right?", when: ["!wh"]}], de: [{target: "doch X, oder? +mid", when: ["!wh"]}]}
  # Said and not asked, じゃない praises or reminds. じゃん must be the particle: じゃありません also spells it.
  - source: "X:plain/root:!question ((の)? じゃん <particle-end>|では ない (の)? <*-end>)"
    level: verb-phrase
    cost: -0.1
    marks: [tagged]
    en:
      - {target: "X, you know", when: &pointed-out ["!question", "X:plain:!explanatory"]}
      - {target: X, when: &praised ["!question", "X:plain:adjective:!explanatory", "X:!negative"]}
    de:
      - {target: doch X +mid, when: *pointed-out}
      - {target: X, when: *praised}
  - {source: "X:plain/root (の)? じゃん <particle-end>", level: verb-phrase, cost: -0.05, marks: [tagged], en: [X, {target: "X, right?", when: [question]}], de: [doch X +mid, {target: "X, oder?", when: [question]}]}
  - {source: "X:noun:!wh:!nominalised じゃん <particle-end>", level: verb-phrase, cost: -0.2, marks: [tagged], en: "が *be X:nom", de: "が *sein doch X:nom"}
  - {source: "X:stem た (ばかり|ばっかり|ところ) (では ない (か|の)?|でしょ|だろう) <*-end>", level: verb-phrase, cost: -0.3, marks: [past, immediate, tagged], en: "only just X +past +mid +statement", de: "doch gerade erst X +past +mid +statement"}
  - {source: "X:stem/root そう では ない (か|の)? <*-end>", level: verb-phrase, cost: -0.2, marks: [conjecture, question], en: [{target: "it *look like X:sub:future +negative +question", when: [question, "X:verb"]}], de: [{target: "es *aus|sehen so X:that +negative +question", when: [question, "X:verb"]}]}
  - {source: "X:noun:praised じゃ ない (の)? <*-end>", level: verb-phrase, cost: -1.0, marks: [tagged], en: [{target: "が *be X:nom:indef", when: &remarked [informal, "!question"]}], de: [{target: "が *sein doch X:nom:indef", when: *remarked}]}
  # The costs of these cancel only before that じゃない.
  - {source: "(いい|素敵 な|すてき な) X:noun:!wh:!pronoun:!counted:!nominalised", level: noun-phrase, cost: 0.9, marks: [praised], en: nice~ X, de: schön~ X}
  - {source: "(優しい|やさしい|親切 な) X:noun:@being:!pronoun", level: noun-phrase, cost: 0.9, marks: [praised], en: kind~ X, de: lieb~ X}
  - {source: "(立派 な|すごい|素晴らしい|大した) X:noun:!wh:!pronoun:!counted:!nominalised", level: noun-phrase, cost: 0.9, marks: [praised], en: great~ X, de: toll~ X}
  - {source: "X:noun だらけ じゃ ない (の|か)? <*-end>", level: verb-phrase, cost: -0.9, marks: [tagged], en: [{target: "が *be covered in X:plural:bare +statement", when: [informal]}], de: [{target: "が *sein ja voll mit X:plural:bare +statement", when: [informal]}]}
  - {source: "X:root:adjectival では ない (だろう)? か <*-end>", level: verb-phrase, cost: -0.1, marks: [question, negative], en: X +negative +question, de: X +negative +question}
  - {source: "X:stem:adjective:!negative:!wish ない (です)? か <*-end>", level: verb-phrase, cost: 0.3, marks: [question, negative], en: X +negative +question, de: X +negative +question}
  - {source: "X:noun:!wh:!nominalised (でしょ|だろ) <*-end>", level: verb-phrase, cost: -0.15, marks: [tagged], en: "が *be X:nom, right?", de: "が *sein X:nom, oder?"}
  - {source: "X:noun:!wh だろう <*-end>", level: verb-phrase, marks: [tagged], en: [{target: "が *be X:nom, right?", when: [question]}], de: [{target: "が *sein X:nom, oder?", when: [question]}]}
  - source: "X:plain:!explanatory では ない (か|の)? <*-end>"
    level: verb-phrase
    marks: [tagged]
    en: ["X, right?", {target: "X, you know +statement", when: &reproach [customer, "X:verb:completive/negative"]}]
    de: ["doch X, oder? +mid", {target: ja X +mid +statement, when: *reproach}]
  - {source: "もう X:noun:@clock-time では ない か <*-end>", level: verb-phrase, cost: -0.5, en: "it *be already X:nom +statement", de: "es *sein ja schon X:nom +statement"}
  - source: "X:plain の では ない (の (だ)?)? (か|かな|かしら|だろう か)? <*-end>"
    level: verb-phrase
    marks: [conjecture, tagged]
    en:
      - {target: "X, don't you think?", when: [question]}
      - {target: maybe X, when: [question, "X:negative:!obligation:!advice:!permission"]}
      - {target: X +negative +question, when: [question, "X:obligation/wish/intention/progressive/past/ability/adjective/adjectival/copula/@exist/@necessity/advice:!experience:!immediate:!no-choice:!permission:!negative:!first-person:!conjecture:!@value/advice"]}
    de:
      - {target: "X, oder?", when: [question]}
      - {target: "doch X, oder? +mid", when: [question, "X:verb:!negative"]}
      - {target: X +negative +question, when: [question, "X:adjective/adjectival:!negative:!wish:!@value:!advice", "X:!conjecture"]}
  - {source: "X:plain:@value/@possibility/advice/no-choice/permission:!past の では ない (の)? <*-end>", level: verb-phrase, cost: -0.1, marks: [conjecture, tagged, first-person], en: [{target: "I *think X:sub", when: &opined [informal, "!question"]}], de: [{target: wohl X +mid, when: *opined}]}
  - {source: "X:plain の では <*-end>", level: verb-phrase, marks: [conjecture, tagged], en: "X, don't you think?", de: "X, oder?"}
  # What happened to the speaker is told, and needs no confirming.
  - {source: "X:plain:completive/progressive/negative/@break/@feel/@know/@perceive:past の だ (よね|よな) <*-end>", level: verb-phrase, cost: -0.2, marks: [explanatory], en: [{target: X, when: [customer, "!question"]}], de: [{target: X, when: [customer, "!question"]}]}
  - {source: "(言う|おっしゃる) (て いる)? た では ない か <*-end>", level: verb-phrase, head: 言う, subject: hearer, cost: -0.3, marks: [past], en: [{target: "but が *say と +past +statement", when: [customer]}], de: [{target: "が *sagen doch と +past +statement", when: [customer]}]}
  - {source: "X:noun:!wh:!nominalised では (ござい|あり) ませ ん でし た (だろう)? か", level: verb-phrase, cost: -0.4, marks: [question, past, negative], en: "が *be X:nom +past +negative +question", de: "が *sein X:nom +past +negative +question"}
  - {source: "X:volitional:verb う と し て (ね)? <*-end>", level: verb-phrase, cost: -0.2, marks: [trailing, past], en: "_ *try X:to +progressive +past", de: "_ *wollen X:inf +past"}
  - {source: "(気づい|気付い|気 が つい|気 が 付い) て (ね)? <*-end>", level: verb-phrase, head: 気づく, subject: speaker, cost: -0.3, marks: [trailing, past], en: が *notice it +past, de: が *merken es +past}
  - {source: "X:plain:negative:@perceive/@know/@possess:!favour の だ (よね|よな) <*-end>", level: verb-phrase, cost: -0.2, marks: [explanatory], en: [{target: X, when: [customer, "!question"]}], de: [{target: X, when: [customer, "!question"]}]}
  - {source: "(もらおう|もらい ましょう|いただこう|いただき ましょう) (か|かな|かしら) <*-end>", level: verb-phrase, head: もらう, subject: speaker, cost: -0.4, marks: [intention], en: [{target: "I *will have を:indef +statement", when: [customer, "!wh"]}], de: [{target: "ich *nehmen を:indef +statement", when: [customer, "!wh"]}]}
  # With a question mark, かな is put to the hearer.
  - {source: "X:plain/root:!question (の)? (かな|かしら) <*-end>", level: verb-phrase, cost: 0.05, marks: [question, tagged], en: [{target: X +question, when: &put [question, "!clerk", "!customer", "X:ability/permission/advice/obligation/@value/@know/@exist", "X:!negative:!past"]}], de: [{target: X +question, when: *put}]}
  # After a figure it makes an estimate.
  - {source: "X:noun:counted/number/@quantity/@sum/@duration/@clock-time/@date/@month/@weekday:!wh (かな|かなあ|かなぁ|だろう か ね) <*-end>", level: verb-phrase, cost: -0.1, marks: [conjecture, tagged], en: [{target: "が *be X:nom, I think", when: ["!wh"]}], de: [{target: "が *sein wohl X:nom", when: ["!wh"]}]}
  - {source: "X:plain/root:verb:!question:!request (の)? だろう (ね|ねえ|な|なあ) <*-end>", level: verb-phrase, cost: -0.1, marks: [question, tagged, first-person], en: [{target: "I *wonder X:whether +statement", when: [wh]}], de: [{target: wohl X +question +mid, when: [wh]}]}
  - {source: "X:plain:!question:!request:!advice の だろ (う)? <*-end>", level: verb-phrase, cost: -0.1, marks: [question, tagged, first-person], en: [{target: "I *wonder X:whether +statement", when: [wh, informal, "!question", "!exclamation"]}], de: [{target: wohl X +question +mid, when: [wh, informal, "!question", "!exclamation"]}]}
  - {source: "必要 で (ね|さ|し て)? <*-end>", level: verb-phrase, head: 必要, cost: -0.4, marks: [trailing], en: は *need が, de: は *brauchen が}
  # A drawn-out な exclaims, and forbids nothing.
  - {source: "X:plain:verb (なあ|なぁ|なー|な あ|な ぁ|な ー) <*-end>", level: verb-phrase, cost: -0.2, en: X, de: X}
  - {source: "X:clause:complex:plain:ability:!question (の)? (かな|かなあ|かしら) <*-end>", level: verb-phrase, head: X, cost: -0.1, marks: [question, tagged, first-person], en: "I *wonder X:whether", de: X wohl +question +mid}
  - {source: "X:sentence:!opened:!joined:complex:plain:!filled-が (のに|の に) (ね|な|なあ)? <*-end>", level: opening-expression, cost: -0.1, marks: [tagged], en: [{target: but X +lead, when: ["!question"]}], de: [{target: dabei X, when: ["!question"]}]}
  - {source: "もう X:noun:@clock-time:!wh で (ね|さ|し て)? <*-end>", level: verb-phrase, cost: -0.3, marks: [trailing], en: "it *be already X:nom", de: "es *sein schon X:nom"}
  # A guest who has understood says it back to be sure.
  - {source: "X:plain:verb/permission/copula:!past:!polite:!@feel:!conjecture:!wish:!@value/permission の だ ね <*-end>", level: verb-phrase, cost: -0.2, marks: [explanatory, tagged], en: [{target: "X, right?", when: [customer, "!wh", "!question", "!exclamation"]}], de: [{target: "X, richtig?", when: [customer, "!wh", "!question", "!exclamation"]}]}
  # A clerk's negative question is only politer than a positive one.
  - {source: "X:stem:adjective:!negative:!wish:!@value (は)? ない (だろう)? か <*-end>", level: verb-phrase, cost: 0.1, marks: [question], en: [{target: X +question, when: [clerk, "!wh"]}], de: [{target: X +question, when: [clerk, "!wh"]}]}
  - {source: "X:stem:verb:transitive/completable:!@arrive:!stative:!@existence:!@use:!@wear:!@feel:!@do て (は)? (いる|いらっしゃる) ない (だろう)? か <*-end>", level: verb-phrase, cost: -0.1, marks: [question, negative, explanatory], en: [{target: X +perfect +question, when: [clerk, "!wh"]}], de: [{target: X +past +question, when: [clerk, "!wh"]}]}
  - {source: "X:irrealis:progressive:!transitive:!completable ない (だろう)? か <*-end>", level: verb-phrase, cost: -0.1, marks: [question, explanatory], en: [{target: X +question, when: [clerk, "!wh"]}], de: [{target: X +question, when: [clerk, "!wh"]}]}
  - {source: "まだ X:clause:stem:verb:!stative:!@existence て (は)? (いる|いらっしゃる) ない (だろう)? か <*-end>", level: verb-phrase, head: X, cost: -0.5, marks: [question, negative, explanatory], en: [{target: X yet +perfect +negative +question, when: ["!wh"]}], de: [{target: noch X +past +mid +negative +question, when: ["!wh"]}]}
  - {source: "X:stem:adjective:!negative:!wish (は)? (ある)? ない (でし)? た (だろう)? か <*-end>", level: verb-phrase, cost: -0.6, marks: [question, past], en: [{target: X +past +question, when: [clerk, "!wh"]}, X +past +negative +question], de: [{target: X +past +question, when: [clerk, "!wh"]}, X +past +negative +question]}
tests:
  - {ja: 彼は来なかったんですか。, en: "Didn't he come?", de: "Ist er nicht gekommen?"}
  - {ja: 彼は何をしているんだろう。, en: "What is he doing?", de: "Was macht er wohl?"}
  - {ja: 彼はどこにいるのかな。, en: I wonder where he is., de: "Wo ist er wohl?"}
  - {ja: 彼は学生なんだ。, en: He is a student., de: Er ist Student.}
  - {ja: 私は学生よ。, en: I am a student., de: Ich bin Student.}
  - {ja: 彼は学生だよね。, en: "He is a student, right?", de: "Er ist Student, oder?"}
  - {ja: 彼は来たでしょ？, en: "He came, right?", de: "Er ist gekommen, oder?"}
  - {ja: 彼は来たじゃないか。, en: "He came, right?", de: "Er ist doch gekommen, oder?"}
  - {ja: 彼は忙しいんですよね。, en: He is busy., de: Er ist beschäftigt.}
  - {ja: 彼は医者ですけど。, en: He is a doctor., de: Er ist Arzt.}
  - {ja: なんて静かな部屋だろう。, en: What a quiet room., de: Was für ein ruhiges Zimmer.}
  - {ja: 私が壊したんじゃありません。, en: "I didn't break it.", de: "Ich habe es nicht kaputtgemacht."}
  - {ja: 子どもが熱で。, speaker: customer, en: "My child has a fever.", de: "Mein Kind hat Fieber."}
  - {ja: 初めてなもので。, speaker: customer, en: "It is the first time.", de: "Es ist das erste Mal."}
  - {ja: 朝食は八時からでしたよね。, speaker: customer, en: "Breakfast starts at 8 o'clock, right?", de: "Das Frühstück beginnt um 8 Uhr, oder?"}
  - {ja: ロッカーはないですか。, speaker: customer, en: "Is there a locker?", de: "Gibt es ein Schließfach?"}
  - {ja: どちらが入っておりませんでしたか。, speaker: clerk, en: "Which wasn't inside?", de: "Welches war nicht drin?"}
  - {ja: じゃあ、ビールをもらおうか。, speaker: customer, en: "Then, I will have beer.", de: "Dann nehme ich Bier."}
  - {ja: "彼は学生じゃありません。", speaker: A, en: "He isn't a student.", de: "Er ist kein Student."}
  - {ja: "いい部屋じゃない。", speaker: A, en: "It is a nice room.", de: "Es ist doch ein schönes Zimmer."}
  - {ja: "高いんじゃないですか？", speaker: A, en: "Isn't it expensive?", de: "Ist es nicht teuer?"}
  - {ja: "彼は来るかな。", speaker: A, en: "I wonder if he will come.", de: "Kommt er wohl?"}
  - {ja: "古い箱が出てきて。", speaker: A, en: "An old box came out.", de: "Ein alter Karton ist herausgekommen."}
  - {ja: "救急隊が来るまでです。", speaker: A, en: "Until the paramedics come.", de: "Bis die Sanitäter kommen."}
  - {ja: "時間があればなあ。", speaker: A, en: "I wish I had time.", de: "Es wäre schön, wenn ich Zeit hätte."}
  - {ja: "タクシーはまだ来ませんか？", speaker: customer, en: "Hasn't the taxi come yet?", de: "Ist das Taxi noch nicht gekommen?"}
  - {ja: "頬は腫れていませんか。", speaker: clerk, en: "Is the cheek swollen?", de: "Ist die Wange geschwollen?"}
  - {ja: "晩ごはんは出ないんですね。", speaker: customer, en: "Dinner isn't served, right?", de: "Das Abendessen wird nicht serviert, richtig?"}
  - {ja: "お部屋は寒くございませんでしたか。", speaker: clerk, en: "Was the room cold?", de: "War das Zimmer kalt?"}
