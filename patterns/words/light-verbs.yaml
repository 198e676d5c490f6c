version: 1
# The verbs that the grammar rests on.
words:
  - ja: [ある, 有る, 在る]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - there *be が
      - {target: you *have が, examples: [=レシートが, =領収書が, =保証書が, =処方箋が, =身分証が, =保険証が, =会員証が, =クーポンが, =半券が, =免許証が, =パスポートが, =予約番号が], when: [clerk, "!に", "!past"]}
      - {target: you *have が, examples: [=乗り継ぎが, =お乗り継ぎが, =予定が, =持病が, =出血が, =しびれが, =痛みが, =めまいが, =吐き気が, =熱が, =けがが], when: [clerk, question]}
      - {target: は *have が, examples: [=お迎えが, =迎えが, =面接が, =試験が, =授業が, =試合が, =仕事が, =法事が, =結婚式が, =飲み会が, =会議が, =オンライン会議が, =打ち合わせが, =商談が, =乗り継ぎが, =糖尿が, =糖尿病が, =持病が, =高血圧が, =喘息が], when: [customer, "!question", "!に"]}
      - {target: は *have が, examples: [documentが, sumが, =保険が, =写真が, =控えが, =レシートが, =領収書が, =クーポンが, =ポイントが, =マイルが, =残高が], when: [customer, "!question", "!に", "!negative", が]}
      - {target: は *have が, when: [は, が]}
      - {target: there *be が, when: [に, が]}
      - {target: there *be one, when: ["!が", "!は"]}
      - {target: there *be が, examples: [count, headcount, measure, duration, sum]}
      - {target: は *have が, when: ["!に", "!で"], examples: [feelingが, thoughtが, wishが, illnessが, fundsが, cardが, ticketが, baggageが, bookingが, jobが, =経験が, =才能が, =権利が, =勇気が, =趣味が, =癖が]}
      - {target: you *have が, when: [customer, question, "!に"], examples: [artifactが, foodが, documentが, roomが, planが, vehicleが]}
      - {target: we *have が, when: [clerk, "!question", "!に"], examples: [artifactが, foodが, documentが, roomが, planが, vehicleが]}
      - {target: you *have が, when: [clerk, question, "!に"], examples: [mindが, planが, bookingが, cardが, baggageが, illnessが, =条件が, ticketが, formが, letterが, pictureが, =レシートが, =領収書が, =控えが, =保証書が, =処方箋が, =身分証が, =クーポンが, =変換プラグが, =充電器が, =小銭が, =印鑑が]}
      - {target: you *have が, when: ["!clerk", "!customer", question, "!に", "!で"], examples: [mindが, planが, artifactが, documentが, informationが, jobが, =質問が, =時間が, =問題が]}
      - {target: は *have が, when: [が, "!に", "!で"], examples: [=会議が, =ミーティングが, =打ち合わせが, =約束が, =用事が, =予定が, =質問が, =お知らせが, =提案が, =お願いが]}
      - {target: が *take place, when: [は, で, "!が"], examples: [ceremonyは, sportは, =会議は]}
    de:
      - es *geben が
      - {target: Sie *haben が, examples: [=レシートが, =領収書が, =保証書が, =処方箋が, =身分証が, =保険証が, =会員証が, =クーポンが, =半券が, =免許証が, =パスポートが, =予約番号が], when: [clerk, "!に", "!past"]}
      - {target: Sie *haben が, examples: [=乗り継ぎが, =お乗り継ぎが, =予定が, =持病が, =出血が, =しびれが, =痛みが, =めまいが, =吐き気が, =熱が, =けがが], when: [clerk, question]}
      - {target: は *haben が, examples: [=お迎えが, =迎えが, =面接が, =試験が, =授業が, =試合が, =仕事が, =法事が, =結婚式が, =飲み会が, =会議が, =オンライン会議が, =打ち合わせが, =商談が, =乗り継ぎが, =糖尿が, =糖尿病が, =持病が, =高血圧が, =喘息が], when: [customer, "!question", "!に"]}
      - {target: は *haben が, examples: [documentが, sumが, =保険が, =写真が, =控えが, =レシートが, =領収書が, =クーポンが, =ポイントが, =マイルが, =残高が], when: [customer, "!question", "!に", "!negative", が]}
      - {target: は *haben が, when: [は, が]}
      - {target: es *geben が, when: [に, が]}
      - {target: es *geben <das>, when: ["!が", "!は"]}
      - {target: es *geben が, examples: [count, headcount, measure, duration, sum]}
      - {target: は *haben が, when: ["!に", "!で"], examples: [feelingが, thoughtが, wishが, illnessが, fundsが, cardが, ticketが, baggageが, bookingが, jobが, =経験が, =才能が, =権利が, =勇気が, =趣味が, =癖が]}
      - {target: Sie *haben が, when: [customer, question, "!に"], examples: [artifactが, foodが, documentが, roomが, planが, vehicleが]}
      - {target: wir *haben が, when: [clerk, "!question", "!に"], examples: [artifactが, foodが, documentが, roomが, planが, vehicleが]}
      - {target: Sie *haben が, when: [clerk, question, "!に"], examples: [mindが, planが, bookingが, cardが, baggageが, illnessが, =条件が, ticketが, formが, letterが, pictureが, =レシートが, =領収書が, =控えが, =保証書が, =処方箋が, =身分証が, =クーポンが, =変換プラグが, =充電器が, =小銭が, =印鑑が]}
      - {target: Sie *haben が, when: ["!clerk", "!customer", question, "!に", "!で"], examples: [mindが, planが, artifactが, documentが, informationが, jobが, =質問が, =時間が, =問題が]}
      - {target: は *haben が, when: [が, "!に", "!で"], examples: [=会議が, =ミーティングが, =打ち合わせが, =約束が, =用事が, =予定が, =質問が, =お知らせが, =提案が, =お願いが]}
      - {target: が *statt|finden, when: [で], examples: [ceremonyが, sportが, =会議が]}
  - ja: [いる, 居る]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be there
      - {target: "there *be が:indef at に:def", examples: [staffが, =係が, =係員が, =スタッフが, =者が], when: [に, clerk, "!negative"]}
      - {target: "が:own *be in に:def", examples: [kinが, companionが], when: [に]}
      - {target: "we *have が:indef with us", examples: [=者が, =子が, =年寄りが, =高齢者が, =お年寄りが, =赤ちゃんが, =妊婦が], when: [customer, "!question", "!に", "!negative", が]}
      - {target: there *be が, when: [が]}
      - {target: が *be, when: [と]}
      - {target: が *be, when: [に, "!が"]}
      - {target: は *have が, when: [は, が]}
      - {target: は *have が, when: ["!に", "!と"], examples: [=兄弟が, =友達が, =恋人が, =彼氏が]}
      - {target: は *have が, when: [が, "!に"], examples: [kinが, companionが]}
    de:
      - が *sein da
      - {target: "が:indef *stehen an に:def", examples: [staffが, =係が, =係員が, =スタッフが, =者が], when: [に, clerk, "!negative"]}
      - {target: "が:own *sein in に:def", examples: [kinが, companionが], when: [に]}
      - {target: "wir *haben が:indef dabei", examples: [=者が, =子が, =年寄りが, =高齢者が, =お年寄りが, =赤ちゃんが, =妊婦が], when: [customer, "!question", "!に", "!negative", が]}
      - {target: es *geben が, when: [が]}
      - {target: が *sein zusammen, when: [と]}
      - {target: が *sein, when: [に, "!が"]}
      - {target: は *haben が, when: [は, が]}
      - {target: は *haben が, when: ["!に", "!と"], examples: [=友達が, =恋人が, =彼氏が]}
      - {target: は *haben が, when: [が, "!に"], examples: [kinが, companionが]}
  - ja: [する, 為る]
    pos: verb
    class: do
    en:
      - が *do を
      - {target: "が *make it に:nom", examples: [headcountに, countに, =泊に], when: ["!を", "!は"]}
      - {target: "が *replace を:def with に", examples: [foodに, beddingに], when: [に, を]}
      - {target: "が *change を:def to に", examples: [quantityに, sumに, priceに, planに, ticketに, =ツインに, =ダブルに, =シングルに, =和室に, =洋室に, =窓側に, =通路側に], when: [に, を]}
      - {target: "が *choose に (for を:def)", examples: [thingに, placeに, informationに, methodに, serviceに, kindに, colourに, attributeに], when: [に, は, "!を"]}
      - {target: が *choose に, when: [に, "!を", "!は"]}
      - {target: が *make を に:nom, when: [を, に], examples: [personに, kindに]}
      - {target: が *choose に, when: [に, "!を"], examples: [thingに, placeに, informationに, =何に]}
      - {target: が *play を:bare, examples: [sportを, =トランプを, =チェスを, =将棋を]}
      - {target: が *play を, examples: [=ゲームを]}
      - {target: が *do を, examples: [=趣味を, =仕事を, studyを, =ヨガを, =何を, =ことを]}
      - {target: が *wear を, examples: [clothingを, accessoryを, =イヤホンを]}
      - {target: が *work as を:indef, examples: [occupationを, staffを]}
      - {target: が *have を:indef, examples: [ceremonyを, mealを, illnessを, colourを, =会議を, =経験を, =喧嘩を, =形を]}
      - {target: が *have を, examples: [body-partを]}
      - {target: が *make を:indef, examples: [bookingを, speechを, planを, =失敗を, =努力を, =決心を]}
      - {target: が *take を:indef, examples: [travelを, =休憩を]}
      - {target: が *feel を, examples: [feelingを]}
    de:
      - が *machen を
      - {target: "が *ändern es auf に:acc", examples: [headcountに, countに, =泊に], when: ["!を", "!は"]}
      - {target: "が *ersetzen を:def durch に", examples: [foodに, beddingに], when: [に, を]}
      - {target: "が *ändern を:def auf に:acc", examples: [quantityに, sumに, priceに, planに, ticketに, =ツインに, =ダブルに, =シングルに, =和室に, =洋室に, =窓側に, =通路側に], when: [に, を]}
      - {target: "が *nehmen に (für を:def)", examples: [thingに, placeに, informationに, methodに, serviceに, kindに, colourに, attributeに], when: [に, は, "!を"]}
      - {target: が *nehmen に, when: [に, "!を", "!は"]}
      - {target: が *machen を zu に, when: [を, に], examples: [personに, kindに]}
      - {target: が *nehmen に, when: [に, "!を"], examples: [thingに, placeに, informationに, =何に]}
      - {target: が *spielen を:bare, examples: [sportを, =トランプを, =チェスを, =将棋を]}
      - {target: が *spielen を, examples: [=ゲームを]}
      - {target: が *machen を, examples: [=趣味を, =仕事を, studyを, =ヨガを, =何を]}
      - {target: が *tun を, examples: [=ことを, =それを]}
      - {target: が *tragen を, examples: [clothingを, accessoryを, =イヤホンを]}
      - {target: が *arbeiten als を:bare, examples: [occupationを, staffを]}
      - {target: が *veranstalten を:indef, examples: [ceremonyを]}
      - {target: が *haben を, examples: [body-partを, illnessを, colourを, feelingを, =会議を, =喧嘩を, =形を]}
      - {target: が *halten を:indef, examples: [=スピーチを, =演説を, =講演を]}
  - ja: [なる, 成る]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - "が *become (に:nom) (と:nom)"
      - {target: "が *be に:nom", examples: [=何に, =どこに, =どちらに, =どれに, =何駅に, =どの辺に, =どこら辺に], when: [question, "!wish", "!past", "!が"]}
      - {target: "there *be に:nom:indef", examples: [=払い戻しに, =返金に, =請求に, =キャンセル待ちに, =抽選に, =追加料金に, =割引に, =値引きに]}
      - {target: "に:indef *be needed", examples: [=工事に, =修理に, =手術に, =入院に, =交換に, =再検査に, =検査に, =徹夜に, =残業に]}
      - {target: "が *be at に:def", examples: [positionに, spotに, storeyに, =端に, =奥に, =裏に, =手前に, =隣に, =向かいに], when: [clerk]}
      - {target: "it *be に:nom now", examples: [durationに], when: ["!が", "!は"]}
      - {target: が *turn に:nom, examples: [colourに, =歳に]}
      - {target: it *be に:nom, when: ["!が", "!は"], examples: [seasonに, time-of-dayに, clock-timeに]}
      - {target: が *get に, examples: [illnessに]}
      - {target: が *come to に, examples: [sumに]}
      - {target: が *consist of から, when: [から, "!に"]}
    de:
      - "が *werden (に:nom) (と:nom) +sein"
      - {target: "が *sein に:nom", examples: [=何に, =どこに, =どちらに, =どれに, =何駅に, =どの辺に, =どこら辺に], when: [question, "!wish", "!past", "!が"]}
      - {target: "es *geben に:acc:indef", examples: [=払い戻しに, =返金に, =請求に, =キャンセル待ちに, =抽選に, =追加料金に, =割引に, =値引きに]}
      - {target: "に:nom:indef *werden nötig +sein", examples: [=工事に, =修理に, =手術に, =入院に, =交換に, =再検査に, =検査に, =徹夜に, =残業に]}
      - {target: "が *sein an に:def", examples: [positionに, spotに, storeyに, =端に, =奥に, =裏に, =手前に, =隣に, =向かいに], when: [clerk]}
      - {target: "es *sein に:nom", examples: [durationに], when: ["!が", "!は"]}
      - {target: es *werden に:nom:bare +sein, when: ["!が", "!は"], examples: [seasonに, time-of-dayに, clock-timeに]}
      - {target: が *bekommen に, examples: [illnessに]}
      - {target: が *betragen に, examples: [sumに]}
      - {target: が *bestehen aus から, when: [から, "!に"]}
  - ja: [できる, 出来る]
    pos: verb
    class: do
    marks: [stative]
    en:
      - は *can do が
      - {target: it *be finished +present, examples: [=もう], when: [progressive, "!が", "!は"]}
      - {target: が *be ready +future, examples: [=いつ, =いつごろ, =いつ頃, =何時ごろ], when: [customer, "!が", "!は", "!を", "!past", "!negative"]}
      - {target: が *be ready, examples: [durationで], when: ["!が", "!は", clerk, で, "!negative"]}
      - {target: "there *be が:indef (on に)", examples: [=しみが, =染みが, =シミが, =カビが, =水たまりが, =穴が, =隙間が, =傷が]}
      - {target: "が *be made from から:bare +present", examples: [=何から, materialから, foodから], when: [progressive]}
      - {target: が *be finished +perfect, examples: [=品が, =注文が, =写真が, =書類が, =薬が, =クリーニングが], when: [past]}
      - {target: が *be ready, examples: [=支度が, =したくが, =お茶が, =お部屋が, =部屋が], when: [が]}
      - {target: "you *can have が:indef", examples: [=食事が, =軽食が], when: ["!past", "!progressive"]}
      - {target: "は *have が:indef", examples: [=子供が, =子どもが, =赤ちゃんが], when: [が, past]}
      - {target: が *be possible, examples: [abstractが], when: [が, "!は", "!progressive", "!past", "!に", "!negative"]}
      - {target: it *work, when: ["!が", "!を", "!は", past, "!negative"]}
      - {target: that *be possible, when: ["!が", "!を", "!は", "!から", "!progressive", customer]}
      - {target: は *can speak が, examples: [languageが]}
      - {target: は *can play が, examples: [sportが, instrumentが]}
      - {target: が *be possible, examples: [activityが, methodが, =交換が, =操作が, =設定が, =登録が, =手続きが, =予約が, =変更が, =支払いが, =申し込みが, =両替が, =購入が, =入力が], when: ["!negative"]}
      - {target: が *be ready, examples: [mealが, dishが, =準備が, =用意が, =料理が, =氷が]}
      - {target: が *be built, when: [が], examples: [facilityが, roadが]}
      - {target: が *be built, when: [past], examples: [facilityが, roadが]}
      - {target: は *make が:indef, examples: [=友達が]}
      - {target: は *get が:indef, examples: [illnessが, =彼氏が, =恋人が]}
      - {target: が *be made of で:bare, examples: [materialで, =木で]}
      - {target: が *be made from から:bare, examples: [materialから, foodから]}
      - {target: that *be possible, when: ["!が", "!を", "!は", "!から", "!progressive", "!に", clerk]}
      - {target: は *can do it, when: ["!が", "!を", "!は", "!から", "!progressive", "!に", "!clerk", "!customer", "!past"]}
      - {target: "は *can make it に:nom", examples: [quantityに, moneyに, =半分に], when: ["!が", "!を", "!は"]}
      - {target: "は *finish が:def", examples: [documentが, goodsが, =図面が, =資料が, =原稿が, =試作が, =試作版が, =見本が, =サンプルが, =作品が, =アルバムが, =見積もりが, =下書きが, =案が, =デザインが, =部品が], when: ["!negative", "!clerk", "!conditioned", past]}
      - {target: "が *be made of で:bare +present", examples: [thingで], when: [progressive]}
      - {target: が *open, examples: [shopが, eateryが, =店が, =支店が, =スーパーが, =コンビニが, =カフェが], when: [past]}
      - {target: は *can do が, examples: [=ことが, =事が, =仕事が, =何が, =それが, =これが]}
      - {target: が *be possible, examples: [activityが, methodが], when: [negative, clerk]}
      - {target: が *be possible, examples: [activityが, methodが], when: [negative, customer]}
      - {target: が *be ready, examples: [documentが, goodsが, =図面が, =資料が, =原稿が, =試作が, =試作版が, =見本が, =サンプルが, =作品が, =アルバムが, =見積もりが, =下書きが, =案が, =デザインが, =部品が], when: ["!negative", "!clerk"]}
    de:
      - は *können が machen
      - {target: が *sein fertig +present, examples: [=もう], when: [progressive, "!が", "!は"]}
      - {target: が *sein fertig, examples: [=いつ, =いつごろ, =いつ頃, =何時ごろ], when: [customer, "!が", "!は", "!を", "!past", "!negative"]}
      - {target: が *sein fertig, examples: [durationで], when: ["!が", "!は", clerk, で, "!negative"]}
      - {target: "es *geben が:acc:indef (an に)", examples: [=しみが, =染みが, =シミが, =カビが, =水たまりが, =穴が, =隙間が, =傷が]}
      - {target: "が *bestehen aus から:bare +present", examples: [=何から, materialから, foodから], when: [progressive]}
      - {target: が *werden fertig +sein, examples: [=品が, =注文が, =写真が, =書類が, =薬が, =クリーニングが], when: [past]}
      - {target: が *sein fertig, examples: [=支度が, =したくが, =お茶が, =お部屋が, =部屋が], when: [が]}
      - {target: "man *können が:indef bekommen", examples: [=食事が, =軽食が], when: ["!past", "!progressive"]}
      - {target: "は *bekommen が:indef", examples: [=子供が, =子どもが, =赤ちゃんが], when: [が, past]}
      - {target: が *sein möglich, examples: [abstractが], when: [が, "!は", "!progressive", "!past", "!に", "!negative"]}
      - {target: es *klappen, when: ["!が", "!を", "!は", past, "!negative"]}
      - {target: das *gehen +sein, when: ["!が", "!を", "!は", "!から", "!progressive", customer]}
      - {target: は *können が spielen, examples: [sportが, instrumentが]}
      - {target: が *sein möglich, examples: [activityが, methodが, =交換が, =操作が, =設定が, =登録が, =手続きが, =予約が, =変更が, =支払いが, =申し込みが, =両替が, =購入が, =入力が], when: ["!negative"]}
      - {target: は *können が, examples: [languageが, studyが]}
      - {target: が *sein fertig, examples: [mealが, dishが, =準備が, =用意が, =料理が, =氷が]}
      - {target: が *entstehen +sein, when: [が], examples: [facilityが, roadが]}
      - {target: が *entstehen +sein, when: [past], examples: [facilityが, roadが]}
      - {target: は *finden が:indef, examples: [=友達が, =彼氏が, =恋人が]}
      - {target: は *bekommen が:indef, examples: [illnessが]}
      - {target: が *sein aus で:bare, examples: [materialで, =木で]}
      - {target: が *bestehen aus から:bare, examples: [materialから, foodから]}
      - {target: das *gehen +sein, when: ["!が", "!を", "!は", "!から", "!progressive", "!に", clerk]}
      - {target: は *können das machen, when: ["!が", "!を", "!は", "!から", "!progressive", "!に", "!clerk", "!customer", "!past"]}
      - {target: "は *können es auf に:acc ändern", examples: [quantityに, moneyに, =半分に], when: ["!が", "!を", "!は"]}
      - {target: が *sein fertig, examples: [documentが, goodsが, =図面が, =資料が, =原稿が, =試作が, =試作版が, =見本が, =サンプルが, =作品が, =アルバムが, =見積もりが, =下書きが, =案が, =デザインが, =部品が], when: ["!negative", "!clerk"]}
      - {target: "が *bestehen aus で:bare +present", examples: [thingで], when: [progressive]}
      - {target: が *eröffnen, examples: [shopが, eateryが, =店が, =支店が, =スーパーが, =コンビニが, =カフェが], when: [past]}
      - {target: は *können が machen, examples: [=ことが, =事が, =仕事が, =何が, =それが, =これが]}
      - {target: が *sein möglich, examples: [activityが, methodが], when: [negative, clerk]}
      - {target: が *sein möglich, examples: [activityが, methodが], when: [negative, customer]}
      - {target: "は *fertig|stellen が:def", examples: [documentが, goodsが, =図面が, =資料が, =原稿が, =試作が, =試作版が, =見本が, =サンプルが, =作品が, =アルバムが, =見積もりが, =下書きが, =案が, =デザインが, =部品が], when: ["!negative", "!clerk", "!conditioned", past]}
  - ja: [やってみる, やって見る]
    pos: verb
    class: do
    marks: [attempt]
    en:
      - が *try を
      - {target: が *give it a try, when: ["!を", "!は"]}
    de:
      - が *versuchen を
      - {target: が *versuchen es, when: ["!を", "!は"]}
  # These would otherwise be read as "make something so".
  - {ja: [楽しみにする, たのしみにする], pos: verb, class: feel, en: が *look forward to を, de: "が *freuen sich (auf を:acc)"}
  - {ja: [大切にする, 大事にする], pos: verb, class: feel, marks: [stative], en: が *take good care of を, de: "が *achten gut auf を:acc"}
  - {ja: [無駄にする, むだにする], pos: verb, class: use, en: が *waste を, de: が *verschwenden を}
  - {ja: 台無しにする, pos: verb, class: break, en: が *ruin を, de: が *ruinieren を}
  - {ja: [馬鹿にする, バカにする, ばかにする], pos: verb, class: oppose, en: が *make fun of を, de: が *machen sich über を lustig}
  - {ja: 静かにする, pos: verb, class: do, marks: [stative], en: が *be quiet, de: が *sein leise}
  - {ja: [親切にする, 優しくする], pos: verb, class: do, marks: [stative], en: が *be kind (to に), de: が *sein nett (zu に)}
  - ja: [願う, ねがう]
    pos: verb
    class: ask
    marks: [stative]
    en:
      - が *hope (for を) と
      - {target: が *wish for を, examples: [=幸せを, =成功を, =健康を, =平和を]}
    de:
      - "が *hoffen (auf を:acc) と"
      - {target: が *wünschen を, examples: [=幸せを, =成功を, =健康を, =平和を]}

  # What a function word says when no pattern has taken it, so that it is not lost.
  - {ja: [ない, ず, なければ, まい], pos: particle, en: not, de: nicht}
  - {ja: [だけ, のみ, しか], pos: particle, en: only, de: nur}
  - {ja: まで, pos: particle, en: until, de: bis}
  - {ja: [たら, ば, なら], pos: particle, en: then, de: dann}
  - {ja: けど, pos: particle, en: but, de: aber}
  - {ja: たい, pos: particle, en: want to, de: möchte}
  - {ja: など, pos: particle, en: and so on, de: und so weiter}
