version: 1
# Nouns that say little and lean on the clause before them: もの, ところ, 方, 感じ, かたち.
patterns:
  # もの is "something" or "what", never "a thing".
  - source: "(何か)? X:clause:plain:verb:!question:!polite:!topic:!complex:!permission:!filled-を/!filled-が (よう な)? (もの|物|やつ)"
    level: noun-phrase
    head: もの
    tight: true
    cost: 0.05
    en: ["*<something> X:rel", {target: "*<what> X:rel", when: ["X:past", "X:transitive", "X:!filled-を"]}, {target: "*<anything> X:rel", when: [question, "X:!past"]}]
    de: ["*<etwas> X:rel", {target: "*<das> X:rel", when: ["X:past", "X:transitive", "X:!filled-を"]}]
  - {source: "X:clause:plain:adjective:!word:!question:!polite:!topic:filled-が/filled-に/negative/wish:!peopled/takes-は/wish (もの|物|やつ)", level: noun-phrase, head: もの, tight: true, cost: 0.1, en: "*<something> X:rel", de: "*<etwas> X:rel"}
  - {source: "(好き|お好き) な (もの|物)", level: noun-phrase, head: もの, cost: -0.2, en: ["whatever you like +bare"], de: ["*<etwas> nach Wahl"]}
  - {source: "X:noun:!pronoun (の|が|も) (ある|付いた|ついた|付いて いる|ついて いる|入った|入って いる) (もの|物|やつ)", level: noun-phrase, head: もの, cost: -0.1, en: "*<something> with X:indef", de: "*<etwas> mit X:indef"}
  - {source: "X:noun:!pronoun (の|が) (ない|(付いて|ついて|入って) いる ない) (もの|物|やつ)", level: noun-phrase, head: もの, cost: -0.1, en: "*<something> without X:bare", de: "*<etwas> ohne X:bare"}
  - {source: "(何か)? (お困り の|困った) (こと|点)", level: noun-phrase, head: 問題, cost: -0.3, en: any trouble +mass +bare, de: das Problem +indefinite}
  - {source: "(何か)? (気 を (つける|付ける)|注意 する) (べき)? (こと|点) (は|が|って)? ある", level: verb-phrase, head: ある, cost: -0.4, en: there *be anything to watch out for, de: es *geben etwas zu beachten}
  - {source: "(何か)? 読む (もの|物)", level: noun-phrase, head: もの, cost: -0.2, en: something to read +bare, de: etwas zum Lesen +bare}
  - {source: "(何か)? 書く (もの|物)", level: noun-phrase, head: もの, cost: -0.2, en: something to write with +bare, de: etwas zum Schreiben +bare}
  - {source: "(何か)? (着る|羽織る) (もの|物)", level: noun-phrase, head: もの, cost: -0.2, en: something to wear +bare, de: etwas zum Anziehen +bare}
  - {source: "(何か)? 拭く (もの|物)", level: noun-phrase, head: もの, cost: -0.2, en: something to wipe it with +bare, de: etwas zum Abwischen +bare}
  - {source: "(違う|別 の|他 の|ほか の) (もの|物)", level: noun-phrase, head: もの, cost: -0.3, en: something different +bare, de: "*<etwas> anderes"}
  - {source: "(地元|現地|ご当地|その 土地|土地) (ならでは)? の (もの|物)", level: noun-phrase, head: 名物, cost: -0.3, en: local specialties +plural +bare, de: die regional~ Spezialitäten +plural +bare}
  - {source: "X:noun:@place (ならでは|なら で は) の (もの|物)", level: noun-phrase, head: 名物, cost: -0.3, en: "*<something> typical of X", de: "*<etwas> Typisches aus X"}
  - {source: "X:noun:!pronoun (ならでは|なら で は) の Y:!pronoun", level: noun-phrase, en: "Y typical of X", de: "typisch~ Y von X"}
  - {source: "(どんな|どの ような|どういう|どう いっ た) (もの|物) が ある", level: verb-phrase, head: ある, cost: -0.3, marks: [wh], en: "there *be what (in the way of は)", de: "es *geben was (an は)"}

  # ところ is a place after a clause that says what can be done there or what it has.
  - source: "X:clause:plain:!question:!polite:!topic:!past:ability/favour/@exist/adjective/passive:!word/!@exist (よう な)? (ところ|とこ|所)"
    level: noun-phrase
    head: ところ
    tight: true
    cost: 0.1
    en: "*<a place> X:rel"
    de: "*<ein Ort> X:rel"
  - {source: "X:clause:plain:!question:!polite:!topic:ability (範囲|距離|圏内|くらい の 距離)", level: noun-phrase, head: ところ, tight: true, en: "*<a place> X:rel", de: "*<ein Ort> X:rel"}
  - {source: "何か X:clause:plain:!question:!polite:!topic:!past:!filled-が:!word (よう な)? こと", level: noun-phrase, head: もの, tight: true, cost: -0.2, en: "*<something> X:rel", de: "*<etwas> X:rel"}
  - {source: "X:clause:plain:!question:!polite:!topic:!word (あたり|辺り)", level: noun-phrase, head: 地域, tight: true, en: "*<an area> X:rel", de: "*<eine Gegend> X:rel"}

  # 方 is a person where somebody is there, asked or addressed.
  - {source: "X:clause:plain:!question:!polite:!topic (方|かた) <*-particle>", level: noun-phrase, head: 人, class: human, tight: true, cost: 1, marks: [someone, "!noun"], en: "*<a person/people> X:rel", de: "*<eine Person> X:rel"}
  - {source: "X:any:someone (が|は|も)? (いる|いらっしゃる)", level: verb-phrase, head: いる, cost: -1.1, en: there *be X, de: es *geben X}
  - {source: "X:any:someone (に は|に も|に|向け に|の ため に) Y:clause:!@do", level: simple-sentence, cost: -1.1, en: "for X:plural:bare Y", de: "für X:plural:bare Y"}
  - {source: "X:plain:verb:!past (方|ほう) に する", level: verb-phrase, cost: -0.2, subject: speaker, marks: [intention], en: "_ *would rather X:inf", de: lieber X +mid}
  - {source: "X:predicate:adjective:plain/root:!past:!negative:!polite:!takes-は:!wish (ほう|の (ほう|もの|やつ)) (<*-particle>|<*-auxiliary>|<*-end>)", level: noun-phrase, head: 物, class: goods, cost: -0.1, en: "X:adj *<the one>", de: "X:adj *<das ~>"}
  - {source: "X:clause:plain:!question:!polite:!topic:respectful/passive/wish/takes-は/@stay/@consume/@use:!@exist:!ability (方|かた) <*-particle>", level: noun-phrase, head: 人, class: human, tight: true, cost: 0.2, en: "*<a person/people> X:rel", de: "*<eine Person> X:rel"}
  - {source: "(似 た|似 て いる|同じ よう な|似 た よう な) (もの|物|の) <*-particle>", level: noun-phrase, head: もの, cost: -0.3, en: something similar +bare, de: "*<etwas> Ähnliches"}
  - {source: "X:noun:!nominalised と (同じ|おなじ) (もの|物|の <*-particle>)", level: noun-phrase, head: もの, cost: -0.3, en: "*<the same> as X", de: "*<das Gleich~ +definite> wie X"}
  - {source: "(同じ|おなじ) (の|やつ) (<*-particle>|<*-auxiliary>|<*-verb>)", level: noun-phrase, head: もの, cost: -0.3, en: the same one, de: "*<das Gleich~ +definite>"}
  - {source: "X:clause:plain:verb:past:!question:!polite:!topic:!filled-を:!filled-が 分 <*-particle>", level: noun-phrase, head: もの, tight: true, en: "*<what> X:rel", de: "*<das> X:rel"}
  - {source: "X:noun:@colour/@attribute/@measure/@material/@kind:!pronoun:!formal の <*-particle>", level: noun-phrase, head: もの, cost: 0.3, en: "*<something> in X:indef", de: "*<etwas> in X:indef"}
  - source: "X:noun:@time/@place/@illness/@money/@vehicle/@company:!nominalised:!formal の (もの|やつ)? <*-particle>"
    level: noun-phrase
    head: 物
    class: goods
    cost: 0.5
    en: ["*<the one> for X", {target: "*<the one> at X", examples: [[clock-time], [facility]]}, {target: "*<the one> in X", examples: [[interior], [position]]}, {target: "*<the one> from X", examples: [[=さっき], [=先ほど], [=昨日], [=前], [=この前]]}]
    de: ["*<das> für X", {target: "*<das> um X", examples: [[clock-time]]}, {target: "*<das> in X", examples: [[place]]}, {target: "*<das> gegen X:bare", examples: [[illness]]}, {target: "*<das> von X", examples: [[=さっき], [=先ほど], [=昨日], [=前], [=この前]]}]

  # A manner or an arrangement.
  - {source: "X:clause:plain:!question:!polite:!topic (よう な|みたい な|(と いう|って いう|よう な)? (感じ|タイプ|イメージ|形|かたち|形式|ほう|方) の) Y:!pronoun:!nominalised", level: noun-phrase, tight: true, cost: -0.05, en: "Y X:rel", de: "Y X:rel"}
  - {source: "X:clause:plain:!question (と いう|って いう|よう な)? イメージ (だ|で いる|を する て いる|で 考える て いる)", level: verb-phrase, head: X, cost: -0.1, subject: speaker, marks: [intention], en: ["_ *think of X:ing +progressive", {target: probably X +future +mid, when: ["X:negative"]}], de: ["_ *denken daran X:to", {target: wohl X +mid, when: ["X:negative"]}]}
  - {source: "X:noun:!nominalised (の|みたい な|の よう な) イメージ (だ|で いる|で 考える て いる)", level: verb-phrase, head: 考える, cost: -0.1, marks: [intention], en: "I *have X:indef in mind", de: "ich *denken an X:acc:indef"}
  - source: "X:sentence:!opened:!joined:plain:!question (と いう)? (かたち|形|方向|感じ|流れ) で (よろしい|いい|大丈夫 だ) (だろう)? か"
    level: verb-phrase
    head: 大丈夫
    cost: -0.3
    marks: [question, embedding]
    en: "it *be all right if X +question"
    de: "es *sein in Ordnung, wenn X +question"
  - {source: "X:clause:plain:!question (と いう)? (かたち|形|方向|感じ|流れ) (に なる|と なる|だ)", level: verb-phrase, head: X, cost: -0.1, en: X, de: X}
  - {source: "X:clause:plain:!question:!polite (と いう)? (かたち|形|方向|前提|条件) で Y:clause:@seek/@ask/@arrange/@think", level: simple-sentence, tight: true, cost: -0.3, marks: [complex], en: "Y on the basis X:that", de: "Y unter der Voraussetzung X:that"}
  - {source: "X:clause:plain:adjective:@character/@value/@emotion:!topic:!filled-が 方 <*-auxiliary>", level: noun-phrase, head: 人, class: human, tight: true, en: "*<a person/people> X:rel", de: "*<ein Mensch> X:rel"}
  # A state of affairs is its clause.
  - {source: "X:clause:plain:!question:!polite:!word (と いう)? (状態|状況|様子|具合|次第|の が (現状|実情)) (だ|だろう <*-particle>|(に|と) なる て いる|(に|と) なります|で <*-end>)", level: verb-phrase, head: X, cost: -0.2, en: X, de: X}
  - {source: "X:clause:plain:!question:!polite:!word (状態|状況) で (は|も)? Y:sentence", level: compound-sentence, tight: true, cost: -0.1, marks: [conditioned], en: Y while X, de: "Y, während X"}
  - {source: "X:clause:plain:!question:!polite:!word (様子|気配|症状) が (ある|見 られる)", level: verb-phrase, head: X, cost: -0.2, en: X, de: X}
  - {source: "X:clause:plain:!question:!polite (よう な|みたい な) (もん|もの) だ", level: verb-phrase, head: X, cost: -0.2, en: practically X +mid, de: praktisch X +mid}
  - {source: "X:clause:plain:adjective/takes-は:!question:!polite:!past ほう (だ|で <*-end>)", level: verb-phrase, head: X, cost: -0.3, en: [{target: rather X +degree, when: &tends ["X:topic/filled-が/takes-は/@character/@emotion"]}], de: [{target: X eher +degree, when: *tends}]}
  - {source: "X:clause:plain:verb:!question:!polite:!past:!@exist:!progressive ほう (だ|で <*-end>)", level: verb-phrase, head: X, subject: speaker, cost: 0.1, en: "_ *tend X:to", de: eher X +mid}
  - {source: "X:clause:plain:verb:@exist/progressive/past:!question:!polite:!topic ほう (<*-auxiliary>|<*-particle>)", level: noun-phrase, head: 物, class: goods, tight: true, cost: 0.2, en: "*<the one> X:rel", de: "*<das> X:rel"}
  - {source: "X:plain:verb:!polite:!past (はず|筈) の <*-noun>", level: verb-phrase, cost: -0.3, marks: [plain, conjecture], en: "_ *be supposed X:to +past", de: "_ *sollen X:inf +past"}
  - {source: "X:plain:verb:!polite:past (はず|筈) の <*-noun>", level: verb-phrase, cost: -0.3, marks: [plain, conjecture], en: supposedly X +mid, de: eigentlich X +mid}
  - {source: "X:clause:stem た (拍子|はずみ|弾み|とたん|途端) (に|で)? Y:sentence:past/trailing", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: when X:past Y, de: als X:past Y}
  - {source: "X:clause:stem た つもり は ある ない", level: verb-phrase, head: 思う, cost: -0.3, marks: [negative, embedding], en: "I *think X:past:sub +negative", de: "ich *glauben X:past:that +negative"}
  - {source: "X:clause:stem:verb た (覚え|記憶) (が|は|も|なんて)? ある ない", level: verb-phrase, head: X, subject: speaker, cost: -0.4, marks: [negative], en: "_ *remember X:ing +negative", de: "ich *können mich nicht erinnern X:past:that"}
  # People who do something.
  - {source: "X:clause:bare:honorific:verb:!filled-が の (方|かた|お客様) <*-particle>", level: noun-phrase, head: 人, class: human, tight: true, cost: 0.6, en: "*<a guest> X:rel", de: "*<ein Gast> X:rel"}
  - {source: "X:clause:plain:verb:!question:!polite:!topic:!filled-が (方|かた|お客様|お客さん) <*-particle>", level: noun-phrase, head: 人, class: human, tight: true, cost: 0.9, marks: [guests, "!noun"], en: "many~ *<guest> X:rel +plural +bare", de: "viel~ *<der Gast> X:rel +plural +bare"}
  - {source: "X:any:guests (が|も) (多い|多く いらっしゃる|たくさん いらっしゃる|少なく ない)", level: verb-phrase, head: いる, cost: -2.2, en: there *be X, de: es *geben X}
  - {source: "X:clause:plain:verb:past/progressive:!question:!polite:!topic:!filled-が:!negative 方 <*-particle>", level: noun-phrase, head: 人, class: human, tight: true, cost: 0.9, marks: [doer, "!noun"], en: "*<the person/people> X:rel", de: "*<die Person +definite> X:rel"}
  - {source: "X:any:doer が Y:clause:verb:respectful/@arrive/@know/@say/@exist/@stay/favour:!filled-が", level: simple-sentence, slot: が, cost: -0.9, en: Y X, de: Y X}
  - {source: "(お急ぎ|急ぎ) の (方|かた|場合) は Y:sentence", level: simple-sentence, cost: -0.6, en: "if you are in a hurry, Y", de: "wenn Sie es eilig haben, Y"}
  - {source: "お好き な Y:compound:!@person:!formal", level: noun-phrase, cost: -0.4, en: "Y of your choice +indefinite", de: "Y Ihrer Wahl +indefinite"}
  - {source: "お好き な (ところ|場所)", level: noun-phrase, head: ところ, cost: -0.4, en: "*<a place> of your choice", de: "*<ein Ort> Ihrer Wahl"}
  - {source: "(何か)? X:predicate:adjective:plain:takes-は:!past:!polite:!wish (もの|物) <*-particle>", level: noun-phrase, head: もの, cost: 0, en: "*<something> X:rel", de: "*<etwas> X:rel"}
  - {source: "(こちら|こっち|そちら|あちら) の (もの|物|やつ) <*-particle>", level: noun-phrase, head: もの, class: goods, cost: -0.3, en: this one +bare, de: "*<das> hier"}
  - {source: "(どこ か|どこか|何 か|何か)? (いい|良い|よい) (ところ|とこ|所) (は|が|って)? ある", level: verb-phrase, head: ある, cost: -0.1, en: "there *be <a good~ place>", de: "es *geben <ein gut~ Ort>"}
  - {source: "(、|<start-*>) ある (ところ|とこ|所) <*-particle>", level: noun-phrase, head: ところ, cost: -0.2, en: "*<a place> that has it", de: "*<ein Ort> , der das hat ,"}
  - {source: "X:any:someone も (いる|いらっしゃる)", level: verb-phrase, head: いる, cost: -1.15, en: [{target: "there *be also X:plural:bare", when: [clerk]}], de: [{target: "es *geben auch X:plural:bare", when: [clerk]}]}
  - {source: "X:clause:plain:verb:!past:!polite (と いう)? (かたち|形) (でも|で も|で) (いい|結構 だ|構う ない|大丈夫 だ)", level: verb-phrase, head: X, cost: -0.5, marks: [permission], en: [{target: "_ *can also X:inf", when: &allowed ["!question"]}], de: [{target: "_ *können auch X:inf", when: *allowed}]}
  - {source: "(今度|次) は (私|僕|俺|自分) が X:clause:plain:verb:!past:!polite 番 (だ|か <*-end>)", level: verb-phrase, head: 番, cost: -0.9, en: "now it *be my turn X:to +statement", de: "jetzt ich *sein an der Reihe X:to +statement"}
  - {source: "X:noun:@being が Y:clause:plain:verb:!past:!polite:!filled-が 番 だ", level: verb-phrase, head: 番, cost: -0.6, en: "it *be time for X Y:to", de: "X *sein an der Reihe Y:to"}
  - {source: "(たくさん|多く|大勢) の (方|かた|方々|皆様)", level: noun-phrase, head: 人, class: human, cost: -0.5, en: many people +plural +bare, de: viel~ Leute +plural +bare}
  - {source: "(その|あの) 方 <*-particle>", level: noun-phrase, head: 人, class: human, cost: -0.2, en: that person, de: diese Person}
  - {source: "X:clause:plain:verb:past/progressive:!@exist:!question:!polite:!topic:!filled-が:!negative:!passive 方 <*-auxiliary>", level: noun-phrase, head: 人, class: human, tight: true, cost: 0.1, en: "*<the person/people> X:rel", de: "*<die Person +definite> X:rel"}
  - {source: "X:number:!wh (歳|才) の (方|かた|人)", level: noun-phrase, head: 人, class: human, cost: -0.4, en: "X^-year-old *<a person/people>", de: "X^-jährig~ *<eine Person>"}
  - {source: "(車椅子|車いす|車イス) の (方|かた|人)", level: noun-phrase, head: 人, class: human, cost: -0.5, en: wheelchair user, de: der Rollstuhlfahrer}
  - {source: "X:noun:@company/@institution:!pronoun:!wh の (方|かた|人) だ", level: verb-phrase, head: 出身, cost: -0.2, marks: [sentient], en: "が *be from X:def", de: "が *sein von X:def"}
  - {source: "X:noun:@company/@institution:!pronoun:!wh の 人 <*-particle>", level: noun-phrase, head: 人, class: human, cost: -0.1, en: "*<the person/people> from X:def", de: "*<die Person +definite> von X:def"}
  - {source: "(今|いま) ある (分|ぶん) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.8, en: the current stock +mass, de: der jetzig~ Bestand +definite}
  - {source: "X:clause:plain:verb:transitive:progressive/passive:!question:!polite:!topic:!filled-を:!filled-が 分 <*-particle>", level: noun-phrase, head: もの, tight: true, cost: 0.05, en: "*<what> X:rel", de: "*<das> X:rel"}
  - {source: "X:clause:plain:verb:!past:!question:!polite:!topic:@change/@abundance 分 (だけ)? 、 Y:sentence", level: compound-sentence, tight: true, cost: -0.2, marks: [conditioned], en: since X Y, de: da X Y}
  - {source: "X:clause:plain:verb:!question:!polite:!topic:!filled-が:!word/!@exist 方 <*-particle>", level: noun-phrase, head: 人, class: human, tight: true, cost: 0.52, en: [{target: "*<a person/people> X:rel", when: ["!customer", "X:!past"]}, {target: "*<the person/people> X:rel", when: ["!customer", "X:past"]}], de: [{target: "*<eine Person> X:rel", when: ["!customer", "X:!past"]}, {target: "*<die Person +definite> X:rel", when: ["!customer", "X:past"]}]}
  - {source: "(ほか に|他 に)? (何か)? (気 を (つける|付ける)|注意 する) (べき)? (こと|点) は <*-end>", cost: -0.6, marks: [question], en: is there anything to watch out for +question, de: gibt es etwas zu beachten +question}
  # ところ is a side of someone, or a part of a piece of work.
  - {source: "X:noun:@person の (そういう|そう いう|そんな) (ところ|とこ)", level: noun-phrase, head: 性格, cost: -0.8, en: "that *<side> of X", de: "dieser *<die Seite> an X"}
  - {source: "(いい|良い|よい) (ところ|とこ|点) は X:noun:@state/@money/@mind/nominalised:!wh だ", level: verb-phrase, head: 良い, cost: -0.5, en: "<the good thing> *be X:nom:def", de: "<das Gut~ +definite> *sein X:nom:def"}
  - {source: "X:clause:plain:transitive:@alter/@write/@know/@think:advice/obligation/wish/past:!filled-を:!topic:!polite:!question (ところ|とこ|箇所) <*-particle>", level: noun-phrase, head: 部分, tight: true, cost: 0, en: [{target: "*<a part> X:rel", when: &at-work ["!clerk", "!customer"]}], de: [{target: "*<eine Stelle> X:rel", when: *at-work}]}
  - {source: "X:noun:@speech/@mind/@state/@information:!pronoun:!counted:!detail:!nominalised は Y:number:!wh:!one-number (つ|点) だ", level: verb-phrase, head: ある, cost: -0.5, marks: [topic], en: "there *be Y:count X", de: "es *geben Y:count X"}
  - {source: "(する|やる) こと が (なくなる|無くなる)", level: verb-phrase, head: 困る, cost: -0.6, en: は *have nothing left to do, de: は *haben nichts mehr zu tun}
  # A scene is seen or shown.
  - {source: "X:clause:plain:verb:progressive/filled-が:!past:!polite:!topic:!negative (ところ|とこ) (を|、)? (見せる|お見せ する)", level: verb-phrase, head: 見せる, tight: true, cost: -0.4, en: 'が *show に "how" X:sub', de: "が *zeigen に:dat, wie X"}
  - {source: "X:clause:plain:verb:progressive/filled-が:!past:!polite:!topic:!negative (ところ|とこ) (を|、)? (見る|見かける)", level: verb-phrase, head: 見る, tight: true, cost: -0.4, en: 'が *see "how" X:sub', de: "が *sehen, wie X"}
  - {source: "X:clause:plain:verb:negative:!past:!polite:!topic:!progressive:@stay/@exist:!filled-が/peopled (ところ|とこ) で Y:clause:verb", level: simple-sentence, tight: true, cost: -0.3, marks: [complex], en: Y when X, de: "Y, wenn X"}
  - {source: "X:clause:plain:verb:!polite:!topic:!question 件 (だ|で <*-end>)", level: verb-phrase, head: 話, tight: true, cost: -0.3, en: 'it *be "about the fact that" X:main', de: "es *gehen darum X:that +sein"}
  - {source: "X:clause:plain:!polite:!question (と いう|って いう) 条件 で (は)? <*-end>", cost: -0.3, en: '"on condition that" X:main', de: '"unter einer Bedingung:" X:main'}
  - {source: "X:noun:!nominalised (と いう|って いう) (ふう|風) に Y:clause", level: simple-sentence, cost: -0.4, en: 'Y ^"," "for example" X +tail', de: 'Y ^"," "zum Beispiel" X:nom +tail'}
  - {source: "X:noun:@document/@plan/@information/@rule の (とおり|通り) で (いい|よろしい|大丈夫 だ|間違い (は)? ある ない)", level: verb-phrase, head: 正しい, cost: -0.6, marks: [inanimate], en: 'が *be the same "as in" X:def', de: "が *entsprechen X:dat:def"}
  - {source: "X:noun:@person (の|が) (決める|きめる) た こと <*-particle>", level: noun-phrase, head: 決定, cost: -0.5, en: "X:poss *<decision>", de: "X:poss *<die Entscheidung>"}
  # Whether there is anyone who does something.
  - {source: "X:clause:plain:verb/wish:!question:!polite:!topic:!filled-が/ability (人|方|かた|者) <*-particle>", level: noun-phrase, head: 誰か, class: human, tight: true, cost: 1, marks: [anyone, "!noun"],
     en: "*<someone +bare> X:rel", de: "*<jemand> X:rel"}
  - {source: "X:clause:plain:verb/wish:!question:!polite:!topic:!filled-が/ability (人|方|かた|者|ひと) <*-particle>", level: noun-phrase, head: 誰か, class: human, tight: true, cost: 1, marks: [anyone-at-all, "!noun"],
     en: "*<anyone +bare> X:rel", de: "*<jemand> X:rel"}
  - {source: "X:any:anyone-at-all (が|は|って) (いる|いらっしゃる) ない", level: verb-phrase, head: いる, cost: -0.9, marks: [negative], en: there *be X +negative, de: es *geben X +negative}
  - {source: "X:any:anyone-at-all (が|は|って) (いる|いらっしゃる) (ない)? (だろう)? か", level: verb-phrase, head: いる, cost: -2.3, marks: [question], en: there *be X +question, de: es *geben X +question}
  - {source: "X:any:anyone (が|は|って) (いる|いらっしゃる)", level: verb-phrase, head: いる, cost: -1.3, en: there *be X, de: es *geben X}
  - {source: "X:clause:plain:verb:past/progressive:!@exist:!question:!polite:!topic:!filled-が:!negative:!passive ほう <*-auxiliary>", level: noun-phrase, head: 物, class: goods, tight: true, cost: 0.05, en: "*<the one> X:rel", de: "*<das> X:rel"}
  # もの after a noun stands for the article that is being chosen or described.
  - {source: "X:noun:@material:!pronoun (製)? の (もの|物|やつ)", level: noun-phrase, head: 物, class: goods, cost: -0.4, en: "*<one +bare> made of X:bare", de: "*<etwas> aus X:bare"}
  - {source: "X:noun:@accessory/@fixture/@colour/@picture/@attribute/@device/@container:!pronoun:!formal:!word/@colour の (もの|物) <*-auxiliary>", level: noun-phrase, head: 物, class: goods, cost: -0.2, en: ["*<the one> with X:indef", {target: "*<the one> in X:bare", when: ["X:@colour"]}], de: ["*<das> mit X:indef", {target: "*<das> in X:bare", when: ["X:@colour"]}]}
  - {source: "X:predicate:word:root の (もの|物) (<*-particle>|、)", level: noun-phrase, head: 物, cost: -0.15, en: "X:adj *<a one> +indefinite", de: 'X:adj *<das ~> +indefinite'}
  - {source: "X:predicate:verb:@break/@alter/@become:!transitive:past/progressive:!negative:!polite (もの|物) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.1, en: "*<what> X:rel", de: "*<das> X:rel"}
  - {source: "(木製|木) の (もの|物|やつ)", level: noun-phrase, head: 物, class: goods, cost: -0.6, en: a wooden one, de: "*<etwas> aus Holz"}
  - {source: "X:adnominal:word:@appearance/@status (もの|物) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.1, en: "*<something> X", de: "etwas X *<das ~> +mass +bare"}
  - {source: "X:adverbial:position:!@spot の (もの|物) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.2, en: "*<the items +plural> X", de: "*<die Sachen +plural +definite> X"}
  - {source: "X:noun:@place/@furniture に (近い|ちかい) ほう (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, cost: -0.7, en: "*<the one> nearer X:def", de: "*<das> näher an X:def"}
tests:
  - {ja: 何か書くものをください。, en: "I would like something to write with.", de: "Ich hätte gern etwas zum Schreiben."}
  - {ja: 毎日違うものを食べたいです。, en: "I would like to eat something different every day.", de: "Ich möchte jeden Tag etwas anderes essen."}
  - {ja: この薬と同じものはありますか。, en: "Do you have the same as this medicine?", de: "Haben Sie das Gleiche wie dieses Medikament?"}
  - {ja: 泳げるところを探しています。, en: "I am looking for a place where you can swim.", de: "Ich suche einen Ort, an dem man schwimmen kann."}
  - {ja: チーズが入っていないものはありますか。, en: "Do you have something without cheese?", de: "Haben Sie etwas ohne Käse?"}
  - {ja: 田中さんは親切な方です。, speaker: customer, en: "Tanaka-san is a kind person.", de: "Tanaka-san ist ein freundlicher Mensch."}
  - {ja: バスを利用される方も多いです。, speaker: clerk, en: "There are many guests who take the bus.", de: "Es gibt viele Gäste, die den Bus nehmen."}
  - {ja: 届くはずの荷物がまだ届かないんです。, speaker: customer, en: "The package that was supposed to arrive hasn't arrived yet.", de: "Das Paket, das ankommen sollte, ist noch nicht angekommen."}
  - {ja: 転んだ拍子に眼鏡が割れて。, speaker: customer, en: "When I fell, my glasses broke.", de: "Als ich hingefallen bin, ist meine Brille zerbrochen."}
  - {ja: 眠くなる方もいらっしゃいます。, speaker: clerk, en: "There are also people who get sleepy.", de: "Es gibt auch Personen, die müde werden."}
  - {ja: 反対する人はいない。, speaker: A, en: "There isn't anyone who is against it.", de: "Es gibt niemanden, der dagegen ist."}
  - {ja: 反対する人がいます。, speaker: A, en: "There is someone who is against it.", de: "Es gibt jemanden, der dagegen ist."}
  - {ja: 木製のものがございます。, speaker: clerk, en: We have a wooden one., de: Wir haben etwas aus Holz.}
  - {ja: 未開封のものをお持ちします。, speaker: clerk, en: I will bring an unopened one., de: Ich bringe ein Ungeöffnetes.}
