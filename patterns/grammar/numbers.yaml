version: 1
# Counters, ordinals, amounts and ranges.
words:
  # These stand where a number does.
  - {ja: [何, なん, 幾, いく], pos: counter, class: number, marks: [number, wh], en: how many +bare, de: wie viel~ +bare}
  - {ja: 数, pos: counter, class: number, marks: [number], en: several +bare, de: einig~ +bare}
  - {ja: 数十, pos: counter, class: number, marks: [number], en: several dozen +bare, de: dutzende +bare}
  - {ja: [数百, 何百], pos: counter, class: number, marks: [number], en: several hundred +bare, de: hunderte +bare}
  - {ja: [数千, 何千], pos: counter, class: number, marks: [number], en: several thousand +bare, de: tausende +bare}
  - {ja: 何十, pos: counter, class: number, marks: [number], en: dozens of +bare, de: dutzende +bare}
  - {ja: [数万, 何万], pos: counter, class: number, marks: [number], en: tens of thousands of +bare, de: zehntausende +bare}
  - {ja: [3分の1, 三分の一], class: amount, marks: [share], en: a third, de: ein Drittel}
  - {ja: [3分の2, 三分の二], class: amount, marks: [share], en: two thirds +plural +bare, de: zwei Drittel +plural +bare}
  - {ja: [4分の1, 四分の一], class: amount, marks: [share], en: a quarter, de: ein Viertel}
  - {ja: [4分の3, 四分の三], class: amount, marks: [share], en: three quarters +plural +bare, de: drei Viertel +plural +bare}
patterns:
  - {source: "X:number:!wh <> Y:counter:!number", level: compound-word, cost: -0.1, marks: [counted], en: "X:count Y", de: "X:count Y"}
  - {source: "X:number:wh <> Y:counter:!number", level: compound-word, cost: -0.1, marks: [counted, wh], en: "X:count Y", de: "X:count Y"}
  - {source: "X:number:digits の Y:number (の|-) Z:number", level: compound-word, cost: -0.5, en: 'X^"-"^Y:digits^"-"^Z:digits', de: 'X^"-"^Y:digits^"-"^Z:digits'}
  - {source: "X:number:!digits <> Y:word:noun:!number:!adverbial:!pronoun:!formal:!@human", level: compound-word, cost: 0.5, marks: [counted], en: "X:count Y", de: "X:count Y"}
  - {source: "(何|なん|幾) Y:counter:!number か", level: compound-word, cost: 0.2, marks: [counted], en: several Y, de: einig~ Y +plural +bare}
  - {source: "(何|なん|幾) Y:counter:!number も", level: compound-word, cost: 0.2, marks: [counted], en: many Y, de: viel~ Y +plural +bare}
  - {source: "X:number:!digits:!wh 、 Y:number:!digits:!wh", level: noun-phrase, cost: -0.2, marks: [number],
     en: [{target: X or Y, when: &small ["X:month-number", "Y:month-number"]}, {target: X or Y, when: &large ["X:!month-number", "Y:!month-number"]}], de: [{target: X oder Y, when: *small}, {target: X oder Y, when: *large}]}
  - {source: "(2 、 3|二 、 三) Y:counter:!number", level: noun-phrase, cost: -0.1, marks: [counted], en: two or three Y +plural +bare, de: zwei oder drei Y +plural +bare}
  - {source: "X:number <number-number> Y:number", level: compound-word, head: X, cost: 0.6, marks: [number], en: X Y, de: X Y}
  - {source: "X:number (~|から) Y:number", level: compound-word, head: X, marks: [number, "!one-number", "!day-number"], en: X to Y, de: X bis Y}
  - {source: "(マイナス|氷点下|零下|<start-*> -|<particle-*> -) X:number", level: compound-word, marks: [number], en: minus X, de: minus X}
  - {source: "X:number (度|℃|°C) <*-auxiliary>", level: compound-word, class: measure, marks: [counted], cost: 0.2, en: "X:count *<degree>", de: "X:count *<das Grad +mass> +bare"}
  - {source: "X:number:!month-number:!wh 度", level: compound-word, class: measure, marks: [counted], cost: 0.2, en: "X:count *<degree>", de: "X:count *<das Grad +mass> +bare"}
  - {source: "最低気温 X:number (度|℃)", level: noun-phrase, class: weather, marks: [reading], en: "*<a low> of X degrees", de: "*<ein Tiefstwert> von X Grad"}
  - {source: "最高気温 X:number (度|℃)", level: noun-phrase, class: weather, marks: [reading], en: "*<a high> of X degrees", de: "*<ein Höchstwert> von X Grad"}
  - {source: "最低気温 - X:number (度|℃)", level: noun-phrase, class: weather, marks: [reading], en: "*<a low> of minus X degrees", de: "*<ein Tiefstwert> von minus X Grad"}
  - {source: "X:reading <> Y:reading", level: noun-phrase, cost: -0.5, en: X and Y, de: X und Y}
  - {source: "X:@weather:!reading <> Y:reading", level: noun-phrase, head: X, cost: -0.4, en: X with Y, de: X mit Y}
  - {source: "(¥|￥) X:number", level: compound-word, class: sum, marks: [counted], en: "X:count *<yen/yen>", de: "X:count *<der Yen +mass> +bare"}
  - {source: "X:number:!wh 割", level: compound-word, class: measure, marks: [counted, share], en: X^0 percent, de: X^0 Prozent}
  - {source: "X:@being/@thing/@place:!counted の Y:share", level: noun-phrase, cost: -0.2, en: "Y of X:def:plural", de: "Y X:gen:def:plural"}
  - {source: "X:number 分 の Y:number", level: compound-word, class: amount, head: Y, en: 'Y^"/"^X', de: 'Y^"/"^X'}
  - {source: "X:number 対 Y:number", level: compound-word, head: X, en: X to Y, de: X zu Y}

  # How often
  - {source: "1 (回|度)", level: compound-word, class: count, marks: [counted, times], cost: 0.85, en: once +bare, de: einmal +bare}
  - {source: "2 (回|度)", level: compound-word, class: count, marks: [counted, times], cost: 0.85, en: twice +bare, de: zweimal +bare}
  - {source: "3 (回|度)", level: compound-word, class: count, marks: [counted, times], cost: 0.85, en: three times +bare, de: dreimal +bare}
  - {source: "X:times <> Y:verb:!copula", level: simple-sentence, cost: -0.25, en: Y X, de: "Y X:acc"}

  # Ages
  - {source: "X:number:!wh (歳|才) (くらい|ぐらい|位|ほど|前後) だ", level: verb-phrase, head: 年齢, en: が *be about X years old, de: が *sein etwa X Jahre alt}
  - {source: "X:number:!wh (歳|才) に なる", level: verb-phrase, head: なる, en: "が *turn X:nom", de: "が *werden X:nom"}
  - {source: "Y より X:number (歳|才|つ) (年上|上) だ", level: verb-phrase, head: 年齢, en: が *be X years older than Y, de: 'が *sein X Jahre älter "als" Y:nom'}
  - {source: "Y より X:number (歳|才|つ) (年下|下) だ", level: verb-phrase, head: 年齢, en: が *be X years younger than Y, de: 'が *sein X Jahre jünger "als" Y:nom'}
  - {source: "X:number:!wh (歳|才) <*-auxiliary>", level: compound-word, class: measure, marks: [counted], cost: 0.1, en: "X:count *<year> old", de: "X:count *<das Jahr> alt +bare"}
  - {source: "X:number:!wh (歳|才) の Y:@being", level: noun-phrase, en: X^-year-old Y, de: X^-jährig~ Y}
  - {source: "X:number (歳|才) 以上 の Y:@being", level: noun-phrase, en: Y aged X and over, de: Y ab X Jahren}
  - {source: "X:number (歳|才) (以下|まで) の Y:@being", level: noun-phrase, en: Y aged X and under, de: Y bis X Jahre}
  - {source: "X:number (歳|才) 未満 の Y:@being", level: noun-phrase, en: Y under X, de: Y unter X Jahren}
  - {source: "X:number:!wh (歳|才) (の 時|の とき|の 頃) (に)?", level: adverbial, en: at the age of X, de: mit X Jahren}
  - {source: "X:number:!year-number 代", level: adverbial, en: in their X^s, de: in den X^ern}
  - {source: "X:number 年代", level: compound-word, class: year, en: the X^s, de: "X^er *<die Jahre +plural>"}
  - {source: "X:number 年生", level: compound-word, class: human, en: "X:ordinal *<a year student>", de: "*<ein Schüler> im X:ordinal Jahr"}
  - {source: "大学 (の)? X:number (年生|年|回生)", level: compound-word, class: occupation, cost: -0.1, en: "X:ordinal^-year *<a university student>", de: "*<ein Student> im X:ordinal Jahr"}
  - {source: "(高校|高等学校) (の)? X:number (年生|年)", level: compound-word, class: occupation, cost: -0.1, en: "X:ordinal^-year *<a high school student>", de: "*<ein Oberschüler> im X:ordinal Jahr"}
  - {source: "(中学|中学校) (の)? X:number (年生|年)", level: compound-word, class: occupation, cost: -0.1, en: "X:ordinal^-year *<a junior high school student>", de: "*<ein Mittelschüler> im X:ordinal Jahr"}
  - {source: "(小学|小学校) (の)? X:number (年生|年)", level: compound-word, class: occupation, cost: -0.1, en: "X:ordinal *<a grader>", de: "*<ein Grundschüler> in der X:ordinal Klasse"}
  - {source: "X:number:!year-number 代 の Y:@person", level: noun-phrase, en: [Y in their X^s +plural +bare, {target: Y in her X^s +singular, when: ["Y:female"]}, {target: Y in his X^s +singular, when: ["Y:male"]}, {target: Y (X^s), when: ["Y:pronoun"]}], de: [Y in den X^ern +plural +bare, {target: Y (über X) +singular, when: ["Y:@kin/pronoun"]}]}
  - {source: "X:number:!year-number 代 (から|~|、|と) Z:number:!year-number 代 (まで)? の Y:@person", level: noun-phrase, head: Y, en: Y in their X^s to Z^s +plural +bare, de: Y in den X^ern bis Z^ern +plural +bare}

  # Ordinals and labels
  - {source: "X:number:!wh (番目|つ 目|個 目|本 目|枚 目|台 目|人 目|軒 目|件 目|冊 目) の Y", level: noun-phrase, marks: [ranked], cost: -0.1, en: "X:ordinal Y", de: "X:ordinal Y"}
  - {source: "X:number:!wh (番目|つ 目|個 目|本 目|枚 目|台 目|軒 目|件 目|冊 目)", level: compound-word, class: goods, marks: [ranked], en: "X:ordinal *<the one>", de: "das X:ordinal"}
  - {source: "X:number:!wh <> Y:counter:!number 目", level: compound-word, marks: [ranked], cost: -0.1, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
  - {source: "第 X:number (の|<>) Y:word:noun/counter:!number", level: compound-word, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
  - {source: "第 X:number <> Y:counter:!number", level: compound-word, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
  - {source: "第 X:number (回|代) (の|<>) Y", level: compound-word, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
  - {source: "X:number:!wh (階|F)", level: compound-word, cost: -0.1, class: storey, en: "X:ordinal *<the floor>", de: "X:ordinal *<die Etage>"}
  - {source: "地下 X:number 階", level: compound-word, class: storey, en: "*<basement level> X", de: "X:ordinal *<das Untergeschoss>"}
  - {source: "X:number 階 建て の Y", level: noun-phrase, en: X^-story Y, de: Y mit X Etagen}
  - {source: "X:number:!wh 世紀", level: compound-word, class: year, en: "X:ordinal *<the century>", de: "X:ordinal *<das Jahrhundert>"}
  - {source: "X:number:!wh 位", level: compound-word, class: attribute, en: "X:ordinal *<place>", de: "X:ordinal *<der Platz>"}
  - {source: "X:number:!wh (番|号)", level: compound-word, class: identifier, en: "*<number> X", de: "*<Nummer> X"}
  - {source: "X:number:!wh 番 (の|<>) Y:word:@place/@vehicle/@furniture", level: compound-word, en: Y X +bare, de: Y X +bare}
  - {source: "X:number:!wh (号室|号 の 部屋)", level: compound-word, class: room, en: "*<room> X", de: "*<Zimmer> X"}
  - {source: "X:number:!wh (番線|番 ホーム|番線 ホーム)", level: compound-word, class: station, en: "*<platform> X", de: "*<Gleis> X"}
  - {source: "X:number:!wh 号車", level: compound-word, class: room, en: "*<car> X", de: "*<Wagen> X"}
  - {source: "X:number:!wh:!day-number 便", level: compound-word, class: craft, en: "*<flight> X", de: "*<Flug> X"}
  - {source: "X:number:!wh:!one-number ページ <*-particle>", level: compound-word, class: publication, cost: 0.35, en: "*<page> X", de: "*<Seite> X"}
  - {source: "X:word:@identifier/@rule/@room/@fixture/@station/@plan/latin <> Y:number:!wh", level: compound-word, head: X, cost: 0.3, en: X Y +bare, de: X Y +bare}

  # Money and rates
  - {source: "X:number 円 (玉|硬貨)", level: compound-word, class: funds, en: "X^-yen *<a coin>", de: "X^-Yen-^*<eine Münze>"}
  - {source: "X:number 円 (札|紙幣)", level: compound-word, class: funds, en: "X^-yen *<a bill>", de: "X^-Yen-^*<ein Schein>"}
  - {source: "X:number ドル (札|紙幣)", level: compound-word, class: funds, en: "X^-dollar *<a bill>", de: "X^-Dollar-^*<ein Schein>"}
  - {source: "(1|一) X:counter:!number (あたり|当たり|につき|に|<>) Y:counted:!@person:!@room:!route:!for-party", level: noun-phrase, cost: -0.05, marks: [rate], en: ["Y per X:bare"], de: ["Y pro X:bare"]}
  - {source: "(1|一) (個|つ|本|枚|台|冊|点|件) (あたり|当たり|につき)? Y:counted:@sum", level: noun-phrase, cost: -0.05, en: Y each, de: Y pro Stück}
  - {source: "(1|一) (個|つ|本|枚|台|冊|点|件) (あたり|当たり) の Y", level: noun-phrase, en: "Y:def per unit", de: "Y:def pro Stück"}
  - {source: "(お一人|おひとり|お1人|お 一 人|お 1 人|ひとり) (様)? (あたり|当たり|につき)? Y:@sum", level: noun-phrase, en: Y per person, de: Y pro Person}
  - {source: "(1|一) X:counter:!number (あたり|当たり|につき)", level: adverbial, en: "per X:bare", de: "pro X:bare"}
  - {source: "(週|週 に) Y:counted:@count/@duration", level: noun-phrase, en: Y a week, de: Y pro Woche}
  - {source: "(月|月 に) Y:counted:@count/@duration/@sum", level: noun-phrase, en: Y a month, de: Y im Monat}
  - {source: "<start-*> 年 (に)? Y:counted:@count/@sum", level: noun-phrase, en: Y a year, de: Y im Jahr}
  - {source: "<particle-*> 年 (に)? Y:counted:@count/@sum", level: noun-phrase, en: Y a year, de: Y im Jahr}
  - {source: "時速 X:counted", level: noun-phrase, en: X per hour, de: X pro Stunde}
  - {source: "X:compound:@person/@food/@ticket/@service/@plan/@room:!counted <> Y:counted:@sum:!priced", level: noun-phrase, marks: [priced], cost: 0.1, en: "Y for X:indef", de: "Y für X:indef"}
  - {source: "X:noun:!counted ： Y:counted:@sum:!priced", level: noun-phrase, marks: [priced], cost: 0.3, en: "Y for X:indef", de: "Y für X:indef"}
  - {source: "X:priced <> Y:priced", level: noun-phrase, marks: [listed], cost: -0.3, en: X and Y, de: X und Y}
  - {source: "X:counted:@sum/@measure (引き|オフ|OFF|割引)", level: noun-phrase, en: X off, de: X Rabatt}

  # Counts beside a noun
  - {source: "(何 人 か|何 名 か|何 冊 か|何 個 か|何 本 か|何 枚 か|何 台 か|何 軒 か|何 件 か|何 匹 か) の Y:!pronoun", level: noun-phrase, en: several Y +plural +bare, de: einig~ Y +plural +bare}
  - {source: "もう (1 つ|ひとつ|1 点|1 件|1 人|ひとり) Y:word:noun:!pronoun:!adverbial:!formal", level: noun-phrase, en: one more Y +bare, de: noch ein Y}
  - {source: "(コップ|グラス)? (一杯|1 杯) の X:@drink", level: noun-phrase, cost: -0.2, en: ["*<a glass> of X:bare", {target: "*<a cup> of X:bare", examples: &hot [["=コーヒー"], ["=お茶"], ["=紅茶"]]}], de: ["*<ein Glas> X:bare", {target: "*<eine Tasse> X:bare", examples: *hot}]}
  - {source: "X:!counted:!listed:@room (を|が|<>) Y:number (室|部屋|つ)", level: noun-phrase, head: X, cost: -0.2, marks: [counted], en: "Y:count X", de: "Y:count X"}
  - {source: "X:number (室|部屋) (の|<>) Y:@room", level: noun-phrase, cost: -0.2, marks: [counted], en: "X:count Y", de: "X:count Y"}
  - {source: "X:number (回|度|件|種類) の Y:@activity/@meal/@speech", level: noun-phrase, marks: [counted], en: "X:count Y", de: "X:count Y"}
  - {source: "X:@drink:!listed (を)? (一杯|1杯)", level: noun-phrase, marks: [floated-object, object-tally], en: ["*<a glass> of X:bare", {target: "*<a cup> of X:bare", examples: [["=コーヒー"], ["=お茶"], ["=紅茶"]]}], de: ["*<ein Glas> X:bare", {target: "*<eine Tasse> X:bare", examples: [["=コーヒー"], ["=お茶"], ["=紅茶"]]}]}
  - {source: "X:compound:!counted:!pronoun:!adverbial:@being/@thing/@interior <> Y:counted:@count/@headcount", level: noun-phrase, head: X, cost: -0.05, marks: [counted], en: "Y:count X", de: "Y:count X"}
  - {source: "X:compound:@food <> Y:counted:@measure", level: noun-phrase, head: X, marks: [counted], en: "Y:count X", de: "Y:count X"}
  - {source: "X:counted:@person <> Y:counted:@person", level: noun-phrase, marks: [listed], cost: -0.1, en: X and Y, de: X und Y}
  - {source: "X:counted:@duration <> Y:counted:@duration", level: compound-word, head: X, cost: -0.1, en: X and Y, de: X und Y}
  - {source: "X:number:!one-number 泊 Y:number 日", level: compound-word, class: duration, marks: [counted], en: "X:count *<night> and Y days", de: "X:count *<die Nacht> +bare (Y Tage)"}
  - {source: "(三つ星|三ツ星) (の)? Y:@facility", level: noun-phrase, en: three-star~ Y, de: Drei-Sterne-^Y}
  - {source: "(五つ星|五ツ星) (の)? Y:@facility", level: noun-phrase, en: five-star~ Y, de: Fünf-Sterne-^Y}
  - {source: "X:counted:@duration <> Y:number 食 (付き|付)?", level: compound-word, head: X, en: X with Y meals, de: X mit Y Mahlzeiten}
  - {source: "X:counted:@headcount (様|さま)", level: compound-word, cost: -0.3, en: X, de: X}
  - {source: "X:counted:!@duration 分", level: compound-word, cost: 0.1, en: X, de: X}
  - {source: "X:counted:@duration 分", level: compound-word, class: amount, cost: -0.25, en: X, de: X}
  - {source: "X:number 人 (部屋|乗り|掛け) (の|<>) Y:@vehicle/@furniture", level: noun-phrase, en: Y for X people, de: Y für X Personen}
  - {source: "X:number 人 部屋", level: compound-word, class: room, cost: 0.1, en: "*<a room> for X people", de: "*<ein Zimmer> für X Personen"}
  - {source: "X:number:!wh 人 家族", level: compound-word, class: community, cost: -0.1, en: "*<a family> of X", de: "X^-köpfig~ *<eine Familie>"}
  - {source: "<start-*> (2 人|ふたり) <*-particle>", level: noun-phrase, class: human, cost: 0.8, en: the two +plural, de: die beid~ +plural +definite}
  # ビールを2本とコーラを1本: each half is a noun phrase only within the list.
  - {source: "X:compound:!counted:!adverbial を Y:counted:@count/@headcount/@measure", level: noun-phrase, head: X, cost: 0.6, marks: [object-tally, "!noun"], en: "Y:count X", de: "Y:count X"}
  - {source: "X:compound:!counted:!adverbial が Y:counted:@count/@headcount/@measure", level: noun-phrase, head: X, cost: 0.6, marks: [subject-tally, "!noun"], en: "Y:count X", de: "Y:count X"}
  - {source: "X:any:object-tally (と|、|と あと|と それから) Y:any:object-tally", level: noun-phrase, cost: -3, marks: [floated-object, object-tally], en: X and Y, de: X und Y}
  - {source: "X:any:subject-tally (と|、) Y:any:subject-tally", level: noun-phrase, cost: -1.2, marks: [floated-subject], en: X and Y, de: X und Y}
  - {source: "X:number (つ 星|星) (の|<>) Y:@facility", level: noun-phrase, en: X^-star Y, de: X^-Sterne-^Y}
  - {source: "(徒歩|徒歩 で|歩いて) X:@duration:counted", level: noun-phrase, en: X on foot, de: X zu Fuß}
  - {source: "X:@place から Y:counted:@duration/@measure の Z:@place", level: noun-phrase, en: Z Y from X, de: Z Y von X entfernt}

  # More, less and about
  - {source: "(約|およそ|だいたい|大体|ほぼ) X:counted/number", level: noun-phrase, cost: -0.1, en: '"about" X', de: etwa X}
  - {source: "(約|およそ|だいたい|大体)? X:counted/@clock-time (ほど|程|くらい|ぐらい|位|程度|前後|ばかり) (くらい|ぐらい)?", level: noun-phrase, cost: -0.1, en: '"about" X', de: etwa X}
  - {source: "X:counted/@amount (以上)", level: noun-phrase, cost: -0.25, en: [at least X, {target: 'more "than" X', examples: [[duration], [measure]]}], de: [mindestens X, {target: '"über" X', examples: [[duration], [measure]]}]}
  - {source: "平均 以上 だ", level: verb-phrase, head: 平均, en: が *be "above average", de: が *sein überdurchschnittlich}
  - {source: "平均 以下 だ", level: verb-phrase, head: 平均, en: が *be "below average", de: が *sein unterdurchschnittlich}
  - {source: "X:counted/@amount (以下|以内) (くらい|ぐらい)?", level: noun-phrase, en: [at most X, {target: X, when: ["X:ranged"]}], de: [höchstens X, {target: X, when: ["X:ranged"]}]}
  - {source: "X:counted/@amount (未満|足らず)", level: noun-phrase, en: less "than" X, de: weniger "als" X}
  - {source: "X:counted (超|強|余り|あまり|ちょっと|少々)", level: noun-phrase, en: just "over" X, de: gut X}
  - {source: "X:counted (弱|近く)", level: noun-phrase, en: nearly X, de: knapp X}
  - {source: "X:counted:@duration 以内 (に|で)", level: adverbial, cost: -0.3, en: within X, de: innerhalb von X}
  - {source: "X:counted/@amount (ずつ|づつ)", level: noun-phrase, en: X each, de: je X}
  - {source: "X:counted:@count/@headcount も の Y", level: noun-phrase, en: "fully X:count Y", de: "ganze X:count Y"}
  - {source: "Y:!@person の X:number 倍", level: noun-phrase, head: X, class: amount, cost: -0.1, en: X times as much as Y, de: "X^-mal so viel wie Y:nom"}
  - {source: "Y:@person の X:number 倍", level: noun-phrase, head: X, class: amount, cost: -0.1, en: "X times that of Y", de: "X^-mal so viel wie bei Y"}
  - {source: "X:counted (おき|ごと|毎) (に)?", level: adverbial, marks: [habitual], en: every X, de: "alle X:acc"}
  - {source: "X:compound:!counted (ごと|毎) に", level: adverbial, en: "for each X:bare", de: "je nach X:bare"}
  - {source: "X:counted:@count/@headcount (とも|共|全部|すべて|全て|全員)", level: noun-phrase, en: all X, de: alle X}
  - {source: "(もう|あと|後) X:counted", level: noun-phrase, en: X more, de: noch X}
  - {source: "(もう|あと) (1|一) Y:counter:!number", level: noun-phrase, marks: [counted], en: one more Y +bare, de: noch ein Y}
  - {source: "(合計|計|全部 で|総額|合計 で) X:counted", level: noun-phrase, en: X in total, de: insgesamt X}
  - {source: "(最大 (で)?|最高|最長 (で)?|せいぜい|(多く|長く|高く) て (も)?) X:counted", level: noun-phrase, en: at most X, de: maximal X}
  - {source: "(最低 (で (も)?)?|最少|少なく と も|(少なく|短く|安く) て も) X:counted", level: noun-phrase, en: at least X, de: mindestens X}
  - {source: "X:number (歳|才) 以上", level: noun-phrase, class: human, cost: 0.1, en: "*<people +plural> aged X and over", de: "*<Personen +plural> ab X Jahren"}
  - {source: "X:number (歳|才) 以下", level: noun-phrase, class: human, cost: 0.1, en: "*<people +plural> aged X and under", de: "*<Personen +plural> bis X Jahre"}
  - {source: "X:compound:@person 以上", level: noun-phrase, en: X and older +plural +bare, de: X und Ältere +plural +bare}
  - {source: "X:compound:@person 以下", level: noun-phrase, en: X and younger +plural +bare, de: X und Jüngere +plural +bare}
  - {source: "(たった|わずか|ほんの) (の)? X:counted", level: noun-phrase, cost: -0.1, en: just X, de: gerade mal X}
  - {source: "(ちょうど|丁度) X:counted/@clock-time", level: noun-phrase, cost: -0.1, en: exactly X, de: genau X}
  - {source: "X:counted/@clock-time (ちょうど|丁度|きっかり)", level: noun-phrase, cost: -0.1, en: exactly X, de: genau X}
  - {source: "X:number <> Y:counter:!number 半", level: compound-word, marks: [counted], en: 'X and "a half" Y +plural +bare', de: 'X^",5" Y +plural +bare'}
  - {source: "1 Y:counter:!number 半", level: compound-word, marks: [counted], en: 'one-and-a-half Y +plural +bare', de: anderthalb Y +plural +bare}
  - {source: "(丸|まる) 1 Y:counter:@duration", level: noun-phrase, marks: [counted], en: a whole Y, de: ganz~ Y +indefinite}
  - {source: "(丸|まる) X:counted:@duration", level: noun-phrase, en: fully X, de: volle X}
  - {source: "X:!rate:counted/@time ~ Y:counted/@time", level: noun-phrase, head: X, marks: [ranged], en: X to Y, de: X bis Y}
  - {source: "X:counted:!rate から Y:counted (まで)?", level: noun-phrase, head: X, marks: [ranged], cost: -0.1, en: [{target: X to Y, examples: [[sum, sum], [measure, measure], [duration, duration], [headcount, headcount], [count, count]]}], de: [{target: X bis Y, examples: [[sum, sum], [measure, measure], [duration, duration], [headcount, headcount], [count, count]]}]}
  - {source: "X:@sum/@time ~ (<*-particle>|<*-auxiliary>|<*-end>|、)", level: noun-phrase, cost: 0.3, en: X and up, de: '"ab" X'}
  - {source: "X:number:!wh (歳|才) 以上 だ", level: verb-phrase, head: 年齢, en: が *be X or older, de: が *sein mindestens X Jahre alt}
  - {source: "X:number:!wh (歳|才) 以下 だ", level: verb-phrase, head: 年齢, en: が *be X or younger, de: が *sein höchstens X Jahre alt}
  - {source: "X:number:!wh 円 切手", level: compound-word, head: 切手, en: "X^-yen *<stamp>", de: "X^-Yen-^*<eine Briefmarke>"}
  - {source: "何 分 (おき|ごと|間隔) (に|で) Y:verb", level: simple-sentence, marks: [wh], en: Y how often, de: Y wie oft}

  # Sums, ages and counts as they are said of a booking.
  - {source: "X:number:!wh 分位", level: noun-phrase, class: duration, marks: [counted], cost: -0.1, en: '"about" X:count *<minute>', de: "etwa X:count *<die Minute> +bare"}
  - {source: "X:number:!minute-number:!year-number:!wh (以内|以下|まで) (くらい|ぐらい)?", level: noun-phrase, class: sum, marks: [counted], en: at most X, de: höchstens X}
  - {source: "X:number:!minute-number:!year-number:!wh (くらい|ぐらい|程度|ほど|前後)", level: noun-phrase, class: sum, marks: [counted], en: '"about" X', de: etwa X}
  - {source: "X:counted:@sum (くらい|ぐらい|程度)? まで (<*-particle>|<*-auxiliary>|<*-end>)", level: noun-phrase, cost: 0.1, en: at most X, de: höchstens X}
  - {source: "X:counted:@sum (台|代)", level: noun-phrase, cost: -0.1, en: X or a little more, de: gut X}
  - {source: "X:counted:@headcount/@duration/@person (で|で の|合わせて) (合計 (で)?|全部 で)? Y:@sum:!wh", level: noun-phrase, marks: [rate, for-party], cost: -0.5, en: Y for X, de: Y für X}
  - {source: "(家族)? (全員|みんな|全体) で Y:@sum:!wh", level: noun-phrase, marks: [rate], cost: -0.3, en: Y for everyone, de: Y für alle zusammen}
  - {source: "X:counted:@duration (全部|合計|トータル) で Y:@sum", level: noun-phrase, marks: [rate], cost: -0.4, en: Y in total for X, de: insgesamt Y für X}
  - {source: "X:counted:@sum / (1|一) Y:counter:!number", level: noun-phrase, head: X, marks: [rate], cost: -0.2, en: "X per Y:bare", de: "X pro Y:bare"}
  - {source: "X:counted:@headcount/@duration 分 だ", level: verb-phrase, head: ある, cost: -0.3, en: that *be for X, de: das *gelten für X}
  - {source: "X:word:@human/@kin:!counted:!pronoun <> Y:number:month-number", level: noun-phrase, head: X, marks: [counted], cost: 0.45, en: "Y:count X", de: "Y:count X"}
  - {source: "X:@person:!counted:!pronoun (が|は) Y:counted:@headcount (と|、) Z:counted:@person", level: noun-phrase, head: X, marks: [listed, counted], cost: -0.5,
     en: "Y:count X and Z", de: "Y:count X und Z"}
  - {source: "X:@person:!counted (と|、|・) Y:@person:!counted (それぞれ|各|<>) Z:counted:@headcount (ずつ|づつ)", level: noun-phrase, head: X, marks: [listed, counted], cost: -0.6,
     en: 'Z:count X and "as many" Y:bare:plural', de: "Z:count X und ebenso viele Y:bare:plural"}
  - {source: "X:@room:!counted (と|、|・) Y:@room:!counted (を)? ((それぞれ|各) (1|一) (室|部屋|つ) (ずつ|づつ)?|(1|一) (室|部屋|つ) (ずつ|づつ))", level: noun-phrase, head: X, marks: [listed, counted], cost: -0.8,
     en: "X:indef and Y:indef", de: "X:indef und Y:indef"}
  - {source: "(夫婦|カップル) X:number:!one-number 組", level: noun-phrase, head: 夫婦, marks: [counted], cost: 0.1, en: "X:count *<couple>", de: "X:count *<das Paar> +bare"}
  - {source: "X:number:!wh (歳|才) と Y:number:!wh (歳|才) の Z:@being", level: noun-phrase, head: Z, cost: -0.4, en: Z aged X and Y +plural, de: Z im Alter von X und Y Jahren +plural}
  - {source: "X:number:!wh (歳|才) と Y:number:!wh (歳|才) だ", level: verb-phrase, head: 年齢, cost: -0.4, en: they *be X and Y years old, de: "<sie +plural> *sein X und Y Jahre alt"}
  - {source: "(生後)? X:number:!wh (か月|ヶ月|カ月|ヵ月) の Y:@human/@kin/@animal", level: noun-phrase, cost: -0.4, en: X^-month-old Y, de: Y von X Monaten}
  - {source: "X:counted:@headcount (で)? (1|一) (室|部屋)", level: noun-phrase, head: 部屋, cost: -0.4, en: "*<one room +bare> for X", de: "*<ein Zimmer> für X"}
  - {source: "(1|一) (室|部屋) (に|で)? X:counted:@headcount", level: noun-phrase, head: 部屋, cost: -0.3, en: "*<one room +bare> for X", de: "*<ein Zimmer> für X"}
  - {source: "((1|一) 人|各|それぞれ) (1|一) (室|部屋) (ずつ)?", level: noun-phrase, head: 部屋, cost: -0.7, en: "*<one room +bare> per person", de: "*<ein Zimmer> pro Person"}
  - {source: "X:@person で Y:number (室|部屋)", level: noun-phrase, head: 部屋, marks: [counted], cost: -0.2, en: "Y:count *<room> for X", de: "Y:count *<das Zimmer> für X +bare"}
  - {source: "(2|両) (部屋|室) とも (に)?", level: adverbial, cost: -0.8, en: for both rooms, de: für beide Zimmer}
  - {source: "(2|両) (泊|日) とも (に)?", level: adverbial, cost: -0.8, en: on both days, de: an beiden Tagen}
  - {source: "X:counted:@duration/@room (とも|共) (に)?", level: adverbial, cost: -0.3, en: for all X, de: für alle X}
  - {source: "X:number:!wh 泊 目 (分)? (以降|から) (は)?", level: adverbial, cost: -0.5, en: "from the X:ordinal night", de: "ab der X:ordinal Nacht"}
  - {source: "X:number:!wh 日 目 (以降|から) (は)?", level: adverbial, cost: -0.5, en: "from the X:ordinal day", de: "ab dem X:ordinal Tag"}
  - {source: "X:number:!wh 泊 目 (分)?", marks: [ranked], level: compound-word, head: 一泊目, cost: -0.3, en: "X:ordinal *<the night>", de: "X:ordinal *<die Nacht>"}
  - {source: "X:number:!wh 日 目", level: compound-word, class: date, cost: -0.3, en: "X:ordinal *<the day>", de: "X:ordinal *<der Tag>"}
  - {source: "(徒歩|徒歩 で|歩いて) X:@duration:counted (以内|圏内|以内 の 範囲|の 範囲)", level: noun-phrase, cost: -0.3, en: at most X on foot, de: höchstens X zu Fuß}
  - {source: "X:number:!minute-number:!year-number:!wh (台|代) <*-auxiliary>", level: noun-phrase, class: sum, marks: [counted], cost: -0.1, en: X or a little more, de: gut X}
  - {source: "X:word:@money の Y:counted:@sum", level: noun-phrase, head: X, cost: -0.2, en: "X:def of Y", de: "X:def von Y"}
  - {source: "X:number:!wh (キロ|kg) (の)? (超過|オーバー)", level: noun-phrase, head: 重さ, cost: -0.4, en: "X:count *<kilo> over", de: "X:count *<das Kilo +mass> zu viel +bare"}
  - {source: "何 番 (乗り場|のりば)", level: noun-phrase, head: 乗り場, marks: [wh], cost: -0.4, en: which stop +bare, de: welcher Bussteig}
  - {source: "(喫煙) X:number (室|部屋)", level: noun-phrase, head: 部屋, marks: [counted], cost: -0.3, en: "X:count *<smoking room>", de: "X:count *<das Raucherzimmer> +bare"}
  - {source: "(禁煙) X:number (室|部屋)", level: noun-phrase, head: 部屋, marks: [counted], cost: -0.3, en: "X:count *<non-smoking room>", de: "X:count *<das Nichtraucherzimmer> +bare"}
  - {source: "X:counted:@bedding/@furniture の Y:@room", level: noun-phrase, cost: -0.3, en: Y with X, de: Y mit X}
  - {source: "X:counted:@person (に|と) Y:counted:@person", level: noun-phrase, marks: [listed, counted], cost: -0.7, en: X and Y, de: X und Y}
  - {source: "X:counted:@person:!number (と|、) あと Y:@person:!counted が Z:counted:@headcount", level: noun-phrase, head: X, marks: [listed, counted, floated-subject], cost: -0.4,
     en: "X and Z:count Y", de: "X und Z:count Y"}
  - {source: "(この|その|これ|それ) (くらい|ぐらい) <*-particle>", level: noun-phrase, class: amount, cost: 0.3, en: about that much +bare, de: etwa so viel +bare +name}
  - {source: "X:counted:@headcount (ずつ|づつ) (の|で)? Y:number (室|部屋)", level: noun-phrase, head: 部屋, marks: [counted], cost: -0.6,
     en: "Y:count *<room> for X each", de: "Y:count *<das Zimmer> für je X +bare"}
  - {source: "X:counted:@room か Y:counted:@room", level: noun-phrase, marks: [listed], cost: -0.3, en: X or Y, de: X oder Y}
  - {source: "X:@sum プラス Y:@money", level: noun-phrase, head: X, cost: -0.4, en: "X plus Y:def", de: "X plus Y:def"}
  - {source: "X:counted/@occasion:@time/@count/@headcount/@room の (うち|内) (の)? Y:counted", level: noun-phrase, cost: -0.3, en: "Y of X:def", de: "Y von X:def"}
  - {source: "(1|一) X:counter:@duration/@headcount/@count (あたり|当たり) (だ|で よろしい|で いい)", level: verb-phrase, head: ある, cost: -0.6, en: "は *be per X:bare", de: "は *gelten pro X:bare"}
  - {source: "大人 (1|一) (人|名) (様)? (あたり|当たり|に つき) Y:@sum", level: noun-phrase, marks: [rate], cost: -0.6, en: Y per adult, de: Y pro Erwachsenem}
  - {source: "(子供|子ども|お子様) (1|一) (人|名) (様)? (あたり|当たり|に つき) Y:@sum", level: noun-phrase, marks: [rate], cost: -0.6, en: Y per child, de: Y pro Kind}
  - {source: "X:noun:@kin (が|は) Y:number:!wh (歳|才) (で)? 、 Z:sentence", level: compound-sentence, cost: -0.5, en: "X:nom is Y years old, and Z +lead", de: "X:nom ist Y Jahre alt, und Z +lead"}
  - {source: "X:number:!wh 周年 (記念)?", level: compound-word, head: 記念日, cost: -0.5, en: "X:ordinal *<the anniversary>", de: "X:ordinal *<der Jahrestag>"}
  - {source: "(ご)? 結婚 X:number:!wh (周年|年 目) (記念 (日)?)?", level: compound-word, head: 記念日, cost: -0.8, en: "X:ordinal *<the wedding anniversary>", de: "X:ordinal *<der Hochzeitstag>"}
  - {source: "X:@bedding/@thing/@interior:!counted:!pronoun は Y:counted:@count:!wh で (大丈夫 だ|いい|よろしい|結構 だ|十分 だ)", level: verb-phrase, head: 大丈夫, cost: -0.6,
     en: "Y:count X *be enough", de: "Y:count X *genügen"}
  - {source: "X:@bedding/@room:!counted:!pronoun (の 数)? は Y:counted:@count:!wh (で 願う する|が いい|(を)? 希望 (だ|する))", level: verb-phrase, head: 頼む, marks: [request], cost: -0.7,
     en: "I *would like Y:count X", de: "ich *hätten gern Y:count X"}
  - {source: "X:@person (の)? 分 の Y:@thing/@money/@room", level: noun-phrase, cost: -0.5, en: Y for X, de: Y für X}
  - {source: "24 時間 X:compound:@booking/@service/@act (可能 な|できる|対応 の|OK の) Y:@place", level: noun-phrase, cost: -0.6, en: "Y with 24-hour X:bare", de: "Y mit X:bare rund um die Uhr"}
  - {source: "24 時間 (入れる|利用 できる|使える|入浴 できる|営業 の) Y:@place", level: noun-phrase, cost: -0.6, en: Y open 24 hours, de: Y mit 24-Stunden-Betrieb}
  - {source: "X:@place (まで|から) (は)? Y:noun:@duration/@measure:counted (以内|圏内)? (の|に ある) Z:@lodging/@spot", level: noun-phrase, head: Z, cost: -0.2, en: "Z Y from X:def", de: "Z Y:nom von X:def"}
  - {source: "(荷物|手荷物) は (いくつ|何 個|何 点) (だ|ある)", level: verb-phrase, head: ある, marks: [wh], cost: -0.6, en: how many pieces of luggage you *have, de: wie viele Gepäckstücke Sie *haben}
  - {source: "(2|二) (部屋|室) の (うち|内) (1 部屋|一部屋|1 室)", level: noun-phrase, head: 部屋, cost: -0.7, en: one of the two rooms +bare, de: eins der beiden Zimmer +bare +name}
  - {source: "(1|一) 日 (おき|置き) (に)?", level: adverbial, marks: [habitual], cost: -0.5, en: every other day, de: jeden zweiten Tag}
  - {source: "(1|一) 週間 (おき|置き) (に)?", level: adverbial, marks: [habitual], cost: -0.5, en: every other week, de: jede zweite Woche}
  - {source: "(1|一) 時間 (おき|ごと|毎) (に)?", level: adverbial, marks: [habitual], cost: -0.5, en: every hour, de: stündlich}
  - {source: "X:@meal を Y:number (食|回)", level: noun-phrase, head: X, marks: [floated-object], cost: -0.2, en: X Y times, de: Y^-mal X}
  - {source: "X:counted:@sum:!rate (から|~|と) Y:counted:@sum の (間|あいだ)", level: noun-phrase, head: X, cost: -0.6, en: X to Y, de: X bis Y}
  - {source: "X:word:@bedding (を|が|<>) Y:number (組|枚)", level: noun-phrase, head: X, marks: [counted], cost: -0.3, en: "Y:count X", de: "Y:count X"}
  - {source: "X:@being:listed (の|で|と の|、) (計|合計)? Y:counted:@headcount", level: noun-phrase, marks: [enumerating], cost: -0.3, en: Y (X), de: "Y (X:nom)"}
  - {source: "X:compound:@being:!counted:!pronoun:!name (は|が) Y:counted:@headcount/@count:!wh <*-auxiliary>", level: noun-phrase, head: X, marks: [person-tally, "!noun"], cost: 0.3,
     en: "Y:count X", de: "Y:count X"}
  - {source: "(人数 は)? X:any:person-tally だ", level: verb-phrase, head: いる, cost: -1, en: there *be X, de: "es *sein X:nom"}
  - {source: "(それ|これ) を Y:counted:@count", level: noun-phrase, head: Y, marks: [object-tally, "!noun"], cost: 0.6, en: Y of those, de: Y davon}
  - {source: "X:counted:@duration に (1|一) (本|便)", level: adverbial, marks: [habitual], cost: -0.5, en: every X, de: "alle X:acc"}
  - {source: "X:word:@bedding (を)? もう (1|一) 組", level: noun-phrase, head: X, marks: [floated-object], cost: -0.5, en: another X +singular +bare, de: "noch X:indef +singular"}
  - {source: "X:any:object-tally (もらえる|いただける) (ない)? (だろう)? か", level: verb-phrase, head: 貰う, marks: [request, question], cost: -0.9,
     en: I *could have X +question, de: ich *könnten X bekommen +question}
  - {source: "(荷物|手荷物) (は|を) (2|二) (つ|個) とも", level: noun-phrase, head: 荷物, marks: [floated-object], cost: -0.6, en: both pieces of luggage +bare +plural, de: beide Gepäckstücke +plural}
  - {source: "(同じ|おなじ) (もの|物|の) を X:counted:@count", level: noun-phrase, head: X, cost: -0.5, marks: [floated-object], en: X of the same, de: X vom Gleichen}
  - {source: "X:noun:@kin/@companion (は|が|を) 何人", level: noun-phrase, cost: 0.3, marks: [how-many, wh, "!noun"], en: how many X +plural +bare, de: wie viel~ X +plural +bare}
  - {source: "(ご兄弟|兄弟) (は|が|を) 何人 (いる|いらっしゃる|お持ち だ) か", level: verb-phrase, head: 持つ, marks: [question], en: how many siblings you *have +question, de: wie viele Geschwister Sie *haben +question}
  - {source: "X:any:how-many (いる|いらっしゃる|お持ち だ) か", level: verb-phrase, head: 持つ, cost: -0.6, marks: [question], en: [{target: "you *have X +question", when: ["!clerk"]}], de: [{target: "Sie *haben X:acc +question", when: ["!clerk"]}]}
  - {source: "X:noun:@thing/@room (は|が) 何 (本|枚|個|つ|部屋|台) (ほど)? (ご)? (入り用|入用|必要) (だ|だろう) か", level: verb-phrase, head: 要る, cost: -0.2, marks: [question], en: [{target: "how many X:plural:bare you *need +question", when: [clerk]}], de: [{target: "wie viele X:acc:plural:bare Sie *benötigen +question", when: [clerk]}]}
  - {source: "X:compound:@drink を Y:number 本", level: noun-phrase, head: X, marks: [floated-object, object-tally], en: "Y:count *<bottle> of X:bare", de: "Y:count *<die Flasche +bare> X:bare"}
  - source: "X:compound:@drink を Y:number:!one-number 杯"
    level: noun-phrase
    head: X
    cost: -0.05
    marks: [floated-object, object-tally]
    en: ["Y:count *<glass> of X:bare", {target: "Y:count *<cup> of X:bare", examples: &brewed [[=コーヒー, "*"], [=お茶, "*"], [=紅茶, "*"], [=緑茶, "*"]]}]
    de: ["Y:count *<das Glas +mass +bare> X:bare", {target: "Y:count *<die Tasse +bare> X:bare", examples: *brewed}]
  - {source: "(1|一) 時間 に (1|一) (本|便)", level: adverbial, class: frequency, cost: -0.1, en: once an hour, de: einmal pro Stunde}
  - {source: "(一番|いちばん)? (早く て (も)?|最短 で|最速 で) X:@time", level: noun-phrase, cost: -0.5, en: X at the earliest, de: frühestens X}
  - {source: "(遅く て (も)?|遅く と も) X:@time", level: noun-phrase, cost: -0.5, en: X at the latest, de: spätestens X}
  - {source: "X:number:!wh (枚|個|本|錠) 入り", level: compound-word, class: container, cost: -0.5, en: "*<a pack> of X", de: "X^er-^*<eine Packung>"}
  - {source: "X:@public-transport (1|一) 本 で", level: adverbial, cost: -0.7, en: "by X:bare without changing", de: "ohne Umsteigen mit X:def"}
  - {source: "X:compound:!counted:!adverbial:@thing/@being が Y:counted:@count/@headcount:!wh <*-end>", level: noun-phrase, head: X, marks: [counted], cost: -0.1, en: "Y:count X", de: "Y:count X"}
  - {source: "(お 2 人|おふたり|お二方) (様)? の Y:personal/@document/@label", level: noun-phrase, cost: -0.4, en: "Y:def of both of you +plural", de: "Y:def von Ihnen beiden +plural"}
  - {source: "(人数 (が|は))? (1 人|ひとり) (だ と|では|じゃ) Y:clause:!@exist", level: simple-sentence, cost: -0.4, en: Y alone, de: allein Y}
  - {source: "X:number:!wh 階 以上", level: compound-word, class: storey, cost: -0.6, en: "X:ordinal *<the floor> or higher", de: "X:ordinal *<die Etage> oder höher"}
  - {source: "X:counted:@measure の Y:@room/@furniture/@container/@baggage/@animal/@device", level: noun-phrase, cost: -0.2, en: Y of X, de: Y mit X}
  - {source: "生後 X:counted:@duration (だ|に なる)", level: verb-phrase, head: 年齢, cost: -0.5, en: "が *be X:nom old", de: "が *sein X:acc alt"}
  - {source: "X:counted:@sum を 切る Y:@place/@plan/@thing", level: noun-phrase, cost: -0.5, en: Y for under X, de: Y unter X}
  - {source: "(一回り|ひと回り|ひとまわり|ワン サイズ) Y:adjective:@size", level: simple-sentence, cost: -0.3, en: Y a size +degree +comparative, de: Y eine Nummer +degree +comparative}
  - {source: "(もう|あと) (1|一) (通|件|軒|冊|着|箱|袋)", level: noun-phrase, head: 物, class: goods, marks: [floated-object], cost: -0.1, en: one more +bare, de: noch eins +bare}
  - {source: "X:@attribute/@measure:!counted は Y:counted:!wh (は)? (ほしい|欲しい|が いい|(を|が)? 希望 (だ|する))", level: verb-phrase, head: 希望する, marks: [wish], cost: -0.5, en: "X:def *should be Y:nom", de: "X:def *sollen Y betragen"}
  - {source: "(子供|子ども|こども) (は|が) X:number:!wh (歳|才) と Y:number:!wh (歳|才) で Z:sentence", level: compound-sentence, marks: [joined], cost: -0.7, en: "the children are X and Y, and Z +lead", de: "die Kinder sind X und Y Jahre alt, und Z +lead"}
  - {source: "X:number (割 (引き|引|オフ)|割引 (き)?)", level: compound-word, head: 割引, cost: -0.6, en: 'X^"0%" off +bare', de: 'X^"0" Prozent Rabatt +bare'}
  - {source: "X:number:!one-number 日 (ごと|おき|毎) (に)?", level: adverbial, marks: [habitual], cost: -0.6, en: every X days, de: alle X Tage}
  - {source: "X:counted:@count/@headcount に (1|一) (人|名|組|つ|個|台|件|軒)", level: noun-phrase, cost: -0.5, en: "*<one> in X", de: "*<eins> von X"}
  - {source: "X:counted:@sum の (追加|追加 料金|割増|割り増し)", level: noun-phrase, head: 追加料金, cost: -0.4, en: "*<a surcharge> of X", de: "*<ein Aufpreis> von X"}
  - {source: "X:counted:@sum (お)? 安く する", level: verb-phrase, head: 割引する, cost: -0.4, en: が *take X off, de: が *nach|lassen X}
  - {source: "X:@place まで (は)? Y:counted:@measure/@duration (は|も)? ある", level: verb-phrase, head: ある, cost: -0.7, en: "it *be Y:nom to X:def", de: "es *sein Y:nom bis zu X:def"}
  - {source: "X:adnominal:!wh <> (1|一) (冊|台|本|枚|個|点|着)", level: noun-phrase, head: 物, class: goods, cost: -0.2, en: X *<one>, de: X *<das Stück>}
  - {source: "(下|最後 の) X:number 桁", level: noun-phrase, head: 番号, cost: -0.6, en: "the last X digits +plural", de: "letzt~ X:count *<die Stelle> +definite"}
  - {source: "(上 から)? X:number:!wh (歳|才) (、|と) Y:number:!wh (歳|才) (、|と) Z:number:!wh (歳|才) だ", level: verb-phrase, head: 年齢, cost: -0.8, en: 'が *be X ^"," Y and Z years old', de: 'が *sein X ^"," Y und Z Jahre alt'}
  - {source: "X:counted/@sum (も)? あれ ば (足りる|十分 だ|いい|大丈夫 だ)", level: verb-phrase, head: 足りる, cost: -0.6, en: X *be enough, de: X *reichen}
  - {source: "プラス X:counted", level: noun-phrase, cost: -0.4, en: X extra, de: X zusätzlich}
  - {source: "X:word:@human:!pronoun は Y:@person:listed だ", level: verb-phrase, head: X, cost: -0.3, en: "X:def:plural *be Y:nom", de: "X:def:plural *sein Y:nom"}
  - {source: "X:word:@plan/@room:!name で Y:@sum:!wh <*-particle>", level: noun-phrase, marks: [rate], cost: -0.1, en: "Y for X:indef", de: "Y für X:indef"}
  - {source: "((お)? (1|一) (人|名) (様)? (あたり|当たり)? (1|一) 泊|(1|一) 泊 (あたり|当たり)? (お)? (1|一) (人|名) (様)?) (あたり|当たり|で)? Y:@sum:!rate", level: noun-phrase, marks: [rate], cost: -0.3, en: Y per person per night, de: Y pro Person und Nacht}
  - {source: "((お)? (1|一) (人|名) (様)? (1|一) 泊|(1|一) 泊 (お)? (1|一) (人|名) (様)?) (あたり|当たり)? の Y:@money", level: noun-phrase, cost: -0.6, en: Y per person per night, de: Y pro Person und Nacht}
  - {source: "駐車場 (が|を|は)? X:number 台 分", level: noun-phrase, head: 駐車場, marks: [counted], cost: -0.6, en: "X:count *<parking space>", de: "X:count *<der Stellplatz> +bare"}
  - {source: "(十分|10 分) の (一|1)", level: compound-word, class: amount, cost: -0.5, en: tenth +indefinite, de: das Zehntel +indefinite}
  - {source: "(身長|背) (が|は) X:number:!wh (センチ)? (ある|だ)", level: verb-phrase, head: 高い, cost: -0.8, en: は *be X cm tall, de: は *sein X cm groß}

  # Temperatures, decimals and shares as they are spoken.
  - {source: "X:number:!month-number:!wh 度 Y:number:month-number (分|ぶ)", level: compound-word, head: 気温, class: measure, marks: [counted], cost: -0.6, en: 'X^"."^Y degrees', de: 'X^","^Y Grad'}
  - {source: "X:number:month-number:!one-number 度 Y:number:month-number (分|ぶ)", level: compound-word, head: 気温, class: measure, marks: [counted], cost: -0.6, en: '"3"^X^"."^Y degrees', de: '"3"^X^","^Y Grad'}
  - {source: "(マイナス|氷点下|零下) X:number 度", level: compound-word, class: measure, marks: [counted], cost: -0.5, en: minus X degrees, de: minus X Grad}
  - {source: "X:number:!digits (・|点) Y:number:month-number <> Z:counter:@measure", level: compound-word, head: Z, marks: [counted], cost: -0.6, en: 'X^"."^Y Z +plural +bare', de: 'X^","^Y Z:bare +bare'}
  - {source: "X:number:month-number 割 Y:number:month-number (分|ぶ)", level: compound-word, head: X, class: measure, marks: [counted, share], cost: -0.6, en: X^Y percent, de: X^Y Prozent}
  - {source: "X:number:month-number 割 Y:number:month-number (分|ぶ) (引き|引|オフ)", level: compound-word, head: 割引, cost: -0.9, en: 'X^Y^"%" off +bare', de: X^Y Prozent Rabatt +bare}
  - {source: "X:number 割 負担", level: compound-word, head: 料金, cost: -0.5, en: '*<a copayment> of X^"0%"', de: '*<ein Eigenanteil> von X^"0" Prozent'}
  - {source: "X:number 割 (増し|増)", level: compound-word, head: 追加料金, cost: -0.5, en: '*<a surcharge> of X^"0%"', de: '*<ein Zuschlag> von X^"0" Prozent'}
  - {source: "X:number:!one-number:!wh 回 (払い|分割|の 分割) (払い)?", level: compound-word, head: 分割払い, cost: -0.6, en: "*<payment +mass> in X installments", de: "*<die Zahlung +mass> in X Raten"}
  - {source: "X:number:!one-number:!wh 回 (払い|分割) (に|で)", level: adverbial, cost: -0.9, en: in X installments, de: in X Raten}

  - {source: "X:number:!digits:!month-number ・ Y:number:month-number (<*-auxiliary>|<*-particle>)", level: compound-word, head: 番号, class: measure, cost: -0.5, en: 'X^"."^Y +bare', de: 'X^","^Y +bare'}

  # Numbered machines, rows, seats and tickets.
  - {source: "X:number:!wh (号 機|号機|番 機)", level: compound-word, head: 機械, cost: -0.4, en: "*<machine +bare> X", de: "*<Gerät +bare> X"}
  - {source: "何 (号 機|号機)", level: noun-phrase, head: 機械, marks: [wh], cost: -0.5, en: which machine +bare, de: welches Gerät}
  - {source: "(何 線|何線)", level: noun-phrase, head: 電車, marks: [wh], cost: -0.5, en: which line +bare, de: welche Linie}
  - {source: "X:number:!wh (両 編成|両編成)", level: compound-word, head: 電車, cost: -0.6, en: "X^-car *<a train>", de: "*<ein Zug> mit X Wagen"}
  - {source: "X:number:!wh (番|列|番 の|列 の|の) Y:word:latin (席|<*-auxiliary>|<*-end>)", level: compound-word, head: 席, cost: -0.1, en: "*<seat +bare> X^Y", de: "*<Platz +bare> X^Y"}
  - {source: "X:number:!month-number:!wh の Y:number:!wh (<*-auxiliary>|<*-end>)", level: compound-word, head: X, class: identifier, cost: -0.3, en: 'X:digits^"-"^Y:digits', de: 'X:digits^"-"^Y:digits'}
  - {source: "X:number:!one-number:!wh 日 (券|乗車 券|パス|フリー パス)", level: compound-word, head: 切符, cost: -0.6, en: "X^-day *<a pass>", de: "X^-Tage-^*<eine Karte>"}
  - {source: "X:number:!wh 人 (並び|並んで|続き) (で|の 席 で)?", level: adverbial, cost: -0.6, en: X seats together, de: X Plätze nebeneinander}
  - {source: "X:counted:@duration:!wh 分 の Y:@medicine/@food/@money/@clothing/@toiletry", level: noun-phrase, cost: -0.5, en: Y for X, de: Y für X}
  - {source: "X:counted:@sum 分 の Y:!pronoun", level: noun-phrase, cost: -0.5, en: "Y worth X", de: "Y im Wert von X"}
  - {source: "X:counted:@headcount 分 (を|だけ)? (払う|支払う|お支払い する)", level: verb-phrase, head: 払う, cost: -0.6, en: が *pay for X, de: が *bezahlen für X}
  - {source: "(1|一) (つ|個|本|枚|杯|皿) (ずつ|づつ) Y:clause:@handling/@alter/@put/@perceive/@show/@move/@write:!@arrange", level: simple-sentence, cost: -0.3, en: Y one at a time, de: Y einzeln}
  - {source: "X:listed:@thing/@organism (を|が|<>) (それぞれ|各)? (1|一) (つ|個|本|枚|杯|皿|人前) (ずつ|づつ)", level: noun-phrase, marks: [floated-object, object-tally], cost: -1.3, en: "one each of X:bare", de: "je einmal X:bare"}
  - {source: "(一口|ひと口|ひとくち|1 口) (ずつ|づつ)", level: adverbial, cost: -0.8, en: in small sips, de: schluckweise}
  - {source: "カウンター X:number:!wh 席", level: noun-phrase, head: 席, marks: [counted], cost: -0.6, en: "X:count *<counter seat>", de: "X:count *<der Thekenplatz> +bare"}
  - {source: "X:word:@drink (を)? (もう|あと) (1|一) (杯|本)", level: noun-phrase, marks: [floated-object], cost: -0.8, en: another X +singular +bare, de: "noch X:indef +singular"}

  # Counted things in a list or an order.
  - {source: "X:noun:!compound:!counted:!adverbial:!listed:!nominalised:@thing を Y:counted:@count/@measure", level: noun-phrase, head: X, cost: 0.6, marks: [object-tally, "!noun"], en: "Y:count X", de: "Y:count X"}
  - {source: "X:noun:!compound:!counted:!adverbial:!listed:!nominalised:@thing が Y:counted:@count/@measure", level: noun-phrase, head: X, cost: 0.6, marks: [subject-tally, "!noun"], en: "Y:count X", de: "Y:count X"}
  - {source: "X:compound:@being 用 (の)? を Y:counted:@count", level: noun-phrase, head: Y, class: goods, cost: 0.4, marks: [object-tally, "!noun"], en: "Y for X:bare:plural", de: "Y für X:bare:plural"}
  - {source: "X:compound:@funds:!counted (を|<>) Y:number (枚|個|つ)", level: noun-phrase, head: X, cost: -0.3, marks: [counted], en: "Y:count X", de: "Y:count X"}
  - {source: "X:noun:@ticket/@furniture:!counted を (大人|おとな) Y:number 枚", level: noun-phrase, head: X, marks: [floated-object], cost: -0.8, en: "Y:count X for adults", de: "Y:count X für Erwachsene"}
  - {source: "X:noun:@ticket/@furniture:!counted を (子供|子ども|こども) Y:number 枚", level: noun-phrase, head: X, marks: [floated-object], cost: -0.8, en: "Y:count X for children", de: "Y:count X für Kinder"}
  - {source: "X:noun:@funds:!counted が Y:counted:@sum <*-verb>", level: noun-phrase, head: Y, marks: [floated-subject], cost: -0.4, en: "Y in X:bare", de: "Y X:nom:bare"}
  - {source: "X:noun:@food/@ticket/@artifact:!counted:!listed を Y:counted:@count/@measure <*-end>", level: verb-phrase, head: 頼む, marks: [request], cost: -0.35, en: "I *would like Y:count X", de: "ich *hätten gern Y:count X"}
  - {source: "X:any:object-tally (と|、) Y:any:object-tally <*-end>", level: verb-phrase, head: 頼む, marks: [request], cost: -3.2, en: I *would like X and Y, de: "ich *hätten gern X:acc und Y:acc"}
  - {source: "X:noun:@thing/@interior/@person:!counted:!pronoun は (全部 で|合計 で|合わせて|計) Y:noun:counted:@count/@headcount だ", level: verb-phrase, head: ある, cost: -0.8, en: "there *be Y:count X in total", de: "es *sein insgesamt Y:count X:nom"}
  - {source: "(部屋 は)? (2|両) (部屋|室) とも", level: noun-phrase, head: 部屋, marks: [floated-subject], cost: -0.9, en: both rooms +bare +plural, de: beide Zimmer +bare +plural}
  - {source: "(歩いて|徒歩 で|徒歩) 十分 だ", level: verb-phrase, head: ある, cost: -0.8, en: it *be ten minutes on foot, de: "es *sein <zehn Minuten +plural +bare> zu Fuß"}
  - {source: "X:number:!wh 分 (か|から) Y:number:!wh 分", level: compound-word, head: Y, class: duration, marks: [counted], cost: -0.3, en: X to Y minutes +plural +bare, de: X bis Y Minuten +plural +bare}
  - {source: "(荷物|手荷物) を X:number:!wh (つ|個|点)", level: noun-phrase, head: 荷物, marks: [floated-object], cost: -0.5, en: "X:count *<bag>", de: "X:count *<das Gepäckstück> +bare"}
  - {source: "(荷物|手荷物) が X:number:!wh (つ|個|点)", level: noun-phrase, head: 荷物, marks: [floated-subject], cost: -0.5, en: "X:count *<bag>", de: "X:count *<das Gepäckstück> +bare"}
  - {source: "(荷物|手荷物) は (全部 で|合計 で|合わせて)? X:number:!wh (つ|個|点) だ", level: verb-phrase, head: ある, cost: -1, en: "there *be X:count <bag>", de: "es *sein X:count <ein Gepäckstück>:nom"}
  - {source: "X:number:!wh (人|名) (席|掛け の テーブル|がけ の テーブル)", level: compound-word, head: 席, cost: -0.4, en: "*<a table> for X", de: "*<ein Tisch> für X Personen"}
  - {source: "X:number:!wh 人 (掛け|がけ)", level: compound-word, head: 席, cost: -0.2, en: "*<seating +mass> for X", de: "*<ein Platz> für X Personen"}

  # A step up or down, and amounts over or short.
  - {source: "(1|一) (つ|サイズ) 上 <*-particle>", level: noun-phrase, head: サイズ, cost: -0.5, en: the next size up, de: die nächstgrößer~ Größe +definite}
  - {source: "(1|一) (つ|サイズ) 下 <*-particle>", level: noun-phrase, head: サイズ, cost: -0.5, en: the next size down, de: die nächstkleiner~ Größe +definite}
  - {source: "X:counted:@sum/@count/@measure/@headcount (多く|余分 に|余計 に) <*-verb>", level: noun-phrase, marks: [floated-object, floated-subject], cost: -0.6, en: X too much, de: X zu viel}
  - {source: "X:counted:@sum/@count/@measure/@headcount 少なく <*-verb>", level: noun-phrase, marks: [floated-object, floated-subject], cost: -0.6, en: X too little, de: X zu wenig}
  - {source: "(一杯|1 杯|ドリンク 1 杯) (サービス|無料) (だ|に なる|と なる)", level: verb-phrase, head: 貰う, cost: -1, en: you *get one free drink, de: Sie *bekommen ein Getränk gratis}
  - {source: "X:counted:@person 、 (あと|それと|それから) Y:noun:@person:!pronoun", level: noun-phrase, marks: [listed, counted], cost: -0.7, en: "X and Y:indef", de: "X und Y:indef"}
  - {source: "X:noun:@thing/@interior:!counted:!pronoun (は|も|が) Y:counted:@count (だけ|のみ) だ", level: verb-phrase, head: ある, cost: -0.5, en: "there *be only Y:count X", de: "es *geben nur Y:count X"}
  - {source: "X:noun:@thing:!pronoun (は|も|が) Y:counted:@headcount 分 ある", level: verb-phrase, head: ある, cost: -0.7, en: "there *be X:bare:plural for Y", de: "es *geben X:bare:plural für Y"}
  - {source: "(十 数|十数) Y:counter:!number", level: compound-word, marks: [counted], cost: -0.5, en: '"ten-odd" Y +plural +bare', de: gut zehn Y +plural +bare}
  - {source: "(百 数十|百数十) Y:counter:!number", level: compound-word, marks: [counted], cost: -0.5, en: '"a hundred-odd" Y +plural +bare', de: gut hundert Y +bare}
  - {source: "X:noun:@container/@tool/@toiletry/@bedding/@ticket:!counted:!pronoun は Y:noun:counted:@count:!wh <*-end>", level: verb-phrase, head: 頼む, marks: [request], cost: -0.3, en: [{target: "I *would like Y:count X", when: [customer, "!question"]}], de: [{target: "ich *hätten gern Y:count X", when: [customer, "!question"]}]}
  - {source: "(両方|どちら も|それぞれ) (1|一) (つ|個|本|枚|杯|皿) (ずつ|づつ)", level: noun-phrase, head: 物, class: goods, marks: [floated-object], cost: -1, en: one of each +bare, de: von jedem eins +bare +name}

  # One more, rates and changes of a count.
  - {source: "X:word:@drink (を)? (もう|あと) (1|一) 本", level: noun-phrase, marks: [floated-object], cost: -1.1, en: "another *<bottle +singular +bare> of X:bare", de: "noch *<eine Flasche> X:nom:bare"}
  - {source: "(箸|割り箸) (を)? (もう|あと) (1|一) 膳", level: noun-phrase, head: 箸, marks: [floated-object], cost: -1, en: another pair of chopsticks +bare, de: "noch *<ein Paar> Essstäbchen"}
  - {source: "もう (1|一) (部屋|室)", level: noun-phrase, head: 部屋, marks: [floated-object], cost: -0.7, en: one more room +bare, de: das weiter~ Zimmer +indefinite}
  - {source: "X:noun:@thing:!counted (を)? 人数 分", level: noun-phrase, marks: [floated-object], cost: -1, en: "X:bare:plural for everyone", de: "X:bare:plural für alle"}
  - {source: "X:noun:@drink:!counted を グラス で Y:number 杯", level: noun-phrase, head: X, marks: [floated-object], cost: -1, en: "Y:count *<glass> of X:bare", de: "Y:count *<das Glas +mass +bare> X:bare"}
  - {source: "X:number:!wh (ミリ|ml) の Y:@drink/@toiletry/@container", level: noun-phrase, cost: -0.7, en: Y (X ml), de: Y (X ml)}
  - {source: "X:counted:@sum/@duration/@measure (に つき|ごと に|毎 に) Y:noun:counted:@sum/@count だ", level: verb-phrase, head: ある, cost: -1, en: it *be Y for every X, de: "es *sein Y:nom je X:nom"}
  - {source: "最初 の (1|一) Y:counter:@duration", level: noun-phrase, cost: -0.7, en: first~ Y +definite, de: erst~ Y +definite}
  - {source: "X:counted:@duration (の)? 延長", level: noun-phrase, head: 延長, cost: -0.3, en: "*<an extension> of X", de: "*<eine Verlängerung> um X"}
  - {source: "X:counted:@duration (の)? 遅れ (だ|に なる て いる|と なる て いる)", level: verb-phrase, head: 遅れる, cost: -0.6, en: "が *be X:nom late", de: "が *haben X:acc Verspätung"}
  - {source: "X:counted:@headcount/@count から Y:counted:@headcount/@count (に|へ) (の)? 変更 だ", level: verb-phrase, head: 変更する, cost: -0.9, en: it *be a change from X to Y, de: "es *sein eine Änderung von X auf Y:acc"}
  - {source: "X:counted:@headcount 減る", level: verb-phrase, head: 減る, cost: -0.6, en: "we *be X:nom fewer", de: "wir *sein X:nom weniger"}
  - {source: "X:number:!one-number:!wh (つ|部屋) (隣|となり) の 部屋", level: noun-phrase, head: 部屋, cost: -1, en: "*<the room> X doors down", de: "*<das Zimmer +definite> X Türen weiter"}
  - {source: "(大人|おとな) X:number 枚 (と|、) (子供|子ども|こども) Y:number 枚 だ", level: verb-phrase, head: ある, cost: -1.2, en: 'it *be X:count <an adult ticket> and Y:count <a child ticket>', de: "es *sein X:count <eine Erwachsenenkarte>:nom und Y:count <eine Kinderkarte>:nom"}
  - {source: "X:noun:@person は Y:number:!year-number:!month-number:!wh 代 だ", level: verb-phrase, head: 年齢, marks: [topic], cost: -0.8, en: "X *be in the Y^s age group", de: "X *sein in den Y^ern"}
  - {source: "X:noun:@person は Y:number:!year-number:!month-number:!wh 代 で 、", level: verb-phrase, head: 年齢, marks: [linking, topic], cost: -0.8, en: "X *be in the Y^s age group", de: "X *sein in den Y^ern"}
  # So many at a time.
  - {source: "(お)? (1|一) (人|名|つ|個|本|枚|台|件|軒|冊|点|品|行|回|匹|社|箱|問|通|粒|足) (様)? (ずつ|づつ) Y:clause:verb:!@give:!@receive:!@exist:!@ask:!@trade:!@possess:!@consume", level: simple-sentence, cost: -0.25, en: Y one at a time, de: Y einzeln}
  - {source: "X:number:!one-number:!wh (人|名|個|本|枚|台|匹|羽|つ) (ずつ|づつ) Y:clause:verb:@carry/@put/@motion/@alter/@make:!@leave", level: simple-sentence, cost: 0.3, en: Y X at a time, de: Y in Gruppen zu je X}
  - {source: "毎月 X:counted/number (ずつ|づつ)", level: noun-phrase, cost: -0.5, en: X a month, de: X pro Monat}
  - {source: "毎年 X:counted/number (ずつ|づつ)", level: noun-phrase, cost: -0.5, en: X a year, de: X pro Jahr}
  - {source: "毎週 X:counted/number (ずつ|づつ)", level: noun-phrase, cost: -0.5, en: X a week, de: X pro Woche}
  - {source: "毎日 X:counted/number (ずつ|づつ)", level: noun-phrase, cost: -0.5, en: X a day, de: X pro Tag}
  - {source: "X:number:!wh (ずつ|づつ)", level: noun-phrase, cost: 0.1, en: X each, de: je X}
  - {source: "(半分 (ずつ|づつ)|半々) に (する|分ける)", level: verb-phrase, head: 分ける, cost: -0.6, en: が *split を in half, de: が *teilen を zur Hälfte}
  - {source: "(何|なん) (個|枚|本|冊|台|件) でも", level: noun-phrase, class: count, cost: -0.3, marks: [focused], en: any number +bare, de: beliebig viele +bare +plural}
  - {source: "(何|なん) (人|名) (様)? でも", level: noun-phrase, class: headcount, cost: -0.3, marks: [focused], en: any number of people +bare +plural, de: beliebig viele Personen +bare +plural}
  # Goes and rounds.
  - {source: "(1|一) (回|度|発) で Y:clause:verb:transitive/past", level: simple-sentence, cost: -0.2, en: Y in one go, de: Y auf Anhieb}
  - {source: "X:number:!one-number:!wh 回 に 分け て Y:clause:verb", level: simple-sentence, cost: -0.5, en: "Y in X:count <installment>", de: "Y in X:count <Schritt>"}
  - {source: "X:number:!one-number:!wh 回 に 分ける", level: verb-phrase, head: 分ける, cost: -0.5, en: "が *split を into X:count <part>", de: "が *auf|teilen を in X Teile"}
  # A change by a share.
  - {source: "X:share (ほど|くらい|ぐらい|も|は)? (削る|減らす|カット する|削減 する)", level: verb-phrase, head: 減らす, cost: -0.3, en: が *cut を by X, de: が *kürzen を um X}
  - {source: "X:share (も|は) Y:clause:scalar", level: simple-sentence, cost: -0.35, en: Y by X, de: Y um X}
  # Storeys, issues, generations and rough figures.
  - {source: "X:number:!wh 階 (建て|建) だ", level: verb-phrase, head: ある, cost: -0.6, marks: [inanimate], en: が *have X floors, de: が *haben X Stockwerke}
  - {source: "X:number:!wh 階 (建て|建)", level: compound-word, head: 建物, cost: -0.3, en: "X^-story *<a building>", de: "X^-stöckig~ *<ein Gebäude>"}
  - {source: "X:number:month-number 月 号", level: compound-word, head: 雑誌, cost: -0.4, en: "X:month *<the issue>", de: 'X:month^"-"^*<die Ausgabe +definite>'}
  - {source: "X:number:!wh 代 目", level: compound-word, head: 社長, cost: -0.4, en: "X:ordinal^-generation *<the owner>", de: "*<der Inhaber +definite> in der X:ordinal Generation"}
  - {source: "X:counted:@headcount 用 (の (もの|やつ)?)? (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, cost: -0.3, en: "*<one +bare> for X", de: "*<eins +bare +name> für X"}
  - {source: "X:counted/number:!wh (くらい|ぐらい)? (って|と いう|と いっ た) (ところ|とこ) (だ|か な|かな|だろう (か)?)", level: verb-phrase, head: ある, cost: -0.6, marks: [inanimate], en: 'が *be "about" X:nom', de: "が *sein etwa X:nom"}
  - {source: "X:counted:@duration:!wh 分 の Y:!pronoun", level: noun-phrase, cost: -0.35, en: Y for X, de: Y für X}
  - {source: "X:@month/@relative-time:!wh 分 の Y:!pronoun", level: noun-phrase, cost: -0.4, en: "Y:def for X", de: "Y:def für X"}
  - {source: "X:wh:@sum/@amount (くらい|ぐらい|ほど|程度)", level: noun-phrase, cost: 0.1, en: X, de: X}
  - {source: "X:counted:@sum/@measure:!wh の Y:word:@money/@trouble", level: noun-phrase, cost: -0.15, en: "Y:indef of X", de: "Y:indef von X"}
  - {source: "(何|なん) (枚|個|本|台|件|つ|番) 目", level: noun-phrase, head: 物, class: goods, cost: -0.4, marks: [wh], en: which one +bare, de: welches +bare}
  - {source: "(何|なん) 年 目 だ", level: verb-phrase, head: ある, cost: -0.6, marks: [wh], en: how many years it *be +perfect, de: wie lange das *gehen schon +sein}
  - {source: "(何|なん) (回|度) 目 だ", level: verb-phrase, head: ある, cost: -0.6, marks: [wh], en: how many times it *be +perfect, de: wie oft das *passieren schon +perfect +sein}
  - {source: "X:counted:@count/@measure/@sum:!times:!wh (だけ|も)? (違う|ずれる)", level: verb-phrase, head: 違う, cost: -0.2, marks: [stative, inanimate], en: が *differ (from と) by X, de: が *ab|weichen (von と) um X +sein}
  - {source: "X:counted:@headcount/@count 中 (の)? Y:counted:@headcount/@count", level: noun-phrase, cost: -0.8, en: 'Y "out" of X', de: Y von X}
  # One unit of time takes the article.
  - {source: "1 時間", level: compound-word, class: duration, marks: [counted], cost: 0.85, en: an hour, de: die Stunde +indefinite}
  - {source: "1 週間", level: compound-word, class: duration, marks: [counted], cost: 0.85, en: a week, de: die Woche +indefinite}
  - {source: "1 (か月|ヶ月|カ月|ヵ月) (間)?", level: compound-word, class: duration, marks: [counted], cost: 0.85, en: a month, de: der Monat +indefinite}
  - {source: "1 (年|年間)", level: compound-word, class: duration, marks: [counted], cost: 0.85, en: a year, de: das Jahr +indefinite}
  - {source: "1 時間 半", level: compound-word, class: duration, marks: [counted], cost: -0.1, en: an hour and a half +singular, de: anderthalb Stunden +plural +bare}
  - {source: "片道 X:counted:@duration/@sum/@measure", level: noun-phrase, cost: -0.4, en: X each way, de: X pro Strecke}
  - {source: "X:number:!wh ページ で Y:clause:verb:!@value", level: simple-sentence, cost: -0.2, en: Y on page X, de: Y auf Seite X}
  - {source: "X:number:!wh 作 目", level: compound-word, head: 作品, marks: [ranked], cost: -0.3, en: "X:ordinal *<the work>", de: "X:ordinal *<das Werk>"}
  # Parts of a number that has been named, and rough figures.
  - {source: "(その うち|その 内|その 中) (の|で)? X:counted:!wh", level: noun-phrase, cost: -0.6, en: X "of them", de: X davon}
  - {source: "X:counted:!wh:!@duration:!@headcount あたり (で|から)", level: adverbial, cost: -0.4, en: at around X, de: bei etwa X}
  - {source: "X:counted:!wh (や そこら|そこそこ|そこら)", level: noun-phrase, cost: -0.5, en: X or so, de: etwa X}
  - {source: "(お)? (1|一) (人|名) (様)? (あたり|当たり) (に する と|に|で)", level: adverbial, cost: -0.7, en: per person, de: pro Person}
  - {source: "(1|一) (軒|世帯) (あたり|当たり) (に する と|に|で)?", level: adverbial, cost: -0.7, en: per household, de: pro Haushalt}
  - {source: "(1|一) (個|つ|本|枚|台|冊|件) (あたり|当たり) (に する と|に|で)?", level: adverbial, cost: -0.5, en: per unit, de: pro Stück}
  - {source: "(十|10) 代 の (頃|ころ|時|とき) (に|は)?", level: adverbial, cost: -0.9, en: as a teenager, de: als Teenager +time}
  - {source: "X:counted:@headcount/@count/@measure:!wh から だ", level: verb-phrase, head: 始まる, cost: -0.3, marks: [inanimate, stative], en: が *start at X, de: が *beginnen bei X}
  - {source: "X:counted:@duration:!wh しか Y:clause:negative:transitive/@stay/@live/@work/@motion:!@exist:!@relate:!@possess:!@use", level: simple-sentence, cost: -0.15, marks: ["!negative"], en: Y "for only" X +affirmative, de: "Y nur X:acc +affirmative"}
  - {source: "(1 、 2|一 、 二) Y:counter:!number", level: noun-phrase, cost: -0.1, marks: [counted], en: one or two Y +plural +bare, de: 1 bis 2 Y +plural +bare}
  - {source: "(3 、 4|三 、 四) Y:counter:!number", level: noun-phrase, cost: -0.1, marks: [counted], en: three or four Y +plural +bare, de: drei oder vier Y +plural +bare}
  - {source: "(4 、 5|四 、 五) Y:counter:!number", level: noun-phrase, cost: -0.1, marks: [counted], en: four or five Y +plural +bare, de: vier oder fünf Y +plural +bare}
  - {source: "(5 、 6|五 、 六) Y:counter:!number", level: noun-phrase, cost: -0.1, marks: [counted], en: five or six Y +plural +bare, de: fünf oder sechs Y +plural +bare}
  - {source: "X:counted:@duration:!wh と Y:counted:@duration:!wh <*-particle>", level: noun-phrase, head: X, cost: -0.2, en: X and Y, de: X und Y}
  - {source: "何 度 に Y:clause:@possess/@put/@alter/@arrange/@decide:transitive", level: simple-sentence, cost: -0.3, marks: [wh], en: Y at <what temperature +bare>, de: "Y auf <welche Temperatur>:acc"}
  - {source: "(1 、 2|一 、 二) (回|度)", level: compound-word, class: count, marks: [counted, times], cost: -0.3, en: once or twice +bare, de: ein- oder zweimal +bare}
  - {source: "(3 、 4|三 、 四) (回|度)", level: compound-word, class: count, marks: [counted, times], cost: -0.3, en: three or four times +bare, de: drei- oder viermal +bare}
  - {source: "(4 、 5|四 、 五) (回|度)", level: compound-word, class: count, marks: [counted, times], cost: -0.3, en: four or five times +bare, de: vier- oder fünfmal +bare}
  - {source: "(5 、 6|五 、 六) (回|度)", level: compound-word, class: count, marks: [counted, times], cost: -0.3, en: five or six times +bare, de: fünf- oder sechsmal +bare}
  - {source: "X:number:!wh (人|名) の (うち|内|中) (の|で)? Y:number:!wh:!one-number (人|名)", level: noun-phrase, class: headcount, cost: -0.4, marks: [counted], en: "Y:count *<person/people> out of X", de: "Y:count *<die Person> von X +bare"}
  - {source: "コピー (を)? X:number:!wh (部|枚)", level: noun-phrase, head: コピー, cost: -0.4, marks: [counted, floated-object], en: "X:count *<copy>", de: "X:count *<die Kopie> +bare"}
  - {source: "X:counted:@headcount:!wh 分 (を|で)? (願う する|お願い|ください|くださる) <*-end>", cost: -0.6, marks: [request], en: "for X, please", de: "für X, bitte"}
  # A part of a figure that has been named.
  - {source: "X:number/counted:!wh の (うち|内) (の)? Y:number:!wh", level: noun-phrase, cost: -0.3, en: "Y of X", de: "Y von X"}
  - {source: "(、|<start-*>) (その)? (うち|内) Y:counted/number:!wh:!@duration:!listed:@count/@headcount/@sum/number <*-particle>", level: noun-phrase, cost: -0.3, marks: [portion], en: Y of them, de: Y davon}
  - {source: "X:number:!wh (社|人|名|件|店|台|個|回|本|枚|問) 中 Y:counted:!wh", level: noun-phrase, cost: -0.5, en: Y out of X, de: Y von X}
  - {source: "X:number:!wh:!one-number (通り|とおり) (の)? Y:compound:!pronoun", level: noun-phrase, cost: -0.5, marks: [counted], en: "X:count different~ Y", de: "X:count verschieden~ Y"}
  - {source: "X:number:!wh:!one-number (通り|とおり)", level: compound-word, class: kind, cost: -0.1, marks: [counted], en: "X:count *<way>", de: "X:count *<eine Variante>"}
  - {source: "X:counted:@count/@headcount/@duration/@sum/@measure:!wh も (だ)? (か|<*-end>)", cost: -0.1, en: [{target: "as much as X +question", when: [question]}, {target: "as many as X +question", when: [question, "X:@headcount/@count"]}, {target: "as long as X +question", when: [question, "X:@duration"]}], de: [{target: "gleich X:nom +question", when: [question]}]}
  - {source: "X:noun:@trouble/@affair/@speech/@booking/@letter/@trade:!counted:!pronoun:!nominalised は Y:number:!wh 件 (だ|で 、)", level: verb-phrase, head: ある, cost: -0.5, marks: [topic], en: "there *be Y:count X", de: "es *geben Y:count X"}
  - {source: "X:compound:@occupation/@staff/@kin/@companion:!counted の (2 人|ふたり|お 2 人|お二人)", level: noun-phrase, head: X, cost: -0.2, en: "the two~ X +plural", de: "die beid~ X +plural +definite"}
  - {source: "(2|二)? 倍 の Y:@money/@measure/@amount/@duration", level: noun-phrase, cost: -0.4, en: '"twice" Y:def', de: "doppelt~ Y +definite"}
  - {source: "目標 の X:counted/number:!@time", level: noun-phrase, cost: -0.2, en: "*<the target> of X", de: "*<das Ziel +definite> von X"}
  - {source: "X:number:!wh:!one-number ページ も ある", level: verb-phrase, head: ある, cost: -0.4, en: "there *be X:count <page> (in は)", de: "es *sein X:count <die Seite +bare> (bei は)"}
  - {source: "X:number:!wh:!one-number ページ しか ある ない", level: verb-phrase, head: ある, cost: -0.6, marks: [inanimate], en: が *be only X pages long, de: が *haben nur X Seiten}
  - {source: "(全部 で|合計 で|合わせて) Y:clause:verb:@exist/@trade/@relate:wh", level: simple-sentence, cost: -0.25, en: Y in total, de: Y insgesamt +mid}
  - {source: "週 X:number:day-number:!one-number (<*-particle>|<*-auxiliary>|<*-end>)", level: noun-phrase, class: count, cost: -0.2, en: "X:count *<time> a week", de: "X:count *<das Mal +mass> +bare pro Woche"}
  - {source: "週 1 (<*-particle>|<*-auxiliary>|<*-end>)", level: noun-phrase, class: count, cost: 0.3, en: once a week +bare, de: einmal pro Woche +bare}
  - {source: "X:number:!wh:!one-number 倍 (の)? 時間 が かかる", level: verb-phrase, head: かかる, cost: -0.6, marks: [inanimate], en: 'が *take X "times as long"', de: "が *dauern X^-mal so lange"}
  - {source: "(2)? 倍 (の)? 時間 が かかる", level: verb-phrase, head: かかる, cost: -0.6, marks: [inanimate], en: 'が *take "twice as long"', de: "が *dauern doppelt so lange"}
  - {source: "X:counted:@headcount:!wh 分 (を|も)? Y:predicate:verb:@make/@arrange", level: verb-phrase, cost: -0.2, en: Y for X, de: Y für X}
  - {source: "X:compound:!@time:!@being:!counted を Y:counted:@duration:!wh 分", level: noun-phrase, head: X, cost: -0.3, marks: [floated-object], en: "X:bare:plural for Y", de: "X:bare:plural für Y"}
  - {source: "X:compound:!@time:!@being:!counted が Y:counted:@duration:!wh 分", level: noun-phrase, head: X, cost: -0.3, marks: [floated-subject], en: "X:bare:plural for Y", de: "X:bare:plural für Y"}
  - {source: "1 年 分 (を)? <*-verb>", level: noun-phrase, class: amount, cost: -0.1, en: "*<a year's worth +indefinite>", de: "*<die Menge +definite> für ein Jahr"}
  - {source: "(ほか|他) の X:counted:@count:!wh:!one-number", level: noun-phrase, cost: -0.3, en: "other~ X +definite", de: "ander~ X +definite"}
  - {source: "何 (人|社|件|名|個|回) 中 (だ|<*-end>) (か)?", cost: -0.6, marks: [question], en: out of how many +question, de: von wie vielen +question}
  - {source: "X:number:!wh 番手", level: compound-word, class: attribute, cost: -0.3, en: "*<number> X", de: "*<die Nummer +definite> X"}
  - {source: "X:number:!wh (社|人|名|件|店|校|チーム) 中 (の|で)? Y:number:!wh (番手|位|番目)", level: noun-phrase, head: Y, class: attribute, cost: -0.8, en: "*<number> Y out of X", de: "*<die Nummer +definite> Y von X"}
  - {source: "X:counted:!@time:!wh (は|って) (さすが に|ちょっと)? (多い|多 すぎる)", level: verb-phrase, head: 多い, cost: -0.3, en: "X *be a lot", de: "X *sein viel"}
  - {source: "X:compound:@thing/@facility:!counted 1 (つ|個|台|軒|枚|本) だけ だ", level: verb-phrase, head: X, cost: -0.4, en: "it *be just one X:bare", de: "es *sein nur X:nom:indef"}
  - {source: "X:noun:!@time:!wh:!@personal-pronoun の (うち|内) 、 Y:sentence:!request", level: simple-sentence, cost: -0.4, marks: [topic], en: "of X:def:plural, Y", de: "von X:def:plural Y"}
  - {source: "(あと|後) の X:counted:@count/@headcount:!wh:!one-number", level: noun-phrase, cost: -0.5, en: "other~ X +definite", de: "übrig~ X +definite"}
  - {source: "X:counted:!@time:!wh:!one-number (全部|すべて|全て) <*-particle>", level: noun-phrase, cost: -0.2, marks: [all-of], en: all X, de: alle X}
  - {source: "X:number:month-number:!wh 次 (の)? Y:compound:!pronoun:!adverbial:!formal", level: compound-word, cost: -0.4, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
  - {source: "上 の X:counted:@count/@measure:!wh:!one-number", level: noun-phrase, cost: -0.3, en: "top~ X +definite", de: "ober~ X +definite"}
  - {source: "何 (回|度) Y:clause:verb:!copula", level: simple-sentence, cost: -0.15, marks: [wh], en: how many times Y, de: wie oft Y}
  - {source: "1 (か月|ヶ月|カ月|ヵ月) (おき|置き) (に)?", level: adverbial, marks: [habitual], cost: -0.5, en: every other month, de: jeden zweiten Monat}
  - {source: "1 (か月|ヶ月|カ月|ヵ月) (ごと|毎) (に)?", level: adverbial, marks: [habitual], cost: -0.5, en: every month, de: jeden Monat}
  - {source: "1 (年|年間) (ごと|毎) (に)?", level: adverbial, marks: [habitual], cost: -0.5, en: every year, de: jedes Jahr}
  - {source: "1 年 (おき|置き) (に)?", level: adverbial, marks: [habitual], cost: -0.5, en: every other year, de: jedes zweite Jahr}
  - {source: "1 週間 (ごと|毎) (に)?", level: adverbial, marks: [habitual], cost: -0.5, en: every week, de: jede Woche}
  - {source: "(どの|どれ) (くらい|ぐらい) (の)? 時間 が (必要 だ|要る)", level: verb-phrase, head: 要る, cost: -0.8, marks: [wh], en: how much time は *need, de: wie viel Zeit は *brauchen}
  - {source: "何 割", level: compound-word, class: measure, marks: [counted, share, wh], en: what percentage +bare, de: wie viel Prozent +bare}
  - {source: "X:number:!wh ドル Y:number:!wh:!month-number (セント)? (<*-particle>|<*-auxiliary>|<*-end>)", level: compound-word, head: X, class: sum, cost: -0.3, marks: [counted], en: "X:count *<dollar> Y", de: "X:count *<der Dollar +mass> +bare Y"}
  - {source: "X:number:!wh 通 (の)? Y:compound:!pronoun", level: noun-phrase, cost: -0.55, marks: [counted], en: "X:count Y", de: "X:count Y"}
  - {source: "X:number:!wh 通", level: compound-word, class: count, cost: -0.15, marks: [counted], en: X, de: X}
  - {source: "(ご利用|利用|宿泊)? 人数 (は|が)? X:counted:@headcount:!wh (様)? で Y:clause:verb:!copula:@arrange/@ask/@seek/@stay/request/ability/wish", level: simple-sentence, cost: -0.4, en: Y for X, de: Y für X}
  - {source: "X:compound:@thing/@sport:!counted を 一式 <*-verb>", level: noun-phrase, marks: [floated-object], cost: -0.5, en: "*<a complete set> of X:bare:plural", de: "komplett~ *<ein Set> X:bare:plural"}
tests:
  - {ja: 彼はビールを一杯頼んだ。, en: He ordered a glass of beer., de: Er hat ein Glas Bier bestellt.}
  - {ja: これは百円玉です。, en: This is a 100-yen coin., de: Das ist eine 100-Yen-Münze.}
  - {ja: 彼は20歳です。, en: He is 20 years old., de: Er ist 20 Jahre alt.}
  - {ja: 彼は3番目の部屋を予約した。, en: He booked the third room., de: Er hat das 3. Zimmer reserviert.}
  - {ja: 彼は302号室を予約した。, en: He booked room 302., de: Er hat Zimmer 302 reserviert.}
  - {ja: 彼は切符を2枚買った。, en: He bought two tickets., de: Er hat zwei Fahrkarten gekauft.}
  - {ja: 彼は約30分待った。, en: He waited for about 30 minutes., de: Er hat etwa 30 Minuten gewartet.}
  - {ja: 大人2名と子供1名が来た。, en: Two adults and one child came., de: Zwei Erwachsene und ein Kind sind gekommen.}
  - {ja: 気温は-5度です。, en: The temperature is minus 5 degrees., de: Die Temperatur beträgt minus 5 Grad.}
  - {ja: 私は兄が二人と妹が一人います。, en: "I have two brothers and one sister.", de: "Ich habe zwei Brüder und eine Schwester."}
  - {ja: 私は週に2回泳いだ。, en: "I swam twice a week.", de: "Ich bin zweimal pro Woche geschwommen."}
  - {ja: 私は4歳の息子と来た。, en: I came with my 4-year-old son., de: Ich bin mit meinem 4-jährigen Sohn gekommen.}
  - {ja: 2人ずつ3部屋でお願いします。, en: I would like three rooms for two people each., de: Ich hätte gern drei Zimmer für je zwei Personen.}
  - {ja: 子供は2人です。, en: There are two children., de: Es sind zwei Kinder.}
  - {ja: コーヒーを二杯と紅茶を一杯お願いします。, speaker: customer, en: "I would like two cups of coffee and a cup of tea.", de: "Ich hätte gern zwei Tassen Kaffee und eine Tasse Schwarztee."}
  - {ja: ビールを二本ください。, speaker: customer, en: "I would like two bottles of beer.", de: "Ich hätte gern zwei Flaschen Bier."}
  - {ja: 切符は何枚必要ですか。, speaker: clerk, en: "How many tickets do you need?", de: "Wie viele Fahrkarten benötigen Sie?"}
  - {ja: ご兄弟は何人いますか。, speaker: customer, en: "How many siblings do you have?", de: "Wie viele Geschwister haben Sie?"}
  - {ja: 二十五、六人です。, en: "We are 25 or 26 people.", de: "Wir sind 25 oder 26 Personen."}
  - {ja: 十二枚入りがございます。, speaker: clerk, en: "We have a pack of 12.", de: "Wir haben eine 12er-Packung."}
  - {ja: 右から三番目です。, en: "It is the third one from the right.", de: "Es ist das 3. von rechts."}
  - {ja: 一人一泊9000円です。, en: "It is 9,000 yen per person per night.", de: "Es sind 9.000 Yen pro Person und Nacht."}
  - {ja: 早くて四時になります。, speaker: clerk, en: "It is 4 o'clock at the earliest.", de: "Es ist frühestens 4 Uhr."}
  - {ja: 一割五分引きです。, en: It is 15% off., de: Es ist 15 Prozent Rabatt.}
  - {ja: [荷物が重いです。, 十九・八キロです。], en: It is 19.8 kilograms.}
  - {ja: タオルを二枚と毛布を一枚お願いします。, en: I would like two towels and one blanket., de: Ich hätte gern zwei Handtücher und eine Decke.}
  - {ja: 私が二回に分けて送ります。, speaker: A, en: "I will send it in two installments.", de: "Ich schicke es in zwei Schritten."}
  - {ja: このビルは十二階建てです。, speaker: A, en: "This building has 12 floors.", de: "Dieses Gebäude hat 12 Stockwerke."}
  - {ja: 二百通りの配合を試した。, speaker: A, en: "We tried 200 different formulas.", de: "Wir haben 200 verschiedene Mischungen ausprobiert."}
  - {ja: 十四時間もですか。, speaker: A, en: "As long as 14 hours?", de: "Gleich 14 Stunden?"}
  - {ja: 何人中ですか？, speaker: A, en: "Out of how many?", de: "Von wie vielen?"}
  - {ja: 三倍時間がかかる。, speaker: A, en: "It takes 3 times as long.", de: "Es dauert 3-mal so lange."}
  - {ja: データが二十年分ある。, speaker: A, en: "I have data for 20 years.", de: "Ich habe Daten für 20 Jahre."}
  - {ja: 何回行きましたか。, speaker: A, en: "How many times did you go?", de: "Wie oft sind Sie gegangen?"}
  - {ja: 人数は4人で予約したいです。, speaker: customer, en: "I would like to book for four people.", de: "Ich möchte für vier Personen reservieren."}
  - {ja: 二通の手紙を書いた。, speaker: A, en: "I wrote two letters.", de: "Ich habe zwei Briefe geschrieben."}
