version: 1
# Determiners, adjectives and clauses before a noun.
patterns:
  - {source: "X:adnominal <> Y:!pronoun:!nominalised:!counted", level: noun-phrase, cost: -0.2, en: X Y, de: X Y}
  # Dearer, so that 次の2つの点 is not read as 次の2つ and 点.
  - {source: "X:adnominal <> Y:counted", level: noun-phrase, cost: -0.1, en: X Y, de: X Y}
  - {source: "X:adnominal:wh <> Y:!pronoun:!nominalised", level: noun-phrase, cost: -0.21, marks: [wh], en: X Y, de: X Y}
  - source: "X:clause:plain:!polite:!question:!explanatory:!pointed/verb:!filled-が/transitive/takes-は:!word/!@exist:!adjective/!filled-に/takes-に/wish <> Y:!pronoun:!nominalised:!number:!formal/!@affair"
    level: noun-phrase
    tight: true
    en: ["Y X:rel", {target: "Y X:that", when: ["X:past", "Y:!listed"], examples: &contents [["*", =記録], ["*", =心当たり], ["*", =証明], ["*", =証拠], ["*", =形跡], ["*", =跡], ["*", =履歴], ["*", =恐れ]]}]
    de: ["Y X:rel", {target: "Y X:that", when: ["X:past", "Y:!listed"], examples: *contents}]
  # What can be done somewhere describes the facility, not the town or the dish that stands before it.
  - {source: "X:clause:plain:!question:!polite:!past:ability/favour/@stay:!transitive/filled-を/filled-が/filled-は <> Y:@facility/@room:!pronoun", level: noun-phrase, tight: true, cost: -0.1, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:stem:verb:@motion/@stay/@conduct/@seek/@do:!polite (やすい|易い) <*-noun>", level: verb-phrase, cost: -0.25, cases: {が: は}, marks: [ability], en: "_ *can easily X:inf", de: "_ *können gut X:inf"}
  - {source: "X:noun:@place/@company (に|へ|まで|に も|へ も) (行き|出|アクセス し|移動 し|通い) やすい Y:@place:!pronoun", level: noun-phrase, cost: -0.4, en: "Y with easy access to X:def", de: "Y mit guter Anbindung an X:acc:def"}
  - {source: "X:stem:verb:!negative て も (問題 (は|が|の)? (ある)? ない|平気 だ|差し支え (ある)? ない|迷惑 に なる ない)", level: verb-phrase, cost: -0.1, marks: [permission], en: "_ *can X:inf", de: "_ *dürfen X:inf"}
  # A lexicalised description has no verb left for these to attach to.
  - {source: "X:@place から Y:noun:@facility/@room/@spot:!compound:!pronoun:!name:!listed <*-particle>", level: noun-phrase, cost: 0.15, en: "Y from X:def", de: ["Y ab X:def", {target: "Y von X:def aus", when: ["X:@interior/@bath"]}]}
  - {source: "X:clause:plain:!polite:!question:!pointed/verb:filled-が:!transitive <> Y:@place/@time:!pronoun:!number", level: noun-phrase, tight: true, cost: 0.07, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:clause:plain:!polite:!question:!pointed/verb:filled-が:!transitive:!peopled/!adjective/takes-は/wish <> Y:!pronoun:!nominalised:!number", level: noun-phrase, tight: true, cost: 0.2, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:clause:plain:polite:!question <> Y:!pronoun:!nominalised:!number", level: noun-phrase, tight: true, cost: 1.1, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:clause:plain:!question:!polite <> Y:pronoun:@human/@quantifier", level: noun-phrase, tight: true, cost: 0.5, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:stem た ばかり <*-particle>", level: verb-phrase, cost: 0.2, marks: [root, past], en: just X +perfect +mid, de: gerade X +perfect +mid}
  - {source: "X:clause:root:!compared の Y:!pronoun", level: noun-phrase, tight: true, cost: -0.15, en: "Y X:rel", de: "Y X:rel"}
  - {source: "(いつも|普段|ふだん|今|現在)? (お使い|ご使用|お持ち|お飲み|ご利用 中) の Y:@artifact/@document/@car/@fixture:!pronoun", level: noun-phrase, cost: -0.3, en: your Y, de: Ihr Y}
  - {source: "X:clause:plain:!question:!polite:!topic と (評判|人気|噂|話題) の Y:!pronoun", level: noun-phrase, tight: true, cost: -0.2, en: "popular~ Y X:rel", de: "beliebt~ Y X:rel"}
  - {source: "X:predicate:word:root:@status の Y:@being:!pronoun", level: noun-phrase, cost: -0.35, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:clause:verb:plain:!past:!polite:!negative:!filled-が:!topic (時|とき|時間) だ", level: verb-phrase, head: 時間, cost: -0.1, en: ["it *be time X:to", {target: it *be when X, when: [question]}], de: ["es *sein Zeit X:to", {target: "das *sein dann, wenn X", when: [question]}]}
  - {source: "X:clause:verb:plain:!polite:!negative:!topic:!filled-が 経験", level: noun-phrase, head: 経験, tight: true, en: "*<experience +mass> X:ing:present", de: "*<Erfahrung +mass> darin X:to:present"}
  - {source: "X:verb:plain:past:!polite (覚え|記憶) (が|は) ある", level: verb-phrase, en: "_ *remember X:ing", de: "_ *erinnern sich X:to"}
  - {source: "X:word:adjective:stem/root:!negative (て|で) Y:predicate:adjective:plain:!polite:!past:!negative <> Z:!pronoun:!nominalised", level: noun-phrase, cost: -0.1, en: "X:adj Y:adj Z", de: "X:adj Y:adj Z"}
  - {source: "X:@person (の|が) (一番|いちばん) 好き な Y:!pronoun:!@person", level: noun-phrase, en: "X:poss favorite~ Y", de: "X:poss Lieblings^Y"}
  - {source: "X:@person の (好き な|お気に入り の) Y:!pronoun:!@person:!formal", level: noun-phrase, en: "X:poss favorite~ Y", de: "X:poss Lieblings^Y"}
  # With no owner named, a favourite is the hearer's in a question about it, and else the speaker's.
  - {source: "<start-*> (一番|いちばん)? 好き な Y:compound:!@person:!formal", level: noun-phrase, marks: [favourite, "!noun"], cost: 1.6, en: [my favorite~ Y, {target: your favorite~ Y, when: [question]}], de: [mein Lieblings^Y, {target: Ihr Lieblings^Y, when: [question]}]}
  - {source: "X:any:favourite (は|って) (何|なに|なん|どれ) (だ)? (か)?", cost: -1.4, marks: [question], en: what *be X +question, de: "was *sein X:nom +question"}
  - {source: "X:predicate:adjective:plain:!past:!negative:!polite:!takes-は <> Y:@time:!pronoun:!formal", level: noun-phrase, cost: -0.02, en: "X:adj Y", de: "X:adj Y"}
  - {source: "(どの|どんな) X:compound (も|でも)", level: noun-phrase, cost: -0.6, en: any X, de: jeder X}
  - {source: "X:!pronoun (の|が|も) (ある|付いた|ついた|付いて いる|ついて いる|付属する|入った) (よう な)? Y:@place/@thing/@company/@information/@activity:!pronoun", level: noun-phrase, cost: 0.3, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "X:!pronoun (の|が) (ない|ある ない) Y:@place/@thing/@company/@plan:!pronoun", level: noun-phrase, cost: 0.3, en: "Y without X:indef", de: "Y ohne X:bare"}
  - {source: "X:@illness/@trouble/@attribute/@knowledge (の|が) ある Y:@person:!pronoun", level: noun-phrase, cost: 0.2, en: "Y with X:indef", de: "Y mit X:indef"}
  - {source: "X:@place に (面した|面して いる|面する) Y:@place", level: noun-phrase, en: Y facing X, de: Y an X}
  - {source: "X:@clothing/@accessory を (着た|着て いる|かけた|かけて いる|はいた|履いた|かぶった) Y:@person", level: noun-phrase, en: "Y wearing X:indef", de: "Y mit X:indef"}
  - {source: "X:@place (に|から) 近い Y:@place:!@direction", level: noun-phrase, cost: 0.2, en: Y near X, de: "Y in <die Nähe> X:gen"}
  - {source: "X:@place/@group (の 中)? で Y:predicate/clause:adjective:superlative:plain:!topic:!filled-が <> Z:!pronoun:!nominalised", level: noun-phrase, en: "Z:def Y:rel in X", de: "Z:def Y:rel in X"}
  # 髪の長い人 is a person with long hair.
  - {source: "X:compound:@body-part/@attribute/@price/@landscape/@condition/@service/@amount/@measure (の|が) Y:predicate:adjective:plain:!negative:!past:!polite <*-noun>", level: noun-phrase, head: X, cost: -0.3, marks: [trait], en: "X:indef Y:rel", de: "X:indef Y:rel"}
  - {source: "X:trait <> Y:@being/@thing/@place:!pronoun", level: noun-phrase, cost: -0.1, en: Y with X, de: Y mit X}
  # Inside a relative clause, の marks the subject.
  - {source: "X:@being/@weather:!wh の Y:clause:verb:plain:!filled-が:!filled-を:!filled-に:!filled-と:!topic:!polite:!question <*-noun>", level: simple-sentence, slot: が, en: Y X, de: Y X}
  - {source: "X:@being:!wh の Y:clause:adjective:plain:@emotion:!topic:!polite <*-noun>", level: simple-sentence, slot: は, en: Y X, de: Y X}
  - {source: "X:!@being:!@place:!@time:!wh の Y:predicate:verb:plain:!copula:!polite:!question <*-noun>", level: simple-sentence, slot: が, cost: 0.05, en: Y X, de: Y X}
  # "One" and "something"
  - {source: "X:predicate:adjective:plain:!past:!negative:!takes-は:!filled-は:!filled-が (もの|物) (<*-particle>|、)", level: noun-phrase, head: 物, cost: -0.03, en: "*<something> X:adj", de: 'etwas X:adj *<das ~> +mass +bare'}
  - {source: "X:clause:adjective:plain:!filled-が:!topic:!past:!negative (の|やつ) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.05, en: ["X:adj *<the one>", {target: "X:adj *<one +bare>", when: ["X:superlative"]}], de: ['X:adj *<das ~>']}
  - {source: "(何か|なにか) X:predicate:adjective:plain (もの|物|こと|の)", level: noun-phrase, head: 物, cost: -0.2, en: "*<something> X:adj", de: 'etwas X:adj *<das ~> +mass +bare'}
  - {source: "(何か|なにか) (食べる もの|食べ物)", level: noun-phrase, class: food, en: something to eat +bare, de: etwas zu essen +bare}
  - {source: "(何か|なにか) (飲む もの|飲み物)", level: noun-phrase, class: drink, en: something to drink +bare, de: etwas zu trinken +bare}
  - {source: "(何か|なにか|何らか の) Y:!pronoun:!adverbial:!formal:!@time", level: noun-phrase, cost: 0.1, en: [some Y, {target: any Y, when: [question]}], de: "Y:indef"}
  - {source: "(どこか|どこ か|誰か) Y:!pronoun:!word:!compound:@place/@person", level: noun-phrase, cost: -0.3, en: [some Y, {target: any Y, when: [question]}], de: "Y:indef"}
  - {source: "X:any:favourite は Y:noun:!wh だ <*-end>", cost: -1.4, en: "X *be Y:nom:bare", de: "X *sein Y:nom:bare"}
  - {source: "(お探し|お求め) の Y:@thing/@place/@person:!pronoun", level: noun-phrase, cost: -0.4, en: "Y:def that you are looking for", de: "gesucht~ Y +definite"}
  - {source: "(お買い上げ|ご購入|お買い求め) の Y:@thing:!pronoun", level: noun-phrase, cost: -0.4, en: "Y:def that you bought", de: "gekauft~ Y +definite"}
  - {source: "(お預け|お預かり) の Y:@thing:!pronoun", level: noun-phrase, cost: -0.4, en: "Y:def that you left with us", de: "abgegeben~ Y +definite"}
  - {source: "色 (の|が) Y:predicate:adjective:plain:!negative:!past:!polite <*-noun>", level: noun-phrase, head: 色, cost: -0.3, marks: [trait], en: "Y:adj *<a color>", de: "Y:adj *<die Farbe +bare>"}
  - {source: "(よく)? 似 た Y:noun:!pronoun:!formal", level: noun-phrase, cost: -0.4, en: a similar Y, de: ähnlich~ Y +indefinite}
  - {source: "X:noun:@furniture/@container/@room/@shop の (ほか|他) の Y:compound:!pronoun", level: noun-phrase, head: Y, cost: -0.6, en: the other Y in X:def +plural, de: ander~ Y in X:def +plural +definite}
  # In polite talk, a plain verb before a comma has not ended its sentence.
  - {source: "X:clause:plain:verb:ability/@exist/passive:!polite:!question:!topic:!past:!word 、 Y:!pronoun:!nominalised:!number:!compound:!adverbial:!@time:!@person <*-particle>", level: noun-phrase, tight: true, cost: -0.45, en: "Y X:rel", de: "Y X:rel"}
  - {source: "「 X:sentence/expression:!root:!bare 」 (の|と いう|って いう|と 書い た|と 書かれ た|と 書い て ある) Y:compound:!pronoun:!@being", level: noun-phrase, cost: -0.6, en: 'Y:def "「"^ X:main ^"」"', de: 'Y:def "「"^ X:main ^"」"'}
  - {source: "X:clause:adjective:plain:!filled-が:!filled-は:!topic:!past:!negative:!polite:!wish (の|やつ) <*-verb>", level: noun-phrase, head: 物, class: goods, cost: -0.05, en: "*<something> X:adj", de: 'etwas X:adj *<das ~> +mass +bare'}
  - {source: "(これ|それ) (の|で)? (もう 少し|もう ちょっと|もう すこし|もっと)? (大きい|大きな|大きめ の) (の|やつ|サイズ) (は|って)? ある (ない)? (だろう)? (か)? <*-end>", cost: -0.9, marks: [question], en: do you have this in a larger size +question, de: haben Sie das auch größer +question}
  - {source: "(これ|それ) (の|で)? (もう 少し|もう ちょっと|もう すこし|もっと)? (小さい|小さな|小さめ の) (の|やつ|サイズ) (は|って)? ある (ない)? (だろう)? (か)? <*-end>", cost: -0.9, marks: [question], en: do you have this in a smaller size +question, de: haben Sie das auch kleiner +question}
  - {source: "X:noun:!wh:!pronoun (は|を) 問わ ない (もの|物)", level: noun-phrase, head: 物, cost: -0.9, en: "*<something> regardless of X:def", de: "*<etwas> unabhängig von X:def"}
  # で sets the range in which something good is sought.
  - {source: "X:noun:@place:!wh の (近く|そば|周辺|近辺|辺り|あたり) で (いい|良い|よい|おすすめ の) Y:noun:@facility/@spot:!pronoun", level: noun-phrase, cost: -1.0, en: "good~ Y near X:def +indefinite", de: "gut~ Y in <die Nähe> X:gen:def +indefinite"}
  # A condition that is part of what a thing does.
  - {source: "X:clause:plain:verb:transitive:!past:!polite:!filled-が:!topic:!negative と Y:predicate:plain:verb:@change/@happen:!transitive:!past:!polite <*-noun>", level: simple-sentence, marks: [complex], tight: true, cost: -0.3, en: Y when X, de: "Y, wenn X"}
  # A に that the adjective has no use for belongs to a later verb, if there is one.
  - {source: "X:clause:plain:adjective:filled-に:!takes-に:!wish:!polite:!question <> Y:!pronoun:!nominalised:!number:!formal/!@affair", level: noun-phrase, tight: true, cost: 0.4, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:stem:verb た こと の ある ない <*-noun>", level: verb-phrase, cost: -0.3, marks: [experience, negative], en: never X +perfect +mid, de: noch nie X +perfect +mid}
  - {source: "X:stem:verb た こと の ある <*-noun>", level: verb-phrase, cost: -0.3, marks: [experience], en: X before +perfect, de: schon einmal X +perfect +mid}
  - {source: "X:clause:plain:past:verb:!polite:!topic:!filled-が (私|僕|俺) (の 責任 だ|の せい だ|が 悪い|も 悪い)", level: verb-phrase, head: X, subject: speaker, cost: -0.8, marks: [embedding], en: "it *be my fault X:that", de: "es *sein meine Schuld X:that"}
  - {source: "X:clause:plain:verb:!past:!polite:!topic (と いう)? 条件 で Y:clause:verb", level: simple-sentence, tight: true, cost: -0.2, marks: [complex], en: "Y on condition X:that", de: "Y unter der Bedingung X:that"}
  # What a wish drives one to.
  - {source: "X:clause:stem:verb:!topic たい (一心 で|ばかり に|がため に) Y:sentence", level: simple-sentence, cost: -0.5, marks: [complex], en: "Y just X:to", de: "Y, nur um X:to"}
  - {source: "X:clause:plain:verb:filled-が:!past:!polite:!topic (時間|時間帯|時期|季節) (だ|な の だ)", level: verb-phrase, head: 時間, cost: -0.4, en: X at this time, de: X um diese Zeit}
tests:
  - {ja: "駅の近くでいい宿はありますか？", speaker: customer, en: "Is there a good hotel near the station?", de: "Gibt es eine gute Unterkunft in der Nähe des Bahnhofs?"}
  - {ja: "ひもを引くと温まるお弁当もあります。", speaker: clerk, en: "We also have a boxed lunch that warms up when you pull the string.", de: "Wir haben auch eine Lunchbox, die warm wird, wenn man an der Schnur zieht."}
  - {ja: 私は同じ本を買った。, en: I bought the same book., de: Ich habe das gleiche Buch gekauft.}
  - {ja: 私の好きな色は青です。, en: My favorite color is blue., de: Meine Lieblingsfarbe ist Blau.}
  - {ja: 私は温泉のある旅館に泊まった。, en: I stayed at an inn with a hot spring., de: Ich habe in einem Ryokan mit einer heißen Quelle übernachtet.}
  - {ja: 私は窓のない部屋に泊まった。, en: I stayed in a room without a window., de: Ich habe in einem Zimmer ohne Fenster übernachtet.}
  - {ja: これは母の作ったケーキです。, en: This is a cake that my mother made., de: "Das ist ein Kuchen, den meine Mutter gebacken hat."}
  - {ja: 髪の長い女性が来た。, en: The woman with long hair came., de: Die Frau mit langen Haaren ist gekommen.}
  - {ja: 彼は次の電車に乗った。, en: He took the next train., de: Er hat den nächsten Zug genommen.}
  - {ja: 彼が住んでいる町は小さい。, en: "The town where he lives is small.", de: "Die Stadt, in der er wohnt, ist klein."}
  - {ja: 画面の下に赤いボタンがあります。, speaker: customer, en: "There is a red button under the screen.", de: "Unter dem Bildschirm gibt es einen roten Knopf."}
  - {ja: 似たかばんがあります。, speaker: customer, en: "I have a similar bag.", de: "Ich habe eine ähnliche Tasche."}
  - {ja: それいい考えですね。, speaker: customer, en: "That is a good idea.", de: "Das ist eine gute Idee."}
