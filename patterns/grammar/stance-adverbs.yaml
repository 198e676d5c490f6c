version: 1
# Adverbs and light nouns whose sense depends on the mood of their clause or on the word next to them.
patterns:
  # Disbelief and concession
  - {source: "まさか Y:sentence:!negative:question", level: opening-expression, cost: -0.3, en: Y really +mid, de: Y etwa +mid}
  - {source: "まさか Y:negative", level: simple-sentence, cost: -0.1, en: surely Y, de: Y doch wohl +mid}
  - {source: "(まさか|夢 に も) X:sentence と は (思う|思い も する|思っ て も みる) ない た", level: verb-phrase, head: 思う, subject: speaker, cost: -0.6, marks: [embedding], en: "が *expect +negative +past X:that", de: "が *denken nie +past +subjunctive X:that"}
  - {source: "さすが (だ|で ござる) (ね|な|なあ|わ)? <*-end>", cost: -0.5, en: "that's impressive", de: alle Achtung}
  - {source: "(せっかく|折角) の Y:compound:!pronoun", level: noun-phrase, cost: -0.2, en: [precious~ Y, {target: "Y:def", when: ["Y:@being/@speech"]}], de: ["schön~ Y:def", {target: "Y:def", when: ["Y:@being/@speech"]}]}
  - {source: "(もしかして|ひょっとして) Y:question", level: simple-sentence, cost: -0.1, en: Y by any chance, de: Y vielleicht +mid}
  - {source: "<start-*> (それは|それ は|まあ|あら)? (大変|たいへん) (だ)? 、 <*-end>", cost: -0.3, en: oh no, de: oje}
  # Degree
  - {source: "(なかなか|中々|結構|けっこう) (の|な) Y:compound:!pronoun:!formal:!@speech", level: noun-phrase, cost: -0.3, en: [impressive~ Y, {target: considerable~ Y, when: ["Y:@quantity/@money/@time"]}], de: beachtlich~ Y}
  - {source: "(大体|だいたい|おおよそ|およそ|大まか) の Y:compound:!pronoun:!formal:@money/@quantity/@time/@information/@spot/@thought/@method", level: noun-phrase, cost: -0.3, en: approximate~ Y, de: ungefähr~ Y}
  - {source: "(大体|だいたい) Y:verb:@know/@decide/@begin-end/@relate/@make:!negative", level: simple-sentence, cost: -0.1, en: Y more or less +mid, de: Y im Großen und Ganzen +mid}
  - {source: "(いまいち|イマイチ|今一つ|いまひとつ|今ひとつ) Y:negative", level: simple-sentence, cost: -0.3, en: Y quite +mid, de: Y so recht}
  - {source: "(あまり|あんまり) Y:negative:request:verb", level: simple-sentence, cost: -0.2, en: Y too much, de: Y zu sehr}
  - {source: "(ずっと|だいぶ|ずいぶん|随分|かなり) (前|以前) から", level: adverbial, class: timing, cost: -0.9, en: for a long time, de: schon lange +time}
  - {source: "(結構|けっこう|かなり|だいぶ|ずいぶん|随分|相当) 時間 (が)? (かかる|掛かる)", level: verb-phrase, head: かかる, cost: -0.6, marks: [inanimate], en: が *take quite a while, de: が *dauern ziemlich lange}
  - {source: "特に Y:negative:@exist:filled-が/filled-は", level: simple-sentence, cost: -0.1, en: Y in particular, de: Y eigentlich +mid}
  - {source: "(どんどん|ドンドン) Y:verb:request:!negative", level: simple-sentence, cost: -0.1, en: Y as much as you like, de: Y ruhig +mid}
  - {source: "(一度|いちど) Y:verb:wish/request/volitional/advice:!negative:!joined:!complex:!attempt", level: simple-sentence, cost: -0.05, en: [Y, {target: Y sometime, when: ["Y:wish"]}], de: Y einmal +mid}
  - {source: "しっかり (し て|しろ|し なさい) (よ|ください|くれ (よ)?)? <*-end>", cost: -0.5, en: pull yourself together, de: [reißen Sie sich zusammen, {target: reiß dich zusammen, when: [informal]}]}
  - {source: "(お)? 先 に どうぞ", cost: -0.8, en: after you, de: [nach Ihnen, {target: nach dir, when: [informal]}]}
  - {source: "(引き続き|ひきつづき) Y:clause:verb", level: simple-sentence, cost: -0.3, en: [Y further, {target: Y still +mid, when: ["Y:progressive/ability/@exist"]}], de: Y weiterhin +mid}
  - {source: "(偉そう|えらそう|偉 そう) な Y:compound:!formal", level: noun-phrase, cost: -0.3, en: arrogant~ Y, de: überheblich~ Y}
  - {source: "(喜ん|よろこん) で Y:clause:verb:!past:!progressive:!negative:!@give:!@exist:!@receive:!joined:!topic:!filled-が", level: simple-sentence, cost: -0.45, en: Y gladly +mid, de: Y gern +mid}
  - {source: "(大した|たいした) (もの|もん) だ (な|ね|なあ|よ)? <*-end>", cost: -0.6, en: "that's impressive", de: alle Achtung}
  # Else
  - {source: "(他|ほか) に (は|も)? (何か|何 か|なにか)", level: noun-phrase, head: 何か, cost: -0.5, en: "*<something> else +bare", de: "noch *<etwas> +bare"}
  - {source: "(他|ほか) に (は|も)? (何か|何 か|なにか) X:noun:!pronoun:!adverbial:!nominalised:!formal:!something <*-particle>", level: noun-phrase, cost: -0.7, en: "other~ X:bare", de: "weiter~ X:bare:plural"}
  - {source: "(他|ほか) に (は|も)? X:noun:!pronoun:!adverbial:!formal:!counted:!listed (は|が|って) (ある|いる) (<*-particle>|<*-auxiliary>|<*-end>)", level: verb-phrase, head: ある, cost: -0.5, en: [{target: "there *be other X:bare:plural", when: [question]}], de: [{target: "es sonst noch *geben X:bare:plural", when: [question]}]}
  # Former and first
  - {source: "(前|以前) の Y:compound:@person/@group/@job/@building/@date/@year/@month/@city/@plan/@identifier/@money/@document:!pronoun:!@guest:!@human", level: noun-phrase, cost: -0.25, en: "previous~ Y:def", de: "vorherig~ Y:def"}
  - {source: "元 の Y:compound:!pronoun:!formal", level: noun-phrase, cost: -0.3, en: "original~ Y:def", de: "ursprünglich~ Y:def"}
  - {source: "(よそ|他所) (様)? の Y:compound:!pronoun:!formal", level: noun-phrase, cost: -0.3, en: "other~ Y:bare:plural", de: "ander~ Y:bare:plural"}
  - {source: "X:compound:@country/@area 産 (の)? Y:noun:@thing", level: noun-phrase, cost: -0.3, en: Y from X, de: Y aus X}
  - {source: "X:compound:@area/@institution/@company 出身 の Y:noun:@person", level: noun-phrase, cost: -0.3, en: Y from X, de: Y aus X}
  - {source: "最終 Y:word:noun:!@vehicle:!formal:!adverbial", level: compound-word, cost: -0.25, en: "final~ Y:def", de: "letzt~ Y:def"}
  - {source: "(人気|大人気) Y:word:noun:@person/@thing/@place/@art:!formal:!pronoun", level: compound-word, cost: -0.25, en: popular~ Y, de: beliebt~ Y}
  - {source: "X:compound:@occupation の (先生|せんせい)", level: noun-phrase, cost: -0.3, en: "X:def", de: "X:def"}
  # Pity
  - {source: "(かわいそう|可哀想|気の毒) な Y:compound:@being", level: noun-phrase, cost: -0.3, en: poor~ Y, de: arm~ Y}
  - {source: "(かわいそう|可哀想|気の毒) な こと を する", level: verb-phrase, head: 謝る, cost: -0.5, en: が *be unkind, de: が *sein herzlos}
tests:
  - {ja: 前の上司は厳しかった。, en: The previous boss was strict., de: Der vorherige Chef war streng.}
