version: 1
words:
  # duration
  - {ja: 泊, pos: counter, class: duration, marks: [nights], en: night, de: die Nacht}
  - {ja: 晩, pos: counter, class: duration, en: night, de: die Nacht}
  - {ja: [秒, 秒間], pos: counter, class: duration, en: second, de: die Sekunde}
  - {ja: [分, 分間], pos: counter, class: duration, en: minute, de: die Minute}
  - {ja: 時間, pos: counter, class: duration, en: hour, de: die Stunde}
  - {ja: [日, 日間], pos: counter, class: duration, en: day, de: der Tag}
  - {ja: [週間, 週], pos: counter, class: duration, en: week, de: die Woche}
  - {ja: [か月, ヶ月, ヵ月, カ月, ケ月, 箇月, 個月, か月間, ヶ月間, ヵ月間, カ月間, ケ月間, 箇月間], pos: counter, class: duration, en: month, de: der Monat}
  - {ja: [年, 年間], pos: counter, class: duration, en: year, de: das Jahr}
  # count
  - ja: 度
    pos: counter
    class: count
    en:
      - time
      - {target: degree, examples: [気温, 温度, 熱, 体温, 最高, 最低, 上がる, 下がる]}
    de:
      - das Mal +mass
      - {target: das Grad +mass, examples: [気温, 温度, 熱, 体温, 最高, 最低, 上がる, 下がる]}
  - {ja: [回, 遍], pos: counter, class: count, marks: [times], en: time, de: das Mal +mass}
  - {ja: [部屋, 室], pos: counter, class: count, en: room, de: das Zimmer}
  - {ja: 席, pos: counter, class: count, en: seat, de: der Platz}
  - {ja: 食, pos: counter, class: count, en: meal, de: die Mahlzeit}
  - {ja: 品, pos: counter, class: count, en: dish, de: das Gericht}
  - {ja: 組, pos: counter, class: count, en: group, de: die Gruppe}
  - {ja: 駅, pos: counter, class: count, en: stop, de: die Station}
  - {ja: [ページ, 頁], pos: counter, class: count, en: page, de: die Seite}
  - {ja: 行, pos: counter, class: count, en: line, de: die Zeile}
  - {ja: 語, pos: counter, class: count, en: word, de: das Wort/Wörter}
  - {ja: [文字, 字], pos: counter, class: count, en: character, de: das Zeichen}
  - {ja: 点, pos: counter, class: count, en: point, de: der Punkt}
  - {ja: 歩, pos: counter, class: count, en: step, de: der Schritt}
  - {ja: 曲, pos: counter, class: count, en: song, de: das Lied}
  - {ja: 部, pos: counter, class: count, en: copy, de: das Exemplar}
  - {ja: [種類, 種], pos: counter, class: count, en: kind, de: die Art}
  - {ja: [か所, ヶ所, ヵ所, カ所, ケ所, 箇所], pos: counter, class: count, en: place, de: der Ort/Orte}
  - {ja: [か国, ヶ国, ヵ国, カ国, ケ国, 箇国], pos: counter, class: count, en: country, de: das Land/Länder}
  - {ja: [か国語, ヶ国語, ヵ国語, カ国語], pos: counter, class: count, en: language, de: die Sprache}
  - {ja: 社, pos: counter, class: count, en: company, de: die Firma/Firmen}
  - {ja: 便, pos: counter, class: count, en: flight, de: der Flug}
  - {ja: つ, pos: counter, class: count, en: "", de: ""}
  - {ja: [個, コ], pos: counter, class: count, en: "", de: ""}
  - {ja: 本, pos: counter, class: count, en: "", de: ""}
  - {ja: 枚, pos: counter, class: count, en: "", de: ""}
  - {ja: 冊, pos: counter, class: count, en: "", de: ""}
  - {ja: 台, pos: counter, class: count, en: "", de: ""}
  - {ja: 匹, pos: counter, class: count, en: "", de: ""}
  - {ja: 頭, pos: counter, class: count, en: "", de: ""}
  - {ja: 羽, pos: counter, class: count, en: "", de: ""}
  - {ja: 件, pos: counter, class: count, en: "", de: ""}
  - {ja: 軒, pos: counter, class: count, en: "", de: ""}
  - {ja: 棟, pos: counter, class: count, en: "", de: ""}
  - {ja: 通, pos: counter, class: count, en: "", de: ""}
  - {ja: 着, pos: counter, class: count, en: "", de: ""}
  - {ja: 機, pos: counter, class: count, en: "", de: ""}
  - {ja: 隻, pos: counter, class: count, en: "", de: ""}
  - {ja: 脚, pos: counter, class: count, en: "", de: ""}
  - {ja: 錠, pos: counter, class: count, en: tablet, de: die Tablette}
  # headcount
  - {ja: [名, 名様, 名さま], pos: counter, class: headcount, en: person/people, de: die Person}
  - {ja: 人, pos: counter, class: headcount, en: person/people, de: die Person}
  # measure
  - {ja: [歳, 才], pos: counter, class: measure, en: year, de: das Jahr}
  - {ja: [℃, °C], pos: counter, class: measure, en: degree, de: das Grad +mass}
  - ja: キロ
    pos: counter
    class: measure
    en:
      - kilometer
      - {target: kilo, examples: [=超える, =オーバーする, =超過する, 体重, 重さ, 重い, 太る, 痩せる, 荷物, 買う, food]}
    de:
      - der Kilometer +mass
      - {target: das Kilo +mass, examples: [=超える, =オーバーする, =超過する, 体重, 重さ, 重い, 太る, 痩せる, 荷物, 買う, food]}
  - {ja: [キロメートル, km], pos: counter, class: measure, en: kilometer, de: der Kilometer +mass}
  - {ja: [メートル, m], pos: counter, class: measure, en: meter, de: der Meter +mass}
  - {ja: [センチ, センチメートル, cm], pos: counter, class: measure, en: centimeter, de: der Zentimeter +mass}
  - {ja: [ミリ, ミリメートル, mm], pos: counter, class: measure, en: [millimeter, {target: milliliter, examples: &liquid [drink, =液体, =液体物, =容器, =ボトル, =飲む, =化粧水]}], de: [der Millimeter +mass, {target: der Milliliter +mass, examples: *liquid}]}
  - {ja: マイル, pos: counter, class: measure, en: mile, de: die Meile}
  - {ja: フィート, pos: counter, class: measure, en: foot/feet, de: der Fuß +mass}
  - {ja: インチ, pos: counter, class: measure, en: inch, de: der Zoll +mass}
  - {ja: [キログラム, kg], pos: counter, class: measure, en: kilogram, de: das Kilogramm +mass}
  - {ja: [グラム, g], pos: counter, class: measure, en: gram, de: das Gramm +mass}
  - {ja: トン, pos: counter, class: measure, en: ton, de: die Tonne}
  - {ja: リットル, pos: counter, class: measure, en: liter, de: der Liter +mass}
  - {ja: [ミリリットル, ml], pos: counter, class: measure, en: milliliter, de: der Milliliter +mass}
  - {ja: [平米, 平方メートル], pos: counter, class: measure, en: square meter, de: der Quadratmeter +mass}
  - {ja: 畳, pos: counter, class: measure, en: tatami mat, de: die Tatamimatte}
  - {ja: [パーセント, "%", ％], pos: counter, class: measure, en: percent/percent, de: das Prozent +mass}
  - {ja: カロリー, pos: counter, class: measure, en: calorie, de: die Kalorie}
  - {ja: ボルト, pos: counter, class: measure, en: volt, de: das Volt +mass}
  - {ja: 倍, pos: counter, class: measure, en: time, de: das Mal +mass}
  - ja: 杯
    pos: counter
    class: measure
    en:
      - cup
      - {target: glass, examples: [水, ビール, ワイン, ジュース, 牛乳, ミルク, 酒]}
      - {target: bowl, examples: [ご飯, ラーメン, うどん, スープ]}
    de:
      - die Tasse
      - {target: das Glas +mass, examples: [水, ビール, ワイン, ジュース, 牛乳, ミルク, 酒]}
      - {target: die Schale, examples: [ご飯, ラーメン, うどん, スープ]}
  - {ja: 切れ, pos: counter, class: measure, en: slice, de: die Scheibe}
  - {ja: 箱, pos: counter, class: measure, en: box, de: die Schachtel}
  - {ja: 袋, pos: counter, class: measure, en: bag, de: die Tüte}
  - {ja: 缶, pos: counter, class: measure, en: can, de: die Dose}
  - {ja: 瓶, pos: counter, class: measure, en: bottle, de: die Flasche}
  - {ja: 皿, pos: counter, class: measure, en: plate, de: der Teller}
  - {ja: 足, pos: counter, class: count, en: pair, de: das Paar +mass}
  - {ja: 人前, pos: counter, class: measure, en: serving, de: die Portion}
  - {ja: ダース, pos: counter, class: measure, en: dozen/dozen, de: das Dutzend +mass}
  - {ja: セット, pos: counter, class: measure, en: set, de: das Set/Sets}
  # sum
  - {ja: 円, pos: counter, class: sum, en: yen/yen, de: der Yen +mass}
  - {ja: ドル, pos: counter, class: sum, en: dollar, de: der Dollar +mass}
  - {ja: セント, pos: counter, class: sum, en: cent, de: der Cent +mass}
  - {ja: ユーロ, pos: counter, class: sum, en: euro, de: der Euro +mass}
  - {ja: ポンド, pos: counter, class: sum, en: pound, de: das Pfund +mass}
  - {ja: ウォン, pos: counter, class: sum, en: won/won, de: der Won +mass}
  - {ja: 元, pos: counter, class: sum, en: yuan/yuan, de: der Yuan +mass}
  - {ja: フラン, pos: counter, class: sum, en: franc, de: der Franken +mass}
  - {ja: 貫, pos: counter, class: count, en: piece, de: das Stück +mass}
  - {ja: 周, pos: counter, class: count, en: lap, de: die Runde}
  - {ja: 往復, pos: counter, class: count, en: round trip, de: die Hin- und Rückfahrt}
  - {ja: 段, pos: counter, class: count, en: step, de: die Stufe}
  - {ja: 桁, pos: counter, class: count, en: digit, de: die Stelle}
  - {ja: 粒, pos: counter, class: count, en: "", de: ""}
  - {ja: 包, pos: counter, class: count, en: sachet, de: der Beutel}
  - {ja: 合, pos: counter, class: measure, en: flask, de: das Fläschchen}
  - {ja: 家族, pos: counter, class: community, en: family, de: die Familie}
  - {ja: グラス, pos: counter, class: measure, en: glass, de: das Glas +mass}
  - {ja: 膳, pos: counter, class: measure, en: pair, de: das Paar +mass}
  - {ja: 両, pos: counter, class: count, en: car, de: der Wagen}
  - {ja: 列, pos: counter, class: count, en: row, de: die Reihe}
  - {ja: 玉, pos: counter, class: count, en: '', de: ''}
  - {ja: 房, pos: counter, class: measure, en: bunch, de: die Traube}
  - {ja: 束, pos: counter, class: measure, en: bundle, de: das Bund +mass}
  - {ja: パック, pos: counter, class: measure, en: pack, de: die Packung}
  - {ja: ケース, pos: counter, class: measure, en: case, de: der Karton/Kartons}
  - {ja: 滴, pos: counter, class: measure, en: drop, de: der Tropfen}
  - {ja: 口, pos: counter, class: measure, en: mouthful, de: der Schluck +mass}
  - {ja: 針, pos: counter, class: count, en: stitch, de: der Stich}
  - {ja: 区間, pos: counter, class: count, en: section, de: die Teilstrecke}
  - {ja: ブロック, pos: counter, class: measure, en: block, de: der Block/Blocks}
  - {ja: ポイント, pos: counter, class: count, en: point, de: der Punkt}
  - {ja: ギガ, pos: counter, class: measure, en: gigabyte, de: das Gigabyte +mass}
  - {ja: ワット, pos: counter, class: measure, en: watt, de: das Watt +mass}
  - {ja: 升, pos: counter, class: measure, en: large bottle, de: die groß~ Flasche}
  - {ja: 串, pos: counter, class: count, en: skewer, de: der Spieß}
  - {ja: 尾, pos: counter, class: count, en: '', de: ''}
  - {ja: 株, pos: counter, class: count, en: '', de: ''}
  - {ja: 体, pos: counter, class: count, en: '', de: ''}
  - {ja: 問, pos: counter, class: count, en: question, de: die Frage}
  - {ja: 票, pos: counter, class: count, en: vote, de: die Stimme}
  - {ja: 段落, pos: counter, class: count, en: paragraph, de: der Absatz}
  - {ja: 章, pos: counter, class: count, en: chapter, de: das Kapitel}
  - {ja: 話/わ, pos: counter, class: count, en: episode, de: die Folge}
  - {ja: 店舗, pos: counter, class: count, en: store, de: die Filiale}
  - {ja: 世帯, pos: counter, class: count, en: household, de: der Haushalt}
  - {ja: 校, pos: counter, class: count, en: school, de: die Schule}
  - {ja: 回転, pos: counter, class: count, en: turn, de: die Umdrehung}
  - {ja: 項目, pos: counter, class: count, en: item, de: der Punkt}
  - {ja: 営業日, pos: counter, class: duration, en: business day, de: der Werktag}
  - {ja: 坪, pos: counter, class: measure, en: tsubo/tsubo, de: das Tsubo +mass}
  - {ja: ヘクタール, pos: counter, class: measure, en: hectare, de: der Hektar +mass}
  - {ja: エーカー, pos: counter, class: measure, en: acre, de: der Acre +mass}
  - {ja: ガロン, pos: counter, class: measure, en: gallon, de: die Gallone}
  - {ja: キロワット, pos: counter, class: measure, en: kilowatt, de: das Kilowatt +mass}
  - {ja: ミリグラム, pos: counter, class: measure, en: milligram, de: das Milligramm +mass}
  - {ja: デシベル, pos: counter, class: measure, en: decibel, de: das Dezibel +mass}
  - {ja: 幕, pos: counter, class: count, en: act, de: der Akt}
  - {ja: 階, pos: counter, class: storey, en: floor, de: der Stock +mass}
