version: 1
words:
  - ja: [行く, いく, ゆく]
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *go
      - {target: が *go, examples: [vehicleで, cityに, countryに, stationに, cityまで, countryまで, stationまで, 徒歩で, shopに, eateryに, interiorに, bathに, public-buildingに, vehicleが]}
      - {target: が *fly, examples: [飛行機で]}
    de:
      - が *gehen +sein
      - {target: が *fahren +sein, examples: [vehicleで, cityに, countryに, stationに, cityまで, countryまで, stationまで, vehicleが]}
      - {target: が *fliegen +sein, examples: [飛行機で]}
      - {target: が *gehen +sein, examples: [徒歩で, shopに, eateryに, interiorに, bathに, public-buildingに]}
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
      - {target: が *watch を, examples: [テレビを, 映画を, 試合を, 番組を, ビデオを, 動画を, sportを]}
      - {target: が *look at を, examples: [メニューを, 地図を, 写真を, 時計を, 画面を, documentを]}
      - {target: が *see (を), examples: [landscapeを, sightを, personを, animalを]}
      - {target: が *look, when: [progressive, "!を", "!は", "!negative", "!clause"]}
      - {target: が *take a look (at を), when: [humble]}
      - {target: が *look, when: ["!を", "!は", "!と", "!wish", "!ability", "!experience"]}
      - {target: が *take a look (at を), when: [attempt, を]}
    de:
      - が *sehen (を)
      - {target: が *sehen を, examples: [テレビを, 映画を, 試合を, 番組を, ビデオを, 動画を, sportを]}
      - {target: が *an|sehen sich:dat を, examples: [メニューを, 地図を, 写真を, 時計を, 画面を, documentを]}
      - {target: が *sehen (を), examples: [landscapeを, sightを, personを, animalを]}
      - {target: が *schauen, when: [progressive, "!を", "!は", "!negative", "!clause"]}
      - {target: が *an|sehen sich:dat を, when: [humble]}
      - {target: が *nach|sehen, when: ["!を", "!は", "!と", "!wish", "!ability", "!experience"]}
      - {target: が *an|sehen sich:dat を, when: [attempt, を]}
  - {ja: 診る, pos: verb, class: work, en: が *examine を, de: が *untersuchen を}
  - ja: [分かる, わかる, 解る, 判る]
    pos: verb
    class: know
    marks: [stative]
    en:
      - は *understand (が)
      - {target: は *know が, examples: [場所が, 道が, 名前が, 番号が, 住所が, 時間が, 値段が, 答えが, 方法が, placeが, identifierが, labelが, timeが, priceが]}
      - {target: は *understand (が), examples: [意味が, 気持ちが, languageが, speechが]}
      - {target: は *know が, when: [clause, "!past"]}
      - {target: は *find out が, when: [clause, past, "!negative"]}
      - {target: は *know が, when: [clause]}
      - {target: は *know, examples: [=いつ], when: ["!が"]}
      - {target: は *know が, when: [が, negative], examples: [=理由が, =原因が]}
    de:
      - は *verstehen (が)
      - {target: は *kennen が, examples: [場所が, 道が, 名前が, 番号が, 住所が, 時間が, 値段が, 答えが, 方法が, placeが, identifierが, labelが, timeが, priceが]}
      - {target: は *verstehen (が), examples: [意味が, 気持ちが, languageが, speechが]}
      - {target: は *wissen が, when: [clause, "!past"]}
      - {target: は *heraus|finden が, when: [clause, past, "!negative"]}
      - {target: は *wissen が, when: [clause]}
      - {target: は *wissen es, examples: [=いつ], when: ["!が"]}
      - {target: は *wissen が, when: [が], examples: [=方法が, =使い方が, =やり方が, =行き方が, =仕方が, =理由が]}
      - {target: は *kennen が, when: [が, negative], examples: [=理由が, =原因が]}
  - ja: [頂く, いただく, 戴く]
    pos: verb
    class: receive
    marks: [humble]
    en:
      - が *have を
      - {target: が *have を, examples: [foodを]}
      - {target: が *charge を, examples: [料金を, priceを]}
      - {target: が *receive を, examples: [連絡を, メールを, 電話を, letterを]}
    de:
      - が *bekommen を
      - {target: が *nehmen を, examples: [foodを]}
      - {target: が *berechnen を, examples: [料金を, priceを]}
      - {target: が *erhalten を, examples: [連絡を, メールを, 電話を, letterを]}
  - ja: [知る, しる]
    pos: verb
    class: know
    marks: [stative]
    en: が *know (を) と
    de:
      - が *wissen (を) と
      - {target: が *kennen を, examples: [personを, groupを, placeを, artを, publicationを, labelを, identifierを, foodを]}
      - {target: が *wissen (を) と, examples: [事を, ことを, それを, 何を]}
      - {target: が *wissen (を) と, when: [clause]}
      - {target: が *wissen を, when: [を], examples: [=方法を, =使い方を, =やり方を, =行き方を, =仕方を]}
  - ja: [教える, おしえる]
    pos: verb
    class: say
    en:
      - が *tell (に) (を)
      - {target: が *tell (に) (を), examples: [labelを, identifierを, priceを, placeを, timeを, planを]}
      - {target: が *show (に) を, examples: [道を, 使い方を, やり方を]}
      - {target: が *teach (に) を, examples: [languageを, studyを, sportを, 数学を, 歴史を, 音楽を, ピアノを]}
      - {target: が *teach (に) (を), examples: [学校で, 大学で, 高校で]}
      - {target: が *tell (に) (を), when: [clause, "!を"]}
    de:
      - が *sagen (に:dat) (を)
      - {target: が *nennen (に:dat) を, examples: [labelを, identifierを, priceを, placeを, timeを, planを]}
      - {target: が *zeigen (に:dat) を, examples: [道を, 使い方を, やり方を]}
      - {target: が *bei|bringen (に:dat) を, examples: [languageを, studyを, sportを, 数学を, 歴史を, 音楽を, ピアノを]}
      - {target: が *unterrichten (を), examples: [学校で, 大学で, 高校で]}
      - {target: が *sagen (に:dat) (を), when: [clause, "!を"]}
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
      - {target: が *give (に) を, examples: [餌を, 水を, 小遣いを, animalに, plantに]}
      - {target: が *be open, examples: [shopが, eateryが]}
    de:
      - が *machen を
      - {target: が *spielen を, examples: [sportを, instrumentを, ゲームを]}
      - {target: が *geben (に:dat) を, examples: [餌を, 水を, 小遣いを, animalに, plantに]}
      - {target: が *haben geöffnet, examples: [shopが, eateryが]}
  - ja: [考える, かんがえる]
    pos: verb
    class: think
    en:
      - が *think (about を) と
      - {target: が *consider を, examples: [travelを, bookingを, lodgingを, planを]}
    de:
      - が *nach|denken (über を:acc) と
      - {target: が *denken an を:acc, examples: [travelを, bookingを, lodgingを, planを]}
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
      - {target: が *hold を, examples: [手に]}
      - {target: が *have を, examples: [moneyを, documentを, deviceを, vehicleを, mindを]}
      - {target: が *last, examples: [=電池が, =バッテリーが, =充電が, foodが], when: ["!を"]}
    de:
      - が *haben を
      - {target: が *tragen を, examples: [荷物を, 鞄を, スーツケースを]}
      - {target: が *halten を, examples: [手に]}
      - {target: が *haben を, examples: [moneyを, documentを, deviceを, vehicleを, mindを]}
      - {target: が *halten, examples: [=電池が, =バッテリーが, =充電が, foodが], when: ["!を"]}
  - ja: [付く, つく]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be included (in に)
      - {target: が *be included (in に), examples: [mealが, serviceが, bathが, deviceが]}
      - {target: が *come on, examples: [電気が, 明かりが, テレビが]}
      - {target: が *be (on に), examples: [汚れが, 染みが, 泥が, 血が]}
      - {target: が *arrive (at に), examples: [stationに, cityに, countryに]}
    de:
      - が *sein (in に) enthalten
      - {target: が *sein (in に) enthalten, examples: [mealが, serviceが, bathが, deviceが]}
      - {target: が *an|gehen +sein, examples: [電気が, 明かりが, テレビが]}
      - {target: が *sein (auf に), examples: [汚れが, 染みが, 泥が, 血が]}
      - {target: が *an|kommen +sein, examples: [stationに, cityに, countryに]}
  - {ja: 点く, pos: verb, class: begin-end, marks: [resultative], en: が *come on, de: が *an|gehen +sein}
  - ja: [聞く, きく]
    pos: verb
    class: perceive
    marks: [completable]
    en:
      - が *hear (を) (from から) と
      - {target: が *listen to を, examples: [音楽を, ラジオを, 歌を, 曲を, 話を]}
      - {target: が *ask (に) (about を) と, examples: [personに, 道を, 名前を, 理由を, 値段を, 番号を]}
      - {target: が *hear (を) (from から) と, examples: [音を, 声を, ニュースを, 噂を]}
      - {target: が *ask (に) (about を) と, when: [attempt, "!を"]}
      - {target: が *hear を, examples: [=知らせを, =ニュースを]}
    de:
      - が *hören (を) (von から) と
      - {target: が *hören を, examples: [音楽を, ラジオを, 歌を, 曲を, 話を]}
      - {target: が *fragen (に) (nach を) と, examples: [personに, 道を, 名前を, 理由を, 値段を, 番号を]}
      - {target: が *hören (を) (von から) と, examples: [音を, 声を, ニュースを, 噂を]}
      - {target: が *nach|fragen (bei に) と, when: [attempt, "!を"]}
      - {target: が *hören を, examples: [=知らせを, =ニュースを]}
  - {ja: 聴く, pos: verb, class: perceive, en: が *listen (to を), de: が *hören (を)}
  - {ja: 訊く, pos: verb, class: ask, en: が *ask (に) (about を), de: が *fragen (に) (nach を)}
  - ja: [話す, はなす]
    pos: verb
    class: say
    en:
      - が *talk (to に) (with と) (about を)
      - {target: が *speak を, examples: [languageを, languageが]}
      - {target: が *speak (with と), examples: [languageで]}
      - {target: が *tell (に) を, examples: [真実を, 理由を, 事情を, 秘密を]}
    de:
      - が *sprechen (mit と) (zu に) (über を:acc)
      - {target: が *sprechen を, examples: [languageを, languageが]}
      - {target: が *sprechen (mit と) (zu に) (über を:acc), examples: [languageで]}
      - {target: が *erzählen (に:dat) を, examples: [真実を, 理由を, 事情を, 秘密を]}
  - ja: [使う, 遣う, つかう]
    pos: verb
    class: use
    en:
      - が *use を
      - {target: が *spend を (on に), examples: [お金を, 円を, 時間を]}
      - {target: が *use を, examples: [ingredientを, materialを, cardを, deviceを, toolを, facilityを, interiorを]}
      - {target: "が *take を:def", examples: [=高速を, =高速道路を, =階段を, =エレベーターを]}
    de:
      - が *benutzen を
      - {target: が *aus|geben を (für に), examples: [お金を, 円を, 時間を]}
      - {target: が *verwenden を, examples: [ingredientを, materialを]}
      - {target: が *benutzen を, examples: [cardを, deviceを, toolを, facilityを, interiorを]}
      - {target: "が *nehmen を:def", examples: [=高速を, =高速道路を, =階段を, =エレベーターを]}
  - ja: [取る, とる]
    pos: verb
    class: receive
    en:
      - が *take を
      - {target: が *take を, examples: [写真を, ビデオを]}
      - {target: が *book を, examples: [roomを, lodgingを, 席を]}
      - {target: が *get を, examples: [ticketを, 免許を, 資格を, 許可を, 賞を, 点を]}
      - {target: が *pass (に) を, examples: [塩を, 醤油を, 胡椒を, 砂糖を]}
      - {target: が *take off を, examples: [帽子を, 眼鏡を]}
      - {target: が *have を, examples: [mealを]}
      - {target: が *charge を, examples: [料金を, 手数料を]}
      - {target: が *pass (に) を, when: [request, question], examples: [artifactを]}
      - {target: が *book を, examples: [=ネットで, =インターネットで, =サイトで, =電話で, =予約を, =ツアーを]}
      - {target: が *remove を, examples: [=値札を, =タグを, =骨を, =皮を, =染みを, =汚れを, =カバーを]}
    de:
      - が *nehmen を
      - {target: が *machen を, examples: [写真を, ビデオを]}
      - {target: が *reservieren を, examples: [roomを, lodgingを, 席を]}
      - {target: が *bekommen を, examples: [ticketを, 免許を, 資格を, 許可を, 賞を, 点を]}
      - {target: が *reichen (に:dat) を, examples: [塩を, 醤油を, 胡椒を, 砂糖を]}
      - {target: が *ab|nehmen を, examples: [帽子を, 眼鏡を]}
      - {target: が *ein|nehmen を, examples: [mealを]}
      - {target: が *verlangen を, examples: [料金を, 手数料を]}
      - {target: が *reichen (に:dat) を, when: [request, question], examples: [artifactを]}
      - {target: が *buchen を, examples: [=ネットで, =インターネットで, =サイトで, =電話で, =予約を, =ツアーを]}
      - {target: が *entfernen を, examples: [=値札を, =タグを, =骨を, =皮を, =染みを, =汚れを, =カバーを]}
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
      - {target: が *put を (on に), examples: [documentを, 鍵を, 財布を]}
      - {target: が *leave を, examples: [ここに, そこに, 部屋に, フロントに]}
    de:
      - が *stellen を (auf に:acc)
      - {target: が *legen を (auf に:acc), examples: [documentを, 鍵を, 財布を]}
      - {target: が *lassen を, examples: [ここに, そこに, 部屋に, フロントに]}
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
      - {target: が *bathe in に, examples: [温泉に, 風呂に, 露天風呂に, bathに]}
      - {target: が *join に, examples: [クラブに, 会社に, チームに, groupに]}
      - {target: が *be included (in に), examples: [ingredientが, priceに]}
      - {target: が *be in に, examples: [containerに, baggageに, 財布に]}
      - {target: が *come up, examples: [=出張が, =仕事が, =用事が, =急用が, =会議が]}
      - {target: が *come in, examples: [=注文が, =連絡が, =情報が]}
      - {target: が *come in, when: [request, "!に", "!negative"]}
      - {target: が *be in に, when: [progressive], examples: [foodに, thingに]}
      - {target: が *be in に, examples: [furnitureに, fixtureに, =棚に, =冷蔵庫に, =金庫に, =引き出しに, =クローゼットに, =ポケットに], when: [progressive]}
      - {target: が *fit (in に), examples: [baggageが], when: ["!progressive"]}
      - {target: が *be inside, when: [progressive, "!に", "!を"]}
    de:
      - が *hinein|gehen +sein
      - {target: が *betreten に, examples: [roomに, facilityに, countryに]}
      - {target: が *baden in に, examples: [温泉に, 風呂に, 露天風呂に, bathに]}
      - {target: が *kommen auf に:acc +sein, examples: [大学に, 学校に]}
      - {target: が *bei|treten に:dat +sein, examples: [クラブに, 会社に, チームに, groupに]}
      - {target: が *sein (in に) enthalten, examples: [ingredientが, priceに]}
      - {target: が *sein in に, examples: [containerに, baggageに, 財布に]}
      - {target: が *dazwischen|kommen +sein, examples: [=出張が, =仕事が, =用事が, =急用が, =会議が]}
      - {target: が *ein|gehen +sein, examples: [=注文が, =連絡が, =情報が]}
      - {target: が *herein|kommen +sein, when: [request, "!に", "!negative"]}
      - {target: が *sein in に, when: [progressive], examples: [foodに, thingに]}
      - {target: が *sein in に, examples: [furnitureに, fixtureに, =棚に, =冷蔵庫に, =金庫に, =引き出しに, =クローゼットに, =ポケットに], when: [progressive]}
      - {target: が *passen (in に:acc), examples: [baggageが], when: ["!progressive"]}
      - {target: が *sein drin, when: [progressive, "!に", "!を"]}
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
      - {target: が *go out, examples: [roadに, 外に]}
      - {target: が *be available, examples: [=結果が, =結論が, =答えが]}
      - {target: が *come up, examples: [=意見が, =質問が, =話が, =問題が, =案が]}
      - {target: が *appear (on に), examples: [=エラーが, =画面に, =メッセージが]}
      - {target: が *leave (から), examples: [clock-timeに, =何時に], when: ["!を", "!が"]}
      - {target: が *go out for に, examples: [mealに]}
      - {target: が *appear, examples: [=画面に, =表示が, =メッセージが, =番号が]}
      - {target: が *answer, when: ["!を", "!に", "!から"], examples: [=誰もが]}
      - {target: が *leave, examples: [=明日, =朝, =早朝], when: ["!が", "!を", "!から", "!に"]}
    de:
      - が *heraus|kommen (aus から) +sein
      - {target: が *verlassen を, examples: [placeを]}
      - {target: が *ab|fahren (von から) +sein, examples: [public-transportが, craftが]}
      - {target: が *teil|nehmen an に, examples: [会議に, 授業に, 試合に, ceremonyに]}
      - {target: が *ab|schließen を, examples: [大学を, 高校を]}
      - {target: が *werden serviert +sein, examples: [foodが]}
      - {target: が *hinaus|gehen +sein, examples: [roadに, 外に]}
      - {target: が *vor|liegen, examples: [=結果が, =結論が, =答えが]}
      - {target: が *auf|kommen +sein, examples: [=意見が, =質問が, =話が, =問題が, =案が]}
      - {target: が *erscheinen (auf に) +sein, examples: [=エラーが, =画面に, =メッセージが]}
      - {target: が *los|gehen +sein, examples: [clock-timeに, =何時に], when: ["!を", "!が"]}
      - {target: が *gehen zu に +sein, examples: [mealに]}
      - {target: が *erscheinen +sein, examples: [=画面に, =表示が, =メッセージが, =番号が]}
      - {target: が *ran|gehen +sein, when: ["!を", "!に", "!から"], examples: [=誰もが]}
      - {target: が *ab|reisen +sein, examples: [=明日, =朝, =早朝], when: ["!が", "!を", "!から", "!に"]}
  - {ja: [読む, よむ], pos: verb, class: perceive, marks: [completable], en: が *read (を), de: が *lesen (を)}
  - ja: [書く, かく]
    pos: verb
    class: write
    en:
      - が *write (を)
      - {target: が *write (を) to に, examples: [personに]}
      - {target: が *draw を, examples: [絵を, =地図を]}
      - {target: が *write (を) on に, examples: [formに]}
    de:
      - が *schreiben (を)
      - {target: が *schreiben に:dat (を), examples: [personに]}
      - {target: が *zeichnen を, examples: [絵を, =地図を]}
      - {target: が *ein|tragen を in に:acc, examples: [formに]}
  - ja: [飲む, 呑む, のむ]
    pos: verb
    class: consume
    en:
      - が *drink (を)
      - {target: が *take を, examples: [medicineを]}
      - {target: が *have を, examples: [スープを]}
      - {target: が *drink (を), examples: [drinkを]}
    de:
      - が *trinken (を)
      - {target: が *nehmen を, examples: [medicineを]}
      - {target: が *essen を, examples: [スープを]}
      - {target: が *trinken (を), examples: [drinkを]}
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
      - {target: が *turn on を, examples: [deviceを, 電気を, 明かりを, 暖房を, 冷房を]}
      - {target: が *put on を, examples: [clothingを, accessoryを, マスクを]}
      - {target: が *add を (to に), examples: [mealを, serviceを]}
      - {target: が *keep を, examples: [日記を, 記録を]}
      - {target: が *dip を in に, examples: [醤油に, ソースに, たれに]}
      - {target: が *add を, examples: [foodを, =箸を, =スプーンを, =ストローを, =フォークを, =花を, =袋を, =リボンを], when: ["!に"]}
      - {target: が *charge を to に, examples: [=部屋に]}
      - {target: が *install を (on に), examples: [=チャイルドシートを, =ナビを, =カーナビを]}
      - {target: が *sew on を, examples: [=ボタンを]}
    de:
      - が *an|bringen を (an に)
      - {target: が *ein|schalten を, examples: [deviceを, 電気を, 明かりを, 暖房を, 冷房を]}
      - {target: が *an|legen を, examples: [clothingを, accessoryを, マスクを]}
      - {target: が *hinzu|fügen を, examples: [mealを, serviceを]}
      - {target: が *führen を, examples: [日記を, 記録を]}
      - {target: が *tunken を in に:acc, examples: [醤油に, ソースに, たれに]}
      - {target: が *dazu|geben を, examples: [foodを, =箸を, =スプーンを, =ストローを, =フォークを, =花を, =袋を, =リボンを], when: ["!に"]}
      - {target: "が *buchen を auf に:acc", examples: [=部屋に]}
      - {target: が *ein|bauen を, examples: [=チャイルドシートを, =ナビを, =カーナビを]}
      - {target: が *an|nähen を, examples: [=ボタンを]}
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
      - {target: が *make を, examples: [お茶を, コーヒーを, 紅茶を]}
      - {target: が *turn on を, examples: [電源を, スイッチを, 暖房を, エアコンを]}
      - {target: が *add を (to に), examples: [ingredientを]}
      - {target: が *enter を, examples: [暗証番号を, パスワードを, identifierを]}
      - {target: が *insert を (into に), examples: [cardを, 硬貨を]}
      - {target: が *let in を, examples: [personを]}
      - {target: が *put を (in に), when: ["!に"]}
      - {target: が *put を in に, examples: [furnitureに, fixtureに, =金庫に, =ロッカーに, =冷蔵庫に, =トランクに]}
      - {target: が *put を in に, examples: [=封筒に, =ポケットに, =財布に]}
      - {target: が *put を in に, examples: [baggageに, =袋に, =箱に]}
      - {target: が *include を in に, examples: [priceに]}
      - {target: が *add を (to に), examples: [=ベッドを, =簡易ベッドを, =エキストラベッドを, =ベビーベッドを, =椅子を]}
      - {target: が *add を, examples: [ingredientを, =氷を, =ミルクを], when: ["!に"]}
      - {target: が *leave <a message> on に, examples: [=留守電に, =留守番電話に]}
      - {target: が *can get in, when: [negative, "!を", "!は", "!に", "!request", "!progressive", "!permission"]}
      - {target: が *insert を, examples: [=お金を, =コインを, =硬貨を], when: ["!に"]}
      - {target: が *make を for に, when: [に, favour], examples: [=お茶を, =コーヒーを, =紅茶を]}
    de:
      - が *tun を (in に:acc)
      - {target: が *machen を, examples: [お茶を, コーヒーを, 紅茶を]}
      - {target: が *ein|schalten を, examples: [電源を, スイッチを, 暖房を, エアコンを]}
      - {target: が *geben を (in に:acc), examples: [ingredientを]}
      - {target: が *ein|geben を, examples: [暗証番号を, パスワードを, identifierを]}
      - {target: が *stecken を (in に:acc), examples: [cardを, 硬貨を]}
      - {target: が *herein|lassen を, examples: [personを]}
      - {target: が *hinein|legen を, when: ["!に"]}
      - {target: が *legen を in に:acc, examples: [furnitureに, fixtureに, =金庫に, =ロッカーに, =冷蔵庫に, =トランクに]}
      - {target: が *stecken を in に:acc, examples: [=封筒に, =ポケットに, =財布に]}
      - {target: が *packen を in に:acc, examples: [baggageに, =袋に, =箱に]}
      - {target: が *rechnen を zu に, examples: [priceに]}
      - {target: が *dazu|stellen を, examples: [=ベッドを, =簡易ベッドを, =エキストラベッドを, =ベビーベッドを, =椅子を]}
      - {target: が *hinzu|geben を, examples: [ingredientを, =氷を, =ミルクを], when: ["!に"]}
      - {target: が *hinterlassen <eine Nachricht> auf に, examples: [=留守電に, =留守番電話に]}
      - {target: が *können hinein, when: [negative, "!を", "!は", "!に", "!request", "!progressive", "!permission"]}
      - {target: が *ein|werfen を, examples: [=お金を, =コインを, =硬貨を], when: ["!に"]}
      - {target: が *machen に:dat を, when: [に, favour], examples: [=お茶を, =コーヒーを, =紅茶を]}
  - {ja: 淹れる, pos: verb, class: make, en: が *make を, de: が *kochen を}
  - {ja: [楽しむ, たのしむ], pos: verb, class: feel, en: が *enjoy を, de: が *genießen を}
  - ja: [作る, 造る, 創る, つくる]
    pos: verb
    class: make
    en:
      - が *make を
      - {target: が *make を, examples: [mealを, dishを, 製品を, goodsを]}
      - {target: が *build を, examples: [buildingを, facilityを, roadを, vehicleを]}
      - {target: が *set up を, examples: [groupを]}
      - {target: が *grow を, examples: [米を, 野菜を]}
    de:
      - が *machen を
      - {target: が *zu|bereiten を, examples: [mealを, dishを]}
      - {target: が *bauen を, examples: [buildingを, facilityを, roadを, vehicleを]}
      - {target: が *gründen を, examples: [groupを]}
      - {target: が *an|bauen を, examples: [米を, 野菜を]}
      - {target: が *her|stellen を, examples: [製品を, goodsを]}
  - ja: [掛かる, かかる]
    pos: verb
    class: relate
    en:
      - が *take (を)
      - {target: it *take が, examples: [durationが, 時間が]}
      - {target: it *cost が, examples: [moneyが, 円が, 料金が, 費用が]}
      - {target: が *catch に, examples: [illnessに]}
      - {target: が *hang on に, examples: [壁に]}
      - {target: が *start, examples: [エンジンが]}
    de:
      - が *dauern (を)
      - {target: es *dauern が, examples: [durationが, 時間が]}
      - {target: es *kosten が, examples: [moneyが, 円が, 料金が, 費用が]}
      - {target: が *bekommen に, examples: [illnessに]}
      - {target: が *hängen an に, examples: [壁に]}
      - {target: が *an|springen +sein, examples: [エンジンが]}
  - {ja: [知れる, しれる], pos: verb, class: know, en: が *become known, de: が *werden bekannt +sein}
  - ja: [上げる, あげる, 挙げる]
    pos: verb
    class: give
    en:
      - が *give (に) を
      - {target: が *raise を, examples: [手を, 顔を, 頭を, priceを, 温度を, 音量を, 給料を, 速度を]}
      - {target: が *give を, examples: [例を]}
      - {target: が *give (に) を, examples: [プレゼントを]}
      - {target: が *give に を, when: [に], examples: [personに]}
      - {target: が *give (に) を, examples: [=お金を, =金を, =小遣いを]}
    de:
      - が *geben (に:dat) を
      - {target: が *heben を, examples: [手を, 顔を, 頭を]}
      - {target: が *erhöhen を, examples: [priceを, 温度を, 音量を, 給料を, 速度を]}
      - {target: が *nennen を, examples: [例を]}
      - {target: が *schenken (に:dat) を, examples: [プレゼントを]}
      - {target: が *geben に:dat を, when: [に], examples: [personに]}
      - {target: が *geben (に:dat) を, examples: [=お金を, =金を, =小遣いを]}
  - {ja: 揚げる, pos: verb, class: make, en: が *deep-fry を, de: が *frittieren を}
  - ja: [出す, だす]
    pos: verb
    class: give
    en:
      - が *take out を (of から)
      - {target: が *send を (to に), examples: [letterを, 荷物を]}
      - {target: が *serve を, examples: [foodを]}
      - {target: が *hand in を, examples: [formを, 宿題を, レポートを]}
      - {target: が *pay を, examples: [moneyを]}
      - {target: が *put out を, examples: [ごみを, ゴミを]}
      - {target: が *prescribe を, examples: [薬を]}
      - {target: が *publish を, examples: [本を]}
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
    de:
      - が *heraus|nehmen を (aus から)
      - {target: が *schicken を (an に:acc), examples: [letterを, 荷物を]}
      - {target: が *servieren を, examples: [foodを]}
      - {target: が *ab|geben を, examples: [formを, 宿題を, レポートを]}
      - {target: が *zahlen を, examples: [moneyを]}
      - {target: が *hinaus|bringen を, examples: [ごみを, ゴミを]}
      - {target: が *verschreiben を, examples: [薬を]}
      - {target: が *veröffentlichen を, examples: [本を]}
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
      - {target: が *park を, examples: [carを, 自転車を]}
      - {target: が *turn off を, examples: [deviceを, 水を, ガスを]}
      - {target: が *stop, examples: [roadで, spotで, =角で, =前で], when: ["!を"]}
      - {target: が *block を, examples: [cardを]}
    de:
      - が *an|halten を
      - {target: が *parken を, examples: [carを, 自転車を]}
      - {target: が *ab|stellen を, examples: [deviceを, 水を, ガスを]}
      - {target: が *an|halten, examples: [roadで, spotで, =角で, =前で], when: ["!を"]}
      - {target: が *sperren を, examples: [cardを]}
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
      - {target: が *put on を, examples: [眼鏡を, サングラスを]}
      - {target: が *spend を (on に), examples: [時間を, moneyを]}
      - {target: が *sit down on に, examples: [椅子に, ソファに, 席に]}
      - {target: が *put を (on に), examples: [醤油を, ソースを, 塩を]}
      - {target: が *play を, examples: [音楽を, 曲を]}
      - {target: が *call に, examples: [personに]}
      - {target: が *hang を (on に), examples: [clothingを, 絵を]}
      - {target: が *call (に), examples: [identifierに, =フロントに, =警察に], when: ["!を"]}
      - {target: が *call (に), when: [attempt, "!を"]}
      - {target: が *hang を (on に), examples: [=札を, =ドアに, =ハンガーに, =壁に, =タオルを]}
    de:
      - が *hängen を (an に:acc)
      - {target: が *auf|setzen を, examples: [眼鏡を, サングラスを]}
      - {target: が *auf|wenden を (für に), examples: [時間を, moneyを]}
      - {target: が *setzen sich auf に:acc, examples: [椅子に, ソファに, 席に]}
      - {target: が *geben を (auf に:acc), examples: [醤油を, ソースを, 塩を]}
      - {target: が *spielen を, examples: [音楽を, 曲を]}
      - {target: が *an|rufen に, examples: [personに]}
      - {target: が *hängen を (an に:acc), examples: [clothingを, 絵を]}
      - {target: が *an|rufen (に), examples: [identifierに, =フロントに, =警察に], when: ["!を"]}
      - {target: が *an|rufen (に), when: [attempt, "!を"]}
      - {target: "が *hängen を (an に:acc)", examples: [=札を, =ドアに, =ハンガーに, =壁に, =タオルを]}
  - ja: [助かる, たすかる]
    pos: verb
    class: happen
    en:
      - that *help
      - {target: が *be saved, examples: [命が, 患者が, 乗客が]}
    de:
      - das *helfen
      - {target: が *werden gerettet +sein, examples: [命が, 患者が, 乗客が]}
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
      - {target: が *take に, examples: [public-transportに, craftに, タクシーに, エレベーターに]}
      - {target: が *get in に, examples: [車に]}
      - {target: が *ride に, examples: [自転車に, バイクに, 馬に]}
      - {target: が *be on に, when: [progressive], examples: [vehicleに]}
    de:
      - が *ein|steigen (in に:acc) +sein
      - {target: が *nehmen に, examples: [public-transportに, craftに, タクシーに, エレベーターに]}
      - {target: が *ein|steigen (in に:acc) +sein, examples: [車に]}
      - {target: が *fahren mit に +sein, examples: [自転車に, バイクに]}
      - {target: が *reiten auf に +sein, examples: [馬に]}
      - {target: が *sitzen in に, when: [progressive], examples: [vehicleに]}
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
  - {ja: [済む, すむ], pos: verb, class: begin-end, marks: [stative, settled], en: が *be finished, de: が *sein erledigt}
  - ja: 合う
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *suit (に)
      - {target: が *fit (に), examples: [サイズが, clothingが]}
      - {target: が *be correct, examples: [答えが, 計算が, 番号が, 時計が]}
      - {target: が *go well with に, examples: [foodに, drinkに]}
      - {target: が *add up, examples: [=数字が, =金額が, =合計が]}
    de:
      - が *passen (zu に)
      - {target: が *passen (に:dat), examples: [サイズが, clothingが]}
      - {target: が *stimmen, examples: [答えが, 計算が, 番号が, 時計が]}
      - {target: が *passen (zu に), examples: [foodに, drinkに]}
      - {target: が *stimmen, examples: [=数字が, =金額が, =合計が]}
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
      - {target: が *believe in を, examples: [神を]}
    de:
      - が *glauben (を) と
      - {target: が *glauben を:dat, examples: [personを]}
      - {target: が *glauben an を:acc, examples: [神を]}
  - {ja: [得る, える], pos: verb, class: receive, en: が *get を, de: が *erhalten を}
  - ja: [立つ, たつ]
    pos: verb
    class: move
    en:
      - が *stand
      - {target: が *leave を, examples: [席を]}
      - {target: が *pass, examples: [durationが]}
      - {target: が *stand up, when: [request, "!に", "!を"]}
    de:
      - が *stehen
      - {target: が *verlassen を, examples: [席を]}
      - {target: が *vergehen +sein, examples: [durationが]}
      - {target: が *auf|stehen +sein, when: [request, "!に", "!を"]}
  - {ja: 建つ, pos: verb, class: exist, marks: [stative], en: が *stand, de: が *stehen}
  - ja: 着く
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *arrive (at に)
      - {target: が *arrive in に, examples: [cityに, countryに]}
      - {target: が *arrive (at に), examples: [stationに, lodgingに, facilityに]}
    de: [が *an|kommen (an に) +sein, {target: が *an|kommen in に +sein, examples: [cityに, countryに, districtに, lodgingに, roomに]}]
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
      - {target: が *be slow, examples: [時計が]}
      - {target: が *be behind, examples: [=スケジュールが, =作業が, =予定が, =開発が, =工事が, =納品が, =支払いが, =計画が]}
      - {target: が *be delayed, examples: [public-transportが, craftが]}
    de:
      - が *kommen (zu に) zu spät +sein
      - {target: が *haben Verspätung, examples: [vehicleが]}
      - {target: が *nach|gehen +sein, examples: [時計が]}
      - {target: が *sein im Verzug, examples: [=スケジュールが, =作業が, =予定が, =開発が, =工事が, =納品が, =支払いが, =計画が]}
      - {target: が *haben Verspätung, examples: [public-transportが, craftが]}
  - ja: [起きる, おきる]
    pos: verb
    class: live
    marks: [resultative]
    en:
      - が *get up
      - {target: が *happen, examples: [troubleが, happeningが, 事故が, 地震が, 何が]}
    de:
      - が *auf|stehen +sein
      - {target: が *passieren +sein, examples: [troubleが, happeningが, 事故が, 地震が, 何が]}
  - {ja: [起こる, おこる], pos: verb, class: happen, en: が *happen, de: が *passieren +sein}
  - ja: [違う, ちがう]
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *be different (from と)
      - {target: が *be wrong, examples: [番号が, 答えが, 住所が, 計算が]}
      - {target: が *differ (from と), when: [と]}
    de:
      - が *sein anders (als と:nom)
      - {target: が *sein falsch, examples: [番号が, 答えが, 住所が, 計算が]}
      - {target: が *unterscheiden sich (von と), when: [と]}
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
    en: が *run (along を)
    de:
      - が *laufen (durch を) +sein
      - {target: が *fahren (durch を) +sein, examples: [vehicleが]}
  - ja: [受ける, うける]
    pos: verb
    class: receive
    en:
      - が *receive を
      - {target: が *take を, examples: [試験を, テストを, 授業を]}
      - {target: が *have を, examples: [手術を, 検査を, 治療を, マッサージを]}
      - {target: が *accept を, examples: [予約を, 注文を]}
      - {target: が *accept を, examples: [=申し出を, =提案を, =依頼を, =招待を]}
    de:
      - が *erhalten を
      - {target: が *machen を, examples: [試験を, テストを, 授業を]}
      - {target: が *bekommen を, examples: [手術を, 検査を, 治療を, マッサージを]}
      - {target: が *an|nehmen を, examples: [予約を, 注文を]}
      - {target: が *an|nehmen を, examples: [=申し出を, =提案を, =依頼を, =招待を]}
  - ja: [調べる, しらべる]
    pos: verb
    class: seek
    en:
      - が *check (を)
      - {target: が *look up を, examples: [単語を, 言葉を, 意味を, 辞書で]}
      - {target: が *investigate を, examples: [原因を, 事件を]}
      - {target: が *look for を, examples: [lodgingを, facilityを]}
    de:
      - が *prüfen (を)
      - {target: が *nach|schlagen を, examples: [単語を, 言葉を, 意味を, 辞書で]}
      - {target: が *untersuchen を, examples: [原因を, 事件を]}
      - {target: が *suchen nach を, examples: [lodgingを, facilityを]}
  - {ja: [見付ける, 見つける, みつける], pos: verb, class: seek, en: が *find を, de: が *finden を}
  - {ja: [勧める, 薦める, すすめる, 奨める], pos: verb, class: say, en: が *recommend を (to に), de: が *empfehlen (に:dat) を}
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
    de:
      - が *entscheiden (を) と
      - {target: が *entscheiden sich für に, examples: [thingに, placeに]}
      - {target: が *fest|legen を, examples: [timeを, planを, priceを]}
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
  - {ja: [立てる, たてる], pos: verb, class: put, en: が *set up を, de: が *auf|stellen を}
  - {ja: 建てる, pos: verb, class: make, en: が *build を, de: が *bauen を}
  - {ja: [泳ぐ, およぐ], pos: verb, class: play, en: が *swim, de: が *schwimmen +sein}
  - {ja: [戻る, もどる], pos: verb, class: go, marks: [resultative], en: [が *return, {target: が *be refunded, examples: [moneyが]}], de: [が *zurück|kommen +sein, {target: が *werden erstattet +sein, examples: [moneyが]}]}
  - ja: [呼ぶ, よぶ]
    pos: verb
    class: say
    en:
      - が *call を (と)
      - {target: が *call を と, examples: [personal-nameと, labelと]}
      - {target: が *invite を to に, examples: [パーティーに, ceremonyに]}
    de:
      - が *rufen を
      - {target: が *nennen を と, examples: [personal-nameと, labelと]}
      - {target: が *ein|laden を zu に, examples: [パーティーに, ceremonyに]}
  - ja: [送る, おくる]
    pos: verb
    class: carry
    en:
      - が *send を (to に)
      - {target: が *send を to に, examples: [personに]}
      - {target: が *take を, examples: [personを, stationまで]}
      - {target: が *lead を, examples: [生活を, 人生を]}
      - {target: が *send を (to に), examples: [thingを]}
      - {target: が *send (に) を, when: [を, favour], examples: [documentを, artifactを, foodを, informationを]}
    de:
      - が *schicken を (an に:acc)
      - {target: が *schicken を nach に, examples: [countryに, cityに], when: [に]}
      - {target: が *schicken に:dat を, examples: [personに]}
      - {target: が *bringen を, examples: [personを, stationまで]}
      - {target: が *führen を, examples: [生活を, 人生を]}
      - {target: が *schicken を (an に:acc), examples: [thingを]}
      - {target: が *schicken (に:dat) を, when: [を, favour], examples: [documentを, artifactを, foodを, informationを]}
  - {ja: 贈る, pos: verb, class: give, en: が *give (に) を, de: が *schenken (に:dat) を}
  - ja: [開ける, あける]
    pos: verb
    class: touch
    en:
      - が *open を
      - {target: は *can open が, when: [negative, が, "!を"], examples: [thingが, informationが]}
    de:
      - が *öffnen を
      - {target: は *können が öffnen, when: [negative, が, "!を"], examples: [thingが, informationが]}
  - {ja: [遊ぶ, あそぶ], pos: verb, class: play, en: が *play (with と), de: が *spielen (mit と)}
  - {ja: [疲れる, つかれる], pos: verb, class: feel, marks: [stative], en: が *be tired (from に), de: が *sein müde (von に)}
  - {ja: 与える, pos: verb, class: give, en: が *give (に) を, de: が *geben (に:dat) を}
  - {ja: [続ける, つづける], pos: verb, class: begin-end, en: が *continue (を), de: が *weiter|machen (mit を)}
  - ja: [求める, もとめる]
    pos: verb
    class: ask
    en:
      - が *ask (に) for を
      - {target: が *buy を, examples: [goodsを, ticketを]}
    de:
      - が *verlangen を (von に)
      - {target: が *kaufen を, examples: [goodsを, ticketを]}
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
  - {ja: [構う, かまう], pos: verb, class: feel, en: が *mind (を), de: が *haben etwas dagegen}
  - {ja: [着る, きる], pos: verb, class: wear, marks: [stative], en: が *wear を, de: が *tragen を}
  - ja: [変わる, かわる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *change (to に)
      - {target: が *turn into に, when: [に], examples: [weatherに, thingに]}
    de:
      - が *ändern sich
      - {target: が *werden zu に +sein, when: [に], examples: [weatherに, thingに]}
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
  - {ja: [過ごす, すごす], pos: verb, class: stay, en: が *spend (を), de: が *verbringen (を)}
  - ja: 切る
    pos: verb
    class: touch
    en:
      - が *cut を
      - {target: が *turn off を, examples: [電源を, スイッチを, deviceを]}
      - {target: が *cut down を, examples: [木を]}
      - {target: が *cut を, examples: [foodを, body-partを, 紙を]}
      - {target: が *cut を, examples: [=手を, =指を, =足を]}
    de:
      - が *schneiden を
      - {target: が *aus|schalten を, examples: [電源を, スイッチを, deviceを]}
      - {target: が *fällen を, examples: [木を]}
      - {target: が *schneiden を, examples: [foodを, body-partを, 紙を]}
      - {target: "が *schneiden sich in を:acc:def", examples: [=手を, =指を, =足を]}
  - {ja: [選ぶ, えらぶ], pos: verb, class: decide, en: が *choose (を), de: が *wählen (を)}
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
      - {target: が *consult を, examples: [辞書を]}
      - {target: が *subtract を (from から), examples: [moneyを, numberを]}
      - {target: が *draw を, examples: [線を]}
      - {target: が *play を, examples: [instrumentを]}
    de:
      - が *ziehen (を)
      - {target: が *nach|schlagen in を, examples: [辞書を]}
      - {target: が *ab|ziehen を (von から), examples: [moneyを, numberを]}
      - {target: が *ziehen (を), examples: [線を]}
      - {target: が *spielen を, examples: [instrumentを]}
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
      - {target: が *hold を, examples: [パーティーを, 会議を, ceremonyを]}
      - {target: が *open を, examples: [店を, 口座を]}
      - {target: が *be open, when: [progressive, "!を"]}
      - {target: が *open を, examples: [fixtureを, documentを, =ファイルを]}
      - {target: が *be open, when: [progressive, "!を"]}
      - {target: が *open, examples: [=ドアが, =窓が, =金庫が, =鍵が, =扉が, =蓋が, =ロッカーが, =トランクが], when: ["!progressive", "!を"]}
    de:
      - が *öffnen (を)
      - {target: が *veranstalten を, examples: [パーティーを, 会議を, ceremonyを]}
      - {target: が *eröffnen を, examples: [店を, 口座を]}
      - {target: が *sein geöffnet, when: [progressive, "!を"]}
      - {target: が *öffnen を, examples: [fixtureを, documentを, =ファイルを]}
      - {target: が *sein geöffnet, when: [progressive, "!を"]}
      - {target: が *auf|gehen +sein, examples: [=ドアが, =窓が, =金庫が, =鍵が, =扉が, =蓋が, =ロッカーが, =トランクが], when: ["!progressive", "!を"]}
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
      - {target: が *learn を, examples: [languageを, 単語を, 漢字を, 使い方を]}
      - {target: が *remember (を), examples: [labelを, personを, identifierを]}
      - {target: が *remember を, when: [preparatory]}
    de:
      - が *erinnern sich (an を:acc)
      - {target: が *lernen を, examples: [languageを, 単語を, 漢字を, 使い方を]}
      - {target: が *erinnern sich (an を:acc), examples: [labelを, personを, identifierを]}
      - {target: が *merken sich:dat を, when: [preparatory]}
  - {ja: [驚く, おどろく], pos: verb, class: feel, marks: [stative], en: が *be surprised (at に), de: が *sein (über に:acc) überrascht}
  - {ja: [見せる, みせる], pos: verb, class: show, en: が *show (に) を, de: が *zeigen (に:dat) を}
  - {ja: [感ずる, 感じる], pos: verb, class: feel, marks: [stative], en: が *feel (を) と, de: が *fühlen (を) と}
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
  - {ja: [払う, はらう], pos: verb, class: trade, en: が *pay (を) (to に), de: が *bezahlen (を)}
  - {ja: [終える, おえる], pos: verb, class: begin-end, marks: [resultative], en: が *finish (を), de: が *beenden を}
  - {ja: [眠る, ねむる], pos: verb, class: live, en: が *sleep, de: が *schlafen}
  - ja: [助ける, たすける]
    pos: verb
    class: work
    en:
      - が *help (を)
      - {target: が *save を, examples: [命を]}
    de:
      - が *helfen (を:dat)
      - {target: が *retten を, examples: [命を]}
  - {ja: [向かう, むかう], pos: verb, class: go, en: が *head (for に), de: が *fahren +sein}
  - ja: [頼む, たのむ]
    pos: verb
    class: ask
    en:
      - が *ask (に) (for を) と
      - {target: が *order を, examples: [foodを, タクシーを, ルームサービスを]}
      - {target: が *ask に と, when: [clause]}
      - {target: が *order を, examples: [=ものを, =物を, =これを, =それを, =何を, artifactを, serviceを], when: ["!に"]}
      - {target: が *ask (に) for を, examples: [abstractを]}
    de:
      - が *bitten (に) (um を) と
      - {target: が *bestellen を, examples: [foodを, タクシーを, ルームサービスを]}
      - {target: が *bitten に と, when: [clause]}
      - {target: が *bestellen を, examples: [=ものを, =物を, =これを, =それを, =何を, artifactを, serviceを], when: ["!に"]}
      - {target: が *bitten (に) um を, examples: [abstractを]}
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
  - {ja: 変える, pos: verb, class: alter, en: が *change を (to に), de: が *ändern を (in に:acc)}
  - {ja: [替える, 換える, 代える], pos: verb, class: alter, en: が *change を (for に), de: が *wechseln を (in に:acc)}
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
      - {target: が *rent を, examples: [carを, roomを, 家を, アパートを, 自転車を]}
      - {target: が *use を, examples: [トイレを, 電話を]}
      - {target: が *borrow を (from に), examples: [moneyを, publicationを, toolを]}
    de:
      - が *leihen sich:dat を (von に)
      - {target: が *mieten を, examples: [carを, roomを, 家を, アパートを, 自転車を]}
      - {target: が *benutzen を, examples: [トイレを, 電話を]}
      - {target: が *leihen sich:dat を (von に), examples: [moneyを, publicationを, toolを]}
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
      - {target: が *keep を, examples: [約束を, ruleを, 時間を]}
    de:
      - が *schützen を (vor から)
      - {target: が *ein|halten を, examples: [約束を, ruleを, 時間を]}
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
      - {target: が *come off, examples: [汚れが, 染みが]}
      - {target: が *come out, when: [question, customer, "!が", "!から", "!に", "!past", "!progressive"]}
    de:
      - が *fallen +sein
      - {target: が *durch|fallen bei に +sein, examples: [試験に]}
      - {target: が *heraus|gehen +sein, examples: [汚れが, 染みが]}
      - {target: が *heraus|gehen +sein, when: [question, customer, "!が", "!から", "!に", "!past", "!progressive"]}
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
      - {target: が *breathe を, examples: [空気を]}
    de:
      - が *rauchen (を)
      - {target: が *ein|atmen を, examples: [空気を]}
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
      - {target: it *turn up, when: ["!が", "!は", "!negative"]}
    de:
      - は *finden が
      - {target: が *auf|tauchen +sein, examples: [personは, animalは]}
      - {target: es *auf|tauchen +sein, when: ["!が", "!は", "!negative"]}
  - {ja: [描く, えがく], pos: verb, class: write, en: が *draw (を), de: が *zeichnen (を)}
  - {ja: [訪れる, おとずれる], pos: verb, class: meet, en: が *visit (を) (に), de: が *besuchen (を) (に)}
  - ja: [離れる, はなれる]
    pos: verb
    class: leave
    marks: [stative]
    en:
      - が *be away (from から)
      - {target: が *leave を, examples: [placeを]}
    de:
      - が *sein (von から) entfernt
      - {target: が *verlassen を, examples: [placeを]}
  - {ja: [気付く, 気づく, きづく], pos: verb, class: perceive, marks: [resultative], en: が *notice (に) と, de: が *bemerken (に) と}
  - {ja: [困る, こまる], pos: verb, class: feel, marks: [stative], en: が *have trouble (with に), de: が *haben Schwierigkeiten (mit に)}
  - {ja: [売る, うる], pos: verb, class: trade, marks: [stative], en: が *sell (を) (to に), de: が *verkaufen (に:dat) (を)}
  - ja: [回る, 廻る, まわる]
    pos: verb
    class: move
    en:
      - が *turn
      - {target: が *go around を, examples: [placeを]}
      - {target: が *go around を, examples: [interiorを]}
    de:
      - が *drehen sich
      - {target: が *besichtigen を, examples: [placeを]}
      - {target: が *gehen durch を +sein, examples: [interiorを]}
  - ja: [落ち着く, 落ちつく, おちつく]
    pos: verb
    class: feel
    en:
      - が *calm down
      - {target: が *be relaxing, examples: [placeが, 雰囲気が]}
    de:
      - が *beruhigen sich
      - {target: が *sein ruhig, examples: [placeが, 雰囲気が]}
  - {ja: 締める, pos: verb, class: touch, en: が *fasten を, de: が *an|legen を}
  - {ja: [閉める, しめる], pos: verb, class: touch, en: が *close を, de: が *schließen を}
  - ja: [進む, すすむ]
    pos: verb
    class: go
    en:
      - が *go ahead (along を)
      - {target: が *progress, examples: [jobが, planが, 研究が, 準備が]}
      - {target: が *be fast, examples: [時計が]}
      - {target: が *proceed, when: [progressive, "!を", "!に"]}
      - {target: it *go, when: [progressive, "!を", "!に", "!が", "!は"]}
      - {target: が *be advanced, when: [progressive], examples: [=技術が, methodが]}
    de:
      - が *weiter|gehen +sein
      - {target: が *voran|kommen +sein, examples: [jobが, planが, 研究が, 準備が]}
      - {target: が *vor|gehen +sein, examples: [時計が]}
      - {target: が *laufen +sein, when: [progressive, "!を", "!に"]}
      - {target: es *laufen +sein, when: [progressive, "!を", "!に", "!が", "!は"]}
      - {target: が *sein fortschrittlich, when: [progressive], examples: [=技術が, methodが]}
  - ja: [消す, けす]
    pos: verb
    class: alter
    en:
      - が *turn off を
      - {target: が *put out を, examples: [火を, たばこを]}
      - {target: が *delete を, examples: [データを, 文字を, 名前を, ファイルを]}
      - {target: が *turn off を, examples: [deviceを]}
      - {target: が *erase を, examples: [=黒板を, =ホワイトボードを]}
    de:
      - が *aus|schalten を
      - {target: が *löschen を, examples: [火を, たばこを, データを, 文字を, 名前を, ファイルを]}
      - {target: が *aus|schalten を, examples: [deviceを]}
      - {target: が *wischen を, examples: [=黒板を, =ホワイトボードを]}
  - ja: [取れる, とれる]
    pos: verb
    class: receive
    marks: [resultative]
    en:
      - は *get が
      - {target: が *come off, examples: [ボタンが, 汚れが]}
      - {target: が *go away, examples: [疲れが, 痛みが]}
    de:
      - は *bekommen が
      - {target: が *ab|gehen +sein, examples: [ボタンが, 汚れが]}
      - {target: が *vergehen +sein, examples: [疲れが, 痛みが]}
  - {ja: [獲れる, 捕れる], pos: verb, class: receive, marks: [stative], en: が *be caught, de: が *werden gefangen +sein}
  - {ja: [渡る, わたる], pos: verb, class: traverse, en: が *cross (を), de: が *überqueren を}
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
      - {target: が *go up (を), examples: [階段を, 坂を, storeyに]}
      - {target: が *stop, examples: [雨が]}
    de:
      - が *steigen +sein
      - {target: が *hinauf|gehen (を) +sein, examples: [階段を, 坂を, storeyに]}
      - {target: が *auf|hören, examples: [雨が]}
  - {ja: [合わせる, 併せる, あわせる], pos: verb, class: arrange, en: が *adjust を (to に), de: が *an|passen を (an に:acc)}
  - {ja: [失う, うしなう], pos: verb, class: possess, marks: [resultative], en: が *lose を, de: が *verlieren を}
  - {ja: [認める, みとめる], pos: verb, class: think, en: が *admit (を) と, de: が *zu|geben (を) と}
  - {ja: [従う, したがう], pos: verb, class: do, en: が *follow (に), de: が *folgen (に:dat) +sein}
  - ja: [伺う, うかがう]
    pos: verb
    class: ask
    marks: [humble]
    en:
      - が *ask (に) (for を)
      - {target: が *come, examples: [placeに, お宅に, そちらに, clock-timeに, relative-timeに]}
      - {target: が *visit を, examples: [お宅を]}
      - {target: が *hear を, examples: [話を, 噂を]}
      - {target: が *take を, examples: [注文を, 用件を]}
      - {target: が *ask (に) (for を), examples: [labelを, identifierを, wishを]}
    de:
      - が *fragen (に) (nach を)
      - {target: が *kommen +sein, examples: [placeに, お宅に, そちらに, clock-timeに, relative-timeに]}
      - {target: が *besuchen を, examples: [お宅を]}
      - {target: が *hören を, examples: [話を, 噂を]}
      - {target: が *auf|nehmen を, examples: [注文を, 用件を]}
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
  - {ja: [続く, つづく], pos: verb, class: begin-end, en: が *continue, de: が *an|dauern}
  - {ja: [無くす, なくす, 失くす, なくする], pos: verb, class: possess, marks: [resultative], en: "が *lose を:own", de: "が *verlieren を:own"}
  - ja: [押さえる, おさえる]
    pos: verb
    class: touch
    en:
      - が *hold を
      - {target: が *reserve を, examples: [roomを, 席を, ticketを]}
    de:
      - が *fest|halten を
      - {target: が *reservieren を, examples: [roomを, 席を, ticketを]}
  - {ja: 抑える, pos: verb, class: alter, en: が *keep down を, de: が *begrenzen を}
  - {ja: [運ぶ, はこぶ], pos: verb, class: carry, en: が *carry を, de: が *bringen を}
  - {ja: [暮らす, くらす], pos: verb, class: live, marks: [stative], en: が *live, de: が *leben}
  - {ja: 訪ねる, pos: verb, class: meet, en: が *visit を, de: が *besuchen を}
  - ja: [動く, うごく]
    pos: verb
    class: move
    en:
      - が *move
      - {target: が *work, examples: [deviceが]}
      - {target: が *run, examples: [vehicleが]}
      - {target: が *run, examples: [=エレベーターが, =エスカレーターが], when: [progressive]}
    de:
      - が *bewegen sich
      - {target: が *funktionieren, examples: [deviceが]}
      - {target: が *fahren +sein, examples: [vehicleが]}
      - {target: が *sein in Betrieb, examples: [=エレベーターが, =エスカレーターが], when: [progressive]}
  - {ja: 似る, pos: verb, class: relate, marks: [stative], en: が *resemble (に) (と), de: が *ähneln (に:dat) (と:dat)}
  - {ja: [飛ぶ, とぶ], pos: verb, class: go, en: が *fly, de: が *fliegen +sein}
  - {ja: 跳ぶ, pos: verb, class: move, en: が *jump, de: が *springen +sein}
  - ja: [許す, ゆるす]
    pos: verb
    class: say
    en:
      - が *forgive (を)
      - {target: が *allow を, examples: [activityを]}
      - {target: が *allow を, when: [clause]}
    de:
      - が *verzeihen (を:dat)
      - {target: が *erlauben を, examples: [activityを]}
      - {target: が *erlauben を, when: [clause]}
  - ja: [起こす, おこす]
    pos: verb
    class: do
    en:
      - が *wake を
      - {target: が *cause を, examples: [troubleを, 事故を, 問題を]}
    de:
      - が *wecken を
      - {target: が *verursachen を, examples: [troubleを, 事故を, 問題を]}
  - ja: [無くなる, なくなる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *disappear
      - {target: が *run out, examples: [moneyが, foodが, 電池が, 時間が]}
    de:
      - が *verschwinden +sein
      - {target: が *aus|gehen +sein, examples: [moneyが, foodが, 電池が, 時間が]}
  - ja: [打つ, うつ]
    pos: verb
    class: touch
    en:
      - が *hit を
      - {target: が *type を, examples: [メールを, 文字を]}
    de:
      - が *schlagen を
      - {target: が *tippen を, examples: [メールを, 文字を]}
  - {ja: 撃つ, pos: verb, class: oppose, en: が *shoot (を), de: が *schießen (auf を:acc)}
  - ja: [残る, のこる]
    pos: verb
    class: stay
    marks: [stative]
    en:
      - が *remain
      - {target: が *be left, examples: [thingが, roomが, moneyが, durationが]}
      - {target: が *be left, examples: [=窓側が, =通路側が, countが]}
    de:
      - が *bleiben +sein
      - {target: が *sein übrig, examples: [thingが, roomが, moneyが, durationが]}
      - {target: が *sein übrig, examples: [=窓側が, =通路側が, countが]}
  - ja: [空く, あく]
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be available
      - {target: が *be free, examples: [personが]}
      - {target: が *be open, examples: [shopが, eateryが]}
      - {target: が *be available, examples: [roomが, 席が]}
    de:
      - が *sein frei
      - {target: が *sein frei, examples: [personが, roomが, 席が]}
      - {target: が *sein geöffnet, examples: [shopが, eateryが]}
  - {ja: [空く/すく, すく], pos: verb, class: exist, marks: [stative], en: が *be uncrowded, de: が *sein leer}
  - {ja: 経つ, pos: verb, class: happen, marks: [resultative], en: が *pass, de: が *vergehen +sein}
  - {ja: [受け取る, 受けとる, うけとる], pos: verb, class: receive, en: が *receive を, de: が *erhalten を}
  - {ja: [盗む, ぬすむ], pos: verb, class: receive, en: が *steal (を), de: が *stehlen (を)}
  - {ja: [関わる, かかわる], pos: verb, class: relate, marks: [stative], en: が *be involved (in に), de: が *sein (an に) beteiligt}
  - {ja: [異なる, ことなる], pos: verb, class: relate, marks: [stative], en: が *differ (from と), de: が *unterscheiden sich (von と)}
  - {ja: [尽くす, つくす], pos: verb, class: work, en: が *devote oneself (to に), de: が *ein|setzen sich (für に)}
  - {ja: 弾く, pos: verb, class: play, en: が *play (を), de: が *spielen (を)}
  - ja: [迷う, まよう]
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *be undecided
      - {target: が *get lost, examples: [placeで, roadに]}
    de:
      - が *sein unentschlossen
      - {target: が *verlaufen sich, examples: [placeで, roadに]}
  - ja: [扱う, あつかう]
    pos: verb
    class: use
    marks: [stative]
    en:
      - が *handle を
      - {target: が *carry を, examples: [goodsを, artifactを]}
    de:
      - が *behandeln を
      - {target: が *führen を, examples: [goodsを, artifactを]}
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
      - {target: が *go down を, examples: [階段を, 山を, 坂を]}
      - {target: が *go down (to に), examples: [=エレベーターで, =エスカレーターで, storeyに]}
    de:
      - が *aus|steigen (aus を) +sein
      - {target: が *hinunter|gehen を +sein, examples: [階段を, 山を, 坂を]}
      - {target: "が *fahren nach unten (in に:acc) +sein", examples: [=エレベーターで, =エスカレーターで, storeyに]}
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
  - {ja: [習う, ならう], pos: verb, class: know, en: が *learn (を) (from に), de: が *lernen (を) (bei に)}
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
      - {target: が *correct を, examples: [間違いを, 誤りを, languageを, 作文を]}
    de:
      - が *reparieren を
      - {target: が *korrigieren を, examples: [間違いを, 誤りを, languageを, 作文を]}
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
      - {target: が *win に, examples: [宝くじに, くじに]}
      - {target: が *come true, examples: [予報が, 予想が]}
    de:
      - が *treffen (に)
      - {target: が *gewinnen in に, examples: [宝くじに, くじに]}
      - {target: が *ein|treffen +sein, examples: [予報が, 予想が]}
  - ja: [通る, とおる]
    pos: verb
    class: traverse
    en: [が *pass (through を), {target: が *go through, examples: [=注文が]}]
    de:
      - が *gehen (durch を) +sein
      - {target: が *fahren (durch を) +sein, examples: [vehicleが]}
      - {target: が *an|kommen +sein, examples: [=注文が]}
  - ja: [預かる, あずかる]
    pos: verb
    class: receive
    en:
      - が *keep を
      - {target: が *look after を, examples: [kinを, 子供を, animalを]}
      - {target: が *keep を, examples: [baggageを]}
    de:
      - が *auf|bewahren を
      - {target: が *betreuen を, examples: [kinを, 子供を, animalを]}
      - {target: が *auf|bewahren を, examples: [baggageを]}
  - {ja: [集まる, あつまる], pos: verb, class: meet, en: が *gather, de: が *versammeln sich}
  - ja: [押す, おす]
    pos: verb
    class: touch
    en:
      - が *press (を)
      - {target: が *push を, examples: [vehicleを, ドアを, personを]}
      - {target: が *press (を), examples: [ボタンを]}
    de:
      - が *drücken (を)
      - {target: が *schieben を, examples: [vehicleを, ドアを, personを]}
      - {target: が *drücken (を), examples: [ボタンを]}
  - ja: [止まる, 停まる, とまる]
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *stop (at に)
      - {target: が *stay, examples: [lodgingに]}
      - {target: が *stop (at に), examples: [deviceが, 雨が, 血が, 咳が, 痛みが]}
      - {target: が *be stopped, when: [progressive], examples: [vehicleが, deviceが]}
      - {target: が *be out of service +present, examples: [=エレベーターが, =エスカレーターが, public-transportが], when: [progressive]}
    de:
      - が *halten
      - {target: が *übernachten, examples: [lodgingに]}
      - {target: が *bleiben stehen +sein, examples: [deviceが]}
      - {target: が *auf|hören, examples: [雨が, 血が, 咳が, 痛みが]}
      - {target: が *stehen still +present, when: [progressive], examples: [vehicleが, deviceが]}
      - {target: が *sein außer Betrieb, examples: [=エレベーターが, =エスカレーターが, public-transportが], when: [progressive]}
  - {ja: [近付く, 近づく], pos: verb, class: go, en: が *approach (に), de: が *nähern sich (に:dat)}
  - {ja: 鳴る, pos: verb, class: happen, en: が *ring, de: が *klingeln}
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
    de:
      - が *empfangen を
      - {target: が *ab|holen を, examples: [stationで, lodgingで]}
  - {ja: [犯す, おかす], pos: verb, class: do, en: が *commit を, de: が *begehen を}
  - {ja: 冒す, pos: verb, class: do, en: が *risk を, de: が *ein|gehen を +sein}
  - {ja: [解く, とく], pos: verb, class: think, en: が *solve を, de: が *lösen を}
  - {ja: [含む, ふくむ], pos: verb, class: relate, marks: [stative], en: が *include を (in に), de: が *enthalten を (in に)}
  - {ja: [逃げる, にげる], pos: verb, class: leave, en: が *run away (from から), de: が *fliehen (vor から) +sein}
  - ja: [脱ぐ, ぬぐ]
    pos: verb
    class: wear
    en: が *take off を
    de:
      - が *aus|ziehen を
      - {target: が *ab|nehmen を, examples: [帽子を]}
      - {target: が *aus|ziehen を, examples: [靴を, 服を, コートを]}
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
      - {target: が *paint を, examples: [壁を, 家を, fixtureを]}
      - {target: が *spread を (on に), examples: [バターを, ジャムを]}
    de:
      - が *auf|tragen を (auf に:acc)
      - {target: が *streichen を, examples: [壁を, 家を, fixtureを]}
      - {target: が *streichen を (auf に:acc), examples: [バターを, ジャムを]}
  - ja: 晴れる
    pos: verb
    class: happen
    marks: [stative]
    en:
      - it *be sunny
      - {target: が *clear, examples: [空が, 霧が]}
    de:
      - es *sein sonnig
      - {target: が *auf|klaren, examples: [空が, 霧が]}
  - {ja: [避ける, さける], pos: verb, class: oppose, en: が *avoid を, de: が *vermeiden を}
  - ja: [通う, かよう]
    pos: verb
    class: go
    marks: [stative, occupational]
    en:
      - が *go
      - {target: が *attend に, examples: [学校に, 大学に]}
    de:
      - が *gehen +sein
      - {target: が *besuchen に, examples: [学校に, 大学に]}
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
  - {ja: [効く, 利く], pos: verb, class: happen, marks: [stative], en: が *work (for に), de: が *wirken (gegen に)}
  - {ja: [貼る, はる], pos: verb, class: put, en: が *stick を (on に), de: が *kleben を (auf に:acc)}
  - {ja: 張る, pos: verb, class: put, en: が *put up を, de: が *auf|spannen を}
  - {ja: 受け入れる, pos: verb, class: receive, en: が *accept を, de: が *akzeptieren を}
  - {ja: [掴む, つかむ], pos: verb, class: touch, en: が *grab を, de: が *ergreifen を}
  - {ja: [越える, こえる], pos: verb, class: traverse, en: が *cross を, de: が *überqueren を}
  - {ja: 超える, pos: verb, class: relate, marks: [stative], en: が *exceed を, de: が *übersteigen を}
  - ja: [片付ける, 片づける, かたづける]
    pos: verb
    class: arrange
    en:
      - が *tidy up (を)
      - {target: が *clear away を, examples: [皿を, 食器を]}
      - {target: が *finish を, examples: [仕事を]}
    de:
      - が *auf|räumen (を)
      - {target: が *ab|räumen を, examples: [皿を, 食器を]}
      - {target: が *erledigen を, examples: [仕事を]}
  - {ja: [恐れる, おそれる], pos: verb, class: feel, marks: [stative], en: が *be afraid (of を), de: が *fürchten (を)}
  - ja: [落とす, おとす]
    pos: verb
    class: put
    marks: [resultative]
    en:
      - が *drop を
      - {target: が *lose を, examples: [財布を, 鍵を, パスポートを, 切符を, 携帯を]}
      - {target: が *reduce を, examples: [速度を, スピードを]}
      - {target: が *remove を, examples: [汚れを, 化粧を]}
      - {target: が *drop を, examples: [=箸を, =フォークを, =スプーンを, =ナイフを, =グラスを, =皿を, =床に]}
      - {target: が *lose を, examples: [cardを, ticketを, accessoryを]}
    de:
      - が *lassen を fallen
      - {target: が *verlieren を, examples: [財布を, 鍵を, パスポートを, 切符を, 携帯を]}
      - {target: が *verringern を, examples: [速度を, スピードを]}
      - {target: が *entfernen を, examples: [汚れを, 化粧を]}
      - {target: が *lassen を fallen, examples: [=箸を, =フォークを, =スプーンを, =ナイフを, =グラスを, =皿を, =床に]}
      - {target: が *verlieren を, examples: [cardを, ticketを, accessoryを]}
  - {ja: [届く, とどく], pos: verb, class: arrive, marks: [resultative], en: [が *arrive, {target: が *reach (に), examples: [=コードが, =電波が, =ケーブルが]}], de: [が *an|kommen +sein, {target: が *reichen (bis zu に), examples: [=コードが, =電波が, =ケーブルが]}]}
  - {ja: [履く, はく, 穿く], pos: verb, class: wear, marks: [stative], en: が *wear を, de: が *tragen を}
  - {ja: 殺す, pos: verb, class: oppose, en: が *kill を, de: が *töten を}
  - {ja: [捨てる, すてる], pos: verb, class: put, en: が *throw away を, de: が *weg|werfen を}
  - {ja: [詰まる, つまる], pos: verb, class: break, marks: [stative], en: が *be clogged, de: が *sein verstopft}
  - {ja: [壊れる, こわれる], pos: verb, class: break, marks: [stative], en: が *be broken, de: が *sein kaputt}
  - {ja: [断る, 断わる, ことわる], pos: verb, class: say, en: が *refuse (を), de: が *ab|lehnen (を)}
  - {ja: [太る, ふとる], pos: verb, class: become, marks: [resultative], en: が *gain weight, de: が *zu|nehmen}
  - ja: [消える, きえる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *disappear
      - {target: が *go out, examples: [電気が, 火が, 明かりが]}
    de:
      - が *verschwinden +sein
      - {target: が *aus|gehen +sein, examples: [電気が, 火が, 明かりが]}
  - {ja: [向ける, むける], pos: verb, class: move, en: が *turn を (toward に), de: が *richten を (auf に:acc)}
  - {ja: 浮かぶ, pos: verb, class: move, en: が *float, de: が *schweben}
  - {ja: 果たす, pos: verb, class: do, en: が *fulfill を, de: が *erfüllen を}
  - {ja: [磨く, みがく], pos: verb, class: touch, en: が *polish を, de: が *putzen を}
  - {ja: [集める, あつめる], pos: verb, class: receive, en: が *collect を, de: が *sammeln を}
  - {ja: 好む, pos: verb, class: feel, marks: [stative], en: が *like を, de: が *mögen を}
  - {ja: 取り組む, pos: verb, class: work, en: が *work on に, de: が *beschäftigen sich mit に}
  - {ja: [似合う, にあう], pos: verb, class: relate, marks: [stative], en: が *suit (に), de: が *stehen (に:dat)}
  - {ja: [騙す, だます], pos: verb, class: oppose, en: が *deceive を, de: が *betrügen を}
  - {ja: 述べる, pos: verb, class: say, en: が *state を と, de: が *äußern を と}
  - {ja: [拘る, こだわる], pos: verb, class: think, marks: [stative], en: が *be particular (about に), de: が *legen Wert (auf に:acc)}
  - ja: [残す, のこす]
    pos: verb
    class: put
    en: が *leave を
    de:
      - が *hinterlassen を
      - {target: が *lassen を übrig, examples: [foodを]}
  - {ja: [足りる, たりる], pos: verb, class: exist, marks: [stative], en: が *be enough, de: が *reichen}
  - {ja: [被る, かぶる], pos: verb, class: wear, marks: [stative], en: が *wear を, de: が *tragen を}
  - ja: [増える, ふえる]
    pos: verb
    class: become
    marks: [scalar]
    en: が *increase
    de:
      - が *zu|nehmen
      - {target: が *steigen +sein, examples: [moneyが, quantityが, =売上が, =人口が]}
  - {ja: [隠す, かくす], pos: verb, class: put, en: が *hide を (from に), de: が *verstecken を (vor に)}
  - {ja: [任せる, まかせる], pos: verb, class: give, en: が *leave を (to に), de: が *überlassen (に:dat) を}
  - {ja: 訳す, pos: verb, class: write, en: が *translate を (into に), de: が *übersetzen を (in に:acc)}
  - {ja: [分ける, わける], pos: verb, class: alter, en: が *divide を (into に), de: が *teilen を (in に:acc)}
  - {ja: 動かす, pos: verb, class: move, en: が *move を, de: が *bewegen を}
  - ja: [捕まえる, つかまえる]
    pos: verb
    class: receive
    en:
      - が *catch を
      - {target: が *get を, examples: [タクシーを]}
    de:
      - が *fangen を
      - {target: が *bekommen を, examples: [タクシーを]}
  - {ja: [当て嵌まる, 当てはまる, あてはまる], pos: verb, class: relate, marks: [stative], en: が *apply (to に), de: が *zu|treffen (auf に:acc)}
  - {ja: [謝る, あやまる], pos: verb, class: say, en: が *apologize (to に) (for を), de: が *entschuldigen sich (bei に) (für を)}
  - {ja: [踊る, おどる], pos: verb, class: play, en: が *dance (を) (with と), de: が *tanzen (を) (mit と)}
  - ja: [減る, へる]
    pos: verb
    class: become
    marks: [scalar]
    en: が *decrease
    de:
      - が *ab|nehmen
      - {target: が *sinken +sein, examples: [moneyが, quantityが, =売上が, =人口が]}
  - {ja: [触れる, ふれる], pos: verb, class: touch, en: が *touch に, de: が *berühren に}
  - {ja: [戦う, 闘う, たたかう], pos: verb, class: oppose, en: が *fight (against と), de: が *kämpfen (gegen と)}
  - {ja: 振る, pos: verb, class: touch, en: が *shake を, de: が *schütteln を}
  - ja: [育てる, そだてる]
    pos: verb
    class: live
    en:
      - が *raise を
      - {target: が *grow を, examples: [plantを, ingredientを]}
    de:
      - が *groß|ziehen を
      - {target: が *an|bauen を, examples: [plantを, ingredientを]}
  - {ja: [壊す, こわす], pos: verb, class: break, en: が *break を, de: が *kaputt|machen を}
  - {ja: [巡る, めぐる], pos: verb, class: traverse, en: が *tour を, de: が *besichtigen を}
  - {ja: 吐く, pos: verb, class: live, en: が *vomit, de: が *übergeben sich}
  - ja: [叩く, たたく]
    pos: verb
    class: touch
    en:
      - が *hit を
      - {target: が *knock on を, examples: [ドアを, 戸を]}
    de:
      - が *schlagen を
      - {target: が *klopfen an を:acc, examples: [ドアを, 戸を]}
  - {ja: 耐える, pos: verb, class: feel, en: が *endure に, de: が *ertragen に}
  - ja: [切れる, きれる]
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *run out
      - {target: が *expire, examples: [期限が, ticketが, cardが, パスポートが]}
      - {target: が *be cut off, examples: [電話が, 接続が]}
      - {target: が *burn out, examples: [電球が]}
      - {target: が *cut, examples: [ナイフが, 包丁が]}
      - {target: が *snap, examples: [紐が, 糸が]}
      - {target: が *burn out, examples: [=電気が, =ライトが, =蛍光灯が, =照明が]}
    de:
      - が *aus|gehen +sein
      - {target: が *ab|laufen +sein, examples: [期限が, ticketが, cardが, パスポートが]}
      - {target: が *ab|brechen +sein, examples: [電話が, 接続が]}
      - {target: が *durch|brennen +sein, examples: [電球が]}
      - {target: が *schneiden, examples: [ナイフが, 包丁が]}
      - {target: が *reißen +sein, examples: [紐が, 糸が]}
      - {target: が *durch|brennen +sein, examples: [=電気が, =ライトが, =蛍光灯が, =照明が]}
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
    de:
      - が *zerbrechen を
      - {target: が *teilen を (durch で), examples: [numberを]}
      - {target: が *verdünnen を mit で, examples: [=水で, =お湯で, =ソーダで]}
  - {ja: [並ぶ, ならぶ], pos: verb, class: stay, en: が *line up, de: が *an|stehen}
  - {ja: 達する, pos: verb, class: arrive, marks: [resultative], en: が *reach に, de: が *erreichen に}
  - {ja: [外す, はずす], pos: verb, class: put, en: が *remove を, de: が *ab|nehmen を}
  - ja: [備える, そなえる]
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *have を
      - {target: が *prepare for に, examples: [troubleに, happeningに, 試験に]}
    de:
      - が *verfügen über を:acc
      - {target: が *vor|bereiten sich auf に:acc, examples: [troubleに, happeningに, 試験に]}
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
      - {target: が *grow を, examples: [髪を, 髭を]}
      - {target: が *extend を, examples: [timeを, travelを]}
    de:
      - が *aus|strecken を
      - {target: が *lassen を wachsen, examples: [髪を, 髭を]}
      - {target: が *verlängern を, examples: [timeを, travelを]}
  - ja: 延ばす
    pos: verb
    class: alter
    en:
      - が *extend を
      - {target: が *postpone を, examples: [出発を, 会議を, 予定を]}
    de:
      - が *verlängern を
      - {target: が *verschieben を, examples: [出発を, 会議を, 予定を]}
  - {ja: [招く, まねく], pos: verb, class: ask, en: が *invite を (to に), de: が *ein|laden を (zu に)}
  - {ja: [止む, やむ], pos: verb, class: begin-end, marks: [resultative], en: が *stop, de: が *auf|hören}
  - {ja: [渡す, わたす], pos: verb, class: give, en: が *give (に) を, de: が *geben (に:dat) を}
  - {ja: [追い付く, 追いつく], pos: verb, class: go, en: が *catch up (with に), de: が *ein|holen に}
  - {ja: [支払う, しはらう], pos: verb, class: trade, en: が *pay (を), de: が *bezahlen (を)}
  - {ja: [頼る, たよる], pos: verb, class: relate, marks: [stative], en: が *rely on に, de: が *verlassen sich auf に:acc}
  - {ja: [浴びる, あびる], pos: verb, class: receive, en: が *bathe in を, de: が *baden in を}
  - ja: [破る, やぶる]
    pos: verb
    class: break
    en:
      - が *tear を
      - {target: が *break を, examples: [約束を, ruleを, 記録を]}
    de:
      - が *zerreißen を
      - {target: が *brechen を, examples: [約束を, ruleを, 記録を]}
  - ja: [沈む, しずむ]
    pos: verb
    class: move
    en:
      - が *sink
      - {target: が *set, examples: [太陽が, 日が, 夕日が, 月が]}
    de:
      - が *sinken +sein
      - {target: が *unter|gehen +sein, examples: [太陽が, 日が, 夕日が, 月が]}
  - {ja: 見渡す, pos: verb, class: perceive, en: が *look out over を, de: が *überblicken を}
  - {ja: 奪う, pos: verb, class: receive, en: が *take を (from から), de: が *rauben (から:dat) を}
  - {ja: [見掛ける, 見かける], pos: verb, class: perceive, en: が *see を, de: が *sehen を}
  - ja: [乗せる, のせる]
    pos: verb
    class: carry
    en:
      - が *give を <a ride>
      - {target: が *put を (on に), examples: [thingを]}
    de:
      - が *mit|nehmen を
      - {target: が *legen を (auf に:acc), examples: [thingを]}
  - {ja: 載せる, pos: verb, class: put, en: [が *put を (on に), {target: が *load を (onto に), examples: [baggageを, vehicleに]}], de: ["が *legen を (auf に:acc)", {target: "が *ein|laden を (in に:acc)", examples: [baggageを, vehicleに]}]}
  - {ja: 直る, pos: verb, class: alter, marks: [stative, settled], en: が *be fixed, de: が *sein repariert}
  - ja: [治る, なおる]
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *get better
      - {target: が *go away, examples: [illnessが, sensationが]}
    de:
      - が *heilen +sein
      - {target: が *weg|gehen +sein, examples: [illnessが, sensationが]}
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
      - {target: が *step back, examples: [後ろに]}
    de:
      - が *sinken +sein
      - {target: が *zurück|treten +sein, examples: [後ろに]}
  - ja: [倒れる, たおれる]
    pos: verb
    class: move
    marks: [resultative]
    en:
      - が *fall over
      - {target: が *collapse, examples: [personが]}
    de:
      - が *um|fallen +sein
      - {target: が *zusammen|brechen +sein, examples: [personが]}
  - {ja: 立ち上がる, pos: verb, class: move, en: が *stand up, de: が *auf|stehen +sein}
  - {ja: [稼ぐ, かせぐ], pos: verb, class: work, en: が *earn (を), de: が *verdienen (を)}
  - {ja: [思い付く, 思いつく], pos: verb, class: think, en: が *think of を, de: が *kommen auf を:acc +sein}
  - {ja: [抱える, かかえる], pos: verb, class: possess, marks: [stative], en: が *have を, de: が *haben を}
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
    de:
      - が *erraten を
      - {target: が *legen を auf に:acc, examples: [body-partに]}
  - {ja: [繰り返す, くり返す], pos: verb, class: do, en: が *repeat (を), de: が *wiederholen を}
  - {ja: 掻く, pos: verb, class: touch, en: が *scratch を, de: が *kratzen を}
  - ja: [焼く, やく]
    pos: verb
    class: make
    en:
      - が *grill を
      - {target: が *bake を, examples: [パンを, ケーキを, クッキーを]}
      - {target: が *grill を, examples: [肉を, 魚を, ステーキを]}
      - {target: が *burn を, examples: [documentを, buildingを]}
    de:
      - が *braten を
      - {target: が *backen を, examples: [パンを, ケーキを, クッキーを]}
      - {target: が *braten を, examples: [肉を, 魚を, ステーキを]}
      - {target: が *verbrennen を, examples: [documentを, buildingを]}
  - {ja: [振る舞う, 振舞う, ふるまう], pos: verb, class: do, en: が *behave, de: が *verhalten sich}
  - ja: [抜く, ぬく]
    pos: verb
    class: touch
    en:
      - が *pull out を
      - {target: が *leave out を, examples: [foodを]}
      - {target: が *leave out を, when: ["!を", "!から"]}
      - {target: が *skip を, examples: [=朝食を, =昼食を, =夕食を, =食事を]}
    de:
      - が *heraus|ziehen を
      - {target: が *weg|lassen を, examples: [foodを]}
      - {target: が *weg|lassen を, when: ["!を", "!から"]}
      - {target: が *aus|lassen を, examples: [=朝食を, =昼食を, =夕食を, =食事を]}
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
      - {target: が *fold を, examples: [紙を]}
    de:
      - が *brechen を
      - {target: が *falten を, examples: [紙を]}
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
      - {target: が *work, examples: [電話が]}
      - {target: が *lead (to に), examples: [roadが]}
    de:
      - が *werden verstanden +sein
      - {target: が *funktionieren, examples: [電話が]}
      - {target: が *führen, examples: [roadが]}
  - {ja: [収まる, おさまる], pos: verb, class: relate, marks: [stative], en: が *fit (in に), de: が *passen (in に:acc)}
  - {ja: 治まる, pos: verb, class: become, marks: [resultative], en: が *subside, de: が *nach|lassen}
  - {ja: 除く, pos: verb, class: put, en: が *exclude を, de: が *aus|schließen を}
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
      - {target: が *flush, examples: [トイレが]}
    de:
      - が *fließen (durch を) +sein
      - {target: が *spülen, examples: [トイレが]}
  - {ja: [収める, おさめる], pos: verb, class: receive, en: が *achieve を, de: が *erzielen を}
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
      - {target: が *melt, examples: [雪が, 氷が]}
    de:
      - が *werden gelöst +sein
      - {target: が *schmelzen +sein, examples: [雪が, 氷が]}
  - {ja: [数える, かぞえる], pos: verb, class: think, en: が *count (を), de: が *zählen (を)}
  - {ja: [痩せる, やせる], pos: verb, class: become, marks: [resultative], en: が *lose weight, de: が *ab|nehmen}
  - {ja: 取り戻す, pos: verb, class: receive, en: が *get back を, de: が *zurück|bekommen を}
  - ja: [流す, ながす]
    pos: verb
    class: carry
    en:
      - が *flush (を)
      - {target: が *play を, examples: [音楽を]}
      - {target: が *shed を, examples: [涙を, 血を]}
    de:
      - が *spülen (を)
      - {target: が *spielen を, examples: [音楽を]}
      - {target: が *vergießen を, examples: [涙を, 血を]}
  - ja: [下ろす, 降ろす, おろす]
    pos: verb
    class: put
    en:
      - が *take down を
      - {target: が *withdraw を, examples: [moneyを]}
      - {target: が *drop off を, examples: [personを]}
      - {target: が *unload を, examples: [荷物を]}
    de:
      - が *herunter|nehmen を
      - {target: が *ab|heben を, examples: [moneyを]}
      - {target: が *ab|setzen を, examples: [personを]}
      - {target: が *aus|laden を, examples: [荷物を]}
  - {ja: 問う, pos: verb, class: ask, en: が *ask (に) (about を), de: が *fragen (に) (nach を)}
  - {ja: 別れる, pos: verb, class: meet, marks: [resultative], en: が *break up (with と), de: が *trennen sich (von と)}
  - {ja: [馬鹿げる, ばかげる], pos: verb, class: relate, marks: [stative], en: が *be ridiculous, de: が *sein lächerlich}
  - ja: [結ぶ, むすぶ]
    pos: verb
    class: touch
    en:
      - が *tie を
      - {target: が *conclude を, examples: [契約を]}
      - {target: が *connect を (with と), examples: [placeを]}
    de:
      - が *binden を
      - {target: が *ab|schließen を, examples: [契約を]}
      - {target: が *verbinden を (mit と), examples: [placeを]}
  - {ja: からかう, pos: verb, class: say, en: が *tease を, de: が *necken を}
  - {ja: [引っ越す, 引越す], pos: verb, class: go, marks: [resultative], en: が *move, de: が *um|ziehen +sein}
  - {ja: 救う, pos: verb, class: work, en: が *save を (from から), de: が *retten を (vor から)}
  - {ja: [騒ぐ, さわぐ], pos: verb, class: do, en: が *make noise, de: が *machen Lärm}
  - {ja: [腐る, くさる], pos: verb, class: break, marks: [resultative], en: が *go bad, de: が *verderben +sein}
  - {ja: 進める, pos: verb, class: do, en: が *proceed with を, de: が *voran|treiben を}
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
      - {target: が *wish (に) を, examples: [成功を, 幸運を, 幸せを]}
    de:
      - が *beten (für を)
      - {target: が *wünschen (に:dat) を, examples: [成功を, 幸運を, 幸せを]}
  - ja: [生む, 産む]
    pos: verb
    class: make
    en:
      - が *give birth to を
      - {target: が *lay を, examples: [卵を]}
    de:
      - が *bekommen を
      - {target: が *legen を, examples: [卵を]}
  - {ja: [差す, さす], pos: verb, class: put, en: が *insert を (into に), de: が *stecken を (in に:acc)}
  - {ja: 刺す, pos: verb, class: touch, en: が *sting (を), de: が *stechen (を)}
  - {ja: 指す, pos: verb, class: show, en: が *point to を, de: が *zeigen auf を:acc}
  - {ja: [隠れる, かくれる], pos: verb, class: stay, en: が *hide, de: が *verstecken sich}
  - {ja: 要する, pos: verb, class: relate, marks: [stative], en: が *require を, de: が *erfordern を}
  - {ja: 受かる, pos: verb, class: happen, marks: [resultative], en: が *pass (に), de: が *bestehen (に)}
  - {ja: [繋ぐ, つなぐ, 繋げる, つなげる], pos: verb, class: put, en: が *connect を (to に), de: が *verbinden を (mit に)}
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
  - {ja: [回す, まわす], pos: verb, class: touch, en: が *turn を, de: が *drehen を}
  - {ja: 養う, pos: verb, class: live, en: が *support を, de: が *ernähren を}
  - {ja: [勝る, 優る, まさる], pos: verb, class: relate, marks: [stative], en: が *surpass に, de: が *übertreffen に}
  - {ja: 申し上げる, pos: verb, class: say, marks: [humble], en: が *say (を) (to に) と, de: が *sagen (に:dat) (を) と}
  - {ja: [試す, ためす], pos: verb, class: use, en: が *try (を), de: が *aus|probieren を}
  - {ja: 保つ, pos: verb, class: possess, en: が *keep を, de: が *bewahren を}
  - {ja: 苦しむ, pos: verb, class: feel, en: が *suffer (from に), de: が *leiden (unter に)}
  - ja: [貯める, ためる]
    pos: verb
    class: possess
    en:
      - が *save を
      - {target: が *collect を, examples: [ポイントを]}
    de:
      - が *sparen を
      - {target: が *sammeln を, examples: [ポイントを]}
  - {ja: 溜める, pos: verb, class: possess, en: が *collect を, de: が *sammeln を}
  - {ja: [申し付ける, 申しつける], pos: verb, class: ask, en: が *ask (に) (for を), de: が *sagen (に:dat) Bescheid}
  - {ja: 嫌う, pos: verb, class: feel, marks: [stative], en: が *dislike を, de: が *hassen を}
  - {ja: 寄る, pos: verb, class: meet, en: [が *stop by (に), {target: が *move to に, examples: [positionに]}], de: [が *vorbei|gehen (bei に) +sein, {target: "が *rücken nach に:bare +sein", examples: [positionに]}]}
  - ja: [捕まる, つかまる]
    pos: verb
    class: happen
    en:
      - が *be caught
      - {target: が *hold on to に, examples: [手すりに, つり革に]}
    de:
      - が *werden gefasst +sein
      - {target: が *fest|halten sich an に, examples: [手すりに, つり革に]}
  - {ja: [吠える, ほえる], pos: verb, class: say, en: が *bark (at に), de: が *bellen}
  - {ja: 及ぶ, pos: verb, class: relate, en: が *reach に, de: が *erreichen に}
  - {ja: [移る, うつる], pos: verb, class: go, marks: [resultative], en: が *move, de: が *wechseln +sein}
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
  - {ja: [握る, にぎる], pos: verb, class: touch, en: が *hold を, de: が *halten を}
  - ja: 欠ける
    pos: verb
    class: exist
    marks: [stative]
    en:
      - が *be missing
      - {target: が *lack に, examples: [attributeに]}
    de:
      - が *fehlen
      - {target: が *haben zu wenig に, examples: [attributeに]}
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
  - {ja: [曇る, くもる], pos: verb, class: happen, marks: [stative], en: it *be cloudy, de: es *sein bewölkt}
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
  - {ja: 分かれる, pos: verb, class: become, marks: [stative], en: が *be divided (into に), de: が *sein (in に:acc) aufgeteilt}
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
  - {ja: [戻す, もどす], pos: verb, class: put, en: が *put back を, de: が *zurück|stellen を}
  - {ja: 持ち上げる, pos: verb, class: carry, en: が *lift を, de: が *heben を}
  - {ja: [纏める, まとめる], pos: verb, class: arrange, en: が *put together を, de: が *zusammen|fassen を}
  - {ja: [混む, 込む, こむ, 混み合う, 混みあう, 込み合う], pos: verb, class: exist, marks: [stative], en: が *be crowded, de: が *sein voll}
  - {ja: 横切る, pos: verb, class: traverse, en: が *cross を, de: が *überqueren を}
  - {ja: 減らす, pos: verb, class: alter, marks: [scalar], en: が *reduce を, de: が *reduzieren を}
  - ja: [預ける, あずける]
    pos: verb
    class: give
    en:
      - が *leave を (with に)
      - {target: が *deposit を, examples: [お金を, 銀行に]}
    de:
      - が *ab|geben を (bei に)
      - {target: が *ein|zahlen を, examples: [お金を, 銀行に]}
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
  - {ja: [揺れる, ゆれる], pos: verb, class: move, en: が *shake, de: が *schwanken}
  - {ja: [捧げる, ささげる], pos: verb, class: give, en: が *devote を (to に), de: が *widmen (に:dat) を}
  - {ja: 試みる, pos: verb, class: do, en: が *try (を), de: が *versuchen (を)}
  - {ja: [伸びる, のびる], pos: verb, class: become, marks: [scalar], en: が *grow, de: が *wachsen +sein}
  - {ja: 延びる, pos: verb, class: become, marks: [resultative], en: が *be postponed, de: が *verschieben sich}
  - {ja: [演ずる, 演じる], pos: verb, class: play, en: が *play を, de: が *spielen を}
  - {ja: [追い掛ける, 追いかける], pos: verb, class: go, en: が *chase を, de: が *verfolgen を}
  - {ja: 暮れる, pos: verb, class: begin-end, en: が *end, de: が *gehen zu Ende +sein}
  - {ja: [持ち込む, 持ちこむ], pos: verb, class: carry, en: [が *bring を (into に), {target: "が *take を on に:def", examples: [vehicleに, =機内に]}], de: [が *mit|bringen を, {target: "が *mit|nehmen を in に:acc:def", examples: [vehicleに, =機内に]}]}
  - ja: [控える, ひかえる]
    pos: verb
    class: do
    en:
      - が *refrain from を
      - {target: が *note down を, examples: [identifierを]}
    de:
      - が *verzichten auf を:acc
      - {target: が *notieren を, examples: [identifierを]}
  - ja: [下げる, さげる]
    pos: verb
    class: alter
    marks: [scalar]
    en:
      - が *lower を
      - {target: が *clear away を, examples: [皿を, 食器を, dishを]}
      - {target: が *clear away を, when: [humble, "!を"]}
    de:
      - が *senken を
      - {target: が *ab|räumen を, examples: [皿を, 食器を, dishを]}
      - {target: が *ab|räumen を, when: [humble, "!を"]}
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
      - {target: が *cross を, examples: [足を, 脚を, 腕を]}
    de:
      - が *zusammen|stellen を
      - {target: が *verschränken を, examples: [足を, 脚を, 腕を]}
  - {ja: [漏らす, もらす], pos: verb, class: say, en: が *leak を, de: が *verraten を}
  - {ja: 注ぐ, pos: verb, class: put, en: が *pour を (into に), de: が *gießen を (in に:acc)}
  - {ja: [酔っ払う, 酔っぱらう], pos: verb, class: feel, marks: [stative], en: が *be drunk, de: が *sein betrunken}
  - {ja: [測る, 計る, はかる], pos: verb, class: seek, en: が *measure を, de: が *messen を}
  - {ja: 量る, pos: verb, class: seek, en: が *weigh を, de: が *wiegen を}
  - {ja: 図る, pos: verb, class: do, en: が *aim for を, de: が *an|streben を}
  - {ja: [着替える, 着換える, きがえる], pos: verb, class: wear, en: が *change (into に), de: が *um|ziehen sich}
  - {ja: 付け加える, pos: verb, class: say, en: が *add (を) と, de: が *hinzu|fügen を と}
  - {ja: [捕らえる, 捉える, とらえる], pos: verb, class: receive, en: が *capture を, de: が *fassen を}
  - {ja: 飛び出す, pos: verb, class: leave, en: が *rush out (of から), de: が *hinaus|stürzen (aus から) +sein}
  - {ja: [取り掛かる, 取りかかる, とりかかる], pos: verb, class: begin-end, en: が *start (on に), de: が *beginnen (mit に)}
  - {ja: 引き受ける, pos: verb, class: receive, en: が *take on を, de: が *übernehmen を}
  - {ja: [譲る, ゆずる], pos: verb, class: give, en: が *give up を (to に), de: が *überlassen (に:dat) を}
  - {ja: 広がる, pos: verb, class: become, marks: [stative], en: が *spread, de: が *aus|breiten sich}
  - {ja: 立ち去る, pos: verb, class: leave, en: が *leave (を), de: が *weg|gehen (von を) +sein}
  - {ja: 裏切る, pos: verb, class: oppose, en: が *betray を, de: が *verraten を}
  - {ja: [晒す, さらす], pos: verb, class: put, en: が *expose を (to に), de: が *aus|setzen を (に:dat)}
  - {ja: 差し支える, pos: verb, class: oppose, en: が *interfere (with に), de: が *stören (に)}
  - {ja: 支える, pos: verb, class: work, en: が *support を, de: が *unterstützen を}
  - {ja: [移す, うつす], pos: verb, class: carry, en: が *move を, de: が *verlegen を}
  - {ja: 写す, pos: verb, class: write, en: が *copy を, de: が *ab|schreiben を}
  - {ja: [慌てる, あわてる], pos: verb, class: feel, en: が *panic, de: が *geraten in Panik +sein}
  - {ja: [乗り換える, 乗りかえる, 乗換える, のりかえる], pos: verb, class: ride, en: が *change (を) (to に), de: が *um|steigen (in に:acc) +sein}
  - ja: [拾う, ひろう]
    pos: verb
    class: receive
    en:
      - が *pick up を
      - {target: が *get を, examples: [タクシーを]}
      - {target: が *find を, examples: [財布を]}
    de:
      - が *auf|heben を
      - {target: が *nehmen を, examples: [タクシーを]}
      - {target: が *finden を, examples: [財布を]}
  - {ja: ぶつかる, pos: verb, class: touch, en: が *bump (into に), de: が *stoßen (gegen に) +sein}
  - {ja: 広まる, pos: verb, class: become, en: が *spread, de: が *verbreiten sich}
  - {ja: [滑る, すべる], pos: verb, class: move, en: が *slip, de: が *aus|rutschen +sein}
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
    de:
      - が *aus|fallen +sein
      - {target: が *gehen durch を +sein, examples: [placeを]}
  - {ja: [留まる, とどまる], pos: verb, class: stay, en: が *stay, de: が *bleiben +sein}
  - {ja: [耽る, ふける], pos: verb, class: do, marks: [stative], en: が *be absorbed in に, de: が *sein in に:acc vertieft}
  - {ja: [潰す, つぶす], pos: verb, class: break, en: が *crush を, de: が *zerdrücken を}
  - {ja: [震える, ふるえる], pos: verb, class: move, en: が *tremble, de: が *zittern}
  - {ja: 防ぐ, pos: verb, class: oppose, en: が *prevent を, de: が *verhindern を}
  - {ja: 乗り込む, pos: verb, class: ride, en: が *board (に), de: が *ein|steigen (in に:acc) +sein}
  - {ja: [拭く, ふく], pos: verb, class: touch, en: が *wipe を, de: が *ab|wischen を}
  - {ja: 満ちる, pos: verb, class: exist, marks: [stative], en: が *be full (of に), de: が *sein voll (von に)}
  - {ja: 恵まれる, pos: verb, class: possess, marks: [stative], en: が *be blessed (with に), de: が *sein (mit に) gesegnet}
  - {ja: 発つ, pos: verb, class: leave, en: が *leave (を), de: が *ab|reisen (von を) +sein}
  - {ja: 巻き込む, pos: verb, class: do, en: が *involve を (in に), de: が *verwickeln を (in に:acc)}
  - {ja: [成し遂げる, 遣り遂げる, やり遂げる, やりとげる, 遂げる], pos: verb, class: do, en: が *accomplish を, de: が *vollbringen を}
  - {ja: [広げる, ひろげる], pos: verb, class: alter, en: が *spread を, de: が *aus|breiten を}
  - {ja: 誓う, pos: verb, class: say, en: が *swear (を) と, de: が *schwören (を) と}
  - {ja: [外れる, はずれる], pos: verb, class: break, marks: [resultative], en: が *come off, de: が *ab|gehen +sein}
  - ja: [繋がる, つながる]
    pos: verb
    class: relate
    marks: [resultative]
    en:
      - が *connect (to に)
      - {target: が *work, examples: [電話が, インターネットが, ネットが]}
    de:
      - が *verbinden sich (mit に)
      - {target: が *funktionieren, examples: [電話が, インターネットが, ネットが]}
  - ja: 申し出る
    pos: verb
    class: say
    en:
      - が *offer を
      - {target: が *tell に (を), examples: [staffに, フロントに]}
    de:
      - が *an|bieten を
      - {target: が *melden sich bei に, examples: [staffに, フロントに]}
  - {ja: [触れ合う, 触れあう, ふれあう], pos: verb, class: meet, en: が *interact (with と) (with に), de: が *kommen in Kontakt (mit と) (mit に) +sein}
  - {ja: 取り上げる, pos: verb, class: receive, en: が *take up を, de: が *auf|greifen を}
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
  - {ja: 休める, pos: verb, class: live, en: が *rest を, de: が *aus|ruhen を}
  - {ja: 迫る, pos: verb, class: go, en: が *approach (に), de: が *nähern sich (に:dat)}
  - {ja: [踏む, ふむ], pos: verb, class: touch, en: が *step on を, de: が *treten auf を:acc +sein}
  - {ja: 折れる, pos: verb, class: break, marks: [resultative], en: が *break, de: が *brechen +sein}
  - {ja: 打ち明ける, pos: verb, class: say, en: が *confide を (to に), de: が *an|vertrauen (に:dat) を}
  - {ja: 通り過ぎる, pos: verb, class: traverse, en: が *pass (を), de: が *vorbei|gehen (an を) +sein}
  - {ja: [擦る, こする], pos: verb, class: touch, en: [が *rub を, {target: が *scrape を, examples: [carを, =ドアを, =バンパーを]}], de: [が *reiben を, {target: が *zerkratzen を, examples: [carを, =ドアを, =バンパーを]}]}
  - {ja: [味わう, あじわう], pos: verb, class: consume, en: が *enjoy を, de: が *genießen を}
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
  - {ja: [整える, ととのえる], pos: verb, class: arrange, en: が *arrange を, de: が *her|richten を}
  - {ja: 立ち止まる, pos: verb, class: stay, en: が *stop, de: が *bleiben stehen +sein}
  - {ja: 配る, pos: verb, class: give, en: が *hand out を (to に), de: が *verteilen を (an に:acc)}
  - {ja: 植える, pos: verb, class: put, en: が *plant を, de: が *pflanzen を}
  - {ja: 成り立つ, pos: verb, class: relate, marks: [stative], en: が *consist (of から), de: が *bestehen (aus から)}
  - {ja: [怠ける, なまける], pos: verb, class: do, en: が *be lazy, de: が *faulenzen}
  - {ja: [申し込む, 申込む, 申しこむ], pos: verb, class: ask, en: が *apply (for に) (for を), de: が *an|melden sich (für に) (für を)}
  - {ja: [詰める, つめる, 詰め込む], pos: verb, class: put, en: が *pack を (in に), de: が *packen を (in に:acc)}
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
  - {ja: [飾る, かざる], pos: verb, class: put, en: が *decorate を (with で), de: が *schmücken を (mit で)}
  - {ja: [噛み付く, 噛みつく, かみつく], pos: verb, class: touch, en: が *bite (に), de: が *beißen (に)}
  - {ja: [漏れる, もれる, 漏る], pos: verb, class: break, en: が *leak, de: が *aus|laufen +sein}
  - {ja: [辿り着く, たどり着く, たどりつく], pos: verb, class: arrive, en: が *reach に, de: が *erreichen に}
  - ja: [絞る, しぼる]
    pos: verb
    class: touch
    en:
      - が *squeeze を
      - {target: が *narrow down を, examples: [条件を, 候補を, lodgingを]}
    de:
      - が *aus|pressen を
      - {target: が *ein|grenzen を, examples: [条件を, 候補を, lodgingを]}
  - {ja: [済ます, 済ませる, すます], pos: verb, class: begin-end, marks: [resultative], en: が *finish を, de: が *erledigen を}
  - {ja: 儲ける, pos: verb, class: trade, en: が *earn (を), de: が *verdienen (を)}
  - {ja: 設ける, pos: verb, class: make, marks: [stative], en: が *provide を, de: が *ein|richten を}
  - {ja: [冷える, ひえる], pos: verb, class: become, marks: [resultative], en: が *get cold, de: が *werden kalt +sein}
  - {ja: [冷める, さめる], pos: verb, class: become, marks: [resultative], en: が *get cold, de: が *werden kalt +sein}
  - {ja: 空ける, pos: verb, class: arrange, en: が *keep を free, de: が *frei|halten を}
  - {ja: 見回す, pos: verb, class: perceive, en: が *look around (を), de: が *um|sehen sich (in を)}
  - {ja: [温める, 暖める, あたためる], pos: verb, class: alter, en: が *warm up を, de: が *auf|wärmen を}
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
  - {ja: [溶ける, とける], pos: verb, class: become, en: が *melt, de: が *schmelzen +sein}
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
    de:
      - が *verbrennen +sein
      - {target: が *sein gar, examples: [foodが]}
  - {ja: [奢る, おごる, 驕る], pos: verb, class: give, en: が *treat (に) (to を), de: が *spendieren (に:dat) を}
  - {ja: 催す, pos: verb, class: arrange, en: が *hold を, de: が *veranstalten を}
  - {ja: [挟む, はさむ], pos: verb, class: put, en: が *put を (in に), de: が *klemmen を (in に:acc)}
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
  - {ja: [飛ばす, とばす], pos: verb, class: carry, en: が *fly を, de: が *lassen を fliegen}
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
  - {ja: 引き取る, pos: verb, class: receive, en: が *take back を, de: が *zurück|nehmen を}
  - {ja: 差し込む, pos: verb, class: put, en: が *insert を (into に), de: が *stecken を (in に:acc)}
  - {ja: 衰える, pos: verb, class: become, en: が *decline, de: が *nach|lassen}
  - {ja: 甘やかす, pos: verb, class: do, en: が *spoil を, de: が *verwöhnen を}
  - {ja: 立ち直る, pos: verb, class: become, en: が *recover (from から), de: が *erholen sich (von から)}
  - {ja: [禁ずる, 禁じる], pos: verb, class: say, en: が *prohibit を, de: が *verbieten を}
  - {ja: [取り消す, 取消す], pos: verb, class: arrange, en: が *cancel を, de: が *stornieren を}
  - {ja: 高める, pos: verb, class: alter, en: が *raise を, de: が *erhöhen を}
  - {ja: 編む, pos: verb, class: make, en: が *knit (を), de: が *stricken (を)}
  - {ja: 埋める, pos: verb, class: put, en: が *bury を, de: が *begraben を}
  - {ja: 埋まる, pos: verb, class: exist, marks: [stative], en: が *be fully booked, de: が *sein ausgebucht}
  - {ja: 抜け出す, pos: verb, class: leave, en: が *get out (of から), de: が *heraus|kommen (aus から) +sein}
  - {ja: ぶつける, pos: verb, class: touch, en: が *hit を (against に), de: が *stoßen を (gegen に)}
  - {ja: 上回る, pos: verb, class: relate, marks: [stative], en: が *exceed を, de: が *übersteigen を}
  - {ja: [遮る, さえぎる], pos: verb, class: oppose, en: が *block を, de: が *versperren を}
  - {ja: 鳴らす, pos: verb, class: use, en: が *ring を, de: が *läuten を}
  - {ja: [切らす, きらす], pos: verb, class: possess, marks: [stative], en: が *be out of を, de: が *haben を nicht vorrätig}
  - {ja: 貸し切る, pos: verb, class: arrange, en: が *reserve を privately, de: が *reservieren を exklusiv}
  - {ja: [取り扱う, 取扱う], pos: verb, class: trade, marks: [stative], en: が *handle を, de: が *führen を}
  - {ja: 買い求める, pos: verb, class: trade, en: が *buy を, de: が *kaufen を}
  - {ja: 沸く, pos: verb, class: become, marks: [resultative], en: が *boil, de: が *kochen}
  - {ja: 湧く, pos: verb, class: happen, en: が *well up, de: が *sprudeln}
  - {ja: 沸かす, pos: verb, class: make, en: が *boil を, de: が *kochen を}
  - {ja: 呼び出す, pos: verb, class: ask, en: が *call を, de: が *aus|rufen を}
  - ja: 倒す
    pos: verb
    class: move
    en:
      - が *knock down を
      - {target: が *recline を, examples: [席を, シートを, 椅子を]}
    de:
      - が *um|werfen を
      - {target: が *zurück|stellen を, examples: [席を, シートを, 椅子を]}
  - {ja: [覗く, のぞく], pos: verb, class: perceive, en: が *look into を, de: が *schauen in を:acc}
  - {ja: [頷く, うなずく], pos: verb, class: say, en: が *nod, de: が *nicken}
  - {ja: 待たす, pos: verb, class: stay, en: が *keep を waiting, de: が *lassen を warten}
  - {ja: 妨げる, pos: verb, class: oppose, en: が *disturb を, de: が *behindern を}
  - {ja: 見張る, pos: verb, class: perceive, en: が *watch を, de: が *bewachen を}
  - {ja: 足す, pos: verb, class: put, en: が *add を (to に), de: が *hinzu|fügen を (zu に)}
  - {ja: [増やす, ふやす], pos: verb, class: alter, marks: [scalar], en: が *increase を, de: が *erhöhen を}
  - {ja: 怠る, pos: verb, class: do, en: が *neglect を, de: が *vernachlässigen を}
  - {ja: 言い張る, pos: verb, class: say, en: が *insist と, de: が *behaupten と}
  - {ja: 見舞う, pos: verb, class: meet, en: が *visit を, de: が *besuchen を}
  - {ja: [聞き取る, 聞きとる], pos: verb, class: perceive, en: が *catch を, de: が *verstehen を}
  - {ja: [見当たる, 見あたる], pos: verb, class: seek, en: は *find が, de: は *finden が}
  - {ja: 積む, pos: verb, class: put, en: が *load を (onto に), de: が *laden を (in に:acc)}
  - {ja: 伝わる, pos: verb, class: say, en: が *get across (to に), de: が *an|kommen (bei に) +sein}
  - {ja: [苛める, いじめる], pos: verb, class: oppose, en: が *bully を, de: が *schikanieren を}
  - {ja: [炊く, 焚く], pos: verb, class: make, en: が *cook を, de: が *kochen を}
  - {ja: 書き込む, pos: verb, class: write, en: が *fill in (を), de: が *ein|tragen を (in に:acc)}
  - {ja: 切り替える, pos: verb, class: alter, en: が *switch (を) (to に), de: が *um|stellen を (auf に:acc)}
  - {ja: 添える, pos: verb, class: put, en: が *add を (to に), de: が *bei|legen (に:dat) を}
  - {ja: [崩す, くずす], pos: verb, class: alter, en: が *break を, de: が *wechseln を}
  - ja: [届ける, とどける]
    pos: verb
    class: carry
    en:
      - が *deliver を (to に)
      - {target: が *report を to に, examples: [警察に, 交番に]}
      - {target: が *bring を, examples: [部屋に, 部屋まで]}
      - {target: が *bring を, when: [favour]}
      - {target: が *bring を, when: [humble, "!に"]}
      - {target: が *drop off を at に, examples: [=フロントに, =受付に, =窓口に]}
    de:
      - が *liefern を
      - {target: が *melden を bei に, examples: [警察に, 交番に]}
      - {target: が *bringen を, examples: [部屋に, 部屋まで]}
      - {target: が *bringen を, when: [favour]}
      - {target: が *bringen を, when: [humble, "!に"]}
      - {target: が *ab|geben を an に, examples: [=フロントに, =受付に, =窓口に]}
  - {ja: [痺れる, しびれる], pos: verb, class: feel, marks: [stative], en: が *be numb, de: が *sein taub}
  - {ja: 曲げる, pos: verb, class: alter, en: が *bend を, de: が *beugen を}
  - {ja: [溜まる, 貯まる, たまる], pos: verb, class: become, en: が *accumulate, de: が *an|sammeln sich}
  - {ja: 飲み込む, pos: verb, class: consume, en: が *swallow を, de: が *schlucken を}
  - {ja: 引き出す, pos: verb, class: receive, en: が *withdraw を, de: が *ab|heben を}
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
  - {ja: 巻く, pos: verb, class: put, en: が *wrap を (around に), de: が *wickeln を (um に)}
  - {ja: ずらす, pos: verb, class: alter, en: が *shift を, de: が *verschieben を}
  - {ja: 染める, pos: verb, class: alter, en: が *dye を, de: が *färben を}
  - {ja: 持ち歩く, pos: verb, class: carry, marks: [stative], en: が *carry を, de: が *tragen を}
  - {ja: [詫びる, わびる], pos: verb, class: say, en: が *apologize (to に) (for を), de: が *entschuldigen sich (bei に) (für を)}
  - {ja: 備わる, pos: verb, class: exist, marks: [stative], en: が *be provided, de: が *sein vorhanden}
  - {ja: [干す, ほす], pos: verb, class: put, en: が *hang out を, de: が *auf|hängen を}
  - {ja: 乾かす, pos: verb, class: alter, en: が *dry を, de: が *trocknen を}
  - {ja: 見積もる, pos: verb, class: think, en: が *estimate を, de: が *schätzen を}
  - {ja: [遣り直す, やり直す], pos: verb, class: do, en: が *redo を, de: が *wiederholen を}
  - {ja: [知らせる, 知らす, しらせる], pos: verb, class: say, en: が *let に know (を) と, de: が *mit|teilen (に:dat) (を) と}
  - {ja: [取り止める, 取りやめる], pos: verb, class: arrange, en: が *call off を, de: が *ab|sagen を}
  - {ja: [茹でる, ゆでる], pos: verb, class: make, en: が *boil を, de: が *kochen を}
  - {ja: 煮る, pos: verb, class: make, en: が *simmer を, de: が *kochen を}
  - {ja: 蒸す, pos: verb, class: make, en: が *steam を, de: が *dämpfen を}
  - {ja: 冷やす, pos: verb, class: alter, en: が *cool を, de: が *kühlen を}
  - {ja: 映る, pos: verb, class: show, en: が *work, de: が *funktionieren}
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
  - {ja: [乗り過ごす, 乗り越す], pos: verb, class: ride, en: が *miss one's stop, de: が *fahren zu weit +sein}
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
