version: 1
# What a guest wishes of a place to stay.
patterns:
  - {source: "(それ (だ と|なら|は)|そう だ と|大変|とても|すごく|<start-*>|、) (大変|とても)? (ありがたい|有り難い|有難い) (ね)? <*-end>", cost: -0.7, en: that would be very helpful, de: das wäre sehr hilfreich}
  - {source: "(部屋 は)? 禁煙 (で <*-end>|で 願う する (たい)?|(を|が|で)? 希望 (だ|する)|が いい)", level: verb-phrase, head: 頼む, cost: -0.4, marks: [request], en: [{target: I *would like <a non-smoking room>, when: [customer, "!question"]}], de: [{target: ich *hätten gern <ein Nichtraucherzimmer>, when: [customer, "!question"]}]}
  - {source: "X:noun (を|が) 希望 で Y:sentence", level: compound-sentence, cost: -0.3, marks: [joined], en: [{target: "I would like X:indef. Y +lead", when: [customer]}], de: [{target: "ich hätte gern X:acc:indef. Y +lead", when: [customer]}]}
  - {source: "X:noun:@meal (は|を|も) (付けて|つけて) (ほしい|欲しい|くださる|いただく たい)", level: verb-phrase, head: 頼む, cost: -0.2, marks: [wish], en: "I *would like X:bare included", de: "ich *hätten es gern mit X:bare"}
  - {source: "X:noun:@place/@abstract/@meal (は|を|も) (特に|まだ)? 決める て いる ない", level: verb-phrase, head: 決める, cost: -0.2, marks: [negative], en: [{target: "I *decide on X:def +perfect +negative", when: [customer]}], de: [{target: "ich *fest|legen X:def +perfect +negative", when: [customer]}]}
  - {source: "X:noun:detail/@money/@measure/@attribute/@place (は|を|も) (あまり|特に|そんなに)? 気 に する (て いる)? ない", level: verb-phrase, head: 拘る, cost: -0.3, marks: [negative], en: "X:def *matter much to me +negative", de: "X:def *sein mir nicht so wichtig"}
  - {source: "X:clause:question (と|で)? 迷う て いる", level: verb-phrase, head: 迷う, cost: -0.2, marks: [stative], en: [{target: "I *be unsure X:whether", when: [customer]}], de: [{target: "ich *sein unsicher X:whether", when: [customer]}]}
  - {source: "X:noun:@quantity/@money/@time (で と|で は と) (考える|思う) て いる", level: verb-phrase, head: 考える, cost: -0.1, en: I *think of X +progressive (for は), de: "ich *denken an X:acc"}
  - {source: "(以上 の|その|この|そちら の|上記 の) 条件 で (よろしく)? 願う する", level: verb-phrase, head: 頼む, cost: -0.5, marks: [request], en: please you *go ahead with those requirements +imperative, de: bitte Sie *suchen nach diesen Kriterien +imperative}
  - {source: "(その|この) (ほう|方) が (嬉しい|うれしい)", level: verb-phrase, head: 良い, cost: -0.5, en: I *would prefer that, de: das *sein mir lieber +subjunctive}
  - {source: "その (予定|つもり) だ", level: verb-phrase, head: 計画する, cost: -0.3, en: that *be the plan, de: das *sein geplant}
  - {source: "X:noun:!wh (であれ ば|なら|だ たら) (どこ|どれ|何|どちら) でも (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.6, en: "it only *have to be X:nom:indef", de: "es *müssen nur X:nom:indef sein"}
  - {source: "X:noun:detail/@place (の|に) (希望|こだわり|指定) は (特に)? ある ない", level: verb-phrase, head: 拘る, cost: -0.3, marks: [negative], en: [{target: "I *have no preference about X:def", when: ["!question"]}], de: [{target: "ich *haben keine Wünsche zu X:def", when: ["!question"]}]}
  - {source: "X:noun:@sum (で|に) (おさえ られる|抑え られる|収まる|おさまる) (ば|と|たら) (と 思う (て いる)?|いい|嬉しい|助かる)", level: verb-phrase, head: 希望する, cost: -0.5, marks: [wish], en: I *would like to keep it to X, de: ich *möchten mit X auskommen}
  - {source: "(それ で|それ でも|もし)? (だめ|ダメ|駄目|無理|無理 そう|難しい (よう)?) (なら|だ たら|であれ ば) Y:sentence", level: simple-sentence, cost: -0.3, en: '"if that doesn''t work," Y', de: '"wenn das nicht geht," Y'}
  - {source: "X:noun:@room/@lodging/@plan/@food で <*-end>", level: verb-phrase, head: 頼む, cost: -0.2, marks: [request], en: [{target: "I *would like X:indef", when: [customer, "!question"]}], de: [{target: "ich *hätten gern X:indef", when: [customer, "!question"]}]}
  - {source: "(ご相談|相談|質問) (な の)? だ (が|けど) Y:sentence", level: opening-expression, cost: -0.3, en: 'I have a question^":" Y +lead', de: 'ich habe eine Frage^":" Y +lead'}
  - {source: "X:sentence:stem:wish:!linking:!bare 、 Y:sentence:request/question", level: compound-sentence, cost: -0.3, marks: [joined], en: X. Y, de: X. Y}
  - {source: "X:noun:@place/@plan/@meal/@vehicle:!wh:!pronoun (が|の (方|ほう) が) いい (か|かな|な)? と (は)? (思う|考える) (て いる)?", level: verb-phrase, head: 考える, cost: -0.5, marks: [wish], en: [{target: "I *think of X:indef +progressive (for は)", when: [customer]}], de: [{target: "ich *denken an X:acc:indef (bei は)", when: [customer]}]}
  - {source: "X:noun:@place/@plan (だ と|だ たら|であれ ば) いい (の だ (が|けど)) <*-end>", level: verb-phrase, head: 希望する, cost: -0.5, marks: [wish], en: "I *hope for X:indef +progressive", de: "ich *hoffen auf X:acc:indef"}
  - {source: "X:noun:@place/@activity (は|が|って) (初めて|はじめて) (だ|な)", level: verb-phrase, head: 知る, cost: -0.1, en: [{target: "X *be new to me", when: [customer]}], de: [{target: "X *sein mir neu", when: [customer]}]}
  - {source: "X:clause:plain:verb (つもり|予定) で 、 Y:sentence", level: compound-sentence, cost: -0.3, marks: [joined], en: "I plan X:to. Y +lead", de: "ich plane X:to. Y +lead"}
  - {source: "X:noun:@meal (ともに|とも|共に) Y:clause:@consume/wish", level: simple-sentence, slot: を, cost: -0.2, en: Y X, de: Y X}
  - {source: "X:noun の 充実 を 希望 する", level: verb-phrase, head: 希望する, cost: -0.4, marks: [wish], en: "I *would like <a good range> of X:bare", de: "ich *hätten gern <ein gut~ Angebot> an X:bare"}
  - {source: "(人数 は|全部 で)? (私|自分) (を|も) (含めて|入れて) X:noun:counted (だ|に なる)", level: verb-phrase, head: いる, cost: -0.5, en: "we *be X:nom including me", de: 'wir *sein "mit mir" X:nom'}
  - {source: "(可能 な 限り|できるだけ|できれば) 願う する <*-end>", cost: -0.3, en: "yes, if at all possible", de: "nach Möglichkeit gern"}
  - {source: "希望 して いる の は X:noun だ", level: verb-phrase, head: 希望する, cost: -0.4, marks: [wish], en: I *would like X, de: ich *hätten gern X}
  - {source: "X:noun:@food 以外 で 願う する", level: verb-phrase, head: 頼む, cost: -0.5, marks: [request], en: "I *would like something other than X:bare (for は)", de: "ich *möchten (zu は) X:indef +negative"}
  - {source: "X:noun:!@time:@lodging/@plan/@room/@price/formal:!name:!pronoun で (探す|調べる)", level: verb-phrase, head: 探す, cost: -0.1, en: "が *look for X:indef (for を)", de: "が *suchen X:indef (für を)"}
  - {source: "(もし|できれば)? X:noun:!wh (が|も|とか|など|等)? (あれ ば|ある たら) (ぜひ)? 願う する (たい)?", level: verb-phrase, head: 頼む, marks: [request], cost: -0.5,
     en: "I *would like X:indef if available", de: "ich *hätten gern nach Möglichkeit X:indef"}
  - {source: "X:noun:@place/@plan/@food/@service:!wh:!pronoun が 望ましい", level: verb-phrase, head: 嬉しい, marks: [wish], cost: -0.3, en: "I *would prefer X:indef", de: "ich *hätten gern X:indef"}
  - {source: "X:noun:@place/@plan/@food/@bedding:!wh:!pronoun (の ほう|の 方|の) が (いい|嬉しい|うれしい|ありがたい|助かる)", level: verb-phrase, head: 好む, marks: [wish], cost: -0.35,
     en: [{target: "I *would prefer X:indef (for は)", when: [customer, "!question"]}], de: [{target: "X:indef *sein mir lieber (für は) +subjunctive", when: [customer, "!question"]}]}
  - {source: "X:noun:@place/@plan/@food/@bedding より (は|も)? Y:noun:@place/@plan/@food/@bedding (の ほう|の 方)? が (いい|嬉しい|うれしい|ありがたい|助かる|好き だ)", level: verb-phrase, head: 好む, marks: [wish], cost: -0.6,
     en: [{target: "I *would prefer Y:indef to X:indef", when: [customer, "!question"]}], de: [{target: "ich *hätten lieber Y:indef statt X:indef", when: [customer, "!question"]}]}
  - {source: "X:any:!opened:!sentence:criterion (ほう|方) が (いい|嬉しい|うれしい|ありがたい|助かる|望ましい)", level: verb-phrase, head: 好む, marks: [wish], cost: -1.4,
     en: [{target: I *would prefer something X, when: ["!question"]}], de: [{target: ich *hätten lieber etwas X, when: ["!question"]}]}
  - {source: "X:any:!opened:!sentence:criterion と (なお|尚|さらに|更に)? (嬉しい|うれしい|ありがたい|有難い|助かる|楽 だ)", level: verb-phrase, head: 好む, marks: [wish], cost: -1.5,
     en: [{target: I *would like something X, when: ["!question"]}], de: [{target: ich *hätten gern etwas X, when: ["!question"]}]}
  - {source: "X:noun:@room/@lodging/@plan/@meal/@bedding:!name:!pronoun:!wh (でも) (いい|大丈夫 だ|構う ない|問題 ある ない|結構 だ|OK だ|可)", level: verb-phrase, head: 大丈夫, cost: -0.3,
     en: [{target: "X:indef *be fine too (for は)", when: ["!question"]}], de: [{target: "X:indef *sein auch in Ordnung (für は)", when: ["!question"]}]}
  - {source: "X:noun:@room/@lodging/@plan/@meal/@bedding:!name:!pronoun:!wh で (いい|大丈夫 だ|構う ない|問題 ある ない|結構 だ|OK だ|十分 だ)", level: verb-phrase, head: 大丈夫, cost: -0.25,
     en: [{target: "X:indef *be fine (for は)", when: ["!question"]}], de: [{target: "X:indef *sein in Ordnung (für は)", when: ["!question"]}]}
  - {source: "<start-*> X:noun:@place/@plan/@food/@service/@leisure:!pronoun:!wh (も|は)? (いい|良い|素敵 だ|魅力 的 だ) ね (<*-end>|、)", cost: -0.4,
     en: [{target: "X:indef *sound good", when: [customer, "!question"]}], de: [{target: "X:indef *klingen gut", when: [customer, "!question"]}]}
  - {source: "X:noun:!pronoun (は|も) (あって も|有って も) (なくて|無くて|ある ない て) も (どちら でも)? (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.8,
     en: "X:indef *be optional", de: "X:indef *sein kein Muss"}
  - {source: "X:noun:!pronoun:!wh (は|も|が) (特に|別に)? (なくて|無くて|ある ない て|ついて なくて|付いて なくて|付く て いる ない て) (も)? (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 要る, marks: [negative], cost: -0.4,
     en: [{target: "I *need X:indef +negative", when: [customer]}], de: [{target: "ich *brauchen X:indef +negative", when: [customer]}]}
  - {source: "X:noun:@meal/@bath/@service/@vehicle (は|が|も|とか|など)? (付いて いる|ついて いる) (と|たら|ば|の が) (なお|尚|さらに|更に)? (嬉しい|うれしい|ありがたい|助かる|いい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.5,
     en: [{target: "I *would like X:bare included", when: [customer]}], de: [{target: "ich *hätten es gern mit X:bare", when: [customer]}]}
  - {source: "X:noun:@meal (は|が)? 必須 (だ|で 願う する)", level: verb-phrase, head: 要る, cost: -0.4, en: "X:bare *be a must", de: "X:bare *sein ein Muss"}
  - {source: "朝 (のみ|だけ) (で (願う する|いい|大丈夫 だ)?|が (いい|希望 だ)|(を)? 希望 (だ|する)|(つけて|付けて) くださる)", level: verb-phrase, head: 頼む, marks: [request], cost: -0.5,
     en: [{target: I *would like breakfast only, when: [customer]}], de: [{target: ich *möchten nur Frühstück, when: [customer]}]}
  - {source: "(朝夕|朝 ・ 夕|朝晩|朝夜) (付き|つき)", level: adverbial, head: 条件, marks: [criterion], cost: 0.5, en: with breakfast and dinner, de: mit Halbpension}
  - {source: "朝 は (つけて|付けて) (ほしい|欲しい|くださる|いただく たい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.5, en: I *would like breakfast, de: ich *hätten gern Frühstück}
  - {source: "食事 は (全て|全部|すべて|特に)? (なし|無し) で (願う する|いい|大丈夫 だ)", level: verb-phrase, head: 要る, marks: [negative], cost: -0.7, en: I *need any meals +negative, de: ich *brauchen <keine Verpflegung>}
  - {source: "X:noun:@meal (は|を|も|とも|ともに) Y:noun:@place で (とる|取る|済ませる|いただく)", level: verb-phrase, head: 食べる, cost: -0.3, en: ["が *have X:bare at Y:def", {target: "が *have X:bare in Y:def", when: ["Y:@city/@country/@district/@room"]}], de: "が *ein|nehmen X:def in Y:def"}
  - {source: "X:noun:@meal は (外|外 の 店) で (とる|取る|済ませる|食べる)", level: verb-phrase, head: 食べる, cost: -0.5, en: "が *have X:bare out", de: "が *essen zu X:def auswärts"}
  - {source: "X:noun:@meal は (外食|外食 する)", level: verb-phrase, head: 食べる, cost: -0.4, en: "が *eat out for X:bare", de: "が *essen zu X:def auswärts"}
  - {source: "(部屋) で (食事|ご飯) (が|を|も)? できる", level: verb-phrase, head: 食べる, marks: [ability], cost: -0.6, en: が *can eat in the room, de: が *können auf dem Zimmer essen}
  - {source: "X:noun:@ingredient/@dish (は|を) 抜く て (もらえる|いただける)", level: verb-phrase, head: 除く, marks: [request], cost: -0.4, en: "you *could leave out X:def", de: "Sie *könnten X:def weglassen"}
  - {source: "X:noun:@meal/@dish (が|も) (出る|出て くる)", level: verb-phrase, head: ある, cost: -0.2, en: "X:bare *be served", de: "es *geben X:bare"}
  - {source: "(特に)? (指定|希望|こだわり) は (特に)? ある ない", level: verb-phrase, head: 拘る, marks: [negative], cost: -0.2,
     en: [{target: I *have no particular preference, when: [customer, "!question"]}], de: [{target: ich *haben <keine besonder~ Wünsche +plural>, when: [customer, "!question"]}]}
  - {source: "(それ|これ) に 越した こと は ある ない", level: verb-phrase, head: 良い, cost: -0.8, en: that *be ideal +subjunctive, de: das *sein ideal +subjunctive}
  - {source: "(こちら の|この|その|以上 の|今 まで の|お伝え した) (条件|内容) で (大丈夫 だ|十分 だ|いい|結構 だ|問題 ある ない)", level: verb-phrase, head: 大丈夫, cost: -0.7, en: that *be fine as it is, de: das *passen so}
  - {source: "(希望|条件|要望) は (これ で)? 以上 だ", cost: -0.4, en: those are all my requests, de: das sind alle meine Wünsche}
  - {source: "X:adverbial:position (が (いい|希望 だ)|で 願う する|を 希望 (だ|する|して いる))", level: verb-phrase, head: 好む, marks: [wish], cost: -0.6, en: [{target: I *would like something X, when: [customer, "X:@place:!@spot:!@interior/name"]}], de: [{target: ich *hätten gern etwas X, when: [customer, "X:@place:!@spot:!@interior/name"]}]}
  - {source: "X:noun:@person (は|が|の) (少し|ちょっと)? (足|脚|足腰) が (少し|ちょっと|あまり)? (悪い|不自由 だ|よく ない|強く ない|弱い)", level: verb-phrase, head: 悪い, cost: -0.6,
     en: X *have trouble walking, de: X *sein schlecht zu Fuß}
  - {source: "X:noun:@person (は|が|の) 腰 が (少し|ちょっと)? (悪い|弱い)", level: verb-phrase, head: 悪い, cost: -0.6, en: X *have <a bad back>, de: X *haben Rückenprobleme}
  - {source: "自然 (に|と) (触れる|触れ合う|ふれあう)", level: verb-phrase, head: 楽しむ, cost: 0.1, en: が *get close to nature, de: が *erleben Natur hautnah}
  - {source: "(自然|緑) に 囲まれて", level: adverbial, cost: -0.8, en: surrounded by nature, de: mitten in der Natur}
  - {source: "禁煙 で (大丈夫 だ|いい|結構 だ|よろしい|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.5, en: non-smoking *be fine, de: Nichtraucher *sein in Ordnung}
  - {source: "X:noun:@landscape/@district:!name:!pronoun:!amenity で (よろしく)? 願う する", level: verb-phrase, head: 頼む, marks: [request], cost: -0.3,
     en: [{target: "I *would like something in X:def", when: [customer]}], de: [{target: "ich *hätten gern etwas in X:def", when: [customer]}]}
  - {source: "(部屋|お部屋|部屋 の 位置) (は|を|が)? (隣 同士|隣) (で 取れる|が いい|で 願う する|に して (ほしい|くださる))", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.6,
     en: "<the rooms +plural> *should be next to each other", de: "<die Zimmer +plural> *sollen nebeneinander liegen"}
  - {source: "(部屋 は)? X:noun:counted:@count/@room に 分ける", level: verb-phrase, head: 分ける, cost: -0.3, en: [が *split into X, {target: が *split を into X, examples: [[=枚], [=回], [=袋], [=箱]]}], de: ["が *auf|teilen sich auf X:acc", {target: "が *auf|teilen を auf X:acc", examples: [[=枚], [=回], [=袋], [=箱]]}]}
  - {source: "(朝夕|朝 ・ 夕) (で|とも|つき で|付き で) 願う する", level: verb-phrase, head: 頼む, marks: [request], cost: -0.7, en: I *would like breakfast and dinner, de: ich *hätten gern Halbpension}
  - {source: "X:noun:@meal も Y:noun:@meal も (つけて|付けて) (くださる|ほしい)", level: verb-phrase, head: 頼む, marks: [request], cost: -0.7,
     en: "I *would like both X:bare and Y:bare", de: "ich *hätten gern X:bare und Y:bare"}
  - {source: "(食事 は)? (両方|どちら も|夕食 、 朝食 どちら も|朝夕) (ついて|付いて) いる Y:@lodging/@plan/@spot", level: noun-phrase, cost: -0.6, en: Y with both meals included, de: Y mit Halbpension}
  - {source: "X:noun:@food (が|は) (苦手|嫌い|だめ|ダメ) な Y:@person", level: noun-phrase, cost: -0.2, en: "Y who doesn't like X:bare", de: "Y mit <eine Abneigung> gegen X:bare"}
  - {source: "X:noun:@travel/@leisure/@place/@plan/@attribute:!pronoun と いう より (は)? Y:noun:!pronoun", level: noun-phrase, marks: [mixed], cost: -0.2,
     en: 'Y rather "than" X:indef', de: "Y statt X:indef"}
  - {source: "X:any:!opened:!sentence:criterion (な|の|<>) 感じ で <*-end>", cost: -1.6, en: something X, de: etwas X}
  - {source: "X:predicate:adjective:plain/attributive:!past:!negative 感じ (で|で 願う する|が いい|(を)? 希望) <*-end>", marks: [wish], cost: -0.4, en: "preferably X:adj", de: "möglichst X:adj"}
  - {source: "(それ (だ と|なら|は)|そう だ と) (とても)? (嬉しい|うれしい) (ね)? <*-end>", cost: -0.4, en: that would be great, de: das wäre schön}
  - {source: "(こちら|そちら|それ) を (希望 (だ|する)|願う する)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.4,
     en: [{target: I *would like that, when: [customer]}], de: [{target: ich *hätten das gern, when: [customer]}]}
  - {source: "(朝夜|朝夕|朝晩) とも (付ける|つける) (たい|て くださる|て ほしい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.6, en: I *would like breakfast and dinner, de: ich *hätten gern Halbpension}
  - {source: "(不可能|難しい|無理) (でしたら|だ たら|なら|であれ ば|たら) Y:sentence", level: opening-expression, cost: -0.4, en: "if that isn't possible, Y", de: "falls das nicht geht, Y"}
  - {source: "(まず)? (最初|一番|第一) の (希望|条件) は Y:sentence:wish/request", level: opening-expression, cost: -0.5, en: "above all, Y", de: vor allem Y}
  - {source: "X:noun:@food/@service/@plan/@thing:!pronoun (は|って) (嬉しい|うれしい)", level: verb-phrase, head: 嬉しい, cost: -0.3,
     en: [{target: "X:indef *be very welcome", when: [customer]}], de: [{target: "X:indef *sein sehr willkommen", when: [customer]}]}
  - {source: "(それ|これ) が (最高|一番) だ", level: verb-phrase, head: 良い, cost: -0.4, en: that *be perfect +subjunctive, de: das *sein perfekt +subjunctive}
  - {source: "X:noun:@activity/@bath/@sight/@food/@landscape が (目的|目当て|お目当て) だ", level: verb-phrase, head: 目的, cost: -0.3, en: "<the trip> *be for X:def", de: "es *gehen um X:def"}
  - {source: "朝 (が)? 早い", level: verb-phrase, head: 早い, cost: -0.4, en: は *have <an early start>, de: は *müssen früh los}
  - {source: "X:noun:@place/@food/@plan (の 方|の ほう)? が 好み だ", level: verb-phrase, head: 好む, marks: [wish], cost: -0.4,
     en: [{target: "I *prefer X:indef", when: [customer]}], de: [{target: "ich *bevorzugen X:indef", when: [customer]}]}
  - {source: "X:noun:!pronoun より (も)? Y:noun:!pronoun (を|の 方 を) (重視|優先) (したい|して いる|する)", level: verb-phrase, head: 重視する, cost: -0.6,
     en: [{target: 'Y:indef *matter more to me "than" X:indef', when: [customer, "!question"]}], de: [{target: "Y:indef *sein mir wichtiger als X:nom:indef", when: [customer, "!question"]}]}
  - {source: "X:noun:@food/@bath/@service/@facility/@thing (は|が) 必須 だ", level: verb-phrase, head: 要る, cost: -0.3, en: "X:indef *be a must", de: "X:indef *sein ein Muss"}
  - {source: "X:noun:@attribute:!word が いい", level: verb-phrase, head: 好む, marks: [wish], cost: -0.3,
     en: [{target: "I *would prefer X:indef", when: [customer, "!question"]}], de: [{target: "ich *hätten gern X:indef", when: [customer, "!question"]}]}
  - {source: "X:noun:!pronoun の (ほう|方) が 優先 (順位|度) (は|が)? 高い", level: verb-phrase, head: 重視する, cost: -0.7, en: "X:indef *matter more to me", de: "X:indef *sein mir wichtiger"}
  - {source: "X:noun:@lodging/@room/@plan/@vehicle/@eatery/@shop/@dish/@card (で|じゃ|では) なくて (も)? (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 要る, cost: -0.6,
     en: "it *have to be X:nom:indef +negative", de: "es *müssen X:nom:indef sein +negative"}
  - {source: "(なし|無し) で (大丈夫 だ|いい|結構 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.3, en: it *be fine without, de: es *gehen auch ohne}
  - {source: "(それ|そう) だ と (助かる)", level: verb-phrase, head: 助かる, cost: -0.5, en: that *would help, de: das *sein hilfreich +subjunctive}
  - {source: "(それ|これ|その 条件|この 条件) で (探して|さがして|調べて) (みて)? くださる", level: verb-phrase, head: 探す, marks: [request], cost: -0.6,
     en: please you *search on that basis +imperative, de: bitte Sie *suchen danach +imperative}
  - {source: "X:any:!opened:!sentence:criterion で (探して|さがして|調べて) (みて)? くださる", level: verb-phrase, head: 探す, marks: [request], cost: -1.3,
     en: please you *look for something X +imperative, de: bitte Sie *suchen etwas X +imperative}
  - {source: "(その|そちら の|そっち の) (ほう|方) が Y:clause:adjective:!filled-が:!wish", level: simple-sentence, cost: -0.1, en: that way Y +comparative, de: so Y +comparative}
  - {source: "X:noun:@booking/@meal は (少し)? 遅め (が いい|で 願う する|(を|が)? 希望 (だ|する))", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.6,
     en: "I *would like X:def on the late side", de: "ich *hätten X:def gern etwas später"}
  - {source: "X:noun:@booking/@meal は (少し)? 早め (が いい|で 願う する|(を|が)? 希望 (だ|する))", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.6,
     en: "I *would like X:def on the early side", de: "ich *hätten X:def gern etwas früher"}
  - {source: "朝 (は|って) (欲しい|ほしい|必要 だ)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.4,
     en: [{target: I *would like breakfast, when: [customer]}], de: [{target: ich *hätten gern Frühstück, when: [customer]}]}
  - {source: "バリアフリー (を|が)? 希望 (だ|する)", level: verb-phrase, head: 頼む, marks: [request], cost: -0.6, en: I *would like <an accessible room>, de: ich *hätten gern <ein barrierefreies Zimmer>}
  - {source: "X:noun:@area/@station/@sight (の)? (あたり|辺り|周辺|付近|方面) を 探す", level: verb-phrase, head: 探す, cost: -0.4, en: "が *look for something around X:def", de: "が *suchen etwas rund um X:def"}
  - {source: "X:noun:@place (から|と) (は)? (少し|多少)? 離れる て いる て も (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: it *can be some way from X, de: es *dürfen auch weiter von X entfernt sein}
  - {source: "X:noun:listed (の どちら か|の どちら に する か)? で 迷う", level: verb-phrase, head: 迷う, cost: -0.5, en: が *be torn between X, de: "が *schwanken zwischen X:dat"}
  - {source: "X:noun:listed (は|が) (別|別々) (が いい|(を|が)? 希望 (だ|する)|で 願う する)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.6, en: "X:def *should be separate", de: "X:def *sollen getrennt sein"}
  - {source: "(夜|晩) (は|って) (いらない|いる ない|要る ない) <*-end>", level: verb-phrase, head: 要る, cost: -0.5, marks: [negative], en: [{target: "I *need dinner +negative", when: [customer]}], de: [{target: "ich *brauchen <ein Abendessen> +negative", when: [customer]}]}
  - {source: "条件 に (入れて|加えて) (おいて)? くださる", level: verb-phrase, head: 加える, marks: [request], cost: -0.5, en: please you *add that to the requirements +imperative, de: "bitte Sie *auf|nehmen das in <die Suche>:acc +imperative"}
  - {source: "X:noun:@meal (は|を|も) (付ける|つける) たい", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.3, en: [{target: "I *would like X:bare included", when: [customer]}], de: [{target: "ich *hätten es gern mit X:bare", when: [customer]}]}
  - {source: "X:noun:@person の Y:noun:@meal/@bedding (は|も) (不要 だ|いらない|要る ない|結構 だ)", level: verb-phrase, head: 要る, marks: [negative], cost: -0.5, en: [{target: "I *need Y:indef for X +negative", when: [customer]}], de: [{target: "ich *brauchen Y:indef für X +negative", when: [customer]}]}
  - {source: "X:noun:@room:counted で (禁煙|禁煙 ルーム) で 願う する", level: verb-phrase, head: 頼む, marks: [request], cost: -0.7, en: "I *would like X (non-smoking)", de: "ich *hätten gern X:acc (Nichtraucher)"}

  - {source: "X:noun:@place で (ゆっくり|のんびり) と (思う|考える) て いる", level: verb-phrase, head: 休む, marks: [stative, wish], cost: -0.5,
     en: "I *would like to relax at X:indef", de: "ich *möchten mich in X:indef entspannen"}
  - {source: "X:noun:@date の 朝 (は|も|だけ|のみ) (つけて|付けて) (ほしい|くださる|いただく たい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -0.8,
     en: I *would like breakfast on X, de: ich *hätten gern Frühstück an X}
  - {source: "X:noun:@kind/@meal も Y:noun (が|の 方 が) (よろしい|いい) (だろう)? か", level: verb-phrase, head: 好む, cost: -0.4, marks: [question],
     en: [{target: "you *would also prefer Y:indef for X:def +question", when: [clerk]}], de: [{target: "Sie *möchten bei X:def auch Y:indef +question", when: [clerk]}]}
  - {source: "X:noun:@kind は Y:noun:!wh (で|じゃ|では) なくて (も)? (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 要る, cost: -0.6,
     en: "X:def *have to be Y:nom:bare +negative", de: "X:def *müssen nicht Y:nom:bare sein"}

  # Seats together, and rooms without smoke.
  - {source: "(席 は|席 を)? (隣 同士|隣どうし|並び) (が いい|で 願う する|に し て (ほしい|ください)|を 希望 する)", level: verb-phrase, head: 頼む, cost: -0.6, marks: [wish], en: [{target: we *would like to be next to each other, when: [customer]}], de: [{target: wir *möchten nebeneinander sein, when: [customer]}]}
  - {source: "(部屋 は)? 禁煙 で 願う できる (ない)? (だろう)? か", level: verb-phrase, head: 頼む, cost: -0.8, marks: [question, request], en: [{target: I *could have <a non-smoking room> +question, when: [customer]}], de: [{target: ich *könnten <ein Nichtraucherzimmer> bekommen +question, when: [customer]}]}
  - {source: "X:noun:@fixture/@room/@bath/@storey の (近く|そば) に する て (もらえる|いただける) (ない)? (だろう)? か", level: verb-phrase, head: 頼む, marks: [question, request], cost: -1.2, en: [{target: "you *could put us near X:def +question", when: [customer]}], de: [{target: "Sie *könnten uns in der Nähe von X:def unterbringen +question", when: [customer]}]}
  - {source: "(キャンセル|取り消し) を 願う する たい", level: verb-phrase, head: キャンセルする, marks: [wish], cost: -0.5, en: I *would like to cancel (を), de: ich *möchten (を) stornieren}
tests:
  - {ja: 私を含めて大人5名です。, en: We are five adults including me., de: Wir sind mit mir fünf Erwachsene.}
  - {ja: サウナがあると嬉しいです。, en: It would be great to have a sauna., de: Eine Sauna wäre schön.}
  - {ja: 私は民宿がいいです。, en: I would prefer a guesthouse., de: Ich hätte gern eine Pension.}
  - {ja: 夕食はなくても大丈夫です。, en: I don't need dinner., de: Ich brauche kein Abendessen.}
  - {ja: ホテルより民宿の方がいいです。, en: I would prefer a guesthouse to a hotel., de: Ich hätte lieber eine Pension statt eines Hotels.}
  - {ja: 父は足が悪いです。, en: My father has trouble walking., de: Mein Vater ist schlecht zu Fuß.}
  - {ja: 港の近くでお願いします。, en: I would like something near the port., de: Ich hätte gern etwas in der Nähe des Hafens.}
  - {ja: 父は膝が悪いので、布団よりベッドの方が助かります。, en: "My father has knee pain, so I would prefer a bed to a futon.", de: "Mein Vater hat Knieschmerzen, deshalb hätte ich lieber ein Bett statt eines Futons."}
  - {ja: 駅の北側がいいです。, en: "I would like something north of the station.", de: "Ich hätte gern etwas nördlich vom Bahnhof."}
  - {ja: タクシーでなくていいです。, speaker: customer, en: "It doesn't have to be a taxi.", de: "Es muss kein Taxi sein."}
  - {ja: お部屋のタイプも和室がよろしいでしょうか。, speaker: clerk, en: "Would you also prefer a Japanese-style room for the room type?", de: "Möchten Sie beim Zimmertyp auch ein japanisches Zimmer?"}
  - {ja: "customer: 隣同士がいいんですけど。", en: "We would like to be next to each other.", de: "Wir möchten nebeneinander sein."}
  - {ja: "customer: 部屋は隣同士がいいんですけど。", en: "The rooms should be next to each other.", de: "Die Zimmer sollen nebeneinander liegen."}
