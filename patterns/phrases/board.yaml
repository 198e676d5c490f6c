version: 1
# Which meals a stay includes, and where they are taken.
patterns:
  # 朝 and 夜 stand for their meals.
  - {source: "(食事 (の 方)? は)? 朝 (のみ|だけ) (で|に して|つけて|付けて) 、 Y:sentence", level: compound-sentence, cost: -1, marks: [joined], en: [{target: I would like breakfast only . Y +lead, when: [customer]}], de: [{target: ich möchte nur Frühstück . Y +lead, when: [customer]}]}
  - {source: "(食事 (の 方)? は)? X:noun:@meal (のみ|だけ) (で|に して|つけて (もらって|いただいて)?|付けて (もらって|いただいて)?) 、 Y:sentence", level: compound-sentence, cost: -1, marks: [joined], en: [{target: "I would like X:bare only . Y +lead", when: [customer]}], de: [{target: "ich möchte nur X:acc:bare. Y +lead", when: [customer]}]}
  - {source: "X:noun:@meal は Y:noun:@date/@count/@duration (のみ|だけ) (で|に して|(つけて|付けて) (もらって|いただいて)?) 、 Z:sentence", level: compound-sentence, cost: -1.3, marks: [joined], en: [{target: "I would like X:bare only on Y. Z +lead", when: [customer]}], de: [{target: "X:acc:bare möchte ich nur an Y. Z +lead", when: [customer]}]}
  - {source: "X:noun:@meal は Y:noun:@date (のみ|だけ) ((つけて|付けて) (くださる|ほしい|欲しい|いただく たい|もらう たい)|(つける|付ける) たい|(で)? 願う する (たい)?|で (いい|大丈夫 だ|結構 だ)|(を)? 希望 (だ|する))", level: verb-phrase, head: 頼む, marks: [wish], cost: -1, en: "I *would like X:bare only on Y", de: "X:bare ich *möchten nur an Y"}
  - {source: "X:noun:@meal (は|を|も) (毎日|全日|毎朝|毎回|全 日程) (つけて|付けて) (くださる|ほしい|欲しい|いただく たい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.8, en: "I *would like X:bare every day", de: "ich *hätten gern täglich X:bare"}
  - {source: "X:noun:@meal (のみ|だけ) (は)? (つけて|付けて) (くださる|ほしい|欲しい|いただく たい|(もらえる|いただける) (と|たら|ば) (嬉しい|助かる|ありがたい))", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.7, en: "I *would like X:bare only", de: "ich *möchten nur X:bare"}
  - {source: "X:noun:@meal (は|を|も) (つける|付ける) (なく て (も)? (いい|大丈夫 だ|結構 だ|構う ない)|ない で (くださる|いい|大丈夫 だ))", level: verb-phrase, head: 要る, marks: [negative], cost: -0.7, en: "I *need X:indef +negative", de: "ich *brauchen X:indef +negative"}
  - {source: "X:noun:@meal (は|が) (プラン に)? ((ついて|付いて) いる ない|ある ない) (方|ほう) が (いい|助かる|ありがたい)", level: verb-phrase, head: 好む, marks: [wish], cost: -0.8, en: "I *would prefer it without X:bare", de: "ich *hätten es lieber ohne X:bare"}
  - {source: "プラン に (は)? (ついて|付いて|含まれて) いる ない (方|ほう) が いい", level: verb-phrase, head: 好む, marks: [wish], cost: -0.8, en: it *should be included +negative, de: es *sollen lieber nicht inbegriffen sein}
  - {source: "(食事 は)? (朝|朝食) (も|と|、) (夜|晩|夕|夕食) (も|とも|ともに|どちら も|両方) ((つけて|付けて) (くださる|ほしい|欲しい|いただく たい)|(で)? 願う する (たい)?|(ある た|付いて いる た|ついて いる た) (方|ほう) が いい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.9, en: I *would like breakfast and dinner, de: ich *hätten gern Frühstück und Abendessen}
  - {source: "(食事 は)? (朝|朝食) (のみ|だけ) (あれ ば|付いて いれ ば|ついて いれ ば|で) (十分 だ|いい|大丈夫 だ|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.8, en: breakfast alone *be enough, de: <Frühstück +mass +bare> *genügen mir}
  - {source: "(夜|晩|夕食|夕飯|晩ご飯|夜ご飯|ディナー) は (外|外 の 店|街|町) で (食べる|とる|取る|済ませる|食事 (を)? する|いただく)", level: verb-phrase, head: 食べる, cost: -0.9, marks: [topic], en: が *eat out in the evening, de: が *essen abends auswärts}
  - {source: "食事 (の 方)? は (外|外 の 店) で (食べる|とる|取る|済ませる|する|お取り に なる|召し上がる)", level: verb-phrase, head: 食べる, cost: -0.9, en: が *eat out, de: が *essen auswärts}
  - {source: "(あと|残り|それ 以外|他 の 日) は 外 で (食べる|とる|取る|済ませる)", level: verb-phrase, head: 食べる, cost: -0.8, en: が *eat out otherwise, de: が *essen sonst auswärts}
  - {source: "X:noun:@meal (は|を|も)? (宿|ホテル|旅館) で (とる|取る|食べる|いただく|済ませる)", level: verb-phrase, head: 食べる, cost: -0.4, marks: [filled-を], en: "が *have X:bare at the hotel", de: "が *ein|nehmen X:def in der Unterkunft"}
  - {source: "(朝 ・ 夕|朝夕|朝晩) (の)? (2 食)? (とも|ともに|どちら も|は)? (宿|ホテル|旅館) で (お召し上がり に なる|召し上がる|とる れる|お取り に なる) (だろう)? か", level: verb-phrase, head: 食べる, marks: [question], cost: -1, en: you *would like breakfast and dinner at the hotel +question, de: Sie *möchten morgens und abends in der Unterkunft essen +question}
  - {source: "(朝|朝食) (は|も) (つける|付ける|お付け する) ない (かたち|形)", level: adverbial, head: 条件, marks: [criterion], cost: 0.2, en: without breakfast, de: ohne Frühstück}
  - {source: "X:noun:@meal (は|を|も)? (つける|付ける|お付け する) (かたち|形)", level: adverbial, head: 条件, marks: [criterion], cost: 0.3, en: "with X:bare", de: "mit X:bare"}
  - {source: "X:noun:@meal (は|を|も)? (つける|付ける|お付け する) ない (かたち|形)", level: adverbial, head: 条件, marks: [criterion], cost: 0.3, en: "without X:bare", de: "ohne X:bare"}
  - {source: "素泊まり", level: adverbial, head: 条件, marks: [criterion], cost: 0.9, en: without meals, de: ohne Verpflegung}
  - {source: "X:sentence:!opened:plain (ので|の で|から|ため) (今回 は)? (不要 だ|いらない|要る ない|必要 (は)? ある ない|結構 です)", level: verb-phrase, cost: -0.6, marks: [negative, joined], en: [{target: 'X ^"," "so I do not need it" +tail', when: [customer, "!question"]}], de: [{target: 'X ^"," "deshalb brauche ich das nicht" +tail', when: [customer, "!question"]}]}
  - {source: "X:noun:@dish/@ingredient/@drink/@meal (が|の) (自慢|評判|売り|名物) の Y:@lodging/@eatery/@spot", level: noun-phrase, cost: -0.6, en: "Y known for its X:bare", de: "Y mit <ein gut~ Ruf> für X:bare"}
  - {source: "X:noun:@dish/@ingredient (を|は|が) (出す|使う|出る|使用 する) (て いる)? ない Y:@lodging/@plan/@meal/@spot/@food", level: noun-phrase, cost: -0.6, en: "Y without X:bare:plural", de: "Y ohne X:bare:plural"}
  - {source: "(何 か)? (苦手|お嫌い|嫌い) な (食べ物|もの|食材) (や|、|または|と) アレルギー (など|等)? は ある (ない)? (だろう)? か", cost: -0.8, marks: [question], en: are there any foods you dislike or are allergic to +question, de: haben Sie Abneigungen oder Allergien beim Essen +question}
  - {source: "(何 か)? アレルギー (や|、|または|と) (苦手|お嫌い|嫌い) な (食べ物|もの|食材) (など|等)? は ある (ない)? (だろう)? か", cost: -0.8, marks: [question], en: are there any foods you dislike or are allergic to +question, de: haben Sie Allergien oder Abneigungen beim Essen +question}
  - {source: "X:noun:name:@area ならでは の (もの|物|料理|食事|グルメ|味|(美味しい|おいしい) (もの|物|料理))", level: noun-phrase, head: 料理, cost: -0.8, en: "*<the local specialties +plural +bare> of X", de: "*<die typisch~ Spezialitäten +plural +bare> aus X"}
  - {source: "(その 土地|そこ|現地|地元|ご当地) (ならでは の|で しか (食べ られる|味わえる) ない) (もの|物|料理|食事|グルメ|味)", level: noun-phrase, head: 料理, cost: -0.9, en: local specialties +plural +bare, de: die regional~ Spezialitäten +plural +bare}
  - {source: "X:noun:@meal (は|が|も|って) (付いて|ついて) いる た (方|ほう) が (いい|嬉しい|うれしい|ありがたい|助かる)", level: verb-phrase, head: 好む, marks: [wish], cost: -0.8, en: [{target: "I *would like X:bare included", when: [customer]}], de: [{target: "ich *hätten es lieber mit X:bare", when: [customer]}]}
  - {source: "X:noun:@meal (は|って) 自由 (に (する|とる|選ぶ|食べる) たい|が いい)", level: verb-phrase, head: 希望する, marks: [wish], cost: -0.8, en: "I *would like to be flexible about X:bare", de: "ich *möchten bei X:def flexibel sein"}
  - {source: "(付いて|ついて) いる ない て (も)? (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 要る, marks: [permission], cost: -0.4, en: it *need to be included +negative, de: das *müssen inbegriffen sein +negative}
  - {source: "量 は (少なめ|少なく て|控えめ) (で|でも|も)? (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, marks: [permission], cost: -0.8, en: <the portions +plural> *can be small, de: <die Portionen +plural +definite> *dürfen klein sein}
  - {source: "X:noun:@person は (まだ)? (大人 の (もの|分) (を|から)|大人 から の|大人 の|親 から の)? 取り分け (で|る (の)? で) (いい|大丈夫 だ|十分 だ)", level: verb-phrase, head: 食べる, cost: -1, en: X *can share our food, de: X *können bei uns mitessen}
  - {source: "落ち着いて Y:predicate:verb:!clitic", level: verb-phrase, cost: -0.3, en: Y in peace, de: in Ruhe Y +mid}
  - {source: "(ゆっくり|落ち着いて|静か に) (食べ られる|食事 (が|の)? できる|いただける) Y:@meal/@plan/@dish/@eatery/@room", level: noun-phrase, cost: -0.8, en: relaxed~ Y, de: Y in ruhiger Atmosphäre}
  - {source: "X:noun:@meal (の 方)? は (お付け する|お付け する う|お付け に なる|つける|付ける) (だろう)? か", level: verb-phrase, head: 加える, marks: [question], cost: -0.9, en: [{target: "you *would like X:bare included +question", when: [clerk]}], de: [{target: "Sie *möchten X:bare dazu +question", when: [clerk]}]}
  - {source: "X:noun:@meal/@service/@plan (を|は|も) お付け して (も)? よろしい (だろう)? か", level: verb-phrase, head: 加える, marks: [question], cost: -0.8, en: "I *shall include X:bare +question", de: "ich *sollen X:bare dazubuchen +question"}
  - {source: "X:noun:@plan/@meal/@service:!pronoun も (付けて|つけて) (くださる|ほしい|欲しい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.5, en: "I *would also like X:def", de: "ich *hätten gern auch X:def"}
  - {source: "X:noun:@meal は (両日|2 日 間|毎日|全日|2 泊) (とも|ともに)? (お付け する|つける|付ける|あり|付き)", level: noun-phrase, marks: [item, "!noun"], cost: -0.1, en: "X:bare every day", de: "X:bare an allen Tagen"}
  - {source: "X:noun:@date (のみ|だけ) Y:noun:@meal (付き|つき|あり)", level: noun-phrase, head: Y, marks: [item, "!noun"], cost: -0.1, en: "Y:bare only on X", de: "Y:bare nur an X"}
  - {source: "X:any:!opened:!sentence:item (で)? 、 Y:any:!opened:!sentence:item (と いう)? (形|かたち) で 承る", level: verb-phrase, head: 承る, cost: -2.4, en: I *will note X and Y, de: ich *notieren X und Y}
  - {source: "食事 は (部屋|部屋 食) で (なくて|ある ない て) も (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, marks: [permission], cost: -1, en: I *need to eat in the room +negative, de: ich *müssen nicht auf dem Zimmer essen}
  - {source: "X:noun:@meal (を|は)? (付け|つけ) (られる|る こと は できる|て もらえる|て いただける) (だろう)? か", level: verb-phrase, head: 頼む, marks: [question], cost: -0.4, en: [{target: "I *can have X:bare included +question", when: [customer]}], de: [{target: "ich *können X:bare dazubuchen +question", when: [customer]}]}
  - {source: "X:noun:@meal (を|は|も) (付ける|つける)", level: verb-phrase, head: 加える, marks: [filled-を], cost: -0.2, en: "が *include X:bare", de: "が *dazu|buchen X:bare"}
  - {source: "X:noun:@meal は (宿|ホテル|旅館) で (ゆっくり|のんびり)? 、 Y:sentence:topic", level: compound-sentence, marks: [joined], cost: -1, en: [{target: "I would like X:bare at the hotel . Y +lead", when: [customer]}], de: [{target: "X:acc:def möchte ich in der Unterkunft . Y +lead", when: [customer]}]}
  - {source: "(朝晩|朝夕|朝 と 夜|朝 も 夜 も) (の 食事)? (両方|とも|どちら も) (で)? (願う する (たい)?|ほしい|欲しい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.9, en: I *would like breakfast and dinner, de: ich *hätten gern Frühstück und Abendessen}
  - {source: "X:noun:@meal は (なし|無し|不要) で 、 Y:sentence", level: compound-sentence, marks: [joined], cost: -1.1, en: [{target: "I don't need X:bare. Y +lead", when: [customer]}], de: [{target: "X:acc:bare brauche ich nicht . Y +lead", when: [customer]}]}
  - {source: "X:noun:@meal は (毎日|毎朝|全日)", level: noun-phrase, marks: [item, "!noun"], cost: -0.2, en: "X:bare every day", de: "X:bare an allen Tagen"}
  - {source: "X:noun:@food/@service/@facility/@bath (だ と|なら|が ある と) Y:noun:@person (が|も) (喜ぶ) (そう だ|と 思う)?", level: verb-phrase, head: 喜ぶ, cost: -1, en: "Y *would enjoy X:indef", de: "über X:acc:indef Y *würden sich freuen"}
  - {source: "(食事 は)? (朝 ・ 夕|朝夕|朝晩) (とも|ともに|共 に|どちら も) X:noun:@meal/@dish/@service:!wh", level: noun-phrase, marks: [item, "!noun"], cost: -0.3, en: "X:indef for breakfast and dinner", de: "X:indef zum Frühstück und Abendessen"}

tests:
  - {ja: "夕食は初日だけつけてください。", speaker: customer, en: "I would like dinner only on the first day.", de: "Abendessen möchte ich nur am ersten Tag."}
  - {ja: "夜は外で食べる予定です。", speaker: customer, en: "I plan to eat out in the evening.", de: "Ich plane, abends auswärts zu essen."}
  - {ja: "海老を使わない料理がいいです。", speaker: customer, en: "I would prefer a meal without shrimp.", de: "Ich hätte gern ein Menü ohne Garnelen."}
