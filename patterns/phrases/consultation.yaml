version: 1
# Working out what a guest wants: wishes, advice, and the clerk's summary.
patterns:
  # The clerk takes up what was said.
  - source: "X:clause:plain/bare/root:!question と の こと (だ|だ た)"
    level: verb-phrase
    head: 言う
    cost: -0.4
    en: [{target: "you *mention X:that +past", when: [clerk]}]
    de: [{target: "Sie *sagen X:that +past", when: [clerk]}]
  - source: "X:noun と の こと (だ|だ た) <*-end>"
    level: verb-phrase
    head: 言う
    cost: -0.3
    en: [{target: you *mention X +past, when: [clerk]}]
    de: [{target: Sie *erwähnen X +past, when: [clerk]}]
  - source: "X:noun と の こと ((だ た|だ) (が|けど|ので|の で)|で|でしたら) Y:sentence"
    level: compound-sentence
    cost: -0.4
    marks: [joined]
    en: [{target: you mentioned X. Y +lead, when: [clerk]}]
    de: [{target: "Sie erwähnten X:acc. Y +lead", when: [clerk]}]
  - source: "X:sentence:plain/bare/root:!opened と の こと (でしたら|だ (た)? (ので|の で)|で) Y:sentence"
    level: compound-sentence
    cost: -0.6
    marks: [joined]
    en: [{target: "as X, Y", when: [clerk]}]
    de: [{target: "da X:present Y", when: [clerk]}]
  - source: "X:noun を (ご希望|お探し) と の こと (でしたら|だ (た)? (ので|の で|が|けど)|で) Y:sentence"
    level: compound-sentence
    cost: -0.8
    marks: [joined]
    en: [{target: "you said you would like X:indef. Y +lead", when: [clerk]}]
    de: [{target: "Sie wünschen sich X:acc:indef. Y +lead", when: [clerk]}]
  - {source: "X:clause:plain/bare/root/stated (と の こと|と いう こと) (で)? 承る", level: verb-phrase, head: 承る, cost: -0.6, en: "I *note X:that +perfect", de: "ich *notieren X:that +perfect"}
  - {source: "X:noun (と の こと|と いう こと) (で)? 承る", level: verb-phrase, head: 承る, cost: -0.6, en: I *note X +perfect, de: ich *notieren X +perfect}
  - {source: "X:noun (と なる と|に なる と) Y:sentence", level: compound-sentence, cost: -0.1, en: [{target: "for X:indef, Y", when: [clerk]}], de: [{target: "für X:indef Y", when: [clerk]}]}
  - {source: "X:noun (の 方)? (も|は|、|について も) (かしこまりました|承知 する た|承りました) <*-end>", cost: -0.3, en: "I have noted X:def", de: "ich habe X:acc:def notiert"}

  # The clerk advises and asks.
  - source: "X:noun:!wh (が|の (方|ほう) が|など が) (よろしい|いい) (か|の では ない か|の では)? と (思う|存じる)"
    level: verb-phrase
    head: 勧める
    cost: -0.5
    en: [{target: "I *would recommend X:indef", when: [clerk]}]
    de: [{target: "ich *empfehlen X:indef", when: [clerk]}]
  - source: "X:noun (の 用意)? (が|は|も|など が|など も) ある (た)? (ほう|方) が (よろしい|いい) (だろう)? か"
    level: verb-phrase
    head: 希望する
    cost: -0.4
    marks: [question]
    en: [{target: "you *would like X:indef +question", when: [clerk]}]
    de: [{target: "Sie *wünschen X:indef +question", when: [clerk]}]
  - {source: "X:noun:!pronoun:!@time を ご利用 (だ|だろう) か", level: verb-phrase, head: 使う, cost: -0.2, marks: [question], en: you *will use X +question, de: Sie *nutzen X +question}
  - {source: "((宿|ホテル|宿泊) の)? (場所|エリア|宿泊 地|行き先|行先) は (どちら|どこ|どの 辺り|どの あたり) (を ご希望|が ご希望|が よろしい|を お考え|で お考え|に なさる) (だ|だろう)? か", cost: -0.5, marks: [question], en: which area would you like +question, de: welche Gegend wünschen Sie +question}
  - source: "X:noun:detail (の 方)? は Y:noun:!wh (で|と の こと で|と いう こと で) (よろしい|大丈夫 だ) (だろう)? か"
    level: verb-phrase
    head: 大丈夫
    cost: -0.4
    marks: [question]
    en: "Y *be all right as X:def +question"
    de: "Y *sein als X:bare in Ordnung +question"
  - {source: "((宿|ホテル|宿泊) の)? (場所|エリア) は X:noun:@place:!wh (が|で) よろしい (だろう)? か", level: verb-phrase, head: 泊まる, cost: -0.5, marks: [question], en: "you *would like to stay in X +question", de: "Sie *möchten in X übernachten +question"}
  - {source: "(こちら|それ|そちら) は X:noun:!wh (で|と いう こと で) よろしい (だろう)? か", level: verb-phrase, head: 大丈夫, cost: -0.4, marks: [question], en: "that *be X:nom +question", de: "das *sein X:nom +question"}
  - {source: "(<start-*>|、) よろしい (だろう)? か", cost: -0.2, marks: [question], en: is that all right +question, de: ist das in Ordnung +question}
  - {source: "X:noun に (なさる|される) て は いかが (だ|だろう) か", level: verb-phrase, head: 勧める, cost: -0.3, marks: [question, offer], en: "how about X:indef +question", de: "wie es *sein mit X:indef +subjunctive +question"}
  - {source: "X:noun:@place/pronoun (に|から) 近い (ほう|方) が (よろしい|いい) (だろう)? か", level: verb-phrase, head: 好む, cost: -0.5, marks: [question], en: "は *should be close to X +question", de: "は *sollen in <die Nähe> von X liegen +question"}
  - {source: "(部屋 は)? 禁煙 (で|が) よろしい (だろう)? か", cost: -0.5, marks: [question], en: would you like a non-smoking room +question, de: möchten Sie ein Nichtraucherzimmer +question}
  - {source: "X:noun:detail は Y:noun:@quantity に (する う|なさる) か", level: verb-phrase, head: 好む, cost: -0.3, marks: [question], en: "X:def *should be Y:nom +question", de: "X:def *sollen Y:nom sein +question"}
  - {source: "X:noun を (ご観光|観光|ご訪問) と の こと (だ|だ た)", level: verb-phrase, head: 言う, cost: -0.7, en: you *mention visiting X +past, de: Sie *möchten X besuchen}
  - {source: "X:clause:question <> 具体 的 な (ご希望|ご要望) は ある (だろう)? か", level: verb-phrase, head: 希望する, cost: -0.5, marks: [question], en: "you *know more precisely X:whether +question", de: "Sie *wissen schon genauer X:whether +question"}
  - {source: "X:noun (など|等) (、)? (さまざま|様々|いろいろ|色々) ある", level: verb-phrase, head: ある, cost: -0.2, en: "there *be X:indef and much more", de: "es *geben X:indef und vieles mehr"}
  - {source: "X:noun:@thing:!counted は いくつ (ご利用|ご用意) (に なる|だ|する う) (だろう)? か", cost: -0.3, marks: [question], en: "how many X:bare:plural do you need +question", de: "wie viele X:acc:bare:plural benötigen Sie +question"}
  - {source: "X:noun を ご希望 (と いう こと|と の こと) で よろしい (だろう)? か", level: verb-phrase, head: 希望する, cost: -0.5, marks: [question], en: "you *would like X:indef then +question", de: "Sie *wünschen also X:indef +question"}
  - {source: "X:noun:!pronoun を (ご希望|ご利用) (される|に なる|の) (方|お客様) (も|が) いらっしゃる", level: verb-phrase, head: 好む, cost: -0.5, en: "some guests choose X:indef", de: "manche Gäste wählen X:acc:indef"}
  - {source: "X:noun:!pronoun を (ご希望|ご利用) の (方|お客様)", level: noun-phrase, head: 客, cost: -0.3, en: "*<guests +plural +bare> interested in X:bare", de: "*<die Gäste +plural +bare> mit Interesse an X:bare"}
  - {source: "X:noun:@travel/@job/@leisure で の (ご利用|ご宿泊) (だ|だろう) か", level: verb-phrase, head: 泊まる, cost: -0.4, marks: [question], en: "は *be for X:bare +question", de: "は *sein für X:bare gedacht +question"}
  - {source: "X:noun:@place で (どちら か|どこ か) ご希望 は ある (だろう)? か", level: verb-phrase, head: 希望する, cost: -0.5, marks: [question], en: you *have <a preferred area> in X +question, de: Sie *haben <eine bevorzugt~ Gegend> in X +question}
  - {source: "X:noun:@place (で|について) 重視 (して いる|される|する) (点|もの|こと) は ある (だろう)? か", level: verb-phrase, head: 重視する, cost: -0.4, marks: [question], en: anything *be especially important to you in X +question, de: Sie *legen bei X auf etwas besonderen Wert +question}
  - {source: "((お泊り に なる 日|ご宿泊|ご旅行|当日) まで)? (まだ)? (お日にち|日数) が ある", level: verb-phrase, head: ある, cost: -0.4, en: <your stay> *be still some time away, de: es *sein bis zu Ihrem Aufenthalt noch etwas Zeit}
  - {source: "X:noun:@person の 年齢 は (いくつ|おいくつ|何 歳) (くらい|ぐらい)? (だ|だろう|に なる) か", cost: -0.5, marks: [question], en: "how old is X +question", de: "wie alt ist X:nom +question"}
  - {source: "X:noun (の ご希望) を 承る た", level: verb-phrase, head: 承る, cost: -0.3, en: "I *note your request for X:indef +past", de: "ich *notieren Ihren Wunsch nach X:indef +past"}
  - {source: "お得 に なる", level: verb-phrase, head: 安い, cost: -0.4, en: it *be cheaper (for は), de: es *sein günstiger (bei は)}
  - {source: "X:noun:@meal/@time/detail は いかが (だ|だろう) か", level: verb-phrase, head: 希望する, cost: -0.1, marks: [question], en: [{target: "what you *have in mind for X:def +question", when: [clerk, "X:detail/honorific"], examples: [[=食事], [time], [quantity], [money]]}], de: [{target: "welche Wünsche Sie *haben zu X:def +question", when: [clerk, "X:detail/honorific"], examples: [[=食事], [time], [quantity], [money]]}]}
  - {source: "X:noun (につきまして|について) (お客様 の)? ご希望 を お聞かせ (いただける|願える) (だろう)? か", level: verb-phrase, head: 教える, cost: -0.4, marks: [request, question], en: you *could tell me your preferences for X +question, de: Sie *könnten mir Ihre Wünsche zu X nennen +question}
  - {source: "(お客様 の)? ご希望 を お聞かせ (いただける|願える) (だろう)? か", level: verb-phrase, head: 教える, cost: -0.3, marks: [request, question], en: you *could tell me what you have in mind +question, de: Sie *könnten mir Ihre Wünsche nennen +question}
  - {source: "ご希望 を お聞かせ (くださり|いただき|いただきまして) (誠に)? 有り難う (ございます|ございました)?", cost: -0.3, en: thank you for telling me your preferences, de: vielen Dank für Ihre Angaben}
  - {source: "X:noun (と いう と|と 言う と) Y:noun で よろしい (だろう)? か", level: verb-phrase, head: 意味する, cost: -0.6, marks: [question], en: "you *mean Y:bare by X:bare +question", de: "Sie *meinen mit X:bare Y:bare +question"}
  - {source: "X:noun:@money (が|は) 適用 される", level: verb-phrase, head: 掛かる, cost: -0.3, en: "X:def *apply", de: "X:def *gelten"}
  - {source: "その 旨 (のみ|だけ)? ご了承 くださる", level: verb-phrase, head: 了承する, cost: -0.4, marks: [request], en: please you *bear that in mind +imperative, de: bitte Sie *beachten das +imperative}
  - {source: "X:noun:@food (など|等) (、)? (特に|何か)? お召し上がり に なる たい もの は ある (だろう)? か", cost: -0.5, marks: [question], en: "is there anything you would especially like to eat, such as X:indef +question", de: "möchten Sie etwas Bestimmtes essen, etwa X:acc:indef +question"}
  - {source: "部屋 は 禁煙", level: verb-phrase, head: 名前, cost: -0.4, marks: [stated], en: <the room> *be non-smoking, de: es *sein <ein Nichtraucherzimmer>}
  - {source: "X:noun:!wh (は)? 不要 と の こと (だ|だ た)", level: verb-phrase, head: 要る, cost: -0.7, en: you *need X +negative, de: Sie *brauchen X +negative}
  - {source: "X:noun:!wh (を)? ご希望 (と の こと|と いう こと) で 承る", level: verb-phrase, head: 承る, cost: -0.8, en: "I *note your request for X:indef +perfect", de: "ich *notieren X:indef als Wunsch +perfect"}
  - {source: "X:clause:plain/stated (と の こと|と いう こと) で よろしい (だろう)? か", level: verb-phrase, head: 正しい, cost: -0.5, marks: [question], en: "it *be correct X:that +question", de: "es *sein richtig X:that +question"}
  - {source: "X:noun:!pronoun:!wh に なさる (だろう)? か", level: verb-phrase, head: 決める, cost: -0.3, marks: [question], en: "you *would like X:indef (for は) +question", de: "Sie *nehmen X:indef (für は) +question"}
  - {source: "(特に)? ご希望 の X:noun:@abstract/@place は ある (だろう)? か", level: verb-phrase, head: 希望する, cost: -0.4, marks: [question], en: "you *have a preferred X:bare +question", de: "Sie *haben Wünsche zu X:def +question"}
  - {source: "(何 日|いつ|何 日 から) か (は)? お決まり (だ|だろう) か", level: verb-phrase, head: 決める, cost: -0.5, marks: [question], en: you *decide on the date +perfect +question, de: <das Datum> *fest|stehen schon +question}
  - {source: "X:noun:!wh (でも|で も) 差し支え ある ない", level: verb-phrase, head: 大丈夫, cost: -0.4, en: "X:indef *be fine too", de: "X:indef *genügen auch"}
  - {source: "(部屋 は)? (皆さま|皆様) ご一緒 (が|で|に 1 部屋 で) よろしい (だろう)? か", cost: -0.6, marks: [question], en: would you all like to share one room +question, de: möchten Sie alle zusammen in einem Zimmer wohnen +question}
  - {source: "X:noun:@plan に 付いた もの が よろしい (だろう)? か", level: verb-phrase, head: 好む, cost: -0.5, marks: [question], en: "は *should be included in X:def +question", de: "は *sollen in X:def enthalten sein +question"}
  - {source: "X:noun:@thing (は|を) (ご自身 で|自分 で) お持ち に なる か", level: verb-phrase, head: 持参する, cost: -0.5, marks: [question], en: you *will bring X yourself +question, de: Sie *mit|bringen X selbst +question}

  # The clerk searches.
  - {source: "(食事 (の 方)? は)? X:noun (付き|つき) で (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.4, marks: [humble], en: ["I *will look for a plan with X:bare", {target: "I *look for a plan with X:bare", when: [question]}], de: "ich *suchen <ein Angebot> mit X:bare"}
  - {source: "(仰って|おっしゃって|お伝え) いただいた Y:noun", level: noun-phrase, cost: -0.2, en: "Y:def you mentioned", de: "genannt~ Y:def"}
  - {source: "条件 に 加える", level: verb-phrase, head: 加える, cost: 0.1, en: I *will add that to the requirements, de: "ich *berücksichtigen das"}
  - {source: "優先 して Y:clause:@seek", level: simple-sentence, cost: -0.3, en: Y first of all, de: Y vorrangig +mid}
  - {source: "X:noun:@sum の 予算 で (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.2, marks: [humble], en: I *will search with <a budget> of X, de: ich *suchen mit <ein Budget> von X}
  - source: "X:noun:!nominalised (も|を) 条件 に (加えて|入れて|含めて) (お探し|お調べ) する"
    level: verb-phrase
    head: 探す
    cost: -0.5
    marks: [humble]
    en: ["I *will include X:indef in the search", {target: "I *include X:indef in the search", when: [question]}]
    de: "ich *auf|nehmen X:indef in <die Suche>:acc"
  - source: "X:clause:plain こと (も|を) (条件 に (加えて|入れて|含めて)?|併せて|合わせて) (お探し|お調べ) する"
    level: verb-phrase
    head: 探す
    cost: -0.6
    marks: [humble]
    en: "I *add <the requirement> X:that"
    de: "ich *berücksichtigen bei <die Suche> X:that"
  - {source: "X:noun:!nominalised も 条件 に 入る", level: verb-phrase, head: 入る, cost: -0.2, en: "X:indef *be also an option", de: "X:indef *kommen auch infrage"}
  - {source: "X:noun (を)? (優先 して|優先 で|優先 的 に|中心 に) (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.4, marks: [humble], en: "I *will look mainly for X:indef", de: "ich *suchen vorrangig X:indef"}
  - {source: "以下 の (ご希望)? 条件 で (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.3, marks: [humble], en: I *will search (for を) with the following requirements, de: ich *suchen (を) nach folgenden Kriterien}
  - {source: "(その|そちら の|この|こちら の|以上 の|ご希望 の) 条件 で (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.3, marks: [humble], en: I *will search (for を) with those requirements, de: ich *suchen (を) nach diesen Kriterien}
  - {source: "(そちら|それ) (で|を) (お探し|お調べ) する", level: verb-phrase, head: 探す, cost: -0.3, marks: [humble], en: I *will look for that, de: ich *suchen danach}
  - {source: "X:noun:@sum で (探す|お探し する|お調べ する)", level: verb-phrase, head: 探す, cost: 0.1, en: が *look for something for X, de: が *suchen etwas für X}
  - {source: "X:noun:!pronoun (では|じゃ) なく (て)? Y:clause:@seek/wish/request", level: simple-sentence, cost: -0.1, en: "Y instead of X:indef", de: "Y statt X:indef"}
  - {source: "(お客様 の)? (希望|要望) に (合う|あう|沿う|合った|沿った) X:@place/@plan", level: noun-phrase, cost: -0.4, en: "X:indef that suits your wishes", de: "X:indef nach Ihren Wünschen"}

  # The guest's wishes.
  - source: "X:noun:!wh:!@person:!@mind:!nominalised:!pronoun (が|の (方|ほう) が|だ と|だ たら|であれ ば|なら) (なお|尚|とても|大変|より|更に|さらに)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる)"
    level: verb-phrase
    head: 嬉しい
    cost: -0.3
    marks: [wish]
    en: [{target: "X:indef *be great (for は) +subjunctive", when: [customer, "X:@place/@plan/@food/@service"]}]
    de: [{target: "X:indef *sein schön (für は) +subjunctive", when: [customer, "X:@place/@plan/@food/@service"]}]
  - source: "(もし)? X:noun:!wh:!pronoun (が|も|とか|など|など が|とか が)? (ある と|あれ ば|ある たら|ある の (は|が)) (なお|尚|とても|大変|より|更に|さらに)? (嬉しい|うれしい|ありがたい|有り難い|有難い|助かる|いい)"
    level: verb-phrase
    head: ある
    cost: -0.5
    marks: [wish]
    en: "it *be great to have X:indef +subjunctive"
    de: "X:indef *sein schön +subjunctive"
  - {source: "(それ (だ と|なら|は)|そう だ と|大変|とても|すごく|<start-*>) (大変|とても)? (ありがたい|有り難い|有難い) (ね)? <*-end>", cost: -0.3, en: that would be very helpful, de: das wäre sehr hilfreich}
  - {source: "(もし)? X:noun:!wh (が|も|とか)? (あれ ば|ある たら) 願う する (たい)?", level: verb-phrase, head: 頼む, cost: -0.3, marks: [request], en: "I *would like X:indef if available", de: "ich *hätten nach Möglichkeit gern X:indef"}
  - {source: "禁煙 (で <*-end>|で 願う する (たい)?|(を|が|で)? 希望 (だ|する)|が いい)", level: verb-phrase, head: 頼む, cost: -0.4, marks: [request], en: [{target: I *would like <a non-smoking room>, when: [customer, "!question"]}], de: [{target: ich *hätten gern <ein Nichtraucherzimmer>, when: [customer, "!question"]}]}
  - {source: "X:noun (を|が) 希望 で (、)? Y:sentence", level: compound-sentence, cost: -0.3, marks: [joined], en: [{target: "I would like X:indef. Y +lead", when: [customer]}], de: [{target: "ich hätte gern X:acc:indef. Y +lead", when: [customer]}]}
  - {source: "X:noun:@meal (は|を|も) (付けて|つけて) (ほしい|欲しい|くださる|いただく たい)", level: verb-phrase, head: 頼む, cost: -0.2, marks: [wish], en: "I *would like X:bare included", de: "ich *hätten es gern mit X:bare"}
  - {source: "X:noun:@meal は (どちら|どっち) でも (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.5, en: "I *mind either way about X:def +negative", de: "X:def *sein mir egal"}
  - {source: "X:noun:@place/@abstract/@meal (は|を|も) (特に|まだ)? 決める て いる ない", level: verb-phrase, head: 決める, cost: -0.2, marks: [negative], en: [{target: "I *decide on X:def +perfect +negative", when: [customer]}], de: [{target: "ich *fest|legen X:def +perfect +negative", when: [customer]}]}
  - {source: "X:noun:detail/@money (は|を|も) (あまり|特に|そんなに)? 気 に する (て いる)? ない", level: verb-phrase, head: 拘る, cost: -0.3, marks: [negative], en: "X:def *matter much to me +negative", de: "X:def *sein mir nicht so wichtig"}
  - {source: "X:clause:question (と|で)? 迷う て いる", level: verb-phrase, head: 迷う, cost: -0.2, en: [{target: "I *be unsure X:whether", when: [customer]}], de: [{target: "ich *sein unsicher X:whether", when: [customer]}]}
  - {source: "X:noun:@quantity/@money/@time (で と|で は と) (考える|思う) て いる", level: verb-phrase, head: 考える, cost: -0.1, en: I *think of X +progressive (for は), de: "ich *denken an X:acc"}
  - {source: "(できるだけ|出来るだけ|なるべく)? (お)? 安く (して|抑えて) (いただける|もらえる) と (幸い だ|嬉しい|助かる|ありがたい)", cost: -0.3, en: I would appreciate as low a price as possible, de: ich wäre für einen möglichst günstigen Preis dankbar}
  - {source: "安けれ ば 安い (ほう|方|ほど) (が)? いい", level: verb-phrase, head: 良い, cost: -0.3, en: "the cheaper, the better", de: "je günstiger, desto besser"}
  - {source: "(以上 の|その|この|そちら の|上記 の) 条件 で (よろしく)? 願う する", level: verb-phrase, head: 頼む, cost: -0.5, marks: [request], en: please you *go ahead with those requirements +imperative, de: bitte Sie *suchen nach diesen Kriterien +imperative}
  - {source: "(その|この) (ほう|方) が (嬉しい|うれしい)", level: verb-phrase, head: 良い, cost: -0.5, en: I *would prefer that, de: das *sein mir lieber +subjunctive}
  - {source: "その (予定|つもり) だ", level: verb-phrase, head: 計画する, cost: -0.3, en: that *be the plan, de: das *sein geplant}
  - {source: "X:noun:!wh (であれ ば|なら|だ たら) (どこ|どれ|何|どちら) でも (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.6, en: "any will do, as long as it is X:indef", de: "Hauptsache, es ist X:nom:indef"}
  - {source: "X:noun (と|、|か|でも) Y:noun (の)? (どちら|どっち) でも (いい|大丈夫 だ|構う ない|可)", level: verb-phrase, head: 大丈夫, cost: -0.8, en: "it *can be either X:nom or Y:nom (for は)", de: "es *können (bei は) entweder X:nom oder Y:nom sein"}
  - {source: "X:noun:detail/@place (の|に) (希望|こだわり|指定) は (特に)? ある ない", level: verb-phrase, head: 拘る, cost: -0.3, marks: [negative], en: [{target: "I *have no preference about X:def", when: ["!question"]}], de: [{target: "ich *haben keine Wünsche zu X:def", when: ["!question"]}]}
  - {source: "X:noun:@sum (で|に) (おさえ られる|抑え られる|収まる|おさまる) (ば|と|たら) (と 思う (て いる)?|いい|嬉しい|助かる)", level: verb-phrase, head: 希望する, cost: -0.5, marks: [wish], en: I *would like to keep it to X, de: ich *möchten mit X auskommen}
  - {source: "X:noun:@plan/@meal/@service (も|を) (付けて|つけて) くださる", level: verb-phrase, head: 加える, cost: -0.3, marks: [request], en: please you *add X +imperative, de: bitte Sie *dazu|buchen X +imperative}
  - {source: "X:noun:@place (から|と) (は)? (少し|多少)? 離れる て いる て も (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.4, en: it *can be some way from X, de: es *dürfen auch weiter von X entfernt sein}
  - {source: "(だめ|ダメ|駄目|無理|無理 そう|難しい (よう)?) (なら|だ たら|であれ ば) Y:sentence", level: simple-sentence, cost: -0.3, en: otherwise Y, de: andernfalls Y}
  - {source: "X:noun:@room/@lodging/@plan/@meal で <*-end>", level: verb-phrase, head: 頼む, cost: -0.2, marks: [request], en: [{target: "I *would like X:indef", when: [customer, "!question"]}], de: [{target: "ich *hätten gern X:indef", when: [customer, "!question"]}]}
  - {source: "(ご相談|相談|質問) (な の)? だ (が|けど) Y:sentence", level: compound-sentence, cost: -0.3, en: 'I have a question^":" Y +lead', de: 'ich habe eine Frage^":" Y +lead'}
  - {source: "X:sentence:stem:wish:!linking:!bare 、 Y:sentence:request/question", level: compound-sentence, cost: -0.3, marks: [joined], en: X. Y, de: X. Y}
  - {source: "X:noun:@place/@plan/@meal (が|の (方|ほう) が) いい (か|かな|な) と (は)? (思う|考える) (て いる)?", level: verb-phrase, head: 考える, cost: -0.5, marks: [wish], en: [{target: "I *think of X:indef +progressive (for は)", when: [customer]}], de: [{target: "ich *denken an X:acc:indef (bei は)", when: [customer]}]}
  - {source: "X:noun:@place/@plan (だ と|だ たら|であれ ば) いい (の だ (が|けど)) <*-end>", level: verb-phrase, head: 希望する, cost: -0.5, marks: [wish], en: "I *hope for X:indef +progressive", de: "ich *hoffen auf X:acc:indef"}
  - {source: "X:noun:@place/@activity (は|が) (初めて|はじめて) (だ|な)", level: verb-phrase, head: 知る, cost: -0.1, en: [{target: "X *be new to me", when: [customer]}], de: [{target: "X *sein mir neu", when: [customer]}]}
  - {source: "安く (抑え られる|おさえ られる|済む|あがる)", level: verb-phrase, head: 安い, cost: -0.3, en: it *cost less, de: es *kosten weniger}
  - {source: "X:noun:@plan/@place/@ticket の (方|ほう) が 安く なる", level: verb-phrase, head: 安い, cost: -0.4, en: X *be cheaper, de: X *sein günstiger}
  - {source: "X:clause:plain:verb (つもり|予定) で 、 Y:sentence", level: compound-sentence, cost: -0.3, marks: [joined], en: "I plan X:to. Y +lead", de: "ich plane X:to. Y +lead"}
  - {source: "X:noun:@time/@meal は いらない", level: verb-phrase, head: 要る, cost: -0.3, marks: [negative], en: [{target: "I *need anything in X:def +negative", when: [customer, "X:@time-of-day"]}], de: [{target: "ich *brauchen an X:def nichts", when: [customer, "X:@time-of-day"]}]}
  - {source: "X:noun:@meal (ともに|とも|共に) Y:clause:@consume/wish", level: simple-sentence, slot: を, cost: -0.2, en: Y X, de: Y X}
  - {source: "X:noun の 充実 を 希望 する", level: verb-phrase, head: 希望する, cost: -0.4, marks: [wish], en: "I *would like <a good range> of X:bare", de: "ich *hätten gern <ein gut~ Angebot> an X:bare"}
  - {source: "X:clause:plain:!adjective (ほう|方) が (ありがたい|有り難い|嬉しい|うれしい|助かる)", level: verb-phrase, head: 嬉しい, cost: -0.9, marks: [wish], en: "I *would prefer it if X", de: "es *sein mir lieber, wenn X +subjunctive"}
  - {source: "(私|自分) (を|も) (含めて|入れて) X:noun:counted (だ|に なる)", level: verb-phrase, head: いる, cost: -0.5, en: "we *be X:nom including me", de: 'wir *sein "mit mir" X:nom'}
  - {source: "X:noun:@place/name (は|も|を) 聞いた こと が ある", level: verb-phrase, head: 聞く, cost: -0.3, en: I *hear of X +perfect, de: ich *hören schon von X +perfect}
  - {source: "(可能 な 限り|できるだけ|できれば) 願う する <*-end>", cost: -0.3, en: "yes, if at all possible", de: "nach Möglichkeit gern"}
  - {source: "別件 (な の)? だ (が|けど) Y:sentence", level: compound-sentence, cost: -0.3, en: "on another matter, Y +lead", de: 'noch etwas anderes^":" Y +lead'}
  - {source: "食事 は 朝 (のみ|だけ) (で 願う する|が いい|で いい|(を)? 希望 (だ|する))", level: verb-phrase, head: 頼む, cost: -0.5, marks: [request], en: I *would like breakfast only, de: ich *möchten nur Frühstück}
  - {source: "希望 して いる の は X:noun だ", level: verb-phrase, head: 希望する, cost: -0.4, marks: [wish], en: I *would like X, de: ich *hätten gern X}
  - {source: "X:noun:!wh とか Y:clause:verb:@do/@exist/@consume/@give/@use", level: simple-sentence, slot: は, cost: 0.4, en: "X:indef Y", de: "X:indef Y"}
  - {source: "X:noun:@food 以外 で 願う する", level: verb-phrase, head: 頼む, cost: -0.5, marks: [request], en: "I *would like something other than X:bare (for は)", de: "ich *möchten (zu は) X:indef +negative"}
  - {source: "X:noun:@place で (探す|お探し する)", level: verb-phrase, head: 探す, cost: -0.1, en: [{target: "が *look for X:indef", when: ["X:@lodging/formal"]}], de: [{target: "が *suchen X:indef", when: ["X:@lodging/formal"]}]}

  # The summary, line by line.
  - {source: "日程 は X:adverbial <> Y:counted <*-end>", cost: -0.6, en: 'dates^":" Y X', de: 'Termin^":" Y:nom X'}
  - {source: "X:noun (を|が)? 希望 <*-end>", cost: -0.1, marks: [wish], en: 'preferred^":" X:indef', de: 'gewünscht^":" X:nom:indef'}
  - {source: "X:noun:detail/@meal/@lodging/@room は Y:noun (を|が|で)? 希望 <*-end>", cost: -0.4, marks: [wish], en: 'X:bare^":" Y:indef', de: 'X:nom:bare^":" Y:nom:indef'}
  - {source: "X:noun:detail/@meal/@lodging/@room は Y:noun (付き|つき) (を|が|で)? 希望 <*-end>", cost: -0.5, marks: [wish], en: 'X:bare^":" with Y:bare', de: 'X:nom:bare^":" mit Y:bare'}
  - {source: "<start-*> X:noun:@meal/@lodging/@room:!name は Y:noun:!wh:!nominalised <*-end>", cost: -0.3, en: [{target: 'X:bare^":" Y:indef', when: [clerk, "!question"]}], de: [{target: 'X:nom:bare^":" Y:nom:indef', when: [clerk, "!question"]}]}
  - {source: "<start-*> X:noun:@meal (は|が)? (なし|無し|不要) <*-end>", cost: -0.4, en: "no X:bare", de: "ohne X:bare"}
  - {source: "<start-*> 朝 は 食事 (あり|付き) <*-end>", cost: -0.4, en: with breakfast, de: mit Frühstück}
  - {source: "日程 は X:noun:@time <*-end>", cost: -0.9, en: 'dates^":" X', de: 'Termin^":" X:nom'}

tests:
  - {ja: 私を含めて大人5名です。, en: We are five adults including me., de: Wir sind mit mir fünf Erwachsene.}
  - {ja: サウナがあると嬉しいです。, en: It would be great to have a sauna., de: Eine Sauna wäre schön.}
  - {ja: 私は民宿がいいです。, en: I would prefer a guesthouse., de: Ich hätte gern eine Pension.}
  - {ja: 和室をご希望とのことですが、民宿はいかがですか。, speaker: clerk, en: "You said you would like a Japanese-style room. How about a guesthouse?", de: "Sie wünschen sich ein japanisches Zimmer. Wie wäre es mit einer Pension?"}
  - {ja: 角部屋がよろしいかと思います。, speaker: clerk, en: I would recommend a corner room., de: Ich empfehle ein Eckzimmer.}
  - {ja: サウナがあったほうがよろしいですか。, speaker: clerk, en: "Would you like a sauna?", de: "Wünschen Sie eine Sauna?"}
  - {ja: プールも条件に加えてお探しします。, speaker: clerk, en: I will include a pool in the search., de: Ich nehme einen Pool in die Suche auf.}
  - {ja: 静かな民宿を希望。, speaker: clerk, en: "Preferred: a quiet guesthouse.", de: "Gewünscht: eine ruhige Pension."}
  - {ja: 部屋タイプは角部屋を希望。, speaker: clerk, en: "Room type: a corner room.", de: "Zimmertyp: ein Eckzimmer."}
