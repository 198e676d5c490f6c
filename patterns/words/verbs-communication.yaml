version: 1
# Verbs of saying, asking, writing and showing, by thesaurus class.
words:
  # say
  - ja: [言う, いう]
    pos: verb
    class: say
    marks: [completable, reporting]
    en:
      - が *say (を) (to に) と
      - {target: が *mention it, when: [preparatory, "!を", "!と", "!に", "!clause", "!は", "!delegated"]}
      - {target: が *tell に, examples: [personに], when: [ability, "!を", "!と", "!clause", "!は"]}
      - {target: が *tell に (を) と, examples: [personに, staffに]}
      - {target: "が *tell に:def (を) と", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに], when: ["!を", "!と", "!clause"]}
      - {target: が *tell に, examples: [personに], when: ["!を", "!と", "!clause", "!は"]}
      - {target: "が *give を:own", examples: [=名前を, =番号を, =部屋番号を, =予約番号を, =住所を, =行き先を], when: ["!と", "!clause", "!past"]}
      - {target: が *say so, when: [past, "!を", "!と", "!に", "!clause", "!は", "!passive", "!wh", "!request", "!favour", "!negative"]}
      - {target: が *let me know, when: [request, "!を", "!と", "!に", "!clause", "!は", "!negative"]}
      - {target: が *tell me, when: [favour, "!を", "!と", "!に", "!clause", "!は", "!wh", "!request", "!passive", "!causative", "!delegated"]}
      - {target: が *tell me と, when: [favour, clause, "!に", "!を", "!request", "!causative", "!passive", "!delegated"]}
      - {target: が *give を, examples: [=意見を, =感想を, =答えを], when: [を]}
      - {target: が *tell them, examples: [=よく, =しっかり, =きつく, =ちゃんと, =私から], when: [preparatory, "!を", "!と", "!に", "!clause"]}
    de:
      - "が *sagen (に:dat) (を) と"
      - {target: が *sagen Bescheid, when: [preparatory, "!を", "!と", "!に", "!clause", "!は", "!delegated"]}
      - {target: "が *sagen に:dat das", examples: [personに], when: [ability, "!を", "!と", "!clause", "!は"]}
      - {target: "が *sagen (に:dat) (を) と", examples: [personに, staffに]}
      - {target: "が *sagen an に:def Bescheid", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに], when: ["!を", "!と", "!clause"]}
      - {target: "が *sagen に:dat Bescheid", examples: [personに], when: ["!を", "!と", "!clause", "!は"]}
      - {target: "が *nennen を:own", examples: [=名前を, =番号を, =部屋番号を, =予約番号を, =住所を, =行き先を], when: ["!と", "!clause", "!past"]}
      - {target: が *sagen das, when: [past, "!を", "!と", "!に", "!clause", "!は", "!passive", "!wh", "!request", "!favour", "!negative"]}
      - {target: が *sagen Bescheid, when: [request, "!を", "!と", "!に", "!clause", "!は", "!negative"]}
      - {target: が *sagen es mir, when: [favour, "!を", "!と", "!に", "!clause", "!は", "!wh", "!request", "!passive", "!causative", "!delegated"]}
      - {target: が *sagen mir と, when: [favour, clause, "!に", "!を", "!request", "!causative", "!passive", "!delegated"]}
      - {target: が *sagen を, examples: [=意見を, =感想を, =答えを], when: [を]}
      - {target: が *sagen es ihnen, examples: [=よく, =しっかり, =きつく, =ちゃんと, =私から], when: [preparatory, "!を", "!と", "!に", "!clause"]}
  - ja: [教える, おしえる]
    pos: verb
    class: say
    marks: [occupational]
    en:
      - が *tell (に) (を)
      - {target: が *teach (に) (を), examples: [=学校で, =大学で, =高校で, =教室で, =塾で]}
      - {target: "が *tell (に) を:def", examples: [=特徴を, =色を, =型番を, =サイズを, =金額を, =状況を, =症状を, =都合を, =便名を, =行き先を]}
      - {target: が *describe を (to に), examples: [=様子を]}
      - {target: が *let me know, when: [favour, "!を", "!に", "!clause", "!は", "!と"]}
      - {target: が *tell (に) (を), examples: [labelを, identifierを, priceを, placeを, timeを, planを, =住所を, =連絡先を, =名前を, =人数を, =日付を, =理由を, =条件を, =希望を, =予算を, =候補を, =ジャンルを, =気温を, =最高気温を, =最低気温を]}
      - {target: が *show (に) を, examples: [道を, =使い方を, やり方を]}
      - {target: が *teach (に) を, examples: [languageを, studyを, sportを, 数学を, 歴史を, 音楽を, ピアノを]}
      - {target: が *teach (に) (を), examples: [学校で, 大学で, 高校で]}
      - {target: が *tell (に) (を), when: [clause, "!を"]}
      - {target: が *explain を (to に), examples: [=意味を, =違いを, =ルールを, =方法を, =仕組みを, =手順を, =行き方を, =乗り方を, =買い方を, =食べ方を, =作り方を, =入り方を, =読み方を, =操作を]}
      - {target: が *recommend を (to に), examples: [lodgingを, eateryを]}
      - {target: が *let me know, when: [request, "!を", "!に", "!clause", "!は", "!と"]}
      - {target: が *teach (に) (を), examples: [studyを, methodを, jobを, =料理を, =運転を, =技術を, =コツを, =基本を, =ピアノを], when: [を, "!request", "!favour"]}
      - {target: が *teach を, examples: [studyを, languageを, =生徒を, =学生を, =子供を, =歴史を, =化学を, =物理を, =文学を, =数学を, =英語を, =ピアノを], when: [progressive, "!に", "!favour"]}
      - {target: が *give (に) を, examples: [identifierを, =住所を, =番号を, =連絡先を, =電話番号を, =メールアドレスを, =パスワードを], when: ["!clerk", "!customer", "!request"]}
      - {target: が *train を, examples: [=新人を, =後輩を, =部下を, =新入社員を], when: [を]}
      - {target: が *tell me, when: [favour, past, "!を", "!に", "!clause", "!は", "!と", "!request", "!causative", "!delegated"]}
      - {target: が *teach them, when: [benefactive, "!を", "!に", "!は", "!clause", request]}
    de:
      - "が *sagen (に:dat) (を)"
      - {target: が *unterrichten (を), examples: [=学校で, =大学で, =高校で, =教室で, =塾で]}
      - {target: "が *nennen (に:dat) を:def", examples: [=特徴を, =色を, =型番を, =サイズを, =金額を, =状況を, =症状を, =都合を, =便名を, =行き先を]}
      - {target: "が *beschreiben (に:dat) を", examples: [=様子を]}
      - {target: が *sagen mir Bescheid, when: [favour, "!を", "!に", "!clause", "!は", "!と"]}
      - {target: "が *nennen (に:dat) を", examples: [labelを, identifierを, priceを, placeを, timeを, planを, =住所を, =連絡先を, =名前を, =人数を, =日付を, =理由を, =条件を, =希望を, =予算を, =候補を, =ジャンルを, =気温を, =最高気温を, =最低気温を, companyを, shopを, sightを, =会社を, =タクシー会社を]}
      - {target: "が *zeigen (に:dat) を", examples: [道を, =使い方を, やり方を]}
      - {target: "が *bei|bringen (に:dat) を", examples: [languageを, studyを, sportを, 数学を, 歴史を, 音楽を, ピアノを]}
      - {target: が *unterrichten (を), examples: [学校で, 大学で, 高校で]}
      - {target: "が *sagen (に:dat) (を)", when: [clause, "!を"]}
      - {target: "が *erklären (に:dat) を", examples: [=意味を, =違いを, =ルールを, =方法を, =仕組みを, =手順を, =行き方を, =乗り方を, =買い方を, =食べ方を, =作り方を, =入り方を, =読み方を, =操作を]}
      - {target: "が *empfehlen (に:dat) を", examples: [lodgingを, eateryを]}
      - {target: が *sagen mir Bescheid, when: [request, "!を", "!に", "!clause", "!は", "!と"]}
      - {target: "が *bei|bringen (に:dat) を", examples: [studyを, methodを, jobを, =料理を, =運転を, =技術を, =コツを, =基本を, =ピアノを], when: [を, "!request", "!favour"]}
      - {target: が *unterrichten を, examples: [studyを, languageを, =生徒を, =学生を, =子供を, =歴史を, =化学を, =物理を, =文学を, =数学を, =英語を, =ピアノを], when: [progressive, "!に", "!favour"]}
      - {target: "が *geben (に:dat) を", examples: [identifierを, =住所を, =番号を, =連絡先を, =電話番号を, =メールアドレスを, =パスワードを], when: ["!clerk", "!customer", "!request"]}
      - {target: が *ein|arbeiten を, examples: [=新人を, =後輩を, =部下を, =新入社員を], when: [を]}
      - {target: が *sagen es mir, when: [favour, past, "!を", "!に", "!clause", "!は", "!と", "!request", "!causative", "!delegated"]}
      - {target: が *bei|bringen ihnen etwas, when: [benefactive, "!を", "!に", "!は", "!clause", request]}
  - ja: [話す, はなす]
    pos: verb
    class: say
    en:
      - が *talk (to に) (with と) (about を)
      - {target: が *talk to them, when: [attempt, "!を", "!と", "!に", "!は"]}
      - {target: が *speak to に, examples: [staffに, =乗務員に, =運転手に, =担当者に, =上司に, =店長に, =フロントに], when: [preparatory, "!を", "!と"]}
      - {target: が *tell に (を) と, examples: [=全員に, =皆に, =みんなに]}
      - {target: が *speak を, examples: [languageを, languageが], when: [を]}
      - {target: が *speak (with と), examples: [languageで]}
      - {target: が *tell (に) を, examples: [=真実を, 理由を, =事情を, =秘密を, =話を, =体験を, =思い出を], when: [を]}
      - {target: が *tell に, examples: [beingに], when: [に, "!ability", "!attempt", "!clause", "!intention", "!を", "!humble"]}
      - {target: が *tell に, examples: [=家族に, =親に, =妻に, =夫に, =誰に, =本人に, =母に, =父に, =両親に, =子供に, =みんなに], when: [に, "!clause", "!attempt", "!を"]}
      - {target: が *say (to に) と, when: [clause, と, "!intention"]}
      - {target: が *tell me (about を), when: [favour, "!に", "!と", "!clause", "!を", "!は", "!causative", "!request", "!delegated", "!が"]}
      - {target: が *tell me about を, when: [favour, を, "!に", "!と", "!clause", "!causative", "!request", "!delegated", "!が"]}
      - {target: が *speak を, examples: [languageを, languageが, languageは]}
      - {target: が *tell (に) を, examples: [=理由を, =事情を, =秘密を, =本当のことを, =全部を, =すべてを, =何を], when: [を]}
      - {target: が *tell に about を, examples: [beingに], when: [に, を, "!attempt"]}
    de:
      - "が *sprechen (mit と) (mit に) (über を:acc)"
      - {target: が *sprechen darüber, when: [attempt, "!を", "!と", "!に", "!は"]}
      - {target: が *sprechen mit に, examples: [staffに, =乗務員に, =運転手に, =担当者に, =上司に, =店長に, =フロントに], when: [preparatory, "!を", "!と"]}
      - {target: "が *sagen に:dat を と", examples: [=全員に, =皆に, =みんなに]}
      - {target: が *sprechen を, examples: [languageを, languageが], when: [を]}
      - {target: "が *sprechen (mit と) (zu に) (über を:acc)", examples: [languageで]}
      - {target: "が *erzählen (に:dat) を", examples: [=真実を, 理由を, =事情を, =秘密を, =話を, =体験を, =思い出を], when: [を]}
      - {target: "が *erzählen に:dat davon", examples: [beingに], when: [に, "!ability", "!attempt", "!clause", "!intention", "!を", "!humble"]}
      - {target: "が *erzählen に:dat davon", examples: [=家族に, =親に, =妻に, =夫に, =誰に, =本人に, =母に, =父に, =両親に, =子供に, =みんなに], when: [に, "!clause", "!attempt", "!を"]}
      - {target: "が *sagen (に:dat) と", when: [clause, と, "!intention"]}
      - {target: が *erzählen mir (von を), when: [favour, "!に", "!と", "!clause", "!を", "!は", "!causative", "!request", "!delegated", "!が"]}
      - {target: が *erzählen mir von を, when: [favour, を, "!に", "!と", "!clause", "!causative", "!request", "!delegated", "!が"]}
      - {target: が *sprechen を, examples: [languageを, languageが, languageは]}
      - {target: "が *erzählen (に:dat) を", examples: [=理由を, =事情を, =秘密を, =本当のことを, =全部を, =すべてを, =何を], when: [を]}
      - {target: "が *erzählen に:dat von を", examples: [beingに], when: [に, を, "!attempt"]}
  - ja: [勧める, 薦める, すすめる, 奨める]
    pos: verb
    class: say
    en:
      - が *recommend を (to に)
      - {target: が *offer (に) を, examples: [=椅子を]}
    de:
      - "が *empfehlen (に:dat) を"
      - {target: "が *an|bieten (に:dat) を", examples: [=椅子を]}
  - ja: [呼ぶ, よぶ]
    pos: verb
    class: say
    en:
      - が *call を (と)
      - {target: が *call us, when: [clerk, honorific, "!を", "!は", "!humble", "!passive", "!と"]}
      - {target: "が *call を:def", examples: [=名前を, =お名前を, =番号を]}
      - {target: が *call us, when: [request, clerk, "!を", "!は"]}
      - {target: が *call me, when: [request, "!clerk", "!customer", "!を", "!は"]}
      - {target: が *invite を to に, examples: [=部屋に], when: ["!favour", "!request"]}
      - {target: "が *call を:indef", examples: [=タクシーを, =医者を, =救急車を, =レッカーを, =業者を, =代行を]}
      - {target: "が *get を:def", examples: [=責任者を, =店長を, =支配人を, =上司を, =担当を, =担当者を, =係を, =係員を, =駅員を, =スタッフを, =誰かを]}
      - {target: が *call (を), when: [passive, "!と"]}
      - {target: が *call を と, examples: [personal-nameと, labelと]}
      - {target: が *invite を to に, examples: [パーティーに, ceremonyに, =結婚式に, =パーティーに, =披露宴に]}
      - {target: が *call を, examples: [=警察を, staffを]}
      - {target: が *invite を, examples: [=友達を, =友人を, =客を, =家に, =食事に]}
      - {target: が *call us, when: [request, clerk, "!を", "!は"]}
      - {target: が *invite を (to に), examples: [=家に, =うちに, =結婚式に, =式に, =食事に, =飲み会に, =会議に, ceremonyに, eateryに], when: [に]}
      - {target: が *attract を, examples: [=観光客を, =客を, =人気を, =関心を, =注目を], when: [を, "!request"]}
      - {target: が *have を come to に, examples: [cityに, countryに], when: [に]}
      - {target: が *call を と, examples: [personと, speechと, activityと], when: [と, "!clause"]}
      - {target: が *call を in, examples: [=上司に, =部長に, =社長に, =課長に, =先生に, =警察に], when: [passive]}
    de:
      - が *rufen を
      - {target: が *rufen uns, when: [clerk, honorific, "!を", "!は", "!humble", "!passive", "!と"]}
      - {target: "が *auf|rufen を:def", examples: [=名前を, =お名前を, =番号を]}
      - {target: が *rufen uns, when: [request, clerk, "!を", "!は"]}
      - {target: が *rufen mich, when: [request, "!clerk", "!customer", "!を", "!は"]}
      - {target: "が *ein|laden を in に:acc", examples: [=部屋に], when: ["!favour", "!request"]}
      - {target: "が *rufen を:indef", examples: [=タクシーを, =医者を, =救急車を, =レッカーを, =業者を, =代行を]}
      - {target: "が *holen を:def", examples: [=責任者を, =店長を, =支配人を, =上司を, =担当を, =担当者を, =係を, =係員を, =駅員を, =スタッフを, =誰かを]}
      - {target: が *auf|rufen を, when: [passive, "!と"]}
      - {target: が *nennen を と, examples: [personal-nameと, labelと]}
      - {target: が *ein|laden を zu に, examples: [パーティーに, ceremonyに, =結婚式に, =パーティーに, =披露宴に]}
      - {target: が *rufen を, examples: [=警察を, staffを]}
      - {target: が *ein|laden を, examples: [=友達を, =友人を, =客を, =家に, =食事に]}
      - {target: が *rufen uns, when: [request, clerk, "!を", "!は"]}
      - {target: が *ein|laden を (zu に), examples: [=家に, =うちに, =結婚式に, =式に, =食事に, =飲み会に, =会議に, ceremonyに, eateryに], when: [に]}
      - {target: が *an|ziehen を, examples: [=観光客を, =客を, =人気を, =関心を, =注目を], when: [を, "!request"]}
      - {target: が *holen を nach に, examples: [cityに, countryに], when: [に]}
      - {target: が *nennen を と, examples: [personと, speechと, activityと], when: [と, "!clause"]}
      - {target: が *rufen を, examples: [=上司に, =部長に, =社長に, =課長に, =先生に, =警察に], when: [passive]}
  - ja: [伝える, つたえる]
    pos: verb
    class: say
    en:
      - が *tell (に) を と
      - {target: "が *tell (に) を:def", examples: [informationを, =症状を, =日程を, =号車を, =時刻を, =時間を, =行き先を, =場所を, =事情を], when: [request, clerk]}
      - {target: が *tell them, when: ["!を", "!は", "!に", "!clause", "!と", "!past", "!progressive"]}
      - {target: が *tell you, when: [humble, "!を", "!は", "!に", "!clause", "!と"]}
      - {target: が *tell you を, when: [humble, を, "!に"]}
      - {target: が *tell (に) と, when: [clause, "!request", "!favour"]}
      - {target: が *tell you と, when: [humble, clause, "!に"]}
      - {target: "が *give you を:def", examples: [identifierを, =暗証番号を, =番号を, =結果を, =料金を, =時間を], when: [humble]}
      - {target: が *let them know, when: [request, "!を", "!は", "!に", "!clause", "!と"]}
      - {target: が *pass を on (to に) と, examples: [groupに, =厨房に, =本社に, =担当に, =係に, =フロントに, =清掃に], when: ["!clause", "!と"]}
      - {target: が *tell に, examples: [beingに, =厨房に, =フロントに, =係に, =担当に], when: ["!を", "!は", "!clause", "!と"]}
      - {target: が *tell them +perfect, when: [progressive, "!を", "!は", "!に", "!clause", "!と"]}
      - {target: "が *give (に) を:own", examples: [=名前を, =番号を, =予約番号を, =部屋番号を, =行き先を]}
      - {target: が *tell them, when: [past, "!を", "!は", "!に", "!clause", "!と"]}
      - {target: が *tell them と, when: [request, clause, "!に"]}
      - {target: が *convey を (to に), examples: [feelingを, =気持ちを], when: [を]}
      - {target: が *tell them と, when: [clause, "!に", "!を", "!humble", "!request", "!favour", "!passive"]}
    de:
      - "が *aus|richten (に:dat) を と"
      - {target: "が *mit|teilen (に:dat) を:def", examples: [informationを, =症状を, =日程を, =号車を, =時刻を, =時間を, =行き先を, =場所を, =事情を], when: [request, clerk]}
      - {target: が *sagen Bescheid, when: ["!を", "!は", "!に", "!clause", "!と", "!past", "!progressive"]}
      - {target: が *sagen es Ihnen, when: [humble, "!を", "!は", "!に", "!clause", "!と"]}
      - {target: が *mit|teilen Ihnen を, when: [humble, を, "!に"]}
      - {target: "が *sagen (に:dat) と", when: [clause, "!request", "!favour"]}
      - {target: が *sagen Ihnen と, when: [humble, clause, "!に"]}
      - {target: "が *mit|teilen Ihnen を:def", examples: [identifierを, =暗証番号を, =番号を, =結果を, =料金を, =時間を], when: [humble]}
      - {target: が *sagen Bescheid, when: [request, "!を", "!は", "!に", "!clause", "!と"]}
      - {target: "が *weiter|geben (を) (an に:acc) と", examples: [groupに, =厨房に, =本社に, =担当に, =係に, =フロントに, =清掃に], when: ["!clause", "!と"]}
      - {target: "が *sagen に:dat Bescheid", examples: [beingに, =厨房に, =フロントに, =係に, =担当に], when: ["!を", "!は", "!clause", "!と"]}
      - {target: が *sagen Bescheid +perfect, when: [progressive, "!を", "!は", "!に", "!clause", "!と"]}
      - {target: "が *nennen (に:dat) を:own", examples: [=名前を, =番号を, =予約番号を, =部屋番号を, =行き先を]}
      - {target: が *sagen Bescheid, when: [past, "!を", "!は", "!に", "!clause", "!と"]}
      - {target: が *aus|richten (を) と, when: [request, clause, "!に"]}
      - {target: が *aus|drücken を, examples: [feelingを, =気持ちを], when: [を]}
      - {target: が *sagen ihnen と, when: [clause, "!に", "!を", "!humble", "!request", "!favour", "!passive"]}
  - ja: 答える
    pos: verb
    class: say
    en:
      - が *answer (に) と
      - {target: "が *answer に:def", examples: [=質問に, =アンケートに, =問い合わせに, =問いに, =メールに]}
    de:
      - "が *antworten (auf に:acc) と"
      - {target: "が *antworten に:dat と", examples: [personに]}
      - {target: が *beantworten に, examples: [speechに]}
      - {target: "が *beantworten に:def", examples: [=質問に, =アンケートに, =問い合わせに, =問いに, =メールに]}
  - ja: [喋る, しゃべる]
    pos: verb
    class: say
    en:
      - が *talk (with と)
      - {target: が *speak を, examples: [languageを]}
      - {target: が *talk (with と) (about を) (to に), when: [を]}
    de:
      - が *reden (mit と)
      - {target: が *sprechen を, examples: [languageを]}
      - {target: "が *reden (mit と) (über を:acc) (mit に)", when: [を]}
  - ja: [許す, ゆるす]
    pos: verb
    class: say
    en:
      - が *allow を
      - {target: が *allow を, examples: [activityを]}
      - {target: が *allow を, when: [clause]}
      - {target: が *allow, examples: [=時間が, =予算が, =天気が, =天候が, =事情が], when: ["!を"]}
      - {target: が *forgive を, examples: [personを, =ミスを, =失敗を, =失礼を, =無礼を, =遅れを, =浮気を, =嘘を, =ことを]}
      - {target: が *forgive me, when: [request, "!を", "!は"]}
      - {target: が *forgive it, when: [ability, negative, "!を"]}
      - {target: が *forgive me, when: [favour, "!を", "!は", "!clause"]}
    de:
      - が *erlauben を
      - {target: が *erlauben を, examples: [activityを]}
      - {target: が *erlauben を, when: [clause]}
      - {target: が *erlauben es, examples: [=時間が, =予算が, =天気が, =天候が, =事情が], when: ["!を"]}
      - {target: "が *verzeihen を:dat", examples: [personを]}
      - {target: が *verzeihen mir, when: [request, "!を", "!は"]}
      - {target: が *verzeihen を, examples: [=ミスを, =失敗を, =失礼を, =無礼を, =遅れを, =浮気を, =嘘を, =ことを]}
      - {target: が *verzeihen es, when: [ability, negative, "!を"]}
      - {target: が *verzeihen mir, when: [favour, "!を", "!は", "!clause"]}
  - ja: 話し合う
    pos: verb
    class: say
    en:
      - が *discuss を (with と)
      - {target: が *talk (with と), when: ["!を", "!は", "!clause"]}
    de:
      - が *besprechen を (mit と)
      - {target: が *sprechen (mit と), when: ["!を", "!は", "!clause"]}
  - ja: [話し掛ける, 話しかける]
    pos: verb
    class: say
    en:
      - が *speak to に
      - {target: が *talk to に, examples: [animalに, =猫に, =犬に, =赤ちゃんに]}
      - {target: が *talk to me, when: [request, negative, "!に"]}
      - {target: が *talk to me, when: [favour, "!に", "!delegated"]}
    de:
      - が *an|sprechen に
      - {target: が *reden mit に, examples: [animalに, =猫に, =犬に, =赤ちゃんに]}
      - {target: が *an|sprechen mich, when: [request, negative, "!に"]}
      - {target: が *an|sprechen mich, when: [favour, "!に", "!delegated"]}
  - {ja: [褒める, 誉める, ほめる], pos: verb, class: say, en: が *praise を, de: が *loben を}
  - ja: [黙る, だまる]
    pos: verb
    class: say
    marks: [stative]
    en:
      - が *keep quiet
      - {target: が *say nothing (about を) to に, examples: [beingに]}
      - {target: が *go quiet, when: [past, "!progressive", "!negative"]}
      - {target: が *keep quiet about を, examples: ["*を"], when: [を]}
    de:
      - が *schweigen
      - {target: "が *sagen に:dat nichts (von を)", examples: [beingに]}
      - {target: が *verstummen +sein, when: [past, "!progressive", "!negative"]}
      - {target: が *verschweigen を, examples: ["*を"], when: [を]}
  - {ja: [仰る, おっしゃる], pos: verb, class: say, marks: [respectful, reporting], en: が *say (を) と, de: が *sagen (を) と}
  - ja: [断る, 断わる, ことわる]
    pos: verb
    class: say
    en:
      - が *turn を down
      - {target: が *say no, when: ["!を", "!は", "!passive"]}
      - {target: が *turn を down, when: [passive]}
      - {target: が *turn を away, examples: [personを, =客を, =救急を, =患者を, =予約客を]}
      - {target: が *ask に first, examples: [staffに, =係に], when: ["!を", "!は"]}
      - {target: が *allow を +negative +present, examples: [=持ち込みを, =撮影を, =入浴を, =喫煙を, =ペットを, =利用を, =入場を, =入店を, =飲食を], when: [progressive]}
      - {target: が *accept を +negative +present, examples: [=返品を, =交換を, =予約を, =カードを, =両替を, =チップを], when: [progressive]}
      - {target: が *turn down を, examples: [=誘いを, =招待を]}
      - {target: が *turn down を, examples: [abstractを, thingを], when: [を, "!progressive"]}
      - {target: が *check with に first, examples: [beingに], when: [に, "!を", "!passive", "!negative", "!ability"]}
      - {target: が *say を first, examples: [=ひと言を, =一言を]}
    de:
      - が *ab|lehnen を
      - {target: が *sagen nein, when: ["!を", "!は", "!passive"]}
      - {target: が *ab|weisen を, when: [passive]}
      - {target: が *ab|weisen を, examples: [personを, =客を, =救急を, =患者を, =予約客を]}
      - {target: が *fragen に vorher, examples: [staffに, =係に], when: ["!を", "!は"]}
      - {target: が *gestatten を +negative +present, examples: [=持ち込みを, =撮影を, =入浴を, =喫煙を, =ペットを, =利用を, =入場を, =入店を, =飲食を], when: [progressive]}
      - {target: が *an|nehmen を +negative +present, examples: [=返品を, =交換を, =予約を, =カードを, =両替を, =チップを], when: [progressive]}
      - {target: が *ab|sagen を, examples: [=誘いを, =招待を]}
      - {target: が *ab|lehnen を, examples: [abstractを, thingを], when: [を, "!progressive"]}
      - {target: が *fragen に vorher, examples: [beingに], when: [に, "!を", "!passive", "!negative", "!ability"]}
      - {target: が *sagen を vorher, examples: [=ひと言を, =一言を]}
  - {ja: 述べる, pos: verb, class: say, en: が *state を と, de: が *äußern を と}
  - {ja: [謝る, あやまる], pos: verb, class: say, en: が *apologize (to に) (for を), de: が *entschuldigen sich (bei に) (für を)}
  - {ja: [叱る, しかる], pos: verb, class: say, en: が *tell を off, de: が *aus|schimpfen を}
  - {ja: 叫ぶ, pos: verb, class: say, en: が *shout (を) と, de: が *schreien (を) と}
  - ja: [応ずる, 応じる]
    pos: verb
    class: say
    en:
      - が *agree (to に)
      - {target: が *agree, when: ["!に"]}
    de:
      - "が *ein|gehen (auf に:acc) +sein"
      - {target: が *zu|stimmen, when: ["!に"]}
  - {ja: [名付ける, 名づける], pos: verb, class: say, en: が *name を (と), de: が *nennen を (と)}
  - {ja: 語る, pos: verb, class: say, en: が *talk (to に) (about を), de: "が *erzählen (に:dat) (von を)"}
  - {ja: からかう, pos: verb, class: say, en: が *tease を, de: が *necken を}
  - {ja: 告げる, pos: verb, class: say, en: が *tell (に) を と, de: "が *mit|teilen (に:dat) を と"}
  - ja: 責める
    pos: verb
    class: say
    en:
      - が *blame を
      - {target: が *blame を, when: [passive]}
    de:
      - "が *machen を:dat Vorwürfe"
      - {target: が *beschuldigen を, when: [passive]}
  - {ja: 申し上げる, pos: verb, class: say, marks: [humble], en: が *say (を) (to に) と, de: "が *sagen (に:dat) (を) と"}
  - {ja: [吠える, ほえる], pos: verb, class: say, en: が *bark (at に), de: が *bellen}
  - ja: 訴える
    pos: verb
    class: say
    en:
      - が *sue を
      - {target: が *complain of を, examples: [illnessを, sensationを]}
    de:
      - が *verklagen を
      - {target: "が *klagen über を:acc", examples: [illnessを, sensationを]}
  - ja: [漏らす, もらす]
    pos: verb
    class: say
    en:
      - が *leak を
      - {target: が *mention と, when: [clause, と]}
      - {target: が *mention と, when: [clause]}
    de:
      - が *verraten を
      - {target: が *erwähnen と, when: [clause, と]}
      - {target: が *erwähnen beiläufig と, when: [clause]}
  - {ja: 付け加える, pos: verb, class: say, en: が *add (を) と, de: が *hinzu|fügen を と}
  - {ja: 誓う, pos: verb, class: say, en: が *swear (を) と, de: が *schwören (を) と}
  - ja: 申し出る
    pos: verb
    class: say
    en:
      - が *offer を
      - {target: が *tell に (を), examples: [staffに, =フロントに]}
      - {target: が *come forward, when: ["!を", "!は", "!に", "!clause", "!clerk"]}
    de:
      - が *an|bieten を
      - {target: が *melden sich bei に, examples: [staffに, =フロントに]}
      - {target: が *melden sich, when: ["!を", "!は", "!に", "!clause", "!clerk"]}
  - {ja: 打ち明ける, pos: verb, class: say, en: が *confide を (to に), de: "が *an|vertrauen (に:dat) を"}
  - ja: 鳴く
    pos: verb
    class: say
    en:
      - が *cry
      - {target: が *bark, examples: [=犬が, =子犬が]}
      - {target: が *meow, examples: [=猫が, =子猫が]}
      - {target: が *sing, examples: [鳥が]}
    de:
      - が *schreien
      - {target: が *bellen, examples: [=犬が, =子犬が]}
      - {target: が *miauen, examples: [=猫が, =子猫が]}
      - {target: が *singen, examples: [鳥が]}
  - {ja: [論ずる, 論じる], pos: verb, class: say, en: が *discuss (を), de: が *erörtern を}
  - ja: [申す, もうす]
    pos: verb
    class: say
    marks: [humble]
    en:
      - が *say (を) と
      - {target: が *tell に (を) と, examples: [beingに, =厨房に, =板場に, =係に]}
      - {target: "が *be と:nom", examples: [personal-nameと]}
      - {target: が *say と +present, when: [progressive, clause]}
    de:
      - が *sagen (を) と
      - {target: "が *aus|richten に:dat を と", examples: [beingに, =厨房に, =板場に, =係に]}
      - {target: "が *heißen と:nom", examples: [personal-nameと]}
      - {target: が *sagen と +present, when: [progressive, clause]}
  - {ja: [禁ずる, 禁じる], pos: verb, class: say, en: が *prohibit を, de: が *verbieten を}
  - {ja: [頷く, うなずく], pos: verb, class: say, en: が *nod, de: が *nicken}
  - {ja: 言い張る, pos: verb, class: say, en: が *insist と, de: が *behaupten と}
  - ja: 伝わる
    pos: verb
    class: say
    en:
      - が *get across (to に)
      - {target: が *be handed down (in に), examples: [=地方に, =地域に, =村に, =町に, =土地に, =島に, =寺に, =神社に, =家に, =古くから, =昔から, =時代から]}
      - {target: が *be passed on (to に) (to まで), examples: [placeに, personに, =フロントに, =帳場に, =担当に, =厨房に, placeまで, personまで, =フロントまで, =帳場まで, =担当まで, =厨房まで]}
      - {target: が *be known +present, when: [progressive, "!に", "!まで", "!が"]}
      - {target: が *reach them, when: ["!に", "!progressive"]}
      - {target: が *be passed on (to に) +perfect, examples: [=連絡が, =情報が, =伝言が, =予約が, =注文が, =希望が, =要望が, =話が, =変更が, =件が], when: [progressive]}
      - {target: が *be passed on (to に), examples: [=連絡が, =情報が, =伝言が, =予約が, =注文が, =希望が, =要望が]}
      - {target: が *be handed down, examples: [=伝統が, =伝説が, =技術が, =文化が, =製法が]}
      - {target: が *get through (to に), when: [progressive, "!clerk", "!customer"]}
    de:
      - が *an|kommen (bei に) +sein
      - {target: が *sein (in に) überliefert, examples: [=地方に, =地域に, =村に, =町に, =土地に, =島に, =寺に, =神社に, =家に, =古くから, =昔から, =時代から]}
      - {target: "が *werden (an に:acc) (an まで:acc) weitergegeben +sein", examples: [placeに, personに, =フロントに, =帳場に, =担当に, =厨房に, placeまで, personまで, =フロントまで, =帳場まで, =担当まで, =厨房まで]}
      - {target: が *sein bekannt +present, when: [progressive, "!に", "!まで", "!が"]}
      - {target: が *an|kommen +sein, when: ["!に", "!progressive"]}
      - {target: "が *weiter|geben (an に:acc) +passive +past", examples: [=連絡が, =情報が, =伝言が, =予約が, =注文が, =希望が, =要望が, =話が, =変更が, =件が], when: [progressive]}
      - {target: "が *werden (an に:acc) weitergegeben +sein", examples: [=連絡が, =情報が, =伝言が, =予約が, =注文が, =希望が, =要望が]}
      - {target: が *werden überliefert +sein, examples: [=伝統が, =伝説が, =技術が, =文化が, =製法が]}
      - {target: が *an|kommen (bei に) +sein, when: [progressive, "!clerk", "!customer"]}
  - {ja: [詫びる, わびる], pos: verb, class: say, en: が *apologize (to に) (for を), de: が *entschuldigen sich (bei に) (für を)}
  - ja: [知らせる, 知らす, しらせる]
    pos: verb
    class: say
    en:
      - が *let に know (を) と
      - {target: が *let me know, when: [request, customer, "!を", "!に", "!は"]}
      - {target: が *let に know, when: ["!を", "!は", "!clause", "!と"]}
      - {target: が *tell (に) を, when: [を]}
      - {target: "が *let に:def know", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに], when: ["!を", "!は", "!clause"]}
      - {target: が *let me know, when: [request, "!を", "!に", "!は", "!clause", "!と", "!clerk"]}
      - {target: が *let them know, when: ["!を", "!に", "!は", "!clause", "!と", "!request", "!favour", "!humble"]}
      - {target: が *let me know を, when: [request, を, "!に", "!clerk"]}
    de:
      - "が *mit|teilen (に:dat) を と"
      - {target: が *geben mir Bescheid, when: [request, customer, "!を", "!に", "!は"]}
      - {target: "が *geben (に:dat) Bescheid", when: ["!を", "!は", "!clause", "!と"]}
      - {target: "が *mit|teilen (に:dat) を", when: [を]}
      - {target: "が *geben an に:def Bescheid", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに], when: ["!を", "!は", "!clause"]}
      - {target: が *geben mir Bescheid, when: [request, "!を", "!に", "!は", "!clause", "!と", "!clerk"]}
      - {target: が *geben Bescheid, when: ["!を", "!に", "!は", "!clause", "!と", "!request", "!favour", "!humble"]}
      - {target: が *mit|teilen mir を, when: [request, を, "!に", "!clerk"]}
  - ja: 取り次ぐ
    pos: verb
    class: say
    en:
      - が *put を through (to に)
      - {target: が *pass it on, when: ["!を", "!に"]}
    de:
      - が *verbinden を (mit に)
      - {target: が *weiter|leiten es, when: ["!を", "!に"]}
  - ja: [掛け直す, かけ直す, かけなおす, 折り返す]
    pos: verb
    class: say
    en:
      - が *call back (に)
      - {target: が *turn back, examples: [=当駅で, =終点で, =駅で, =次で, =電車が, =列車が, =バスが]}
      - {target: が *turn back, examples: [stationで, =駅で, =終点で, public-transportが]}
      - {target: が *call you back, when: ["!に", "!を", "!past", "!progressive", "!request", "!favour", "!question", "!causative", "!negative", "!attempt", "!obligation"]}
    de:
      - が *zurück|rufen (に)
      - {target: が *wenden, examples: [=当駅で, =終点で, =駅で, =次で, =電車が, =列車が, =バスが]}
      - {target: が *wenden, examples: [stationで, =駅で, =終点で, public-transportが]}
      - {target: が *zurück|rufen Sie, when: ["!に", "!を", "!past", "!progressive", "!request", "!favour", "!question", "!causative", "!negative", "!attempt", "!obligation"]}
  - {ja: 思い出させる, pos: verb, class: say, en: が *remind に of を, de: "が *erinnern に an を:acc"}
  - ja: [言われる, いわれる]
    pos: verb
    class: say
    en:
      - が *be told (by に) (を) と
      - {target: が *be told (by に) (を) と, when: [に]}
    de:
      - "man *sagen が:dat (を) と"
      - {target: "に *sagen が:dat (を) と", when: [に]}
  - {ja: そう伝える, pos: verb, class: say, en: が *pass that on (to に), de: "が *aus|richten es (に:dat)"}
  - {ja: [励ます, はげます], pos: verb, class: say, en: が *encourage (に) (を) と, de: が *ermutigen (に) (を) と}
  - ja: 申し伝える
    pos: verb
    class: say
    en:
      - が *pass on を
      - {target: が *let them know, when: ["!を", "!は", "!clause"]}
      - {target: が *tell them と, when: [clause, と]}
    de:
      - が *aus|richten を
      - {target: が *aus|richten es, when: ["!を", "!は", "!clause"]}
      - {target: が *aus|richten と, when: [clause, と]}
  - {ja: 言い換える, pos: verb, class: say, en: が *rephrase を, de: が *um|formulieren を}
  - {ja: [すり合わせる, 擦り合わせる], pos: verb, class: say, en: が *coordinate を, de: が *ab|stimmen を}
  - {ja: せがむ, pos: verb, class: say, en: が *beg (for を), de: が *betteln (um を)}
  - {ja: 一報する, pos: verb, class: say, en: が *let us know, de: が *geben uns Bescheid}
  - {ja: [かけ間違える, 掛け間違える], pos: verb, class: say, en: が *dial the wrong number, de: が *verwählen sich}
  - {ja: 届け出る, pos: verb, class: say, en: が *report を (to に), de: が *melden を (bei に)}
  - ja: 復唱する
    pos: verb
    class: say
    en:
      - が *repeat that
      - {target: が *repeat を, when: [を]}
    de:
      - が *wiederholen das
      - {target: が *wiederholen を, when: [を]}
  - {ja: 予約の電話をする, pos: verb, class: say, en: が *call to make a reservation, de: が *reservieren telefonisch}
  - {ja: 言い間違える, pos: verb, class: say, en: が *say (を) wrong, de: が *versprechen sich (bei を)}
  - {ja: 言い直す, pos: verb, class: say, en: が *say を again, de: が *sagen を noch einmal}
  - {ja: 読み上げる, pos: verb, class: say, en: が *read out を, de: が *vor|lesen を}
  - {ja: 申し添える, pos: verb, class: say, en: が *add (を) と, de: が *hinzu|fügen (を) と}
  - {ja: [告知する, アナウンスする], pos: verb, class: say, en: が *announce を と, de: が *an|kündigen を と}
  - ja: 掛け合う
    pos: verb
    class: say
    en:
      - が *negotiate (with に) (with と)
      - {target: が *ask と, when: [clause]}
    de:
      - が *verhandeln (mit に) (mit と)
      - {target: が *nach|fragen と, when: [clause]}
  - {ja: お尋ねする, pos: verb, class: say, en: が *ask (に) (about を), de: が *fragen (に) (nach を)}
  - {ja: 引き止める, pos: verb, class: say, en: が *stop を from leaving, de: が *zurück|halten を}
  - {ja: 値切る, pos: verb, class: say, en: が *haggle (over を), de: が *feilschen (um を)}
  - {ja: 拝む, pos: verb, class: say, en: が *pray (to を), de: が *beten (zu を)}
  - {ja: 断言する, pos: verb, class: say, en: が *assert (を) と, de: が *versichern (を) と}
  - {ja: 白状する, pos: verb, class: say, en: が *confess (を) と, de: が *gestehen (を) と}
  - {ja: [仄めかす, ほのめかす], pos: verb, class: say, en: が *hint (at を) と, de: が *an|deuten (を) と}
  - {ja: 言い表す, pos: verb, class: say, en: が *express を, de: が *aus|drücken を}
  - {ja: 言い争う, pos: verb, class: say, en: が *argue (with と), de: が *streiten sich (mit と)}
  - {ja: 語り合う, pos: verb, class: say, en: が *talk (about を) (with と), de: "が *unterhalten sich (über を:acc) (mit と)"}
  - ja: 怒鳴る
    pos: verb
    class: say
    en:
      - が *shout (at に) と
      - {target: が *yell at に, examples: [beingに]}
    de:
      - が *schreien と
      - {target: が *an|schreien に, examples: [beingに]}
  - {ja: [囁く, ささやく], pos: verb, class: say, en: が *whisper (を) と, de: が *flüstern (を) と}
  - {ja: 脅す, pos: verb, class: say, en: が *threaten を, de: が *bedrohen を}
  - {ja: [呼びかける, 呼び掛ける], pos: verb, class: say, en: が *call out to に, de: が *an|sprechen に}
  - {ja: 口出しする, pos: verb, class: say, en: が *interfere (in に), de: "が *ein|mischen sich (in に:acc)"}
  - {ja: 表明する, pos: verb, class: say, en: が *express を, de: が *äußern を}
  - {ja: 証言する, pos: verb, class: say, en: が *testify (to を) と, de: が *aus|sagen (を) と}
  - {ja: 暴露する, pos: verb, class: say, en: が *reveal を, de: が *enthüllen を}
  - ja: [誤魔化す, ごまかす]
    pos: verb
    class: say
    en:
      - が *cover up を
      - {target: が *falsify を, examples: [=産地を, =数字を, =年齢を, =記録を, =データを, =金額を], when: ["!と", "!clause"]}
      - {target: が *make do with で, examples: [thingで, =もので]}
      - {target: が *dodge the question, when: ["!を", "!は", "!passive"]}
      - {target: が *claim と, when: [clause, と]}
    de:
      - が *vertuschen を
      - {target: が *fälschen を, examples: [=産地を, =数字を, =年齢を, =記録を, =データを, =金額を], when: ["!と", "!clause"]}
      - {target: が *behelfen sich mit で, examples: [thingで, =もので]}
      - {target: が *aus|weichen +sein, when: ["!を", "!は", "!passive"]}
      - {target: が *vor|geben と, when: [clause, と]}
  - ja: 交わす
    pos: verb
    class: say
    en:
      - が *exchange を (with と)
      - {target: が *sign を (with と), examples: [=契約を, =契約書を, =覚書を, =協定を]}
    de:
      - が *wechseln を (mit と)
      - {target: が *schließen を (mit と), examples: [=契約を, =契約書を, =覚書を, =協定を]}
  - {ja: [例える, たとえる], pos: verb, class: say, en: が *compare を (to に), de: が *vergleichen を (mit に)}
  - ja: [言付ける, ことづける]
    pos: verb
    class: say
    en:
      - が *leave <a message> (with に)
      - {target: が *leave を (with に), when: [を]}
    de:
      - が *hinterlassen <eine Nachricht> (bei に)
      - {target: が *hinterlassen を (bei に), when: [を]}
  - {ja: 申し送る, pos: verb, class: say, en: が *pass on を (to に), de: "が *weiter|geben を (an に:acc)"}
  - {ja: 呼び止める, pos: verb, class: say, en: が *stop を, de: が *an|halten を}
  - ja: 名乗る
    pos: verb
    class: say
    en:
      - が *give one's name
      - {target: "が *claim to be と:nom", examples: [beingと], when: ["!clause"]}
      - {target: が *claim と, when: [clause, と]}
    de:
      - が *nennen den Namen
      - {target: "が *aus|geben sich als と:nom", examples: [beingと], when: ["!clause"]}
      - {target: が *behaupten と, when: [clause, と]}
  - ja: [言い出す, 言いだす]
    pos: verb
    class: say
    en:
      - が *say (を) と
      - {target: が *bring it up, when: ["!を", "!と", "!clause", "!は"]}
      - {target: が *suggest を, examples: [=それは, =これは, =あれは, =話は, =案は, =話を, =案を, =企画を], when: ["!clause", "!と"]}
    de:
      - が *sagen (を) と
      - {target: が *an|sprechen es, when: ["!を", "!と", "!clause", "!は"]}
      - {target: が *vor|schlagen を, examples: [=それは, =これは, =あれは, =話は, =案は, =話を, =案を, =企画を], when: ["!clause", "!と"]}
  - {ja: 話し込む, pos: verb, class: say, en: が *talk for a long time, de: が *reden lange}
  - ja: 言い聞かせる
    pos: verb
    class: say
    en:
      - が *talk to them
      - {target: が *tell に (を) と, when: [に]}
    de:
      - が *reden mit ihnen
      - {target: "が *ein|schärfen に:dat を と", when: [に]}
  - ja: 聞かせる
    pos: verb
    class: say
    en:
      - が *tell (に) を と
      - {target: が *play (に) を, examples: [=音楽を, =曲を, =録音を]}
      - {target: が *tell me, when: [request, "!を", "!に", "!は"]}
      - {target: が *tell me を, when: [request, を, "!に"]}
      - {target: が *tell me を, when: [request, は, "!に"]}
      - {target: が *tell me を, when: [wish, delegated, "!に", を]}
    de:
      - "が *erzählen (に:dat) を と"
      - {target: "が *vor|spielen (に:dat) を", examples: [=音楽を, =曲を, =録音を]}
      - {target: が *erzählen es mir, when: [request, "!を", "!に", "!は"]}
      - {target: が *sagen mir を, when: [request, を, "!に"]}
      - {target: が *sagen mir を, when: [request, は, "!に"]}
      - {target: が *sagen mir を, when: [wish, delegated, "!に", を]}
  - {ja: 知らされる, pos: verb, class: say, en: が *be told (about を) と, de: "が *werden (über を:acc) informiert と +sein"}
  - {ja: 切り出す, pos: verb, class: say, en: が *bring を up, de: が *an|sprechen を}
  - {ja: [脅かす, おどかす], pos: verb, class: say, en: が *scare を, de: が *erschrecken を}
  - {ja: 蒸し返す, pos: verb, class: say, en: が *bring を up again, de: が *auf|wärmen を wieder}
  - {ja: [ゆっくり話せる, ゆっくり話ができる], pos: verb, class: say, marks: [stative], en: が *can talk at leisure, de: が *können sich in Ruhe unterhalten}
  - {ja: 名乗り出る, pos: verb, class: say, marks: [resultative], en: が *come forward, de: が *melden sich}
  - {ja: 伝え間違える, pos: verb, class: say, marks: [resultative], en: が *give the wrong information, de: が *geben eine falsche Auskunft}
  - {ja: 言い返す, pos: verb, class: say, en: が *talk back (to に), de: "が *widersprechen (に:dat)"}
  - {ja: [黙り込む, 黙りこむ], pos: verb, class: say, en: が *fall silent, de: が *verstummen +sein}
  - {ja: 口説く, pos: verb, class: say, en: が *win を over, de: が *überreden を}
  - ja: 申し立てる
    pos: verb
    class: say
    en:
      - が *file を
      - {target: "が *file を:indef (against に)", examples: [=異議を, =不服を]}
    de:
      - が *ein|legen を
      - {target: "が *ein|legen を:bare (gegen に)", examples: [=異議を, =不服を]}
  - {ja: [とがめる, 咎める], pos: verb, class: say, en: が *reproach を, de: が *tadeln を}
  - {ja: [たたき込む, 叩き込む], pos: verb, class: say, en: が *drill を (into に), de: "が *ein|bläuen (に:dat) を"}
  - {ja: おだてる, pos: verb, class: say, en: が *flatter を, de: "が *schmeicheln を:dat"}
  - {ja: ぼやく, pos: verb, class: say, en: が *grumble (about を) と, de: "が *jammern (über を:acc) と"}
  - ja: 唱える
    pos: verb
    class: say
    en:
      - が *recite を
      - {target: が *raise を, examples: [=異議を, =異論を, =反対を]}
    de:
      - が *auf|sagen を
      - {target: が *erheben を, examples: [=異議を, =異論を, =反対を]}
  - {ja: 請け合う, pos: verb, class: say, en: が *guarantee (を) と, de: が *garantieren (を) と}
  - {ja: けなす, pos: verb, class: say, en: が *put を down, de: が *schlecht|machen を}
  - {ja: 明かす, pos: verb, class: say, en: が *reveal を (to に), de: "が *verraten (に:dat) を"}
  - ja: 言い合う
    pos: verb
    class: say
    en:
      - が *argue (with と)
      - {target: が *tell each other と, when: [clause, と]}
    de:
      - が *streiten sich (mit と)
      - {target: が *sagen einander と, when: [clause, と]}
  - ja: 打ち消す
    pos: verb
    class: say
    en:
      - が *cancel out を
      - {target: が *deny を, examples: [=噂を, =うわさを, =報道を]}
    de:
      - が *auf|heben を
      - {target: が *dementieren を, examples: [=噂を, =うわさを, =報道を]}
  - {ja: 言い忘れる, pos: verb, class: say, en: が *forget to mention (を) と, de: が *vergessen (を) zu erwähnen}
  - {ja: 言い渡す, pos: verb, class: say, en: が *tell (に) を と, de: "が *mit|teilen (に:dat) を と"}
  - {ja: [言い過ぎる, 言いすぎる], pos: verb, class: say, en: が *go too far, de: が *gehen zu weit +sein}
  - {ja: [ねぎらう, 労う], pos: verb, class: say, en: が *thank を, de: "が *danken を:dat"}
  - {ja: なだめる, pos: verb, class: say, en: が *calm を down, de: が *beruhigen を}
  - {ja: 冷やかす, pos: verb, class: say, en: が *tease を, de: が *auf|ziehen を}
  - {ja: 嘆く, pos: verb, class: say, en: が *complain (about を) と, de: "が *klagen (über を:acc) と"}
  - {ja: [呟く, つぶやく], pos: verb, class: say, en: が *mutter (を) と, de: が *murmeln (を) と}
  - {ja: 教え合う, pos: verb, class: say, en: が *teach each other (を), de: が *bei|bringen einander (を)}
  - {ja: 言い残す, pos: verb, class: say, en: が *leave word と, de: が *hinterlassen と}
  - ja: 言い出せる
    pos: verb
    class: say
    en:
      - が *can bring を up
      - {target: が *can say と, when: [clause, と]}
    de:
      - が *können を ansprechen
      - {target: が *können sagen と, when: [clause, と]}
  - {ja: 推す, pos: verb, class: say, en: が *push for を, de: が *ein|setzen sich für を}
  # ask
  - {ja: [聞き直す, 聞き返す], pos: verb, class: ask, en: が *ask again, de: が *nach|fragen}
  - {ja: 訊く, pos: verb, class: ask, en: が *ask (に) (about を), de: が *fragen (に) (nach を)}
  - ja: [求める, もとめる]
    pos: verb
    class: ask
    en:
      - が *ask (に) for を
      - {target: が *buy を, when: [clerk, honorific]}
      - {target: が *buy を, examples: [=新しく, =新たに, =改めて, =別途, =別に], when: ["!が"]}
      - {target: が *buy を, when: [honorific]}
      - {target: が *buy を, when: [honorific, "!progressive"]}
      - {target: が *look for を, when: [progressive]}
      - {target: が *buy を, examples: [goodsを, ticketを]}
      - {target: が *look for を, examples: [=仕事を, =情報を, =癒しを, =静けさを]}
      - {target: が *ask (に) for を, examples: [=助けを, =意見を, =許可を, =説明を, =協力を, =アドバイスを]}
      - {target: が *ask (に) と, when: [clause]}
    de:
      - が *verlangen を (von に)
      - {target: が *kaufen を, when: [clerk, honorific]}
      - {target: が *kaufen を, examples: [=新しく, =新たに, =改めて, =別途, =別に], when: ["!が"]}
      - {target: が *kaufen を, when: [honorific]}
      - {target: が *kaufen を, when: [honorific, "!progressive"]}
      - {target: が *suchen を, when: [progressive]}
      - {target: が *kaufen を, examples: [goodsを, ticketを]}
      - {target: が *suchen を, examples: [=仕事を, =情報を, =癒しを, =静けさを]}
      - {target: が *bitten (に) um を, examples: [=助けを, =意見を, =許可を, =説明を, =協力を, =アドバイスを]}
      - {target: が *auf|fordern (に) と, when: [clause]}
  - ja: [頼む, たのむ]
    pos: verb
    class: ask
    marks: [resultative]
    en:
      - が *ask (に) (for を) と
      - {target: が *order (を), examples: [count], when: [past, "!に", "!clause"]}
      - {target: "が *order を:indef", examples: [thingを], when: [ability, question, customer]}
      - {target: が *ask for を, examples: [=包装を, =ラッピングを, =掃除を, =清掃を, =モーニングコールを, =修理を, =配達を, =両替を, =延長を, =交換を], when: [past]}
      - {target: が *ask, when: [conditioned, "!を", "!は", "!に", "!past", "!clause", "!で"]}
      - {target: が *order (を), when: [customer, "!を", "!に", "!clause", "!passive"]}
      - {target: が *order を (from に), examples: [thingを, mealを, =朝食を, =夕食を, =マッサージを, =弁当を, =大盛りを, =同じものを, =追加を, foodを, =タクシーを, =ルームサービスを, =コースを, =セットを, =定食を, =出前を, =おかわりを, =メニューを, =ランチを]}
      - {target: が *ask (に) for を, examples: [roomを, abstractを, =手伝いを, =確認を, =対応を, =伝言を, =手配を, =見積もりを, =連絡を, =モーニングコールを, =送迎を, =掃除を, =清掃を, =配達を, =修理を, =会計を]}
      - {target: が *hire を, examples: [=ガイドを, =通訳を, =業者を, =弁護士を, =シッターを]}
      - {target: が *ask (に) (for を) と, examples: [=外に, =業者に, =部署に, =病院に, =現場に]}
      - {target: が *ask に (for を) と, when: [passive]}
      - {target: が *book を, examples: [carを, =車を]}
      - {target: が *ask (に) for を, examples: [=ことを, =事を], when: [を]}
      - {target: が *ask に (for を) と, examples: [beingに, =フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに]}
      - {target: が *ask に to do を, examples: [=仕事を, =作業を, =翻訳を], when: [を]}
      - {target: が *ask に と, when: [clause]}
      - {target: が *order を, examples: [=ものを, =物を], when: ["!に", を]}
      - {target: が *order を, examples: [=これを, =それを, =何を, artifactを, serviceを], when: ["!に"]}
      - {target: が *send out を, examples: [=洗濯物を, =クリーニングを, =ランドリーを], when: ["!に"]}
      - {target: が *ask に, examples: [beingに], when: [に, "!を", "!clause", "!と", "!passive", "!は"]}
      - {target: が *ask に for を, examples: [beingに], when: [に, を]}
      - {target: が *leave を to you, examples: [=あとを, =後を, =留守を, =残りを, =続きを, =あとのことを], when: ["!past", "!に"]}
      - {target: が *ask, when: ["!を", "!は", "!に", "!clause", "!と", "!customer", "!passive", attempt]}
      - {target: が *order を from に, examples: [companyに, =うちに, =業者に, =工場に, =印刷所に, =店に], when: [を]}
      - {target: が *order を from に, examples: [companyに, =うちに, =業者に, =工場に, =印刷所に, =店に], when: [は]}
    de:
      - が *bitten (に) (um を) と
      - {target: が *bestellen (を), examples: [count], when: [past, "!に", "!clause"]}
      - {target: "が *bestellen を:indef", examples: [thingを], when: [ability, question, customer]}
      - {target: が *bitten um を, examples: [=包装を, =ラッピングを, =掃除を, =清掃を, =モーニングコールを, =修理を, =配達を, =両替を, =延長を, =交換を], when: [past]}
      - {target: が *fragen, when: [conditioned, "!を", "!は", "!に", "!past", "!clause", "!で"]}
      - {target: が *bestellen (を), when: [customer, "!を", "!に", "!clause", "!passive"]}
      - {target: が *bestellen を (bei に), examples: [thingを, carを, =車を, mealを, =朝食を, =夕食を, =マッサージを, =弁当を, =大盛りを, =同じものを, =追加を, foodを, =タクシーを, =ルームサービスを, =コースを, =セットを, =定食を, =出前を, =おかわりを, =メニューを, =ランチを]}
      - {target: が *bitten (に) um を, examples: [roomを, abstractを, =手伝いを, =確認を, =対応を, =伝言を, =手配を, =見積もりを, =連絡を, =モーニングコールを, =送迎を, =掃除を, =清掃を, =配達を, =修理を, =会計を]}
      - {target: が *engagieren を, examples: [=ガイドを, =通訳を, =業者を, =弁護士を, =シッターを]}
      - {target: が *bitten (に) (um を) と, examples: [=外に, =業者に, =部署に, =病院に, =現場に]}
      - {target: が *bitten に (um を) と, when: [passive]}
      - {target: が *bitten (に) um を, examples: [=ことを, =事を], when: [を]}
      - {target: が *bitten に (um を) と, examples: [beingに, =フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに]}
      - {target: が *beauftragen に mit を, examples: [=仕事を, =作業を, =翻訳を], when: [を]}
      - {target: が *bitten に と, when: [clause]}
      - {target: が *bestellen を, examples: [=ものを, =物を], when: ["!に", を]}
      - {target: が *bestellen を, examples: [=これを, =それを, =何を, artifactを, serviceを], when: ["!に"]}
      - {target: が *ab|geben を, examples: [=洗濯物を, =クリーニングを, =ランドリーを], when: ["!に"]}
      - {target: が *bitten に darum, examples: [beingに], when: [に, "!を", "!clause", "!と", "!passive", "!は"]}
      - {target: が *bitten に um を, examples: [beingに], when: [に, を]}
      - {target: が *überlassen Ihnen を, examples: [=あとを, =後を, =留守を, =残りを, =続きを, =あとのことを], when: ["!past", "!に"]}
      - {target: が *fragen, when: ["!を", "!は", "!に", "!clause", "!と", "!customer", "!passive", attempt]}
      - {target: が *bestellen を bei に, examples: [companyに, =うちに, =業者に, =工場に, =印刷所に, =店に], when: [を]}
      - {target: が *bestellen を bei に, examples: [companyに, =うちに, =業者に, =工場に, =印刷所に, =店に], when: [は]}
  - ja: [尋ねる, たずねる]
    pos: verb
    class: ask
    en:
      - が *ask (に) (about を) と
      - {target: が *ask at で, examples: [=あちらで, =そちらで, =窓口で, =受付で, =フロントで, =案内所で, =カウンターで], when: [request, "!に", "!を"]}
    de:
      - が *fragen (に) (nach を) と
      - {target: が *fragen an で, examples: [=あちらで, =そちらで, =窓口で, =受付で, =フロントで, =案内所で, =カウンターで], when: [request, "!に", "!を"]}
  - ja: [伺う, うかがう]
    pos: verb
    class: ask
    marks: [humble]
    en:
      - が *ask (に) (for を) と
      - {target: が *come by, examples: [=すぐ, =すぐに, =ただいま, =今から, =後ほど], when: ["!を", "!clause", "!と"]}
      - {target: "が *come for に:def", examples: [=片づけに, =片付けに, =清掃に, =掃除に, =点検に, =修理に, =交換に, =確認に, =回収に, =消臭に, =受け取りに, =説明に, =お迎えに]}
      - {target: が *ask (に) (about を) と, examples: [personに, =希望を, =使いみちを, =理由を, =都合を, =予定を]}
      - {target: が *come to まで, examples: [thingまで, =部屋まで]}
      - {target: が *hear を, examples: [=それを, =これを, =噂を, =意見を, =感想を, =事情を, =説明を]}
      - {target: が *hear を, examples: [=話を], when: [を]}
      - {target: が *ask for を, examples: [labelを, identifierを, wishを, =名前を, =住所を, =連絡先を, =人数を, =生年月日を]}
      - {target: が *come (to に), examples: [placeに, =お宅に, =そちらに, =御社に, clock-timeに, relative-timeに, placeまで, =こちらから]}
      - {target: が *come to に, examples: [=部屋に]}
      - {target: が *visit を, examples: [=お宅を, =御社を]}
      - {target: が *take を, examples: [=注文を, =用件を, =予約を, =伝言を]}
      - {target: が *come by, when: ["!を", "!は", "!clause", "!と", "!に", "!progressive", "!past", "!wish", "!permission", "!ability"]}
      - {target: が *come, when: [ability, negative, "!を", "!は"]}
      - {target: が *come, examples: [staffが, personが, =係が, =者が, =担当が], when: ["!を", "!clause"]}
      - {target: が *be told +perfect, when: [progressive, "!を", "!は", "!clause", "!と"]}
      - {target: が *hear (を) と +perfect, when: [progressive, clause]}
      - {target: が *hear about を +perfect, examples: ["*を"], when: [progressive]}
      - {target: が *hear (を) と, when: [past, clause]}
      - {target: が *come, when: ["!を", "!は", "!clause", "!と", "!progressive", "!wish", "!permission", past, で]}
      - {target: が *come by, examples: [time, =先日, =おととい, =改めて, =直接], when: ["!を", "!は", "!clause", "!と", "!progressive", "!から"]}
      - {target: が *come (for に), examples: [=挨拶に, =ご挨拶に, =お詫びに, =お礼に, =説明に, =打ち合わせに, =点検に, =見積もりに, =修理に, =相談に], when: ["!を"]}
      - {target: が *ask (に) about を, examples: [=意見を, =ご意見を, =感想を, =事情を, =状況を], when: ["!past", "!progressive"]}
      - {target: が *come, examples: [=今日, =本日], when: ["!を", "!は", "!clause", "!と", "!progressive", "!から", past]}
    de:
      - が *fragen (に) (nach を) と
      - {target: が *vorbei|kommen +sein, examples: [=すぐ, =すぐに, =ただいま, =今から, =後ほど], when: ["!を", "!clause", "!と"]}
      - {target: "が *kommen zu に:def +sein", examples: [=片づけに, =片付けに, =清掃に, =掃除に, =点検に, =修理に, =交換に, =確認に, =回収に, =消臭に, =受け取りに, =説明に, =お迎えに]}
      - {target: が *fragen (に) (nach を) と, examples: [personに, =希望を, =使いみちを, =理由を, =都合を, =予定を]}
      - {target: が *kommen zu まで +sein, examples: [thingまで]}
      - {target: が *hören を, examples: [=それを, =これを, =噂を, =意見を, =感想を, =事情を, =説明を]}
      - {target: が *hören を, examples: [=話を], when: [を]}
      - {target: が *fragen nach を, examples: [labelを, identifierを, wishを, =名前を, =住所を, =連絡先を, =人数を, =生年月日を]}
      - {target: が *kommen (zu に) +sein, examples: [placeに, =お宅に, =そちらに, =御社に, clock-timeに, relative-timeに, placeまで, =こちらから]}
      - {target: "が *kommen auf に:acc +sein", examples: [=部屋に]}
      - {target: "が *kommen auf まで:acc +sein", examples: [=部屋まで]}
      - {target: が *besuchen を, examples: [=お宅を, =御社を]}
      - {target: が *auf|nehmen を, examples: [=注文を, =用件を, =予約を, =伝言を]}
      - {target: が *vorbei|kommen +sein, when: ["!を", "!は", "!clause", "!と", "!に", "!progressive", "!past", "!wish", "!permission", "!ability"]}
      - {target: が *kommen +sein, when: [ability, negative, "!を", "!は"]}
      - {target: が *kommen +sein, examples: [staffが, personが, =係が, =者が, =担当が], when: ["!を", "!clause"]}
      - {target: が *informieren +passive +perfect, when: [progressive, "!を", "!は", "!clause", "!と"]}
      - {target: が *hören (を) と +perfect, when: [progressive, clause]}
      - {target: が *hören von を +perfect, examples: ["*を"], when: [progressive]}
      - {target: が *hören (を) と, when: [past, clause]}
      - {target: が *kommen +sein, when: ["!を", "!は", "!clause", "!と", "!progressive", "!wish", "!permission", past, で]}
      - {target: が *vorbei|kommen +sein, examples: [time, =先日, =おととい, =改めて, =直接], when: ["!を", "!は", "!clause", "!と", "!progressive", "!から"]}
      - {target: が *kommen (zu に) +sein, examples: [=挨拶に, =ご挨拶に, =お詫びに, =お礼に, =説明に, =打ち合わせに, =点検に, =見積もりに, =修理に, =相談に], when: ["!を"]}
      - {target: が *fragen (に) nach を, examples: [=意見を, =ご意見を, =感想を, =事情を, =状況を], when: ["!past", "!progressive"]}
      - {target: が *kommen +sein, examples: [=今日, =本日], when: ["!を", "!は", "!clause", "!と", "!progressive", "!から", past]}
  - ja: [招く, まねく]
    pos: verb
    class: ask
    en:
      - が *invite を (to に)
      - {target: が *cause を, examples: [troubleを, =誤解を, =混乱を]}
      - {target: が *lead to を, examples: [troubleを, =誤解を, =混乱を, =事故を, =結果を, =批判を]}
    de:
      - が *ein|laden を (zu に)
      - {target: が *verursachen を, examples: [troubleを, =誤解を, =混乱を]}
      - {target: が *führen zu を, examples: [troubleを, =誤解を, =混乱を, =事故を, =結果を, =批判を]}
  - {ja: 問う, pos: verb, class: ask, en: が *ask (に) (about を), de: が *fragen (に) (nach を)}
  - ja: [誘う, さそう]
    pos: verb
    class: ask
    en:
      - が *invite を (to に)
      - {target: が *approach を, examples: [companyから, =会社から, =他社から, =よそから, companyに], when: [passive]}
    de:
      - が *ein|laden を (zu に)
      - {target: が *an|sprechen を, examples: [companyから, =会社から, =他社から, =よそから, companyに], when: [passive]}
  - ja: [申し付ける, 申しつける]
    pos: verb
    class: ask
    en:
      - が *ask (に) (for を)
      - {target: が *let us know, when: ["!を", "!に", "!clause"]}
      - {target: "が *let に:def know", examples: [staffに, =係に, =フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに, =フロントまで, =受付まで, =窓口まで, =カウンターまで, =レジまで, =案内所まで, =改札まで, =事務所まで, =クロークまで, =サービスカウンターまで], when: ["!を"]}
    de:
      - "が *sagen (に:dat) Bescheid"
      - {target: が *sagen uns Bescheid, when: ["!を", "!に", "!clause"]}
      - {target: "が *sagen に:dat:def Bescheid", examples: [staffに, =係に], when: ["!を"]}
      - {target: "が *sagen (an に:def) (an まで:def) Bescheid", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに, =フロントまで, =受付まで, =窓口まで, =カウンターまで, =レジまで, =案内所まで, =改札まで, =事務所まで, =クロークまで, =サービスカウンターまで], when: ["!を"]}
  - {ja: [命ずる, 命じる], pos: verb, class: ask, en: が *order (に) (を) と, de: "が *befehlen (に:dat) (を) と"}
  - ja: [申し込む, 申込む, 申しこむ]
    pos: verb
    class: ask
    marks: [resultative]
    en:
      - が *sign up (for に) (for を)
      - {target: が *apply for を, examples: [cardを, =ビザを, =ローンを, =パスポートを, =免税を, =払い戻しを]}
      - {target: が *book を, examples: [=ツアーを, =プランを, =送迎を, =朝食を, =夕食を, =オプションを]}
      - {target: が *take out を, examples: [=保険を]}
    de:
      - が *an|melden sich (für に) (für を)
      - {target: が *beantragen を, examples: [cardを, =ビザを, =ローンを, =パスポートを, =免税を, =払い戻しを]}
      - {target: が *buchen を, examples: [=ツアーを, =プランを, =送迎を, =朝食を, =夕食を, =オプションを]}
      - {target: が *ab|schließen を, examples: [=保険を]}
  - ja: 呼び出す
    pos: verb
    class: ask
    en:
      - が *call を
      - {target: が *page を, examples: [=放送で, =館内放送で, =アナウンスで]}
      - {target: が *call を, examples: [staffを, =担当を, =係を, =業者を]}
      - {target: が *bring up を, examples: [=データを, =画面を, =履歴を, =予約を]}
    de:
      - が *aus|rufen を
      - {target: が *aus|rufen を, examples: [=放送で, =館内放送で, =アナウンスで]}
      - {target: が *rufen を, examples: [staffを, =担当を, =係を, =業者を]}
      - {target: が *auf|rufen を, examples: [=データを, =画面を, =履歴を, =予約を]}
  - ja: [問い合わせる, 問合せる]
    pos: verb
    class: ask
    en:
      - が *ask (に) (about を)
      - {target: が *ask (at に) (about を), examples: [=こちらに, =そちらに, =あちらに, =ここに, =そこに, =どこに], when: [に, "!を"]}
      - {target: "が *check with に:def", examples: [=先生に, =医師に, =医者に, =厨房に, =駅に, =警察に, =会社に, =メーカーに]}
    de:
      - が *erkundigen sich (bei に) (nach を)
      - {target: が *nach|fragen (bei に), examples: [=こちらに, =そちらに, =あちらに, =ここに, =そこに, =どこに], when: [に, "!を"]}
      - {target: "が *nach|fragen bei に:def", examples: [=先生に, =医師に, =医者に, =厨房に, =駅に, =警察に, =会社に, =メーカーに]}
  - {ja: [急かす, せかす], pos: verb, class: ask, en: が *rush を, de: が *drängen を}
  - {ja: 促す, pos: verb, class: ask, en: が *urge (に) (を) と, de: が *auf|fordern (に) (zu を) と}
  - {ja: せっつく, pos: verb, class: ask, en: が *pester を と, de: が *drängen を と}
  - {ja: 聞きそびれる, pos: verb, class: ask, en: が *miss the chance to ask (about を), de: が *versäumen (nach を) zu fragen}
  - {ja: 申し入れる, pos: verb, class: ask, en: が *request を (of に), de: が *bitten (に) um を}
  - {ja: 呼び戻す, pos: verb, class: ask, en: が *call を back, de: が *zurück|rufen を}
  - {ja: [聞いてくる, 聞いて来る, 訊いてくる], pos: verb, class: ask, en: が *go and ask (に) と, de: が *nach|fragen (bei に) kurz と}
  - {ja: 問い詰める, pos: verb, class: ask, en: が *press (を) (に) と, de: が *stellen を zur Rede}
  - {ja: 泣きつく, pos: verb, class: ask, en: が *beg (に) for help, de: が *an|flehen (に) um Hilfe}
  - ja: 諮る
    pos: verb
    class: ask
    en:
      - が *put を (to に)
      - {target: が *consult に, examples: [groupに, =本社に, =上司に, =部長に], when: [に, "!を"]}
    de:
      - "が *vor|legen (に:dat) を"
      - {target: が *halten mit に Rücksprache, examples: [groupに, =本社に, =上司に, =部長に], when: [に, "!を"]}
  - {ja: 呼び寄せる, pos: verb, class: ask, en: が *send for を, de: が *her|holen を}
  - {ja: 願い出る, pos: verb, class: ask, en: が *ask (に) for を, de: が *bitten (に) um を}
  - {ja: 問いかける, pos: verb, class: ask, en: が *ask (に) (を) と, de: が *fragen (に) (を) と}
  - {ja: 投げかける, pos: verb, class: ask, en: が *put を (to に), de: "が *richten を (an に:acc)"}
  - {ja: 頼み込む, pos: verb, class: ask, en: が *beg (に) (for を) と, de: が *bitten (に) inständig (um を) と}
  - {ja: ねだる, pos: verb, class: ask, en: が *beg (に) for を, de: が *betteln (bei に) um を}
  - ja: 急がせる
    pos: verb
    class: ask
    en:
      - が *hurry を
      - {target: が *speed up を, examples: [activityを, jobを, =作業を, =工事を, =開発を, =納品を]}
      - {target: が *rush me, when: [request, negative, "!を", "!は"]}
      - {target: が *rush you, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *drängen を zur Eile
      - {target: が *beschleunigen を, examples: [activityを, jobを, =作業を, =工事を, =開発を, =納品を]}
      - {target: が *drängen mich, when: [request, negative, "!を", "!は"]}
      - {target: が *drängen Sie, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  # write
  - ja: [書く, かく]
    pos: verb
    class: write
    en:
      - が *write (を) と
      - {target: が *write を down, when: [preparatory, "!を", "!に", "!と", "!clause"]}
      - {target: が *write を down, when: [humble, "!を", "!に", "!と", "!clause"]}
      - {target: が *fill out を, examples: [=用紙を, =申込書を, =申請書を, =書類を, =アンケートを, =問診票を, =伝票を, =届を, =届けを, =届出を, =申込用紙を, =フォームを, =宿泊カードを, =申告書を, =調査票を, =同意書を, =記入欄を, =欄を, =入国カードを, =申請用紙を, =願書を, =送り状を]}
      - {target: が *fill out を, examples: [formを], when: [clerk]}
      - {target: が *fill out を, examples: [formを], when: [customer]}
      - {target: が *list を, examples: [=材料が, =成分が, =説明が, =番号が, =名前が, =値段が, =時間が, =パスワードが], when: [resultant, "!に"]}
      - {target: が *write を, when: ["!を", "!は", "!に", "!と", past]}
      - {target: が *write it down, when: [request, "!を", "!は", "!に", "!と", "!clause", "!negative"]}
      - {target: "が *write down を:own", examples: [=名前を, =住所を, =連絡先を, =電話番号を], when: [request, clerk, "!に"]}
      - {target: "が *write を:own (on に)", examples: [=名前を, =住所を, =連絡先を, =電話番号を, =部屋番号を], when: [request, clerk, に]}
      - {target: が *write を, examples: [=手紙を, =メールを, =報告書を, =レポートを, =診断書を, =紹介状を, =記事を]}
      - {target: が *make out を, examples: [=領収書を, =領収証を]}
      - {target: が *write (を) to に, examples: [personに]}
      - {target: が *draw を, examples: [絵を, =地図を], when: [を]}
      - {target: が *write (を) on に, examples: [formに]}
      - {target: が *write down を, examples: [identifierを, =住所を, =名前を, =連絡先を, =メモを, =行き方を]}
      - {target: が *keep を, examples: [=日記を]}
      - {target: "が *draw を:indef", examples: [=略図を]}
      - {target: が *write を, examples: [formを, =書類を, =用紙を]}
      - {target: が *write を on に, examples: [=紙に, =用紙に, =カードに, =伝票に, =メモに]}
      - {target: が *fill in を, examples: [=住所が, =名前が, =番号が, =日付が], when: [passive]}
      - {target: "が *write (を) in に:def と", examples: [=報告書に, =契約書に, =議事録に, =日報に, =日誌に, =記録に, =メールに, =手帳に, =日記に, =ノートに, =資料に, =提案書に, =企画書に, =本に, =記事に, =履歴書に, =マニュアルに, =チャットに, =欄に, =備考欄に, publicationに, letterに], when: [に]}
      - {target: が *write と, when: [progressive, と]}
    de:
      - が *schreiben (を) と
      - {target: が *auf|schreiben を, when: [preparatory, "!を", "!に", "!と", "!clause"]}
      - {target: が *auf|schreiben を, when: [humble, "!を", "!に", "!と", "!clause"]}
      - {target: が *aus|füllen を, examples: [=用紙を, =申込書を, =申請書を, =書類を, =アンケートを, =問診票を, =伝票を, =届を, =届けを, =届出を, =申込用紙を, =フォームを, =宿泊カードを, =申告書を, =調査票を, =同意書を, =記入欄を, =欄を, =入国カードを, =申請用紙を, =願書を, =送り状を]}
      - {target: が *aus|füllen を, examples: [formを], when: [clerk]}
      - {target: が *aus|füllen を, examples: [formを], when: [customer]}
      - {target: が *an|geben を, examples: [=材料が, =成分が, =説明が, =番号が, =名前が, =値段が, =時間が, =パスワードが], when: [resultant, "!に"]}
      - {target: が *schreiben を, when: ["!を", "!は", "!に", "!と", past]}
      - {target: が *auf|schreiben es, when: [request, "!を", "!は", "!に", "!と", "!clause", "!negative"]}
      - {target: "が *auf|schreiben を:own", examples: [=名前を, =住所を, =連絡先を, =電話番号を], when: [request, clerk, "!に"]}
      - {target: "が *ein|tragen を:own (in に:acc)", examples: [=名前を, =住所を, =連絡先を, =電話番号を, =部屋番号を], when: [request, clerk, に]}
      - {target: が *schreiben を, examples: [=手紙を, =メールを, =報告書を, =レポートを, =診断書を, =紹介状を, =記事を]}
      - {target: が *aus|stellen を, examples: [=領収書を, =領収証を]}
      - {target: "が *schreiben に:dat (を)", examples: [personに]}
      - {target: が *zeichnen を, examples: [絵を, =地図を], when: [を]}
      - {target: "が *ein|tragen を in に:acc", examples: [formに]}
      - {target: が *auf|schreiben を, examples: [identifierを, =住所を, =名前を, =連絡先を, =メモを, =行き方を]}
      - {target: が *führen を, examples: [=日記を]}
      - {target: "が *zeichnen を:indef", examples: [=略図を]}
      - {target: が *schreiben を, examples: [formを, =書類を, =用紙を]}
      - {target: "が *schreiben を auf に:acc", examples: [=紙に, =用紙に, =カードに, =伝票に, =メモに]}
      - {target: が *ein|tragen を, examples: [=住所が, =名前が, =番号が, =日付が], when: [passive]}
      - {target: "が *schreiben (を) in に:acc:def と", examples: [=報告書に, =契約書に, =議事録に, =日報に, =日誌に, =記録に, =メールに, =手帳に, =日記に, =ノートに, =資料に, =提案書に, =企画書に, =本に, =記事に, =履歴書に, =マニュアルに, =チャットに, =欄に, =備考欄に, publicationに, letterに], when: [に]}
      - {target: が *schreiben と, when: [progressive, と]}
  - ja: [描く, えがく]
    pos: verb
    class: write
    en:
      - が *draw (を)
      - {target: "が *draw を:indef", examples: [=地図を, =略図を]}
      - {target: が *paint を, examples: [=絵を, =油絵を, =水彩画を, =肖像画を]}
    de:
      - が *zeichnen (を)
      - {target: "が *zeichnen を:indef", examples: [=地図を, =略図を]}
      - {target: が *malen を, examples: [=絵を, =油絵を, =水彩画を, =肖像画を]}
  - {ja: 訳す, pos: verb, class: write, en: が *translate を (into に), de: "が *übersetzen を (in に:acc)"}
  - {ja: 書き留める, pos: verb, class: write, en: が *write down を, de: が *auf|schreiben を}
  - ja: 写す
    pos: verb
    class: write
    en:
      - が *copy を
      - {target: が *copy を onto に, examples: [formに, =用紙に, =依頼書に, =申込書に, =紙に]}
      - {target: が *take を, examples: [=写真を]}
    de:
      - が *ab|schreiben を
      - {target: "が *übertragen を auf に:acc", examples: [formに, =用紙に, =依頼書に, =申込書に, =紙に]}
      - {target: が *machen を, examples: [=写真を]}
  - ja: 書き込む
    pos: verb
    class: write
    en:
      - が *write を (in に)
      - {target: が *post を (on に), examples: [=掲示板に, =SNSに, =ネットに, =チャットに, =サイトに]}
    de:
      - "が *ein|tragen を (in に:acc)"
      - {target: が *posten を (auf に), examples: [=掲示板に, =SNSに, =ネットに, =チャットに, =サイトに]}
  - {ja: [綴る, つづる], pos: verb, class: write, en: が *spell を, de: が *buchstabieren を}
  - {ja: 書き間違える, pos: verb, class: write, en: が *write を incorrectly, de: が *schreiben を falsch}
  - {ja: 打ち直す, pos: verb, class: write, en: が *re-enter を, de: が *ein|geben を neu}
  - {ja: 掲示する, pos: verb, class: write, en: が *post を, de: が *aus|hängen を}
  - ja: 明記する
    pos: verb
    class: write
    en:
      - が *state を clearly
      - {target: が *state (を) (on に) と, examples: [documentに, =領収書に, =書類に]}
    de:
      - が *an|geben を deutlich
      - {target: が *vermerken (を) (auf に) と, examples: [documentに, =領収書に, =書類に]}
  - {ja: 記す, pos: verb, class: write, en: が *write を, de: が *notieren を}
  - {ja: 打ち込む, pos: verb, class: write, en: が *type in を, de: が *ein|geben を}
  - {ja: [書き足す, 書き加える], pos: verb, class: write, en: が *add を (to に), de: が *ergänzen を (in に)}
  - {ja: 書き写す, pos: verb, class: write, en: が *copy を, de: が *ab|schreiben を}
  - ja: 書き出す
    pos: verb
    class: write
    en:
      - が *list を
      - {target: が *export を, examples: [=データを, =ファイルを, =動画を, =PDFを, =画像を, =ログを, =PDFに, =CSVに]}
    de:
      - が *auf|listen を
      - {target: が *exportieren を, examples: [=データを, =ファイルを, =動画を, =PDFを, =画像を, =ログを, =PDFに, =CSVに]}
  - {ja: [書き損じる, 書き損ずる], pos: verb, class: write, en: が *make a mistake on を, de: が *verschreiben sich auf を}
  - {ja: 書き添える, pos: verb, class: write, en: が *add を, de: が *dazu|schreiben を}
  - {ja: 書き忘れる, pos: verb, class: write, marks: [resultative], en: が *forget to write を, de: が *vergessen を einzutragen}
  - {ja: [丸で囲む, 丸でかこむ, マルで囲む], pos: verb, class: write, en: が *circle を, de: が *ein|kreisen を}
  - {ja: [お手元に控える, お手元にお控えする, 手元に控える, 手元にお控えする], pos: verb, class: write, en: が *note を down, de: "が *notieren sich:dat を"}
  - {ja: メモる, pos: verb, class: write, en: が *note down を, de: が *notieren を}
  - {ja: 書かされる, pos: verb, class: write, en: が *be made to write を, de: が *müssen を schreiben}
  - {ja: 入力し間違える, pos: verb, class: write, marks: [resultative], en: が *enter を incorrectly, de: が *ein|geben を falsch}
  - {ja: 描き直す, pos: verb, class: write, en: が *redraw を, de: が *zeichnen を neu}
  - {ja: なぞる, pos: verb, class: write, en: が *trace を, de: が *nach|zeichnen を}
  - {ja: 書き残す, pos: verb, class: write, en: が *leave を in writing, de: が *fest|halten を schriftlich}
  # show
  - ja: [見せる, みせる]
    pos: verb
    class: show
    en:
      - が *show (に) を
      - {target: "が *show (に) を:own", examples: [ticketを, cardを, =パスポートを, =免許証を, =保険証を, =レシートを, =身分証を, =身分証明書を, body-partを], when: [clerk, request]}
      - {target: が *show (に) を, examples: [ticketを, cardを, =パスポートを], when: ["!に", "!favour", "!request"]}
      - {target: が *show を to に, examples: [beingに], when: ["!を"]}
    de:
      - "が *zeigen (に:dat) を"
      - {target: "が *zeigen (に:dat) を:own", examples: [ticketを, cardを, =パスポートを, =免許証を, =保険証を, =レシートを, =身分証を, =身分証明書を, body-partを], when: [clerk, request]}
      - {target: が *vor|zeigen を, examples: [ticketを, cardを, =パスポートを], when: ["!に", "!favour", "!request"]}
      - {target: "が *zeigen に:dat を", examples: [beingに], when: ["!を"]}
  - {ja: [示す, しめす], pos: verb, class: show, en: が *show を, de: が *zeigen を}
  - ja: [表わす, 表す, あらわす]
    pos: verb
    class: show
    marks: [stative]
    en:
      - が *express を
      - {target: が *stand for を, examples: [=記号が, =マークが, =印が, =色が, =数字が, =略語が]}
    de:
      - が *aus|drücken を
      - {target: が *stehen für を, examples: [=記号が, =マークが, =印が, =色が, =数字が, =略語が]}
  - ja: 指す
    pos: verb
    class: show
    en:
      - が *point to を
      - {target: "が *play を:bare", examples: [=将棋を, =チェスを, =一局を]}
    de:
      - "が *zeigen auf を:acc"
      - {target: "が *spielen を:bare", examples: [=将棋を, =チェスを, =一局を]}
  - ja: 映る
    pos: verb
    class: show
    marks: [inanimate]
    en:
      - が *work
      - {target: が *be visible +present, examples: [=はっきり, =くっきり, =ちゃんと, =写真に, =動画に, =カメラに, =映像に, =ビデオに], when: [progressive]}
      - {target: が *show, examples: [=影が, =姿が]}
      - {target: が *work, examples: [=テレビが, =画面が, =モニターが, =プロジェクターが, =カメラが]}
      - {target: が *be visible, examples: [=資料が, =顔が, =映像が, =画像が, =スライドが, =字幕が]}
      - {target: は *can get が, examples: [=チャンネルが, =番組が, =放送が, =BSが]}
      - {target: "が *be on に:def +present", examples: [=カメラに, =防犯カメラに, =写真に, =レントゲンに]}
      - {target: が *be reflected (in に), examples: [=鏡に, =水面に, =湖に, =池に, =窓に, =水に]}
      - {target: が *appear (on に), examples: [=画面に, =モニターに, =スクリーンに]}
    de:
      - が *funktionieren
      - {target: が *sein zu sehen +present, examples: [=はっきり, =くっきり, =ちゃんと, =写真に, =動画に, =カメラに, =映像に, =ビデオに], when: [progressive]}
      - {target: が *sein zu sehen, examples: [=影が, =姿が, =資料が, =顔が, =映像が, =画像が, =スライドが, =字幕が]}
      - {target: が *funktionieren, examples: [=テレビが, =画面が, =モニターが, =プロジェクターが, =カメラが]}
      - {target: は *empfangen が, examples: [=チャンネルが, =番組が, =放送が, =BSが]}
      - {target: "が *sein auf に:def zu sehen +present", examples: [=カメラに, =防犯カメラに, =写真に, =レントゲンに]}
      - {target: が *spiegeln sich (in に), examples: [=鏡に, =水面に, =湖に, =池に, =窓に, =水に]}
      - {target: が *erscheinen (auf に) +sein, examples: [=画面に, =モニターに, =スクリーンに]}
  - ja: かざす
    pos: verb
    class: show
    en:
      - が *hold を (to に)
      - {target: が *hold を over the reader, when: ["!に"]}
      - {target: "が *tap を:def", examples: [cardを, =カードキーを, =スマホを, =切符を, ticketを], when: ["!に"]}
    de:
      - "が *halten を (an に:acc)"
      - {target: が *halten を ans Lesegerät, when: ["!に"]}
      - {target: "が *halten を:def ans Lesegerät", examples: [cardを, =カードキーを, =スマホを, =切符を, ticketを], when: ["!に"]}
  - ja: 写る
    pos: verb
    class: show
    marks: [stative]
    en:
      - が *be in the picture
      - {target: が *be visible (in に), when: [に]}
    de:
      - が *sein auf dem Bild
      - {target: が *sein (auf に) zu sehen, when: [に]}
  - {ja: 映す, pos: verb, class: show, en: が *show を (on に), de: が *zeigen を (auf に)}
  - {ja: 引き立てる, pos: verb, class: show, en: が *bring out を, de: が *bringen を zur Geltung}
  - {ja: [裏付ける, 裏づける], pos: verb, class: show, en: が *back up を, de: が *belegen を}
  - ja: 掲げる
    pos: verb
    class: show
    en:
      - が *put up を
      - {target: が *set を, examples: [=目標を, =方針を, =理念を, =スローガンを]}
    de:
      - が *auf|hängen を
      - {target: "が *setzen sich:dat を", examples: [=目標を, =方針を, =理念を, =スローガンを]}
  - {ja: 表示させる, pos: verb, class: show, en: が *display を, de: が *an|zeigen を}
  - {ja: 書き取る, pos: verb, class: write, en: が *write (を) down, de: が *mit|schreiben (を)}
  - {ja: 飲みに 誘う, pos: verb, class: ask, en: が *invite を out for a drink, de: が *ein|laden を auf ein Glas}
  - {ja: そう呼ぶ, pos: verb, class: say, en: が *call を that, de: が *nennen を so}
  - {ja: [上に 上げる, 上に あげる], pos: verb, class: say, en: が *take を to management, de: が *vor|legen を der Leitung}
