version: 1
# Second verbs and suffixes that make new words freely: 乗り間違える, 千円アップ, 県外, 四十分発.
patterns:
  # A verb's stem and a second verb
  - {source: "X:stem:verb:word (込む|こむ)", level: verb-phrase, cost: 0.4, en: X, de: X}
  - {source: "X:stem:verb:word (替える|換える)", level: verb-phrase, cost: 0.3, en: X afresh, de: neu X +mid}
  - {source: "X:stem:verb:word (足す|たす)", level: verb-phrase, cost: 0.3, en: X in addition, de: zusätzlich X +mid}
  - {source: "X:stem:verb:word (回る|まわる)", level: verb-phrase, cost: 0.3, en: X here and there, de: überall X +mid}
  - {source: "X:stem:verb:word (比べる|くらべる)", level: verb-phrase, cost: 0.3, en: X for comparison, de: zum Vergleich X +mid}
  - {source: "X:stem:verb:word (尽くす|つくす)", level: verb-phrase, cost: 0.3, en: X completely, de: restlos X +mid}

  # アップ and ダウン after an amount
  - {source: "X:counted:@sum/@amount (の)? アップ (だ|に なる|と なる|する)", level: verb-phrase, head: かかる, cost: -0.6, en: it *cost X more, de: "es *kosten X:acc mehr"}
  - {source: "X:counted:@sum (の)? アップ", level: noun-phrase, head: 料金, cost: -0.3, en: "*<an extra charge> of X", de: "*<ein Aufpreis> von X"}
  - {source: "X:counted:@sum (の)? ダウン (だ|に なる|と なる|する)", level: verb-phrase, head: かかる, cost: -0.6, en: it *cost X less, de: "es *kosten X:acc weniger"}
  - {source: "(ランク|グレード) アップ (は|も|が)? できる", level: verb-phrase, head: ある, cost: -0.5, en: <an upgrade> *be possible, de: <ein Upgrade> *sein möglich}

  # What a celebration is for
  - {source: "(退職|定年) (祝い|の お祝い) (に|で|として)", level: adverbial, cost: -1, en: to celebrate a retirement, de: zur Feier des Ruhestands}
  - {source: "合格 (祝い|の お祝い) (に|で|として)", level: adverbial, cost: -1, en: to celebrate passing an exam, de: zur bestandenen Prüfung}
  - {source: "X:noun:@ceremony の (旅行|旅)", level: noun-phrase, head: 旅行, cost: -0.2, en: "*<a trip> for X", de: "*<eine Reise> zu X:def"}

  # Outside a region
  - {source: "道外 (へ|に)", level: adverbial, cost: -0.5, en: outside Hokkaido, de: außerhalb von Hokkaido}
  - {source: "道外 (へ の|の) Y:!pronoun", level: noun-phrase, cost: -0.6, en: Y outside Hokkaido, de: Y außerhalb von Hokkaido}
  - {source: "(県外|府外|都外) (へ の|の) Y:!pronoun", level: noun-phrase, cost: -0.6, en: Y outside the prefecture, de: Y außerhalb der Präfektur}
  - {source: "(市外|町外) (へ の|の) Y:!pronoun", level: noun-phrase, cost: -0.6, en: Y outside the city, de: Y außerhalb der Stadt}
  - {source: "(県外|府外|都外|道外|他県) から", level: adverbial, cost: -0.5, en: from another prefecture, de: aus einer anderen Präfektur}

  # Where a service is bound for
  - source: "X:compound:@area/@station/@sight/name:!@person:!pronoun (行き|ゆき) だ"
    level: verb-phrase
    head: 行く
    marks: [inanimate]
    cost: -0.1
    en: が *go to X
    de: ["が *fahren zu X:def +sein", {target: が *fahren nach X +sein, when: ["X:name:@area"]}, {target: が *fahren nach X +sein, when: ["X:name:!@place"]}]
  - source: "X:compound:@area/@station/@sight/name:!@person:!pronoun (行き|ゆき) は (何 番線|何 番 線|何 番 ホーム|どの ホーム) (から)? (だ|に なる|出る)"
    level: verb-phrase
    head: 出発する
    marks: [wh]
    cost: -0.9
    en: <the train +definite> *leave for X from <which platform +bare>
    de: ["<der Zug +definite> *ab|fahren von <welches Gleis> zu X:def +sein", {target: "<der Zug +definite> *ab|fahren von <welches Gleis> nach X +sein", when: ["X:name"]}]
  - {source: "X:word:name:!@place (行き|ゆき) の Y:@vehicle/@ticket", level: noun-phrase, cost: -0.2, en: Y to X, de: Y nach X}

  # A minute past the hour as a departure
  - {source: "X:number:minute-number:!wh 分 発 (だ|に なる|と なる)", level: verb-phrase, head: 出発する, marks: [inanimate], cost: -0.5, en: が *leave at X past, de: が *fahren um X nach +sein}
  - {source: "X:number:minute-number:!wh 分 着 (だ|に なる|と なる)", level: verb-phrase, head: 着く, marks: [inanimate], cost: -0.5, en: が *arrive at X past, de: が *an|kommen um X nach +sein}
  - {source: "X:number:minute-number:!wh 分 発", level: noun-phrase, head: 電車, cost: -0.2, en: "*<the one> at X past", de: "*<die Abfahrt +definite> um X nach"}
  - {source: "X:number:minute-number:!wh 分 に (出る|発車 する|出発 する)", level: verb-phrase, head: 出発する, marks: [inanimate], cost: -0.5, en: が *leave at X past, de: が *ab|fahren um X nach +sein}
  - {source: "次 (の (電車|バス|列車|便))? は X:number:minute-number:!wh 分 (だ|に なる)", level: verb-phrase, head: 出発する, cost: -1.3, en: <the next one> *leave at X past, de: <die nächst~ Abfahrt +definite> *sein um X nach}

  # The one from before
  - {source: "(前|以前|前回|この 前) の (<*-particle>|もの|やつ)", level: noun-phrase, head: もの, cost: -0.4, en: the previous one, de: "*<das Vorherig~ +definite>"}

  # What a place mostly has or is
  - {source: "X:noun:!pronoun:!@being が (中心|メイン|主体|ほとんど) (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.3, en: "it *be mainly X:plural:bare", de: "es *geben X:acc:plural:bare in erster Linie +mid"}

  # A verb's stem set off by は
  - {source: "X:stem:verb:word は する ない", level: verb-phrase, marks: [negative], cost: -0.3, en: "X +negative", de: "X +negative"}
  - {source: "X:stem:verb:word は する た", level: verb-phrase, marks: [past], cost: -0.3, en: "X +past", de: "X +past"}

  # Nouns that only describe
  - {source: "ガラス 張り の Y:compound:@place/@vehicle", level: noun-phrase, cost: -0.6, en: "glass-walled~ Y", de: "verglast~ Y"}
  - {source: "(市営|町営|村営) (の)? Y:@place/@vehicle", level: noun-phrase, cost: -0.6, en: "municipal~ Y", de: "städtisch~ Y"}
  - {source: "(県営|都営|府営|公営|国営) の Y:@place/@vehicle", level: noun-phrase, cost: -0.6, en: "public~ Y", de: "öffentlich~ Y"}
  - {source: "手打ち (の)? Y:@food", level: noun-phrase, cost: -0.6, en: "handmade~ Y", de: "handgemacht~ Y"}
  - {source: "厚切り (の)? Y:@food", level: noun-phrase, cost: -0.6, en: "thick-cut~ Y", de: "dick geschnitten~ Y"}
  - {source: "薄切り (の)? Y:@food", level: noun-phrase, cost: -0.6, en: "thin-sliced~ Y", de: "dünn geschnitten~ Y"}
  - {source: "(普段 使い|普段使い) の Y:!pronoun:!formal", level: noun-phrase, cost: -0.6, en: "Y for everyday use", de: "Y für den Alltag"}
  - {source: "X:noun:@food の 老舗", level: noun-phrase, head: 店, cost: -0.5, en: "*<a long-established restaurant> for X:bare", de: "*<ein Traditionslokal> für X:acc:bare"}
  - {source: "(海外|外国) の Y:@card", level: noun-phrase, cost: -0.5, en: "foreign~ Y", de: "ausländisch~ Y"}
  - {source: "X:noun:@facility/@sight の 門前", level: adverbial, marks: [position], cost: -0.6, en: "in front of X:def", de: "vor X:def"}
  - {source: "X:noun:@food/@material と Y:noun:@food/@material の アレルギー (だ|が ある|で (し て)? <*-end>)", level: verb-phrase, head: ある, cost: -1, en: "は *be allergic to X:bare and Y:bare", de: "は *sein gegen X:acc:plural:bare und Y:acc:plural:bare allergisch"}
  - {source: "(どちら|どこ|何) 方面 (へ|に)", level: adverbial, marks: [wh], cost: -0.7, en: "in which direction", de: "in welche Richtung"}
  - {source: "特大 (サイズ)? <*-particle>", level: noun-phrase, head: サイズ, cost: -0.3, en: "an extra-large size", de: "die Übergröße"}
  - {source: "(無料|無償) で (承る|対応 する|お受け する)", level: verb-phrase, head: 手配する, cost: -0.7, en: "we *do it free of charge", de: "wir *machen es kostenlos"}
  - {source: "(2 、 3|二 、 三) 回", level: adverbial, cost: -0.7, en: "two or three times", de: "zwei- oder dreimal"}
  - {source: "(どこ か|どこか|どっか) (に|へ) やる", level: verb-phrase, head: なくす, cost: -0.7, en: "が *misplace を", de: "が *verlegen を"}
  - {source: "(1 つ|ひとつ|1 枚|1 袋|1 個) に まとめる", level: verb-phrase, head: まとめる, cost: -0.6, en: "が *combine を:def into one", de: "が *zusammen|fassen を:def"}
  - {source: "(銀縁|銀ぶち|銀 縁) の Y:@accessory", level: noun-phrase, cost: -0.7, en: "Y with a silver frame", de: "Y mit silbernem Rahmen"}
  - {source: "(金縁|金ぶち|金 縁) の Y:@accessory", level: noun-phrase, cost: -0.7, en: "Y with a gold frame", de: "Y mit goldenem Rahmen"}
  - {source: "(黒縁|黒ぶち|黒 縁) の Y:@accessory", level: noun-phrase, cost: -0.7, en: "Y with a black frame", de: "Y mit schwarzem Rahmen"}
  - {source: "(れんが|レンガ) 色 の Y:!pronoun", level: noun-phrase, cost: -0.8, en: "brick-red~ Y", de: "ziegelrot~ Y"}
  - {source: "(指定|予約) の Y:compound:@vehicle", level: noun-phrase, cost: -0.4, en: "reserved~ Y +definite", de: "reserviert~ Y +definite"}
  - {source: "(後|あと) の Y:compound:@vehicle", level: noun-phrase, cost: -0.7, en: "later~ Y", de: "später~ Y"}
  - {source: "(夜間|夜間 対応) の Y:compound:@public-building/@institution/@shop/@occupation", level: noun-phrase, cost: -0.5, en: "Y open at night", de: "Y mit Nachtdienst"}
  - {source: "X:counted:!@time (続き|並び) で", level: adverbial, cost: -0.7, en: "X next to each other", de: "X nebeneinander"}
  - {source: "X:counted:!@headcount:!@time:!@sum とも", level: noun-phrase, head: X, marks: [counted], cost: -0.3, en: "all X", de: "alle X"}
  - {source: "(お部屋|部屋|部屋 タイプ) (おまかせ|お任せ) (の)? Y:@plan", level: noun-phrase, cost: -0.9, en: "Y where the hotel chooses the room", de: "Y mit Zimmerwahl durch das Hotel"}
  - {source: "(すっぴん|ノー メイク) だ", level: verb-phrase, head: ある, cost: -0.5, en: "I *have no makeup on", de: "ich *sein ungeschminkt"}
  - {source: "(買い 直し|買い直し) (に なる|が 必要 だ)", level: verb-phrase, head: 買う, cost: -0.7, en: "が *have to buy を again", de: "が *müssen を neu kaufen"}
  - {source: "X:noun:@trouble/@weather/@happening/@illness に よる もの だ", level: verb-phrase, head: ある, cost: -0.6, en: "it *be due to X:def", de: "es *liegen an X:def"}
  - {source: "(食べ すぎ|食べすぎ|食べ過ぎ) (だ|で <*-end>)", level: verb-phrase, head: 食べる, cost: -0.5, en: "が *eat too much +perfect", de: "が *essen zu viel +perfect"}
  - {source: "(飲み すぎ|飲みすぎ|飲み過ぎ) (だ|で <*-end>)", level: verb-phrase, head: 飲む, cost: -0.5, en: "が *drink too much +perfect", de: "が *trinken zu viel +perfect"}
  - {source: "X:word:@public-building/@station/@sight/@institution 前 (まで|行き)", level: adverbial, cost: -0.5, en: "to X:def", de: "bis zu X:def"}
  - {source: "(それ|これ) 以上 の Y:noun:@money/@quantity", level: noun-phrase, cost: -0.7, en: "higher~ Y", de: "höher~ Y"}
  - {source: "(それ|これ) 以上 <*-auxiliary>", level: noun-phrase, head: もの, cost: -0.4, en: "more than that +bare", de: "mehr +bare"}

  # Suffixes of purpose, order and state
  - {source: "X:compound:!@person:!pronoun (目当て|目あて) で", level: adverbial, cost: -0.7, en: "for X:def", de: "wegen X:def"}
  - {source: "X:compound:!@person:!pronoun が (目当て|お目当て) だ", level: verb-phrase, head: ある, cost: -0.6, en: "は *be here for X:def", de: "は *sein wegen X:def hier"}
  - {source: "(受付|先着|到着) 順 (だ|に なる|と なる)", level: verb-phrase, head: ある, cost: -0.8, en: 'it *be "first come, first served"', de: "es *gehen der Reihe nach +sein"}
  - {source: "(自宅|家|うち) (宛て|宛|あて) だ", level: verb-phrase, head: 行く, cost: -0.8, en: "it *go to my home", de: "es *gehen an meine Privatadresse +sein"}
  - {source: "X:compound:@company/@building/@lodging (宛て|宛|あて) だ", level: verb-phrase, head: 行く, cost: -0.6, en: "it *be addressed to X:def", de: "es *gehen an X:acc:def +sein"}
  - {source: "(支払い|決済|お支払い) (完了|済み) (に|と) なる て いる", level: verb-phrase, head: ある, cost: -0.9, en: "it *be shown as paid", de: "es *werden als bezahlt angezeigt"}
  - {source: "(使用|利用) (中止|禁止|停止) に する", level: verb-phrase, head: 止める, cost: -0.8, en: "が *take を:def out of use", de: "が *sperren を:def"}
  - {source: "全館 (一括|一斉|共通) の Y:@device/@fixture", level: noun-phrase, cost: -0.9, en: "central~ Y", de: "zentral~ Y"}
  - {source: "(ほとんど|大体|だいたい|たいてい) 現金 (のみ|だけ) だ", level: verb-phrase, head: ある, cost: -0.9, en: "it *be mostly cash only", de: "man *können meist nur bar zahlen"}
  - {source: "火 の 通り が (不十分 だ|甘い|足りる ない|悪い)", level: verb-phrase, head: ある, cost: -1, en: "it *be undercooked", de: "es *sein nicht durchgegart"}
  - {source: "(安全 運転|安全運転) で (お越し|お帰り|いらし て|来 て) くださる", level: verb-phrase, head: 運転する, marks: [request], cost: -0.9, en: "please you *drive safely +imperative", de: "bitte Sie *fahren vorsichtig +imperative"}
  - {source: "X:compound:@staff/@occupation の Y:noun:@personal-name (だ|と 申す)", level: verb-phrase, head: 名前, cost: -0.6, en: 'I *be Y:nom ^"," X:def', de: 'ich *sein Y:nom ^"," X:nom:def'}
  - {source: "(焦げる た|焦げ た) (よう な)? (におい|臭い|匂い) は する", level: verb-phrase, head: 臭う, cost: -0.6, en: "it *smell of burning", de: "es *riechen verbrannt"}
  - {source: "X:noun:@thing (みたい な|の よう な) (におい|臭い|匂い) (が|も|は) する", level: verb-phrase, head: 臭う, cost: -0.7, en: "it *smell like X:bare", de: "es *riechen nach X:bare"}
  - {source: "往復 (とも|共)", level: adverbial, cost: -0.9, en: "for both directions", de: "für beide Richtungen"}
  - {source: "X:counted:!@time:!@sum:!@headcount 入り", level: noun-phrase, head: 箱, cost: -0.4, en: "*<a pack> of X", de: "*<eine Packung> mit X"}
  - {source: "X:noun:@person (に は|に) (内緒|ないしょ|秘密) (で|に する て)? (願う する|お願い する|くださる)", level: verb-phrase, head: 伏せる, marks: [request], cost: -1, en: "please you *keep it secret from X:def +imperative", de: "bitte Sie *verraten X:dat:def nichts +imperative"}
  - {source: "(封 を 切る て いる ない|封 を 切っ て ない|開ける て いる ない|未開封 の) Y:@container/@food/@goods:!formal", level: noun-phrase, cost: -0.9, en: "unopened~ Y", de: "ungeöffnet~ Y"}
  - {source: "県 立 <*-particle>", level: noun-phrase, head: もの, cost: -0.6, en: "the prefectural one", de: "das Staatlich~ +definite"}
  - {source: "市 立 <*-particle>", level: noun-phrase, head: もの, cost: -0.6, en: "the municipal one", de: "das Städtisch~ +definite"}
  - {source: "あっさり (系|め)? (が|の (ほう|方) が) (いい|好き だ|好み だ)", level: verb-phrase, head: 好む, cost: -0.9, en: "I *would prefer something light", de: "ich *hätten gern etwas Leichtes"}
  - {source: "こってり (系|め)? (が|の (ほう|方) が) (いい|好き だ|好み だ)", level: verb-phrase, head: 好む, cost: -0.9, en: "I *would prefer something rich", de: "ich *hätten gern etwas Deftiges"}
  - {source: "(ご到着|到着) の (お客様|客)", level: noun-phrase, head: 客, cost: -0.7, en: "arriving guests +plural +bare", de: "die ankommend~ Gäste +plural +bare"}
  - {source: "(ご出発|出発) の (お客様|客)", level: noun-phrase, head: 客, cost: -0.7, en: "departing guests +plural +bare", de: "die abreisend~ Gäste +plural +bare"}
  - {source: "(賞味|消費) 期限 は (いつ (まで)?|(どの|どれ) (くらい|ぐらい)) (だ|に なる)", level: verb-phrase, head: ある, marks: [wh], cost: -1.5, en: "how long it *keep", de: "wie lange es *sein haltbar"}

  # Steps, queues and remainders
  - {source: "X:counted:@duration 刻み (で|に)", level: adverbial, cost: -0.8, en: "in steps of X", de: "in Schritten von X"}
  - {source: "X:number:!wh 組 待ち (だ|に なる|と なる)", level: verb-phrase, head: 待つ, cost: -1, en: "X:count <party/parties +bare> *wait +progressive", de: "X:count <die Gruppe +bare> *warten"}
  - {source: "X:number:!wh (人|名) 待ち (だ|に なる|と なる)", level: verb-phrase, head: 待つ, cost: -1, en: "X:count <person/people +bare> *wait +progressive", de: "X:count <die Person +bare> *warten"}
  - {source: "(売り切れ|なくなり|無くなり) 次第 (終了|終わり|おしまい) (だ|と なる|に なる|する)", level: verb-phrase, head: 終わる, cost: -1.3, en: "it *be available while supplies last", de: "es *gelten nur, solange der Vorrat reicht"}
  - {source: "(食べ|食べる) (きれ|切れ) ない (分|ぶん|もの)", level: noun-phrase, head: 料理, cost: -1.2, en: "the leftovers +plural", de: "die Reste +plural +definite"}
  - {source: "(残っ た|余っ た|残す た) (分|ぶん)", level: noun-phrase, head: 料理, cost: -0.8, en: "the rest", de: "der Rest +definite"}
  - {source: "(借り|借りる) っぱなし の Y:noun", level: noun-phrase, cost: -1, en: "borrowed~ Y", de: "geliehen~ Y"}
  - {source: "使い捨て の Y:word:noun", level: noun-phrase, cost: -0.7, en: "disposable~ Y", de: "Einweg^Y"}
  - {source: "(硬め|固め|かため) が (いい|好き だ|好み だ)", level: verb-phrase, head: 好む, cost: -0.9, en: "I *would prefer it firmer", de: "ich *hätten es gern fester"}
  - {source: "(柔らかめ|やわらかめ) が (いい|好き だ|好み だ)", level: verb-phrase, head: 好む, cost: -0.9, en: "I *would prefer it softer", de: "ich *hätten es gern weicher"}
  - {source: "中辛 で (願う する|お願い する)", level: verb-phrase, head: 頼む, cost: -0.9, en: "I *would like it medium hot", de: "ich *hätten es gern mittelscharf"}
  - {source: "(1 本|一本) (裏|奥) の (道|通り)", level: noun-phrase, head: 道, cost: -1, en: "the next street back", de: "die Parallelstraße dahinter +definite"}
  - {source: "店先 (で|に)", level: adverbial, cost: -0.6, en: "in front of the shop", de: "vor dem Laden"}
  - {source: "X:noun:@relative-time (の)? 朝 一番 (で|に)", level: adverbial, cost: -1, en: "first thing in the morning X", de: "X gleich morgens"}
  - {source: "X:noun:@weekday/@date (の)? 朝 一番 (で|に)", level: adverbial, cost: -1, en: "first thing on X", de: "gleich morgens an X:def"}
  - {source: "X:noun:@artifact を 片方 (だけ)? (落とす|なくす|失くす|無くす|なく する)", level: verb-phrase, head: なくす, cost: -1.1, en: "が *lose one of X:own:plural", de: "が *verlieren eins von X:own:plural"}
  - {source: "本数 (は|が) (あまり|そんな に|それほど) ある ない", level: verb-phrase, head: ある, marks: [negative], cost: -1, en: "there *be <few services +plural +bare>", de: "es *geben <wenig~ Verbindungen +plural +bare>"}
  - {source: "(最寄り|最寄|最寄り 駅|最寄駅|最寄り の 駅) は 何 駅 (だ|に なる)", level: verb-phrase, head: ある, marks: [wh], cost: -1, en: which <the nearest station +definite> *be, de: wie <der nächstgelegen~ Bahnhof +definite> *heißen}

tests:
  - {ja: 千円アップになります。, speaker: clerk, en: "It costs 1,000 yen more.", de: Es kostet 1.000 Yen mehr.}
  - {ja: 次のバスは十五分発です。, speaker: clerk, en: The next bus leaves at 15 past., de: Der nächste Bus fährt um 15 nach.}
  - {ja: ふた部屋お願いします。, speaker: customer, en: "Two rooms, please.", de: "Zwei Zimmer, bitte."}
  - {ja: 袋はいりません。, speaker: customer, en: I don't need a bag., de: Ich brauche keine Tüte.}
  - {ja: 電車を五分前に降りました。, speaker: customer, en: I got off the train five minutes ago., de: Ich bin vor fünf Minuten aus dem Zug ausgestiegen.}
  - {ja: 京の四季 いろどりはいかがでしょうか。, speaker: clerk, en: "How about Kyo no Shiki Irodori?", de: "Wie wäre es mit Kyo no Shiki Irodori?"}
