version: 1
# Verbs, adjectives and idioms of desks, shops, stations and sickrooms.
words:
  # Serving
  - {ja: お下げする, pos: verb, class: carry, marks: [humble], en: が *clear away を, de: が *ab|räumen を}
  - {ja: お届けする, pos: verb, class: carry, marks: [humble], en: が *bring を (to に), de: "が *bringen を (in に:acc)"}
  - {ja: お包みする, pos: verb, class: make, marks: [humble], en: が *wrap を, de: が *ein|packen を}
  - {ja: お直しする, pos: verb, class: alter, marks: [humble], en: が *alter を, de: が *ändern を}
  - {ja: 作り直す, pos: verb, class: make, en: が *make を again, de: が *machen を neu}
  - {ja: 買い直す, pos: verb, class: trade, en: が *buy を again, de: が *kaufen を neu}
  - {ja: 温め直す, pos: verb, class: alter, en: が *reheat を, de: が *auf|wärmen を}
  - {ja: [取り置く, 取っておく, とっておく], pos: verb, class: put, en: が *set aside を, de: が *zurück|legen を}
  - {ja: 取り分ける, pos: verb, class: give, en: が *share out を, de: が *auf|teilen を}
  - {ja: 仕上がる, pos: verb, class: become, marks: [resultative], en: が *be ready, de: が *sein fertig}
  - {ja: くぐらせる, pos: verb, class: put, en: が *dip を (in に), de: "が *tauchen を (in に:acc)"}
  - {ja: 留める, pos: verb, class: put, en: が *fasten を, de: が *befestigen を}
  - {ja: [ホチキスで 留める, ホッチキスで 留める, ホチキスで とめる], pos: verb, class: put, en: が *staple を, de: が *heften を}
  - {ja: かざす, pos: verb, class: show, en: が *hold を (to に), de: "が *halten を (an に:acc)"}
  - {ja: [訪ねてくる, 訪ねて来る], pos: verb, class: arrive, en: が *come to visit, de: が *kommen zu Besuch +sein}
  - {ja: [受け取りに来る, 取りに伺う], pos: verb, class: receive, en: が *pick up を, de: が *ab|holen を}
  - {ja: [忘れてくる, 忘れて来る, 置いてくる], pos: verb, class: put, marks: [resultative], en: が *leave を (in に), de: が *vergessen を (in に)}
  - {ja: [時間を いただく, 時間を 頂く, 時間を 頂戴する, お時間を いただく, お時間を 頂戴する], pos: verb, class: happen, marks: [stative], en: it *take some time, de: es *dauern etwas}
  - {ja: [時間に なる, お時間に なる], pos: verb, class: become, en: it *be time, de: es *sein so weit}
  - {ja: [合図を する, 合図を いただく, 合図を くれる], pos: verb, class: show, en: you *give <a signal>, de: Sie *geben <ein Zeichen>}

  # Paying
  - {ja: [引き落とす, 引落す], pos: verb, class: trade, en: が *debit を, de: が *ab|buchen を}
  - {ja: [数え間違える, 数え間違う], pos: verb, class: do, en: が *miscount, de: が *verzählen sich}
  - {ja: 打ち間違える, pos: verb, class: do, en: が *mistype (を), de: が *vertippen sich}
  - {ja: 乗り間違える, pos: verb, class: ride, en: が *take the wrong one, de: が *ein|steigen falsch +sein}
  - {ja: 電車を 間違える, pos: verb, class: ride, en: が *take the wrong train, de: が *nehmen den falschen Zug}
  - {ja: バスを 間違える, pos: verb, class: ride, en: が *take the wrong bus, de: が *nehmen den falschen Bus}
  - {ja: 部屋を 間違える, pos: verb, class: do, en: が *get the wrong room, de: が *irren sich im Zimmer}
  - {ja: [日にちを 間違える, 日付を 間違える, 日を 間違える], pos: verb, class: do, en: が *get the date wrong, de: が *irren sich im Datum}
  - {ja: 半額に する, pos: verb, class: trade, en: が *charge half price (for を), de: が *berechnen den halben Preis (für を)}
  - {ja: 半額に なる, pos: verb, class: become, marks: [stative], en: が *be half price, de: が *kosten die Hälfte}
  - {ja: 無料に する, pos: verb, class: trade, en: が *waive the charge (for を), de: が *berechnen nichts (für を)}
  - {ja: [別にする, 別々にする], pos: verb, class: alter, en: が *separate を, de: が *trennen を}
  - {ja: 一緒にする, pos: verb, class: alter, en: が *combine を (with と), de: が *zusammen|legen を (mit と)}
  - {ja: カードが 通る, pos: verb, class: happen, en: <the card> *go through, de: <die Karte> *funktionieren}
  - {ja: 中止に なる, pos: verb, class: happen, marks: [resultative], en: が *be canceled, de: が *aus|fallen +sein}
  - {ja: [欠航に なる, 運休に なる], pos: verb, class: happen, marks: [resultative], en: が *be canceled, de: が *aus|fallen +sein}
  - {ja: キャンセルに なる, pos: verb, class: happen, marks: [resultative], en: が *be canceled, de: が *werden storniert +sein}
  - {ja: 無効に なる, pos: verb, class: happen, marks: [resultative], en: が *become invalid, de: が *verfallen +sein}

  # Mishaps
  - {ja: 散らばる, pos: verb, class: exist, marks: [stative], en: が *be scattered around, de: が *herum|liegen}
  - {ja: [傷を 付ける, 傷を つける], pos: verb, class: break, en: が *scratch に, de: が *zerkratzen に}
  - {ja: [染みを 付ける, シミを つける, 染みを つける], pos: verb, class: break, en: が *stain に, de: "が *machen <ein Fleck> auf に:acc"}
  - {ja: [バッテリーが 上がる, バッテリーが あがる], pos: verb, class: break, marks: [stative], en: <the battery> *be dead +present, de: <die Batterie> *sein leer +present}
  - {ja: [電池が なくなる, 電池が 無くなる, 充電が なくなる], pos: verb, class: break, marks: [stative], en: <the battery> *run out, de: <der Akku> *werden leer +sein}
  - {ja: [ガソリンが 切れる, ガソリンが なくなる], pos: verb, class: break, marks: [resultative], en: は *run out of gas, de: <das Benzin> *aus|gehen +sein}
  - {ja: [鍵を 閉じ込める, キーを 閉じ込める], pos: verb, class: break, en: が *lock the key inside, de: が *ein|schließen den Schlüssel}
  - {ja: [締め出される, 閉め出される], pos: verb, class: happen, marks: [resultative], en: が *get locked out, de: が *aus|sperren sich}
  - {ja: 閉じ込められる, pos: verb, class: happen, marks: [stative], en: が *be trapped (in に), de: が *sein (in に) eingeschlossen}
  - {ja: ブレーカーが 落ちる, pos: verb, class: break, marks: [resultative], en: <the circuit breaker> *trip, de: <die Sicherung> *heraus|springen +sein}
  - {ja: [水が 漏れる, 水が 漏る], pos: verb, class: break, en: <water +mass> *leak (from から), de: <Wasser +mass> *aus|laufen (aus から) +sein}
  - {ja: [電波が 入る, 電波が 届く], pos: verb, class: exist, marks: [stative], en: there *be <reception +mass>, de: es *geben <Empfang +mass>}
  - {ja: [電波が 悪い, 電波が 弱い], pos: adjective, class: value, en: <the reception> *be poor, de: <der Empfang +definite> *sein schlecht}
  - {ja: [電話が 遠い, お電話が 遠い], pos: adjective, class: value, en: <the line> *be faint, de: <die Verbindung +definite> *sein schlecht}
  - {ja: [流れが 悪い, 水はけが 悪い], pos: adjective, class: value, en: は *drain slowly, de: <das Wasser +definite> *ab|laufen schlecht (in は) +sein}
  - {ja: 効きが 悪い, pos: adjective, class: value, en: は *work poorly, de: は *funktionieren schlecht}
  - {ja: 映りが 悪い, pos: adjective, class: value, en: <the picture> *be poor, de: <das Bild +definite> *sein schlecht}
  - {ja: 坂が 多い, pos: adjective, class: abundance, en: it *be hilly, de: es *sein hügelig}
  - {ja: 手狭, pos: adjective, class: size, en: cramped, de: eng}
  - {ja: 電動, pos: adjective, class: status, en: electric, de: elektrisch}
  - {ja: 別売, pos: adjective, class: status, en: sold separately, de: separat erhältlich}
  - {ja: [ぎりぎり, ギリギリ], pos: adjective, class: status, en: tight, de: knapp}
  - {ja: [貸し出し中, 貸出中], pos: adjective, class: status, en: on loan, de: verliehen}
  - {ja: 使用中, pos: adjective, class: status, en: in use, de: besetzt}
  - {ja: 点検中, pos: adjective, class: status, en: closed for inspection, de: wegen Wartung außer Betrieb}
  - {ja: 改装中, pos: adjective, class: status, en: under renovation, de: im Umbau}
  - {ja: 営業中, pos: adjective, class: status, en: open, de: geöffnet}
  - {ja: 準備中, pos: adjective, class: status, en: not ready yet, de: noch nicht bereit}
  - {ja: 休業中, pos: adjective, class: status, en: closed, de: geschlossen}
  - {ja: セール中, pos: adjective, class: status, en: on sale, de: im Angebot}

  # Illness
  - {ja: [飲ませる, のませる], pos: verb, class: give, en: [が *give (に) を, {target: が *give (に) を to drink, examples: [drinkを, =何を]}], de: [が *geben (に:dat) を, {target: "が *geben (に:dat) を zu trinken", examples: [drinkを, =何を]}]}
  - {ja: 食べさせる, pos: verb, class: give, en: が *feed (に) を, de: "が *geben (に:dat) を zu essen"}
  - {ja: 胸が 苦しい, pos: adjective, class: emotion, en: は *have <a tight chest>, de: は *haben <ein Engegefühl> in der Brust}
  - {ja: [心臓が 悪い, 心臓が 弱い], pos: adjective, class: emotion, en: は *have <a heart condition>, de: は *sein herzkrank}
  - {ja: [膝が 痛い, ひざが 痛い, 膝が 悪い], pos: adjective, class: emotion, en: は *have <knee pain +mass>, de: は *haben Knieschmerzen}
  - {ja: 血圧が 高い, pos: adjective, class: emotion, en: は *have <high blood pressure +mass>, de: は *haben hohen Blutdruck}
  - {ja: [せきが 止まる, 咳が 止まる], pos: verb, class: begin-end, en: <the cough> *stop, de: <der Husten +definite> *auf|hören}
  - {ja: [足を くじく, 足を ひねる, 足首を ひねる, 足首を くじく, 足を 捻る], pos: verb, class: break, marks: [resultative], en: が *sprain one's ankle, de: "が *verstauchen sich:dat den Knöchel"}
  - {ja: [頭を 打つ, 頭を ぶつける], pos: verb, class: break, en: が *hit one's head, de: "が *stoßen sich:dat den Kopf"}
  - {ja: 虫に 刺される, pos: verb, class: happen, marks: [resultative], en: が *get an insect bite, de: が *haben <ein Insektenstich>}
  - {ja: 眠くなる, pos: verb, class: become, en: [が *get sleepy, {target: が *cause drowsiness, examples: [medicineが]}], de: [が *werden müde +sein, {target: が *machen müde, examples: [medicineが]}]}
  - {ja: しみる, pos: verb, class: feel, en: が *sting, de: が *brennen}
  - {ja: はれる, pos: verb, class: become, marks: [stative], en: が *be swollen, de: が *sein geschwollen}

  # Adverbs
  - {ja: [併せて, あわせて], pos: adverb, class: manner, en: at the same time, de: gleich mit}

  # Goods and machines
  - {ja: [日持ちする, 日持ちがする], pos: verb, class: stay, marks: [stative], en: が *keep well, de: が *sein lange haltbar}
  - {ja: [壊れやすい, 割れやすい], pos: adjective, class: status, en: fragile, de: zerbrechlich}
  - {ja: 半分にする, pos: verb, class: alter, en: が *halve を, de: が *halbieren を}
  - {ja: [水分を 取る, 水分を とる, 水分を 補給する], pos: verb, class: consume, en: が *drink fluids, de: が *trinken ausreichend}
  - {ja: 熱を はかる, pos: verb, class: do, en: が *take the temperature, de: が *messen Fieber}
  - {ja: 電話に 出られる, pos: verb, class: say, en: が *can answer the phone, de: が *können ans Telefon gehen}
  - {ja: [通常どおり, 通常通り, 平常どおり, 平常通り], pos: adverb, class: manner, en: as usual, de: wie gewohnt}
  - {ja: [時間どおり, 定刻どおり, 定刻通り], pos: adverb, class: manner, en: on time, de: pünktlich}
  - {ja: [自動で, 自動的に], pos: adverb, class: manner, en: automatically, de: automatisch}
  - {ja: 常温で, pos: adverb, class: manner, en: at room temperature, de: bei Zimmertemperatur}
  - {ja: カラーで, pos: adverb, class: manner, en: in color, de: in Farbe}
  - {ja: 白黒で, pos: adverb, class: manner, en: in black and white, de: in Schwarz-Weiß}
  - {ja: [ネットで取る, インターネットで取る], pos: verb, class: arrange, en: が *book を online, de: が *buchen を online}
  - {ja: [どのあたりに, どの辺に, どのへんに, どの辺りに], pos: adverb, class: interrogative, marks: [wh], en: where, de: wo ungefähr}
  - {ja: [焼き上がる, 焼きあがる], pos: verb, class: become, marks: [resultative], en: が *be done, de: が *sein gar}
  - {ja: [お替えする, お換えする], pos: verb, class: alter, marks: [humble], en: が *change を, de: が *tauschen を}
  - {ja: [お付けできる, おつけできる], pos: verb, class: put, marks: [humble, stative], en: we *can add を, de: wir *können を dazugeben}
  - {ja: [車内で, 機内で, 船内で], pos: adverb, class: manner, en: on board, de: an Bord}
