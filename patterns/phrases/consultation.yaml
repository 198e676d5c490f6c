version: 1
# A clerk works out what a guest wants: taking it up, advising and searching.
patterns:
  # The clerk takes up what was said.
  - source: "X:clause:plain/bare/root:!question と の こと (だ <*-particle>|だ た)"
    level: verb-phrase
    head: 言う
    cost: -0.4
    en: [{target: "you *mention X:that +past", when: [clerk]}]
    de: [{target: "Sie *sagen X:that +past", when: [clerk]}]
  - source: "X:noun と の こと だ た <*-end>"
    level: verb-phrase
    head: 言う
    cost: -0.3
    en: [{target: you *mention X +past, when: [clerk]}]
    de: [{target: Sie *erwähnen X +past, when: [clerk]}]
  - source: "X:noun:!@goods と (の|いう) (こと|ご予定|お話) ((だ た|だ) (が|けど|ので|の で)|で|でしたら) Y:sentence"
    level: compound-sentence
    cost: -0.4
    marks: [joined]
    en: [{target: "you mentioned X:indef. Y +lead", when: [clerk]}]
    de: [{target: "Sie erwähnten X:acc:indef. Y +lead", when: [clerk]}]
  - source: "X:sentence:plain/bare/root:!opened と の こと (でしたら|だ (た)? (ので|の で)|で) Y:sentence"
    level: compound-sentence
    cost: -0.6
    marks: [joined]
    en: [{target: "as X, Y", when: [clerk]}]
    de: [{target: "da X:present Y", when: [clerk]}]
  - source: "X:noun (を)? (ご希望|お探し) と の こと (でしたら|だ (た)? (ので|の で|が|けど)|で) Y:sentence"
    level: compound-sentence
    cost: -0.8
    marks: [joined]
    en: [{target: "you said you would like X:indef. Y +lead", when: [clerk]}]
    de: [{target: "Sie wünschen sich X:acc:indef. Y +lead", when: [clerk]}]
  - {source: "X:clause:plain/bare/root/stated (と の こと|と いう こと) (で)? (承る (た)?|承知 する た|かしこまりました)", level: verb-phrase, head: 承る, cost: -0.6, en: "I *note X:that +perfect", de: "ich *notieren X:that +perfect"}
  - {source: "X:noun (と の こと|と いう こと) (で)? 承る (た)?", level: verb-phrase, head: 承る, cost: -0.6, en: I *note X +perfect, de: ich *notieren X +perfect}
  - {source: "X:noun (と なる と|に なる と) Y:sentence", level: compound-sentence, cost: -0.1, en: [{target: "for X:indef, Y", when: [clerk]}], de: [{target: "für X:indef Y", when: [clerk]}]}
  - {source: "X:noun (の 方)? (も|は|、|について も) (かしこまりました|承知 する た|承りました) <*-end>", cost: -0.3, en: "I have noted X:def", de: "ich habe X:acc:def notiert"}

  # The clerk advises and asks.
  - source: "X:noun:!wh (が|の (方|ほう) が|など が) (よろしい|いい) (か|の では ない か|の では)? と (思う|存じる|存ずる|存じます)"
    level: verb-phrase
    head: 勧める
    cost: -0.6
    en: [{target: "I *would recommend X:indef", when: [clerk]}]
    de: [{target: "ich *empfehlen X:indef", when: [clerk]}]
  - source: "X:noun (の 用意)? (が|は|も|など が|など も) ある (た)? (ほう|方) が (よろしい|いい) (だろう)? か"
    level: verb-phrase
    head: 希望する
    cost: -0.4
    marks: [question]
    en: [{target: "you *would like X:indef +question", when: [clerk]}]
    de: [{target: "Sie *wünschen X:indef +question", when: [clerk]}]
  - {source: "((宿|ホテル|宿泊) の)? (場所|エリア|宿泊 地|行き先|行先) は (どちら|どこ|どの 辺り|どの あたり) (を ご希望|が ご希望|が よろしい|を お考え|で お考え|に なさる) (だ|だろう)? か", cost: -0.5, marks: [question, wh], en: which area would you like +question, de: welche Gegend wünschen Sie +question}
  - source: "X:noun:detail:!@kind (の 方)? は Y:noun:!wh (で|と の こと で|と いう こと で) (よろしい|大丈夫 だ) (だろう)? か"
    level: verb-phrase
    head: 大丈夫
    cost: -0.4
    marks: [question]
    en: "Y *be all right as X:def +question"
    de: "Y *sein für X:def in Ordnung +question"
  - {source: "(こちら|それ|そちら) は X:noun:!wh (で|と いう こと で) よろしい (だろう)? か", level: verb-phrase, head: 大丈夫, cost: -0.4, marks: [question], en: "that *be X:nom +question", de: "das *sein X:nom +question"}
  - {source: "(<start-*>|、) よろしい (だろう)? か", cost: -0.2, marks: [question], en: is that all right +question, de: ist das in Ordnung +question}
  - {source: "X:noun:@place/pronoun (に|から) 近い (ほう|方) が (よろしい|いい) (だろう)? か", level: verb-phrase, head: 好む, cost: -0.5, marks: [question], en: "は *should be close to X +question", de: "は *sollen in <die Nähe> von X liegen +question"}
  - {source: "(部屋 は)? 禁煙 (で|が) よろしい (だろう)? か", cost: -0.5, marks: [question], en: would you like a non-smoking room +question, de: möchten Sie ein Nichtraucherzimmer +question}
  - {source: "X:noun:detail は Y:noun:@quantity に (する う|なさる) か", level: verb-phrase, head: 好む, cost: -0.3, marks: [question], en: "X:def *should be Y:nom +question", de: "X:def *sollen Y:nom sein +question"}
  - {source: "X:noun を (ご観光|観光|ご訪問) と の こと (だ|だ た)", level: verb-phrase, head: 言う, cost: -0.7, en: you *mention visiting X +past, de: Sie *möchten X besuchen}
  - {source: "X:noun (など|等) (さまざま|様々|いろいろ|色々) ある", level: verb-phrase, head: ある, cost: -0.2, en: "there *be X:indef and much more", de: "es *geben X:indef und vieles mehr"}
  - {source: "X:noun を ご希望 (と いう こと|と の こと) で よろしい (だろう)? か", level: verb-phrase, head: 希望する, cost: -0.5, marks: [question], en: "you *would like X:indef then +question", de: "Sie *wünschen also X:indef +question"}
  - {source: "X:noun:!pronoun を (ご希望|ご利用) の (方|お客様)", level: noun-phrase, head: 客, cost: -0.3, en: "*<guests +plural +bare> interested in X:bare", de: "*<die Gäste +plural +bare> mit Interesse an X:bare"}
  - {source: "((お泊り に なる 日|ご宿泊|ご旅行|当日) まで)? (まだ)? (お日にち|日数) が ある", level: verb-phrase, head: ある, cost: -0.4, en: <your stay> *be still some time away, de: es *sein bis zu Ihrem Aufenthalt noch etwas Zeit}
  - {source: "X:noun:@person:!pronoun の 年齢 は (いくつ|おいくつ|何 歳) (くらい|ぐらい)? (だ|だろう|に なる) か", cost: -0.5, marks: [question, wh], en: "how old is X +question", de: "wie alt ist X:nom +question"}
  - {source: "X:noun (の ご希望) を 承る た", level: verb-phrase, head: 承る, cost: -0.3, en: "I *note your request for X:indef +past", de: "ich *notieren Ihren Wunsch nach X:indef +past"}
  - {source: "お得 に なる", level: verb-phrase, head: 安い, cost: -0.4, en: it *be cheaper (for は), de: es *sein günstiger (bei は)}
  - {source: "X:noun:@meal/@time/detail は いかが (だ|だろう) か", level: verb-phrase, head: 希望する, cost: -0.1, marks: [question, wh], en: [{target: "what you *have in mind for X:def +question", when: [clerk, "X:detail/honorific"], examples: [[=食事], [time], [quantity], [money]]}], de: [{target: "welche Wünsche Sie *haben zu X:def +question", when: [clerk, "X:detail/honorific"], examples: [[=食事], [time], [quantity], [money]]}]}
  - {source: "X:noun (につきまして|について) (お客様 の)? ご希望 を お聞かせ (いただける|願える) (だろう)? か", level: verb-phrase, head: 教える, cost: -0.4, marks: [request, question], en: you *could tell me your preferences for X +question, de: Sie *könnten mir Ihre Wünsche zu X nennen +question}
  - {source: "X:noun (と いう と|と 言う と) Y:noun で よろしい (だろう)? か", level: verb-phrase, head: 意味する, cost: -0.6, marks: [question], en: "you *mean Y:bare by X:bare +question", de: "Sie *meinen mit X:bare Y:bare +question"}
  - {source: "X:noun:@money (が|は) 適用 される", level: verb-phrase, head: 掛かる, cost: -0.3, en: "X:def *apply", de: "X:def *gelten"}
  - {source: "その 旨 (のみ|だけ)? ご了承 くださる", level: verb-phrase, head: 了承する, cost: -0.4, marks: [request], en: please you *bear that in mind +imperative, de: bitte Sie *beachten das +imperative}
  - {source: "X:noun:!wh (を)? ご希望 (と の こと|と いう こと) で 承る (た)?", level: verb-phrase, head: 承る, cost: -0.8, en: "I *note your request for X:indef +perfect", de: "ich *notieren X:indef als Wunsch +perfect"}
  - {source: "X:clause:plain/stated (と の こと|と いう こと) で よろしい (だろう)? か", level: verb-phrase, head: 正しい, cost: -0.5, marks: [question], en: "it *be correct X:that +question", de: "es *sein richtig X:that +question"}
  - {source: "X:noun:!pronoun:!wh に なさる (だろう)? か", level: verb-phrase, head: 決める, cost: -0.3, marks: [question], en: "you *would like X:indef (for は) +question", de: "Sie *nehmen X:indef (für は) +question"}
  - {source: "(特に|どちら か|どこ か|何 か)? ご希望 の X:noun:@abstract/@place は ある (だろう)? か", level: verb-phrase, head: 希望する, cost: -0.4, marks: [question], en: "you *have a preferred X:bare +question", de: "Sie *haben Wünsche zu X:def +question"}
  - {source: "(何 日|いつ|何 日 から) か (は)? お決まり (だ|だろう) か", level: verb-phrase, head: 決める, cost: -0.5, marks: [question], en: you *decide on the date +perfect +question, de: <das Datum> *fest|stehen schon +question}
  - {source: "(部屋 は)? (皆さま|皆様) ご一緒 (が|で|に 1 部屋 で) よろしい (だろう)? か", cost: -0.6, marks: [question], en: would you all like to share one room +question, de: möchten Sie alle zusammen in einem Zimmer wohnen +question}

  # The clerk searches.
  - {source: "(仰って|おっしゃって|お伝え) いただいた Y:noun", level: noun-phrase, cost: -0.2, en: "Y:def you mentioned", de: "genannt~ Y:def"}
  - {source: "条件 に 加える", level: verb-phrase, head: 加える, cost: 0.1, en: I *will add that to the requirements, de: "ich *berücksichtigen das"}
  - {source: "優先 して Y:clause:@seek", level: simple-sentence, cost: -0.3, en: Y first of all, de: Y vorrangig +mid}
  - {source: "X:noun:@sum の 予算 で (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.2, marks: [humble], en: I *will search with <a budget> of X, de: ich *suchen mit <ein Budget> von X}
  - {source: "X:noun:!nominalised も 条件 に 入る", level: verb-phrase, head: 入る, cost: -0.2, en: "X:indef *be also an option", de: "X:indef *kommen auch infrage"}
  - {source: "X:noun (を)? (優先 して|優先 で|優先 的 に|中心 に) (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.4, marks: [humble], en: "I *will look mainly for X:indef", de: "ich *suchen vorrangig X:indef"}
  - {source: "以下 の (ご希望)? 条件 で (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.3, marks: [humble], en: I *will search (for を) with the following requirements, de: ich *suchen (を) nach folgenden Kriterien}
  - {source: "(その|そちら の|この|こちら の|以上 の|ご希望 の) 条件 で (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.3, marks: [humble], en: I *will search (for を) with those requirements, de: ich *suchen (を) nach diesen Kriterien}
  - {source: "(そちら|それ) (で|を) (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.3, marks: [humble], en: I *will look for that, de: ich *suchen danach}
  - {source: "X:noun:!pronoun (では|じゃ) なく (て)? Y:clause:@seek/wish/request", level: simple-sentence, cost: -0.1, en: "Y instead of X:indef", de: "Y statt X:indef"}
  - {source: "(お客様 の)? (希望|要望) に (合う|あう|沿う|合った|沿った) X:@place/@plan", level: noun-phrase, cost: -0.4, en: "X:indef that suits your wishes", de: "X:indef nach Ihren Wünschen"}

  # Turning to the next point.
  - {source: "(<start-*>|、) X:noun:detail/@meal/@room/@lodging/@bath/@kind/@bedding/@booking/@travel:!name:!pronoun:!counted (の (方|ほう)|について|の 件)? (な の)? だ が Y:sentence", level: opening-expression, cost: -0.7,
     en: [{target: "as for X:def, Y +lead", when: [clerk]}], de: [{target: 'zu X:def^":" Y +lead', when: [clerk]}]}
  - {source: "X:noun:detail/@meal/@room/@lodging (の (方|ほう)|の ご用意)? (は)? (いかが|どう) (なさる|なさる う|する う|する) (だろう)? か", level: verb-phrase, head: 決める, marks: [question], cost: -0.6,
     en: [{target: "what you *would like for X:def +question", when: [clerk]}], de: [{target: "welche Wünsche Sie *haben zu X:def +question", when: [clerk]}]}
  - {source: "(部屋|宿) の (方|ほう) は いかが (だ|だろう) (か)?", marks: [question], cost: -0.5,
     en: [{target: what kind of accommodation would you like +question, when: [clerk]}], de: [{target: welche Wünsche haben Sie zur Unterbringung +question, when: [clerk]}]}
  - {source: "(お客様 の)? (ご希望|ご要望) を お聞かせ (いただける|願える) (だろう)? か", level: verb-phrase, head: 教える, marks: [request, question], cost: -0.3,
     en: you *could tell me <your preferences +plural> +question, de: Sie *könnten mir <Ihre Wünsche +plural> nennen +question}
  - {source: "(お客様 が)? X:noun:@place/@travel/@meal/@booking (で|について|に つきまして|に 関して) (何 か)? 重視 (したい|して いる|される|されて いる|する|されたい) (点|もの|こと|ポイント)", level: noun-phrase, head: 条件, marks: [detail], cost: -0.5,
     en: ["*<your priorities +plural> for X:def", {target: "*<my priority> for X:def", when: [customer]}], de: ["*<Ihre Prioritäten +plural> bei X:def", {target: "*<meine Priorität> bei X:def", when: [customer]}]}
  - {source: "(何 か)? X:noun:!wh:!pronoun (で|について|に つきまして) 重視 (したい|して いる|されて いる|される|する) (点|もの|こと) は ある (だろう)? か", level: verb-phrase, head: 重視する, marks: [question], cost: -1,
     en: "anything *be especially important to you in X:def +question", de: "Sie *legen bei X:def auf etwas besonderen Wert +question"}
  - {source: "X:noun:!wh (など|等|の 方|の ほう)? (が|は|、)? (もう)? お決まり (でしたら|だ たら|であれ ば) (お聞かせ|教えて|お教え|お知らせ) (いただける (だろう)? か|いただいて (も)? よろしい (だろう)? か|ください)", marks: [question], cost: -1,
     en: "could you tell me X:def, if you have decided +question", de: "könnten Sie mir X:acc:def nennen, soweit schon bekannt +question"}
  - {source: "X:noun:!wh (は|など は)? (もう|すでに|具体 的 に)? ご検討 (されて いる|なさる て いらっしゃる|なさる て いる|中 だ|済み だ) (だろう)? か", level: verb-phrase, head: 決める, marks: [question], cost: -0.6,
     en: "you *think about X:def +perfect +question", de: "Sie *nach|denken schon über X:acc:def +perfect +question"}
  - {source: "(どちら か|特に)? X:noun:!wh:!pronoun:!formal (は|の|に|で|向け に|について|について の|に 関して|に 関しまして|に つきまして) (どちら か|何 か|特に)? (ご希望|ご要望|こだわり|ご指定|指定) (など)? は (何 か)? ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.3,
     en: [{target: "you *have any preferences regarding X:def +question", when: [clerk]}], de: [{target: "Sie *haben Wünsche zu X:def +question", when: [clerk]}]}
  - {source: "((部屋|席) (の|は))? (禁煙 (ルーム|席)? (・|と|か)? 喫煙|喫煙 (ルーム|席)? (・|と|か)? 禁煙) (ルーム|席|の 部屋)? (の|は|で は)? (どちら (か|が|を|に))? (の)? ((ご希望|ご指定) は (ある|いかが だ)|よろしい|ご希望 だ|なさる) (だろう)? か", marks: [question], cost: -0.9, en: would you prefer smoking or non-smoking +question, de: möchten Sie Raucher oder Nichtraucher +question}
  - {source: "どちら か (ご希望|お好み) は ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.6, en: you *have <a preference> +question, de: Sie *haben <eine Präferenz> +question}
  - {source: "(具体 的 な|特に 具体 的 な) (ご希望|ご要望) は ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.5,
     en: you *have any specific requests +question, de: Sie *haben konkrete Wünsche +question}
  - {source: "X:noun:@city/@district/@country/name (の|で|の なか で|の 中 で) (どちら|どこ|どの 辺り|どの あたり) (か|が)? (ご希望 は ある|を ご希望 だ|を ご希望|が よろしい|具体 的 に お決まり|お決まり) (だ|だろう)? か", marks: [question], cost: -0.8,
     en: where in X would you like to stay +question, de: wo in X möchten Sie übernachten +question}
  - {source: "X:noun:wh (を ご希望|が よろしい|が よい) か (具体 的 に|具体 的 な)? (ご希望 は)? ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.9,
     en: X you *would like +question, de: "X:acc Sie *wünschen +question"}
  - {source: "X:noun:wh か (は)? (具体 的 に|もう)? お決まり (だ|だろう) か", marks: [question], cost: -0.6, en: have you decided X +question, de: "wissen Sie schon, X:nom +question"}
  - {source: "(そちら|その|それ|こちら) (の)? (ほう|方)? が よろしい (だろう)? か", marks: [question], cost: -0.5,
     en: [{target: would you prefer that +question, when: [clerk]}], de: [{target: wäre Ihnen das lieber +question, when: [clerk]}]}
  - {source: "(そちら|それ|こちら) に なさる (だろう)? か", marks: [question], cost: -0.5, en: would you like that +question, de: möchten Sie das +question}
  - {source: "X:noun:!wh と いう こと で (よろしい|お間違い ない) (だろう)? か", marks: [question], cost: -0.5, en: "so X:indef, is that right +question", de: "also X:nom:indef, richtig +question"}
  - {source: "X:noun:@room/@lodging/@plan/@meal/@bath:!pronoun:!wh:!name で よろしい (だろう)? か", level: verb-phrase, head: 大丈夫, marks: [question], cost: -0.3,
     en: [{target: "X:indef *would be all right (for は) +question", when: [clerk]}], de: [{target: "X:indef *sein Ihnen recht (für は) +subjunctive +question", when: [clerk]}]}
  - {source: "X:any:!opened:!sentence:criterion (で|が|の ほう が) よろしい (だろう)? か", level: verb-phrase, head: 大丈夫, marks: [question], cost: -1.2,
     en: [{target: you *would like something X +question, when: [clerk]}], de: [{target: es *sollen etwas X sein +question, when: [clerk]}]}
  - {source: "X:any:!opened:!sentence:criterion (は|など は|の もの は) いかが (だ|だろう) か", level: verb-phrase, head: 勧める, marks: [question, offer], cost: -1.1,
     en: how about something X +question, de: wie es *sein mit etwas X +subjunctive +question}
  - {source: "<start-*> X:any:!opened:!sentence:criterion/span だ ね <*-end>", marks: [tagged], cost: -1.3, en: [{target: "X, I see", when: [clerk, "!after-question"]}], de: [{target: "X, verstehe", when: [clerk, "!after-question"]}]}
  - {source: "X:noun:!wh (を)? ご希望 だ ね <*-end>", marks: [tagged], cost: -0.5,
     en: [{target: "so you would like X:indef", when: [clerk]}], de: [{target: "Sie wünschen also X:acc:indef", when: [clerk]}]}
  - {source: "X:noun:@area で (の)? (お探し|ご宿泊) (だ ね <*-end>|と の こと (だ|だ た))", level: verb-phrase, head: 探す, cost: -0.7,
     en: [{target: you *look for a place in X +progressive, when: [clerk]}], de: [{target: Sie *suchen also etwas in X, when: [clerk]}]}
  - {source: "X:noun:@person (は|ですが) (それぞれ|お二人 とも|2 名 様 とも)? ((単独 で|お一人 で|お一人 ずつ) ベッド を|ベッド を (単独 で|お一人 で|お一人 ずつ|それぞれ)) (ご利用|お使い) (に なる|に なられる|だ|される)? (だろう)? か", level: verb-phrase, head: 要る, marks: [question], cost: -0.9,
     en: X *need <a separate bed> +question, de: X *brauchen <ein eigen~ Bett> +question}
  - {source: "X:noun:@thing/@interior (は|の 数 は|ですが|について ですが) (いくつ|何 (室|部屋|台)) (ご希望 だ|ご希望|ご利用 だ|ご利用|ご用意 する う|ご利用 に なる|お使い に なる|に なさる|必要 だ|必要 だろう) (だろう)? か", marks: [question], cost: -0.7,
     en: "how many X:bare:plural do you need +question", de: "wie viele X:acc:bare:plural benötigen Sie +question"}
  - {source: "X:noun:@thing/@service (も|は|を) お付け (する|する う) か", level: verb-phrase, head: 加える, marks: [question, offer], cost: -0.4,
     en: "you *would like X:bare included +question", de: "Sie *möchten X:bare dazu +question"}

  # The journey and its purpose.
  - {source: "((こちら の|今回 の)? (ご宿泊|ご旅行) は|こちら は|今回 は)? X:noun:@travel/@job/@leisure/@ceremony (目的)? で の (ご利用|ご宿泊|ご予約|ご旅行) (だ|だろう|で よろしい (だろう)?) か", level: verb-phrase, head: 泊まる, marks: [question], cost: -0.7,
     en: "<your stay> *be for X:bare +question", de: "<Ihr Aufenthalt> *sein für X:bare gedacht +question"}
  - {source: "X:noun:@travel/@job/@leisure/@ceremony (目的)? で の ご利用", level: noun-phrase, head: 宿泊, cost: -0.4, en: "*<a stay> for X:bare", de: "*<ein Aufenthalt> für X:bare"}
  - {source: "((こちら の|今回 の)? (ご旅行|ご移動|移動) (の 方)? は|こちら は|お客様 は)? X:noun:@vehicle (で の ご旅行|を ご利用 (の 予定)?|で (お越し|おこし)|で お向かい に なる|で ご旅行 なさる) (だ|だろう|で よろしい (だろう)?)? か", level: verb-phrase, head: 行く, marks: [question], cost: -0.7,
     en: [{target: "you *will travel by X:bare +question", when: [clerk]}], de: [{target: "Sie *reisen mit X:def +question", when: [clerk]}]}
  - {source: "((こちら の|今回 の)? ご旅行|ご移動|移動|移動 手段|交通 手段) (の 方)? (は|だ が) X:noun:@vehicle (だ|だろう|で よろしい (だろう)?) か", level: verb-phrase, head: 行く, marks: [question], cost: -0.8, en: "you *will travel by X:bare +question", de: "Sie *reisen mit X:def +question"}
  - {source: "X:noun:@place まで の (ご移動|移動|移動 手段|交通 手段) は Y:noun:@vehicle (だ|だろう|で よろしい (だろう)?) か", level: verb-phrase, head: 行く, marks: [question], cost: -0.8,
     en: "you *will travel to X by Y:bare +question", de: ["Sie *reisen mit Y:def zu X +question", {target: "Sie *reisen mit Y:def nach X +question", when: ["X:name:@area"]}]}
  - {source: "(もし)? X:noun:@vehicle (で (の)? ご旅行|を ご利用 (の 予定)?|で お越し) (でしたら|だ たら|の 場合 (は)?|であれ ば) Y:sentence", level: compound-sentence, cost: -0.6,
     en: "if you are traveling by X:bare, Y", de: "bei Anreise mit X:def Y"}
  - {source: "<start-*> お車 (と の こと だ (ので|が)|ですと|でしたら) Y:sentence", level: opening-expression, cost: -0.7,
     en: [{target: "as you are coming by car, Y", when: [clerk]}], de: [{target: bei Anreise mit dem Auto Y, when: [clerk]}]}
  - {source: "<start-*> X:compound:@vehicle だ ね <*-end>", marks: [tagged], cost: -0.4,
     en: [{target: "by X:bare, I see", when: [clerk, "!question"]}], de: [{target: "mit X:def, verstehe", when: [clerk, "!question"]}]}
  - {source: "X:noun:@leisure/@travel/@ceremony の ご予定 (は|など は|が) ある (だろう)? か", level: verb-phrase, head: 計画する, marks: [question], cost: -0.5,
     en: "you *plan X:indef +progressive +question", de: "Sie *planen X:indef +question"}

  # Adding to the requirements.
  - {source: "(本日 から|今 から)? ((ご宿泊|ご旅行) 予定 の)? X:noun:@time/@booking/@travel まで (まだ)? (お日にち|日数|日|時間|お時間) が (まだ)? ある", level: verb-phrase, head: ある, cost: -0.7, en: [{target: "X:def *be still some time away", when: ["X:!@clock-time"]}], de: [{target: "es *sein bis zu X:def noch etwas Zeit", when: ["X:!@clock-time"]}]}
  - {source: "X:compound:@baggage が 多い と Y:clause:@difficulty", level: simple-sentence, cost: -0.6, en: "Y with a lot of X:bare:plural", de: 'mit "viel" X:bare Y'}
  - {source: "X:clause:plain:ability/@perceive/@exist/adjective/progressive:filled-が:!@being (方|ほう) が よろしい (だろう)? か", level: verb-phrase, head: 好む, marks: [question, embedding], cost: -0.3, en: "you *would prefer it if X:past +question", de: "es *sein Ihnen lieber, wenn X +subjunctive +question"}
  - {source: "X:noun:@illness/@weather/@trouble の ご心配 (も|が) ある (か と (思う|存じる))?", level: verb-phrase, head: 心配する, cost: -0.7, en: "you *may be concerned about X:bare", de: "Sie *machen sich:dat vielleicht Sorgen wegen X:bare"}
  - {source: "X:noun:@meal は (お)? 部屋 で (お召し上がり に なる|召し上がる)", level: verb-phrase, head: 食べる, cost: -0.6, en: "you *would like X:def in your room", de: "Sie *möchten X:def auf dem Zimmer"}
  - {source: "X:noun:!nominalised (も|を) 条件 (に (加えて|入れて|含めて)|で|と して (併せて)?) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.6,
     en: ["I *will include X:indef in the search", {target: "I *include X:indef in the search", when: [question]}], de: "ich *auf|nehmen X:indef in <die Suche>:acc"}
  - {source: "X:clause:plain (こと|の) (も|を) (条件 に (加えて|入れて|含めて)?|併せて|合わせて) ((宿|ホテル|旅館) を)? (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.6,
     en: ["I *will add <the requirement> X:that", {target: "I *add <the requirement> X:that", when: [question]}], de: "ich *berücksichtigen bei <die Suche> X:that"}
  - {source: "X:noun:@lodging/@room/@plan である こと (も|を) 条件 に (加える|追加 する|入れる)", level: verb-phrase, head: 加える, cost: -0.6,
     en: "I *will add X:indef to the requirements", de: "ich *auf|nehmen X:indef in <die Suche>:acc"}
  - {source: "X:noun が ある (こと|の) (も|を) (条件 に (加えて|入れて)?|併せて|合わせて) (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.8,
     en: ["I *will include X:indef in the search", {target: "I *include X:indef in the search", when: [question]}], de: "ich *auf|nehmen X:indef in <die Suche>:acc"}
  - {source: "(食事 (の 方)? は)? X:any:!opened:!sentence:criterion (の かたち|の 形)? で (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -1.3,
     en: [I *will look for something X, {target: I *look for something X, when: [question]}], de: ich *suchen <ein Angebot> X}
  - {source: "(お伝え いただいた|そちら の|これら の|それら の|その|どちら の) (2 つ の)? 条件 (も|を) (加える|追加 する)", level: verb-phrase, head: 加える, cost: -0.6,
     en: I *will add that to the requirements, de: "ich *auf|nehmen das in <die Suche>:acc"}
  - {source: "X:noun:!wh:!pronoun:!@place/@lodging/@room/counted/!word (ご希望|を ご希望)? (で|にて) 承る <*-end>", level: verb-phrase, head: 承る, cost: -0.15,
     en: [{target: "I *will note X:indef", when: [clerk]}], de: [{target: "ich *notieren X:indef", when: [clerk]}]}
  - {source: "X:any:!opened:!sentence:criterion で 承る", level: verb-phrase, head: 承る, cost: -1.2, en: I *will note it X, de: ich *notieren es X}
  - {source: "(こちら|そちら|それ|その よう) (で|に) 承る", level: verb-phrase, head: 承る, cost: -0.5, en: I *will note that, de: ich *notieren das so}
  - {source: "X:noun:!wh を (お探し|ご希望) と の こと (承知 する た|かしこまりました|承る (た)?)", cost: -0.8, en: "I have noted that you would like X:indef", de: "ich habe notiert, dass Sie X:acc:indef wünschen"}
  - {source: "X:noun:listed と ある <*-end>", level: verb-phrase, head: ある, cost: -0.3,
     en: [{target: "we *have X:indef", when: [clerk, "!question"]}], de: [{target: "es *geben X:indef", when: [clerk, "!question"]}]}
  - {source: "(ご)? 負担 (が|も) (減る|少ない|少なく なる|軽く なる|減って (よろしい|いい))", level: verb-phrase, head: 楽, cost: -0.4,
     en: [{target: it *be easier for you, when: [clerk]}], de: [{target: es *sein bequemer, when: [clerk]}]}
  - {source: "X:noun:@person (に|に も|も) (お喜び いただける|喜んで いただける)", level: verb-phrase, head: 喜ぶ, cost: -0.5, en: X *will enjoy it, de: X *haben daran Freude}
  - {source: "(ごゆっくり|ごゆっくり と|ゆっくり) (お休み|お過ごし|おくつろぎ|お寛ぎ) いただける", level: verb-phrase, head: 休む, marks: [ability], cost: -0.4, en: が *can relax in comfort, de: が *können sich bequem ausruhen}
  - {source: "(お)? 足元 (が|の) 悪い", level: verb-phrase, head: 悪い, cost: -0.5, en: "<the ground> *be slippery", de: "<die Wege +plural +definite> *sein rutschig"}

  # A criterion as a noun, which only the next two patterns take.
  - {source: "X:any:!opened:!sentence:criterion (な|である|に ある)? (こと|の|点)", level: noun-phrase, head: 条件, marks: [requirement, "!noun"], en: '*<the requirement> "「"^ X ^"」"', de: '*<das Kriterium> "「"^ X ^"」"'}
  - {source: "X:any:requirement (も|を) ((お探し の)? 条件 に (加える|追加 する|入れる)|(条件 に (加えて|入れて)?|併せて|合わせて) ((宿|ホテル|旅館) を)? (お探し|お調べ) する)", level: verb-phrase, head: 加える, marks: [humble], cost: -2.4,
     en: [I *will include X in the search, {target: I *include X in the search, when: [question]}], de: "ich *auf|nehmen X in <die Suche>:acc"}
  - {source: "X:any:requirement を ご希望 と の こと (だ|だ た)", level: verb-phrase, head: 希望する, cost: -1.9, en: you *mention X +past, de: Sie *nennen X +perfect}
  - {source: "(そちら|それ|こちら|どちら) (も|を) 条件 に (加える|追加 する|入れる)", level: verb-phrase, head: 加える, cost: -0.5, en: I *will add that to the requirements, de: "ich *auf|nehmen auch das in <die Suche>:acc"}
  - {source: "X:adverbial:position/locative (で)? (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.5,
     en: [I *will search (for を) X, {target: I *search (for を) X, when: [question]}], de: ich *suchen (を) X}
  - {source: "X:noun:@spot/@lodging/@plan/@booking/@meal:!pronoun:!name で (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.45,
     en: ["I *will look for X:indef", {target: "I *look for X:indef", when: [question]}], de: "ich *suchen X:indef"}
  - {source: "X:noun:@room/@lodging/@plan:!name に (する う|いたす う) か", level: verb-phrase, head: 決める, marks: [question, offer], cost: -0.3,
     en: [{target: "we *shall go with X:indef +question", when: [clerk]}], de: [{target: "wir *sollen X:indef nehmen +question", when: [clerk]}]}
  - {source: "X:noun:detail/@kind:!name は いかが (だ|だろう) (か)?", level: verb-phrase, head: 希望する, marks: [question], cost: -0.35,
     en: [{target: "what you *would like for X:def +question", when: [clerk]}], de: [{target: "welche Wünsche Sie *haben zu X:def +question", when: [clerk]}]}
  - {source: "(その 他|そのほか|他 に|ほか に) (全般 的 に|何 か)? (ご希望|ご要望|ご希望 される (お宿 の)? 条件) は ある (だろう)? か", marks: [question, closing], cost: -0.3,
     en: do you have any other requests +question, de: haben Sie noch weitere Wünsche +question}
  - {source: "(内容 に|何 か|その 他)? (ご希望|ご要望) が (ございましたら|あれ ば|ある たら) Y:sentence", level: compound-sentence, cost: -0.4, en: "if you have any requests, Y", de: "wenn Sie Wünsche haben, Y"}
  - {source: "X:noun の (ご希望|ご要望) (が|も) (ございましたら|あれ ば|ある たら) Y:sentence", level: compound-sentence, cost: -0.5,
     en: "if you have any preferences regarding X:def, Y", de: "wenn Sie Wünsche zu X:def haben, Y"}
  - {source: "(ご宿泊 地|行き先|行先|ご旅行 先|宿泊 先) (の 方)? は どちら (だ|だろう|に なる|に なる だろう) か", marks: [question, wh], cost: -0.5, en: where would you like to go +question, de: wohin soll die Reise gehen +question}
  - {source: "(もし)? (お客様 が)? X:noun:!wh:!nominalised (を)? (ご希望|お考え) (でしたら|だ たら|であれ ば|なら) Y:sentence", level: compound-sentence, cost: -0.5, en: "if you would like X:indef, Y", de: "wenn Sie X:acc:indef wünschen, Y"}
  - {source: "X:any:!opened:!sentence:criterion (で|を) (ご希望|お考え) (でしたら|だ たら|であれ ば|なら) Y:sentence", level: compound-sentence, cost: -1.4,
     en: "if you would like something X, Y", de: "wenn Sie etwas X wünschen, Y"}
  - {source: "X:adverbial:span と の こと (だ|だ た)", level: verb-phrase, head: 言う, cost: -0.6, en: [{target: you *say X +past, when: [clerk]}], de: [{target: Sie *reisen also X, when: [clerk]}]}
  - {source: "X:noun:@activity/@time/@place/@sport/@food と (仰る|おっしゃる) て いる た", level: verb-phrase, head: 言う, cost: -0.5, en: "you *mention X:indef +past", de: "Sie *erwähnen X:indef +past"}
  - {source: "X:noun:@plan/@lodging/@ticket (が|の ほう が|は) お得 に なる", level: verb-phrase, head: 安い, cost: -0.6, en: "X:def *be cheaper", de: "X:def *sein günstiger"}
  - {source: "X:noun:@leisure/@sport/@bath/@landscape/@food (を|も) お楽しみ に なる (と の こと|と いう こと) (だ|だ た)", level: verb-phrase, head: 計画する, cost: -0.7,
     en: "you *plan to enjoy X:bare", de: "Sie *möchten X:bare genießen"}
  - {source: "(ごゆっくり|のんびり|ゆっくり) (される|なさる) たい", level: verb-phrase, head: 休む, marks: [wish], cost: -0.5, en: you *would like to relax, de: Sie *möchten sich entspannen}
  - {source: "(ごゆっくり) (できる|なさる|して いただける)", level: verb-phrase, head: 休む, cost: -0.4, en: you *can relax, de: Sie *können sich entspannen}
  - {source: "X:noun:@landscape/@sight/@natural-object を ご覧 いただける", level: verb-phrase, head: 見る, marks: [ability], cost: -0.4, en: "you *can see X:def", de: "Sie *können X:def sehen"}
  - {source: "(お客様)? ご自身 で", level: adverbial, cost: -0.5, en: yourself, de: selbst}
  - {source: "(皆さま|皆様) (別々|それぞれ別々) (に|で)", level: adverbial, cost: -0.5, en: separately, de: getrennt}
  - {source: "(お代金|料金) は (皆さま|皆様|全員)? X:noun:@price (と なる|に なる)", level: verb-phrase, head: 掛かる, cost: -0.5, en: "X:def *apply", de: "X:def *gelten"}
  - {source: "(お)? 宿 (に よって は|に も よる が|に よって) Y:sentence", level: opening-expression, cost: -0.4, en: "depending on the hotel, Y", de: je nach Unterkunft Y}
  - {source: "せっかく の X:noun だ (ので|の で|から|し) Y:sentence", level: compound-sentence, cost: -0.6, en: "as it is X:def, Y", de: "es ist schließlich X:nom:def. Y +lead"}
  - {source: "X:noun:listed (など|等|から)? (が|も)? お選び いただける", level: verb-phrase, head: 選ぶ, marks: [ability], cost: -0.3, en: "you *can choose from X:bare (for は)", de: "Sie *können (für は) zwischen X:bare wählen"}
  - {source: "X:noun:@place/@service/@food/@activity/@money/@person (の|と の) (お話|お話し|話題|話) が (出る|ある) た", level: verb-phrase, head: 言う, cost: -0.6,
     en: [{target: "you *mention X:indef +past", when: [clerk]}], de: [{target: "Sie *erwähnen X:indef +past", when: [clerk]}]}
  - {source: "先ほど (お伝え|仰って|おっしゃって) いただいた Y:noun", level: noun-phrase, cost: -0.4, en: "Y:def you mentioned earlier", de: "vorhin genannt~ Y:def"}
  - {source: "X:noun:detail (の 方)? (が|は) Y:noun:!wh と (の|いう) こと (だ|だ た)", level: verb-phrase, head: 言う, cost: -0.6, en: "X:def *be Y:nom", de: "X:def *sein also Y:nom"}
  - {source: "(食事 は)? 朝夕 (つける|付ける|お付け する) かたち で", level: adverbial, cost: -1, en: with breakfast and dinner, de: mit Halbpension}
  - {source: "(他 に|ほか に) X:noun:!wh:!pronoun (の|で|について|について の|に 関して|など で) (何 か)? (ご希望|ご要望) は ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.7, en: "you *have any other requests regarding X:def +question", de: "Sie *haben weitere Wünsche zu X:def +question"}
  - {source: "X:noun:@room/@lodging/@plan に する か 、 Y:clause:question", level: compound-sentence, cost: -0.4,
     en: [{target: "would you like X:indef, or Y +lead", when: [clerk]}], de: [{target: "möchten Sie X:acc:indef, oder Y +lead", when: [clerk]}]}
  - {source: "X:noun:@food/@ticket/@thing は (ご自身|お客様) で (手配|ご用意|用意) (なさる|される)", level: verb-phrase, head: 手配する, cost: -0.5,
     en: "you *will arrange X:def yourself", de: "Sie *organisieren X:def selbst"}
  - {source: "禁煙 で (承ります|承りました)", level: verb-phrase, head: 承る, cost: -0.6, en: I *will note <a non-smoking room>, de: ich *notieren <ein Nichtraucherzimmer>}
  - {source: "(そちら|それ|こちら) も (併せて|合わせて)? (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.6, en: I *will look for that too, de: ich *suchen auch danach}
  - {source: "X:noun:@plan/@room/@lodging/@meal:listed が ある (<*-end>|<*-particle>)", level: verb-phrase, head: ある, cost: -0.2,
     en: [{target: "we *have X:indef", when: [clerk, "!question"]}], de: [{target: "wir *haben X:indef", when: [clerk, "!question"]}]}
  - {source: "X:noun:@date/@ceremony おめでとう (ございます)?", cost: -0.5, en: "congratulations on X:def", de: "herzlichen Glückwunsch zu X:def"}
  - {source: "(お)? 早め の (ご)? 予約 を (おすすめ|お勧め) する", level: verb-phrase, head: 勧める, cost: -0.6, en: I *recommend booking early, de: ich *empfehlen <eine frühzeitig~ Buchung>}
  - {source: "X:noun:!wh を ご希望 と なる と Y:sentence", level: compound-sentence, cost: -0.6, en: "for X:indef, Y", de: "für X:indef Y"}
  - {source: "X:noun:@plan/@room/@service が (ホテル|お宿|宿) に よって (は)? ある", level: verb-phrase, head: ある, cost: -0.6, en: "some hotels have X:indef", de: "es *geben je nach Unterkunft X:indef"}
  - {source: "X:compound:!@person (を)? (重視|優先) と の こと (だ|だ た)", level: verb-phrase, head: 重視する, cost: -0.9, en: "X:bare *be your priority", de: "X:def *stehen für Sie im Vordergrund"}
  - {source: "(値段|価格|料金|安さ) 重視 と の こと (だ|だ た)", level: verb-phrase, head: 重視する, cost: -0.9, en: price *be your priority, de: "<der Preis> *stehen für Sie im Vordergrund"}
  - {source: "(こちら|私 ども) で (お調べ|お探し) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.2,
     en: [{target: I *will look into it, when: ["!question"]}], de: [{target: ich *prüfen das für Sie, when: ["!question"]}]}
  - {source: "X:noun:@booking/@plan/@lodging と は 別 に (なさる|する)", level: verb-phrase, head: 予約する, cost: -0.5, en: "が *book it separately from X:def", de: "が *buchen es getrennt von X:def"}
  - {source: "X:noun:@place (に|から|が|と も) 近い (こと|の) (も|を) ((お探し の)? 条件 に (加える|追加 する|入れる)|(条件 に (加えて|入れて)?|併せて|合わせて) ((宿|ホテル|旅館) を)? (お探し|お調べ) する)", level: verb-phrase, head: 加える, marks: [humble], cost: -1.2,
     en: ["I *will include <closeness +bare> to X:def in the search", {target: "I *include <closeness +bare> to X:def in the search", when: [question]}], de: "ich *berücksichtigen auch <die Nähe> zu X:def"}
  - {source: "X:noun:@place (に|へ|から) アクセス し やすい (こと|の) (も|を) ((お探し の)? 条件 に (加える|追加 する|入れる)|(条件 に (加えて|入れて)?|併せて|合わせて) ((宿|ホテル|旅館) を)? (お探し|お調べ) する)", level: verb-phrase, head: 加える, marks: [humble], cost: -1.2,
     en: ["I *will include <easy access +bare> to X:def in the search", {target: "I *include <easy access +bare> to X:def in the search", when: [question]}], de: "ich *achten auch auf <eine gut~ Anbindung>:acc an X:acc:def"}
  - {source: "X:noun:@meal/@service/@building の 有無 は (いかが|どう) (なさる|する う|だ|だろう) か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.8,
     en: "you *would like X:bare +question", de: "Sie *wünschen X:bare +question"}
  - {source: "お客様 (は|が) Y:clause:question/respectful/honorific:!filled-が", level: simple-sentence, subject: hearer, cost: -0.2, en: [{target: Y, when: [clerk]}], de: [{target: Y, when: [clerk]}]}
  - {source: "X:noun:!wh:!pronoun (など|等|とか) (の|は|で)? (何 か|特に)? (ご希望|ご要望|こだわり|ご指定) は ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.7, en: ["you *have any preferences regarding X:def +question", {target: "you *have any preferences (for は) such as X:indef +question", when: &instances ["X:!detail:!@kind:listed/@food/@lodging/@room"]}], de: ["Sie *haben Wünsche zu X:def +question", {target: "Sie *haben (zu は) <ein Wunsch> wie X:nom:indef +question", when: *instances}]}
  - {source: "X:noun:!wh:!pronoun (は|など|など は|も) ご希望 (だ|だろう) か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.4,
     en: "you *would like X:indef +question", de: "Sie *wünschen X:indef +question"}
  - {source: "X:noun の 条件 (も|を) (加える|追加 する)", level: verb-phrase, head: 加える, cost: -0.4, en: "I *will add X:bare to the requirements", de: "ich *auf|nehmen X:bare in <die Suche>:acc"}
  - {source: "X:noun:!nominalised (も|を) 条件 と して (加える|追加 する)", level: verb-phrase, head: 加える, cost: -0.5,
     en: "I *will add X:indef to the requirements", de: "ich *auf|nehmen X:indef in <die Suche>:acc"}
  - {source: "(お)? 足元 の 悪い 中 (で|を)?", level: adverbial, cost: -1, en: in bad conditions underfoot, de: auf rutschigen Wegen}
  - {source: "<start-*> お食事 (の (方|ほう))? は いかが (だ|だろう) か", marks: [question], cost: -1.1,
     en: [{target: how about the meals +question, when: [clerk]}], de: [{target: wie steht es mit dem Essen +question, when: [clerk]}]}
  - {source: "X:noun:@meal (のみ|だけ) お召し上がり で Y:sentence", level: opening-expression, cost: -0.5, en: "X:bare only. Y +lead", de: "nur X:nom:bare. Y +lead"}
  - {source: "X:clause:plain:wish:!question こと を ご希望 (でしたら|だ たら|であれ ば|なら) Y:sentence", level: compound-sentence, cost: -0.9, en: "if X, Y", de: "wenn X, Y"}
  - {source: "(ご宿泊 される 方|ご一緒 の 方|皆さま|お連れ 様) の 中 に (は)?", level: adverbial, cost: -0.8, en: in your party, de: in Ihrer Gruppe}
  - {source: "X:noun:@facility/@interior で の (ご)? 利用", level: noun-phrase, head: X, cost: 0.1, en: "X:def", de: "X:def"}

  - {source: "X:noun:@place/@plan に 絞って (お探し|お調べ|検索) する", level: verb-phrase, head: 探す, subject: speaker, cost: -0.6, en: "が *look only for X:plural +future", de: "が *suchen gezielt nach X:plural"}
  - {source: "X:noun:detail/@kind/@room/@meal/@plan:!listed:!name (は|に は) Y:noun:listed (など|等|と) (が)? ある", level: verb-phrase, head: ある, cost: -1, en: "for X:def there *be Y:indef", de: "als X:nom:bare es *geben Y:indef"}
  - {source: "(ご)? 用意 (が|は|って) ある", level: verb-phrase, head: ある, cost: 0.1, marks: [inanimate], en: は *be available, de: は *sein vorhanden}
  - {source: "ご希望 を お聞かせ (くださり|いただき|いただきまして) (誠に)? 有り難う (ございます|ございました)?", cost: -0.3, en: thank you for telling me your preferences, de: vielen Dank für Ihre Angaben}
  - {source: "(お伝え いただいた|仰って いただいた|それら の|これら の|今 まで の) 条件 で (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.6, en: I *will search (for を) with those requirements, de: ich *suchen (を) nach diesen Kriterien}
  - {source: "<start-*> こちら だ が Y:sentence:question", level: opening-expression, cost: -0.5, en: [{target: "as for this, Y +lead", when: [clerk]}], de: [{target: 'dazu^":" Y +lead', when: [clerk]}]}
  - {source: "X:noun:!wh で も (差し支え|差支え) (は)? (ある)? ない", level: verb-phrase, head: 大丈夫, cost: -0.6, en: "X:indef *be fine too", de: "X:indef *genügen auch"}
  - {source: "(部屋 (の|は) 禁煙 (・|と|か)? 喫煙|禁煙 (ルーム)? (・|と|か)? 喫煙 ルーム) (の|は|で は)? (どちら (か|が|を|に))? (の)? ((ご希望|ご指定) は (ある|いかが だ)|よろしい|ご希望 だ|なさる) (だろう)? か", marks: [question], cost: -1, en: would you like a smoking or a non-smoking room +question, de: möchten Sie ein Raucher- oder ein Nichtraucherzimmer +question}
  - {source: "(次 に|続いて|続きまして) X:noun:detail/@meal/@room/@lodging/@bath/@kind/@bedding:!name:!pronoun:!counted (の (方|ほう)|について)? だ が Y:sentence", level: opening-expression, cost: -0.9, en: [{target: "now for X:def. Y +lead", when: [clerk]}], de: [{target: 'nun noch zu X:def^":" Y +lead', when: [clerk]}]}
  - {source: "最後 に X:noun:detail/@meal/@room/@lodging/@bath/@kind/@bedding:!name:!pronoun:!counted (の (方|ほう)|について)? だ が Y:sentence", level: opening-expression, cost: -0.9, en: [{target: "finally, X:def. Y +lead", when: [clerk]}], de: [{target: 'zuletzt noch zu X:def^":" Y +lead', when: [clerk]}]}
  - {source: "<start-*> X:noun:@area/@station から だ ね <*-end>", marks: [tagged], cost: -0.6, en: [{target: "from X, I see", when: [clerk]}], de: [{target: "ab X, verstehe", when: [clerk]}]}
  - {source: "X:noun:!wh:!pronoun (で|について|に 関して|に つきまして) (何 か)? (他 に|ほか に|その 他) (何 か)? (ご希望|ご要望) は ある (だろう)? か", level: verb-phrase, head: 希望する, marks: [question], cost: -0.7, en: "you *have any other requests regarding X:def +question", de: "Sie *haben weitere Wünsche zu X:def +question"}
  - {source: "X:noun:!pronoun が ある (の|もの) は いかが (だ|だろう) か", level: verb-phrase, head: 勧める, marks: [question, offer], cost: -0.5, en: "how about X:indef +question", de: "wie es *sein mit X:indef +subjunctive +question"}
  - {source: "X:noun:@room/@lodging/@plan:!name に (なさる|される) て は いかが (だ|だろう) か", marks: [question], cost: -0.7, en: "how about X:indef +question", de: "wie wäre es mit X:indef +question"}
  - {source: "(1|一) (室|部屋) は X:noun:@room を (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.7,
     en: "I *will look for X:indef as one of the rooms", de: "ich *suchen X:indef als eines der Zimmer"}
senses:
  - {ja: ビジネス, pos: noun, de: {target: die geschäftlich~ Zwecke +plural +bare, examples: [=泊まる, =宿泊, =利用]}}
tests:
  - {ja: 和室をご希望とのことですが、民宿はいかがですか。, speaker: clerk, en: "You said you would like a Japanese-style room. How about a guesthouse?", de: "Sie wünschen sich ein japanisches Zimmer. Wie wäre es mit einer Pension?"}
  - {ja: 角部屋がよろしいかと思います。, speaker: clerk, en: I would recommend a corner room., de: Ich empfehle ein Eckzimmer.}
  - {ja: サウナがあったほうがよろしいですか。, speaker: clerk, en: "Would you like a sauna?", de: "Wünschen Sie eine Sauna?"}
  - {ja: プールも条件に加えてお探しします。, speaker: clerk, en: I will include a pool in the search., de: Ich nehme einen Pool in die Suche auf.}
  - {ja: お部屋ですが、和室でよろしいでしょうか。, speaker: clerk, en: "As for the room, would a Japanese-style room be all right?", de: "Zum Zimmer: Wäre Ihnen ein japanisches Zimmer recht?"}
  - {ja: 今回のご旅行はバスでしょうか。, speaker: clerk, en: "Will you travel by bus?", de: "Reisen Sie mit dem Bus?"}
  - {ja: 泊数などお決まりでしたら、お聞かせください。, speaker: clerk, en: "Could you tell me the number of nights, if you have decided?", de: "Könnten Sie mir die Aufenthaltsdauer nennen, soweit schon bekannt?"}
  - {ja: お子様はお一人でベッドをお使いになりますか。, speaker: clerk, en: "Does your child need a separate bed?", de: "Braucht Ihr Kind ein eigenes Bett?"}
  - {ja: 空港に近いことも条件に加えておきます。, speaker: clerk, en: I will include closeness to the airport in the search., de: Ich berücksichtige auch die Nähe zum Flughafen.}
  - {ja: お風呂について、他にご希望はございますか。, speaker: clerk, en: "Do you have any other requests regarding the bath?", de: "Haben Sie weitere Wünsche zum Bad?"}
