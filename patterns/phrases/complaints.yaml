version: 1
patterns:
  # Faults and what is missing.
  - {source: "X:noun:@room/@car (に|の 中 に) (鍵|キー|カードキー) を ((置く|入れる|忘れる) た まま|置いて|忘れて) (出る|閉める|ロック する) (て くる)? (て しまう)? た", level: verb-phrase, head: 忘れる, cost: -0.6, marks: [past], en: "I *lock my key in X:def +perfect", de: "ich *ein|schließen <mein Schlüssel> in X:def +past"}
  - {source: "(鍵|キー|カードキー) を X:noun:@room/@car (に|の 中 に) ((置く|入れる|忘れる) た まま|置いて|忘れて) (出る|閉める|ロック する) (て くる)? (て しまう)? た", level: verb-phrase, head: 忘れる, cost: -0.6, marks: [past], en: "I *lock my key in X:def +perfect", de: "ich *ein|schließen <mein Schlüssel> in X:def +past"}
  - {source: "X:noun から Y:noun:@sensation が する", level: verb-phrase, head: 来る, cost: -0.5, en: "there *be Y:indef coming from X:def", de: "aus X:def *kommen Y:indef +sein"}
  - {source: "X:noun:@device/@accessory の (電池|充電|バッテリー) が (切れる|なくなる) (て いる|て しまう た|た)", level: verb-phrase, head: 切れる, cost: -0.5, en: "<the battery> *be dead in X:def", de: "<die Batterie> *sein in X:def leer"}
  - {source: "X:noun:@fixture/@bath の (水 の)? (流れ|水はけ|排水) (が|も) 悪い", level: verb-phrase, head: 悪い, cost: -0.6, en: "X:def *drain slowly", de: "<das Wasser> *ab|laufen in X:def schlecht +sein"}
  - {source: "X:noun:@fixture/@bath の (お湯|水) の (出|勢い) (が|も) (悪い|弱い)", level: verb-phrase, head: 悪い, cost: -0.6, en: "<the water pressure> *be low in X:def", de: "<der Wasserdruck> *sein in X:def schwach"}
  - {source: "X:noun:@thing が 人数 分 (ある|足りる|そろう て いる) ない", level: verb-phrase, head: 足りる, cost: -0.6, en: "there *be not enough X:plural:bare for everyone", de: "X:plural:def *reichen nicht für alle"}
  - {source: (切れかかる|切れかける) て いる, level: verb-phrase, head: 切れる, cost: -0.4, marks: [inanimate], en: が *be about to go out, de: が *sein fast durchgebrannt}
  - {source: "(掃除|清掃) (が|は|を|も)? (する れる|できる|入る|終わる) て いる ない", level: verb-phrase, head: 掃除する, cost: -0.5, marks: [negative], en: <the room> *be cleaned +perfect +negative, de: <das Zimmer> *sein gereinigt +negative}
  - {source: "(中 まで)? 火 が 通る て いる ない", level: verb-phrase, head: 焼ける, cost: -0.5, marks: [inanimate, negative], en: は *be cooked through +negative, de: は *sein durch +negative}
  - {source: (そんな|そういう|そのような) (話|こと|説明) は (聞く|受ける) て いる ない, level: verb-phrase, head: 聞く, cost: -0.5, marks: [negative], en: nobody *tell me that +past, de: das *sagen mir niemand +past}
  - {source: "(聞く て いる た|言う れる た|案内 する れる た) X:compound:@money/@time", level: noun-phrase, cost: -0.4, en: "X:def I was told", de: "genannt~ X:def"}
  - {source: "X:noun:@picture/@information と (は)? (全然|全く|まったく|だいぶ|ずいぶん) 違う", level: verb-phrase, head: 違う, cost: -0.4, en: "it *be completely different from X:def", de: "es *unterscheiden sich stark von X:def"}
  - {source: (さっき|先ほど|前|昨日) (も|に も) (お願い|連絡) する た, level: verb-phrase, head: 頼む, cost: -0.3, marks: [past], en: I already *ask earlier +past, de: ich *bitten vorhin schon darum +past}
  - {source: "(ちょっと|少し)? 目 を 離す (た|て いる) (すき|隙|間) に", level: adverbial, cost: -0.6, en: while I wasn't looking, de: in einem unbeobachteten Moment}
  - {source: "(それらしい|そのような|そういった|該当 する) (もの|物|お品物|品物) は (まだ)? (届く て いる|ある|見つかる て いる) ない", level: verb-phrase, head: 届く, cost: -0.6, marks: [negative], en: <nothing like that +bare> *be handed in +perfect, de: <so etwas +bare> *ab|geben +passive +past +negative}
  - {source: "(心当たり の (ある)? 場所|心当たり) は ある (ない)? (だろう)? か", level: verb-phrase, head: 知る, cost: -0.5, marks: [question], en: you *have any idea +question, de: Sie *haben eine Vermutung +question}
  - {source: "(忘れ物|お忘れ物) は ある ない (だろう)? か", level: verb-phrase, head: ある, cost: -0.4, marks: [question], en: [{target: you *have all your belongings +question, when: [clerk]}], de: [{target: Sie *haben alles dabei +question, when: [clerk]}]}
  - {source: "(けが|怪我|ケガ) は ある (ない)? (た)? (だろう)? か", level: verb-phrase, head: 怪我する, cost: -0.4, marks: [question], en: you *be hurt +question, de: Sie *sein verletzt +question}

  # Apologies.
  - {source: "(不快|不愉快|嫌) な 思い を (する せる|お かけ する) (て|て しまう|て しまう て)? (大変|誠に|本当に)? (申し訳 ある ない|すみません) (でした)?", cost: -0.6, en: I am very sorry for the unpleasant experience, de: "es tut mir sehr leid, dass Sie diese Unannehmlichkeiten hatten"}
  - {source: "(今後|2 度 と|以後)? (は)? (この よう な|こうした|同じ) こと (が|の) (ある ない|起きる ない|起こる ない) よう (に)? (十分)? (注意 する|気 を 付ける|努める|する)", level: verb-phrase, head: 注意する, cost: -0.6, en: we *will make sure that this does not happen again, de: "wir *sorgen dafür, dass das nicht wieder vorkommt"}
  - {source: "(ご理解|ご了承) (の ほど|を) (よろしく)? (願う する|願う 申し上げる)", level: verb-phrase, head: 頼む, cost: -0.5, en: we *ask for your understanding, de: wir *bitten um Ihr Verständnis}
  - {source: "ご協力 (の ほど|を) (よろしく)? (願う する|願う 申し上げる)", level: verb-phrase, head: 頼む, cost: -0.5, en: we *ask for your cooperation, de: wir *bitten um Ihre Mithilfe}
  - {source: "(ご迷惑|ご不便) を (おかけ|お掛け) する (て いる)? <*-particle>", level: verb-phrase, head: 謝る, cost: -0.3, en: we *apologize for the inconvenience, de: wir *bedauern die Unannehmlichkeiten}
  - {source: (私|わたくし|こちら) (では|の 一存 では) (判断|決める こと が|お答え) (できる ない|できる かねる|する かねる), level: verb-phrase, head: 決める, cost: -0.5, marks: [negative], en: I *can decide that myself +negative, de: ich *können das nicht selbst entscheiden}
  - {source: "X:noun:@thing/@interior の (臭い|におい|匂い|ニオイ) が する", level: verb-phrase, head: 臭う, cost: -0.4, marks: [inanimate], en: "が *smell of X:bare", de: "が *riechen nach X:bare"}
  - {source: (たばこ|タバコ|煙草) の (臭い|におい|匂い|ニオイ) が する, level: verb-phrase, head: 臭う, cost: -0.4, marks: [inanimate], en: が *smell of smoke, de: が *riechen nach Rauch}
  - {source: "(もう)? X:noun:@duration (も|以上|以上 も)? (待たされる|待たす れる|待つ せる れる) (て いる)?", level: verb-phrase, head: 待つ, cost: -0.9, subject: speaker, en: が *be kept waiting for X +perfect, de: "が *warten schon X:acc"}
  - {source: "(説明|ご案内|確認) が (足り ず|足り なくて|不十分 で) (大変|誠に|本当に)? (申し訳 ありません|申し訳 ございません|すみません) (でした)?", cost: -0.6, en: I am sorry that we were not thorough enough, de: "es tut mir leid, dass wir nicht gründlich genug waren"}
  - {source: "X:noun (に|は|に は) (全く|まったく)? (身 に)? 覚え が ある ない", level: verb-phrase, head: 知る, cost: -0.5, marks: [negative], en: I *recognize X +negative, de: ich *können X nicht zuordnen}
  - {source: "X:noun:@thing が (置く|入る|用意 する れる) て (ある|いる) ない", level: verb-phrase, head: ある, cost: -0.3, marks: [negative], en: "there *be X:indef (in に) +negative", de: "es *geben X:indef:acc (in に) +negative"}
  - {source: "X:clause:stem:negative て 困る て いる", level: verb-phrase, head: X, cost: -0.4, en: 'X, "which is a problem"', de: 'X, "das ist ein Problem"'}
  - {source: "X:noun:@thing (が|は) ある ない と 困る", level: verb-phrase, head: 要る, cost: -0.5, en: I really *need X, de: ich *brauchen unbedingt X}
  - {source: "X:noun:@room/@facility に 入れ なく なる (て しまう)? た", level: verb-phrase, head: 入る, cost: -0.6, marks: [ability, negative], en: "I *can get into X:def anymore +negative", de: "ich *kommen nicht mehr in X:acc:def +sein"}
  - {source: "X:noun:@furniture/@fixture/@room/@vehicle に Y:noun:@thing を (かける|置く|入れる|挿す|差す|載せる) た まま (帰る|出る|降りる|来る|チェックアウト する) (て くる)? (て しまう)?", level: verb-phrase, head: 忘れる, cost: -0.6, subject: speaker, en: ["I *leave Y on X:def", {target: "I *leave Y in X:def", examples: [[room, "*"], [vehicle, "*"], [=金庫, "*"], [=冷蔵庫, "*"], [=クローゼット, "*"], [=引き出し, "*"]]}], de: ["ich *vergessen Y auf X:def", {target: "ich *vergessen Y in X:def", examples: [[room, "*"], [vehicle, "*"], [=金庫, "*"], [=冷蔵庫, "*"], [=クローゼット, "*"], [=引き出し, "*"]]}]}
  - {source: "(何 度|何 回) (言え ば|言っ たら) 分かる (の だ)? か", cost: -0.5, marks: [question], en: how many times do I have to say it +question, de: wie oft muss ich es noch sagen +question}
  - {source: "(こちら|私 ども|当方) の (不手際|手違い|ミス|確認 不足) で (ご迷惑 を おかけ し|ご迷惑 を おかけ して)? (大変|誠に)? (申し訳 ありません|申し訳 ございません) (でした)?", cost: -0.6, en: we are very sorry for our mistake, de: "wir bitten Sie vielmals, unseren Fehler zu entschuldigen"}
  - {source: "X:noun:@price (を|は) (安く|お安く) する", level: verb-phrase, head: 下げる, cost: -0.4, en: "が *lower X:def", de: "が *senken X:def"}
  - {source: "X:noun:@staff (に|に は|に も) (厳しく|きつく|よく) (伝える|言う|注意 する|申し伝える) (て おく)?", level: verb-phrase, head: 言う, cost: -0.5, subject: speaker, en: "が *will have a serious word with X:def", de: "が *sprechen ernsthaft mit X:def"}
  - {source: "X:noun:@thing/@time/@place/@label/@identifier を (間違え|間違っ) て Y:predicate:verb:transitive", level: simple-sentence, slot: を, cost: -0.5, en: accidentally Y X +mid, de: versehentlich Y X +mid}
  - {source: "(間違え て|間違っ て|誤っ て) Y:sentence:verb", level: simple-sentence, cost: -0.6, en: accidentally Y +mid, de: versehentlich Y +mid}
