version: 1
# Postpositions of several words. Each makes an adverbial, which may then take は, も, の or the copula.
patterns:
  - {source: X (について|に ついて|に つきまして), level: adverbial, marks: [postpositional], cost: -0.5, en: about X, de: über X}
  - {source: X (に 関して|に 関しまして|に かんして|に 関し|に 関連 し て), level: adverbial, marks: [postpositional], cost: -0.5, en: regarding X, de: zu X}
  - {source: X の (こと|件) で, level: adverbial, marks: [postpositional], cost: -0.4, en: about X, de: wegen X}
  - source: X (に 対して|に 対し|に たいして|に 対しまして)
    level: adverbial
    marks: [postpositional]
    cost: -0.5
    en:
      - to X
      - {target: toward X, examples: [[being]]}
    de:
      - "auf X:acc"
      - {target: gegenüber X, examples: [[being]]}
  - source: X (に よって|に より)
    level: adverbial
    cost: -0.5
    en:
      - by X
      - {target: by X, examples: [[being]]}
      - {target: due to X, examples: [[weather], [trouble], [illness], [happening], [=都合], [=事情]]}
      - {target: depending on X, examples: [[time], [place], [kind], [plan], [=人], [=場合], [=状況]]}
    de:
      - durch X
      - {target: von X, examples: [[being]]}
      - {target: wegen X, examples: [[weather], [trouble], [illness], [happening], [=都合], [=事情]]}
      - {target: "je nach X:bare", examples: [[time], [place], [kind], [plan], [=人], [=場合], [=状況]]}
  - {source: "X に (よって|より) (は)? (異なる|違う|変わる|変動する)", level: verb-phrase, head: 異なる, cost: -0.3, en: が *depend on X, de: が *ab|hängen von X}
  - {source: "X (に よると|に よれば|に よりますと|の 話 では) Y:sentence", level: simple-sentence, en: "according to X, Y", de: laut X Y}
  - {source: X (に とって|に とりまして), level: adverbial, marks: [postpositional], cost: -0.5, en: for X, de: für X}
  - {source: X (として|と しまして), level: adverbial, marks: [postpositional], cost: -0.5, en: "as X:indef", de: "als X:bare"}
  - {source: "X:pronoun (として|と しまして) は Y:sentence", level: simple-sentence, slot: は, marks: [topic], en: "for X, Y", de: für X Y}
  - {source: X に しては, level: adverbial, cost: -0.3, en: "for X:indef", de: "für X:indef"}
  - source: "X の (ため|為) (に)?"
    level: adverbial
    marks: [postpositional]
    cost: -0.5
    en:
      - for X
      - {target: because of X, examples: [[weather], [trouble], [illness], [happening], [season], [condition], [=工事], [=満室], [=年齢], [=点検], [=清掃], [=都合], [weekday], [=繁忙期], [=連休], [=祝日], [=不在], [=売り切れ], [=品切れ], [=休業], [=満席], [=貸切], [=改装], [=メンテナンス]]}
    de:
      - für X
      - {target: wegen X, examples: [[weather], [trouble], [illness], [happening], [season], [condition], [=工事], [=満室], [=年齢], [=点検], [=清掃], [=都合], [weekday], [=繁忙期], [=連休], [=祝日], [=不在], [=売り切れ], [=品切れ], [=休業], [=満席], [=貸切], [=改装], [=メンテナンス]]}
  - {source: X の ((せい|所為) (で|か)|関係 (で|上)|影響 に よっ て), level: adverbial, cost: -0.5, en: because of X, de: wegen X}
  - {source: X の (おかげ|お陰|お蔭) で, level: adverbial, cost: -0.5, en: thanks to X, de: dank X}
  - {source: X の (せい|所為) だ, level: verb-phrase, head: せい, cost: -0.2,
     en: [it *be because of X, {target: "it *be X:poss fault", when: ["X:@personal-pronoun"]}], de: das *liegen an X}
  - {source: X の (おかげ|お陰|お蔭) だ, level: verb-phrase, head: おかげ, cost: -0.2, en: it *be thanks to X, de: "das *sein X:dat zu verdanken"}
  - {source: X が (原因|理由) で, level: adverbial, cost: -0.3, en: because of X, de: wegen X}
  - {source: "X の (代わり|かわり|替わり) (に)?", level: adverbial, marks: [postpositional], cost: -0.5, en: instead of X, de: "anstelle X:gen"}
  - {source: X に (代わって|かわって|代わりまして), level: adverbial, cost: -0.4, en: on behalf of X, de: im Namen von X}
  - {source: "X (以外|を 除いて|を 除き|を 除けば|を のぞいて 、) (に|で)?", level: adverbial, marks: [postpositional], cost: -0.3, en: apart from X, de: außer X}
  - {source: "X の (ほか|他) (に)?", level: adverbial, cost: -0.4, en: besides X, de: außer X}
  - {source: X に (加えて|加え), level: adverbial, cost: -0.4, en: in addition to X, de: zusätzlich zu X}
  - {source: X:!@body-part:!@clothing:!@weather (を 通して|を 通じて|を 介して), level: adverbial, marks: [postpositional], cost: -0.5, en: through X, de: über X}
  - {source: X 経由 で, level: adverbial, cost: -0.4, en: via X, de: über X}
  - {source: X (と 一緒に|と いっしょに|と ご一緒に|と 共に|と ともに|と 併せて|と あわせて), level: adverbial, cost: -0.6, en: with X, de: mit X}
  - {source: X と (一緒|ご一緒|いっしょ) だ, level: verb-phrase, head: 一緒, cost: -0.2, en: が *be with X, de: が *sein mit X zusammen}
  - {source: X (の ように|みたいに|の 様に|と 同じ ように|と 同様 に|同様), level: adverbial, cost: -0.4, en: "like X:indef", de: "wie X:indef"}
  - {source: X (の とおり|の 通り|どおり|通り) に, level: adverbial, cost: -0.3, en: according to X, de: gemäß X}
  - {source: X (にも かかわらず|にも 関わらず|にも 拘らず), level: adverbial, cost: -0.5, en: despite X, de: trotz X}
  - {source: X (に かかわらず|に 関わらず|を 問わず|に 関係なく), level: adverbial, cost: -0.5, en: regardless of X, de: unabhängig von X}
  - {source: X (に 応じて|に 合わせて|に あわせて|次第 で), level: adverbial, cost: -0.4, en: [according to X, {target: in time for X, when: &timed ["X:@time/@ceremony/@travel/@happening/@meal/@booking"]}], de: ["passend zu X:def", {target: "zu X:def", when: *timed}]}
  - {source: X (に 従って|に したがって|に 従い|に 則って), level: adverbial, cost: -0.3, en: in accordance with X, de: gemäß X}
  - {source: X (に 基づいて|に 基づき|を もとに|を 基に|を 元に), level: adverbial, cost: -0.4, en: based on X, de: auf der Grundlage von X}
  - {source: X (に 沿って|沿い に), level: adverbial, marks: [locative], cost: -0.4, en: along X, de: "entlang X:gen"}
  - source: X (に 向かって|に 向けて|に 向け)
    level: adverbial
    marks: [postpositional]
    cost: -0.3
    en:
      - toward X
      - {target: for X, examples: [[activity], [time]]}
    de:
      - zu X
      - {target: für X, examples: [[activity], [time]]}
  - {source: X (に わたって|に わたり|に 渡って), level: adverbial, cost: -0.4, en: over X, de: über X}
  - {source: X (を めぐって|を 巡って|を めぐり), level: adverbial, cost: -0.3, en: over X, de: um X}
  - {source: X (に 反して|に 反し), level: adverbial, cost: -0.4, en: contrary to X, de: im Gegensatz zu X}
  - {source: X と (違って|違い|は 違って), level: adverbial, cost: -0.2, en: unlike X, de: im Gegensatz zu X}
  - {source: X (を 含めて|を 含め|も 含めて|込み で|も 込み で), level: adverbial, cost: -0.3, en: including X, de: einschließlich X}
  - {source: "X (を はじめ|を 始め) (として)?", level: adverbial, cost: -0.2, en: including X, de: darunter X}
  - {source: X (に 際して|に あたって|に あたり|に 当たって), level: adverbial, cost: -0.4, en: for X, de: bei X}
  - {source: X (に 伴い|に 伴って|に ともない), level: adverbial, cost: -0.4, en: along with X, de: im Zuge von X}
  - {source: X (に 限り|に 限って), level: adverbial, cost: -0.4, en: only for X, de: nur für X}
  - {source: X (に 備えて|に 先立って), level: adverbial, cost: -0.3, en: in preparation for X, de: "zur Vorbereitung auf X:acc"}
  - source: "X の 場合 (に|で)?"
    level: adverbial
    cost: -0.3
    en:
      - for X
      - {target: "in case of X:bare", examples: [[weather], [trouble], [illness], [happening], [booking]]}
    de:
      - bei X
      - {target: "bei X:bare", examples: [[weather], [trouble], [illness], [happening], [booking]]}
  - {source: X の (結果|末 に), level: adverbial, cost: 0.3, en: as a result of X, de: infolge von X}
  - {source: X の (点|面) で, level: adverbial, cost: -0.3, en: "in terms of X:bare", de: "in Bezug auf X:acc"}
  - {source: X (から 見ると|から 見れば|から 見て|から すると|から すれば|の 観点 から|の 立場 から), level: adverbial, cost: -0.3, en: from the point of view of X, de: aus Sicht von X}
  - {source: X の (割|わり) に, level: adverbial, cost: -0.3, en: for X, de: für X}
  - {source: "X:@quantity/@duration (に つき|あたり|当たり)", level: adverbial, cost: -0.1, en: for X, de: für X}
  - {source: X (宛て|宛|あて) (に|で), level: adverbial, cost: -0.2, en: to X, de: "an X:acc"}
  - {source: "X:@person の (ところ|所|もと) (に|へ|まで) Y:@go/@arrive/@leave/@ride/@traverse/@carry", level: simple-sentence, cost: -0.1, en: Y to X, de: Y zu X}
  - {source: "X:@person の (ところ|所|もと) (に|で)", level: adverbial, marks: [locative], cost: -0.2, en: with X, de: bei X}
  - {source: "X:compound:@money/@time/@state/@information/@road (次第|しだい|の 具合) (で|で は)", level: adverbial, cost: -0.6, en: "depending on X:def", de: "je nach X:bare"}
  - {source: "X:noun (次第|しだい|に よりけり|に より けり) だ", level: verb-phrase, head: 異なる, cost: -0.3, en: "が *depend on X:def", de: "が *ab|hängen von X:def"}
  - {source: "X:!@person (を|も)? (メイン|中心) (に|で)", level: adverbial, cost: -0.1, en: "with a focus on X:bare", de: "mit Schwerpunkt auf X:bare"}
  - {source: "X:compound:@activity 目的 (で|に)", level: adverbial, cost: -0.5, en: "for X:bare", de: "für X:bare"}
  - {source: "X:@person (を 連れて|を つれて|連れ で) Y:!word:@go/@arrive/@stay/@play/@traverse", level: simple-sentence, cost: -0.4, en: Y with X, de: Y mit X}
  - {source: "X:noun:!@being:!@time:!wh と (の)? セット (で|だ と|に する と)", level: adverbial, cost: -0.4, en: "as a package with X:def", de: "im Paket mit X:def"}
  - {source: "X と は 別 (に|で)", level: adverbial, cost: -0.4, en: "separately from X:def", de: "getrennt von X:def"}
  - {source: "(周り|まわり|周囲|人目) を 気 に (せず (に)?|する こと なく|しない で)", level: adverbial, cost: -0.8, en: undisturbed, de: ungestört}
  - {source: "X:!@position (も|を) 気 に (せず (に)?|する こと なく)", level: adverbial, cost: -0.5, en: "without worrying about X:def", de: "ohne Sorge um X:def"}
  - {source: "(予算|ご予算) (の 範囲)? 内 (で|に)", level: adverbial, cost: -1.1, en: within the budget, de: im Rahmen des Budgets}
  - {source: "予算 を 超える ない 範囲 (で|に|である なら|であれ ば|なら)", level: adverbial, cost: -0.8, en: within the budget, de: im Rahmen des Budgets}
  - {source: "(時期|季節) 的 に (は|も)?", level: adverbial, cost: -0.8, en: at that time of year, de: um diese Jahreszeit}
  - {source: "段階 的 に", level: adverbial, cost: -0.8, en: in stages, de: stufenweise}
  - {source: "X:noun:!@person:!@place を (メイン|中心) (に|で) Y:clause:transitive:!filled-を", level: simple-sentence, slot: を, cost: -0.4, en: Y mainly +mid X, de: Y vor allem +mid X}
  - {source: "(メンバー|グループ|家族|仲間) (内|の 中) に (は|も)?", level: adverbial, cost: -0.7, en: in the group, de: in der Gruppe}
  - {source: "X:!@person の (こと|件|関係) も ある (ので|の で|から|し)", level: adverbial, cost: -0.7, en: "partly because of X:def +front", de: "auch wegen X:def +front"}
  - {source: "X:noun:@activity/@time/@meal:!wh に 合わせ て Y:clause:verb:@give/@make/@arrange/@carry/@ask/@go/@arrive/@say", level: simple-sentence, cost: -0.5, en: "Y in time for X:def", de: "Y pünktlich zu X:def"}
  - {source: "(お戻り|お帰り) (の (お)? 時間)? に 合わせ て Y:clause:verb", level: simple-sentence, cost: -0.8, en: Y in time for your return, de: Y pünktlich zu Ihrer Rückkehr}
  - {source: "X:noun:!wh に ついて も (詳しく)? 知る", level: verb-phrase, head: 知る, cost: -0.4, en: が *know about X too, de: が *erfahren auch etwas über X:acc}
  - {source: "X:noun:@document/@rule/@plan/@publication:!wh:!pronoun:!@ticket (で は|では|だ と|です と) 、 Y:sentence:!request:!wish:!offer:!intention:!question:!humble:!@show:!topic/copula/progressive", level: simple-sentence, cost: -0.15, marks: [topic], en: "according to X:def, Y", de: "laut X:bare Y"}
  - {source: "(電話|お電話) (だ と|です と|じゃ) Y:clause", level: simple-sentence, cost: -0.5, marks: [topic], en: "on the phone, Y", de: am Telefon Y}
  - {source: "X:noun:!wh (なし|無し|抜き) (じゃ|で は|では|に は|だ と) Y:clause", level: simple-sentence, cost: -0.5, marks: [topic], en: "Y without X:bare", de: "ohne X:bare Y"}
  - {source: "X:noun:!compound:!counted:!@time (ごと|毎) に", level: adverbial, cost: -0.2, en: "by X:bare", de: "nach X:bare"}
  - {source: "X:noun:!@being:!wh に よっ て は", level: adverbial, cost: -0.7, en: "depending on X:def +front", de: "je nach X:bare +front"}
tests:
  - {ja: 彼は日本について話した。, en: He talked about Japan., de: Er hat über Japan gesprochen.}
  - {ja: これは私にとって大切です。, en: This is important for me., de: Das ist für mich wichtig.}
  - {ja: 彼は医者として働いている。, en: He works as a doctor., de: Er arbeitet als Arzt.}
  - {ja: 値段は季節によって違います。, en: The price varies with the season., de: Der Preis hängt von der Jahreszeit ab.}
  - {ja: 彼は母と一緒に来た。, en: He came with his mother., de: Er ist mit seiner Mutter gekommen.}
  - {ja: 彼は私のために働いた。, en: He worked for me., de: Er hat für mich gearbeitet.}
  - {ja: 人数によっては個室になります。, speaker: clerk, en: "Depending on the number of people, it is a private room.", de: Je nach Personenzahl ist es ein separater Raum.}
  - {ja: 工事の関係で、プールは閉まっております。, speaker: clerk, en: The pool is closed because of construction work., de: Der Pool ist wegen der Bauarbeiten geschlossen.}
