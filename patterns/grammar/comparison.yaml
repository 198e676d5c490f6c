version: 1
# Comparatives, superlatives and equality.
patterns:
  - source: X (より|よりも|よりは) Y
    level: simple-sentence
    slot: より
    marks: [compared]
    en:
      - Y than X +comparative
      - {target: Y than X, when: ["Y:compared"]}
    de:
      - Y als X +comparative +tail
      - {target: Y als X +tail, when: ["Y:compared"]}
  - {source: "X の (ほう|方) が Y:adjective:!filled-が/takes-は:!filled-は/takes-は:!filled-が/!@abundance", level: simple-sentence, slot: が, marks: [compared], cost: -0.3, en: X Y +comparative, de: X Y +comparative}
  # With a subject of its own, the adjective is compared by the circumstance.
  - source: "X の (ほう|方) が Y:adjective:filled-が/filled-は:!takes-は/@abundance"
    level: simple-sentence
    marks: [compared]
    cost: -0.3
    en:
      - Y with X +comparative
      - {target: Y in X +comparative, when: ["X:@place/@time"]}
      - {target: "Y on X:plural:bare +comparative", when: ["X:@time", "X:@weekday"]}
      - {target: Y X +comparative, when: ["X:@time", "X:adverbial", "X:word"]}
    de:
      - bei X Y +comparative
      - {target: in X Y +comparative, when: ["X:@place/@time"]}
      - {target: an X Y +comparative, when: ["X:@time", "X:@weekday/@time-of-day"]}
      - {target: X Y +comparative, when: ["X:@time", "X:adverbial", "X:word"]}
  - {source: "(その|この) (ほう|方) が Y:clause:verb", level: simple-sentence, cost: -0.3, en: that way Y, de: so Y}
  - {source: "X:!@quantity:!@time:!@being (と いう|って いう)? (より|よりも|よりは) Y:clause:wish/intention/chosen/@seek/@think:!adjective/verb:!compared", level: simple-sentence, cost: -0.15, en: "Y rather than X:indef", de: "Y statt X:indef"}
  - {source: "X (と いう|って いう|って) (より|よりも|よりは) Y:clause", level: simple-sentence, cost: -0.1, en: "Y rather than X:indef", de: "Y statt X:indef"}
  - {source: "X:clause:stem:verb た (ほう|方) が Y:adjective:!@value", level: simple-sentence, slot: が, marks: [compared], cost: -0.2, en: "X:nominal Y +comparative", de: "X:nominal Y +comparative"}
  - {source: "X:clause:plain:verb:!past (ほう|方) が Y:adjective:!@value", level: simple-sentence, slot: が, marks: [compared], cost: -0.2, en: "X:nominal Y +comparative", de: "X:nominal Y +comparative"}
  - {source: "X:clause:stem:verb た (ほう|方) が 早い", level: verb-phrase, head: 早い, marks: [advice], cost: -0.2, en: "it *be quicker X:to", de: "es *gehen schneller X:to +sein"}
  - {source: "X:clause:plain:!question (ほう|方) が Y:clause:filled-が/verb:!@exist:!@motion:!respectful:!question", level: simple-sentence, tight: true, cost: 0.1, marks: [complex], en: "Y if X:present", de: "Y, wenn X:present"}
  - {source: X (より|よりも) (年上|歳上) だ, level: verb-phrase, head: 若い, cost: -0.3, en: が *be older than X, de: 'が *sein älter "als" X:nom'}
  - {source: X (より|よりも) (年下|歳下) だ, level: verb-phrase, head: 若い, cost: -0.3, en: が *be younger than X, de: 'が *sein jünger "als" X:nom'}
  - {source: "X:@being (より|よりも) Y:number (つ|歳|才) (年上|上) だ", level: verb-phrase, head: 若い, cost: -0.3, en: が *be Y years older than X, de: 'が *sein Y Jahre älter "als" X:nom'}
  - {source: "X:@being (より|よりも) Y:number (つ|歳|才) (年下|下) だ", level: verb-phrase, head: 若い, cost: -0.3, en: が *be Y years younger than X, de: 'が *sein Y Jahre jünger "als" X:nom'}
  - {source: "((私 が)? (思った|思っていた|思ってた|期待した|期待していた|想像した|想像していた|予想した|予想していた)|予想|想像|期待) (より|よりも|以上に) Y", level: simple-sentence, marks: [compared], cost: -0.2, en: Y than expected +comparative, de: Y als erwartet +comparative +tail}
  - {source: "(いつも|普段) (より|よりも) Y", level: simple-sentence, marks: [compared], cost: -0.2, en: Y than usual +comparative, de: Y als sonst +comparative +tail}
  - {source: "X:clause:plain:verb:past (より|よりも|以上 に) Y:clause:adjective", level: simple-sentence, tight: true, marks: [compared], en: Y than X:sub +comparative, de: "Y, als X +comparative"}
  - {source: "(今 まで|これ まで)? (に)? X:clause:plain:verb:past (中|なか|うち) で (は)? Y:noun:!compound", level: noun-phrase, tight: true, cost: -0.2, en: "Y:def X:rel", de: "Y:def X:rel"}
  - {source: "(前|以前) (より|よりも) Y", level: simple-sentence, marks: [compared], cost: -0.2, en: Y than before +comparative, de: Y als früher +comparative +tail}
  - {source: "とっても Y:clause:adjective", level: simple-sentence, cost: -0.5, en: Y very +degree, de: Y sehr +degree}
  - {source: "((同じ|おなじ|似 た) よう な|(同じ|おなじ) (くらい|ぐらい|程度) の) Y:!pronoun", level: noun-phrase, cost: -0.2, en: similar~ Y +indefinite, de: ähnlich~ Y +indefinite}
  - {source: "(思っ|期待 し|想像 し|イメージ し) (た|て いた|て た) (の|もの) と (は)? 違う", level: verb-phrase, head: 違う, cost: -0.4, en: it *be different from what I expected, de: es *sein anders als erwartet}
  - {source: "X:plain:verb (ほど|くらい|ぐらい) だ", level: verb-phrase, cost: 0.2, en: X even +mid, de: X sogar +mid}
  - {source: "X:plain:verb:!past:!negative (ほど|くらい) (の こと)? (では|でも) ない", level: verb-phrase, cost: -0.1, marks: [negative], en: "_ really *need X:to +negative", de: "_ *müssen gleich X:inf +negative"}
  - {source: "X (より|よりも) (上手く|うまく|上手に|よく) Y:verb", level: simple-sentence, cost: -0.2, en: 'Y better than X', de: 'Y besser als X'}
  - {source: "X:@being/@vehicle (より|よりも) (速く|はやく) Y:verb", level: simple-sentence, cost: -0.2, en: 'Y faster than X', de: 'Y schneller als X'}
  - {source: "X:!@plan (より|よりも) (早く|先に) Y:verb", level: simple-sentence, cost: -0.2, en: Y before X, de: Y vor X}
  # A degree on an adjective stays with it before なる, する and できる.
  - {source: "(もう 少し|もう ちょっと) X:adjective:stem <adjective-verb>", level: verb-phrase, cost: -0.35, en: slightly X +degree +comparative, de: X etwas +degree +comparative}
  - {source: "もっと X:adjective:stem <adjective-verb>", level: verb-phrase, cost: -0.35, en: X +comparative, de: X +comparative}

  # Equality has two halves: the degree word goes on the adjective, and the standard after it.
  - {source: "(ほど|程) (は)? Y:negative:adjective", level: simple-sentence, marks: [equated], cost: -0.3, en: Y as +degree, de: Y so +degree}
  - {source: "と (同じ|おなじ) (くらい|ぐらい|ほど) (に)? Y:adjective", level: simple-sentence, marks: [equated], cost: -0.5, en: Y as +degree, de: Y genauso +degree}
  - {source: "(ほど|くらい|ぐらい|より|よりも) Y:predicate:adjective:plain (もの|物|こと) は (他に|ほかに)? ない", level: verb-phrase, head: ある, marks: [equated], cost: -0.3, en: 'nothing *be "as" Y:adj', de: "nichts *sein so Y:adj"}
  - {source: "(ほど|くらい|ぐらい|より|よりも) Y:predicate:adjective:plain (人|男|女|人間) は (他に|ほかに)? いる ない", level: verb-phrase, head: いる, marks: [equated], cost: -0.3, en: 'nobody *be "as" Y:adj', de: "niemand *sein so Y:adj"}
  - {source: "(思った|思っていた|思ってた|予想した|期待した) Y:equated", level: simple-sentence, cost: -0.3, en: Y as expected, de: Y wie erwartet +tail}
  - {source: "X:!@quantity <*-particle> Y:equated", level: simple-sentence, marks: ["!equated"], cost: -0.7, en: Y as X, de: Y wie X +tail}
  - {source: "X (ほど|程) (は)? Y:negative:verb", level: simple-sentence, en: Y as much as X, de: Y so viel wie X +tail}
  - {source: "X:noun (ほど|程) (は)? (混む|混雑 する) て いる ない", level: verb-phrase, head: 混む, cost: -0.3, marks: [negative], en: 'が *be less crowded than X', de: 'が *sein weniger voll "als" X:nom'}
  - {source: "X:noun (ほど|程) で は (ある)? ない", level: verb-phrase, head: 同じ, marks: [negative], en: "が *match X +negative", de: "が *heran|reichen an X:acc +negative"}
  - {source: "X:@measure/@sum (も)? <> Y:scalar", level: simple-sentence, cost: -0.35, en: Y by X, de: "Y um X:acc"}
  - {source: "X (より|よりも) Y:scalar", level: simple-sentence, cost: -0.15, en: Y compared to X, de: Y gegenüber X}
  - {source: "早けれ ば 早い (ほど|ほう が|方 が) (いい|助かる|嬉しい|ありがたい)", cost: -0.3, en: "the sooner, the better", de: "je früher, desto besser"}
  - {source: "遅けれ ば 遅い (ほど|ほう が|方 が) (いい|助かる|嬉しい|ありがたい)", cost: -0.3, en: "the later, the better", de: "je später, desto besser"}
  - {source: "多けれ ば 多い (ほど|ほう が|方 が) (いい|助かる|嬉しい|ありがたい)", cost: -0.3, en: "the more, the better", de: "je mehr, desto besser"}
  - {source: "安けれ ば 安い (ほど|ほう が|方 が) (いい|助かる|嬉しい|ありがたい)", cost: -0.3, en: "the cheaper, the better", de: "je günstiger, desto besser"}
  - {source: "近けれ ば 近い (ほど|ほう が|方 が) (いい|助かる|嬉しい|ありがたい)", cost: -0.3, en: "the closer, the better", de: "je näher, desto besser"}
  - {source: "広けれ ば 広い (ほど|ほう が|方 が) (いい|助かる|嬉しい|ありがたい)", cost: -0.3, en: "the larger, the better", de: "je größer, desto besser"}
  - {source: "大きけれ ば 大きい (ほど|ほう が|方 が) (いい|助かる|嬉しい|ありがたい)", cost: -0.3, en: "the bigger, the better", de: "je größer, desto besser"}
  - {source: "X:@weekday/@date/@time-of-day/@season の (ほう|方) が Y:clause:verb:ability", level: simple-sentence, cost: -0.3, en: ["Y better on X", {target: "Y better in X", when: ["X:@time-of-day/@season"]}], de: ["an X Y besser", {target: "in X Y besser", when: ["X:@season"]}]}
  - {source: "X と (同じ|おなじ) (くらい|ぐらい|ほど) (に)? Y:verb", level: simple-sentence, en: Y as much as X, de: Y genauso viel wie X +tail}
  - {source: X (に|と) (比べて|比べると|比べれば|比べたら|比べ|比較して|比較すると), level: adverbial, cost: -0.3, en: compared to X, de: im Vergleich zu X}
  - {source: "X の (中|なか|うち) で (は)? Y:superlative", level: simple-sentence, cost: -0.2, en: "Y of X:def", de: "von X:def Y"}
  - {source: "(一番|1 番|いちばん|最も|もっとも) Y:adjective", level: simple-sentence, marks: [superlative], en: Y +superlative, de: Y +superlative}
  - {source: "(どちら|どっち) (の ほう|の 方)?", level: noun-phrase, class: interrogative, marks: [alternative, wh], cost: 0.1, en: which +bare, de: was +bare}
  - {source: "X:alternative が Y:adjective", level: simple-sentence, slot: が, marks: [choice, compared], cost: -0.8, en: X Y +comparative, de: X Y +comparative}
  - {source: "X:alternative に する", level: verb-phrase, head: 決める, marks: [choice], cost: -0.7, en: が *prefer X, de: "が *möchten X:acc"}
  - {source: "X と Y (と|と では|では|で|なら|の|は|、) Z:choice", level: simple-sentence, en: "Z^, X or Y", de: "Z^, X oder Y"}
  - {source: "(思っ た|思っ て いた|予想) (より|よりも|以上 に) 時間 が (かかる|掛かる)", level: verb-phrase, head: かかる, cost: -0.1, en: 'it *take "longer than expected"', de: 'es *dauern "länger als erwartet"'}
  - {source: "(いつも|普段) (より|よりも) 早く", level: adverbial, cost: -0.4, en: 'earlier "than usual"', de: 'früher "als sonst" +time'}
  # れる before ほうが is a clerk's respect, not a passive.
  - {source: "X:irrealis/stem:!causative れる た (ほう|方) が", level: verb-phrase, subject: hearer, cost: 0.3, marks: [rather, respectful], en: [{target: X, when: [clerk]}], de: [{target: X, when: [clerk]}]}
  - {source: "X:clause:rather <> Y:clause:!@value:!@emotion:!@speed", level: compound-sentence, cost: -0.8, marks: [conditioned], en: Y if X, de: "Y, wenn X"}
  - {source: "(大きく|そんなに|それほど|さほど|あまり|大して) (は)? (変わる|違う) ない", level: verb-phrase, head: 違う, cost: -0.4, marks: [negative], en: が *differ much +negative, de: が *unterscheiden sich wesentlich +negative}
  - {source: "X:noun:@thing/@place:!wh の (方|ほう) が Y:predicate:verb:negative:!ability:!@exist:!past:!progressive:!transitive", level: simple-sentence, slot: が, cost: -0.4, marks: ["!negative", compared], en: "X Y less +affirmative", de: "X Y weniger +affirmative"}
  - {source: "X:clause:adjective:plain:!past:!negative:!polite:!filled-が:!topic:!superlative の は (どっち|どちら) (だ|だろう) (か)?", level: verb-phrase, head: X, cost: -0.5, marks: [question], en: "<which one +bare> *be X:adj +comparative +question", de: "was *sein X:adj +comparative +question"}
  - {source: "(前|以前|前回|今 まで) の より (も)? Y:clause:adjective/change/@become", level: simple-sentence, cost: -0.3, marks: [compared], en: Y than before +comparative, de: Y als vorher +comparative +tail}
  # By how much.
  - {source: "X:counted/number:@sum/@measure/@number/@duration:!wh:!rate (も)? <> Y:predicate:adjective:!adjectival:!root:@cost/@size/@age/@speed/@timing/@distance/@temperature", level: simple-sentence, cost: -0.35, en: Y X +degree +comparative, de: "Y X:acc +degree +comparative"}
  - {source: "X:counted:@duration:!wh (も|ほど)? 早く", level: adverbial, cost: -0.4, en: X earlier, de: "X:acc früher +time"}
  - {source: "X:noun:!wh (より|よりも) Y:counted:@duration (も|ほど)? 早く", level: adverbial, cost: -0.6, en: "Y earlier than X", de: "Y:acc früher als X:nom"}
  - {source: "(誰|だれ) (より|よりも) Y:clause", level: simple-sentence, cost: -0.3, marks: [compared], en: 'Y "than anyone" +comparative', de: 'Y "als alle anderen" +comparative'}
  - {source: "どこ (より|よりも) Y:clause", level: simple-sentence, cost: -0.3, marks: [compared], en: 'Y "than anywhere else" +comparative', de: 'Y "als überall sonst" +comparative'}
  - {source: "X:noun:@time/@activity より (も)? 前 だ", level: verb-phrase, head: ある, cost: -0.5, marks: [inanimate], en: が *be before X, de: が *sein vor X}
  - {source: "X:noun:@time/@activity より (も)? (後|あと) だ", level: verb-phrase, head: ある, cost: -0.5, marks: [inanimate], en: が *be after X, de: が *sein nach X}
  - {source: "X:noun:@time/@activity より (も)? 前 (に|は|に は)", level: adverbial, cost: -0.5, en: before X, de: vor X +time}
  - {source: "X:counted/number:@sum/@measure/@number/@duration:!wh (も)? <> Y:predicate:change:@cost/@size/@age/@speed/@timing/@distance/@temperature", level: simple-sentence, cost: -0.35, en: Y X +degree +comparative, de: "Y X:acc +degree +comparative"}
  - {source: "この (方|ほう) が Y:clause:adjective", level: simple-sentence, cost: -0.5, marks: [compared], en: Y this way +comparative, de: Y so +comparative +mid}
  - {source: "X:counted:@duration:!wh (無料|タダ) (だ|に なる|と なる)", level: verb-phrase, head: 無料, cost: -0.7, marks: [inanimate], en: が *be free for X, de: "が *sein X:acc kostenlos"}
  - {source: "(一番|1 番|いちばん) (人気|人気 が ある|人気 の ある) (の|な)? Y:noun:!pronoun:!formal", level: noun-phrase, cost: -0.8, en: most popular~ Y +definite, de: beliebtest~ Y +definite}
  - {source: "(もっと|もう 少し|もう ちょっと) (上|高い|高層) (の)? 階", level: noun-phrase, head: 階, cost: -1, en: higher floor +indefinite, de: die höher~ Etage +indefinite}
  - {source: "(もっと|もう 少し|もう ちょっと) (下|低い|低層) (の)? 階", level: noun-phrase, head: 階, cost: -1, en: lower floor +indefinite, de: die tiefer~ Etage +indefinite}
  - {source: "(1|一) (本|便|つ) (早い|前 の|先 の) (の|やつ|便) <*-particle>", level: noun-phrase, head: 電車, cost: -1.4, en: an earlier one, de: die früher~ Verbindung +indefinite}
  - {source: "(1|一) (本|便) (遅い|後 の|あと の) (の|やつ|便) <*-particle>", level: noun-phrase, head: 電車, cost: -1.4, en: a later one, de: die später~ Verbindung +indefinite}
  - {source: "X:noun:@place から (遠い|離れ た|離れ て いる) Y:noun:@place/@furniture", level: noun-phrase, cost: -0.6, en: "Y away from X:def", de: "Y weit weg von X:def"}
  - {source: "(そっち|そちら|こっち|こちら|あっち|あちら) の (ほう|方) が (似合う|合う|お似合い だ)", level: verb-phrase, head: 似合う, cost: -0.5, en: that one *suit you better, de: das *stehen Ihnen besser}
  - {source: "X:compound:@food/@animal/@vehicle/@room 派 だ", level: verb-phrase, head: 好む, cost: -0.4, marks: [stative], en: "が *prefer X:bare:plural", de: "が *mögen lieber X:acc:bare:plural"}
  - {source: "X:number:!wh 割 (増|アップ) だ", level: verb-phrase, head: 増える, cost: -0.4, marks: [inanimate], en: 'が *be "up" X^"0%"', de: 'が *steigen um X^"0" Prozent +perfect +sein'}
  - {source: "X:number:!wh 割 (減|ダウン) だ", level: verb-phrase, head: 減る, cost: -0.4, marks: [inanimate], en: 'が *be "down" X^"0%"', de: 'が *sinken um X^"0" Prozent +perfect +sein'}
  - {source: "X:noun:@thing/@room/@plan:!@vehicle:!pronoun:!wh で Y:clause:superlative", level: simple-sentence, cost: -0.4, en: "Y of X:def:plural", de: "von X:def:plural Y"}
  - {source: "X:clause:plain:verb:negative:!past:!polite (ほど|くらい) (では|でも) ない", level: verb-phrase, head: ひどい, cost: -0.3, marks: [negative, embedding], en: "it *be so bad X:that +negative", de: "es *sein nicht so schlimm X:that"}
tests:
  - {ja: 彼は私より背が高い。, en: He is taller than me., de: Er ist größer als ich.}
  - {ja: 彼は私より速く走る。, en: He runs faster than me., de: Er läuft schneller als ich.}
  - {ja: このバスより電車のほうが速いです。, en: The train is faster than this bus., de: Der Zug ist schneller als dieser Bus.}
  - {ja: 彼は私ほど若くない。, en: He isn't as young as me., de: Er ist nicht so jung wie ich.}
  - {ja: 彼は私と同じくらい若い。, en: He is as young as me., de: Er ist genauso jung wie ich.}
  - {ja: 彼女は彼より年下だ。, en: She is younger than him., de: Sie ist jünger als er.}
  - {ja: 音楽ほど美しいものはない。, en: "Nothing is as beautiful as music.", de: "Nichts ist so schön wie Musik."}
  - {ja: 電車で行ったほうが安い。, en: "It is cheaper to go by train.", de: "Es ist günstiger, mit dem Zug zu fahren."}
  - {ja: 彼はトムより上手く泳げる。, en: "He can swim better than Tom.", de: "Er kann besser als Tom schwimmen."}
  - {ja: 思っていたのと違います。, en: "It is different from what I expected.", de: "Es ist anders als erwartet."}
  - {ja: 部屋は期待していたより広かった。, en: "The room was more spacious than expected.", de: "Das Zimmer war geräumiger als erwartet."}
  - {ja: 昨日より気分がいいです。, speaker: customer, en: "I feel better than yesterday.", de: "Ich fühle mich besser als gestern."}
  - {ja: 去年ほど雪は多くありません。, speaker: customer, en: "There isn't as much snow as last year.", de: "Es gibt nicht so viel Schnee wie letztes Jahr."}
  - {ja: 予定より早く着きました。, speaker: customer, en: "I arrived earlier than planned.", de: "Ich bin früher als geplant angekommen."}
  - {ja: 思ったより時間がかかりました。, speaker: customer, en: "It took longer than expected.", de: "Es hat länger als erwartet gedauert."}
  - {ja: 京都のほうがお寺が多いです。, speaker: customer, en: "There are more temples in Kyoto.", de: "In Kyoto gibt es mehr Tempel."}
  - {ja: 平日の方が料金もお得です。, speaker: clerk, en: "The charge is also more economical on weekdays.", de: "Am Werktag ist der Preis auch günstiger."}
  - {ja: 値段は大きくは変わりません。, speaker: clerk, en: "The price doesn't differ much.", de: "Der Preis unterscheidet sich nicht wesentlich."}
  - {ja: 近いのはどっちですか。, speaker: customer, en: "Which one is closer?", de: "Was ist näher?"}
  - {ja: 1番安い部屋はどれですか。, en: "Which one is the cheapest room?", de: "Welches ist das günstigste Zimmer?"}
  - {ja: もっと上の階はありますか。, en: "Is there a higher floor?", de: "Gibt es eine höhere Etage?"}
  - {ja: 売上は二割減です。, speaker: A, en: The sales are down 20%., de: Der Umsatz ist um 20 Prozent gesunken.}
  - {ja: "歩けないほどではないです。", speaker: customer, en: "It isn't so bad that I can't walk.", de: "Es ist nicht so schlimm, dass ich nicht laufen kann."}
