version: 1
# Searching for a place to stay, eat or visit, and booking it.
words:
  - {ja: お探しする, pos: verb, class: seek, marks: [humble], en: [I *will look (for を), {target: I *look (for を), when: [question]}], de: ich *suchen (を)}
  - ja: お調べする
    pos: verb
    class: seek
    marks: [humble]
    en: [が *check (を), {target: が *look for を, examples: [facilityを, 宿を, 部屋を, プランを, placeを]}]
    de: [が *prüfen (を), {target: が *suchen を, examples: [facilityを, 宿を, 部屋を, プランを, placeを]}]

patterns:
  # Asking what else is wanted.
  - source: "(何か 他 に|何か 他 の|他 に 何か|他 に|その 他 に|他 に は|その 他|その 他 何か|他 何か) (用件|要件|御用|ご用|用) (は|など)? (何か)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: is there anything else I can help you with +question
    de: kann ich sonst noch etwas für Sie tun +question
  - source: "(何か 他 に|何か 他 の|他 に 何か|他 に|その 他 に|他 に は|その 他|その 他 何か|他 何か) (案内|手伝う|お手伝い) (できる|する) こと (は|が)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: is there anything else I can help you with +question
    de: kann ich Ihnen sonst noch behilflich sein +question
  - source: "(何か 他 に|何か 他 の|他 に 何か|他 に|その 他 に|他 に は|その 他|その 他 何か|他 何か) お調べ (できる|する) こと (は|が)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: is there anything else I can look up for you +question
    de: kann ich sonst noch etwas für Sie nachsehen +question
  - source: "(何か 他 に|何か 他 の|他 に 何か|他 に|その 他 に|他 に は|その 他|その 他 何か|他 何か) ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: is there anything else +question
    de: gibt es sonst noch etwas +question
  - source: "(何か 他 に|何か 他 の|他 に 何か|他 に|その 他 に|他 に は|その 他|その 他 何か|他 何か) (希望|要望|希望 の 条件|希望 の 要件|条件) (は)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: do you have any other requests +question
    de: haben Sie noch weitere Wünsche +question
  - source: "(何か 他 に|何か 他 の|他 に 何か|他 に|その 他 に|他 に は|その 他|その 他 何か|他 何か) (質問|不明 な 点) (は)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: do you have any other questions +question
    de: haben Sie noch weitere Fragen +question
  - source: "(何か 他 に|何か 他 の|他 に 何か|他 に|その 他 に|他 に は|その 他|その 他 何か|他 何か) 必要 な もの は ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: do you need anything else +question
    de: brauchen Sie sonst noch etwas +question
  - source: "他 (は|に|には) (よろしい|大丈夫 だ|大丈夫|いかが だ|いかが) (だろう)? か"
    marks: [question, closing]
    en: will there be anything else +question
    de: darf es sonst noch etwas sein +question
  - source: "(何か)? (ご希望|ご要望|御希望|希望 の 条件|ご希望 条件|こだわり) (は|など|など は|が)? (何か)? ある (ない)? (だろう)? か"
    level: verb-phrase
    head: 希望する
    marks: [question]
    en: you *have any preferences (for は) +question
    de: Sie *haben besondere Wünsche (zu は) +question
  - source: "X:noun (など|等|の|に|について|で) (何か)? (ご希望|ご要望|御希望|希望 の 条件) (は)? (何か)? ある (だろう)? か"
    level: verb-phrase
    head: 希望する
    marks: [question]
    en: you *have any preferences regarding X +question
    de: Sie *haben Wünsche zu X +question
  - {source: (何か|なにか) (案内|手伝う|お手伝い|お探し) する う か, marks: [question, offer], en: how can I help you +question, de: wie kann ich Ihnen helfen +question}
  - {source: (どのような|どういった|どんな) (用件|ご用) (だ|だろう) か, marks: [question], en: how can I help you +question, de: wie kann ich Ihnen helfen +question}
  - source: "X:noun の (お手伝い|手伝う) を (する|させて いただく)"
    level: verb-phrase
    head: 手伝う
    marks: [humble]
    en: I *will help you with X
    de: ich *helfen Ihnen bei X
  - {source: "X:noun の ご相談 を 承る", level: verb-phrase, head: 手伝う, marks: [humble], en: I *can help you with X, de: ich *beraten Sie gern zu X}
  - {source: (宿|ホテル) 探し, level: compound-word, head: 検索, en: search for accommodation, de: die Unterkunftssuche}

  # Requirements and results.
  - source: (その|そちら の|この|こちら の|そういった|以上 の|上記 の) 条件 (で|では|だ と|でしたら) Y
    level: simple-sentence
    cost: -0.3
    en: Y with those requirements
    de: Y mit <diese Kriterien>
  - source: "以下 の (ご希望)? 条件"
    level: noun-phrase
    head: 条件
    cost: -0.2
    en: the following requirements +plural
    de: die folgend~ Kriterien +plural +definite
  - {source: "(ご希望 の|ご希望|その|そちら の)? 条件 に (合う|合った|該当 する|当てはまる|一致 する) X", level: noun-phrase, cost: -0.2, en: matching X, de: passend~ X}
  - {source: 該当 (する|の) X, level: noun-phrase, en: matching X, de: passend~ X}
  - source: "(案内|紹介) (できる|可能 な) (ところ|施設|場所) (が|は) (ある|見付かる) ない (た)?"
    level: verb-phrase
    head: 見付かる
    marks: [negative]
    en: I *could find anything suitable +negative
    de: ich *finden nichts Passendes +past
  - source: "(案内|紹介|お探し) (が|は|する こと が)? できる ない (た)?"
    level: verb-phrase
    head: 見付かる
    marks: [negative]
    en: [{target: I *could find anything +negative, when: [clerk]}]
    de: [{target: ich *können nichts finden +past, when: [clerk]}]
  - source: "<start-*> (その|この) 条件 (では|だ と) (見付かる ない た|ある ない (た|よう だ)?)"
    en: I couldn't find anything with those requirements
    de: mit diesen Kriterien habe ich nichts gefunden
  - source: "X:noun (が|を)? (ほど)? (案内|紹介) (が)? (可能 だ|できる)"
    level: verb-phrase
    head: 勧める
    cost: -0.1
    en:
      - {target: I *can suggest X, when: [clerk, "!question", "X:@count"]}
      - {target: I *can suggest X, when: [clerk, "!question", "X:@facility"]}
    de:
      - {target: ich *können Ihnen X an|bieten, when: [clerk, "!question", "X:@count"]}
      - {target: ich *können Ihnen X empfehlen, when: [clerk, "!question", "X:@facility"]}
  - source: "X:noun (が|は) (おすすめ|お勧め|オススメ|お薦め|お奨め) だ"
    level: verb-phrase
    head: 勧める
    cost: -0.1
    en: [{target: I *recommend X, when: ["X:!wh"]}, {target: you *recommend X, when: [question]}]
    de: [{target: ich *empfehlen X, when: ["X:!wh"]}, {target: Sie *empfehlen X, when: [question]}]
  - source: (おすすめ|お勧め|オススメ|お薦め) は (何|なん|どれ) (だ|だろう) か
    level: verb-phrase
    head: 勧める
    marks: [question]
    en: what you *recommend +question
    de: was Sie *empfehlen +question
  - {source: (おすすめ|お勧め|オススメ|お薦め) の X, level: noun-phrase, en: recommended X, de: empfehlenswert~ X}
  - source: "X:noun で (お探し|お調べ) する"
    level: verb-phrase
    head: 探す
    cost: -0.2
    subject: speaker
    marks: [humble]
    en:
      - {target: が *search in X (for を), examples: [[area]]}
      - {target: が *look for X, examples: [[lodging], [room], [プラン], [部屋]], when: ["!question"]}
      - {target: が *search in X (for を), examples: [[周辺], [近く], [市内]]}
    de:
      - {target: が *suchen in X (を), examples: [[area]]}
      - {target: が *suchen X, examples: [[lodging], [room], [プラン], [部屋]], when: ["!question"]}
      - {target: が *suchen in X (を), examples: [[周辺], [近く], [市内]]}
  - source: "X:noun (を|も)? 条件 に (加える|追加 する|入れる)"
    level: verb-phrase
    head: 加える
    en: が *add X to the requirements
    de: "が *auf|nehmen X in <die Suche>:acc"
  - source: "X:noun (に|には)? (は)? (特に)? (こだわる ない|こだわり (は)? ある ない|問う ない)"
    level: verb-phrase
    head: 拘る
    cost: 0.1
    en: [{target: I *have no preference about X, when: [customer]}]
    de: [{target: X *sein mir egal, when: [customer]}]
  - {source: "(他|ほか|それ以外|その他) (は|には) (特に)? (こだわる ない|こだわり (は)? ある ない)", en: I have no other preferences, de: sonst habe ich keine besonderen Wünsche}

  # What a place offers.
  - source: "X:noun (に|には|は|にも|も) 対応 (して いる|可能 だ)"
    level: verb-phrase
    head: 対応する
    cost: -0.2
    en:
      - {target: "they *offer X:bare", examples: [[キャッシュレス], [ジャンボタクシー], [vehicle], [service]]}
      - {target: they *accept X, examples: [[card]]}
    de:
      - {target: "man *an|bieten X:bare", examples: [[キャッシュレス], [ジャンボタクシー], [vehicle], [service]]}
      - {target: man *akzeptieren X, examples: [[card]]}
  - source: "X:noun (に)? 対応 (の|可能 な|して いる|した) Y"
    level: noun-phrase
    cost: -0.1
    en: [{target: "Y that offers X:bare", examples: [[キャッシュレス, "*"], [ジャンボタクシー, "*"], [vehicle, "*"]]}, "Y suitable for X:bare"]
    de: [{target: "Y mit X:bare", examples: [[キャッシュレス, "*"], [ジャンボタクシー, "*"], [vehicle, "*"]]}, "Y für X:bare"]
  - {source: "X:noun (が|を)? (併設|完備) (の|されて いる|して いる|された|した) Y", level: noun-phrase, cost: -0.2, en: "Y with X:indef", de: "Y mit X:bare"}
  - source: "X:noun (が|を|の)? 無料 (の|で (利用 できる|使える)) Y:@place"
    level: noun-phrase
    cost: -0.2
    en: "Y with free X:bare"
    de: "Y mit kostenlos~ X:bare"
  - source: "X:noun (は|が|も) (無し|なし) (だ|と なる て いる|と なる|に なる)"
    level: verb-phrase
    head: ある
    cost: -0.1
    marks: [negative]
    en: there *be X +negative
    de: es *geben X +negative
  - {source: "X:noun (は|が|も) (有り|あり) (だ|と なる て いる|と なる|に なる)", level: verb-phrase, head: ある, cost: -0.1, en: X *be available, de: X *sein vorhanden}
  - {source: "X:noun の 有無 は 不明 (だ|と なる て いる)", level: verb-phrase, head: 分かる, en: I *have no information about X, de: ich *haben <keine Angabe> zu X}
  - {source: "X:noun の 有無", level: noun-phrase, head: 有無, en: "*<the availability> of X:bare", de: "*<die Verfügbarkeit> von X:bare"}
  - source: "定休日 (は)? (特に)? (ある ない|無し だ|なし だ)"
    level: verb-phrase
    head: 開く
    en: [{target: it *be open every day, when: ["!question"]}]
    de: es *geben <kein Ruhetag>
  - source: (ご利用|お使い) (いただける|頂ける|に なれる|可能 だ)
    level: verb-phrase
    head: 使う
    marks: [ability, respectful]
    en: you *can use を
    de: Sie *können を nutzen
  - source: "X:noun の (予報|予想) (だ|と なる て いる|と なる|に なる て いる)"
    level: verb-phrase
    head: 予想する
    en: "が *be forecast to be X:bare"
    de: "が *sein voraussichtlich X:nom:bare"
  - source: "X:noun:@weather (時々|ときどき|一時) Y:noun:@weather"
    level: compound-word
    head: X
    en: "X with occasional Y:bare +bare"
    de: "X, zeitweise Y:bare +bare"
  - {source: "X:noun:@weather (のち|後) Y:noun:@weather", level: compound-word, head: X, en: "X, later Y:bare +bare", de: "X, später Y:bare +bare"}
  - {source: "X:noun から (は)? (徒歩|歩いて) (で)? Y:noun:@duration", level: noun-phrase, head: Y, cost: -0.2, en: Y on foot from X, de: Y zu Fuß von X}
  - source: "X:noun から (は)? Z:noun:@vehicle で Y:noun:@duration"
    level: noun-phrase
    head: Y
    cost: -0.2
    en: "Y by Z:bare from X"
    de: "Y mit Z:def von X"
  - {source: "(徒歩|歩いて) (で)? X:noun:@duration", level: noun-phrase, en: X on foot, de: X zu Fuß}
  - {source: "X:noun:@duration の (距離|ところ|場所) に ある", level: verb-phrase, head: ある, en: "が *be X:nom away", de: "が *sein X:nom entfernt"}

  # Booking.
  - source: "予約 (を|も)? (よろしく)? (願う する|願う する たい)"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [request]
    en: I *would like to make <a reservation>
    de: ich *möchten gern reservieren
  - source: "X:noun (の|を) 予約 (を|も)? (願う する|願う する たい)"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [request]
    en: I *would like to book X
    de: ich *möchten X reservieren
  - source: "予約 (を|も|は)? 願う できる"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [request]
    en: you *could make <a reservation>
    de: Sie *könnten für mich reservieren
  - source: "X:noun の 予約 (を|も|は)? 願う できる"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [request]
    en: you *could book X
    de: Sie *könnten X reservieren
  - source: "予約 (が|を|は|に)? (完了 する|成功 する|できる|取れる|承る|お取り できる) た <*-end>"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    en: [{target: <your reservation> *be confirmed, when: [clerk, "!question"]}]
    de: [{target: <Ihre Reservierung> *sein bestätigt, when: [clerk, "!question"]}]
  - source: "予約 (が|を|は)? (できる|取れる|お取り できる|お取り する こと が できる|する こと が できる) ない た"
    level: verb-phrase
    head: 予約する
    cost: -0.3
    marks: [negative]
    en: I *could make the reservation +negative
    de: <die Reservierung> *sein möglich +negative +past
  - source: "予約 に 失敗 する (て しまう)? た"
    level: verb-phrase
    head: 予約する
    cost: -0.1
    en: <the reservation> *fail +past
    de: <die Reservierung> *fehl|schlagen +past +sein
  - {source: "X:noun (で|にて) 承る て いる", level: verb-phrase, head: 予約する, en: we *have you booked for X, de: wir *haben <Ihre Reservierung> für X}
  - {source: "X:noun (で|にて) 承る", level: verb-phrase, head: 予約する, en: I *will put you down for X, de: ich *notieren X}
  - {source: <start-*> 承りました, en: certainly, de: sehr gern}
