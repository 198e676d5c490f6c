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
      - {target: cafeteria, examples: [=会社, 学生, 大学, 社員]}
    de:
      - der Speisesaal/Speisesäle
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
  - {ja: 家, class: building, en: house, de: das Haus}
  - {ja: 施設, class: building, en: facility, de: die Einrichtung}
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
  - {ja: 玄関, class: fixture, en: entrance, de: der Eingang}
  - {ja: 戸, class: fixture, en: door, de: die Tür}
  - {ja: [入り口, 入口], class: fixture, en: entrance, de: der Eingang}
  - {ja: ポスト, class: fixture, en: mailbox, de: der Briefkasten}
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
      - {target: area, examples: [名物, 料理, 人, =慣れる]}
    de:
      - das Grundstück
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
  - {ja: 高速, class: road, en: expressway, de: die Autobahn}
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
  - {ja: 場/ば, class: spot, en: place, de: der Ort/Orte}
  - {ja: 人前, class: spot, en: public +bare, de: die Öffentlichkeit +definite}
  - {ja: プラザ, class: spot, en: plaza, de: der Platz}
  - {ja: 現場, class: spot, en: the scene, de: der Ort +definite}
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
  - {ja: 表/おもて, class: relative-position, en: the front, de: die Vorderseite +definite}
