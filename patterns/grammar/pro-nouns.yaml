version: 1
# の for a noun that is understood: "the one".
patterns:
  - source: "X:noun:@colour/@attribute/@material/@accessory/@container/@picture/@ingredient/@amount:!pronoun:!formal:!nominalised:!counted の (やつ)? (<*-particle>|<*-auxiliary>|<*-verb>|<*-end>)"
    level: noun-phrase
    head: 物
    class: goods
    cost: 0.6
    en: "*<the one> with X:def"
    de: "*<das> mit X:def"
  - {source: "X:noun:@group/name:!@place:!@time:!pronoun の (やつ)? (<*-particle>|<*-verb>)", level: noun-phrase, head: 物, class: goods, cost: 0.45, en: "*<one +bare> from X", de: "*<eins +bare +name> von X"}
  - {source: "X:noun:!pronoun:!nominalised:!wh (用|向け) の (やつ)? (<*-particle>|<*-auxiliary>|<*-verb>)", level: noun-phrase, head: もの, class: goods, cost: -0.2, en: "*<something> for X:plural:bare", de: "*<etwas> für X:plural:bare"}
  - {source: "X:noun:@device/@method/@kind/@information/@card/@ticket:!pronoun:!formal:!nominalised:!counted の (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, cost: 1.2, en: "*<the one> for X:def", de: "*<das> für X:def"}
  - {source: "X:noun:@language の (やつ|もの|版)? (<*-particle>|<*-verb>)", level: noun-phrase, head: 物, class: goods, cost: -0.1, en: "*<one +bare> in X:bare", de: "*<eins +bare +name> auf X:bare"}
  - {source: "(ほか|他|残り|残りの 他) の は", level: noun-phrase, head: 物, class: goods, cost: -0.3, marks: [topical-one, "!noun"], en: the others +plural, de: "*<die Ander~ +plural +definite>"}
  - {source: "X:any:topical-one <> Y:clause", level: simple-sentence, slot: は, cost: -0.5, marks: [topic], en: "as for X, Y", de: von X Y}
  - {source: "(ほか|他|別|違う) の (やつ)? (<*-particle>|<*-verb>)", level: noun-phrase, head: もの, class: goods, cost: 0.1, en: a different one, de: "*<etwas> anderes"}
  - {source: "(似 た|似 てる|似 て いる|似 た よう な|同じ よう な) (の|やつ) (<*-auxiliary>|<*-verb>)", level: noun-phrase, head: もの, cost: -0.3, en: something similar +bare, de: "*<etwas> Ähnliches"}
  # ので is "with one that is" before a word of consent.
  - {source: "X:clause:plain:adjective:!filled-が:!topic:!past:!negative:!polite:!wish:!takes-は:!@value (の で|ので) (いい|構う ない|結構 だ|十分 だ)", level: verb-phrase, head: 十分, cost: -0.5, en: "it *can be X:adj", de: "es *dürfen auch X:adj sein"}
  - {source: "(似 た|似 てる|似 た よう な|同じ よう な) (の で|ので) (いい|構う ない|結構 だ|十分 だ|大丈夫 だ)", level: verb-phrase, head: 十分, cost: -0.5, en: "<something similar> *will do", de: "<etwas Ähnliches +name> *genügen"}
  - {source: "X:clause:plain:verb:!past:!polite:!topic:!question:!filled-が:!@exist/progressive:ability/@relate/@similarity/favour/progressive の (<*-verb>|<*-particle>)", level: noun-phrase, head: もの, class: goods, tight: true, cost: 0.05, marks: [understood, "!noun"], en: "*<one +bare> X:rel", de: "*<etwas> X:rel"}
  - {source: "X:any:understood (は|が|を|って|も)? <> Y:clause:@exist/@trade/@give/@show/@ask:!filled-が:!filled-を", level: simple-sentence, slot: は, cost: -0.4, en: Y X, de: Y X}
  - {source: "X:word:adjective:stem/root:!negative (て|で) Y:predicate:adjective:plain:!polite:!past:!negative:!takes-は:!@value (の|やつ|もの) (<*-particle>|<*-end>)", level: noun-phrase, head: もの, class: goods, cost: -0.4, en: "*<something> X:adj and Y:adj", de: '*<etwas> , das X:adj und Y:adj ist ,'}
  - {source: "(この|その|あの) X:clause:plain:adjective:!filled-が:!topic:!past:!negative:!polite:!conjecture:!complex (の|やつ) (<*-particle>|<*-auxiliary>|<*-end>)", level: noun-phrase, head: 物, class: goods, cost: -0.4, en: "this X:adj *<one +bare>", de: 'dieser X:adj *<das ~>'}
  # A word that ends in の, or takes it before a noun, needs no second one.
  - {source: "X:adnominal:!wh やつ", level: noun-phrase, head: 物, class: goods, en: "X *<one>", de: "X *<das ~>"}
  - {source: "最初 の (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, en: the first one, de: das Erst~ +definite}
  - {source: "最後 の (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, en: the last one, de: das Letzt~ +definite}
  - {source: "次 の (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, en: the next one, de: das Nächst~ +definite}
  - {source: "X:predicate:word:root の (やつ|<*-particle>|<*-verb>)", level: noun-phrase, head: 物, class: goods, cost: 0.1, en: "X:adj *<a one>", de: "X:adj *<das ~>"}
  - {source: "(好き|お好き) な (の|やつ|ほう) (<*-particle>|<*-verb>)", level: noun-phrase, head: もの, class: goods, cost: -0.5, en: whichever you like +bare, de: "*<ein beliebig~ ~>"}
  - {source: "(<start-*>|、|<interjection-*>|<conjunction-*>) (今|いま) の (<*-particle>|<*-verb>|<*-adjective>|、)", level: noun-phrase, head: それ, cost: -0.2, en: "*<that>", de: "*<das> eben"}
  - {source: "いつも の (やつ|<*-particle>|<*-auxiliary>|<*-end>)", level: noun-phrase, head: 物, class: goods, cost: -0.3, en: the usual, de: das Üblich~ +definite}
  - {source: "X:noun:adverbial:@relative-time:!future:!habitual:!wh の (やつ|<*-particle>|<*-verb>)", level: noun-phrase, head: 物, class: goods, cost: 0.3, en: "*<the one> from X", de: "*<das> von X"}
  - {source: "X:counted:@duration 前 の (もの|物|やつ)? だ", level: verb-phrase, head: ある, cost: -0.5, marks: [inanimate], en: が *be from X ago, de: が *stammen von vor X}
  - {source: "(そんな|こんな|あんな) X:predicate:adjective:plain:!past:!negative:!polite:!wish (の|やつ|もの) (<*-particle>|<*-verb>|、|<*-end>)", level: noun-phrase, head: もの, class: goods, cost: -0.3, en: "*<something> so X:adj", de: 'so etwas X:adj *<das ~> +mass +bare'}
  - {source: "X:predicate:verb:@break/@alter/@become:!transitive:past/progressive:!negative:!polite (の|やつ) <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.08, marks: [nominalised], en: "*<the one> X:rel", de: "*<das> X:rel"}
  # のに is "the one" before a verb of boarding or changing.
  - {source: "X:clause:adjective:plain:!filled-が:!topic:!past:!negative:!polite:!wish:!takes-は の <*-particle>", level: noun-phrase, head: 物, class: goods, cost: 0.5, marks: [picked, "!noun"], en: "X:adj *<the one>", de: "X:adj *<das ~>"}
  - {source: "X:any:picked に Y:predicate:verb:@ride/@alter/@do:takes-に:!negative", level: simple-sentence, slot: に, cost: -1.3, en: Y to X, de: Y zu X}
  - {source: "X:any:picked (なら|でしたら|だったら) Y:clause:verb:@exist/@possess", level: simple-sentence, slot: は, cost: -1.1, marks: [topic], en: Y X, de: Y X}
  # そこ is a point that has been made, wherever it is no place to be or go.
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>|<particle-*>|<interjection-*>) (そこ|その (あたり|辺り|辺|へん)) <*-particle>", level: noun-phrase, head: それ, cost: 0.5, marks: [the-point, "!noun"], en: "*<that>", de: "*<das>"}
  - {source: "X:any:the-point は Y:clause:verb:transitive:@communication/@cognition:!filled-を:!filled-が", level: simple-sentence, slot: を, cost: -1.15, en: Y X, de: "Y X:acc"}
  - {source: "X:any:the-point を Y:clause:verb:transitive:@communication/@cognition/@change/@conduct/@receive:!@perceive:!filled-を:!filled-が", level: simple-sentence, slot: を, cost: -1.15, en: Y X, de: "Y X:acc"}
  - {source: "X:any:the-point が Y:clause:!@exist", level: simple-sentence, slot: が, cost: -1.1, en: Y X, de: Y X}
  - {source: "X:any:the-point も Y:clause:@communication/@cognition/@emotion:!filled-を:!filled-が", level: simple-sentence, slot: は, cost: -1.15, en: X Y too, de: X Y auch}
  - {source: "うち の (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, cost: -0.2, en: ours +bare, de: unseres +bare +name}
  - {source: "X:word:@material/@natural-object の <*-particle>", level: noun-phrase, head: 物, class: goods, cost: 0.4, en: "X *<a one>", de: "*<eins +bare +name> aus X:bare"}
  - {source: "X:noun:@thing/@activity/@organism/@state:!pronoun:!formal:!nominalised の (やつ|<*-particle>)", level: noun-phrase, head: 物, class: goods, cost: 1.4, en: "*<the one> for X:def", de: "*<das Exemplar +definite> für X:def"}
  - {source: "(ほか|他) の (皆さん|みなさん|皆様|みんな|皆)", level: noun-phrase, head: 皆さん, cost: -0.5, en: everyone else +bare, de: "*<alle anderen +plural +bare +name>"}
  - {source: "この (方|かた) <*-particle>", level: noun-phrase, head: 人, cost: 0.1, en: this person +bare, de: "dieser *<die Person>"}
  - {source: "その (方|かた) <*-particle>", level: noun-phrase, head: 人, cost: 0.1, en: that person +bare, de: "dieser *<die Person>"}
  - {source: "(ちゃんと|きちんと) し た の <*-particle>", level: noun-phrase, head: 物, class: goods, cost: -0.6, en: "proper~ *<a one>", de: "*<etwas> Ordentliches"}
  - {source: "X:noun:@person:!wh:!pronoun の (です)? (か)? <*-end>", cost: 0, en: [{target: "X:poss +question", when: [question]}], de: [{target: "von X +question", when: [question]}]}
  - {source: "普通 の Y:compound:!formal:!pronoun", level: noun-phrase, cost: -0.25, en: regular~ Y, de: normal~ Y}
  - {source: "(私|僕|俺|わたし) の (です)? (か)? <*-end>", cost: 0.1, en: [{target: mine +question, when: [question]}], de: [{target: von mir +question, when: [question]}]}
  - {source: "X:noun:@thing/@demonstrative:!wh (は|って|、) Y:noun:@person:!wh の <*-end>", cost: -0.4, en: [{target: "X *belong to Y +question", when: [question]}], de: [{target: "X *gehören Y:dat +question", when: [question]}]}
  - {source: "X:adverbial:position の (やつ)? (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, cost: 0.1, en: "*<the one> X", de: "*<das> X"}
  - {source: "もう (1|一) (台|枚|本|個|冊|着|軒) (の (ほう|方))? は", level: noun-phrase, head: 物, class: goods, cost: -0.3, marks: [topical-one, "!noun"], en: the other one, de: das Ander~ +definite}
  - {source: "(これ|こちら) と (これ|こちら|それ|あれ)", level: noun-phrase, head: これ, cost: -0.6, marks: [listed], en: this one and this one +bare +name, de: '"das hier und das da" +bare +name'}
  - {source: "(これ|それ|あれ|こちら) の Y:noun:@colour/@attribute/@measure/latin:!wh (は|って|も) ある", level: verb-phrase, head: ある, cost: -0.6, en: "this *come in Y:bare", de: "es *geben das in Y:bare"}
  - {source: "(お客様|お客さま|そちら 様) の (<*-particle>|<*-auxiliary>)", level: noun-phrase, head: 物, class: goods, cost: -0.4, en: [{target: yours +bare, when: [clerk]}], de: [{target: Ihres +bare +name, when: [clerk]}]}
  - {source: "X:noun:@company/@area/@shop:!pronoun:!wh の (もの|物) (だ|で 、)", level: verb-phrase, head: ある, cost: -0.2, marks: [inanimate, enumerated], en: が *be from X, de: [が *stammen von X, {target: が *stammen aus X, when: ["X:@area"]}]}
tests:
  - {ja: 子ども用のってありますか。, speaker: customer, en: "Do you have something for children?", de: "Haben Sie etwas für Kinder?"}
  - {ja: 今から空いてるのはありますか。, speaker: customer, en: "Do you have one that is available now?", de: "Haben Sie etwas, was jetzt frei ist?"}
  - {ja: もっと安いのでいいです。, speaker: customer, en: "It can be cheaper.", de: "Es darf auch günstiger sein."}
  - {ja: いつものでいい？, speaker: A, en: "Is the usual all right?", de: "Ist das Übliche in Ordnung?"}
  - {ja: 好きなのを選んでください。, speaker: A, en: "Please choose whichever you like.", de: "Bitte wählen Sie ein Beliebiges."}
  - {ja: この車ってトムの？, speaker: A, en: "Does this car belong to Tom?", de: "Gehört dieses Auto Tom?"}
  - {ja: これの白はありますか。, en: "Does this come in white?", de: "Gibt es das in Weiß?"}
  - {ja: ケースの中のを見せてください。, en: Please show me the one in the case., de: Bitte zeigen Sie mir das im Etui.}
