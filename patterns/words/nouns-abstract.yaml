version: 1
words:
  # clock-time
  - {ja: 時刻, class: clock-time, en: time, de: die Uhrzeit, marks: [detail]}
  # date
  - {ja: [日付, 日付け], class: date, en: date, de: das Datum/Daten, marks: [detail]}
  - {ja: 定休, class: date, en: closing day, de: der Ruhetag}
  - {ja: [日にち, 日日/ひにち], class: date, en: date, de: das Datum/Daten, marks: [detail]}
  - {ja: 日時, class: date, en: date and time +mass, de: der Termin, marks: [detail]}
  - {ja: [締め切り, 締切, 締切り], class: date, en: deadline, de: die Frist}
  # duration
  - ja: 時間
    class: duration
    marks: [detail]
    en:
      - time +mass
      - {target: time, examples: [=出発, =到着, =予約, =集合, =チェックイン, =チェックアウト, =決める, =決まる, =間違える, =確認する]}
      - {target: time +mass, examples: [=つぶす, =潰す, =空く, =ある, =かかる, =掛かる, =取る, =もらう, =いただく]}
    de:
      - die Zeit +mass
      - {target: die Uhrzeit, examples: [教える, 変更する, 指定する, 希望, =出発, =到着, =予約, =集合, =チェックイン, =チェックアウト, =決める, =決まる, =間違える, =確認する]}
      - {target: die Zeit +mass, examples: [=つぶす, =潰す, =空く, =ある, =かかる, =掛かる, =取る, =もらう, =いただく]}
  - {ja: 日数, class: duration, en: number of days, de: die Dauer +mass}
  - {ja: 泊数, class: duration, en: number of nights, de: die Aufenthaltsdauer +mass, marks: [detail]}
  - {ja: 時代, class: duration, en: era, de: die Zeit}
  - {ja: [暇, ひま], class: duration, en: free time +mass, de: die Zeit +mass}
  # occasion
  - ja: [休み, お休み]
    class: occasion
    en:
      - day off/days off
      - {target: vacation, examples: [=長い, =過ごす, 夏, 冬]}
      - {target: closing day, examples: [shop, eatery, sight]}
      - {target: break, examples: [=昼, =短い]}
      - {target: time off +mass, examples: [=取れる]}
    de:
      - der frei~ Tag
      - {target: der Urlaub +mass, examples: [=長い, =過ごす, 夏, 冬, =取れる]}
      - {target: der Ruhetag, examples: [shop, eatery, sight]}
      - {target: die Pause, examples: [=昼, =短い]}
  - {ja: 休暇, class: occasion, en: vacation, de: der Urlaub +mass, marks: [personal]}
  - {ja: 夏休み, class: occasion, en: summer vacation +mass, de: die Sommerferien +plural}
  - ja: 機会
    class: occasion
    en:
      - opportunity
      - {target: chance, examples: [=逃す, =与える]}
    de:
      - die Gelegenheit
      - {target: die Chance, examples: [=逃す, =与える]}
  - {ja: 休憩, class: occasion, en: break, de: die Pause}
  - {ja: チャンス, class: occasion, en: chance, de: die Chance}
  - {ja: バースデー, class: occasion, en: birthday, de: der Geburtstag, marks: [personal]}
  # number
  - {ja: 数/かず, class: number, en: number, de: die Anzahl +mass}
  - {ja: 値, class: number, en: value, de: der Wert}
  - {ja: 数字, class: number, en: number, de: die Zahl}
  # headcount
  - {ja: 人数, class: headcount, en: number of people, de: die Personenzahl, marks: [detail]}
  - {ja: 人口, class: headcount, en: population, de: die Einwohnerzahl}
  # measure
  - {ja: 距離, class: measure, en: distance, de: die Entfernung}
  - {ja: 体重, class: measure, en: weight +mass, de: das Gewicht +mass, marks: [personal]}
  - {ja: サイズ, class: measure, en: size, de: die Größe}
  - {ja: スピード, class: measure, en: speed +mass, de: die Geschwindigkeit}
  - {ja: ピッチ, class: measure, en: pace, de: das Tempo +mass}
  # amount
  - {ja: 最高, class: amount, en: maximum, de: das Maximum/Maxima}
  - {ja: 最低, class: amount, en: minimum, de: das Minimum/Minima}
  - {ja: 程度, class: amount, en: degree, de: der Grad}
  - {ja: 部分, class: amount, en: part, de: der Teil}
  - {ja: 範囲, class: amount, en: range, de: der Bereich}
  - {ja: 最大, class: amount, en: maximum, de: das Maximum/Maxima}
  - ja: 量
    class: amount
    en:
      - amount
      - {target: portion, examples: [料理, 食事]}
    de:
      - die Menge
      - {target: die Portion, examples: [料理, 食事]}
  - {ja: 平均, class: amount, en: average, de: der Durchschnitt}
  - {ja: [余裕, 余地], class: amount, en: room +mass, de: der Spielraum +mass}
  - {ja: 残り, class: amount, en: the rest, de: der Rest +definite}
  - {ja: レベル, class: amount, en: level, de: das Niveau}
  - {ja: 加減, class: amount, en: degree, de: der Grad}
  - {ja: 率, class: amount, en: rate, de: die Quote}
  # price
  - ja: 料金
    marks: [detail]
    class: price
    en:
      - charge
      - {target: rate, examples: [=部屋, ホテル, =宿泊, =泊, lodging, room]}
      - {target: fare, examples: [タクシー, バス, 電車, public-transport]}
      - {target: fee, examples: [=キャンセル, =追加, =延長, =駐車場, =駐車, =利用, =サービス, =掛かる, =発生する]}
      - {target: admission fee, examples: [sight]}
    de:
      - der Preis
      - {target: die Gebühr, examples: [=駐車, =追加, =キャンセル, 手数, =延長, =駐車場, =利用, =サービス, =掛かる, =発生する]}
      - {target: der Eintrittspreis, examples: [sight]}
      - {target: der Fahrpreis, examples: [public-transport]}
      - {target: der Preis, examples: [lodging, room]}
  - {ja: 値段, class: price, en: price, de: der Preis, marks: [detail]}
  - {ja: [割引, 割り引き, 割引き], class: price, en: discount, de: der Rabatt}
  - {ja: 価格, class: price, en: price, de: der Preis}
  - {ja: レート, class: price, en: rate, de: der Kurs}
  - ja: 代/だい
    class: price
    en:
      - charge
      - {target: generation, examples: [=父, =祖父, =おじいさま, =おじいさん, =おじい様, =親, =先代, =親父, =母, =息子, =私, =次, =変わる, =替わる]}
    de:
      - die Kosten +plural
      - {target: die Generation, examples: [=父, =祖父, =おじいさま, =おじいさん, =おじい様, =親, =先代, =親父, =母, =息子, =私, =次, =変わる, =替わる]}
  - ja: 相場
    class: price
    en:
      - going rate
      - {target: the market, examples: [=動く, =上がる, =下がる, =荒れる, =為替, =株, =変動]}
    de:
      - der üblich~ Preis
      - {target: der Markt +definite, examples: [=動く, =上がる, =下がる, =荒れる, =為替, =株, =変動]}
  - {ja: 代金, class: price, en: price, de: der Betrag}
  - {ja: [費用, コスト], class: price, en: cost, de: die Kosten +plural}
  - {ja: 物価, class: price, en: prices +plural, de: die Preise +plural +definite}
  - ja: チップ
    class: price
    en:
      - tip
      - {target: chip, examples: [=IC, =半導体, =基板, =カード, =載せる]}
    de:
      - das Trinkgeld +mass
      - {target: der Chip/Chips, examples: [=IC, =半導体, =基板, =カード, =載せる]}
  - {ja: 税, class: price, en: tax, de: die Steuer/Steuern}
  - {ja: [勘定, お勘定], class: price, en: the bill, de: die Rechnung +definite}
  # sum
  - {ja: 合計, class: sum, en: total, de: die Gesamtsumme}
  - ja: [額/がく, 金額]
    class: sum
    en:
      - amount
      - {target: frame, examples: [=外す, =入れる, =飾る, =掛ける, =絵]}
    de:
      - der Betrag
      - {target: der Rahmen, examples: [=外す, =入れる, =飾る, =掛ける, =絵]}
  # funds
  - {ja: 円, class: funds, en: yen +mass, de: der Yen +mass}
  - {ja: 予算, class: funds, en: budget, de: das Budget, marks: [personal, detail]}
  - {ja: [お金, 金/かね, おかね], class: funds, en: money +mass, de: das Geld +mass}
  - {ja: ドル, class: funds, en: dollar, de: der Dollar/Dollar}
  - {ja: [株式, 株], class: funds, en: stock, de: die Aktie}
  - {ja: 得, class: funds, en: benefit, de: der Vorteil}
  - {ja: 財産, class: funds, en: fortune, de: das Vermögen}
  - {ja: 収入, class: funds, en: income, de: das Einkommen, marks: [personal]}
  - {ja: 給料, class: funds, marks: [personal], en: pay +mass, de: das Gehalt/Gehälter}
  - {ja: [お釣り, おつり], class: funds, en: change +mass, de: das Wechselgeld +mass}
  - {ja: 利益, class: funds, en: profit, de: der Gewinn}
  - {ja: ユーロ, class: funds, en: euro, de: der Euro/Euro}
  - {ja: 借金, class: funds, en: debt, de: die Schulden +plural, marks: [personal]}
  - {ja: 貯金, class: funds, en: savings +plural, de: die Ersparnisse +plural, marks: [personal]}
  - {ja: 資金, class: funds, en: funds +plural, de: die Mittel +plural}
  - {ja: 富, class: funds, en: wealth +mass, de: der Reichtum +mass}
  - {ja: 現金, class: funds, en: cash +mass, de: das Bargeld +mass}
  - {ja: 大金, class: funds, en: large sum, de: die groß~ Summe}
  # label
  - {ja: 名/な, class: label, en: name, de: der Name, marks: [personal]}
  - {ja: [名前, なまえ], class: label, en: name, de: der Name, marks: [personal, detail]}
  - {ja: タイトル, class: label, en: title, de: der Titel}
  - ja: サイン
    class: label
    marks: [personal]
    en:
      - signature
      - {target: autograph, examples: [選手, 歌手, 俳優]}
    de:
      - die Unterschrift
      - {target: das Autogramm, examples: [選手, 歌手, 俳優]}
  # identifier
  - {ja: 番号, class: identifier, en: number, de: die Nummer}
  - {ja: 住所, class: identifier, en: address, de: die Adresse, marks: [personal, detail]}
  - {ja: 号, class: identifier, en: number, de: die Nummer}
  - {ja: アドレス, class: identifier, en: address, de: die Adresse, marks: [personal]}
  # language
  - {ja: 語, class: language, en: word, de: das Wort/Wörter}
  - {ja: 英語, class: language, en: English +bare, de: das Englisch +bare}
  - ja: [言葉, ことば]
    class: language
    en:
      - word
      - {target: words +plural, examples: [=温かい, =優しい, =励まし, =感謝, =ありがたい, =厳しい, =かける]}
      - {target: language, examples: [=話す, =学ぶ, =通じる, =習う, 国]}
    de:
      - das Wort/Wörter
      - {target: die Worte +plural, examples: [=温かい, =優しい, =励まし, =感謝, =ありがたい, =厳しい, =かける]}
      - {target: die Sprache, examples: [=話す, =学ぶ, =通じる, =習う, 国]}
  - {ja: 言語, class: language, en: language, de: die Sprache}
  - {ja: 文, class: language, en: sentence, de: der Satz}
  - {ja: 単語, class: language, en: word, de: das Wort/Wörter}
  - {ja: 翻訳, class: language, en: translation, de: die Übersetzung}
  - ja: [文字, 字]
    class: language
    en:
      - character
      - {target: handwriting +mass, examples: [=上手, =下手, =きれい, =汚い]}
      - {target: the print +mass, examples: [=小さい, =大きい, =細かい, =読む, =読める, =見える]}
    de:
      - das Schriftzeichen
      - {target: die Handschrift, examples: [=上手, =下手, =きれい, =汚い]}
      - {target: die Schrift +definite +mass, examples: [=小さい, =大きい, =細かい, =読む, =読める, =見える]}
  - {ja: 表現, class: language, en: expression, de: der Ausdruck/Ausdrücke}
  - {ja: 漢字, class: language, en: kanji/kanji, de: das Kanji/Kanji}
  - {ja: 文章, class: language, en: text, de: der Text}
  - {ja: 発音, class: language, en: pronunciation +mass, de: die Aussprache +mass, marks: [personal]}
  - {ja: 文法, class: language, en: grammar +mass, de: die Grammatik +mass}
  - {ja: [諺, ことわざ], class: language, en: proverb, de: das Sprichwort/Sprichwörter}
  # speech
  - ja: [話, はなし]
    class: speech
    en:
      - matter
      - {target: story, examples: [being]}
      - {target: story, examples: [=喜ぶ, =載せる, =語る, =好き]}
      - {target: conversation, examples: [=続ける, =途中, =弾む, =合う, =遮る, =終わる, =盛り上がる, =長い, =戻す, =始める, =入る, =ついていく, =止まる]}
      - {target: story, examples: [=面白い, =作る, =悲しい, =怖い, =昔, =ひどい, =酷い, =いい, =良い, =有名, =信じる, =聞く, =本当, =同じ, =長い, =変, =似る, =嘘]}
      - {target: offer, examples: [=有り難い, =ありがたい, =断る, =受ける, =来る, =いただく, =結構, =うまい, =悪い]}
    de:
      - die Sache
      - {target: die Geschichte, examples: [being]}
      - {target: die Geschichte, examples: [=喜ぶ, =載せる, =語る, =好き]}
      - {target: das Gespräch, examples: [=続ける, =途中, =弾む, =合う, =遮る, =終わる, =盛り上がる, =長い, =戻す, =始める, =入る, =ついていく, =止まる]}
      - {target: die Geschichte, examples: [=面白い, =作る, =悲しい, =怖い, =昔, =ひどい, =酷い, =いい, =良い, =有名, =信じる, =聞く, =本当, =同じ, =長い, =変, =似る, =嘘]}
      - {target: das Angebot, examples: [=有り難い, =ありがたい, =断る, =受ける, =来る, =いただく, =結構, =うまい, =悪い]}
  - {ja: 申し訳, class: speech, en: excuse, de: die Entschuldigung}
  - {ja: 質問, class: speech, en: question, de: die Frage}
  - {ja: 説明, class: speech, en: explanation, de: die Erklärung}
  - {ja: [嘘, うそ, ウソ], class: speech, en: lie, de: die Lüge}
  - {ja: 提案, class: speech, en: suggestion, de: der Vorschlag, marks: [personal]}
  - {ja: [知らせ, お知らせ], class: speech, en: news +mass, de: die Nachricht}
  - {ja: 議論, class: speech, en: discussion, de: die Diskussion}
  - ja: 紹介
    class: speech
    en:
      - introduction
      - {target: recommendation, examples: [lodging, eatery, =友人, =知人, =友達]}
      - {target: referral, examples: [=医者, =病院]}
    de:
      - die Vorstellung
      - {target: die Empfehlung, examples: [lodging, eatery, =友人, =知人, =友達]}
      - {target: die Überweisung, examples: [=医者, =病院]}
  - ja: 連絡
    class: speech
    en:
      - message
      - {target: contact +mass, examples: [=取る, =絶つ]}
    de:
      - die Nachricht
      - {target: der Kontakt +mass, examples: [=取る, =絶つ]}
  - ja: 相談
    class: speech
    en:
      - consultation
      - {target: question, examples: [=ある]}
    de:
      - die Beratung
      - {target: die Frage, examples: [=ある]}
  - {ja: 忠告, class: speech, en: advice +mass, de: der Rat +mass, marks: [personal]}
  - {ja: 返事, class: speech, en: reply, de: die Antwort, marks: [personal]}
  - {ja: 招待, class: speech, en: invitation, de: die Einladung, marks: [personal]}
  - {ja: [答え, 答], class: speech, en: answer, de: die Antwort, marks: [personal]}
  - {ja: 冗談, class: speech, en: joke, de: der Witz}
  - {ja: [噂, うわさ], class: speech, en: rumor, de: das Gerücht}
  - ja: 発表
    class: speech
    marks: [personal]
    en:
      - presentation
      - {target: announcement, examples: [政府, =結果, =正式, =合格, =公式, =会社]}
    de:
      - der Vortrag
      - {target: die Bekanntgabe, examples: [政府, =結果, =正式, =合格, =公式, =会社]}
  - {ja: 講演, class: speech, en: lecture, de: der Vortrag}
  - {ja: 説得, class: speech, en: persuasion +mass, de: die Überredung +mass}
  - {ja: 弁護, class: speech, en: defense +mass, de: die Verteidigung +mass}
  - {ja: [演説, スピーチ], class: speech, en: speech, de: die Rede}
  - {ja: 主張, class: speech, en: claim, de: die Behauptung}
  - {ja: 会話, class: speech, en: conversation, de: das Gespräch}
  - {ja: [助言, アドバイス], class: speech, en: advice +mass, de: der Rat +mass, marks: [personal]}
  - {ja: 申し出, class: speech, marks: [personal], en: request, de: das Anliegen}
  - {ja: [一言, ひとこと], class: speech, en: word, de: das Wort/Worte}
  - {ja: [喋り, おしゃべり, お喋り], class: speech, en: chat, de: die Plauderei}
  - {ja: [非難, 批判], class: speech, en: criticism +mass, de: die Kritik +mass}
  - {ja: [文句, 不平], class: speech, en: complaint, de: die Beschwerde}
  - ja: [挨拶, あいさつ]
    class: speech
    en:
      - greeting
      - {target: speech, examples: [=頼む, =考える, =社長, =乾杯, =開会, =締め, =原稿, =長い]}
    de:
      - die Begrüßung
      - {target: die Ansprache, examples: [=頼む, =考える, =社長, =乾杯, =開会, =締め, =原稿, =長い]}
  - {ja: 否定, class: speech, en: denial, de: die Verneinung}
  - {ja: 悪口, class: speech, en: insult, de: die Beleidigung}
  - {ja: 発言, class: speech, en: remark, de: die Äußerung}
  - {ja: [礼, お礼], class: speech, en: thanks +plural, de: der Dank +mass}
  - {ja: 話題, class: speech, en: topic, de: das Thema/Themen}
  - {ja: 交渉, class: speech, en: negotiation, de: die Verhandlung}
  - {ja: 警告, class: speech, en: warning, de: die Warnung}
  - {ja: 命令, class: speech, en: order, de: der Befehl}
  - {ja: [プレゼンテーション, プレゼン], class: speech, en: presentation, de: die Präsentation}
  - {ja: [称賛, 賞賛], class: speech, en: praise +mass, de: das Lob +mass}
  - {ja: 指摘, class: speech, en: comment, de: der Hinweis, marks: [personal]}
  - {ja: 言い訳, class: speech, en: excuse, de: die Ausrede}
  - {ja: 指示, class: speech, en: instruction, de: die Anweisung}
  - {ja: 合図, class: speech, en: signal, de: das Zeichen}
  # knowledge
  - {ja: 本当, class: knowledge, en: the truth, de: die Wahrheit +definite}
  - {ja: 情報, class: knowledge, en: information +mass, de: die Information}
  - ja: 意味
    class: knowledge
    en:
      - meaning
      - {target: point, examples: [ない, =無い]}
    de:
      - die Bedeutung
      - {target: der Sinn +mass, examples: [ない, =無い]}
  - {ja: 事実, class: knowledge, en: fact, de: die Tatsache}
  - {ja: 予報, class: knowledge, en: forecast, de: die Vorhersage}
  - ja: ニュース
    class: knowledge
    en: news +mass
    de:
      - die Nachricht
      - {target: die Nachrichten +plural, examples: [=見る, =やる, =言う, =流れる, =テレビ, =朝, =今朝, =昨日, =出る]}
  - ja: 経験
    class: knowledge
    en:
      - experience +mass
      - {target: experience, examples: [=良い, =貴重, =素晴らしい]}
    de:
      - die Erfahrung
      - {target: die Erfahrung +mass, examples: [=ある, =積む, =必要, =豊富, =浅い]}
    marks: [personal]
  - {ja: [真実, 真相], class: knowledge, en: the truth, de: die Wahrheit +definite}
  - {ja: 秘密, class: knowledge, en: secret, de: das Geheimnis}
  - ja: 技術
    class: knowledge
    en:
      - technology
      - {target: skill, examples: [=高い, =磨く, =身につける, =学ぶ, =盗む, =教える]}
      - {target: skill, examples: [=磨く, =運転, =身につける]}
    de:
      - die Technik
      - {target: das Können +mass, examples: [=高い, =磨く, =身につける, =学ぶ, =盗む, =教える]}
  - {ja: 基本, class: knowledge, en: the basics +plural, de: die Grundlage}
  - ja: 内容
    class: knowledge
    en:
      - content
      - {target: details +plural, examples: [予約, プラン, 確認する, 変更する]}
    de:
      - der Inhalt
      - {target: die Einzelheiten +plural, examples: [予約, プラン, 確認する, 変更する]}
  - {ja: 知識, class: knowledge, en: knowledge +mass, de: das Wissen +mass}
  - {ja: 詳細, class: knowledge, en: details +plural, de: die Einzelheiten +plural}
  - {ja: 理論, class: knowledge, en: theory, de: die Theorie}
  - {ja: 例, class: knowledge, en: example, de: das Beispiel}
  - {ja: 証拠, class: knowledge, en: evidence +mass, de: der Beweis}
  - {ja: 証明, class: knowledge, en: proof +mass, de: der Nachweis}
  - {ja: データ, class: knowledge, en: data +mass, de: die Daten +plural}
  - {ja: テーマ, class: knowledge, en: topic, de: das Thema/Themen}
  - {ja: [内訳, 内わけ], class: knowledge, en: breakdown, de: die Aufschlüsselung}
  # art
  - {ja: 映画, class: art, en: movie, de: der Film}
  - {ja: 音楽, class: art, en: music +mass, de: die Musik +mass}
  - {ja: 文化, class: art, en: culture, de: die Kultur}
  - {ja: 歌, class: art, en: song, de: das Lied}
  - {ja: 美術, class: art, en: art +mass, de: die Kunst +mass}
  - {ja: 展示, class: art, en: exhibition, de: die Ausstellung}
  - {ja: 詩, class: art, en: poem, de: das Gedicht}
  - {ja: 芸術, class: art, en: art +mass, de: die Kunst +mass}
  - {ja: 曲, class: art, en: song, de: das Stück}
  - {ja: 伝統, class: art, en: tradition, de: die Tradition}
  - {ja: ビデオ, class: art, en: video, de: das Video}
  - ja: 作品
    class: art
    en:
      - work
      - {target: exhibit, examples: [=触る, =触れる, =展示する, =撮影する]}
    de:
      - das Werk
      - {target: das Ausstellungsstück, examples: [=触る, =触れる, =展示する, =撮影する]}
  - {ja: 物語, class: art, en: story, de: die Geschichte}
  - {ja: チャンネル, class: art, en: channel, de: der Sender}
  - {ja: 文学, class: art, en: literature +mass, de: die Literatur +mass}
  - ja: 番組
    class: art
    en:
      - program
      - {target: program, examples: [=テレビ]}
    de:
      - die Sendung
      - {target: die Sendung, examples: [=テレビ]}
  - {ja: 建築, class: art, en: architecture +mass, de: die Architektur +mass}
  - {ja: 演奏, class: art, en: performance, de: die Aufführung}
  - {ja: ファッション, class: art, en: fashion +mass, de: die Mode +mass}
  - {ja: 舞台, class: art, en: stage, de: die Bühne}
  - {ja: 劇, class: art, en: play, de: das Theaterstück}
  - {ja: 詞, class: art, en: lyrics +plural, de: der Liedtext}
  - ja: 筋
    class: art
    en:
      - plot
      - {target: muscle, examples: [=痛める, =首, =違える]}
    de:
      - die Handlung
      - {target: der Muskel, examples: [=痛める, =首, =違える]}
  - {ja: 陶芸, class: art, en: pottery +mass, de: die Töpferei +mass}
  - {ja: 演出, class: art, en: staging +mass, de: die Inszenierung}
  - ja: 放送
    class: speech
    en:
      - announcement
      - {target: announcement, examples: [車内, 館内, 駅]}
    de:
      - die Durchsage
      - {target: die Durchsage, examples: [車内, 館内, 駅]}
  # plan
  - ja: プラン
    class: plan
    en: plan
    de:
      - das Angebot
      - {target: der Plan, examples: [=立てる, =練る]}
  - ja: 予定
    class: plan
    marks: [personal]
    en:
      - plan
      - {target: schedule, examples: [=教える, =今週, =来週, =明日, =今日, =見る, =空く, =確認する]}
      - {target: schedule, examples: [変更する, 遅れる, 詰まる, 確認する, =調整する, =合わせる, =合う, =ずれる]}
      - {target: plans +plural, examples: [=入る, =入れる, =重なる]}
    de:
      - der Plan
      - {target: der Zeitplan/Zeitpläne, examples: [=教える, =今週, =来週, =明日, =今日, =見る, =空く, =確認する]}
      - {target: der Zeitplan, examples: [=調整する, =合わせる, =合う, =ずれる]}
      - {target: der Termin, examples: [=入る, =入れる, =重なる]}
  - {ja: 計画, class: plan, en: plan, de: der Plan, marks: [personal]}
  - ja: 日程
    class: plan
    marks: [personal, detail]
    en:
      - schedule
      - {target: dates +plural, examples: [宿泊, 予約, 希望, 変更する]}
    de:
      - der Zeitplan
      - {target: der Termin, examples: [宿泊, 予約, 希望, 変更する]}
  - ja: コース
    class: plan
    en:
      - course
      - {target: set menu, examples: [meal, 料理, =注文する, food, eatery, =食べる, =召し上がる, =頂く, =頼む, =選ぶ, =用意する, =お願いする, =ディナー, =ランチ, =予約する, dish, =出す, =お鍋, =鍋, =会席, =懐石]}
      - {target: course, examples: [study, =受講する, =受ける, =初級, =上級, =初心者, =語学]}
      - {target: route, examples: [=歩く, =回る, =巡る, =走る, =登山, =散策, =ドライブ, =サイクリング, =周遊, =バス, go, traverse, =観光, =散歩, =ハイキング, =初心者]}
      - {target: slope, examples: [=スキー, =滑る, =ゲレンデ]}
    de:
      - der Kurs
      - {target: das Menü, examples: [meal, 料理, =注文する, food, eatery, =食べる, =召し上がる, =頂く, =頼む, =選ぶ, =用意する, =お願いする, =ディナー, =ランチ, =予約する, dish, =出す, =お鍋, =鍋, =会席, =懐石]}
      - {target: die Route, examples: [観光, 散歩, ハイキング, =歩く, =回る, =巡る, =走る, =登山, =散策, =ドライブ, =サイクリング, =周遊, =バス, go, traverse, =観光, =散歩, =ハイキング, =初心者]}
      - {target: der Kurs, examples: [study, =受講する, =受ける, =初級, =上級, =初心者, =語学]}
      - {target: die Piste, examples: [=スキー, =滑る, =ゲレンデ]}
  - ja: 約束
    class: plan
    marks: [personal]
    en:
      - promise
      - {target: agreement, examples: [=銀行, =会社, =先方, =契約, =違反する, =反する]}
      - {target: appointment, examples: [=ある, =入る, =時間, =キャンセルする, =医者, =取る, =変更する, =遅れる, clock-time, =間に合う]}
      - {target: plans +plural, examples: [=友達, =友人, =食事]}
    de:
      - das Versprechen
      - {target: die Vereinbarung, examples: [=銀行, =会社, =先方, =契約, =違反する, =反する]}
      - {target: die Verabredung, examples: [=ある, =入る, =時間, =キャンセルする, =友達, =友人, =食事, =遅れる, =間に合う]}
      - {target: der Termin, examples: [=医者, =取る, =変更する, =遅れる, clock-time]}
  - {ja: 設計, class: plan, en: design, de: der Entwurf}
  - {ja: 案, class: plan, en: proposal, de: der Vorschlag}
  - {ja: 政策, class: plan, en: policy, de: die Politik +mass}
  - {ja: 策, class: plan, en: measure, de: die Maßnahme}
  - {ja: 企画, class: plan, en: project, de: das Projekt}
  # rule
  - ja: 条件
    class: rule
    marks: [personal]
    en:
      - requirement
      - {target: condition, examples: [=契約, =労働, =付ける]}
    de: die Bedingung
  - {ja: 禁煙, class: rule, en: non-smoking +bare, de: das Rauchverbot}
  - {ja: 責任, class: rule, en: responsibility +mass, de: die Verantwortung +mass}
  - ja: 習慣
    class: rule
    en:
      - habit
      - {target: custom, examples: [日本, 国, =古い, =従う]}
    de:
      - die Gewohnheit
      - {target: der Brauch, examples: [日本, 国, =古い, =従う]}
  - {ja: [規則, 決まり, ルール], class: rule, en: rule, de: die Regel}
  - {ja: [法, 法律], class: rule, en: law, de: das Gesetz}
  - {ja: 権利, class: rule, en: right, de: das Recht}
  - {ja: 義務, class: rule, en: duty, de: die Pflicht, marks: [personal]}
  - {ja: 禁止, class: rule, en: ban, de: das Verbot}
  - {ja: 契約, class: rule, en: contract, de: der Vertrag}
  - {ja: [礼儀, 行儀, 作法], class: rule, en: manners +plural, de: die Manieren +plural}
  - ja: 許可
    class: rule
    en:
      - permission +mass
      - {target: permit, examples: [=取る, =下りる, =申請する, =営業, =建築, =就労]}
    de:
      - die Erlaubnis +mass
      - {target: die Genehmigung, examples: [=取る, =下りる, =申請する, =営業, =建築, =就労]}
  - {ja: 制限, class: rule, en: limit, de: die Beschränkung}
  # feeling
  - {ja: 気, class: feeling, en: feeling, de: das Gefühl}
  - {ja: 心配, class: feeling, en: worry, de: die Sorge}
  - {ja: 楽しみ, class: feeling, en: pleasure, de: das Vergnügen +mass}
  - {ja: 心, class: feeling, en: heart, de: das Herz, marks: [personal]}
  - {ja: 興味, class: feeling, en: interest +mass, de: das Interesse +mass}
  - {ja: 幸せ, class: feeling, en: happiness +mass, de: das Glück +mass}
  - ja: 気分
    class: feeling
    en:
      - mood
      - {target: feeling, examples: [=味わう, =贅沢, =豪華, =旅行, =リゾート]}
    de:
      - die Stimmung
      - {target: das Gefühl, examples: [=味わう, =贅沢, =豪華, =旅行, =リゾート]}
  - ja: 感じ
    class: feeling
    en:
      - feeling
      - {target: impression, examples: [=受ける, =与える, =良い, =悪い]}
    de:
      - das Gefühl
      - {target: der Eindruck, examples: [=受ける, =与える, =良い, =悪い]}
  - {ja: 満足, class: feeling, en: satisfaction +mass, de: die Zufriedenheit +mass}
  - ja: [気持ち, 気持]
    class: feeling
    marks: [personal]
    en:
      - feeling
      - {target: gesture, examples: [=いただく, =受け取る, =ほんの, =だけ]}
    de:
      - das Gefühl
      - {target: die Geste, examples: [=いただく, =受け取る, =ほんの, =だけ]}
  - {ja: 幸福, class: feeling, en: happiness +mass, de: das Glück +mass}
  - {ja: [我慢, 忍耐], class: feeling, en: patience +mass, de: die Geduld +mass}
  - {ja: 感謝, class: feeling, en: gratitude +mass, de: der Dank +mass}
  - {ja: 感, class: feeling, en: feeling, de: das Gefühl}
  - {ja: 尊敬, class: feeling, en: respect +mass, de: der Respekt +mass}
  - {ja: 関心, class: feeling, en: interest +mass, de: das Interesse +mass}
  - {ja: 愛, class: feeling, en: love +mass, de: die Liebe +mass}
  - {ja: 勇気, class: feeling, en: courage +mass, de: der Mut +mass}
  - {ja: [信用, 信頼], class: feeling, en: trust +mass, de: das Vertrauen +mass}
  - {ja: [自慢, 誇り], class: feeling, en: pride +mass, de: der Stolz +mass}
  - {ja: 不安, class: feeling, en: anxiety +mass, de: die Sorge}
  - {ja: 後悔, class: feeling, en: regret, de: die Reue +mass}
  - {ja: 喜び, class: feeling, en: joy +mass, de: die Freude +mass}
  - {ja: 安心, class: feeling, en: relief +mass, de: die Erleichterung +mass}
  - {ja: 感情, class: feeling, en: emotion, de: das Gefühl, marks: [personal]}
  - {ja: 興奮, class: feeling, en: excitement +mass, de: die Aufregung +mass}
  - {ja: 退屈, class: feeling, en: boredom +mass, de: die Langeweile +mass}
  - {ja: 恐怖, class: feeling, en: fear +mass, de: die Angst +mass}
  - {ja: 恋, class: feeling, en: love +mass, de: die Liebe +mass}
  - {ja: 機嫌, class: feeling, en: mood, de: die Laune +mass}
  - {ja: 怒り, class: feeling, en: anger +mass, de: die Wut +mass}
  - {ja: 遠慮, class: feeling, en: reserve +mass, de: die Zurückhaltung +mass}
  - {ja: 軽蔑, class: feeling, en: contempt +mass, de: die Verachtung +mass}
  - {ja: 感動, class: feeling, en: emotion +mass, de: die Rührung +mass}
  - {ja: 悲しみ, class: feeling, en: sadness +mass, de: die Trauer +mass}
  - {ja: ショック, class: feeling, en: shock, de: der Schock}
  - {ja: 自信, class: feeling, en: confidence +mass, de: das Selbstvertrauen +mass}
  - {ja: 愛情, class: feeling, en: affection +mass, de: die Zuneigung +mass}
  - {ja: 不満, class: feeling, en: complaint, de: die Unzufriedenheit +mass}
  - {ja: 緊張, class: feeling, en: tension +mass, de: die Anspannung +mass}
  - {ja: 同情, class: feeling, en: sympathy +mass, de: das Mitgefühl +mass}
  - {ja: 笑顔, class: feeling, en: smile, de: das Lächeln}
  - {ja: 笑い, class: feeling, en: laughter +mass, de: das Lachen +mass}
  - {ja: [苛々, いらいら, イライラ], class: feeling, en: irritation +mass, de: die Gereiztheit +mass}
  # thought
  - ja: 考え
    class: thought
    marks: [personal]
    en:
      - idea
      - {target: thoughts +plural, examples: [=聞かせる, =聞く, =まとめる, =伺う, =伝える]}
    de:
      - die Idee
      - {target: die Meinung, examples: [=聞かせる, =聞く, =まとめる, =伺う, =伝える]}
      - {target: die Meinung, examples: [=変える, =述べる, =聞く, =賛成する]}
  - ja: 注意
    class: thought
    en:
      - attention +mass
      - {target: warning, examples: [=受ける, =無視する]}
    de:
      - die Aufmerksamkeit +mass
      - {target: die Warnung, examples: [=受ける, =無視する]}
  - {ja: 意見, class: thought, en: opinion, de: die Meinung, marks: [personal]}
  - {ja: 理解, class: thought, en: understanding +mass, de: das Verständnis +mass, marks: [personal]}
  - {ja: 賛成, class: thought, en: approval +mass, de: die Zustimmung +mass}
  - {ja: 検討, class: thought, en: consideration +mass, de: die Prüfung}
  - {ja: 考慮, class: thought, en: consideration +mass, de: die Berücksichtigung +mass}
  - {ja: [アイディア, アイデア], class: thought, en: idea, de: die Idee}
  - {ja: 決心, class: thought, en: decision, de: der Entschluss, marks: [personal]}
  - {ja: 同意, class: thought, en: consent +mass, de: die Zustimmung +mass, marks: [personal]}
  - {ja: 予想, class: thought, en: expectation, de: die Erwartung}
  - {ja: 決定, class: thought, en: decision, de: die Entscheidung}
  - ja: 判断
    class: thought
    marks: [personal]
    en:
      - decision
      - {target: judgment +mass, examples: [=任せる, =甘い, =誤る, =力, =正しい]}
    de: die Entscheidung
  - {ja: 主義, class: thought, en: principle, de: das Prinzip/Prinzipien}
  - {ja: 比較, class: thought, en: comparison, de: der Vergleich}
  - {ja: 確信, class: thought, en: conviction, de: die Überzeugung}
  - ja: 思い
    class: thought
    en:
      - thought
      - {target: experience, examples: [=不快, =嫌, =怖い, =痛い, =寒い, =つらい, =する]}
    de:
      - der Gedanke
      - {target: die Erfahrung, examples: [=不快, =嫌, =怖い, =痛い, =寒い, =つらい, =する]}
  - {ja: 選択, class: thought, en: choice, de: die Wahl}
  - {ja: 想像, class: thought, en: imagination +mass, de: die Vorstellung}
  - {ja: 精神, class: thought, en: spirit, de: der Geist +mass}
  - ja: 記憶
    class: thought
    marks: [personal]
    en: memory
    de:
      - die Erinnerung
      - {target: das Gedächtnis +mass, examples: [=失う, =良い, =悪い]}
  - ja: 評価
    class: thought
    en:
      - rating
      - {target: review, examples: [=口コミ, =サイト]}
    de:
      - die Bewertung
      - {target: die Bewertung, examples: [=口コミ, =サイト]}
  - {ja: 見込み, class: thought, en: prospect, de: die Aussicht}
  - {ja: 意識, class: thought, en: consciousness +mass, de: das Bewusstsein +mass}
  - {ja: 思い出, class: thought, en: memory, de: die Erinnerung}
  - ja: 疑問
    class: thought
    en:
      - question
      - {target: doubt, examples: [=抱く, =持つ, 余地]}
    de:
      - die Frage
      - {target: der Zweifel, examples: [=抱く, =持つ, 余地]}
  - {ja: 了解, class: thought, en: consent +mass, de: das Einverständnis +mass}
  - ja: 認識
    class: thought
    en: recognition +mass
    de:
      - die Erkenntnis
      - {target: die Erkennung +mass, examples: [音声, 文字, 画像]}
  - {ja: イメージ, class: thought, en: image, de: die Vorstellung}
  - {ja: 宗教, class: thought, en: religion, de: die Religion}
  - {ja: 結論, class: thought, en: conclusion, de: der Schluss}
  - {ja: 集中, class: thought, en: concentration +mass, de: die Konzentration +mass}
  - ja: 疑い
    class: thought
    en:
      - doubt
      - {target: suspicion, examples: [=かける, 殺人, =逮捕する]}
    de:
      - der Zweifel
      - {target: der Verdacht +mass, examples: [=かける, 殺人, =逮捕する]}
  - {ja: 心理, class: thought, en: psychology +mass, de: die Psyche +mass}
  - {ja: 分別/ふんべつ, class: thought, en: good sense +mass, de: die Vernunft +mass}
  - {ja: 覚悟, class: thought, en: resolve +mass, de: die Entschlossenheit +mass}
  - {ja: 印象, class: thought, en: impression, de: der Eindruck}
  - {ja: 観点, class: thought, en: point of view, de: der Gesichtspunkt}
  - {ja: 重視, class: thought, en: emphasis +mass, de: der Schwerpunkt}
  - {ja: 当て, class: thought, en: prospect, de: die Aussicht}
  - {ja: 納得, class: thought, en: understanding +mass, de: das Einverständnis +mass}
  # wish
  - ja: 希望
    class: wish
    marks: [personal]
    en:
      - preference
      - {target: hope +mass, examples: [=失う, =捨てる, =持つ]}
    de:
      - der Wunsch
      - {target: die Hoffnung, examples: [=失う, =捨てる, =持つ]}
  - {ja: 要望, class: wish, en: request, de: der Wunsch, marks: [personal]}
  - ja: 目的
    class: wish
    marks: [personal]
    en: purpose
    de:
      - der Zweck
      - {target: das Ziel, examples: [=達成する, =達する, =果たす]}
  - {ja: 夢, class: wish, en: dream, de: der Traum, marks: [personal]}
  - {ja: 期待, class: wish, en: expectation, de: die Erwartung, marks: [personal]}
  - {ja: 要求, class: wish, en: demand, de: die Forderung, marks: [personal]}
  - ja: [願い, お願い]
    class: wish
    en:
      - request
      - {target: wish, examples: [=叶う, =叶える]}
    de:
      - die Bitte
      - {target: der Wunsch, examples: [=叶う, =叶える]}
  - ja: 目標
    class: wish
    marks: [personal]
    en:
      - goal
      - {target: target, examples: [=売り上げ, =売上, =達成する, =届く, =超える, =数字, =今期, =下回る, =上回る]}
    de: das Ziel
  - ja: 好み
    class: wish
    marks: [personal]
    en:
      - preference
      - {target: taste +mass, examples: [=合う, =合わせる]}
    de:
      - die Vorliebe
      - {target: der Geschmack +mass, examples: [=合う, =合わせる]}
  - {ja: こだわり, class: wish, en: preference, de: der besonder~ Wunsch, marks: [personal]}
  - {ja: 理想, class: wish, en: ideal, de: das Ideal}
  - {ja: 意志, class: wish, en: will, de: der Wille, marks: [personal]}
  - ja: 望み
    class: wish
    marks: [personal]
    en:
      - wish
      - {target: hope +mass, examples: [=ある, ない, =捨てる]}
    de:
      - der Wunsch
      - {target: die Hoffnung, examples: [=ある, ない, =捨てる]}
  - {ja: 依頼, class: wish, en: request, de: die Anfrage, marks: [personal]}
  # sensation
  - ja: 声
    class: sensation
    marks: [personal]
    en:
      - voice
      - {target: views +plural, examples: [=現場, =社員, =ユーザー, =顧客, =消費者, =住民, =集める, =拾う, =反映する, =多い, =反対, =不満]}
      - {target: voice, examples: [person]}
      - {target: feedback +mass, examples: [=お客様, =利用者, =寄せる]}
      - {target: song, examples: [=鳥]}
      - {target: feedback +mass, when: [clause]}
    de:
      - die Stimme
      - {target: die Stimmen +plural, examples: [=現場, =社員, =ユーザー, =顧客, =消費者, =住民, =集める, =拾う, =反映する, =多い, =反対, =不満]}
      - {target: die Stimme, examples: [person]}
      - {target: die Rückmeldung, examples: [=お客様, =利用者, =寄せる]}
      - {target: der Gesang +mass, examples: [=鳥]}
      - {target: die Rückmeldung, when: [clause]}
  - ja: 音
    class: sensation
    en:
      - sound
      - {target: noise, examples: [=うるさい, =立てる, =変, =気になる, =酷い, =響く, =工事, =車, =電車, =煩い]}
      - {target: sound, examples: [=出る, =テレビ, =下げる, =上げる, =消す, =スピーカー, =奇麗, =美しい, instrument, =鐘, =波, =川, =雨, =風]}
    de:
      - das Geräusch
      - {target: der Lärm +mass, examples: [=酷い, =響く, =工事, =車, =電車, =煩い]}
      - {target: der Ton +mass, examples: [=出る, =テレビ, =下げる, =上げる, =消す, =スピーカー]}
      - {target: der Klang, examples: [=奇麗, =美しい, instrument, =鐘]}
      - {target: das Rauschen +mass, examples: [=波, =川, =雨, =風]}
  - {ja: [匂い, におい, 臭い/におい], class: sensation, en: smell, de: der Geruch}
  - ja: 味
    class: sensation
    en:
      - taste
      - {target: flavor, examples: [=選ぶ, =種類, =抹茶, =いちご]}
    de:
      - der Geschmack +mass
      - {target: die Geschmacksrichtung, examples: [=選ぶ, =種類, =抹茶, =いちご]}
  - {ja: 騒音, class: sensation, en: noise +mass, de: der Lärm +mass}
  - ja: 音声
    class: sensation
    en:
      - audio +mass
      - {target: speech +mass, examples: [認識, 翻訳]}
    de:
      - der Ton +mass
      - {target: die Sprache +mass, examples: [認識, 翻訳]}
  - {ja: 大声, class: sensation, en: loud voice, de: die laut~ Stimme}
  - {ja: 香り, class: sensation, en: scent, de: der Duft}
  - {ja: 疲れ, class: sensation, en: fatigue +mass, de: die Müdigkeit +mass}
  - {ja: 空腹, class: sensation, en: hunger +mass, de: der Hunger +mass}
  - {ja: 一目, class: sensation, en: glance, de: der Blick}
  # weather
  - {ja: 気温, class: weather, en: temperature, de: die Temperatur, marks: [detail]}
  - {ja: 雨, class: weather, en: rain +mass, de: der Regen +mass}
  - {ja: [天気, お天気], class: weather, en: the weather +mass, de: das Wetter +mass +definite, marks: [detail]}
  - {ja: 雪, class: weather, en: snow +mass, de: der Schnee +mass}
  - {ja: [曇り, くもり], class: weather, en: cloudy weather +mass, de: das bewölkt~ Wetter +mass}
  - {ja: 晴れ, class: weather, en: sunny weather +mass, de: das sonnig~ Wetter +mass}
  - {ja: 天候, class: weather, en: the weather +mass, de: das Wetter +mass +definite}
  - ja: 風/かぜ
    class: weather
    en:
      - wind +mass
      - {target: air +mass, examples: [=当たる, =当てる]}
    de:
      - der Wind +mass
      - {target: die Luft +mass, examples: [=当たる, =当てる]}
  - {ja: 嵐, class: weather, en: storm, de: der Sturm}
  - {ja: 台風, class: weather, en: typhoon, de: der Taifun}
  - {ja: 気候, class: weather, en: climate, de: das Klima +mass}
  - {ja: 雲, class: weather, en: cloud, de: die Wolke}
  - {ja: 霧, class: weather, en: fog +mass, de: der Nebel +mass}
  - {ja: 洪水, class: weather, en: flood, de: die Überschwemmung}
  - ja: 雷
    class: weather
    en:
      - thunder +mass
      - {target: lightning +mass, examples: [=落ちる, =打つ, =光る]}
    de:
      - der Donner +mass
      - {target: der Blitz, examples: [=落ちる, =打つ, =光る]}
  # illness
  - {ja: 病気, class: illness, en: illness, de: die Krankheit}
  - {ja: 風邪, class: illness, en: cold, de: die Erkältung}
  - {ja: アレルギー, class: illness, en: allergy, de: die Allergie}
  - {ja: [怪我, けが, ケガ, 負傷], class: illness, en: injury, de: die Verletzung}
  - ja: 熱
    class: illness
    en:
      - fever
      - {target: heat +mass, examples: [=太陽, =伝える, =加える]}
      - {target: fever, examples: [=高い, =下がる, =上がる, =測る]}
    de:
      - das Fieber +mass
      - {target: die Wärme +mass, examples: [=太陽, =伝える, =加える]}
      - {target: das Fieber +mass, examples: [=高い, =下がる, =上がる, =測る]}
  - {ja: 入院, class: illness, en: hospital stay, de: der Krankenhausaufenthalt}
  - {ja: 痛み, class: illness, en: pain, de: der Schmerz}
  - {ja: [癌, ガン, がん], class: illness, en: cancer +mass, de: der Krebs +mass}
  - {ja: 頭痛, class: illness, en: headache, de: die Kopfschmerzen +plural}
  - {ja: 手術, class: illness, en: operation, de: die Operation}
  - ja: 傷
    class: illness
    en:
      - wound
      - {target: scratch, examples: [車, =付く, =付ける, =家具, car, artifact, fixture, =つく, =つける]}
      - {target: scratch, examples: [=小さい, =ある, =確認する]}
    de:
      - die Wunde
      - {target: der Kratzer, examples: [車, =付く, =付ける, =家具, car, artifact, fixture, =つく, =つける]}
      - {target: der Kratzer, examples: [=小さい, =ある, =確認する]}
  # trouble
  - ja: 問題
    class: trouble
    en:
      - problem
      - {target: question, examples: [=クイズ, =最後, =間違える, =出す, =正解する]}
      - {target: question, examples: [試験, =答える, テスト, =解く, =解ける, =数学, =易しい]}
      - {target: issue, examples: [=環境, =政治, =時間]}
    de:
      - das Problem
      - {target: die Frage, examples: [=クイズ, =最後, =間違える, =出す, =正解する]}
      - {target: die Aufgabe, examples: [試験, テスト, 数学, =解く, =解ける, =易しい]}
      - {target: die Frage, examples: [=環境, =政治, =時間]}
  - {ja: 事故, class: trouble, en: accident, de: der Unfall}
  - ja: 失敗
    class: trouble
    en:
      - mistake
      - {target: mistake, examples: [=犯す, =繰り返す]}
    de:
      - der Fehler
      - {target: der Fehler, examples: [=犯す, =繰り返す]}
  - {ja: [間違い, まちがい], class: trouble, en: mistake, de: der Fehler}
  - {ja: 危険, class: trouble, en: danger, de: die Gefahr}
  - {ja: バリア, class: trouble, en: barrier, de: die Barriere}
  - {ja: [無駄, むだ], class: trouble, en: waste, de: die Verschwendung +mass}
  - {ja: 困難, class: trouble, en: difficulty, de: die Schwierigkeit}
  - {ja: 不足, class: trouble, en: shortage, de: der Mangel}
  - {ja: 遅刻, class: trouble, en: lateness +mass, de: die Verspätung}
  - {ja: 火事, class: trouble, en: fire, de: der Brand}
  - {ja: 面倒, class: trouble, en: trouble +mass, de: die Mühe +mass}
  - {ja: 誤り, class: trouble, en: error, de: der Fehler}
  - {ja: 邪魔, class: trouble, en: nuisance, de: die Störung}
  - {ja: 故障, class: trouble, en: breakdown, de: der Defekt}
  - {ja: 苦労, class: trouble, en: hardship, de: die Mühe}
  - {ja: 殺人, class: trouble, en: murder, de: der Mord}
  - ja: 負担
    class: trouble
    en:
      - cost
      - {target: burden, examples: [body-part, feeling, =体, =掛かる, =かける, =減らす, =軽い, =大きい, =なる]}
    de:
      - die Kosten +plural
      - {target: die Belastung, examples: [body-part, feeling, =体, =掛かる, =かける, =減らす, =軽い, =大きい, =なる]}
  - {ja: 遅れ, class: trouble, en: delay, de: die Verspätung}
  - ja: 罪
    class: trouble
    en: crime
    de:
      - die Schuld +mass
      - {target: das Verbrechen, examples: [=犯す]}
  - {ja: 犯罪, class: trouble, en: crime, de: das Verbrechen}
  - {ja: 不幸, class: trouble, en: misfortune, de: das Unglück +mass}
  - {ja: 犠牲, class: trouble, en: sacrifice, de: das Opfer}
  - {ja: 手数, class: trouble, en: trouble +mass, de: die Mühe +mass}
  - {ja: 危機, class: trouble, en: crisis/crises, de: die Krise}
  - {ja: ミス, class: trouble, en: mistake, de: der Fehler}
  - {ja: 迷惑, class: trouble, en: trouble +mass, de: die Unannehmlichkeiten +plural}
  - {ja: 汚染, class: trouble, en: pollution +mass, de: die Verschmutzung +mass}
  - {ja: 誤解, class: trouble, en: misunderstanding, de: das Missverständnis}
  - {ja: [被害, 損害], class: trouble, en: damage +mass, de: der Schaden}
  - {ja: 渋滞, class: trouble, en: traffic jam, de: der Stau}
  - ja: 障害
    class: trouble
    en:
      - obstacle
      - {target: outage, examples: [=システム, =通信, =起きる, =発生する, =復旧する, =サーバー, =原因, =報告, =対応]}
      - {target: disability, examples: [=ある, =持つ, =手帳, =身体]}
      - {target: disability, examples: [=持つ, =身体, =重い]}
    de:
      - das Hindernis
      - {target: die Störung, examples: [=システム, =通信, =起きる, =発生する, =復旧する, =サーバー, =原因, =報告, =対応]}
      - {target: die Behinderung, examples: [=ある, =持つ, =手帳, =身体]}
      - {target: die Behinderung, examples: [=持つ, =身体, =重い]}
  - {ja: 失業, class: trouble, en: unemployment +mass, de: die Arbeitslosigkeit +mass}
  - {ja: 混乱, class: trouble, en: confusion +mass, de: die Verwirrung +mass}
  # condition
  - {ja: 必要, class: condition, marks: [formal], en: need, de: die Notwendigkeit}
  - {ja: 健康, class: condition, en: health +mass, de: die Gesundheit +mass, marks: [personal]}
  - {ja: 元気, class: condition, en: energy +mass, de: die Energie +mass}
  - {ja: 自由, class: condition, en: freedom +mass, de: die Freiheit +mass}
  - {ja: 有無, class: condition, en: availability +mass, de: die Verfügbarkeit +mass, marks: [detail]}
  - {ja: 平和, class: condition, en: peace +mass, de: der Frieden +mass}
  - {ja: 状態, class: condition, en: condition, de: der Zustand}
  - {ja: 存在, class: condition, en: existence +mass, de: die Existenz +mass}
  - ja: 環境
    class: condition
    en: environment
    de:
      - die Umgebung
      - {target: die Umwelt +definite, examples: [=守る, =保護, =破壊する, 汚染, =優しい]}
  - {ja: 安全, class: condition, en: safety +mass, de: die Sicherheit +mass}
  - {ja: [状況, 事態], class: condition, en: situation, de: die Situation}
  - {ja: 調子, class: condition, en: condition, de: der Zustand}
  - {ja: [命, 生命], class: condition, en: life/lives, de: das Leben, marks: [personal]}
  - {ja: 留守, class: condition, en: absence +mass, de: die Abwesenheit +mass, marks: [personal]}
  - {ja: [幸運, 運], class: condition, en: luck +mass, de: das Glück +mass}
  - ja: 都合
    class: condition
    marks: [personal]
    en:
      - schedule
      - {target: schedule, examples: [=合わせる, =聞く, =伺う, =確認する]}
      - {target: reasons +plural, examples: [=仕事, =家庭, =個人的, =会社]}
      - {target: circumstances +plural, examples: [room, lodging, =こちら, =店, =当方, =材料, =天候]}
    de:
      - der Zeitplan
      - {target: der Zeitplan, examples: [=合わせる, =聞く, =伺う, =確認する]}
      - {target: die Gründe +plural, examples: [=仕事, =家庭, =個人的, =会社]}
      - {target: die Gegebenheiten +plural, examples: [room, lodging, =こちら, =店, =当方, =材料, =天候]}
  - {ja: 貧乏, class: condition, en: poverty +mass, de: die Armut +mass}
  - {ja: 具合, class: condition, en: condition, de: der Zustand, marks: [personal]}
  - {ja: 立場, class: condition, en: position, de: die Lage, marks: [personal]}
  - {ja: 地位, class: condition, en: position, de: die Stellung}
  - {ja: [贅沢, ぜいたく], class: condition, en: luxury +mass, de: der Luxus +mass}
  - {ja: 段階, class: condition, en: stage, de: die Phase}
  - {ja: 独立, class: condition, en: independence +mass, de: die Unabhängigkeit +mass}
  - {ja: 様子, class: condition, en: [condition, {target: situation, when: ["!clerk", "!customer"]}], de: [der Zustand, {target: die Lage, when: ["!clerk", "!customer"]}]}
  - {ja: 暗闇, class: condition, en: the dark, de: die Dunkelheit +definite}
  - {ja: 景気, class: condition, en: the economy, de: die Konjunktur +definite}
  - {ja: 有罪, class: condition, en: guilt +mass, de: die Schuld +mass}
  - {ja: [無実, 無罪], class: condition, en: innocence +mass, de: die Unschuld +mass}
  # attribute
  - {ja: ビュー, class: attribute, en: view, de: der Blick}
  - {ja: 親切, class: attribute, en: kindness +mass, de: die Freundlichkeit +mass, marks: [personal]}
  - {ja: 機能, class: attribute, en: feature, de: die Funktion}
  - {ja: 価値, class: attribute, en: value +mass, de: der Wert}
  - {ja: 人気, class: attribute, en: popularity +mass, de: die Beliebtheit +mass}
  - {ja: 正直, class: attribute, en: honesty +mass, de: die Ehrlichkeit +mass}
  - ja: 雰囲気
    class: attribute
    en:
      - atmosphere
      - {target: look, examples: [person]}
    de:
      - die Atmosphäre
      - {target: die Ausstrahlung +mass, examples: [person]}
  - ja: 力/ちから
    class: attribute
    en:
      - strength +mass
      - {target: power +mass, examples: [=自然, =政治, =持つ]}
    de: die Kraft
  - {ja: 高齢, class: attribute, en: old age +mass, de: das hoh~ Alter +mass}
  - {ja: 出身, class: attribute, marks: [personal], en: origin, de: die Herkunft +mass}
  - {ja: 年齢, class: attribute, en: age, de: das Alter +mass, marks: [personal]}
  - ja: [形, かたち]
    class: attribute
    en:
      - shape
      - {target: form, when: ["!clerk", "!customer"]}
      - {target: shape, examples: [=丸い, =四角い, =変わる, =崩れる, =似る, =きれい, =綺麗, =同じ, =変, =大きさ, =色, =整える, thing]}
    de: die Form
  - {ja: デザイン, class: attribute, en: design, de: das Design}
  - {ja: 態度, class: attribute, en: attitude, de: die Haltung, marks: [personal]}
  - {ja: 姿, class: attribute, en: figure, de: die Gestalt}
  - {ja: 能力, class: attribute, en: ability, de: die Fähigkeit, marks: [personal]}
  - {ja: 才能, class: attribute, en: talent, de: das Talent}
  - {ja: 魅力, class: attribute, en: charm, de: der Reiz}
  - {ja: 欠点, class: attribute, en: fault, de: die Schwäche}
  - {ja: [格好, かっこう], class: attribute, en: appearance, de: das Aussehen +mass}
  - {ja: 性格, class: attribute, en: personality, de: der Charakter, marks: [personal]}
  - {ja: 面, class: attribute, en: aspect, de: die Seite}
  - {ja: 傾向, class: attribute, en: tendency, de: die Tendenz}
  - {ja: [癖, くせ], class: attribute, en: habit, de: die Angewohnheit}
  - {ja: 仕様, class: attribute, en: specification, de: die Ausführung}
  - {ja: 評判, class: attribute, en: reputation, de: der Ruf +mass}
  - {ja: 全力, class: attribute, en: full strength +mass, de: die ganz~ Kraft +mass}
  - {ja: 生まれ, class: attribute, en: birth +mass, de: die Herkunft +mass}
  - {ja: [ベスト, 最善], class: attribute, en: the best, de: das Best~ +definite}
  - {ja: [作り, 造り], class: attribute, en: construction +mass, de: die Bauweise}
  - {ja: 名声, class: attribute, en: fame +mass, de: der Ruhm +mass}
  - {ja: 構成, class: attribute, en: composition, de: die Zusammensetzung}
  - {ja: 質, class: attribute, en: quality +mass, de: die Qualität +mass}
  - {ja: 顔色, class: attribute, en: complexion, de: die Gesichtsfarbe, marks: [personal]}
  # colour
  - {ja: 色, class: colour, en: color, de: die Farbe}
  - {ja: 赤, class: colour, en: red +bare, de: das Rot +bare}
  - ja: 緑
    class: colour
    en:
      - green +bare
      - {target: greenery +mass, examples: [=多い, =豊か, =囲む]}
    de: das Grün +bare
  - {ja: 黒, class: colour, en: black +bare, de: das Schwarz +bare}
  - {ja: 白, class: colour, en: white +bare, de: das Weiß +bare}
  - {ja: 茶色, class: colour, en: brown +bare, de: das Braun +bare}
  - ja: 青
    class: colour
    en:
      - blue +bare
      - {target: green +bare, examples: [信号]}
    de:
      - das Blau +bare
      - {target: das Grün +bare, examples: [信号]}
  - {ja: 黄色, class: colour, en: yellow +bare, de: das Gelb +bare}
  # kind
  - {ja: タイプ, class: kind, en: type, de: der Typ/Typen, marks: [detail]}
  - {ja: ジャンル, class: kind, en: category, de: die Kategorie, marks: [detail]}
  - {ja: 形式, class: kind, en: format, de: die Form}
  - {ja: [種/しゅ, 種類], class: kind, en: kind, de: die Art}
  - ja: 候補
    class: kind
    en:
      - option
      - {target: candidate, examples: [=選挙, 大統領, 市長]}
    de:
      - die Option
      - {target: der Kandidat, examples: [=選挙, 大統領, 市長]}
  - {ja: モデル, class: kind, en: model, de: das Modell}
  # method
  - {ja: キャッシュレス, class: method, en: cashless payment +mass, de: die bargeldlos~ Zahlung +mass}
  - ja: 方法
    class: method
    en:
      - way
      - {target: method, examples: [=支払い, =新しい, 研究]}
    de:
      - die Methode
      - {target: die Möglichkeit, examples: [=ある, ない, =他]}
  - {ja: 配置, class: method, en: arrangement, de: die Anordnung}
  - {ja: [仕方, しかた], class: method, en: way, de: die Art}
  - {ja: 手段, class: method, en: means/means, de: das Mittel}
  - {ja: 設定, class: method, en: setting, de: die Einstellung}
  - {ja: [制度, システム], class: method, en: system, de: das System}
  # relation
  - ja: 関係
    class: relation
    en:
      - relationship
      - {target: connection, examples: [=事件, =事故, =原因]}
    de:
      - die Beziehung
      - {target: der Zusammenhang, examples: [=事件, =事故, =原因]}
  - {ja: [違い, ちがい], class: relation, en: difference, de: der Unterschied}
  - {ja: 理由, class: relation, en: reason, de: der Grund}
  - {ja: 結果, class: relation, en: result, de: das Ergebnis}
  - ja: 反対
    class: relation
    en:
      - the opposite
      - {target: opposition +mass, examples: [=強い, =遭う, =押し切る]}
    de:
      - das Gegenteil +definite
      - {target: der Widerstand +mass, examples: [=強い, =遭う, =押し切る]}
  - {ja: 番, class: relation, en: turn, de: die Reihe}
  - {ja: 影響, class: relation, en: influence, de: der Einfluss}
  - {ja: 原因, class: relation, en: cause, de: die Ursache}
  - {ja: 優先, class: relation, en: priority, de: der Vorrang +mass}
  - {ja: 区別, class: relation, en: distinction, de: die Unterscheidung}
  - {ja: 一致, class: relation, en: agreement +mass, de: die Übereinstimmung}
  - {ja: 接続, class: relation, en: connection, de: die Verbindung}
  - {ja: 仲, class: relation, en: relationship, de: das Verhältnis}
  - {ja: 効果, class: relation, en: effect, de: die Wirkung}
  - {ja: 所有, class: relation, en: ownership +mass, de: der Besitz +mass}
  - {ja: 友情, class: relation, en: friendship +mass, de: die Freundschaft}
  - {ja: 対象, class: relation, en: target, de: die Zielgruppe}
  - {ja: 連続, class: relation, en: series/series, de: die Serie}
  - {ja: 頼り, class: relation, en: support +mass, de: die Stütze}
  # affair
  - {ja: 件/けん, class: affair, en: matter, de: die Angelegenheit}
  - {ja: 点, class: affair, en: point, de: der Punkt}
  - {ja: 人生, class: affair, en: life/lives, de: das Leben +mass, marks: [personal]}
  - {ja: 政治, class: affair, en: politics +mass, de: die Politik +mass}
  - {ja: 経済, class: affair, en: the economy, de: die Wirtschaft +definite}
  - {ja: 用件, class: affair, en: business +mass, de: das Anliegen, marks: [personal]}
  - {ja: 流行, class: affair, en: fashion, de: die Mode}
  - {ja: 不思議, class: affair, en: wonder, de: das Wunder}
  - {ja: 現実, class: affair, en: reality +mass, de: die Wirklichkeit +definite}
  - {ja: 物事, class: affair, en: things +plural, de: die Dinge +plural}
  - {ja: 運命, class: affair, en: fate +mass, de: das Schicksal}
  - {ja: ポイント, class: affair, en: point, de: der Punkt}
  - {ja: [用/よう, ご用, 御用], class: affair, en: errand, de: das Anliegen}
  - {ja: [謎, なぞ], class: affair, en: mystery, de: das Rätsel}
  # travel
  - {ja: 旅行, class: travel, en: trip, de: die Reise, marks: [personal]}
  - {ja: 観光, class: travel, en: sightseeing +mass, de: das Sightseeing +mass}
  - ja: 交通
    class: travel
    en:
      - traffic +mass
      - {target: transportation +mass, examples: [=便, =手段, =便利, =不便]}
    de: der Verkehr +mass
  - {ja: 徒歩, class: travel, en: walk, de: der Fußweg}
  - ja: アクセス
    class: travel
    en: access +mass
    de:
      - die Verkehrsanbindung
      - {target: der Zugang, examples: [=インターネット, =データ, サイト]}
  - ja: 出発
    class: travel
    marks: [personal]
    en: departure
    de:
      - die Abreise
      - {target: die Abfahrt, examples: [public-transport]}
      - {target: der Abflug, examples: [飛行機, =便]}
  - {ja: 飛行, class: travel, en: flight, de: der Flug}
  - {ja: 旅, class: travel, en: trip, de: die Reise}
  - {ja: 到着, class: travel, en: arrival, de: die Ankunft, marks: [personal]}
  - ja: 移動
    class: travel
    en:
      - travel +mass
      - {target: transfer, examples: [=空港]}
      - {target: move, examples: [=部屋, =席]}
    de:
      - die Fahrt
      - {target: der Transfer/Transfers, examples: [=空港]}
      - {target: der Wechsel, examples: [=部屋, =席]}
  - {ja: 外出, class: travel, en: outing, de: das Ausgehen +mass}
  - {ja: 帰宅, class: travel, en: return +mass, de: die Heimkehr +mass}
  - {ja: 訪問, class: travel, en: visit, de: der Besuch, marks: [personal]}
  - {ja: 出張, class: travel, en: business trip, de: die Geschäftsreise}
  - {ja: 横断, class: travel, en: crossing, de: die Überquerung}
  - {ja: 航空, class: travel, en: aviation +mass, de: die Luftfahrt +mass}
  - ja: 帰り
    class: travel
    en:
      - the way back
      - {target: return +mass, examples: [=待つ, =遅い, =早い]}
    de:
      - der Rückweg +definite
      - {target: die Rückkehr +mass, examples: [=待つ, =遅い, =早い]}
  - {ja: 離陸, class: travel, en: takeoff, de: der Start}
  - {ja: 帰省, class: travel, en: trip home/trips home, de: die Heimreise}
  - {ja: [巡り, めぐり], class: travel, en: tour, de: die Tour}
  # booking
  - ja: 予約
    class: booking
    marks: [personal]
    en:
      - reservation
      - {target: appointment, examples: &clinics [=医者, =歯医者, =病院, =医院, =クリニック, =歯科, =内科, =眼科, =美容院, =診察, =検査, =健診]}
    de:
      - die Reservierung
      - {target: der Termin, examples: *clinics}
  - {ja: 宿泊, class: booking, en: stay, de: die Übernachtung, marks: [personal]}
  - {ja: チェックアウト, class: booking, en: check-out +mass, de: der Check-out +mass, marks: [detail]}
  - {ja: チェックイン, class: booking, en: check-in +mass, de: der Check-in +mass, marks: [detail]}
  - {ja: 滞在, class: booking, en: stay, de: der Aufenthalt, marks: [personal]}
  - ja: 注文
    class: booking
    en:
      - order
      - {target: request, examples: [=多い, =難しい, =細かい]}
    de:
      - die Bestellung
      - {target: der Wunsch, examples: [=多い, =難しい, =細かい]}
    marks: [personal]
  - {ja: キャンセル, class: booking, en: cancellation, de: die Stornierung}
  - {ja: 手配, class: booking, en: arrangement, de: die Organisation +mass}
  - {ja: [貸し切り, 貸切, 貸切り], class: booking, en: private use +mass, de: die privat~ Nutzung +mass}
  - {ja: [宿捜し, 宿探し], class: booking, en: hotel search, de: die Unterkunftssuche}
  - {ja: 連泊, class: booking, en: multi-night stay, de: der mehrtägig~ Aufenthalt}
  # service
  - ja: サービス
    class: service
    en:
      - service
      - {target: service, examples: [=含む, =含める, =追加]}
    de:
      - der Service +mass
      - {target: die Leistung, examples: [=含む, =含める, =追加]}
  - ja: 対応
    class: service
    en:
      - service +mass
      - {target: response, examples: [=早い, =遅い, =迅速]}
      - {target: service +mass, examples: [=丁寧, =良い, =悪い, =親切, =素晴らしい, staff]}
      - {target: support +mass, examples: [language, =キャッシュレス, =アレルギー]}
    de:
      - der Service +mass
      - {target: die Reaktion, examples: [=早い, =遅い, =迅速]}
      - {target: der Service +mass, examples: [=丁寧, =良い, =悪い, =親切, =素晴らしい, staff]}
      - {target: die Unterstützung +mass, examples: [language, =キャッシュレス, =アレルギー]}
  - {ja: 送迎, class: service, en: shuttle service, de: der Shuttleservice +mass}
  - ja: 案内
    class: service
    en:
      - information +mass
      - {target: tour, examples: [館内, 市内, 工場]}
      - {target: guide, examples: [=使い方, =操作]}
      - {target: notice, examples: [=送る, =届く, =メール]}
      - {target: directions +plural, examples: [=道, road]}
    de:
      - die Auskunft
      - {target: die Führung, examples: [館内, 市内, 工場]}
      - {target: die Anleitung, examples: [=使い方, =操作]}
      - {target: die Mitteilung, examples: [=送る, =届く, =メール]}
      - {target: die Wegbeschreibung, examples: [=道, road]}
  - {ja: [貸し出し, 貸出, 貸出し], class: service, en: rental, de: der Verleih +mass}
  - {ja: エステ, class: service, en: beauty treatment, de: die Schönheitsbehandlung}
  - {ja: 世話, class: service, en: care +mass, de: die Betreuung +mass}
  - {ja: 手伝い, class: service, en: help +mass, de: die Hilfe +mass}
  - {ja: 掃除, class: service, en: cleaning +mass, de: die Reinigung +mass}
  - {ja: 修理, class: service, en: repair, de: die Reparatur}
  - {ja: 援助, class: service, en: aid +mass, de: die Unterstützung +mass}
  - {ja: [助け, 手助け], class: service, en: help +mass, de: die Hilfe +mass}
  - {ja: 洗濯, class: service, en: laundry +mass, de: die Wäsche +mass}
  - {ja: ランドリー, class: service, en: laundry, de: die Wäscherei}
  - {ja: マッサージ, class: service, en: massage, de: die Massage}
  - {ja: インターネット, class: service, en: the internet, de: das Internet +definite}
  - {ja: 提供, class: service, en: provision +mass, de: die Bereitstellung +mass}
  - {ja: 看護, class: service, en: nursing +mass, de: die Pflege +mass}
  - {ja: オプション, class: service, en: option, de: die Option}
  - {ja: 供給, class: service, en: supply +mass, de: die Versorgung +mass}
  - {ja: 特典, class: service, en: benefit, de: die Vergünstigung}
  - {ja: レンタル, class: service, en: rental, de: der Verleih +mass}
  - {ja: 保険, class: service, en: insurance +mass, de: die Versicherung}
  - {ja: 応対, class: service, en: service +mass, de: die Bedienung +mass}
  - {ja: 治療, class: service, en: treatment, de: die Behandlung}
  - {ja: 診察, class: service, en: examination, de: die Untersuchung}
  # job
  - ja: 仕事
    class: job
    marks: [personal]
    en:
      - work +mass
      - {target: job, examples: [=変える, =今, =前, =紹介する, =選ぶ, =好き, =向く, =決まる]}
      - {target: job, examples: [=探す, =見つける, =見つかる, =辞める, =失う, =就く, =新しい]}
    de:
      - die Arbeit +mass
      - {target: die Stelle, examples: [=変える, =今, =前, =紹介する, =選ぶ, =好き, =向く, =決まる]}
      - {target: die Stelle, examples: [=探す, =見つける, =見つかる, =辞める, =失う, =就く, =新しい]}
  - ja: 営業
    class: job
    en:
      - sales +plural +bare
      - {target: sales +plural +bare, examples: [=担当, =担当する, =部, =部門, =チーム, =課, =経験]}
      - {target: business +mass, examples: [=再開する, =続ける, =停止する, =終了する, =開始する, =通常, =深夜, =休止する, =許可]}
      - {target: business +mass, when: [clerk]}
      - {target: business +mass, when: [customer]}
    de:
      - der Vertrieb +mass +definite
      - {target: der Vertrieb +mass +definite, examples: [=担当, =担当する, =部, =部門, =チーム, =課, =経験]}
      - {target: der Betrieb +mass, examples: [=再開する, =続ける, =停止する, =終了する, =開始する, =通常, =深夜, =休止する, =許可]}
      - {target: der Betrieb +mass, when: [clerk]}
      - {target: der Betrieb +mass, when: [customer]}
  - ja: 会議
    class: job
    en:
      - meeting
      - {target: conference, examples: [=国際, =参加する, =登録, 論文, =開催する]}
    de:
      - die Besprechung
      - {target: die Konferenz, examples: [=国際, =参加する, =登録, 論文, =開催する]}
  - {ja: ビジネス, class: job, en: business +mass, de: das Geschäft}
  - {ja: 役, class: job, en: role, de: die Rolle}
  - {ja: プロジェクト, class: job, en: project, de: das Projekt}
  - {ja: 会合, class: job, en: meeting, de: das Treffen}
  - {ja: 事務, class: job, en: office work +mass, de: die Büroarbeit +mass}
  - {ja: 労働, class: job, en: labor +mass, de: die Arbeit +mass}
  - {ja: 事業, class: job, en: business, de: das Geschäft}
  - {ja: 作業, class: job, en: work +mass, de: die Arbeit}
  - {ja: 経営, class: job, en: management +mass, de: die Geschäftsführung +mass}
  - {ja: 職, class: job, en: job, de: die Stelle}
  - {ja: 商売, class: job, en: business +mass, de: das Geschäft}
  - {ja: 産業, class: job, en: industry, de: die Industrie}
  - {ja: 製造, class: job, en: manufacturing +mass, de: die Herstellung +mass}
  - {ja: 販売, class: job, en: sale, de: der Verkauf}
  - {ja: 生産, class: job, en: production +mass, de: die Produktion +mass}
  - {ja: 管理, class: job, en: management +mass, de: die Verwaltung +mass}
  - {ja: 貿易, class: job, en: trade +mass, de: der Handel +mass}
  - ja: [取り引き, 取引]
    class: job
    en:
      - deal
      - {target: business +mass, examples: [=続ける, =始める, =ある, =やめる, =長い, =停止する]}
    de:
      - das Geschäft
      - {target: die Geschäftsbeziehung, examples: [=続ける, =始める, =ある, =やめる, =長い, =停止する]}
  - {ja: 解雇, class: job, en: dismissal, de: die Entlassung}
  - ja: 退職
    class: job
    en:
      - resignation
      - {target: retirement +mass, examples: [=定年, =父, =祝い, =記念, =後]}
    de:
      - das Ausscheiden +mass
      - {target: der Ruhestand +mass, examples: [=定年, =父, =祝い, =記念, =後]}
  - {ja: 職業, class: job, en: occupation, de: der Beruf, marks: [personal]}
  - {ja: 出版, class: job, en: publication, de: die Veröffentlichung}
  - {ja: 輸入, class: job, en: import, de: der Import}
  - {ja: 募集, class: job, en: recruitment +mass, de: die Ausschreibung}
  - {ja: 採用, class: job, en: hiring +mass, de: die Einstellung}
  - {ja: 役割, class: job, en: role, de: die Rolle}
  - {ja: 開発, class: job, en: development +mass, de: die Entwicklung}
  - {ja: 課題, class: job, en: task, de: die Aufgabe}
  - {ja: ミーティング, class: job, en: meeting, de: die Besprechung}
  - {ja: 建設, class: job, en: construction +mass, de: der Bau +mass}
  - {ja: マーケティング, class: job, en: marketing +mass, de: das Marketing +mass}
  - {ja: 勤務, class: job, en: work +mass, de: der Dienst +mass}
  # study
  - {ja: 勉強, class: study, en: studying +mass, de: das Lernen +mass}
  - ja: 試験
    class: study
    en:
      - exam
      - {target: test, examples: [=負荷, =振動, =衝突, =耐久, =性能, =強度, =品質, =合格品]}
    de:
      - die Prüfung
      - {target: der Test, examples: [=負荷, =振動, =衝突, =耐久, =性能, =強度, =品質, =合格品]}
  - {ja: 授業, class: study, en: class, de: der Unterricht +mass}
  - {ja: 宿題, class: study, en: homework +mass, de: die Hausaufgaben +plural, marks: [personal]}
  - {ja: 研究, class: study, en: research +mass, de: die Forschung, marks: [personal]}
  - {ja: 科学, class: study, en: science +mass, de: die Wissenschaft}
  - {ja: 歴史, class: study, en: history +mass, de: die Geschichte +mass}
  - {ja: テスト, class: study, en: test, de: der Test/Tests}
  - {ja: 専攻, class: study, en: major, de: das Hauptfach, marks: [personal]}
  - {ja: 合格, class: study, en: pass, de: das Bestehen +mass}
  - ja: 教育
    class: study
    en: education +mass
    de:
      - die Bildung +mass
      - {target: die Erziehung +mass, examples: [子供, 家庭]}
  - {ja: 数学, class: study, en: math +bare, de: die Mathematik +bare}
  - {ja: 練習, class: study, en: practice +mass, de: die Übung}
  - ja: 調査
    class: study
    en:
      - investigation
      - {target: survey, examples: [市場, 世論, =アンケート]}
    de:
      - die Untersuchung
      - {target: die Umfrage, examples: [市場, 世論, =アンケート]}
  - {ja: 卒業, class: study, en: graduation +mass, de: der Abschluss}
  - {ja: 作文, class: study, en: essay, de: der Aufsatz}
  - {ja: 専門, class: study, en: specialty, de: das Fachgebiet, marks: [personal]}
  - {ja: 留学, class: study, en: study abroad +mass, de: das Auslandsstudium +mass}
  - {ja: 哲学, class: study, en: philosophy +mass, de: die Philosophie +mass}
  - {ja: 実験, class: study, en: experiment, de: das Experiment}
  - ja: 成績
    class: study
    marks: [personal]
    en:
      - grades +plural
      - {target: performance +mass, examples: [=営業, =運用, =販売, =チーム]}
    de:
      - die Noten +plural
      - {target: die Leistung, examples: [=営業, =運用, =販売, =チーム]}
  - {ja: 指導, class: study, en: guidance +mass, de: die Anleitung +mass}
  - {ja: 入学, class: study, en: admission +mass, de: die Aufnahme}
  - {ja: 物理, class: study, en: physics +bare, de: die Physik +bare}
  - {ja: 分析, class: study, en: analysis/analyses, de: die Analyse}
  - {ja: 化学, class: study, en: chemistry +bare, de: die Chemie +bare}
  - {ja: 暗記, class: study, en: memorization +mass, de: das Auswendiglernen +mass}
  - {ja: 講義, class: study, en: lecture, de: die Vorlesung}
  - {ja: ワークショップ, class: study, en: workshop, de: der Workshop}
  - {ja: 訓練, class: study, en: training +mass, de: das Training +mass}
  - {ja: 教科, class: study, en: subject, de: das Fach}
  - {ja: 分野, class: study, en: field, de: das Gebiet}
  - {ja: 天文, class: study, en: astronomy +mass, de: die Astronomie +mass}
  - {ja: [習得, 学習], class: study, en: learning +mass, de: das Lernen +mass}
  # sport
  - {ja: テニス, class: sport, en: tennis +bare, de: das Tennis +bare}
  - ja: 試合
    class: sport
    en:
      - game
      - {target: match, examples: [=サッカー, =テニス]}
      - {target: fight, examples: [=ボクシング, =柔道, =相撲]}
    de:
      - das Spiel
      - {target: das Spiel, examples: [=サッカー, =テニス]}
      - {target: der Kampf, examples: [=ボクシング, =柔道, =相撲]}
  - {ja: 野球, class: sport, en: baseball +bare, de: der Baseball +bare}
  - {ja: スポーツ, class: sport, en: sport, de: der Sport +mass}
  - ja: スキー
    class: sport
    en:
      - skiing +mass
      - {target: skis +plural, examples: [=借りる, =貸す, =レンタルする, =預ける, =履く, =送る, =持っていく, =貸し出す]}
    de:
      - das Skifahren +mass
      - {target: die Skier +plural, examples: [=借りる, =貸す, =レンタルする, =預ける, =履く, =送る, =持っていく, =貸し出す]}
  - ja: 運動
    class: sport
    en:
      - exercise +mass
      - {target: movement, examples: [=政治, =平和, =市民]}
    de:
      - der Sport +mass
      - {target: die Bewegung, examples: [=政治, =平和, =市民]}
  - {ja: サッカー, class: sport, en: soccer +bare, de: der Fußball +bare}
  - {ja: ゴルフ, class: sport, en: golf +bare, de: das Golf +bare}
  - {ja: 水泳, class: sport, en: swimming +mass, de: das Schwimmen +mass}
  - {ja: [プレー, プレイ], class: sport, en: play +mass, de: das Spiel}
  - {ja: フットボール, class: sport, en: football +bare, de: der Football +bare}
  - {ja: 優勝, class: sport, en: victory, de: der Sieg}
  - {ja: 競技, class: sport, en: competition, de: der Wettkampf}
  - {ja: レース, class: sport, en: race, de: das Rennen}
  - {ja: スケート, class: sport, en: skating +mass, de: das Eislaufen +mass}
  - ja: スノーボード
    class: sport
    en:
      - snowboarding +mass
      - {target: snowboard, examples: [=借りる, =レンタル, =買う]}
    de:
      - das Snowboarden +mass
      - {target: das Snowboard, examples: [=借りる, =レンタル, =買う]}
  - {ja: 体育, class: sport, en: physical education +mass, de: der Sportunterricht +mass}
  # leisure
  - {ja: [買い物, 買物], class: leisure, en: shopping +mass, de: der Einkauf}
  - {ja: ゲーム, class: leisure, en: game, de: das Spiel}
  - {ja: 散歩, class: leisure, en: walk, de: der Spaziergang}
  - {ja: 読書, class: leisure, en: reading +mass, de: das Lesen +mass}
  - {ja: コンサート, class: leisure, en: concert, de: das Konzert}
  - {ja: [花見, お花見], class: leisure, en: cherry blossom viewing +mass, de: die Kirschblütenschau +mass}
  - ja: 趣味
    class: leisure
    marks: [personal]
    en:
      - hobby
      - {target: taste +mass, examples: [=良い, =悪い, =合う]}
    de:
      - das Hobby
      - {target: der Geschmack +mass, examples: [=良い, =悪い, =合う]}
  - ja: 狩り
    class: leisure
    en:
      - hunting +mass
      - {target: picking +mass, examples: [果物, 苺, 葡萄, 林檎, 蜜柑]}
    de:
      - die Jagd
      - {target: das Pflücken +mass, examples: [果物, 苺, 葡萄, 林檎, 蜜柑]}
  - {ja: ショッピング, class: leisure, en: shopping +mass, de: das Einkaufen +mass}
  - {ja: 釣り, class: leisure, en: fishing +mass, de: das Angeln +mass}
  - {ja: ピクニック, class: leisure, en: picnic, de: das Picknick}
  - {ja: 観戦, class: leisure, en: watching +mass, de: das Zuschauen +mass}
  - {ja: デート, class: leisure, en: date, de: das Date/Dates}
  - {ja: 遊び, class: leisure, en: game, de: das Spiel}
  - {ja: ダンス, class: leisure, en: dance, de: der Tanz}
  - {ja: ショー, class: leisure, en: show, de: die Show}
  - {ja: [アドベンチャー, 冒険], class: leisure, en: adventure, de: das Abenteuer}
  - {ja: キャンプ, class: leisure, en: camping +mass, de: das Camping +mass}
  - {ja: 食べ歩き, class: leisure, en: food tour, de: die kulinarisch~ Tour}
  - {ja: 散策, class: leisure, en: stroll, de: der Spaziergang}
  - {ja: チェス, class: leisure, en: chess +bare, de: das Schach +bare}
  - {ja: トランプ, class: leisure, en: cards +plural, de: die Karten +plural}
  # ceremony
  - ja: 結婚
    class: ceremony
    en: marriage
    de:
      - die Heirat
      - {target: die Ehe, examples: [=生活, =幸せ]}
  - {ja: [パーティー, パーティ], class: ceremony, en: party, de: die Party/Partys}
  - ja: 会
    class: ceremony
    en:
      - event
      - {target: club, examples: [=入る, =会員]}
    de:
      - die Veranstaltung
      - {target: der Verein, examples: [=入る, =会員]}
  - ja: 式
    class: ceremony
    en:
      - ceremony
      - {target: formula, examples: [=数学, =計算]}
    de:
      - die Feier
      - {target: die Formel, examples: [=数学, =計算]}
  - {ja: 記念, class: ceremony, en: commemoration +mass, de: das Andenken}
  - ja: [祝い, お祝い]
    class: ceremony
    en:
      - celebration
      - {target: gift, examples: [=贈る, =あげる, =貰う]}
    de:
      - die Feier
      - {target: das Geschenk, examples: [=贈る, =あげる, =貰う]}
  - {ja: [初詣で, 初詣], class: ceremony, en: New Year's shrine visit, de: der Neujahrsschreinbesuch}
  - {ja: [祭り, 祭, お祭り, フェスティバル], class: ceremony, en: festival, de: das Fest}
  # happening
  - {ja: 成功, class: happening, en: success, de: der Erfolg}
  - {ja: 完了, class: happening, en: completion +mass, de: der Abschluss}
  - {ja: 誕生, class: happening, en: birth, de: die Geburt}
  - {ja: 戦争, class: happening, en: war, de: der Krieg}
  - {ja: 終了, class: happening, en: end, de: das Ende}
  - ja: 事件
    class: happening
    en:
      - incident
      - {target: case, examples: [=担当する, =扱う, =解決する, =捜査する]}
      - {target: case, examples: [=解決する, =調べる, 殺人, =捜査する]}
    de:
      - der Vorfall
      - {target: der Fall, examples: [=担当する, =扱う, =解決する, =捜査する]}
      - {target: der Fall, examples: [=解決する, =調べる, 殺人, =捜査する]}
  - {ja: 開始, class: happening, en: start, de: der Beginn +mass}
  - {ja: 死, class: happening, en: death, de: der Tod +definite}
  - {ja: 地震, class: happening, en: earthquake, de: das Erdbeben}
  - {ja: 発生, class: happening, en: occurrence, de: das Auftreten +mass}
  - {ja: サプライズ, class: happening, en: surprise, de: die Überraschung}
  - {ja: 発見, class: happening, en: discovery, de: die Entdeckung}
  - {ja: 変化, class: happening, en: change, de: die Veränderung}
  - {ja: 回復, class: happening, en: recovery, de: die Erholung +mass}
  - {ja: 成長, class: happening, en: growth +mass, de: das Wachstum +mass}
  - {ja: 選挙, class: happening, en: election, de: die Wahl}
  - {ja: 離婚, class: happening, en: divorce, de: die Scheidung}
  - {ja: 進歩, class: happening, en: progress +mass, de: der Fortschritt}
  - {ja: 実現, class: happening, en: realization +mass, de: die Verwirklichung +mass}
  - {ja: 完成, class: happening, en: completion +mass, de: die Fertigstellung +mass}
  - {ja: 出来事, class: happening, en: event, de: das Ereignis}
  - {ja: 勝利, class: happening, en: victory, de: der Sieg}
  - {ja: 増加, class: happening, en: increase, de: die Zunahme}
  - {ja: 作動, class: happening, en: operation +mass, de: der Betrieb +mass}
  - {ja: 偶然, class: happening, en: coincidence, de: der Zufall}
  - {ja: 爆発, class: happening, en: explosion, de: die Explosion}
  - {ja: 上昇, class: happening, en: rise, de: der Anstieg}
  - {ja: 裁判, class: happening, en: trial, de: der Prozess}
  - {ja: ヒット, class: happening, en: hit, de: der Hit}
  - {ja: 発展, class: happening, en: development +mass, de: die Entwicklung}
  - {ja: 大戦, class: happening, en: world war, de: der Weltkrieg}
  - ja: 流れ
    class: happening
    en:
      - flow
      - {target: process, examples: [=説明する, =作業, =全体, =手続き, =確認する, =仕事, =当日]}
    de:
      - der Ablauf
      - {target: die Strömung, examples: [川, 水, =速い]}
  # act
  - {ja: 利用, class: act, en: use +mass, de: die Nutzung +mass}
  - {ja: 調べ, class: act, en: investigation, de: die Untersuchung}
  - {ja: 駐車, class: act, en: parking +mass, de: das Parken +mass}
  - ja: 用意
    class: act
    en:
      - preparation
      - {target: preparations +plural, examples: [=進める, =整う]}
    de:
      - die Vorbereitung
      - {target: die Vorbereitungen +plural, examples: [=進める, =整う]}
  - {ja: 飲食, class: act, en: eating and drinking +bare, de: der Verzehr +mass}
  - {ja: 入場, class: act, en: admission +mass, de: der Eintritt +mass}
  - {ja: チェック, class: act, en: check, de: die Kontrolle}
  - {ja: 運転, class: act, en: driving +mass, de: das Fahren +mass}
  - {ja: 生活, class: act, en: life/lives, de: das Leben +mass}
  - {ja: 喫煙, class: act, en: smoking +mass, de: das Rauchen +mass}
  - {ja: 努力, class: act, en: effort, de: die Anstrengung, marks: [personal]}
  - ja: 体験
    class: act
    en:
      - experience
      - {target: activity, examples: [=申し込む, =予約する, =参加する]}
    de:
      - das Erlebnis
      - {target: das Angebot, examples: [=申し込む, =予約する, =参加する]}
  - {ja: 払い, class: act, en: payment, de: die Zahlung}
  - ja: 変更
    class: act
    en:
      - change
      - {target: change, examples: [=便, =フライト, =航空券]}
    de:
      - die Änderung
      - {target: die Umbuchung, examples: [=便, =フライト, =航空券]}
  - {ja: 準備, class: act, en: preparation, de: die Vorbereitung}
  - {ja: 出席, class: act, en: attendance +mass, de: die Teilnahme +mass, marks: [personal]}
  - {ja: 行動, class: act, en: behavior +mass, de: das Verhalten +mass, marks: [personal]}
  - {ja: 適用, class: act, en: application, de: die Anwendung}
  - {ja: 参加, class: act, en: participation +mass, de: die Teilnahme +mass, marks: [personal]}
  - {ja: 失礼, class: act, en: rudeness +mass, de: die Unhöflichkeit}
  - {ja: 解決, class: act, en: solution, de: die Lösung}
  - ja: 確認
    class: act
    en:
      - confirmation
      - {target: check, examples: [=必要, =在庫, =空き状況, =安全, =本人]}
    de:
      - die Bestätigung
      - {target: die Prüfung, examples: [=必要, =在庫, =空き状況, =安全, =本人]}
  - {ja: 実行, class: act, en: execution +mass, de: die Ausführung}
  - {ja: 使用, class: act, en: use +mass, de: die Benutzung +mass}
  - {ja: 提出, class: act, en: submission, de: die Abgabe}
  - {ja: [喧嘩, けんか, ケンカ], class: act, en: fight, de: der Streit +mass}
  - {ja: 追加, class: act, en: addition, de: die Ergänzung}
  - {ja: 冷蔵, class: act, en: refrigeration +mass, de: die Kühlung +mass}
  - {ja: キス, class: act, en: kiss, de: der Kuss}
  - {ja: 行為, class: act, en: act, de: die Handlung}
  - {ja: 早起き, class: act, en: early rising +mass, de: das früh~ Aufstehen +mass}
  - {ja: 探し, class: act, en: search, de: die Suche}
  - {ja: [活動, アクティビティー, アクティビティ], class: act, en: activity, de: die Aktivität}
  - {ja: 逮捕, class: act, en: arrest, de: die Festnahme}
  - {ja: 延期, class: act, en: postponement, de: die Verschiebung}
  - {ja: 発明, class: act, en: invention, de: die Erfindung}
  - {ja: 入浴, class: act, en: bathing +mass, de: das Baden +mass}
  - ja: 交換
    class: act
    en:
      - exchange
      - {target: replacement, examples: [=タオル, =シーツ, =電池, =電球]}
      - {target: exchange, examples: [=商品, =サイズ, =返品]}
    de:
      - der Austausch +mass
      - {target: der Wechsel +mass, examples: [=タオル, =シーツ, =電池, =電球]}
      - {target: der Umtausch +mass, examples: [=商品, =サイズ, =返品]}
  - {ja: [支払い, 支払, 決済], class: act, en: payment, de: die Zahlung}
  - {ja: 中止, class: act, en: cancellation, de: die Absage}
  - {ja: 共有, class: act, en: sharing +mass, de: der Austausch +mass}
  - {ja: 支配, class: act, en: rule +mass, de: die Herrschaft +mass}
  - {ja: 競争, class: act, en: competition +mass, de: der Wettbewerb}
  - {ja: 欠席, class: act, en: absence, de: die Abwesenheit +mass}
  - {ja: 歓迎, class: act, en: welcome, de: der Empfang}
  - {ja: コントロール, class: act, en: control +mass, de: die Kontrolle}
  - {ja: 自殺, class: act, en: suicide +mass, de: der Selbstmord +mass}
  - {ja: 購入, class: act, en: purchase, de: der Kauf}
  - {ja: 指定, class: act, en: specification, de: die Angabe}
  - {ja: 消費, class: act, en: consumption +mass, de: der Verbrauch +mass}
  - {ja: 支持, class: act, en: support +mass, de: die Unterstützung +mass}
  - {ja: [振る舞い, ふるまい], class: act, en: behavior +mass, de: das Benehmen +mass, marks: [personal]}
  - {ja: 加湿, class: act, en: humidification +mass, de: die Befeuchtung +mass}
  - {ja: 計算, class: act, en: calculation, de: die Berechnung}
  - {ja: [対処, 扱い], class: act, en: handling +mass, de: der Umgang +mass}
  - ja: 検査
    class: act
    en:
      - inspection
      - {target: test, examples: [=血液, 病院, =受ける, =病院, illness, =結果, =胃, =終わる, =来週]}
    de:
      - die Kontrolle
      - {target: die Untersuchung, examples: [=血液, 病院, =受ける, =病院, illness, =結果, =胃, =終わる, =来週]}
  - {ja: 反応, class: act, en: reaction, de: die Reaktion}
  - ja: 協力
    class: act
    marks: [personal]
    en: cooperation +mass
    de:
      - die Zusammenarbeit +mass
      - {target: die Mithilfe +mass, examples: [=感謝する, =ありがとう, =お願いする]}
  - {ja: 操作, class: act, en: operation +mass, de: die Bedienung +mass}
  - {ja: 攻撃, class: act, en: attack, de: der Angriff}
  - {ja: 達成, class: act, en: achievement, de: das Erreichen +mass}
  - {ja: 睡眠, class: act, en: sleep +mass, de: der Schlaf +mass}
  - {ja: 投票, class: act, en: vote, de: die Abstimmung}
  - {ja: 処理, class: act, en: processing +mass, de: die Bearbeitung +mass}
  - {ja: 保存, class: act, en: storage +mass, de: die Aufbewahrung +mass}
  - {ja: 廃止, class: act, en: abolition +mass, de: die Abschaffung +mass}
  - {ja: 維持, class: act, en: maintenance +mass, de: die Erhaltung +mass}
  - {ja: ダイエット, class: act, en: diet, de: die Diät}
  - {ja: 開催, class: act, en: holding +mass, de: die Veranstaltung}
  - {ja: 調理, class: act, en: cooking +mass, de: die Zubereitung +mass}
  - {ja: 分別/ぶんべつ, class: act, en: sorting +mass, de: die Trennung +mass}
  - {ja: 夜更かし, class: act, en: late night, de: das lang~ Aufbleiben +mass}
  - {ja: 見送り, class: act, en: send-off, de: der Abschied}
  - {ja: ノック, class: act, en: knock, de: das Klopfen +mass}
  - {ja: [上り下り, 昇り降り], class: act, en: climbing +mass, de: das Treppensteigen +mass}
  - {ja: 暮らし, class: act, en: life/lives, de: das Leben +mass}
  - {ja: 拒否, class: act, en: refusal, de: die Ablehnung}
  - {ja: 節約, class: act, en: saving +mass, de: das Sparen +mass}
  - {ja: 観察, class: act, en: observation, de: die Beobachtung}
  - {ja: 保護, class: act, en: protection +mass, de: der Schutz +mass}
  - {ja: 破壊, class: act, en: destruction +mass, de: die Zerstörung +mass}
  - {ja: 戦い, class: act, en: battle, de: der Kampf}
  - {ja: [真似, まね], class: act, en: imitation, de: die Nachahmung}
  - {ja: 記入, class: act, en: entry, de: der Eintrag}
  - {ja: 入力, class: act, en: input +mass, de: die Eingabe}
  - {ja: 握手, class: act, en: handshake, de: der Händedruck}
  - {ja: [浪費, 無駄遣い, むだ使い], class: act, en: waste, de: die Verschwendung}
  - {ja: 挑戦, class: act, en: challenge, de: die Herausforderung}
  - {ja: 分割, class: act, en: division, de: die Teilung}
  - {ja: 拍手, class: act, en: applause +mass, de: der Applaus +mass}
  - {ja: [抵抗, 反抗], class: act, en: resistance +mass, de: der Widerstand +mass}
  - {ja: [いたずら, 悪戯], class: act, en: prank, de: der Streich}
  - {ja: 充電, class: act, en: charging +mass, de: das Aufladen +mass}
  - {ja: 修正, class: act, en: correction, de: die Korrektur}
  - {ja: 試着, class: act, en: fitting, de: die Anprobe}
  - {ja: [改善, 向上], class: act, en: improvement, de: die Verbesserung}
  - {ja: 見舞い, class: act, en: hospital visit, de: der Krankenbesuch}
  - {ja: 設立, class: act, en: founding, de: die Gründung}
  - {ja: [支度, したく], class: act, en: preparation, de: die Vorbereitung}
  - {ja: 検索, class: act, en: search, de: die Suche}
  - {ja: 調整, class: act, en: adjustment, de: die Anpassung}
  - {ja: 作成, class: act, en: creation +mass, de: die Erstellung +mass}
  - {ja: 実施, class: act, en: implementation, de: die Durchführung}
  - {ja: 貢献, class: act, en: contribution, de: der Beitrag}
  - {ja: 行い, class: act, en: behavior +mass, de: das Verhalten +mass}
  - {ja: 発行, class: act, en: issue, de: die Ausstellung}
  - {ja: 改革, class: act, en: reform, de: die Reform}
  - {ja: 任命, class: act, en: appointment, de: die Ernennung}
  - {ja: 妥協, class: act, en: compromise, de: der Kompromiss}
  - {ja: 活用, class: act, en: use +mass, de: die Nutzung +mass}
  - {ja: 応用, class: act, en: application, de: die Anwendung}
  - {ja: 再生, class: act, en: playback +mass, de: die Wiedergabe +mass}
  - {ja: お辞儀, class: act, en: bow, de: die Verbeugung}
  - {ja: 創造, class: act, en: creation, de: die Schöpfung}
  - ja: 撮影
    class: act
    en:
      - photography +mass
      - {target: shoot, examples: [=ある, =始まる, =終わる, =延期する, =明日, =映画, =広告, =ドラマ, =立ち会う, =予定, =現場, =日]}
    de:
      - das Fotografieren +mass
      - {target: die Aufnahmen +plural, examples: [=ある, =始まる, =終わる, =延期する, =明日, =映画, =広告, =ドラマ, =立ち会う, =予定, =現場, =日]}
  - {ja: 印刷, class: act, en: printing +mass, de: der Druck +mass}
  - {ja: [整理, 整頓], class: act, en: tidying +mass, de: das Aufräumen +mass}
  - {ja: 拒絶, class: act, en: rejection, de: die Ablehnung}
  - {ja: 削減, class: act, en: reduction, de: die Kürzung}
  - {ja: 飲酒, class: act, en: drinking +mass, de: der Alkoholkonsum +mass}
  - {ja: 避難, class: act, en: evacuation, de: die Evakuierung}
  - {ja: 予防, class: act, en: prevention +mass, de: die Vorbeugung +mass}
  - {ja: 公開, class: act, en: release, de: die Veröffentlichung}
  - {ja: [解放, 釈放], class: act, en: release, de: die Freilassung}
  - {ja: 埋め合わせ, class: act, en: compensation +mass, de: die Wiedergutmachung +mass}
  - {ja: [荷造り, 荷作り], class: act, en: packing +mass, de: das Packen +mass}
  - {ja: 促進, class: act, en: promotion +mass, de: die Förderung +mass}
  - {ja: 処分, class: act, en: disposal +mass, de: die Entsorgung +mass}
  - {ja: 送信, class: act, en: transmission, de: die Übertragung}
  - {ja: [あくび, 欠伸], class: act, en: yawn, de: das Gähnen +mass}
  - {ja: 提示, class: act, en: presentation +mass, de: die Vorlage +mass}
  - {ja: 強調, class: act, en: emphasis +mass, de: die Betonung +mass}
  - {ja: [適応, 順応], class: act, en: adaptation, de: die Anpassung}
  - {ja: [申し込み, 申込], class: booking, en: application, de: die Anmeldung, marks: [personal]}
  - {ja: 応募, class: booking, en: application, de: die Bewerbung}
  - {ja: 登録, class: booking, en: registration, de: die Registrierung, marks: [personal]}
  - {ja: 素泊まり, class: booking, en: stay without meals, de: die Übernachtung ohne Verpflegung/Übernachtungen ohne Verpflegung}
  - {ja: 顔合わせ, class: ceremony, en: first meeting, de: das Kennenlerntreffen}
  - {ja: 朝礼, class: ceremony, en: morning meeting, de: die Morgenbesprechung}
  - {ja: [定例会議, 定例会], class: ceremony, en: regular meeting, de: die regelmäßig~ Besprechung}
  - {ja: [キックオフ, キックオフミーティング], class: ceremony, en: kickoff meeting, de: das Kick-off-Meeting/Kick-off-Meetings}
  - {ja: [役員会, 役員会議], class: ceremony, en: board meeting, de: die Vorstandssitzung}
  - {ja: 勉強会, class: ceremony, en: study session, de: der Workshop}
  - {ja: 発表会, class: ceremony, en: presentation, de: die Präsentation}
  - {ja: 報告会, class: ceremony, en: briefing, de: die Berichtsrunde}
  - {ja: 反省会, class: ceremony, en: review meeting, de: die Nachbesprechung}
  - {ja: 新年会, class: ceremony, en: New Year's party, de: die Neujahrsfeier}
  - {ja: 打ち上げ, class: ceremony, en: wrap-up party, de: die Abschlussfeier}
  - {ja: 接待, class: ceremony, en: business dinner, de: das Geschäftsessen}
  - {ja: 同窓会, class: ceremony, en: class reunion, de: das Klassentreffen}
  - {ja: 入学式, class: ceremony, en: entrance ceremony, de: die Aufnahmefeier}
  - {ja: 卒業式, class: ceremony, en: graduation ceremony, de: die Abschlussfeier}
  - {ja: [文化祭, 学園祭], class: ceremony, en: school festival, de: das Schulfest}
  - {ja: 保護者会, class: ceremony, en: parents' meeting, de: der Elternabend}
  - {ja: [誕生日パーティー, 誕生日会, 誕生会], class: ceremony, en: birthday party, de: die Geburtstagsfeier}
  - {ja: 披露宴, class: ceremony, en: wedding reception, de: die Hochzeitsfeier}
  - {ja: お見合い, class: ceremony, en: arranged date, de: das Heiratstreffen}
  - {ja: 合コン, class: ceremony, en: group date, de: das Gruppendate}
  - {ja: [お墓参り, 墓参り], class: ceremony, en: grave visit, de: der Grabbesuch}
  - {ja: セッション, class: ceremony, en: session, de: die Sitzung}
  - {ja: ディスカッション, class: ceremony, en: discussion, de: die Diskussion}
  - {ja: [ブレスト, ブレインストーミング], class: ceremony, en: brainstorming +mass, de: das Brainstorming +mass}
  - {ja: [開会, オープニング], class: ceremony, en: opening, de: die Eröffnung}
  - {ja: 健康診断, class: ceremony, en: medical checkup, de: die Vorsorgeuntersuchung}
  - {ja: お祝, class: ceremony, en: celebration, de: die Feier}
  - {ja: [新商品発表会, 新製品発表会], class: ceremony, en: product launch, de: die Produktvorstellung}
  - {ja: 定期演奏会, class: ceremony, en: regular concert, de: das Abonnementkonzert}
  - {ja: 大会, class: ceremony, en: tournament, de: das Turnier}
  - {ja: ライブ, class: ceremony, en: live concert, de: das Livekonzert}
  - {ja: [コンファレンス, カンファレンス], class: ceremony, en: conference, de: die Konferenz}
  - {ja: コンテスト, class: ceremony, en: contest, de: der Wettbewerb}
  - {ja: パレード, class: ceremony, en: parade, de: die Parade}
  - {ja: 行事, class: ceremony, en: event, de: die Veranstaltung}
  - {ja: 礼拝, class: ceremony, en: church service, de: der Gottesdienst}
  - {ja: デモ, class: ceremony, en: demonstration, de: die Demonstration}
  - {ja: 別れ, class: happening, en: farewell, de: der Abschied}
  - {ja: [動き, 動作], class: happening, en: movement, de: die Bewegung}
  - {ja: 死亡, class: happening, en: death, de: der Tod}
  - {ja: [上達, 進行, 前進], class: happening, en: progress +mass, de: der Fortschritt}
  - {ja: 革命, class: happening, en: revolution, de: die Revolution}
  - {ja: [拡大, 拡張], class: happening, en: expansion, de: die Erweiterung}
  - {ja: 進化, class: happening, en: evolution +mass, de: die Evolution +mass}
  - {ja: [発達, 展開], class: happening, en: development, de: die Entwicklung}
  - {ja: 減少, class: happening, en: decrease, de: der Rückgang}
  - {ja: 悪化, class: happening, en: deterioration +mass, de: die Verschlechterung}
  - {ja: 奇跡, class: happening, en: miracle, de: das Wunder}
  - {ja: 絶滅, class: happening, en: extinction +mass, de: das Aussterben +mass}
  - {ja: 消化, class: happening, en: digestion +mass, de: die Verdauung +mass}
  - {ja: 回転, class: happening, en: rotation, de: die Drehung}
  - {ja: 崩壊, class: happening, en: collapse, de: der Zusammenbruch}
  - {ja: 出産, class: happening, en: childbirth +mass, de: die Geburt}
  - {ja: 勝ち, class: happening, en: victory, de: der Sieg}
  - {ja: 負け, class: happening, en: defeat, de: die Niederlage}
  - {ja: 開店, class: happening, en: opening, de: die Öffnung}
  - {ja: 閉店, class: happening, en: closing +mass, de: der Ladenschluss +mass}
  - {ja: 停止, class: happening, en: stop, de: der Stopp}
  - {ja: 戦闘, class: happening, en: battle, de: der Kampf}
  - {ja: 生存, class: happening, en: survival +mass, de: das Überleben +mass}
  - ja: [交代, 交替]
    class: happening
    en:
      - change
      - {target: relief +mass, examples: [=来る, =要員, =頼む, =待つ]}
    de:
      - der Wechsel
      - {target: die Ablösung, examples: [=来る, =要員, =頼む, =待つ]}
  - {ja: 呼吸, class: happening, en: breathing +mass, de: die Atmung +mass}
  - {ja: 営業活動, class: job, en: sales activities +plural, de: die Vertriebsarbeit +mass}
  - {ja: [販促, 販売促進, プロモーション], class: job, en: sales promotion, de: die Verkaufsförderung +mass}
  - {ja: 新規開拓, class: job, en: new business development +mass, de: die Neukundengewinnung +mass}
  - {ja: 新規事業, class: job, en: new business, de: das neu~ Geschäftsfeld}
  - {ja: [海外展開, 海外進出], class: job, en: overseas expansion +mass, de: die Auslandsexpansion +mass}
  - {ja: 海外出張, class: job, en: business trip abroad, de: die Auslandsreise}
  - {ja: 海外赴任, class: job, en: overseas assignment, de: der Auslandseinsatz}
  - {ja: 単身赴任, class: job, en: posting away from home, de: die Versetzung ohne Familie}
  - {ja: 人事異動, class: job, en: transfer, de: die Versetzung}
  - {ja: [人事評価, 査定], class: job, en: performance review, de: die Leistungsbeurteilung}
  - {ja: 昇給, class: job, en: raise, de: die Gehaltserhöhung}
  - {ja: 内定, class: job, en: job offer, de: die Stellenzusage}
  - {ja: [就職活動, 就活], class: job, en: job hunting +mass, de: die Jobsuche +mass}
  - {ja: 中途採用, class: job, en: mid-career hiring +mass, de: die Einstellung von Berufserfahrenen}
  - {ja: 休日出勤, class: job, en: holiday work +mass, de: die Wochenendarbeit +mass}
  - ja: 外回り
    class: job
    en:
      - field work +mass
      - {target: the outer loop, examples: [public-transport, station, =乗る, =内回り]}
    de:
      - der Außendienst +mass
      - {target: der Außenring +definite, examples: [public-transport, station, =乗る, =内回り]}
  - {ja: [棚卸し, 棚卸], class: job, en: stocktaking +mass, de: die Inventur}
  - ja: 決算
    class: job
    en:
      - financial results +plural
      - {target: closing +mass, examples: [=作業, =時期, =忙しい, =月, =締める, =期]}
    de:
      - der Jahresabschluss/Jahresabschlüsse
      - {target: der Abschluss/Abschlüsse, examples: [=作業, =時期, =忙しい, =月, =締める, =期]}
  - {ja: 経費精算, class: job, en: expense report, de: die Spesenabrechnung}
  - {ja: [決裁, 稟議], class: job, en: approval +mass, de: die Genehmigung}
  - {ja: [入札, コンペ], class: job, en: bid, de: die Ausschreibung}
  - {ja: [値引き交渉, 価格交渉], class: job, en: price negotiation, de: die Preisverhandlung}
  - {ja: 業務提携, class: job, en: partnership, de: die Partnerschaft}
  - {ja: [業務内容, 仕事内容], class: job, en: duties +plural, de: die Aufgaben +plural}
  - {ja: 事務作業, class: job, en: paperwork +mass, de: die Büroarbeit +mass}
  - {ja: 量産, class: job, en: mass production +mass, de: die Serienproduktion +mass}
  - {ja: 検品, class: job, en: inspection, de: die Warenprüfung}
  - {ja: [仕入れ, 調達], class: job, en: procurement +mass, de: der Einkauf +mass}
  - {ja: 在庫管理, class: job, en: inventory management +mass, de: die Lagerverwaltung +mass}
  - {ja: [商品開発, 製品開発], class: job, en: product development +mass, de: die Produktentwicklung +mass}
  - {ja: 財務, class: job, en: finance +mass, de: die Finanzen +plural}
  - {ja: インターンシップ, class: job, en: internship, de: das Praktikum/Praktika}
  - {ja: パートタイム, class: job, en: part-time work +mass, de: die Teilzeit +mass}
  - {ja: [フルタイム, 常勤], class: job, en: full-time work +mass, de: die Vollzeit +mass}
  - {ja: [育児, 子育て], class: job, en: childcare +mass, de: die Kindererziehung +mass}
  - {ja: 介護, class: job, en: nursing care +mass, de: die Pflege +mass}
  - {ja: 工事, class: job, en: construction work +mass, de: die Bauarbeiten +plural}
  - {ja: 雪かき, class: job, en: snow shoveling +mass, de: das Schneeräumen +mass}
  - {ja: [後片付け, 片付け], class: job, en: cleanup +mass, de: das Aufräumen +mass}
  - {ja: 大掃除, class: job, en: big cleanup, de: der Großputz}
  - {ja: 洗い物, class: job, en: the dishes +plural, de: der Abwasch +mass}
  - {ja: ゴミ出し, class: job, en: taking out the trash +mass, de: die Müllentsorgung +mass}
  - {ja: 送り迎え, class: job, en: pickup and drop-off +mass, de: das Bringen und Abholen +mass}
  - ja: 配車
    class: job
    en:
      - taxi dispatch +mass
      - {target: dispatch +mass, when: ["!clerk", "!customer"]}
    de:
      - die Taxibestellung
      - {target: die Disposition +mass, when: ["!clerk", "!customer"]}
  - {ja: 編集, class: job, en: editing +mass, de: die Bearbeitung}
  - {ja: 動作確認, class: job, en: operation check, de: der Funktionstest}
  - {ja: 初期設定, class: job, en: initial setup, de: die Ersteinrichtung}
  - {ja: リリース, class: job, en: release, de: die Veröffentlichung}
  - {ja: カスタマイズ, class: job, en: customization +mass, de: die Anpassung}
  - {ja: 切り替え, class: job, en: switch, de: die Umstellung}
  - {ja: リニューアル, class: job, en: renewal, de: die Neugestaltung}
  - {ja: ヘルプ, class: job, en: help +mass, de: die Hilfe +mass}
  - {ja: フォローアップ, class: job, en: follow-up, de: die Nachbereitung}
  - {ja: ヒアリング, class: job, en: interview, de: die Befragung}
  - {ja: アンケート調査, class: job, en: survey, de: die Umfrage}
  - {ja: デモンストレーション, class: job, en: demonstration, de: die Vorführung}
  - {ja: 市場開拓, class: job, en: market development +mass, de: die Markterschließung +mass}
  - {ja: [昇進, 出世], class: job, en: promotion, de: die Beförderung}
  - {ja: 就職, class: job, en: employment +mass, de: die Anstellung}
  - {ja: [辞職, 辞任], class: job, en: resignation, de: der Rücktritt}
  - {ja: 引退, class: job, en: retirement +mass, de: der Ruhestand +mass}
  - {ja: 家事, class: job, en: housework +mass, de: die Hausarbeit +mass}
  - {ja: 皿洗い, class: job, en: dishwashing +mass, de: der Abwasch +mass}
  - {ja: 工業, class: job, en: industry, de: die Industrie}
  - {ja: 農業, class: job, en: agriculture +mass, de: die Landwirtschaft +mass}
  - {ja: 金融, class: job, en: finance +mass, de: das Finanzwesen +mass}
  - {ja: 外交, class: job, en: diplomacy +mass, de: die Diplomatie +mass}
  - {ja: [アルバイト, バイト], class: job, en: part-time job, de: der Nebenjob}
  - {ja: [任務, 職務], class: job, en: duty, de: die Aufgabe}
  - {ja: 面接, class: job, en: interview, de: das Vorstellungsgespräch}
  - {ja: 働き, class: job, en: work +mass, de: die Arbeit +mass}
  - {ja: 輸出, class: job, en: export, de: der Export}
  - {ja: 収穫, class: job, en: harvest, de: die Ernte}
  - {ja: 栽培, class: job, en: cultivation +mass, de: der Anbau +mass}
  - {ja: ストライキ, class: job, en: strike, de: der Streik}
  - {ja: 紅葉狩り, class: leisure, en: autumn leaf viewing +mass, de: die Herbstlaubschau}
  - {ja: 川遊び, class: leisure, en: playing in the river +mass, de: das Baden im Fluss +mass}
  - {ja: 麻雀, class: leisure, en: mahjong +mass, de: das Mahjong +mass}
  - {ja: パチンコ, class: leisure, en: pachinko +mass, de: das Pachinko +mass}
  - {ja: [園芸, ガーデニング], class: leisure, en: gardening +mass, de: die Gartenarbeit +mass}
  - {ja: スノボ, class: leisure, en: snowboarding +mass, de: das Snowboarden +mass}
  - {ja: 筋トレ, class: leisure, en: weight training +mass, de: das Krafttraining +mass}
  - {ja: [お城巡り, 城巡り], class: leisure, en: castle tour, de: die Burgentour}
  - {ja: 添い寝, class: leisure, en: bed sharing +mass, de: das Schlafen im Elternbett +mass}
  - {ja: 里帰り, class: leisure, en: trip home, de: der Heimatbesuch}
  - {ja: アスレチックパーク, class: leisure, en: adventure park, de: der Kletterpark}
  - {ja: レジャー, class: leisure, en: leisure +mass, de: die Freizeit +mass}
  - {ja: 飲み比べ, class: leisure, en: tasting, de: die Verkostung}
  - {ja: カラオケ, class: leisure, en: karaoke +mass, de: das Karaoke +mass}
  - {ja: 娯楽, class: leisure, en: entertainment +mass, de: die Unterhaltung +mass}
  - {ja: [魚釣り, 魚つり], class: leisure, en: fishing +mass, de: das Angeln +mass}
  - {ja: 水遊び, class: leisure, en: playing in the water +mass, de: das Planschen +mass}
  - {ja: [昼寝, 居眠り], class: leisure, en: nap, de: das Nickerchen}
  - {ja: 花火, class: leisure, en: fireworks +plural, de: das Feuerwerk}
  - {ja: 収集, class: leisure, en: collection, de: die Sammlung}
  - {ja: 配達, class: service, en: delivery, de: die Lieferung}
  - {ja: クリーニング, class: service, en: dry cleaning +mass, de: die Reinigung +mass}
  - {ja: 医療, class: service, en: medical care +mass, de: die medizinisch~ Versorgung +mass}
  - {ja: 両替, class: service, en: currency exchange +mass, de: der Geldwechsel +mass}
  - {ja: [サポート, 支援], class: service, en: support +mass, de: die Unterstützung +mass}
  - {ja: 助力, class: service, en: help +mass, de: die Hilfe +mass}
  - {ja: 救助, class: service, en: rescue, de: die Rettung}
  - {ja: 保管, class: service, en: storage +mass, de: die Aufbewahrung +mass}
  - {ja: 散髪, class: service, en: haircut, de: der Haarschnitt}
  - {ja: セール, class: service, en: sale, de: der Ausverkauf}
  - {ja: 美容, class: service, en: beauty care +mass, de: die Schönheitspflege +mass}
  - {ja: 手入れ, class: service, en: care +mass, de: die Pflege +mass}
  - {ja: 保守, class: service, en: maintenance +mass, de: die Wartung +mass}
  - {ja: 通信, class: service, en: communication +mass, de: die Kommunikation +mass}
  - {ja: [設置, 取り付け, 取付], class: service, en: installation +mass, de: die Montage +mass}
  - {ja: [組み立て, 組立], class: service, en: assembly +mass, de: der Aufbau +mass}
  - {ja: 取り外し, class: service, en: removal +mass, de: der Ausbau +mass}
  - {ja: オリンピック, class: sport, en: the Olympics +plural, de: die Olympisch~ Spiele +plural +definite}
  - {ja: ジョギング, class: sport, en: jogging +mass, de: das Joggen +mass}
  - {ja: ハイキング, class: sport, en: hiking +mass, de: das Wandern +mass}
  - {ja: [泳ぎ, 遊泳], class: sport, en: swimming +mass, de: das Schwimmen +mass}
  - {ja: バスケットボール, class: sport, en: basketball +mass, de: der Basketball +mass}
  - {ja: 登山, class: sport, en: mountain climbing +mass, de: das Bergsteigen +mass}
  - {ja: トレーニング, class: sport, en: training +mass, de: das Training +mass}
  - {ja: フィットネス, class: sport, en: fitness +mass, de: die Fitness +mass}
  - {ja: ジャンプ, class: sport, en: jump, de: der Sprung}
  - {ja: ゴール, class: sport, en: goal, de: das Tor}
  - {ja: [ゼミ, 演習], class: study, en: seminar, de: das Seminar}
  - {ja: [期末試験, 期末テスト], class: study, en: final exam, de: die Abschlussprüfung}
  - {ja: [中間試験, 中間テスト], class: study, en: midterm exam, de: die Zwischenprüfung}
  - {ja: 小テスト, class: study, en: quiz, de: der Test}
  - {ja: 追試, class: study, en: makeup exam, de: die Nachprüfung}
  - {ja: 入試, class: study, en: entrance exam, de: die Aufnahmeprüfung}
  - {ja: [受験勉強, 試験勉強], class: study, en: exam preparation +mass, de: die Prüfungsvorbereitung +mass}
  - {ja: [補習, 補講], class: study, en: extra class, de: der Nachholunterricht +mass}
  - {ja: 休講, class: study, en: canceled class, de: der Unterrichtsausfall}
  - {ja: 必修科目, class: study, en: required subject, de: das Pflichtfach}
  - {ja: 選択科目, class: study, en: elective, de: das Wahlfach}
  - {ja: 修士課程, class: study, en: master's program, de: das Masterstudium +mass}
  - {ja: 博士課程, class: study, en: doctoral program, de: das Promotionsstudium +mass}
  - {ja: 語学学校, class: study, en: language school, de: die Sprachschule}
  - {ja: [語学研修, 語学コース], class: study, en: language course, de: der Sprachkurs}
  - {ja: 交換留学, class: study, en: student exchange, de: der Studentenaustausch +mass}
  - {ja: 進学, class: study, en: further education +mass, de: das Weiterstudium +mass}
  - {ja: [部活, 部活動, クラブ活動], class: study, en: club activities +plural, de: die Schul-AG/Schul-AGs}
  - {ja: [習い事, お稽古], class: study, en: lesson, de: der Freizeitkurs}
  - {ja: 学位, class: study, en: degree, de: der Abschluss}
  - {ja: [研究課題, 研究テーマ], class: study, en: research topic, de: das Forschungsthema/Forschungsthemen}
  - {ja: [学科, 科目], class: study, en: subject, de: das Fach}
  - {ja: 課程, class: study, en: course, de: der Studiengang}
  - {ja: 修士, class: study, en: master's degree, de: der Master}
  - {ja: 受験, class: study, en: entrance exam, de: die Aufnahmeprüfung}
  - {ja: レッスン, class: study, en: lesson, de: die Unterrichtsstunde}
  - {ja: カンニング, class: study, en: cheating +mass, de: das Schummeln +mass}
  - {ja: 観測, class: study, en: observation, de: die Beobachtung}
  - {ja: 休暇旅行, class: travel, en: vacation trip, de: die Urlaubsreise}
  - {ja: [世界一周, 世界一周旅行], class: travel, en: trip around the world, de: die Weltreise}
  - {ja: 航海, class: travel, en: voyage, de: die Seereise}
  - {ja: ドライブ, class: travel, en: drive, de: die Spazierfahrt}
  - {ja: [見物, 遊覧], class: travel, en: sightseeing +mass, de: die Besichtigung}
  - {ja: 見学, class: travel, en: tour, de: die Besichtigung}
  - {ja: 遠足, class: travel, en: excursion, de: der Ausflug}
  - {ja: 着陸, class: travel, en: landing, de: die Landung}
  - {ja: 乗車, class: travel, en: boarding +mass, de: der Einstieg +mass}
  - {ja: 搭乗, class: travel, en: boarding +mass, de: das Boarding +mass}
  - {ja: 発車, class: travel, en: departure, de: die Abfahrt}
  - {ja: 帰国, class: travel, en: return home +mass, de: die Heimreise}
  - {ja: 往復, class: travel, en: round trip, de: die Hin- und Rückfahrt}
  - {ja: ツアー, class: travel, en: tour, de: die Tour}
  - {ja: 通勤, class: travel, en: commute, de: der Arbeitsweg}
  - {ja: 通学, class: travel, en: trip to school, de: der Schulweg}
  - {ja: 探検, class: travel, en: expedition, de: die Expedition}
  - {ja: 転居, class: travel, en: move, de: der Umzug}
  - {ja: 通行, class: travel, en: passage +mass, de: der Durchgang +mass}
  - {ja: ジャズ, class: art, en: jazz +mass, de: der Jazz +mass}
  - {ja: 芝居, class: art, en: play, de: das Theaterstück}
  - {ja: クラシック, class: art, en: classical music +mass, de: die klassisch~ Musik +mass}
  - {ja: アート, class: art, en: art +mass, de: die Kunst +mass}
  - {ja: ドラマ, class: art, en: TV drama, de: die Fernsehserie}
  - {ja: 悲劇, class: art, en: tragedy, de: die Tragödie}
  - {ja: 伝説, class: art, en: legend, de: die Legende}
  - {ja: 折り紙, class: art, en: origami +mass, de: das Origami +mass}
  - {ja: 場面, class: art, en: scene, de: die Szene}
  - {ja: 演技, class: art, en: acting +mass, de: die Schauspielerei +mass}
  - {ja: 作曲, class: art, en: composition, de: die Komposition}
  - {ja: 手品, class: art, en: magic trick, de: der Zaubertrick}
  - {ja: 魔法, class: art, en: magic +mass, de: die Magie +mass}
  - {ja: 代表番号, class: identifier, en: main number, de: die Zentrale}
  - {ja: 直通番号, class: identifier, en: direct number, de: die Durchwahl}
  - {ja: 社員番号, class: identifier, en: employee number, de: die Personalnummer}
  - {ja: 学籍番号, class: identifier, en: student number, de: die Matrikelnummer}
  - {ja: 商品番号, class: identifier, en: item number, de: die Artikelnummer}
  - {ja: [シリアル番号, 製造番号], class: identifier, en: serial number, de: die Seriennummer}
  - {ja: アカウント, class: identifier, en: account, de: das Konto/Konten, marks: [personal]}
  - {ja: パスワード, class: identifier, en: password, de: das Passwort, marks: [personal]}
  - {ja: 番地, class: identifier, en: street number, de: die Hausnummer}
  - {ja: リンク, class: identifier, en: link, de: der Link}
  - {ja: 法学, class: knowledge, en: law +mass, de: das Jura +mass +bare}
  - {ja: 語学, class: knowledge, en: languages +plural, de: die Sprachen +plural}
  - {ja: [情報学, 情報科学], class: knowledge, en: computer science +mass, de: die Informatik +mass}
  - {ja: 心理学, class: knowledge, en: psychology +mass, de: die Psychologie +mass}
  - {ja: 生物学, class: knowledge, en: biology +mass, de: die Biologie +mass}
  - {ja: 社会学, class: knowledge, en: sociology +mass, de: die Soziologie +mass}
  - {ja: 天文学, class: knowledge, en: astronomy +mass, de: die Astronomie +mass}
  - {ja: 経営学, class: knowledge, en: business administration +mass, de: die Betriebswirtschaft +mass}
  - {ja: ドイツ文学, class: knowledge, en: German literature +mass, de: die Germanistik +mass}
  - {ja: 日本学, class: knowledge, en: Japanese studies +plural, de: die Japanologie +mass}
  - {ja: 人間工学, class: knowledge, en: ergonomics +mass, de: die Ergonomie +mass}
  - {ja: 語彙, class: knowledge, en: vocabulary +mass, de: der Wortschatz +mass}
  - {ja: 文脈, class: knowledge, en: context, de: der Kontext}
  - {ja: 現在形, class: knowledge, en: the present tense, de: das Präsens +definite}
  - {ja: 過去形, class: knowledge, en: the past tense, de: das Präteritum +definite}
  - {ja: 現在完了形, class: knowledge, en: the present perfect, de: das Perfekt +definite}
  - {ja: [受動, 受動態], class: knowledge, en: the passive, de: das Passiv +definite}
  - {ja: 接続法, class: knowledge, en: the subjunctive, de: der Konjunktiv +definite}
  - {ja: 直説法, class: knowledge, en: the indicative, de: der Indikativ +definite}
  - {ja: 最上級, class: knowledge, en: the superlative, de: der Superlativ +definite}
  - {ja: スペル, class: knowledge, en: spelling, de: die Schreibweise}
  - {ja: 敬語, class: knowledge, en: polite language +mass, de: die Höflichkeitssprache +mass}
  - {ja: 演劇, class: knowledge, en: theater +mass, de: das Theater +mass}
  - {ja: 京文化, class: knowledge, en: Kyoto culture +mass, de: die Kultur Kyotos +definite}
  - {ja: 日本文化, class: knowledge, en: Japanese culture +mass, de: die japanisch~ Kultur +definite}
  - {ja: キーワード, class: knowledge, en: keyword, de: das Stichwort}
  - {ja: 絵文字, class: knowledge, en: emoji, de: das Emoji/Emojis}
  - {ja: 寝言, class: knowledge, en: sleep talk +mass, de: das Reden im Schlaf +mass}
  - {ja: 常識, class: knowledge, en: common sense +mass, de: der gesund~ Menschenverstand +mass}
  - {ja: 医学, class: knowledge, en: medicine +mass, de: die Medizin +mass}
  - {ja: 論理, class: knowledge, en: logic +mass, de: die Logik +mass}
  - {ja: 知恵, class: knowledge, en: wisdom +mass, de: die Weisheit +mass}
  - {ja: 地理, class: knowledge, en: geography +mass, de: die Geografie +mass}
  - {ja: 工学, class: knowledge, en: engineering +mass, de: das Ingenieurwesen +mass}
  - {ja: 学問, class: knowledge, en: scholarship +mass, de: die Wissenschaft}
  - {ja: 根拠, class: knowledge, en: basis, de: die Grundlage}
  - {ja: 基礎, class: knowledge, en: basics +plural, de: die Grundlagen +plural}
  - {ja: 真理, class: knowledge, en: truth, de: die Wahrheit}
  - {ja: 診断, class: knowledge, en: diagnosis, de: die Diagnose}
  - {ja: 内緒, class: knowledge, en: secret, de: das Geheimnis}
  - {ja: 参考, class: knowledge, en: reference +mass, de: die Orientierung +mass}
  - {ja: 予測, class: knowledge, en: forecast, de: die Prognose}
  - {ja: 署名, class: label, en: signature, de: die Unterschrift, marks: [personal]}
  - {ja: [名字, 苗字], class: label, en: family name, de: der Nachname, marks: [personal]}
  - ja: [印, しるし]
    class: label
    en:
      - mark
      - {target: stamp, examples: [=押す]}
    de:
      - die Markierung
      - {target: der Stempel, examples: [=押す]}
  - {ja: マーク, class: label, en: mark, de: das Zeichen}
  - {ja: 標識, class: label, en: sign, de: das Schild}
  - {ja: [綴り, つづり], class: label, en: spelling, de: die Schreibweise}
  - {ja: 朱印, class: label, en: temple stamp, de: der Tempelstempel}
  - {ja: 十字, class: label, en: cross, de: das Kreuz}
  - {ja: 母語, class: language, en: native language, de: die Muttersprache, marks: [personal]}
  - {ja: 名詞, class: language, en: noun, de: das Substantiv}
  - {ja: 例文, class: language, en: example sentence, de: der Beispielsatz}
  - {ja: [カタカナ, 片仮名, かたかな], class: language, en: katakana +bare, de: das Katakana +bare}
  - {ja: アルファベット, class: language, en: the alphabet, de: das Alphabet +definite}
  - {ja: [訛り, なまり], class: language, en: accent, de: der Akzent}
  - {ja: [たたき台, 叩き台, 素案], class: plan, en: draft, de: der Entwurf}
  - {ja: 改善案, class: plan, en: suggestion for improvement, de: der Verbesserungsvorschlag}
  - {ja: 予算案, class: plan, en: draft budget, de: der Budgetentwurf}
  - {ja: デザイン案, class: plan, en: design proposal, de: der Designentwurf}
  - {ja: 修正案, class: plan, en: revised proposal, de: der Änderungsvorschlag}
  - {ja: [対応策, 打開策, 措置], class: plan, en: measure, de: die Maßnahme}
  - {ja: 再発防止策, class: plan, en: preventive measure, de: die Vorbeugemaßnahme}
  - {ja: 新企画, class: plan, en: new project, de: das neu~ Projekt}
  - {ja: 工程表, class: plan, en: schedule, de: der Ablaufplan}
  - {ja: 時間割, class: plan, en: timetable, de: der Stundenplan}
  - {ja: 部屋割り, class: plan, en: room allocation, de: die Zimmerverteilung}
  - {ja: 進路, class: plan, en: career path, de: der Berufsweg}
  - {ja: [販売戦略, 営業戦略], class: plan, en: sales strategy, de: die Vertriebsstrategie}
  - {ja: 経営方針, class: plan, en: management policy, de: die Unternehmenspolitik +mass}
  - {ja: 早割り, class: plan, marks: [amenity], en: early booking discount, de: der Frühbucherrabatt}
  - {ja: 売上目標, class: plan, en: sales target, de: das Umsatzziel}
  - {ja: ビジネスモデル, class: plan, en: business model, de: das Geschäftsmodell}
  - {ja: 販売計画, class: plan, en: sales plan, de: der Absatzplan}
  - {ja: スケジュール, class: plan, en: schedule, de: der Zeitplan, marks: [personal]}
  - {ja: プログラム, class: plan, en: program, de: das Programm}
  - {ja: 戦略, class: plan, en: strategy, de: die Strategie}
  - {ja: 方針, class: plan, en: policy, de: die Richtlinie}
  - {ja: 対策, class: plan, en: measure, de: die Maßnahme}
  - {ja: アジェンダ, class: plan, en: agenda, de: die Tagesordnung}
  - {ja: コンセプト, class: plan, en: concept, de: das Konzept}
  - {ja: 条項, class: rule, en: clause, de: die Klausel}
  - {ja: 契約内容, class: rule, en: terms of the contract +plural, de: der Vertragsinhalt}
  - {ja: 契約条件, class: rule, en: contract terms +plural, de: die Vertragsbedingungen +plural}
  - {ja: 就業規則, class: rule, en: work rules +plural, de: die Betriebsordnung}
  - {ja: 校則, class: rule, en: school rule, de: die Schulordnung}
  - {ja: 交通規則, class: rule, en: traffic rule, de: die Verkehrsregel}
  - {ja: [秘密保持契約, NDA], class: rule, en: non-disclosure agreement, de: die Geheimhaltungsvereinbarung}
  - {ja: ガイドライン, class: rule, en: guideline, de: die Richtlinie}
  - {ja: 規格, class: rule, en: standard, de: die Norm}
  - {ja: 福利厚生, class: rule, en: employee benefits +plural, de: die Sozialleistungen +plural}
  - {ja: [フレックス, フレックスタイム], class: rule, en: flextime +mass, de: die Gleitzeit +mass}
  - {ja: 標準, class: rule, en: standard, de: der Standard}
  - {ja: 基準, class: rule, en: criterion/criteria, de: das Kriterium}
  - ja: 保証
    class: rule
    en:
      - guarantee
      - {target: warranty, examples: [=直す, =修理する, =修理, =交換する, =内, =使う]}
      - {target: warranty, examples: [=切れる, =付く, =期間, =延長, =メーカー, =効く, =対象]}
    de: die Garantie
  - {ja: 資格, class: rule, en: qualification, de: die Qualifikation}
  - {ja: 判決, class: rule, en: verdict, de: das Urteil}
  - {ja: 要件, class: rule, en: requirement, de: die Anforderung}
  - {ja: マナー, class: rule, en: manners +plural, de: die Manieren +plural}
  - {ja: 死刑, class: rule, en: the death penalty, de: die Todesstrafe +definite}
  - {ja: 道徳, class: rule, en: morality +mass, de: die Moral +mass}
  - {ja: 規制, class: rule, en: regulation, de: die Regulierung}
  - {ja: [制約, 限定], class: rule, en: restriction, de: die Einschränkung}
  - {ja: 憲法, class: rule, en: constitution, de: die Verfassung}
  - {ja: 罰, class: rule, en: punishment, de: die Strafe}
  - {ja: 条約, class: rule, en: treaty, de: der Vertrag}
  - {ja: コメント, class: speech, en: comment, de: der Kommentar}
  - {ja: 侮辱, class: speech, en: insult, de: die Beleidigung}
  - {ja: 抗議, class: speech, en: protest, de: der Protest}
  - {ja: 報道, class: speech, en: news report, de: der Bericht}
  - {ja: 話し合い, class: speech, en: discussion, de: das Gespräch}
  - {ja: [討論, 討議], class: speech, en: debate, de: die Diskussion}
  - {ja: 批評, class: speech, en: criticism +mass, de: die Kritik}
  - {ja: 口論, class: speech, en: quarrel, de: der Streit}
  - {ja: 論争, class: speech, en: controversy, de: die Kontroverse}
  - {ja: 要点, class: speech, en: main point, de: der Hauptpunkt}
  - {ja: 引用, class: speech, en: quotation, de: das Zitat}
  - {ja: [勧め, すすめ, ススメ, 推薦], class: speech, en: recommendation, de: die Empfehlung}
  - {ja: [愚痴, ぐち], class: speech, en: complaint, de: die Klage}
  - {ja: 祈り, class: speech, en: prayer, de: das Gebet}
  - {ja: [叫び声, 悲鳴], class: speech, en: scream, de: der Schrei}
  - {ja: ジョーク, class: speech, en: joke, de: der Witz}
  - {ja: 詫び, class: speech, en: apology, de: die Entschuldigung}
  - {ja: 予言, class: speech, en: prophecy, de: die Prophezeiung}
  - {ja: 証言, class: speech, en: testimony, de: die Aussage}
  - {ja: プロポーズ, class: speech, en: marriage proposal, de: der Heiratsantrag}
  - {ja: 文面, class: speech, en: wording, de: der Wortlaut}
  - {ja: [問い合わせ, 問合せ], class: speech, en: inquiry, de: die Anfrage, marks: [personal]}
  - {ja: 異議, class: speech, en: objection, de: der Einwand}
  - {ja: 議題, class: speech, en: topic, de: das Thema}
  - {ja: 沈黙, class: speech, en: silence +mass, de: das Schweigen +mass}
  - {ja: 承認, class: speech, en: approval, de: die Genehmigung}
  - {ja: [了承, 承諾], class: speech, en: consent +mass, de: die Zustimmung +mass, marks: [personal]}
  - {ja: 合意, class: speech, en: agreement, de: die Vereinbarung}
  - {ja: 記載, class: speech, en: description, de: die Angabe}
  - {ja: [ため息, 溜め息], class: speech, en: sigh, de: der Seufzer}
  - {ja: 旨/むね, class: speech, marks: [formal], en: the fact, de: der Umstand +definite}
  - {ja: 驚き, class: feeling, en: surprise, de: die Überraschung}
  - {ja: 失望, class: feeling, en: disappointment, de: die Enttäuschung}
  - {ja: [恋愛, ラブ], class: feeling, en: love +mass, de: die Liebe +mass}
  - {ja: 恥, class: feeling, en: shame +mass, de: die Schande +mass}
  - {ja: 絶望, class: feeling, en: despair +mass, de: die Verzweiflung +mass}
  - {ja: 嫉妬, class: feeling, en: jealousy +mass, de: die Eifersucht +mass}
  - {ja: やる気, class: feeling, en: motivation +mass, de: die Motivation +mass}
  - {ja: [思いやり, 思い遣り], class: feeling, en: compassion +mass, de: das Mitgefühl +mass}
  - {ja: [配慮, 気遣い], class: feeling, en: consideration +mass, de: die Rücksicht +mass, marks: [personal]}
  - {ja: 孤独, class: feeling, en: loneliness +mass, de: die Einsamkeit +mass}
  - {ja: ストレス, class: feeling, en: stress +mass, de: der Stress +mass}
  - {ja: [恐れ, おそれ], class: feeling, en: fear, de: die Angst}
  - {ja: 好意, class: feeling, en: kindness +mass, de: die Freundlichkeit +mass, marks: [personal]}
  - {ja: 悩み, class: feeling, en: worry, de: die Sorge, marks: [personal]}
  - {ja: [癇癪, かんしゃく], class: feeling, en: tantrum, de: der Wutanfall}
  - {ja: 尊重, class: feeling, en: respect +mass, de: der Respekt +mass}
  - {ja: 辛抱, class: feeling, en: patience +mass, de: die Geduld +mass}
  - {ja: 良心, class: feeling, en: conscience +mass, de: das Gewissen +mass}
  - {ja: 魂, class: feeling, en: soul, de: die Seele}
  - {ja: 誘惑, class: feeling, en: temptation, de: die Versuchung}
  - {ja: 好き嫌い, class: feeling, en: likes and dislikes +plural, de: die Vorlieben und Abneigungen +plural}
  - {ja: 食欲, class: sensation, marks: [personal], en: appetite +mass, de: der Appetit +mass}
  - {ja: 感覚, class: sensation, en: sense, de: das Gefühl}
  - {ja: 苦痛, class: sensation, en: pain +mass, de: der Schmerz}
  - {ja: 物音, class: sensation, en: noise, de: das Geräusch}
  - {ja: 刺激, class: sensation, en: stimulus/stimuli, de: der Reiz}
  - {ja: 飢え, class: sensation, en: hunger +mass, de: der Hunger +mass}
  - {ja: 鳴き声, class: sensation, en: cry, de: der Ruf}
  - {ja: 意向, class: thought, en: intention, de: die Absicht}
  - {ja: 狙い, class: thought, en: aim, de: das Ziel}
  - {ja: 異論, class: thought, en: objection, de: der Einwand}
  - {ja: 知見, class: thought, en: findings +plural, de: die Erkenntnisse +plural}
  - {ja: 抱負, class: thought, en: resolution, de: der Vorsatz}
  - {ja: 思考, class: thought, en: thinking +mass, de: das Denken +mass}
  - {ja: 感銘, class: thought, en: impression, de: der Eindruck}
  - {ja: 心当たり, class: thought, en: idea, de: die Ahnung}
  - {ja: 勘違い, class: thought, en: misunderstanding, de: der Irrtum}
  - {ja: 本音, class: thought, en: real opinion, de: die ehrlich~ Meinung}
  - {ja: [お気遣い, お心遣い, 心遣い], class: thought, en: kindness +mass, de: die Aufmerksamkeit +mass}
  - {ja: プレッシャー, class: thought, en: pressure +mass, de: der Druck +mass}
  - {ja: 親しみ, class: thought, en: affection +mass, de: die Vertrautheit +mass}
  - {ja: 悪意, class: thought, en: ill will +mass, de: die bös~ Absicht}
  - {ja: 解釈, class: thought, en: interpretation, de: die Interpretation}
  - {ja: 思想, class: thought, en: thought, de: das Denken +mass}
  - {ja: 決断, class: thought, en: decision, de: die Entscheidung}
  - {ja: 決意, class: thought, en: determination +mass, de: der Entschluss}
  - {ja: 見当, class: thought, en: idea, de: die Ahnung}
  - {ja: 信念, class: thought, en: belief, de: die Überzeugung}
  - {ja: 概念, class: thought, en: concept, de: der Begriff}
  - {ja: 理性, class: thought, en: reason +mass, de: die Vernunft +mass}
  - {ja: 推測, class: thought, en: guess, de: die Vermutung}
  - {ja: 想定, class: thought, en: assumption, de: die Annahme}
  - {ja: 空想, class: thought, en: fantasy, de: die Fantasie}
  - {ja: 偏見, class: thought, en: prejudice, de: das Vorurteil}
  - {ja: 世論, class: thought, en: public opinion +mass, de: die öffentlich~ Meinung +definite}
  - {ja: 見解, class: thought, en: view, de: die Ansicht}
  - {ja: 信仰, class: thought, en: faith +mass, de: der Glaube +mass}
  - {ja: 勘, class: thought, en: intuition +mass, de: die Intuition +mass}
  - {ja: 名案, class: thought, en: good idea, de: die gut~ Idee}
  - {ja: 注目, class: thought, en: attention +mass, de: die Aufmerksamkeit +mass}
  - {ja: 用心, class: thought, en: caution +mass, de: die Vorsicht +mass}
  - {ja: 覚え, class: thought, en: memory, de: die Erinnerung}
  - {ja: [イスラム, イスラム教], class: thought, en: Islam +bare, de: der Islam +definite}
  - {ja: 共産主義, class: thought, en: communism +mass, de: der Kommunismus +mass}
  - {ja: 善悪, class: thought, en: right and wrong +bare, de: das Gut und Böse +bare}
  - {ja: 容疑, class: thought, en: suspicion, de: der Verdacht +mass}
  - {ja: 意思, class: wish, en: will, de: der Wille}
  - {ja: 意図, class: wish, en: intention, de: die Absicht}
  - {ja: ニーズ, class: wish, en: needs +plural, de: die Bedürfnisse +plural}
  - {ja: 野心, class: wish, en: ambition, de: der Ehrgeiz +mass}
  - {ja: 動機, class: wish, en: motive, de: das Motiv}
  - {ja: 仕送り, class: funds, en: allowance, de: der Unterhalt +mass}
  - {ja: [お小遣い, 小遣い, こづかい, おこづかい], class: funds, en: pocket money +mass, de: das Taschengeld +mass}
  - {ja: お年玉, class: funds, en: New Year's money +mass, de: das Neujahrsgeld +mass}
  - {ja: 退職金, class: funds, en: severance pay +mass, de: die Abfindung}
  - {ja: [補助金, 助成金], class: funds, en: subsidy, de: der Zuschuss}
  - {ja: 住宅ローン, class: funds, en: mortgage, de: die Hypothek}
  - {ja: 家計, class: funds, en: household budget, de: die Haushaltskasse}
  - {ja: 資本金, class: funds, en: capital +mass, de: das Kapital +mass}
  - {ja: 純利益, class: funds, en: net profit, de: der Nettogewinn}
  - {ja: 営業利益, class: funds, en: operating profit, de: der Betriebsgewinn}
  - {ja: 債券, class: funds, en: bond, de: die Anleihe}
  - {ja: 代償, class: funds, en: price, de: der Preis}
  - {ja: 財政, class: funds, en: finances +plural, de: die Finanzen +plural}
  - {ja: [コイン, 硬貨], class: funds, en: coin, de: die Münze}
  - ja: 札/さつ
    class: funds
    en:
      - tag
      - {target: tag, examples: [=掛ける, =渡す, =下げる, =付ける, =外す]}
      - {target: bill, examples: [money, =千円, =万円, =崩す, =両替する, =払う, =数える, =財布, =使える, =入れる, =戻る, =詰まる, =しわくちゃ]}
    de:
      - das Schild/Schilder
      - {target: das Schild/Schilder, examples: [=掛ける, =渡す, =下げる, =付ける, =外す]}
      - {target: der Geldschein, examples: [money, =千円, =万円, =崩す, =両替する, =払う, =数える, =財布, =使える, =入れる, =戻る, =詰まる, =しわくちゃ]}
  - {ja: 口座, class: funds, en: account, de: das Konto/Konten, marks: [personal]}
  - {ja: 小切手, class: funds, en: check, de: der Scheck}
  - {ja: 持ち合わせ, class: funds, en: cash +mass, de: das Bargeld +mass}
  - {ja: 金銭, class: funds, en: money +mass, de: das Geld +mass}
  - {ja: 資本, class: funds, en: capital +mass, de: das Kapital +mass}
  - {ja: ローン, class: funds, en: loan, de: der Kredit}
  - {ja: 預金, class: funds, en: savings +plural, de: das Guthaben}
  - {ja: 遺産, class: funds, en: inheritance, de: das Erbe +mass}
  - {ja: [販売価格, 売値], class: price, en: selling price, de: der Verkaufspreis}
  - {ja: [仕入れ値, 仕入価格], class: price, en: purchase price, de: der Einkaufspreis}
  - {ja: [卸値, 卸価格], class: price, en: wholesale price, de: der Großhandelspreis}
  - {ja: 初期費用, class: price, en: initial costs +plural, de: die Anschaffungskosten +plural}
  - {ja: [維持費, ランニングコスト], class: price, en: running costs +plural, de: die laufend~ Kosten +plural}
  - {ja: [製造コスト, 生産コスト, 製造原価], class: price, en: production costs +plural, de: die Herstellungskosten +plural}
  - {ja: 開発費, class: price, en: development costs +plural, de: die Entwicklungskosten +plural}
  - {ja: [広告費, 宣伝費], class: price, en: advertising costs +plural, de: die Werbekosten +plural}
  - {ja: 出張費, class: price, en: travel expenses +plural, de: die Reisekosten +plural}
  - {ja: 光熱費, class: price, en: utility costs +plural, de: die Nebenkosten +plural}
  - {ja: 電気代, class: price, en: electricity bill, de: die Stromrechnung}
  - {ja: 食費, class: price, en: food expenses +plural, de: die Lebensmittelkosten +plural}
  - {ja: [学費, 授業料], class: price, en: tuition +mass, de: die Studiengebühren +plural}
  - {ja: [月額, 月額料金, 月謝], class: price, en: monthly fee, de: die Monatsgebühr}
  - {ja: 残業代, class: price, en: overtime pay +mass, de: die Überstundenvergütung +mass}
  - {ja: 敷金, class: price, en: deposit, de: die Kaution}
  - {ja: [頭金, 前金, 手付金], class: price, en: down payment, de: die Anzahlung}
  - {ja: 為替, class: price, en: exchange rate, de: der Wechselkurs}
  - {ja: [利益率, マージン], class: price, en: profit margin, de: die Gewinnspanne}
  - {ja: 最低賃金, class: price, en: minimum wage, de: der Mindestlohn}
  - {ja: 住宅価格, class: price, en: house prices +plural, de: die Immobilienpreise +plural}
  - {ja: 家賃, class: price, en: rent +mass, de: die Miete}
  - {ja: 税金, class: price, en: tax, de: die Steuer}
  - {ja: 学割, class: price, en: student discount, de: der Studentenrabatt}
  - {ja: 罰金, class: price, en: fine, de: die Geldstrafe}
  - {ja: 経費, class: price, en: expenses +plural, de: die Kosten +plural}
  - {ja: 値引き, class: price, en: discount, de: der Rabatt}
  - {ja: 株価, class: price, en: stock price, de: der Aktienkurs}
  - {ja: 寄付, class: sum, en: donation, de: die Spende}
  - {ja: 賃金, class: sum, en: wage, de: der Lohn}
  - {ja: 赤字, class: sum, en: deficit, de: das Defizit}
  - {ja: [損失, 損], class: sum, en: loss, de: der Verlust}
  - {ja: [売り上げ, 売上], class: sum, en: sales +plural, de: der Umsatz}
  - {ja: [賄賂, わいろ], class: sum, en: bribe, de: das Bestechungsgeld}
  - {ja: 報酬, class: sum, en: pay +mass, de: die Vergütung}
  - {ja: 年金, class: sum, en: pension, de: die Rente}
  - ja: 会計
    class: sum
    en:
      - the bill
      - {target: accounting +mass, when: ["!clerk", "!customer"]}
      - {target: bill, examples: [=払う, =済ませる, =済む, =別, =お願いする, =頼む]}
    de:
      - die Rechnung +definite
      - {target: die Buchhaltung +mass, when: ["!clerk", "!customer"]}
      - {target: die Rechnung, examples: [=払う, =済ませる, =済む, =別, =お願いする, =頼む]}
  - {ja: 請求, class: sum, en: charge, de: die Rechnung}
  - {ja: 投資, class: sum, en: investment, de: die Investition}
  - {ja: 前年比, class: amount, en: year-on-year change, de: der Vorjahresvergleich}
  - {ja: [販売台数, 販売数], class: amount, en: unit sales +plural, de: die Verkaufszahlen +plural}
  - {ja: 生産量, class: amount, en: output +mass, de: die Produktionsmenge}
  - {ja: [最低発注数, 最小ロット], class: amount, en: minimum order, de: die Mindestbestellmenge}
  - {ja: ロット, class: amount, en: lot, de: die Charge}
  - {ja: 来場者数, class: amount, en: number of visitors, de: die Besucherzahl}
  - {ja: [従業員数, 社員数], class: amount, en: number of employees, de: die Mitarbeiterzahl}
  - {ja: [工数, 作業量, 仕事量], class: amount, en: workload, de: der Arbeitsaufwand +mass}
  - {ja: 下限, class: amount, en: lower limit, de: die Untergrenze}
  - {ja: [伸び率, 成長率], class: amount, en: growth rate, de: die Wachstumsrate}
  - {ja: 売れ行き, class: amount, en: sales +plural, de: der Absatz +mass}
  - {ja: 圧倒的多数, class: amount, en: overwhelming majority, de: die überwältigend~ Mehrheit}
  - {ja: 規模, class: amount, en: size, de: die Größe}
  - {ja: 限界, class: amount, en: limit, de: die Grenze}
  - {ja: 上限, class: amount, en: upper limit, de: die Obergrenze}
  - {ja: 差, class: amount, en: difference, de: der Unterschied}
  - {ja: 比, class: amount, en: ratio, de: das Verhältnis}
  - {ja: 水準, class: amount, en: level, de: das Niveau}
  - {ja: 需要, class: amount, en: demand +mass, de: die Nachfrage +mass}
  - {ja: 少数, class: amount, en: minority, de: die Minderheit}
  - {ja: 速度, class: measure, en: speed, de: die Geschwindigkeit}
  - {ja: 音量, class: measure, en: volume +mass, de: die Lautstärke +mass}
  - {ja: 身長, class: measure, en: height, de: die Körpergröße, marks: [personal]}
  - {ja: 血圧, class: measure, en: blood pressure +mass, de: der Blutdruck +mass, marks: [personal]}
  - {ja: 幅, class: measure, en: width, de: die Breite}
  - {ja: 縦, class: measure, en: length, de: die Länge}
  - {ja: 温度, class: measure, en: temperature, de: die Temperatur}
  - {ja: 体温, class: measure, en: body temperature, de: die Körpertemperatur, marks: [personal]}
  - {ja: 角度, class: measure, en: angle, de: der Winkel}
  - ja: 単位
    class: measure
    en:
      - unit
      - {target: credit, examples: [=取る, =落とす, =足りる, =卒業]}
    de:
      - die Einheit
      - {target: der Leistungspunkt, examples: [=取る, =落とす, =足りる, =卒業]}
  - {ja: 頻度, class: measure, en: frequency, de: die Häufigkeit}
  - {ja: [順番, 順], class: number, en: order, de: die Reihenfolge}
  - {ja: 順位, class: number, en: ranking, de: der Rang}
  - {ja: 人間関係, class: affair, en: relationships +plural, de: die zwischenmenschlich~ Beziehungen +plural}
  - {ja: きっかけ, class: affair, en: reason, de: der Anlass}
  - {ja: 要因, class: affair, en: factor, de: der Faktor}
  - {ja: [懸念, 懸念点, 懸念事項], class: affair, en: concern, de: die Bedenken +plural}
  - {ja: 改善点, class: affair, en: point for improvement, de: der Verbesserungspunkt}
  - {ja: 変更点, class: affair, en: change, de: die Änderung}
  - {ja: [不明点, 不明な点], class: affair, en: question, de: die Frage}
  - {ja: [注意点, 注意事項], class: affair, en: point to note, de: der Hinweis}
  - {ja: 検討事項, class: affair, en: point to consider, de: der offen~ Punkt}
  - {ja: 確認事項, class: affair, en: point to check, de: der offen~ Punkt}
  - {ja: 論点, class: affair, en: issue, de: der Streitpunkt}
  - {ja: 本題, class: affair, en: main topic, de: das eigentlich~ Thema}
  - {ja: [トピック, 主題], class: affair, en: topic, de: das Thema/Themen}
  - {ja: 進行状況, class: affair, en: progress +mass, de: der Stand +definite}
  - {ja: [経緯, いきさつ], class: affair, en: background, de: der Hintergrund}
  - {ja: 見通し, class: affair, en: outlook, de: die Aussicht}
  - {ja: 前提, class: affair, en: premise, de: die Voraussetzung}
  - {ja: 全体像, class: affair, en: the big picture, de: das Gesamtbild}
  - {ja: [一環, 一端], class: affair, en: part, de: der Teil}
  - {ja: [頼み事, お願い事], class: affair, en: favor, de: die Bitte}
  - {ja: 悩み事, class: affair, en: worry, de: die Sorge}
  - {ja: トレンド, class: affair, en: trend, de: der Trend}
  - {ja: ビジネスチャンス, class: affair, en: business opportunity, de: die Geschäftschance}
  - {ja: コンプライアンス, class: affair, en: compliance +mass, de: die Compliance +mass}
  - {ja: 守秘義務, class: affair, en: confidentiality +mass, de: die Schweigepflicht}
  - {ja: 正解, class: affair, en: the right answer, de: die richtig~ Antwort +definite}
  - {ja: 中身, class: affair, en: contents +plural, de: der Inhalt}
  - {ja: 続き, class: affair, en: the rest, de: der Rest +definite}
  - {ja: 始まり, class: affair, en: beginning, de: der Anfang}
  - {ja: おしまい, class: affair, en: the end, de: das Ende +definite}
  - {ja: 組み合わせ, class: affair, en: combination, de: die Kombination}
  - {ja: 区分, class: affair, en: category, de: die Kategorie}
  - {ja: 空き, class: affair, en: vacancy, de: der frei~ Platz}
  - {ja: 核戦争, class: affair, en: nuclear war, de: der Atomkrieg}
  - {ja: 世界大戦, class: affair, en: world war, de: der Weltkrieg}
  - {ja: 第二次世界大戦, class: affair, en: World War II +bare, de: der Zweit~ Weltkrieg +definite}
  - {ja: 第一次世界大戦, class: affair, en: World War I +bare, de: der Erst~ Weltkrieg +definite}
  - {ja: 発生率, class: affair, en: rate, de: die Rate}
  - {ja: コミュニケーション, class: affair, en: communication +mass, de: die Kommunikation +mass}
  - {ja: タイミング, class: affair, en: timing +mass, de: der Zeitpunkt}
  - {ja: [プライベート, 私生活], class: affair, en: private life +mass, de: das Privatleben +mass}
  - {ja: ワークライフバランス, class: affair, en: work-life balance +mass, de: die Work-Life-Balance +mass}
  - {ja: [労働環境, 職場環境], class: affair, en: working environment, de: das Arbeitsumfeld}
  - {ja: 労働条件, class: affair, en: working conditions +plural, de: die Arbeitsbedingungen +plural}
  - {ja: 現代生活, class: affair, en: modern life +mass, de: das modern~ Leben +mass +definite}
  - {ja: [事柄, ことがら, 事項], class: affair, en: matter, de: die Angelegenheit}
  - {ja: 用事, class: affair, en: errand, de: die Erledigung}
  - {ja: 成果, class: affair, en: result, de: das Ergebnis}
  - {ja: 現象, class: affair, en: phenomenon/phenomena, de: das Phänomen}
  - {ja: 前者, class: affair, en: the former, de: das Erster~ +definite}
  - {ja: 後者, class: affair, en: the latter, de: das Letzter~ +definite}
  - {ja: [同じこと, 同じ事, 同じもの, 同じ物], class: affair, en: the same thing, de: das Gleich~ +definite}
  - {ja: 可能性, class: attribute, en: possibility, de: die Möglichkeit}
  - {ja: 重要性, class: attribute, en: importance +mass, de: die Bedeutung +mass}
  - {ja: 必要性, class: attribute, en: need, de: die Notwendigkeit}
  - {ja: 安全性, class: attribute, en: safety +mass, de: die Sicherheit +mass}
  - {ja: 信頼性, class: attribute, en: reliability +mass, de: die Zuverlässigkeit +mass}
  - {ja: 利便性, class: attribute, en: convenience +mass, de: der Komfort +mass}
  - {ja: 方向性, class: attribute, en: direction, de: die Richtung}
  - {ja: 互換性, class: attribute, en: compatibility +mass, de: die Kompatibilität +mass}
  - {ja: [収益性, 採算], class: attribute, en: profitability +mass, de: die Rentabilität +mass}
  - {ja: [操作性, 使いやすさ, 使い勝手, 使い心地], class: attribute, en: ease of use +mass, de: die Benutzerfreundlichkeit +mass}
  - {ja: 耐久性, class: attribute, en: durability +mass, de: die Haltbarkeit +mass}
  - {ja: 将来性, class: attribute, en: potential +mass, de: das Potenzial +mass}
  - {ja: [実現性, 実現可能性], class: attribute, en: feasibility +mass, de: die Machbarkeit +mass}
  - {ja: [知名度, 認知度], class: attribute, en: name recognition +mass, de: die Bekanntheit +mass}
  - {ja: 満足度, class: attribute, en: satisfaction +mass, de: die Zufriedenheit +mass}
  - {ja: 顧客満足度, class: attribute, en: customer satisfaction +mass, de: die Kundenzufriedenheit +mass}
  - {ja: 優先度, class: attribute, en: priority, de: die Priorität}
  - {ja: 完成度, class: attribute, en: quality +mass, de: die Qualität +mass}
  - {ja: 相性, class: attribute, en: compatibility +mass, de: die Chemie +mass}
  - {ja: 性別, class: attribute, en: gender, de: das Geschlecht}
  - {ja: 特色, class: attribute, en: feature, de: die Besonderheit}
  - {ja: 泉質, class: attribute, en: spring water quality +mass, de: die Wasserqualität +mass}
  - {ja: 居心地, class: attribute, en: atmosphere, de: die Atmosphäre}
  - {ja: [見栄え, 見た目], class: attribute, en: appearance +mass, de: das Aussehen +mass}
  - {ja: [感触, 手触り], class: attribute, en: feel +mass, de: die Haptik +mass}
  - {ja: 日当たり, class: attribute, en: sunlight +mass, de: das Sonnenlicht +mass}
  - {ja: パワー, class: attribute, en: power +mass, de: die Leistung +mass}
  - {ja: ボリューム, class: attribute, en: volume +mass, de: das Volumen +mass}
  - {ja: 学力, class: attribute, en: academic ability +mass, de: die schulisch~ Leistung}
  - {ja: 語学力, class: attribute, en: language skills +plural, de: die Sprachkenntnisse +plural}
  - {ja: 英語力, class: attribute, en: English skills +plural, de: die Englischkenntnisse +plural}
  - {ja: モチベーション, class: attribute, en: motivation +mass, de: die Motivation +mass}
  - {ja: [コスパ, コストパフォーマンス, 費用対効果], class: attribute, en: value for money +mass, de: das Preis-Leistungs-Verhältnis +mass}
  - {ja: スペック, class: attribute, en: specifications +plural, de: die Spezifikation}
  - {ja: 画質, class: attribute, en: picture quality +mass, de: die Bildqualität +mass}
  - {ja: 音質, class: attribute, en: sound quality +mass, de: die Tonqualität +mass}
  - {ja: 学歴, class: attribute, en: educational background, de: der Bildungsweg}
  - {ja: 職歴, class: attribute, en: work history, de: der beruflich~ Werdegang}
  - {ja: [甲斐, やりがい], class: attribute, en: reward, de: der Reiz}
  - {ja: 塩分, class: attribute, en: salt +mass, de: das Salz +mass}
  - {ja: レイアウト, class: attribute, en: layout, de: das Layout}
  - {ja: 間取り, class: attribute, en: floor plan, de: der Grundriss}
  - {ja: 免疫力, class: attribute, en: immunity +mass, de: die Abwehrkräfte +plural}
  - {ja: [自己最高記録, 自己ベスト], class: attribute, en: personal best, de: die persönlich~ Bestleistung}
  - {ja: 美, class: attribute, en: beauty +mass, de: die Schönheit +mass}
  - {ja: [表情, 顔つき, 顔付き], class: attribute, en: expression, de: der Gesichtsausdruck}
  - {ja: ユーモア, class: attribute, en: humor +mass, de: der Humor +mass}
  - {ja: 視力, class: attribute, en: eyesight +mass, de: die Sehkraft +mass, marks: [personal]}
  - {ja: [見かけ, 見掛け, 外見, 外観, 身なり], class: attribute, en: appearance +mass, de: das Aussehen +mass}
  - {ja: [名誉, 光栄], class: attribute, en: honor, de: die Ehre}
  - {ja: 品質, class: attribute, en: quality +mass, de: die Qualität +mass}
  - {ja: 特徴, class: attribute, en: feature, de: das Merkmal}
  - {ja: [特性, 性質], class: attribute, en: property, de: die Eigenschaft}
  - {ja: センス, class: attribute, en: taste +mass, de: der Geschmack +mass}
  - {ja: 権力, class: attribute, en: power +mass, de: die Macht +mass}
  - {ja: 権威, class: attribute, en: authority +mass, de: die Autorität +mass}
  - {ja: 人格, class: attribute, en: personality, de: die Persönlichkeit}
  - {ja: 構造, class: attribute, en: structure, de: die Struktur}
  - {ja: [髪型, 髪形], class: attribute, en: hairstyle, de: die Frisur}
  - {ja: 効率, class: attribute, en: efficiency +mass, de: die Effizienz +mass}
  - {ja: 活気, class: attribute, en: liveliness +mass, de: die Lebendigkeit +mass}
  - {ja: 風情, class: attribute, en: charm +mass, de: der Charme +mass}
  - {ja: 知能, class: attribute, en: intelligence +mass, de: die Intelligenz +mass}
  - {ja: 体力, class: attribute, en: stamina +mass, de: die Ausdauer +mass}
  - {ja: 実力, class: attribute, en: ability +mass, de: das Können +mass}
  - {ja: 無知, class: attribute, en: ignorance +mass, de: die Unwissenheit +mass}
  - {ja: 要素, class: attribute, en: element, de: das Element}
  - {ja: [グリーン, 緑色], class: colour, en: green +bare, de: das Grün +bare}
  - {ja: ピンク, class: colour, en: pink +bare, de: das Rosa +bare}
  - {ja: ホワイト, class: colour, en: white +bare, de: das Weiß +bare}
  - {ja: ブルー, class: colour, en: blue +bare, de: das Blau +bare}
  - {ja: [紫色, 紫], class: colour, en: purple +bare, de: das Lila +bare}
  - {ja: カラー, class: colour, en: color +mass, de: die Farbe}
  - {ja: [白黒, モノクロ], class: colour, en: black and white +bare, de: das Schwarz-Weiß +bare}
  - ja: 事情
    class: condition
    en:
      - circumstances +plural
      - {target: reasons +plural, examples: [=家庭, =個人的]}
    de:
      - die Umstände +plural
      - {target: die Gründe +plural, examples: [=家庭, =個人的]}
  - {ja: 体調, class: condition, en: physical condition +mass, de: das Befinden +mass, marks: [personal]}
  - {ja: 不在, class: condition, en: absence, de: die Abwesenheit}
  - {ja: 妊娠, class: condition, en: pregnancy, de: die Schwangerschaft}
  - {ja: バランス, class: condition, en: balance +mass, de: das Gleichgewicht +mass}
  - {ja: 暮らし向き, class: condition, en: standard of living, de: der Lebensstandard}
  - {ja: 生計, class: condition, en: living, de: der Lebensunterhalt +mass}
  - {ja: 眠り, class: condition, en: sleep +mass, de: der Schlaf +mass}
  - {ja: 現状, class: condition, en: the current situation, de: die aktuell~ Lage +definite}
  - {ja: 情勢, class: condition, en: situation, de: die Lage}
  - {ja: 安定, class: condition, en: stability +mass, de: die Stabilität +mass}
  - {ja: 身分, class: condition, en: status, de: der Status +mass}
  - {ja: 栄養, class: condition, en: nutrition +mass, de: die Ernährung +mass}
  - {ja: 調和, class: condition, en: harmony +mass, de: die Harmonie +mass}
  - {ja: 平等, class: condition, en: equality +mass, de: die Gleichheit +mass}
  - {ja: 自立, class: condition, en: independence +mass, de: die Selbstständigkeit +mass}
  - {ja: [くつろぎ, 寛ぎ, リラクゼーション, リラクセーション, リラックス], class: condition, en: relaxation +mass, de: die Entspannung +mass}
  - {ja: 福祉, class: condition, en: welfare +mass, de: die Wohlfahrt +mass}
  - {ja: [一人暮らし, 独り暮らし], class: condition, en: living alone +mass, de: das Alleinleben +mass}
  - {ja: 長生き, class: condition, en: long life, de: das lang~ Leben +mass}
  - {ja: 依存, class: condition, en: dependence +mass, de: die Abhängigkeit +mass}
  - {ja: 無理, class: condition, marks: [formal], en: strain +mass, de: die Überanstrengung +mass}
  - {ja: 不要, class: condition, marks: [formal], en: no need +bare, de: der fehlend~ Bedarf +mass}
  - {ja: 可能, class: condition, marks: [formal], en: possibility, de: die Möglichkeit}
  - {ja: 苦手, class: condition, marks: [formal], en: weak point, de: die Schwäche}
  - {ja: コロナ, class: illness, en: COVID +bare, de: das Corona +bare}
  - {ja: インフルエンザ, class: illness, en: the flu, de: die Grippe +definite}
  - {ja: 骨折, class: illness, en: fracture, de: der Knochenbruch}
  - {ja: 症状, class: illness, en: symptom, de: das Symptom, marks: [personal]}
  - {ja: 咳, class: illness, en: cough, de: der Husten +mass}
  - {ja: [火傷, やけど], class: illness, en: burn, de: die Verbrennung}
  - {ja: 中毒, class: illness, en: poisoning +mass, de: die Vergiftung}
  - {ja: 感染, class: illness, en: infection, de: die Infektion}
  - {ja: 日焼け, class: illness, en: sunburn +mass, de: der Sonnenbrand}
  - {ja: 過労, class: illness, en: overwork +mass, de: die Überarbeitung +mass}
  - {ja: 虫歯, class: illness, en: cavity, de: die Karies +mass}
  - {ja: エイズ, class: illness, en: AIDS +bare, de: das Aids +bare}
  - {ja: 一部門, class: kind, en: branch, de: der Zweig}
  - {ja: [スタイル, 様式], class: kind, en: style, de: der Stil}
  - ja: 型
    class: kind
    en:
      - model
      - {target: mold, examples: [=流す, =抜く, =作る, =入れる]}
    de:
      - das Modell
      - {target: die Form, examples: [=流す, =抜く, =作る, =入れる]}
  - {ja: 一種, class: kind, en: kind, de: die Art}
  - {ja: 新型, class: kind, en: new model, de: das neu~ Modell}
  - {ja: 典型, class: kind, en: typical example, de: das typisch~ Beispiel}
  - {ja: 丸, class: kind, en: circle, de: der Kreis}
  - {ja: 用法, class: method, en: usage +mass, de: der Gebrauch +mass}
  - {ja: [コツ, こつ], class: method, en: trick, de: der Trick}
  - {ja: 取り扱い, class: method, en: handling +mass, de: die Handhabung +mass}
  - {ja: 関連, class: relation, en: connection, de: der Zusammenhang}
  - ja: [付き合い, つきあい, 交際, 間柄]
    class: relation
    en:
      - relationship
      - {target: socializing +mass, examples: [=悪い, =飲む, =大事]}
    de: die Beziehung
  - {ja: [絆, きずな], class: relation, en: bond, de: die Bindung}
  - {ja: 提携, class: relation, en: partnership, de: die Partnerschaft}
  - {ja: 接触, class: relation, en: contact +mass, de: der Kontakt +mass}
  - {ja: 由来, class: relation, en: origin, de: der Ursprung}
  - {ja: 類似, class: relation, en: similarity, de: die Ähnlichkeit}
  - {ja: 作用, class: relation, en: effect, de: die Wirkung}
  - {ja: 婚約, class: relation, en: engagement, de: die Verlobung}
  - {ja: [納期遅れ, 納期遅延], class: trouble, en: delivery delay, de: der Lieferverzug +mass}
  - {ja: 欠品, class: trouble, en: shortage, de: der Lieferengpass}
  - {ja: システム障害, class: trouble, en: system failure, de: der Systemausfall}
  - {ja: [情報漏洩, 情報漏えい], class: trouble, en: data leak, de: das Datenleck}
  - {ja: 文字化け, class: trouble, en: garbled text +mass, de: der Zeichensalat +mass}
  - {ja: 入力ミス, class: trouble, en: input error, de: der Eingabefehler}
  - {ja: 計算ミス, class: trouble, en: miscalculation, de: der Rechenfehler}
  - {ja: [誤字, 誤植, タイプミス], class: trouble, en: typo, de: der Tippfehler}
  - {ja: [不手際, 不備], class: trouble, en: mistake, de: der Fehler}
  - {ja: 行き違い, class: trouble, en: misunderstanding, de: das Missverständnis}
  - {ja: パワハラ, class: trouble, en: workplace harassment +mass, de: das Mobbing +mass}
  - {ja: セクハラ, class: trouble, en: sexual harassment +mass, de: die sexuell~ Belästigung +mass}
  - {ja: リストラ, class: trouble, en: layoffs +plural, de: der Stellenabbau +mass}
  - {ja: [寝不足, 睡眠不足], class: trouble, en: lack of sleep +mass, de: der Schlafmangel +mass}
  - {ja: 運動不足, class: trouble, en: lack of exercise +mass, de: der Bewegungsmangel +mass}
  - {ja: 体調不良, class: trouble, en: poor health +mass, de: das Unwohlsein +mass}
  - {ja: 夫婦喧嘩, class: trouble, en: marital quarrel, de: der Ehestreit}
  - {ja: [浮気, 不倫], class: trouble, en: affair, de: die Affäre}
  - {ja: 食中り, class: trouble, en: food poisoning +mass, de: die Lebensmittelvergiftung}
  - {ja: カニアレルギー, class: trouble, en: crab allergy, de: die Krabbenallergie}
  - {ja: 暴力, class: trouble, en: violence +mass, de: die Gewalt +mass}
  - {ja: 衝突, class: trouble, en: collision, de: der Zusammenstoß}
  - {ja: 違反, class: trouble, en: violation, de: der Verstoß}
  - {ja: 過ち, class: trouble, en: mistake, de: der Fehler}
  - {ja: 害, class: trouble, en: harm +mass, de: der Schaden}
  - {ja: 混雑, class: trouble, en: congestion +mass, de: das Gedränge +mass}
  - {ja: 火災, class: trouble, en: fire, de: der Brand}
  - {ja: スキャンダル, class: trouble, en: scandal, de: der Skandal}
  - {ja: 貧困, class: trouble, en: poverty +mass, de: die Armut +mass}
  - {ja: 異常, class: trouble, en: problem, de: das Problem}
  - {ja: 墜落, class: trouble, en: crash, de: der Absturz}
  - {ja: 災害, class: trouble, en: disaster, de: die Katastrophe}
  - {ja: [倒産, 破産], class: trouble, en: bankruptcy, de: der Konkurs}
  - {ja: 汚れ, class: trouble, en: stain, de: der Fleck}
  - {ja: 不況, class: trouble, en: recession, de: die Rezession}
  - {ja: 不正, class: trouble, en: fraud +mass, de: der Betrug +mass}
  - {ja: 盗み, class: trouble, en: theft, de: der Diebstahl}
  - {ja: 苦難, class: trouble, en: hardship, de: die Not}
  - {ja: インフレ, class: trouble, en: inflation +mass, de: die Inflation +mass}
  - {ja: 暴動, class: trouble, en: riot, de: der Aufruhr}
  - {ja: トラブル, class: trouble, en: trouble +mass, de: das Problem}
  - {ja: 欠陥, class: trouble, en: defect, de: der Mangel}
  - {ja: 差別, class: trouble, en: discrimination +mass, de: die Diskriminierung +mass}
  - {ja: 緊急, class: trouble, en: emergency, de: der Notfall}
  - {ja: 破滅, class: trouble, en: ruin +mass, de: der Ruin +mass}
  - {ja: [漏れ, もれ], class: trouble, en: leak, de: das Leck}
  - {ja: [ずれ, ズレ], class: trouble, en: discrepancy, de: die Abweichung}
  - {ja: 不良, class: trouble, en: fault, de: der Defekt}
  - {ja: にわか雨, class: weather, en: shower, de: der Regenschauer}
  - {ja: 大雪, class: weather, en: heavy snow +mass, de: der stark~ Schneefall +mass}
  - {ja: 大雨, class: weather, en: heavy rain +mass, de: der stark~ Regen +mass}
  - {ja: 強風, class: weather, en: strong wind, de: der stark~ Wind}
  - {ja: 稲妻, class: weather, en: lightning +mass, de: der Blitz}
  - {ja: 候補日, class: date, en: possible date, de: der Terminvorschlag}
  - {ja: 希望日, class: date, en: preferred date, de: der Wunschtermin}
  - {ja: [納品日, 配達日], class: date, en: delivery date, de: der Liefertermin}
  - {ja: 提出期限, class: date, en: submission deadline, de: die Abgabefrist}
  - {ja: 開始日, class: date, en: start date, de: der Starttermin}
  - {ja: 給料日, class: date, en: payday +bare, de: der Zahltag}
  - {ja: 今月末, class: date, en: the end of this month, de: das Monatsende +definite}
  - {ja: 来月末, class: date, en: the end of next month, de: das Ende des nächsten Monats +definite}
  - {ja: 先月末, class: date, en: the end of last month, de: das Ende des letzten Monats +definite}
  - {ja: 雨の日, class: date, en: rainy day, de: der Regentag}
  - {ja: 晴れの日, class: date, en: sunny day, de: der sonnig~ Tag}
  - {ja: [バレンタイン・デー, バレンタインデー], class: date, en: Valentine's Day +bare, de: der Valentinstag +definite}
  - {ja: 期限, class: date, en: deadline, de: die Frist}
  - {ja: 祝日, class: date, en: public holiday, de: der Feiertag}
  - {ja: 長期間, class: duration, en: a long time +bare, de: die lang~ Zeit +bare}
  - {ja: 短期間, class: duration, en: a short time +bare, de: die kurz~ Zeit +bare}
  - {ja: 試用期間, class: duration, en: probation period, de: die Probezeit}
  - {ja: リードタイム, class: duration, en: lead time, de: die Vorlaufzeit}
  - {ja: [上半期, 上期], class: duration, en: the first half of the year, de: das erst~ Halbjahr +definite}
  - {ja: [下半期, 下期], class: duration, en: the second half of the year, de: das zweit~ Halbjahr +definite}
  - {ja: 営業時間外, class: duration, en: outside business hours +bare, de: außerhalb der Geschäftszeiten +bare}
  - {ja: 時間帯, class: duration, en: hours +plural, de: die Zeit}
  - {ja: 初期, class: duration, en: the early stage, de: die Anfangsphase +definite}
  - {ja: 戦後, class: duration, en: the postwar period, de: die Nachkriegszeit +definite}
  - {ja: 中世, class: duration, en: the Middle Ages +plural, de: das Mittelalter +definite}
  - {ja: 夕暮れ時, class: duration, en: dusk +bare, de: die Abenddämmerung +definite}
  - {ja: 学生時代, class: duration, en: student days +plural, de: die Studienzeit}
  - {ja: 放課後, class: duration, en: after school +bare, de: nach der Schule +bare}
  - {ja: 半休, class: duration, en: half day off, de: der halb~ Urlaubstag}
  - {ja: 代休, class: duration, en: day off in lieu, de: der Ausgleichstag}
  - {ja: [今期, 当期], class: duration, en: this fiscal year +bare, de: das laufend~ Geschäftsjahr +definite}
  - {ja: 来期, class: duration, en: the next fiscal year, de: das nächst~ Geschäftsjahr +definite}
  - {ja: 前期, class: duration, en: the previous period, de: der Vorjahreszeitraum +definite}
  - {ja: [幼少時代, 幼少期], class: duration, en: childhood +mass, de: die Kindheit +mass}
  - {ja: 永遠, class: duration, en: eternity +mass, de: die Ewigkeit}
  - {ja: 年数, class: duration, en: number of years, de: die Anzahl der Jahre +mass +definite}
  - {ja: 学年, class: duration, en: school year, de: das Schuljahr}
  - {ja: フェーズ, class: duration, en: phase, de: die Phase}
  - {ja: 待ち, class: duration, en: wait, de: die Wartezeit}
  - {ja: 正月, class: occasion, en: New Year +bare, de: das Neujahr +bare}
  - {ja: 新年, class: occasion, en: the new year, de: das neu~ Jahr +definite}
  - {ja: 年始, class: occasion, en: the beginning of the year, de: der Jahresanfang +definite}
  - ja: [お盆, 盆]
    class: occasion
    en:
      - Obon +bare
      - {target: tray, examples: [=載せる, =のせる, =置く, =持つ, =運ぶ, =下げる, =返す, =上]}
    de:
      - das Obon-Fest +definite
      - {target: das Tablett/Tabletts, examples: [=載せる, =のせる, =置く, =持つ, =運ぶ, =下げる, =返す, =上]}
  - {ja: 冬休み, class: occasion, en: winter vacation +bare, de: die Winterferien +plural +definite}
  - {ja: 春休み, class: occasion, en: spring vacation +bare, de: die Frühlingsferien +plural +definite}
  - {ja: 好機, class: occasion, en: good opportunity, de: die günstig~ Gelegenheit}
  - {ja: 古代, class: occasion, en: ancient times +plural, de: das Altertum +definite}
  - {ja: 近代, class: occasion, en: modern times +plural, de: die Neuzeit +definite}
  - {ja: 瞬間, class: occasion, en: moment, de: der Augenblick}
  - {ja: [一休み, ひと休み], class: occasion, en: short break, de: die kurz~ Pause}
  - {ja: 梅雨, class: season, en: the rainy season, de: die Regenzeit +definite}
  - {ja: 旬, class: season, en: the season, de: die Saison +definite}
  - {ja: 票/ひょう, class: form, en: form, de: das Formular}
  - {ja: 書/しょ, class: form, en: document, de: das Dokument}
  - {ja: 証/しょう, class: card, en: card, de: der Ausweis}
  - {ja: 帳/ちょう, class: publication, en: book, de: das Buch}
  - {ja: 場/じょう, class: spot, en: area, de: der Platz}
  - {ja: 館/かん, class: building, en: building, de: das Gebäude}
  - {ja: 園/えん, class: sight, en: garden, de: der Garten}
  - {ja: 剤/ざい, class: medicine, en: agent, de: das Mittel}
  - {ja: 液/えき, class: material, en: solution +mass, de: die Lösung +mass}
  - {ja: [おつらい, お辛い], pos: adjective, class: emotion, en: it *be hard (for は), de: es *sein (für は) schwer}
  # Work and daily life
  - {ja: 予定表, class: plan, en: schedule, de: der Terminplan/Terminpläne}
  - {ja: オンライン, class: method, en: online +bare, de: online +bare}
  - {ja: 病欠, class: duration, en: sick leave +mass, de: die Krankmeldung}
  - {ja: 仮眠室, class: room, en: nap room, de: der Ruheraum/Ruheräume}
  - {ja: [控室, 控え室], class: room, en: waiting room, de: der Vorbereitungsraum/Vorbereitungsräume}
  - {ja: 待合, class: room, en: waiting area, de: der Wartebereich}
  - {ja: 作業場, class: room, en: workshop, de: die Werkstatt/Werkstätten}
  - {ja: 庁舎, class: public-building, en: government building, de: das Amtsgebäude}
  - {ja: 裁判所, class: public-building, en: court, de: das Gericht}
  - {ja: 大学院, class: institution, en: graduate school +bare, de: das Masterstudium +mass}
  - {ja: 母校, class: institution, marks: [own], en: old school, de: die alt~ Schule}
  - {ja: 派遣会社, class: company, en: staffing agency, de: die Zeitarbeitsfirma/Zeitarbeitsfirmen}
  - {ja: 清掃会社, class: company, en: cleaning company, de: die Reinigungsfirma/Reinigungsfirmen}
  - {ja: 蔵元, class: company, en: sake brewery, de: die Sakebrauerei}
  - {ja: 古巣, class: company, en: former workplace, de: der früher~ Arbeitgeber}
  - {ja: 外出先, class: spot, en: place away from the office, de: der Außentermin}
  - {ja: [転職サイト, 求人サイト], class: service, en: job site, de: das Jobportal}
  - {ja: グループチャット, class: speech, en: group chat, de: der Gruppenchat/Gruppenchats}
  - {ja: データセンター, class: building, en: data center, de: das Rechenzentrum/Rechenzentren}
  - {ja: 遠隔監視, class: service, en: remote monitoring +mass, de: die Fernüberwachung}
  - {ja: ドメイン, class: identifier, en: domain, de: die Domain/Domains}
  - {ja: データ分析, class: act, en: data analysis +mass, de: die Datenanalyse}
  - {ja: [食品ロス, フードロス], class: trouble, en: food waste +mass, de: die Lebensmittelverschwendung +mass}
  - {ja: 公共料金, class: price, en: utility bills +plural, de: die Nebenkosten +plural}
  - {ja: 治験, class: act, en: clinical trial, de: die klinisch~ Studie}
  - {ja: 予定日, class: date, en: due date, de: der vorgesehen~ Termin}
  - {ja: 出願, class: act, en: application, de: die Anmeldung}
  - {ja: 信用状, class: form, en: letter of credit, de: das Akkreditiv}
  - {ja: 監査役, class: occupation, en: auditor, de: der Rechnungsprüfer}
  - {ja: 局長, class: occupation, en: bureau chief, de: der Amtsleiter}
  - {ja: 調理師, class: occupation, en: cook, de: der Koch/Köche}
  - {ja: 栄養士, class: occupation, en: dietitian, de: der Ernährungsberater}
  - {ja: 配偶者, class: kin, en: spouse, de: der Ehepartner}
  - {ja: [造り手, 作り手], class: occupation, en: maker, de: der Hersteller}
  - {ja: 信者, class: human, en: believer, de: der Gläubig~}
  - {ja: 相手方, class: human, en: the other party, de: die Gegenseite +definite}
  - {ja: 在校生, class: human, en: current student, de: der Schüler}
  - {ja: 大ファン, class: human, en: big fan, de: der groß~ Fan/Fans}
  - {ja: 常習犯, class: human, en: repeat offender, de: der Wiederholungstäter}
  - {ja: 事後報告, class: speech, en: report after the fact, de: die nachträglich~ Meldung}
  - {ja: 紹介文, class: speech, en: introduction, de: der Vorstellungstext}
  - {ja: 告知, class: speech, en: announcement, de: die Ankündigung}
  - {ja: 謝辞, class: speech, en: words of thanks +plural, de: die Danksagung}
  - {ja: 答弁, class: speech, en: reply, de: die Stellungnahme}
  - {ja: 質問攻め, class: speech, en: barrage of questions, de: das Fragenbombardement/Fragenbombardements}
  - {ja: ナレーション, class: speech, en: narration, de: der Sprechertext}
  - {ja: 初稿, class: publication, en: first draft, de: der erst~ Entwurf/Entwürfe}
  - {ja: 連載, class: publication, en: series/series, de: die Serie}
  - {ja: デビュー作, class: art, en: debut work, de: das Debüt/Debüts}
  - {ja: 登場人物, class: human, en: character, de: die Figur}
  - {ja: 主演, class: job, en: lead role, de: die Hauptrolle}
  - {ja: 全国大会, class: sport, en: national championship, de: die national~ Meisterschaft}
  - {ja: 接戦, class: sport, en: close race, de: das Kopf-an-Kopf-Rennen}
  - {ja: リレー, class: sport, en: relay, de: die Staffel}
  - {ja: ロスタイム, class: duration, en: stoppage time +mass, de: die Nachspielzeit}
  - {ja: 来季, class: season, en: next season +bare, de: die nächst~ Saison +definite}
  - {ja: 勝ち負け, class: affair, en: winning or losing +mass, de: Sieg oder Niederlage +bare}
  - {ja: しわ寄せ, class: trouble, en: knock-on burden, de: die Mehrbelastung}
  - {ja: 電話番, class: job, en: phone duty +mass, de: der Telefondienst +mass}
  - {ja: 袋詰め, class: act, en: bagging +mass, de: das Abpacken +mass}
  - {ja: 立ち入り, class: act, en: entry +mass, de: der Zutritt +mass}
  - {ja: 返納, class: act, en: return, de: die Rückgabe}
  - {ja: 集金, class: act, en: collection of payments, de: das Inkasso +mass}
  - {ja: 天引き, class: act, en: payroll deduction, de: der Gehaltsabzug/Gehaltsabzüge}
  - {ja: 支給, class: act, en: payment, de: die Auszahlung}
  - {ja: 上乗せ, class: amount, en: markup, de: der Aufschlag/Aufschläge}
  - {ja: 暴落, class: happening, en: crash, de: der Kurssturz/Kursstürze}
  - {ja: 株高, class: condition, en: high stock prices +plural, de: die hoh~ Aktienkurse +plural}
  - {ja: 主力, class: goods, en: mainstay, de: das Standbein}
  - {ja: 青色申告, class: form, en: blue-form tax return, de: die Steuererklärung mit Buchführung}
  - {ja: 入学金, class: price, en: enrollment fee, de: die Aufnahmegebühr}
  - {ja: 採用試験, class: study, en: recruitment test, de: der Einstellungstest/Einstellungstests}
  - {ja: 入門, class: study, en: introduction, de: die Einführung}
  - {ja: 開設, class: act, en: opening, de: die Eröffnung}
  - {ja: 運営, class: job, en: operation, de: der Betrieb +mass}
  - {ja: 労務, class: job, en: labor relations +plural, de: das Personalwesen +mass}
  - {ja: 洗浄, class: act, en: cleaning +mass, de: die Reinigung}
  - {ja: オイル交換, class: service, en: oil change, de: der Ölwechsel}
  - {ja: 急ブレーキ, class: act, en: sudden braking +mass, de: die Vollbremsung}
  - {ja: 縦列駐車, class: act, en: parallel parking +mass, de: das Längsparken +mass}
  - {ja: バス路線, class: road, en: bus route, de: die Buslinie}
  - {ja: 夜行便, class: public-transport, en: overnight service, de: die Nachtverbindung}
  - {ja: 大事故, class: trouble, en: serious accident, de: der schwer~ Unfall/Unfälle}
  - {ja: 大迷惑, class: trouble, en: huge nuisance, de: die groß~ Zumutung}
  - {ja: 破裂, class: trouble, en: burst, de: der Bruch/Brüche}
  - {ja: 手荒れ, class: illness, en: chapped hands +plural, de: die rau~ Hände +plural}
  - {ja: 縮毛矯正, class: service, en: hair straightening +mass, de: die Haarglättung}
  - {ja: 目線, class: thought, en: point of view, de: die Perspektive}
  - {ja: インパクト, class: attribute, en: impact +mass, de: die Wirkung}
  - {ja: 迫力, class: attribute, en: impact +mass, de: die Wucht +mass}
  - {ja: [こく, コク], class: attribute, en: richness +mass, de: die Vollmundigkeit +mass}
  - {ja: とろみ, class: attribute, en: thickness +mass, de: die Sämigkeit +mass}
  - {ja: 傾き, class: attribute, en: tilt, de: die Neigung}
  - {ja: しつけ, class: act, en: upbringing +mass, de: die Erziehung}
  - {ja: 育ち, class: attribute, en: upbringing +mass, de: die Kinderstube +mass}
  - {ja: 最下位, class: attribute, en: last place +bare, de: der letzt~ Platz +definite}
  - {ja: 中長期, class: duration, en: the medium to long term, de: die mittler~ bis lange Sicht +definite}
  - {ja: [二次面接, 2次面接], class: ceremony, en: second interview, de: das zweit~ Vorstellungsgespräch}
  - {ja: 技術部長, class: occupation, en: head of engineering, de: der technisch~ Leiter}
  - {ja: [御行, 貴行], class: company, marks: [yours], en: bank, de: die Bank/Banken}
  - {ja: 走行記録, class: knowledge, en: driving log, de: das Fahrtenbuch/Fahrtenbücher}
  - {ja: リース料, class: price, en: lease payment, de: die Leasingrate}
  - {ja: 地点, class: spot, en: point, de: der Punkt}
  - {ja: お勤め, class: job, marks: [yours], en: work +mass, de: die Arbeit +mass}
  - {ja: 名付け親, class: kin, en: godparent, de: der Pate}
  - {ja: 菌, class: illness, en: bacteria +plural, de: die Keime +plural}
  - {ja: 配置図, class: picture, en: layout plan, de: der Lageplan/Lagepläne}
  - {ja: 手押し車, class: tool, en: pushcart, de: der Handwagen}
  - {ja: 社史, class: publication, en: company history, de: die Firmenchronik}
  - {ja: 絵に描いた餅, class: plan, en: pie in the sky +mass, de: das Luftschloss/Luftschlösser}
  - {ja: 市民マラソン, class: sport, en: city marathon, de: der Stadtmarathon/Stadtmarathons}
  - {ja: 樽, class: container, en: barrel, de: das Fass/Fässer}
  - {ja: [葬儀屋, 葬儀社, 葬儀屋さん], class: company, en: funeral home, de: das Bestattungsinstitut}
  - {ja: 最期, class: occasion, en: last moments +plural, de: die letzt~ Stunde +definite}
  - {ja: 夜逃げ, class: act, en: moonlight flit, de: das heimlich~ Verschwinden +mass}
  - {ja: 管理画面, class: device, en: admin page, de: die Verwaltungsoberfläche}
  - {ja: 救済, class: act, en: relief +mass, de: die Abhilfe +mass}
  - {ja: 建て, class: kind, en: construction +mass, de: der Bau +mass}
  - {ja: 弁当屋, class: shop, en: lunch shop, de: der Bento-Laden/Bento-Läden}
  - {ja: [くず, 屑], class: material, en: scraps +plural, de: die Reste +plural}
  - {ja: [木くず, 木屑, おがくず], class: material, en: sawdust +mass, de: die Sägespäne +plural}
  - {ja: 重し, class: tool, en: weight, de: das Gewicht}
  - {ja: 呉服, class: clothing, en: kimono fabrics +plural, de: die Kimonostoffe +plural}
  - ja: 稽古
    class: study
    en:
      - practice +mass
      - {target: rehearsal, examples: [=芝居, =舞台, =作品, =劇]}
    de:
      - das Training
      - {target: die Probe, examples: [=芝居, =舞台, =作品, =劇]}
  # Words in 化, 性, 感, 力, 先 and 元
  - {ja: 標準化, class: act, en: standardization +mass, de: die Standardisierung}
  - {ja: 数値化, class: act, en: quantification +mass, de: die Quantifizierung}
  - {ja: 一元化, class: act, en: centralization +mass, de: die Zentralisierung}
  - {ja: 一本化, class: act, en: consolidation +mass, de: die Bündelung}
  - {ja: 具体化, class: act, en: fleshing out +mass, de: die Konkretisierung}
  - {ja: 本格化, class: happening, en: ramp-up, de: die Intensivierung}
  - {ja: 長期化, class: happening, en: prolongation +mass, de: die Verlängerung}
  - {ja: 高齢化, class: happening, en: population aging +mass, de: die Überalterung}
  - {ja: 少子化, class: happening, en: the declining birth rate, de: der Geburtenrückgang +definite}
  - {ja: 活性化, class: act, en: revitalization +mass, de: die Belebung}
  - {ja: 軽量化, class: act, en: weight reduction +mass, de: die Gewichtsreduzierung}
  - {ja: [商品化, 製品化, 事業化], class: act, en: commercialization +mass, de: die Vermarktung}
  - {ja: 実用化, class: act, en: practical application +mass, de: die praktisch~ Anwendung}
  - {ja: 義務化, class: act, en: mandatory introduction, de: die verpflichtend~ Einführung}
  - {ja: 有料化, class: act, en: introduction of charges, de: die Einführung von Gebühren}
  - {ja: 表面化, class: happening, en: surfacing +mass, de: das Bekanntwerden +mass}
  - {ja: 安定化, class: act, en: stabilization +mass, de: die Stabilisierung}
  - {ja: 文書化, class: act, en: documentation +mass, de: die Dokumentation}
  - {ja: 高速化, class: act, en: speedup, de: die Beschleunigung}
  - {ja: 拡張性, class: attribute, en: scalability +mass, de: die Erweiterbarkeit}
  - {ja: 耐熱性, class: attribute, en: heat resistance +mass, de: die Hitzebeständigkeit}
  - {ja: 関連性, class: relation, en: relevance +mass, de: der Zusammenhang}
  - {ja: 有効性, class: attribute, en: effectiveness +mass, de: die Wirksamkeit}
  - {ja: 公平性, class: attribute, en: fairness +mass, de: die Fairness +mass}
  - {ja: 社会性, class: attribute, en: social skills +plural, de: die Sozialkompetenz}
  - {ja: [お得感, 割安感], class: feeling, en: sense of value, de: das Gefühl eines guten Preises}
  - {ja: 割高感, class: feeling, en: impression of being overpriced, de: der Eindruck eines hohen Preises}
  - {ja: 抵抗感, class: feeling, en: reluctance +mass, de: der Vorbehalt}
  - {ja: サイズ感, class: attribute, en: fit, de: die Passform}
  - {ja: 手作り感, class: attribute, en: handmade feel, de: der handgemacht~ Charakter}
  - {ja: 不公平感, class: feeling, en: sense of unfairness, de: das Gefühl der Ungerechtigkeit}
  - {ja: 交渉力, class: attribute, en: negotiating skills +plural, de: das Verhandlungsgeschick +mass}
  - {ja: 指導力, class: attribute, en: leadership +mass, de: die Führungsstärke +mass}
  - {ja: 対応力, class: attribute, en: responsiveness +mass, de: die Flexibilität +mass}
  - {ja: 分析力, class: attribute, en: analytical skills +plural, de: die analytisch~ Fähigkeiten +plural}
  - {ja: 開発力, class: attribute, en: development capability +mass, de: die Entwicklungskompetenz}
  - {ja: 消化率, class: amount, en: usage rate, de: die Ausschöpfungsquote}
  - {ja: 派遣先, class: company, en: host company, de: der Einsatzbetrieb}
  - {ja: 派遣元, class: company, en: staffing agency, de: die Zeitarbeitsfirma/Zeitarbeitsfirmen}
  - {ja: 異動先, class: company, en: new department, de: die neu~ Abteilung}
  - {ja: 赴任先, class: spot, en: new posting, de: der neu~ Dienstort}
  - {ja: 保存先, class: spot, en: save location, de: der Speicherort}
  - {ja: リンク先, class: spot, en: linked page, de: die verlinkt~ Seite}
  - {ja: 投資先, class: company, en: investment target, de: das Anlageziel}
  - {ja: 融資先, class: company, en: borrower, de: der Kreditnehmer}
  - {ja: 相談先, class: institution, en: place to get advice, de: die Anlaufstelle}
  - {ja: 依頼先, class: company, en: contractor, de: der Auftragnehmer}
  - {ja: 引っ越し先, class: spot, en: new address, de: die neu~ Adresse}
  - {ja: 避難先, class: spot, en: evacuation site, de: der Zufluchtsort}
  - {ja: [発注元, 依頼元], class: company, en: client, de: der Auftraggeber}
  - {ja: [販売元, 発売元], class: company, en: distributor, de: der Vertreiber}
  - {ja: 提供元, class: company, en: provider, de: der Anbieter}
  - {ja: 入力漏れ, class: trouble, en: missing entry, de: die fehlend~ Eingabe}
  - {ja: 対応漏れ, class: trouble, en: oversight, de: das Versäumnis}
  - {ja: 記憶違い, class: trouble, en: slip of memory, de: der Erinnerungsfehler}
  - {ja: 客離れ, class: trouble, en: loss of customers +mass, de: die Kundenabwanderung}
  - {ja: 車離れ, class: happening, en: declining interest in cars +mass, de: die Abkehr vom Auto}
  - {ja: 話しぶり, class: speech, en: way of talking, de: die Redeweise}
  - {ja: 働きがい, class: feeling, en: job satisfaction +mass, de: die Arbeitszufriedenheit +mass}
  - {ja: 読み合わせ, class: act, en: read-through, de: das gemeinsam~ Durchgehen +mass}
  - {ja: 問い合わせ対応, class: job, en: handling of inquiries +mass, de: die Bearbeitung von Anfragen}
  - {ja: 見極め, class: act, en: assessment, de: die Einschätzung}
  - {ja: 先行き, class: plan, en: the outlook, de: die Aussichten +plural +definite}
  - {ja: [担い手, 引き受け手], class: human, en: person to take it on/people to take it on, de: die Nachwuchskraft/Nachwuchskräfte}
  - {ja: 聞き手, class: human, en: listener, de: der Zuhörer}
  - {ja: 読み手, class: human, en: reader, de: der Leser}
  - {ja: 稼ぎ時, class: season, en: peak season, de: die Hauptgeschäftszeit}
  - {ja: 売り時, class: occasion, en: the time to sell, de: der richtig~ Verkaufszeitpunkt +definite}
  - {ja: 買い時, class: occasion, en: the time to buy, de: der richtig~ Kaufzeitpunkt +definite}
  - {ja: [仕組みづくり, 仕組み作り], class: act, en: system building +mass, de: der Aufbau von Strukturen +mass}
  - {ja: [関係づくり, 関係作り], class: act, en: relationship building +mass, de: der Beziehungsaufbau +mass}
  - {ja: [ものづくり, モノづくり, 物作り], class: job, en: manufacturing +mass, de: die Fertigung}
  - {ja: [誤算, 大誤算], class: thought, en: miscalculation, de: die Fehleinschätzung}
  - {ja: 別問題, class: affair, en: separate issue, de: die ander~ Frage}
  - {ja: [賃貸契約書, 賃貸借契約書], class: form, en: lease, de: der Mietvertrag/Mietverträge}
  - {ja: 全社集会, class: ceremony, en: company-wide meeting, de: die Betriebsversammlung}
  - {ja: 曲名, class: label, en: song title, de: der Songtitel}
  - {ja: 減塩, class: method, en: salt reduction +mass, de: die Salzreduzierung}
  - {ja: [熊よけ, クマよけ], class: tool, en: bear protection +mass, de: der Bärenschutz +mass}
  - {ja: 退職年齢, class: attribute, en: retirement age, de: das Rentenalter +mass}
  # Ways of doing
  - {ja: [話し方, しゃべり方], class: method, marks: [personal], en: way of speaking, de: die Sprechweise}
  - {ja: 生き方, class: method, marks: [personal], en: way of life, de: die Lebensweise}
  - {ja: [捉え方, とらえ方, 受け止め方], class: thought, en: interpretation, de: die Sichtweise}
  - {ja: [あり方, 在り方], class: method, en: role, de: die Ausgestaltung}
  - {ja: 接し方, class: method, en: approach, de: der Umgang +mass}
