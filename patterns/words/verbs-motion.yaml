version: 1
# Verbs of going, arriving, leaving and riding, by thesaurus class.
words:
  # go
  - ja: [行く, いく, ゆく]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *go
      - {target: が *go, examples: [=海外に, =外国に, =山に, =山のほうに, =西海岸に, =地方に], when: ["!progressive", "!で"]}
      - {target: "が *go along を:def", examples: [=通路を, =地下道を, =商店街を, =参道を, =遊歩道を, =川沿いを], when: [を]}
      - {target: が *get there, examples: [durationで], when: [ability, "!に", "!へ", "!まで", "!conjecture"]}
      - {target: "が *go by で:def", examples: [=メーターで]}
      - {target: が *go, examples: [=乗り場に, =美術館に, =博物館に, =水族館に, =神社に, =寺に, =山頂に, =受付に, =売店に, =改札に, =ホームに, =ロビーに, =搭乗口に, =レストランに, =薬局に, =コンビニに], when: ["!で"]}
      - {target: が *go, examples: [=出張で, =帰省で, =旅行で, =家族旅行で, =観光で, =旅行先に, districtに, districtまで, lodgingまで, =高速で, =バイクで, =特急で, cityから, stationから, =道を, =廊下を, =トイレに, =病院に, =交番に, =窓口に, =フロントに, =散歩に, vehicleで, cityに, countryに, stationに, cityまで, countryまで, stationまで, =徒歩で, shopに, eateryに, interiorに, bathに, public-buildingに, vehicleが, =海に, =山に, =島に, =温泉に, =旅館に, =ホテルに, =宿に, =空港に, =港に, =湖に, =スキー場に, =海外に, =外国に, =実家に, =田舎に, =海水浴場に, =タクシーで, =バスで, =電車で, =新幹線で, =地下鉄で, =車で, =レンタカーで, =自転車で, =船で, =フェリーで]}
      - {target: が *get to に, examples: [cityに, countryに, facilityに], when: [ability]}
      - {target: が *fly, examples: [飛行機で]}
      - {target: "が *go by で:bare", examples: [public-transportで]}
      - {target: が *take me to まで, when: [request, customer, まで, "!を"]}
      - {target: が *go with で, examples: [planで, methodで, informationで, =案で, =方針で, =方向で, =線で, =それで, =これで, =こっちで, =条件で, =値段で, =デザインで], when: ["!に", "!へ", "!まで"]}
      - {target: it *go, examples: [=予定通り, =予定どおり, =計画通り, =思い通り, =順調, =簡単, =予定通りに, =予定どおりに, =計画通りに, =思い通りに, =思いどおりに], when: ["!が"]}
    de:
      - が *gehen +sein
      - {target: が *fahren +sein, examples: [=海外に, =外国に, =山に, =山のほうに, =西海岸に, =地方に], when: ["!progressive", "!で"]}
      - {target: "が *entlang|gehen を:def +sein", examples: [=通路を, =地下道を, =商店街を, =参道を, =遊歩道を, =川沿いを], when: [を]}
      - {target: が *kommen dorthin +sein, examples: [durationで], when: [ability, "!に", "!へ", "!まで", "!conjecture"]}
      - {target: "が *fahren nach で:bare +sein", examples: [=メーターで]}
      - {target: が *gehen +sein, examples: [=乗り場に, =美術館に, =博物館に, =水族館に, =神社に, =寺に, =山頂に, =受付に, =売店に, =改札に, =ホームに, =ロビーに, =搭乗口に, =レストランに, =薬局に, =コンビニに], when: ["!で"]}
      - {target: が *fahren +sein, examples: [=出張で, =帰省で, =旅行で, =家族旅行で, =観光で, =旅行先に, districtに, districtまで, lodgingまで, =高速で, =バイクで, =特急で, cityから, stationから, vehicleで, cityに, countryに, stationに, cityまで, countryまで, stationまで, vehicleが, sightに, landscapeに, =海に, =山に, =島に, =温泉に, =旅館に, =ホテルに, =宿に, =空港に, =港に, =湖に, =スキー場に, =海外に, =外国に, =実家に, =田舎に, =海水浴場に, =タクシーで, =バスで, =電車で, =新幹線で, =地下鉄で, =車で, =レンタカーで, =自転車で, =船で, =フェリーで]}
      - {target: が *gehen +sein, examples: [=道を, =廊下を, =トイレに, =病院に, =交番に, =窓口に, =フロントに, =散歩に, =徒歩で, shopに, eateryに, interiorに, bathに, public-buildingに]}
      - {target: が *kommen nach に +sein, examples: [cityに, countryに], when: [ability]}
      - {target: が *kommen zu に +sein, examples: [facilityに], when: [ability]}
      - {target: が *fliegen +sein, examples: [飛行機で]}
      - {target: "が *fahren mit で:def +sein", examples: [public-transportで]}
      - {target: が *fahren mich zu まで, when: [request, customer, まで, "!を"]}
      - {target: が *nehmen で, examples: [planで, methodで, informationで, =案で, =方針で, =方向で, =線で, =それで, =これで, =こっちで, =条件で, =値段で, =デザインで], when: ["!に", "!へ", "!まで"]}
      - {target: es *laufen +sein, examples: [=予定通り, =予定どおり, =計画通り, =思い通り, =順調, =簡単, =予定通りに, =予定どおりに, =計画通りに, =思い通りに, =思いどおりに], when: ["!が"]}
  - ja: [歩く, あるく]
    pos: verb
    class: go
    en:
      - が *walk
      - {target: "が *walk along を:def", examples: [=川を, =海岸を, =浜を, =線路を, =堀を, =運河を, =湖を], when: [を]}
      - {target: が *walk, examples: [=速く, =ゆっくり, =まっすぐ]}
      - {target: が *walk を, examples: [=距離を, measureを, durationを, =キロを, =駅を]}
      - {target: が *walk along を, when: [を]}
      - {target: が *walk (along を), when: [ability, "!を", "!まで", "!に", "!から"]}
      - {target: "が *walk along を:def", examples: [roadを, =廊下を, =川沿いを, =海沿いを, =通路を]}
      - {target: "が *walk around を:def", examples: [=町を, =街を, =公園を, =庭を, =庭園を, =商店街を, =市内を, districtを]}
      - {target: が *walk (to まで), examples: [placeから, placeまで]}
      - {target: が *walk, when: [clerk, "!を", "!ability"]}
      - {target: が *walk, when: [customer, "!を", "!ability"]}
    de:
      - が *laufen +sein
      - {target: "が *entlang|gehen an を:def +sein", examples: [=川を, =海岸を, =浜を, =線路を, =堀を, =運河を, =湖を], when: [を]}
      - {target: が *gehen +sein, examples: [=速く, =ゆっくり, =まっすぐ]}
      - {target: が *laufen を +sein, examples: [=距離を, measureを, durationを, =キロを, =駅を]}
      - {target: が *gehen durch を +sein, when: [を]}
      - {target: が *laufen +sein, when: [ability, "!を", "!まで", "!に", "!から"]}
      - {target: "が *entlang|gehen を:def +sein", examples: [roadを, =廊下を, =川沿いを, =海沿いを, =通路を]}
      - {target: "が *spazieren durch を:def +sein", examples: [=町を, =街を, =公園を, =庭を, =庭園を, =商店街を, =市内を, districtを]}
      - {target: が *gehen (bis まで) zu Fuß +sein, examples: [placeから, placeまで]}
      - {target: が *gehen zu Fuß +sein, when: [clerk, "!を", "!ability"]}
      - {target: が *gehen zu Fuß +sein, when: [customer, "!を", "!ability"]}
  - ja: [帰る, かえる]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *go home
      - {target: が *get back, examples: [=今日中, =今日中に, =日帰り, =その日のうちに, =今日中に], when: [ability]}
      - {target: が *be home +present, examples: [clock-timeに], when: [progressive]}
      - {target: が *go home, examples: [=今夜, =今晩, =明日, =あさって, =ゆっくり, weekday], when: [customer, "!に", "!へ", "!から", "!で"]}
      - {target: が *get home, examples: [=家に, =自宅に, =うちに], when: [past, に]}
      - {target: が *leave, examples: [=明日, =今日, =あさって], when: ["!に", "!へ"]}
      - {target: が *go back to に, examples: [landscapeに, =山に, roomに, lodgingに, =部屋に]}
      - {target: が *go back, examples: [vehicleで, =タクシーで, =電車で, =バスで, =新幹線で]}
      - {target: が *fly back, examples: [=飛行機で, =便で]}
      - {target: が *come back, examples: [placeから, activityから]}
      - {target: が *get back, when: [ability, "!に", "!へ"]}
      - {target: が *leave, when: [respectful, "!に", "!へ", "!で"]}
      - {target: が *go back, examples: [placeに]}
      - {target: が *go home, when: [ability, "!に", "!へ", "!で", "!から", "!clerk", "!customer"]}
      - {target: "が *get home from から:bare", examples: [=仕事から, =学校から, =会社から]}
    de:
      - が *gehen nach Hause +sein
      - {target: が *zurück|kommen +sein, examples: [=今日中, =今日中に, =日帰り, =その日のうちに, =今日中に], when: [ability]}
      - {target: が *sein zu Hause +present, examples: [clock-timeに], when: [progressive]}
      - {target: が *fahren nach Hause +sein, examples: [=今夜, =今晩, =明日, =あさって, =ゆっくり, weekday], when: [customer, "!に", "!へ", "!から", "!で"]}
      - {target: が *kommen nach Hause +sein, examples: [=家に, =自宅に, =うちに], when: [past, に]}
      - {target: が *ab|reisen +sein, examples: [=明日, =今日, =あさって], when: ["!に", "!へ"]}
      - {target: が *zurück|kehren zu に +sein, examples: [landscapeに, =山に]}
      - {target: が *zurück|fahren +sein, examples: [vehicleで, =タクシーで, =電車で, =バスで, =新幹線で]}
      - {target: が *zurück|fliegen +sein, examples: [=飛行機で, =便で]}
      - {target: が *zurück|kommen +sein, examples: [placeから, activityから]}
      - {target: "が *zurück|gehen in に:acc +sein", examples: [roomに, lodgingに, =部屋に]}
      - {target: が *zurück|kommen +sein, when: [ability, "!に", "!へ"]}
      - {target: が *gehen +sein, when: [respectful, "!に", "!へ", "!で"]}
      - {target: が *zurück|kehren +sein, examples: [placeに]}
      - {target: が *gehen nach Hause +sein, when: [ability, "!に", "!へ", "!で", "!から", "!clerk", "!customer"]}
      - {target: が *kommen von から nach Hause +sein, examples: [=仕事から, =学校から, =会社から]}
  - ja: 返る
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *be returned
      - {target: が *be refunded, examples: [moneyが, =お金が, =デポジットが, =保証金が, =代金が, =料金が, =税金が]}
    de:
      - が *zurück|kommen +sein
      - {target: が *werden erstattet +sein, examples: [moneyが, =お金が, =デポジットが, =保証金が, =代金が, =料金が, =税金が]}
  - ja: [走る, はしる]
    pos: verb
    class: go
    en:
      - が *run
      - {target: が *ride, examples: [=普通, =普通に], when: [progressive, clerk]}
      - {target: が *drive, examples: [=丁寧, =慎重, =安全, =安全運転, =丁寧に, =慎重に, =安全に], when: ["!を"]}
      - {target: "が *hurry off for に:def", examples: [=取り替えに, =買い出しに, =迎えに, =確認に]}
      - {target: が *go, examples: [=自転車が, =電動が, =バイクが, =車が, =自転車で, =電動で, =充電で, =バッテリーで]}
      - {target: が *run, examples: [=便を, =本を, public-transportが]}
      - {target: が *drive (along を), examples: [=辺りを, =あたりを, =辺を, =どこを, =高速を, =高速道路を, =国道を, =車線を, vehicleで, carを, =このままを, =道を]}
      - {target: が *run (along を), when: [を]}
      - {target: が *drive, examples: [carが, =車が], when: ["!を"]}
      - {target: が *run +present, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが], when: [progressive]}
      - {target: が *run (in を), examples: [=公園を]}
      - {target: が *drive を, examples: [measureを, =キロを]}
      - {target: が *run (を), examples: [=マラソンを, =駅伝を, =コースを]}
      - {target: が *drive, examples: [carで, =車で, =トラックで, =バイクで]}
      - {target: が *drive on で, examples: [=雪道で, =高速で, =高速道路で, =山道で, =凍結路で], when: [で]}
    de:
      - が *laufen +sein
      - {target: が *fahren +sein, examples: [=普通, =普通に], when: [progressive, clerk]}
      - {target: が *fahren +sein, examples: [=丁寧, =慎重, =安全, =安全運転, =丁寧に, =慎重に, =安全に], when: ["!を"]}
      - {target: "が *eilen zu に:def +sein", examples: [=取り替えに, =買い出しに, =迎えに, =確認に]}
      - {target: が *fahren +sein, examples: [=自転車が, =バイクが, =便を, =本を, public-transportが, =電動が, =車が, =自転車で, =電動で, =充電で, =バッテリーで, carで, =車で, =トラックで, =バイクで]}
      - {target: が *fahren (auf を) +sein, examples: [=辺りを, =あたりを, =辺を, =どこを, =高速を, =高速道路を, =国道を, =車線を, vehicleで, carを, =このままを, =道を]}
      - {target: が *laufen (durch を) +sein, when: [を]}
      - {target: が *fahren +sein, examples: [carが, =車が], when: ["!を"]}
      - {target: が *fahren +sein +present, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが], when: [progressive]}
      - {target: が *fahren (durch を) +sein, examples: [vehicleが]}
      - {target: が *laufen (in を) +sein, examples: [=公園を]}
      - {target: が *fahren を +sein, examples: [measureを, =キロを]}
      - {target: が *laufen (を) +sein, examples: [=マラソンを, =駅伝を, =コースを]}
      - {target: が *fahren auf で +sein, examples: [=雪道で, =高速で, =高速道路で, =山道で, =凍結路で], when: [で]}
  - ja: [戻る, もどる]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *return
      - {target: "が *be refunded to に:own", examples: [=口座に, =カードに, =クレジットカードに], when: [に]}
      - {target: が *go back, when: [obligation, question, "!に", "!へ", "!まで", "!から"]}
      - {target: が *come back to に, examples: [=ここに, =こちらに], when: [に]}
      - {target: が *go back, when: [attempt, "!に", "!へ", "!まで", "!から"]}
      - {target: "が *go back to まで:def", examples: [=国道まで, =交差点まで, =信号まで, =インターまで, =県道まで, =大通りまで]}
      - {target: "が *go back to に:def", examples: [=通路に, =改札に, =ホームに, =交差点に, =信号に, =入り口に, =入口に, =売り場に, =ほうに, =方に, =受付に, =窓口に, =バス停に, =階段に]}
      - {target: が *go back, examples: [measure, =少し, =ちょっと], when: [request, clerk, "!に", "!へ", "!まで"]}
      - {target: が *come back out, examples: [=切符が, =札が, =千円札が, =五千円札が, =一万円札が, =お札が, =カードが]}
      - {target: が *recover, examples: [=売上が, =客足が, =景気が, =株価が]}
      - {target: が *be back, examples: [durationで, =分で]}
      - {target: が *come back, when: [request, honorific, "!に"]}
      - {target: が *go back (to に) (to まで), examples: [facilityに, spotに, =会社に, =改札に, =入り口に, =入口に, =交差点に, facilityまで, spotまで, =改札まで, =交差点まで]}
      - {target: "が *go back to に:def", examples: [=話に, =本題に, =画面に, =最初に, =ページに, =仕事に]}
      - {target: が *go back, examples: [roadを, =徒歩で, roomに, =席に]}
      - {target: が *be back +present, when: [progressive, "!を", "!に"]}
      - {target: が *be refunded, examples: [=料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, =全額が, =半額が, =分が, =保証金が, moneyが, =お金が, =現金で, =カードで, =ポイントで, sumが]}
      - {target: が *return to normal, examples: [=体調が, =調子が, =ダイヤが, =体温が]}
      - {target: が *come back, examples: [=記憶が, =意識が, =食欲が, =体力が, =色が, =感覚が, =声が, =痛みが, =熱が, =味が, =電気が, =笑顔が]}
      - {target: が *be returned, examples: [=百円玉が, =硬貨が, =コインが, =デポジットが]}
      - {target: が *be back, examples: [timeに, =何時に, =すぐ, =もうすぐ, =すぐに, =いつ, =そろそろ, =いつごろ, =まで, =当分], when: ["!へ", "!past", "!progressive", "!request", "!ability", "!から", "!wish"]}
      - {target: が *be back, examples: [timeまで], when: [negative, "!past"]}
      - {target: が *go back to に, examples: [placeに, groupに, jobに, activityに, stateに, thingに], when: [に, "!clerk"]}
      - {target: が *go back to に, examples: [cityに, countryに, districtに], when: [に]}
      - {target: "が *go back to に:bare", examples: [=仕事に]}
      - {target: "が *go back to に:def", examples: [groupに], when: [に, clerk]}
      - {target: "が *go back along を:def", examples: [roadを, =道を, =廊下を, =来た道を], when: [を]}
      - {target: が *come back, when: ["!に", "!へ", "!まで", "!clerk", "!customer"]}
    de:
      - が *zurück|kommen +sein
      - {target: "が *werden auf に:acc:own zurückgebucht +sein", examples: [=口座に, =カードに, =クレジットカードに], when: [に]}
      - {target: が *zurück|gehen +sein, when: [obligation, question, "!に", "!へ", "!まで", "!から"]}
      - {target: が *zurück|kommen nach に +sein, examples: [=ここに, =こちらに], when: [に]}
      - {target: が *zurück|gehen +sein, when: [attempt, "!に", "!へ", "!まで", "!から"]}
      - {target: "が *zurück|fahren bis まで:def +sein", examples: [=国道まで, =交差点まで, =信号まで, =インターまで, =県道まで, =大通りまで]}
      - {target: "が *zurück|gehen zu に:def +sein", examples: [=通路に, =改札に, =ホームに, =交差点に, =信号に, =入り口に, =入口に, =売り場に, =ほうに, =方に, =受付に, =窓口に, =バス停に, =階段に]}
      - {target: が *zurück|gehen +sein, examples: [measure, =少し, =ちょっと], when: [request, clerk, "!に", "!へ", "!まで"]}
      - {target: が *heraus|kommen wieder +sein, examples: [=切符が, =札が, =千円札が, =五千円札が, =一万円札が, =お札が, =カードが]}
      - {target: が *erholen sich, examples: [=売上が, =客足が, =景気が, =株価が]}
      - {target: が *sein zurück, examples: [durationで, =分で]}
      - {target: が *zurück|kommen +sein, when: [request, honorific, "!に"]}
      - {target: が *zurück|kehren (zu に) (zu まで) +sein, examples: [facilityに, spotに, =会社に, =改札に, =入り口に, =入口に, =交差点に, facilityまで, spotまで, =改札まで, =交差点まで]}
      - {target: "が *zurück|kehren zu に:def +sein", examples: [=話に, =本題に, =画面に, =最初に, =ページに, =仕事に]}
      - {target: が *zurück|gehen +sein, examples: [roadを, =徒歩で, roomに, =席に]}
      - {target: が *sein zurück +present, when: [progressive, "!を", "!に"]}
      - {target: が *werden erstattet +sein, examples: [=料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, =全額が, =半額が, =分が, =保証金が, moneyが, =現金で, =カードで, =ポイントで, sumが]}
      - {target: が *normalisieren sich, examples: [=体調が, =調子が, =ダイヤが, =体温が]}
      - {target: が *zurück|kehren +sein, examples: [=記憶が, =意識が, =食欲が, =体力が]}
      - {target: が *erstatten +passive, examples: [=お金が]}
      - {target: が *zurück|kommen +sein, examples: [=百円玉が, =硬貨が, =コインが, =デポジットが, =色が, =感覚が, =声が, =痛みが, =熱が, =味が, =電気が, =笑顔が]}
      - {target: が *sein zurück, examples: [timeに, =何時に, =すぐ, =もうすぐ, =すぐに, =いつ, =そろそろ, =いつごろ, =まで, =当分], when: ["!へ", "!past", "!progressive", "!request", "!ability", "!から", "!wish"]}
      - {target: が *sein zurück, examples: [timeまで], when: [negative, "!past"]}
      - {target: が *zurück|kehren zu に +sein, examples: [placeに, groupに, jobに, activityに, stateに, thingに], when: [に, "!clerk"]}
      - {target: が *zurück|kehren nach に +sein, examples: [cityに, countryに, districtに], when: [に]}
      - {target: "が *zurück|gehen an に:acc:def +sein", examples: [groupに], when: [に, clerk]}
      - {target: "が *zurück|gehen を:def +sein", examples: [roadを, =道を, =廊下を, =来た道を], when: [を]}
  - ja: [向かう, むかう]
    pos: verb
    class: go
    en:
      - が *head (for に)
      - {target: が *get (to まで), when: [wh, "!に", "!progressive"]}
      - {target: が *head (for に), examples: [cityに, countryに, stationに, vehicleで, vehicleが, interiorに, =出口に, =改札に, =搭乗口に, =フロントに]}
      - {target: が *be on the way (to に) +present, when: [progressive]}
      - {target: が *head over, when: ["!に", "!へ", "!まで", "!progressive", "!causative", "!で"]}
      - {target: が *be on the way (to に) +present, examples: [=そちらに, =部屋に], when: [progressive]}
      - {target: が *be on the way (to に) +present, when: [progressive]}
    de:
      - が *machen sich auf den Weg (zu に)
      - {target: が *kommen (zu まで) +sein, when: [wh, "!に", "!progressive"]}
      - {target: が *fahren +sein, examples: [cityに, countryに, stationに, vehicleで, vehicleが]}
      - {target: が *sein unterwegs (zu に) +present, when: [progressive]}
      - {target: が *machen sich auf den Weg, when: ["!に", "!へ", "!まで", "!progressive", "!causative", "!で"]}
      - {target: が *gehen +sein, examples: [interiorに, =出口に, =改札に, =搭乗口に, =フロントに]}
      - {target: が *sein unterwegs (zu に) +present, examples: [=そちらに, =部屋に], when: [progressive]}
      - {target: が *sein unterwegs (zu に) +present, when: [progressive]}
  - ja: [急ぐ, いそぐ]
    pos: verb
    class: go
    en:
      - が *hurry
      - {target: "が *rush を:def", examples: [=結論を, =判断を, =決断を]}
      - {target: が *be in a hurry +present, when: [respectful, question, "!を"]}
      - {target: が *hurry, when: [humble]}
      - {target: が *be in a hurry +present, when: [negative, progressive, "!を"]}
      - {target: が *hurry, when: [advice]}
      - {target: が *be in a hurry +present, when: [progressive, "!を", "!past"]}
      - {target: が *be urgent, examples: [activityが, thingが, =件が, =仕事が, =用事が, =返事が], when: ["!request", "!を"]}
      - {target: が *be in a hurry, when: [negative, "!を", "!request", "!は", "!progressive"]}
      - {target: が *be in a hurry, when: [honorific, "!を", "!request"]}
      - {target: "が *speed up を:def", examples: [activityを, =準備を, =作業を, =手配を, =対応を, =確認を]}
      - {target: が *be in a hurry, when: [progressive, "!を"]}
      - {target: "が *hurry up with を:def", examples: [=料理を, =注文を, foodを]}
    de:
      - が *beeilen sich
      - {target: "が *überstürzen を:def", examples: [=結論を, =判断を, =決断を]}
      - {target: が *haben es eilig +present, when: [respectful, question, "!を"]}
      - {target: が *beeilen sich, when: [humble]}
      - {target: が *haben es eilig +present, when: [negative, progressive, "!を"]}
      - {target: が *beeilen sich, when: [advice]}
      - {target: が *haben es eilig +present, when: [progressive, "!を", "!past"]}
      - {target: が *sein dringend, examples: [activityが, thingが, =件が, =仕事が, =用事が, =返事が], when: ["!request", "!を"]}
      - {target: が *haben es eilig, when: [negative, "!を", "!request", "!は", "!progressive"]}
      - {target: が *haben es eilig, when: [honorific, "!を", "!request"]}
      - {target: "が *beschleunigen を:def", examples: [activityを, =準備を, =作業を, =手配を, =対応を, =確認を]}
      - {target: が *haben es eilig, when: [progressive, "!を"]}
      - {target: "が *beeilen sich mit を:def", examples: [=料理を, =注文を, foodを]}
  - {ja: [上る, のぼる], pos: verb, class: go, en: が *go up (を), de: が *hinauf|gehen (を) +sein}
  - ja: 登る
    pos: verb
    class: go
    en:
      - が *climb (に) (を)
      - {target: が *climb に, examples: [=山に, =富士山に, =塔に, =タワーに, landscapeに]}
      - {target: "が *go up を:def", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを]}
    de:
      - "が *hinauf|steigen (auf に:acc) (を) +sein"
      - {target: が *besteigen に, examples: [=山に, =富士山に, =塔に, =タワーに, landscapeに]}
      - {target: "が *hinauf|gehen を:def +sein", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを]}
  - ja: [進む, すすむ]
    pos: verb
    class: go
    en:
      - が *go on
      - {target: が *go, examples: [=そのまま, =まっすぐ, =真っ直ぐ], when: ["!を", "!に", "!へ", "!まで"]}
      - {target: "が *go along を:def", examples: [=動く歩道を, =並木を, =いちょう並木を, =通りを, =通路を, =廊下を]}
      - {target: が *get done, examples: [=卒論が, =論文が, =原稿が, =勉強が, =宿題が, =資料が]}
      - {target: (が) *come along +progressive, examples: [=作業が, =工事が, =開発が, =計画が, =交渉が, =検討が, =手続きが, =プロジェクトが, =調整が, =準備が]}
      - {target: が *come along +progressive, examples: [=件が], when: [が]}
      - {target: が *move, examples: [=列が, =行列が, =車が, =バスが, =タクシーが, =渋滞が]}
      - {target: "が *go on to に:def", examples: [=次に], when: [に]}
      - {target: "が *go on to に:def", examples: [=画面に, =ページに, =議題に, =ステップに]}
      - {target: (が) *come along +progressive, examples: [jobが, planが, =研究が, =準備が]}
      - {target: が *be fast, examples: [=時計が]}
      - {target: が *proceed, when: [progressive, "!を", "!に"]}
      - {target: it *go, when: [progressive, "!を", "!に", "!が", "!は"]}
      - {target: が *be advanced, examples: [=技術が, methodが], when: [progressive]}
      - {target: が *continue (along を), examples: [roadを]}
      - {target: が *proceed to に, examples: [facilityに, =搭乗口に, =ゲートに, =カウンターに, =窓口に, =レジに, =出口に]}
      - {target: が *go on, examples: [=先に, =奥に]}
      - {target: が *go on, examples: [=前に], when: [に]}
      - {target: が *make progress, when: [negative, "!を", "!に", "!へ", "!clerk", "!customer"]}
      - {target: が *get (to まで), examples: ["*まで"], when: [まで, "!clerk"]}
    de:
      - が *weiter|gehen +sein
      - {target: が *gehen +sein, examples: [=そのまま, =まっすぐ, =真っ直ぐ], when: ["!を", "!に", "!へ", "!まで"]}
      - {target: "が *entlang|gehen を:def +sein", examples: [=動く歩道を, =並木を, =いちょう並木を, =通りを, =通路を, =廊下を]}
      - {target: (が) *voran|kommen +sein, examples: [=卒論が, =論文が, =原稿が, =勉強が, =宿題が, =資料が, =作業が, =工事が, =開発が, =計画が, =交渉が, =検討が, =手続きが, =プロジェクトが, =調整が, jobが, planが, =研究が, =準備が]}
      - {target: が *voran|kommen +sein, examples: [=件が], when: [が]}
      - {target: が *vorwärts|kommen +sein, examples: [=列が, =行列が, =車が, =バスが, =タクシーが, =渋滞が]}
      - {target: "が *weiter|gehen zu に:def +sein", examples: [=次に], when: [に]}
      - {target: "が *weiter|gehen zu に:def +sein", examples: [=画面に, =ページに, =議題に, =ステップに]}
      - {target: が *vor|gehen +sein, examples: [=時計が]}
      - {target: が *laufen +sein, when: [progressive, "!を", "!に"]}
      - {target: es *laufen +sein, when: [progressive, "!を", "!に", "!が", "!は"]}
      - {target: が *sein fortschrittlich, examples: [=技術が, methodが], when: [progressive]}
      - {target: が *weiter|gehen (auf を) +sein, examples: [roadを]}
      - {target: が *gehen zu に +sein, examples: [facilityに, =搭乗口に, =ゲートに, =カウンターに, =窓口に, =レジに, =出口に]}
      - {target: が *weiter|gehen +sein, examples: [=先に, =奥に]}
      - {target: が *weiter|gehen +sein, examples: [=前に], when: [に]}
      - {target: が *voran|kommen +sein, when: [negative, "!を", "!に", "!へ", "!clerk", "!customer"]}
      - {target: が *kommen (bis まで) +sein, examples: ["*まで"], when: [まで, "!clerk"]}
  - ja: [飛ぶ, とぶ]
    pos: verb
    class: go
    en:
      - が *fly
      - {target: "が:indef *fly around", examples: [=虫が, =蚊が, =ハエが, =蜂が, =蛾が], when: [progressive]}
      - {target: が *be wiped +present, examples: [=磁気が, =データが, =設定が, =記録が, =履歴が, =予約が]}
      - {target: が *fade, examples: [=香りが, =アルコールが, =風味が]}
      - {target: が *scatter, examples: [=破片が, =ガラスが, =ほこりが]}
      - {target: が *blow away, examples: [=帽子が, =傘が, =紙が, =風で]}
      - {target: が *splash, examples: [=油が, =水が, =汁が, =ソースが, =泥が]}
      - {target: が *trip, examples: [=ブレーカーが]}
      - {target: が *be lost, examples: [=ファイルが, =記憶が]}
      - {target: が *be in the air +present, examples: [=花粉が]}
      - {target: が *be available +present, examples: [=Wi-Fiが, =電波が]}
      - {target: が *blow, examples: [=ヒューズが]}
      - {target: が *fly, examples: [craftが, =飛行機が, =便が]}
      - {target: が *fly to に, examples: [cityに, countryに]}
      - {target: が *be canceled, examples: [=予定が, =会議が, =契約が, =仕事が, =休みが]}
    de:
      - が *fliegen +sein
      - {target: "が:indef *herum|fliegen +sein", examples: [=虫が, =蚊が, =ハエが, =蜂が, =蛾が], when: [progressive]}
      - {target: が *sein gelöscht +present, examples: [=磁気が, =データが, =設定が, =記録が, =履歴が, =予約が]}
      - {target: が *verfliegen +sein, examples: [=香りが, =アルコールが, =風味が]}
      - {target: が *herum|fliegen +sein, examples: [=破片が, =ガラスが, =ほこりが]}
      - {target: が *weg|fliegen +sein, examples: [=帽子が, =傘が, =紙が, =風で]}
      - {target: が *spritzen, examples: [=油が, =水が, =汁が, =ソースが, =泥が]}
      - {target: が *heraus|springen +sein, examples: [=ブレーカーが]}
      - {target: が *verloren|gehen +sein, examples: [=ファイルが, =記憶が]}
      - {target: が *sein in der Luft +present, examples: [=花粉が]}
      - {target: が *sein verfügbar +present, examples: [=Wi-Fiが, =電波が]}
      - {target: が *durch|brennen +sein, examples: [=ヒューズが]}
      - {target: が *fliegen +sein, examples: [craftが, =飛行機が, =便が]}
      - {target: が *fliegen nach に +sein, examples: [cityに, countryに]}
      - {target: が *aus|fallen +sein, examples: [=予定が, =会議が, =契約が, =仕事が, =休みが]}
  - ja: 下りる
    pos: verb
    class: go
    en:
      - が *go down (を)
      - {target: "が *take で:def down (to に:def)", examples: [=エレベーターで, =エスカレーターで]}
      - {target: "が *go down for に:bare", examples: [mealに, =夕食に, =朝食に, =食事に]}
      - {target: が *come down (from から), examples: [=屋根から, =山から, =上から, =2階から]}
      - {target: が *pay out, examples: [=保険が]}
      - {target: が *be granted, examples: [=許可が, =ビザが, =予算が, =承認が, =保険金が, =決裁が]}
      - {target: "が *go down を:def", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを]}
      - {target: が *come down, examples: [=シャッターが, =バーが, =遮断機が, =ブラインドが]}
      - {target: "が *go down to に:def", examples: [storeyに, =ロビーに, =地下に]}
      - {target: "が *get off を:def", examples: [=高速を, =高速道路を]}
      - {target: が *get off (を), examples: [vehicleを, stationで]}
    de:
      - が *hinunter|gehen (を) +sein
      - {target: "が *hinunter|fahren mit で:def (in に:acc:def) +sein", examples: [=エレベーターで, =エスカレーターで]}
      - {target: "が *hinunter|gehen zu に:def +sein", examples: [mealに, =夕食に, =朝食に, =食事に]}
      - {target: が *herunter|kommen (von から) +sein, examples: [=屋根から, =山から, =上から, =2階から]}
      - {target: が *zahlen, examples: [=保険が]}
      - {target: が *werden bewilligt +sein, examples: [=許可が, =ビザが, =予算が, =承認が, =保険金が, =決裁が]}
      - {target: "が *hinunter|gehen を:def +sein", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを]}
      - {target: が *herunter|kommen +sein, examples: [=シャッターが, =バーが, =遮断機が, =ブラインドが]}
      - {target: "が *hinunter|gehen in に:acc:def +sein", examples: [storeyに, =ロビーに, =地下に]}
      - {target: "が *ab|fahren von を:def +sein", examples: [=高速を, =高速道路を]}
      - {target: が *aus|steigen (aus を) +sein, examples: [vehicleを, stationで]}
  - ja: [近付く, 近づく]
    pos: verb
    class: go
    en:
      - が *approach (に)
      - {target: が *approach, examples: [timeが, weatherが, =締め切りが, =期限が, =台風が, =本番が]}
    de:
      - "が *nähern sich (に:dat)"
      - {target: が *näher|rücken +sein, examples: [timeが, weatherが, =締め切りが, =期限が, =台風が, =本番が]}
  - ja: [曲がる, まがる]
    pos: verb
    class: go
    en:
      - が *turn (at を)
      - {target: が *bend, examples: [=指が, =膝が, =ひざが, =肘が, =ひじが, =手首が, =足首が], when: ["!を", "!に", "!progressive"]}
      - {target: が *turn (at を), examples: [vehicleが, =バスが, =車が, =タクシーが]}
      - {target: が *get bent, examples: [thingが, =フレームが, =つるが, =鍵が, =傘が, =ハンドルが, =針が, =ピンが, =取っ手が], when: ["!progressive", "!を", "!に"]}
      - {target: が *be bent +present, when: [progressive, "!を", "!に"]}
      - {target: が *be bent +present, examples: [thingが, =フレームが, =鍵が, =骨が, =傘が], when: [progressive]}
      - {target: が *bend, examples: [=膝が, =指が, =腰が, =肘が]}
    de:
      - が *ab|biegen (an を) +sein
      - {target: が *lassen sich beugen, examples: [=指が, =膝が, =ひざが, =肘が, =ひじが, =手首が, =足首が], when: ["!を", "!に", "!progressive"]}
      - {target: が *ab|biegen (an を) +sein, examples: [vehicleが, =バスが, =車が, =タクシーが]}
      - {target: が *verbiegen sich, examples: [thingが, =フレームが, =つるが, =鍵が, =傘が, =ハンドルが, =針が, =ピンが, =取っ手が], when: ["!progressive", "!を", "!に"]}
      - {target: が *sein verbogen +present, when: [progressive, "!を", "!に"]}
      - {target: が *sein verbogen +present, examples: [thingが, =フレームが, =鍵が, =骨が, =傘が], when: [progressive]}
      - {target: が *beugen sich, examples: [=膝が, =指が, =腰が, =肘が]}
  - ja: [通う, かよう]
    pos: verb
    class: go
    marks: [stative, occupational]
    en:
      - が *go
      - {target: "が *be passed on to に:def +perfect", examples: [=板場に, =厨房に, =調理場に], when: [progressive]}
      - {target: が *go there, when: ["!に", "!へ", "!まで", "!で", "!past"]}
      - {target: が *run, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが]}
      - {target: が *get through, examples: [=話が, =注文が, =予約が, =連絡が]}
      - {target: が *go to に, examples: [学校に, 大学に, =幼稚園に, =保育園に, =学校に, =小学校に, =大学に, institutionに]}
      - {target: が *go regularly, examples: [=病院に, =ジムに, =歯医者に]}
      - {target: が *commute, examples: [=会社に, =職場に]}
      - {target: が *go there regularly, when: [past, "!に", "!へ", "!まで", "!で"]}
      - {target: "が *go to に:indef", examples: [=教室に, =料理教室に, =講座に, =スクールに, =塾に]}
      - {target: "が *commute (from から) (by で:bare)", examples: [placeから, vehicleで]}
    de:
      - が *gehen +sein
      - {target: "が *sein an に:acc:def weitergegeben +present", examples: [=板場に, =厨房に, =調理場に], when: [progressive]}
      - {target: "が *besuchen に:acc", examples: [=幼稚園に, =保育園に, =学校に, =小学校に, =大学に, institutionに]}
      - {target: が *hin|gehen +sein, when: ["!に", "!へ", "!まで", "!で", "!past"]}
      - {target: が *verkehren, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが]}
      - {target: が *an|kommen +sein, examples: [=話が, =注文が, =予約が, =連絡が]}
      - {target: が *besuchen に, examples: [学校に, 大学に]}
      - {target: が *gehen regelmäßig +sein, examples: [=病院に, =ジムに, =歯医者に]}
      - {target: が *pendeln +sein, examples: [=会社に, =職場に]}
      - {target: が *hin|gehen regelmäßig +sein, when: [past, "!に", "!へ", "!まで", "!で"]}
      - {target: "が *besuchen に:indef", examples: [=教室に, =料理教室に, =講座に, =スクールに, =塾に]}
      - {target: "が *pendeln (von から) (mit で:def) +sein", examples: [placeから, vehicleで]}
  - ja: [追い付く, 追いつく]
    pos: verb
    class: go
    en:
      - が *catch up (with に)
      - {target: が *keep up (with に), when: [negative, "!past"]}
    de:
      - が *ein|holen に
      - {target: が *hinterher|kommen (mit に) +sein, when: [negative, "!past"]}
  - ja: [引っ越す, 引越す]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *move (to に)
      - {target: が *move to に, examples: [cityに, countryに, districtに]}
    de:
      - "が *um|ziehen (in に:acc) +sein"
      - {target: が *ziehen nach に +sein, examples: [cityに, countryに, districtに]}
  - ja: [移る, うつる]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *move (to に)
      - {target: が *spread to に, examples: [personに, =人に, =家族に]}
      - {target: が *move, when: ["!に", "!を", "!へ", "!が", customer]}
      - {target: が *spread (to に), examples: [=においが, =臭いが, =匂いが, =ニオイが]}
      - {target: が *move (to に), when: ["!を", "!に"]}
      - {target: が *move to に, examples: [storeyに, =席に, =座席に, cityに, districtに, roomに, lodgingに]}
      - {target: "が *change を:plural:bare", examples: [=部屋を, =席を, =ホテルを, =車両を]}
      - {target: が *move, examples: [shopが, eateryが, companyが, =事務所が, =窓口が, =乗り場が]}
      - {target: が *rub off (on に), examples: [=色が]}
      - {target: が *get into に, examples: [=においが, =臭いが, =匂いが, =ニオイが], when: [に]}
      - {target: が *be transferred to に, examples: [=部署に, =部に, =課に, =支店に, =本社に]}
      - {target: が *move on to に, examples: [activityに, =話題に, =議題に, =質問に, =本題に]}
      - {target: が *be contagious, examples: [illnessが]}
      - {target: が *move (to に), examples: [cityに, countryに, districtに]}
      - {target: "が *move to に:def", examples: [buildingに, =倉庫に, =ビルに, =事務所に, =オフィスに], when: [に]}
      - {target: "は *catch が:indef (from から)", examples: [=風邪が, =インフルエンザが, =インフルが, =コロナが], when: [past, "!に"]}
    de:
      - が *wechseln (zu に) +sein
      - {target: "が *übertragen sich auf に:acc", examples: [personに, =人に, =家族に]}
      - {target: が *um|ziehen +sein, when: ["!に", "!を", "!へ", "!が", customer]}
      - {target: "が *über|gehen (auf に:acc) +sein", examples: [=においが, =臭いが, =匂いが, =ニオイが]}
      - {target: "が *um|ziehen (in に:acc) +sein", when: ["!を", "!に"]}
      - {target: "が *um|ziehen in に:acc +sein", examples: [storeyに, roomに, lodgingに]}
      - {target: "が *wechseln を:def", examples: [=部屋を, =席を, =ホテルを, =車両を]}
      - {target: "が *um|setzen sich auf に:acc", examples: [=席に, =座席に]}
      - {target: が *um|ziehen nach に +sein, examples: [cityに, districtに]}
      - {target: が *um|ziehen +sein, examples: [shopが, eateryが, companyが, =事務所が, =窓口が, =乗り場が]}
      - {target: "が *ab|färben (auf に:acc)", examples: [=色が]}
      - {target: "が *über|gehen auf に:acc +sein", examples: [=においが, =臭いが, =匂いが, =ニオイが], when: [に]}
      - {target: "が *wechseln in に:acc +sein", examples: [=部署に, =部に, =課に, =支店に, =本社に]}
      - {target: が *über|gehen zu に +sein, examples: [activityに, =話題に, =議題に, =質問に, =本題に]}
      - {target: が *sein ansteckend, examples: [illnessが]}
      - {target: が *um|ziehen (nach に) +sein, examples: [cityに, countryに, districtに]}
      - {target: "が *um|ziehen in に:acc:def +sein", examples: [buildingに, =倉庫に, =ビルに, =事務所に, =オフィスに], when: [に]}
      - {target: "は *bekommen が:indef (von から)", examples: [=風邪が, =インフルエンザが, =インフルが, =コロナが], when: [past, "!に"]}
  - ja: 追う
    pos: verb
    class: go
    en:
      - が *follow を
      - {target: が *track を, examples: [informationを, quantityを, =数字を, =動きを, =変化を, =原因を, =履歴を, =進捗を]}
    de:
      - "が *folgen を:dat +sein"
      - {target: が *verfolgen を, examples: [informationを, quantityを, =数字を, =動きを, =変化を, =原因を, =履歴を, =進捗を, beingを]}
  - ja: [下る, くだる]
    pos: verb
    class: go
    en:
      - が *go down (を)
      - {target: が *pay out, examples: [=保険が]}
      - {target: が *be granted, examples: [=許可が, =ビザが, =予算が, =承認が]}
      - {target: が *come down, examples: [=シャッターが, =バーが, =遮断機が]}
      - {target: "が *go down を:def", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを, roadを]}
    de:
      - が *hinunter|gehen (を) +sein
      - {target: が *zahlen, examples: [=保険が]}
      - {target: が *werden bewilligt +sein, examples: [=許可が, =ビザが, =予算が, =承認が]}
      - {target: が *herunter|kommen +sein, examples: [=シャッターが, =バーが, =遮断機が]}
      - {target: "が *hinunter|gehen を:def +sein", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを, roadを]}
  - {ja: [追い掛ける, 追いかける], pos: verb, class: go, en: が *chase を, de: が *verfolgen を}
  - ja: 迫る
    pos: verb
    class: go
    en:
      - が *approach (に)
      - {target: が *be approaching +present, examples: [=締め切りが, =締切が, =期限が, =納期が, =期日が, =時間が]}
    de:
      - "が *nähern sich (に:dat)"
      - {target: が *näher|rücken +sein +present, examples: [=締め切りが, =締切が, =期限が, =納期が, =期日が, =時間が]}
  - {ja: 歩き回る, pos: verb, class: go, en: が *walk around (を), de: が *herum|laufen (in を) +sein}
  - {ja: [歩いていく, 歩いて行く], pos: verb, class: go, en: が *walk, de: が *gehen zu Fuß +sein}
  - ja: [ついていく, ついて行く, 付いて行く]
    pos: verb
    class: go
    en:
      - が *follow (に)
      - {target: が *keep up, when: [ability, "!に"]}
      - {target: が *keep up (with に), examples: [=話に, =授業に, =説明に, =ペースに, =会話に]}
      - {target: が *go along, when: ["!に"]}
    de:
      - "が *folgen (に:dat) +sein"
      - {target: が *mit|kommen +sein, when: [ability, "!に"]}
      - {target: が *mit|kommen (bei に) +sein, examples: [=話に, =授業に, =説明に, =ペースに, =会話に]}
      - {target: が *mit|gehen +sein, when: ["!に"]}
  - ja: [ついてくる, ついて来る, 付いて来る, 付いてくる]
    pos: verb
    class: go
    en:
      - が *come along
      - {target: が *go along with it, when: [favour, "!に"]}
      - {target: が *be included (with に), examples: [thingが, serviceが, mealが]}
      - {target: が *follow me, when: [request, "!に", "!が"]}
      - {target: が *follow に, when: [に]}
    de:
      - が *mit|kommen +sein
      - {target: が *mit|ziehen, when: [favour, "!に"]}
      - {target: が *sein (bei に) dabei, examples: [thingが, serviceが, mealが]}
      - {target: が *folgen mir +sein, when: [request, "!に", "!が"]}
      - {target: "が *folgen に:dat +sein", when: [に]}
  - ja: 引き返す
    pos: verb
    class: go
    en:
      - が *turn back
      - {target: が *go back to まで, examples: [placeまで]}
    de:
      - が *um|kehren +sein
      - {target: が *zurück|gehen bis zu まで +sein, examples: [placeまで]}
  - ja: [飲みに行く, 飲みにいく]
    pos: verb
    class: go
    en:
      - が *go for a drink
      - {target: "が *go for を:indef", when: [を]}
    de:
      - が *gehen etwas trinken +sein
      - {target: が *gehen を trinken +sein, when: [を]}
  - {ja: [会いに行く, 会いにいく], pos: verb, class: go, en: が *go to see に, de: が *besuchen に}
  - {ja: [迂回する, 遠回りする, 回り道する], pos: verb, class: go, en: が *make <a detour>, de: が *machen <ein Umweg>}
  - {ja: 出向く, pos: verb, class: go, en: が *go, de: が *gehen +sein}
  - {ja: [近寄る, 接近する], pos: verb, class: go, en: が *approach (に), de: "が *nähern sich (に:dat)"}
  - {ja: 下山する, pos: verb, class: go, en: が *descend, de: が *ab|steigen +sein}
  - {ja: 周遊する, pos: verb, class: go, en: が *tour (を), de: が *bereisen を}
  - {ja: 移転する, pos: verb, class: go, en: が *relocate, de: が *um|ziehen +sein}
  - {ja: 通院する, pos: verb, class: go, en: が *see <a doctor> regularly, de: が *sein in ärztlicher Behandlung}
  - {ja: 徐行する, pos: verb, class: go, en: が *drive slowly, de: が *fahren langsam +sein}
  - {ja: 潜る, pos: verb, class: go, en: が *dive, de: が *tauchen +sein}
  - {ja: 回り込む, pos: verb, class: go, en: が *go around (to に), de: が *herum|gehen (zu に) +sein}
  - ja: [それる, 逸れる]
    pos: verb
    class: go
    en:
      - が *turn off (から)
      - {target: が *change course, examples: [=台風が]}
    de:
      - が *ab|kommen (von から) +sein
      - {target: が *ab|drehen, examples: [=台風が]}
  - {ja: [追い越す, 追い抜く], pos: verb, class: go, en: が *overtake を, de: が *überholen を}
  - {ja: [足を延ばす, 足をのばす, 足を のばす], pos: verb, class: go, en: が *take a side trip (to に) (to まで), de: が *machen <ein Abstecher> (nach に) (nach まで)}
  - {ja: [食べに出る, 食べに出かける, 食べに出掛ける], pos: verb, class: go, en: が *go out to eat, de: が *gehen essen +sein}
  - {ja: 連れ立つ, pos: verb, class: go, en: が *go together, de: が *gehen gemeinsam +sein}
  - {ja: 歩かされる, pos: verb, class: go, en: が *be made to walk, de: が *müssen zu Fuß gehen}
  - {ja: [逆に来る, 逆に行く, 逆に進む, 逆に歩く, 反対に来る, 反対に行く, 反対に進む, 反対に歩く], pos: verb, class: go, en: が *go the wrong way, de: が *gehen in die falsche Richtung +sein}
  - {ja: [同じところを回る, 同じところをぐるぐるする, 同じ所を回る], pos: verb, class: go, en: が *go around in circles, de: が *laufen im Kreis +sein}
  - {ja: 帰す, pos: verb, class: go, en: が *send を home, de: が *schicken を nach Hause}
  - ja: 走り出す
    pos: verb
    class: go
    en:
      - が *start running
      - {target: が *start moving, examples: [vehicleが]}
    de:
      - が *los|laufen +sein
      - {target: が *los|fahren +sein, examples: [vehicleが]}
  - {ja: 駆け回る, pos: verb, class: go, en: が *run around (を), de: が *herum|rennen (in を) +sein}
  - {ja: [通い詰める, 通いつめる], pos: verb, class: go, en: が *keep going (to に), de: が *gehen ständig (zu に) +sein}
  - {ja: ついていける, pos: verb, class: go, marks: [stative], en: が *can keep up (with に), de: が *können (mit に) mithalten}
  # arrive
  - ja: [来る, くる]
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *come
      - {target: が *come, examples: [=バスが, =送迎バスが, =タクシーが, =電車が, =迎えが, =料理が], when: [negative, past]}
      - {target: が *arrive, examples: [letterが, =返事が, =メールが, =請求が, =請求書が, =通知が, =連絡が]}
      - {target: が *be here +present, examples: [vehicleが, =タクシーが, =迎えが, personが], when: [progressive, "!に", "!から", "!へ", "!negative"]}
      - {target: は *get が (from から), examples: [=連絡が, =電話が, =注文が, =問い合わせが, =依頼が, =通知が, =メッセージが, =メールが, =クレームが, =苦情が, =請求書が, =オファーが, =誘いが], when: ["!clerk", "!customer", "!に", が]}
    de:
      - が *kommen +sein
      - {target: が *kommen +sein, examples: [=バスが, =送迎バスが, =タクシーが, =電車が, =迎えが, =料理が], when: [negative, past]}
      - {target: が *kommen +sein, examples: [letterが, =返事が, =メールが, =請求が, =請求書が, =通知が, =連絡が]}
      - {target: が *sein da +present, examples: [vehicleが, =タクシーが, =迎えが, personが], when: [progressive, "!に", "!から", "!へ", "!negative"]}
      - {target: は *bekommen が (von から), examples: [=連絡が, =電話が, =注文が, =問い合わせが, =依頼が, =通知が, =メッセージが, =メールが, =クレームが, =苦情が, =請求書が, =オファーが, =誘いが], when: ["!clerk", "!customer", "!に", が]}
  - ja: [入る, はいる]
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *go in (に)
      - {target: it *fit, when: [first, negative, "!に", "!が", "!は", "!progressive", "!past", "!request", "!ability", "!honorific", "!から", "!を", customer]}
      - {target: が *fit, examples: [clothingが, =服が, =ズボンが, =スカートが, =靴が, =指輪が], when: ["!progressive", "!に"]}
      - {target: "が *go in up to まで:own", examples: [=腰まで, =膝まで, =肩まで, =首まで]}
      - {target: "が *get in に:def", examples: [=車に, =タクシーに], when: ["!が", "!progressive", "!は"]}
      - {target: "there *be が:indef", examples: [=点検が, =工事が, =検査が, =メンテナンスが, =修理が], when: ["!progressive", "!に", が]}
      - {target: "が *come in through から:def", examples: [=木戸から, =裏口から, =通用口から, =勝手口から, =門から, =正門から, =南門から, =北門から]}
      - {target: が *come in, examples: [=今朝, =昨日, =今日, =先週, =来週, =いつ, =明日], when: [clerk, "!が", "!は", "!に", "!honorific", "!request", "!humble", "!progressive", "!ability", "!permission"]}
      - {target: "が *bathe in に:def", examples: [=温泉に, =露天風呂に, =天然温泉に, =足湯に], when: [に, "!progressive"]}
      - {target: I *can get が, examples: [BSが, =衛星放送が, =ラジオが, NHKが], when: [question, customer]}
      - {target: が *come in, when: [humble, "!に", "!を", "!progressive", "!past"]}
      - {target: が *bathe, examples: [=ごゆっくり, =ゆっくり], when: ["!に", request]}
      - {target: が *be on it +present, examples: [=登録番号が, =番号が, =社名が, =宛名が, =会社名が, =住所が, =印鑑が], when: [progressive, "!に"]}
      - {target: "が *be on に:def +present", examples: [=領収書に, =レシートに, =明細に, =明細書に, =リストに, =名簿に, =請求書に, =伝票に], when: [progressive, に]}
      - {target: が *fit, when: [negative, "!に", "!が", "!は", "!progressive", "!past", "!request", "!ability", "!honorific", "!から", "!を", customer]}
      - {target: が *be in に +present, examples: [=シフトが, =ギアが, =レバーが], when: [progressive]}
      - {target: が *go to the depot, examples: [=車庫に], when: ["!を"]}
      - {target: が *get in, examples: [=水が, =砂が, =ごみが, =ほこりが, =湿気が], when: ["!に", "!progressive"]}
      - {target: が *be in there +present, examples: [sumが], when: [progressive]}
      - {target: が *get in through から, examples: [=隙間から, =すき間から, =窓から, =網戸から, =換気口から]}
      - {target: が *get in (through から), examples: [animalが, =虫が, =蚊が], when: ["!に", "!progressive"]}
      - {target: が *be in +perfect, examples: [=新酒が, =新米が, =新作が, =新商品が, =魚が, =ネタが], when: [progressive, "!に"]}
      - {target: "が *be \"on\" +present", examples: [=スイッチが, =電源が, =暖房が, =冷房が, =マイクが, =カメラが, =ミュートが], when: [progressive]}
      - {target: "が *be in に:def +present", examples: [baggageが, =荷物が, =スーツケースが, =新聞が], when: [progressive, に]}
      - {target: が *be (in に) +present, examples: [foodに, =カレーに, =定食に, =料理に, =メニューに, =ソースに, =スープに, mealに, dishに], when: [progressive]}
      - {target: が *go to に, examples: [cityに, countryに, districtに], when: ["!progressive", "!ability"]}
      - {target: が *be in the room +past, examples: [staffが, =者が, =清掃が, =係が], when: [progressive, "!に"]}
      - {target: "there *be が:plural:bare on it +present", examples: [=筋が, =すじが, =線が], when: [progressive]}
      - {target: it *have が on it +present, examples: [=名前が, =ロゴが, =イニシャルが, =刺繍が, =模様が, =柄が, =マークが, =文字が, =ラインが], when: [progressive]}
      - {target: there *be が (on に) +present, examples: [=チャージが, =残高が], when: [progressive]}
      - {target: が *be (on に) +present, examples: [=写真が, =データが, =アプリが, =連絡先が, =番号が], when: [progressive]}
      - {target: が *go in, examples: [=鍵が, =キーが, =カードが, =プラグが], when: [negative, "!progressive"]}
      - {target: "に:def *start", examples: [=清掃に, =掃除に, =点検に, =工事に, =メンテナンスに]}
      - {target: が *come, examples: [=生徒が, =団体が, =ツアーが, =業者が, =工事が, =点検が, =職人が], when: ["!progressive", "!past", "!に", "!ability"]}
      - {target: が *come in, examples: [=すきま風が, =隙間風が, =冷気が, =虫が, =蚊が, =雨水が, =ほこりが], when: ["!progressive", "!に"]}
      - {target: "が *get into に:own", examples: [=耳に], when: [が, "!progressive"]}
      - {target: が *be included (in に) +present, examples: [=予算に, =見積もりに, =契約に, =予定に, =リストに, =率が], when: [progressive]}
      - {target: が *get into に, examples: [=保育園に, =幼稚園に, =湯船に, =浴槽に, =バスタブに, =布団に, =ベッドに]}
      - {target: "が *start に:def", examples: [=試運転に, =検討に, =交渉に, =生産に, =量産に, =段階に, mealに, =食事に]}
      - {target: "there *be が:indef", examples: [=線が, =筋が, =ノイズが, =雑音が, =修正が, =変更が, =指摘が, =クレームが, =休憩が, =点検が, =工事が, =説明が, =アナウンスが, =放送が, =検査が]}
      - {target: が *fit, examples: [thingが, countが, headcountが], when: ["!progressive", "!past", "!に"]}
      - {target: "が *fit in に:def", examples: [=ポストに, =エレベーターに, =袋に, =容器に, =隙間に, =ポケットに, =棚に], when: ["!progressive", "!が"]}
      - {target: "が *be in に:def +present", examples: [thingに, placeに, =システムに, =機種に, =製品に, =データに, =リストに, =計画に, =名簿に, =記録に], when: [progressive]}
      - {target: が *be inside +present, examples: [personが], when: [progressive, "!に"]}
      - {target: "が *turn into に:def", examples: [=旧道に, =山道に, =横道に, =細道に]}
      - {target: が *be delivered (to に), examples: [=朝刊が, =新聞が, =不在票が]}
      - {target: が *enter に, examples: [=大学に, =学校に, =高校に, =小学校に, =中学に, roomに, facilityに, countryに]}
      - {target: が *join に, examples: [=会社に, groupに]}
      - {target: "が *use に:def", examples: [bathに, =温泉に, =露天風呂に, =大浴場に, =浴場に, =家族風呂に, =貸切風呂に, =サウナに, =足湯に, =トイレに]}
      - {target: "が *get into に:def", examples: [roomに, facilityに, =部屋に, =中に], when: [ability]}
      - {target: が *get in, when: [ability, "!に", "!progressive"]}
      - {target: "it *contain が:bare +present", examples: [ingredientが, =アルコールが, =卵が, =小麦が, =乳製品が, =カフェインが, =成分が, =肉が, =豚肉が, =えびが, =ナッツが, =わさびが, =砂糖が, =そばが], when: [progressive, "!に", "!は"]}
      - {target: "に *contain が:bare +present", examples: [ingredientが, =アルコールが, =卵が, =小麦が, =乳製品が, =カフェインが, =成分が, =肉が, =豚肉が, =えびが, =ナッツが, =わさびが, =砂糖が, =そばが], when: [progressive, に]}
      - {target: "が *be included (in に:def) +present", examples: [=料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, mealが, =朝食が, =保険が, =飲み物が, =プランに, =コースに, =セットに, =合計に, =料金に, =値段に, =金額に, =代金に], when: [progressive]}
      - {target: が *come in, examples: [=在庫が, =商品が, =品が, =新作が, =新刊が, =サイズが, =魚が], when: ["!progressive"]}
      - {target: が *be booked +present, examples: [=団体が, =宴会が], when: [progressive]}
      - {target: "は *have が:indef +present", examples: [=予定が, =先約が, =会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =別件が, =タトゥーが, =入れ墨が, =刺青が], when: [progressive]}
      - {target: が *come up, examples: [=予定が, =別件が, =打ち合わせが, =出張が, =仕事が, =用事が, =急用が, =会議が]}
      - {target: が *get in (に), examples: [=水が, =砂が, =ごみが, =石鹸が, =目に, =耳に], when: ["!progressive"]}
      - {target: "が *fit (in に:def)", examples: [=車が, =ベビーカーが, =車椅子が, =足が, =スーツケースが, =全部が, =ロッカーに, =コインロッカーに, =トランクに, =箱に, =かばんに, =金庫に, =封筒に], when: ["!progressive"]}
      - {target: "が *have に:bare +present", examples: [=保険に], when: [progressive]}
      - {target: "が *go in through から:def", examples: [=入り口から, =入口から, =玄関から, =裏口から, =正面から, =改札から, =門から, =東口から, =西口から, =南口から, =北口から]}
      - {target: "が *go in through を:def", examples: [=入り口を, =入口を, =玄関を, =門を, =ドアを]}
      - {target: が *arrive (at に), examples: [=電車が, =列車が, =ホームに, =番線に]}
      - {target: が *start に, examples: [=本題に, =作業に, =説明に, =準備に, =休憩に, =休みに]}
      - {target: "が *be in に:indef +present", examples: [=会議に, =打ち合わせに], when: [progressive]}
      - {target: が *be paid in, examples: [=お金が, =給料が, =振り込みが, =返金が, =口座に]}
      - {target: が *be included (in に), examples: [ingredientが, priceに]}
      - {target: が *be in に, examples: [containerに, baggageに, =財布に]}
      - {target: が *come in, examples: [=注文が, =連絡が, =情報が, =予約が, =キャンセルが, =入金が, =電話が, =メールが]}
      - {target: が *come in, when: [request, "!に", "!negative"]}
      - {target: が *be in に, examples: [furnitureに, fixtureに, =棚に, =冷蔵庫に, =金庫に, =引き出しに, =クローゼットに, =ポケットに], when: [progressive]}
      - {target: が *fit (in に), examples: [baggageが], when: ["!progressive"]}
      - {target: が *be inside, when: [progressive, "!に", "!を"]}
      - {target: "が *take に:indef", examples: [=風呂に]}
      - {target: が *go in に, examples: [shopに, eateryに, =プールに, =海に]}
      - {target: "が *take out に:indef", examples: [=保険に]}
      - {target: が *begin, examples: [=梅雨が]}
      - {target: が *be available, examples: [=電波が, =Wi-Fiが]}
      - {target: が *come on, examples: [=電源が, =スイッチが, =暖房が, =冷房が, =エアコンが]}
      - {target: が *turn into に, examples: [roadに, =道に, =路地に, =通りに, =脇道に, =小道に, =商店街に]}
      - {target: "が *get on に:def", examples: [=高速に, =高速道路に]}
      - {target: "there *be が:indef (in に)", examples: [=髪の毛が, =髪が, =虫が, =異物が, =ごみが, =ゴミが, =ひびが, =ヒビが, =傷が]}
      - {target: が *come in (from から), examples: [=光が, =音が, =風が, =雨が, =においが, =煙が]}
      - {target: が *be on に +present, examples: [storeyに], when: [progressive]}
      - {target: が *join, examples: [=先月, =去年, =今年, =今週, =先週, =今月, =最近, =新しく, =昨年, =新卒で, =中途で, month, year, monthに, yearに], when: [past, "!を", "!から", "!clerk", "!customer"]}
      - {target: "が *go into に:def", examples: [roomに, buildingに, =部屋に, =会議室に, =倉庫に, =教室に], when: ["!progressive", "!ability", に]}
      - {target: が *be in there +present, when: [progressive, "!に", "!を", "!clerk", "!customer"]}
      - {target: が *count toward に, examples: [=売上に, =売り上げに, =実績に, =残業に, =勤務時間に, =評価に], when: ["!progressive"]}
      - {target: "が *go on に:bare", examples: [=ストライキに, =ストに]}
      - {target: "が *go on に:bare", examples: [=産休に, =育休に, =休暇に, =休みに, =休憩に], when: ["!progressive"]}
      - {target: "が *be on に:bare +present", examples: [=産休に, =育休に, =休暇に, =休みに, =休憩に], when: [progressive]}
      - {target: "が *be a member of に:def +present", examples: [communityに, =組合に, =町内会に, =クラブに, =ファンクラブに, =サークルに, =協会に], when: [progressive]}
      - {target: が *come in, examples: [moneyが, =電話が, =問い合わせが, =依頼が, =苦情が, =クレームが, =報告が, =入金が, =メールが, =知らせが, =ニュースが], when: ["!progressive", が]}
      - {target: "there *be が:indef +present", examples: [=留守電が, =メッセージが, =伝言が, =着信が], when: [progressive]}
      - {target: が *move in (to に), examples: [shopが, companyが, =テナントが, =店が, =会社が], when: ["!clerk", "!customer", "!progressive"]}
      - {target: "が *get caught in に:def", examples: [=網に, =わなに], when: ["!progressive"]}
      - {target: "が *be \"on\" it +present", examples: [=日付が, =名前が, =サインが, =印が], when: [progressive, "!に"]}
      - {target: が *join, examples: [=先月, =去年, =今年, =今週, =先週, =今月, =最近, =新しく, =昨年], when: ["!に", "!を", "!から", "!clerk", "!customer", "!progressive", "!negative", "!ability", は]}
      - {target: が *start, examples: [personが, =人が, =新人が, weekdayに, dateに, monthに], when: ["!progressive", "!から", "!を", "!clerk", "!customer", が]}
      - {target: が *join に, examples: [=社会保険に, =組合に, =年金に, =健康保険に], when: ["!progressive"]}
      - {target: が *work (に), examples: [=シフトに, =夜勤に, =早番に, =遅番に, =レジに, =フロアに], when: ["!progressive"]}
      - {target: "が *be in に:def +present", examples: [thingに, placeに], when: [progressive, negative]}
      - {target: が *join に, examples: [=チャットに, =グループに, =チャンネルに, =Zoomに, =通話に], when: [に]}
    de:
      - "が *hinein|gehen (in に:acc) +sein"
      - {target: es *hinein|passen, when: [first, negative, "!に", "!が", "!は", "!progressive", "!past", "!request", "!ability", "!honorific", "!から", "!を", customer]}
      - {target: が *passen, examples: [clothingが, =服が, =ズボンが, =スカートが, =靴が, =指輪が], when: ["!progressive", "!に"]}
      - {target: "が *hinein|gehen bis まで:def +sein", examples: [=腰まで, =膝まで, =肩まで, =首まで]}
      - {target: "が *ein|steigen in に:acc:def +sein", examples: [=車に, =タクシーに], when: ["!が", "!progressive", "!は"]}
      - {target: "es *geben が:acc:indef", examples: [=点検が, =工事が, =検査が, =メンテナンスが, =修理が], when: ["!progressive", "!に", が]}
      - {target: "が *herein|kommen durch から:def +sein", examples: [=木戸から, =裏口から, =通用口から, =勝手口から, =門から, =正門から, =南門から, =北門から]}
      - {target: が *herein|kommen +sein, examples: [=今朝, =昨日, =今日, =先週, =来週, =いつ, =明日], when: [clerk, "!が", "!は", "!に", "!honorific", "!request", "!humble", "!progressive", "!ability", "!permission"]}
      - {target: "が *baden in に:def", examples: [=温泉に, =露天風呂に, =天然温泉に, =足湯に], when: [に, "!progressive"]}
      - {target: "ich *können が:acc empfangen", examples: [BSが, =衛星放送が, =ラジオが, NHKが], when: [question, customer]}
      - {target: が *herein|kommen +sein, when: [humble, "!に", "!を", "!progressive", "!past"]}
      - {target: が *baden, examples: [=ごゆっくり, =ゆっくり], when: ["!に", request]}
      - {target: が *stehen darauf +present, examples: [=登録番号が, =番号が, =社名が, =宛名が, =会社名が, =住所が, =印鑑が], when: [progressive, "!に"]}
      - {target: "が *stehen auf に:def +present", examples: [=領収書に, =レシートに, =明細に, =明細書に, =リストに, =名簿に, =請求書に, =伝票に], when: [progressive, に]}
      - {target: が *hinein|passen, when: [negative, "!に", "!が", "!は", "!progressive", "!past", "!request", "!ability", "!honorific", "!から", "!を", customer]}
      - {target: が *stehen auf に +present, examples: [=シフトが, =ギアが, =レバーが], when: [progressive]}
      - {target: "が *fahren in に:acc:def +sein", examples: [=車庫に], when: ["!を"]}
      - {target: が *ein|dringen +sein, examples: [=水が, =砂が, =ごみが, =ほこりが, =湿気が], when: ["!に", "!progressive"]}
      - {target: が *sein darin +present, examples: [sumが], when: [progressive]}
      - {target: が *herein|kommen durch から +sein, examples: [=隙間から, =すき間から, =窓から, =網戸から, =換気口から]}
      - {target: が *herein|kommen (durch から) +sein, examples: [animalが, =虫が, =蚊が], when: ["!に", "!progressive"]}
      - {target: が *ein|treffen +sein +perfect, examples: [=新酒が, =新米が, =新作が, =新商品が, =魚が, =ネタが], when: [progressive, "!に"]}
      - {target: が *sein eingeschaltet +present, examples: [=スイッチが, =電源が, =暖房が, =冷房が], when: [progressive]}
      - {target: "が *sein in に:def +present", examples: [baggageが, =荷物が, =スーツケースが, =新聞が], when: [progressive, に]}
      - {target: が *fahren nach に +sein, examples: [cityに, countryに, districtに], when: ["!progressive", "!ability"]}
      - {target: が *sein im Zimmer +past, examples: [staffが, =者が, =清掃が, =係が], when: [progressive, "!に"]}
      - {target: "es *geben が:acc:plural:bare +present", examples: [=筋が, =すじが, =線が], when: [progressive]}
      - {target: が *sein darauf +present, examples: [=名前が, =ロゴが, =イニシャルが, =刺繍が, =模様が, =柄が, =マークが, =文字が, =ラインが], when: [progressive]}
      - {target: が *sein (auf に) drauf +present, examples: [=チャージが, =残高が], when: [progressive]}
      - {target: が *sein (auf に) gespeichert +present, examples: [=写真が, =データが, =アプリが, =連絡先が, =番号が], when: [progressive]}
      - {target: が *hinein|gehen +sein, examples: [=鍵が, =キーが, =カードが, =プラグが], when: [negative, "!progressive"]}
      - {target: "に:nom:def *beginnen", examples: [=清掃に, =掃除に, =点検に, =工事に, =メンテナンスに]}
      - {target: が *kommen +sein, examples: [=生徒が, =団体が, =ツアーが, =業者が, =工事が, =点検が, =職人が], when: ["!progressive", "!past", "!に", "!ability"]}
      - {target: が *herein|kommen +sein, examples: [=すきま風が, =隙間風が, =冷気が, =虫が, =蚊が, =雨水が, =ほこりが], when: ["!progressive", "!に"]}
      - {target: "が *geraten in に:acc:def +sein", examples: [=耳に], when: [が, "!progressive"]}
      - {target: が *sein (in に) enthalten +present, examples: [=予算に, =見積もりに, =契約に, =予定に, =リストに, =率が, foodに, =カレーに, =定食に, =料理に, =メニューに, =ソースに, =スープに, mealに, dishに], when: [progressive]}
      - {target: "が *hinein|kommen in に:acc +sein", examples: [=保育園に, =幼稚園に]}
      - {target: "が *beginnen mit に:def", examples: [=試運転に, =検討に, =交渉に, =生産に, =量産に, =段階に, mealに, =食事に]}
      - {target: "es *geben が:indef:acc", examples: [=線が, =筋が, =ノイズが, =雑音が, =修正が, =変更が, =指摘が, =クレームが, =休憩が, =点検が, =工事が, =説明が, =アナウンスが, =放送が, =検査が]}
      - {target: が *hinein|passen, examples: [thingが, countが, headcountが], when: ["!progressive", "!past", "!に"]}
      - {target: "が *passen in に:acc:def", examples: [=ポストに, =エレベーターに, =袋に, =容器に, =隙間に, =ポケットに, =棚に], when: ["!progressive", "!が"]}
      - {target: "が *sein in に:def +present", examples: [thingに, placeに, =システムに, =機種に, =製品に, =データに, =リストに, =計画に, =名簿に, =記録に], when: [progressive]}
      - {target: が *sein drinnen +present, examples: [personが], when: [progressive, "!に"]}
      - {target: "が *ein|biegen in に:acc:def +sein", examples: [=旧道に, =山道に, =横道に, =細道に]}
      - {target: "が *werden (in に:acc) zugestellt +sein", examples: [=朝刊が, =新聞が, =不在票が]}
      - {target: "が *kommen auf に:acc +sein", examples: [=大学に, =学校に, =高校に, =小学校に, =中学に]}
      - {target: が *an|fangen bei に, examples: [=会社に]}
      - {target: "が *benutzen に:def", examples: [bathに, =温泉に, =露天風呂に, =大浴場に, =浴場に, =家族風呂に, =貸切風呂に, =サウナに, =足湯に, =トイレに]}
      - {target: "が *kommen in に:acc:def +sein", examples: [roomに, facilityに, =部屋に, =中に], when: [ability]}
      - {target: が *hinein|kommen +sein, when: [ability, "!に", "!progressive"]}
      - {target: "es *enthalten が:bare +present", examples: [ingredientが, =アルコールが, =卵が, =小麦が, =乳製品が, =カフェインが, =成分が, =肉が, =豚肉が, =えびが, =ナッツが, =わさびが, =砂糖が, =そばが], when: [progressive, "!に", "!は"]}
      - {target: "に *enthalten が:bare +present", examples: [ingredientが, =アルコールが, =卵が, =小麦が, =乳製品が, =カフェインが, =成分が, =肉が, =豚肉が, =えびが, =ナッツが, =わさびが, =砂糖が, =そばが], when: [progressive, に]}
      - {target: "が *sein (in に:def) enthalten +present", examples: [=料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, mealが, =朝食が, =保険が, =飲み物が, =プランに, =コースに, =セットに, =合計に, =料金に, =値段に, =金額に, =代金に], when: [progressive]}
      - {target: が *herein|kommen +sein, examples: [=在庫が, =商品が, =品が, =新作が, =新刊が, =サイズが, =魚が], when: ["!progressive"]}
      - {target: が *sein gebucht +present, examples: [=団体が, =宴会が], when: [progressive]}
      - {target: "は *haben が:indef +present", examples: [=予定が, =先約が, =会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =別件が, =タトゥーが, =入れ墨が, =刺青が], when: [progressive]}
      - {target: が *dazwischen|kommen +sein, examples: [=予定が, =別件が, =打ち合わせが, =出張が, =仕事が, =用事が, =急用が, =会議が]}
      - {target: "が *geraten (in に:acc) +sein", examples: [=水が, =砂が, =ごみが, =石鹸が, =目に, =耳に], when: ["!progressive"]}
      - {target: "が *passen (in に:acc:def)", examples: [=車が, =ベビーカーが, =車椅子が, =足が, =スーツケースが, =全部が, =ロッカーに, =コインロッカーに, =トランクに, =箱に, =かばんに, =金庫に, =封筒に], when: ["!progressive"]}
      - {target: "が *haben に:indef +present", examples: [=保険に], when: [progressive]}
      - {target: "が *hinein|gehen durch から:def +sein", examples: [=入り口から, =入口から, =玄関から, =裏口から, =正面から, =改札から, =門から, =東口から, =西口から, =南口から, =北口から]}
      - {target: "が *hinein|gehen durch を:def +sein", examples: [=入り口を, =入口を, =玄関を, =門を, =ドアを]}
      - {target: が *ein|fahren (auf に) +sein, examples: [=電車が, =列車が, =ホームに, =番線に]}
      - {target: が *beginnen mit に, examples: [=本題に, =作業に, =説明に, =準備に, =休憩に, =休みに]}
      - {target: "が *sein in に:indef +present", examples: [=会議に, =打ち合わせに], when: [progressive]}
      - {target: が *ein|gehen +sein, examples: [=お金が, =給料が, =振り込みが, =返金が, =口座に, =注文が, =連絡が, =情報が, =予約が, =キャンセルが, =入金が, =電話が, =メールが]}
      - {target: が *betreten に, examples: [roomに, facilityに, countryに]}
      - {target: "が *bei|treten に:dat +sein", examples: [groupに]}
      - {target: が *sein (in に) enthalten, examples: [ingredientが, priceに]}
      - {target: が *sein in に, examples: [containerに, baggageに, =財布に]}
      - {target: が *herein|kommen +sein, when: [request, "!に", "!negative"]}
      - {target: が *sein in に, examples: [furnitureに, fixtureに, =棚に, =冷蔵庫に, =金庫に, =引き出しに, =クローゼットに, =ポケットに], when: [progressive]}
      - {target: "が *passen (in に:acc)", examples: [baggageが], when: ["!progressive"]}
      - {target: が *sein drin, when: [progressive, "!に", "!を"]}
      - {target: "が *nehmen に:indef", examples: [=風呂に]}
      - {target: "が *gehen in に:acc +sein", examples: [shopに, eateryに, =プールに, =海に]}
      - {target: "が *ab|schließen に:indef", examples: [=保険に]}
      - {target: が *beginnen, examples: [=梅雨が]}
      - {target: が *sein verfügbar, examples: [=電波が, =Wi-Fiが]}
      - {target: が *an|gehen +sein, examples: [=電源が, =スイッチが, =暖房が, =冷房が, =エアコンが]}
      - {target: "が *ein|biegen in に:acc +sein", examples: [roadに, =道に, =路地に, =通りに, =脇道に, =小道に, =商店街に]}
      - {target: "が *steigen in に:acc +sein", examples: [=湯船に, =浴槽に, =バスタブに, =布団に, =ベッドに]}
      - {target: "が *fahren auf に:acc:def +sein", examples: [=高速に, =高速道路に]}
      - {target: が *sein (in に) drin, examples: [=髪の毛が, =髪が, =虫が, =異物が, =ごみが, =ゴミが]}
      - {target: "es *geben が:indef:acc (in に)", examples: [=ひびが, =ヒビが, =傷が]}
      - {target: が *herein|kommen (von から) +sein, examples: [=光が, =音が, =風が, =雨が, =においが, =煙が]}
      - {target: が *sein in に +present, examples: [storeyに], when: [progressive]}
      - {target: が *an|fangen, examples: [=先月, =去年, =今年, =今週, =先週, =今月, =最近, =新しく, =昨年, =新卒で, =中途で, month, year, monthに, yearに], when: [past, "!を", "!から", "!clerk", "!customer"]}
      - {target: "が *betreten に:def", examples: [roomに, buildingに, =部屋に, =会議室に, =倉庫に, =教室に], when: ["!progressive", "!ability", に]}
      - {target: が *sein drin +present, when: [progressive, "!に", "!を", "!clerk", "!customer"]}
      - {target: が *zählen zu に, examples: [=売上に, =売り上げに, =実績に, =残業に, =勤務時間に, =評価に], when: ["!progressive"]}
      - {target: "が *treten in に:acc:def +sein", examples: [=ストライキに, =ストに]}
      - {target: "が *gehen in に:acc:bare +sein", examples: [=産休に, =育休に, =休暇に, =休みに, =休憩に], when: ["!progressive"]}
      - {target: "が *sein in に:bare +present", examples: [=産休に, =育休に, =休暇に, =休みに, =休憩に], when: [progressive]}
      - {target: "が *sein Mitglied in に:def +present", examples: [communityに, =組合に, =町内会に, =クラブに, =ファンクラブに, =サークルに, =協会に], when: [progressive]}
      - {target: が *ein|gehen +sein, examples: [moneyが, =電話が, =問い合わせが, =依頼が, =苦情が, =クレームが, =報告が, =入金が, =メールが, =知らせが, =ニュースが], when: ["!progressive", が]}
      - {target: が *sein an +present, examples: [=マイクが, =カメラが, =ミュートが], when: [progressive]}
      - {target: "es *geben が:indef:acc +present", examples: [=留守電が, =メッセージが, =伝言が, =着信が], when: [progressive]}
      - {target: "が *ein|ziehen (in に:acc) +sein", examples: [shopが, companyが, =テナントが, =店が, =会社が], when: ["!clerk", "!customer", "!progressive"]}
      - {target: "が *gehen in に:acc:def +sein", examples: [=網に, =わなに], when: ["!progressive"]}
      - {target: が *stehen darauf +present, examples: [=日付が, =名前が, =サインが, =印が], when: [progressive, "!に"]}
      - {target: が *an|fangen, examples: [=先月, =去年, =今年, =今週, =先週, =今月, =最近, =新しく, =昨年], when: ["!に", "!を", "!から", "!clerk", "!customer", "!progressive", "!negative", "!ability", は]}
      - {target: が *an|fangen, examples: [personが, =人が, =新人が, weekdayに, dateに, monthに], when: ["!progressive", "!から", "!を", "!clerk", "!customer", が]}
      - {target: "が *bei|treten に:dat +sein", examples: [=社会保険に, =組合に, =年金に, =健康保険に], when: ["!progressive"]}
      - {target: が *arbeiten (in に), examples: [=シフトに, =夜勤に, =早番に, =遅番に, =レジに, =フロアに], when: ["!progressive"]}
      - {target: "が *sein in に:def +present", examples: [thingに, placeに], when: [progressive, negative]}
      - {target: "が *bei|treten に:dat +sein", examples: [=チャットに, =グループに, =チャンネルに, =Zoomに, =通話に], when: [に]}
  - ja: 着く
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *arrive (at に)
      - {target: が *arrive in に, examples: [cityに, countryに]}
      - {target: が *arrive (at に), examples: [stationに, lodgingに, facilityに]}
      - {target: "が *take に:own", examples: [=席に]}
      - {target: が *get there, when: ["!に", "!へ", "!が", "!progressive", "!past", "!clerk", "!customer"]}
      - {target: が *get to に, examples: [roomに, buildingに, =会社に, =家に, =現場に, =会場に, =事務所に, =小屋に, =空港に], when: ["!clerk", "!customer"]}
    de:
      - が *an|kommen (an に) +sein
      - {target: が *an|kommen in に +sein, examples: [cityに, countryに, districtに, lodgingに, roomに]}
      - {target: "が *ein|nehmen に:own", examples: [=席に]}
      - {target: が *an|kommen +sein, when: ["!に", "!へ", "!が", "!progressive", "!past", "!clerk", "!customer"]}
      - {target: が *an|kommen in に +sein, examples: [roomに, buildingに, =会社に, =家に, =現場に, =会場に, =事務所に, =小屋に, =空港に], when: ["!clerk", "!customer"]}
  - ja: [遅れる, おくれる]
    pos: verb
    class: arrive
    marks: [stative]
    en:
      - が *be late (for に)
      - {target: が *be late, when: ["!に"]}
      - {target: "が *miss に:def", examples: [public-transportに, craftに, =電車に, =バスに, =列車に, =新幹線に, =特急に, =急行に, =快速に, =各駅停車に, =地下鉄に, =便に, =終電に, =始発に, =最終に, =フェリーに, =船に, =飛行機に, =シャトルバスに, =送迎バスに]}
      - {target: が *be delayed, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =返事が, =連絡が, =返信が, =発送が, =入荷が, =納期が, =準備が, =対応が, =報告が, =提出が, =料理が, =荷物が, =入金が, =チェックインが, vehicleが, =出発が, =到着が, =搭乗が, =開始が, =配達が, activityが, =更新が, =提供が, =案内が, =作業が, =清掃が, =手続きが]}
      - {target: が *be slow, examples: [=時計が]}
      - {target: が *be behind, examples: [=スケジュールが, =予定が, =開発が, =工事が, =納品が, =支払いが, =計画が]}
      - {target: が *be delayed, examples: [activityが, planが, =開店が, =発売が, =生産が, =納品が, =出荷が, =工事が, =申請が, =到着が, =支払いが, =入金が, =開発が, =作業が, =連絡が, =返事が, =対応が, =報告が], when: ["!に"]}
      - {target: が *be behind +present, examples: [jobが, actが, =生産が, =工事が, =開発が, =作業が, =準備が], when: [progressive, "!に"]}
      - {target: が *be running late +present, when: [progressive, "!に", "!が", "!は"]}
    de:
      - が *kommen (zu に) zu spät +sein
      - {target: が *verspäten sich, when: ["!に"]}
      - {target: "が *verpassen に:def", examples: [public-transportに, craftに, =電車に, =バスに, =列車に, =新幹線に, =特急に, =急行に, =快速に, =各駅停車に, =地下鉄に, =便に, =終電に, =始発に, =最終に, =フェリーに, =船に, =飛行機に, =シャトルバスに, =送迎バスに]}
      - {target: が *haben Verspätung, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, vehicleが]}
      - {target: が *verzögern sich, examples: [=返事が, =連絡が, =返信が, =発送が, =入荷が, =納期が, =準備が, =対応が, =報告が, =提出が, =料理が, =荷物が, =入金が, =チェックインが, activityが, =更新が, =提供が, =案内が, =作業が, =配達が, =清掃が, =手続きが]}
      - {target: が *nach|gehen +sein, examples: [=時計が]}
      - {target: が *sein im Verzug, examples: [=スケジュールが, =予定が, =開発が, =工事が, =納品が, =支払いが, =計画が]}
      - {target: が *verspäten sich, examples: [=出発が, =到着が, =搭乗が, =開始が]}
      - {target: が *verzögern sich, examples: [activityが, planが, =開店が, =発売が, =生産が, =納品が, =出荷が, =工事が, =申請が, =到着が, =支払いが, =入金が, =開発が, =作業が, =連絡が, =返事が, =対応が, =報告が], when: ["!に"]}
      - {target: が *sein im Rückstand +present, examples: [jobが, actが, =生産が, =工事が, =開発が, =作業が, =準備が], when: [progressive, "!に"]}
      - {target: が *sein spät dran +present, when: [progressive, "!に", "!が", "!は"]}
  - ja: いらっしゃる
    pos: verb
    class: arrive
    marks: [respectful, stative]
    en:
      - が *come
      - {target: が *come, examples: [=また, =ぜひ, =来年], when: ["!progressive"]}
      - {target: が *be in に, examples: [countryに, cityに], when: [が, "!past", "!request"]}
      - {target: が *be at に, examples: [=席に, =お席に, =デスクに], when: ["!past", "!request"]}
      - {target: が *come, examples: [=明日, =今日, =いつ, =何時, clock-time, date, weekday], when: [question, "!に", "!が"]}
      - {target: が *be at に, examples: [placeに], when: [progressive]}
      - {target: が *come, examples: [vehicleで, =タクシーで, =車で, =電車で, =バスで, =徒歩で]}
      - {target: が *be there, when: ["!past", "!から", "!へ", "!まで", "!で", "!に", "!request", "!が"]}
      - {target: が *be in に, examples: [roomに, =部屋に, =ロビーに, =中に, =近くに], when: ["!past", "!request"]}
      - {target: there *be が, examples: [=方が, =人が, =客が, =お客様が], when: [が, "!に", "!から", "!past"]}
      - {target: が *come, examples: [personが], when: [past]}
      - {target: が *be there, examples: [personが]}
      - {target: が *be at に, examples: [=出口に, =入り口に, =改札に, =どこに], when: [clerk, question, "!past", "!から"]}
      - {target: が *come, examples: [headcountで, personと, clock-timeに, weekdayに, dateに], when: ["!progressive"]}
      - {target: が *be in, examples: [personal-nameは, staffは, occupationは, =担当者は], when: [question, "!past", "!に", "!から"]}
    de:
      - が *kommen +sein
      - {target: が *kommen +sein, examples: [=また, =ぜひ, =来年], when: ["!progressive"]}
      - {target: が *sein in に, examples: [countryに, cityに], when: [が, "!past", "!request"]}
      - {target: が *sein an に, examples: [=席に, =お席に, =デスクに], when: ["!past", "!request"]}
      - {target: が *kommen +sein, examples: [=明日, =今日, =いつ, =何時, clock-time, date, weekday], when: [question, "!に", "!が"]}
      - {target: が *sein in に, examples: [placeに], when: [progressive]}
      - {target: が *kommen +sein, examples: [vehicleで, =タクシーで, =車で, =電車で, =バスで, =徒歩で]}
      - {target: が *sein da, when: ["!past", "!から", "!へ", "!まで", "!で", "!に", "!request", "!が"]}
      - {target: が *sein in に, examples: [roomに, =部屋に, =ロビーに, =中に, =近くに], when: ["!past", "!request"]}
      - {target: es *geben が, examples: [=方が, =人が, =客が, =お客様が], when: [が, "!に", "!から", "!past"]}
      - {target: が *kommen +sein, examples: [personが], when: [past]}
      - {target: が *sein da, examples: [personが]}
      - {target: が *sein an に, examples: [=出口に, =入り口に, =改札に, =どこに], when: [clerk, question, "!past", "!から"]}
      - {target: が *kommen +sein, examples: [headcountで, personと, clock-timeに, weekdayに, dateに], when: ["!progressive"]}
      - {target: が *sein da, examples: [personal-nameは, staffは, occupationは, =担当者は], when: [question, "!past", "!に", "!から"]}
  - ja: [間に合う, まにあう]
    pos: verb
    class: arrive
    en:
      - が *make it (to に) in time
      - {target: が *be ready in time, examples: [documentが, =旅券が, =パスポートが, =ビザが, =修理が, =ケーキが, =仕上がりが], when: ["!に"]}
      - {target: が *arrive in time (for に), examples: [thingが, =荷物が, =料理が, =商品が], when: [が]}
      - {target: が *be done in time (for に), examples: [activityが, =精算が, =手続きが, =積み込みが, =積み替えが, =修理が, =準備が, =支払いが, =クリーニングが]}
      - {target: が *be ready in time, examples: [mealが, foodが, =会席が]}
      - {target: "が *catch に:def", examples: [public-transportに, craftに, =電車に, =バスに, =列車に, =新幹線に, =特急に, =急行に, =快速に, =各駅停車に, =地下鉄に, =便に, =終電に, =始発に, =最終に, =フェリーに, =船に, =飛行機に, =シャトルバスに, =送迎バスに, =乗り換えに, =乗り継ぎに]}
      - {target: が *be ready in time (for に), examples: [=資料が, =料理が, =作業が, =印刷が, =開発が]}
      - {target: が *arrive in time (for に), examples: [letterが, baggageが, =荷物が, =商品が, =部品が, =配達が]}
      - {target: "が *meet に:def", examples: [=納期に, =期限に, =締め切りに, =期日に]}
      - {target: が *be enough, examples: [sumで, countで, =これで, =それで]}
      - {target: が *make it by に, examples: [clock-timeに]}
      - {target: が *be ready in time (for に), examples: [jobが, actが, documentが, =工事が, =準備が, =修理が, =開発が, =製品が, =部品が, =印刷が], when: [が]}
    de:
      - が *schaffen es rechtzeitig (zu に)
      - {target: が *werden rechtzeitig fertig +sein, examples: [documentが, =旅券が, =パスポートが, =ビザが, =修理が, =ケーキが, =仕上がりが], when: ["!に"]}
      - {target: が *kommen (zu に) rechtzeitig +sein, examples: [thingが, =荷物が, =料理が, =商品が], when: [が]}
      - {target: が *klappen (für に) rechtzeitig, examples: [activityが, =精算が, =手続きが, =積み込みが, =積み替えが, =修理が, =準備が, =支払いが, =クリーニングが]}
      - {target: が *werden rechtzeitig fertig +sein, examples: [mealが, foodが, =会席が]}
      - {target: "が *erreichen に:def", examples: [public-transportに, craftに, =電車に, =バスに, =列車に, =新幹線に, =特急に, =急行に, =快速に, =各駅停車に, =地下鉄に, =便に, =終電に, =始発に, =最終に, =フェリーに, =船に, =飛行機に, =シャトルバスに, =送迎バスに, =乗り換えに, =乗り継ぎに]}
      - {target: が *werden rechtzeitig (zu に) fertig +sein, examples: [=資料が, =料理が, =作業が, =印刷が, =開発が]}
      - {target: が *an|kommen rechtzeitig (zu に) +sein, examples: [letterが, baggageが, =荷物が, =商品が, =部品が, =配達が]}
      - {target: "が *ein|halten に:def", examples: [=納期に, =期限に, =締め切りに, =期日に]}
      - {target: が *reichen, examples: [sumで, countで, =これで, =それで]}
      - {target: が *schaffen es bis に, examples: [clock-timeに]}
      - {target: が *werden rechtzeitig (für に) fertig +sein, examples: [jobが, actが, documentが, =工事が, =準備が, =修理が, =開発が, =製品が, =部品が, =印刷が], when: [が]}
  - ja: [現われる, 現れる, あらわれる]
    pos: verb
    class: arrive
    en:
      - が *show up
      - {target: が *appear, examples: [thingが, abstractが]}
    de:
      - が *auf|tauchen +sein
      - {target: が *erscheinen +sein, examples: [thingが, abstractが]}
  - ja: [届く, とどく]
    pos: verb
    class: arrive
    marks: [resultative, inanimate]
    en:
      - が *arrive (at に)
      - {target: が *be handed in +past, when: [progressive, "!が", "!は", "!に", customer]}
      - {target: が *arrive +perfect, examples: [letterが, baggageが, =荷物が, =小包が, =郵便が, =書類が, =商品が, =宅配便が, foodが], when: [progressive, "!に"]}
      - {target: が *be handed in +past, examples: [=物が, =ものが, thingが], when: [progressive, "!に"]}
      - {target: が *be handed in +past, when: [progressive, negative, clerk, "!が", "!は", "!に"]}
      - {target: "it *be handed \"in\" +perfect", when: [progressive, negative, question, customer, "!が", "!は", "!に"]}
      - {target: "が *be handed \"in\" (by から) +perfect", examples: [staffから, =清掃から, =者から, =客から], when: [progressive]}
      - {target: が *be delivered (to に), examples: [=自宅に, =実家に, =家に, =住所に]}
      - {target: が *be handed in (at に) +perfect, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =忘れ物が, =落とし物が], when: [progressive]}
      - {target: が *arrive +perfect, examples: [letterが, baggageが, =メールが, =荷物が, =小包が, =書類が, =ファックスが, =商品が, =請求書が], when: [progressive]}
      - {target: が *arrive (at に), examples: [lodgingに, roomに]}
      - {target: が *arrive in に, examples: [cityに, countryに, districtに]}
      - {target: が *reach (に), examples: [=Wi-Fiが, =声が, =足が, =背が, =光が, =風が, =コードが, =電波が, =ケーブルが]}
      - {target: が *arrive, examples: [letterが, baggageが]}
      - {target: が *be handed in at に +perfect, examples: [=営業所に, =交番に, =駅に, =フロントに, =窓口に, =警察に, =センターに], when: [progressive]}
      - {target: が *be handed in +past, when: [progressive, "!が", "!は", "!に", clerk]}
      - {target: が *arrive +perfect, when: [progressive, "!clerk", "!customer", "!に", "!まで"]}
      - {target: が *reach に, examples: [beingに], when: [に, "!clerk", "!customer"]}
      - {target: が *reach まで, when: [まで, "!clerk", "!customer", "!に"]}
      - {target: "が *reach に:def", examples: [=目標に, =基準に, =予算に, =合格点に, sumに, =棚に, =天井に]}
      - {target: "は *can reach it with で:own", examples: [=指で, =手で, =棒で], when: [negative, で]}
    de:
      - が *an|kommen (bei に) +sein
      - {target: が *ab|geben +passive +past, when: [progressive, "!が", "!は", "!に", customer]}
      - {target: が *an|kommen +sein +perfect, examples: [letterが, baggageが, =荷物が, =小包が, =郵便が, =書類が, =商品が, =宅配便が, foodが], when: [progressive, "!に"]}
      - {target: が *ab|geben +passive +past, examples: [=物が, =ものが, thingが], when: [progressive, "!に"]}
      - {target: が *ab|geben +passive +past, when: [progressive, negative, clerk, "!が", "!は", "!に"]}
      - {target: が *ab|geben +passive +past, when: [progressive, negative, question, customer, "!が", "!は", "!に"]}
      - {target: が *ab|geben (von から) +passive +past, examples: [staffから, =清掃から, =者から, =客から], when: [progressive]}
      - {target: "が *werden (an に:acc) geliefert +sein", examples: [=自宅に, =実家に, =家に, =住所に]}
      - {target: が *ab|geben (bei に) +passive +past, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =忘れ物が, =落とし物が], when: [progressive]}
      - {target: が *an|kommen +sein +perfect, examples: [letterが, baggageが, =メールが, =荷物が, =小包が, =書類が, =ファックスが, =商品が, =請求書が], when: [progressive]}
      - {target: が *an|kommen (in に) +sein, examples: [lodgingに, roomに]}
      - {target: が *an|kommen in に +sein, examples: [cityに, countryに, districtに]}
      - {target: が *reichen (bis zu に), examples: [=Wi-Fiが, =声が, =足が, =背が, =光が, =風が, =コードが, =電波が, =ケーブルが]}
      - {target: が *an|kommen +sein, examples: [letterが, baggageが]}
      - {target: が *ab|geben bei に +passive +past, examples: [=営業所に, =交番に, =駅に, =フロントに, =窓口に, =警察に, =センターに], when: [progressive]}
      - {target: が *ab|geben +passive +past, when: [progressive, "!が", "!は", "!に", clerk]}
      - {target: が *an|kommen +sein +perfect, when: [progressive, "!clerk", "!customer", "!に", "!まで"]}
      - {target: が *erreichen に, examples: [beingに], when: [に, "!clerk", "!customer"]}
      - {target: が *erreichen まで, when: [まで, "!clerk", "!customer", "!に"]}
      - {target: "が *erreichen に:def", examples: [=目標に, =基準に, =予算に, =合格点に, sumに, =棚に, =天井に]}
      - {target: "は *heran|kommen mit で:def +sein", examples: [=指で, =手で, =棒で], when: [negative, で]}
  - {ja: 達する, pos: verb, class: arrive, marks: [resultative], en: が *reach に, de: が *erreichen に}
  - ja: [参る, まいる]
    pos: verb
    class: arrive
    marks: [humble]
    en:
      - が *come
      - {target: が *arrive, examples: [=電車が, =バスが, =各駅停車が, =急行が, =列車が, =タクシーが, =エレベーターが, =車が, =救急車が]}
      - {target: が *be worn out, when: [completive, "!humble", "!に"]}
      - {target: が *come, examples: [staffが, =係が, =者が, public-transportが, =バスが, =電車が, =車が, =タクシーが, =ワゴン車が]}
      - {target: が *arrive (at に), examples: [vehicleが]}
    de:
      - が *kommen +sein
      - {target: が *kommen +sein, examples: [=電車が, =バスが, =各駅停車が, =急行が, =列車が, =タクシーが, =エレベーターが, =車が, =救急車が]}
      - {target: が *sein am Ende, when: [completive, "!humble", "!に"]}
      - {target: が *kommen +sein, examples: [staffが, =係が, =者が, public-transportが, =バスが, =電車が, =車が, =タクシーが, =ワゴン車が]}
      - {target: が *an|kommen (an に) +sein, examples: [vehicleが]}
  - {ja: [至る, いたる], pos: verb, class: arrive, en: が *lead to に, de: が *führen zu に}
  - {ja: [辿り着く, たどり着く, たどりつく], pos: verb, class: arrive, en: が *reach に, de: が *erreichen に}
  - {ja: 立ち入る, pos: verb, class: arrive, en: が *enter (に), de: が *betreten に}
  - ja: [帰ってくる, 帰って来る, 戻ってくる, 戻って来る]
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *come back
      - {target: が *be refunded, examples: [=料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, =お金が, =全額が, =保証金が]}
      - {target: が *be returned, examples: [=百円玉が, =硬貨が, =コインが, =デポジットが]}
    de:
      - が *zurück|kommen +sein
      - {target: が *werden erstattet +sein, examples: [=料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, =お金が, =全額が, =保証金が]}
      - {target: が *zurück|kommen +sein, examples: [=百円玉が, =硬貨が, =コインが, =デポジットが]}
  - ja: [出てくる, 出て来る, でてくる]
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *come out (of から)
      - {target: が *turn up, when: [conditioned, customer, "!が", "!は", "!から", "!に", "!negative"]}
      - {target: が *turn up in から, examples: [=ポケットから, =かばんから, =鞄から, =財布から, =引き出しから, =袖から]}
      - {target: が *turn up, examples: [=鍵が, =財布が, =切符が, =荷物が, =傘が, =札が, =パスポートが, =指輪が, =携帯が, =スマホが], when: [conditioned]}
      - {target: が *be served, examples: [=順番, =順番に, =順に, =順, =料理が, =お料理が, =デザートが, =前菜が]}
      - {target: "I *can remember が:def", examples: [=名前が, =言葉が, =単語が], when: [negative]}
      - {target: が *turn up, when: ["!が", "!から", "!は", "!progressive", "!negative", "!past", "!を", "!question"]}
      - {target: が *come out, examples: [personが], when: ["!progressive", question]}
      - {target: が *come out, examples: [=荷物が, =スーツケースが], when: [negative]}
      - {target: が *be served (at に), examples: [mealに, =食事に, =夕食に, =朝食に, =コースに]}
      - {target: が *turn up, examples: [personが, =やつが, =札が, =一万円札が, =靴下が], when: ["!negative", "!から"]}
      - {target: が *turn up, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =忘れ物が, =落とし物が, =荷物が, =書類が, =ケースが], when: ["!から"]}
      - {target: が *come out (of から), examples: [=切符が, =カードが, =お釣りが, =お金が, =レシートが, =商品が, =水が, =お湯が, =煙が]}
      - {target: が *come, examples: [foodが, mealが, =料理が, =スーツケースが]}
      - {target: が *come up, examples: [=問題が, =課題が, =不具合が, =症状が, =痛みが, =疑問が, =影響が, =必要が, =可能性が, =件, countが, =件が, thoughtが, wishが, =意見が, =案が, =アイデアが, =不満が]}
      - {target: が *appear, examples: [=画面が, =表示が, =メッセージが, =エラーが, =名前が, =候補が, =結果が, =画面に]}
      - {target: が *come into view, examples: [=看板が, =建物が, =橋が, =交差点が, =信号が, =コンビニが, =鳥居が]}
      - {target: が *come up, examples: [labelが, speechが, informationが, =言葉が, =名前が, =話が, =単語が, =数字が], when: ["!から"]}
      - {target: が *appear in に, examples: [artに, publicationに, =夢に, =話に, =映画に, =小説に, =本に]}
    de:
      - が *heraus|kommen (aus から) +sein
      - {target: が *auf|tauchen +sein, when: [conditioned, customer, "!が", "!は", "!から", "!に", "!negative"]}
      - {target: が *auf|tauchen in から +sein, examples: [=ポケットから, =かばんから, =鞄から, =財布から, =引き出しから, =袖から]}
      - {target: が *auf|tauchen +sein, examples: [=鍵が, =財布が, =切符が, =荷物が, =傘が, =札が, =パスポートが, =指輪が, =携帯が, =スマホが], when: [conditioned]}
      - {target: が *werden serviert +sein, examples: [=順番, =順番に, =順に, =順, =料理が, =お料理が, =デザートが, =前菜が]}
      - {target: "が:def *ein|fallen mir +sein", examples: [=名前が, =言葉が, =単語が], when: [negative]}
      - {target: が *auf|tauchen +sein, when: ["!が", "!から", "!は", "!progressive", "!negative", "!past", "!を", "!question"]}
      - {target: が *heraus|kommen +sein, examples: [personが], when: ["!progressive", question]}
      - {target: が *kommen +sein, examples: [=荷物が, =スーツケースが], when: [negative]}
      - {target: が *werden (zu に) serviert +sein, examples: [mealに, =食事に, =夕食に, =朝食に, =コースに]}
      - {target: が *auf|tauchen +sein, examples: [personが, =やつが, =札が, =一万円札が, =靴下が], when: ["!negative", "!から"]}
      - {target: が *auf|tauchen +sein, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =忘れ物が, =落とし物が, =荷物が, =書類が, =ケースが], when: ["!から"]}
      - {target: が *heraus|kommen (aus から) +sein, examples: [=切符が, =カードが, =お釣りが, =お金が, =レシートが, =商品が, =水が, =お湯が, =煙が]}
      - {target: が *kommen +sein, examples: [foodが, mealが, =料理が, =スーツケースが]}
      - {target: が *auf|treten +sein, examples: [=問題が, =課題が, =不具合が, =症状が, =痛みが, =疑問が, =影響が, =必要が, =可能性が]}
      - {target: が *erscheinen +sein, examples: [=画面が, =表示が, =メッセージが, =エラーが, =名前が, =候補が, =結果が, =画面に, =件, countが, =件が]}
      - {target: が *kommen in Sicht +sein, examples: [=看板が, =建物が, =橋が, =交差点が, =信号が, =コンビニが, =鳥居が]}
      - {target: が *vor|kommen +sein, examples: [labelが, speechが, informationが, =言葉が, =名前が, =話が, =単語が, =数字が], when: ["!から"]}
      - {target: が *vor|kommen in に +sein, examples: [artに, publicationに, =夢に, =話に, =映画に, =小説に, =本に]}
      - {target: が *auf|kommen +sein, examples: [thoughtが, wishが, =意見が, =疑問が, =案が, =アイデアが, =不満が]}
  - ja: [入ってくる, 入って来る]
    pos: verb
    class: arrive
    en:
      - が *come in (from から)
      - {target: が *arrive, examples: [=電車が, =列車が]}
      - {target: が *come in, examples: [=注文が, =予約が, =情報が, =連絡が]}
    de:
      - が *herein|kommen (von から) +sein
      - {target: が *ein|fahren +sein, examples: [=電車が, =列車が]}
      - {target: が *ein|gehen +sein, examples: [=注文が, =予約が, =情報が, =連絡が]}
  - {ja: [やってくる, やって来る], pos: verb, class: arrive, marks: [resultative], en: が *come, de: が *kommen +sein}
  - ja: 突き当たる
    pos: verb
    class: arrive
    en:
      - が *reach the end
      - {target: you *come to に, examples: [placeに, thingに], when: [clerk, "!が"]}
      - {target: "が *come to に:def", when: [に]}
    de:
      - が *kommen ans Ende +sein
      - {target: "Sie *stoßen auf に:acc +sein", examples: [placeに, thingに], when: [clerk, "!が"]}
      - {target: "が *stoßen auf に:acc:def +sein", when: [に]}
  - {ja: [お越しになる, おいでになる, お見えになる], pos: verb, class: arrive, marks: [respectful], en: が *come, de: が *kommen +sein}
  - {ja: [遊びに来る, 遊びにくる], pos: verb, class: arrive, en: が *come to visit, de: が *kommen zu Besuch +sein}
  - {ja: [会いに来る, 会いにくる], pos: verb, class: arrive, en: が *come to see に, de: が *kommen に besuchen +sein}
  - {ja: 押し入る, pos: verb, class: arrive, en: が *break into に, de: "が *ein|brechen (in に:acc) +sein"}
  - ja: [遅くなる, おそくなる]
    pos: verb
    class: arrive
    marks: [change]
    en:
      - が *be late
      - {target: が *be delayed, examples: [=返事が, =連絡が, =返信が, =対応が, =案内が, =報告が, =準備が, =料理が, =提出が, =発送が]}
      - {target: が *get slower, examples: [thingが, =速度が, =動作が]}
    de:
      - が *kommen später +sein
      - {target: が *verzögern sich, examples: [=返事が, =連絡が, =返信が, =対応が, =案内が, =報告が, =準備が, =料理が, =提出が, =発送が]}
      - {target: が *werden langsamer +sein, examples: [thingが, =速度が, =動作が]}
  - {ja: [訪ねてくる, 訪ねて来る], pos: verb, class: arrive, en: が *come to visit, de: が *kommen zu Besuch +sein}
  - {ja: 駆け込む, pos: verb, class: arrive, en: が *rush in, de: が *hinein|stürmen +sein}
  - {ja: 再入場する, pos: verb, class: arrive, en: が *come back in, de: が *hinein|kommen wieder +sein}
  - {ja: 入店する, pos: verb, class: arrive, en: が *enter, de: が *ein|treten +sein}
  - {ja: [来場する, 来訪する], pos: verb, class: arrive, en: が *come, de: が *kommen +sein}
  - {ja: 再訪する, pos: verb, class: arrive, en: が *revisit を, de: が *besuchen を wieder}
  - {ja: 入港する, pos: verb, class: arrive, en: が *arrive in port, de: が *ein|laufen +sein}
  - {ja: 上陸する, pos: verb, class: arrive, en: が *make landfall, de: が *treffen auf Land +sein}
  - {ja: 停泊する, pos: verb, class: arrive, en: が *be moored, de: が *liegen vor Anker}
  - ja: 入り直す
    pos: verb
    class: arrive
    en:
      - が *go in again
      - {target: が *log in again, examples: [=会議に, =打ち合わせに, =ミーティングに, =面談に, =商談に, =説明会に, =研修に, =会に, =サイトに, =アカウントに]}
    de:
      - が *hinein|gehen noch einmal +sein
      - {target: が *an|melden sich neu, examples: [=会議に, =打ち合わせに, =ミーティングに, =面談に, =商談に, =説明会に, =研修に, =会に, =サイトに, =アカウントに]}
  - {ja: 出直す, pos: verb, class: arrive, en: が *come back later, de: が *wieder|kommen später +sein}
  - ja: 行き渡る
    pos: verb
    class: arrive
    marks: [inanimate]
    en:
      - が *reach everyone
      - {target: が *reach に, when: [に]}
    de:
      - が *erreichen alle
      - {target: が *erreichen に, when: [に]}
  - ja: 上がってくる
    pos: verb
    class: arrive
    en:
      - が *come up
      - {target: が *rise, examples: [=熱が, =気温が, =水が, priceが, =値段が]}
      - {target: が *come in, examples: [=見積もりが, =報告が, =資料が, =原稿が, =デザインが, =結果が, =数字が]}
    de:
      - が *herauf|kommen +sein
      - {target: が *steigen +sein, examples: [=熱が, =気温が, =水が, priceが, =値段が]}
      - {target: が *ein|gehen +sein, examples: [=見積もりが, =報告が, =資料が, =原稿が, =デザインが, =結果が, =数字が]}
  - {ja: [下りてくる, 降りてくる], pos: verb, class: arrive, en: が *come down, de: が *herunter|kommen +sein}
  - {ja: 送られてくる, pos: verb, class: arrive, marks: [inanimate], en: が *arrive, de: が *an|kommen +sein}
  - ja: [かかってくる, 掛かってくる]
    pos: verb
    class: arrive
    en:
      - は *get <a call> (from から)
      - {target: が *apply, examples: [=料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, moneyが]}
    de:
      - は *bekommen <ein Anruf> (von から)
      - {target: が *an|fallen +sein, examples: [=料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, moneyが]}
  - ja: 回ってくる
    pos: verb
    class: arrive
    en:
      - が *come around
      - {target: が *take effect, examples: [=お酒が, =酒が, =酔いが, =アルコールが, =薬が]}
      - {target: "が *make the rounds of を:plural:def", when: [を]}
      - {target: が *come, examples: [documentが, =書類が, =仕事が, =連絡が, =順番が]}
    de:
      - が *vorbei|kommen +sein
      - {target: が *wirken, examples: [=お酒が, =酒が, =酔いが, =アルコールが, =薬が]}
      - {target: "が *besuchen を:plural:def", when: [を]}
      - {target: が *kommen +sein, examples: [documentが, =書類が, =仕事が, =連絡が, =順番が]}
  - {ja: [差し掛かる, さしかかる], pos: verb, class: arrive, en: が *reach に, de: が *kommen zu に +sein}
  - ja: [飛んでくる, 飛んで来る]
    pos: verb
    class: arrive
    en:
      - が *rush over
      - {target: が *fly in, examples: [thingが, animalが]}
    de:
      - が *herbei|eilen +sein
      - {target: が *herbei|fliegen +sein, examples: [thingが, animalが]}
  - ja: [入り込む, はいりこむ]
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *get (into に)
      - {target: が *get in, when: ["!に"]}
    de:
      - "が *geraten (in に:acc) +sein"
      - {target: が *ein|dringen +sein, when: ["!に"]}
  - ja: 流れてくる
    pos: verb
    class: arrive
    marks: [inanimate]
    en:
      - が *drift in (from から)
      - {target: が *be heard, examples: [=音楽が, =音が, =曲が, =声が, =アナウンスが]}
      - {target: が *come around, examples: [=荷物が, =スーツケースが, =寿司が, baggageが]}
    de:
      - が *herein|ziehen (von から) +sein
      - {target: が *sein zu hören, examples: [=音楽が, =音が, =曲が, =声が, =アナウンスが]}
      - {target: が *kommen +sein, examples: [=荷物が, =スーツケースが, =寿司が, baggageが]}
  - {ja: [駆けつける, 駆け付ける], pos: verb, class: arrive, en: が *come right away, de: が *kommen sofort +sein}
  - {ja: [詰めかける, 押し寄せる], pos: verb, class: arrive, en: が *crowd in, de: が *herbei|strömen +sein}
  - {ja: 流れ込む, pos: verb, class: arrive, marks: [inanimate], en: が *flow (into に), de: "が *hinein|laufen (in に:acc) +sein"}
  - {ja: 行き着く, pos: verb, class: arrive, en: が *end up (at に), de: が *landen (bei に) +sein}
  # leave
  - ja: [出る, でる]
    pos: verb
    class: leave
    marks: [resultative]
    en:
      - が *leave
      - {target: が *leave, examples: [=何時に], when: [clerk, respectful, "!を", "!が", "!から"]}
      - {target: it *say と +present, when: [と, progressive, "!が", "!を", "!に"]}
      - {target: が *be out for で +present, examples: [=法事で, =仕事で, =用事で, =出張で, =配達で, =会議で], when: [progressive, で]}
      - {target: が *be out, examples: [=釣りに, =買い物に, =散歩に, =配達に, =買い出しに, =用事に], when: [progressive, に]}
      - {target: が *answer, examples: [=携帯, =電話, =内線], when: ["!を", "!に", "!から"]}
      - {target: "が *get to に:def", examples: [=駅に, =海岸に, =西海岸に, =東海岸に, =国道に, =高速に, stationに], when: [に, "!progressive"]}
      - {target: が *leave, examples: [=早く, =朝早く, =朝一, =朝一番], when: [customer, "!が", "!を", "!から", "!に"]}
      - {target: "you *reach に:def", examples: [=土手に, =川に, =海に, =港に, =湖に, =公園に, =参道に, =商店街に], when: [clerk, "!request", "!progressive", "!past"]}
      - {target: が *come out, examples: [countが], when: [negative, "!を", "!に", "!から"]}
      - {target: it *say と, when: [と, clause, "!が", "!を", "!に", "!は"]}
      - {target: "I *can get が:indef", examples: [=領収書が, =領収証が, =レシートが, =証明書が, =診断書が, =明細が, =明細書が], when: [question, customer, "!past", "!progressive", "!negative"]}
      - {target: "は *have が:indef +present", examples: [=ぶつぶつが, =発疹が, =湿疹が, =じんましんが, =あざが], when: [progressive]}
      - {target: が *go outside, examples: [=外に, =表に, =おもてに], when: [に]}
      - {target: が *be shown (on に) +present, examples: [=合計が, =金額が, =値段が, =料金が, =時刻が, =残高が, =番号が, =名前が, =時間が, =内訳が], when: [progressive]}
      - {target: が *get out, when: [ability, "!を", "!に", "!が", "!は", "!から", customer]}
      - {target: が *leave, examples: [=車が, =送迎車が, =送迎が, =シャトルが], when: [が]}
      - {target: "you *come to に:def", examples: [=たもとに, =広場に, =通りに, =角に, =前に, roadに, spotに], when: [clerk, "!past", "!progressive", "!request"]}
      - {target: は *have が +present, examples: [=痛みが, =症状が, =しびれが, =かゆみが, =発疹が], when: [progressive]}
      - {target: "が:bare *occur", examples: [=眠気が, =だるさが, =しびれが, =吐き気が, =副作用が, =症状が, =かぶれが, =赤みが, =腫れが, =ふらつきが], when: ["!progressive"]}
      - {target: が *leave, when: [obligation, "!が", "!を", "!に", "!から", "!は"]}
      - {target: "it *give off が:indef", examples: [=においが, =臭いが, =匂いが]}
      - {target: "が *go out through から:def", examples: [=扉から, =ドアから, =到着口から, =非常口から, =裏口から, =玄関から, =ゲートから]}
      - {target: "が *leave from から:def +present", examples: [=東口から, =西口から, =南口から, =北口から, =乗り場から, =駅前から, =ターミナルから, =バスが], when: [progressive]}
      - {target: が *be displayed +present, examples: [=何が, =何かが, =何もが, =文字が, =表示が, =マークが], when: [progressive, "!から", "!に"]}
      - {target: "there *be が:indef (from から) +present", examples: [=無料バスが, =直通バスが, =連絡バスが, =周遊バスが, =路線バスが, =高速バスが, =リムジンバスが, =臨時バスが, =フェリーが, =直行便が], when: [progressive]}
      - {target: が *get to に, examples: [cityに, districtに, stationに], when: [wish, customer, "!から", "!を"]}
      - {target: が *run, examples: [=水が, =お湯が], when: [progressive]}
      - {target: が *leave, when: [clerk, respectful, "!を", "!に", "!から", "!が", "!は", "!negative"]}
      - {target: "が *go out to に:def", examples: [=左に, =右に], when: ["!を"]}
      - {target: が *be hung out +present, examples: [=札が, =プレートが], when: [progressive]}
      - {target: "は *get が:indef", examples: [=水ぶくれが, =にきびが, =湿疹が, =発疹が, =口内炎が, =たんこぶが, =補助金が, =助成金が, =補助が, =手当が, =給付金が, =保険金が, =退職金が]}
      - {target: "there *be が:bare coming out +present", examples: [=煙が, =火花が, =湯気が, =蒸気が, =火が], when: [progressive]}
      - {target: "there *be が:bare", examples: [=膿が, =うみが, =目やにが, =耳だれが, =汁が, =お釣りが, =おつりが, =釣り銭が]}
      - {target: "there *be が:indef", examples: [=人が, =方が], when: ["!を", "!に", "!から", "!past"]}
      - {target: が *leave, examples: [durationで], when: [completive, "!を", "!に"]}
      - {target: が *be on display +present, examples: [=分が, =商品が, goodsが], when: [progressive, "!から"]}
      - {target: が *come up, examples: [=凶が, =吉が, =大吉が, =意見が, =質問が, =案が]}
      - {target: "が *get out to に:def (from から)", examples: [=ビーチに, =浜に, =浜辺に, =海岸に]}
      - {target: が *come out, examples: [=切符が], when: [が]}
      - {target: が *come, examples: [=退職届が, =届が, =申請が, =注文が]}
      - {target: が *come out, examples: [=後継品が, =新型が, =新機種が, =新商品が, =版が, thingが, =何が, =おみこしが, publicationが, =お湯が, =湯が, =水が, =音が, =シャワーが, =インクが, =太陽が, =月が, =星が, =虹が, =新作が, =新製品が, =日が, =カードが, =商品が]}
      - {target: が *be prescribed, examples: [medicineが, =薬が, =漢方が, =錠剤が, =痛み止めが, =鎮痛剤が, =解熱剤が, =風邪薬が, =胃薬が, =酔い止めが, =抗生物質が, =抗生剤が, =カプセルが, =粉薬が, =サプリが, =睡眠薬が, =頭痛薬が, =咳止めが, =下痢止めが, =市販薬が]}
      - {target: "が *work at に:def", examples: [=窓口に, =レジに, =フロントに, =受付に]}
      - {target: が *come in to work, examples: [=土曜に, =日曜に, =土日に, =休日に]}
      - {target: it *be covered by で, examples: [=保険で, =経費で, =会社で]}
      - {target: が *be out (in に) +present, examples: [publicationが, =新聞が, =パンフレットが, =スポーツ紙が, =雑誌が], when: [progressive]}
      - {target: が *leave を, when: [を]}
      - {target: が *go out (to に), examples: [placeに]}
      - {target: "there *be が:indef", examples: [abstractが, animalが, =鹿が, =猪が, =蛍が, =火が, =熊が, =クマが, =猿が, =クラゲが, =波が, =欠員が, =不良品が, =苦情が, =クレームが, =支障が, =余裕が, =余りが, =赤字が, =利益が, =違いが, =けが人が, =キャンセルが, =遅れが, =影響が, =被害が, =差額が, =誤差が, =不足が, =死者が, =犠牲者が, =退職者が, =差が, =損失が, =ロスが, =ごみが, =振動が], when: [が]}
      - {target: が *appear (on に), examples: [=明細に, =レシートに, =請求書に, =履歴に, =ナビに, =掲示板に, =エラーが, =画面に, =メッセージが]}
      - {target: it *say と, when: [clause]}
      - {target: が *pick up, examples: [=電話, =携帯, =内線], when: [negative, "!を", "!に", "!から", "!が", "!は"]}
      - {target: が *get out, when: [ability, negative, "!を", "!に", "!が", "!は"]}
      - {target: が *come out (of から), examples: [=煙が, =泡が, =砂が, =中身が, =温風が, =冷風が, thingから, =蛇口から, =機械から]}
      - {target: が *leave (から), examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが]}
      - {target: が *leave から, examples: [roomから, lodgingから, buildingから, =家から, =会社から]}
      - {target: "が *go out to に:def", examples: [=廊下に, =ベランダに, =バルコニーに, =テラスに, =デッキに, =屋上に, =ホームに]}
      - {target: "が *go to に:def", examples: [cityに]}
      - {target: "が *go into に:def", examples: [=町に, =街に, =庭に, =ロビーに]}
      - {target: "が *attend に:def", examples: [=会議に, =打ち合わせに, =ミーティングに, =面談に, =商談に, =説明会に, =研修に, =会に, =結婚式に, =葬式に, =学会に]}
      - {target: が *answer, examples: [=誰が, =担当者が, =相手が, =先方が], when: [negative, "!を", "!に", "!から"]}
      - {target: "が *answer に:def", examples: [=携帯に, =内線に, =インターホンに, =電話に]}
      - {target: が *be covered, examples: [=保険が, =保険金が, =交通費が, =費用が, =経費が, =補助が, =治療費が, =修理代が, =宿泊費が, =タクシー代が, =ホテル代が, =補償が, =補償金が]}
      - {target: が *be paid, examples: [=給料が, =ボーナスが, =手当が, =残業代が]}
      - {target: が *be issued, examples: [=領収書が, =領収証が, =レシートが, =証明書が, =診断書が, =処方箋が, =明細が, =明細書が, =請求書が, =控えが, =遅延証明書が, =紹介状が, =ビザが, =警報が, =注意報が]}
      - {target: が *be granted, examples: [=許可が, =承認が]}
      - {target: が *appear, examples: [=名前が, =番号が], when: [が]}
      - {target: が *appear, examples: [=文字が, =マークが, =字幕が, =画像が, =案内が, =警告が, =金額が, =残高が, =表示が]}
      - {target: が *be ready, examples: [=見積もりが, =数字が, =データが]}
      - {target: は *get が, examples: [=食欲が, =元気が, =やる気が, =汗が, =涙が, =あざが, =ぶつぶつが, =かゆみが, =疲れが, =喘息が, =発作が, =寒気が, =症状が, =じんましんが, =蕁麻疹が, =副作用が, =痛みが, =痰が, =たんが, =アレルギーが]}
      - {target: が *be served, examples: [mealが, dishが, =料理が, =デザートが, =機内食が, foodが]}
      - {target: が *leave を, examples: [placeを]}
      - {target: が *attend に, examples: [会議に, 授業に, 試合に, ceremonyに]}
      - {target: が *graduate from を, examples: [大学を, 高校を]}
      - {target: が *go out, examples: [roadに, =外に]}
      - {target: が *be available, examples: [=結果が, =結論が, =答えが]}
      - {target: が *come up, examples: [=話が, =問題が], when: [が]}
      - {target: が *leave (から), examples: [clock-timeに, =何時に], when: ["!を", "!が", "!negative"]}
      - {target: が *go out for に, examples: [mealに]}
      - {target: が *answer, examples: [=誰もが], when: ["!を", "!に", "!から"]}
      - {target: が *leave, examples: [=明日, =朝, =早朝], when: ["!が", "!を", "!から", "!に"]}
      - {target: が *become available, examples: [=空きが, =空室が, =空席が]}
      - {target: "が *be on に:bare", examples: [=テレビに, =ラジオに]}
      - {target: が *be on に, examples: [=番組に]}
      - {target: が *appear in に, examples: [=映画に, =ドラマに, =舞台に, =広告に, =CMに, =動画に, =ビデオに, =場面に, =芝居に, =劇に]}
      - {target: が *be in に, examples: [=新聞に, =雑誌に, =ガイドブックに, =地図に]}
      - {target: が *take part in に, examples: [=大会に, =イベントに, =パーティーに, =レースに, =マラソンに]}
      - {target: が *come out onto に, examples: [=大通りに, =国道に, =広場に]}
      - {target: "が *take を:def", examples: [=出口を, =東口を, =西口を, =南口を, =北口を, =中央口を]}
      - {target: "が *go through を:def", examples: [=改札を, =改札口を, =ゲートを]}
      - {target: "there *be が:indef (in に)", examples: [=虫が, =ゴキブリが, =蚊が, =蟻が, =ネズミが, =蜘蛛が]}
      - {target: "there *be が:indef +present", examples: [=看板が, =案内板が, =標識が, =表示が, =予報が, =注意報が], when: [progressive]}
      - {target: が *be issued +present, examples: [=避難指示が]}
      - {target: "が *come to に:def", examples: [=通りに, =駅前に, =交差点に, =海に, =川に]}
      - {target: "が *get out through から:def", examples: [=改札から, =改札口から]}
      - {target: "が *take から:def", examples: [=出口から, =東口から, =西口から, =南口から, =北口から, =中央口から]}
      - {target: が *run (from から) +present, examples: [public-transportが, craftが, =送迎バスが, =シャトルバスが, =バスが, =便が, =船が, =フェリーが, =電車が], when: [progressive, "!completive"]}
      - {target: "が *be on に:def +present", examples: [=店頭に, =棚に, =メニューに, =地図に, =画面に], when: [progressive]}
      - {target: が *be ordered +present, examples: [dishが, foodが, =商品が], when: [progressive, clerk, "!に"]}
      - {target: "が *get to に:def", examples: [=東口に, =西口に, =南口に, =北口に, =出口に, =中央口に]}
      - {target: が *leave, examples: [=次の便が]}
      - {target: が *be there, when: [ability, "!を", "!に", "!から", "!が", "!negative", "!clerk", "!customer", "!past"]}
      - {target: "が *attend に:def", examples: [studyに, =宴会に, =式に, =研修に, =セミナーに, =講習に, =説明会に, =総会に, =朝礼に, =飲み会に, =面接に, =展示会に, =催事に, =学会に], when: [に]}
      - {target: が *be out +present, when: [progressive, "!を", "!に", "!から", "!が", "!past", "!negative", "!は", "!と", "!clause"]}
      - {target: "が *be out on に:indef +present", examples: [=外回りに, =出張に, =配達に, =散歩に, =見回りに, =営業に, =ツアーに], when: [progressive]}
      - {target: が *come out, examples: [publicationが, artが, goodsが, =製品が, =アルバムが, =新刊が, =新作が, =モデルが, =バージョンが, =改訂版が], when: ["!に", "!から", "!progressive"]}
      - {target: "は *get が:indef (from から)", examples: [=日当が, =手当が, =補助が, =補助金が, =家族手当が, =退職金が, =交通費が], when: ["!clerk", "!customer", "!に", が]}
      - {target: が *come up (at で), examples: [thoughtが, =案が, =アイデアが, =話題が, =質問が, =要望が, =不満が, =声が, =名前が, =話が], when: ["!に", "!から", "!progressive"]}
      - {target: が *come in to work, examples: [=週末, =土日, =休日], when: ["!に", "!を", "!から", "!が"]}
      - {target: が *answer, when: [negative, "!を", "!に", "!から", "!が", "!は", "!ability", "!obligation", "!clerk", "!customer", "!progressive", "!request", "!wish"]}
      - {target: が *be there, when: [wish, "!を", "!に", "!から", "!が", "!clerk", "!customer"]}
      - {target: が *answer, when: [favour, past, "!を", "!に", "!から", "!が", "!delegated"]}
      - {target: が *come up, examples: [=問題が, =不具合が, =エラーが, =苦情が, =問題は, =不具合は], when: ["!に"]}
      - {target: が *be available +present, examples: [=ツアーが, =プランが, =便が], when: [progressive]}
      - {target: は *get が, examples: [sum, =いくら], when: ["!に", "!を", "!から", "!が", "!clerk", progressive]}
      - {target: が *answer, when: [negative, conjecture, "!を", "!に", "!から", "!が", "!は", "!ability", "!clerk"]}
      - {target: が *be out +present, examples: [personが], when: [progressive, "!を", "!に", "!から", "!past", "!negative", "!と", "!clause"]}
    de:
      - が *gehen +sein
      - {target: が *los|gehen +sein, examples: [=何時に], when: [clerk, respectful, "!を", "!が", "!から"]}
      - {target: da *stehen と +present, when: [と, progressive, "!が", "!を", "!に"]}
      - {target: が *sein wegen で unterwegs +present, examples: [=法事で, =仕事で, =用事で, =出張で, =配達で, =会議で], when: [progressive, で]}
      - {target: が *sein unterwegs, examples: [=釣りに, =買い物に, =散歩に, =配達に, =買い出しに, =用事に], when: [progressive, に]}
      - {target: が *ran|gehen +sein, examples: [=携帯, =電話, =内線], when: ["!を", "!に", "!から"]}
      - {target: "が *kommen zu に:def +sein", examples: [=駅に, =海岸に, =西海岸に, =東海岸に, =国道に, =高速に, stationに], when: [に, "!progressive"]}
      - {target: が *ab|reisen +sein, examples: [=早く, =朝早く, =朝一, =朝一番], when: [customer, "!が", "!を", "!から", "!に"]}
      - {target: "Sie *erreichen に:acc:def", examples: [=土手に, =川に, =海に, =港に, =湖に, =公園に, =参道に, =商店街に], when: [clerk, "!request", "!progressive", "!past"]}
      - {target: が *heraus|kommen +sein, examples: [countが], when: [negative, "!を", "!に", "!から"]}
      - {target: es *erscheinen die Meldung と +sein, when: [と, clause, "!が", "!を", "!に", "!は"]}
      - {target: "ich *können が:acc:indef bekommen", examples: [=領収書が, =領収証が, =レシートが, =証明書が, =診断書が, =明細が, =明細書が], when: [question, customer, "!past", "!progressive", "!negative"]}
      - {target: "は *haben が:indef +present", examples: [=ぶつぶつが, =発疹が, =湿疹が, =じんましんが, =あざが], when: [progressive]}
      - {target: が *gehen nach draußen +sein, examples: [=外に, =表に, =おもてに], when: [に]}
      - {target: が *werden (auf に) angezeigt +sein +present, examples: [=合計が, =金額が, =値段が, =料金が, =時刻が, =残高が, =番号が, =名前が, =時間が, =内訳が], when: [progressive]}
      - {target: が *hinaus|kommen +sein, when: [ability, "!を", "!に", "!が", "!は", "!から", customer]}
      - {target: が *ab|fahren +sein, examples: [=車が, =送迎車が, =送迎が, =シャトルが], when: [が]}
      - {target: "es *geben が:acc:bare", examples: [=お釣りが, =おつりが, =釣り銭が]}
      - {target: "Sie *kommen zu に:def +sein", examples: [=たもとに, =広場に, =通りに, =角に, =前に, roadに, spotに], when: [clerk, "!past", "!progressive", "!request"]}
      - {target: "es *geben が:acc:indef +present", examples: [=予報が, =注意報が], when: [progressive]}
      - {target: は *haben が +present, examples: [=痛みが, =症状が, =しびれが, =かゆみが, =発疹が], when: [progressive]}
      - {target: "が:bare *auf|treten +sein", examples: [=眠気が, =だるさが, =しびれが, =吐き気が, =副作用が, =症状が, =かぶれが, =赤みが, =腫れが, =ふらつきが], when: ["!progressive"]}
      - {target: が *hinaus|gehen +sein, when: [obligation, "!が", "!を", "!に", "!から", "!は"]}
      - {target: "が:indef *entstehen +sein", examples: [=においが, =臭いが, =匂いが]}
      - {target: "が *hinaus|gehen durch から:def +sein", examples: [=扉から, =ドアから, =到着口から, =非常口から, =裏口から, =玄関から, =ゲートから]}
      - {target: "が *ab|fahren an から:def +sein +present", examples: [=東口から, =西口から, =南口から, =北口から, =乗り場から, =駅前から, =ターミナルから, =バスが], when: [progressive]}
      - {target: が *werden angezeigt +sein +present, examples: [=何が, =何かが, =何もが, =文字が, =表示が, =マークが], when: [progressive, "!から", "!に"]}
      - {target: "が:indef *fahren (von から) +sein +present", examples: [=無料バスが, =直通バスが, =連絡バスが, =周遊バスが, =路線バスが, =高速バスが, =リムジンバスが, =臨時バスが, =フェリーが, =直行便が], when: [progressive]}
      - {target: が *kommen nach に +sein, examples: [cityに, districtに, stationに], when: [wish, customer, "!から", "!を"]}
      - {target: が *laufen +sein, examples: [=水が, =お湯が], when: [progressive]}
      - {target: が *hinaus|gehen +sein, when: [clerk, respectful, "!を", "!に", "!から", "!が", "!は", "!negative"]}
      - {target: "が *ab|biegen nach に:bare +sein", examples: [=左に, =右に], when: ["!を"]}
      - {target: が *hängen draußen +present, examples: [=札が, =プレートが], when: [progressive]}
      - {target: "は *bekommen が:indef", examples: [=水ぶくれが, =にきびが, =湿疹が, =発疹が, =口内炎が, =たんこぶが, =補助金が, =助成金が, =補助が, =手当が, =給付金が, =保険金が, =退職金が]}
      - {target: "が:bare *heraus|kommen +sein +present", examples: [=煙が, =火花が, =湯気が, =蒸気が, =火が], when: [progressive]}
      - {target: "が:bare *aus|treten +sein", examples: [=膿が, =うみが, =目やにが, =耳だれが, =汁が]}
      - {target: "es *geben が:indef:acc", examples: [=人が, =方が], when: ["!を", "!に", "!から", "!past"]}
      - {target: が *ab|fahren +sein, examples: [durationで], when: [completive, "!を", "!に"]}
      - {target: が *sein ausgestellt +present, examples: [=分が, =商品が, goodsが], when: [progressive, "!から"]}
      - {target: が *heraus|kommen +sein, examples: [=凶が, =吉が, =大吉が, thingが, =何が, =おみこしが, =太陽が, =月が, =星が, =虹が, =日が, =カードが, =商品が]}
      - {target: "が *kommen (von から) an に:acc:def +sein", examples: [=ビーチに, =浜に, =浜辺に, =海岸に]}
      - {target: が *heraus|kommen +sein, examples: [=切符が], when: [が]}
      - {target: が *ein|gehen +sein, examples: [=退職届が, =届が, =申請が, =注文が]}
      - {target: が *erscheinen +sein, examples: [=後継品が, =新型が, =新機種が, =新商品が, =版が, publicationが, =文字が, =マークが, =字幕が, =画像が, =案内が, =警告が, =金額が, =残高が, =表示が, =新作が, =新製品が]}
      - {target: が *erscheinen +sein, examples: [=名前が, =番号が], when: [が]}
      - {target: が *werden verschrieben +sein, examples: [medicineが, =薬が, =漢方が, =錠剤が, =痛み止めが, =鎮痛剤が, =解熱剤が, =風邪薬が, =胃薬が, =酔い止めが, =抗生物質が, =抗生剤が, =カプセルが, =粉薬が, =サプリが, =睡眠薬が, =頭痛薬が, =咳止めが, =下痢止めが, =市販薬が]}
      - {target: "が *arbeiten an に:def", examples: [=窓口に, =レジに, =フロントに, =受付に]}
      - {target: が *kommen zur Arbeit +sein, examples: [=土曜に, =日曜に, =土日に, =休日に]}
      - {target: es *werden von で übernommen +sein, examples: [=保険で, =経費で, =会社で]}
      - {target: が *aus|liegen (in に) +present, examples: [publicationが, =新聞が, =パンフレットが, =スポーツ紙が, =雑誌が], when: [progressive]}
      - {target: が *verlassen を, when: [を]}
      - {target: が *hinaus|gehen (zu に) +sein, examples: [placeに]}
      - {target: "es *geben が:indef:acc", examples: [abstractが, animalが, =鹿が, =猪が, =蛍が, =火が, =熊が, =クマが, =猿が, =クラゲが, =波が, =欠員が, =不良品が, =苦情が, =クレームが, =支障が, =余裕が, =余りが, =赤字が, =利益が, =違いが, =けが人が, =キャンセルが, =遅れが, =影響が, =被害が, =差額が, =誤差が, =不足が, =死者が, =犠牲者が, =退職者が, =差が, =損失が, =ロスが, =ごみが, =振動が], when: [が]}
      - {target: が *erscheinen (auf に) +sein, examples: [=明細に, =レシートに, =請求書に, =履歴に, =ナビに, =掲示板に, =エラーが, =画面に, =メッセージが]}
      - {target: es *heißen と, when: [clause]}
      - {target: が *ran|gehen +sein, examples: [=電話, =携帯, =内線], when: [negative, "!を", "!に", "!から", "!が", "!は"]}
      - {target: が *heraus|kommen +sein, when: [ability, negative, "!を", "!に", "!が", "!は"]}
      - {target: が *heraus|kommen (aus から) +sein, examples: [=煙が, =泡が, =砂が, =中身が, =温風が, =冷風が, thingから, =蛇口から, =機械から]}
      - {target: が *kommen +sein, examples: [=お湯が, =湯が, =水が, =音が, =シャワーが, =インクが]}
      - {target: が *ab|fahren (von から) +sein, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが]}
      - {target: が *verlassen から, examples: [roomから, lodgingから, buildingから, =家から, =会社から]}
      - {target: "が *gehen auf に:acc:def +sein", examples: [=廊下に, =ベランダに, =バルコニーに, =テラスに, =デッキに, =屋上に, =ホームに]}
      - {target: が *fahren nach に +sein, examples: [cityに]}
      - {target: "が *gehen in に:acc:def +sein", examples: [=町に, =街に, =庭に, =ロビーに]}
      - {target: "が *teil|nehmen an に:def", examples: [=会議に, =打ち合わせに, =ミーティングに, =面談に, =商談に, =説明会に, =研修に, =会に, =結婚式に, =葬式に, =学会に]}
      - {target: が *ran|gehen +sein, examples: [=誰が, =担当者が, =相手が, =先方が], when: [negative, "!を", "!に", "!から"]}
      - {target: "が *gehen an に:acc:def +sein", examples: [=携帯に, =内線に, =インターホンに, =電話に]}
      - {target: が *werden übernommen +sein, examples: [=保険が, =保険金が, =交通費が, =費用が, =経費が, =補助が, =治療費が, =修理代が, =宿泊費が, =タクシー代が, =ホテル代が, =補償が, =補償金が]}
      - {target: が *werden gezahlt +sein, examples: [=給料が, =ボーナスが, =手当が, =残業代が]}
      - {target: が *werden ausgestellt +sein, examples: [=領収書が, =領収証が, =レシートが, =証明書が, =診断書が, =処方箋が, =明細が, =明細書が, =請求書が, =控えが, =遅延証明書が, =紹介状が, =ビザが]}
      - {target: が *werden erteilt +sein, examples: [=許可が, =承認が]}
      - {target: が *vor|liegen, examples: [=見積もりが, =数字が, =データが, =結果が, =結論が, =答えが]}
      - {target: は *bekommen が, examples: [=食欲が, =元気が, =やる気が, =汗が, =涙が, =あざが, =ぶつぶつが, =かゆみが, =疲れが, =喘息が, =発作が, =寒気が, =症状が, =じんましんが, =蕁麻疹が, =副作用が, =痛みが, =痰が, =たんが, =アレルギーが]}
      - {target: が *werden serviert +sein, examples: [mealが, dishが, =料理が, =デザートが, =機内食が, foodが]}
      - {target: が *verlassen を, examples: [placeを]}
      - {target: が *teil|nehmen an に, examples: [会議に, 授業に, 試合に, ceremonyに, =大会に, =イベントに, =パーティーに, =レースに, =マラソンに]}
      - {target: が *ab|schließen を, examples: [大学を, 高校を]}
      - {target: が *hinaus|gehen +sein, examples: [roadに, =外に]}
      - {target: が *auf|kommen +sein, examples: [=意見が, =質問が, =案が]}
      - {target: が *auf|kommen +sein, examples: [=話が, =問題が], when: [が]}
      - {target: が *los|gehen +sein, examples: [clock-timeに, =何時に], when: ["!を", "!が", "!negative"]}
      - {target: が *gehen zu に +sein, examples: [mealに]}
      - {target: が *ran|gehen +sein, examples: [=誰もが], when: ["!を", "!に", "!から"]}
      - {target: が *ab|reisen +sein, examples: [=明日, =朝, =早朝], when: ["!が", "!を", "!から", "!に"]}
      - {target: が *werden herausgegeben +sein, examples: [=警報が, =注意報が]}
      - {target: が *werden frei +sein, examples: [=空きが, =空室が, =空席が]}
      - {target: "が *auf|treten in に:def +sein", examples: [=テレビに, =ラジオに]}
      - {target: が *auf|treten in に +sein, examples: [=番組に]}
      - {target: が *mit|spielen in に, examples: [=映画に, =ドラマに, =舞台に, =広告に, =CMに, =動画に, =ビデオに, =場面に, =芝居に, =劇に]}
      - {target: が *stehen in に, examples: [=新聞に, =雑誌に, =ガイドブックに, =地図に]}
      - {target: "が *kommen auf に:acc +sein", examples: [=大通りに, =国道に, =広場に]}
      - {target: "が *nehmen を:def", examples: [=出口を, =東口を, =西口を, =南口を, =北口を, =中央口を]}
      - {target: "が *gehen durch を:def +sein", examples: [=改札を, =改札口を, =ゲートを]}
      - {target: "es *geben が:indef:acc (in に)", examples: [=虫が, =ゴキブリが, =蚊が, =蟻が, =ネズミが, =蜘蛛が]}
      - {target: "es *geben が:indef:acc +present", examples: [=看板が, =案内板が, =標識が, =表示が], when: [progressive]}
      - {target: が *gelten +present, examples: [=避難指示が]}
      - {target: "が *kommen zu に:def +sein", examples: [=通りに, =駅前に, =交差点に, =海に, =川に, =東口に, =西口に, =南口に, =北口に, =出口に, =中央口に]}
      - {target: "が *kommen durch から:def +sein", examples: [=改札から, =改札口から]}
      - {target: "が *nehmen から:def:acc", examples: [=出口から, =東口から, =西口から, =南口から, =北口から, =中央口から]}
      - {target: が *fahren (von から) +sein +present, examples: [public-transportが, craftが, =送迎バスが, =シャトルバスが, =バスが, =便が, =船が, =フェリーが, =電車が], when: [progressive, "!completive"]}
      - {target: "が *sein auf に:def +present", examples: [=店頭に, =棚に, =メニューに, =地図に, =画面に], when: [progressive]}
      - {target: が *bestellen +passive +present, examples: [dishが, foodが, =商品が], when: [progressive, clerk, "!に"]}
      - {target: が *ab|fahren +sein, examples: [=次の便が]}
      - {target: が *sein dabei, when: [ability, "!を", "!に", "!から", "!が", "!negative", "!clerk", "!customer", "!past"]}
      - {target: "が *teil|nehmen an に:def", examples: [studyに, =宴会に, =式に, =研修に, =セミナーに, =講習に, =説明会に, =総会に, =朝礼に, =飲み会に, =面接に, =展示会に, =催事に, =学会に], when: [に]}
      - {target: が *sein unterwegs +present, when: [progressive, "!を", "!に", "!から", "!が", "!past", "!negative", "!は", "!と", "!clause"]}
      - {target: が *sein auf に +present, examples: [=外回りに, =出張に, =配達に, =散歩に, =見回りに, =営業に, =ツアーに], when: [progressive]}
      - {target: が *heraus|kommen +sein, examples: [publicationが, artが, goodsが, =製品が, =アルバムが, =新刊が, =新作が, =モデルが, =バージョンが, =改訂版が], when: ["!に", "!から", "!progressive"]}
      - {target: "は *bekommen が:indef (von から)", examples: [=日当が, =手当が, =補助が, =補助金が, =家族手当が, =退職金が, =交通費が], when: ["!clerk", "!customer", "!に", が]}
      - {target: が *auf|kommen (in で) +sein, examples: [thoughtが, =案が, =アイデアが, =話題が, =質問が, =要望が, =不満が, =声が, =名前が, =話が], when: ["!に", "!から", "!progressive"]}
      - {target: が *kommen zur Arbeit +sein, examples: [=週末, =土日, =休日], when: ["!に", "!を", "!から", "!が"]}
      - {target: が *ran|gehen +sein, when: [negative, "!を", "!に", "!から", "!が", "!は", "!ability", "!obligation", "!clerk", "!customer", "!progressive", "!request", "!wish"]}
      - {target: が *sein dabei, when: [wish, "!を", "!に", "!から", "!が", "!clerk", "!customer"]}
      - {target: が *ran|gehen +sein, when: [favour, past, "!を", "!に", "!から", "!が", "!delegated"]}
      - {target: が *auf|treten +sein, examples: [=問題が, =不具合が, =エラーが, =苦情が, =問題は, =不具合は], when: ["!に"]}
      - {target: が *werden angeboten +present +sein, examples: [=ツアーが, =プランが, =便が], when: [progressive]}
      - {target: は *bekommen が, examples: [sum, =いくら], when: ["!に", "!を", "!から", "!が", "!clerk", progressive]}
      - {target: が *ran|gehen +sein, when: [negative, conjecture, "!を", "!に", "!から", "!が", "!は", "!ability", "!clerk"]}
      - {target: が *sein unterwegs +present, examples: [personが], when: [progressive, "!を", "!に", "!から", "!past", "!negative", "!と", "!clause"]}
  - ja: [出掛ける, 出かける, でかける]
    pos: verb
    class: leave
    marks: [resultative]
    en:
      - が *go out
      - {target: が *be out +present, when: [progressive, "!に", "!へ"]}
      - {target: が *go, examples: [placeに, travelに, leisureに]}
    de:
      - が *weg|gehen +sein
      - {target: が *sein unterwegs +present, when: [progressive, "!に", "!へ"]}
      - {target: が *gehen +sein, examples: [placeに, travelに, leisureに]}
  - ja: [離れる, はなれる]
    pos: verb
    class: leave
    marks: [stative]
    en:
      - が *be away (from から)
      - {target: が *be farther away +present, when: [progressive, permission, "!が", "!から", "!と"]}
      - {target: "が *get away from から:def", examples: [=喧騒から, =日常から, =都会から, =仕事から]}
      - {target: が *be separated from と +present, examples: [kinと, =子と, =子供と, =連れと, =友達と], when: [progressive]}
      - {target: が *be away (for を), examples: [duration], when: ["!から"]}
      - {target: が *be separated, when: ["!から", "!を", "!が", "!は", "!progressive", "!request"]}
      - {target: "が *leave を:own", examples: [=席を, =持ち場を]}
      - {target: が *step back (from から), when: [request, "!を", "!negative"]}
      - {target: が *get separated (from と), examples: [personと]}
      - {target: が *be apart, examples: [=席が, =座席が, =部屋が]}
      - {target: が *be apart, examples: [roomが, =席が], when: ["!から", "!を"]}
      - {target: が *be far (from から), when: [progressive, "!を", "!は", "!が"]}
      - {target: が *be away (from から), examples: [measureを, durationを]}
      - {target: が *leave を, examples: [placeを], when: [を]}
      - {target: が *be far (from から), when: [progressive, から, "!を"]}
      - {target: が *leave, examples: [=客が, =お客さんが, =顧客が, =ファンが, =人が, =若者が], when: ["!progressive", "!から", "!を"]}
      - {target: が *step away, when: [permission, "!から", "!を", "!が", "!progressive", "!は"]}
    de:
      - が *sein (von から) entfernt
      - {target: が *liegen weiter weg +present, when: [progressive, permission, "!が", "!から", "!と"]}
      - {target: "が *entfliehen から:dat:def +sein", examples: [=喧騒から, =日常から, =都会から, =仕事から]}
      - {target: が *sein von と getrennt +present, examples: [kinと, =子と, =子供と, =連れと, =友達と], when: [progressive]}
      - {target: が *sein (を) weg, examples: [duration], when: ["!から"]}
      - {target: が *sein getrennt, when: ["!から", "!を", "!が", "!は", "!progressive", "!request"]}
      - {target: "が *verlassen を:own", examples: [=席を, =持ち場を]}
      - {target: が *zurück|treten (von から) +sein, when: [request, "!を", "!negative"]}
      - {target: が *werden (von と) getrennt +sein, examples: [personと]}
      - {target: が *sitzen getrennt, examples: [=席が, =座席が]}
      - {target: が *liegen auseinander, examples: [roomが, =席が], when: ["!から", "!を"]}
      - {target: が *sein weit (von から) entfernt, when: [progressive, "!を", "!は", "!が"]}
      - {target: が *sein (von から) entfernt, examples: [measureを, durationを]}
      - {target: が *verlassen を, examples: [placeを], when: [を]}
      - {target: が *sein weit (von から) entfernt, when: [progressive, から, "!を"]}
      - {target: が *liegen getrennt, examples: [=部屋が]}
      - {target: が *ab|wandern +sein, examples: [=客が, =お客さんが, =顧客が, =ファンが, =人が, =若者が], when: ["!progressive", "!から", "!を"]}
      - {target: が *weg|gehen +sein, when: [permission, "!から", "!を", "!が", "!progressive", "!は"]}
  - ja: [逃げる, にげる]
    pos: verb
    class: leave
    en:
      - が *run away (from から)
      - {target: が *escape (to に), examples: [placeに]}
      - {target: が *drive off, examples: [=相手が, =車が]}
      - {target: が *get away, examples: [animalが, =犯人が, =泥棒が], when: [past]}
    de:
      - が *fliehen (vor から) +sein
      - {target: "が *flüchten (in に:acc) +sein", examples: [placeに]}
      - {target: が *weg|fahren +sein, examples: [=相手が, =車が]}
      - {target: が *entkommen +sein, examples: [animalが, =犯人が, =泥棒が], when: [past]}
  - {ja: 去る, pos: verb, class: leave, marks: [resultative], en: が *leave (を), de: が *weg|gehen (von を) +sein}
  - {ja: 飛び出す, pos: verb, class: leave, en: が *rush out (of から), de: が *hinaus|stürzen (aus から) +sein}
  - {ja: 立ち去る, pos: verb, class: leave, en: が *leave (を), de: が *weg|gehen (von を) +sein}
  - {ja: 逃げ出す, pos: verb, class: leave, en: が *run away (from から), de: が *weg|laufen (von から) +sein}
  - ja: [抜ける, ぬける]
    pos: verb
    class: leave
    marks: [resultative]
    en:
      - が *come out
      - {target: が *wear off, examples: [=二日酔いが, =疲れが, =酒が, =お酒が, =時差ぼけが, =だるさが, =癖が]}
      - {target: "you *can leave out が:bare", examples: [=ねぎが, =わさびが, =玉ねぎが, =にんにくが, =パクチーが, =からしが, =卵が, =肉が, =氷が, =チーズが, =マヨネーズが, =しょうがが], when: [question, customer, "!past", "!progressive"]}
      - {target: が *come out, when: [negative, customer, "!が", "!は", "!を", "!に", "!から", "!ability", "!past"]}
      - {target: "が *take を:def", examples: [=裏道を, =脇道を, =近道を]}
      - {target: "が *get through to に:def", examples: [=北口に, =南口に, =東口に, =西口に, =反対側に, =大通りに, =裏に, =向こうに, =駅に]}
      - {target: が *come off, examples: [=指輪が, =栓が, =蓋が, =キャップが, =ねじが]}
      - {target: が *be missing, examples: [personが, =一人が, =名前が, =文字が, =数字が, =ページが, =項目が, =記入が, =日付が, =署名が, =サインが]}
      - {target: が *step out, when: [permission, "!を"]}
      - {target: "が *go through を:def", examples: [=中を], when: ["!progressive", を]}
      - {target: "が *go through を:def", examples: [=森を, =路地を], when: ["!progressive"]}
      - {target: が *be missing +present, when: [progressive, "!を"]}
      - {target: が *fall out, examples: [=髪が, =髪の毛が, =毛が, =歯が]}
      - {target: "が *go through を:def", examples: [=商店街を, =トンネルを, =公園を, =通路を, =改札を, =門を, =路地を, =地下道を, =ロビーを]}
      - {target: "が *get past を:def", examples: [=渋滞を]}
      - {target: が *step out (of を), examples: [=会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, =仕事を, =列を]}
      - {target: が *be missing +present, examples: [=データが, =記載が, =説明が, =宛名が, =行が, =品が, =連絡が, =添付が, =番号が], when: [progressive]}
      - {target: が *be missing +present, examples: [=分が], when: [progressive, が]}
      - {target: が *go through を, examples: [placeを]}
      - {target: が *escape, examples: [=空気が]}
      - {target: が *go away, examples: [=疲れが, =痛みが, =匂いが]}
      - {target: が *be unplugged, examples: [=プラグが, =コンセントが, =コードが, =ケーブルが]}
      - {target: が *drain, examples: [=水が, =お湯が, =湯が]}
      - {target: が *come out, examples: [=鍵が, =キーが, =カードが]}
      - {target: が *get away, when: [ability, "!を", "!が", "!clerk", "!customer"]}
      - {target: が *leave, examples: [clock-timeで, =先に, =途中で, =早めに], when: ["!を", "!progressive"]}
      - {target: が *leave, examples: [personが], when: ["!progressive"]}
      - {target: が *move out, examples: [shopが, facilityが, =テナントが, =店が, =映画館が]}
      - {target: が *come off, examples: [count], when: [past, "!を", "!から"]}
    de:
      - が *heraus|gehen +sein
      - {target: が *vergehen +sein, examples: [=二日酔いが, =疲れが, =酒が, =お酒が, =時差ぼけが, =だるさが, =癖が]}
      - {target: "Sie *können が:acc:bare weglassen", examples: [=ねぎが, =わさびが, =玉ねぎが, =にんにくが, =パクチーが, =からしが, =卵が, =肉が, =氷が, =チーズが, =マヨネーズが, =しょうがが], when: [question, customer, "!past", "!progressive"]}
      - {target: が *heraus|gehen +sein, when: [negative, customer, "!が", "!は", "!を", "!に", "!から", "!ability", "!past"]}
      - {target: "が *nehmen を:def", examples: [=裏道を, =脇道を, =近道を]}
      - {target: "が *kommen zu に:def +sein", examples: [=北口に, =南口に, =東口に, =西口に, =反対側に, =大通りに, =裏に, =向こうに, =駅に]}
      - {target: が *ab|gehen +sein, examples: [=指輪が, =栓が, =蓋が, =キャップが, =ねじが]}
      - {target: が *fehlen, examples: [personが, =一人が, =名前が, =文字が, =数字が, =ページが, =項目が, =記入が, =日付が, =署名が, =サインが]}
      - {target: が *hinaus|gehen kurz +sein, when: [permission, "!を"]}
      - {target: "が *gehen durch を:def +sein", examples: [=中を], when: ["!progressive", を]}
      - {target: "が *gehen durch を:def +sein", examples: [=森を, =路地を], when: ["!progressive"]}
      - {target: が *fehlen +present, when: [progressive, "!を"]}
      - {target: が *aus|fallen +sein, examples: [=髪が, =髪の毛が, =毛が, =歯が]}
      - {target: "が *gehen durch を:def +sein", examples: [=商店街を, =トンネルを, =公園を, =通路を, =改札を, =門を, =路地を, =地下道を, =ロビーを]}
      - {target: "が *heraus|kommen aus を:def +sein", examples: [=渋滞を]}
      - {target: が *verlassen (を) kurz, examples: [=会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, =仕事を, =列を]}
      - {target: が *fehlen +present, examples: [=データが, =記載が, =説明が, =宛名が, =行が, =品が, =連絡が, =添付が, =番号が], when: [progressive]}
      - {target: が *fehlen +present, examples: [=分が], when: [progressive, が]}
      - {target: が *gehen durch を +sein, examples: [placeを]}
      - {target: が *entweichen +sein, examples: [=空気が]}
      - {target: が *weg|gehen +sein, examples: [=疲れが, =痛みが, =匂いが]}
      - {target: が *sein herausgezogen, examples: [=プラグが, =コンセントが, =コードが, =ケーブルが]}
      - {target: が *ab|fließen +sein, examples: [=水が, =お湯が, =湯が]}
      - {target: が *heraus|gehen +sein, examples: [=鍵が, =キーが, =カードが]}
      - {target: が *weg|kommen +sein, when: [ability, "!を", "!が", "!clerk", "!customer"]}
      - {target: が *gehen +sein, examples: [clock-timeで, =先に, =途中で, =早めに], when: ["!を", "!progressive"]}
      - {target: が *aus|fallen +sein, examples: [personが], when: ["!progressive"]}
      - {target: が *aus|ziehen +sein, examples: [shopが, facilityが, =テナントが, =店が, =映画館が]}
      - {target: が *ab|gehen +sein, examples: [count], when: [past, "!を", "!から"]}
  - {ja: 発つ, pos: verb, class: leave, en: が *leave (を), de: が *ab|reisen (von を) +sein}
  - {ja: [逃れる, のがれる, 免れる], pos: verb, class: leave, en: が *escape (を), de: "が *entkommen (を:dat) +sein"}
  - {ja: 抜け出す, pos: verb, class: leave, en: が *get out (of から), de: が *heraus|kommen (aus から) +sein}
  - ja: [出ていく, 出て行く]
    pos: verb
    class: leave
    marks: [resultative]
    en:
      - が *leave (を)
      - {target: が *leave, when: ["!を"]}
      - {target: が *leave, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが]}
    de:
      - が *verlassen (を)
      - {target: が *weg|gehen +sein, when: ["!を"]}
      - {target: が *ab|fahren +sein, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが]}
  - {ja: 退室する, pos: verb, class: leave, en: が *leave the room, de: が *verlassen das Zimmer}
  - {ja: [退場する, 退店する], pos: verb, class: leave, en: が *leave, de: が *gehen +sein}
  - {ja: [出航する, 出港する], pos: verb, class: leave, en: が *set sail, de: が *ab|legen}
  - {ja: 遠ざかる, pos: verb, class: leave, en: が *move away (from から), de: が *entfernen sich (von から)}
  - ja: 引き払う
    pos: verb
    class: leave
    en:
      - が *vacate を
      - {target: が *check out, when: ["!を", "!は"]}
    de:
      - が *räumen を
      - {target: が *aus|checken, when: ["!を", "!は"]}
  - {ja: [吹き出す, 噴き出す], pos: verb, class: leave, marks: [inanimate], en: が *spurt out (of から), de: が *heraus|spritzen (aus から) +sein}
  - {ja: [あふれ出る, 溢れ出る, あふれ出す], pos: verb, class: leave, marks: [inanimate], en: が *overflow (from から), de: が *über|laufen (aus から) +sein}
  - {ja: [染み出す, しみ出す, にじみ出る, 漏れ出す, 染み出る], pos: verb, class: leave, marks: [inanimate], en: が *seep out (of から), de: が *aus|treten (aus から) +sein}
  - {ja: 逃げ込む, pos: verb, class: leave, en: "が *escape into に:def", de: "が *flüchten in に:acc:def +sein"}
  # ride
  - ja: [乗る, のる]
    pos: verb
    class: ride
    en:
      - が *get on (に)
      - {target: が *get on (at に), examples: [=どこに, =こちらに, =ここに, =そちらに, =あちらに], when: [に, "!progressive"]}
      - {target: "が *be on に:def", examples: [=路線に, =線に, =電車に, =列車に, =バスに, =新幹線に, =便に], when: [progressive, past, に]}
      - {target: が *travel with で, examples: [=切符で, =乗車券で, =パスで, =券で, =チケットで, =定期で, =定期券で, =ままで, ICカードで, =カードで], when: [で, "!に", "!は"]}
      - {target: が *get on, when: [ability, "!に", "!から", "!で", "!は", "!まで", "!progressive", customer]}
      - {target: "が *take に:def", examples: [=のに, =やつに, =ものに, =ほうに], when: [に]}
      - {target: が *be added +present, examples: [=税金が, =税が, =手数料が, =サービス料が, =料金が, =送料が, priceが], when: [progressive]}
      - {target: "が *take に:indef", examples: [=タクシーに, =ハイヤーに, =人力車に], when: ["!past", "!progressive"]}
      - {target: が *travel, examples: [=一人, =子供, =小学生], when: [で, "!に"]}
      - {target: が *ride, when: [respectful, "!に", "!から"]}
      - {target: "が *get on at から:def", examples: [=後ろから, =前から], when: ["!に"]}
      - {target: "が *get on at に:def", examples: [=先頭に, =最後尾に, =前方に, =後方に]}
      - {target: が *drive に, examples: [=マニュアルに, =オートマに]}
      - {target: が *ride (to まで), when: [まで, "!に"]}
      - {target: が *ride, examples: [duration], when: ["!に"]}
      - {target: "が *take に:def", examples: [public-transportに, craftに, =電車に, =バスに, =列車に, =新幹線に, =特急に, =急行に, =快速に, =各駅停車に, =地下鉄に, =便に, =終電に, =始発に, =最終に, =フェリーに, =船に, =飛行機に, =シャトルバスに, =送迎バスに, =タクシーに, =エスカレーターに, =線に, =モノレールに]}
      - {target: "が *take に:def", examples: [=どれに, =次に, =方に], when: [に]}
      - {target: "が *be on に:def +present", examples: [=車両に, =号車に, =両目に], when: [progressive]}
      - {target: "が *get in に:def", examples: [=車両に, =号車に, =助手席に, =後部座席に]}
      - {target: "が *get in に:def", examples: [=後ろに, =前に], when: [に]}
      - {target: "が *step on に:def", examples: [=体重計に, =台に, =はかりに, =マットに]}
      - {target: が *be on に +present, examples: [foodが, =皿に, =ご飯に], when: [progressive]}
      - {target: が *be on に +present, examples: [=上に, baggageが, =荷物が, =スーツケースが], when: [progressive, に]}
      - {target: が *be listed in に +present, examples: [publicationに, =地図に, =メニューに, =リストに, =明細に], when: [progressive]}
      - {target: が *ride, examples: [ticketで, =パスで, =切符で, =券で, =ICカードで], when: [ability, "!に"]}
      - {target: が *be on board, when: [progressive, "!に", "!は", "!から", "!で"]}
      - {target: が *take に, examples: [=エレベーターに, =観覧車に, =ジェットコースターに, =ロープウェイに, =ロープウェーに, =ケーブルカーに, =リフトに, =ゴンドラに, =遊覧船に, =人力車に, =アトラクションに]}
      - {target: が *get in に, examples: [=車に]}
      - {target: が *ride に, examples: [=自転車に, =バイクに, =馬に]}
      - {target: が *be on に, examples: [vehicleに], when: [progressive]}
      - {target: "が *get on に:def", examples: [=高速に, =高速道路に]}
      - {target: が *get on (に), examples: [placeから]}
      - {target: が *fit in, examples: [baggageが, =スーツケースが, =荷物が]}
      - {target: が *ride with で, examples: [ticketで, =パスで, =切符で]}
      - {target: が *drive に +present, examples: [carに, =車に, =トラックに, =タクシーに, =バイクに], when: [progressive, "!clerk", "!customer"]}
      - {target: が *go along with に, examples: [=話に, =案に, =提案に, =誘いに, =企画に]}
    de:
      - "が *ein|steigen (in に:acc) +sein"
      - {target: が *ein|steigen (an に) +sein, examples: [=どこに, =こちらに, =ここに, =そちらに, =あちらに], when: [に, "!progressive"]}
      - {target: "が *sitzen in に:def", examples: [=路線に, =線に, =電車に, =列車に, =バスに, =新幹線に, =便に], when: [progressive, past, に]}
      - {target: が *fahren mit で +sein, examples: [=切符で, =乗車券で, =パスで, =券で, =チケットで, =定期で, =定期券で, =ままで, ICカードで, =カードで], when: [で, "!に", "!は"]}
      - {target: が *mit|fahren +sein, when: [ability, "!に", "!から", "!で", "!は", "!まで", "!progressive", customer]}
      - {target: "が *nehmen に:def", examples: [=のに, =やつに, =ものに, =ほうに], when: [に]}
      - {target: が *sein in に +present, examples: [baggageが, =荷物が, =スーツケースが], when: [progressive, に]}
      - {target: が *sein aufgeschlagen +present, examples: [=税金が, =税が, =手数料が, =サービス料が, =料金が, =送料が, priceが], when: [progressive]}
      - {target: "が *nehmen に:indef", examples: [=タクシーに, =ハイヤーに, =人力車に], when: ["!past", "!progressive"]}
      - {target: が *fahren +sein, examples: [=一人, =子供, =小学生], when: [で, "!に"]}
      - {target: が *fahren +sein, when: [respectful, "!に", "!から"]}
      - {target: が *ein|steigen von から +sein, examples: [=後ろから, =前から], when: ["!に"]}
      - {target: "が *ein|steigen an に:def +sein", examples: [=先頭に, =最後尾に, =前方に, =後方に]}
      - {target: が *fahren に, examples: [=マニュアルに, =オートマに]}
      - {target: が *fahren (bis まで) +sein, when: [まで, "!に"]}
      - {target: が *fahren +sein, examples: [duration], when: ["!に"]}
      - {target: "が *nehmen に:def", examples: [public-transportに, craftに, =電車に, =バスに, =列車に, =新幹線に, =特急に, =急行に, =快速に, =各駅停車に, =地下鉄に, =便に, =終電に, =始発に, =最終に, =フェリーに, =船に, =飛行機に, =シャトルバスに, =送迎バスに, =タクシーに, =エスカレーターに, =線に, =モノレールに]}
      - {target: "が *nehmen に:def", examples: [=どれに, =次に, =方に], when: [に]}
      - {target: "が *sitzen in に:def", examples: [=車両に, =号車に, =両目に], when: [progressive]}
      - {target: "が *ein|steigen in に:acc:def +sein", examples: [=車両に, =号車に, =助手席に, =後部座席に]}
      - {target: "が *ein|steigen in に:acc:def +sein", examples: [=後ろに, =前に], when: [に]}
      - {target: "が *stellen sich auf に:acc:def", examples: [=体重計に, =台に, =はかりに, =マットに]}
      - {target: が *liegen auf に +present, examples: [foodが, =皿に, =ご飯に], when: [progressive]}
      - {target: が *liegen auf に +present, examples: [=上に], when: [progressive, に]}
      - {target: が *stehen in に +present, examples: [publicationに, =地図に, =メニューに, =リストに, =明細に], when: [progressive]}
      - {target: が *fahren +sein, examples: [ticketで, =パスで, =切符で, =券で, =ICカードで], when: [ability, "!に"]}
      - {target: が *sein an Bord, when: [progressive, "!に", "!は", "!から", "!で"]}
      - {target: が *nehmen に, examples: [=エレベーターに]}
      - {target: "が *ein|steigen (in に:acc) +sein", examples: [=車に, placeから]}
      - {target: が *fahren mit に +sein, examples: [=自転車に, =バイクに, =観覧車に, =ジェットコースターに, =ロープウェイに, =ロープウェーに, =ケーブルカーに, =リフトに, =ゴンドラに, =遊覧船に, =人力車に, =アトラクションに]}
      - {target: が *reiten auf に +sein, examples: [=馬に]}
      - {target: が *sitzen in に, examples: [vehicleに], when: [progressive]}
      - {target: "が *fahren auf に:acc:def +sein", examples: [=高速に, =高速道路に]}
      - {target: が *hinein|passen, examples: [baggageが, =スーツケースが, =荷物が]}
      - {target: が *fahren mit で +sein, examples: [ticketで, =パスで, =切符で]}
      - {target: が *fahren に +present, examples: [carに, =車に, =トラックに, =タクシーに, =バイクに], when: [progressive, "!clerk", "!customer"]}
      - {target: "が *ein|gehen auf に:acc +sein", examples: [=話に, =案に, =提案に, =誘いに, =企画に]}
  - ja: [降りる, おりる, お降り]
    pos: verb
    class: ride
    en:
      - が *get off (を)
      - {target: が *climb down, examples: [=線路に, =ホームの下に], when: [に]}
      - {target: "が *take で:def down (to に:def)", examples: [=エレベーターで, =エスカレーターで]}
      - {target: が *fall, examples: [=センチ, =ミリ, =雪, =雨]}
      - {target: が *get off (を), examples: [vehicleを, stationで, spotで]}
      - {target: "が *go down を:def", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを]}
      - {target: "が *come down を:def", examples: [=山を]}
      - {target: "が *go down to に:def", examples: [=ロビーに, =地下に, =階に, =フロントに, =ホームに, =川に, =浜に, =海岸に], when: [に]}
      - {target: "が *go down (to に:def) (to まで:def)", examples: [=ロビーまで, =地下まで, =階まで]}
      - {target: が *pay out, examples: [=保険が]}
      - {target: が *go down (to に), examples: [=エレベーターで, =エスカレーターで]}
      - {target: が *go down (to に), examples: [storeyに], when: [に]}
      - {target: が *be approved, examples: [=予算が, =許可が, =ビザが, =保険金が]}
      - {target: が *come down, when: [respectful, progressive, "!を", "!から", "!で"]}
      - {target: が *drop out (of を) (of から), examples: [=役を, =案件を, =プロジェクトを, =入札を, =計画を, =案件から, =プロジェクトから, =入札から, =計画から]}
      - {target: "が *step down as を:bare", examples: [=社長を, =会長を, =担当を, =リーダーを, =委員を]}
      - {target: が *pull out, examples: [companyが, =スポンサーが, =銀行が, =先方が, =投資家が], when: ["!を"]}
    de:
      - が *aus|steigen (aus を) +sein
      - {target: が *hinunter|steigen +sein, examples: [=線路に, =ホームの下に], when: [に]}
      - {target: "が *hinunter|fahren mit で:def (in に:acc:def) +sein", examples: [=エレベーターで, =エスカレーターで]}
      - {target: が *fallen +sein, examples: [=センチ, =ミリ, =雪, =雨]}
      - {target: が *aus|steigen (aus を) +sein, examples: [vehicleを, stationで, spotで]}
      - {target: "が *hinunter|gehen を:def +sein", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを]}
      - {target: "が *ab|steigen von を:def +sein", examples: [=山を]}
      - {target: "が *hinunter|gehen in に:acc:def +sein", examples: [=ロビーに, =地下に, =階に], when: [に]}
      - {target: "が *hinunter|gehen (in に:acc:def) (in まで:acc:def) +sein", examples: [=ロビーまで, =地下まで, =階まで]}
      - {target: "が *hinunter|gehen zu に:def +sein", examples: [=フロントに, =ホームに, =川に, =浜に, =海岸に], when: [に]}
      - {target: が *zahlen, examples: [=保険が]}
      - {target: "が *fahren nach unten (in に:acc) +sein", examples: [=エレベーターで, =エスカレーターで]}
      - {target: "が *fahren nach unten (in に:acc) +sein", examples: [storeyに], when: [に]}
      - {target: が *werden bewilligt +sein, examples: [=予算が, =許可が, =ビザが, =保険金が]}
      - {target: が *herunter|kommen +sein, when: [respectful, progressive, "!を", "!から", "!で"]}
      - {target: が *aus|steigen (aus を) (aus から) +sein, examples: [=役を, =案件を, =プロジェクトを, =入札を, =計画を, =案件から, =プロジェクトから, =入札から, =計画から]}
      - {target: "が *zurück|treten als を:bare +sein", examples: [=社長を, =会長を, =担当を, =リーダーを, =委員を]}
      - {target: が *aus|steigen +sein, examples: [companyが, =スポンサーが, =銀行が, =先方が, =投資家が], when: ["!を"]}
  - ja: [乗り換える, 乗りかえる, 乗換える, のりかえる]
    pos: verb
    class: ride
    en:
      - が *change (to に)
      - {target: "が *change を:plural:bare", examples: [=電車を, =バスを, =列車を, =飛行機を]}
      - {target: が *switch to に, examples: [companyに, =他社に, =プランに]}
    de:
      - "が *um|steigen (in に:acc) +sein"
      - {target: が *um|steigen +sein, examples: [=電車を, =バスを, =列車を, =飛行機を]}
      - {target: が *wechseln zu に, examples: [companyに, =他社に, =プランに]}
  - {ja: 乗り込む, pos: verb, class: ride, en: が *board (に), de: "が *ein|steigen (in に:acc) +sein"}
  - ja: 乗り遅れる
    pos: verb
    class: ride
    marks: [resultative]
    en:
      - "が *miss に:def"
      - {target: が *miss を, when: ["!に", "!は"]}
    de:
      - "が *verpassen に:def"
      - {target: が *verpassen を, when: ["!に", "!は"]}
  - ja: [乗り過ごす, 乗り越す]
    pos: verb
    class: ride
    en:
      - が *miss one's stop
      - {target: "が *ride beyond を:def", examples: [=区間を]}
      - {target: "が *miss one's stop on を:def", examples: [vehicleを]}
    de:
      - が *verpassen die Haltestelle
      - {target: "が *fahren weiter als を:nom:def +sein", examples: [=区間を]}
      - {target: "が *fahren mit を:def zu weit +sein", examples: [vehicleを]}
  - ja: 乗り継ぐ
    pos: verb
    class: ride
    en:
      - が *change (to に)
      - {target: が *take を, examples: [public-transportを, craftを]}
    de:
      - "が *um|steigen (in に:acc) +sein"
      - {target: が *nehmen を, examples: [public-transportを, craftを]}
  - ja: 乗り間違える
    pos: verb
    class: ride
    en:
      - が *take the wrong train
      - {target: "が *take the wrong を:bare", when: [を]}
    de:
      - が *nehmen den falschen Zug
      - {target: "が *irren sich in を:def", when: [を]}
  - {ja: 乗り降りする, pos: verb, class: ride, en: が *get on and off, de: が *steigen ein und aus +sein}
  - {ja: 同乗する, pos: verb, class: ride, en: が *ride along, de: が *mit|fahren +sein}
  - {ja: 相乗りする, pos: verb, class: ride, en: が *share <a ride>, de: が *fahren zusammen +sein}
  - {ja: [降り損ねる, 降りそびれる, 降り損なう], pos: verb, class: ride, en: が *miss one's stop, de: が *verpassen die Haltestelle}
  - ja: [乗っていく, 乗って行く, 乗ってくる, 乗って来る]
    pos: verb
    class: ride
    en:
      - が *take に
      - {target: が *ride (to まで), when: ["!に", "!は"]}
    de:
      - が *fahren mit に +sein
      - {target: が *fahren (bis まで) +sein, when: ["!に", "!は"]}
  - {ja: 揺られる, pos: verb, class: ride, en: が *ride (in に), de: が *fahren (in に) +sein}
  - {ja: [降り遅れる, 降りそこなう], pos: verb, class: ride, en: が *miss one's stop, de: が *verpassen den Ausstieg}
  - {ja: 乗り合わせる, pos: verb, class: ride, en: が *ride together (with と), de: が *fahren zusammen (mit と) +sein}
  - {ja: 乗り違える, pos: verb, class: ride, marks: [resultative], en: が *get on the wrong one, de: が *ein|steigen falsch +sein}
  - {ja: 降り間違える, pos: verb, class: ride, marks: [resultative], en: が *get off at the wrong stop, de: が *aus|steigen falsch +sein}
  - {ja: 飛び乗る, pos: verb, class: ride, en: が *jump on (に), de: "が *springen (in に:acc) +sein"}
  # traverse
  - ja: [過ぎる, すぎる]
    pos: verb
    class: traverse
    marks: [resultative]
    en:
      - が *pass (を)
      - {target: が *pass +perfect, examples: [=期限が, =賞味期限が, =消費期限が, =有効期限が, =締め切りが], when: [progressive]}
      - {target: が *expire, examples: [=保管期限が, =期限が, =有効期限が, =期間が, =保証期間が], when: ["!progressive"]}
      - {target: it *be more than を, examples: [durationを], when: [progressive]}
      - {target: が *be past +present, examples: [=時間が, =時刻が, =予定が, =期限が, =締め切りが, clock-timeが], when: [progressive]}
      - {target: it *be after を, examples: [clock-timeを, =時を]}
      - {target: が *be past, examples: [=期日が], when: [progressive]}
      - {target: が *pass を, examples: [=それを, =これを, =日を, dateを, placeを, cityを, stationを, districtを]}
      - {target: it *be past that time, when: ["!を", "!は", "!が"]}
      - {target: it *be after を, examples: [time-of-dayを, =昼を, =お昼を, =夕方を], when: ["!progressive"]}
      - {target: "が *be past を:def", examples: [=期限を, =締め切りを, =期日を, =予定を, =チェックアウトを]}
      - {target: it *be later than を, examples: [=時間を]}
      - {target: が *pass, examples: [=期限が, =期間が, =賞味期限が, =有効期限が]}
      - {target: を *pass, examples: [durationを]}
      - {target: が *be over を +present, examples: [numberを, =歳を], when: [progressive]}
    de:
      - が *vergehen +sein
      - {target: が *sein überschritten +present, examples: [=期限が, =賞味期限が, =消費期限が, =有効期限が, =締め切りが], when: [progressive]}
      - {target: が *ab|laufen +sein, examples: [=保管期限が, =期限が, =有効期限が, =期間が, =保証期間が], when: ["!progressive"]}
      - {target: "es *sein über を:acc", examples: [durationを], when: [progressive]}
      - {target: が *sein vorbei +present, examples: [=時間が, =時刻が, =予定が, =期限が, =締め切りが, clock-timeが], when: [progressive]}
      - {target: が *sein abgelaufen, examples: [=期日が], when: [progressive]}
      - {target: が *überschreiten を, examples: [=それを, =これを, =日を, dateを]}
      - {target: es *werden später +sein, when: ["!を", "!は", "!が"]}
      - {target: "es *werden später als を:nom +sein", examples: [time-of-dayを, =昼を, =お昼を, =夕方を], when: ["!progressive"]}
      - {target: "が *überschreiten を:def", examples: [=期限を, =締め切りを, =期日を, =予定を, =チェックアウトを]}
      - {target: が *vorbei|kommen an を +sein, examples: [placeを]}
      - {target: es *sein nach を, examples: [clock-timeを, =時間を, =時を]}
      - {target: が *ab|laufen +sein, examples: [=期限が, =期間が, =賞味期限が, =有効期限が]}
      - {target: を *vergehen +sein, examples: [durationを]}
      - {target: "が *sein über を:acc +present", examples: [numberを, =歳を], when: [progressive]}
      - {target: が *vorbei|fahren an を +sein, examples: [cityを, stationを, districtを]}
  - ja: [渡る, わたる]
    pos: verb
    class: traverse
    en:
      - が *cross (を)
      - {target: が *cross, when: [ability, "!を", "!は", "!に"]}
      - {target: "が *go over を:def", examples: [=階段を, =跨線橋を, =歩道橋を]}
      - {target: "が *go along を:def", examples: [=廊下を, =渡り廊下を, =通路を, =連絡通路を]}
      - {target: "が *cross を:def", examples: [roadを, =橋を, =川を, =横断歩道を, =踏切を, =交差点を, =線路を]}
      - {target: が *cross, when: ["!を", "!は", "!に"]}
      - {target: "が *cross to に:def", examples: [=反対側に, =向こう側に, =向かい側に], when: ["!を"]}
      - {target: が *go (to に), examples: [=島に, =対岸に], when: ["!を"]}
    de:
      - が *überqueren を
      - {target: が *hinüber|kommen +sein, when: [ability, "!を", "!は", "!に"]}
      - {target: "が *gehen über を:acc:def +sein", examples: [=階段を, =跨線橋を, =歩道橋を]}
      - {target: "が *gehen durch を:def +sein", examples: [=廊下を, =渡り廊下を, =通路を, =連絡通路を]}
      - {target: "が *überqueren を:def", examples: [roadを, =橋を, =川を, =横断歩道を, =踏切を, =交差点を, =線路を]}
      - {target: が *hinüber|gehen +sein, when: ["!を", "!は", "!に"]}
      - {target: "が *hinüber|gehen auf に:acc:def +sein", examples: [=反対側に, =向こう側に, =向かい側に], when: ["!を"]}
      - {target: が *über|setzen (zu に) +sein, examples: [=島に, =対岸に], when: ["!を"]}
  - ja: 越す
    pos: verb
    class: traverse
    en:
      - が *exceed を
      - {target: が *move, when: ["!を", "!は", "!honorific"]}
      - {target: が *come, when: [honorific, "!を"]}
      - {target: が *cross を, examples: [=峠を, =山を, =川を, landscapeを]}
      - {target: "が *get through を:def", examples: [seasonを, monthを, =年を, =冬を, =夏を, =山を, =峠を, =ピークを]}
    de:
      - が *überschreiten を
      - {target: が *um|ziehen +sein, when: ["!を", "!は", "!honorific"]}
      - {target: が *kommen +sein, when: [honorific, "!を"]}
      - {target: が *überqueren を, examples: [=峠を, =山を, =川を, landscapeを]}
      - {target: "が *überstehen を:def", examples: [seasonを, monthを, =年を, =冬を, =夏を, =山を, =峠を, =ピークを]}
  - ja: [通る, とおる]
    pos: verb
    class: traverse
    en:
      - が *go through
      - {target: が *go via を, examples: [cityを, stationを], when: [を]}
      - {target: "it *pass が:def", examples: [=車検が, =検査が, =審査が], when: [past, question]}
      - {target: が *take を, examples: [=どちらを, =どっちを, =どれを], when: [を]}
      - {target: "が *be passed on to に:def +present", examples: [=厨房に, =板場に, =調理場に, =キッチンに]}
      - {target: が *get through, examples: [carが, =車が], when: [ability, "!を"]}
      - {target: が *go through, when: [past, "!が", "!を", "!は", "!で", "!ability", "!に", "!と"]}
      - {target: "が *be accepted at を:def", examples: [=レジを]}
      - {target: "が *be passed on to に:def +perfect", examples: [=板場に, =調理場に, =キッチンに, =フロントに, =担当に], when: [progressive]}
      - {target: が *be approved, examples: [=車検が, =ローンが, =決裁が, =特許が, =申請が, =企画が, =案が, =提案が, =予算が, planが, formが, =稟議が, =見積もりが, =経費が, =法案が, =書類が]}
      - {target: が *go through を, when: [を]}
      - {target: が *go through (を), examples: [placeを, =中を, =ロビーを, =廊下を, =商店街を, =公園を]}
      - {target: が *go via を, examples: [cityを, districtを, stationを]}
      - {target: が *get through (を), examples: [=車椅子が, =ベビーカーが, =車が, =スーツケースが]}
      - {target: "が *use を:def", examples: [roadを, =道を, =高速を, =高速道路を, =峠を, =国道を, =道路を], when: [ability]}
      - {target: が *run +present, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが], when: [progressive, "!を"]}
      - {target: が *be accepted, examples: [=希望が, =意見が, =要望が, =稟議が, =見積もりが, =審査が, =経費が]}
      - {target: "が *reach に:def", examples: [=厨房に]}
      - {target: が *go through, examples: [=注文が, cardが, =予約が, =支払いが, =決済が]}
      - {target: が *pass (through を), examples: [=トンネルを, =高速を, =高速道路を]}
      - {target: が *pass を, examples: [=前を, =そばを, =横を, =近くを, =脇を]}
      - {target: が *cross を, examples: [=橋を]}
      - {target: が *pass に, examples: [=試験に, =審査に, =面接に]}
      - {target: が *pass (を), examples: [vehicleが]}
      - {target: "が *go through を:def", examples: [=ゲートを, =改札を, =検査を, =保安検査を, =保安検査場を, =税関を, =金属探知機を]}
      - {target: が *get through, when: [ability, "!を", "!が"]}
      - {target: が *take を, examples: [=裏道を, =近道を, =道を, =地下道を]}
      - {target: が *go through, when: [request, honorific, "!を"]}
      - {target: "が *pass に:def", examples: [=検査に, =面接に, =選考に, =テストに]}
      - {target: が *pass, examples: [=今度, =二回目, =やっと, =無事, =一発で], when: [past, "!を", "!が", "!に", "!で"]}
      - {target: "が *go past を:def", examples: [=前を], when: [を, "!past", "!experience"]}
    de:
      - が *durch|gehen +sein
      - {target: "が *fahren über を:acc +sein", examples: [cityを, stationを], when: [を]}
      - {target: "es *bestehen が:acc:def", examples: [=車検が, =検査が, =審査が], when: [past, question]}
      - {target: が *nehmen を, examples: [=どちらを, =どっちを, =どれを], when: [を]}
      - {target: "が *sein an に:acc:def weitergegeben +present", examples: [=厨房に, =板場に, =調理場に, =キッチンに]}
      - {target: が *durch|kommen +sein, examples: [carが, =車が], when: [ability, "!を"]}
      - {target: "が *befahren を:def", examples: [=高速を, =高速道路を, =峠を, =国道を, =道路を], when: [ability]}
      - {target: が *durch|gehen +sein, when: [past, "!が", "!を", "!は", "!で", "!ability", "!に", "!と"]}
      - {target: "が *werden an を:def angenommen +sein", examples: [=レジを]}
      - {target: "が *sein an に:acc:def weitergegeben +present", examples: [=板場に, =調理場に, =キッチンに, =フロントに, =担当に], when: [progressive]}
      - {target: が *werden genehmigt +sein, examples: [=車検が, =ローンが, =決裁が, =特許が, =申請が, =企画が, =案が, =提案が, =予算が, planが, formが, =稟議が, =見積もりが, =経費が, =法案が, =書類が]}
      - {target: が *gehen durch を +sein, when: [を]}
      - {target: が *gehen durch を +sein, examples: [placeを, =中を, =ロビーを, =廊下を, =商店街を, =公園を]}
      - {target: "が *fahren über を:acc +sein", examples: [cityを, districtを, stationを]}
      - {target: が *durch|kommen (durch を) +sein, examples: [=車椅子が, =ベビーカーが, =車が, =スーツケースが]}
      - {target: "が *benutzen を:def", examples: [roadを, =道を], when: [ability]}
      - {target: が *verkehren +present, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが], when: [progressive, "!を"]}
      - {target: が *werden angenommen +sein, examples: [=希望が, =意見が, =要望が, =稟議が, =見積もりが, =審査が, =経費が]}
      - {target: "が *an|kommen in に:def +sein", examples: [=厨房に]}
      - {target: が *fahren (durch を) +sein, examples: [vehicleが, =トンネルを, =高速を, =高速道路を]}
      - {target: が *an|kommen +sein, examples: [=注文が]}
      - {target: が *vorbei|kommen an を +sein, examples: [=前を, =そばを, =横を, =近くを, =脇を]}
      - {target: が *überqueren を, examples: [=橋を]}
      - {target: が *bestehen に, examples: [=試験に, =審査に, =面接に]}
      - {target: が *werden akzeptiert +sein, examples: [cardが]}
      - {target: "が *gehen durch を:def +sein", examples: [=ゲートを, =改札を, =検査を, =保安検査を, =保安検査場を, =税関を, =金属探知機を]}
      - {target: が *durch|gehen +sein, examples: [=予約が, =支払いが, =決済が]}
      - {target: が *durch|kommen +sein, when: [ability, "!を", "!が"]}
      - {target: が *nehmen を, examples: [=裏道を, =近道を, =道を, =地下道を]}
      - {target: が *durch|gehen +sein, when: [request, honorific, "!を"]}
      - {target: "が *bestehen に:def", examples: [=検査に, =面接に, =選考に, =テストに]}
      - {target: が *bestehen, examples: [=今度, =二回目, =やっと, =無事, =一発で], when: [past, "!を", "!が", "!に", "!で"]}
      - {target: "が *vorbei|gehen an を:def +sein", examples: [=前を], when: [を, "!past", "!experience"]}
  - ja: [越える, こえる]
    pos: verb
    class: traverse
    en:
      - が *cross を
      - {target: が *be over を, examples: [=予算を, =制限を, =キロを]}
      - {target: が *exceed を, examples: [quantityを, moneyを]}
    de:
      - が *überqueren を
      - {target: "が *liegen über を:dat", examples: [=予算を, =制限を, =キロを]}
      - {target: が *übersteigen を, examples: [quantityを, moneyを]}
  - ja: [巡る, めぐる]
    pos: verb
    class: traverse
    en:
      - が *tour を
      - {target: "が *tour を:plural", examples: [sightを, =寺を, =お寺を, =神社を, =温泉を, =島を, =カフェを, =店を, =美術館を]}
    de:
      - が *besichtigen を
      - {target: "が *besuchen を:plural", examples: [sightを, =寺を, =お寺を, =神社を, =温泉を, =島を, =カフェを, =店を, =美術館を]}
  - {ja: 横切る, pos: verb, class: traverse, en: が *cross を, de: が *überqueren を}
  - {ja: 通り抜ける, pos: verb, class: traverse, en: が *go through を, de: が *durchqueren を}
  - {ja: 通り過ぎる, pos: verb, class: traverse, en: が *pass (を), de: が *vorbei|gehen (an を) +sein}
  - ja: [行き過ぎる, 行きすぎる]
    pos: verb
    class: traverse
    marks: [resultative]
    en:
      - が *go too far
      - {target: "が *go past を:def", examples: [placeを]}
    de:
      - が *gehen zu weit +sein
      - {target: "が *vorbei|gehen an を:def +sein", examples: [placeを]}
  - {ja: くぐる, pos: verb, class: traverse, en: が *go under を, de: が *hindurch|gehen unter を +sein}
  - {ja: [通りかかる, 通り掛かる], pos: verb, class: traverse, en: が *pass by (を), de: が *vorbei|kommen (an を) +sein}
  - {ja: 通り越す, pos: verb, class: traverse, en: が *go past を, de: が *vorbei|fahren an を +sein}
  - {ja: [辿る, たどる], pos: verb, class: traverse, en: が *follow を, de: "が *folgen を:dat +sein"}
  - {ja: 乗り入れる, pos: verb, class: traverse, en: が *drive (into に), de: "が *hinein|fahren (in に:acc) +sein"}
  - {ja: 割り込む, pos: verb, class: traverse, en: が *cut in line, de: が *vor|drängeln sich}
  - {ja: 一周する, pos: verb, class: traverse, en: が *go around (を), de: が *umrunden (を)}
  - {ja: [上りきる, 登りきる], pos: verb, class: traverse, en: が *reach the top (of を), de: が *kommen oben an +sein}
  - {ja: 渡りきる, pos: verb, class: traverse, en: が *cross を completely, de: が *überqueren を ganz}
  - {ja: 逆戻りする, pos: verb, class: traverse, en: が *go back, de: が *zurück|gehen +sein}
  - {ja: 寄り道する, pos: verb, class: traverse, en: が *make <a detour>, de: が *machen <ein Abstecher>}
  - ja: [またぐ, 跨ぐ]
    pos: verb
    class: traverse
    en:
      - が *step over を
      - {target: が *span を, examples: [timeを]}
    de:
      - "が *steigen über を:acc +sein"
      - {target: "が *gehen über を:acc +sein", examples: [timeを]}
  - {ja: 突っ切る, pos: verb, class: traverse, en: が *cut across を, de: が *durchqueren を}
  - {ja: 突き抜ける, pos: verb, class: traverse, en: が *go straight through を, de: が *durchqueren を}
  - {ja: [下りきる, 下り切る], pos: verb, class: traverse, en: が *go all the way down (を), de: "が *hinunter|gehen (を:def) ganz +sein"}
  # move
  - ja: [立つ, たつ]
    pos: verb
    class: move
    en:
      - が *stand
      - {target: "there *be が:indef +present", examples: [=看板が, =標識が, =案内板が, =のぼりが, =銅像が], when: [progressive, "!に"]}
      - {target: "が *stand near に:def", examples: [=そばに, =前に, =横に, =後ろに, =近くに, =ドアに]}
      - {target: が *go through, examples: [=取り消しが, =請求が, =売上が, =予約が]}
      - {target: が *stand at に, examples: [placeに, =列に]}
      - {target: が *get up, when: ["!に", "!を", "!progressive", "!が", "!は", "!で", "!ability", "!wish", "!past", "!negative"]}
      - {target: が *pass, examples: [=時間が, =日が, =日にちが, =分が, =年が, =週間が, durationが]}
      - {target: が *depart (を), examples: [cityを, countryを]}
      - {target: が *stand, examples: [personが, staffが], when: [progressive]}
      - {target: が *stand up, when: [ability, "!に", "!を"]}
      - {target: が *be made, examples: [=予定が, =計画が, =見通しが]}
      - {target: が *leave を, examples: [=席を]}
      - {target: が *stand up, when: [request, "!に", "!を"]}
      - {target: が *stand, examples: [buildingが, =看板が, =標識が]}
      - {target: が *stand (in に), examples: [positionに]}
      - {target: "が *go on に:bare", examples: [=舞台に, =ステージに]}
      - {target: "が *go to に:def", examples: [=トイレに, =お手洗いに]}
    de:
      - が *stehen
      - {target: "dort *stehen が:indef +present", examples: [=看板が, =標識が, =案内板が, =のぼりが, =銅像が], when: [progressive, "!に"]}
      - {target: "が *stehen an に:def", examples: [=そばに, =前に, =横に, =後ろに, =近くに, =ドアに]}
      - {target: が *werden gebucht +sein, examples: [=取り消しが, =請求が, =売上が, =予約が]}
      - {target: が *stehen an に, examples: [placeに, =列に]}
      - {target: が *auf|stehen +sein, when: ["!に", "!を", "!progressive", "!が", "!は", "!で", "!ability", "!wish", "!past", "!negative"]}
      - {target: が *vergehen +sein, examples: [=時間が, =日が, =日にちが, =分が, =年が, =週間が, durationが]}
      - {target: が *ab|reisen (von を) +sein, examples: [cityを, countryを]}
      - {target: が *stehen, examples: [personが, staffが], when: [progressive]}
      - {target: が *auf|stehen +sein, when: [ability, "!に", "!を"]}
      - {target: が *fest|stehen, examples: [=予定が, =計画が, =見通しが]}
      - {target: が *verlassen を, examples: [=席を]}
      - {target: が *auf|stehen +sein, when: [request, "!に", "!を"]}
      - {target: が *stehen, examples: [buildingが, =看板が, =標識が]}
      - {target: が *stehen (in に), examples: [positionに]}
      - {target: "が *stehen auf に:def", examples: [=舞台に, =ステージに]}
      - {target: "が *gehen auf に:acc:def +sein", examples: [=トイレに, =お手洗いに]}
  - ja: [座る, 坐る, すわる]
    pos: verb
    class: move
    en:
      - が *sit down (on に)
      - {target: が *sit (on に), examples: [=ここに, =こちらに, =そこに, =どこに], when: [permission]}
      - {target: が *get a seat, when: [ability, past, negative, "!に"]}
      - {target: が *sit in に, examples: [=指定席に, =席に, =座席に, =自由席に, =優先席に, =ベンチに], when: [ability]}
      - {target: が *sit (in に), when: [past, wh]}
      - {target: が *sit down, when: [request, "!に", "!progressive"]}
      - {target: が *sit (in に), examples: [=席に, =座席に, =窓側に, =通路側に], when: [progressive]}
      - {target: が *sit, examples: [=どこに, =どちらに, =辺に, =辺りに, =あたりに, =隣に, =後ろに, =前に, =奥に], when: [past]}
      - {target: が *sit, when: [ability, "!に"]}
      - {target: "が *sit at に:def", examples: [=テーブルに, =カウンターに, =窓際に, =窓側に]}
      - {target: が *sit, examples: [ここに, そこに, positionに]}
      - {target: が *sit (on に), when: [progressive]}
      - {target: が *sit (on に), examples: [ここに, そこに, positionに], when: [progressive]}
    de:
      - "が *setzen sich (auf に:acc)"
      - {target: が *sitzen (auf に), examples: [=ここに, =こちらに, =そこに, =どこに], when: [permission]}
      - {target: が *bekommen <ein Sitzplatz>, when: [ability, past, negative, "!に"]}
      - {target: が *sitzen auf に, examples: [=指定席に, =席に, =座席に, =自由席に, =優先席に, =ベンチに], when: [ability]}
      - {target: が *sitzen (auf に), when: [past, wh]}
      - {target: が *setzen sich, when: [request, "!に", "!progressive"]}
      - {target: が *sitzen (auf に), examples: [=席に, =座席に, =窓側に, =通路側に, ここに, そこに, positionに], when: [progressive]}
      - {target: が *sitzen, examples: [=どこに, =どちらに, =辺に, =辺りに, =あたりに, =隣に, =後ろに, =前に, =奥に], when: [past]}
      - {target: が *sitzen, when: [ability, "!に"]}
      - {target: "が *setzen sich an に:acc:def", examples: [=テーブルに, =カウンターに, =窓際に, =窓側に]}
      - {target: が *setzen sich, examples: [ここに, そこに, positionに]}
      - {target: が *sitzen (auf に), when: [progressive]}
  - {ja: 昇る, pos: verb, class: move, en: が *rise, de: が *auf|gehen +sein}
  - ja: [落ちる, おちる]
    pos: verb
    class: move
    marks: [resultative, inanimate]
    en:
      - が *fall
      - {target: が *come out, examples: [=きれいに, =きれい, =綺麗], when: ["!が", "!は", "!から", "!に"]}
      - {target: が *come out, examples: [=ワインが, =赤ワインが, =コーヒーが, =醤油が, =血が, =インクが, =口紅が, =油が, =ソースが]}
      - {target: が *get weaker, examples: [=勢いが, =出が, =効きが, =性能が, =電波が]}
      - {target: が *be lying at に +present, examples: [=前に, =そばに, =近くに, =横に, =下に], when: [progressive]}
      - {target: it *come out, when: [negative, customer, "!が", "!は", "!に", "!から", "!past"]}
      - {target: "there *be が:indef (on に)", examples: [=髪の毛が, =髪が, =ごみが, =ゴミが, =吸い殻が, =毛が, =虫が, =ほこりが], when: [progressive]}
      - {target: が *drop to に, examples: [quantityに]}
      - {target: が *come out, when: [question, customer, "!が", "!から", "!に", "!past", "!progressive", "!negative"]}
      - {target: が *drop, examples: [=強度が, =売れ行きが, =収入が, =利益が, =率が, =業績が, =評価が, =客足が, =電圧が, =水圧が, =馬力が, =速度が, =スピードが, =品質が, =質が, =成績が, =売上が, =気温が, =体重が, =人気が, =画質が, =音質が]}
      - {target: "は *fail に:def", examples: [=面接に, =審査に, =選考に]}
      - {target: が *come out, examples: [=汚れが, =染みが, =シミが, =しみが, =カビが, =泥が, =油が, =インクが, =においが, =臭いが, =匂いが, =ニオイが]}
      - {target: が *fall (into に), examples: [=隙間に, =溝に, =川に, =池に, =海に, =トイレに, =穴に], when: ["!progressive"]}
      - {target: "が *fall onto に:def", examples: [=線路に, =床に, =地面に], when: ["!progressive"]}
      - {target: が *be lying (on に) +present, examples: [thingが, =財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =床に, =道に, =ホームに, =廊下に, placeに], when: [progressive]}
      - {target: "が *fall down から:def", examples: [=階段から, =ベッドから, =棚から, =椅子から, =自転車から]}
      - {target: が *drip, examples: [=水が, =水滴が, =しずくが]}
      - {target: が *crash, examples: [=アプリが, =パソコンが, =ソフトが]}
      - {target: が *be debited, examples: [=代金が, =料金が, =お金が, =口座から]}
      - {target: が *get worse, examples: [=味が, =視力が, =体力が, =食欲が, =効率が]}
      - {target: は *fail に, examples: [試験に]}
      - {target: が *go off, examples: [=電源が]}
      - {target: が *trip, examples: [=ブレーカーが]}
      - {target: が *be down, examples: [=サーバーが, =システムが, =ネットが, =サイトが, =回線が, =ネットワークが]}
      - {target: が *strike, examples: [=雷が]}
      - {target: が *fade, examples: [=色が]}
      - {target: が *drop, examples: [quantityが, moneyが, attributeが, =売上が, =順位が, =成績が, =評価が, =効率が, =生産性が, =速度が, =スピードが, =量が, =人気が, =視聴率が, =株価が, =利益が, =点数が, =体重が], when: ["!に"]}
      - {target: は *fail (in で), examples: [=面接で, =試験で, =審査で, =選考で, =書類選考で, =テストで], when: ["!が"]}
      - {target: "が *fall off から:def", examples: [furnitureから, vehicleから, =椅子から, =屋根から, =はしごから, =棚から, =自転車から, =木から]}
    de:
      - が *fallen +sein
      - {target: が *heraus|gehen +sein, examples: [=きれいに, =きれい, =綺麗], when: ["!が", "!は", "!から", "!に"]}
      - {target: が *heraus|gehen +sein, examples: [=ワインが, =赤ワインが, =コーヒーが, =醤油が, =血が, =インクが, =口紅が, =油が, =ソースが]}
      - {target: が *liegen an に +present, examples: [=前に, =そばに, =近くに, =横に, =下に], when: [progressive]}
      - {target: が *liegen (auf に) +present, examples: [placeに, =床に, =道に, =ホームに, =廊下に], when: [progressive]}
      - {target: es *heraus|gehen +sein, when: [negative, customer, "!が", "!は", "!に", "!から", "!past"]}
      - {target: "da *liegen が:indef (auf に)", examples: [=髪の毛が, =髪が, =ごみが, =ゴミが, =吸い殻が, =毛が, =虫が, =ほこりが], when: [progressive]}
      - {target: "が *sinken auf に:acc +sein", examples: [quantityに]}
      - {target: が *heraus|gehen +sein, when: [question, customer, "!が", "!から", "!に", "!past", "!progressive", "!negative"]}
      - {target: が *sinken +sein, examples: [=強度が, =売れ行きが, =収入が, =利益が, =率が, =業績が, =評価が, =客足が, =電圧が, =馬力が, =品質が, =質が, =成績が, =売上が, =気温が, =体重が, =人気が]}
      - {target: "は *durch|fallen bei に:def +sein", examples: [=面接に, =審査に, =選考に]}
      - {target: が *heraus|gehen +sein, examples: [=汚れが, =染みが, =シミが, =しみが, =カビが, =泥が, =油が, =インクが, =においが, =臭いが, =匂いが, =ニオイが]}
      - {target: "が *fallen (in に:acc) +sein", examples: [=隙間に, =溝に, =川に, =池に, =海に, =トイレに, =穴に], when: ["!progressive"]}
      - {target: "が *fallen auf に:acc:def +sein", examples: [=線路に, =床に, =地面に], when: ["!progressive"]}
      - {target: が *liegen (auf に), examples: [thingが, =財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が], when: [progressive]}
      - {target: "が *herunter|fallen von から:def +sein", examples: [=階段から, =ベッドから, =棚から, =椅子から, =自転車から]}
      - {target: が *tropfen, examples: [=水が, =水滴が, =しずくが]}
      - {target: が *ab|stürzen +sein, examples: [=アプリが, =パソコンが, =ソフトが]}
      - {target: が *werden abgebucht +sein, examples: [=代金が, =料金が, =お金が, =口座から]}
      - {target: が *nach|lassen, examples: [=味が, =視力が, =体力が, =食欲が, =効率が, =性能が, =速度が, =スピードが, =水圧が, =画質が, =音質が, =勢いが, =出が, =効きが, =電波が]}
      - {target: は *durch|fallen bei に +sein, examples: [試験に]}
      - {target: が *aus|gehen +sein, examples: [=電源が]}
      - {target: が *heraus|springen +sein, examples: [=ブレーカーが]}
      - {target: が *aus|fallen +sein, examples: [=サーバーが, =システムが, =ネットが, =サイトが, =回線が, =ネットワークが]}
      - {target: が *ein|schlagen, examples: [=雷が]}
      - {target: が *verblassen +sein, examples: [=色が]}
      - {target: が *sinken +sein, examples: [quantityが, moneyが, attributeが, =売上が, =順位が, =成績が, =評価が, =効率が, =生産性が, =速度が, =スピードが, =量が, =人気が, =視聴率が, =株価が, =利益が, =点数が, =体重が], when: ["!に"]}
      - {target: は *durch|fallen (bei で) +sein, examples: [=面接で, =試験で, =審査で, =選考で, =書類選考で, =テストで], when: ["!が"]}
      - {target: "が *fallen von から:def +sein", examples: [furnitureから, vehicleから, =椅子から, =屋根から, =はしごから, =棚から, =自転車から, =木から]}
  - ja: [回る, 廻る, まわる]
    pos: verb
    class: move
    en:
      - が *go around
      - {target: "が *be turned to に:def +present", examples: [=つまみが, =ダイヤルが, =レバーが, =ハンドルが], when: [progressive, に]}
      - {target: "が *tour を:def", examples: [countryを]}
      - {target: が *turn, when: [negative, customer, "!が", "!は", "!を", "!に", "!から", "!ability", "!past", "!progressive"]}
      - {target: が *visit を, examples: [bathを, =外湯を, =店を, =お店を, =温泉を], when: [を]}
      - {target: が *go round to に, examples: [=そっちに, =そちらに, =あちらに, =裏に, =裏口に, =反対側に, =東口に, =西口に, =南口に, =北口に], when: [に]}
      - {target: "が *go over to に:def", examples: [=ホームに, =反対に, =乗り場に]}
      - {target: が *be turned (to に) +present, examples: [=つまみが, =ダイヤルが, =レバーが], when: [progressive]}
      - {target: "が *be in に:def already +present", examples: [=搭載に, =検査に, =洗濯に, =清掃に, =処理に, =修理に, =配送に], when: [progressive]}
      - {target: が *take effect, examples: [=毒が, =酔いが, =酒が, =アルコールが, =薬が]}
      - {target: "が *go around via から:def", examples: [roadから, =大通りから, =裏から, =反対側から, =外から], when: ["!を"]}
      - {target: が *make the rounds, examples: [staffが, =係が, =警備員が], when: ["!を"]}
      - {target: が *turn, examples: [=席が, =座席が, =椅子が, =ペダルが, =車輪が, thingが, =鍵が, =ハンドルが, =つまみが, =ノブが, =蛇口が, =タイヤが, =ねじが, =ダイヤルが]}
      - {target: が *get around, examples: [=どちらで]}
      - {target: が *visit を, examples: [companyを, =営業所を, =取引先を, =得意先を, =お客様を, =客先を, =店舗を, =支店を, =家を, =軒を, shopを, eateryを]}
      - {target: "が *go to に:def", examples: [=レントゲンに, =会計に, =検査に, =受付に]}
      - {target: が *go around を, when: [を]}
      - {target: が *look around, when: [wish, "!を", "!は", "!に"]}
      - {target: が *go around (を), examples: [vehicleが, =バスが]}
      - {target: が *get around, examples: [vehicleで, =徒歩で], when: ["!を"]}
      - {target: が *see everything, examples: [durationで, =半日で, =一日で], when: [ability, "!を", "!は"]}
      - {target: が *see を, examples: [=全部を, =寺を, =神社を, =所を, =箇所を, =か所を]}
      - {target: "が *go around に:def", examples: [=玄関に, =入口に, =東口に, =西口に, =南口に, =北口に, =横に, =後ろに, =隣に]}
      - {target: it *be after を, examples: [clock-timeを]}
      - {target: が *reach に, examples: [=連絡が, =情報が, =話が, =書類が], when: [に]}
      - {target: が *go around を, examples: [placeを, interiorを]}
      - {target: が *tour を, examples: [sightを, =観光地を, =名所を, =市内を, =島を, =スポットを, =街を, =町を, =中を, =庭園を, =園内を, =館内を, =辺りを, =あたりを]}
      - {target: が *go around to に, examples: [=裏に, =入り口に]}
      - {target: が *run, examples: [=換気扇が, =扇風機が, =洗濯機が, =エンジンが, =ファンが, =モーターが, =乾燥機が, =機械が, =ドラムが, jobが, groupが, =仕事が, =店が, =現場が, =会社が, =業務が, =職場が, =シフトが]}
      - {target: "が *go around to に:def", examples: [=正面に, =窓口に, =通用口に, =裏口に, =駐車場に, =反対側に, =別館に]}
      - {target: が *visit を, examples: [beingを, facilityを, countを, =得意先を, =取引先を, =お客さんを, =客先を, =店を, =店舗を, =現場を], when: [を, "!clerk", "!customer"]}
      - {target: が *travel around を, examples: [countryを, =世界を, =全国を, =各地を, =地方を, =国中を, =ヨーロッパを], when: [を]}
      - {target: が *come around, examples: [=順番が, =番が, =当番が]}
      - {target: が *make the rounds, when: ["!を", "!に", "!が", "!clerk", "!customer", "!ability", "!wish", "!から", "!で", "!past"]}
      - {target: が *visit を, examples: [count], when: ["!clerk", "!customer", "!progressive"]}
      - {target: が *travel around, examples: [carで, =車で, =レンタカーで, =バイクで, =電車で], when: ["!を", past]}
      - {target: が *visit を, examples: [=取引先を, =得意先を, =客先を, =お客さんを, =店舗を, =現場を], when: [を]}
      - {target: it *work, when: [negative, "!を", "!に", "!が", "!は", "!clerk", "!customer", "!ability", "!past", "!progressive", "!request"]}
    de:
      - が *herum|gehen +sein
      - {target: "が *stehen auf に:def +present", examples: [=つまみが, =ダイヤルが, =レバーが, =ハンドルが], when: [progressive, に]}
      - {target: "が *bereisen を:def", examples: [countryを]}
      - {target: が *drehen sich, when: [negative, customer, "!が", "!は", "!を", "!に", "!から", "!ability", "!past", "!progressive"]}
      - {target: が *besuchen を, examples: [bathを, =外湯を, =店を, =お店を, =温泉を], when: [を]}
      - {target: が *gehen zu に +sein, examples: [=そっちに, =そちらに, =あちらに, =裏に, =裏口に, =反対側に, =東口に, =西口に, =南口に, =北口に], when: [に]}
      - {target: が *stehen (auf に) +present, examples: [=つまみが, =ダイヤルが, =レバーが], when: [progressive]}
      - {target: "が *sein in に:def +present", examples: [=搭載に, =検査に, =洗濯に, =清掃に, =処理に, =修理に, =配送に], when: [progressive]}
      - {target: が *wirken, examples: [=毒が, =酔いが, =酒が, =アルコールが, =薬が]}
      - {target: "が *nehmen den Weg über から:acc:def", examples: [roadから, =大通りから, =裏から, =反対側から, =外から], when: ["!を"]}
      - {target: が *machen die Runde, examples: [staffが, =係が, =警備員が], when: ["!を"]}
      - {target: が *drehen sich, examples: [=席が, =座席が, =椅子が, =ペダルが, =車輪が, thingが, =鍵が, =ハンドルが, =つまみが, =ノブが, =蛇口が, =タイヤが, =ねじが, =ダイヤルが]}
      - {target: が *herum|kommen +sein, examples: [=どちらで]}
      - {target: が *besuchen を, examples: [companyを, =営業所を, =取引先を, =得意先を, =お客様を, =客先を, =店舗を, =支店を, =家を, =軒を, shopを, eateryを]}
      - {target: "が *gehen zu に:def +sein", examples: [=レントゲンに, =会計に, =検査に, =受付に, =玄関に, =入口に, =東口に, =西口に, =南口に, =北口に, =横に, =後ろに, =隣に, =正面に, =窓口に, =通用口に, =裏口に, =駐車場に, =反対側に, =別館に, =ホームに, =反対に, =乗り場に]}
      - {target: が *besichtigen を, when: [を]}
      - {target: が *um|sehen sich, when: [wish, "!を", "!は", "!に"]}
      - {target: が *ab|fahren (を), examples: [vehicleが, =バスが]}
      - {target: が *herum|kommen +sein, examples: [vehicleで, =徒歩で], when: ["!を"]}
      - {target: が *sehen alles, examples: [durationで, =半日で, =一日で], when: [ability, "!を", "!は"]}
      - {target: が *besichtigen を, examples: [=全部を, =寺を, =神社を, =館内を, =園内を, =所を, =箇所を, =か所を, placeを, sightを, =観光地を, =名所を, =市内を, =島を, =スポットを, =街を, =町を, =中を, =庭園を, =辺りを, =あたりを]}
      - {target: es *sein nach を, examples: [clock-timeを]}
      - {target: が *erreichen に, examples: [=連絡が, =情報が, =話が, =書類が], when: [に]}
      - {target: が *gehen durch を +sein, examples: [interiorを]}
      - {target: が *gehen zu に +sein, examples: [=裏に, =入り口に]}
      - {target: が *laufen +sein, examples: [=換気扇が, =扇風機が, =洗濯機が, =エンジンが, =ファンが, =モーターが, =乾燥機が, =機械が, =ドラムが, jobが, groupが, =仕事が, =店が, =現場が, =会社が, =業務が, =職場が, =シフトが]}
      - {target: が *besuchen を, examples: [beingを, facilityを, countを, =得意先を, =取引先を, =お客さんを, =客先を, =店を, =店舗を, =現場を], when: [を, "!clerk", "!customer"]}
      - {target: が *bereisen を, examples: [countryを, =世界を, =全国を, =各地を, =地方を, =国中を, =ヨーロッパを], when: [を]}
      - {target: が *kommen +sein, examples: [=順番が, =番が, =当番が]}
      - {target: が *machen die Runde, when: ["!を", "!に", "!が", "!clerk", "!customer", "!ability", "!wish", "!から", "!で", "!past"]}
      - {target: が *besuchen を, examples: [count], when: ["!clerk", "!customer", "!progressive"]}
      - {target: が *herum|reisen +sein, examples: [carで, =車で, =レンタカーで, =バイクで, =電車で], when: ["!を", past]}
      - {target: が *besuchen を, examples: [=取引先を, =得意先を, =客先を, =お客さんを, =店舗を, =現場を], when: [を]}
      - {target: es *funktionieren, when: [negative, "!を", "!に", "!が", "!は", "!clerk", "!customer", "!ability", "!past", "!progressive", "!request"]}
  - ja: [上がる, あがる]
    pos: verb
    class: move
    marks: [resultative, scalar]
    en:
      - が *go up
      - {target: が *get off work, examples: [clock-timeで], when: [で, "!に", "!を", "!が"]}
      - {target: "が *take で:def up (to に:def)", examples: [=エレベーターで, =エスカレーターで]}
      - {target: "が *go up to に:def", examples: [=天守閣に, =天守に, =展望台に, =塔に, =屋上に, =タワーに]}
      - {target: it *go up to まで, examples: [=度まで], when: ["!が", "!は"]}
      - {target: が *rise to まで, examples: [measureまで, =度まで, sumまで]}
      - {target: が *go up (to に) (to まで), examples: [storeyまで, storeyに, =ロビーに, storeyへ, =ロビーへ], when: ["!で"]}
      - {target: が *be up +present, examples: [=栓が, =レバーが, =ふたが, =便座が, =スイッチが], when: [progressive]}
      - {target: が *go up to に, examples: [sumに, numberに, amountに, measureに]}
      - {target: "が *go up に:def", examples: [=山に, =塔に, =タワーに, =天守閣に, =展望台に, =山頂に, =頂上に]}
      - {target: "が *go up を:def", examples: [=出口を]}
      - {target: "が *start に:bare", examples: [=小学校に, =中学に, =中学校に, =高校に, =学校に]}
      - {target: が *go home, when: [causative, "!を", "!に", "!が"]}
      - {target: が *go up, examples: [=重油が, =原油が, =燃料が, =ガソリンが, =豚肉が, =肉が, =野菜が, =米が, =材料が, =原料が, =家賃が, =電気代が, moneyが, quantityが, =料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, =値段が, =単価が, =コストが, =売上が, =メーターが, =体温が, =湿度が, =数値が, =率が, =レートが, =バーが, =ゲートが, =遮断機が, =シャッターが, sumが, priceが, sum]}
      - {target: "が *go up を:def", when: [を]}
      - {target: "が *go up (を:def)", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを]}
      - {target: が *go up (to に) (to まで), examples: [=エレベーターで, =エスカレーターで]}
      - {target: "が *go up to に:def", examples: [=部屋に, =屋上に, =ホームに, =デッキに]}
      - {target: "が *get out of を:def", examples: [=風呂を, =温泉を]}
      - {target: が *be ready, examples: [=料理が, =クリーニングが, =洗濯物が, =原稿が, =見積もりが, =資料が, =写真が, =デザインが, =図面が, =見本が, =試作品が, =校正が, =ゲラが]}
      - {target: が *come up, examples: [=声が, =意見が, =要望が, =苦情が, =名前が]}
      - {target: "は *can raise が:own", examples: [=腕が, =肩が, =足が, =手が], when: [negative]}
      - {target: が *go up (を), examples: [坂を, storeyに]}
      - {target: が *stop, examples: [=雨が]}
      - {target: が *rise, examples: [=気温が, =温度が, =熱が, =血圧が, =物価が, =給料が, =水位が]}
      - {target: が *improve, examples: [=成績が, =品質が, =質が, =効率が, =評価が]}
      - {target: が *get out of から, examples: [=風呂から, =温泉から, =プールから, =湯から, =海から]}
      - {target: が *go into に, examples: [=家に, =座敷に, =畳に]}
      - {target: が *go up, examples: [sum, measure, count, =また, =少し, =毎年, =パーセント, quantityが, moneyが, attributeが, =水温が, =年金が, =家賃が, =順位が, =税金が, =評価が, =血圧が, =レベルが, =人気が], when: ["!に", "!を", "!まで"]}
      - {target: が *leave work, examples: [=先に, =早めに, =そろそろ, =もう, =今日, clock-timeで, clock-timeに], when: ["!が", "!を", "!past", "!clerk", "!customer"]}
      - {target: "が *be promoted (to に:bare)", examples: [staffに, occupationに, =課長に, =部長に, =店長に, =主任に]}
      - {target: が *come (for に), examples: [=お知らせに, =ご挨拶に, =挨拶に, =お詫びに, =お届けに, =お迎えに, =ご報告に, =ご説明に]}
      - {target: it *go up, examples: [=もう少し, =もっと, =少し, =また, =さらに, =どんどん, =かなり, =だいぶ], when: ["!が", "!は", "!に", "!を", "!request", "!humble", "!ability", "!wish", "!clerk"]}
    de:
      - が *hoch|gehen +sein
      - {target: が *machen Feierabend, examples: [clock-timeで], when: [で, "!に", "!を", "!が"]}
      - {target: "が *hinauf|fahren mit で:def (in に:acc:def) +sein", examples: [=エレベーターで, =エスカレーターで]}
      - {target: "が *hinauf|steigen auf に:acc:def +sein", examples: [=天守閣に, =天守に, =展望台に, =塔に, =屋上に, =タワーに]}
      - {target: es *werden bis まで warm +sein, examples: [=度まで], when: ["!が", "!は"]}
      - {target: "が *steigen auf まで:acc +sein", examples: [measureまで, =度まで, sumまで]}
      - {target: "が *hinauf|gehen (in に:acc) (in まで:acc) +sein", examples: [storeyまで, storeyに, =ロビーに, storeyへ, =ロビーへ], when: ["!で"]}
      - {target: が *sein oben +present, examples: [=栓が, =レバーが, =ふたが, =便座が, =スイッチが], when: [progressive]}
      - {target: "が *steigen auf に:acc +sein", examples: [sumに, numberに, amountに, measureに]}
      - {target: "が *hinauf|gehen を:def +sein", examples: [=出口を]}
      - {target: "が *kommen in に:acc:def +sein", examples: [=小学校に, =中学に, =中学校に, =高校に, =学校に]}
      - {target: が *machen Feierabend, when: [causative, "!を", "!に", "!が"]}
      - {target: が *steigen +sein, examples: [=重油が, =原油が, =燃料が, =ガソリンが, =豚肉が, =肉が, =野菜が, =米が, =材料が, =原料が, =家賃が, =電気代が, moneyが, quantityが, =料金が, =代金が, =お代が, =代が, =料が, =手数料が, =送料が, =キャンセル料が, =追加料金が, =差額が, =費用が, =宿泊料が, =宿泊費が, =運賃が, =税が, =税金が, =消費税が, =入湯税が, =サービス料が, =延長料金が, =値段が, =単価が, =コストが, =売上が, =メーターが, =体温が, =湿度が, =数値が, =率が, =レートが, priceが, =気温が, =温度が, =熱が, =血圧が, =物価が, =給料が, =水位が, sumが, sum]}
      - {target: "が *hinauf|gehen を:def +sein", when: [を]}
      - {target: "が *hinauf|gehen (を:def) +sein", examples: [=階段を, =坂を, =坂道を, =石段を, =山道を, =スロープを, =エスカレーターを]}
      - {target: "が *hinauf|fahren (in に:acc) (in まで:acc) +sein", examples: [=エレベーターで, =エスカレーターで]}
      - {target: "が *hinauf|gehen in に:acc:def +sein", examples: [=部屋に]}
      - {target: "が *hinauf|gehen auf に:acc:def +sein", examples: [=屋上に, =ホームに, =展望台に, =デッキに, =山に, =塔に, =タワーに, =天守閣に, =山頂に, =頂上に]}
      - {target: "が *kommen aus を:def +sein", examples: [=風呂を, =温泉を]}
      - {target: が *sein fertig, examples: [=料理が, =クリーニングが, =洗濯物が, =原稿が, =見積もりが, =資料が, =写真が, =デザインが]}
      - {target: が *auf|kommen +sein, examples: [=声が, =意見が, =要望が, =苦情が, =名前が]}
      - {target: "は *können が:def heben", examples: [=腕が, =肩が, =足が, =手が], when: [negative]}
      - {target: が *hinauf|gehen (を) +sein, examples: [坂を, storeyに]}
      - {target: が *auf|hören, examples: [=雨が]}
      - {target: が *verbessern sich, examples: [=成績が, =品質が, =質が, =効率が, =評価が]}
      - {target: が *steigen aus から +sein, examples: [=風呂から, =温泉から, =プールから, =湯から, =海から]}
      - {target: が *betreten に, examples: [=家に, =座敷に, =畳に]}
      - {target: が *auf|gehen +sein, examples: [=バーが, =ゲートが, =遮断機が, =シャッターが]}
      - {target: が *steigen +sein, examples: [sum, measure, count, =また, =少し, =毎年, =パーセント, quantityが, moneyが, attributeが, =水温が, =年金が, =家賃が, =順位が, =税金が, =評価が, =血圧が, =レベルが, =人気が], when: ["!に", "!を", "!まで"]}
      - {target: が *machen Feierabend, examples: [=先に, =早めに, =そろそろ, =もう, =今日, clock-timeで, clock-timeに], when: ["!が", "!を", "!past", "!clerk", "!customer"]}
      - {target: が *werden (zu に) befördert +sein, examples: [staffに, occupationに, =課長に, =部長に, =店長に, =主任に]}
      - {target: が *werden fertig +sein, examples: [=原稿が, =図面が, =見本が, =デザインが, =試作品が, =校正が, =ゲラが]}
      - {target: が *kommen (zu に) +sein, examples: [=お知らせに, =ご挨拶に, =挨拶に, =お詫びに, =お届けに, =お迎えに, =ご報告に, =ご説明に]}
      - {target: es *steigen +sein, examples: [=もう少し, =もっと, =少し, =また, =さらに, =どんどん, =かなり, =だいぶ], when: ["!が", "!は", "!に", "!を", "!request", "!humble", "!ability", "!wish", "!clerk"]}
  - ja: [動く, うごく]
    pos: verb
    class: move
    en:
      - が *move
      - {target: が *move from を, examples: [=そこを, =ここを, =場所を, =その場を]}
      - {target: "が *run on で:plural:bare", examples: [=電池で, =バッテリーで]}
      - {target: が *run, examples: [=ラインが, =工場が, =サーバーが, =生産が, public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =線が, =ロープウェイが, =リフトが, vehicleが]}
      - {target: が *run, when: [progressive, past, "!が", "!は"]}
      - {target: が *change, examples: [priceが, =料金が, =値段が, =相場が]}
      - {target: が *work, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =テレビが, =パソコンが, =ドライヤーが, =冷蔵庫が, =洗濯機が, =乾燥機が, =ポットが, =電子レンジが, =レンジが, =ラジオが, =プリンターが, =機械が, =ナビが, =カーナビが, =ルーターが, =リモコンが, =時計が, =券売機が, =自販機が, =ソフトが, =画面が, =マウスが, =ウォシュレットが, deviceが, =エレベーターが, =エスカレーターが, =エンジンが, =ワイパーが, =システムが, =アプリが, =自動ドアが]}
      - {target: が *get around, examples: [vehicleで]}
      - {target: "は *can move が:own", examples: [body-partが], when: [negative]}
      - {target: が *run, examples: [=エレベーターが, =エスカレーターが], when: [progressive]}
      - {target: が *run, examples: [deviceが, =システムが, =アプリが, =プログラムが, =ソフトが, =ポンプが, =機械が, =サーバーが, =エンジンが], when: [progressive, "!negative"]}
      - {target: が *sell, examples: [=商品が, =在庫が, goodsが], when: [が]}
    de:
      - が *bewegen sich
      - {target: が *weg|gehen von を +sein, examples: [=そこを, =ここを, =場所を, =その場を]}
      - {target: "が *laufen mit で:plural:bare +sein", examples: [=電池で, =バッテリーで]}
      - {target: が *laufen +sein, examples: [=ラインが, =工場が, =サーバーが, =生産が]}
      - {target: が *laufen +sein, when: [progressive, past, "!が", "!は"]}
      - {target: が *schwanken, examples: [priceが, =料金が, =値段が, =相場が]}
      - {target: が *funktionieren, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =テレビが, =パソコンが, =ドライヤーが, =冷蔵庫が, =洗濯機が, =乾燥機が, =ポットが, =電子レンジが, =レンジが, =ラジオが, =プリンターが, =機械が, =ナビが, =カーナビが, =ルーターが, =リモコンが, =時計が, =券売機が, =自販機が, =ソフトが, =画面が, =マウスが, =ウォシュレットが, deviceが, =エレベーターが, =エスカレーターが, =エンジンが, =ワイパーが, =システムが, =アプリが, =自動ドアが]}
      - {target: が *fahren +sein, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =線が, =ロープウェイが, =リフトが, vehicleが]}
      - {target: が *fort|bewegen sich, examples: [vehicleで]}
      - {target: "は *können が:def bewegen", examples: [body-partが], when: [negative]}
      - {target: が *sein in Betrieb, examples: [=エレベーターが, =エスカレーターが], when: [progressive]}
      - {target: が *laufen +sein, examples: [deviceが, =システムが, =アプリが, =プログラムが, =ソフトが, =ポンプが, =機械が, =サーバーが, =エンジンが], when: [progressive, "!negative"]}
      - {target: が *verkaufen sich, examples: [=商品が, =在庫が, goodsが], when: [が]}
  - {ja: 跳ぶ, pos: verb, class: move, en: が *jump, de: が *springen +sein}
  - ja: 浮かぶ
    pos: verb
    class: move
    en:
      - が *float
      - {target: が *come to mind, examples: [thoughtが, =アイディアが, =名案が, =案が, =道が, =考えが, =アイデアが, =イメージが, =候補が, =場所が, =名前が]}
      - {target: が *float (on に), examples: [=水に, =海に, =湖に, =川に, =池に, =水面に]}
      - {target: が *lie (in に), examples: [=島が]}
    de:
      - が *schweben
      - {target: が *kommen in den Sinn +sein, examples: [=道が, =案が, =考えが, =アイデアが, =イメージが, =候補が, =場所が, =名前が]}
      - {target: が *ein|fallen +sein, examples: [thoughtが, =アイディアが, =名案が]}
      - {target: が *schwimmen (auf に), examples: [=水に, =海に, =湖に, =川に, =池に, =水面に]}
      - {target: が *liegen (in に), examples: [=島が]}
  - ja: 動かす
    pos: verb
    class: move
    en:
      - が *move を
      - {target: が *move を, examples: [=予定を, =日程を, =時間を, =会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, furnitureを, =ベッドを, =机を]}
      - {target: "が *move を:def", examples: [carを, =車を]}
      - {target: "が *run を:def", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =機械を, =洗濯機を, =システムを]}
      - {target: "が *move を:own", examples: [body-partを]}
      - {target: が *run を, examples: [deviceを, =機械を, =ラインを, =工場を, =システムを, =サーバーを, =リフトを, =ポンプを, =プログラムを], when: [を, "!から", "!に"]}
      - {target: が *run を, examples: [=機械を, =ラインを, =工場を, =設備を, =サーバーを, =システムを, =エンジンを, =ポンプを]}
    de:
      - が *bewegen を
      - {target: が *verschieben を, examples: [=予定を, =日程を, =時間を, =会議を, =打ち合わせを, =ミーティングを, =面談を, =商談を, =説明会を, =研修を, =会を, furnitureを, =ベッドを, =机を]}
      - {target: "が *um|parken を:def", examples: [carを, =車を]}
      - {target: "が *lassen を:def laufen", examples: [=エアコンを, =暖房を, =冷房を, =クーラーを, =ヒーターを, =ストーブを, =空調を, =換気扇を, =扇風機を, =加湿器を, =床暖房を, =こたつを, =機械を, =洗濯機を, =システムを]}
      - {target: "が *bewegen を:def", examples: [body-partを]}
      - {target: が *betreiben を, examples: [deviceを, =機械を, =ラインを, =工場を, =システムを, =サーバーを, =リフトを, =ポンプを, =プログラムを], when: [を, "!から", "!に"]}
      - {target: が *betreiben を, examples: [=機械を, =ラインを, =工場を, =設備を, =サーバーを, =システムを, =エンジンを, =ポンプを]}
  - ja: [沈む, しずむ]
    pos: verb
    class: move
    en:
      - が *sink
      - {target: が *sag, examples: [=ベッドが, =マットレスが, =ソファが, =床が, =クッションが]}
      - {target: が *set, examples: [=太陽が, =日が, =夕日が, =月が]}
      - {target: が *stick, examples: [=鍵盤が, =キーが, =ボタンが]}
    de:
      - が *sinken +sein
      - {target: が *durch|hängen, examples: [=ベッドが, =マットレスが, =ソファが, =床が, =クッションが]}
      - {target: が *unter|gehen +sein, examples: [=太陽が, =日が, =夕日が, =月が]}
      - {target: が *klemmen, examples: [=鍵盤が, =キーが, =ボタンが]}
  - ja: [下がる, さがる]
    pos: verb
    class: move
    marks: [resultative, scalar]
    en:
      - が *go down
      - {target: が *step back, when: [request, "!が", "!は"]}
      - {target: "が *stand behind に:def", examples: [=内側に, =後ろに, =線に], when: [request]}
      - {target: が *go down to に, examples: [sumに, numberに, amountに, measureに]}
      - {target: が *go down, examples: [priceが, =値段が, =セールが]}
      - {target: が *be lower +present, examples: [=肩が, body-partが], when: [progressive]}
      - {target: が *back up, examples: [=メートル], when: ["!が"]}
      - {target: が *hang +present, examples: [=札が, =看板が, =のれんが, =ひもが, =提灯が], when: [progressive]}
      - {target: が *back up, examples: [carが]}
      - {target: が *drop, examples: [=気温が, =温度が, =血圧が, =熱が]}
      - {target: が *stand back, when: [request, "!が"]}
      - {target: が *step back to まで, examples: [=線まで, =内側まで, =白線まで]}
      - {target: が *step back, examples: [=後ろに], when: ["!が"]}
      - {target: が *step back, examples: [=半歩, =一歩, =後ろに], when: ["!が", request]}
    de:
      - が *sinken +sein
      - {target: が *zurück|treten +sein, when: [request, "!が", "!は"]}
      - {target: "が *zurück|treten hinter に:acc:def +sein", examples: [=内側に, =後ろに, =線に], when: [request]}
      - {target: "が *sinken auf に:acc +sein", examples: [sumに, numberに, amountに, measureに]}
      - {target: が *werden günstiger +sein, examples: [priceが, =値段が, =セールが]}
      - {target: が *hängen tiefer +present, examples: [=肩が, body-partが], when: [progressive]}
      - {target: が *zurück|fahren +sein, examples: [=メートル], when: ["!が"]}
      - {target: が *hängen +present, examples: [=札が, =看板が, =のれんが, =ひもが, =提灯が], when: [progressive]}
      - {target: が *zurück|setzen, examples: [carが]}
      - {target: が *sinken +sein, examples: [=気温が, =温度が, =血圧が, =熱が]}
      - {target: が *zurück|treten +sein, when: [request, "!が"]}
      - {target: "が *zurück|treten hinter まで:acc +sein", examples: [=線まで, =内側まで, =白線まで]}
      - {target: が *zurück|treten +sein, examples: [=後ろに], when: ["!が"]}
      - {target: が *zurück|treten +sein, examples: [=半歩, =一歩, =後ろに], when: ["!が", request]}
  - ja: [倒れる, たおれる]
    pos: verb
    class: move
    marks: [resultative]
    en:
      - が *fall over
      - {target: が *collapse, when: [respectful]}
      - {target: が *collapse, examples: [illnessで, =熱中症で, =貧血で, =風呂で, =浴場で, =廊下で, =ロビーで, =ホームで, personが]}
      - {target: が *be lying on the ground +present, examples: [personが], when: [progressive]}
      - {target: が *recline, examples: [=背もたれが, =シートが, =座席が]}
      - {target: が *collapse, examples: [personが], when: ["!progressive"]}
      - {target: が *collapse, when: ["!が", "!は", "!に", "!clerk", "!customer", "!progressive"]}
      - {target: "が *fall on に:def", examples: [placeに, thingに]}
    de:
      - が *um|fallen +sein
      - {target: が *zusammen|brechen +sein, when: [respectful]}
      - {target: が *zusammen|brechen +sein, examples: [illnessで, =熱中症で, =貧血で, =風呂で, =浴場で, =廊下で, =ロビーで, =ホームで, personが]}
      - {target: が *liegen am Boden +present, examples: [personが], when: [progressive]}
      - {target: が *lassen sich zurückstellen, examples: [=背もたれが, =シートが, =座席が]}
      - {target: が *zusammen|brechen +sein, examples: [personが], when: ["!progressive"]}
      - {target: が *zusammen|brechen +sein, when: ["!が", "!は", "!に", "!clerk", "!customer", "!progressive"]}
      - {target: "が *fallen auf に:acc:def +sein", examples: [placeに, thingに]}
  - ja: 立ち上がる
    pos: verb
    class: move
    en:
      - が *stand up
      - {target: が *start up, examples: [=パソコンが, =アプリが, =ソフトが, =システムが, =画面が]}
    de:
      - が *auf|stehen +sein
      - {target: が *starten +sein, examples: [=パソコンが, =アプリが, =ソフトが, =システムが, =画面が]}
  - ja: [流れる, ながれる]
    pos: verb
    class: move
    marks: [inanimate]
    en:
      - が *flow (through を)
      - {target: が *play, examples: [=解説が, =音声が, =音楽が, =案内が, =アナウンスが, =映像が, =動画が, =曲が, =メッセージが]}
      - {target: "が *be checked through to まで:def", examples: [placeまで, =目的地まで, =荷物が], when: [まで]}
      - {target: が *be played, examples: [=放送で, =アナウンスで, artが, =広告が, =CMが, =音楽が, =曲が, =映像が, =ニュースが, =アナウンスが]}
      - {target: が *drift, examples: [=煙が, =においが, =臭いが, =匂いが, =ニオイが, =雲が, =風が]}
      - {target: が *drain, examples: [=風呂が, =浴槽が, =洗面台が, =流しが, =シンクが, =排水口が, =お湯が, =湯が, =排水が]}
      - {target: が *be called off, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =話が, =計画が, =企画が, =予定が]}
      - {target: が *move, examples: [=車が, =道が, =高速が], when: [progressive]}
      - {target: が *come around, examples: [=荷物が, =スーツケースが, =寿司が]}
      - {target: が *flush, examples: [=トイレが]}
      - {target: が *be playing, examples: [=音楽が, =曲が, =映像が, =アナウンスが, =放送が, =ニュースが]}
      - {target: が *pass, examples: [timeが]}
      - {target: が *drain, examples: [=水が, =お湯が], when: [negative]}
      - {target: が *go to に, examples: [companyに, =よそに, =他社に, =競合に, =ネットに]}
    de:
      - が *fließen (durch を) +sein
      - {target: が *werden abgespielt +sein, examples: [=解説が, =音声が, =音楽が, =案内が, =アナウンスが, =映像が, =動画が, =曲が, =メッセージが]}
      - {target: "が *werden bis zu まで:def durchgecheckt +sein", examples: [placeまで, =目的地まで, =荷物が], when: [まで]}
      - {target: が *werden gesendet +sein, examples: [=放送で, =アナウンスで]}
      - {target: が *ziehen +sein, examples: [=煙が, =においが, =臭いが, =匂いが, =ニオイが, =雲が, =風が]}
      - {target: が *ab|fließen +sein, examples: [=風呂が, =浴槽が, =洗面台が, =流しが, =シンクが, =排水口が, =お湯が, =湯が, =排水が]}
      - {target: が *aus|fallen +sein, examples: [=会議が, =打ち合わせが, =ミーティングが, =面談が, =商談が, =説明会が, =研修が, =会が, =話が, =計画が, =企画が, =予定が]}
      - {target: が *fließen +sein, examples: [=車が, =道が, =高速が], when: [progressive]}
      - {target: が *kommen +sein, examples: [=荷物が, =スーツケースが, =寿司が]}
      - {target: が *spülen, examples: [=トイレが]}
      - {target: が *laufen +sein, examples: [=音楽が, =曲が, =映像が, =アナウンスが, =放送が, =ニュースが, artが, =広告が, =CMが]}
      - {target: が *vergehen +sein, examples: [timeが]}
      - {target: が *ab|fließen +sein, examples: [=水が, =お湯が], when: [negative]}
      - {target: が *ab|wandern zu に +sein, examples: [companyに, =よそに, =他社に, =競合に, =ネットに]}
  - {ja: [転ぶ, ころぶ], pos: verb, class: move, en: が *fall, de: が *hin|fallen +sein}
  - ja: [揺れる, ゆれる]
    pos: verb
    class: move
    marks: [inanimate]
    en:
      - が *shake
      - {target: it *be bumpy, when: ["!が", "!は"]}
      - {target: が *shake, examples: [=地面が, buildingが, furnitureが]}
      - {target: が *rock, examples: [vehicleが]}
    de:
      - が *schwanken
      - {target: es *schaukeln, when: ["!が", "!は"]}
      - {target: が *beben, examples: [=地面が]}
      - {target: が *wackeln, examples: [buildingが, furnitureが]}
      - {target: が *schaukeln, examples: [vehicleが]}
  - ja: [滑る, すべる]
    pos: verb
    class: move
    en:
      - が *slip
      - {target: が *ski, when: [wish, "!で"]}
      - {target: が *ski, when: [respectful, question, "!past", "!で"]}
      - {target: が *ski, when: [experience, "!が", "!で", "!completive"]}
      - {target: が *ski, when: [ability]}
      - {target: が *ski, when: [wish]}
      - {target: が *ski, when: [intention]}
      - {target: が *ski (を), examples: [=ゲレンデで, =スキー場で, =コースで, =ゲレンデを, =コースを, =斜面を]}
      - {target: が *be slippery, examples: [roadが, =床が, =階段が, =足元が, =路面が, =タイルが, =道が, =浴室が]}
    de:
      - が *aus|rutschen +sein
      - {target: が *fahren Ski +sein, when: [wish, "!で"]}
      - {target: が *fahren Ski +sein, when: [respectful, question, "!past", "!で"]}
      - {target: が *fahren Ski +sein, when: [experience, "!が", "!で", "!completive"]}
      - {target: が *fahren Ski +sein, when: [ability]}
      - {target: が *fahren Ski +sein, when: [wish]}
      - {target: が *fahren Ski +sein, when: [intention]}
      - {target: が *fahren Ski (auf を) +sein, examples: [=ゲレンデで, =スキー場で, =コースで, =ゲレンデを, =コースを, =斜面を]}
      - {target: が *sein rutschig, examples: [roadが, =床が, =階段が, =足元が, =路面が, =タイルが, =道が, =浴室が]}
  - {ja: [震える, ふるえる], pos: verb, class: move, en: が *shake, de: が *zittern}
  - {ja: 飛び込む, pos: verb, class: move, en: が *jump (into に), de: "が *springen (in に:acc) +sein"}
  - ja: 振り返る
    pos: verb
    class: move
    en:
      - が *look back (on を)
      - {target: が *review を, examples: [=結果を, =プロジェクトを, =先月を, =今期を, =実績を]}
    de:
      - "が *zurück|blicken (auf を:acc)"
      - {target: "が *zurück|blicken auf を:acc", examples: [=結果を, =プロジェクトを, =先月を, =今期を, =実績を]}
  - {ja: 傾ける, pos: verb, class: move, en: が *tilt を, de: が *neigen を}
  - {ja: 動き回る, pos: verb, class: move, en: が *move around, de: が *bewegen sich}
  - ja: 倒す
    pos: verb
    class: move
    en:
      - が *knock "over" を
      - {target: が *recline を, when: [ability]}
      - {target: が *recline を, when: [permission]}
      - {target: "が *fold down を:def", examples: [=後部座席を]}
      - {target: "が *push を:def", examples: [=レバーを]}
      - {target: が *recline を, examples: [=席を, =シートを, =椅子を]}
      - {target: "が *recline を:def", examples: [=背もたれを, =座席を]}
      - {target: が *beat を, examples: [beingを]}
    de:
      - が *um|werfen を
      - {target: が *zurück|stellen を, when: [ability]}
      - {target: が *zurück|stellen を, when: [permission]}
      - {target: "が *um|klappen を:def", examples: [=後部座席を]}
      - {target: "が *drücken を:def", examples: [=レバーを]}
      - {target: が *zurück|stellen を, examples: [=席を, =シートを, =椅子を]}
      - {target: "が *zurück|stellen を:def", examples: [=背もたれを, =座席を]}
      - {target: が *besiegen を, examples: [beingを]}
  - {ja: [がたがたする, ガタガタする, グラグラする], pos: verb, class: move, marks: [inanimate], en: が *wobble, de: が *wackeln}
  - {ja: 逆流する, pos: verb, class: move, marks: [inanimate], en: が *back up, de: が *zurück|laufen +sein}
  - {ja: スリップする, pos: verb, class: move, en: が *skid, de: が *kommen ins Schleudern +sein}
  - {ja: バックする, pos: verb, class: move, en: が *back up, de: が *fahren rückwärts +sein}
  - {ja: [うつ伏せになる, うつぶせになる], pos: verb, class: move, en: が *lie face down, de: が *legen sich auf den Bauch}
  - {ja: [仰向けになる, あおむけになる], pos: verb, class: move, en: が *lie on one's back, de: が *legen sich auf den Rücken}
  - {ja: 徐行運転する, pos: verb, class: move, en: が *go slowly, de: が *fahren langsam +sein}
  - {ja: 裏返す, pos: verb, class: move, en: が *turn を over, de: が *um|drehen を}
  - {ja: 振り向く, pos: verb, class: move, en: が *turn around, de: が *um|drehen sich}
  - {ja: 飛び上がる, pos: verb, class: move, en: が *jump up, de: が *auf|springen +sein}
  - {ja: 飛び降りる, pos: verb, class: move, en: が *jump down (from から), de: が *herunter|springen (von から) +sein}
  - {ja: 飛び越える, pos: verb, class: move, en: が *jump over を, de: "が *springen über を:acc +sein"}
  - {ja: 飛び立つ, pos: verb, class: move, en: が *take off, de: が *ab|heben}
  - {ja: 飛び去る, pos: verb, class: move, en: が *fly away, de: が *davon|fliegen +sein}
  - {ja: 走り去る, pos: verb, class: move, en: が *run off, de: が *davon|laufen +sein}
  - {ja: 走り回る, pos: verb, class: move, en: が *run around (を), de: が *herum|laufen (in を) +sein}
  - {ja: 駆け上がる, pos: verb, class: move, en: が *run up (を), de: が *hinauf|rennen (を) +sein}
  - {ja: 起き上がる, pos: verb, class: move, en: が *get up, de: が *auf|stehen +sein}
  - {ja: [寄りかかる, もたれかかる], pos: verb, class: move, en: が *lean (on に), de: "が *lehnen sich (an に:acc)"}
  - {ja: しがみつく, pos: verb, class: move, en: が *cling (to に), de: "が *klammern sich (an に:acc)"}
  - {ja: 侵入する, pos: verb, class: move, en: が *break in (to に), de: "が *ein|dringen (in に:acc) +sein"}
  - {ja: 脱出する, pos: verb, class: move, en: が *escape (from から) (from を), de: が *entkommen (aus から) (aus を) +sein}
  - {ja: 移住する, pos: verb, class: move, en: が *move (to に), de: が *ziehen (nach に) +sein}
  - {ja: ぶらつく, pos: verb, class: move, en: が *stroll (around を), de: が *bummeln (durch を) +sein}
  - {ja: 登校する, pos: verb, class: move, en: が *go to school, de: が *gehen zur Schule +sein}
  - {ja: [どかす, どける, 退かす, 退ける], pos: verb, class: move, en: が *move を out of the way, de: が *weg|räumen を}
  - {ja: どく, pos: verb, class: move, en: が *move aside, de: が *gehen zur Seite +sein}
  - ja: よける
    pos: verb
    class: move
    en:
      - が *avoid を
      - {target: が *avoid it, when: [progressive, "!を", "!は"]}
      - {target: が *move aside, when: ["!を", "!は"]}
      - {target: "が *leave out を:def", examples: [foodを]}
    de:
      - "が *aus|weichen を:dat +sein"
      - {target: が *aus|weichen +sein, when: [progressive, "!を", "!は"]}
      - {target: が *gehen zur Seite +sein, when: ["!を", "!は"]}
      - {target: "が *weg|lassen を:def", examples: [foodを]}
  - {ja: [もたれる, 凭れる], pos: verb, class: move, en: が *lean (against に), de: "が *lehnen sich (an に:acc)"}
  - {ja: [しゃがむ, 屈む, かがむ], pos: verb, class: move, en: が *crouch, de: が *hin|hocken sich}
  - {ja: 踏み外す, pos: verb, class: move, en: が *miss a step (on を), de: が *daneben|treten (auf を) +sein}
  - {ja: うずくまる, pos: verb, class: move, en: が *crouch, de: が *kauern}
  - {ja: [がたつく, ぐらつく, ぐらぐらする], pos: verb, class: move, marks: [inanimate, stative], en: が *wobble, de: が *wackeln}
  - ja: ひっくり返す
    pos: verb
    class: move
    en:
      - が *turn を over
      - {target: が *knock "over" を, examples: [containerを, drinkを, dishを, =コップを, =味噌汁を]}
    de:
      - が *um|drehen を
      - {target: が *um|stoßen を, examples: [containerを, drinkを, dishを, =コップを, =味噌汁を]}
  - ja: ひっくり返る
    pos: verb
    class: move
    en:
      - が *tip over
      - {target: が *be overturned, examples: [planが, informationが, =決定が, =結論が, =話が, =前提が, =ことが, =全部が, =予定が, =計画が]}
    de:
      - が *um|kippen +sein
      - {target: が *werden gekippt +sein, examples: [planが, informationが, =決定が, =結論が, =話が, =前提が]}
      - {target: が *werden hinfällig +sein, examples: [=ことが, =全部が, =予定が, =計画が]}
  - {ja: 転がす, pos: verb, class: move, en: が *roll を, de: が *rollen を}
  - {ja: 引っくり返す, pos: verb, class: move, en: が *turn を over, de: が *um|drehen を}
  - ja: 向ける
    pos: verb
    class: move
    en:
      - が *turn を (toward に)
      - {target: が *point を (at に), examples: [=カメラを, =銃を, =リモコンを]}
      - {target: が *point を at に, examples: [beingに, body-partに, =カメラを, =マイクを, =ライトを]}
    de:
      - が *drehen を (zu に)
      - {target: "が *richten を (auf に:acc)", examples: [=カメラを, =銃を, =リモコンを]}
      - {target: "が *richten を auf に:acc", examples: [beingに, body-partに, =カメラを, =マイクを, =ライトを]}
  - {ja: 弾む, pos: verb, class: move, marks: [inanimate], en: が *bounce, de: が *springen +sein}
  - {ja: [這う, はう], pos: verb, class: move, en: が *crawl, de: が *kriechen +sein}
  - ja: 動かせる
    pos: verb
    class: move
    marks: [stative]
    en:
      - は *can move (を) (が)
      - {target: は *can move (を) (が), examples: [timeを, =予定を, =日程を, =日にちを, =休みを, =予約を, timeが, =予定が, =日程が, =日にちが, =休みが, =予約が]}
    de:
      - は *können (を) (が) bewegen
      - {target: は *können (を) (が) verschieben, examples: [timeを, =予定を, =日程を, =日にちを, =休みを, =予約を, timeが, =予定が, =日程が, =日にちが, =休みが, =予約が]}
  - {ja: [しゃがみ込む, しゃがみこむ, すわりこむ, へたり込む], pos: verb, class: move, marks: [resultative], en: が *crouch down, de: が *hin|hocken sich}
  - {ja: 引っ込む, pos: verb, class: move, marks: [resultative, inanimate], en: が *go back in, de: が *zurück|gehen +sein}
  - {ja: [跳ね上がる, はね上がる], pos: verb, class: move, marks: [inanimate], en: が *shoot up, de: が *steigen stark +sein}
  - {ja: [脇によける, 脇にどく, 脇に寄る, わきによける, わきにどく, わきに寄る, 横によける, 横にどく, 横に寄る, 端によける, 端にどく, 端に寄る], pos: verb, class: move, en: が *step aside, de: が *gehen zur Seite +sein}
  - {ja: [滑り落ちる, すべり落ちる], pos: verb, class: move, marks: [resultative], en: が *slip (out of から), de: が *rutschen (aus から) +sein}
  - {ja: [転がっていく, 転がり落ちる], pos: verb, class: move, marks: [inanimate], en: が *roll, de: が *rollen +sein}
  - {ja: 飛び散る, pos: verb, class: move, marks: [inanimate, resultative], en: が *splash (on に), de: "が *spritzen (auf に:acc) +sein"}
  - {ja: [飛びはねる, 飛び跳ねる], pos: verb, class: move, en: が *jump around, de: が *herum|hüpfen +sein}
  - {ja: ずり落ちる, pos: verb, class: move, marks: [resultative], en: が *slip down, de: が *herunter|rutschen +sein}
  - {ja: [腰掛ける, 腰かける], pos: verb, class: move, en: が *sit down (on に), de: "が *setzen sich (auf に:acc)"}
  - {ja: こける, pos: verb, class: move, en: が *fall over, de: が *hin|fallen +sein}
  - {ja: 駆け上る, pos: verb, class: move, en: が *run up (を), de: "が *hinauf|rennen (を:def) +sein"}
  - {ja: [駆け下りる, 駆け降りる], pos: verb, class: move, en: が *run down (を), de: "が *hinunter|rennen (を:def) +sein"}
  - {ja: 座り込む, pos: verb, class: move, en: が *sit down, de: が *hin|setzen sich}
  - ja: 遠のく
    pos: verb
    class: move
    marks: [inanimate]
    en:
      - が *recede
      - {target: が *drop off, examples: [=客足が, =足が]}
    de:
      - が *rücken in die Ferne +sein
      - {target: が *nach|lassen, examples: [=客足が, =足が]}
  - {ja: [体を乗り出す, 身を乗り出す], pos: verb, class: move, en: が *lean forward, de: が *vor|beugen sich}
  - {ja: 散歩させる, pos: verb, class: move, en: が *take を for a walk, de: が *aus|führen を}
  - {ja: [席を 倒す, シートを 倒す, 座席を 倒す], pos: verb, class: move, en: が *recline <the seat>, de: が *zurück|stellen <die Rückenlehne +definite>}
  - {ja: [持ったまま出る, 持ったまま出てくる], pos: verb, class: leave, en: が *walk off with を, de: が *mit|nehmen を versehentlich}
  - {ja: 運転を する, pos: verb, class: ride, en: が *drive, de: が *fahren +sein}
  - {ja: 伸びを する, pos: verb, class: move, en: が *stretch, de: が *strecken sich}

tests:
  - {ja: [洗濯機が届きました。, 動きません。], speaker: customer, en: "It doesn't work.", de: "Sie funktioniert nicht."}
  - {ja: 階段を上がってください。, speaker: clerk, en: Please go up the stairs., de: Bitte gehen Sie die Treppe hinauf.}
  - {ja: スーツケースがロッカーに入りません。, en: My suitcase doesn't fit in the locker., de: Mein Koffer passt nicht ins Schließfach.}
  - {ja: 橋を渡ってください。, speaker: clerk, en: Please cross the bridge., de: Bitte überqueren Sie die Brücke.}
  - {ja: 財布が出てきました。, en: My wallet turned up., de: Meine Geldbörse ist aufgetaucht.}
  - {ja: ロビーまで降りました。, en: I went down to the lobby., de: Ich bin in die Lobby hinuntergegangen.}
  - {ja: 赤ちゃんも入れますか。, speaker: customer, en: "Can the baby go in too?", de: "Kann das Baby auch hinein?"}
  - {ja: 東口から循環バスが出ています。, speaker: clerk, en: "The loop bus leaves from the east exit.", de: "Der Ringbus fährt am Ostausgang ab."}
  - {ja: この道を戻ってください。, en: Please go back along this road., de: Bitte gehen Sie diese Straße zurück.}
  - {ja: 体を乗り出さないでください。, en: Please don't lean forward., de: Bitte beugen Sie sich nicht vor.}
  - {ja: 国道までお戻りください。, speaker: clerk, en: "Please go back to the national highway.", de: "Bitte fahren Sie bis zur Nationalstraße zurück."}
  - {ja: エレベーターで六階へお上がりください。, speaker: clerk, en: "Please take the elevator up to the sixth floor.", de: "Bitte fahren Sie mit dem Aufzug in die 6. Etage hinauf."}
  - {ja: 今からでも乗れますか。, speaker: customer, en: "Can I get on even now?", de: "Kann ich auch jetzt noch mitfahren?"}
  - {ja: あちらにお乗りください。, speaker: clerk, en: "Please get on there.", de: "Bitte steigen Sie dort ein."}
