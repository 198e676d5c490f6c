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
  - {source: "X:number:!digits <> Y:word:noun:!number:!adverbial:!pronoun:!formal", level: compound-word, cost: 0.5, marks: [counted], en: "X:count Y", de: "X:count Y"}
  - {source: "(何|なん|幾) Y:counter:!number か", level: compound-word, cost: 0.2, marks: [counted], en: several Y, de: einig~ Y +plural +bare}
  - {source: "(何|なん|幾) Y:counter:!number も", level: compound-word, cost: 0.2, marks: [counted], en: many Y, de: viel~ Y +plural +bare}
  - {source: "X:number:month-number 、 Y:number:month-number", level: noun-phrase, cost: -0.3, marks: [number], en: X or Y, de: X oder Y}
  - {source: "(2 、 3|二 、 三) Y:counter:!number", level: noun-phrase, cost: -0.1, marks: [counted], en: two or three Y +plural +bare, de: zwei oder drei Y +plural +bare}
  - {source: "X:number <number-number> Y:number", level: compound-word, head: X, cost: 0.6, marks: [number], en: X Y, de: X Y}
  - {source: "X:number (~|から) Y:number", level: compound-word, head: X, marks: [number, "!one-number"], en: X to Y, de: X bis Y}
  - {source: "(マイナス|氷点下|零下|<start-*> -|<particle-*> -) X:number", level: compound-word, marks: [number], en: minus X, de: minus X}
  - {source: "X:number (度|℃|°C) <*-auxiliary>", level: compound-word, class: measure, marks: [counted], cost: 0.2, en: "X:count *<degree>", de: "X:count *<das Grad +mass> +bare"}
  - {source: "X:number:!month-number:!wh 度", level: compound-word, class: measure, marks: [counted], cost: 0.2, en: "X:count *<degree>", de: "X:count *<das Grad +mass> +bare"}
  - {source: "最低気温 X:number (度|℃)", level: noun-phrase, class: weather, marks: [reading], en: "*<a low> of X degrees", de: "*<ein Tiefstwert> von X Grad"}
  - {source: "最高気温 X:number (度|℃)", level: noun-phrase, class: weather, marks: [reading], en: "*<a high> of X degrees", de: "*<ein Höchstwert> von X Grad"}
  - {source: "最低気温 - X:number (度|℃)", level: noun-phrase, class: weather, marks: [reading], en: "*<a low> of minus X degrees", de: "*<ein Tiefstwert> von minus X Grad"}
  - {source: "X:reading <> Y:reading", level: noun-phrase, cost: -0.5, en: X and Y, de: X und Y}
  - {source: "X:@weather:!reading <> Y:reading", level: noun-phrase, head: X, cost: -0.4, en: X with Y, de: X mit Y}
  - {source: "(¥|￥) X:number", level: compound-word, class: sum, marks: [counted], en: "X:count *<yen/yen>", de: "X:count *<der Yen +mass> +bare"}
  - {source: "X:number 割", level: compound-word, class: measure, marks: [counted, share], en: X^0 percent, de: X^0 Prozent}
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
  - {source: "X:number:!wh (歳|才) の Y:@being", level: noun-phrase, en: X^-year-old Y, de: Y von X Jahren}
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
  - {source: "X:number:!year-number 代 の Y:@person", level: noun-phrase, en: Y in their X^s +plural +bare, de: Y in den X^ern +plural +bare}
  - {source: "X:number:!year-number 代 (から|~|、|と) Z:number:!year-number 代 (まで)? の Y:@person", level: noun-phrase, head: Y, en: Y in their X^s to Z^s +plural +bare, de: Y in den X^ern bis Z^ern +plural +bare}

  # Ordinals and labels
  - {source: "X:number:!wh (番目|つ 目|個 目|本 目|枚 目|台 目|人 目|軒 目|件 目|冊 目) の Y", level: noun-phrase, cost: -0.1, en: "X:ordinal Y", de: "X:ordinal Y"}
  - {source: "X:number:!wh (番目|つ 目|個 目|本 目|枚 目|台 目|軒 目|件 目|冊 目)", level: compound-word, class: goods, en: "X:ordinal *<the one>", de: "das X:ordinal"}
  - {source: "X:number:!wh <> Y:counter:!number 目", level: compound-word, cost: -0.1, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
  - {source: "第 X:number (の|<>) Y:word:noun/counter:!number", level: compound-word, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
  - {source: "第 X:number <> Y:counter:!number", level: compound-word, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
  - {source: "第 X:number 回 (の|<>) Y", level: compound-word, en: "X:ordinal Y +definite", de: "X:ordinal Y +definite"}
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
  - {source: "X:number:!wh:!one-number ページ <*-particle>", level: compound-word, class: publication, cost: 0.3, en: "*<page> X", de: "*<Seite> X"}
  - {source: "X:word:@identifier/@rule/@room/@fixture/@station/@plan/latin <> Y:number:!wh", level: compound-word, head: X, cost: 0.3, en: X Y +bare, de: X Y +bare}

  # Money and rates
  - {source: "X:number 円 (玉|硬貨)", level: compound-word, class: funds, en: "X^-yen *<a coin>", de: "X^-Yen-^*<eine Münze>"}
  - {source: "X:number 円 (札|紙幣)", level: compound-word, class: funds, en: "X^-yen *<a bill>", de: "X^-Yen-^*<ein Schein>"}
  - {source: "X:number ドル (札|紙幣)", level: compound-word, class: funds, en: "X^-dollar *<a bill>", de: "X^-Dollar-^*<ein Schein>"}
  - {source: "(1|一) X:counter:!number (あたり|当たり|につき|に|<>) Y:counted", level: noun-phrase, cost: -0.05, en: ["Y per X:bare"], de: ["Y pro X:bare"]}
  - {source: "(1|一) (個|つ|本|枚|台|冊|点|件) (あたり|当たり|につき)? Y:counted:@sum", level: noun-phrase, cost: -0.05, en: Y each, de: Y pro Stück}
  - {source: "(1|一) (個|つ|本|枚|台|冊|点|件) (あたり|当たり) の Y", level: noun-phrase, en: "Y:def per unit", de: "Y:def pro Stück"}
  - {source: "(お一人|おひとり|お1人|お 一 人|お 1 人|ひとり) (様)? (あたり|当たり|につき)? Y:@sum", level: noun-phrase, en: Y per person, de: Y pro Person}
  - {source: "(1|一) X:counter:!number (あたり|当たり|につき) の Y", level: noun-phrase, en: "Y per X:bare", de: "Y pro X:bare"}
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
  - {source: "X:!counted:@room (を|が|<>) Y:number (室|部屋)", level: noun-phrase, head: X, cost: -0.2, marks: [counted], en: "Y:count X", de: "Y:count X"}
  - {source: "X:number (室|部屋) (の|<>) Y:@room", level: noun-phrase, cost: -0.2, marks: [counted], en: "X:count Y", de: "X:count Y"}
  - {source: "X:number (回|度|件|種類) の Y:@activity/@meal/@speech", level: noun-phrase, marks: [counted], en: "X:count Y", de: "X:count Y"}
  - {source: "X:@drink (を)? (一杯|1杯)", level: noun-phrase, marks: [floated-object], en: ["*<a glass> of X:bare", {target: "*<a cup> of X:bare", examples: [["=コーヒー"], ["=お茶"], ["=紅茶"]]}], de: ["*<ein Glas> X:bare", {target: "*<eine Tasse> X:bare", examples: [["=コーヒー"], ["=お茶"], ["=紅茶"]]}]}
  - {source: "X:counted:@duration の Y:@travel/@leisure/@study/@happening/@job", level: noun-phrase, cost: -0.15, en: "Y:indef of X", de: "Y:indef von X"}
  - {source: "X:@being と Y:@being (の|で) Z:counted:@headcount", level: noun-phrase, head: Z, en: "Z (X and Y)", de: "Z (X:nom und Y:nom)"}
  - {source: "X:compound:!counted:!pronoun:!adverbial:@being/@thing/@interior <> Y:counted:@count/@headcount", level: noun-phrase, head: X, cost: -0.05, marks: [counted], en: "Y:count X", de: "Y:count X"}
  - {source: "X:compound:@food <> Y:counted:@measure", level: noun-phrase, head: X, marks: [counted], en: "Y:count X", de: "Y:count X"}
  - {source: "X:counted:@person <> Y:counted:@person", level: noun-phrase, marks: [listed], cost: -0.1, en: X and Y, de: X und Y}
  - {source: "X:counted:@duration <> Y:counted:@duration", level: compound-word, head: X, cost: -0.1, en: X and Y, de: X und Y}
  - {source: "X:number:!one-number 泊 Y:number 日", level: compound-word, class: duration, marks: [counted], en: "X:count *<night> and Y days", de: "X:count *<die Nacht> +bare (Y Tage)"}
  - {source: "(三つ星|三ツ星) (の)? Y:@facility", level: noun-phrase, en: three-star~ Y, de: Drei-Sterne-^Y}
  - {source: "(五つ星|五ツ星) (の)? Y:@facility", level: noun-phrase, en: five-star~ Y, de: Fünf-Sterne-^Y}
  - {source: "X:counted:@duration <> Y:number 食 (付き|付)?", level: compound-word, head: X, en: X with Y meals, de: X mit Y Mahlzeiten}
  - {source: "X:counted:@headcount (様|さま)", level: compound-word, cost: -0.3, en: X, de: X}
  - {source: "X:counted 分", level: compound-word, cost: 0.1, en: X, de: X}
  - {source: "X:counted:@headcount/@duration (分|用) の Y", level: noun-phrase, cost: -0.1, en: Y for X, de: Y für X}
  - {source: "X:number 人 (部屋|乗り|掛け) (の|<>) Y:@vehicle/@furniture", level: noun-phrase, en: Y for X people, de: Y für X Personen}
  - {source: "X:number 人 部屋", level: compound-word, class: room, en: "*<a room> for X people", de: "*<ein Zimmer> für X Personen"}
  - {source: "X:number:!wh 人 家族", level: compound-word, class: community, cost: -0.1, en: "*<a family> of X", de: "*<eine Familie> mit X Personen"}
  # ビールを2本とコーラを1本: each half is a noun phrase only within the list.
  - {source: "X:compound:!counted:!adverbial を Y:counted:@count/@headcount/@measure", level: noun-phrase, head: X, cost: 0.6, marks: [object-tally, "!noun"], en: "Y:count X", de: "Y:count X"}
  - {source: "X:compound:!counted:!adverbial が Y:counted:@count/@headcount/@measure", level: noun-phrase, head: X, cost: 0.6, marks: [subject-tally, "!noun"], en: "Y:count X", de: "Y:count X"}
  - {source: "X:any:object-tally (と|、) Y:any:object-tally", level: noun-phrase, cost: -1.2, marks: [floated-object], en: X and Y, de: X und Y}
  - {source: "X:any:subject-tally (と|、) Y:any:subject-tally", level: noun-phrase, cost: -1.2, marks: [floated-subject], en: X and Y, de: X und Y}
  - {source: "X:floated-subject <> Y:verb", level: simple-sentence, slot: が, cost: -0.3, en: Y X, de: Y X}
  - {source: "X:number (つ 星|星) (の|<>) Y:@facility", level: noun-phrase, en: X^-star Y, de: X^-Sterne-^Y}
  - {source: "(徒歩|徒歩 で|歩いて) X:@duration:counted", level: noun-phrase, en: X on foot, de: X zu Fuß}
  - {source: "X:@place から Y:counted:@duration/@measure の Z:@place", level: noun-phrase, en: Z Y from X, de: Z Y von X entfernt}

  # More, less and about
  - {source: "(約|およそ|だいたい|大体|ほぼ) X:counted/number", level: noun-phrase, cost: -0.1, en: '"about" X', de: etwa X}
  - {source: "(約|およそ|だいたい|大体)? X:counted/@clock-time (ほど|程|くらい|ぐらい|位|程度|前後|ばかり)", level: noun-phrase, cost: -0.1, en: '"about" X', de: etwa X}
  - {source: "X:counted/@amount (以上)", level: noun-phrase, en: [at least X, {target: 'more "than" X', examples: [[duration], [measure]]}], de: [mindestens X, {target: '"über" X', examples: [[duration], [measure]]}]}
  - {source: "平均 以上 だ", level: verb-phrase, head: 平均, en: が *be "above average", de: が *sein überdurchschnittlich}
  - {source: "平均 以下 だ", level: verb-phrase, head: 平均, en: が *be "below average", de: が *sein unterdurchschnittlich}
  - {source: "X:counted/@amount (以下|以内)", level: noun-phrase, en: at most X, de: höchstens X}
  - {source: "X:counted/@amount (未満|足らず)", level: noun-phrase, en: less "than" X, de: weniger "als" X}
  - {source: "X:counted (超|強|余り|あまり)", level: noun-phrase, en: just "over" X, de: gut X}
  - {source: "X:counted (弱|近く)", level: noun-phrase, en: nearly X, de: knapp X}
  - {source: "X:counted:@duration 以内 (に|で)", level: adverbial, cost: -0.3, en: within X, de: innerhalb von X}
  - {source: "X:counted (ずつ|づつ)", level: noun-phrase, en: X each, de: je X}
  - {source: "X:counted:@count/@headcount も の Y", level: noun-phrase, en: "fully X:count Y", de: "ganze X:count Y"}
  - {source: "Y:!@person の X:number 倍", level: noun-phrase, head: X, class: amount, cost: -0.1, en: X times as much as Y, de: "X^-mal so viel wie Y:nom"}
  - {source: "Y:@person の X:number 倍", level: noun-phrase, head: X, class: amount, cost: -0.1, en: "X times that of Y", de: "X^-mal so viel wie bei Y"}
  - {source: "X:counted (おき|ごと|毎) (に)?", level: adverbial, marks: [habitual], en: every X, de: "alle X:acc"}
  - {source: "X:compound:!counted (ごと|毎) に", level: adverbial, en: "for each X:bare", de: "je nach X:bare"}
  - {source: "X:counted:@count/@headcount (とも|共)", level: noun-phrase, en: all X, de: alle X}
  - {source: "(もう|あと|後) X:counted", level: noun-phrase, en: X more, de: noch X}
  - {source: "(もう|あと) (1|一) Y:counter:!number", level: noun-phrase, marks: [counted], en: one more Y +bare, de: noch ein Y}
  - {source: "(合計|計|全部 で|総額|合計 で) X:counted", level: noun-phrase, en: X in total, de: insgesamt X}
  - {source: "(最大|最高|最長) X:counted", level: noun-phrase, en: at most X, de: maximal X}
  - {source: "(最低|最短|最少) X:counted", level: noun-phrase, en: at least X, de: mindestens X}
  - {source: "X:number (歳|才) 以上", level: noun-phrase, class: human, cost: 0.1, en: "*<people +plural> aged X and over", de: "*<Personen +plural> ab X Jahren"}
  - {source: "X:number (歳|才) 以下", level: noun-phrase, class: human, cost: 0.1, en: "*<people +plural> aged X and under", de: "*<Personen +plural> bis X Jahre"}
  - {source: "X:compound:@person 以上", level: noun-phrase, en: X and older +plural +bare, de: X und Ältere +plural +bare}
  - {source: "X:compound:@person 以下", level: noun-phrase, en: X and younger +plural +bare, de: X und Jüngere +plural +bare}
  - {source: "(たった|わずか|ほんの) (の)? X:counted", level: noun-phrase, cost: -0.1, en: just X, de: gerade mal X}
  - {source: "(ちょうど|丁度) X:counted/@clock-time", level: noun-phrase, cost: -0.1, en: exactly X, de: genau X}
  - {source: "X:counted/@clock-time (ちょうど|丁度|きっかり)", level: noun-phrase, cost: -0.1, en: exactly X, de: genau X}
  - {source: "X:number <> Y:counter:!number 半", level: compound-word, marks: [counted], en: 'X and "a half" Y +plural +bare', de: 'X^",5" Y +plural +bare'}
  - {source: "X:counted/@time ~ Y:counted/@time", level: noun-phrase, head: X, en: X to Y, de: X bis Y}
  - {source: "X:counted から Y:counted (まで)?", level: noun-phrase, head: X, cost: 0.1, en: [{target: X to Y, examples: [[sum, sum], [measure, measure], [duration, duration], [headcount, headcount], [count, count]]}], de: [{target: X bis Y, examples: [[sum, sum], [measure, measure], [duration, duration], [headcount, headcount], [count, count]]}]}
  - {source: "X:@sum/@time ~", level: noun-phrase, cost: 0.3, en: X and up, de: '"ab" X'}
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
