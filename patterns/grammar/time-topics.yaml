version: 1
# A time with は or も says when, and leaves the subject open.
patterns:
  - {source: "X:adverbial:noun:@time:!wh (は|って) Y:clause:verb:@change/@relate/@decide", level: simple-sentence, cost: -0.15, marks: [topic], en: Y X, de: X Y}
  - source: "X:adverbial:noun:@time:!wh (は|って) Y:clause:copula:@person/@headcount/@measure/@count/@sum/@job/@ceremony/@study/@place/@thing:!filled-が"
    level: simple-sentence
    cost: -0.2
    marks: [topic]
    en: Y X
    de: X Y
  - source: "X:@time-of-day/@weekday/@season/@month/dated:!adverbial:!wh:!detail (は|って) Y:clause:copula:@headcount/@measure/@job/@ceremony/@study:!filled-が"
    level: simple-sentence
    cost: -0.35
    marks: [topic]
    en: &when-en
      - Y in X
      - {target: Y on X, when: ["X:@date/@weekday"]}
    de: &when-de
      - in X Y
      - {target: an X Y, when: ["X:@date/@weekday/@time-of-day"], examples: [[date, "*"], [weekday, "*"], [time-of-day, "*"]]}
      - {target: in X Y, examples: [[=夜中, "*"], [=深夜, "*"], [=夜間, "*"], [=一泊目, "*"]]}
  - {source: "X:@time-of-day/@weekday/@season/@month/dated:!adverbial:!wh:!detail (は|って) Y:clause:adjective/copula:sentient/takes-は/@status:!@necessity:!@possibility:!@emotion:!@value:!filled-が", level: simple-sentence, cost: -0.25, marks: [topic], en: *when-en, de: *when-de}
  - source: "X:@season/@time-of-day/@weekday/@month/@year:!adverbial:!wh:!detail も Y:clause:verb:@change/@relate"
    level: simple-sentence
    cost: -0.15
    en: [Y in X too, {target: Y on X too, when: ["X:@weekday"]}]
    de: [Y auch in X, {target: Y auch an X, when: ["X:@weekday/@time-of-day"]}]
  - {source: "X:@season/@month/@year/@occasion:!wh (も|は) (もう|そろそろ)? (終わる|終わり だ)", level: verb-phrase, head: 終わる, cost: -0.3, en: "X:def *end", de: "X:def *gehen zu Ende +sein"}
  - {source: "X:noun:ranked:@duration (は|って) Y:clause:verb", level: simple-sentence, cost: -0.2, marks: [topic], en: Y in X, de: in X Y}
  - {source: "(当日|その 日) は X:noun:@clock-time (から だ|開始 だ|スタート だ)", level: verb-phrase, head: 始まる, cost: -0.5, marks: [topic], en: it *start at X on the day, de: es *los|gehen an dem Tag um X +sein}
  # The start, the end and the next turn.
  - {source: "(最後|最終 的 に) は Y:clause:verb", level: simple-sentence, cost: -0.3, marks: [topic], en: in the end Y, de: am Ende Y}
  - {source: "(最初|初め|はじめ|始め) は Y:clause:verb/adjective", level: simple-sentence, cost: -0.3, marks: [topic], en: at first Y, de: anfangs Y}
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>|<particle-*>) 次 は Y:clause:verb:transitive:!past:!question:!passive", level: simple-sentence, cost: -0.1, marks: [topic], en: next time Y, de: nächstes Mal Y}
  - {source: "次 も Y:clause:verb", level: simple-sentence, cost: -0.2, en: Y next time too, de: Y auch nächstes Mal +mid}
  - {source: "(<start-*>|、|<conjunction-*>) (次|続い て) は X:noun:@activity/@speech/@information/@thing/@money/@state:!wh:!nominalised だ", level: verb-phrase, head: ある, cost: -0.3, en: [{target: "next *be X:def", when: ["!question"]}], de: [{target: "als Nächstes X:def *kommen +sein", when: ["!question"]}]}
  - {source: "前半 (は|で|で は|に) Y:clause:verb", level: simple-sentence, cost: -0.3, marks: [topic], en: Y in the first half, de: in der ersten Hälfte Y}
  - {source: "後半 (は|で|で は|に) Y:clause:verb", level: simple-sentence, cost: -0.3, marks: [topic], en: Y in the second half, de: in der zweiten Hälfte Y}
  # Time that is taken, made or set is an object.
  - {source: "X:noun:@duration/@occasion:!adverbial:!counted:!ranked:!wh (は|も) Y:clause:transitive:@receive/@make/@give/@decide/@alter/@use:!filled-を:!filled-が:!passive", level: simple-sentence, slot: を, marks: [topic], en: Y X, de: "Y X:acc"}
  # には sets a limit, and も says "again".
  - {source: "X:noun:@clock-time:!wh に は Y:clause:verb:@motion/@begin-end/@make/@give/@carry/@receive/@live/@say:!progressive", level: simple-sentence, slot: に, cost: -0.35, en: Y by X, de: "Y spätestens um X"}
  - {source: "X:noun:@time-of-day/@weekday:!wh に は Y:clause:verb:@arrive/@make/@give/@carry/@receive:!progressive:!past", level: simple-sentence, slot: に, cost: -0.35, en: Y by X, de: "Y bis X:bare +time"}
  - {source: "(今年|ことし) も Y:clause:verb:!negative", level: simple-sentence, cost: -0.2, en: Y again this year, de: Y dieses Jahr wieder +mid}
  - {source: "(今日|きょう) も Y:clause:verb:!negative", level: simple-sentence, cost: -0.2, en: [{target: Y again today, when: &small-talk ["!clerk", "!customer"]}], de: [{target: Y heute wieder +mid, when: *small-talk}]}
  - {source: "X:adverbial:noun:@time:!wh だけ で Y:clause", level: simple-sentence, cost: -0.3, en: Y X alone, de: allein X Y}
  - {source: "夜中 に Y:clause:verb", level: simple-sentence, cost: -0.2, en: Y in the middle of the night, de: Y mitten in der Nacht +time}
  - {source: "X:noun:@month/@weekday/@year/dated:!wh の うち に", level: adverbial, cost: -0.5, en: before the end of X, de: ["noch in X +time", {target: "noch an X +time", when: ["X:@weekday/@date"]}]}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) あと は Y:clause:copula:@thing/@place:!filled-が", level: simple-sentence, cost: -0.5, marks: [topic], en: otherwise Y, de: ansonsten Y}
  - {source: "(今度|次) の X:word:@weekday 、 Y:sentence", level: simple-sentence, cost: -0.6, marks: [topic], en: "Y next X:bare", de: "Y am nächsten X:nom:bare +time"}
  - {source: "X:noun:@relative-time:adverbial (の)? 前半 (は|に|で|に は|なら)", level: adverbial, cost: -0.9, en: early X, de: X in der ersten Hälfte +time}
  - {source: "X:noun:@relative-time:adverbial (の)? 後半 (は|に|で|に は|なら)", level: adverbial, cost: -0.9, en: later X, de: X in der zweiten Hälfte +time}
  - {source: "X:compound:@date/@occasion/@ceremony/@study 前 で Y:sentence:!copula/topic", level: simple-sentence, cost: -0.6, marks: [conditioned], en: "it is just before X:def, so Y +lead", de: "so kurz vor X:def Y"}
  - {source: "(終わり|終了|終了 時間|終了 時刻|終演) は X:noun:@clock-time/wh:@time (ごろ|頃)? (だ|に なる|の 予定 だ)", level: verb-phrase, head: 終わる, cost: -0.6, marks: [topic], en: [it *end at X, {target: it *end X, when: ["X:wh"]}], de: [es *enden um X, {target: es *enden X, when: ["X:wh"]}]}
  - {source: "X:noun:@duration:!counted:!wh:!adverbial (は|って) (どの|どれ) (くらい|ぐらい) (だ|に なる)", level: verb-phrase, head: ある, cost: -0.5, marks: [wh, topic], en: "how long X:def *be", de: "wie lang X:def *sein"}
tests:
  - {ja: 私は前半は苦戦しました。, speaker: A, en: "I struggled in the first half.", de: "In der ersten Hälfte habe ich mich schwer getan."}
  - {ja: 午後は会議です。, speaker: A, en: "I have a meeting in the afternoon.", de: "Am Nachmittag habe ich eine Besprechung."}
  - {ja: 今朝は三十八度でした。, speaker: A, en: "It was 38 degrees this morning.", de: "Heute Morgen waren es 38 Grad."}
  - {ja: 今度の土曜、映画を見ます。, speaker: A, en: I will watch a movie next Saturday., de: Ich sehe am nächsten Samstag einen Film.}
  - {ja: 終わりは何時ごろですか。, en: "About what time does it end?", de: "Wann ungefähr endet es?"}
  - {ja: 保証の期間はどのくらいですか。, en: "How long is the warranty period?", de: "Wie lang ist die Garantiezeit?"}
