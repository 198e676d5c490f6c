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
    marks: [detail]
    class: duration
    en:
      - time +mass
      - {target: time, examples: [=出発, =到着, =予約, =集合, =チェックイン, =チェックアウト, =決める, =決まる, =間違える, =確認する]}
    de:
      - die Zeit +mass
      - {target: die Uhrzeit, examples: [教える, 変更する, 指定する, 希望, =出発, =到着, =予約, =集合, =チェックイン, =チェックアウト, =決める, =決まる, =間違える, =確認する]}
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
  - {ja: 代/だい, class: price, en: charge, de: die Kosten +plural}
  - {ja: 相場, class: price, en: going rate, de: der üblich~ Preis}
  - {ja: 代金, class: price, en: price, de: der Betrag}
  - {ja: チャージ, class: price, en: charge, de: die Gebühr}
  - {ja: [費用, コスト], class: price, en: cost, de: die Kosten +plural}
  - {ja: 物価, class: price, en: prices +plural, de: die Preise +plural +definite}
  - {ja: チップ, class: price, en: tip, de: das Trinkgeld +mass}
  - {ja: 税, class: price, en: tax, de: die Steuer/Steuern}
  - {ja: [勘定, お勘定], class: price, en: the bill, de: die Rechnung +definite}
  # sum
  - {ja: 合計, class: sum, en: total, de: die Gesamtsumme}
  - {ja: [額/がく, 金額], class: sum, en: amount, de: der Betrag}
  # funds
  - {ja: 円, class: funds, en: yen +mass, de: der Yen +mass}
  - {ja: 予算, class: funds, en: budget, de: das Budget, marks: [personal, detail]}
  - {ja: [お金, 金/かね, おかね], class: funds, en: money +mass, de: das Geld +mass}
  - {ja: ドル, class: funds, en: dollar, de: der Dollar/Dollar}
  - {ja: [株式, 株], class: funds, en: stock, de: die Aktie}
  - {ja: 得, class: funds, en: benefit, de: der Vorteil}
  - {ja: 財産, class: funds, en: fortune, de: das Vermögen}
  - {ja: 収入, class: funds, en: income, de: das Einkommen, marks: [personal]}
  - {ja: 給料, class: funds, en: salary, de: das Gehalt/Gehälter, marks: [personal]}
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
      - {target: language, examples: [=話す, =学ぶ, =通じる, =習う, 国]}
    de:
      - das Wort/Wörter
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
    de:
      - das Schriftzeichen
      - {target: die Handschrift, examples: [=上手, =下手, =きれい, =汚い]}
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
      - story
      - {target: conversation, examples: [=続ける, =途中, =弾む, =合う, =遮る, =終わる, =盛り上がる]}
      - {target: story, examples: [=面白い, =作る, =悲しい, =怖い, =昔]}
      - {target: matter, examples: [=別, =違う, =進める, =進む, =纏まる]}
    de:
      - die Geschichte
      - {target: das Gespräch, examples: [=続ける, =途中, =弾む, =合う, =遮る, =終わる, =盛り上がる]}
      - {target: die Geschichte, examples: [=面白い, =作る, =悲しい, =怖い, =昔]}
      - {target: die Sache, examples: [=別, =違う, =進める, =進む, =纏まる]}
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
  - {ja: 申し出, class: speech, en: offer, de: das Angebot, marks: [personal]}
  - {ja: [一言, ひとこと], class: speech, en: word, de: das Wort/Worte}
  - {ja: [喋り, おしゃべり, お喋り], class: speech, en: chat, de: die Plauderei}
  - {ja: [非難, 批判], class: speech, en: criticism +mass, de: die Kritik +mass}
  - {ja: [文句, 不平], class: speech, en: complaint, de: die Beschwerde}
  - {ja: [挨拶, あいさつ], class: speech, en: greeting, de: die Begrüßung}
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
      - {target: die Nachrichten +plural, examples: [=見る, テレビ, ラジオ]}
  - ja: 経験
    class: knowledge
    en:
      - experience +mass
      - {target: experience, examples: [=良い, =貴重, =素晴らしい]}
    de:
      - die Erfahrung
      - {target: die Erfahrung, examples: [=良い, =貴重, =素晴らしい]}
    marks: [personal]
  - {ja: [真実, 真相], class: knowledge, en: the truth, de: die Wahrheit +definite}
  - {ja: 秘密, class: knowledge, en: secret, de: das Geheimnis}
  - ja: 技術
    class: knowledge
    en:
      - technology
      - {target: skill, examples: [=磨く, =運転, =身につける]}
    de: die Technik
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
  - {ja: テーマ, class: knowledge, en: theme, de: das Thema/Themen}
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
    class: art
    en:
      - broadcast
      - {target: announcement, examples: [車内, 館内, 駅]}
    de:
      - die Sendung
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
      - {target: schedule, examples: [変更する, 遅れる, 詰まる, 確認する, =調整する, =合わせる, =合う, =ずれる]}
      - {target: plans +plural, examples: [=入る, =入れる, =重なる]}
    de:
      - der Plan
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
      - {target: set menu, examples: [meal, 料理, =注文する, food, eatery, =食べる, =召し上がる, =頂く, =頼む, =選ぶ, =用意する, =お願いする, =ディナー, =ランチ, =予約する]}
      - {target: course, examples: [study, =受講する, =受ける, =初級, =上級, =初心者, =語学]}
      - {target: route, examples: [=歩く, =回る, =巡る, =走る, =登山, =散策, =ドライブ, =サイクリング, =周遊, =バス]}
      - {target: slope, examples: [=スキー, =滑る, =ゲレンデ]}
    de:
      - der Kurs
      - {target: das Menü, examples: [meal, 料理, =注文する, food, eatery, =食べる, =召し上がる, =頂く, =頼む, =選ぶ, =用意する, =お願いする, =ディナー, =ランチ, =予約する]}
      - {target: die Route, examples: [観光, 散歩, ハイキング, =歩く, =回る, =巡る, =走る, =登山, =散策, =ドライブ, =サイクリング, =周遊, =バス]}
      - {target: der Kurs, examples: [study, =受講する, =受ける, =初級, =上級, =初心者, =語学]}
      - {target: die Piste, examples: [=スキー, =滑る, =ゲレンデ]}
  - ja: 約束
    class: plan
    marks: [personal]
    en:
      - promise
      - {target: appointment, examples: [=ある, =入る, =時間, =キャンセルする, =医者, =取る, =変更する, =遅れる, clock-time]}
      - {target: plans +plural, examples: [=友達, =友人, =食事]}
    de:
      - das Versprechen
      - {target: die Verabredung, examples: [=ある, =入る, =時間, =キャンセルする, =友達, =友人, =食事]}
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
  - {ja: 許可, class: rule, en: permission +mass, de: die Erlaubnis +mass}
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
  - {ja: [気持ち, 気持], class: feeling, en: feeling, de: das Gefühl, marks: [personal]}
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
    en: idea
    de:
      - die Idee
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
  - {ja: 判断, class: thought, en: judgment, de: das Urteil, marks: [personal]}
  - {ja: 主義, class: thought, en: principle, de: das Prinzip/Prinzipien}
  - {ja: 比較, class: thought, en: comparison, de: der Vergleich}
  - {ja: 確信, class: thought, en: conviction, de: die Überzeugung}
  - {ja: 思い, class: thought, en: thought, de: der Gedanke}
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
  - {ja: 目標, class: wish, en: goal, de: das Ziel, marks: [personal]}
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
    en:
      - voice
      - {target: voice, examples: [person]}
      - {target: feedback +mass, examples: [=お客様, =利用者, =寄せる]}
      - {target: song, examples: [=鳥]}
    de:
      - die Stimme
      - {target: die Stimme, examples: [person]}
      - {target: die Rückmeldung, examples: [=お客様, =利用者, =寄せる]}
      - {target: der Gesang +mass, examples: [=鳥]}
    marks: [personal]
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
  - {ja: 風/かぜ, class: weather, en: wind +mass, de: der Wind +mass}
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
      - {target: scratch, examples: [車, =付く, =付ける, =家具]}
      - {target: scratch, examples: [=小さい, =ある, =確認する]}
    de:
      - die Wunde
      - {target: der Kratzer, examples: [車, =付く, =付ける, =家具]}
      - {target: der Kratzer, examples: [=小さい, =ある, =確認する]}
  # trouble
  - ja: 問題
    class: trouble
    en:
      - problem
      - {target: question, examples: [試験, =答える, テスト, =解く, =解ける, =数学, =易しい]}
      - {target: issue, examples: [=環境, =政治, =時間]}
    de:
      - das Problem
      - {target: die Aufgabe, examples: [試験, テスト, 数学, =解く, =解ける, =易しい]}
      - {target: die Frage, examples: [=環境, =政治, =時間]}
  - {ja: 事故, class: trouble, en: accident, de: der Unfall}
  - ja: 失敗
    class: trouble
    en:
      - failure
      - {target: mistake, examples: [=犯す, =繰り返す]}
    de:
      - der Misserfolg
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
  - {ja: 負担, class: trouble, en: burden, de: die Belastung}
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
      - {target: disability, examples: [=持つ, =身体, =重い]}
    de:
      - das Hindernis
      - {target: die Behinderung, examples: [=持つ, =身体, =重い]}
  - {ja: 失業, class: trouble, en: unemployment +mass, de: die Arbeitslosigkeit +mass}
  - {ja: 混乱, class: trouble, en: confusion +mass, de: die Verwirrung +mass}
  # condition
  - {ja: 必要, class: condition, en: need, de: die Notwendigkeit}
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
    en:
      - schedule
      - {target: schedule, examples: [=合わせる, =聞く, =伺う, =確認する]}
      - {target: reasons +plural, examples: [=仕事, =家庭, =個人的, =会社]}
    de:
      - der Zeitplan
      - {target: der Zeitplan, examples: [=合わせる, =聞く, =伺う, =確認する]}
      - {target: die Gründe +plural, examples: [=仕事, =家庭, =個人的, =会社]}
    marks: [personal]
  - {ja: 貧乏, class: condition, en: poverty +mass, de: die Armut +mass}
  - {ja: 具合, class: condition, en: condition, de: der Zustand, marks: [personal]}
  - {ja: 立場, class: condition, en: position, de: die Lage, marks: [personal]}
  - {ja: 地位, class: condition, en: position, de: die Stellung}
  - {ja: [贅沢, ぜいたく], class: condition, en: luxury +mass, de: der Luxus +mass}
  - {ja: 段階, class: condition, en: stage, de: die Phase}
  - {ja: 独立, class: condition, en: independence +mass, de: die Unabhängigkeit +mass}
  - {ja: 様子, class: condition, en: situation, de: der Zustand}
  - {ja: 暗闇, class: condition, en: the dark, de: die Dunkelheit +definite}
  - {ja: 景気, class: condition, en: the economy, de: die Konjunktur +definite}
  - {ja: 有罪, class: condition, en: guilt +mass, de: die Schuld +mass}
  - {ja: [無実, 無罪], class: condition, en: innocence +mass, de: die Unschuld +mass}
  # attribute
  - {ja: ビュー, class: attribute, en: view, de: der Blick}
  - {ja: 親切, class: attribute, en: kindness +mass, de: die Freundlichkeit +mass, marks: [personal]}
  - {ja: 機能, class: attribute, en: function, de: die Funktion}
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
  - {ja: 出身, class: attribute, en: origin, de: die Herkunft +mass, marks: [personal]}
  - {ja: 年齢, class: attribute, en: age, de: das Alter +mass, marks: [personal]}
  - {ja: [形, かたち], class: attribute, en: shape, de: die Form}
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
  - {ja: 対象, class: relation, en: target, de: der Gegenstand}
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
  - {ja: 用/よう, class: affair, en: errand, de: die Besorgung}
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
      - {target: appointment, examples: [医者, 歯医者, 病院, =診察]}
    de:
      - die Reservierung
      - {target: der Termin, examples: [医者, 歯医者, 病院, =診察]}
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
  - {ja: [助け, 手助け], class: service, en: help +mass, de: die Hilfe +mass, marks: [personal]}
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
      - {target: job, examples: [=探す, =見つける, =見つかる, =辞める, =失う, =就く, =新しい]}
    de:
      - die Arbeit +mass
      - {target: die Stelle, examples: [=探す, =見つける, =見つかる, =辞める, =失う, =就く, =新しい]}
  - ja: 営業
    class: job
    en:
      - business +mass
      - {target: sales +plural, examples: [担当, =部]}
    de:
      - der Betrieb +mass
      - {target: der Vertrieb +mass, examples: [担当, =部]}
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
  - {ja: 製造, class: job, en: manufacture +mass, de: die Herstellung +mass}
  - {ja: 販売, class: job, en: sale, de: der Verkauf}
  - {ja: 生産, class: job, en: production +mass, de: die Produktion +mass}
  - {ja: 管理, class: job, en: management +mass, de: die Verwaltung +mass}
  - {ja: 貿易, class: job, en: trade +mass, de: der Handel +mass}
  - {ja: [取り引き, 取引], class: job, en: deal, de: das Geschäft}
  - {ja: 解雇, class: job, en: dismissal, de: die Entlassung}
  - {ja: 退職, class: job, en: retirement +mass, de: der Ruhestand +mass}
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
  - {ja: 試験, class: study, en: exam, de: die Prüfung}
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
  - {ja: 成績, class: study, en: grades +plural, de: die Noten +plural, marks: [personal]}
  - {ja: 指導, class: study, en: guidance +mass, de: die Anleitung}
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
  - {ja: デート, class: leisure, en: date, de: die Verabredung}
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
      - meeting
      - {target: club, examples: [=入る, =会員]}
    de:
      - das Treffen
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
      - {target: case, examples: [=解決する, =調べる, 殺人, =捜査する]}
    de:
      - der Vorfall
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
    en: flow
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
  - {ja: 共有, class: act, en: sharing +mass, de: die gemeinsam~ Nutzung +mass}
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
      - {target: test, examples: [=血液, 病院, =受ける]}
    de:
      - die Kontrolle
      - {target: die Untersuchung, examples: [=血液, 病院, =受ける]}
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
