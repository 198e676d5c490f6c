version: 1
# Nouns that are adjectives, or another noun, as a part of a compound.
patterns:
  # First parts
  - {source: "追加 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: additional~ Y, de: zusätzlich~ Y}
  - {source: "(試験|お試し|トライアル) Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:verbal", level: compound-word, cost: 0.3, en: trial Y, de: Probe^Y}
  - {source: "限定 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: limited~ Y, de: limitiert~ Y}
  - {source: "継続 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:verbal", level: compound-word, cost: 0.3, en: ongoing~ Y, de: laufend~ Y}
  - {source: "補足 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: supplementary~ Y, de: ergänzend~ Y}
  - {source: "事前 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: advance~ Y, de: vorherig~ Y}
  - {source: "定期 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:verbal", level: compound-word, cost: 0.3, en: regular~ Y, de: regelmäßig~ Y}
  - {source: "専用 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: dedicated~ Y, de: eigen~ Y}
  - {source: "共同 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: joint~ Y, de: gemeinsam~ Y}
  - {source: "臨時 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: special~ Y, de: außerplanmäßig~ Y}
  - {source: "国内 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: domestic~ Y, de: inländisch~ Y}
  - {source: "海外 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: overseas~ Y, de: ausländisch~ Y}
  - {source: "新型 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: new~ Y, de: neu~ Y}
  - {source: "旧型 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: older~ Y, de: älter~ Y}
  - {source: "一般 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@person/@room/@ticket/@money/@service", level: compound-word, cost: 0.3, en: regular~ Y, de: regulär~ Y}
  - {source: "中古 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: used~ Y, de: gebraucht~ Y}
  - {source: "関連 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: related~ Y, de: zugehörig~ Y}
  - {source: "該当 Y:compound:!@amount:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: relevant~ Y, de: betreffend~ Y}
  - {source: "対象 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@thing/@facility/@duration", level: compound-word, cost: 0.3, en: eligible~ Y, de: betreffend~ Y}
  - {source: "推定 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: estimated~ Y, de: geschätzt~ Y}
  - {source: "(予想|想定|見込み) Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@money/@quantity/@time", level: compound-word, cost: 0.3, en: expected~ Y, de: erwartet~ Y}
  - {source: "合計 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: total~ Y, de: gesamt~ Y}
  - {source: "残り Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: remaining~ Y, de: verbleibend~ Y}
  - {source: "前任 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@person", level: compound-word, cost: 0.3, en: previous~ Y, de: vorherig~ Y}
  - {source: "電子 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: electronic~ Y, de: elektronisch~ Y}
  - {source: "不足 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@thing", level: compound-word, cost: 0.3, en: missing~ Y, de: fehlend~ Y}
  - {source: "不要 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@thing", level: compound-word, cost: 0.3, en: unneeded~ Y, de: nicht benötigt~ Y}
  - {source: "予備 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: spare~ Y, de: Reserve^Y}
  - {source: "代替 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: alternative~ Y, de: Ersatz^Y}
  - {source: "若手 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@person", level: compound-word, cost: 0.3, en: young~ Y, de: jung~ Y}
  - {source: "女性 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@occupation/@staff/@guest", level: compound-word, cost: 0.3, en: female~ Y, de: weiblich~ Y}
  - {source: "男性 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@occupation/@staff/@guest", level: compound-word, cost: 0.3, en: male~ Y, de: männlich~ Y}
  - {source: "外国人 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@person", level: compound-word, cost: 0.3, en: foreign~ Y, de: ausländisch~ Y}
  - {source: "地元 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: local~ Y, de: örtlich~ Y}
  - {source: "月間 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: monthly~ Y, de: monatlich~ Y}
  - {source: "(法人|企業) Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@guest/@money/@plan/@rule/@identifier/@card", level: compound-word, cost: 0.3, en: corporate~ Y, de: Firmen^Y}
  - {source: "新人 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@person", level: compound-word, cost: 0.3, en: new~ Y, de: neu~ Y}
  - {source: "大手 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:@group/@shop", level: compound-word, cost: 0.3, en: major~ Y, de: groß~ Y}
  - {source: "既存 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: existing~ Y, de: bestehend~ Y}
  - {source: "遠隔 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: remote~ Y, de: Fern^Y}
  - {source: "(社外|外部) Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position", level: compound-word, cost: 0.3, en: external~ Y, de: extern~ Y}
  - {source: "個人 Y:compound:!number:!adverbial:!formal:!pronoun:!name:!counted:!@position:!@person", level: compound-word, cost: 0.3, en: personal~ Y, de: persönlich~ Y}
  # Last parts
  - {source: "X:compound:@room/@company/@shop/@facility/@job/@goods/@area:!number:!name ごと (に|で)?", level: adverbial, cost: -0.1, en: "for each X:bare", de: "pro X:bare"}
  - {source: "X:compound:@weekday/@date/@relative-time (着|必着|到着) で", level: adverbial, cost: -0.3, en: "for arrival on X", de: "mit Ankunft an X"}
  - {source: "X:word:name:@area 出張", level: compound-word, head: 出張, cost: -0.1, en: "*<a business trip> to X", de: "*<eine Geschäftsreise> nach X"}
  - {source: "X:compound:@area/@company 勤務", level: compound-word, head: 仕事, cost: -0.1, en: "*<a post> in X:def", de: "*<eine Stelle> in X:def"}
  - {source: "X:compound:@occupation/@staff 代理", level: compound-word, head: X, cost: -0.1, en: deputy~ X, de: stellvertretend~ X}
  - {source: "X:compound:@occupation/@staff 候補", level: compound-word, head: X, cost: -0.1, en: prospective~ X, de: angehend~ X}
  - {source: "X:compound:!number:!@document:!@speech:!@person:!verbal 状 の Y:!pronoun", level: noun-phrase, cost: -0.3, en: "X^-shaped Y", de: "Y in Form von X:indef"}
  - {source: "X:compound:!number:!@person ベース の Y:!pronoun", level: noun-phrase, cost: -0.3, en: "X^-based Y", de: "Y auf Basis von X:bare"}
  - {source: "X:compound:!number:!@person ベース で", level: adverbial, cost: -0.3, en: "in terms of X:bare", de: "nach X:bare gerechnet"}
  # An adjective in 的 is one word, and wins over its noun with the suffix.
  - {source: "X:predicate:word:root <suffix-auxiliary> な Y:noun:!pronoun:!formal/!@affair", level: noun-phrase, cost: -0.2, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:predicate:word:root <suffix-noun> Y:compound:!number:!adverbial:!formal:!counted", level: compound-word, cost: -0.2, en: "Y X:rel", de: "Y X:rel"}
tests:
  - {ja: 基本的な質問です。, en: It is a basic question., de: Es ist eine grundlegende Frage.}
  - {ja: 追加資料を送ります。, en: I will send additional documents., de: Ich schicke zusätzliche Unterlagen.}
