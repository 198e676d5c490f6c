version: 1
# Clock times and dates.
patterns:
  # Clock times.
  - {source: "X:number:hour-number 時", level: compound-word, class: clock-time, en: X o'clock, de: X Uhr}
  - {source: "X:number:hour-number (： |時) Y:number:minute-number (分)?", level: compound-word, head: X, class: clock-time, cost: -0.2, en: 'X^":"^Y:minutes', de: 'X^":"^Y:minutes Uhr'}
  - {source: "X:number:hour-number 時 半", level: compound-word, class: clock-time, en: 'X^":30"', de: 'X^":30" Uhr'}
  - {source: "(午前|AM) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: X a.m., de: X Uhr}
  - {source: "(朝|早朝) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: X a.m., de: X Uhr morgens}
  - {source: "(深夜|夜中) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: X o'clock at night, de: X Uhr nachts}
  - {source: "(午後|PM|昼|お昼|夕方) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: [X p.m., {target: X o'clock, when: ["X:!month-number"]}], de: "X:clock Uhr"}
  - {source: "(夜|晩) (の)? X:number:hour-number 時", level: compound-word, class: clock-time, en: [X p.m., {target: X o'clock, when: ["X:!month-number"]}], de: X Uhr abends}
  - {source: "(午前|AM|朝|早朝) (の)? X:number:hour-number (： |時) Y:number:minute-number (分)?", level: compound-word, head: X, class: clock-time, cost: -0.2, en: 'X^":"^Y:minutes a.m.', de: 'X^":"^Y:minutes Uhr'}
  - {source: "(午後|PM|昼|お昼|夕方|夜|晩) (の)? X:number:hour-number (： |時) Y:number:minute-number (分)?", level: compound-word, head: X, class: clock-time, cost: -0.2, en: ['X^":"^Y:minutes p.m.', {target: 'X^":"^Y:minutes', when: ["X:!month-number"]}], de: 'X:clock^":"^Y:minutes Uhr'}
  - {source: "(午前|AM|朝|早朝) (の)? X:number:hour-number 時 半", level: compound-word, class: clock-time, en: 'X^":30" a.m.', de: 'X^":30" Uhr'}
  - {source: "(午後|PM|昼|お昼|夕方|夜|晩) (の)? X:number:hour-number 時 半", level: compound-word, class: clock-time, en: ['X^":30" p.m.', {target: 'X^":30"', when: ["X:!month-number"]}], de: 'X:clock^":30" Uhr'}
  - {source: "X:number:hour-number 時 Y:number:minute-number 分 前", level: compound-word, head: Y, class: clock-time, cost: -0.3, en: Y minutes to X, de: Y Minuten vor X}
  - {source: "X:number:hour-number 時 Y:number:minute-number 分 (過ぎ|すぎ)", level: compound-word, head: Y, class: clock-time, cost: -0.3, en: Y minutes past X, de: Y Minuten nach X}
  - {source: "X:@clock-time (頃|ごろ|ころ)", level: noun-phrase, en: '"around" X', de: etwa X}
  - {source: "X:@clock-time (頃|ごろ|ころ|くらい|ぐらい) (に)?", level: adverbial, cost: -0.3, en: around X, de: gegen X}
  - {source: "X:@time:!@clock-time:!@duration:!wh (頃|ごろ|くらい|ぐらい|あたり|前後)", level: noun-phrase, cost: -0.15, en: X or so, de: etwa X}
  - {source: "X:@clock-time (過ぎ|すぎ) (に)?", level: adverbial, en: just after X, de: kurz nach X}
  - {source: "X:@clock-time 前 (に)?", level: adverbial, en: before X, de: vor X}
  - {source: "X:@time:!@duration (以降|以後) (に|で)?", level: adverbial, en: from X on, de: ab X}
  - {source: "X:@clock-time/dated/@weekday/@month から Y:@clock-time/dated/@weekday/@month (まで)? だ", level: verb-phrase, cost: -0.1, en: が *be from X to Y, de: "が *sein von X:bare bis Y:bare"}
  - {source: "X:@clock-time/dated 発", level: noun-phrase, cost: 0.2, en: X, de: X}
  - {source: "X:@clock-time/@date/@weekday/@month から Y:@clock-time/@date/@weekday/@month (まで)?", level: adverbial, cost: 0.1, en: from X to Y, de: ["von X:bare bis Y:bare", {target: von X bis zu Y, when: ["Y:@date"]}]}

  # Dates
  - {source: "X:number:month-number (月 (の)?|/) Y:number:day-number (日)?", level: compound-word, head: X, class: date, marks: [dated], cost: -0.2, en: "X:month Y:ordinal", de: "der Y:ordinal X:month"}
  - {source: "X:number:month-number 月", level: compound-word, class: month, en: "X:month", de: "der X:month"}
  - {source: "X:number:day-number:!one-number 日 <*-particle>", level: compound-word, class: date, marks: [dated], cost: 0.33, en: "the X:ordinal", de: "der X:ordinal"}
  - {source: "X:number:day-number 日", level: compound-word, class: date, marks: [dated], cost: 0.45, en: "the X:ordinal", de: "der X:ordinal"}
  - {source: "X:number:year-number 年", level: compound-word, class: year, en: "X:digits", de: "*<das Jahr> X:digits"}
  - {source: "X:number:year-number 年度", level: compound-word, class: year, en: "*<fiscal year> X:digits", de: "*<das Geschäftsjahr> X:digits"}
  - {source: "X:number:year-number (年 (の)?|/) Y:@date/@month/@season", level: compound-word, cost: -0.1, en: ["Y X:digits", {target: 'Y ^"," X:digits', when: ["Y:@date"]}], de: "Y X:digits"}
  - {source: "令和 X:number 年", level: compound-word, class: year, en: Reiwa X, de: "*<das Jahr> Reiwa X"}
  - {source: "平成 X:number 年", level: compound-word, class: year, en: Heisei X, de: "*<das Jahr> Heisei X"}
  - {source: "昭和 X:number 年", level: compound-word, class: year, en: Showa X, de: "*<das Jahr> Showa X"}
  - {source: "X:number:month-number 月 Y:number:day-number (日)? (~|から) Z:number:day-number 日 (まで)?", level: adverbial, head: X, en: "from X:month Y:ordinal to the Z:ordinal", de: "vom Y:ordinal bis zum Z:ordinal X:month"}
  - {source: "X:number:month-number 月 (の)? (上旬|初旬|初め|はじめ|頭)", level: compound-word, class: month, en: "early X:month", de: "*<Anfang> X:month"}
  - {source: "X:number:month-number 月 (の)? (中旬|半ば|中頃)", level: compound-word, class: month, en: "mid-^X:month", de: "*<Mitte> X:month"}
  - {source: "X:number:month-number 月 (の)? (下旬|末|終わり)", level: compound-word, class: month, en: "late X:month", de: "*<Ende> X:month"}
  - {source: "X:number:month-number 月 (の)? (上旬|初旬|初め|はじめ|頭) (頃|ごろ|くらい)? (に|は|に は)", level: adverbial, cost: -0.9, en: "in early X:month", de: "Anfang X:month"}
  - {source: "X:number:month-number 月 (の)? (中旬|半ば|中頃) (頃|ごろ|くらい)? (に|は|に は)", level: adverbial, cost: -0.9, en: "in mid-^X:month", de: "Mitte X:month"}
  - {source: "X:number:month-number 月 (の)? (下旬|末|終わり) (頃|ごろ|くらい)? (に|は|に は)", level: adverbial, cost: -0.9, en: "in late X:month", de: "Ende X:month"}
  - {source: "X:@relative-time/@year (の)? (末|終わり|下旬)", level: noun-phrase, class: date, en: "*<the end> of X", de: "*<das Ende> X:gen"}
  - {source: "X:@date (の|<>) Y:word:@weekday", level: noun-phrase, head: X, cost: -0.2, en: 'Y ^"," X', de: "X (Y:bare)"}
  - {source: "来週 (の|<>) Y:word:@weekday", level: noun-phrase, marks: [adverbial, future], en: Y next week, de: Y nächster Woche}
  - {source: "今週 (の|<>) Y:word:@weekday", level: noun-phrase, en: this Y, de: dieser Y}
  - {source: "(今度|次) の Y:word:@weekday", level: noun-phrase, marks: [future], en: next Y +bare, de: nächst~ Y +definite}
  - {source: "先週 (の|<>) Y:word:@weekday", level: noun-phrase, en: Y last week, de: Y letzter Woche}
  - {source: "毎週 (の|<>) Y:@weekday", level: adverbial, marks: [habitual], en: every Y, de: "jeder Y:acc"}
  - {source: "(来月) (の)? X:number:day-number 日", level: noun-phrase, class: date, marks: [future], en: "the X:ordinal of next month", de: "der X:ordinal nächsten Monats"}
  - {source: "(今月) (の)? X:number:day-number 日", level: noun-phrase, class: date, en: "the X:ordinal of this month", de: "der X:ordinal dieses Monats"}
  - {source: "(先月) (の)? X:number:day-number 日", level: noun-phrase, class: date, en: "the X:ordinal of last month", de: "der X:ordinal letzten Monats"}
  - {source: "X:@relative-time:adverbial (の|<>) Y:@month/@season", level: noun-phrase, cost: -0.15, en: Y X, de: "Y X:acc"}
  - {source: "X:@date/@weekday (の|<>) Y:@clock-time", level: noun-phrase, head: X, cost: -0.2, en: X at Y, de: X um Y}
  - {source: "X:@relative-time:adverbial の Y:@clock-time", level: noun-phrase, cost: -0.2, en: Y X, de: "Y X:acc"}
  - {source: "X:@relative-time:adverbial の Y:@clock-time に", level: adverbial, head: X, cost: -0.5, en: X at Y, de: "X:acc um Y"}
  - {source: "X:@date (の|<>) Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.15, en: Y of X, de: "Y X:gen"}
  - {source: "(月曜日|月曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Monday Y +bare, de: Montag^Y +definite}
  - {source: "(火曜日|火曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Tuesday Y +bare, de: Dienstag^Y +definite}
  - {source: "(水曜日|水曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Wednesday Y +bare, de: Mittwoch^Y +definite}
  - {source: "(木曜日|木曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Thursday Y +bare, de: Donnerstag^Y +definite}
  - {source: "(金曜日|金曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Friday Y +bare, de: Freitag^Y +definite}
  - {source: "(土曜日|土曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Saturday Y +bare, de: Samstag^Y +definite}
  - {source: "(日曜日|日曜) (の)? Y:word:@time-of-day", level: noun-phrase, class: date, cost: -0.2, en: Sunday Y +bare, de: Sonntag^Y +definite}
  - {source: "X:dated (の|、) Y:counted:@duration", level: noun-phrase, cost: 0.2, en: Y from X, de: Y ab X}

  # Spans
  - {source: "X:counted:@duration 前 (に)?", level: adverbial, cost: -0.1, en: X ago, de: vor X}
  - {source: "X:counted:@duration 前 の Y", level: noun-phrase, en: Y from X ago, de: Y von vor X}
  - {source: "X:counted:@duration 前 から", level: adverbial, en: for X, de: seit X}
  - {source: "X:counted:@duration 前 まで (に)?", level: adverbial, en: until X before, de: bis X vorher}
  - {source: "X:counted:@duration (後|あと) (に)?", level: adverbial, cost: -0.1, en: X later, de: nach X}
  - {source: "Z:@activity/@clock-time/@date/verbal の X:counted:@duration 前 (に|まで に)?", level: adverbial, head: X, cost: -0.1, en: X before Z, de: X vor Z}
  - {source: "X:counted:@duration ぶり (に)?", level: adverbial, en: for the first time in X, de: zum ersten Mal seit X}
  - {source: "(ここ|この|過去) X:counted:@duration (間)?", level: adverbial, cost: -0.1, en: for the last X, de: seit X}
  - {source: "X:counted:@duration 間", level: compound-word, cost: -0.3, en: X, de: X}
tests:
  - {ja: 私は金曜日の夜に着きます。, en: I arrive on Friday evening., de: Ich komme am Freitagabend an.}
  - {ja: 明日の10時に来てください。, en: Please come tomorrow at 10 o'clock., de: Bitte kommen Sie morgen um 10 Uhr.}
  - {ja: 彼は午後3時半に来た。, en: "He came at 3:30 p.m.", de: "Er ist um 15:30 Uhr gekommen."}
  - {ja: 彼は11/26に来た。, en: He came on November 26th., de: Er ist am 26. November gekommen.}
  - {ja: 彼は3日前に来た。, en: He came three days ago., de: Er ist vor drei Tagen gekommen.}
  - {ja: 彼は2020年に生まれた。, en: He was born in 2020., de: Er wurde im Jahr 2020 geboren.}
  - {ja: 彼は10日に来た。, en: He came on the 10th., de: Er ist am 10. gekommen.}
