version: 1
words:
  # clock-time
  - {ja: 正午, class: clock-time, en: noon +bare, de: der Mittag +bare}
  - {ja: 真夜中, class: clock-time, en: midnight +bare, de: die Mitternacht +bare}
  # date
  - ja: 日/ひ
    class: date
    en:
      - day
      - {target: the sun, examples: [=昇る, =沈む, =当たる, =暮れる, =照る, =傾く, =差し込む]}
    de:
      - der Tag
      - {target: die Sonne +definite, examples: [=昇る, =沈む, =当たる, =暮れる, =照る, =傾く, =差し込む]}
  - {ja: 当日, class: date, en: that day +bare, de: dieser Tag}
  - {ja: 一泊目, class: date, en: the first night, de: die erst~ Nacht +definite}
  - {ja: 前日, class: date, en: the previous day, de: der Vortag +definite}
  - {ja: 翌日, class: date, en: the next day, de: der nächst~ Tag +definite}
  - {ja: 初日, class: date, en: the first day, de: der erst~ Tag +definite}
  - {ja: 最終日, class: date, en: the last day, de: der letzt~ Tag +definite}
  - {ja: 誕生日, class: date, en: birthday, de: der Geburtstag, marks: [personal]}
  - {ja: 記念日, class: date, en: anniversary, de: der Jahrestag, marks: [personal]}
  - {ja: [元日, 元旦], class: date, en: New Year's Day +bare, de: der Neujahrstag +definite}
  - {ja: [大晦日, 大みそか], class: date, en: New Year's Eve +bare, de: das Silvester +bare}
  - {ja: 月末, class: date, en: the end of the month, de: das Monatsende +definite}
  - {ja: 年末, class: date, en: the end of the year, de: das Jahresende +definite}
  # weekday
  - {ja: [月曜日, 月曜], class: weekday, en: Monday +bare, de: der Montag}
  - {ja: [火曜日, 火曜], class: weekday, en: Tuesday +bare, de: der Dienstag}
  - {ja: [水曜日, 水曜], class: weekday, en: Wednesday +bare, de: der Mittwoch}
  - {ja: [木曜日, 木曜], class: weekday, en: Thursday +bare, de: der Donnerstag}
  - {ja: [金曜日, 金曜], class: weekday, en: Friday +bare, de: der Freitag}
  - {ja: [土曜日, 土曜], class: weekday, en: Saturday +bare, de: der Samstag}
  - {ja: [日曜日, 日曜], class: weekday, en: Sunday +bare, de: der Sonntag}
  - {ja: 曜日, class: weekday, en: day of the week, de: der Wochentag}
  - {ja: [週末, 土日], class: weekday, en: the weekend, de: das Wochenende +definite}
  - {ja: 平日, class: weekday, en: weekday, de: der Werktag}
  - {ja: 休日, class: weekday, en: holiday, de: der frei~ Tag}
  - {ja: 祭日, class: weekday, en: public holiday, de: der Feiertag}
  # month
  - {ja: 翌月, class: month, en: the following month, de: der folgend~ Monat +definite}
  # year
  - {ja: 翌年, class: year, en: the following year, de: das folgend~ Jahr +definite}
  - ja: [年/とし, 歳/とし]
    class: year
    en:
      - year
      - {target: age +mass, examples: [取る, 聞く, 割]}
    de:
      - das Jahr
      - {target: das Alter +mass, examples: [取る, 聞く, 割]}
  - {ja: 世紀, class: year, en: century, de: das Jahrhundert}
  # season
  - {ja: 春, class: season, en: spring +bare, de: der Frühling +definite}
  - {ja: 夏, class: season, en: summer +bare, de: der Sommer +definite}
  - {ja: 秋, class: season, en: autumn +bare, de: der Herbst +definite}
  - {ja: 冬, class: season, en: winter +bare, de: der Winter +definite}
  - {ja: 季節, class: season, en: season, de: die Jahreszeit}
  - {ja: シーズン, class: season, en: season, de: die Saison/Saisons}
  - {ja: 時期, class: season, en: time, de: die Zeit, marks: [detail]}
  # relative-time
  - {ja: [今日, きょう, 本日], class: relative-time, en: today +bare, de: heute +bare, marks: [adverbial, day-word]}
  - {ja: [明日, あした, あす], class: relative-time, en: tomorrow +bare, de: morgen +bare, marks: [adverbial, future, day-word]}
  - {ja: [昨日, きのう], class: relative-time, en: yesterday +bare, de: gestern +bare, marks: [adverbial, day-word]}
  - {ja: [明後日, あさって], class: relative-time, en: the day after tomorrow, de: übermorgen +bare, marks: [adverbial, future]}
  - {ja: [一昨日, おととい], class: relative-time, en: the day before yesterday, de: vorgestern +bare, marks: [adverbial]}
  - {ja: [今朝, けさ], class: relative-time, en: this morning +bare, de: heute Morgen +bare, marks: [adverbial, day-word]}
  - {ja: [今夜, 今晩], class: relative-time, en: tonight +bare, de: heute Abend +bare, marks: [adverbial, future, day-word]}
  - {ja: [昨夜, 昨晩, ゆうべ, 夕べ], class: relative-time, en: last night +bare, de: gestern Abend +bare, marks: [adverbial, day-word]}
  - {ja: [明朝, 明日の朝], class: relative-time, en: tomorrow morning +bare, de: morgen früh +bare, marks: [adverbial, future]}
  - {ja: [明晩, 明日の夜, 明日の晩], class: relative-time, en: tomorrow evening +bare, de: morgen Abend +bare, marks: [adverbial, future]}
  - {ja: 明日の午後, class: relative-time, en: tomorrow afternoon +bare, de: morgen Nachmittag +bare, marks: [adverbial, future]}
  - {ja: [明日の午前, 明日の午前中], class: relative-time, en: tomorrow morning +bare, de: morgen Vormittag +bare, marks: [adverbial, future]}
  - {ja: 明日の夕方, class: relative-time, en: tomorrow evening +bare, de: morgen Abend +bare, marks: [adverbial, future]}
  - {ja: [今日の午後, 本日の午後], class: relative-time, en: this afternoon +bare, de: heute Nachmittag +bare, marks: [adverbial]}
  - {ja: [今日の午前, 今日の午前中], class: relative-time, en: this morning +bare, de: heute Vormittag +bare, marks: [adverbial]}
  - {ja: 今日の夕方, class: relative-time, en: this evening +bare, de: heute Abend +bare, marks: [adverbial]}
  - {ja: 今日の夜, class: relative-time, en: tonight +bare, de: heute Abend +bare, marks: [adverbial]}
  - {ja: 昨日の朝, class: relative-time, en: yesterday morning +bare, de: gestern Morgen +bare, marks: [adverbial]}
  - {ja: 昨日の午後, class: relative-time, en: yesterday afternoon +bare, de: gestern Nachmittag +bare, marks: [adverbial]}
  - {ja: [昨日の夜, 昨日の晩], class: relative-time, en: last night +bare, de: gestern Abend +bare, marks: [adverbial]}
  - {ja: 今週, class: relative-time, en: this week +bare, de: die dies~ Woche +bare, marks: [adverbial, day-word]}
  - {ja: 来週, class: relative-time, en: next week +bare, de: die nächst~ Woche +bare, marks: [adverbial, future, day-word]}
  - {ja: 先週, class: relative-time, en: last week +bare, de: die letzt~ Woche +bare, marks: [adverbial, day-word]}
  - {ja: 再来週, class: relative-time, en: the week after next, de: die übernächst~ Woche +bare, marks: [adverbial, future]}
  - {ja: 先々週, class: relative-time, en: the week before last, de: die vorletzt~ Woche +bare, marks: [adverbial]}
  - {ja: 今週末, class: relative-time, en: this weekend +bare, de: das dies~ Wochenende +bare, marks: [adverbial, future]}
  - {ja: 来週末, class: relative-time, en: next weekend +bare, de: das nächst~ Wochenende +bare, marks: [adverbial, future]}
  - {ja: 先週末, class: relative-time, en: last weekend +bare, de: das letzt~ Wochenende +bare, marks: [adverbial]}
  - {ja: 今月, class: relative-time, en: this month +bare, de: der dies~ Monat +bare, marks: [adverbial, day-word]}
  - {ja: 来月, class: relative-time, en: next month +bare, de: der nächst~ Monat +bare, marks: [adverbial, future, day-word]}
  - {ja: 先月, class: relative-time, en: last month +bare, de: der letzt~ Monat +bare, marks: [adverbial, day-word]}
  - {ja: 再来月, class: relative-time, en: the month after next, de: der übernächst~ Monat +bare, marks: [adverbial, future]}
  - {ja: 先々月, class: relative-time, en: the month before last, de: der vorletzt~ Monat +bare, marks: [adverbial]}
  - {ja: [今年, ことし, 本年], class: relative-time, en: this year +bare, de: das dies~ Jahr +bare, marks: [adverbial, day-word]}
  - {ja: 来年, class: relative-time, en: next year +bare, de: das nächst~ Jahr +bare, marks: [adverbial, future, day-word]}
  - {ja: [去年, 昨年], class: relative-time, en: last year +bare, de: das letzt~ Jahr +bare, marks: [adverbial, day-word]}
  - {ja: 再来年, class: relative-time, en: the year after next, de: das übernächst~ Jahr +bare, marks: [adverbial, future]}
  - {ja: [一昨年, おととし], class: relative-time, en: the year before last, de: das vorletzt~ Jahr +bare, marks: [adverbial]}
  - {ja: [毎日, 日々], class: relative-time, en: every day +bare, de: jeden Tag +bare, marks: [adverbial, habitual]}
  - {ja: 毎朝, class: relative-time, en: every morning +bare, de: jeden Morgen +bare, marks: [adverbial, habitual]}
  - {ja: [毎晩, 毎夜], class: relative-time, en: every night +bare, de: jeden Abend +bare, marks: [adverbial, habitual]}
  - {ja: 毎週, class: relative-time, en: every week +bare, de: jede Woche +bare, marks: [adverbial, habitual]}
  - {ja: 毎月, class: relative-time, en: every month +bare, de: jeden Monat +bare, marks: [adverbial, habitual]}
  - {ja: 毎年, class: relative-time, en: every year +bare, de: jedes Jahr +bare, marks: [adverbial, habitual]}
  - {ja: 毎回, class: relative-time, en: every time +bare, de: jedes Mal +bare, marks: [adverbial, habitual]}
  - {ja: [毎時, 毎時間], class: relative-time, en: every hour +bare, de: jede Stunde +bare, marks: [adverbial, habitual]}
  - {ja: [今, いま], class: relative-time, en: now +bare, de: jetzt +bare, marks: [adverbial]}
  - {ja: 現在, class: relative-time, en: now +bare, de: derzeit +bare, marks: [adverbial]}
  - {ja: [只今, ただ今], class: relative-time, en: right now +bare, de: im Moment +bare, marks: [adverbial]}
  - {ja: [今頃, 今ごろ], class: relative-time, en: about now +bare, de: um diese Zeit +bare, marks: [adverbial]}
  - {ja: 今回, class: relative-time, en: this time +bare, de: diesmal +bare, marks: [adverbial]}
  - ja: 今度
    class: relative-time
    marks: [adverbial]
    en:
      - next time +bare
      - {target: this time +bare, examples: [失敗する, 成功する, 番]}
    de:
      - nächstes Mal +bare
      - {target: diesmal +bare, examples: [失敗する, 成功する, 番]}
  - {ja: 次回, class: relative-time, en: next time +bare, de: nächstes Mal +bare, marks: [adverbial, future]}
  - {ja: 前回, class: relative-time, en: last time +bare, de: letztes Mal +bare, marks: [adverbial]}
  - {ja: 今後, class: relative-time, en: from now on +bare, de: künftig +bare, marks: [adverbial, future]}
  - {ja: 最近, class: relative-time, en: recently +bare, de: in letzter Zeit +bare, marks: [adverbial]}
  - {ja: [近頃, 近ごろ, この頃, このごろ], class: relative-time, en: these days +bare +plural, de: in letzter Zeit +bare, marks: [adverbial]}
  - {ja: 近年, class: relative-time, en: in recent years +bare, de: in den letzten Jahren +bare, marks: [adverbial]}
  - {ja: 将来, class: relative-time, en: in the future +bare, de: in Zukunft +bare, marks: [adverbial, future]}
  - {ja: [昔, むかし], class: relative-time, en: in the past +bare, de: früher +bare, marks: [adverbial]}
  - {ja: 以前, class: relative-time, en: before +bare, de: früher +bare, marks: [adverbial]}
  - {ja: 当時, class: relative-time, en: at that time +bare, de: damals +bare, marks: [adverbial]}
  - {ja: [先日, この前, このまえ, この間, このあいだ, こないだ], class: relative-time, en: the other day, de: neulich +bare, marks: [adverbial]}
  - {ja: [先程, 先ほど, さきほど], class: relative-time, en: a moment ago, de: vorhin +bare, marks: [adverbial]}
  - {ja: さっき, class: relative-time, en: just now +bare, de: vorhin +bare, marks: [adverbial]}
  - {ja: 後日, class: relative-time, en: at a later date +bare, de: später +bare, marks: [adverbial, future]}
  - {ja: [普段, ふだん], class: relative-time, en: usually +bare, de: normalerweise +bare, marks: [adverbial, habitual]}
  - {ja: 通常, class: relative-time, en: normally +bare, de: normalerweise +bare, marks: [adverbial, habitual]}
  - {ja: [一日中, 終日], class: relative-time, en: all day +bare +singular, de: den ganzen Tag +bare, marks: [adverbial]}
  - {ja: 一晩中, class: relative-time, en: all night +bare +singular, de: die ganze Nacht +bare, marks: [adverbial]}
  - {ja: [一年中, 年中], class: relative-time, en: all year round +bare +singular, de: das ganz~ Jahr +definite, marks: [adverbial]}
  - {ja: 長年, class: relative-time, en: for many years +bare, de: jahrelang +bare, marks: [adverbial]}
  - {ja: 一生, class: relative-time, en: for life +bare, de: lebenslang +bare, marks: [adverbial]}
  - {ja: [朝夕, 朝晩], class: relative-time, en: [morning and evening +bare, {target: breakfast and dinner +bare +mass, examples: &board [=頼む, =願う, =お願いする, =付ける, =要る, =希望する, =貰う]}],
     de: [morgens und abends +bare, {target: die Halbpension +bare +mass, examples: *board}], marks: [adverbial, habitual]}
  - {ja: [上旬, 初旬], class: relative-time, en: the beginning of the month, de: der Monatsanfang +definite}
  - {ja: 中旬, class: relative-time, en: the middle of the month, de: die Monatsmitte +definite}
  - {ja: 下旬, class: relative-time, en: the end of the month, de: das Monatsende +definite}
  - {ja: 翌週, class: relative-time, en: the following week, de: die folgend~ Woche +definite}
  - {ja: 過去, class: relative-time, en: the past, de: die Vergangenheit +definite}
  - {ja: 未来, class: relative-time, en: the future, de: die Zukunft +definite}
  - {ja: 現代, class: relative-time, en: the present day, de: die Gegenwart +definite}
  - {ja: [初め, 始め, はじめ], class: relative-time, en: the beginning, de: der Anfang +definite}
  - {ja: 終わり, class: relative-time, en: the end, de: das Ende +definite}
  # time-of-day
  - {ja: 朝, class: time-of-day, en: [the morning, {target: breakfast +bare, examples: &boarded [=要る, =頼む, =付ける, =不要, =必須, =大丈夫, =希望する]}], de: [der Morgen +definite, {target: das Frühstück +mass, examples: *boarded}]}
  - {ja: 早朝, class: time-of-day, en: the early morning, de: der früh~ Morgen +definite}
  - {ja: 翌朝, class: time-of-day, en: the next morning, de: der nächst~ Morgen +definite}
  - {ja: [午前, 午前中], class: time-of-day, en: the morning, de: der Vormittag +definite}
  - ja: [昼, お昼]
    class: time-of-day
    en:
      - noon +bare
      - {target: lunch +bare, examples: [=食べる, =済ませる, =奢る, =取る, =召し上がる, =含む, =含まれる, =付く, =込み, =作る, =食べられる, =おいしい]}
    de:
      - der Mittag +definite
      - {target: das Mittagessen +mass, examples: [=食べる, =済ませる, =奢る, =取る, =召し上がる, =含む, =含まれる, =付く, =込み, =作る, =食べられる, =おいしい]}
  - {ja: [昼間, 日中], class: time-of-day, en: the daytime, de: der Tag +definite}
  - {ja: 午後, class: time-of-day, en: the afternoon, de: der Nachmittag +definite}
  - {ja: [夕方, 夕], class: time-of-day, en: the evening, de: der Abend +definite}
  - {ja: 晩, class: time-of-day, en: the evening, de: der Abend +definite}
  - ja: 夜
    class: time-of-day
    en:
      - the evening
      - {target: dinner +bare, examples: *boarded}
      - {target: night, examples: [眠る, 寝る, 更ける, 明ける, 暗い, 長い, 過ごす]}
    de:
      - der Abend +definite
      - {target: das Abendessen +mass, examples: *boarded}
      - {target: die Nacht, examples: [眠る, 寝る, 更ける, 明ける, 暗い, 長い, 過ごす]}
  - {ja: [夜中, 深夜, 夜間], class: time-of-day, en: the night, de: die Nacht +definite}
  # duration
  - {ja: 週, class: duration, en: week, de: die Woche}
  - {ja: 半日, class: duration, marks: [counted], en: half a day +bare, de: der halb~ Tag}
  - {ja: 半年, class: duration, marks: [counted], en: six months +bare +plural, de: das halb~ Jahr}
  - {ja: 期間, class: duration, en: period, de: der Zeitraum}
  - {ja: 生涯, class: duration, en: life/lives, de: das Leben, marks: [personal]}
  - {ja: 学期, class: duration, en: term, de: das Semester}
  # occasion
  - {ja: クリスマス, class: occasion, en: Christmas +bare, de: das Weihnachten +bare}
  - {ja: お正月, class: occasion, en: New Year +bare, de: das Neujahr +bare}
  - {ja: 連休, class: occasion, en: long weekend, de: das lang~ Wochenende}
  # Questions about time
  - {ja: [何曜日, 何曜], pos: pronoun, class: weekday, marks: [wh], en: what day of the week, de: welcher Wochentag}
  - {ja: 何月, pos: pronoun, class: month, marks: [wh], en: what month, de: welcher Monat}
  - {ja: 何月何日, pos: pronoun, class: date, marks: [wh], en: what date, de: welcher Tag}
  - {ja: [何時頃, 何時ごろ, 何時くらい, 何時ぐらい], pos: pronoun, class: relative-time, marks: [wh, adverbial], en: about what time, de: wann ungefähr}
  - {ja: [いつ頃, いつごろ], pos: pronoun, class: relative-time, marks: [wh, adverbial], en: when, de: wann ungefähr}
  - {ja: [24時間営業, 二十四時間営業], pos: adjective, class: status, en: open 24 hours, de: rund um die Uhr geöffnet}
  # Weekdays in brackets after a date
  - {ja: "(月)", class: weekday, en: Monday +bare, de: der Montag}
  - {ja: "(火)", class: weekday, en: Tuesday +bare, de: der Dienstag}
  - {ja: "(水)", class: weekday, en: Wednesday +bare, de: der Mittwoch}
  - {ja: "(木)", class: weekday, en: Thursday +bare, de: der Donnerstag}
  - {ja: "(金)", class: weekday, en: Friday +bare, de: der Freitag}
  - {ja: "(土)", class: weekday, en: Saturday +bare, de: der Samstag}
  - {ja: "(日)", class: weekday, en: Sunday +bare, de: der Sonntag}
  # Fixed phrases
  - {ja: 年末年始, class: date, en: the New Year holidays +plural, de: der Jahreswechsel +definite}
  - {ja: [土日祝, 土日祝日], class: weekday, en: weekends and holidays +plural +bare, de: Wochenenden und Feiertage +plural +bare}
  - {ja: [ある日, 或る日], class: relative-time, en: one day +bare, de: eines Tages +bare, marks: [adverbial]}
  - {ja: [その時, そのとき, あの時, あのとき], class: relative-time, en: at that time +bare, de: zu der Zeit +bare, marks: [adverbial]}
  - {ja: [その頃, あの頃, そのころ, あのころ], class: relative-time, en: in those days +bare, de: damals +bare, marks: [adverbial]}
  - {ja: [次の日], class: date, en: the next day, de: der nächst~ Tag +definite}
  - {ja: [子供の頃, 子どもの頃, 子供のころ, 子供の時, 子供のとき, 子供時代], class: season, en: childhood, de: die Kindheit, marks: [own]}
  - {ja: [この度, このたび], class: relative-time, en: this time +bare, de: diesmal +bare, marks: [adverbial]}
  - {ja: [それ以降, それ以後, それ以来], class: relative-time, en: since then +bare, de: seitdem +bare, marks: [adverbial]}
  - {ja: [いつぐらい, いつくらい], pos: pronoun, class: relative-time, marks: [wh, adverbial], en: roughly when, de: wann ungefähr}
  - {ja: [夜1時, 夜の1時, 夜一時, 夜の一時], class: clock-time, en: 1 a.m. +bare, de: 1 Uhr nachts +bare}
  - {ja: [夜2時, 夜の2時, 夜二時, 夜の二時], class: clock-time, en: 2 a.m. +bare, de: 2 Uhr nachts +bare}
  - {ja: [夜3時, 夜の3時, 夜三時, 夜の三時], class: clock-time, en: 3 a.m. +bare, de: 3 Uhr nachts +bare}
  - {ja: [夜12時, 夜の12時, 夜十二時, 夜の十二時], class: clock-time, en: midnight +bare, de: die Mitternacht +bare}
  - {ja: [朝夕食事, 朝夕の食事, 朝夕食, 朝夕2食, 朝・夕2食, 朝夕二食, 朝夕の2食, 朝夕のお食事], class: meal, en: breakfast and dinner +bare +mass,
     de: [die Halbpension +bare +mass, {target: das Frühstück und Abendessen +bare +mass, examples: [食べる, 召し上がる, 取る, 用意する]}]}
  # Seasons, roughly or of a year
  - {ja: [春頃, 春ごろ, 春先], class: season, en: spring +bare, de: das Frühjahr +definite}
  - {ja: [夏頃, 夏ごろ], class: season, en: summer +bare, de: der Sommer +definite}
  - {ja: [秋頃, 秋ごろ, 秋口], class: season, en: autumn +bare, de: der Herbst +definite}
  - {ja: [冬頃, 冬ごろ], class: season, en: winter +bare, de: der Winter +definite}
  - {ja: [来年の春, 来春, 来年の春頃], class: season, marks: [future], en: next spring +bare, de: das nächst~ Frühjahr +definite}
  - {ja: [来年の夏, 来年の夏頃], class: season, marks: [future], en: next summer +bare, de: der nächst~ Sommer +definite}
  - {ja: [今年の夏, この夏], class: season, en: this summer +bare, de: dieser Sommer}
  - {ja: [今年の秋, この秋], class: season, en: this autumn +bare, de: dieser Herbst}
  - {ja: [今年の春, この春], class: season, en: this spring +bare, de: dieser Frühling}
  - {ja: [今年の冬, この冬], class: season, en: this winter +bare, de: dieser Winter}
  - {ja: [以降, 以後], class: relative-time, marks: [adverbial], en: from then on +bare, de: danach +bare}
  - {ja: [ひと月, 一月/ひとつき], class: duration, marks: [counted], en: one month +bare, de: der Monat +indefinite}
  - {ja: ふた月, class: duration, marks: [counted], en: two months +bare +plural, de: zwei Monate +bare +plural}
  - {ja: [ひと晩, 一晩/ひとばん], class: duration, marks: [counted], en: one night +bare, de: die Nacht +indefinite}
  - {ja: [いつもなら, 普段なら, ふだんなら, 通常ですと, 通常なら], pos: adverb, class: frequency, en: normally +front, de: normalerweise +front}
  - {ja: 前回から, pos: adverb, class: timing, en: since last time, de: seit dem letzten Mal}
  - {ja: 前半, class: relative-time, en: the first half, de: die erst~ Hälfte +definite}
  - {ja: 後半, class: relative-time, en: the second half, de: die zweit~ Hälfte +definite}
  - {ja: [当日の朝, 当日朝], class: date, en: that morning +bare, de: der selb~ Morgen +definite}
  - {ja: [翌日の朝, 次の日の朝], class: time-of-day, en: the next morning, de: der nächst~ Morgen +definite}
  - {ja: [前日の夜, 前の日の夜], class: date, en: the evening before, de: der Vorabend +definite}
  - {ja: [一生に一度, 一生に1度], pos: adverb, class: frequency, en: once in a lifetime, de: einmal im Leben}
  - {ja: 父の日, class: date, en: Father's Day +bare, de: der Vatertag +definite}
  - {ja: 母の日, class: date, en: Mother's Day +bare, de: der Muttertag +definite}
  - {ja: [中頃, 中ごろ], class: relative-time, en: the middle, de: die Mitte +definite}
  - {ja: [金土, 金・土], class: weekday, en: Friday and Saturday +bare, de: der Freitag und Samstag}
  - {ja: [金土日, 金・土・日], class: weekday, en: Friday to Sunday +bare, de: der Freitag bis Sonntag}
  - {ja: [土日月, 土・日・月], class: weekday, en: Saturday to Monday +bare, de: der Samstag bis Montag}
  - {ja: [その晩, その夜, あの晩, あの夜], class: relative-time, marks: [adverbial], en: that night +bare, de: an dem Abend +bare}
  - {ja: [その年, あの年], class: relative-time, marks: [adverbial], en: that year +bare, de: in dem Jahr +bare}
  - {ja: [その時点で, この時点で], pos: adverb, class: timing, en: at that point, de: zu diesem Zeitpunkt}
  - {ja: [その直前に, その直前で], pos: adverb, class: timing, en: just before that, de: kurz davor}
  - {ja: [その隙に, そのすきに], pos: adverb, class: timing, en: in that unguarded moment, de: in dem unbewachten Moment}
  - {ja: 江戸時代, class: year, en: the Edo period, de: die Edo-Zeit +definite}
  - {ja: 明治時代, class: year, en: the Meiji period, de: die Meiji-Zeit +definite}
  - {ja: 大正時代, class: year, en: the Taisho period, de: die Taisho-Zeit +definite}
  - {ja: 昭和時代, class: year, en: the Showa period, de: die Showa-Zeit +definite}
  - {ja: 平安時代, class: year, en: the Heian period, de: die Heian-Zeit +definite}
  - {ja: 鎌倉時代, class: year, en: the Kamakura period, de: die Kamakura-Zeit +definite}
  - {ja: 室町時代, class: year, en: the Muromachi period, de: die Muromachi-Zeit +definite}
  - {ja: 戦国時代, class: year, en: the Sengoku period, de: die Sengoku-Zeit +definite}
  - {ja: 奈良時代, class: year, en: the Nara period, de: die Nara-Zeit +definite}
  - {ja: 縄文時代, class: year, en: the Jomon period, de: die Jomon-Zeit +definite}
  - {ja: 弥生時代, class: year, en: the Yayoi period, de: die Yayoi-Zeit +definite}
  - {ja: [深夜0時, 深夜零時, 午前0時, 午前零時, 夜中の0時, 夜中の12時, 深夜12時, 零時], class: clock-time, en: midnight +bare, de: Mitternacht +bare +name}
  - {ja: [昼休み明け, お昼休み明け], class: relative-time, marks: [adverbial], en: after the lunch break +bare, de: nach der Mittagspause +bare}
  - {ja: 連休明け, class: relative-time, marks: [adverbial], en: after the holidays +bare, de: nach den Feiertagen +bare}
  - {ja: [ほかの曜日, 他の曜日, それ以外の曜日, その他の曜日], class: weekday, en: the other days +plural, de: die ander~ Tage +plural +definite}
  - {ja: [朝の何時, 午前の何時, 午前何時], pos: pronoun, class: relative-time, marks: [wh, adverbial], en: what time in the morning, de: wann am Morgen}
  - {ja: [夜の何時, 夕方の何時], pos: pronoun, class: relative-time, marks: [wh, adverbial], en: what time in the evening, de: wann am Abend}
  - {ja: [午後の何時, 午後何時], pos: pronoun, class: relative-time, marks: [wh, adverbial], en: what time in the afternoon, de: wann am Nachmittag}
  - {ja: [来月の頭, 来月頭, 来月の初め, 来月初め], class: month, marks: [future], en: early next month +bare, de: Anfang nächsten Monats +bare +name}
  - {ja: [その前の日, その前日], class: date, en: the day before that, de: der Tag davor +definite}
  - {ja: 何分/なにぶん, class: amount, marks: [wh, counted], en: how many minutes +plural +bare, de: wie viele Minuten +plural +bare +name}
  - {ja: その前の週, class: date, en: the week before that, de: die Woche davor +definite}
  - {ja: [お昼の休憩, 昼の休憩, 昼休憩, お昼休憩], class: occasion, en: lunch break, de: die Mittagspause}
  - {ja: [前後の日, 前後の日程, 前後のお日にち], class: date, en: the surrounding days +plural, de: die angrenzend~ Tage +plural +definite}
  - {ja: 違う日, class: date, en: another day +bare, de: der ander~ Tag +indefinite}
articles:
  - {ja: 平日, subject: plural, object: indefinite, oblique: indefinite}
