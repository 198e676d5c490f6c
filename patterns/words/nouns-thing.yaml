version: 1
words:
  # car
  - {ja: [車, クルマ], class: car, en: car, de: das Auto}
  - {ja: タクシー, class: car, en: taxi, de: das Taxi}
  - {ja: レンタカー, class: car, en: rental car, de: der Mietwagen}
  - {ja: トラック, class: car, en: truck, de: der Lastwagen}
  - {ja: バイク, class: car, en: motorcycle, de: das Motorrad}
  - {ja: 新車, class: car, en: new car, de: der Neuwagen}
  - {ja: カー, class: car, en: car, de: das Auto}
  - {ja: レンタサイクル, class: car, en: rental bicycle, de: das Leihfahrrad}
  - {ja: 自転車, class: car, en: bicycle, de: das Fahrrad}
  - {ja: 自動車, class: car, en: car, de: das Auto}
  # public-transport
  - {ja: バス, class: public-transport, en: bus, de: der Bus/Busse}
  - {ja: 電車, class: public-transport, en: train, de: der Zug}
  - {ja: 列車, class: public-transport, en: train, de: der Zug}
  - {ja: シャトル, class: public-transport, en: shuttle, de: der Shuttle/Shuttles}
  - ja: 便/びん
    class: public-transport
    en:
      - flight
      - {target: service, examples: [バス, 電車, 船]}
      - {target: departure, examples: [=夜行バス, =フェリー, =高速バス]}
    de:
      - der Flug
      - {target: die Verbindung, examples: [バス, 電車, 船]}
      - {target: die Abfahrt, examples: [=夜行バス, =フェリー, =高速バス]}
  - {ja: 汽車, class: public-transport, en: train, de: der Zug}
  - {ja: 鉄道, class: public-transport, en: railway, de: die Bahn}
  - {ja: 新幹線, class: public-transport, en: Shinkansen/Shinkansen, de: der Shinkansen/Shinkansen}
  # craft
  - {ja: 船, class: craft, en: ship, de: das Schiff}
  - {ja: ボート, class: craft, en: boat, de: das Boot}
  # meal
  - ja: 食事
    class: meal
    en: meal
    de:
      - das Essen +mass
      - {target: die Mahlzeit, examples: [=付く, =付き, =含む, =回, =抜く]}
  - {ja: 朝食, class: meal, en: breakfast +bare, de: das Frühstück +mass}
  - {ja: 夕食, class: meal, en: dinner +bare, de: das Abendessen +mass}
  - {ja: バイキング, class: meal, en: buffet, de: das Büfett/Büfetts}
  - {ja: 食, class: meal, en: food +mass, de: das Essen +mass}
  - {ja: [昼食, ランチ, 昼御飯, 昼ご飯, 昼ごはん, お昼ご飯], class: meal, en: lunch +bare, de: das Mittagessen +mass}
  - ja: [ご飯, 御飯, ごはん]
    class: meal
    en:
      - meal
      - {target: rice +mass, examples: [=炊く, パン, 味噌汁, お代わり, 茶碗, =少ない, =少なくする, =多い, =多くする, =大盛り, =少なめ, =固い, =柔らかい, =減らす, =残す, =おかわり]}
    de:
      - das Essen +mass
      - {target: der Reis +mass, examples: [=炊く, パン, 味噌汁, お代わり, 茶碗, =少ない, =少なくする, =多い, =多くする, =大盛り, =少なめ, =固い, =柔らかい, =減らす, =残す, =おかわり]}
  - {ja: [朝御飯, 朝ごはん, 朝ご飯], class: meal, en: breakfast +bare, de: das Frühstück +mass}
  - {ja: バーベキュー, class: meal, en: barbecue, de: das Barbecue/Barbecues}
  - {ja: [夕飯, 晩御飯, 晩ごはん, 晩ご飯, 夕ご飯, ディナー], class: meal, en: dinner +bare, de: das Abendessen +mass}
  - {ja: 外食, class: meal, en: eating out +mass, de: der Restaurantbesuch}
  - {ja: ビュッフェ, class: meal, en: buffet, de: das Büfett/Büfetts}
  # dish
  - ja: 料理
    class: dish
    en:
      - food +mass
      - {target: dish, examples: [=注文する, 名物, =一品, =この]}
      - {target: cooking +mass, examples: [=上手, =得意, =下手, =苦手, =習う, 趣味]}
    de:
      - das Essen +mass
      - {target: das Gericht, examples: [=注文する, 名物, =一品, =この]}
      - {target: das Kochen +mass, examples: [=上手, =得意, =下手, =苦手, =習う, 趣味]}
  - {ja: ケーキ, class: dish, en: cake, de: der Kuchen}
  - {ja: 和食, class: dish, en: Japanese food +mass, de: das japanisch~ Essen +mass}
  - {ja: パン, class: dish, en: bread +mass, de: das Brot +mass}
  - {ja: [食べ物, 食べもの, たべもの], class: dish, en: food +mass, de: das Essen +mass}
  - {ja: 洋食, class: dish, en: Western food +mass, de: das westlich~ Essen +mass}
  - {ja: [寿司, すし, 鮨, お寿司], class: dish, en: sushi +mass, de: das Sushi +mass}
  - {ja: スープ, class: dish, en: soup +mass, de: die Suppe}
  - {ja: 名物, class: dish, en: specialty, de: die Spezialität}
  - {ja: [焼き肉, 焼肉], class: dish, en: grilled meat +mass, de: das Grillfleisch +mass}
  - {ja: [菓子, お菓子], class: dish, en: sweets +plural, de: die Süßigkeiten +plural}
  - {ja: カレー, class: dish, en: curry +mass, de: das Curry +mass}
  - {ja: アイス, class: dish, en: ice cream +mass, de: das Eis +mass}
  - {ja: ピザ, class: dish, en: pizza, de: die Pizza/Pizzen}
  - {ja: [饂飩, うどん], class: dish, en: udon +mass, de: die Udon-Nudeln +plural}
  - {ja: クッキー, class: dish, en: cookie, de: der Keks/Kekse}
  - {ja: デザート, class: dish, en: dessert, de: der Nachtisch}
  - {ja: チップス, class: dish, en: chips +plural, de: die Chips +plural}
  - {ja: サンドイッチ, class: dish, en: sandwich, de: das Sandwich/Sandwiches}
  - {ja: ラーメン, class: dish, en: ramen +mass, de: die Ramen +plural}
  - {ja: ステーキ, class: dish, en: steak, de: das Steak}
  - {ja: フレンチ, class: dish, en: French food +mass, de: die französisch~ Küche +mass}
  - {ja: [チョコレート, チョコ], class: dish, en: chocolate +mass, de: die Schokolade +mass}
  - {ja: イタリアン, class: dish, en: Italian food +mass, de: die italienisch~ Küche +mass}
  - {ja: スイーツ, class: dish, en: sweets +plural, de: die Süßspeisen +plural}
  - {ja: 離乳食, class: dish, en: baby food +mass, de: die Babynahrung +mass}
  # ingredient
  - ja: 魚
    class: ingredient
    en:
      - fish +mass
      - {target: fish/fish +plural, examples: [=釣る, =釣れる, =泳ぐ, =いる, =見る, =見える]}
    de:
      - der Fisch +mass
      - {target: die Fische +plural, examples: [=釣る, =釣れる, =泳ぐ, =いる, =見る, =見える]}
  - {ja: [林檎, リンゴ, りんご], class: ingredient, en: apple, de: der Apfel}
  - {ja: [卵, たまご, 玉子], class: ingredient, en: egg, de: das Ei}
  - {ja: [果物, くだもの, フルーツ], class: ingredient, en: fruit +mass, de: das Obst +mass}
  - {ja: [肉, お肉], class: ingredient, en: meat +mass, de: das Fleisch +mass}
  - {ja: [蟹, カニ, かに], class: ingredient, en: crab +mass, de: die Krabben +plural}
  - {ja: [海鮮, 海産, 海産物], class: ingredient, en: seafood +mass, de: die Meeresfrüchte +plural}
  - {ja: 砂糖, class: ingredient, en: sugar +mass, de: der Zucker +mass}
  - {ja: [食料, 食物], class: ingredient, en: food +mass, de: die Lebensmittel +plural}
  - {ja: 野菜, class: ingredient, en: vegetables +plural, de: das Gemüse +mass}
  - {ja: 塩, class: ingredient, en: salt +mass, de: das Salz +mass}
  - {ja: オレンジ, class: ingredient, en: orange, de: die Orange}
  - {ja: チーズ, class: ingredient, en: cheese +mass, de: der Käse +mass}
  - {ja: バター, class: ingredient, en: butter +mass, de: die Butter +mass}
  - {ja: 氷, class: ingredient, en: ice +mass, de: das Eis +mass}
  - {ja: [葡萄, ぶどう, ブドウ], class: ingredient, en: grape, de: die Traube}
  - {ja: 具, class: ingredient, en: ingredient, de: die Zutat}
  - {ja: 米/こめ, class: ingredient, en: rice +mass, de: der Reis +mass}
  - ja: クリーム
    class: ingredient
    en: cream +mass
    de:
      - die Sahne +mass
      - {target: die Creme, examples: [=塗る, =肌]}
  - {ja: [餌, えさ, エサ], class: ingredient, en: food +mass, de: das Futter +mass}
  - ja: ホルモン
    class: ingredient
    en:
      - offal +mass
      - {target: hormone, examples: [=成長, =分泌, =女性]}
    de:
      - die Innereien +plural
      - {target: das Hormon, examples: [=成長, =分泌, =女性]}
  - {ja: [出汁, だし], class: ingredient, en: broth +mass, de: die Brühe +mass}
  - ja: 材料
    class: ingredient
    en:
      - ingredient
      - {target: material, examples: [建築, =集める]}
    de:
      - die Zutat
      - {target: das Material/Materialien, examples: [建築, =集める]}
  - {ja: 牛肉, class: ingredient, en: beef +mass, de: das Rindfleisch +mass}
  - {ja: [味噌, みそ], class: ingredient, en: miso +mass, de: das Miso +mass}
  - {ja: [桃, モモ], class: ingredient, en: peach, de: der Pfirsich}
  # drink
  - {ja: [水, お水], class: drink, en: water +mass, de: das Wasser +mass}
  - {ja: [コーヒー, 珈琲], class: drink, en: coffee +mass, de: der Kaffee +mass}
  - ja: [酒, お酒]
    class: drink
    en:
      - alcohol +mass
      - {target: sake +mass, examples: [地元, 日本, 米, =辛口, =甘口, =銘柄, =燗, =蔵, city, district]}
    de:
      - der Alkohol +mass
      - {target: der Sake +mass, examples: [地元, 日本, 米, =辛口, =甘口, =銘柄, =燗, =蔵, city, district]}
  - {ja: ワイン, class: drink, en: wine +mass, de: der Wein +mass}
  - {ja: ビール, class: drink, en: beer +mass, de: das Bier +mass}
  - {ja: [お茶, 茶], class: drink, en: tea +mass, de: der Tee +mass}
  - {ja: [飲み物, 飲物, 飲みもの], class: drink, en: drink, de: das Getränk}
  - {ja: [牛乳, ミルク], class: drink, en: milk +mass, de: die Milch +mass}
  - {ja: 紅茶, class: drink, en: tea +mass, de: der Schwarztee +mass}
  - {ja: 地酒, class: drink, en: local sake +mass, de: der regional~ Sake +mass}
  - ja: [湯, お湯]
    class: drink
    en:
      - hot water +mass
      - {target: the water +mass, examples: [=強い, =熱い, =ぬるい, =入る, =浸かる, =ためる, =止める, =あふれる, =抜く, =張る]}
    de:
      - das heiß~ Wasser +mass
      - {target: das Wasser +mass, examples: [=強い, =熱い, =ぬるい, =入る, =浸かる, =ためる, =止める, =あふれる, =抜く, =張る]}
  - {ja: 焼酎, class: drink, en: shochu +mass, de: der Shochu +mass}
  - {ja: ジュース, class: drink, en: juice +mass, de: der Saft +mass}
  # clothing
  - {ja: [靴, くつ], class: clothing, en: shoes +plural, de: die Schuhe +plural, marks: [personal]}
  - {ja: 服, class: clothing, en: clothes +plural, de: die Kleidung +mass, marks: [personal]}
  - {ja: 帽子, class: clothing, en: hat, de: der Hut/Hüte}
  - {ja: シャツ, class: clothing, en: shirt, de: das Hemd}
  - ja: コート
    class: clothing
    en:
      - coat
      - {target: court, examples: [テニス, =予約する]}
    de:
      - der Mantel
      - {target: der Platz, examples: [テニス, =予約する]}
  - {ja: ドレス, class: clothing, en: dress, de: das Kleid}
  - {ja: ネクタイ, class: clothing, en: tie, de: die Krawatte}
  - {ja: 上着, class: clothing, en: jacket, de: die Jacke}
  - {ja: セーター, class: clothing, en: sweater, de: der Pullover}
  - {ja: ポケット, class: clothing, en: pocket, de: die Tasche, marks: [personal]}
  - {ja: スーツ, class: clothing, en: suit, de: der Anzug}
  - {ja: スカート, class: clothing, en: skirt, de: der Rock/Röcke}
  - {ja: ズボン, class: clothing, en: pants +plural, de: die Hose}
  - {ja: 靴下, class: clothing, en: socks +plural, de: die Socken +plural}
  - {ja: 洋服, class: clothing, en: clothes +plural, de: die Kleidung +mass, marks: [personal]}
  - {ja: [浴衣, ゆかた], class: clothing, en: yukata, de: der Yukata/Yukatas}
  - {ja: パジャマ, class: clothing, en: pajamas +plural, de: der Schlafanzug}
  - {ja: 服装, class: clothing, en: clothes +plural, de: die Kleidung +mass, marks: [personal]}
  # accessory
  - ja: 時計
    class: accessory
    en:
      - watch
      - {target: clock, examples: [=壁, =掛ける, =鳴る, =部屋, =駅]}
      - {target: clock, examples: [=壁, =鳴る, 駅, =部屋]}
    de: die Uhr
  - {ja: [傘, かさ], class: accessory, en: umbrella, de: der Regenschirm}
  - {ja: 財布, class: accessory, en: wallet, de: die Geldbörse, marks: [personal]}
  - {ja: [眼鏡, メガネ, めがね], class: accessory, en: glasses +plural, de: die Brille, marks: [personal]}
  - ja: ベルト
    class: accessory
    en: belt
    de:
      - der Gürtel
      - {target: der Gurt, examples: [=シート, =座席, =安全]}
  - {ja: 指輪, class: accessory, en: ring, de: der Ring}
  - {ja: ハンカチ, class: accessory, en: handkerchief, de: das Taschentuch}
  - {ja: 宝石, class: accessory, en: jewel, de: der Edelstein}
  # baggage
  - ja: [荷物, にもつ]
    class: baggage
    marks: [personal]
    en:
      - luggage +mass
      - {target: package, examples: [=届く, =配達する, 郵便, =宅配便, =発送する]}
      - {target: things +plural, examples: [=纏める, =片付ける]}
    de:
      - das Gepäck +mass
      - {target: das Paket, examples: [=届く, =配達する, 郵便, =宅配便, =発送する]}
      - {target: die Sachen +plural, examples: [=纏める, =片付ける]}
  - {ja: [鞄, かばん, カバン, バッグ], class: baggage, en: bag, de: die Tasche, marks: [personal]}
  - {ja: スーツケース, class: baggage, en: suitcase, de: der Koffer, marks: [personal]}
  - {ja: [小包み, 小包], class: baggage, en: parcel, de: das Paket}
  # furniture
  - {ja: テーブル, class: furniture, en: table, de: der Tisch}
  - {ja: 机, class: furniture, en: desk, de: der Schreibtisch}
  - {ja: 台, class: furniture, en: stand, de: der Ständer}
  - {ja: [椅子, いす, イス], class: furniture, en: chair, de: der Stuhl}
  - ja: 席
    class: furniture
    en:
      - seat
      - {target: desk, examples: [=戻る, =いる, =外す, =隣, =置く], when: ["!clerk", "!customer"]}
      - {target: table, examples: [レストラン, =禁煙, ディナー, =テラス, =食事, =ランチ, =窓際, eatery]}
      - {target: seat, examples: [public-transport, craft]}
    de:
      - der Platz
      - {target: der Platz, examples: [=戻る, =いる, =外す, =隣, =置く], when: ["!clerk", "!customer"]}
      - {target: der Tisch, examples: [レストラン, =禁煙, ディナー, =テラス, =食事, =ランチ, =窓際, eatery]}
      - {target: der Platz, examples: [public-transport, craft]}
  - {ja: 家具, class: furniture, en: furniture +mass, de: die Möbel +plural}
  - {ja: 本棚, class: furniture, en: bookshelf/bookshelves, de: das Bücherregal}
  - {ja: 棚, class: furniture, en: shelf/shelves, de: das Regal}
  - {ja: [ソファー, ソファ], class: furniture, en: sofa, de: das Sofa}
  - ja: シート
    class: furniture
    en:
      - seat
      - {target: sheet, examples: [=敷く, =かける, =掛ける, =貼る, =剥がす, =はがす, =記入する, =エクセル, =入力する]}
    de:
      - der Sitz
      - {target: die Plane, examples: [=敷く, =かける, =掛ける]}
      - {target: das Blatt, examples: [=記入する, =エクセル, =入力する]}
  - {ja: ベンチ, class: furniture, en: bench, de: die Bank/Bänke}
  - {ja: カーテン, class: furniture, en: curtain, de: der Vorhang}
  - {ja: 鏡, class: furniture, en: mirror, de: der Spiegel}
  - {ja: ホワイトボード, class: furniture, en: whiteboard, de: das Whiteboard/Whiteboards}
  # bedding
  - {ja: ベッド, class: bedding, en: bed, de: das Bett}
  - {ja: [布団, ふとん], class: bedding, en: futon, de: der Futon/Futons}
  - {ja: シーツ, class: bedding, en: sheet, de: das Bettlaken}
  # device
  - ja: 電話
    class: device
    en:
      - phone
      - {target: call, examples: [=減る, =増える, =多い, =なくなる, =欠席, =苦情, =問い合わせ, =殺到する, =営業, =勧誘, =間違い, =クレーム]}
      - {target: call, examples: [ある, くれる, 貰う, 受ける, 待つ, ありがとう, =入れる, =かかる, =掛かる, =つながる, =回す, =待つ, =一本]}
      - {target: phone, examples: [=貸す, =借りる, =使う, =壊れる]}
    de:
      - das Telefon
      - {target: der Anruf, examples: [=減る, =増える, =多い, =なくなる, =欠席, =苦情, =問い合わせ, =殺到する, =営業, =勧誘, =間違い, =クレーム]}
      - {target: der Anruf, examples: [ある, くれる, 貰う, 受ける, 待つ, ありがとう, =入れる, =かかる, =掛かる, =つながる, =回す, =待つ, =一本]}
      - {target: das Telefon, examples: [=貸す, =借りる, =使う, =壊れる]}
  - ja: テレビ
    class: device
    en: TV
    de:
      - der Fernseher
      - {target: das Fernsehen +mass, examples: [=見る, 番組, =出る]}
  - {ja: 機, class: device, en: machine, de: die Maschine}
  - {ja: リモコン, class: device, en: remote control, de: die Fernbedienung}
  - {ja: [コンピューター, コンピュータ], class: device, en: computer, de: der Computer}
  - {ja: カメラ, class: device, en: camera, de: die Kamera}
  - {ja: 機械, class: device, en: machine, de: die Maschine}
  - {ja: ラジオ, class: device, en: radio, de: das Radio}
  - {ja: パソコン, class: device, en: computer, de: der Computer}
  - {ja: マイク, class: device, en: microphone, de: das Mikrofon}
  - {ja: [携帯, ケータイ], class: device, en: cell phone, de: das Handy, marks: [personal]}
  - {ja: [プリンター, プリンタ], class: device, en: printer, de: der Drucker}
  - {ja: スイッチ, class: device, en: switch, de: der Schalter}
  - {ja: [ディスプレー, ディスプレイ], class: device, en: display, de: der Bildschirm}
  - {ja: ベル, class: device, en: bell, de: die Klingel}
  - {ja: エンジン, class: device, en: engine, de: der Motor}
  - {ja: アイロン, class: device, en: iron, de: das Bügeleisen}
  - {ja: レコーダー, class: device, en: recorder, de: der Rekorder}
  - ja: 電池
    class: device
    en:
      - battery
      - {target: battery, examples: [=スマホ, =携帯, =携帯電話, =スマートフォン, =パソコン, =カメラ, =充電する]}
    de:
      - die Batterie
      - {target: der Akku/Akkus, examples: [=スマホ, =携帯, =携帯電話, =スマートフォン, =パソコン, =カメラ, =充電する]}
  - ja: 電源
    class: device
    en:
      - the power
      - {target: outlet, examples: [=席, =ある, =使う]}
    de:
      - der Strom +definite
      - {target: die Steckdose, examples: [=席, =ある, =使う]}
  - {ja: [目覚まし, 目覚し], class: device, en: alarm clock, de: der Wecker}
  - {ja: インターフェース, class: device, en: interface, de: die Schnittstelle}
  - {ja: 冷蔵庫, class: device, en: refrigerator, de: der Kühlschrank}
  # tool
  - {ja: ボタン, class: tool, en: button, de: der Knopf}
  - {ja: ペン, class: tool, en: pen, de: der Stift/Stifte}
  - ja: [鍵, かぎ, カギ]
    class: tool
    en:
      - key
      - {target: lock, examples: [=壊れる, =交換する, =掛かる, =固い]}
    de:
      - der Schlüssel
      - {target: das Schloss, examples: [=壊れる, =交換する, =掛かる, =固い]}
    marks: [personal]
  - {ja: ナイフ, class: tool, en: knife/knives, de: das Messer}
  - {ja: [鉛筆, えんぴつ], class: tool, en: pencil, de: der Bleistift}
  - {ja: 道具, class: tool, en: tool, de: das Werkzeug}
  - {ja: 銃, class: tool, en: gun, de: die Waffe}
  - {ja: 槍, class: tool, en: spear, de: der Speer}
  - ja: ロック
    class: tool
    en:
      - lock
      - {target: rock +bare, examples: [=聞く, =聴く, 音楽, =好き]}
    de:
      - das Schloss
      - {target: die Rockmusik +mass, examples: [=聞く, =聴く, 音楽, =好き]}
  - {ja: キー, class: tool, en: key, de: der Schlüssel, marks: [personal]}
  - {ja: フォーク, class: tool, en: fork, de: die Gabel}
  - {ja: ロープ, class: tool, en: rope, de: das Seil}
  - {ja: 器具, class: tool, en: equipment +mass, de: das Gerät}
  - {ja: 文房具, class: tool, en: stationery +mass, de: die Schreibwaren +plural}
  # container
  - ja: 箱
    class: container
    en:
      - box
      - {target: box, examples: [=送る, =詰める, =段ボール, =荷物, dish, =お菓子, =菓子, =ティッシュ, =薬, =マッチ]}
    de:
      - der Karton/Kartons
      - {target: der Karton/Kartons, examples: [=送る, =詰める, =段ボール, =荷物]}
      - {target: die Schachtel, examples: [dish, =お菓子, =菓子, =ティッシュ, =薬, =マッチ]}
  - {ja: [グラス, コップ], class: container, en: glass, de: das Glas/Gläser}
  - ja: [皿, お皿]
    class: container
    en:
      - plate
      - {target: dish, examples: [=洗う, =片付ける]}
    de:
      - der Teller
      - {target: das Geschirr +mass, examples: [=洗う, =片付ける]}
  - {ja: カップ, class: container, en: cup, de: die Tasse}
  - {ja: 花瓶, class: container, en: vase, de: die Vase}
  - ja: 鍋
    class: container
    en:
      - pot
      - {target: hot pot, examples: [=食べる, 料理, 夕食, 蟹]}
    de:
      - der Topf
      - {target: der Eintopf, examples: [=食べる, 料理, 夕食, 蟹]}
  - {ja: [瓶, びん, ビン], class: container, en: bottle, de: die Flasche}
  - ja: ケース
    class: container
    en: case
    de:
      - das Etui
      - {target: der Fall, examples: [=多い, =稀, =特別, =ある]}
  - ja: 袋
    class: container
    en:
      - bag
      - {target: bag, examples: [=ごみ, =ゴミ, =ランドリー]}
    de:
      - die Tüte
      - {target: der Beutel, examples: [=ごみ, =ゴミ, =ランドリー]}
  # toiletry
  - {ja: [アメニティー, アメニティ], class: toiletry, en: amenities +plural, de: die Pflegeprodukte +plural}
  - {ja: 化粧, class: toiletry, en: makeup +mass, de: das Make-up +mass}
  # medicine
  - ja: [薬, くすり]
    class: medicine
    en:
      - medicine +mass
      - {target: ointment, examples: [=塗る]}
    de:
      - das Medikament
      - {target: die Salbe, examples: [=塗る]}
  # instrument
  - {ja: ピアノ, class: instrument, en: piano, de: das Klavier}
  - {ja: ギター, class: instrument, en: guitar, de: die Gitarre}
  - {ja: [バイオリン, ヴァイオリン], class: instrument, en: violin, de: die Geige}
  # goods
  - {ja: [タバコ, たばこ, 煙草], class: goods, en: cigarette, de: die Zigarette}
  - {ja: ボール, class: goods, en: ball, de: der Ball}
  - {ja: セット, class: goods, en: set, de: das Set/Sets}
  - {ja: [プレゼント, 贈り物], class: goods, en: present, de: das Geschenk}
  - {ja: [製品, 商品], class: goods, en: product, de: das Produkt}
  - {ja: [玩具, おもちゃ], class: goods, en: toy, de: das Spielzeug}
  - {ja: 賞, class: goods, en: prize, de: der Preis}
  - ja: 人形
    class: goods
    en:
      - doll
      - {target: dummy, examples: [=訓練, =練習, =試験]}
    de: die Puppe
  - ja: [土産, お土産, おみやげ, みやげ]
    class: goods
    en:
      - souvenir
      - {target: gift, when: ["!clerk", "!customer"]}
      - {target: present, examples: [=持っていく, =持ってくる, =渡す]}
    de:
      - das Souvenir
      - {target: das Mitbringsel, when: ["!clerk", "!customer"]}
      - {target: das Mitbringsel, examples: [=持っていく, =持ってくる, =渡す]}
  - {ja: 雑貨, class: goods, en: household goods +plural, de: die Haushaltswaren +plural}
  - {ja: 本物, class: goods, en: the real thing, de: das Original}
  - {ja: [玉, 球], class: goods, en: ball, de: die Kugel}
  - {ja: 備品, class: goods, en: equipment +mass, de: die Ausstattung +mass}
  - {ja: 予備, class: goods, en: spare, de: der Ersatz +mass}
  - {ja: 浮き輪, class: goods, en: swim ring, de: der Schwimmring}
  - {ja: [蝋燭, ろうそく, ロウソク], class: goods, en: candle, de: die Kerze}
  - {ja: レコード, class: goods, en: record, de: die Schallplatte}
  # ticket
  - {ja: 券, class: ticket, en: ticket, de: die Karte}
  - {ja: チケット, class: ticket, en: ticket, de: das Ticket}
  - ja: [切符, きっぷ]
    class: ticket
    en: ticket
    de:
      - die Fahrkarte
      - {target: die Karte, examples: [コンサート, 映画, 芝居, 試合]}
  - {ja: 定期, class: ticket, en: commuter pass, de: die Zeitkarte, marks: [personal]}
  # card
  - {ja: カード, class: card, en: card, de: die Karte, marks: [personal]}
  - ja: 免許
    class: card
    marks: [personal]
    en: license
    de:
      - der Führerschein
      - {target: die Lizenz, examples: [=営業, 医師, 教員]}
  - {ja: パスポート, class: card, en: passport, de: der Reisepass, marks: [personal]}
  - {ja: クレジット, class: card, en: credit card, de: die Kreditkarte}
  # publication
  - {ja: 本/ほん, class: publication, en: book, de: das Buch}
  - {ja: メニュー, class: publication, en: menu, de: die Speisekarte}
  - {ja: 新聞, class: publication, en: newspaper, de: die Zeitung}
  - {ja: 辞書, class: publication, en: dictionary, de: das Wörterbuch}
  - {ja: 小説, class: publication, en: novel, de: der Roman}
  - {ja: [図書, 書籍], class: publication, en: book, de: das Buch}
  - {ja: ページ, class: publication, en: page, de: die Seite}
  - {ja: 雑誌, class: publication, en: magazine, de: die Zeitschrift}
  - ja: 地図
    class: publication
    en: map
    de:
      - die Karte
      - {target: der Stadtplan, examples: [市内, 町, 街]}
  - {ja: ノート, class: publication, en: notebook, de: das Heft}
  - {ja: 論文, class: publication, en: paper, de: der Aufsatz, marks: [personal]}
  - {ja: [漫画, マンガ, まんが], class: publication, en: comic, de: der Comic/Comics}
  - {ja: 記事, class: publication, en: article, de: der Artikel}
  - {ja: 日記, class: publication, en: diary, de: das Tagebuch, marks: [personal]}
  - {ja: サイト, class: publication, en: website, de: die Website/Websites}
  - {ja: 広告, class: publication, en: advertisement, de: die Anzeige}
  - {ja: アブストラクト, class: publication, en: abstract, de: die Zusammenfassung, marks: [personal]}
  # letter
  - {ja: 手紙, class: letter, en: letter, de: der Brief}
  - {ja: メール, class: letter, en: email, de: die E-Mail/E-Mails}
  - {ja: 郵便, class: letter, en: mail +mass, de: die Post +mass}
  - {ja: 切手, class: letter, en: stamp, de: die Briefmarke}
  - {ja: 便り, class: letter, en: news +mass, de: die Nachricht}
  - {ja: メモ, class: letter, en: note, de: die Notiz}
  # form
  - {ja: [報告, レポート], class: form, en: report, de: der Bericht}
  - {ja: 書類, class: form, en: document, de: das Dokument}
  - {ja: コピー, class: form, en: copy, de: die Kopie}
  - ja: 記録
    class: form
    en:
      - record
      - {target: record, examples: [=作る, =樹立する]}
      - {target: the records +plural, examples: [=残す, =残る, =ある, =確認する, =見る, =調べる]}
    de:
      - die Aufzeichnung
      - {target: der Rekord, examples: [=破る, =更新する, 世界, =作る, =樹立する]}
      - {target: die Unterlagen +plural +definite, examples: [=残す, =残る, =ある, =確認する, =見る, =調べる]}
  - {ja: リスト, class: form, en: list, de: die Liste}
  - {ja: ファイル, class: form, en: file, de: die Datei}
  # picture
  - {ja: 写真, class: picture, en: photo, de: das Foto}
  - {ja: 絵, class: picture, en: picture, de: das Bild}
  # body-part
  - ja: 手
    class: body-part
    marks: [personal]
    en:
      - hand
      - {target: move, examples: [=次, =考える, =最後, =打つ]}
      - {target: way, examples: [=歩く, =使う, =ある], when: [clause]}
    de:
      - die Hand
      - {target: der Schritt, examples: [=次, =考える, =最後, =打つ]}
      - {target: die Möglichkeit, examples: [=歩く, =使う, =ある], when: [clause]}
  - {ja: [目, 眼], class: body-part, en: eye, de: das Auge, marks: [personal]}
  - ja: 顔
    class: body-part
    en:
      - face
      - {target: look, examples: [=不思議, =心配]}
    de:
      - das Gesicht/Gesichter
      - {target: der Gesichtsausdruck, examples: [=不思議, =心配]}
    marks: [personal]
  - {ja: 頭, class: body-part, en: head, de: der Kopf, marks: [personal]}
  - ja: 足
    class: body-part
    marks: [personal]
    en:
      - foot/feet
      - {target: leg, examples: [=折る, =長い, =組む, =骨折する, =伸ばす, =疲れる, =むくむ, =痺れる, =つる, =細い, =太い]}
      - {target: transportation +mass, examples: [=確保する]}
      - {target: legs +plural, examples: [=弱る, =弱い, =丈夫]}
    de:
      - der Fuß/Füße
      - {target: das Bein, examples: [=折る, =長い, =組む, =骨折する, =伸ばす, =疲れる, =むくむ, =痺れる, =つる, =細い, =太い]}
      - {target: das Verkehrsmittel, examples: [=確保する]}
      - {target: die Beine +plural, examples: [=弱る, =弱い, =丈夫]}
  - {ja: 口/くち, class: body-part, en: mouth, de: der Mund, marks: [personal]}
  - {ja: [体, 身体, からだ], class: body-part, en: body, de: der Körper, marks: [personal]}
  - ja: 背
    class: body-part
    marks: [personal]
    en:
      - back
      - {target: height +mass, examples: [=測る, =伸びる]}
      - {target: height, examples: [=どのくらい, =どれくらい, =ある, =センチ]}
    de:
      - der Rücken
      - {target: die Größe, examples: [=測る, =伸びる]}
      - {target: die Körpergröße, examples: [=どのくらい, =どれくらい, =ある, =センチ]}
  - {ja: 耳, class: body-part, en: ear, de: das Ohr, marks: [personal]}
  - {ja: [髪, 髪の毛], class: body-part, en: hair +mass, de: die Haare +plural, marks: [personal]}
  - {ja: 身, class: body-part, en: body, de: der Körper}
  - {ja: 歯, class: body-part, en: tooth/teeth, de: der Zahn, marks: [personal]}
  - {ja: [腹, お腹, おなか, 御腹], class: body-part, en: stomach, de: der Bauch, marks: [personal]}
  - ja: 腕
    class: body-part
    marks: [personal]
    en:
      - arm
      - {target: skill, examples: [=上げる, =磨く, 料理]}
    de:
      - der Arm
      - {target: das Können +mass, examples: [=上げる, =磨く, 料理]}
  - {ja: 涙, class: body-part, en: tears +plural, de: die Tränen +plural}
  - ja: 首
    class: body-part
    en:
      - neck
      - {target: head, examples: [=振る, =傾げる]}
    de:
      - der Hals
      - {target: der Kopf, examples: [=振る, =傾げる]}
    marks: [personal]
  - {ja: 鼻, class: body-part, en: nose, de: die Nase, marks: [personal]}
  - {ja: 息, class: body-part, en: breath, de: der Atem +mass}
  - {ja: 胸, class: body-part, en: chest, de: die Brust, marks: [personal]}
  - {ja: [喉, のど], class: body-part, en: throat, de: der Hals, marks: [personal]}
  - {ja: 指, class: body-part, en: finger, de: der Finger, marks: [personal]}
  - {ja: 血, class: body-part, en: blood +mass, de: das Blut +mass}
  - {ja: 肩, class: body-part, en: shoulder, de: die Schulter, marks: [personal]}
  - {ja: 腰, class: body-part, en: lower back, de: der Rücken, marks: [personal]}
  - {ja: 汗, class: body-part, en: sweat +mass, de: der Schweiß +mass}
  - {ja: 骨, class: body-part, en: bone, de: der Knochen}
  - {ja: 脚, class: body-part, marks: [personal], en: legs +plural, de: die Beine +plural}
  - {ja: 心臓, class: body-part, en: heart, de: das Herz, marks: [personal]}
  - {ja: [膝, ひざ], class: body-part, en: knee, de: das Knie, marks: [personal]}
  - {ja: 神経, class: body-part, en: nerve, de: der Nerv}
  - {ja: 背中, class: body-part, en: back, de: der Rücken, marks: [personal]}
  - {ja: [頬, ほお], class: body-part, en: cheek, de: die Wange, marks: [personal]}
  - ja: [足元, 足もと]
    class: body-part
    en:
      - feet +plural
      - {target: the ground, examples: [=滑る, =濡れる, =暗い, =凍る, =滑りやすい, =悪い, =ぬかるむ]}
    de:
      - die Füße +plural
      - {target: der Boden +definite, examples: [=滑る, =濡れる, =暗い, =凍る, =滑りやすい, =悪い, =ぬかるむ]}
    marks: [personal]
  - {ja: 胃, class: body-part, en: stomach, de: der Magen, marks: [personal]}
  # material
  - {ja: 金/きん, class: material, en: gold +mass, de: das Gold +mass}
  - {ja: 空気, class: material, en: air +mass, de: die Luft +mass}
  - ja: 紙
    class: material
    en:
      - paper +mass
      - {target: sheet, examples: [=書く, =記入する]}
    de:
      - das Papier +mass
      - {target: das Blatt, examples: [=書く, =記入する]}
  - {ja: ガラス, class: material, en: glass +mass, de: das Glas +mass}
  - {ja: 海水, class: material, en: seawater +mass, de: das Meerwasser +mass}
  - {ja: 石油, class: material, en: oil +mass, de: das Erdöl +mass}
  - {ja: エネルギー, class: material, en: energy +mass, de: die Energie +mass}
  - {ja: 砂, class: material, en: sand +mass, de: der Sand +mass}
  - {ja: ガス, class: material, en: gas +mass, de: das Gas +mass}
  - {ja: ペンキ, class: material, en: paint +mass, de: die Farbe +mass}
  - {ja: [ゴミ, ごみ, 塵], class: material, en: garbage +mass, de: der Müll +mass}
  - {ja: 原子, class: material, en: atom, de: das Atom}
  - {ja: 資源, class: material, en: resource, de: die Ressource}
  - {ja: ガソリン, class: material, en: gasoline +mass, de: das Benzin +mass}
  - {ja: 物質, class: material, en: substance, de: der Stoff}
  - {ja: 核, class: material, en: nucleus/nuclei, de: der Kern}
  - {ja: 煙, class: material, en: smoke +mass, de: der Rauch +mass}
  # natural-object
  - ja: 月/つき
    class: month
    en:
      - month
      - {target: month, examples: [初め, 終わり, 末, =一度, =最初, =最後, =次, =前, =同じ]}
      - {target: the moon, examples: [=見る, =見える, =出る, =きれい, =綺麗, =明るい, =照らす, =昇る, =星, =夜, =丸い, =ある, =空, =眺める, =光]}
    de:
      - der Monat
      - {target: der Monat, examples: [初め, 終わり, 末, =一度, =最初, =最後, =次, =前, =同じ]}
      - {target: der Mond +definite, examples: [=見る, =見える, =出る, =きれい, =綺麗, =明るい, =照らす, =昇る, =星, =夜, =丸い, =ある, =空, =眺める, =光]}
  - {ja: 空/そら, class: natural-object, en: the sky, de: der Himmel +definite}
  - {ja: 太陽, class: natural-object, en: the sun, de: die Sonne +definite}
  - {ja: 地球, class: natural-object, en: the earth, de: die Erde +definite}
  - ja: 火/ひ
    class: natural-object
    en:
      - fire
      - {target: flame, examples: [=つける, =点ける, =消える, =消す, =弱める, =強める, =止める, =鍋]}
    de:
      - das Feuer
      - {target: die Flamme, examples: [=つける, =点ける, =消える, =消す, =弱める, =強める, =止める, =鍋]}
  - {ja: 星, class: natural-object, en: star, de: der Stern}
  - {ja: 岩盤, class: natural-object, en: bedrock +mass, de: der Fels}
  - {ja: 光, class: natural-object, en: light +mass, de: das Licht +mass}
  - {ja: 宇宙, class: natural-object, en: the universe, de: das Weltall +definite}
  - {ja: 石, class: natural-object, en: stone, de: der Stein}
  - {ja: 巣, class: natural-object, en: nest, de: das Nest}
  - {ja: 波, class: natural-object, en: wave, de: die Welle}
  - {ja: 岩, class: natural-object, en: rock, de: der Felsen}
  - {ja: 朝日, class: natural-object, en: the morning sun, de: die Morgensonne +definite}
  - {ja: マスク, class: accessory, en: mask, de: die Maske}
  - {ja: 真珠, class: accessory, en: pearl, de: die Perle}
  - {ja: サングラス, class: accessory, en: sunglasses +plural, de: die Sonnenbrille}
  - {ja: ダイヤモンド, class: accessory, en: diamond, de: der Diamant}
  - {ja: 杖, class: accessory, en: cane, de: der Gehstock}
  - {ja: ハンドバッグ, class: baggage, en: handbag, de: die Handtasche}
  - {ja: 寝具, class: bedding, en: bedding +mass, de: das Bettzeug +mass}
  - {ja: 毛布, class: bedding, en: blanket, de: die Decke}
  - {ja: [枕, まくら], class: bedding, en: pillow, de: das Kopfkissen}
  - {ja: ジーンズ, class: clothing, en: jeans +plural, de: die Jeans/Jeans}
  - {ja: 制服, class: clothing, en: uniform, de: die Uniform}
  - {ja: [寝巻き, 寝間着], class: clothing, en: nightwear +mass, de: die Nachtwäsche +mass}
  - {ja: 手袋, class: clothing, en: glove, de: der Handschuh}
  - {ja: ブラウス, class: clothing, en: blouse, de: die Bluse}
  - {ja: 着物, class: clothing, en: kimono, de: der Kimono}
  - {ja: 衣服, class: clothing, en: clothes +plural, de: die Kleidung +mass}
  - {ja: ジャケット, class: clothing, en: jacket, de: die Jacke}
  - {ja: 背広, class: clothing, en: suit, de: der Anzug}
  - {ja: スリッパ, class: clothing, en: slippers +plural, de: die Hausschuhe +plural}
  - {ja: 灰皿, class: container, en: ashtray, de: der Aschenbecher}
  - {ja: 食器, class: container, en: tableware +mass, de: das Geschirr +mass}
  - {ja: ボウル, class: container, en: bowl, de: die Schüssel}
  - {ja: [籠, かご], class: container, en: basket, de: der Korb}
  - {ja: バケツ, class: container, en: bucket, de: der Eimer}
  - {ja: [茶碗, 茶わん, ちゃわん], class: container, en: rice bowl, de: die Reisschale}
  - {ja: [壺, 壷], class: container, en: pot, de: der Krug}
  - {ja: [フォルダー, フォルダ], class: container, en: folder, de: der Ordner}
  - {ja: デスクトップ, class: device, en: desktop, de: der Desktop}
  - {ja: パネル, class: device, en: panel, de: das Bedienfeld}
  - {ja: テンキー, class: device, en: number pad, de: der Ziffernblock}
  - {ja: [ホイール, スクロールホイール], class: device, en: scroll wheel, de: das Scrollrad}
  - {ja: [ユーザインターフェース, ユーザーインターフェース, ユーザーインターフェイス], class: device, en: user interface, de: die Benutzeroberfläche}
  - {ja: ヘッドセット, class: device, en: headset, de: das Headset}
  - {ja: ウェブカメラ, class: device, en: webcam, de: die Webcam}
  - {ja: 複合機, class: device, en: multifunction printer, de: das Multifunktionsgerät}
  - {ja: ファイアウォール, class: device, en: firewall, de: die Firewall}
  - {ja: 回路, class: device, en: circuit, de: die Schaltung}
  - {ja: 基板, class: device, en: circuit board, de: die Platine}
  - {ja: 半導体, class: device, en: semiconductor, de: der Halbleiter}
  - {ja: [液晶, 液晶画面], class: device, en: LCD screen, de: das LCD-Display/LCD-Displays}
  - {ja: 社用携帯, class: device, en: company phone, de: das Diensthandy/Diensthandys}
  - {ja: 食洗機, class: device, en: dishwasher, de: die Spülmaschine}
  - {ja: エキストラ, class: device, en: extra, de: das Extra}
  - ja: バッテリー
    class: device
    en:
      - battery
      - {target: battery, examples: [=車, =上がる, =レンタカー]}
    de:
      - der Akku
      - {target: die Batterie, examples: [=車, =上がる, =レンタカー]}
  - {ja: 画面, class: device, en: screen, de: der Bildschirm}
  - {ja: スクリーン, class: device, en: screen, de: die Leinwand}
  - {ja: [装置, 機器, デバイス], class: device, en: device, de: das Gerät}
  - {ja: ロボット, class: device, en: robot, de: der Roboter}
  - {ja: 家電, class: device, en: home appliance, de: das Haushaltsgerät}
  - {ja: マウス, class: device, en: mouse, de: die Maus}
  - {ja: ワープロ, class: device, en: word processor, de: das Textverarbeitungsgerät}
  - {ja: 部品, class: device, en: part, de: das Teil}
  - {ja: コンポーネント, class: device, en: component, de: die Komponente}
  - {ja: エアコン, class: device, en: air conditioner, de: die Klimaanlage}
  - {ja: [ランプ, 電灯], class: device, en: light, de: die Lampe}
  - {ja: ライト, class: device, en: light, de: das Licht}
  - ja: タイヤ
    class: device
    en:
      - tire
      - {target: wheel, examples: [baggage, =スーツケース, =ベビーカー]}
    de:
      - der Reifen
      - {target: die Rolle, examples: [baggage, =スーツケース, =ベビーカー]}
  - {ja: ブレーキ, class: device, en: brake, de: die Bremse}
  - {ja: 衛星, class: device, en: satellite, de: der Satellit}
  - {ja: [ソフトウェア, ソフトウエア, ソフト], class: device, en: software +mass, de: die Software +mass}
  - {ja: タイプライター, class: device, en: typewriter, de: die Schreibmaschine}
  - {ja: マシン, class: device, en: machine, de: die Maschine}
  - {ja: スピーカー, class: device, en: speaker, de: der Lautsprecher}
  - {ja: ファックス, class: device, en: fax, de: das Fax}
  - {ja: ケーブル, class: device, en: cable, de: das Kabel}
  - ja: コード
    class: device
    en:
      - cord
      - {target: code, examples: [=入力する, =書く, =読み取る, =割引, =認証, =確認, =レビュー, =直す, =動く, =届く, =送る, =商品]}
    de:
      - das Kabel
      - {target: der Code/Codes, examples: [=入力する, =書く, =読み取る, =割引, =認証, =確認, =レビュー, =直す, =動く, =届く, =送る, =商品]}
  - {ja: レンズ, class: device, en: lens, de: die Linse}
  - {ja: ネット, class: device, en: the internet, de: das Internet +definite}
  - {ja: ウェブ, class: device, en: the web, de: das Web +definite}
  - {ja: ユニット, class: device, en: unit, de: die Einheit}
  - {ja: 座席, class: furniture, en: seat, de: der Sitzplatz, marks: [personal]}
  - {ja: 食卓, class: furniture, en: dining table, de: der Esstisch}
  - {ja: 引き出し, class: furniture, en: drawer, de: die Schublade}
  - {ja: マット, class: furniture, en: mat, de: die Matte}
  - {ja: 黒板, class: furniture, en: blackboard, de: die Tafel}
  - {ja: クッション, class: furniture, en: cushion, de: das Kissen}
  - {ja: カーペット, class: furniture, en: carpet, de: der Teppich}
  - {ja: 金庫, class: furniture, en: safe, de: der Safe}
  - {ja: パーツ, class: goods, en: part, de: das Teil}
  - {ja: プロダクト, class: goods, en: product, de: das Produkt}
  - {ja: [主力商品, 主力製品], class: goods, en: main product, de: das Hauptprodukt}
  - {ja: 代替品, class: goods, en: replacement, de: der Ersatz +mass}
  - {ja: 完成品, class: goods, en: finished product, de: das Endprodukt}
  - {ja: 消耗品, class: goods, en: consumables +plural, de: das Verbrauchsmaterial +mass}
  - {ja: 用品, class: goods, en: supplies +plural, de: der Bedarf +mass}
  - {ja: [粗品, ノベルティ], class: goods, en: promotional gift, de: das Werbegeschenk}
  - {ja: 手土産, class: goods, en: small gift, de: das Mitbringsel}
  - {ja: パッケージ, class: goods, en: packaging +mass, de: die Verpackung}
  - {ja: ランドセル, class: goods, en: school bag, de: der Schulranzen}
  - {ja: クレヨン, class: goods, en: crayon, de: der Wachsmalstift}
  - {ja: 入れ歯, class: goods, en: dentures +plural, de: das Gebiss}
  - {ja: 襟, class: clothing, en: collar, de: der Kragen}
  - {ja: 戦車, class: goods, en: tank, de: der Panzer}
  - {ja: ハイヒール, class: goods, en: high heels +plural, de: die Stöckelschuhe +plural}
  - {ja: ビーチパラソル, class: goods, en: beach umbrella, de: der Sonnenschirm}
  - {ja: スキーリフト券, class: goods, en: ski lift pass, de: der Skipass}
  - {ja: [誕生日のプレゼント, 誕生日プレゼント], class: goods, en: birthday present, de: das Geburtstagsgeschenk}
  - {ja: [品物, 品], class: goods, en: item, de: der Artikel}
  - ja: 焼き物
    class: dish
    en:
      - grilled dish
      - {target: grilled dish, examples: [=食べる, =料理, =出す, meal, dish]}
      - {target: pottery +mass, examples: [=買う, =作る, =見る, =有名, =体験, =窯元, =町, =土産, =産地, =器]}
    de:
      - das Grillgericht
      - {target: das Grillgericht, examples: [=食べる, =料理, =出す, meal, dish]}
      - {target: die Keramik +mass, examples: [=買う, =作る, =見る, =有名, =体験, =窯元, =町, =土産, =産地, =器]}
  - {ja: 模型, class: goods, en: model, de: das Modell}
  - {ja: 宝, class: goods, en: treasure, de: der Schatz}
  - {ja: 旗, class: goods, en: flag, de: die Flagge}
  - {ja: 物体, class: goods, en: object, de: der Gegenstand}
  - {ja: おまけ, class: goods, en: free gift, de: die Zugabe}
  - {ja: [中古, 中古品], class: goods, en: secondhand goods +plural, de: die Gebrauchtware}
  - {ja: 鐘, class: instrument, en: bell, de: die Glocke}
  - {ja: ビタミン, class: medicine, en: vitamin, de: das Vitamin}
  - {ja: カプセル, class: medicine, en: capsule, de: die Kapsel}
  - {ja: 麻薬, class: medicine, en: drug, de: die Droge}
  - {ja: タオル, class: toiletry, en: towel, de: das Handtuch}
  - {ja: [石鹸, せっけん, 石けん], class: toiletry, en: soap +mass, de: die Seife +mass}
  - {ja: [おむつ, オムツ], class: toiletry, en: diaper, de: die Windel}
  - {ja: テープ, class: tool, en: tape, de: das Klebeband}
  - {ja: ツール, class: tool, en: tool, de: das Tool/Tools}
  - {ja: 箸, class: tool, en: chopsticks +plural, de: die Essstäbchen +plural}
  - {ja: [はしご, 梯子], class: tool, en: ladder, de: die Leiter/Leitern}
  - {ja: スプーン, class: tool, en: spoon, de: der Löffel}
  - {ja: 爆弾, class: tool, en: bomb, de: die Bombe}
  - {ja: [紐, ひも], class: tool, en: string, de: die Schnur}
  - {ja: [武器, 兵器], class: tool, en: weapon, de: die Waffe}
  - {ja: 針, class: tool, en: needle, de: die Nadel}
  - {ja: [罠, わな], class: tool, en: trap, de: die Falle}
  - {ja: ラケット, class: tool, en: racket, de: der Schläger}
  - {ja: 棒, class: tool, en: stick, de: der Stock}
  - {ja: 矢, class: tool, en: arrow, de: der Pfeil}
  - {ja: [はさみ, ハサミ, 鋏], class: tool, en: scissors +plural, de: die Schere}
  - {ja: 包丁, class: tool, en: kitchen knife, de: das Küchenmesser}
  - {ja: [釘, くぎ], class: tool, en: nail, de: der Nagel}
  - {ja: マッチ, class: tool, en: match, de: das Streichholz}
  - ja: ボード
    class: tool
    en:
      - board
      - {target: snowboard, examples: [sport, =借りる, =スキー, =ブーツ]}
    de:
      - das Brett
      - {target: das Snowboard/Snowboards, examples: [sport, =借りる, =スキー, =ブーツ]}
  - {ja: ビザ, class: card, en: visa, de: das Visum, marks: [personal]}
  - {ja: 名札, class: card, en: name tag, de: das Namensschild}
  - {ja: 稟議書, class: form, en: approval request, de: der Genehmigungsantrag}
  - {ja: 計画書, class: form, en: plan, de: der Plan}
  - {ja: 申込用紙, class: form, en: application form, de: das Anmeldeformular}
  - {ja: 同意書, class: form, en: consent form, de: die Einverständniserklärung}
  - {ja: 委任状, class: form, en: power of attorney, de: die Vollmacht}
  - {ja: 推薦状, class: form, en: letter of recommendation, de: das Empfehlungsschreiben}
  - {ja: [成績表, 通知表, 成績証明書], class: form, en: report card, de: das Zeugnis}
  - {ja: [退職届, 辞表], class: form, en: letter of resignation, de: die Kündigung}
  - {ja: 給与明細, class: form, en: pay slip, de: die Gehaltsabrechnung}
  - {ja: 価格表, class: form, en: price list, de: die Preisliste}
  - {ja: 日報, class: form, en: daily report, de: der Tagesbericht}
  - {ja: 決算書, class: form, en: financial statement, de: der Jahresabschluss}
  - {ja: 会議資料, class: form, en: meeting materials +plural, de: die Sitzungsunterlagen +plural}
  - {ja: プレゼン資料, class: form, en: presentation materials +plural, de: die Präsentationsunterlagen +plural}
  - {ja: チェックリスト, class: form, en: checklist, de: die Checkliste}
  - {ja: 書式, class: form, en: format, de: das Format}
  - {ja: 設計図, class: form, en: blueprint, de: der Bauplan}
  - {ja: 伝言メモ, class: form, en: message slip, de: die Notiz}
  - {ja: スプレッドシート, class: form, en: spreadsheet, de: die Tabelle}
  - {ja: 最新版, class: form, en: the latest version, de: die neuest~ Version +definite}
  - {ja: [修正版, 改訂版], class: form, en: revised version, de: die überarbeitet~ Fassung}
  - {ja: 最終版, class: form, en: the final version, de: die Endfassung +definite}
  - {ja: 年賀状, class: form, en: New Year's card, de: die Neujahrskarte}
  - {ja: ラベル, class: form, en: label, de: das Etikett}
  - {ja: 用紙, class: form, en: form, de: das Formular}
  - {ja: 文書, class: form, en: document, de: das Dokument}
  - {ja: 答案, class: form, en: answer sheet, de: der Antwortbogen}
  - {ja: 資料, class: form, en: documents +plural, de: die Unterlagen +plural}
  - {ja: プリント, class: form, en: handout, de: das Arbeitsblatt}
  - {ja: [見積もり, 見積り], class: form, en: estimate, de: der Kostenvoranschlag}
  - {ja: 封筒, class: letter, en: envelope, de: der Umschlag}
  - {ja: [葉書, はがき, ハガキ], class: letter, en: postcard, de: die Postkarte}
  - {ja: [メッセージ, 伝言], class: letter, en: message, de: die Nachricht, marks: [personal]}
  - {ja: 電報, class: letter, en: telegram, de: das Telegramm}
  - {ja: 返信, class: letter, en: reply, de: die Antwort, marks: [personal]}
  - {ja: 通知, class: letter, en: notification, de: die Benachrichtigung}
  - {ja: 添付, class: letter, en: attachment, de: der Anhang}
  - {ja: フィルム, class: picture, en: film, de: der Film}
  - {ja: ポスター, class: picture, en: poster, de: das Plakat}
  - {ja: スライド, class: picture, en: slide, de: die Folie}
  - {ja: 図, class: picture, en: figure, de: die Abbildung}
  - {ja: 映像, class: picture, en: video, de: das Video}
  - {ja: 絵画, class: picture, en: painting, de: das Gemälde}
  - {ja: 模様, class: picture, en: pattern, de: das Muster}
  - {ja: [卒論, 卒業論文], class: publication, en: graduation thesis/graduation theses, de: die Abschlussarbeit}
  - {ja: [修士論文, 修論], class: publication, en: master's thesis/master's theses, de: die Masterarbeit}
  - {ja: 博士論文, class: publication, en: doctoral thesis/doctoral theses, de: die Doktorarbeit}
  - {ja: 参考書, class: publication, en: reference book, de: das Nachschlagewerk}
  - {ja: 問題集, class: publication, en: workbook, de: das Übungsbuch}
  - {ja: 推理小説, class: publication, en: mystery novel, de: der Krimi/Krimis}
  - {ja: 取説, class: publication, en: instruction manual, de: die Bedienungsanleitung}
  - {ja: 会社案内, class: publication, en: company brochure, de: die Firmenbroschüre}
  - {ja: [ニュースレター, メルマガ], class: publication, en: newsletter, de: der Newsletter}
  - {ja: ウェブページ, class: publication, en: web page, de: die Webseite}
  - {ja: [SNS, ソーシャルメディア], class: publication, en: social media +mass, de: die sozial~ Medien +plural}
  - {ja: [メディア, マスコミ], class: publication, en: the media +plural, de: die Medien +plural +definite}
  - {ja: 英文, class: publication, en: English text, de: der englisch~ Text}
  - {ja: 聖書, class: publication, en: the Bible, de: die Bibel +definite}
  - {ja: 書物, class: publication, en: book, de: das Buch}
  - {ja: カレンダー, class: publication, en: calendar, de: der Kalender}
  - {ja: アルバム, class: publication, en: album, de: das Album}
  - {ja: ガイドブック, class: publication, en: guidebook, de: der Reiseführer}
  - {ja: 版, class: publication, en: edition, de: die Ausgabe}
  - {ja: 掲示, class: publication, en: notice, de: der Aushang}
  - {ja: 片手, class: body-part, en: one hand +bare, de: die Hand}
  - {ja: 片足, class: body-part, en: one leg +bare, de: das Bein}
  - {ja: 足腰, class: body-part, en: legs +plural, de: die Beine +plural}
  - {ja: 臓器, class: body-part, en: organ, de: das Organ}
  - {ja: [トゲ, とげ], class: body-part, en: thorn, de: der Dorn/Dornen}
  - {ja: こぶ, class: body-part, en: bump, de: die Beule}
  - {ja: 茶髪, class: body-part, en: brown hair +mass, de: die braun~ Haare +plural}
  - {ja: 片目, class: body-part, en: eye, de: das Auge}
  - {ja: [肌, 皮膚], class: body-part, en: skin +mass, de: die Haut +mass, marks: [personal]}
  - {ja: [髭, ひげ, ヒゲ], class: body-part, marks: [personal], en: beard, de: der Bart}
  - {ja: 両手, class: body-part, en: hands +plural, de: die Hände +plural, marks: [personal]}
  - {ja: 爪, class: body-part, en: nail, de: der Nagel}
  - {ja: 舌, class: body-part, en: tongue, de: die Zunge, marks: [personal]}
  - {ja: 脳, class: body-part, en: brain, de: das Gehirn}
  - {ja: 肉体, class: body-part, en: body, de: der Körper}
  - {ja: 全身, class: body-part, en: the whole body, de: der ganz~ Körper +definite}
  - {ja: 唇, class: body-part, en: lip, de: die Lippe}
  - {ja: 毛, class: body-part, en: hair +mass, de: das Haar}
  - {ja: [尻尾, しっぽ, シッポ, 尾], class: body-part, en: tail, de: der Schwanz}
  - {ja: 筋肉, class: body-part, en: muscle, de: der Muskel}
  - {ja: 翼, class: body-part, en: wing, de: der Flügel}
  - {ja: 尻, class: body-part, en: bottom, de: der Hintern}
  - {ja: 血液, class: body-part, en: blood +mass, de: das Blut +mass}
  - ja: ゴム
    class: material
    en:
      - rubber +mass
      - {target: rubber band, examples: [=留める, =止める, =結ぶ, =髪]}
    de:
      - das Gummi +mass
      - {target: das Gummiband/Gummibänder, examples: [=留める, =止める, =結ぶ, =髪]}
  - {ja: インク, class: material, en: ink +mass, de: die Tinte +mass}
  - {ja: 木材, class: material, en: wood +mass, de: das Holz +mass}
  - {ja: 毒, class: material, en: poison +mass, de: das Gift}
  - ja: 皮
    class: material
    en:
      - skin +mass
      - {target: peel, examples: [ingredient, =むく, =剥く]}
    de:
      - die Haut +mass
      - {target: die Schale, examples: [ingredient, =むく, =剥く]}
  - {ja: 土, class: material, en: soil +mass, de: die Erde +mass}
  - {ja: [埃, ほこり], class: material, en: dust +mass, de: der Staub +mass}
  - {ja: 燃料, class: material, en: fuel +mass, de: der Kraftstoff +mass}
  - {ja: 金属, class: material, en: metal +mass, de: das Metall}
  - {ja: 鉄, class: material, en: iron +mass, de: das Eisen +mass}
  - {ja: 素材, class: material, en: material, de: das Material}
  - {ja: 布, class: material, en: cloth +mass, de: der Stoff}
  - {ja: プラスチック, class: material, en: plastic +mass, de: das Plastik +mass}
  - ja: 板
    class: material
    en:
      - board
      - {target: skis +plural, examples: [=スキー, =スノーボード, =ブーツ, =借りる, =送る, =レンタル]}
    de:
      - das Brett
      - {target: die Skier +plural, examples: [=スキー, =スノーボード, =ブーツ, =借りる, =送る, =レンタル]}
  - ja: 粉
    class: material
    en:
      - powder +mass
      - {target: flour +mass, examples: [=こねる, =パン, =ふるう, =混ぜる]}
      - {target: dust +mass, examples: [=舞う, =吸う, =出る, =払う]}
    de:
      - das Pulver +mass
      - {target: das Mehl +mass, examples: [=こねる, =パン, =ふるう, =混ぜる]}
      - {target: der Staub +mass, examples: [=舞う, =吸う, =出る, =払う]}
  - {ja: 酸素, class: material, en: oxygen +mass, de: der Sauerstoff +mass}
  - {ja: [レンガ, 煉瓦], class: material, en: brick, de: der Ziegel}
  - {ja: 泥, class: material, en: mud +mass, de: der Schlamm +mass}
  - {ja: ペーパー, class: material, en: paper +mass, de: das Papier +mass}
  - {ja: 石炭, class: material, en: coal +mass, de: die Kohle +mass}
  - {ja: 銀, class: material, en: silver +mass, de: das Silber +mass}
  - {ja: 糸, class: material, en: thread, de: der Faden}
  - {ja: 液体, class: material, en: liquid, de: die Flüssigkeit}
  - {ja: 糊, class: material, en: glue +mass, de: der Klebstoff +mass}
  - {ja: 層, class: material, en: layer, de: die Schicht}
  - {ja: ブロック, class: material, en: block, de: der Block}
  - {ja: 惑星, class: natural-object, en: planet, de: der Planet}
  - {ja: 影, class: natural-object, en: shadow, de: der Schatten}
  - {ja: 夜空, class: natural-object, en: the night sky, de: der Nachthimmel +definite}
  - {ja: [夕日, 夕陽], class: natural-object, en: the sunset, de: der Sonnenuntergang +definite}
  - {ja: 大気, class: natural-object, en: the atmosphere, de: die Atmosphäre +definite}
  - {ja: 天体, class: natural-object, en: celestial body, de: der Himmelskörper}
  - {ja: 天, class: natural-object, en: heaven +bare, de: der Himmel +definite}
  - {ja: 闇, class: natural-object, en: darkness +mass, de: die Dunkelheit +mass}
  - {ja: 虹, class: natural-object, en: rainbow, de: der Regenbogen}
  - {ja: 炎, class: natural-object, en: flame, de: die Flamme}
  - {ja: 電子, class: natural-object, en: electron, de: das Elektron}
  - {ja: 跡, class: natural-object, en: trace, de: die Spur}
  - {ja: オートバイ, class: car, en: motorcycle, de: das Motorrad}
  - {ja: 馬車, class: car, en: carriage, de: die Kutsche}
  - {ja: フェリー, class: craft, en: ferry, de: die Fähre}
  - {ja: ヨット, class: craft, en: yacht, de: die Jacht}
  - {ja: ロケット, class: craft, en: rocket, de: die Rakete}
  - {ja: ジェット, class: craft, en: jet, de: der Jet}
  - {ja: リフト, class: public-transport, en: lift, de: der Lift}
  - {ja: 終電, class: public-transport, en: the last train, de: der letzt~ Zug +definite}
  - ja: 始発
    class: public-transport
    en:
      - the first train
      - {target: the first bus, examples: [=バス, =便]}
    de:
      - der erst~ Zug +definite
      - {target: der erst~ Bus +definite, examples: [=バス, =便]}
  - {ja: 急行, class: public-transport, en: express train, de: der Schnellzug}
  # Equipment and materials
  - {ja: バルブ, class: tool, en: valve, de: das Ventil}
  - {ja: ジェル, class: toiletry, en: gel, de: das Gel}
  - {ja: インカム, class: device, en: headset, de: das Headset/Headsets}
  - {ja: 重機, class: vehicle, en: heavy machinery +mass, de: die Baumaschine}
  - {ja: ハーネス, class: tool, en: harness, de: das Gurtzeug}
  - {ja: ゲージ, class: tool, en: gauge, de: das Messgerät}
  - {ja: ノギス, class: tool, en: calipers +plural, de: der Messschieber}
  - {ja: 荷室, class: fixture, en: cargo space, de: der Laderaum/Laderäume}
  - {ja: レーン, class: road, en: lane, de: die Spur}
  - {ja: ディスク, class: device, en: disk, de: der Datenträger}
  - {ja: マッサージ機, class: device, en: massager, de: das Massagegerät}
  - {ja: コーヒーメーカー, class: device, en: coffee maker, de: die Kaffeemaschine}
  - {ja: [集塵機, 集じん機], class: device, en: dust collector, de: die Absauganlage}
  - {ja: 実機, class: device, en: actual machine, de: das Originalgerät}
  - {ja: 歩行器, class: tool, en: walker, de: der Rollator/Rollatoren}
  - {ja: コピー用紙, class: goods, en: copy paper +mass, de: das Kopierpapier +mass}
  - {ja: 突っ張り棒, class: tool, en: tension rod, de: die Klemmstange}
  - {ja: 電気柵, class: fixture, en: electric fence, de: der Elektrozaun/Elektrozäune}
  - {ja: ローファー, class: clothing, en: loafers +plural, de: die Slipper +plural}
  - {ja: ボタンホール, class: clothing, en: buttonhole, de: das Knopfloch/Knopflöcher}
  - {ja: 観葉植物, class: plant, en: houseplant, de: die Zimmerpflanze}
  - {ja: [こけ, 苔], class: plant, en: moss +mass, de: das Moos +mass}
  - {ja: 色むら, class: trouble, en: uneven color, de: die Farbabweichung}
  - {ja: 画材, class: goods, en: art supplies +plural, de: der Künstlerbedarf +mass}
  - {ja: バックナンバー, class: publication, en: back issue, de: die früher~ Ausgabe}
  - {ja: 連絡帳, class: publication, en: communication notebook, de: das Mitteilungsheft}
  - {ja: 図書カード, class: card, en: book voucher, de: der Büchergutschein}
  - {ja: 胸肉, class: ingredient, en: breast meat +mass, de: das Brustfleisch +mass}
  - {ja: グラノーラ, class: dish, en: granola +mass, de: das Müsli +mass}
  - {ja: キッチンカー, class: eatery, en: food truck, de: der Imbisswagen}
  - {ja: バン, class: car, en: van, de: der Transporter}
  - {ja: 試乗車, class: car, en: demo car, de: der Vorführwagen}
