version: 1
# Relative positions, as adverbials, goals, sources, modifiers and predicates.
patterns:
  - {source: "X:!@time の 上", level: adverbial, marks: [position], cost: -0.3, en: "on X:def", de: "auf X:def"}
  - {source: "X:!@time の (真上|上空|上方)", level: adverbial, marks: [position], cost: -0.3, en: "above X:def", de: "über X:def"}
  - {source: "X:!@time の (下|真下)", level: adverbial, marks: [position], cost: -0.3, en: "under X:def", de: "unter X:def"}
  - {source: "X:!@time (の 中|の なか|の 内側|の 内部|内)", level: adverbial, marks: [position], cost: -0.3, en: "in X:def", de: "in X:def"}
  - {source: "X:!@time:!@activity:!@meal の (前|手前|正面|目の前|真ん前)", level: adverbial, marks: [position], cost: -0.3, en: "in front of X:def", de: "vor X:def"}
  - {source: "X:!@time の (後ろ|うしろ|裏|裏側|裏手|背後|陰)", level: adverbial, marks: [position], cost: -0.3, en: "behind X:def", de: "hinter X:def"}
  - {source: "X:!@time の (すぐ)? (隣|となり|横|よこ|脇|わき)", level: adverbial, marks: [position], cost: -0.3, en: "next to X:def", de: "neben X:def"}
  - {source: "X:!@time (の|から)? (すぐ)? (近く|そば|傍|側|付近|近辺|近所|近郊)", level: adverbial, marks: [position], cost: -0.3, en: "near X:def", de: "in <die Nähe> X:gen:def"}
  - {source: "X:!@time の (向かい|向かい側|向い|反対側|真向かい)", level: adverbial, marks: [position], cost: -0.3, en: "opposite X:def", de: "gegenüber X:def"}
  - {source: "X:!@time の (外|外側)", level: adverbial, marks: [position], cost: -0.3, en: "outside X:def", de: "außerhalb von X:def"}
  - {source: "X:!@time:!@activity:!@meal:!counted (の)? (周辺|周り|まわり|周囲|回り|辺り|あたり)", level: adverbial, marks: [position], cost: -0.3, en: "around X:def", de: "rund um X:def"}
  - {source: "X:!@time の (向こう|向こう側|先)", level: adverbial, marks: [position], cost: -0.3, en: "beyond X:def", de: "hinter X:def"}
  - {source: "X:!@time の (奥|突き当たり)", level: adverbial, marks: [position], cost: -0.3, en: "at the back of X:def", de: "hinten in X:def"}
  - {source: "X:!@time の (真ん中|中央|中心)", level: adverbial, marks: [position], cost: -0.3, en: "in the middle of X:def", de: "mitten in X:def"}
  - {source: "X:!@time の (右|右側|右手)", level: adverbial, marks: [position], cost: -0.3, en: "to the right of X:def", de: "rechts von X:def"}
  - {source: "X:!@time の (左|左側|左手)", level: adverbial, marks: [position], cost: -0.3, en: "to the left of X:def", de: "links von X:def"}
  - {source: "X:!@time の (北|北側)", level: adverbial, marks: [position], cost: -0.3, en: "north of X:def", de: "nördlich von X:def"}
  - {source: "X:!@time の (南|南側)", level: adverbial, marks: [position], cost: -0.3, en: "south of X:def", de: "südlich von X:def"}
  - {source: "X:!@time の (東|東側)", level: adverbial, marks: [position], cost: -0.3, en: "east of X:def", de: "östlich von X:def"}
  - {source: "X:!@time の (西|西側)", level: adverbial, marks: [position], cost: -0.3, en: "west of X:def", de: "westlich von X:def"}
  - {source: "X と Y (と)? の (間|あいだ|中間)", level: adverbial, marks: [position], cost: -0.3, en: "between X:def and Y:def", de: "zwischen X:def und Y:dat:def"}
  - {source: "X:!@time:!@activity:!@meal の (間|あいだ)", level: adverbial, marks: [position], cost: -0.2, en: among X, de: unter X}

  # A goal takes the accusative in German.
  - {source: "X の 上 (に|へ) Y:@go/@arrive/@ride/@carry/@put/@move:!progressive", level: simple-sentence, cost: -0.1, en: "Y on X:def", de: "Y auf X:acc:def"}
  - {source: "X の (真上|上空|上方) (に|へ) Y:@go/@arrive/@ride/@carry/@put/@move:!progressive", level: simple-sentence, cost: -0.1, en: "Y above X:def", de: "Y über X:acc:def"}
  - {source: "X の (下|真下) (に|へ) Y:@go/@arrive/@ride/@carry/@put/@move:!progressive", level: simple-sentence, cost: -0.1, en: "Y under X:def", de: "Y unter X:acc:def"}
  - {source: "X (の 中|の なか|の 内側|の 内部|内) (に|へ) Y:@go/@arrive/@ride/@carry/@put/@move:!progressive", level: simple-sentence, cost: -0.1, en: "Y into X:def", de: "Y in X:acc:def"}
  - {source: "X:!@time:!@activity:!@meal の (前|手前|正面|目の前|真ん前) (に|へ) Y:@go/@arrive/@ride/@carry/@put/@move:!progressive", level: simple-sentence, cost: -0.1, en: "Y in front of X:def", de: "Y vor X:acc:def"}
  - {source: "X の (後ろ|うしろ|裏|裏側|裏手|背後|陰) (に|へ) Y:@go/@arrive/@ride/@carry/@put/@move:!progressive", level: simple-sentence, cost: -0.1, en: "Y behind X:def", de: "Y hinter X:acc:def"}
  - {source: "X の (すぐ)? (隣|となり|横|よこ|脇|わき) (に|へ) Y:@go/@arrive/@ride/@carry/@put/@move:!progressive", level: simple-sentence, cost: -0.1, en: "Y next to X:def", de: "Y neben X:acc:def"}
  - {source: X の (中|なか) (に|へ) 入る, level: verb-phrase, head: 入る, en: "が *go into X:def", de: "が *gehen in X:acc:def +sein"}
  - {source: "X の (中|なか) に (は)? 入る て いる", level: verb-phrase, head: ある, en: "が *be in X:def", de: "が *sein in X:def"}
  - {source: X の (中|なか) から, level: adverbial, cost: -0.3, en: from X, de: aus X}
  - {source: X の 上 から, level: adverbial, cost: -0.3, en: from the top of X, de: von X}
  - {source: "X の (中|なか) を Y:@motion", level: simple-sentence, en: Y through X, de: Y durch X}
  - {source: "X の 上 を Y:@motion", level: simple-sentence, en: Y over X, de: Y über X}
  - {source: "X の (周り|まわり|回り) を Y:@motion", level: simple-sentence, en: Y around X, de: Y um X}
  - {source: "X の (前|そば|横) を Y:@traverse", level: simple-sentence, en: Y by X, de: Y an X vorbei}
  - {source: "X:@place/@being の (方|ほう|方向) (へ|に) Y:@motion", level: simple-sentence, cost: -0.1, en: Y toward X, de: "Y in Richtung X:bare"}

  # A position with no noun before it.
  - {source: "(この|その|ここ の|ここ から)? (すぐ)? (近く|そば|付近|近所|近辺)", level: adverbial, class: spot, marks: [position], cost: -0.7, en: nearby, de: in der Nähe}
  - {source: "(この|ここ の) (辺|へん|辺り|あたり|周辺)", level: adverbial, class: spot, marks: [position], cost: -0.7, en: around here, de: hier in der Gegend}
  - {source: "(外|そと|屋外)", level: adverbial, class: spot, marks: [position], cost: -0.7, en: outside, de: draußen}
  - {source: "(中|なか|屋内)", level: adverbial, class: spot, marks: [position], cost: -0.65, en: inside, de: drinnen}
  - {source: 上, level: adverbial, class: spot, marks: [position], cost: -0.6, en: above, de: oben}
  - {source: 下, level: adverbial, class: spot, marks: [position], cost: -0.6, en: below, de: unten}
  - {source: "(後ろ|うしろ|奥)", level: adverbial, class: spot, marks: [position], cost: -0.65, en: at the back, de: hinten}
  - {source: "(隣|となり)", level: adverbial, class: spot, marks: [position], cost: -0.65, en: next door, de: nebenan}
  - {source: "(右|右側|右手)", level: adverbial, class: spot, marks: [position], cost: -0.7, en: on the right, de: rechts}
  - {source: "(左|左側|左手)", level: adverbial, class: spot, marks: [position], cost: -0.7, en: on the left, de: links}
  - {source: "(遠く|とおく)", level: adverbial, class: spot, marks: [position], cost: -0.65, en: far away, de: weit weg}
  - {source: "(向こう|むこう)", level: adverbial, class: spot, marks: [position], cost: -0.65, en: over there, de: dort drüben}
  - {source: "(海外|外国|国外)", level: adverbial, class: spot, marks: [position], cost: -0.7, en: abroad, de: im Ausland}
  - {source: "(途中|道中)", level: adverbial, class: spot, marks: [position], cost: -0.7, en: on the way, de: unterwegs}
  - {source: "(外|そと) (に|へ) Y:@motion/@carry/@put/@give:!@leave", level: simple-sentence, en: Y outside, de: Y nach draußen}
  - {source: "(中|なか) (に|へ) Y:@motion/@carry/@put:!@arrive", level: simple-sentence, en: Y inside, de: Y hinein}
  - {source: "上 (に|へ|を) Y:@motion/@carry/@perceive", level: simple-sentence, en: Y up, de: Y nach oben}
  - {source: "下 (に|へ|を) Y:@motion/@carry/@perceive", level: simple-sentence, en: Y down, de: Y nach unten}
  - {source: "前 (に|へ) Y:@move", level: simple-sentence, en: Y forward, de: Y nach vorn}
  - {source: "(右|右側|右手) (の 方)? (に|へ) Y:@go", level: simple-sentence, cost: 0.4, en: Y right, de: Y nach rechts}
  - {source: "(左|左側|左手) (の 方)? (に|へ) Y:@go", level: simple-sentence, cost: 0.4, en: Y left, de: Y nach links}
  - {source: "(後ろ|うしろ) (に|へ|を) Y:@motion/@perceive", level: simple-sentence, en: Y back, de: Y nach hinten}
  - {source: "(海外|外国|国外) (に|へ) Y:@motion/@carry", level: simple-sentence, cost: -0.1, en: Y abroad, de: Y ins Ausland}
  - {source: "<start-*> 前 に", level: adverbial, class: timing, cost: -0.8, en: before, de: früher}
  - {source: "<particle-*> 前 に Y:past/@exist", level: simple-sentence, cost: 0.15, en: Y before, de: Y schon einmal}

  # What a position does in its clause.
  - {source: "X:adverbial:position (に|で)", level: adverbial, marks: [locative, "!position"], cost: -0.8, en: X, de: X}
  - {source: "X:adverbial:position (の|に ある) Y", level: noun-phrase, cost: -0.1, en: Y X, de: Y X}
  - {source: "X:@place (沿い|ぞい)", level: adverbial, marks: [position], cost: -0.3, en: ["along X:def", {target: "by X:def", when: ["X:@landscape"]}], de: "an X:def"}
  - {source: "X:@place (の)? 敷地 内", level: adverbial, marks: [position], cost: -0.4, en: "on the grounds of X:def", de: "auf <das Gelände> X:gen:def"}
  - {source: "X:@duration/@measure (圏内|の 範囲 (内)?)", level: adverbial, class: spot, marks: [position], cost: -0.3, en: within X, de: im Umkreis von X}
  - {source: "(徒歩|歩いて (行ける|いける)|徒歩 で (行ける|いける)) (圏内|圏|範囲 (内)?|距離|ところ)", level: adverbial, class: spot, marks: [position], cost: -0.9, en: within walking distance, de: in Gehweite}
  - {source: "自転車 (圏内|で 行ける (範囲|距離))", level: adverbial, class: spot, marks: [position], cost: -0.7, en: within cycling distance, de: in Fahrradnähe}
  - {source: "X:@place (から|まで) Y:adverbial:position:@spot", level: adverbial, marks: [position], cost: 0.1, en: "Y of X:def", de: "Y von X:def"}
  - {source: "(周辺|周り|まわり|近隣|近場)", level: adverbial, class: spot, marks: [position], cost: -0.6, en: in the area, de: in der Umgebung}
  - {source: "途中 まで", level: adverbial, cost: -0.6, en: part of the way, de: ein Stück weit}
  - {source: "X:@place (沿い|ぞい) <*-particle>", level: noun-phrase, head: 場所, cost: 0.2, en: "*<a location> by X:def", de: "*<eine Lage> an X:def"}
  - {source: "X:@place (の)? (周辺|周り|まわり|近く) って Y:@exist", level: simple-sentence, cost: -0.3, en: "Y near X:def", de: "Y in der Nähe von X:def"}
  - {source: "X:adverbial:locative:!word <> Y:@motion/@put:progressive", level: simple-sentence, cost: -0.3, en: Y X, de: Y X}
  - {source: "X:!@time の 下 から", level: adverbial, cost: -0.4, en: '"from under" X:def', de: "unter X:def hervor"}
  - {source: "X:!@time の (後ろ|うしろ|裏|陰) から", level: adverbial, cost: -0.4, en: '"from behind" X:def', de: "hinter X:def hervor"}
  - {source: "(他|ほか|よそ) で (は)?", level: adverbial, class: spot, marks: [locative], cost: -0.5, en: elsewhere, de: anderswo}
  - {source: "X:@area:name (の)? 中心 部", level: noun-phrase, head: 中心部, cost: -0.3, en: "*<the center> of X", de: "*<das Zentrum> X:gen"}
  - {source: "X:@thing/@facility/@fixture の 下 <*-particle>", level: noun-phrase, head: 場所, cost: 0.1, en: "*<the space> under X:def", de: "*<der Bereich> unter X:def"}
  - {source: "X:@thing/@facility/@fixture の (横|隣|脇) <*-particle>", level: noun-phrase, head: 場所, cost: 0.2, en: "*<the space> next to X:def", de: "*<der Bereich> neben X:def"}
  - {source: "X:@facility/@interior/@container の 中 <*-particle>", level: noun-phrase, cost: 0.25, en: "X:def", de: "X:def"}
  - {source: "X:@place の (どの|どこ の) (あたり|辺り|辺|へん)", level: noun-phrase, head: どこ, marks: [wh], cost: -0.6, en: "*<where +place> in X:def", de: "*<wo +place> in X:def"}
  - {source: "(外|そと) (に|へ) 出る", level: verb-phrase, head: 行く, en: が *go outside, de: が *gehen nach draußen +sein}

tests:
  - {ja: 猫は椅子の下にいる。, en: The cat is under the chair., de: Die Katze ist unter dem Stuhl.}
  - {ja: 彼は本を机の上に置いた。, en: He put a book on the desk., de: Er hat ein Buch auf den Schreibtisch gelegt.}
  - {ja: ホテルは駅の前です。, en: The hotel is in front of the station., de: Das Hotel ist vor dem Bahnhof.}
  - {ja: 学生たちは外で待っている。, en: The students are waiting outside., de: Die Studenten warten draußen.}
  - {ja: 彼は部屋の中に入った。, en: He went into the room., de: Er ist ins Zimmer gegangen.}
  - {ja: 彼は銀行と駅の間で待っている。, en: He is waiting between the bank and the station., de: Er wartet zwischen der Bank und dem Bahnhof.}
  - {ja: 銀行は駅の隣にあります。, en: The bank is next to the station., de: Die Bank ist neben dem Bahnhof.}
  - {ja: 夜は外に出られますか。, speaker: customer, en: "Can I go outside in the evening?", de: "Kann ich am Abend nach draußen gehen?"}
