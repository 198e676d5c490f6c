version: 1
# Short moves of any desk: a plain answer, naming the next topic, closing a request, handing over.
patterns:
  # になります as an answer states a fact.
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) ((移動|移動 手段|交通 手段) は)? X:compound:@vehicle:!wh (で の 移動)? (に|と) なります <*-end>", cost: -0.5, en: [{target: "by X:bare", when: [customer, "!question"]}], de: [{target: "mit X:def", when: [customer, "!question"]}]}
  - {source: "X:noun:@vehicle/@travel/@leisure/@job/@room/@lodging/@plan/@food/@animal/@document/@baggage/@facility/@date/@weekday/@month/@relative-time:!wh (に|と) なります", level: verb-phrase, cost: -0.05, en: [{target: "が *be X:nom", when: [customer]}], de: [{target: "が *sein X:nom", when: [customer]}]}
  - {source: "X:compound:@vehicle:!wh (で の 移動)? (に|と) (なる (か)? と 思う|なる そう だ|なる 予定 だ)", level: verb-phrase, head: 行く, cost: -0.6, en: [{target: "we *will probably go by X:bare", when: [customer, "!question"]}], de: [{target: "wir *fahren voraussichtlich mit X:def +sein", when: [customer, "!question"]}]}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) X:noun:@kin/@companion:!wh (に|と) なります <*-end>", cost: -0.4, en: [{target: "X:def", when: [customer, "!question", after-question]}], de: [{target: "X:nom:def", when: [customer, "!question", after-question]}]}

  # The clerk names the topic of the question that follows.
  - {source: "(それでは|では|それ では|じゃあ) (次 に|続いて)? X:noun:detail/@meal/@room/@lodging/@bath/@kind/@bedding/@plan/@money/@booking/@travel/@spot/@district/@date/@service:!name:!pronoun:!counted:!@sum (の (方|ほう)|について)? (な の)? だ (が|けど) Y:sentence/expression", level: opening-expression, cost: -1.2, en: [{target: "now for X:def. Y +lead", when: [clerk, question]}], de: [{target: 'nun zu X:def^":" Y +lead', when: [clerk, question]}]}
  - {source: "(まず|まずは|はじめ に|最初 に) X:noun:detail/@meal/@room/@lodging/@bath/@kind/@bedding/@plan/@money/@booking/@travel/@spot/@district/@date/@service:!name:!pronoun:!counted:!@sum (の (方|ほう)|について)? (な の)? だ (が|けど) Y:sentence/expression", level: opening-expression, cost: -1.2, en: [{target: "first, X:def. Y +lead", when: [clerk]}], de: [{target: 'zunächst zu X:def^":" Y +lead', when: [clerk]}]}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:noun:@meal/@booking/@price/@ticket:!counted:!name:!wh な の だ (が|けど) 、 Y:sentence:!@ask", level: opening-expression, cost: -0.4, en: [{target: "it's about X:def. Y +lead", when: [customer]}], de: [{target: 'es geht um X:acc:def^":" Y +lead', when: [customer]}]}
  - {source: "(それでは|では|まず)? (ご予算|予算) (の 方)? (な の)? だ が (だいたい|大体)? (おいくら|いくら|どの くらい|どれ くらい) (くらい|ぐらい|ほど)? (を お考え|で お考え)? (だ|だろう) か", cost: -0.9, marks: [question], en: [{target: roughly what is your budget +question, when: [clerk]}], de: [{target: wie hoch ist ungefähr Ihr Budget +question, when: [clerk]}]}
  - {source: "いつ (頃|ごろ|くらい|ぐらい|あたり) (を|で) お考え (だ|だろう) か", level: verb-phrase, head: 考える, cost: -0.9, marks: [question], en: around when you *have in mind +question, de: an welche Zeit Sie *denken ungefähr +question}

  # A request that has been spelled out ends in お願いします.
  - {source: "X:sentence:wish:plain (の だ)? (が|けど|けど も) (よろしく)? お願い します <*-end>", level: compound-sentence, head: X, cost: -0.9, en: [{target: 'X, "please"', when: [customer, "!question"]}], de: [{target: 'X, "bitte"', when: [customer, "!question"]}]}
  - {source: "X:sentence:plain/attributive:!wish:!question の だ (が|けど|けど も) お願い します <*-end>", level: compound-sentence, head: X, cost: -0.7, en: [{target: 'X. "Could you help me with that?"', when: [customer, "!question"]}], de: [{target: 'X. "Könnten Sie mir da helfen?"', when: [customer, "!question"]}]}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:counted:@headcount 分 (を|で)? (願う する|くださる) <*-end>", cost: -0.6, marks: [request], en: "for X, please", de: "für X:acc, bitte"}
  - {source: "X:noun:@food/@ticket/@bedding/@clothing/@toiletry/@tool/@container/@room:!counted (を|は) Y:counted:@headcount 分 (を|で)? (願う する (たい)?|くださる|ほしい|欲しい)", level: verb-phrase, head: 頼む, cost: -0.9, marks: [wish], en: [{target: "I *would like X:bare:plural for Y", when: [customer]}], de: [{target: "ich *hätten gern X:bare:plural für Y:acc", when: [customer]}]}

  # Handing over, and leave-taking in the same breath.
  - {source: "(どうも|どーも) 、 Y:sentence:past", level: opening-expression, cost: -0.3, en: [{target: "thanks, Y +lead", when: [customer]}], de: [{target: "danke, Y +lead", when: [customer]}]}
  - {source: "(<start-*>|、|<interjection-*>) こちら でございます 、 Y:sentence/expression", level: opening-expression, cost: -0.5, en: 'here you are, Y +lead', de: 'bitte sehr, Y +lead'}
  - {source: "X:noun:@furniture (に|へ) どうぞ <*-end>", cost: -0.5, marks: [request], en: "please have a seat on X:def", de: "nehmen Sie bitte auf X:def Platz"}
  - {source: "X:noun:@fixture/@road/@device (から|を) どうぞ <*-end>", cost: -0.3, marks: [request], en: "please use X:def", de: "nehmen Sie bitte X:acc:def"}
  - {source: "(<start-*>|、|<conjunction-*>) (そちら|それ|こちら) も (ご一緒 に|一緒 に|併せて) <*-end>", cost: -0.6, en: that as well, de: das gleich mit}
  - {source: "(誠に|まことに|本当に|重ね重ね) 失礼 いたしました", cost: -0.6, en: I sincerely apologize, de: ich bitte vielmals um Entschuldigung}
  - {source: "(はい|ええ|うん) 、 (頼みます|頼む|頼む よ|頼む わ) <*-end>", cost: -0.6, en: "yes, please", de: "ja, bitte"}
  - {source: "(<start-*>|、|<interjection-*>) こう (です か|だろう か|かな|かしら) <*-end>", cost: -0.5, marks: [question], en: like this +question, de: so +question}
  - {source: "差し支え (は)? (ある)? ない (だろう)? か", level: verb-phrase, head: いい, cost: -0.5, marks: [question], en: that *be all right +question, de: das *sein in Ordnung +question}
  - {source: "今 の うち が (おすすめ|お勧め|いい|狙い目) (だ)?", level: verb-phrase, head: いい, cost: -0.7, en: now *be the best time, de: jetzt es *sein am günstigsten}
  - {source: "(<start-*>|、) (明日|あした|明朝) (は|も)? (朝 (が)?)? 早い", level: verb-phrase, head: 起きる, cost: -0.4, en: [{target: I *have an early start tomorrow, when: [customer, "!question"]}], de: [{target: ich *müssen morgen früh raus, when: [customer, "!question"]}]}
  - {source: "(<start-*>|、|<conjunction-*>) (うち|こっち|私 たち|わたし たち) (は)? X:counted:@headcount だ", level: verb-phrase, head: いる, cost: -0.5, en: [{target: "we *be X:nom", when: [customer]}], de: [{target: "wir *sein X:nom", when: [customer]}]}
  - {source: "(お一人|お一人 様|おひとり 様|お 1 人) の (方|お客様) (も|が) (多い|いらっしゃる|多く いらっしゃる)", level: verb-phrase, head: 来る, cost: -0.8, en: <many guests +plural +bare> *come alone, de: <viele Gäste +plural +bare> *kommen allein +sein}
  - {source: "X:noun:@activity/verbal/@money (は|って) (帰る|お帰り の|出る) (時|とき|際) で (も)? (いい|大丈夫 だ|よろしい)", level: verb-phrase, head: 待つ, cost: -0.8, en: [{target: "X:def *can wait until I leave", when: [customer]}, {target: "X:def *can wait until you leave", when: [clerk]}], de: [{target: "X:def *haben Zeit, bis ich gehe", when: [customer]}, {target: "X:def *haben Zeit, bis Sie gehen", when: [clerk]}]}
  - {source: "(車 を)? (止める|停める|とめる|止め られる|停め られる) (ところ|場所|所|とこ|スペース)", level: noun-phrase, head: 駐車場, cost: -0.4, en: "*<a place> to park", de: "*<eine Parkmöglichkeit>"}
  - {source: "(どちら|どこ) 行き (の (電車|列車))? (でし た|だっ た) (だろう)? か", cost: -0.9, marks: [question, wh], en: where was it bound for +question, de: wohin ging die Fahrt +question}
  - {source: "X:noun:@furniture/@room/@food/@goods/@shop/@eatery が (中心|メイン) だ", level: verb-phrase, head: ある, cost: -0.4, en: "it *be mainly X:nom:bare:plural", de: "es *sein überwiegend X:nom:bare:plural"}
  - {source: "(<start-*>|、|<interjection-*>) 大丈夫 です か 、 Y:sentence:!question", level: compound-sentence, cost: -0.9, en: '"are you all right?" Y +lead', de: '"geht es Ihnen gut?" Y +lead'}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) X:noun:name/@person の (名前|名義) で (願う (する (ね)?|できる (だろう)? か)|(予約|ご予約) を 願う (する (ね)?|できる (だろう)? か))? <*-end>", cost: -0.7, en: [{target: "under the name of X, please", when: [customer, "!question"]}], de: [{target: "auf den Namen X:nom, bitte", when: [customer, "!question"]}]}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (それ|そっち) も 願う する (ね)? <*-end>", cost: -0.5, marks: [request], en: "that too, please", de: "das bitte auch"}
  - {source: "(じゃあ|はい|では) 、 これ <*-end>", cost: -0.5, en: [{target: here you are, when: ["!question"]}], de: [{target: "hier, bitte", when: ["!question"]}]}
  - {source: "(どうぞ)? お早め に (どうぞ)? <*-end>", level: verb-phrase, head: 急ぐ, cost: -0.5, marks: [request], en: please you *allow enough time +imperative, de: bitte Sie *warten nicht zu lange +imperative}
  - {source: "X:noun:@place/@thing/@method:!wh:!name を ご存じ (ない|ある ない|では ない|では ある ない) (です|だろう)? か", level: verb-phrase, head: 知る, cost: -0.7, marks: [question], en: "you *happen to know X:indef +question", de: "Sie *kennen vielleicht X:indef +question"}
  - {source: "X:noun:@clothing の まま で (も)? (行く て も)? (いい|大丈夫 (だ)?|平気 (だ)?|構う ない)", level: verb-phrase, head: 行く, cost: -0.9, en: ["it *be all right to go in X:def", {target: "you *can go in X:def", when: [clerk]}], de: ["ich *können gehen in X:def", {target: "Sie *können gehen in X:def", when: [clerk]}]}
  - {source: "X:clause:stem:verb:!filled-が:!negative て も 平気 (だ|だろう)? (か)? <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.5, marks: [question], en: [{target: "_ *can X:inf +question", when: [customer, question]}], de: [{target: "_ *können X:inf +question", when: [customer, question]}]}
  - {source: "X:noun:@document (が ある て も|でも) (だめ|駄目|ダメ) (だ|だろう) か", level: verb-phrase, head: 足りる, cost: -0.7, marks: [question], en: "X:def *be enough +negative +question", de: "X:def *reichen +negative +question"}
  - {source: "X:noun:@thing (は|の こと は) (どうぞ)? (お気 に なさらないで ください|お気 に なさらず|気 に しないで ください|ご心配 なく)", level: verb-phrase, head: 心配する, cost: -0.8, marks: [request], en: "please you *worry about X:def +imperative +negative", de: "bitte Sie *machen sich:dat wegen X:def keine Gedanken +imperative"}
  - {source: "X:bare:honorific の (うえ|上) (で)? Y:sentence:request", level: compound-sentence, head: Y, subject: hearer, cost: -0.5, en: "Y after X:ing", de: "Y, nachdem X:shared:perfect"}
  - {source: "X:noun:@thing を (お持ち|ご持参) の (うえ|上) (で)? Y:sentence:request", level: simple-sentence, cost: -1, en: "Y with X:own", de: "Y mit X:own"}
  - {source: "X:word:adjective:plain:@distance/@speed/@cost/@size/@difficulty の は (どっち|どちら) (だ|だろう) か", level: verb-phrase, head: X, cost: -0.6, marks: [question], en: "<which one +bare> *be X:adj +comparative +question", de: "<was +bare> *sein X:adj +comparative +question"}
  - {source: "(<start-*>|、|<interjection-*>) やった 、 Y:sentence/expression", level: opening-expression, cost: -0.5, en: "great, Y +lead", de: "super, Y +lead"}
  - {source: "(どんな|どういった|どの よう な) (具合|ご様子|症状) (だ|だろう) か", cost: -0.5, marks: [question, wh], en: what is the trouble +question, de: welche Beschwerden bestehen +question}
  - {source: "X:noun:@clock-time/@date/@weekday で (押さえる|おさえる|抑える)", level: verb-phrase, head: 予約する, cost: -0.5, en: が *book (を) for X, de: "が *reservieren (を) für X:acc"}
  - {source: "人 と (約束|待ち合わせ) (を する て いる|する て いる|が ある)", level: verb-phrase, head: 会う, cost: -0.5, en: が *be meeting someone +present, de: が *sein verabredet}
  - {source: "地図 に (書く|書き込む|書き入れる)", level: verb-phrase, head: 書く, cost: -0.4, en: が *mark を on the map, de: が *ein|zeichnen を auf der Karte}
  - {source: "皆様 そう (おっしゃる|言う れる)", level: verb-phrase, head: 言う, cost: -0.6, en: <everyone +bare> *say that, de: <jeder +bare> *sagen das}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (ここ|こちら) (、|は|って) X:noun:@card/@method/@money/@ticket:!wh (は|って|も) 使える", level: verb-phrase, head: 使う, cost: -0.6, marks: [ability], en: [{target: "I *can use X:bare:plural here", when: [question]}], de: [{target: "ich *können hier zahlen mit X:bare", when: [question]}]}
  - {source: "X:noun:@room/@lodging/@food/@place:!wh は ちょっと (無理|厳しい|きつい) (だ)?", level: verb-phrase, head: 困る, cost: -0.5, en: [{target: "X:def *be not an option for me", when: [customer, "!question"]}], de: [{target: "X:def *kommen für mich nicht in Frage +sein", when: [customer, "!question"]}]}
  - {source: "待つ せる て (もらえる|いただける) (ない)? (だろう)? (か)? <*-end>", level: verb-phrase, head: 待つ, cost: -0.5, marks: [question], en: [{target: I *could wait +question, when: [question]}], de: [{target: ich *dürfen warten +question, when: [question]}]}
  - {source: "X:sentence:plain/polite:negative (ので|から) 、 (もう)? (いい です|結構 です) <*-end>", level: compound-sentence, head: X, cost: -0.5, en: [{target: 'X, "so no, thank you"', when: [customer, "!question"]}], de: [{target: 'X, "also nein, danke"', when: [customer, "!question"]}]}
  - {source: "X:noun:@document/@goods/@thing も (ご一緒 に|併せて|合わせて) お持ち くださる", level: verb-phrase, head: 持つ, cost: -0.7, marks: [request], en: "please you *bring X:def as well +imperative", de: "bitte Sie *mit|bringen auch X:def +imperative"}
  - {source: "X:noun:@duration も 先 だ", level: verb-phrase, head: ある, cost: -0.6, en: "it *be not for another X:bare", de: "das *sein erst in X"}
  - {source: "(ご)? 本人 (様)? (の)? 確認 の ため (に)?", level: adverbial, cost: -0.7, en: to confirm your identity +front, de: zur Identitätsprüfung}
  - {source: "(それ は)? おやめ に なる た (ほう|方) が (いい|よろしい)", level: verb-phrase, head: やめる, cost: -0.8, en: I *would advise against it, de: ich *ab|raten davon}
  - {source: "次 の 予約 (が)? 入る て いる", level: verb-phrase, head: ある, cost: -0.6, marks: [stative], en: は *be already booked, de: は *sein schon anderweitig reserviert}
  - {source: "(止め|停め|とめ) た まま で (も)? (いい|大丈夫 (だ)?|構う ない|結構 だ)", level: verb-phrase, head: 止める, cost: -0.6, marks: [permission], en: "が *can leave を:def", de: "が *können を:def stehen lassen"}
  - {source: "<start-*> X:compound:surname (に|と) なります <*-end>", cost: -0.5, en: [{target: it is X, when: [customer]}], de: [{target: "X:nom", when: [customer]}]}
  - {source: "X:number (歳|才) と Y:number (歳|才) (に|と) なります <*-end>", cost: -1.0, en: "they are X and Y years old", de: "sie sind X und Y Jahre alt"}
  - {source: "(<start-*>|、|<interjection-*>) X:noun:@booking/@service:!wh な の だ (が|けど) お願い します <*-end>", cost: -1.8, marks: [request], en: [{target: "X:def, please", when: [customer]}], de: [{target: "X:acc:def, bitte", when: [customer]}]}
  - {source: "X:counted:@headcount 分 の 予約 (を)? 願う する", level: verb-phrase, head: 予約する, cost: -0.9, marks: [wish], en: I *would like to book for X, de: "ich *möchten für X:acc reservieren"}
  - {source: "予約 を X:counted:@headcount 分 (で)? 願う する", level: verb-phrase, head: 予約する, cost: -0.9, marks: [wish], en: I *would like to book for X, de: "ich *möchten für X:acc reservieren"}
  - {source: "X:counted:@headcount 分 (を)? 願う する (たい)?", level: verb-phrase, head: 頼む, cost: -0.3, marks: [wish], en: [{target: I *would like it for X, when: [customer]}], de: [{target: "ich *hätten es gern für X:acc", when: [customer]}]}
  - {source: "(それでは|では|それ では) (お)? 支払い (の (方|ほう))? だ が Y:sentence/expression", level: opening-expression, cost: -1.2, en: [{target: "as for the payment, Y +lead", when: [clerk]}], de: [{target: 'nun zur Zahlung^":" Y +lead', when: [clerk]}]}
  - {source: "(ご利用|ご旅行|ご滞在|ご宿泊) の 目的 は (どの よう な|どういった|どんな) (もの|こと) (だ|だろう) か", cost: -0.9, marks: [question, wh], en: what is the purpose of your stay +question, de: was ist der Anlass Ihres Aufenthalts +question}
  - {source: "<start-*> X:noun:@person の (ご)? 年齢 は <*-end>", cost: -0.7, marks: [question, wh], en: "how old is X +question", de: "wie alt ist X:nom +question"}

  # Leaving a choice to the clerk, and waiving or offering an extra.
  - {source: "<start-*> (車|お車) (な の)? だ (が|けど) 、 Y:sentence:question", level: opening-expression, cost: -0.9, en: [{target: "\"I came by car\", Y +lead", when: [customer]}], de: [{target: "\"ich bin mit dem Auto da\", Y +lead", when: [customer]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (お任せ|おまかせ) で (願う する|いい です|大丈夫 です)? <*-end>", cost: -0.9, en: [{target: I'll leave it to you, when: ["!clerk", "!question"]}], de: [{target: das überlasse ich Ihnen, when: ["!clerk", "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (代わり|かわり|お詫び|おわび) と (言っ|いっ) て は (なん|何) だ (が|けど) Y:sentence", level: opening-expression, cost: -1.2, en: "to make up for it, Y", de: als kleiner Ausgleich Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (今回|本日|今日|それ|そちら) は 結構 (です|でございます) (よ)? <*-end>", cost: -0.8, en: [{target: that won't be necessary, when: [clerk, "!question"]}], de: [{target: das ist nicht nötig, when: [clerk, "!question"]}]}
  - {source: "X:noun:@ticket/@drink/@dish/@container/@form/@service:!wh:!pronoun は (よろしい|よろしかっ た) (だ か|だろう (か)?)", level: verb-phrase, head: 要る, cost: -0.6, marks: [question, offer], en: [{target: "you *need X:indef +question", when: [clerk]}], de: [{target: "Sie *brauchen X:indef +question", when: [clerk]}]}
  - {source: "X:sentence:plain:verb:!past (と いう|って いう)? (形|かたち) (で|でも) (よろしい|いい|大丈夫 だ|構う ない) (です|だろう)? か", level: verb-phrase, head: 大丈夫, cost: -0.9, marks: [question], en: "it *would be all right if X:sub +question", de: "es *wären in Ordnung, wenn X:sub +question"}
tests:
  - {ja: 電車になると思います。, en: We will probably go by train., de: Wir fahren voraussichtlich mit dem Zug.}
  - {ja: 三人分お願いします。, en: "For three people, please.", de: "Für drei Personen, bitte."}
  - {ja: 安いのはどちらですか。, en: "Which one is cheaper?", de: "Was ist günstiger?"}
