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
      - {target: が *go, examples: [vehicleで, cityに, countryに, stationに, cityまで, countryまで, stationまで, =徒歩で, shopに, eateryに, interiorに, bathに, public-buildingに, vehicleが, =海に, =山に, =島に, =温泉に, =旅館に, =ホテルに, =宿に, =空港に, =港に, =湖に, =スキー場に, =海外に, =外国に, =実家に, =田舎に, =海水浴場に, =タクシーで, =バスで, =電車で, =新幹線で, =地下鉄で, =車で, =レンタカーで, =自転車で, =船で, =フェリーで]}
      - {target: が *fly, examples: [飛行機で]}
      - {target: "が *go by で:bare", examples: [public-transportで]}
      - {target: が *take me to まで, when: [request, customer, まで, "!を"]}
    de:
      - が *gehen +sein
      - {target: が *fahren +sein, examples: [vehicleで, cityに, countryに, stationに, cityまで, countryまで, stationまで, vehicleが, =海に, =山に, =島に, =温泉に, =旅館に, =ホテルに, =宿に, =空港に, =港に, =湖に, =スキー場に, =海外に, =外国に, =実家に, =田舎に, =海水浴場に, =タクシーで, =バスで, =電車で, =新幹線で, =地下鉄で, =車で, =レンタカーで, =自転車で, =船で, =フェリーで]}
      - {target: が *fliegen +sein, examples: [飛行機で]}
      - {target: が *gehen +sein, examples: [=徒歩で, shopに, eateryに, interiorに, bathに, public-buildingに]}
      - {target: "が *fahren mit で:def +sein", examples: [public-transportで]}
      - {target: が *fahren mich zu まで, when: [request, customer, まで, "!を"]}
  - {ja: [歩く, あるく], pos: verb, class: go, en: が *walk (along を), de: が *gehen (durch を) zu Fuß +sein}
  - ja: [帰る, かえる]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *go home
      - {target: が *return, examples: [placeに, placeから]}
      - {target: が *leave, when: [clerk, respectful, "!に", "!へ"]}
    de:
      - が *gehen nach Hause +sein
      - {target: が *zurück|kehren +sein, examples: [placeに, placeから]}
      - {target: が *ab|reisen +sein, when: [clerk, respectful, "!に", "!へ"]}
  - ja: 返る
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *return
      - {target: が *be returned, examples: [=デポジットが, =保証金が, =お金が, moneyが]}
    de:
      - が *zurück|kehren +sein
      - {target: が *zurück|zahlen +passive, examples: [=デポジットが, =保証金が, =お金が, moneyが]}
  - ja: [走る, はしる]
    pos: verb
    class: go
    en:
      - が *run (along を)
      - {target: が *run, examples: [public-transportが]}
      - {target: が *drive (along を), examples: [=高速を, =高速道路を, =国道を, =車線を, vehicleで]}
      - {target: が *run (in を), examples: [=公園を]}
      - {target: が *drive (along を), examples: [carを, =このままを, =高速を, =高速道路を, =道を]}
      - {target: が *drive を, examples: [measureを, =キロを]}
    de:
      - が *laufen (durch を) +sein
      - {target: が *fahren (durch を) +sein, examples: [vehicleが]}
      - {target: が *fahren +sein, examples: [public-transportが]}
      - {target: が *fahren (auf を) +sein, examples: [=高速を, =高速道路を, =国道を, =車線を, vehicleで]}
      - {target: が *laufen (in を) +sein, examples: [=公園を]}
      - {target: が *fahren (auf を) +sein, examples: [carを, =このままを, =高速を, =高速道路を, =道を]}
      - {target: が *fahren を +sein, examples: [measureを, =キロを]}
  - ja: [戻る, もどる]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *return
      - {target: が *be refunded, examples: [moneyが]}
      - {target: が *go back, examples: [roomに, =席に, =道を]}
      - {target: が *come back, examples: [=記憶が, =意識が, =食欲が, =体力が]}
      - {target: が *be refunded, examples: [=お金が, =代金が, =料金が]}
      - {target: が *be returned, examples: [=百円玉が, =硬貨が, =コインが, =デポジットが]}
    de:
      - が *zurück|kommen +sein
      - {target: が *werden erstattet +sein, examples: [moneyが]}
      - {target: が *zurück|gehen +sein, examples: [roomに, =席に, =道を]}
      - {target: が *zurück|kehren +sein, examples: [=記憶が, =意識が, =食欲が, =体力が]}
      - {target: が *erstatten +passive, examples: [=お金が, =代金が, =料金が]}
      - {target: が *zurück|kommen +sein, examples: [=百円玉が, =硬貨が, =コインが, =デポジットが]}
  - ja: [向かう, むかう]
    pos: verb
    class: go
    en:
      - が *head (for に)
      - {target: が *head (for に), examples: [interiorに, =出口に, =改札に, =搭乗口に, =フロントに]}
      - {target: が *be on the way (to に) +present, examples: [=そちらに, =部屋に], when: [progressive]}
      - {target: が *head over, when: [customer, "!に", "!へ", "!まで"]}
    de:
      - が *fahren +sein
      - {target: が *gehen +sein, examples: [interiorに, =出口に, =改札に, =搭乗口に, =フロントに]}
      - {target: が *sein unterwegs (zu に) +present, examples: [=そちらに, =部屋に], when: [progressive]}
      - {target: が *machen sich auf den Weg, when: [customer, "!に", "!へ", "!まで"]}
  - ja: [急ぐ, いそぐ]
    pos: verb
    class: go
    en:
      - が *hurry
      - {target: が *be in a hurry, when: [progressive, "!を"]}
      - {target: "が *hurry up with を:def", examples: [=料理を, =注文を, foodを]}
    de:
      - が *beeilen sich
      - {target: が *haben es eilig, when: [progressive, "!を"]}
      - {target: "が *beeilen sich mit を:def", examples: [=料理を, =注文を, foodを]}
  - {ja: [上る, のぼる], pos: verb, class: go, en: が *go up (を), de: が *hinauf|gehen (を) +sein}
  - {ja: 登る, pos: verb, class: go, en: が *climb (に) (を), de: "が *steigen (auf に:acc) (auf を:acc) +sein"}
  - ja: [進む, すすむ]
    pos: verb
    class: go
    en:
      - が *go ahead (along を)
      - {target: が *progress, examples: [jobが, planが, =研究が, =準備が]}
      - {target: が *be fast, examples: [=時計が]}
      - {target: が *proceed, when: [progressive, "!を", "!に"]}
      - {target: it *go, when: [progressive, "!を", "!に", "!が", "!は"]}
      - {target: が *be advanced, examples: [=技術が, methodが], when: [progressive]}
      - {target: が *continue (along を), examples: [roadを]}
      - {target: が *proceed to に, examples: [facilityに, =搭乗口に, =ゲートに, =カウンターに, =窓口に, =レジに]}
      - {target: が *go on, examples: [=先に, =奥に, =前に]}
      - {target: が *proceed to に, examples: [=窓口に, =カウンターに, =ゲートに, =搭乗口に, =レジに, =出口に]}
    de:
      - が *weiter|gehen +sein
      - {target: が *voran|kommen +sein, examples: [jobが, planが, =研究が, =準備が]}
      - {target: が *vor|gehen +sein, examples: [=時計が]}
      - {target: が *laufen +sein, when: [progressive, "!を", "!に"]}
      - {target: es *laufen +sein, when: [progressive, "!を", "!に", "!が", "!は"]}
      - {target: が *sein fortschrittlich, examples: [=技術が, methodが], when: [progressive]}
      - {target: が *weiter|gehen (auf を) +sein, examples: [roadを]}
      - {target: が *gehen zu に +sein, examples: [facilityに, =搭乗口に, =ゲートに, =カウンターに, =窓口に, =レジに]}
      - {target: が *weiter|gehen +sein, examples: [=先に, =奥に, =前に]}
      - {target: が *gehen zu に +sein, examples: [=窓口に, =カウンターに, =ゲートに, =搭乗口に, =レジに, =出口に]}
  - ja: [飛ぶ, とぶ]
    pos: verb
    class: go
    en:
      - が *fly
      - {target: が *blow, examples: [=ヒューズが]}
      - {target: が *fly, examples: [craftが, =飛行機が, =便が]}
    de:
      - が *fliegen +sein
      - {target: が *durch|brennen +sein, examples: [=ヒューズが]}
      - {target: が *fliegen +sein, examples: [craftが, =飛行機が, =便が]}
  - ja: 下りる
    pos: verb
    class: go
    en:
      - が *go down (を)
      - {target: が *get off (を), examples: [vehicleを, stationで]}
    de:
      - が *hinunter|gehen (を) +sein
      - {target: が *aus|steigen (aus を) +sein, examples: [vehicleを, stationで]}
  - {ja: [近付く, 近づく], pos: verb, class: go, en: が *approach (に), de: "が *nähern sich (に:dat)"}
  - {ja: [曲がる, まがる], pos: verb, class: go, en: が *turn (at を), de: が *ab|biegen (an を) +sein}
  - ja: [通う, かよう]
    pos: verb
    class: go
    marks: [stative, occupational]
    en:
      - が *go
      - {target: が *attend に, examples: [学校に, 大学に]}
      - {target: が *go regularly, examples: [=病院に, =ジムに, =歯医者に]}
      - {target: が *commute, examples: [=会社に, =職場に]}
    de:
      - が *gehen +sein
      - {target: が *besuchen に, examples: [学校に, 大学に]}
      - {target: が *gehen regelmäßig +sein, examples: [=病院に, =ジムに, =歯医者に]}
      - {target: が *pendeln +sein, examples: [=会社に, =職場に]}
  - {ja: [追い付く, 追いつく], pos: verb, class: go, en: が *catch up (with に), de: が *ein|holen に}
  - {ja: [引っ越す, 引越す], pos: verb, class: go, marks: [resultative], en: が *move, de: が *um|ziehen +sein}
  - ja: [移る, うつる]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *move
      - {target: が *move to に, examples: [roomに, lodgingに]}
      - {target: が *move on to に, examples: [activityに, =話題に, =議題に, =質問に, =本題に]}
      - {target: が *be contagious, examples: [illnessが]}
    de:
      - が *wechseln +sein
      - {target: "が *um|ziehen in に:acc +sein", examples: [roomに, lodgingに]}
      - {target: が *über|gehen zu に +sein, examples: [activityに, =話題に, =議題に, =質問に, =本題に]}
      - {target: が *sein ansteckend, examples: [illnessが]}
  - {ja: 追う, pos: verb, class: go, en: が *follow を, de: が *verfolgen を}
  - {ja: [下る, くだる], pos: verb, class: go, en: が *go down (を), de: が *hinunter|gehen (を) +sein}
  - {ja: [追い掛ける, 追いかける], pos: verb, class: go, en: が *chase を, de: が *verfolgen を}
  - {ja: 迫る, pos: verb, class: go, en: が *approach (に), de: "が *nähern sich (に:dat)"}
  - {ja: 歩き回る, pos: verb, class: go, en: が *walk around (を), de: が *herum|laufen (in を) +sein}
  - {ja: [歩いていく, 歩いて行く], pos: verb, class: go, en: が *walk, de: が *gehen zu Fuß +sein}
  - {ja: [ついていく, ついて行く, 付いて行く], pos: verb, class: go, en: が *follow (に), de: "が *folgen (に:dat) +sein"}
  - ja: [ついてくる, ついて来る, 付いて来る]
    pos: verb
    class: go
    en:
      - が *come along
      - {target: が *follow に, when: [に]}
    de:
      - が *mit|kommen +sein
      - {target: "が *folgen に:dat +sein", when: [に]}
  - {ja: 引き返す, pos: verb, class: go, en: が *turn back, de: が *um|kehren +sein}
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
  - {ja: Uターンする, pos: verb, class: go, en: が *make <a U-turn>, de: が *wenden}
  - {ja: [迂回する, 遠回りする, 回り道する], pos: verb, class: go, en: が *make <a detour>, de: が *machen <ein Umweg>}
  - {ja: 出向く, pos: verb, class: go, en: が *go, de: が *gehen +sein}
  - {ja: [近寄る, 接近する], pos: verb, class: go, en: が *approach (に), de: "が *nähern sich (に:dat)"}
  - {ja: 下山する, pos: verb, class: go, en: が *descend, de: が *ab|steigen +sein}
  - {ja: 周遊する, pos: verb, class: go, en: が *tour (を), de: が *bereisen を}
  - {ja: 移転する, pos: verb, class: go, en: が *relocate, de: が *um|ziehen +sein}
  - {ja: 通院する, pos: verb, class: go, en: が *see <a doctor> regularly, de: が *sein in ärztlicher Behandlung}
  - {ja: 徐行する, pos: verb, class: go, en: が *drive slowly, de: が *fahren langsam +sein}
  - {ja: 潜る, pos: verb, class: go, en: が *dive, de: が *tauchen +sein}
  # arrive
  - {ja: [来る, くる], pos: verb, class: arrive, marks: [resultative], en: が *come, de: が *kommen +sein}
  - ja: [入る, はいる]
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *go in (に)
      - {target: が *enter に, examples: [roomに, facilityに, countryに, 大学に, 学校に]}
      - {target: が *bathe in に, examples: [温泉に, 露天風呂に, bathに]}
      - {target: が *join に, examples: [クラブに, 会社に, チームに, groupに]}
      - {target: が *be included (in に), examples: [ingredientが, priceに]}
      - {target: が *be in に, examples: [containerに, baggageに, =財布に]}
      - {target: が *come up, examples: [=出張が, =仕事が, =用事が, =急用が, =会議が]}
      - {target: が *come in, examples: [=注文が, =連絡が, =情報が, =予約が, =キャンセルが, =入金が, =電話が, =メールが]}
      - {target: が *come in, when: [request, "!に", "!negative"]}
      - {target: が *be in に, examples: [foodに, thingに], when: [progressive]}
      - {target: が *be in に, examples: [furnitureに, fixtureに, =棚に, =冷蔵庫に, =金庫に, =引き出しに, =クローゼットに, =ポケットに], when: [progressive]}
      - {target: が *fit (in に), examples: [baggageが], when: ["!progressive"]}
      - {target: が *be inside, when: [progressive, "!に", "!を"]}
      - {target: "が *take に:indef", examples: [=風呂に]}
      - {target: が *go in に, examples: [shopに, eateryに, =プールに, =海に, =サウナに]}
      - {target: "が *take out に:indef", examples: [=保険に]}
      - {target: が *begin, examples: [=梅雨が]}
      - {target: が *be available, examples: [=電波が, =Wi-Fiが]}
      - {target: が *come on, examples: [=電源が, =スイッチが, =暖房が, =冷房が, =エアコンが]}
      - {target: が *turn into に, examples: [roadに]}
      - {target: が *get into に, examples: [=湯船に, =浴槽に, =バスタブに, =布団に, =ベッドに]}
      - {target: が *turn into に, examples: [=道に, =路地に, =通りに, =脇道に, =小道に, =商店街に]}
      - {target: "が *get on に:def", examples: [=高速に, =高速道路に]}
      - {target: "there *be が:indef +present", examples: [=予約が, =キャンセルが]}
      - {target: "there *be が:indef (in に)", examples: [=髪の毛が, =髪が, =虫が, =異物が, =ごみが, =ゴミが]}
      - {target: "<the room> *be cleaned", examples: [=掃除が, =清掃が]}
      - {target: "there *be が:indef (in に)", examples: [=ひびが, =ヒビが, =傷が]}
      - {target: が *come on, examples: [=暖房が, =冷房が, =エアコンが, =スイッチが]}
      - {target: "が *be included (in に:def) +present", examples: [=料金に, =値段に, =金額に, =代金に], when: [progressive]}
      - {target: が *come in (from から), examples: [=光が, =音が, =風が, =雨が, =においが, =煙が]}
      - {target: が *be on に +present, examples: [storeyに], when: [progressive]}
    de:
      - が *hinein|gehen +sein
      - {target: が *betreten に, examples: [roomに, facilityに, countryに]}
      - {target: が *baden in に, examples: [温泉に, 露天風呂に, bathに]}
      - {target: "が *kommen auf に:acc +sein", examples: [大学に, 学校に]}
      - {target: "が *bei|treten に:dat +sein", examples: [クラブに, 会社に, チームに, groupに]}
      - {target: が *sein (in に) enthalten, examples: [ingredientが, priceに]}
      - {target: が *sein in に, examples: [containerに, baggageに, =財布に]}
      - {target: が *dazwischen|kommen +sein, examples: [=出張が, =仕事が, =用事が, =急用が, =会議が]}
      - {target: が *ein|gehen +sein, examples: [=注文が, =連絡が, =情報が, =予約が, =キャンセルが, =入金が, =電話が, =メールが]}
      - {target: が *herein|kommen +sein, when: [request, "!に", "!negative"]}
      - {target: が *sein in に, examples: [foodに, thingに], when: [progressive]}
      - {target: が *sein in に, examples: [furnitureに, fixtureに, =棚に, =冷蔵庫に, =金庫に, =引き出しに, =クローゼットに, =ポケットに], when: [progressive]}
      - {target: "が *passen (in に:acc)", examples: [baggageが], when: ["!progressive"]}
      - {target: が *sein drin, when: [progressive, "!に", "!を"]}
      - {target: "が *nehmen に:indef", examples: [=風呂に]}
      - {target: "が *gehen in に:acc +sein", examples: [shopに, eateryに, =プールに, =海に, =サウナに]}
      - {target: "が *ab|schließen に:indef", examples: [=保険に]}
      - {target: が *beginnen, examples: [=梅雨が]}
      - {target: が *sein verfügbar, examples: [=電波が, =Wi-Fiが]}
      - {target: が *an|gehen +sein, examples: [=電源が, =スイッチが, =暖房が, =冷房が, =エアコンが]}
      - {target: "が *ein|biegen in に:acc +sein", examples: [roadに]}
      - {target: "が *steigen in に:acc +sein", examples: [=湯船に, =浴槽に, =バスタブに, =布団に, =ベッドに]}
      - {target: "が *ein|biegen in に:acc +sein", examples: [=道に, =路地に, =通りに, =脇道に, =小道に, =商店街に]}
      - {target: "が *fahren auf に:acc:def +sein", examples: [=高速に, =高速道路に]}
      - {target: "es *geben が:indef:acc +present", examples: [=予約が, =キャンセルが]}
      - {target: が *sein (in に) drin, examples: [=髪の毛が, =髪が, =虫が, =異物が, =ごみが, =ゴミが]}
      - {target: "<das Zimmer> *werden gereinigt +sein", examples: [=掃除が, =清掃が]}
      - {target: "es *geben が:indef:acc (in に)", examples: [=ひびが, =ヒビが, =傷が]}
      - {target: が *an|gehen +sein, examples: [=暖房が, =冷房が, =エアコンが, =スイッチが]}
      - {target: "が *sein (in に:def) enthalten +present", examples: [=料金に, =値段に, =金額に, =代金に], when: [progressive]}
      - {target: が *herein|kommen (von から) +sein, examples: [=光が, =音が, =風が, =雨が, =においが, =煙が]}
      - {target: が *sein in に +present, examples: [storeyに], when: [progressive]}
  - ja: 着く
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *arrive (at に)
      - {target: が *arrive in に, examples: [cityに, countryに]}
      - {target: が *arrive (at に), examples: [stationに, lodgingに, facilityに]}
      - {target: "が *take に:own", examples: [=席に]}
    de:
      - が *an|kommen (an に) +sein
      - {target: が *an|kommen in に +sein, examples: [cityに, countryに, districtに, lodgingに, roomに]}
      - {target: "が *ein|nehmen に:own", examples: [=席に]}
  - ja: [遅れる, おくれる]
    pos: verb
    class: arrive
    marks: [stative]
    en:
      - が *be late (for に)
      - {target: が *be delayed, examples: [vehicleが]}
      - {target: が *be slow, examples: [=時計が]}
      - {target: が *be behind, examples: [=スケジュールが, =作業が, =予定が, =開発が, =工事が, =納品が, =支払いが, =計画が]}
      - {target: が *be delayed, examples: [public-transportが, craftが]}
      - {target: が *be delayed, examples: [=出発が, =到着が, =搭乗が, =開始が, =配達が]}
    de:
      - が *kommen (zu に) zu spät +sein
      - {target: が *haben Verspätung, examples: [vehicleが]}
      - {target: が *nach|gehen +sein, examples: [=時計が]}
      - {target: が *sein im Verzug, examples: [=スケジュールが, =作業が, =予定が, =開発が, =工事が, =納品が, =支払いが, =計画が]}
      - {target: が *haben Verspätung, examples: [public-transportが, craftが]}
      - {target: が *verspäten sich, examples: [=出発が, =到着が, =搭乗が, =開始が, =配達が]}
  - ja: いらっしゃる
    pos: verb
    class: arrive
    marks: [respectful, stative]
    en:
      - が *come
      - {target: が *be there, examples: [personが]}
      - {target: が *be at に, examples: [=出口に, =入り口に, =改札に, =どこに], when: [clerk, question, "!past", "!から"]}
    de:
      - が *kommen +sein
      - {target: が *sein da, examples: [personが]}
      - {target: が *sein an に, examples: [=出口に, =入り口に, =改札に, =どこに], when: [clerk, question, "!past", "!から"]}
  - ja: [間に合う, まにあう]
    pos: verb
    class: arrive
    en:
      - が *be in time (for に)
      - {target: が *catch に, examples: [public-transportに, craftに]}
      - {target: が *make it by に, examples: [clock-timeに]}
    de:
      - が *kommen (zu に) rechtzeitig +sein
      - {target: が *erreichen に, examples: [public-transportに, craftに]}
      - {target: が *schaffen es bis に, examples: [clock-timeに]}
  - {ja: [現われる, 現れる, あらわれる], pos: verb, class: arrive, en: が *appear, de: が *erscheinen +sein}
  - ja: [届く, とどく]
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *arrive
      - {target: が *reach (に), examples: [=コードが, =電波が, =ケーブルが]}
      - {target: が *arrive, examples: [letterが, baggageが]}
      - {target: it *be handed in +perfect, when: [progressive, negative, question, customer, "!が", "!は", "!に"]}
      - {target: が *be handed in at に +perfect, examples: [=営業所に, =交番に, =駅に, =フロントに, =窓口に, =警察に, =センターに], when: [progressive]}
    de:
      - が *an|kommen +sein
      - {target: が *reichen (bis zu に), examples: [=コードが, =電波が, =ケーブルが]}
      - {target: が *an|kommen +sein, examples: [letterが, baggageが]}
      - {target: es *ab|geben +passive +past, when: [progressive, negative, question, customer, "!が", "!は", "!に"]}
      - {target: が *ab|geben bei に +passive +past, examples: [=営業所に, =交番に, =駅に, =フロントに, =窓口に, =警察に, =センターに], when: [progressive]}
  - {ja: 達する, pos: verb, class: arrive, marks: [resultative], en: が *reach に, de: が *erreichen に}
  - ja: [参る, まいる]
    pos: verb
    class: arrive
    marks: [humble]
    en:
      - が *come
      - {target: が *arrive (at に), examples: [vehicleが]}
    de:
      - が *kommen +sein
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
      - {target: が *be returned, examples: [=百円玉が, =硬貨が, =コインが, =デポジットが]}
    de:
      - が *zurück|kommen +sein
      - {target: が *zurück|kommen +sein, examples: [=百円玉が, =硬貨が, =コインが, =デポジットが]}
  - {ja: [出てくる, 出て来る], pos: verb, class: arrive, marks: [resultative], en: が *come out (of から), de: が *heraus|kommen (aus から) +sein}
  - {ja: [入ってくる, 入って来る], pos: verb, class: arrive, en: が *come in, de: が *herein|kommen +sein}
  - {ja: [やってくる, やって来る], pos: verb, class: arrive, marks: [resultative], en: が *come, de: が *kommen +sein}
  - {ja: 突き当たる, pos: verb, class: arrive, en: が *reach the end, de: が *kommen ans Ende +sein}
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
      - {target: が *get slower, examples: [thingが, =速度が, =動作が]}
    de:
      - が *verspäten sich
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
  # leave
  - ja: [出る, でる]
    pos: verb
    class: leave
    marks: [resultative]
    en:
      - が *come out (of から)
      - {target: が *leave を, examples: [placeを]}
      - {target: が *leave (を) (from から), examples: [public-transportが, craftが]}
      - {target: が *attend に, examples: [会議に, 授業に, 試合に, ceremonyに]}
      - {target: が *graduate from を, examples: [大学を, 高校を]}
      - {target: が *be served, examples: [foodが]}
      - {target: が *go out, examples: [roadに, =外に]}
      - {target: が *be available, examples: [=結果が, =結論が, =答えが]}
      - {target: が *come up, examples: [=意見が, =質問が, =話が, =問題が, =案が]}
      - {target: が *appear (on に), examples: [=エラーが, =画面に, =メッセージが]}
      - {target: が *leave (から), examples: [clock-timeに, =何時に], when: ["!を", "!が"]}
      - {target: が *go out for に, examples: [mealに]}
      - {target: が *appear, examples: [=画面に, =表示が, =メッセージが, =番号が]}
      - {target: が *answer, examples: [=誰もが], when: ["!を", "!に", "!から"]}
      - {target: が *leave, examples: [=明日, =朝, =早朝], when: ["!が", "!を", "!から", "!に"]}
      - {target: が *come out, examples: [=お湯が, =湯が, =水が, =お釣りが, =切符が, =音が, publicationが, =新作が, =新製品が, =太陽が, =月が, =星が, =日が, =虹が]}
      - {target: が *be issued, examples: [=領収書が, =ビザが, =証明書が, =レシートが, =警報が, =注意報が]}
      - {target: が *become available, examples: [=空きが, =空室が, =空席が]}
      - {target: "が *answer に:def", examples: [=電話に]}
      - {target: が *appear in に, examples: [=映画に, =ドラマに, =舞台に]}
      - {target: が *be in に, examples: [=新聞に, =雑誌に, =ガイドブックに, =地図に]}
      - {target: が *take part in に, examples: [=大会に, =イベントに, =パーティーに, =レースに, =マラソンに]}
      - {target: が *come out onto に, examples: [=大通りに, =国道に, =広場に]}
      - {target: "が *take を:def", examples: [=出口を, =東口を, =西口を, =南口を, =北口を]}
      - {target: "が *go through を:def", examples: [=改札を, =改札口を, =ゲートを]}
      - {target: が *leave, when: ["!が", "!を", "!に", "!から", "!は", "!で", "!negative"]}
      - {target: "there *be が:indef (in に)", examples: [=虫が, =ゴキブリが, =蚊が, =蟻が, =ネズミが, =蜘蛛が]}
      - {target: "there *be が:indef +present", examples: [=看板が, =案内板が, =標識が, =表示が], when: [progressive]}
      - {target: "there *be が:indef", examples: [=空きが, =空室が, =空席が, =キャンセルが]}
      - {target: は *get が, examples: [=症状が, =湿疹が, =発疹が, =じんましんが, =蕁麻疹が, =副作用が, =痛みが, =痰が, =たんが, =アレルギーが]}
      - {target: が *be issued +present, examples: [=警報が, =注意報が, =避難指示が]}
      - {target: "there *be が:indef", examples: [=遅れが, =影響が, =被害が, =差額が]}
      - {target: "が *come to に:def", examples: [=大通りに, =通りに, =駅前に, =広場に, =交差点に, =国道に, =海に, =川に]}
      - {target: "が *go out through を:def", examples: [=改札を, =改札口を]}
      - {target: "が *get out through から:def", examples: [=改札から, =改札口から]}
      - {target: "が *take を:def", examples: [=出口を, =東口を, =西口を, =南口を, =北口を, =中央口を]}
      - {target: "が *take から:def", examples: [=出口から, =東口から, =西口から, =南口から, =北口から, =中央口から]}
      - {target: が *run (from から) +present, examples: [public-transportが, craftが, =送迎バスが, =シャトルバスが], when: [progressive, "!completive"]}
      - {target: "が *be on に:def +present", examples: [=店頭に, =棚に, =メニューに, =地図に, =画面に], when: [progressive]}
      - {target: が *come out, examples: [=お釣りが, =おつりが, =釣り銭が, =切符が, =カードが, =商品が, =レシートが]}
      - {target: が *be ordered +present, examples: [dishが, foodが, =商品が], when: [progressive, clerk, "!に"]}
      - {target: "が *get to に:def", examples: [=東口に, =西口に, =南口に, =北口に, =出口に, =中央口に]}
      - {target: が *leave, examples: [=始発が, =終電が, =最終が, =次の便が]}
    de:
      - が *heraus|kommen (aus から) +sein
      - {target: が *verlassen を, examples: [placeを]}
      - {target: が *ab|fahren (von から) +sein, examples: [public-transportが, craftが]}
      - {target: が *teil|nehmen an に, examples: [会議に, 授業に, 試合に, ceremonyに, =大会に, =イベントに, =パーティーに, =レースに, =マラソンに]}
      - {target: が *ab|schließen を, examples: [大学を, 高校を]}
      - {target: が *werden serviert +sein, examples: [foodが]}
      - {target: が *hinaus|gehen +sein, examples: [roadに, =外に]}
      - {target: が *vor|liegen, examples: [=結果が, =結論が, =答えが]}
      - {target: が *auf|kommen +sein, examples: [=意見が, =質問が, =話が, =問題が, =案が]}
      - {target: が *erscheinen (auf に) +sein, examples: [=エラーが, =画面に, =メッセージが]}
      - {target: が *los|gehen +sein, examples: [clock-timeに, =何時に], when: ["!を", "!が"]}
      - {target: が *gehen zu に +sein, examples: [mealに]}
      - {target: が *erscheinen +sein, examples: [=画面に, =表示が, =メッセージが, =番号が, publicationが, =新作が, =新製品が]}
      - {target: が *ran|gehen +sein, examples: [=誰もが], when: ["!を", "!に", "!から"]}
      - {target: が *ab|reisen +sein, examples: [=明日, =朝, =早朝], when: ["!が", "!を", "!から", "!に"]}
      - {target: が *kommen +sein, examples: [=お湯が, =湯が, =水が, =お釣りが, =切符が, =音が]}
      - {target: が *werden ausgestellt +sein, examples: [=領収書が, =ビザが, =証明書が, =レシートが]}
      - {target: が *werden herausgegeben +sein, examples: [=警報が, =注意報が]}
      - {target: が *heraus|kommen +sein, examples: [=太陽が, =月が, =星が, =日が, =虹が]}
      - {target: が *werden frei +sein, examples: [=空きが, =空室が, =空席が]}
      - {target: "が *gehen an に:acc:def +sein", examples: [=電話に]}
      - {target: が *mit|spielen in に, examples: [=映画に, =ドラマに, =舞台に]}
      - {target: が *stehen in に, examples: [=新聞に, =雑誌に, =ガイドブックに, =地図に]}
      - {target: "が *kommen auf に:acc +sein", examples: [=大通りに, =国道に, =広場に]}
      - {target: "が *nehmen を:def", examples: [=出口を, =東口を, =西口を, =南口を, =北口を]}
      - {target: "が *gehen durch を:def +sein", examples: [=改札を, =改札口を, =ゲートを]}
      - {target: が *auf|brechen +sein, when: ["!が", "!を", "!に", "!から", "!は", "!で", "!negative"]}
      - {target: "es *geben が:indef:acc (in に)", examples: [=虫が, =ゴキブリが, =蚊が, =蟻が, =ネズミが, =蜘蛛が]}
      - {target: "es *geben が:indef:acc +present", examples: [=看板が, =案内板が, =標識が, =表示が], when: [progressive]}
      - {target: "es *geben が:indef:acc", examples: [=空きが, =空室が, =空席が, =キャンセルが]}
      - {target: は *bekommen が, examples: [=症状が, =湿疹が, =発疹が, =じんましんが, =蕁麻疹が, =副作用が, =痛みが, =痰が, =たんが, =アレルギーが]}
      - {target: が *gelten +present, examples: [=警報が, =注意報が, =避難指示が]}
      - {target: "es *geben が:indef:acc", examples: [=遅れが, =影響が, =被害が, =差額が]}
      - {target: "が *kommen zu に:def +sein", examples: [=大通りに, =通りに, =駅前に, =広場に, =交差点に, =国道に, =海に, =川に]}
      - {target: "が *gehen durch を:def +sein", examples: [=改札を, =改札口を]}
      - {target: "が *kommen durch から:def +sein", examples: [=改札から, =改札口から]}
      - {target: "が *nehmen を:def", examples: [=出口を, =東口を, =西口を, =南口を, =北口を, =中央口を]}
      - {target: "が *nehmen から:def:acc", examples: [=出口から, =東口から, =西口から, =南口から, =北口から, =中央口から]}
      - {target: が *fahren (von から) +sein +present, examples: [public-transportが, craftが, =送迎バスが, =シャトルバスが], when: [progressive, "!completive"]}
      - {target: "が *sein auf に:def +present", examples: [=店頭に, =棚に, =メニューに, =地図に, =画面に], when: [progressive]}
      - {target: が *heraus|kommen +sein, examples: [=お釣りが, =おつりが, =釣り銭が, =切符が, =カードが, =商品が, =レシートが]}
      - {target: が *bestellen +passive +present, examples: [dishが, foodが, =商品が], when: [progressive, clerk, "!に"]}
      - {target: "が *kommen zu に:def +sein", examples: [=東口に, =西口に, =南口に, =北口に, =出口に, =中央口に]}
      - {target: が *ab|fahren +sein, examples: [=始発が, =終電が, =最終が, =次の便が]}
  - ja: [出掛ける, 出かける, でかける]
    pos: verb
    class: leave
    marks: [resultative]
    en:
      - が *go out
      - {target: が *go, examples: [placeに, travelに, leisureに]}
    de:
      - が *aus|gehen +sein
      - {target: が *gehen +sein, examples: [placeに, travelに, leisureに]}
  - ja: [離れる, はなれる]
    pos: verb
    class: leave
    marks: [stative]
    en:
      - が *be away (from から)
      - {target: が *be apart, examples: [roomが, =席が], when: ["!から", "!を"]}
      - {target: が *be far (from から), when: [progressive, "!を", "!は", "!が"]}
      - {target: が *be away (from から), examples: [measureを, durationを]}
      - {target: が *leave を, examples: [placeを], when: [を]}
      - {target: が *be far (from から), when: [progressive, から, "!を"]}
      - {target: が *be apart, examples: [=席が, =部屋が]}
    de:
      - が *sein (von から) entfernt
      - {target: が *liegen auseinander, examples: [roomが, =席が], when: ["!から", "!を"]}
      - {target: が *sein weit (von から) entfernt, when: [progressive, "!を", "!は", "!が"]}
      - {target: が *sein (von から) entfernt, examples: [measureを, durationを]}
      - {target: が *verlassen を, examples: [placeを], when: [を]}
      - {target: が *sein weit (von から) entfernt, when: [progressive, から, "!を"]}
      - {target: が *liegen getrennt, examples: [=席が, =部屋が]}
  - ja: [逃げる, にげる]
    pos: verb
    class: leave
    en:
      - が *run away (from から)
      - {target: が *drive off, examples: [=相手が, =車が]}
    de:
      - が *fliehen (vor から) +sein
      - {target: が *weg|fahren +sein, examples: [=相手が, =車が]}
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
      - {target: が *go through を, examples: [placeを]}
      - {target: が *be missing, examples: [=名前が, =文字が, =数字が, =ページが, =項目が, =記入が, =日付が, =署名が, =サインが]}
      - {target: が *escape, examples: [=空気が]}
      - {target: が *go away, examples: [=疲れが, =痛みが, =匂いが]}
      - {target: が *be unplugged, examples: [=プラグが, =コンセントが, =コードが, =ケーブルが]}
      - {target: が *drain, examples: [=水が, =お湯が, =湯が]}
      - {target: が *leak out, examples: [=空気が]}
      - {target: が *come out, examples: [=鍵が, =キーが, =カードが]}
      - {target: が *be missing +present, examples: [=名前が, =日付が, =サインが, =ページが, =数字が]}
    de:
      - が *aus|fallen +sein
      - {target: が *gehen durch を +sein, examples: [placeを]}
      - {target: が *fehlen, examples: [=名前が, =文字が, =数字が, =ページが, =項目が, =記入が, =日付が, =署名が, =サインが]}
      - {target: が *entweichen +sein, examples: [=空気が]}
      - {target: が *weg|gehen +sein, examples: [=疲れが, =痛みが, =匂いが]}
      - {target: が *sein herausgezogen, examples: [=プラグが, =コンセントが, =コードが, =ケーブルが]}
      - {target: が *ab|fließen +sein, examples: [=水が, =お湯が, =湯が]}
      - {target: が *entweichen +sein, examples: [=空気が]}
      - {target: が *heraus|gehen +sein, examples: [=鍵が, =キーが, =カードが]}
      - {target: が *fehlen +present, examples: [=名前が, =日付が, =サインが, =ページが, =数字が]}
  - {ja: 発つ, pos: verb, class: leave, en: が *leave (を), de: が *ab|reisen (von を) +sein}
  - {ja: [逃れる, のがれる, 免れる], pos: verb, class: leave, en: が *escape (を), de: "が *entkommen (を:dat) +sein"}
  - {ja: 抜け出す, pos: verb, class: leave, en: が *get out (of から), de: が *heraus|kommen (aus から) +sein}
  - {ja: [出ていく, 出て行く], pos: verb, class: leave, marks: [resultative], en: が *leave (を), de: が *hinaus|gehen (aus を) +sein}
  - {ja: 退室する, pos: verb, class: leave, en: が *leave the room, de: が *verlassen das Zimmer}
  - {ja: [退場する, 退店する], pos: verb, class: leave, en: が *leave, de: が *gehen +sein}
  - {ja: [出航する, 出港する], pos: verb, class: leave, en: が *set sail, de: が *ab|legen}
  - {ja: 下船する, pos: verb, class: leave, en: が *disembark, de: が *gehen von Bord +sein}
  - {ja: 遠ざかる, pos: verb, class: leave, en: が *move away (from から), de: が *entfernen sich (von から)}
  - {ja: 解散する, pos: verb, class: leave, en: が *break up, de: が *auseinander|gehen +sein}
  # ride
  - ja: [乗る, のる]
    pos: verb
    class: ride
    en:
      - が *get on (に)
      - {target: が *take に, examples: [public-transportに, craftに, =タクシーに, =エレベーターに, =観覧車に, =ジェットコースターに, =ロープウェイに, =ロープウェーに, =ケーブルカーに, =リフトに, =ゴンドラに, =遊覧船に, =人力車に, =エスカレーターに, =アトラクションに]}
      - {target: が *get in に, examples: [=車に]}
      - {target: が *ride に, examples: [=自転車に, =バイクに, =馬に]}
      - {target: が *be on に, examples: [vehicleに], when: [progressive]}
      - {target: "が *get on に:def", examples: [=高速に, =高速道路に]}
      - {target: が *get on (に), examples: [placeから]}
      - {target: が *fit in, examples: [baggageが, =スーツケースが, =荷物が]}
      - {target: が *ride with で, examples: [ticketで, =パスで, =切符で]}
    de:
      - "が *ein|steigen (in に:acc) +sein"
      - {target: が *nehmen に, examples: [public-transportに, craftに, =タクシーに, =エレベーターに]}
      - {target: "が *ein|steigen (in に:acc) +sein", examples: [=車に, placeから]}
      - {target: が *fahren mit に +sein, examples: [=自転車に, =バイクに, =観覧車に, =ジェットコースターに, =ロープウェイに, =ロープウェーに, =ケーブルカーに, =リフトに, =ゴンドラに, =遊覧船に, =人力車に, =エスカレーターに, =アトラクションに]}
      - {target: が *reiten auf に +sein, examples: [=馬に]}
      - {target: が *sitzen in に, examples: [vehicleに], when: [progressive]}
      - {target: "が *fahren auf に:acc:def +sein", examples: [=高速に, =高速道路に]}
      - {target: が *hinein|passen, examples: [baggageが, =スーツケースが, =荷物が]}
      - {target: が *fahren mit で +sein, examples: [ticketで, =パスで, =切符で]}
  - ja: [降りる, おりる]
    pos: verb
    class: ride
    en:
      - が *get off (を)
      - {target: が *go down を, examples: [=階段を, =山を, =坂を]}
      - {target: が *go down (to に), examples: [=エレベーターで, =エスカレーターで, storeyに]}
      - {target: が *be approved, examples: [=予算が, =許可が, =ビザが, =保険が, =保険金が]}
      - {target: が *come down, when: [respectful, progressive, "!を", "!から", "!で"]}
    de:
      - が *aus|steigen (aus を) +sein
      - {target: が *hinunter|gehen を +sein, examples: [=階段を, =山を, =坂を]}
      - {target: "が *fahren nach unten (in に:acc) +sein", examples: [=エレベーターで, =エスカレーターで, storeyに]}
      - {target: が *werden bewilligt +sein, examples: [=予算が, =許可が, =ビザが, =保険が, =保険金が]}
      - {target: が *herunter|kommen +sein, when: [respectful, progressive, "!を", "!から", "!で"]}
  - {ja: [乗り換える, 乗りかえる, 乗換える, のりかえる], pos: verb, class: ride, en: が *change (を) (to に), de: "が *um|steigen (in に:acc) +sein"}
  - {ja: 乗り込む, pos: verb, class: ride, en: が *board (に), de: "が *ein|steigen (in に:acc) +sein"}
  - {ja: 乗り遅れる, pos: verb, class: ride, marks: [resultative], en: が *miss に, de: が *verpassen に}
  - ja: [乗り過ごす, 乗り越す]
    pos: verb
    class: ride
    en:
      - が *miss one's stop
      - {target: "が *miss one's stop on を:def", examples: [vehicleを]}
    de:
      - が *fahren zu weit +sein
      - {target: "が *fahren mit を:def zu weit +sein", examples: [vehicleを]}
  - {ja: 乗り継ぐ, pos: verb, class: ride, en: が *transfer (to に), de: "が *um|steigen (in に:acc) +sein"}
  - {ja: 乗り間違える, pos: verb, class: ride, en: が *take the wrong one, de: が *ein|steigen falsch +sein}
  - {ja: 途中下車する, pos: verb, class: ride, en: が *make <a stopover>, de: が *unterbrechen die Fahrt}
  - {ja: 乗り降りする, pos: verb, class: ride, en: が *get on and off, de: が *steigen ein und aus +sein}
  - {ja: 同乗する, pos: verb, class: ride, en: が *ride along, de: が *mit|fahren +sein}
  - {ja: 相乗りする, pos: verb, class: ride, en: が *share <a ride>, de: が *fahren zusammen +sein}
  # traverse
  - ja: [過ぎる, すぎる]
    pos: verb
    class: traverse
    marks: [resultative]
    en:
      - が *pass (を)
      - {target: が *pass を, examples: [placeを]}
      - {target: it *be later than を, examples: [clock-timeを, =時間を]}
      - {target: が *pass, examples: [=期限が, =期間が, =賞味期限が, =有効期限が]}
      - {target: を *pass, examples: [durationを]}
    de:
      - が *vergehen +sein
      - {target: が *vorbei|kommen an を +sein, examples: [placeを]}
      - {target: es *sein nach を, examples: [clock-timeを, =時間を]}
      - {target: が *ab|laufen +sein, examples: [=期限が, =期間が, =賞味期限が, =有効期限が]}
      - {target: を *vergehen +sein, examples: [durationを]}
  - ja: [渡る, わたる]
    pos: verb
    class: traverse
    en:
      - が *cross (を)
      - {target: が *go (to に), examples: [=島に, =対岸に], when: ["!を"]}
    de:
      - が *überqueren を
      - {target: が *über|setzen (zu に) +sein, examples: [=島に, =対岸に], when: ["!を"]}
  - {ja: 越す, pos: verb, class: traverse, en: が *exceed を, de: が *überschreiten を}
  - ja: [通る, とおる]
    pos: verb
    class: traverse
    en:
      - が *pass (through を)
      - {target: が *go through, examples: [=注文が, cardが]}
      - {target: が *pass (through を), examples: [=トンネルを, =高速を, =高速道路を]}
      - {target: が *pass を, examples: [=前を, =そばを, =横を, =近くを, =脇を]}
      - {target: が *cross を, examples: [=橋を]}
      - {target: が *pass に, examples: [=試験に, =審査に, =面接に]}
      - {target: が *be approved, examples: [=申請が, =企画が, =案が, =提案が, =予算が]}
      - {target: が *pass (を), examples: [vehicleが]}
      - {target: "が *go through を:def", examples: [=ゲートを, =改札を, =検査を, =保安検査を, =保安検査場を, =税関を, =金属探知機を]}
      - {target: が *go through, examples: [=予約が, =支払いが, =決済が, =申請が]}
      - {target: が *get through, when: [ability, "!を", "!が"]}
      - {target: が *take を, examples: [=裏道を, =近道を, =高速を, =道を, =地下道を, =トンネルを]}
      - {target: が *go through, when: [request, honorific, "!を"]}
    de:
      - が *gehen (durch を) +sein
      - {target: が *fahren (durch を) +sein, examples: [vehicleが, =トンネルを, =高速を, =高速道路を]}
      - {target: が *an|kommen +sein, examples: [=注文が]}
      - {target: が *vorbei|kommen an を +sein, examples: [=前を, =そばを, =横を, =近くを, =脇を]}
      - {target: が *überqueren を, examples: [=橋を]}
      - {target: が *bestehen に, examples: [=試験に, =審査に, =面接に]}
      - {target: が *werden genehmigt +sein, examples: [=申請が, =企画が, =案が, =提案が, =予算が]}
      - {target: が *werden akzeptiert +sein, examples: [cardが]}
      - {target: が *fahren (über を) +sein, examples: [vehicleが]}
      - {target: "が *gehen durch を:def +sein", examples: [=ゲートを, =改札を, =検査を, =保安検査を, =保安検査場を, =税関を, =金属探知機を]}
      - {target: が *durch|gehen +sein, examples: [=予約が, =支払いが, =決済が, =申請が]}
      - {target: が *durch|kommen +sein, when: [ability, "!を", "!が"]}
      - {target: が *nehmen を, examples: [=裏道を, =近道を, =高速を, =道を, =地下道を, =トンネルを]}
      - {target: が *durch|gehen +sein, when: [request, honorific, "!を"]}
  - ja: [越える, こえる]
    pos: verb
    class: traverse
    en:
      - が *cross を
      - {target: が *exceed を, examples: [quantityを, moneyを]}
    de:
      - が *überqueren を
      - {target: が *übersteigen を, examples: [quantityを, moneyを]}
  - {ja: [巡る, めぐる], pos: verb, class: traverse, en: が *tour を, de: が *besichtigen を}
  - {ja: 横切る, pos: verb, class: traverse, en: が *cross を, de: が *überqueren を}
  - {ja: 通り抜ける, pos: verb, class: traverse, en: が *go through を, de: が *durchqueren を}
  - {ja: 通り過ぎる, pos: verb, class: traverse, en: が *pass (を), de: が *vorbei|gehen (an を) +sein}
  - {ja: [行き過ぎる, 行きすぎる], pos: verb, class: traverse, marks: [resultative], en: が *go too far, de: が *gehen zu weit +sein}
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
  # move
  - ja: [立つ, たつ]
    pos: verb
    class: move
    en:
      - が *stand
      - {target: が *leave を, examples: [=席を]}
      - {target: が *pass, examples: [durationが]}
      - {target: が *stand up, when: [request, "!に", "!を"]}
      - {target: が *stand, examples: [buildingが, =看板が, =標識が]}
    de:
      - が *stehen
      - {target: が *verlassen を, examples: [=席を]}
      - {target: が *vergehen +sein, examples: [durationが]}
      - {target: が *auf|stehen +sein, when: [request, "!に", "!を"]}
      - {target: が *stehen, examples: [buildingが, =看板が, =標識が]}
  - ja: [座る, 坐る, すわる]
    pos: verb
    class: move
    en:
      - が *sit down (on に)
      - {target: が *sit, examples: [ここに, そこに, positionに]}
      - {target: が *sit (on に), when: [progressive]}
      - {target: が *sit (on に), examples: [ここに, そこに, positionに], when: [progressive]}
      - {target: が *sit (in に), when: [progressive]}
    de:
      - "が *setzen sich (auf に:acc)"
      - {target: が *setzen sich, examples: [ここに, そこに, positionに]}
      - {target: が *sitzen (auf に), when: [progressive]}
      - {target: が *sitzen (auf に), examples: [ここに, そこに, positionに], when: [progressive]}
      - {target: が *sitzen (auf に), when: [progressive]}
  - {ja: 昇る, pos: verb, class: move, en: が *rise, de: が *auf|gehen +sein}
  - ja: [落ちる, おちる]
    pos: verb
    class: move
    marks: [resultative]
    en:
      - が *fall
      - {target: が *fail に, examples: [試験に]}
      - {target: が *come off, examples: [=汚れが, =染みが]}
      - {target: が *come out, when: [question, customer, "!が", "!から", "!に", "!past", "!progressive"]}
      - {target: が *drop, examples: [=速度が, =スピードが, =品質が, =質が, =成績が, =売上が, =気温が, =体重が, =人気が]}
      - {target: が *go off, examples: [=電源が]}
      - {target: が *trip, examples: [=ブレーカーが]}
      - {target: が *be down, examples: [=サーバーが, =システムが, =ネットが]}
      - {target: が *strike, examples: [=雷が]}
      - {target: が *fade, examples: [=色が]}
      - {target: が *be lying, examples: [thingが], when: [progressive]}
      - {target: が *go down, examples: [=電源が, =システムが, =サーバーが]}
    de:
      - が *fallen +sein
      - {target: が *durch|fallen bei に +sein, examples: [試験に]}
      - {target: が *heraus|gehen +sein, examples: [=汚れが, =染みが]}
      - {target: が *heraus|gehen +sein, when: [question, customer, "!が", "!から", "!に", "!past", "!progressive"]}
      - {target: が *sinken +sein, examples: [=速度が, =スピードが, =品質が, =質が, =成績が, =売上が, =気温が, =体重が, =人気が]}
      - {target: が *aus|gehen +sein, examples: [=電源が]}
      - {target: が *heraus|springen +sein, examples: [=ブレーカーが]}
      - {target: が *aus|fallen +sein, examples: [=サーバーが, =システムが, =ネットが]}
      - {target: が *ein|schlagen, examples: [=雷が]}
      - {target: が *verblassen +sein, examples: [=色が]}
      - {target: が *liegen, examples: [thingが], when: [progressive]}
      - {target: が *aus|fallen +sein, examples: [=電源が, =システムが, =サーバーが]}
  - ja: [回る, 廻る, まわる]
    pos: verb
    class: move
    en:
      - が *turn
      - {target: が *go around を, examples: [placeを]}
      - {target: が *go around を, examples: [interiorを]}
      - {target: が *tour を, examples: [sightを, =観光地を, =名所を, =市内を, =島を, =スポットを, =街を, =町を]}
      - {target: が *visit を, examples: [shopを, eateryを]}
      - {target: が *go around to に, examples: [=裏に, =裏口に, =反対側に, =入り口に]}
      - {target: が *run, examples: [=換気扇が, =扇風機が, =洗濯機が, =エンジンが]}
      - {target: "が *go around to に:def", examples: [=裏に, =裏口に, =反対側に, =正面に, =窓口に]}
      - {target: が *run, examples: [=換気扇が, =扇風機が, =ファンが, =モーターが, =洗濯機が]}
    de:
      - が *drehen sich
      - {target: が *besichtigen を, examples: [placeを, sightを, =観光地を, =名所を, =市内を, =島を, =スポットを, =街を, =町を]}
      - {target: が *gehen durch を +sein, examples: [interiorを]}
      - {target: が *besuchen を, examples: [shopを, eateryを]}
      - {target: が *gehen zu に +sein, examples: [=裏に, =裏口に, =反対側に, =入り口に]}
      - {target: が *laufen +sein, examples: [=換気扇が, =扇風機が, =洗濯機が, =エンジンが]}
      - {target: "が *gehen zu に:def +sein", examples: [=裏に, =裏口に, =反対側に, =正面に, =窓口に]}
      - {target: が *laufen +sein, examples: [=換気扇が, =扇風機が, =ファンが, =モーターが, =洗濯機が]}
  - ja: [上がる, あがる]
    pos: verb
    class: move
    marks: [resultative, scalar]
    en:
      - が *go up (を)
      - {target: が *go up (を), examples: [=階段を, 坂を, storeyに]}
      - {target: が *stop, examples: [=雨が]}
      - {target: が *rise, examples: [priceが, =気温が, =温度が, =熱が, =血圧が, =物価が, =給料が, =水位が]}
      - {target: が *improve, examples: [=成績が, =品質が, =質が, =効率が, =評価が]}
      - {target: が *get out of から, examples: [=風呂から, =温泉から, =プールから, =湯から, =海から]}
      - {target: が *go into に, examples: [=部屋に, =家に, =座敷に, =畳に]}
      - {target: が *be set off, examples: [=花火が]}
      - {target: が *go up, examples: [=バーが, =ゲートが, =遮断機が, =シャッターが]}
    de:
      - が *steigen +sein
      - {target: が *hinauf|gehen (を) +sein, examples: [=階段を, 坂を, storeyに]}
      - {target: が *auf|hören, examples: [=雨が]}
      - {target: が *steigen +sein, examples: [priceが, =気温が, =温度が, =熱が, =血圧が, =物価が, =給料が, =水位が]}
      - {target: が *verbessern sich, examples: [=成績が, =品質が, =質が, =効率が, =評価が]}
      - {target: が *steigen aus から +sein, examples: [=風呂から, =温泉から, =プールから, =湯から, =海から]}
      - {target: が *betreten に, examples: [=部屋に, =家に, =座敷に, =畳に]}
      - {target: が *werden abgefeuert +sein, examples: [=花火が]}
      - {target: が *auf|gehen +sein, examples: [=バーが, =ゲートが, =遮断機が, =シャッターが]}
  - ja: [動く, うごく]
    pos: verb
    class: move
    en:
      - が *move
      - {target: が *work, examples: [deviceが, =エアコンが, =エレベーターが, =エスカレーターが, =エンジンが, =ワイパーが, =システムが, =アプリが, =換気扇が, =自動ドアが]}
      - {target: が *run, examples: [vehicleが]}
      - {target: が *run, examples: [=エレベーターが, =エスカレーターが], when: [progressive]}
    de:
      - が *bewegen sich
      - {target: が *funktionieren, examples: [deviceが, =エアコンが, =エレベーターが, =エスカレーターが, =エンジンが, =ワイパーが, =システムが, =アプリが, =換気扇が, =自動ドアが]}
      - {target: が *fahren +sein, examples: [vehicleが]}
      - {target: が *sein in Betrieb, examples: [=エレベーターが, =エスカレーターが], when: [progressive]}
  - {ja: 跳ぶ, pos: verb, class: move, en: が *jump, de: が *springen +sein}
  - ja: [向ける, むける]
    pos: verb
    class: move
    en:
      - が *turn を (toward に)
      - {target: が *point を (at に), examples: [=カメラを, =銃を, =リモコンを]}
    de:
      - "が *richten を (auf に:acc)"
      - {target: "が *richten を (auf に:acc)", examples: [=カメラを, =銃を, =リモコンを]}
  - ja: 浮かぶ
    pos: verb
    class: move
    en:
      - が *float
      - {target: が *come to mind, examples: [thoughtが, =アイディアが, =名案が, =案が]}
      - {target: が *float (on に), examples: [=水に, =海に, =湖に, =川に, =池に, =水面に]}
      - {target: が *lie (in に), examples: [=島が]}
    de:
      - が *schweben
      - {target: が *ein|fallen +sein, examples: [thoughtが, =アイディアが, =名案が, =案が]}
      - {target: が *schwimmen (auf に), examples: [=水に, =海に, =湖に, =川に, =池に, =水面に]}
      - {target: が *liegen (in に), examples: [=島が]}
  - {ja: 動かす, pos: verb, class: move, en: が *move を, de: が *bewegen を}
  - ja: [沈む, しずむ]
    pos: verb
    class: move
    en:
      - が *sink
      - {target: が *set, examples: [=太陽が, =日が, =夕日が, =月が]}
    de:
      - が *sinken +sein
      - {target: が *unter|gehen +sein, examples: [=太陽が, =日が, =夕日が, =月が]}
  - ja: [下がる, さがる]
    pos: verb
    class: move
    marks: [resultative, scalar]
    en:
      - が *go down
      - {target: が *step back, examples: [=後ろに]}
      - {target: が *drop, examples: [=気温が, =温度が, =血圧が, =熱が]}
      - {target: が *stand back, when: [request, "!が"]}
      - {target: が *step back to まで, examples: [=線まで, =内側まで, =白線まで]}
      - {target: が *step back, when: [request, "!が"]}
      - {target: が *go down, examples: [=熱が, =血圧が]}
    de:
      - が *sinken +sein
      - {target: が *zurück|treten +sein, examples: [=後ろに]}
      - {target: が *sinken +sein, examples: [=気温が, =温度が, =血圧が, =熱が]}
      - {target: が *zurück|treten +sein, when: [request, "!が"]}
      - {target: "が *zurück|treten hinter まで:acc +sein", examples: [=線まで, =内側まで, =白線まで]}
      - {target: が *zurück|treten +sein, when: [request, "!が"]}
      - {target: が *sinken +sein, examples: [=熱が, =血圧が]}
  - ja: [倒れる, たおれる]
    pos: verb
    class: move
    marks: [resultative]
    en:
      - が *fall over
      - {target: が *collapse, examples: [personが]}
      - {target: が *recline, examples: [=背もたれが, =シートが, =座席が]}
    de:
      - が *um|fallen +sein
      - {target: が *zusammen|brechen +sein, examples: [personが]}
      - {target: が *lassen sich zurückstellen, examples: [=背もたれが, =シートが, =座席が]}
  - {ja: 立ち上がる, pos: verb, class: move, en: が *stand up, de: が *auf|stehen +sein}
  - ja: [流れる, ながれる]
    pos: verb
    class: move
    en:
      - が *flow (through を)
      - {target: が *flush, examples: [=トイレが]}
      - {target: が *be playing, examples: [=音楽が, =曲が, =映像が, =アナウンスが, =放送が, =ニュースが]}
      - {target: が *pass, examples: [timeが]}
      - {target: が *drain, examples: [=お湯が, =湯が, =排水が]}
      - {target: が *drain, examples: [=水が, =お湯が], when: [negative]}
    de:
      - が *fließen (durch を) +sein
      - {target: が *spülen, examples: [=トイレが]}
      - {target: が *laufen +sein, examples: [=音楽が, =曲が, =映像が, =アナウンスが, =放送が, =ニュースが]}
      - {target: が *vergehen +sein, examples: [timeが]}
      - {target: が *ab|fließen +sein, examples: [=お湯が, =湯が, =排水が]}
      - {target: が *ab|fließen +sein, examples: [=水が, =お湯が], when: [negative]}
  - {ja: [転ぶ, ころぶ], pos: verb, class: move, en: が *fall, de: が *hin|fallen +sein}
  - ja: [揺れる, ゆれる]
    pos: verb
    class: move
    en:
      - が *shake
      - {target: が *shake, examples: [=地面が, buildingが, furnitureが]}
      - {target: が *rock, examples: [vehicleが]}
    de:
      - が *schwanken
      - {target: が *beben, examples: [=地面が]}
      - {target: が *wackeln, examples: [buildingが, furnitureが]}
      - {target: が *schaukeln, examples: [vehicleが]}
  - ja: [滑る, すべる]
    pos: verb
    class: move
    en:
      - が *slip
      - {target: が *be slippery, examples: [roadが, =床が, =階段が, =足元が, =路面が, =タイルが]}
      - {target: が *ski, examples: [=スキー場で, =ゲレンデで]}
    de:
      - が *aus|rutschen +sein
      - {target: が *sein rutschig, examples: [roadが, =床が, =階段が, =足元が, =路面が, =タイルが]}
      - {target: が *fahren Ski +sein, examples: [=スキー場で, =ゲレンデで]}
  - {ja: [震える, ふるえる], pos: verb, class: move, en: が *tremble, de: が *zittern}
  - {ja: 飛び込む, pos: verb, class: move, en: が *jump (into に), de: "が *springen (in に:acc) +sein"}
  - {ja: 振り返る, pos: verb, class: move, en: が *look back (on を), de: "が *zurück|blicken (auf を:acc)"}
  - {ja: 傾ける, pos: verb, class: move, en: が *tilt を, de: が *neigen を}
  - {ja: 動き回る, pos: verb, class: move, en: が *move around, de: が *bewegen sich}
  - ja: 倒す
    pos: verb
    class: move
    en:
      - が *knock down を
      - {target: が *recline を, examples: [=席を, =シートを, =椅子を]}
      - {target: "が *recline を:def", examples: [=背もたれを, =座席を]}
      - {target: が *beat を, examples: [beingを]}
      - {target: "が *recline を:def", examples: [=席を, =座席を, =シートを, =背もたれを]}
    de:
      - が *um|werfen を
      - {target: が *zurück|stellen を, examples: [=席を, =シートを, =椅子を]}
      - {target: "が *zurück|stellen を:def", examples: [=背もたれを, =座席を]}
      - {target: が *besiegen を, examples: [beingを]}
      - {target: が *zurück|stellen <die Lehne>, examples: [=席を, =座席を, =シートを, =背もたれを]}
  - {ja: [がたがたする, ガタガタする, ぐらぐらする, グラグラする, ぐらつく], pos: verb, class: move, marks: [inanimate], en: が *wobble, de: が *wackeln}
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
  - {ja: 移住する, pos: verb, class: move, en: が *move, de: が *aus|wandern +sein}
  - {ja: ぶらつく, pos: verb, class: move, en: が *stroll (around を), de: が *bummeln (durch を) +sein}
  - {ja: 登校する, pos: verb, class: move, en: が *go to school, de: が *gehen zur Schule +sein}
