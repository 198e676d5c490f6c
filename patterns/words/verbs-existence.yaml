version: 1
# Verbs of being, staying, having and relating, and verbs that describe, by thesaurus class.
words:
  # exist
  - ja: 載る
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *be listed (in に)
      - {target: "が *be on に:def +present", examples: [=地図に, =マップに, =案内図に], when: [progressive]}
      - {target: "が *be on に:def +present", examples: [=台に, =はかりに, =皿に, =トレーに, =充電器に], when: [progressive]}
      - {target: が *fit, when: [question, "!progressive", "!past", "!に"]}
      - {target: が *be (on に), examples: [=地図に, =メニューに, =リストに, =明細に, =レシートに, =サイトに, =ホームページに, =名簿に, =請求書に, =ページに]}
      - {target: が *be on top, examples: [foodが], when: ["!に"]}
      - {target: "が *fit on に:def", examples: [=棚に, =網棚に, =台に, =カートに], when: ["!progressive"]}
      - {target: が *fit in, examples: [baggageが, =スーツケースが, =荷物が]}
      - {target: "が *be in に:def", examples: [publicationに, =新聞に, =雑誌に, =カタログに, =記事に, =本に]}
    de:
      - が *stehen (in に)
      - {target: "が *sein auf に:def verzeichnet +present", examples: [=地図に, =マップに, =案内図に], when: [progressive]}
      - {target: "が *liegen auf に:def +present", examples: [=台に, =はかりに, =皿に, =トレーに, =充電器に], when: [progressive]}
      - {target: が *hinein|passen, when: [question, "!progressive", "!past", "!に"]}
      - {target: が *stehen (auf に), examples: [=地図に, =メニューに, =リストに, =明細に, =レシートに, =サイトに, =ホームページに, =名簿に, =請求書に, =ページに]}
      - {target: が *sein obendrauf, examples: [foodが], when: ["!に"]}
      - {target: "が *passen auf に:acc:def", examples: [=棚に, =網棚に, =台に, =カートに], when: ["!progressive"]}
      - {target: が *hinein|passen, examples: [baggageが, =スーツケースが, =荷物が]}
      - {target: "が *stehen in に:def", examples: [publicationに, =新聞に, =雑誌に, =カタログに, =記事に, =本に]}
  - ja: 建つ
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *stand
      - {target: が *be built, when: ["!progressive"]}
    de:
      - が *stehen
      - {target: が *werden gebaut +sein, when: ["!progressive"]}
  - ja: [空く, あく]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be free
      - {target: が *become available, examples: [placeが, =席が, =お席が, =部屋が, =お部屋が, =テーブルが, =ロッカーが], when: [past, "!progressive"]}
      - {target: が *be free, examples: [=いつ, =いつごろ, =何時ごろ], when: [customer, "!が", "!は", "!progressive"]}
      - {target: が *be free, examples: [bathが, =風呂が, =お風呂が, =貸切風呂が], when: [clerk, progressive]}
      - {target: が *become free, examples: [roomが, =試着室が, =席が, =テーブルが, =トイレが, =個室が, =ロッカーが], when: [past, "!progressive"]}
      - {target: が *have seats +present, examples: [public-transportが, craftが, =便が, =行きが], when: [progressive, question]}
      - {target: it *be available +present, examples: [timeで], when: [progressive]}
      - {target: が *become available, when: ["!progressive", "!past"]}
      - {target: が *be free, examples: [personが, =私が], when: [progressive]}
      - {target: が *be open +present, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =鍵が, shopが, eateryが, =銀行が, =郵便局が, =病院が, =薬局が, =窓口が, =売店が], when: [progressive]}
      - {target: が *open, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =鍵が], when: ["!progressive"]}
      - {target: が *be empty, examples: [=皿が, =グラスが, =瓶が, =器が, =食器が]}
      - {target: が *be quiet, examples: [bathが, sightが, =風呂が, =温泉が, =時間帯が], when: [progressive]}
      - {target: が *be free, examples: [personが, timeが, =予定が, =手が]}
      - {target: が *be open, examples: [shopが, eateryが]}
      - {target: が *be available, examples: [roomが, =席が]}
      - {target: there *be が (in に), examples: [=穴が]}
      - {target: が *be uncrowded, examples: [roadが, =車両が, =車内が, =電車が, =バスが]}
      - {target: が *be available, when: [clerk, progressive]}
      - {target: が *be available, when: [customer, progressive]}
      - {target: が *be available +present, examples: [=権利が, =枠が, =ドメインが], when: [progressive]}
    de:
      - が *sein frei
      - {target: が *werden frei +sein, examples: [placeが, =席が, =お席が, =部屋が, =お部屋が, =テーブルが, =ロッカーが], when: [past, "!progressive"]}
      - {target: が *werden frei +sein, examples: [=いつ, =いつごろ, =何時ごろ], when: [customer, "!が", "!は", "!progressive"]}
      - {target: が *sein frei, examples: [bathが, =風呂が, =お風呂が, =貸切風呂が], when: [clerk, progressive]}
      - {target: が *werden frei +sein, examples: [roomが, =試着室が, =席が, =テーブルが, =トイレが, =個室が, =ロッカーが], when: [past, "!progressive"]}
      - {target: が *haben noch freie Plätze +present, examples: [public-transportが, craftが, =便が, =行きが], when: [progressive, question]}
      - {target: es *sein noch etwas frei +present, examples: [timeで], when: [progressive]}
      - {target: が *werden frei +sein, when: ["!progressive", "!past"]}
      - {target: が *haben Zeit, examples: [personが, =私が], when: [progressive]}
      - {target: が *sein offen +present, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =鍵が], when: [progressive]}
      - {target: が *auf|gehen +sein, examples: [=ドアが, =扉が, =窓が, =戸が, =門が, =蓋が, =ふたが, =金庫が, =ロッカーが, =トランクが, =引き出しが, =自動ドアが, =ゲートが, =シャッターが, =ファスナーが, =チャックが, =鍵が], when: ["!progressive"]}
      - {target: が *sein leer, examples: [=皿が, =グラスが, =瓶が, =器が, =食器が, roadが, =車両が, =車内が, =電車が, =バスが]}
      - {target: が *sein wenig besucht, examples: [bathが, sightが, =風呂が, =温泉が, =時間帯が], when: [progressive]}
      - {target: が *haben geöffnet +present, examples: [shopが, eateryが, =銀行が, =郵便局が, =病院が, =薬局が, =窓口が, =売店が], when: [progressive]}
      - {target: が *sein frei, examples: [personが, roomが, =席が, timeが, =予定が, =手が]}
      - {target: が *sein geöffnet, examples: [shopが, eateryが]}
      - {target: es *geben が (in に), examples: [=穴が]}
      - {target: が *sein frei, when: [clerk, progressive]}
      - {target: が *sein frei, when: [customer, progressive]}
      - {target: が *sein frei +present, examples: [=権利が, =枠が, =ドメインが], when: [progressive]}
  - {ja: [空く/すく, すく], pos: verb, class: exist, marks: [stative], en: が *be uncrowded, de: が *sein leer}
  - ja: [足りる, たりる]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be enough
      - {target: "there *be enough が:bare", examples: [=お金が, =現金が, =小銭が, =時間が, =残高が, =タオルが, =枕が, =毛布が, =ハンガーが, =人が, =スペースが, =容量が, =睡眠が], when: [negative]}
      - {target: が *be missing +affirmative, examples: [countが, sumが, =円が, =枚が, =個が, =本が, =つが, =部品が, =書類が, =料理が, =品が, =箸が, =皿が, =椅子が], when: [negative]}
    de:
      - が *reichen
      - {target: が *reichen, examples: [=お金が, =現金が, =小銭が, =時間が, =残高が, =タオルが, =枕が, =毛布が, =ハンガーが, =人が, =スペースが, =容量が, =睡眠が], when: [negative]}
      - {target: が *fehlen +affirmative, examples: [countが, sumが, =円が, =枚が, =個が, =本が, =つが, =部品が, =書類が, =料理が, =品が, =箸が, =皿が, =椅子が], when: [negative]}
  - ja: 欠ける
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *be missing
      - {target: が *be chipped +present, examples: [=縁が, =茶碗が, =お茶碗が, =皿が, =お皿が, =カップが, =グラスが, =湯のみが]}
      - {target: が *be chipped +present, examples: [=皿が, =コップが, =グラスが, =花瓶が, =茶碗が, =カップが, =器が, =縁が, =角が, =ふちが]}
      - {target: が *drop out, examples: [personが, headcountが]}
      - {target: が *lack に, examples: [attributeに]}
      - {target: が *be chipped, examples: [=歯が]}
    de:
      - が *fehlen
      - {target: が *sein angeschlagen +present, examples: [=縁が, =茶碗が, =お茶碗が, =皿が, =お皿が, =カップが, =グラスが, =湯のみが]}
      - {target: が *sein angeschlagen +present, examples: [=皿が, =コップが, =グラスが, =花瓶が, =茶碗が, =カップが, =器が, =縁が, =角が, =ふちが]}
      - {target: が *aus|fallen +sein, examples: [personが, headcountが]}
      - {target: が *haben zu wenig に, examples: [attributeに]}
      - {target: が *sein abgebrochen, examples: [=歯が]}
  - ja: [混む, 込む, こむ, 混み合う, 混みあう, 込み合う]
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *be crowded
      - {target: が *be overloaded, examples: [=通信が, =ネットワークが, =サーバーが, =システムが]}
      - {target: が *be in high demand, examples: [=配車が, =予約が, =電話が, =回線が]}
      - {target: it *get crowded, when: ["!が", "!は", "!progressive"]}
      - {target: が *be booked up, examples: [=工事が, =工場が, =業者が]}
      - {target: it *be crowded, when: ["!が", "!は"]}
      - {target: there *be heavy traffic (on が), examples: [roadが, =道が, =道路が, =高速が, =高速道路が, =国道が]}
      - {target: が *be backed up, examples: [=注文が]}
      - {target: が *be busy, examples: [=ラインが, =窓口が, =電話が, =回線が]}
    de:
      - が *sein voll
      - {target: が *sein stark ausgelastet, examples: [=配車が, =予約が, =電話が, =回線が]}
      - {target: es *werden voll +sein, when: ["!が", "!は", "!progressive"]}
      - {target: が *sein ausgelastet, examples: [=工事が, =工場が, =業者が, =ラインが, =窓口が, =電話が, =回線が]}
      - {target: es *sein voll, when: ["!が", "!は"]}
      - {target: es *geben viel Verkehr (auf が), examples: [roadが, =道が, =道路が, =高速が, =高速道路が, =国道が]}
      - {target: が *sein überlastet, examples: [=サーバーが, =通信が, =ネットワークが, =システムが]}
      - {target: が *stauen sich, examples: [=注文が]}
  - {ja: 満ちる, pos: verb, class: exist, marks: [stative], en: が *be full (of に), de: が *sein voll (von に)}
  - ja: [揃う, そろう]
    pos: verb
    class: exist
    marks: [stative, settled]
    en:
      - が *be available
      - {target: が *be available (in に) +present, examples: [storeyに, shopに, =売り場に, =売店に], when: [progressive]}
      - {target: が *be complete, examples: [=全部が, =書類が, =部品が, =材料が, =料理が], when: ["!progressive"]}
      - {target: が *be here, examples: [=全員が, =皆が, =皆さんが, =皆様が, =みんなが]}
      - {target: が *be all here, when: ["!が", "!は", "!progressive"]}
      - {target: が *be all here, examples: [=メンバーが, =お連れ様が, personが]}
      - {target: が *be complete, examples: [=書類が, =資料が, =注文が, =品が, =料理が, =データが, =材料が, =部品が]}
      - {target: が *be met, examples: [=条件が]}
      - {target: が *be ready, examples: [documentが, informationが, =材料が, =部品が, =データが, =結果が, =道具が]}
    de:
      - が *sein vorhanden
      - {target: が *sein (in に) erhältlich +present, examples: [storeyに, shopに, =売り場に, =売店に], when: [progressive]}
      - {target: が *sein vollständig, examples: [=全部が, =書類が, =部品が, =材料が, =料理が], when: ["!progressive"]}
      - {target: が *sein da, examples: [=全員が, =皆が, =皆さんが, =皆様が, =みんなが]}
      - {target: が *sein vollzählig, when: ["!が", "!は", "!progressive"]}
      - {target: が *sein alle da, examples: [=メンバーが, =お連れ様が]}
      - {target: が *sein vollständig, examples: [=書類が, =資料が, =注文が, =品が, =料理が, =データが, =材料が, =部品が, documentが, informationが, =結果が, =道具が]}
      - {target: が *sein erfüllt, examples: [=条件が]}
      - {target: が *sein vollzählig, examples: [personが]}
  - ja: 埋まる
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *fill up
      - {target: が *fill up, examples: [=河原が, =場所が, =会場が, placeが], when: ["!progressive"]}
      - {target: が *be taken, examples: [=会議室が, =枠が, =ロッカーが, =駐車場が, =時間が, =ベッドが, =席が, =座席が, =テーブルが]}
      - {target: が *be full, examples: [=予定が, =スケジュールが]}
      - {target: が *be buried (in に), examples: [=雪に, =砂に, =土に]}
      - {target: が *be fully booked +present, when: [progressive, "!に"]}
      - {target: が *be buried in に, examples: [materialに, =泥に, =雪に, =土に, =砂に, =書類に]}
    de:
      - が *füllen sich
      - {target: が *werden voll +sein, examples: [=河原が, =場所が, =会場が, placeが], when: ["!progressive"]}
      - {target: が *sein belegt, examples: [=会議室が, =枠が, =ロッカーが, =駐車場が, =時間が, =ベッドが]}
      - {target: が *sein voll, examples: [=予定が, =スケジュールが]}
      - {target: が *sein (unter に) begraben, examples: [=雪に, =砂に, =土に]}
      - {target: が *sein besetzt, examples: [=席が, =座席が, =テーブルが]}
      - {target: が *sein ausgebucht +present, when: [progressive, "!に"]}
      - {target: が *sein in に begraben, examples: [materialに, =泥に, =雪に, =土に, =砂に, =書類に]}
  - ja: [塞がる, ふさがる]
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *be taken
      - {target: が *be full, examples: [=手が, =両手が]}
      - {target: が *be blocked, examples: [roadが, =通路が, =出口が, =入り口が]}
      - {target: が *heal, examples: [=傷が, =傷口が]}
    de:
      - が *sein belegt
      - {target: が *sein voll, examples: [=手が, =両手が]}
      - {target: が *sein versperrt, examples: [roadが, =通路が, =出口が, =入り口が]}
      - {target: が *verheilen +sein, examples: [=傷が, =傷口が]}
  - {ja: 備わる, pos: verb, class: exist, marks: [stative, inanimate], en: が *be provided, de: が *sein vorhanden}
  - {ja: 散らばる, pos: verb, class: exist, marks: [stative], en: が *be scattered around, de: が *herum|liegen}
  - {ja: [べたべたする, ベタベタする, べたつく], pos: verb, class: exist, marks: [inanimate], en: が *be sticky, de: が *kleben}
  - {ja: 点在する, pos: verb, class: exist, marks: [stative, inanimate], en: が *be scattered, de: が *liegen verstreut}
  - {ja: [立ち並ぶ, 建ち並ぶ], pos: verb, class: exist, marks: [stative, inanimate], en: が *stand side by side, de: が *reihen sich aneinander}
  - {ja: [聳える, そびえる], pos: verb, class: exist, marks: [stative], en: が *rise, de: が *erheben sich}
  - {ja: 連なる, pos: verb, class: exist, marks: [stative], en: が *stretch, de: が *erstrecken sich}
  - {ja: 密集する, pos: verb, class: exist, marks: [stative], en: が *be clustered, de: が *liegen dicht beieinander}
  - {ja: 臨む, pos: verb, class: exist, marks: [stative], en: が *face (に) (を), de: "が *blicken (auf に:acc) (auf を:acc)"}
  - {ja: 佇む, pos: verb, class: exist, marks: [stative], en: が *stand, de: が *stehen}
  - ja: [はみ出す, はみ出る]
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *stick out (of から)
    de:
      - が *heraus|ragen (aus から)
  - {ja: 事足りる, pos: verb, class: exist, marks: [stative], en: が *be enough, de: が *genügen}
  - {ja: [紛れる, 紛れ込む], pos: verb, class: exist, marks: [resultative, inanimate], en: が *get mixed in (with に), de: "が *geraten (unter に:acc) +sein"}
  - ja: [混ざる, 混じる, 交じる, まざる, まじる]
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *be mixed in (with に)
      - {target: "there *be が:indef among them", examples: [=不良品が, =別物が, =偽物が], when: ["!に"]}
      - {target: が *be mixed in (with に), examples: [containerに, baggageに, =袋に], when: [progressive]}
    de:
      - "が *sein (unter に:acc) gemischt"
      - {target: "が:indef *sein darunter", examples: [=不良品が, =別物が, =偽物が], when: ["!に"]}
      - {target: が *sein (in に) dabei, examples: [containerに, baggageに, =袋に], when: [progressive]}
  - {ja: 抜け落ちる, pos: verb, class: exist, marks: [stative, inanimate], en: が *be missing, de: が *fehlen}
  - {ja: 出払う, pos: verb, class: exist, marks: [stative], en: が *be out, de: が *sein unterwegs}
  - {ja: ぶら下がる, pos: verb, class: exist, marks: [stative, inanimate], en: が *hang (from に), de: が *hängen (an に)}
  - {ja: [出っ張る, でっぱる, 突き出る], pos: verb, class: exist, marks: [stative, inanimate], en: が *stick out, de: が *hervor|stehen}
  - {ja: [文化財に指定される, 文化財に登録される, 重要文化財に指定される, 重要文化財に登録される, 有形文化財に指定される, 有形文化財に登録される, 登録有形文化財に指定される, 登録有形文化財に登録される], pos: verb, class: exist, marks: [stative, inanimate], en: が *be a listed cultural property, de: が *stehen unter Denkmalschutz}
  - {ja: [世界遺産に指定される, 世界遺産に登録される, 世界遺産になる], pos: verb, class: exist, marks: [stative, inanimate], en: が *be a World Heritage Site, de: が *gehören zum Weltkulturerbe}
  - {ja: 入り組む, pos: verb, class: exist, marks: [inanimate, stative], en: が *be like a maze, de: が *sein verwinkelt}
  - {ja: 曲がりくねる, pos: verb, class: exist, marks: [inanimate, stative], en: が *wind, de: が *sein kurvig}
  - {ja: 埋もれる, pos: verb, class: exist, marks: [resultative], en: が *get buried (in に), de: が *unter|gehen (in に) +sein}
  - {ja: [出そろう, 出揃う], pos: verb, class: exist, marks: [inanimate, resultative], en: が *be all in, de: が *vor|liegen vollständig}
  - {ja: 潜む, pos: verb, class: exist, en: が *lurk (in に), de: が *lauern (in に)}
  - {ja: だぶつく, pos: verb, class: exist, marks: [stative, inanimate], en: が *be in surplus, de: が *sein im Überschuss vorhanden}
  - {ja: [映り込む, 写り込む], pos: verb, class: exist, marks: [resultative], en: が *show up (in に), de: が *sein (in に) zu sehen}
  # stay
  - ja: [待つ, まつ]
    pos: verb
    class: stay
    en:
      - が *wait (for を)
      - {target: が *wait until まで, examples: [timeまで], when: ["!を"]}
    de:
      - "が *warten (auf を:acc)"
      - {target: が *warten bis まで, examples: [timeまで], when: ["!を"]}
  - ja: [泊まる, 泊る]
    pos: verb
    class: stay
    en:
      - が *stay (at に)
      - {target: が *stay here +progressive, when: [progressive, "!past", "!に", "!で", "!と", "!wh", "!negative"]}
      - {target: が *stay (at に) +progressive, when: [progressive, "!past"]}
      - {target: が *stay in に, examples: [roomに, cityに, districtに, countryに]}
      - {target: が *stay in に +progressive, examples: [roomに, cityに, districtに, countryに, =号室に], when: [progressive]}
      - {target: が *stay with に, examples: [personに]}
    de:
      - が *übernachten (in に)
      - {target: が *wohnen hier, when: [progressive, "!past", "!に", "!で", "!と", "!wh", "!negative"]}
      - {target: が *wohnen (in に), when: [progressive, "!past"]}
      - {target: が *übernachten in に, examples: [roomに, cityに, districtに, countryに]}
      - {target: が *wohnen in に, examples: [roomに, cityに, districtに, countryに, =号室に], when: [progressive]}
      - {target: が *übernachten bei に, examples: [personに]}
  - ja: [過ごす, すごす]
    pos: verb
    class: stay
    en:
      - が *spend (を)
      - {target: "が *stay in で:def", examples: [placeで, =部屋で, =ロビーで, =ラウンジで, =日陰で], when: [request]}
      - {target: "が *wear で:indef", examples: [=浴衣で, =眼鏡で, =部屋着で, =パジャマで, =館内着で, =スリッパで], when: ["!を"]}
      - {target: が *relax, when: [request, honorific, "!を", "!は", "!で"]}
      - {target: が *spend を, examples: [timeを]}
      - {target: が *spend one's time, when: ["!を", "!は"]}
    de:
      - が *verbringen (を)
      - {target: "が *auf|halten sich in で:def", examples: [placeで, =部屋で, =ロビーで, =ラウンジで, =日陰で], when: [request]}
      - {target: "が *tragen で:acc:indef", examples: [=浴衣で, =眼鏡で, =部屋着で, =パジャマで, =館内着で, =スリッパで], when: ["!を"]}
      - {target: が *entspannen sich, when: [request, honorific, "!を", "!は", "!で"]}
      - {target: が *verbringen を, examples: [timeを]}
      - {target: が *verbringen die Zeit, when: ["!を", "!は"]}
  - ja: [残る, のこる]
    pos: verb
    class: stay
    marks: [stative]
    en:
      - が *be left
      - {target: "が *be recorded in に:def +present", examples: [=記録に, =控えに, =履歴に, =台帳に, =データに], when: [progressive, に, "!が", "!は"]}
      - {target: が *be kept, examples: [=データが, =写真が, =ポイントが, =残高が, =履歴が, =設定が, =記録が, =連絡先が], when: ["!progressive"]}
      - {target: "が:indef *remain", examples: [=穴が, =跡が, =あとが, =痕が, =傷が, =傷跡が, =染みが, =シミが, =においが, =後遺症が], when: ["!progressive"]}
      - {target: が *persist, examples: [=違和感が, =痛みが, =しびれが, =症状が, =かゆみが, =腫れが, sensationが]}
      - {target: が *be still there +present, examples: [=メールが, =写真が, =レシートが, =控えが, =半券が], when: [progressive]}
      - {target: there *be still が +present, examples: [=雪が], when: [progressive]}
      - {target: "が *be still in に:def +present", examples: [deviceに, =コピー機に, =機械に, =台に, =棚に, furnitureに], when: [progressive]}
      - {target: が *be still there +present, when: [progressive, "!が", "!は", "!に", clerk]}
      - {target: が *be left +present, when: [progressive]}
      - {target: が *be preserved +present, examples: [pictureが, =絵が, =壁画が, =建物が], when: [progressive]}
      - {target: が *stay (in に), examples: [=地元に, =会社に, =席に, =オフィスに, =日本に]}
      - {target: が *stay, when: [favour]}
      - {target: が *stay, when: [request]}
      - {target: が *stay, when: [ability]}
      - {target: が *be still there, examples: [buildingが, personが, =校舎が, =設定が, =予約が], when: [progressive]}
      - {target: が *be kept, examples: [=データが, =写真が, =記録が], when: ["!progressive"]}
      - {target: が *stay, examples: [personが], when: ["!progressive"]}
      - {target: が *stay, when: [wish]}
      - {target: が *remain, examples: [=跡が, =傷が, =傷跡が, =汚れが, =染みが, =シミが, =しみが, =カビが, =泥が, =油が, =インクが, =疲れが, =不安が, =疑問が, =課題が, =問題が]}
      - {target: が *be still (in に) +present, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =荷物が, =忘れ物が, =部屋に, =中に, =金庫に, =車内に], when: [progressive]}
      - {target: が *be still available (at に) +present, examples: [=在庫が, =商品が, =サイズが, =色が, =他店に, =店に, =店舗に, =倉庫に], when: [progressive]}
      - {target: "there *be still が:indef +present", examples: [=仕事が, =作業が], when: [progressive]}
      - {target: が *be left, examples: [thingが, roomが, moneyが, durationが, =窓側が, =通路側が, countが]}
      - {target: が *be preserved, examples: [=街並みが, =町並みが, =建物が, buildingが, sightが, =自然が, =伝統が, =文化が, =雰囲気が, =面影が, =風習が]}
      - {target: "there still *be が:indef", examples: [=ごみが, =ゴミが, =髪の毛が, =吸い殻が, =においが, =臭いが]}
      - {target: が *be available +present, examples: [=窓側が, =通路側が, =席が, =部屋が, roomが, ticketが], when: [progressive]}
      - {target: が *stay, examples: [timeまで], when: ["!が", "!progressive"]}
      - {target: が *stay, when: ["!が", "!は", "!progressive", "!clerk", "!customer", "!negative", "!completive", "!nominalised"]}
      - {target: が *stay (in に), examples: [placeに, groupに], when: ["!progressive", "!が", "!nominalised"]}
      - {target: there *be still が +present, examples: [documentが, informationが, =記録が, =データが, =履歴が, =明細が, =音源が, =ログが, =課題が, =問題が], when: [progressive, "!negative"]}
      - {target: "が *stay on に:def", examples: [=ラインに, =現場に, =持ち場に], when: [progressive]}
    de:
      - が *übrig|bleiben +sein
      - {target: "が *stehen in に:def +present", examples: [=記録に, =控えに, =履歴に, =台帳に, =データに], when: [progressive, に, "!が", "!は"]}
      - {target: が *bleiben erhalten +sein, examples: [=データが, =写真が, =ポイントが, =残高が, =履歴が, =設定が, =記録が, =連絡先が], when: ["!progressive"]}
      - {target: "が:indef *zurück|bleiben +sein", examples: [=穴が, =跡が, =あとが, =痕が, =傷が, =傷跡が, =染みが, =シミが, =においが, =後遺症が], when: ["!progressive"]}
      - {target: が *an|halten, examples: [=違和感が, =痛みが, =しびれが, =症状が, =かゆみが, =腫れが, sensationが]}
      - {target: が *sein noch vorhanden +present, examples: [=メールが, =写真が, =レシートが, =控えが, =半券が], when: [progressive]}
      - {target: は *haben noch が +present, examples: [=履歴が, =記録が, =データが], when: [progressive]}
      - {target: "es *liegen noch が:bare +present", examples: [=雪が], when: [progressive]}
      - {target: "が *liegen noch in に:def +present", examples: [deviceに, =コピー機に, =機械に, =台に, =棚に, furnitureに], when: [progressive]}
      - {target: が *sein noch da +present, when: [progressive, "!が", "!は", "!に", clerk]}
      - {target: が *sein übrig +present, when: [progressive]}
      - {target: が *sein erhalten +present, examples: [pictureが, =絵が, =壁画が, =建物が], when: [progressive]}
      - {target: が *bleiben (in に) +sein, examples: [=地元に, =会社に, =席に, =オフィスに, =日本に]}
      - {target: が *bleiben +sein, when: [favour]}
      - {target: が *bleiben +sein, when: [request]}
      - {target: が *bleiben +sein, when: [ability]}
      - {target: が *sein noch da, examples: [buildingが, personが, =校舎が, =設定が, =予約が], when: [progressive]}
      - {target: が *bleiben erhalten +sein, examples: [=データが, =写真が, =記録が], when: ["!progressive"]}
      - {target: が *bleiben +sein, examples: [personが], when: ["!progressive"]}
      - {target: が *bleiben +sein, when: [wish]}
      - {target: が *bleiben +sein, examples: [=跡が, =傷が, =傷跡が, =汚れが, =染みが, =シミが, =しみが, =カビが, =泥が, =油が, =インクが, =疲れが, =不安が, =疑問が, =課題が, =問題が]}
      - {target: が *sein noch (in に) +present, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =荷物が, =忘れ物が, =部屋に, =中に, =金庫に, =車内に], when: [progressive]}
      - {target: が *sein (in に) noch vorrätig +present, examples: [=在庫が, =商品が, =サイズが, =色が, =他店に, =店に, =店舗に, =倉庫に], when: [progressive]}
      - {target: "es *geben noch が:indef:acc +present", examples: [=仕事が, =作業が], when: [progressive]}
      - {target: が *sein übrig, examples: [thingが, roomが, moneyが, durationが, =窓側が, =通路側が, countが]}
      - {target: が *sein erhalten, examples: [=街並みが, =町並みが, =建物が, buildingが, sightが, =自然が, =伝統が, =文化が, =雰囲気が, =面影が, =風習が]}
      - {target: "es *geben noch が:indef:acc", examples: [=ごみが, =ゴミが, =髪の毛が, =吸い殻が, =においが, =臭いが]}
      - {target: が *sein noch frei +present, examples: [=窓側が, =通路側が, =席が, =部屋が, roomが, ticketが], when: [progressive]}
      - {target: が *bleiben +sein, examples: [timeまで], when: ["!が", "!progressive"]}
      - {target: が *bleiben +sein, when: ["!が", "!は", "!progressive", "!clerk", "!customer", "!negative", "!completive", "!nominalised"]}
      - {target: が *bleiben (in に) +sein, examples: [placeに, groupに], when: ["!progressive", "!が", "!nominalised"]}
      - {target: "es *geben noch が:acc +present", examples: [documentが, informationが, =記録が, =データが, =履歴が, =明細が, =音源が, =ログが, =課題が, =問題が], when: [progressive, "!negative"]}
      - {target: "が *bleiben an に:def +sein", examples: [=ラインに, =現場に, =持ち場に], when: [progressive]}
  - ja: [並ぶ, ならぶ]
    pos: verb
    class: stay
    en:
      - が *line up
      - {target: "が *join に:def", examples: [=列に, =行列に], when: [に, "!progressive"]}
      - {target: が *have to wait in line, examples: [duration], when: [clerk, "!が", "!に", "!request", "!progressive", "!past", "!conditioned"]}
      - {target: there *be a line, when: [question, customer, "!が", "!は", "!に", "!advice", "!obligation", "!progressive", "!past", "!permission"]}
      - {target: there *be a line, when: [clerk, conjecture, "!が", "!は"]}
      - {target: が *line the street +present, examples: [buildingが, shopが, =酒蔵が], when: [progressive]}
      - {target: が *wait in line, when: [progressive, "!に"]}
      - {target: が *wait in line, when: [past, "!に"]}
      - {target: が *be on display, examples: [=商品が, goodsが, foodが, =土産が], when: [progressive]}
      - {target: が *be next to each other, examples: [=席が, =部屋が, =ベッドが]}
      - {target: が *be lined up, examples: [facilityが, thingが, =屋台が]}
      - {target: が *line up (at に), examples: [=列に, =レジに, =窓口に, =カウンターに]}
      - {target: が *line up at に, examples: [=ゲートに, =搭乗口に, spotに, fixtureに]}
      - {target: "が *be on に:def", examples: [=棚に, =店頭に, =売り場に]}
      - {target: が *stand in に, examples: [=列に, =行列に], when: [に, progressive]}
    de:
      - が *an|stellen sich
      - {target: "が *an|stellen sich in に:def", examples: [=列に, =行列に], when: [に, "!progressive"]}
      - {target: man *müssen anstehen, examples: [duration], when: [clerk, "!が", "!に", "!request", "!progressive", "!past", "!conditioned"]}
      - {target: man *müssen anstehen, when: [question, customer, "!が", "!は", "!に", "!advice", "!obligation", "!progressive", "!past", "!permission"]}
      - {target: man *müssen anstehen, when: [clerk, conjecture, "!が", "!は"]}
      - {target: が *stehen nebeneinander +present, examples: [buildingが, shopが, =酒蔵が], when: [progressive]}
      - {target: が *an|stehen, when: [progressive, "!に"]}
      - {target: が *an|stehen, when: [past, "!に"]}
      - {target: が *aus|liegen, examples: [=商品が, goodsが, foodが, =土産が], when: [progressive]}
      - {target: が *liegen nebeneinander, examples: [=席が, =部屋が, =ベッドが]}
      - {target: が *stehen nebeneinander, examples: [facilityが, thingが, =屋台が]}
      - {target: が *an|stellen sich (an に), examples: [=列に, =レジに, =窓口に, =カウンターに]}
      - {target: が *an|stellen sich an に, examples: [=ゲートに, =搭乗口に, spotに, fixtureに]}
      - {target: "が *stehen in に:def", examples: [=棚に, =店頭に, =売り場に]}
      - {target: が *stehen in に, examples: [=列に, =行列に], when: [に, progressive]}
  - ja: [隠れる, かくれる]
    pos: verb
    class: stay
    en:
      - が *hide (in に)
      - {target: が *be covered by で, examples: [=シールで, =テープで, =服で, =タオルで]}
      - {target: が *hide (in に), examples: [beingが]}
      - {target: が *be hidden (by に) (by で) +present, examples: [thingが, placeが, informationが]}
      - {target: (が) *be hidden by に +present, examples: [=雲に, =霧に, =木に, =影に, =陰に, =ビルに, =建物に, =山に, =前髪に], when: [に, progressive]}
    de:
      - が *verstecken sich (in に)
      - {target: が *lassen sich mit で abdecken, examples: [=シールで, =テープで, =服で, =タオルで]}
      - {target: が *verstecken sich (in に), examples: [beingが]}
      - {target: が *sein (von に) (von で) verdeckt +present, examples: [thingが, placeが, informationが]}
      - {target: (が) *sein von に verdeckt +present, examples: [=雲に, =霧に, =木に, =影に, =陰に, =ビルに, =建物に, =山に, =前髪に], when: [に, progressive]}
  - {ja: [留まる, とどまる], pos: verb, class: stay, en: が *stay, de: が *bleiben +sein}
  - {ja: 立ち止まる, pos: verb, class: stay, en: が *stop, de: が *bleiben stehen +sein}
  - {ja: 横たわる, pos: verb, class: stay, en: が *lie, de: が *liegen}
  - ja: [浸かる, つかる]
    pos: verb
    class: stay
    en:
      - が *soak (in に)
      - {target: が *be under water, examples: [roadが, =車が, =床が, =線路が]}
    de:
      - が *baden (in に)
      - {target: が *stehen unter Wasser, examples: [roadが, =車が, =床が, =線路が]}
  - {ja: 待たす, pos: verb, class: stay, en: が *keep を waiting, de: が *lassen を warten}
  - ja: 泊める
    pos: verb
    class: stay
    en:
      - が *put up を
      - {target: が *let me stay, when: [favour, "!を", "!は"]}
      - {target: が *let me stay, when: [request, "!を", "!は"]}
    de:
      - が *unter|bringen を
      - {target: が *lassen mich übernachten, when: [favour, "!を", "!は"]}
      - {target: が *lassen mich übernachten, when: [request, "!を", "!は"]}
  - {ja: [日持ちする, 日持ちがする], pos: verb, class: stay, marks: [inanimate, stative], en: が *keep well, de: が *sein lange haltbar}
  - {ja: 並び直す, pos: verb, class: stay, en: が *line up again, de: が *an|stellen sich neu}
  - {ja: 立ち往生する, pos: verb, class: stay, marks: [stative], en: が *be stranded, de: が *fest|sitzen}
  - {ja: 立ち会う, pos: verb, class: stay, en: が *be present (at に), de: が *sein (bei に) dabei}
  - {ja: 前泊する, pos: verb, class: stay, en: が *stay the night before, de: が *übernachten am Vorabend}
  - {ja: 後泊する, pos: verb, class: stay, en: が *stay <an extra night>, de: が *bleiben eine Nacht länger +sein}
  - {ja: 外泊する, pos: verb, class: stay, en: が *stay out overnight, de: が *übernachten auswärts}
  - {ja: 待機する, pos: verb, class: stay, en: が *stand by, de: が *warten}
  - ja: [こもる, 籠もる, 籠る]
    pos: verb
    class: stay
    marks: [stative]
    en:
      - が *stay (in に)
      - {target: が *build up, examples: [=熱が, =湿気が, =においが, =臭いが, =煙が, =空気が]}
      - {target: が *sound muffled, examples: [=声が, =音が]}
      - {target: が *linger (in に), examples: [=ニオイが]}
      - {target: が *build up (in に), examples: [=熱が, =においが, =臭いが, =匂いが, =湿気が, =煙が, =空気が]}
      - {target: "が *shut oneself up in に:def", examples: [roomに, buildingに, =部屋に, =家に]}
    de:
      - が *bleiben (in に) +sein
      - {target: が *stauen sich, examples: [=熱が, =湿気が, =においが, =臭いが, =煙が, =空気が]}
      - {target: が *hängen (in に), examples: [=ニオイが]}
      - {target: が *stauen sich (in に), examples: [=熱が, =においが, =臭いが, =匂いが, =湿気が, =煙が, =空気が]}
      - {target: が *klingen dumpf, examples: [=音が, =声が]}
      - {target: "が *ein|schließen sich in に:def", examples: [roomに, buildingに, =部屋に, =家に]}
  - {ja: 居合わせる, pos: verb, class: stay, en: が *happen to be there, de: が *sein zufällig da}
  - {ja: 待たされる, pos: verb, class: stay, en: が *be kept waiting, de: が *müssen warten}
  - {ja: [足止めされる, 足止めをくらう], pos: verb, class: stay, marks: [resultative], en: が *be stranded +present, de: が *fest|sitzen +present}
  - {ja: 並ばされる, pos: verb, class: stay, en: が *be made to stand in line, de: が *müssen anstehen}
  - {ja: 立たされる, pos: verb, class: stay, en: が *be made to stand, de: が *müssen stehen}
  - {ja: 泊まり込む, pos: verb, class: stay, en: が *stay overnight (at に), de: が *übernachten (in に)}
  - {ja: 持ちこたえる, pos: verb, class: stay, en: が *hold out, de: が *durch|halten}
  - {ja: 居座る, pos: verb, class: stay, en: が *refuse to leave (に), de: が *fest|setzen sich (in に)}
  - {ja: 住み込む, pos: verb, class: stay, en: が *live in (at に), de: が *wohnen (bei に)}
  - {ja: 閉じこもる, pos: verb, class: stay, en: が *shut oneself up (in に), de: が *ein|schließen sich (in に)}
  # possess
  - ja: [持つ, もつ]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: が *bring を, examples: [=前日まで, =当日まで, =明日まで, =期日まで, =金曜まで], when: [honorific, request]}
      - {target: が *last, examples: [measure], when: [negative, "!を", "!progressive"]}
      - {target: が *carry を, examples: [=自分で, =自分], when: ["!progressive", "!honorific", customer]}
      - {target: が *carry を, examples: [=自分で], when: ["!progressive", "!honorific", で]}
      - {target: が *hold を, when: [request, "!progressive", "!honorific", "!を", "!は", "!で"]}
      - {target: が *hold を, examples: [=うまく, =しっかり, =片手で, =両手で, =片手で, =両手で]}
      - {target: が *take を, examples: [=鍵を, =カードを, =パンフレットを, =地図を, =タオルを, =傘を, =袋を], when: [respectful, question, "!progressive"]}
      - {target: が *bring を (to まで), examples: [placeまで], when: [favour]}
      - {target: が *take を, examples: [placeまで, placeへ], when: [honorific, "!progressive"]}
      - {target: が *take を along, when: [respectful, "!progressive", "!past"]}
      - {target: が *carry を +future, examples: [=私が, =僕が, =俺が, =係が, =スタッフが], when: ["!past", "!を", "!progressive", "!は", "!honorific"]}
      - {target: が *carry を, examples: [=私が, =僕が, =俺が, =係が, =スタッフが], when: [past, "!を", "!progressive", "!は", "!honorific"]}
      - {target: が *carry を, when: [offer, "!を", "!は", "!progressive", "!honorific"]}
      - {target: が *bring を, when: [honorific, request, "!progressive"]}
      - {target: it *last, when: ["!を", "!は", "!past", "!progressive", "!honorific", "!request", "!humble", "!wish", "!offer", "!intention", "!attempt", "!favour", "!ability", "!obligation", "!permission", "!が", "!causative", "!で", "!に"]}
      - {target: "が *cover を:def", examples: [=こちらで, =そちらで, =そっちで, =こっちで, =当店で, =弊社で, =当社で, =当館で, =会社で, =ホテルで], when: ["!progressive", "!honorific"]}
      - {target: が *bring を, examples: [=免許証を, =本人確認書類を, =学生証を, =整理券を, =引換券を, =搭乗券を, =処方箋を, =お薬手帳を, =予約票を, =マイナンバーカードを, =ものを, =物を, =商品を, =現物を, =原本を], when: [honorific, request, "!progressive"]}
      - {target: "が *hold を:def", examples: [=コップを, =グラスを, =箸を, =ペンを, =スプーンを, =受話器を]}
      - {target: "が *cover を:def", examples: [=宿を, =宿代を, =ホテル代を, =送料を, =交通費を, =修理代を, =費用を, =タクシー代を, =差額を, =治療費を], when: ["!progressive"]}
      - {target: が *bring を, when: [honorific, favour, "!progressive"]}
      - {target: が *bring を, examples: [=身分証を, =身分証明書を, =証明書を, =パスポートを, =保険証を, =レシートを, =控えを, =印鑑を], when: [honorific, "!progressive", "!question"]}
      - {target: が *take を with you, examples: [=貴重品を], when: [honorific, "!progressive"]}
      - {target: が *cover を, examples: [=会社が, =向こうが, =先方が, =航空会社が, =保険が, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =キャンセル料を, =追加料金を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =家賃を, =旅費を, =送料を, =経費を, =交通費を, =修理代を], when: ["!progressive"]}
      - {target: が *last, examples: [timeまで, =それまで], when: ["!を", "!progressive", "!honorific"]}
      - {target: が *last, when: [past, "!を", "!は", "!progressive", "!honorific", "!humble"]}
      - {target: が *hold を, when: [attempt]}
      - {target: が *carry を, examples: [baggageを, =箱を, =袋を, 荷物を, 鞄を, スーツケースを]}
      - {target: が *have を, examples: [=現金を, =小銭を, =パスポートを, =身分証明書を, =免許証を, =保険証を, =財布を, =携帯を, =スマホを, =傘を, ticketを, cardを, =レシートを, =控えを, =薬を, =印鑑を, =お薬手帳を, =診察券を, =鍵を, =地図を, =名刺を, moneyを, documentを, deviceを, vehicleを, mindを, =手元に]}
      - {target: が *hold を, examples: [=端を, =手すりを, =ハンドルを, =手に]}
      - {target: が *take を, when: [honorific, "!progressive", "!past", "!に", "!request", ability]}
      - {target: が *last, examples: [personが, body-partが], when: [negative, "!を", "!progressive"]}
      - {target: が *take を, examples: [=傘を, =タオルを, =鍵を, =貴重品を, =上着を, =地図を, =パンフレットを, =番号札を, =整理券を], when: [request, "!progressive"]}
      - {target: が *have を, examples: [baggageを], when: [progressive]}
      - {target: が *keep, examples: [foodが, =ケーキが, =花が], when: ["!を", "!progressive", "!honorific"]}
      - {target: が *last, examples: [=電池が, =バッテリーが, =充電が, foodが], when: ["!を", "!progressive"]}
      - {target: が *hold, examples: [=天気が], when: ["!を"]}
      - {target: が *keep, examples: [=常温で, =冷蔵庫で], when: ["!を"]}
      - {target: が *hold を, examples: [toolを, deviceを, =書類を, =資料を, =紙を, =ペンを, =竿を, =マイクを, =札を, =はさみを], when: ["!progressive", "!honorific", を, "!wish", "!negative"]}
      - {target: が *pay for を, examples: [=うちで, =会社で, =弊社で, =当社で, =こちらで, =こっちで, =当方で, =そちらで, =御社で, =うちが, =会社が, =弊社が, =当社が], when: ["!progressive"]}
      - {target: が *last, examples: [duration, =年, =か月], when: ["!を", "!progressive", "!honorific", "!が", "!humble"]}
      - {target: が *be in charge of を, examples: [=案件を, =クラスを, =担当を, =顧客を, =得意先を, =プロジェクトを], when: [を]}
      - {target: が *take を, examples: [=責任を], when: [を]}
      - {target: が *carry を, examples: [thingを], when: [favour, "!honorific", "!progressive", を]}
      - {target: が *hold を, examples: [positionに, =横に, =手に, =前に], when: [に, "!progressive"]}
      - {target: が *take を, examples: [=それは, =これは, =私が, =僕が, =俺が], when: [intention, "!progressive"]}
      - {target: が *hold を, examples: [=縁を, =底を, =端を, =両端を, =取っ手を, =柄を], when: [を]}
      - {target: が *last, when: [negative, "!を", "!は", "!が", "!past", "!progressive", "!honorific", "!request", "!wish", "!ability"]}
      - {target: が *last, when: [causative, "!に", "!favour", "!request", "!humble"]}
      - {target: が *cover を, examples: [=半分, =全額, sum, =市が, =会社が, =先方が, =国が, =県が], when: [favour, "!request"]}
      - {target: が *have を +present, examples: [=免許を, =資格を, =部下を, =経験を, =権限を, =特許を, =株を, =口座を, =アカウントを], when: [progressive, "!clerk", "!customer"]}
    de:
      - が *haben を
      - {target: が *mit|bringen を, examples: [=前日まで, =当日まで, =明日まで, =期日まで, =金曜まで], when: [honorific, request]}
      - {target: が *halten, examples: [measure], when: [negative, "!を", "!progressive"]}
      - {target: が *tragen を, examples: [=自分で, =自分], when: ["!progressive", "!honorific", customer]}
      - {target: が *tragen を, examples: [=自分で], when: ["!progressive", "!honorific", で]}
      - {target: が *halten を, when: [request, "!progressive", "!honorific", "!を", "!は", "!で"]}
      - {target: が *halten を, examples: [=うまく, =しっかり, =片手で, =両手で, =片手で, =両手で]}
      - {target: が *mit|nehmen を, examples: [=鍵を, =カードを, =パンフレットを, =地図を, =タオルを, =傘を, =袋を], when: [respectful, question, "!progressive"]}
      - {target: が *bringen を (zu まで), examples: [placeまで], when: [favour]}
      - {target: が *mit|nehmen を, when: [respectful, "!progressive", "!past"]}
      - {target: が *tragen を, examples: [=私が, =僕が, =俺が, =係が, =スタッフが], when: ["!を", "!progressive", "!は", "!honorific"]}
      - {target: が *tragen を, when: [offer, "!を", "!は", "!progressive", "!honorific"]}
      - {target: が *mit|bringen を, when: [honorific, request, "!progressive"]}
      - {target: es *halten, when: ["!を", "!は", "!past", "!progressive", "!honorific", "!request", "!humble", "!wish", "!offer", "!intention", "!attempt", "!favour", "!ability", "!obligation", "!permission", "!が", "!causative", "!で", "!に"]}
      - {target: "が *übernehmen を:def", examples: [=こちらで, =そちらで, =そっちで, =こっちで, =当店で, =弊社で, =当社で, =当館で, =会社で, =ホテルで], when: ["!progressive", "!honorific"]}
      - {target: が *mit|bringen を, examples: [=免許証を, =本人確認書類を, =学生証を, =整理券を, =引換券を, =搭乗券を, =処方箋を, =お薬手帳を, =予約票を, =マイナンバーカードを, =ものを, =物を, =商品を, =現物を, =原本を], when: [honorific, request, "!progressive"]}
      - {target: "が *halten を:def", examples: [=コップを, =グラスを, =箸を, =ペンを, =スプーンを, =受話器を]}
      - {target: "が *übernehmen を:def", examples: [=宿を, =宿代を, =ホテル代を, =送料を, =交通費を, =修理代を, =費用を, =タクシー代を, =差額を, =治療費を], when: ["!progressive"]}
      - {target: が *mit|bringen を, when: [honorific, favour, "!progressive"]}
      - {target: が *mit|bringen を, examples: [=身分証を, =身分証明書を, =証明書を, =パスポートを, =保険証を, =レシートを, =控えを, =印鑑を], when: [honorific, "!progressive", "!question"]}
      - {target: が *mit|nehmen を, examples: [=貴重品を, placeまで, placeへ], when: [honorific, "!progressive"]}
      - {target: が *übernehmen を, examples: [=会社が, =向こうが, =先方が, =航空会社が, =保険が, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =キャンセル料を, =追加料金を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, =うちで, =会社で, =弊社で, =当社で, =こちらで, =こっちで, =当方で, =そちらで, =御社で, =うちが, =弊社が, =当社が, =家賃を, =旅費を, =送料を, =経費を, =交通費を, =修理代を], when: ["!progressive"]}
      - {target: が *durch|halten, examples: [timeまで, =それまで], when: ["!を", "!progressive", "!honorific"]}
      - {target: が *durch|halten, when: [past, "!を", "!は", "!progressive", "!honorific", "!humble"]}
      - {target: が *halten を, when: [attempt]}
      - {target: が *tragen を, examples: [baggageを, =箱を, =袋を, 荷物を, 鞄を, スーツケースを]}
      - {target: が *dabei|haben を, examples: [=現金を, =小銭を, =パスポートを, =身分証明書を, =免許証を, =保険証を, =財布を, =傘を, ticketを, cardを, =レシートを, =控えを, =薬を, =印鑑を, =お薬手帳を, =診察券を, =鍵を, =地図を, =名刺を]}
      - {target: が *halten を, examples: [=端を, =手すりを, =ハンドルを, =手に]}
      - {target: が *haben を, examples: [=携帯を, =スマホを, moneyを, documentを, deviceを, vehicleを, mindを, =手元に]}
      - {target: が *mit|nehmen を, when: [honorific, "!progressive", "!past", "!に", "!request", ability]}
      - {target: が *durch|halten, examples: [personが, body-partが], when: [negative, "!を", "!progressive"]}
      - {target: が *mit|nehmen を, examples: [=傘を, =タオルを, =鍵を, =貴重品を, =上着を, =地図を, =パンフレットを, =番号札を, =整理券を], when: [request, "!progressive"]}
      - {target: が *haben を, examples: [baggageを], when: [progressive]}
      - {target: が *halten sich, examples: [foodが, =ケーキが, =花が], when: ["!を", "!progressive", "!honorific"]}
      - {target: が *halten, examples: [=電池が, =バッテリーが, =充電が, foodが, =天気が], when: ["!を"]}
      - {target: が *halten sich, examples: [=常温で, =冷蔵庫で], when: ["!を"]}
      - {target: が *halten を, examples: [toolを, deviceを, =書類を, =資料を, =紙を, =ペンを, =竿を, =マイクを, =札を, =はさみを], when: ["!progressive", "!honorific", を, "!wish", "!negative"]}
      - {target: が *halten, examples: [duration, =年, =か月], when: ["!を", "!progressive", "!honorific", "!が", "!humble"]}
      - {target: が *betreuen を, examples: [=案件を, =クラスを, =担当を, =顧客を, =得意先を, =プロジェクトを], when: [を]}
      - {target: が *übernehmen を, examples: [=責任を], when: [を]}
      - {target: が *tragen を, examples: [thingを], when: [favour, "!honorific", "!progressive", を]}
      - {target: が *besitzen を, examples: [=株を, =土地を, =山を, =特許を, =商標を, =工場を, =別荘を], when: [progressive]}
      - {target: が *halten を, examples: [positionに, =横に, =手に, =前に], when: [に, "!progressive"]}
      - {target: が *übernehmen を, examples: [=それは, =これは, =私が, =僕が, =俺が], when: [intention, "!progressive"]}
      - {target: が *fest|halten を, examples: [=縁を, =底を, =端を, =両端を, =取っ手を, =柄を], when: [を]}
      - {target: が *durch|halten, when: [negative, "!を", "!は", "!が", "!past", "!progressive", "!honorific", "!request", "!wish", "!ability"]}
      - {target: が *halten, when: [causative, "!に", "!favour", "!request", "!humble"]}
      - {target: が *übernehmen を, examples: [=半分, =全額, sum, =市が, =会社が, =先方が, =国が, =県が], when: [favour, "!request"]}
      - {target: が *haben を +present, examples: [=免許を, =資格を, =部下を, =経験を, =権限を, =特許を, =株を, =口座を, =アカウントを], when: [progressive, "!clerk", "!customer"]}
  - ja: [失う, うしなう]
    pos: verb
    class: possess
    marks: [resultative]
    en:
      - が *lose を
      - {target: "が *lose を:bare", examples: [=意識を]}
      - {target: が *lose を, examples: [quantityを, moneyを]}
    de:
      - が *verlieren を
      - {target: "が *verlieren を:def", examples: [=意識を]}
      - {target: が *verlieren を, examples: [quantityを, moneyを]}
  - ja: [無くす, なくす, 失くす, なくする]
    pos: verb
    class: possess
    marks: [resultative]
    en:
      - "が *lose を:own"
      - {target: が *get rid of を, examples: [=制度を, =バスを, =路線を, =残業を, =無駄を, =会議を, =ミスを, =手間を, activityを, ruleを, troubleを, =段差を, =差を, =紙を, =はんこを], when: [を]}
      - {target: "が *lose を:bare", examples: [=信用を, =信頼を, =自信を, =やる気を]}
    de:
      - "が *verlieren を:own"
      - {target: が *ab|schaffen を, examples: [=制度を, =バスを, =路線を, =残業を, =無駄を, =会議を, =ミスを, =手間を, activityを, ruleを, troubleを, =段差を, =差を, =紙を, =はんこを], when: [を]}
      - {target: "が *verlieren を:bare", examples: [=信用を, =信頼を, =自信を, =やる気を]}
  - {ja: 要る, pos: verb, class: possess, marks: [stative], en: は *need が, de: は *brauchen が}
  - ja: 飼う
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *keep を
      - {target: が *have を, examples: [=犬を, =猫を, =ペットを, =うさぎを, =金魚を, =ハムスターを]}
    de:
      - が *halten を
      - {target: が *haben を, examples: [=犬を, =猫を, =ペットを, =うさぎを, =金魚を, =ハムスターを]}
  - ja: [備える, そなえる]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: "に *have を:indef +present", examples: [=全室に, =各部屋に, =客室に, =お部屋に, =部屋に, =各室に], when: [に, progressive]}
      - {target: "it *have を:indef +present", examples: [roomを, bathを, fixtureを, deviceを, facilityを, =露天風呂を, =設備を, =キッチンを], when: [progressive]}
      - {target: が *prepare for に, examples: [troubleに, happeningに, =試験に, =場合に, =キャンセルに, =万一に, =万が一に, =地震に, =災害に, =雨に, =台風に]}
      - {target: が *be prepared for に +present, when: [progressive, に]}
      - {target: が *be prepared +present, when: [progressive, "!に", "!を"]}
    de:
      - "が *verfügen über を:acc"
      - {target: "に *haben を:indef +present", examples: [=全室に, =各部屋に, =客室に, =お部屋に, =部屋に, =各室に], when: [に, progressive]}
      - {target: "es *verfügen über を:acc:indef +present", examples: [roomを, bathを, fixtureを, deviceを, facilityを, =露天風呂を, =設備を, =キッチンを], when: [progressive]}
      - {target: が *vor|sorgen für に, examples: [=場合に, =キャンセルに, =万一に, =万が一に, =地震に, =災害に, =雨に, =台風に]}
      - {target: "が *vor|bereiten sich auf に:acc", examples: [troubleに, happeningに, =試験に]}
      - {target: "が *sein auf に:acc vorbereitet +present", when: [progressive, に]}
      - {target: が *sein vorbereitet +present, when: [progressive, "!に", "!を"]}
  - ja: [抱える, かかえる]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: "が *hold を on に:own", examples: [=膝に]}
      - {target: が *carry を, examples: [thingを]}
      - {target: が *take "on" を, examples: [=一人で, =全部, =仕事を, =案件を], when: ["!progressive"]}
    de:
      - が *haben を
      - {target: "が *halten を auf に:def", examples: [=膝に]}
      - {target: が *tragen を, examples: [thingを]}
      - {target: が *übernehmen を, examples: [=一人で, =全部, =仕事を, =案件を], when: ["!progressive"]}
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
      - {target: "が *fill を:def", examples: [=お湯を, =湯を, =水を]}
      - {target: が *collect を, examples: [=ポイントを]}
      - {target: が *let を pile up, examples: [documentを, jobを, =仕事を, =日報を, =伝票を, =書類を, =洗濯物を, =メールを, =宿題を]}
    de:
      - が *sparen を
      - {target: "が *ein|lassen を:def", examples: [=お湯を, =湯を, =水を]}
      - {target: が *sammeln を, examples: [=ポイントを]}
      - {target: が *lassen を liegen, examples: [documentを, jobを, =仕事を, =日報を, =伝票を, =書類を, =洗濯物を, =メールを, =宿題を]}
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
  - ja: 恵まれる
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *be blessed (with に)
      - {target: "が *be lucky with に:def", examples: [=天気に, =天候に, weatherに, =同僚に, =上司に, =環境に, =仲間に], when: [に]}
    de:
      - が *sein (mit に) gesegnet
      - {target: "が *haben Glück mit に:def", examples: [=天気に, =天候に, weatherに, =同僚に, =上司に, =環境に, =仲間に], when: [に]}
  - {ja: 持ち合わせる, pos: verb, class: possess, marks: [stative], en: が *have を, de: が *dabei|haben を}
  - {ja: [蓄える, 貯える], pos: verb, class: possess, en: が *save を, de: が *an|sammeln を}
  - ja: [切らす, きらす]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - "が *be out of を:bare +present"
      - {target: "が *be out of を:bare +present", when: [clerk]}
      - {target: が *run out of を, when: [customer]}
    de:
      - "が *haben を:bare mehr +negative +present"
      - {target: が *haben を nicht vorrätig +present, when: [clerk]}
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
  - ja: 持て余す
    pos: verb
    class: possess
    marks: [stative]
    en:
      - "が *have too much を:bare"
      - {target: が *have too much time, when: ["!を"]}
    de:
      - "が *haben zu viel を:bare"
      - {target: が *haben zu viel Zeit, when: ["!を"]}
  - {ja: [ため込む, 溜め込む], pos: verb, class: possess, en: が *let を pile up, de: が *an|sammeln を}
  - {ja: 兼ね備える, pos: verb, class: possess, marks: [inanimate, stative], en: が *combine を, de: が *vereinen を}
  - ja: 構える
    pos: verb
    class: possess
    en:
      - が *set up を
      - {target: が *hold を up, examples: [=カメラを, =バットを, =銃を]}
      - {target: が *brace oneself, when: ["!を"]}
    de:
      - が *eröffnen を
      - {target: が *halten を bereit, examples: [=カメラを, =バットを, =銃を]}
      - {target: が *wappnen sich, when: ["!を"]}
  - {ja: [つなぎ止める, つなぎとめる], pos: verb, class: possess, en: が *hold on to を, de: が *halten を}
  # relate
  - ja: [付く, つく]
    pos: verb
    class: relate
    marks: [stative, inanimate]
    en:
      - が *be included (with に)
      - {target: が *be included +present, examples: [=何が], when: [progressive]}
      - {target: が *come on, examples: [=やっぱり, =やはり, =全然, =まだ], when: [negative, customer, "!が", "!は", "!に", "!progressive"]}
      - {target: が *be on +present, examples: [=警告灯が, =ランプが, =ライトが, =表示灯が, =マークが], when: [progressive]}
      - {target: "it *come with が:bare", examples: [foodが], when: ["!に", "!progressive", "!negative", が]}
      - {target: "it *have が:indef on it +present", examples: [=キーホルダーが, =ストラップが, =名札が, =タグが, =シールが, =リボンが, =ふくろうが, =鈴が, =マスコットが, =チャームが, =飾りが, =ワッペンが], when: [progressive, が, "!に"]}
      - {target: が *be on the bill +present, examples: [=分が, =代が, =追加料金が, =キャンセル料が, =延長料金が, =差額が, =電話代が, =駐車料金が], when: [progressive]}
      - {target: "there *be が:indef on it +present", examples: [=染みが, =シミが, =しみが, =汚れが, =傷が, =血が, =口紅が, =跡が], when: [progressive, "!に"]}
      - {target: "there *be が:indef +present", examples: [facilityが, =レストランが, =駐車場が, =プールが, =ジムが, =売店が, =大浴場が], when: [progressive, "!に"]}
      - {target: "は *have が:indef +present", examples: [fixtureが, furnitureが, deviceが, =カーテンが, =コンセントが, =テーブルが, =ライトが], when: [は, が]}
      - {target: が *be on it +present, examples: [=札が, =タグが, =値札が, =シールが, =マークが, =印が, =飾りが, =キーホルダーが, =ストラップが, =ラベルが, =名札が], when: ["!に", progressive]}
      - {target: "が:indef *be included", examples: [thingが], when: ["!に"]}
      - {target: "there *be が:indef on に:def +present", examples: [=染みが, =シミが, =しみが, =汚れが, =傷が, =血が, =髪の毛が, =口紅が, =跡が], when: [progressive, に]}
      - {target: "が:indef *be there to help", examples: [occupationが, =先生が, =講師が]}
      - {target: が *be included, examples: [mealが, foodが, serviceが, roomが, =食事が, =ラウンジが, =お椀が, =特典が, =ドリンクバーが, =アメニティが, =おまけが, =送迎が, =チケットが, =入場券が], when: ["!に", "!past"]}
      - {target: "が *be on に:def +present", examples: [=明細に, =請求書に, =伝票に, =レシートに], when: [progressive]}
      - {target: が *be included (in に) +present, examples: [=税が, =税金が, =消費税が, =入湯税が, =サービス料が, =料金が, =手数料が, =送料が], when: [progressive]}
      - {target: "が:indef *accompany you", examples: [=係が, =ガイドが, =スタッフが, =添乗員が, =通訳が, =インストラクターが, =係員が]}
      - {target: が *be included +present, examples: [=予備が, =替えが, =説明書が, =付属品が, =ケーブルが, =電池が, =アダプターが], when: [progressive]}
      - {target: "it *have が:indef +present", examples: [=真珠が, =石が, =宝石が, =ダイヤが, =飾りが, =ファスナーが, =チャックが, =キャスターが, =ポケットが, =フードが, =ロゴが, =鈴が, =持ち手が, =ふたが, =鍵が, =タイマーが, =風呂が, =内湯が, =露天風呂が, =テラスが, =バルコニーが, =キッチンが, =シャワーが, =トイレが, =冷蔵庫が, =庭が, =サウナが], when: [progressive, "!に"]}
      - {target: が *be (on に), examples: [thingに, fixtureに], when: [が, に]}
      - {target: "there *be が:indef (on に)", examples: [=染みが, =シミが, =しみが, =汚れが], when: [progressive]}
      - {target: が *get (on に), examples: [=染みが, =シミが, =しみが, =汚れが, =泥が, =血が], when: ["!progressive"]}
      - {target: が *be included (in に), examples: [mealが, serviceが, =朝食が, =夕食が, =食事が, foodが, =サラダが, =スープが, =デザートが, =ドリンクが, =飲み物が, =味噌汁が, =ご飯が, toiletryが, =タオルが, =アメニティが, =特典が, =送迎が, bathが, deviceが]}
      - {target: "there *be が:indef (in に) +present", examples: [deviceが, interiorが, =お手洗いが, =トイレが, =カメラが], when: [progressive, に]}
      - {target: "there *be が:indef +present", examples: [=記録が, =履歴が], when: [progressive]}
      - {target: が *come on, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =電気が, =明かりが, =灯りが, =照明が, =ライトが, =ランプが, =電灯が, =スタンドが, =蛍光灯が, =テレビが, =パソコンが, =火が, =ガスが, =コンロが, =ドライヤーが], when: ["!progressive"]}
      - {target: "が *be \"on\" +present", examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =テレビが, =パソコンが, =明かりが, =照明が, =火が, =電源が], when: [progressive]}
      - {target: が *stay with に, examples: [=そばに, =側に, =傍に, =横に, =隣に, =子供に, =母に, =父に]}
      - {target: "が *sit down at に:def", examples: [=テーブルに, =食卓に]}
      - {target: が *be added, examples: [=税が, =税金が, =消費税が, =手数料が, =サービス料が, =利息が, =料金が]}
      - {target: が *apply, examples: [=割引が, =条件が, =制限が]}
      - {target: "there *be が:indef (on に)", examples: [=印が, =マークが, =傷が, =跡が, =値札が, =番号が, =矢印が, =ボタンが, =スイッチが, =染みが, =シミが, =しみが, =汚れが, =髪の毛が, =口紅が, =ほこりが, =カビが]}
      - {target: が *arrive (at に), examples: [lodgingに, facilityに], when: ["!progressive", "!が"]}
      - {target: が *come on, examples: [=電気が, =明かりが, =テレビが, =ランプが, =ライトが, =照明が, =エアコンが, =暖房が, =警告灯が, =画面が, =電源が]}
      - {target: が *be (on に), examples: [汚れが, 染みが, =泥が, =血が]}
      - {target: が *arrive (at に), examples: [stationに, cityに, countryに]}
      - {target: が *linger (on に), examples: [=においが, =臭いが, =匂いが]}
      - {target: "は *earn が:bare:plural", examples: [=ポイントが, =マイルが]}
      - {target: が *be included (in に) +present, examples: [=保証が, =保険が, =ナビが, =カーナビが]}
      - {target: it *come on, when: [past, customer, "!を", "!が", "!は", "!に", "!progressive"]}
      - {target: が *be on +present, examples: [=ランプが, =警告灯が, =ライトが, =電気が], when: [progressive]}
      - {target: "it *have が:indef +present", examples: [=ひもが, =紐が, =ストラップが, =キーホルダーが, =タグが, =名札が, =シールが, =リボンが, =ベルトが, =ポケットが, =模様が, =ロゴが]}
      - {target: "は *get が:indef", examples: [=手当が, =残業代が, =ボーナスが, =利息が, =利子が, =点数が, =予算が, =スポンサーが, =自信が, =力が, =筋肉が, =体力が, =知識が, =買い手が], when: ["!clerk", "!customer", "!progressive"]}
      - {target: "は *get が:indef +present", examples: [=手当が, =残業代が, =スポンサーが], when: [progressive]}
      - {target: が *be assigned to に, examples: [personに], when: [に, "!progressive"]}
      - {target: が *be decided, examples: [=勝負が, =決着が, =話が, =けりが]}
      - {target: "は *get into が:def", examples: [=癖が, =習慣が]}
    de:
      - が *sein (in に) vorhanden
      - {target: が *sein dabei +present, examples: [=何が], when: [progressive]}
      - {target: が *an|gehen +sein, examples: [=やっぱり, =やはり, =全然, =まだ], when: [negative, customer, "!が", "!は", "!に", "!progressive"]}
      - {target: が *leuchten +present, examples: [=警告灯が, =ランプが, =ライトが, =表示灯が, =マークが], when: [progressive]}
      - {target: "es *geben が:acc:bare dazu", examples: [foodが], when: ["!に", "!progressive", "!negative", が]}
      - {target: "が:indef *sein daran +present", examples: [=キーホルダーが, =ストラップが, =名札が, =タグが, =シールが, =リボンが, =ふくろうが, =鈴が, =マスコットが, =チャームが, =飾りが, =ワッペンが], when: [progressive, が, "!に"]}
      - {target: が *stehen auf der Rechnung +present, examples: [=分が, =代が, =追加料金が, =キャンセル料が, =延長料金が, =差額が, =電話代が, =駐車料金が], when: [progressive]}
      - {target: "es *geben が:acc:indef darauf +present", examples: [=染みが, =シミが, =しみが, =汚れが, =傷が, =血が, =口紅が, =跡が], when: [progressive, "!に"]}
      - {target: "es *geben が:acc:indef +present", examples: [facilityが, =レストランが, =駐車場が, =プールが, =ジムが, =売店が, =大浴場が], when: [progressive, "!に"]}
      - {target: "は *haben が:indef +present", examples: [fixtureが, furnitureが, deviceが, =カーテンが, =コンセントが, =テーブルが, =ライトが], when: [は, が]}
      - {target: が *sein dran +present, examples: [=札が, =タグが, =値札が, =シールが, =マークが, =印が, =飾りが, =キーホルダーが, =ストラップが, =ラベルが, =名札が], when: ["!に", progressive]}
      - {target: "が:indef *sein dabei", examples: [thingが], when: ["!に"]}
      - {target: "が:indef *sein auf に:def +present", examples: [=染みが, =シミが, =しみが, =汚れが, =傷が, =血が, =髪の毛が, =口紅が, =跡が], when: [progressive, に]}
      - {target: "が:indef *sein dabei", examples: [occupationが, =先生が, =講師が]}
      - {target: が *sein enthalten, examples: [mealが, foodが, serviceが, roomが, =食事が, =ラウンジが, =お椀が, =特典が, =ドリンクバーが, =アメニティが, =おまけが, =送迎が, =チケットが, =入場券が], when: ["!に", "!past"]}
      - {target: "が *stehen auf に:def +present", examples: [=明細に, =請求書に, =伝票に, =レシートに], when: [progressive]}
      - {target: が *sein (in に) enthalten +present, examples: [=税が, =税金が, =消費税が, =入湯税が, =サービス料が, =料金が, =手数料が, =送料が], when: [progressive]}
      - {target: "が:indef *begleiten Sie", examples: [=係が, =ガイドが, =スタッフが, =添乗員が, =通訳が, =インストラクターが, =係員が]}
      - {target: が *sein dabei +present, examples: [=予備が, =替えが, =説明書が, =付属品が, =ケーブルが, =電池が, =アダプターが], when: [progressive]}
      - {target: "es *haben が:indef:acc +present", examples: [=真珠が, =石が, =宝石が, =ダイヤが, =飾りが, =ファスナーが, =チャックが, =キャスターが, =ポケットが, =フードが, =ロゴが, =鈴が, =持ち手が, =ふたが, =鍵が, =タイマーが, =風呂が, =内湯が, =露天風呂が, =テラスが, =バルコニーが, =キッチンが, =シャワーが, =トイレが, =冷蔵庫が, =庭が, =サウナが], when: [progressive, "!に"]}
      - {target: が *sein (an に), examples: [thingに, fixtureに], when: [が, に]}
      - {target: が *sein (auf に), examples: [=染みが, =シミが, =しみが, =汚れが], when: [progressive]}
      - {target: "が *kommen (auf に:acc) +sein", examples: [=染みが, =シミが, =しみが, =汚れが, =泥が, =血が], when: ["!progressive"]}
      - {target: が *sein (in に) enthalten, examples: [mealが, serviceが, =朝食が, =夕食が, =食事が]}
      - {target: "es *geben が:indef:acc (in に) +present", examples: [deviceが, interiorが, =お手洗いが, =トイレが, =カメラが], when: [progressive, に]}
      - {target: "es *geben が:indef:acc +present", examples: [=記録が, =履歴が], when: [progressive]}
      - {target: が *sein (bei に) dabei, examples: [foodが, =サラダが, =スープが, =デザートが, =ドリンクが, =飲み物が, =味噌汁が, =ご飯が, toiletryが, =タオルが, =アメニティが, =特典が, =送迎が]}
      - {target: が *an|gehen +sein, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =電気が, =明かりが, =灯りが, =照明が, =ライトが, =ランプが, =電灯が, =スタンドが, =蛍光灯が, =テレビが, =パソコンが, =火が, =ガスが, =コンロが, =ドライヤーが], when: ["!progressive"]}
      - {target: "が *sein \"an\" +present", examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが, =テレビが, =パソコンが, =明かりが, =照明が, =火が, =電源が], when: [progressive]}
      - {target: が *bleiben bei に +sein, examples: [=そばに, =側に, =傍に, =横に, =隣に, =子供に, =母に, =父に]}
      - {target: "が *setzen sich an に:acc:def", examples: [=テーブルに, =食卓に]}
      - {target: が *dazu|kommen +sein, examples: [=税が, =税金が, =消費税が, =手数料が, =サービス料が, =利息が, =料金が]}
      - {target: が *gelten, examples: [=割引が, =条件が, =制限が]}
      - {target: が *sein (an に), examples: [=印が, =マークが, =傷が, =跡が, =値札が, =番号が, =矢印が, =ボタンが, =スイッチが]}
      - {target: が *an|kommen (an に) +sein, examples: [lodgingに, facilityに], when: ["!progressive", "!が"]}
      - {target: が *sein (in に) enthalten, examples: [bathが, deviceが]}
      - {target: が *an|gehen +sein, examples: [=電気が, =明かりが, =テレビが, =ランプが, =ライトが, =照明が, =エアコンが, =暖房が, =警告灯が, =画面が, =電源が]}
      - {target: が *sein (auf に), examples: [汚れが, 染みが, =泥が, =血が, =染みが, =シミが, =しみが, =汚れが, =髪の毛が, =口紅が, =ほこりが, =カビが]}
      - {target: が *an|kommen +sein, examples: [stationに, cityに, countryに]}
      - {target: が *haften (an に), examples: [=においが, =臭いが, =匂いが]}
      - {target: "は *bekommen が:bare:plural", examples: [=ポイントが, =マイルが]}
      - {target: が *sein (in に) enthalten +present, examples: [=保証が, =保険が, =ナビが, =カーナビが]}
      - {target: es *an|gehen +sein, when: [past, customer, "!を", "!が", "!は", "!に", "!progressive"]}
      - {target: が *leuchten +present, examples: [=ランプが, =警告灯が, =ライトが, =電気が], when: [progressive]}
      - {target: "es *haben が:indef:acc +present", examples: [=ひもが, =紐が, =ストラップが, =キーホルダーが, =タグが, =名札が, =シールが, =リボンが, =ベルトが, =ポケットが, =模様が, =ロゴが]}
      - {target: "は *bekommen が:indef", examples: [=手当が, =残業代が, =ボーナスが, =利息が, =利子が, =点数が, =予算が, =スポンサーが, =自信が, =力が, =筋肉が, =体力が, =知識が, =買い手が], when: ["!clerk", "!customer", "!progressive"]}
      - {target: "は *bekommen が:indef +present", examples: [=手当が, =残業代が, =スポンサーが], when: [progressive]}
      - {target: "が *werden に:dat zugeteilt +sein", examples: [personに], when: [に, "!progressive"]}
      - {target: が *sein entschieden, examples: [=勝負が, =決着が, =話が, =けりが]}
      - {target: "は *an|gewöhnen sich:dat が:def", examples: [=癖が, =習慣が]}
  - {ja: [因る, よる, 依る], pos: verb, class: relate, marks: [stative], en: が *depend (on に), de: が *ab|hängen (von に)}
  - ja: [掛かる, かかる]
    pos: verb
    class: relate
    marks: [inanimate]
    en:
      - it *take (が) (を)
      - {target: が *be locked +present, examples: [=鍵が, =かぎが, =カギが], when: [が, progressive]}
      - {target: が *lock, examples: [=鍵が, =かぎが, =カギが, =ロックが, =チェーンが], when: [が, "!progressive", "!past"]}
      - {target: it *take, examples: [timeまで], when: ["!が", "!を"]}
      - {target: there *be a charge, when: [clerk, negative, "!が", "!を", "!wh", "!past"]}
      - {target: "が *fall on に:def", examples: [=連休に, =週末に, =お盆に, =年末に, =祝日に, =繁忙期に, =土日に]}
      - {target: "there *be が:indef to pay", examples: [=差額が, =費用が, =実費が, =料が, =代が, =駐車料金が, =清掃料が, =修理代が, =保管料が, =手数料が, =デポジットが]}
      - {target: が *be hanging on に +present, examples: [=後ろに, =横に, =壁に, =フックに, =ハンガーに, =ドアに, =椅子に, =ラックに, =クローゼットに], when: [progressive]}
      - {target: it *cost anything, when: [negative, "!が", "!を", "!は", "!wh", "!past"]}
      - {target: it *cost something, when: [completive, "!が", "!を", "!は", "!wh", "!past"]}
      - {target: が *be charged, examples: [=全額が, =半額が]}
      - {target: it *cost (が), examples: [=歳から], when: ["!が"]}
      - {target: "が *get on に:own", examples: [clothingに, =洋服に, =服に]}
      - {target: "there *be が:indef", examples: [=規制が, =入場規制が, =送料が, =キャンセル料が, =追加料金が, =延長料金が, =別料金が, =サービス料が, =入湯税が, =宿泊税が, =違約金が]}
      - {target: が *take (を), examples: [activityが, =修理が, =手続きが, =配達が, =検査が], when: [は]}
      - {target: it *cost が, examples: [=いくらが, moneyが, 円が, sumが]}
      - {target: "there *be が:indef", examples: [priceが]}
      - {target: が *hang (on に), examples: [clothingが, =絵が, =看板が, =札が, =のれんが, =タオルが, =時計が, =カレンダーが, =鏡が, =ハンガーに, =フックに, =ドアに]}
      - {target: が *be on it +present, examples: [=ソースが, =たれが, =チーズが, =ドレッシングが, =醤油が, =カバーが], when: ["!に"]}
      - {target: "が *be \"on\" +present", examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが], when: [progressive]}
      - {target: が *be set, examples: [=アラームが, =目覚ましが, =タイマーが, =パスワードが]}
      - {target: が *get on に, examples: [=水が, =お湯が, =コーヒーが, =泥が]}
      - {target: は *catch に, examples: [=インフルエンザに, =コロナに, =はしかに, =肺炎に, illnessに]}
      - {target: "は *see に:indef", examples: [=内科に, =眼科に, =皮膚科に, =専門医に]}
      - {target: は *go to に, examples: [=病院に]}
      - {target: it *take が, examples: [durationが, 時間が]}
      - {target: が *hang on に, examples: [=壁に]}
      - {target: が *start, examples: [=エンジンが]}
      - {target: が *be locked, examples: [=ロックが]}
      - {target: が *be playing, examples: [=音楽が, =曲が]}
      - {target: は *see に, examples: [=医者に, =歯医者に]}
      - {target: there *be が, examples: [=霧が, =虹が, =橋が, =制限が]}
      - {target: が *engage, examples: [=チェーンが, =オートロックが]}
      - {target: が *be charged (on に), examples: [=税が, =税金が, =消費税が, =関税が]}
      - {target: が *come, examples: [=モーニングコールが, =電話が]}
      - {target: は *get started on に, examples: [=仕事に, =作業に, =準備に], when: ["!が"]}
      - {target: が *hang (on に) +present, examples: [placeに], when: [progressive, "!が"]}
    de:
      - es *dauern (が) (を)
      - {target: が *sein abgeschlossen +present, examples: [=鍵が, =かぎが, =カギが], when: [が, progressive]}
      - {target: が *lassen sich abschließen, examples: [=鍵が, =かぎが, =カギが, =ロックが, =チェーンが], when: [が, "!progressive", "!past"]}
      - {target: es *dauern, examples: [timeまで], when: ["!が", "!を"]}
      - {target: es *kosten etwas, when: [clerk, negative, "!が", "!を", "!wh", "!past"]}
      - {target: "が *fallen in に:acc:def +sein", examples: [=連休に, =週末に, =お盆に, =年末に, =祝日に, =繁忙期に, =土日に]}
      - {target: "が:indef *an|fallen +sein", examples: [=差額が, =費用が, =実費が, =料が, =代が, =駐車料金が, =清掃料が, =修理代が, =保管料が, =手数料が, =デポジットが]}
      - {target: が *hängen an に +present, examples: [=後ろに, =横に, =壁に, =フックに, =ハンガーに, =ドアに, =椅子に, =ラックに, =クローゼットに], when: [progressive]}
      - {target: es *kosten etwas, when: [negative, "!が", "!を", "!は", "!wh", "!past"]}
      - {target: es *kosten etwas, when: [completive, "!が", "!を", "!は", "!wh", "!past"]}
      - {target: が *werden berechnet +sein, examples: [=全額が, =半額が]}
      - {target: es *kosten etwas, examples: [=歳から], when: ["!が"]}
      - {target: "が *geraten auf に:acc:own +sein", examples: [clothingに, =洋服に, =服に]}
      - {target: "es *geben が:indef:acc", examples: [=規制が, =入場規制が]}
      - {target: が *dauern (を), examples: [activityが, =修理が, =手続きが, =配達が, =検査が], when: [は]}
      - {target: が *an|fallen +sein, examples: [=送料が, =キャンセル料が, =追加料金が, =延長料金が, =別料金が, =サービス料が, =入湯税が, =宿泊税が, =違約金が]}
      - {target: es *kosten が, examples: [=いくらが, moneyが, 円が, sumが]}
      - {target: "が:indef *an|fallen +sein", examples: [priceが]}
      - {target: が *hängen (an に), examples: [clothingが, =絵が, =看板が, =札が, =のれんが, =タオルが, =時計が, =カレンダーが, =鏡が, =ハンガーに, =フックに, =ドアに]}
      - {target: が *sein darauf +present, examples: [=ソースが, =たれが, =チーズが, =ドレッシングが, =醤油が, =カバーが], when: ["!に"]}
      - {target: が *laufen +present, examples: [=エアコンが, =暖房が, =冷房が, =クーラーが, =ヒーターが, =ストーブが, =空調が, =換気扇が, =扇風機が, =加湿器が, =床暖房が, =こたつが], when: [progressive]}
      - {target: が *sein eingestellt, examples: [=アラームが, =目覚ましが, =タイマーが, =パスワードが]}
      - {target: "が *geraten auf に:acc +sein", examples: [=水が, =お湯が, =コーヒーが, =泥が]}
      - {target: "は *erkranken an に:bare +sein", examples: [=インフルエンザに, =コロナに, =はしかに, =肺炎に]}
      - {target: "は *gehen zu に:def +sein", examples: [=内科に, =眼科に, =皮膚科に, =専門医に]}
      - {target: "は *gehen in に:acc +sein", examples: [=病院に]}
      - {target: es *dauern が, examples: [durationが, 時間が]}
      - {target: が *bekommen に, examples: [illnessに]}
      - {target: が *hängen an に, examples: [=壁に]}
      - {target: が *an|springen +sein, examples: [=エンジンが]}
      - {target: が *sein abgeschlossen, examples: [=ロックが]}
      - {target: が *laufen +sein, examples: [=音楽が, =曲が]}
      - {target: は *gehen zu に +sein, examples: [=医者に, =歯医者に]}
      - {target: es *geben が, examples: [=霧が, =虹が, =橋が, =制限が]}
      - {target: が *ein|rasten +sein, examples: [=チェーンが, =オートロックが]}
      - {target: "が *an|fallen (auf に:acc) +sein", examples: [=税が, =税金が, =消費税が, =関税が]}
      - {target: が *kommen +sein, examples: [=モーニングコールが, =電話が]}
      - {target: は *an|fangen mit に, examples: [=仕事に, =作業に, =準備に], when: ["!が"]}
      - {target: が *hängen (an に) +present, examples: [placeに], when: [progressive, "!が"]}
  - ja: 合う
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *fit (に)
      - {target: が *suit me, examples: [=枕が, =ベッドが, =布団が, =マットレスが], when: [negative, "!に"]}
      - {target: は *get along with と, examples: [personと, =上司と, =同僚と, =先輩と], when: [と, "!が"]}
      - {target: が *go well with に +present, examples: [=服に, =スーツに, =ドレスに, =ワンピースに, =着物に, =シャツに, =スカートに, =ズボンに, =ジャケットに], when: [に]}
      - {target: が *be compatible with と, examples: [medicineと, =薬と]}
      - {target: が *be set to に +present, examples: [measureに, =度に, =温度に, =目盛りに, =チャンネルに], when: [progressive]}
      - {target: が *agree with one, examples: [=成分が, =化粧品が, =化粧水が, =薬が, =咳止めが, =食べ物が, =水が, =枕が], when: [negative]}
      - {target: が *match (と), examples: [quantityと, =量と, =数と, =数字と, =記録と, =伝票と, =帳簿と, =重さが, =量が, =名前が, =日付が, =パスワードが, =暗証番号が, =数が, =人数が, =意見が]}
      - {target: が *fit, when: ["!に", "!と", "!progressive"]}
      - {target: が *fit, examples: [=部品が, =変換が, =アダプターが, =ケーブルが]}
      - {target: が *suit に, examples: [personに]}
      - {target: が *go well with と, examples: [foodと, drinkと, clothingと]}
      - {target: が *agree with に, examples: [=肌に, =体に, =体質に, =胃に]}
      - {target: が *add up, examples: [=お釣りが, =勘定が, =会計が, =残高が, =収支が, =在庫が, =数字が, =金額が, =合計が]}
      - {target: が *fit (に), examples: [=サイズが, clothingが, =鍵が, =プラグが, =コンセントが, =枕が, =靴が, =丈が, =指輪が]}
      - {target: が *be correct, examples: [=答えが, =計算が, 番号が, =時計が]}
      - {target: が *go well with に, examples: [foodに, drinkに]}
      - {target: が *meet に, examples: [=条件に, =希望に, =要望に, =希望条件に, =基準に, =ニーズに, =好みに]}
      - {target: が *fit に, examples: [=予算に, =予定に, =日程に, =目的に]}
      - {target: が *work out, examples: [=予定が, =日程が, =都合が, =時間が, =タイミングが, =スケジュールが]}
      - {target: が *be right, examples: [=道が, =住所が, =方向が, =ホームが, =電車が, =バスが, =場所が, =内容が, =綴りが, =スペルが, =情報が, =電話番号が, =理解が, =認識が], when: [progressive]}
      - {target: が *be right, when: [progressive, "!に", "!と"]}
      - {target: が *be right +present, examples: [=名前が, =日付が, =時間が, =お釣りが, =人数が], when: [progressive]}
      - {target: が *agree with me, examples: [=薬が]}
      - {target: が *add up, examples: [=合計が, =数字が, =在庫が, =帳簿が, =金額が, =数が, =残高が, =計算が], when: [negative, "!に", "!と"]}
      - {target: が *get along (with と), examples: [personと]}
    de:
      - が *passen (zu に)
      - {target: が *passen für mich, examples: [=枕が, =ベッドが, =布団が, =マットレスが], when: [negative, "!に"]}
      - {target: は *aus|kommen mit と +sein, examples: [personと, =上司と, =同僚と, =先輩と], when: [と, "!が"]}
      - {target: が *passen zu に +present, examples: [=服に, =スーツに, =ドレスに, =ワンピースに, =着物に, =シャツに, =スカートに, =ズボンに, =ジャケットに], when: [に]}
      - {target: が *vertragen sich mit と, examples: [medicineと, =薬と]}
      - {target: "が *sein auf に:acc eingestellt +present", examples: [measureに, =度に, =温度に, =目盛りに, =チャンネルに], when: [progressive]}
      - {target: が *sein verträglich, examples: [=成分が, =化粧品が, =化粧水が, =薬が, =咳止めが, =食べ物が, =水が, =枕が], when: [negative]}
      - {target: が *überein|stimmen (mit と), examples: [quantityと, =量と, =数と, =数字と, =記録と, =伝票と, =帳簿と, =重さが, =量が, =名前が, =日付が, =パスワードが, =暗証番号が, =数が, =人数が, =意見が]}
      - {target: が *passen, when: ["!に", "!と", "!progressive"]}
      - {target: が *passen, examples: [=部品が, =変換が, =アダプターが, =ケーブルが, =予定が, =日程が, =都合が, =時間が, =タイミングが, =スケジュールが, =鍵が, =プラグが, =コンセントが, =枕が]}
      - {target: が *passen zu に, examples: [personに, =予算に, =予定に, =日程に, =目的に]}
      - {target: が *passen zu と, examples: [foodと, drinkと, clothingと]}
      - {target: が *sein verträglich für に, examples: [=肌に, =体に, =体質に, =胃に]}
      - {target: が *stimmen, examples: [=お釣りが, =勘定が, =会計が, =残高が, =収支が, =在庫が, =答えが, =計算が, 番号が, =時計が, =数字が, =金額が, =合計が]}
      - {target: "が *passen (に:dat)", examples: [=サイズが, clothingが, =靴が, =丈が, =指輪が]}
      - {target: が *passen (zu に), examples: [foodに, drinkに]}
      - {target: "が *entsprechen に:dat", examples: [=条件に, =希望に, =要望に, =希望条件に, =基準に, =ニーズに, =好みに]}
      - {target: が *stimmen, examples: [=道が, =住所が, =方向が, =ホームが, =電車が, =バスが, =場所が, =内容が, =綴りが, =スペルが, =情報が, =電話番号が, =理解が, =認識が], when: [progressive]}
      - {target: が *stimmen, when: [progressive, "!に", "!と"]}
      - {target: が *stimmen +present, examples: [=名前が, =日付が, =時間が, =お釣りが, =人数が], when: [progressive]}
      - {target: が *bekommen mir +sein, examples: [=薬が]}
      - {target: が *stimmen, examples: [=合計が, =数字が, =在庫が, =帳簿が, =金額が, =数が, =残高が, =計算が], when: [negative, "!に", "!と"]}
      - {target: が *verstehen sich (mit と), examples: [personと]}
  - ja: [違う, ちがう]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be different (from と)
      - {target: that *be wrong, when: ["!が", "!は", "!と", "!で", "!negative", "!question", "!progressive"]}
      - {target: "it *vary by で:bare", examples: [=季節で, =曜日で, =日で, =時期で, =時間帯で, =サイズで, =人で, =店で, =部屋で], when: ["!が", "!は"]}
      - {target: "が *vary by で:bare", examples: [=季節で, =曜日で, =日で, =時期で, =時間帯で, =サイズで, =人で, =店で, =部屋で]}
      - {target: が *be different, when: ["!と", "!で", "!wh", が]}
      - {target: が *be wrong, examples: [=階が, =アドレスが, =文字が, =部屋が, =席が, =料理が, =道が, =方向が, =ホームが, =名前が, =日付が, =鍵が, =人数が, =枚数が], when: [が, "!と", "!で"]}
      - {target: が *be wrong, examples: [=サイズが, =色が, =商品が, =品物が, =電車が, =バスが, =乗り場が, =宛名が, =字が, =漢字が, =人数が, =数が, =数字が, =切符が], when: [が, "!と", "!で", "!past"]}
      - {target: が *be wrong, examples: [番号が, =答えが, 住所が, =計算が]}
      - {target: が *differ (from と), when: [と]}
      - {target: が *be wrong, examples: [=金額が, =合計が, =注文が, =お釣りが, =パスワードが, =暗証番号が, =綴りが, =スペルが], when: ["!と", "!で"]}
      - {target: が *vary, examples: [priceが, =時間が], when: ["!と", "!past"]}
      - {target: が *be different, examples: [=全然, =そんなに, =ずいぶん, =少し, =かなり, =だいぶ, =全く, =どこ, =何], when: ["!と", "!で"]}
    de:
      - "が *sein anders (als と:nom)"
      - {target: das *stimmen nicht, when: ["!が", "!は", "!と", "!で", "!negative", "!question", "!progressive"]}
      - {target: "es *variieren nach で:bare", examples: [=季節で, =曜日で, =日で, =時期で, =時間帯で, =サイズで, =人で, =店で, =部屋で], when: ["!が", "!は"]}
      - {target: "が *variieren nach で:bare", examples: [=季節で, =曜日で, =日で, =時期で, =時間帯で, =サイズで, =人で, =店で, =部屋で]}
      - {target: が *sein anders, when: ["!と", "!で", "!wh", が]}
      - {target: が *sein falsch, examples: [=階が, =アドレスが, =文字が, =部屋が, =席が, =料理が, =道が, =方向が, =ホームが, =名前が, =日付が, =鍵が, =人数が, =枚数が], when: [が, "!と", "!で"]}
      - {target: が *sein falsch, examples: [=サイズが, =色が, =商品が, =品物が, =電車が, =バスが, =乗り場が, =宛名が, =字が, =漢字が, =人数が, =数が, =数字が, =切符が], when: [が, "!と", "!で", "!past"]}
      - {target: が *sein falsch, examples: [番号が, =答えが, 住所が, =計算が]}
      - {target: が *unterscheiden sich (von と), when: [と]}
      - {target: が *sein falsch, examples: [=金額が, =合計が, =注文が, =お釣りが, =パスワードが, =暗証番号が, =綴りが, =スペルが], when: ["!と", "!で"]}
      - {target: が *sein unterschiedlich, examples: [priceが, =時間が], when: ["!と", "!past"]}
      - {target: が *sein anders, examples: [=全然, =そんなに, =ずいぶん, =少し, =かなり, =だいぶ, =全く, =どこ, =何], when: ["!と", "!で"]}
  - {ja: 対する, pos: verb, class: relate, marks: [stative], en: が *face に, de: "が *gegenüber|stehen に:dat"}
  - ja: [代わる, 替わる, 換わる]
    pos: verb
    class: relate
    en:
      - が *cover (for に)
      - {target: が *be changed +perfect, examples: [=シーツが, =タオルが, =カバーが, =枕カバーが, =浴衣が], when: [progressive]}
      - {target: が *be changed +perfect, examples: [=シーツが, =タオルが, =カバーが, =枕カバーが, =浴衣が], when: [progressive]}
      - {target: が *swap (with と), when: [favour, "!を"]}
      - {target: が *change, examples: [timeが, =月が, =年が, =日付が, =担当が, =担当者が, =運転手が, =係が]}
      - {target: が *swap を (with と), examples: [=席を, =場所を, =部屋を, =順番を, =シフトを, =当番を, =夜勤を]}
      - {target: "が *take \"over\" を:def", examples: [=運転を, =担当を, =仕事を]}
      - {target: が *put me through to に, examples: [personに], when: [favour]}
      - {target: が *put you through to に, examples: [personに], when: ["!past", "!request"]}
      - {target: が *put me through to に, examples: [personに], when: [request]}
      - {target: が *take over, examples: [=私が, =僕が, =俺が], when: ["!を", "!に"]}
      - {target: が *cover for me, when: [request, "!に", "!を", "!は", "!customer", "!clerk"]}
      - {target: が *cover for me, when: [favour, "!に", "!を", "!は", "!customer", "!clerk", "!causative"]}
      - {target: が *take over, when: [clerk, "!に", "!を", "!が"]}
      - {target: が *change, examples: [staffが, occupationが, =社長が, =部長が, =上司が], when: ["!favour", "!request", "!を", "!に", past]}
      - {target: が *change, examples: [=バイヤーが, =店長が, =先生が, =オーナーが, =監督が, =コーチが], when: ["!を", "!に", "!favour", "!request"]}
    de:
      - が *ein|springen (für に) +sein
      - {target: が *werden gewechselt +sein +past, examples: [=シーツが, =タオルが, =カバーが, =枕カバーが, =浴衣が], when: [progressive]}
      - {target: が *werden gewechselt +sein +past, examples: [=シーツが, =タオルが, =カバーが, =枕カバーが, =浴衣が], when: [progressive]}
      - {target: が *tauschen (mit と), when: [favour, "!を"]}
      - {target: が *wechseln, examples: [timeが, =月が, =年が, =日付が, =担当が, =担当者が, =運転手が, =係が]}
      - {target: が *tauschen を (mit と), examples: [=席を, =場所を, =部屋を, =順番を, =シフトを, =当番を, =夜勤を]}
      - {target: "が *übernehmen を:def", examples: [=運転を, =担当を, =仕事を]}
      - {target: が *verbinden mich mit に, examples: [personに], when: [favour]}
      - {target: が *verbinden Sie mit に, examples: [personに], when: ["!past", "!request"]}
      - {target: が *verbinden mich mit に, examples: [personに], when: [request]}
      - {target: が *übernehmen, examples: [=私が, =僕が, =俺が], when: ["!を", "!に"]}
      - {target: が *ein|springen für mich +sein, when: [request, "!に", "!を", "!は", "!customer", "!clerk"]}
      - {target: が *ein|springen für mich +sein, when: [favour, "!に", "!を", "!は", "!customer", "!clerk", "!causative"]}
      - {target: が *übernehmen, when: [clerk, "!に", "!を", "!が"]}
      - {target: が *wechseln, examples: [staffが, occupationが, =社長が, =部長が, =上司が], when: ["!favour", "!request", "!を", "!に", past]}
      - {target: が *wechseln, examples: [=バイヤーが, =店長が, =先生が, =オーナーが, =監督が, =コーチが], when: ["!を", "!に", "!favour", "!request"]}
  - {ja: 関する, pos: verb, class: relate, marks: [stative], en: が *concern に, de: が *betreffen に}
  - {ja: 応える, pos: verb, class: relate, en: が *meet に, de: が *erfüllen に}
  - ja: 似る
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *resemble (に) (と)
      - {target: が *be similar, when: ["!に", "!と"]}
    de:
      - "が *ähneln (に:dat) (と:dat)"
      - {target: が *sein ähnlich, when: ["!に", "!と"]}
  - ja: [関わる, かかわる]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be involved (in に)
      - {target: が *affect に, examples: [moneyに, quantityに, =信用に, =品質に, =安全に, =評価に, =将来に, =命に, =健康に]}
    de:
      - が *sein (an に) beteiligt
      - {target: が *betreffen に, examples: [moneyに, quantityに, =信用に, =品質に, =安全に, =評価に, =将来に, =命に, =健康に]}
  - {ja: [異なる, ことなる], pos: verb, class: relate, marks: [stative], en: が *differ (from と), de: が *unterscheiden sich (von と)}
  - ja: [限る, かぎる]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be limited (to に)
      - {target: が *be limited to に +present, examples: [=手続きに, =購入に, =利用に, =当日に, =現金に, =宿泊者に, =会員に], when: [progressive]}
    de:
      - "が *sein (auf に:acc) beschränkt"
      - {target: "が *sein auf に:acc beschränkt +present", examples: [=手続きに, =購入に, =利用に, =当日に, =現金に, =宿泊者に, =会員に], when: [progressive]}
  - {ja: [含む, ふくむ], pos: verb, class: relate, marks: [stative], en: が *include を (in に), de: が *enthalten を (in に)}
  - {ja: [優れる, すぐれる], pos: verb, class: relate, marks: [stative], en: が *be excellent, de: が *sein hervorragend}
  - ja: 超える
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *go over を
      - {target: が *be over the limit +present, when: ["!を", "!は"]}
      - {target: が *be over the limit, when: ["!を", "!は", "!が"]}
      - {target: が *be over を, examples: [quantityを, moneyを, =予算を, =キロを]}
      - {target: が *be over を +present, when: [progressive, を]}
      - {target: が *exceed を, examples: [=予想を, =期待を, =目標を, =想像を, =去年を, =前年を, =昨年を]}
    de:
      - が *überschreiten を
      - {target: が *liegen über dem Limit +present, when: ["!を", "!は"]}
      - {target: が *liegen über dem Limit, when: ["!を", "!は", "!が"]}
      - {target: "が *liegen über を:dat", examples: [quantityを, moneyを, =予算を, =キロを]}
      - {target: "が *liegen über を:dat +present", when: [progressive, を]}
      - {target: が *übertreffen を, examples: [=予想を, =期待を, =目標を, =想像を, =去年を, =前年を, =昨年を]}
  - {ja: [似合う, にあう], pos: verb, class: relate, marks: [stative], en: が *suit (に), de: "が *stehen (に:dat)"}
  - {ja: [当て嵌まる, 当てはまる, あてはまる], pos: verb, class: relate, marks: [stative], en: が *apply (to に), de: "が *zu|treffen (auf に:acc)"}
  - ja: [頼る, たよる]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *rely on に
      - {target: が *rely on を, when: [を]}
    de:
      - "が *verlassen sich auf に:acc"
      - {target: "が *verlassen sich auf を:acc", when: [を]}
  - {ja: 劣る, pos: verb, class: relate, marks: [stative], en: が *be inferior (to に), de: "が *sein (に:dat) unterlegen"}
  - {ja: [囲む, かこむ], pos: verb, class: relate, marks: [stative], en: が *surround を, de: が *umgeben を}
  - ja: [通ずる, 通じる]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be understood
      - {target: が *lead to に +present, examples: [=道が, =通路が, =廊下が, =階段が, =地下道が, =トンネルが, placeに], when: [に]}
      - {target: が *get through, examples: [=電話が], when: [negative]}
      - {target: が *be understood, examples: [=言葉が, =話が, =意味が]}
      - {target: が *be spoken, examples: [=英語が, =ドイツ語が, =日本語が, =中国語が]}
      - {target: が *work, examples: [=電話が, =Wi-Fiが, =ネットが, =インターネットが, =携帯が]}
      - {target: が *lead (to に), examples: [roadが]}
      - {target: "は *speak が:bare", examples: [languageが]}
    de:
      - が *werden verstanden +sein
      - {target: が *führen zu に +present, examples: [=道が, =通路が, =廊下が, =階段が, =地下道が, =トンネルが, placeに], when: [に]}
      - {target: が *durch|kommen +sein, examples: [=電話が], when: [negative]}
      - {target: が *werden verstanden +sein, examples: [=言葉が, =話が, =意味が]}
      - {target: が *werden gesprochen +sein, examples: [=英語が, =ドイツ語が, =日本語が, =中国語が]}
      - {target: が *funktionieren, examples: [=電話が, =Wi-Fiが, =ネットが, =インターネットが, =携帯が]}
      - {target: が *führen, examples: [roadが]}
      - {target: "は *sprechen が:bare", examples: [languageが]}
  - ja: [収まる, おさまる]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *fit (in に)
      - {target: "が *stay within に:def", examples: [=内に, =予算内に, moneyに, quantityに, =予算に, =範囲に, =時間に, =以内に, =枠に, =目標に, =期間に, sumに]}
      - {target: it *let up, when: [negative, "!に", "!で", "!が", "!は"]}
      - {target: が *stop, examples: [=音が, =騒音が, =騒ぎが, =声が, =揺れが, =雨が, =雪が]}
      - {target: が *ease, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =風が, =混雑が, =渋滞が]}
      - {target: が *stay under で, examples: [sumで, =円で]}
    de:
      - "が *passen (in に:acc)"
      - {target: "が *bleiben in に:def +sein", examples: [=内に, =予算内に, moneyに, quantityに, =予算に, =範囲に, =時間に, =以内に, =枠に, =目標に, =期間に, sumに]}
      - {target: es *auf|hören, when: [negative, "!に", "!で", "!が", "!は"]}
      - {target: が *auf|hören, examples: [=音が, =騒音が, =騒ぎが, =声が, =揺れが, =雨が, =雪が]}
      - {target: が *nach|lassen, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =風が, =混雑が, =渋滞が]}
      - {target: が *bleiben unter で +sein, examples: [sumで, =円で]}
  - {ja: 役立つ, pos: verb, class: relate, marks: [stative], en: が *be useful (for に), de: が *sein (für に) nützlich}
  - {ja: [馬鹿げる, ばかげる], pos: verb, class: relate, marks: [stative], en: が *be ridiculous, de: が *sein lächerlich}
  - ja: 要する
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *require を
      - {target: "が *take を:bare", examples: [=時間を, durationを]}
    de:
      - が *erfordern を
      - {target: "が *brauchen を:bare", examples: [=時間を, durationを]}
  - ja: [向く, むく]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *face (を)
      - {target: が *be suited (to に), when: [progressive, "!を"]}
      - {target: が *be suited (to に), when: [negative, "!を"]}
      - {target: "が *face を:def", examples: [=こちらを, =こっちを, =壁を], when: [request]}
      - {target: "が *face に:def", examples: [=海に, =山に, =庭に, =通りに, =道路に]}
      - {target: が *be suitable for に, examples: [personに, activityに]}
      - {target: が *be cut out for it +present, when: [progressive, "!を", "!に"]}
    de:
      - が *blicken (nach を)
      - {target: が *sein (für に) geeignet, when: [progressive, "!を"]}
      - {target: が *sein (für に) geeignet, when: [negative, "!を"]}
      - {target: "が *drehen sich zu を:def", examples: [=こちらを, =こっちを, =壁を], when: [request]}
      - {target: "が *liegen zu に:def", examples: [=海に, =山に, =庭に, =通りに, =道路に]}
      - {target: が *eignen sich für に, examples: [personに, activityに]}
      - {target: が *sein dafür geeignet +present, when: [progressive, "!を", "!に"]}
  - {ja: 基づく, pos: verb, class: relate, marks: [stative, inanimate], en: が *be based on に, de: が *beruhen auf に}
  - ja: 沿う
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *follow に
      - {target: が *meet に, examples: [=希望に, =要望に, =期待に, =条件に]}
      - {target: "が *follow に:def", examples: [roadに, =川に, =線路に, =矢印に, =案内に, =線に]}
    de:
      - "が *entsprechen に:dat"
      - {target: "が *entsprechen に:dat", examples: [=希望に, =要望に, =期待に, =条件に]}
      - {target: "が *folgen に:dat:def +sein", examples: [roadに, =川に, =線路に, =矢印に, =案内に, =線に]}
  - {ja: [勝る, 優る, まさる], pos: verb, class: relate, marks: [stative], en: が *surpass に, de: が *übertreffen に}
  - {ja: 及ぶ, pos: verb, class: relate, en: が *reach に, de: が *erreichen に}
  - ja: 満たす
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *meet を
      - {target: "が *meet を:def:plural +present", examples: [=条件を, =希望を, =要望を, =基準を]}
      - {target: が *fill を (with で), examples: [containerを]}
    de:
      - が *erfüllen を
      - {target: "が *erfüllen を:def:plural +present", examples: [=条件を, =希望を, =要望を, =基準を]}
      - {target: が *füllen を (mit で), examples: [containerを]}
  - ja: 含める
    pos: verb
    class: relate
    en:
      - が *include を (in に)
      - {target: が *include を (in に), examples: [moneyを, personを, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を, planに, =候補に, =条件に, =リストに, =資料に]}
    de:
      - "が *ein|schließen を (in に:acc)"
      - {target: "が *ein|rechnen を (in に:acc)", examples: [moneyを, personを, =料金を, =代金を, =お代を, =代を, =料を, =手数料を, =送料を, =キャンセル料を, =追加料金を, =差額を, =費用を, =宿泊料を, =宿泊費を, =運賃を, =税を, =税金を, =消費税を, =入湯税を, =サービス料を, =延長料金を]}
      - {target: "が *auf|nehmen を (in に:acc)", examples: [planに, =候補に, =条件に, =リストに, =資料に]}
  - {ja: 適する, pos: verb, class: relate, marks: [stative], en: が *be suitable (for に), de: が *eignen sich (für に)}
  - ja: [繋がる, つながる]
    pos: verb
    class: relate
    marks: [resultative, inanimate]
    en:
      - が *connect (to に)
      - {target: が *connect to に, examples: [deviceに, =パソコンに, =テレビに, =スマホに], when: [に, "!progressive"]}
      - {target: "<the connection +definite> *go through", when: [past, "!が", "!は", "!に", "!と", "!progressive", "!negative"]}
      - {target: が *be connected by で +present, examples: [=廊下で, =渡り廊下で, =橋で, =連絡橋で, =通路で, =地下道で, =連絡通路で, =地下で]}
      - {target: が *be reachable, examples: [=携帯が, =携帯電話が, =スマホが], when: [negative, "!に"]}
      - {target: が *work, examples: [=Wi-Fiが, =WiFiが, =ワイファイが, =ネットが, =インターネットが, =回線が, =電波が, =電話が]}
      - {target: は *get through (to に), examples: [personに, companyに, =フロントに, =窓口に, =センターに, =番号に, =会社に]}
      - {target: が *be connected (to に) +present, when: [progressive, "!と"]}
      - {target: が *be connected to と +present, when: [progressive, と]}
      - {target: が *go through, examples: [=通話が]}
      - {target: が *be connected (to に) (to と), examples: [facilityが, interiorが]}
      - {target: が *lead to に, examples: [troubleに, =成功に, =結果に, =解決に, roadが, activityに, moneyに, =仕事に, =契約に, =受注に, =改善に, =自信に]}
      - {target: は *can get through, examples: [=電話が], when: [negative]}
      - {target: が *connect, when: [negative, "!が", "!は", "!に"]}
      - {target: は *get through, when: ["!に", "!と", "!が", "!は", "!progressive", "!clerk", "!customer"]}
      - {target: が *connect (to に), examples: [deviceが, =レジが, =プリンターが, =パソコンが, =スマホが, =タブレットが], when: [が]}
    de:
      - が *verbinden sich (mit に)
      - {target: "が *lassen sich an に:acc anschließen", examples: [deviceに, =パソコンに, =テレビに, =スマホに], when: [に, "!progressive"]}
      - {target: "<die Verbindung +definite> *klappen", when: [past, "!が", "!は", "!に", "!と", "!progressive", "!negative"]}
      - {target: "が *sein über で:acc verbunden +present", examples: [=廊下で, =渡り廊下で, =橋で, =連絡橋で, =通路で, =地下道で, =連絡通路で, =地下で]}
      - {target: が *sein erreichbar, examples: [=携帯が, =携帯電話が, =スマホが], when: [negative, "!に"]}
      - {target: が *funktionieren, examples: [=Wi-Fiが, =WiFiが, =ワイファイが, =ネットが, =インターネットが, =回線が, =電波が, =電話が]}
      - {target: は *durch|kommen (zu に) +sein, examples: [personに, companyに, =フロントに, =窓口に, =センターに, =番号に, =会社に]}
      - {target: が *sein (mit に) verbunden +present, when: [progressive, "!と"]}
      - {target: が *sein mit と verbunden +present, when: [progressive, と]}
      - {target: が *zustande|kommen +sein, examples: [=通話が]}
      - {target: が *sein (mit に) (mit と) verbunden, examples: [facilityが, interiorが]}
      - {target: が *führen zu に, examples: [troubleに, =成功に, =結果に, =解決に, roadが, activityに, moneyに, =仕事に, =契約に, =受注に, =改善に, =自信に]}
      - {target: は *durch|kommen +sein, examples: [=電話が], when: [negative]}
      - {target: が *verbinden sich, when: [negative, "!が", "!は", "!に"]}
      - {target: は *durch|kommen +sein, when: ["!に", "!と", "!が", "!は", "!progressive", "!clerk", "!customer"]}
      - {target: が *verbinden sich (mit に), examples: [deviceが, =レジが, =プリンターが, =パソコンが, =スマホが, =タブレットが], when: [が]}
  - ja: 成り立つ
    pos: verb
    class: relate
    marks: [stative, inanimate]
    en:
      - が *consist (of から)
      - {target: が *hold, examples: [=理論が, =説明が]}
    de:
      - が *bestehen (aus から)
      - {target: が *gelten, examples: [=理論が, =説明が]}
  - {ja: [伴う, ともなう], pos: verb, class: relate, marks: [stative], en: が *involve を, de: が *sein mit を verbunden}
  - {ja: 属する, pos: verb, class: relate, marks: [stative], en: が *belong to に, de: が *gehören zu に}
  - {ja: 面する, pos: verb, class: relate, marks: [stative, inanimate], en: が *face に, de: が *liegen an に}
  - {ja: 占める, pos: verb, class: relate, marks: [stative], en: が *account for を, de: が *aus|machen を}
  - {ja: 目立つ, pos: verb, class: relate, marks: [stative], en: が *stand out, de: が *auf|fallen +sein}
  - {ja: 上回る, pos: verb, class: relate, marks: [stative], en: が *exceed を, de: が *übersteigen を}
  - {ja: [嵩張る, かさばる], pos: verb, class: relate, marks: [stative, inanimate], en: が *be bulky, de: が *sein sperrig}
  - {ja: 遠回りになる, pos: verb, class: relate, marks: [inanimate, stative], en: が *be <a detour>, de: が *sein <ein Umweg>}
  - {ja: [優先になる, 優先となる], pos: verb, class: relate, marks: [stative], en: が *have priority, de: が *haben Vorrang}
  - ja: 食い違う
    pos: verb
    class: relate
    marks: [stative, inanimate]
    en:
      - が *be inconsistent
      - {target: が *contradict と, when: [と]}
    de:
      - が *widersprechen sich
      - {target: "が *widersprechen と:dat", when: [と]}
  - {ja: [入りきる, 入り切る], pos: verb, class: relate, marks: [inanimate], en: が *fit (in に), de: "が *passen ganz (in に:acc)"}
  - {ja: 込み入る, pos: verb, class: relate, marks: [stative, inanimate], en: が *be complicated, de: が *sein kompliziert}
  - {ja: [安く上がる, 安くあがる, 安くつく, 安く済む], pos: verb, class: relate, marks: [inanimate], en: が *work out cheap, de: が *sein günstig}
  - {ja: [高くつく, 高く付く], pos: verb, class: relate, marks: [inanimate], en: が *work out expensive, de: が *werden teuer +sein}
  - {ja: 左右される, pos: verb, class: relate, marks: [stative, inanimate], en: が *depend on に, de: が *ab|hängen von に}
  - {ja: [準ずる, 準じる], pos: verb, class: relate, marks: [inanimate, stative], en: が *follow に, de: が *richten sich nach に}
  - {ja: 隔てる, pos: verb, class: relate, marks: [inanimate, stative], en: が *separate を, de: が *trennen を}
  - {ja: [時間に縛られる, 時間にしばられる, 時間に追われる], pos: verb, class: relate, marks: [stative], en: が *be tied to a schedule, de: が *sein an feste Zeiten gebunden}
  - {ja: またがる, pos: verb, class: relate, marks: [stative], en: が *span に, de: "が *erstrecken sich über に:acc"}
  - {ja: 取り巻く, pos: verb, class: relate, marks: [stative], en: が *surround を, de: が *umgeben を}
  - {ja: [かみ合う, 噛み合う], pos: verb, class: relate, marks: [stative], en: が *mesh (with と), de: が *zusammen|passen (mit と)}
  - {ja: 釣り合う, pos: verb, class: relate, marks: [stative], en: が *balance out (with と), de: が *stehen im Verhältnis (zu と)}
  - {ja: 長ける, pos: verb, class: relate, marks: [stative], en: が *be good at に, de: が *sein gut in に}
  - {ja: ばらつく, pos: verb, class: relate, marks: [inanimate], en: が *vary, de: が *schwanken}
  - {ja: ずば抜ける, pos: verb, class: relate, marks: [stative], en: が *stand out, de: が *heraus|ragen}
  - {ja: 懸念される, pos: verb, class: relate, marks: [stative, inanimate], en: there *be concern about が, de: が *werden befürchtet +sein}
  - ja: 迫られる
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be under pressure
      - {target: が *face を, when: [を]}
    de:
      - が *stehen unter Druck
      - {target: が *stehen vor を, when: [を]}
  - {ja: 覆われる, pos: verb, class: relate, marks: [stative, inanimate], en: が *be covered (with に) (with で), de: が *sein (mit に) (mit で) bedeckt}
  - {ja: [灯る, ともる], pos: verb, class: exist, marks: [inanimate, stative], en: が *be lit +present, de: が *leuchten +present}
  - {ja: 含まれる, pos: verb, class: relate, marks: [stative, inanimate], en: が *be included (in に), de: が *sein (in に) enthalten}

tests:
  - {ja: 手数料はかかりますか。, en: "Is there a fee?", de: "Fällt eine Gebühr an?"}
  - {ja: 朝食は付いていますか。, en: "Is breakfast included?", de: "Ist das Frühstück enthalten?"}
  - {ja: 富士山は雲に隠れています。, en: Mount Fuji is hidden by the clouds., de: Der Fuji ist von den Wolken verdeckt.}
  - {ja: 料金には税金が含まれます。, speaker: clerk, en: "Taxes are included in the charge.", de: "Die Steuer ist im Preis enthalten."}
  - {ja: 昼どきは並ぶかもしれません。, speaker: clerk, en: "You might have to wait in line at lunchtime.", de: "In der Mittagszeit muss man vielleicht anstehen."}
  - {ja: [このかばんは重いです。, 私が持ちます。], speaker: clerk, en: "I will carry it.", de: "Ich trage sie."}
