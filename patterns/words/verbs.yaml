version: 1
words:
  - ja: [行く, いく, ゆく]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *go
      - {target: が *go, examples: [vehicleで, cityに, countryに, stationに, cityまで, countryまで, stationまで, =徒歩で, shopに, eateryに, interiorに, bathに, public-buildingに, vehicleが, =海に, =山に, =島に, =温泉に, =旅館に, =ホテルに, =宿に, =空港に, =港に, =湖に, =スキー場に, =海外に, =外国に, =実家に, =田舎に, =海水浴場に, =タクシーで, =バスで, =電車で, =新幹線で, =地下鉄で, =車で, =レンタカーで, =自転車で, =船で, =フェリーで]}
      - {target: が *fly, examples: [飛行機で]}
    de:
      - が *gehen +sein
      - {target: が *fahren +sein, examples: [vehicleで, cityに, countryに, stationに, cityまで, countryまで, stationまで, vehicleが, =海に, =山に, =島に, =温泉に, =旅館に, =ホテルに, =宿に, =空港に, =港に, =湖に, =スキー場に, =海外に, =外国に, =実家に, =田舎に, =海水浴場に, =タクシーで, =バスで, =電車で, =新幹線で, =地下鉄で, =車で, =レンタカーで, =自転車で, =船で, =フェリーで]}
      - {target: が *fliegen +sein, examples: [飛行機で]}
      - {target: が *gehen +sein, examples: [=徒歩で, shopに, eateryに, interiorに, bathに, public-buildingに]}
  - {ja: [来る, くる], pos: verb, class: arrive, marks: [resultative], en: が *come, de: が *kommen +sein}
  - ja: [言う, いう]
    pos: verb
    class: say
    marks: [completable, reporting]
    en:
      - が *say (を) (to に) と
      - {target: が *tell に (を) と, examples: [personに]}
      - {target: が *let me know, when: [request, "!を", "!と", "!に", "!clause", "!は", "!negative"]}
    de:
      - が *sagen (に:dat) (を) と
      - {target: が *sagen Bescheid, when: [request, "!を", "!と", "!に", "!clause", "!は", "!negative"]}
  - {ja: [畏まる, かしこまる], pos: verb, class: know, marks: [humble], en: が *understand, de: が *verstehen}
  - {ja: [思う, おもう], pos: verb, class: think, marks: [stative], en: が *think (of を) と, de: が *denken (an を:acc) と}
  - {ja: [探す, 捜す, さがす], pos: verb, class: seek, en: "が *look (for を:indef)", de: が *suchen (を)}
  - {ja: [下さる, くださる], pos: verb, class: give, marks: [respectful], en: が *give (に) を, de: が *geben (に:dat) を}
  - ja: [見る, 観る, みる]
    pos: verb
    class: perceive
    marks: [completable]
    en:
      - が *see (を)
      - {target: が *watch を, examples: [=テレビを, 映画を, 試合を, 番組を, ビデオを, =動画を, sportを]}
      - {target: が *look at を, examples: [メニューを, 地図を, =写真を, =時計を, =画面を, documentを]}
      - {target: が *see (を), examples: [landscapeを, sightを, personを, animalを]}
      - {target: が *look, when: [progressive, "!を", "!は", "!negative", "!clause"]}
      - {target: が *take a look (at を), when: [humble]}
      - {target: が *look, when: ["!を", "!は", "!と", "!wish", "!ability", "!experience"]}
      - {target: が *take a look (at を), when: [attempt, を]}
      - {target: が *check を, examples: [=空きを, =空き状況を, =在庫を, =状況を, =予定を, =予約を]}
      - {target: が *look after を, examples: [=荷物を]}
      - {target: が *see を, examples: [sightを, =紅葉を, =花火を, =桜を, =夜景を, =展示を, =展覧会を, =歌舞伎を, =ショーを, =祭りを, =部屋を], when: [wish]}
    de:
      - が *sehen (を)
      - {target: が *sehen を, examples: [=テレビを, 映画を, 試合を, 番組を, ビデオを, =動画を, sportを]}
      - {target: "が *an|sehen sich:dat を", examples: [メニューを, 地図を, =写真を, =時計を, =画面を, documentを]}
      - {target: が *sehen (を), examples: [landscapeを, sightを, personを, animalを]}
      - {target: が *schauen, when: [progressive, "!を", "!は", "!negative", "!clause"]}
      - {target: "が *an|sehen sich:dat を", when: [humble]}
      - {target: が *nach|sehen, when: ["!を", "!は", "!と", "!wish", "!ability", "!experience"]}
      - {target: "が *an|sehen sich:dat を", when: [attempt, を]}
      - {target: が *prüfen を, examples: [=空きを, =空き状況を, =在庫を, =状況を, =予定を, =予約を]}
      - {target: "が *auf|passen auf を:acc", examples: [=荷物を]}
      - {target: "が *an|sehen sich:dat を", examples: [sightを, =紅葉を, =花火を, =桜を, =夜景を, =展示を, =展覧会を, =歌舞伎を, =ショーを, =祭りを, =部屋を], when: [wish]}
  - {ja: 診る, pos: verb, class: work, en: が *examine を, de: が *untersuchen を}
  - ja: [分かる, わかる, 解る, 判る]
    pos: verb
    class: know
    marks: [stative]
    en:
      - は *understand (が)
      - {target: は *know が, examples: [場所が, 道が, 名前が, 番号が, 住所が, =時間が, 値段が, =答えが, 方法が, placeが, identifierが, labelが, timeが, priceが]}
      - {target: は *understand (が), examples: [意味が, 気持ちが, languageが, speechが]}
      - {target: は *know が, when: [clause, "!past"]}
      - {target: は *find out が, when: [clause, past, "!negative"]}
      - {target: は *know が, when: [clause]}
      - {target: は *know, examples: [=いつ], when: ["!が"]}
      - {target: は *know が, when: [が, negative], examples: [=理由が, =原因が]}
      - {target: は *find out が, examples: [=結果が, =詳細が], when: [past, "!negative"]}
    de:
      - は *verstehen (が)
      - {target: は *kennen が, examples: [場所が, 道が, 名前が, 番号が, 住所が, =時間が, 値段が, =答えが, 方法が, placeが, identifierが, labelが, timeが, priceが]}
      - {target: は *verstehen (が), examples: [意味が, 気持ちが, languageが, speechが]}
      - {target: は *wissen が, when: [clause, "!past"]}
      - {target: は *heraus|finden が, when: [clause, past, "!negative"]}
      - {target: は *wissen が, when: [clause]}
      - {target: は *wissen es, examples: [=いつ], when: ["!が"]}
      - {target: は *wissen が, when: [が], examples: [=方法が, =使い方が, =やり方が, =行き方が, =仕方が, =理由が]}
      - {target: は *kennen が, when: [が, negative], examples: [=理由が, =原因が]}
      - {target: は *erfahren が, examples: [=結果が, =詳細が], when: [past, "!negative"]}
  - ja: [頂く, いただく, 戴く]
    pos: verb
    class: receive
    marks: [humble]
    en:
      - が *have を
      - {target: が *have を, examples: [foodを]}
      - {target: が *charge を, examples: [料金を, priceを]}
      - {target: が *receive を, examples: [=連絡を, メールを, =電話を, letterを]}
    de:
      - が *bekommen を
      - {target: が *nehmen を, examples: [foodを]}
      - {target: が *berechnen を, examples: [料金を, priceを]}
      - {target: が *erhalten を, examples: [=連絡を, メールを, =電話を, letterを]}
  - ja: [知る, しる]
    pos: verb
    class: know
    marks: [stative]
    en:
      - が *know (を) と
      - {target: が *know を, examples: [=答えを, =理由を, =方法を, =意味を, =事実を, =真実を, =話を, =歴史を, =ルールを, =規則を, =道を, =味を, =文化を, =言葉を, =問題を, =違いを, =状況を, =事情を, =内容を, =値段を, =料金を, =時間を, =営業時間を]}
      - {target: が *know を, examples: [priceを, identifierを, timeを, weatherを], when: [wish]}
    de:
      - が *wissen (を) と
      - {target: が *kennen を, examples: [personを, groupを, placeを, artを, publicationを, labelを, identifierを, foodを, =答えを, =理由を, =方法を, =意味を, =事実を, =真実を, =話を, =歴史を, =ルールを, =規則を, =道を, =味を, =文化を, =言葉を, =問題を, =違いを, =状況を, =事情を, =内容を, =値段を, =料金を, =時間を, =営業時間を]}
      - {target: が *wissen (を) と, examples: [=事を, =ことを, それを, 何を]}
      - {target: が *wissen (を) と, when: [clause]}
      - {target: が *wissen を, when: [を], examples: [=方法を, =使い方を, =やり方を, =行き方を, =仕方を]}
      - {target: が *wissen を, examples: [priceを, identifierを, timeを, weatherを], when: [wish]}
  - ja: [教える, おしえる]
    pos: verb
    class: say
    en:
      - が *tell (に) (を)
      - {target: が *tell (に) (を), examples: [labelを, identifierを, priceを, placeを, timeを, planを, =住所を, =連絡先を, =名前を, =人数を, =日付を, =理由を, =条件を, =希望を, =予算を, =候補を, =ジャンルを, =気温を, =最高気温を, =最低気温を]}
      - {target: が *show (に) を, examples: [道を, =使い方を, やり方を]}
      - {target: が *teach (に) を, examples: [languageを, studyを, sportを, 数学を, 歴史を, 音楽を, ピアノを]}
      - {target: が *teach (に) (を), examples: [学校で, 大学で, 高校で]}
      - {target: が *tell (に) (を), when: [clause, "!を"]}
      - {target: が *explain を (to に), examples: [=意味を, =違いを, =ルールを, =方法を, =仕組みを, =手順を, =行き方を, =乗り方を, =買い方を, =食べ方を, =作り方を, =入り方を, =読み方を, =操作を]}
      - {target: が *recommend を (to に), examples: [lodgingを, eateryを]}
      - {target: が *let me know, when: [request, "!を", "!に", "!clause", "!は", "!と"]}
    de:
      - "が *sagen (に:dat) (を)"
      - {target: "が *nennen (に:dat) を", examples: [labelを, identifierを, priceを, placeを, timeを, planを, =住所を, =連絡先を, =名前を, =人数を, =日付を, =理由を, =条件を, =希望を, =予算を, =候補を, =ジャンルを, =気温を, =最高気温を, =最低気温を]}
      - {target: "が *zeigen (に:dat) を", examples: [道を, =使い方を, やり方を]}
      - {target: "が *bei|bringen (に:dat) を", examples: [languageを, studyを, sportを, 数学を, 歴史を, 音楽を, ピアノを]}
      - {target: が *unterrichten (を), examples: [学校で, 大学で, 高校で]}
      - {target: "が *sagen (に:dat) (を)", when: [clause, "!を"]}
      - {target: "が *erklären (に:dat) を", examples: [=意味を, =違いを, =ルールを, =方法を, =仕組みを, =手順を, =行き方を, =乗り方を, =買い方を, =食べ方を, =作り方を, =入り方を, =読み方を, =操作を]}
      - {target: "が *empfehlen (に:dat) を", examples: [lodgingを, eateryを]}
      - {target: が *sagen mir Bescheid, when: [request, "!を", "!に", "!clause", "!は", "!と"]}
  - ja: [呉れる, くれる]
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *give (に) を, examples: [プレゼントを, 花を]}
      - {target: が *send (に) を, examples: [letterを]}
    de:
      - が *geben (に:dat) を
      - {target: が *schenken (に:dat) を, examples: [プレゼントを, 花を]}
      - {target: が *schicken (に:dat) を, examples: [letterを]}
  - ja: [遣る, やる]
    pos: verb
    class: do
    marks: [completable]
    en:
      - が *do を
      - {target: が *play を, examples: [sportを, instrumentを, ゲームを]}
      - {target: が *give (に) を, examples: [=餌を, =水を, =小遣いを, animalに, plantに]}
      - {target: が *be open, examples: [shopが, eateryが]}
    de:
      - が *machen を
      - {target: が *spielen を, examples: [sportを, instrumentを, ゲームを]}
      - {target: "が *geben (に:dat) を", examples: [=餌を, =水を, =小遣いを, animalに, plantに]}
      - {target: が *haben geöffnet, examples: [shopが, eateryが]}
  - ja: [考える, かんがえる]
    pos: verb
    class: think
    en:
      - が *think (about を) と
      - {target: が *consider を, examples: [travelを, bookingを, lodgingを, planを]}
      - {target: が *come up with を, examples: [=案を, =アイディアを, =名前を, =メニューを, =企画を]}
      - {target: が *think about を, examples: [=方法を, =対策を, =解決策を]}
    de:
      - "が *nach|denken (über を:acc) と"
      - {target: "が *denken an を:acc", examples: [travelを, bookingを, lodgingを, planを]}
      - {target: "が *aus|denken sich:dat を", examples: [=案を, =アイディアを, =名前を, =メニューを, =企画を]}
      - {target: "が *überlegen sich:dat を", examples: [=方法を, =対策を, =解決策を]}
  - ja: [食べる, たべる]
    pos: verb
    class: consume
    en:
      - が *eat (を)
      - {target: が *have を, examples: [mealを]}
    de: が *essen (を)
  - ja: [持つ, もつ]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: が *carry を, examples: [荷物を, 鞄を, スーツケースを]}
      - {target: が *hold を, examples: [=手に]}
      - {target: が *have を, examples: [moneyを, documentを, deviceを, vehicleを, mindを]}
      - {target: が *last, examples: [=電池が, =バッテリーが, =充電が, foodが], when: ["!を"]}
      - {target: が *carry, examples: [baggageを, =箱を, =袋を]}
      - {target: が *have, examples: [=現金を, =小銭を, =パスポートを, =身分証明書を, =免許証を, =保険証を, =財布を]}
      - {target: が *hold, examples: [=端を, =手すりを, =ハンドルを]}
      - {target: が *hold, examples: [=天気が], when: ["!を"]}
    de:
      - が *haben を
      - {target: が *tragen を, examples: [荷物を, 鞄を, スーツケースを]}
      - {target: が *halten を, examples: [=手に]}
      - {target: が *haben を, examples: [moneyを, documentを, deviceを, vehicleを, mindを]}
      - {target: が *halten, examples: [=電池が, =バッテリーが, =充電が, foodが, =天気が], when: ["!を"]}
      - {target: が *tragen, examples: [baggageを, =箱を, =袋を]}
      - {target: が *dabei|haben, examples: [=現金を, =小銭を, =パスポートを, =身分証明書を, =免許証を, =保険証を, =財布を]}
      - {target: が *halten, examples: [=端を, =手すりを, =ハンドルを]}
  - ja: [付く, つく]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be included (in に)
      - {target: が *be included (in に), examples: [mealが, serviceが, bathが, deviceが]}
      - {target: が *come on, examples: [=電気が, =明かりが, =テレビが]}
      - {target: が *be (on に), examples: [汚れが, 染みが, =泥が, =血が]}
      - {target: が *arrive (at に), examples: [stationに, cityに, countryに]}
    de:
      - が *sein (in に) enthalten
      - {target: が *sein (in に) enthalten, examples: [mealが, serviceが, bathが, deviceが]}
      - {target: が *an|gehen +sein, examples: [=電気が, =明かりが, =テレビが]}
      - {target: が *sein (auf に), examples: [汚れが, 染みが, =泥が, =血が]}
      - {target: が *an|kommen +sein, examples: [stationに, cityに, countryに]}
  - {ja: 点く, pos: verb, class: begin-end, marks: [resultative], en: が *come on, de: が *an|gehen +sein}
  - ja: [聞く, きく]
    pos: verb
    class: perceive
    marks: [completable]
    en:
      - が *hear (を) (from から) と
      - {target: が *listen to を, examples: [音楽を, =ラジオを, 歌を, 曲を, =話を, =忠告を, =助言を, =アドバイスを, =説明を, =講演を, =講義を, =演奏を, =ガイドを, =音声ガイドを]}
      - {target: が *ask (に) (about を) と, examples: [personに, 道を, 名前を, 理由を, 値段を, 番号を, identifierを, priceを, =場所を, =時間を, =行き方を, =住所を, =希望を, =人数を, =予定を, =都合を, =意見を, =感想を, =詳細を, =条件を, =予算を, =使い方を, =連絡先を, =営業時間を, =フロントに, =受付に, =案内所に, =交番に, =ホテルに, =店に, =フロントで, =受付で, =案内所で, =交番で, =窓口で]}
      - {target: が *hear (を) (from から) と, examples: [音を, 声を, =ニュースを, =噂を]}
      - {target: が *ask (に) (about を) と, when: [attempt, "!を"]}
      - {target: が *hear を, examples: [=知らせを, =ニュースを]}
    de:
      - が *hören (を) (von から) と
      - {target: が *hören を, examples: [音楽を, =ラジオを, 歌を, 曲を, =話を]}
      - {target: が *fragen (に) (nach を) と, examples: [personに, 道を, 名前を, 理由を, 値段を, 番号を, identifierを, priceを, =場所を, =時間を, =行き方を, =住所を, =希望を, =人数を, =予定を, =都合を, =意見を, =感想を, =詳細を, =条件を, =予算を, =使い方を, =連絡先を, =営業時間を, =フロントに, =受付に, =案内所に, =交番に, =ホテルに, =店に, =フロントで, =受付で, =案内所で, =交番で, =窓口で]}
      - {target: が *hören (を) (von から) と, examples: [音を, 声を, =ニュースを, =噂を]}
      - {target: が *nach|fragen (bei に) と, when: [attempt, "!を"]}
      - {target: が *hören を, examples: [=知らせを, =ニュースを]}
      - {target: "が *hören auf を:acc", examples: [=忠告を, =助言を, =アドバイスを]}
      - {target: "が *an|hören sich:dat を", examples: [=説明を, =講演を, =講義を, =演奏を, =ガイドを, =音声ガイドを]}
  - {ja: 聴く, pos: verb, class: perceive, en: が *listen (to を), de: が *hören (を)}
  - {ja: 訊く, pos: verb, class: ask, en: が *ask (に) (about を), de: が *fragen (に) (nach を)}
  - ja: [話す, はなす]
    pos: verb
    class: say
    en:
      - が *talk (to に) (with と) (about を)
      - {target: が *speak を, examples: [languageを, languageが]}
      - {target: が *speak (with と), examples: [languageで]}
      - {target: が *tell (に) を, examples: [=真実を, 理由を, =事情を, =秘密を]}
    de:
      - "が *sprechen (mit と) (zu に) (über を:acc)"
      - {target: が *sprechen を, examples: [languageを, languageが]}
      - {target: "が *sprechen (mit と) (zu に) (über を:acc)", examples: [languageで]}
      - {target: "が *erzählen (に:dat) を", examples: [=真実を, 理由を, =事情を, =秘密を]}
  - ja: [使う, 遣う, つかう]
    pos: verb
    class: use
    en:
      - が *use を
      - {target: が *spend を (on に), examples: [お金を, 円を, 時間を]}
      - {target: が *use を, examples: [ingredientを, materialを, cardを, deviceを, toolを, facilityを, interiorを, =Wi-Fiを, =インターネットを, =ネットを, =サービスを, =アプリを, =公共交通機関を, =駐車場を, =割引を, =プールを, =ジムを, =大浴場を, =ラウンジを, =クーポンを, =ポイントを, =割引券を, =商品券を, =マイルを]}
      - {target: "が *take を:def", examples: [=高速を, =高速道路を, =階段を, =エレベーターを, public-transportを, =エスカレーターを]}
      - {target: が *take を, examples: [=タクシーを]}
      - {target: が *speak を, examples: [=英語を, =日本語を, =ドイツ語を]}
    de:
      - が *benutzen を
      - {target: が *aus|geben を (für に), examples: [お金を, 円を, 時間を]}
      - {target: が *verwenden を, examples: [ingredientを, materialを]}
      - {target: が *benutzen を, examples: [cardを, deviceを, toolを, facilityを, interiorを]}
      - {target: "が *nehmen を:def", examples: [=高速を, =高速道路を, =階段を, =エレベーターを, public-transportを, =エスカレーターを]}
      - {target: が *nehmen を, examples: [=タクシーを]}
      - {target: が *nutzen を, examples: [=Wi-Fiを, =インターネットを, =ネットを, =サービスを, =アプリを, =公共交通機関を, =駐車場を, =割引を, =プールを, =ジムを, =大浴場を, =ラウンジを]}
      - {target: が *ein|lösen を, examples: [=クーポンを, =ポイントを, =割引券を, =商品券を, =マイルを]}
      - {target: が *sprechen を, examples: [=英語を, =日本語を, =ドイツ語を]}
  - ja: [取る, とる]
    pos: verb
    class: receive
    en:
      - が *take を
      - {target: が *take を, examples: [写真を, =ビデオを, =休みを, =休暇を, =有給を, =有給休暇を, =休憩を, =メモを, =ノートを, =昼休みを, =整理券を, =番号札を, =注文を, =オーダーを, =責任を, =措置を, =対策を, =手段を]}
      - {target: が *book を, examples: [roomを, lodgingを, =席を]}
      - {target: が *get を, examples: [ticketを, =免許を, =資格を, =許可を, =点を, =運転免許を, =見積もりを, =承認を, =同意を, =了解を, =ビザを, =睡眠を, =栄養を]}
      - {target: が *pass (に) を, examples: [=塩を, =醤油を, =胡椒を, =砂糖を]}
      - {target: が *take off を, examples: [=帽子を, =眼鏡を]}
      - {target: が *have を, examples: [mealを]}
      - {target: が *charge を, examples: [料金を, 手数料を]}
      - {target: が *pass (に) を, when: [request, question], examples: [artifactを]}
      - {target: が *book を, examples: [=ネットで, =インターネットで, =サイトで, =電話で, =予約を, =ツアーを]}
      - {target: が *remove を, examples: [=値札を, =タグを, =骨を, =皮を, =染みを, =汚れを, =カバーを]}
      - {target: が *make を, examples: [=コピーを]}
      - {target: が *take up を, examples: [=場所を, =スペースを]}
      - {target: が *drink を, examples: [=水分を]}
      - {target: "が *answer を:def", examples: [=電話を]}
      - {target: が *subscribe to を, examples: [=新聞を]}
      - {target: が *order を, examples: [=出前を, =ルームサービスを]}
      - {target: が *win を, examples: [=賞を, =メダルを, =金メダルを]}
      - {target: が *keep を, examples: [=距離を, =バランスを, =間隔を]}
      - {target: が *relieve を, examples: [=痛みを, =疲れを]}
    de:
      - が *nehmen を
      - {target: が *machen を, examples: [写真を, =ビデオを, =休憩を, =メモを, =ノートを, =昼休みを, =コピーを, =免許を, =運転免許を, =資格を]}
      - {target: が *reservieren を, examples: [roomを, lodgingを, =席を]}
      - {target: が *bekommen を, examples: [=点を, =睡眠を, =栄養を]}
      - {target: "が *reichen (に:dat) を", examples: [=塩を, =醤油を, =胡椒を, =砂糖を]}
      - {target: が *ab|nehmen を, examples: [=帽子を, =眼鏡を]}
      - {target: が *ein|nehmen を, examples: [mealを]}
      - {target: が *verlangen を, examples: [料金を, 手数料を]}
      - {target: "が *reichen (に:dat) を", when: [request, question], examples: [artifactを]}
      - {target: が *buchen を, examples: [=ネットで, =インターネットで, =サイトで, =電話で, =予約を, =ツアーを]}
      - {target: が *entfernen を, examples: [=値札を, =タグを, =骨を, =皮を, =染みを, =汚れを, =カバーを]}
      - {target: が *nehmen を, examples: [=休みを, =休暇を, =有給を, =有給休暇を]}
      - {target: が *ein|holen を, examples: [=許可を, =見積もりを, =承認を, =同意を, =了解を]}
      - {target: が *besorgen を, examples: [ticketを, =ビザを]}
      - {target: が *ziehen を, examples: [=整理券を, =番号札を]}
      - {target: が *auf|nehmen を, examples: [=注文を, =オーダーを]}
      - {target: が *brauchen を, examples: [=場所を, =スペースを]}
      - {target: が *übernehmen を, examples: [=責任を]}
      - {target: が *ergreifen を, examples: [=措置を, =対策を, =手段を]}
      - {target: が *trinken を, examples: [=水分を]}
      - {target: "が *ab|nehmen を:def", examples: [=電話を]}
      - {target: が *abonnieren を, examples: [=新聞を]}
      - {target: が *bestellen を, examples: [=出前を, =ルームサービスを]}
      - {target: が *gewinnen を, examples: [=賞を, =メダルを, =金メダルを]}
      - {target: が *halten を, examples: [=距離を, =バランスを, =間隔を]}
      - {target: が *lindern を, examples: [=痛みを, =疲れを]}
  - ja: 撮る
    pos: verb
    class: make
    en:
      - が *take を
      - {target: が *photograph を, examples: [personを, placeを, animalを]}
      - {target: が *take を, examples: [pictureを]}
    de:
      - が *machen を
      - {target: が *fotografieren を, examples: [personを, placeを, animalを]}
      - {target: が *machen を, examples: [pictureを]}
  - {ja: [貰う, もらう], pos: verb, class: receive, en: が *get を (from に), de: が *bekommen を (von に)}
  - ja: [置く, おく]
    pos: verb
    class: put
    en:
      - が *put を (on に)
      - {target: が *put を (on に), examples: [documentを, =鍵を, 財布を, clothingを, beddingを, accessoryを, =タオルを, =携帯を, =スマホを, =リモコンを, =箸を, =ペンを, =お金を]}
      - {target: が *leave を, examples: [ここに, そこに, 部屋に, フロントに, carを, baggageを, =自転車を, =ベビーカーを]}
      - {target: が *carry を, examples: [=商品を, =雑貨を, =土産を]}
    de:
      - "が *stellen を (auf に:acc)"
      - {target: "が *legen を (auf に:acc)", examples: [documentを, =鍵を, 財布を, clothingを, beddingを, accessoryを, =タオルを, =携帯を, =スマホを, =リモコンを, =箸を, =ペンを, =お金を]}
      - {target: が *lassen を, examples: [ここに, そこに, 部屋に, フロントに]}
      - {target: が *stehen|lassen を, examples: [carを]}
      - {target: が *führen を, examples: [=商品を, =雑貨を, =土産を]}
      - {target: が *ab|stellen を, examples: [baggageを, =自転車を, =ベビーカーを]}
  - ja: [会う, 逢う, あう]
    pos: verb
    class: meet
    en:
      - が *meet (に) (と)
      - {target: が *have に, examples: [事故に, troubleに]}
    de:
      - が *treffen (に) (と)
      - {target: が *haben に, examples: [事故に, troubleに]}
  - {ja: 遭う, pos: verb, class: happen, en: が *have に, de: が *erleben に}
  - {ja: [買う, かう], pos: verb, class: trade, en: が *buy を (for に), de: が *kaufen (に:dat) を}
  - {ja: [仕舞う, しまう], pos: verb, class: put, en: が *put away を, de: が *weg|räumen を}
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
      - {target: が *be in に, when: [progressive], examples: [foodに, thingに]}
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
      - {target: が *sein in に, when: [progressive], examples: [foodに, thingに]}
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
      - {target: が *answer, when: ["!を", "!に", "!から"], examples: [=誰もが]}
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
      - {target: が *ran|gehen +sein, when: ["!を", "!に", "!から"], examples: [=誰もが]}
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
  - {ja: [読む, よむ], pos: verb, class: perceive, marks: [completable], en: が *read (を), de: が *lesen (を)}
  - ja: [書く, かく]
    pos: verb
    class: write
    en:
      - が *write (を)
      - {target: が *write (を) to に, examples: [personに]}
      - {target: が *draw を, examples: [絵を, =地図を]}
      - {target: が *write (を) on に, examples: [formに]}
      - {target: が *write down を, examples: [identifierを, =住所を, =名前を, =連絡先を, =メモを, =行き方を]}
      - {target: が *keep を, examples: [=日記を]}
    de:
      - が *schreiben (を)
      - {target: "が *schreiben に:dat (を)", examples: [personに]}
      - {target: が *zeichnen を, examples: [絵を, =地図を]}
      - {target: "が *ein|tragen を in に:acc", examples: [formに]}
      - {target: が *auf|schreiben を, examples: [identifierを, =住所を, =名前を, =連絡先を, =メモを, =行き方を]}
      - {target: が *führen を, examples: [=日記を]}
  - ja: [飲む, 呑む, のむ]
    pos: verb
    class: consume
    en:
      - が *drink (を)
      - {target: が *take を, examples: [medicineを]}
      - {target: が *have を, examples: [=スープを]}
      - {target: が *drink (を), examples: [drinkを]}
      - {target: が *accept を, examples: [=条件を, =要求を]}
    de:
      - が *trinken (を)
      - {target: が *nehmen を, examples: [medicineを]}
      - {target: が *essen を, examples: [=スープを]}
      - {target: が *trinken (を), examples: [drinkを]}
      - {target: が *akzeptieren を, examples: [=条件を, =要求を]}
  - ja: [見える, みえる]
    pos: verb
    class: perceive
    marks: [stative]
    en:
      - は *can see (が)
      - {target: が *look like に, examples: [personに]}
      - {target: に *can see (が), examples: [=誰もに, =私に, =あなたに]}
    de:
      - は *sehen (が)
      - {target: が *aus|sehen wie に:nom, examples: [personに]}
      - {target: に *sehen (が), examples: [=誰もに, =私に, =あなたに]}
  - ja: [付ける, つける, 着ける]
    pos: verb
    class: put
    en:
      - が *attach を (to に)
      - {target: が *turn on を, examples: [deviceを, =電気を, =明かりを, 暖房を, 冷房を, =照明を, =ライトを, =ランプを, =換気扇を, =ストーブを]}
      - {target: が *put on を, examples: [clothingを, accessoryを, =マスクを, =香水を, =薬を, =クリームを, =日焼け止めを, =口紅を, =チェーンを]}
      - {target: が *add を (to に), examples: [mealを, serviceを, =保険を, =オプションを, =飲み放題を, =マッサージを, =エステを, =送迎を, =エキストラベッドを, =エクストラベッドを, =ベッドを, =ベビーベッドを, =朝食を, =夕食を, =食事を]}
      - {target: が *keep を, examples: [=日記を, =記録を]}
      - {target: が *dip を in に, examples: [=醤油に, =ソースに, =たれに]}
      - {target: が *add を, examples: [foodを, =箸を, =スプーンを, =ストローを, =フォークを, =花を, =袋を, =リボンを], when: ["!に"]}
      - {target: が *charge を to に, examples: [=部屋に]}
      - {target: が *install を (on に), examples: [=チャイルドシートを, =ナビを, =カーナビを]}
      - {target: が *sew on を, examples: [=ボタンを]}
      - {target: が *wear を, examples: [=名札を, =リストバンドを, =バッジを, =ヘルメットを]}
      - {target: "が *fasten を:def", examples: [=シートベルトを]}
      - {target: が *give (に) を, examples: [=名前を, =点数を, =点を]}
      - {target: が *make を, examples: [=印を]}
      - {target: が *light を, examples: [=ろうそくを, =花火を]}
      - {target: が *wear を, examples: [accessoryを, clothingを, =コンタクトを, =コンタクトレンズを], when: [progressive]}
      - {target: が *put を in に, examples: [bathに, =お湯に, =湯に, =湯船に, =水に]}
    de:
      - が *an|bringen を (an に)
      - {target: が *ein|schalten を, examples: [deviceを, =電気を, =明かりを, 暖房を, 冷房を, =照明を, =ライトを, =ランプを, =換気扇を, =ストーブを]}
      - {target: が *an|legen を, examples: [clothingを, accessoryを, =マスクを]}
      - {target: が *hinzu|fügen を, examples: [mealを, serviceを, =朝食を, =夕食を, =食事を]}
      - {target: が *führen を, examples: [=日記を, =記録を]}
      - {target: "が *tunken を in に:acc", examples: [=醤油に, =ソースに, =たれに]}
      - {target: が *dazu|geben を, examples: [foodを, =箸を, =スプーンを, =ストローを, =フォークを, =花を, =袋を, =リボンを], when: ["!に"]}
      - {target: "が *buchen を auf に:acc", examples: [=部屋に]}
      - {target: が *ein|bauen を, examples: [=チャイルドシートを, =ナビを, =カーナビを]}
      - {target: が *an|nähen を, examples: [=ボタンを]}
      - {target: が *tragen を, examples: [=名札を, =リストバンドを, =バッジを, =ヘルメットを]}
      - {target: "が *an|legen を:def", examples: [=シートベルトを]}
      - {target: が *auf|tragen を, examples: [=香水を, =薬を, =クリームを, =日焼け止めを, =口紅を]}
      - {target: "が *geben (に:dat) を", examples: [=名前を, =点数を, =点を]}
      - {target: が *machen を, examples: [=印を]}
      - {target: が *an|zünden を, examples: [=ろうそくを, =花火を]}
      - {target: が *dazu|buchen を, examples: [=保険を, =オプションを, =飲み放題を, =マッサージを, =エステを, =送迎を]}
      - {target: "が *stellen を (in に:acc)", examples: [=エキストラベッドを, =エクストラベッドを, =ベッドを, =ベビーベッドを]}
      - {target: が *auf|ziehen を, examples: [=チェーンを]}
      - {target: が *tragen を, examples: [accessoryを, clothingを, =コンタクトを, =コンタクトレンズを], when: [progressive]}
      - {target: "が *tauchen を in に:acc", examples: [bathに, =お湯に, =湯に, =湯船に, =水に]}
  - {ja: 点ける, pos: verb, class: use, en: が *turn on を, de: が *ein|schalten を}
  - ja: [過ぎる, すぎる]
    pos: verb
    class: traverse
    marks: [resultative]
    en:
      - が *pass (を)
      - {target: が *pass を, examples: [placeを]}
    de:
      - が *vergehen +sein
      - {target: が *vorbei|kommen an を +sein, examples: [placeを]}
  - {ja: [待つ, まつ], pos: verb, class: stay, en: が *wait (for を), de: が *warten (auf を:acc)}
  - {ja: 住む, pos: verb, class: live, marks: [stative], en: が *live, de: が *wohnen}
  - {ja: [因る, よる, 依る], pos: verb, class: relate, marks: [stative], en: が *depend (on に), de: が *ab|hängen (von に)}
  - ja: [入れる, いれる]
    pos: verb
    class: put
    en:
      - が *put を (in に)
      - {target: が *make を, examples: [=お茶を, =コーヒーを, =紅茶を, =予約を, =緑茶を, =抹茶を, =ほうじ茶を, =ココアを]}
      - {target: が *turn on を, examples: [=電源を, =スイッチを, =暖房を, =エアコンを, =冷房を, =クーラーを, =ヒーターを, =ストーブを]}
      - {target: が *add を (to に), examples: [ingredientを]}
      - {target: が *enter を, examples: [=暗証番号を, =パスワードを, identifierを]}
      - {target: が *insert を (into に), examples: [cardを, =硬貨を, =コインを, =小銭を, =お金を]}
      - {target: が *let in を, examples: [personを]}
      - {target: が *put を (in に), when: ["!に"]}
      - {target: が *put を in に, examples: [furnitureに, fixtureに, =金庫に, =ロッカーに, =冷蔵庫に, =トランクに]}
      - {target: が *put を in に, examples: [=封筒に, =ポケットに, =財布に]}
      - {target: が *put を in に, examples: [baggageに, =袋に, =箱に]}
      - {target: が *include を in に, examples: [priceに, =予定に, =日程に, =条件に, =候補に, =リストに, =計画に, =コースに, =プランに]}
      - {target: が *add を (to に), examples: [=ベッドを, =簡易ベッドを, =エキストラベッドを, =ベビーベッドを, =椅子を]}
      - {target: が *add を, examples: [ingredientを, =氷を, =ミルクを], when: ["!に"]}
      - {target: が *leave <a message> on に, examples: [=留守電に, =留守番電話に]}
      - {target: が *can get in, when: [negative, "!を", "!は", "!に", "!request", "!progressive", "!permission"]}
      - {target: が *insert を, examples: [=お金を, =コインを, =硬貨を], when: ["!に"]}
      - {target: が *make を for に, when: [に, favour], examples: [=お茶を, =コーヒーを, =紅茶を]}
      - {target: が *put を (in に), examples: [=電池を, =SIMカードを, =フィルムを]}
      - {target: が *install を, examples: [=アプリを, =ソフトを]}
      - {target: が *get を, examples: [=ガソリンを, =軽油を, =レギュラーを]}
      - {target: が *run を, examples: [=お湯を, =湯を]}
      - {target: が *take を, examples: [=休憩を]}
    de:
      - "が *tun を (in に:acc)"
      - {target: が *machen を, examples: [=お茶を, =コーヒーを, =紅茶を]}
      - {target: が *ein|schalten を, examples: [=電源を, =スイッチを, =暖房を, =エアコンを, =冷房を, =クーラーを, =ヒーターを, =ストーブを]}
      - {target: "が *geben を (in に:acc)", examples: [ingredientを]}
      - {target: が *ein|geben を, examples: [=暗証番号を, =パスワードを, identifierを]}
      - {target: "が *stecken を (in に:acc)", examples: [cardを]}
      - {target: が *herein|lassen を, examples: [personを]}
      - {target: が *hinein|legen を, when: ["!に"]}
      - {target: "が *legen を in に:acc", examples: [furnitureに, fixtureに, =金庫に, =ロッカーに, =冷蔵庫に, =トランクに]}
      - {target: "が *stecken を in に:acc", examples: [=封筒に, =ポケットに, =財布に]}
      - {target: "が *packen を in に:acc", examples: [baggageに, =袋に, =箱に]}
      - {target: が *rechnen を zu に, examples: [priceに]}
      - {target: が *dazu|stellen を, examples: [=ベッドを, =簡易ベッドを, =エキストラベッドを, =ベビーベッドを, =椅子を]}
      - {target: が *hinzu|geben を, examples: [ingredientを, =氷を, =ミルクを], when: ["!に"]}
      - {target: が *hinterlassen <eine Nachricht> auf に, examples: [=留守電に, =留守番電話に]}
      - {target: が *können hinein, when: [negative, "!を", "!は", "!に", "!request", "!progressive", "!permission"]}
      - {target: が *ein|werfen を, examples: [=お金を, =コインを, =硬貨を], when: ["!に"]}
      - {target: "が *machen に:dat を", when: [に, favour], examples: [=お茶を, =コーヒーを, =紅茶を]}
      - {target: が *vor|nehmen を, examples: [=予約を]}
      - {target: が *ein|legen を, examples: [=電池を, =SIMカードを, =フィルムを, =休憩を]}
      - {target: が *installieren を, examples: [=アプリを, =ソフトを]}
      - {target: が *tanken を, examples: [=ガソリンを, =軽油を, =レギュラーを]}
      - {target: が *ein|lassen を, examples: [=お湯を, =湯を]}
      - {target: "が *auf|nehmen を in に:acc", examples: [=予定に, =日程に, =条件に, =候補に, =リストに, =計画に, =コースに, =プランに]}
      - {target: が *ein|werfen を, examples: [=コインを, =硬貨を, =小銭を, =お金を]}
      - {target: が *kochen を, examples: [=緑茶を, =抹茶を, =ほうじ茶を, =ココアを]}
  - {ja: 淹れる, pos: verb, class: make, en: が *make を, de: が *kochen を}
  - ja: [楽しむ, たのしむ]
    pos: verb
    class: feel
    en:
      - が *enjoy を
      - {target: が *have fun, when: ["!を", "!は", "!clause", が]}
    de:
      - が *genießen を
      - {target: が *haben Spaß, when: ["!を", "!は", "!clause", が]}
  - ja: [作る, 造る, 創る, つくる]
    pos: verb
    class: make
    en:
      - が *make を
      - {target: が *make を, examples: [mealを, dishを, =製品を, goodsを, =思い出を, =機会を, =雰囲気を, =スペースを, =環境を, =パンを, =ケーキを, =クッキーを, =酒を, =日本酒を, =ワインを, =ビールを, =チーズを, =陶器を, =和紙を, =味噌を, =醤油を, =豆腐を, =部品を, =カクテルを]}
      - {target: が *build を, examples: [buildingを, facilityを, roadを, vehicleを, =雪だるまを, =巣を, =模型を]}
      - {target: が *set up を, examples: [groupを]}
      - {target: が *grow を, examples: [=米を, =野菜を, =果物を, =トマトを, =りんごを, =ぶどうを, =小麦を]}
      - {target: が *draw up を, examples: [formを, planを, =リストを, =資料を, =表を, =見積もりを, =見積書を, =プログラムを, =アカウントを, =ホームページを]}
      - {target: が *open を, examples: [=口座を]}
      - {target: が *get を, examples: [=カードを, =会員証を, =パスポートを, =クレジットカードを]}
      - {target: "が *make を:plural", examples: [=友達を, =友人を]}
      - {target: "が *make を:bare", examples: [=時間を]}
      - {target: が *write を, examples: [=詩を, =曲を, =歌を, =文を, =文章を, =俳句を]}
      - {target: が *form を, examples: [=列を, =行列を, =輪を]}
    de:
      - が *machen を
      - {target: が *zu|bereiten を, examples: [mealを, dishを]}
      - {target: が *bauen を, examples: [buildingを, facilityを, roadを, vehicleを, =雪だるまを, =巣を, =模型を]}
      - {target: が *gründen を, examples: [groupを]}
      - {target: が *an|bauen を, examples: [=米を, =野菜を, =果物を, =トマトを, =りんごを, =ぶどうを, =小麦を]}
      - {target: が *her|stellen を, examples: [=製品を, goodsを, =酒を, =日本酒を, =ワインを, =ビールを, =チーズを, =陶器を, =和紙を, =味噌を, =醤油を, =豆腐を, =部品を]}
      - {target: が *schaffen を, examples: [=思い出を, =機会を, =雰囲気を, =スペースを, =環境を]}
      - {target: が *erstellen を, examples: [formを, planを, =リストを, =資料を, =表を, =見積もりを, =見積書を, =プログラムを, =アカウントを, =ホームページを]}
      - {target: が *eröffnen を, examples: [=口座を]}
      - {target: が *beantragen を, examples: [=カードを, =会員証を, =パスポートを, =クレジットカードを]}
      - {target: が *backen を, examples: [=パンを, =ケーキを, =クッキーを]}
      - {target: "が *finden を:plural", examples: [=友達を, =友人を]}
      - {target: "が *nehmen sich:dat を:bare", examples: [=時間を]}
      - {target: が *schreiben を, examples: [=詩を, =曲を, =歌を, =文を, =文章を, =俳句を]}
      - {target: が *bilden を, examples: [=列を, =行列を, =輪を]}
      - {target: が *mixen を, examples: [=カクテルを]}
  - ja: [掛かる, かかる]
    pos: verb
    class: relate
    en:
      - が *take (を)
      - {target: it *take が, examples: [durationが, 時間が]}
      - {target: it *cost が, examples: [moneyが, 円が, 料金が, 費用が]}
      - {target: が *catch に, examples: [illnessに]}
      - {target: が *hang on に, examples: [=壁に]}
      - {target: が *start, examples: [=エンジンが]}
      - {target: が *be locked, examples: [=ロックが]}
      - {target: が *be playing, examples: [=音楽が, =曲が]}
      - {target: が *see に, examples: [=医者に, =歯医者に]}
      - {target: there *be が, examples: [=霧が, =虹が, =橋が, =制限が]}
    de:
      - が *dauern (を)
      - {target: es *dauern が, examples: [durationが, 時間が]}
      - {target: es *kosten が, examples: [moneyが, 円が, 料金が, 費用が]}
      - {target: が *bekommen に, examples: [illnessに]}
      - {target: が *hängen an に, examples: [=壁に]}
      - {target: が *an|springen +sein, examples: [=エンジンが]}
      - {target: が *sein abgeschlossen, examples: [=ロックが]}
      - {target: が *laufen +sein, examples: [=音楽が, =曲が]}
      - {target: が *gehen zu に +sein, examples: [=医者に, =歯医者に]}
      - {target: es *geben が, examples: [=霧が, =虹が, =橋が, =制限が]}
  - {ja: [知れる, しれる], pos: verb, class: know, en: が *become known, de: が *werden bekannt +sein}
  - ja: [上げる, あげる, 挙げる]
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *raise を, examples: [=手を, =顔を, =頭を, priceを, =給料を, =速度を, =値段を, =料金を, =予算を, =価格を, =効率を, =レベルを, =ランクを, =グレードを, =評価を, =スピードを, =腕を, =足を, =右手を, =左手を, =両手を]}
      - {target: が *give を, examples: [=例を]}
      - {target: が *give (に) を, examples: [=プレゼントを]}
      - {target: が *give に を, when: [に], examples: [personに]}
      - {target: が *give (に) を, examples: [=お金を, =金を, =小遣いを]}
      - {target: "が *turn up を:def", examples: [=温度を, =暖房を, =設定温度を, =音を, =ボリュームを, =音量を]}
      - {target: が *put を up (on に), examples: [=棚に, =網棚に]}
      - {target: が *achieve を, examples: [=成果を, =利益を, =効果を]}
      - {target: が *name を, examples: [=候補を, =名前を, =理由を]}
      - {target: が *set off を, examples: [=花火を]}
    de:
      - "が *geben (に:dat) を"
      - {target: が *heben を, examples: [=手を, =顔を, =頭を, =腕を, =足を, =右手を, =左手を, =両手を]}
      - {target: が *erhöhen を, examples: [priceを, =給料を, =速度を, =値段を, =料金を, =予算を, =価格を, =効率を, =レベルを, =ランクを, =グレードを, =評価を, =スピードを]}
      - {target: が *nennen を, examples: [=例を, =候補を, =名前を, =理由を]}
      - {target: "が *schenken (に:dat) を", examples: [=プレゼントを]}
      - {target: "が *geben に:dat を", when: [に], examples: [personに]}
      - {target: "が *geben (に:dat) を", examples: [=お金を, =金を, =小遣いを]}
      - {target: "が *höher|stellen を:def", examples: [=温度を, =暖房を, =設定温度を]}
      - {target: "が *lauter|stellen を:def", examples: [=音を, =ボリュームを]}
      - {target: "が *heben を (auf に:acc)", examples: [=棚に, =網棚に]}
      - {target: が *erzielen を, examples: [=成果を, =利益を, =効果を]}
      - {target: "が *auf|drehen を:def", examples: [=音量を]}
      - {target: が *zünden を, examples: [=花火を]}
  - {ja: 揚げる, pos: verb, class: make, en: が *deep-fry を, de: が *frittieren を}
  - ja: [出す, だす]
    pos: verb
    class: give
    en:
      - が *take out を (of から)
      - {target: が *send を (to に), examples: [letterを, =荷物を, =葉書を, =はがきを, =絵葉書を, =小包を]}
      - {target: が *serve を, examples: [foodを]}
      - {target: が *hand in を, examples: [formを, =宿題を, レポートを]}
      - {target: が *pay を, examples: [moneyを]}
      - {target: が *put out を, examples: [=ごみを, =ゴミを]}
      - {target: が *prescribe を, examples: [薬を]}
      - {target: が *publish を, examples: [=本を]}
      - {target: が *provide を, examples: [=見積もりを, =見積を, =見積書を, =請求書を]}
      - {target: が *come up with を, examples: [=案を, =アイデアを, =意見を]}
      - {target: が *reach を, examples: [=結論を]}
      - {target: が *show を, examples: [=保険証を, =パスポートを, =身分証明書を]}
      - {target: が *give を, examples: [=指示を, =許可を, =命令を]}
      - {target: が *put を out in に, examples: [=廊下に]}
      - {target: "が *send を to に:def", examples: [=クリーニングに, =修理に, =洗濯に]}
      - {target: が *drop off を, when: ["!を", "!から", "!humble"]}
      - {target: が *show を, examples: [cardを, =パスポートを, =免許証を]}
      - {target: が *issue を, examples: [=領収書を, =診断書を, =証明書を, =処方箋を, =請求書を]}
      - {target: が *run を, examples: [=バスを, =シャトルバスを, =送迎バスを, =臨時便を]}
      - {target: "が *turn on を:def", examples: [=蛇口を]}
      - {target: が *make を, examples: [=音を]}
      - {target: が *open を, examples: [=店を, =支店を]}
      - {target: が *submit を, examples: [=申請を, =届を, =届けを, =申請書を, =書類を, =願書を]}
      - {target: が *withdraw を, examples: [=口座から, =銀行から, =ATMから]}
      - {target: が *place を, examples: [=注文を, =広告を]}
      - {target: が *get を, examples: [=結果を, =成果を, =利益を]}
      - {target: が *bring を, examples: [=タオルを, =毛布を, =おしぼりを, =取り皿を, =メニューを]}
    de:
      - が *heraus|nehmen を (aus から)
      - {target: "が *schicken を (an に:acc)", examples: [letterを, =荷物を]}
      - {target: が *servieren を, examples: [foodを]}
      - {target: が *ab|geben を, examples: [formを, =宿題を, レポートを]}
      - {target: が *zahlen を, examples: [moneyを]}
      - {target: が *hinaus|bringen を, examples: [=ごみを, =ゴミを]}
      - {target: が *verschreiben を, examples: [薬を]}
      - {target: が *veröffentlichen を, examples: [=本を]}
      - {target: が *erstellen を, examples: [=見積もりを, =見積を, =見積書を, =請求書を]}
      - {target: が *vor|bringen を, examples: [=案を, =アイデアを, =意見を]}
      - {target: が *kommen zu を +sein, examples: [=結論を]}
      - {target: が *vor|zeigen を, examples: [=保険証を, =パスポートを, =身分証明書を]}
      - {target: が *erteilen を, examples: [=指示を, =許可を, =命令を]}
      - {target: "が *stellen を auf に:acc", examples: [=廊下に]}
      - {target: "が *geben を in に:acc:def", examples: [=クリーニングに, =修理に, =洗濯に]}
      - {target: が *ab|geben を, when: ["!を", "!から", "!humble"]}
      - {target: が *vor|zeigen を, examples: [cardを, =パスポートを, =免許証を]}
      - {target: が *aus|stellen を, examples: [=領収書を, =診断書を, =証明書を, =処方箋を, =請求書を]}
      - {target: が *ab|schicken を, examples: [=葉書を, =はがきを, =絵葉書を, =小包を]}
      - {target: が *ein|setzen を, examples: [=バスを, =シャトルバスを, =送迎バスを, =臨時便を]}
      - {target: "が *auf|drehen を:def", examples: [=蛇口を]}
      - {target: が *machen を, examples: [=音を]}
      - {target: が *eröffnen を, examples: [=店を, =支店を]}
      - {target: が *ein|reichen を, examples: [=申請を, =届を, =届けを, =申請書を, =書類を, =願書を]}
      - {target: が *ab|heben を, examples: [=口座から, =銀行から, =ATMから]}
      - {target: が *auf|geben を, examples: [=注文を, =広告を]}
      - {target: が *erzielen を, examples: [=結果を, =成果を, =利益を]}
      - {target: が *bringen を, examples: [=タオルを, =毛布を, =おしぼりを, =取り皿を, =メニューを]}
  - {ja: [働く, はたらく], pos: verb, class: work, marks: [occupational], en: が *work, de: が *arbeiten}
  - ja: [止める/やめる, やめる]
    pos: verb
    class: begin-end
    en:
      - が *stop (を)
      - {target: が *quit を, examples: [仕事を, 会社を, 学校を]}
      - {target: が *cancel を, examples: [travelを, bookingを]}
    de:
      - が *auf|hören (mit を)
      - {target: が *auf|geben を, examples: [仕事を, 会社を, 学校を]}
      - {target: が *ab|sagen を, examples: [travelを, bookingを]}
  - {ja: 辞める, pos: verb, class: begin-end, marks: [resultative], en: が *quit (を), de: が *kündigen (を)}
  - ja: [止める, とめる, 停める]
    pos: verb
    class: begin-end
    en:
      - が *stop を
      - {target: が *park を, examples: [carを, =自転車を, =バイクを]}
      - {target: が *turn off を, examples: [deviceを, =水を, =ガスを]}
      - {target: が *stop, examples: [roadで, spotで, =角で, =前で], when: ["!を"]}
      - {target: が *block を, examples: [cardを]}
      - {target: が *stop を, examples: [=血を, =出血を, =痛みを]}
      - {target: "が *turn off を:def", examples: [=エンジンを, =アラームを, =目覚ましを, =お湯を, =エアコンを, =音楽を]}
    de:
      - が *an|halten を
      - {target: が *parken を, examples: [carを, =自転車を, =バイクを]}
      - {target: が *ab|stellen を, examples: [deviceを, =水を, =ガスを]}
      - {target: が *an|halten, examples: [roadで, spotで, =角で, =前で], when: ["!を"]}
      - {target: が *sperren を, examples: [cardを]}
      - {target: が *stillen を, examples: [=血を, =出血を, =痛みを]}
      - {target: "が *ab|stellen を:def", examples: [=エンジンを, =アラームを, =目覚ましを, =お湯を, =エアコンを, =音楽を]}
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
  - {ja: 返る, pos: verb, class: go, marks: [resultative], en: が *return, de: が *zurück|kehren +sein}
  - {ja: [始める, はじめる], pos: verb, class: begin-end, en: が *start (を), de: が *an|fangen (mit を)}
  - ja: [掛ける, かける]
    pos: verb
    class: put
    en:
      - が *hang を (on に)
      - {target: が *put on を, examples: [=眼鏡を, =サングラスを]}
      - {target: が *spend を (on に), examples: [時間を, moneyを]}
      - {target: が *sit down on に, examples: [椅子に, ソファに, 席に]}
      - {target: が *put を (on に), examples: [醤油を, ソースを, 塩を, =毛布を, =布団を, =カバーを, =水を, =お湯を, =湯を, =たれを, =ドレッシングを, =シロップを]}
      - {target: が *play を, examples: [音楽を, 曲を]}
      - {target: が *call に, examples: [personに]}
      - {target: が *hang を (on に), examples: [clothingを, 絵を]}
      - {target: が *call (に), examples: [identifierに, =フロントに, =警察に], when: ["!を"]}
      - {target: が *call (に), when: [attempt, "!を"]}
      - {target: が *hang を (on に), examples: [=札を, =ドアに, =ハンガーに, =壁に, =タオルを]}
      - {target: が *cause (に) を, examples: [=心配を, =苦労を, =負担を, =不便を]}
      - {target: "が *set を:def", examples: [=目覚ましを, =アラームを, =目覚まし時計を, =タイマーを]}
      - {target: "が *start を:def", examples: [=エンジンを]}
      - {target: "が *turn on を:def", examples: [=エアコンを, =冷房を, =暖房を, =ラジオを, =クーラーを]}
      - {target: が *take out を, examples: [=保険を]}
      - {target: "が *apply を:def", examples: [=ブレーキを]}
    de:
      - "が *hängen を (an に:acc)"
      - {target: が *auf|setzen を, examples: [=眼鏡を, =サングラスを]}
      - {target: が *auf|wenden を (für に), examples: [時間を, moneyを]}
      - {target: "が *setzen sich auf に:acc", examples: [椅子に, ソファに, 席に]}
      - {target: "が *geben を (auf に:acc)", examples: [醤油を, ソースを, 塩を]}
      - {target: が *spielen を, examples: [音楽を, 曲を]}
      - {target: が *an|rufen に, examples: [personに]}
      - {target: "が *hängen を (an に:acc)", examples: [clothingを, 絵を]}
      - {target: が *an|rufen (に), examples: [identifierに, =フロントに, =警察に], when: ["!を"]}
      - {target: が *an|rufen (に), when: [attempt, "!を"]}
      - {target: "が *hängen を (an に:acc)", examples: [=札を, =ドアに, =ハンガーに, =壁に, =タオルを]}
      - {target: "が *bereiten (に:dat) を", examples: [=心配を, =苦労を, =負担を, =不便を]}
      - {target: "が *legen を (über に:acc)", examples: [=毛布を, =布団を, =カバーを]}
      - {target: "が *stellen を:def", examples: [=目覚ましを, =アラームを, =目覚まし時計を, =タイマーを]}
      - {target: "が *an|lassen を:def", examples: [=エンジンを]}
      - {target: "が *ein|schalten を:def", examples: [=エアコンを, =冷房を, =暖房を, =ラジオを, =クーラーを]}
      - {target: が *ab|schließen を, examples: [=保険を]}
      - {target: "が *betätigen を:def", examples: [=ブレーキを]}
      - {target: "が *gießen を (über に:acc)", examples: [=水を, =お湯を, =湯を, =たれを, =ドレッシングを, =シロップを]}
  - ja: [助かる, たすかる]
    pos: verb
    class: happen
    en:
      - that *help
      - {target: が *be saved, examples: [=命が, =患者が, =乗客が]}
    de:
      - das *helfen
      - {target: が *werden gerettet +sein, examples: [=命が, =患者が, =乗客が]}
  - ja: [忘れる, わすれる]
    pos: verb
    class: know
    marks: [resultative]
    en:
      - が *forget (を)
      - {target: "が *leave を:own in に", examples: [roomに, vehicleに]}
    de:
      - が *vergessen (を)
      - {target: が *vergessen を in に, examples: [roomに, vehicleに]}
  - ja: [乗る, のる]
    pos: verb
    class: ride
    en:
      - が *get on (に)
      - {target: が *take に, examples: [public-transportに, craftに, =タクシーに, =エレベーターに, =観覧車に, =ジェットコースターに, =ロープウェイに, =ロープウェーに, =ケーブルカーに, =リフトに, =ゴンドラに, =遊覧船に, =人力車に, =エスカレーターに, =アトラクションに]}
      - {target: が *get in に, examples: [=車に]}
      - {target: が *ride に, examples: [=自転車に, =バイクに, =馬に]}
      - {target: が *be on に, when: [progressive], examples: [vehicleに]}
      - {target: "が *get on に:def", examples: [=高速に, =高速道路に]}
      - {target: が *get on (に), examples: [placeから]}
    de:
      - "が *ein|steigen (in に:acc) +sein"
      - {target: が *nehmen に, examples: [public-transportに, craftに, =タクシーに, =エレベーターに]}
      - {target: "が *ein|steigen (in に:acc) +sein", examples: [=車に, placeから]}
      - {target: が *fahren mit に +sein, examples: [=自転車に, =バイクに, =観覧車に, =ジェットコースターに, =ロープウェイに, =ロープウェーに, =ケーブルカーに, =リフトに, =ゴンドラに, =遊覧船に, =人力車に, =エスカレーターに, =アトラクションに]}
      - {target: が *reiten auf に +sein, examples: [=馬に]}
      - {target: が *sitzen in に, when: [progressive], examples: [vehicleに]}
      - {target: "が *fahren auf に:acc:def +sein", examples: [=高速に, =高速道路に]}
  - {ja: 載る, pos: verb, class: exist, marks: [stative], en: が *be listed (in に), de: が *stehen (in に)}
  - {ja: [降る, ふる], pos: verb, class: happen, en: が *fall, de: が *fallen +sein}
  - {ja: [加える, くわえる], pos: verb, class: put, en: が *add を (to に), de: が *hinzu|fügen (に:dat) を}
  - ja: [寝る, ねる]
    pos: verb
    class: live
    marks: [completable]
    en:
      - が *sleep
      - {target: が *go to bed, examples: [clock-timeに]}
      - {target: が *go to bed, when: [request]}
    de:
      - が *schlafen
      - {target: が *gehen ins Bett +sein, examples: [clock-timeに]}
      - {target: が *gehen ins Bett +sein, when: [request]}
  - {ja: [泊まる, 泊る], pos: verb, class: stay, en: が *stay, de: が *übernachten}
  - ja: [済む, すむ]
    pos: verb
    class: begin-end
    marks: [stative, settled]
    en:
      - が *be finished
      - {target: が *be done, examples: [activityが]}
      - {target: が *be paid, examples: [=代金が, =料金が]}
      - {target: が *only cost で, examples: [sumで]}
      - {target: が *only take で, examples: [durationで]}
    de:
      - が *sein erledigt
      - {target: が *sein erledigt, examples: [activityが]}
      - {target: が *sein bezahlt, examples: [=代金が, =料金が]}
      - {target: が *kosten nur で, examples: [sumで]}
      - {target: が *dauern nur で, examples: [durationで]}
  - ja: 合う
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *suit (に)
      - {target: が *fit (に), examples: [=サイズが, clothingが, =鍵が, =プラグが, =コンセントが, =枕が, =靴が, =丈が, =指輪が]}
      - {target: が *be correct, examples: [=答えが, =計算が, 番号が, =時計が]}
      - {target: が *go well with に, examples: [foodに, drinkに]}
      - {target: が *add up, examples: [=数字が, =金額が, =合計が]}
      - {target: が *meet に, examples: [=条件に, =希望に, =要望に, =希望条件に, =基準に, =ニーズに, =好みに]}
      - {target: が *fit に, examples: [=予算に, =予定に, =日程に, =目的に]}
      - {target: が *match (と), examples: [=名前が, =日付が, =パスワードが, =暗証番号が, =数が, =人数が, =意見が]}
      - {target: が *work out, examples: [=予定が, =日程が, =都合が, =時間が, =タイミングが, =スケジュールが]}
      - {target: が *be right, examples: [=道が, =住所が, =方向が, =ホームが, =電車が, =バスが, =場所が, =内容が, =綴りが, =スペルが, =情報が, =電話番号が, =理解が, =認識が], when: [progressive]}
      - {target: が *be right, when: [progressive, "!に", "!と"]}
    de:
      - が *passen (zu に)
      - {target: "が *passen (に:dat)", examples: [=サイズが, clothingが, =靴が, =丈が, =指輪が]}
      - {target: が *stimmen, examples: [=答えが, =計算が, 番号が, =時計が]}
      - {target: が *passen (zu に), examples: [foodに, drinkに]}
      - {target: が *stimmen, examples: [=数字が, =金額が, =合計が]}
      - {target: "が *entsprechen に:dat", examples: [=条件に, =希望に, =要望に, =希望条件に, =基準に, =ニーズに, =好みに]}
      - {target: が *passen zu に, examples: [=予算に, =予定に, =日程に, =目的に]}
      - {target: が *überein|stimmen (mit と), examples: [=名前が, =日付が, =パスワードが, =暗証番号が, =数が, =人数が, =意見が]}
      - {target: が *passen, examples: [=予定が, =日程が, =都合が, =時間が, =タイミングが, =スケジュールが, =鍵が, =プラグが, =コンセントが, =枕が]}
      - {target: が *stimmen, examples: [=道が, =住所が, =方向が, =ホームが, =電車が, =バスが, =場所が, =内容が, =綴りが, =スペルが, =情報が, =電話番号が, =理解が, =認識が], when: [progressive]}
      - {target: が *stimmen, when: [progressive, "!に", "!と"]}
  - {ja: [決まる, きまる], pos: verb, class: decide, marks: [stative, settled], en: が *be decided, de: が *fest|stehen}
  - {ja: [承る, うけたまわる], pos: verb, class: receive, marks: [humble], en: [が *accept を, {target: が *take を, examples: [=注文を, bookingを]}], de: [が *entgegen|nehmen を, {target: が *an|nehmen を, examples: [=注文を, bookingを]}]}
  - ja: [終わる, 終る, おわる]
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *end
      - {target: が *finish を, examples: [仕事を, 宿題を, 食事を]}
      - {target: が *be over, when: [progressive, "!を"]}
      - {target: が *finish, when: ["!が", "!は", "!を"]}
      - {target: が *finish, when: ["!が", "!は", "!に", "!を", "!で", clerk]}
      - {target: が *be done, when: [past], examples: [jobは, jobが, =準備は, =準備が, =宿題は, =宿題が]}
    de:
      - が *enden
      - {target: が *beenden を, examples: [仕事を, 宿題を, 食事を]}
      - {target: が *sein vorbei, when: [progressive, "!を"]}
      - {target: が *sein fertig, when: ["!が", "!は", "!を"]}
      - {target: が *sein fertig, when: ["!が", "!は", "!に", "!を", "!で", clerk]}
      - {target: が *sein erledigt, when: [past], examples: [jobは, jobが, =準備は, =準備が, =宿題は, =宿題が]}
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
  - ja: [信ずる, 信じる]
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *believe (を) と
      - {target: が *believe (を) と, examples: [personを]}
      - {target: が *believe in を, examples: [=神を]}
    de:
      - が *glauben (を) と
      - {target: "が *glauben を:dat", examples: [personを]}
      - {target: "が *glauben an を:acc", examples: [=神を]}
  - ja: [得る, える]
    pos: verb
    class: receive
    en:
      - が *get を
      - {target: が *gain を, examples: [=信頼を, =経験を, =知識を, =支持を]}
      - {target: が *receive を, examples: [=評価を, =許可を, =承認を]}
    de:
      - が *erhalten を
      - {target: が *gewinnen を, examples: [=信頼を, =経験を, =知識を, =支持を]}
      - {target: が *erhalten を, examples: [=評価を, =許可を, =承認を]}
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
  - {ja: 建つ, pos: verb, class: exist, marks: [stative], en: が *stand, de: が *stehen}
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
  - ja: 死ぬ
    pos: verb
    class: live
    marks: [resultative]
    en:
      - が *die
      - {target: が *die of で:indef, examples: [illnessで, =飢えで, =心臓発作で]}
    de:
      - が *sterben +sein
      - {target: が *sterben an で:indef +sein, examples: [illnessで, =飢えで, =心臓発作で]}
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
    de:
      - が *kommen (zu に) zu spät +sein
      - {target: が *haben Verspätung, examples: [vehicleが]}
      - {target: が *nach|gehen +sein, examples: [=時計が]}
      - {target: が *sein im Verzug, examples: [=スケジュールが, =作業が, =予定が, =開発が, =工事が, =納品が, =支払いが, =計画が]}
      - {target: が *haben Verspätung, examples: [public-transportが, craftが]}
  - ja: [起きる, おきる]
    pos: verb
    class: live
    marks: [resultative]
    en:
      - が *get up
      - {target: が *happen, examples: [troubleが, happeningが, 事故が, 地震が, 何が]}
      - {target: が *wake up, examples: [=音で, =騒音で, =地震で, =目覚ましで]}
      - {target: が *be awake, examples: [personが], when: [progressive]}
      - {target: が *come up, examples: [=問題が, =トラブルが, =エラーが, =不具合が]}
    de:
      - が *auf|stehen +sein
      - {target: が *passieren +sein, examples: [troubleが, happeningが, 事故が, 地震が, 何が]}
      - {target: が *auf|wachen +sein, examples: [=音で, =騒音で, =地震で, =目覚ましで]}
      - {target: が *sein wach, examples: [personが], when: [progressive]}
      - {target: が *auf|treten +sein, examples: [=問題が, =トラブルが, =エラーが, =不具合が]}
  - ja: [起こる, おこる]
    pos: verb
    class: happen
    en:
      - が *happen
      - {target: が *come up, examples: [=問題が, =トラブルが, =エラーが, =不具合が]}
      - {target: が *break out, examples: [=火事が, =火災が, =戦争が]}
    de:
      - が *passieren +sein
      - {target: が *auf|treten +sein, examples: [=問題が, =トラブルが, =エラーが, =不具合が]}
      - {target: が *aus|brechen +sein, examples: [=火事が, =火災が, =戦争が]}
  - ja: [違う, ちがう]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be different (from と)
      - {target: が *be wrong, examples: [番号が, =答えが, 住所が, =計算が]}
      - {target: が *differ (from と), when: [と]}
      - {target: が *be wrong, examples: [=金額が, =合計が, =注文が, =お釣りが, =パスワードが, =暗証番号が, =綴りが, =スペルが], when: ["!と", "!で"]}
      - {target: が *vary, examples: [priceが, =時間が], when: ["!と", "!past"]}
      - {target: が *be wrong, examples: [=部屋が, =席が, =料理が, =道が, =方向が, =ホームが, =名前が, =日付が, =鍵が, =人数が, =枚数が], when: [が, "!と", "!で"]}
    de:
      - "が *sein anders (als と:nom)"
      - {target: が *sein falsch, examples: [番号が, =答えが, 住所が, =計算が]}
      - {target: が *unterscheiden sich (von と), when: [と]}
      - {target: が *sein falsch, examples: [=金額が, =合計が, =注文が, =お釣りが, =パスワードが, =暗証番号が, =綴りが, =スペルが], when: ["!と", "!で"]}
      - {target: が *sein unterschiedlich, examples: [priceが, =時間が], when: ["!と", "!past"]}
      - {target: が *sein falsch, examples: [=部屋が, =席が, =料理が, =道が, =方向が, =ホームが, =名前が, =日付が, =鍵が, =人数が, =枚数が], when: [が, "!と", "!で"]}
  - ja: [座る, 坐る, すわる]
    pos: verb
    class: move
    en:
      - が *sit down (on に)
      - {target: が *sit, examples: [ここに, そこに, positionに]}
      - {target: が *sit (on に), when: [progressive]}
      - {target: が *sit (on に), when: [progressive], examples: [ここに, そこに, positionに]}
    de:
      - が *setzen sich (auf に:acc)
      - {target: が *setzen sich, examples: [ここに, そこに, positionに]}
      - {target: が *sitzen (auf に), when: [progressive]}
      - {target: が *sitzen (auf に), when: [progressive], examples: [ここに, そこに, positionに]}
  - ja: [走る, はしる]
    pos: verb
    class: go
    en:
      - が *run (along を)
      - {target: が *run, examples: [public-transportが]}
      - {target: が *drive (along を), examples: [=高速を, =高速道路を, =国道を, =車線を, vehicleで]}
      - {target: が *run (in を), examples: [=公園を]}
    de:
      - が *laufen (durch を) +sein
      - {target: が *fahren (durch を) +sein, examples: [vehicleが]}
      - {target: が *fahren +sein, examples: [public-transportが]}
      - {target: が *fahren (auf を) +sein, examples: [=高速を, =高速道路を, =国道を, =車線を, vehicleで]}
      - {target: が *laufen (in を) +sein, examples: [=公園を]}
  - ja: [受ける, うける]
    pos: verb
    class: receive
    en:
      - が *receive を
      - {target: が *take を, examples: [試験を, テストを, 授業を, =講習を, =研修を, =レッスンを, =講座を, =講義を, =セミナーを, =電話を, =質問を, =相談を]}
      - {target: が *have を, examples: [治療を, マッサージを, =面接を]}
      - {target: が *accept を, examples: [予約を, 注文を]}
      - {target: が *accept を, examples: [=申し出を, =提案を, =依頼を, =招待を]}
      - {target: が *get を, examples: [=説明を, =割引を, =サービスを, =連絡を, =許可を, =印象を, =アドバイスを, =エステを, =施術を, =予防接種を, =注射を, =援助を, =サポートを]}
      - {target: が *suffer を, examples: [=被害を, =損害を, =ショックを, =ダメージを]}
      - {target: が *undergo を, examples: [=手術を, =検査を, =診察を, =健康診断を]}
    de:
      - が *erhalten を
      - {target: が *machen を, examples: [試験を, テストを, 授業を]}
      - {target: が *bekommen を, examples: [治療を, マッサージを, =説明を, =割引を, =サービスを, =連絡を, =許可を, =印象を, =アドバイスを, =エステを, =施術を, =予防接種を, =注射を, =援助を, =サポートを]}
      - {target: が *an|nehmen を, examples: [予約を, 注文を]}
      - {target: が *an|nehmen を, examples: [=申し出を, =提案を, =依頼を, =招待を]}
      - {target: が *teil|nehmen an を, examples: [=講習を, =研修を, =レッスンを, =講座を, =講義を, =セミナーを]}
      - {target: が *haben を, examples: [=面接を]}
      - {target: が *erleiden を, examples: [=被害を, =損害を, =ショックを, =ダメージを]}
      - {target: が *entgegen|nehmen を, examples: [=電話を, =質問を, =相談を]}
      - {target: "が *unterziehen sich を:dat", examples: [=手術を, =検査を, =診察を, =健康診断を]}
  - ja: [調べる, しらべる]
    pos: verb
    class: seek
    en:
      - が *check (を)
      - {target: が *look up を, examples: [単語を, 言葉を, =意味を, =辞書で]}
      - {target: が *investigate を, examples: [=原因を, =事件を]}
      - {target: が *look for を, examples: [lodgingを, facilityを]}
      - {target: が *check を, examples: [=天気を, =天候を, =時間を, =時刻を, =時刻表を, =営業時間を, =料金を, =値段を, =住所を, =電話番号を, =気温を, =行き方を, =空き状況を, =定休日を]}
      - {target: が *search を, examples: [=ポケットを, =鞄を]}
      - {target: が *research を, examples: [=歴史を, =文化を]}
    de:
      - が *prüfen (を)
      - {target: が *nach|schlagen を, examples: [単語を, 言葉を, =意味を, =辞書で]}
      - {target: が *untersuchen を, examples: [=原因を, =事件を]}
      - {target: が *suchen nach を, examples: [lodgingを, facilityを]}
      - {target: が *nach|sehen を, examples: [=天気を, =天候を, =時間を, =時刻を, =時刻表を, =営業時間を, =料金を, =値段を, =住所を, =電話番号を, =気温を, =行き方を, =空き状況を, =定休日を]}
      - {target: が *durchsuchen を, examples: [=ポケットを, =鞄を]}
      - {target: が *erforschen を, examples: [=歴史を, =文化を]}
  - {ja: [見付ける, 見つける, みつける], pos: verb, class: seek, en: が *find を, de: が *finden を}
  - ja: [勧める, 薦める, すすめる, 奨める]
    pos: verb
    class: say
    en:
      - が *recommend を (to に)
      - {target: が *offer (に) を, examples: [=椅子を]}
    de:
      - "が *empfehlen (に:dat) を"
      - {target: "が *an|bieten (に:dat) を", examples: [=椅子を]}
  - ja: [召し上がる, 召しあがる, めしあがる]
    pos: verb
    class: consume
    marks: [respectful]
    en: が *have を
    de:
      - が *essen (を)
      - {target: が *trinken を, examples: [drinkを]}
      - {target: が *essen (を), examples: [mealを, dishを, ingredientを]}
  - ja: [決める, きめる]
    pos: verb
    class: decide
    marks: [resultative]
    en:
      - が *decide (on を) と
      - {target: が *decide on に, examples: [thingに, placeに]}
      - {target: が *set を, examples: [timeを, planを, priceを]}
      - {target: が *choose を, examples: [lodgingを, eateryを, =場所を, =行き先を, =目的地を, =部屋を, =メニューを, =色を, =料理を, =コースを, =名前を]}
    de:
      - が *entscheiden (を) と
      - {target: が *entscheiden sich für に, examples: [thingに, placeに]}
      - {target: が *fest|legen を, examples: [timeを, planを, priceを]}
      - {target: が *aus|wählen を, examples: [lodgingを, eateryを, =場所を, =行き先を, =目的地を, =部屋を, =メニューを, =色を, =料理を, =コースを, =名前を]}
  - {ja: 対する, pos: verb, class: relate, marks: [stative], en: が *face に, de: が *gegenüber|stehen に:dat}
  - ja: [行う, 行なう, おこなう]
    pos: verb
    class: do
    en:
      - が *carry out を
      - {target: が *hold を, examples: [ceremonyを, 会議を, イベントを]}
      - {target: が *offer を, examples: [serviceを]}
    de:
      - が *durch|führen を
      - {target: が *veranstalten を, examples: [ceremonyを, 会議を, イベントを]}
      - {target: が *an|bieten を, examples: [serviceを]}
  - ja: [立てる, たてる]
    pos: verb
    class: put
    en:
      - が *set up を
      - {target: が *make を, examples: [=計画を, =予定を, =プランを, =音を, =物音を, =スケジュールを]}
      - {target: が *set を, examples: [=目標を]}
      - {target: が *draw up を, examples: [=予算を, =仮説を, =戦略を]}
      - {target: が *work out を, examples: [=対策を, =方針を]}
    de:
      - が *auf|stellen を
      - {target: が *machen を, examples: [=計画を, =予定を, =プランを, =音を, =物音を, =スケジュールを]}
      - {target: "が *setzen sich:dat を", examples: [=目標を]}
      - {target: が *auf|stellen を, examples: [=予算を, =仮説を, =戦略を]}
      - {target: が *erarbeiten を, examples: [=対策を, =方針を]}
  - {ja: 建てる, pos: verb, class: make, en: が *build を, de: が *bauen を}
  - {ja: [泳ぐ, およぐ], pos: verb, class: play, en: が *swim, de: が *schwimmen +sein}
  - ja: [戻る, もどる]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *return
      - {target: が *be refunded, examples: [moneyが]}
      - {target: が *go back, examples: [roomに, =席に, =道を]}
      - {target: が *come back, examples: [=記憶が, =意識が, =食欲が, =体力が]}
    de:
      - が *zurück|kommen +sein
      - {target: が *werden erstattet +sein, examples: [moneyが]}
      - {target: が *zurück|gehen +sein, examples: [roomに, =席に, =道を]}
      - {target: が *zurück|kehren +sein, examples: [=記憶が, =意識が, =食欲が, =体力が]}
  - ja: [呼ぶ, よぶ]
    pos: verb
    class: say
    en:
      - が *call を (と)
      - {target: が *call を と, examples: [personal-nameと, labelと]}
      - {target: が *invite を to に, examples: [パーティーに, ceremonyに]}
      - {target: が *call を, examples: [=タクシーを, =医者を, =救急車を, =警察を, staffを, =名前を, =番号を]}
      - {target: が *invite を, examples: [=友達を, =友人を, =客を, =家に, =結婚式に, =食事に]}
    de:
      - が *rufen を
      - {target: が *nennen を と, examples: [personal-nameと, labelと]}
      - {target: が *ein|laden を zu に, examples: [パーティーに, ceremonyに]}
      - {target: が *rufen を, examples: [=タクシーを, =医者を, =救急車を, =警察を, staffを]}
      - {target: が *ein|laden を, examples: [=友達を, =友人を, =客を, =家に, =結婚式に, =食事に]}
      - {target: が *auf|rufen を, examples: [=名前を, =番号を]}
  - ja: [送る, おくる]
    pos: verb
    class: carry
    en:
      - が *send を (to に)
      - {target: が *send を to に, examples: [personに]}
      - {target: が *take を, examples: [personを, stationまで]}
      - {target: が *lead を, examples: [=生活を, =人生を]}
      - {target: が *send を (to に), examples: [thingを]}
      - {target: が *send (に) を, when: [を, favour], examples: [documentを, artifactを, foodを, informationを]}
      - {target: が *give を <a ride>, examples: [carで]}
    de:
      - "が *schicken を (an に:acc)"
      - {target: が *schicken を nach に, examples: [countryに, cityに], when: [に]}
      - {target: "が *schicken に:dat を", examples: [personに]}
      - {target: が *bringen を, examples: [personを, stationまで]}
      - {target: が *führen を, examples: [=生活を, =人生を]}
      - {target: "が *schicken を (an に:acc)", examples: [thingを]}
      - {target: "が *schicken (に:dat) を", when: [を, favour], examples: [documentを, artifactを, foodを, informationを]}
      - {target: が *fahren を, examples: [carで]}
  - {ja: 贈る, pos: verb, class: give, en: が *give (に) を, de: が *schenken (に:dat) を}
  - ja: [開ける, あける]
    pos: verb
    class: touch
    en:
      - が *open を
      - {target: は *can open が, when: [negative, が, "!を"], examples: [thingが, informationが]}
      - {target: "が *unlock を:def", examples: [=ロックを]}
      - {target: が *make を, examples: [=穴を]}
      - {target: "が *draw back を:def", examples: [=カーテンを]}
    de:
      - が *öffnen を
      - {target: は *können が öffnen, when: [negative, が, "!を"], examples: [thingが, informationが]}
      - {target: "が *auf|schließen を:def", examples: [=ロックを]}
      - {target: が *machen を, examples: [=穴を]}
      - {target: "が *auf|ziehen を:def", examples: [=カーテンを]}
  - ja: [遊ぶ, あそぶ]
    pos: verb
    class: play
    en:
      - が *play (with と)
      - {target: が *have fun (with と), examples: [=遊園地で, =テーマパークで, =街で, =町で, =ゲームセンターで]}
    de:
      - が *spielen (mit と)
      - {target: が *vergnügen sich (mit と), examples: [=遊園地で, =テーマパークで, =街で, =町で, =ゲームセンターで]}
  - {ja: [疲れる, つかれる], pos: verb, class: feel, marks: [stative], en: が *be tired (from に), de: が *sein müde (von に)}
  - ja: 与える
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *have を (on に), examples: [=影響を]}
      - {target: が *cause (に) を, examples: [=損害を, =被害を, =ダメージを]}
      - {target: が *make を (on に), examples: [=印象を]}
    de:
      - "が *geben (に:dat) を"
      - {target: "が *haben を (auf に:acc)", examples: [=影響を]}
      - {target: "が *zu|fügen (に:dat) を", examples: [=損害を, =被害を, =ダメージを]}
      - {target: "が *machen を (auf に:acc)", examples: [=印象を]}
  - {ja: [続ける, つづける], pos: verb, class: begin-end, en: が *continue (を), de: が *weiter|machen (mit を)}
  - ja: [求める, もとめる]
    pos: verb
    class: ask
    en:
      - が *ask (に) for を
      - {target: が *buy を, examples: [goodsを, ticketを]}
      - {target: が *look for を, examples: [=仕事を, =情報を, =癒しを, =静けさを]}
      - {target: が *ask (に) for を, examples: [=助けを, =意見を, =許可を, =説明を, =協力を, =アドバイスを]}
    de:
      - が *verlangen を (von に)
      - {target: が *kaufen を, examples: [goodsを, ticketを]}
      - {target: が *suchen を, examples: [=仕事を, =情報を, =癒しを, =静けさを]}
      - {target: が *bitten (に) um を, examples: [=助けを, =意見を, =許可を, =説明を, =協力を, =アドバイスを]}
  - ja: [手伝う, てつだう]
    pos: verb
    class: work
    en:
      - が *help (with を)
      - {target: が *help を, examples: [personを]}
      - {target: が *help (with を), examples: [activityを]}
    de:
      - が *helfen (bei を)
      - {target: が *helfen を:dat, examples: [personを]}
      - {target: が *helfen (bei を), examples: [activityを]}
  - ja: [構う, かまう]
    pos: verb
    class: feel
    en:
      - が *mind (を)
      - {target: が *mind (を), examples: [thingを]}
    de:
      - が *haben etwas dagegen
      - {target: が *haben etwas dagegen, examples: [thingを]}
  - ja: [着る, きる]
    pos: verb
    class: wear
    marks: [stative]
    en:
      - が *wear を
      - {target: が *put on を, when: [request]}
    de:
      - が *tragen を
      - {target: が *an|ziehen を, when: [request]}
  - ja: [変わる, かわる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *change (to に)
      - {target: が *turn into に, when: [に], examples: [weatherに, thingに]}
      - {target: が *be replaced, examples: [=担当が, =担当者が, =オーナーが, =メニューが]}
    de:
      - が *ändern sich
      - {target: が *werden zu に +sein, when: [に], examples: [weatherに, thingに]}
      - {target: が *wechseln, examples: [=担当が, =担当者が, =オーナーが, =メニューが]}
  - ja: [代わる, 替わる, 換わる]
    pos: verb
    class: relate
    en:
      - が *replace (に)
      - {target: が *put you through to に, when: ["!past", "!request"], examples: [personに]}
      - {target: が *put me through to に, when: [request], examples: [personに]}
    de:
      - が *ersetzen (に)
      - {target: が *verbinden Sie mit に, when: ["!past", "!request"], examples: [personに]}
      - {target: が *verbinden mich mit に, when: [request], examples: [personに]}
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
  - ja: [過ごす, すごす]
    pos: verb
    class: stay
    en:
      - が *spend (を)
      - {target: が *spend を, examples: [timeを]}
      - {target: が *spend one's time, when: ["!を", "!は"]}
    de:
      - が *verbringen (を)
      - {target: が *verbringen を, examples: [timeを]}
      - {target: が *verbringen die Zeit, when: ["!を", "!は"]}
  - ja: 切る
    pos: verb
    class: touch
    en:
      - が *cut を
      - {target: が *turn off を, examples: [=電源を, =スイッチを, deviceを, =携帯を, =携帯電話を, =スマホを]}
      - {target: が *cut down を, examples: [=木を]}
      - {target: が *cut を, examples: [foodを, body-partを, =紙を]}
      - {target: が *cut を, examples: [=手を, =指を, =足を]}
      - {target: が *hang up, examples: [=受話器を]}
      - {target: "が *turn off を:def", examples: [=エンジンを, =冷房を, =暖房を, =電気を, =エアコンを, =アラームを]}
      - {target: が *issue を, examples: [=領収書を, =伝票を]}
      - {target: "が *turn を:def", examples: [=ハンドルを]}
    de:
      - が *schneiden を
      - {target: が *aus|schalten を, examples: [=電源を, =スイッチを, deviceを, =携帯を, =携帯電話を, =スマホを]}
      - {target: が *fällen を, examples: [=木を]}
      - {target: が *schneiden を, examples: [foodを, body-partを, =紙を]}
      - {target: "が *schneiden sich in を:acc:def", examples: [=手を, =指を, =足を]}
      - {target: が *auf|legen, examples: [=受話器を]}
      - {target: "が *aus|schalten を:def", examples: [=エンジンを, =冷房を, =暖房を, =電気を, =エアコンを, =アラームを]}
      - {target: が *aus|stellen を, examples: [=領収書を, =伝票を]}
      - {target: "が *ein|schlagen を:def", examples: [=ハンドルを]}
      - {target: "が *schneiden sich:dat を:def", examples: [=爪を]}
  - ja: [選ぶ, えらぶ]
    pos: verb
    class: decide
    en:
      - が *choose (を)
      - {target: が *choose を, examples: [=浴衣を, =土産を, =プレゼントを, =柄を, =色を]}
    de:
      - が *wählen (を)
      - {target: "が *aus|suchen sich:dat を", examples: [=浴衣を, =土産を, =プレゼントを, =柄を, =色を]}
  - ja: [伝える, つたえる]
    pos: verb
    class: say
    en:
      - が *tell (に) (を) と
      - {target: が *pass on the message と, when: [request, clause, "!に"]}
      - {target: が *convey を (to に), examples: [feelingを, =気持ちを]}
    de:
      - が *aus|richten (に:dat) (を) と
      - {target: が *aus|richten (を) と, when: [request, clause, "!に"]}
      - {target: が *aus|drücken を, examples: [feelingを, =気持ちを]}
  - {ja: [生きる, いきる], pos: verb, class: live, marks: [stative], en: が *live, de: が *leben}
  - ja: [引く, ひく]
    pos: verb
    class: touch
    en:
      - が *pull (を)
      - {target: が *consult を, examples: [=辞書を]}
      - {target: が *subtract を (from から), examples: [moneyを, numberを]}
      - {target: が *draw を, examples: [=線を, =くじを, =おみくじを]}
      - {target: が *play を, examples: [instrumentを]}
      - {target: "が *draw を:def", examples: [=カーテンを]}
      - {target: が *go down, examples: [=熱が, =腫れが, =痛みが, =潮が, =水が], when: ["!を"]}
      - {target: が *attract を, examples: [=注意を, =関心を, =興味を]}
    de:
      - が *ziehen (を)
      - {target: が *nach|schlagen in を, examples: [=辞書を]}
      - {target: が *ab|ziehen を (von から), examples: [moneyを, numberを]}
      - {target: が *ziehen (を), examples: [=線を]}
      - {target: が *spielen を, examples: [instrumentを]}
      - {target: が *ziehen を, examples: [=くじを, =おみくじを]}
      - {target: "が *zu|ziehen を:def", examples: [=カーテンを]}
      - {target: が *zurück|gehen +sein, examples: [=熱が, =腫れが, =痛みが, =潮が, =水が], when: ["!を"]}
      - {target: が *erregen を, examples: [=注意を, =関心を, =興味を]}
  - {ja: 関する, pos: verb, class: relate, marks: [stative], en: が *concern に, de: が *betreffen に}
  - {ja: 愛する, pos: verb, class: feel, marks: [stative], en: が *love を, de: が *lieben を}
  - ja: [笑う, わらう]
    pos: verb
    class: feel
    en:
      - が *laugh (at を)
      - {target: が *laugh at に, examples: [speechに]}
    de:
      - が *lachen (über を:acc)
      - {target: が *lachen über に:acc, examples: [speechに]}
  - {ja: 泣く, pos: verb, class: feel, en: が *cry, de: が *weinen}
  - {ja: [喜ぶ, よろこぶ], pos: verb, class: feel, marks: [stative], en: が *be pleased (with を), de: が *freuen sich (über を:acc)}
  - ja: [開く, ひらく]
    pos: verb
    class: begin-end
    en:
      - が *open (を)
      - {target: が *hold を, examples: [パーティーを, 会議を, ceremonyを, =ミーティングを, =総会を]}
      - {target: が *open を, examples: [店を, =口座を]}
      - {target: が *be open, when: [progressive, "!を"]}
      - {target: が *open を, examples: [fixtureを, documentを, =ファイルを]}
      - {target: が *be open, when: [progressive, "!を"]}
      - {target: が *open, examples: [=ドアが, =窓が, =金庫が, =鍵が, =扉が, =蓋が, =ロッカーが, =トランクが], when: ["!progressive", "!を"]}
    de:
      - が *öffnen (を)
      - {target: が *veranstalten を, examples: [パーティーを, ceremonyを]}
      - {target: が *eröffnen を, examples: [店を, =口座を]}
      - {target: が *sein geöffnet, when: [progressive, "!を"]}
      - {target: が *öffnen を, examples: [fixtureを, documentを, =ファイルを]}
      - {target: が *sein geöffnet, when: [progressive, "!を"]}
      - {target: が *auf|gehen +sein, examples: [=ドアが, =窓が, =金庫が, =鍵が, =扉が, =蓋が, =ロッカーが, =トランクが], when: ["!progressive", "!を"]}
      - {target: が *ab|halten を, examples: [=会議を, =ミーティングを, =総会を]}
  - ja: 開く/あく
    pos: verb
    class: begin-end
    marks: [stative]
    en:
      - が *be open
      - {target: が *open, examples: [clock-timeに]}
      - {target: が *open, examples: [=ドアが, =窓が, =金庫が, =鍵が, =扉が, =蓋が, =ロッカーが, =トランクが], when: ["!progressive"]}
    de:
      - が *sein geöffnet
      - {target: が *öffnen, examples: [clock-timeに]}
      - {target: が *auf|gehen +sein, examples: [=ドアが, =窓が, =金庫が, =鍵が, =扉が, =蓋が, =ロッカーが, =トランクが], when: ["!progressive"]}
  - {ja: 怒る, pos: verb, class: feel, marks: [stative], en: が *be angry (with に) (about を), de: が *sein (auf に:acc) wütend}
  - ja: [覚える, 憶える, おぼえる]
    pos: verb
    class: know
    marks: [stative]
    en:
      - が *remember (を)
      - {target: が *learn を, examples: [languageを, 単語を, 漢字を, =使い方を]}
      - {target: が *remember (を), examples: [labelを, personを, identifierを]}
      - {target: が *remember を, when: [preparatory]}
    de:
      - "が *erinnern sich (an を:acc)"
      - {target: が *lernen を, examples: [languageを, 単語を, 漢字を, =使い方を]}
      - {target: "が *erinnern sich (an を:acc)", examples: [labelを, personを, identifierを]}
      - {target: "が *merken sich:dat を", when: [preparatory]}
  - {ja: [驚く, おどろく], pos: verb, class: feel, marks: [stative], en: が *be surprised (at に), de: が *sein (über に:acc) überrascht}
  - ja: [見せる, みせる]
    pos: verb
    class: show
    en:
      - が *show (に) を
      - {target: が *show (に) を, examples: [ticketを, cardを, =パスポートを], when: ["!に", "!favour", "!request"]}
    de:
      - "が *zeigen (に:dat) を"
      - {target: が *vor|zeigen を, examples: [ticketを, cardを, =パスポートを], when: ["!に", "!favour", "!request"]}
  - ja: [感ずる, 感じる]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *feel (を) と
      - {target: が *experience を, examples: [=文化を, =歴史を, =自然を, =季節を, =四季を, =伝統を, =雰囲気を, =風情を]}
      - {target: が *feel を, examples: [sensationを, =揺れを, =風を, =違いを, =地震を]}
    de:
      - が *fühlen (を) と
      - {target: が *erleben を, examples: [=文化を, =歴史を, =自然を, =季節を, =四季を, =伝統を, =雰囲気を, =風情を]}
      - {target: が *spüren を, examples: [sensationを, =揺れを, =風を, =違いを, =地震を]}
  - ja: [貸す, かす]
    pos: verb
    class: give
    en:
      - が *lend (に) を
      - {target: が *rent out を (to に), examples: [部屋を, 家を, アパートを]}
      - {target: が *lend (に) を, examples: [artifactを, moneyを]}
      - {target: が *let me use を, examples: [=電話を, =トイレを], when: [request]}
    de:
      - が *leihen (に:dat) を
      - {target: が *vermieten を (an に:acc), examples: [部屋を, 家を, アパートを]}
      - {target: が *leihen (に:dat) を, examples: [artifactを, moneyを]}
      - {target: が *lassen mich を benutzen, examples: [=電話を, =トイレを], when: [request]}
  - ja: [払う, はらう]
    pos: verb
    class: trade
    en:
      - が *pay (を) (to に)
      - {target: が *pay を (to に), examples: [=関心を]}
      - {target: が *show を, examples: [=敬意を]}
      - {target: が *brush off を, examples: [=雪を, =ほこりを, =砂を]}
    de:
      - が *bezahlen (を)
      - {target: "が *schenken (に:dat) を", examples: [=関心を]}
      - {target: "が *erweisen (に:dat) を", examples: [=敬意を]}
      - {target: が *ab|klopfen を, examples: [=雪を, =ほこりを, =砂を]}
  - {ja: [終える, おえる], pos: verb, class: begin-end, marks: [resultative], en: が *finish (を), de: が *beenden を}
  - {ja: [眠る, ねむる], pos: verb, class: live, en: が *sleep, de: が *schlafen}
  - ja: [助ける, たすける]
    pos: verb
    class: work
    en:
      - が *help (を)
      - {target: が *save を, examples: [=命を]}
    de:
      - "が *helfen (を:dat)"
      - {target: が *retten を, examples: [=命を]}
  - ja: [向かう, むかう]
    pos: verb
    class: go
    en:
      - が *head (for に)
      - {target: が *head (for に), examples: [interiorに, =出口に, =改札に, =搭乗口に, =フロントに]}
    de:
      - が *fahren +sein
      - {target: が *gehen +sein, examples: [interiorに, =出口に, =改札に, =搭乗口に, =フロントに]}
  - ja: [頼む, たのむ]
    pos: verb
    class: ask
    en:
      - が *ask (に) (for を) と
      - {target: が *order を, examples: [foodを, =タクシーを, =ルームサービスを, =コースを, =セットを, =定食を, =出前を, =おかわりを, =メニューを, =ランチを]}
      - {target: が *ask に と, when: [clause]}
      - {target: が *order を, examples: [=ものを, =物を, =これを, =それを, =何を, artifactを, serviceを], when: ["!に"]}
      - {target: が *ask (に) for を, examples: [abstractを]}
      - {target: が *ask for を, examples: [=モーニングコールを, =送迎を, =掃除を, =清掃を, =配達を, =修理を, =通訳を, =会計を]}
    de:
      - が *bitten (に) (um を) と
      - {target: が *bestellen を, examples: [foodを, =タクシーを, =ルームサービスを, =コースを, =セットを, =定食を, =出前を, =おかわりを, =メニューを, =ランチを]}
      - {target: が *bitten に と, when: [clause]}
      - {target: が *bestellen を, examples: [=ものを, =物を, =これを, =それを, =何を, artifactを, serviceを], when: ["!に"]}
      - {target: が *bitten (に) um を, examples: [abstractを]}
      - {target: が *bitten um を, examples: [=モーニングコールを, =送迎を, =掃除を, =清掃を, =配達を, =修理を, =通訳を, =会計を]}
  - ja: [休む, やすむ]
    pos: verb
    class: live
    en:
      - が *rest
      - {target: が *be absent from を, examples: [学校を, 会社を, 授業を, 仕事を]}
      - {target: が *take を off, examples: [durationを]}
      - {target: が *take the day off, examples: [=今日は, =明日は, =昨日は, weekdayは]}
    de:
      - が *aus|ruhen sich
      - {target: が *fehlen in を, examples: [学校を, 会社を, 授業を, 仕事を]}
      - {target: が *nehmen sich:dat を frei, examples: [durationを]}
      - {target: が *nehmen sich:dat frei, examples: [=今日は, =明日は, =昨日は, weekdayは]}
  - ja: 変える
    pos: verb
    class: alter
    en:
      - が *change を (to に)
      - {target: "が *change を:def", examples: [=部屋を, =席を, =ホテルを, =宿を, =話題を, =チャンネルを, =仕事を, =電車を, =場所を]}
      - {target: が *change を (to に), examples: [timeに, quantityに]}
    de:
      - "が *ändern を (in に:acc)"
      - {target: "が *wechseln を:def", examples: [=部屋を, =席を, =ホテルを, =宿を, =話題を, =チャンネルを, =仕事を, =電車を, =場所を]}
      - {target: "が *ändern を (auf に:acc)", examples: [timeに, quantityに]}
  - ja: [替える, 換える, 代える]
    pos: verb
    class: alter
    en:
      - が *change を (for に)
      - {target: が *change を (for に), examples: [=タオルを, =シーツを, =おむつを, =電池を, =電球を, =タイヤを, =水を, =包帯を]}
      - {target: が *exchange を (for に), examples: [moneyを, =円を, =ドルを, =ユーロを]}
      - {target: が *switch to に, examples: [roomに], when: ["!を"]}
    de:
      - "が *wechseln を (in に:acc)"
      - {target: が *wechseln を, examples: [=タオルを, =シーツを, =おむつを, =電池を, =電球を, =タイヤを, =水を, =包帯を]}
      - {target: "が *um|tauschen を (in に:acc)", examples: [moneyを, =円を, =ドルを, =ユーロを]}
      - {target: "が *wechseln in に:acc", examples: [roomに], when: ["!を"]}
  - ja: [答える, こたえる]
    pos: verb
    class: say
    en: が *answer (に) と
    de:
      - が *antworten (auf に:acc) と
      - {target: が *antworten に:dat と, examples: [personに]}
      - {target: が *beantworten に, examples: [speechに]}
  - {ja: 応える, pos: verb, class: relate, en: が *meet に, de: が *erfüllen に}
  - ja: [急ぐ, いそぐ]
    pos: verb
    class: go
    en:
      - が *hurry
      - {target: が *be in a hurry, when: [progressive, "!を"]}
    de:
      - が *beeilen sich
      - {target: が *haben es eilig, when: [progressive, "!を"]}
  - {ja: [始まる, はじまる], pos: verb, class: begin-end, marks: [resultative], en: が *start, de: が *beginnen}
  - ja: [借りる, かりる]
    pos: verb
    class: receive
    en:
      - が *borrow を (from に)
      - {target: が *rent を, examples: [carを, roomを, 家を, アパートを, 自転車を, =スキーを, =スノーボードを, =板を, =ウェアを, =着物を, =浴衣を, =ボートを, =車椅子を, =ベビーカーを, =道具を, =水着を, =ロッカーを, =レンタカーを, =会議室を, =会場を, =コテージを, =別荘を, =マンションを, =バイクを]}
      - {target: が *use を, examples: [=トイレを, =電話を, =お手洗いを, =洗面所を, =シャワーを, =風呂を, =キッチンを, =台所を, =コンセントを]}
      - {target: が *borrow を (from に), examples: [moneyを, publicationを, toolを]}
      - {target: が *get を, examples: [=力を, =知恵を]}
    de:
      - "が *leihen sich:dat を (von に)"
      - {target: が *mieten を, examples: [carを, roomを, 家を, アパートを, 自転車を, =レンタカーを, =会議室を, =会場を, =コテージを, =別荘を, =マンションを, =バイクを]}
      - {target: が *benutzen を, examples: [=トイレを, =電話を, =お手洗いを, =洗面所を, =シャワーを, =風呂を, =キッチンを, =台所を, =コンセントを]}
      - {target: "が *leihen sich:dat を (von に)", examples: [moneyを, publicationを, toolを]}
      - {target: が *aus|leihen を, examples: [=スキーを, =スノーボードを, =板を, =ウェアを, =着物を, =浴衣を, =ボートを, =車椅子を, =ベビーカーを, =道具を, =水着を, =ロッカーを]}
      - {target: "が *holen sich:dat を", examples: [=力を, =知恵を]}
  - {ja: [歌う, うたう], pos: verb, class: play, en: が *sing (を), de: が *singen (を)}
  - {ja: [生まれる, 産まれる, うまれる], pos: verb, class: live, en: が *be born, de: が *werden geboren +sein}
  - {ja: [連れる, つれる], pos: verb, class: carry, marks: [stative], en: が *bring を, de: が *mit|bringen を}
  - ja: [聞こえる, きこえる]
    pos: verb
    class: perceive
    marks: [stative]
    en:
      - は *can hear (が)
      - {target: が *sound like に, examples: [abstractに, thingに]}
      - {target: に *can hear (が), examples: [personに]}
    de:
      - は *hören (が)
      - {target: が *klingen wie に:nom, examples: [abstractに, thingに]}
      - {target: に *hören (が), examples: [personに]}
  - {ja: 学ぶ, pos: verb, class: know, en: が *learn (を), de: が *lernen (を)}
  - ja: [守る, まもる]
    pos: verb
    class: do
    en:
      - が *protect を (from から)
      - {target: が *keep を, examples: [=約束を, =時間を, =秘密を, =伝統を, planを]}
      - {target: が *follow を, examples: [=制限速度を, =期限を, =締め切りを, =納期を, =順番を, =指示を, ruleを]}
      - {target: が *observe を, examples: [=マナーを]}
    de:
      - が *schützen を (vor から)
      - {target: が *ein|halten を, examples: [ruleを, =時間を, =制限速度を, =期限を, =締め切りを, =納期を, =順番を, =指示を, planを]}
      - {target: が *bewahren を, examples: [=秘密を, =伝統を]}
      - {target: が *beachten を, examples: [=マナーを]}
      - {target: が *halten を, examples: [=約束を]}
  - {ja: [尋ねる, たずねる], pos: verb, class: ask, en: が *ask (に) (about を) と, de: が *fragen (に) (nach を) と}
  - {ja: [思い出す, 思いだす], pos: verb, class: know, en: が *remember (を), de: が *erinnern sich (an を:acc)}
  - {ja: [上る, のぼる], pos: verb, class: go, en: が *go up (を), de: が *hinauf|gehen (を) +sein}
  - {ja: 登る, pos: verb, class: go, en: が *climb (に) (を), de: が *steigen (auf に:acc) (auf を:acc) +sein}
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
  - ja: 勝つ
    pos: verb
    class: oppose
    en:
      - が *win (に)
      - {target: が *beat に, examples: [personに, groupに]}
      - {target: が *win (に), examples: [試合に, sportに]}
    de:
      - が *gewinnen (に)
      - {target: が *besiegen に, examples: [personに, groupに]}
      - {target: が *gewinnen (に), examples: [試合に, sportに]}
  - ja: [吸う, すう]
    pos: verb
    class: consume
    en:
      - が *smoke (を)
      - {target: が *breathe を, examples: [=空気を]}
      - {target: が *absorb を, examples: [=水を, =汗を, =水分を, =湿気を]}
    de:
      - が *rauchen (を)
      - {target: が *ein|atmen を, examples: [=空気を]}
      - {target: が *auf|saugen を, examples: [=水を, =汗を, =水分を, =湿気を]}
  - ja: [間違う, まちがう]
    pos: verb
    class: do
    marks: [stative]
    en:
      - が *be wrong
      - {target: が *be wrong, examples: [abstractが, thingが]}
      - {target: が *get を wrong, examples: [abstractを, thingを, placeを]}
    de:
      - が *irren sich
      - {target: が *sein falsch, examples: [abstractが, thingが]}
      - {target: が *verwechseln を, examples: [abstractを, thingを, placeを]}
  - ja: [見付かる, 見つかる, みつかる]
    pos: verb
    class: seek
    marks: [resultative]
    en:
      - は *find が
      - {target: が *be found, examples: [personは, animalは]}
      - {target: が *turn up, when: ["!が", "!は", "!negative"]}
    de:
      - は *finden が
      - {target: が *auf|tauchen +sein, examples: [personは, animalは]}
      - {target: が *auf|tauchen +sein, when: ["!が", "!は", "!negative"]}
  - {ja: [描く, えがく], pos: verb, class: write, en: が *draw (を), de: が *zeichnen (を)}
  - ja: [訪れる, おとずれる]
    pos: verb
    class: meet
    en:
      - が *visit (を) (に)
      - {target: が *come, examples: [seasonが, =機会が, =チャンスが]}
    de:
      - が *besuchen (を) (に)
      - {target: が *kommen +sein, examples: [seasonが, =機会が, =チャンスが]}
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
    de:
      - が *sein (von から) entfernt
      - {target: が *liegen auseinander, examples: [roomが, =席が], when: ["!から", "!を"]}
      - {target: が *sein weit (von から) entfernt, when: [progressive, "!を", "!は", "!が"]}
      - {target: が *sein (von から) entfernt, examples: [measureを, durationを]}
      - {target: が *verlassen を, examples: [placeを], when: [を]}
      - {target: が *sein weit (von から) entfernt, when: [progressive, から, "!を"]}
  - {ja: [気付く, 気づく, きづく], pos: verb, class: perceive, marks: [resultative], en: が *notice (に) と, de: が *bemerken (に) と}
  - ja: [困る, こまる]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *have trouble (with に)
      - {target: "が *be short of に:bare", examples: [=お金に, =金に]}
    de:
      - が *haben Schwierigkeiten (mit に)
      - {target: "が *haben zu wenig に:bare", examples: [=お金に, =金に]}
  - {ja: [売る, うる], pos: verb, class: trade, marks: [stative], en: が *sell (を) (to に), de: が *verkaufen (に:dat) (を)}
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
    de:
      - が *drehen sich
      - {target: が *besichtigen を, examples: [placeを, sightを, =観光地を, =名所を, =市内を, =島を, =スポットを, =街を, =町を]}
      - {target: が *gehen durch を +sein, examples: [interiorを]}
      - {target: が *besuchen を, examples: [shopを, eateryを]}
      - {target: が *gehen zu に +sein, examples: [=裏に, =裏口に, =反対側に, =入り口に]}
      - {target: が *laufen +sein, examples: [=換気扇が, =扇風機が, =洗濯機が, =エンジンが]}
  - ja: [落ち着く, 落ちつく, おちつく]
    pos: verb
    class: feel
    en:
      - が *calm down
      - {target: が *be relaxing, examples: [placeが, =雰囲気が]}
      - {target: が *ease, examples: [=痛みが, =症状が, =熱が, =雨が, =風が, =混雑が, =咳が]}
      - {target: が *be subdued, examples: [=色が, =デザインが, colourが]}
    de:
      - が *beruhigen sich
      - {target: が *sein ruhig, examples: [placeが, =雰囲気が]}
      - {target: が *nach|lassen, examples: [=痛みが, =症状が, =熱が, =雨が, =風が, =混雑が, =咳が]}
      - {target: が *sein dezent, examples: [=色が, =デザインが, colourが]}
  - ja: 締める
    pos: verb
    class: touch
    en:
      - が *fasten を
      - {target: が *tighten を, examples: [=ねじを, =ボルトを]}
      - {target: が *tie を, examples: [=帯を, =ネクタイを, =紐を]}
      - {target: "が *turn off を:def", examples: [=蛇口を, =栓を, =元栓を]}
    de:
      - が *an|legen を
      - {target: が *an|ziehen を, examples: [=ねじを, =ボルトを]}
      - {target: が *binden を, examples: [=帯を, =ネクタイを, =紐を]}
      - {target: "が *zu|drehen を:def", examples: [=蛇口を, =栓を, =元栓を]}
  - ja: [閉める, しめる]
    pos: verb
    class: touch
    en:
      - が *close を
      - {target: "が *draw を:def", examples: [=カーテンを]}
      - {target: "が *turn off を:def", examples: [=蛇口を, =栓を, =元栓を]}
    de:
      - が *schließen を
      - {target: "が *zu|ziehen を:def", examples: [=カーテンを]}
      - {target: "が *zu|drehen を:def", examples: [=蛇口を, =栓を, =元栓を]}
  - ja: [進む, すすむ]
    pos: verb
    class: go
    en:
      - が *go ahead (along を)
      - {target: が *progress, examples: [jobが, planが, =研究が, =準備が]}
      - {target: が *be fast, examples: [=時計が]}
      - {target: が *proceed, when: [progressive, "!を", "!に"]}
      - {target: it *go, when: [progressive, "!を", "!に", "!が", "!は"]}
      - {target: が *be advanced, when: [progressive], examples: [=技術が, methodが]}
      - {target: が *continue (along を), examples: [roadを]}
      - {target: が *proceed to に, examples: [facilityに, =搭乗口に, =ゲートに, =カウンターに, =窓口に, =レジに]}
    de:
      - が *weiter|gehen +sein
      - {target: が *voran|kommen +sein, examples: [jobが, planが, =研究が, =準備が]}
      - {target: が *vor|gehen +sein, examples: [=時計が]}
      - {target: が *laufen +sein, when: [progressive, "!を", "!に"]}
      - {target: es *laufen +sein, when: [progressive, "!を", "!に", "!が", "!は"]}
      - {target: が *sein fortschrittlich, when: [progressive], examples: [=技術が, methodが]}
      - {target: が *weiter|gehen (auf を) +sein, examples: [roadを]}
      - {target: が *gehen zu に +sein, examples: [facilityに, =搭乗口に, =ゲートに, =カウンターに, =窓口に, =レジに]}
  - ja: [消す, けす]
    pos: verb
    class: alter
    en:
      - が *turn off を
      - {target: が *put out を, examples: [=火を, =たばこを, =タバコを, =ろうそくを]}
      - {target: が *delete を, examples: [=データを, =文字を, =名前を, ファイルを]}
      - {target: が *turn off を, examples: [deviceを, =ランプを, =ストーブを, =暖房を]}
      - {target: が *erase を, examples: [=黒板を, =ホワイトボードを]}
      - {target: が *remove を, examples: [=匂いを, =臭いを, =染みを, =汚れを]}
      - {target: "が *turn off を:def", examples: [=電気を, =明かりを, =照明を, =ライトを]}
    de:
      - が *aus|schalten を
      - {target: が *löschen を, examples: [=火を, =たばこを, =データを, =文字を, =名前を, ファイルを]}
      - {target: が *aus|schalten を, examples: [deviceを]}
      - {target: が *wischen を, examples: [=黒板を, =ホワイトボードを]}
      - {target: が *beseitigen を, examples: [=匂いを, =臭いを, =染みを, =汚れを]}
      - {target: "が *aus|machen を:def", examples: [=電気を, =明かりを, =照明を, =ライトを, =ランプを, =ストーブを, =暖房を]}
      - {target: が *aus|machen を, examples: [=タバコを, =ろうそくを]}
  - ja: [取れる, とれる]
    pos: verb
    class: receive
    marks: [resultative]
    en:
      - は *get が
      - {target: が *come off, examples: [=ボタンが, =汚れが, =取っ手が, =ハンドルが, =キャスターが, =ヒールが, =部品が, =染みが, =ねじが, =蓋が, =ラベルが, =タグが]}
      - {target: が *go away, examples: [=疲れが, =痛みが, sensationが]}
      - {target: が *be caught, examples: [=魚が, =蟹が, =カニが, =海老が, =魚介が, =魚介類が, =鮪が, =マグロが]}
      - {target: が *be grown, examples: [=野菜が, =果物が, =米が, =りんごが, =みかんが, =お茶が]}
    de:
      - は *bekommen が
      - {target: が *ab|gehen +sein, examples: [=ボタンが, =汚れが, =取っ手が, =ハンドルが, =キャスターが, =ヒールが, =部品が, =染みが, =ねじが, =蓋が, =ラベルが, =タグが]}
      - {target: が *vergehen +sein, examples: [=疲れが, =痛みが, sensationが]}
      - {target: が *werden gefangen +sein, examples: [=魚が, =蟹が, =カニが, =海老が, =魚介が, =魚介類が, =鮪が, =マグロが]}
      - {target: が *werden angebaut +sein, examples: [=野菜が, =果物が, =米が, =りんごが, =みかんが, =お茶が]}
  - {ja: [獲れる, 捕れる], pos: verb, class: receive, marks: [stative], en: が *be caught, de: が *werden gefangen +sein}
  - ja: [渡る, わたる]
    pos: verb
    class: traverse
    en:
      - が *cross (を)
      - {target: が *go (to に), examples: [=島に, =対岸に], when: ["!を"]}
    de:
      - が *überqueren を
      - {target: が *über|setzen (zu に) +sein, examples: [=島に, =対岸に], when: ["!を"]}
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
    de:
      - が *steigen +sein
      - {target: が *hinauf|gehen (を) +sein, examples: [=階段を, 坂を, storeyに]}
      - {target: が *auf|hören, examples: [=雨が]}
      - {target: が *steigen +sein, examples: [priceが, =気温が, =温度が, =熱が, =血圧が, =物価が, =給料が, =水位が]}
      - {target: が *verbessern sich, examples: [=成績が, =品質が, =質が, =効率が, =評価が]}
      - {target: が *steigen aus から +sein, examples: [=風呂から, =温泉から, =プールから, =湯から, =海から]}
      - {target: が *betreten に, examples: [=部屋に, =家に, =座敷に, =畳に]}
      - {target: が *werden abgefeuert +sein, examples: [=花火が]}
  - ja: [合わせる, 併せる, あわせる]
    pos: verb
    class: arrange
    en:
      - が *adjust を (to に)
      - {target: が *set を (to に), examples: [=時計を, =タイマーを, =ダイヤルを, =目覚ましを, =アラームを]}
      - {target: が *add up を, examples: [moneyを]}
      - {target: が *coordinate を (with に), examples: [=予定を, =日程を, =時間を, =スケジュールを]}
      - {target: が *fit in with に, examples: [=都合に, =予定に, =希望に, =予算に, =好みに, =時間に, =ペースに], when: ["!を"]}
      - {target: "が *put を:own together", examples: [=手を]}
    de:
      - "が *an|passen を (an に:acc)"
      - {target: "が *stellen を (auf に:acc)", examples: [=時計を, =タイマーを, =ダイヤルを, =目覚ましを, =アラームを]}
      - {target: が *zusammen|rechnen を, examples: [moneyを]}
      - {target: "が *ab|stimmen を (auf に:acc)", examples: [=予定を, =日程を, =時間を, =スケジュールを]}
      - {target: が *richten sich nach に, examples: [=都合に, =予定に, =希望に, =予算に, =好みに, =時間に, =ペースに], when: ["!を"]}
      - {target: "が *falten を:def", examples: [=手を]}
  - ja: [失う, うしなう]
    pos: verb
    class: possess
    marks: [resultative]
    en:
      - が *lose を
      - {target: "が *lose を:bare", examples: [=意識を]}
    de:
      - が *verlieren を
      - {target: "が *verlieren を:def", examples: [=意識を]}
  - ja: [認める, みとめる]
    pos: verb
    class: think
    en:
      - が *admit (を) と
      - {target: が *allow を, examples: [=持ち込みを, =使用を, =利用を, =変更を, =キャンセルを, =例外を, =入場を, =返品を]}
      - {target: が *recognize を, examples: [=価値を, =才能を, =能力を, =権利を, =努力を]}
    de:
      - が *zu|geben (を) と
      - {target: が *erlauben を, examples: [=持ち込みを, =使用を, =利用を, =変更を, =キャンセルを, =例外を, =入場を, =返品を]}
      - {target: が *an|erkennen を, examples: [=価値を, =才能を, =能力を, =権利を, =努力を]}
  - ja: [従う, したがう]
    pos: verb
    class: do
    en:
      - が *follow (に)
      - {target: が *follow (に), examples: [ruleに, =指示に, =助言に, =忠告に, =命令に, =アドバイスに]}
    de:
      - "が *folgen (に:dat) +sein"
      - {target: が *befolgen に, examples: [ruleに, =指示に, =助言に, =忠告に, =命令に, =アドバイスに]}
  - ja: [伺う, うかがう]
    pos: verb
    class: ask
    marks: [humble]
    en:
      - が *ask (に) (for を)
      - {target: が *come, examples: [placeに, =お宅に, そちらに, clock-timeに, relative-timeに]}
      - {target: が *visit を, examples: [=お宅を]}
      - {target: が *hear を, examples: [話を, 噂を]}
      - {target: が *take を, examples: [=注文を, =用件を]}
      - {target: が *ask (に) (for を), examples: [labelを, identifierを, wishを]}
    de:
      - が *fragen (に) (nach を)
      - {target: が *kommen +sein, examples: [placeに, =お宅に, そちらに, clock-timeに, relative-timeに]}
      - {target: が *besuchen を, examples: [=お宅を]}
      - {target: が *hören を, examples: [話を, 噂を]}
      - {target: が *auf|nehmen を, examples: [=注文を, =用件を]}
      - {target: が *fragen (に) (nach を), examples: [labelを, identifierを, wishを]}
  - ja: [洗う, あらう]
    pos: verb
    class: touch
    en: が *wash (を)
    de:
      - が *waschen (を)
      - {target: が *spülen を, examples: [皿を, 食器を]}
  - {ja: [慣れる, なれる], pos: verb, class: become, marks: [resultative], en: が *get used to に, de: が *gewöhnen sich an に:acc}
  - ja: [喋る, しゃべる]
    pos: verb
    class: say
    en:
      - が *talk (with と)
      - {target: が *speak を, examples: [languageを]}
    de:
      - が *reden (mit と)
      - {target: が *sprechen を, examples: [languageを]}
  - ja: [続く, つづく]
    pos: verb
    class: begin-end
    en:
      - が *continue
      - {target: が *last, examples: [timeまで]}
      - {target: が *lead, examples: [roadが, =階段が, =廊下が]}
      - {target: が *persist, examples: [illnessが, weatherが, =痛みが, =熱が, =咳が, =暑さが]}
    de:
      - が *an|dauern
      - {target: が *dauern, examples: [timeまで]}
      - {target: が *führen, examples: [roadが, =階段が, =廊下が]}
      - {target: が *an|halten, examples: [illnessが, weatherが, =痛みが, =熱が, =咳が, =暑さが]}
  - {ja: [無くす, なくす, 失くす, なくする], pos: verb, class: possess, marks: [resultative], en: "が *lose を:own", de: "が *verlieren を:own"}
  - ja: [押さえる, おさえる]
    pos: verb
    class: touch
    en:
      - が *hold を
      - {target: が *reserve を, examples: [roomを, =席を, ticketを, lodgingを, =会場を, =便を, =日程を, =枠を]}
      - {target: が *keep down を, examples: [moneyを, =予算を]}
    de:
      - が *fest|halten を
      - {target: が *reservieren を, examples: [roomを, =席を, ticketを, lodgingを, =会場を, =便を, =日程を, =枠を]}
      - {target: が *niedrig|halten を, examples: [moneyを, =予算を]}
  - ja: 抑える
    pos: verb
    class: alter
    en:
      - が *keep down を
      - {target: が *keep を down, examples: [moneyを, =予算を, =出費を]}
      - {target: が *relieve を, examples: [illnessを, sensationを, =症状を, =咳を, =炎症を]}
      - {target: が *control を, examples: [feelingを]}
    de:
      - が *begrenzen を
      - {target: が *halten を niedrig, examples: [moneyを, =予算を, =出費を]}
      - {target: が *lindern を, examples: [illnessを, sensationを, =症状を, =咳を, =炎症を]}
      - {target: が *beherrschen を, examples: [feelingを]}
  - ja: [運ぶ, はこぶ]
    pos: verb
    class: carry
    en:
      - が *carry を
      - {target: が *carry を, examples: [baggageを, =箱を], when: ["!に", "!まで", "!へ"]}
      - {target: が *transport を, examples: [vehicleで]}
    de:
      - が *bringen を
      - {target: が *tragen を, examples: [baggageを, =箱を], when: ["!に", "!まで", "!へ"]}
      - {target: が *transportieren を, examples: [vehicleで]}
  - {ja: [暮らす, くらす], pos: verb, class: live, marks: [stative], en: が *live, de: が *leben}
  - {ja: 訪ねる, pos: verb, class: meet, en: が *visit を, de: が *besuchen を}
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
  - {ja: 似る, pos: verb, class: relate, marks: [stative], en: が *resemble (に) (と), de: が *ähneln (に:dat) (と:dat)}
  - ja: [飛ぶ, とぶ]
    pos: verb
    class: go
    en:
      - が *fly
      - {target: が *blow, examples: [=ヒューズが]}
    de:
      - が *fliegen +sein
      - {target: が *durch|brennen +sein, examples: [=ヒューズが]}
  - {ja: 跳ぶ, pos: verb, class: move, en: が *jump, de: が *springen +sein}
  - ja: [許す, ゆるす]
    pos: verb
    class: say
    en:
      - が *forgive (を)
      - {target: が *allow を, examples: [activityを]}
      - {target: が *allow を, when: [clause]}
      - {target: が *allow, examples: [=時間が, =予算が, =天気が, =天候が, =事情が], when: ["!を"]}
    de:
      - "が *verzeihen (を:dat)"
      - {target: が *erlauben を, examples: [activityを]}
      - {target: が *erlauben を, when: [clause]}
      - {target: が *erlauben es, examples: [=時間が, =予算が, =天気が, =天候が, =事情が], when: ["!を"]}
  - ja: [起こす, おこす]
    pos: verb
    class: do
    en:
      - が *wake を
      - {target: が *cause を, examples: [troubleを, 事故を, 問題を]}
      - {target: が *have を, examples: [illnessを, =発作を, =貧血を]}
      - {target: が *put を upright, examples: [=背もたれを, =シートを, =座席を]}
    de:
      - が *wecken を
      - {target: が *verursachen を, examples: [troubleを, 事故を, 問題を]}
      - {target: が *bekommen を, examples: [illnessを, =発作を, =貧血を]}
      - {target: が *stellen を aufrecht, examples: [=背もたれを, =シートを, =座席を]}
  - ja: [無くなる, なくなる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *disappear
      - {target: が *run out, examples: [moneyが, foodが, =電池が, 時間が, toiletryが, =ガソリンが, =薬が, =紙が, =インクが, =トイレットペーパーが, =バッテリーが, =充電が, =残高が]}
      - {target: が *be sold out, examples: [=在庫が]}
      - {target: が *go missing, examples: [=財布が, =荷物が, =パスポートが, =鍵が, =傘が]}
      - {target: が *be discontinued, examples: [=路線が, =サービスが, =便が]}
    de:
      - が *verschwinden +sein
      - {target: が *aus|gehen +sein, examples: [moneyが, foodが, =電池が, 時間が, toiletryが, =ガソリンが, =薬が, =紙が, =インクが, =トイレットペーパーが, =バッテリーが, =充電が, =残高が]}
      - {target: が *sein ausverkauft, examples: [=在庫が]}
      - {target: が *verschwinden +sein, examples: [=財布が, =荷物が, =パスポートが, =鍵が, =傘が]}
      - {target: が *werden eingestellt +sein, examples: [=路線が, =サービスが, =便が]}
  - ja: [打つ, うつ]
    pos: verb
    class: touch
    en:
      - が *hit を
      - {target: が *type を, examples: [=メールを, =文字を]}
      - {target: "が *hit を:own", examples: [body-partを]}
      - {target: が *give (に) を, examples: [=注射を]}
      - {target: が *make を, examples: [=蕎麦を, =そばを, =うどんを]}
      - {target: が *enter を, examples: [identifierを]}
    de:
      - が *schlagen を
      - {target: が *tippen を, examples: [=メールを, =文字を]}
      - {target: "が *stoßen sich:dat を:def", examples: [body-partを]}
      - {target: "が *geben (に:dat) を", examples: [=注射を]}
      - {target: が *her|stellen を, examples: [=蕎麦を, =そばを, =うどんを]}
      - {target: が *ein|geben を, examples: [identifierを]}
  - {ja: 撃つ, pos: verb, class: oppose, en: が *shoot (を), de: が *schießen (auf を:acc)}
  - ja: [残る, のこる]
    pos: verb
    class: stay
    marks: [stative]
    en:
      - が *remain
      - {target: が *be left, examples: [thingが, roomが, moneyが, durationが]}
      - {target: が *be left, examples: [=窓側が, =通路側が, countが]}
      - {target: が *be preserved, examples: [=街並みが, =町並みが, =建物が, buildingが, sightが, =自然が, =伝統が, =文化が, =雰囲気が, =面影が, =風習が]}
    de:
      - が *bleiben +sein
      - {target: が *sein übrig, examples: [thingが, roomが, moneyが, durationが]}
      - {target: が *sein übrig, examples: [=窓側が, =通路側が, countが]}
      - {target: が *sein erhalten, examples: [=街並みが, =町並みが, =建物が, buildingが, sightが, =自然が, =伝統が, =文化が, =雰囲気が, =面影が, =風習が]}
  - ja: [空く, あく]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be available
      - {target: が *be free, examples: [personが, timeが, =予定が, =手が]}
      - {target: が *be open, examples: [shopが, eateryが]}
      - {target: が *be available, examples: [roomが, =席が]}
      - {target: there *be が (in に), examples: [=穴が]}
      - {target: が *be uncrowded, examples: [roadが, =車両が, =車内が, =電車が, =バスが]}
    de:
      - が *sein frei
      - {target: が *sein frei, examples: [personが, roomが, =席が, timeが, =予定が, =手が]}
      - {target: が *sein geöffnet, examples: [shopが, eateryが]}
      - {target: es *geben が (in に), examples: [=穴が]}
      - {target: が *sein leer, examples: [roadが, =車両が, =車内が, =電車が, =バスが]}
  - {ja: [空く/すく, すく], pos: verb, class: exist, marks: [stative], en: が *be uncrowded, de: が *sein leer}
  - {ja: 経つ, pos: verb, class: happen, marks: [resultative], en: が *pass, de: が *vergehen +sein}
  - {ja: [受け取る, 受けとる, うけとる], pos: verb, class: receive, en: が *receive を, de: が *erhalten を}
  - {ja: [盗む, ぬすむ], pos: verb, class: receive, en: が *steal (を), de: が *stehlen (を)}
  - {ja: [関わる, かかわる], pos: verb, class: relate, marks: [stative], en: が *be involved (in に), de: が *sein (an に) beteiligt}
  - {ja: [異なる, ことなる], pos: verb, class: relate, marks: [stative], en: が *differ (from と), de: が *unterscheiden sich (von と)}
  - {ja: [尽くす, つくす], pos: verb, class: work, en: が *devote oneself (to に), de: が *ein|setzen sich (für に)}
  - ja: 弾く
    pos: verb
    class: play
    en:
      - が *play (を)
      - {target: "が *play を:def", examples: [instrumentを]}
    de:
      - が *spielen (を)
      - {target: "が *spielen を:bare", examples: [instrumentを]}
  - ja: [迷う, まよう]
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *be undecided
      - {target: が *get lost, examples: [placeで, roadに]}
      - {target: が *be undecided (about に), examples: [=選択に, =判断に, =注文に]}
    de:
      - が *sein unentschlossen
      - {target: が *verlaufen sich, examples: [placeで, roadに]}
      - {target: が *sein (bei に) unentschlossen, examples: [=選択に, =判断に, =注文に]}
  - ja: [扱う, あつかう]
    pos: verb
    class: use
    marks: [stative]
    en:
      - が *handle を
      - {target: が *carry を, examples: [goodsを, artifactを, foodを, =食料品を, =雑貨を, =土産を, =商品を, =ブランドを, =切手を, publicationを]}
      - {target: が *accept を, examples: [cardを, =外貨を, =ドルを, =ユーロを]}
      - {target: が *operate を, examples: [=機械を]}
    de:
      - が *behandeln を
      - {target: が *führen を, examples: [goodsを, artifactを, foodを, =食料品を, =雑貨を, =土産を, =商品を, =ブランドを, =切手を, publicationを]}
      - {target: が *akzeptieren を, examples: [cardを, =外貨を, =ドルを, =ユーロを]}
      - {target: が *bedienen を, examples: [=機械を]}
  - ja: [返す, かえす]
    pos: verb
    class: give
    en:
      - が *return を (to に)
      - {target: が *pay back を, examples: [moneyを]}
    de:
      - が *zurück|geben (に:dat) を
      - {target: が *zurück|zahlen (に:dat) を, examples: [moneyを]}
  - ja: [降りる, おりる]
    pos: verb
    class: ride
    en:
      - が *get off (を)
      - {target: が *go down を, examples: [=階段を, =山を, =坂を]}
      - {target: が *go down (to に), examples: [=エレベーターで, =エスカレーターで, storeyに]}
      - {target: が *be approved, examples: [=予算が, =許可が, =ビザが, =保険が, =保険金が]}
    de:
      - が *aus|steigen (aus を) +sein
      - {target: が *hinunter|gehen を +sein, examples: [=階段を, =山を, =坂を]}
      - {target: "が *fahren nach unten (in に:acc) +sein", examples: [=エレベーターで, =エスカレーターで, storeyに]}
      - {target: が *werden bewilligt +sein, examples: [=予算が, =許可が, =ビザが, =保険が, =保険金が]}
  - ja: 下りる
    pos: verb
    class: go
    en:
      - が *go down (を)
      - {target: が *get off (を), examples: [vehicleを, stationで]}
    de:
      - が *hinunter|gehen (を) +sein
      - {target: が *aus|steigen (aus を) +sein, examples: [vehicleを, stationで]}
  - {ja: 要る, pos: verb, class: possess, marks: [stative], en: は *need が, de: は *brauchen が}
  - ja: [習う, ならう]
    pos: verb
    class: know
    en:
      - が *learn (を) (from に)
      - {target: "が *learn を:def", examples: [instrumentを]}
    de:
      - が *lernen (を) (bei に)
      - {target: "が *lernen を:bare", examples: [instrumentを]}
  - {ja: 越す, pos: verb, class: traverse, en: が *exceed を, de: が *überschreiten を}
  - {ja: [限る, かぎる], pos: verb, class: relate, marks: [stative], en: が *be limited (to に), de: が *sein (auf に:acc) beschränkt}
  - {ja: 亡くなる, pos: verb, class: live, marks: [resultative], en: が *pass away, de: が *sterben +sein}
  - ja: [望む, のぞむ]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *want を
      - {target: が *overlook を, examples: [landscapeを]}
    de:
      - が *wünschen を
      - {target: が *blicken auf を:acc, examples: [landscapeを]}
  - {ja: [示す, しめす], pos: verb, class: show, en: が *show を, de: が *zeigen を}
  - ja: [直す, なおす]
    pos: verb
    class: alter
    en:
      - が *fix を
      - {target: が *correct を, examples: [=間違いを, =誤りを, languageを, =作文を, =綴りを, =スペルを, =文章を, =発音を, =英語を, =日本語を, =名前を, =日付を, =住所を]}
    de:
      - が *reparieren を
      - {target: が *korrigieren を, examples: [=間違いを, =誤りを, languageを, =作文を, =綴りを, =スペルを, =文章を, =発音を, =英語を, =日本語を, =名前を, =日付を, =住所を]}
  - {ja: 治す, pos: verb, class: alter, en: が *cure を, de: が *heilen を}
  - ja: 話し合う
    pos: verb
    class: say
    en:
      - が *discuss (を) (with と)
      - {target: が *talk (with と), when: ["!を", "!は", "!clause"]}
    de:
      - が *besprechen を (mit と)
      - {target: が *sprechen (mit と), when: ["!を", "!は", "!clause"]}
  - {ja: [付き合う, つきあう], pos: verb, class: meet, en: が *go out (with と), de: が *sein (mit と) zusammen}
  - {ja: [現われる, 現れる, あらわれる], pos: verb, class: arrive, en: が *appear, de: が *erscheinen +sein}
  - ja: [当たる, あたる]
    pos: verb
    class: touch
    en:
      - が *hit (に)
      - {target: が *win に, examples: [=宝くじに, =くじに]}
      - {target: が *come true, examples: [=予報が, =予想が]}
      - {target: が *win が, examples: [=賞品が, =景品が]}
      - {target: が *fall on に, examples: [weekdayに, =祝日に, =休日に, =連休に, =定休日に]}
      - {target: が *correspond to に, examples: [sumに, =言葉に, =単語に]}
    de:
      - が *treffen (に)
      - {target: が *gewinnen in に, examples: [=宝くじに, =くじに]}
      - {target: が *ein|treffen +sein, examples: [=予報が, =予想が]}
      - {target: が *gewinnen が, examples: [=賞品が, =景品が]}
      - {target: "が *fallen auf に:acc +sein", examples: [weekdayに, =祝日に, =休日に, =連休に, =定休日に]}
      - {target: "が *entsprechen に:dat", examples: [sumに, =言葉に, =単語に]}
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
    de:
      - が *gehen (durch を) +sein
      - {target: が *fahren (durch を) +sein, examples: [vehicleが, =トンネルを, =高速を, =高速道路を]}
      - {target: が *an|kommen +sein, examples: [=注文が]}
      - {target: が *vorbei|kommen an を +sein, examples: [=前を, =そばを, =横を, =近くを, =脇を]}
      - {target: が *überqueren を, examples: [=橋を]}
      - {target: が *bestehen に, examples: [=試験に, =審査に, =面接に]}
      - {target: が *werden genehmigt +sein, examples: [=申請が, =企画が, =案が, =提案が, =予算が]}
      - {target: が *werden akzeptiert +sein, examples: [cardが]}
  - ja: [預かる, あずかる]
    pos: verb
    class: receive
    en:
      - が *keep を
      - {target: が *look after を, examples: [kinを, =子供を, animalを]}
      - {target: が *keep を, examples: [baggageを]}
    de:
      - が *auf|bewahren を
      - {target: が *betreuen を, examples: [kinを, =子供を, animalを]}
      - {target: が *auf|bewahren を, examples: [baggageを]}
  - ja: [集まる, あつまる]
    pos: verb
    class: meet
    en:
      - が *gather
      - {target: が *be concentrated, examples: [facilityが]}
      - {target: が *meet, examples: [=ロビーに, =入り口に, =駅に, clock-timeに]}
      - {target: が *get together (with と), examples: [personと]}
    de:
      - が *versammeln sich
      - {target: が *konzentrieren sich, examples: [facilityが]}
      - {target: が *treffen sich, examples: [=ロビーに, =入り口に, =駅に, clock-timeに]}
      - {target: が *treffen sich (mit と), examples: [personと]}
  - ja: [押す, おす]
    pos: verb
    class: touch
    en:
      - が *press (を)
      - {target: が *push を, examples: [vehicleを, =ドアを, personを, =車椅子を, =ベビーカーを, =カートを]}
      - {target: が *press (を), examples: [=ボタンを]}
      - {target: が *put を (on に), examples: [=スタンプを, =判子を, =はんこを, =印鑑を]}
      - {target: が *be running short, examples: [=時間が]}
    de:
      - が *drücken (を)
      - {target: が *schieben を, examples: [vehicleを, =ドアを, personを, =車椅子を, =ベビーカーを, =カートを]}
      - {target: が *drücken (を), examples: [=ボタンを]}
      - {target: "が *setzen を (auf に:acc)", examples: [=スタンプを, =判子を, =はんこを, =印鑑を]}
      - {target: が *werden knapp +sein, examples: [=時間が]}
  - ja: [止まる, 停まる, とまる]
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *stop (at に)
      - {target: が *stay, examples: [lodgingに]}
      - {target: が *stop (at に), examples: [deviceが, 雨が, =血が, 咳が, 痛みが]}
      - {target: が *be stopped, when: [progressive], examples: [vehicleが, deviceが]}
      - {target: が *be out of service +present, examples: [=エレベーターが, =エスカレーターが, public-transportが], when: [progressive]}
      - {target: が *be cut off, examples: [=水が, =水道が, =ガスが, =電気が]}
      - {target: が *stop, examples: [=エンジンが, =エアコンが, =暖房が, =鼻血が, =下痢が, =くしゃみが, =鼻水が, =出血が, =涙が, =汗が, =しゃっくりが]}
    de:
      - が *halten
      - {target: が *übernachten, examples: [lodgingに]}
      - {target: が *bleiben stehen +sein, examples: [deviceが]}
      - {target: が *auf|hören, examples: [雨が, =血が, 咳が, 痛みが, =鼻血が, =下痢が, =くしゃみが, =鼻水が, =出血が, =涙が, =汗が, =しゃっくりが]}
      - {target: が *stehen still +present, when: [progressive], examples: [vehicleが, deviceが]}
      - {target: が *sein außer Betrieb, examples: [=エレベーターが, =エスカレーターが, public-transportが], when: [progressive]}
      - {target: が *sein abgestellt, examples: [=水が, =水道が, =ガスが, =電気が]}
      - {target: が *aus|gehen +sein, examples: [=エンジンが, =エアコンが, =暖房が]}
  - {ja: [近付く, 近づく], pos: verb, class: go, en: が *approach (に), de: が *nähern sich (に:dat)}
  - ja: 鳴る
    pos: verb
    class: happen
    en:
      - が *ring
      - {target: が *go off, examples: [=警報が, =警報器が, =火災報知器が, =サイレンが, =ブザーが]}
      - {target: が *rumble, examples: [=雷が, =お腹が]}
      - {target: が *ring, examples: [=鐘が]}
    de:
      - が *klingeln
      - {target: が *los|gehen +sein, examples: [=警報が, =警報器が, =火災報知器が, =サイレンが, =ブザーが]}
      - {target: が *grollen, examples: [=雷が]}
      - {target: が *knurren, examples: [=お腹が]}
      - {target: が *läuten, examples: [=鐘が]}
  - {ja: [話し掛ける, 話しかける], pos: verb, class: say, en: が *speak to に, de: が *an|sprechen に}
  - ja: [間違える, まちがえる]
    pos: verb
    class: do
    marks: [resultative]
    en:
      - が *make <a mistake>
      - {target: が *mistake を (for と), examples: [thingを, placeを, informationを, timeを, personを]}
    de:
      - が *machen <ein Fehler>
      - {target: が *verwechseln を (mit と), examples: [thingを, placeを, informationを, timeを, personを]}
  - ja: [迎える, むかえる]
    pos: verb
    class: meet
    en:
      - が *welcome を
      - {target: が *pick up を, examples: [stationで, lodgingで]}
      - {target: が *celebrate を, examples: [=誕生日を, =記念日を, =新年を, =正月を, =還暦を, =周年を]}
      - {target: が *reach を, examples: [=ピークを, =見頃を, =最盛期を]}
    de:
      - が *empfangen を
      - {target: が *ab|holen を, examples: [stationで, lodgingで]}
      - {target: が *feiern を, examples: [=誕生日を, =記念日を, =新年を, =正月を, =還暦を, =周年を]}
      - {target: が *erreichen を, examples: [=ピークを, =見頃を, =最盛期を]}
  - {ja: [犯す, おかす], pos: verb, class: do, en: が *commit を, de: が *begehen を}
  - {ja: 冒す, pos: verb, class: do, en: が *risk を, de: が *ein|gehen を +sein}
  - ja: [解く, とく]
    pos: verb
    class: think
    en:
      - が *solve を
      - {target: が *untie を, examples: [=紐を, =帯を]}
      - {target: が *clear up を, examples: [=誤解を]}
    de:
      - が *lösen を
      - {target: が *lösen を, examples: [=紐を, =帯を]}
      - {target: が *aus|räumen を, examples: [=誤解を]}
  - {ja: [含む, ふくむ], pos: verb, class: relate, marks: [stative], en: が *include を (in に), de: が *enthalten を (in に)}
  - {ja: [逃げる, にげる], pos: verb, class: leave, en: が *run away (from から), de: が *fliehen (vor から) +sein}
  - ja: [脱ぐ, ぬぐ]
    pos: verb
    class: wear
    en: が *take off を
    de:
      - が *aus|ziehen を
      - {target: が *ab|nehmen を, examples: [=帽子を, =ヘルメットを, =キャップを]}
      - {target: が *aus|ziehen を, examples: [=靴を, =服を, =コートを]}
  - {ja: [褒める, 誉める, ほめる], pos: verb, class: say, en: が *praise を, de: が *loben を}
  - {ja: 飼う, pos: verb, class: possess, marks: [stative], en: が *have を, de: が *haben を}
  - {ja: [優れる, すぐれる], pos: verb, class: relate, marks: [stative], en: が *be excellent, de: が *sein hervorragend}
  - ja: [黙る, だまる]
    pos: verb
    class: say
    marks: [stative]
    en:
      - が *keep quiet
      - {target: が *say nothing (about を) to に, examples: [beingに]}
    de:
      - が *schweigen
      - {target: が *sagen に:dat nichts (von を), examples: [beingに]}
  - {ja: [曲がる, まがる], pos: verb, class: go, en: が *turn (at を), de: が *ab|biegen (an を) +sein}
  - {ja: [表わす, 表す, あらわす], pos: verb, class: show, marks: [stative], en: が *express を, de: が *aus|drücken を}
  - ja: [塗る, ぬる]
    pos: verb
    class: put
    en:
      - が *apply を (to に)
      - {target: が *paint を, examples: [=壁を, =家を, fixtureを]}
      - {target: が *spread を (on に), examples: [=バターを, =ジャムを]}
      - {target: が *put を on, examples: [=日焼け止めを, =クリームを, =薬を, =軟膏を, =口紅を], when: ["!に"]}
    de:
      - "が *auf|tragen を (auf に:acc)"
      - {target: が *streichen を, examples: [=壁を, =家を, fixtureを]}
      - {target: "が *streichen を (auf に:acc)", examples: [=バターを, =ジャムを]}
      - {target: が *auf|tragen を, examples: [=日焼け止めを, =クリームを, =薬を, =軟膏を, =口紅を], when: ["!に"]}
  - ja: 晴れる
    pos: verb
    class: happen
    marks: [stative]
    en:
      - it *be sunny
      - {target: が *clear, examples: [=空が, =霧が]}
      - {target: が *clear up, examples: [=天気が]}
    de:
      - es *sein sonnig
      - {target: が *auf|klaren, examples: [=空が, =霧が, =天気が]}
  - {ja: [避ける, さける], pos: verb, class: oppose, en: が *avoid を, de: が *vermeiden を}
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
  - {ja: [負ける, まける], pos: verb, class: oppose, en: が *lose (to に), de: が *verlieren (gegen に)}
  - {ja: [出会う, 出逢う], pos: verb, class: meet, en: が *meet (に) (と), de: が *begegnen (に:dat) (と:dat) +sein}
  - ja: [通す, とおす]
    pos: verb
    class: carry
    en:
      - が *let を through
      - {target: が *show を to に, examples: [roomに]}
      - {target: が *show を (to に), when: [humble]}
    de:
      - が *durch|lassen を
      - {target: が *führen を in に:acc, examples: [roomに]}
      - {target: "が *führen を (in に:acc)", when: [humble]}
  - {ja: [仰る, おっしゃる], pos: verb, class: say, marks: [respectful, reporting], en: が *say (を) と, de: が *sagen (を) と}
  - {ja: [頑張る, がんばる], pos: verb, class: work, en: が *do one's best, de: が *an|strengen sich}
  - {ja: [眺める, ながめる], pos: verb, class: perceive, en: が *look at を, de: が *betrachten を}
  - {ja: [諦める, あきらめる], pos: verb, class: decide, en: が *give up (を), de: が *auf|geben (を)}
  - ja: [効く, 利く]
    pos: verb
    class: happen
    marks: [stative]
    en:
      - が *work (for に)
      - {target: が *work, examples: [deviceが, =エアコンが, =冷房が, =暖房が, =ブレーキが, =クーラーが, =空調が]}
      - {target: が *be good for に, examples: [illnessに, sensationに, =肩こりに, =腰痛に, =疲れに, =疲労に]}
      - {target: が *apply, examples: [=保険が, =割引が]}
      - {target: が *come through, examples: [ingredientが, =だしが, =スパイスが]}
    de:
      - が *wirken (gegen に)
      - {target: が *funktionieren, examples: [deviceが, =エアコンが, =冷房が, =暖房が, =ブレーキが, =クーラーが, =空調が]}
      - {target: が *helfen bei に, examples: [illnessに, sensationに, =肩こりに, =腰痛に, =疲れに, =疲労に]}
      - {target: が *gelten, examples: [=保険が, =割引が]}
      - {target: が *kommen zur Geltung +sein, examples: [ingredientが, =だしが, =スパイスが]}
  - ja: [貼る, はる]
    pos: verb
    class: put
    en:
      - が *stick を (on に)
      - {target: が *put を (on に), examples: [=切手を, =シールを, =絆創膏を, =湿布を, =ラベルを]}
      - {target: が *put up を, examples: [=ポスターを]}
    de:
      - "が *kleben を (auf に:acc)"
      - {target: "が *kleben を (auf に:acc)", examples: [=切手を, =シールを, =絆創膏を, =湿布を, =ラベルを]}
      - {target: が *auf|hängen を, examples: [=ポスターを]}
  - ja: 張る
    pos: verb
    class: put
    en:
      - が *put up を
      - {target: が *pitch を, examples: [=テントを]}
      - {target: が *run を, examples: [=お湯を, =湯を, =水を]}
      - {target: が *form, examples: [=氷が], when: ["!を"]}
      - {target: が *be bloated, examples: [=お腹が], when: ["!を"]}
    de:
      - が *auf|spannen を
      - {target: が *auf|schlagen を, examples: [=テントを]}
      - {target: が *ein|lassen を, examples: [=お湯を, =湯を, =水を]}
      - {target: が *bilden sich, examples: [=氷が], when: ["!を"]}
      - {target: が *sein aufgebläht, examples: [=お腹が], when: ["!を"]}
  - {ja: 受け入れる, pos: verb, class: receive, en: が *accept を, de: が *akzeptieren を}
  - {ja: [掴む, つかむ], pos: verb, class: touch, en: が *grab を, de: が *ergreifen を}
  - ja: [越える, こえる]
    pos: verb
    class: traverse
    en:
      - が *cross を
      - {target: が *exceed を, examples: [quantityを, moneyを]}
    de:
      - が *überqueren を
      - {target: が *übersteigen を, examples: [quantityを, moneyを]}
  - {ja: 超える, pos: verb, class: relate, marks: [stative], en: が *exceed を, de: が *übersteigen を}
  - ja: [片付ける, 片づける, かたづける]
    pos: verb
    class: arrange
    en:
      - が *tidy up (を)
      - {target: が *clear away を, examples: [皿を, 食器を]}
      - {target: が *finish を, examples: [=仕事を]}
      - {target: が *put away を, examples: [=布団を, =荷物を, =おもちゃを, =道具を, =服を, =椅子を]}
    de:
      - が *auf|räumen (を)
      - {target: が *ab|räumen を, examples: [皿を, 食器を]}
      - {target: が *erledigen を, examples: [=仕事を]}
      - {target: が *weg|räumen を, examples: [=布団を, =荷物を, =おもちゃを, =道具を, =服を, =椅子を]}
  - {ja: [恐れる, おそれる], pos: verb, class: feel, marks: [stative], en: が *be afraid (of を), de: が *fürchten (を)}
  - ja: [落とす, おとす]
    pos: verb
    class: put
    marks: [resultative]
    en:
      - が *drop を
      - {target: が *lose を, examples: [財布を, =鍵を, パスポートを, 切符を, =携帯を, =スマホを, =スマートフォンを, =携帯電話を, =手袋を, =ハンカチを, =カメラを, =お金を, =体重を]}
      - {target: が *reduce を, examples: [=速度を, =スピードを]}
      - {target: が *remove を, examples: [=汚れを, =化粧を]}
      - {target: が *drop を, examples: [=箸を, =フォークを, =スプーンを, =ナイフを, =グラスを, =皿を, =床に, containerを, toolを]}
      - {target: が *lose を, examples: [cardを, ticketを, accessoryを]}
      - {target: "が *turn off を:def", examples: [=電源を]}
      - {target: "が *dim を:def", examples: [=照明を, =明かりを]}
      - {target: が *lower を, examples: [=ランクを, =グレードを, =レベルを, =質を, =予算を, =声を, =音量を]}
    de:
      - が *lassen を fallen
      - {target: が *verlieren を, examples: [財布を, =鍵を, パスポートを, 切符を, =携帯を, =スマホを, =スマートフォンを, =携帯電話を, =手袋を, =ハンカチを, =カメラを, =お金を, =体重を]}
      - {target: が *verringern を, examples: [=速度を, =スピードを]}
      - {target: が *entfernen を, examples: [=汚れを, =化粧を]}
      - {target: が *lassen を fallen, examples: [=箸を, =フォークを, =スプーンを, =ナイフを, =グラスを, =皿を, =床に, containerを, toolを]}
      - {target: が *verlieren を, examples: [cardを, ticketを, accessoryを]}
      - {target: "が *aus|schalten を:def", examples: [=電源を]}
      - {target: "が *dimmen を:def", examples: [=照明を, =明かりを]}
      - {target: が *senken を, examples: [=ランクを, =グレードを, =レベルを, =質を, =予算を, =声を, =音量を]}
  - ja: [届く, とどく]
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *arrive
      - {target: が *reach (に), examples: [=コードが, =電波が, =ケーブルが]}
      - {target: が *arrive, examples: [letterが, baggageが]}
    de:
      - が *an|kommen +sein
      - {target: が *reichen (bis zu に), examples: [=コードが, =電波が, =ケーブルが]}
      - {target: が *an|kommen +sein, examples: [letterが, baggageが]}
  - ja: [履く, はく, 穿く]
    pos: verb
    class: wear
    marks: [stative]
    en:
      - が *wear を
      - {target: が *put on を, when: [request]}
    de:
      - が *tragen を
      - {target: が *an|ziehen を, when: [request]}
  - {ja: 殺す, pos: verb, class: oppose, en: が *kill を, de: が *töten を}
  - ja: [捨てる, すてる]
    pos: verb
    class: put
    en:
      - が *throw away を
      - {target: が *give up を, examples: [wishを, =夢を, =考えを]}
    de:
      - が *weg|werfen を
      - {target: が *auf|geben を, examples: [wishを, =夢を, =考えを]}
  - ja: [詰まる, つまる]
    pos: verb
    class: break
    marks: [stative]
    en:
      - が *be clogged
      - {target: が *be blocked, examples: [=鼻が]}
      - {target: が *be jammed, examples: [=紙が, =硬貨が, =カードが, =切符が]}
      - {target: が *be full, examples: [=予定が, =スケジュールが, =日程が]}
    de:
      - が *sein verstopft
      - {target: が *sein verstopft, examples: [=鼻が]}
      - {target: が *klemmen, examples: [=紙が, =硬貨が, =カードが, =切符が]}
      - {target: が *sein voll, examples: [=予定が, =スケジュールが, =日程が]}
  - {ja: [壊れる, こわれる], pos: verb, class: break, marks: [stative], en: が *be broken, de: が *sein kaputt}
  - ja: [断る, 断わる, ことわる]
    pos: verb
    class: say
    en:
      - が *refuse (を)
      - {target: が *turn down を, examples: [=誘いを, =招待を]}
    de:
      - が *ab|lehnen (を)
      - {target: が *ab|sagen を, examples: [=誘いを, =招待を]}
  - {ja: [太る, ふとる], pos: verb, class: become, marks: [resultative], en: が *gain weight, de: が *zu|nehmen}
  - ja: [消える, きえる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *disappear
      - {target: が *go out, examples: [=電気が, =火が, =明かりが]}
      - {target: が *be deleted, examples: [=データが, =ファイルが, =写真が, =メールが, =予約が]}
      - {target: が *go away, examples: [=痛みが, =匂いが, =臭いが, =染みが, =症状が]}
      - {target: が *go off, examples: [=テレビが, =画面が, =照明が, =ライトが, =ランプが]}
    de:
      - が *verschwinden +sein
      - {target: が *aus|gehen +sein, examples: [=電気が, =火が, =明かりが, =テレビが, =画面が, =照明が, =ライトが, =ランプが]}
      - {target: が *werden gelöscht +sein, examples: [=データが, =ファイルが, =写真が, =メールが, =予約が]}
      - {target: が *weg|gehen +sein, examples: [=痛みが, =匂いが, =臭いが, =染みが, =症状が]}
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
  - ja: 果たす
    pos: verb
    class: do
    en:
      - が *fulfill を
      - {target: が *play を, examples: [=役割を]}
      - {target: が *keep を, examples: [=約束を]}
    de:
      - が *erfüllen を
      - {target: が *spielen を, examples: [=役割を]}
      - {target: が *halten を, examples: [=約束を]}
  - ja: [磨く, みがく]
    pos: verb
    class: touch
    en:
      - が *polish を
      - {target: "が *brush を:own", examples: [=歯を]}
      - {target: が *improve を, examples: [=技術を, =腕を, languageを, =スキルを]}
    de:
      - が *putzen を
      - {target: "が *putzen sich:dat を:def", examples: [=歯を]}
      - {target: が *verbessern を, examples: [=技術を, =腕を, languageを, =スキルを]}
  - ja: [集める, あつめる]
    pos: verb
    class: receive
    en:
      - が *collect を
      - {target: が *attract を, examples: [=注目を, =関心を]}
      - {target: が *gather を, examples: [personを]}
    de:
      - が *sammeln を
      - {target: が *erregen を, examples: [=注目を, =関心を]}
      - {target: が *versammeln を, examples: [personを]}
  - {ja: 好む, pos: verb, class: feel, marks: [stative], en: が *like を, de: が *mögen を}
  - {ja: 取り組む, pos: verb, class: work, en: が *work on に, de: が *beschäftigen sich mit に}
  - {ja: [似合う, にあう], pos: verb, class: relate, marks: [stative], en: が *suit (に), de: が *stehen (に:dat)}
  - {ja: [騙す, だます], pos: verb, class: oppose, en: が *deceive を, de: が *betrügen を}
  - {ja: 述べる, pos: verb, class: say, en: が *state を と, de: が *äußern を と}
  - {ja: [拘る, こだわる], pos: verb, class: think, marks: [stative], en: が *be particular (about に), de: が *legen Wert (auf に:acc)}
  - ja: [残す, のこす]
    pos: verb
    class: put
    en:
      - が *leave を
      - {target: が *leave を, examples: [=メッセージを, =伝言を, =メモを]}
      - {target: が *preserve を, examples: [=伝統を, =文化を, =自然を, =面影を, =街並みを, =雰囲気を]}
    de:
      - が *hinterlassen を
      - {target: が *lassen を übrig, examples: [foodを]}
      - {target: が *hinterlassen を, examples: [=メッセージを, =伝言を, =メモを]}
      - {target: が *bewahren を, examples: [=伝統を, =文化を, =自然を, =面影を, =街並みを, =雰囲気を]}
  - {ja: [足りる, たりる], pos: verb, class: exist, marks: [stative], en: が *be enough, de: が *reichen}
  - ja: [被る, かぶる]
    pos: verb
    class: wear
    marks: [stative]
    en:
      - が *wear を
      - {target: が *put on を, examples: [=帽子を, =ヘルメットを, =キャップを], when: ["!progressive"]}
      - {target: が *overlap (with と), examples: [=予定が, =日程が, =時間が, =予約が], when: ["!を"]}
    de:
      - が *tragen を
      - {target: が *auf|setzen を, examples: [=帽子を, =ヘルメットを, =キャップを], when: ["!progressive"]}
      - {target: が *überschneiden sich (mit と), examples: [=予定が, =日程が, =時間が, =予約が], when: ["!を"]}
  - ja: [増える, ふえる]
    pos: verb
    class: become
    marks: [scalar]
    en:
      - が *increase
      - {target: が *go up, examples: [=人数が, =体重が, =負担が, =料金が]}
    de:
      - が *zu|nehmen
      - {target: が *steigen +sein, examples: [moneyが, quantityが, =売上が, =人口が, =人数が, =体重が, =負担が, =料金が]}
  - {ja: [隠す, かくす], pos: verb, class: put, en: が *hide を (from に), de: が *verstecken を (vor に)}
  - {ja: [任せる, まかせる], pos: verb, class: give, en: が *leave を (to に), de: が *überlassen (に:dat) を}
  - {ja: 訳す, pos: verb, class: write, en: が *translate を (into に), de: が *übersetzen を (in に:acc)}
  - ja: [分ける, わける]
    pos: verb
    class: alter
    en:
      - が *divide を (into に)
      - {target: が *split を, examples: [moneyを, =会計を, =支払いを, =料理を, =部屋を]}
      - {target: が *separate を, examples: [=ごみを, =ゴミを]}
      - {target: が *share を (with と), examples: [personと]}
    de:
      - "が *teilen を (in に:acc)"
      - {target: が *auf|teilen を, examples: [moneyを, =会計を, =支払いを, =料理を, =部屋を]}
      - {target: が *trennen を, examples: [=ごみを, =ゴミを]}
      - {target: が *teilen を (mit と), examples: [personと]}
  - {ja: 動かす, pos: verb, class: move, en: が *move を, de: が *bewegen を}
  - ja: [捕まえる, つかまえる]
    pos: verb
    class: receive
    en:
      - が *catch を
      - {target: が *get を, examples: [=タクシーを]}
    de:
      - が *fangen を
      - {target: が *bekommen を, examples: [=タクシーを]}
  - {ja: [当て嵌まる, 当てはまる, あてはまる], pos: verb, class: relate, marks: [stative], en: が *apply (to に), de: が *zu|treffen (auf に:acc)}
  - {ja: [謝る, あやまる], pos: verb, class: say, en: が *apologize (to に) (for を), de: が *entschuldigen sich (bei に) (für を)}
  - {ja: [踊る, おどる], pos: verb, class: play, en: が *dance (を) (with と), de: が *tanzen (を) (mit と)}
  - ja: [減る, へる]
    pos: verb
    class: become
    marks: [scalar]
    en:
      - が *decrease
      - {target: が *go down, examples: [=人数が, =体重が, =負担が, =料金が]}
    de:
      - が *ab|nehmen
      - {target: が *sinken +sein, examples: [moneyが, quantityが, =売上が, =人口が, =人数が, =体重が, =負担が, =料金が]}
  - ja: [触れる, ふれる]
    pos: verb
    class: touch
    en:
      - が *touch に
      - {target: が *experience に, examples: [=文化に, =自然に, =歴史に, =伝統に, =芸術に]}
      - {target: が *mention に, examples: [=話題に, =問題に, =点に, =件に]}
      - {target: が *touch を, when: [を, "!に"]}
    de:
      - が *berühren に
      - {target: が *erleben に, examples: [=文化に, =自然に, =歴史に, =伝統に, =芸術に]}
      - {target: が *erwähnen に, examples: [=話題に, =問題に, =点に, =件に]}
      - {target: が *berühren を, when: [を, "!に"]}
  - {ja: [戦う, 闘う, たたかう], pos: verb, class: oppose, en: が *fight (against と), de: が *kämpfen (gegen と)}
  - ja: 振る
    pos: verb
    class: touch
    en:
      - が *shake を
      - {target: "が *wave を:own", examples: [=手を, =旗を]}
      - {target: が *sprinkle を (on に), examples: [=塩を, =胡椒を, =こしょうを]}
    de:
      - が *schütteln を
      - {target: "が *winken mit を:def", examples: [=手を, =旗を]}
      - {target: "が *streuen を (auf に:acc)", examples: [=塩を, =胡椒を, =こしょうを]}
  - ja: [育てる, そだてる]
    pos: verb
    class: live
    en:
      - が *raise を
      - {target: が *grow を, examples: [plantを, ingredientを]}
      - {target: が *raise を, examples: [animalを]}
    de:
      - が *groß|ziehen を
      - {target: が *an|bauen を, examples: [plantを, ingredientを]}
      - {target: が *züchten を, examples: [animalを]}
  - ja: [壊す, こわす]
    pos: verb
    class: break
    en:
      - が *break を
      - {target: が *ruin を, examples: [=雰囲気を, =健康を, =体を]}
      - {target: が *tear down を, examples: [buildingを]}
    de:
      - が *kaputt|machen を
      - {target: が *ruinieren を, examples: [=雰囲気を, =健康を, =体を]}
      - {target: が *ab|reißen を, examples: [buildingを]}
  - {ja: [巡る, めぐる], pos: verb, class: traverse, en: が *tour を, de: が *besichtigen を}
  - ja: 吐く
    pos: verb
    class: live
    en:
      - が *vomit
      - {target: が *breathe out, examples: [=空気を]}
    de:
      - が *übergeben sich
      - {target: が *aus|atmen, examples: [=空気を]}
  - ja: [叩く, たたく]
    pos: verb
    class: touch
    en:
      - が *hit を
      - {target: が *knock on を, examples: [=ドアを, =戸を]}
    de:
      - が *schlagen を
      - {target: "が *klopfen an を:acc", examples: [=ドアを, =戸を]}
  - {ja: 耐える, pos: verb, class: feel, en: が *endure に, de: が *ertragen に}
  - ja: [切れる, きれる]
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *run out
      - {target: が *expire, examples: [期限が, ticketが, cardが, パスポートが, =有効期限が, =ビザが, =免許が, =免許証が, =保証が, =契約が, =賞味期限が]}
      - {target: が *be cut off, examples: [=電話が, =接続が]}
      - {target: が *burn out, examples: [=電球が]}
      - {target: が *cut, examples: [=ナイフが, =包丁が]}
      - {target: が *snap, examples: [=紐が, =糸が]}
      - {target: が *burn out, examples: [=電気が, =ライトが, =蛍光灯が, =照明が]}
      - {target: が *be dead, examples: [=電池が, =バッテリーが, =充電が]}
      - {target: が *drop, examples: [=Wi-Fiが, =ネットが, =インターネットが, =通信が, =回線が, =電波が, =通話が]}
      - {target: が *be off, examples: [=電源が, =エアコンが, =暖房が]}
      - {target: が *wear off, examples: [=薬が, =麻酔が, =効果が]}
    de:
      - が *aus|gehen +sein
      - {target: が *ab|laufen +sein, examples: [期限が, ticketが, cardが, パスポートが, =有効期限が, =ビザが, =免許が, =免許証が, =保証が, =契約が, =賞味期限が]}
      - {target: が *ab|brechen +sein, examples: [=電話が, =接続が, =Wi-Fiが, =ネットが, =インターネットが, =通信が, =回線が, =電波が, =通話が]}
      - {target: が *durch|brennen +sein, examples: [=電球が]}
      - {target: が *schneiden, examples: [=ナイフが, =包丁が]}
      - {target: が *reißen +sein, examples: [=紐が, =糸が]}
      - {target: が *durch|brennen +sein, examples: [=電気が, =ライトが, =蛍光灯が, =照明が]}
      - {target: が *sein leer, examples: [=電池が, =バッテリーが, =充電が]}
      - {target: が *aus|gehen +sein, examples: [=電源が, =エアコンが, =暖房が]}
      - {target: が *nach|lassen, examples: [=薬が, =麻酔が, =効果が]}
  - {ja: 去る, pos: verb, class: leave, marks: [resultative], en: が *leave (を), de: が *weg|gehen (von を) +sein}
  - {ja: [痛む, いたむ], pos: verb, class: feel, marks: [stative], en: が *hurt, de: が *weh|tun}
  - {ja: 咲く, pos: verb, class: happen, en: が *bloom, de: が *blühen}
  - {ja: [成す, なす], pos: verb, class: make, en: が *form を, de: が *bilden を}
  - {ja: [叱る, しかる], pos: verb, class: say, en: が *scold を, de: が *aus|schimpfen を}
  - ja: [割る, わる]
    pos: verb
    class: break
    en:
      - が *break を
      - {target: が *divide を (by で), examples: [numberを]}
      - {target: が *dilute を with で, examples: [=水で, =お湯で, =ソーダで]}
      - {target: が *split を, examples: [=会計を, =代金を, =料金を]}
      - {target: が *crack を, examples: [=卵を]}
    de:
      - が *zerbrechen を
      - {target: が *teilen を (durch で), examples: [numberを]}
      - {target: が *verdünnen を mit で, examples: [=水で, =お湯で, =ソーダで]}
      - {target: が *teilen を, examples: [=会計を, =代金を, =料金を]}
      - {target: が *auf|schlagen を, examples: [=卵を]}
  - ja: [並ぶ, ならぶ]
    pos: verb
    class: stay
    en:
      - が *line up
      - {target: が *be lined up, examples: [facilityが, thingが, =屋台が]}
      - {target: が *line up (at に), examples: [=列に, =レジに, =窓口に, =カウンターに]}
    de:
      - が *an|stehen
      - {target: が *stehen nebeneinander, examples: [facilityが, thingが, =屋台が]}
      - {target: が *an|stellen sich (an に), examples: [=列に, =レジに, =窓口に, =カウンターに]}
  - {ja: 達する, pos: verb, class: arrive, marks: [resultative], en: が *reach に, de: が *erreichen に}
  - ja: [外す, はずす]
    pos: verb
    class: put
    en:
      - が *remove を
      - {target: が *take off を, examples: [accessoryを, =マスクを, =眼鏡を, =帽子を]}
      - {target: が *drop を, examples: [=条件を, =希望を, =オプションを, =候補を]}
      - {target: "が *unfasten を:def", examples: [=シートベルトを, =ベルトを]}
      - {target: が *avoid を, examples: [timeを, =ピークを]}
      - {target: が *take out を, examples: [=コンタクトを, =コンタクトレンズを, =電池を, =入れ歯を]}
      - {target: が *leave out を, examples: [foodを, serviceを]}
    de:
      - が *entfernen を
      - {target: が *ab|nehmen を, examples: [accessoryを, =マスクを, =眼鏡を, =帽子を]}
      - {target: が *streichen を, examples: [=条件を, =希望を, =オプションを, =候補を]}
      - {target: "が *lösen を:def", examples: [=シートベルトを, =ベルトを]}
      - {target: が *meiden を, examples: [timeを, =ピークを]}
      - {target: が *heraus|nehmen を, examples: [=コンタクトを, =コンタクトレンズを, =電池を, =入れ歯を]}
      - {target: が *weg|lassen を, examples: [foodを, serviceを]}
  - ja: [備える, そなえる]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: が *prepare for に, examples: [troubleに, happeningに, =試験に]}
    de:
      - "が *verfügen über を:acc"
      - {target: "が *vor|bereiten sich auf に:acc", examples: [troubleに, happeningに, =試験に]}
  - ja: 吹く
    pos: verb
    class: happen
    en:
      - が *blow
      - {target: が *play を, examples: [instrumentを]}
    de:
      - が *wehen
      - {target: が *spielen を, examples: [instrumentを]}
  - {ja: [比べる, 較べる, くらべる], pos: verb, class: think, en: が *compare を (with と), de: が *vergleichen を (mit と)}
  - ja: [伸ばす, のばす]
    pos: verb
    class: alter
    en:
      - が *stretch を
      - {target: が *grow を, examples: [=髪を, =髭を]}
      - {target: が *extend を, examples: [timeを, travelを]}
      - {target: "が *stretch out を:own", examples: [=足を, =脚を, =腕を, =手を]}
      - {target: が *increase を, examples: [=売上を, =利益を, =成績を]}
    de:
      - が *aus|strecken を
      - {target: が *lassen を wachsen, examples: [=髪を, =髭を]}
      - {target: が *verlängern を, examples: [timeを, travelを]}
      - {target: "が *aus|strecken を:def", examples: [=足を, =脚を, =腕を, =手を]}
      - {target: が *steigern を, examples: [=売上を, =利益を, =成績を]}
  - ja: 延ばす
    pos: verb
    class: alter
    en:
      - が *extend を
      - {target: が *postpone を, examples: [出発を, 会議を, 予定を, =帰国を, =旅行を, =日程を, =チェックアウトを, =予約を]}
    de:
      - が *verlängern を
      - {target: が *verschieben を, examples: [出発を, 会議を, 予定を, =帰国を, =旅行を, =日程を, =チェックアウトを, =予約を]}
  - ja: [招く, まねく]
    pos: verb
    class: ask
    en:
      - が *invite を (to に)
      - {target: が *cause を, examples: [troubleを, =誤解を, =混乱を]}
    de:
      - が *ein|laden を (zu に)
      - {target: が *verursachen を, examples: [troubleを, =誤解を, =混乱を]}
  - {ja: [止む, やむ], pos: verb, class: begin-end, marks: [resultative], en: が *stop, de: が *auf|hören}
  - ja: [渡す, わたす]
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *hand (に) を, examples: [=鍵を, =パスポートを, =名刺を, =書類を]}
    de:
      - "が *geben (に:dat) を"
      - {target: "が *geben (に:dat) を", examples: [=鍵を, =パスポートを, =名刺を, =書類を]}
  - {ja: [追い付く, 追いつく], pos: verb, class: go, en: が *catch up (with に), de: が *ein|holen に}
  - {ja: [支払う, しはらう], pos: verb, class: trade, en: が *pay (を), de: が *bezahlen (を)}
  - {ja: [頼る, たよる], pos: verb, class: relate, marks: [stative], en: が *rely on に, de: が *verlassen sich auf に:acc}
  - ja: [浴びる, あびる]
    pos: verb
    class: receive
    en:
      - が *bathe in を
      - {target: が *get を, examples: [=日光を, =日差しを, =紫外線を]}
      - {target: が *attract を, examples: [=注目を, =批判を]}
    de:
      - が *baden in を
      - {target: が *ab|bekommen を, examples: [=日光を, =日差しを, =紫外線を]}
      - {target: が *ziehen を auf sich, examples: [=注目を, =批判を]}
  - ja: [破る, やぶる]
    pos: verb
    class: break
    en:
      - が *tear を
      - {target: が *break を, examples: [=約束を, ruleを, =記録を]}
    de:
      - が *zerreißen を
      - {target: が *brechen を, examples: [=約束を, ruleを, =記録を]}
  - ja: [沈む, しずむ]
    pos: verb
    class: move
    en:
      - が *sink
      - {target: が *set, examples: [=太陽が, =日が, =夕日が, =月が]}
    de:
      - が *sinken +sein
      - {target: が *unter|gehen +sein, examples: [=太陽が, =日が, =夕日が, =月が]}
  - {ja: 見渡す, pos: verb, class: perceive, en: が *look out over を, de: が *überblicken を}
  - {ja: 奪う, pos: verb, class: receive, en: が *take を (from から), de: が *rauben (から:dat) を}
  - ja: [見掛ける, 見かける]
    pos: verb
    class: perceive
    en:
      - が *see を
      - {target: が *see を, examples: [beingを]}
    de:
      - が *sehen を
      - {target: が *sehen を, examples: [beingを]}
  - ja: [乗せる, のせる]
    pos: verb
    class: carry
    en:
      - が *give を <a ride>
      - {target: が *put を (on に), examples: [thingを]}
      - {target: が *put を on top, examples: [foodを], when: ["!に"]}
    de:
      - が *mit|nehmen を
      - {target: "が *legen を (auf に:acc)", examples: [thingを]}
      - {target: が *geben を darauf, examples: [foodを], when: ["!に"]}
  - ja: 載せる
    pos: verb
    class: put
    en:
      - が *put を (on に)
      - {target: が *load を (onto に), examples: [baggageを, vehicleに]}
      - {target: が *put を on top, examples: [foodを], when: ["!に"]}
    de:
      - "が *legen を (auf に:acc)"
      - {target: "が *ein|laden を (in に:acc)", examples: [baggageを, vehicleに]}
      - {target: が *geben を darauf, examples: [foodを], when: ["!に"]}
  - {ja: 直る, pos: verb, class: alter, marks: [stative, settled, inanimate], en: が *be fixed, de: が *sein repariert}
  - ja: [治る, なおる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *get better
      - {target: が *go away, examples: [illnessが, sensationが]}
      - {target: が *heal, examples: [=傷が, =怪我が, =骨折が, =火傷が]}
      - {target: が *get better, examples: [personが]}
    de:
      - が *heilen +sein
      - {target: が *weg|gehen +sein, examples: [illnessが, sensationが]}
      - {target: が *heilen +sein, examples: [=傷が, =怪我が, =骨折が, =火傷が]}
      - {target: が *werden wieder gesund +sein, examples: [personが]}
  - {ja: 劣る, pos: verb, class: relate, marks: [stative], en: が *be inferior (to に), de: が *sein (に:dat) unterlegen}
  - {ja: [閉じる, とじる], pos: verb, class: touch, en: が *close (を), de: が *schließen (を)}
  - {ja: 叫ぶ, pos: verb, class: say, en: が *shout (を) と, de: が *schreien (を) と}
  - {ja: [覆う, おおう], pos: verb, class: put, en: が *cover を (with で), de: が *bedecken を (mit で)}
  - {ja: [閉まる, 締まる, しまる], pos: verb, class: begin-end, marks: [resultative], en: が *close, de: が *schließen}
  - {ja: [齎す, もたらす], pos: verb, class: carry, en: が *bring を (to に), de: が *bringen (に:dat) を}
  - ja: [下がる, さがる]
    pos: verb
    class: move
    marks: [resultative, scalar]
    en:
      - が *go down
      - {target: が *step back, examples: [=後ろに]}
      - {target: が *drop, examples: [=気温が, =温度が, =血圧が, =熱が]}
      - {target: が *stand back, when: [request, "!が"]}
    de:
      - が *sinken +sein
      - {target: が *zurück|treten +sein, examples: [=後ろに]}
      - {target: が *sinken +sein, examples: [=気温が, =温度が, =血圧が, =熱が]}
      - {target: が *zurück|treten +sein, when: [request, "!が"]}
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
  - {ja: [稼ぐ, かせぐ], pos: verb, class: work, en: が *earn (を), de: が *verdienen (を)}
  - {ja: [思い付く, 思いつく], pos: verb, class: think, en: が *think of を, de: が *kommen auf を:acc +sein}
  - ja: [抱える, かかえる]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: が *carry を, examples: [thingを]}
    de:
      - が *haben を
      - {target: が *tragen を, examples: [thingを]}
  - {ja: 抱く, pos: verb, class: touch, en: が *hold を, de: が *halten を}
  - {ja: [応ずる, 応じる], pos: verb, class: say, en: が *respond (to に), de: が *ein|gehen (auf に:acc) +sein}
  - {ja: 輝く, pos: verb, class: happen, en: が *shine, de: が *glänzen}
  - {ja: [囲む, かこむ], pos: verb, class: relate, marks: [stative], en: が *surround を, de: が *umgeben を}
  - {ja: 負う, pos: verb, class: possess, marks: [stative], en: が *bear を, de: が *tragen を}
  - ja: [当てる, あてる]
    pos: verb
    class: think
    en:
      - が *guess を
      - {target: が *put を on に, examples: [body-partに]}
      - {target: が *hold を to に, examples: [cardを, =スマホを]}
      - {target: が *win を, examples: [=賞品を, =景品を]}
    de:
      - が *erraten を
      - {target: "が *legen を auf に:acc", examples: [body-partに]}
      - {target: "が *halten を an に:acc", examples: [cardを, =スマホを]}
      - {target: が *gewinnen を, examples: [=賞品を, =景品を]}
  - {ja: [繰り返す, くり返す], pos: verb, class: do, en: が *repeat (を), de: が *wiederholen を}
  - {ja: 掻く, pos: verb, class: touch, en: が *scratch を, de: が *kratzen を}
  - ja: [焼く, やく]
    pos: verb
    class: make
    en:
      - が *grill を
      - {target: が *bake を, examples: [=パンを, =ケーキを, =クッキーを, =ピザを, =パイを, =タルトを, =マフィンを]}
      - {target: が *grill を, examples: [=魚を]}
      - {target: が *burn を, examples: [documentを, buildingを]}
      - {target: が *fire を, examples: [=陶器を, =器を, =皿を, =茶碗を]}
      - {target: が *toast を, examples: [=トーストを, =食パンを]}
      - {target: が *make を, examples: [=卵を, =目玉焼きを, =お好み焼きを, =餃子を]}
      - {target: が *cook を, examples: [=肉を, =ステーキを]}
    de:
      - が *braten を
      - {target: が *backen を, examples: [=パンを, =ケーキを, =クッキーを, =ピザを, =パイを, =タルトを, =マフィンを]}
      - {target: が *braten を, examples: [=肉を, =魚を, =ステーキを, =卵を, =目玉焼きを, =お好み焼きを, =餃子を]}
      - {target: が *verbrennen を, examples: [documentを, buildingを]}
      - {target: が *brennen を, examples: [=陶器を, =器を, =皿を, =茶碗を]}
      - {target: が *toasten を, examples: [=トーストを, =食パンを]}
  - {ja: [振る舞う, 振舞う, ふるまう], pos: verb, class: do, en: が *behave, de: が *verhalten sich}
  - ja: [抜く, ぬく]
    pos: verb
    class: touch
    en:
      - が *pull out を
      - {target: が *leave out を, examples: [foodを]}
      - {target: が *leave out を, when: ["!を", "!から"]}
      - {target: が *skip を, examples: [=朝食を, =昼食を, =夕食を, =食事を]}
      - {target: "が *unplug を:def", examples: [=プラグを, =コンセントを]}
      - {target: "が *drain を:def", examples: [=お湯を, =湯を, =水を, =空気を]}
      - {target: が *pull を, examples: [=歯を, =栓を, =コルクを]}
      - {target: が *take out を, examples: [cardを, =鍵を]}
      - {target: が *overtake を, examples: [vehicleを]}
    de:
      - が *heraus|ziehen を
      - {target: が *weg|lassen を, examples: [foodを]}
      - {target: が *weg|lassen を, when: ["!を", "!から"]}
      - {target: が *aus|lassen を, examples: [=朝食を, =昼食を, =夕食を, =食事を]}
      - {target: "が *ziehen を:def", examples: [=プラグを, =コンセントを]}
      - {target: "が *ab|lassen を:def", examples: [=お湯を, =湯を, =水を, =空気を]}
      - {target: が *ziehen を, examples: [=歯を, =栓を, =コルクを]}
      - {target: が *heraus|ziehen を, examples: [cardを, =鍵を]}
      - {target: が *überholen を, examples: [vehicleを]}
  - ja: 育つ
    pos: verb
    class: live
    en:
      - が *grow up
      - {target: が *grow, examples: [plantが]}
    de:
      - が *auf|wachsen +sein
      - {target: が *wachsen +sein, examples: [plantが]}
  - {ja: 燃える, pos: verb, class: happen, en: が *burn, de: が *brennen}
  - {ja: 雇う, pos: verb, class: work, en: が *hire を, de: が *ein|stellen を}
  - {ja: 恐れ入る, pos: verb, class: feel, marks: [humble], en: が *be sorry, de: が *bitten um Verzeihung}
  - {ja: [濡れる, ぬれる], pos: verb, class: become, marks: [resultative], en: が *get wet, de: が *werden nass +sein}
  - {ja: [寛ぐ, くつろぐ], pos: verb, class: live, en: が *relax, de: が *entspannen sich}
  - ja: 疑う
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *doubt を
      - {target: が *suspect を, examples: [personを]}
    de:
      - が *bezweifeln を
      - {target: が *verdächtigen を, examples: [personを]}
  - {ja: [微笑む, ほほえむ], pos: verb, class: feel, en: が *smile (at に), de: が *lächeln}
  - ja: 折る
    pos: verb
    class: break
    en:
      - が *break を
      - {target: が *fold を, examples: [=紙を]}
    de:
      - が *brechen を
      - {target: が *falten を, examples: [=紙を]}
  - {ja: [名付ける, 名づける], pos: verb, class: say, en: が *name を (と), de: が *nennen を (と)}
  - {ja: 勤める, pos: verb, class: work, marks: [stative], en: が *work (for に), de: が *arbeiten (bei に)}
  - {ja: 務める, pos: verb, class: work, marks: [stative], en: が *serve as を, de: が *fungieren als を:nom}
  - {ja: 書き留める, pos: verb, class: write, en: が *write down を, de: が *auf|schreiben を}
  - {ja: 知り合う, pos: verb, class: meet, en: が *get to know (と), de: が *kennen|lernen (と)}
  - ja: [通ずる, 通じる]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be understood
      - {target: が *work, examples: [=電話が, =Wi-Fiが, =ネットが, =インターネットが, =携帯が]}
      - {target: が *lead (to に), examples: [roadが]}
    de:
      - が *werden verstanden +sein
      - {target: が *funktionieren, examples: [=電話が, =Wi-Fiが, =ネットが, =インターネットが, =携帯が]}
      - {target: が *führen, examples: [roadが]}
  - {ja: [収まる, おさまる], pos: verb, class: relate, marks: [stative], en: が *fit (in に), de: が *passen (in に:acc)}
  - {ja: 治まる, pos: verb, class: become, marks: [resultative], en: が *subside, de: が *nach|lassen}
  - ja: 除く
    pos: verb
    class: put
    en:
      - が *exclude を
      - {target: が *remove を, examples: [=骨を, =皮を, =種を, =汚れを]}
      - {target: が *drop を, examples: [=条件を]}
    de:
      - が *aus|schließen を
      - {target: が *entfernen を, examples: [=骨を, =皮を, =種を, =汚れを]}
      - {target: が *streichen を, examples: [=条件を]}
  - {ja: [見詰める, 見つめる], pos: verb, class: perceive, en: が *stare at を, de: が *an|starren を}
  - ja: [噛む, かむ]
    pos: verb
    class: consume
    en:
      - が *bite (を)
      - {target: が *chew を, examples: [foodを]}
    de:
      - が *beißen (を)
      - {target: が *kauen を, examples: [foodを]}
  - {ja: 役立つ, pos: verb, class: relate, marks: [stative], en: が *be useful (for に), de: が *sein (für に) nützlich}
  - ja: [流れる, ながれる]
    pos: verb
    class: move
    en:
      - が *flow (through を)
      - {target: が *flush, examples: [=トイレが]}
      - {target: が *be playing, examples: [=音楽が, =曲が, =映像が, =アナウンスが, =放送が, =ニュースが]}
      - {target: が *pass, examples: [timeが]}
      - {target: が *drain, examples: [=お湯が, =湯が, =排水が]}
    de:
      - が *fließen (durch を) +sein
      - {target: が *spülen, examples: [=トイレが]}
      - {target: が *laufen +sein, examples: [=音楽が, =曲が, =映像が, =アナウンスが, =放送が, =ニュースが]}
      - {target: が *vergehen +sein, examples: [timeが]}
      - {target: が *ab|fließen +sein, examples: [=お湯が, =湯が, =排水が]}
  - ja: [収める, おさめる]
    pos: verb
    class: receive
    en:
      - が *keep を
      - {target: が *achieve を, examples: [=成功を, =勝利を, =成果を, =成績を]}
    de:
      - が *halten を
      - {target: が *erzielen を, examples: [=成功を, =勝利を, =成果を, =成績を]}
  - {ja: 納める, pos: verb, class: trade, en: が *pay を, de: が *zahlen を}
  - {ja: 覚める, pos: verb, class: live, marks: [resultative], en: が *wake up, de: が *auf|wachen +sein}
  - {ja: 祝う, pos: verb, class: play, en: が *celebrate (を), de: が *feiern (を)}
  - ja: [存ずる, 存じる, 存じ上げる]
    pos: verb
    class: know
    marks: [humble, stative]
    en: が *know (を) と
    de:
      - が *wissen (を) と
      - {target: が *kennen を, examples: [personを, placeを]}
  - {ja: [投げる, なげる], pos: verb, class: carry, en: が *throw を (at に), de: が *werfen を (auf に:acc)}
  - {ja: 語る, pos: verb, class: say, en: が *tell (に) を, de: が *erzählen (に:dat) を}
  - {ja: [飽きる, あきる], pos: verb, class: feel, marks: [resultative], en: が *get tired (of に), de: が *haben genug (von に)}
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
  - {ja: [数える, かぞえる], pos: verb, class: think, en: が *count (を), de: が *zählen (を)}
  - {ja: [痩せる, やせる], pos: verb, class: become, marks: [resultative], en: が *lose weight, de: が *ab|nehmen}
  - {ja: 取り戻す, pos: verb, class: receive, en: が *get back を, de: が *zurück|bekommen を}
  - ja: [流す, ながす]
    pos: verb
    class: carry
    en:
      - が *flush (を)
      - {target: が *play を, examples: [音楽を, =曲を, =映像を, =動画を, =アナウンスを]}
      - {target: が *shed を, examples: [=涙を, =血を]}
      - {target: が *rinse off を, examples: [=汗を, =泡を, =石鹸を, =体を, =汚れを, =シャンプーを]}
    de:
      - が *spülen (を)
      - {target: が *spielen を, examples: [音楽を]}
      - {target: が *vergießen を, examples: [=涙を, =血を]}
      - {target: が *ab|spülen を, examples: [=汗を, =泡を, =石鹸を, =体を, =汚れを, =シャンプーを]}
      - {target: が *ab|spielen を, examples: [=曲を, =映像を, =動画を, =アナウンスを]}
  - ja: [下ろす, 降ろす, おろす]
    pos: verb
    class: put
    en:
      - が *take down を
      - {target: が *withdraw を, examples: [moneyを]}
      - {target: が *drop off を, examples: [personを]}
      - {target: が *unload を, examples: [荷物を]}
      - {target: が *put down を, examples: [=リュックを, =鞄を]}
      - {target: が *lower を, examples: [=ブラインドを, =シャッターを]}
    de:
      - が *herunter|nehmen を
      - {target: が *ab|heben を, examples: [moneyを]}
      - {target: が *ab|setzen を, examples: [personを]}
      - {target: が *aus|laden を, examples: [荷物を]}
      - {target: が *ab|stellen を, examples: [=リュックを, =鞄を]}
      - {target: が *herunter|lassen を, examples: [=ブラインドを, =シャッターを]}
  - {ja: 問う, pos: verb, class: ask, en: が *ask (に) (about を), de: が *fragen (に) (nach を)}
  - {ja: 別れる, pos: verb, class: meet, marks: [resultative], en: が *break up (with と), de: が *trennen sich (von と)}
  - {ja: [馬鹿げる, ばかげる], pos: verb, class: relate, marks: [stative], en: が *be ridiculous, de: が *sein lächerlich}
  - ja: [結ぶ, むすぶ]
    pos: verb
    class: touch
    en:
      - が *tie を
      - {target: が *conclude を, examples: [=契約を]}
      - {target: が *connect を (with と), examples: [placeを]}
      - {target: が *sign を, examples: [=協定を, =条約を]}
    de:
      - が *binden を
      - {target: が *ab|schließen を, examples: [=契約を, =協定を, =条約を]}
      - {target: が *verbinden を (mit と), examples: [placeを]}
  - {ja: からかう, pos: verb, class: say, en: が *tease を, de: が *necken を}
  - {ja: [引っ越す, 引越す], pos: verb, class: go, marks: [resultative], en: が *move, de: が *um|ziehen +sein}
  - {ja: 救う, pos: verb, class: work, en: が *save を (from から), de: が *retten を (vor から)}
  - {ja: [騒ぐ, さわぐ], pos: verb, class: do, en: が *make noise, de: が *machen Lärm}
  - {ja: [腐る, くさる], pos: verb, class: break, marks: [resultative], en: が *go bad, de: が *verderben +sein}
  - ja: 進める
    pos: verb
    class: do
    en:
      - が *go ahead (with を)
      - {target: が *move を forward, examples: [=計画を, =プロジェクトを, =開発を, =研究を, =改革を]}
    de:
      - が *fort|fahren (mit を) +sein
      - {target: が *voran|treiben を, examples: [=計画を, =プロジェクトを, =開発を, =研究を, =改革を]}
  - {ja: [並べる, ならべる], pos: verb, class: put, en: が *line up を, de: が *auf|stellen を}
  - ja: [傷付ける, 傷つける]
    pos: verb
    class: break
    en:
      - が *hurt を
      - {target: が *damage を, examples: [thingを]}
    de:
      - が *verletzen を
      - {target: が *beschädigen を, examples: [thingを]}
  - {ja: [触る, さわる], pos: verb, class: touch, en: が *touch (に) (を), de: が *an|fassen (に) (を)}
  - {ja: 告げる, pos: verb, class: say, en: が *tell (に) を と, de: が *mit|teilen (に:dat) を と}
  - ja: 祈る
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *pray (for を)
      - {target: が *wish (に) を, examples: [=成功を, =幸運を, =幸せを]}
    de:
      - が *beten (für を)
      - {target: "が *wünschen (に:dat) を", examples: [=成功を, =幸運を, =幸せを]}
  - ja: [生む, 産む]
    pos: verb
    class: make
    en:
      - が *give birth to を
      - {target: が *lay を, examples: [=卵を]}
    de:
      - が *bekommen を
      - {target: が *legen を, examples: [=卵を]}
  - ja: [差す, さす]
    pos: verb
    class: put
    en:
      - が *insert を (into に)
      - {target: が *use を, examples: [=傘を, =日傘を, =目薬を]}
      - {target: が *shine, examples: [=日が, =光が, =日差しが], when: ["!を"]}
    de:
      - "が *stecken を (in に:acc)"
      - {target: が *benutzen を, examples: [=傘を, =日傘を]}
      - {target: が *nehmen を, examples: [=目薬を]}
      - {target: が *scheinen, examples: [=日が, =光が, =日差しが], when: ["!を"]}
  - {ja: 刺す, pos: verb, class: touch, en: が *sting (を), de: が *stechen (を)}
  - {ja: 指す, pos: verb, class: show, en: が *point to を, de: が *zeigen auf を:acc}
  - {ja: [隠れる, かくれる], pos: verb, class: stay, en: が *hide, de: が *verstecken sich}
  - {ja: 要する, pos: verb, class: relate, marks: [stative], en: が *require を, de: が *erfordern を}
  - {ja: 受かる, pos: verb, class: happen, marks: [resultative], en: が *pass (に), de: が *bestehen (に)}
  - ja: [繋ぐ, つなぐ, 繋げる, つなげる]
    pos: verb
    class: put
    en:
      - が *connect を (to に)
      - {target: "が *hold を:plural:bare", examples: [=手を]}
      - {target: が *put を through (to に), examples: [=電話を]}
      - {target: が *connect を (to に), examples: [deviceを, =ケーブルを, =コードを]}
      - {target: が *connect to に, examples: [=Wi-Fiに, =ネットに, =インターネットに], when: ["!を"]}
    de:
      - が *verbinden を (mit に)
      - {target: "が *halten sich an を:plural:def", examples: [=手を]}
      - {target: が *durch|stellen を (zu に), examples: [=電話を]}
      - {target: "が *an|schließen を (an に:acc)", examples: [deviceを, =ケーブルを, =コードを]}
      - {target: が *verbinden sich mit に, examples: [=Wi-Fiに, =ネットに, =インターネットに], when: ["!を"]}
  - ja: [向く, むく]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *face (を)
      - {target: が *be suitable for に, examples: [personに, activityに]}
    de:
      - が *blicken (nach を)
      - {target: が *eignen sich für に, examples: [personに, activityに]}
  - {ja: [誘う, さそう], pos: verb, class: ask, en: が *invite を (to に), de: が *ein|laden を (zu に)}
  - {ja: [乾く, かわく], pos: verb, class: become, marks: [resultative], en: が *dry, de: が *trocknen +sein}
  - {ja: 渇く, pos: verb, class: feel, marks: [stative], en: が *be dry, de: が *sein trocken}
  - {ja: [見做す, 見なす, みなす], pos: verb, class: think, marks: [stative], en: が *regard を (as と), de: が *halten を (für と)}
  - {ja: 用いる, pos: verb, class: use, en: が *use を, de: が *verwenden を}
  - {ja: 襲う, pos: verb, class: oppose, en: が *attack を, de: が *an|greifen を}
  - {ja: 基づく, pos: verb, class: relate, marks: [stative], en: が *be based on に, de: が *beruhen auf に}
  - {ja: [確かめる, たしかめる], pos: verb, class: seek, en: が *check (を), de: が *überprüfen を}
  - {ja: 責める, pos: verb, class: say, en: が *blame を, de: が *beschuldigen を}
  - {ja: [食う, くう], pos: verb, class: consume, en: が *eat (を), de: が *essen (を)}
  - {ja: 引き起こす, pos: verb, class: do, en: が *cause を, de: が *verursachen を}
  - {ja: 仕上げる, pos: verb, class: make, en: が *finish を, de: が *fertig|stellen を}
  - {ja: 立ち寄る, pos: verb, class: meet, en: が *stop by (に), de: が *vorbei|kommen (bei に) +sein}
  - {ja: 覚ます, pos: verb, class: live, en: が *wake を, de: が *wecken を}
  - {ja: 冷ます, pos: verb, class: alter, en: が *let を cool, de: が *lassen を abkühlen}
  - {ja: 沿う, pos: verb, class: relate, marks: [stative], en: が *follow に, de: が *entsprechen に:dat}
  - ja: [回す, まわす]
    pos: verb
    class: touch
    en:
      - が *turn を
      - {target: が *pass (に) を, examples: [=塩を, =皿を, =資料を]}
      - {target: が *run を, examples: [=洗濯機を, =換気扇を, =扇風機を, =乾燥機を]}
      - {target: が *send を (to に), examples: [carを]}
    de:
      - が *drehen を
      - {target: "が *reichen (に:dat) を", examples: [=塩を, =皿を, =資料を]}
      - {target: が *laufen|lassen を, examples: [=洗濯機を, =換気扇を, =扇風機を, =乾燥機を]}
      - {target: が *schicken を (zu に), examples: [carを]}
  - {ja: 養う, pos: verb, class: live, en: が *support を, de: が *ernähren を}
  - {ja: [勝る, 優る, まさる], pos: verb, class: relate, marks: [stative], en: が *surpass に, de: が *übertreffen に}
  - {ja: 申し上げる, pos: verb, class: say, marks: [humble], en: が *say (を) (to に) と, de: が *sagen (に:dat) (を) と}
  - {ja: [試す, ためす], pos: verb, class: use, en: が *try (を), de: が *aus|probieren を}
  - ja: 保つ
    pos: verb
    class: possess
    en:
      - が *keep を
      - {target: が *keep を, examples: [=温度を, =距離を, =バランスを]}
    de:
      - が *bewahren を
      - {target: が *halten を, examples: [=温度を, =距離を, =バランスを]}
  - {ja: 苦しむ, pos: verb, class: feel, en: が *suffer (from に), de: が *leiden (unter に)}
  - ja: [貯める, ためる]
    pos: verb
    class: possess
    en:
      - が *save を
      - {target: が *collect を, examples: [=ポイントを]}
    de:
      - が *sparen を
      - {target: が *sammeln を, examples: [=ポイントを]}
  - ja: 溜める
    pos: verb
    class: possess
    en:
      - が *collect を
      - {target: が *run を, examples: [=お湯を, =湯を, =水を]}
    de:
      - が *sammeln を
      - {target: が *ein|lassen を, examples: [=お湯を, =湯を, =水を]}
  - {ja: [申し付ける, 申しつける], pos: verb, class: ask, en: が *ask (に) (for を), de: が *sagen (に:dat) Bescheid}
  - {ja: 嫌う, pos: verb, class: feel, marks: [stative], en: が *dislike を, de: が *hassen を}
  - ja: 寄る
    pos: verb
    class: meet
    en:
      - が *stop by (に)
      - {target: が *move to に, examples: [positionに]}
      - {target: が *stop at に, examples: [=サービスエリアに, =ガソリンスタンドに, =パーキングエリアに]}
    de:
      - が *vorbei|schauen (bei に)
      - {target: "が *rücken nach に:bare +sein", examples: [positionに]}
      - {target: が *halten an に, examples: [=サービスエリアに, =ガソリンスタンドに, =パーキングエリアに]}
  - ja: [捕まる, つかまる]
    pos: verb
    class: happen
    en:
      - が *be caught
      - {target: が *hold on to に, examples: [=手すりに, =つり革に]}
    de:
      - が *werden gefasst +sein
      - {target: が *fest|halten sich an に, examples: [=手すりに, =つり革に]}
  - {ja: [吠える, ほえる], pos: verb, class: say, en: が *bark (at に), de: が *bellen}
  - {ja: 及ぶ, pos: verb, class: relate, en: が *reach に, de: が *erreichen に}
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
  - {ja: [参る, まいる], pos: verb, class: arrive, marks: [humble], en: が *come, de: が *kommen +sein}
  - {ja: 狂う, pos: verb, class: break, marks: [resultative], en: が *go crazy, de: が *werden verrückt +sein}
  - ja: 訴える
    pos: verb
    class: say
    en:
      - が *sue を
      - {target: が *complain of を, examples: [illnessを, sensationを]}
    de:
      - が *verklagen を
      - {target: が *klagen über を:acc, examples: [illnessを, sensationを]}
  - {ja: 努める, pos: verb, class: work, en: が *strive (for に), de: が *bemühen sich (um に)}
  - ja: 酔う
    pos: verb
    class: feel
    marks: [resultative]
    en:
      - が *get drunk
      - {target: が *get sick in に, examples: [vehicleに]}
    de:
      - が *werden betrunken +sein
      - {target: が *werden reisekrank in に +sein, examples: [vehicleに]}
  - {ja: [命ずる, 命じる], pos: verb, class: ask, en: が *order (に) (を) と, de: が *befehlen (に:dat) (を) と}
  - {ja: [転ぶ, ころぶ], pos: verb, class: move, en: が *fall, de: が *hin|fallen +sein}
  - ja: [握る, にぎる]
    pos: verb
    class: touch
    en:
      - が *hold を
      - {target: が *make を, examples: [=寿司を, =おにぎりを]}
    de:
      - が *halten を
      - {target: が *formen を, examples: [=寿司を, =おにぎりを]}
  - ja: 欠ける
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be missing
      - {target: が *lack に, examples: [attributeに]}
      - {target: が *be chipped, examples: [=皿が, =グラスが, =カップが, =コップが, =茶碗が, =歯が]}
    de:
      - が *fehlen
      - {target: が *haben zu wenig に, examples: [attributeに]}
      - {target: が *sein angeschlagen, examples: [=皿が, =グラスが, =カップが, =コップが, =茶碗が]}
      - {target: が *sein abgebrochen, examples: [=歯が]}
  - {ja: [生ずる, 生じる], pos: verb, class: happen, en: が *arise, de: が *entstehen +sein}
  - ja: [流行る, はやる]
    pos: verb
    class: happen
    marks: [stative]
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
      - {target: が *fog up, examples: [=鏡が, =窓が, =眼鏡が, =ガラスが, =レンズが]}
      - {target: が *be cloudy, examples: [=空が, =天気が]}
    de:
      - es *sein bewölkt
      - {target: が *beschlagen +sein, examples: [=鏡が, =窓が, =眼鏡が, =ガラスが, =レンズが]}
      - {target: が *sein bewölkt, examples: [=空が, =天気が]}
  - ja: 満たす
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *meet を
      - {target: が *fill を (with で), examples: [containerを]}
    de:
      - が *erfüllen を
      - {target: が *füllen を (mit で), examples: [containerを]}
  - ja: 分かれる
    pos: verb
    class: become
    marks: [stative]
    en:
      - が *be divided (into に)
      - {target: が *fork, examples: [roadが]}
      - {target: が *differ, examples: [=意見が, =評価が, =好みが]}
      - {target: が *split up (into に), examples: [personが, =グループに, =班に, =チームに]}
    de:
      - "が *sein (in に:acc) aufgeteilt"
      - {target: が *gabeln sich, examples: [roadが]}
      - {target: が *auseinander|gehen +sein, examples: [=意見が, =評価が, =好みが]}
      - {target: "が *auf|teilen sich (in に:acc)", examples: [personが, =グループに, =班に, =チームに]}
  - {ja: [汚れる, よごれる], pos: verb, class: become, marks: [stative], en: が *be dirty, de: が *sein schmutzig}
  - {ja: 含める, pos: verb, class: relate, en: が *include を (in に), de: が *ein|schließen を (in に:acc)}
  - {ja: 取り出す, pos: verb, class: receive, en: が *take out を (of から), de: が *heraus|nehmen を (aus から)}
  - {ja: [至る, いたる], pos: verb, class: arrive, en: が *lead to に, de: が *führen zu に}
  - {ja: [折り畳む, 折りたたむ], pos: verb, class: touch, en: が *fold を, de: が *zusammen|klappen を}
  - ja: 売れる
    pos: verb
    class: trade
    marks: [stative]
    en:
      - が *sell
      - {target: it *sell, when: ["!が", "!は"]}
    de:
      - が *verkaufen sich
      - {target: es *verkaufen sich, when: ["!が", "!は"]}
  - ja: [戻す, もどす]
    pos: verb
    class: put
    en:
      - が *put back を
      - {target: が *put を back (in に), examples: [documentを, clothingを, =タオルを, =鍵を]}
      - {target: が *change を back (to に), examples: [=設定を, =予約を, =日付を, =時間を, =人数を]}
      - {target: が *refund を, examples: [moneyを]}
    de:
      - が *zurück|stellen を
      - {target: "が *zurück|legen を (in に:acc)", examples: [documentを, clothingを, =タオルを, =鍵を]}
      - {target: "が *zurück|setzen を (auf に:acc)", examples: [=設定を, =予約を, =日付を, =時間を, =人数を]}
      - {target: が *erstatten を, examples: [moneyを]}
  - {ja: 持ち上げる, pos: verb, class: carry, en: が *lift を, de: が *heben を}
  - ja: [纏める, まとめる]
    pos: verb
    class: arrange
    en:
      - が *put together を
      - {target: が *pack を, examples: [=荷物を]}
      - {target: が *summarize を, examples: [informationを, =意見を, =条件を, =希望を]}
      - {target: が *combine を, examples: [=会計を, =支払いを, =請求を, =注文を]}
      - {target: "が *tie back を:own", examples: [=髪を, =髪の毛を]}
    de:
      - が *zusammen|fassen を
      - {target: が *packen を, examples: [=荷物を]}
      - {target: が *zusammen|fassen を, examples: [informationを, =意見を, =条件を, =希望を]}
      - {target: が *zusammen|legen を, examples: [=会計を, =支払いを, =請求を, =注文を]}
      - {target: "が *zusammen|binden を:def", examples: [=髪を, =髪の毛を]}
  - ja: [混む, 込む, こむ, 混み合う, 混みあう, 込み合う]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be crowded
      - {target: が *be congested, examples: [roadが, =高速が, =高速道路が]}
    de:
      - が *sein voll
      - {target: が *sein verstopft, examples: [roadが, =高速が, =高速道路が]}
  - {ja: 横切る, pos: verb, class: traverse, en: が *cross を, de: が *überqueren を}
  - ja: 減らす
    pos: verb
    class: alter
    marks: [scalar]
    en:
      - が *reduce を
      - {target: が *lose を, examples: [=体重を]}
      - {target: が *shorten を (to に), examples: [durationを, =泊数を, =日数を, =滞在を]}
      - {target: が *reduce を (to に), examples: [quantityに]}
    de:
      - が *reduzieren を
      - {target: が *verlieren を, examples: [=体重を]}
      - {target: "が *verkürzen を (auf に:acc)", examples: [durationを, =泊数を, =日数を, =滞在を]}
      - {target: "が *reduzieren を (auf に:acc)", examples: [quantityに]}
  - ja: [預ける, あずける]
    pos: verb
    class: give
    en:
      - が *leave を (with に)
      - {target: が *deposit を, examples: [お金を, =銀行に]}
      - {target: が *check を, examples: [=空港で, =カウンターで]}
      - {target: が *leave を in に, examples: [=ロッカーに, =コインロッカーに, =金庫に, =セーフティボックスに]}
      - {target: が *leave を at に, examples: [=フロントに, =受付に, =クロークに]}
    de:
      - が *ab|geben を (bei に)
      - {target: が *ein|zahlen を, examples: [お金を, =銀行に]}
      - {target: が *auf|geben を, examples: [=空港で, =カウンターで]}
      - {target: が *deponieren を in に, examples: [=ロッカーに, =コインロッカーに, =金庫に, =セーフティボックスに]}
      - {target: が *ab|geben を an に, examples: [=フロントに, =受付に, =クロークに]}
  - {ja: [割れる, われる], pos: verb, class: break, marks: [resultative], en: が *break, de: が *zerbrechen +sein}
  - {ja: [離す, 放す], pos: verb, class: touch, en: が *let go of を, de: が *los|lassen を}
  - {ja: 下す, pos: verb, class: decide, en: が *make を, de: が *treffen を}
  - {ja: [蹴る, ける], pos: verb, class: touch, en: が *kick を, de: が *treten を}
  - {ja: 殴る, pos: verb, class: oppose, en: が *hit を, de: が *schlagen を}
  - {ja: [溺れる, おぼれる], pos: verb, class: happen, en: が *drown, de: が *ertrinken +sein}
  - {ja: 追う, pos: verb, class: go, en: が *follow を, de: が *verfolgen を}
  - {ja: [溢れる, あふれる], pos: verb, class: happen, en: が *overflow (with で), de: が *über|laufen +sein}
  - {ja: [下る, くだる], pos: verb, class: go, en: が *go down (を), de: が *hinunter|gehen (を) +sein}
  - {ja: 適する, pos: verb, class: relate, marks: [stative], en: が *be suitable (for に), de: が *eignen sich (für に)}
  - {ja: [包む, つつむ], pos: verb, class: put, en: が *wrap を, de: が *ein|packen を}
  - {ja: 好く, pos: verb, class: feel, marks: [stative], en: が *like を, de: が *mögen を}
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
  - {ja: [捧げる, ささげる], pos: verb, class: give, en: が *devote を (to に), de: が *widmen (に:dat) を}
  - {ja: 試みる, pos: verb, class: do, en: が *try (を), de: が *versuchen (を)}
  - ja: [伸びる, のびる]
    pos: verb
    class: become
    marks: [scalar]
    en:
      - が *grow
      - {target: が *increase, examples: [=売上が, =利益が, =需要が, =数が]}
      - {target: が *stretch, examples: [roadが, landscapeが]}
      - {target: が *get soggy, examples: [=麺が, =ラーメンが, =そばが, =うどんが]}
    de:
      - が *wachsen +sein
      - {target: が *steigen +sein, examples: [=売上が, =利益が, =需要が, =数が]}
      - {target: が *erstrecken sich, examples: [roadが, landscapeが]}
      - {target: が *werden weich +sein, examples: [=麺が, =ラーメンが, =そばが, =うどんが]}
  - ja: 延びる
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *be postponed
      - {target: が *be extended, examples: [=滞在が, =期間が, =期限が, =営業時間が, =寿命が]}
    de:
      - が *verschieben sich
      - {target: が *verlängern sich, examples: [=滞在が, =期間が, =期限が, =営業時間が, =寿命が]}
  - {ja: [演ずる, 演じる], pos: verb, class: play, en: が *play を, de: が *spielen を}
  - {ja: [追い掛ける, 追いかける], pos: verb, class: go, en: が *chase を, de: が *verfolgen を}
  - {ja: 暮れる, pos: verb, class: begin-end, en: が *end, de: が *gehen zu Ende +sein}
  - ja: [持ち込む, 持ちこむ]
    pos: verb
    class: carry
    en:
      - が *bring を (into に)
      - {target: "が *take を on に:def", examples: [vehicleに, =機内に]}
      - {target: が *bring in を, examples: [foodを]}
    de:
      - が *mit|bringen を
      - {target: "が *mit|nehmen を in に:acc:def", examples: [vehicleに, =機内に]}
      - {target: が *mit|bringen を, examples: [foodを]}
  - ja: [控える, ひかえる]
    pos: verb
    class: do
    en:
      - が *refrain from を
      - {target: が *note down を, examples: [identifierを]}
      - {target: が *cut down on を, examples: [=塩分を, =糖分を, =砂糖を, =塩を, =油を, =脂を]}
      - {target: が *write down を, examples: [=名前を, =住所を, =連絡先を]}
    de:
      - "が *verzichten auf を:acc"
      - {target: が *notieren を, examples: [identifierを, =名前を, =住所を, =連絡先を]}
      - {target: が *reduzieren を, examples: [=塩分を, =糖分を, =砂糖を, =塩を, =油を, =脂を]}
  - ja: [下げる, さげる]
    pos: verb
    class: alter
    marks: [scalar]
    en:
      - が *lower を
      - {target: が *clear away を, examples: [皿を, 食器を, dishを]}
      - {target: が *clear away を, when: [humble, "!を"]}
      - {target: "が *turn down を:def", examples: [=温度を, =音量を, =ボリュームを, =暖房を, =設定温度を, =冷房を]}
      - {target: が *lower を, examples: [=熱を, =血圧を, =頭を]}
    de:
      - が *senken を
      - {target: が *ab|räumen を, examples: [皿を, 食器を, dishを]}
      - {target: が *ab|räumen を, when: [humble, "!を"]}
      - {target: "が *herunter|drehen を:def", examples: [=温度を, =音量を, =ボリュームを, =暖房を, =設定温度を, =冷房を]}
      - {target: が *senken を, examples: [=熱を, =血圧を, =頭を]}
  - {ja: 取り除く, pos: verb, class: put, en: が *remove を, de: が *entfernen を}
  - {ja: [悩む, なやむ], pos: verb, class: feel, en: が *worry (about に), de: が *machen sich:dat Gedanken (über に:acc)}
  - {ja: [零す, こぼす], pos: verb, class: put, en: が *spill を (on に), de: が *verschütten を (auf に)}
  - {ja: 恥じる, pos: verb, class: feel, marks: [stative], en: が *be ashamed (of を), de: が *schämen sich (für を)}
  - {ja: 費やす, pos: verb, class: use, en: が *spend を (on に), de: が *auf|wenden を (für に)}
  - {ja: 反する, pos: verb, class: oppose, marks: [stative], en: が *go against に, de: が *widersprechen に:dat}
  - ja: 組む
    pos: verb
    class: arrange
    en:
      - が *put together を
      - {target: が *cross を, examples: [=足を, =脚を, =腕を]}
      - {target: が *draw up を, examples: [planを, =予算を, =ツアーを, =コースを]}
      - {target: が *form を, examples: [=チームを, =グループを, =ペアを]}
      - {target: が *take out を, examples: [=ローンを]}
    de:
      - が *zusammen|stellen を
      - {target: が *verschränken を, examples: [=足を, =脚を, =腕を]}
      - {target: が *erstellen を, examples: [planを, =予算を, =ツアーを, =コースを]}
      - {target: が *bilden を, examples: [=チームを, =グループを, =ペアを]}
      - {target: が *auf|nehmen を, examples: [=ローンを]}
  - {ja: [漏らす, もらす], pos: verb, class: say, en: が *leak を, de: が *verraten を}
  - {ja: 注ぐ, pos: verb, class: put, en: が *pour を (into に), de: が *gießen を (in に:acc)}
  - {ja: [酔っ払う, 酔っぱらう], pos: verb, class: feel, marks: [stative], en: が *be drunk, de: が *sein betrunken}
  - ja: [測る, 計る, はかる]
    pos: verb
    class: seek
    en:
      - が *measure を
      - {target: が *take を, examples: [=熱を, =体温を, =血圧を, =脈を]}
    de:
      - が *messen を
      - {target: が *messen を, examples: [=熱を, =体温を, =血圧を, =脈を]}
  - {ja: 量る, pos: verb, class: seek, en: が *weigh を, de: が *wiegen を}
  - {ja: 図る, pos: verb, class: do, en: が *aim for を, de: が *an|streben を}
  - {ja: [着替える, 着換える, きがえる], pos: verb, class: wear, en: が *change (into に), de: が *um|ziehen sich}
  - {ja: 付け加える, pos: verb, class: say, en: が *add (を) と, de: が *hinzu|fügen を と}
  - {ja: [捕らえる, 捉える, とらえる], pos: verb, class: receive, en: が *capture を, de: が *fassen を}
  - {ja: 飛び出す, pos: verb, class: leave, en: が *rush out (of から), de: が *hinaus|stürzen (aus から) +sein}
  - {ja: [取り掛かる, 取りかかる, とりかかる], pos: verb, class: begin-end, en: が *start (on に), de: が *beginnen (mit に)}
  - {ja: 引き受ける, pos: verb, class: receive, en: が *take on を, de: が *übernehmen を}
  - {ja: [譲る, ゆずる], pos: verb, class: give, en: が *give up を (to に), de: が *überlassen (に:dat) を}
  - ja: 広がる
    pos: verb
    class: become
    marks: [stative]
    en:
      - が *spread
      - {target: が *stretch out, examples: [landscapeが, =景色が, =風景が, =絶景が, =田園が, =畑が]}
    de:
      - が *aus|breiten sich
      - {target: が *erstrecken sich, examples: [landscapeが, =景色が, =風景が, =絶景が, =田園が, =畑が]}
  - {ja: 立ち去る, pos: verb, class: leave, en: が *leave (を), de: が *weg|gehen (von を) +sein}
  - {ja: 裏切る, pos: verb, class: oppose, en: が *betray を, de: が *verraten を}
  - {ja: [晒す, さらす], pos: verb, class: put, en: が *expose を (to に), de: が *aus|setzen を (に:dat)}
  - {ja: 差し支える, pos: verb, class: oppose, en: が *interfere (with に), de: が *stören (に)}
  - {ja: 支える, pos: verb, class: work, en: が *support を, de: が *unterstützen を}
  - ja: [移す, うつす]
    pos: verb
    class: carry
    en:
      - が *move を
      - {target: が *transfer を (to に), examples: [=データを, =写真を, =ファイルを, =ポイントを]}
      - {target: が *move を, examples: [furnitureを, carを, baggageを]}
    de:
      - が *verlegen を
      - {target: "が *übertragen を (auf に:acc)", examples: [=データを, =写真を, =ファイルを, =ポイントを]}
      - {target: が *um|stellen を, examples: [furnitureを, carを]}
      - {target: が *bringen を, examples: [baggageを]}
  - ja: 写す
    pos: verb
    class: write
    en:
      - が *copy を
      - {target: が *take を, examples: [=写真を]}
    de:
      - が *ab|schreiben を
      - {target: が *machen を, examples: [=写真を]}
  - {ja: [慌てる, あわてる], pos: verb, class: feel, en: が *panic, de: が *geraten in Panik +sein}
  - {ja: [乗り換える, 乗りかえる, 乗換える, のりかえる], pos: verb, class: ride, en: が *change (を) (to に), de: が *um|steigen (in に:acc) +sein}
  - ja: [拾う, ひろう]
    pos: verb
    class: receive
    en:
      - が *pick up を
      - {target: が *get を, examples: [=タクシーを]}
      - {target: が *find を, examples: [=財布を, cardを, ticketを, accessoryを, =鍵を, =携帯を, =スマホを, =パスポートを, =お金を, =落とし物を]}
      - {target: が *collect を, examples: [=貝を, =貝殻を, =栗を, =ごみを]}
    de:
      - が *auf|heben を
      - {target: が *nehmen を, examples: [=タクシーを]}
      - {target: が *finden を, examples: [=財布を, cardを, ticketを, accessoryを, =鍵を, =携帯を, =スマホを, =パスポートを, =お金を, =落とし物を]}
      - {target: が *sammeln を, examples: [=貝を, =貝殻を, =栗を, =ごみを]}
  - {ja: ぶつかる, pos: verb, class: touch, en: が *bump (into に), de: が *stoßen (gegen に) +sein}
  - {ja: 広まる, pos: verb, class: become, en: が *spread, de: が *verbreiten sich}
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
  - {ja: 逃げ出す, pos: verb, class: leave, en: が *run away (from から), de: が *weg|laufen (von から) +sein}
  - {ja: 富む, pos: verb, class: possess, marks: [stative], en: が *be rich (in に), de: が *sein reich (an に)}
  - {ja: 凍る, pos: verb, class: become, marks: [resultative], en: が *freeze, de: が *gefrieren +sein}
  - {ja: 引っ張る, pos: verb, class: touch, en: が *pull (を), de: が *ziehen (an を)}
  - {ja: 加わる, pos: verb, class: meet, en: が *join (に), de: が *an|schließen sich (に:dat)}
  - {ja: 罰する, pos: verb, class: oppose, en: が *punish を, de: が *bestrafen を}
  - {ja: [寝入る, 寝付く, 寝つく], pos: verb, class: live, marks: [resultative], en: が *fall asleep, de: が *ein|schlafen +sein}
  - {ja: [叶う, かなう, 適う], pos: verb, class: happen, marks: [resultative], en: が *come true, de: が *gehen in Erfüllung +sein}
  - {ja: [熟す, こなす], pos: verb, class: do, en: が *handle を, de: が *bewältigen を}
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
    de:
      - が *aus|fallen +sein
      - {target: が *gehen durch を +sein, examples: [placeを]}
      - {target: が *fehlen, examples: [=名前が, =文字が, =数字が, =ページが, =項目が, =記入が, =日付が, =署名が, =サインが]}
      - {target: が *entweichen +sein, examples: [=空気が]}
      - {target: が *weg|gehen +sein, examples: [=疲れが, =痛みが, =匂いが]}
      - {target: が *sein herausgezogen, examples: [=プラグが, =コンセントが, =コードが, =ケーブルが]}
  - {ja: [留まる, とどまる], pos: verb, class: stay, en: が *stay, de: が *bleiben +sein}
  - {ja: [耽る, ふける], pos: verb, class: do, marks: [stative], en: が *be absorbed in に, de: が *sein in に:acc vertieft}
  - {ja: [潰す, つぶす], pos: verb, class: break, en: が *crush を, de: が *zerdrücken を}
  - {ja: [震える, ふるえる], pos: verb, class: move, en: が *tremble, de: が *zittern}
  - {ja: 防ぐ, pos: verb, class: oppose, en: が *prevent を, de: が *verhindern を}
  - {ja: 乗り込む, pos: verb, class: ride, en: が *board (に), de: が *ein|steigen (in に:acc) +sein}
  - ja: [拭く, ふく]
    pos: verb
    class: touch
    en:
      - が *wipe を
      - {target: が *dry を, examples: [body-partを]}
      - {target: が *wipe up を, examples: [=床を, =水を]}
    de:
      - が *ab|wischen を
      - {target: が *ab|trocknen を, examples: [body-partを]}
      - {target: が *auf|wischen を, examples: [=床を, =水を]}
  - {ja: 満ちる, pos: verb, class: exist, marks: [stative], en: が *be full (of に), de: が *sein voll (von に)}
  - {ja: 恵まれる, pos: verb, class: possess, marks: [stative], en: が *be blessed (with に), de: が *sein (mit に) gesegnet}
  - {ja: 発つ, pos: verb, class: leave, en: が *leave (を), de: が *ab|reisen (von を) +sein}
  - {ja: 巻き込む, pos: verb, class: do, en: が *involve を (in に), de: が *verwickeln を (in に:acc)}
  - {ja: [成し遂げる, 遣り遂げる, やり遂げる, やりとげる, 遂げる], pos: verb, class: do, en: が *accomplish を, de: が *vollbringen を}
  - ja: [広げる, ひろげる]
    pos: verb
    class: alter
    en:
      - が *spread を
      - {target: が *widen を, examples: [=範囲を, =エリアを, =条件を, =予算を, =選択肢を, =地域を, =視野を, =事業を]}
    de:
      - が *aus|breiten を
      - {target: が *erweitern を, examples: [=範囲を, =エリアを, =条件を, =予算を, =選択肢を, =地域を, =視野を, =事業を]}
  - {ja: 誓う, pos: verb, class: say, en: が *swear (を) と, de: が *schwören (を) と}
  - ja: [外れる, はずれる]
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *come off
      - {target: が *be wrong, examples: [=予報が, =予想が, =天気予報が]}
      - {target: が *be away from から, examples: [placeから]}
    de:
      - が *ab|gehen +sein
      - {target: が *sein falsch, examples: [=予報が, =予想が, =天気予報が]}
      - {target: が *liegen abseits von から, examples: [placeから]}
  - ja: [繋がる, つながる]
    pos: verb
    class: relate
    marks: [resultative]
    en:
      - が *connect (to に)
      - {target: が *work, examples: [=電話が, =インターネットが, =ネットが]}
      - {target: が *go through, examples: [=通話が]}
      - {target: が *be connected (to に) (to と), examples: [facilityが, interiorが]}
      - {target: が *lead to に, examples: [troubleに, =成功に, =結果に, =解決に, roadが]}
    de:
      - が *verbinden sich (mit に)
      - {target: が *funktionieren, examples: [=電話が, =インターネットが, =ネットが]}
      - {target: が *zustande|kommen +sein, examples: [=通話が]}
      - {target: が *sein (mit に) (mit と) verbunden, examples: [facilityが, interiorが]}
      - {target: が *führen zu に, examples: [troubleに, =成功に, =結果に, =解決に, roadが]}
  - ja: 申し出る
    pos: verb
    class: say
    en:
      - が *offer を
      - {target: が *tell に (を), examples: [staffに, =フロントに]}
    de:
      - が *an|bieten を
      - {target: が *melden sich bei に, examples: [staffに, =フロントに]}
  - {ja: [触れ合う, 触れあう, ふれあう], pos: verb, class: meet, en: が *interact (with と) (with に), de: が *kommen in Kontakt (mit と) (mit に) +sein}
  - ja: 取り上げる
    pos: verb
    class: receive
    en:
      - が *take up を
      - {target: が *take を away (from から), examples: [thingを]}
    de:
      - が *auf|greifen を
      - {target: "が *weg|nehmen (から:dat) を", examples: [thingを]}
  - {ja: 飛び込む, pos: verb, class: move, en: が *jump (into に), de: が *springen (in に:acc) +sein}
  - {ja: [目指す, めざす], pos: verb, class: seek, en: が *aim for を, de: が *an|streben を}
  - {ja: [逃れる, のがれる, 免れる], pos: verb, class: leave, en: が *escape (を), de: が *entkommen (を:dat) +sein}
  - {ja: 振り返る, pos: verb, class: move, en: が *look back (on を), de: が *zurück|blicken (auf を:acc)}
  - {ja: 刈る, pos: verb, class: touch, en: が *cut を, de: が *mähen を}
  - {ja: [抱き締める, 抱きしめる], pos: verb, class: touch, en: が *hug を, de: が *umarmen を}
  - {ja: [貸し出す, 貸出す], pos: verb, class: give, marks: [stative], en: が *lend を (to に), de: が *verleihen を (an に:acc)}
  - {ja: 考え出す, pos: verb, class: think, en: が *come up with を, de: が *aus|denken sich:dat を}
  - {ja: 傾ける, pos: verb, class: move, en: が *tilt を, de: が *neigen を}
  - {ja: 誤る, pos: verb, class: do, en: が *make <a mistake> (in を), de: が *irren sich (in を)}
  - {ja: 動き回る, pos: verb, class: move, en: が *move around, de: が *bewegen sich}
  - {ja: 通り抜ける, pos: verb, class: traverse, en: が *go through を, de: が *durchqueren を}
  - ja: 休める
    pos: verb
    class: live
    en:
      - が *rest を
      - {target: が *can rest, when: ["!を"]}
    de:
      - が *aus|ruhen を
      - {target: が *können sich ausruhen, when: ["!を"]}
  - {ja: 迫る, pos: verb, class: go, en: が *approach (に), de: が *nähern sich (に:dat)}
  - ja: [踏む, ふむ]
    pos: verb
    class: touch
    en:
      - が *step on を
      - {target: "が *step on を:def", examples: [=ブレーキを, =アクセルを]}
      - {target: が *follow を, examples: [=手順を, =手続きを]}
    de:
      - "が *treten auf を:acc +sein"
      - {target: "が *treten auf を:acc:def +sein", examples: [=ブレーキを, =アクセルを]}
      - {target: が *ein|halten を, examples: [=手順を, =手続きを]}
  - ja: 折れる
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *break
      - {target: が *be broken, examples: [body-partが], when: [progressive]}
      - {target: が *turn, examples: [directionに]}
    de:
      - が *brechen +sein
      - {target: が *sein gebrochen, examples: [body-partが], when: [progressive]}
      - {target: が *ab|biegen +sein, examples: [directionに]}
  - {ja: 打ち明ける, pos: verb, class: say, en: が *confide を (to に), de: が *an|vertrauen (に:dat) を}
  - {ja: 通り過ぎる, pos: verb, class: traverse, en: が *pass (を), de: が *vorbei|gehen (an を) +sein}
  - {ja: [擦る, こする], pos: verb, class: touch, en: [が *rub を, {target: が *scrape を, examples: [carを, =ドアを, =バンパーを]}], de: [が *reiben を, {target: が *zerkratzen を, examples: [carを, =ドアを, =バンパーを]}]}
  - ja: [味わう, あじわう]
    pos: verb
    class: consume
    en:
      - が *enjoy を
      - {target: が *taste を, examples: [drinkを]}
      - {target: が *experience を, examples: [=雰囲気を, =気分を, =文化を, =スリルを, =非日常を, =感動を]}
    de:
      - が *genießen を
      - {target: が *probieren を, examples: [drinkを]}
      - {target: が *erleben を, examples: [=雰囲気を, =気分を, =文化を, =スリルを, =非日常を, =感動を]}
  - {ja: 目覚める, pos: verb, class: live, marks: [resultative], en: が *wake up, de: が *auf|wachen +sein}
  - {ja: [狙う, ねらう], pos: verb, class: seek, en: が *aim at を, de: が *zielen auf を:acc}
  - ja: 鳴く
    pos: verb
    class: say
    en:
      - が *cry
      - {target: が *sing, examples: [鳥が]}
    de:
      - が *schreien
      - {target: が *singen, examples: [鳥が]}
  - ja: [整える, ととのえる]
    pos: verb
    class: arrange
    en:
      - が *arrange を
      - {target: "が *make を:def", examples: [=ベッドを]}
      - {target: が *create を, examples: [=環境を, =条件を]}
    de:
      - が *her|richten を
      - {target: "が *machen を:def", examples: [=ベッドを]}
      - {target: が *schaffen を, examples: [=環境を, =条件を]}
  - {ja: 立ち止まる, pos: verb, class: stay, en: が *stop, de: が *bleiben stehen +sein}
  - {ja: 配る, pos: verb, class: give, en: が *hand out を (to に), de: が *verteilen を (an に:acc)}
  - {ja: 植える, pos: verb, class: put, en: が *plant を, de: が *pflanzen を}
  - ja: 成り立つ
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *consist (of から)
      - {target: が *hold, examples: [=理論が, =説明が]}
    de:
      - が *bestehen (aus から)
      - {target: が *gelten, examples: [=理論が, =説明が]}
  - {ja: [怠ける, なまける], pos: verb, class: do, en: が *be lazy, de: が *faulenzen}
  - {ja: [申し込む, 申込む, 申しこむ], pos: verb, class: ask, en: が *apply (for に) (for を), de: が *an|melden sich (für に) (für を)}
  - ja: [詰める, つめる, 詰め込む]
    pos: verb
    class: put
    en:
      - が *pack を (in に)
      - {target: が *work out を, examples: [=詳細を, =内容を, =計画を, =条件を, =話を]}
      - {target: が *move over, examples: [=奥に], when: ["!を"]}
      - {target: が *move over, when: [request, "!を", "!に"]}
      - {target: "が *work out を:def", examples: [=日程を, =予定を, =スケジュールを]}
    de:
      - "が *packen を (in に:acc)"
      - {target: が *aus|arbeiten を, examples: [=詳細を, =内容を, =計画を, =条件を, =話を]}
      - {target: が *zusammen|rücken +sein, examples: [=奥に], when: ["!を"]}
      - {target: が *zusammen|rücken +sein, when: [request, "!を", "!に"]}
      - {target: "が *ab|stimmen を:def", examples: [=日程を, =予定を, =スケジュールを]}
  - {ja: [害する, 損なう, 損ねる], pos: verb, class: break, en: が *harm を, de: が *schaden を:dat}
  - ja: [揃う, そろう]
    pos: verb
    class: exist
    marks: [stative, settled]
    en:
      - が *be available
      - {target: が *be all here, examples: [personが]}
    de:
      - が *sein vorhanden
      - {target: が *sein vollzählig, examples: [personが]}
  - {ja: [揃える, そろえる], pos: verb, class: arrange, marks: [stative], en: が *provide を, de: が *bereit|stellen を}
  - {ja: [生かす, 活かす, いかす], pos: verb, class: use, en: が *make use of を, de: が *nutzen を}
  - ja: 見送る
    pos: verb
    class: meet
    en:
      - が *see off を
      - {target: が *pass on を, examples: [planを, =採用を, =導入を, =購入を, =契約を, =提案を]}
      - {target: が *pass, when: [intention, "!を"]}
    de:
      - が *verabschieden を
      - {target: が *verzichten auf を:acc, examples: [planを, =採用を, =導入を, =購入を, =契約を, =提案を]}
      - {target: が *verzichten darauf, when: [intention, "!を"]}
  - {ja: 歩き回る, pos: verb, class: go, en: が *walk around (を), de: が *herum|laufen (in を) +sein}
  - {ja: [伴う, ともなう], pos: verb, class: relate, marks: [stative], en: が *involve を, de: が *bringen を mit sich}
  - ja: [飾る, かざる]
    pos: verb
    class: put
    en:
      - が *decorate を (with で)
      - {target: が *display を, examples: [=花を, =人形を, =置物を, =ツリーを]}
      - {target: が *hang を, examples: [pictureを]}
    de:
      - が *schmücken を (mit で)
      - {target: が *auf|stellen を, examples: [=花を, =人形を, =置物を, =ツリーを]}
      - {target: が *auf|hängen を, examples: [pictureを]}
  - {ja: [噛み付く, 噛みつく, かみつく], pos: verb, class: touch, en: が *bite (に), de: が *beißen (に)}
  - ja: [漏れる, もれる, 漏る]
    pos: verb
    class: break
    en:
      - が *leak
      - {target: が *leak, examples: [=ガスが]}
      - {target: が *be missing, examples: [=予約が, =注文が, =名前が, =記入が]}
      - {target: が *come through, examples: [=音が, =声が, =光が]}
    de:
      - が *aus|laufen +sein
      - {target: が *aus|treten +sein, examples: [=ガスが]}
      - {target: が *fehlen, examples: [=予約が, =注文が, =名前が, =記入が]}
      - {target: が *durch|dringen +sein, examples: [=音が, =声が, =光が]}
  - {ja: [辿り着く, たどり着く, たどりつく], pos: verb, class: arrive, en: が *reach に, de: が *erreichen に}
  - ja: [絞る, しぼる]
    pos: verb
    class: touch
    en:
      - が *squeeze を
      - {target: が *narrow down を, examples: [条件を, =候補を, lodgingを]}
      - {target: が *wring out を, examples: [=タオルを, =雑巾を]}
      - {target: が *narrow down を (to に), examples: [areaを, =範囲を, =予算を, =日程を, =選択肢を, =対象を, placeに]}
    de:
      - が *aus|pressen を
      - {target: が *ein|grenzen を, examples: [条件を, =候補を, lodgingを]}
      - {target: が *aus|wringen を, examples: [=タオルを, =雑巾を]}
      - {target: "が *ein|grenzen を (auf に:acc)", examples: [areaを, =範囲を, =予算を, =日程を, =選択肢を, =対象を, placeに]}
  - ja: [済ます, 済ませる, すます]
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *finish を
      - {target: が *have を, examples: [mealを]}
    de:
      - が *erledigen を
      - {target: が *ein|nehmen を, examples: [mealを]}
  - {ja: 儲ける, pos: verb, class: trade, en: が *earn (を), de: が *verdienen (を)}
  - {ja: 設ける, pos: verb, class: make, marks: [stative], en: が *provide を, de: が *ein|richten を}
  - ja: [冷える, ひえる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *get cold
      - {target: が *be chilled, examples: [drinkが], when: [progressive]}
      - {target: が *cool, examples: [=冷蔵庫が, =エアコンが, =クーラーが]}
    de:
      - が *werden kalt +sein
      - {target: が *sein gekühlt, examples: [drinkが], when: [progressive]}
      - {target: が *kühlen, examples: [=冷蔵庫が, =エアコンが, =クーラーが]}
  - {ja: [冷める, さめる], pos: verb, class: become, marks: [resultative], en: が *get cold, de: が *werden kalt +sein}
  - ja: 空ける
    pos: verb
    class: arrange
    en:
      - が *keep を free
      - {target: が *leave を, examples: [=間隔を, =スペースを, =間を]}
      - {target: "が *vacate を:def", examples: [=部屋を]}
      - {target: が *empty を, examples: [containerを]}
    de:
      - が *frei|halten を
      - {target: が *lassen を, examples: [=間隔を, =スペースを, =間を]}
      - {target: "が *räumen を:def", examples: [=部屋を]}
      - {target: が *leeren を, examples: [containerを]}
  - {ja: 見回す, pos: verb, class: perceive, en: が *look around (を), de: が *um|sehen sich (in を)}
  - ja: [温める, 暖める, あたためる]
    pos: verb
    class: alter
    en:
      - が *warm up を
      - {target: が *warm を, examples: [body-partを]}
      - {target: が *heat を, examples: [roomを]}
    de:
      - が *auf|wärmen を
      - {target: が *wärmen を, examples: [body-partを]}
      - {target: が *heizen を, examples: [roomを]}
  - {ja: [温まる, 暖まる, あたたまる], pos: verb, class: become, en: が *warm up, de: が *auf|wärmen sich}
  - {ja: 掘る, pos: verb, class: touch, en: が *dig (を), de: が *graben (を)}
  - {ja: [寄越す, よこす], pos: verb, class: give, en: が *send を, de: が *schicken を}
  - {ja: 逆らう, pos: verb, class: oppose, en: が *defy に, de: が *widersetzen sich に:dat}
  - {ja: [混ぜる, 交ぜる, まぜる], pos: verb, class: make, en: が *mix を (with と), de: が *mischen を (mit と)}
  - {ja: 見分ける, pos: verb, class: perceive, en: が *distinguish を (from と), de: が *unterscheiden を (von と)}
  - {ja: [陥る, おちいる], pos: verb, class: become, marks: [resultative], en: が *fall into に, de: が *geraten in に:acc +sein}
  - {ja: [汚す, よごす], pos: verb, class: break, en: が *get を dirty, de: が *machen を schmutzig}
  - {ja: [傷付く, 傷つく], pos: verb, class: feel, marks: [stative], en: が *be hurt, de: が *sein verletzt}
  - {ja: [論ずる, 論じる], pos: verb, class: say, en: が *discuss (を), de: が *erörtern を}
  - {ja: 見上げる, pos: verb, class: perceive, en: が *look up (at を), de: が *hinauf|schauen (zu を)}
  - {ja: 痛める, pos: verb, class: break, marks: [resultative], en: が *hurt を, de: が *verletzen sich:dat を}
  - {ja: 炒める, pos: verb, class: make, en: が *stir-fry を, de: が *an|braten を}
  - {ja: 見失う, pos: verb, class: perceive, en: が *lose sight of を, de: が *verlieren を aus den Augen}
  - {ja: 持ち合わせる, pos: verb, class: possess, marks: [stative], en: が *have を, de: が *dabei|haben を}
  - ja: [溶ける, とける]
    pos: verb
    class: become
    en:
      - が *melt
      - {target: が *dissolve, examples: [medicineが, =砂糖が, =塩が, =粉が]}
    de:
      - が *schmelzen +sein
      - {target: が *auf|lösen sich, examples: [medicineが, =砂糖が, =塩が, =粉が]}
  - {ja: 横たわる, pos: verb, class: stay, en: が *lie, de: が *liegen}
  - {ja: [止す, よす], pos: verb, class: begin-end, en: が *stop (を), de: が *auf|hören (mit を)}
  - {ja: 属する, pos: verb, class: relate, marks: [stative], en: が *belong to に, de: が *gehören zu に}
  - {ja: [蓄える, 貯える], pos: verb, class: possess, en: が *save を, de: が *an|sammeln を}
  - {ja: 面する, pos: verb, class: relate, marks: [stative], en: が *face に, de: が *liegen an に}
  - {ja: 悲しむ, pos: verb, class: feel, marks: [stative], en: が *be sad (about を), de: が *sein (über を:acc) traurig}
  - {ja: 枯れる, pos: verb, class: break, marks: [resultative], en: が *wither, de: が *verwelken +sein}
  - {ja: 携わる, pos: verb, class: work, marks: [stative], en: が *be engaged in に, de: が *sein an に beteiligt}
  - {ja: [差し上げる, さしあげる], pos: verb, class: give, marks: [humble], en: が *give (に) を, de: が *geben (に:dat) を}
  - {ja: 生み出す, pos: verb, class: make, en: が *create を, de: が *schaffen を}
  - {ja: 占める, pos: verb, class: relate, marks: [stative], en: が *account for を, de: が *aus|machen を}
  - {ja: [引き継ぐ, 継ぐ, 受け継ぐ], pos: verb, class: receive, en: が *take over を, de: が *übernehmen を}
  - {ja: [見出だす, 見出す, 見いだす], pos: verb, class: seek, en: が *find を, de: が *finden を}
  - {ja: 釣る, pos: verb, class: play, en: が *catch を, de: が *angeln (を)}
  - {ja: [逃す, 見逃す], pos: verb, class: do, en: が *miss を, de: が *verpassen を}
  - {ja: 悩ます, pos: verb, class: oppose, en: が *bother を, de: が *plagen を}
  - {ja: [浸かる, つかる], pos: verb, class: stay, en: が *soak (in に), de: が *baden (in に)}
  - {ja: [サボる, さぼる], pos: verb, class: do, en: が *skip (を), de: が *schwänzen (を)}
  - ja: 焼ける
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *burn
      - {target: が *be done, examples: [foodが]}
      - {target: が *get tanned, examples: [=肌が, =顔が, =腕が, =背中が]}
    de:
      - が *verbrennen +sein
      - {target: が *sein gar, examples: [foodが]}
      - {target: が *werden braun +sein, examples: [=肌が, =顔が, =腕が, =背中が]}
  - {ja: [奢る, おごる, 驕る], pos: verb, class: give, en: が *treat (に) (to を), de: が *spendieren (に:dat) を}
  - {ja: 催す, pos: verb, class: arrange, en: が *hold を, de: が *veranstalten を}
  - ja: [挟む, はさむ]
    pos: verb
    class: put
    en:
      - が *put を (in に)
      - {target: "が *get を:own caught (in に)", examples: [body-partを]}
      - {target: が *take を, examples: [=休憩を]}
    de:
      - "が *klemmen を (in に:acc)"
      - {target: "が *ein|klemmen sich:dat を:def (in に)", examples: [body-partを]}
      - {target: が *ein|legen を, examples: [=休憩を]}
  - {ja: 増す, pos: verb, class: become, en: が *increase (を), de: が *zu|nehmen}
  - {ja: 落ち込む, pos: verb, class: feel, marks: [stative], en: が *be depressed, de: が *sein niedergeschlagen}
  - {ja: 省く, pos: verb, class: alter, en: が *leave out を, de: が *weg|lassen を}
  - {ja: 生える, pos: verb, class: live, marks: [stative], en: が *grow, de: が *wachsen +sein}
  - {ja: 拒む, pos: verb, class: oppose, en: が *refuse (を), de: が *verweigern を}
  - {ja: [課する, 課す], pos: verb, class: give, en: が *impose を (on に), de: が *auf|erlegen (に:dat) を}
  - {ja: 助け合う, pos: verb, class: work, en: が *help each other, de: が *helfen einander}
  - {ja: 立ち入る, pos: verb, class: arrive, en: が *enter (に), de: が *betreten に}
  - {ja: 割り当てる, pos: verb, class: give, en: が *assign を (to に), de: が *zu|weisen (に:dat) を}
  - {ja: 接する, pos: verb, class: meet, en: が *deal with に, de: が *um|gehen mit に +sein}
  - {ja: 見守る, pos: verb, class: perceive, en: が *watch over を, de: が *beobachten を}
  - {ja: [躊躇う, ためらう], pos: verb, class: think, en: が *hesitate, de: が *zögern}
  - {ja: [閉じ込める, 閉じこめる], pos: verb, class: put, en: が *lock を (in に), de: が *ein|schließen を (in に)}
  - {ja: 手放す, pos: verb, class: give, en: が *part with を, de: が *her|geben を}
  - {ja: 取り壊す, pos: verb, class: break, en: が *tear down を, de: が *ab|reißen を}
  - {ja: 光る, pos: verb, class: happen, en: が *shine, de: が *leuchten}
  - {ja: 取り付ける, pos: verb, class: put, en: が *install を (on に), de: が *an|bringen を (an に)}
  - {ja: [憧れる, あこがれる], pos: verb, class: feel, marks: [stative], en: が *long for に, de: が *sehnen sich nach に}
  - {ja: 目立つ, pos: verb, class: relate, marks: [stative], en: が *stand out, de: が *auf|fallen +sein}
  - {ja: 悟る, pos: verb, class: know, en: が *realize (を) と, de: が *erkennen (を) と}
  - {ja: 手渡す, pos: verb, class: give, en: が *hand (に) を, de: が *überreichen (に:dat) を}
  - {ja: [怯える, おびえる], pos: verb, class: feel, marks: [stative], en: が *be frightened (of に), de: が *haben Angst (vor に)}
  - ja: [飛ばす, とばす]
    pos: verb
    class: carry
    en:
      - が *fly を
      - {target: が *skip を, examples: [=ページを, =質問を, =順番を, =説明を, =項目を]}
      - {target: が *splash を, examples: [=水を, =泥を]}
    de:
      - が *lassen を fliegen
      - {target: が *überspringen を, examples: [=ページを, =質問を, =順番を, =説明を, =項目を]}
      - {target: が *verspritzen を, examples: [=水を, =泥を]}
  - {ja: 憎む, pos: verb, class: feel, marks: [stative], en: が *hate を, de: が *hassen を}
  - ja: [申す, もうす]
    pos: verb
    class: say
    marks: [humble]
    en:
      - が *say (を) と
      - {target: が *be と:nom, examples: [personal-nameと]}
    de:
      - が *sagen (を) と
      - {target: が *heißen と:nom, examples: [personal-nameと]}
  - ja: 引き取る
    pos: verb
    class: receive
    en:
      - が *take back を
      - {target: が *pick up を, examples: [baggageを, =忘れ物を]}
    de:
      - が *zurück|nehmen を
      - {target: が *ab|holen を, examples: [baggageを, =忘れ物を]}
  - {ja: 差し込む, pos: verb, class: put, en: が *insert を (into に), de: が *stecken を (in に:acc)}
  - {ja: 衰える, pos: verb, class: become, en: が *decline, de: が *nach|lassen}
  - {ja: 甘やかす, pos: verb, class: do, en: が *spoil を, de: が *verwöhnen を}
  - {ja: 立ち直る, pos: verb, class: become, en: が *recover (from から), de: が *erholen sich (von から)}
  - {ja: [禁ずる, 禁じる], pos: verb, class: say, en: が *prohibit を, de: が *verbieten を}
  - ja: [取り消す, 取消す]
    pos: verb
    class: arrange
    en:
      - が *cancel を
      - {target: が *take back を, examples: [speechを]}
      - {target: が *cancel を, examples: [=操作を, =変更を]}
    de:
      - が *stornieren を
      - {target: が *zurück|nehmen を, examples: [speechを]}
      - {target: が *rückgängig|machen を, examples: [=操作を, =変更を]}
  - {ja: 高める, pos: verb, class: alter, en: が *raise を, de: が *erhöhen を}
  - {ja: 編む, pos: verb, class: make, en: が *knit (を), de: が *stricken (を)}
  - ja: 埋める
    pos: verb
    class: put
    en:
      - が *bury を
      - {target: が *fill in を, examples: [formを, =欄を, =空欄を]}
      - {target: が *fill を, examples: [=穴を, =席を]}
    de:
      - が *begraben を
      - {target: が *aus|füllen を, examples: [formを, =欄を, =空欄を]}
      - {target: が *füllen を, examples: [=穴を, =席を]}
  - ja: 埋まる
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be fully booked
      - {target: が *be buried (in に), examples: [=雪に, =砂に, =土に]}
      - {target: が *be taken, examples: [=席が, =座席が, =テーブルが]}
    de:
      - が *sein ausgebucht
      - {target: が *sein (unter に) begraben, examples: [=雪に, =砂に, =土に]}
      - {target: が *sein besetzt, examples: [=席が, =座席が, =テーブルが]}
  - {ja: 抜け出す, pos: verb, class: leave, en: が *get out (of から), de: が *heraus|kommen (aus から) +sein}
  - {ja: ぶつける, pos: verb, class: touch, en: が *hit を (against に), de: が *stoßen を (gegen に)}
  - {ja: 上回る, pos: verb, class: relate, marks: [stative], en: が *exceed を, de: が *übersteigen を}
  - {ja: [遮る, さえぎる], pos: verb, class: oppose, en: が *block を, de: が *versperren を}
  - ja: 鳴らす
    pos: verb
    class: use
    en:
      - が *ring を
      - {target: "が *sound を:def", examples: [=クラクションを, =ブザーを]}
    de:
      - が *läuten を
      - {target: "が *betätigen を:def", examples: [=クラクションを, =ブザーを]}
  - {ja: [切らす, きらす], pos: verb, class: possess, marks: [stative], en: が *be out of を, de: が *haben を nicht vorrätig}
  - {ja: 貸し切る, pos: verb, class: arrange, en: が *reserve を privately, de: が *reservieren を exklusiv}
  - {ja: [取り扱う, 取扱う], pos: verb, class: trade, marks: [stative], en: が *handle を, de: が *führen を}
  - {ja: 買い求める, pos: verb, class: trade, en: が *buy を, de: が *kaufen を}
  - ja: 沸く
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *boil
      - {target: が *be ready, examples: [=風呂が]}
    de:
      - が *kochen
      - {target: が *sein fertig, examples: [=風呂が]}
  - ja: 湧く
    pos: verb
    class: happen
    en:
      - が *well up
      - {target: が *arise, examples: [mindが, =興味が, =疑問が]}
    de:
      - が *sprudeln
      - {target: が *auf|kommen +sein, examples: [mindが, =興味が, =疑問が]}
  - ja: 沸かす
    pos: verb
    class: make
    en:
      - が *boil を
      - {target: が *run を, examples: [=風呂を]}
    de:
      - が *kochen を
      - {target: が *ein|lassen を, examples: [=風呂を]}
  - {ja: 呼び出す, pos: verb, class: ask, en: が *call を, de: が *aus|rufen を}
  - ja: 倒す
    pos: verb
    class: move
    en:
      - が *knock down を
      - {target: が *recline を, examples: [=席を, =シートを, =椅子を]}
      - {target: "が *recline を:def", examples: [=背もたれを, =座席を]}
      - {target: が *beat を, examples: [beingを]}
    de:
      - が *um|werfen を
      - {target: が *zurück|stellen を, examples: [=席を, =シートを, =椅子を]}
      - {target: "が *zurück|stellen を:def", examples: [=背もたれを, =座席を]}
      - {target: が *besiegen を, examples: [beingを]}
  - {ja: [覗く, のぞく], pos: verb, class: perceive, en: が *look into を, de: が *schauen in を:acc}
  - {ja: [頷く, うなずく], pos: verb, class: say, en: が *nod, de: が *nicken}
  - {ja: 待たす, pos: verb, class: stay, en: が *keep を waiting, de: が *lassen を warten}
  - {ja: 妨げる, pos: verb, class: oppose, en: が *disturb を, de: が *behindern を}
  - {ja: 見張る, pos: verb, class: perceive, en: が *watch を, de: が *bewachen を}
  - ja: 足す
    pos: verb
    class: put
    en:
      - が *add を (to に)
      - {target: が *top up を, examples: [=お湯を, =湯を, =水を, =お茶を, =氷を]}
    de:
      - が *hinzu|fügen を (zu に)
      - {target: が *nach|füllen を, examples: [=お湯を, =湯を, =水を, =お茶を, =氷を]}
  - ja: [増やす, ふやす]
    pos: verb
    class: alter
    marks: [scalar]
    en:
      - が *increase を
      - {target: が *add を, examples: [=部屋を, =ベッドを, =席を, =椅子を, =枕を, =料理を]}
    de:
      - が *erhöhen を
      - {target: が *hinzu|fügen を, examples: [=部屋を, =ベッドを, =席を, =椅子を, =枕を, =料理を]}
  - {ja: 怠る, pos: verb, class: do, en: が *neglect を, de: が *vernachlässigen を}
  - {ja: 言い張る, pos: verb, class: say, en: が *insist と, de: が *behaupten と}
  - {ja: 見舞う, pos: verb, class: meet, en: が *visit を, de: が *besuchen を}
  - {ja: [聞き取る, 聞きとる], pos: verb, class: perceive, en: が *catch を, de: が *verstehen を}
  - {ja: [見当たる, 見あたる], pos: verb, class: seek, en: は *find が, de: は *finden が}
  - ja: 積む
    pos: verb
    class: put
    en:
      - が *load を (onto に)
      - {target: が *stack を, examples: [=石を, =本を, =皿を]}
      - {target: "が *gain を:bare", examples: [=経験を]}
    de:
      - "が *laden を (in に:acc)"
      - {target: が *stapeln を, examples: [=石を, =本を, =皿を]}
      - {target: "が *sammeln を:bare", examples: [=経験を]}
  - ja: 伝わる
    pos: verb
    class: say
    en:
      - が *get across (to に)
      - {target: が *be passed on (to に), examples: [=連絡が, =情報が, =伝言が, =予約が, =注文が, =希望が, =要望が]}
      - {target: が *be handed down, examples: [=伝統が, =伝説が, =技術が, =文化が, =製法が]}
    de:
      - が *an|kommen (bei に) +sein
      - {target: "が *werden (an に:acc) weitergegeben +sein", examples: [=連絡が, =情報が, =伝言が, =予約が, =注文が, =希望が, =要望が]}
      - {target: が *werden überliefert +sein, examples: [=伝統が, =伝説が, =技術が, =文化が, =製法が]}
  - {ja: [苛める, いじめる], pos: verb, class: oppose, en: が *bully を, de: が *schikanieren を}
  - {ja: [炊く, 焚く], pos: verb, class: make, en: が *cook を, de: が *kochen を}
  - {ja: 書き込む, pos: verb, class: write, en: が *fill in (を), de: が *ein|tragen を (in に:acc)}
  - {ja: 切り替える, pos: verb, class: alter, en: が *switch (を) (to に), de: が *um|stellen を (auf に:acc)}
  - {ja: 添える, pos: verb, class: put, en: が *add を (to に), de: が *bei|legen (に:dat) を}
  - ja: [崩す, くずす]
    pos: verb
    class: alter
    en:
      - が *break を
      - {target: が *break を, examples: [moneyを]}
    de:
      - が *wechseln を
      - {target: が *wechseln を, examples: [moneyを]}
  - ja: [届ける, とどける]
    pos: verb
    class: carry
    en:
      - が *deliver を (to に)
      - {target: が *report を to に, examples: [=警察に, =交番に]}
      - {target: が *bring を, examples: [=部屋に, =部屋まで]}
      - {target: が *bring を, when: [favour]}
      - {target: が *bring を, when: [humble, "!に"]}
      - {target: が *drop off を at に, examples: [=フロントに, =受付に, =窓口に]}
    de:
      - が *liefern を
      - {target: が *melden を bei に, examples: [=警察に, =交番に]}
      - {target: が *bringen を, examples: [=部屋に, =部屋まで]}
      - {target: が *bringen を, when: [favour]}
      - {target: が *bringen を, when: [humble, "!に"]}
      - {target: が *ab|geben を an に, examples: [=フロントに, =受付に, =窓口に]}
  - {ja: [痺れる, しびれる], pos: verb, class: feel, marks: [stative], en: が *be numb, de: が *sein taub}
  - ja: 曲げる
    pos: verb
    class: alter
    en:
      - が *bend を
      - {target: "が *bend を:own", examples: [body-partを]}
    de:
      - が *beugen を
      - {target: "が *beugen を:def", examples: [body-partを]}
  - ja: [溜まる, 貯まる, たまる]
    pos: verb
    class: become
    en:
      - が *accumulate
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
  - {ja: 飲み込む, pos: verb, class: consume, en: が *swallow を, de: が *schlucken を}
  - ja: 引き出す
    pos: verb
    class: receive
    en:
      - が *withdraw を
      - {target: が *bring out を, examples: [=味を, =旨味を, =うまみを, =魅力を, =香りを]}
      - {target: が *pull out を, examples: [furnitureを]}
    de:
      - が *ab|heben を
      - {target: が *hervor|heben を, examples: [=味を, =旨味を, =うまみを, =魅力を, =香りを]}
      - {target: が *heraus|ziehen を, examples: [furnitureを]}
  - {ja: [早める, 速める], pos: verb, class: alter, en: が *move up を, de: が *vor|verlegen を}
  - {ja: [遅らす, 遅らせる], pos: verb, class: alter, en: が *delay を, de: が *verschieben を}
  - {ja: [敷く, しく], pos: verb, class: put, en: が *lay out を, de: が *aus|legen を}
  - {ja: [出来上がる, できあがる], pos: verb, class: become, marks: [stative], en: が *be ready, de: が *sein fertig}
  - {ja: [取り替える, 取り換える, とりかえる], pos: verb, class: alter, en: [が *replace を (with に), {target: が *replace を (with と), when: [と]}], de: [が *aus|tauschen を (gegen に), {target: が *aus|tauschen を (gegen と), when: [と]}]}
  - {ja: 剥く, pos: verb, class: touch, en: が *peel を, de: が *schälen を}
  - {ja: 整う, pos: verb, class: become, marks: [stative], en: が *be ready, de: が *sein bereit}
  - {ja: 泊める, pos: verb, class: stay, en: が *put up を, de: が *unter|bringen を}
  - {ja: [塞がる, ふさがる], pos: verb, class: exist, marks: [stative], en: が *be occupied, de: が *sein besetzt}
  - {ja: 腫れる, pos: verb, class: become, marks: [stative], en: が *be swollen, de: が *sein geschwollen}
  - {ja: [畳む, たたむ], pos: verb, class: touch, en: が *fold を, de: が *zusammen|legen を}
  - ja: 巻く
    pos: verb
    class: put
    en:
      - が *wrap を (around に)
      - {target: が *wear を, examples: [=マフラーを, =スカーフを]}
      - {target: が *wind を, examples: [=時計を, =ねじを]}
      - {target: が *put on を, examples: [=包帯を]}
    de:
      - が *wickeln を (um に)
      - {target: が *tragen を, examples: [=マフラーを, =スカーフを]}
      - {target: が *auf|ziehen を, examples: [=時計を, =ねじを]}
      - {target: が *an|legen を, examples: [=包帯を]}
  - {ja: ずらす, pos: verb, class: alter, en: が *shift を, de: が *verschieben を}
  - {ja: 染める, pos: verb, class: alter, en: が *dye を, de: が *färben を}
  - {ja: 持ち歩く, pos: verb, class: carry, marks: [stative], en: が *carry を, de: が *dabei|haben を}
  - {ja: [詫びる, わびる], pos: verb, class: say, en: が *apologize (to に) (for を), de: が *entschuldigen sich (bei に) (für を)}
  - {ja: 備わる, pos: verb, class: exist, marks: [stative], en: が *be provided, de: が *sein vorhanden}
  - ja: [干す, ほす]
    pos: verb
    class: put
    en:
      - が *hang out を
      - {target: が *air を, examples: [=布団を]}
      - {target: が *dry を, examples: [foodを]}
    de:
      - が *auf|hängen を
      - {target: が *lüften を, examples: [=布団を]}
      - {target: が *trocknen を, examples: [foodを]}
  - {ja: 乾かす, pos: verb, class: alter, en: が *dry を, de: が *trocknen を}
  - {ja: 見積もる, pos: verb, class: think, en: が *estimate を, de: が *schätzen を}
  - {ja: [遣り直す, やり直す], pos: verb, class: do, en: が *redo を, de: が *wiederholen を}
  - {ja: [知らせる, 知らす, しらせる], pos: verb, class: say, en: が *let に know (を) と, de: が *mit|teilen (に:dat) (を) と}
  - {ja: [取り止める, 取りやめる], pos: verb, class: arrange, en: が *call off を, de: が *ab|sagen を}
  - {ja: [茹でる, ゆでる], pos: verb, class: make, en: が *boil を, de: が *kochen を}
  - {ja: 煮る, pos: verb, class: make, en: が *simmer を, de: が *kochen を}
  - {ja: 蒸す, pos: verb, class: make, en: が *steam を, de: が *dämpfen を}
  - ja: 冷やす
    pos: verb
    class: alter
    en:
      - が *cool を
      - {target: が *chill を, examples: [drinkを]}
    de:
      - が *kühlen を
      - {target: が *kalt|stellen を, examples: [drinkを]}
  - ja: 映る
    pos: verb
    class: show
    en:
      - が *work
      - {target: が *be reflected (in に), examples: [=鏡に, =水面に, =湖に, =池に, =窓に, =水に]}
      - {target: が *appear (on に), examples: [=画面に, =モニターに, =スクリーンに]}
    de:
      - が *funktionieren
      - {target: が *spiegeln sich (in に), examples: [=鏡に, =水面に, =湖に, =池に, =窓に, =水に]}
      - {target: が *erscheinen (auf に) +sein, examples: [=画面に, =モニターに, =スクリーンに]}
  - {ja: 持ち出す, pos: verb, class: carry, en: が *take out を, de: が *mit|nehmen を}
  - {ja: [綴る, つづる], pos: verb, class: write, en: が *spell を, de: が *buchstabieren を}
  - {ja: [嵩張る, かさばる], pos: verb, class: relate, marks: [stative], en: が *be bulky, de: が *sein sperrig}
  - ja: [持ってくる, 持って来る, もってくる]
    pos: verb
    class: carry
    marks: [resultative]
    en:
      - が *bring (に) を
      - {target: が *bring を, examples: [placeに]}
    de:
      - が *bringen (に:dat) を
      - {target: が *bringen を, examples: [placeに]}
      - {target: が *mit|bringen を, when: ["!favour", "!request", "!humble", "!に"]}
  - ja: [持っていく, 持って行く, もっていく]
    pos: verb
    class: carry
    en: が *take を
    de:
      - が *mit|nehmen を
      - {target: が *bringen を, examples: [placeに, placeまで]}
  - {ja: [持ち帰る, 持って帰る], pos: verb, class: carry, en: が *take を home, de: が *mit|nehmen を}
  - ja: [連れていく, 連れて行く, つれていく]
    pos: verb
    class: carry
    en: が *take を
    de:
      - が *mit|nehmen を
      - {target: が *bringen を, examples: [placeに, placeまで]}
  - {ja: [連れてくる, 連れて来る, つれてくる], pos: verb, class: carry, en: が *bring を, de: が *mit|bringen を}
  - {ja: [帰ってくる, 帰って来る, 戻ってくる, 戻って来る], pos: verb, class: arrive, marks: [resultative], en: が *come back, de: が *zurück|kommen +sein}
  - {ja: [出ていく, 出て行く], pos: verb, class: leave, marks: [resultative], en: が *leave (を), de: が *hinaus|gehen (aus を) +sein}
  - {ja: [出てくる, 出て来る], pos: verb, class: arrive, marks: [resultative], en: が *come out (of から), de: が *heraus|kommen (aus から) +sein}
  - {ja: [入ってくる, 入って来る], pos: verb, class: arrive, en: が *come in, de: が *herein|kommen +sein}
  - {ja: [やってくる, やって来る], pos: verb, class: arrive, marks: [resultative], en: が *come, de: が *kommen +sein}
  - {ja: [歩いていく, 歩いて行く], pos: verb, class: go, en: が *walk, de: が *gehen zu Fuß +sein}
  - {ja: [ついていく, ついて行く, 付いて行く], pos: verb, class: go, en: が *follow (に), de: が *folgen (に:dat) +sein}
  - {ja: [ついてくる, ついて来る, 付いて来る], pos: verb, class: go, en: [が *come along, {target: が *follow に, when: [に]}], de: [が *mit|kommen +sein, {target: が *folgen に:dat +sein, when: [に]}]}
  - {ja: [取ってくる, 取って来る], pos: verb, class: carry, en: が *get を, de: が *holen を}
  - {ja: [置いていく, 置いて行く], pos: verb, class: put, en: が *leave を, de: が *zurück|lassen を}
  - {ja: 見て回る, pos: verb, class: perceive, en: が *look around (を), de: が *an|sehen sich:dat を}
  - {ja: [迎えに行く, 迎えにいく, 迎えに来る, 迎えにくる], pos: verb, class: meet, en: が *pick up を, de: が *ab|holen を}
  - {ja: [取りに行く, 取りにいく, 取りに来る, 取りにくる], pos: verb, class: receive, en: が *pick up を, de: が *ab|holen を}
  - {ja: 置き忘れる, pos: verb, class: put, marks: [resultative], en: "が *leave を:own (in に)", de: "が *vergessen を:own (in に)"}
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
  - {ja: 乗り継ぐ, pos: verb, class: ride, en: が *transfer (to に), de: が *um|steigen (in に:acc) +sein}
  - {ja: 払い戻す, pos: verb, class: trade, en: が *refund を, de: が *erstatten を}
  - {ja: 振り込む, pos: verb, class: trade, en: が *transfer を (to に), de: が *überweisen を (auf に:acc)}
  - {ja: [問い合わせる, 問合せる], pos: verb, class: ask, en: が *ask (に) (about を), de: が *erkundigen sich (bei に) (nach を)}
  - {ja: [受け付ける, 受付ける], pos: verb, class: receive, marks: [stative], en: が *accept を, de: が *an|nehmen を}
  - {ja: 取り寄せる, pos: verb, class: trade, en: が *order を, de: が *bestellen を}
  - {ja: 取り次ぐ, pos: verb, class: say, en: が *put を through (to に), de: が *verbinden を (mit に)}
  - {ja: [掛け直す, かけ直す, かけなおす, 折り返す], pos: verb, class: say, en: が *call back (に), de: が *zurück|rufen (に)}
  - {ja: 待ち合わせる, pos: verb, class: meet, en: が *meet (と), de: が *treffen sich (mit と)}
  - {ja: 売り切れる, pos: verb, class: trade, marks: [stative], en: が *be sold out, de: が *sein ausverkauft}
  - {ja: 締め切る, pos: verb, class: begin-end, en: が *close を, de: が *schließen を}
  - {ja: [締め出す, 閉め出す], pos: verb, class: put, en: が *lock out を, de: が *aus|sperren を}
  - {ja: 突き当たる, pos: verb, class: arrive, en: が *reach the end, de: が *kommen ans Ende +sein}
  - {ja: 引き返す, pos: verb, class: go, en: が *turn back, de: が *um|kehren +sein}
  - {ja: 見直す, pos: verb, class: think, en: が *review を, de: が *überprüfen を}
  - {ja: 備え付ける, pos: verb, class: put, marks: [stative], en: が *provide を, de: が *bereit|stellen を}
  - {ja: 組み合わせる, pos: verb, class: arrange, en: が *combine を (with と), de: が *kombinieren を (mit と)}
  - {ja: [捻る, ひねる], pos: verb, class: break, en: が *twist を, de: が *verdrehen を}
  - {ja: 怖がる, pos: verb, class: feel, marks: [stative], en: が *be afraid (of を), de: が *haben Angst (vor を)}
  - {ja: 欲しがる, pos: verb, class: feel, marks: [stative], en: が *want を, de: が *wollen を}
  - {ja: [御覧になる, ご覧になる, ごらんになる], pos: verb, class: perceive, marks: [respectful], en: が *look (at を), de: が *an|sehen sich:dat を}
  - {ja: [お越しになる, おいでになる, お見えになる], pos: verb, class: arrive, marks: [respectful], en: が *come, de: が *kommen +sein}
  - {ja: [お目にかかる, お目に掛かる], pos: verb, class: meet, marks: [humble], en: が *meet (に), de: が *treffen (に)}
  - {ja: 召す, pos: verb, class: wear, marks: [respectful], en: が *wear を, de: が *tragen を}
  - {ja: [終わらせる, 終らせる, 終わらす], pos: verb, class: begin-end, en: が *finish を, de: が *erledigen を}
  - {ja: [完成させる, 完了させる], pos: verb, class: make, en: が *complete を, de: が *fertig|stellen を}
  - {ja: 成功させる, pos: verb, class: make, en: が *make を a success, de: が *führen を zum Erfolg}
  - {ja: 向上させる, pos: verb, class: alter, en: が *improve を, de: が *verbessern を}
  - {ja: 増加させる, pos: verb, class: alter, marks: [scalar], en: が *increase を, de: が *steigern を}
  - {ja: [減少させる, 低下させる], pos: verb, class: alter, marks: [scalar], en: が *reduce を, de: が *verringern を}
  - {ja: 発展させる, pos: verb, class: alter, en: が *develop を, de: が *weiter|entwickeln を}
  - {ja: 実現させる, pos: verb, class: make, en: が *realize を, de: が *verwirklichen を}
  - {ja: 反映させる, pos: verb, class: alter, en: が *reflect を (in に), de: が *berücksichtigen を (in に)}
  - {ja: 満足させる, pos: verb, class: touch, en: が *satisfy を, de: が *zufrieden|stellen を}
  - {ja: 納得させる, pos: verb, class: touch, en: が *convince を, de: が *überzeugen を}
  - {ja: 安心させる, pos: verb, class: touch, en: が *reassure を, de: が *beruhigen を}
  - {ja: 心配させる, pos: verb, class: touch, en: が *worry を, de: が *beunruhigen を}
  - {ja: [がっかりさせる, 失望させる], pos: verb, class: touch, en: が *disappoint を, de: が *enttäuschen を}
  - {ja: [驚かせる, びっくりさせる], pos: verb, class: touch, en: が *surprise を, de: が *überraschen を}
  - {ja: 怒らせる, pos: verb, class: touch, en: が *make を angry, de: が *verärgern を}
  - {ja: 喜ばせる, pos: verb, class: touch, en: が *make を happy, de: が *erfreuen を}
  - {ja: 困らせる, pos: verb, class: touch, en: が *trouble を, de: が *bringen を in Schwierigkeiten}
  - {ja: 楽しませる, pos: verb, class: touch, en: が *entertain を, de: が *unterhalten を}
  - {ja: [いらいらさせる, イライラさせる], pos: verb, class: touch, en: が *irritate を, de: が *nerven を}
  - {ja: 混乱させる, pos: verb, class: touch, en: が *confuse を, de: が *verwirren を}
  - {ja: 思い出させる, pos: verb, class: say, en: が *remind に of を, de: が *erinnern に an を:acc}
  - {ja: 間に合わせる, pos: verb, class: arrange, en: が *get を done in time (for に), de: が *schaffen を rechtzeitig}
  - {ja: [怒られる, 叱られる], pos: verb, class: receive, en: が *get scolded (by に), de: が *bekommen Ärger (mit に)}
  - {ja: [言われる, いわれる], pos: verb, class: say, en: が *be told (by に) (を) と, de: man *sagen が:dat (を) と}
  - {ja: [死なれる, 先立たれる], pos: verb, class: receive, en: が *lose に, de: が *verlieren に}
  - {ja: [雨に降られる, 雨にふられる], pos: verb, class: happen, en: が *get caught in the rain, de: が *geraten in den Regen +sein}
  - {ja: [良くなる, よくなる], pos: verb, class: become, marks: [change, resultative], en: が *get better, de: が *werden besser +sein}
  - {ja: 悪くなる, pos: verb, class: become, marks: [change, resultative], en: が *get worse, de: が *werden schlechter +sein}
  - ja: 高くなる
    pos: verb
    class: become
    marks: [change, scalar, resultative]
    en:
      - が *get more expensive
      - {target: が *go up, examples: [moneyが, stateが, quantityが, =気温が, =温度が]}
      - {target: が *get taller, examples: [=背が, plantが]}
    de:
      - が *werden teurer +sein
      - {target: が *steigen +sein, examples: [moneyが, stateが, quantityが, =気温が, =温度が]}
      - {target: が *wachsen +sein, examples: [=背が, plantが]}
  - {ja: 安くなる, pos: verb, class: become, marks: [change, scalar, resultative], en: が *get cheaper, de: が *werden günstiger +sein}
  - {ja: 多くなる, pos: verb, class: become, marks: [change, scalar, resultative], en: が *increase, de: が *zu|nehmen}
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
  - {ja: [秘密にする, 内緒にする], pos: verb, class: do, en: が *keep を secret (from に), de: が *halten を (vor に) geheim}
  - {ja: [行儀よくする, 行儀良くする], pos: verb, class: do, en: が *behave, de: が *benehmen sich}
  - {ja: [自慢に思う, 誇りに思う, 誇りにする], pos: verb, class: feel, marks: [stative], en: が *be proud of を, de: が *sein stolz auf を:acc}
  - {ja: [不思議に思う, 疑問に思う], pos: verb, class: feel, marks: [stative], en: が *wonder (about を), de: が *wundern sich (über を:acc)}
  - {ja: 残念に思う, pos: verb, class: feel, marks: [stative], en: が *regret を, de: が *bedauern を}
  - {ja: [嬉しく思う, うれしく思う], pos: verb, class: feel, marks: [stative], en: が *be glad (about を), de: が *freuen sich (über を:acc)}
  - ja: [飲みに行く, 飲みにいく]
    pos: verb
    class: go
    en:
      - が *go for a drink
      - {target: が *go for を:indef, when: [を]}
    de:
      - が *gehen etwas trinken +sein
      - {target: が *gehen を trinken +sein, when: [を]}
  - {ja: [遊びに来る, 遊びにくる], pos: verb, class: arrive, en: が *come to visit, de: が *kommen zu Besuch +sein}
  - {ja: [会いに行く, 会いにいく], pos: verb, class: go, en: が *go to see に, de: が *besuchen に}
  - {ja: [会いに来る, 会いにくる], pos: verb, class: arrive, en: が *come to see に, de: が *kommen に besuchen +sein}
  - {ja: 元気になる, pos: verb, class: become, marks: [change, resultative], en: が *get well, de: が *werden wieder gesund +sein}
  - {ja: [バイトする, アルバイトする], pos: verb, class: work, marks: [occupational], en: が *work part-time, de: が *jobben}
  - {ja: [埋め合わせする, 埋め合わせをする, 埋め合わせる], pos: verb, class: do, en: が *make up for を, de: が *gut|machen を wieder}
  - {ja: 慰める, pos: verb, class: touch, en: が *comfort を, de: が *trösten を}
  - {ja: 押し入る, pos: verb, class: arrive, en: が *break into に, de: が *ein|brechen (in に:acc) +sein}
  - {ja: [ばれる, バレる], pos: verb, class: happen, marks: [resultative], en: が *come out, de: が *heraus|kommen +sein}
  - {ja: 仲直りする, pos: verb, class: meet, en: が *make up (with と), de: が *versöhnen sich (mit と)}
  - {ja: 生まれ育つ, pos: verb, class: live, en: が *grow up, de: が *auf|wachsen +sein}
  - {ja: 受け持つ, pos: verb, class: work, marks: [stative], en: が *be in charge of を, de: が *sein für を zuständig}
  - {ja: [降り始める, 降りはじめる], pos: verb, class: happen, en: が *start to fall, de: が *ein|setzen}
  - {ja: 泣き出す, pos: verb, class: feel, en: が *start to cry, de: が *an|fangen zu weinen}
  - {ja: 寝過ごす, pos: verb, class: live, en: が *oversleep, de: が *verschlafen}
  - {ja: [風邪引く, 風邪ひく], pos: verb, class: happen, marks: [resultative], en: が *catch <a cold>, de: が *erkälten sich}
  - {ja: 亡くす, pos: verb, class: receive, en: が *lose を, de: が *verlieren を}
  - {ja: [疲れ切る, 疲れ果てる], pos: verb, class: feel, marks: [stative], en: が *be exhausted, de: が *sein erschöpft}
  - {ja: 拒絶する, pos: verb, class: oppose, en: が *reject を, de: が *ab|lehnen を}
  - {ja: 寝かせる, pos: verb, class: put, en: が *put を to bed, de: が *bringen を ins Bett}
  - {ja: そう伝える, pos: verb, class: say, en: が *pass that on (to に), de: が *aus|richten es (に:dat)}
  - {ja: そこまでする, pos: verb, class: do, en: が *go that far, de: が *gehen so weit +sein}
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
  - ja: [片付く, かたづく]
    pos: verb
    class: begin-end
    marks: [stative]
    en:
      - it *be sorted out
      - {target: が *be sorted out, when: [が]}
      - {target: が *be sorted out, when: [は]}
    de:
      - es *sein erledigt
      - {target: が *sein erledigt, when: [が]}
      - {target: が *sein erledigt, when: [は]}
  - {ja: [励ます, はげます], pos: verb, class: say, en: が *encourage (に) (を) と, de: が *ermutigen (に) (を) と}
  - {ja: [はっきりさせる, 明確にする, 明らかにする], pos: verb, class: decide, en: が *clarify を, de: が *klären を}
  - {ja: [馴染む, なじむ], pos: verb, class: become, en: が *get used (to に), de: "が *gewöhnen sich (an に:acc)"}
  - {ja: 伸び悩む, pos: verb, class: become, en: が *stagnate, de: が *stagnieren}
  - {ja: 下回る, pos: verb, class: become, en: が *fall below を, de: が *liegen unter を}
  - {ja: 長引く, pos: verb, class: become, en: が *drag on, de: が *hin|ziehen sich}
  - {ja: 入れ替わる, pos: verb, class: become, en: が *change places, de: が *wechseln}
  - {ja: 見合う, pos: verb, class: become, en: が *match に, de: "が *entsprechen に:dat"}
  - {ja: [はまる, ハマる], pos: verb, class: become, en: が *get hooked (on に), de: が *sein begeistert (von に)}
  - {ja: 刺さる, pos: verb, class: become, en: が *stick (in に), de: が *stecken (in に)}
  - {ja: 散らかる, pos: verb, class: become, en: が *be messy, de: が *sein unordentlich}
  - {ja: はかどる, pos: verb, class: become, en: が *progress, de: が *voran|kommen +sein}
  - {ja: 取り乱す, pos: verb, class: become, en: が *get upset, de: が *verlieren <die Fassung>}
  - {ja: ぼやける, pos: verb, class: become, en: が *blur, de: が *verschwimmen +sein}
  - {ja: 尽きる, pos: verb, class: become, en: が *run out, de: が *aus|gehen +sein}
  - {ja: 飲み足りる, pos: verb, class: become, en: が *have enough to drink, de: が *haben genug zu trinken}
  - {ja: すり減る, pos: verb, class: become, en: が *wear out, de: が *ab|nutzen sich}
  - {ja: 考え直す, pos: verb, class: think, en: が *reconsider (を), de: が *überdenken を}
  - {ja: 心がける, pos: verb, class: think, en: が *keep を in mind, de: "が *achten auf を:acc"}
  - {ja: 思いとどまる, pos: verb, class: think, en: が *refrain (from を), de: が *ab|sehen (von を)}
  - {ja: 見据える, pos: verb, class: think, en: が *keep を in view, de: が *behalten を im Blick}
  - {ja: 信じ込む, pos: verb, class: think, en: が *believe を firmly, de: が *glauben を fest}
  - {ja: 割り切る, pos: verb, class: think, en: が *accept を, de: が *hin|nehmen を}
  - {ja: 申し伝える, pos: verb, class: say, en: が *pass on を, de: が *aus|richten を}
  - {ja: 言い換える, pos: verb, class: say, en: が *rephrase を, de: が *um|formulieren を}
  - {ja: [すり合わせる, 擦り合わせる], pos: verb, class: say, en: が *coordinate を, de: が *ab|stimmen を}
  - {ja: せがむ, pos: verb, class: say, en: が *beg (for を), de: が *betteln (um を)}
  - {ja: 歩み寄る, pos: verb, class: work, en: が *compromise, de: が *entgegen|kommen +sein}
  - {ja: 教わる, pos: verb, class: work, en: が *learn を (from に), de: が *lernen を (von に)}
  - {ja: [組み込む, 盛り込む, 取り入れる, 組み入れる], pos: verb, class: arrange, en: が *include を (in に), de: "が *auf|nehmen を (in に:acc)"}
  - {ja: 入れ替える, pos: verb, class: arrange, en: が *swap を, de: が *aus|tauschen を}
  - {ja: 差し替える, pos: verb, class: arrange, en: が *replace を, de: が *ersetzen を}
  - {ja: 取り外す, pos: verb, class: arrange, en: が *remove を, de: が *ab|nehmen を}
  - {ja: [書き直す, 書き換える], pos: verb, class: arrange, en: が *rewrite を, de: が *um|schreiben を}
  - {ja: 立ち上げる, pos: verb, class: arrange, en: が *launch を, de: が *starten を}
  - {ja: 立て替える, pos: verb, class: arrange, en: が *advance を, de: が *aus|legen を}
  - {ja: 割り振る, pos: verb, class: arrange, en: が *assign を (to に), de: "が *zu|weisen を (に:dat)"}
  - {ja: 練る, pos: verb, class: arrange, en: が *work out を, de: が *aus|arbeiten を}
  - {ja: 割く, pos: verb, class: arrange, en: が *spare を, de: が *auf|bringen を}
  - {ja: 縫う, pos: verb, class: arrange, en: が *sew を, de: が *nähen を}
  - {ja: 着せる, pos: verb, class: arrange, en: が *put を (on に), de: "が *an|ziehen (に:dat) を"}
  - {ja: 持ち運ぶ, pos: verb, class: arrange, en: が *carry を, de: が *transportieren を}
  - {ja: 乗り捨てる, pos: verb, class: arrange, en: が *abandon を, de: が *zurück|lassen を}
