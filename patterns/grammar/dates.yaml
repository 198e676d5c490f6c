version: 1
# Clock times and dates.
patterns:
  # Clock times.
  - {source: "X:number:hour-number 時", level: compound-word, class: clock-time, en: [X o'clock, {target: 'X^":00"', when: ["X:!month-number"]}], de: X Uhr}
  - {source: "X:number:hour-number (： |時) Y:number:minute-number (分)?", level: compound-word, head: X, class: clock-time, cost: -0.2, en: 'X^":"^Y:minutes', de: 'X^":"^Y:minutes Uhr'}
  - {source: "X:number:hour-number 時 半", level: compound-word, class: clock-time, en: 'X^":30"', de: 'X^":30" Uhr'}
  - {source: "(午前|AM) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: X a.m., de: X Uhr}
  - {source: "(朝|早朝) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: X a.m., de: X Uhr morgens}
  - {source: "(深夜|夜中) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: X o'clock at night, de: X Uhr nachts}
  - {source: "(午後|PM|昼|お昼|夕方) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: [X p.m., {target: 'X^":00"', when: ["X:!month-number"]}], de: "X:clock Uhr"}
  - {source: "(夜|晩) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: [X p.m., {target: 'X^":00"', when: ["X:!month-number"]}], de: X Uhr abends}
  - {source: "(午前|AM|朝|早朝) (の)? X:number:hour-number (： |時) Y:number:minute-number (分)?", level: compound-word, head: X, class: clock-time, cost: -0.2, en: 'X^":"^Y:minutes a.m.', de: 'X^":"^Y:minutes Uhr'}
  - {source: "(午後|PM|昼|お昼|夕方|夜|晩) (の)? X:number:hour-number (： |時) Y:number:minute-number (分)?", level: compound-word, head: X, class: clock-time, cost: -0.2, en: ['X^":"^Y:minutes p.m.', {target: 'X^":"^Y:minutes', when: ["X:!month-number"]}], de: 'X:clock^":"^Y:minutes Uhr'}
  - {source: "(午前|AM|朝|早朝) (の)? X:number:hour-number 時 半", level: compound-word, class: clock-time, en: 'X^":30" a.m.', de: 'X^":30" Uhr'}
  - {source: "(午後|PM|昼|お昼|夕方|夜|晩) (の)? X:number:hour-number 時 半", level: compound-word, class: clock-time, en: ['X^":30" p.m.', {target: 'X^":30"', when: ["X:!month-number"]}], de: 'X:clock^":30" Uhr'}
  - {source: "X:number:hour-number 時 Y:number:minute-number 分 前", level: compound-word, head: Y, class: clock-time, cost: -0.3, en: Y minutes to X, de: Y Minuten vor X}
  - {source: "X:number:hour-number 時 Y:number:minute-number 分 (過ぎ|すぎ)", level: compound-word, head: Y, class: clock-time, cost: -0.3, en: Y minutes past X, de: Y Minuten nach X}
  - {source: "X:@clock-time (頃|ごろ|ころ)", level: noun-phrase, en: '"around" X', de: etwa X}
  - {source: "X:@clock-time (頃|ごろ|ころ|くらい|ぐらい) (に)?", level: adverbial, cost: -0.3, en: around X, de: gegen X}
  - {source: "X:@time:!@clock-time:!@duration:!wh (頃|ごろ|くらい|ぐらい|あたり|前後)", level: noun-phrase, cost: -0.15, en: '"around" X', de: etwa X}
  - {source: "X:@clock-time (過ぎ|すぎ) (に)?", level: adverbial, en: just after X, de: kurz nach X}
  - {source: "X:@clock-time 前 (に)?", level: adverbial, en: before X, de: vor X}
  - {source: "X:@time:!@duration (以降|以後) (に|で)?", level: adverbial, en: from X on, de: ab X}
  - {source: "X:@clock-time/dated/@weekday/@month から Y:@clock-time/dated/@weekday/@month (まで)? だ", level: verb-phrase, cost: -0.1, en: が *be from X to Y, de: "が *sein von X:bare bis Y:bare"}
  - {source: "X:@clock-time/dated 発", level: noun-phrase, cost: 0.2, en: X, de: X}
  - {source: "X:@clock-time/@date/@weekday/@month から Y:@clock-time/@date/@weekday/@month (まで)?", level: adverbial, cost: 0.1, en: from X to Y, de: ["von X:bare bis Y:bare", {target: von X bis zu Y, when: ["Y:@date"]}]}
  - {source: "X:noun:@clock-time (過ぎ|すぎ)", level: noun-phrase, cost: -0.2, en: '"a little after" X', de: '"kurz nach" X'}

  # Dates
  - {source: "X:number:month-number (月 (の)?|/) Y:number:day-number (日)?", level: compound-word, head: X, class: date, marks: [dated], cost: -0.2, en: "X:month Y:ordinal", de: "der Y:ordinal X:month"}
  - {source: "X:number:month-number 月", level: compound-word, class: month, en: "X:month", de: "der X:month"}
  - {source: "X:number:day-number:!one-number 日 <*-particle>", level: compound-word, class: date, marks: [dated], cost: 0.33, en: "the X:ordinal", de: "der X:ordinal"}
  - {source: "X:number:day-number:!month-number 日 (<*-particle>|<*-auxiliary>)", level: compound-word, class: date, marks: [dated], cost: 0.2, en: "the X:ordinal", de: "der X:ordinal"}
  - {source: "X:number:day-number 日", level: compound-word, class: date, marks: [dated], cost: 0.45, en: "the X:ordinal", de: "der X:ordinal"}
  - {source: "X:number:year-number 年", level: compound-word, class: year, en: "X:digits", de: "*<das Jahr> X:digits"}
  - {source: "X:number:year-number 年度", level: compound-word, class: year, en: "*<fiscal year> X:digits", de: "*<das Geschäftsjahr> X:digits"}
  - {source: "紀元 前 X:number 年", level: compound-word, class: year, en: "X:digits BC", de: "*<das Jahr> X:digits v. Chr."}
  - {source: "X:number:year-number (年 (の)?|/) Y:@date/@month/@season", level: compound-word, cost: -0.1, en: ["Y X:digits", {target: 'Y ^"," X:digits', when: ["Y:@date"]}], de: "Y X:digits"}
  - {source: "令和 X:number 年", level: compound-word, class: year, en: Reiwa X, de: "*<das Jahr> Reiwa X"}
  - {source: "平成 X:number 年", level: compound-word, class: year, en: Heisei X, de: "*<das Jahr> Heisei X"}
  - {source: "昭和 X:number 年", level: compound-word, class: year, en: Showa X, de: "*<das Jahr> Showa X"}
  - {source: "X:number:month-number 月 Y:number:day-number (日)? (~|から) Z:number:day-number 日 (まで)?", level: adverbial, head: X, en: "from X:month Y:ordinal to the Z:ordinal", de: "vom Y:ordinal bis zum Z:ordinal X:month"}
  - {source: "X:number:month-number 月 (の)? (上旬|初旬|初め|始め|はじめ|頭|前半)", level: compound-word, class: month, en: "early X:month", de: "*<Anfang> X:month"}
  - {source: "X:number:month-number 月 (の)? (中旬|半ば|中頃|中ごろ|なかば)", level: compound-word, class: month, en: "mid-^X:month", de: "*<Mitte> X:month"}
  - {source: "X:number:month-number 月 (の)? (下旬|末|終わり|後半)", level: compound-word, class: month, en: "late X:month", de: "*<Ende> X:month"}
  - {source: "X:number:month-number 月 (の)? (上旬|初旬|初め|始め|はじめ|頭|前半) (頃|ごろ|くらい|ぐらい|あたり)? (に|は|に は)", level: adverbial, cost: -0.9, en: "in early X:month", de: "Anfang X:month"}
  - {source: "X:number:month-number 月 (の)? (中旬|半ば|中頃|中ごろ|なかば) (頃|ごろ|くらい|ぐらい|あたり)? (に|は|に は)", level: adverbial, cost: -0.9, en: "in mid-^X:month", de: "Mitte X:month"}
  - {source: "X:number:month-number 月 (の)? (下旬|末|終わり|後半) (頃|ごろ|くらい|ぐらい|あたり)? (に|は|に は)", level: adverbial, cost: -0.9, en: "in late X:month", de: "Ende X:month"}
  - {source: "X:@relative-time/@year (の)? (末|終わり|下旬)", level: noun-phrase, class: date, en: "*<the end> of X", de: "*<das Ende> X:gen"}
  - {source: "X:@date (の|<>) Y:word:@weekday", level: noun-phrase, head: X, cost: -0.2, en: 'Y ^"," X', de: "X (Y:bare)"}
  - {source: "来週 (の|<>) Y:@weekday/@date:!dated", level: noun-phrase, cost: -0.15, marks: [adverbial, future], en: Y next week, de: "Y:def nächster Woche"}
  - {source: "今週 (の|<>) Y:word:@weekday", level: noun-phrase, en: this Y, de: dieser Y}
  - {source: "(今度|次) の Y:word:@weekday", level: noun-phrase, marks: [future], en: next Y +bare, de: nächst~ Y +definite}
  - {source: "先週 (の|<>) Y:@weekday/@date:!dated", level: noun-phrase, cost: -0.15, en: Y last week, de: "Y:def letzter Woche"}
  - {source: "毎週 (の|<>) Y:@weekday", level: adverbial, marks: [habitual], en: every Y, de: "jeder Y:acc"}
  - {source: "(来月) (の)? X:number:day-number 日", level: noun-phrase, class: date, marks: [future], en: "the X:ordinal of next month", de: "der X:ordinal nächsten Monats"}
  - {source: "(今月) (の)? X:number:day-number 日", level: noun-phrase, class: date, en: "the X:ordinal of this month", de: "der X:ordinal dieses Monats"}
  - {source: "(先月) (の)? X:number:day-number 日", level: noun-phrase, class: date, en: "the X:ordinal of last month", de: "der X:ordinal letzten Monats"}
  - {source: "X:@relative-time:adverbial (の|<>) Y:@month/@season", level: noun-phrase, cost: -0.15, en: Y X, de: "Y X:acc"}
  - {source: "X:@date/@weekday (の|<>) Y:@clock-time", level: noun-phrase, head: X, cost: -0.2, en: X at Y, de: X um Y}
  - {source: "X:@relative-time:adverbial の Y:@clock-time", level: noun-phrase, cost: -0.2, en: Y X, de: "Y X:acc"}
  - {source: "X:@relative-time:adverbial の Y:@clock-time に", level: adverbial, head: X, cost: -0.5, en: X at Y, de: "X:acc um Y"}
  - {source: "X:@date (の|<>) Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.35, en: "Y:def of X", de: "Y:def X:gen"}
  - {source: "(月曜日|月曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Monday Y +bare, de: Montag^Y +definite}
  - {source: "(火曜日|火曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Tuesday Y +bare, de: Dienstag^Y +definite}
  - {source: "(水曜日|水曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Wednesday Y +bare, de: Mittwoch^Y +definite}
  - {source: "(木曜日|木曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Thursday Y +bare, de: Donnerstag^Y +definite}
  - {source: "(金曜日|金曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Friday Y +bare, de: Freitag^Y +definite}
  - {source: "(土曜日|土曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Saturday Y +bare, de: Samstag^Y +definite}
  - {source: "(日曜日|日曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Sunday Y +bare, de: Sonntag^Y +definite}
  - {source: "X:dated (の|、) Y:counted:@duration", level: noun-phrase, cost: 0.2, en: Y from X, de: Y ab X}

  # Spans
  - {source: "X:counted:@duration 前 の Y", level: noun-phrase, en: Y from X ago, de: Y von vor X}
  - {source: "X:counted:@duration 前 から", level: adverbial, en: for X, de: seit X}
  - {source: "X:counted:@duration 前 まで (に)?", level: adverbial, en: until X before, de: bis X vorher}
  - {source: "X:counted:@duration (後|あと) (に)?", level: adverbial, cost: -0.1, en: X later, de: "X:acc später"}
  - {source: "X:counted:@duration 後 (に|に は)? Y:verb:!past", level: simple-sentence, cost: -0.1, marks: [future], en: Y in X, de: Y in X}
  - {source: "Z:@activity/@meal/@clock-time/@date/verbal の X:counted:@duration 前 (に)?", level: adverbial, head: X, cost: -0.3, en: "X before Z:def", de: "X:acc vor Z:def +time"}
  - {source: "Z:@activity/@meal/@clock-time/@date/verbal の X:counted:@duration 前 まで (に)?", level: adverbial, head: X, marks: [span], cost: -0.5, en: "up to X before Z:def", de: "bis X vor Z:def +time"}
  - {source: "Z:@activity/@meal/@clock-time/@date/verbal の X:counted:@duration 前 から", level: adverbial, head: X, marks: [span], cost: -0.7, en: "from X before Z:def", de: "ab X vor Z:def +time"}
  - {source: "(ここ|この|過去) X:counted:@duration (間)?", level: adverbial, cost: -0.1, en: for the last X, de: seit X}
  - {source: "X:counted:@duration 間", level: compound-word, cost: -0.3, en: X, de: X}
  - {source: "(明日|あした) (の)? 朝 (の)? X:number:hour-number 時", level: compound-word, class: clock-time, marks: [future], en: X a.m. tomorrow, de: X Uhr morgen früh}

  # The year or month of a date, and pairs of days.
  - {source: "来年 (の)? Y:dated/@month", level: noun-phrase, marks: [future], cost: -0.4, en: Y next year, de: Y nächsten Jahres}
  - {source: "今年 (の)? Y:dated/@month", level: noun-phrase, cost: -0.4, en: Y this year, de: Y dieses Jahres}
  - {source: "来月 (の)? (上旬|初旬|初め|始め|はじめ|頭) (頃|ごろ|くらい|あたり)? (に)?", level: adverbial, marks: [future], cost: -0.8, en: early next month, de: Anfang nächsten Monats}
  - {source: "来月 (の)? (中旬|半ば|中頃|中ごろ) (頃|ごろ|くらい|あたり)? (に)?", level: adverbial, marks: [future], cost: -0.8, en: in the middle of next month, de: Mitte nächsten Monats}
  - {source: "来月 (の)? (下旬|末|終わり) (頃|ごろ|くらい|あたり)? (に)?", level: adverbial, marks: [future], cost: -0.8, en: at the end of next month, de: Ende nächsten Monats}
  - {source: "X:number:month-number 月 Y:number:day-number (日)? (、|・|と) Z:number:day-number 日", level: noun-phrase, head: X, class: date, marks: [dated], cost: -0.6,
     en: "X:month Y:ordinal and Z:ordinal", de: 'der Y:ordinal ^"/"^ Z:ordinal X:month'}
  - {source: "X:@occasion/dated (頃|ごろ|あたり|前後) に", level: adverbial, cost: -0.4, en: around X, de: "um X:def herum +time"}
  - {source: "X:@month (の|<>) Y:word:@occasion/@season/@weekday", level: noun-phrase, cost: -0.15, en: "Y:def in X", de: "Y:def in X"}
  - {source: "来月 (頃|ごろ|あたり|くらい) (に)?", level: adverbial, marks: [future], cost: -0.7, en: around next month, de: etwa nächsten Monat +time}
  - {source: "X:number:month-number 月 (の)? 何 日", level: noun-phrase, class: date, marks: [wh], cost: -0.5, en: "what day +bare in X:month", de: "*<welcher Tag> im X:month"}
  - {source: "X:number:month-number 月 (の)? (上旬|初旬|初め|始め|はじめ|頭) (頃|ごろ|あたり)? で", level: adverbial, cost: -0.8, en: "in early X:month", de: "Anfang X:month"}
  - {source: "来月 の Y:@activity/@date/@weekday/detail", level: noun-phrase, cost: -0.2, en: Y next month, de: Y im nächsten Monat}
  - {source: "来年 の Y:@activity/detail", level: noun-phrase, cost: -0.2, en: Y next year, de: Y im nächsten Jahr}
  - {source: "来週 の Y:@activity/detail", level: noun-phrase, cost: -0.2, en: Y next week, de: Y in der nächsten Woche}
  - {source: "X:@occasion/@weekday/@season 明け", level: noun-phrase, class: relative-time, cost: -0.3, en: "*<the days +plural> after X", de: "*<die Zeit> nach X"}
  - {source: "X:@occasion/@weekday/@season 明け に", level: adverbial, cost: -0.4, en: after X, de: nach X +time}
  - {source: "X:@time:!@duration から Y:@time:!@duration ((まで|に かけて|に 掛けて) (の)?|の) Z:nights", level: noun-phrase, head: Z, cost: -0.7,
     en: Z from X to Y, de: ["Z von X:bare bis Y:bare", {target: Z von X bis zu Y, when: ["Y:@date"]}]}
  - {source: "X:@month の (平日)", level: noun-phrase, class: weekday, cost: -0.4, en: "*<a weekday> in X", de: "*<ein Werktag> in X"}
  - {source: "X:@date/@weekday/@relative-time (の)? (朝 早く|早朝) (に)?", level: adverbial, cost: -0.6, en: ["early in the morning on X", {target: early X, when: ["X:adverbial"]}], de: [an X früh morgens +time, {target: "X:acc früh morgens +time", when: ["X:adverbial"]}]}
  - {source: "何 月 (頃|ごろ)", level: noun-phrase, class: month, marks: [wh], cost: -0.4, en: roughly what month +bare, de: welcher Monat}
  - {source: "X:@time から (を|で) (考える|予定 する) て いる", level: verb-phrase, head: 計画する, cost: -0.5, en: が *plan to start on X +progressive, de: が *planen ab X}
  - {source: "X:@clock-time を (回る|過ぎる)", level: verb-phrase, head: ある, marks: [inanimate], cost: -0.4, en: 'が *be "after" X:nom', de: 'が *sein "nach" X:nom'}
  - {source: "何時 (頃|ごろ)? の Y:!pronoun:!@time", level: noun-phrase, marks: [wh], cost: -0.3, en: "Y:def at what time", de: "Y:def um wie viel Uhr"}
  - {source: "X:@occasion/@weekday/@season/@date (明け|の 後|の 前 後) の Y:@time", level: noun-phrase, cost: -0.4, en: Y after X, de: Y nach X}
  - {source: "X:@occasion/@season/@month/@travel/@booking/@duration の (前半|初め|はじめ)", level: noun-phrase, head: 初め, cost: -0.3, en: "*<the first part> of X:def", de: "*<der Anfang> X:gen:def"}
  - {source: "X:@occasion/@season/@travel/@booking/@duration の (後半|終わり)", level: noun-phrase, head: 終わり, cost: -0.3, en: "*<the last part> of X:def", de: "*<das Ende> X:gen:def"}
  - {source: "X:@date/@weekday の Y:@clock-time まで (に)?", level: adverbial, head: Y, marks: [span], cost: -0.5, en: by Y on X, de: an X bis Y +time}
  - {source: "前後 X:counted:@duration", level: noun-phrase, cost: -0.4, en: X either way, de: X früher oder später}
  - {source: "何時 (頃|ごろ)? (の|に) X:verbal (を|の)? (ご)? 予定 (だ|だろう) か", level: verb-phrase, head: 計画する, marks: [question], cost: -0.8, en: "for what time X:def *be planned +question", de: "für wann X:def *sein geplant +question"}
  - {source: "X:@month (を|で) 考える て いる", level: verb-phrase, head: 計画する, cost: -0.6, en: [{target: "が *think of X +progressive", when: [customer]}], de: [{target: "X *sein angedacht", when: [customer]}]}
tests:
  - {ja: 私は金曜日の夜に着きます。, en: I will arrive on Friday evening., de: Ich komme am Freitagabend an.}
  - {ja: 明日の10時に来てください。, en: Please come tomorrow at 10 o'clock., de: Bitte kommen Sie morgen um 10 Uhr.}
  - {ja: 彼は午後3時半に来た。, en: "He came at 3:30 p.m.", de: "Er ist um 15:30 Uhr gekommen."}
  - {ja: 彼は11/26に来た。, en: He came on November 26th., de: Er ist am 26. November gekommen.}
  - {ja: 彼は3日前に来た。, en: He came three days ago., de: Er ist vor drei Tagen gekommen.}
  - {ja: 彼は2020年に生まれた。, en: He was born in 2020., de: Er wurde im Jahr 2020 geboren.}
  - {ja: 彼は10日に来た。, en: He came on the 10th., de: Er ist am 10. gekommen.}
  - {ja: 彼は7日の朝到着した。, en: "He arrived on the morning of the 7th.", de: "Er ist am Morgen des 7. angekommen."}
  - {ja: 私は来年の4月5日に来ます。, en: I will come on April 5th next year., de: Ich komme am 5. April nächsten Jahres.}
