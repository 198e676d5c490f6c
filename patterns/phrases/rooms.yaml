version: 1
# How a party is spread over rooms, beds and nights.
patterns:
  - {source: "(部屋 は)? (全員|みんな|皆|家族|皆 で|みんな で|全員 で)? (一緒|同室|同じ 部屋|同じ) (で|が|でも) (いい|大丈夫 だ|願う する (たい)?|構う ない|結構 だ|問題 ある ない|希望 だ)", level: verb-phrase, head: 頼む, cost: 0.1, en: [{target: we *can share one room, when: [customer, "!question", after-question]}], de: [{target: wir *können uns ein Zimmer teilen, when: [customer, "!question", after-question]}]}
  - {source: "部屋 は (全員|みんな|皆|家族|皆 で|みんな で|全員 で)? (一緒|同室|同じ 部屋|同じ) (で|でも) (いい|大丈夫 だ|構う ない|結構 だ|問題 ある ない)", level: verb-phrase, head: 頼む, cost: -0.7, en: we *can share one room, de: wir *können uns ein Zimmer teilen}
  - {source: "部屋 は (全員|みんな|皆|家族|皆 で|みんな で|全員 で)? (一緒|同室|同じ 部屋|同じ) (で 願う する (たい)?|が (いい|希望 だ)|に (して (くださる|ほしい)|する たい)|(を)? 希望 (だ|する))", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.7, en: we *would like to share one room, de: wir *möchten uns ein Zimmer teilen}
  - {source: "部屋 (は|を) X:number (つ|部屋|室) に (分けて|して) 、 Y:sentence:wish/request", level: compound-sentence, marks: [joined], cost: -1.1, en: "we would like X rooms . Y +lead", de: "wir hätten gern X Zimmer . Y +lead"}
  - {source: "別々 の X:word:@room/@bedding", level: noun-phrase, cost: -0.4, en: "separate~ X:bare:plural", de: "getrennt~ X:bare:plural"}
  - {source: "部屋 (は|を) ((それぞれ|全員|各自)? (別|別々) (で 願う する (たい)?|が (いい|希望 だ)|に (して (くださる|ほしい)|する たい)|(を)? 希望 (だ|する))|分けて (くださる|ほしい|欲しい|いただく たい)|分ける たい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.8, en: we *would like <separate rooms +plural +bare>, de: wir *hätten gern <die getrennt~ Zimmer +plural +bare>}
  - {source: "ベッド (は|を) ((それぞれ|全員|各自)? (別|別々) (で 願う する (たい)?|が (いい|希望 だ)|に (して (くださる|ほしい)|する たい)|(を)? 希望 (だ|する))|分けて (くださる|ほしい|欲しい|いただく たい)|分ける たい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.8, en: we *would like <separate beds +plural +bare>, de: wir *hätten gern <die getrennt~ Betten +plural +bare>}
  - {source: "(部屋 は)? (皆さま|皆様|皆さん|全員)? (ご一緒|同室|同じ 部屋) に (なさる|する う) か", level: verb-phrase, head: 決める, marks: [question], cost: -0.7, en: you *would like to share one room +question, de: Sie *möchten sich ein Zimmer teilen +question}
  - {source: "(部屋 は)? (皆さま|皆様|皆さん|全員)? (それぞれ)? (別々|別々 の 部屋|別室) (に (なさる|する う)|が よろしい (だろう)?|で よろしい (だろう)?|を ご希望 (だ|だろう)) か", level: verb-phrase, head: 決める, marks: [question], cost: -0.3, en: [{target: you *would like it separate +question, when: [clerk]}], de: [{target: Sie *möchten es getrennt +question, when: [clerk]}]}
  - {source: "(皆さま|皆様|皆さん|全員) (ご)? 一緒 の X:noun:@room/@count", level: noun-phrase, cost: -0.7, en: X for everyone, de: X für alle}
  - {source: "(皆さま|皆様|皆さん) <> Y:noun:@room:!compound", level: noun-phrase, cost: -0.3, en: Y for everyone, de: Y für alle}
  - {source: "(皆さま|皆様|皆さん|全員|みんな|家族) (で|が|一緒 に) (泊まれる|お泊り いただける|お泊まり いただける|宿泊 できる|過ごせる|寝 られる) Y:noun:@room/@lodging", level: noun-phrase, cost: -0.7, en: Y for everyone, de: Y für alle}
  - {source: "X:noun:@bedding/@room/@clothing (は|が|を|も) 人数 分 (ある と (助かる|嬉しい|うれしい|ありがたい|いい)|(で)? 願う する (たい)?|ほしい|欲しい|必要 だ|(用意 して|つけて|付けて) (くださる|ほしい))", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.9, en: "we *would like X:indef for each person", de: "wir *hätten gern X:indef pro Person"}
  - {source: "X:noun:@person/@headcount は 添い寝 (で (いい|大丈夫 だ|構う ない|結構 だ|願う する|考える て いる)|に する|する|だ|の 予定 だ|させる)", level: verb-phrase, head: 寝る, cost: -0.8, marks: [topic], en: [X *can share a bed with us, {target: X *share a bed with you, when: [clerk]}], de: [X *können bei uns im Bett schlafen, {target: X *schlafen bei Ihnen im Bett, when: [clerk]}]}
  - {source: "X:noun:@person (は|ですが) 添い寝 (で よろしい|に なさる|なさる|を ご希望 (だ)?|される|だ) (だろう)? か", level: verb-phrase, head: 寝る, cost: -0.8, marks: [question], en: X *will share a bed with you +question, de: X *schlafen bei Ihnen im Bett +question}
  - {source: "X:noun:@bedding で (お休み (に なる|できる|いただける|に なれる)|寝 られる|寝れる|泊まれる|眠れる|休める) Y:@lodging/@room/@spot", level: noun-phrase, cost: -0.6, en: "Y with X:bare:plural", de: "Y mit X:bare:plural"}

  # An `item`, as in summary.yaml, for one room, one night or one case.
  - {source: "(片方|一方|(1|一) (つ|室|部屋)) は (喫煙|喫煙 可|喫煙 ルーム|喫煙 室)", level: noun-phrase, head: 部屋, marks: [item, "!noun"], cost: -0.1, en: one smoking room +bare, de: ein Raucherzimmer}
  - {source: "(片方|一方|(1|一) (つ|室|部屋)) は (禁煙|禁煙 ルーム|禁煙 室)", level: noun-phrase, head: 部屋, marks: [item, "!noun"], cost: -0.1, en: one non-smoking room +bare, de: ein Nichtraucherzimmer}
  - {source: "(もう)? (片方|一方|(1|一) (つ|室|部屋)) は X:noun:@room:!wh:!counted", level: noun-phrase, marks: [item, "!noun"], cost: 0.1, en: "X:indef", de: "X:indef"}
  - {source: "X:noun:@date/@duration:!dated:!nights は Y:noun:@lodging/@room/@food/@plan/@booking/@area:!wh", level: noun-phrase, marks: [item, "!noun"], cost: 0.2, en: "Y:indef for X", de: "Y:indef für X"}
  - {source: "X:any:!opened:!sentence:criterion (なら|だ たら|であれ ば|の 場合 (は)?|で) Y:noun:@sum (まで)?", level: noun-phrase, marks: [item, "!noun"], cost: -1.3, en: Y X, de: Y X}
  - {source: "X:noun:@room/@lodging/@plan/@time (なら|だ たら|であれ ば|の 場合 (は)?) Y:noun:@sum (まで)?", level: noun-phrase, marks: [item, "!noun"], cost: 0.1, en: "Y for X:indef", de: "Y für X:indef"}
  - {source: "X:noun:@vehicle (なら|だ たら|であれ ば|の 場合 (は)?) Y:noun:@duration", level: noun-phrase, marks: [item, "!noun"], cost: 0.1, en: "Y by X:bare", de: "Y mit X:def"}
  - {source: "(歩き|徒歩) (なら|だ たら|であれ ば|の 場合 (は)?) Y:noun:@duration", level: noun-phrase, marks: [item, "!noun"], cost: 0.1, en: Y on foot, de: Y zu Fuß}
  - {source: "(1|一) 人 は X:noun:@bedding/@leisure:!counted", level: noun-phrase, marks: [item, "!noun"], cost: -0.1, en: "X:indef for one", de: "X:indef für eine Person"}
  - {source: "X:any:!opened:!sentence:item (で|を) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.8, en: [I *will look for X, {target: I *look for X, when: [question]}], de: ich *suchen X}
  - {source: "X:any:!opened:!sentence:item (で|と の こと で|と いう こと で) 承る", level: verb-phrase, head: 承る, cost: -0.8, en: I *will note X, de: ich *notieren X}
  - {source: "X:any:!opened:!sentence:item (で|を) 考える て いる", level: verb-phrase, head: 考える, cost: -0.7, en: I *think of X +progressive, de: "ich *denken an X:acc"}
  - {source: "X:any:!opened:!sentence:item (で)? 、 Y:any:!opened:!sentence:item に (泊まる|宿泊 する) たい", level: verb-phrase, head: 頼む, marks: [wish], cost: -1.9, en: I *would like X and Y, de: ich *hätten gern X und Y}
  - {source: "男女 (で|別 に|別 で|別々 に) (部屋 を)? (分ける|分かれる) たい", level: verb-phrase, head: 分ける, marks: [wish], cost: -0.8, en: we *would like men and women in separate rooms, de: wir *möchten Männer und Frauen getrennt unterbringen}
  - {source: "X:noun:@person:!wh (は|に は) Y:noun:@bedding/@room:!wh", level: noun-phrase, marks: [item, "!noun"], cost: 0.4, en: "Y:indef for X:def", de: "Y:indef für X:def"}
  - {source: "X:any:!opened:!sentence:item (で)? 、 Y:any:!opened:!sentence:item ((を|が|で)? 希望 (だ|する|して いる)|が いい|(で|を)? (よろしく)? 願う する (たい)?)", level: verb-phrase, head: 頼む, marks: [request], cost: -2.8, en: [{target: I *would like X and Y, when: [customer, "!question"]}], de: [{target: ich *hätten gern X und Y, when: [customer, "!question"]}]}
  - {source: "X:any:!opened:!sentence:item (で)? 、 Y:any:!opened:!sentence:item で (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -2.8, en: I *will look for X and Y, de: ich *suchen X und Y}
  - {source: "(部屋 は)? (お)? (隣|隣 同士|隣り合わせ) (の (方|ほう))? (が|で) よろしい (だろう)? か", marks: [question], cost: -0.9, en: would you like the rooms next to each other +question, de: sollen die Zimmer nebeneinander liegen +question}
  - {source: "(部屋 は)? (隣 同士|隣) (の 部屋)? (で 取れる|に なる|だ|に して (もらえる|いただける)) と (嬉しい|うれしい|ありがたい|助かる)", level: verb-phrase, head: 頼む, marks: [wish], cost: -1, en: I *would like the rooms next to each other, de: ich *hätten gern nebeneinanderliegende Zimmer}
  - {source: "(部屋 は)? X:noun:counted:@room/@count で (ご用意|お取り|手配) する", level: verb-phrase, head: 用意する, marks: [humble, filled-を], cost: -0.5, en: が *arrange X, de: が *vor|sehen X}
  - {source: "部屋 は 禁煙 で (大丈夫 だ|いい|結構 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.8, en: <a non-smoking room> *be fine, de: <ein Nichtraucherzimmer> *sein in Ordnung}
  - {source: "(部屋 は)? (禁煙|禁煙 の 部屋|禁煙 ルーム) で 、 Y:noun:@lodging:!compound", level: noun-phrase, cost: -1, en: Y with non-smoking rooms, de: Y mit Nichtraucherzimmern}
  - {source: "もう (片方|一方|(1|一) (つ|室|部屋)) (の (方|ほう|部屋))? は 禁煙 (で (願う する)?|に し て ください) <*-end>", cost: -1.2, en: [{target: "the other room non-smoking, please", when: [customer]}], de: [{target: das andere Zimmer bitte als Nichtraucherzimmer, when: [customer]}]}

tests:
  - {ja: "部屋は一緒で大丈夫です。", speaker: customer, en: "We can share one room.", de: "Wir können uns ein Zimmer teilen."}
  - {ja: "布団は人数分お願いします。", speaker: customer, en: "We would like a futon for each person.", de: "Wir hätten gern einen Futon pro Person."}
  - {ja: "娘は添い寝で構いません。", speaker: customer, en: "My daughter can share a bed with us.", de: "Meine Tochter kann bei uns im Bett schlafen."}
  - {ja: "大人2名子ども1名でお願いします。", speaker: customer, en: "It is for two adults and one child.", de: "Es ist für zwei Erwachsene und ein Kind."}
