version: 1
# Searching for a place to stay, eat or visit.
words:
  - ja: お探しする
    pos: verb
    class: seek
    marks: [humble]
    en: ["I *will look (for を:indef)", {target: "I *look (for を:indef)", when: [question]}, {target: "I *look (for を:indef)", when: [past]}, {target: "I *look (for を:indef)", when: [progressive]}]
    de: "ich *suchen (を:indef)"
  - ja: お調べする
    pos: verb
    class: seek
    marks: [humble]
    en: [I *will check (を), {target: I *check (を), when: [past]}, {target: I *check (を), when: [progressive]}, {target: "I *will look for を:indef", examples: &sought [facilityを, 宿を, 部屋を, プランを, placeを], when: [を]}, {target: "I *will look for を:indef", examples: *sought, when: [は]}]
    de: [ich *nach|sehen, {target: ich *suchen, when: [で, "!を"]}, {target: ich *prüfen を, when: [を]}, {target: "ich *suchen を:indef", examples: [facilityを, 宿を, 部屋を, プランを, placeを, countを], when: [を]}]

patterns:
  # Asking what else is wanted.
  - source: "(何か)? (その)? 他 (に|には|の)? (何か)? (用件|要件|御用|ご用|用|用命|御用件) (は|など)? (何か)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: is there anything else I can help you with +question
    de: kann ich sonst noch etwas für Sie tun +question
  - source: "(何か)? (その)? 他 (に|には|の)? (何か)? (案内|手伝う|お手伝い) (できる|する) こと (は|が)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: is there anything else I can help you with +question
    de: kann ich Ihnen sonst noch behilflich sein +question
  - source: "(何か)? (その)? 他 (に|には|の)? (何か)? お調べ (できる|する) こと (は|が)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: is there anything else I can look up for you +question
    de: kann ich sonst noch etwas für Sie nachsehen +question
  - source: "(何か)? (その)? 他 (に|には|の)? (何か)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: is there anything else +question
    de: gibt es sonst noch etwas +question
  - source: "(何か)? (その)? 他 (に|には|の)? (何か)? (お客様 (が|の))? (追加 の)? (希望|要望|希望 の 条件|希望 の 要件|条件|希望 条件) (は|など|など は)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: do you have any other requests +question
    de: haben Sie noch weitere Wünsche +question
  - source: "(何か)? (その)? 他 (に|には|の)? (何か)? (質問|不明 な 点) (は|など|など は|等)? ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: do you have any other questions +question
    de: haben Sie noch weitere Fragen +question
  - source: "(何か)? (その)? 他 (に|には|の)? (何か)? 必要 な もの は ある (ない)? (だろう)? か"
    marks: [question, closing]
    en: do you need anything else +question
    de: brauchen Sie sonst noch etwas +question
  - source: "他 (は|に|には) (よろしい|大丈夫 だ|大丈夫|いかが だ|いかが) (だろう)? か"
    marks: [question, closing]
    en: will there be anything else +question
    de: darf es sonst noch etwas sein +question
  - source: "(何か)? (ご希望|ご要望|御希望|ご条件|希望 の 条件|希望 の 要件|希望 条件|こだわり) (は|など|など は|が)? (何か)? ある (ない)? (だろう)? か"
    level: verb-phrase
    head: 希望する
    marks: [question]
    en: you *have any preferences (for は) +question
    de: Sie *haben besondere Wünsche (zu は) +question
  - source: "X:noun (など|等|など で|など の|等 で|の|に|について|で) (何か)? (ご希望|ご要望|御希望|希望 の 条件|ご希望 の 条件) (は|など|など は)? (何か)? ある (ない)? (だろう)? か"
    level: verb-phrase
    head: 希望する
    marks: [question]
    en: you *have any preferences regarding X +question
    de: Sie *haben bestimmte Wünsche zu X +question
  - {source: (何か|なにか) (案内|手伝う|お手伝い|お探し) する う か, marks: [question, offer], en: how can I help you +question, de: wie kann ich Ihnen helfen +question}
  - {source: (どのような|どういった|どんな) (用件|ご用) (だ|だろう) か, marks: [question, wh], en: how can I help you +question, de: wie kann ich Ihnen helfen +question}
  - {source: "X:noun の ご相談 を 承る", level: verb-phrase, head: 手伝う, marks: [humble], en: I *can help you with X, de: ich *beraten Sie gern zu X}
  - {source: (宿|ホテル) 探し, level: compound-word, head: 検索, en: search for accommodation, de: die Unterkunftssuche}

  # Requirements and results.
  - source: (その|そちら の|この|こちら の|そういった|以上 の|上記 の|ご希望 の) 条件 (で|では|だ と|でしたら|の 場合) Y
    level: simple-sentence
    cost: -0.3
    en: Y with those criteria
    de: mit diesen Kriterien Y
  - source: "以下 の (ご希望)? 条件"
    level: noun-phrase
    head: 条件
    cost: -0.2
    en: the following requirements +plural
    de: die folgend~ Kriterien +plural +definite
  - {source: "(ご希望 の|ご希望|その|そちら の)? 条件 に (合う|合った|該当 する|当てはまる|一致 する) X", level: noun-phrase, cost: -0.2, en: matching~ X, de: passend~ X}
  - {source: "(案内|紹介) (できる|可能 な) X:@place/@company", level: noun-phrase, cost: -0.3, en: suitable~ X, de: passend~ X}
  - {source: 該当 (する|の) X, level: noun-phrase, en: matching~ X, de: passend~ X}
  - source: "((案内|紹介) (できる|可能 な)|該当 する|条件 に 合う) (ところ|施設|場所|もの) (が|は) (ある|見付かる) ない (た)?"
    level: verb-phrase
    head: 見付かる
    cost: -0.2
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
    en: I couldn't find anything with those criteria
    de: mit diesen Kriterien habe ich nichts gefunden
  - source: "X:noun (が|を)? (ほど)? (案内|紹介) (が)? (可能 だ|できる)"
    level: verb-phrase
    head: 勧める
    cost: -0.1
    en:
      - {target: I *can suggest X, when: [clerk, "!question", "X:@count"]}
      - {target: I *can suggest X, when: [clerk, "!question", "X:@facility"]}
    de:
      - {target: ich *können Ihnen X anbieten, when: [clerk, "!question", "X:@count"]}
      - {target: ich *können Ihnen X empfehlen, when: [clerk, "!question", "X:@facility"]}
  - source: "X:noun (が|は) (おすすめ|お勧め|オススメ|お薦め|お奨め|おススメ) だ"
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
  - {source: (おすすめ|お勧め|オススメ|お薦め) の X, level: noun-phrase, en: recommended~ X, de: empfehlenswert~ X}
  - source: "X:noun:!nominalised (を|も)? (お探し の)? 条件 に (加える|追加 する|入れる)"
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
  - source: "X:noun (に|には|は)? 対応 (して いる|されて いる|可能 だ)"
    level: verb-phrase
    marks: [supported]
    head: 対応する
    cost: -0.2
    en:
      - {target: "X:bare *be available", examples: [[キャッシュレス], [service]]}
      - {target: "X:indef *be available", examples: [[vehicle]]}
      - {target: they *accept X, examples: [[card]]}
    de:
      - {target: "X:bare *sein möglich", examples: [[=キャッシュレス]]}
      - {target: "X:indef *sein verfügbar", examples: [[ジャンボタクシー], [vehicle], [service]]}
      - {target: man *akzeptieren X, examples: [[card]]}
  - {source: "X:noun (は|が|も) (有り|あり) (だ|と なる て いる|と なる|に なる)", level: verb-phrase, head: ある, cost: -0.1, marks: [stative], en: X *be available, de: X *sein vorhanden}
  - {source: "(両者|両方|どちら (に)? も|いずれ (に)? も) (とも|に|とも に|に も)? 対応 (して いる|可能 だ)", level: verb-phrase, head: 対応する, cost: -0.3, en: <both +plural +bare> *be available, de: beides *sein möglich}
  - {source: "X:compound:!detail (や|と|・) Y:compound:!detail の 有無", level: noun-phrase, head: 有無, cost: -0.3, en: "*<the availability> of X:bare:plural and Y:bare:plural", de: "*<die Verfügbarkeit> von X:bare:plural und Y:bare:plural"}
  - {source: "X:compound の 有無", level: noun-phrase, head: 有無, cost: -0.2, en: "*<the availability> of X:bare:plural", de: "*<die Verfügbarkeit> von X:bare:plural"}
  - source: (ご利用|お使い) (いただける|頂ける|に なれる|可能 だ)
    level: verb-phrase
    head: 使う
    marks: [ability, respectful]
    en: you *can use を
    de: Sie *können を nutzen
  - {source: "X:noun:@duration の (距離|ところ|場所) に ある", level: verb-phrase, head: ある, cost: 0.1, marks: [impersonal], en: "が *be X:nom away", de: "が *sein X:nom entfernt"}

  # Looking, and changing the requirements.
  - source: "X:noun (にも|も|とも に|共 に) 対応 (して いる|されて いる|可能 だ)"
    level: verb-phrase
    marks: [supported]
    head: 対応する
    cost: -0.2
    en:
      - {target: "X:bare *be also available", examples: [[キャッシュレス], [service]]}
      - {target: "X:indef *be also available", examples: [[vehicle]]}
    de:
      - {target: "X:bare *sein auch möglich", examples: [[キャッシュレス]]}
      - {target: "X:indef *sein auch verfügbar", examples: [[vehicle], [service]]}
  - source: "<start-*> (はい)? 対応 (して いる|可能 だ) <*-end>"
    en: [{target: "yes, that's available", when: [clerk, "!question"]}]
    de: [{target: "ja, das ist möglich", when: [clerk, "!question"]}]
  - source: "X:noun:@area:!pronoun で (お探し|お調べ) する"
    level: verb-phrase
    head: 探す
    cost: -0.2
    subject: speaker
    marks: [humble]
    en: [{target: "が *search in X (for を:indef)", when: ["X:@area"]}]
    de: [{target: が *suchen in X (を), when: ["X:@area"]}]
  - source: "X:noun:@facility/@room/@plan/@meal/formal (で|を)? (お探し|お調べ) する"
    level: verb-phrase
    head: 探す
    cost: -0.2
    subject: speaker
    marks: [humble]
    en: ["I *will look for X:indef", {target: "I *look for X:indef", when: [question]}]
    de: "ich *suchen X:indef"
  - source: "以下 の (ご希望)? 条件 に (合う|合った) X"
    level: noun-phrase
    cost: -0.5
    en: "X:indef that meets the following requirements"
    de: "X:indef nach folgenden Kriterien"
  - {source: (その|そちら の|この|こちら の) 条件 も (併せて|合わせて|加えて|含めて|踏まえて) Y:@seek, level: simple-sentence, cost: -0.3, en: Y with that in mind too, de: Y auch danach}
  - source: (その|そちら の|この|こちら の) 条件 も (加える|追加 する) (て おく)?
    level: verb-phrase
    head: 加える
    cost: -0.2
    en: I *will add that requirement too
    de: ich *auf|nehmen auch diesen Wunsch
  - source: "X:clause:plain (こと|の) (を|も) (お探し の)? 条件 に (加える|追加 する|入れる)"
    level: verb-phrase
    head: 加える
    cost: -0.2
    en: "I *will add <the requirement> X:that"
    de: "ich *berücksichtigen bei <die Suche> X:that"
  - {source: "X:noun が ある (こと|の) (を|も) (お探し の)? 条件 に (加える|追加 する|入れる)", level: verb-phrase, head: 加える, cost: -0.3, en: "I *will add X:indef to the requirements", de: "ich *auf|nehmen X:indef in <die Suche>:acc"}
  - {source: "X:noun (の 方|について)? (かしこまりました|承知 する た|承りました) <*-end>", cost: 0.2, en: "X, certainly", de: "X, sehr gern"}
  - {source: "特に (ございません でしたら|なければ|ない よう でしたら) Y:sentence", level: compound-sentence, cost: -0.4, en: "if not, Y +lead", de: andernfalls Y}
  - source: "(他|ほか|その他) (に|には|の|は) (特に)? (希望 する 条件|条件|希望|要望|こだわり) (は)? (特に)? ある ない"
    level: verb-phrase
    head: ある
    cost: -0.3
    marks: [negative]
    en: [{target: I *have no other requirements, when: ["!question"]}]
    de: [{target: ich *haben keine weiteren Wünsche, when: ["!question"]}]
  - source: "((今日|今回) (の)?)? (質問|用件|お願い|聞きたい こと|(調べる|聞く|伺う|知る) たい (た)? (こと|の)|知りたい こと|お聞き したい こと|お願い したい こと) は (これで)? (以上 だ|全て だ|全部 聞ける た)"
    cost: -0.2
    en: that's all I wanted to ask
    de: "das ist alles, was ich wissen wollte"
  - source: "X:noun (へ|に) (の)? 旅行 (の|を)? ((予定|計画 中|検討 中|予定 中) (だ|で|な)|(予定|計画) して いる|考える て いる)"
    level: verb-phrase
    head: 計画する
    cost: -0.7
    marks: [planning]
    en: [{target: I *plan <a trip> to X +progressive, when: ["!clerk"]}]
    de: [{target: ich *planen <eine Reise> nach X +progressive, when: ["!clerk"]}, {target: "ich *planen <eine Reise> in X:acc +progressive", when: ["!clerk", "X:!name"]}, {target: "ich *planen <eine Reise> in X:acc +progressive", when: ["!clerk", "X:address:@district"]}]
  - source: "X:noun (で|を) 考える て いる"
    level: verb-phrase
    head: 考える
    cost: -0.1
    en: [{target: I *think of X +progressive (for は), when: [customer, "!question"]}]
    de: [{target: "ich *denken an X:acc", when: [customer, "!question"]}, {target: "ich *planen X:acc", when: [customer, "!question", "X:@time"]}]
  - {source: "X:noun (を|が|の) 用意 (できる|が できる|して いる|可能 な|いただける|して もらえる) Y:@place/@plan", level: noun-phrase, cost: -0.2, en: "Y that offers X:bare", de: "Y mit X:bare"}
  - {source: "X:noun の 用意 (が|の) ある Y:@place", level: noun-phrase, cost: -0.2, en: "Y with X:indef", de: "Y mit X:bare"}
  - {source: "X:noun の ご用意 (が|は|も) ある", level: verb-phrase, head: ある, cost: -0.2, en: "X:indef *be available", de: "X:indef *sein verfügbar"}
  - {source: "X:noun の ご用意 は Y:question", level: simple-sentence, slot: は, cost: -0.2, en: "as for X, Y", de: bei X Y}
  - source: "X:noun の (ご)? 希望 は いかが (だ|だろう) か"
    level: verb-phrase
    head: 希望する
    cost: -0.3
    marks: [question]
    en: you *have <a preference> regarding X +question
    de: Sie *haben <ein Wunsch> zu X +question
  - source: (どの ような|どんな|どういった) 条件 (を|が) (ご希望|お望み) (だ|だろう) か
    level: verb-phrase
    head: 希望する
    cost: -0.3
    marks: [question]
    en: what requirements you *have +question
    de: welche Wünsche Sie *haben +question
  - source: "X:noun (を|は|が) ((お探し|案内|紹介) (する こと が|が)?|(探す|見付ける) こと が) できる ない (た)?"
    level: verb-phrase
    head: 見付かる
    cost: -0.2
    marks: [negative]
    en: [{target: "I *could find X:indef +negative", when: [clerk]}]
    de: [{target: "ich *können X:indef finden +negative +past", when: [clerk]}]
  - source: "X:noun:!pronoun (が|は) 見付かる ない た"
    level: verb-phrase
    head: 見付かる
    cost: -0.1
    marks: [negative]
    en: [{target: "I *could find X:indef +negative", when: [clerk]}]
    de: [{target: "ich *finden X:indef +negative +past", when: [clerk]}]
  - {source: "X:noun:@group も 探す", level: verb-phrase, head: 探す, cost: -0.1, en: "が also *look for X:indef", de: "が *suchen auch X:indef"}
  - {source: (その|この) 中 (で|から|だ と|では) Y, level: simple-sentence, cost: -0.3, en: Y among them, de: Y darunter}
  - source: "X:noun:detail を Y:noun:@time/@quantity/@money/@place/name に (する|変更 する|変える)"
    level: verb-phrase
    head: 変える
    cost: -0.2
    en: "が *change X:def to Y"
    de: "が *ändern X:def auf Y:acc"
  - source: "X:noun:detail は (特に)? (どこ|どちら|どれ|何|なん|いくら|いつ) でも (大丈夫 だ|結構 だ|いい|構う ない|問題 ある ない)"
    level: verb-phrase
    head: 大丈夫
    cost: -0.4
    en: "X:def *matter +negative"
    de: "X:def *sein egal"
  - {source: 最寄り は どこ でも (大丈夫 だ|結構 だ|いい|構う ない), level: verb-phrase, head: 大丈夫, cost: -0.4, en: any station *be fine, de: <der Bahnhof> *sein egal}
  - source: "(どこ か|何 か|どこか)? (おすすめ|お勧め|オススメ|お薦め) (は|が|って|など)? ある (ない)? (だろう)? か"
    level: verb-phrase
    head: 勧める
    cost: -0.2
    marks: [question]
    en: you *can recommend anything +question
    de: Sie *können etwas empfehlen +question
  - source: "X:noun:detail/@spot/@service (は|を) (考慮 する ず|考慮 する ない で|気 に せ ず|問わ ず|除い て|外し て) (に)? Y"
    level: simple-sentence
    cost: -0.2
    en: "Y regardless of X:def"
    de: "Y unabhängig von X:def"
  - source: "X:noun:@vehicle/@service/@method (に)? 対応 (だ|だろう)"
    marks: [supported]
    level: verb-phrase
    head: 対応する
    cost: -0.1
    en: "X:bare *be available"
    de: "X:bare *sein möglich"
  - source: "X:noun:@money まで で (考える て いる|願う する)"
    level: verb-phrase
    head: 考える
    cost: -0.1
    en: [{target: I *would like to spend no more than X, when: [customer]}]
    de: [{target: "ich *möchten nicht über X:acc gehen", when: [customer]}]
  - {source: "X:noun:name:@area (へ|に)? (の)? 旅行 (の|を)? (予定|計画 中|検討 中|予定 中)", level: verb-phrase, head: 計画する, cost: -0.2, marks: [stated, planning], en: [{target: I *plan <a trip> to X +progressive, when: [customer]}], de: [{target: ich *planen <eine Reise> nach X, when: [customer]}]}
  - {source: "X:clause:planning (だ 、|で|て|、|の ため|に つき|な ので) Y:sentence", level: compound-sentence, cost: -1, en: X. Y, de: X. Y}
  - {source: "(ご案内|案内) (を)? (よろしく)? 願う する (ね)? <*-end>", level: verb-phrase, head: 願う, cost: -0.2, marks: [request], en: [{target: I *would like some guidance, when: [customer]}], de: [{target: ich *hätten gern <eine Beratung>, when: [customer]}]}
  - {source: "X:noun:@car/@public-transport (の)? 利用 (を|も) (考える|検討 する|予定 する) て いる", level: verb-phrase, head: 計画する, cost: -0.4, marks: [stative], en: [{target: "I *be planning to take X:indef", when: [customer]}], de: [{target: "ich *wollen X:indef nehmen", when: [customer]}]}
  - {source: "(どちら|両方) (に)? (も|とも)? 対応 (して いる|可能 な|できる|した) X:noun:@company/@place", level: noun-phrase, cost: -0.5, en: ["X:indef that offers both"], de: ['X:indef mit beidem']}
  - {source: "X:noun:@vehicle/@service/@method/@card/@language ((に)? も|、|と) Y:noun:@vehicle/@service/@method/@card/@language ((に)? も|とも (に)?|共 に|どちら (に)? も) 対応 (して いる|可能 だ)", level: verb-phrase, head: 対応する, marks: [supported], cost: -1.1, en: "they *offer both X:bare:plural and Y:bare:plural", de: "es *geben X:bare:plural und auch Y:bare:plural"}
  - {source: "(こちら|そちら|そこ) (は|でしたら|なら|<>) Y:clause:supported", level: simple-sentence, cost: -0.4, en: Y there, de: dort Y +front}
  - {source: "X:noun:@vehicle/@service/@method (の|へ の)? 対応 (は|も|を) して いる", level: verb-phrase, head: 対応する, cost: -0.3, marks: [stative], en: "X:bare *be available", de: "X:bare *sein möglich"}
  - {source: "X:noun:@eatery/@sight/@lodging の (施設|店舗)", level: noun-phrase, head: X, cost: -0.3, en: X, de: X}
  - {source: "(何か)? (他 に)? (何か)? (お知り に なる たい|知る たい|必要 な) (情報|こと|ご案内) (は|が|など|など は) ある (ない)? (だろう)? か", cost: -0.3, marks: [question], en: [{target: is there anything you would like to know +question, when: [clerk]}], de: [{target: möchten Sie noch etwas wissen +question, when: [clerk]}]}
  - {source: "(本日 は)? (何 を|どんな ご案内 を|どの ような ご案内 を) (案内)? する う か", cost: -0.2, marks: [question, offer], en: [{target: how can I help you +question, when: [clerk]}], de: [{target: wie kann ich Ihnen helfen +question, when: [clerk]}]}
  - {source: "(おすすめ|お勧め|オススメ|お薦め) を (1 つ)? 教える て くださる <*-end>", cost: -0.2, marks: [request], en: what do you recommend +question, de: was empfehlen Sie +question}
  - {source: "(そちら|そこ) に (伺う|伺う て みる) たい (と 思う)?", level: verb-phrase, head: 行く, cost: -0.3, marks: [wish], en: I *would like to go there, de: ich *möchten dorthin gehen}
  - {source: "X:noun:detail/@time (等|など)? (を)? お伺い する <*-end>", level: verb-phrase, head: 聞く, cost: -0.2, en: [{target: "I *would like to ask for X:def", when: [clerk, "!question"]}], de: [{target: "ich *bräuchten X:def", when: [clerk, "!question"]}]}
  - {source: "(どんな|どの ような|どういった|何 の) ジャンル (の (店|ところ|施設))? (だ|だろう|に なる (だろう)?) か", cost: -0.3, marks: [question, wh], en: what kind of place is it +question, de: was für ein Angebot gibt es dort +question}
  - {source: "X:noun:detail を Y:noun:@time/@quantity に (変更 する|変える|する) (と|たら|て は|て みる たら) (どう|いかが) (だ|だろう) か", cost: -0.4, marks: [question], en: '"what if we change" X:def to Y +question', de: '"und wenn wir" X:def:acc auf Y:acc ändern +question'}
  - {source: "今度 Y:clause:@go/@traverse/@move/planning:!past:!request:!question", level: simple-sentence, cost: -0.3, en: [{target: Y soon, when: [customer]}], de: [{target: demnächst Y +mid, when: [customer]}]}
  - {source: "(どちら|両方) (の 条件)? (に)? も (当てはまる|該当 する|合う) X:noun:@place/@company", level: noun-phrase, cost: -0.5, en: X that meets both requirements, de: X mit beidem}
  - {source: "X:noun:detail を Z:noun から Y:noun に (する|変更 する|変える)", level: verb-phrase, head: 変える, cost: -0.5, en: "が *change X:def from Z to Y", de: "が *ändern X:def von Z auf Y:acc"}
  - {source: "X:noun:detail (を|は) Y:noun:@time/@quantity/@money/@place/name (に|へ) 変更 (で|を)? 願う する (たい)?", level: verb-phrase, head: 変える, cost: -0.5, marks: [request], en: "I *would like to change X:def to Y", de: "ich *möchten X:def auf Y:acc ändern"}
  - {source: "予算 を (普通 から|高め から)? 安め に (する|変更 する|変える)", level: verb-phrase, head: 変える, cost: -0.3, en: が *lower <the budget>, de: が *senken <das Budget>}
  - {source: "X:noun:@spot/@service/@device/@method/@vehicle/@eatery/detail (の 有無)? (は|を|に ついて は) ((考える|気 に する) なく て (も)? (いい|大丈夫 だ|結構 だ)|考える ない よう に する)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: "X:def *matter +negative", de: "X:def *spielen keine Rolle"}
  - {source: "X:noun:@spot/@service/@device/@vehicle/@method (は|を) 諦める", level: verb-phrase, head: 諦める, cost: -0.2, en: "I *will do without X:bare", de: "ich *verzichten auf X:acc:bare"}
  - {source: "X:noun:@spot/@service/@device/@vehicle/@method (は|が) (使える|利用 できる|対応 して いる|できる) なく て も (いい|大丈夫 だ|結構 だ|構う ない)", level: verb-phrase, head: 要る, cost: -0.4, en: "I *need X:indef +negative", de: "ich *brauchen X:indef +negative"}
  - {source: "(喜んで|よろこんで) (承る|お手伝い する|ご案内 する)", cost: -0.3, en: with pleasure, de: sehr gern}
  - {source: "((その|この|そちら の|こちら の) (ホテル|宿) は|(そちら|こちら|そこ) は)? (どんな|どの ような|どういった|何) タイプ (の (ホテル|宿|宿泊 施設))? (だ|だろう|に なる (だろう)?) か", cost: -0.4, marks: [question, wh], en: what type is it +question, de: was für ein Typ ist das +question}
  - {source: "X:noun:detail (に 関して|について)? は (分かる|お答え する|ご案内 できる) かねる", level: verb-phrase, head: 分かる, cost: -0.4, en: "I unfortunately *have <no information> about X:def", de: "ich *haben leider <keine Angabe> zu X:def"}
  - {source: "X:noun:detail/@weather/@facility/@spot に ついて (も)? (調べる|お調べ する|お調べ)", level: verb-phrase, head: 調べる, cost: -0.3, marks: [filled-を], en: "が *look up X:def", de: "が *nach|sehen X:def"}
  - {source: "X:noun:@spot/@service は 有料 (で は ある|だ) が (ある|利用 できる|ご利用 いただける)", level: verb-phrase, head: ある, cost: -0.6, en: "X:def *be available for a fee", de: "X:def *sein gegen Gebühr nutzbar"}
  - {source: "X:noun:@facility/@interior (は|が|も) (併設|完備) (する れる|する) て いる", level: verb-phrase, head: ある, cost: 0.5, marks: [stative], en: "there *be X:indef on site", de: "es *geben X:indef im Haus"}
  - {source: "X:noun:@time/@quantity (だと|です と|なら|でしたら|では) (どう|いかが) (だ|だろう) か", cost: -0.3, marks: [question], en: how about X +question, de: wie wäre es mit X +question}
  - {source: "(エリア|地区|場所) は (特に)? (限定 する ない|指定 する ない|問う ない)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: any area *be fine, de: <die Gegend> *sein egal}
  - {source: "(そちら|そこ|それ) で 検討 する (て みる)?", level: verb-phrase, head: 考える, cost: -0.3, en: [{target: I *will consider that one, when: [customer]}], de: [{target: ich *ziehen das in Betracht, when: [customer]}]}
  - {source: "X:noun:name (って|に|は) 興味 (が)? ある <*-particle>", level: verb-phrase, head: 興味, cost: -0.3, en: [{target: "X:def *sound interesting", when: [customer, "!question"]}], de: [{target: "X:def *klingen interessant", when: [customer, "!question"]}]}
  - {source: "(何|なん) と (いう|言う) て も", level: adverbial, cost: -0.6, en: above all +front, de: vor allem}
  - {source: "(他|ほか|それ 以外|その 他) の 条件 は (同じ|そのまま) で (願う する|大丈夫 だ|いい)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: <the other requirements +plural> *stay the same, de: <die übrig~ Kriterien +plural> *bleiben gleich}
  - {source: "予算 を 高め に (する|変更 する|変える)", level: verb-phrase, head: 変える, cost: -0.3, en: が *raise <the budget>, de: が *erhöhen <das Budget>}
  - {source: "X:noun:@facility/@company/@spot:!name (が|も|を) (知る たい|教える て (ほしい|いただく たい|もらう たい))", level: verb-phrase, head: 勧める, cost: -0.3, marks: [wish], en: [{target: "I *would like a suggestion for X:indef", when: [customer, "X:!detail"]}], de: [{target: "ich *hätten gern einen Tipp für X:indef", when: [customer, "X:!detail"]}]}
  - {source: "(上記|以上) (の)? 条件 で", level: adverbial, cost: -0.3, en: with those details, de: mit diesen Angaben}
  - {source: "X:noun:@spot/@service は 有料 でも (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.5, en: "I *mind paying for X:def +negative", de: "X:def *dürfen auch etwas kosten"}
  - {source: "X:noun:@area:name 以外 でも (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: "it *have to be in X +negative", de: "es *müssen in X sein +negative"}
  - {source: "(何か|なにか) お調べ する (う)? か", cost: -0.2, marks: [question, offer], en: can I look anything up for you +question, de: soll ich etwas für Sie nachsehen +question}
  - {source: "X:noun:@facility (も|の|で) (おすすめ|お勧め|オススメ) を 教える て くださる <*-end>", level: verb-phrase, head: 勧める, cost: -0.4, marks: [request], en: "please you *recommend X:indef +imperative", de: "bitte Sie *empfehlen mir X:indef +imperative"}
  - {source: "X:noun:@method を (する|利用 する) たい", level: verb-phrase, head: 払う, cost: -0.2, marks: [wish], en: [{target: "I *would like to use X:bare", when: [customer]}], de: [{target: "ich *möchten X:bare nutzen", when: [customer]}]}
  - {source: "1 件 も (ヒット する|ある|見付かる|該当 する) ない (た)?", level: verb-phrase, head: ある, cost: -0.3, en: there *be <no results +plural>, de: es *geben keinen Treffer}
  - {source: "(お世話 様|お世話様|おせわさま) (だ た|だ)", cost: -0.3, en: thank you for your help, de: danke für Ihre Hilfe}
  - {source: "(どんな|どの ような|どういった) (ところ|店|場所|ホテル) でも (大丈夫 だ|結構 だ|いい|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.3, en: any place *be fine, de: mir *sein alles recht}
  - {source: "(宿泊|利用|予約|出発|乗車) 予定 の X:word:detail/@time", level: noun-phrase, cost: -0.3, en: "the planned~ X", de: "der geplant~ X"}
  - {source: "(子ども|子供|こども) の 料金", level: noun-phrase, head: 料金, cost: -0.2, marks: [detail], en: "*<the price> for children", de: "*<der Preis +definite> für Kinder"}
  - {source: "X:noun:name:@area (へ|に) (の)? 旅行 ((に|へ) 行く (た)?|する (た)?|の) (時|とき|際) に Y:clause:@seek/wish/request", level: simple-sentence, cost: -0.8, en: [{target: Y for my trip to X, when: [customer]}], de: [{target: Y für meine Reise nach X, when: [customer]}]}
  - {source: "<start-*> (あと|それと) だ ね Y:sentence", level: opening-expression, cost: -0.5, en: "also, Y +lead", de: außerdem Y}
  - {source: "X:noun:@service/@spot:!name (は|って|、) (利用 できる|使える) (だろう)? か", level: verb-phrase, head: ある, cost: -0.3, marks: [question], en: "X:bare *be available +question", de: "man *können X:def nutzen +question"}
  - {source: "X:noun:detail (を|も) 願う できる (だろう)? か", level: verb-phrase, head: 教える, cost: -0.3, marks: [request, question], en: "I *could have X:def +question", de: "Sie *könnten mir X:def nennen +question"}
  - {source: "X:noun:detail (を|も) お伝え する", level: verb-phrase, head: 教える, cost: -0.3, subject: speaker, marks: [humble], en: "が *give you X:def", de: "が *nennen Ihnen X:def"}
  - {source: "X:noun:name:@company に する <*-end>", level: verb-phrase, head: 決める, cost: -0.3, en: [{target: I *will go with X, when: [customer]}], de: [{target: ich *nehmen X, when: [customer]}]}
  - {source: "(くわしく|詳しく) ありがとう ござる (た)?", cost: -0.3, en: thank you for the details, de: vielen Dank für die genaue Auskunft}
  - {source: "X:noun の (お手伝い|手伝う) を (する|させて いただく)", level: verb-phrase, head: 手伝う, marks: [humble], en: [{target: I *will help you with X, when: ["X:!@being"]}], de: [{target: ich *helfen Ihnen bei X, when: ["X:!@being"]}]}

  - {source: "(何か)? (お調べ|お探し) (できる|する) (こと|もの) (は|が)? ある (ない)? (だろう)? か", cost: -0.2, marks: [question], en: is there anything I can look up for you +question, de: kann ich etwas für Sie nachsehen +question}
  - {source: "<start-*> あと だ ね <*-end>", cost: -0.5, en: one more thing, de: noch etwas}
  - {source: "X:noun:@service:!pronoun は (共 に|共に|とも に) 可能 だ", level: verb-phrase, head: 対応する, cost: -0.8, en: "X:def *be both available", de: "X:def *sein beide möglich"}
  - {source: "(大人|おとな) (・|と|も)? (子供|子ども|こども|小人) (も)? (とも に|共 に|とも)", level: adverbial, cost: -0.6, en: for both adults and children, de: für Erwachsene und Kinder}
tests:
  - {ja: ほかに何かご用件はありませんか。, speaker: clerk, en: "Is there anything else I can help you with?", de: "Kann ich sonst noch etwas für Sie tun?"}
  - {ja: この美術館がおすすめです。, speaker: clerk, en: I recommend this art museum., de: Ich empfehle dieses Kunstmuseum.}
  - {ja: 静かな旅館をお探しします。, speaker: clerk, en: I will look for a quiet inn., de: Ich suche ein ruhiges Ryokan.}
  - {ja: 他に条件はないです。, en: I have no other requirements., de: Ich habe keine weiteren Wünsche.}
  - {ja: 今度奈良に行きます。, en: I will go to Nara soon., de: Ich fahre demnächst nach Nara.}
  - {ja: 人数を4人から5人に変更します。, en: I will change the number of people from four people to five people., de: Ich ändere die Personenzahl von vier Personen auf fünf Personen.}
  - {ja: 何かお探しするものはございますか。, speaker: clerk, en: "Is there anything I can look up for you?", de: "Kann ich etwas für Sie nachsehen?"}
  - {ja: 入場料は大人子供ともに無料です。, speaker: clerk, en: The admission fee is free for both adults and children., de: Der Eintrittspreis ist für Erwachsene und Kinder kostenlos.}
  - {ja: お調べしております。, speaker: clerk, en: "I am checking.", de: "Ich sehe nach."}
