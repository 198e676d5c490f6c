# How the names of businesses and sights are recognised and spelled. Frames are regular expressions.

# What follows a name, and how much it counts towards the 4 points that make one.
after:
  - [3, '[。!]?」?、?(?:さん|様)?(?:という|と言う|っていう|と呼ばれる)(?:名前の|名の)?、?[^。がをはで]{0,24}?(?:店|屋|ところ|所|施設|スポット|ホテル|旅館|宿|ハウス|ホステル|レストラン|カフェ|バー|会社|タクシー|公園|寺|神社|館|モール|コンビニ|スーパー|デパート|温泉)']
  - [3, '」?の、?[0-9一二三]+(?:件|軒|社|店|[かヶカ箇]所)']
  - [3, &firm ' ?(?:株式会社|有限会社|\([株有]\))']
  - [2, '[。!]?」? ?(?:さん)?(?:など|等|なんて)?(?:は|も)?、? ?(?:いかが|如何|どうで)']
  - [2, '」?、(?:こちら|ここ)(?:[をが]|一択)|」?を、?(?:お勧め|おすすめ|オススメ|ご紹介)']
  - [2, '」? ?(?:など|等)?が、?(?:おすすめ|お勧め|オススメ|お薦め|該当|見つかり|ヒット|ご案内|ご紹介|候補)']
  - [2, '」? ?(?:など|等|ほか|他|を含む|を含め|をはじめ)、?(?:の|計)?[0-9]+[件軒社]']
  - [2, '」?(?:さん)?の、?(?:電話番号|住所|営業時間|定休日|最寄|入場料|ジャンル)']
  - [1, '」? ?(?:など|等|のみ)?が、?(?:ござい|あり)ま|」?(?:で|を|の)ご?予約|」?(?:は|など)、?ご興味|」?に(?:します|しま|宿泊|泊ま|行き|つい)|」?の(?:チェック|エリア|こと|情報)|」?でしたら|、[0-9]+[人名]']
# The same for what comes before it. The two add up to no more than 3.
before:
  - [3, '(?:株式会社|有限会社|\([株有]\)) ?$']
  - [2, '(?:出発地|目的地|到着地|行き先|行先|店名|施設名|ホテル名)点?[はが:]、? ?「?$']
  - [1, '(?:はい|では|でしたら|ですと|それなら|たとえば|例えば|しますと|[0-9]件)、? ?「?$|「$']
firm: *firm
# After a word that the dictionary has, this means "more or less".
idiom: '、?というところ(?:だ|で|か)'
# The two ends of a journey count 2.
origin: '[。!]?」? ?(?:というところ)?(?:から|より|発|出発|を出)[^。]{2,50}?(?:まで|迄|へ|行き|着で|到着|で予約)'
destination: ['(?:から|より|発|を出)[^。]{0,20}$', '[。!]?」? ?(?:まで|迄|へ|行き|着で|到着|で予約)']
# Every frame after a name holds one of these. A text with none, and with no telling word, is not searched.
cues: [ ' ', いう, 言う, 呼ば, 会社, '\(', いかが, 如何, どうで, すすめ, 勧め, ススメ, 薦め, 該当, 見つかり, ヒット, 案内, 紹介, 候補, '[0-9一二三][件軒社店かヶカ箇]', まで, 迄, 着で, で予約, 一択, 'の、?(?:電話|住所|営業|定休|最寄|入場|ジャ)', 地は, 'から.{2,50}(?:へ|行き)']
# What stands between the names of a list.
list: '」? ?(?:、|,|と、?|や、?) ?「?'

# Where only a place can stand. It has no particle of case, no figure and no word that points back.
enclosed:
  - '(?:出発地|目的地)は、? ?((?:(?!さっき|先[ほ程]|さき|[こそあど][のこちれ])[^、。0-9をがはにで()「]){2,16}?)(?:で?、|です|で[お予]|から|まで)'
  - '(?:[0-9分時]に|から)、? ?((?:(?!さっき|先[ほ程]|さき|[こそあど][のこちれ]|から)[^、。0-9をがにで()「]){2,16}?)(?=から[^。]{2,40}まで(?:で|の)?、?(?:予約|お願い)|まで(?:で|の)?、?(?:予約|お願い))'
  - '(?:^|[。、]|では) ?((?:(?!さっき|先[ほ程]|さき|[こそあど][のこちれ]|から|とい|(?<=^..)の)[^、。0-9をがはにで()「]){3,16}?)、?という(?:お店|店|場所|会社|名前の)'
  - '(?:では|ですと|でしたら)、? ?((?:(?!さっき|先[ほ程]|さき|[こそあど][のこちれ]|から|とい)[^、。0-9をがはにでの()「]){2,10}? [^、。 ]{2,14}?店)(?:がござ|はいかが)'
  - '(?:^|(?<=[。、]))(?!では|それでは|でしたら) ?((?:(?!さっき|先[ほ程]|[こそあど][のこちれ]|区の|駅の|エリア)[^、。0-9をがはにでと()「 ]){2,12}(?<![のもらど]) (?:(?![こそあど][のこちれ])[^、。0-9をがはにでの()「 ]){2,12})(?=はいかが|という(?:お店|店|宿|旅館)|がおすすめ)'
  - '(?<=、)((?:(?!さっき|先[ほ程]|[こそあど][のこちれ]|区の|駅の|エリア)[^、。0-9をがはにでと()「]){3,14})(?=、こちら(?:を|が|は)(?:お勧め|おすすめ|オススメ|いかが))'
  - '(?:^|。)(?:それ)?では、?(?=[^、。 ]{2,16} [^、。 ])((?:(?!さっき|先[ほ程]|[こそあど][のこちれ]|区の|駅の|エリア|[のでに] )[^、。0-9をが()「]){4,30}?)はいかが'
  - '(?:^|(?<=[。、])) ?((?:(?!さっき|先[ほ程]|[こそあど][のこちれ])[^、。0-9をがはにでてと()「]){3,12})(?=(?:、[^。]{1,80}?)?の[0-9](?:件|軒)(?:が|で|ござ))'
# The rest of a list that ends in a count of places. All its members have the last one's frame.
counted: '(?:[、,と][^。]{1,80}?)?」?の、?[0-9一二三]+(?:件|軒|社|店|[かヶカ箇]所)'

# These particles end a phrase. Any other may be a piece of a name in kana.
particles: [が, を, に, で, と, は, も, へ, の, や, から, まで, より, って, など, のみ, だけ, しか, とか, けど, けれど, ので, なんて, くらい, ぐらい, ほど, か, 迄]
# や between kana and one of these is the 屋 of a shop's name.
after_ya: [旅館, 本店, 商店, 食堂, 本舗, 総本店]
# These end one only after a predicate.
conjunctive: [て, ば, し, ながら, たり, ね, よ, ん]
# Words that are never in a name.
outside: [今, もし, とき, 氏, 発, 着, 線, 君, くん, ちゃん, 以内, 以上, 前後, 株式, 有限, 会社, さん, 様, さま, 等, 他, ほか, 及び, 無料, 有料, おすすめ, お勧め, オススメ, 希望, 予約, 可能, 対応, 利用, 併設, 以外, 付き, 最寄り, 最寄, 徒歩, 当日, 該当, 候補, 出発, 到着, 経由, 在住, 集合, 下車, 乗車, 各, 同, 当, 約, 計, 全]
# A number before one of these is a quantity.
units: [時, 分, 日, 月, 年, 件, 軒, 社, 名, 人, 泊, 円, 階, 度, 歳, 才, 台, 室, 部屋, 枚, 個, つ, 本, 回, 時間, 週間, 泊, 食, 畳, 号室, 番線, 名様, ヶ所, か所, カ所, 箇所, ":", /, "~", "%", 半]
# Words and classes that speak about a place, and so come after its name.
trailing: [うち, 周辺, 近辺, 付近, 近く, 近郊, 内, 市内, 県内, 府内, 都内, エリア, 地区, 方面, 地方, 旅行, 観光, あたり, 辺り, 発, 着, 行き, 行, 方, ところ, 所, 側, 沿い, 住まい, 名所, 施設, スポット, 限定, 出身, 産, 製, 風, 用, 向け]
trailing_classes: [travel, time, money, booking, service, plan, identifier, room, ticket, card, form, weather, trouble, staff, kin]
# A word of these classes before の says where or what kind, and is no part of the name.
attributes: [area, station, time, money, quantity, kind, booking, position, personal-pronoun, demonstrative]

# Words that begin or end a name, with the class that they give it.
heads:
  lodging: [ホテル, 旅館, 民宿, ペンション, ゲストハウス, ホステル, hotel, hostel, 御宿]
  eatery: [レストラン, カフェ, 喫茶, ビストロ, 居酒屋, 焼肉, 割烹, 料亭, 食堂, 酒場, 麺屋, 寿司, 鮨, すし, 焼鳥, バー, バル, ダイニング, トラットリア, リストランテ, ピッツェリア, cafe, bar, restaurant, dining, bistro]
  facility: [ザ, 国立, 県立, 市立, 府立, 都立, 道立, 国営, 旧, 元祖, 総本家, 本家]
tails:
  lodging: [ホテル, 旅館, 荘, イン, 宿, ホステル, ロッジ, リゾート, 山荘, 別邸, hotel, inn]
  eatery: [亭, 軒, 庵, 苑, 楼, 樓, 食堂, 茶屋, 茶寮, 酒場, 飯店, 酒家, 珈琲, カフェ, ダイニング, キッチン, 寿司, 寿し, 鮨]
  shop: [舗, 店, 本店, 支店, 屋, 堂, 本舗, 商店, 書店, ストア, ショップ, マート, モール, 市場, 街, 工房]
  sight: [館, 園, 寺, 院, 宮, 城, 閣, 邸, 跡, 神社, 大社, 神宮, 公園, 庭園, 緑地, 牧場, 農園, 劇場, 会館, 倉庫, パーク, ランド, タワー, ドーム, ミュージアム, スタジアム, ガーデン, テラス, ワールド]
  company: [交通, タクシー, ハイヤー, キャブ, 自動車, 興業, グループ]
  station: [駅]
  facility: [リンク, 家, 場, 座, 台, 社, 村, センター, プラザ, ハウス, ホール, スクエア, シティ, タウン, ビル, ヒルズ, ダム, 倶楽部, クラブ]
# A loanword before one of the `inns` makes a name, unless it says what kind of inn it is.
inns: [ホテル, 旅館]
kinds_of_inn: [ビジネス, リゾート, シティ, シティー, カプセル, ラブ, デザイナーズ, デザイン, ペット, ブティック, ラグジュアリー, クラシック, エコノミー, ファミリー, チェーン, コンドミニアム, アパート, スパ, レジャー, オススメ, モダン, レトロ, カジュアル, ハイクラス, バリアフリー, ウィークリー, マンスリー, ランク, タイプ, コンセプト]
# Endings that patterns/grammar/names.yaml translates. They stay words of their own.
kinds: [駅, 空港, 公園, 神社, 大社, 神宮, 美術館, 博物館, 科学館, 水族館, 動物園, 植物園, 動植物園, 記念館, 資料館, 文学館, 図書館, 天文台, 展望台, 庭園, 商店街, 地下街, 市場, 劇場, 競馬場, 工場, 牧場, 大学, 病院, 寺, 城]
# A rare word before one of these is a name.
always_named: [公園, 神社, 寺]
# Any other listed word for a sight, a shop or a public building is translated too, but for these.
romanised: [温泉, 専門店, 本館, 別館, 新館, 温野菜, 中華街, 倉庫, 酒屋, 花屋, 本屋]
branches: [総本店, 本店, 支店, 店]

# How signs spell a word inside a name, where its reading or its origin would mislead.
spellings:
  {公園: Park, ももち: Momochi, オアシス: Oasis, インターコンチネンタル: InterContinental, ベイサイド: Bayside, スペイン: Spain, イタリア: Italia, フランス: France, ドイツ: Doitsu, インド: India, アメリカ: America, 韓国: Kankoku, 椿山荘: Chinzanso,
   マル: Maru, 公園前: Koen-mae,  警固: Kego, 川内: Kawauchi, ヴァンガード: Vanguard, 四丁目: 4-chome, 六丁目: 6-chome, 一丁目: 1-chome, 二丁目: 2-chome, 三丁目: 3-chome, 五丁目: 5-chome, ふぁーむ: Farm, ドゥエ: Due, タイ料理: Thai Ryori, 温野菜: Onyasai, 星のや: Hoshinoya, ノボテル: Novotel, ロッジ: Lodge, ポートサイド: Portside, スパワールド: Spa World, コートホテル: Court Hotel, 都ホテル: Miyako Hotel, 羊羹: Yokan, 博士: Hakase, 天満宮: Tenmangu, 八幡宮: Hachimangu, 春夏秋冬: Shunkashuto, レゴランド: Legoland, くれたけ: Kuretake, 百貨店: Department Store, グレイスリー: Gracery, ウエスト: West, イースト: East, お好み焼: Okonomiyaki, 長町: Nagamachi, 喫茶室: Kissashitsu, 神楽: Kagura, 寿し: Zushi, 花水木: Hanamizuki, グランド: Grand, 瑞鳳殿: Zuihoden, 山の上: Yamanoue, 株式会社: Co. Ltd., 有限会社: Ltd., 帝国ホテル: Imperial Hotel, 緑地: Ryokuchi, 小学校: Shogakko, 小学校前: Shogakko-mae, 中学校: Chugakko, 中学校前: Chugakko-mae, 水春: Suishun, からくさ: Karaksa, リッチモンド: Richmond, まいばすけっと: My Basket, サンピアザ: Sun Piazza, 原: Hara, 本社: Head Office, 大阪城: Osaka Castle, 二条城: Nijo Castle, 首里城: Shuri Castle, 動物園前: Dobutsuen-mae, 本町: Honmachi, 道の駅: Michi-no-Eki, 駅前: Ekimae, 天然温泉: Tennen Onsen, 焼肉: Yakiniku, キャラクターズ: Characters, ウエルシア: Welcia, ピース: Peace, スイート: Suite, 三昧: Zanmai,
   空港: Airport, 大学: University, タワー: Tower, 庭園: Garden, 神社: Shrine, 美術館: Art Museum, 博物館: Museum, 科学館: Science Museum,
   水族館: Aquarium, 動物園: Zoo, 展望台: Observatory, 国立: National, 国営: National, 県立: Prefectural, 府立: Prefectural, 道立: Prefectural, 都立: Metropolitan, 市立: Municipal,
   記念: Memorial, 歴史: History, 民俗: Folklore, 産業: Industry, 技術: Technology, 宇宙: Space, 青少年: Youth, 現代: Contemporary, 近代: Modern, 鉄道: Railway, 森林: Forest, 海浜: Seaside,
   倶楽部: Club, 珈琲: Coffee, 地下鉄: Subway, 市場: Ichiba, 本館: Main Building, 別館: Annex, 新館: New Wing, 東京: Tokyo, 日本: Nihon, 中国: Chugoku, 第一: Daiichi, 第1: Daiichi,
   国際通り: Kokusai-dori, 県庁前: Kencho-mae, 市役所前: Shiyakusho-mae, 区役所前: Kuyakusho-mae, 区役所: Kuyakusho, 東口: Higashiguchi, 西口: Nishiguchi, 南口: Minamiguchi, 北口: Kitaguchi,
   赤レンガ倉庫: Red Brick Warehouse, 中華街: Chinatown, 錦: Nishiki, 大和: Yamato, 町家: Machiya, 御宿: Onyado, 牛たん: Gyutan, 牛タン: Gyutan, 葱: Negi, 杏: Anzu, 照: Teru, 彩: Sai, 雅: Miyabi,
   割烹: Kappo, 料理: Ryori, 酒場: Sakaba, お好み焼き: Okonomiyaki, たこ焼き: Takoyaki, しゃぶしゃぶ: Shabu-Shabu, 七条: Shichijo, 上る: agaru, 上ル: agaru, 下る: sagaru, 下ル: sagaru, 西入: nishi-iru, 西入ル: nishi-iru,
   西入る: nishi-iru, 東入: higashi-iru, 東入ル: higashi-iru, 東入る: higashi-iru, 字: Aza, 大字: Oaza, 階: F, 地下1階: B1F, 地下2階: B2F,
   ラーメン: Ramen, ホルモン: Horumon, カプセル: Capsule, イオン: Aeon, アパ: APA, ヒルズ: Hills, スポーツ: Sports, スイーツ: Sweets, ハンズ: Hands, ツインズ: Twins, クイーンズ: Queen's, リーガ: Rihga, チサン: Chisun,
   ビック: Bic, エムケイ: MK, ジェイアール: JR, エービー: AB, インター: Inter, パルコ: Parco, アリオ: Ario, メルパルク: Mielparque, モントレ: Monterey, ドーミー: Dormy, ロイネット: Roynet, マイステイズ: MyStays,
   ダイワ: Daiwa, メルキュール: Mercure, ハイアット: Hyatt, シェラトン: Sheraton, グランヴィア: Granvia, クラウンプラザ: Crowne Plaza, ニューオータニ: New Otani, オークラ: Okura, フレッサ: Fresa, ユニゾ: Unizo, ベッセル: Vessel,
   レンブラント: Rembrandt, ブラッサム: Blossom, ヴィレッジ: Village, キャブ: Cab, ハイヤー: Hire, バル: Bar, ビル: Building, デ: de, ド: de, ドゥ: de, エル: El, ラ: La, ル: Le, イル: Il, テック: Tech, ナビ: Navi, プレ: Pre,
   ポケモン: Pokemon, ムーミン: Moomin, スヌーピー: Snoopy, アニメイト: Animate, トイザらス: Toys R Us, ベビーザらス: Babies R Us, セブンイレブン: 7-Eleven, ファミリーマート: FamilyMart, ローソン: Lawson, ユニクロ: Uniqlo,
   スターバックス: Starbucks, イトーヨーカドー: Ito-Yokado, タカシマヤ: Takashimaya, ダイエー: Daiei, サンエー: San-A, ゼビオ: Xebio, ハルカス: Harukas, ルクア: Lucua, エスパル: S-PAL, ラシック: Lachic, ジュンク堂: Junkudo,
   ヨドバシ: Yodobashi, マルチメディア: Multimedia, シャトレーゼ: Chateraise, ココス: Coco's, ワールドポーターズ: World Porters, ジョイナス: Joinus, ステラ: Stellar, キングダム: Kingdom, ガトー: Gateaux, メガ: Mega,
   トウキョウ: Tokyo, トウキョー: Tokyo, トーキョー: Tokyo, キョウト: Kyoto, オーサカ: Osaka, トウホク: Tohoku, サッポロ: Sapporo, ヨコハマ: Yokohama, ナゴヤ: Nagoya, フクオカ: Fukuoka, オキナワ: Okinawa, ジンギスカン: Jingisukan,
   コンビニ: Konbini, テレビ: TV, デパート: Department Store, ダイナー: Diner, ノース: North, トラットリア: Trattoria, ピッツェリア: Pizzeria, リストランテ: Ristorante, アリーナ: Arena, レンガ: Renga, ギオン: Gion}
# The same for the last word.
last_words: {駅: Station, 停留場: Stop, 停留所: Stop, 市: City, 県: Prefecture, 工場: Factory, 商店街: Shopping Street, 地下街: Underground Mall, 記念館: Memorial Museum, 資料館: Museum, 文学館: Literature Museum, 植物園: Botanical Garden,
  動植物園: Zoo and Botanical Garden, 図書館: Library, 劇場: Theater, 天文台: Observatory, 競馬場: Racecourse, 牧場: Farm, 病院: Hospital, 音楽堂: Concert Hall, 会館: Hall, 城: Castle, 大社: Shrine, 神宮: Shrine}
# Endings that are joined to the word before them, with a hyphen or without.
endings:
  {市: -shi, 区: -ku, 郡: -gun, 県: -ken, 府: -fu, 駅: -eki, 通り: -dori, 通: -dori, 筋: suji, 条: jo, 番: ban, 山: yama, 丁目: -chome, 前: -mae, 店: -ten, 号: -go, 屋: ya, 家: ya, 亭: tei, 堂: do, 荘: so, 苑: en, 園: en, 館: kan,
   庵: an, 軒: ken, 楼: ro, 樓: ro, 閣: kaku, 院: -in, 宮: gu, 社: sha, 座: za, 邸: tei, 処: dokoro, 橋: bashi, 口: guchi, 台: dai, 場: jo, 街: gai, 焼: yaki, 焼き: yaki, 村: mura, 島: jima, 川: gawa, 坂: zaka, 寺: ji}
# Old and rare forms of kanji, and the ones that the dictionary reads.
old_kanji: {㐂: 喜, 寶: 宝, 寳: 宝, 厲: 励, 謌: 歌, 樓: 楼, 榮: 栄, 彌: 弥, 團: 団, 廣: 広, 國: 国, 澤: 沢, 濱: 浜, 龜: 亀, 藏: 蔵, 壽: 寿, 萬: 万, 圓: 円, 櫻: 桜, 學: 学, 舘: 館, 髙: 高, 﨑: 崎, 曺: 曹, 眞: 真, 會: 会, 樂: 楽, 驛: 駅, 麵: 麺, 𠮷: 吉}
# By reading: numerals, and the kanji that the tagger cannot read alone.
readings:
  {アイ: 姶逢, アキ: 穐, アク: 握渥, アン: 庵, イ: 慰移揖, イチ: 一, イツ: 溢, ウ: 迂, ウン: 云, エイ: 曳洩頴, エン: 奄掩演苑, オク: 憶, オー: 往殴, カ: 珂嘩, カイ: 拐械潰, カキ: 蛎, カク: 嚇穫隔掴閣, カツ: 恰,
   カヤ: 栢, カリ: 苅, カン: 喚堪憾敢潅翰諌還館, ガ: 峨餓, ガイ: 劾, ガン: 玩, キ: 窺寄棄帰祁, キツ: 吃喫桔, キャク: 却, キュー: 救, キョー: 兇矯脅蕎, キン: 謹, ギ: 犠, ギョ: 禦, ク: 駈九, クリ: 繰, グー: 寓遇, ケ: 袈,
   ケイ: 契掲携, ケン: 倦喧捲鹸, コ: 跨鈷, コン: 墾, コー: 珈, ゴ: 娯檎瑚醐五, ゴー: 拷噛, サ: 唆嵯瑳詐裟, サイ: 栽, サク: 搾窄, サツ: 擦, サン: 撒餐三, ザ: 挫, シ: 獅祉諮偲四, シチ: 七, シツ: 執, シュク: 叔, シュー: 就習蒐蹴,
   ショー: 招硝菖訟憧, シン: 娠浸, ジ: 而, ジュン: 循殉馴, ジュー: 十, ジョ: 叙, ジョー: 壌擾醸, ジン: 訊, ス: 諏, スイ: 衰, スシ: 鮨, ズイ: 随, セイ: 逝, セキ: 斥析蹟, セン: 尖栴煽旋穿践揃千, ソ: 噌塑措遡, ソク: 捉, ソー: 匝掃掻燥送荘曹,
   タ: 汰詑, タイ: 滞逮, タタキ: 叩, タン: 箪耽蛋, ダ: 柁楕陀騨, ダイ: 醍, チ: 蜘, チク: 逐, チツ: 秩窒, チャク: 嫡, チュー: 抽, チョ: 瀦貯, チョー: 凋喋挑眺脹銚貼, ツイ: 墜鎚, テイ: 偵呈抵逓亭, テキ: 摘擢, テツ: 撤迭, テン: 甜辿,
   デキ: 溺, ト: 妬菟鍍砺, トク: 涜, トミ: 冨, トン: 沌, トー: 套宕搭梼淘祷蕩謄踏騰闘, ドー: 撞萄堂, ナギ: 薙, ニ: 二, ニン: 妊, ヌレ: 濡, ネ: 禰祢, ネン: 捻撚, ハ: 頗, ハイ: 這吠, ハギ: 矧, ハク: 剥, ハザマ: 硲,
   ハチ: 八, ハツ: 溌醗, ハン: 叛搬釆頒, バ: 罵, バイ: 培狽賠陪, ヒ: 匪披斐疲誹琲, ヒツ: 泌逼, ヒャク: 百, ヒョー: 漂, ビ: 枇毘琵, ビュー: 謬, ビョー: 描, フ: 埠扶腐芙, フン: 噴憤扮奮雰, ブ: 撫, ヘイ: 陛, ヘキ: 僻, ベツ: 蔑,
   ベン: 娩, ホン: 奔, ホー: 倣奉庖飽宝, ボ: 募慕菩, ボク: 撲, ボー: 剖忙肪貿, マ: 摩, マイ: 埋, マキ: 蒔, マス: 舛, マツ: 抹, マン: 万, ム: 鵡, メイ: 明, モチ: 勿, モン: 悶, ヤ: 耶屋, ヤク: 躍,
   ユ: 愉輸, ユー: 宥郵, ヨ: 預, ヨク: 沃, ヨー: 擁溶熔耀, ライ: 莱, ラク: 洛, リ: 璃, リャク: 掠, リョ: 慮, リョー: 療, リン: 淋, ル: 瑠, レイ: 伶苓励, レツ: 劣, レン: 聯, ロク: 漉六, ロー: 弄榔楼,
   ワ: 琶}
# Loanwords that are short, and yet safe to find inside a longer run of katakana.
short_loanwords: {ホテル: Hotel, カフェ: Cafe, パーク: Park, シティ: City, プラザ: Plaza, ハウス: House, モール: Mall, ライフ: Life, ランド: Land, カメラ: Camera, テラス: Terrace, タウン: Town, ステイ: Stay, ニュー: New, ヴィラ: Villa,
  ザ: The, イン: Inn, サン: Sun, ベイ: Bay, スパ: Spa, ワン: One, シー: Sea, バー: Bar, エア: Air, エコ: Eco}
# A spelling that says what the place is. German gives such a name an article.
titled: '(?i)^(?!the\b).*\b(?:hotel|ryokan|inn|hostel|guest ?house|restaurant|cafe|bistro|museum|center|stadium)\b'

# A name in kana that is `said` after an utterance that asked for one, perhaps the speaker's `own`.
answer:
  asked_by: 名前|氏名|名字|苗字|フルネーム
  own: (?:(?<![のお])|(?<=お客様の|ご予約の))(?:お名前|ご?氏名|名字|苗字|フルネーム)
  said: '(?:(?:はい|あ|ええと|えっと)、)?([ぁ-ゖ]{2,5}(?: [ぁ-ゖ]{2,5})?|[ァ-ヺー]{2,12}(?:[ ・][ァ-ヺー]{2,8})?)(?:です(?:[。!]|$)|と(?:申|言|もう|い)[しい]ます)'
  never: '^(?:はい|いえ|いい|うん|ちが|なし)|(?:ない|たい|[るたいな]ん|から|だけ|まま)$|^(?:ひらがな|かたかな|カタカナ|ローマジ|アルファベット|フルネーム)$'
