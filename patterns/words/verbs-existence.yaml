version: 1
# Verbs of being, staying, having and relating, and verbs that describe, by thesaurus class.
words:
  # exist
  - ja: 載る
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be listed (in に)
      - {target: が *fit in, examples: [baggageが, =スーツケースが, =荷物が]}
    de:
      - が *stehen (in に)
      - {target: が *hinein|passen, examples: [baggageが, =スーツケースが, =荷物が]}
  - {ja: 建つ, pos: verb, class: exist, marks: [stative], en: が *stand, de: が *stehen}
  - ja: [空く, あく]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be available
      - {target: が *be free, examples: [personが, timeが, =予定が, =手が]}
      - {target: が *be open, examples: [shopが, eateryが]}
      - {target: が *be available, examples: [roomが, =席が]}
      - {target: there *be が (in に), examples: [=穴が]}
      - {target: が *be uncrowded, examples: [roadが, =車両が, =車内が, =電車が, =バスが]}
    de:
      - が *sein frei
      - {target: が *sein frei, examples: [personが, roomが, =席が, timeが, =予定が, =手が]}
      - {target: が *sein geöffnet, examples: [shopが, eateryが]}
      - {target: es *geben が (in に), examples: [=穴が]}
      - {target: が *sein leer, examples: [roadが, =車両が, =車内が, =電車が, =バスが]}
  - {ja: [空く/すく, すく], pos: verb, class: exist, marks: [stative], en: が *be uncrowded, de: が *sein leer}
  - {ja: [足りる, たりる], pos: verb, class: exist, marks: [stative], en: が *be enough, de: が *reichen}
  - ja: 欠ける
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be missing
      - {target: が *lack に, examples: [attributeに]}
      - {target: が *be chipped, examples: [=皿が, =グラスが, =カップが, =コップが, =茶碗が, =歯が]}
    de:
      - が *fehlen
      - {target: が *haben zu wenig に, examples: [attributeに]}
      - {target: が *sein angeschlagen, examples: [=皿が, =グラスが, =カップが, =コップが, =茶碗が]}
      - {target: が *sein abgebrochen, examples: [=歯が]}
  - ja: [混む, 込む, こむ, 混み合う, 混みあう, 込み合う]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be crowded
      - {target: が *be congested, examples: [roadが, =高速が, =高速道路が]}
    de:
      - が *sein voll
      - {target: が *sein verstopft, examples: [roadが, =高速が, =高速道路が]}
  - {ja: 満ちる, pos: verb, class: exist, marks: [stative], en: が *be full (of に), de: が *sein voll (von に)}
  - ja: [揃う, そろう]
    pos: verb
    class: exist
    marks: [stative, settled]
    en:
      - が *be available
      - {target: が *be all here, examples: [personが]}
    de:
      - が *sein vorhanden
      - {target: が *sein vollzählig, examples: [personが]}
  - ja: 埋まる
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be fully booked
      - {target: が *be buried (in に), examples: [=雪に, =砂に, =土に]}
      - {target: が *be taken, examples: [=席が, =座席が, =テーブルが]}
    de:
      - が *sein ausgebucht
      - {target: が *sein (unter に) begraben, examples: [=雪に, =砂に, =土に]}
      - {target: が *sein besetzt, examples: [=席が, =座席が, =テーブルが]}
  - {ja: [塞がる, ふさがる], pos: verb, class: exist, marks: [stative], en: が *be occupied, de: が *sein besetzt}
  - {ja: 備わる, pos: verb, class: exist, marks: [stative], en: が *be provided, de: が *sein vorhanden}
  - {ja: 散らばる, pos: verb, class: exist, marks: [stative], en: が *be scattered around, de: が *herum|liegen}
  - {ja: [べたべたする, ベタベタする, べたつく], pos: verb, class: exist, marks: [inanimate], en: が *be sticky, de: が *kleben}
  - {ja: 点在する, pos: verb, class: exist, marks: [stative], en: が *be scattered, de: が *liegen verstreut}
  - {ja: [立ち並ぶ, 建ち並ぶ], pos: verb, class: exist, marks: [stative], en: が *stand side by side, de: が *reihen sich aneinander}
  - {ja: [聳える, そびえる], pos: verb, class: exist, marks: [stative], en: が *rise, de: が *erheben sich}
  - {ja: 連なる, pos: verb, class: exist, marks: [stative], en: が *stretch, de: が *erstrecken sich}
  - {ja: 密集する, pos: verb, class: exist, marks: [stative], en: が *be clustered, de: が *liegen dicht beieinander}
  - {ja: 臨む, pos: verb, class: exist, marks: [stative], en: が *face (に) (を), de: "が *blicken (auf に:acc) (auf を:acc)"}
  - {ja: 佇む, pos: verb, class: exist, marks: [stative], en: が *stand, de: が *stehen}
  # stay
  - {ja: [待つ, まつ], pos: verb, class: stay, en: が *wait (for を), de: "が *warten (auf を:acc)"}
  - {ja: [泊まる, 泊る], pos: verb, class: stay, en: が *stay, de: が *übernachten}
  - ja: [過ごす, すごす]
    pos: verb
    class: stay
    en:
      - が *spend (を)
      - {target: が *spend を, examples: [timeを]}
      - {target: が *spend one's time, when: ["!を", "!は"]}
    de:
      - が *verbringen (を)
      - {target: が *verbringen を, examples: [timeを]}
      - {target: が *verbringen die Zeit, when: ["!を", "!は"]}
  - ja: [残る, のこる]
    pos: verb
    class: stay
    marks: [stative]
    en:
      - が *remain
      - {target: が *be left, examples: [thingが, roomが, moneyが, durationが]}
      - {target: が *be left, examples: [=窓側が, =通路側が, countが]}
      - {target: が *be preserved, examples: [=街並みが, =町並みが, =建物が, buildingが, sightが, =自然が, =伝統が, =文化が, =雰囲気が, =面影が, =風習が]}
      - {target: "there still *be が:indef", examples: [=ごみが, =ゴミが, =髪の毛が, =汚れが, =吸い殻が, =においが, =臭いが]}
      - {target: が *be available +present, examples: [=窓側が, =通路側が, =席が, =部屋が, roomが, ticketが], when: [progressive]}
    de:
      - が *bleiben +sein
      - {target: が *sein übrig, examples: [thingが, roomが, moneyが, durationが]}
      - {target: が *sein übrig, examples: [=窓側が, =通路側が, countが]}
      - {target: が *sein erhalten, examples: [=街並みが, =町並みが, =建物が, buildingが, sightが, =自然が, =伝統が, =文化が, =雰囲気が, =面影が, =風習が]}
      - {target: "es *geben noch が:indef:acc", examples: [=ごみが, =ゴミが, =髪の毛が, =汚れが, =吸い殻が, =においが, =臭いが]}
      - {target: が *sein noch frei +present, examples: [=窓側が, =通路側が, =席が, =部屋が, roomが, ticketが], when: [progressive]}
  - ja: [並ぶ, ならぶ]
    pos: verb
    class: stay
    en:
      - が *line up
      - {target: が *be lined up, examples: [facilityが, thingが, =屋台が]}
      - {target: が *line up (at に), examples: [=列に, =レジに, =窓口に, =カウンターに]}
      - {target: が *line up at に, examples: [=ゲートに, =搭乗口に, =窓口に, =カウンターに, =レジに, =列に, spotに, fixtureに]}
    de:
      - が *an|stehen
      - {target: が *stehen nebeneinander, examples: [facilityが, thingが, =屋台が]}
      - {target: が *an|stellen sich (an に), examples: [=列に, =レジに, =窓口に, =カウンターに]}
      - {target: が *an|stellen sich an に, examples: [=ゲートに, =搭乗口に, =窓口に, =カウンターに, =レジに, =列に, spotに, fixtureに]}
  - {ja: [隠れる, かくれる], pos: verb, class: stay, en: が *hide, de: が *verstecken sich}
  - {ja: [留まる, とどまる], pos: verb, class: stay, en: が *stay, de: が *bleiben +sein}
  - {ja: 立ち止まる, pos: verb, class: stay, en: が *stop, de: が *bleiben stehen +sein}
  - {ja: 横たわる, pos: verb, class: stay, en: が *lie, de: が *liegen}
  - {ja: [浸かる, つかる], pos: verb, class: stay, en: が *soak (in に), de: が *baden (in に)}
  - {ja: 待たす, pos: verb, class: stay, en: が *keep を waiting, de: が *lassen を warten}
  - {ja: 泊める, pos: verb, class: stay, en: が *put up を, de: が *unter|bringen を}
  - {ja: [日持ちする, 日持ちがする], pos: verb, class: stay, marks: [inanimate, stative], en: が *keep well, de: が *sein lange haltbar}
  - {ja: 並び直す, pos: verb, class: stay, en: が *line up again, de: が *an|stellen sich neu}
  - {ja: 立ち往生する, pos: verb, class: stay, marks: [stative], en: が *be stranded, de: が *fest|sitzen}
  - {ja: 立ち会う, pos: verb, class: stay, en: が *be present, de: が *sein dabei}
  - {ja: 前泊する, pos: verb, class: stay, en: が *stay the night before, de: が *übernachten am Vorabend}
  - {ja: 後泊する, pos: verb, class: stay, en: が *stay <an extra night>, de: が *bleiben eine Nacht länger +sein}
  - {ja: 外泊する, pos: verb, class: stay, en: が *stay out overnight, de: が *übernachten auswärts}
  - {ja: 待機する, pos: verb, class: stay, en: が *stand by, de: が *warten}
  # possess
  - ja: [持つ, もつ]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: が *carry を, examples: [荷物を, 鞄を, スーツケースを]}
      - {target: が *hold を, examples: [=手に]}
      - {target: が *have を, examples: [moneyを, documentを, deviceを, vehicleを, mindを]}
      - {target: が *last, examples: [=電池が, =バッテリーが, =充電が, foodが], when: ["!を"]}
      - {target: が *carry, examples: [baggageを, =箱を, =袋を]}
      - {target: が *have, examples: [=現金を, =小銭を, =パスポートを, =身分証明書を, =免許証を, =保険証を, =財布を]}
      - {target: が *hold, examples: [=端を, =手すりを, =ハンドルを]}
      - {target: が *hold, examples: [=天気が], when: ["!を"]}
      - {target: が *keep, examples: [=常温で, =冷蔵庫で], when: ["!を"]}
    de:
      - が *haben を
      - {target: が *tragen を, examples: [荷物を, 鞄を, スーツケースを]}
      - {target: が *halten を, examples: [=手に]}
      - {target: が *haben を, examples: [moneyを, documentを, deviceを, vehicleを, mindを]}
      - {target: が *halten, examples: [=電池が, =バッテリーが, =充電が, foodが, =天気が], when: ["!を"]}
      - {target: が *tragen, examples: [baggageを, =箱を, =袋を]}
      - {target: が *dabei|haben, examples: [=現金を, =小銭を, =パスポートを, =身分証明書を, =免許証を, =保険証を, =財布を]}
      - {target: が *halten, examples: [=端を, =手すりを, =ハンドルを]}
      - {target: が *halten sich, examples: [=常温で, =冷蔵庫で], when: ["!を"]}
  - ja: [失う, うしなう]
    pos: verb
    class: possess
    marks: [resultative]
    en:
      - が *lose を
      - {target: "が *lose を:bare", examples: [=意識を]}
    de:
      - が *verlieren を
      - {target: "が *verlieren を:def", examples: [=意識を]}
  - ja: [無くす, なくす, 失くす, なくする]
    pos: verb
    class: possess
    marks: [resultative]
    en:
      - "が *lose を:own"
      - {target: が *lose <a contact lens>, examples: [=コンタクトを]}
    de:
      - "が *verlieren を:own"
      - {target: が *verlieren <eine Kontaktlinse>, examples: [=コンタクトを]}
  - {ja: 要る, pos: verb, class: possess, marks: [stative], en: は *need が, de: は *brauchen が}
  - {ja: 飼う, pos: verb, class: possess, marks: [stative], en: が *have を, de: が *haben を}
  - ja: [備える, そなえる]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: が *prepare for に, examples: [troubleに, happeningに, =試験に]}
    de:
      - "が *verfügen über を:acc"
      - {target: "が *vor|bereiten sich auf に:acc", examples: [troubleに, happeningに, =試験に]}
  - ja: [抱える, かかえる]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: が *carry を, examples: [thingを]}
    de:
      - が *haben を
      - {target: が *tragen を, examples: [thingを]}
  - {ja: 負う, pos: verb, class: possess, marks: [stative], en: が *bear を, de: が *tragen を}
  - ja: 保つ
    pos: verb
    class: possess
    en:
      - が *keep を
      - {target: が *keep を, examples: [=温度を, =距離を, =バランスを]}
    de:
      - が *bewahren を
      - {target: が *halten を, examples: [=温度を, =距離を, =バランスを]}
  - ja: [貯める, ためる]
    pos: verb
    class: possess
    en:
      - が *save を
      - {target: が *collect を, examples: [=ポイントを]}
    de:
      - が *sparen を
      - {target: が *sammeln を, examples: [=ポイントを]}
  - ja: 溜める
    pos: verb
    class: possess
    en:
      - が *collect を
      - {target: が *run を, examples: [=お湯を, =湯を, =水を]}
    de:
      - が *sammeln を
      - {target: が *ein|lassen を, examples: [=お湯を, =湯を, =水を]}
  - {ja: 富む, pos: verb, class: possess, marks: [stative], en: が *be rich (in に), de: が *sein reich (an に)}
  - {ja: 恵まれる, pos: verb, class: possess, marks: [stative], en: が *be blessed (with に), de: が *sein (mit に) gesegnet}
  - {ja: 持ち合わせる, pos: verb, class: possess, marks: [stative], en: が *have を, de: が *dabei|haben を}
  - {ja: [蓄える, 貯える], pos: verb, class: possess, en: が *save を, de: が *an|sammeln を}
  - ja: [切らす, きらす]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *be out of を
      - {target: が *run out of を, when: [customer]}
    de:
      - が *haben を nicht vorrätig
      - {target: が *haben を nicht mehr +present, when: [customer]}
  - {ja: [取り揃える, 取りそろえる], pos: verb, class: possess, marks: [stative], en: が *offer を, de: が *führen を}
  - {ja: 常備する, pos: verb, class: possess, marks: [stative], en: が *keep を on hand, de: が *bereit|halten を}
  - ja: 兼ねる
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *double as を
      - {target: が *combine it with を, examples: [activityを]}
    de:
      - "が *dienen auch als を:nom"
      - {target: が *verbinden es mit を, examples: [activityを]}
  # relate
  - ja: [付く, つく]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be included (in に)
      - {target: が *be included (in に), examples: [mealが, serviceが, bathが, deviceが]}
      - {target: が *come on, examples: [=電気が, =明かりが, =テレビが]}
      - {target: が *be (on に), examples: [汚れが, 染みが, =泥が, =血が]}
      - {target: が *arrive (at に), examples: [stationに, cityに, countryに]}
      - {target: "there *be が:indef (on に)", examples: [=染みが, =シミが, =しみが, =汚れが, =髪の毛が, =血が, =口紅が, =ほこりが, =カビが]}
      - {target: が *linger (on に), examples: [=においが, =臭いが, =匂いが]}
      - {target: が *come on, examples: [=ランプが, =ライトが, =照明が, =エアコンが, =暖房が, =警告灯が, =画面が, =電源が]}
      - {target: "は *earn が:bare:plural", examples: [=ポイントが, =マイルが]}
      - {target: が *be included (in に) +present, examples: [=保証が, =保険が, =ナビが, =カーナビが]}
      - {target: it *come on, when: [past, customer, "!を", "!が", "!は", "!に", "!progressive"]}
      - {target: が *be on +present, examples: [=ランプが, =警告灯が, =ライトが, =電気が], when: [progressive]}
      - {target: "it *have が:indef +present", examples: [=ひもが, =紐が, =ストラップが, =キーホルダーが, =タグが, =名札が, =シールが, =リボンが, =ベルトが, =ポケットが, =模様が, =ロゴが]}
      - {target: it *be seasoned +present, examples: [=味が, =下味が]}
    de:
      - が *sein (in に) enthalten
      - {target: が *sein (in に) enthalten, examples: [mealが, serviceが, bathが, deviceが]}
      - {target: が *an|gehen +sein, examples: [=電気が, =明かりが, =テレビが]}
      - {target: が *sein (auf に), examples: [汚れが, 染みが, =泥が, =血が]}
      - {target: が *an|kommen +sein, examples: [stationに, cityに, countryに]}
      - {target: が *sein (auf に), examples: [=染みが, =シミが, =しみが, =汚れが, =髪の毛が, =血が, =口紅が, =ほこりが, =カビが]}
      - {target: が *haften (an に), examples: [=においが, =臭いが, =匂いが]}
      - {target: が *an|gehen +sein, examples: [=ランプが, =ライトが, =照明が, =エアコンが, =暖房が, =警告灯が, =画面が, =電源が]}
      - {target: "は *bekommen が:bare:plural", examples: [=ポイントが, =マイルが]}
      - {target: が *sein inbegriffen (in に) +present, examples: [=保証が, =保険が, =ナビが, =カーナビが]}
      - {target: es *an|gehen +sein, when: [past, customer, "!を", "!が", "!は", "!に", "!progressive"]}
      - {target: が *leuchten +present, examples: [=ランプが, =警告灯が, =ライトが, =電気が], when: [progressive]}
      - {target: "es *haben が:indef:acc +present", examples: [=ひもが, =紐が, =ストラップが, =キーホルダーが, =タグが, =名札が, =シールが, =リボンが, =ベルトが, =ポケットが, =模様が, =ロゴが]}
      - {target: es *sein gewürzt +present, examples: [=味が, =下味が]}
  - {ja: [因る, よる, 依る], pos: verb, class: relate, marks: [stative], en: が *depend (on に), de: が *ab|hängen (von に)}
  - ja: [掛かる, かかる]
    pos: verb
    class: relate
    en:
      - が *take (を)
      - {target: it *take が, examples: [durationが, 時間が]}
      - {target: it *cost が, examples: [moneyが, 円が, 料金が, 費用が]}
      - {target: が *catch に, examples: [illnessに]}
      - {target: が *hang on に, examples: [=壁に]}
      - {target: が *start, examples: [=エンジンが]}
      - {target: が *be locked, examples: [=ロックが]}
      - {target: が *be playing, examples: [=音楽が, =曲が]}
      - {target: が *see に, examples: [=医者に, =歯医者に]}
      - {target: there *be が, examples: [=霧が, =虹が, =橋が, =制限が]}
      - {target: が *engage, examples: [=チェーンが, =オートロックが]}
      - {target: が *be charged (on に), examples: [=税が, =税金が, =消費税が, =関税が]}
      - {target: が *come, examples: [=モーニングコールが, =電話が]}
    de:
      - が *dauern (を)
      - {target: es *dauern が, examples: [durationが, 時間が]}
      - {target: es *kosten が, examples: [moneyが, 円が, 料金が, 費用が]}
      - {target: が *bekommen に, examples: [illnessに]}
      - {target: が *hängen an に, examples: [=壁に]}
      - {target: が *an|springen +sein, examples: [=エンジンが]}
      - {target: が *sein abgeschlossen, examples: [=ロックが]}
      - {target: が *laufen +sein, examples: [=音楽が, =曲が]}
      - {target: が *gehen zu に +sein, examples: [=医者に, =歯医者に]}
      - {target: es *geben が, examples: [=霧が, =虹が, =橋が, =制限が]}
      - {target: が *ein|rasten +sein, examples: [=チェーンが, =オートロックが]}
      - {target: "が *an|fallen (auf に:acc) +sein", examples: [=税が, =税金が, =消費税が, =関税が]}
      - {target: が *kommen +sein, examples: [=モーニングコールが, =電話が]}
  - ja: 合う
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *suit (に)
      - {target: が *fit (に), examples: [=サイズが, clothingが, =鍵が, =プラグが, =コンセントが, =枕が, =靴が, =丈が, =指輪が]}
      - {target: が *be correct, examples: [=答えが, =計算が, 番号が, =時計が]}
      - {target: が *go well with に, examples: [foodに, drinkに]}
      - {target: が *add up, examples: [=数字が, =金額が, =合計が]}
      - {target: が *meet に, examples: [=条件に, =希望に, =要望に, =希望条件に, =基準に, =ニーズに, =好みに]}
      - {target: が *fit に, examples: [=予算に, =予定に, =日程に, =目的に]}
      - {target: が *match (と), examples: [=名前が, =日付が, =パスワードが, =暗証番号が, =数が, =人数が, =意見が]}
      - {target: が *work out, examples: [=予定が, =日程が, =都合が, =時間が, =タイミングが, =スケジュールが]}
      - {target: が *be right, examples: [=道が, =住所が, =方向が, =ホームが, =電車が, =バスが, =場所が, =内容が, =綴りが, =スペルが, =情報が, =電話番号が, =理解が, =認識が], when: [progressive]}
      - {target: が *be right, when: [progressive, "!に", "!と"]}
      - {target: が *be right +present, examples: [=道が, =方向が, =電車が, =バスが, =ホームが, =住所が, =名前が, =日付が, =時間が, =お釣りが, =人数が], when: [progressive]}
      - {target: が *fit (に), examples: [=鍵が, =プラグが, =コンセントが, =靴が]}
      - {target: が *agree with me, examples: [=枕が, =薬が]}
    de:
      - が *passen (zu に)
      - {target: "が *passen (に:dat)", examples: [=サイズが, clothingが, =靴が, =丈が, =指輪が]}
      - {target: が *stimmen, examples: [=答えが, =計算が, 番号が, =時計が]}
      - {target: が *passen (zu に), examples: [foodに, drinkに]}
      - {target: が *stimmen, examples: [=数字が, =金額が, =合計が]}
      - {target: "が *entsprechen に:dat", examples: [=条件に, =希望に, =要望に, =希望条件に, =基準に, =ニーズに, =好みに]}
      - {target: が *passen zu に, examples: [=予算に, =予定に, =日程に, =目的に]}
      - {target: が *überein|stimmen (mit と), examples: [=名前が, =日付が, =パスワードが, =暗証番号が, =数が, =人数が, =意見が]}
      - {target: が *passen, examples: [=予定が, =日程が, =都合が, =時間が, =タイミングが, =スケジュールが, =鍵が, =プラグが, =コンセントが, =枕が]}
      - {target: が *stimmen, examples: [=道が, =住所が, =方向が, =ホームが, =電車が, =バスが, =場所が, =内容が, =綴りが, =スペルが, =情報が, =電話番号が, =理解が, =認識が], when: [progressive]}
      - {target: が *stimmen, when: [progressive, "!に", "!と"]}
      - {target: が *stimmen +present, examples: [=道が, =方向が, =電車が, =バスが, =ホームが, =住所が, =名前が, =日付が, =時間が, =お釣りが, =人数が], when: [progressive]}
      - {target: "が *passen (in に:acc)", examples: [=鍵が, =プラグが, =コンセントが, =靴が]}
      - {target: が *bekommen mir +sein, examples: [=枕が, =薬が]}
  - ja: [違う, ちがう]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be different (from と)
      - {target: が *be wrong, examples: [番号が, =答えが, 住所が, =計算が]}
      - {target: が *differ (from と), when: [と]}
      - {target: が *be wrong, examples: [=金額が, =合計が, =注文が, =お釣りが, =パスワードが, =暗証番号が, =綴りが, =スペルが], when: ["!と", "!で"]}
      - {target: が *vary, examples: [priceが, =時間が], when: ["!と", "!past"]}
      - {target: が *be wrong, examples: [=部屋が, =席が, =料理が, =道が, =方向が, =ホームが, =名前が, =日付が, =鍵が, =人数が, =枚数が], when: [が, "!と", "!で"]}
    de:
      - "が *sein anders (als と:nom)"
      - {target: が *sein falsch, examples: [番号が, =答えが, 住所が, =計算が]}
      - {target: が *unterscheiden sich (von と), when: [と]}
      - {target: が *sein falsch, examples: [=金額が, =合計が, =注文が, =お釣りが, =パスワードが, =暗証番号が, =綴りが, =スペルが], when: ["!と", "!で"]}
      - {target: が *sein unterschiedlich, examples: [priceが, =時間が], when: ["!と", "!past"]}
      - {target: が *sein falsch, examples: [=部屋が, =席が, =料理が, =道が, =方向が, =ホームが, =名前が, =日付が, =鍵が, =人数が, =枚数が], when: [が, "!と", "!で"]}
  - {ja: 対する, pos: verb, class: relate, marks: [stative], en: が *face に, de: "が *gegenüber|stehen に:dat"}
  - ja: [代わる, 替わる, 換わる]
    pos: verb
    class: relate
    en:
      - が *replace (に)
      - {target: が *put you through to に, examples: [personに], when: ["!past", "!request"]}
      - {target: が *put me through to に, examples: [personに], when: [request]}
    de:
      - が *ersetzen (に)
      - {target: が *verbinden Sie mit に, examples: [personに], when: ["!past", "!request"]}
      - {target: が *verbinden mich mit に, examples: [personに], when: [request]}
  - {ja: 関する, pos: verb, class: relate, marks: [stative], en: が *concern に, de: が *betreffen に}
  - {ja: 応える, pos: verb, class: relate, en: が *meet に, de: が *erfüllen に}
  - {ja: 似る, pos: verb, class: relate, marks: [stative], en: が *resemble (に) (と), de: "が *ähneln (に:dat) (と:dat)"}
  - {ja: [関わる, かかわる], pos: verb, class: relate, marks: [stative], en: が *be involved (in に), de: が *sein (an に) beteiligt}
  - {ja: [異なる, ことなる], pos: verb, class: relate, marks: [stative], en: が *differ (from と), de: が *unterscheiden sich (von と)}
  - {ja: [限る, かぎる], pos: verb, class: relate, marks: [stative], en: が *be limited (to に), de: "が *sein (auf に:acc) beschränkt"}
  - {ja: [含む, ふくむ], pos: verb, class: relate, marks: [stative], en: が *include を (in に), de: が *enthalten を (in に)}
  - {ja: [優れる, すぐれる], pos: verb, class: relate, marks: [stative], en: が *be excellent, de: が *sein hervorragend}
  - ja: 超える
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *exceed を
      - {target: が *be over <the weight limit> +present, examples: [=重量を, =重さを, =制限を, =重量制限を]}
    de:
      - が *übersteigen を
      - {target: が *sein zu schwer +present, examples: [=重量を, =重さを, =制限を, =重量制限を]}
  - {ja: [似合う, にあう], pos: verb, class: relate, marks: [stative], en: が *suit (に), de: "が *stehen (に:dat)"}
  - {ja: [当て嵌まる, 当てはまる, あてはまる], pos: verb, class: relate, marks: [stative], en: が *apply (to に), de: "が *zu|treffen (auf に:acc)"}
  - {ja: [頼る, たよる], pos: verb, class: relate, marks: [stative], en: が *rely on に, de: "が *verlassen sich auf に:acc"}
  - {ja: 劣る, pos: verb, class: relate, marks: [stative], en: が *be inferior (to に), de: "が *sein (に:dat) unterlegen"}
  - {ja: [囲む, かこむ], pos: verb, class: relate, marks: [stative], en: が *surround を, de: が *umgeben を}
  - ja: [通ずる, 通じる]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be understood
      - {target: が *work, examples: [=電話が, =Wi-Fiが, =ネットが, =インターネットが, =携帯が]}
      - {target: が *lead (to に), examples: [roadが]}
      - {target: "は *speak が:bare", examples: [languageが]}
    de:
      - が *werden verstanden +sein
      - {target: が *funktionieren, examples: [=電話が, =Wi-Fiが, =ネットが, =インターネットが, =携帯が]}
      - {target: が *führen, examples: [roadが]}
      - {target: "は *sprechen が:bare", examples: [languageが]}
  - {ja: [収まる, おさまる], pos: verb, class: relate, marks: [stative], en: が *fit (in に), de: "が *passen (in に:acc)"}
  - {ja: 役立つ, pos: verb, class: relate, marks: [stative], en: が *be useful (for に), de: が *sein (für に) nützlich}
  - {ja: [馬鹿げる, ばかげる], pos: verb, class: relate, marks: [stative], en: が *be ridiculous, de: が *sein lächerlich}
  - {ja: 要する, pos: verb, class: relate, marks: [stative], en: が *require を, de: が *erfordern を}
  - ja: [向く, むく]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *face (を)
      - {target: が *be suitable for に, examples: [personに, activityに]}
    de:
      - が *blicken (nach を)
      - {target: が *eignen sich für に, examples: [personに, activityに]}
  - {ja: 基づく, pos: verb, class: relate, marks: [stative], en: が *be based on に, de: が *beruhen auf に}
  - {ja: 沿う, pos: verb, class: relate, marks: [stative], en: が *follow に, de: "が *entsprechen に:dat"}
  - {ja: [勝る, 優る, まさる], pos: verb, class: relate, marks: [stative], en: が *surpass に, de: が *übertreffen に}
  - {ja: 及ぶ, pos: verb, class: relate, en: が *reach に, de: が *erreichen に}
  - ja: 満たす
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *meet を
      - {target: が *fill を (with で), examples: [containerを]}
    de:
      - が *erfüllen を
      - {target: が *füllen を (mit で), examples: [containerを]}
  - {ja: 含める, pos: verb, class: relate, en: が *include を (in に), de: "が *ein|schließen を (in に:acc)"}
  - {ja: 適する, pos: verb, class: relate, marks: [stative], en: が *be suitable (for に), de: が *eignen sich (für に)}
  - ja: [繋がる, つながる]
    pos: verb
    class: relate
    marks: [resultative]
    en:
      - が *connect (to に)
      - {target: が *work, examples: [=電話が, =インターネットが, =ネットが]}
      - {target: が *go through, examples: [=通話が]}
      - {target: が *be connected (to に) (to と), examples: [facilityが, interiorが]}
      - {target: が *lead to に, examples: [troubleに, =成功に, =結果に, =解決に, roadが]}
      - {target: は *can get through, examples: [=電話が], when: [negative]}
      - {target: it *connect, when: [negative, "!が", "!は", "!に"]}
    de:
      - が *verbinden sich (mit に)
      - {target: が *funktionieren, examples: [=電話が, =インターネットが, =ネットが]}
      - {target: が *zustande|kommen +sein, examples: [=通話が]}
      - {target: が *sein (mit に) (mit と) verbunden, examples: [facilityが, interiorが]}
      - {target: が *führen zu に, examples: [troubleに, =成功に, =結果に, =解決に, roadが]}
      - {target: は *durch|kommen +sein, examples: [=電話が], when: [negative]}
      - {target: es *verbinden sich, when: [negative, "!が", "!は", "!に"]}
  - ja: 成り立つ
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *consist (of から)
      - {target: が *hold, examples: [=理論が, =説明が]}
    de:
      - が *bestehen (aus から)
      - {target: が *gelten, examples: [=理論が, =説明が]}
  - {ja: [伴う, ともなう], pos: verb, class: relate, marks: [stative], en: が *involve を, de: が *bringen を mit sich}
  - {ja: 属する, pos: verb, class: relate, marks: [stative], en: が *belong to に, de: が *gehören zu に}
  - {ja: 面する, pos: verb, class: relate, marks: [stative], en: が *face に, de: が *liegen an に}
  - {ja: 占める, pos: verb, class: relate, marks: [stative], en: が *account for を, de: が *aus|machen を}
  - {ja: 目立つ, pos: verb, class: relate, marks: [stative], en: が *stand out, de: が *auf|fallen +sein}
  - {ja: 上回る, pos: verb, class: relate, marks: [stative], en: が *exceed を, de: が *übersteigen を}
  - {ja: [嵩張る, かさばる], pos: verb, class: relate, marks: [stative], en: が *be bulky, de: が *sein sperrig}
  - {ja: 遠回りになる, pos: verb, class: relate, marks: [inanimate, stative], en: が *be <a detour>, de: が *sein <ein Umweg>}
  - {ja: [優先になる, 優先となる], pos: verb, class: relate, marks: [stative], en: が *have priority, de: が *haben Vorrang}
