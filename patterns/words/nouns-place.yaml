version: 1
words:
  # lodging
  - {ja: [宿, お宿], class: lodging, en: hotel, de: die Unterkunft}
  - {ja: ホテル, class: lodging, en: hotel, de: das Hotel}
  - {ja: 旅館, class: lodging, en: inn, de: das Ryokan/Ryokans}
  - {ja: リゾート, class: lodging, en: resort, de: das Resort/Resorts}
  - {ja: 離れ, class: lodging, en: annex, de: das Nebengebäude}
  - {ja: 民宿, class: lodging, en: guesthouse, de: die Pension}
  - {ja: コテージ, class: lodging, en: cottage, de: das Ferienhaus}
  - {ja: 宿所, class: lodging, en: accommodation, de: die Unterkunft}
  # eatery
  - {ja: レストラン, class: eatery, en: restaurant, de: das Restaurant}
  - {ja: バー, class: eatery, en: bar, de: die Bar/Bars}
  - {ja: 居酒屋, class: eatery, en: pub, de: die Kneipe}
  - {ja: [カフェ, 喫茶], class: eatery, en: cafe, de: das Café}
  - ja: 食堂
    class: eatery
    en:
      - dining room
      - {target: cafeteria, when: ["!clerk", "!customer"]}
      - {target: cafeteria, examples: [=会社, 学生, 大学, 社員]}
    de:
      - der Speisesaal/Speisesäle
      - {target: die Kantine, when: ["!clerk", "!customer"]}
      - {target: die Kantine, examples: [=会社, 学生, 大学, 社員]}
  # shop
  - ja: [店, お店]
    class: shop
    en:
      - shop
      - {target: restaurant, examples: [食べる, 食事, 料理, 美味しい, 予約する, dish]}
    de:
      - das Geschäft
      - {target: das Restaurant, examples: [食べる, 食事, 料理, 美味しい, 予約する, dish]}
  - {ja: [スーパー, スーパーマーケット], class: shop, en: supermarket, de: der Supermarkt}
  - {ja: 市場, class: shop, en: market, de: der Markt}
  - {ja: モール, class: shop, en: mall, de: das Einkaufszentrum/Einkaufszentren}
  - {ja: [商店, 店舗], class: shop, en: store, de: das Geschäft}
  - {ja: コンビニ, class: shop, en: convenience store, de: der Minimarkt}
  - {ja: 本店, class: shop, en: main store, de: das Hauptgeschäft}
  - {ja: [デパート, 百貨, 百貨店], class: shop, en: department store, de: das Kaufhaus}
  - {ja: 本屋, class: shop, en: bookstore, de: die Buchhandlung}
  # station
  - {ja: 駅, class: station, en: station, de: der Bahnhof}
  - {ja: 空港, class: station, en: airport, de: der Flughafen}
  - {ja: ターミナル, class: station, en: terminal, de: das Terminal/Terminals}
  - ja: [乗り場, のりば]
    class: station
    en:
      - stop
      - {target: stand, examples: [タクシー]}
      - {target: platform, examples: [電車, 列車, 新幹線]}
    de:
      - die Haltestelle
      - {target: der Stand, examples: [タクシー]}
      - {target: der Bahnsteig, examples: [電車, 列車, 新幹線]}
  - {ja: ホーム, class: station, en: platform, de: der Bahnsteig}
  # sight
  - {ja: 公園, class: sight, en: park, de: der Park/Parks}
  - {ja: 名所, class: sight, en: sight, de: die Sehenswürdigkeit}
  - {ja: 教会, class: sight, en: church, de: die Kirche}
  - {ja: 神社, class: sight, en: shrine, de: der Schrein}
  - {ja: パーク, class: sight, en: park, de: der Park/Parks}
  - {ja: [寺, お寺, 寺院, 仏閣], class: sight, en: temple, de: der Tempel}
  - {ja: 大社, class: sight, en: grand shrine, de: der Großschrein}
  - {ja: [城, お城], class: sight, en: castle, de: die Burg}
  - {ja: [塔, タワー], class: sight, en: tower, de: der Turm}
  - {ja: [ミュージアム, 博物館], class: sight, en: museum, de: das Museum/Museen}
  - {ja: 像, class: sight, en: statue, de: die Statue}
  - {ja: 遊園地, class: sight, en: amusement park, de: der Freizeitpark}
  - {ja: 水族館, class: sight, en: aquarium, de: das Aquarium/Aquarien}
  # bath
  - {ja: 温泉, class: bath, en: hot spring, de: die heiß~ Quelle}
  - {ja: [風呂, お風呂], class: bath, en: bath, de: das Bad}
  - {ja: 露天, class: bath, en: open-air bath, de: das Außenbad}
  - {ja: プール, class: bath, en: pool, de: der Pool/Pools}
  - {ja: 浴場, class: bath, en: bath, de: das Bad}
  - {ja: シャワー, class: bath, en: shower, de: die Dusche}
  - {ja: スパ, class: bath, en: spa, de: das Spa/Spas}
  # public-building
  - {ja: 銀行, class: public-building, en: bank, de: die Bank/Banken}
  - {ja: 病院, class: public-building, en: hospital, de: das Krankenhaus}
  - {ja: センター, class: public-building, en: center, de: das Zentrum/Zentren}
  - {ja: 本庁, class: public-building, en: main office, de: das Hauptamt}
  - {ja: 劇場, class: public-building, en: theater, de: das Theater}
  - {ja: 会場, class: public-building, en: venue, de: der Veranstaltungsort}
  - {ja: 会館, class: public-building, en: hall, de: die Halle}
  # building
  - ja: 家
    class: building
    en:
      - house
      - {target: home, examples: [motion, carry, =置く, =忘れる, =いる, =送る]}
    de:
      - das Haus
      - {target: das Zuhause +mass, examples: [motion, carry, =置く, =忘れる, =いる, =送る]}
  - ja: 施設
    class: building
    en:
      - facility
      - {target: care home, examples: [=入る, =入れる, =預ける, =母, =父, =介護], when: ["!clerk", "!customer"]}
    de:
      - die Einrichtung
      - {target: das Heim, examples: [=入る, =入れる, =預ける, =母, =父, =介護], when: ["!clerk", "!customer"]}
  - {ja: 館内, class: building, en: the building, de: das Haus +definite}
  - {ja: ビル, class: building, en: building, de: das Gebäude}
  - {ja: 建物, class: building, en: building, de: das Gebäude}
  - {ja: 工場, class: building, en: factory, de: die Fabrik}
  - {ja: アパート, class: building, en: apartment, de: die Wohnung}
  - {ja: 小屋, class: building, en: hut, de: die Hütte}
  - {ja: 宅, class: building, en: home, de: das Haus, marks: [personal]}
  - {ja: 農場, class: building, en: farm, de: der Bauernhof}
  - {ja: 実家, class: building, en: family home, de: das Elternhaus, marks: [personal]}
  - {ja: [我が家, わが家], class: building, en: home, de: das Zuhause +mass, marks: [own]}
  - {ja: ハウス, class: building, en: house, de: das Haus}
  # room
  - ja: 部屋
    class: room
    en:
      - room
      - {target: apartment, examples: [=家賃, =引っ越す]}
    de:
      - das Zimmer
      - {target: die Wohnung, examples: [=家賃, =引っ越す]}
  - {ja: ルーム, class: room, en: room, de: das Zimmer}
  - {ja: ツイン, class: room, en: twin room, de: das Zweibettzimmer}
  - {ja: 和室, class: room, en: Japanese-style room, de: das japanisch~ Zimmer}
  - {ja: トリプル, class: room, en: triple room, de: das Dreibettzimmer}
  - {ja: オフィス, class: room, en: office, de: das Büro}
  - {ja: シングル, class: room, en: single room, de: das Einzelzimmer}
  - {ja: 洋室, class: room, en: Western-style room, de: das westlich~ Zimmer}
  - {ja: ダブル, class: room, en: double room, de: das Doppelzimmer}
  - {ja: ジム, class: room, en: gym, de: das Fitnessstudio}
  - ja: 教室
    class: room
    en:
      - classroom
      - {target: class, examples: [料理, 陶芸, =通う, =体験]}
    de:
      - das Klassenzimmer
      - {target: der Kurs, examples: [料理, 陶芸, =通う, =体験]}
  - ja: [トイレ, お手洗い]
    class: room
    en:
      - restroom
      - {target: toilet, examples: [=流れる, =詰まる, =流す, =壊れる, =付き, =部屋]}
    de: die Toilette
  - {ja: ホール, class: room, en: hall, de: der Saal/Säle}
  - {ja: 客室, class: room, en: guest room, de: das Zimmer}
  - {ja: [台所, キッチン], class: room, en: kitchen, de: die Küche}
  - {ja: 自室, class: room, en: own room, de: das eigen~ Zimmer, marks: [personal]}
  - {ja: ラウンジ, class: room, en: lounge, de: die Lounge/Lounges}
  - {ja: 個室, class: room, en: private room, de: der separat~ Raum}
  - {ja: 室内, class: room, en: the room, de: das Zimmer +definite}
  - {ja: [廊下, ろうか], class: room, en: corridor, de: der Flur/Flure}
  - {ja: 浴室, class: room, en: bathroom, de: das Badezimmer}
  - {ja: テラス, class: room, en: terrace, de: die Terrasse}
  - {ja: スイート, class: room, en: suite, de: die Suite}
  - {ja: コンパートメント, class: room, en: compartment, de: das Abteil}
  # storey
  - {ja: 階, class: storey, en: floor, de: die Etage}
  - {ja: 高層, class: storey, en: upper floor, de: die ober~ Etage}
  - {ja: 地下, class: storey, en: the basement, de: das Untergeschoss +definite}
  # fixture
  - {ja: 窓, class: fixture, en: window, de: das Fenster}
  - {ja: ドア, class: fixture, en: door, de: die Tür}
  - {ja: 壁, class: fixture, en: wall, de: die Wand}
  - {ja: 設備, class: fixture, en: facilities +plural, de: die Ausstattung +mass}
  - {ja: 床/ゆか, class: fixture, en: floor, de: der Boden}
  - {ja: [エレベーター, エレベータ], class: fixture, en: elevator, de: der Aufzug}
  - {ja: 階段, class: fixture, en: stairs +plural, de: die Treppe}
  - ja: 電気
    class: fixture
    en:
      - electricity +mass
      - {target: the light, examples: [つける, 点ける, 消す, つく, 点く, 消える, =ちかちかする, =明るい, =点滅する]}
      - {target: the light, examples: [=切れる, =暗い]}
    de:
      - der Strom +mass
      - {target: das Licht +definite, examples: [つける, 点ける, 消す, つく, 点く, 消える, =ちかちかする, =明るい, =点滅する]}
      - {target: das Licht +definite, examples: [=切れる, =暗い]}
  - {ja: [明かり, 灯り], class: fixture, en: light, de: das Licht/Lichter}
  - {ja: 門, class: fixture, en: gate, de: das Tor/Tore}
  - {ja: 屋根, class: fixture, en: roof, de: das Dach}
  - ja: 玄関
    class: fixture
    en:
      - entrance
      - {target: front door, examples: [=開ける, =閉める, =鍵, =チャイム], when: ["!clerk", "!customer"]}
    de:
      - der Eingang
      - {target: die Haustür, examples: [=開ける, =閉める, =鍵, =チャイム], when: ["!clerk", "!customer"]}
  - {ja: 戸, class: fixture, en: door, de: die Tür}
  - {ja: [入り口, 入口], class: fixture, en: entrance, de: der Eingang}
  - ja: ポスト
    class: fixture
    en:
      - mailbox
      - {target: post, examples: [=空く, =就く, =用意する, =部長, =役員, =新しい, =管理職]}
    de:
      - der Briefkasten
      - {target: die Stelle, examples: [=空く, =就く, =用意する, =部長, =役員, =新しい, =管理職]}
  - {ja: 天井, class: fixture, en: ceiling, de: die Decke}
  # country
  - {ja: 世界, class: country, en: the world, de: die Welt +definite}
  - {ja: 国, class: country, en: country, de: das Land/Länder}
  - {ja: 外国, class: country, en: foreign country, de: das Ausland +mass +definite}
  - {ja: 海外, class: country, en: foreign countries +plural, de: das Ausland +mass +definite}
  - {ja: ワールド, class: country, en: world, de: die Welt}
  - {ja: 西洋, class: country, en: the West, de: der Westen +definite}
  - {ja: 国家, class: country, en: nation, de: der Staat}
  - {ja: ランド, class: country, en: land, de: das Land/Länder}
  # city
  - {ja: 市/し, class: city, en: city, de: die Stadt}
  - {ja: 町, class: city, en: town, de: die Stadt}
  - {ja: [シティー, シティ], class: city, en: city, de: die Stadt}
  - {ja: 村, class: city, en: village, de: das Dorf}
  - {ja: 都市, class: city, en: city, de: die Stadt}
  - {ja: [都, 首都], class: city, en: capital, de: die Hauptstadt}
  - {ja: 街, class: city, en: town, de: die Stadt}
  - {ja: 都会, class: city, en: city, de: die Großstadt}
  - {ja: [故郷, ふるさと], class: city, en: hometown, de: die Heimat +mass, marks: [personal]}
  - {ja: 市内, class: city, en: the city, de: die Stadt +definite}
  # district
  - {ja: 区, class: district, en: ward, de: der Bezirk}
  - {ja: 県, class: district, en: prefecture, de: die Präfektur}
  - {ja: エリア, class: district, en: area, de: die Gegend, marks: [detail]}
  - {ja: 周辺, class: district, en: surrounding area, de: die Umgebung +mass}
  - {ja: 近辺, class: district, en: vicinity +mass, de: die Umgebung +mass}
  - {ja: 地元, class: district, en: the local area, de: die Region +definite}
  - {ja: 地区, class: district, en: district, de: das Viertel}
  - {ja: 地域, class: district, marks: [detail], en: area, de: die Region}
  - {ja: 市街, class: district, en: city center, de: die Innenstadt}
  - {ja: 郷土, class: district, en: home region, de: die Heimat +mass}
  - {ja: 府, class: district, en: prefecture, de: die Präfektur}
  - {ja: 地方, class: district, en: region, de: die Region}
  - {ja: 付近, class: district, en: vicinity +mass, de: die Umgebung +mass}
  - {ja: [田舎, いなか], class: district, en: the countryside, de: das Land +definite}
  - ja: 土地
    class: district
    en:
      - land +mass
      - {target: area, examples: [=料理, =名物, =人, =慣れる, =言葉]}
      - {target: area, examples: [名物, 料理, 人, =慣れる]}
    de:
      - das Grundstück
      - {target: die Gegend, examples: [=料理, =名物, =人, =慣れる, =言葉]}
      - {target: die Gegend, examples: [名物, 料理, 人, =慣れる]}
  - {ja: 駅前, class: district, en: the station area, de: der Bahnhofsvorplatz +definite}
  - {ja: 近所, class: district, en: the neighborhood, de: die Nachbarschaft +definite}
  - {ja: 当地, class: district, en: the area, de: die Gegend +definite}
  - {ja: 州, class: district, en: state, de: der Bundesstaat}
  - {ja: 丁目, class: district, en: block, de: der Block}
  # landscape
  - {ja: 海, class: landscape, en: the sea, de: das Meer +definite}
  - {ja: 山, class: landscape, en: mountain, de: der Berg}
  - {ja: [川, 河], class: landscape, en: river, de: der Fluss}
  - {ja: 自然, class: landscape, en: nature +bare, de: die Natur +mass +definite}
  - {ja: オーシャン, class: landscape, en: ocean, de: das Meer}
  - ja: 景色
    class: landscape
    en:
      - view
      - {target: scenery +mass, examples: [=自然, 山, 田舎, =美しい, =楽しむ, =眺める, =秋, =冬, =春, =夏, =雪]}
      - {target: view, examples: [room, =窓]}
    de:
      - die Aussicht +mass
      - {target: die Landschaft, examples: [=自然, 山, 田舎, =美しい, =楽しむ, =眺める, =秋, =冬, =春, =夏, =雪]}
      - {target: die Aussicht +mass, examples: [room, =窓]}
  - {ja: 海沿い, class: landscape, en: the coast, de: die Küste +definite}
  - {ja: [森, 杜], class: landscape, en: forest, de: der Wald}
  - {ja: 湖, class: landscape, en: lake, de: der See}
  - {ja: 海岸, class: landscape, en: coast, de: die Küste}
  - {ja: 山間, class: landscape, en: the mountains +plural, de: die Berge +plural +definite}
  - {ja: 丘, class: landscape, en: hill, de: der Hügel}
  - {ja: ビーチ, class: landscape, en: beach, de: der Strand}
  - {ja: 島, class: landscape, en: island, de: die Insel}
  - {ja: 池, class: landscape, en: pond, de: der Teich}
  - ja: [眺め, 展望]
    class: landscape
    en:
      - view
      - {target: view, examples: [landscape]}
    de:
      - die Aussicht +mass
      - {target: der Blick, examples: [landscape]}
  - {ja: [ベイ, 湾], class: landscape, en: bay, de: die Bucht}
  - {ja: マウンテン, class: landscape, en: mountain, de: der Berg}
  - {ja: 光景, class: landscape, en: sight, de: der Anblick}
  - {ja: 高原, class: landscape, en: plateau, de: die Hochebene}
  - {ja: 地面, class: landscape, en: the ground, de: der Boden +definite}
  - {ja: 海辺, class: landscape, en: the seaside, de: der Strand +definite}
  - {ja: 夜景, class: landscape, en: night view, de: die nächtlich~ Aussicht}
  - {ja: 頂上, class: landscape, en: summit, de: der Gipfel}
  - {ja: 緑地, class: landscape, en: green space, de: die Grünfläche}
  - {ja: 半島, class: landscape, en: peninsula, de: die Halbinsel}
  - {ja: 桃園, class: landscape, en: peach orchard, de: der Pfirsichgarten}
  - {ja: 砂丘, class: landscape, en: sand dune, de: die Düne}
  - {ja: アルペン, class: landscape, en: the Alps +plural, de: die Alpen +plural +definite}
  # road
  - {ja: 通り/とおり, class: road, en: street, de: die Straße}
  - ja: 道/みち
    class: road
    en:
      - road
      - {target: the way, examples: [教える, 聞く, 尋ねる, 迷う, 分かる, 知る, 間違える]}
    de:
      - die Straße
      - {target: der Weg +definite, examples: [教える, 聞く, 尋ねる, 迷う, 分かる, 知る, 間違える]}
  - {ja: 幹線, class: road, en: main line, de: die Hauptstrecke}
  - {ja: 道路, class: road, en: road, de: die Straße}
  - {ja: 橋, class: road, en: bridge, de: die Brücke}
  - {ja: ルート, class: road, en: route, de: die Route}
  - {ja: 角/かど, class: road, en: corner, de: die Ecke}
  - ja: 信号
    class: road
    en:
      - traffic light
      - {target: signal, examples: [=送る, =受信する]}
    de:
      - die Ampel
      - {target: das Signal, examples: [=送る, =受信する]}
  - ja: 線
    class: road
    en:
      - line
      - {target: track, examples: [=ホーム]}
      - {target: cable, examples: [=繋ぐ, =抜く, =抜ける]}
    de:
      - die Linie
      - {target: das Gleis, examples: [=ホーム]}
      - {target: das Kabel, examples: [=繋ぐ, =抜く, =抜ける]}
  - {ja: ブリッジ, class: road, en: bridge, de: die Brücke}
  - {ja: [高速, 高速道路], class: road, en: expressway, de: die Autobahn}
  - {ja: ライン, class: road, en: line, de: die Linie}
  # spot
  - {ja: 地, class: spot, en: place, de: der Ort/Orte}
  - ja: 場所
    class: spot
    en:
      - place
      - {target: location, examples: [教える, 確認する, ホテル, 駅]}
      - {target: space +mass, examples: [=取る, =空ける, =足りる]}
      - {target: spot, examples: [=痛い, =痛む]}
    de:
      - der Ort/Orte
      - {target: der Platz +mass, examples: [=取る, =空ける, =足りる]}
      - {target: die Stelle, examples: [=痛い, =痛む]}
  - {ja: [行き先, 行先], class: spot, en: destination, de: das Ziel, marks: [personal, detail]}
  - {ja: 庭, class: spot, en: garden, de: der Garten}
  - {ja: スポット, class: spot, en: spot, de: der Ort/Orte}
  - {ja: 位置, class: spot, en: position, de: die Lage}
  - {ja: 現地, class: spot, en: the site, de: der Ort +definite}
  - {ja: 立地, class: spot, en: location, de: die Lage}
  - {ja: スペース, class: spot, en: space +mass, de: der Platz +mass}
  - {ja: 穴, class: spot, en: hole, de: das Loch}
  - {ja: コーナー, class: spot, en: corner, de: die Ecke}
  - {ja: 場/ば, class: spot, en: place, de: der Platz}
  - {ja: 人前, class: spot, en: public +bare, de: die Öffentlichkeit +definite}
  - {ja: プラザ, class: spot, en: plaza, de: der Platz}
  - ja: 現場
    class: spot
    en:
      - the scene
      - {target: the people on site +plural, examples: [=喜ぶ, =困る, =反対する, =言う, =声, =意見, =聞く, =負担, =混乱する, =楽しみ, =嫌がる, =納得する, =任せる]}
    de:
      - der Ort des Geschehens +definite
      - {target: die Leute vor Ort +plural +definite, examples: [=喜ぶ, =困る, =反対する, =言う, =声, =意見, =聞く, =負担, =混乱する, =楽しみ, =嫌がる, =納得する, =任せる]}
  # direction
  - {ja: 西, class: direction, en: the west, de: der Westen +definite}
  - {ja: 南, class: direction, en: the south, de: der Süden +definite}
  - {ja: 北, class: direction, en: the north, de: der Norden +definite}
  - {ja: 東, class: direction, en: the east, de: der Osten +definite}
  - {ja: 右, class: direction, en: the right, de: die recht~ Seite +definite}
  - {ja: 左, class: direction, en: the left, de: die link~ Seite +definite}
  - {ja: 方向, class: direction, en: direction, de: die Richtung}
  # relative-position
  - {ja: 中央, class: relative-position, en: the center, de: die Mitte +definite}
  - {ja: 中心, class: relative-position, en: the center, de: das Zentrum +definite}
  - {ja: 真ん中, class: relative-position, en: the middle, de: die Mitte +definite}
  - ja: 表/おもて
    class: relative-position
    en:
      - the front
      - {target: the front, examples: [=出る, =回る, =止める, =停める, =待つ, =看板, =通り]}
      - {target: the outside, examples: [=出る, =皆, =立つ]}
    de:
      - die Vorderseite +definite
      - {target: die Vorderseite +definite, examples: [=出る, =回る, =止める, =停める, =待つ, =看板, =通り]}
      - {target: die Straße +definite, examples: [=出る, =皆, =立つ]}
  - {ja: 帝国, class: country, en: empire, de: das Reich}
  - {ja: 母国, class: country, en: home country, de: das Heimatland, marks: [personal]}
  - {ja: [諸国, 国々], class: country, en: countries +plural, de: die Länder +plural}
  - {ja: 国内, class: country, en: the country, de: das Inland +definite}
  - {ja: 全国, class: country, en: the whole country, de: das ganz~ Land +definite}
  - {ja: 両国, class: country, en: the two countries +plural, de: die beid~ Länder +plural +definite}
  - {ja: 大国, class: country, en: major power, de: die Großmacht}
  - {ja: 共和国, class: country, en: republic, de: die Republik}
  - {ja: 大陸, class: country, en: continent, de: der Kontinent}
  - {ja: [街並み, 町並み], class: district, en: townscape, de: das Stadtbild}
  - {ja: リゾート地, class: district, en: resort, de: der Urlaubsort}
  - {ja: 旅先, class: district, en: destination, de: der Urlaubsort}
  - {ja: 都心部, class: district, en: the city center, de: die Innenstadt +definite}
  - {ja: 山間部, class: district, en: mountain area, de: die Bergregion}
  - {ja: 隣県, class: district, en: neighboring prefecture, de: die Nachbarpräfektur}
  - {ja: 近郊, class: district, en: outskirts +plural, de: die Umgebung}
  - {ja: 古都, class: district, en: ancient capital, de: die alt~ Hauptstadt}
  - {ja: 先進国, class: district, en: developed country, de: das Industrieland}
  - {ja: [国際市場, 海外市場], class: district, en: international market, de: der international~ Markt}
  - {ja: 国内市場, class: district, en: domestic market, de: der Inlandsmarkt}
  - {ja: 主要駅, class: district, en: major station, de: der groß~ Bahnhof}
  - {ja: 都心, class: district, en: the city center, de: das Stadtzentrum +definite}
  - {ja: 郊外, class: district, en: the suburbs +plural, de: der Stadtrand +definite}
  - {ja: [町中, 街中, 市中], class: district, en: the town, de: die Stadt +definite}
  - {ja: 近場, class: district, en: nearby place, de: der nah~ Ort}
  - {ja: 北部, class: district, en: the north, de: der Norden +definite}
  - {ja: 西部, class: district, en: the west, de: der Westen +definite}
  - {ja: 熱帯, class: district, en: the tropics +plural, de: die Tropen +plural +definite}
  - {ja: 里, class: district, en: village, de: das Dorf}
  - {ja: [辺/へん, へん], class: district, en: area, de: die Gegend}
  - {ja: 泉, class: landscape, en: spring, de: die Quelle}
  - {ja: [風景, 景観], class: landscape, en: scenery +mass, de: die Landschaft}
  - {ja: 絶景, class: landscape, en: spectacular view, de: die herrlich~ Aussicht}
  - {ja: 見晴らし, class: landscape, en: view, de: die Aussicht}
  - {ja: 畑, class: landscape, en: field, de: das Feld}
  - {ja: 野原, class: landscape, en: field, de: die Wiese}
  - {ja: 砂漠, class: landscape, en: desert, de: die Wüste}
  - {ja: 山頂, class: landscape, en: summit, de: der Gipfel}
  - {ja: [崖, がけ], class: landscape, en: cliff, de: die Klippe}
  - {ja: 谷, class: landscape, en: valley, de: das Tal}
  - {ja: [麓, ふもと], class: landscape, en: the foot of the mountain, de: der Fuß des Berges +definite}
  - {ja: [浜辺, 浜], class: landscape, en: beach, de: der Strand}
  - {ja: 陸, class: landscape, en: land +mass, de: das Land +mass}
  - {ja: 洞窟, class: landscape, en: cave, de: die Höhle}
  - {ja: 牧場, class: landscape, en: farm, de: der Bauernhof}
  - {ja: 農園, class: landscape, en: farm, de: der Bauernhof}
  - {ja: トンネル, class: road, en: tunnel, de: der Tunnel}
  - {ja: [インターチェンジ, インター], class: road, en: interchange, de: die Anschlussstelle}
  - {ja: 坂, class: road, en: slope, de: der Hang}
  - {ja: [ストリート, 街頭], class: road, en: street, de: die Straße}
  - {ja: 小道, class: road, en: path, de: der Pfad}
  - {ja: 路面, class: road, en: road surface, de: die Fahrbahn}
  - ja: 路線
    class: road
    en:
      - line
      - {target: approach, examples: [=健康, =高級, =低価格, =変更, =拡大, =いく]}
    de:
      - die Linie
      - {target: der Kurs, examples: [=健康, =高級, =低価格, =変更, =拡大, =いく]}
  - {ja: 遊び場, class: spot, en: playground, de: der Spielplatz}
  - {ja: アスレチック, class: spot, en: adventure playground, de: der Abenteuerspielplatz}
  - {ja: 広場, class: spot, en: square, de: der Platz}
  - {ja: 箇所, class: spot, en: place, de: die Stelle}
  - {ja: 国境, class: spot, en: border, de: die Grenze}
  - {ja: 行方, class: spot, en: whereabouts +plural, de: der Verbleib +mass}
  - {ja: 地獄, class: spot, en: hell +bare, de: die Hölle +definite}
  - {ja: 陰, class: spot, en: the shade, de: der Schatten +definite}
  - {ja: 一角, class: spot, en: corner, de: die Ecke}
  - {ja: ジャグジー, class: bath, en: whirlpool bath, de: der Whirlpool}
  - {ja: [にごり湯, 濁り湯], class: bath, en: milky hot spring, de: die milchig~ Thermalquelle}
  - {ja: 洗い場, class: bath, en: washing area, de: der Waschbereich}
  - {ja: 朝風呂, class: bath, en: morning bath, de: das Morgenbad}
  - {ja: [一戸建て, 一軒家], class: building, en: house, de: das Einfamilienhaus}
  - {ja: 社宅, class: building, en: company housing +mass, de: die Dienstwohnung}
  - {ja: 学生寮, class: building, en: dormitory, de: das Studentenwohnheim}
  - {ja: 仕事場, class: building, en: workplace, de: der Arbeitsplatz}
  - {ja: 建造物, class: building, en: building, de: das Bauwerk}
  - {ja: [寺社, 寺社仏閣], class: building, en: temples and shrines +plural, de: die Tempel und Schreine +plural}
  - {ja: 家々, class: building, en: houses +plural, de: die Häuser +plural}
  - {ja: 酒蔵, class: building, en: sake brewery, de: die Sakebrauerei}
  - {ja: 娯楽施設, class: building, en: entertainment facility, de: die Freizeiteinrichtung}
  - {ja: 生産ライン, class: building, en: production line, de: die Produktionslinie}
  - {ja: 拠点, class: building, en: base, de: der Standort}
  - {ja: ドーム, class: building, en: dome, de: die Kuppel}
  - {ja: 住宅, class: building, en: house, de: das Wohnhaus}
  - {ja: 民家, class: building, en: private house, de: das Privathaus}
  - {ja: 棟, class: building, en: building, de: das Gebäude}
  - {ja: 自宅, class: building, en: home, de: das Zuhause +mass, marks: [personal]}
  - {ja: 倉庫, class: building, en: warehouse, de: das Lager}
  - {ja: ダム, class: building, en: dam, de: der Staudamm}
  - {ja: 井戸, class: building, en: well, de: der Brunnen}
  - {ja: 名店, class: eatery, en: famous restaurant, de: das berühmt~ Restaurant}
  - {ja: コンドミニアム, class: lodging, en: condominium, de: die Ferienwohnung}
  - {ja: ヴィラ, class: lodging, en: villa, de: die Villa}
  - {ja: 別荘, class: lodging, en: vacation home, de: das Ferienhaus}
  - {ja: テント, class: lodging, en: tent, de: das Zelt}
  - {ja: 大劇場, class: public-building, en: grand theater, de: das Theater}
  - {ja: 役所, class: public-building, en: government office, de: das Amt}
  - {ja: 交番, class: public-building, en: police box, de: die Polizeiwache}
  - {ja: スタジアム, class: public-building, en: stadium, de: das Stadion}
  - {ja: 校舎, class: public-building, en: school building, de: das Schulgebäude}
  - {ja: [ショップ, ストア, ストアー], class: shop, en: shop, de: der Laden}
  - {ja: アウトレット, class: shop, en: outlet, de: das Outlet}
  - {ja: 八百屋, class: shop, en: greengrocer, de: der Gemüseladen}
  - {ja: 売り場, class: shop, en: department, de: die Abteilung}
  - {ja: 書店, class: shop, en: bookstore, de: die Buchhandlung}
  - {ja: 老舗, class: shop, en: long-established shop, de: das Traditionsgeschäft}
  - {ja: マーケット, class: shop, en: market, de: der Markt}
  - {ja: 遺跡, class: sight, en: ruins +plural, de: die Ruine}
  - {ja: 神宮, class: sight, en: shrine, de: der Schrein}
  - {ja: [庭園, ガーデン], class: sight, en: garden, de: der Garten}
  - {ja: [モニュメント, 碑], class: sight, en: monument, de: das Denkmal}
  - {ja: ギャラリー, class: sight, en: gallery, de: die Galerie}
  - {ja: 港, class: station, en: port, de: der Hafen}
  - {ja: [中央入口, 正面入口], class: fixture, en: main entrance, de: der Haupteingang}
  - {ja: 館内プール, class: fixture, en: indoor pool, de: das Hallenbad}
  - {ja: [扉, 戸口], class: fixture, en: door, de: die Tür}
  - {ja: 塀, class: fixture, en: wall, de: die Mauer}
  - {ja: 出口, class: fixture, en: exit, de: der Ausgang}
  - {ja: エントランス, class: fixture, en: entrance, de: der Eingang}
  - {ja: 畳, class: fixture, en: tatami mat, de: die Tatamimatte}
  - {ja: [ウィンドウ, ウインドウ, ウインドー], class: fixture, en: window, de: das Fenster}
  - {ja: 水道, class: fixture, en: water supply, de: die Wasserleitung}
  - {ja: パイプ, class: fixture, en: pipe, de: das Rohr}
  - {ja: スライダー, class: fixture, en: slide, de: die Rutsche}
  - {ja: 同室, class: room, en: the same room, de: das gleich~ Zimmer +definite}
  - {ja: 子供部屋, class: room, en: children's room, de: das Kinderzimmer}
  - {ja: 給湯室, class: room, en: office kitchen, de: die Teeküche}
  - {ja: 職員室, class: room, en: staff room, de: das Lehrerzimmer}
  - {ja: 洋室タイプ, class: room, en: Western-style room, de: das westlich~ Zimmer}
  - {ja: 和室タイプ, class: room, en: Japanese-style room, de: das japanisch~ Zimmer}
  - {ja: 寝室, class: room, en: bedroom, de: das Schlafzimmer}
  - {ja: 大部屋, class: room, en: large room, de: das groß~ Zimmer}
  - {ja: 居間, class: room, en: living room, de: das Wohnzimmer}
  - {ja: スタジオ, class: room, en: studio, de: das Studio}
  - {ja: ダイニング, class: room, en: dining room, de: das Esszimmer}
  - {ja: 書斎, class: room, en: study, de: das Arbeitszimmer}
  - ja: [受付, 受け付け]
    class: room
    en:
      - the reception desk
      - {target: reception hours +plural, examples: [=終わる, =終了する, =始まる, =締め切る, clock-time, =本日, =今日, =午前, =午後]}
    de:
      - der Empfang +definite
      - {target: die Annahmezeit +definite, examples: [=終わる, =終了する, =始まる, =締め切る, clock-time, =本日, =今日, =午前, =午後]}
  - {ja: ラボ, class: room, en: lab, de: das Labor}
  - {ja: 右手, class: direction, en: the right, de: die recht~ Seite +definite}
  - {ja: 左手, class: direction, en: the left, de: die link~ Seite +definite}
  - {ja: 逆, class: direction, en: the opposite, de: das Gegenteil +definite}
  - {ja: 片側, class: relative-position, en: one side +bare, de: die Seite}
  - {ja: 裏側, class: relative-position, en: the back, de: die Rückseite +definite}
  - {ja: 窓辺, class: relative-position, en: the window, de: das Fenster +definite}
  - {ja: 底, class: relative-position, en: bottom, de: der Boden}
  - {ja: [裏, ウラ], class: relative-position, en: back, de: die Rückseite}
  - {ja: [脇, 側面, サイド], class: relative-position, en: side, de: die Seite}
  - {ja: 右側, class: relative-position, en: the right side, de: die recht~ Seite +definite}
  - {ja: 左側, class: relative-position, en: the left side, de: die link~ Seite +definite}
  - {ja: 向こう側, class: relative-position, en: the other side, de: die ander~ Seite +definite}
  - {ja: 向かい, class: relative-position, en: the opposite side, de: die gegenüberliegend~ Seite +definite}
  - {ja: 周囲, class: relative-position, en: surroundings +plural, de: die Umgebung +mass}
  - {ja: 中間, class: relative-position, en: the middle, de: die Mitte +definite}
  - {ja: 表面, class: relative-position, en: surface, de: die Oberfläche}
  - {ja: 端/はし, class: relative-position, en: end, de: das Ende}
  - {ja: 縁/ふち, class: relative-position, en: edge, de: der Rand}
  - {ja: 隅, class: relative-position, en: corner, de: die Ecke}
  - {ja: 地上, class: relative-position, en: the ground, de: der Boden +definite}
  - {ja: 海側, class: relative-position, en: the ocean side, de: die Meerseite +definite}
  - {ja: 正面, class: relative-position, en: the front, de: die Vorderseite +definite}
  - {ja: 背景, class: relative-position, en: background, de: der Hintergrund}
  - {ja: トップ, class: relative-position, en: the top, de: die Spitze +definite}
  - {ja: [上/うえ, うえ], class: relative-position, en: the top, de: der ober~ Bereich +definite}
  - {ja: 下/した, class: relative-position, en: the bottom, de: der unter~ Bereich +definite}
  - {ja: [中/なか, なか], class: relative-position, en: the inside, de: das Inner~ +definite}
  - {ja: 外/そと, class: relative-position, en: the outside, de: der Außenbereich +definite}
  - ja: [向こう, むこう]
    class: relative-position
    en:
      - the other side
      - {target: the other party, examples: [=確認する, =聞く, =連絡する, =電話する, =伝える, =言う, =頼む, =問い合わせる]}
    de:
      - die ander~ Seite +definite
      - {target: die Gegenseite +definite, examples: [=確認する, =聞く, =連絡する, =電話する, =伝える, =言う, =頼む, =問い合わせる]}
  - ja: [周り, まわり]
    class: relative-position
    en:
      - the surroundings +plural
      - {target: the people around +plural, examples: [=伝える, =話す, =気づく, =聞く, =合わせる, =見る, =助ける, =心配する, =反対する]}
    de:
      - die Umgebung +definite +mass
      - {target: das Umfeld +definite, examples: [=伝える, =話す, =気づく, =聞く, =合わせる, =見る, =助ける, =心配する, =反対する]}
