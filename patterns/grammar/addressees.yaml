version: 1
# A name with a title stands for "you" where the sentence could only be put to that person.
patterns:
  - {source: "(皆さん|みなさん|皆様|みなさま|みんな) <*-interjection> Y:expression:!question (<*-end>|、)", level: opening-expression, cost: -0.4, en: "Y, everyone", de: "Y, alle zusammen"}
  # An opinion, a wish or an invitation is asked of the hearer.
  - source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:compound:@personal-name:!word (は|って) Y:sentence:wish/invitation/request/advice/@think/@feel/@know:!filled-は:!topic:!peopled:!joined:!conjecture:!hearsay:!first-person:!passive:!past:!@think/!progressive"
    level: opening-expression
    subject: hearer
    cost: -0.25
    marks: [topic]
    en: [{target: "X, Y +lead", when: &put-to [question, "!clerk", "!customer"]}]
    de: [{target: "X, Y +lead", when: *put-to}]
  - source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:compound:@personal-name:!word も Y:sentence:verb:wish/invitation/@think/@consume/@go/@arrive/@meet:!topic:!peopled:!joined:!conjecture:!hearsay:!first-person:!passive:!past:!progressive:!explanatory"
    level: opening-expression
    subject: hearer
    cost: -0.25
    marks: [topic]
    en: [{target: "Y too, X", when: *put-to}]
    de: [{target: "Y auch, X", when: *put-to}]
  # With no particle, a name before a question calls.
  - source: "(<start-*>|、|<interjection-*>) X:compound:@personal-name:!word (<suffix-noun>|<suffix-pronoun>|<suffix-adverb>|<suffix-determiner>|<suffix-prefix>) Y:sentence:!predicate:!@exist/filled-が/filled-は:!@stay:!peopled:!hearsay:!conjecture"
    level: opening-expression
    cost: 0.1
    en: [{target: "X, Y +lead", when: *put-to}]
    de: [{target: "X, Y +lead", when: *put-to}]
  # Encouragement and thanks.
  - {source: "X:compound:@personal-name:!word なら (きっと|絶対)? (大丈夫 (だ)?|できる|やれる) (よ|って|さ|わ よ)", cost: -0.7, en: "you can do it, X", de: ["Sie schaffen das, X", {target: "du schaffst das, X", when: [informal]}]}
  - {source: "X:compound:@personal-name:!word の (意見|ご意見|考え|お考え|感想) (も|を) (聞かせ|お聞かせ|教え) (て)? (ください|くれる <*-end>|もらえる (か)? <*-end>|いただける か)", cost: -0.7, marks: [request], en: "X, please tell me what you think +statement", de: ["X, bitte sagen Sie mir Ihre Meinung +statement", {target: "X, sag mir bitte deine Meinung +statement", when: [informal]}]}
  - {source: "(皆さん|みなさん|皆様|みんな) に (は)? Y:clause:verb:stem:!filled-が:!@give:!@say:!@show て (もらいます|いただきます) (ね|よ)? <*-end>", level: verb-phrase, head: Y, subject: hearer, cost: -0.7, marks: [request], en: "I *would like _:acc all Y:to", de: "ich *bitten Sie alle Y:to"}
  - {source: "(皆さん|みなさん|皆様|みなさま) (はじめまして|初めまして)", cost: -0.6, en: nice to meet you all, de: "schön, Sie alle kennenzulernen"}
  - {source: "X:compound:@personal-name (おはよう|お早う) (ございます)?", cost: -0.8, en: "good morning, X", de: "guten Morgen, X"}
  - {source: "X:compound:@personal-name (こんにちは|こんにちわ)", cost: -0.8, en: "hello, X", de: ["guten Tag, X", {target: "hallo, X", when: [informal]}]}
  - {source: "X:compound:@personal-name (ありがとう|どうも ありがとう) (ございます|ございました)?", cost: -0.8, en: "thank you, X", de: "danke, X"}
  - {source: "X:compound:@personal-name:!word (は|の (方|ほう) は) (どう|いかが) (だ か|だ)? <*-end>", cost: -0.7, marks: [question], en: [{target: "how about you, X +question", when: *put-to}], de: [{target: "und Sie, X +question", when: *put-to}, {target: "und du, X +question", when: [question, informal, "!clerk", "!customer"]}]}
  - {source: "次 (は)? 、 X:compound:@personal-name 、 (どうぞ|お願い する) <*-end>", cost: -1.2, marks: [request], en: "X, you are next", de: "X, Sie sind dran"}
tests:
  - {ja: "木村さんおはようございます。", speaker: A, en: "Good morning, Kimura-san.", de: "Guten Morgen, Kimura-san."}
  - {ja: "木村さんはどう思いますか？", speaker: A, en: "Kimura-san, what do you think?", de: "Kimura-san, was meinen Sie?"}
  - {ja: "木村さんなら大丈夫だよ。", speaker: A, en: "You can do it, Kimura-san.", de: "Du schaffst das, Kimura-san."}
  - {ja: "木村さんの意見も聞かせてください。", speaker: A, en: "Kimura-san, please tell me what you think.", de: "Kimura-san, bitte sagen Sie mir Ihre Meinung."}
