version: 1
# Productive prefixes and suffixes of firms, projects and figures.
patterns:
  # People and their duties.
  - {source: "X:compound:!@person:!@time:!number:!adverbial (担当|担当 者)", level: compound-word, head: 担当者, cost: -0.3, en: "*<the person/people> in charge of X:def", de: "*<der Ansprechpartner +definite> für X:def"}
  - {source: "X:noun:@being 同士 で", level: adverbial, cost: -0.5, en: "among X:bare:plural", de: "unter X:bare:plural"}
  - {source: "現 Y:word:@person/@group/@state/@information", level: compound-word, cost: -0.4, en: "current~ Y:def", de: "jetzig~ Y:def"}
  - {source: "次期 Y:compound:!number", level: compound-word, cost: -0.4, en: "next~ Y:def", de: "nächst~ Y:def"}
  - {source: "社内 Y:compound:!number:!formal:!adverbial", level: compound-word, cost: -0.2, en: internal~ Y, de: intern~ Y}
  - {source: "社外 Y:compound:!number:!formal:!adverbial", level: compound-word, cost: -0.2, en: external~ Y, de: extern~ Y}
  - {source: "全 Y:word:@person/@group/@goods/@shop/@document/@room", level: compound-word, cost: -0.5, en: "all Y:bare:plural", de: "alle Y:bare:plural"}
  - {source: "X:noun:@person (いわく|曰く) Y:sentence", level: simple-sentence, cost: -0.6, en: "according to X, Y", de: "laut X:dat Y"}
  - {source: "X:noun:@person (直々|じきじき) の Y:!pronoun", level: noun-phrase, cost: -0.7, en: Y directly from X, de: Y direkt von X}
  - {source: "X:compound:@being (目線|視点) で", level: adverbial, cost: -0.6, en: "from the point of view of X:def", de: "aus Sicht X:gen:def"}
  - {source: "X:compound:@being/@spot 任せ に する", level: verb-phrase, head: 任せる, cost: -0.9, en: "が *leave を to X:def", de: "が *überlassen X:dat:def を"}
  - {source: "X:compound:@person 不在 だ", level: verb-phrase, head: 居る, cost: -0.6, en: "X:def *be away", de: "X:def *sein nicht da"}
  - {source: "X:noun:@being 側 の (都合|事情) (だ|に よる)", level: verb-phrase, head: 理由, cost: -0.7, en: "it *be for reasons on the part of X:def", de: "es *liegen an X:def"}

  # Making something so.
  - {source: "X:compound:noun:!@person:!number:!pronoun 化 (を)? する", level: verb-phrase, head: 変える, cost: 0.1, en: "が *turn を into X:indef", de: "が *machen を zu X:indef"}
  - {source: "X:compound:noun:!@person:!number:!pronoun 化", level: compound-word, head: 変更, class: act, cost: 0.1, en: "*<the shift> to X:bare", de: "*<die Umstellung +definite> auf X:acc:bare"}
  - {source: "X:compound:@document/@information/@group/@thing/@state (作り|づくり)", level: compound-word, head: 作成, class: job, cost: -0.3, en: "*<the creation> of X:bare:plural", de: "*<die Erstellung +definite> von X:bare:plural"}
  - {source: "<*-prefix> 再 Y:predicate:word:verb", level: verb-phrase, cost: -0.1, en: Y again, de: erneut Y +mid}

  # How far something has got.
  - {source: "X:compound:@ceremony/@job/@travel (続き|つづき) で", level: adverbial, cost: -0.6, en: "after so many X:bare:plural", de: "wegen der vielen X:bare:plural"}
  - {source: "X:compound:@ceremony/@job/@study/@travel (終わり|帰り) に", level: adverbial, cost: -0.4, en: "after X:def", de: "nach X:def +time"}
  - {source: "X:compound:@occasion/@travel/@ceremony 明け (に|から|で)?", level: adverbial, cost: -0.5, en: "after X:def", de: "nach X:def +time"}
  - {source: "X:compound:@travel 帰り だ", level: verb-phrase, head: 戻る, cost: -0.6, en: "が *be just back from X:indef", de: "が *kommen gerade von X:indef +sein"}
  - {source: "X:noun:@relative-time/@month:!wh の (頭|あたま) に", level: adverbial, cost: -0.6, en: at the beginning of X, de: "zu Beginn von X +time"}
  - {source: "X:noun:@relative-time/@month:!wh の (頭|あたま) から", level: adverbial, cost: -0.6, en: from the beginning of X, de: "ab Beginn von X +time"}

  # Size, steps and change.
  - {source: "X:counted (規模|クラス|レベル) の Y:!pronoun", level: noun-phrase, cost: -0.6, en: Y on the scale of X, de: Y in der Größenordnung von X}
  - {source: "X:counted 単位 で", level: adverbial, cost: -0.6, en: in units of X, de: in Schritten von X}
  - {source: "X:counted:@measure/@sum/@amount (増|アップ|の 増加)", level: noun-phrase, head: 増加, cost: -0.4, en: "*<an increase> of X", de: "*<ein Anstieg> um X"}
  - {source: "X:counted:@measure/@sum/@amount (減|ダウン|の 減少)", level: noun-phrase, head: 減少, cost: -0.4, en: "*<a decrease> of X", de: "*<ein Rückgang> um X"}
  - {source: "X:compound:@abstract:!@time:!@quantity (面|の 面) で (は|も)?", level: adverbial, cost: -0.6, en: "in terms of X:bare", de: "in puncto X:nom:bare"}
  - {source: "X:compound:@attribute/@condition/@guest/@price 第 1 (だ|で いく)", level: verb-phrase, head: 重視する, cost: -1.2, en: "X:bare *come first", de: "X:nom:bare *stehen an erster Stelle"}
  - {source: "X:compound:!@person (重視|優先) の Y:@being", level: noun-phrase, cost: -0.6, en: "Y focused on X:bare", de: "Y mit Fokus auf X:acc:def"}
  - {source: "X:noun:@company/@area/@guest/@goods/@kind ごと に (違う|異なる)", level: verb-phrase, head: 異なる, cost: -0.6, marks: [inanimate, stative], en: "が *vary by X:bare", de: "が *ab|hängen von X:def"}
  - {source: "X:noun:@company/@area/@guest/@goods/@kind/@month ごと の Y:!pronoun", level: noun-phrase, cost: -0.8, en: "Y by X:bare", de: "Y nach X:bare"}
  - {source: "X:noun:@activity/@method/@trouble/verbal の (仕方|やり方)", level: noun-phrase, head: 方法, cost: -0.3, en: "*<the procedure> for X", de: "*<das Vorgehen +definite> bei X:def"}
  - {source: "X:noun:@time/@study/@activity/@ceremony の 結果 <*-auxiliary>", level: noun-phrase, head: 結果, cost: -0.4, en: "*<the result> of X:def", de: "*<das Ergebnis +definite> X:gen:def"}
  # Departments, and who is from where. `department` marks the short name of one.
  - {source: "営業 (<*-number>|<*-prefix>|<*-particle>)", level: noun-phrase, head: 部署, cost: 0.6, marks: [department], en: Sales +name +bare, de: der Vertrieb +definite}
  - {source: "開発 (<*-number>|<*-prefix>|<*-particle>)", level: noun-phrase, head: 部署, cost: 0.6, marks: [department], en: Development +name +bare, de: die Entwicklung +definite}
  - {source: "企画 (<*-number>|<*-prefix>|<*-particle>)", level: noun-phrase, head: 部署, cost: 0.6, marks: [department], en: Planning +name +bare, de: die Planung +definite}
  - {source: "製造 (<*-number>|<*-prefix>|<*-particle>)", level: noun-phrase, head: 部署, cost: 0.6, marks: [department], en: Production +name +bare, de: die Fertigung +definite}
  - {source: "技術 (<*-number>|<*-prefix>|<*-particle>)", level: noun-phrase, head: 部署, cost: 0.6, marks: [department], en: Engineering +name +bare, de: die Technik +definite}
  - {source: "設計 (<*-number>|<*-prefix>|<*-particle>)", level: noun-phrase, head: 部署, cost: 0.6, marks: [department], en: Design +name +bare, de: die Konstruktion +definite}
  - {source: "(購買|調達) (<*-number>|<*-prefix>|<*-particle>)", level: noun-phrase, head: 部署, cost: 0.6, marks: [department], en: Purchasing +name +bare, de: der Einkauf +definite}
  - {source: "X:department (第|<>) Y:number:!wh (課|部|係|グループ|チーム)", level: noun-phrase, cost: -1.4, head: X, marks: ["!department"], en: "X *<Section +bare +name> Y", de: "X Y +bare"}
  - {source: "X:department の (人|方|かた|者|人間|連中|人 たち)", level: noun-phrase, head: 同僚, cost: -1.2, en: "*<the people +plural> in X", de: "*<die Leute +plural +definite> aus X"}
  - {source: "X:department の Y:name", level: noun-phrase, class: personal-name, cost: -1.4, en: Y from X, de: Y aus X}
  - {source: "X:department (に|へ) Y:clause:@ask/@say/@give/@carry/@move/@seek", level: simple-sentence, slot: に, cost: -1.15, en: Y to X, de: "Y an X:acc"}
  - {source: "X:department から Y:clause:@ask/@say/@receive/@arrive/@move", level: simple-sentence, slot: から, cost: -1.15, en: Y from X, de: Y von X}
  - {source: "X:noun:!@person:!@time:!@quantity:!@area:!@mind:!@position:!pronoun:!nominalised:!department:!listed の Y:@personal-name", level: noun-phrase, cost: -0.05, en: Y from X, de: Y von X}
  - {source: "X:compound:@job/@service/@act/@money:!pronoun の Y:@personal-name", level: noun-phrase, cost: -0.2, en: "Y from X:bare", de: "Y von X:def"}
  - {source: "X:word:@human:!pronoun:!counted の Y:@personal-name", level: noun-phrase, head: Y, cost: -0.15, en: 'Y ^"," X:def ^","', de: "Y (X:nom:def)"}
  - {source: "X:noun:@group/@job/name:!@person:!@area:!@facility:!pronoun の Y:word:name:@area (<*-auxiliary>|<*-particle>)", level: noun-phrase, class: personal-name, cost: -0.1, en: Y from X, de: Y von X}
  - {source: "(<start-*>|<interjection-*>) X:noun:@company/@institution/venue/@shop/@lodging:!pronoun:!wh 、 Y:noun:@personal-name:!honoured:!listed <*-auxiliary>", level: noun-phrase, cost: -0.3, en: Y from X, de: Y von X}
  - {source: "X:compound:@staff/@occupation/@human:!pronoun:!name:!counted の Y:word:name/unknown:!@personal-name:!venue:!@facility <*-auxiliary>", level: noun-phrase, class: personal-name, cost: -0.1, en: "Y (X:def) +name +bare", de: "Y (X:nom:def) +name +bare"}
  - {source: "X:noun:honoured (ち|ん ち|家|の お宅|の 家)", level: noun-phrase, head: 家, cost: -0.4, en: "X:poss *<the house>", de: "*<das Haus +definite> von X"}
  # Against an earlier figure.
  - {source: "X:noun:adverbial:@relative-time:!wh 比 (で|で は)?", level: adverbial, cost: -0.6, en: compared to X, de: '"im Vergleich zu" X:dat'}
  - {source: "X:noun:@relative-time/@year:!wh の 半分", level: noun-phrase, class: amount, cost: -0.4, en: '*<half +bare> "as much as" X', de: '*<halb +bare +name> "so viel wie" X:acc'}
  - {source: "(2 倍|倍) だ", level: verb-phrase, head: 増える, cost: -0.2, marks: [inanimate], en: が *be double, de: が *sein doppelt so hoch}
  - {source: "(2 倍|倍) に (なる|増える)", level: verb-phrase, head: 増える, cost: -0.2, marks: [inanimate], en: が *double, de: が *verdoppeln sich}
  - {source: "X:number:!wh:!one-number 倍 に (なる|増える|伸びる)", level: verb-phrase, head: 増える, cost: -0.1, marks: [inanimate], en: "が *increase X^-fold", de: "が *sein X^-mal so hoch"}
  - {source: "X:number:!wh:!one-number 倍 だ", level: verb-phrase, head: 増える, cost: -0.1, marks: [inanimate], en: "が *be X:count <time> as much", de: "が *sein X^-mal so hoch"}
  - {source: "X:department の (皆さん|みなさん|皆様|みんな)", level: noun-phrase, head: 皆さん, cost: -1.4, en: "*<everyone +bare> in X", de: "*<alle +plural +bare> in X"}
  - {source: "X:noun:honoured (と いう|って いう|と おっしゃる) (方|かた|人)", level: noun-phrase, head: 人, class: human, cost: -0.7, en: "*<someone +bare> called X", de: "*<jemand> namens X:nom"}
  - {source: "X:word:noun:@room/@fixture/@plan/@kind/@building/@form/@community:!name <> Y:word:latin", level: compound-word, head: X, cost: -0.1, en: X Y +bare, de: X Y +bare}
  - {source: "X:noun:@being (宛て|宛|あて) に Y:clause:@arrive/@receive/@exist", level: simple-sentence, cost: -0.4, en: Y for X, de: Y für X}
  - {source: "担当 の Y:@personal-name", level: noun-phrase, cost: -0.5, en: "Y (the person in charge)", de: "Y (zuständig)"}
  - {source: "例 の 件 (な の)? だ (が|けど) <*-end>", cost: -1, en: about that matter, de: es geht um die besagte Sache}
  - {source: "海外 向け (の)? Y:compound", level: noun-phrase, cost: -0.6, en: Y for overseas markets, de: Y für ausländische Märkte}
  - {source: "(予定|計画) (通り|どおり) (に|に は)? (いく|行く)", level: verb-phrase, head: 進む, cost: -0.6, marks: [inanimate], en: が *go "as planned", de: が *laufen nach Plan +sein}
  - {source: "X:counted:@sum 相当 の Y:!pronoun", level: noun-phrase, cost: -0.6, en: Y worth X, de: Y im Wert von X}
tests:
  - {ja: 安全第一です。, speaker: A, en: "Safety comes first.", de: "Sicherheit steht an erster Stelle."}
  - {ja: 再提出してください。, speaker: A, en: "Please submit it again.", de: "Bitte reichen Sie es erneut ein."}
  - {ja: 全社員が対象です。, speaker: A, en: "All employees are eligible.", de: "Alle Mitarbeiter sind eingeschlossen."}
  - {ja: 私は営業2課の田中です。, speaker: A, en: "I am Tanaka from Sales Section 2.", de: "Ich bin Tanaka von Vertrieb 2."}
  - {ja: 山田さんという方からお電話です。, speaker: A, en: "You have a call from someone called Yamada-san.", de: "Sie haben einen Anruf von jemandem namens Yamada-san."}
  - {ja: 五万円相当の商品です。, speaker: A, en: "It is a product worth 50,000 yen.", de: "Es ist ein Produkt im Wert von 50.000 Yen."}
