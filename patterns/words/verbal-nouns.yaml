version: 1
words:
  - ja: 希望する
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *want を
      - {target: が *request を, when: [past, "!progressive"]}
    de:
      - が *wünschen を
      - {target: が *wünschen を, when: [past, "!progressive"]}
  - ja: 予約する
    pos: verb
    class: arrange
    marks: [resultative]
    en:
      - が *book (を)
      - {target: が *make <an appointment> with を, examples: [=医者を, =歯医者を], when: [を]}
    de:
      - が *reservieren (を)
      - {target: が *bestellen を, examples: [=タクシーを, =ジャンボタクシーを, =ハイヤーを], when: [を]}
      - {target: が *buchen (を), examples: [travelを, lodgingを, craftを, プランを]}
      - {target: が *reservieren (を), examples: [roomを, eateryを, =席を, =テーブルを]}
      - {target: が *machen <ein Termin> bei を, examples: [=医者を, =歯医者を], when: [を]}
  - {ja: 食事する, pos: verb, class: consume, en: が *eat, de: が *essen}
  - {ja: 宿泊する, pos: verb, class: stay, en: が *stay, de: が *übernachten}
  - {ja: [旅行する, 旅する], pos: verb, class: go, en: が *travel (around を), de: が *reisen (durch を) +sein}
  - ja: 利用する
    pos: verb
    class: use
    en:
      - が *use を
      - {target: が *take を, examples: [=タクシーを, =ジャンボタクシーを]}
      - {target: "が *take を:def", examples: [public-transportを, =エレベーターを, =階段を, =高速道路を]}
      - {target: が *take advantage of を, examples: [=機会を, =割引を, =キャンペーンを, =特典を]}
    de:
      - が *nutzen を
      - {target: が *nehmen を, examples: [=タクシーを, =ジャンボタクシーを]}
      - {target: "が *nehmen を:def", examples: [public-transportを, =エレベーターを, =階段を, =高速道路を]}
      - {target: が *nutzen を, examples: [=機会を, =割引を, =キャンペーンを, =特典を]}
  - ja: 電話する
    pos: verb
    class: say
    en:
      - が *call (に)
      - {target: が *call (at に), examples: [=こちらに, =そちらに, =あちらに, =ここに, =そこに, =どこに], when: [に]}
      - {target: が *talk on the phone with と, examples: [beingと]}
      - {target: "が *call に:def", examples: [groupに, facilityに]}
    de:
      - が *an|rufen (に)
      - {target: が *an|rufen (bei に), examples: [=こちらに, =そちらに, =あちらに, =ここに, =そこに, =どこに], when: [に]}
      - {target: が *telefonieren mit と, examples: [beingと]}
      - {target: "が *an|rufen bei に:def", examples: [groupに, facilityに]}
  - ja: 駐車する
    pos: verb
    class: put
    en:
      - が *park (を)
      - {target: が *park (を) in に, examples: [=駐車場に, =スペースに, =枠に, roadに]}
    de:
      - が *parken (を)
      - {target: が *parken (を) auf に, examples: [=駐車場に, =スペースに, =枠に, roadに]}
  - {ja: [仕事する, 労働する], pos: verb, class: work, en: が *work, de: が *arbeiten}
  - {ja: 勤務する, pos: verb, class: work, marks: [stative, occupational], en: が *work (at に), de: が *arbeiten (bei に)}
  - ja: 観光する
    pos: verb
    class: play
    en:
      - が *go sightseeing (in を)
      - {target: が *go sightseeing, when: ["!を", "!は"]}
      - {target: が *go sightseeing, examples: [timeは]}
    de:
      - が *besichtigen (を)
      - {target: が *machen Sightseeing, when: ["!を", "!は"]}
      - {target: が *machen Sightseeing, examples: [timeは]}
  - ja: 予定する
    pos: verb
    class: decide
    marks: [stative]
    en:
      - が *plan (を)
      - {target: が *plan to go to を, examples: [cityを, countryを]}
    de:
      - が *planen (を)
      - {target: が *planen <eine Reise> nach を, examples: [cityを, countryを]}
  - {ja: 計画する, pos: verb, class: decide, en: が *plan (を), de: が *planen (を)}
  - {ja: 料理する, pos: verb, class: make, en: が *cook (を), de: が *kochen (を)}
  - {ja: 調理する, pos: verb, class: make, en: が *cook を, de: が *zu|bereiten を}
  - ja: 承知する
    pos: verb
    class: know
    marks: [humble, stative]
    en:
      - が *understand (を)
      - {target: が *be aware (of を) +present, when: [progressive, を]}
      - {target: が *be aware of that +present, when: [progressive, "!を", "!clause", "!は"]}
      - {target: が *be aware (of を) +present, when: [progressive]}
      - {target: が *agree, examples: [personが], when: ["!progressive"]}
    de:
      - が *verstehen (を)
      - {target: "が *sein sich:dat (を:gen) bewusst +present", when: [progressive, を]}
      - {target: が *wissen das +present, when: [progressive, "!を", "!clause", "!は"]}
      - {target: が *wissen (を) +present, when: [progressive]}
      - {target: が *zu|stimmen, examples: [personが], when: ["!progressive"]}
  - {ja: 了解する, pos: verb, class: know, marks: [stative], en: が *understand (を), de: が *verstehen (を)}
  - ja: 了承する
    pos: verb
    class: know
    en:
      - が *agree (to を)
      - {target: が *understand (を), when: [clerk]}
    de:
      - "が *zu|stimmen (を:dat)"
      - {target: が *haben Verständnis (für を), when: [clerk]}
  - {ja: サービスする, pos: verb, class: give, en: が *offer を for free, de: が *an|bieten を kostenlos}
  - ja: [勉強する, 学習する]
    pos: verb
    class: know
    en:
      - が *study (を)
      - {target: が *lower the price, examples: [=値段を, =価格を, =お値段を, =金額を]}
      - {target: が *study (を), examples: [cityで, countryで, =法律を, =医学を, =経済学を, =文学を, =哲学を, =法学を]}
    de:
      - が *lernen (を)
      - {target: が *entgegen|kommen uns im Preis +sein, examples: [=値段を, =価格を, =お値段を, =金額を]}
      - {target: が *studieren (を), examples: [大学で, cityで, countryで, =法律を, =医学を, =経済学を, =文学を, =哲学を, =法学を]}
  - {ja: [一緒する, ご一緒する], pos: verb, class: meet, en: が *come along (with と), de: が *mit|kommen (mit と) +sein}
  - {ja: [話する, お話する], pos: verb, class: say, en: が *talk (with と) (to に) (about を), de: が *sprechen (mit と) (über を:acc)}
  - ja: 対応する
    pos: verb
    class: work
    marks: [stative]
    en:
      - が *handle に
      - {target: you *handle it, when: [ability, question, customer, "!が", "!に", "!を", "!は"]}
      - {target: "we *cater for に:plural:bare +present", examples: [=アレルギーに, =食物アレルギーに, =食事制限に], when: [clerk]}
      - {target: が *handle を, when: [を, "!に"]}
      - {target: "が *offer に:bare +present", examples: [vehicleに, serviceに, methodに, =ジャンボタクシーに, =キャッシュレスに, =支払いに, =キャッシュレス払いに], when: [progressive]}
      - {target: が *be supported +present, when: ["!に", "!を", progressive, は, "!humble"]}
      - {target: "が *cater for に:bare +present", examples: [=幼児食に, =離乳食に, =ベジタリアンに, =ビーガンに, =ヴィーガンに, =ハラルに, =ハラールに, =グルテンフリーに, =アレルギー食に, foodに]}
      - {target: "が *accept に:plural:bare +present", examples: [=新札に, =札に, =硬貨に, =紙幣に, =電子マネーに, =ICカードに, =Suicaに, =決済に, =QRコードに, =一万円札に, =五千円札に]}
      - {target: が *support に, examples: [languageに, cardに, deviceに]}
      - {target: が *accommodate に, examples: [アレルギーに, =バリアフリーに, =車椅子に, wishに]}
      - {target: が *handle it, when: ["!に", "!は", "!を"]}
    de:
      - が *kümmern sich um に
      - {target: Sie *übernehmen das, when: [ability, question, customer, "!が", "!に", "!を", "!は"]}
      - {target: "wir *berücksichtigen に:plural:bare +present", examples: [=アレルギーに, =食物アレルギーに, =食事制限に], when: [clerk]}
      - {target: が *übernehmen を, when: [を, "!に"]}
      - {target: "が *an|bieten に:acc:bare +present", examples: [vehicleに, serviceに, methodに, =ジャンボタクシーに, =キャッシュレスに, =支払いに, =キャッシュレス払いに], when: [progressive]}
      - {target: が *werden unterstützt +sein +present, when: ["!に", "!を", progressive, は, "!humble"]}
      - {target: "が *an|bieten に:acc:bare +present", examples: [=幼児食に, =離乳食に, =ベジタリアンに, =ビーガンに, =ヴィーガンに, =ハラルに, =ハラールに, =グルテンフリーに, =アレルギー食に, foodに]}
      - {target: "が *akzeptieren に:acc:plural:bare +present", examples: [=新札に, =札に, =硬貨に, =紙幣に, =電子マネーに, =ICカードに, =Suicaに, =決済に, =QRコードに, =一万円札に, =五千円札に]}
      - {target: が *unterstützen に, examples: [languageに, cardに, deviceに]}
      - {target: が *berücksichtigen に, examples: [アレルギーに, =バリアフリーに, =車椅子に, wishに]}
      - {target: が *kümmern sich darum, when: ["!に", "!は", "!を"]}
  - ja: 送迎する
    pos: verb
    class: carry
    en:
      - が *pick up を
      - {target: you *pick us up, when: [ability, question, customer, "!が", "!を"]}
      - {target: が *pick us up, when: [customer, "!を"]}
    de:
      - が *ab|holen を
      - {target: Sie *ab|holen uns, when: [ability, question, customer, "!が", "!を"]}
      - {target: が *ab|holen uns, when: [customer, "!を"]}
  - {ja: 禁煙する, pos: verb, class: live, en: が *quit smoking, de: が *auf|hören zu rauchen}
  - {ja: [買い物する, 買物する, ショッピングする], pos: verb, class: trade, en: が *shop, de: が *ein|kaufen}
  - {ja: 結婚する, pos: verb, class: meet, marks: [resultative], en: が *get married (to と), de: が *heiraten (と)}
  - ja: アクセスする
    pos: verb
    class: arrive
    en:
      - が *access (に)
      - {target: が *reach に, examples: [placeに, =USJに, =駅に, =空港に, =観光地に]}
    de:
      - が *zu|greifen (auf に:acc)
      - {target: "が *erreichen に:acc", examples: [placeに, =USJに, =駅に, =空港に, =観光地に]}
  - ja: 出発する
    pos: verb
    class: leave
    marks: [resultative]
    en:
      - が *leave (を) (for に)
      - {target: が *leave を, examples: [facilityを]}
      - {target: "が *leave from から:def", examples: [=玄関から, =正面玄関から, =乗り場から, =バス停から, =ロビーから, =桟橋から, =ホームから]}
      - {target: が *depart (from から), examples: [=飛行機が, =機体が, =フライトが]}
      - {target: が *leave (from から), examples: [public-transportが, =バスが, =電車が, =列車が, =船が, =次が, =便が]}
    de:
      - が *ab|reisen (von を) +sein
      - {target: が *ab|fahren von を +sein, examples: [facilityを]}
      - {target: "が *ab|fahren an から:def +sein", examples: [=玄関から, =正面玄関から, =乗り場から, =バス停から, =ロビーから, =桟橋から, =ホームから]}
      - {target: が *ab|fliegen (von から) +sein, examples: [=飛行機が, =機体が, =フライトが]}
      - {target: が *ab|fahren (von から) +sein, examples: [public-transportが, =バスが, =電車が, =列車が, =船が, =次が, =便が]}
      - {target: が *ab|fahren (von を) +sein, examples: [carが]}
      - {target: が *ab|fliegen (von を) +sein, examples: [飛行機が]}
  - ja: 用意する
    pos: verb
    class: arrange
    marks: [resultative]
    en:
      - が *prepare を
      - {target: you *provide を, when: [ability, question, customer, "!が", "!passive"]}
      - {target: が *get を ready for you, examples: [roomを, =席を, =お席を], when: [clerk, を, "!progressive", "!past", "!ability"]}
      - {target: が *arrange を, examples: [=ホテルを, =宿を, =タクシーを, =車を, =送迎を, =バスを, =代車を, =通訳を, =ガイドを], when: [を, "!progressive"]}
      - {target: が *have を ready, examples: [=身分証を, =身分証明書を, =パスポートを, =免許証を, =保険証を, =搭乗券を, =切符を, =小銭を, =チケットを], when: [clerk, "!humble"]}
      - {target: が *provide を, examples: [roomを, artifactを, vehicleを, =こちらで, =そちらで, =うちで, =弊社で, =御社で, =会社で, beingを, moneyを, placeを]}
      - {target: が *provide を, examples: [foodを, thingを, roomを, furnitureを, =椅子を, =席を], when: [humble]}
      - {target: が *get を ready, when: ["!clerk", "!customer", "!passive"]}
      - {target: が *prepare を, examples: [documentを, informationを, foodを], when: ["!preparatory", "!request"]}
      - {target: が *have を ready +present, when: ["!passive", resultant]}
      - {target: が *have を ready +present, when: ["!passive", progressive, "!clerk", "!negative"]}
      - {target: が *provide を, when: [ability]}
    de:
      - が *vor|bereiten を
      - {target: Sie *bereit|stellen を, when: [ability, question, customer, "!が", "!passive"]}
      - {target: が *vor|bereiten を für Sie, examples: [roomを, =席を, =お席を], when: [clerk, を, "!progressive", "!past", "!ability"]}
      - {target: が *organisieren を, examples: [=ホテルを, =宿を, =タクシーを, =車を, =送迎を, =バスを, =代車を, =通訳を, =ガイドを], when: [を, "!progressive"]}
      - {target: が *bereit|halten を, examples: [=身分証を, =身分証明書を, =パスポートを, =免許証を, =保険証を, =搭乗券を, =切符を, =小銭を, =チケットを], when: [clerk, "!humble"]}
      - {target: が *bereit|stellen を, examples: [roomを, artifactを, vehicleを, =こちらで, =そちらで, =うちで, =弊社で, =御社で, =会社で, beingを, moneyを, placeを]}
      - {target: が *bereit|stellen を, examples: [foodを, thingを, roomを, furnitureを, =椅子を, =席を], when: [humble]}
      - {target: が *vor|bereiten を, examples: [documentを, informationを, foodを], when: ["!preparatory", "!request"]}
      - {target: が *haben を bereit +present, when: ["!passive", resultant]}
      - {target: が *haben を bereit +present, when: ["!passive", progressive, "!clerk", "!negative"]}
      - {target: が *bereit|stellen を, when: [ability]}
  - ja: [準備する, 支度する]
    pos: verb
    class: arrange
    en:
      - が *prepare (を)
      - {target: が *prepare を, when: [clerk]}
    de:
      - が *vor|bereiten (を)
      - {target: が *vor|bereiten を, when: [clerk]}
  - {ja: 成功する, pos: verb, class: happen, en: が *succeed (in に), de: が *haben Erfolg (mit に)}
  - ja: 案内する
    pos: verb
    class: show
    en:
      - が *show を (to に)
      - {target: が *show the way, when: [clerk, "!を", "!に", "!まで", "!は", "!clause", "!humble", "!honorific", "!passive"]}
      - {target: が *help me, when: [request, customer, "!を", "!に", "!まで", "!は"]}
      - {target: "が *help me to まで:def", examples: [placeまで], when: [customer, "!を", "!past"]}
      - {target: が *show (に) around を, examples: [placeを]}
      - {target: が *tell (に) about を, examples: [lodgingを, planを, informationを, priceを]}
      - {target: が *show you the way, when: [humble, offer, "!を", "!に", "!は"]}
      - {target: が *show を around, examples: [personを], when: ["!に", "!まで", "!へ"]}
      - {target: が *show you around, when: ["!を", "!に", "!へ", "!まで", "!は", "!clause", "!clerk", "!customer", "!past", "!favour", "!request", "!causative", "!passive"]}
      - {target: が *announce と, when: [clause, と]}
    de:
      - が *führen を
      - {target: が *zeigen den Weg, when: [clerk, "!を", "!に", "!まで", "!は", "!clause", "!humble", "!honorific", "!passive"]}
      - {target: が *weiter|helfen mir, when: [request, customer, "!を", "!に", "!まで", "!は"]}
      - {target: "が *bringen mich zu まで:def", examples: [placeまで], when: [customer, "!を", "!past"]}
      - {target: "が *zeigen (に:dat) を", examples: [placeを]}
      - {target: "が *informieren (に) über を:acc", examples: [lodgingを, planを, informationを, priceを]}
      - {target: が *zeigen Ihnen den Weg, when: [humble, offer, "!を", "!に", "!は"]}
      - {target: が *herum|führen を, examples: [personを], when: ["!に", "!まで", "!へ"]}
      - {target: が *herum|führen Sie, when: ["!を", "!に", "!へ", "!まで", "!は", "!clause", "!clerk", "!customer", "!past", "!favour", "!request", "!causative", "!passive"]}
      - {target: が *mit|teilen と, when: [clause, と]}
  - {ja: 飲食する, pos: verb, class: consume, en: が *eat and drink, de: が *essen und trinken}
  - {ja: 営業する, pos: verb, class: work, marks: [stative], en: が *be open, de: が *haben geöffnet}
  - {ja: 入室する, pos: verb, class: arrive, en: が *enter the room, de: が *betreten das Zimmer}
  - ja: 完了する
    pos: verb
    class: begin-end
    marks: [stative]
    en:
      - が *be complete
      - {target: が *be completed, when: [past, が, "!を", "!progressive"]}
      - {target: が *complete を, examples: [activityを]}
      - {target: が *be finished, examples: [=準備が, =掃除が, =清掃が, =修理が, =充電が]}
    de:
      - が *sein abgeschlossen
      - {target: が *werden abgeschlossen +sein, when: [past, が, "!を", "!progressive"]}
      - {target: が *ab|schließen を, examples: [activityを]}
      - {target: が *sein fertig, examples: [=準備が, =掃除が, =清掃が, =修理が, =充電が]}
  - {ja: チェックする, pos: verb, class: seek, en: が *check (を), de: が *prüfen (を)}
  - {ja: [試験する, テストする], pos: verb, class: seek, en: が *test を, de: が *testen を}
  - ja: 注意する
    pos: verb
    class: perceive
    en:
      - が *be careful (of に)
      - {target: が *say something, examples: [=何度, =何度も, =一度, =再三], when: [past, "!に", "!を"]}
      - {target: が *be careful, when: ["!に", "!を", "!は", "!passive", "!request", "!favour"]}
      - {target: が *have a word with them, when: [clerk, humble, "!に", "!を"]}
      - {target: が *have a word with them, when: [clerk, "!request", "!に", "!を", "!は", "!advice", humble]}
      - {target: が *warn を, examples: [personを]}
      - {target: が *be careful, when: [request, "!に", "!を"]}
      - {target: が *speak to に, examples: [personに, =隣に, =部屋に]}
      - {target: が *warn を, when: [passive]}
      - {target: が *have a word (with に), examples: [=私から, =僕から, =こちらから, =厳しく, =何度か, =何度も, =一度, =直接], when: ["!を", "!request", "!advice"]}
      - {target: が *have a word (with に), examples: [=厳しく, =きつく], when: ["!を"]}
    de:
      - "が *achten (auf に:acc)"
      - {target: が *an|sprechen es, examples: [=何度, =何度も, =一度, =再三], when: [past, "!に", "!を"]}
      - {target: が *auf|passen, when: ["!に", "!を", "!は", "!passive", "!request", "!favour"]}
      - {target: が *an|sprechen sie darauf, when: [clerk, humble, "!に", "!を"]}
      - {target: が *an|sprechen sie darauf, when: [clerk, "!request", "!に", "!を", "!は", "!advice", humble]}
      - {target: が *ermahnen を, examples: [personを]}
      - {target: が *sein vorsichtig, when: [request, "!に", "!を"]}
      - {target: が *ermahnen に, examples: [personに, =隣に, =部屋に]}
      - {target: が *ermahnen を, when: [passive]}
      - {target: が *sprechen (mit に) ein ernstes Wort, examples: [=私から, =僕から, =こちらから, =厳しく, =何度か, =何度も, =一度, =直接], when: ["!を", "!request", "!advice"]}
      - {target: が *sprechen (mit に) ein ernstes Wort, examples: [=厳しく, =きつく], when: ["!を"]}
  - {ja: 飛行する, pos: verb, class: go, en: が *fly, de: が *fliegen +sein}
  - {ja: 運転する, pos: verb, class: ride, en: が *drive (を), de: が *fahren (を)}
  - {ja: 生活する, pos: verb, class: live, marks: [stative], en: が *live, de: が *leben}
  - {ja: [要望する, リクエストする], pos: verb, class: ask, en: が *request を, de: が *wünschen を}
  - {ja: 質問する, pos: verb, class: ask, en: が *ask (に) <a question>, de: が *stellen (に:dat) <eine Frage>}
  - ja: 心配する
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *worry (about を)
      - {target: が *worry と, when: [clause, と]}
    de:
      - が *machen sich:dat Sorgen (um を)
      - {target: が *befürchten と, when: [clause, と]}
  - {ja: 喫煙する, pos: verb, class: consume, en: が *smoke, de: が *rauchen}
  - {ja: 意味する, pos: verb, class: relate, marks: [stative], en: が *mean を, de: が *bedeuten を}
  - ja: 理解する
    pos: verb
    class: know
    marks: [stative]
    en:
      - が *understand (を)
      - {target: が *understand it, when: ["!を", "!は", "!clause", "!と", "!が"]}
    de:
      - が *verstehen (を)
      - {target: が *verstehen es, when: ["!を", "!は", "!clause", "!と", "!が"]}
  - {ja: [関係する, 関連する], pos: verb, class: relate, marks: [stative], en: が *be related (to に) (to と), de: が *zusammen|hängen (mit に) (mit と)}
  - ja: 失敗する
    pos: verb
    class: happen
    en:
      - が *fail (in に)
      - {target: が *mess up, when: ["!に", "!が", "!は", past]}
    de:
      - が *scheitern (an に) +sein
      - {target: が *machen <ein Fehler>, when: ["!に", "!が", "!は", past]}
  - {ja: [割り引きする, 割引する, 値引きする], pos: verb, class: trade, en: が *give <a discount> (on を), de: が *geben Rabatt (auf を:acc)}
  - {ja: 併設する, pos: verb, class: possess, marks: [stative, inanimate], en: が *have を, de: が *verfügen über を:acc}
  - ja: [約束する, お約束する]
    pos: verb
    class: say
    en:
      - が *promise (に) (を) と
      - {target: が *arrange to meet (と), examples: [personと], when: ["!clause", "!を"]}
    de:
      - が *versprechen (に:dat) (を) と
      - {target: が *verabreden sich (mit と), examples: [personと], when: ["!clause", "!を"]}
  - ja: 説明する
    pos: verb
    class: say
    en:
      - が *explain (を) (to に)
      - {target: が *explain (を) (to に), when: ["!を", "!は", "!clause"]}
    de:
      - が *erklären (に:dat) (を)
      - {target: が *erklären es (に:dat), when: ["!を", "!は", "!clause"]}
  - {ja: 会議する, pos: verb, class: meet, en: が *have <a meeting>, de: が *haben <eine Besprechung>}
  - {ja: [試合する, プレーする], pos: verb, class: play, en: が *play (を), de: が *spielen (を)}
  - {ja: 誕生する, pos: verb, class: live, en: が *be born, de: が *werden geboren +sein}
  - {ja: チェックアウトする, pos: verb, class: leave, en: が *check out (of を), de: が *aus|checken}
  - {ja: チェックインする, pos: verb, class: arrive, en: が *check in (at に), de: が *ein|checken}
  - {ja: 努力する, pos: verb, class: work, en: が *make <an effort>, de: が *bemühen sich}
  - ja: [体験する, 経験する]
    pos: verb
    class: do
    en:
      - が *experience を
      - {target: が *try を, examples: [sportを, leisureを, =陶芸を, =茶道を, =座禅を, =着付けを, =そば打ちを, =書道を]}
    de:
      - が *erleben を
      - {target: が *aus|probieren を, examples: [sportを, leisureを, =陶芸を, =茶道を, =座禅を, =着付けを, =そば打ちを, =書道を]}
  - {ja: 提案する, pos: verb, class: say, en: が *suggest を (to に) と, de: が *vor|schlagen (に:dat) を と}
  - {ja: 変更する, pos: verb, class: alter, en: が *change を (to に), de: が *ändern を (auf に:acc)}
  - ja: 到着する
    pos: verb
    class: arrive
    marks: [resultative]
    en:
      - が *arrive (at に)
      - {target: が *arrive in に, examples: [cityに, countryに]}
      - {target: が *arrive (at に), examples: [facilityに]}
    de: [が *an|kommen (an に) +sein, {target: が *an|kommen in に +sein, examples: [cityに, countryに, districtに, lodgingに, roomに]}]
  - ja: 移動する
    pos: verb
    class: go
    en:
      - が *move (を)
      - {target: "が *move を:def", examples: [=車を, =お車を, =レンタカーを]}
      - {target: が *move, when: [request, clerk, "!に", "!で", "!を", "!へ"]}
      - {target: "が *move を:def", examples: [=車を, =荷物を, =自転車を, =ベッドを, =テーブルを], when: [を]}
      - {target: "が *change を:own", examples: [=席を, =座席を, =予約を, =部屋を], when: [を]}
      - {target: が *move を, examples: [thingを]}
      - {target: が *move to に, examples: [roomに, =席に, =搭乗口に, =ホームに, =ロビーに]}
      - {target: が *get around, examples: [=徒歩で, =車椅子で]}
    de:
      - が *fahren +sein
      - {target: "が *um|parken を:def", examples: [=車を, =お車を, =レンタカーを]}
      - {target: が *gehen weiter +sein, when: [request, clerk, "!に", "!で", "!を", "!へ"]}
      - {target: "が *um|stellen を:def", examples: [=車を, =荷物を, =自転車を, =ベッドを, =テーブルを], when: [を]}
      - {target: "が *verlegen を:own", examples: [=席を, =座席を, =予約を, =部屋を], when: [を]}
      - {target: が *bewegen を, examples: [thingを]}
      - {target: "が *wechseln in に:acc +sein", examples: [roomに]}
      - {target: が *gehen zu に +sein, examples: [=席に, =搭乗口に, =ホームに, =ロビーに]}
      - {target: が *fort|bewegen sich, examples: [=徒歩で, =車椅子で]}
  - ja: 散歩する
    pos: verb
    class: play
    en:
      - が *take <a walk> (in を)
      - {target: "が *walk を:def", examples: [=犬を, =ペットを, =愛犬を], when: ["!causative"]}
    de:
      - が *gehen (in を) spazieren +sein
      - {target: "が *aus|führen を:def", examples: [=犬を, =ペットを, =愛犬を], when: ["!causative"]}
  - {ja: 散策する, pos: verb, class: play, en: が *stroll (around を), de: が *spazieren (durch を) +sein}
  - ja: 反対する
    pos: verb
    class: oppose
    marks: [stative]
    en:
      - が *be against に
      - {target: が *be against it, when: ["!に"]}
    de:
      - が *sein gegen に
      - {target: が *sein dagegen, when: ["!に"]}
  - {ja: 世話する, pos: verb, class: work, en: が *look after を, de: が *kümmern sich um を}
  - {ja: 予報する, pos: verb, class: think, en: が *predict を, de: が *vorher|sagen を}
  - {ja: 研究する, pos: verb, class: seek, en: が *research を, de: が *erforschen を}
  - {ja: 満足する, pos: verb, class: feel, marks: [stative], en: が *be satisfied (with に), de: が *sein (mit に) zufrieden}
  - {ja: [議論する, 討論する], pos: verb, class: say, en: が *discuss を (with と), de: が *diskutieren (über を:acc) (mit と)}
  - {ja: 出席する, pos: verb, class: meet, en: が *attend (に), de: が *teil|nehmen (an に)}
  - {ja: スポーツする, pos: verb, class: play, en: が *play sports, de: が *treiben Sport}
  - {ja: [賛成する, 同意する], pos: verb, class: think, marks: [stative], en: が *agree (with に), de: が *zu|stimmen (に:dat)}
  - {ja: 滞在する, pos: verb, class: stay, en: が *stay, de: [が *bleiben +sein, {target: が *wohnen, when: [progressive]}]}
  - {ja: [機能する, 作動する, 動作する], pos: verb, class: work, marks: [stative], en: が *work, de: が *funktionieren}
  - ja: 行動する
    pos: verb
    class: do
    en:
      - が *act
      - {target: が *get around, examples: [vehicleで, headcountで, =家族で, =グループで, =団体で, =徒歩で, =一人で]}
    de:
      - が *handeln
      - {target: が *sein unterwegs, examples: [vehicleで, headcountで, =家族で, =グループで, =団体で, =徒歩で, =一人で]}
  - ja: 検討する
    pos: verb
    class: think
    en:
      - が *consider を
      - {target: が *think it over, when: ["!を", "!は", "!clause", customer]}
      - {target: が *consider を, examples: [travelを, bookingを, =利用を, =購入を, =延泊を, =変更を, planを, roomを, lodgingを, mealを, foodを, placeを, vehicleを, =両方を, =それを, =こちらを]}
      - {target: が *look into を, examples: [=可能性を, =方法を, =導入を]}
    de:
      - が *prüfen を
      - {target: "が *überlegen es sich:dat", when: ["!を", "!は", "!clause", customer]}
      - {target: が *ziehen を in Betracht, examples: [planを, roomを, lodgingを, mealを, foodを, placeを, vehicleを, travelを, =両方を, =それを, =こちらを]}
      - {target: が *erwägen を, examples: [bookingを, =利用を, =購入を, =延泊を, =変更を]}
      - {target: が *prüfen を, examples: [=可能性を, =方法を, =導入を]}
  - ja: 紹介する
    pos: verb
    class: show
    en:
      - が *introduce を (to に)
      - {target: が *recommend を, when: [request, customer, "!を", "!に"]}
      - {target: が *feature を, examples: [=テレビで, =雑誌で, =番組で, =ガイドブックで, =ネットで, =新聞で], when: [passive]}
      - {target: が *recommend を (to に), examples: [facilityを, =医者を, lodgingを, planを, =宿を, =ホテルを, =プランを, =物を, =所を]}
      - {target: が *introduce を (to に), examples: [personを]}
      - {target: が *introduce you to を, examples: [beingを], when: ["!に", "!past", "!favour", "!request", "!passive"]}
      - {target: が *introduce me to を, examples: [beingを], when: ["!に", request]}
      - {target: が *present を (to に), examples: [informationを, goodsを, =製品を, =事例を, =機能を, =サービスを]}
    de:
      - "が *vor|stellen (に:dat) を"
      - {target: が *empfehlen を, when: [request, customer, "!を", "!に"]}
      - {target: が *vor|stellen を, examples: [=テレビで, =雑誌で, =番組で, =ガイドブックで, =ネットで, =新聞で], when: [passive]}
      - {target: "が *empfehlen (に:dat) を", examples: [facilityを, =医者を, lodgingを, planを, =宿を, =ホテルを, =プランを, =物を, =所を]}
      - {target: "が *vor|stellen (に:dat) を", examples: [personを, informationを, goodsを, =製品を, =事例を, =機能を, =サービスを]}
      - {target: が *vor|stellen Ihnen を, examples: [beingを], when: ["!に", "!past", "!favour", "!request", "!passive"]}
      - {target: が *vor|stellen mir を, examples: [beingを], when: ["!に", request]}
  - {ja: メールする, pos: verb, class: write, en: が *email (に) (を), de: が *mailen (に:dat) (を)}
  - ja: 適用する
    pos: verb
    class: use
    en:
      - が *apply を (to に)
      - {target: が *apply を (to に), examples: [=割引を, =早割を, =学割を, =特典を]}
    de:
      - "が *an|wenden を (auf に:acc)"
      - {target: が *gewähren を, examples: [=割引を, =早割を, =学割を, =特典を]}
  - ja: 連絡する
    pos: verb
    class: say
    en:
      - が *contact に
      - {target: が *call に, examples: [=番号に, =電話番号に, identifierに]}
      - {target: が *get in touch, when: ["!に", "!humble", "!request"]}
      - {target: が *contact に, examples: [facilityに, staffに, groupに], when: [clerk]}
      - {target: が *let に know と, when: [と, clause, に]}
      - {target: が *let them know と, when: [と, clause, "!に", "!request", "!humble", "!が"]}
      - {target: "が *contact に:def", examples: [groupに, facilityに], when: ["!clerk"]}
    de:
      - が *melden sich (bei に)
      - {target: が *an|rufen unter に, examples: [=番号に, =電話番号に, identifierに]}
      - {target: が *informieren に, examples: [facilityに, staffに, groupに], when: [clerk]}
      - {target: "が *mit|teilen に:dat と", when: [と, clause, に]}
      - {target: が *sagen Bescheid と, when: [と, clause, "!に", "!request", "!humble", "!が"]}
      - {target: "が *melden sich bei に:def", examples: [groupに, facilityに], when: ["!clerk"]}
  - {ja: 合計する, pos: verb, class: think, en: が *add up を, de: が *zusammen|rechnen を}
  - ja: 相談する
    pos: verb
    class: ask
    en:
      - が *talk (to に) (with と) (about を)
      - {target: が *ask us (about を), when: [request, clerk, "!に", "!と"]}
      - {target: が *talk it over (with に) (with と), examples: [personと, personに], when: ["!を", "!は", "!clause"]}
      - {target: が *talk it over, when: ["!に", "!と", "!を", "!は", "!humble"]}
      - {target: が *discuss it with you, when: ["!に", "!と", "!を", "!は", humble]}
      - {target: が *talk to you (about を), when: [wish, "!に", "!と", "!clerk"]}
      - {target: が *talk to me, when: [favour, "!に", "!と", "!を", "!は", "!delegated", "!clerk"]}
      - {target: が *talk to me, when: [request, "!に", "!と", "!を", "!は", "!clerk", "!attempt", "!causative"]}
      - {target: "が *talk to に:def (about を)", examples: [groupに, facilityに]}
    de:
      - "が *sprechen (mit に) (mit と) (über を:acc)"
      - {target: が *wenden sich (wegen を) an uns, when: [request, clerk, "!に", "!と"]}
      - {target: が *besprechen das (mit に) (mit と), examples: [personと, personに], when: ["!を", "!は", "!clause"]}
      - {target: が *besprechen das, when: ["!に", "!と", "!を", "!は", "!humble"]}
      - {target: が *besprechen das mit Ihnen, when: ["!に", "!と", "!を", "!は", humble]}
      - {target: "が *sprechen mit Ihnen (über を:acc)", when: [wish, "!に", "!と", "!clerk"]}
      - {target: が *sprechen mit mir, when: [favour, "!に", "!と", "!を", "!は", "!delegated", "!clerk"]}
      - {target: が *sprechen mit mir, when: [request, "!に", "!と", "!を", "!は", "!clerk", "!attempt", "!causative"]}
      - {target: "が *sprechen mit に:def (über を:acc)", examples: [groupに, facilityに]}
  - {ja: 参加する, pos: verb, class: meet, en: が *take part (in に), de: が *teil|nehmen (an に)}
  - {ja: 失礼する, pos: verb, class: leave, marks: [humble], en: が *excuse oneself, de: が *entschuldigen sich}
  - {ja: 読書する, pos: verb, class: perceive, en: が *read, de: が *lesen}
  - {ja: 運動する, pos: verb, class: play, en: が *exercise, de: が *treiben Sport}
  - {ja: 外出する, pos: verb, class: leave, marks: [resultative], en: が *go out, de: が *aus|gehen +sein}
  - {ja: [掃除する, 清掃する], pos: verb, class: work, en: が *clean (を), de: が *putzen (を)}
  - ja: セットする
    pos: verb
    class: arrange
    en:
      - が *set を (for に)
      - {target: が *put を (in に), examples: [=紙を, =用紙を, =カードを, =フィルターを, =電池を]}
      - {target: が *do を, examples: [=髪を]}
    de:
      - "が *stellen を (auf に:acc)"
      - {target: "が *ein|legen を (in に:acc)", examples: [=紙を, =用紙を, =カードを, =フィルターを, =電池を]}
      - {target: が *frisieren を, examples: [=髪を]}
  - ja: 修理する
    pos: verb
    class: alter
    en:
      - が *repair を
      - {target: が *have を repaired, when: [wish, customer, "!で", "!favour", "!request"]}
      - {target: you *repair を, when: [ability, question, customer, "!が", "!passive", "!で"]}
    de:
      - が *reparieren を
      - {target: が *lassen を reparieren, when: [wish, customer, "!で", "!favour", "!request"]}
      - {target: Sie *reparieren を, when: [ability, question, customer, "!が", "!passive", "!で"]}
  - {ja: [忠告する, 助言する, アドバイスする], pos: verb, class: say, en: が *advise (に) と, de: が *raten (に:dat) と}
  - ja: 充実する
    pos: verb
    class: exist
    marks: [stative, inanimate]
    en:
      - が *be extensive
      - {target: が *be excellent, examples: [=サービスが, =設備が, =施設が, =食事が, =朝食が, =サポートが]}
      - {target: が *be fulfilling, examples: [timeが, =生活が, =人生が]}
    de:
      - が *sein umfangreich
      - {target: が *sein hervorragend, examples: [=サービスが, =設備が, =施設が, =食事が, =朝食が, =サポートが]}
      - {target: が *sein erfüllt, examples: [timeが, =生活が, =人生が]}
  - ja: [返事する, 返答する]
    pos: verb
    class: say
    en:
      - が *answer (に)
      - {target: "が *reply to に:def", examples: [documentに, informationに, =メールに, =チャットに, =メッセージに, =質問に, =アンケートに, =問い合わせに]}
    de:
      - "が *antworten (に:dat)"
      - {target: "が *antworten auf に:acc:def", examples: [documentに, informationに, =メールに, =チャットに, =メッセージに, =質問に, =アンケートに, =問い合わせに]}
  - ja: 終了する
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *end
      - {target: "が *end を:def", examples: [=運転を, =運行を, =営業を, =受付を, =販売を]}
      - {target: が *be over +present, when: [progressive]}
      - {target: が *finish を, examples: [activityを]}
      - {target: が *complete を, examples: [=大学を, =コースを, =課程を]}
    de:
      - が *enden
      - {target: "が *ein|stellen を:def", examples: [=運転を, =運行を, =営業を, =受付を, =販売を]}
      - {target: が *sein beendet +present, when: [progressive]}
      - {target: が *beenden を, examples: [activityを]}
      - {target: が *ab|schließen を, examples: [=大学を, =コースを, =課程を]}
  - ja: 期待する
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *expect を (from に)
      - {target: が *get one's hopes up, when: ["!を", "!は", "!に", "!progressive", "!clause", "!と"]}
      - {target: が *have high hopes (for に) +present, when: [progressive, "!を", "!は", "!clause", "!と", "!negative"]}
      - {target: が *hope と, when: [clause, と]}
    de:
      - が *erwarten を (von に)
      - {target: "が *machen sich:dat Hoffnungen", when: ["!を", "!は", "!に", "!progressive", "!clause", "!と"]}
      - {target: "が *haben große Erwartungen (an に:acc) +present", when: [progressive, "!を", "!は", "!clause", "!と", "!negative"]}
      - {target: が *hoffen と, when: [clause, と]}
  - {ja: 帰宅する, pos: verb, class: go, marks: [resultative], en: が *get home, de: が *kommen nach Hause +sein}
  - {ja: 考慮する, pos: verb, class: think, en: が *consider を, de: が *berücksichtigen を}
  - ja: 配慮する
    pos: verb
    class: think
    en:
      - が *pay attention (to に)
      - {target: が *take に into account, examples: [abstractに]}
    de:
      - "が *nehmen Rücksicht (auf に:acc)"
      - {target: が *berücksichtigen に, examples: [abstractに]}
  - {ja: [開始する, スタートする], pos: verb, class: begin-end, en: が *start (を), de: が *beginnen (を)}
  - {ja: 専攻する, pos: verb, class: know, en: が *major in を, de: が *studieren を}
  - ja: 我慢する
    pos: verb
    class: feel
    en:
      - が *put up with を
      - {target: が *put up with it, when: ["!を", "!は"]}
      - {target: が *put up with に, when: [に, "!を"]}
    de:
      - が *aus|halten を
      - {target: が *aus|halten es, when: ["!を", "!は"]}
      - {target: が *ertragen に, when: [に, "!を"]}
  - ja: 感謝する
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *be grateful (to に) (for を)
      - {target: が *be grateful for に, examples: [abstractに]}
      - {target: が *be grateful to に, examples: [beingに], when: ["!を"]}
    de:
      - が *sein (に:dat) (für を) dankbar
      - {target: が *sein für に dankbar, examples: [abstractに]}
      - {target: "が *sein に:dat dankbar", examples: [beingに], when: ["!を"]}
  - ja: 解決する
    pos: verb
    class: think
    en:
      - が *solve を
      - {target: が *be solved, examples: [troubleが, =問題が], when: ["!を"]}
      - {target: が *clear up を, examples: [=疑問を, =事件を]}
    de:
      - が *lösen を
      - {target: が *sein gelöst, examples: [troubleが, =問題が], when: ["!を"]}
      - {target: が *klären を, examples: [=疑問を, =事件を]}
  - {ja: 招待する, pos: verb, class: ask, en: が *invite を (to に), de: が *ein|laden を (zu に)}
  - {ja: 合格する, pos: verb, class: happen, marks: [resultative], en: が *pass (に), de: が *bestehen (に)}
  - ja: 確認する
    pos: verb
    class: seek
    en:
      - が *check (を)
      - {target: "が *check を:own", examples: [=予約を, =注文を], when: [customer, wish]}
      - {target: "が *find を:def", examples: [=振り込みが, =振込が, =入金が, =予約が, =支払いが, =名前が, =記録が], when: [ability, negative]}
      - {target: "が *check with に:def", examples: [=警備に, =清掃に, =経理に, =厨房に, =キッチンに, =フロントに, =本社に, =倉庫に, =工場に, =駅に, =営業所に, interiorに, =先方へ, =会社へ, companyへ, =先方に, =相手に, =旅行会社に], when: ["!を"]}
      - {target: が *confirm を, examples: [予約を, 注文を]}
      - {target: が *check (を) with に, when: ["!を"], examples: [beingに]}
      - {target: が *check with に, examples: [beingに, facilityに], when: ["!を"]}
      - {target: が *check, when: ["!を", "!は", "!に", "!clause"]}
      - {target: が *check (を) with に, examples: [beingに], when: [を, に]}
      - {target: が *confirm と, when: [clause, と, past]}
    de:
      - が *überprüfen (を)
      - {target: "が *überprüfen を:own", examples: [=予約を, =注文を], when: [customer, wish]}
      - {target: "が *finden を:def", examples: [=振り込みが, =振込が, =入金が, =予約が, =支払いが, =名前が, =記録が], when: [ability, negative]}
      - {target: "が *nach|fragen bei に:def", examples: [=警備に, =清掃に, =経理に, =厨房に, =キッチンに, =フロントに, =本社に, =倉庫に, =工場に, =駅に, =営業所に, interiorに, =先方へ, =会社へ, companyへ, =先方に, =相手に, =旅行会社に], when: ["!を"]}
      - {target: が *bestätigen を, examples: [予約を, 注文を]}
      - {target: が *nach|fragen bei に, when: ["!を"], examples: [beingに]}
      - {target: が *nach|fragen bei に, examples: [beingに, facilityに], when: ["!を"]}
      - {target: が *nach|sehen, when: ["!を", "!は", "!に", "!clause"]}
      - {target: が *klären を mit に, examples: [beingに], when: [を, に]}
      - {target: が *bestätigen と, when: [clause, と, past]}
  - {ja: 噂する, pos: verb, class: say, en: が *gossip (about を), de: が *reden (über を:acc)}
  - {ja: 教育する, pos: verb, class: say, en: が *educate を, de: が *erziehen を}
  - ja: 発表する
    pos: verb
    class: say
    en:
      - が *announce を と
      - {target: が *present を, examples: [論文を, 研究を, planを, =案を, =企画を, =成果を, =提案を]}
      - {target: が *give <a presentation> (on を), examples: [=学会で, =会議で, =分科会で, =ゼミで, =前で, =発表会で, =セミナーで, =大会で]}
      - {target: が *present, when: [experience, "!を", "!clause"]}
    de:
      - が *bekannt|geben を と
      - {target: が *vor|stellen を, examples: [論文を, 研究を, planを, =案を, =企画を, =成果を, =提案を]}
      - {target: "が *halten <ein Vortrag> (über を:acc)", examples: [=学会で, =会議で, =分科会で, =ゼミで, =前で, =発表会で, =セミナーで, =大会で]}
      - {target: が *vor|tragen, when: [experience, "!を", "!clause"]}
  - {ja: 配置する, pos: verb, class: put, en: が *place を, de: が *an|ordnen を}
  - {ja: プレゼントする, pos: verb, class: give, en: が *give (に) を, de: が *schenken (に:dat) を}
  - ja: 重視する
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *value を
      - {target: が *care about を, examples: [abstractを]}
    de:
      - "が *legen Wert auf を:acc"
      - {target: "が *legen Wert auf を:acc", examples: [abstractを]}
  - {ja: 要求する, pos: verb, class: ask, en: が *demand を (from に), de: が *verlangen を (von に)}
  - {ja: 練習する, pos: verb, class: work, en: が *practice (を), de: が *üben (を)}
  - {ja: [援助する, 支援する], pos: verb, class: work, en: が *support を, de: が *unterstützen を}
  - ja: 応援する
    pos: verb
    class: work
    en:
      - が *support を
      - {target: が *support を +present, examples: [=チームを, =球団を, =クラブを, =選手を], when: [progressive]}
      - {target: "が *cheer at を:def", examples: [=試合を, =大会を, =レースを]}
      - {target: が *cheer for を, examples: [=チームを, =選手を, =阪神を, =巨人を, =日本を, =試合に]}
      - {target: が *root for you +progressive, when: [progressive, "!を", "!は", "!past", "!favour"]}
    de:
      - が *unterstützen を
      - {target: が *unterstützen を +present, examples: [=チームを, =球団を, =クラブを, =選手を], when: [progressive]}
      - {target: "が *mit|fiebern bei を:def", examples: [=試合を, =大会を, =レースを]}
      - {target: が *an|feuern を, examples: [=チームを, =選手を, =阪神を, =巨人を, =日本を, =試合に]}
      - {target: が *drücken Ihnen die Daumen, when: [progressive, "!を", "!は", "!past", "!favour"]}
  - {ja: [実行する, 実施する], pos: verb, class: do, marks: [occupational], en: が *carry out を, de: が *durch|führen を}
  - ja: [怪我する, けがする, ケガする, 負傷する]
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *get hurt
      - {target: が *injure を, examples: [body-partを]}
    de:
      - が *verletzen sich
      - {target: が *verletzen sich an を, examples: [body-partを]}
  - {ja: 不足する, pos: verb, class: exist, marks: [stative, inanimate], en: が *be lacking, de: が *fehlen}
  - {ja: 記念する, pos: verb, class: do, en: が *commemorate を, de: が *erinnern an を:acc}
  - {ja: [位置する, 立地する], pos: verb, class: exist, marks: [stative, inanimate], en: が *be located, de: が *liegen}
  - {ja: [決心する, 決断する], pos: verb, class: decide, en: が *decide (を) と, de: が *entschließen sich (zu を) と}
  - ja: 該当する
    pos: verb
    class: relate
    marks: [stative]
    en:
      - が *match (に)
      - {target: が *apply, when: ["!に"]}
    de:
      - "が *entsprechen (に:dat)"
      - {target: が *zu|treffen, when: ["!に"]}
  - {ja: 影響する, pos: verb, class: relate, en: が *affect (に) (を), de: が *beeinflussen (に) (を)}
  - ja: 洗濯する
    pos: verb
    class: work
    en:
      - が *wash (を)
      - {target: が *do laundry, when: ["!を", "!は", "!passive", first, customer]}
      - {target: が *do laundry, when: ["!を", "!は", "!passive", completive]}
    de:
      - が *waschen (を)
      - {target: が *waschen Wäsche, when: ["!を", "!は", "!passive", first, customer]}
      - {target: が *waschen Wäsche, when: ["!を", "!は", "!passive", completive]}
  - {ja: 存在する, pos: verb, class: exist, marks: [stative], en: が *exist, de: が *existieren}
  - {ja: 遅刻する, pos: verb, class: arrive, en: が *be late (for に), de: が *kommen (zu に) zu spät +sein}
  - {ja: デザインする, pos: verb, class: make, en: が *design を, de: が *entwerfen を}
  - {ja: 翻訳する, pos: verb, class: write, en: が *translate (を) (into に), de: が *übersetzen (を) (in に:acc)}
  - {ja: 予想する, pos: verb, class: think, marks: [stative], en: が *expect を と, de: が *erwarten を と}
  - {ja: 使用する, pos: verb, class: use, en: が *use を, de: が *benutzen を}
  - ja: 発生する
    pos: verb
    class: happen
    marks: [resultative, inanimate]
    en:
      - が *occur
      - {target: が *be charged, examples: [moneyが]}
      - {target: が *break out, examples: [=火災が, =火事が]}
      - {target: が *happen, examples: [=事故が]}
      - {target: が *form, examples: [=台風が, =霧が, =渋滞が, =カビが]}
    de:
      - が *auf|treten +sein
      - {target: が *an|fallen +sein, examples: [moneyが]}
      - {target: が *aus|brechen +sein, examples: [=火災が, =火事が]}
      - {target: が *passieren +sein, examples: [=事故が]}
      - {target: が *entstehen +sein, examples: [=台風が, =霧が, =渋滞が, =カビが]}
  - {ja: 決定する, pos: verb, class: decide, en: が *decide (on を) と, de: が *beschließen を と}
  - {ja: 尊敬する, pos: verb, class: feel, marks: [stative], en: が *respect を, de: が *respektieren を}
  - {ja: 展示する, pos: verb, class: show, marks: [occupational], en: が *display を, de: が *aus|stellen を}
  - {ja: [注文する, オーダーする], pos: verb, class: trade, marks: [resultative], en: が *order (を), de: が *bestellen (を)}
  - {ja: 調査する, pos: verb, class: seek, en: が *investigate (を), de: が *untersuchen を}
  - {ja: 講演する, pos: verb, class: say, en: が *give <a lecture>, de: が *halten <ein Vortrag>}
  - {ja: 説得する, pos: verb, class: say, en: が *persuade を, de: が *überreden を}
  - {ja: 訪問する, pos: verb, class: meet, en: が *visit を, de: が *besuchen を}
  - ja: 判断する
    pos: verb
    class: decide
    en:
      - が *decide (を) と
      - {target: が *judge を (by で), examples: [personを, =人を, =見た目で, =数字で, =結果で, =印象で]}
      - {target: が *conclude と, when: [clause, と, past]}
      - {target: が *judge (を) from から, when: [から]}
      - {target: が *judge (を), when: [ability, "!clause"]}
    de:
      - が *entscheiden (を) と
      - {target: が *beurteilen を (nach で), examples: [personを, =人を, =見た目で, =数字で, =結果で, =印象で]}
      - {target: が *kommen zu dem Schluss と +sein, when: [clause, と, past]}
      - {target: が *urteilen nach から, when: [から, "!を"]}
      - {target: が *beurteilen を, when: [ability, "!clause"]}
  - {ja: 弁護する, pos: verb, class: say, en: が *defend を, de: が *verteidigen を}
  - ja: 卒業する
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *graduate (from を)
      - {target: が *graduate, when: ["!を", "!は"]}
    de:
      - が *ab|schließen を
      - {target: が *machen den Abschluss, when: ["!を", "!は"]}
  - {ja: キャンセルする, pos: verb, class: arrange, en: が *cancel (を), de: が *stornieren (を)}
  - {ja: 邪魔する, pos: verb, class: oppose, en: が *disturb (を), de: が *stören (を)}
  - {ja: [演説する, スピーチする], pos: verb, class: say, en: が *give <a speech>, de: が *halten <eine Rede>}
  - {ja: 比較する, pos: verb, class: think, en: が *compare を (with と), de: が *vergleichen を (mit と)}
  - ja: 手配する
    pos: verb
    class: arrange
    en:
      - が *arrange を
      - {target: you *arrange を, when: [ability, question, customer, "!が", "!passive"]}
      - {target: "が *arrange for を:indef", examples: [beingを, vehicleを, =業者を, =通訳を]}
    de:
      - が *organisieren を
      - {target: Sie *organisieren を, when: [ability, question, customer, "!が", "!passive"]}
      - {target: "が *organisieren を:indef", examples: [beingを, vehicleを, =業者を, =通訳を]}
  - {ja: 発見する, pos: verb, class: seek, en: が *discover を, de: が *entdecken を}
  - {ja: 提出する, pos: verb, class: give, en: が *submit を (to に), de: が *ein|reichen を (bei に)}
  - {ja: [信用する, 信頼する], pos: verb, class: think, marks: [stative], en: が *trust を, de: が *vertrauen を:dat}
  - {ja: [喧嘩する, けんかする, ケンカする, 口論する], pos: verb, class: oppose, en: が *have a fight (with と), de: が *streiten sich (mit と)}
  - {ja: 変化する, pos: verb, class: become, en: が *change, de: が *verändern sich}
  - ja: [追加する, プラスする]
    pos: verb
    class: put
    en:
      - が *add を (to に)
      - {target: が *add を, examples: [bookingを, serviceを, mealを, roomを, =朝食を, =夕食を, =一泊を, =オプションを]}
      - {target: "が *order more を:bare", examples: [foodを, drinkを], when: [customer]}
    de:
      - が *hinzu|fügen を (zu に)
      - {target: が *dazu|buchen を, examples: [bookingを, serviceを, mealを, roomを, =朝食を, =夕食を, =一泊を, =オプションを]}
      - {target: が *nach|bestellen を, examples: [foodを, drinkを], when: [customer]}
  - {ja: 自慢する, pos: verb, class: say, en: が *boast (about を), de: が *prahlen (mit を)}
  - {ja: 主張する, pos: verb, class: say, en: [が *claim (を) と, {target: が *insist on を, when: [を]}], de: が *behaupten (を) と}
  - ja: 故障する
    pos: verb
    class: break
    marks: [stative, inanimate]
    en:
      - が *be out of order
      - {target: が *break down, when: ["!progressive", "!clerk", "!customer"]}
    de:
      - が *sein defekt
      - {target: が *aus|fallen +sein, when: ["!progressive", "!clerk", "!customer"]}
  - {ja: マッサージする, pos: verb, class: touch, en: が *massage を, de: が *massieren を}
  - {ja: 冷蔵する, pos: verb, class: alter, en: が *refrigerate を, de: が *kühlen を}
  - {ja: 冷凍する, pos: verb, class: alter, en: が *freeze を, de: が *ein|frieren を}
  - {ja: 携帯する, pos: verb, class: carry, marks: [stative], en: が *carry を, de: が *mit|führen を}
  - {ja: 確信する, pos: verb, class: think, marks: [stative], en: が *be sure (of を) と, de: が *sein (von を) überzeugt と}
  - {ja: 紅葉する, pos: verb, class: become, marks: [resultative, inanimate], en: が *turn red, de: が *färben sich}
  - ja: 提供する
    pos: verb
    class: give
    marks: [stative, occupational]
    en:
      - が *offer を (to に)
      - {target: が *serve を (to に), examples: [foodを]}
      - {target: が *provide を (to に), examples: [=情報を, =データを, =タオルを, =アメニティーを]}
    de:
      - "が *an|bieten (に:dat) を"
      - {target: "が *servieren (に:dat) を", examples: [foodを]}
      - {target: が *bereit|stellen を, examples: [=情報を, =データを, =タオルを, =アメニティーを]}
  - {ja: 会話する, pos: verb, class: say, en: が *talk (with と), de: が *unterhalten sich (mit と)}
  - {ja: キスする, pos: verb, class: touch, en: が *kiss (に), de: が *küssen (に)}
  - {ja: 苦労する, pos: verb, class: work, en: が *have a hard time (with に), de: が *haben Mühe (mit に)}
  - ja: 優先する
    pos: verb
    class: decide
    en:
      - が *prioritize を
      - {target: "が *put を:own first", examples: [=体を, =体調を, =健康を, =安全を, =治療を]}
      - {target: が *give priority to を, when: ["!に"]}
    de:
      - が *bevorzugen を
      - {target: "が *stellen を:own an die erste Stelle", examples: [=体を, =体調を, =健康を, =安全を, =治療を]}
      - {target: "が *legen Wert auf を:acc", when: ["!に"]}
  - ja: 回復する
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *recover (from から)
      - {target: が *improve, examples: [=天気が, =天候が, =体調が, =景気が]}
      - {target: が *be restored, examples: [=接続が, =電気が, =通信が, =電波が]}
    de:
      - が *erholen sich (von から)
      - {target: が *bessern sich, examples: [=天気が, =天候が, =体調が, =景気が]}
      - {target: が *sein wiederhergestellt, examples: [=接続が, =電気が, =通信が, =電波が]}
  - {ja: 後悔する, pos: verb, class: feel, marks: [stative], en: が *regret を, de: が *bereuen を}
  - {ja: 選択する, pos: verb, class: decide, en: が *select (を), de: が *aus|wählen (を)}
  - {ja: 区別する, pos: verb, class: think, en: が *distinguish を (from と), de: が *unterscheiden を (von と)}
  - ja: 安心する
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *be relieved
      - {target: が *rest assured, when: [request]}
    de:
      - が *sein beruhigt
      - {target: が *sein unbesorgt, when: [request]}
  - {ja: [想像する, イメージする], pos: verb, class: think, en: が *imagine (を), de: が *vor|stellen sich:dat を}
  - {ja: 早起きする, pos: verb, class: live, en: が *get up early, de: が *auf|stehen früh +sein}
  - ja: 留学する
    pos: verb
    class: know
    en:
      - が *study abroad
      - {target: が *study in に, examples: [cityに, countryに]}
    de:
      - が *studieren im Ausland
      - {target: が *studieren in に, examples: [cityに, countryに]}
  - {ja: [御洒落する, おしゃれする], pos: verb, class: wear, en: が *dress up, de: が *machen sich schick}
  - ja: 報告する
    pos: verb
    class: say
    en:
      - が *report (を) (to に) と
      - {target: "が *report it to に:def", examples: [personに, =責任者に, =上司に, =本社に, =メーカーに], when: ["!を", "!clause"]}
      - {target: "が *report (を) to に:def", examples: [groupに], when: [に]}
    de:
      - "が *berichten (に:dat) (を) と"
      - {target: "が *melden es に:dat:def", examples: [personに, =責任者に, =上司に, =本社に, =メーカーに], when: ["!を", "!clause"]}
      - {target: "が *melden に:dat:def を", examples: [groupに], when: [に]}
  - {ja: びっくりする, pos: verb, class: feel, marks: [stative], en: が *be surprised (at に), de: が *sein (über に:acc) überrascht}
  - {ja: 成長する, pos: verb, class: become, en: が *grow, de: が *wachsen +sein}
  - {ja: 活動する, pos: verb, class: work, marks: [stative], en: が *be active, de: が *sein aktiv}
  - {ja: コピーする, pos: verb, class: write, en: が *copy を, de: が *kopieren を}
  - {ja: 興奮する, pos: verb, class: feel, marks: [stative], en: が *be excited (about に), de: が *sein aufgeregt (wegen に)}
  - {ja: 逮捕する, pos: verb, class: oppose, en: が *arrest を, de: が *verhaften を}
  - {ja: [休憩する, 一休みする], pos: verb, class: live, en: が *take <a break>, de: が *machen <eine Pause>}
  - {ja: 退屈する, pos: verb, class: feel, marks: [stative], en: が *be bored (with に), de: が *langweilen sich}
  - {ja: 表現する, pos: verb, class: say, en: が *express を, de: が *aus|drücken を}
  - {ja: 延期する, pos: verb, class: arrange, en: が *postpone を (until に), de: "が *verschieben を (auf に:acc)"}
  - {ja: 経営する, pos: verb, class: work, marks: [stative, occupational], en: が *run を, de: が *betreiben を}
  - {ja: [恋する, 恋愛する], pos: verb, class: feel, marks: [resultative], en: が *fall in love (with に), de: が *verlieben sich (in に:acc)}
  - {ja: 発明する, pos: verb, class: make, en: が *invent を, de: が *erfinden を}
  - {ja: 実験する, pos: verb, class: seek, en: が *experiment, de: が *experimentieren}
  - ja: 記憶する
    pos: verb
    class: know
    marks: [stative]
    en:
      - が *remember を
      - {target: が *remember (を) と +present, when: [progressive]}
    de:
      - が *merken sich:dat を
      - {target: "が *erinnern sich (an を:acc) と +present", when: [progressive]}
  - {ja: [商売する, 取り引きする, 取引する], pos: verb, class: trade, en: が *do business (with と), de: が *handeln (mit と)}
  - {ja: バーベキューする, pos: verb, class: play, en: が *have <a barbecue>, de: が *grillen}
  - {ja: 入浴する, pos: verb, class: live, en: が *take <a bath>, de: が *baden}
  - ja: 負担する
    pos: verb
    class: trade
    en:
      - が *cover を
      - {target: が *cover を, examples: [=弊社で, =当社で, =当店で, =こちらで]}
      - {target: が *pay を, examples: [moneyを]}
    de:
      - が *übernehmen を
      - {target: が *übernehmen を, examples: [=弊社で, =当社で, =当店で, =こちらで]}
      - {target: が *tragen を, examples: [moneyを]}
  - {ja: 流行する, pos: verb, class: happen, marks: [stative], en: が *be in fashion, de: が *sein in Mode}
  - ja: 評価する
    pos: verb
    class: think
    en:
      - が *rate を
      - {target: が *appreciate を, examples: [=努力を, =姿勢を]}
    de:
      - が *bewerten を
      - {target: が *schätzen を, examples: [=努力を, =姿勢を]}
  - ja: 入院する
    pos: verb
    class: stay
    marks: [resultative]
    en:
      - が *go into the hospital
      - {target: が *be in the hospital +present, when: [progressive]}
    de:
      - が *kommen ins Krankenhaus +sein
      - {target: が *liegen im Krankenhaus +present, when: [progressive]}
  - {ja: 退院する, pos: verb, class: leave, marks: [resultative], en: が *leave the hospital, de: が *verlassen das Krankenhaus}
  - {ja: [製造する, 生産する], pos: verb, class: make, en: が *produce を, de: が *her|stellen を}
  - ja: 交換する
    pos: verb
    class: trade
    en:
      - が *replace を (with と)
      - {target: が *exchange を, examples: [goodsを, clothingを, =商品を], when: [customer, ability]}
      - {target: が *change を, examples: [タオルを, シーツを, =電池を, =電球を]}
      - {target: が *exchange を (with と), examples: [=贈り物を, =名刺を, =意見を, =情報を, =連絡先を, =プレゼントを, =番号を, =アドレスを]}
      - {target: が *exchange を (for と), when: [customer]}
      - {target: が *exchange を (for と), when: [clerk]}
    de:
      - が *aus|tauschen を (gegen と)
      - {target: が *um|tauschen を, examples: [goodsを, clothingを, =商品を], when: [customer, ability]}
      - {target: が *wechseln を, examples: [タオルを, シーツを, =電池を, =電球を]}
      - {target: が *aus|tauschen を (mit と), examples: [=贈り物を, =名刺を, =意見を, =情報を, =連絡先を, =プレゼントを, =番号を, =アドレスを]}
      - {target: が *um|tauschen を (gegen と), when: [customer]}
      - {target: が *um|tauschen を (gegen と), when: [clerk]}
  - {ja: 化粧する, pos: verb, class: wear, en: が *put on makeup, de: が *schminken sich}
  - ja: 設定する
    pos: verb
    class: arrange
    en:
      - が *set を (to に)
      - {target: が *set を (for で) (to に), examples: [timeで, clock-timeで, timeに, clock-timeに, measureに]}
      - {target: が *set を (to に), examples: [priceを, =予算を, =目標を, =期限を, =パスワードを, =暗証番号を, =上限を, =日程を]}
      - {target: が *set up を, examples: [=Wi-Fiを, =アカウントを, =メールを, =アプリを, =会議を, deviceを, =打ち合わせを, =面談を]}
      - {target: が *set を up, when: ["!を", "!は", "!に", "!clerk", "!customer"]}
      - {target: "が *set up を:indef", examples: [=会議を, =打ち合わせを, =面談を, =ミーティングを]}
    de:
      - "が *ein|stellen を (auf に:acc)"
      - {target: "が *ein|stellen を (auf で:acc) (auf に:acc)", examples: [timeで, clock-timeで, timeに, clock-timeに, measureに]}
      - {target: "が *fest|legen を (auf に:acc)", examples: [priceを, =予算を, =目標を, =期限を, =パスワードを, =暗証番号を, =上限を, =日程を]}
      - {target: が *ein|richten を, examples: [=Wi-Fiを, =アカウントを, =メールを, =アプリを, =会議を, deviceを, =打ち合わせを, =面談を]}
      - {target: が *ein|richten を, when: ["!を", "!は", "!に", "!clerk", "!customer"]}
      - {target: "が *an|setzen を:indef", examples: [=会議を, =打ち合わせを, =面談を, =ミーティングを]}
  - ja: 禁止する
    pos: verb
    class: say
    en:
      - が *ban を
      - {target: が *prohibit を, when: [clerk]}
    de:
      - が *verbieten を
      - {target: が *verbieten を, when: [clerk]}
  - {ja: 一致する, pos: verb, class: relate, marks: [stative], en: が *match (と), de: が *überein|stimmen (mit と)}
  - {ja: チャージする, pos: verb, class: trade, en: が *top up を, de: が *auf|laden を}
  - {ja: 販売する, pos: verb, class: trade, marks: [stative, occupational], en: が *sell を, de: が *verkaufen を}
  - ja: 中止する
    pos: verb
    class: begin-end
    en:
      - が *cancel を
      - {target: が *stop using を, when: [clerk, request, "!を", "!は"]}
      - {target: "が *stop を:def", examples: [=服用を, =使用を, =薬を]}
    de:
      - が *ab|sagen を
      - {target: が *ab|setzen を, when: [clerk, request, "!を", "!は"]}
      - {target: "が *beenden を:def", examples: [=服用を, =使用を, =薬を]}
  - {ja: [共有する, シェアする], pos: verb, class: possess, en: が *share を (with と) (with に), de: が *teilen を (mit と) (mit に)}
  - {ja: 無視する, pos: verb, class: oppose, en: が *ignore を, de: が *ignorieren を}
  - {ja: 借金する, pos: verb, class: trade, en: が *borrow money (from に), de: が *leihen sich:dat Geld (von に)}
  - {ja: [非難する, 批判する], pos: verb, class: say, en: が *criticize を, de: が *kritisieren を}
  - {ja: 出張する, pos: verb, class: go, en: が *go on <a business trip>, de: が *machen <eine Geschäftsreise>}
  - {ja: 支配する, pos: verb, class: oppose, en: が *rule を, de: が *beherrschen を}
  - ja: 契約する
    pos: verb
    class: trade
    en:
      - が *sign <a contract> (with と)
      - {target: が *have <a contract> (with と) +present, when: [progressive]}
    de:
      - が *ab|schließen <ein Vertrag> (mit と)
      - {target: が *haben <ein Vertrag> (mit と) +present, when: [progressive]}
  - {ja: 意識する, pos: verb, class: know, marks: [stative], en: が *be aware of を, de: が *achten auf を:acc}
  - {ja: 競争する, pos: verb, class: oppose, en: が *compete (with と), de: が *konkurrieren (mit と)}
  - {ja: [看護する, 看病する], pos: verb, class: work, en: が *care for を, de: が *pflegen を}
  - ja: [挨拶する, あいさつする]
    pos: verb
    class: say
    en:
      - が *say hello (to に)
      - {target: が *say hello, when: ["!に"]}
      - {target: が *say a few words, examples: [=代表で, =式で, =会で, =冒頭で, =最初で, =一言, =ひとこと], when: ["!に"]}
    de:
      - が *begrüßen に
      - {target: が *sagen Hallo, when: ["!に"]}
      - {target: が *sagen ein paar Worte, examples: [=代表で, =式で, =会で, =冒頭で, =最初で, =一言, =ひとこと], when: ["!に"]}
  - {ja: 欠席する, pos: verb, class: stay, en: が *be absent (from を), de: が *fehlen (bei を)}
  - ja: 接続する
    pos: verb
    class: put
    en:
      - が *connect (を) (to に)
      - {target: が *connect (with に) (with と), examples: [public-transportに, =急行に, =特急に, =快速に, =新幹線に, public-transportと]}
      - {target: が *connect を (to に), examples: [deviceを]}
    de:
      - が *verbinden sich (mit に)
      - {target: "が *haben Anschluss (an に:acc) (an と:acc)", examples: [public-transportに, =急行に, =特急に, =快速に, =新幹線に, public-transportと]}
      - {target: が *an|schließen を (an に:acc), examples: [deviceを]}
  - ja: 歓迎する
    pos: verb
    class: meet
    en:
      - が *welcome を
      - {target: "が *welcome を:plural:bare +present", when: [progressive]}
    de:
      - が *begrüßen を
      - {target: "が *heißen を:plural:bare willkommen +present", when: [progressive]}
  - {ja: 否定する, pos: verb, class: say, en: が *deny を, de: が *bestreiten を}
  - {ja: 記録する, pos: verb, class: write, en: が *record を, de: が *auf|zeichnen を}
  - {ja: コントロールする, pos: verb, class: use, en: が *control を, de: が *kontrollieren を}
  - {ja: 指導する, pos: verb, class: say, en: が *instruct を, de: が *an|leiten を}
  - ja: 遠慮する
    pos: verb
    class: do
    en:
      - が *refrain (from を)
      - {target: が *hold back, when: ["!を", "!は", "!honorific", "!clerk", "!request", "!causative"]}
    de:
      - が *verzichten (auf を:acc)
      - {target: が *zurück|halten sich, when: ["!を", "!は", "!honorific", "!clerk", "!request", "!causative"]}
  - ja: 管理する
    pos: verb
    class: work
    marks: [occupational]
    en:
      - が *manage を
      - {target: が *control を, examples: [=温度を, =湿度を, =品質を, =体重を]}
      - {target: が *keep track of を, examples: [=在庫を, =進捗を, =時間を, =予定を, =鍵を]}
    de:
      - が *verwalten を
      - {target: が *regeln を, examples: [=温度を, =湿度を, =品質を, =体重を]}
      - {target: が *verwalten を, examples: [=在庫を, =進捗を, =時間を, =予定を, =鍵を]}
  - {ja: 離婚する, pos: verb, class: meet, marks: [resultative], en: が *get divorced (from と), de: が *lassen sich (von と) scheiden}
  - {ja: 進歩する, pos: verb, class: become, en: が *make progress, de: が *machen Fortschritte}
  - {ja: 自殺する, pos: verb, class: live, en: が *commit suicide, de: が *begehen Selbstmord}
  - ja: 実現する
    pos: verb
    class: do
    en:
      - が *realize を
      - {target: が *come true, examples: [wishが, planが, =夢が]}
    de:
      - が *verwirklichen を
      - {target: が *werden wahr +sein, examples: [wishが, planが, =夢が]}
  - {ja: 軽蔑する, pos: verb, class: feel, marks: [stative], en: が *despise を, de: が *verachten を}
  - {ja: 入学する, pos: verb, class: begin-end, en: が *enter に, de: が *kommen auf に:acc +sein}
  - {ja: [観戦する, 観覧する], pos: verb, class: perceive, en: が *watch を, de: "が *an|sehen sich:dat を"}
  - {ja: 購入する, pos: verb, class: trade, en: が *buy を, de: が *kaufen を}
  - {ja: [感動する, 感激する], pos: verb, class: feel, marks: [stative], en: が *be moved (by に), de: が *sein (von に) bewegt}
  - ja: 完成する
    pos: verb
    class: begin-end
    marks: [stative, inanimate]
    en:
      - が *be completed
      - {target: が *complete を, examples: [thingを, activityを]}
    de:
      - が *sein fertig
      - {target: が *fertig|stellen を, examples: [thingを, activityを]}
  - {ja: 贅沢する, pos: verb, class: live, en: が *indulge oneself, de: が *gönnen sich:dat etwas}
  - {ja: 共通する, pos: verb, class: relate, marks: [stative], en: が *be common (to に), de: が *sein (に:dat) gemeinsam}
  - {ja: [建築する, 建設する], pos: verb, class: make, en: が *build を, de: が *bauen を}
  - {ja: 分析する, pos: verb, class: think, en: が *analyze を, de: が *analysieren を}
  - {ja: 許可する, pos: verb, class: say, en: が *allow を, de: が *erlauben を}
  - {ja: 値する, pos: verb, class: relate, marks: [stative], en: が *deserve に, de: が *verdienen に}
  - {ja: 演奏する, pos: verb, class: play, en: が *play (を), de: が *spielen (を)}
  - {ja: 供給する, pos: verb, class: give, en: が *supply を, de: が *liefern を}
  - ja: 指定する
    pos: verb
    class: decide
    marks: [resultative]
    en:
      - が *specify を
      - {target: "が *choose に:indef", examples: [=時間帯に, =時間に, =日に, =日時に, =午前中に, =夜に], when: [に, "!を"]}
      - {target: "が *designate を as に:indef", examples: [=国宝に, =文化財に, =重要文化財に, =世界遺産に, =天然記念物に, =国立公園に, =史跡に, =名勝に]}
      - {target: が *specify を, examples: [timeを, =時間を, =日時を, =時間帯を, =日を]}
      - {target: "が *select を:indef", examples: [=窓側を, =通路側を, =席を, =座席を, spotを]}
    de:
      - が *an|geben を
      - {target: "が *wählen に:acc:indef", examples: [=時間帯に, =時間に, =日に, =日時に, =午前中に, =夜に], when: [に, "!を"]}
      - {target: "が *erklären を zu に:def", examples: [=国宝に, =文化財に, =重要文化財に, =世界遺産に, =天然記念物に, =国立公園に, =史跡に, =名勝に]}
      - {target: が *fest|legen を, examples: [timeを, =時間を, =日時を, =時間帯を, =日を]}
      - {target: "が *reservieren を:indef", examples: [=窓側を, =通路側を, =席を, =座席を, spotを]}
  - {ja: 制限する, pos: verb, class: alter, en: が *limit を (to に), de: が *beschränken を (auf に:acc)}
  - {ja: 勝利する, pos: verb, class: oppose, en: が *win (に), de: が *gewinnen (に)}
  - {ja: レンタルする, pos: verb, class: receive, en: が *rent を, de: が *mieten を}
  - ja: 納得する
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *be satisfied (with に)
      - {target: が *accept に, examples: [abstractに], when: [に]}
      - {target: が *accept it, when: ["!に", "!は", "!progressive", "!past"]}
      - {target: が *be convinced +present, when: [progressive, "!に"]}
    de:
      - が *sein (mit に) einverstanden
      - {target: が *akzeptieren に, examples: [abstractに], when: [に]}
      - {target: が *akzeptieren es, when: ["!に", "!は", "!progressive", "!past"]}
      - {target: が *sein überzeugt +present, when: [progressive, "!に"]}
  - {ja: 貯金する, pos: verb, class: possess, en: が *save (を), de: が *sparen (を)}
  - {ja: 節約する, pos: verb, class: use, en: が *save (を), de: が *sparen (を)}
  - {ja: 消費する, pos: verb, class: consume, en: が *consume を, de: が *verbrauchen を}
  - {ja: デートする, pos: verb, class: meet, en: が *go on <a date> (with と), de: が *aus|gehen (mit と) +sein}
  - ja: [頂戴する, ちょうだいする]
    pos: verb
    class: receive
    marks: [humble]
    en:
      - が *have を
      - {target: we *charge を +present, examples: [quantityを], when: [clerk, progressive]}
      - {target: we *charge for it +present, when: [clerk, "!を", "!は", "!negative", "!ability", progressive]}
      - {target: が *need を, examples: [=サインを, =署名を, =ご署名を, =印鑑を, =控えを], when: [clerk, "!ability"]}
      - {target: we *charge を, examples: [amountを, =割を, =パーセントを, =分を, =代を, =差額を, =料を], when: [clerk]}
      - {target: が *have を, examples: [=名前を, =サインを, =署名を, =連絡先を, =電話番号を, =住所を]}
      - {target: we *charge anything, when: [clerk, negative, "!を"]}
      - {target: we *need を, examples: [durationを, =時間を]}
      - {target: が *charge を, examples: [sum, sumを, =料金を, =手数料を, =送料を, =パーセントを], when: ["!past", "!request"]}
    de:
      - が *bekommen を
      - {target: wir *berechnen を +present, examples: [quantityを], when: [clerk, progressive]}
      - {target: wir *berechnen es +present, when: [clerk, "!を", "!は", "!negative", "!ability", progressive]}
      - {target: が *benötigen を, examples: [=サインを, =署名を, =ご署名を, =印鑑を, =控えを], when: [clerk, "!ability"]}
      - {target: wir *berechnen を, examples: [amountを, =割を, =パーセントを, =分を, =代を, =差額を, =料を], when: [clerk]}
      - {target: が *haben を, examples: [=名前を, =サインを, =署名を, =連絡先を, =電話番号を, =住所を]}
      - {target: wir *berechnen etwas, when: [clerk, negative, "!を"]}
      - {target: wir *benötigen を, examples: [durationを, =時間を]}
      - {target: が *berechnen を, examples: [sum, sumを, =料金を, =手数料を, =送料を, =パーセントを], when: ["!past", "!request"]}
  - {ja: 増加する, pos: verb, class: become, marks: [scalar, inanimate], en: が *increase, de: が *zu|nehmen}
  - {ja: 減少する, pos: verb, class: become, marks: [scalar, inanimate], en: が *decrease, de: が *ab|nehmen}
  - {ja: ミスする, pos: verb, class: do, en: が *make <a mistake>, de: が *machen <ein Fehler>}
  - {ja: 証明する, pos: verb, class: show, en: が *prove を と, de: が *beweisen を と}
  - {ja: 特定する, pos: verb, class: seek, en: が *identify を, de: が *bestimmen を}
  - {ja: 認識する, pos: verb, class: know, marks: [stative], en: が *recognize を, de: が *erkennen を}
  - {ja: 横断する, pos: verb, class: traverse, en: が *cross を, de: が *überqueren を}
  - {ja: 解雇する, pos: verb, class: work, en: が *dismiss を, de: が *entlassen を}
  - {ja: ダンスする, pos: verb, class: play, en: が *dance, de: が *tanzen}
  - {ja: 退職する, pos: verb, class: begin-end, marks: [resultative], en: が *retire (from を), de: が *aus|scheiden (aus を) +sein}
  - ja: [計算する, 勘定する]
    pos: verb
    class: think
    en:
      - が *work out を
      - {target: が *do the math, when: ["!を", "!は", "!clause", "!passive", "!clerk", "!で"]}
      - {target: が *calculate を, when: [passive]}
      - {target: が *calculate を, when: [clerk]}
      - {target: が *calculate を, when: [customer]}
    de:
      - が *aus|rechnen を
      - {target: が *nach|rechnen, when: ["!を", "!は", "!clause", "!passive", "!clerk", "!で"]}
      - {target: が *berechnen を, when: [passive]}
      - {target: が *berechnen を, when: [clerk]}
      - {target: が *berechnen を, when: [customer]}
  - {ja: 対処する, pos: verb, class: work, en: が *deal with に, de: が *um|gehen mit に +sein}
  - {ja: 外食する, pos: verb, class: consume, en: が *eat out, de: が *gehen essen +sein}
  - {ja: 発言する, pos: verb, class: say, en: が *speak up, de: が *äußern sich}
  - {ja: 爆発する, pos: verb, class: break, en: が *explode, de: が *explodieren +sein}
  - ja: 検査する
    pos: verb
    class: seek
    en:
      - が *inspect を
      - {target: が *test を, examples: [body-partを, =血液を, =尿を, =水を, =水質を, =患者を]}
      - {target: が *examine を, when: [customer]}
    de:
      - が *prüfen を
      - {target: が *untersuchen を, examples: [body-partを, =血液を, =尿を, =水を, =水質を, =患者を]}
      - {target: が *untersuchen を, when: [customer]}
  - {ja: 出版する, pos: verb, class: write, en: が *publish を, de: が *veröffentlichen を}
  - ja: 反応する
    pos: verb
    class: do
    en:
      - が *react (to に)
      - {target: が *respond, examples: [thingが, fixtureが]}
    de:
      - "が *reagieren (auf に:acc)"
      - {target: が *reagieren, examples: [thingが, fixtureが]}
  - {ja: 所有する, pos: verb, class: possess, marks: [stative], en: が *own を, de: が *besitzen を}
  - ja: 協力する
    pos: verb
    class: work
    en:
      - が *help (with に)
      - {target: が *work with と, when: [と]}
      - {target: が *help に, examples: [beingに]}
    de:
      - が *mit|helfen (bei に)
      - {target: が *zusammen|arbeiten mit と, when: [と]}
      - {target: が *unterstützen に, examples: [beingに]}
  - {ja: 迷惑する, pos: verb, class: feel, marks: [stative, sentient], en: が *be bothered (by に), de: が *fühlen sich (von に) gestört}
  - ja: 独立する
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *go independent
      - {target: が *become independent (of から), when: [から]}
    de:
      - が *machen sich selbstständig
      - {target: が *werden (von から) unabhängig +sein, when: [から]}
  - {ja: 上昇する, pos: verb, class: move, marks: [scalar, inanimate], en: が *rise, de: が *steigen +sein}
  - ja: 集中する
    pos: verb
    class: think
    en:
      - が *focus (on に)
      - {target: が *be concentrated (in に) +present, examples: [=注文が, =予約が, =アクセスが, =問い合わせが, =仕事が, =人口が, =苦情が, =負担が]}
      - {target: (が) *be concentrated (in に) +present, examples: [=半分が, =大半が, =ほとんどが, =多くが, =売上が, =出荷が, quantityが], when: [に]}
    de:
      - "が *konzentrieren sich (auf に:acc)"
      - {target: "が *konzentrieren sich (auf に:acc) +present", examples: [=注文が, =予約が, =アクセスが, =問い合わせが, =仕事が, =人口が, =苦情が, =負担が]}
      - {target: "が *konzentrieren sich (auf に:acc) +present", examples: [=半分が, =大半が, =ほとんどが, =多くが, =売上が, =出荷が, quantityが], when: [に]}
  - {ja: 操作する, pos: verb, class: use, en: が *operate を, de: が *bedienen を}
  - {ja: 汚染する, pos: verb, class: break, en: が *pollute を, de: が *verschmutzen を}
  - {ja: 直面する, pos: verb, class: meet, en: が *face に, de: が *stehen vor に}
  - {ja: 攻撃する, pos: verb, class: oppose, en: が *attack (を), de: が *an|greifen (を)}
  - {ja: 達成する, pos: verb, class: do, en: が *achieve を, de: が *erreichen を}
  - {ja: 投票する, pos: verb, class: decide, en: が *vote (for に), de: が *stimmen (für に)}
  - {ja: 輸入する, pos: verb, class: trade, en: が *import を, de: が *importieren を}
  - {ja: 輸出する, pos: verb, class: trade, en: が *export を, de: が *exportieren を}
  - ja: 処理する
    pos: verb
    class: work
    en:
      - が *process を
      - {target: が *dispose of を, examples: [=ごみを, =ゴミを, =廃棄物を]}
      - {target: が *process を, examples: [=データを, =情報を, =信号を, =画像を]}
      - {target: が *handle を, examples: [=社内で, =こちらで, =うちで, =現場で]}
      - {target: "が *book を as で:bare", examples: [=経費で, =交際費で, =雑費で, =会議費で]}
    de:
      - が *bearbeiten を
      - {target: が *entsorgen を, examples: [=ごみを, =ゴミを, =廃棄物を]}
      - {target: が *verarbeiten を, examples: [=データを, =情報を, =信号を, =画像を]}
      - {target: が *erledigen を, examples: [=社内で, =こちらで, =うちで, =現場で]}
      - {target: "が *verbuchen を als で:bare", examples: [=経費で, =交際費で, =雑費で, =会議費で]}
  - ja: 処分する
    pos: verb
    class: put
    en:
      - が *get rid of を
      - {target: が *dispose of を, when: [clerk]}
      - {target: が *discipline を, examples: [personを], when: [を]}
    de:
      - が *entsorgen を
      - {target: が *entsorgen を, when: [clerk]}
      - {target: が *bestrafen を, examples: [personを], when: [を]}
  - {ja: 発音する, pos: verb, class: say, en: が *pronounce を, de: が *aus|sprechen を}
  - ja: 募集する
    pos: verb
    class: seek
    en:
      - が *recruit を
      - {target: が *look for を, examples: [personを]}
      - {target: が *invite を, examples: [=意見を, =アイディアを, =質問を]}
    de:
      - が *suchen を
      - {target: が *suchen を, examples: [personを]}
      - {target: が *bitten um を, examples: [=意見を, =アイディアを, =質問を]}
  - {ja: ヒットする, pos: verb, class: happen, en: が *be <a hit>, de: が *sein <ein Hit>}
  - ja: 保存する
    pos: verb
    class: possess
    en:
      - が *keep を
      - {target: が *keep を, examples: [foodを]}
      - {target: が *save を, examples: [informationを, documentを, =データを, =ファイルを, =写真を, =設定を, =画像を, =番号を, =パスワードを]}
      - {target: が *preserve を, examples: [facilityを, =建物を, =街並みを, =文化を]}
      - {target: が *save を (on に), examples: [=サーバーに, =フォルダに, =クラウドに, =パソコンに, =USBに, =画面を, =音声を, =写真を, =画像を, =動画を, =設定を, =ファイルを, =データを, =履歴を]}
      - {target: が *save を, when: ["!を", "!は", "!clerk", "!で"]}
    de:
      - が *auf|bewahren を
      - {target: が *auf|bewahren を, examples: [foodを]}
      - {target: が *speichern を, examples: [informationを, documentを, =データを, =ファイルを, =写真を, =設定を, =画像を, =番号を, =パスワードを]}
      - {target: が *erhalten を, examples: [facilityを, =建物を, =街並みを, =文化を]}
      - {target: が *speichern を (auf に), examples: [=サーバーに, =フォルダに, =クラウドに, =パソコンに, =USBに, =画面を, =音声を, =写真を, =画像を, =動画を, =設定を, =ファイルを, =データを, =履歴を]}
      - {target: が *speichern を, when: ["!を", "!は", "!clerk", "!で"]}
  - ja: 保管する
    pos: verb
    class: possess
    en:
      - が *store を
      - {target: が *keep を +present, when: [progressive, clerk]}
      - {target: が *keep を +present, when: [progressive]}
      - {target: が *keep を, when: ["!を", "!は"]}
      - {target: が *keep を, when: [clerk]}
    de:
      - が *auf|bewahren を
      - {target: が *auf|bewahren を +present, when: [progressive, clerk]}
      - {target: が *auf|bewahren を +present, when: [progressive]}
      - {target: が *auf|bewahren を, when: ["!を", "!は"]}
      - {target: が *auf|bewahren を, when: [clerk]}
  - {ja: 誤解する, pos: verb, class: think, en: が *misunderstand (を), de: が *missverstehen を}
  - {ja: 暗記する, pos: verb, class: know, en: が *memorize を, de: が *lernen を auswendig}
  - ja: 採用する
    pos: verb
    class: decide
    en:
      - が *adopt を
      - {target: が *hire を, examples: [personを, headcount, =正式に, =新卒で, =中途で]}
      - {target: が *hire を, when: ["!を", "!は", "!passive"]}
    de:
      - が *übernehmen を
      - {target: が *ein|stellen を, examples: [personを, headcount, =正式に, =新卒で, =中途で]}
      - {target: が *ein|stellen を, when: ["!を", "!は", "!passive"]}
  - {ja: 開発する, pos: verb, class: make, en: が *develop を, de: が *entwickeln を}
  - {ja: 離陸する, pos: verb, class: leave, en: が *take off, de: が *starten +sein}
  - {ja: 着陸する, pos: verb, class: arrive, en: が *land, de: が *landen +sein}
  - {ja: 渋滞する, pos: verb, class: exist, marks: [stative], en: が *be congested, de: が *sein verstopft}
  - {ja: キャンプする, pos: verb, class: play, en: が *camp, de: が *zelten}
  - {ja: 廃止する, pos: verb, class: begin-end, en: が *abolish を, de: が *ab|schaffen を}
  - ja: [サインする, 署名する]
    pos: verb
    class: write
    en:
      - が *sign (に)
      - {target: が *sign, examples: [ここに, こちらに]}
      - {target: "が *sign に:def", examples: [documentに]}
    de:
      - が *unterschreiben (に)
      - {target: が *unterschreiben, examples: [ここに, こちらに]}
      - {target: "が *unterschreiben に:def", examples: [documentに]}
  - {ja: 交渉する, pos: verb, class: say, en: が *negotiate (with と), de: が *verhandeln (mit と)}
  - {ja: 維持する, pos: verb, class: possess, en: が *maintain を, de: が *aufrecht|erhalten を}
  - ja: [メモする, ノートする]
    pos: verb
    class: write
    en:
      - が *write down を
      - {target: が *take notes, when: ["!を", "!は", "!clause"]}
    de:
      - が *notieren を
      - {target: "が *machen sich:dat Notizen", when: ["!を", "!は", "!clause"]}
  - {ja: ダイエットする, pos: verb, class: live, en: が *diet, de: が *machen <eine Diät>}
  - ja: 担当する
    pos: verb
    class: work
    marks: [stative]
    en:
      - が *be in charge (of を)
      - {target: が *handle を, examples: [beingを, =案件を, =エリアを, =地区を], when: ["!progressive"]}
    de:
      - が *sein (für を) zuständig
      - {target: が *betreuen を, examples: [beingを, =案件を, =エリアを, =地区を], when: ["!progressive"]}
  - {ja: [訓練する, トレーニングする], pos: verb, class: work, en: が *train (を), de: が *trainieren (を)}
  - {ja: 警告する, pos: verb, class: say, en: が *warn (に) (of を) と, de: が *warnen (に) (vor を) と}
  - {ja: 広告する, pos: verb, class: show, en: が *advertise (を), de: が *werben (für を)}
  - ja: 緊張する
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *be nervous
      - {target: が *get nervous, when: ["!progressive", "!past", "!negative"]}
    de:
      - が *sein nervös
      - {target: が *werden nervös +sein, when: ["!progressive", "!past", "!negative"]}
  - {ja: 構成する, pos: verb, class: relate, marks: [stative], en: が *make up を, de: が *bilden を}
  - ja: 手術する
    pos: verb
    class: work
    en:
      - が *operate (on を)
      - {target: が *have surgery, when: ["!を", "!は", "!passive", "!favour"]}
      - {target: "が *have surgery on を:own", examples: [body-partを], when: ["!favour"]}
    de:
      - が *operieren (を)
      - {target: が *werden operiert +sein, when: ["!を", "!は", "!passive", "!favour"]}
      - {target: "が *werden an を:def operiert +sein", examples: [body-partを], when: ["!favour"]}
  - {ja: 命令する, pos: verb, class: ask, en: が *order (に) と, de: が *befehlen (に:dat) と}
  - ja: [加減する, 調節する]
    pos: verb
    class: alter
    en:
      - が *adjust を
      - {target: が *settle を, examples: [=請求で, =精算で, =次回で]}
      - {target: が *arrange を, examples: [=日程を, =スケジュールを, =予定を, =時間を]}
      - {target: が *adjust を, examples: [=温度を, =音量を, =高さを, =明るさを, =角度を]}
    de:
      - が *an|passen を
      - {target: が *verrechnen を, examples: [=請求で, =精算で, =次回で]}
      - {target: が *ab|stimmen を, examples: [=日程を, =スケジュールを, =予定を, =時間を]}
      - {target: が *ein|stellen を, examples: [=温度を, =音量を, =高さを, =明るさを, =角度を]}
  - {ja: 味方する, pos: verb, class: work, en: が *side with に, de: が *halten zu に}
  - {ja: 応対する, pos: verb, class: meet, en: が *attend to に, de: が *bedienen に}
  - {ja: 失業する, pos: verb, class: work, marks: [resultative], en: が *lose one's job, de: が *werden arbeitslos +sein}
  - {ja: 発展する, pos: verb, class: become, en: が *develop, de: が *entwickeln sich}
  - {ja: [称賛する, 賞賛する], pos: verb, class: say, en: が *praise を, de: が *loben を}
  - {ja: 治療する, pos: verb, class: work, en: が *treat を, de: が *behandeln を}
  - {ja: 開催する, pos: verb, class: arrange, marks: [occupational], en: が *hold を, de: が *veranstalten を}
  - {ja: 分別する, pos: verb, class: arrange, en: が *separate を, de: が *trennen を}
  - {ja: 夜更かしする, pos: verb, class: live, en: が *stay up late, de: が *auf|bleiben lange +sein}
  - {ja: 指摘する, pos: verb, class: say, en: が *point out を と, de: が *hin|weisen auf を:acc と}
  - {ja: 組織する, pos: verb, class: arrange, en: が *organize を, de: が *organisieren を}
  - {ja: 帰省する, pos: verb, class: go, en: が *go back home, de: が *fahren in die Heimat +sein}
  - ja: 覚悟する
    pos: verb
    class: decide
    marks: [stative]
    en:
      - が *be prepared (for を)
      - {target: が *be prepared for it, when: ["!を", "!は", "!と", "!clause"]}
    de:
      - "が *sein (auf を:acc) gefasst"
      - {target: が *sein darauf gefasst, when: ["!を", "!は", "!と", "!clause"]}
  - {ja: [手助けする, 手伝いする, 助力する], pos: verb, class: work, en: が *help (を), de: が *helfen (を:dat)}
  - {ja: 同情する, pos: verb, class: feel, marks: [stative], en: が *sympathize (with に), de: が *haben Mitleid (mit に)}
  - {ja: 言い訳する, pos: verb, class: say, en: が *make excuses, de: が *heraus|reden sich}
  - {ja: ノックする, pos: verb, class: touch, en: が *knock (on を), de: が *klopfen (an を:acc)}
  - {ja: 習得する, pos: verb, class: know, en: が *master を, de: が *erlernen を}
  - {ja: 上り下りする, pos: verb, class: go, en: が *go up and down (を), de: が *steigen (を) +sein}
  - ja: 完備する
    pos: verb
    class: possess
    marks: [stative]
    en:
      - が *be equipped with を
      - {target: が *be available, examples: [thingが, placeが, serviceが]}
    de:
      - が *sein mit を ausgestattet
      - {target: が *sein vorhanden, examples: [thingが, placeが, serviceが]}
  - {ja: 拒否する, pos: verb, class: oppose, en: が *refuse (を), de: が *ab|lehnen (を)}
  - {ja: 混乱する, pos: verb, class: feel, marks: [stative], en: が *be confused, de: が *sein verwirrt}
  - ja: 依頼する
    pos: verb
    class: ask
    en:
      - が *ask (に) for を
      - {target: が *ask に と, when: [clause]}
      - {target: が *request を, when: ["!に", "!clause"]}
    de:
      - が *bitten (に) um を
      - {target: が *bitten に と, when: [clause]}
      - {target: が *beauftragen を, when: ["!に", "!clause"]}
  - ja: 指示する
    pos: verb
    class: ask
    en:
      - が *tell (に) (を) と
      - {target: が *give (に) instructions, when: ["!clause", "!と", "!を", "!は"]}
      - {target: が *order を (from に), when: [を]}
    de:
      - が *an|weisen (に) と
      - {target: "が *geben (に:dat) Anweisungen", when: ["!clause", "!と", "!を", "!は"]}
      - {target: が *an|ordnen を, when: [を]}
  - ja: 放送する
    pos: verb
    class: show
    en:
      - が *make <an announcement> (about を)
      - {target: が *announce と, when: [clause]}
      - {target: が *broadcast を, examples: [=番組を, =試合を, artを]}
    de:
      - が *machen <eine Durchsage> (zu を)
      - {target: が *durch|sagen と, when: [clause]}
      - {target: が *senden を, examples: [=番組を, =試合を, artを]}
  - {ja: [観察する, 観測する], pos: verb, class: perceive, en: が *observe を, de: が *beobachten を}
  - {ja: 合図する, pos: verb, class: show, en: が *signal (to に), de: が *geben (に:dat) <ein Zeichen>}
  - ja: 保護する
    pos: verb
    class: work
    en:
      - が *protect を
      - {target: が *be looking after を +present, when: [progressive]}
      - {target: が *find を, examples: [placeで, =売り場で, personを, =子供を, =迷子を]}
    de:
      - が *schützen を
      - {target: が *betreuen を +present, when: [progressive]}
      - {target: が *finden を, examples: [placeで, =売り場で, personを, =子供を, =迷子を]}
  - {ja: 従事する, pos: verb, class: work, marks: [stative], en: が *be engaged in に, de: が *sein in に tätig}
  - {ja: 上京する, pos: verb, class: go, en: が *go to Tokyo, de: が *fahren nach Tokio +sein}
  - {ja: 破壊する, pos: verb, class: break, en: が *destroy を, de: が *zerstören を}
  - {ja: コメントする, pos: verb, class: say, en: が *comment (on に), de: が *kommentieren に}
  - {ja: 寄付する, pos: verb, class: give, en: が *donate (を) (to に), de: が *spenden (を) (an に:acc)}
  - {ja: 侮辱する, pos: verb, class: oppose, en: が *insult を, de: が *beleidigen を}
  - {ja: 投資する, pos: verb, class: trade, en: が *invest (を) (in に), de: が *investieren (を) (in に:acc)}
  - {ja: 衝突する, pos: verb, class: touch, en: が *collide (with に) (with と), de: が *zusammen|stoßen (mit に) (mit と) +sein}
  - {ja: 強調する, pos: verb, class: say, en: が *emphasize を と, de: が *betonen を と}
  - {ja: 真似する, pos: verb, class: do, en: が *imitate を, de: が *nach|ahmen を}
  - ja: 記入する
    pos: verb
    class: write
    marks: [resultative]
    en:
      - が *fill in (を) (on に)
      - {target: が *fill を in, when: ["!を", "!は", "!に", "!passive", "!resultant"]}
      - {target: が *fill out に, examples: [formに]}
      - {target: が *fill out を, examples: [formを]}
    de:
      - が *ein|tragen を (in に:acc)
      - {target: が *aus|füllen を, when: ["!を", "!は", "!に", "!passive", "!resultant"]}
      - {target: が *aus|füllen に, examples: [formに]}
      - {target: が *aus|füllen を, examples: [formを]}
  - {ja: 解釈する, pos: verb, class: think, en: が *interpret を, de: が *aus|legen を}
  - {ja: 違反する, pos: verb, class: oppose, en: が *violate に, de: が *verstoßen gegen に}
  - {ja: 伝言する, pos: verb, class: say, en: が *leave <a message> (for に), de: が *hinterlassen (に:dat) <eine Nachricht>}
  - {ja: 失望する, pos: verb, class: feel, marks: [stative], en: が *be disappointed (with に), de: が *sein (von に) enttäuscht}
  - {ja: 保証する, pos: verb, class: say, en: が *guarantee を と, de: が *garantieren を と}
  - {ja: 誘惑する, pos: verb, class: do, en: が *tempt を, de: が *verführen を}
  - {ja: 握手する, pos: verb, class: meet, en: が *shake hands (with と), de: が *geben (と:dat) die Hand}
  - {ja: [浪費する, 無駄遣いする], pos: verb, class: use, en: が *waste を, de: が *verschwenden を}
  - ja: タッチする
    pos: verb
    class: touch
    en:
      - が *tap (を) (on に)
      - {target: が *tap one's card, when: ["!を", "!は", "!に"]}
    de:
      - "が *auf|legen (を) (auf に:acc)"
      - {target: が *halten die Karte ans Lesegerät, when: ["!を", "!は", "!に"]}
  - {ja: 目撃する, pos: verb, class: perceive, en: が *witness を, de: が *beobachten を}
  - {ja: 代表する, pos: verb, class: relate, marks: [stative], en: が *represent を, de: が *vertreten を}
  - {ja: 通訳する, pos: verb, class: say, en: が *interpret (を), de: が *dolmetschen (を)}
  - {ja: [昇進する, 出世する], pos: verb, class: work, en: "が *be promoted (to に:bare)", de: が *auf|steigen (zu に) +sein}
  - {ja: 抗議する, pos: verb, class: oppose, en: が *protest (against に), de: が *protestieren (gegen に)}
  - {ja: [転居する, 引っ越しする, 引越しする], pos: verb, class: go, en: が *move, de: が *um|ziehen +sein}
  - {ja: 報道する, pos: verb, class: say, en: が *report (を) と, de: が *berichten (über を:acc) と}
  - ja: [挑戦する, チャレンジする]
    pos: verb
    class: do
    en:
      - が *try (に)
      - {target: が *give it a try, when: ["!に", "!は"]}
    de:
      - が *versuchen (に)
      - {target: が *versuchen es, when: ["!に", "!は"]}
  - {ja: ジョギングする, pos: verb, class: play, en: が *jog, de: が *joggen}
  - {ja: 注目する, pos: verb, class: perceive, en: が *pay attention (to に), de: が *achten (auf に:acc)}
  - {ja: 分割する, pos: verb, class: alter, en: が *split を (into に), de: が *auf|teilen を (in に:acc)}
  - {ja: 拍手する, pos: verb, class: do, en: が *applaud, de: が *klatschen}
  - {ja: 抵抗する, pos: verb, class: oppose, en: が *resist (に), de: が *wehren sich (gegen に)}
  - {ja: ドライブする, pos: verb, class: ride, en: が *go for <a drive>, de: が *fahren spazieren +sein}
  - {ja: 充電する, pos: verb, class: use, en: が *charge を, de: が *auf|laden を}
  - {ja: 収穫する, pos: verb, class: receive, en: が *harvest を, de: が *ernten を}
  - ja: [配達する, 配送する]
    pos: verb
    class: carry
    en:
      - が *deliver を
      - {target: you *deliver を (to に), when: [ability, question, customer, "!が", "!passive"]}
      - {target: you *deliver を (to に), when: [ability, question, customer, "!が", "!passive"]}
    de:
      - が *liefern を
      - {target: "Sie *liefern を (an に:acc)", when: [ability, question, customer, "!が", "!passive"]}
      - {target: "Sie *liefern を (an に:acc)", when: [ability, question, customer, "!が", "!passive"]}
  - {ja: 合意する, pos: verb, class: decide, en: が *agree (on に) (on で) (with と), de: "が *einigen sich (auf に:acc) (auf で:acc) (mit と)"}
  - {ja: 呼吸する, pos: verb, class: live, en: が *breathe, de: が *atmen}
  - {ja: 見物する, pos: verb, class: perceive, en: が *visit を, de: が *besichtigen を}
  - {ja: 死亡する, pos: verb, class: live, marks: [resultative], en: が *die, de: が *sterben +sein}
  - {ja: 応募する, pos: verb, class: ask, en: が *apply (for に), de: "が *bewerben sich (auf に:acc)"}
  - {ja: 婚約する, pos: verb, class: meet, marks: [resultative], en: が *get engaged (to と), de: が *verloben sich (mit と)}
  - ja: 修正する
    pos: verb
    class: alter
    en:
      - が *revise を
      - {target: が *correct を, examples: [troubleを, quantityを, labelを, =誤りを, =間違いを, =ミスを, =誤字を, =数字を, =金額を, =名前を, =住所を, =日付を]}
      - {target: が *fix を, examples: [=バグを, =不具合を, =エラーを]}
      - {target: が *correct を, when: ["!を", "!は"]}
    de:
      - が *überarbeiten を
      - {target: が *korrigieren を, examples: [troubleを, quantityを, labelを, =誤りを, =間違いを, =ミスを, =誤字を, =数字を, =金額を, =名前を, =住所を, =日付を]}
      - {target: が *beheben を, examples: [=バグを, =不具合を, =エラーを]}
      - {target: が *korrigieren を, when: ["!を", "!は"]}
  - {ja: 用心する, pos: verb, class: perceive, en: が *beware (of に), de: が *hüten sich (vor に)}
  - {ja: 試着する, pos: verb, class: wear, en: が *try on を, de: が *an|probieren を}
  - {ja: [試食する, 試飲する, 味見する], pos: verb, class: consume, en: が *taste (を), de: が *probieren (を)}
  - {ja: 就職する, pos: verb, class: work, marks: [resultative], en: が *get <a job> (at に), de: が *finden <eine Stelle> (bei に)}
  - {ja: 獲得する, pos: verb, class: receive, en: が *win を, de: が *gewinnen を}
  - ja: 請求する
    pos: verb
    class: trade
    en:
      - が *bill (に) (for を)
      - {target: "が *claim を on で:own", examples: [=保険で, =旅行保険で, =健康保険で]}
      - {target: が *claim を, examples: [=年金を, =遺族年金を, =保険金を, =給付金を, =手当を]}
      - {target: が *charge (に) (for を), when: [clerk]}
      - {target: が *charge (に) (for を), when: [customer]}
      - {target: が *charge (に) を, examples: [sumを, quantityを, sum]}
      - {target: が *claim を (from に), examples: [=損害賠償を, =賠償を, =慰謝料を, =保険金を, =経費を, =交通費を]}
      - {target: が *request を, examples: [=資料を, =カタログを, =証明書を, =開示を]}
    de:
      - "が *stellen (に:dat) を in Rechnung"
      - {target: "が *ein|reichen を bei で:own", examples: [=保険で, =旅行保険で, =健康保険で]}
      - {target: が *beantragen を, examples: [=年金を, =遺族年金を, =保険金を, =給付金を, =手当を]}
      - {target: "が *stellen (に:dat) (を) in Rechnung", when: [clerk]}
      - {target: "が *stellen (に:dat) (を) in Rechnung", when: [customer]}
      - {target: "が *berechnen (に:dat) を", examples: [sumを, quantityを, sum]}
      - {target: が *fordern を, examples: [=損害賠償を, =賠償を, =慰謝料を, =保険金を, =経費を, =交通費を]}
      - {target: が *fordern を (von に), examples: [=資料を, =カタログを, =証明書を, =開示を]}
  - {ja: 素泊まりする, pos: verb, class: stay, en: が *stay without meals, de: が *übernachten ohne Verpflegung}
  - ja: 記載する
    pos: verb
    class: write
    en:
      - が *state を (in に)
      - {target: "を:nom *be given on に:def +present", examples: [documentに, publicationに, labelに, ticketに, =裏に, =裏面に, =案内に], when: [progressive, に, clerk, "!negative"]}
    de:
      - が *an|geben を (in に)
      - {target: "を:nom *stehen auf に:def +present", examples: [documentに, publicationに, labelに, ticketに, =裏に, =裏面に, =案内に], when: [progressive, に, clerk, "!negative"]}
  - {ja: 改善する, pos: verb, class: alter, en: が *improve (を), de: が *verbessern を}
  - {ja: 乾燥する, pos: verb, class: become, marks: [stative, inanimate], en: が *be dry, de: が *sein trocken}
  - {ja: 混雑する, pos: verb, class: exist, marks: [stative], en: が *be crowded, de: が *sein überfüllt}
  - {ja: 長生きする, pos: verb, class: live, en: が *live a long life, de: が *leben lange}
  - {ja: [御馳走する, ご馳走する, ごちそうする], pos: verb, class: give, en: が *treat (に) (to を), de: が *ein|laden (に) (zu を)}
  - {ja: 監督する, pos: verb, class: work, en: が *supervise を, de: が *beaufsichtigen を}
  - {ja: 設立する, pos: verb, class: make, en: が *found を, de: が *gründen を}
  - {ja: 早寝する, pos: verb, class: live, en: が *go to bed early, de: が *gehen früh ins Bett +sein}
  - {ja: 投函する, pos: verb, class: carry, en: が *mail を, de: が *ein|werfen を}
  - {ja: 収集する, pos: verb, class: receive, en: が *collect を, de: が *sammeln を}
  - {ja: ハイキングする, pos: verb, class: play, en: が *hike, de: が *wandern +sein}
  - {ja: 着用する, pos: verb, class: wear, marks: [stative], en: が *wear を, de: が *tragen を}
  - {ja: 乗船する, pos: verb, class: ride, en: が *board (に), de: が *gehen an Bord +sein}
  - {ja: [下車する, 降車する], pos: verb, class: ride, en: が *get off (を), de: が *aus|steigen (aus を) +sein}
  - {ja: 熱中する, pos: verb, class: feel, marks: [stative], en: が *be absorbed (in に), de: が *sein (von に) begeistert}
  - {ja: マッチする, pos: verb, class: relate, marks: [stative], en: が *match (に), de: が *passen (zu に)}
  - {ja: クリーニングする, pos: verb, class: work, en: が *dry-clean を, de: が *reinigen を}
  - {ja: 通学する, pos: verb, class: go, marks: [stative], en: が *go to school, de: が *gehen zur Schule +sein}
  - {ja: 通勤する, pos: verb, class: go, marks: [stative], en: が *commute, de: が *pendeln +sein}
  - ja: [通行する, 通過する]
    pos: verb
    class: traverse
    en:
      - が *pass through (を)
      - {target: "が *go through を:def", examples: [=検査を, =保安検査を, =検査場を, =改札を, =ゲートを, =税関を]}
      - {target: が *go through, when: [respectful, "!を", "!が"]}
    de:
      - が *durch|fahren (durch を) +sein
      - {target: "が *passieren を:def", examples: [=検査を, =保安検査を, =検査場を, =改札を, =ゲートを, =税関を]}
      - {target: が *durch|gehen +sein, when: [respectful, "!を", "!が"]}
  - {ja: [辞職する, 辞任する], pos: verb, class: begin-end, en: が *resign (from を), de: が *zurück|treten (von を) +sein}
  - {ja: 依存する, pos: verb, class: relate, marks: [stative], en: が *depend (on に), de: が *ab|hängen (von に)}
  - {ja: カンニングする, pos: verb, class: do, en: が *cheat, de: が *schummeln}
  - {ja: おねしょする, pos: verb, class: do, en: が *have <an accident> in bed, de: が *machen ins Bett}
  - {ja: 授乳する, pos: verb, class: do, en: が *breastfeed, de: が *stillen}
  - {ja: 介助する, pos: verb, class: do, en: が *assist (を), de: "が *helfen (を:dat)"}
  - {ja: [おもらしする, お漏らしする], pos: verb, class: do, en: が *wet oneself, de: が *machen in die Hose}
  - {ja: 夜泣きする, pos: verb, class: do, en: が *cry at night, de: が *weinen nachts}
  - {ja: うがいする, pos: verb, class: do, en: が *gargle, de: が *gurgeln}
  - {ja: 別行動する, pos: verb, class: do, en: が *go separate ways, de: が *unternehmen etwas getrennt}
  - ja: 提示する
    pos: verb
    class: show
    en:
      - が *show を (to に)
      - {target: が *give を, examples: [moneyを, =額を, =金額を, =料金を, =候補を, =プランを, =条件を]}
    de:
      - が *vor|zeigen (に:dat) を
      - {target: が *nennen (に:dat) を, examples: [moneyを, =額を, =金額を, =料金を, =候補を, =プランを, =条件を]}
  - {ja: 検索する, pos: verb, class: seek, en: が *search (for を), de: が *suchen (nach を)}
  - {ja: 作成する, pos: verb, class: make, en: が *create を, de: が *erstellen を}
  - {ja: リラックスする, pos: verb, class: live, en: が *relax, de: が *entspannen sich}
  - {ja: 恐縮する, pos: verb, class: feel, marks: [humble, stative], en: が *be much obliged, de: が *sein sehr verbunden}
  - {ja: 到達する, pos: verb, class: arrive, en: が *reach に, de: が *erreichen に}
  - {ja: 妊娠する, pos: verb, class: live, marks: [stative], en: が *be pregnant, de: が *sein schwanger}
  - ja: 固定する
    pos: verb
    class: put
    en:
      - が *secure を (to に)
      - {target: が *support を, examples: [=サポーターで, =テープで, =包帯で, =ギプスで, =テーピングで, body-partを]}
      - {target: が *fix を, examples: [moneyを, quantityを, timeを, =価格を, =金利を, =レートを, =曜日を]}
    de:
      - が *befestigen を (an に)
      - {target: が *stabilisieren を, examples: [=サポーターで, =テープで, =包帯で, =ギプスで, =テーピングで, body-partを]}
      - {target: が *fest|schreiben を, examples: [moneyを, quantityを, timeを, =価格を, =金利を, =レートを, =曜日を]}
  - {ja: 収容する, pos: verb, class: possess, marks: [stative], en: が *accommodate を, de: が *fassen を}
  - {ja: 精通する, pos: verb, class: know, marks: [stative], en: が *be familiar with に, de: が *aus|kennen sich mit に}
  - {ja: 支給する, pos: verb, class: give, en: が *provide を, de: が *zahlen を}
  - {ja: 貢献する, pos: verb, class: work, en: が *contribute (to に), de: が *bei|tragen (zu に)}
  - ja: 発行する
    pos: verb
    class: make
    en:
      - が *issue を
      - {target: が *have を issued, when: [wish, customer]}
      - {target: you *issue を, when: [ability, question, customer, "!が", "!passive"]}
      - {target: が *issue を, when: ["!を", "!は"]}
    de:
      - が *aus|stellen を
      - {target: が *lassen を ausstellen, when: [wish, customer]}
      - {target: Sie *aus|stellen を, when: [ability, question, customer, "!が", "!passive"]}
      - {target: が *aus|stellen を, when: ["!を", "!は"]}
  - ja: 再発行する
    pos: verb
    class: make
    en:
      - が *reissue を
      - {target: が *have を reissued, when: [wish, customer]}
      - {target: you *reissue を, when: [ability, question, customer, "!が", "!passive"]}
      - {target: が *get を reissued, when: [customer, ability, "!favour"]}
    de:
      - が *aus|stellen を neu
      - {target: が *lassen を neu ausstellen, when: [wish, customer]}
      - {target: Sie *aus|stellen を neu, when: [ability, question, customer, "!が", "!passive"]}
      - {target: が *bekommen を neu ausgestellt, when: [customer, ability, "!favour"]}
  - {ja: 絶望する, pos: verb, class: feel, en: が *despair, de: が *verzweifeln +sein}
  - {ja: 帰国する, pos: verb, class: go, marks: [resultative], en: が *return home, de: が *zurück|kehren in die Heimat +sein}
  - {ja: 引用する, pos: verb, class: say, en: が *quote を, de: が *zitieren を}
  - {ja: [オープンする, 開店する, 開館する], pos: verb, class: begin-end, marks: [resultative, impersonal], en: が *open, de: が *öffnen}
  - {ja: [閉店する, 閉館する], pos: verb, class: begin-end, marks: [resultative, impersonal], en: が *close, de: が *schließen}
  - {ja: 承認する, pos: verb, class: decide, en: が *approve を, de: が *genehmigen を}
  - {ja: ジャンプする, pos: verb, class: move, en: が *jump, de: が *springen +sein}
  - {ja: 転倒する, pos: verb, class: move, en: が *fall, de: が *stürzen +sein}
  - {ja: 出入りする, pos: verb, class: move, en: が *go in and out (of に), de: が *gehen (in に) ein und aus +sein}
  - {ja: 正座する, pos: verb, class: move, en: が *kneel, de: が *knien}
  - {ja: [横入りする, 割り込みする], pos: verb, class: move, en: が *cut in line, de: が *vor|drängeln sich}
  - {ja: Uターンする, pos: verb, class: move, en: が *turn around, de: が *wenden}
  - {ja: [一回りする, ひと回りする, ひとまわりする], pos: verb, class: move, en: が *go around (を), de: が *drehen <eine Runde> (durch を)}
  - {ja: 走行する, pos: verb, class: move, en: が *drive, de: が *fahren +sein}
  - {ja: 持参する, pos: verb, class: carry, en: が *bring を, de: が *mit|bringen を}
  - {ja: 相当する, pos: verb, class: relate, marks: [stative], en: が *correspond to に, de: が *entsprechen に:dat}
  - {ja: [交代する, 交替する], pos: verb, class: alter, en: が *take turns (with と), de: が *ab|wechseln sich (mit と)}
  - {ja: 嫉妬する, pos: verb, class: feel, marks: [stative], en: が *be jealous (of に), de: が *sein (auf に:acc) eifersüchtig}
  - ja: 拡大する
    pos: verb
    class: alter
    en:
      - が *enlarge を
      - {target: が *expand を, examples: [companyを, activityを, =事業を, =市場を, =販路を, =規模を, =シェアを, =売上を, =対象を, =範囲を, =工場を]}
      - {target: が *expand, examples: [=市場が, =事業が, =需要が, =被害が, =差が, =赤字が], when: ["!を"]}
    de:
      - が *vergrößern を
      - {target: が *aus|bauen を, examples: [companyを, activityを, =事業を, =市場を, =販路を, =規模を, =シェアを, =売上を, =対象を, =範囲を, =工場を]}
      - {target: が *wachsen +sein, examples: [=市場が, =事業が, =需要が, =被害が, =差が, =赤字が], when: ["!を"]}
  - {ja: 徹夜する, pos: verb, class: live, en: が *stay up all night, de: が *auf|bleiben die ganze Nacht +sein}
  - ja: 任命する
    pos: verb
    class: decide
    en:
      - が *appoint を
      - {target: "が *appoint を に:bare", examples: [=部長に, =課長に, =リーダーに, =責任者に, =社長に, =役員に, =委員長に], when: [に]}
    de:
      - が *ernennen を
      - {target: が *ernennen を zu に, examples: [=部長に, =課長に, =リーダーに, =責任者に, =社長に, =役員に, =委員長に], when: [に]}
  - ja: 吸収する
    pos: verb
    class: receive
    en:
      - が *absorb を
      - {target: が *absorb を, examples: [priceを, =コストを, =値上げを, =損失を, =差額を, =社内で]}
      - {target: が *take "over" を, examples: [companyを, =会社を, =子会社を]}
    de:
      - が *auf|nehmen を
      - {target: が *auf|fangen を, examples: [priceを, =コストを, =値上げを, =損失を, =差額を, =社内で]}
      - {target: が *übernehmen を, examples: [companyを, =会社を, =子会社を]}
  - {ja: 前進する, pos: verb, class: go, en: が *advance, de: が *voran|kommen +sein}
  - ja: 骨折する
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *break <a bone>
      - {target: が *break を, examples: [body-partを]}
    de:
      - が *brechen sich:dat <ein Knochen>
      - {target: が *brechen sich:dat を, examples: [body-partを]}
  - {ja: 沸騰する, pos: verb, class: become, marks: [inanimate], en: が *boil, de: が *kochen}
  - {ja: [停止する, 停車する], pos: verb, class: begin-end, en: が *stop (at に), de: が *halten}
  - {ja: 克服する, pos: verb, class: oppose, en: が *overcome を, de: が *überwinden を}
  - {ja: 所属する, pos: verb, class: relate, marks: [stative], en: が *belong to に, de: が *an|gehören に:dat}
  - {ja: 経由する, pos: verb, class: traverse, en: が *go via を, de: が *fahren über を:acc +sein}
  - ja: 巡回する
    pos: verb
    class: traverse
    en:
      - が *patrol (を)
      - {target: "が *loop around を:def +present", examples: [public-transportが, =バスが, =シャトルバスが]}
    de:
      - が *machen <ein Rundgang> (durch を)
      - {target: "が *fahren im Rundkurs durch を:def +sein +present", examples: [public-transportが, =バスが, =シャトルバスが]}
  - {ja: 素通りする, pos: verb, class: traverse, en: が *walk past (を), de: が *vorbei|gehen (an を) +sein}
  - {ja: 妥協する, pos: verb, class: decide, en: が *compromise, de: が *schließen <ein Kompromiss>}
  - {ja: [オーバーする, 超過する], pos: verb, class: relate, en: が *exceed を, de: が *überschreiten を}
  - {ja: 活用する, pos: verb, class: use, en: が *make use of を, de: が *nutzen を}
  - {ja: 再生する, pos: verb, class: use, en: が *play を, de: が *ab|spielen を}
  - {ja: 救助する, pos: verb, class: work, en: が *rescue を, de: が *retten を}
  - {ja: [お辞儀する, 辞儀する], pos: verb, class: meet, en: が *bow (to に), de: が *verbeugen sich (vor に)}
  - ja: 両替する
    pos: verb
    class: trade
    en:
      - が *exchange (を) (for に)
      - {target: が *exchange money, when: ["!を", "!は", "!に"]}
    de:
      - が *wechseln (を) (in に:acc)
      - {target: が *wechseln Geld, when: ["!を", "!は", "!に"]}
  - ja: [返金する, 払い戻しする]
    pos: verb
    class: trade
    en:
      - が *refund を
      - {target: が *get を refunded, when: [customer, ability, "!favour"]}
      - {target: が *give (に) <a refund>, when: ["!を", "!は", "!passive", "!favour", "!clerk", "!customer"]}
    de:
      - が *erstatten を
      - {target: が *bekommen を erstattet, when: [customer, ability, "!favour"]}
      - {target: "が *erstatten (に:dat) das Geld", when: ["!を", "!は", "!passive", "!favour", "!clerk", "!customer"]}
  - {ja: 返品する, pos: verb, class: give, en: が *return を, de: が *zurück|geben を}
  - {ja: 延長する, pos: verb, class: alter, en: が *extend (を), de: が *verlängern (を)}
  - {ja: 延泊する, pos: verb, class: stay, en: が *stay longer, de: が *bleiben länger +sein}
  - {ja: 連泊する, pos: verb, class: stay, en: が *stay several nights, de: が *bleiben mehrere Nächte +sein}
  - {ja: 一泊する, pos: verb, class: stay, en: が *stay one night, de: が *bleiben eine Nacht +sein}
  - ja: 登録する
    pos: verb
    class: write
    marks: [resultative]
    en:
      - が *register (を)
      - {target: "が *list を as に:indef", examples: [=世界遺産に, =文化遺産に, =文化財に, =有形文化財に]}
      - {target: が *register, when: [clerk, "!を", "!は", "!に", "!humble", "!passive", "!preparatory", "!progressive", request]}
      - {target: "が *sign up as に:indef", examples: [=会員に, =メンバーに], when: ["!を"]}
      - {target: が *save を, examples: [=住所を, =電話番号を, =連絡先を, =カードを, =クレジットカードを]}
      - {target: が *sign up for に, examples: [=サービスに, =サイトに, =アプリに], when: ["!を"]}
      - {target: が *sign up, when: ["!clerk", "!preparatory", "!を", "!は", "!に", "!passive", "!resultant"]}
    de:
      - が *registrieren (を)
      - {target: "が *an|erkennen を als に:bare", examples: [=世界遺産に, =文化遺産に, =文化財に, =有形文化財に]}
      - {target: が *registrieren sich, when: [clerk, "!を", "!は", "!に", "!humble", "!passive", "!preparatory", "!progressive", request]}
      - {target: "が *an|melden sich als に:bare", examples: [=会員に, =メンバーに], when: ["!を"]}
      - {target: が *speichern を, examples: [=住所を, =電話番号を, =連絡先を, =カードを, =クレジットカードを]}
      - {target: が *an|melden sich für に, examples: [=サービスに, =サイトに, =アプリに], when: ["!を"]}
      - {target: が *registrieren sich, when: ["!clerk", "!preparatory", "!を", "!は", "!に", "!passive", "!resultant"]}
  - ja: 入力する
    pos: verb
    class: write
    en:
      - が *enter を
    de:
      - が *ein|geben を
  - {ja: [印刷する, プリントする], pos: verb, class: write, en: が *print を, de: が *aus|drucken を}
  - {ja: 郵送する, pos: verb, class: carry, en: が *mail を (to に), de: "が *schicken (に:dat) を per Post"}
  - {ja: [受信する, 受領する], pos: verb, class: receive, en: が *receive を, de: が *empfangen を}
  - ja: 転送する
    pos: verb
    class: carry
    en:
      - が *forward を (to に)
      - {target: が *forward を to に, examples: [cityに, countryに, districtに]}
    de:
      - が *weiter|leiten を (an に:acc)
      - {target: が *nach|senden を nach に, examples: [cityに, countryに, districtに]}
  - {ja: 添付する, pos: verb, class: put, en: が *attach を (to に), de: が *an|hängen を (an に:acc)}
  - {ja: [ファックスする, ファクスする], pos: verb, class: write, en: が *fax を (to に), de: が *faxen を (an に:acc)}
  - {ja: [捺印する, 押印する], pos: verb, class: write, en: が *stamp (に), de: が *stempeln (に)}
  - {ja: スキャンする, pos: verb, class: write, en: が *scan を, de: が *scannen を}
  - {ja: 印字する, pos: verb, class: write, en: が *print を, de: が *auf|drucken を}
  - {ja: 筆談する, pos: verb, class: write, en: が *communicate in writing, de: が *verständigen sich schriftlich}
  - {ja: 録画する, pos: verb, class: write, en: が *record を, de: が *auf|nehmen を}
  - {ja: 掲載する, pos: verb, class: write, en: が *list を (in に), de: が *veröffentlichen を (in に)}
  - ja: [送金する, 振り込みする, 振込する]
    pos: verb
    class: trade
    en:
      - が *transfer (を)
      - {target: が *send money to に, examples: [=海外に, =外国に], when: ["!を"]}
    de:
      - が *überweisen (を)
      - {target: "が *überweisen Geld in に:acc:def", examples: [=海外に, =外国に], when: ["!を"]}
  - {ja: 入金する, pos: verb, class: trade, en: が *pay in を, de: が *ein|zahlen を}
  - {ja: 前払いする, pos: verb, class: trade, en: が *pay (を) in advance, de: が *bezahlen (を) im Voraus}
  - ja: 申請する
    pos: verb
    class: ask
    en:
      - が *apply for を
      - {target: が *apply (to に), when: ["!を", "!は"]}
    de:
      - が *beantragen を
      - {target: が *stellen (bei に) <ein Antrag>, when: ["!を", "!は"]}
  - {ja: 申告する, pos: verb, class: say, en: が *declare を, de: が *an|melden を}
  - {ja: [申し込みする, 申込する], pos: verb, class: ask, en: が *apply (for に), de: が *an|melden sich (für に)}
  - {ja: [問い合わせする, 問合せする], pos: verb, class: ask, en: が *inquire (about を), de: が *erkundigen sich (bei に) (nach を)}
  - {ja: 照会する, pos: verb, class: ask, en: が *inquire (about を) (with に), de: が *nach|fragen (bei に) (wegen を)}
  - {ja: [手続きする, 手続する], pos: verb, class: arrange, en: が *do the paperwork, de: が *erledigen die Formalitäten}
  - {ja: [受付する, 受け付けする], pos: verb, class: receive, en: が *accept を, de: が *an|nehmen を}
  - ja: 更新する
    pos: verb
    class: alter
    en:
      - が *renew を
      - {target: が *update を, examples: [=情報を, =アプリを, =ページを, =ソフトを, =データを, =サイトを, =システムを, =予定を, =ファイルを, documentを, deviceを, =ホームページを, =ブログを, =リストを, =表を, =マニュアルを, =予定表を]}
      - {target: が *renew を, examples: [=ビザを, =パスポートを, =免許を, =契約を, =免許証を, =カードを, =資格を, =保険を, =リースを, =会員を, =ライセンスを]}
      - {target: が *break を, examples: [=記録を]}
    de:
      - が *erneuern を
      - {target: が *aktualisieren を, examples: [=情報を, =アプリを, =ページを, =ソフトを, =データを, =サイトを, =システムを, =予定を, =ファイルを, documentを, deviceを, =ホームページを, =ブログを, =リストを, =表を, =マニュアルを, =予定表を]}
      - {target: が *verlängern を, examples: [=ビザを, =パスポートを, =免許を, =契約を, =免許証を, =カードを, =資格を, =保険を, =リースを, =会員を, =ライセンスを]}
      - {target: が *brechen を, examples: [=記録を]}
  - ja: 解約する
    pos: verb
    class: begin-end
    en:
      - が *cancel を
      - {target: が *cancel を, examples: [=口座を, =預金を, =定期預金を]}
    de:
      - が *kündigen を
      - {target: が *auf|lösen を, examples: [=口座を, =預金を, =定期預金を]}
  - {ja: 削除する, pos: verb, class: alter, en: が *delete を, de: が *löschen を}
  - {ja: ダウンロードする, pos: verb, class: receive, en: が *download を, de: が *herunter|laden を}
  - {ja: ログインする, pos: verb, class: use, en: が *log in (to に), de: が *an|melden sich (bei に)}
  - {ja: クリックする, pos: verb, class: touch, en: が *click (on を), de: が *klicken (auf を:acc)}
  - {ja: 再起動する, pos: verb, class: use, en: が *restart を, de: が *starten を neu}
  - {ja: 表示する, pos: verb, class: show, en: が *display を, de: が *an|zeigen を}
  - ja: 撮影する
    pos: verb
    class: make
    en:
      - が *photograph (を)
      - {target: が *take photos, when: ["!を", "!は", "!passive"]}
    de:
      - が *fotografieren (を)
      - {target: が *fotografieren, when: ["!を", "!は", "!passive"]}
  - {ja: 梱包する, pos: verb, class: put, en: が *pack を, de: が *verpacken を}
  - {ja: 荷造りする, pos: verb, class: put, en: が *pack, de: が *packen}
  - {ja: 紛失する, pos: verb, class: possess, marks: [resultative], en: が *lose を, de: が *verlieren を}
  - ja: 破損する
    pos: verb
    class: break
    marks: [stative, inanimate]
    en:
      - が *be damaged
      - {target: が *damage を, examples: [thingを]}
    de:
      - が *sein beschädigt
      - {target: が *beschädigen を, examples: [thingを]}
  - ja: 弁償する
    pos: verb
    class: trade
    en:
      - が *pay for を
      - {target: が *pay compensation, when: [clerk, "!を"]}
    de:
      - が *ersetzen を
      - {target: が *leisten Ersatz, when: [clerk, "!を"]}
  - ja: 確保する
    pos: verb
    class: arrange
    en:
      - が *secure を
      - {target: が *reserve を, examples: [roomを, ticketを, =席を, =座席を, vehicleを, lodgingを]}
      - {target: が *set aside を, examples: [=時間を, =予算を]}
    de:
      - が *sichern を
      - {target: が *reservieren を, examples: [roomを, ticketを, =席を, =座席を, vehicleを, lodgingを]}
      - {target: が *ein|planen を, examples: [=時間を, =予算を]}
  - ja: 確定する
    pos: verb
    class: decide
    en:
      - が *finalize を
      - {target: が *be fixed, examples: [timeが, planが, =日程が, =人数が, =予定が, =日にちが, =料金が, =予約が, quantityが], when: ["!を"]}
    de:
      - が *fest|legen を
      - {target: が *fest|stehen, examples: [timeが, planが, =日程が, =人数が, =予定が, =日にちが, =料金が, =予約が, quantityが], when: ["!を"]}
  - {ja: アップグレードする, pos: verb, class: alter, en: が *upgrade (を) (to に), de: が *upgraden (を) (auf に:acc)}
  - ja: 設置する
    pos: verb
    class: put
    en:
      - が *install を
      - {target: が *have を (in に) +present, when: [progressive]}
      - {target: が *set up を, examples: [furnitureを, =ベッドを, =ベビーベッドを, =看板を, =テントを]}
    de:
      - が *installieren を
      - {target: が *haben を (in に) +present, when: [progressive]}
      - {target: が *auf|stellen を, examples: [furnitureを, =ベッドを, =ベビーベッドを, =看板を, =テントを]}
  - ja: 点検する
    pos: verb
    class: seek
    en:
      - が *check を
      - {target: が *inspect を, examples: [facilityを, roadを, vehicleを, =橋を, =設備を, =建物を, =エレベーターを]}
    de:
      - が *überprüfen を
      - {target: が *inspizieren を, examples: [facilityを, roadを, vehicleを, =橋を, =設備を, =建物を, =エレベーターを]}
  - ja: 補充する
    pos: verb
    class: put
    en:
      - が *refill を
      - {target: "が *restock を:plural:def", examples: [=タオルを, =アメニティを, =アメニティーを, =タオルが, =アメニティが, =アメニティーが]}
    de:
      - が *nach|füllen を
      - {target: "が *auf|füllen を:plural:def", examples: [=タオルを, =アメニティを, =アメニティーを, =タオルが, =アメニティが, =アメニティーが]}
  - {ja: 消毒する, pos: verb, class: work, en: が *disinfect を, de: が *desinfizieren を}
  - {ja: 換気する, pos: verb, class: work, en: が *air (を), de: が *lüften (を)}
  - ja: [施錠する, ロックする]
    pos: verb
    class: touch
    en:
      - が *lock を
      - {target: が *lock を, when: [passive, "!で"]}
      - {target: が *block を, examples: [cardを, cardが, =アカウントが, =口座が, =暗証番号が, =画面が, =アカウントを, =口座を]}
    de:
      - が *ab|schließen を
      - {target: が *sperren を, when: [passive, "!で"]}
      - {target: が *sperren を, examples: [cardを, cardが, =アカウントが, =口座が, =暗証番号が, =画面が, =アカウントを, =口座を]}
  - {ja: [がちゃがちゃする, ガチャガチャする], pos: verb, class: touch, en: が *rattle (を), de: が *rütteln (an を)}
  - {ja: [開け閉めする, 開閉する], pos: verb, class: touch, en: が *open and close を, de: が *betätigen を}
  - {ja: 開封する, pos: verb, class: touch, en: が *open を, de: が *öffnen を}
  - {ja: 丸洗いする, pos: verb, class: touch, en: が *wash を whole, de: が *waschen を komplett}
  - {ja: [戸締まりする, 戸締りする], pos: verb, class: touch, en: が *lock up, de: が *ab|schließen}
  - {ja: 密閉する, pos: verb, class: touch, en: が *seal を, de: が *verschließen を luftdicht}
  - {ja: 開放する, pos: verb, class: touch, en: が *open を (to に), de: が *öffnen を (für に)}
  - {ja: 解錠する, pos: verb, class: touch, en: が *unlock を, de: が *öffnen を}
  - {ja: 避難する, pos: verb, class: leave, en: が *evacuate, de: が *bringen sich in Sicherheit}
  - {ja: 通報する, pos: verb, class: say, en: が *report を (to に), de: が *melden を (bei に)}
  - {ja: 通知する, pos: verb, class: say, en: が *notify (に) (of を), de: が *benachrichtigen (に) (über を:acc)}
  - {ja: 発車する, pos: verb, class: leave, marks: [resultative], en: が *depart, de: が *ab|fahren +sein}
  - {ja: [運行する, 運航する], pos: verb, class: go, marks: [stative], en: [が *run, {target: we *run を, when: [を]}], de: [が *verkehren, {target: wir *an|bieten を, when: [を]}]}
  - ja: [運休する, 欠航する]
    pos: verb
    class: begin-end
    marks: [stative, inanimate]
    en:
      - が *be canceled
      - {target: が *run +negative +present, when: [progressive, "!negative"]}
    de:
      - が *aus|fallen +sein
      - {target: が *fahren +negative +present +sein, when: [progressive, "!negative"]}
  - {ja: 遅延する, pos: verb, class: arrive, marks: [stative], en: が *be delayed, de: が *haben Verspätung}
  - {ja: [乗り換えする, 乗換する], pos: verb, class: ride, en: が *change (to に), de: が *um|steigen (in に:acc) +sein}
  - ja: [乗車する, 搭乗する]
    pos: verb
    class: ride
    en:
      - が *board (に)
      - {target: が *board at から, examples: [=号車から, =ドアから, =前から, =後ろから, =乗り場から, =ホームから, placeから]}
    de:
      - "が *ein|steigen (in に:acc) +sein"
      - {target: が *ein|steigen an から +sein, examples: [=号車から, =ドアから, =前から, =後ろから, =乗り場から, =ホームから, placeから]}
  - {ja: 往復する, pos: verb, class: go, en: が *make <a round trip>, de: が *fahren hin und zurück +sein}
  - {ja: 直進する, pos: verb, class: go, en: が *go straight (along を), de: が *gehen geradeaus +sein}
  - {ja: 右折する, pos: verb, class: go, en: が *turn right (at を), de: が *ab|biegen (an を) rechts +sein}
  - {ja: 左折する, pos: verb, class: go, en: が *turn left (at を), de: が *ab|biegen (an を) links +sein}
  - ja: 集合する
    pos: verb
    class: meet
    en:
      - が *meet
      - {target: が *be there, when: [request]}
    de:
      - が *treffen sich
      - {target: が *ein|finden sich, when: [request]}
  - {ja: 待ち合わせする, pos: verb, class: meet, en: が *meet (と), de: が *treffen sich (mit と)}
  - ja: [同行する, 同伴する]
    pos: verb
    class: go
    en:
      - が *bring along (を)
      - {target: が *come with you, when: [humble, "!に", "!と", "!を"]}
    de:
      - が *mit|bringen (を)
      - {target: が *begleiten Sie, when: [humble, "!に", "!と", "!を"]}
  - {ja: 入国する, pos: verb, class: arrive, en: が *enter the country, de: が *ein|reisen +sein}
  - {ja: 出国する, pos: verb, class: leave, en: が *leave the country, de: が *aus|reisen +sein}
  - {ja: 来日する, pos: verb, class: arrive, marks: [resultative], en: が *come to Japan, de: が *kommen nach Japan +sein}
  - {ja: [来店する, 来館する], pos: verb, class: arrive, en: が *come, de: が *kommen +sein}
  - {ja: [休業する, 休館する], pos: verb, class: begin-end, marks: [stative], en: が *be closed, de: が *haben geschlossen}
  - {ja: 入荷する, pos: verb, class: arrive, en: が *come in, de: が *ein|treffen +sein}
  - {ja: 完走する, pos: verb, class: arrive, en: が *finish the race, de: が *kommen ins Ziel +sein}
  - ja: [入場する, 入館する]
    pos: verb
    class: arrive
    en:
      - が *enter (に)
      - {target: が *get in, when: [ability, "!に"]}
    de:
      - が *ein|treten +sein
      - {target: が *hinein|kommen +sein, when: [ability, "!に"]}
  - {ja: [テイクアウトする, 持ち帰りする], pos: verb, class: carry, en: が *take away を, de: が *mit|nehmen を}
  - {ja: [おかわりする, お代わりする], pos: verb, class: consume, en: が *have more (を), de: が *nach|nehmen (を)}
  - {ja: 乾杯する, pos: verb, class: consume, en: が *toast (に), de: が *an|stoßen (auf に:acc)}
  - {ja: [堪能する, 満喫する], pos: verb, class: feel, en: が *enjoy を, de: が *genießen を}
  - {ja: 一望する, pos: verb, class: perceive, en: が *overlook を, de: が *überblicken を}
  - {ja: 隣接する, pos: verb, class: relate, marks: [stative, inanimate], en: が *be next to に, de: が *grenzen an に:acc}
  - {ja: [お勧めする, おすすめする, お薦めする, オススメする], pos: verb, class: say, en: が *recommend を (to に), de: "が *empfehlen (に:dat) を"}
  - ja: 拝見する
    pos: verb
    class: perceive
    marks: [humble]
    en:
      - が *take a look at を
      - {target: が *see を, when: [past]}
      - {target: が *see を, when: [ability]}
    de:
      - が *an|sehen sich:dat を
      - {target: が *sehen を, when: [past]}
      - {target: が *sehen を, when: [ability]}
  - {ja: 拝借する, pos: verb, class: receive, marks: [humble], en: が *borrow を, de: が *aus|leihen sich:dat を}
  - {ja: お参りする, pos: verb, class: go, en: が *pray (at に), de: が *beten (an に)}
  - {ja: 受診する, pos: verb, class: meet, en: が *see <a doctor>, de: が *gehen zum Arzt +sein}
  - {ja: 処方する, pos: verb, class: give, en: が *prescribe を, de: が *verschreiben を}
  - {ja: 手渡しする, pos: verb, class: give, en: が *hand を (to に) in person, de: "が *übergeben (に:dat) を persönlich"}
  - {ja: 服用する, pos: verb, class: consume, en: が *take を, de: が *ein|nehmen を}
  - {ja: 注射する, pos: verb, class: work, en: が *give (に) <an injection>, de: が *geben (に:dat) <eine Spritze>}
  - {ja: 出血する, pos: verb, class: happen, en: が *bleed, de: が *bluten}
  - {ja: 嘔吐する, pos: verb, class: happen, en: が *vomit, de: が *erbrechen sich}
  - {ja: 下痢する, pos: verb, class: happen, marks: [stative], en: が *have diarrhea, de: が *haben Durchfall}
  - {ja: [火傷する, やけどする], pos: verb, class: break, marks: [resultative], en: が *burn oneself, de: が *verbrennen sich}
  - {ja: 捻挫する, pos: verb, class: break, marks: [resultative], en: が *sprain を, de: が *verstauchen sich:dat を}
  - {ja: 感染する, pos: verb, class: happen, marks: [resultative], en: が *get infected (with に), de: が *an|stecken sich (mit に)}
  - {ja: 催行する, pos: verb, class: happen, en: が *run を, de: が *durch|führen を}
  - {ja: 悪化する, pos: verb, class: become, en: が *get worse, de: が *verschlechtern sich}
  - {ja: 防止する, pos: verb, class: oppose, en: が *prevent を, de: が *verhindern を}
  - {ja: 測定する, pos: verb, class: seek, en: が *measure を, de: が *messen を}
  - {ja: 出勤する, pos: verb, class: go, marks: [resultative], en: が *go to work, de: が *gehen zur Arbeit +sein}
  - {ja: 残業する, pos: verb, class: work, en: が *work overtime, de: が *machen Überstunden}
  - {ja: 打ち合わせする, pos: verb, class: meet, en: が *have <a meeting> (with と), de: が *besprechen sich (mit と)}
  - ja: 整理する
    pos: verb
    class: arrange
    en:
      - が *organize を
      - {target: "が *sum up を:def:plural", examples: [=条件を, =希望を, =要望を, =内容を]}
      - {target: が *sort out を, examples: [thingを, documentを, =書類を, =情報を, =問題を, =論点を, =話を, =在庫を, =荷物を]}
      - {target: が *summarize を, examples: [=要点を]}
    de:
      - が *ordnen を
      - {target: "が *zusammen|fassen を:def:plural", examples: [=条件を, =希望を, =要望を, =内容を]}
      - {target: が *sortieren を, examples: [thingを, documentを, =書類を, =情報を, =問題を, =論点を, =話を, =在庫を, =荷物を]}
      - {target: が *zusammen|fassen を, examples: [=要点を]}
  - {ja: 寝坊する, pos: verb, class: live, en: が *oversleep, de: が *verschlafen}
  - {ja: 昼寝する, pos: verb, class: live, en: が *take <a nap>, de: が *machen <ein Mittagsschlaf>}
  - {ja: 登山する, pos: verb, class: play, en: が *climb mountains, de: が *gehen bergsteigen +sein}
  - {ja: [ゆっくりする, のんびりする], pos: verb, class: live, en: が *relax, de: が *entspannen sich}
  - {ja: 安静にする, pos: verb, class: live, en: が *rest, de: が *schonen sich}
  - {ja: 就寝する, pos: verb, class: live, en: が *go to bed, de: が *gehen schlafen +sein}
  - {ja: 起床する, pos: verb, class: live, en: が *get up, de: が *auf|stehen +sein}
  - {ja: 二度寝する, pos: verb, class: live, en: が *go back to sleep, de: が *ein|schlafen wieder +sein}
  - {ja: 仮眠する, pos: verb, class: live, en: が *take <a nap>, de: が *machen <ein Nickerchen>}
  - {ja: 一服する, pos: verb, class: live, en: が *take <a break>, de: が *machen <eine Pause>}
  - {ja: [おしゃべりする, お喋りする], pos: verb, class: say, en: が *chat (with と), de: が *plaudern (mit と)}
  - {ja: [ほっとする, ホッとする], pos: verb, class: feel, marks: [stative], en: が *be relieved, de: が *sein erleichtert}
  - {ja: [いらいらする, イライラする], pos: verb, class: feel, marks: [stative], en: が *be irritated, de: が *sein gereizt}
  - {ja: うんざりする, pos: verb, class: feel, marks: [stative], en: が *be fed up (with に), de: が *haben genug (von に)}
  - {ja: [謝罪する, お詫びする], pos: verb, class: say, en: が *apologize (to に) (for を), de: が *entschuldigen sich (bei に) (für を)}
  - {ja: 削減する, pos: verb, class: alter, marks: [scalar], en: が *cut を, de: が *senken を}
  - {ja: 着手する, pos: verb, class: begin-end, en: が *start on に, de: が *beginnen mit に}
  - ja: 導入する
    pos: verb
    class: arrange
    en:
      - が *introduce を
      - {target: が *install を, examples: [deviceを, =機械を, =設備を, =ロボットを]}
    de:
      - が *ein|führen を
      - {target: が *an|schaffen を, examples: [deviceを, =機械を, =設備を, =ロボットを]}
  - {ja: 推奨する, pos: verb, class: say, en: が *recommend を (to に), de: が *empfehlen (に:dat) を}
  - {ja: 転職する, pos: verb, class: work, marks: [resultative], en: が *change jobs, de: が *wechseln die Stelle}
  - {ja: 復帰する, pos: verb, class: go, marks: [resultative], en: が *return (to に), de: が *zurück|kehren (zu に) +sein}
  - {ja: フォローする, pos: verb, class: work, en: が *follow up (on を), de: が *kümmern sich (um を)}
  - {ja: [協議する, 討議する], pos: verb, class: say, en: が *discuss を (with と), de: が *besprechen を (mit と)}
  - {ja: 在宅する, pos: verb, class: stay, marks: [stative], en: が *be at home, de: が *sein zu Hause}
  - {ja: 野宿する, pos: verb, class: stay, en: が *sleep outside, de: が *schlafen im Freien}
  - {ja: 年越しする, pos: verb, class: stay, en: が *spend New Year's Eve, de: が *verbringen Silvester}
  - {ja: 雨宿りする, pos: verb, class: stay, en: が *shelter from the rain, de: が *unter|stellen sich}
  - {ja: 反省する, pos: verb, class: feel, marks: [stative], en: が *be sorry (about を), de: が *bedauern を}
  - {ja: 集計する, pos: verb, class: arrange, en: が *tally を, de: が *aus|werten を}
  - {ja: 縮小する, pos: verb, class: alter, marks: [scalar], en: が *scale down を, de: が *verkleinern を}
  - {ja: 短縮する, pos: verb, class: alter, marks: [scalar], en: が *shorten を, de: が *verkürzen を}
  - ja: 入社する
    pos: verb
    class: work
    marks: [resultative]
    en:
      - が *join the company
      - {target: が *join に, examples: [groupに]}
    de:
      - が *an|fangen in der Firma
      - {target: が *an|fangen bei に, examples: [groupに]}
  - {ja: 辞退する, pos: verb, class: oppose, en: が *decline (を), de: が *ab|lehnen (を)}
  - {ja: 発売する, pos: verb, class: trade, en: が *release を, de: が *bringen を auf den Markt}
  - {ja: 量り売りする, pos: verb, class: trade, en: が *sell を by weight, de: が *verkaufen を nach Gewicht}
  - {ja: [折半する, 割り勘にする], pos: verb, class: trade, en: が *split (を), de: が *teilen (を)}
  - {ja: 下取りする, pos: verb, class: trade, en: が *take を as a trade-in, de: が *nehmen を in Zahlung}
  - ja: [決済する, 会計する, 支払いする, 清算する]
    pos: verb
    class: trade
    en:
      - が *pay (を)
      - {target: が *ring it up, when: [clerk, humble, "!request", "!を", "!は"]}
      - {target: が *settle it, when: [clerk, "!request", "!honorific", "!を"]}
    de:
      - が *bezahlen (を)
      - {target: が *ab|rechnen es, when: [clerk, humble, "!request", "!を", "!は"]}
      - {target: が *ab|rechnen es, when: [clerk, "!request", "!honorific", "!を"]}
  - {ja: インストールする, pos: verb, class: put, en: が *install を (on に), de: が *installieren を (auf に)}
  - {ja: 転勤する, pos: verb, class: go, marks: [resultative], en: が *be transferred (to に), de: が *werden (nach に) versetzt +sein}
  - {ja: 往診する, pos: verb, class: go, en: が *make <a house call>, de: が *machen <ein Hausbesuch>}
  - {ja: 参拝する, pos: verb, class: meet, en: が *visit (に) (を), de: が *besuchen (に) (を)}
  - {ja: [保留する, 保留にする], pos: verb, class: arrange, en: が *put を on hold, de: が *zurück|stellen を}
  - {ja: 審査する, pos: verb, class: seek, en: が *review を, de: が *prüfen を}
  - {ja: 納品する, pos: verb, class: carry, en: が *deliver (を) (to に), de: が *liefern (を) (an に:acc)}
  - {ja: 出荷する, pos: verb, class: carry, en: が *ship を (to に), de: が *versenden を (an に:acc)}
  - ja: アップする
    pos: verb
    class: put
    en:
      - が *upload を (to に)
      - {target: が *go up, examples: [moneyが, quantityが, stateが]}
    de:
      - が *hoch|laden を (auf に:acc)
      - {target: が *steigen +sein, examples: [moneyが, quantityが, stateが]}
  - {ja: 同封する, pos: verb, class: put, en: が *enclose を, de: が *bei|legen を}
  - {ja: 加算する, pos: verb, class: put, en: が *add を (to に), de: "が *auf|schlagen を (auf に:acc)"}
  - {ja: 放置する, pos: verb, class: put, en: が *leave を unattended, de: が *lassen を unbeaufsichtigt}
  - ja: [包装する, ラッピングする]
    pos: verb
    class: put
    en:
      - が *wrap を
      - {target: you *wrap を, when: [ability, question, customer, "!が", "!passive"]}
    de:
      - が *ein|packen を
      - {target: Sie *ein|packen を, when: [ability, question, customer, "!が", "!passive"]}
  - {ja: 出力する, pos: verb, class: make, en: が *output を, de: が *aus|geben を}
  - {ja: 作り置きする, pos: verb, class: make, en: が *make を in advance, de: が *vor|kochen を}
  - {ja: 発券する, pos: verb, class: make, en: が *issue を, de: が *aus|stellen を}
  - {ja: 退勤する, pos: verb, class: leave, marks: [resultative], en: が *leave work, de: が *machen Feierabend}
  - {ja: 途中下車する, pos: verb, class: leave, en: が *break the journey, de: が *unterbrechen die Fahrt}
  - {ja: 下船する, pos: verb, class: leave, en: が *disembark, de: が *gehen von Bord +sein}
  - ja: 解散する
    pos: verb
    class: leave
    en:
      - が *break up
      - {target: "<the group +definite> *break up", when: ["!を"]}
      - {target: が *break up, examples: [=バンドが, =グループが, =チームが, groupが]}
    de:
      - が *auseinander|gehen +sein
      - {target: <die Gruppe +definite> *auseinander|gehen +sein, when: ["!を"]}
      - {target: が *auf|lösen sich, examples: [=バンドが, =グループが, =チームが, groupが]}
  - {ja: 退会する, pos: verb, class: leave, en: が *cancel the membership, de: が *kündigen die Mitgliedschaft}
  - {ja: 退出する, pos: verb, class: leave, en: が *leave the room, de: が *verlassen das Zimmer}
  - {ja: 出庫する, pos: verb, class: leave, en: が *take the car out, de: が *heraus|fahren +sein}
  - {ja: 決裁する, pos: verb, class: decide, en: が *approve を, de: が *genehmigen を}
  - {ja: 受注する, pos: verb, class: receive, en: が *win <an order> (for を), de: が *erhalten <ein Auftrag> (für を)}
  - {ja: 運用する, pos: verb, class: use, en: が *operate を, de: が *betreiben を}
  - {ja: 値上げする, pos: verb, class: alter, marks: [scalar], en: が *raise the price (of を), de: が *erhöhen den Preis (für を)}
  - ja: 値下げする
    pos: verb
    class: alter
    marks: [scalar]
    en:
      - が *lower the price (of を)
      - {target: が *lower the price, when: ["!を", "!は"]}
    de:
      - が *senken den Preis (für を)
      - {target: が *senken den Preis, when: ["!を", "!は"]}
  - {ja: プレゼンする, pos: verb, class: show, en: が *present (を) (to に), de: が *präsentieren (に:dat) (を)}
  - {ja: 休職する, pos: verb, class: work, marks: [resultative], en: が *take leave, de: が *lassen sich beurlauben}
  - {ja: 連携する, pos: verb, class: work, en: が *cooperate (with と), de: が *zusammen|arbeiten (mit と)}
  - {ja: 倒産する, pos: verb, class: break, marks: [resultative], en: が *go bankrupt, de: が *gehen in Konkurs +sein}
  - {ja: 追突する, pos: verb, class: break, en: が *rear-end (に), de: "が *auf|fahren (auf に:acc) +sein"}
  - {ja: 脱臼する, pos: verb, class: break, en: "が *dislocate を:own", de: "が *aus|renken sich:dat を:def"}
  - {ja: 水没する, pos: verb, class: break, marks: [impersonal, inanimate], en: が *fall in water, de: が *fallen ins Wasser +sein}
  - {ja: 損傷する, pos: verb, class: break, marks: [stative, impersonal], en: が *be damaged, de: が *sein beschädigt}
  - {ja: [駄目にする, だめにする, ダメにする], pos: verb, class: break, en: が *ruin を, de: が *ruinieren を}
  - {ja: 断念する, pos: verb, class: decide, en: が *give up を, de: が *auf|geben を}
  - {ja: 承諾する, pos: verb, class: decide, en: が *agree (to を), de: が *zu|stimmen (を:dat)}
  - {ja: 却下する, pos: verb, class: oppose, en: が *reject を, de: が *ab|lehnen を}
  - {ja: 予期する, pos: verb, class: think, marks: [stative], en: が *expect を, de: が *erwarten を}
  - ja: 公開する
    pos: verb
    class: show
    en:
      - が *publish を
      - {target: が *release を, examples: [artを, =アプリを, =映画を, =新機能を, =バージョンを, =動画を, =サイトを]}
      - {target: が *make を public, examples: [=情報を, =名前を, =結果を, =データを]}
    de:
      - が *veröffentlichen を
      - {target: が *veröffentlichen を, examples: [artを, =アプリを, =映画を, =新機能を, =バージョンを, =動画を, =サイトを, =情報を, =名前を, =結果を, =データを]}
  - {ja: 混同する, pos: verb, class: think, en: が *confuse を (with と), de: が *verwechseln を (mit と)}
  - {ja: 矛盾する, pos: verb, class: relate, marks: [stative], en: が *contradict (に) (と), de: が *widersprechen (に:dat) (と:dat)}
  - {ja: 中断する, pos: verb, class: begin-end, en: が *interrupt を, de: が *unterbrechen を}
  - {ja: 促進する, pos: verb, class: alter, en: が *promote を, de: が *fördern を}
  - {ja: 消臭する, pos: verb, class: alter, en: が *deodorize (を), de: が *neutralisieren die Gerüche (in を)}
  - {ja: [手当てする, 手当する], pos: verb, class: alter, en: が *treat を, de: が *versorgen を}
  - ja: 解除する
    pos: verb
    class: alter
    en:
      - が *unlock を
      - {target: が *cancel を, examples: [=予約を, =設定を, =契約を, =警報を, =規制を]}
    de:
      - が *entsperren を
      - {target: が *auf|heben を, examples: [=予約を, =設定を, =契約を, =警報を, =規制を]}
  - {ja: 合算する, pos: verb, class: alter, en: が *combine を (with と), de: が *zusammen|rechnen を (mit と)}
  - {ja: 除雪する, pos: verb, class: alter, en: が *clear (を) of snow, de: が *räumen (を)}
  - ja: カットする
    pos: verb
    class: alter
    en:
      - が *cut を
      - {target: が *cut を, examples: [moneyを, priceを, =経費を, =予算を, =コストを, =給料を, =ボーナスを, =時間を]}
    de:
      - が *schneiden を
      - {target: が *kürzen を, examples: [moneyを, priceを, =経費を, =予算を, =コストを, =給料を, =ボーナスを, =時間を]}
  - {ja: 手直しする, pos: verb, class: alter, en: が *adjust を, de: が *nach|bessern を}
  - {ja: 無効にする, pos: verb, class: alter, en: が *deactivate を, de: が *sperren を}
  - {ja: 加熱する, pos: verb, class: alter, en: が *heat を, de: が *erhitzen を}
  - {ja: 閉鎖する, pos: verb, class: begin-end, en: が *close を, de: が *schließen を}
  - ja: 指名する
    pos: verb
    class: decide
    en:
      - が *ask for を
      - {target: "が *name を (as に:bare)", examples: [staffに, occupationに, =後任に, =後継者に, =代表に]}
    de:
      - が *verlangen を
      - {target: が *ernennen を (zu に), examples: [staffに, occupationに, =後任に, =後継者に, =代表に]}
  - {ja: 干渉する, pos: verb, class: oppose, en: が *interfere (in に), de: が *ein|mischen sich (in に:acc)}
  - {ja: 予防する, pos: verb, class: oppose, en: が *prevent を, de: "が *vor|beugen を:dat"}
  - {ja: 参照する, pos: verb, class: perceive, en: が *refer to を, de: が *an|sehen sich:dat を}
  - {ja: 照合する, pos: verb, class: perceive, en: が *check を (against と), de: が *ab|gleichen を (mit と)}
  - {ja: 採寸する, pos: verb, class: perceive, en: が *take the measurements (of を), de: が *nehmen Maß (an を)}
  - {ja: 下見する, pos: verb, class: perceive, en: が *have a look (at を) beforehand, de: が *besichtigen (を) vorab}
  - {ja: [適応する, 順応する], pos: verb, class: become, en: が *adapt (to に), de: が *an|passen sich (an に:acc)}
  - {ja: 関与する, pos: verb, class: relate, marks: [stative], en: が *be involved (in に), de: が *sein (an に) beteiligt}
  - {ja: 派遣する, pos: verb, class: carry, en: が *send を (to に), de: が *entsenden を}
  - {ja: 撤去する, pos: verb, class: carry, en: が *remove を, de: が *entfernen を}
  - {ja: [抱っこする, だっこする], pos: verb, class: carry, en: が *carry (を), de: が *tragen (を) auf dem Arm}
  - {ja: おんぶする, pos: verb, class: carry, en: が *carry (を) piggyback, de: が *tragen (を) huckepack}
  - {ja: 配信する, pos: verb, class: carry, en: が *send を, de: が *versenden を}
  - {ja: 搬送する, pos: verb, class: carry, en: が *transport を, de: が *transportieren を}
  - ja: [送信する, 送付する]
    pos: verb
    class: carry
    en:
      - が *send を (to に)
      - {target: が *send を, when: ["!を", "!は"]}
    de:
      - "が *senden を (an に:acc)"
      - {target: が *ab|schicken を, when: ["!を", "!は"]}
  - {ja: 定義する, pos: verb, class: decide, en: が *define を, de: が *definieren を}
  - {ja: 後回しにする, pos: verb, class: decide, en: が *put off を, de: が *verschieben を auf später}
  - {ja: 再会する, pos: verb, class: meet, en: が *meet (に) (と) again, de: が *wieder|sehen (に) (と)}
  - {ja: 固執する, pos: verb, class: feel, marks: [stative], en: が *insist on に, de: が *beharren auf に}
  - {ja: 匹敵する, pos: verb, class: relate, marks: [stative], en: が *be comparable to に, de: が *sein mit に vergleichbar}
  - {ja: 重複する, pos: verb, class: relate, marks: [stative, impersonal, inanimate], en: が *be duplicated, de: が *sein doppelt}
  - {ja: [切望する, 熱望する], pos: verb, class: feel, marks: [stative], en: が *long for を, de: が *sehnen sich nach を}
  - {ja: 湯冷めする, pos: verb, class: feel, en: が *get chilled after the bath, de: が *aus|kühlen nach dem Bad +sein}
  - {ja: [ひやひやする, ヒヤヒヤする], pos: verb, class: feel, marks: [stative, sentient], en: が *be nervous, de: が *sein nervös}
  - {ja: マスターする, pos: verb, class: know, en: が *master を, de: が *meistern を}
  - {ja: 識別する, pos: verb, class: know, en: が *identify を, de: が *erkennen を}
  - {ja: 修得する, pos: verb, class: know, en: が *master を, de: が *erlernen を}
  - {ja: プロポーズする, pos: verb, class: say, en: が *propose (to に), de: が *machen (に:dat) <ein Heiratsantrag>}
  - {ja: 受賞する, pos: verb, class: receive, en: が *win を, de: が *gewinnen を}
  - ja: 回収する
    pos: verb
    class: receive
    en:
      - が *collect を
      - {target: が *collect を, examples: [=鍵を, =カードキーを, =ルームキーを, =カードを]}
      - {target: が *remove を, examples: [=警備員が, =係員が, =係が, =スタッフが, =清掃が]}
      - {target: が *recoup を, examples: [moneyを, =投資を, =広告費を, =費用を, =コストを, =元手を]}
      - {target: が *recall を, examples: [=製品を, =商品を, =不良品を, =ロットを]}
      - {target: が *collect を, when: [clerk]}
      - {target: が *collect を, examples: [=売掛金を, =代金を, =債権を, =残金を, =借金を, =未払いを, moneyを, =費用を]}
    de:
      - が *ein|sammeln を
      - {target: が *ein|sammeln を, examples: [=鍵を, =カードキーを, =ルームキーを, =カードを]}
      - {target: が *ein|sammeln を, examples: [=警備員が, =係員が, =係が, =スタッフが, =清掃が]}
      - {target: が *herein|holen を, examples: [moneyを, =投資を, =広告費を, =費用を, =コストを, =元手を]}
      - {target: が *zurück|rufen を, examples: [=製品を, =商品を, =不良品を, =ロットを]}
      - {target: が *ab|holen を, when: [clerk]}
      - {target: が *ein|treiben を, examples: [=売掛金を, =代金を, =債権を, =残金を, =借金を, =未払いを]}
      - {target: が *ein|ziehen を, examples: [=代金を, =売掛金を, moneyを, =費用を]}
  - {ja: 出演する, pos: verb, class: show, en: が *appear (in に), de: が *auf|treten (in に) +sein}
  - {ja: 無理する, pos: verb, class: work, en: が *push oneself, de: が *übernehmen sich}
  - {ja: 高騰する, pos: verb, class: become, marks: [inanimate], en: が *soar, de: が *steigen stark +sein}
  - {ja: フリーズする, pos: verb, class: become, marks: [inanimate], en: が *freeze, de: が *ein|frieren +sein}
  - ja: 安定する
    pos: verb
    class: become
    en:
      - が *stabilize
      - {target: が *be stable, when: ["!が", "!past", "!progressive"]}
      - {target: が *be stable +present, when: [progressive]}
    de:
      - が *stabilisieren sich
      - {target: が *sein stabil, when: ["!が", "!past", "!progressive"]}
      - {target: が *sein stabil +present, when: [progressive]}
  - {ja: 普及する, pos: verb, class: become, marks: [inanimate], en: が *spread, de: が *verbreiten sich}
  - {ja: 長持ちする, pos: verb, class: become, marks: [inanimate], en: が *last long, de: が *halten lange}
  - {ja: 判明する, pos: verb, class: become, en: が *become clear, de: が *heraus|stellen sich}
  - {ja: 由来する, pos: verb, class: become, en: が *come (from に), de: が *stammen (von に)}
  - {ja: 直結する, pos: verb, class: become, marks: [inanimate], en: が *be directly connected (to に), de: が *sein direkt verbunden (mit に)}
  - {ja: フィットする, pos: verb, class: become, en: が *fit (に), de: が *passen (zu に)}
  - {ja: 凍結する, pos: verb, class: become, marks: [resultative, impersonal, inanimate], en: が *freeze, de: が *vereisen +sein}
  - {ja: 充血する, pos: verb, class: become, marks: [stative, impersonal], en: が *be bloodshot, de: が *sein gerötet}
  - {ja: 化膿する, pos: verb, class: become, marks: [impersonal, inanimate], en: が *fester, de: が *eitern}
  - {ja: [失神する, 気絶する], pos: verb, class: become, marks: [sentient], en: が *faint, de: が *werden ohnmächtig +sein}
  - {ja: [冠水する, 浸水する], pos: verb, class: become, marks: [stative, impersonal, inanimate], en: が *be flooded, de: が *sein überflutet}
  - {ja: 値上がりする, pos: verb, class: become, marks: [impersonal, inanimate], en: が *go up in price, de: が *werden teurer +sein}
  - ja: 把握する
    pos: verb
    class: think
    en:
      - が *know を
      - {target: が *be aware of that, when: ["!を", "!は", "!clause"]}
      - {target: が *know と, when: [clause]}
    de:
      - が *kennen を
      - {target: が *wissen das, when: ["!を", "!は", "!clause"]}
      - {target: が *wissen と, when: [clause]}
  - ja: 想定する
    pos: verb
    class: think
    en:
      - が *assume を と
      - {target: が *expect を, when: ["!clause"]}
    de:
      - が *aus|gehen (von を) と +sein
      - {target: が *rechnen mit を, when: ["!clause"]}
  - {ja: 考察する, pos: verb, class: think, en: が *examine を, de: が *untersuchen を}
  - {ja: 加味する, pos: verb, class: think, en: が *consider を, de: が *berücksichtigen を}
  - {ja: 察する, pos: verb, class: think, en: が *guess を, de: が *ahnen を}
  - {ja: [感知する, 検出する], pos: verb, class: think, en: が *detect を, de: が *erkennen を}
  - {ja: 検証する, pos: verb, class: think, en: が *verify を, de: が *überprüfen を}
  - {ja: 精査する, pos: verb, class: think, en: が *examine を closely, de: が *prüfen を genau}
  - {ja: 再検討する, pos: verb, class: think, en: が *reconsider を, de: が *überdenken を}
  - {ja: 再確認する, pos: verb, class: think, en: が *double-check を, de: が *prüfen を noch einmal}
  - {ja: 懸念する, pos: verb, class: think, en: が *be concerned (about を), de: が *befürchten を}
  - {ja: 感心する, pos: verb, class: think, en: が *be impressed (by に), de: が *sein beeindruckt (von に)}
  - {ja: 失念する, pos: verb, class: think, en: が *forget を, de: が *vergessen を}
  - {ja: 没頭する, pos: verb, class: think, en: が *be absorbed (in に), de: "が *sein vertieft (in に:acc)"}
  - {ja: 言及する, pos: verb, class: say, en: が *mention に, de: が *erwähnen に}
  - {ja: 周知する, pos: verb, class: say, en: が *announce を, de: が *bekannt|geben を}
  - ja: 打診する
    pos: verb
    class: say
    en:
      - が *sound out に
      - {target: が *ask around, when: ["!に", "!passive"]}
    de:
      - が *an|fragen bei に
      - {target: が *vor|fühlen, when: ["!に", "!passive"]}
  - ja: 催促する
    pos: verb
    class: ask
    en:
      - が *remind に (about を)
      - {target: が *send <a reminder>, when: ["!に", "!を", "!は", "!passive"]}
    de:
      - "が *erinnern に (an を:acc)"
      - {target: が *nach|haken, when: ["!に", "!を", "!は", "!passive"]}
  - {ja: 補足する, pos: verb, class: say, en: が *add を, de: が *ergänzen を}
  - {ja: アピールする, pos: verb, class: say, en: が *highlight を, de: が *hervor|heben を}
  - {ja: 宣言する, pos: verb, class: say, en: が *declare を, de: が *erklären を}
  - {ja: 告白する, pos: verb, class: say, en: が *confess を, de: が *gestehen を}
  - {ja: 口答えする, pos: verb, class: say, en: が *talk back (to に), de: "が *widersprechen (に:dat)"}
  - {ja: 提携する, pos: verb, class: work, en: が *partner (with と), de: が *kooperieren (mit と)}
  - {ja: 特化する, pos: verb, class: work, en: が *specialize (in に), de: "が *spezialisieren sich (auf に:acc)"}
  - {ja: 退社する, pos: verb, class: work, en: が *leave <the office>, de: が *machen Feierabend}
  - {ja: 直帰する, pos: verb, class: work, en: が *go straight home, de: が *gehen direkt nach Hause +sein}
  - {ja: 帰社する, pos: verb, class: work, en: が *return to the office, de: が *zurück|kommen ins Büro +sein}
  - {ja: 早退する, pos: verb, class: work, en: が *leave early, de: が *gehen früher +sein}
  - {ja: 赴任する, pos: verb, class: work, en: が *be posted (to に), de: が *werden versetzt (nach に) +sein}
  - {ja: 同席する, pos: verb, class: work, en: が *sit in (on に), de: が *sein (bei に) dabei}
  - {ja: 進学する, pos: verb, class: work, en: が *go on (to に), de: "が *gehen (auf に:acc) +sein"}
  - {ja: 留年する, pos: verb, class: work, en: が *repeat <a year>, de: が *wiederholen <ein Jahr>}
  - {ja: 履修する, pos: verb, class: work, en: が *take を, de: が *belegen を}
  - {ja: 同居する, pos: verb, class: work, en: が *live (with と), de: が *zusammen|wohnen (mit と)}
  - {ja: 自炊する, pos: verb, class: work, en: が *cook for oneself, de: が *kochen selbst}
  - {ja: 交際する, pos: verb, class: work, en: が *go out (with と), de: が *sein zusammen (mit と)}
  - {ja: 浮気する, pos: verb, class: work, en: が *cheat, de: が *fremd|gehen +sein}
  - {ja: 参入する, pos: verb, class: work, en: が *enter に, de: "が *ein|steigen (in に:acc) +sein"}
  - {ja: 撤退する, pos: verb, class: work, en: が *withdraw (from から), de: が *zurück|ziehen sich (aus から)}
  - {ja: 立候補する, pos: verb, class: work, en: が *run (for に), de: が *kandidieren (für に)}
  - {ja: 奮発する, pos: verb, class: work, en: が *splurge, de: "が *gönnen sich:dat etwas"}
  - {ja: 逃走する, pos: verb, class: work, en: が *flee, de: が *fliehen +sein}
  - {ja: 搭載する, pos: verb, class: arrange, en: が *include を, de: が *ein|bauen を}
  - {ja: 拡張する, pos: verb, class: arrange, en: が *expand を, de: が *erweitern を}
  - {ja: 変換する, pos: verb, class: arrange, en: が *convert を (into に), de: "が *um|wandeln を (in に:acc)"}
  - {ja: 抽出する, pos: verb, class: arrange, en: が *extract を, de: が *extrahieren を}
  - {ja: 前倒しする, pos: verb, class: arrange, en: が *move up を, de: が *vor|ziehen を}
  - {ja: リスケする, pos: verb, class: arrange, en: が *reschedule を, de: が *verschieben を}
  - {ja: 先送りする, pos: verb, class: arrange, en: が *postpone を, de: が *auf|schieben を}
  - ja: 再開する
    pos: verb
    class: arrange
    en:
      - が *resume (を)
      - {target: "が *resume を:def", examples: [=営業を, =運転を, =運行を, =受付を, =販売を, =サービスを]}
      - {target: が *resume, when: ["!を"]}
      - {target: が *resume, examples: [activityが, happeningが, =運転が, =運行が, =試合が, =会議が], when: ["!を"]}
      - {target: が *reopen, examples: [shopが, eateryが, facilityが], when: ["!を"]}
    de:
      - が *auf|nehmen を wieder
      - {target: "が *auf|nehmen を:def wieder", examples: [=営業を, =運転を, =運行を, =受付を, =販売を, =サービスを]}
      - {target: が *weiter|machen, when: ["!を"]}
      - {target: が *weiter|gehen +sein, examples: [activityが, happeningが, =運転が, =運行が, =試合が, =会議が], when: ["!を"]}
      - {target: が *öffnen wieder, examples: [shopが, eateryが, facilityが], when: ["!を"]}
  - {ja: 確立する, pos: verb, class: arrange, en: が *establish を, de: が *etablieren を}
  - {ja: 展開する, pos: verb, class: arrange, en: が *expand を, de: が *aus|bauen を}
  - ja: リニューアルする
    pos: verb
    class: alter
    marks: [resultative]
    en:
      - が *be renovated
      - {target: が *renovate を, when: [を]}
    de:
      - が *werden renoviert +sein
      - {target: が *renovieren を, when: [を]}
  - {ja: 効率化する, pos: verb, class: arrange, en: が *streamline を, de: が *optimieren を}
  - {ja: 自動化する, pos: verb, class: arrange, en: が *automate を, de: が *automatisieren を}
  - {ja: 強化する, pos: verb, class: arrange, en: が *strengthen を, de: が *verstärken を}
  - ja: 差別化する
    pos: verb
    class: arrange
    en:
      - が *differentiate oneself (from と)
      - {target: が *differentiate を (from と), when: [を]}
    de:
      - が *ab|heben sich (von と)
      - {target: が *ab|heben を (von と), when: [を]}
  - {ja: [外注する, 委託する], pos: verb, class: arrange, en: が *outsource を, de: が *aus|lagern を}
  - {ja: 締結する, pos: verb, class: arrange, en: が *conclude を, de: が *ab|schließen を}
  - ja: 計上する
    pos: verb
    class: arrange
    en:
      - "が *book を (as に:bare)"
      - {target: "が *book を in に:def", examples: [timeに, =今年度に, =今期に, =来期に, =予算に]}
    de:
      - "が *verbuchen を (als に:bare)"
      - {target: "が *verbuchen を in に:def", examples: [timeに, =今年度に, =今期に, =来期に, =予算に]}
  - ja: 配属する
    pos: verb
    class: arrange
    en:
      - が *assign を (to に)
      - {target: "が *assign を to に:def", examples: [groupに, placeに]}
    de:
      - が *ein|setzen を (in に)
      - {target: "が *zu|teilen を に:dat:def", examples: [groupに, placeに]}
  - {ja: 分担する, pos: verb, class: arrange, en: が *share を, de: が *auf|teilen を}
  - {ja: アップロードする, pos: verb, class: arrange, en: が *upload を, de: が *hoch|laden を}
  - {ja: 同期する, pos: verb, class: arrange, en: が *sync を, de: が *synchronisieren を}
  - ja: 復旧する
    pos: verb
    class: arrange
    marks: [inanimate]
    en:
      - が *restore (を)
      - {target: が *be restored, when: ["!を"]}
    de:
      - が *wiederher|stellen を
      - {target: が *funktionieren wieder, when: ["!を"]}
  - {ja: 上書きする, pos: verb, class: arrange, en: が *overwrite を, de: が *überschreiben を}
  - {ja: カスタマイズする, pos: verb, class: arrange, en: が *customize を, de: が *an|passen を}
  - {ja: 味付けする, pos: verb, class: arrange, en: が *season を, de: が *würzen を}
  - {ja: 整頓する, pos: verb, class: arrange, en: が *tidy up を, de: が *auf|räumen を}
  - {ja: 厳守する, pos: verb, class: arrange, en: が *keep to を, de: が *ein|halten を}
  - {ja: 限定する, pos: verb, class: arrange, en: が *limit を (to に), de: "が *beschränken を (auf に:acc)"}
  - {ja: [仮押さえする, 仮予約する], pos: verb, class: arrange, en: が *hold を provisionally, de: が *reservieren を vorläufig}
  - ja: 小さくする
    pos: verb
    class: alter
    en:
      - が *make を smaller
      - {target: "が *turn down を:def", examples: [=音を, =音量を, =ボリュームを, =テレビを, =声を, =音楽を, =ラジオを, =火を]}
    de:
      - が *machen を kleiner
      - {target: "が *stellen を:def leiser", examples: [=音を, =音量を, =ボリュームを, =テレビを, =声を, =音楽を, =ラジオを, =火を]}
  - ja: 大きくする
    pos: verb
    class: alter
    en:
      - が *make を bigger
      - {target: "が *turn up を:def", examples: [=音を, =音量を, =ボリュームを, =テレビを, =音楽を, =ラジオを]}
    de:
      - が *machen を größer
      - {target: "が *stellen を:def lauter", examples: [=音を, =音量を, =ボリュームを, =テレビを, =音楽を, =ラジオを]}
  - {ja: 低くする, pos: verb, class: alter, en: "が *lower を:def", de: "が *stellen を:def niedriger"}
  - ja: 高くする
    pos: verb
    class: alter
    en:
      - "が *raise を:def"
      - {target: "が *raise を:def", examples: [body-partを]}
    de:
      - "が *erhöhen を:def"
      - {target: "が *lagern を:def hoch", examples: [body-partを]}
  - ja: [暖かくする, 温かくする, あたたかくする, あったかくする]
    pos: verb
    class: alter
    en:
      - "が *make を:def warmer"
      - {target: が *keep warm, when: ["!を", "!は", clerk, request]}
    de:
      - "が *machen を:def wärmer"
      - {target: が *halten sich warm, when: ["!を", "!は", clerk, request]}
  - {ja: 涼しくする, pos: verb, class: alter, en: "が *make を:def cooler", de: "が *machen を:def kühler"}
  - {ja: 熱くする, pos: verb, class: alter, en: "が *make を:def hotter", de: "が *machen を:def heißer"}
  - {ja: ぬるくする, pos: verb, class: alter, en: "が *make を:def less hot", de: "が *machen を:def weniger heiß"}
  - ja: [薄くする, 薄めにする]
    pos: verb
    class: alter
    en:
      - "が *make を:def thinner"
      - {target: "が *make を:def milder", examples: [=味を, =味付けを, foodを]}
    de:
      - "が *machen を:def dünner"
      - {target: "が *machen を:def milder", examples: [=味を, =味付けを, foodを]}
  - {ja: [濃くする, 濃いめにする], pos: verb, class: alter, en: "が *make を:def stronger", de: "が *machen を:def kräftiger"}
  - {ja: [短くする, 短めにする], pos: verb, class: alter, en: "が *shorten を:def", de: "が *kürzen を:def"}
  - {ja: [長くする, 長めにする], pos: verb, class: alter, en: "が *make を:def longer", de: "が *verlängern を:def"}
  - ja: [早くする, 早めにする]
    pos: verb
    class: alter
    en:
      - "が *move up を:def"
      - {target: が *hurry up, when: ["!を", "!は", request, customer]}
    de:
      - "が *vor|verlegen を:def"
      - {target: が *beeilen sich, when: ["!を", "!は", request, customer]}
  - {ja: [遅くする, 遅めにする], pos: verb, class: alter, en: "が *move を:def later", de: "が *verschieben を:def auf später"}
  - {ja: [弱くする, 弱めにする], pos: verb, class: alter, en: "が *turn down を:def", de: "が *stellen を:def schwächer"}
  - {ja: [強くする, 強めにする], pos: verb, class: alter, en: "が *turn up を:def", de: "が *stellen を:def stärker"}
  - {ja: 明るくする, pos: verb, class: alter, en: "が *make を:def brighter", de: "が *machen を:def heller"}
  - {ja: 暗くする, pos: verb, class: alter, en: "が *darken を:def", de: "が *ab|dunkeln を:def"}
  - {ja: 軽くする, pos: verb, class: alter, en: "が *make を:def lighter", de: "が *machen を:def leichter"}
  - {ja: [柔らかくする, やわらかくする, 柔らかめにする], pos: verb, class: alter, en: "が *make を:def softer", de: "が *machen を:def weicher"}
  - {ja: 新しくする, pos: verb, class: alter, en: "が *replace を:def", de: "が *ersetzen を:def"}
  - {ja: [きれいにする, 綺麗にする], pos: verb, class: alter, en: "が *clean を:def", de: "が *reinigen を:def"}
  - {ja: [少なめにする, 少な目にする], pos: verb, class: alter, en: が *give less (of を), de: が *geben weniger (von を)}
  - {ja: [多めにする, 多目にする], pos: verb, class: alter, en: が *give more (of を), de: が *geben mehr (von を)}
  - {ja: [ドタバタする, どたばたする, ドンドンする, どんどんする, ドスドスする, ドシドシする], pos: verb, class: do, en: が *bang around, de: が *poltern}
  - {ja: [建て増しする, 増築する], pos: verb, class: make, en: が *add "on" を, de: が *an|bauen を}
  - {ja: [靴ずれする, 靴擦れする], pos: verb, class: break, marks: [resultative], en: が *get <a blister>, de: "が *laufen sich:dat <eine Blase>"}
  - {ja: 脱臭する, pos: verb, class: alter, en: が *deodorize を, de: が *befreien を von Gerüchen}
  - {ja: 変色する, pos: verb, class: become, marks: [resultative, inanimate], en: が *discolor, de: が *verfärben sich}
  - {ja: [変形する, ゆがむ, 歪む], pos: verb, class: become, marks: [resultative, inanimate], en: が *get bent out of shape, de: が *verformen sich}
  - {ja: 液漏れする, pos: verb, class: break, marks: [resultative, inanimate], en: が *leak, de: が *aus|laufen +sein}
  - {ja: 色移りする, pos: verb, class: become, marks: [inanimate], en: が *bleed color, de: が *ab|färben}
  - {ja: ショートする, pos: verb, class: break, marks: [resultative, inanimate], en: が *short out, de: が *haben <ein Kurzschluss>}
  - {ja: 空回りする, pos: verb, class: move, marks: [inanimate], en: が *turn without catching, de: が *durch|drehen}
  - {ja: 目詰まりする, pos: verb, class: break, marks: [resultative, inanimate], en: が *get clogged, de: が *verstopfen +sein}
  - {ja: 音漏れする, pos: verb, class: happen, marks: [inanimate], en: "<the sound +definite> *leak out", de: "<der Ton +definite> *dringen nach außen +sein"}
  - {ja: 文字化けする, pos: verb, class: break, marks: [resultative, inanimate], en: が *be garbled, de: が *werden falsch dargestellt +sein}
  - {ja: [湯あたりする, 湯当たりする], pos: verb, class: feel, marks: [resultative], en: が *feel dizzy from the bath, de: が *bekommen Kreislaufprobleme vom Baden}
  - {ja: [車酔いする, 乗り物酔いする], pos: verb, class: feel, marks: [resultative], en: が *get travel sick, de: が *werden reisekrank +sein}
  - {ja: 船酔いする, pos: verb, class: feel, marks: [resultative], en: が *get seasick, de: が *werden seekrank +sein}
  - {ja: 胃もたれする, pos: verb, class: feel, en: が *have a heavy stomach, de: が *haben <ein Völlegefühl>}
  - {ja: 打撲する, pos: verb, class: break, marks: [resultative], en: "が *bruise を:own", de: "が *prellen sich:dat を:def"}
  - {ja: 内出血する, pos: verb, class: break, marks: [resultative], en: が *bruise, de: が *haben <ein Bluterguss>}
  - {ja: 誤飲する, pos: verb, class: consume, en: が *swallow を by accident, de: が *verschlucken を}
  - {ja: [丸のみする, 丸呑みする, 丸飲みする], pos: verb, class: consume, en: が *swallow を whole, de: が *hinunter|schlucken を unzerkaut}
  - {ja: 演出する, pos: verb, class: make, en: が *arrange を, de: が *gestalten を}
  - {ja: 散財する, pos: verb, class: trade, en: が *splurge, de: が *aus|geben viel Geld}
  - {ja: 気兼ねする, pos: verb, class: feel, en: が *worry (about に), de: "が *nehmen Rücksicht (auf に:acc)"}
  - {ja: 捜索する, pos: verb, class: seek, en: "が *search を:def", de: "が *durchsuchen を:def"}
  - {ja: [ログアウトする, サインアウトする], pos: verb, class: leave, en: が *log out, de: が *ab|melden sich}
  - {ja: [ついたり消えたりする, 点いたり消えたりする], pos: verb, class: happen, marks: [inanimate], en: が *keep going on and off, de: が *gehen ständig an und aus +sein}
  - {ja: [出たり止まったりする, 出たり出なかったりする], pos: verb, class: happen, marks: [inanimate], en: が *come and go, de: が *kommen nur unregelmäßig +sein}
  - {ja: [つながったり切れたりする, 切れたりつながったりする], pos: verb, class: happen, marks: [inanimate], en: が *keep cutting out, de: が *ab|brechen immer wieder +sein}
  - {ja: 行ったり来たりする, pos: verb, class: go, en: が *go back and forth, de: が *gehen hin und her +sein}
  - {ja: 上がったり下がったりする, pos: verb, class: become, marks: [inanimate], en: が *go up and down, de: が *schwanken}
  - {ja: [差したままにする, 挿したままにする, さしたままにする], pos: verb, class: put, en: が *leave を in, de: が *lassen を stecken}
  - {ja: [閉めたままにする, しめたままにする], pos: verb, class: put, en: が *keep を closed, de: が *lassen を geschlossen}
  - {ja: [置いたままにする, おいたままにする], pos: verb, class: put, en: が *leave を, de: が *lassen を liegen}
  - {ja: [入れたままにする, いれたままにする], pos: verb, class: put, en: が *leave を in, de: が *lassen を drin}
  - {ja: [止めたままにする, 停めたままにする, とめたままにする], pos: verb, class: put, en: が *leave を parked, de: が *lassen を stehen}
  - {ja: [敷いたままにする, しいたままにする], pos: verb, class: put, en: が *leave を laid out, de: が *lassen を liegen}
  - {ja: 返済する, pos: verb, class: trade, en: が *repay を, de: が *zurück|zahlen を}
  - {ja: [賠償する, 弁済する], pos: verb, class: trade, en: が *pay compensation (for を), de: が *leisten Schadenersatz (für を)}
  - {ja: 補填する, pos: verb, class: trade, en: が *make up for を, de: が *aus|gleichen を}
  - {ja: 相殺する, pos: verb, class: trade, en: が *offset を (against と), de: が *verrechnen を (mit と)}
  - {ja: 増額する, pos: verb, class: alter, en: が *increase を, de: が *erhöhen を}
  - {ja: 課税する, pos: verb, class: trade, en: が *tax を, de: が *besteuern を}
  - {ja: [還付する, キャッシュバックする], pos: verb, class: trade, en: が *refund を, de: が *erstatten を}
  - {ja: [徴収する, 集金する], pos: verb, class: receive, en: が *collect を, de: が *erheben を}
  - {ja: 出金する, pos: verb, class: receive, en: が *withdraw を, de: が *ab|heben を}
  - {ja: 後払いする, pos: verb, class: trade, en: が *pay (を) later, de: が *bezahlen (を) später}
  - {ja: 分割払いする, pos: verb, class: trade, en: が *pay (を) in installments, de: が *zahlen (を) in Raten}
  - {ja: キャッシングする, pos: verb, class: receive, en: が *get a cash advance, de: が *ab|heben Bargeld mit der Kreditkarte}
  - {ja: 事前登録する, pos: verb, class: arrange, en: が *register (を) in advance, de: が *an|melden sich vorab}
  - {ja: 入会する, pos: verb, class: arrange, en: が *become a member, de: が *werden Mitglied +sein}
  - {ja: 認証する, pos: verb, class: seek, en: が *verify を, de: が *verifizieren を}
  - {ja: [記名する, 記帳する], pos: verb, class: write, en: が *write one's name (in に), de: "が *ein|tragen sich (in に:acc)"}
  - {ja: [失効する, 満了する], pos: verb, class: begin-end, marks: [resultative, inanimate], en: が *expire, de: が *ab|laufen +sein}
  - {ja: 経過する, pos: verb, class: happen, marks: [resultative, inanimate], en: が *pass, de: が *vergehen +sein}
  - {ja: [延滞する, 滞納する], pos: verb, class: do, marks: [stative], en: が *be overdue (with を), de: が *sein (mit を) im Verzug}
  - {ja: 継続する, pos: verb, class: begin-end, en: が *continue を, de: が *fort|setzen を}
  - {ja: 有効化する, pos: verb, class: alter, en: が *activate を, de: が *aktivieren を}
  - {ja: 利用停止する, pos: verb, class: begin-end, en: が *block を, de: が *sperren を}
  - {ja: 開錠する, pos: verb, class: touch, en: が *unlock を, de: が *auf|schließen を}
  - {ja: 初期化する, pos: verb, class: alter, en: が *reset を, de: が *zurück|setzen を}
  - {ja: 再設定する, pos: verb, class: alter, en: が *set を again, de: が *ein|richten を neu}
  - {ja: 再接続する, pos: verb, class: arrange, en: が *reconnect (to に), de: が *verbinden sich (mit に) erneut}
  - {ja: 切断する, pos: verb, class: break, en: が *disconnect を, de: が *trennen を}
  - {ja: 再入力する, pos: verb, class: write, en: が *enter を again, de: が *ein|geben を erneut}
  - {ja: 再送信する, pos: verb, class: carry, en: が *send を again, de: が *schicken を noch einmal}
  - {ja: 通話する, pos: verb, class: say, en: が *talk on the phone, de: が *telefonieren}
  - {ja: 応答する, pos: verb, class: say, en: が *respond (to に), de: "が *reagieren (auf に:acc)"}
  - {ja: 起動する, pos: verb, class: begin-end, en: が *start (を), de: が *starten (を)}
  - {ja: 点火する, pos: verb, class: use, en: が *light を, de: が *an|zünden を}
  - {ja: 消灯する, pos: verb, class: use, en: が *turn off the lights, de: が *aus|schalten das Licht}
  - {ja: 給油する, pos: verb, class: put, en: が *refuel, de: が *tanken}
  - {ja: 排水する, pos: verb, class: move, marks: [inanimate], en: が *drain, de: が *ab|laufen +sein}
  - {ja: 洗浄する, pos: verb, class: touch, en: が *clean を, de: が *reinigen を}
  - {ja: [除菌する, 殺菌する], pos: verb, class: alter, en: が *disinfect を, de: が *desinfizieren を}
  - {ja: 除湿する, pos: verb, class: alter, en: が *dehumidify (を), de: が *entfeuchten (を)}
  - {ja: 加湿する, pos: verb, class: alter, en: が *humidify the air, de: が *befeuchten die Luft}
  - {ja: 脱水する, pos: verb, class: alter, en: が *spin-dry (を), de: が *schleudern (を)}
  - {ja: 漂白する, pos: verb, class: alter, en: が *bleach を, de: が *bleichen を}
  - {ja: [駆除する, 退治する], pos: verb, class: oppose, en: が *get rid of を, de: が *beseitigen を}
  - {ja: 優勝する, pos: verb, class: oppose, en: が *win (at で), de: が *gewinnen (bei で)}
  - {ja: 抵触する, pos: verb, class: oppose, marks: [stative, inanimate], en: が *conflict with に, de: が *verstoßen gegen に}
  - {ja: 提訴する, pos: verb, class: oppose, en: が *sue (を), de: が *klagen (gegen を)}
  - {ja: 反論する, pos: verb, class: oppose, en: が *argue back (against に) と, de: "が *widersprechen (に:dat) と"}
  - {ja: 反発する, pos: verb, class: oppose, en: が *push back (against に), de: が *wehren sich (gegen に)}
  - {ja: ブロックする, pos: verb, class: oppose, en: が *block を, de: が *blockieren を}
  - {ja: 競合する, pos: verb, class: oppose, marks: [stative], en: が *compete (with と), de: が *konkurrieren (mit と)}
  - {ja: 起訴する, pos: verb, class: oppose, en: が *indict を, de: が *an|klagen を}
  - {ja: 処罰する, pos: verb, class: oppose, en: が *punish を, de: が *bestrafen を}
  - {ja: 阻止する, pos: verb, class: oppose, en: が *stop を, de: が *verhindern を}
  - {ja: 妨害する, pos: verb, class: oppose, en: が *obstruct を, de: が *behindern を}
  - {ja: [強制する, 強要する], pos: verb, class: oppose, en: が *force を (on に), de: "が *auf|zwingen (に:dat) を"}
  - {ja: 門前払いする, pos: verb, class: oppose, en: が *turn を away, de: が *ab|weisen を}
  - {ja: 絶交する, pos: verb, class: oppose, en: が *break off contact (with と), de: が *ab|brechen den Kontakt (zu と)}
  - {ja: 拘束する, pos: verb, class: oppose, en: が *detain を, de: が *fest|halten を}
  - {ja: [大喧嘩する, 大げんかする], pos: verb, class: oppose, en: が *have <a big fight> (with と), de: が *streiten sich heftig (mit と)}
  - {ja: [補修する, 修繕する], pos: verb, class: alter, en: が *repair を, de: が *aus|bessern を}
  - {ja: 整備する, pos: verb, class: alter, en: が *service を, de: が *warten を}
  - {ja: 増設する, pos: verb, class: put, en: が *add を, de: が *auf|stellen を zusätzlich}
  - {ja: 常駐する, pos: verb, class: stay, marks: [stative], en: が *be stationed (at に), de: が *sein (in に) ständig vor Ort}
  - {ja: 監視する, pos: verb, class: perceive, en: が *monitor を, de: が *überwachen を}
  - {ja: [誘導する, 先導する, エスコートする, アテンドする], pos: verb, class: carry, en: が *guide を, de: が *begleiten を}
  - {ja: 引率する, pos: verb, class: carry, en: が *lead を, de: が *betreuen を}
  - {ja: [救出する, 救護する], pos: verb, class: work, en: が *rescue を, de: が *retten を}
  - {ja: 搬入する, pos: verb, class: carry, en: が *deliver を, de: が *an|liefern を}
  - {ja: 搬出する, pos: verb, class: carry, en: が *take を away, de: が *ab|transportieren を}
  - {ja: 宅配する, pos: verb, class: carry, en: が *deliver を (to に), de: "が *liefern を (an に:acc)"}
  - {ja: [輸送する, 運搬する], pos: verb, class: carry, en: が *transport を, de: が *transportieren を}
  - {ja: 発送する, pos: verb, class: carry, en: が *ship を (to に), de: "が *versenden を (an に:acc)"}
  - {ja: 納入する, pos: verb, class: carry, en: が *deliver を (to に), de: "が *liefern を (an に:acc)"}
  - {ja: 移設する, pos: verb, class: carry, en: が *relocate を (to に), de: "が *verlegen を (in に:acc)"}
  - {ja: 同梱する, pos: verb, class: put, en: が *include を in the package, de: が *bei|legen を}
  - {ja: 開梱する, pos: verb, class: touch, en: が *unpack を, de: が *aus|packen を}
  - {ja: 計量する, pos: verb, class: seek, en: が *weigh を, de: が *wiegen を}
  - {ja: 検品する, pos: verb, class: seek, en: が *inspect を, de: が *prüfen を}
  - {ja: 検温する, pos: verb, class: seek, en: が *take one's temperature, de: が *messen Fieber}
  - ja: 診察する
    pos: verb
    class: seek
    en:
      - が *examine を
      - {target: が *see patients, when: [progressive, "!を", "!は"]}
      - {target: が *see patients, when: ["!を", "!は", "!passive", "!favour"]}
    de:
      - が *untersuchen を
      - {target: が *haben Sprechstunde, when: [progressive, "!を", "!は"]}
      - {target: が *haben Sprechstunde, when: ["!を", "!は", "!passive", "!favour"]}
  - {ja: 監査する, pos: verb, class: seek, en: が *audit を, de: が *prüfen を}
  - {ja: 就活する, pos: verb, class: seek, en: が *look for <a job>, de: が *suchen <eine Stelle>}
  - {ja: レビューする, pos: verb, class: seek, en: が *review を, de: が *durch|sehen を}
  - {ja: 測量する, pos: verb, class: seek, en: が *survey を, de: が *vermessen を}
  - {ja: 捜査する, pos: verb, class: seek, en: が *investigate (を), de: が *ermitteln (in を)}
  - {ja: [探求する, 探究する], pos: verb, class: seek, en: が *explore を, de: が *erforschen を}
  - {ja: 模索する, pos: verb, class: seek, en: が *look for を, de: が *suchen nach を}
  - {ja: 下調べする, pos: verb, class: seek, en: が *research (を) beforehand, de: が *recherchieren (を) vorab}
  - {ja: 深掘りする, pos: verb, class: seek, en: が *dig deeper (into を), de: が *vertiefen を}
  - {ja: 診療する, pos: verb, class: work, en: が *see patients, de: が *behandeln Patienten}
  - {ja: 処置する, pos: verb, class: work, en: が *treat を, de: が *behandeln を}
  - {ja: 調剤する, pos: verb, class: make, en: が *prepare を, de: が *zusammen|stellen を}
  - {ja: 投与する, pos: verb, class: give, en: が *administer を (to に), de: "が *verabreichen (に:dat) を"}
  - {ja: 塗布する, pos: verb, class: put, en: が *apply を (to に), de: "が *auf|tragen を (auf に:acc)"}
  - {ja: 点眼する, pos: verb, class: use, en: が *use eye drops, de: が *nehmen Augentropfen}
  - {ja: 吸入する, pos: verb, class: consume, en: が *inhale (を), de: が *inhalieren (を)}
  - {ja: 接種する, pos: verb, class: receive, marks: [resultative], en: が *get vaccinated, de: が *werden geimpft +sein}
  - {ja: 採血する, pos: verb, class: work, en: が *take a blood sample, de: が *ab|nehmen Blut}
  - {ja: 縫合する, pos: verb, class: work, en: が *stitch を, de: が *nähen を}
  - {ja: 止血する, pos: verb, class: work, en: が *stop the bleeding, de: が *stillen die Blutung}
  - ja: 作業する
    pos: verb
    class: work
    en:
      - が *work
      - {target: が *do it, when: [ability, clerk, "!を", "!で"]}
    de:
      - が *arbeiten
      - {target: が *erledigen es, when: [ability, clerk, "!を", "!で"]}
  - {ja: 介護する, pos: verb, class: work, en: が *care for を, de: が *pflegen を}
  - {ja: サポートする, pos: verb, class: work, en: が *support を, de: が *unterstützen を}
  - {ja: 警備する, pos: verb, class: work, en: が *guard を, de: が *bewachen を}
  - {ja: 欠勤する, pos: verb, class: work, en: が *miss work, de: が *fehlen bei der Arbeit}
  - {ja: 研修する, pos: verb, class: work, en: が *train, de: が *machen <eine Schulung>}
  - {ja: 司会する, pos: verb, class: work, en: が *chair (を), de: が *moderieren (を)}
  - {ja: [棚卸しする, 棚卸する], pos: verb, class: work, en: が *take inventory (of を), de: が *machen Inventur (bei を)}
  - {ja: 保守する, pos: verb, class: work, en: が *maintain を, de: が *warten を}
  - {ja: 協業する, pos: verb, class: work, en: が *collaborate (with と), de: が *zusammen|arbeiten (mit と)}
  - {ja: 統括する, pos: verb, class: work, marks: [stative], en: が *oversee を, de: が *leiten を}
  - {ja: [主導する, リードする], pos: verb, class: work, en: が *lead (を), de: が *führen (を)}
  - ja: [牽引する, けん引する]
    pos: verb
    class: work
    en:
      - が *drive を
      - {target: が *tow を, examples: [vehicleを]}
    de:
      - が *an|treiben を
      - {target: が *ab|schleppen を, examples: [vehicleを]}
  - ja: [補助する, 補佐する]
    pos: verb
    class: work
    en:
      - が *assist (を)
      - {target: が *subsidize を, examples: [moneyを, =費用を, =家賃を, sum, =半分, =半額]}
    de:
      - が *unterstützen を
      - {target: が *bezuschussen を, examples: [moneyを, =費用を, =家賃を, sum, =半分, =半額]}
  - {ja: 接客する, pos: verb, class: work, en: が *serve customers, de: が *bedienen Kunden}
  - {ja: 副業する, pos: verb, class: work, en: が *have <a side job>, de: が *haben <ein Nebenjob>}
  - {ja: フォローアップする, pos: verb, class: work, en: が *follow up (on を), de: が *nach|fassen (bei を)}
  - {ja: マネジメントする, pos: verb, class: work, en: が *manage を, de: が *leiten を}
  - {ja: リストラする, pos: verb, class: work, en: が *lay off を, de: が *entlassen を}
  - {ja: 解任する, pos: verb, class: work, en: が *dismiss を, de: が *ab|setzen を}
  - {ja: 左遷する, pos: verb, class: work, en: が *demote を (to に), de: が *versetzen を (nach に)}
  - {ja: 雇用する, pos: verb, class: work, en: が *employ を, de: が *beschäftigen を}
  - {ja: 再雇用する, pos: verb, class: work, en: が *rehire を, de: が *ein|stellen を wieder}
  - {ja: 配置転換する, pos: verb, class: work, en: が *reassign を, de: が *versetzen を}
  - ja: 指揮する
    pos: verb
    class: work
    en:
      - が *lead を
      - {target: が *conduct (を), examples: [=オーケストラを, =合唱を, =楽団を, =曲を]}
    de:
      - が *leiten を
      - {target: が *dirigieren (を), examples: [=オーケストラを, =合唱を, =楽団を, =曲を]}
  - {ja: 予習する, pos: verb, class: work, en: が *prepare (for を), de: "が *vor|bereiten sich (auf を:acc)"}
  - {ja: 自習する, pos: verb, class: work, en: が *study on one's own, de: が *lernen selbstständig}
  - {ja: 後押しする, pos: verb, class: work, en: が *back を, de: が *unterstützen を}
  - {ja: [在宅勤務する, テレワークする, リモートワークする], pos: verb, class: work, en: が *work from home, de: が *arbeiten im Homeoffice}
  - {ja: 休日出勤する, pos: verb, class: work, en: が *work on one's day off, de: が *arbeiten am freien Tag}
  - {ja: 早出する, pos: verb, class: work, en: が *come in early, de: が *kommen früher +sein}
  - {ja: 水やりする, pos: verb, class: work, en: が *water the plants, de: が *gießen die Pflanzen}
  - {ja: 草むしりする, pos: verb, class: work, en: が *weed, de: が *jäten Unkraut}
  - {ja: 雪かきする, pos: verb, class: work, en: が *shovel snow, de: が *räumen Schnee}
  - {ja: [修業する, 修行する], pos: verb, class: work, en: が *train, de: が *machen <eine Lehre>}
  - {ja: 手入れする, pos: verb, class: work, en: が *take care of を, de: が *pflegen を}
  - {ja: 乗務する, pos: verb, class: work, en: が *be on duty (on に), de: が *haben Dienst (auf に)}
  - ja: 稽古する
    pos: verb
    class: work
    en:
      - が *practice (を)
      - {target: が *rehearse (を), examples: [artを, =芝居を, =舞台を, =場面を]}
    de:
      - が *üben (を)
      - {target: が *proben (を), examples: [artを, =芝居を, =舞台を, =場面を]}
  - {ja: 担任する, pos: verb, class: work, en: が *teach を, de: が *unterrichten を}
  - {ja: 摂取する, pos: verb, class: consume, en: が *consume を, de: が *auf|nehmen を}
  - {ja: 絶食する, pos: verb, class: consume, en: が *fast, de: が *fasten}
  - {ja: 再発する, pos: verb, class: happen, marks: [inanimate], en: が *come back, de: が *auf|treten wieder +sein}
  - {ja: 麻痺する, pos: verb, class: break, marks: [resultative], en: が *be paralyzed +present, de: が *sein gelähmt +present}
  - {ja: [痙攣する, けいれんする], pos: verb, class: happen, en: が *have convulsions, de: が *haben Krämpfe}
  - {ja: 窒息する, pos: verb, class: happen, en: が *choke, de: が *ersticken +sein}
  - {ja: 卒倒する, pos: verb, class: happen, marks: [resultative], en: が *collapse, de: が *zusammen|brechen +sein}
  - {ja: 転落する, pos: verb, class: move, marks: [resultative], en: が *fall (from から), de: が *stürzen (von から) +sein}
  - {ja: 接触する, pos: verb, class: touch, en: が *come into contact (with と) (with に), de: が *zusammen|stoßen (mit と) (mit に) +sein}
  - {ja: 横転する, pos: verb, class: move, marks: [resultative], en: が *overturn, de: が *um|kippen +sein}
  - {ja: 駐輪する, pos: verb, class: put, en: が *park one's bicycle, de: が *ab|stellen das Fahrrad}
  - {ja: 整列する, pos: verb, class: stay, en: が *line up, de: が *auf|stellen sich}
  - {ja: 退館する, pos: verb, class: leave, en: が *leave the building, de: が *verlassen das Gebäude}
  - {ja: 入園する, pos: verb, class: arrive, en: が *enter the park, de: が *betreten den Park}
  - {ja: [開園する, 開場する, 開門する], pos: verb, class: begin-end, marks: [inanimate, resultative], en: が *open, de: が *öffnen}
  - {ja: [閉園する, 閉門する], pos: verb, class: begin-end, marks: [inanimate, resultative], en: が *close, de: が *schließen}
  - {ja: 開演する, pos: verb, class: begin-end, marks: [inanimate], en: が *start, de: が *beginnen}
  - {ja: 終演する, pos: verb, class: begin-end, marks: [inanimate], en: が *end, de: が *enden}
  - {ja: 開業する, pos: verb, class: begin-end, marks: [inanimate], en: が *open, de: が *eröffnen}
  - {ja: [廃業する, 閉業する], pos: verb, class: begin-end, marks: [inanimate, resultative], en: が *go out of business, de: が *auf|geben das Geschäft}
  - ja: 引退する
    pos: verb
    class: begin-end
    marks: [resultative]
    en:
      - が *retire (from を)
      - {target: が *retire, when: ["!を"]}
    de:
      - が *zurück|ziehen sich (aus を)
      - {target: が *gehen in den Ruhestand +sein, when: ["!を"]}
  - {ja: 離職する, pos: verb, class: begin-end, marks: [resultative], en: が *leave one's job, de: が *kündigen}
  - {ja: 退任する, pos: verb, class: begin-end, marks: [resultative], en: "が *step down (as を:bare)", de: "が *zurück|treten (als を:bare) +sein"}
  - {ja: 修了する, pos: verb, class: begin-end, marks: [resultative], en: が *complete (を), de: が *ab|schließen を}
  - ja: 進行する
    pos: verb
    class: begin-end
    marks: [inanimate]
    en:
      - が *progress
      - {target: が *run を, when: [を]}
    de:
      - が *voran|schreiten +sein
      - {target: が *leiten を, when: [を]}
  - {ja: 開設する, pos: verb, class: begin-end, en: が *open を, de: が *eröffnen を}
  - ja: 出店する
    pos: verb
    class: begin-end
    en:
      - が *open <a store> (in に)
      - {target: が *have <a stall> at に, examples: [ceremonyに, =祭りに, =イベントに, =マルシェに, =催事に, =市に]}
    de:
      - が *eröffnen <ein Geschäft> (in に)
      - {target: が *haben <ein Stand> auf に, examples: [ceremonyに, =祭りに, =イベントに, =マルシェに, =催事に, =市に]}
  - {ja: 持続する, pos: verb, class: begin-end, marks: [inanimate], en: が *last, de: が *an|halten}
  - ja: [退学する, 中退する]
    pos: verb
    class: begin-end
    en:
      - が *drop out (of を)
      - {target: が *drop out, when: ["!を", "!は"]}
    de:
      - が *ab|brechen を
      - {target: が *ab|brechen die Ausbildung, when: ["!を", "!は"]}
  - {ja: シャットダウンする, pos: verb, class: begin-end, en: が *shut down (を), de: が *herunter|fahren を}
  - {ja: デビューする, pos: verb, class: begin-end, en: が *debut, de: が *debütieren}
  - {ja: リタイアする, pos: verb, class: begin-end, en: が *retire, de: が *auf|hören}
  - {ja: 挫折する, pos: verb, class: begin-end, en: が *give up (on に), de: が *scheitern (an に) +sein}
  - {ja: [妥結する, 決着する], pos: verb, class: begin-end, marks: [inanimate], en: が *be settled, de: が *kommen zum Abschluss +sein}
  - {ja: 発効する, pos: verb, class: begin-end, marks: [inanimate], en: が *take effect, de: が *treten in Kraft +sein}
  - {ja: 着工する, pos: verb, class: begin-end, en: が *start construction (of を), de: が *beginnen mit dem Bau (von を)}
  - {ja: 竣工する, pos: verb, class: begin-end, marks: [inanimate], en: が *be completed, de: が *werden fertiggestellt +sein}
  - {ja: 発足する, pos: verb, class: begin-end, marks: [inanimate], en: が *be launched, de: が *werden gegründet +sein}
  - {ja: 始動する, pos: verb, class: begin-end, en: が *start, de: が *starten +sein}
  - {ja: 終結する, pos: verb, class: begin-end, marks: [inanimate], en: が *end, de: が *enden}
  - {ja: 撤廃する, pos: verb, class: begin-end, en: が *abolish を, de: が *ab|schaffen を}
  - {ja: 開通する, pos: verb, class: begin-end, marks: [inanimate], en: が *open, de: が *werden eröffnet +sein}
  - {ja: 消滅する, pos: verb, class: begin-end, marks: [inanimate], en: が *lapse, de: が *erlöschen +sein}
  - {ja: 来院する, pos: verb, class: arrive, en: が *come to the clinic, de: が *kommen in die Praxis +sein}
  - {ja: [帰着する, 帰館する], pos: verb, class: arrive, en: が *return, de: が *zurück|kommen +sein}
  - {ja: 直行する, pos: verb, class: go, en: が *go straight (to に), de: が *fahren direkt (zu に) +sein}
  - {ja: 直通する, pos: verb, class: go, marks: [inanimate, stative], en: が *run through (to に), de: が *durch|fahren (bis に) +sein}
  - {ja: 連結する, pos: verb, class: put, en: が *couple を (to と), de: が *kuppeln を (mit と)}
  - {ja: [分岐する, 枝分かれする], pos: verb, class: traverse, marks: [inanimate, stative], en: が *fork, de: が *gabeln sich}
  - ja: 突破する
    pos: verb
    class: traverse
    en:
      - が *break through を
      - {target: が *top を, examples: [quantityを, sumを]}
      - {target: "が *get through を:def", examples: [=試験を, =審査を, =面接を, =予選を, =選考を]}
    de:
      - が *durchbrechen を
      - {target: が *übersteigen を, examples: [quantityを, sumを]}
      - {target: "が *bestehen を:def", examples: [=試験を, =審査を, =面接を, =予選を, =選考を]}
  - {ja: 寄港する, pos: verb, class: arrive, marks: [inanimate], en: が *call (at に), de: が *an|legen (in に)}
  - {ja: 増便する, pos: verb, class: alter, en: が *add services, de: が *ein|setzen zusätzliche Fahrten}
  - {ja: 減便する, pos: verb, class: alter, en: が *reduce services, de: が *ein|schränken den Fahrplan}
  - {ja: 発着する, pos: verb, class: go, marks: [inanimate, stative], en: が *arrive and depart, de: が *verkehren}
  - {ja: 循環する, pos: verb, class: go, marks: [inanimate, stative], en: が *run in a loop, de: が *fahren im Kreis +sein}
  - {ja: 後退する, pos: verb, class: move, en: が *back up, de: が *zurück|setzen}
  - {ja: 減速する, pos: verb, class: move, en: が *slow down, de: が *ab|bremsen}
  - {ja: 加速する, pos: verb, class: move, en: が *speed up, de: が *beschleunigen}
  - {ja: 逆走する, pos: verb, class: go, en: が *drive the wrong way, de: が *fahren in die falsche Richtung +sein}
  - {ja: 近道する, pos: verb, class: go, en: が *take a shortcut, de: が *nehmen <eine Abkürzung>}
  - {ja: [配膳する, 給仕する], pos: verb, class: give, en: が *serve (を), de: が *servieren (を)}
  - {ja: 相席する, pos: verb, class: meet, en: が *share a table, de: "が *teilen sich:dat <ein Tisch>"}
  - {ja: 会食する, pos: verb, class: consume, en: が *dine together, de: が *essen gemeinsam}
  - {ja: 飲酒する, pos: verb, class: consume, en: が *drink alcohol, de: が *trinken Alkohol}
  - {ja: 完食する, pos: verb, class: consume, en: が *eat (を) all up, de: が *auf|essen (を)}
  - {ja: 熟成する, pos: verb, class: become, marks: [inanimate], en: が *mature, de: が *reifen +sein}
  - {ja: [チンする, レンチンする], pos: verb, class: make, en: が *microwave を, de: が *erwärmen を in der Mikrowelle}
  - ja: 設計する
    pos: verb
    class: make
    en:
      - が *design を
      - {target: が *design を, examples: [buildingを, facilityを, =家を, =建物を, =駅舎を, =庭を]}
    de:
      - が *konstruieren を
      - {target: が *entwerfen を, examples: [buildingを, facilityを, =家を, =建物を, =駅舎を, =庭を]}
  - {ja: [内製化する, 内製する], pos: verb, class: make, en: が *make を in-house, de: が *her|stellen を selbst}
  - {ja: 量産する, pos: verb, class: make, en: が *mass-produce を, de: が *her|stellen を in Serie}
  - {ja: 試作する, pos: verb, class: make, en: が *make <a prototype> (of を), de: が *bauen <ein Prototyp> (von を)}
  - {ja: 実装する, pos: verb, class: make, en: が *implement を, de: が *implementieren を}
  - {ja: 構築する, pos: verb, class: make, en: が *build を, de: が *auf|bauen を}
  - {ja: 形成する, pos: verb, class: make, en: が *form を, de: が *bilden を}
  - {ja: 複製する, pos: verb, class: make, en: が *duplicate を, de: が *kopieren を}
  - {ja: 施工する, pos: verb, class: make, en: が *carry out the work (on を), de: が *aus|führen die Arbeiten (an を)}
  - {ja: 新築する, pos: verb, class: make, en: が *build を, de: が *bauen を neu}
  - {ja: 溶接する, pos: verb, class: make, en: が *weld (を), de: が *schweißen (を)}
  - {ja: 舗装する, pos: verb, class: make, en: が *pave を, de: が *asphaltieren を}
  - {ja: 調合する, pos: verb, class: make, en: が *mix を, de: が *mischen を}
  - {ja: 増刷する, pos: verb, class: make, en: が *reprint を, de: が *nach|drucken を}
  - {ja: 混入する, pos: verb, class: happen, marks: [inanimate, resultative], en: が *get (into に), de: "が *geraten (in に:acc) +sein"}
  - {ja: [付着する, こびりつく, へばりつく, 張り付く, 貼り付く], pos: verb, class: relate, marks: [inanimate, stative], en: が *be stuck (to に), de: が *kleben (an に)}
  - {ja: 腐敗する, pos: verb, class: break, marks: [inanimate, resultative], en: が *spoil, de: が *verderben +sein}
  - {ja: 劣化する, pos: verb, class: break, marks: [inanimate, resultative], en: が *wear out, de: が *ab|nutzen sich}
  - {ja: 破棄する, pos: verb, class: put, en: が *dispose of を, de: が *entsorgen を}
  - {ja: 落下する, pos: verb, class: move, marks: [inanimate, resultative], en: が *fall, de: が *herunter|fallen +sein}
  - {ja: 漏電する, pos: verb, class: break, marks: [inanimate], en: が *have an electrical fault, de: が *haben <ein Kurzschluss>}
  - {ja: 感電する, pos: verb, class: happen, en: が *get an electric shock, de: が *bekommen <ein Stromschlag>}
  - {ja: [発火する, 引火する], pos: verb, class: happen, marks: [inanimate], en: が *catch fire, de: が *fangen Feuer}
  - {ja: 氾濫する, pos: verb, class: happen, marks: [inanimate, resultative], en: が *flood, de: が *treten über die Ufer +sein}
  - {ja: 崩落する, pos: verb, class: break, marks: [inanimate, resultative], en: が *collapse, de: が *ein|stürzen +sein}
  - {ja: 発令する, pos: verb, class: say, en: が *issue を, de: が *heraus|geben を}
  - {ja: [退避する, 待避する], pos: verb, class: leave, en: が *take shelter (in に), de: が *bringen sich (in に) in Sicherheit}
  - {ja: 脱退する, pos: verb, class: leave, en: が *leave (を) (から), de: が *aus|treten (aus を) (aus から) +sein}
  - {ja: 退去する, pos: verb, class: leave, marks: [resultative], en: が *move out (of を) (of から), de: が *aus|ziehen (aus を) (aus から) +sein}
  - {ja: 中抜けする, pos: verb, class: leave, en: が *step out for a while, de: が *weg|gehen zwischendurch +sein}
  - {ja: 降板する, pos: verb, class: leave, en: が *step down, de: が *aus|steigen +sein}
  - {ja: 振動する, pos: verb, class: move, marks: [inanimate], en: が *vibrate, de: が *vibrieren}
  - {ja: 反響する, pos: verb, class: happen, marks: [inanimate], en: が *echo, de: が *hallen}
  - {ja: [充満する, 立ち込める, 立ちこめる], pos: verb, class: exist, marks: [inanimate, stative], en: が *fill the air (in に), de: が *hängen (in に) in der Luft}
  - {ja: 抜き差しする, pos: verb, class: touch, en: が *unplug を and plug it back in, de: が *ein|stecken を neu}
  - {ja: [スライドする, スライドさせる], pos: verb, class: touch, en: が *slide を, de: が *schieben を}
  - {ja: [裾上げする, 丈詰めする], pos: verb, class: alter, en: が *hem を, de: が *kürzen を}
  - {ja: 陳列する, pos: verb, class: show, en: が *display を, de: が *aus|stellen を}
  - ja: 出品する
    pos: verb
    class: show
    en:
      - が *put を up for sale (on に)
      - {target: が *enter を in に, examples: [=展覧会に, =コンクールに, =品評会に, =コンテストに, =展示会に]}
    de:
      - が *an|bieten を (auf に)
      - {target: が *ein|reichen を bei に, examples: [=展覧会に, =コンクールに, =品評会に, =コンテストに, =展示会に]}
  - {ja: 明示する, pos: verb, class: show, en: が *state を clearly, de: が *an|geben を deutlich}
  - {ja: 開示する, pos: verb, class: show, en: が *disclose を (to に), de: "が *offen|legen (に:dat) を"}
  - {ja: [実証する, 立証する], pos: verb, class: show, en: が *prove を と, de: が *nach|weisen を と}
  - {ja: 中継する, pos: verb, class: show, en: が *broadcast を live, de: が *übertragen を live}
  - {ja: 実演する, pos: verb, class: show, en: が *demonstrate (を), de: が *vor|führen を}
  - {ja: [品切れする, 欠品する], pos: verb, class: exist, marks: [inanimate, stative], en: が *be out of stock, de: が *sein ausverkauft}
  - {ja: 再入荷する, pos: verb, class: arrive, marks: [inanimate], en: が *be back in stock, de: が *herein|kommen wieder +sein}
  - {ja: 来社する, pos: verb, class: arrive, marks: [resultative], en: が *come to the office, de: が *kommen ins Büro +sein}
  - {ja: 着金する, pos: verb, class: arrive, marks: [inanimate, resultative], en: が *arrive in the account, de: が *ein|gehen auf dem Konto +sein}
  - {ja: 入庫する, pos: verb, class: arrive, marks: [inanimate], en: が *arrive at the warehouse, de: が *ein|treffen im Lager +sein}
  - {ja: 入居する, pos: verb, class: arrive, marks: [resultative], en: が *move in (to に), de: "が *ein|ziehen (in に:acc) +sein"}
  - {ja: 抽選する, pos: verb, class: decide, en: が *draw lots (for を), de: が *verlosen (を)}
  - {ja: [付与する, 還元する], pos: verb, class: give, en: が *credit を, de: が *gut|schreiben を}
  - {ja: 代用する, pos: verb, class: use, en: が *use (を) (で) instead, de: "が *nehmen stattdessen (を) (で:acc)"}
  - {ja: 転売する, pos: verb, class: trade, en: が *resell を, de: が *weiter|verkaufen を}
  - ja: 調達する
    pos: verb
    class: trade
    en:
      - が *procure を (from から)
      - {target: が *raise を, examples: [moneyを, =資金を, sum]}
    de:
      - が *beschaffen を (von から)
      - {target: が *auf|bringen を, examples: [moneyを, =資金を, sum]}
  - ja: 精算する
    pos: verb
    class: trade
    en:
      - が *settle up
      - {target: が *pay (を), when: [clerk, honorific, "!humble"]}
      - {target: が *pay (を), when: [clerk, request]}
      - {target: が *settle を, when: [を]}
      - {target: が *settle を, when: [は]}
      - {target: が *claim を, examples: [=経費を, =交通費を, =旅費を, =出張費を, =タクシー代を, =立て替えを]}
      - {target: が *settle up, when: [clerk, "!を", "!は"]}
      - {target: が *pay (を), when: [customer]}
    de:
      - が *ab|rechnen
      - {target: が *bezahlen (を), when: [clerk, honorific, "!humble"]}
      - {target: が *bezahlen (を), when: [clerk, request]}
      - {target: が *ab|rechnen を, when: [を]}
      - {target: が *ab|rechnen を, when: [は]}
      - {target: が *ab|rechnen を, examples: [=経費を, =交通費を, =旅費を, =出張費を, =タクシー代を, =立て替えを]}
      - {target: が *ab|rechnen, when: [clerk, "!を", "!は"]}
      - {target: が *bezahlen (を), when: [customer]}
  - {ja: 上乗せする, pos: verb, class: trade, en: が *add を (to に), de: "が *auf|schlagen を (auf に:acc)"}
  - ja: 発注する
    pos: verb
    class: trade
    en:
      - が *order を (from に)
      - {target: が *place <an order> (with に), when: ["!を", "!は", "!passive"]}
    de:
      - が *bestellen を (bei に)
      - {target: が *bestellen (bei に), when: ["!を", "!は", "!passive"]}
  - {ja: 補償する, pos: verb, class: trade, en: が *compensate (に) (for を), de: が *entschädigen (に) (für を)}
  - {ja: 貿易する, pos: verb, class: trade, en: が *trade (with と), de: が *treiben Handel (mit と)}
  - {ja: 納税する, pos: verb, class: trade, en: が *pay taxes, de: が *zahlen Steuern}
  - {ja: 控除する, pos: verb, class: trade, en: が *deduct を (from から), de: が *ab|ziehen を (von から)}
  - {ja: 引き落としする, pos: verb, class: trade, en: が *debit を (from から), de: が *ab|buchen を (von から)}
  - {ja: 償却する, pos: verb, class: trade, en: が *write off を, de: が *ab|schreiben を}
  - {ja: 完済する, pos: verb, class: trade, en: が *pay off を, de: が *ab|bezahlen を}
  - {ja: 出資する, pos: verb, class: trade, en: が *invest (を) (in に), de: "が *investieren (を) (in に:acc)"}
  - {ja: 増資する, pos: verb, class: trade, en: が *raise capital, de: が *erhöhen das Kapital}
  - {ja: 売却する, pos: verb, class: trade, en: が *sell を (to に), de: "が *verkaufen を (an に:acc)"}
  - {ja: 失注する, pos: verb, class: trade, en: が *lose the order, de: が *verlieren den Auftrag}
  - {ja: 節税する, pos: verb, class: trade, en: が *save on taxes, de: が *sparen Steuern}
  - {ja: 直販する, pos: verb, class: trade, en: が *sell を directly, de: が *verkaufen を direkt}
  - {ja: [入札する, 応札する], pos: verb, class: trade, en: が *bid (on に), de: "が *bieten (auf に:acc)"}
  - {ja: 支出する, pos: verb, class: trade, en: が *spend を (on に), de: が *aus|geben を (für に)}
  - {ja: 納付する, pos: verb, class: trade, en: が *pay を, de: が *entrichten を}
  - {ja: 肩代わりする, pos: verb, class: trade, en: が *take "over" を, de: が *übernehmen を}
  - {ja: 集客する, pos: verb, class: trade, en: が *attract customers, de: が *an|ziehen Kunden}
  - {ja: 譲渡する, pos: verb, class: give, en: が *transfer を (to に), de: "が *übertragen を (auf に:acc)"}
  - {ja: 返却する, pos: verb, class: give, en: が *return を (to に), de: が *zurück|geben を (an に)}
  - ja: 融資する
    pos: verb
    class: give
    en:
      - が *lend (に) を
      - {target: が *give (に) <a loan>, when: ["!を", "!は"]}
    de:
      - "が *leihen (に:dat) を"
      - {target: "が *geben (に:dat) <ein Kredit>", when: ["!を", "!は"]}
  - {ja: [協賛する, 後援する], pos: verb, class: give, en: が *sponsor (を) (に), de: が *sponsern (を) (に)}
  - {ja: 寄与する, pos: verb, class: give, en: が *contribute (to に), de: が *bei|tragen (zu に)}
  - {ja: 贈与する, pos: verb, class: give, en: が *give (に) を, de: "が *schenken (に:dat) を"}
  - {ja: 表彰する, pos: verb, class: give, en: が *honor を, de: が *aus|zeichnen を}
  - {ja: 給付する, pos: verb, class: give, en: が *pay を (to に), de: "が *aus|zahlen を (an に:acc)"}
  - {ja: 配分する, pos: verb, class: give, en: が *allocate を (to に), de: "が *verteilen を (auf に:acc)"}
  - {ja: 寄贈する, pos: verb, class: give, en: が *donate を (to に), de: "が *spenden を (an に:acc)"}
  - {ja: 賃貸する, pos: verb, class: give, en: が *rent out を, de: が *vermieten を}
  - {ja: 丸投げする, pos: verb, class: give, en: が *dump を (on に), de: "が *ab|wälzen を (auf に:acc)"}
  - ja: 仕送りする
    pos: verb
    class: give
    en:
      - が *send (に) money
      - {target: が *send (に) を, examples: [sumを, sum]}
    de:
      - "が *schicken (に:dat) Geld"
      - {target: "が *schicken (に:dat) を", examples: [sumを, sum]}
  - ja: 差し入れする
    pos: verb
    class: give
    en:
      - が *bring (に) (を)
      - {target: が *bring something, when: ["!を", "!は"]}
    de:
      - "が *mit|bringen (に:dat) を"
      - {target: が *mit|bringen etwas, when: ["!を", "!は"]}
  - {ja: [おすそ分けする, お裾分けする], pos: verb, class: give, en: が *share を (with に), de: "が *ab|geben (に:dat) etwas von を"}
  - {ja: [携行する, 所持する], pos: verb, class: possess, marks: [stative], en: が *carry を, de: が *dabei|haben を}
  - {ja: 装着する, pos: verb, class: wear, en: が *put on を, de: が *an|legen を}
  - {ja: [かけ湯する, 掛け湯する], pos: verb, class: live, en: が *rinse off, de: が *ab|spülen sich}
  - {ja: 湯治する, pos: verb, class: live, en: が *take a hot spring cure, de: が *machen <eine Badekur>}
  - {ja: 休息する, pos: verb, class: live, en: が *rest, de: が *aus|ruhen sich}
  - {ja: 日帰りする, pos: verb, class: go, en: が *make a day trip, de: が *machen <ein Tagesausflug>}
  - {ja: [参列する, 列席する], pos: verb, class: meet, en: が *attend (に), de: が *teil|nehmen (an に)}
  - {ja: 出場する, pos: verb, class: play, en: が *compete (in に), de: が *teil|nehmen (an に)}
  - {ja: 観劇する, pos: verb, class: perceive, en: が *go to the theater, de: が *gehen ins Theater +sein}
  - {ja: 視聴する, pos: verb, class: perceive, en: が *watch を, de: "が *an|sehen sich:dat を"}
  - {ja: 試聴する, pos: verb, class: perceive, en: が *listen to を, de: "が *an|hören sich:dat を"}
  - ja: 見学する
    pos: verb
    class: perceive
    en:
      - が *tour を
      - {target: が *look around, when: ["!を", "!は"]}
      - {target: が *sit in on を, examples: [=会議を, =授業を, =練習を, =研修を, =レッスンを]}
    de:
      - が *besichtigen を
      - {target: が *um|sehen sich, when: ["!を", "!は"]}
      - {target: が *hospitieren bei を, examples: [=会議を, =授業を, =練習を, =研修を, =レッスンを]}
  - ja: [鑑賞する, 観賞する]
    pos: verb
    class: perceive
    en:
      - が *enjoy を
      - {target: が *watch を, examples: [=映画を, =舞台を, =演劇を, =ミュージカルを]}
    de:
      - が *genießen を
      - {target: "が *an|sehen sich:dat を", examples: [=映画を, =舞台を, =演劇を, =ミュージカルを]}
  - {ja: 着目する, pos: verb, class: perceive, en: が *focus on に, de: "が *achten auf に:acc"}
  - {ja: 視察する, pos: verb, class: perceive, en: が *inspect を, de: が *besichtigen を}
  - {ja: 目配りする, pos: verb, class: perceive, en: が *keep an eye on に, de: が *haben に im Blick}
  - {ja: [きょろきょろする, キョロキョロする], pos: verb, class: perceive, en: が *look around, de: が *um|schauen sich}
  - {ja: 立ち読みする, pos: verb, class: perceive, en: が *read (を) in the store, de: が *lesen (を) im Laden}
  - {ja: 傍聴する, pos: verb, class: perceive, en: が *sit in (on を), de: が *zu|hören (bei を)}
  - {ja: 試乗する, pos: verb, class: ride, en: が *take a test ride, de: が *machen <eine Probefahrt>}
  - {ja: 操縦する, pos: verb, class: ride, en: が *pilot (を), de: が *steuern (を)}
  - {ja: 参詣する, pos: verb, class: meet, en: が *visit に, de: "が *besuchen に:acc"}
  - {ja: 祈願する, pos: verb, class: feel, en: が *pray (for を), de: が *beten (für を)}
  - {ja: 投稿する, pos: verb, class: write, en: が *post を (on に), de: が *posten を (auf に)}
  - {ja: [独占する, 占領する, 独り占めする], pos: verb, class: possess, en: が *have を to oneself, de: が *nutzen を allein}
  - {ja: 貯蓄する, pos: verb, class: possess, en: が *save (を), de: が *sparen (を)}
  - {ja: 蓄積する, pos: verb, class: possess, en: が *build up (を), de: が *an|sammeln を}
  - {ja: 保有する, pos: verb, class: possess, marks: [stative], en: が *hold を, de: が *besitzen を}
  - {ja: 占有する, pos: verb, class: possess, marks: [stative], en: が *occupy を, de: が *belegen を}
  - {ja: 相違する, pos: verb, class: relate, marks: [inanimate, stative], en: が *differ (from と), de: が *ab|weichen (von と) +sein}
  - {ja: [合致する, 適合する], pos: verb, class: relate, marks: [inanimate, stative], en: が *match (に) (と), de: が *passen (zu に) (zu と)}
  - {ja: 左右する, pos: verb, class: relate, marks: [stative], en: が *determine を, de: が *bestimmen を}
  - {ja: 比例する, pos: verb, class: relate, marks: [stative, inanimate], en: が *be proportional (to に), de: が *sein (zu に) proportional}
  - {ja: 連動する, pos: verb, class: relate, marks: [stative, inanimate], en: が *be linked (to に) (to と), de: が *sein (mit に) (mit と) gekoppelt}
  - {ja: 類似する, pos: verb, class: relate, marks: [stative], en: が *be similar (to に) (to と), de: "が *ähneln (に:dat) (と:dat)"}
  - {ja: 見劣りする, pos: verb, class: relate, marks: [stative], en: が *look inferior (to に), de: が *ab|fallen (gegen に) +sein}
  - {ja: 属人化する, pos: verb, class: relate, marks: [stative, inanimate], en: が *depend on individuals, de: が *hängen an einzelnen Personen}
  - {ja: 四捨五入する, pos: verb, class: think, en: が *round を, de: が *runden を}
  - {ja: 概算する, pos: verb, class: think, en: が *estimate を, de: が *überschlagen を}
  - {ja: 逆算する, pos: verb, class: think, en: が *count back (from から), de: が *zurück|rechnen (von から)}
  - {ja: 思い違いする, pos: verb, class: think, marks: [resultative], en: が *be mistaken, de: が *irren sich}
  - {ja: [寝落ちする, 居眠りする], pos: verb, class: live, en: が *doze off, de: が *ein|nicken +sein}
  - {ja: 辛抱する, pos: verb, class: feel, en: が *be patient, de: が *haben Geduld}
  - {ja: 躊躇する, pos: verb, class: think, en: が *hesitate, de: が *zögern}
  - {ja: 留意する, pos: verb, class: think, en: が *note (に) (を), de: "が *beachten (に:acc) (を)"}
  - {ja: 用命する, pos: verb, class: ask, en: が *let us know, de: が *wenden sich an uns}
  - {ja: 賞味する, pos: verb, class: consume, en: が *enjoy を, de: が *genießen を}
  - {ja: 自愛する, pos: verb, class: live, en: が *take care of oneself, de: が *schonen sich}
  - {ja: 出産する, pos: verb, class: live, en: が *give birth (to を), de: [が *bekommen <ein Kind>, {target: が *bringen を zur Welt, when: [を]}]}
  - {ja: [育児する, 子育てする], pos: verb, class: live, en: が *raise children, de: が *erziehen Kinder}
  - {ja: 別居する, pos: verb, class: live, marks: [stative], en: が *live apart (from と), de: が *leben getrennt (von と)}
  - {ja: 再婚する, pos: verb, class: live, marks: [resultative], en: が *remarry, de: が *heiraten wieder}
  - {ja: 入籍する, pos: verb, class: live, en: が *register the marriage, de: が *heiraten standesamtlich}
  - {ja: [自立する, 独り立ちする], pos: verb, class: live, en: が *stand on one's own feet, de: が *stehen auf eigenen Beinen}
  - {ja: 飼育する, pos: verb, class: live, en: が *keep を, de: が *halten を}
  - {ja: 爆睡する, pos: verb, class: live, en: が *sleep like a log, de: が *schlafen wie ein Stein}
  - {ja: [だらだらする, ダラダラする], pos: verb, class: live, en: が *laze around, de: が *faulenzen}
  - {ja: [弁解する, 釈明する], pos: verb, class: say, en: が *make excuses, de: が *rechtfertigen sich}
  - {ja: 要請する, pos: verb, class: ask, en: が *request を, de: が *an|fordern を}
  - {ja: 督促する, pos: verb, class: ask, en: が *send a reminder (to に), de: "が *mahnen (に:acc)"}
  - {ja: 確約する, pos: verb, class: say, en: が *guarantee を, de: が *zu|sagen を fest}
  - {ja: 保障する, pos: verb, class: say, en: が *guarantee を, de: が *garantieren を}
  - {ja: [伝達する, 通達する], pos: verb, class: say, en: が *pass on を (to に), de: "が *weiter|geben を (an に:acc)"}
  - {ja: 拾得する, pos: verb, class: receive, en: が *find を, de: が *finden を}
  - {ja: 万引きする, pos: verb, class: receive, en: が *shoplift (を), de: が *stehlen (を)}
  - {ja: [悪用する, 不正利用する, 不正使用する], pos: verb, class: use, en: が *misuse を, de: が *missbrauchen を}
  - {ja: 代替する, pos: verb, class: use, en: が *replace を (with で), de: が *ersetzen を (durch で)}
  - {ja: ログオンする, pos: verb, class: use, en: が *log on (to に), de: が *an|melden sich (bei に)}
  - {ja: リサイクルする, pos: verb, class: use, en: が *recycle を, de: が *recyceln を}
  - {ja: 応用する, pos: verb, class: use, en: が *apply を (to に), de: "が *an|wenden を (auf に:acc)"}
  - ja: [流用する, 転用する]
    pos: verb
    class: use
    en:
      - が *reuse を (for に)
      - {target: が *divert を (to に), examples: [moneyを, =予算を, =資金を]}
    de:
      - が *wieder|verwenden を (für に)
      - {target: が *um|leiten を (in に:acc), examples: [moneyを, =予算を, =資金を]}
  - {ja: 多用する, pos: verb, class: use, en: が *use を a lot, de: が *verwenden を häufig}
  - {ja: 乱用する, pos: verb, class: use, en: が *abuse を, de: が *missbrauchen を}
  - {ja: [起用する, 登用する], pos: verb, class: use, en: "が *appoint を (as に:bare)", de: "が *ein|setzen を (als に:bare)"}
  - {ja: 圧迫する, pos: verb, class: touch, en: が *press on を, de: "が *drücken auf を:acc"}
  - {ja: 息切れする, pos: verb, class: feel, marks: [stative], en: が *be short of breath, de: が *sein kurzatmig}
  - {ja: チョイスする, pos: verb, class: decide, en: が *choose を, de: が *aus|wählen を}
  - {ja: カウントする, pos: verb, class: think, en: が *count を, de: が *zählen を}
  - ja: 試算する
    pos: verb
    class: think
    en:
      - が *estimate を と
      - {target: が *run the numbers, when: ["!を", "!は", "!と", "!clause"]}
    de:
      - が *durch|rechnen を と
      - {target: が *durch|rechnen es, when: ["!を", "!は", "!と", "!clause"]}
  - {ja: 支持する, pos: verb, class: think, marks: [stative], en: が *support を, de: が *befürworten を}
  - {ja: 専念する, pos: verb, class: think, en: が *devote oneself (to に), de: "が *widmen sich (に:dat)"}
  - ja: 勘違いする
    pos: verb
    class: think
    marks: [resultative]
    en:
      - が *get it wrong
      - {target: が *think と by mistake, when: [clause, と]}
      - {target: が *mistake を for と, when: [と, "!clause"]}
      - {target: "が *get を:def wrong", when: [を, "!と"]}
    de:
      - が *irren sich
      - {target: が *denken irrtümlich と, when: [clause, と]}
      - {target: が *verwechseln を mit と, when: [と, "!clause"]}
      - {target: "が *irren sich in を:def", when: [を, "!と"]}
  - {ja: 予測する, pos: verb, class: think, en: が *predict を と, de: が *vorher|sagen を と}
  - {ja: 推定する, pos: verb, class: think, en: が *estimate を と, de: が *schätzen を と}
  - {ja: 推測する, pos: verb, class: think, en: が *guess (を) と, de: が *vermuten を と}
  - {ja: 対比する, pos: verb, class: think, en: が *contrast を (with と), de: "が *gegenüber|stellen を (と:dat)"}
  - {ja: 採点する, pos: verb, class: think, en: が *grade (を), de: が *bewerten (を)}
  - {ja: [許容する, 容認する], pos: verb, class: think, en: が *accept を, de: が *hin|nehmen を}
  - {ja: 黙認する, pos: verb, class: think, en: が *turn a blind eye (to を), de: が *dulden を stillschweigend}
  - {ja: 疑問視する, pos: verb, class: think, marks: [stative], en: が *question を, de: が *an|zweifeln を}
  - {ja: 錯覚する, pos: verb, class: think, en: が *be under the illusion と, de: "が *ein|bilden sich:dat と"}
  - {ja: 熟考する, pos: verb, class: think, en: が *think carefully (about を), de: "が *nach|denken gründlich (über を:acc)"}
  - {ja: 鑑定する, pos: verb, class: think, en: が *appraise を, de: が *begutachten を}
  - {ja: [値踏みする, 品定めする], pos: verb, class: think, en: が *size up を, de: が *taxieren を}
  - {ja: トライする, pos: verb, class: do, en: が *try (を) (に), de: が *versuchen es}
  - {ja: レクチャーする, pos: verb, class: say, en: が *explain (を) (to に), de: "が *erklären (に:dat) (を)"}
  - {ja: 推薦する, pos: verb, class: say, en: が *recommend を (for に), de: が *empfehlen を (für に)}
  - ja: 返信する
    pos: verb
    class: say
    en:
      - が *reply (to に)
      - {target: が *reply to に, examples: [beingに]}
    de:
      - "が *antworten (auf に:acc)"
      - {target: "が *antworten に:dat", examples: [beingに]}
  - ja: 回答する
    pos: verb
    class: say
    en:
      - が *answer (に) と
      - {target: "が *answer に:def", examples: [=質問に, =アンケートに, =問い合わせに, =調査に]}
      - {target: が *respond to に と, examples: [beingに]}
    de:
      - "が *antworten (auf に:acc) と"
      - {target: "が *beantworten に:def", examples: [=質問に, =アンケートに, =問い合わせに, =調査に]}
      - {target: "が *antworten に:dat と", examples: [beingに]}
  - {ja: 講義する, pos: verb, class: say, en: が *lecture (on を), de: "が *halten <eine Vorlesung> (über を:acc)"}
  - {ja: 批評する, pos: verb, class: say, en: が *review を, de: が *besprechen を}
  - ja: 宣伝する
    pos: verb
    class: say
    en:
      - が *promote を と
      - {target: が *advertise, when: ["!を", "!は", "!と", "!clause"]}
    de:
      - が *werben (für を) と
      - {target: が *machen Werbung, when: ["!を", "!は", "!と", "!clause"]}
  - {ja: 登壇する, pos: verb, class: say, en: が *give <a talk>, de: が *halten <ein Vortrag>}
  - {ja: 折衝する, pos: verb, class: say, en: が *negotiate (with と), de: が *verhandeln (mit と)}
  - {ja: 奨励する, pos: verb, class: say, en: が *encourage を, de: が *fördern を}
  - {ja: 撤回する, pos: verb, class: say, en: が *withdraw を, de: が *zurück|nehmen を}
  - {ja: エスカレーションする, pos: verb, class: say, en: が *escalate を (to に), de: "が *eskalieren を (an に:acc)"}
  - {ja: オーケーする, pos: verb, class: say, en: が *approve (を), de: が *ab|segnen を}
  - {ja: 担保する, pos: verb, class: say, en: が *guarantee を, de: が *gewährleisten を}
  - {ja: 明言する, pos: verb, class: say, en: が *state (を) と clearly, de: が *erklären (を) ausdrücklich と}
  - {ja: [示唆する, 暗示する], pos: verb, class: say, en: が *suggest を と, de: が *an|deuten を と}
  - {ja: 解説する, pos: verb, class: say, en: が *explain (を) (to に), de: "が *erläutern (に:dat) を"}
  - {ja: 弁明する, pos: verb, class: say, en: が *explain oneself, de: が *rechtfertigen sich}
  - {ja: 対話する, pos: verb, class: say, en: が *talk (with と), de: が *sprechen (mit と)}
  - {ja: 肯定する, pos: verb, class: say, en: が *affirm を, de: が *bejahen を}
  - {ja: 叱責する, pos: verb, class: say, en: が *reprimand を, de: が *rügen を}
  - ja: 説教する
    pos: verb
    class: say
    en:
      - が *give (に) a lecture
      - {target: が *lecture を, when: [を]}
    de:
      - "が *halten (に:dat) eine Standpauke"
      - {target: が *belehren を, when: [を]}
  - {ja: 激励する, pos: verb, class: say, en: が *encourage を, de: が *ermutigen を}
  - {ja: 祝福する, pos: verb, class: say, en: が *congratulate を, de: が *beglückwünschen を}
  - {ja: 審議する, pos: verb, class: say, en: が *deliberate (on を), de: "が *beraten (über を:acc)"}
  - {ja: [宣告する, 通告する], pos: verb, class: say, en: が *notify (に) (of を) と, de: "が *mit|teilen (に:dat) を と"}
  - {ja: 予告する, pos: verb, class: say, en: が *announce を と in advance, de: が *an|kündigen を と}
  - {ja: [告発する, 密告する], pos: verb, class: say, en: が *report を (to に), de: が *an|zeigen を (bei に)}
  - {ja: 自己紹介する, pos: verb, class: say, en: が *introduce oneself, de: が *vor|stellen sich}
  - {ja: 立ち話する, pos: verb, class: say, en: が *have a quick chat (with と), de: が *plaudern kurz (mit と)}
  - {ja: 即答する, pos: verb, class: say, en: が *answer (に) right away, de: "が *antworten sofort (auf に:acc)"}
  - {ja: 直談判する, pos: verb, class: say, en: が *take it up directly (with に), de: が *verhandeln direkt (mit に)}
  - {ja: 謙遜する, pos: verb, class: say, en: が *be modest, de: が *sein bescheiden}
  - {ja: お礼する, pos: verb, class: say, en: が *thank (に), de: が *bedanken sich (bei に)}
  - {ja: 名指しする, pos: verb, class: say, en: が *single out を, de: が *nennen を namentlich}
  - {ja: 口止めする, pos: verb, class: say, en: が *tell (を) (に) to keep quiet, de: が *verpflichten (を) (に) zum Schweigen}
  - {ja: 意見する, pos: verb, class: say, en: が *give (に) one's opinion, de: "が *sagen (に:dat) die Meinung"}
  - {ja: 正当化する, pos: verb, class: say, en: が *justify を, de: が *rechtfertigen を}
  - {ja: アップデートする, pos: verb, class: alter, en: が *update を, de: が *aktualisieren を}
  - {ja: バックアップする, pos: verb, class: put, en: が *back up を, de: が *sichern を}
  - {ja: ペアリングする, pos: verb, class: arrange, en: が *pair を (with と), de: が *koppeln を (mit と)}
  - {ja: スワイプする, pos: verb, class: touch, en: が *swipe (を), de: "が *wischen (über を:acc)"}
  - {ja: スクロールする, pos: verb, class: touch, en: が *scroll, de: が *scrollen}
  - {ja: 洗車する, pos: verb, class: touch, en: が *wash the car, de: が *waschen das Auto}
  - {ja: 大掃除する, pos: verb, class: touch, en: が *clean (を) thoroughly, de: が *putzen (を) gründlich}
  - {ja: プリントアウトする, pos: verb, class: write, en: が *print out を, de: が *aus|drucken を}
  - {ja: メイクする, pos: verb, class: wear, en: が *put on makeup, de: が *schminken sich}
  - {ja: 厚着する, pos: verb, class: wear, en: が *dress warmly, de: が *an|ziehen sich warm}
  - {ja: ステイする, pos: verb, class: stay, en: が *stay, de: が *bleiben +sein}
  - {ja: チェンジする, pos: verb, class: alter, en: が *change を (to に), de: が *tauschen を (gegen に)}
  - {ja: パスする, pos: verb, class: decide, en: が *skip を, de: が *aus|lassen を}
  - {ja: [選考する, 選定する], pos: verb, class: decide, en: が *select を, de: が *aus|wählen を}
  - {ja: 選別する, pos: verb, class: decide, en: が *sort を, de: が *sortieren を}
  - {ja: 採択する, pos: verb, class: decide, en: が *adopt を, de: が *an|nehmen を}
  - {ja: 議決する, pos: verb, class: decide, en: が *resolve (を) と, de: が *beschließen を と}
  - {ja: 可決する, pos: verb, class: decide, en: が *pass を, de: が *verabschieden を}
  - {ja: 否決する, pos: verb, class: decide, en: が *vote down を, de: が *ab|lehnen を}
  - {ja: 採決する, pos: verb, class: decide, en: が *take <a vote> (on を), de: "が *ab|stimmen (über を:acc)"}
  - {ja: ギブアップする, pos: verb, class: decide, en: が *give up, de: が *auf|geben}
  - {ja: 解禁する, pos: verb, class: decide, en: が *lift the ban (on を), de: が *frei|geben を}
  - {ja: 認定する, pos: verb, class: decide, en: が *certify を (as と), de: が *an|erkennen を (als と)}
  - {ja: 認可する, pos: verb, class: decide, en: が *approve を, de: が *zu|lassen を}
  - {ja: 公認する, pos: verb, class: decide, en: が *recognize を officially, de: が *an|erkennen を offiziell}
  - {ja: 判定する, pos: verb, class: decide, en: が *judge を (as と), de: が *beurteilen を (als と)}
  - {ja: [棚上げする, 棚上げにする], pos: verb, class: decide, en: が *shelve を, de: が *legen を auf Eis}
  - {ja: 即決する, pos: verb, class: decide, en: が *decide (on を) on the spot, de: が *entscheiden sich sofort (für を)}
  - {ja: 観念する, pos: verb, class: decide, en: が *resign oneself, de: が *ab|finden sich damit}
  - {ja: フィックスする, pos: verb, class: decide, en: が *finalize を, de: が *fest|legen を}
  - ja: ダウンする
    pos: verb
    class: break
    marks: [resultative]
    en:
      - が *go down
      - {target: が *go down, examples: [=売上が, =給料が, priceが, quantityが, =評価が, =効率が, =モチベーションが]}
    de:
      - が *aus|fallen +sein
      - {target: が *sinken +sein, examples: [=売上が, =給料が, priceが, quantityが, =評価が, =効率が, =モチベーションが]}
  - {ja: 破綻する, pos: verb, class: break, marks: [inanimate, resultative], en: が *collapse, de: が *scheitern +sein}
  - {ja: クラッシュする, pos: verb, class: break, marks: [inanimate], en: が *crash, de: が *ab|stürzen +sein}
  - {ja: 腐食する, pos: verb, class: break, marks: [inanimate, resultative], en: が *corrode, de: が *korrodieren +sein}
  - ja: 解体する
    pos: verb
    class: break
    en:
      - が *demolish を
      - {target: が *dismantle を, examples: [thingを]}
    de:
      - が *ab|reißen を
      - {target: が *zerlegen を, examples: [thingを]}
  - {ja: 共倒れする, pos: verb, class: break, en: が *go down together, de: が *unter|gehen gemeinsam +sein}
  - {ja: 全滅する, pos: verb, class: break, en: が *be wiped out, de: が *werden vernichtet +sein}
  - {ja: [グレードアップする, ランクアップする], pos: verb, class: alter, en: が *upgrade (を) (to に), de: "が *upgraden (を) (auf に:acc)"}
  - {ja: リピートする, pos: verb, class: go, en: が *come again, de: が *wieder|kommen +sein}
  - {ja: エントリーする, pos: verb, class: arrange, en: が *sign up (for に), de: が *an|melden sich (für に)}
  - {ja: リストアップする, pos: verb, class: write, en: が *list を, de: が *auf|listen を}
  - {ja: 起案する, pos: verb, class: write, en: が *draft を, de: が *entwerfen を}
  - ja: 校正する
    pos: verb
    class: write
    en:
      - が *proof を
      - {target: が *calibrate を, examples: [deviceを, =測定器を, =はかりを, =温度計を, =センサーを]}
    de:
      - が *prüfen を auf Fehler
      - {target: が *kalibrieren を, examples: [deviceを, =測定器を, =はかりを, =温度計を, =センサーを]}
  - {ja: 執筆する, pos: verb, class: write, en: が *write (を), de: が *schreiben (を)}
  - {ja: 記述する, pos: verb, class: write, en: が *describe を, de: が *beschreiben を}
  - {ja: 表記する, pos: verb, class: write, en: が *write を (as と), de: が *schreiben を (als と)}
  - {ja: 転記する, pos: verb, class: write, en: が *copy を (into に), de: "が *übertragen を (in に:acc)"}
  - {ja: 転載する, pos: verb, class: write, en: が *reprint を, de: が *nach|drucken を}
  - {ja: 添削する, pos: verb, class: write, en: が *correct を, de: が *korrigieren を}
  - {ja: 登記する, pos: verb, class: write, en: が *register を, de: が *ein|tragen を}
  - {ja: [追記する, 加筆する], pos: verb, class: write, en: が *add を (to に) と, de: が *ergänzen を (in に) と}
  - {ja: 下書きする, pos: verb, class: write, en: が *draft (を), de: が *entwerfen を}
  - {ja: 清書する, pos: verb, class: write, en: が *write を out neatly, de: が *schreiben を ins Reine}
  - {ja: 刻印する, pos: verb, class: write, en: が *engrave を (on に), de: "が *ein|gravieren を (in に:acc)"}
  - {ja: メッセージする, pos: verb, class: write, en: が *send (に) a message, de: "が *schicken (に:dat) eine Nachricht"}
  - {ja: 明文化する, pos: verb, class: write, en: が *put を in writing, de: が *fest|halten を schriftlich}
  - {ja: ダブルブッキングする, pos: verb, class: arrange, marks: [resultative], en: が *double-book を, de: が *buchen を doppelt}
  - ja: 調整する
    pos: verb
    class: arrange
    en:
      - が *adjust を
      - {target: が *arrange を (with と), examples: [timeを, planを, =日程を, =スケジュールを, =予定を, =シフトを, =時間を, =日時を]}
      - {target: が *coordinate (を) with と, examples: [beingと], when: ["!を"]}
      - {target: が *arrange it, when: ["!を", "!は", "!と", "!clerk", "!customer", "!past", "!progressive", "!passive"]}
    de:
      - が *an|passen を
      - {target: が *ab|stimmen を (mit と), examples: [timeを, planを, =日程を, =スケジュールを, =予定を, =シフトを, =時間を, =日時を]}
      - {target: が *ab|stimmen sich mit と, examples: [beingと], when: ["!を"]}
      - {target: が *ein|richten es, when: ["!を", "!は", "!と", "!clerk", "!customer", "!past", "!progressive", "!passive"]}
  - ja: 企画する
    pos: verb
    class: arrange
    en:
      - が *plan を
      - {target: が *organize を, examples: [ceremonyを, =イベントを, =旅行を, =飲み会を, =セミナーを, =パーティーを]}
    de:
      - が *planen を
      - {target: が *organisieren を, examples: [ceremonyを, =イベントを, =旅行を, =飲み会を, =セミナーを, =パーティーを]}
  - {ja: 仕分けする, pos: verb, class: arrange, en: が *sort を, de: が *sortieren を}
  - {ja: [斡旋する, あっせんする], pos: verb, class: arrange, en: が *arrange を (for に), de: "が *vermitteln (に:dat) を"}
  - {ja: マージする, pos: verb, class: arrange, en: が *merge を (into に), de: が *zusammen|führen を (mit に)}
  - {ja: 集約する, pos: verb, class: arrange, en: が *consolidate を (into に), de: が *bündeln を (in に)}
  - {ja: ドタキャンする, pos: verb, class: arrange, en: が *cancel (を) at the last minute, de: が *ab|sagen (を) in letzter Minute}
  - {ja: 段取りする, pos: verb, class: arrange, en: が *make arrangements (for を), de: が *treffen Vorbereitungen (für を)}
  - {ja: 根回しする, pos: verb, class: arrange, en: が *lay the groundwork (with に), de: が *vor|fühlen (bei に)}
  - {ja: [後片付けする, 後片づけする], pos: verb, class: arrange, en: が *clean up, de: が *auf|räumen}
  - {ja: 模様替えする, pos: verb, class: arrange, en: が *rearrange を, de: が *um|räumen を}
  - {ja: [ペンディングする, ペンディングにする], pos: verb, class: arrange, en: が *put を on hold, de: が *zurück|stellen を}
  - ja: ライトアップする
    pos: verb
    class: alter
    en:
      - が *illuminate を
    de:
      - が *beleuchten を
  - {ja: 着席する, pos: verb, class: move, en: が *take a seat, de: が *nehmen Platz}
  - {ja: [一緒に行動する, 行動を共にする], pos: verb, class: meet, en: が *stay together, de: が *sein gemeinsam unterwegs}
  - {ja: 別々に行動する, pos: verb, class: meet, en: が *go separate ways, de: が *sein getrennt unterwegs}
  - {ja: 面談する, pos: verb, class: meet, en: が *meet (with と), de: が *führen <ein Gespräch> (mit と)}
  - {ja: 和解する, pos: verb, class: meet, en: が *settle (with と), de: が *einigen sich (mit と)}
  - {ja: 参画する, pos: verb, class: meet, en: が *take part (in に), de: が *mit|wirken (an に)}
  - {ja: 接待する, pos: verb, class: meet, en: が *entertain (を), de: が *bewirten を}
  - ja: 加入する
    pos: verb
    class: meet
    marks: [resultative]
    en:
      - が *join (に)
      - {target: が *take out に, examples: [=保険に, =補償に, =生命保険に, =火災保険に, =旅行保険に, =プランに], when: ["!progressive"]}
      - {target: が *have に +present, examples: [=保険に, =補償に, =生命保険に, =火災保険に, =旅行保険に, =プランに], when: [progressive]}
    de:
      - "が *bei|treten (に:dat) +sein"
      - {target: が *ab|schließen に, examples: [=保険に, =補償に, =生命保険に, =火災保険に, =旅行保険に, =プランに], when: ["!progressive"]}
      - {target: が *haben に +present, examples: [=保険に, =補償に, =生命保険に, =火災保険に, =旅行保険に, =プランに], when: [progressive]}
  - {ja: 名刺交換する, pos: verb, class: meet, en: が *exchange business cards (with と), de: が *tauschen Visitenkarten (mit と)}
  - {ja: 仲間入りする, pos: verb, class: meet, en: が *join (に), de: が *dazu|stoßen (zu に) +sein}
  - {ja: お見舞いする, pos: verb, class: meet, en: が *visit を, de: が *besuchen を}
  - {ja: 鉢合わせする, pos: verb, class: meet, en: が *run into (と) (に), de: "が *laufen (と:dat) (に:dat) über den Weg +sein"}
  - {ja: お迎えする, pos: verb, class: meet, marks: [humble], en: が *welcome を, de: が *empfangen を}
  - {ja: 団結する, pos: verb, class: meet, en: が *stand together, de: が *zusammen|halten}
  - {ja: [仲良くする, なかよくする, 仲よくする], pos: verb, class: meet, marks: [stative], en: が *get along (with と), de: が *verstehen sich gut (mit と)}
  - {ja: [留守番する, お留守番する, 留守番を する], pos: verb, class: stay, en: が *stay behind, de: が *bleiben allein +sein}
  - {ja: 消耗する, pos: verb, class: become, marks: [resultative, inanimate], en: が *be worn out +present, de: が *sein verbraucht +present}
  - {ja: 袋を二重にする, pos: verb, class: put, en: が *use two bags, de: が *nehmen zwei Tüten}
  - {ja: 廃棄する, pos: verb, class: put, en: が *dispose of を, de: が *entsorgen を}
  - {ja: 配備する, pos: verb, class: put, en: が *deploy を (to に), de: が *ein|setzen を (in に)}
  - {ja: アンインストールする, pos: verb, class: put, en: が *uninstall を, de: が *deinstallieren を}
  - {ja: デプロイする, pos: verb, class: put, en: が *deploy を (to に), de: "が *ein|spielen を (auf に:acc)"}
  - {ja: 収納する, pos: verb, class: put, en: が *store を (in に), de: が *verstauen を (in に)}
  - {ja: 割愛する, pos: verb, class: put, en: が *skip を, de: が *aus|lassen を}
  - {ja: 除去する, pos: verb, class: put, en: が *remove を, de: が *entfernen を}
  - {ja: 盛り付けする, pos: verb, class: put, en: が *plate を, de: が *an|richten を}
  - {ja: 隔離する, pos: verb, class: put, en: が *isolate を, de: が *isolieren を}
  - {ja: 始末する, pos: verb, class: put, en: が *get rid of を, de: が *beseitigen を}
  - {ja: [ぐるぐるする, ぐるぐる回る, グルグルする, グルグル回る], pos: verb, class: go, en: が *go around in circles, de: が *fahren im Kreis +sein}
  - ja: 出社する
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *come to the office
      - {target: が *be in the office +present, when: [progressive]}
    de:
      - が *kommen ins Büro +sein
      - {target: が *sein im Büro +present, when: [progressive]}
  - ja: 異動する
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *transfer (to に)
      - {target: が *transfer to に, examples: [cityに, countryに, districtに]}
    de:
      - "が *wechseln (in に:acc) +sein"
      - {target: が *wechseln nach に +sein, examples: [cityに, countryに, districtに]}
  - ja: 出向する
    pos: verb
    class: go
    marks: [resultative]
    en:
      - が *be seconded (to に)
      - {target: が *be on loan (to に) +present, when: [progressive]}
    de:
      - が *werden (zu に) abgeordnet +sein
      - {target: が *sein (zu に) abgeordnet +present, when: [progressive]}
  - {ja: 渡航する, pos: verb, class: go, en: が *travel (to に), de: が *reisen (nach に) +sein}
  - {ja: 転籍する, pos: verb, class: go, en: が *transfer (to に), de: が *wechseln (zu に) +sein}
  - {ja: 道草する, pos: verb, class: go, en: が *dawdle on the way, de: が *trödeln unterwegs}
  - {ja: 朝帰りする, pos: verb, class: go, en: が *come home in the morning, de: が *kommen erst morgens nach Hause +sein}
  - {ja: 里帰りする, pos: verb, class: go, en: が *visit one's parents, de: が *fahren zu den Eltern +sein}
  - {ja: 添乗する, pos: verb, class: go, en: が *escort (に), de: が *begleiten (に)}
  - {ja: [すっとする, スッとする, すうっとする], pos: verb, class: feel, en: it *feel refreshing, de: es *wirken erfrischend}
  - {ja: [ふらっとする, フラッとする, くらっとする, クラッとする], pos: verb, class: feel, en: が *feel faint, de: が *haben <ein Schwindelanfall>}
  - {ja: [無理なお願いをする, 勝手なお願いをする], pos: verb, class: ask, en: が *ask so much, de: が *verlangen so viel}
  - {ja: 面接する, pos: verb, class: ask, en: が *interview (を) (と), de: が *führen <ein Vorstellungsgespräch> (mit を) (mit と)}
  - {ja: 懇願する, pos: verb, class: ask, en: が *beg (に) と, de: が *an|flehen (に) と}
  - {ja: 勧誘する, pos: verb, class: ask, en: が *try to recruit を, de: が *an|werben を}
  - ja: [招集する, 召集する]
    pos: verb
    class: ask
    en:
      - が *call を together
      - {target: "が *call を:indef", examples: [=会議を, =総会を, =役員会を, =取締役会を]}
    de:
      - が *zusammen|rufen を
      - {target: "が *ein|berufen を:indef", examples: [=会議を, =総会を, =役員会を, =取締役会を]}
  - ja: 取材する
    pos: verb
    class: ask
    en:
      - が *interview を
      - {target: が *cover を, examples: [activityを, placeを, =事件を, =現場を]}
      - {target: が *do research, when: ["!を", "!は", "!passive"]}
    de:
      - が *interviewen を
      - {target: "が *berichten über を:acc", examples: [activityを, placeを, =事件を, =現場を]}
      - {target: が *recherchieren, when: ["!を", "!は", "!passive"]}
  - ja: 追及する
    pos: verb
    class: ask
    en:
      - が *pursue を
      - {target: が *grill を, examples: [beingを]}
    de:
      - が *verfolgen を
      - {target: が *stellen を zur Rede, examples: [beingを]}
  - {ja: [がくがくする, ガクガクする, ぶるぶるする, ブルブルする], pos: verb, class: move, en: が *shake, de: が *zittern}
  - {ja: [ぴくぴくする, ピクピクする], pos: verb, class: move, en: が *twitch, de: が *zucken}
  - ja: 拡散する
    pos: verb
    class: move
    en:
      - が *spread (を)
      - {target: が *spread を, when: [を]}
    de:
      - が *verbreiten sich
      - {target: が *verbreiten を, when: [を]}
  - ja: 脱線する
    pos: verb
    class: move
    en:
      - が *get off track
      - {target: が *derail, examples: [vehicleが, =電車が, =列車が]}
    de:
      - が *ab|schweifen +sein
      - {target: が *entgleisen +sein, examples: [vehicleが, =電車が, =列車が]}
  - {ja: 漂流する, pos: verb, class: move, en: が *drift, de: が *treiben +sein}
  - {ja: [ずきっとする, ズキッとする], pos: verb, class: feel, en: there *be <a sharp pain>, de: es *stechen}
  - {ja: [びりびりする, ビリビリする, びりっとする, ビリッとする], pos: verb, class: feel, marks: [inanimate], en: が *tingle, de: が *kribbeln}
  - {ja: [かさかさする, カサカサする, ガサガサする, かさつく], pos: verb, class: become, marks: [stative, inanimate], en: が *be dry, de: が *sein trocken}
  - {ja: [じくじくする, ジクジクする, ジュクジュクする], pos: verb, class: become, marks: [stative, inanimate], en: が *ooze, de: が *nässen}
  - {ja: [どくどくする, ドクドクする, ばくばくする, バクバクする], pos: verb, class: feel, marks: [inanimate], en: が *pound, de: が *pochen}
  - {ja: [つんとする, ツンとする], pos: verb, class: feel, marks: [inanimate], en: が *sting, de: が *brennen}
  - {ja: [きーんとする, キーンとする], pos: verb, class: feel, marks: [inanimate], en: が *ring, de: が *pfeifen}
  - {ja: [ぽかぽかする, ポカポカする], pos: verb, class: feel, marks: [stative], en: が *feel nice and warm, de: が *sein angenehm warm}
  - {ja: [ひやっとする, ヒヤッとする, どきっとする, ドキッとする], pos: verb, class: feel, en: が *get a fright, de: が *bekommen <ein Schreck>}
  - {ja: [むっとする, ムッとする, いらっとする, イラッとする], pos: verb, class: feel, en: が *be annoyed, de: が *ärgern sich}
  - {ja: がっかりする, pos: verb, class: feel, marks: [stative], en: が *be disappointed (with に), de: が *sein (von に) enttäuscht}
  - {ja: 尊重する, pos: verb, class: feel, marks: [stative], en: が *respect を, de: が *respektieren を}
  - {ja: 安堵する, pos: verb, class: feel, marks: [stative], en: が *be relieved, de: が *sein erleichtert}
  - {ja: 肩入れする, pos: verb, class: feel, en: が *side with に, de: が *ergreifen Partei für に}
  - {ja: 気配りする, pos: verb, class: feel, en: が *be considerate (of に), de: "が *nehmen Rücksicht (auf に:acc)"}
  - {ja: 感服する, pos: verb, class: feel, marks: [stative], en: が *be impressed (by に), de: が *sein (von に) beeindruckt}
  - {ja: [びくびくする, ビクビクする], pos: verb, class: feel, marks: [stative], en: が *be nervous, de: が *sein ängstlich}
  - {ja: [にやにやする, ニヤニヤする], pos: verb, class: feel, en: が *grin, de: が *grinsen}
  - {ja: [にこにこする, ニコニコする], pos: verb, class: feel, en: が *smile, de: が *lächeln}
  - {ja: 気落ちする, pos: verb, class: feel, en: が *lose heart, de: が *verlieren den Mut}
  - {ja: 大喜びする, pos: verb, class: feel, en: が *be delighted, de: が *freuen sich riesig}
  - {ja: ひいきする, pos: verb, class: feel, en: が *favor を, de: が *bevorzugen を}
  - {ja: 萎縮する, pos: verb, class: feel, marks: [stative], en: が *be intimidated, de: が *sein eingeschüchtert}
  - {ja: 動転する, pos: verb, class: feel, marks: [stative], en: が *be shaken, de: が *sein durcheinander}
  - {ja: [じとじとする, ジトジトする], pos: verb, class: become, marks: [stative, inanimate], en: が *be damp, de: が *sein klamm}
  - {ja: [べとべとする, ベトベトする, ねばねばする, ネバネバする], pos: verb, class: become, marks: [stative, inanimate], en: が *be sticky, de: が *sein klebrig}
  - {ja: [つるつるする, ツルツルする, すべすべする, スベスベする], pos: verb, class: become, marks: [stative, inanimate], en: が *be smooth, de: が *sein glatt}
  - {ja: [ざわざわする, ザワザワする, がやがやする, ガヤガヤする], pos: verb, class: happen, marks: [stative, inanimate], en: が *be noisy, de: が *sein laut}
  - {ja: [多発する, 頻発する], pos: verb, class: happen, marks: [inanimate], en: が *happen frequently, de: が *auf|treten häufig +sein}
  - {ja: 続出する, pos: verb, class: happen, en: が *keep appearing, de: が *häufen sich}
  - ja: 成立する
    pos: verb
    class: happen
    marks: [inanimate, resultative]
    en:
      - が *be concluded
      - {target: が *be passed, examples: [=法案が, =法律が, =予算が]}
      - {target: が *work, examples: [=ビジネスが, =商売が, =計画が, =事業が]}
    de:
      - が *kommen zustande +sein
      - {target: が *werden verabschiedet +sein, examples: [=法案が, =法律が, =予算が]}
      - {target: が *funktionieren, examples: [=ビジネスが, =商売が, =計画が, =事業が]}
  - ja: 炎上する
    pos: verb
    class: happen
    en:
      - が *cause <an uproar>
      - {target: が *go up in flames, examples: [vehicleが, buildingが]}
    de:
      - が *aus|lösen <ein Shitstorm>
      - {target: が *auf|gehen in Flammen +sein, examples: [vehicleが, buildingが]}
  - {ja: 反射する, pos: verb, class: happen, marks: [inanimate], en: が *reflect (を), de: が *reflektieren (を)}
  - {ja: 被災する, pos: verb, class: happen, en: が *be hit by the disaster, de: が *werden von der Katastrophe getroffen +sein}
  - {ja: ループする, pos: verb, class: happen, marks: [inanimate], en: が *go around in circles, de: が *drehen sich im Kreis}
  - {ja: バッティングする, pos: verb, class: happen, marks: [inanimate], en: が *clash (with と), de: が *überschneiden sich (mit と)}
  - {ja: [ごつごつする, ゴツゴツする, でこぼこする, デコボコする], pos: verb, class: become, marks: [stative, inanimate], en: が *be bumpy, de: が *sein uneben}
  - {ja: [ふかふかする, フカフカする, ふわふわする, フワフワする], pos: verb, class: become, marks: [stative, inanimate], en: が *be fluffy, de: が *sein weich}
  - {ja: [しゃきしゃきする, シャキシャキする], pos: verb, class: become, marks: [stative, inanimate], en: が *be crunchy, de: が *sein knackig}
  - {ja: [さくさくする, サクサクする, かりかりする, カリカリする, ぱりぱりする, パリパリする], pos: verb, class: become, marks: [stative, inanimate], en: が *be crispy, de: が *sein knusprig}
  - {ja: [もちもちする, モチモチする], pos: verb, class: become, marks: [stative, inanimate], en: が *be chewy, de: が *sein bissfest}
  - {ja: [ぼそぼそする, ボソボソする, ぱさつく], pos: verb, class: become, marks: [stative, inanimate], en: が *be dry, de: が *sein trocken}
  - {ja: [ぴりっとする, ピリッとする], pos: verb, class: become, marks: [stative, inanimate], en: が *have a kick, de: が *sein leicht scharf}
  - {ja: 上達する, pos: verb, class: become, en: が *improve, de: が *werden besser +sein}
  - {ja: 進化する, pos: verb, class: become, marks: [inanimate], en: が *evolve, de: が *weiter|entwickeln sich}
  - {ja: 向上する, pos: verb, class: become, marks: [inanimate], en: が *improve, de: が *verbessern sich}
  - ja: 昇格する
    pos: verb
    class: become
    marks: [resultative]
    en:
      - が *be promoted
      - {target: "が *be promoted to に:bare", examples: [personに, =課長に, =部長に, =主任に, =係長に, =リーダーに, =マネージャーに, =正社員に], when: [に]}
    de:
      - が *auf|steigen +sein
      - {target: が *auf|steigen zu に +sein, examples: [personに, =課長に, =部長に, =主任に, =係長に, =リーダーに, =マネージャーに, =正社員に], when: [に]}
  - {ja: 降格する, pos: verb, class: become, en: が *be demoted (to に), de: が *werden (zu に) zurückgestuft +sein}
  - {ja: 下落する, pos: verb, class: become, marks: [inanimate], en: が *fall, de: が *fallen +sein}
  - {ja: 暴落する, pos: verb, class: become, marks: [inanimate], en: が *crash, de: が *ein|brechen +sein}
  - {ja: 停滞する, pos: verb, class: become, marks: [inanimate], en: が *stagnate, de: が *stagnieren}
  - {ja: 膨張する, pos: verb, class: become, marks: [inanimate], en: が *expand, de: が *aus|dehnen sich}
  - {ja: 収縮する, pos: verb, class: become, marks: [inanimate], en: が *shrink, de: が *schrumpfen +sein}
  - {ja: 発酵する, pos: verb, class: become, marks: [inanimate], en: が *ferment, de: が *gären}
  - ja: 逆転する
    pos: verb
    class: become
    en:
      - が *turn things around
      - {target: が *be reversed, examples: [abstractが, =立場が, =順位が]}
    de:
      - が *wenden das Blatt
      - {target: が *um|kehren sich, examples: [abstractが, =立場が, =順位が]}
  - ja: 復活する
    pos: verb
    class: become
    en:
      - が *come back
      - {target: が *bring back を, when: [を]}
    de:
      - が *zurück|kehren +sein
      - {target: が *wieder|beleben を, when: [を]}
  - {ja: [表面化する, 顕在化する], pos: verb, class: become, marks: [inanimate], en: が *come to light, de: が *treten zutage +sein}
  - {ja: 複雑化する, pos: verb, class: become, marks: [inanimate], en: が *get more complicated, de: が *werden komplizierter +sein}
  - {ja: 常態化する, pos: verb, class: become, marks: [inanimate, resultative], en: が *become the norm, de: が *werden zur Regel +sein}
  - {ja: 形骸化する, pos: verb, class: become, marks: [inanimate, resultative], en: が *become a mere formality, de: が *werden zur reinen Formsache +sein}
  - {ja: じっとする, pos: verb, class: stay, marks: [stative], en: が *keep still, de: が *halten still}
  - ja: 在籍する
    pos: verb
    class: stay
    marks: [stative]
    en:
      - が *be enrolled (at に)
      - {target: が *work at に, examples: [companyに, =会社に, =部署に, =弊社に]}
    de:
      - が *sein (an に) eingeschrieben
      - {target: が *arbeiten bei に, examples: [companyに, =会社に, =部署に, =弊社に]}
  - {ja: 長居する, pos: verb, class: stay, en: が *stay long, de: が *bleiben lange +sein}
  - {ja: 寝泊まりする, pos: verb, class: stay, en: が *sleep (at に), de: が *übernachten (in に)}
  - {ja: 解消する, pos: verb, class: alter, en: が *resolve を, de: が *beheben を}
  - {ja: 訂正する, pos: verb, class: alter, en: が *correct を, de: が *korrigieren を}
  - {ja: 減給する, pos: verb, class: alter, en: が *cut the pay (of を), de: "が *kürzen (を:dat) das Gehalt"}
  - {ja: 節減する, pos: verb, class: alter, en: が *cut を, de: が *ein|sparen を}
  - ja: 圧縮する
    pos: verb
    class: alter
    en:
      - が *compress を
      - {target: が *cut を, examples: [moneyを, durationを, =コストを, =費用を, =経費を, =在庫を, =予算を]}
    de:
      - が *komprimieren を
      - {target: が *senken を, examples: [moneyを, durationを, =コストを, =費用を, =経費を, =在庫を, =予算を]}
  - {ja: 抑制する, pos: verb, class: alter, en: が *curb を, de: が *ein|dämmen を}
  - {ja: 是正する, pos: verb, class: alter, en: が *correct を, de: が *korrigieren を}
  - {ja: 改良する, pos: verb, class: alter, en: が *improve を, de: が *verbessern を}
  - ja: [改定する, 改訂する]
    pos: verb
    class: alter
    en:
      - が *revise を
      - {target: が *revise を, examples: [moneyを, =価格を, =料金を, =給与を]}
    de:
      - が *überarbeiten を
      - {target: が *an|passen を, examples: [moneyを, =価格を, =料金を, =給与を]}
  - {ja: 改正する, pos: verb, class: alter, en: が *amend を, de: が *ändern を}
  - {ja: 改革する, pos: verb, class: alter, en: が *reform を, de: が *reformieren を}
  - {ja: 刷新する, pos: verb, class: alter, en: が *overhaul を, de: が *erneuern を}
  - {ja: 改造する, pos: verb, class: alter, en: が *modify を, de: が *um|bauen を}
  - {ja: 再編する, pos: verb, class: alter, en: が *reorganize を, de: が *um|strukturieren を}
  - {ja: 補完する, pos: verb, class: alter, en: が *complement を, de: が *ergänzen を}
  - {ja: 補強する, pos: verb, class: alter, en: が *reinforce を, de: が *verstärken を}
  - {ja: デバッグする, pos: verb, class: alter, en: が *debug (を), de: が *debuggen (を)}
  - ja: ミュートする
    pos: verb
    class: alter
    en:
      - が *mute を
      - {target: が *be on mute +present, when: [progressive, "!を", "!nominalised"]}
      - {target: が *go on mute, when: ["!を", "!は", "!progressive"]}
    de:
      - が *stumm|schalten を
      - {target: が *sein stummgeschaltet +present, when: [progressive, "!を", "!nominalised"]}
      - {target: が *schalten sich stumm, when: ["!を", "!は", "!progressive"]}
  - {ja: 冷却する, pos: verb, class: alter, en: が *cool を, de: が *kühlen を}
  - {ja: 塗装する, pos: verb, class: alter, en: が *paint を, de: が *lackieren を}
  - {ja: 研磨する, pos: verb, class: alter, en: が *polish を, de: が *schleifen を}
  - {ja: 消去する, pos: verb, class: alter, en: が *erase を, de: が *löschen を}
  - ja: 緩和する
    pos: verb
    class: alter
    en:
      - が *ease を
      - {target: が *ease を, examples: [sensationを, illnessを, =痛みを, =症状を]}
    de:
      - が *lockern を
      - {target: が *lindern を, examples: [sensationを, illnessを, =痛みを, =症状を]}
  - {ja: 転換する, pos: verb, class: alter, en: が *shift (を) (to に), de: "が *um|stellen (を) (auf に:acc)"}
  - {ja: 底上げする, pos: verb, class: alter, en: が *raise を across the board, de: が *an|heben を insgesamt}
  - {ja: 穴埋めする, pos: verb, class: alter, en: が *make up for を, de: が *aus|gleichen を}
  - {ja: 減点する, pos: verb, class: alter, en: が *take points off, de: が *ab|ziehen Punkte}
  - {ja: 有料化する, pos: verb, class: alter, en: が *start charging for を, de: が *machen を kostenpflichtig}
  - {ja: 無料化する, pos: verb, class: alter, en: が *make を free, de: が *machen を kostenlos}
  - {ja: 細分化する, pos: verb, class: alter, en: が *break を down, de: が *unterteilen を}
  - {ja: 軽量化する, pos: verb, class: alter, en: が *make を lighter, de: が *machen を leichter}
  - {ja: 小型化する, pos: verb, class: alter, en: が *make を smaller, de: が *verkleinern を}
  - {ja: 高速化する, pos: verb, class: alter, en: が *speed up を, de: が *beschleunigen を}
  - {ja: 実用化する, pos: verb, class: alter, en: が *put を to practical use, de: が *bringen を zur Marktreife}
  - {ja: 義務化する, pos: verb, class: alter, en: が *make を mandatory, de: が *machen を zur Pflicht}
  - {ja: [リカバーする, リカバリーする, リカバリする], pos: verb, class: alter, en: が *make up for を, de: が *wett|machen を}
  - {ja: ブラッシュアップする, pos: verb, class: alter, en: が *polish を, de: が *überarbeiten を}
  - {ja: 水揚げする, pos: verb, class: receive, en: が *catch を, de: が *fangen を}
  - ja: 取得する
    pos: verb
    class: receive
    en:
      - が *obtain を
      - {target: が *take を, examples: [=休暇を, =有給を, =有休を, =育休を, =産休を, =休みを]}
      - {target: が *retrieve を, examples: [=データを, =情報を, =ログを]}
    de:
      - が *erwerben を
      - {target: が *nehmen を, examples: [=休暇を, =有給を, =有休を, =育休を, =産休を, =休みを]}
      - {target: が *ab|rufen を, examples: [=データを, =情報を, =ログを]}
  - {ja: 入手する, pos: verb, class: receive, en: が *get hold of を, de: "が *beschaffen sich:dat を"}
  - {ja: 昇給する, pos: verb, class: receive, en: が *get <a raise>, de: が *bekommen <eine Gehaltserhöhung>}
  - {ja: [借入する, 借り入れする], pos: verb, class: receive, en: が *borrow を (from から), de: "が *leihen sich:dat を (von から)"}
  - {ja: ゲットする, pos: verb, class: receive, en: が *get を, de: が *ergattern を}
  - {ja: リースする, pos: verb, class: receive, en: が *lease を, de: が *leasen を}
  - {ja: 採取する, pos: verb, class: receive, en: が *collect を, de: が *entnehmen を}
  - {ja: 受理する, pos: verb, class: receive, en: が *accept を, de: が *an|nehmen を}
  - {ja: 横取りする, pos: verb, class: receive, en: が *snatch を, de: が *weg|schnappen を}
  - ja: 没収する
    pos: verb
    class: receive
    en:
      - が *confiscate を
      - {target: "が *confiscate を at で:def", examples: [=検査で, =保安検査で, =税関で]}
    de:
      - が *beschlagnahmen を
      - {target: "が *beschlagnahmen を bei で:def", examples: [=検査で, =保安検査で, =税関で]}
  - {ja: 前借りする, pos: verb, class: receive, en: が *get <an advance> (on を), de: "が *bekommen <ein Vorschuss> (auf を:acc)"}
  - {ja: 購読する, pos: verb, class: receive, en: が *subscribe to を, de: が *abonnieren を}
  - {ja: 泣き寝入りする, pos: verb, class: do, en: が just *put up with it, de: が *hin|nehmen es einfach}
  - {ja: 運営する, pos: verb, class: do, marks: [occupational], en: が *run を, de: が *betreiben を}
  - ja: 受験する
    pos: verb
    class: do
    en:
      - が *take the exam (for を)
      - {target: "が *take を:def", examples: [=試験を, =検定を, =テストを]}
    de:
      - が *machen die Prüfung (für を)
      - {target: "が *machen を:def", examples: [=試験を, =検定を, =テストを]}
  - {ja: 主催する, pos: verb, class: do, en: が *host を, de: が *veranstalten を}
  - {ja: 共催する, pos: verb, class: do, en: が *co-host を (with と), de: が *veranstalten を gemeinsam (mit と)}
  - {ja: 対策する, pos: verb, class: do, en: が *take measures (against を), de: が *ergreifen Maßnahmen (gegen を)}
  - {ja: 介入する, pos: verb, class: do, en: が *intervene (in に), de: "が *ein|greifen (in に:acc)"}
  - {ja: スルーする, pos: verb, class: do, en: が *ignore を, de: が *ignorieren を}
  - {ja: 実践する, pos: verb, class: do, en: が *put を into practice, de: が *um|setzen を}
  - {ja: 手出しする, pos: verb, class: do, en: が *interfere (with に), de: "が *ein|mischen sich (in に:acc)"}
  - {ja: 手抜きする, pos: verb, class: do, en: が *cut corners, de: が *pfuschen}
  - {ja: 手加減する, pos: verb, class: do, en: が *go easy (on に), de: "が *nehmen Rücksicht (auf に:acc)"}
  - {ja: 横展開する, pos: verb, class: do, en: が *roll を out (to に), de: "が *übertragen を (auf に:acc)"}
  - {ja: [まねする, マネする, まねる], pos: verb, class: do, en: が *copy (を), de: が *nach|machen を}
  - {ja: ぐずぐずする, pos: verb, class: do, en: が *dawdle, de: が *trödeln}
  - {ja: 連発する, pos: verb, class: do, en: が *keep repeating を, de: が *wiederholen を ständig}
  - {ja: [あくびする, 欠伸する], pos: verb, class: do, en: が *yawn, de: が *gähnen}
  - {ja: 付属する, pos: verb, class: relate, marks: [stative, inanimate], en: が *be included (with に) +present, de: が *sein (bei に) dabei +present}
  - {ja: 発進する, pos: verb, class: leave, en: が *drive off, de: が *los|fahren +sein}
  - {ja: 後戻りする, pos: verb, class: go, en: が *go back, de: が *zurück|fahren +sein}
  - {ja: 揺する, pos: verb, class: touch, en: が *shake を, de: が *rütteln を}
  - {ja: 増水する, pos: verb, class: become, marks: [inanimate], en: が *rise, de: が *an|schwellen +sein}
  - {ja: 告げ口する, pos: verb, class: say, en: が *tell tales, de: が *petzen}
  - {ja: 回送する, pos: verb, class: carry, en: が *forward を (to に), de: が *nach|schicken を (zu に)}
  - {ja: 遭難する, pos: verb, class: happen, en: が *get stranded, de: が *geraten in Not +sein}
  - {ja: ゴールする, pos: verb, class: arrive, en: が *finish, de: が *kommen ins Ziel +sein}
  - ja: 決行する
    pos: verb
    class: do
    en:
      - が *go ahead (with を)
      - {target: it *go ahead, when: ["!を", "!は"]}
    de:
      - が *durch|führen を
      - {target: es *statt|finden, when: ["!を", "!は"]}
  - {ja: おいれする, pos: verb, class: make, marks: [humble], en: が *make you を, de: が *machen Ihnen を}
  - {ja: およそいする, pos: verb, class: give, marks: [humble], en: が *serve you を, de: が *auf|tun Ihnen を}
  - {ja: [お燗する, 燗する], pos: verb, class: alter, en: "が *warm を:def", de: "が *erwärmen を:def"}
  - {ja: [会員にご登録いただく, 会員登録いただく], pos: verb, class: write, en: you *sign up as a member, de: Sie *an|melden sich als Mitglied}
tests:
  - {ja: 経費をカットしてください。, en: Please cut the expenses., de: Bitte kürzen Sie die Kosten.}
  - {ja: 領収書は再発行できますか。, speaker: customer, en: "Can you reissue a receipt?", de: "Können Sie eine Quittung neu ausstellen?"}
  - {ja: ここで両替できますか。, speaker: customer, en: "Can I exchange money here?", de: "Kann ich hier Geld wechseln?"}
  - {ja: 登録が完了しました。, speaker: clerk, en: "The registration was completed.", de: "Die Registrierung wurde abgeschlossen."}
  - {ja: 明日までに修理できますか。, speaker: customer, en: "Can you repair it by tomorrow?", de: "Können Sie es bis morgen reparieren?"}
