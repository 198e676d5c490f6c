version: 1
# Verbs of thinking, knowing, perceiving, feeling, seeking and deciding, by thesaurus class.
words:
  # think
  - ja: [思う, おもう]
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *think (of を) と
      - {target: が *think (of を) と, examples: ["*を"], when: [wh, "!clause"]}
    de:
      - "が *denken (an を:acc) と"
      - {target: が *halten von を と, examples: ["*を"], when: [wh, "!clause"]}
  - ja: [考える, かんがえる]
    pos: verb
    class: think
    en:
      - が *think (about を) と
      - {target: "が *consider を:def", examples: [=駅を, =最寄り駅を, =最寄駅を, =条件を, =エリアを, =場所を, =駐車場を, =ジャンルを, =値段を], when: [negative]}
      - {target: が *consider を +progressive, examples: [=値上げを, =導入を, =転職を, =購入を, =移転を, =変更を, =延泊を], when: [progressive]}
      - {target: が *think about と, when: [clause]}
      - {target: が *think about it, when: ["!を", "!は", "!clause", "!と", "!progressive", "!wh"]}
      - {target: が *have を in mind +present, examples: [moneyを, timeを, placeを, foodを, thingを, =予算を, =日程を], when: [progressive]}
      - {target: が *consider を, examples: [travelを, bookingを, lodgingを, planを]}
      - {target: が *come up with を, examples: [=案を, =アイディアを, =名前を, =メニューを, =企画を]}
      - {target: が *think about を, examples: [=方法を, =対策を, =解決策を]}
      - {target: が *think about it, when: [progressive, "!を", "!は", "!clause", "!と", "!wh", "!で"]}
      - {target: が *come up with を, examples: [labelを, planを, artを, =文面を, =企画を, =名前を, =メニューを, =デザインを, =味を, =キャッチコピーを], when: [past]}
      - {target: が *think of it, when: [past, negative, "!を", "!は", "!clause", "!と"]}
      - {target: が *think about を, examples: [=ことを, beingを, =将来を], when: [を]}
      - {target: が *come up with を, examples: [count, =いくつか], when: ["!progressive", "!で"]}
    de:
      - "が *nach|denken (über を:acc) と"
      - {target: "が *berücksichtigen を:def", examples: [=駅を, =最寄り駅を, =最寄駅を, =条件を, =エリアを, =場所を, =駐車場を, =ジャンルを, =値段を], when: [negative]}
      - {target: "が *nach|denken über を:acc", examples: [=値上げを, =導入を, =転職を, =購入を, =移転を, =変更を, =延泊を], when: [progressive]}
      - {target: が *überlegen と, when: [clause]}
      - {target: "が *überlegen es sich:dat", when: ["!を", "!は", "!clause", "!と", "!progressive", "!wh"]}
      - {target: "が *denken an を:acc +present", examples: [moneyを, timeを, placeを, foodを, thingを, =予算を, =日程を], when: [progressive]}
      - {target: "が *denken an を:acc", examples: [travelを, bookingを, lodgingを, planを]}
      - {target: "が *aus|denken sich:dat を", examples: [=案を, =アイディアを, =名前を, =メニューを, =企画を]}
      - {target: "が *überlegen sich:dat を", examples: [=方法を, =対策を, =解決策を]}
      - {target: が *nach|denken darüber, when: [progressive, "!を", "!は", "!clause", "!と", "!wh", "!で"]}
      - {target: "が *aus|denken sich:dat を", examples: [labelを, planを, artを, =文面を, =企画を, =名前を, =メニューを, =デザインを, =味を, =キャッチコピーを], when: [past]}
      - {target: が *denken daran, when: [past, negative, "!を", "!は", "!clause", "!と"]}
      - {target: "が *denken an を:acc", examples: [=ことを, beingを, =将来を], when: [を]}
      - {target: "が *aus|denken sich:dat を", examples: [count, =いくつか], when: ["!progressive", "!で"]}
  - ja: [信ずる, 信じる]
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *believe (を) と
      - {target: が *believe (を) と, examples: [personを]}
      - {target: が *believe in を, examples: [=神を, =存在を, =可能性を, =奇跡を, =運命を, =自分を]}
      - {target: が *believe it, when: ["!を", "!は", "!clause", "!と"]}
    de:
      - が *glauben (を) と
      - {target: "が *glauben を:dat", examples: [personを]}
      - {target: "が *glauben an を:acc", examples: [=神を, =存在を, =可能性を, =奇跡を, =運命を, =自分を]}
      - {target: が *glauben es, when: ["!を", "!は", "!clause", "!と"]}
  - ja: [認める, みとめる]
    pos: verb
    class: think
    en:
      - が *admit を と
      - {target: が *allow を, when: ["!を", "!clause", "!past", "!negative"]}
      - {target: が *allow を, examples: [=持ち込みを, =使用を, =利用を, =変更を, =キャンセルを, =例外を, =入場を, =返品を]}
      - {target: が *recognize を, examples: [=価値を, =才能を, =能力を, =権利を, =努力を]}
      - {target: が *approve を, examples: [planを, formを, =申請を, =予算を, =経費を, =例外を, =変更を, =延長を, =値引きを], when: [を]}
      - {target: が *admit を, examples: [=ミスを, =間違いを, =誤りを, =過失を, =責任を, =非を, =負けを, =事実を, =失敗を]}
      - {target: が *admit を, when: [wish, negative, "!clause"]}
      - {target: が *admit it, when: ["!を", "!は", "!clause", negative, "!passive"]}
      - {target: が *grant を, examples: [=要請を, =要求を, =要望を, =希望を, =請求を, =休暇を]}
      - {target: が *approve を, examples: [=それは, =これは], when: ["!past", "!negative", "!clause", "!progressive"]}
      - {target: が *accept を, examples: [companyが, groupが, =法務が, =先方が, =本社が, =役所が, =税務署が], when: ["!clause", "!past"]}
      - {target: が *accept を, when: [favour, "!を", "!は", "!clause", "!request"]}
    de:
      - が *zu|geben を と
      - {target: が *erlauben を, when: ["!を", "!clause", "!past", "!negative"]}
      - {target: が *erlauben を, examples: [=持ち込みを, =使用を, =利用を, =変更を, =キャンセルを, =例外を, =入場を, =返品を]}
      - {target: が *an|erkennen を, examples: [=価値を, =才能を, =能力を, =権利を, =努力を]}
      - {target: が *genehmigen を, examples: [planを, formを, =申請を, =予算を, =経費を, =例外を, =変更を, =延長を, =値引きを], when: [を]}
      - {target: が *zu|geben を, examples: [=ミスを, =間違いを, =誤りを, =過失を, =責任を, =非を, =負けを, =事実を, =失敗を]}
      - {target: が *zu|geben を, when: [wish, negative, "!clause"]}
      - {target: が *zu|geben es, when: ["!を", "!は", "!clause", negative, "!passive"]}
      - {target: が *genehmigen を, examples: [=要請を, =要求を, =要望を, =希望を, =請求を, =休暇を]}
      - {target: が *genehmigen を, examples: [=それは, =これは], when: ["!past", "!negative", "!clause", "!progressive"]}
      - {target: が *akzeptieren を, examples: [companyが, groupが, =法務が, =先方が, =本社が, =役所が, =税務署が], when: ["!clause", "!past"]}
      - {target: が *an|erkennen を, when: [favour, "!を", "!は", "!clause", "!request"]}
  - ja: [迷う, まよう]
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *be undecided
      - {target: が *hesitate, examples: [=一瞬, =少し, =ちょっと, =かなり, =ずいぶん, =さんざん], when: [past, "!に", "!で"]}
      - {target: が *get lost, when: [respectful, "!clause", "!で", "!に", "!と"]}
      - {target: が *get lost, when: [respectful, "!clause", "!で", "!に", "!は", "!と"]}
      - {target: が *get lost, when: [completive, "!clause", "!で", "!に", "!は", "!と"]}
      - {target: が *get lost, when: [clerk, "!clause", "!で", "!に", "!progressive", "!は", "!と"]}
      - {target: が *be in doubt, when: ["!clerk", "!completive", "!clause", "!で", "!に", "!progressive", "!past", "!negative"]}
      - {target: が *can decide between で +negative, examples: [thingで, informationで, =どちらで, =どっちで]}
      - {target: が *can decide と +negative +present, when: [clause, "!past"]}
      - {target: が *get lost, examples: [placeで, roadに]}
      - {target: が *be undecided (about に), examples: [=選択に, =判断に, =注文に]}
      - {target: が *hesitate, when: [past, "!negative", "!clause", "!で", "!に", "!と", "!completive", "!respectful", "!clerk"]}
      - {target: が *be undecided (about を) +present, when: [progressive, "!clause", "!に", "!と", "!で"]}
      - {target: が *get lost, when: [negative, "!clause", "!で", "!に", "!progressive", "!past", "!clerk", "!と"]}
    de:
      - が *sein unentschlossen
      - {target: が *zögern, examples: [=一瞬, =少し, =ちょっと, =かなり, =ずいぶん, =さんざん], when: [past, "!に", "!で"]}
      - {target: が *verlaufen sich, when: [respectful, "!clause", "!で", "!に", "!と"]}
      - {target: が *verlaufen sich, when: [respectful, "!clause", "!で", "!に", "!は", "!と"]}
      - {target: が *verlaufen sich, when: [completive, "!clause", "!で", "!に", "!は", "!と"]}
      - {target: が *verlaufen sich, when: [clerk, "!clause", "!で", "!に", "!progressive", "!は", "!と"]}
      - {target: が *sein unsicher, when: ["!clerk", "!completive", "!clause", "!で", "!に", "!progressive", "!past", "!negative"]}
      - {target: が *können sich zwischen で nicht entscheiden, examples: [thingで, informationで, =どちらで, =どっちで]}
      - {target: が *können sich nicht entscheiden と +present, when: [clause, "!past"]}
      - {target: が *verlaufen sich, examples: [placeで, roadに]}
      - {target: が *sein (bei に) unentschlossen, examples: [=選択に, =判断に, =注文に]}
      - {target: が *zögern, when: [past, "!negative", "!clause", "!で", "!に", "!と", "!completive", "!respectful", "!clerk"]}
      - {target: が *sein (bei を) unentschlossen +present, when: [progressive, "!clause", "!に", "!と", "!で"]}
      - {target: が *verlaufen sich, when: [negative, "!clause", "!で", "!に", "!progressive", "!past", "!clerk", "!と"]}
  - ja: [解く, とく]
    pos: verb
    class: think
    en:
      - が *solve を
      - {target: が *untie を, examples: [=紐を, =帯を]}
      - {target: が *clear up を, examples: [=誤解を]}
    de:
      - が *lösen を
      - {target: が *lösen を, examples: [=紐を, =帯を]}
      - {target: が *aus|räumen を, examples: [=誤解を]}
  - ja: [拘る, こだわる]
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *be particular (about に)
      - {target: が *insist on に, examples: [quantityに, ruleに, =数字に, =形式に, =条件に, =期限に]}
    de:
      - "が *legen Wert (auf に:acc)"
      - {target: が *bestehen auf に, examples: [quantityに, ruleに, =数字に, =形式に, =条件に, =期限に]}
  - {ja: [比べる, 較べる, くらべる], pos: verb, class: think, en: が *compare を (with と), de: が *vergleichen を (mit と)}
  - ja: [思い付く, 思いつく]
    pos: verb
    class: think
    en:
      - が *come up with を
      - {target: が *think of を, when: [negative]}
    de:
      - "が *kommen auf を:acc +sein"
      - {target: "が *kommen auf を:acc +sein", when: [negative]}
  - ja: [当てる, あてる]
    pos: verb
    class: think
    en:
      - が *put を (on に)
      - {target: "が *apply を:bare", examples: [=熱を, =アイロンを, =蒸気を, =スチームを]}
      - {target: が *call on を, examples: [=生徒を, =学生を]}
      - {target: が *use を (on に), examples: [=ドライヤーを]}
      - {target: が *blow を on it, examples: [=風を]}
      - {target: "が *hold を up to に:own", examples: [=顔に, =耳に, =額に, =胸に]}
      - {target: が *guess を, examples: [=答えを, =名前を, =年を, =年齢を, =値段を]}
      - {target: が *hit を (against に), examples: [carを, =バンパーを, =ミラーを]}
      - {target: が *use を (for に), examples: [moneyを, =ポイントを, =時間を]}
      - {target: "が *expose を to に:def", examples: [=日に, =日光に, =直射日光に]}
      - {target: が *put を (on に), examples: [=氷を, =タオルを, =ガーゼを, =保冷剤を, =手を]}
      - {target: が *put を on に, examples: [body-partに]}
      - {target: が *hold を (to に), examples: [cardを, =スマホを]}
      - {target: が *win を, examples: [=賞品を, =景品を]}
      - {target: が *guess を, when: ["!に", "!request", "!clerk", "!customer", "!passive", "!で", past]}
      - {target: が *guess を, examples: [informationを, =産地を, =年齢を, =犯人を, =正解を, =銘柄を], when: ["!に"]}
      - {target: が *guess, when: [attempt, "!を", "!に", "!は"]}
      - {target: が *guess を, when: [completive, "!に"]}
    de:
      - "が *halten を (an に:acc)"
      - {target: "が *behandeln es mit を:bare", examples: [=熱を, =アイロンを, =蒸気を, =スチームを]}
      - {target: が *dran|nehmen を, examples: [=生徒を, =学生を]}
      - {target: "が *halten を (an に:acc)", examples: [=ドライヤーを, cardを, =スマホを]}
      - {target: が *blasen を darauf, examples: [=風を]}
      - {target: "が *halten を an に:acc:def", examples: [=顔に, =耳に, =額に, =胸に]}
      - {target: が *erraten を, examples: [=答えを, =名前を, =年を, =年齢を, =値段を]}
      - {target: が *stoßen mit を (gegen に) +sein, examples: [carを, =バンパーを, =ミラーを]}
      - {target: が *verwenden を (für に), examples: [moneyを, =ポイントを, =時間を]}
      - {target: "が *aus|setzen を に:dat:def", examples: [=日に, =日光に, =直射日光に]}
      - {target: "が *legen を (auf に:acc)", examples: [=氷を, =タオルを, =ガーゼを, =保冷剤を, =手を]}
      - {target: "が *legen を auf に:acc", examples: [body-partに]}
      - {target: が *gewinnen を, examples: [=賞品を, =景品を]}
      - {target: が *erraten を, when: ["!に", "!request", "!clerk", "!customer", "!passive", "!で", past]}
      - {target: が *erraten を, examples: [informationを, =産地を, =年齢を, =犯人を, =正解を, =銘柄を], when: ["!に"]}
      - {target: が *raten, when: [attempt, "!を", "!に", "!は"]}
      - {target: が *erraten を, when: [completive, "!に"]}
  - ja: 疑う
    pos: verb
    class: think
    marks: [stative]
    en:
      - が *doubt を
      - {target: が *suspect を, when: [passive]}
      - {target: が *be suspicious, when: ["!を", "!は", "!passive"]}
      - {target: が *suspect を, examples: [personを]}
      - {target: が *suspect を, examples: [illnessを, troubleを, body-partを, deviceを, materialを, =故障を, =可能性を], when: [を, "!negative"]}
      - {target: が *suspect と, when: [clause]}
    de:
      - が *bezweifeln を
      - {target: が *verdächtigen を, when: [passive]}
      - {target: が *sein misstrauisch, when: ["!を", "!は", "!passive"]}
      - {target: が *verdächtigen を, examples: [personを]}
      - {target: が *vermuten を, examples: [illnessを, troubleを, body-partを, deviceを, materialを, =故障を, =可能性を], when: [を, "!negative"]}
      - {target: が *vermuten と, when: [clause]}
  - {ja: [数える, かぞえる], pos: verb, class: think, marks: [completable], en: が *count (を), de: が *zählen (を)}
  - {ja: [見做す, 見なす, みなす], pos: verb, class: think, marks: [stative], en: が *regard を (as と), de: が *halten を (für と)}
  - {ja: 考え出す, pos: verb, class: think, en: が *come up with を, de: "が *aus|denken sich:dat を"}
  - {ja: [躊躇う, ためらう], pos: verb, class: think, en: が *hesitate, de: が *zögern}
  - ja: 見積もる
    pos: verb
    class: think
    en:
      - が *estimate を
      - {target: が *give you <a quote> (for を), when: [humble]}
      - {target: が *quote (for を), when: [favour]}
    de:
      - が *schätzen を
      - {target: が *erstellen Ihnen <ein Angebot> (für を), when: [humble]}
      - {target: が *machen (für を) <ein Angebot>, when: [favour]}
  - ja: 見直す
    pos: verb
    class: think
    en:
      - が *review を
      - {target: が *look を over, examples: [documentを, =メールを, =資料を, =原稿を]}
      - {target: が *review を, examples: [=表を, =当番表を, planを, =予定表を, =契約を, =契約書を, =規則を, =マニュアルを, =手順書を]}
    de:
      - が *überprüfen を
      - {target: が *durch|sehen を, examples: [documentを, =メールを, =資料を, =原稿を]}
      - {target: が *überprüfen を, examples: [=表を, =当番表を, planを, =予定表を, =契約を, =契約書を, =規則を, =マニュアルを, =手順書を]}
  - ja: 考え直す
    pos: verb
    class: think
    en:
      - が *rethink を
      - {target: が *reconsider, when: ["!を", "!は"]}
    de:
      - が *überdenken を
      - {target: "が *überlegen es sich:dat noch einmal", when: ["!を", "!は"]}
  - {ja: 心がける, pos: verb, class: think, en: が *keep を in mind, de: "が *achten auf を:acc"}
  - {ja: 思いとどまる, pos: verb, class: think, en: が *refrain (from を), de: が *ab|sehen (von を)}
  - {ja: 見据える, pos: verb, class: think, en: が *keep を in view, de: が *behalten を im Blick}
  - {ja: 信じ込む, pos: verb, class: think, en: が *believe を firmly, de: が *glauben を fest}
  - {ja: 割り切る, pos: verb, class: think, en: が *accept を, de: が *hin|nehmen を}
  - {ja: 計算し直す, pos: verb, class: think, en: が *recalculate (を), de: が *berechnen を neu}
  - {ja: 見極める, pos: verb, class: think, en: が *assess を, de: が *ein|schätzen を}
  - {ja: 思い込む, pos: verb, class: think, en: が *be convinced と, de: が *sein überzeugt と}
  - {ja: 再考する, pos: verb, class: think, en: が *reconsider を, de: が *überdenken を}
  - ja: 工夫する
    pos: verb
    class: think
    en:
      - が *find <a way>
      - {target: が *improve を, when: [を]}
    de:
      - が *finden <eine Lösung>
      - {target: が *verbessern を, when: [を]}
  - {ja: 考案する, pos: verb, class: think, en: が *devise を, de: が *entwickeln を}
  - {ja: 診断する, pos: verb, class: think, en: が *diagnose を (with と), de: "が *diagnostizieren (bei を) (と:acc)"}
  - {ja: [思い当たる, 思い浮かぶ], pos: verb, class: think, en: は *think of が, de: "が *ein|fallen は:dat +sein"}
  - {ja: 見習う, pos: verb, class: think, en: が *learn from を, de: "が *nehmen sich:dat <ein Beispiel> an を"}
  - {ja: 連想する, pos: verb, class: think, en: が *associate を (with から), de: "が *denken an を:acc"}
  - {ja: 分類する, pos: verb, class: think, en: が *classify を (into に), de: "が *ein|teilen を (in に:acc)"}
  - {ja: 仮定する, pos: verb, class: think, en: が *assume (を) と, de: が *an|nehmen を と}
  - {ja: 決意する, pos: verb, class: think, en: が *resolve (on を) と, de: が *beschließen (を) と}
  - {ja: 突き止める, pos: verb, class: think, en: が *track down を と, de: が *heraus|finden を と}
  - {ja: [見つけ出す, 見付け出す], pos: verb, class: think, en: が *find を, de: が *finden を}
  - {ja: [軽視する, 軽んずる], pos: verb, class: think, en: が *underestimate を, de: が *unterschätzen を}
  - {ja: 定める, pos: verb, class: think, en: が *set を, de: が *fest|legen を}
  - {ja: 選出する, pos: verb, class: think, en: "が *elect を (に:bare)", de: が *wählen を (zu に)}
  - {ja: 数え直す, pos: verb, class: think, en: が *count を again, de: が *nach|zählen を}
  - {ja: 見越す, pos: verb, class: think, en: が *anticipate を, de: が *rechnen mit を}
  - {ja: 踏まえる, pos: verb, class: think, en: が *take を into account, de: が *berücksichtigen を}
  - {ja: 見比べる, pos: verb, class: think, en: が *compare を (with と), de: が *vergleichen を (mit と)}
  - {ja: [そんな気がする, そういう気がする], pos: verb, class: think, marks: [stative], en: は *have that feeling, de: は *haben dieses Gefühl}
  - {ja: 練り直す, pos: verb, class: think, en: が *rework を, de: が *überarbeiten を}
  - {ja: 見込む, pos: verb, class: think, marks: [stative], en: が *expect を と, de: が *rechnen (mit を) と}
  - ja: [ひらめく, 閃く]
    pos: verb
    class: think
    en:
      - が *have <an idea>
      - {target: は *come up with が, examples: [thoughtが, =案が, =アイデアが]}
    de:
      - が *haben <eine Idee>
      - {target: "は *kommen auf が:acc +sein", examples: [thoughtが, =案が, =アイデアが]}
  - {ja: 怪しむ, pos: verb, class: think, en: が *get suspicious (of を), de: が *werden misstrauisch (gegenüber を) +sein}
  - {ja: 聞き入れる, pos: verb, class: think, en: が *listen (to を), de: "が *ein|gehen (auf を:acc) +sein"}
  - {ja: 見通す, pos: verb, class: think, en: が *foresee を, de: が *ab|sehen を}
  - {ja: 考え込む, pos: verb, class: think, marks: [stative], en: が *be lost in thought, de: が *grübeln}
  - {ja: 見込める, pos: verb, class: think, marks: [stative], en: は *can expect が, de: は *können mit が rechnen}
  - {ja: 織り込む, pos: verb, class: think, en: が *factor in を, de: が *ein|kalkulieren を}
  - {ja: 思い直す, pos: verb, class: think, en: が *change one's mind, de: "が *überlegen es sich:dat anders"}
  - {ja: 突き詰める, pos: verb, class: think, en: が *think を through, de: が *denken を zu Ende}
  - {ja: [企てる, 企む, たくらむ], pos: verb, class: think, en: が *plot (を), de: が *planen (を)}
  - {ja: [位置づける, 位置付ける], pos: verb, class: think, en: が *position を (as と), de: が *positionieren を (als と)}
  - {ja: [重んずる, 重んじる], pos: verb, class: think, marks: [stative], en: が *value を, de: "が *legen Wert auf を:acc"}
  - {ja: くじける, pos: verb, class: think, en: が *lose heart, de: が *verlieren den Mut}
  - {ja: なめてかかる, pos: verb, class: think, en: が *underestimate を, de: が *unterschätzen を}
  - {ja: 掘り下げる, pos: verb, class: think, en: が *dig deeper (into を), de: が *vertiefen を}
  # know
  - {ja: [畏まる, かしこまる], pos: verb, class: know, marks: [humble], en: が *understand, de: が *verstehen}
  - ja: [分かる, わかる, 解る, 判る]
    pos: verb
    class: know
    marks: [stative]
    en:
      - は *understand (が)
      - {target: は *find it, examples: [=すぐ, =すぐに], when: [past, question, clerk, "!が", "!は", "!clause"]}
      - {target: "は *know が:def", examples: [=題名が, =タイトルが, =作者が, =著者が, =内容が, =生年月日が, =品番が, =メーカーが, =駅名が, =店名が]}
      - {target: は *can tell, examples: [=すぐ, =すぐに], when: ["!が", "!は", "!clause", "!negative", "!past"]}
      - {target: は *know +future, examples: [=いつ, =いつごろ, =いつ頃], when: ["!が", "!past", "!progressive", "!clause", "!negative"]}
      - {target: は *can tell, when: [conditioned, question, "!が", "!は", "!clause", "!past", "!negative", clerk, honorific]}
      - {target: "は *can find が:def", examples: [=乗り場が, =入り口が, =入口が, =出口が, =改札が, =バス停が, =集合場所が, =駐車場が, =ホームが, =受付が, =登り口が, =搭乗口が, =スイッチが], when: [negative, が]}
      - {target: は *know (が), when: [negative, "!past", "!が", "!は", "!clause", "!を"]}
      - {target: "は *know が:def", examples: [=使い方が, =やり方が, =行き方が, =乗り方が, =買い方が, =読み方が, =開け方が], when: ["!negative"]}
      - {target: "は *know が:def", examples: [=色が, =特徴が, =型番が, =品番が, =便名が, =日付が, =日程が, =人数が, =連絡先が, =会社名が, =ナンバーが, =金額が, =予定が, =行き先が, =宛先が, =サイズが, =暗証番号が, =パスワードが, =住所が, =値段が, =寸法が, =理由が, =原因が, =詳細が, =状況が, =事情が]}
      - {target: は *can find it, examples: [=看板, =目印, =建物, =角, =交差点], when: ["!が", "!は", "!clause", "!past", "!negative"]}
      - {target: は *can tell, when: [question, customer, "!が", "!は", "!clause", "!past", "!negative"]}
      - {target: は *know more, when: [conditioned, clerk, "!が", "!は", "!clause", "!negative"]}
      - {target: は *know が, examples: [場所が, 道が, 名前が, 番号が, 住所が, =時間が, 値段が, =答えが, 方法が, placeが, identifierが, labelが, timeが, priceが]}
      - {target: は *understand (が), examples: [意味が, 気持ちが, languageが, speechが]}
      - {target: は *know が, when: [clause, "!past"]}
      - {target: は *find out が, when: [clause, past, "!negative"]}
      - {target: は *know が, when: [clause]}
      - {target: は *know, examples: [=いつ], when: ["!が"]}
      - {target: は *know が, examples: [=理由が, =原因が], when: [が, negative]}
      - {target: は *find out が, examples: [=結果が, =詳細が], when: [past, "!negative"]}
      - {target: は *know, when: [progressive, "!が", "!は", "!clause", "!を"]}
      - {target: は *know が, examples: ["*が"], when: [progressive]}
      - {target: は *know, examples: [=なんで, =どうして, =なぜ], when: ["!が", "!clause", "!negative"]}
      - {target: は *can tell (が) (from で), examples: [thingで, =声で, =顔で, =色で, =音で, =においで, =見た目で], when: ["!が", "!clause", "!past"]}
      - {target: "は *know が:def", examples: [timeが, quantityが, moneyが, placeが, labelが, identifierが, beingが, =日程が, =日にちが, =結果が, =原因が, =理由が, =状況が, =詳細が, =予定が, =答えが, =正解が], when: ["!past", が]}
      - {target: は *realize と, when: [clause, と, "!negative", "!progressive", "!past", "!question"]}
      - {target: は *find out と, when: [clause, と, "!negative", "!progressive", past]}
      - {target: は *know と, when: [clause, と, progressive]}
      - {target: は *know が, examples: [methodが], when: [negative]}
      - {target: は *know, when: [conditioned, "!が", "!は", "!clause", "!negative", "!clerk", "!past", "!と"]}
      - {target: が *find out, examples: [=いつ], when: [past, "!が", "!は", "!clause", "!negative"]}
    de:
      - は *verstehen (が)
      - {target: は *finden es, examples: [=すぐ, =すぐに], when: [past, question, clerk, "!が", "!は", "!clause"]}
      - {target: "は *kennen が:def", examples: [=題名が, =タイトルが, =作者が, =著者が, =内容が, =生年月日が, =品番が, =メーカーが, =駅名が, =店名が]}
      - {target: は *erkennen es, examples: [=すぐ, =すぐに], when: ["!が", "!は", "!clause", "!negative", "!past"]}
      - {target: は *können es erkennen, when: [conditioned, question, "!が", "!は", "!clause", "!past", "!negative", clerk, honorific]}
      - {target: "は *können が:acc:def finden", examples: [=乗り場が, =入り口が, =入口が, =出口が, =改札が, =バス停が, =集合場所が, =駐車場が, =ホームが, =受付が, =登り口が, =搭乗口が, =スイッチが], when: [negative, が]}
      - {target: は *wissen es, when: [negative, "!past", "!が", "!は", "!clause", "!を"]}
      - {target: "は *wissen が:def", examples: [=使い方が, =やり方が, =行き方が, =乗り方が, =買い方が, =読み方が, =開け方が], when: ["!negative"]}
      - {target: "は *kennen が:def", examples: [=色が, =特徴が, =型番が, =品番が, =便名が, =日付が, =日程が, =人数が, =連絡先が, =会社名が, =ナンバーが, =金額が, =予定が, =行き先が, =宛先が, =サイズが, =暗証番号が, =パスワードが, =住所が, =値段が, =寸法が, =理由が, =原因が, =詳細が, =状況が, =事情が]}
      - {target: は *finden es, examples: [=看板, =目印, =建物, =角, =交差点], when: ["!が", "!は", "!clause", "!past", "!negative"]}
      - {target: は *können es sagen, when: [question, customer, "!が", "!は", "!clause", "!past", "!negative"]}
      - {target: は *wissen mehr, when: [conditioned, clerk, "!が", "!は", "!clause", "!negative"]}
      - {target: は *kennen が, examples: [場所が, 道が, 名前が, 番号が, 住所が, =時間が, 値段が, =答えが, 方法が, placeが, identifierが, labelが, timeが, priceが]}
      - {target: は *verstehen (が), examples: [意味が, 気持ちが, languageが, speechが]}
      - {target: は *wissen が, when: [clause, "!past"]}
      - {target: は *heraus|finden が, when: [clause, past, "!negative"]}
      - {target: は *wissen が, when: [clause]}
      - {target: は *wissen es, examples: [=いつ], when: ["!が"]}
      - {target: は *wissen が, examples: [=方法が, =使い方が, =やり方が, =行き方が, =仕方が, =理由が], when: [が]}
      - {target: は *kennen が, examples: [=理由が, =原因が], when: [が, negative]}
      - {target: は *erfahren が, examples: [=結果が, =詳細が], when: [past, "!negative"]}
      - {target: は *wissen es, when: [progressive, "!が", "!は", "!clause", "!を"]}
      - {target: は *wissen が, examples: ["*が"], when: [progressive]}
      - {target: は *wissen es, examples: [=なんで, =どうして, =なぜ], when: ["!が", "!clause", "!negative"]}
      - {target: は *erkennen が (an で), examples: [thingで, =声で, =顔で, =色で, =音で, =においで, =見た目で], when: ["!が", "!clause", "!past"]}
      - {target: "は *kennen が:def", examples: [timeが, quantityが, moneyが, placeが, labelが, identifierが, beingが, =日程が, =日にちが, =結果が, =原因が, =理由が, =状況が, =詳細が, =予定が, =答えが, =正解が], when: ["!past", が]}
      - {target: は *merken と, when: [clause, と, "!negative", "!progressive", "!past", "!question"]}
      - {target: は *heraus|finden と, when: [clause, と, "!negative", "!progressive", past]}
      - {target: は *wissen と, when: [clause, と, progressive]}
      - {target: は *wissen が, examples: [methodが], when: [negative]}
      - {target: は *wissen es, when: [conditioned, "!が", "!は", "!clause", "!negative", "!clerk", "!past", "!と"]}
      - {target: が *erfahren es, examples: [=いつ], when: [past, "!が", "!は", "!clause", "!negative"]}
  - ja: [知る, しる]
    pos: verb
    class: know
    marks: [stative]
    en:
      - が *know (を) と
      - {target: が *find out (を) と, when: [past, "!progressive", "!negative", "!wish"]}
      - {target: が *know that, when: ["!を", "!は", "!clause", "!と", "!passive"]}
      - {target: が *know を, examples: [=答えを, =理由を, =方法を, =意味を, =事実を, =真実を, =話を, =歴史を, =ルールを, =規則を, =道を, =味を, =文化を, =言葉を, =問題を, =違いを, =状況を, =事情を, =内容を, =値段を, =料金を, =時間を, =営業時間を]}
      - {target: が *know を, examples: [priceを, identifierを, timeを, weatherを], when: [wish]}
      - {target: が *know, when: ["!を", "!は", "!clause", "!と", "!passive", "!past", negative, "!progressive", "!wish"]}
      - {target: が *find out about it, when: [past, "!を", "!は", "!clause", "!と", "!passive", "!negative", "!progressive", "!wish"]}
      - {target: が *find out about を, examples: [happeningを, troubleを, =離婚を, =事故を, =結婚を, =死を, =存在を, =件を], when: [past, "!progressive", "!negative"]}
    de:
      - が *wissen を と
      - {target: が *erfahren を と, when: [past, "!progressive", "!negative", "!wish"]}
      - {target: が *wissen das, when: ["!を", "!は", "!clause", "!と", "!passive"]}
      - {target: が *kennen を, examples: [personを, groupを, placeを, artを, publicationを, labelを, identifierを, foodを, =答えを, =理由を, =方法を, =意味を, =事実を, =真実を, =話を, =歴史を, =ルールを, =規則を, =道を, =味を, =文化を, =言葉を, =問題を, =違いを, =状況を, =事情を, =内容を, =値段を, =料金を, =時間を, =営業時間を]}
      - {target: が *wissen (を) と, examples: [=事を, =ことを, それを, 何を]}
      - {target: が *wissen (を) と, when: [clause]}
      - {target: が *wissen を, examples: [=方法を, =使い方を, =やり方を, =行き方を, =仕方を], when: [を]}
      - {target: が *wissen を, examples: [priceを, identifierを, timeを, weatherを], when: [wish]}
      - {target: が *wissen es, when: ["!を", "!は", "!clause", "!と", "!passive", "!past", negative, "!progressive", "!wish"]}
      - {target: が *erfahren davon, when: [past, "!を", "!は", "!clause", "!と", "!passive", "!negative", "!progressive", "!wish"]}
      - {target: が *kennen を, examples: [placeを, thingを, artを, labelを], when: ["!wish", "!clause"]}
      - {target: が *erfahren von を, examples: [happeningを, troubleを, =離婚を, =事故を, =結婚を, =死を, =存在を, =件を], when: [past, "!progressive", "!negative"]}
  - {ja: [知れる, しれる], pos: verb, class: know, en: が *become known, de: が *werden bekannt +sein}
  - ja: [忘れる, わすれる]
    pos: verb
    class: know
    marks: [resultative]
    en:
      - が *forget (を)
      - {target: "が *leave を in に:def", examples: [facilityに, =部屋に, =中に, =車内に, =トイレに, =金庫に, =タクシーに, =電車に, =バスに, =店に]}
      - {target: "が *leave を:own on に:def", examples: [=網棚に, =棚に, =席に, =座席に, =テーブルに, =机に, =ベンチに, =ベッドに, =ホームに, =上に]}
      - {target: "が *forget を:own", examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =暗証番号を, =パスワードを, =保険証を, =免許証を, =薬を]}
      - {target: "が *leave を:own in に", examples: [roomに, vehicleに]}
      - {target: が *forget about を, examples: [=ことを, =件を, =話を, beingを], when: [を]}
      - {target: が *forget と, when: [clause, と]}
    de:
      - が *vergessen を
      - {target: "が *vergessen を in に:def", examples: [facilityに, =部屋に, =中に, =車内に, =トイレに, =金庫に, =タクシーに, =電車に, =バスに, =店に]}
      - {target: "が *vergessen を:own auf に:def", examples: [=網棚に, =棚に, =席に, =座席に, =テーブルに, =机に, =ベンチに, =ベッドに, =ホームに, =上に]}
      - {target: "が *vergessen を:own", examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =かばんを, =鞄を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =暗証番号を, =パスワードを, =保険証を, =免許証を, =薬を]}
      - {target: が *vergessen を in に, examples: [roomに, vehicleに]}
      - {target: が *vergessen を, examples: [=ことを, =件を, =話を, beingを], when: [を]}
      - {target: が *vergessen と, when: [clause, と]}
  - ja: [覚える, 憶える, おぼえる]
    pos: verb
    class: know
    marks: [stative]
    en:
      - が *remember (を)
      - {target: "が *remember を:def +present", examples: [identifierが, labelが, placeが, =番号が, =名前が, =場所が, identifierを, labelを, =番号を, =名前を, =場所を], when: [progressive]}
      - {target: が *remember を, when: [ability]}
      - {target: が *memorize を, when: [request, "!progressive"]}
      - {target: が *learn を, when: [past, "!progressive", "!negative"]}
      - {target: が *learn を, examples: [=仕事を, =操作を, =やり方を, =手順を, languageを, 単語を, 漢字を, =使い方を]}
      - {target: が *memorize を, examples: [=番号を, =暗証番号を, =道を], when: ["!progressive"]}
      - {target: が *remember (を), examples: [labelを, personを, identifierを]}
      - {target: が *remember を, when: [preparatory]}
      - {target: が *learn を, when: ["!progressive", "!past", "!negative", "!preparatory", "!ability", "!request", "!question"]}
      - {target: が *learn を, when: [wish]}
      - {target: が *learn (を), when: [advice, "!progressive"]}
      - {target: が *learn (を), when: [obligation, "!progressive", "!preparatory"]}
      - {target: が *learn (を), when: [から, "!progressive", "!past"]}
    de:
      - "が *erinnern sich (an を:acc)"
      - {target: "が *merken sich:dat を", when: [ability]}
      - {target: "が *merken sich:dat を", when: [request, "!progressive"]}
      - {target: が *lernen を, when: [past, "!progressive", "!negative"]}
      - {target: が *lernen を, examples: [=仕事を, =操作を, =やり方を, =手順を, languageを, 単語を, 漢字を, =使い方を]}
      - {target: "が *merken sich:dat を", examples: [=番号を, =暗証番号を, =道を], when: ["!progressive"]}
      - {target: "が *erinnern sich (an を:acc)", examples: [labelを, personを, identifierを]}
      - {target: "が *merken sich:dat を", when: [preparatory]}
      - {target: が *lernen を, when: ["!progressive", "!past", "!negative", "!preparatory", "!ability", "!request", "!question"]}
      - {target: が *lernen を, when: [wish]}
      - {target: が *lernen (を), when: [advice, "!progressive"]}
      - {target: が *lernen (を), when: [obligation, "!progressive", "!preparatory"]}
      - {target: が *lernen (を), when: [から, "!progressive", "!past"]}
  - {ja: 学ぶ, pos: verb, class: know, en: が *learn (を), de: が *lernen (を)}
  - {ja: [思い出す, 思いだす], pos: verb, class: know, en: が *remember (を), de: "が *erinnern sich (an を:acc)"}
  - ja: [習う, ならう]
    pos: verb
    class: know
    en:
      - が *learn (を) (from に)
      - {target: "が *learn を:def", examples: [instrumentを]}
      - {target: が *take lessons (from に), when: ["!を", "!は", progressive]}
    de:
      - が *lernen (を) (bei に)
      - {target: "が *lernen を:bare", examples: [instrumentを]}
      - {target: が *nehmen (bei に) Unterricht, when: ["!を", "!は", progressive]}
  - ja: [存ずる, 存じる, 存じ上げる]
    pos: verb
    class: know
    marks: [humble, stative]
    en:
      - が *know (を) と
      - {target: が *think と, when: [clause, "!honorific", "!negative", "!progressive"]}
      - {target: が *know that, when: ["!を", "!は", "!clause", "!と"]}
      - {target: が *know を, examples: [beingを, placeを, thingを]}
    de:
      - が *wissen (を) と
      - {target: が *denken と, when: [clause, "!honorific", "!negative", "!progressive"]}
      - {target: が *kennen を, examples: [personを, placeを, beingを, thingを]}
      - {target: が *wissen das, when: ["!を", "!は", "!clause", "!と"]}
  - {ja: 悟る, pos: verb, class: know, en: が *realize (を) と, de: が *erkennen (を) と}
  - {ja: 取り忘れる, pos: verb, class: know, marks: [resultative], en: が *forget to take を, de: が *vergessen を}
  - {ja: 返し忘れる, pos: verb, class: know, marks: [resultative], en: が *forget to return を, de: "が *vergessen, を zurückzugeben"}
  - {ja: もらい忘れる, pos: verb, class: know, marks: [resultative], en: が *forget to get を, de: が *vergessen を mitzunehmen}
  - {ja: 見慣れる, pos: verb, class: know, en: が *be used to を, de: "が *sein an を:acc gewöhnt"}
  - {ja: 使い慣れる, pos: verb, class: know, en: が *be used to を, de: が *sein mit を vertraut}
  - {ja: 心得る, pos: verb, class: know, marks: [stative], en: が *be aware (of を), de: "が *wissen (über を:acc) Bescheid"}
  - {ja: 思い知る, pos: verb, class: know, en: が *realize (を) と, de: が *begreifen (を) と}
  - {ja: わきまえる, pos: verb, class: know, marks: [stative], en: が *know を, de: が *kennen を}
  # perceive
  - ja: [見る, 観る, みる]
    pos: verb
    class: perceive
    marks: [completable]
    en:
      - が *see (を)
      - {target: "が *check を:own", examples: [=手帳を, =カレンダーを, =予定表を, =スケジュールを], when: ["!past", "!progressive", "!request"]}
      - {target: が *keep an eye on を, examples: [=お子様を, =お子さんを, =赤ちゃんを, =お荷物を, =荷物を], when: [progressive, clerk]}
      - {target: が *take a look at を, when: [preparatory, request, "!を", "!は"]}
      - {target: が *look, when: [past, まで, "!を", "!は"]}
      - {target: が *look around を, examples: [=店内を, =館内を, =そのへんを, =その辺を, =この辺を, =売店を, =売り場を, =周りを, =町を, =街を], when: [を, "!humble"]}
      - {target: が *see を, when: [experience, "!attempt", "!favour", "!request", "!wish", "!progressive", "!clause"]}
      - {target: が *see を, examples: [documentを, deviceを, =写真を, =メールを], when: [past, "!attempt", "!progressive", "!favour"]}
      - {target: "が *check を:def", examples: [=箱を, =棚を, =在庫を, =商品を, =中身を, =ポケットを, =引き出しを, =冷蔵庫を, =金庫を], when: [advice]}
      - {target: が *look at を, examples: [=両方を, =どちらもを, =写真を, =料金を, =値段を, =プランを, =内容を, =詳細を], when: ["!ability"]}
      - {target: "が *check を:def", examples: [=記録を, =履歴を, =控えを, =台帳を, =予約表を, =画面を], when: [clerk, "!request", "!honorific"]}
      - {target: が *have a look, when: [causative, "!を", "!は", "!と", "!clause", "!wish", "!negative"]}
      - {target: が *have a look, when: [favour, "!を", "!は", "!と", "!clause", "!wish", "!negative", "!progressive", "!past"]}
      - {target: が *keep an eye on を, when: [favour, progressive, "!clause"]}
      - {target: が *check と, when: [clause, attempt]}
      - {target: が *check と, when: [clause, favour]}
      - {target: が *check と, when: [clause, request]}
      - {target: が *check と, when: [clause, humble]}
      - {target: が *check と, when: [clause, preparatory]}
      - {target: が *watch を, examples: [=動画を, =テレビを, 映画を, 試合を, 番組を, ビデオを, sportを, =行列を, =パレードを, =祭りを, =踊りを, =ショーを, =神輿を]}
      - {target: が *expect と, when: [progressive, clause, と]}
      - {target: が *look after を, examples: [=店を, =帳簿を, =両方を, =経理を, =荷物を], when: [を]}
      - {target: が *look, when: ["!を", "!は", "!と", "!wish", "!ability", "!experience", "!negative", "!permission", "!clause", "!past", "!favour"]}
      - {target: が *have a look, when: [attempt, "!を", "!は", "!wish"]}
      - {target: が *have a look, when: [humble, "!を", "!は"]}
      - {target: が *see を, examples: [=顔を, =蛍を, =星を, =夜景を, =景色を, =夢を, landscapeを, sightを, personを, animalを]}
      - {target: "が *check を:def", examples: [=網戸を, =機械を, =表札を, =タイヤを]}
      - {target: が *look (at を), examples: [deviceを, fixtureを, body-partを, =傷を, =裏を, =表を, =中身を, =看板を, =表示を, =案内を, =サイトを, =ホームページを, =口コミを, =資料を, =メールを, =履歴を, =記録を, =明細を, =レシートを, =説明書を, =エアコンを, =商品を, =現物を]}
      - {target: が *look (at を), examples: [=中を], when: [を]}
      - {target: が *keep an eye on を, examples: [=子供を, =子どもを, =子を, =赤ちゃんを, =孫を, =かばんを, =鞄を, =スーツケースを]}
      - {target: が *allow を, examples: [=余裕を, durationを], when: ["!past", を]}
      - {target: が *see を, when: [past, "!attempt", "!humble", "!を", "!は", "!favour"]}
      - {target: が *see を, when: [negative, progressive, "!を", "!は"]}
      - {target: が *take a look, when: [favour, "!を", "!は"]}
      - {target: が *look at を, examples: [メニューを, 地図を, =写真を, =時計を, =画面を, documentを]}
      - {target: が *look, when: [progressive, "!を", "!は", "!negative", "!clause"]}
      - {target: が *take a look (at を), when: [humble]}
      - {target: が *take a look (at を), when: [attempt, を]}
      - {target: が *check を, examples: [=空きを, =空き状況を, =在庫を, =状況を, =予定を, =予約を]}
      - {target: が *see を, examples: [sightを, =紅葉を, =花火を, =桜を, =夜景を, =展示を, =展覧会を, =歌舞伎を, =ショーを, =祭りを, =部屋を], when: [wish]}
      - {target: "が *look at を:def", examples: [=カメラを, =レンズを, =画面を, =こちらを], when: [request]}
      - {target: が *watch を, examples: [=チャンネルが, =番組が, =映画が, =放送が], when: [ability]}
      - {target: が *look at を, examples: ["*を"], when: [request, を]}
      - {target: が *look at を, examples: ["*を"], when: [favour, "!progressive", を]}
      - {target: が *look at を, examples: ["*を"], when: [preparatory, を]}
      - {target: が *look at を, examples: [thingを, informationを, quantityを], when: [progressive, "!past", を]}
      - {target: が *look at を, examples: [documentを, informationを, moneyを, =数字を], when: ["!past", "!ability", "!experience", "!wish", を]}
      - {target: が *watch を, examples: [beingを, actを, happeningを], when: [progressive, を]}
      - {target: が *watch, examples: [=横で, =そばで, =隣で, =後ろで, =裏で], when: ["!を", "!は"]}
      - {target: が *keep an eye on を, examples: [baggageを, =荷物を, =席を, =留守を], when: [preparatory]}
      - {target: が *watch, when: [progressive, past, "!を", "!は", "!negative", "!clause", "!と", "!に", "!ability", "!experience"]}
      - {target: が *cover を, examples: [=費用を, =経費を, =交通費を, =宿泊費を], when: [で, を, "!past", "!progressive"]}
      - {target: が *look after を, examples: [headcount, =患者を, =生徒を, =利用者を, =入居者を], when: [progressive]}
      - {target: が *watch (を), examples: [=後ろで, =横で, =隣で, =そばで, =近くで], when: [progressive, "!を"]}
    de:
      - が *sehen (を)
      - {target: "が *nach|sehen in を:own", examples: [=手帳を, =カレンダーを, =予定表を, =スケジュールを], when: ["!past", "!progressive", "!request"]}
      - {target: "が *auf|passen auf を:acc", examples: [=お子様を, =お子さんを, =赤ちゃんを, =お荷物を, =荷物を], when: [progressive, clerk]}
      - {target: "が *an|sehen sich:dat を", when: [preparatory, request, "!を", "!は"]}
      - {target: が *schauen, when: [past, まで, "!を", "!は"]}
      - {target: が *um|sehen sich in を, examples: [=店内を, =館内を, =そのへんを, =その辺を, =この辺を, =売店を, =売り場を, =周りを, =町を, =街を], when: [を, "!humble"]}
      - {target: が *sehen を, when: [experience, "!attempt", "!favour", "!request", "!wish", "!progressive", "!clause"]}
      - {target: が *sehen を, examples: [documentを, deviceを, =写真を, =メールを], when: [past, "!attempt", "!progressive", "!favour"]}
      - {target: "が *prüfen を:def", examples: [=箱を, =棚を, =在庫を, =商品を, =中身を, =ポケットを, =引き出しを, =冷蔵庫を, =金庫を], when: [advice]}
      - {target: "が *an|sehen sich:dat を", examples: [=両方を, =どちらもを, =写真を, =料金を, =値段を, =プランを, =内容を, =詳細を], when: ["!ability"]}
      - {target: "が *nach|sehen in を:def", examples: [=記録を, =履歴を, =控えを, =台帳を, =予約表を, =画面を], when: [clerk, "!request", "!honorific"]}
      - {target: が *nach|sehen, when: [causative, "!を", "!は", "!と", "!clause", "!wish", "!negative"]}
      - {target: "が *an|sehen sich:dat を", when: [favour, "!を", "!は", "!と", "!clause", "!wish", "!negative", "!progressive", "!past"]}
      - {target: "が *auf|passen auf を:acc", when: [favour, progressive, "!clause"]}
      - {target: が *nach|sehen と, when: [clause, attempt]}
      - {target: が *nach|sehen と, when: [clause, favour]}
      - {target: が *nach|sehen と, when: [clause, request]}
      - {target: が *nach|sehen と, when: [clause, humble]}
      - {target: が *nach|sehen と, when: [clause, preparatory]}
      - {target: "が *an|sehen sich:dat を", examples: [=動画を, deviceを, fixtureを, body-partを, =傷を, =裏を, =表を, =中身を, =看板を, =表示を, =案内を, =サイトを, =ホームページを, =口コミを, =資料を, =メールを, =履歴を, =記録を, =明細を, =レシートを, =説明書を, =エアコンを, =商品を, =現物を, メニューを, 地図を, =写真を, =時計を, =画面を, documentを, =行列を, =パレードを, =祭りを, =踊りを, =ショーを, =神輿を]}
      - {target: が *rechnen damit と, when: [progressive, clause, と]}
      - {target: が *kümmern sich um を, examples: [=店を, =帳簿を, =両方を, =経理を], when: [を]}
      - {target: が *schauen, when: ["!を", "!は", "!と", "!wish", "!ability", "!experience", "!negative", "!permission", "!clause", "!past", "!favour"]}
      - {target: が *nach|sehen, when: [attempt, "!を", "!は", "!wish"]}
      - {target: が *nach|sehen, when: [humble, "!を", "!は"]}
      - {target: が *sehen を, examples: [=顔を, =蛍を, =星を, =夜景を, =景色を, =夢を, =テレビを, 映画を, 試合を, 番組を, ビデオを, sportを, landscapeを, sightを, personを, animalを]}
      - {target: "が *an|sehen sich:dat を:def", examples: [=網戸を, =機械を, =表札を, =タイヤを]}
      - {target: "が *an|sehen sich:dat を", examples: [=中を], when: [を]}
      - {target: "が *auf|passen auf を:acc", examples: [=子供を, =子どもを, =子を, =赤ちゃんを, =孫を, =かばんを, =鞄を, =スーツケースを, =荷物を]}
      - {target: が *ein|planen を, examples: [=余裕を, durationを], when: ["!past", を]}
      - {target: が *sehen を, when: [past, "!attempt", "!humble", "!を", "!は", "!favour"]}
      - {target: が *sehen を, when: [negative, progressive, "!を", "!は"]}
      - {target: "が *an|sehen sich:dat を", when: [favour, "!を", "!は"]}
      - {target: が *schauen, when: [progressive, "!を", "!は", "!negative", "!clause"]}
      - {target: "が *an|sehen sich:dat を", when: [humble]}
      - {target: "が *an|sehen sich:dat を", when: [attempt, を]}
      - {target: が *prüfen を, examples: [=空きを, =空き状況を, =在庫を, =状況を, =予定を, =予約を]}
      - {target: "が *an|sehen sich:dat を", examples: [sightを, =紅葉を, =花火を, =桜を, =夜景を, =展示を, =展覧会を, =歌舞伎を, =ショーを, =祭りを, =部屋を], when: [wish]}
      - {target: "が *schauen in を:acc:def", examples: [=カメラを, =レンズを, =画面を, =こちらを], when: [request]}
      - {target: が *empfangen を, examples: [=チャンネルが, =番組が, =映画が, =放送が], when: [ability]}
      - {target: "が *an|sehen sich:dat を", examples: ["*を"], when: [request, を]}
      - {target: "が *an|sehen sich:dat を", examples: ["*を"], when: [favour, "!progressive", を]}
      - {target: "が *an|sehen sich:dat を", examples: ["*を"], when: [preparatory, を]}
      - {target: "が *an|sehen sich:dat を", examples: [thingを, informationを, quantityを], when: [progressive, "!past", を]}
      - {target: "が *an|sehen sich:dat を", examples: [documentを, informationを, moneyを, =数字を], when: ["!past", "!ability", "!experience", "!wish", を]}
      - {target: が *beobachten を, examples: [beingを, actを, happeningを], when: [progressive, を]}
      - {target: が *zu|schauen, examples: [=横で, =そばで, =隣で, =後ろで, =裏で], when: ["!を", "!は"]}
      - {target: "が *auf|passen auf を:acc", examples: [baggageを, =荷物を, =席を, =留守を], when: [preparatory]}
      - {target: が *zu|schauen, when: [progressive, past, "!を", "!は", "!negative", "!clause", "!と", "!に", "!ability", "!experience"]}
      - {target: が *übernehmen を, examples: [=費用を, =経費を, =交通費を, =宿泊費を], when: [で, を, "!past", "!progressive"]}
      - {target: が *betreuen を, examples: [headcount, =患者を, =生徒を, =利用者を, =入居者を], when: [progressive]}
      - {target: が *zu|sehen (bei を), examples: [=後ろで, =横で, =隣で, =そばで, =近くで], when: [progressive, "!を"]}
  - ja: [聞く, きく]
    pos: verb
    class: perceive
    marks: [completable]
    en:
      - が *hear (を) (from から) と
      - {target: "が *know を:def +present", examples: [=理由を, =事情を, =原因を, =予定を], when: [progressive, question]}
      - {target: が *ask, when: [humble, "!を", "!は", "!past", "!progressive", "!clause", "!と", "!に"]}
      - {target: が *ask (を), examples: [=何でも, =いつでも, =直接, =遠慮なく, =気軽に, =どんどん, =こっそり, =念のため], when: ["!past", "!progressive", "!から", "!clause", "!に"]}
      - {target: "が *hear を:def", examples: [=続きを, =放送を, =アナウンスを, =解説を]}
      - {target: "が *ask (に) about を:def", examples: [=行き先を, =道を, =場所を, =値段を, =番号を, =理由を, =おすすめを, =乗り場を], when: ["!progressive"]}
      - {target: が *hear about it +perfect, when: [progressive, negative, "!を", "!は", "!clause", "!と", "!に"]}
      - {target: が *hear about it +perfect, when: [progressive, humble, "!を", "!は", "!clause", "!と", "!に"]}
      - {target: が *hear about it +perfect, when: [progressive, question, "!を", "!は", "!clause", "!と", "!に"]}
      - {target: が *listen to を, examples: [=要望を, =わがままを, =願いを, =お願いを, 音楽を, =ラジオを, 歌を, 曲を, =忠告を, =助言を, =アドバイスを, =説明を, =講演を, =講義を, =演奏を, =ガイドを, =音声ガイドを]}
      - {target: が *ask (に) (about を) と, when: [passive]}
      - {target: が *ask (に) (about を), examples: [=特徴を, =用件を, =名前を, =好みを, =原因を]}
      - {target: が *listen, examples: [=最後まで, =隣で, =横で], when: ["!を", "!clause"]}
      - {target: が *ask (about を) と, examples: [=電話で, =メールで, =ここで, =そこで, =あそこで, =パスワードを, =暗証番号を, =年齢を]}
      - {target: が *ask に (about を) と, examples: [personに]}
      - {target: が *ask (に) (about を) と, examples: [=行き方を, =使い方を, =時間を, =都合を, =予定を, =希望を, =感想を, =意見を, =状況を, =事情を, =連絡先を, =住所を, =空きを, =詳細を, =在庫を, 道を, 名前を, 理由を, 値段を, 番号を, identifierを, priceを, =場所を, =人数を, =条件を, =予算を, =営業時間を, =ホテルに, =フロントで, =受付で, =案内所で, =交番で, =窓口で]}
      - {target: "が *ask at に:def (about を) と", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに]}
      - {target: "が *ask に:def (about を) と", examples: [groupに, lodgingに, shopに, =店に, =本社に, =警察に, =交番に, =病院に, =駅に, =他店に]}
      - {target: が *ask (about を) と, examples: [=フロントで, =受付で, =窓口で, =カウンターで, =レジで, =案内所で, =改札で, =事務所で, =クロークで, =サービスカウンターで, =交番で, =駅で], when: ["!past", "!progressive"]}
      - {target: が *ask (に) (about を) と, when: [wish, "!を"]}
      - {target: が *ask (に) と, when: [permission, "!を"]}
      - {target: が *ask (に) と, when: [request, "!を", "!は", "!clause"]}
      - {target: が *ask (に) と, when: [preparatory, "!を"]}
      - {target: が *ask (に) と, when: [advice, "!を"]}
      - {target: が *ask (に) (を) と, examples: [=ことを], when: ["!past", "!progressive", を]}
      - {target: が *ask (に) (を) と, examples: [=何を], when: ["!past", "!progressive"]}
      - {target: が *hear (を) (from に) と, examples: [=友達に, =友人に, =知人に], when: [past, clause]}
      - {target: が *listen to を, examples: [=話を, =録音を, =音源を, =ラジオを, =音楽を, =曲を, =プレゼンを, =発表を, =スピーチを, =愚痴を, =悩みを, =言い分を], when: [を]}
      - {target: が *hear (を) (from から) と, examples: [音を, 声を, =ニュースを, =噂を]}
      - {target: が *ask (に) (about を) と, when: [attempt, "!を"]}
      - {target: が *hear を, examples: [=知らせを]}
      - {target: "が *ask に:def", examples: [=運転手に, =係に, =担当に, =厨房に, staffに]}
      - {target: が *listen, when: [progressive, "!を", "!は", "!に", "!から", "!clause", "!と", "!negative", "!question", "!humble", "!passive"]}
      - {target: が *listen, when: [favour, "!を", "!は", "!に", "!から", "!clause", "!と", "!request", "!attempt", "!wish"]}
      - {target: が *ask に (about を) と, examples: [beingに], when: ["!past"]}
      - {target: が *ask (に) for を, examples: [=意見を, =感想を, =都合を, =希望を, =予定を, =事情を, =様子を, =具合を, =状況を, =考えを], when: ["!progressive", "!past", を]}
      - {target: が *hear about it (from から) +past, when: [progressive, から, "!を", "!は", "!clause", "!と", "!negative"]}
      - {target: が *hear about it, when: [past, "!を", "!は", "!clause", "!と", "!に", "!attempt", "!passive", "!favour", "!progressive"]}
      - {target: が *hear (を) (from から) と +past, when: [progressive, clause, と, "!question"]}
      - {target: が *ask, when: [intention, "!を", "!は", "!に", "!から", "!clause", "!と"]}
      - {target: が *listen, examples: [duration, =黙って, =ちゃんと, =よく, =しっかり, =最後まで], when: ["!を", "!は", "!に", "!clause", "!と", "!past", "!passive"]}
      - {target: が *ask を, examples: [=それは, =そんなことは], when: [request, negative]}
      - {target: が *ask (に) about を, examples: [=使い道を, =用途を, =目的を, =年齢を, =給料を, =予算を, =住所を, =連絡先を, =番号を], when: ["!past", "!progressive"]}
      - {target: "が *ask at で:def", examples: [facilityで, =ガソリンスタンドで, =店で, =病院で, =小児科で, =役所で, =交番で], when: ["!を", "!progressive", "!clause", "!と", "!から"]}
      - {target: が *ask, when: [obligation, "!を", "!は", "!に", "!から", "!clause", "!と"]}
      - {target: が *ask (に) about を, examples: [=意向を, =都合を, =希望を, =要望を], when: [attempt]}
    de:
      - が *hören (を) (von から) と
      - {target: "が *kennen を:def +present", examples: [=理由を, =事情を, =原因を, =予定を], when: [progressive, question]}
      - {target: が *nach|fragen, when: [humble, "!を", "!は", "!past", "!progressive", "!clause", "!と", "!に"]}
      - {target: が *fragen (を), examples: [=何でも, =いつでも, =直接, =遠慮なく, =気軽に, =どんどん, =こっそり, =念のため], when: ["!past", "!progressive", "!から", "!clause", "!に"]}
      - {target: "が *hören を:def", examples: [=続きを, =放送を, =アナウンスを, =解説を]}
      - {target: "が *fragen (に) nach を:def", examples: [=行き先を, =道を, =場所を, =値段を, =番号を, =理由を, =おすすめを, =乗り場を], when: ["!progressive"]}
      - {target: が *hören davon +perfect, when: [progressive, negative, "!を", "!は", "!clause", "!と", "!に"]}
      - {target: が *hören davon +perfect, when: [progressive, humble, "!を", "!は", "!clause", "!と", "!に"]}
      - {target: が *hören davon +perfect, when: [progressive, question, "!を", "!は", "!clause", "!と", "!に"]}
      - {target: "が *ein|gehen auf を:acc +sein", examples: [=要望を, =わがままを, =願いを, =お願いを]}
      - {target: が *fragen (に) (nach を) と, when: [passive]}
      - {target: が *fragen (に) (nach を), examples: [=特徴を, =用件を, =名前を, =好みを, =原因を]}
      - {target: が *zu|hören, examples: [=最後まで, =隣で, =横で], when: ["!を", "!clause"]}
      - {target: が *nach|fragen と, examples: [=電話で, =メールで]}
      - {target: が *fragen に (nach を) と, examples: [personに]}
      - {target: が *fragen (nach を) と, examples: [=ここで, =そこで, =あそこで, =パスワードを, =暗証番号を, =年齢を]}
      - {target: が *fragen (に) (nach を) と, examples: [=行き方を, =使い方を, =時間を, =都合を, =予定を, =希望を, =感想を, =意見を, =状況を, =事情を, =連絡先を, =住所を, =空きを, =詳細を, =在庫を, 道を, 名前を, 理由を, 値段を, 番号を, identifierを, priceを, =場所を, =人数を, =条件を, =予算を, =営業時間を, =ホテルに, =フロントで, =受付で, =案内所で, =交番で, =窓口で]}
      - {target: "が *nach|fragen an に:def と", examples: [=フロントに, =受付に, =窓口に, =カウンターに, =レジに, =案内所に, =改札に, =事務所に, =クロークに, =サービスカウンターに]}
      - {target: "が *nach|fragen bei に:def と", examples: [groupに, lodgingに, shopに, =店に, =本社に, =警察に, =交番に, =病院に, =駅に, =他店に]}
      - {target: が *fragen (nach を) と, examples: [=フロントで, =受付で, =窓口で, =カウンターで, =レジで, =案内所で, =改札で, =事務所で, =クロークで, =サービスカウンターで, =交番で, =駅で], when: ["!past", "!progressive"]}
      - {target: が *fragen (に) (nach を) と, when: [wish, "!を"]}
      - {target: が *fragen (に) と, when: [permission, "!を"]}
      - {target: が *nach|fragen (bei に) と, when: [request, "!を", "!は", "!clause"]}
      - {target: が *nach|fragen (bei に) と, when: [preparatory, "!を"]}
      - {target: が *nach|fragen (bei に) と, when: [advice, "!を"]}
      - {target: が *fragen (に) (を) と, examples: [=ことを], when: ["!past", "!progressive", を]}
      - {target: が *fragen (に) (を) と, examples: [=何を], when: ["!past", "!progressive"]}
      - {target: が *hören (を) (von に) と, examples: [=友達に, =友人に, =知人に], when: [past, clause]}
      - {target: が *hören を, examples: [音楽を, =ラジオを, 歌を, 曲を, =知らせを]}
      - {target: が *hören を, examples: [=話を], when: [を]}
      - {target: が *hören (を) (von から) と, examples: [音を, 声を, =ニュースを, =噂を]}
      - {target: が *nach|fragen (bei に) と, when: [attempt, "!を"]}
      - {target: "が *hören auf を:acc", examples: [=忠告を, =助言を, =アドバイスを]}
      - {target: "が *an|hören sich:dat を", examples: [=説明を, =講演を, =講義を, =演奏を, =ガイドを, =音声ガイドを]}
      - {target: "が *fragen に:def", examples: [=運転手に, =係に, =担当に, =厨房に, staffに]}
      - {target: が *zu|hören, when: [progressive, "!を", "!は", "!に", "!から", "!clause", "!と", "!negative", "!question", "!humble", "!passive"]}
      - {target: が *zu|hören, when: [favour, "!を", "!は", "!に", "!から", "!clause", "!と", "!request", "!attempt", "!wish"]}
      - {target: が *fragen に (nach を) と, examples: [beingに], when: ["!past"]}
      - {target: が *fragen (に) nach を, examples: [=意見を, =感想を, =都合を, =希望を, =予定を, =事情を, =様子を, =具合を, =状況を, =考えを], when: ["!progressive", "!past", を]}
      - {target: が *hören (von から) davon +past, when: [progressive, から, "!を", "!は", "!clause", "!と", "!negative"]}
      - {target: が *hören davon, when: [past, "!を", "!は", "!clause", "!と", "!に", "!attempt", "!passive", "!favour", "!progressive"]}
      - {target: が *hören (を) (von から) と +past, when: [progressive, clause, と, "!question"]}
      - {target: が *fragen, when: [intention, "!を", "!は", "!に", "!から", "!clause", "!と"]}
      - {target: が *zu|hören, examples: [duration, =黙って, =ちゃんと, =よく, =しっかり, =最後まで], when: ["!を", "!は", "!に", "!clause", "!と", "!past", "!passive"]}
      - {target: "が *an|hören sich:dat を", examples: [=録音を, =音源を, =プレゼンを, =発表を, =スピーチを, =愚痴を, =悩みを, =言い分を], when: [を]}
      - {target: が *fragen を, examples: [=それは, =そんなことは], when: [request, negative]}
      - {target: が *fragen (に) nach を, examples: [=使い道を, =用途を, =目的を, =年齢を, =給料を, =予算を, =住所を, =連絡先を, =番号を], when: ["!past", "!progressive"]}
      - {target: "が *nach|fragen in で:def", examples: [facilityで, =ガソリンスタンドで, =店で, =病院で, =小児科で, =役所で, =交番で], when: ["!を", "!progressive", "!clause", "!と", "!から"]}
      - {target: が *fragen, when: [obligation, "!を", "!は", "!に", "!から", "!clause", "!と"]}
      - {target: が *fragen (に) nach を, examples: [=意向を, =都合を, =希望を, =要望を], when: [attempt]}
  - {ja: 聴く, pos: verb, class: perceive, en: が *listen (to を), de: が *hören (を)}
  - ja: [読む, よむ]
    pos: verb
    class: perceive
    marks: [completable]
    en:
      - が *read (を)
      - {target: が *read を, when: [past, "!を", "!は", "!clause", "!と", "!まで"]}
      - {target: が *read を, when: [ability, "!を", "!は", "!が", question]}
      - {target: が *read を, examples: [=機械で, =リーダーで, =端末で, =レジで]}
      - {target: が *scan を, examples: [=バーコードを, =コードを, =QRコードを, =カードを, =バーコードが, =機械が, =セルフレジが]}
      - {target: が *predict を, examples: [moneyが, =収入が, =売上が, =先が, =需要が, =数が, =動きが, =天気が, =結果が, =先を, =需要を, =動きを], when: [が, ability]}
      - {target: が *read (を) to に, examples: [personに, =子供に, =娘に, =息子に, =孫に, =甥に], when: [に, "!passive"]}
    de:
      - が *lesen (を)
      - {target: が *lesen を, when: [past, "!を", "!は", "!clause", "!と", "!まで"]}
      - {target: が *lesen を, when: [ability, "!を", "!は", "!が", question]}
      - {target: が *lesen を, examples: [=機械で, =リーダーで, =端末で, =レジで]}
      - {target: が *scannen を, examples: [=バーコードを, =コードを, =QRコードを, =カードを, =バーコードが, =機械が, =セルフレジが]}
      - {target: が *vorher|sehen を, examples: [moneyが, =収入が, =売上が, =先が, =需要が, =数が, =動きが, =天気が, =結果が, =先を, =需要を, =動きを], when: [が, ability]}
      - {target: "が *vor|lesen に:dat (を)", examples: [personに, =子供に, =娘に, =息子に, =孫に, =甥に], when: [に, "!passive"]}
  - ja: [見える, みえる]
    pos: verb
    class: perceive
    marks: [stative]
    en:
      - は *can see (が)
      - {target: に *see が, examples: [personに, =妻に, =夫に, =相手に, =子供に], when: [negative]}
      - {target: が *look like に, examples: [=ように, =みたいに, thingに, personに]}
      - {target: が *be visible (from から), examples: [=外から, =廊下から, =道から, =向かいから, =隣から, =橋から]}
      - {target: が *arrive, when: [honorific, "!に"]}
      - {target: you *can see が, examples: [landscapeが, sightが, =海が, =山が, =富士山が, =夜景が, =景色が, =花火が, =庭が, =夕日が, =星が], when: ["!negative", "!past", "!は"]}
      - {target: you *will see が, examples: [buildingが, shopが, stationが, =看板が, =建物が, =コンビニが, =信号が, =交差点が, =橋が, =鳥居が, =入り口が, =入口が, =交番が, =銀行が], when: [clerk, "!negative", "!past", "!question", "!は"]}
      - {target: が *arrive, examples: [=お客様が, =客が, =先生が, =連れが, =お連れ様が, =様が], when: ["!negative", "!ability", "!に"]}
      - {target: "が *look に:nom", examples: [colourに]}
      - {target: に *can see (が), examples: [=誰もに, =私に, =あなたに]}
      - {target: you *can see it, when: [clerk, "!が", "!は", "!に", question]}
      - {target: you *can see が from から, examples: [=ここから], when: ["!が", "!は"]}
      - {target: が *look like に, examples: [thingに, beingに, placeに], when: [に, "!が"]}
    de:
      - は *sehen (が)
      - {target: に *sehen が, examples: [personに, =妻に, =夫に, =相手に, =子供に], when: [negative]}
      - {target: "が *aus|sehen wie に:nom", examples: [=ように, =みたいに, thingに, colourに, personに]}
      - {target: が *sein (von から) zu sehen, examples: [=外から, =廊下から, =道から, =向かいから, =隣から, =橋から]}
      - {target: が *ein|treffen +sein, when: [honorific, "!に"]}
      - {target: man *sehen が, examples: [landscapeが, sightが, =海が, =山が, =富士山が, =夜景が, =景色が, =花火が, =庭が, =夕日が, =星が], when: ["!negative", "!past", "!は"]}
      - {target: Sie *sehen が, examples: [buildingが, shopが, stationが, =看板が, =建物が, =コンビニが, =信号が, =交差点が, =橋が, =鳥居が, =入り口が, =入口が, =交番が, =銀行が], when: [clerk, "!negative", "!past", "!question", "!は"]}
      - {target: が *ein|treffen +sein, examples: [=お客様が, =客が, =先生が, =連れが, =お連れ様が, =様が], when: ["!negative", "!ability", "!に"]}
      - {target: に *sehen (が), examples: [=誰もに, =私に, =あなたに]}
      - {target: Sie *sehen es, when: [clerk, "!が", "!は", "!に", question]}
      - {target: man *sehen が:acc von から aus, examples: [=ここから], when: ["!が", "!は"]}
      - {target: "が *aus|sehen wie に:nom", examples: [thingに, beingに, placeに], when: [に, "!が"]}
  - ja: [聞こえる, きこえる]
    pos: verb
    class: perceive
    marks: [stative]
    en:
      - は *can hear (が)
      - {target: you *can hear it, when: [まで, "!が", "!は"]}
      - {target: it *come from から, examples: [positionから, placeから, =ほうから, =方から, =隣から, =上から, =下から, =後ろから], when: ["!が", "!は", "!negative"]}
      - {target: you *can hear it, when: [clerk, negative, "!が", "!は"]}
      - {target: が *sound like に, examples: [abstractに, thingに]}
      - {target: に *can hear (が), examples: [personに]}
      - {target: は *can hear me, when: [question, "!が", "!past", "!clerk", "!customer", "!に", "!から", "!clause", "!と", "!は"]}
      - {target: が *sound like に, examples: ["*に"], when: [に, "!が"]}
    de:
      - は *hören (が)
      - {target: man *hören es, when: [まで, "!が", "!は"]}
      - {target: es *kommen von から +sein, examples: [positionから, placeから, =ほうから, =方から, =隣から, =上から, =下から, =後ろから], when: ["!が", "!は", "!negative"]}
      - {target: man *hören es, when: [clerk, negative, "!が", "!は"]}
      - {target: "が *klingen wie に:nom", examples: [abstractに, thingに]}
      - {target: に *hören (が), examples: [personに]}
      - {target: は *können mich hören, when: [question, "!が", "!past", "!clerk", "!customer", "!に", "!から", "!clause", "!と", "!は"]}
      - {target: "が *klingen wie に:nom", examples: ["*に"], when: [に, "!が"]}
  - ja: [気付く, 気づく, きづく]
    pos: verb
    class: perceive
    marks: [resultative]
    en:
      - が *notice (に) と
      - {target: が *notice it, when: ["!に", "!と", "!clause", "!を"]}
      - {target: が *notice, when: ["!に", "!は", "!clause", "!と"]}
    de:
      - が *bemerken に と
      - {target: が *merken es, when: ["!に", "!と", "!clause", "!を"]}
      - {target: が *bemerken es, when: ["!に", "!は", "!clause", "!と"]}
  - {ja: [眺める, ながめる], pos: verb, class: perceive, en: が *gaze at を, de: が *betrachten を}
  - ja: 見渡す
    pos: verb
    class: perceive
    en:
      - が *see (を)
      - {target: が *look out over を, when: [が]}
      - {target: が *look out over を, when: [を]}
    de:
      - が *blicken (über を:acc)
      - {target: が *überblicken を, when: [が]}
      - {target: が *überblicken を, when: [を]}
  - ja: [見掛ける, 見かける]
    pos: verb
    class: perceive
    en:
      - が *see を
      - {target: が *see を, examples: [beingを]}
    de:
      - が *sehen を
      - {target: が *sehen を, examples: [beingを]}
  - {ja: [見詰める, 見つめる], pos: verb, class: perceive, en: が *stare at を, de: が *an|starren を}
  - {ja: 見回す, pos: verb, class: perceive, en: が *look around (を), de: が *um|sehen sich (in を)}
  - ja: 見分ける
    pos: verb
    class: perceive
    en:
      - が *tell を apart (from と)
      - {target: が *tell the difference, when: ["!を", "!は", "!と"]}
    de:
      - が *unterscheiden を (von と)
      - {target: が *erkennen den Unterschied, when: ["!を", "!は", "!と"]}
  - {ja: 見上げる, pos: verb, class: perceive, en: が *look up (at を), de: が *hinauf|schauen (zu を)}
  - {ja: 見失う, pos: verb, class: perceive, en: が *lose sight of を, de: が *verlieren を aus den Augen}
  - {ja: 見守る, pos: verb, class: perceive, en: が *watch over を, de: が *beobachten を}
  - ja: [覗く, のぞく]
    pos: verb
    class: perceive
    en:
      - が *have a look (at を)
      - {target: "が *look into を:def", examples: [roomを, containerを, furnitureを, =中を], when: [を]}
    de:
      - "が *schauen (in を:acc)"
      - {target: "が *schauen in を:acc:def", examples: [roomを, containerを, furnitureを, =中を], when: [を]}
  - {ja: 見張る, pos: verb, class: perceive, en: が *watch を, de: が *bewachen を}
  - {ja: [聞き取る, 聞きとる], pos: verb, class: perceive, en: が *catch を, de: が *verstehen を}
  - {ja: 見て回る, pos: verb, class: perceive, en: が *look around (を), de: "が *an|sehen sich:dat を"}
  - ja: [御覧になる, ご覧になる, ごらんになる]
    pos: verb
    class: perceive
    marks: [respectful]
    en:
      - が *look (at を)
      - {target: が *see を, when: [past]}
      - {target: が *see を, when: [ability]}
      - {target: が *see を, when: [experience]}
    de:
      - "が *an|sehen sich:dat を"
      - {target: が *sehen を, when: [past]}
      - {target: が *sehen を, when: [ability]}
      - {target: が *sehen を, when: [experience]}
  - {ja: 聞き間違える, pos: verb, class: perceive, en: が *mishear (を), de: が *verhören sich}
  - ja: 見に来る
    pos: verb
    class: perceive
    en:
      - が *come and look (at を)
      - {target: が *come and look, when: ["!を", "!は"]}
    de:
      - が *nach|sehen (nach を)
      - {target: が *kommen vorbei +sein, when: ["!を", "!は"]}
  - {ja: [見落とす, 見過ごす], pos: verb, class: perceive, marks: [resultative], en: が *overlook を, de: が *übersehen を}
  - {ja: [見下ろす, 見晴らす], pos: verb, class: perceive, en: が *overlook を, de: が *überblicken を}
  - {ja: 見間違える, pos: verb, class: perceive, en: が *misread を, de: が *verwechseln を}
  - {ja: 聞き逃す, pos: verb, class: perceive, en: が *miss を, de: が *überhören を}
  - ja: 読み取る
    pos: verb
    class: perceive
    en:
      - が *read を
      - {target: が *read を, examples: [cardが, =カードが, =コードが, =QRコードが, =バーコードが, =パスポートが], when: [ability, negative]}
      - {target: "が *scan を:def", examples: [=QRコードを, =コードを, =バーコードを, =パスポートを]}
      - {target: が *scan を, examples: [cardを]}
    de:
      - が *lesen を
      - {target: が *ein|lesen を, examples: [cardが, =カードが, =コードが, =QRコードが, =バーコードが, =パスポートが], when: [ability, negative]}
      - {target: "が *scannen を:def", examples: [=QRコードを, =コードを, =バーコードを, =パスポートを]}
      - {target: が *ein|lesen を, examples: [cardを]}
  - ja: 読み込む
    pos: verb
    class: perceive
    en:
      - が *load を
      - {target: が *read を, examples: [cardが, =カードが, =コードが, =QRコードが, =バーコードが, =パスポートが], when: [ability, negative]}
      - {target: が *read を, examples: [cardを, =カードを, =QRコードを, =コードを, =バーコードを, =チップを, =パスポートを]}
      - {target: が *read を carefully, examples: [=資料を, =契約書を, =報告書を, =論文を, =台本を, =マニュアルを]}
    de:
      - が *laden を
      - {target: が *ein|lesen を, examples: [cardが, =カードが, =コードが, =QRコードが, =バーコードが, =パスポートが], when: [ability, negative]}
      - {target: が *lesen を, examples: [cardを, =カードを, =QRコードを, =コードを, =バーコードを, =チップを, =パスポートを]}
      - {target: が *lesen を gründlich, examples: [=資料を, =契約書を, =報告書を, =論文を, =台本を, =マニュアルを]}
  - {ja: [拝観する, 参観する], pos: verb, class: perceive, en: が *visit を, de: が *besichtigen を}
  - {ja: [探検する, 探索する], pos: verb, class: perceive, en: が *explore を, de: が *erkunden を}
  - ja: [見に行く, 見にいく, 見に伺う, 見に参る]
    pos: verb
    class: perceive
    en:
      - が *go and see を
      - {target: が *go and look, when: ["!を", "!は", "!wish"]}
    de:
      - "が *an|sehen sich:dat を"
      - {target: が *nach|sehen, when: ["!を", "!は", "!wish"]}
  - {ja: 見返す, pos: verb, class: perceive, en: が *look "over" を again, de: が *durch|sehen を noch einmal}
  - ja: [見えてくる, 見えて来る]
    pos: verb
    class: perceive
    en:
      - you *will see が
      - {target: が *become clear, examples: [abstractが]}
    de:
      - Sie *sehen が
      - {target: が *werden klar +sein, examples: [abstractが]}
  - {ja: 聞こえてくる, pos: verb, class: perceive, marks: [stative], en: は *can hear が, de: は *hören が}
  - {ja: 見受ける, pos: verb, class: perceive, en: が *see を, de: が *sehen を}
  - {ja: 見切れる, pos: verb, class: perceive, marks: [stative, inanimate], en: が *be hidden from view, de: が *sein verdeckt}
  - {ja: 見抜く, pos: verb, class: perceive, en: が *see through を, de: が *durchschauen を}
  - {ja: [読み違える, 見違える], pos: verb, class: perceive, en: が *misread を, de: が *lesen を falsch}
  - {ja: 嗅ぐ, pos: verb, class: perceive, en: が *smell を, de: が *riechen an を}
  - {ja: 聞き違える, pos: verb, class: perceive, en: が *mishear, de: が *verhören sich}
  - {ja: 聞き漏らす, pos: verb, class: perceive, en: が *miss を, de: が *überhören を}
  - {ja: 違って見える, pos: verb, class: perceive, marks: [stative, inanimate], en: が *look different, de: が *aus|sehen anders}
  - {ja: 聞き流す, pos: verb, class: perceive, en: が *ignore を, de: が *überhören を}
  - {ja: 読み返す, pos: verb, class: perceive, en: が *reread を, de: が *lesen を noch einmal}
  - {ja: [勘づく, 感づく, 勘付く], pos: verb, class: perceive, en: が *catch on (to に), de: が *merken に}
  - {ja: 見破る, pos: verb, class: perceive, en: が *see through を, de: が *durchschauen を}
  - {ja: 見届ける, pos: verb, class: perceive, en: が *see を through to the end, de: が *verfolgen を bis zum Ende}
  - {ja: 見損なう, pos: verb, class: perceive, en: が *misjudge を, de: が *täuschen sich in を}
  - {ja: 読み飛ばす, pos: verb, class: perceive, en: が *skip over を, de: が *überlesen を}
  - ja: [にらむ, 睨む]
    pos: verb
    class: perceive
    en:
      - が *glare (at を)
      - {target: が *suspect と, when: [clause, と]}
    de:
      - が *an|starren (を)
      - {target: が *vermuten と, when: [clause, と]}
  - {ja: [鼻が利く, 鼻がきく], pos: verb, class: perceive, marks: [stative], en: は *have <a good nose>, de: は *haben <eine gute Nase>}
  - {ja: [においを嗅ぐ, 匂いを嗅ぐ, 臭いを嗅ぐ, においをかぐ], pos: verb, class: perceive, en: が *smell it, de: が *riechen daran}
  # feel
  - ja: [楽しむ, たのしむ]
    pos: verb
    class: feel
    en:
      - が *enjoy を
      - {target: が *have fun, when: ["!を", "!は", "!clause", が]}
    de:
      - が *genießen を
      - {target: が *haben Spaß, when: ["!を", "!は", "!clause", が]}
  - ja: [疲れる, つかれる]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *be tired (from に) (from で)
      - {target: が *be tired +present, when: [past, conjecture, "!progressive"]}
      - {target: が *be tired +present, when: [past, completive, "!progressive"]}
      - {target: が *be tiring, examples: [activityが, =移動が, =運転が, =階段が, =のが]}
      - {target: が *get tired, when: [conditioned, "!progressive"]}
    de:
      - が *sein müde (von に) (von で)
      - {target: が *sein müde +present, when: [past, conjecture, "!progressive"]}
      - {target: が *sein müde +present, when: [past, completive, "!progressive"]}
      - {target: が *sein anstrengend, examples: [activityが, =移動が, =運転が, =階段が, =のが]}
      - {target: が *werden müde +sein, when: [conditioned, "!progressive"]}
  - ja: [構う, かまう]
    pos: verb
    class: feel
    en:
      - が *mind (を)
      - {target: that *be fine +affirmative, when: [negative, "!が", "!は", "!に", "!を", "!clause", "!request", "!question", "!past"]}
      - {target: が *mind (を), examples: [thingを]}
    de:
      - が *haben etwas dagegen
      - {target: das *sein in Ordnung +affirmative, when: [negative, "!が", "!は", "!に", "!を", "!clause", "!request", "!question", "!past"]}
      - {target: が *haben etwas dagegen, examples: [thingを]}
  - {ja: 愛する, pos: verb, class: feel, marks: [stative], en: が *love を, de: が *lieben を}
  - ja: [笑う, わらう]
    pos: verb
    class: feel
    en:
      - が *laugh (at を)
      - {target: が *laugh at を, when: [passive]}
      - {target: が *laugh at に, examples: [speechに]}
    de:
      - "が *lachen (über を:acc)"
      - {target: が *aus|lachen を, when: [passive]}
      - {target: "が *lachen über に:acc", examples: [speechに]}
  - {ja: 泣く, pos: verb, class: feel, en: が *cry, de: が *weinen}
  - ja: [喜ぶ, よろこぶ]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *be pleased (with を)
      - {target: が *be happy, when: ["!を", "!は"]}
    de:
      - "が *freuen sich (über を:acc)"
      - {target: が *freuen sich, when: ["!を", "!は"]}
  - ja: 怒る
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *be angry (with に) (about を)
      - {target: が *get angry, when: ["!progressive", "!に"]}
      - {target: が *get angry with に, examples: [beingに], when: ["!progressive"]}
    de:
      - "が *sein (auf に:acc) wütend"
      - {target: が *werden böse +sein, when: ["!progressive", "!に"]}
      - {target: "が *werden auf に:acc böse +sein", examples: [beingに], when: ["!progressive"]}
  - {ja: [驚く, おどろく], pos: verb, class: feel, marks: [stative], en: が *be surprised (at に), de: "が *sein (über に:acc) überrascht"}
  - ja: [感ずる, 感じる]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *feel (を) と
      - {target: が *experience を, examples: [=文化を, =歴史を, =自然を, =季節を, =四季を, =伝統を, =雰囲気を, =風情を]}
      - {target: が *feel を, examples: [sensationを, =揺れを, =風を, =違いを, =地震を]}
    de:
      - が *fühlen (を) と
      - {target: が *erleben を, examples: [=文化を, =歴史を, =自然を, =季節を, =四季を, =伝統を, =雰囲気を, =風情を]}
      - {target: が *spüren を, examples: [sensationを, =揺れを, =風を, =違いを, =地震を]}
  - ja: [困る, こまる]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *have trouble (with に)
      - {target: が *have trouble, examples: [=お客様が]}
      - {target: that *be a problem, examples: [timeは], when: ["!progressive"]}
      - {target: が *be a problem, examples: [thingが, abstractが, demonstrativeが], when: [が, "!progressive"]}
      - {target: を *be a problem, examples: [thingを, abstractを, demonstrativeを, =それを, =これを, =のを, =ことを], when: [は, "!が", "!progressive"]}
      - {target: that *be a problem (for は), when: ["!が", "!は", "!に", "!で", "!progressive", "!honorific", "!clause"]}
      - {target: が *have trouble (with で) +present, when: [progressive, で]}
      - {target: が *be having trouble +present, when: [progressive, "!に", "!で"]}
      - {target: "が *be short of に:bare", examples: [=お金に, =金に]}
      - {target: が *struggle with に +progressive, examples: ["*に"], when: [progressive, に]}
      - {target: が *be in trouble, examples: [beingが], when: ["!progressive", "!に", "!で"]}
    de:
      - が *haben Schwierigkeiten (mit に)
      - {target: が *haben Schwierigkeiten, examples: [=お客様が]}
      - {target: das *sein ein Problem, examples: [timeは], when: ["!progressive"]}
      - {target: が *sein ein Problem, examples: [thingが, abstractが, demonstrativeが], when: [が, "!progressive"]}
      - {target: "を:nom *sein ein Problem", examples: [thingを, abstractを, demonstrativeを, =それを, =これを, =のを, =ことを], when: [は, "!が", "!progressive"]}
      - {target: das *sein ein Problem (für は), when: ["!が", "!は", "!に", "!で", "!progressive", "!honorific", "!clause"]}
      - {target: が *haben Probleme (mit で) +present, when: [progressive, で]}
      - {target: が *haben ein Problem +present, when: [progressive, "!に", "!で"]}
      - {target: "が *haben zu wenig に:bare", examples: [=お金に, =金に]}
      - {target: が *haben Probleme mit に +present, examples: ["*に"], when: [progressive, に]}
      - {target: が *bekommen Probleme, examples: [beingが], when: ["!progressive", "!に", "!で"]}
  - ja: [落ち着く, 落ちつく, おちつく]
    pos: verb
    class: feel
    en:
      - が *calm down
      - {target: が *feel better, examples: [=少し, =だいぶ], when: [conditioned, customer]}
      - {target: は *feel at ease, when: [negative, "!が", "!past"]}
      - {target: が *settle down, examples: [=状況が, =仕事が, =天気が, =揺れが]}
      - {target: が *ease, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =雨が, =風が, =混雑が]}
      - {target: が *be quiet +present, examples: [placeが, =雰囲気が, =店が, =宿が], when: [progressive]}
      - {target: は *can relax, when: [ability]}
      - {target: が *be relaxing, examples: [placeが, =雰囲気が]}
      - {target: が *be subdued, examples: [=色が, =デザインが, colourが]}
      - {target: が *be calm +present, examples: [personが], when: [progressive]}
      - {target: が *be calm +present, when: [progressive, "!が", "!は", "!clerk", "!customer"]}
    de:
      - が *beruhigen sich
      - {target: が *fühlen sich besser, examples: [=少し, =だいぶ], when: [conditioned, customer]}
      - {target: は *können sich entspannen, when: [negative, "!が", "!past"]}
      - {target: が *beruhigen sich, examples: [=状況が, =仕事が, =天気が, =揺れが]}
      - {target: が *nach|lassen, examples: [=症状が, =痛みが, =熱が, =咳が, =せきが, =腫れが, =かゆみが, =吐き気が, =めまいが, =頭痛が, =腹痛が, =下痢が, =発作が, =鼻水が, =しびれが, =雨が, =風が, =混雑が]}
      - {target: が *sein ruhig +present, examples: [placeが, =雰囲気が, =店が, =宿が, personが], when: [progressive]}
      - {target: は *können sich entspannen, when: [ability]}
      - {target: が *sein ruhig, examples: [placeが, =雰囲気が]}
      - {target: が *sein dezent, examples: [=色が, =デザインが, colourが]}
      - {target: が *sein ruhig +present, when: [progressive, "!が", "!は", "!clerk", "!customer"]}
  - ja: [望む, のぞむ]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *want を
      - {target: "が *overlook を:def +present", examples: [landscapeを, sightを, =富士山を, =海を, =山を, =夜景を, =景色を, =庭園を, =街を], when: ["!ability", を]}
      - {target: が *see を, examples: [landscapeを, sightを, =富士山を, =海を, =山を, =夜景を, =景色を, =庭園を, =街を, landscapeが, sightが, =富士山が, =海が, =山が, =夜景が, =景色が, =庭園が, =街が]}
      - {target: が *overlook を, examples: [landscapeを]}
    de:
      - が *wünschen を
      - {target: "が *blicken auf を:acc:def +present", examples: [landscapeを, sightを, =富士山を, =海を, =山を, =夜景を, =景色を, =庭園を, =街を], when: ["!ability", を]}
      - {target: が *sehen を, examples: [landscapeを, sightを, =富士山を, =海を, =山を, =夜景を, =景色を, =庭園を, =街を, landscapeが, sightが, =富士山が, =海が, =山が, =夜景が, =景色が, =庭園が, =街が]}
      - {target: "が *blicken auf を:acc", examples: [landscapeを]}
  - {ja: [恐れる, おそれる], pos: verb, class: feel, marks: [stative], en: が *be afraid (of を), de: が *fürchten (を)}
  - {ja: 好む, pos: verb, class: feel, marks: [stative], en: が *like を, de: が *mögen を}
  - ja: 耐える
    pos: verb
    class: feel
    en:
      - が *stand に
      - {target: が *hold up, when: ["!に"]}
      - {target: が *withstand に, examples: [weatherに, measureに, =地震に, =熱に, =衝撃に, =圧力に, =重さに, =負荷に]}
    de:
      - が *aus|halten に
      - {target: が *durch|halten, when: ["!に"]}
      - {target: "が *stand|halten に:dat", examples: [weatherに, measureに, =地震に, =熱に, =衝撃に, =圧力に, =重さに, =負荷に]}
  - ja: [痛む, いたむ]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *hurt
      - {target: が *go bad, examples: [foodが]}
    de:
      - が *weh|tun
      - {target: が *verderben +sein, examples: [foodが]}
  - {ja: 恐れ入る, pos: verb, class: feel, marks: [humble], en: が *be sorry, de: が *bitten um Verzeihung}
  - {ja: [微笑む, ほほえむ], pos: verb, class: feel, en: が *smile (at に), de: が *lächeln}
  - ja: [飽きる, あきる]
    pos: verb
    class: feel
    marks: [resultative]
    en:
      - が *get bored (with に)
      - {target: が *get tired of it, when: ["!に", "!は"]}
    de:
      - が *haben genug (von に)
      - {target: が *haben genug davon, when: ["!に", "!は"]}
  - ja: 祈る
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *pray (for を)
      - {target: が *wish (に) を, examples: [=成功を, =幸運を, =幸せを]}
    de:
      - が *beten (für を)
      - {target: "が *wünschen (に:dat) を", examples: [=成功を, =幸運を, =幸せを]}
  - {ja: 渇く, pos: verb, class: feel, marks: [stative], en: が *be dry, de: が *sein trocken}
  - {ja: 苦しむ, pos: verb, class: feel, en: が *suffer (from に), de: が *leiden (unter に)}
  - {ja: 嫌う, pos: verb, class: feel, marks: [stative], en: が *hate を, de: が *hassen を}
  - ja: 酔う
    pos: verb
    class: feel
    marks: [resultative]
    en:
      - が *get drunk
      - {target: が *get carsick, examples: [=車, =バス, =タクシー, =車で, =バスで, =タクシーで, =車は, =バスは, =タクシーは]}
      - {target: が *feel sick, examples: [=子供が, =子どもが, =子が, =娘が, =息子が]}
      - {target: が *get motion sickness, examples: [=船, =バス, =車, =フェリー, =揺れ, =山道, =カーブ, =酔い止め], when: ["!に"]}
      - {target: が *be drunk, when: [progressive, "!に"]}
      - {target: が *get sick in に, examples: [vehicleに]}
    de:
      - が *werden betrunken +sein
      - {target: が *werden reisekrank +sein, examples: [=車, =バス, =タクシー, =車で, =バスで, =タクシーで, =車は, =バスは, =タクシーは]}
      - {target: が *werden reisekrank +sein, examples: [=子供が, =子どもが, =子が, =娘が, =息子が]}
      - {target: が *werden reisekrank +sein, examples: [=船, =バス, =車, =フェリー, =揺れ, =山道, =カーブ, =酔い止め], when: ["!に"]}
      - {target: が *sein betrunken, when: [progressive, "!に"]}
      - {target: が *werden reisekrank in に +sein, examples: [vehicleに]}
  - {ja: 好く, pos: verb, class: feel, marks: [stative], en: が *like を, de: が *mögen を}
  - ja: [悩む, なやむ]
    pos: verb
    class: feel
    en:
      - が *worry (about に)
      - {target: が *think it over, when: ["!に", "!で", "!clause", "!progressive"]}
      - {target: が *be undecided (about で), when: ["!に"]}
      - {target: が *can decide と +negative +present, when: [clause, "!past"]}
      - {target: "が *suffer from に:bare", examples: [illnessに, sensationに, =肩こりに, =腰痛に]}
      - {target: "が *suffer from で:bare", examples: [illnessで, sensationで, =肩こりで, =腰痛で]}
    de:
      - "が *machen sich:dat Gedanken (über に:acc)"
      - {target: が *überlegen hin und her, when: ["!に", "!で", "!clause", "!progressive"]}
      - {target: が *sein unentschlossen (bei で), when: ["!に"]}
      - {target: が *können sich nicht entscheiden と +present, when: [clause, "!past"]}
      - {target: "が *leiden unter に:bare", examples: [illnessに, sensationに, =肩こりに, =腰痛に]}
      - {target: "が *leiden unter で:bare", examples: [illnessで, sensationで, =肩こりで, =腰痛で]}
  - {ja: 恥じる, pos: verb, class: feel, marks: [stative], en: が *be ashamed (of を), de: が *schämen sich (für を)}
  - {ja: [酔っ払う, 酔っぱらう], pos: verb, class: feel, marks: [stative], en: が *be drunk, de: が *sein betrunken}
  - ja: [慌てる, あわてる]
    pos: verb
    class: feel
    en:
      - が *panic
      - {target: が *rush, when: [negative]}
      - {target: が *be in a rush, when: [progressive]}
    de:
      - が *geraten in Panik +sein
      - {target: が *beeilen sich, when: [negative]}
      - {target: が *sein in Eile, when: [progressive]}
  - {ja: [傷付く, 傷つく], pos: verb, class: feel, marks: [stative], en: が *be hurt, de: が *sein verletzt}
  - {ja: 悲しむ, pos: verb, class: feel, marks: [stative], en: が *be sad (about を), de: "が *sein (über を:acc) traurig"}
  - {ja: 落ち込む, pos: verb, class: feel, marks: [stative], en: が *feel down, de: が *sein niedergeschlagen}
  - ja: [憧れる, あこがれる]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *admire に
      - {target: が *dream of に, examples: [placeに, activityに, =生活に, =仕事に, =海外に]}
      - {target: が *dream of it, when: ["!に"]}
    de:
      - が *bewundern に
      - {target: が *träumen von に, examples: [placeに, activityに, =生活に, =仕事に, =海外に]}
      - {target: が *träumen davon, when: ["!に"]}
  - {ja: [怯える, おびえる], pos: verb, class: feel, marks: [stative], en: が *be frightened (of に), de: が *haben Angst (vor に)}
  - {ja: 憎む, pos: verb, class: feel, marks: [stative], en: が *hate を, de: が *hassen を}
  - {ja: [痺れる, しびれる], pos: verb, class: feel, marks: [stative], en: が *be numb, de: が *sein taub}
  - {ja: 怖がる, pos: verb, class: feel, marks: [stative], en: が *be scared (of を), de: が *haben Angst (vor を)}
  - {ja: 欲しがる, pos: verb, class: feel, marks: [stative], en: が *want を, de: が *wollen を}
  - {ja: [自慢に思う, 誇りに思う, 誇りにする], pos: verb, class: feel, marks: [stative], en: が *be proud of を, de: "が *sein stolz auf を:acc"}
  - {ja: [不思議に思う, 疑問に思う], pos: verb, class: feel, marks: [stative], en: が *wonder (about を), de: "が *wundern sich (über を:acc)"}
  - {ja: 残念に思う, pos: verb, class: feel, marks: [stative], en: が *regret を, de: が *bedauern を}
  - {ja: [嬉しく思う, うれしく思う], pos: verb, class: feel, marks: [stative], en: が *be glad (about を), de: "が *freuen sich (über を:acc)"}
  - {ja: 泣き出す, pos: verb, class: feel, en: が *start to cry, de: が *an|fangen zu weinen}
  - {ja: [疲れ切る, 疲れ果てる], pos: verb, class: feel, marks: [stative], en: が *be exhausted, de: が *sein erschöpft}
  - ja: しみる
    pos: verb
    class: feel
    marks: [inanimate]
    en:
      - が *sting
      - {target: が *be sensitive, examples: [=歯が]}
      - {target: が *soak through, examples: [=水が, =雨が, =汁が, =油が]}
    de:
      - が *brennen
      - {target: が *sein empfindlich, examples: [=歯が]}
      - {target: が *durch|sickern +sein, examples: [=水が, =雨が, =汁が, =油が]}
  - {ja: 納得できる, pos: verb, class: feel, marks: [stative], en: [が *can accept that, {target: "が *can accept に:def", when: [に]}], de: [が *akzeptieren es, {target: "が *können に:acc:def akzeptieren", when: [に]}]}
  - {ja: [嫌な思いをする, 不快な思いをする, 不愉快な思いをする], pos: verb, class: feel, en: が *have <an unpleasant experience>, de: が *machen <eine unangenehm~ Erfahrung>}
  - {ja: [ずきずきする, ズキズキする], pos: verb, class: feel, marks: [inanimate], en: が *throb, de: が *pochen}
  - {ja: [ちくちくする, チクチクする], pos: verb, class: feel, marks: [inanimate], en: が *prickle, de: が *stechen}
  - {ja: [むかむかする, ムカムカする], pos: verb, class: feel, en: は *feel sick, de: "は:dat *sein übel"}
  - {ja: ふらつく, pos: verb, class: feel, en: が *feel unsteady, de: が *sein unsicher auf den Beinen}
  - {ja: [ぞくぞくする, ゾクゾクする], pos: verb, class: feel, en: が *have chills, de: が *frösteln}
  - {ja: のぼせる, pos: verb, class: feel, marks: [resultative], en: が *get dizzy from the heat, de: が *bekommen Kreislaufprobleme}
  - {ja: [いがいがする, イガイガする], pos: verb, class: feel, marks: [inanimate], en: が *feel scratchy, de: が *kratzen}
  - {ja: [ちくっとする, チクッとする], pos: verb, class: feel, en: it *sting, de: es *piksen}
  - {ja: 和む, pos: verb, class: feel, en: が *relax, de: が *entspannen sich}
  - {ja: 戸惑う, pos: verb, class: feel, en: が *be confused (by に), de: が *sein (von に) verwirrt}
  - ja: 焦る
    pos: verb
    class: feel
    en:
      - が *panic
      - {target: が *rush, when: [negative]}
      - {target: が *rush, when: [request, "!clerk"]}
    de:
      - が *geraten in Panik +sein
      - {target: が *beeilen sich, when: [negative]}
      - {target: が *hetzen, when: [request, "!clerk"]}
  - {ja: 悔やむ, pos: verb, class: feel, en: が *regret を, de: が *bedauern を}
  - {ja: 気遣う, pos: verb, class: feel, en: が *care about を, de: が *sorgen sich um を}
  - {ja: [実感する, 体感する], pos: verb, class: feel, en: が *experience を, de: が *erleben を}
  - {ja: 痛感する, pos: verb, class: feel, en: が *realize を と, de: が *erkennen を と}
  - {ja: 親しむ, pos: verb, class: feel, en: が *enjoy に, de: が *genießen に}
  - {ja: 誇る, pos: verb, class: feel, en: が *boast を, de: が *bieten を}
  - {ja: 重宝する, pos: verb, class: feel, en: が *come in handy, de: が *sein sehr praktisch}
  - {ja: 凍える, pos: verb, class: feel, en: が *freeze, de: が *frieren}
  - {ja: ばてる, pos: verb, class: feel, en: が *be worn out, de: が *sein erschöpft}
  - {ja: 待ちくたびれる, pos: verb, class: feel, en: が *be tired of waiting, de: が *haben das Warten satt}
  - {ja: 盛り上がる, pos: verb, class: feel, en: が *get lively, de: が *kommen in Stimmung +sein}
  - {ja: はしゃぐ, pos: verb, class: feel, en: が *be excited, de: が *sein ausgelassen}
  - {ja: ぐずる, pos: verb, class: feel, en: が *fuss, de: が *quengeln}
  - {ja: [当惑する, 困惑する], pos: verb, class: feel, en: が *be puzzled (by に), de: "が *sein (über に:acc) verwirrt"}
  - {ja: 落胆する, pos: verb, class: feel, en: が *be disappointed (with に), de: "が *sein (über に:acc) enttäuscht"}
  - {ja: 激怒する, pos: verb, class: feel, en: が *be furious (at に), de: "が *sein (über に:acc) wütend"}
  - {ja: [苛立つ, いらだつ], pos: verb, class: feel, en: が *be irritated (by に), de: "が *ärgern sich (über に:acc)"}
  - {ja: 動揺する, pos: verb, class: feel, en: が *be upset (by に), de: が *sein (von に) erschüttert}
  - {ja: [呆れる, あきれる], pos: verb, class: feel, en: が *be appalled (at に), de: "が *sein (über に:acc) fassungslos"}
  - {ja: 飽き飽きする, pos: verb, class: feel, en: が *be fed up (with に), de: が *haben genug (von に)}
  - {ja: 惚れる, pos: verb, class: feel, en: が *fall in love (with に), de: "が *verlieben sich (in に:acc)"}
  - {ja: [見とれる, 見惚れる], pos: verb, class: feel, en: が *admire に, de: が *bewundern に}
  - {ja: 感嘆する, pos: verb, class: feel, en: が *admire に, de: が *bewundern に}
  - {ja: 羨む, pos: verb, class: feel, en: が *envy を, de: が *beneiden を}
  - {ja: 敬う, pos: verb, class: feel, en: が *respect を, de: が *respektieren を}
  - {ja: 見下す, pos: verb, class: feel, en: が *look down on を, de: "が *herab|sehen auf を:acc"}
  - {ja: 待ち望む, pos: verb, class: feel, en: が *look forward to を, de: "が *freuen sich auf を:acc"}
  - {ja: 夢見る, pos: verb, class: feel, en: が *dream (of を), de: が *träumen (von を)}
  - {ja: [こらえる, 堪える], pos: verb, class: feel, en: が *hold back を, de: が *unterdrücken を}
  - {ja: 魅了する, pos: verb, class: feel, en: が *fascinate を, de: が *faszinieren を}
  - {ja: [元気付ける, 元気づける], pos: verb, class: feel, en: が *cheer up を, de: が *auf|muntern を}
  - {ja: 喜ばす, pos: verb, class: feel, en: が *please を, de: が *erfreuen を}
  - {ja: ビックリする, pos: verb, class: feel, en: が *be surprised (at に), de: "が *sein (über に:acc) überrascht"}
  - {ja: くたびれる, pos: verb, class: feel, marks: [stative], en: が *be worn out, de: が *sein erschöpft}
  - {ja: [ふらふらする, フラフラする, くらくらする, クラクラする], pos: verb, class: feel, marks: [stative], en: が *feel dizzy, de: が *fühlen sich schwindelig}
  - {ja: しょげる, pos: verb, class: feel, marks: [stative], en: が *be upset, de: が *sein geknickt}
  - {ja: 照れる, pos: verb, class: feel, marks: [stative], en: が *be embarrassed, de: が *sein verlegen}
  - {ja: 怒り出す, pos: verb, class: feel, en: が *get angry, de: が *werden böse +sein}
  - {ja: 懲りる, pos: verb, class: feel, en: が *learn one's lesson, de: が *lernen daraus}
  - ja: 恨む
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *resent を
      - {target: が *hold <a grudge>, when: ["!を", "!は", "!passive"]}
    de:
      - "が *sein (を:dat) böse"
      - {target: が *hassen を, when: [passive]}
  - ja: 気にする
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *worry (about を)
      - {target: が *mind (を), when: [negative, を, "!request"]}
      - {target: が *mind (を), when: [negative, "!を", "!は", "!request", "!clerk", "!advice"]}
    de:
      - "が *machen sich:dat Gedanken (über を:acc)"
      - {target: が *stören sich (an を), when: [negative, を, "!request"]}
      - {target: が *stören sich daran, when: [negative, "!を", "!は", "!request", "!clerk", "!advice"]}
  - {ja: [火照る, ほてる], pos: verb, class: feel, marks: [stative, inanimate], en: が *feel hot, de: が *glühen}
  - {ja: かじかむ, pos: verb, class: feel, marks: [inanimate, resultative], en: が *go numb with cold, de: が *werden klamm +sein}
  - {ja: 患う, pos: verb, class: feel, marks: [stative], en: が *suffer from を, de: が *leiden an を}
  - ja: [嫌がる, いやがる]
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *like を +negative
      - {target: が *mind, when: ["!を", "!は", "!clause", "!progressive"]}
    de:
      - が *mögen を +negative
      - {target: が *haben etwas dagegen, when: ["!を", "!は", "!clause", "!progressive"]}
  - {ja: [恥ずかしがる, 人見知りする], pos: verb, class: feel, marks: [stative], en: が *be shy (about を), de: が *genieren sich (wegen を)}
  - {ja: [痛がる, 苦しがる], pos: verb, class: feel, marks: [stative], en: が *be in pain, de: が *haben Schmerzen}
  - {ja: [かゆがる, 痒がる], pos: verb, class: feel, marks: [stative], en: が *feel itchy, de: が *haben Juckreiz}
  - {ja: 寒がる, pos: verb, class: feel, marks: [stative], en: が *feel cold, de: が *frieren}
  - {ja: 暑がる, pos: verb, class: feel, marks: [stative], en: が *feel hot, de: が *leiden unter der Hitze}
  - {ja: [泣きわめく, 泣き叫ぶ], pos: verb, class: feel, en: が *scream, de: が *schreien}
  - {ja: [突っ張る, つっぱる], pos: verb, class: feel, marks: [stative, inanimate], en: が *feel tight, de: が *spannen}
  - {ja: 気を取られる, pos: verb, class: feel, marks: [stative], en: が *be distracted (by に), de: が *sein (von に) abgelenkt}
  - {ja: ひりつく, pos: verb, class: feel, marks: [inanimate], en: が *sting, de: が *brennen}
  - ja: 惜しむ
    pos: verb
    class: feel
    en:
      - が *begrudge を
      - {target: が *spare を, when: [negative]}
      - {target: が *skimp on を, examples: [moneyを, priceを, =電気代を, =手間を, =時間を, =費用を], when: ["!negative"]}
    de:
      - が *scheuen を
      - {target: が *scheuen を, when: [negative]}
      - {target: が *sparen an を, examples: [moneyを, priceを, =電気代を, =手間を, =時間を, =費用を], when: ["!negative"]}
  - {ja: [張り切る, はりきる], pos: verb, class: feel, marks: [stative], en: が *be eager, de: が *sein voller Eifer}
  - {ja: [欲張る, よくばる], pos: verb, class: feel, en: が *be greedy, de: が *wollen zu viel}
  - {ja: 身構える, pos: verb, class: feel, en: が *get defensive, de: が *gehen in Abwehrhaltung +sein}
  - {ja: 慕う, pos: verb, class: feel, marks: [stative], en: が *look up to を, de: が *verehren を}
  - {ja: 浮かれる, pos: verb, class: feel, en: が *get carried away, de: が *werden übermütig +sein}
  - {ja: にやける, pos: verb, class: feel, en: が *grin, de: が *grinsen}
  - ja: 舞い上がる
    pos: verb
    class: feel
    en:
      - が *get carried away
      - {target: が *be blown up into the air, examples: [matterが, =ほこりが, =粉が, =砂が]}
    de:
      - が *sein ganz aus dem Häuschen
      - {target: が *auf|wirbeln +sein, examples: [matterが, =ほこりが, =粉が, =砂が]}
  - {ja: のめり込む, pos: verb, class: feel, en: が *get hooked (on に), de: "が *vertiefen sich (in に:acc)"}
  - {ja: [なつく, 懐く], pos: verb, class: feel, en: が *warm (to に), de: が *fassen Zutrauen (zu に)}
  - {ja: 思いやる, pos: verb, class: feel, en: が *be considerate (of を), de: "が *nehmen Rücksicht (auf を:acc)"}
  - {ja: 労わる, pos: verb, class: feel, en: が *be kind to を, de: が *schonen を}
  - {ja: [拗ねる, すねる], pos: verb, class: feel, en: が *sulk, de: が *schmollen}
  - {ja: [妬む, ねたむ], pos: verb, class: feel, marks: [stative], en: が *envy を, de: が *beneiden を}
  - {ja: モテる, pos: verb, class: feel, marks: [stative], en: が *be popular (with に), de: が *sein (bei に) beliebt}
  - {ja: 懐かしむ, pos: verb, class: feel, en: が *look back fondly (on を), de: "が *zurück|denken gern (an を:acc)"}
  - {ja: 悔しがる, pos: verb, class: feel, marks: [stative], en: が *be frustrated (about を), de: "が *ärgern sich (über を:acc)"}
  - {ja: [面倒がる, 面倒くさがる], pos: verb, class: feel, marks: [stative], en: が *find を a hassle, de: が *finden を lästig}
  - {ja: [寂しがる, さみしがる], pos: verb, class: feel, marks: [stative], en: が *feel lonely, de: が *fühlen sich einsam}
  - ja: 凝る
    pos: verb
    class: feel
    marks: [stative]
    en:
      - が *be into に
      - {target: "が *be into に:bare:plural +present", examples: [thingに], when: [progressive]}
      - {target: が *be stiff, examples: [body-partが]}
      - {target: が *be elaborate, when: ["!に", "!が"]}
    de:
      - が *begeistern sich für に
      - {target: "が *begeistern sich für に:bare:plural +present", examples: [thingに], when: [progressive]}
      - {target: が *sein verspannt, examples: [body-partが]}
      - {target: が *sein aufwendig, when: ["!に", "!が"]}
  - {ja: [むかつく, ムカつく, いらつく, イラつく], pos: verb, class: feel, marks: [stative], en: が *be annoyed (by に), de: "が *ärgern sich (über に:acc)"}
  - {ja: まごつく, pos: verb, class: feel, en: が *get flustered, de: が *kommen durcheinander +sein}
  - {ja: [かわいがる, 可愛がる], pos: verb, class: feel, en: が *dote on を, de: が *kümmern sich liebevoll um を}
  - {ja: [面白がる, おもしろがる], pos: verb, class: feel, marks: [stative], en: が *be amused (by を), de: "が *amüsieren sich (über を:acc)"}
  - {ja: 笑い出す, pos: verb, class: feel, en: が *burst out laughing, de: が *los|lachen}
  - ja: こたえる
    pos: verb
    class: feel
    marks: [inanimate]
    en:
      - が *be hard to take
      - {target: が *answer (に) と, when: [に]}
      - {target: が *answer と, when: [と]}
    de:
      - が *zu|setzen einem
      - {target: "が *antworten (auf に:acc) と", when: [に]}
      - {target: が *antworten と, when: [と]}
  - {ja: 思い悩む, pos: verb, class: feel, en: が *agonize (over を), de: が *quälen sich (mit を)}
  - {ja: 悩ませる, pos: verb, class: feel, en: が *trouble を, de: が *plagen を}
  - ja: [笑わせる, 笑わす]
    pos: verb
    class: feel
    en:
      - が *make を laugh
      - {target: が *make me laugh, when: [request, negative, "!を", "!は"]}
    de:
      - が *bringen を zum Lachen
      - {target: が *bringen mich zum Lachen, when: [request, negative, "!を", "!は"]}
  - ja: 泣かせる
    pos: verb
    class: feel
    en:
      - が *make を cry
      - {target: が *make me cry, when: [request, negative, "!を", "!は"]}
    de:
      - が *bringen を zum Weinen
      - {target: が *bringen mich zum Weinen, when: [request, negative, "!を", "!は"]}
  - ja: 緊張させる
    pos: verb
    class: feel
    en:
      - が *make を nervous
      - {target: が *make me nervous, when: [request, negative, "!を", "!は"]}
      - {target: が *make you nervous, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *machen を nervös
      - {target: が *machen mich nervös, when: [request, negative, "!を", "!は"]}
      - {target: が *machen Sie nervös, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  - ja: 疲れさせる
    pos: verb
    class: feel
    en:
      - が *tire を out
      - {target: が *tire me out, when: [request, negative, "!を", "!は"]}
      - {target: が *tire you out, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *ermüden を
      - {target: が *ermüden mich, when: [request, negative, "!を", "!は"]}
      - {target: が *ermüden Sie, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  - {ja: 落ち着かせる, pos: verb, class: feel, en: が *calm を down, de: が *beruhigen を}
  - {ja: 感動させる, pos: verb, class: feel, en: が *move を, de: が *rühren を}
  - {ja: [退屈させる, 飽きさせる], pos: verb, class: feel, en: が *bore を, de: が *langweilen を}
  - ja: 不安にさせる
    pos: verb
    class: feel
    en:
      - が *worry を
      - {target: が *worry me, when: [request, negative, "!を", "!は"]}
      - {target: が *worry you, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *verunsichern を
      - {target: が *verunsichern mich, when: [request, negative, "!を", "!は"]}
      - {target: が *verunsichern Sie, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  - ja: 怖がらせる
    pos: verb
    class: feel
    en:
      - が *scare を
      - {target: が *scare me, when: [request, negative, "!を", "!は"]}
      - {target: が *scare you, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
    de:
      - が *ängstigen を
      - {target: が *ängstigen mich, when: [request, negative, "!を", "!は"]}
      - {target: が *ängstigen Sie, when: ["!を", "!は", "!が", "!request", "!wish", "!intention", "!passive", "!negative", "!ability", "!progressive"]}
  - {ja: 悲しませる, pos: verb, class: feel, en: が *make を sad, de: が *machen を traurig}
  - {ja: 惹かれる, pos: verb, class: feel, marks: [stative], en: が *be drawn (to に), de: が *fühlen sich (von に) angezogen}
  # seek
  - {ja: [照らし合わせる, 突き合わせる], pos: verb, class: seek, en: が *check を (against と), de: が *ab|gleichen を (mit と)}
  - ja: [探す, 捜す, さがす]
    pos: verb
    class: seek
    en:
      - "が *look (for を:indef)"
      - {target: "が *search around を:def", examples: [=ほうを, =方を, =あたりを, =辺りを, =周りを, =近くを, =付近を], when: [を]}
      - {target: "が *check を:def", examples: [=中を, =ポケットを, =かばんを], when: [を, honorific]}
      - {target: "が *check を:def", examples: [=中を], when: [は]}
      - {target: が *look for を, examples: [facilityを, =店を, =お店を, =所を, =場所を], when: [を]}
      - {target: "が *look for を:def", examples: [kinを, =連れを, =子供を]}
      - {target: が *look, when: ["!を", "!は", attempt]}
      - {target: "が *search を:def", examples: [=中を, =かばんを], when: [を]}
      - {target: "が *search を:def", examples: [=車内を, =ポケットを, =鞄を]}
      - {target: "が *look (for を:def)", examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =忘れ物を, =落とし物を, =出口を, =入り口を, =乗り場を, =改札を, =トイレを]}
      - {target: "が *find を:indef", when: [obligation]}
      - {target: が *search, when: ["!を", "!は", "!progressive", "!attempt", "!clerk", "!customer"]}
      - {target: "が *search を:def", examples: [fixtureを, furnitureを, =棚を, =引き出しを, =倉庫を, =家を, =机を], when: [を, "!progressive"]}
      - {target: が *look for it, when: ["!を", "!は", "!progressive", "!attempt", "!clerk", "!customer", "!wh", "!obligation"]}
      - {target: "が *look for を:indef", examples: [=仕事を, =職を, =アルバイトを, =バイトを, =方法を, =物件を]}
    de:
      - が *suchen (を)
      - {target: "が *suchen bei を:def", examples: [=ほうを, =方を, =あたりを, =辺りを, =周りを, =近くを, =付近を], when: [を]}
      - {target: "が *nach|sehen in を:def", examples: [=中を, =ポケットを, =かばんを], when: [を, honorific]}
      - {target: "が *nach|sehen in を:def", examples: [=中を], when: [は]}
      - {target: が *suchen を, examples: [facilityを, =店を, =お店を, =所を, =場所を], when: [を]}
      - {target: "が *suchen を:def", examples: [kinを, =連れを, =子供を]}
      - {target: が *suchen, when: ["!を", "!は", attempt]}
      - {target: "が *durchsuchen を:def", examples: [=中を, =かばんを], when: [を]}
      - {target: "が *durchsuchen を:def", examples: [=車内を, =ポケットを, =鞄を]}
      - {target: "が *suchen (を:def)", examples: [=財布を, =鍵を, =パスポートを, =携帯を, =スマホを, =携帯電話を, =傘を, =バッグを, =カメラを, =眼鏡を, =めがねを, =時計を, =指輪を, =手袋を, =帽子を, =マフラーを, =上着を, =定期を, =切符を, =カードを, =イヤホンを, =充電器を, =忘れ物を, =落とし物を, =出口を, =入り口を, =乗り場を, =改札を, =トイレを]}
      - {target: が *suchen を, when: [obligation]}
      - {target: が *suchen, when: ["!を", "!は", "!progressive", "!attempt", "!clerk", "!customer"]}
      - {target: "が *durchsuchen を:def", examples: [fixtureを, furnitureを, =棚を, =引き出しを, =倉庫を, =家を, =机を], when: [を, "!progressive"]}
      - {target: が *suchen danach, when: ["!を", "!は", "!progressive", "!attempt", "!clerk", "!customer", "!wh", "!obligation"]}
      - {target: "が *suchen を:indef", examples: [=仕事を, =職を, =アルバイトを, =バイトを, =方法を, =物件を]}
  - ja: [調べる, しらべる]
    pos: verb
    class: seek
    en:
      - が *check (を)
      - {target: が *check (を), when: [ability, "!を", "!は", "!が", "!clause"]}
      - {target: が *check (を), when: ["!を", "!は", "!clause", "!causative"]}
      - {target: "が *check を:def", examples: [=空きを, =空室を, =空席を, =在庫を, =記録を, =履歴を, =予約を, =状況を, =残高を]}
      - {target: "が *look up を:def", examples: [=乗り換えを, =ルートを, =道を, =経路を, =電車を, =バスを, =便を, =場所を, =連絡先を, =運賃を, =番号を]}
      - {target: が *test を, examples: [=血液を, =血を, =尿を, body-partを, =アレルギーを]}
      - {target: が *inspect を, examples: [baggageを, =中身を]}
      - {target: が *look up を, examples: [単語を, 言葉を, =意味を, =辞書で]}
      - {target: が *investigate を, examples: [=原因を, =事件を]}
      - {target: が *look for を, examples: [lodgingを, facilityを]}
      - {target: が *check を, examples: [=天気を, =天候を, =時間を, =時刻を, =時刻表を, =営業時間を, =料金を, =値段を, =住所を, =電話番号を, =気温を, =行き方を, =空き状況を, =定休日を]}
      - {target: が *search を, examples: [=ポケットを, =鞄を]}
      - {target: が *research を, examples: [=歴史を, =文化を]}
      - {target: が *look into it, when: ["!を", "!は", "!clause", "!clerk", "!customer", "!past", "!progressive"]}
      - {target: が *look into を, examples: [affairを, troubleを, happeningを, =件を, =問題を, =事故を, =不具合を, =可能性を, =背景を, =経緯を, =市場を, =競合を], when: [を]}
    de:
      - が *prüfen を
      - {target: が *nach|sehen, when: [ability, "!を", "!は", "!が", "!clause"]}
      - {target: が *nach|sehen (を), when: ["!を", "!は", "!clause", "!causative"]}
      - {target: "が *prüfen を:def", examples: [=空きを, =空室を, =空席を, =在庫を, =記録を, =履歴を, =予約を, =状況を, =残高を]}
      - {target: "が *heraus|suchen を:def", examples: [=乗り換えを, =ルートを, =道を, =経路を, =電車を, =バスを, =便を, =場所を, =連絡先を, =運賃を, =番号を]}
      - {target: が *untersuchen を, examples: [=血液を, =血を, =尿を, body-partを, =アレルギーを, =原因を, =事件を]}
      - {target: が *kontrollieren を, examples: [baggageを, =中身を]}
      - {target: が *nach|schlagen を, examples: [単語を, 言葉を, =意味を, =辞書で]}
      - {target: が *suchen nach を, examples: [lodgingを, facilityを]}
      - {target: が *nach|sehen を, examples: [=天気を, =天候を, =時間を, =時刻を, =時刻表を, =営業時間を, =料金を, =値段を, =住所を, =電話番号を, =気温を, =行き方を, =空き状況を, =定休日を]}
      - {target: が *durchsuchen を, examples: [=ポケットを, =鞄を]}
      - {target: が *erforschen を, examples: [=歴史を, =文化を]}
      - {target: が *nach|gehen dem +sein, when: ["!を", "!は", "!clause", "!clerk", "!customer", "!past", "!progressive"]}
      - {target: が *untersuchen を, examples: [affairを, troubleを, happeningを, =件を, =問題を, =事故を, =不具合を, =可能性を, =背景を, =経緯を, =市場を, =競合を], when: [を]}
  - ja: [見付ける, 見つける, みつける]
    pos: verb
    class: seek
    marks: [resultative]
    en:
      - が *find を
      - {target: "が *find を:indef", examples: [=仕事を, =職を, =アルバイトを, =バイトを, =方法を, =部屋を, =物件を, =相手を]}
    de:
      - が *finden を
      - {target: "が *finden を:indef", examples: [=仕事を, =職を, =アルバイトを, =バイトを, =方法を, =部屋を, =物件を, =相手を]}
  - ja: [見付かる, 見つかる, みつかる]
    pos: verb
    class: seek
    marks: [resultative]
    en:
      - は *find が
      - {target: に *find out, examples: [personに], when: [に, "!が", "!は"]}
      - {target: "は *find が:own", examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が], when: [question, past]}
      - {target: が *turn up, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =忘れ物が, =落とし物が, =荷物が], when: ["!negative"]}
      - {target: が *be found, examples: [placeで, placeから, troubleが, =不具合が, =ミスが, =誤植が, =傷が, =欠陥が, =問題が, =がんが, =バグが], when: [past, "!negative"]}
      - {target: は *can find が, when: [negative, "!past", "!progressive"]}
      - {target: が *be found, examples: [personは, animalは]}
      - {target: が *turn up, when: ["!が", "!は", "!negative"]}
      - {target: "が:indef *be found", examples: [beingに], when: [に]}
    de:
      - は *finden が
      - {target: に *merken es, examples: [personに], when: [に, "!が", "!は"]}
      - {target: "は *finden が:own", examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が], when: [question, past]}
      - {target: が *auf|tauchen +sein, examples: [=財布が, =鍵が, =パスポートが, =携帯が, =スマホが, =携帯電話が, =傘が, =かばんが, =鞄が, =バッグが, =カメラが, =眼鏡が, =めがねが, =時計が, =指輪が, =手袋が, =帽子が, =マフラーが, =上着が, =定期が, =切符が, =カードが, =イヤホンが, =充電器が, =忘れ物が, =落とし物が, =荷物が], when: ["!negative"]}
      - {target: が *werden gefunden +sein, examples: [placeで, placeから, troubleが, =不具合が, =ミスが, =誤植が, =傷が, =欠陥が, =問題が, =がんが, =バグが], when: [past, "!negative"]}
      - {target: は *können が finden, when: [negative, "!past", "!progressive"]}
      - {target: が *auf|tauchen +sein, examples: [personは, animalは]}
      - {target: が *auf|tauchen +sein, when: ["!が", "!は", "!negative"]}
      - {target: が *werden erwischt +sein, examples: [beingに], when: [に]}
  - ja: [確かめる, たしかめる]
    pos: verb
    class: seek
    en:
      - が *check (を) (with に)
      - {target: が *make sure と, when: [clause, と]}
    de:
      - が *überprüfen を (bei に)
      - {target: が *vergewissern sich と, when: [clause, と]}
  - ja: [測る, 計る, はかる]
    pos: verb
    class: seek
    en:
      - が *measure を
      - {target: "が *take を:own", examples: [=体温を, =熱を, =血圧を, =脈を], when: [request]}
      - {target: が *measure を, examples: [=カップで, =スプーンで, =計量カップで, =目盛りで]}
      - {target: が *weigh を, examples: [baggageを, =荷物を, =小包を]}
      - {target: "が *take を:own", examples: [=体温を, =血圧を, =脈を]}
      - {target: "が *check を:def", examples: [=体重を, =重さを, =身長を, =視力を, =サイズを]}
      - {target: が *take を, examples: [=熱を]}
      - {target: "が *measure を:def", examples: [=時間を, =長さを, =温度を, =距離を, =寸法を, =サイズを, =効果を]}
    de:
      - が *messen を
      - {target: "が *messen を:own", examples: [=体温を, =熱を, =血圧を, =脈を], when: [request]}
      - {target: が *ab|messen を, examples: [=カップで, =スプーンで, =計量カップで, =目盛りで]}
      - {target: が *wiegen を, examples: [baggageを, =荷物を, =小包を]}
      - {target: "が *messen を:def", examples: [=体温を, =血圧を, =脈を, =体重を, =重さを, =身長を, =視力を, =サイズを, =時間を, =長さを, =温度を, =距離を, =寸法を, =効果を]}
      - {target: が *messen を, examples: [=熱を]}
  - ja: 量る
    pos: verb
    class: seek
    en:
      - が *weigh を
      - {target: が *measure を, examples: [=カップで, =スプーンで, =計量カップで, =目盛りで]}
    de:
      - が *wiegen を
      - {target: が *ab|messen を, examples: [=カップで, =スプーンで, =計量カップで, =目盛りで]}
  - ja: [目指す, めざす]
    pos: verb
    class: seek
    en:
      - が *aim for を
      - {target: "が *head for を:def", examples: [placeを, thingを, =看板を, =タワーを, =建物を, =駅を, =山頂を]}
      - {target: "が *aim to be を:indef", examples: [occupationを]}
    de:
      - が *an|streben を
      - {target: "が *zu|gehen auf を:acc:def +sein", examples: [placeを, thingを, =看板を, =タワーを, =建物を, =駅を, =山頂を]}
      - {target: "が *wollen を:nom:bare werden", examples: [occupationを]}
  - ja: [狙う, ねらう]
    pos: verb
    class: seek
    en:
      - が *aim for を
      - {target: が *try for を, examples: [timeを, =空きを, =キャンセルを]}
      - {target: が *aim for を, examples: [=賞を, =優勝を, =一位を, =合格を, =昇進を]}
    de:
      - "が *ab|zielen auf を:acc"
      - {target: が *versuchen es mit を, examples: [timeを, =空きを, =キャンセルを]}
      - {target: が *an|streben を, examples: [=賞を, =優勝を, =一位を, =合格を, =昇進を]}
  - {ja: [見出だす, 見出す, 見いだす], pos: verb, class: seek, en: が *find を, de: が *finden を}
  - {ja: [見当たる, 見あたる], pos: verb, class: seek, en: は *can find が, de: は *können が finden}
  - ja: 追跡する
    pos: verb
    class: seek
    en:
      - が *track を
      - {target: が *track を, examples: [=荷物を, =小包を, =郵便を]}
    de:
      - が *nach|verfolgen を
      - {target: が *verfolgen を, examples: [=荷物を, =小包を, =郵便を]}
  - ja: [測り直す, 量り直す, 計り直す]
    pos: verb
    class: seek
    en:
      - が *measure を again
      - {target: が *weigh を again, examples: [baggageを, =荷物を, =重さを, =体重を]}
    de:
      - が *nach|messen を
      - {target: が *nach|wiegen を, examples: [baggageを, =荷物を, =重さを, =体重を]}
  - {ja: 見回る, pos: verb, class: seek, en: が *patrol (を), de: が *kontrollieren (を)}
  - {ja: [洗い出す, 割り出す], pos: verb, class: seek, en: が *list を, de: が *ermitteln を}
  - {ja: [探し出す, 捜し出す, 探し当てる], pos: verb, class: seek, en: が *find を, de: が *auf|spüren を}
  - {ja: [探し回る, 捜し回る], pos: verb, class: seek, en: が *look everywhere (for を), de: が *suchen überall (nach を)}
  - ja: 探る
    pos: verb
    class: seek
    en:
      - が *find out を
      - {target: が *explore を, examples: [=可能性を, =方法を, =道を, =落としどころを]}
    de:
      - が *heraus|finden を
      - {target: が *aus|loten を, examples: [=可能性を, =方法を, =道を, =落としどころを]}
  - {ja: [あさる, 漁る], pos: verb, class: seek, en: が *rummage through を, de: が *durchwühlen を}
  # decide
  - ja: [決まる, きまる]
    pos: verb
    class: decide
    marks: [stative, settled]
    en:
      - が *be decided
      - {target: that *be decided, when: ["!が", "!は", "!honorific", "!clause"]}
      - {target: が *be fixed +present, examples: [priceが, ruleが, =時間が, =席が, =順番が], when: [progressive, "!negative"]}
      - {target: が *decide +perfect, when: [honorific, "!が", "!は"]}
      - {target: が *depend on で, examples: [priceが]}
      - {target: が *be settled, examples: [timeが, planが, placeが, =日にちが, =日程が, =式場が, =詳細が, =条件が, =担当が, =後任が], when: ["!progressive", "!question", "!negative"]}
      - {target: が *be decided, examples: [=会議で, =抽選で, =くじで, =投票で, =役員会で, =多数決で]}
      - {target: it *be fixed +present, examples: [ruleで, =規格で, =法律で, =契約で, =規則で], when: [progressive, "!が", "!は"]}
    de:
      - が *fest|stehen
      - {target: das *fest|stehen, when: ["!が", "!は", "!honorific", "!clause"]}
      - {target: が *sein festgelegt +present, examples: [priceが, ruleが, =時間が, =席が, =順番が], when: [progressive, "!negative"]}
      - {target: が *entscheiden sich +perfect, when: [honorific, "!が", "!は"]}
      - {target: が *richten sich nach で, examples: [priceが]}
      - {target: が *fest|stehen, examples: [timeが, planが, placeが, =日にちが, =日程が, =式場が, =詳細が, =条件が, =担当が, =後任が], when: ["!progressive", "!question", "!negative"]}
      - {target: が *werden entschieden +sein, examples: [=会議で, =抽選で, =くじで, =投票で, =役員会で, =多数決で]}
      - {target: es *sein festgelegt +present, examples: [ruleで, =規格で, =法律で, =契約で, =規則で], when: [progressive, "!が", "!は"]}
  - ja: [決める, きめる]
    pos: verb
    class: decide
    marks: [resultative]
    en:
      - が *decide (on を) と
      - {target: が *decide that, examples: [=私で, =一存で, =こちらで], when: ["!を", "!clause"]}
      - {target: が *decide (を) と, when: [clause]}
      - {target: が *decide on を, examples: [quantityを, =数を, =曲目を, =内容を, =計画を, =日にちを]}
      - {target: "が *decide on を:def", examples: [timeを, planを, priceを, =日程を, =担当を, =ルールを, =暗証番号を, =パスワードを, =順番を, =方針を, =予算を], when: ["!ability"]}
      - {target: が *decide on に, examples: [thingに, placeに]}
      - {target: が *decide on を, examples: [lodgingを, eateryを, =場所を, =行き先を, =目的地を, =部屋を, =メニューを, =色を, =料理を, =コースを, =名前を], when: ["!ability"]}
      - {target: が *decide on を, examples: [thingを, beingを], when: [を]}
      - {target: が *decide と, when: [clause, と]}
      - {target: が *decide on に, examples: [beingに, informationに, kindに, colourに, methodに], when: [に]}
      - {target: が *decide, when: ["!を", "!は", "!に", "!clause", "!と", "!が"]}
      - {target: が *agree on を with と, examples: [personと, groupと], when: [と, "!clause"]}
    de:
      - が *entscheiden sich (für を) と
      - {target: が *entscheiden das, examples: [=私で, =一存で, =こちらで], when: ["!を", "!clause"]}
      - {target: が *entscheiden (を) と, when: [clause]}
      - {target: が *fest|legen を, examples: [quantityを, =数を, =曲目を, =内容を, =計画を, =日にちを]}
      - {target: "が *fest|legen を:def", examples: [timeを, planを, priceを, =日程を, =担当を, =ルールを, =暗証番号を, =パスワードを, =順番を, =方針を, =予算を], when: ["!ability"]}
      - {target: が *entscheiden sich für に, examples: [thingに, placeに]}
      - {target: が *aus|wählen を, examples: [lodgingを, eateryを, =場所を, =行き先を, =目的地を, =部屋を, =メニューを, =色を, =料理を, =コースを, =名前を], when: ["!ability"]}
      - {target: が *entscheiden sich für を, examples: [beingを, artifactを, foodを], when: [を]}
      - {target: が *beschließen と, when: [clause, と]}
      - {target: が *entscheiden sich für に, examples: [beingに, informationに, kindに, colourに, methodに], when: [に]}
      - {target: が *entscheiden sich, when: ["!を", "!は", "!に", "!clause", "!と", "!が"]}
      - {target: が *vereinbaren を mit と, examples: [personと, groupと], when: [と, "!clause"]}
      - {target: が *entscheiden を, when: [は, "!に", "!clerk", "!customer"]}
  - ja: [選ぶ, えらぶ]
    pos: verb
    class: decide
    en:
      - が *choose (を)
      - {target: が *choose (を) from から, examples: [quantityから, =種類から, =段階から, =中から, =メニューから]}
      - {target: が *choose を, examples: [=浴衣を, =土産を, =プレゼントを, =柄を, =色を]}
      - {target: が *choose (を) from から, examples: [thingから]}
      - {target: "が *elect を (as に:bare)", examples: [staffに, occupationに, =会長に, =委員に, =代表に, =議長に, =役員に], when: [に]}
    de:
      - が *wählen (を)
      - {target: が *wählen (を) aus から, examples: [quantityから, =種類から, =段階から, =中から, =メニューから]}
      - {target: "が *aus|suchen sich:dat を", examples: [=浴衣を, =土産を, =プレゼントを, =柄を, =色を]}
      - {target: が *wählen (を) aus から, examples: [thingから]}
      - {target: が *wählen を (zu に), examples: [staffに, occupationに, =会長に, =委員に, =代表に, =議長に, =役員に], when: [に]}
  - ja: [諦める, あきらめる]
    pos: verb
    class: decide
    en:
      - が *give up (を)
      - {target: が *give up (on を), when: [を]}
      - {target: が *give up on を, examples: [thingを, placeを, activityを]}
      - {target: が *give up, when: ["!を", "!は", "!clause", "!と"]}
    de:
      - が *auf|geben (を)
      - {target: "が *verzichten (auf を:acc)", when: [を]}
      - {target: "が *verzichten auf を:acc", examples: [thingを, placeを, activityを]}
      - {target: が *auf|geben, when: ["!を", "!は", "!clause", "!と"]}
  - ja: 下す
    pos: verb
    class: decide
    en:
      - が *make を
      - {target: が *hand down を, examples: [=判決を]}
      - {target: が *have diarrhea, when: ["!を", "!は"]}
    de:
      - が *treffen を
      - {target: が *fällen を, examples: [=判決を]}
      - {target: が *haben Durchfall, when: ["!を", "!は"]}
  - {ja: [はっきりさせる, 明確にする, 明らかにする], pos: verb, class: decide, en: が *clarify を, de: が *klären を}
  - {ja: お決まりになる, pos: verb, class: decide, marks: [respectful], en: you *be ready, de: Sie *sein so weit}
  - ja: 絞り込む
    pos: verb
    class: decide
    en:
      - が *narrow down を (to に)
      - {target: "が *narrow down を:def:plural", examples: [=候補を, =条件を, =選択肢を, =宿を, =ホテルを]}
    de:
      - "が *ein|grenzen を (auf に:acc)"
      - {target: "が *ein|grenzen を:def:plural", examples: [=候補を, =条件を, =選択肢を, =宿を, =ホテルを]}
  - {ja: 除外する, pos: verb, class: decide, en: が *exclude を (from から), de: が *aus|schließen を (von から)}
  - {ja: 厳選する, pos: verb, class: decide, en: が *select を carefully, de: が *aus|wählen を sorgfältig}
  - {ja: [セレクトする, ピックアップする], pos: verb, class: decide, en: が *pick out を, de: が *aus|wählen を}
  - {ja: 選び直す, pos: verb, class: decide, en: が *choose (を) again, de: が *wählen (を) neu}
  - ja: 見合わせる
    pos: verb
    class: decide
    en:
      - "が *suspend を:def"
      - {target: "<service> *be suspended +present", when: [progressive, "!を", "!は", "!が"]}
      - {target: が *hold off on を, examples: [=外出を, =旅行を, =登山を, =購入を, =導入を, =採用を, =発注を, =出発を]}
      - {target: が *be suspended +present, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =線が], when: [progressive, "!を"]}
    de:
      - "が *ein|stellen を:def"
      - {target: "<der Betrieb> *sein eingestellt +present", when: [progressive, "!を", "!は", "!が"]}
      - {target: "が *verzichten vorerst auf を:acc", examples: [=外出を, =旅行を, =登山を, =購入を, =導入を, =採用を, =発注を, =出発を]}
      - {target: が *fahren nicht +sein +present, examples: [public-transportが, craftが, =電車が, =バスが, =列車が, =新幹線が, =特急が, =急行が, =快速が, =各駅停車が, =地下鉄が, =便が, =終電が, =始発が, =最終が, =フェリーが, =船が, =飛行機が, =シャトルバスが, =送迎バスが, =線が], when: [progressive, "!を"]}
  - {ja: 差し控える, pos: verb, class: decide, en: が *refrain from を, de: "が *verzichten auf を:acc"}
  - {ja: 固める, pos: verb, class: decide, en: が *finalize を, de: が *fest|legen を}
  - {ja: 折り合う, pos: verb, class: decide, en: が *reach <an agreement>, de: が *einigen sich}
  - {ja: 見繕う, pos: verb, class: decide, en: が *pick out を, de: が *aus|suchen を}
  - {ja: 取り決める, pos: verb, class: decide, en: が *agree on を, de: が *vereinbaren を}
  - {ja: 先延ばしする, pos: verb, class: decide, en: が *put off を, de: が *verschieben を}
  - {ja: 思い切る, pos: verb, class: decide, en: が *take the plunge, de: が *trauen sich}
  - {ja: 見立てる, pos: verb, class: decide, en: が *pick out を, de: が *aus|suchen を}
  - {ja: 決め直す, pos: verb, class: decide, en: が *decide (を) again, de: が *entscheiden (を) neu}
  - {ja: [見限る, 見切る], pos: verb, class: decide, en: が *give up on を, de: が *ab|schreiben を}
  - {ja: [義務付ける, 義務づける], pos: verb, class: decide, en: が *require を (of に), de: "が *vor|schreiben (に:dat) を"}
  - {ja: むくれる, pos: verb, class: feel, en: が *sulk, de: が *schmollen}
  - {ja: [目が かすむ, 目が 霞む], pos: verb, class: feel, marks: [stative], en: は *have <blurred vision +mass>, de: は *sehen verschwommen}
  - {ja: [重く受け止める, 真摯に受け止める, 深刻に受け止める], pos: verb, class: think, marks: [stative], en: が *take を very seriously, de: が *nehmen を sehr ernst}
  - {ja: 胃がもたれる, pos: verb, class: feel, marks: [stative], en: は *have <indigestion +mass>, de: は *haben <ein Völlegefühl>}
  - {ja: [決めきる, 決め切る], pos: verb, class: decide, en: が *make up one's mind, de: が *entscheiden sich}
  - {ja: [多数決を 取る, 多数決を とる, 決を 取る, 決を 採る], pos: verb, class: decide, en: が *take a vote, de: が *ab|stimmen}

tests:
  - {ja: 値段を気にしています。, en: I worry about the price., de: Ich mache mir Gedanken über den Preis.}
  - {ja: 心配させないでください。, en: Please don't worry me., de: Bitte beunruhigen Sie mich nicht.}
  - {ja: 笑わせないで。, en: Don't make me laugh., de: Bringen Sie mich nicht zum Lachen.}
  - {ja: 入り口が分かりません。, speaker: customer, en: "I can't find the entrance.", de: "Ich kann den Eingang nicht finden."}
