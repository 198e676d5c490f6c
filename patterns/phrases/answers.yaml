version: 1
# A guest's answers in a consultation: what is settled, what matters, and what is enough.
patterns:
  # Not settled yet.
  - {source: "X:noun:!wh (に する)? か Y:noun:!wh (に する)? か (は|を|で|、)? (まだ|特に)? (決める て いる ない|決まる て いる ない|決め かねる て いる|迷う て いる|悩む て いる|未定 だ)", level: verb-phrase, head: 迷う, cost: -1, en: "I *be still undecided between X:indef and Y:indef", de: "ich *schwanken noch zwischen X:dat:indef und Y:dat:indef"}
  - {source: "X:noun:!wh か Y:noun:!wh (の どちら か|の どちら に する か)? で (まだ)? (迷う|悩む) て いる", level: verb-phrase, head: 迷う, cost: -1, en: "I *be torn between X:indef and Y:indef", de: "ich *schwanken zwischen X:dat:indef und Y:dat:indef"}
  - {source: "(<start-*>|、) (まだ|特に|とくに|まだ 特に|はっきり と は|具体 的 に は|まだ 具体 的 に は) (何 も)? 決める て いる ない", level: verb-phrase, head: 決める, marks: [negative], cost: -0.4, en: [{target: I *decide yet +perfect +negative, when: [customer, "!question"]}], de: [{target: ich *entscheiden mich noch nicht +perfect, when: [customer, "!question"]}]}
  - {source: "(それ|そこ|そこ まで) は (まだ|特に|全く|全然)? 考える て いる ない (た)?", level: verb-phrase, head: 考える, marks: [negative], cost: -0.5, en: [{target: I *think about that +perfect +negative, when: [customer]}], de: [{target: daran ich *denken noch nicht +perfect, when: [customer]}]}
  - {source: "X:noun:@travel/@leisure/@sport/@meal/@vehicle は (特に|今回 は|今 の ところ)? (考える|予定 する) て いる ない", level: verb-phrase, head: 計画する, marks: [negative], cost: -0.5, en: [{target: "I *plan X:indef +progressive +negative", when: [customer]}], de: [{target: "ich *planen X:indef +negative", when: [customer]}]}
  - {source: "X:noun:@month/@season/@relative-time の 平日", level: noun-phrase, cost: -0.3, head: 平日, en: "*<a weekday> in X", de: "*<ein Werktag> in X"}

  # Enough, and that is all.
  - {source: "(今 の ところ (は)?|とりあえず (は)?|ひとまず|他 は|希望 は|条件 は|思いつく の は|思い 浮かぶ の は) (それ|その|これ|この|そんな|こんな) (くらい|ぐらい|ところ|感じ|もの) だ (か な|か ね)?", cost: -0.8, en: that's about all for now, de: das wäre vorerst alles}
  - {source: "(そこ まで|それ ほど) は (必要 (は)? ある ない|いらない|要る ない|する なく て (も)? (いい|大丈夫 だ)|求める て いる ない)", level: verb-phrase, head: 要る, marks: [negative], cost: -0.6, en: that *be necessary +negative, de: das *sein nötig +negative}
  - {source: "X:noun:!wh:!pronoun (さえ|が|だけ|さえ が) あれ ば (それ で)? (十分 だ|問題 ある ない|大丈夫 だ|構う ない|満足 だ|結構 だ|OK だ)", level: verb-phrase, head: 大丈夫, cost: -0.7, en: [{target: "I only *need X:indef", when: [customer, "!question"]}], de: [{target: "ich *brauchen nur X:indef", when: [customer, "!question"]}]}
  - {source: "((宿|ホテル|部屋) は)? (寝 られる|寝れる|眠れる|泊まれる) (ば|たら|だけ で) (それ で)? (十分 だ|いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.9, en: I only *need a place to sleep, de: ich *brauchen nur einen Schlafplatz}
  - {source: "X:noun:!wh:!pronoun:!@person (は|が|だけ は) (必須|絶対|マスト|必須 条件|絶対 条件) (だ|で 願う する|に する たい|と する)", level: verb-phrase, head: 要る, cost: -0.5, en: [{target: "X:indef *be a must", when: [customer]}], de: [{target: "X:indef *sein ein Muss", when: [customer]}]}
  - {source: "X:noun:!wh:!pronoun が ある (の|こと) (は|が) (必須|絶対|必須 条件|絶対 条件|条件) (だ|で 願う する)", level: verb-phrase, head: 要る, cost: -0.9, en: "X:indef *be a must", de: "X:indef *sein ein Muss"}
  - {source: "X:clause:plain:!past (の|こと) (は|が) (必須|絶対|必須 条件|絶対 条件|条件) (だ|で 願う する)", level: verb-phrase, head: 要る, cost: -0.6, marks: [embedding], en: "it *be essential X:that", de: "es *sein mir sehr wichtig X:that"}
  - {source: "X:noun:!wh:!pronoun:!@person (は|だけ は) (外せる ない|譲れる ない)", level: verb-phrase, head: 要る, cost: -0.5, en: "X:indef *be a must", de: "X:indef *sein ein Muss"}
  - {source: "(必須|絶対|マスト|必須 条件|絶対 条件|必須 の 条件|(必ず|どうしても|絶対 に) (必要 な|欲しい|ほしい|(ついて|付いて) いて ほしい) (条件|もの)) (と いう わけ)? では (ある)? ない", level: verb-phrase, head: 要る, cost: -0.6, marks: [negative], en: は *be a must +negative, de: は *sein kein Muss}
  - {source: "(ある と|あれ ば|ある たら) (便利|よさ|良さ|楽し) そう だ", level: verb-phrase, head: 便利, cost: -0.5, en: that *would be good to have, de: das *sein sicher gut +subjunctive}
  - {source: "X:noun:!wh:!pronoun (は|に は|について は|に は 特に) (問う ない|どちら でも (いい|構う ない|大丈夫 だ|結構 だ)|どっち でも (いい|構う ない|大丈夫 だ))", level: verb-phrase, head: 大丈夫, cost: -0.5, en: "X:def *matter +negative", de: ["X:def *sein mir egal", {target: "X:def *sein egal", when: [clerk]}]}
  - {source: "(<start-*>|、|<conjunction-*>) (どちら|どっち) でも (いい|構う ない|大丈夫 だ|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.3, en: [{target: either *be fine, when: [customer, "!question"]}], de: [{target: beides *sein mir recht, when: [customer, "!question"]}]}
  - {source: "(特に)? (どの エリア|どこ|どの 辺|場所) (と か|と いう|が いい と いう|が いい と か) (こだわり|希望) (は)? (特に)? ある ない", level: verb-phrase, head: 拘る, cost: -0.8, en: I *have no preference about the area, de: <die Gegend> *sein mir egal}
  - {source: "X:noun:!wh に (限る|こだわる) なく て (も)? (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.6, marks: [permission], en: "it *have to be X:nom:indef +negative", de: "es *müssen nicht unbedingt X:nom:indef sein"}

  # Asking for the search.
  - {source: "(それ|これ|その 条件|この 条件|その 内容|以上 の 条件|今 の 条件|以上) で (一度|一旦|いったん)? (探して|さがして|調べて|検索 して) (みて)? (もらえる|いただける|くれる) (ない)? (だろう)? か", level: verb-phrase, head: 探す, marks: [request, question], cost: -0.7, en: you *could search on that basis +question, de: Sie *könnten danach suchen +question}
  - {source: "X:clause:plain:!past (と いう)? 条件 で 願う する (たい)?", level: verb-phrase, head: 頼む, marks: [request, embedding], cost: -0.5, en: "it *be important to me X:that", de: "es *sein mir wichtig X:that"}
  - {source: "(言い|伝え|お伝え し|申し) 忘れる (て いる)? た (の だ)? (が|けど) Y:sentence", level: compound-sentence, cost: -0.9, marks: [joined], en: 'I forgot to mention^":" Y +lead', de: 'was ich noch vergessen habe^":" Y +lead'}
  - {source: "(ちょっと|少し)? (欲張り|わがまま|贅沢) (だ|を 言う よう だ|かも しれる ない|な の だ|を 言う て すみません) (が|けど) Y:sentence", level: compound-sentence, cost: -0.9, marks: [joined], en: '"it may be a lot to ask, but" Y +lead', de: '"es ist vielleicht viel verlangt, aber" Y +lead'}
  - {source: "(欲|贅沢|わがまま) を (言え ば|言う と|言わ せて もらえ ば)", level: adverbial, cost: -0.8, en: ideally +front, de: im Idealfall +front}

  # The occasion and the way there.
  - {source: "X:noun:!wh (も|を) 兼ねて の (旅行|旅|宿泊) だ", level: verb-phrase, head: 目的, cost: -0.8, en: "<the trip> *be also for X:def", de: "<der Reiseanlass> *sein auch X:nom:def"}
  - {source: "X:noun:!wh (も|を) 兼ねて", level: adverbial, cost: -0.5, en: "partly for X:def", de: "auch wegen X:def"}
  - {source: "X:clause:plain:verb:complex:!past (の|こと) が (メイン|目的|目標|一番 の 目的) だ", level: verb-phrase, head: X, cost: -0.7, subject: speaker, marks: [wish], en: "_ mainly *want X:to", de: "_ *möchten vor allem X:inf"}
  - {source: "((現地 (で の|の))? (移動|移動 手段|交通 手段|足)) は X:noun:@vehicle (だ|に なる|を 使う|を 利用 する|で する|が メイン だ|が 中心 だ|(が メイン|が 中心) に なる)", level: verb-phrase, head: 行く, cost: -0.8, marks: [topic], en: [{target: "I *will travel by X:bare", when: [customer]}], de: [{target: "ich *fahren mit X:def +sein", when: [customer]}]}
  - {source: "X:noun:@vehicle (で の 移動|移動) (だ|に なる|の 予定 だ|が メイン だ|が 中心 だ)", level: verb-phrase, head: 行く, cost: -0.5, marks: [topic], en: [{target: "I *will travel by X:bare", when: [customer]}], de: [{target: "ich *sein mit X:def unterwegs", when: [customer]}]}
  - {source: "(車|自家用 車|マイカー) (が|は) ある ない (の で|ので|ため|から) Y:sentence", level: compound-sentence, marks: [joined, reasoned], cost: -0.5, en: [{target: "I don't have a car, so Y", when: [customer]}], de: [{target: "ich habe kein Auto, deshalb Y", when: [customer, "Y:!request:!question"]}, {target: "ich habe kein Auto . Y +lead", when: [customer]}]}
  - {source: "(到着|チェックイン|着く の) (が|は) (夜)? (遅く なる|遅い 時間 に なる|遅め に なる) (そう だ|予定 だ|と 思う|かも しれる ない)", level: verb-phrase, head: 着く, cost: -0.9, marks: [topic], en: [{target: I probably *will arrive late, when: [customer]}], de: [{target: ich *an|kommen wohl erst spät +sein, when: [customer]}]}
  - {source: "(あまり|全く|全然)? 土地勘 (が|は|も) (あまり|全く|全然)? ある ない", level: verb-phrase, head: 知る, marks: [negative], cost: -0.6, en: I *know the area +negative, de: ich *aus|kennen mich dort nicht}
  - {source: "X:wish:plain:!past (ね|な)? (って|と) (話す|相談 する) て いる", level: verb-phrase, cost: -0.3, en: [{target: X, when: [customer]}], de: [{target: X, when: [customer]}]}
  - {source: "X:noun:@place/@food/@service/@plan/@thing:!wh:!pronoun が ある か (どう か)? (も|が) 気 に なる", level: verb-phrase, head: 知る, marks: [wish], cost: -0.7, en: 'I *would like to know "whether there is" X:indef', de: 'ich *wüssten gern ^"," ob es X:acc:indef gibt'}
  # What matters, and what does not.
  - {source: "X:noun:@attribute/@measure/@facility/@service/@landscape/@meal:!wh (は|まで は|に は) (そんな に|あまり|それ ほど|そこ まで|特に)? (求める (て いる)? ない|重視 する (て いる)? ない|期待 する て いる ない|重要 では ない)", level: verb-phrase, head: 拘る, marks: [negative], cost: -0.7, en: [{target: "X:def *matter much to me +negative", when: [customer]}], de: [{target: "X:def *sein mir nicht so wichtig", when: [customer]}]}
  - {source: "X:noun:!wh:!pronoun (に|に は|に も) (こだわる たい|こだわり が ある)", level: verb-phrase, head: 拘る, marks: [wish], cost: -0.4, en: [{target: "X:indef *matter to me", when: [customer, "!question"]}], de: [{target: "X:indef *sein mir wichtig", when: [customer, "!question"]}]}
  - {source: "X:predicate:adjective:stem/root:!negative (て も|で も) Y:predicate:adjective:conditional/root/plain (ば|であれ ば|なら) (構う ない|いい|大丈夫 だ|問題 ある ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.9, marks: [permission], en: 'it *can be X:adj "as long as it is" Y:adj +tail', de: 'es *dürfen X:adj sein ^"," "solange es" Y:adj "ist" +tail'}
  - {source: "X:noun:@lodging/@spot/@room:!compound:!name (なら|であれ ば|だ たら) Y:sentence:permission", level: simple-sentence, cost: -0.5, marks: [topic], en: "for X:indef, Y", de: "bei X:indef Y"}
  - {source: "X:noun:@place (から|まで) (は)? (多少|少し|少々|ちょっと) (遠く|離れて いて|距離 が あって) (て)? も (いい|大丈夫 だ|構う ない|問題 ある ない)", level: verb-phrase, head: 大丈夫, marks: [permission], cost: -0.9, en: "it *can be a little way from X:def", de: "es *dürfen etwas weiter von X:def entfernt sein"}
  - {source: "(朝|朝食) は X:noun:@food (程度|くらい|ぐらい|だけ)? で (十分 だ|いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.9, en: "X:bare *be enough for breakfast", de: "zum Frühstück X:bare *reichen"}
  - {source: "X:noun:@food (以外 の|抜き の|なし の|を 使わ ない) (メニュー|料理|もの|食事) に (して|変えて|変更 して) (もらえる|いただける) と (助かる|嬉しい|うれしい|ありがたい)", level: verb-phrase, head: 頼む, marks: [wish], cost: -1, en: "I *would like <a meal> without X:bare", de: "ich *hätten gern <ein Menü> ohne X:bare"}
  - {source: "X:noun:@food (以外 の|抜き の|なし の|を 使わ ない) (メニュー|料理|食事)", level: noun-phrase, head: 料理, cost: -0.6, en: "*<a meal> without X:bare", de: "*<ein Menü> ohne X:bare"}
  - {source: "(ある ない|なく) て も (特に|別に)? 困る ない", level: verb-phrase, head: 大丈夫, cost: -0.5, en: I *can do without, de: es *gehen auch ohne}
  - {source: "X:noun:@act/@job/@language/@sport/@attribute に (は)? (あまり)? 自信 (が|は) ある ない", level: verb-phrase, head: 苦手, marks: [negative], cost: -0.6, en: [{target: "I *be confident about X:bare +negative", when: [customer]}], de: [{target: "ich *fühlen mich bei X:def unsicher", when: [customer]}]}
  - {source: "(荷物|手 荷物) (が|も) 多い (の で|ので|から|ため) Y:sentence", level: compound-sentence, marks: [joined], cost: -1, en: [{target: "I have a lot of luggage . Y +lead", when: [customer]}], de: [{target: "ich habe viel Gepäck . Y +lead", when: [customer]}]}
  - {source: "X:noun:@place に (着く|到着 する) の (が|は) Y:noun:@time:!wh (だ|に なる)", level: verb-phrase, head: 着く, cost: -0.8, marks: [topic], en: ["が *arrive at X:def in Y", {target: "が *arrive at X:def at Y", when: ["Y:@clock-time"]}], de: ["が *an|kommen an Y in X:def +sein", {target: "が *an|kommen um Y in X:def +sein", when: ["Y:@clock-time"]}]}
  - {source: "(条件|注文|要望|希望|わがまま) (が|ばかり)? (多く て|多く なって|細かく て|ばかり で) (すみません|申し訳 ない|申し訳 ある ない|ごめんなさい|恐縮 だ)", cost: -0.9, en: sorry to have so many requests, de: entschuldigen Sie die vielen Wünsche}
  - {source: "(その|この|以上 の|今 の|こんな) (条件|内容|予算) で (何 か|どこ か)? (見付かる|ある|探せる) そう (だ|だろう) か", marks: [question], cost: -1, en: do you think you can find something on those terms +question, de: lässt sich mit diesen Vorgaben wohl etwas finden +question}
  - {source: "(今|先ほど|さっき|これ まで (に)?|今 まで (に)?) (言う|伝える|お伝え する|申し上げる|挙げる|話す) た (条件|内容|希望)", level: noun-phrase, head: 条件, cost: -0.9, en: the requirements mentioned +plural, de: die genannt~ Kriterien +plural +definite}
  - {source: "(今|先ほど|さっき|これ まで (に)?|今 まで (に)?) (言う|伝える|お伝え する|申し上げる|挙げる|話す) た (条件|内容|希望) で Y:clause", level: simple-sentence, cost: -1.2, en: Y with the requirements mentioned, de: Y nach den genannten Kriterien}
  - {source: "(そう いう|そういう|そんな|その よう な) X:word:@plan/@service/@room/@lodging (が|も) ある の だ ね", cost: -0.7, en: [{target: "I didn't know there was X:indef like that", when: [customer]}], de: [{target: "ach, es gibt also X:acc:indef dieser Art", when: [customer]}]}
  - {source: "(そう いう|そういう|そんな|その よう な) (の|もの|こと) (が|も) (ある|できる|可能 な) の だ ね", cost: -0.7, en: [{target: I didn't know that was possible, when: [customer]}], de: [{target: "ach, so etwas gibt es", when: [customer]}]}

tests:
  - {ja: "和室か洋室かで迷っています。", speaker: customer, en: "I am still undecided between a Japanese-style room and a Western-style room.", de: "Ich schwanke noch zwischen einem japanischen Zimmer und einem westlichen Zimmer."}
  - {ja: "机さえあれば十分です。", speaker: customer, en: "I only need a desk.", de: "Ich brauche nur einen Schreibtisch."}
  - {ja: "今のところそれくらいです。", speaker: customer, en: "That's about all for now.", de: "Das wäre vorerst alles."}
