version: 1
# Adverbs, adjectives as adverbs, and the adverbs that change under negation.
patterns:
  - {source: "X:adverbial:!position <> Y", level: simple-sentence, en: Y X, de: Y X}
  - {source: "X:word:adverbial:!noun:!participial <> Y", level: simple-sentence, cost: -0.35, en: Y X, de: Y X}
  # An adverb in て is not followed by いる, a time belongs to a verb sooner than to an adjective, and a habit to the main clause.
  - {source: "X:participial <> Y:!@exist", level: simple-sentence, cost: -0.35, en: Y X, de: Y X}
  - {source: "X:adverbial:noun:@time:!position <> Y:verb", level: simple-sentence, cost: -0.1, en: Y X, de: Y X}
  - {source: "X:word:adverbial:!noun:@frequency <> Y:complex", level: simple-sentence, cost: -0.45, en: Y X, de: Y X}
  - {source: "X:adverbial:locative:!word <> Y:!@motion:!@put:!@carry", level: simple-sentence, cost: -0.35, en: Y X, de: Y X}
  - {source: "X:clause:adjective:stem:!topic:!complex:!filled-が <> Y:verb", level: simple-sentence, en: "Y X:adv", de: "Y X:adv"}
  - {source: "X:clause:root:!topic:!complex:!filled-が に Y:verb", level: simple-sentence, en: "Y X:adv", de: "Y X:adv"}
  - {source: "X:predicate:root に Y:!verb", level: simple-sentence, cost: 0.2, en: "Y X:adv +mid", de: "Y X:adv +mid"}
  - {source: "X:predicate:adjective:stem <> Y:adjective", level: simple-sentence, cost: 0.5, en: "Y X:adv +degree", de: "Y X:adv +degree"}

  # Adjectives whose adverb has a sense of its own.
  - {source: "(すごく|凄く|ものすごく|物凄く|すっごく) Y:adjective", level: simple-sentence, en: Y really +degree, de: Y sehr +degree}
  - {source: "(すごく|凄く|ものすごく|物凄く|すっごく) Y:verb/copula", level: simple-sentence, cost: 0.1, en: Y really +mid, de: Y wirklich +mid}
  - {source: "(ひどく|酷く) Y", level: simple-sentence, cost: 0.1, en: Y terribly +degree, de: Y furchtbar +degree}
  - {source: "(うまく|上手く|上手に) Y:verb", level: simple-sentence, cost: 0.1, en: Y well, de: Y gut}
  - {source: "(詳しく|くわしく) Y:verb", level: simple-sentence, cost: 0.1, en: Y in detail, de: Y genauer}
  - {source: "遅く (に)? Y:verb:!@become", level: simple-sentence, cost: 0.2, en: Y late, de: Y spät}
  - {source: "長く Y:@stay/@live/@exist/@work/@begin-end", level: simple-sentence, cost: 0.1, en: Y for a long time, de: Y lange}
  - {source: "大きく Y:@alter/@relate", level: simple-sentence, cost: 0.1, en: Y greatly, de: Y stark}
  - {source: "(激しく|強く) Y:@happen/@touch", level: simple-sentence, cost: 0.1, en: Y hard, de: [Y heftig, {target: Y kräftig, when: ["Y:@touch"]}]}
  - {source: "新しく Y:verb:!@become:!@do", level: simple-sentence, cost: 0.2, en: Y newly +mid, de: Y neu}
  - {source: "X:word:adverbial:@manner/@degree (と|に)", level: adverbial, cost: -0.3, en: X, de: X}
  - {source: "X:word:adverbial:@degree <> Y:adverbial:@manner/@frequency", level: adverbial, cost: -0.1, en: X Y, de: X Y}
  - {source: "(もっと|より) X:adverbial:@manner", level: adverbial, cost: 0.2, en: more X, de: noch X}
  - {source: "(もっと|もう 少し|もう ちょっと) (ゆっくり|ゆっくりと)", level: adverbial, class: manner, cost: -0.5, en: more slowly, de: langsamer}
  - {source: "(もう 少し|もう ちょっと|もう すこし) Y:adjective:!@emotion/!filled-が", level: simple-sentence, cost: -0.3, en: Y slightly +degree +comparative, de: Y etwas +degree +comparative}
  - {source: "(できるだけ|なるべく|出来るだけ) X:predicate:adjective:stem", level: adverbial, class: manner, en: "as X:adv as possible", de: "möglichst X:adv"}
  - source: "まだ Y:negative"
    level: simple-sentence
    marks: [as-yet]
    en: [Y yet, {target: Y yet +perfect, when: [&undone "Y:progressive:!stative:!passive:!past:!ability:!occupational"]}]
    de: [Y noch, {target: Y noch +perfect, when: [*undone]}]
  - {source: "もう Y:negative", level: simple-sentence, en: Y anymore, de: Y mehr}
  - {source: "(もう)? これ 以上 (は)? Y:negative", level: simple-sentence, cost: -0.2, en: Y any more, de: Y mehr}
  - {source: "もう Y:!negative:!past:!progressive:verb:!stative", level: simple-sentence, cost: 0.1, en: Y now, de: Y jetzt}
  - {source: "もう Y:past:verb:!negative", level: simple-sentence, en: [Y already +mid +perfect +present, {target: Y already +mid, when: ["Y:progressive"]}], de: Y schon}
  - source: "(あまり|あんまり|余り) Y:negative:verb"
    level: simple-sentence
    en:
      - Y much
      - {target: Y very often, examples: [[motion], [=会う]]}
      - {target: Y very well, examples: [[know], [=眠る]]}
    de:
      - Y nicht viel +mid +affirmative
      - {target: Y nicht oft +mid +affirmative, examples: [[motion], [=会う]]}
      - {target: Y so gut, examples: [[know], [=眠る]]}
      - {target: Y besonders +degree, when: ["Y:progressive:@exist/@relate/@become/@quality"]}
      - {target: Y kaum +mid +affirmative, when: ["Y:@exist:!progressive"]}
  - {source: "(そんなに|それほど|そこ まで) Y:negative:verb", level: simple-sentence, en: Y so much, de: [Y so sehr, {target: Y so viel, examples: [[consume], [trade], [work], [=かかる]]}]}
  - {source: "(ほとんど|殆ど) Y:negative", level: simple-sentence, marks: ["!negative"], en: Y hardly +mid +affirmative, de: Y kaum +mid +affirmative}
  - {source: "(なかなか|中々|どうしても|どうも) Y:negative", level: simple-sentence, en: Y just +mid, de: Y einfach +mid}
  - {source: "(全然|ぜんぜん|全く|まったく|ちっとも|さっぱり|一切) Y:negative", level: simple-sentence, en: Y at all, de: Y überhaupt +mid}
  - {source: "(全然|ぜんぜん|全く|まったく) Y:!negative:adjective/copula", level: simple-sentence, cost: 0.1, en: Y completely +degree, de: Y völlig +degree}
  - {source: "(絶対|ぜったい) (に)? Y:negative:verb", level: simple-sentence, en: Y never +mid +affirmative, de: Y auf keinen Fall +mid +affirmative}
  - {source: "(よく|良く) Y:negative:@know", level: simple-sentence, en: Y really +mid, de: Y genau}
  - {source: "(よく|良く) Y:@know/@think/@possibility/@similarity/ability:!negative", level: simple-sentence, en: Y well, de: Y gut}
  - source: "(よく|良く) Y:verb"
    level: simple-sentence
    cost: 0.25
    en:
      - Y often +mid
      - {target: Y well, examples: [[=眠る], [=寝る], [=見える], [=聞こえる], [=似合う], [=出来る], [=売れる], [=効く], [=合う], [=冷える], [=混ぜる], [=洗う], [=拭く], [=冷やす], [=乾かす], [=振る], [=噛む], [=休む], [=温める], [=確認する], [=覚える]]}
      - {target: Y carefully, when: ["Y:request"], examples: [[action]]}
    de:
      - Y oft +time
      - {target: Y gut, examples: [[=眠る], [=寝る], [=見える], [=聞こえる], [=似合う], [=出来る], [=売れる], [=効く], [=合う], [=冷える], [=混ぜる], [=洗う], [=拭く], [=冷やす], [=乾かす], [=振る], [=噛む], [=休む], [=温める], [=確認する], [=覚える]]}
      - {target: Y gut, when: ["Y:request"], examples: [[action]]}
  - source: "(早く|はやく) Y:verb:request/wish/ability"
    level: simple-sentence
    cost: 0.1
    en:
      - Y soon
      - {target: Y quickly, when: ["Y:request/ability"]}
      - {target: Y early, examples: [[=起きる], [=寝る], [=帰る], [=着く], [=出る], [=出発する]]}
    de:
      - Y bald +time
      - {target: Y schnell, when: ["Y:request/ability"]}
      - {target: Y früh, examples: [[=起きる], [=寝る], [=帰る], [=着く], [=出る], [=出発する]]}
  - source: "(ちょっと|少し|少々) Y:verb:request/permission"
    level: simple-sentence
    cost: 0.15
    en:
      - Y a little
      - {target: Y a moment, examples: [[=待つ]]}
      - {target: Y for a moment, examples: [[motion], [perceive], [show], [give], [receive], [ask], [begin-end], [stay], [use], [say], [=止める]]}
    de:
      - Y etwas
      - {target: Y einen Moment, examples: [[=待つ]]}
      - {target: Y kurz, examples: [[motion], [perceive], [show], [give], [receive], [ask], [begin-end], [stay], [use], [say], [=止める]]}
  - {source: "ちょうど Y:copula", level: simple-sentence, en: Y exactly +mid, de: Y genau +mid}
  - {source: "ちょっと Y:@exist/wish/@ask:!negative", level: simple-sentence, cost: -0.05, en: Y, de: Y}
  - {source: "ちょっと Y:negative:@know/ability", level: simple-sentence, cost: -0.1, en: unfortunately Y, de: Y leider +mid}
  - {source: "ずっと Y:progressive:!past", level: simple-sentence, en: Y all this time +perfect, de: Y schon die ganze Zeit +time}
  - {source: "どうしても Y:wish", level: simple-sentence, en: Y really +mid, de: Y unbedingt +mid}
  - {source: "(ぜひ|是非) Y:wish", level: simple-sentence, en: Y really +mid, de: Y unbedingt +mid}
  - {source: "(いつか|これまでに|今までに|今まで) Y:question:past", level: simple-sentence, cost: 0.1, en: Y ever +mid, de: Y jemals +time}
  - {source: "(別に|特に) Y:negative", level: simple-sentence, en: Y particularly +mid, de: Y eigentlich +mid}
  - {source: "(とても|到底) Y:negative:ability", level: simple-sentence, en: Y possibly +mid, de: Y beim besten Willen +mid}
  - {source: "(いつも|常に) Y:negative:verb", level: simple-sentence, en: Y never +mid +affirmative, de: Y nie +mid +affirmative}
  - {source: "もう (二度と|2度と) Y:negative", level: simple-sentence, en: Y never again +mid +affirmative, de: Y nie wieder +mid +affirmative}
  - {source: "ずっと Y:adjective:compared", level: simple-sentence, en: Y much +degree, de: Y viel +degree}
  - {source: "(できる|出来る) (かぎり|限り)", level: adverbial, class: degree, cost: -0.6, en: as far as possible, de: so weit wie möglich}
  - {source: "気 を (つけ|付け) て Y:verb:@ride/@traverse/@carry/@use/@move", level: simple-sentence, en: Y carefully, de: Y vorsichtig}
  - {source: "(<start-*>|<conjunction-*>) さらに Y:sentence:verb:!@become:!@alter:!@exist:!wish:!@motion", level: opening-expression, cost: -0.2, en: "in addition, Y", de: außerdem Y}
  - {source: "別 に Y:verb:!negative:@consume/@trade/@receive/@arrange/@carry/@give/@put", level: simple-sentence, cost: 0.1, en: Y separately, de: Y separat}
  - {source: "<start-*> (いえ|いいえ|いや)? (全然|ぜんぜん|全く) <*-end>", cost: -0.5, en: not at all, de: überhaupt nicht}
  - {source: "<start-*> まだ <*-end>", cost: -0.5, en: [{target: not yet, when: ["!question"]}], de: [{target: noch nicht, when: ["!question"]}]}
  - {source: "(だいぶ|大分|ずいぶん|随分) Y:clause:change/@become:change/!progressive", level: simple-sentence, en: [Y considerably +degree +comparative, {target: Y considerably +degree, when: &lexical ["Y:@become"]}], de: [Y deutlich +degree +comparative, {target: Y deutlich +degree, when: *lexical}]}
  - {source: "もう X:counted:@duration (も)? <> Y:clause:progressive:!request:!negative", level: simple-sentence, cost: -0.7, en: Y for X already +perfect, de: Y schon seit X}
  - {source: "(そんな|こんな|あんな) X:predicate:adjective:stem:!negative <*-verb>", level: adverbial, cost: 0.1, en: "so X:adv", de: "so X:adv"}
  - {source: "X:adverbial:@time/@timing (は)? <> Y:clause:adjective:@necessity/@possibility/@difficulty:explanatory/polite/question/negative", level: simple-sentence, cost: -0.55, en: Y X, de: Y X}
  - {source: "(先ほど|先程|さきほど|さっき) Y:clause:quoting/hearsay:past", level: simple-sentence, cost: -0.6, en: Y earlier, de: Y vorhin +time}
  - {source: "もう X:irrealis:ability ない (の だ)? (だろう)? か", level: verb-phrase, cost: -0.4, marks: [negative, question], en: X anymore +negative +question, de: X mehr +negative +question}
  - {source: "半分 (くらい|ぐらい|ほど) Y:clause:verb:@consume/@use/@begin-end/@perceive:!filled-を", level: simple-sentence, cost: -0.3, en: Y about halfway, de: Y etwa zur Hälfte}
  - {source: "(あまり|あんまり) (に|に も)? X:root (すぎる|過ぎる)", level: verb-phrase, cost: -0.2, marks: [verb, "!adjective", "!adjectival"], en: far too X +degree, de: X allzu +degree}
  - {source: "(1|ゼロ) から Y:predicate:verb:@make/@know/@write/@do/@begin-end", level: verb-phrase, cost: -0.3, en: Y from scratch, de: Y von Grund auf}
  - {source: "(2 人|ふたり) (きり|っきり) で", level: adverbial, cost: -0.6, en: in private, de: unter vier Augen}
tests:
  - {ja: "だいぶ腫れていますね。", speaker: clerk, en: "It is quite swollen.", de: "Es ist ziemlich geschwollen."}
  - {ja: 彼はとても速く走った。, en: He ran very fast., de: Er ist sehr schnell gelaufen.}
  - {ja: 彼はまだ来ていない。, en: He hasn't come yet., de: Er ist noch nicht gekommen.}
  - {ja: 私はもうお金がない。, en: I don't have money anymore., de: Ich habe kein Geld mehr.}
  - {ja: この部屋はあまり広くない。, en: This room isn't very spacious., de: Dieses Zimmer ist nicht besonders geräumig.}
  - {ja: 彼はすごく若い。, en: He is really young., de: Er ist sehr jung.}
  - {ja: 私は彼をよく知っている。, en: I know him well., de: Ich kenne ihn gut.}
  - {ja: 彼は一人で来た。, en: He came alone., de: Er ist allein gekommen.}
  - {ja: その後彼は来た。, en: After that he came., de: Danach ist er gekommen.}
  - {ja: 私は昨夜不思議な夢を見ました。, en: "I had a strange dream last night.", de: "Ich hatte gestern Abend einen seltsamen Traum."}
  - {ja: 私は急いでいます。, en: "I am in a hurry.", de: "Ich habe es eilig."}
  - {ja: 気をつけて運転してください。, speaker: customer, en: "Please drive carefully.", de: "Bitte fahren Sie vorsichtig."}
  - {ja: もう二十分待っています。, en: I have been waiting for 20 minutes already., de: Ich warte schon seit 20 Minuten.}
  - {ja: この切符はもう使えませんか。, speaker: customer, en: "Can't I use this ticket anymore?", de: "Kann ich diese Fahrkarte nicht mehr verwenden?"}
