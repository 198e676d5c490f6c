version: 1
# Verbs of becoming, beginning, ending, happening, altering and breaking, by thesaurus class.
words:
  # become
  - ja: [変わる, かわる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *change (to に)
      - {target: "が *continue as に:indef", examples: [=各駅停車に, =各駅に, =普通に, =快速に, =急行に]}
      - {target: が *switch, examples: [=チャンネルが, =画面が, =表示が, =モードが], when: [negative]}
      - {target: が *differ, examples: [=大きく, =あまり, =そんなに, =ほとんど, =たいして], when: [negative, "!と", "!に"]}
      - {target: "が *depend on で:def", examples: [=長さで, =重さで, =大きさで, =距離で, =時期で, =曜日で, =人数で]}
      - {target: が *be changed (to に), examples: [=機材が, =機体が, =車両が]}
      - {target: が *change (to に), examples: [=搭乗口が, =ゲートが, =ホームが, =乗り場が, =部屋が, =会場が, =場所が]}
      - {target: が *stay the same +affirmative, examples: [priceが, =値段が, =料金が, =金額が, =内容が, =味が, =時間が], when: [negative, "!と", "!past"]}
      - {target: "it *turn に:nom", examples: [colourに, =青に, =赤に, =緑に], when: ["!が", "!は"]}
      - {target: が *change, when: ["!に", "!と"]}
      - {target: が *change to に, examples: [timeに, quantityに, moneyに]}
      - {target: "が *turn に:nom", examples: [colourに, =青に, =赤に, =緑に]}
      - {target: が *move to に, examples: [roomに, =部屋に]}
      - {target: "が *change を:def", examples: [=席を, =部屋を, =場所を], when: [を]}
      - {target: が *be different (from と), when: [と]}
      - {target: が *vary, examples: [=季節で, =日で, =時間帯で, =サイズで]}
      - {target: が *be unusual +present, examples: [=味が, =形が, =名前が, =人が, =デザインが], when: [progressive]}
      - {target: が *turn into に, examples: [weatherに, thingに], when: [に]}
      - {target: が *be replaced, examples: [=担当が, =担当者が, =オーナーが, =メニューが]}
      - {target: が *change, examples: ["*が"], when: [past, "!に", "!と"]}
    de:
      - "が *ändern sich (auf に:acc)"
      - {target: "が *weiter|fahren als に:bare +sein", examples: [=各駅停車に, =各駅に, =普通に, =快速に, =急行に]}
      - {target: が *um|schalten, examples: [=チャンネルが, =画面が, =表示が, =モードが], when: [negative]}
      - {target: が *unterscheiden sich, examples: [=大きく, =あまり, =そんなに, =ほとんど, =たいして], when: [negative, "!と", "!に"]}
      - {target: "が *ab|hängen von で:def", examples: [=長さで, =重さで, =大きさで, =距離で, =時期で, =曜日で, =人数で]}
      - {target: が *werden (gegen に) ausgetauscht +sein, examples: [=機材が, =機体が, =車両が]}
      - {target: "が *ändern sich (auf に:acc)", examples: [=搭乗口が, =ゲートが, =ホームが, =乗り場が, =部屋が, =会場が, =場所が]}
      - {target: が *bleiben gleich +sein +affirmative, examples: [priceが, =値段が, =料金が, =金額が, =内容が, =味が, =時間が], when: [negative, "!と", "!past"]}
      - {target: "es *werden に:nom +sein", examples: [colourに, =青に, =赤に, =緑に], when: ["!が", "!は"]}
      - {target: が *verändern sich, examples: [personが, placeが, =様子が, =町が, =街が, =雰囲気が]}
      - {target: が *ändern sich, when: ["!に", "!と"]}
      - {target: "が *ändern sich auf に:acc", examples: [timeに, quantityに, moneyに]}
      - {target: "が *werden に:nom +sein", examples: [colourに, =青に, =赤に, =緑に]}
      - {target: "が *wechseln in に:acc +sein", examples: [roomに, =部屋に]}
      - {target: "が *wechseln を:def", examples: [=席を, =部屋を, =場所を], when: [を]}
      - {target: が *unterscheiden sich (von と), when: [と]}
      - {target: が *variieren, examples: [=季節で, =日で, =時間帯で, =サイズで]}
      - {target: が *sein ungewöhnlich +present, examples: [=味が, =形が, =名前が, =人が, =デザインが], when: [progressive]}
      - {target: が *werden zu に +sein, examples: [weatherに, thingに], when: [に]}
      - {target: が *wechseln, examples: [=担当が, =担当者が, =オーナーが, =メニューが]}
      - {target: が *ändern sich, examples: ["*が"], when: [past, "!に", "!と"]}
  - ja: 慣れる
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *get used to (に)
      - {target: が *get used to it, when: ["!に", "!は"]}
      - {target: が *be used to に +present, when: [progressive, に]}
      - {target: が *be used to it +present, when: [progressive, "!に"]}
    de:
      - "が *gewöhnen sich (an に:acc)"
      - {target: が *gewöhnen sich daran, when: ["!に", "!は"]}
      - {target: "が *sein に:acc gewohnt +present", when: [progressive, に]}
      - {target: が *sein es gewohnt +present, when: [progressive, "!に"]}
  - ja: [無くなる, なくなる]
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *be gone
      - {target: が *be waived, examples: [=負担が, =自己負担が, =心配が, =手間が, =必要が, =手数料が]}
      - {target: が *expire, examples: [=ポイントが, =割引が, =特典が, =権利が]}
      - {target: が *run out, examples: [ingredientが, =魚が, =材料が, =スープが, =麺が, moneyが, foodが, =電池が, 時間が, toiletryが, =ガソリンが, =薬が, =紙が, =インクが, =トイレットペーパーが, =バッテリーが, =充電が, =残高が]}
      - {target: が *be gone, when: [progressive]}
      - {target: が *go missing, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =靴が, =自転車が, =荷物が]}
      - {target: が *run out, examples: [=在庫が, =トイレットペーパーが, =シャンプーが, =充電が, =バッテリーが, =残高が, =お湯が, =水が, =氷が, foodが, materialが, moneyが, goodsが, =お金が, =時間が, =電池が, =インクが, =ガソリンが, =紙が, =予算が], when: ["!progressive"]}
      - {target: が *sell out, examples: [=席が, =チケットが, =商品が, =弁当が, =限定が]}
      - {target: が *be canceled, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =予定が, =出張が, =イベントが, =ツアーが]}
      - {target: が *stop running, examples: [=電車が, =バスが, =終電が]}
      - {target: が *go away, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =においが, =臭いが, =匂いが, =ニオイが, =不安が]}
      - {target: "は *lose が:own", examples: [=食欲が, =感覚が, =自信が, =やる気が]}
      - {target: が *be sold out, examples: [=在庫が]}
      - {target: が *be discontinued, examples: [=路線が, =サービスが, =便が]}
      - {target: が *disappear, examples: [jobが, activityが, ruleが, planが, =仕事が, =必要が, =手間が, =制度が, =手当が, =残業が, =部署が, =心配が], when: ["!progressive"]}
      - {target: が *disappear, when: ["!progressive", "!past", "!completive"]}
    de:
      - が *sein weg
      - {target: が *entfallen +sein, examples: [=負担が, =自己負担が, =心配が, =手間が, =必要が, =手数料が]}
      - {target: が *verfallen +sein, examples: [=ポイントが, =割引が, =特典が, =権利が]}
      - {target: が *aus|gehen +sein, examples: [ingredientが, =魚が, =材料が, =スープが, =麺が, moneyが, foodが, =電池が, 時間が, toiletryが, =ガソリンが, =薬が, =紙が, =インクが, =トイレットペーパーが, =バッテリーが, =充電が, =残高が]}
      - {target: が *sein weg, when: [progressive]}
      - {target: が *verschwinden +sein, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =靴が, =自転車が, =荷物が]}
      - {target: が *aus|gehen +sein, examples: [=在庫が, =トイレットペーパーが, =シャンプーが, =充電が, =バッテリーが, =残高が, =お湯が, =水が, =氷が, foodが, materialが, moneyが, goodsが, =お金が, =時間が, =電池が, =インクが, =ガソリンが, =紙が, =予算が], when: ["!progressive"]}
      - {target: が *sein ausverkauft, examples: [=席が, =チケットが, =商品が, =弁当が, =限定が, =在庫が]}
      - {target: が *aus|fallen +sein, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =予定が, =出張が, =イベントが, =ツアーが]}
      - {target: が *fahren nicht mehr +sein, examples: [=電車が, =バスが, =終電が]}
      - {target: が *weg|gehen +sein, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =においが, =臭いが, =匂いが, =ニオイが, =不安が]}
      - {target: "は *verlieren が:def", examples: [=食欲が, =感覚が, =自信が, =やる気が]}
      - {target: が *werden eingestellt +sein, examples: [=路線が, =サービスが, =便が]}
      - {target: が *weg|fallen +sein, examples: [jobが, activityが, ruleが, planが, =仕事が, =必要が, =手間が, =制度が, =手当が, =残業が, =部署が, =心配が], when: ["!progressive"]}
      - {target: が *verschwinden +sein, when: ["!progressive", "!past", "!completive"]}
  - {ja: [太る, ふとる], pos: verb, class: become, marks: [resultative], en: が *gain weight, de: が *zu|nehmen}
  - ja: [消える, きえる]
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *disappear
      - {target: が *expire, examples: [=ポイントが, =マイルが, =残高が, =権利が, =月末で, =年末で, =今月末で]}
      - {target: が *disappear, examples: [=文字が, =刻印が, =名前が, =傷が, =跡が, =しみが]}
      - {target: が *go off, examples: [=赤が, =一帯が, =エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =電気が, =明かりが, =灯りが, =照明が, =ライトが, =ランプが, =電灯が, =スタンドが, =蛍光灯が, =パソコンが, =表示が, =テレビが, =画面が]}
      - {target: が *be off +present, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =電気が, =明かりが, =灯りが, =照明が, =ライトが, =ランプが, =電灯が, =スタンドが, =蛍光灯が, =テレビが, =画面が], when: [progressive]}
      - {target: が *expire, examples: [=マイルが, =残高が]}
      - {target: が *fade, examples: [=文字が, =字が, =跡が, =傷が, =あざが]}
      - {target: が *go out, examples: [=火が]}
      - {target: が *be deleted, examples: [=データが, =ファイルが, =写真が, =メールが, =予約が, =ポイントが, =履歴が, =設定が]}
      - {target: が *go away, examples: [=痛みが, =匂いが, =臭いが, =染みが, =症状が]}
      - {target: が *be gone +present, when: [progressive, "!negative"]}
    de:
      - が *verschwinden +sein
      - {target: が *verfallen +sein, examples: [=ポイントが, =マイルが, =残高が, =権利が, =月末で, =年末で, =今月末で]}
      - {target: が *verschwinden +sein, examples: [=文字が, =刻印が, =名前が, =傷が, =跡が, =しみが]}
      - {target: が *aus|gehen +sein, examples: [=赤が, =一帯が, =エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =電気が, =明かりが, =灯りが, =照明が, =ライトが, =ランプが, =電灯が, =スタンドが, =蛍光灯が, =パソコンが, =表示が, =火が, =テレビが, =画面が]}
      - {target: が *sein aus +present, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =電気が, =明かりが, =灯りが, =照明が, =ライトが, =ランプが, =電灯が, =スタンドが, =蛍光灯が, =テレビが, =画面が], when: [progressive]}
      - {target: が *verfallen +sein, examples: [=マイルが, =残高が]}
      - {target: が *verblassen +sein, examples: [=文字が, =字が, =跡が, =傷が, =あざが]}
      - {target: が *werden gelöscht +sein, examples: [=データが, =ファイルが, =写真が, =メールが, =予約が, =ポイントが, =履歴が, =設定が]}
      - {target: が *weg|gehen +sein, examples: [=痛みが, =匂いが, =臭いが, =染みが, =症状が]}
      - {target: が *sein weg +present, when: [progressive, "!negative"]}
  - ja: [増える, ふえる]
    pos: verb
    class: become
    marks: [scalar, inanimate]
    en:
      - が *increase
      - {target: が *go up, examples: [=残高が, =ポイントが]}
      - {target: が *go up, when: ["!が", "!は"]}
      - {target: が *be added, examples: [headcountが, =人が, =名が, =荷物が, =仕事が, =一人が, countが]}
      - {target: が *go up to に, examples: [quantityに]}
      - {target: が *go up, examples: [=人数が, =体重が, =負担が, =料金が]}
      - {target: が *go up, examples: [quantityが, moneyが, =売上が, =数が, =手取りが, =給料が, =収入が, measure, sum, =割, =パーセント], when: ["!に"]}
      - {target: が *grow, examples: [=在庫が, =人口が, =会員が, =需要が, =借金が, =家族が]}
      - {target: "が:plural *grow in number", examples: [beingが], when: [が, "!に"]}
    de:
      - が *zu|nehmen
      - {target: が *erhöhen sich, examples: [=残高が, =ポイントが]}
      - {target: が *steigen +sein, when: ["!が", "!は"]}
      - {target: が *dazu|kommen +sein, examples: [headcountが, =人が, =名が, =荷物が, =仕事が, =一人が, countが]}
      - {target: "が *steigen auf に:acc +sein", examples: [quantityに]}
      - {target: が *steigen +sein, examples: [moneyが, quantityが, =売上が, =人口が, =人数が, =体重が, =負担が, =料金が]}
      - {target: が *steigen +sein, examples: [quantityが, moneyが, =売上が, =数が, =手取りが, =給料が, =収入が, measure, sum, =割, =パーセント], when: ["!に"]}
      - {target: が *wachsen +sein, examples: [=在庫が, =人口が, =会員が, =需要が, =借金が, =家族が]}
      - {target: "が:plural *werden mehr +sein", examples: [beingが], when: [が, "!に"]}
  - ja: [減る, へる]
    pos: verb
    class: become
    marks: [scalar, inanimate]
    en:
      - が *go down
      - {target: が *be worn down +present, examples: [=かかとが, =靴底が, =ヒールが, =ソールが]}
      - {target: "が *be taken from から:own", examples: [=口座から, =残高から, =カードから]}
      - {target: が *go down, examples: [=水位が]}
      - {target: が *be missing +present, examples: [sumが, =円が, =お金が, =現金が], when: [progressive]}
      - {target: が *fall, examples: [=利益が, =営業利益が, =収入が, =注文が, =件数が, =客が, =利用者が, =応募が]}
      - {target: が *decrease, examples: [=人が, =人手が, =仕事が]}
      - {target: が *be low +present, examples: [=空気が, =空気圧が, =オイルが, =残量が], when: [progressive]}
      - {target: が *drain, examples: [=電池が, =バッテリーが, =充電が]}
      - {target: が *drop out, examples: [=一人が, =人が, =名が], when: ["!に"]}
      - {target: が *go down, examples: [=人数が, =体重が, =負担が, =料金が, quantityが, moneyが, =売上が, =数が, =量が, measure, sum, =割, =パーセント]}
      - {target: が *go down to に, examples: [quantityに, sumに, =半分に]}
    de:
      - が *werden weniger +sein
      - {target: が *sein abgelaufen +present, examples: [=かかとが, =靴底が, =ヒールが, =ソールが]}
      - {target: "が *werden von から:own abgebucht +sein", examples: [=口座から, =残高から, =カードから]}
      - {target: が *sinken +sein, examples: [=水位が]}
      - {target: が *fehlen +present, examples: [sumが, =円が, =お金が, =現金が], when: [progressive]}
      - {target: が *sinken +sein, examples: [=利益が, =営業利益が, =収入が, =注文が, =件数が, =客が, =利用者が, =応募が, moneyが, quantityが, =売上が, =人口が, =人数が, =体重が, =負担が, =料金が]}
      - {target: が *werden weniger +sein, examples: [=人が, =人手が, =仕事が]}
      - {target: が *sein niedrig +present, examples: [=空気が, =空気圧が, =オイルが, =残量が], when: [progressive]}
      - {target: が *werden leer +sein, examples: [=電池が, =バッテリーが, =充電が]}
      - {target: が *aus|fallen +sein, examples: [=一人が, =人が, =名が], when: ["!に"]}
      - {target: が *zurück|gehen +sein, examples: [quantityが, moneyが, =売上が, =数が, =量が, measure, sum, =割, =パーセント]}
      - {target: "が *sinken auf に:acc +sein", examples: [quantityに, sumに, =半分に]}
  - ja: [治る, なおる]
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *get better
      - {target: が *be fixed, examples: [deviceが, =エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが]}
      - {target: が *go away, examples: [illnessが, sensationが]}
      - {target: が *heal, examples: [=傷が, =怪我が, =骨折が, =火傷が]}
      - {target: が *get better, examples: [personが]}
      - {target: it *get better, when: ["!が", "!は", negative]}
    de:
      - が *werden besser +sein
      - {target: が *funktionieren wieder, examples: [deviceが, =エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが]}
      - {target: が *weg|gehen +sein, examples: [illnessが, sensationが]}
      - {target: が *heilen +sein, examples: [=傷が, =怪我が, =骨折が, =火傷が]}
      - {target: が *werden wieder gesund +sein, examples: [personが]}
      - {target: es *werden besser +sein, when: ["!が", "!は", negative]}
  - ja: [濡れる, ぬれる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *get wet
      - {target: が *be wet, when: [progressive]}
      - {target: が *be wet +present, examples: [=床が, =タオルが, =ベッドが, =シーツが, =カーペットが, =布団が, fixtureが, =足元が, =路面が, =道が, =階段が], when: [progressive]}
    de:
      - が *werden nass +sein
      - {target: が *sein nass, when: [progressive]}
      - {target: が *sein nass +present, examples: [=床が, =タオルが, =ベッドが, =シーツが, =カーペットが, =布団が, fixtureが, =足元が, =路面が, =道が, =階段が], when: [progressive]}
  - {ja: 治まる, pos: verb, class: become, marks: [resultative], en: が *ease, de: が *nach|lassen}
  - ja: 解ける
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *be solved
      - {target: が *melt, examples: [=雪が, =氷が]}
    de:
      - が *werden gelöst +sein
      - {target: が *schmelzen +sein, examples: [=雪が, =氷が]}
  - ja: [痩せる, やせる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *lose weight
      - {target: が *lose を, examples: [measureを, measure]}
      - {target: が *be thin +present, when: [progressive, "!past"]}
    de:
      - が *ab|nehmen
      - {target: が *ab|nehmen を, examples: [measureを, measure]}
      - {target: が *sein dünn +present, when: [progressive, "!past"]}
  - ja: [乾く, かわく]
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *dry
      - {target: が *be dry +present, examples: [=空気が, =部屋が, =肌が, =目が, =唇が]}
      - {target: が *be dry +present, when: [progressive]}
    de:
      - が *trocknen +sein
      - {target: が *sein trocken +present, examples: [=空気が, =部屋が, =肌が, =目が, =唇が]}
      - {target: が *sein trocken +present, when: [progressive]}
  - ja: 分かれる
    pos: verb
    class: become
    marks: [stative]
    en:
      - が *be divided (into に)
      - {target: が *split, examples: [=行き先が, =路線が, =線が, =列車が]}
      - {target: が *be split into に, examples: [=部屋に, roomに, countに, =グループに]}
      - {target: が *split up (into に), when: ["!progressive", "!が"]}
      - {target: が *be separate, when: [progressive, "!に"]}
      - {target: が *be separate, examples: [=風呂が, =トイレが, =部屋が, =席が, =会計が, =入り口が, =浴場が, =ベッドが, =男女が], when: ["!に"]}
      - {target: が *split up, examples: [=台に]}
      - {target: が *fork, examples: [roadが]}
      - {target: が *differ, examples: [=意見が, =評価が, =好みが]}
      - {target: が *split up (into に), examples: [personが, =班に, =チームに]}
    de:
      - "が *sein (in に:acc) aufgeteilt"
      - {target: が *teilen sich, examples: [=行き先が, =路線が, =線が, =列車が]}
      - {target: "が *verteilen sich auf に:acc", examples: [=部屋に, roomに, countに, =グループに]}
      - {target: "が *auf|teilen sich (in に:acc)", when: ["!progressive", "!が"]}
      - {target: が *sein getrennt, when: [progressive, "!に"]}
      - {target: が *sein getrennt, examples: [=風呂が, =トイレが, =部屋が, =席が, =会計が, =入り口が, =浴場が, =ベッドが, =男女が], when: ["!に"]}
      - {target: が *auf|teilen sich, examples: [=台に]}
      - {target: が *gabeln sich, examples: [roadが]}
      - {target: が *auseinander|gehen +sein, examples: [=意見が, =評価が, =好みが]}
      - {target: "が *auf|teilen sich (in に:acc)", examples: [personが, =班に, =チームに]}
  - ja: [汚れる, よごれる]
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *be dirty
      - {target: が *get dirty, when: ["!progressive"]}
    de:
      - が *sein schmutzig
      - {target: が *werden schmutzig +sein, when: ["!progressive"]}
  - ja: [伸びる, のびる]
    pos: verb
    class: become
    marks: [scalar]
    en:
      - が *grow
      - {target: が *stretch, examples: [=靴が, =革が, =生地が, =ジーンズが, =セーターが, =ニットが]}
      - {target: が *be soggy +present, examples: [=麺が, =そばが, =うどんが, =ラーメンが, =パスタが], when: [progressive]}
      - {target: が *be stretched out +present, examples: [=ゴムが, =生地が, =袖が, =セーターが, =麺が], when: [progressive]}
      - {target: が *stretch, examples: [=チェーンが, =ベルトが, clothingが, =生地が, =ゴムが, =革が, roadが, landscapeが]}
      - {target: が *come out, examples: [=しわが]}
      - {target: が *be extended, examples: [=期限が, =滞在が, =期間が, =時間が, =納期が]}
      - {target: が *run over, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が]}
      - {target: が *increase, examples: [=売上が, =利益が, =需要が, =数が]}
      - {target: が *get soggy, examples: [=麺が, =ラーメンが, =そばが, =うどんが]}
      - {target: が *grow (to に), examples: [quantityに, =倍に]}
    de:
      - が *wachsen +sein
      - {target: が *weiten sich, examples: [=靴が, =革が, =生地が, =ジーンズが, =セーターが, =ニットが]}
      - {target: が *sein zu weich +present, examples: [=麺が, =そばが, =うどんが, =ラーメンが, =パスタが], when: [progressive]}
      - {target: が *sein ausgeleiert +present, examples: [=ゴムが, =生地が, =袖が, =セーターが, =麺が], when: [progressive]}
      - {target: が *aus|leiern +sein, examples: [=チェーンが, =ベルトが]}
      - {target: が *heraus|gehen +sein, examples: [=しわが]}
      - {target: が *werden verlängert +sein, examples: [=期限が, =滞在が, =期間が, =時間が, =納期が]}
      - {target: が *dauern länger, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が]}
      - {target: が *dehnen sich, examples: [clothingが, =生地が, =ゴムが, =革が]}
      - {target: が *steigen +sein, examples: [=売上が, =利益が, =需要が, =数が]}
      - {target: が *erstrecken sich, examples: [roadが, landscapeが]}
      - {target: が *werden weich +sein, examples: [=麺が, =ラーメンが, =そばが, =うどんが]}
      - {target: "が *wachsen (auf に:acc) +sein", examples: [quantityに, =倍に]}
  - ja: 延びる
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *be postponed (to に)
      - {target: が *run over, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =仕事が, =工事が], when: ["!に"]}
      - {target: が *be extended, examples: [=出張が, =納期が, =締め切りが, =時間が, =滞在が, =期間が, =期限が, =営業時間が, =寿命が]}
      - {target: が *get longer, examples: [durationが, =通話が, =時間が, =寿命が, =距離が, =期間が], when: ["!に"]}
    de:
      - "が *verschieben sich (auf に:acc)"
      - {target: が *dauern länger, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =仕事が, =工事が], when: ["!に"]}
      - {target: が *verlängern sich, examples: [=出張が, =納期が, =締め切りが, =時間が, =滞在が, =期間が, =期限が, =営業時間が, =寿命が]}
      - {target: が *werden länger +sein, examples: [durationが, =通話が, =時間が, =寿命が, =距離が, =期間が], when: ["!に"]}
  - ja: 広がる
    pos: verb
    class: become
    marks: [stative]
    en:
      - が *spread
      - {target: "there *be が:indef +present", examples: [=庭園が, =庭が, =海が, =景色が, =絶景が, =夜景が, =田園が, =森が, =山々が, =草原が, =砂浜が, landscapeが, =風景が], when: [progressive]}
      - {target: が *stretch out, examples: [landscapeが, =景色が, =風景が, =絶景が, =田園が, =畑が]}
      - {target: が *widen, examples: [=差が, =格差が, =幅が, =範囲が, =穴が]}
      - {target: が *grow +progressive, examples: [=市場が, =需要が, =人気が, =支持が], when: [progressive]}
    de:
      - が *aus|breiten sich
      - {target: "es *geben が:acc:indef +present", examples: [=庭園が, =庭が, =海が, =景色が, =絶景が, =夜景が, =田園が, =森が, =山々が, =草原が, =砂浜が, landscapeが, =風景が], when: [progressive]}
      - {target: が *erstrecken sich, examples: [landscapeが, =景色が, =風景が, =絶景が, =田園が, =畑が]}
      - {target: が *werden größer +sein, examples: [=差が, =格差が, =幅が, =範囲が, =穴が]}
      - {target: が *wachsen +sein, examples: [=市場が, =需要が, =人気が, =支持が], when: [progressive]}
  - {ja: 広まる, pos: verb, class: become, marks: [inanimate], en: が *spread, de: が *verbreiten sich}
  - ja: 凍る
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *freeze
      - {target: が *be icy +present, examples: [roadが, =路面が, =階段が, =道が, =橋が, =上が], when: [progressive]}
      - {target: が *be frozen +present, when: [progressive]}
    de:
      - が *gefrieren +sein
      - {target: が *sein vereist +present, examples: [roadが, =路面が, =階段が, =道が, =橋が, =上が], when: [progressive]}
      - {target: が *sein gefroren +present, when: [progressive]}
  - ja: [冷える, ひえる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *get cold
      - {target: it *be cold, when: ["!が", past]}
      - {target: it *get cold, when: ["!が", "!は", "!progressive"]}
      - {target: が *cool +present, examples: [=冷蔵庫が, =エアコンが, =クーラーが, =冷房が], when: [progressive]}
      - {target: it *get cold, examples: [=夜, =朝, =朝晩, =今夜, =夜間, =冬, =外], when: ["!が", "!past"]}
      - {target: が *cool down, examples: [=部屋が, =車内が, drinkが], when: ["!progressive"]}
      - {target: が *be cold +present, when: [progressive]}
      - {target: が *be chilled, examples: [drinkが], when: [progressive]}
      - {target: が *cool, examples: [=冷蔵庫が, =エアコンが, =クーラーが, =冷房が]}
    de:
      - が *werden kalt +sein
      - {target: es *sein kalt, when: ["!が", past]}
      - {target: es *werden kalt +sein, when: ["!が", "!は", "!progressive"]}
      - {target: が *kühlen +present, examples: [=冷蔵庫が, =エアコンが, =クーラーが, =冷房が], when: [progressive]}
      - {target: es *werden kalt +sein, examples: [=夜, =朝, =朝晩, =今夜, =夜間, =冬, =外], when: ["!が", "!past"]}
      - {target: が *werden kühl +sein, examples: [=部屋が, =車内が, drinkが], when: ["!progressive"]}
      - {target: が *sein kalt +present, when: [progressive]}
      - {target: が *sein gekühlt, examples: [drinkが], when: [progressive]}
      - {target: が *kühlen, examples: [=冷蔵庫が, =エアコンが, =クーラーが, =冷房が]}
  - ja: [冷める, さめる]
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *get cold
      - {target: が *be cold +present, when: [progressive]}
      - {target: が *cool down, examples: [=エンジンが, =熱が]}
    de:
      - が *werden kalt +sein
      - {target: が *sein kalt +present, when: [progressive]}
      - {target: が *ab|kühlen +sein, examples: [=エンジンが, =熱が]}
  - ja: [温まる, 暖まる, あたたまる]
    pos: verb
    class: become
    en:
      - が *warm up
      - {target: が *warm up, examples: [bathで, =温泉で, =風呂で, personが]}
    de:
      - が *werden warm +sein
      - {target: が *auf|wärmen sich, examples: [bathで, =温泉で, =風呂で, personが]}
  - {ja: [陥る, おちいる], pos: verb, class: become, marks: [resultative], en: が *fall into に, de: "が *geraten in に:acc +sein"}
  - ja: [溶ける, とける]
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *melt
      - {target: が *be melted +present, when: [progressive]}
      - {target: が *dissolve, examples: [medicineが, =砂糖が, =塩が, =粉が]}
    de:
      - が *schmelzen +sein
      - {target: が *sein geschmolzen +present, when: [progressive]}
      - {target: が *auf|lösen sich, examples: [medicineが, =砂糖が, =塩が, =粉が]}
  - ja: 焼ける
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *burn
      - {target: I *can grill が, examples: [=自分で, =テーブルで, =席で, =炭火で, =七輪で, =網で], when: [が, "!past", "!progressive"]}
      - {target: I *can grill it, examples: [=自分で], when: ["!が", "!past", "!progressive"]}
      - {target: が *get sunburned, examples: [=海で, =日で, =プールで]}
      - {target: が *be ready, examples: [=パンが, =ピザが, =ケーキが]}
      - {target: が *be cooked through +present, examples: [=肉が, =魚が, =中が, =ステーキが], when: [progressive]}
      - {target: が *be done, examples: [foodが, dishが, =パンが, =パイが, =ケーキが, =クッキーが, =ピザが]}
      - {target: が *get tanned, examples: [=肌が, =顔が, =腕が, =背中が]}
      - {target: が *burn down, examples: [buildingが, facilityが, =家が, =店が, =工場が, =火事で]}
      - {target: が *burn out, examples: [=ポンプが, =モーターが, =基板が, =ヒューズが, =配線が]}
    de:
      - が *verbrennen +sein
      - {target: "ich *können が:acc grillen", examples: [=自分で, =テーブルで, =席で, =炭火で, =七輪で, =網で], when: [が, "!past", "!progressive"]}
      - {target: ich *können es grillen, examples: [=自分で], when: ["!が", "!past", "!progressive"]}
      - {target: が *bekommen <ein Sonnenbrand>, examples: [=海で, =日で, =プールで]}
      - {target: が *sein fertig, examples: [=パンが, =ピザが, =ケーキが]}
      - {target: が *sein durch +present, examples: [=肉が, =魚が, =中が, =ステーキが], when: [progressive]}
      - {target: が *sein gar, examples: [foodが]}
      - {target: が *werden braun +sein, examples: [=肌が, =顔が, =腕が, =背中が]}
      - {target: が *ab|brennen +sein, examples: [buildingが, facilityが, =家が, =店が, =工場が, =火事で]}
      - {target: が *sein fertig gebacken, examples: [dishが, =パンが, =パイが, =ケーキが, =クッキーが, =ピザが]}
      - {target: が *durch|brennen +sein, examples: [=ポンプが, =モーターが, =基板が, =ヒューズが, =配線が]}
  - {ja: 増す, pos: verb, class: become, en: が *increase (を), de: が *zu|nehmen}
  - {ja: 衰える, pos: verb, class: become, en: が *decline, de: が *nach|lassen}
  - {ja: 立ち直る, pos: verb, class: become, en: が *recover (from から), de: が *erholen sich (von から)}
  - ja: 沸く
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *boil
      - {target: が *boil, examples: [=お湯が, =湯が, =やかんが]}
      - {target: が *be ready, examples: [=お風呂が, =風呂が]}
      - {target: が *boil, examples: [=湯が, =お湯が]}
    de:
      - が *kochen
      - {target: が *kochen, examples: [=お湯が, =湯が, =やかんが]}
      - {target: が *sein fertig, examples: [=お風呂が, =風呂が]}
      - {target: が *werden heiß +sein, examples: [=湯が, =お湯が]}
  - ja: [溜まる, 貯まる, たまる]
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *pile up
      - {target: が *build up, examples: [=疲れが, =ストレスが]}
      - {target: が *pile up, examples: [=仕事が, =洗濯物が, =ごみが, =メールが]}
      - {target: が *collect, examples: [=水が, =ほこりが]}
      - {target: が *fill up, examples: [=お湯が, =湯が]}
    de:
      - が *an|sammeln sich
      - {target: が *an|stauen sich, examples: [=疲れが, =ストレスが]}
      - {target: が *stapeln sich, examples: [=仕事が, =洗濯物が, =ごみが, =メールが]}
      - {target: が *sammeln sich, examples: [=水が, =ほこりが]}
      - {target: が *ein|laufen +sein, examples: [=お湯が, =湯が]}
  - ja: [出来上がる, できあがる]
    pos: verb
    class: become
    marks: [stative, inanimate]
    en:
      - が *be ready
      - {target: が *be finished, when: [past, "!progressive"]}
    de:
      - が *sein fertig
      - {target: が *werden fertig +sein, when: [past, "!progressive"]}
  - {ja: 整う, pos: verb, class: become, marks: [stative, inanimate], en: が *be ready, de: が *sein bereit}
  - {ja: 腫れる, pos: verb, class: become, marks: [stative, inanimate], en: が *be swollen, de: が *sein geschwollen}
  - {ja: [良くなる, よくなる], pos: verb, class: become, marks: [change, resultative], en: が *get better, de: が *werden besser +sein}
  - {ja: 悪くなる, pos: verb, class: become, marks: [change, resultative], en: が *get worse, de: が *werden schlechter +sein}
  - ja: 高くなる
    pos: verb
    class: become
    marks: [change, scalar, resultative]
    en:
      - が *get more expensive
      - {target: が *be higher, examples: [priceが, =値段が, =代金が, =料金が]}
      - {target: が *go up, examples: [moneyが, stateが, quantityが, =気温が, =温度が, attributeが, =可能性が, =リスクが, =血圧が]}
      - {target: が *get taller, examples: [=背が, plantが]}
    de:
      - が *werden teurer +sein
      - {target: が *sein höher, examples: [priceが, =値段が, =代金が, =料金が]}
      - {target: が *steigen +sein, examples: [moneyが, stateが, quantityが, =気温が, =温度が, attributeが, =可能性が, =リスクが, =血圧が]}
      - {target: が *wachsen +sein, examples: [=背が, plantが]}
  - {ja: 安くなる, pos: verb, class: become, marks: [change, scalar, resultative], en: が *get cheaper, de: が *werden günstiger +sein}
  - ja: 多くなる
    pos: verb
    class: become
    marks: [change, scalar, resultative]
    en:
      - が *increase
      - {target: there *be a lot of が, examples: [=荷物が]}
    de:
      - が *zu|nehmen
      - {target: "es *geben viel が:bare", examples: [=荷物が]}
  - {ja: 少なくなる, pos: verb, class: become, marks: [change, scalar, resultative], en: が *decrease, de: が *werden weniger +sein}
  - ja: 大きくなる
    pos: verb
    class: become
    marks: [change, resultative]
    en:
      - が *get bigger
      - {target: が *grow up, examples: [personが]}
    de:
      - が *werden größer +sein
      - {target: が *werden groß +sein, examples: [personが]}
  - {ja: 小さくなる, pos: verb, class: become, marks: [change, resultative], en: が *get smaller, de: が *werden kleiner +sein}
  - {ja: 長くなる, pos: verb, class: become, marks: [change, resultative], en: が *get longer, de: が *werden länger +sein}
  - {ja: 短くなる, pos: verb, class: become, marks: [change, resultative], en: が *get shorter, de: が *werden kürzer +sein}
  - {ja: 痛くなる, pos: verb, class: become, marks: [change], en: が *start to hurt, de: が *an|fangen wehzutun}
  - {ja: 元気になる, pos: verb, class: become, marks: [change, resultative], en: が *get well, de: が *werden wieder gesund +sein}
  - ja: [馴染む, なじむ]
    pos: verb
    class: become
    en:
      - が *get used (to に)
      - {target: が *soften with wear, examples: [=革が, =靴が, =生地が]}
      - {target: が *mold to fit, examples: [=靴が, =革が, clothingが, =足に, =体に, =手に, =肌に]}
    de:
      - "が *gewöhnen sich (an に:acc)"
      - {target: が *werden mit der Zeit weicher +sein, examples: [=革が, =靴が, =生地が]}
      - {target: が *an|passen sich, examples: [=靴が, =革が, clothingが, =足に, =体に, =手に, =肌に]}
  - {ja: 伸び悩む, pos: verb, class: become, en: が *stagnate, de: が *stagnieren}
  - {ja: 下回る, pos: verb, class: become, en: が *fall below を, de: が *liegen unter を}
  - {ja: 長引く, pos: verb, class: become, marks: [inanimate], en: が *drag on, de: が *hin|ziehen sich}
  - {ja: 入れ替わる, pos: verb, class: become, en: が *switch, de: が *wechseln}
  - {ja: 見合う, pos: verb, class: become, en: が *match に, de: "が *entsprechen に:dat"}
  - ja: [はまる, ハマる]
    pos: verb
    class: become
    en:
      - が *get hooked (on に)
      - {target: が *get stuck, examples: [carが, =車が, =タイヤが, =雪に, =溝に, =ぬかるみに, =側溝に]}
      - {target: が *be hooked on に +present, examples: [artに, leisureに, sportに, =ドラマに, =アニメに, =ゲームに, =映画に], when: [progressive]}
      - {target: が *get stuck in に, examples: [=渋滞に, =事故渋滞に]}
      - {target: が *be in properly +present, examples: [deviceが, =タンクが, =蓋が, =ふたが, =部品が, =プラグが], when: [progressive]}
      - {target: が *be in (に) properly +present, examples: [=奥まで], when: [progressive]}
      - {target: が *fit (in に), examples: [=蓋が, =ふたが, =部品が, =プラグが, =指輪が, =キャップが, =ねじが, =ピンが]}
      - {target: が *get stuck (in に), examples: [=タイヤが, =車が, =車輪が, =ヒールが, =足が, =溝に, =穴に, =隙間に, vehicleが, =ぬかるみに, =雪に, =渋滞に]}
    de:
      - が *sein begeistert (von に)
      - {target: が *stecken|bleiben +sein, examples: [carが, =車が, =タイヤが, =雪に, =溝に, =ぬかるみに, =側溝に]}
      - {target: が *sein von に begeistert +present, examples: [artに, leisureに, sportに, =ドラマに, =アニメに, =ゲームに, =映画に], when: [progressive]}
      - {target: "が *geraten in に:acc:indef +sein", examples: [=渋滞に, =事故渋滞に]}
      - {target: が *sitzen richtig +present, examples: [deviceが, =タンクが, =蓋が, =ふたが, =部品が, =プラグが], when: [progressive]}
      - {target: が *sitzen richtig (in に) +present, examples: [=奥まで], when: [progressive]}
      - {target: "が *passen (in に:acc)", examples: [=蓋が, =ふたが, =部品が, =プラグが, =指輪が, =キャップが, =ねじが, =ピンが]}
      - {target: が *bleiben (in に) stecken +sein, examples: [=タイヤが, =車が, =車輪が, =ヒールが, =足が, =溝に, =穴に, =隙間に]}
      - {target: が *stecken|bleiben (in に) +sein, examples: [vehicleが, =溝に, =ぬかるみに, =雪に, =渋滞に]}
  - ja: [刺さる, ささる, 差さる, 挿さる]
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *stick (in に)
      - {target: が *be stuck (in に) +present, examples: [=とげが, =トゲが, =骨が, =針が, =ガラスが, =破片が, =釘が]}
      - {target: が *go in, examples: [=鍵が, =キーが, =プラグが, =カードが, =コンセントが, =ケーブルが, =USBが, =充電器が], when: ["!progressive"]}
    de:
      - が *stecken (in に)
      - {target: が *stecken (in に) +present, examples: [=とげが, =トゲが, =骨が, =針が, =ガラスが, =破片が, =釘が]}
      - {target: が *lassen sich einstecken, examples: [=鍵が, =キーが, =プラグが, =カードが, =コンセントが, =ケーブルが, =USBが, =充電器が], when: ["!progressive"]}
  - {ja: 散らかる, pos: verb, class: become, en: が *be messy, de: が *sein unordentlich}
  - {ja: はかどる, pos: verb, class: become, marks: [inanimate], en: が *progress, de: が *voran|kommen +sein}
  - {ja: 取り乱す, pos: verb, class: become, en: が *get upset, de: が *verlieren <die Fassung>}
  - {ja: ぼやける, pos: verb, class: become, marks: [inanimate], en: が *blur, de: が *verschwimmen +sein}
  - {ja: 尽きる, pos: verb, class: become, en: が *run out, de: が *aus|gehen +sein}
  - {ja: 飲み足りる, pos: verb, class: become, en: が *have enough to drink, de: が *haben genug zu trinken}
  - {ja: すり減る, pos: verb, class: become, marks: [inanimate], en: が *wear out, de: が *ab|nutzen sich}
  - ja: 仕上がる
    pos: verb
    class: become
    marks: [inanimate, resultative]
    en:
      - が *be ready
      - {target: が *be finished, when: [past, "!progressive"]}
    de:
      - が *sein fertig
      - {target: が *werden fertig +sein, when: [past, "!progressive"]}
  - ja: 眠くなる
    pos: verb
    class: become
    en:
      - が *get sleepy
      - {target: が *cause drowsiness, examples: [medicineが]}
    de:
      - が *werden müde +sein
      - {target: が *machen müde, examples: [medicineが]}
  - {ja: はれる, pos: verb, class: become, marks: [stative], en: が *be swollen, de: が *sein geschwollen}
  - {ja: [焼き上がる, 焼きあがる], pos: verb, class: become, marks: [inanimate, resultative], en: が *be done, de: が *sein gar}
  - {ja: 縮む, pos: verb, class: become, marks: [inanimate, resultative], en: が *shrink, de: が *ein|laufen +sein}
  - {ja: 湿る, pos: verb, class: become, marks: [inanimate, stative], en: が *be damp +present, de: が *sein feucht +present}
  - {ja: [何とかなる, なんとかなる, どうにかなる], pos: verb, class: become, en: something *can be done, de: man *können etwas machen}
  - {ja: かぶれる, pos: verb, class: become, marks: [resultative], en: が *get <a rash>, de: が *bekommen <ein Ausschlag>}
  - {ja: 膿む, pos: verb, class: become, marks: [inanimate, stative], en: が *be infected +present, de: が *eitern}
  - {ja: むくむ, pos: verb, class: become, marks: [stative], en: が *be swollen, de: が *sein geschwollen}
  - {ja: [いなくなる, 居なくなる], pos: verb, class: become, marks: [resultative], en: が *go missing, de: が *verschwinden +sein}
  - ja: 楽になる
    pos: verb
    class: become
    en:
      - が *feel better
      - {target: が *get easier, examples: [jobが, actが, =仕事が, =作業が, =生活が, =通勤が, =管理が]}
    de:
      - が *fühlen sich besser
      - {target: が *werden leichter +sein, examples: [jobが, actが, =仕事が, =作業が, =生活が, =通勤が, =管理が]}
  - ja: 和らぐ
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *ease
      - {target: が *feel relief, examples: [personが]}
    de:
      - が *nach|lassen
      - {target: が *spüren Erleichterung, examples: [personが]}
  - {ja: 高まる, pos: verb, class: become, marks: [inanimate], en: が *grow, de: が *wachsen +sein}
  - ja: 弱る
    pos: verb
    class: become
    en:
      - が *weaken
      - {target: が *be in a fix, when: [past, "!が", "!は", "!progressive"]}
      - {target: が *get weak, examples: [body-partが]}
    de:
      - が *werden schwächer +sein
      - {target: が *sein in der Klemme +present, when: [past, "!が", "!は", "!progressive"]}
      - {target: が *werden schwach +sein, examples: [body-partが]}
  - ja: 固まる
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *harden
      - {target: が *harden, examples: [=砂糖が, =油が, =のりが, =接着剤が, =絵の具が, =ゼリーが, =チョコが]}
      - {target: が *freeze, examples: [=画面が, =パソコンが, =アプリが, =スマホが, =映像が, =ソフトが, personが]}
      - {target: が *be settled, examples: [=予定が, =日程が, =方針が, =内容が, =人数が, =仕様が, =案が, =計画が, =数字が, =予算が, planが, =考えが]}
      - {target: が *be finalized, examples: [planが, informationが, =案が, =方針が, =日程が, =内容が, =仕様が, =予算が, =メンバーが, =意見が, =気持ちが]}
      - {target: が *freeze, when: [completive, "!が", "!は", "!clerk"]}
    de:
      - が *werden fest +sein
      - {target: が *werden hart +sein, examples: [=砂糖が, =油が, =のりが, =接着剤が, =絵の具が, =ゼリーが, =チョコが]}
      - {target: が *ein|frieren +sein, examples: [=画面が, =パソコンが, =アプリが, =スマホが, =映像が, =ソフトが]}
      - {target: が *fest|stehen, examples: [=予定が, =日程が, =方針が, =内容が, =人数が, =仕様が, =案が, =計画が, =数字が, =予算が, planが, =考えが, informationが, =メンバーが, =意見が, =気持ちが]}
      - {target: が *erstarren +sein, examples: [personが]}
      - {target: が *ein|frieren +sein, when: [completive, "!が", "!は", "!clerk"]}
  - {ja: 好転する, pos: verb, class: become, marks: [inanimate], en: が *improve, de: が *verbessern sich}
  - {ja: 低下する, pos: verb, class: become, marks: [inanimate], en: が *decline, de: が *sinken +sein}
  - {ja: 増大する, pos: verb, class: become, marks: [inanimate], en: が *increase, de: が *zu|nehmen}
  - {ja: 発達する, pos: verb, class: become, en: が *develop, de: が *entwickeln sich}
  - {ja: 熟する, pos: verb, class: become, en: が *ripen, de: が *reifen +sein}
  - {ja: 青ざめる, pos: verb, class: become, en: が *turn pale, de: が *werden blass +sein}
  - {ja: 年老いる, pos: verb, class: become, en: が *grow old, de: が *werden alt +sein}
  - {ja: 成人する, pos: verb, class: become, en: が *come of age, de: が *werden volljährig +sein}
  - {ja: 日焼けする, pos: verb, class: become, en: が *get sunburned, de: が *bekommen <ein Sonnenbrand>}
  - {ja: 破産する, pos: verb, class: become, en: が *go bankrupt, de: が *gehen bankrott +sein}
  - {ja: 減量する, pos: verb, class: become, en: が *lose weight, de: が *ab|nehmen}
  - ja: 傾く
    pos: verb
    class: become
    en:
      - が *tilt
      - {target: が *be tilted +present, when: [progressive]}
    de:
      - が *neigen sich
      - {target: が *stehen schief +present, when: [progressive]}
  - {ja: [切り替わる, 切りかわる], pos: verb, class: become, marks: [inanimate], en: が *switch (to に), de: "が *um|schalten (auf に:acc)"}
  - ja: [まとまる, 纏まる]
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *come together
      - {target: が *be ready, examples: [=資料が, =報告書が, =案が, =見積もりが, =結果が, =荷物が]}
      - {target: が *be settled, examples: [=意見が, =方針が, =日程が, =条件が, =人数が]}
      - {target: が *be summarized (in に) +present, examples: [documentに, countに], when: [progressive]}
      - {target: が *be agreed, examples: [=話が, =商談が, =交渉が, =契約が, =取引が]}
    de:
      - が *zustande|kommen +sein
      - {target: が *sein fertig, examples: [=資料が, =報告書が, =案が, =見積もりが, =結果が, =荷物が]}
      - {target: が *fest|stehen, examples: [=意見が, =方針が, =日程が, =条件が, =人数が]}
      - {target: が *sein (in に) zusammengefasst +present, examples: [documentに, countに], when: [progressive]}
      - {target: が *zustande|kommen +sein, examples: [=話が, =商談が, =交渉が, =契約が, =取引が]}
  - {ja: 持ち直す, pos: verb, class: become, en: が *recover, de: が *erholen sich}
  - ja: [かすむ, 霞む]
    pos: verb
    class: become
    marks: [stative, inanimate]
    en:
      - が *be blurry
      - {target: が *be hazy, examples: [landscapeが, =山が, =富士山が, =景色が]}
    de:
      - が *sein verschwommen
      - {target: が *liegen im Dunst, examples: [landscapeが, =山が, =富士山が, =景色が]}
  - ja: [かすれる, 掠れる]
    pos: verb
    class: become
    marks: [stative, inanimate]
    en:
      - が *be faint
      - {target: が *be hoarse, examples: [=声が]}
    de:
      - が *sein blass
      - {target: が *sein heiser, examples: [=声が]}
  - {ja: [ただれる, 爛れる], pos: verb, class: become, marks: [stative, inanimate], en: が *be inflamed, de: が *sein wund}
  - ja: [にじむ, 滲む]
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *smudge
      - {target: が *seep through, examples: [=血が, =水が, =汗が]}
    de:
      - が *verlaufen +sein
      - {target: が *durch|sickern +sein, examples: [=血が, =水が, =汗が]}
  - {ja: [冷え切る, 冷えきる], pos: verb, class: become, marks: [stative, inanimate], en: が *be completely cold, de: が *sein ganz kalt}
  - {ja: [しおれる, 萎れる], pos: verb, class: become, marks: [resultative, inanimate], en: が *wilt, de: が *verwelken +sein}
  - {ja: 透ける, pos: verb, class: become, marks: [stative, inanimate], en: が *be see-through, de: が *sein durchsichtig}
  - ja: 炊ける
    pos: verb
    class: become
    marks: [resultative, inanimate]
    en:
      - が *be ready
    de:
      - が *sein fertig
  - {ja: [煮える, 茹で上がる, 蒸し上がる], pos: verb, class: become, marks: [inanimate, stative], en: が *be cooked, de: が *sein gar}
  - {ja: 値上がる, pos: verb, class: become, marks: [scalar, inanimate], en: が *go up in price, de: が *werden teurer +sein}
  - ja: [染みる, 沁みる]
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *soak through (to まで) (to に)
      - {target: が *sting, examples: [=薬が, =傷が, =目が, =消毒が, =傷に, =目に]}
    de:
      - "が *durch|sickern (bis in まで:acc) (in に:acc) +sein"
      - {target: が *brennen, examples: [=薬が, =傷が, =目が, =消毒が, =傷に, =目に]}
  - {ja: ほぐれる, pos: verb, class: become, marks: [inanimate], en: が *loosen up, de: が *lockern sich}
  - {ja: ふやける, pos: verb, class: become, marks: [resultative, inanimate], en: が *get soggy, de: が *auf|weichen +sein}
  - {ja: ぬかるむ, pos: verb, class: become, marks: [stative, inanimate], en: が *be muddy, de: が *sein matschig}
  - {ja: しなびる, pos: verb, class: become, marks: [inanimate], en: が *wilt, de: が *welken +sein}
  - {ja: 年取る, pos: verb, class: become, marks: [resultative], en: が *get old, de: が *werden alt +sein}
  - ja: [膨らむ, ふくらむ]
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *swell
      - {target: が *go up, examples: [moneyが, =原価が, =費用が, =予算が, =赤字が]}
      - {target: が *rise, examples: [=生地が, =パンが, =ケーキが, =スポンジが]}
      - {target: が *grow, examples: [=夢が, =期待が, =話が, =借金が, =不安が]}
    de:
      - が *an|schwellen +sein
      - {target: が *steigen +sein, examples: [moneyが, =原価が, =費用が, =予算が, =赤字が]}
      - {target: が *auf|gehen +sein, examples: [=生地が, =パンが, =ケーキが, =スポンジが]}
      - {target: が *wachsen +sein, examples: [=夢が, =期待が, =話が, =借金が, =不安が]}
  - {ja: 刷り上がる, pos: verb, class: become, marks: [resultative, inanimate], en: が *be printed, de: が *sein gedruckt}
  - {ja: 縮まる, pos: verb, class: become, marks: [inanimate, scalar], en: が *get shorter, de: が *verkürzen sich}
  - {ja: かびる, pos: verb, class: become, marks: [inanimate, resultative], en: が *get moldy, de: が *schimmeln}
  - {ja: [色落ちする, 色が 落ちる, 色が 出る], pos: verb, class: become, marks: [inanimate], en: "<the color> *run", de: "<die Farbe> *ab|färben"}
  - {ja: とろける, pos: verb, class: become, marks: [inanimate], en: が *melt in the mouth, de: が *zergehen auf der Zunge +sein}
  - {ja: ゆだる, pos: verb, class: become, marks: [inanimate, resultative], en: が *be boiled, de: が *sein gar}
  - {ja: 毛羽立つ, pos: verb, class: become, marks: [stative, inanimate], en: が *be frayed, de: が *sein aufgeraut}
  - ja: 染まる
    pos: verb
    class: become
    marks: [inanimate]
    en:
      - が *turn color
      - {target: "が *turn に:nom", examples: [colourに]}
    de:
      - が *färben sich
      - {target: "が *färben sich に:nom", examples: [colourに]}
  - {ja: [凪ぐ, なぐ], pos: verb, class: become, marks: [inanimate], en: が *be calm, de: が *sein ruhig}
  - {ja: [染みつく, 染み付く, しみつく], pos: verb, class: become, marks: [resultative, inanimate], en: が *cling (to に), de: が *hängen (in に) +present}
  - {ja: 黄ばむ, pos: verb, class: become, marks: [resultative, inanimate], en: が *turn yellow, de: が *vergilben +sein}
  - {ja: [こわばる, 強張る], pos: verb, class: become, marks: [resultative, inanimate], en: が *get stiff, de: が *werden steif +sein}
  - {ja: 黒ずむ, pos: verb, class: become, marks: [resultative, inanimate], en: が *turn dark, de: が *verfärben sich dunkel}
  - ja: 青くなる
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *turn blue
      - {target: が *panic, examples: [personが]}
    de:
      - が *werden blau +sein
      - {target: が *geraten in Panik +sein, examples: [personが]}
  - {ja: [静まる, 鎮まる], pos: verb, class: become, marks: [resultative], en: が *quiet down, de: が *werden ruhig +sein}
  - {ja: [巻き付く, 巻きつく, 絡みつく, 絡み付く, もつれる], pos: verb, class: become, marks: [inanimate, resultative], en: が *get tangled (in に), de: が *verfangen sich (in に)}
  - {ja: ねじれる, pos: verb, class: become, marks: [inanimate, resultative], en: が *get twisted, de: が *verdrehen sich}
  - {ja: たるむ, pos: verb, class: become, marks: [inanimate, stative], en: が *sag, de: が *durch|hängen}
  - {ja: しぼむ, pos: verb, class: become, marks: [inanimate, resultative], en: が *go flat, de: が *verlieren Luft}
  - {ja: 弱まる, pos: verb, class: become, marks: [inanimate, resultative], en: が *ease, de: が *nach|lassen}
  - {ja: 強まる, pos: verb, class: become, marks: [inanimate, resultative], en: が *get stronger, de: が *werden stärker +sein}
  - {ja: [薄れる, 薄まる], pos: verb, class: become, marks: [inanimate, resultative], en: が *fade, de: が *nach|lassen}
  - {ja: こじれる, pos: verb, class: become, marks: [inanimate, resultative], en: が *get worse, de: が *verschlimmern sich}
  - {ja: 反る/そる, pos: verb, class: become, marks: [resultative, inanimate], en: が *warp, de: が *verziehen sich}
  - {ja: [手間が省ける, 手間がはぶける], pos: verb, class: become, en: that *save trouble, de: das *sparen Aufwand}
  - {ja: ざらつく, pos: verb, class: become, marks: [stative, inanimate], en: が *feel rough, de: が *sein rau}
  - {ja: [凍りつく, 凍り付く], pos: verb, class: become, marks: [resultative, inanimate], en: が *ice up, de: が *vereisen +sein}
  - {ja: [消えかける, 消えかかる], pos: verb, class: become, marks: [stative, inanimate], en: が *be faded, de: が *sein fast verblasst}
  - {ja: 治りかける, pos: verb, class: become, marks: [stative], en: が *be almost better, de: が *sein fast verheilt}
  - {ja: 化ける, pos: verb, class: become, en: が *turn into に, de: "が *verwandeln sich in に:acc"}
  - {ja: 盛り返す, pos: verb, class: become, en: が *bounce back, de: が *erholen sich}
  - {ja: 上向く, pos: verb, class: become, marks: [inanimate], en: が *pick up, de: が *an|ziehen}
  - {ja: 巻き返す, pos: verb, class: become, en: が *catch up, de: が *auf|holen}
  - {ja: 捗る, pos: verb, class: become, marks: [inanimate], en: が *go well, de: が *voran|kommen gut +sein}
  - {ja: [転ずる, 転じる], pos: verb, class: become, en: が *turn (to に), de: "が *um|schlagen (in に:acc) +sein"}
  - {ja: 深まる, pos: verb, class: become, marks: [inanimate], en: が *deepen, de: が *vertiefen sich}
  - {ja: 狭まる, pos: verb, class: become, marks: [inanimate], en: が *narrow, de: が *verengen sich}
  - {ja: 鈍る, pos: verb, class: become, marks: [inanimate], en: が *get dull, de: が *nach|lassen}
  - {ja: 栄える, pos: verb, class: become, en: が *prosper, de: が *blühen}
  - {ja: [寂れる, さびれる], pos: verb, class: become, marks: [inanimate, resultative], en: が *become run-down, de: が *veröden +sein}
  - {ja: 廃れる, pos: verb, class: become, marks: [inanimate, resultative], en: が *die out, de: が *aus|sterben +sein}
  - {ja: 実る, pos: verb, class: become, marks: [inanimate], en: が *bear fruit, de: が *tragen Früchte}
  - {ja: 茂る, pos: verb, class: become, marks: [inanimate], en: が *grow thick, de: が *wuchern}
  - {ja: [よみがえる, 蘇る], pos: verb, class: become, en: が *come back, de: が *zurück|kommen +sein}
  - ja: 報われる
    pos: verb
    class: become
    en:
      - が *be rewarded
      - {target: が *pay off, examples: [abstractが, =努力が, =苦労が]}
    de:
      - が *werden belohnt +sein
      - {target: が *aus|zahlen sich, examples: [abstractが, =努力が, =苦労が]}
  - {ja: [あせる, 褪せる], pos: verb, class: become, marks: [inanimate], en: が *fade, de: が *verblassen +sein}
  - ja: なれる
    pos: verb
    class: become
    marks: [stative]
    en:
      - "が *can become に:nom"
      - {target: が *get used to に, examples: [=仕事に, =生活に, =環境に, =職場に, =操作に, =暑さに, =寒さに, =運転に]}
      - {target: が *get used to it, when: ["!に", "!と"]}
    de:
      - "が *können に:nom werden"
      - {target: "が *gewöhnen sich an に:acc", examples: [=仕事に, =生活に, =環境に, =職場に, =操作に, =暑さに, =寒さに, =運転に]}
      - {target: が *gewöhnen sich daran, when: ["!に", "!と"]}
  # begin-end
  - ja: 点く
    pos: verb
    class: begin-end
    marks: [resultative, inanimate]
    en:
      - が *come on
      - {target: が *be on +present, examples: [=画面が, =テレビが, =電源が, =エアコンが, =暖房が, =電気が, =明かりが], when: [progressive]}
      - {target: "が *be \"on\" +present", examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =テレビが, =明かりが, =照明が], when: [progressive]}
      - {target: が *be on +present, examples: [=ランプが, =警告灯が, =ライトが, =電気が], when: [progressive]}
    de:
      - が *an|gehen +sein
      - {target: が *sein an +present, examples: [=画面が, =テレビが, =電源が, =エアコンが, =暖房が, =電気が, =明かりが], when: [progressive]}
      - {target: "が *sein \"an\" +present", examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =テレビが, =明かりが, =照明が], when: [progressive]}
      - {target: が *leuchten +present, examples: [=ランプが, =警告灯が, =ライトが, =電気が], when: [progressive]}
  - ja: [止める/やめる, やめる]
    pos: verb
    class: begin-end
    en:
      - が *stop (を)
      - {target: が *stop, examples: [=途中, =途中で, =途中で], when: ["!を", "!は"]}
      - {target: が *give it up, examples: [durationで], when: ["!を", "!は"]}
      - {target: "が *avoid を:plural:bare", examples: [plantを, =バラを, =花を], when: [は, request]}
      - {target: が *give up を, examples: [=米作りを, =商売を, =酒を, =習慣を]}
      - {target: "が *discontinue を:def", examples: [=生産を, =販売を, =委託を, =サービスを, =営業を, =取り扱いを, =配達を]}
      - {target: が *stop that, when: [request, "!を", "!は"]}
      - {target: が *stop, when: ["!を", "!は", negative]}
      - {target: が *avoid that, when: [advice, "!を", "!は"]}
      - {target: が *leave it, when: [preparatory, "!を", "!は"]}
      - {target: が *leave it, when: [customer, "!を", "!は", "!request", "!negative", "!が", "!favour"]}
      - {target: が *skip を, examples: [foodを, serviceを, thingを, =温泉を, =風呂を, =運動を, =運転を, =観光を, =保険を]}
      - {target: が *skip を, examples: [mealを], when: [を]}
      - {target: が *cancel を, examples: [=予約を, =注文を, =宿泊を, =部屋を, =ツアーを, travelを, bookingを]}
      - {target: が *quit を, examples: [仕事を, 会社を, 学校を]}
      - {target: "が *refrain from を:bare", examples: [=駆け込み乗車を, =喫煙を, =撮影を, =通話を, =飲食を]}
    de:
      - が *auf|hören (mit を)
      - {target: が *ab|brechen, examples: [=途中, =途中で, =途中で], when: ["!を", "!は"]}
      - {target: が *auf|hören, examples: [durationで], when: ["!を", "!は"]}
      - {target: "が *verzichten auf を:acc:plural:bare", examples: [plantを, =バラを, =花を], when: [は, request]}
      - {target: が *auf|geben を, examples: [=米作りを, =商売を, =酒を, =習慣を, 仕事を, 会社を, 学校を]}
      - {target: "が *ein|stellen を:def", examples: [=生産を, =販売を, =委託を, =サービスを, =営業を, =取り扱いを, =配達を]}
      - {target: が *lassen das, when: [request, "!を", "!は"]}
      - {target: が *auf|hören, when: ["!を", "!は", negative]}
      - {target: が *lassen das, when: [advice, "!を", "!は"]}
      - {target: が *lassen es, when: [preparatory, "!を", "!は"]}
      - {target: が *lassen es, when: [customer, "!を", "!は", "!request", "!negative", "!が", "!favour"]}
      - {target: "が *verzichten auf を:acc", examples: [foodを, serviceを, thingを, =温泉を, =風呂を, =運動を, =運転を, =観光を, =保険を]}
      - {target: "が *verzichten auf を:acc", examples: [mealを], when: [を]}
      - {target: が *stornieren を, examples: [=予約を, =注文を, =宿泊を, =部屋を, =ツアーを]}
      - {target: が *ab|sagen を, examples: [travelを, bookingを]}
      - {target: "が *unterlassen を:def", examples: [=駆け込み乗車を, =喫煙を, =撮影を, =通話を, =飲食を]}
  - ja: 辞める
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *quit (を)
      - {target: が *quit, when: ["!を"]}
      - {target: "が *leave を:def", examples: [groupを, facilityを, =会社を, =店を, =学校を, =大学を, =ここを, =うちを], when: [を]}
      - {target: "が *quit を:own", examples: [=仕事を, =バイトを, =アルバイトを, =パートを], when: [を]}
      - {target: "が *step down as を:bare", examples: [=会長を, =社長を, =役員を, =部長を, =委員を, =理事を, =監督を, occupationを], when: [を]}
    de:
      - が *auf|hören (mit を)
      - {target: が *kündigen, when: ["!を"]}
      - {target: "が *verlassen を:def", examples: [groupを, facilityを, =会社を, =店を, =学校を, =大学を, =ここを, =うちを], when: [を]}
      - {target: "が *kündigen を:own", examples: [=仕事を, =バイトを, =アルバイトを, =パートを], when: [を]}
      - {target: "が *zurück|treten als を:bare +sein", examples: [=会長を, =社長を, =役員を, =部長を, =委員を, =理事を, =監督を, occupationを], when: [を]}
  - ja: [止める, とめる, 停める]
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *stop を
      - {target: "が *close を:def", examples: [roadが, =道が, =道路が, =通りが, =橋が], when: [passive]}
      - {target: "が *stop を:def", examples: [=下痢を]}
      - {target: が *stop を, examples: [=新聞を, =配達を, =郵便を, =配送を, =配信を]}
      - {target: が *stop を, examples: [personに, =人に, =店員に, =係員に, =医者に], when: [passive]}
      - {target: "が *hold を:own", examples: [=息を, =呼吸を]}
      - {target: "が *park (を) in に:def", examples: [=隅に, =角に, =奥に, =端に, =中に, =枠に, =車庫に, =駐車場に, =コインパーキングに, =スペースに]}
      - {target: が *stop, examples: [=次で, =バス停で, =停留所で, =ここで, =そこで, =この辺で, =手前で, =信号で, =交差点で, =入り口で, facilityで, roadで, spotで, =角で, =前で], when: ["!を"]}
      - {target: "が *stop を:def", examples: [deviceを], when: [を]}
      - {target: "が *turn off を:def", examples: [=水道を, =電気を, =エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =タイマーを, =メーターを, =機械を, =エンジンを, =アラームを, =目覚ましを, =お湯を, =音楽を, =火を, =コンロを]}
      - {target: が *stop, when: [request, customer, "!を", "!は", "!に"]}
      - {target: が *stop, when: [favour, customer, "!を", "!は", "!に"]}
      - {target: が *park (を) at に, examples: [=番に, =何番に]}
      - {target: が *park (を), examples: [=駐車場に, =場所に, =どこに, =前に, =裏に, =路上に, =道に, =地下に, =スペースに, =そこに, =ここに, =敷地に], when: ["!request"]}
      - {target: が *park (を), when: [ability, "!を", "!は", "!passive", customer]}
      - {target: が *park (を), when: [permission, "!を", "!は", "!passive"]}
      - {target: が *park (を), when: [progressive, "!を", "!は", "!passive", "!humble"]}
      - {target: が *block を, examples: [cardを, =カードを, =クレジットカードを, =口座を, =回線を, =携帯を], when: [を]}
      - {target: "が *stop を:def", examples: [=作業を, =生産を, =出荷を, =配達を, =支払いを, =発送を, =注文を, =手続きを, =工事を]}
      - {target: が *stop taking を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を], when: [を]}
      - {target: が *relieve を, examples: [=咳を, =かゆみを, =下痢を, =鼻水を, =吐き気を]}
      - {target: が *fasten を with で, examples: [=テープで, =ピンで, =クリップで, =安全ピンで, =輪ゴムで]}
      - {target: が *park を, examples: [carを, =自転車を, =バイクを]}
      - {target: が *turn off を, examples: [=水を, =ガスを]}
      - {target: が *stop を, examples: [=血を, =出血を, =痛みを, =ラインを, =機械を, =工場を, =生産を, =装置を, =設備を]}
      - {target: "が *park を:def", examples: [=車を]}
      - {target: "が *refrain from を:bare", examples: [=駆け込み乗車を, =喫煙を, =撮影を, =通話を, =飲食を]}
      - {target: "が *park (を) on に:def", examples: [=路肩に, =道路脇に]}
      - {target: が *park (を), when: [ability, "!を", "!は", "!passive", clerk]}
      - {target: が *park (を), examples: [placeに], when: [に, "!を"]}
      - {target: が *stop を, examples: [beingを], when: [を]}
      - {target: が *block を, examples: [=カードを, =クレジットカードを, =口座を, =キャッシュカードを]}
      - {target: が *stop を, when: [passive]}
      - {target: が *park (を), examples: [count], when: [ability, "!passive"]}
    de:
      - が *stoppen を
      - {target: "が *sperren を:def", examples: [roadが, =道が, =道路が, =通りが, =橋が], when: [passive]}
      - {target: "が *stoppen を:def", examples: [=下痢を]}
      - {target: が *unterbrechen を, examples: [=新聞を, =配達を, =郵便を, =配送を, =配信を]}
      - {target: が *zurück|halten を, examples: [personに, =人に, =店員に, =係員に, =医者に], when: [passive]}
      - {target: "が *an|halten を:def", examples: [=息を, =呼吸を]}
      - {target: "が *parken (を) in に:def", examples: [=隅に, =角に, =奥に, =端に, =中に, =枠に, =車庫に]}
      - {target: が *an|halten, examples: [=次で, =バス停で, =停留所で, =ここで, =そこで, =この辺で, =手前で, =信号で, =交差点で, =入り口で, facilityで, roadで, spotで, =角で, =前で], when: ["!を"]}
      - {target: "が *an|halten を:def", examples: [deviceを], when: [を]}
      - {target: "が *ab|stellen を:def", examples: [=水道を, =電気を, =エンジンを, =アラームを, =目覚ましを, =お湯を, =音楽を, =火を, =コンロを]}
      - {target: が *an|halten, when: [request, customer, "!を", "!は", "!に"]}
      - {target: が *an|halten, when: [favour, customer, "!を", "!は", "!に"]}
      - {target: が *parken (を) auf に, examples: [=番に, =何番に]}
      - {target: が *parken (を), examples: [=駐車場に, =場所に, =どこに, =前に, =裏に, =路上に, =道に, =地下に, =スペースに, =そこに, =ここに, =敷地に], when: ["!request"]}
      - {target: "が *parken (を) auf に:def", examples: [=駐車場に, =コインパーキングに, =スペースに]}
      - {target: が *parken (を), when: [ability, "!を", "!は", "!passive", customer]}
      - {target: が *parken (を), when: [permission, "!を", "!は", "!passive"]}
      - {target: が *parken (を), when: [progressive, "!を", "!は", "!passive", "!humble"]}
      - {target: "が *aus|schalten を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =タイマーを, =メーターを, =機械を]}
      - {target: が *sperren を, examples: [cardを, =カードを, =クレジットカードを, =口座を, =回線を, =携帯を], when: [を]}
      - {target: "が *stoppen を:def", examples: [=作業を, =生産を, =出荷を, =配達を, =支払いを, =発送を, =注文を, =手続きを, =工事を]}
      - {target: が *ab|setzen を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を], when: [を]}
      - {target: が *lindern を, examples: [=咳を, =かゆみを, =下痢を, =鼻水を, =吐き気を]}
      - {target: が *befestigen を mit で, examples: [=テープで, =ピンで, =クリップで, =安全ピンで, =輪ゴムで]}
      - {target: が *parken を, examples: [carを, =自転車を, =バイクを]}
      - {target: が *ab|stellen を, examples: [=水を, =ガスを]}
      - {target: が *stillen を, examples: [=血を, =出血を, =痛みを]}
      - {target: "が *parken を:def", examples: [=車を]}
      - {target: "が *unterlassen を:def", examples: [=駆け込み乗車を, =喫煙を, =撮影を, =通話を, =飲食を]}
      - {target: "が *halten an に:def +present", examples: [=路肩に, =道路脇に]}
      - {target: が *parken (を), when: [ability, "!を", "!は", "!passive", clerk]}
      - {target: が *parken (を), examples: [placeに], when: [に, "!を"]}
      - {target: が *auf|halten を, examples: [beingを], when: [を]}
      - {target: が *sperren を, examples: [=カードを, =クレジットカードを, =口座を, =キャッシュカードを]}
      - {target: が *an|halten を, when: [passive]}
      - {target: が *an|halten を, examples: [=ラインを, =機械を, =工場を, =生産を, =装置を, =設備を]}
      - {target: が *parken (を), examples: [count], when: [ability, "!passive"]}
  - ja: [始める, はじめる]
    pos: verb
    class: begin-end
    en:
      - が *start (を) (with から)
      - {target: が *start (を) (at から), examples: [clock-timeから]}
      - {target: が *start (を), examples: [timeから]}
      - {target: "が *open を:indef", examples: [shopを, eateryを, =店を, =教室を], when: [を]}
      - {target: "が *start を:indef", examples: [companyを, =会社を, =事業を, =商売を, =ビジネスを], when: [を]}
      - {target: "が *take up を:bare", examples: [sportを, leisureを, =ゴルフを, =ヨガを, =ジョギングを, =ピアノを, =釣りを], when: [を]}
    de:
      - が *an|fangen (mit を) (mit から)
      - {target: が *an|fangen (mit を) (um から), examples: [clock-timeから]}
      - {target: が *an|fangen (mit を), examples: [timeから]}
      - {target: "が *eröffnen を:indef", examples: [shopを, eateryを, =店を, =教室を], when: [を]}
      - {target: "が *gründen を:indef", examples: [companyを, =会社を, =事業を, =商売を, =ビジネスを], when: [を]}
      - {target: "が *starten を:indef", examples: [=サービスを, =キャンペーンを, =プロジェクトを], when: [を]}
      - {target: "が *an|fangen mit を:bare", examples: [sportを, leisureを, =ゴルフを, =ヨガを, =ジョギングを, =ピアノを, =釣りを], when: [を]}
  - ja: [済む, すむ]
    pos: verb
    class: begin-end
    marks: [stative, settled, inanimate]
    en:
      - が *be done
      - {target: "you *be finished with が:own +present", examples: [foodが, =お皿が, =皿が, =グラスが], when: [clerk, honorific, question]}
      - {target: "it *be only で:nom", examples: [=軽傷で, =けがで, =打撲で, =かすり傷で]}
      - {target: が *be finished, when: [honorific, "!が", "!は"]}
      - {target: が *finish, examples: [personが]}
      - {target: が *be only で, examples: [countで, quantityで]}
      - {target: が *be over, examples: [mealが, =食事が, =会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =式が]}
      - {target: it *be enough, when: [で, "!が", "!は", "!past"]}
      - {target: が *be done, examples: [activityが]}
      - {target: が *be paid, examples: [=代金が, =料金が]}
      - {target: が only *cost で, examples: [sumで]}
      - {target: が only *take で, examples: [durationで]}
      - {target: が *be settled +present, examples: [=精算が, =支払いが, =会計が, =手続きが], when: [progressive]}
      - {target: が *be done, when: [conditioned, "!で"]}
      - {target: が only *cost で, examples: [=半額で, =半分で, =実費で, =送料で], when: [で]}
    de:
      - が *sein erledigt
      - {target: "Sie *sein fertig mit が:own +present", examples: [foodが, =お皿が, =皿が, =グラスが], when: [clerk, honorific, question]}
      - {target: es *bleiben bei で +sein, examples: [=軽傷で, =けがで, =打撲で, =かすり傷で]}
      - {target: が *sein fertig, when: [honorific, "!が", "!は"]}
      - {target: が *sein fertig, examples: [personが]}
      - {target: が *betragen nur で, examples: [countで, quantityで]}
      - {target: が *sein vorbei, examples: [mealが, =食事が, =会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =式が]}
      - {target: es *genügen, when: [で, "!が", "!は", "!past"]}
      - {target: が *sein erledigt, examples: [activityが]}
      - {target: が *sein bezahlt, examples: [=代金が, =料金が]}
      - {target: が *kosten nur で, examples: [sumで]}
      - {target: が *dauern nur で, examples: [durationで]}
      - {target: が *sein erledigt +present, examples: [=精算が, =支払いが, =会計が, =手続きが], when: [progressive]}
      - {target: が *sein erledigt, when: [conditioned, "!で"]}
      - {target: が *kosten nur で, examples: [=半額で, =半分で, =実費で, =送料で], when: [で]}
      - {target: が *kosten nur で +past, examples: [sumで, =半額で], when: [past, で]}
      - {target: が *dauern nur で +past, examples: [durationで], when: [past, で]}
  - ja: [終わる, 終る, おわる]
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *be over
      - {target: が *end, examples: [=何時に], when: ["!が", "!は", "!を", "!past", "!negative", "!progressive", customer]}
      - {target: が *be complete +perfect, examples: [=予約が, =手続きが, =登録が, =支払いが, =入力が, =チェックインが, =手配が], when: [past]}
      - {target: が *close, examples: [bathが, =大浴場が, =レストランが], when: [past]}
      - {target: が *run out, examples: [foodが, =ランチが, =定食が, =日替わりが, =限定が], when: [past]}
      - {target: が *finish, examples: [durationで]}
      - {target: が *finish を, when: [を]}
      - {target: が *be over, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, ceremonyが, =映画が, =ショーが, =試合が, =紅葉が, =桜が, =シーズンが, =工事が], when: [past]}
      - {target: が *be finished, examples: [=掃除が, =清掃が, =洗濯が, =修理が, =作業が, =手続きが, =準備が, =検査が, =点検が, =充電が, =入力が, =確認が, =チェックが]}
      - {target: が *stop running, examples: [=電車が, =バスが], when: [past]}
      - {target: が *close, examples: [shopが, eateryが, =窓口が], when: ["!progressive"]}
      - {target: が *finish を, examples: [仕事を, 宿題を, 食事を]}
      - {target: が *be done, when: [progressive, "!を"]}
      - {target: が *finish, when: ["!が", "!は", "!を"]}
      - {target: が *finish, when: ["!が", "!は", "!に", "!を", "!で", clerk]}
      - {target: が *be done, examples: [jobは, jobが, =準備は, =準備が, =宿題は, =宿題が], when: [past]}
      - {target: が *be over +present, examples: [=ランチが, =モーニングが, =朝食が, =受付が, =営業が, =販売が, =セールが]}
      - {target: が *be over, examples: [ceremonyが, happeningが, timeが, studyが, =会議が, =試合が, =授業が, =試験が, =休みが, =夏が, =イベントが, =期間が], when: ["!に"]}
      - {target: が *be done, examples: [jobが, actが, documentが, thingが, =準備が, =作業が, =設定が, =確認が, =手続きが, =引き継ぎが, =入力が, =修理が, =工事が], when: ["!に", "!clerk", "!customer"]}
      - {target: が *be done, when: ["!が", "!は", "!を", "!clerk", "!customer", conditioned]}
      - {target: が *be over, examples: [ceremonyが, happeningが, timeが, studyが, =会議が, =試合が, =授業が, =試験が, =イベントが, =期間が], when: [progressive]}
      - {target: "が *end in に:bare", examples: [=失敗に, =引き分けに, =成功に]}
      - {target: が *be done +present, examples: [=半分, =ほとんど, =だいたい, =ほぼ, =全部, =もう, =やっと, =今, =ちょうど], when: [past, "!を", "!clerk", "!customer"]}
    de:
      - が *sein zu Ende
      - {target: が *sein zu Ende, examples: [=何時に], when: ["!が", "!は", "!を", "!past", "!negative", "!progressive", customer]}
      - {target: が *werden abgeschlossen +sein, examples: [=予約が, =手続きが, =登録が, =支払いが, =入力が, =チェックインが, =手配が], when: [past]}
      - {target: が *schließen, examples: [bathが, =大浴場が, =レストランが], when: [past]}
      - {target: が *aus|gehen +sein, examples: [foodが, =ランチが, =定食が, =日替わりが, =限定が], when: [past]}
      - {target: が *sein fertig, examples: [durationで, =掃除が, =清掃が, =洗濯が, =修理が, =作業が, =手続きが, =準備が, =検査が, =点検が, =充電が, =入力が, =確認が, =チェックが]}
      - {target: が *beenden を, when: [を]}
      - {target: が *sein zu Ende, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, ceremonyが, =映画が, =ショーが, =試合が, =紅葉が, =桜が, =シーズンが, =工事が], when: [past]}
      - {target: が *fahren nicht mehr +sein +present, examples: [=電車が, =バスが], when: [past]}
      - {target: が *schließen, examples: [shopが, eateryが, =窓口が], when: ["!progressive"]}
      - {target: が *beenden を, examples: [仕事を, 宿題を, 食事を]}
      - {target: が *sein fertig, when: [progressive, "!を"]}
      - {target: が *sein fertig, when: ["!が", "!は", "!を"]}
      - {target: が *sein fertig, when: ["!が", "!は", "!に", "!を", "!で", clerk]}
      - {target: が *sein erledigt, examples: [jobは, jobが, =準備は, =準備が, =宿題は, =宿題が], when: [past]}
      - {target: が *sein vorbei +present, examples: [=ランチが, =モーニングが, =朝食が, =受付が, =営業が, =販売が, =セールが]}
      - {target: が *sein zu Ende, examples: [ceremonyが, happeningが, timeが, studyが, =会議が, =試合が, =授業が, =試験が, =休みが, =夏が, =イベントが, =期間が], when: ["!に"]}
      - {target: が *sein fertig, examples: [jobが, actが, documentが, thingが, =準備が, =作業が, =設定が, =確認が, =手続きが, =引き継ぎが, =入力が, =修理が, =工事が], when: ["!に", "!clerk", "!customer"]}
      - {target: が *sein fertig, when: ["!が", "!は", "!を", "!clerk", "!customer", conditioned]}
      - {target: が *enden mit に, examples: [=失敗に, =引き分けに, =成功に]}
      - {target: が *sein fertig +present, examples: [=半分, =ほとんど, =だいたい, =ほぼ, =全部, =もう, =やっと, =今, =ちょうど], when: [past, "!を", "!clerk", "!customer"]}
  - ja: [続ける, つづける]
    pos: verb
    class: begin-end
    en:
      - が *continue (を)
      - {target: が *continue with を, examples: [=番号を]}
      - {target: が *keep taking を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を]}
      - {target: が *continue を, examples: [activityを, =話を, =説明を]}
      - {target: が *keep を up, examples: ["*を"], when: [を, "!request"]}
      - {target: が *go on, when: [request, "!を", "!は"]}
      - {target: が *keep going, when: ["!を", "!は", "!request", "!clerk", "!wish", "!ability", "!past"]}
    de:
      - が *weiter|machen (mit を)
      - {target: が *fort|fahren mit を +sein, examples: [=番号を]}
      - {target: が *weiter|nehmen を, examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を]}
      - {target: が *fort|setzen を, examples: [activityを, =話を, =説明を]}
      - {target: が *weiter|machen mit を, examples: ["*を"], when: [を, "!request"]}
      - {target: が *weiter|machen, when: [request, "!を", "!は"]}
      - {target: が *weiter|machen, when: ["!を", "!は", "!request", "!clerk", "!wish", "!ability", "!past"]}
  - ja: [開く, ひらく]
    pos: verb
    class: begin-end
    en:
      - が *open
      - {target: "が *hold を:indef", examples: [=教室を, =体験教室を, =講座を, =ワークショップを, =イベントを, =ツアーを, =市を, =朝市を, =説明会を, =公聴会を, =総会を, =勉強会を, =懇親会を, =記者会見を, =会見を, =セミナーを, =展示会を, =講習会を]}
      - {target: が *open を, examples: [shopを, eateryを, =店を, =口座を], when: [を]}
      - {target: が *be open +present, examples: [facilityが, =店が, =窓口が, =ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =鍵が], when: [progressive, "!を"]}
      - {target: が *open を, examples: [=メールを, =リンクを, =添付を, =ファイルを, =ページを, =画面を], when: ["!progressive", "!negative"]}
      - {target: が *open を, when: [を]}
      - {target: が *open, when: [negative, "!progressive", "!を", "!passive"]}
      - {target: が *open, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =傘が, =箱が, =瓶が, =かばんが, =スーツケースが, =鍵が], when: ["!progressive", "!を"]}
      - {target: が *open, examples: [=ファイルが, =ページが, =アプリが, =サイトが, =リンクが, =画面が], when: ["!を", "!ability"]}
      - {target: "が *open を:def", examples: [=本を, =ページを, =パスポートを]}
      - {target: が *hold を, examples: [パーティーを, 会議を, ceremonyを, =ミーティングを, =総会を]}
      - {target: が *open を, examples: [fixtureを, documentを, =ファイルを]}
      - {target: が *be open, when: [progressive, "!を"]}
    de:
      - が *öffnen
      - {target: "が *veranstalten を:indef", examples: [=教室を, =体験教室を, =講座を, =ワークショップを, =イベントを, =ツアーを, =市を, =朝市を]}
      - {target: が *eröffnen を, examples: [shopを, eateryを, =店を, =口座を], when: [を]}
      - {target: が *haben geöffnet +present, examples: [facilityが, =店が, =窓口が], when: [progressive, "!を"]}
      - {target: が *öffnen を, examples: [=メールを, =リンクを, =添付を, =ファイルを, =ページを, =画面を], when: ["!progressive", "!negative"]}
      - {target: が *öffnen を, when: [を]}
      - {target: が *auf|gehen +sein, when: [negative, "!progressive", "!を", "!passive"]}
      - {target: が *auf|gehen +sein, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =傘が, =箱が, =瓶が, =かばんが, =スーツケースが, =鍵が], when: ["!progressive", "!を"]}
      - {target: が *sein offen +present, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =鍵が], when: [progressive, "!を"]}
      - {target: が *öffnen sich, examples: [=ファイルが, =ページが, =アプリが, =サイトが, =リンクが, =画面が], when: ["!を", "!ability"]}
      - {target: "が *auf|schlagen を:def", examples: [=本を, =ページを, =パスポートを]}
      - {target: が *veranstalten を, examples: [パーティーを, ceremonyを]}
      - {target: が *sein geöffnet, when: [progressive, "!を"]}
      - {target: が *öffnen を, examples: [fixtureを, documentを, =ファイルを]}
      - {target: が *ab|halten を, examples: [=会議を, =ミーティングを, =総会を]}
      - {target: "が *ab|halten を:indef", examples: [=説明会を, =公聴会を, =総会を, =勉強会を, =懇親会を, =記者会見を, =会見を, =セミナーを, =展示会を, =講習会を]}
  - ja: 開く/あく
    pos: verb
    class: begin-end
    marks: [stative, inanimate]
    en:
      - が *open
      - {target: が *be open, when: [progressive]}
      - {target: が *open, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =傘が, =箱が, =瓶が, =かばんが, =スーツケースが, =鍵が], when: ["!progressive"]}
      - {target: が *be open +present, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =鍵が], when: [progressive]}
      - {target: が *be available, examples: [=席が, =座席が, =部屋が, =個室が, =テーブルが, =窓側が, =通路側が, =指定席が, =カウンターが, =シングルが, =ツインが, =ダブルが, =和室が, =洋室が]}
      - {target: が *open, examples: [clock-timeに]}
    de:
      - が *öffnen
      - {target: が *sein geöffnet, when: [progressive]}
      - {target: が *auf|gehen +sein, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =傘が, =箱が, =瓶が, =かばんが, =スーツケースが, =鍵が], when: ["!progressive"]}
      - {target: が *sein offen +present, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =鍵が], when: [progressive]}
      - {target: が *sein frei, examples: [=席が, =座席が, =部屋が, =個室が, =テーブルが, =窓側が, =通路側が, =指定席が, =カウンターが, =シングルが, =ツインが, =ダブルが, =和室が, =洋室が]}
      - {target: が *öffnen, examples: [clock-timeに]}
  - {ja: [終える, おえる], pos: verb, class: begin-end, marks: [resultative], en: が *finish (を), de: が *beenden を}
  - {ja: [始まる, はじまる], pos: verb, class: begin-end, marks: [resultative, inanimate], en: が *start, de: が *beginnen}
  - ja: [続く, つづく]
    pos: verb
    class: begin-end
    marks: [inanimate]
    en:
      - が *continue
      - {target: が *exist, examples: [=時代から, =江戸時代から, =明治から, =大正から, =昭和から, =創業から, =昔から], when: [から]}
      - {target: "が *lead to に:def +present", examples: [placeに, =駅に, =港に, =海に], when: [progressive]}
      - {target: "there *be repeated が:plural:bare", examples: [=不手際が, =ミスが, =トラブルが, =故障が, =寝不足が]}
      - {target: が *follow に, examples: [=方に, =前に], when: [に]}
      - {target: が *follow に, examples: [=人に, personに, =後に]}
      - {target: が *go on, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =作業が, =渋滞が, =行列が, =列が, =音が, =工事が, =騒音が, =声が, =物音が, =振動が, =揺れが]}
      - {target: が *go on, examples: [=話が], when: [が]}
      - {target: が *last, examples: [timeまで]}
      - {target: が *lead, examples: [roadが, =階段が, =廊下が]}
      - {target: が *persist, examples: [illnessが, weatherが, =痛みが, =熱が, =咳が, =暑さが, =症状が, =下痢が]}
      - {target: が *last, examples: [duration, =長く], when: ["!に"]}
      - {target: が *keep coming, examples: [=注文が, =問い合わせが, =苦情が]}
    de:
      - が *an|dauern
      - {target: が *bestehen, examples: [=時代から, =江戸時代から, =明治から, =大正から, =昭和から, =創業から, =昔から], when: [から]}
      - {target: "が *führen zu に:def +present", examples: [placeに, =駅に, =港に, =海に], when: [progressive]}
      - {target: "が:plural:bare *häufen sich", examples: [=不手際が, =ミスが, =トラブルが, =故障が, =寝不足が]}
      - {target: "が *folgen に:dat +sein", examples: [=方に, =前に], when: [に]}
      - {target: "が *folgen に:dat +sein", examples: [=人に, personに, =後に]}
      - {target: が *weiter|gehen +sein, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =作業が, =渋滞が, =行列が, =列が]}
      - {target: が *weiter|gehen +sein, examples: [=話が], when: [が]}
      - {target: が *dauern, examples: [timeまで, =工事が]}
      - {target: が *führen, examples: [roadが, =階段が, =廊下が]}
      - {target: が *an|halten, examples: [illnessが, weatherが, =痛みが, =熱が, =咳が, =暑さが, =症状が, =下痢が, =音が, =騒音が, =声が, =物音が, =振動が, =揺れが, =注文が, =問い合わせが, =苦情が]}
      - {target: が *halten, examples: [duration, =長く], when: ["!に"]}
  - ja: [止まる, 停まる, とまる]
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *stop
      - {target: が *be out of service +present, examples: [=機械が, =券売機が, =自販機が, =自動販売機が, ATMが, =エスカレーターが, =エレベーターが, =精算機が], when: [progressive]}
      - {target: が *turn off, examples: [=ドライヤーが, =エアコンが, =暖房が, =冷房が, =換気扇が, =電源が, =ヒーターが], when: ["!progressive", "!negative"]}
      - {target: が *be parked in に +present, examples: [=場所に, =路肩に, =駐車場に, spotに], when: [progressive]}
      - {target: が *be parked (at に) +present, examples: [=タクシーが, carが, =車が], when: [progressive]}
      - {target: が *stop, examples: [deviceが, =洗濯機が, =脱水が, =再生が, =音声が], when: [past]}
      - {target: が *stop, when: ["!が", "!は", "!に", "!past", "!progressive", "!negative"]}
      - {target: が *stop running, examples: [craftが, =船が, =フェリーが, =飛行機が], when: [で, "!に"]}
      - {target: が *shut down, examples: [=工場が, =ラインが, =会社が, =システムが, =業務が, =サーバーが]}
      - {target: "が *stop at で:def", examples: [=信号で, =赤信号で, =踏切で]}
      - {target: が *stop (at に), when: [に]}
      - {target: が *stop, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =各駅が], when: ["!progressive", "!past"]}
      - {target: が *stop, examples: [personが, =ベルトが, =心臓が, =ポンプが, =症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =しゃっくりが, =汗が, =震えが, =水漏れが, =ブザーが, =揺れが, =エンジンが, =エアコンが, =暖房が, =鼻血が, =くしゃみが, =出血が, =涙が, =お湯が, =湯が, =シャワーが, =音が, =アラームが, =警報が, =時計が, =腕時計が, illnessが, sensationが, weatherが, =血が, =笑いが, =漏れが]}
      - {target: が *stop (at に), examples: [stationに, vehicleが], when: ["!progressive"]}
      - {target: が *stop, examples: [=エレベーターが, =エスカレーターが, =洗濯機が, =乾燥機が, =機械が, =車が], when: ["!progressive", "!に"]}
      - {target: が *be suspended +present, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =線が, =事故で, =人身事故で, =雪で, =大雪で, =台風で, =強風で, =地震で, =故障で, =大雨で], when: [progressive, "!に"]}
      - {target: が *be parked (in に) +present, examples: [=自転車が], when: [progressive]}
      - {target: が *be blocked, examples: [cardが, =カードが, =口座が]}
      - {target: が *freeze, examples: [=画面が, =パソコンが, =アプリが, =映像が, =動画が], when: [が]}
      - {target: が *be held up (at で), examples: [=税関で, =経理で]}
      - {target: が *stall, examples: [=作業が, =工事が, =話が, =交渉が, =生産が, =手続きが]}
      - {target: が *go off, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが], when: ["!progressive"]}
      - {target: が *stay, examples: [lodgingに]}
      - {target: が *stop (at に), examples: [deviceが, 雨が, =血が, 咳が, 痛みが]}
      - {target: が *be stopped, examples: [vehicleが, deviceが], when: [progressive]}
      - {target: が *be out of service +present, examples: [=エレベーターが, =エスカレーターが, public-transportが, =リフトが, =ロープウェイが, =ゴンドラが, =ケーブルカーが, =便が, =路線が], when: [progressive]}
      - {target: が *be cut off, examples: [=水が, =水道が, =ガスが, =電気が]}
      - {target: が *be held up with で +present, examples: [personで], when: [progressive]}
      - {target: が *be on hold +present, examples: [=作業が, =工事が, =話が, =交渉が, =生産が, =手続きが, =開発が, =プロジェクトが], when: [progressive]}
      - {target: が *stall (at で), examples: [=売上が, =数字が, =成長が, numberで, sumで]}
      - {target: が *stop (at で), examples: [timeで], when: [progressive]}
      - {target: が *be stopped +present, when: [progressive, "!に", "!past"]}
    de:
      - が *stehen|bleiben +sein
      - {target: が *sein außer Betrieb +present, examples: [=機械が, =券売機が, =自販機が, =自動販売機が, ATMが, =エスカレーターが, =エレベーターが, =精算機が], when: [progressive]}
      - {target: が *aus|gehen +sein, examples: [=ドライヤーが, =エアコンが, =暖房が, =冷房が, =換気扇が, =電源が, =ヒーターが], when: ["!progressive", "!negative"]}
      - {target: が *stehen an に +present, examples: [=場所に, =路肩に, =駐車場に, spotに], when: [progressive]}
      - {target: が *stehen (an に) +present, examples: [=タクシーが, carが, =車が], when: [progressive]}
      - {target: が *sein außer Betrieb +present, examples: [=事故で, =人身事故で, =雪で, =大雪で, =台風で, =強風で, =地震で, =故障で, =大雨で], when: [progressive, "!に"]}
      - {target: が *bleiben stehen +sein, examples: [deviceが, =洗濯機が, =脱水が, =再生が, =音声が], when: [past]}
      - {target: が *an|halten, when: ["!が", "!は", "!に", "!past", "!progressive", "!negative"]}
      - {target: が *sein außer Betrieb +present, examples: [=リフトが, =ロープウェイが, =ゴンドラが, =ケーブルカーが, =便が, =路線が], when: [progressive]}
      - {target: が *aus|fallen +sein, examples: [craftが, =船が, =フェリーが, =飛行機が], when: [で, "!に"]}
      - {target: が *still|stehen, examples: [=工場が, =ラインが, =会社が, =システムが, =業務が, =サーバーが]}
      - {target: "が *halten an で:def", examples: [=信号で, =赤信号で, =踏切で]}
      - {target: が *halten (an に), when: [に]}
      - {target: が *halten, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =各駅が], when: ["!progressive", "!past"]}
      - {target: が *stehen|bleiben +sein, examples: [personが, =ベルトが, =心臓が, =ポンプが]}
      - {target: が *halten (an に), examples: [stationに, vehicleが], when: ["!progressive"]}
      - {target: が *bleiben stehen +sein, examples: [=エレベーターが, =エスカレーターが, =洗濯機が, =乾燥機が, =機械が, =車が], when: ["!progressive", "!に"]}
      - {target: が *fahren nicht +sein +present, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =線が], when: [progressive, "!に"]}
      - {target: が *stehen (auf に) +present, examples: [=自転車が], when: [progressive]}
      - {target: が *sein gesperrt, examples: [cardが, =カードが, =口座が]}
      - {target: が *ein|frieren +sein, examples: [=画面が, =パソコンが, =アプリが, =映像が, =動画が], when: [が]}
      - {target: が *werden (bei で) aufgehalten +sein, examples: [=税関で, =経理で]}
      - {target: が *stocken, examples: [=作業が, =工事が, =話が, =交渉が, =生産が, =手続きが]}
      - {target: が *aus|gehen +sein, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが], when: ["!progressive"]}
      - {target: が *auf|hören, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =しゃっくりが, =汗が, =震えが, =水漏れが, =ブザーが, =揺れが, 雨が, =血が, 咳が, 痛みが, =鼻血が, =くしゃみが, =出血が, =涙が, =お湯が, =湯が, =シャワーが, =音が, =アラームが, =警報が, illnessが, sensationが, weatherが, =笑いが, =漏れが]}
      - {target: が *übernachten, examples: [lodgingに]}
      - {target: が *bleiben stehen +sein, examples: [deviceが, =時計が, =腕時計が]}
      - {target: が *stehen still +present, examples: [vehicleが, deviceが], when: [progressive]}
      - {target: が *sein außer Betrieb, examples: [=エレベーターが, =エスカレーターが, public-transportが], when: [progressive]}
      - {target: が *sein abgestellt, examples: [=水が, =水道が, =ガスが, =電気が]}
      - {target: が *aus|gehen +sein, examples: [=エンジンが, =エアコンが, =暖房が]}
      - {target: が *liegen bei で +present, examples: [personで], when: [progressive]}
      - {target: が *stocken +present, examples: [=作業が, =工事が, =話が, =交渉が, =生産が, =手続きが, =開発が, =プロジェクトが], when: [progressive]}
      - {target: が *stagnieren (bei で), examples: [=売上が, =数字が, =成長が, numberで, sumで]}
      - {target: が *enden (bei で), examples: [timeで], when: [progressive]}
      - {target: が *stehen still +present, when: [progressive, "!に", "!past"]}
  - ja: [止む, やむ]
    pos: verb
    class: begin-end
    marks: [resultative, inanimate]
    en:
      - が *stop
      - {target: it *stop, when: ["!が", "!は"]}
    de:
      - が *auf|hören
      - {target: es *auf|hören, when: ["!が", "!は"]}
  - ja: [閉まる, 締まる, しまる]
    pos: verb
    class: begin-end
    marks: [resultative, inanimate]
    en:
      - が *close
      - {target: が *be closed, examples: [=峠が, =道が, =道路が, =高速が, =橋が], when: ["!progressive"]}
      - {target: が *lock, examples: [=鍵が, =ロックが], when: [negative, "!progressive"]}
      - {target: が *be closed, when: [progressive]}
      - {target: が *close, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =かばんが, =スーツケースが, =カーテンが, =改札が, =バーが, =エレベーターが], when: ["!progressive"]}
      - {target: が *be locked, examples: [=鍵が]}
      - {target: が *turn off, examples: [=蛇口が, =栓が]}
    de:
      - が *schließen
      - {target: が *werden gesperrt +sein, examples: [=峠が, =道が, =道路が, =高速が, =橋が], when: ["!progressive"]}
      - {target: が *lassen sich abschließen, examples: [=鍵が, =ロックが], when: [negative, "!progressive"]}
      - {target: が *sein geschlossen, when: [progressive]}
      - {target: が *zu|gehen +sein, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =かばんが, =スーツケースが, =カーテンが, =改札が, =バーが, =エレベーターが], when: ["!progressive"]}
      - {target: が *sein abgeschlossen, examples: [=鍵が]}
      - {target: が *zu|gehen +sein, examples: [=蛇口が, =栓が]}
  - {ja: 暮れる, pos: verb, class: begin-end, en: が *end, de: が *gehen zu Ende +sein}
  - {ja: [取り掛かる, 取りかかる, とりかかる], pos: verb, class: begin-end, en: が *start (on に), de: が *beginnen (mit に)}
  - ja: [済ます, 済ませる, すます]
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *get を done
      - {target: が *make do with で, examples: [=市販薬で, =薬で, =コンビニで, =シャワーで, =電話で, =メールで], when: ["!を"]}
      - {target: が *pay, examples: [=精算機で, =自動精算機で, =カードで, =現金で, =機械で], when: ["!を"]}
      - {target: "が *have を:bare", examples: [mealを, =食事を, =夕食を, =朝食を, =お昼を, =昼を, =昼ご飯を, =ランチを, =ご飯を, =夕飯を, =晩ご飯を]}
      - {target: "が *settle を:def", examples: [=会計を, =支払いを, =精算を]}
      - {target: "が *complete を:def", examples: [=手続きを, =チェックインを, =受付を, =登録を]}
      - {target: が *make do with で, examples: [foodで, shopで], when: ["!を", "!は"]}
    de:
      - が *erledigen を
      - {target: が *begnügen sich mit で, examples: [=市販薬で, =薬で, =コンビニで, =シャワーで, =電話で, =メールで], when: ["!を"]}
      - {target: が *bezahlen, examples: [=精算機で, =自動精算機で, =カードで, =現金で, =機械で], when: ["!を"]}
      - {target: "が *ein|nehmen を:def", examples: [mealを, =食事を, =夕食を, =朝食を, =お昼を, =昼を, =昼ご飯を, =ランチを, =ご飯を, =夕飯を, =晩ご飯を]}
      - {target: "が *erledigen を:def", examples: [=会計を, =支払いを, =精算を, =手続きを, =チェックインを, =受付を, =登録を]}
      - {target: が *begnügen sich mit で, examples: [foodで, shopで], when: ["!を", "!は"]}
  - {ja: [止す, よす], pos: verb, class: begin-end, en: が *stop (を), de: が *auf|hören (mit を)}
  - ja: 締め切る
    pos: verb
    class: begin-end
    en:
      - が *close を
      - {target: "を:nom *close", examples: [=搭乗を, =ご搭乗を, =受付を, =チェックインを, =予約を, =申し込みを, =応募を], when: [clerk, "!progressive", "!past"]}
      - {target: が *close を +perfect, when: [progressive]}
      - {target: "が *close を:def", examples: [=手続きを, =受付を, =チェックインを, =搭乗を, =予約を]}
    de:
      - が *schließen を
      - {target: "を:nom *enden", examples: [=搭乗を, =ご搭乗を, =受付を, =チェックインを, =予約を, =申し込みを, =応募を], when: [clerk, "!progressive", "!past"]}
      - {target: が *schließen を +perfect, when: [progressive]}
      - {target: "が *beenden を:def", examples: [=手続きを, =受付を, =チェックインを, =搭乗を, =予約を]}
  - {ja: [終わらせる, 終らせる, 終わらす], pos: verb, class: begin-end, en: が *finish を, de: が *erledigen を}
  - ja: [片付く, かたづく]
    pos: verb
    class: begin-end
    marks: [stative]
    en:
      - it *be sorted out
      - {target: が *be sorted out, when: [が]}
      - {target: が *be sorted out, when: [は]}
      - {target: が *be tidied up, examples: [roomが]}
    de:
      - es *sein erledigt
      - {target: が *sein erledigt, when: [が]}
      - {target: が *sein erledigt, when: [は]}
      - {target: が *sein aufgeräumt, examples: [roomが]}
  - {ja: 一時停止する, pos: verb, class: begin-end, en: が *come to a stop, de: が *an|halten}
  - {ja: 休止する, pos: verb, class: begin-end, en: が *suspend を, de: が *ein|stellen を}
  - {ja: ストップする, pos: verb, class: begin-end, en: が *stop (を), de: が *stoppen (を)}
  - ja: 打ち切る
    pos: verb
    class: begin-end
    en:
      - が *discontinue を
      - {target: が *end を, examples: [=契約を, =交渉を, =取引を, =サポートを, =会議を, =話を]}
    de:
      - が *ein|stellen を
      - {target: が *beenden を, examples: [=契約を, =交渉を, =取引を, =サポートを, =会議を, =話を]}
  - ja: 切り上げる
    pos: verb
    class: begin-end
    en:
      - が *wrap up (を)
      - {target: が *round up を, examples: [=端数を, moneyを, quantityを]}
      - {target: が *wrap up, when: ["!を", "!は"]}
    de:
      - が *beenden を
      - {target: が *auf|runden を, examples: [=端数を, moneyを, quantityを]}
      - {target: が *machen Schluss, when: ["!を", "!は"]}
  - {ja: [泣きやむ, 泣き止む], pos: verb, class: begin-end, en: が *stop crying, de: が *auf|hören zu weinen}
  - {ja: 謝って済む, pos: verb, class: begin-end, marks: [stative], en: "<an apology> *be enough", de: "<eine Entschuldigung> *reichen"}
  - {ja: [鳴りやむ, 鳴り止む], pos: verb, class: begin-end, marks: [inanimate], en: が *stop ringing, de: が *verstummen +sein}
  - {ja: 行き止まる, pos: verb, class: begin-end, marks: [inanimate], en: が *come to a dead end, de: が *enden}
  - {ja: 投げ出す, pos: verb, class: begin-end, en: が *give up (on を), de: が *hin|werfen を}
  - ja: [断つ, 絶つ]
    pos: verb
    class: begin-end
    en:
      - が *cut off を
      - {target: が *give up を, examples: [foodを, =酒を, =たばこを]}
    de:
      - が *ab|brechen を
      - {target: が *auf|geben を, examples: [foodを, =酒を, =たばこを]}
  - {ja: 動き出す, pos: verb, class: begin-end, en: が *start moving, de: が *kommen in Gang +sein}
  - {ja: [書き上がる, 描き上がる, 仕立て上がる], pos: verb, class: begin-end, en: は *finish writing (が), de: は *schreiben (が) fertig}
  - {ja: 起動させる, pos: verb, class: begin-end, en: が *start up を, de: が *starten を}
  - {ja: 再起動させる, pos: verb, class: begin-end, en: が *restart を, de: が *starten を neu}
  - {ja: [稼働させる, 稼動させる], pos: verb, class: begin-end, en: が *put を into operation, de: が *nehmen を in Betrieb}
  - {ja: 作動させる, pos: verb, class: begin-end, en: が *activate を, de: が *aktivieren を}
  - {ja: 終了させる, pos: verb, class: begin-end, en: が *end を, de: が *beenden を}
  - {ja: 停止させる, pos: verb, class: begin-end, en: が *stop を, de: が *an|halten を}
  - {ja: スタートさせる, pos: verb, class: begin-end, en: が *launch を, de: が *starten を}
  # happen
  - ja: 遭う
    pos: verb
    class: happen
    en:
      - が *have に
      - {target: "が *have に:indef", examples: [=事故に]}
      - {target: が *get caught in に, examples: [=渋滞に, =雨に, =台風に, =夕立に, =地震に]}
      - {target: "が *be the victim of に:indef", examples: [=すりに, =スリに, =詐欺に, =ひったくりに, =痴漢に]}
      - {target: が *go through に, examples: [=目に]}
    de:
      - が *erleben に
      - {target: "が *haben に:indef", examples: [=事故に]}
      - {target: "が *geraten in に:acc +sein", examples: [=渋滞に, =雨に, =台風に, =夕立に, =地震に]}
      - {target: "が *werden Opfer に:gen:indef +sein", examples: [=すりに, =スリに, =詐欺に, =ひったくりに, =痴漢に]}
      - {target: が *erleben に, examples: [=目に]}
  - ja: [助かる, たすかる]
    pos: verb
    class: happen
    en:
      - that *help
      - {target: が *survive, examples: [personが, =命が], when: [past, question]}
      - {target: that *be a big help +present, when: [past, "!が", "!は"]}
      - {target: が *be a help, examples: [thingが, placeが, abstractが]}
      - {target: が *be saved, examples: [=命が, =患者が, =乗客が]}
      - {target: that *be a big help +present, when: [progressive]}
    de:
      - das *helfen
      - {target: が *überleben, examples: [personが, =命が], when: [past, question]}
      - {target: das *sein eine große Hilfe +present, when: [past, "!が", "!は"]}
      - {target: が *sein eine Hilfe, examples: [thingが, placeが, abstractが]}
      - {target: が *werden gerettet +sein, examples: [=命が, =患者が, =乗客が]}
      - {target: das *sein eine große Hilfe +present, when: [progressive]}
  - ja: [降る, ふる]
    pos: verb
    class: happen
    en:
      - が *fall
      - {target: "が *go down to に:def", examples: [storeyに, =ロビーに, =地下に, =フロントに, =ホームに, =改札に], when: ["!が"]}
      - {target: が *get off (を), examples: [vehicleを, stationで], when: ["!が"]}
      - {target: が *pay out, examples: [=保険が]}
      - {target: it *rain, when: ["!が", "!は"]}
      - {target: it *snow, examples: [=雪が], when: ["!が"]}
    de:
      - が *fallen +sein
      - {target: "が *hinunter|gehen in に:acc:def +sein", examples: [storeyに, =ロビーに, =地下に], when: ["!が"]}
      - {target: "が *hinunter|gehen zu に:def +sein", examples: [=フロントに, =ホームに, =改札に], when: ["!が"]}
      - {target: が *aus|steigen (aus を) +sein, examples: [vehicleを, stationで], when: ["!が"]}
      - {target: が *zahlen, examples: [=保険が]}
      - {target: es *regnen, when: ["!が", "!は"]}
      - {target: es *schneien, examples: [=雪が], when: ["!が"]}
  - ja: [起こる, おこる]
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *happen
      - {target: が *occur, examples: [=発作が, =けいれんが, =痙攣が, =めまいが, =症状が, =副作用が, =頭痛が, =腹痛が, =アレルギーが, =反応が, =停電が, =故障が, =渋滞が, =遅れが]}
      - {target: が *come up, examples: [=問題が, =トラブルが, =エラーが, =不具合が]}
      - {target: が *break out, examples: [=火事が, =火災が, =戦争が]}
    de:
      - が *passieren +sein
      - {target: が *auf|treten +sein, examples: [=問題が, =トラブルが, =エラーが, =不具合が, =発作が, =けいれんが, =痙攣が, =めまいが, =症状が, =副作用が, =頭痛が, =腹痛が, =アレルギーが, =反応が, =停電が, =故障が, =渋滞が, =遅れが]}
      - {target: が *aus|brechen +sein, examples: [=火事が, =火災が, =戦争が]}
  - {ja: 経つ, pos: verb, class: happen, marks: [resultative, inanimate], en: が *pass, de: が *vergehen +sein}
  - ja: 鳴る
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *ring
      - {target: が *be ringing +present, examples: [=報知器が, =火災報知器が, =警報が, =警報器が, =非常ベルが], when: [progressive]}
      - {target: が *make a noise, examples: [=換気扇が, =冷蔵庫が, =エアコンが, =ドアが, =床が, =機械が, =配管が]}
      - {target: が *go off, examples: [=目覚ましが, =タイマーが, =モーニングコールが, =警報が, =警報器が, =火災報知器が, =サイレンが, =ブザーが, =非常ベルが, =アラームが, =アラートが, =センサーが, =報知器が]}
      - {target: が *beep, examples: [=ゲートが, =改札が, =センサーが, =金属探知機が]}
      - {target: "there *be が:indef", examples: [=音が, =チャイムが]}
      - {target: が *rumble, examples: [=雷が, =お腹が]}
      - {target: が *ring, examples: [=鐘が]}
    de:
      - が *klingeln
      - {target: が *schrillen +present, examples: [=報知器が, =火災報知器が, =警報が, =警報器が, =非常ベルが], when: [progressive]}
      - {target: が *machen Geräusche, examples: [=換気扇が, =冷蔵庫が, =エアコンが, =ドアが, =床が, =機械が, =配管が]}
      - {target: が *klingeln, examples: [=目覚ましが, =タイマーが, =モーニングコールが]}
      - {target: が *piepen, examples: [=ゲートが, =改札が, =センサーが, =金属探知機が]}
      - {target: が *ertönen +sein, examples: [=音が, =チャイムが]}
      - {target: が *los|gehen +sein, examples: [=警報が, =警報器が, =火災報知器が, =サイレンが, =ブザーが, =非常ベルが, =アラームが, =アラートが, =センサーが, =報知器が]}
      - {target: が *grollen, examples: [=雷が]}
      - {target: が *knurren, examples: [=お腹が]}
      - {target: が *läuten, examples: [=鐘が]}
  - ja: 晴れる
    pos: verb
    class: happen
    marks: [stative]
    en:
      - it *be sunny
      - {target: it *clear up, examples: [timeから], when: ["!が"]}
      - {target: が *clear, examples: [=空が, =霧が]}
      - {target: が *clear up, examples: [=天気が]}
    de:
      - es *sein sonnig
      - {target: es *auf|klaren, examples: [timeから], when: ["!が"]}
      - {target: が *auf|klaren, examples: [=空が, =霧が, =天気が]}
  - ja: [効く, 利く]
    pos: verb
    class: happen
    marks: [stative, inanimate]
    en:
      - が *work (for に)
      - {target: "が *help with に:bare", examples: [=肩こりに, =腰痛に, =神経痛に, =冷え性に, =頭痛に, =疲労に, =筋肉痛に, =リウマチに], when: [に]}
      - {target: "が *be \"on\" +present", examples: [=冷房が, =暖房が, =エアコンが, =空調が], when: ["!negative", progressive]}
      - {target: が *work, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =鍵が, =ボタンが, deviceが, =ブレーキが, =リモコンが]}
      - {target: が *help (with に), examples: [=症状に, =痛みに, =熱に, =咳に, =せきに, =腫れに, =かゆみに, =吐き気に, =めまいに, =頭痛に, =腹痛に, =下痢に, =発作に, =鼻水に, =しびれに, =風邪に, =花粉症に, =虫刺されに, =乗り物酔いに]}
      - {target: が *be possible, examples: [=変更が, =キャンセルが, =払い戻しが, =返品が, =交換が, =修理が, =調整が]}
      - {target: が *be strong +present, examples: [=わさびが, =塩が, =にんにくが, =唐辛子が], when: [progressive]}
      - {target: が *be good for に, examples: [illnessに, sensationに, =肩こりに, =腰痛に, =疲れに, =疲労に]}
      - {target: が *apply, examples: [=保険が, =割引が]}
      - {target: が *come through, examples: [ingredientが, =だしが, =スパイスが, =味が, =香りが]}
    de:
      - が *wirken (gegen に)
      - {target: "が *helfen bei に:bare", examples: [=肩こりに, =腰痛に, =神経痛に, =冷え性に, =頭痛に, =疲労に, =筋肉痛に, =リウマチに], when: [に]}
      - {target: が *laufen +sein +present, examples: [=冷房が, =暖房が, =エアコンが, =空調が], when: ["!negative", progressive]}
      - {target: が *funktionieren, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =鍵が, =ボタンが, deviceが, =ブレーキが, =リモコンが]}
      - {target: が *helfen (gegen に), examples: [=症状に, =痛みに, =熱に, =咳に, =せきに, =腫れに, =かゆみに, =吐き気に, =めまいに, =頭痛に, =腹痛に, =下痢に, =発作に, =鼻水に, =しびれに, =風邪に, =花粉症に, =虫刺されに, =乗り物酔いに]}
      - {target: が *sein möglich, examples: [=変更が, =キャンセルが, =払い戻しが, =返品が, =交換が, =修理が, =調整が]}
      - {target: が *sein kräftig +present, examples: [=わさびが, =塩が, =にんにくが, =唐辛子が], when: [progressive]}
      - {target: が *helfen bei に, examples: [illnessに, sensationに, =肩こりに, =腰痛に, =疲れに, =疲労に]}
      - {target: が *gelten, examples: [=保険が, =割引が]}
      - {target: が *kommen zur Geltung +sein, examples: [ingredientが, =だしが, =スパイスが, =味が, =香りが]}
  - ja: 咲く
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *bloom
      - {target: が *be in bloom +present, when: [progressive, "!past"]}
    de:
      - が *blühen
      - {target: が *blühen +present, when: [progressive, "!past"]}
  - ja: 吹く
    pos: verb
    class: happen
    en:
      - が *blow
      - {target: it *be windy, when: ["!が", "!を", "!は", "!ability"]}
      - {target: が *play (を), examples: [personが]}
      - {target: が *play を, examples: [instrumentを]}
    de:
      - が *wehen
      - {target: es *sein windig, when: ["!が", "!を", "!は", "!ability"]}
      - {target: が *spielen (を), examples: [personが]}
      - {target: が *spielen を, examples: [instrumentを]}
  - ja: 輝く
    pos: verb
    class: happen
    en:
      - が *shine
      - {target: が *shine, examples: [=太陽が, =月が, =日が, =星が, =光が, =ライトが, =夜景が]}
    de:
      - が *glänzen
      - {target: が *scheinen, examples: [=太陽が, =月が, =日が]}
      - {target: が *leuchten, examples: [=星が, =光が, =ライトが, =夜景が]}
  - ja: 燃える
    pos: verb
    class: happen
    en:
      - が *burn
      - {target: が *be fired up, examples: [personが]}
    de:
      - が *brennen
      - {target: が *sein motiviert, examples: [personが]}
  - ja: 受かる
    pos: verb
    class: happen
    marks: [resultative]
    en:
      - が *pass (に)
      - {target: "が *get into に:bare", examples: [=大学に, =高校に, =学校に, =大学院に]}
    de:
      - が *bestehen (に)
      - {target: "が *werden an に:def angenommen +sein", examples: [=大学に, =高校に, =学校に, =大学院に]}
  - ja: [捕まる, つかまる]
    pos: verb
    class: happen
    en:
      - が *get caught
      - {target: が *hold on to something, when: [conditioned, "!に", "!が", "!は"]}
      - {target: が *be caught, examples: [=犯人が, =泥棒が, =警察に]}
      - {target: が *be available, examples: [=タクシーが, carが]}
      - {target: が *be reachable, examples: [personが, =担当が]}
      - {target: が *hold on to に, examples: [=手すりに, =つり革に]}
      - {target: が *hold on (to に), when: [request]}
      - {target: が *hold on (to に), examples: [thingに, fixtureに, =そこに, =ここに]}
    de:
      - が *werden erwischt +sein
      - {target: が *fest|halten sich, when: [conditioned, "!に", "!が", "!は"]}
      - {target: が *werden gefasst +sein, examples: [=犯人が, =泥棒が, =警察に]}
      - {target: が *sein zu bekommen, examples: [=タクシーが, carが]}
      - {target: が *sein erreichbar, examples: [personが, =担当が]}
      - {target: が *fest|halten sich an に, examples: [=手すりに, =つり革に]}
      - {target: が *fest|halten sich (an に), when: [request]}
      - {target: が *fest|halten sich (an に), examples: [thingに, fixtureに, =そこに, =ここに]}
  - ja: [生ずる, 生じる]
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *arise
      - {target: "there *be が:indef", examples: [=差額が, =費用が, =手数料が, =料金が, priceが]}
    de:
      - が *entstehen +sein
      - {target: "が:indef *entstehen +sein", examples: [=差額が, =費用が, =手数料が, =料金が, priceが]}
  - ja: [流行る, はやる]
    pos: verb
    class: happen
    marks: [stative, inanimate]
    en:
      - が *be popular
      - {target: が *go around, examples: [illnessが]}
    de:
      - が *sein beliebt
      - {target: が *um|gehen +sein, examples: [illnessが]}
  - ja: [曇る, くもる]
    pos: verb
    class: happen
    marks: [stative]
    en:
      - it *be cloudy
      - {target: が *be fogged up +present, examples: [=窓が, =鏡が, =眼鏡が, =ガラスが, =レンズが], when: [progressive]}
      - {target: が *be fogged up +present, examples: [=鏡が, =窓が, =眼鏡が, =ガラスが, =レンズが], when: [progressive]}
      - {target: が *fog up, examples: [=鏡が, =窓が, =眼鏡が, =ガラスが, =レンズが]}
      - {target: が *be cloudy, examples: [=空が, =天気が]}
    de:
      - es *sein bewölkt
      - {target: が *sein beschlagen +present, examples: [=窓が, =鏡が, =眼鏡が, =ガラスが, =レンズが], when: [progressive]}
      - {target: が *sein beschlagen +present, examples: [=鏡が, =窓が, =眼鏡が, =ガラスが, =レンズが], when: [progressive]}
      - {target: が *beschlagen +sein, examples: [=鏡が, =窓が, =眼鏡が, =ガラスが, =レンズが]}
      - {target: が *sein bewölkt, examples: [=空が, =天気が]}
  - {ja: [溺れる, おぼれる], pos: verb, class: happen, en: が *drown, de: が *ertrinken +sein}
  - ja: [溢れる, あふれる]
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *overflow
      - {target: "が *be full of で:bare", examples: [=人で, =客で, =観光客で]}
    de:
      - が *über|laufen +sein
      - {target: "が *sein voller で:bare", examples: [=人で, =客で, =観光客で]}
  - ja: [叶う, かなう, 適う]
    pos: verb
    class: happen
    marks: [resultative]
    en:
      - が *come true
      - {target: が *can compete (with に), when: [negative, "!が", "!past"]}
    de:
      - が *gehen in Erfüllung +sein
      - {target: が *können (mit に) mithalten, when: [negative, "!が", "!past"]}
  - ja: 光る
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *shine
      - {target: が *glint, examples: [=コンタクトが, =眼鏡が, =ガラスが]}
      - {target: が *be lit +present, when: [progressive]}
    de:
      - が *leuchten
      - {target: が *glänzen, examples: [=コンタクトが, =眼鏡が, =ガラスが]}
      - {target: が *leuchten +present, when: [progressive]}
  - ja: 湧く
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *well up
      - {target: が *arise, examples: [mindが, =興味が, =疑問が]}
    de:
      - が *sprudeln
      - {target: が *auf|kommen +sein, examples: [mindが, =興味が, =疑問が]}
  - {ja: [雨に降られる, 雨にふられる], pos: verb, class: happen, en: が *get caught in the rain, de: が *geraten in den Regen +sein}
  - ja: [うまくいく, 上手くいく, うまく行く, 上手く行く]
    pos: verb
    class: happen
    en:
      - it *go well (with が)
      - {target: が *go well, when: [が]}
      - {target: が *go well, when: [は]}
      - {target: が *get along (with と), examples: [personと]}
    de:
      - es *klappen (mit が)
      - {target: が *laufen gut +sein, when: [が]}
      - {target: が *laufen gut +sein, when: [は]}
      - {target: が *verstehen sich gut (mit と), examples: [personと]}
  - ja: [ばれる, バレる]
    pos: verb
    class: happen
    marks: [resultative]
    en:
      - が *get found out
      - {target: が *be obvious, when: [progressive]}
    de:
      - が *auf|fliegen +sein
      - {target: が *sein offensichtlich, when: [progressive]}
  - {ja: [降り始める, 降りはじめる], pos: verb, class: happen, en: が *start to fall, de: が *ein|setzen}
  - {ja: [風邪引く, 風邪ひく], pos: verb, class: happen, marks: [resultative], en: が *catch <a cold>, de: が *erkälten sich}
  - {ja: [締め出される, 閉め出される], pos: verb, class: happen, marks: [resultative], en: が *get locked out, de: が *aus|sperren sich}
  - {ja: 閉じ込められる, pos: verb, class: happen, marks: [stative], en: が *be trapped (in に), de: が *sein (in に) eingeschlossen}
  - ja: はぐれる
    pos: verb
    class: happen
    marks: [resultative]
    en:
      - が *get separated (from と)
      - {target: が *get separated, when: ["!と", "!から", "!に"]}
    de:
      - が *verlieren (と) aus den Augen
      - {target: が *verlieren den Anschluss, when: ["!と", "!から", "!に"]}
  - ja: [ちかちかする, チカチカする, ちらつく]
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *flicker
      - {target: が *fall lightly, examples: [=雪が]}
    de:
      - が *flackern
      - {target: が *fallen leicht +sein, examples: [=雪が]}
  - {ja: 点滅する, pos: verb, class: happen, marks: [inanimate], en: が *blink, de: が *blinken}
  - {ja: 点灯する, pos: verb, class: happen, marks: [inanimate], en: が *light up, de: が *leuchten}
  - ja: [きしむ, 軋む]
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *creak
      - {target: が *creak, examples: [=床が, =ベッドが, =階段が, =椅子が, =廊下が]}
    de:
      - が *quietschen
      - {target: が *knarren, examples: [=床が, =ベッドが, =階段が, =椅子が, =廊下が]}
  - ja: [引っかかる, 引っ掛かる]
    pos: verb
    class: happen
    marks: [inanimate, resultative]
    en:
      - が *get caught (on に)
      - {target: が *be flagged (for で), examples: [=肝臓で, =血圧で, =血糖値で]}
      - {target: が *be flagged (at で) (at に), examples: [=検査で, =税関で, =保安検査で, =健康診断で, =検査に, =税関に, =健康診断に, =チェックに]}
      - {target: が *bother me, examples: [=点が, =ところが], when: [が]}
      - {target: が *bother me, examples: [=言葉が, =表現が, =言い方が]}
      - {target: "が *violate に:def", examples: [ruleに, =法律に, =規則に, =規制に, =規定に, =契約に, =約束に, =基準に]}
      - {target: は *fall for に, examples: [=詐欺に, =罠に, =手口に, =嘘に, =セールスに]}
      - {target: "something *show up at で:def", examples: [=検診で, =健診で, =健康診断で, =審査で, =チェックで]}
      - {target: it *bother me +present, when: [progressive, "!に", "!が", "!は", "!clerk", "!customer"]}
      - {target: は *fall for に, examples: [=ものに, =物に, =それに, =そんなのに, =メールに, =話に], when: [に, が]}
    de:
      - が *bleiben (an に) hängen +sein
      - {target: が *auf|fallen (bei で) +sein, examples: [=肝臓で, =血圧で, =血糖値で]}
      - {target: が *auf|fallen (bei で) (bei に) +sein, examples: [=検査で, =税関で, =保安検査で, =健康診断で, =検査に, =税関に, =健康診断に, =チェックに]}
      - {target: が *stören mich, examples: [=点が, =ところが], when: [が]}
      - {target: が *stören mich, examples: [=言葉が, =表現が, =言い方が]}
      - {target: "が *verstoßen gegen に:def", examples: [ruleに, =法律に, =規則に, =規制に, =規定に, =契約に, =約束に, =基準に]}
      - {target: "は *herein|fallen auf に:acc +sein", examples: [=詐欺に, =罠に, =手口に, =嘘に, =セールスに]}
      - {target: es *stören mich +present, when: [progressive, "!に", "!が", "!は", "!clerk", "!customer"]}
      - {target: "etwas *auf|fallen bei で:def +sein", examples: [=検診で, =健診で, =健康診断で, =審査で, =チェックで]}
      - {target: "は *herein|fallen auf に:acc +sein", examples: [=ものに, =物に, =それに, =そんなのに, =メールに, =話に], when: [に, が]}
  - ja: [挟まる, はさまる]
    pos: verb
    class: happen
    marks: [resultative]
    en:
      - が *be stuck (in に)
      - {target: が *get stuck (in に), when: [past, "!progressive"]}
      - {target: が *be stuck (in に) +present, examples: [=何かが, =物が, =ものが, =ごみが, =紙が, =ひもが, =服が], when: [progressive]}
      - {target: が *be stuck (in に) +present, when: [progressive]}
    de:
      - が *stecken (in に)
      - {target: が *stecken|bleiben (in に) +sein, when: [past, "!progressive"]}
      - {target: が *klemmen (in に) +present, examples: [=何かが, =物が, =ものが, =ごみが, =紙が, =ひもが, =服が], when: [progressive]}
      - {target: が *stecken (in に) +present, when: [progressive]}
  - {ja: 追突される, pos: verb, class: happen, marks: [resultative], en: "someone *rear-end が:acc", de: "jemand *auf|fahren が:dat +sein"}
  - {ja: ぶつけられる, pos: verb, class: happen, marks: [resultative], en: someone *hit を, de: jemand *an|fahren を}
  - {ja: 通行止めになる, pos: verb, class: happen, marks: [inanimate, stative], en: が *be closed to traffic, de: が *sein gesperrt}
  - ja: [賑わう, にぎわう]
    pos: verb
    class: happen
    marks: [stative]
    en:
      - が *be lively
      - {target: "が *be popular with で:plural:bare +present", examples: [personで, =方で, =人で, =観光客で, =家族連れで, =客で]}
      - {target: it *be lively, examples: [timeは]}
    de:
      - が *sein belebt
      - {target: "が *sein bei で:plural:bare beliebt +present", examples: [personで, =方で, =人で, =観光客で, =家族連れで, =客で]}
      - {target: es *sein belebt, examples: [timeは]}
  - ja: 立て込む
    pos: verb
    class: happen
    marks: [stative]
    en:
      - が *be busy
      - {target: "we *have a lot of が:plural:bare", examples: [=予約が, =注文が, =問い合わせが], when: [clerk]}
      - {target: が *pile up, examples: [=注文が, =仕事が, =予定が, =予約が, =作業が, =会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が]}
    de:
      - が *sein ausgelastet
      - {target: "wir *haben viele が:acc:plural:bare", examples: [=予約が, =注文が, =問い合わせが], when: [clerk]}
      - {target: が *häufen sich, examples: [=注文が, =仕事が, =予定が, =予約が, =作業が, =会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が]}
  - {ja: 行き届く, pos: verb, class: happen, marks: [stative], en: が *be thorough, de: が *sein tadellos}
  - ja: 偏る
    pos: verb
    class: happen
    marks: [stative]
    en:
      - が *be unbalanced
      - {target: が *be unevenly distributed +present, examples: [=洗濯物が, =荷物が, =中身が, =重さが]}
    de:
      - が *sein einseitig
      - {target: が *sein ungleich verteilt +present, examples: [=洗濯物が, =荷物が, =中身が, =重さが]}
  - ja: 余る
    pos: verb
    class: happen
    marks: [stative, inanimate]
    en:
      - が *be left over
      - {target: が *be too loose, examples: [=つま先が, =ウエストが, =肩が, =幅が]}
      - {target: が *be too long, examples: [=丈が, =袖が, =裾が, =すそが]}
      - {target: は *have が to spare +present, examples: [thingが, moneyが, durationが, =有休が, =有給が, =予算が, =時間が, count], when: [progressive, "!clerk", "!customer", "!に"]}
    de:
      - が *sein übrig
      - {target: が *sein zu weit, examples: [=つま先が, =ウエストが, =肩が, =幅が]}
      - {target: が *sein zu lang, examples: [=丈が, =袖が, =裾が, =すそが]}
      - {target: は *haben が übrig +present, examples: [thingが, moneyが, durationが, =有休が, =有給が, =予算が, =時間が, count], when: [progressive, "!clerk", "!customer", "!に"]}
  - ja: 重なる
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *overlap (with と) (with に)
      - {target: が *be on top of と, examples: [cardと, =カードと]}
      - {target: が *overlap (with と), examples: [=成分が, =薬が]}
      - {target: が *coincide (with と), examples: [=連休と, =祭りと, =休みと, =花火と, =祝日と, =ラッシュと, =イベントと]}
      - {target: が *pile up, examples: [=ミスが, =疲れが, =トラブルが, =仕事が]}
      - {target: が *be stacked, examples: [=紙が, =皿が, =お札が]}
      - {target: が *be duplicated +present, examples: [=予約が, =注文が, =オーダーが, =請求が]}
      - {target: が *clash (with と), examples: [timeが, planが, =予定が, =会議が, =日程が, =会議と, =予定と, =出張と, =打ち合わせと]}
      - {target: が *fall on と, examples: [weekdayと, =祝日と, =休日と]}
    de:
      - が *überschneiden sich (mit と) (mit に)
      - {target: が *liegen auf と, examples: [cardと, =カードと]}
      - {target: が *überschneiden sich (mit と), examples: [=成分が, =薬が, timeが, planが, =予定が, =会議が, =日程が, =会議と, =予定と, =出張と, =打ち合わせと]}
      - {target: が *zusammen|fallen (mit と) +sein, examples: [=連休と, =祭りと, =休みと, =花火と, =祝日と, =ラッシュと, =イベントと]}
      - {target: が *häufen sich, examples: [=ミスが, =疲れが, =トラブルが, =仕事が]}
      - {target: が *liegen übereinander, examples: [=紙が, =皿が, =お札が]}
      - {target: が *sein doppelt +present, examples: [=予約が, =注文が, =オーダーが, =請求が]}
      - {target: "が *fallen auf と:acc +sein", examples: [weekdayと, =祝日と, =休日と]}
  - ja: ずれる
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *shift
      - {target: が *be delayed, examples: [=予定が, =日程が, =納期が, =時期が, =時間が], when: ["!progressive"]}
      - {target: が *be off, examples: [=数字が, =金額が, =計算が, =時計が, =日付が, =認識が, =位置が], when: ["!negative", "!に"]}
      - {target: が *be moved to に, examples: [timeに]}
      - {target: が *slip, examples: [=コンタクトが, =眼鏡が, =マスクが, =包帯が, =シーツが, =カバーが, =マットが]}
    de:
      - が *verschieben sich
      - {target: が *verschieben sich, examples: [=予定が, =日程が, =納期が, =時期が, =時間が], when: ["!progressive"]}
      - {target: が *stimmen nicht, examples: [=数字が, =金額が, =計算が, =時計が, =日付が, =認識が, =位置が], when: ["!negative", "!に"]}
      - {target: "が *verschieben sich auf に:acc", examples: [timeに]}
      - {target: が *verrutschen +sein, examples: [=コンタクトが, =眼鏡が, =マスクが, =包帯が, =シーツが, =カバーが, =マットが]}
  - {ja: 早まる, pos: verb, class: happen, marks: [inanimate], en: が *be moved up, de: が *werden vorverlegt +sein}
  - {ja: 前後する, pos: verb, class: happen, en: が *vary slightly, de: が *ab|weichen leicht +sein}
  - {ja: [変動する, 上下する], pos: verb, class: happen, en: が *fluctuate, de: が *schwanken}
  - {ja: [嵩む, かさむ], pos: verb, class: happen, marks: [inanimate], en: が *add up, de: が *summieren sich}
  - ja: 響く
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *carry
      - {target: "I *can hear が:plural:def", examples: [=声が, =話し声が, =足音が], when: [customer]}
      - {target: が *be loud, examples: [=声が, =音が, =足音が, =いびきが, =話し声が, =物音が]}
      - {target: が *have consequences, examples: [=今後に, =後に]}
      - {target: "が *affect に:def", examples: [=味に, =売上に, =評価に, =品質に, =業績に]}
      - {target: が *carry, examples: [=騒音が]}
      - {target: が *affect に, examples: [activityに, moneyに, =予定に, =納期に, =明日に, =体に]}
      - {target: "が *hurt に:own", examples: [=腰に, =膝に, =頭に, =傷に]}
      - {target: が *hurt に, examples: [moneyに, activityに, =売上に, =成績に, =評価に, =仕事に, =家計に, =明日に]}
    de:
      - が *sein zu hören
      - {target: "man *hören が:acc:plural:def", examples: [=声が, =話し声が, =足音が], when: [customer]}
      - {target: が *sein laut zu hören, examples: [=声が, =音が, =足音が, =いびきが, =話し声が, =物音が]}
      - {target: が *haben Folgen, examples: [=今後に, =後に]}
      - {target: "が *aus|wirken sich auf に:acc:def", examples: [=味に, =売上に, =評価に, =品質に, =業績に]}
      - {target: が *sein deutlich zu hören, examples: [=騒音が]}
      - {target: "が *aus|wirken sich auf に:acc", examples: [activityに, moneyに, =予定に, =納期に, =明日に, =体に, =売上に, =成績に, =評価に, =仕事に, =家計に]}
      - {target: "が *gehen auf に:acc:def +sein", examples: [=腰に, =膝に, =頭に, =傷に]}
  - {ja: [臭う, 匂う], pos: verb, class: happen, marks: [inanimate], en: が *smell, de: が *riechen}
  - {ja: 香る, pos: verb, class: happen, marks: [inanimate], en: が *smell good, de: が *duften}
  - ja: 積もる
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *pile up
    de:
      - が *bleiben liegen +sein
  - {ja: 冷え込む, pos: verb, class: happen, en: it *get very cold, de: es *werden sehr kalt +sein}
  - {ja: 吹雪く, pos: verb, class: happen, en: it *snow heavily, de: es *geben <ein Schneesturm>}
  - ja: 荒れる
    pos: verb
    class: happen
    en:
      - が *be rough
      - {target: が *be stormy, examples: [=天気が, =天候が, =海が, =山が]}
      - {target: が *be irritated, examples: [=肌が, =胃が, =喉が, =のどが, =手が, =唇が]}
    de:
      - が *sein stürmisch
      - {target: が *sein stürmisch, examples: [=天気が, =天候が, =海が, =山が]}
      - {target: が *sein gereizt, examples: [=肌が, =胃が, =喉が, =のどが, =手が, =唇が]}
  - {ja: [色づく, 色付く], pos: verb, class: happen, marks: [inanimate], en: が *change color, de: が *färben sich}
  - ja: 散る
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *fall
      - {target: が *fall +perfect, examples: [=桜が, =花が, =紅葉が, =葉が], when: [past]}
      - {target: が *be over, examples: [=桜が, =花が, =梅が]}
    de:
      - が *ab|fallen +sein
      - {target: が *verblühen +sein, examples: [=桜が, =花が, =梅が]}
  - {ja: [こぼれる, 零れる], pos: verb, class: happen, marks: [inanimate], en: が *spill, de: が *aus|laufen +sein}
  - {ja: 染み込む, pos: verb, class: happen, marks: [inanimate], en: が *soak in, de: が *ein|ziehen +sein}
  - {ja: 映える, pos: verb, class: happen, en: が *stand out, de: が *kommen zur Geltung +sein}
  - {ja: 出回る, pos: verb, class: happen, marks: [inanimate], en: が *be on the market, de: が *sein erhältlich}
  - {ja: 発症する, pos: verb, class: happen, en: が *develop を, de: が *bekommen を}
  - {ja: 発熱する, pos: verb, class: happen, en: が *have <a fever>, de: が *haben Fieber}
  - {ja: 完治する, pos: verb, class: happen, en: が *heal completely, de: が *aus|heilen +sein}
  - {ja: むせる, pos: verb, class: happen, en: が *choke, de: が *verschlucken sich}
  - {ja: [疼く, うずく], pos: verb, class: happen, en: が *throb, de: が *pochen}
  - {ja: 蒸れる, pos: verb, class: happen, en: が *get sweaty, de: が *werden schwitzig +sein}
  - {ja: 崩壊する, pos: verb, class: happen, en: が *collapse, de: が *zusammen|brechen +sein}
  - {ja: 破裂する, pos: verb, class: happen, marks: [inanimate], en: が *burst, de: が *platzen +sein}
  - {ja: 全焼する, pos: verb, class: happen, en: が *burn down, de: が *ab|brennen +sein}
  - {ja: 絶滅する, pos: verb, class: happen, en: が *die out, de: が *aus|sterben +sein}
  - {ja: 勃発する, pos: verb, class: happen, en: が *break out, de: が *aus|brechen +sein}
  - {ja: 登場する, pos: verb, class: happen, en: が *appear, de: が *auf|treten +sein}
  - {ja: 回転する, pos: verb, class: happen, en: が *rotate, de: が *drehen sich}
  - {ja: 転がる, pos: verb, class: happen, en: が *roll, de: が *rollen +sein}
  - {ja: 漂う, pos: verb, class: happen, en: が *drift, de: が *treiben +sein}
  - ja: 浮く
    pos: verb
    class: happen
    en:
      - が *float (in に)
      - {target: が *come loose, examples: [=タイルが, =ふたが, =蓋が, =壁紙が, =シールが, =床が]}
      - {target: が *be saved, examples: [sumが, =円が, =万が, =コストが, =経費が, moneyが, =交通費が, =時間が]}
      - {target: が *stand out, examples: [=一人で, =格好で, =服装で, personが]}
      - {target: が *slip, examples: [=かかとが]}
      - {target: は *save が, examples: [sum, moneyが, durationが, =お金が, =時間が, =費用が, =経費が, =交通費が, =分が, =差額が], when: ["!progressive"]}
      - {target: は *save が, examples: [moneyが, sumが, =分が, =費用が, =交通費が, =お金が, durationが, =時間が]}
    de:
      - が *schwimmen (in に)
      - {target: が *lösen sich, examples: [=タイルが, =ふたが, =蓋が, =壁紙が, =シールが, =床が]}
      - {target: が *werden eingespart +sein, examples: [sumが, =円が, =万が, =コストが, =経費が]}
      - {target: が *auf|fallen +sein, examples: [=一人で, =格好で, =服装で, personが]}
      - {target: が *rutschen +sein, examples: [=かかとが]}
      - {target: が *werden gespart +sein, examples: [moneyが, =交通費が, =時間が]}
      - {target: は *sparen が, examples: [sum, moneyが, durationが, =お金が, =時間が, =費用が, =経費が, =交通費が, =分が, =差額が], when: ["!progressive"]}
      - {target: は *sparen が, examples: [moneyが, sumが, =分が, =費用が, =交通費が, =お金が, durationが, =時間が]}
  - {ja: 照る, pos: verb, class: happen, en: が *shine, de: が *scheinen}
  - {ja: 過ぎ去る, pos: verb, class: happen, en: が *pass, de: が *vergehen +sein}
  - {ja: 通用する, pos: verb, class: happen, en: が *be accepted, de: が *gelten}
  - {ja: 生き残る, pos: verb, class: happen, en: が *survive (を), de: が *überleben (を)}
  - {ja: [飢える, 餓死する], pos: verb, class: happen, en: が *starve, de: が *verhungern +sein}
  - {ja: 行き詰まる, pos: verb, class: happen, marks: [resultative, stative], en: が *get stuck, de: が *stecken fest}
  - ja: くっつく
    pos: verb
    class: happen
    en:
      - が *stick (to に)
      - {target: が *stay right behind に, examples: [personに, =人に]}
      - {target: が *stay close behind に, examples: [personに, =人に]}
    de:
      - が *kleben (an に)
      - {target: "が *folgen に:dat dicht +sein", examples: [personに, =人に]}
      - {target: が *bleiben dicht hinter に +sein, examples: [personに, =人に]}
  - {ja: 殺到する, pos: verb, class: happen, en: が *pour in, de: が *strömen herein +sein}
  - {ja: 垂れる, pos: verb, class: happen, marks: [inanimate], en: が *drip, de: が *tropfen}
  - {ja: 滴る, pos: verb, class: happen, marks: [inanimate], en: が *drip, de: が *tropfen}
  - {ja: 乱れる, pos: verb, class: happen, marks: [inanimate], en: が *be disrupted, de: が *sein gestört}
  - {ja: 泡立つ, pos: verb, class: happen, en: が *foam, de: が *schäumen}
  - {ja: 詰まり掛ける, pos: verb, class: happen, en: が *be almost clogged, de: が *sein fast verstopft}
  - {ja: [色あせる, 色褪せる], pos: verb, class: happen, marks: [inanimate], en: が *fade, de: が *verblassen +sein}
  - {ja: 結露する, pos: verb, class: happen, marks: [inanimate], en: が *fog up, de: が *beschlagen +sein}
  - ja: 崩れる
    pos: verb
    class: happen
    marks: [resultative, inanimate]
    en:
      - が *fall apart
      - {target: が *crumble, examples: [=ぼろぼろ, =ボロボロ, =ぼろぼろに]}
      - {target: it *turn bad, examples: [timeから], when: ["!が", "!は"]}
      - {target: が *come loose, examples: [=帯が, =着物が, =浴衣が, =髪が]}
      - {target: が *turn bad, examples: [=天気が, =天候が, =体調が]}
      - {target: が *collapse, examples: [=崖が, =道が, =壁が, =建物が, =橋が, buildingが, =山が, =屋根が]}
      - {target: が *lose its shape, examples: [=ケーキが, =箱が, =帽子が]}
      - {target: が *be messed up, examples: [=レイアウトが, =表が, =書式が, =表示が]}
      - {target: が *be upset, examples: [=予定が, =計画が, =バランスが, =リズムが]}
    de:
      - が *auseinander|fallen +sein
      - {target: が *zerbröseln +sein, examples: [=ぼろぼろ, =ボロボロ, =ぼろぼろに]}
      - {target: "<das Wetter> *werden schlechter +sein", examples: [timeから], when: ["!が", "!は"]}
      - {target: が *verrutschen +sein, examples: [=帯が, =着物が, =浴衣が, =髪が]}
      - {target: が *werden schlechter +sein, examples: [=天気が, =天候が, =体調が]}
      - {target: が *ein|stürzen +sein, examples: [=崖が, =道が, =壁が, =建物が, =橋が, buildingが, =山が, =屋根が]}
      - {target: が *verlieren die Form, examples: [=ケーキが, =箱が, =帽子が]}
      - {target: が *sein verrutscht, examples: [=レイアウトが, =表が, =書式が, =表示が]}
      - {target: が *durcheinander|geraten +sein, examples: [=予定が, =計画が, =バランスが, =リズムが]}
  - {ja: [弾かれる, はじかれる], pos: verb, class: happen, marks: [inanimate], en: が *be rejected, de: が *werden abgelehnt +sein}
  - ja: [吸い込まれる, 飲み込まれる]
    pos: verb
    class: happen
    marks: [inanimate, resultative]
    en:
      - が *be swallowed by the machine
      - {target: "が *be swallowed by に:def", examples: [=機械に, ATMに, =改札に, =券売機に, =精算機に, =自販機に]}
    de:
      - が *werden eingezogen +sein
      - {target: "が *werden von に:def eingezogen +sein", examples: [=機械に, ATMに, =改札に, =券売機に, =精算機に, =自販機に]}
  - ja: ずれ込む
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *be delayed (until に) (until まで)
      - {target: が *be delayed until に, examples: [timeに], when: [に]}
    de:
      - "が *verschieben sich (auf に:acc) (bis まで)"
      - {target: "が *verschieben sich auf に:acc", examples: [timeに], when: [に]}
  - {ja: ぶり返す, pos: verb, class: happen, marks: [inanimate], en: が *come back, de: が *wieder|kommen +sein}
  - {ja: ぱらつく, pos: verb, class: happen, en: it *drizzle, de: es *nieseln}
  - ja: [ダブる, だぶる]
    pos: verb
    class: happen
    marks: [inanimate, stative]
    en:
      - が *be duplicated
      - {target: が *be double-booked +present, examples: [=部屋が, =予約が, =席が, =座席が]}
      - {target: が *clash with と, when: [と]}
    de:
      - が *sein doppelt
      - {target: が *sein doppelt gebucht +present, examples: [=部屋が, =予約が, =席が, =座席が]}
      - {target: が *überschneiden sich mit と, when: [と]}
  - ja: かち合う
    pos: verb
    class: happen
    en:
      - が *clash (with と)
      - {target: が *run into each other, examples: [placeで, =風呂で]}
    de:
      - が *überschneiden sich (mit と)
      - {target: が *begegnen sich +sein, examples: [placeで, =風呂で]}
  - {ja: 噴く, pos: verb, class: happen, marks: [inanimate], en: が *spray, de: が *spritzen}
  - {ja: [刺される, さされる], pos: verb, class: happen, en: が *get stung (by に), de: が *werden (von に) gestochen +sein}
  - {ja: 滞る, pos: verb, class: happen, marks: [inanimate], en: が *be held up, de: が *stocken}
  - ja: 吹き込む
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *blow in
      - {target: "が *blow in through から:def", examples: [=窓から, =隙間から, =ドアから]}
    de:
      - が *herein|wehen
      - {target: "が *herein|wehen durch から:def +sein", examples: [=窓から, =隙間から, =ドアから]}
  - {ja: 反映される, pos: verb, class: happen, marks: [inanimate, resultative], en: "が *show up (on に:def)", de: "が *erscheinen (in に:def) +sein"}
  - {ja: [カタカタいう, カタカタ言う, カタカタ鳴る, かたかたいう, かたかた言う, かたかた鳴る, ガタガタいう, ガタガタ言う, ガタガタ鳴る, がたがたいう, がたがた言う, がたがた鳴る, ガラガラいう, ガラガラ言う, ガラガラ鳴る, カラカラいう, カラカラ言う, カラカラ鳴る, カタカタする, かたかたする], pos: verb, class: happen, marks: [inanimate], en: が *rattle, de: が *klappern}
  - {ja: [ギシギシいう, ギシギシ言う, ギシギシ鳴る, ギシギシする, ぎしぎしいう, ぎしぎし言う, ぎしぎし鳴る, ぎしぎしする, ミシミシいう, ミシミシ言う, ミシミシ鳴る, ミシミシする, みしみしいう, みしみし言う, みしみし鳴る, みしみしする, キーキーいう, キーキー言う, キーキー鳴る, キーキーする], pos: verb, class: happen, marks: [inanimate], en: が *creak, de: が *knarren}
  - {ja: [ピーピーいう, ピーピー言う, ピーピー鳴る, ピッピッいう, ピッピッ言う, ピッピッ鳴る], pos: verb, class: happen, marks: [inanimate], en: が *beep, de: が *piepen}
  - {ja: [ブーブーいう, ブーブー言う, ブーブー鳴る, ゴーゴーいう, ゴーゴー言う, ゴーゴー鳴る, ブンブンいう, ブンブン言う, ブンブン鳴る], pos: verb, class: happen, marks: [inanimate], en: が *hum, de: が *brummen}
  - {ja: [ぽたぽた垂れる, ぽたぽたたれる, ぽたぽた落ちる, ぽたぽた落ちてくる, ぽたぽた漏れる, ポタポタ垂れる, ポタポタたれる, ポタポタ落ちる, ポタポタ落ちてくる, ポタポタ漏れる], pos: verb, class: happen, marks: [inanimate], en: が *drip, de: が *tropfen}
  - {ja: [唸る, うなる], pos: verb, class: happen, en: が *hum, de: が *brummen}
  - {ja: [噛まれる, 咬まれる], pos: verb, class: happen, en: "が *be bitten (by に:indef)", de: "が *werden (von に:indef) gebissen +sein"}
  - {ja: [波にのまれる, 波に飲まれる, 波に呑まれる], pos: verb, class: happen, en: が *be swept away by a wave, de: が *werden von einer Welle erfasst +sein}
  - {ja: [予想される, 見込まれる], pos: verb, class: happen, marks: [stative, inanimate], en: が *be expected, de: "es *sein mit が:bare zu rechnen"}
  - {ja: 鳴り響く, pos: verb, class: happen, marks: [inanimate], en: が *ring out, de: が *ertönen +sein}
  - {ja: [からから鳴る, からからなる, からから音がする, かたかたなる, かたかた音がする, ガタガタなる, ガタガタ音がする, がらがら鳴る, がらがらなる, がらがら音がする], pos: verb, class: happen, marks: [inanimate], en: が *rattle, de: が *klappern}
  - {ja: [うんともすんとも言う, うんともすんともいう], pos: verb, class: happen, marks: [inanimate, stative], en: が *respond at all, de: が *reagieren überhaupt}
  - {ja: 大事に至る, pos: verb, class: happen, en: it *be serious, de: es *sein ernst}
  - {ja: [カチカチいう, カチカチ言う, カチカチ鳴る, カチカチする, カチカチって音がする, カチカチと音がする], pos: verb, class: happen, marks: [inanimate], en: it *click, de: es *klicken}
  - {ja: 挟まれる, pos: verb, class: happen, marks: [resultative], en: が *get caught (in に), de: が *werden (in に) eingeklemmt +sein}
  - ja: 揚がる
    pos: verb
    class: happen
    marks: [inanimate]
    en:
      - が *be landed
      - {target: が *be fried, examples: [dishが, =天ぷらが, =コロッケが, =唐揚げが, =ポテトが]}
    de:
      - が *werden angelandet +sein
      - {target: が *sein fertig frittiert, examples: [dishが, =天ぷらが, =コロッケが, =唐揚げが, =ポテトが]}
  - {ja: 芽生える, pos: verb, class: happen, marks: [inanimate], en: が *begin to grow, de: が *auf|keimen +sein}
  # alter
  - ja: 変える
    pos: verb
    class: alter
    en:
      - が *change を (to に)
      - {target: "が *replace を with に:bare", examples: [=魚に, =肉に, =豆乳に, =野菜に, =ご飯に, =パンに, =鶏肉に], when: [を]}
      - {target: "が *change を:def:plural", examples: [=条件を]}
      - {target: "が *change を:def", examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =電池を, =電球を, =便を, =店を, =担当を, =向きを, =部屋を, =席を, =ホテルを, =宿を, =話題を, =チャンネルを, =仕事を, =電車を, =場所を]}
      - {target: が *switch to に, examples: [thingに, placeに, planに], when: ["!を", "!は"]}
      - {target: が *change を (to に), examples: [timeに, quantityに]}
      - {target: が *change を to に, examples: [dateに, weekdayに, clock-timeに, =日に, =時間に, =便に]}
      - {target: "が *change を:plural:bare (into に:bare)", examples: [fundsを, =ドルを, =ユーロを, =円を, =現金を]}
      - {target: が *change を to に, examples: [thingに, labelに, colourに], when: [を, に]}
    de:
      - "が *ändern を (auf に:acc)"
      - {target: "が *ersetzen を durch に:bare", examples: [=魚に, =肉に, =豆乳に, =野菜に, =ご飯に, =パンに, =鶏肉に], when: [を]}
      - {target: "が *ändern を:def:plural", examples: [=条件を]}
      - {target: "が *wechseln を:def", examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =電池を, =電球を, =便を, =店を, =担当を, =向きを, =部屋を, =席を, =ホテルを, =宿を, =話題を, =チャンネルを, =仕事を, =電車を, =場所を]}
      - {target: が *wechseln zu に, examples: [thingに, placeに, planに], when: ["!を", "!は"]}
      - {target: "が *ändern を (auf に:acc)", examples: [timeに, quantityに]}
      - {target: "が *ändern を auf に:acc", examples: [dateに, weekdayに, clock-timeに, =日に, =時間に, =便に]}
      - {target: "が *wechseln を:plural:bare (in に:acc:bare)", examples: [fundsを, =ドルを, =ユーロを, =円を, =現金を]}
      - {target: "が *ändern を in に:acc", examples: [thingに, labelに, colourに], when: [を, に]}
      - {target: が *wechseln を, examples: [beingを, =携帯を, =担当を, =仕事を, =業者を, =仕入れ先を, =話題を, =席を, =場所を, =会社を, =薬を, =議題を, =話を], when: ["!に"]}
  - ja: [替える, 換える, 代える]
    pos: verb
    class: alter
    en:
      - が *change を (to に)
      - {target: "が *exchange を for に:plural:bare", examples: [=円に, =日本円に, =ドルに, =ユーロに, =現金に, =ウォンに, =元に]}
      - {target: "が *replace を with に", examples: [foodに]}
      - {target: "が *move me to に:indef", examples: [roomに, =部屋に, =席に], when: [request, customer, "!を"]}
      - {target: が *exchange を (for に), examples: [=サイズを, =色を, clothingを], when: [customer]}
      - {target: が *replace を, when: ["!に"]}
      - {target: が *change を to に, examples: [=席に, =階に, dateに, weekdayに, clock-timeに, =日に, =時間に, =便に]}
      - {target: "が *change を:def", examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =部屋を, =席を, =ガーゼを, =フィルターを]}
      - {target: が *change を, examples: [=おむつを, =電池を, =電球を, =タイヤを, =水を, =包帯を]}
      - {target: が *exchange を (for に), examples: [moneyを, =円を, =ドルを, =ユーロを]}
      - {target: が *switch to に, examples: [roomに], when: ["!を"]}
      - {target: "が *change を:plural:bare (into に:bare)", examples: [fundsを, =現金を]}
      - {target: が *change を for に, examples: [roomに, thingに, =ものに, =物に, foodに, ticketに, =券に]}
      - {target: "が *replace を:def", examples: [=グラスを, =コップを, =皿を, =箸を, =灰皿を]}
      - {target: が *exchange を for に, examples: [ticketに, =商品券に, =現金に, =ポイントに]}
      - {target: が *change を, examples: [beingを, =担当を, =仕入れ先を, =業者を], when: ["!に"]}
    de:
      - が *wechseln を (zu に)
      - {target: "が *um|tauschen を in に:acc:bare", examples: [=円に, =日本円に, =ドルに, =ユーロに, =現金に, =ウォンに, =元に]}
      - {target: "が *ersetzen を durch に", examples: [foodに]}
      - {target: "が *geben mir に:acc:indef", examples: [roomに, =部屋に, =席に], when: [request, customer, "!を"]}
      - {target: "が *um|tauschen を (in に:acc)", examples: [=サイズを, =色を, clothingを], when: [customer]}
      - {target: が *aus|tauschen を, when: ["!に"]}
      - {target: が *tauschen を gegen に, examples: [=席に, =階に, foodに, roomに, thingに, =ものに, =物に, ticketに, =券に, =商品券に, =現金に, =ポイントに]}
      - {target: "が *wechseln を:def", examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =部屋を, =席を, =ガーゼを, =フィルターを]}
      - {target: が *wechseln を, examples: [=おむつを, =電池を, =電球を, =タイヤを, =水を, =包帯を]}
      - {target: "が *um|tauschen を (in に:acc)", examples: [moneyを, =円を, =ドルを, =ユーロを]}
      - {target: "が *wechseln in に:acc", examples: [roomに], when: ["!を"]}
      - {target: "が *ändern を auf に:acc", examples: [dateに, weekdayに, clock-timeに, =日に, =時間に, =便に]}
      - {target: "が *wechseln を:plural:bare (in に:acc:bare)", examples: [fundsを, =現金を]}
      - {target: "が *aus|tauschen を:def", examples: [=グラスを, =コップを, =皿を, =箸を, =灰皿を]}
      - {target: が *wechseln を, examples: [beingを, =担当を, =仕入れ先を, =業者を], when: ["!に"]}
  - ja: [消す, けす]
    pos: verb
    class: alter
    marks: [resultative]
    en:
      - が *delete を
      - {target: が *remove を, examples: [=アプリで, =ソフトで, =消しゴムで, =修正液で]}
      - {target: が *erase を, examples: [=印を, =チェックを, =名前を, =丸を, =文字を, =字を, =線を, =記入を, =メモを]}
      - {target: が *delete を, examples: [=分を], when: [を]}
      - {target: が *delete を, examples: [=記録を, =登録を, =履歴を, =片方を, =メールを, =写真を, =アプリを, =アカウントを, =メッセージを, =データを, =文字を, =名前を, ファイルを, =予約を, =情報を, informationを, documentを, pictureを, =ファイルを, =投稿を]}
      - {target: "が *turn off を:def", examples: [=ガスを, =エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =テレビを, =パソコンを, =ラジオを, =画面を, =電気を, =明かりを, =照明を, =ライトを]}
      - {target: "が *mute を:def", examples: [=音を]}
      - {target: "が *remove を:def", examples: [=項目を, =料金を, =注文を, =行を]}
      - {target: が *put out を, examples: [=火を, =たばこを, =タバコを, =ろうそくを]}
      - {target: が *turn off を, examples: [deviceを, =ランプを, fixtureを, =蛍光灯を, =電灯を, =明かりを, =ライトを, =ストーブを, =テレビを, =画面を, =カメラを, =マイクを]}
      - {target: が *erase を, examples: [=黒板を, =ホワイトボードを, =足跡を, =跡を, =線を, =字を, =落書きを]}
      - {target: が *remove を, examples: [=匂いを, =臭いを, =染みを, =汚れを]}
      - {target: が *turn off を, when: [clerk, "!を"]}
      - {target: が *turn off を, when: [customer, "!を"]}
    de:
      - が *löschen を
      - {target: が *entfernen を, examples: [=アプリで, =ソフトで, =消しゴムで, =修正液で]}
      - {target: が *streichen を, examples: [=印を, =チェックを, =名前を, =丸を, =文字を, =字を, =線を, =記入を, =メモを]}
      - {target: が *löschen を, examples: [=分を], when: [を]}
      - {target: が *löschen を, examples: [=記録を, =登録を, =履歴を, =片方を, =メールを, =写真を, =アプリを, =アカウントを, =メッセージを, =火を, =たばこを, =データを, =文字を, =名前を, ファイルを, =予約を, =情報を, informationを, documentを, pictureを, =ファイルを, =投稿を]}
      - {target: "が *aus|machen を:def", examples: [=ガスを, =電気を, =明かりを, =照明を, =ライトを, =ランプを]}
      - {target: "が *aus|schalten を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =テレビを, =パソコンを, =ラジオを, =画面を, =音を]}
      - {target: "が *streichen を:def", examples: [=項目を, =料金を, =注文を, =行を]}
      - {target: が *aus|schalten を, examples: [deviceを, fixtureを, =蛍光灯を, =電灯を, =明かりを, =ライトを, =ストーブを, =テレビを, =画面を, =カメラを, =マイクを]}
      - {target: が *wischen を, examples: [=黒板を, =ホワイトボードを]}
      - {target: が *beseitigen を, examples: [=匂いを, =臭いを, =染みを, =汚れを]}
      - {target: が *aus|machen を, examples: [=タバコを, =ろうそくを]}
      - {target: が *aus|schalten を, when: [clerk, "!を"]}
      - {target: が *aus|schalten を, when: [customer, "!を"]}
      - {target: が *verwischen を, examples: [=足跡を, =跡を, =線を, =字を, =落書きを]}
  - ja: 抑える
    pos: verb
    class: alter
    en:
      - が *keep を down (to に)
      - {target: "が *tone down を:def", examples: [=辛さを, =甘さを, =塩分を, =味を, =香りを, =脂を]}
      - {target: "が *relieve を:def", examples: [=腫れを, =炎症を, =痛みを, =咳を, =かゆみを, =症状を, =吐き気を, =熱を, =鼻水を]}
      - {target: が *keep を down, examples: [moneyを, =予算を, =出費を]}
      - {target: が *relieve を, examples: [illnessを, sensationを]}
      - {target: が *control を, examples: [feelingを]}
      - {target: が *keep を to に, examples: [quantityに, moneyに, =程度に, =以内に, =以下に]}
    de:
      - "が *begrenzen を (auf に:acc)"
      - {target: "が *reduzieren を:def", examples: [=辛さを, =甘さを, =塩分を, =味を, =香りを, =脂を]}
      - {target: "が *lindern を:def", examples: [=腫れを, =炎症を, =痛みを, =咳を, =かゆみを, =症状を, =吐き気を, =熱を, =鼻水を]}
      - {target: が *halten を niedrig, examples: [moneyを, =予算を, =出費を]}
      - {target: が *lindern を, examples: [illnessを, sensationを]}
      - {target: が *beherrschen を, examples: [feelingを]}
      - {target: "が *begrenzen を auf に:acc", examples: [quantityに, moneyに, =程度に, =以内に, =以下に]}
  - ja: [直す, なおす]
    pos: verb
    class: alter
    en:
      - が *fix を
      - {target: が *repair を, examples: [=ヒールを, =かかとを, =靴を, =時計を, =傘を, =眼鏡を, =ファスナーを, =自転車を]}
      - {target: "が *adjust を:def", examples: [=サイズを]}
      - {target: が *fix を, examples: [documentを, informationを, =インボイスを, =文章を, =文言を, =コードを, =バグを, =設定を]}
      - {target: が *change を to に, examples: [quantityに, timeに, moneyに], when: ["!past"]}
      - {target: が *repair を, examples: [=靴を, =かばんを, =時計を, =眼鏡を, =傘を]}
      - {target: "が *correct を:def", examples: [=名前を, =宛名を, =日付を, =金額を, =数字を, =住所を, =誤字を, =字を, =資料を, =書類を, =請求書を, =見積もりを, =明細を, =領収書を, =伝票を, =予約を, =人数を, =表を, =箇所を, =部分を, =データを]}
      - {target: "が *correct を:def", examples: [=ところを], when: [を]}
      - {target: "が *convert を into に:bare", examples: [=円に, =ドルに, =ユーロに, =金額に, =お金に, =時給に, =年収に, =割合に, =パーセントに]}
      - {target: "が *alter を:def", examples: [clothingを, =裾を, =丈を, =袖を, =ウエストを]}
      - {target: "が *fix を:own", examples: [=髪を, =化粧を, =メイクを, =帯を, =襟を, =ネクタイを]}
      - {target: "が *make を:def", examples: [=ベッドを, =布団を]}
      - {target: が *correct を, examples: [=間違いを, =誤りを, languageを, =作文を, =綴りを, =スペルを, =発音を, =英語を, =日本語を]}
      - {target: が *revise を, examples: [=原稿を, =資料を, =企画書を, =提案書を, =契約書を, =スライドを, =文面を, =本文を, =デザインを, =案を, =台本を, =計画を, =図面を], when: [を]}
      - {target: が *modify を, examples: [=基板を, =設計を, =仕様を, =回路を, =型を]}
    de:
      - が *reparieren を
      - {target: が *reparieren を, examples: [=ヒールを, =かかとを, =靴を, =時計を, =傘を, =眼鏡を, =ファスナーを, =自転車を]}
      - {target: "が *ändern を:def", examples: [=サイズを, clothingを, =裾を, =丈を, =袖を, =ウエストを]}
      - {target: が *korrigieren を, examples: [documentを, informationを, =インボイスを, =文章を, =文言を, =コードを, =バグを, =設定を, =間違いを, =誤りを, languageを, =作文を, =綴りを, =スペルを, =発音を, =英語を, =日本語を]}
      - {target: "が *ändern を auf に:acc", examples: [quantityに, timeに, moneyに], when: ["!past"]}
      - {target: が *reparieren を, examples: [=靴を, =かばんを, =時計を, =眼鏡を, =傘を]}
      - {target: "が *korrigieren を:def", examples: [=名前を, =宛名を, =日付を, =金額を, =数字を, =住所を, =誤字を, =字を, =資料を, =書類を, =請求書を, =見積もりを, =明細を, =領収書を, =伝票を, =予約を, =人数を, =表を, =箇所を, =部分を, =データを]}
      - {target: "が *korrigieren を:def", examples: [=ところを], when: [を]}
      - {target: "が *um|rechnen を in に:acc:bare", examples: [=円に, =ドルに, =ユーロに, =金額に, =お金に, =時給に, =年収に, =割合に, =パーセントに]}
      - {target: "が *richten を:own", examples: [=髪を, =化粧を, =メイクを, =帯を, =襟を, =ネクタイを]}
      - {target: "が *machen を:def", examples: [=ベッドを, =布団を]}
      - {target: が *korrigieren を, when: ["!を", "!は", "!clerk", "!customer", "!ability"]}
      - {target: が *überarbeiten を, examples: [=原稿を, =資料を, =企画書を, =提案書を, =契約書を, =スライドを, =文面を, =本文を, =デザインを, =案を, =台本を, =計画を, =図面を], when: [を]}
      - {target: が *ändern を, examples: [=基板を, =設計を, =仕様を, =回路を, =型を]}
  - ja: 治す
    pos: verb
    class: alter
    en:
      - が *cure を
    de:
      - が *heilen を
  - ja: [分ける, わける]
    pos: verb
    class: alter
    en:
      - が *split を (into に)
      - {target: が *share を, examples: [headcountで, =みんなで, =家族で, =二人で], when: [で, "!に"]}
      - {target: "が *use separate を:plural:bare", examples: [=器具を, =鍋を, =油を, =まな板を, =調理器具を]}
      - {target: "が *spare を:indef", examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =絆創膏を, =氷を, =お湯を, =水を, =洗剤を], when: [request]}
      - {target: "が *spare を:indef", examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =絆創膏を, =氷を, =お湯を, =水を, =洗剤を], when: [favour]}
      - {target: が *keep を separate, examples: [=油を, =調理器具を, =鍋を, =まな板を, =洗濯物を, =荷物を, =液体を, =瓶を, =缶を], when: ["!に"]}
      - {target: が *pack を separately, examples: [=袋を, =包みを, =箱を, =土産を, =お土産を], when: ["!に"]}
      - {target: が *share を, examples: [foodを, =料理を, =ケーキを, =ピザを, headcountで, =みんなで]}
      - {target: が *sort を (by で), examples: [=種類で, =色で, =サイズで, =日付で]}
      - {target: が *split を, examples: [moneyを, =会計を, =支払いを, =部屋を, headcountで, =みんなで]}
      - {target: が *separate を, examples: [=ごみを, =ゴミを]}
      - {target: が *share を (with と), examples: [personと]}
      - {target: "が *split を:def (into に)", examples: [=領収書を, =伝票を]}
      - {target: "が *split を:def between に", examples: [cardに]}
      - {target: が *separate を (from と), examples: [thingと, abstractと]}
      - {target: が *split を (between に), examples: [beingに, headcountに, durationに]}
      - {target: が *give me を, examples: [foodを], when: [favour, "!delegated"]}
      - {target: が *spare を, when: [favour, delegated, "!に", "!で", "!clerk", "!customer"]}
    de:
      - "が *auf|teilen を (in に:acc)"
      - {target: が *teilen を, examples: [headcountで, =みんなで, =家族で, =二人で], when: [で, "!に"]}
      - {target: "が *verwenden を:def getrennt", examples: [=器具を, =鍋を, =油を, =まな板を, =調理器具を]}
      - {target: "が *geben mir を:indef", examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =絆創膏を, =氷を, =お湯を, =水を, =洗剤を], when: [request]}
      - {target: "が *geben mir を:indef", examples: [medicineを, =薬を, =漢方を, =錠剤を, =痛み止めを, =鎮痛剤を, =解熱剤を, =風邪薬を, =胃薬を, =酔い止めを, =抗生物質を, =抗生剤を, =カプセルを, =粉薬を, =サプリを, =睡眠薬を, =頭痛薬を, =咳止めを, =下痢止めを, =市販薬を, =絆創膏を, =氷を, =お湯を, =水を, =洗剤を], when: [favour]}
      - {target: が *halten を getrennt, examples: [=油を, =調理器具を, =鍋を, =まな板を, =洗濯物を, =荷物を, =液体を], when: ["!に"]}
      - {target: が *trennen を, examples: [=瓶を, =缶を], when: ["!に"]}
      - {target: が *ein|packen を getrennt, examples: [=袋を, =包みを, =箱を, =土産を, =お土産を], when: ["!に"]}
      - {target: が *teilen を, examples: [foodを, =料理を, =ケーキを, =ピザを, headcountで, =みんなで]}
      - {target: が *sortieren を (nach で), examples: [=種類で, =色で, =サイズで, =日付で]}
      - {target: が *auf|teilen を, examples: [moneyを, =会計を, =支払いを, =部屋を, headcountで, =みんなで]}
      - {target: が *trennen を, examples: [=ごみを, =ゴミを]}
      - {target: が *teilen を (mit と), examples: [personと]}
      - {target: "が *auf|teilen を:def (in に:acc)", examples: [=領収書を, =伝票を]}
      - {target: "が *auf|teilen を:def auf に:acc", examples: [cardに]}
      - {target: が *trennen を (von と), examples: [thingと, abstractと]}
      - {target: "が *auf|teilen を (auf に:acc)", examples: [beingに, headcountに, durationに]}
      - {target: が *ab|geben mir を, examples: [foodを], when: [favour, "!delegated"]}
      - {target: が *ab|geben を, when: [favour, delegated, "!に", "!で", "!clerk", "!customer"]}
  - ja: [伸ばす, のばす]
    pos: verb
    class: alter
    en:
      - が *stretch を
      - {target: "が *spread を (on に:def)", examples: [=患部に, =肌に, =顔に, =皮膚に, =クリームを, =軟膏を, =ローションを, =薄く]}
      - {target: が *spread を, examples: [=クリームを, =軟膏を, =薬を, =ローションを, =薄く]}
      - {target: "が *straighten を:own", examples: [=背筋を, =背中を, =膝を, =肘を, =指を]}
      - {target: "が *extend を:def", examples: [=期限を, =滞在を, =納期を, =期間を, =宿泊を, =チェックアウトを]}
      - {target: "が *smooth out を:def:plural", examples: [=しわを]}
      - {target: が *grow を, examples: [=髪を, =髭を]}
      - {target: が *extend を, examples: [timeを, travelを]}
      - {target: "が *stretch out を:own", examples: [=足を, =脚を, =腕を, =手を]}
      - {target: が *increase を, examples: [=売上を, =利益を, =成績を]}
    de:
      - が *aus|strecken を
      - {target: "が *auf|tragen を (auf に:acc:def)", examples: [=患部に, =肌に, =顔に, =皮膚に, =クリームを, =軟膏を, =ローションを, =薄く]}
      - {target: が *verteilen を, examples: [=クリームを, =軟膏を, =薬を, =ローションを, =薄く]}
      - {target: "が *strecken を:def", examples: [=背筋を, =背中を, =膝を, =肘を, =指を]}
      - {target: "が *verlängern を:def", examples: [=期限を, =滞在を, =納期を, =期間を, =宿泊を, =チェックアウトを]}
      - {target: "が *glätten を:def:plural", examples: [=しわを]}
      - {target: が *lassen を wachsen, examples: [=髪を, =髭を]}
      - {target: が *verlängern を, examples: [timeを, travelを]}
      - {target: "が *aus|strecken を:def", examples: [=足を, =脚を, =腕を, =手を]}
      - {target: が *steigern を, examples: [=売上を, =利益を, =成績を]}
  - ja: 延ばす
    pos: verb
    class: alter
    en:
      - が *extend を (to に) (until まで)
      - {target: が *extend を (to に), examples: [=チェックアウトを]}
      - {target: が *postpone を (to に), examples: [dateに, weekdayに, relative-timeに]}
      - {target: "が *extend を:def (to に) (until まで)", examples: [=滞在を, =宿泊を, =期限を, =納期を, =期間を, =時間を, =締め切りを, =返却を]}
      - {target: が *postpone を (until に), examples: [出発を, 会議を, 予定を, =帰国を, =旅行を, =日程を, =予約を]}
      - {target: が *put を off, examples: [=また, =これ以上, =先に, =ずるずる], when: ["!に", "!まで"]}
    de:
      - "が *verlängern を (auf に:acc) (bis まで)"
      - {target: "が *verlängern を (auf に:acc)", examples: [=チェックアウトを]}
      - {target: "が *verschieben を (auf に:acc)", examples: [dateに, weekdayに, relative-timeに]}
      - {target: "が *verlängern を:def (auf に:acc) (bis まで)", examples: [=滞在を, =宿泊を, =期限を, =期間を, =時間を, =締め切りを, =返却を]}
      - {target: "が *verschieben を (auf に:acc)", examples: [出発を, 会議を, 予定を, =帰国を, =旅行を, =日程を, =予約を]}
      - {target: が *auf|schieben を, examples: [=また, =これ以上, =先に, =ずるずる], when: ["!に", "!まで"]}
      - {target: "が *verschieben を:def (auf に:acc) (bis まで)", examples: [=納期を, =納品を, =発売を, =開始を]}
  - ja: 直る
    pos: verb
    class: alter
    marks: [stative, settled, inanimate]
    en:
      - が *be fixed
      - {target: が *be fixed +future, examples: [=いつ, =いつごろ, =いつ頃, =何時ごろ], when: ["!が", "!は", "!past", "!negative", "!progressive"]}
      - {target: が *can be fixed, when: [question, "!past", "!progressive"]}
      - {target: が *work again, examples: [=Wi-Fiが, =WiFiが, =ワイファイが, =ネットが, =インターネットが, =回線が, =電波が, =エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =テレビが, =画面が], when: ["!past", "!progressive"]}
      - {target: が *be corrected, examples: [=数字が, =間違いが, =誤字が, =名前が, =金額が, =表示が]}
      - {target: が *improve, examples: [=機嫌が, =癖が, =態度が]}
    de:
      - が *sein repariert
      - {target: が *sein repariert, examples: [=いつ, =いつごろ, =いつ頃, =何時ごろ], when: ["!が", "!は", "!past", "!negative", "!progressive"]}
      - {target: が *lassen sich reparieren, when: [question, "!past", "!progressive"]}
      - {target: が *funktionieren wieder, examples: [=Wi-Fiが, =WiFiが, =ワイファイが, =ネットが, =インターネットが, =回線が, =電波が, =エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =テレビが, =画面が], when: ["!past", "!progressive"]}
      - {target: が *sein korrigiert, examples: [=数字が, =間違いが, =誤字が, =名前が, =金額が, =表示が]}
      - {target: が *bessern sich, examples: [=機嫌が, =癖が, =態度が]}
  - {ja: 冷ます, pos: verb, class: alter, en: が *let を cool, de: が *lassen を abkühlen}
  - ja: 減らす
    pos: verb
    class: alter
    marks: [scalar]
    en:
      - が *cut を
      - {target: "が *reduce を:def", examples: [=人数を, =数を, =量を, =回数を, =本数を, =枚数を], when: ["!に"]}
      - {target: が *shorten <the stay>, examples: [=泊], when: ["!を", "!は"]}
      - {target: が *lose を, examples: [=体重を]}
      - {target: が *shorten を (to に), examples: [durationを, =泊数を, =日数を, =滞在を]}
      - {target: が *cut を (to に), examples: [quantityに]}
      - {target: "が *cut down on を:bare", examples: [=酒を, =お酒を, =たばこを, =タバコを, =塩分を, =甘いものを, =間食を, =残業を, =外食を, =コーヒーを]}
      - {target: が *reduce を, when: [clerk]}
      - {target: が *reduce を, when: [customer]}
      - {target: が *reduce を, examples: [=固定費を, =リスクを, =負担を, =ストレスを, =量を]}
    de:
      - が *reduzieren を
      - {target: "が *reduzieren を:def", examples: [=人数を, =数を, =量を, =回数を, =本数を, =枚数を], when: ["!に"]}
      - {target: が *verkürzen <der Aufenthalt +definite>, examples: [=泊], when: ["!を", "!は"]}
      - {target: が *verlieren を, examples: [=体重を]}
      - {target: "が *verkürzen を (auf に:acc)", examples: [durationを, =泊数を, =日数を, =滞在を]}
      - {target: "が *reduzieren を (auf に:acc)", examples: [quantityに]}
      - {target: "が *ein|schränken を:def", examples: [=酒を, =お酒を, =たばこを, =タバコを, =塩分を, =甘いものを, =間食を, =残業を, =外食を, =コーヒーを]}
      - {target: が *reduzieren を, when: [clerk]}
      - {target: が *reduzieren を, when: [customer]}
      - {target: が *reduzieren を, examples: [=固定費を, =リスクを, =負担を, =ストレスを, =量を]}
  - ja: [下げる, さげる]
    pos: verb
    class: alter
    marks: [scalar]
    en:
      - が *lower を
      - {target: が *take を away, when: [honorific, clerk, "!を", "!に", "!まで"]}
      - {target: "が *turn を:def down", examples: [=音楽を, =音を, =音量を, =ボリュームを, =テレビを, BGMを]}
      - {target: "が *lower を:def", examples: [=サドルを, =椅子を, =ハンドルを, =枕を, =ベッドを], when: [customer]}
      - {target: が *take を away, when: [clerk, preparatory, "!を", "!は", "!に", "!まで"]}
      - {target: が *lower を, examples: [=段, =一段, =二段], when: ["!を"]}
      - {target: が *clear を away, when: [clerk, past, "!を", "!は"]}
      - {target: "が *lower を:def", examples: [=家賃を, =時給を, =会費を, =料を, =代を, =ブラインドを, =シャッターを, =窓を, priceを, =予算を, =値段を, =コストを, =単価を, =ランクを, =グレードを]}
      - {target: が *take away を, examples: [foodを, =膳を, =お膳を, =グラスを, =器を, =トレーを, =これを, =こちらを, =料理を]}
      - {target: "が *put away を:def", examples: [=布団を, =椅子を]}
      - {target: "が *push を:def down", examples: [=レバーを, =スイッチを]}
      - {target: "が *back up を:def", examples: [carを]}
      - {target: "が *wear を around から:own", examples: [=首から]}
      - {target: が *clear away を, examples: [皿を, 食器を, dishを]}
      - {target: が *clear away を, when: [humble, "!を"]}
      - {target: "が *turn down を:def", examples: [=温度を, =音量を, =ボリュームを, =暖房を, =設定温度を, =冷房を, =音を]}
      - {target: が *lower を, examples: [=熱を, =血圧を, =頭を]}
      - {target: が *lower を to まで, examples: [quantityまで, sumまで]}
      - {target: が *lower を to に, examples: [quantityに, sumに]}
      - {target: が *lower を, examples: [moneyを, quantityを, =値段を, =価格を, =給料を, =単価を, =コストを], when: [を]}
      - {target: "が *take を off から:def", examples: [=棚から, =店頭から, =売り場から, =サイトから, =メニューから]}
    de:
      - が *senken を
      - {target: が *ab|räumen を, when: [honorific, clerk, "!を", "!に", "!まで"]}
      - {target: "が *stellen を:def leiser", examples: [=音楽を, =音を, =テレビを, BGMを]}
      - {target: "が *stellen を:def niedriger", examples: [=サドルを, =椅子を, =ハンドルを, =枕を, =ベッドを], when: [customer]}
      - {target: が *ab|räumen を, when: [clerk, preparatory, "!を", "!は", "!に", "!まで"]}
      - {target: が *stellen を niedriger, examples: [=段, =一段, =二段], when: ["!を"]}
      - {target: が *ab|räumen を, when: [clerk, past, "!を", "!は"]}
      - {target: "が *senken を:def", examples: [=家賃を, =時給を, =会費を, =料を, =代を, priceを, =予算を, =値段を, =コストを, =単価を, =ランクを, =グレードを]}
      - {target: が *ab|räumen を, examples: [foodを, =膳を, =お膳を, =グラスを, =器を, =トレーを, =これを, =こちらを, =料理を, 皿を, 食器を, dishを]}
      - {target: "が *weg|räumen を:def", examples: [=布団を, =椅子を]}
      - {target: "が *herunter|lassen を:def", examples: [=ブラインドを, =シャッターを, =窓を]}
      - {target: "が *drücken を:def nach unten", examples: [=レバーを, =スイッチを]}
      - {target: "が *zurück|setzen を:def", examples: [carを]}
      - {target: "が *tragen を um から:def", examples: [=首から]}
      - {target: が *ab|räumen を, when: [humble, "!を"]}
      - {target: "が *herunter|drehen を:def", examples: [=温度を, =音量を, =ボリュームを, =暖房を, =設定温度を, =冷房を, =音を]}
      - {target: が *senken を, examples: [=熱を, =血圧を, =頭を]}
      - {target: "が *senken を auf まで:acc", examples: [quantityまで, sumまで]}
      - {target: "が *senken を auf に:acc", examples: [quantityに, sumに]}
      - {target: が *senken を, examples: [moneyを, quantityを, =値段を, =価格を, =給料を, =単価を, =コストを], when: [を]}
      - {target: "が *nehmen を aus から:def", examples: [=棚から, =店頭から, =売り場から, =サイトから, =メニューから]}
  - ja: [広げる, ひろげる]
    pos: verb
    class: alter
    en:
      - が *spread を
      - {target: "が *widen を:def", examples: [=範囲を, =エリアを, =条件を, =地域を, =幅を]}
      - {target: が *expand (を) (to に), examples: [areaに]}
      - {target: "が *unfold を:def", examples: [=ベビーカーを, =車椅子を, =テーブルを, =椅子を, =傘を]}
      - {target: が *widen を, examples: [=予算を, =選択肢を, =視野を, =事業を, roadを, =穴を, =道を, =幅を, =通路を, =入口を]}
      - {target: が *spread out を, examples: [documentを, clothingを, beddingを, =地図を, =新聞を, =図面を, =シートを], when: [を]}
      - {target: が *lay out を, examples: [=着替えを, =服を, =タオルを], when: [preparatory]}
      - {target: が *expand を to に, examples: [groupに, shopに, companyに, =全店に, =全社に, =全国に, =海外に, =他部署に, placeに], when: [に]}
    de:
      - が *aus|breiten を
      - {target: "が *erweitern を:def", examples: [=範囲を, =エリアを, =条件を, =地域を, =幅を]}
      - {target: "が *aus|weiten (を) (auf に:acc)", examples: [areaに]}
      - {target: "が *auf|klappen を:def", examples: [=ベビーカーを, =車椅子を, =テーブルを, =椅子を, =傘を]}
      - {target: が *erweitern を, examples: [=予算を, =選択肢を, =視野を, =事業を]}
      - {target: が *aus|breiten を, examples: [documentを, clothingを, beddingを, =地図を, =新聞を, =図面を, =シートを], when: [を]}
      - {target: が *verbreitern を, examples: [roadを, =穴を, =道を, =幅を, =通路を, =入口を]}
      - {target: が *bereit|legen を, examples: [=着替えを, =服を, =タオルを], when: [preparatory]}
      - {target: "が *aus|weiten を auf に:acc", examples: [groupに, shopに, companyに, =全店に, =全社に, =全国に, =海外に, =他部署に, placeに], when: [に]}
  - ja: [温める, 暖める, あたためる]
    pos: verb
    class: alter
    en:
      - が *warm up を
      - {target: が *heat を, when: ["!を", "!は", "!negative", clerk]}
      - {target: "が *warm を:def", examples: [body-partを, =患部を, =体を]}
      - {target: が *warm を, when: ["!を", "!は", negative]}
      - {target: "が *keep を:own warm", examples: [=お腹を]}
      - {target: が *heat を, examples: [roomを]}
    de:
      - が *auf|wärmen を
      - {target: が *erwärmen を, when: ["!を", "!は", "!negative", clerk]}
      - {target: "が *wärmen を:def", examples: [body-partを, =患部を, =体を]}
      - {target: が *wärmen を, when: ["!を", "!は", negative]}
      - {target: "が *halten を:def warm", examples: [=お腹を]}
      - {target: が *heizen を, examples: [roomを]}
  - {ja: 省く, pos: verb, class: alter, en: が *leave out を, de: が *weg|lassen を}
  - {ja: 高める, pos: verb, class: alter, en: が *raise を, de: が *erhöhen を}
  - ja: [増やす, ふやす]
    pos: verb
    class: alter
    marks: [scalar]
    en:
      - が *increase を (to に)
      - {target: "が *increase を:def", examples: [=人数を, =数を, =量を, =回数を, =泊数を, =本数を, =枚数を]}
      - {target: が *add を, examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =人を, =泊を, =品を, =台を, =名を, =スタッフを, =便を, =写真を, =項目を, =部屋を, =ベッドを, =席を, =椅子を, =料理を]}
      - {target: が *extend を, examples: [=予約を, =滞在を, =宿泊を]}
      - {target: "が *take on more を:bare:plural", examples: [=人を, =人手を, =スタッフを, =社員を, =人員を, =アルバイトを], when: ["!に"]}
      - {target: "が *get more を:bare:plural", examples: [deviceを, vehicleを, =機械を, =設備を]}
    de:
      - "が *erhöhen を (auf に:acc)"
      - {target: "が *erhöhen を:def", examples: [=人数を, =数を, =量を, =回数を, =泊数を, =本数を, =枚数を]}
      - {target: が *hinzu|fügen を, examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =人を, =泊を, =品を, =台を, =名を, =スタッフを, =便を, =写真を, =項目を, =部屋を, =ベッドを, =席を, =椅子を, =料理を]}
      - {target: が *verlängern を, examples: [=予約を, =滞在を, =宿泊を]}
      - {target: "が *auf|stocken を:def", examples: [=人を, =人手を, =スタッフを, =社員を, =人員を, =アルバイトを], when: ["!に"]}
      - {target: が *auf|stocken を, examples: [deviceを, vehicleを, =機械を, =設備を]}
  - ja: 切り替える
    pos: verb
    class: alter
    en:
      - が *switch (を) (to に)
      - {target: が *switch (to に), when: ["!を", "!は"]}
    de:
      - "が *um|stellen を (auf に:acc)"
      - {target: が *wechseln (zu に), when: ["!を", "!は"]}
  - ja: [崩す, くずす]
    pos: verb
    class: alter
    en:
      - が *change を (into に)
      - {target: が *break を, examples: [moneyを]}
    de:
      - "が *wechseln を (in に:acc)"
      - {target: が *wechseln を, examples: [moneyを]}
  - ja: 曲げる
    pos: verb
    class: alter
    en:
      - が *bend を
      - {target: "が *bend を:own", examples: [body-partを, =膝を, =指を, =肘を, =腰を, =首を]}
    de:
      - が *biegen を
      - {target: "が *beugen を:own", examples: [body-partを, =膝を, =指を, =肘を, =腰を, =首を]}
      - {target: "が *beugen を:def", examples: [body-partを]}
  - {ja: [早める, 速める], pos: verb, class: alter, en: が *move を up (to に), de: "が *vor|verlegen を (auf に:acc)"}
  - {ja: [遅らす, 遅らせる], pos: verb, class: alter, en: が *push を back (to に), de: "が *verschieben を (auf に:acc)"}
  - ja: [取り替える, 取り換える, とりかえる]
    pos: verb
    class: alter
    en:
      - が *replace を (with に)
      - {target: が *replace を (with と), when: [と]}
      - {target: "が *change を:own", examples: [roomを, =部屋を]}
    de:
      - が *aus|tauschen を (gegen に)
      - {target: が *aus|tauschen を (gegen と), when: [と]}
      - {target: "が *tauschen を:def", examples: [roomを, =部屋を]}
  - ja: ずらす
    pos: verb
    class: alter
    en:
      - が *move を (to に)
      - {target: "が *slide を:def", examples: [=カバーを, =蓋を, =ふたを, =レバーを, =つまみを]}
      - {target: が *move を to まで, when: [まで]}
    de:
      - "が *verschieben を (auf に:acc)"
      - {target: "が *schieben を:def zur Seite", examples: [=カバーを, =蓋を, =ふたを, =レバーを, =つまみを]}
      - {target: "が *verschieben を auf まで:acc", when: [まで]}
  - {ja: 染める, pos: verb, class: alter, en: が *dye を, de: が *färben を}
  - {ja: 乾かす, pos: verb, class: alter, en: が *dry を, de: が *trocknen を}
  - ja: 冷やす
    pos: verb
    class: alter
    en:
      - が *cool を
      - {target: が *chill を, examples: [foodを, =ケーキを, =薬を, drinkを]}
    de:
      - が *kühlen を
      - {target: が *kalt|stellen を, examples: [foodを, =ケーキを, =薬を, drinkを]}
  - {ja: 向上させる, pos: verb, class: alter, en: が *improve を, de: が *verbessern を}
  - {ja: 増加させる, pos: verb, class: alter, marks: [scalar], en: が *increase を, de: が *steigern を}
  - {ja: [減少させる, 低下させる], pos: verb, class: alter, marks: [scalar], en: が *reduce を, de: が *verringern を}
  - {ja: 発展させる, pos: verb, class: alter, en: が *develop を, de: が *weiter|entwickeln を}
  - {ja: 反映させる, pos: verb, class: alter, en: が *reflect を (in に), de: が *berücksichtigen を (in に)}
  - {ja: 温め直す, pos: verb, class: alter, en: が *reheat を, de: が *auf|wärmen を}
  - {ja: 一緒にする, pos: verb, class: alter, en: が *combine を (with と), de: が *zusammen|legen を (mit と)}
  - {ja: 半分にする, pos: verb, class: alter, en: が *halve を, de: が *halbieren を}
  - ja: 振り替える
    pos: verb
    class: alter
    en:
      - が *rebook (を) (on に)
      - {target: が *switch を (to に), when: ["!を"]}
    de:
      - "が *um|buchen を (auf に:acc)"
      - {target: "が *um|buchen を (auf に:acc)", when: ["!を"]}
  - {ja: 繰り上げる, pos: verb, class: alter, en: が *move を forward, de: が *vor|ziehen を}
  - {ja: [繰り下げる, 後ろにずらす], pos: verb, class: alter, en: が *push を back, de: が *verschieben を nach hinten}
  - {ja: 前にずらす, pos: verb, class: alter, en: が *move を forward, de: が *vor|verlegen を}
  - ja: [別にする, 別々にする]
    pos: verb
    class: alter
    en:
      - が *keep を separate
      - {target: が *serve を on the side, examples: [foodを]}
    de:
      - が *halten を getrennt
      - {target: が *servieren を separat, examples: [foodを]}
  - {ja: 切り捨てる, pos: verb, class: alter, en: "が *round off を:def", de: "が *ab|runden を:def"}
  - {ja: 弱める, pos: verb, class: alter, en: が *turn を down, de: が *herunter|stellen を}
  - {ja: 強める, pos: verb, class: alter, en: が *turn を up, de: が *höher|stellen を}
  - {ja: [直しに来る, 修理に来る], pos: verb, class: alter, en: が *come and fix を, de: が *kommen zur Reparatur (von を) +sein}
  - {ja: なしにする, pos: verb, class: alter, en: が *leave out を, de: が *weg|lassen を}
  - {ja: [控えめにする, 控え目にする], pos: verb, class: alter, en: "が *reduce を:def", de: "が *reduzieren を:def"}
  - {ja: [順延する, 順延になる], pos: verb, class: alter, marks: [inanimate], en: が *be postponed, de: が *verschieben +passive}
  - {ja: [癒す, 癒やす], pos: verb, class: alter, en: が *relieve を, de: が *lindern を}
  - ja: 引き上げる
    pos: verb
    class: alter
    en:
      - が *raise を (to に)
      - {target: が *take を out, examples: [=鍋から, =湯から, =油から, =お湯から, foodを, =肉を, =麺を]}
      - {target: が *leave, when: ["!を", "!は", "!に", "!ability"]}
    de:
      - "が *erhöhen を (auf に:acc)"
      - {target: が *heraus|nehmen を, examples: [=鍋から, =湯から, =油から, =お湯から, foodを, =肉を, =麺を]}
      - {target: が *ab|ziehen +sein, when: ["!を", "!は", "!に", "!ability"]}
  - {ja: [引き下げる, 減額する], pos: verb, class: alter, en: が *lower を, de: が *senken を}
  - ja: 縮める
    pos: verb
    class: alter
    en:
      - が *shorten を
      - {target: が *shorten を, when: ["!を", "!は"]}
      - {target: が *shorten を to まで, examples: [quantityまで, durationまで]}
      - {target: が *shorten を to に, examples: [quantityに, durationに]}
      - {target: "が *narrow を:def", examples: [=差を, =距離を]}
    de:
      - が *verkürzen を
      - {target: が *verkürzen を, when: ["!を", "!は"]}
      - {target: "が *verkürzen を auf まで:acc", examples: [quantityまで, durationまで]}
      - {target: "が *verkürzen を auf に:acc", examples: [quantityに, durationに]}
      - {target: "が *verringern を:def", examples: [=差を, =距離を]}
  - ja: 緩める
    pos: verb
    class: alter
    en:
      - が *loosen を
      - {target: "が *loosen を:def", examples: [=ベルトを, =服を, =ネクタイを, =ひもを, =帯を, =襟元を]}
      - {target: "が *relax を:def", examples: [ruleを, =条件を]}
    de:
      - が *lockern を
      - {target: "が *lockern を:def", examples: [ruleを, =条件を, =ベルトを, =服を, =ネクタイを, =ひもを, =帯を, =襟元を]}
  - {ja: 置き換える, pos: verb, class: alter, en: が *replace を (with に), de: が *ersetzen を (durch に)}
  - {ja: 付け替える, pos: verb, class: alter, en: が *replace を, de: が *aus|tauschen を}
  - ja: 履き替える
    pos: verb
    class: alter
    en:
      - が *change (を) (into に)
      - {target: が *change into に, when: [に, "!を"]}
    de:
      - "が *wechseln を:def"
      - {target: "が *schlüpfen in に:acc +sein", when: [に, "!を"]}
  - {ja: 詰め替える, pos: verb, class: alter, en: が *refill を, de: が *um|füllen を}
  - {ja: [改装する, 改修する, リフォームする], pos: verb, class: alter, en: が *renovate を, de: が *renovieren を}
  - {ja: 改築する, pos: verb, class: alter, en: が *rebuild を, de: が *um|bauen を}
  - {ja: 再建する, pos: verb, class: alter, en: が *rebuild を, de: が *auf|bauen を wieder}
  - {ja: [復元する, 修復する], pos: verb, class: alter, en: が *restore を, de: が *restaurieren を}
  - ja: 再現する
    pos: verb
    class: alter
    en:
      - が *reproduce を
      - {target: が *recreate を, examples: [foodを, =味を, =場面を, =雰囲気を, =色を]}
    de:
      - が *reproduzieren を
      - {target: が *nach|bilden を, examples: [foodを, =味を, =場面を, =雰囲気を, =色を]}
  - {ja: 解凍する, pos: verb, class: alter, en: が *thaw を, de: が *auf|tauen を}
  - {ja: 保温する, pos: verb, class: alter, en: が *keep を warm, de: が *halten を warm}
  - {ja: 保冷する, pos: verb, class: alter, en: が *keep を cool, de: が *halten を kühl}
  - {ja: 省略する, pos: verb, class: alter, en: が *omit を, de: が *weg|lassen を}
  - {ja: 簡略化する, pos: verb, class: alter, en: が *simplify を, de: が *vereinfachen を}
  - {ja: 換算する, pos: verb, class: alter, en: が *convert を (into に), de: "が *um|rechnen を (in に:acc)"}
  - {ja: リセットする, pos: verb, class: alter, en: が *reset を, de: が *zurück|setzen を}
  - {ja: アレンジする, pos: verb, class: alter, en: が *adapt を, de: が *an|passen を}
  - {ja: 補う, pos: verb, class: alter, en: が *make up for を, de: が *aus|gleichen を}
  - ja: 重ねる
    pos: verb
    class: alter
    en:
      - が *put を on top of each other
      - {target: が *stack を, when: ["!に", "!と"]}
      - {target: が *stack を, examples: [=皿を, =箱を, containerを]}
      - {target: が *wear を in layers, examples: [clothingを]}
      - {target: が *put を together, examples: [countを, =切符を]}
      - {target: "が *gain を:bare", examples: [=経験を, =実績を]}
      - {target: "が *have repeated を:bare:plural", examples: [=議論を, =話し合いを, =交渉を, =打ち合わせを]}
    de:
      - が *legen を übereinander
      - {target: が *legen を aufeinander, when: ["!に", "!と"]}
      - {target: が *stapeln を, examples: [=皿を, =箱を, containerを]}
      - {target: が *tragen を übereinander, examples: [clothingを]}
      - {target: が *legen を übereinander, examples: [countを, =切符を]}
      - {target: "が *sammeln を:bare", examples: [=経験を, =実績を]}
      - {target: "が *führen mehrere を:bare:plural", examples: [=議論を, =話し合いを, =交渉を, =打ち合わせを]}
  - ja: [はがす, 剥がす]
    pos: verb
    class: alter
    en:
      - が *take off を
      - {target: "が *tear up を:def", examples: [=床を, =カーペットを, =タイルを]}
    de:
      - が *ab|ziehen を
      - {target: "が *heraus|reißen を:def", examples: [=床を, =カーペットを, =タイルを]}
  - ja: 和らげる
    pos: verb
    class: alter
    en:
      - が *ease を
      - {target: が *soften を, examples: [=表現を, =言い方を, =言葉を, speechを]}
    de:
      - が *lindern を
      - {target: が *ab|schwächen を, examples: [=表現を, =言い方を, =言葉を, speechを]}
  - {ja: 改める, pos: verb, class: alter, en: が *change を, de: が *ändern を}
  - {ja: 正す, pos: verb, class: alter, en: が *correct を, de: が *korrigieren を}
  - ja: 鍛える
    pos: verb
    class: alter
    en:
      - が *train を
      - {target: が *work out, when: ["!を", "!は", "!passive"]}
    de:
      - が *trainieren を
      - {target: が *trainieren, when: ["!を", "!は", "!passive"]}
  - ja: 刻む
    pos: verb
    class: alter
    en:
      - が *chop を
      - {target: が *chop を, examples: [=ねぎを, =野菜を, foodを]}
    de:
      - が *hacken を
      - {target: が *schneiden を, examples: [=ねぎを, =野菜を, foodを]}
  - ja: 削る
    pos: verb
    class: alter
    en:
      - が *cut を
      - {target: "が *scratch off を:def", examples: [=ところを, =部分を], when: [request]}
      - {target: が *scratch off を, examples: [=爪で, =コインで, =硬貨で]}
      - {target: "が *scratch off を:def", examples: [=日付を, =銀を, =シールを, =銀色を, =スクラッチを]}
      - {target: が *shave を, examples: [=かつお節を, =鰹節を, =氷を, =チーズを]}
      - {target: "が *drill を:def", examples: [=歯を, =虫歯を]}
      - {target: が *grind を down, examples: [materialを, =金属を, =木を, =表面を, =角を, =部品を], when: [を]}
      - {target: が *sharpen を, examples: [=鉛筆を]}
      - {target: が *cut を down to に, examples: [quantityに, =半分に]}
    de:
      - が *kürzen を
      - {target: "が *frei|rubbeln を:def", examples: [=ところを, =部分を], when: [request]}
      - {target: が *ab|kratzen を, examples: [=爪で, =コインで, =硬貨で]}
      - {target: "が *frei|rubbeln を:def", examples: [=日付を, =銀を, =シールを, =銀色を, =スクラッチを]}
      - {target: が *hobeln を, examples: [=かつお節を, =鰹節を, =氷を, =チーズを]}
      - {target: "が *an|bohren を:def", examples: [=歯を, =虫歯を]}
      - {target: が *ab|schleifen を, examples: [materialを, =金属を, =木を, =表面を, =角を, =部品を], when: [を]}
      - {target: が *spitzen を, examples: [=鉛筆を]}
      - {target: "が *kürzen を auf に:acc", examples: [quantityに, =半分に]}
  - {ja: 剃る, pos: verb, class: alter, en: が *shave (を), de: "が *rasieren sich:dat (を)"}
  - {ja: 燃やす, pos: verb, class: alter, en: が *burn を, de: が *verbrennen を}
  - {ja: 切り倒す, pos: verb, class: alter, en: が *cut down を, de: が *fällen を}
  - {ja: 切り取る, pos: verb, class: alter, en: が *cut out を, de: が *aus|schneiden を}
  - {ja: 引き裂く, pos: verb, class: alter, en: が *tear を, de: が *zerreißen を}
  - {ja: 分解する, pos: verb, class: alter, en: が *take を apart, de: が *zerlegen を}
  - {ja: 組み立てる, pos: verb, class: alter, en: が *assemble を, de: が *zusammen|bauen を}
  - {ja: 築く, pos: verb, class: alter, en: が *build を, de: が *auf|bauen を}
  - {ja: かき混ぜる, pos: verb, class: alter, en: が *stir (を), de: が *um|rühren (を)}
  - {ja: 照らす, pos: verb, class: alter, en: が *light up を, de: が *beleuchten を}
  - {ja: 排除する, pos: verb, class: alter, en: が *eliminate を, de: が *beseitigen を}
  - {ja: [結び付ける, 結びつける], pos: verb, class: alter, en: が *link を (to と) (to に), de: が *verbinden を (mit と) (mit に)}
  - {ja: 及ぼす, pos: verb, class: alter, en: が *have を (on に), de: "が *haben を (auf に:acc)"}
  - {ja: 発揮する, pos: verb, class: alter, en: が *show を, de: が *zeigen を}
  - ja: 反映する
    pos: verb
    class: alter
    en:
      - が *reflect を
      - {target: が *enter を, when: [clerk, "!passive", "!に"]}
      - {target: が *show を, when: [passive, "!に"]}
      - {target: "が *show を on に:def", examples: [=明細に, =口座に, =画面に, =アプリに, =カードに, =残高に, =履歴に, =サイトに, =システムに, =請求に]}
    de:
      - が *wider|spiegeln を
      - {target: が *übernehmen を, when: [clerk, "!passive", "!に"]}
      - {target: が *an|zeigen を, when: [passive, "!に"]}
      - {target: "が *an|zeigen を in に:def", examples: [=明細に, =口座に, =画面に, =アプリに, =カードに, =残高に, =履歴に, =サイトに, =システムに, =請求に]}
  - {ja: 少なくする, pos: verb, class: alter, en: が *reduce を, de: が *reduzieren を}
  - {ja: 多くする, pos: verb, class: alter, en: が *increase を, de: が *erhöhen を}
  - ja: [引き延ばす, 引き伸ばす]
    pos: verb
    class: alter
    en:
      - が *put off を
      - {target: が *enlarge を, examples: [=写真を, =画像を]}
    de:
      - が *hinaus|zögern を
      - {target: が *vergrößern を, examples: [=写真を, =画像を]}
  - {ja: 切り分ける, pos: verb, class: alter, en: が *cut up を, de: が *auf|schneiden を}
  - {ja: 薄める, pos: verb, class: alter, en: が *dilute を (with で), de: が *verdünnen を (mit で)}
  - ja: 溶かす
    pos: verb
    class: alter
    en:
      - が *dissolve を (in に)
      - {target: が *let を dissolve, when: [clerk, request, "!を", "!に"]}
      - {target: が *melt を, examples: [=雪を, =氷を, =バターを, =チーズを, =チョコレートを]}
    de:
      - が *auf|lösen を (in に)
      - {target: が *lassen を zergehen, when: [clerk, request, "!を", "!に"]}
      - {target: が *schmelzen を, examples: [=雪を, =氷を, =バターを, =チーズを, =チョコレートを]}
  - {ja: [凍らせる, 凍らす], pos: verb, class: alter, en: が *freeze を, de: が *ein|frieren を}
  - {ja: [こじらせる, 拗らせる], pos: verb, class: alter, en: が *make を worse, de: が *verschleppen を}
  - {ja: 切り離す, pos: verb, class: alter, en: が *separate を (from から), de: が *ab|trennen を (von から)}
  - {ja: 区切る, pos: verb, class: alter, en: が *divide を, de: が *unterteilen を}
  - ja: 仕切る
    pos: verb
    class: alter
    en:
      - が *partition を
      - {target: が *run を, examples: [=会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, activityを, =現場を, =入札を, =イベントを, =店を, =全部を, =式を], when: [を]}
    de:
      - が *ab|trennen を
      - {target: が *leiten を, examples: [=会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, activityを, =現場を, =入札を, =イベントを, =店を, =全部を, =式を], when: [を]}
  - {ja: [濡らす, ぬらす], pos: verb, class: alter, en: が *get を wet, de: が *machen を nass}
  - ja: 研ぐ
    pos: verb
    class: alter
    en:
      - が *sharpen を
      - {target: "が *rinse を:def", examples: [=米を]}
    de:
      - が *schleifen を
      - {target: "が *waschen を:def", examples: [=米を]}
  - {ja: 削れる, pos: verb, class: alter, en: は *can cut が, de: は *können が kürzen}
  - {ja: 丸める, pos: verb, class: alter, en: が *roll up を, de: が *zusammen|rollen を}
  - {ja: ずらせる, pos: verb, class: alter, marks: [stative], en: が *can move を (to に), de: "が *können を (auf に:acc) verschieben"}
  - {ja: 減らせる, pos: verb, class: alter, marks: [stative], en: が *can reduce を (to に), de: "が *können を (auf に:acc) reduzieren"}
  - {ja: 乾かせる, pos: verb, class: alter, marks: [stative], en: が *can dry を, de: が *können を trocknen}
  - {ja: 冷やせる, pos: verb, class: alter, marks: [stative], en: が *can chill を, de: が *können を kühlen}
  - {ja: 彩る, pos: verb, class: alter, en: が *decorate を, de: が *schmücken を}
  - {ja: [直しに伺う, 修理に伺う, 直しに参る], pos: verb, class: alter, marks: [humble], en: が *come to fix を, de: が *kommen を reparieren +sein}
  - {ja: [清潔に保つ, 清潔にする], pos: verb, class: alter, en: が *keep を clean, de: が *halten を sauber}
  - {ja: 挽く, pos: verb, class: alter, en: が *grind を, de: が *mahlen を}
  - ja: ぼかす
    pos: verb
    class: alter
    en:
      - が *blur を
      - {target: が *keep を vague, examples: [abstractを]}
    de:
      - が *machen を unkenntlich
      - {target: が *lassen を vage, examples: [abstractを]}
  - {ja: 引き締める, pos: verb, class: alter, en: が *tighten を, de: が *straffen を}
  - {ja: 切り詰める, pos: verb, class: alter, en: が *cut back (on を), de: が *ein|schränken を}
  - {ja: 深める, pos: verb, class: alter, en: が *deepen を, de: が *vertiefen を}
  - ja: [そらす, 逸らす]
    pos: verb
    class: alter
    en:
      - が *turn を away
      - {target: "が *change を:def", examples: [=話を, =話題を]}
    de:
      - が *ab|wenden を
      - {target: "が *wechseln を:def", examples: [=話を, =話題を]}
  - {ja: 復旧させる, pos: verb, class: alter, en: が *restore を, de: が *wieder|herstellen を}
  - {ja: 普及させる, pos: verb, class: alter, en: が *popularize を, de: が *verbreiten を}
  - {ja: 安定させる, pos: verb, class: alter, en: が *stabilize を, de: が *stabilisieren を}
  - {ja: 充実させる, pos: verb, class: alter, en: が *enhance を, de: が *aus|bauen を}
  - {ja: 一致させる, pos: verb, class: alter, en: が *match を (with と) (to に), de: が *ab|gleichen を (mit と) (mit に)}
  - {ja: 乾燥させる, pos: verb, class: alter, en: が *dry を, de: が *trocknen を}
  - {ja: 沸騰させる, pos: verb, class: alter, en: が *bring を to a boil, de: が *bringen を zum Kochen}
  - {ja: 回復させる, pos: verb, class: alter, en: が *restore を, de: が *wieder|herstellen を}
  - ja: 定着させる
    pos: verb
    class: alter
    en:
      - が *establish を (in に)
      - {target: が *retain を, examples: [personを, =新人を, =社員を, =若手を]}
    de:
      - が *etablieren を (in に)
      - {target: が *halten を, examples: [personを, =新人を, =社員を, =若手を]}
  - {ja: 浸透させる, pos: verb, class: alter, en: が *spread を (throughout に), de: が *verankern を (in に)}
  - {ja: 連動させる, pos: verb, class: alter, en: が *link を (with と) (to に), de: "が *koppeln を (mit と) (an に:acc)"}
  - {ja: 連携させる, pos: verb, class: alter, en: が *link を (with と), de: が *verknüpfen を (mit と)}
  - {ja: 同期させる, pos: verb, class: alter, en: が *sync を (with と), de: が *synchronisieren を (mit と)}
  - {ja: 悪化させる, pos: verb, class: alter, en: が *make を worse, de: が *verschlimmern を}
  - {ja: 変化させる, pos: verb, class: alter, en: が *change を, de: が *verändern を}
  - {ja: 発生させる, pos: verb, class: alter, en: が *cause を, de: が *verursachen を}
  - {ja: 成長させる, pos: verb, class: alter, en: が *develop を, de: が *weiter|entwickeln を}
  - {ja: すっきりさせる, pos: verb, class: alter, en: が *tidy を up, de: が *auf|räumen を}
  - {ja: 目立たせる, pos: verb, class: alter, en: が *make を stand out, de: が *hervor|heben を}
  - {ja: 腐らせる, pos: verb, class: alter, en: が *let を go bad, de: が *lassen を verderben}
  - {ja: 長引かせる, pos: verb, class: alter, en: が *drag を out, de: が *ziehen を in die Länge}
  - {ja: 機能させる, pos: verb, class: alter, en: が *make を work, de: が *bringen を zum Funktionieren}
  - {ja: 加速させる, pos: verb, class: alter, en: が *speed up を, de: が *beschleunigen を}
  - {ja: 拡大させる, pos: verb, class: alter, en: が *expand を, de: が *aus|weiten を}
  - {ja: 進化させる, pos: verb, class: alter, en: が *develop を further, de: が *weiter|entwickeln を}
  - {ja: 活性化させる, pos: verb, class: alter, en: が *revitalize を, de: が *beleben を}
  - {ja: 分散させる, pos: verb, class: alter, en: が *spread を (across に), de: "が *verteilen を (auf に:acc)"}
  - {ja: 循環させる, pos: verb, class: alter, en: が *circulate を, de: が *um|wälzen を}
  - {ja: [膨らませる, 膨らます], pos: verb, class: alter, en: が *inflate を, de: が *auf|blasen を}
  - {ja: 密着させる, pos: verb, class: alter, en: が *press を firmly (against に), de: "が *an|drücken を (an に:acc) fest"}
  - {ja: 破損させる, pos: verb, class: alter, en: が *damage を, de: が *beschädigen を}
  - {ja: 徹底させる, pos: verb, class: alter, en: が *enforce を, de: が *durch|setzen を}
  - {ja: 前進させる, pos: verb, class: alter, en: が *move を forward, de: が *voran|bringen を}
  - {ja: 復活させる, pos: verb, class: alter, en: が *bring を back, de: が *wieder|beleben を}
  # break
  - ja: [詰まる, つまる]
    pos: verb
    class: break
    marks: [stative, inanimate]
    en:
      - が *get stuck
      - {target: が *be backed up, examples: [roadが, =大通りが, =先が, =後ろが, =前が, =道が, =車が, =列が], when: [が]}
      - {target: が *be stuck (in に), examples: [=お金が, =お札が, =コインが, =用紙が, =髪の毛が, =喉に, =のどに, =機械に]}
      - {target: が *be packed, examples: [=予約が, =仕事が]}
      - {target: が *be blocked, examples: [=鼻が]}
      - {target: が *be jammed, examples: [=紙が, =硬貨が, =カードが, =切符が]}
      - {target: が *be full, examples: [=予定が, =スケジュールが, =日程が]}
      - {target: が *be clogged, examples: [fixtureが, =配管が, =パイプが, =排水口が, =トイレが, =フィルターが, =ノズルが, =鼻が, =管が]}
      - {target: が *be clogged, when: [clerk]}
      - {target: が *be clogged, when: [customer]}
      - {target: が *be jammed (in に), examples: [=紙が, =用紙が, =硬貨が, =カードが, =切符が, =プリンターに, =コピー機に, deviceに], when: [に]}
      - {target: は *get stuck (on で), examples: [=どこで, =問題で, =途中で, =計算で, =手順で], when: [で, "!が"]}
    de:
      - が *stecken|bleiben +sein
      - {target: が *stauen sich, examples: [roadが, =大通りが, =先が, =後ろが, =前が, =道が, =車が, =列が]}
      - {target: が *fest|stecken (in に), examples: [=お金が, =お札が, =コインが, =用紙が, =髪の毛が, =喉に, =のどに, =機械に]}
      - {target: が *sein voll, examples: [=予約が, =仕事が, =予定が, =スケジュールが, =日程が]}
      - {target: が *sein verstopft, examples: [=鼻が, fixtureが, =配管が, =パイプが, =排水口が, =トイレが, =フィルターが, =ノズルが, =管が]}
      - {target: が *klemmen, examples: [=紙が, =硬貨が, =カードが, =切符が]}
      - {target: が *sein verstopft, when: [clerk]}
      - {target: が *sein verstopft, when: [customer]}
      - {target: が *klemmen (in に), examples: [=紙が, =用紙が, =硬貨が, =カードが, =切符が, =プリンターに, =コピー機に, deviceに], when: [に]}
      - {target: は *hängen|bleiben (bei で) +sein, examples: [=どこで, =問題で, =途中で, =計算で, =手順で], when: [で, "!が"]}
  - ja: [壊れる, こわれる]
    pos: verb
    class: break
    marks: [stative, inanimate]
    en:
      - が *break
      - {target: が *break, when: [past, "!progressive"]}
      - {target: が *be broken +present, when: [progressive]}
      - {target: が *break down, examples: [vehicleが, =機械が], when: ["!progressive"]}
      - {target: が *be corrupted, examples: [=データが, =ファイルが]}
    de:
      - が *kaputt|gehen +sein
      - {target: が *kaputt|gehen +sein, when: [past, "!progressive"]}
      - {target: が *sein kaputt +present, when: [progressive]}
      - {target: が *kaputt|gehen +sein, examples: [vehicleが, deviceが, =機械が], when: ["!progressive"]}
      - {target: が *sein beschädigt, examples: [=データが, =ファイルが]}
  - ja: [壊す, こわす]
    pos: verb
    class: break
    en:
      - が *break を
      - {target: が *ruin を, examples: [=雰囲気を, =健康を, =体を]}
      - {target: が *tear down を, examples: [buildingを]}
      - {target: が *wreck を, examples: [buildingを], when: [completive]}
    de:
      - が *kaputt|machen を
      - {target: が *ruinieren を, examples: [=雰囲気を, =健康を, =体を]}
      - {target: が *ab|reißen を, examples: [buildingを]}
      - {target: が *demolieren を, examples: [buildingを], when: [completive]}
  - ja: [切れる, きれる]
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *run out
      - {target: が *be broken +present, examples: [=リンクが], when: [progressive]}
      - {target: "I *can get が:indef", examples: [=領収書が, =領収証が], when: [customer, "!past", "!progressive"]}
      - {target: you *can cut it (in に), examples: [=半分, =半分に, =二つに, =三つに, =四つに, =一口大に], when: ["!が", "!past", "!progressive"]}
      - {target: が *be dead +present, examples: [=電池が, =バッテリーが, =充電が], when: [completive, past]}
      - {target: が *snap, examples: [=線が, =コードが, =ケーブルが, =ひもが, =紐が, =ストラップが, =鼻緒が, =チェーンが, =ベルトが]}
      - {target: が *run out, examples: [foodが, drinkが, =抹茶が, =灯油が, =材料が, =在庫が], when: [completive]}
      - {target: が *be used up +present, examples: [=シャンプーが, =リンスが, =石鹸が, =トイレットペーパーが, =ティッシュが, =洗剤が, =インクが, =用紙が, =ボディソープが, toiletryが], when: [progressive]}
      - {target: が *cut out, examples: [=ワイファイが, =WiFiが, =回線が, =電波が, =通話が, =無線が]}
      - {target: が *expire, examples: [=期限が, =証明書が, =特許が, durationで, dateで, monthで, relative-timeで, =年で, =日で, =契約が, =ライセンスが, =期間が, =クーポンが, =ポイントが, =パスワードが, =定期が, 期限が, ticketが, cardが, パスポートが, =有効期限が, =ビザが, =免許が, =免許証が, =保証が, =賞味期限が, =保険が, =定期券が, =パスポートが, =カードが, ruleが, =権限が, =リースが]}
      - {target: が *be sold out +present, examples: [foodが, =在庫が, =商品が, =サイズが], when: [progressive]}
      - {target: が *go off, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =パソコンが]}
      - {target: が *break, examples: [=ひもが, =ベルトが, =ストラップが, =チェーンが, =ゴムが, =鼻緒が, =持ち手が, =コードが, =線が, =ケーブルが, =ワイヤーが, =糸が, =弦が, =靴ひもが]}
      - {target: が *be cut, examples: [body-partが, =唇が, =指が]}
      - {target: が *be cut off, examples: [=文字が, =端が, =画像が, =写真が], when: [progressive]}
      - {target: が *break up, examples: [=音声が, =声が, =映像が]}
      - {target: が *blow, examples: [=ヒューズが]}
      - {target: が *be cut off, examples: [=電話が, =接続が]}
      - {target: が *burn out, examples: [=電球が, =電気が, =ライトが, =蛍光灯が, =照明が, =球が, =玉が, =ランプが, =豆電球が]}
      - {target: が *cut, examples: [=ナイフが, =包丁が]}
      - {target: が *snap, examples: [=紐が]}
      - {target: が *be dead, examples: [=電池が, =バッテリーが, =充電が]}
      - {target: が *drop, examples: [=Wi-Fiが, =ネットが, =インターネットが, =通信が]}
      - {target: が *be off, examples: [=電源が]}
      - {target: が *wear off, examples: [=薬が, =麻酔が, =効果が]}
      - {target: が *run out, examples: [=トイレットペーパーが, =シャンプーが, =紙が, =石鹸が, =インクが, =在庫が, =ティッシュが, toiletryが]}
      - {target: が *turn off, examples: [=テレビが, =スイッチが]}
      - {target: が *die, examples: [=電池が, =バッテリーが, =充電が], when: [past, "!progressive"]}
    de:
      - が *aus|gehen +sein
      - {target: が *funktionieren +negative +present, examples: [=リンクが], when: [progressive]}
      - {target: "ich *können が:acc:indef bekommen", examples: [=領収書が, =領収証が], when: [customer, "!past", "!progressive"]}
      - {target: "Sie *können es (in に:acc) schneiden", examples: [=半分, =半分に, =二つに, =三つに, =四つに, =一口大に], when: ["!が", "!past", "!progressive"]}
      - {target: が *sein leer +present, examples: [=電池が, =バッテリーが, =充電が], when: [completive, past]}
      - {target: が *reißen +sein, examples: [=線が, =コードが, =ケーブルが, =ひもが, =紐が, =ストラップが, =鼻緒が, =チェーンが, =ベルトが]}
      - {target: が *aus|gehen +sein, examples: [foodが, drinkが, =抹茶が, =灯油が, =材料が, =在庫が], when: [completive]}
      - {target: が *sein aufgebraucht +present, examples: [=シャンプーが, =リンスが, =石鹸が, =トイレットペーパーが, =ティッシュが, =洗剤が, =インクが, =用紙が, =ボディソープが, toiletryが], when: [progressive]}
      - {target: が *ab|laufen +sein, examples: [=期限が, =証明書が, =特許が, durationで, dateで, monthで, relative-timeで, =年で, =日で, =契約が, =ライセンスが, =期間が, =クーポンが, =ポイントが, =パスワードが, =定期が, 期限が, ticketが, cardが, パスポートが, =有効期限が, =ビザが, =免許が, =免許証が, =保証が, =賞味期限が, =保険が, =定期券が, =パスポートが, =カードが, ruleが, =権限が, =リースが]}
      - {target: が *sein ausverkauft +present, examples: [foodが, =在庫が, =商品が, =サイズが], when: [progressive]}
      - {target: が *aus|gehen +sein, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =パソコンが, =電源が, =トイレットペーパーが, =シャンプーが, =紙が, =石鹸が, =インクが, =在庫が, =ティッシュが, toiletryが, =テレビが, =スイッチが]}
      - {target: が *reißen +sein, examples: [=ひもが, =ベルトが, =ストラップが, =チェーンが, =ゴムが, =鼻緒が, =持ち手が, =コードが, =紐が, =糸が, =線が, =ケーブルが, =ワイヤーが, =弦が, =靴ひもが]}
      - {target: が *sein aufgeschnitten, examples: [body-partが, =唇が, =指が]}
      - {target: が *sein abgeschnitten, examples: [=文字が, =端が, =画像が, =写真が], when: [progressive]}
      - {target: が *ab|brechen +sein, examples: [=音声が, =声が, =映像が, =電話が, =接続が, =Wi-Fiが, =ネットが, =インターネットが, =通信が, =回線が, =電波が, =通話が, =ワイファイが, =WiFiが, =無線が]}
      - {target: が *durch|brennen +sein, examples: [=ヒューズが, =電球が, =電気が, =ライトが, =蛍光灯が, =照明が, =球が, =玉が, =ランプが, =豆電球が]}
      - {target: が *schneiden, examples: [=ナイフが, =包丁が]}
      - {target: が *sein leer, examples: [=電池が, =バッテリーが, =充電が]}
      - {target: が *nach|lassen, examples: [=薬が, =麻酔が, =効果が]}
      - {target: が *werden leer +sein, examples: [=電池が, =バッテリーが, =充電が], when: [past, "!progressive"]}
  - ja: [割る, わる]
    pos: verb
    class: break
    en:
      - が *break を
      - {target: が *split を (into に), examples: [=半分に, =二つに, =錠剤を, =薬を]}
      - {target: が *divide を (by で), examples: [numberを]}
      - {target: が *dilute を with で, examples: [=水で, =お湯で, =ソーダで]}
      - {target: が *split を, examples: [=会計を, =代金を, =料金を]}
      - {target: が *crack を, examples: [=卵を]}
      - {target: が *split (を) between で, examples: [countで, headcountで]}
      - {target: が *fall below を, examples: [quantityを, sumを, =目標を, =原価を, =定員を, =仕入れ値を], when: [を, "!で"]}
    de:
      - が *zerbrechen を
      - {target: "が *teilen を (in に:acc)", examples: [=半分に, =二つに, =錠剤を, =薬を]}
      - {target: が *teilen を (durch で), examples: [numberを]}
      - {target: が *verdünnen を mit で, examples: [=水で, =お湯で, =ソーダで]}
      - {target: が *teilen を, examples: [=会計を, =代金を, =料金を]}
      - {target: が *auf|schlagen を, examples: [=卵を]}
      - {target: が *teilen (を) durch で, examples: [countで, headcountで]}
      - {target: "が *fallen unter を:acc +sein", examples: [quantityを, sumを, =目標を, =原価を, =定員を, =仕入れ値を], when: [を, "!で"]}
  - ja: [破る, やぶる]
    pos: verb
    class: break
    en:
      - が *tear を
      - {target: が *break を, examples: [=約束を, ruleを, =記録を]}
      - {target: "が *miss を:indef", examples: [=納期を, =締め切りを, =期限を, =期日を]}
    de:
      - が *zerreißen を
      - {target: が *brechen を, examples: [=約束を, ruleを, =記録を]}
      - {target: "が *verpassen を:indef", examples: [=納期を, =締め切りを, =期限を, =期日を]}
  - ja: 折る
    pos: verb
    class: break
    en:
      - が *break を
      - {target: "が *break を:own", examples: [body-partを]}
      - {target: が *fold を, examples: [=書類を, =切符を, =券を, =葉書を, =折り紙を, =鶴を, =封筒を, =半分に, =紙を]}
    de:
      - が *brechen を
      - {target: "が *brechen sich:dat を:def", examples: [body-partを]}
      - {target: が *falten を, examples: [=書類を, =切符を, =券を, =葉書を, =折り紙を, =鶴を, =封筒を, =半分に, =紙を]}
  - ja: [腐る, くさる]
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *rot
      - {target: が *go bad, examples: [foodが]}
      - {target: が *go bad, when: [clerk]}
      - {target: が *go bad, when: [customer]}
    de:
      - が *verfaulen +sein
      - {target: が *verderben +sein, examples: [foodが]}
      - {target: が *verderben +sein, when: [clerk]}
      - {target: が *verderben +sein, when: [customer]}
  - ja: [傷付ける, 傷つける]
    pos: verb
    class: break
    en:
      - が *hurt を
      - {target: が *damage を, examples: [thingを]}
    de:
      - が *verletzen を
      - {target: が *beschädigen を, examples: [thingを]}
  - ja: 狂う
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *go wrong
      - {target: が *go mad, examples: [personが]}
      - {target: が *be wrong +present, examples: [=時計が, =腕時計が, =時刻が, =時間が, =はかりが]}
      - {target: が *be off, examples: [deviceが, quantityが, =時計が, =計算が, =予定が, =寸法が, =残高が]}
    de:
      - が *geraten durcheinander +sein
      - {target: が *werden verrückt +sein, examples: [personが]}
      - {target: が *gehen falsch +sein +present, examples: [=時計が, =腕時計が, =時刻が, =時間が, =はかりが]}
      - {target: が *stimmen nicht, examples: [deviceが, quantityが, =時計が, =計算が, =予定が, =寸法が, =残高が]}
  - ja: [割れる, われる]
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *break
      - {target: が *crack, examples: [=画面が, =液晶が, =鏡が, =レンズが, =フロントガラスが], when: [past]}
      - {target: が *be broken +present, when: [progressive]}
      - {target: が *be cracked +present, examples: [=画面が, =液晶が, =鏡が, =レンズが, =フロントガラスが], when: ["!past"]}
      - {target: が *be divided, examples: [=意見が]}
      - {target: が *be distorted, examples: [=音が, =声が, =音声が]}
    de:
      - が *zerbrechen +sein
      - {target: が *zerspringen +sein, examples: [=画面が, =液晶が, =鏡が, =レンズが, =フロントガラスが], when: [past]}
      - {target: が *sein zerbrochen +present, when: [progressive]}
      - {target: が *haben einen Sprung +present, examples: [=画面が, =液晶が, =鏡が, =レンズが, =フロントガラスが], when: ["!past"]}
      - {target: が *sein geteilt, examples: [=意見が]}
      - {target: が *sein verzerrt, examples: [=音が, =声が, =音声が]}
  - ja: [潰す, つぶす]
    pos: verb
    class: break
    en:
      - が *crush を
      - {target: "が *kill を:bare", examples: [=時間を, =暇を]}
      - {target: "が *give up を:own", examples: [=休みを, =休日を, =週末を, =昼休みを, =土日を, =休み時間を, =休憩を, =夏休みを, =有給を]}
      - {target: が *ruin を, examples: [companyを, =会社を, =店を, =チャンスを, =計画を, =企画を, =才能を]}
      - {target: が *fix を, examples: [=バグを, =不具合を, =問題を, =課題を]}
    de:
      - が *zerdrücken を
      - {target: "が *tot|schlagen を:def", examples: [=時間を, =暇を]}
      - {target: "が *opfern を:own", examples: [=休みを, =休日を, =週末を, =昼休みを, =土日を, =休み時間を, =休憩を, =夏休みを, =有給を]}
      - {target: が *ruinieren を, examples: [companyを, =会社を, =店を, =チャンスを, =計画を, =企画を, =才能を]}
      - {target: が *beheben を, examples: [=バグを, =不具合を, =問題を, =課題を]}
  - ja: [外れる, はずれる]
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *come off
      - {target: が *be removed, examples: [=指定が, =割引が, =予約が, =特典が, =設定が]}
      - {target: が *be loose +present, examples: [=金具が, =ねじが, =部品が, =チェーンが, =ホースが], when: [progressive]}
      - {target: "が *come off から:def", examples: [=レールから, =溝から, =枠から]}
      - {target: が *come unplugged, examples: [=コードが, =ケーブルが, =プラグが, =コンセントが, =ホースが]}
      - {target: が *be dislocated, examples: [=肩が, =あごが, =関節が]}
      - {target: が *come off, examples: [=チェーンが]}
      - {target: が *be off the hook, examples: [=受話器が]}
      - {target: "が *lose に:def", examples: [=抽選に, =くじに]}
      - {target: "が *be outside を:def", examples: [=時期を, =シーズンを, =ピークを, =時間帯を]}
      - {target: が *be wrong, examples: [=予報が, =予想が, =天気予報が]}
      - {target: が *be away from から, examples: [placeから]}
      - {target: "は *be taken off から:def", examples: [=担当から, =案件から, =プロジェクトから, =チームから, =メンバーから]}
      - {target: "が *fall outside を:def", examples: [=範囲を, =基準を, =規格を, =公差を, =対象を, =条件を]}
      - {target: "が *drop out of から:def", examples: [=位から, =候補から, =リストから, =対象から, =扶養から]}
      - {target: "は *lose を:def", examples: [=扶養を, =対象を, =条件を]}
    de:
      - が *ab|gehen +sein
      - {target: が *entfallen +sein, examples: [=指定が, =割引が, =予約が, =特典が, =設定が]}
      - {target: が *sein lose +present, examples: [=金具が, =ねじが, =部品が, =チェーンが, =ホースが], when: [progressive]}
      - {target: "が *springen aus から:def +sein", examples: [=レールから, =溝から, =枠から]}
      - {target: が *sein herausgerutscht, examples: [=コードが, =ケーブルが, =プラグが, =コンセントが, =ホースが]}
      - {target: が *sein ausgerenkt, examples: [=肩が, =あごが, =関節が]}
      - {target: が *ab|springen +sein, examples: [=チェーンが]}
      - {target: が *liegen daneben, examples: [=受話器が]}
      - {target: "が *haben kein Glück bei に:def", examples: [=抽選に, =くじに]}
      - {target: "が *liegen außerhalb を:gen:def", examples: [=時期を, =シーズンを, =ピークを, =時間帯を, =範囲を, =基準を, =規格を, =公差を, =対象を, =条件を]}
      - {target: が *sein falsch, examples: [=予報が, =予想が, =天気予報が]}
      - {target: が *liegen abseits von から, examples: [placeから]}
      - {target: "は *werden von から:def abgezogen +sein", examples: [=担当から, =案件から, =プロジェクトから, =チームから, =メンバーから]}
      - {target: "が *heraus|fallen aus から:def +sein", examples: [=位から, =候補から, =リストから, =対象から, =扶養から]}
      - {target: "は *fallen aus を:def +sein", examples: [=扶養を, =対象を, =条件を]}
  - ja: 折れる
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *break
      - {target: が *be broken +present, when: [progressive]}
      - {target: が *be broken +present, examples: [thingが, =鍵が, =傘が, =ヒールが, =取っ手が, =歯が, =爪が], when: [progressive]}
      - {target: が *break off, examples: [=鍵が, =ヒールが, =取っ手が, =歯が, =爪が, =枝が]}
      - {target: が *be bent, examples: [=紙が, =切符が, =カードが, =角が, =ページが]}
      - {target: が *be broken, examples: [body-partが], when: [progressive]}
      - {target: が *turn, examples: [directionに]}
      - {target: が *give in, examples: [beingが, =向こうが, =先方が, =相手が, =こっちが, =こちらが], when: ["!progressive"]}
      - {target: が *give in, examples: [personが, groupが, =先方が, =相手が, =社長が]}
    de:
      - が *brechen +sein
      - {target: が *sein gebrochen +present, when: [progressive]}
      - {target: が *sein abgebrochen +present, examples: [thingが, =鍵が, =傘が, =ヒールが, =取っ手が, =歯が, =爪が], when: [progressive]}
      - {target: が *ab|brechen +sein, examples: [=鍵が, =ヒールが, =取っ手が, =歯が, =爪が, =枝が]}
      - {target: が *sein geknickt, examples: [=紙が, =切符が, =カードが, =角が, =ページが]}
      - {target: が *sein gebrochen, examples: [body-partが], when: [progressive]}
      - {target: が *ab|biegen +sein, examples: [directionに]}
      - {target: が *nach|geben, examples: [beingが, =向こうが, =先方が, =相手が, =こっちが, =こちらが], when: ["!progressive"]}
      - {target: が *nach|geben, examples: [personが, groupが, =先方が, =相手が, =社長が]}
  - {ja: [害する, 損なう, 損ねる], pos: verb, class: break, en: が *harm を, de: "が *schaden を:dat"}
  - ja: [漏れる, もれる, 漏る]
    pos: verb
    class: break
    marks: [inanimate]
    en:
      - が *leak
      - {target: "が *leak from から:def", examples: [=天井から, =屋根から, =エアコンから]}
      - {target: が *be missing +present, examples: [=割引が, =値引きが, =ポイントが, =クーポンが, =品が, =商品が, =項目が]}
      - {target: が *be left out, examples: [=お答えが, =答えが, =回答が, =返事が]}
      - {target: が *be overlooked, examples: [=取り消しが, =掲載が, =記載が, =チェックが, =手続きが, =注文が, =伝達が, =申し送りが, =共有が, =処理が]}
      - {target: が *be missed +perfect, examples: [=設定が, =補充が, =手配が, =入力が, =登録が, =案内が, =連絡が, =確認が, =記入が, =引き継ぎが]}
      - {target: が *leak, examples: [=トイレが, =蛇口が, =天井が, =屋根が, =タンクが, =パイプが, =容器が, =瓶が, =シャワーが, =水が, =お湯が, =オイルが, =中身が, =液が, =ガスが]}
      - {target: が *be leaked, examples: [=情報が, =データが, =個人情報が, =秘密が, =記録が, =名簿が, =パスワードが, =顧客情報が]}
      - {target: が *be left out (of から), examples: [=リストから, =名簿から, =宛先から]}
      - {target: が *be missing, examples: [=予約が, =名前が]}
      - {target: が *come through, examples: [=音が, =声が, =光が]}
      - {target: が *leak out, examples: [informationが, =情報が, =話が, =秘密が, =データが, =個人情報が, =外に, =外部に]}
    de:
      - が *aus|laufen +sein
      - {target: "が *tropfen von から:def", examples: [=天井から, =屋根から, =エアコンから]}
      - {target: が *fehlen +present, examples: [=割引が, =値引きが, =ポイントが, =クーポンが, =品が, =商品が, =項目が]}
      - {target: が *werden vergessen +sein, examples: [=取り消しが, =掲載が, =記載が, =チェックが, =手続きが, =注文が, =伝達が, =申し送りが, =共有が, =処理が, =お答えが, =答えが, =回答が, =返事が]}
      - {target: が *vergessen +passive +past, examples: [=設定が, =補充が, =手配が, =入力が, =登録が, =案内が, =連絡が, =確認が, =記入が, =引き継ぎが]}
      - {target: が *sein undicht, examples: [=トイレが, =蛇口が, =天井が, =屋根が, =タンクが, =パイプが, =容器が, =瓶が, =シャワーが]}
      - {target: が *aus|laufen +sein, examples: [=水が, =お湯が, =オイルが, =中身が, =液が]}
      - {target: が *gelangen nach außen +sein, examples: [=情報が, =データが, =個人情報が, =秘密が, =記録が, =名簿が, =パスワードが, =顧客情報が]}
      - {target: が *fehlen (in から), examples: [=リストから, =名簿から, =宛先から]}
      - {target: が *aus|treten +sein, examples: [=ガスが]}
      - {target: が *fehlen, examples: [=予約が, =名前が]}
      - {target: が *durch|dringen +sein, examples: [=音が, =声が, =光が]}
      - {target: が *durch|sickern +sein, examples: [informationが, =情報が, =話が, =秘密が, =データが, =個人情報が, =外に, =外部に]}
  - ja: [汚す, よごす]
    pos: verb
    class: break
    en:
      - が *get を dirty
      - {target: "が *stain を:def", examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =カーペットを, =じゅうたんを, =畳を, =ソファを]}
    de:
      - が *machen を schmutzig
      - {target: "が *beschmutzen を:def", examples: [=タオルを, =バスタオルを, =シーツを, =毛布を, =枕を, =布団を, =浴衣を, =枕カバーを, =寝具を, =カーペットを, =じゅうたんを, =畳を, =ソファを]}
  - ja: [痛める, 傷める]
    pos: verb
    class: break
    marks: [resultative]
    en:
      - "が *hurt を:own"
      - {target: "が *damage を:def", examples: [=生地を, artifactを, materialを]}
    de:
      - "が *verletzen sich:dat を:def"
      - {target: "が *beschädigen を:def", examples: [=生地を, artifactを, materialを]}
  - {ja: 枯れる, pos: verb, class: break, marks: [resultative, inanimate], en: が *wither, de: が *verwelken +sein}
  - {ja: 取り壊す, pos: verb, class: break, en: が *tear down を, de: が *ab|reißen を}
  - ja: [捻る, ひねる]
    pos: verb
    class: break
    en:
      - が *twist を
      - {target: "が *turn を:def", examples: [=つまみを, =蛇口を, =ノブを, =栓を, =ハンドルを, =鍵を]}
      - {target: "が *twist を:own", examples: [body-partを, =足首を, =手首を]}
      - {target: "が *turn を:def", examples: [=蛇口を, =つまみを, =ノブを, =栓を, =レバーを, =ハンドルを]}
    de:
      - が *verdrehen を
      - {target: "が *drehen を:def", examples: [=つまみを, =蛇口を, =ノブを, =栓を, =ハンドルを, =鍵を]}
      - {target: "が *verstauchen sich:dat を:def", examples: [body-partを, =足首を, =手首を]}
      - {target: "が *drehen を:def", examples: [=蛇口を, =つまみを, =ノブを, =栓を, =レバーを, =ハンドルを]}
  - {ja: 水漏れする, pos: verb, class: break, marks: [inanimate, stative], en: が *leak, de: が *sein undicht}
  - {ja: [雨漏りする, 雨漏りがする], pos: verb, class: break, en: "<the roof> *leak", de: es *regnen herein}
  - {ja: [停電する, 停電になる], pos: verb, class: break, marks: [resultative], en: "<the power> *go out", de: "<der Strom> *aus|fallen +sein"}
  - {ja: [断水する, 断水になる], pos: verb, class: break, marks: [stative], en: "<the water> *be off +present", de: "<das Wasser> *sein abgestellt +present"}
  - ja: [へこむ, 凹む]
    pos: verb
    class: break
    marks: [inanimate, stative]
    en:
      - が *be dented +present
      - {target: が *feel down, examples: [personが]}
      - {target: が *feel down, when: ["!が", "!は", "!clerk", "!customer", "!progressive"]}
    de:
      - が *sein verbeult +present
      - {target: が *sein geknickt, examples: [personが]}
      - {target: が *sein geknickt, when: ["!が", "!は", "!clerk", "!customer", "!progressive"]}
  - {ja: ほつれる, pos: verb, class: break, marks: [inanimate, resultative], en: が *fray, de: が *aus|fransen +sein}
  - {ja: 焦げる, pos: verb, class: break, marks: [inanimate, stative], en: が *be burned +present, de: が *sein angebrannt +present}
  - {ja: エンストする, pos: verb, class: break, marks: [resultative], en: が *stall, de: が *ab|sterben +sein}
  - {ja: 脱輪する, pos: verb, class: break, marks: [resultative], en: が *go into a ditch, de: が *rutschen in den Graben +sein}
  - {ja: ガス欠になる, pos: verb, class: break, marks: [resultative], en: が *run out of gas, de: が *haben kein Benzin mehr +present}
  - ja: パンクする
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *get <a flat tire>
      - {target: が *go flat, examples: [=タイヤが]}
      - {target: が *be overwhelmed, examples: [personが, =頭が, =窓口が, =現場が, =サポートが]}
    de:
      - が *haben <eine Reifenpanne>
      - {target: が *sein platt +present, examples: [=タイヤが]}
      - {target: が *sein überfordert, examples: [personが, =頭が, =窓口が, =現場が, =サポートが]}
  - {ja: [すりむく, 擦りむく], pos: verb, class: break, marks: [resultative], en: "が *graze を:own", de: "が *auf|schürfen sich:dat を:def"}
  - {ja: 突き指する, pos: verb, class: break, marks: [resultative], en: が *jam one's finger, de: "が *verstauchen sich:dat den Finger"}
  - {ja: ロックされる, pos: verb, class: break, marks: [inanimate, resultative], en: が *get locked, de: が *sperren +passive}
  - {ja: [取れかける, 取れかかる], pos: verb, class: break, marks: [inanimate], en: が *come loose, de: が *lösen sich}
  - {ja: 誤作動する, pos: verb, class: break, marks: [inanimate], en: が *malfunction, de: が *haben <eine Fehlfunktion>}
  - ja: 破れる
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *tear
      - {target: が *burst, examples: [=水道管が, =管が, =パイプが]}
      - {target: が *be torn +present, when: [progressive]}
      - {target: が *be torn +present, examples: [=カーテンが, =シーツが, =袋が, =障子が, =網戸が, clothingが, beddingが], when: [progressive]}
    de:
      - が *reißen +sein
      - {target: が *platzen +sein, examples: [=水道管が, =管が, =パイプが]}
      - {target: が *sein zerrissen +present, when: [progressive]}
      - {target: が *sein zerrissen +present, examples: [=カーテンが, =シーツが, =袋が, =障子が, =網戸が, clothingが, beddingが], when: [progressive]}
  - {ja: [剥がれる, はがれる], pos: verb, class: break, marks: [resultative, inanimate], en: が *peel off, de: が *ab|lösen sich}
  - {ja: 錆びる, pos: verb, class: break, marks: [resultative, inanimate], en: が *rust, de: が *rosten +sein}
  - ja: 濁る
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *get cloudy
      - {target: が *be cloudy +present, when: [progressive]}
    de:
      - が *werden trüb +sein
      - {target: が *sein trüb +present, when: [progressive]}
  - {ja: 緩む, pos: verb, class: break, marks: [resultative, inanimate], en: が *come loose, de: が *lockern sich}
  - {ja: 絡まる, pos: verb, class: break, marks: [resultative, inanimate], en: が *get tangled, de: が *verheddern sich}
  - {ja: [挫く, くじく], pos: verb, class: break, en: "が *sprain を:own", de: "が *verstauchen sich:dat を:def"}
  - {ja: 寝違える, pos: verb, class: break, en: が *get <a stiff neck>, de: が *bekommen <ein steifer Nacken>}
  - ja: [躓く, つまずく]
    pos: verb
    class: break
    en:
      - が *trip (over に)
      - {target: が *get stuck (on で), examples: [=どこで, =そこで, =ここで, abstractで]}
    de:
      - "が *stolpern (über に:acc) +sein"
      - {target: が *hängen|bleiben (an で) +sein, examples: [=どこで, =そこで, =ここで, abstractで]}
  - {ja: よろける, pos: verb, class: break, en: が *stagger, de: が *taumeln}
  - {ja: [途切れる, とぎれる], pos: verb, class: break, marks: [inanimate], en: が *cut out, de: が *ab|brechen +sein}
  - {ja: ほどける, pos: verb, class: break, marks: [inanimate, resultative], en: が *come undone, de: が *auf|gehen +sein}
  - ja: [つぶれる, 潰れる]
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *be lost
      - {target: が *collapse, examples: [personが]}
      - {target: が *go out of business, examples: [shopが, eateryが, companyが, lodgingが, =店が, =会社が]}
      - {target: が *be lost, examples: [timeが, =休みが, =一日が, =予定が, =半日が, durationが, =午前が, =午後が, =週末が]}
      - {target: が *go under, examples: [companyが, =会社が, =うちが, =工場が, =銀行が, =取引先が]}
      - {target: が *fall through, examples: [planが, =企画が, =計画が, =話が, =予定が]}
      - {target: が *be crushed, examples: [thingが]}
      - {target: が *be crushed +present, when: [progressive]}
    de:
      - が *verloren|gehen +sein
      - {target: が *zusammen|brechen +sein, examples: [personが]}
      - {target: が *schließen, examples: [shopが, eateryが, companyが, lodgingが]}
      - {target: が *verloren|gehen +sein, examples: [timeが, =休みが, =一日が, =予定が, =半日が, durationが, =午前が, =午後が, =週末が]}
      - {target: が *pleite|gehen +sein, examples: [companyが, =会社が, =うちが, =工場が, =銀行が, =取引先が, shopが, eateryが, lodgingが, =店が]}
      - {target: が *platzen +sein, examples: [planが, =企画が, =計画が, =話が, =予定が]}
      - {target: が *sein zerdrückt, examples: [thingが]}
      - {target: が *sein zerdrückt +present, when: [progressive]}
  - ja: 傷む
    pos: verb
    class: break
    marks: [resultative, inanimate]
    en:
      - が *go bad
      - {target: が *go bad, when: ["!が", "!は", clerk]}
      - {target: が *be worn +present, examples: [buildingが, artifactが, =畳が], when: [progressive]}
      - {target: が *be damaged, examples: [artifactが, fixtureが, buildingが, =髪が, =生地が]}
      - {target: が *go bad, examples: [foodが]}
      - {target: が *go bad, when: ["!が", "!は", "!clerk", "!progressive"]}
      - {target: が *get damaged, examples: [artifactが, fixtureが, buildingが, =髪が, =生地が, roadが, clothingが, materialが], when: ["!progressive"]}
    de:
      - が *verderben +sein
      - {target: が *verderben +sein, when: ["!が", "!は", clerk]}
      - {target: が *sein abgenutzt +present, examples: [buildingが, artifactが, =畳が], when: [progressive]}
      - {target: が *sein beschädigt, examples: [artifactが, fixtureが, buildingが, =髪が, =生地が]}
      - {target: が *verderben +sein, examples: [foodが]}
      - {target: が *verderben +sein, when: ["!が", "!は", "!clerk", "!progressive"]}
      - {target: が *leiden, examples: [artifactが, fixtureが, buildingが, =髪が, =生地が, roadが, clothingが, materialが], when: ["!progressive"]}
  - {ja: 乗り上げる, pos: verb, class: break, en: が *drive onto に, de: "が *fahren auf に:acc +sein"}
  - {ja: 散らかす, pos: verb, class: break, en: が *make a mess (of を), de: が *machen Unordnung (in を)}
  - {ja: [すり切れる, 擦り切れる], pos: verb, class: break, marks: [stative, inanimate], en: が *be worn, de: が *sein abgewetzt}
  - {ja: 着崩れる, pos: verb, class: break, marks: [inanimate], en: が *come loose, de: が *verrutschen +sein}
  - {ja: 枯らす, pos: verb, class: break, en: が *let を die, de: が *lassen を eingehen}
  - {ja: はだける, pos: verb, class: break, marks: [inanimate], en: が *come open, de: が *auf|gehen +sein}
  - {ja: [むける, 剥ける], pos: verb, class: break, marks: [inanimate], en: が *peel, de: が *schälen sich}
  - ja: 脱げる
    pos: verb
    class: break
    marks: [inanimate]
    en:
      - が *come off
      - {target: が *come off, examples: [=スリッパが, =靴が, =サンダルが, =下駄が, =草履が]}
    de:
      - が *ab|fallen +sein
      - {target: が *rutschen vom Fuß +sein, examples: [=スリッパが, =靴が, =サンダルが, =下駄が, =草履が]}
  - {ja: 握りつぶす, pos: verb, class: break, en: が *suppress を, de: が *unterdrücken を}
  - ja: 焦がす
    pos: verb
    class: break
    en:
      - が *burn を
      - {target: "が *scorch を:def", examples: [=カーペットを, =じゅうたんを, =絨毯を, =畳を, =シーツを, =布団を, =服を, =シャツを, =テーブルを]}
    de:
      - が *lassen を anbrennen
      - {target: "が *versengen を:def", examples: [=カーペットを, =じゅうたんを, =絨毯を, =畳を, =シーツを, =布団を, =服を, =シャツを, =テーブルを]}
  - {ja: [ぶつぶつ切れる, ブツブツ切れる, ぷつぷつ切れる, プツプツ切れる, ブチブチ切れる], pos: verb, class: break, marks: [inanimate], en: が *keep cutting out, de: が *ab|brechen ständig +sein}
  - {ja: [ひび割れる, ひびわれる], pos: verb, class: break, marks: [resultative, inanimate], en: が *crack, de: が *werden rissig +sein}
  - {ja: ひしゃげる, pos: verb, class: break, marks: [resultative, inanimate], en: が *get crushed, de: が *werden eingedrückt +sein}
  - {ja: [もげる, ちぎれる], pos: verb, class: break, marks: [resultative, inanimate], en: が *come off, de: が *ab|reißen +sein}
  - {ja: 裂ける, pos: verb, class: break, marks: [resultative, inanimate], en: が *tear, de: が *reißen +sein}
  - {ja: 欠けさせる, pos: verb, class: break, en: が *chip を, de: が *an|schlagen を}
  - ja: [煮詰まる, 焦げ付く, 焦げつく]
    pos: verb
    class: break
    marks: [inanimate, resultative]
    en:
      - が *boil down
      - {target: が *reach a standstill, examples: [=議論が, =話が, =会議が, =交渉が, =アイデアが, =企画が]}
    de:
      - が *ein|kochen +sein
      - {target: が *fest|fahren sich, examples: [=議論が, =話が, =会議が, =交渉が, =アイデアが, =企画が]}
  - {ja: 砕ける, pos: verb, class: break, marks: [inanimate, resultative], en: が *shatter, de: が *zerspringen +sein}
  - {ja: [剥げる, はげる], pos: verb, class: break, marks: [inanimate, resultative], en: が *peel off, de: が *ab|blättern +sein}
  - {ja: [錆びつく, さびつく, 錆び付く], pos: verb, class: break, marks: [inanimate, resultative], en: が *rust, de: が *ein|rosten +sein}
  - {ja: めくれる, pos: verb, class: break, marks: [inanimate, resultative], en: が *peel up, de: が *ab|lösen sich}
  - {ja: 折れ曲がる, pos: verb, class: break, marks: [resultative, inanimate], en: が *get bent, de: が *knicken +sein}
  - {ja: [ぶれる, ブレる], pos: verb, class: break, marks: [resultative, inanimate], en: が *be blurred +present, de: が *sein verwackelt +present}
  - {ja: [ぼける, ボケる], pos: verb, class: break, marks: [resultative, inanimate], en: が *be out of focus +present, de: が *sein unscharf +present}
  - {ja: 腐りかける, pos: verb, class: break, marks: [stative, inanimate], en: が *be starting to go bad, de: が *sein fast verdorben}
  - {ja: 荒らす, pos: verb, class: break, en: が *ransack を, de: が *verwüsten を}
  - {ja: [効きすぎる, 効き過ぎる], pos: verb, class: become, marks: [stative, inanimate], en: が *be too strong +present, de: が *sein zu stark +present}
  - {ja: 若返る, pos: verb, class: become, en: が *feel younger, de: が *werden jünger +sein}
  - {ja: [目にごみが入る, 目にゴミが入る], pos: verb, class: happen, en: は *get something in one's eye, de: は *bekommen etwas ins Auge}
  - {ja: [切れかかる, 切れ掛かる], pos: verb, class: break, marks: [inanimate, stative], en: が *be about to give out +present, de: が *sein fast kaputt +present}
  - {ja: [見頃を 迎える, 見ごろを 迎える], pos: verb, class: become, marks: [inanimate, stative], en: が *be at its best +present, de: が *sein am schönsten +present}
  - {ja: [見頃を 過ぎる, 見ごろを 過ぎる], pos: verb, class: become, marks: [inanimate, stative], en: が *be past its best +present, de: が *haben die beste Zeit hinter sich +present}
  - {ja: 中まで火が通る, pos: verb, class: become, marks: [inanimate, stative], en: が *be cooked through +present, de: が *sein durchgegart +present}
  - {ja: ライトアップされる, pos: verb, class: become, marks: [inanimate], en: が *be lit up, de: が *werden beleuchtet +sein}
  - {ja: 清める, pos: verb, class: alter, en: "が *cleanse を:own", de: "が *reinigen を:def"}
  - {ja: 何も起きる, pos: verb, class: happen, en: nothing *happen +affirmative, de: nichts *passieren +affirmative +sein}

tests:
  - {ja: 料金は変わりません。, en: The charge stays the same., de: Der Preis bleibt gleich.}
  - {ja: 画面が固まりました。, en: The screen froze., de: Der Bildschirm ist eingefroren.}
  - {ja: 予約をずらしたいです。, en: I would like to move my reservation., de: Ich möchte meine Reservierung verschieben.}
  - {ja: 名前を直してください。, en: Please correct the name., de: Bitte korrigieren Sie den Namen.}
  - {ja: 窓が開いています。, en: The window is open., de: Das Fenster ist offen.}
  - {ja: 鍵がささりません。, speaker: customer, en: "My key doesn't go in.", de: "Mein Schlüssel lässt sich nicht einstecken."}
  - {ja: 明細に反映されます。, speaker: clerk, en: "It shows up on the itemized statement.", de: "Es erscheint in der Abrechnung."}
  - {ja: 換気扇がカタカタ言っています。, speaker: customer, en: "The fan is rattling.", de: "Der Lüfter klappert."}
  - {ja: 製品の品質を安定させてください。, en: Please stabilize the quality of the product., de: Bitte stabilisieren Sie die Qualität des Produkts.}
  - {ja: 手順を簡素化してください。, en: Please simplify the procedure., de: Bitte vereinfachen Sie das Vorgehen.}
  - {ja: 修理は千円で済みます。, en: "The repair only costs 1,000 yen.", de: Die Reparatur kostet nur 1.000 Yen.}
