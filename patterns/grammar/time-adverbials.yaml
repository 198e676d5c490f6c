version: 1
# Times and durations as adverbials, with a particle or without.
patterns:
  - source: "X:@time に Y"
    level: simple-sentence
    slot: に
    en: &when-en
      - {target: Y at X, examples: [[clock-time, "*"], [occasion, "*"], [=正午, "*"]]}
      - {target: Y on X, examples: [[date, "*"], [weekday, "*"], [=月曜日, "*"], [=誕生日, "*"]]}
      - {target: Y in X, examples: [[month, "*"], [year, "*"], [season, "*"], [time-of-day, "*"], [relative-time, "*"], [=朝, "*"], [=午後, "*"],
         [=過去, "*"]]}
      - {target: Y in X, examples: [[duration, "*"]]}
      - {target: Y at X, examples: [[=昼, "*"], [=時, "*"], [=時間, "*"], [=時刻, "*"], [=時期, "*"], [=時点, "*"], [=初め, "*"], [=終わり, "*"], [=上旬, "*"],
         [=下旬, "*"], [=月末, "*"], [=年度末, "*"], [=期末, "*"], [=年末, "*"], [=瞬間, "*"], [=頃, "*"]]}
      - {target: "Y at X:bare", examples: [[=夜中, "*"], [=深夜, "*"], [=夜間, "*"]]}
      - Y in X
    de: &when-de
      - {target: Y um X, examples: [[clock-time, "*"], [=真夜中, "*"]]}
      - {target: Y an X, examples: [[date, "*"], [weekday, "*"], [time-of-day, "*"], [=月曜日, "*"], [=誕生日, "*"], [=朝, "*"]]}
      - {target: Y in X, examples: [[month, "*"], [year, "*"], [season, "*"], [relative-time, "*"], [duration, "*"], [=過去, "*"]]}
      - {target: Y zu X, examples: [[occasion, "*"], [=時, "*"], [=時間, "*"], [=時刻, "*"], [=時期, "*"], [=時点, "*"]]}
      - {target: Y an X, examples: [[=初め, "*"], [=終わり, "*"], [=上旬, "*"], [=下旬, "*"]]}
      - {target: Y in X, examples: [[=夜中, "*"], [=深夜, "*"], [=夜間, "*"], [=瞬間, "*"], [=一泊目, "*"]]}
      - Y in X
  # It fills no slot, so that a verb of telling does not draw it out of an embedded question.
  - {source: "X:@time:wh に Y:verb:!@become:!@alter:!@do:!@relate:!@decide/filled-は", level: simple-sentence, cost: -0.15, en: *when-en, de: *when-de}
  - {source: "X:@clock-time/@date/@weekday に Y:verb:@motion/@begin-end:!past:!takes-に", level: simple-sentence, cost: -0.08, en: *when-en, de: *when-de}
  - source: "X:@time:!@duration:!adverbial:!detail <> Y"
    level: simple-sentence
    cost: 0.15
    en: *when-en
    de: *when-de
  - source: "X:@time:!@duration (は|って) Y:sentence"
    level: simple-sentence
    slot: は
    marks: [topic]
    en: *when-en
    de: &when-first-de
      - {target: um X Y, examples: [[clock-time, "*"], [=真夜中, "*"]]}
      - {target: an X Y, examples: [[date, "*"], [weekday, "*"], [time-of-day, "*"], [=月曜日, "*"], [=誕生日, "*"], [=朝, "*"]]}
      - {target: in X Y, examples: [[month, "*"], [year, "*"], [season, "*"], [relative-time, "*"], [duration, "*"], [=過去, "*"]]}
      - {target: zu X Y, examples: [[occasion, "*"], [=時, "*"], [=時間, "*"], [=時刻, "*"], [=時期, "*"], [=時点, "*"]]}
      - {target: an X Y, examples: [[=初め, "*"], [=終わり, "*"], [=上旬, "*"], [=下旬, "*"]]}
      - {target: in X Y, examples: [[=夜中, "*"], [=深夜, "*"], [=夜間, "*"], [=瞬間, "*"], [=一泊目, "*"]]}
      - in X Y
  # A time is not what is open, crowded or cheap.
  - {source: "X:@time-of-day/@weekday/@season:!wh は Y:clause:@begin-end/@exist:progressive:!past:!filled-が", level: simple-sentence, cost: -0.2, marks: [topic], en: *when-en, de: *when-first-de}
  - {source: "X:@time-of-day/@weekday/@season:!wh は Y:clause:adjective:@cost:!filled-が", level: simple-sentence, cost: -0.2, marks: [topic], en: *when-en, de: *when-first-de}
  - {source: "X:@month/@season/@time-of-day/@weekday:!wh:!adverbial に なる と Y:sentence:!question", level: simple-sentence, cost: -0.2, marks: [topic], en: *when-en, de: *when-first-de}
  - {source: "(その|あの) 日", level: noun-phrase, head: 日, class: date, cost: -0.1, en: that day, de: dieser Tag}
  - source: "X:@duration <> Y"
    level: simple-sentence
    en:
      - Y for X
      - {target: Y for X +perfect, when: ["Y:progressive:!past"]}
      - {target: Y X, when: ["Y:transitive:@use/@possess/@necessity"]}
    de:
      - "Y X:acc +time"
      - {target: Y seit X, when: ["Y:progressive:!past"]}
      - {target: Y für X, when: ["Y:@arrange/@receive/@give/@ask/@go"]}
  - {source: "X:@duration (は|も) Y", level: simple-sentence, slot: は, cost: 0.05, en: Y for X, de: "Y X:acc +time"}
  - source: "X:@time から Y"
    level: simple-sentence
    slot: から
    en:
      - Y from X
      - {target: Y since X +perfect, when: ["Y:progressive:!past:!@think:!@decide:!@arrange:!@seek"]}
      - {target: Y since X +perfect, when: ["Y:adjective/@exist/@feel/@live/@break/negative:!past"], examples: [[=昨日, "*"], [=一昨日, "*"], [=おととい, "*"], [=昨夜, "*"], [=昨日の夜, "*"], [=昨日の朝, "*"], [=昨日の午後, "*"], [=先日, "*"], [=先程, "*"], [=先週末, "*"], [=ゆうべ, "*"], [=今朝, "*"], [=先週, "*"], [=先月, "*"], [=去年, "*"], [=さっき, "*"]]}
      - {target: Y since X +perfect, when: &since [customer, "X:@time-of-day", "Y:adjective/@feel/@break/negative", "Y:!past"]}
      - {target: Y from X, when: &opens ["X:wh/@clock-time", "Y:@begin-end:progressive", "Y:!past"]}
      - {target: Y at X, when: ["X:@clock-time", "Y:@begin-end/@arrange"]}
      - {target: Y on X, when: ["X:@date/@weekday", "Y:@begin-end"]}
    de:
      - Y ab X
      - {target: Y seit X, when: ["Y:progressive/past:!@think:!@decide:!@arrange:!@seek"]}
      - {target: Y seit X, when: ["Y:!past"], examples: [[=昨日, "*"], [=一昨日, "*"], [=おととい, "*"], [=昨夜, "*"], [=昨日の夜, "*"], [=昨日の朝, "*"], [=昨日の午後, "*"], [=先日, "*"], [=先程, "*"], [=先週末, "*"], [=ゆうべ, "*"], [=今朝, "*"], [=先週, "*"], [=先月, "*"], [=去年, "*"], [=さっき, "*"]]}
      - {target: Y seit X, when: *since}
      - {target: Y ab X, when: *opens}
      - {target: Y ab X, when: [clerk, "X:@clock-time", "Y:!past"]}
      - {target: Y um X, when: ["X:@clock-time", "Y:@begin-end"]}
      - {target: Y für X, when: ["X:@clock-time", "Y:@arrange"]}
      - {target: Y an X, when: ["X:@date/@weekday", "Y:@begin-end"]}
  - {source: "X:@time より Y:verb", level: simple-sentence, cost: -0.05, en: Y from X, de: Y ab X}
  - source: "X:@time まで Y"
    level: simple-sentence
    slot: まで
    en:
      - Y until X
      - {target: Y up to X, when: ["X:@duration"]}
    de:
      - Y bis X
      - {target: "Y bis zu X:def", examples: [[date, "*"], [time-of-day, "*"]]}
      - {target: Y bis zu X, when: ["X:@duration"]}
  - source: "X:@time/@activity/@meal/verbal まで に"
    level: adverbial
    cost: -0.4
    en: by X
    de:
      - bis X
      - {target: "bis zu X:def", examples: [[date], [time-of-day], [duration], [activity]]}
  - source: "X:@time (から|より) Y:@time まで"
    level: adverbial
    marks: [span]
    cost: -0.5
    en: from X to Y
    de:
      - von X bis Y
      - {target: von X bis zu Y, when: ["Y:@date"]}
  - {source: "X:@time から Y:@time に (かけて|掛けて)", level: adverbial, marks: [span], cost: -0.5, en: from X to Y, de: von X bis Y}
  - {source: "X:@time から", level: adverbial, marks: [span], cost: 0.3, en: from X, de: ab X}
  - source: "X:@time まで"
    level: adverbial
    marks: [span]
    cost: 0.3
    en: until X
    de:
      - bis X
      - {target: "bis zu X:def", examples: [[date], [time-of-day], [duration]]}
  - {source: "X:@duration 前 (に)?", level: adverbial, class: relative-time, cost: -0.3, en: X ago, de: vor X +time}
  - source: "X:@duration 前 から Y"
    level: simple-sentence
    cost: -0.2
    en:
      - Y from X before
      - {target: Y for X +perfect, when: ["Y:progressive/stative/adjective"]}
      - {target: Y for X +perfect, when: &lasting ["!clerk", "Y:!ability:!@trade:!@arrange:!@begin-end:!@possibility:!wish:!request:!past:!question"]}
    de:
      - Y ab X vorher
      - {target: Y seit X, when: *lasting}
      - {target: Y seit X, when: ["Y:progressive/stative/adjective"]}
  - {source: "X:@duration 前 まで (に)?", level: adverbial, class: relative-time, cost: -0.3,
     en: [up to X before, {target: until X ago, examples: &years [[=年]]}], de: [bis X vorher +time, {target: bis vor X +time, examples: *years}]}
  - source: "X:@duration (後|あと) (に|で)? Y"
    level: simple-sentence
    cost: -0.1
    en:
      - Y in X
      - {target: Y X later, when: ["Y:past"]}
    de:
      - Y in X
      - {target: "Y X:acc später +time", when: ["Y:past"]}
  - {source: "X:@duration のうち に", level: adverbial, cost: -0.3, en: within X, de: innerhalb von X +time}
  - {source: "X:@duration (ぶり|振り) (に)?", level: adverbial, en: for the first time in X, de: zum ersten Mal seit X +time}
  - source: "X:@time/@activity/@weather/@meal の (間|あいだ|最中) (に|中)?"
    level: adverbial
    cost: -0.3
    en:
      - during X
      - {target: for X, when: ["X:@duration"]}
    de:
      - während X +time
      - {target: "X:acc lang +time", when: ["X:@duration"]}
  - {source: "X:@relative-time (中|のうち) に", level: adverbial, cost: -0.3, en: by the end of X, de: "noch X:acc +time"}
  - {source: "X:@time/@activity/@meal/@trouble (の)? 前 (に)?", level: adverbial, cost: -0.2, en: before X, de: "vor X:def +time"}
  - {source: "X:@time/@activity/@meal/@trouble/verbal:!@duration (の)? (後|あと) (に|で)?", level: adverbial, cost: -0.2, en: after X, de: "nach X:def +time"}
  - {source: "X:@activity 以降 (に)?", level: adverbial, cost: -0.2, en: from X onward, de: ab X +time}
  - {source: X (以来|この方), level: adverbial, cost: -0.2, en: since X, de: seit X +time}
  - {source: "X:@activity/@meal の (際|とき|時|折) (に)?", level: adverbial, cost: -0.2, en: at X, de: "bei X:def +time"}
  - {source: "X:@duration/@date/@year に Y:@count", level: adverbial, en: "Y per X:bare", de: "Y pro X:bare +time"}
  - {source: "(1日|一日) (に)? X:@count/@duration", level: adverbial, en: X a day, de: "X:acc am Tag +time"}
  - {source: "(週|1週間|一週間) (に)? X:@count/@duration", level: adverbial, en: X a week, de: "X:acc pro Woche +time"}
  - {source: "(月|1ヶ月|1か月) に X:@count/@duration", level: adverbial, en: X a month, de: "X:acc im Monat +time"}
  - {source: "(年|1年|一年) に X:@count/@duration", level: adverbial, en: X a year, de: "X:acc im Jahr +time"}
  - {source: "夏休み (に|は|に は|中 に|期間 に|期間 で)", level: adverbial, cost: -0.9, en: during the summer vacation, de: in den Sommerferien +time}
  - {source: "冬休み (に|は|に は|中 に|期間 に|期間 で)", level: adverbial, cost: -0.9, en: during the winter vacation, de: in den Winterferien +time}
  - {source: "春休み (に|は|に は|中 に|期間 に|期間 で)", level: adverbial, cost: -0.9, en: during the spring vacation, de: in den Frühlingsferien +time}
  - {source: "(ちょっと|少し|まだ|だいぶ|かなり|少々) 先 (の 話|の こと)? (だ|に なる)", level: verb-phrase, head: ある, cost: -0.5, en: it *be still some time away, de: es *sein noch etwas hin}
  - {source: "X:@activity/@meal の ついで に", level: adverbial, cost: -0.5, en: "while on X:def", de: "bei Gelegenheit X:gen:def +time"}
  - {source: "予定 より (も)? X:counted:@duration (遅れる|遅く なる)", level: verb-phrase, head: 遅れる, cost: -0.7, en: 'が *be X later "than planned"', de: が *verspäten sich um X}
  - {source: "予定 より (も)? X:counted:@duration 早く", level: adverbial, cost: -0.6, en: 'X earlier "than planned"', de: 'X:acc früher "als geplant" +time'}
  - {source: "予定 より (も)? 早く", level: adverbial, cost: -0.6, en: 'earlier "than planned"', de: 'früher "als geplant" +time'}
  - {source: "(その|あの) (時|とき|頃|ころ) から", level: adverbial, cost: -0.7, en: since then, de: seitdem}
  - {source: "X:@activity/@occasion/@season (の)? 期間 中 (は|に)?", level: adverbial, cost: -0.7, en: "during X:def", de: "während X:def +time"}
  - {source: "X:noun:@duration:!counted 内 (に|で|なら)?", level: adverbial, cost: -0.4, en: "within X:def", de: "innerhalb X:gen:def +time"}
  - {source: "X:@duration 前 (に|に は) Y:clause:verb:!past:!progressive:!stative:!stem/request:!linking:!trailing", level: simple-sentence, cost: -0.35, en: Y X beforehand, de: "Y X:acc vorher +time"}
  - {source: "X:@duration 前 (<*-particle>|<*-auxiliary>)", level: noun-phrase, class: relative-time, cost: 0.3, en: X beforehand, de: X vorher}
  - {source: "(その|あの|この|そんな|こんな) (時間|時刻|時間 帯)", level: noun-phrase, head: 正午, class: clock-time, cost: -0.3, en: that time, de: diese Zeit}
  - {source: "X:@time から Y:noun:@job/@ceremony/@study/@happening:!name だ", level: verb-phrase, head: ある, cost: -0.4, en: [{target: "I *have Y:indef at X", when: [customer, "X:@clock-time", "!question"]}], de: [{target: "ich *haben um X Y:indef", when: [customer, "X:@clock-time", "!question"]}]}
  - {source: "X:counted:@duration/@sum (を|は)? (見る|みる) (て おく)? (<*-particle>|<*-verb>)", level: verb-phrase, head: 考える, cost: -0.3, en: が *allow X, de: が *rechnen mit X}
  - {source: "X:counted:@duration (お時間)? (いい|よろしい) (だろう)? か", level: verb-phrase, head: ある, marks: [question], cost: -0.3, en: [{target: you *have X +question, when: [clerk]}], de: [{target: "Sie *haben X:acc Zeit +question", when: [clerk]}]}
  - {source: "十分 (で|も) Y:clause:@motion/@begin-end", level: simple-sentence, cost: 0.1, en: Y in ten minutes, de: Y in zehn Minuten}
  - {source: "十分 (たつ|経つ|過ぎる) て も", level: adverbial, cost: -0.6, en: after ten minutes, de: nach zehn Minuten}
  - {source: "X:@duration (ぶり|振り) (だ|で <*-end>|で 、)", level: verb-phrase, head: ある, cost: -0.3, en: it *be the first time in X, de: es *sein das erste Mal seit X}
  - {source: "X:counted:@duration (も)? (かけて|掛けて)", level: adverbial, cost: -0.6, en: over X, de: "X:acc lang +time"}
  - {source: "X:counted:@duration (後|あと) (だ|に なる)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.4, en: が *be in X, de: が *sein in X}
  - {source: "X:counted:@duration (が|も)? (たつ|経つ)", level: verb-phrase, head: 経つ, marks: [resultative], cost: -0.2, en: X *pass, de: X *vergehen +sein}
  - {source: "X:counted:@duration 後 <*-particle>", level: noun-phrase, class: relative-time, cost: 0.1, en: X later, de: X später}
  - {source: "X:@activity/@meal/@date/@occasion/verbal (の)? 前 (だ|で <*-end>)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.3, en: "が *be before X:def", de: "が *sein vor X:def"}
  - {source: "X:@meal/@activity/@dish の (頃|ころ) (に|まで に)", level: adverbial, cost: -0.6, en: "around the time of X:def", de: "etwa zu X:def +time"}
  - {source: "X:counted:@duration も Y:clause", level: simple-sentence, cost: -0.2, en: [Y for X, {target: Y for X +perfect, when: ["Y:progressive:!past"]}, {target: Y X, when: ["Y:@relate/@use/@necessity"]}], de: ["Y X:acc +time", {target: Y seit X, when: ["Y:progressive:!past"]}]}
  - {source: "X:@activity/@meal/verbal の 前後 (に|で)?", level: adverbial, marks: [postpositional], cost: -0.5, en: "before and after X:def", de: '"vor und" nach X:def +time'}
  - {source: "X:@month/@season/@occasion/@relative-time (中)? の (どこ か|どこか) (で|に)", level: adverbial, cost: -0.8, en: [sometime in X, {target: sometime X, when: ["X:adverbial"]}], de: [irgendwann in X +time, {target: "irgendwann X:acc +time", when: ["X:adverbial"]}]}
  - {source: "X:@time:!@duration (から|と|~) Y:@time:!@duration (まで)? の (間|あいだ) (で|に)?", level: adverbial, marks: [span], cost: -0.8, en: between X and Y, de: "zwischen X und Y:dat +time"}
  - {source: "X:nights (は|だけ|のみ) Y:sentence:wish/request", level: simple-sentence, marks: [topic], cost: -0.2, en: "for X, Y", de: für X Y}
  - {source: "X:@time:detail:!counted:!dated は Y:sentence:@decide/@think/@know/@alter/@ask:transitive:!filled-を", level: simple-sentence, slot: を, marks: [topic], cost: -0.2, en: Y X, de: "Y X:acc"}
  - {source: "X:@time:detail:!counted:!dated は Y:sentence:verb:!transitive:!copula:!filled-が:!@motion:!@exist", level: simple-sentence, slot: が, marks: [topic], cost: -0.15, en: Y X, de: Y X}
  - {source: "X:@time-of-day/@season (の うち|のうち) に", level: adverbial, marks: [postpositional], cost: -0.8, en: "in X:def", de: ["noch an X:def +time", {target: "noch in X:def +time", when: ["X:@season"]}]}
  - {source: "X:@speech の 前 (に|は|に は)", level: adverbial, marks: [postpositional], cost: -0.5, en: "before X:def", de: "vor X:def +time"}
  - {source: "X:number:day-number:!one-number 日 前 から Y:clause:!@trade:!@arrange:!ability", level: simple-sentence, cost: -0.9, en: [{target: Y for X days +perfect, when: [customer]}], de: [{target: Y seit X Tagen, when: [customer]}]}
  - {source: "(午後|昼|夕方) (の)? X:number:month-number 時 から Y:number:month-number 時 (まで)?", level: adverbial, class: clock-time, marks: [span], cost: -1, en: from X to Y p.m., de: "von X:clock bis Y:clock Uhr"}
  - {source: "(当日|その 日) (に|、)? Y:noun:@shop/@eatery/@lodging:!compound:!name <*-particle>", level: noun-phrase, cost: -0.4, en: Y for that day, de: Y für diesen Tag}
  - {source: "X:noun:dated:@date (の|、|<>) Y:noun:@clock-time:!dated から Z:clause:@ask/@arrange/@use/request/wish:!copula", level: simple-sentence, cost: -0.3, en: Z for X at Y, de: "Z für X:acc um Y"}
  - {source: "(もう|すでに|既に) X:noun:@duration:counted 以上 (も)? Y:clause:progressive", level: simple-sentence, cost: -0.8, en: Y for over X +perfect, de: 'Y "schon seit über" X:dat'}
  # The time belongs to what the speaker thinks, hopes or has heard.
  - {source: "X:adverbial:noun:@time:!wh は Y:clause:first-person:!embedding/conjecture:!request:!offer", level: simple-sentence, cost: -0.3, marks: [topic], en: Y X, de: Y X +time}
  # A small number of days before で or も is a length, and no date.
  - {source: "X:number:month-number:!one-number 日 で Y:clause:verb:!@ask:!@arrange:!@decide:!@think:!@seek:!@stay", level: simple-sentence, cost: -0.1, en: "Y in X:count <day>", de: "Y in X:count <Tag>"}
  - {source: "X:counted:@duration (連続 (で)?|ぶっ通し で)", level: adverbial, cost: -0.6, en: X in a row, de: "X:acc in Folge +time"}
  - {source: "X:counted:times 連続 (で)?", level: adverbial, cost: -0.6, en: X in a row, de: "X:acc hintereinander +time"}
  - {source: "(何|なん) (時間|日|分|年|週間|か月|ヶ月) でも", level: adverbial, cost: -0.7, en: for any length of time, de: beliebig lange}
  - {source: "X:number:!wh (歳|才) (の (とき|時|頃|ころ))? から Y:clause:progressive:!past", level: simple-sentence, cost: -0.4, en: Y since the age of X +perfect, de: Y seit dem Alter von X Jahren}
  - {source: "X:counted:@duration (ごと|おき) だ", level: verb-phrase, head: ある, cost: -0.4, marks: [inanimate], en: が *be every X, de: "が *erfolgen alle X:acc"}
  - {source: "X:counted:@duration 前 も", level: adverbial, cost: -0.5, en: X ago too, de: schon vor X +time}
  - {source: "X:counted:@duration/times 続け て Y:clause:verb:!@perceive:!@exist:!@arrive/humble:!@go/humble", level: simple-sentence, cost: -0.3, en: Y X in a row, de: "Y X:acc hintereinander +time"}
  - {source: "X:compound:@activity/@meal/@weather/verbal の (たび|度) <*-particle>", level: noun-phrase, cost: 0.3, marks: [each-time, "!noun"], en: every X, de: jeder X}
  - {source: "X:any:each-time に Y:clause", level: simple-sentence, cost: -1.1, marks: [habitual], en: [Y at X, {target: Y with X, when: ["X:@weather/@act"]}], de: Y bei X +time}
  - {source: "X:noun:@time:!@duration:!wh:!ranked (以降|以後) (<*-particle>|<*-auxiliary>)", level: noun-phrase, cost: 0.2, en: X or later, de: X oder später}
  - {source: "X:noun:@clock-time から Y:counted:@duration", level: adverbial, cost: -0.5, en: for Y from X, de: ab X für Y +time}
  - {source: "X:noun:@weekday/@time-of-day/@season/@occasion:!wh (とか|なんか) (は)? Y:clause:verb:wh/question", level: simple-sentence, cost: -0.3, marks: [topic], en: *when-en, de: *when-de}
  - {source: "(朝 一番|朝 1|朝一|朝 いち|朝 イチ) (で|に)", level: adverbial, class: timing, cost: -0.5, en: first thing in the morning, de: gleich morgens +time}
  - {source: "X:counted:@duration:!wh (ほど|だけ)? (前倒し (に)? する|早める|繰り上げる)", level: verb-phrase, head: 早める, cost: -0.2, en: "が *move を up by X", de: "が *vor|ziehen を um X:acc"}
  - {source: "X:counted:@duration:!wh (ほど|だけ)? ずらす", level: verb-phrase, head: ずらす, cost: -0.2, en: "が *move を by X", de: "が *verschieben を um X:acc"}
  - {source: "X:counted:@duration:!wh (ほど|だけ)? (縮める|短縮 する)", level: verb-phrase, head: 縮める, cost: -0.2, en: "が *shorten を by X", de: "が *verkürzen を um X:acc"}
  - {source: "X:clause:stem:verb:!topic て (から)? (まだ|たった) Y:counted:@duration (だ|しか (経つ|たつ) て いる ない)", level: verb-phrase, head: 経つ, cost: -0.9, en: "it *be only Y since X:past:sub +perfect", de: "es *sein erst Y:acc her X:past:that"}
  - {source: "X:clause:stem:verb:!topic て (から (もう)?|もう) Y:counted:@duration (だ|に なる)", level: verb-phrase, head: 経つ, cost: -0.6, en: "it *be Y since X:past:sub +perfect", de: "es *sein Y:acc her X:past:that"}
  - {source: "(どの|どれ) (くらい|ぐらい) の (期間|日数) (が)? (かかる|必要 だ)", level: verb-phrase, head: かかる, cost: -0.6, marks: [wh], en: how long it *take (for は), de: wie lange es *dauern (für は)}
  - {source: "X:compound:verbal/@document:!@place の 前 に Y:clause:verb:@communication/@cognition:!@write", level: simple-sentence, cost: -0.1, en: "Y before X:def", de: "Y vor X:def"}
  - {source: "あの (あと|後) (で|に)?", level: adverbial, cost: -0.6, en: after that, de: danach +time}
  - {source: "X:noun:@speech/@ceremony/@job:!wh:!counted が Y:noun:@clock-time:!wh だ", level: verb-phrase, head: ある, cost: -0.2, marks: [inanimate], en: "X:def *be at Y", de: "X:def *sein um Y"}
  - {source: "X:number:day-number:!month-number:!wh の (とき|時) (に|は|に は)?", level: adverbial, cost: -0.4, en: at the age of X, de: mit X Jahren}
  - {source: "X:number:minute-number:!day-number:!wh の (とき|時) (に|は|に は)?", level: adverbial, cost: -0.4, en: at the age of X, de: mit X Jahren}
  - {source: "X:noun:@activity/@speech/@happening/@occasion/@trouble:!wh:!bare の (とき|時) (に|は|に は|、)", level: adverbial, cost: -0.25, en: ["at X:def", {target: "during X:def", examples: [[=休憩], [=雑談], [=障害], [=作業], [=見学], [=乗り継ぎ], [=地震], [=停電], [=研修]]}], de: ["bei X:def +time", {target: "in X:def +time", examples: [[=休憩]]}]}
  - {source: "X:noun:@company/@device/@person/@animal/@method:!word/@animal:!wh の (とき|時) (に|は|に は|、)", level: adverbial, cost: -0.1, en: "with X:def", de: "bei X:def"}
  - {source: "大学 の (とき|時|頃|ころ) (に|は|に は)?", level: adverbial, cost: -0.6, en: in college, de: im Studium +time}
  - {source: "高校 の (とき|時|頃|ころ) (に|は|に は)?", level: adverbial, cost: -0.6, en: in high school, de: in der Oberschule +time}
  - {source: "中学 の (とき|時|頃|ころ) (に|は|に は)?", level: adverbial, cost: -0.6, en: in junior high, de: in der Mittelschule +time}
  - {source: "X:clause:stem:verb:!topic た (あと|後) だ", level: verb-phrase, head: ある, tight: true, cost: -0.2, marks: [inanimate], en: "が *be after X:past:sub", de: "が *sein, nachdem X:perfect"}
  - {source: "X:clause:plain:verb:!past:!topic 前 から Y:clause", level: simple-sentence, tight: true, cost: -0.5, marks: [complex], en: 'Y "since before" X:past:sub +perfect', de: "schon bevor X:past, Y +past"}
  - {source: "(<start-*>|、|<particle-*>) その 前 (は|も) Y:clause:past/copula", level: simple-sentence, cost: -0.4, marks: [topic], en: "before that Y", de: davor Y}
  - {source: "(今年|今期|今年度) (限り|いっぱい) で", level: adverbial, cost: -0.6, en: at the end of this year, de: zum Jahresende +time}
  - {source: "今月 (限り|いっぱい) で", level: adverbial, cost: -0.6, en: at the end of this month, de: zum Monatsende +time}
  - {source: "X:counted:@duration:!wh 前 に Y:predicate:verb:past:plain:!polite <auxiliary-noun>", level: verb-phrase, cost: -0.4, en: Y X ago, de: Y vor X +time}
  - {source: "X:counted:@duration 以上 (も)? Y:clause:progressive:!past", level: simple-sentence, cost: -0.4, en: 'Y "for more than" X +perfect', de: 'Y "seit über" X:dat +time'}
  - {source: "X:noun:@clock-time:!wh 以降 の Y:!pronoun", level: noun-phrase, cost: -0.4, en: Y from X on, de: Y ab X}
  - {source: "X:compound:@activity/@meal/verbal (の)? 前 (でも|で も)", level: adverbial, cost: -0.9, en: "even before X:def", de: "auch vor X:def +time"}
  - {source: "X:compound:@activity/@meal/verbal (の)? (後|あと) (でも|で も)", level: adverbial, cost: -0.9, en: "even after X:def", de: "auch nach X:def +time"}
  - {source: "X:counted:@duration:!wh (前 の (こと|話)|も 前 (の (こと|話))?) だ", level: verb-phrase, head: ある, cost: -0.6, en: that *be X ago +past, de: das *sein vor X +past}
  - {source: "X:noun:@relative-time/@date/@weekday/@month/times 限り (で)? Y:clause", level: simple-sentence, cost: -0.6, en: Y only X, de: "Y nur X:acc"}
  - {source: "X:noun:times 限り だ", level: verb-phrase, head: 有効, cost: -0.6, marks: [inanimate], en: が *be valid only X, de: "が *gelten nur X:acc"}
  - {source: "(あと|後) 何 (泊|日|日 間) (の)? (ご予定|予定|ご滞在) だ", level: verb-phrase, head: 泊まる, cost: -1.6, marks: [wh], en: how much longer が *stay +progressive, de: wie lange が *bleiben noch +sein}
  - {source: "X:noun:@clock-time (に)? (開店|開館|開園|開場|オープン) (だ|に なる|と なる (て いる)?)", level: verb-phrase, head: 開く, cost: -0.5, marks: [inanimate], en: が *open at X, de: が *öffnen um X}
  - {source: "X:noun:@clock-time (に)? (閉店|閉館|閉園|閉場|クローズ) (だ|に なる|と なる (て いる)?)", level: verb-phrase, head: 閉まる, cost: -0.5, marks: [inanimate], en: が *close at X, de: が *schließen um X}
  - {source: "早けれ ば X:noun:@time (に)? 、 遅く (と も|て も) Y:noun:@time (に|に は|まで に|まで に は)", level: adverbial, cost: -1.4, en: "X at the earliest and Y at the latest", de: "frühestens X:acc und spätestens Y:acc"}
  - {source: "X:counted:@duration:!wh (と|も) かかる ない", level: verb-phrase, head: 掛かる, cost: -0.6, en: it *take less than X, de: 'es nicht einmal *dauern X:acc +mid'}
  - {source: "X:noun:@clock-time:!wh 台 (だ|に なる)", level: verb-phrase, head: ある, cost: -0.5, marks: [inanimate], en: が *be in the hour from X, de: が *sein nach X}
  - {source: "X:compound:@occupation/@staff:!name の (頃|ころ|時|とき|時代) (は|に|に は)", level: adverbial, cost: -0.5, en: "as X:indef +front", de: "als X:nom:bare +time"}
  - {source: "X:noun:@month/@year:!wh (いっぱい|一杯) で Y:clause:verb:!@consume", level: simple-sentence, cost: -0.7, en: Y at the end of X, de: "Y Ende X:gen +time"}
senses:
  - ja: 混む
    pos: verb
    en: {target: it *be crowded, when: ["!が", "!は"]}
    de: {target: es *sein voll, when: ["!が", "!は"]}

tests:
  - {ja: 彼は3時に来た。, en: He came at 3 o'clock., de: Er ist um 3 Uhr gekommen.}
  - {ja: 彼は月曜日に来た。, en: He came on Monday., de: Er ist am Montag gekommen.}
  - {ja: 彼は5月に来た。, en: He came in May., de: Er ist im Mai gekommen.}
  - {ja: 彼は3年前に来た。, en: He came three years ago., de: Er ist vor drei Jahren gekommen.}
  - {ja: 彼は3時間も待った。, en: He waited for three hours., de: Er hat drei Stunden gewartet.}
  - {ja: 彼は5時まで働いた。, en: He worked until 5 o'clock., de: Er hat bis 5 Uhr gearbeitet.}
  - {ja: 彼は会議の前に電話した。, en: He called before the meeting., de: Er hat vor der Besprechung angerufen.}
  - {ja: 私は日本に3年住んでいる。, en: I have lived in Japan for three years., de: Ich wohne seit drei Jahren in Japan.}
  - {ja: 朝は混んでいます。, speaker: clerk, en: "It is crowded in the morning.", de: "Am Morgen ist es voll."}
  - {ja: 夜になると寒くなります。, speaker: customer, en: "It gets cold in the evening.", de: "Am Abend wird es kalt."}
  - {ja: あいにくその日は満室となっております。, speaker: clerk, en: "Unfortunately we are fully booked on that day.", de: "Leider sind wir an diesem Tag ausgebucht."}
  - {ja: 日にちは決めていません。, en: "I haven't decided on the date.", de: "Ich habe das Datum nicht festgelegt."}
  - {ja: 出発の前後に寄ります。, en: "I will stop by before and after my departure.", de: "Ich schaue vor und nach meiner Abreise vorbei."}
  - {ja: 三十分ほど見てください。, speaker: clerk, en: "Please allow about 30 minutes.", de: "Bitte rechnen Sie mit etwa 30 Minuten."}
  - {ja: 朝のうちに行きます。, en: I will go in the morning., de: Ich gehe noch am Morgen.}
  - {ja: もう一時間以上続いてます。, speaker: customer, en: "It has been continuing for over an hour.", de: "Es dauert schon seit über einer Stunde an."}
  - {ja: 買ってからまだ二年です。, speaker: A, en: "It has been only two years since I bought it.", de: "Es ist erst zwei Jahre her, dass ich es gekauft habe."}
  - {ja: どのくらいの期間かかりますか。, speaker: A, en: "How long does it take?", de: "Wie lange dauert es?"}
  - {ja: あのあと、どうなりました？, speaker: A, en: "What happened after that?", de: "Was ist danach passiert?"}
  - {ja: 五分ほどお待ちください。, speaker: A, en: "Please wait for about five minutes.", de: "Bitte warten Sie etwa fünf Minuten."}
  - {ja: 一週間前倒ししましょう。, speaker: A, en: "Let's move it up by a week.", de: "Ziehen wir es um eine Woche vor."}
  - {ja: チェックイン前でもお荷物はお預かりできます。, speaker: clerk, en: We can keep your luggage even before the check-in., de: Wir können auch vor dem Check-in Ihr Gepäck aufbewahren.}
  - {ja: 一週間ほど前から咳が出ます。, en: I have had a cough for about a week., de: Ich habe seit etwa einer Woche Husten.}
  - {ja: 十分とかかりません。, speaker: clerk, en: It takes less than ten minutes., de: Es dauert nicht einmal zehn Minuten.}
  - {ja: "二年前まで大阪に住んでいました。", speaker: A, en: "I lived in Osaka until two years ago.", de: "Ich habe bis vor zwei Jahren in Osaka gewohnt."}
