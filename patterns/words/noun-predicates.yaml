version: 1
# Nouns that, with だ, are a predicate of their own: 故障です is "it is broken", not "it is a breakdown".
# `impersonal` predicates are never said of a person, and `sentient` ones only of a person.
words:
  - {ja: 故障, pos: adjective, class: value, marks: [impersonal], en: broken, de: defekt}
  - {ja: [休館, 休業, 休園, 休診, 定休, 休止中, 休館中], pos: adjective, class: value, marks: [impersonal], en: closed, de: geschlossen}
  - {ja: 運休, pos: adjective, class: value, marks: [impersonal], en: が *run +negative +progressive, de: が *aus|fallen +sein}
  - {ja: 欠航, pos: adjective, class: value, marks: [impersonal], en: canceled, de: が *aus|fallen +sein}
  - {ja: [中止, 取りやめ, 取り止め], pos: adjective, class: value, marks: [impersonal], en: canceled, de: が *aus|fallen +sein}
  - {ja: 延期, pos: adjective, class: value, marks: [impersonal], en: postponed, de: verschoben}
  - {ja: [停電, 停電中], pos: adjective, class: value, marks: [impersonal], en: the power *be out (in が), de: <der Strom> *sein (in が) ausgefallen}
  - {ja: [断水, 断水中], pos: adjective, class: value, marks: [impersonal], en: the water *be off (in が), de: <das Wasser> *sein (in が) abgestellt}
  - {ja: 未着, pos: adjective, class: value, marks: [impersonal], en: が *arrive +negative +perfect, de: が *sein noch nicht angekommen}
  - {ja: 入荷待ち, pos: adjective, class: value, marks: [impersonal], en: out of stock, de: が *sein nicht vorrätig}
  - {ja: 品薄, pos: adjective, class: value, marks: [impersonal], en: in short supply, de: knapp}
  - {ja: 時間切れ, pos: adjective, class: value, marks: [impersonal], en: <the time> *be up, de: <die Zeit> *sein um}
  - {ja: [電池切れ, 充電切れ, バッテリー切れ], pos: adjective, class: value, marks: [impersonal], en: <the battery> *be dead (in が), de: <der Akku> *sein (bei が) leer}
  - {ja: ガス欠, pos: adjective, class: value, marks: [impersonal], en: <the tank> *be empty, de: <der Tank> *sein leer}
  - {ja: 手遅れ, pos: adjective, class: value, marks: [impersonal], en: too late, de: が *sein zu spät}
  - {ja: [終わり, おしまい, お終い], pos: adjective, class: value, marks: [impersonal], en: over, de: が *sein zu Ende}
  - {ja: 終了, pos: adjective, class: value, marks: [impersonal], en: over, de: beendet}
  - {ja: 完了, pos: adjective, class: value, marks: [impersonal], en: complete, de: abgeschlossen}
  - {ja: 対象, pos: adjective, class: value, en: eligible, de: が *sein eingeschlossen}
  - {ja: 使い放題, pos: adjective, class: value, marks: [impersonal], en: free to use without limit, de: が *sein unbegrenzt nutzbar}
  - {ja: 乗り放題, pos: adjective, class: value, marks: [impersonal], en: が *allow unlimited rides, de: が *gelten für beliebig viele Fahrten}
  - {ja: [見頃, 見ごろ], pos: adjective, class: value, marks: [impersonal], en: at its best, de: が *sein am schönsten}
  - {ja: [食べ頃, 食べごろ], pos: adjective, class: value, marks: [impersonal], en: ready to eat, de: が *sein genau richtig zum Essen}
  - {ja: 評判, pos: adjective, class: value, marks: [impersonal], en: popular, de: beliebt}
  - {ja: [正解, 大正解], pos: adjective, class: value, marks: [impersonal], en: right, de: が *sein genau richtig}
  - {ja: 災難, pos: adjective, class: value, marks: [impersonal], en: bad luck, de: が *sein Pech}
  - {ja: [お互い様, お互いさま], pos: adjective, class: value, marks: [impersonal], en: it *happen to all of us, de: das *können jedem passieren}
  - {ja: 余裕, pos: adjective, class: value, marks: [impersonal], en: no problem, de: が *sein kein Problem}
  - {ja: [入れ替え制, 交代制], pos: adjective, class: value, marks: [impersonal], en: が *alternate, de: が *wechseln}
  - {ja: 会員制, pos: adjective, class: value, marks: [impersonal], en: for members only, de: が *sein nur für Mitglieder}
  - {ja: 男女別, pos: adjective, class: value, marks: [impersonal], en: separate for men and women, de: が *sein nach Geschlechtern getrennt}
  - {ja: [男女共用, 男女兼用], pos: adjective, class: value, marks: [impersonal], en: for both men and women, de: が *sein für Damen und Herren}
  - {ja: [共用, 共同], pos: adjective, class: value, marks: [impersonal], en: shared, de: が *sein gemeinsam genutzt}
  - {ja: [自動, 全自動], pos: adjective, class: value, marks: [impersonal], en: automatic, de: automatisch}
  - {ja: [開けっぱなし, 開けっ放し, 開きっぱなし], pos: adjective, class: value, marks: [impersonal], en: left open, de: が *stehen offen}
  - {ja: [つけっぱなし, 点けっぱなし, つけっ放し], pos: adjective, class: value, marks: [impersonal], en: left on, de: が *sein noch an}
  - {ja: [出しっぱなし, 出しっ放し, 流しっぱなし], pos: adjective, class: value, marks: [impersonal], en: left running, de: が *laufen noch}
  - {ja: [確認中, 調査中], pos: adjective, class: value, marks: [impersonal], en: being checked, de: が *werden gerade geprüft}
  - {ja: 調整中, pos: adjective, class: value, marks: [impersonal], en: being arranged, de: が *werden gerade abgestimmt}
  - {ja: 手配中, pos: adjective, class: value, marks: [impersonal], en: being arranged, de: が *werden gerade organisiert}
  - {ja: [配達中, 配送中], pos: adjective, class: value, marks: [impersonal], en: out for delivery, de: が *sein in Zustellung}
  - {ja: 充電中, pos: adjective, class: value, marks: [impersonal], en: が *charge +progressive, de: が *laden gerade}
  - {ja: 心残り, pos: adjective, class: value, marks: [impersonal], en: a pity, de: schade}
  - {ja: 最終, pos: adjective, class: value, marks: [impersonal], en: the last one, de: が *sein die letzte Möglichkeit}
  - {ja: 五分咲き, pos: adjective, class: value, marks: [impersonal], en: half in bloom, de: が *sein halb aufgeblüht}
  - {ja: [廃校, 廃業, 閉店], pos: adjective, class: value, marks: [impersonal], en: closed, de: geschlossen}
  - {ja: [使いかけ, 飲みかけ, 食べかけ], pos: adjective, class: value, marks: [impersonal], en: partly used, de: angebrochen}
  - {ja: [読みかけ, 書きかけ], pos: adjective, class: value, marks: [impersonal], en: unfinished, de: angefangen}
  - {ja: 陽性, pos: adjective, class: value, en: positive, de: positiv}
  - {ja: 陰性, pos: adjective, class: value, en: negative, de: negativ}
  - {ja: [季節外れ, 時期外れ], pos: adjective, class: value, marks: [impersonal], en: out of season, de: が *haben <Saison +mass> +negative}
  - {ja: [利用停止, 利用停止中], pos: adjective, class: value, marks: [impersonal], en: blocked, de: gesperrt}
  - {ja: 用紙切れ, pos: adjective, class: value, marks: [impersonal], en: が *be out of paper, de: <das Papier> *sein (in が) leer}
  - {ja: 残高不足, pos: adjective, class: value, marks: [impersonal], en: <the balance> *be too low (on が), de: <das Guthaben> *reichen (auf が) +negative}
  - {ja: 在庫限り, pos: adjective, class: value, marks: [impersonal], en: available while stocks last, de: が *sein nur noch als Restbestand erhältlich}
  - {ja: 小降り, pos: adjective, class: value, marks: [impersonal], en: it *rain lightly +progressive, de: es *regnen nur leicht}
  - {ja: [本降り, 土砂降り, どしゃ降り], pos: adjective, class: value, marks: [impersonal], en: it *pour +progressive, de: es *regnen in Strömen}
  - {ja: [平常, 平常通り, 平常どおり, 通常通り], pos: adjective, class: value, marks: [impersonal], en: normal, de: normal}
  - {ja: [元どおり, 元通り], pos: adjective, class: value, marks: [impersonal], en: as good as new, de: wiederhergestellt}
  - {ja: 無人, pos: adjective, class: value, marks: [impersonal], en: unstaffed, de: unbesetzt}
  - {ja: 北向き, pos: adjective, class: value, marks: [impersonal], en: が *face north, de: が *liegen nach Norden}
  - {ja: 東向き, pos: adjective, class: value, marks: [impersonal], en: が *face east, de: が *liegen nach Osten}
  - {ja: 西向き, pos: adjective, class: value, marks: [impersonal], en: が *face west, de: が *liegen nach Westen}
  - {ja: 後ろ向き, pos: adjective, class: value, marks: [impersonal], en: backward-facing, de: が *sein rückwärts gerichtet}
  - {ja: [備え付け, 備えつけ], pos: adjective, class: value, marks: [impersonal], en: provided, de: vorhanden}
  - {ja: 使い捨て, pos: adjective, class: value, marks: [impersonal], en: disposable, de: が *sein zum Einmalgebrauch}
  - {ja: 塗りたて, pos: adjective, class: value, marks: [impersonal], en: freshly painted, de: が *sein frisch gestrichen}
  - {ja: 鉄製, pos: adjective, class: value, marks: [impersonal], en: made of iron, de: が *sein aus Eisen}
  - {ja: 革製, pos: adjective, class: value, marks: [impersonal], en: made of leather, de: が *sein aus Leder}
  - {ja: 決まり, pos: adjective, class: value, marks: [impersonal], en: が *be <the rule>, de: が *sein Vorschrift}
  - {ja: [運航予定, 運行予定], pos: adjective, class: value, marks: [impersonal], en: scheduled to run, de: が *sollen planmäßig verkehren}
  - ja: [休み, お休み, おやすみ]
    pos: adjective
    class: status
    en:
      - closed
      - {target: が *be off, examples: [personが]}
      - {target: "there *be no が:bare", examples: [=仕事が, =学校が, =会社が, =授業が]}
      - {target: it *be a day off, examples: [dateが, relative-timeが, weekdayが]}
    de:
      - geschlossen
      - {target: が *haben frei, examples: [personが]}
      - {target: が *aus|fallen +sein, examples: [=仕事が, =学校が, =会社が, =授業が]}
      - {target: es *sein Ruhetag, examples: [dateが, relative-timeが, weekdayが]}
  - {ja: 迷子, pos: adjective, class: status, marks: [sentient], en: lost, de: が *verlaufen sich +perfect}
  - ja: [急ぎ, お急ぎ]
    pos: adjective
    class: status
    en:
      - in a hurry
      - {target: urgent, examples: [abstractが, thingが]}
    de:
      - が *haben es eilig
      - {target: dringend, examples: [abstractが, thingが]}
  - {ja: 下戸, pos: adjective, class: status, marks: [sentient], en: が *drink alcohol +negative, de: が *trinken <Alkohol +mass> +negative}
  - {ja: 猫舌, pos: adjective, class: status, marks: [sentient], en: sensitive to hot food, de: が *können nichts Heißes essen}
  - {ja: 方向音痴, pos: adjective, class: status, marks: [sentient], en: が *have <a poor sense of direction>, de: が *haben <ein schlecht~ Orientierungssinn>}
  - {ja: 機械音痴, pos: adjective, class: status, marks: [sentient], en: bad with machines, de: が *sein technisch unbegabt}
  - {ja: [寒がり, 冷え性, 冷え症], pos: adjective, class: status, marks: [sentient], en: が *get cold easily, de: が *frieren leicht}
  - {ja: 暑がり, pos: adjective, class: status, marks: [sentient], en: が *get hot easily, de: が *vertragen Hitze schlecht}
  - {ja: [汗っかき, 汗かき], pos: adjective, class: status, marks: [sentient], en: が *sweat easily, de: が *schwitzen leicht}
  - {ja: 怖がり, pos: adjective, class: status, marks: [sentient], en: easily frightened, de: ängstlich}
  - {ja: 心配性, pos: adjective, class: status, marks: [sentient], en: が *worry easily, de: "が *machen sich:dat schnell Sorgen"}
  - {ja: 人見知り, pos: adjective, class: status, marks: [sentient], en: shy, de: schüchtern}
  - {ja: [少食, 小食], pos: adjective, class: status, marks: [sentient], en: が *eat little, de: が *essen wenig}
  - {ja: 甘党, pos: adjective, class: status, marks: [sentient], en: が *have <a sweet tooth>, de: が *mögen Süßes}
  - {ja: 酔いやすい, pos: adjective, class: status, marks: [sentient], en: が *get motion sickness easily, de: が *werden leicht reisekrank}
  - {ja: お手上げ, pos: adjective, class: status, marks: [sentient], en: at a loss, de: ratlos}
  - {ja: 限界, pos: adjective, class: status, en: が *can take any more +negative, de: が *können nicht mehr}
  - {ja: [ぺこぺこ, ペコペコ], pos: adjective, class: status, marks: [sentient], en: starving, de: が *haben <großer Hunger>}
  - {ja: 手ぶら, pos: adjective, class: status, marks: [sentient], en: empty-handed, de: が *sein ohne Gepäck}
  - {ja: [連絡待ち, 返事待ち, 回答待ち], pos: adjective, class: status, marks: [sentient], en: が *wait for a reply +progressive, de: が *warten auf Antwort}
  - {ja: 順番待ち, pos: adjective, class: status, marks: [sentient], en: が *wait in line +progressive, de: が *an|stehen}
  - {ja: 休憩中, pos: adjective, class: status, marks: [sentient], en: on a break, de: が *machen gerade Pause}
  - {ja: [食事中, お食事中], pos: adjective, class: status, marks: [sentient], en: が *eat +progressive, de: が *essen gerade}
  - {ja: 運転中, pos: adjective, class: status, marks: [sentient], en: が *drive +progressive, de: が *fahren gerade +sein}
  - {ja: 移動中, pos: adjective, class: status, marks: [sentient], en: on the way, de: unterwegs}
  - {ja: [治療中, 通院中], pos: adjective, class: status, marks: [sentient], en: under treatment, de: が *sein in Behandlung}
  - {ja: 授乳中, pos: adjective, class: status, marks: [sentient], en: が *breastfeed +progressive, de: が *stillen}
  - {ja: [仕事中, 勤務中], pos: adjective, class: status, marks: [sentient], en: at work, de: が *sein bei der Arbeit}
  - {ja: 旅行中, pos: adjective, class: status, marks: [sentient], en: が *travel +progressive, de: が *sein auf Reisen}
  - {ja: 入浴中, pos: adjective, class: status, marks: [sentient], en: in the bath, de: が *sein im Bad}
  - {ja: うろ覚え, pos: adjective, class: status, marks: [sentient], en: が *remember only vaguely, de: が *erinnern sich nur vage}
  - ja: [お揃い, おそろい]
    pos: adjective
    class: status
    en:
      - all here
      - {target: が *be all here, examples: [thingが]}
    de:
      - vollzählig
      - {target: が *sein vollständig, examples: [thingが]}
  - {ja: お目覚め, pos: adjective, class: status, marks: [sentient], en: awake, de: wach}
  - {ja: 食べ盛り, pos: adjective, class: status, marks: [sentient], en: が *have <a big appetite>, de: が *haben <groß~ Appetit +mass>}
  - {ja: [飲みすぎ, 飲み過ぎ], pos: adjective, class: status, marks: [sentient], en: が *drink too much +perfect, de: が *trinken zu viel +perfect}
  - {ja: [食べすぎ, 食べ過ぎ], pos: adjective, class: status, marks: [sentient], en: が *eat too much +perfect, de: が *essen zu viel +perfect}
  - {ja: [行きすぎ, 行き過ぎ], pos: adjective, class: status, marks: [sentient], en: が *go too far +perfect, de: が *gehen zu weit +perfect +sein}
  - ja: お済み
    pos: adjective
    class: status
    en:
      - done
      - {target: finished, examples: [personが]}
      - {target: you *be finished, when: ["!が", "!は", question]}
    de:
      - erledigt
      - {target: fertig, examples: [personが]}
      - {target: Sie *sein fertig, when: ["!が", "!は", question]}
  - {ja: 意識不明, pos: adjective, class: status, marks: [sentient], en: unconscious, de: bewusstlos}
  - {ja: 非番, pos: adjective, class: status, marks: [sentient], en: off duty, de: が *haben dienstfrei}
  - {ja: 研修中, pos: adjective, class: status, marks: [sentient], en: in training, de: が *sein in der Einarbeitung}
  - {ja: お仕事, pos: adjective, class: status, marks: [sentient], en: here on business, de: が *sein geschäftlich hier}
  - {ja: [ご旅行, ご観光], pos: adjective, class: status, marks: [sentient], en: here on vacation, de: が *sein im Urlaub hier}
  - {ja: ご出張, pos: adjective, class: status, marks: [sentient], en: on a business trip, de: が *sein auf Geschäftsreise}
  - {ja: [お待ち合わせ, 待ち合わせ], pos: adjective, class: status, marks: [sentient], en: が *meet someone +progressive, de: が *sein verabredet}
  - {ja: お忘れ物, pos: adjective, class: status, marks: [sentient], en: が *leave something behind +perfect, de: が *vergessen etwas +perfect}
  - {ja: [ご用, 何かご用], pos: adjective, class: status, marks: [sentient], en: が *need something, de: が *wünschen etwas}
  - {ja: 身重, pos: adjective, class: status, marks: [sentient], en: pregnant, de: schwanger}
  - {ja: [汗だく, 汗びっしょり], pos: adjective, class: status, en: soaked in sweat, de: schweißgebadet}
  - {ja: [文無し, 一文無し, すっからかん], pos: adjective, class: status, marks: [sentient], en: broke, de: pleite}
  - {ja: ほろ酔い, pos: adjective, class: status, marks: [sentient], en: tipsy, de: beschwipst}
  - {ja: [ふらふら, フラフラ], pos: adjective, class: status, marks: [sentient], en: unsteady, de: が *sein ganz wackelig}
  - {ja: 在宅, pos: adjective, class: status, marks: [sentient], en: at home, de: が *sein zu Hause}
  - {ja: [別料金, 別会計], pos: adjective, class: cost, marks: [impersonal], en: が *cost extra, de: が *kosten extra}
  - {ja: [込み, コミ, 料金込み], pos: adjective, class: cost, marks: [impersonal], en: included, de: inbegriffen}
  - {ja: [自腹, 自費], pos: adjective, class: cost, marks: [impersonal], en: out of pocket, de: が *sein selbst zu zahlen}
  - {ja: [同額, 同料金], pos: adjective, class: cost, marks: [impersonal], en: が *cost the same, de: が *kosten gleich viel}
  - {ja: 損, pos: adjective, class: cost, marks: [impersonal], en: a bad deal, de: が *lohnen sich +negative}
  - {ja: 無償, pos: adjective, class: cost, marks: [impersonal], en: free of charge, de: kostenlos}
  - {ja: [撮影可, 撮影可能, 撮影OK], pos: adjective, class: possibility, marks: [impersonal], en: photography *be allowed (in が), de: man *dürfen (in が) fotografieren}
  - {ja: [望み薄, 期待薄], pos: adjective, class: possibility, marks: [impersonal], en: unlikely, de: が *sein wenig aussichtsreich}
  - {ja: [併用可, 併用可能], pos: adjective, class: possibility, marks: [impersonal], en: combinable, de: kombinierbar}
  - {ja: 併用不可, pos: adjective, class: possibility, marks: [impersonal], en: が *can be combined +negative, de: が *sein kombinierbar +negative}
  - {ja: でたらめ, pos: adjective, class: possibility, marks: [impersonal], en: nonsense, de: が *sein Unsinn}
  - {ja: 予約不要, pos: adjective, class: necessity, marks: [impersonal], en: <a reservation> *be needed (for が) +negative, de: man *brauchen (für が) <eine Reservierung> +negative}
  - {ja: [ご入り用, ご入用, 入り用], pos: adjective, class: necessity, en: は *need が, de: は *brauchen が}
  - {ja: 必着, pos: adjective, class: necessity, marks: [impersonal], en: が *must arrive, de: が *müssen eintreffen}
  - {ja: [びっくり, ビックリ, 驚き], pos: adjective, class: emotion, marks: [sentient], en: surprised, de: überrascht}
  - {ja: [感激, 感動], pos: adjective, class: emotion, marks: [sentient], en: moved, de: gerührt}
  - {ja: 名残惜しい, pos: adjective, class: emotion, marks: [sentient], en: sad to leave, de: が *gehen nur ungern +sein}
  - {ja: [ひと安心, 一安心], pos: adjective, class: emotion, marks: [impersonal], en: a relief, de: が *sein <eine Erleichterung>}
  - {ja: こりごり, pos: adjective, class: emotion, marks: [sentient], en: は *have had enough (of が), de: は *haben genug (von が)}
  - {ja: 大喜び, pos: adjective, class: emotion, marks: [sentient], en: delighted, de: begeistert}
  - {ja: へっちゃら, pos: adjective, class: emotion, en: fine, de: が *sein kein Problem}
  - {ja: ご心配, pos: adjective, class: emotion, marks: [sentient], en: は *be worried (about が), de: は *sein besorgt (wegen が)}
  - {ja: 丸見え, pos: adjective, class: appearance, marks: [impersonal], en: fully visible, de: が *sein voll zu sehen}
  - {ja: [丸聞こえ, 筒抜け], pos: adjective, class: appearance, marks: [impersonal], en: clearly audible, de: が *sein deutlich zu hören}
  - {ja: [むき出し, 剥き出し], pos: adjective, class: appearance, marks: [impersonal], en: uncovered, de: unverpackt}
  - {ja: 砂だらけ, pos: adjective, class: appearance, en: covered in sand, de: が *sein voller Sand}
  - {ja: 傷だらけ, pos: adjective, class: appearance, marks: [impersonal], en: covered in scratches, de: が *sein ganz zerkratzt}
  - {ja: ほこりだらけ, pos: adjective, class: appearance, marks: [impersonal], en: covered in dust, de: が *sein voller Staub}
  - {ja: [ぺしゃんこ, ぺちゃんこ], pos: adjective, class: appearance, marks: [impersonal], en: flat, de: platt}
  - {ja: [黒焦げ, 真っ黒焦げ], pos: adjective, class: appearance, marks: [impersonal], en: burnt, de: verbrannt}
  - {ja: [かちかち, カチカチ, ガチガチ], pos: adjective, class: appearance, en: rock hard, de: steinhart}
  - {ja: [ぐらぐら, グラグラ, がたがた, ガタガタ], pos: adjective, class: appearance, marks: [impersonal], en: wobbly, de: wackelig}
  - {ja: [ざらざら, ザラザラ], pos: adjective, class: appearance, marks: [impersonal], en: rough, de: rau}
  - {ja: [パサパサ, ぱさぱさ, カサカサ, かさかさ], pos: adjective, class: appearance, marks: [impersonal], en: dry, de: trocken}
  - {ja: [べとべと, ねばねば, ネバネバ], pos: adjective, class: appearance, marks: [impersonal], en: sticky, de: klebrig}
  - {ja: ビニール製, pos: adjective, class: appearance, marks: [impersonal], en: made of plastic, de: が *sein aus Plastik}
  - {ja: [からから, カラカラ], pos: adjective, class: temperature, en: very dry, de: が *sein ganz trocken}
  - {ja: びしょぬれ, pos: adjective, class: temperature, en: soaking wet, de: klatschnass}
  - {ja: キンキン, pos: adjective, class: temperature, marks: [impersonal], en: ice-cold, de: eiskalt}
  - ja: [パンパン, ぱんぱん]
    pos: adjective
    class: size
    marks: [impersonal]
    en:
      - completely full
      - {target: badly swollen, examples: [body-partが]}
    de:
      - が *sein prall gefüllt
      - {target: が *sein dick geschwollen, examples: [body-partが]}
  - {ja: つんつるてん, pos: adjective, class: size, marks: [impersonal], en: much too short, de: が *sein viel zu kurz}
  - {ja: 満タン, pos: adjective, class: abundance, marks: [impersonal], en: full, de: voll}
  - {ja: [すし詰め, ぎゅうぎゅう詰め], pos: adjective, class: abundance, marks: [impersonal], en: packed, de: überfüllt}
  - {ja: ほどほど, pos: adjective, class: abundance, marks: [impersonal], en: moderate, de: maßvoll}
  - {ja: [均一, 一律], pos: adjective, class: similarity, marks: [impersonal], en: uniform, de: einheitlich}
  - {ja: ご一緒, pos: adjective, class: similarity, en: together, de: zusammen}
  - {ja: [あべこべ, 後ろ前], pos: adjective, class: similarity, marks: [impersonal], en: the wrong way around, de: が *sein verkehrt herum}
  - {ja: 裏返し, pos: adjective, class: similarity, marks: [impersonal], en: inside out, de: が *sein auf links}
  - {ja: 同じ扱い, pos: adjective, class: similarity, marks: [impersonal], en: treated the same, de: が *werden genauso behandelt}
  - {ja: [そのまま, 今のまま], pos: adjective, class: similarity, marks: [impersonal], en: unchanged, de: が *bleiben unverändert +sein}
  - {ja: 遠回り, pos: adjective, class: distance, marks: [impersonal], en: が *be <a detour>, de: が *sein <ein Umweg>}
  - {ja: [目の前, すぐ目の前], pos: adjective, class: distance, marks: [impersonal], en: right in front, de: が *sein direkt gegenüber}
  - {ja: 向かい合わせ, pos: adjective, class: distance, marks: [impersonal], en: across from each other, de: が *liegen einander gegenüber}
  - {ja: [焼きすぎ, 焼き過ぎ], pos: adjective, class: taste, marks: [impersonal], en: overcooked, de: が *sein zu stark gebraten}
  - {ja: 揚げたて, pos: adjective, class: taste, marks: [impersonal], en: freshly fried, de: が *sein frisch frittiert}
  - {ja: 炊きたて, pos: adjective, class: taste, marks: [impersonal], en: freshly cooked, de: が *sein frisch gekocht}
  - {ja: 焼きたて, pos: adjective, class: taste, marks: [impersonal], en: freshly baked, de: が *sein frisch gebacken}
  - {ja: [できたて, 出来立て, 作りたて], pos: adjective, class: taste, marks: [impersonal], en: freshly made, de: が *sein frisch zubereitet}
  - {ja: [採れたて, とれたて, 獲れたて, 取れたて], pos: adjective, class: taste, marks: [impersonal], en: fresh, de: が *sein ganz frisch}
  - {ja: 蒸したて, pos: adjective, class: taste, marks: [impersonal], en: freshly steamed, de: が *sein frisch gedämpft}
  - {ja: 固ゆで, pos: adjective, class: taste, marks: [impersonal], en: hard-boiled, de: hartgekocht}
  - {ja: 最短, pos: adjective, class: speed, marks: [impersonal], en: fastest, de: が *sein am schnellsten}
  - {ja: 新築, pos: adjective, class: age, marks: [impersonal], en: newly built, de: が *sein neu gebaut}
  - {ja: 旧式, pos: adjective, class: age, marks: [impersonal], en: outdated, de: veraltet}
  - {ja: 半々, pos: adjective, class: amount, marks: [impersonal], en: half and half, de: が *sein halbe-halbe}
  - {ja: 久々, pos: adjective, class: timing, marks: [impersonal], en: the first in a long time, de: が *sein das erste Mal seit Langem}
tests:
  - {ja: エアコンが故障です。, en: The air conditioner is broken., de: Die Klimaanlage ist defekt.}
  - {ja: 停電です。, en: The power is out., de: Der Strom ist ausgefallen.}
  - {ja: 朝食は別料金です。, speaker: clerk, en: Breakfast costs extra., de: Das Frühstück kostet extra.}
  - {ja: お待ち合わせですか。, speaker: clerk, en: "Are you meeting someone?", de: "Sind Sie verabredet?"}
