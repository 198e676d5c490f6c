version: 1
# Who travels, for how many nights, and on what budget.
patterns:
  # The party.
  - {source: "何 (名|人) (様)? で (の)? (ご旅行|ご宿泊|ご利用|お泊り|お泊まり) (だ|だろう|に なる (だろう)?|の 予定 だ|の 予定 だろう) か", cost: -0.4, marks: [question, wh], en: for how many people +question, de: für wie viele Personen +question}
  - {source: "X:noun:@place (に|へ|まで) お越し の (際|時) は Y:noun:@vehicle (を ご利用)? (だ|だろう) か", level: verb-phrase, head: 来る, cost: -0.7, marks: [question], en: "you *will come to X by Y:bare +question", de: ["Sie *kommen mit Y:def zu X +question", {target: "Sie *kommen mit Y:def nach X +question", when: ["X:name:@area"]}]}
  - {source: "(家族|親子) X:number:!one-number (人|名) (様)? (の 家族)?", level: compound-word, head: 家族, class: headcount, marks: [counted], cost: -0.4, en: "*<a family> of X", de: "X^-köpfig~ *<eine Familie>"}
  - {source: "X:noun:counted:@headcount/@person/@duration で の Y:@activity", level: noun-phrase, cost: -0.3, en: Y for X, de: Y für X}
  - {source: "X:noun:@headcount/@person (で の|の) ご利用", level: noun-phrase, head: 宿泊, cost: -0.5, en: "*<a booking> for X", de: "*<eine Buchung> für X"}
  - {source: "X:noun:@occasion/@ceremony で の Y:@activity", level: noun-phrase, cost: -0.2, en: Y for X, de: Y zu X}
  - {source: "(小学|小学校) X:number (年|年生)", level: compound-word, head: 小学生, cost: -0.4, en: "*<a child/children> in grade X:digits", de: "*<ein Kind> in Klasse X:digits"}
  - {source: "(幼稚園|幼稚園 児|未就学 児) の (子供|子ども|お子様|子)", level: noun-phrase, head: 子供, cost: -0.3, en: preschool child/preschool children, de: das Kindergartenkind}
  - {source: "(幼児) の (子供|子ども|お子様|子)", level: noun-phrase, head: 子供, cost: -0.3, en: small child/small children, de: das Kleinkind}
  - {source: "高齢 の Y:@person", level: noun-phrase, cost: -0.3, en: elderly~ Y, de: betagt~ Y}
  - {source: "X:noun:@kin/@human:!pronoun (が|も) (いらっしゃる|ご一緒 (だ)?)", level: verb-phrase, head: いる, cost: -0.1, en: [{target: you *travel with X +progressive, when: [clerk]}], de: [{target: Sie *reisen mit X, when: [clerk]}]}
  - {source: "X:noun:@person (は|って|、) 何 (名|人) (様)? (で いらっしゃる|だ|に なる|いらっしゃる)? (だろう)? か", cost: -0.5, marks: [question, wh], en: "how many X:bare:plural are there +question", de: "wie viele X:nom:bare:plural sind es +question"}

  # Nights and money.
  - {source: "(1|一) 泊 (2|二) 日", level: compound-word, head: 滞在, class: duration, marks: [nights, counted], en: one night +bare, de: die Übernachtung +indefinite}
  - {source: "X:noun:nights (で|、|の 予定 で|の 日程 で) Y:clause:!copula:!stated:!@stay", level: simple-sentence, cost: -0.2, en: Y for X, de: Y für X}
  - {source: "X:noun:nights (を)? する", level: verb-phrase, head: 泊まる, cost: -0.2, en: が *stay X:nom, de: が *bleiben X:acc +sein}
  - {source: "(上限|最大) (で)? X:noun:@sum", level: noun-phrase, cost: -0.2, en: at most X, de: höchstens X}

  # A `party` is its size as an adverb, which only the patterns below take.
  - {source: "(お)? 2 (人|名) (様)?", level: adverbial, head: 人数, marks: [party, pair, "!adverbial"], cost: 1.3, en: together, de: zu zweit}
  - {source: "3 (人|名) (様)?", level: adverbial, head: 人数, marks: [party, "!adverbial"], cost: 1.3, en: as a party of three, de: zu dritt}
  - {source: "4 (人|名) (様)?", level: adverbial, head: 人数, marks: [party, "!adverbial"], cost: 1.3, en: as a party of four, de: zu viert}
  - {source: "5 (人|名) (様)?", level: adverbial, head: 人数, marks: [party, "!adverbial"], cost: 1.3, en: as a party of five, de: zu fünft}
  - {source: "6 (人|名) (様)?", level: adverbial, head: 人数, marks: [party, "!adverbial"], cost: 1.3, en: as a party of six, de: zu sechst}
  - {source: "X:any:party で Y:clause:verb:@motion/@stay/@play/@consume/@perceive/@give/@put/@carry/@make/@meet/@say/@touch/@work/@alter/@live", level: simple-sentence, cost: -1.1, en: Y X, de: Y X}
  - {source: "X:noun:@person:!listed (と|と 一緒 に|を 連れて) Y:any:party (で|、)", level: adverbial, head: X, cost: -1.7,
     en: [Y with X, {target: "Y with X:bare:plural", when: &friends ["X:word:@companion", "Y:!pair"]}], de: [Y mit X, {target: "Y mit X:bare:plural", when: *friends}]}
  - {source: "X:noun:@person:listed (の|と の|、) (計|合計)? Y:any:party で", level: adverbial, head: X, cost: -1.8, en: 'Y "("^ X:nom ^")"', de: 'Y "("^ X:nom ^")"'}
  - {source: "X:noun:@person:listed (の|と の) (計|合計)? Y:counted:@headcount で", level: adverbial, head: X, cost: -0.5, en: 'as a group of Y "("^ X:nom ^")"', de: 'mit Y "("^ X:nom ^")"'}
  - {source: "(家族|親子) X:any:party で", level: adverbial, head: 家族, cost: -2.2, en: with the family X, de: X mit der Familie}
  - {source: "家族 X:number (人|名) (様)? で", level: adverbial, head: 家族, cost: -0.8, en: as a family of X, de: als X^-köpfige Familie}
  - {source: "(夫婦|夫婦 2 人|夫婦 ふたり) で", level: adverbial, head: 夫婦, cost: -0.8, en: as a married couple, de: als Ehepaar}
  - {source: "親子 で", level: adverbial, head: 家族, cost: -0.8, en: as parent and child, de: als Eltern mit Kind}
  - {source: "大人 (1|一) (人|名) で", level: adverbial, head: 大人, cost: -0.9, en: for one adult, de: für einen Erwachsenen}
  - {source: "大人 (1|一) (人|名) で Y:clause:@motion/@stay/@play", level: simple-sentence, cost: -1, en: Y alone, de: Y allein}
  - {source: "X:noun:counted:@person:!@kin:!@headcount で Y:clause:@motion/@stay/@play/@think/@decide", level: simple-sentence, cost: -0.35,
     en: [Y as a group of X, {target: Y for X, when: ["Y:@think/@decide"]}], de: [Y mit X, {target: Y als Gruppe von X, when: ["X:!listed", "Y:!@think:!@decide"]}, {target: Y für X, when: ["Y:@think/@decide"]}]}
  - {source: "(私|自分) と X:noun:@person (と)? で", level: adverbial, head: X, cost: -0.5, en: with X, de: mit X}
  - {source: "X:noun:@person:listed と で", level: adverbial, cost: -0.3, en: 'as a group "("^ X:nom ^")"', de: 'gemeinsam "("^ X:nom ^")"'}
  - {source: "(人数 は|宿泊 は|メンバー は)? X:noun:counted:@person/@headcount:!wh (に なる|と なる|の 予定 だ)", level: verb-phrase, head: いる, cost: -0.45,
     en: [{target: "we *be X:nom", when: [customer, "!question"]}], de: [{target: "wir *sein X:nom", when: [customer, "!question"]}]}
  - {source: "(私|自分) と X:noun:@person (だ|に なる)", level: verb-phrase, head: いる, cost: -0.3,
     en: [{target: "it *be X:nom and me", when: [customer, "!question"]}], de: [{target: "es *sein X:nom und ich", when: [customer, "!question"]}]}
  - {source: "X:noun:@person:!counted を (含む|含めた|入れた) Y:counted:@headcount", level: noun-phrase, cost: -0.3, en: "Y including X:indef", de: "Y einschließlich X:indef"}
  - {source: "(他|ほか) (に|の)? X:number (人|名)", level: noun-phrase, class: human, cost: -0.1, en: "X:count *<other>", de: "X:count *<die weiter~ Person> +bare"}
  - {source: "X:noun:counted:@person/@headcount の Y:@travel/@ceremony/@group", level: noun-phrase, cost: -0.25,
     en: ["Y:indef of X", {target: "Y:indef for X", when: ["Y:!@group"]}], de: "Y:indef mit X"}
  - {source: "X:noun:counted:@person/@headcount (旅|旅行)", level: noun-phrase, head: 旅行, cost: -0.3, en: "*<a trip> for X", de: "*<eine Reise> für X"}
  - {source: "(全員|皆|みんな|皆さま|皆様|皆さん) (が|とも)? X:noun:@human/@occupation:!counted:!pronoun だ", level: verb-phrase, head: いる, cost: -0.3,
     en: ["we *be all X:bare:plural", {target: "you *be all X:bare:plural", when: [clerk]}], de: ["wir *sein alle X:nom:bare:plural", {target: "Sie *sein alle X:nom:bare:plural", when: [clerk]}]}
  - {source: "(((ご)? 宿泊 (される|なさる) (の|方)|(ご宿泊 の)? 人数) は)? X:noun:@person (と|、|・) Y:noun:@person (は)? それぞれ 何 (名|人) (様)? (で いらっしゃる|だ|に なる|と なる|いらっしゃる)? (だろう)? か", marks: [question], cost: -0.9,
     en: "how many X:bare:plural and Y:bare:plural are there +question", de: "wie viele X:nom:bare:plural und Y:nom:bare:plural sind es +question"}
  - {source: "((ご)? 宿泊 (される|に なる)|お泊り に なる|ご利用 (される|に なる)|ご旅行 される) 人数", level: noun-phrase, head: 人数, marks: [detail], cost: -0.5, en: the number of guests, de: die Personenzahl +definite}
  - {source: "((ご)? 宿泊 (される|に なる)|お泊り に なる|お泊まり に なる|ご利用 (される|に なる)|ご旅行 される) (お)? (日付|日にち|日程|日|時期)", level: noun-phrase, head: 日付, marks: [detail], cost: -0.5,
     en: the date of your stay, de: das Reisedatum +definite}
  - {source: "(人数|(ご)? 宿泊 (される)? 人数|(今回 の)? ご宿泊) は 何 (名|人) (様)? (だ|に なる|と なる|の 予定 だ)? (だろう)? か", marks: [question], cost: -0.5,
     en: how many people will be staying +question, de: wie viele Personen sind es +question}

  # When, and for how long.
  - {source: "X:noun:@time:!@duration (から|より|~) (の)? Y:noun:nights", level: noun-phrase, cost: -0.3, en: Y from X, de: Y ab X}
  - {source: "X:noun:dated/@month/@season/@occasion/@weekday (に|で|の|<>) Y:noun:nights", level: noun-phrase, cost: -0.1,
     en: [Y in X, {target: Y on X, when: ["X:dated/@weekday"]}], de: [Y in X, {target: Y an X, when: ["X:dated/@weekday"]}]}
  - {source: "X:adverbial:@number:!noun <> Y:noun:nights", level: noun-phrase, cost: -0.1, en: Y X, de: Y X}
  - {source: "X:noun:nights (の)? (旅行|旅)", level: noun-phrase, head: 旅行, cost: -0.4, en: "*<a trip> of X", de: "*<eine Reise> für X"}
  - {source: "X:noun:nights (ある|も ある)", level: verb-phrase, head: 泊まる, cost: -0.3, en: "it *be X:nom", de: "es *sein X:nom"}
  - {source: "X:noun:nights で <*-end>", marks: [request], cost: -0.5, en: [{target: "X, please", when: [customer, "!question"]}], de: [{target: "X:nom, bitte", when: [customer, "!question"]}]}
  - {source: "(日程|日にち|日付|予定|時期) は X:noun:@time:!wh だ", level: verb-phrase, head: 計画する, cost: -0.6,
     en: [{target: "<the plan> *be X:nom", when: [customer]}], de: [{target: X *sein geplant, when: [customer]}]}
  - {source: "((ご)? (予約|宿泊|旅行) の)? (お)? (日にち|日付|日程) が (まだ)? (先 だ|先|遠い)", level: verb-phrase, head: ある, cost: -0.7,
     en: "<the date> *be still some time away", de: es *sein bis zum Termin noch etwas Zeit}
  - {source: "X:noun:@travel/@booking/nights:!pronoun:!wh ((を|の) ((考える|予定 する|計画 する|企画 する|検討 する) て いる|予定 だ|(計画|検討) 中 だ)|予定 だ)", level: verb-phrase, head: 計画する, class: go, cost: -0.5,
     en: "が *plan X:indef +progressive", de: "が *planen X:indef +progressive"}

  # The budget.
  - {source: "予算 (は|が)? X:noun:@sum で Y:clause:@seek", level: simple-sentence, cost: -0.9, en: Y with <a budget> of X, de: Y mit <ein Budget> von X}
  - {source: "予算 (は|が)? X:noun:@sum (で 願う する|(が|を|で)? 希望 (だ|する)|(で|を|と) (考える|思う|予定 する) て いる|まで で (考える て いる|願う する))", level: verb-phrase, head: 考える, cost: -0.6,
     en: [{target: "<my budget> *be X:nom", when: [customer]}], de: [{target: "<mein Budget> *liegen bei X", when: [customer]}]}
  - {source: "上限 (は|が) X:noun:@sum (まで)? (だ|で 願う する)", level: verb-phrase, head: 考える, cost: -0.5, en: "<the limit> *be X:nom", de: "<die Obergrenze> *liegen bei X"}
  - {source: "X:noun:@sum/number (で|に) (抑える|おさえる|収める|済ませる) たい", level: verb-phrase, head: 希望する, marks: [wish], cost: -0.5, en: I *would like to keep it to X, de: ich *möchten mit X auskommen}
  - {source: "(なるべく|できるだけ|出来るだけ|比較 的)? (安く|安め に) (抑える|おさえる|済ませる|あげる)", level: verb-phrase, head: 節約する, cost: -0.5, en: が *keep the cost low, de: が *halten die Kosten niedrig}
  - {source: "(安く|安め に) (抑え|おさえ|済ませ) られる", level: verb-phrase, head: 安い, cost: -0.6, en: it *cost less, de: es *kosten weniger}
  - {source: "X:noun:@sum (だ と|だ たら|なら|であれ ば) (嬉しい|うれしい|ありがたい|有り難い|助かる|いい)", level: verb-phrase, head: 嬉しい, marks: [wish], cost: -0.4,
     en: [{target: X *be ideal +subjunctive, when: [customer]}], de: [{target: X *sein ideal +subjunctive, when: [customer]}]}
  - {source: "X:noun:@sum/@place/@plan:!pronoun が (理想|理想 的|ベスト) だ", level: verb-phrase, head: 嬉しい, marks: [wish], cost: -0.3,
     en: "X:indef *be ideal +subjunctive", de: "X:indef *sein ideal +subjunctive"}
  - {source: "X:noun:@sum で (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.3,
     en: [I *will look for something for X, {target: I *look for something for X, when: [question]}], de: ich *suchen Angebote für X}
  - {source: "(予算|ご予算) を (少し|多少|少々)? (超える|上回る|オーバー する)", level: verb-phrase, head: 超える, cost: -0.3, en: it *exceed the budget, de: es *liegen über dem Budget}
  - {source: "(ご)? 予算 は (いかが|どの よう に|どの 程度) (お考え)? (だ|だろう) か", marks: [question, wh], cost: -0.5, en: what budget do you have in mind +question, de: an welches Budget haben Sie gedacht +question}
  - {source: "(お)? (値段|料金|価格) (は|が|も) (その 分)? (お求め やすく|お安く|お得 に) なる (て いる)?", level: verb-phrase, head: 安い, cost: -0.5, en: "<the price> *be lower", de: "<der Preis> *sein günstiger"}
  - {source: "何 泊 (の ご予定 だ|の ご予定|なさる|される|ご希望 だ|を ご希望 だ|ご利用 に なる)", level: verb-phrase, head: 泊まる, marks: [wh], cost: -0.3,
     en: how many nights you *would like to stay, de: wie viele Nächte Sie *möchten bleiben}
  - {source: "X:noun:nights/counted:@duration/@person/@headcount (できる|(で|が)? (泊まれる|宿泊 できる|利用 できる|入れる)) Y:@lodging/@spot/@room/@eatery", level: noun-phrase, cost: -0.4, en: Y for X, de: Y für X}
  - {source: "X:noun:counted:@person/@headcount (全員|全部) で", level: adverbial, cost: -0.4, en: for all X, de: für alle X}
  - {source: "(お一人|おひとり|お 1 人|1 人) (様)? (あたり|当たり) (だ|だろう)", level: verb-phrase, head: ある, cost: -0.6, en: that *be per person, de: das *gelten pro Person}
  - {source: "X:noun:counted:@person の (親子|家族) で", level: adverbial, cost: -0.5, en: as a family of X, de: als Familie mit X}
  - {source: "X:noun:counted:@room/@count/@headcount (の|を)? ご利用", level: noun-phrase, head: X, cost: -0.3, en: X, de: X}
  - {source: "X:noun:@sum (で|を|くらい で) お考え", level: verb-phrase, head: 考える, marks: [bare], cost: -0.3, en: you *have X in mind, de: "Sie *denken an X:acc"}
  - {source: "(誕生日|お誕生日) の (方|かた|人|子) が (いる|いらっしゃる)", level: verb-phrase, head: いる, cost: -0.9, en: someone *have <a birthday>, de: jemand *haben Geburtstag}
  - {source: "X:noun:@area (を 予定 する て いる|の 予定 だ)", level: verb-phrase, head: 計画する, cost: -0.2,
     en: [{target: が *plan to go to X, when: [customer]}], de: [{target: X *sein als Ziel geplant, when: [customer]}]}
  - {source: "((移動|移動 手段|交通 手段) は)? X:noun:@vehicle ((で の 移動|移動)? (で|を) (考える|計画 する|予定 する) て いる|の (予定|つもり) だ)", level: verb-phrase, head: 計画する, cost: -0.5,
     en: [{target: "が *plan to go by X:bare", when: [customer]}], de: [{target: "が *wollen mit X:def anreisen", when: [customer]}]}
  - {source: "<start-*> (お)? 車 (では|じゃ) ない", level: verb-phrase, head: 行く, marks: [negative], cost: -0.3,
     en: [I *come by car +negative +progressive, {target: you *come by car +negative +progressive, when: [clerk]}], de: [ich *kommen mit <das Auto> +negative +sein, {target: Sie *kommen mit <das Auto> +negative +sein, when: [clerk]}]}
  - {source: "(宿泊|ご宿泊|旅行) は X:noun:nights だ", level: verb-phrase, head: 泊まる, cost: -0.6, en: "<the stay> *be X:nom", de: "<der Aufenthalt> *dauern X:acc"}
  - {source: "(宿泊|ご宿泊) は X:noun:counted:@person/@headcount だ", level: verb-phrase, head: 泊まる, cost: -0.5, en: "<the stay> *be for X", de: "<die Buchung> *sein für X"}
  - {source: "X:noun:nights で Y:clause:@go/@play", level: simple-sentence, cost: -0.35, en: Y for X, de: Y für X}
  - {source: "(宿泊|ご宿泊|ご旅行|旅行) の (時期|日程)", level: noun-phrase, head: 日付, marks: [detail], cost: -0.5, en: the travel dates +plural, de: der Reisezeitraum +definite}
  - {source: "(ご旅行 (を する|される))? (ご家族|人数) の (内わけ|内訳)", level: noun-phrase, head: 人数, marks: [detail], cost: -0.6, en: the makeup of your group, de: die Zusammensetzung Ihrer Gruppe +definite}
  - {source: "X:noun:@person が (ご一緒|いらっしゃる) と の こと (だ|だ た)", level: verb-phrase, head: いる, cost: -0.9, en: you *travel with X +progressive, de: Sie *reisen mit X}
  - {source: "X:noun:detail:!counted (は|が) Y:noun:counted (で|と の こと (で)?|と いう こと で) 承る", level: verb-phrase, head: 承る, cost: -0.8,
     en: "I *will note Y:nom as X:def", de: "ich *notieren Y als X:bare"}
  - {source: "(ご)? 予算 (は|など は) ある (だろう)? か", level: verb-phrase, head: ある, marks: [question], cost: -0.5,
     en: [{target: you *have <a budget> in mind +question, when: [clerk]}], de: [{target: Sie *haben <ein bestimmt~ Budget> +question, when: [clerk]}]}
  - {source: "(まだ)? X:number (歳|才) と 小さい", level: verb-phrase, head: 年齢, cost: -0.6, en: が *be only X years old, de: が *sein erst X Jahre alt}
  - {source: "(足腰|足) が (強く|丈夫 では) ない", level: verb-phrase, head: 悪い, cost: -0.5, en: は *be not good on foot, de: は *sein nicht gut zu Fuß}
  - {source: "X:noun:@ceremony/@date:!dated:!counted で Y:clause:@go/@stay/@arrive/@think/@decide", level: simple-sentence, cost: -0.25, en: "Y for X:def", de: "Y zu X:def"}
  - {source: "X:noun:@time:!wh:!@duration を 予定 する て いる", level: verb-phrase, head: 計画する, cost: -0.35, marks: [stative],
     en: [{target: "<the plan> *be X:nom", when: [customer]}], de: [{target: X *sein geplant, when: [customer]}]}
  - {source: "X:noun:@person と Y:noun:counted:@animal", level: noun-phrase, head: X, marks: [listed], cost: -0.2, en: X and Y, de: X und Y}
  - {source: "X:noun:@sum (まで)? (なら|は|だ たら)? 出せる", level: verb-phrase, head: 払う, marks: [ability], cost: -0.5, en: が *can spend X, de: が *können X ausgeben}
  - {source: "(少し|多少|少々|ちょっと)? (予算|値段|料金) (は|が) (少し|多少|少々|ちょっと)? (高く|高め でも|高く なって|オーバー して) (て)? (も)? (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, marks: [permission], cost: -0.8,
     en: it *can cost a little more, de: es *dürfen etwas mehr kosten}
  - {source: "<start-*> 夫婦 だ", level: verb-phrase, head: いる, cost: -0.4,
     en: [{target: we *be <a married couple>, when: [customer]}], de: [{target: "wir *sein <ein Ehepaar>:nom", when: [customer]}]}
  - {source: "(どちら|どこ) から お越し (だ|だろう|に なる) か", marks: [question, wh], cost: -0.6, en: where will you be coming from +question, de: von wo reisen Sie an +question}
  - {source: "X:noun:@place から お越し (の|に なる|なる) Y:@person/@headcount", level: noun-phrase, cost: -0.5, en: Y coming from X, de: Y mit Anreise aus X}
  - {source: "X:noun:counted:@person/@headcount:!wh で (よろしく)? 願う する", level: verb-phrase, head: 頼む, marks: [request], cost: -0.6, en: it *be for X, de: es *sein für X}
  - {source: "相場 (は|って)? (どれ|どの|いくら|おいくら) (くらい|ぐらい)? (だ|だろう) か", level: verb-phrase, head: 掛かる, marks: [question], cost: -0.7,
     en: what *be <the going rate> +question, de: wie hoch <der üblich~ Preis> *sein +question}
  - {source: "小学生 の Y:@kin", level: noun-phrase, cost: -0.4, en: Y in elementary school, de: Y im Grundschulalter}
  - {source: "中学生 の Y:@kin", level: noun-phrase, cost: -0.4, en: Y in junior high school, de: Y im Mittelschulalter}
  - {source: "高校生 の Y:@kin", level: noun-phrase, cost: -0.4, en: Y in high school, de: Y im Oberschulalter}
  - {source: "大学生 の Y:@kin", level: noun-phrase, cost: -0.4, en: Y at university, de: studierend~ Y}
  - {source: "(幼稚園 (児)?|保育園 (児)?) の Y:@kin", level: noun-phrase, cost: -0.4, en: Y in kindergarten, de: Y im Kindergartenalter}
  - {source: "小学生 (以下|まで) の (お子様|子供|子ども|お子さま)", level: noun-phrase, head: 子供, cost: -0.7,
     en: children up to elementary school age +plural +bare, de: "*<die Kinder +plural +bare> bis zum Grundschulalter"}
  - {source: "(うち|その うち) (1|一) (人|名) <*-particle>", level: noun-phrase, head: 人, cost: -0.6, en: one of us +bare, de: einer von uns +bare +name}
  - {source: "X:noun:@person/@headcount (は|が) (車椅子|車いす|車イス) だ", level: verb-phrase, head: 使う, cost: -0.6, en: X *use <a wheelchair>, de: X *sitzen im Rollstuhl}
  - {source: "(家族 構成|メンバー|内訳|内わけ) は X:noun:@person:listed だ", level: verb-phrase, head: いる, cost: -0.6,
     en: [{target: "we *be X:nom", when: [customer]}], de: [{target: "wir *sein X:nom", when: [customer]}]}
  - {source: "X:noun:@sum で (探す|さがす)", level: verb-phrase, head: 探す, cost: -0.2, en: が *look for something for X, de: が *suchen etwas für X}
  - {source: "X:noun:@booking/@travel は Y:noun:@clock-time (頃|ごろ|くらい) (に なる|の 予定 だ|だ)", level: verb-phrase, head: ある, cost: -0.6, en: "X:def *will be around Y", de: "X:def *sein gegen Y"}
  - {source: "(ご利用 の)? (泊数|宿泊 日数) は (どの|どれ) (くらい|ぐらい) (で|を) お考え (だ|だろう) か", marks: [question], cost: -0.7,
     en: how many nights do you have in mind +question, de: an wie viele Nächte haben Sie gedacht +question}
  - {source: "ご利用 の 人数", level: noun-phrase, head: 人数, marks: [detail], cost: -0.5, en: the number of guests, de: die Personenzahl +definite}
  - {source: "大人 と 子供 の (内わけ|内訳)", level: noun-phrase, head: 人数, marks: [detail], cost: -0.7, en: the number of adults and children, de: die Zahl der Erwachsenen und Kinder +definite}
  - {source: "中学生 以上 の 大人 (の 方)?", level: noun-phrase, head: 大人, cost: -0.8,
     en: adults of junior high school age or older +plural +bare, de: "*<die Erwachsen~ +plural +bare> ab dem Mittelschulalter"}
  - {source: "小学生 (の)? 高 学年 の Y:@kin", level: noun-phrase, cost: -0.7, en: Y in upper elementary school, de: Y in der oberen Grundschule}
  - {source: "小学生 (の)? 低 学年 の Y:@kin", level: noun-phrase, cost: -0.7, en: Y in lower elementary school, de: Y in der unteren Grundschule}
  - {source: "X:noun:@person が Y:counted:@headcount (いらっしゃる|ご一緒 だ)", level: verb-phrase, head: いる, cost: -0.5,
     en: [{target: "you *travel with Y:count X +progressive", when: [clerk]}], de: [{target: "Sie *reisen mit Y:count X", when: [clerk]}]}
  - {source: "X:noun:@area (へ|に) 遊び に 行く", level: verb-phrase, head: 行く, cost: -0.5,
     en: が *take <a trip> to X, de: [が *machen <ein Ausflug> nach X, {target: "が *machen <ein Ausflug> in X:acc", when: ["X:address"]}]}
  - {source: "((ご)? 予約 の)? (日|日にち) が (少し|まだ)? 先 (だ|な)", level: verb-phrase, head: ある, cost: -0.7, en: "<the date> *be still some time away", de: es *sein bis zum Termin noch etwas Zeit}
  - {source: "<start-*> X:noun:counted:enumerating だ", level: verb-phrase, head: いる, cost: -0.3,
     en: [{target: "we *be X:nom", when: ["!clerk", "!question"]}], de: [{target: "wir *sein X:nom", when: ["!clerk", "!question"]}]}
  - {source: "家族 は X:counted:@headcount:!wh だ", level: verb-phrase, head: いる, cost: -0.5,
     en: [{target: there *be X in my family, when: ["!question"]}], de: [{target: "<meine Familie> *bestehen aus X", when: ["!question"]}]}
  - {source: "X:noun:@lodging/@room (に|へ) (お帰り|お戻り) の (際|時|とき) (に)? (は)?", level: adverbial, cost: -0.9, en: "on your return to X:def", de: "bei Ihrer Rückkehr in X:def:acc"}
  - {source: "(この|その)? ((2|二) つ|2つ|二つ|ふたつ) (は|って|、) どう 違う (の だ)? か", level: verb-phrase, head: 違う, marks: [question], cost: -0.9,
     en: what *be the difference between the two +question, de: was *sein der Unterschied zwischen den beiden +question}
  - {source: "(多少|少し|若干) の 前後 は (構う ない|かまう ない|大丈夫 だ|問題 ない)", level: verb-phrase, head: 大丈夫, cost: -1.0,
     en: <a slight variation> *be fine, de: "<die klein~ Abweichung +indefinite> *sein in Ordnung"}

  - {source: "(上|上 の 子|上 の 子供) (が|は) X:noun:@measure/@person/counted (で|、|で 、) (下|下 の 子|下 の 子供) (が|は) Y:noun:@measure/@person/counted だ", cost: -1.5,
     en: the older one is X and the younger one Y, de: das ältere Kind ist X und das jüngere Y}
  - {source: "X:noun:@human/@occupation/@kin:!pronoun:!wh:!@staff (が|も) (いる|一緒 だ) (の で|ので|から|し|ため) Y:sentence:wish", level: compound-sentence, cost: -0.3, marks: [joined], en: [{target: "we have X:indef with us, so Y", when: [customer, "X:!@kin"]}], de: [{target: "wir haben X:acc:indef dabei, deshalb Y", when: [customer, "X:!@kin"]}]}
  - {source: "(<start-*>|、) X:number:!one-number:!wh (人|名) だ", level: verb-phrase, head: いる, cost: -0.2, en: [{target: we *be X people, when: [customer]}], de: [{target: wir *sein X Personen, when: [customer]}]}
  - {source: "X:noun:@sum で ある (だろう)? か", level: verb-phrase, head: ある, marks: [question], cost: -0.3, en: [{target: there *be anything for X +question, when: [customer]}], de: [{target: es *geben etwas für X +question, when: [customer]}]}
  - {source: "(部屋 は)? X:counted:@headcount (一緒|同室|同じ 部屋) (で|が) (いい|大丈夫 だ|願う する|構う ない)", level: verb-phrase, head: 頼む, cost: -0.7, en: X *can share one room, de: X *können sich ein Zimmer teilen}
  - {source: "X:noun:@vehicle で 伺う", level: verb-phrase, head: 行く, cost: -0.4, en: [{target: "が *come by X:bare", when: [customer]}], de: [{target: "が *kommen mit X:def +sein", when: [customer]}]}
  - {source: "X:noun:@sum:!wh ((を|が|で)? 希望 (だ|する|して いる)|が いい)", level: verb-phrase, head: 希望する, marks: [wish], cost: -0.5, en: [{target: I *would like to spend X, when: [customer]}], de: [{target: ich *möchten X ausgeben, when: [customer]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) X:noun:@vehicle:!pronoun だ <*-end>", cost: -0.3, en: [{target: "by X:bare", when: [customer, after-question, "X:word", "!question"]}], de: [{target: "mit X:def", when: [customer, after-question, "X:word", "!question"]}]}
  - {source: "X:number:!wh (人|名) (だけ|のみ)? Y:noun:@human/@occupation:!counted:!pronoun が いる", level: verb-phrase, head: いる, cost: -0.5, en: [{target: "we *have X:count Y with us", when: [customer, "!question"]}], de: [{target: "wir *haben X:count Y dabei", when: [customer, "!question"]}]}
  - {source: "X:noun:@time:!wh で (お探し|お調べ) する", level: verb-phrase, head: 探す, marks: [humble], cost: -0.4, en: [I *will search (for を) for X, {target: I *search (for を) for X, when: [question]}], de: ich *suchen (を) für X}
  - {source: "大人 (1|一) (人|名) だ", level: verb-phrase, head: いる, cost: -0.8, en: [{target: it *be for one adult, when: ["!question"]}], de: [{target: es *sein für einen Erwachsenen, when: ["!question"]}]}
  - {source: "(お客様 の)? ご予算 が (ございましたら|あれ ば|ある たら) Y:sentence", level: compound-sentence, cost: -0.5, en: "if you have a budget in mind, Y", de: "wenn Sie ein bestimmtes Budget haben, Y"}
  - {source: "X:noun:@time:!wh に (ご旅行|ご宿泊) と の こと (だ|だ た)", level: verb-phrase, head: 旅行する, cost: -0.8, en: you *travel in X +progressive, de: [Sie *reisen also in X, {target: Sie *reisen also an X, when: ["X:@date/@weekday"]}]}
  # Who is in the party, and how old.
  - {source: "(私 たち|私達|自分 たち|うち の|私 ども) 夫婦", level: noun-phrase, head: 夫婦, marks: [listed], cost: -0.7, en: "*<we> two", de: "*<wir> zwei"}
  - {source: "X:word:@kin 夫婦", level: compound-word, head: X, marks: [listed], cost: -0.4, en: X and spouse, de: X mit Ehepartner}
  - {source: "X:noun:counted:@person/@headcount で 、 (その)? うち Y:counted:@headcount (は|が) Z:noun:!wh (だ|に なる)", level: verb-phrase, head: いる, cost: -1.6, en: 'we *be X:nom ^"," Y "of them" Z:bare:plural +tail', de: 'wir *sein X:nom ^"," "davon" Y:nom Z:nom:bare:plural +tail'}
  - {source: "X:compound:@person:!counted (が|は) Y:counted:@headcount (と|、) Z:compound:@person:!counted (が|は) Y2:counted:@headcount (の|で) (計|合計)? Z2:counted:@headcount (だ|に なる)", cost: -2, en: '"we are" Z2 ^":" Y:count X and Y2:count Z', de: '"wir sind" Z2:nom ^":" Y:count X:nom und Y2:count Z:nom'}
  - {source: "X:noun:@kin:!counted と (、)? Y:noun:@kin:!pronoun:!counted が Z:counted:@headcount:!wh (だ|に なる)", level: verb-phrase, head: いる, cost: -1, en: [{target: "it *be X:nom:indef and Z:count Y", when: [customer]}], de: [{target: "es *sein X:nom:indef und Z:count Y:nom", when: [customer]}]}
  - {source: "X:noun:@person:listed の (3|三) 世代 で", level: adverbial, head: X, cost: -1, en: 'as three generations "("^ X:nom ^")"', de: 'mit drei Generationen "("^ X:nom ^")"'}
  - {source: "大人 (扱い|料金) で (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.8, en: <the adult rate> *be fine, de: <der Erwachsenenpreis> *sein in Ordnung}
  - {source: "X:noun:@month の 中旬 から 下旬 (あたり|頃|ごろ)? (に かけて|で|に|の 間 (で|に))", level: adverbial, cost: -1, en: in the second half of X, de: Mitte bis Ende X:nom:bare +time}
  - {source: "X:noun:@month の (上旬|初旬) から 中旬 (あたり|頃|ごろ)? (に かけて|で|に|の 間 (で|に))", level: adverbial, cost: -1, en: in the first half of X, de: Anfang bis Mitte X:nom:bare +time}
  - {source: "X:noun:@place から は Y:noun:@vehicle (だ|に なる|の 予定 だ)", level: verb-phrase, head: 行く, cost: -0.7, marks: [topic], en: [{target: "I *will go by Y:bare from X:def", when: [customer, "!question"]}], de: [{target: "ab X:def ich *fahren mit Y:def +sein", when: [customer, "!question"]}]}
  - {source: "(<start-*>|、|<interjection-*>) (私|自分|わたし) (1|一) 人 (だ|だけ だ|のみ だ|に なる)", level: verb-phrase, head: いる, cost: -0.7, en: [{target: it *be just me, when: [customer, "!question"]}], de: [{target: ich *sein allein, when: [customer, "!question"]}]}
  - {source: "X:noun:counted:@person と 、 Y:noun:@kin/@human:!compound (だ|に なる)", level: verb-phrase, head: いる, cost: -0.7, en: [{target: "we *be X:nom and Y:nom", when: [customer]}], de: [{target: "wir *sein X:nom und Y:nom", when: [customer]}]}
  - {source: "X:noun:@person:listed (の|で|と の|、) (計|合計)? Y:counted:@headcount で 、 Z:sentence:copula", level: compound-sentence, marks: [joined], cost: -1.7, en: [{target: '"we are" Y ^":" X:acc. Z +lead', when: [customer]}], de: [{target: '"wir sind" Y:nom ^":" X:nom. Z +lead', when: [customer]}]}
  - {source: "X:noun:@person (は|って|、) (おいくつ|何 歳) (くらい|ぐらい)? (で いらっしゃる|に なられる|に なる|だ) (だろう)? か", level: verb-phrase, head: 年齢, marks: [question, wh], cost: -0.7, en: how old X *be +question, de: wie alt X *sein +question}
  - {source: "0 歳 の X:word:@kin/@human", level: noun-phrase, cost: -0.5, en: X under one year old, de: X unter einem Jahr}
  - {source: "X:noun:@booking/@travel (は|って|、) (何 時|いつ) (頃|ごろ|くらい|ぐらい)? の (ご)? 予定 (だ|だろう|に なる) か", level: verb-phrase, head: 計画する, marks: [question, wh], cost: -1, en: "about when you *plan X:def +question", de: "für wann Sie *planen X:def +question"}
  - {source: "X:noun:detail/@place/@time:!wh は (もう|すでに)? お決まり (で いらっしゃる|に なる (て いる|た)) (だろう)? か", level: verb-phrase, head: 決める, marks: [question], cost: -0.5, en: "you *decide on X:def +perfect +question", de: "X:def *fest|stehen schon +question"}
  - {source: "X:noun:@season/@occasion/@ceremony/@leisure/@date (の 時期|の 日程)? に 合わせて", level: adverbial, cost: -0.4, en: "in time for X:def", de: "passend zu X:def"}
  - {source: "(子供|子ども|こども) (が|も) (いる|一緒 だ) (の で|ので|から|ため|し) Y:sentence:wish/request/@seek/@think", level: compound-sentence, cost: -0.7, marks: [joined], en: [{target: "I am traveling with children, so Y", when: [customer]}], de: [{target: "ich reise mit Kind . Y +lead", when: [customer]}]}
  - {source: "(子連れ|子供 連れ|子ども 連れ) (な の で|だ から|の ため|です の で) Y:sentence", level: compound-sentence, cost: -0.7, marks: [joined], en: [{target: "I am traveling with children, so Y", when: [customer]}], de: [{target: "ich reise mit Kind . Y +lead", when: [customer]}]}
  - {source: "X:noun:counted:@person (と|、) (あと|それ と)? Y:compound:@person:!counted が Z:counted:@headcount:!wh いる", level: verb-phrase, head: いる, cost: -1, en: [{target: "we *be X:nom and Z:count Y", when: [customer]}], de: [{target: "wir *sein X:nom und Z:count Y:nom", when: [customer]}]}
  - {source: "(ご旅行 される|ご宿泊 される|お泊り に なる|ご利用 に なる) X:noun:counted:@headcount", level: noun-phrase, cost: -0.6, en: "X:def", de: "X:def"}
  - {source: "(子供|子ども|こども|子供 たち) (は)? (2|二) 人 とも (まだ)? (幼い|小さい)", level: verb-phrase, head: 小さい, cost: -0.8, marks: [topic], en: "<both children +plural +bare> *be still small", de: "<die Kinder +plural +definite> *sein beide noch klein"}
  - {source: "(子供|子ども|こども) が まだ (小さい|幼い) て Y:sentence", level: compound-sentence, cost: -0.7, marks: [joined], en: my child is still small and Y +lead, de: mein Kind ist noch klein und Y +lead}
  - {source: "X:compound:@person:!counted:!pronoun <> Y:counted:@headcount <> Z:compound:@person:!counted:!pronoun <> Y2:counted:@headcount", level: noun-phrase, head: X, marks: [listed, counted], cost: -0.5, en: "Y:count X and Y2:count Z", de: "Y:count X und Y2:count Z"}
  - {source: "(人数 は|メンバー は)? X:noun:@person:listed (の|で|と の|、) (計|合計)? Y:counted:@headcount (だ|に なる|と なる)", cost: -1.1, en: [{target: '"we are" Y ^":" X:acc', when: [customer, "!question"]}], de: [{target: '"wir sind" Y:nom ^":" X:nom', when: [customer, "!question"]}]}
  - {source: "X:noun:counted:@person (と|、) Y:compound:@person:!counted (が|は) Z:counted:@headcount:!wh (と|、|で) Y2:compound:@person:!counted (が|は) Z2:counted:@headcount:!wh (だ|に なる|と なる)", level: verb-phrase, head: いる, cost: -1.8, en: 'we *be X:nom ^"," Z:count Y and Z2:count Y2', de: 'wir *sein X:nom ^"," Z:count Y:nom und Z2:count Y2:nom'}
  - {source: "(まだ|もう すぐ)? X:number (歳|才) に なる た ばかり だ", level: verb-phrase, head: 年齢, cost: -0.6, en: が just *turn X +perfect, de: が *werden gerade erst X +perfect +sein}
  - {source: "X:noun:@person:!pronoun (は|が) まだ Y:number (歳|才) (だ|で|な)", level: verb-phrase, head: 年齢, cost: -0.8, marks: [topic], en: X *be only Y years old, de: X *sein erst Y Jahre alt}
  - {source: "(お子様|お子さま|お子さん|子供|子ども) が X:number (歳|才) (です と|でしたら|なら|だ と|であれ ば) Y:sentence", level: simple-sentence, cost: -1, marks: [topic], en: "for a child aged X, Y", de: für ein Kind von X Jahren Y}
  - {source: "X:noun:@date/@weekday (に|の)? チェックイン (で|、|して) Y:noun:@date/@weekday (に|の)? チェックアウト (だ|で 願う する|の 予定 だ|する (予定 だ)?|を 希望 (だ|する))", cost: -1.4, en: check-in on X and check-out on Y, de: Anreise an X und Abreise an Y}
  - {source: "X:compound:@occasion/@date:!dated を (利用 し|使っ) て Y:clause:@motion/@stay/@play/@perceive/wish", level: simple-sentence, cost: -0.5, en: "Y over X:def", de: "Y während X:gen:def"}
  - {source: "X:noun:@time:!wh (に|中 に|頃 に|あたり に|あたり で) (行ける|泊まれる) (たら|ば) (いい な|いい|な)? と (思う|考える) (て いる)?", level: verb-phrase, head: 行く, marks: [wish], cost: -0.8, en: [I *hope to go in X, {target: I *hope to go on X, when: ["X:dated/@weekday"]}], de: [ich *möchten gern in X reisen, {target: ich *möchten gern an X reisen, when: ["X:dated/@weekday"]}]}
  - {source: "何 名 (様)? で (、)? 何 泊 (の ご予定 (だ|だろう)|なさる|される|を ご希望 (だ|だろう)|(だ|だろう)) か", marks: [question, wh], cost: -1, en: for how many people and how many nights +question, de: für wie viele Personen und wie viele Nächte +question}
  - {source: "(ご出発|出発 地|ご出発 地) は (どちら|どこ) (から)? (だ|だろう|に なる (だろう)?) か", marks: [question, wh], cost: -0.7, en: where will you be leaving from +question, de: von wo reisen Sie an +question}
  - {source: "X:noun:counted:@person (と|、) Y:compound:@person:!counted (が|は) Z:counted:@headcount:!wh (だ|に なる|と なる)", level: verb-phrase, head: いる, cost: -1, en: "we *be X:nom and Z:count Y", de: "wir *sein X:nom und Z:count Y:nom"}
  - {source: "X:compound:@person:!counted (が|は) Y:counted:@headcount:!wh (と|、|で) Z:compound:@person:!counted (が|は) Y2:counted:@headcount:!wh (だ|に なる|と なる)", level: verb-phrase, head: いる, cost: -1.4, en: "it *be Y:count X and Y2:count Z", de: "es *sein Y:count X:nom und Y2:count Z:nom"}
  - {source: "(子供|子ども|こども|子供 たち|子ども たち) (の 年齢)? は X:number (歳|才) (と|、) Y:number (歳|才) (だ|に なる)", level: verb-phrase, head: 年齢, cost: -1, en: the children are X and Y years old, de: die Kinder sind X und Y Jahre alt}
  - {source: "(子供|子ども|こども|子供 たち|子ども たち) は X:noun:listed:@person/@measure/@duration (だ|に なる)", cost: -0.6, en: 'the children^":" X', de: 'die Kinder^":" X:nom'}
  - {source: "(旅行 (に 行く|する)|行く|泊まる|宿泊 する) の は X:noun:@person/@headcount:!pronoun/listed (だ|な の だ|に なる)", level: verb-phrase, head: いる, cost: -0.7, en: "it *will be X:nom", de: "X:def *reisen"}
  - {source: "X:noun:counted/listed:@person/@headcount:!wh で Y:clause:@ask/@wish/@seek/@think/@decide:!filled-で/request", level: simple-sentence, cost: -0.45, en: [{target: Y for X, when: ["X:counted", customer]}, {target: Y for X, when: ["X:counted", clerk]}], de: [{target: Y für X, when: ["X:counted", customer]}, {target: Y für X, when: ["X:counted", clerk]}]}
  - {source: "<start-*> (日程|時期|期間) は X:noun:@time:!wh (で|、|で 、) Y:sentence", level: compound-sentence, marks: [joined], cost: -1, en: [{target: "the dates are X. Y +lead", when: [customer]}], de: [{target: 'Termin^":" X:nom. Y +lead', when: [customer]}]}
  - {source: "X:noun:@human/@occupation/@companion:counted で (全員|みんな|皆) Y:noun:@human だ", level: verb-phrase, head: いる, cost: -0.9, en: 'we *be X:nom ^"," all Y:bare:plural', de: 'wir *sein X:nom ^"," alles Y:nom:bare:plural'}
  - {source: "<start-*> (夫婦|夫婦 2 人) だ", level: verb-phrase, head: いる, cost: -0.5, en: [{target: we *be <a married couple>, when: [customer, "!question"]}], de: [{target: wir *sein ein Ehepaar, when: [customer, "!question"]}]}
  - {source: "(子供|子ども|子|お子様) 連れ (でも|で も) (大丈夫 だ|いい|入れる|利用 できる)", level: verb-phrase, head: 可能, cost: -1.2, en: <children +plural +bare> *be welcome, de: <Kinder +plural +bare> *sein willkommen}
senses:
  - {ja: 一緒, pos: adjective, en: {target: が *be with us, when: ["!と"], examples: [kinが, animalが]}, de: {target: が *sein dabei, when: ["!と"], examples: [kinが, animalが]}}
tests:
  - {ja: 予算は2人で3万円くらいで考えています。, en: "My budget is about 30,000 yen for two people.", de: Mein Budget liegt bei etwa 30.000 Yen für zwei Personen.}
  - {ja: 私たちは6月3日から2泊の予定です。, en: We are planning two nights from June 3rd., de: Wir planen zwei Nächte ab dem 3. Juni.}
  - {ja: 私たちは静岡に家族旅行を考えています。, en: We are planning a family trip to Shizuoka., de: Wir planen eine Familienreise nach Shizuoka.}
  - {ja: 何泊なさいますか。, speaker: clerk, en: "How many nights would you like to stay?", de: "Wie viele Nächte möchten Sie bleiben?"}
  - {ja: なるべく安く抑えたいです。, en: I would like to keep the cost low., de: Ich möchte die Kosten niedrig halten.}
  - {ja: 中学生の娘と行きます。, en: I will go with my daughter in junior high school., de: Ich gehe mit meiner Tochter im Mittelschulalter.}
  - {ja: 兄と3人で長崎に行きます。, en: I will go to Nagasaki as a party of three with my brother., de: Ich fahre zu dritt mit meinem Bruder nach Nagasaki.}
  - {ja: 二つはどう違いますか。, en: "What is the difference between the two?", de: "Was ist der Unterschied zwischen den beiden?"}
  - {ja: 宿にお帰りの際はお電話ください。, speaker: clerk, en: Please call on your return to the hotel., de: Bei Ihrer Rückkehr in die Unterkunft rufen Sie bitte an.}
  - {ja: 多少の前後は構いません。, en: A slight variation is fine., de: Eine kleine Abweichung ist in Ordnung.}
  - {ja: 一人8000円くらいを希望します。, en: "I would like to spend about 8,000 yen per person.", de: Ich möchte etwa 8.000 Yen pro Person ausgeben.}
  - {ja: 友人と4人で金沢に行きます。, en: "I will go to Kanazawa as a party of four with friends.", de: "Ich fahre zu viert mit Freunden nach Kanazawa."}
  - {ja: 2人だけ高校生がいます。, en: "We have two high school students with us.", de: "Wir haben zwei Oberschüler dabei."}
  - {ja: ["clerk: ご人数をお聞かせください。", "customer: 大人1名、子供1名です。"], en: We are one adult and one child., de: Wir sind ein Erwachsener und ein Kind.}
