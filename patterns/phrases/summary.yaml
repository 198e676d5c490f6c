version: 1
# A clerk's summary, line by line: a heading, は and a value, or a wish in note form.
patterns:

  # A `note` is a value that is no clause. It costs much alone, and its heading makes up for that.
  - {source: "X:noun (を|が)? 希望 <*-end>", marks: [wish], cost: -0.5, en: 'preferred^":" X:indef', de: 'gewünscht^":" X:nom:indef'}
  - {source: "X:noun:!wh:!nominalised が (よい|良い|いい) <*-end>", marks: [wish], cost: -0.2,
     en: [{target: 'preferred^":" X:indef', when: [clerk, "!question"]}], de: [{target: 'gewünscht^":" X:nom:indef', when: [clerk, "!question"]}]}
  - {source: "X:any:!opened:!sentence:criterion (を|が|で)? 希望 <*-end>", marks: [wish], cost: -1.4, en: 'preferred^":" X', de: 'gewünscht^":" X'}
  - {source: "X:noun:!wh (を|が)? 希望 <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: 0.6, en: "X:indef", de: "X:indef"}
  - {source: "X:noun:!wh が (よい|良い|いい) <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: 0.7, en: "X:indef", de: "X:indef"}
  - {source: "X:noun:!wh (のみ|だけ) (希望)? <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: 0.5, en: "only X:indef", de: "nur X:indef"}
  - {source: "X:any:!opened:!sentence:criterion/position/locative/span ((を|が|で)? 希望|が (よい|良い|いい)) <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: 0.1, en: X, de: X}
  - {source: "X:any:!opened:!sentence:item (を|が|で)? 希望 <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.3, en: X, de: X}
  - {source: "(不要|いらない) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: 1, en: none +bare, de: nicht gewünscht +bare +name}
  - {source: "(どちら|どっち|どれ) でも (よい|良い|いい|可|構う ない)? <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: 0.7, en: either +bare, de: egal +bare +name}
  - {source: "X:noun:listed (の)? ((どちら|どっち) でも (よい|良い|いい|可|構う ない)?|両方 可) <*-end>", level: noun-phrase, marks: [note, "!noun"], en: "X:bare (both fine)", de: "X:bare (beides möglich)"}
  - {source: "X:noun:@food/@place/@plan/@time/@sum/@count ((を)? 希望)? で 、 Y:any:note", level: noun-phrase, head: X, marks: [note, "!noun"], cost: -1.1, en: 'X:indef ^"," Y', de: 'X:nom:indef ^"," Y:nom'}
  - {source: "X:any:!opened:!sentence:criterion で Y:any:note", level: noun-phrase, head: Y, cost: -1.3, en: 'Y ^"," X', de: 'Y ^"," X'}
  - {source: "<start-*> X:noun:detail/@meal/@lodging/@room/@bedding/@time-of-day/@spot:!name:!pronoun:!counted は Y:any:note", cost: -2.2,
     en: [{target: 'X:bare^":" Y', when: [clerk, "!question"]}], de: [{target: 'X:nom:bare^":" Y:nom', when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:@meal/@lodging/@room/@bedding/@time-of-day:!name は Y:noun:!wh:!nominalised <*-end>", cost: -0.95,
     en: [{target: 'X:bare^":" Y:indef', when: [clerk, "!question"]}], de: [{target: 'X:nom:bare^":" Y:nom:indef', when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:detail:!counted:!@person は Y:noun:!wh:!nominalised <*-end>", cost: -1.05,
     en: [{target: 'X:bare^":" Y', when: [clerk, "!question"]}, {target: 'X:bare^":" Y:indef', when: [clerk, "!question", "Y:@lodging/@room/@plan"]}], de: [{target: 'X:nom:bare^":" Y:nom', when: [clerk, "!question"]}, {target: 'X:nom:bare^":" Y:nom:indef', when: [clerk, "!question", "Y:@lodging/@room/@plan"]}]}
  - {source: "<start-*> 人数 は Y:noun:@person/@headcount <*-end>", cost: -0.6,
     en: [{target: 'guests^":" Y', when: [clerk, "!question"]}], de: [{target: 'Personen^":" Y:nom', when: [clerk, "!question"]}]}
  - {source: "<start-*> (日程|日にち|日付|時期) は X:adverbial <> Y:counted <*-end>", cost: -0.6, en: 'dates^":" Y X', de: 'Termin^":" Y:nom X'}
  - {source: "<start-*> (日程|日にち|時期) は X:noun:@time (の 予定|を 予定)? <*-end>", cost: -0.9, en: 'dates^":" X', de: 'Termin^":" X:nom'}
  - {source: "<start-*> (場所|立地|宿泊 地|宿) は Y:noun:@place (の|から)? (近く|そば) ((を|が)? 希望|が よい)? <*-end>", cost: -0.8,
     en: [{target: 'location^":" near Y:def', when: [clerk]}], de: [{target: 'Lage^":" in <die Nähe> Y:gen:def', when: [clerk]}]}
  - {source: "<start-*> (部屋|宿) は 離れ <*-end>", cost: -0.5, en: [{target: 'room^":" detached', when: [clerk]}], de: [{target: 'Zimmer^":" separat gelegen', when: [clerk]}]}
  - {source: "<start-*> X:noun:@meal (は|が)? (なし|無し|不要) <*-end>", cost: -0.6, en: "no X:bare", de: "ohne X:bare"}
  - {source: "<start-*> 朝 は 食事 (あり|付き) <*-end>", cost: -0.4, en: with breakfast, de: mit Frühstück}
  - {source: "<start-*> (うち|内) X:noun:counted:@person <*-end>", cost: -0.6, en: including X, de: "davon X:nom"}
  - {source: "<start-*> (なけれ ば|無けれ ば) X:noun でも (可|よい|良い) <*-end>", cost: -0.5, en: "otherwise X:indef is fine", de: "andernfalls auch X:nom:indef"}

  # An `item` is what is wanted for one meal or one person.
  - {source: "X:noun:@meal/@time-of-day:!counted:!listed (で|で は|は|に|に は) Y:noun:@food/@service:!wh", level: noun-phrase, marks: [item, "!noun"], cost: 0.3,
     en: ["Y:indef for X:bare", {target: "Y:indef in X", when: ["X:@time-of-day"]}], de: ["Y:indef zu X:def", {target: "Y:indef an X", when: ["X:@time-of-day"]}]}
  - {source: "X:noun:@meal:listed (とも|ともに|共に) Y:noun:@food/@service", level: noun-phrase, marks: [item, "!noun"], cost: 0.2, en: "Y:indef for X:bare", de: "Y:indef für X:bare"}
  - {source: "X:noun:@person:!pronoun は Y:noun:@food/@bedding/@room:!wh", level: noun-phrase, marks: [item, "!noun"], cost: 1, en: "Y:indef for X:def", de: "Y:indef für X:def"}
  - {source: "X:noun:@meal (のみ|だけ) で (バイキング|ビュッフェ) (形式)?", level: noun-phrase, head: X, marks: [item, "!noun"], cost: -0.1, en: "only X:bare as a buffet", de: "nur X:bare als Büfett"}
  - {source: "X:any:!opened:!sentence:item (で)? 、 Y:any:!opened:!sentence:item", level: noun-phrase, marks: [listed], cost: -1.9, en: X and Y, de: X und Y}
  - {source: "X:any:!opened:!sentence:item (を|が|で)? 希望 <*-end>", cost: -0.9, en: [{target: 'preferred^":" X', when: [clerk]}], de: [{target: 'gewünscht^":" X:nom', when: [clerk]}]}
  - {source: "(食事 は)? X:any:!opened:!sentence:item ((を|が|で)? 希望 (だ|する|して いる)|が いい|(で|を) (よろしく)? 願う する (たい)?)", level: verb-phrase, head: 頼む, marks: [request], cost: -1,
     en: [{target: I *would like X, when: [customer, "!question"]}], de: [{target: ich *hätten gern X, when: [customer, "!question"]}]}
  - {source: "<start-*> X:any:!opened:!sentence:item だ ね <*-end>", marks: [tagged], cost: -0.9, en: ["X, I see", {target: X, when: [clerk, after-question]}], de: ["X:nom, verstehe", {target: "X:nom", when: [clerk, after-question]}]}
  - {source: "<start-*> X:noun:detail/@meal/@lodging/@room/@bedding/@time-of-day:!name:!counted は Y:any:!opened:!sentence:criterion/position/locative/item <*-end>", cost: -1.1,
     en: [{target: 'X:bare^":" Y', when: [clerk, "!question"]}], de: [{target: 'X:nom:bare^":" Y', when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:@city/@district/@landscape に ある <*-end>", cost: -0.3, en: [{target: located in X, when: [clerk, "!question"]}], de: [{target: in X gelegen, when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:@attribute/@kind/@food/@device は Y:noun (を|が)? 希望 <*-end>", cost: -0.5,
     en: [{target: 'X:bare^":" Y:indef', when: [clerk]}], de: [{target: 'X:nom:bare^":" Y:nom:indef', when: [clerk]}]}
  - {source: "X:noun:@meal (は|が)? (不要|なし|無し)", level: noun-phrase, marks: [item, "!noun"], cost: 0.6, en: "no X:bare", de: kein X}
  - {source: "X:noun:@meal/@time-of-day は 必須", level: noun-phrase, marks: [item, "!noun"], cost: 0.5, en: "X:bare required", de: "X:bare erforderlich"}
  - {source: "X:noun:@meal/@time-of-day は 未定", level: noun-phrase, marks: [item, "!noun"], cost: 0.5, en: "X:bare undecided", de: "X:bare noch offen"}
  - {source: "朝 は 毎日", level: noun-phrase, head: 朝食, marks: [item, "!noun"], cost: 0.3, en: breakfast every day +bare, de: Frühstück täglich +bare +name}
  - {source: "夜 は X:noun:@date/@count (のみ|だけ)?", level: noun-phrase, head: 夕食, marks: [item, "!noun"], cost: 0.3,
     en: ["*<dinner +bare> on X", {target: "*<dinner +bare> X", when: ["X:@count"]}], de: ["*<das Abendessen +bare> an X", {target: "*<das Abendessen +bare> X", when: ["X:@count"]}]}
  - {source: "X:noun:@date は Y:any:!opened:!sentence:criterion", level: noun-phrase, head: X, marks: [item, "!noun"], cost: -0.7, en: X Y, de: X Y}
  - {source: "<start-*> X:any:!opened:!sentence:item 、 Y:any:!opened:!sentence:item <*-end>", cost: -1.6, en: [{target: "X, Y", when: [clerk]}], de: [{target: "X:nom, Y:nom", when: [clerk]}]}
  - {source: "<start-*> X:noun:@meal/@plan/@service/@bath/@leisure (が|も) できる <*-end>", cost: -0.3,
     en: [{target: "X:bare *be possible", when: [clerk, "!question"]}], de: [{target: "X:def *sein möglich", when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:@place が (近い|近く に ある) <*-end>", cost: -0.3,
     en: [{target: "X:indef *be nearby", when: [clerk, "!question"]}], de: [{target: "X:indef *sein in der Nähe", when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:@thing/@service/@room:!name に Y:noun:@bath/@thing <*-end>", cost: 0.1,
     en: [{target: "Y:indef in X:def", when: [clerk]}], de: [{target: "Y:nom:indef in X:def", when: [clerk]}]}
  - {source: "<start-*> X:noun:@meal は (お)? 部屋 で <*-end>", cost: -0.8, en: "X:bare in the room", de: "X:nom:bare auf dem Zimmer"}
  - {source: "(特に)? (指定|希望|こだわり)? (なし|無し) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: 1, en: none +bare, de: ohne Vorgabe +bare +name}
  - {source: "(まだ)? 未定 <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: 0.5, en: undecided +bare, de: noch offen +bare +name}
  - {source: "禁煙 ((を)? 希望)? <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], en: non-smoking +bare, de: Nichtraucher +bare +name}
  - {source: "朝 (のみ|だけ) ((を)? 希望)? <*-end>", level: noun-phrase, head: 朝食, marks: [note, "!noun"], en: breakfast only +bare, de: nur Frühstück +bare +name}
  - {source: "夜 (のみ|だけ) ((を)? 希望)? <*-end>", level: noun-phrase, head: 夕食, marks: [note, "!noun"], en: dinner only +bare, de: nur Abendessen +bare +name}
  - {source: "外食 <*-end>", level: noun-phrase, head: 夕食, marks: [note, "!noun"], en: eating out +bare, de: auswärts +bare +name}
  - {source: "X:adverbial:!position <> Y:noun:@lodging/@plan/@room (を)? 希望 <*-end>", marks: [wish], cost: -0.35,
     en: [{target: 'preferred^":" Y:indef X', when: [clerk, "!question"]}], de: [{target: 'gewünscht^":" Y:nom:indef X', when: [clerk, "!question"]}]}
  - {source: "(1|一) (室|部屋) (は|が) (喫煙|喫煙 可|喫煙 ルーム)", level: noun-phrase, head: 部屋, marks: [item, "!noun"], en: one smoking room +bare, de: ein Raucherzimmer}
  - {source: "(もう)? (1|一) (室|部屋) (は|が) (禁煙|禁煙 ルーム)", level: noun-phrase, head: 部屋, marks: [item, "!noun"], en: one non-smoking room +bare, de: ein Nichtraucherzimmer}
  - {source: "X:any:!opened:!sentence:item で 、 Y:sentence:wish/request", level: compound-sentence, marks: [joined], cost: -1.1,
     en: [{target: I would like X. Y +lead, when: [customer]}], de: [{target: "ich hätte gern X:acc. Y +lead", when: [customer]}]}
  - {source: "X:any:!opened:!sentence:item で よろしい (だろう)? か", level: verb-phrase, head: 大丈夫, marks: [question], cost: -0.8,
     en: [{target: you *would like X +question, when: [clerk]}], de: [{target: Sie *möchten X +question, when: [clerk]}]}
  - {source: "<start-*> X:noun:@booking (が|は) Y:noun:@clock-time まで (だ)? <*-end>", cost: -0.6,
     en: [{target: "X:bare until Y", when: [clerk, "!question"]}], de: [{target: "X:nom:bare bis Y", when: [clerk, "!question"]}]}
  - {source: "(内容 (で|次第 で))? (要 相談|応 相談) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: 0.3, en: to be discussed +bare, de: nach Absprache +bare +name}
  - {source: "X:noun:@date は (不要|なし|無し) <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.2, en: '"not" on X', de: '"nicht" an X'}
  - {source: "(値段|価格|お値段) 重視 <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], en: price comes first +bare, de: Preis ist entscheidend +bare +name}
  - {source: "X:noun:listed (どちら|どっち) でも (よく|良く) 、 Y:any:note", level: noun-phrase, head: X, marks: [note, "!noun"], cost: -0.8, en: 'X:indef (both fine) ^"," Y', de: 'X:indef (beides möglich) ^"," Y'}
  - {source: "<start-*> (場所|立地) は Y:noun:@place:!wh <*-end>", cost: -0.9,
     en: [{target: 'location^":" Y', when: [clerk, "!question"]}, {target: 'location^":" Y:indef', when: [clerk, "!question", "Y:formal"]}], de: [{target: 'Lage^":" Y:nom', when: [clerk, "!question"]}, {target: 'Lage^":" Y:nom:indef', when: [clerk, "!question", "Y:formal"]}]}
  - {source: "(なるべく|やや|少し)? (抑えめ|抑え目|安め|低め) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], en: on the low side +bare, de: eher niedrig +bare +name}
  - {source: "(やや|少し)? 高め <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], en: on the high side +bare, de: eher gehoben +bare +name}
  - {source: "(朝夕|朝 ・ 夕) (とも|ともに)? X:noun:@food <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.2, en: "X:indef for breakfast and dinner", de: "X:indef morgens und abends"}
  - {source: "X:noun:@food を (部屋|お部屋) 出し (で)? 希望 <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.3, en: "X:indef in the room", de: "X:indef auf dem Zimmer"}
  - {source: "<start-*> X:noun:@food (が|も) (飲める|食べ られる|楽しめる) <*-end>", cost: -0.3,
     en: [{target: "X:bare *be available", when: [clerk, "!question"]}], de: [{target: "es *geben X:bare", when: [clerk, "!question"]}]}
  - {source: "(部屋|お部屋) (出し|食) で Y:any:note", level: noun-phrase, head: Y, cost: -0.9, en: Y in the room, de: Y auf dem Zimmer}
  - {source: "(特に|とくに|できれば|なるべく) X:noun:!wh (を)? 希望 <*-end>", marks: [wish], cost: -0.6,
     en: [{target: "preferably X:indef", when: [clerk, "!question"]}], de: [{target: "bevorzugt X:nom:indef", when: [clerk, "!question"]}]}
  - {source: "X:noun:@meal で Y:any:!opened:!sentence:item:listed (を)? 希望 <*-end>", cost: -1.2, en: [{target: 'X:bare^":" Y', when: [clerk]}], de: [{target: 'X:nom:bare^":" Y:nom', when: [clerk]}]}
  - {source: "X:noun:detail/@kind/@meal/@place (に|は|の) (特に)? (こだわり|指定|希望) (は)? (なし|無し) <*-end>", cost: -0.6, en: 'X:bare^":" no preference', de: 'X:nom:bare^":" ohne Vorgabe'}
  - {source: "(1|一) 人 は X:noun:@bedding/@act/@food/@room/@service:!counted", level: noun-phrase, marks: [item, "!noun"], cost: -0.1, en: "X:indef for one", de: "X:indef für eine Person"}

  # Values of several parts, and notes without a heading.
  - {source: "X:noun:@meal は (あり|有り)", level: noun-phrase, marks: [item, "!noun"], cost: 0.3, en: "X:bare", de: "X:bare"}
  - {source: "(禁煙 (・|と|、)? 喫煙|喫煙 (・|と|、)? 禁煙) (それぞれ)? (1|一) (つ|室|部屋) ずつ", level: noun-phrase, head: 部屋, marks: [listed], cost: -0.8, en: one smoking and one non-smoking room +bare, de: "*<ein Raucherzimmer> und <ein Nichtraucherzimmer>"}
  - {source: "X:any:!opened:!sentence:criterion (で)? 、 Y:any:!opened:!sentence:item ((を|が)? 希望)? <*-end>", level: noun-phrase, head: Y, marks: [note, "!noun"], cost: -1.7, en: 'X ^"," Y', de: 'X ^"," Y:nom'}
  - {source: "X:noun:@room/@lodging/@plan/@count/@food (で)? 、 Y:any:!opened:!sentence:item ((を|が)? 希望)? <*-end>", level: noun-phrase, head: Y, marks: [note, "!noun"], cost: -0.6, en: 'X:indef ^"," Y', de: 'X:nom:indef ^"," Y:nom'}
  - {source: "X:noun:@meal は Y:noun:@date (のみ|だけ)", level: noun-phrase, head: X, marks: [item, "!noun"], cost: 0, en: "X:bare only on Y", de: "X:bare nur an Y"}
  - {source: "X:noun:@meal は (どちら|どっち) でも (よい|良い|いい|可)", level: noun-phrase, marks: [item, "!noun"], cost: 0, en: "X:bare optional", de: "X:bare nach Belieben"}
  - {source: "X:noun:@meal は (部屋 食|部屋 出し|部屋 で)", level: noun-phrase, marks: [item, "!noun"], cost: 0, en: "X:bare in the room", de: "X:bare auf dem Zimmer"}
  - {source: "X:noun:@meal は (外食|外 で)", level: noun-phrase, marks: [item, "!noun"], cost: 0.1, en: "X:bare out", de: "X:bare auswärts"}
  - {source: "X:noun:@time/@quantity (に なる|の)? 予定 <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.3, en: probably X, de: voraussichtlich X}
  - {source: "X:noun:@thing/@service/@place:!wh (が|は) (必要|必須) <*-end>", cost: -0.5, en: [{target: 'required^":" X:indef', when: [clerk, "!question"]}], de: [{target: 'benötigt^":" X:nom:indef', when: [clerk, "!question"]}]}
  - {source: "<start-*> (移動|移動 手段|交通 手段) は X:noun:@vehicle (の ため|な の で|で) 、 Y:sentence", cost: -1, en: [{target: "travel by X:bare. Y +lead", when: [clerk]}], de: [{target: "Anreise mit X:def. Y +lead", when: [clerk]}]}
  - {source: "<start-*> (移動|移動 手段|交通 手段) は X:noun:@vehicle (を 利用|の 予定)? <*-end>", cost: -1.2, en: [{target: "travel by X:bare", when: [clerk]}], de: [{target: "Anreise mit X:def", when: [clerk]}]}
  - {source: "<start-*> (なけれ ば|無けれ ば|ない 場合 は|難しけれ ば) X:noun (を 希望)? <*-end>", cost: -0.7, en: [{target: "otherwise X:indef", when: [clerk]}], de: [{target: "andernfalls X:nom:indef", when: [clerk]}]}
  - {source: "<start-*> (可能 であれ ば|できれば|なるべく) X:any:!opened:!sentence:criterion <*-end>", cost: -1.4, en: X if possible, de: nach Möglichkeit X}
  - {source: "X:noun:@place/@plan/@service/@food である と (なお)? (よい|良い|いい) <*-end>", cost: -0.6, en: "preferably X:indef", de: "möglichst X:nom:indef"}
  - {source: "X:noun:!wh (が|は)? 優先 で 、 Y:sentence", level: compound-sentence, marks: [joined], cost: -0.6, en: "preferably X:indef. Y +lead", de: "bevorzugt X:nom:indef. Y +lead"}
  - {source: "<start-*> (日付|日にち) は X:noun:dated <*-end>", cost: -1.1, en: [{target: 'date^":" X', when: [clerk, "!question"]}], de: [{target: 'Datum^":" X:nom', when: [clerk, "!question"]}]}
  - {source: "<start-*> 予算 は X:noun:@sum <*-end>", cost: -1.2, en: [{target: 'budget^":" X', when: [clerk, "!question"]}], de: [{target: 'Budget^":" X:nom', when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:detail/@meal/@lodging/@room:!name:!counted は Y:any:!opened:!sentence:criterion で 、 Z:sentence:!polite <*-end>", cost: -2.2, en: [{target: 'X:bare^":" Y. Z +lead', when: [clerk, "!question"]}], de: [{target: 'X:nom:bare^":" Y. Z +lead', when: [clerk, "!question"]}]}
  # A value that goes on after a comma.
  - {source: "禁煙 (ルーム)? (を 希望)? (で|、|で 、) Y:any:note", level: noun-phrase, head: Y, marks: [note, "!noun"], cost: -1.3, en: '"non-smoking," Y', de: '"Nichtraucher," Y:nom'}
  - {source: "(未定|決まる て いる ない|決める て いる ない|特に なし|指定 なし) (だ)? (が|けど) Y:any:note", level: noun-phrase, head: Y, marks: [note, "!noun"], cost: -1.3, en: '"open, but" Y', de: '"noch offen, aber" Y:nom'}
  - {source: "X:noun:!wh:!nominalised (を 希望)? (だ)? (が|けど) 、 Y:any:note", level: noun-phrase, head: X, marks: [note, "!noun"], cost: -0.9, en: 'X:indef ^"," Y', de: 'X:nom:indef ^"," Y:nom'}
  - {source: "X:noun:!wh (を|が)? 優先 (し|で|する (が|けど))? 、 Y:any:note", level: noun-phrase, head: X, marks: [note, "!noun"], cost: -1.1, en: 'preferably X:indef ^"," Y', de: 'bevorzugt X:nom:indef ^"," Y:nom'}
  - {source: "X:noun:listed (の)? (どちら|どっち) でも (可|よい|良い|いい|OK|構う ない) (だ)? (が|けど) 、 Y:any:note", level: noun-phrase, head: X, marks: [note, "!noun"], cost: -1.3, en: 'X:indef (both fine) ^"," Y', de: 'X:indef (beides möglich) ^"," Y:nom'}
  - {source: "X:any:!opened:!sentence:item (で)? 、 Y:any:note", level: noun-phrase, head: X, marks: [note, "!noun"], cost: -1.5, en: 'X ^"," Y', de: 'X:nom ^"," Y:nom'}
  - {source: "(必須 では ない|なく て も (可|よい|良い|いい|OK|構う ない)) (が|けど) 、 (あれ ば|ある と) (尚|なお)? (可|よい|良い|いい|嬉しい) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: -0.5, en: welcome but optional +bare, de: '"erwünscht, aber kein Muss" +bare +name'}

  # Its last part.
  - {source: "X:noun:!wh か Y:noun:!wh の (どちらか|どちら か|いずれか|いずれ か|どっちか|どっち か)", level: noun-phrase, marks: [listed], cost: -1.2, en: X or Y, de: X oder Y}
  - {source: "X:noun:@clock-time (以降|以後|過ぎ) (も|でも|に も) (対応 (可能 な|できる)|チェックイン (できる|可能 な)) Y:@lodging", level: noun-phrase, cost: -1.2, en: Y with check-in after X, de: Y mit Check-in nach X}
  - {source: "(なけれ ば|無けれ ば|ない 場合 は|難しけれ ば) X:noun:!wh (を 希望|でも (可|よい|良い|いい|OK|構う ない))? <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.2, en: "otherwise X:indef", de: "sonst X:indef"}
  - {source: "X:noun:!wh でも Y:noun:!wh でも (どちら でも)? (可|よい|良い|いい|OK|構う ない) <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.3, en: "X:bare or Y:bare", de: "X:bare oder Y:bare"}
  - {source: "X:noun:!wh でも (可|よい|良い|いい|OK|構う ない) <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: 0.4, en: "also X:indef", de: "auch X:indef"}
  - {source: "有料 でも (可|よい|良い|いい|OK|構う ない) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: -0.2, en: paid is acceptable +bare, de: auch gegen Gebühr +bare +name}
  - {source: "(多少|少し) (なら)? (超えて|オーバー して|前後 して|高く て) も (可|よい|良い|いい|OK|構う ない) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: -0.2, en: '"a little more is fine" +bare', de: etwas mehr ist möglich +bare +name}
  - {source: "((なるべく|できるだけ) (安く|安い (方|ほう) が (よい|いい))|安けれ ば 安い ほど (よい|いい)) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: -0.2, en: as low as possible +bare, de: möglichst niedrig +bare +name}
  - {source: "(隣 同士|隣) (の 部屋)? (を 希望)? <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: 0, en: next to each other +bare, de: nebeneinander +bare +name}
  - {source: "((あれ ば|可能 であれ ば|できれば) (希望|(尚|なお)? (可|よい|良い))) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: 0, en: if available +bare, de: nach Möglichkeit +bare +name}
  - {source: "(外|外 の 店) で (とる|取る|食べる) (ため|の で|ので) (不要|なし|無し) <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: -0.3, en: eating out +bare, de: auswärts +bare +name}
  - {source: "未定 （ X:noun ） <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.3, en: '"undecided" "("^ X ^")"', de: '"noch offen" "("^ X:nom ^")"'}
  - {source: "X:noun:@clock-time (以降|以後) (を 希望)? <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -0.3, en: '"from" X', de: '"ab" X'}
  - {source: "X:noun:@room に Y:noun:@bedding (を)? (追加)? (を 希望)? <*-end>", level: noun-phrase, head: X, marks: [note, "!noun"], cost: -0.3, en: "X:indef with Y:indef", de: "X:indef mit Y:indef"}
  - {source: "(子供|子ども|お子様|幼児) は 添い寝 <*-end>", level: noun-phrase, head: 条件, marks: [note, "!noun"], cost: -0.3, en: child shares a bed +bare, de: Kind schläft im Elternbett +bare +name}
  - {source: "X:noun:@person は Y:noun:@food/@bedding/@room/@plan:!wh (を 希望)? <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: 0, en: "Y:indef for X:def", de: "Y:indef für X:def"}
  - {source: "X:noun:nights (とも|ともに) Y:any:!opened:!sentence:criterion (を 希望)? <*-end>", level: noun-phrase, marks: [note, "!noun"], cost: -1.1, en: Y for X, de: Y für X}

  # Notes with no heading have no subject either.
  - {source: "<start-*> X:noun:@bath/@spot/@service/@device/@booking/@facility:!name:!pronoun:!counted は Y:any:note", cost: -1.8, en: [{target: 'X:bare^":" Y', when: [clerk, "!question"]}], de: [{target: 'X:nom:bare^":" Y:nom', when: [clerk, "!question"]}]}
  - {source: "X:noun:!wh:!pronoun (を|が) (最)? (優先|重視) <*-end>", cost: -0.6, en: [{target: 'priority^":" X:bare', when: [clerk, "!question"]}], de: [{target: 'Priorität^":" X:nom:bare', when: [clerk, "!question"]}]}
  - {source: "X:noun:!wh より (も|は)? Y:noun:!wh を (優先|重視) <*-end>", cost: -1, en: [{target: "Y:def matters more than X:def", when: [clerk, "!question"]}], de: [{target: "Y:nom:def wichtiger als X:nom:def", when: [clerk, "!question"]}]}
  - {source: "X:noun:@plan/@price:!wh (を|が)? (あれ ば)? (適用|利用) (希望)? <*-end>", cost: -0.6, en: [{target: "with X:indef if available", when: [clerk, "!question"]}], de: [{target: "nach Möglichkeit mit X:bare", when: [clerk, "!question"]}]}
  - {source: "X:noun:@vehicle (を 利用|で (来館|移動|来訪|お越し)) (予定|の 予定)? <*-end>", cost: -0.7, en: [{target: "travel by X:bare", when: [clerk, "!question"]}], de: [{target: "Anreise mit X:def", when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:!wh:!pronoun が ある こと <*-end>", cost: -0.7, en: [{target: "with X:indef", when: [clerk, "!question"]}], de: [{target: "mit X:bare", when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:@spot/@service/@bath/@device (あり|有り) （ 無料 ） <*-end>", cost: -1, en: [{target: "with X:indef (free)", when: [clerk, "!question"]}], de: [{target: "mit X:bare (kostenlos)", when: [clerk, "!question"]}]}
  - {source: "<start-*> (ペット|犬) (同伴|連れ)? (可|OK|可能) <*-end>", cost: -0.8, en: [{target: pets allowed, when: [clerk, "!question"]}], de: [{target: Haustiere erlaubt, when: [clerk, "!question"]}]}
  - {source: "<start-*> (可能 であれ ば|できれば|なるべく) X:noun:!wh <*-end>", cost: -0.5, en: [{target: "X:indef if possible", when: [clerk, "!question"]}], de: [{target: "nach Möglichkeit X:nom:indef", when: [clerk, "!question"]}]}
  - {source: "(できれば|なるべく|可能 であれ ば) X:noun:!wh が (よい|良い|いい) <*-end>", cost: -0.8, en: [{target: "preferably X:indef", when: [clerk, "!question"]}], de: [{target: "bevorzugt X:nom:indef", when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:@place (まで|へ|に) (歩いて|徒歩 で) 行ける <*-end>", cost: -0.6, en: [{target: "within walking distance of X:def", when: [clerk, "!question"]}], de: [{target: "X:nom:def ist zu Fuß erreichbar", when: [clerk, "!question"]}]}
  - {source: "X:sentence:!opened:!joined:plain:!polite ため 、 Y:sentence:wish:expression", level: compound-sentence, cost: -0.8, en: [{target: X. Y, when: [clerk]}], de: [{target: X. Y, when: [clerk]}]}

tests:
  - {ja: 静かな民宿を希望。, speaker: clerk, en: "Preferred: a quiet guesthouse.", de: "Gewünscht: eine ruhige Pension."}
  - {ja: 部屋タイプは角部屋を希望。, speaker: clerk, en: "Room type: a corner room.", de: "Zimmertyp: ein Eckzimmer."}
  - {ja: ・食事は朝食のみで、和食を希望。, speaker: clerk, en: "- Meal: only breakfast, Japanese food.", de: "- Essen: nur Frühstück, japanisches Essen."}
  - {ja: ・予算は未定。, speaker: clerk, en: "- Budget: undecided.", de: "- Budget: noch offen."}
  - {ja: ・人数は大人3名、子供1名。, speaker: clerk, en: "- Guests: three adults and one child.", de: "- Personen: drei Erwachsene und ein Kind."}
  - {ja: 朝食は和食、夕食はバイキングがいいです。, en: I would like Japanese food for breakfast and a buffet for dinner., de: Ich hätte gern japanisches Essen zum Frühstück und ein Büfett zum Abendessen.}
  - {ja: "・宿タイプは民宿を優先し、なければ旅館。", speaker: clerk, en: "- Type of accommodation: preferably a guesthouse, otherwise an inn.", de: "- Unterkunftsart: bevorzugt eine Pension, sonst ein Ryokan."}
  - {ja: "・予算は1泊8000円だが、少し超えても可。", speaker: clerk, en: "- Budget: 8,000 yen per night, a little more is fine.", de: "- Budget: 8.000 Yen pro Nacht, etwas mehr ist möglich."}
  - {ja: "・電車で来館。", speaker: clerk, en: "- Travel by train.", de: "- Anreise mit dem Zug."}
