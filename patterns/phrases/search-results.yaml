version: 1
# What a search has found: how many places, which ones, and of what kind.
patterns:
  # `hits` are a number of places found.
  - source: "(該当 (する (ところ|施設|もの))? (が|は)|候補 (が|は))? X:number (件|軒|社|店舗|ヶ所|か所|カ所|箇所) (の)? (候補|該当)? (が)? (ある (た)?|該当 する (た)?|見付かる た|ヒット する (た)?)"
    level: verb-phrase
    head: ある
    cost: -0.4
    marks: [hits]
    en: [{target: I *have X options, when: [clerk, "X:!one-number"]}]
    de: [{target: ich *haben X Treffer, when: [clerk, "X:!one-number"]}]
  - {source: "(該当 (する (ところ|施設|もの))? (が|は)|候補 (が|は))? X:number (件|軒|社|店舗|ヶ所|か所|カ所|箇所) (ほど|程|ばかり) (の)? (候補|該当)? (が)? (ある (た)?|該当 する (た)?|見付かる た|ヒット する (た)?)", level: verb-phrase, head: ある, cost: -0.4, marks: [hits], en: [{target: 'I *have "about" X options', when: [clerk, "X:!one-number"]}, {target: I *have X option, when: [clerk, "X:one-number"]}], de: [{target: 'ich *haben X:acc "Treffer (ungefähr)"', when: [clerk, "X:!one-number"]}]}
  - source: "(該当 (が|は)|候補 (が|は))? 1 件 (のみ|だけ)? (の)? (候補|該当)? (が)? (ある (た)?|該当 する (た)?|見付かる た|ヒット する た|(案内|紹介) (可能 だ|できる))"
    level: verb-phrase
    head: ある
    cost: -0.3
    marks: [hits]
    en: [{target: I *have one option, when: [clerk]}]
    de: [{target: ich *haben <ein Treffer>, when: [clerk]}]
  - source: "(約)? X:number:!one-number (件|軒|社|店舗|ヶ所|か所|カ所|箇所) (ほど)? (案内|紹介) (が)? (可能 だ|できる (ところ|場所|施設|店) が ある|できる)"
    level: verb-phrase
    head: 勧める
    cost: -0.3
    marks: [hits]
    en: [{target: I *can suggest X places, when: [clerk]}]
    de: [{target: ich *haben X Vorschläge, when: [clerk]}]
  - source: "Y:noun:@facility/@company/@spot:!venue:!pronoun (は|が|です と|だ と|でしたら|なら) (約)? X:number:!one-number (件|軒|社|店舗|ヶ所|か所|カ所|箇所) (ほど|程)? (の)? (候補|該当)? (が)? (ある|該当 する|見付かる た|(案内|紹介) (が)? (可能 だ|できる))"
    level: verb-phrase
    head: ある
    cost: -0.9
    en: [{target: "there *be X:count Y:bare:plural", when: [clerk]}]
    de: [{target: "es *geben X:count Y:bare:plural", when: [clerk]}]
  - {source: "X:noun:name (を 含む|を 含め (て)?|を はじめ|ほか|他|など|等) (計|全部 で)? Y:clause:hits", level: simple-sentence, cost: -0.6, en: 'Y ^"," including X', de: 'Y ^"," darunter X:acc +tail'}
  - {source: "1 件 (のみ|だけ)? 、 X:noun:name/venue-called (が|<>) (ある|該当 する|見付かる た)", level: verb-phrase, head: ある, cost: -0.6, en: 'I *have one option ^":" X', de: 'ich *haben einen Treffer ^":" X:nom'}
  - {source: "X:noun:name/venue-called (の 1 件|が 1 件|1 件) (のみ|だけ)? (が)? (案内 可能 だ|ある|該当 する|見付かる た|だ|と なる)", level: verb-phrase, head: ある, cost: -0.6, en: 'I *have one option ^":" X', de: 'ich *haben einen Treffer ^":" X:nom'}
  - {source: "X:number:!one-number (件|軒|社) (まで|に|に まで) (絞れる|絞る れる|絞り込める|絞る こと が できる|絞り込む) た", level: verb-phrase, head: ある, cost: -0.6, marks: [hits], en: that *leave X options, de: damit es *geben noch X Treffer}

  # Where it is, and what it is.
  - {source: "(エリア|地区|場所) (で いう と|で 言え ば|的 に は|として は) X:noun:@area に", level: adverbial, cost: -0.5, en: in X, de: in X}
  - source: "(エリア|地区) で いう と X:noun (に ある|の) Y:noun"
    level: noun-phrase
    cost: -0.5
    en: [{target: "Y in the X:name area", when: ["X:!name"]}, Y in X]
    de: [{target: "Y in X:name", when: ["X:!name"]}, Y in X]
  - {source: "エリア (で いう と|は|として は) X:noun:!wh (に ある|に 位置 する (て いる)?)", level: verb-phrase, head: ある, cost: -0.3, en: it *be in X, de: es *liegen in X}
  - {source: "(エリア|地区) (で いう と|は|として は) X:noun:name:@area", level: verb-phrase, head: ある, cost: -0.3, marks: [stated], en: [{target: it *be in X, when: [clerk]}], de: [{target: es *liegen in X, when: [clerk]}]}
  - {source: "((そちら|そこ|ここ) (は|って))? エリア (で いう と|は|として は) (何|どこ|どちら|どの 辺|どの 辺り|どの あたり) (だ|に なる|に ある) (の)? (だ|だろう)? (か|<*-end>)", cost: -0.4, marks: [question, wh], en: what area is it in +question, de: in welcher Gegend liegt das +question}
  - {source: "X:name:@area (エリア|地区)", level: compound-word, cost: -0.1, en: [{target: X, when: ["X:address"]}], de: [{target: X, when: ["X:address"]}]}
  - {source: "X:noun:venue (と いう|って いう) Z:noun:@area (の|に ある) Y:noun:@place/@company", level: noun-phrase, cost: -0.6, marks: [venue-called], en: "Y:indef in Z called X:name", de: "Y:indef namens X:name in Z"}
  - {source: "X:noun:@ingredient/@drink の (ジャンル の)? Y:word:@eatery/@shop", level: noun-phrase, cost: -0.2, en: ["Y for X:bare", {target: "Y serving X:bare", when: ["Y:@eatery"]}], de: "Y für X:bare"}
  - {source: "X:noun:@dish/@meal (の (ジャンル の)?|が (食べられる|食べれる|食べる れる)|を 食べられる) (店|店舗|飲食 店|レストラン)", level: noun-phrase, head: 飲食店, cost: -0.3, en: "*<a restaurant> serving X:bare", de: "*<ein Restaurant> für X:bare"}
  - {source: "X:noun:@artifact/@publication (の (ジャンル の)?|を (扱う|扱う て いる|売る て いる|取り扱う|取り扱う て いる|販売 する て いる)) (店|店舗|ショップ)", level: noun-phrase, head: 店, cost: -0.2, en: "*<a shop> for X:bare:plural", de: "*<ein Geschäft> für X:bare:plural"}

  # A clause of `genres` lists categories.
  - {source: "ジャンル (は|が|として は|です が|を 申し上げる と) X:noun:!wh:!detail", level: verb-phrase, head: 名前, cost: -0.5, marks: [stated, genres], en: [{target: "it *be listed under X:bare", when: [clerk]}], de: [{target: "es *gehören zur Kategorie X:nom:bare", when: [clerk]}]}
  - {source: "X:predicate:stated:genres (など)? (、|と|や|・|/) Y:noun:!detail:!name:!counted:!genres", level: verb-phrase, head: X, cost: -0.5, en: 'X ^"," Y:nom:bare +tail', de: 'X ^"," Y:nom:bare +tail'}
  - {source: "X:noun:venue (と いう|って いう) Z:noun:!name (の)? ジャンル の Y:noun:@place", level: noun-phrase, cost: -1.6, marks: [venue-called], en: 'X ^"," Y:indef for Z:bare:plural', de: 'X ^"," Y:indef für Z:acc:bare:plural'}
  - {source: "X:noun:@food/@artifact/@publication/@eatery/@activity/@sight/@shop (の)? ジャンル の (店|店舗|施設|ところ)", level: noun-phrase, head: 店, cost: -0.5, en: "*<a place> in the category X:bare", de: "*<ein Ort> der Kategorie X:nom:bare"}
  - {source: "X:noun:venue (と いう|って いう) 、 Y:noun:@place/@company", level: noun-phrase, cost: -0.9, marks: [venue-called], en: 'X:name ^"," Y:indef', de: 'X ^"," Y:indef'}
  - {source: "X:noun:name/venue-called/@facility (だ|に なる) (が|けど) (いかが|如何) (だ|だろう) か", level: verb-phrase, head: 勧める, cost: -0.9, marks: [question, wh], en: [{target: how *would X suit you +question, when: [clerk]}], de: [{target: wie es *wären mit X +question, when: [clerk]}]}
  - {source: "X:noun:name/venue-called/@facility (だ が|は|など|など は|なんて|に|に は) (ご興味|興味) (は|が)? ある (ない)? (だろう)? か", level: verb-phrase, head: 興味, cost: -0.5, marks: [question], en: you *would be interested in X +question, de: X *wären interessant für Sie +question}
  - {source: "(本日 は)? (どういった|どの ような|どんな) 情報 (を (お求め だ|お探し だ|ご希望 だ|案内 する う|お調べ する う)|が (必要 だ|ご希望 だ|よろしい)) (だろう)? か", cost: -0.3, marks: [question, wh], en: what would you like to know +question, de: was möchten Sie wissen +question}
  - {source: "X:noun:@place:!pronoun:!name で (、)? Y:any:!opened:!sentence:criterion (の|な|<>) (ところ|施設|場所|もの|宿泊 施設|飲食 店|店)", level: noun-phrase, head: X, cost: -1.5, en: [{target: X Y, when: ["X:@facility"]}], de: [{target: X Y, when: ["X:@facility"]}]}
  - {source: "X:noun:name:@area (に|エリア に) ござる <*-end>", level: verb-phrase, head: ある, cost: -0.3, en: が *be in X, de: が *liegen in X}
  - {source: "X:compound:name:@place/@company (と いう|って いう) (名前 の)? Y:noun:@place/@company:!name", level: noun-phrase, cost: -0.5, marks: [venue-called],
     en: ["Y:indef called X:name", {target: "Y:indef called X", when: ["X:branch/address"]}], de: ["Y:indef namens X:name", {target: "Y:indef namens X:nom", when: ["X:branch/address:!titled"]}]}
  - {source: "X:noun:name:@facility/@company (、 (こちら|ここ)|こちら <*-particle>)", level: noun-phrase, cost: -0.6, en: X, de: X}
  - {source: "<start-*> X:noun:venue (で|でして)", level: verb-phrase, head: 名前, cost: 0.3, marks: [stated], en: [{target: "it *be X:nom", when: [clerk]}], de: [{target: "es *sein X:nom", when: [clerk]}]}
  - {source: "(ご興味|興味) (の|が) ある (ほう|方|ところ|もの) は ある (ない)? (だろう)? か", cost: -0.4, marks: [question], en: does one of them interest you +question, de: ist etwas Interessantes für Sie dabei +question}
  - {source: "((そちら|そこ|ここ|それ) (は|って))? (どんな|どの ような|どういった|どういう|何 の) ジャンル の X:noun:@facility (な の)? (だ|だろう|に なる (だろう)?) (か|か ね)", cost: -0.5, marks: [question], en: '"what kind of" X:bare "is it" +question', de: '"was für" X:indef "ist das" +question'}
  - {source: "X:noun:@sight (の|で) (観光 名所|観光 スポット)", level: noun-phrase, cost: -0.2, en: "*<a sight> such as X:indef", de: "*<eine Sehenswürdigkeit> wie X:indef", head: 観光名所}
  - {source: "X:compound:venue <> Y:noun:detail:!name", level: noun-phrase, cost: -0.1, en: "Y:def of X", de: "Y:def von X"}
  - {source: "((こちら|そちら|そこ) (は|の)?)? ジャンル (は|って|、) 何 (だ|だろう|に なる (だろう)?|に 当たる) か", cost: -0.4, marks: [question, wh], en: what kind of place is it +question, de: zu welcher Kategorie gehört es +question}
  - {source: "X:noun:name 、 こちら 一 択 だ", level: verb-phrase, head: 勧める, cost: -0.4, en: X *be the only choice, de: nur X *kommen in Frage}
  - {source: "X:noun:@facility/@company/@spot:!name (と いえば|と 言えば|なら|でしたら) Y:noun:name (、)? (こちら|ここ)? (の)? 一択 (だ|と なる|に なる)", level: verb-phrase, head: 勧める, cost: -1.8, en: "for X:indef Y *be the only choice", de: "als X:nom:bare Y *sein die einzige Wahl"}
  - {source: "X:noun:name:!@area:!@station で 検討 する (て みる)?", level: verb-phrase, head: 考える, cost: -0.6, en: [{target: I *will consider X, when: [customer]}], de: [{target: ich *ziehen X in Betracht, when: [customer]}]}
  - {source: "うどん (、|・|や) そば", level: compound-word, head: うどん, cost: -0.2, en: udon and soba +mass, de: Udon und Soba +bare}
  - {source: "(該当|ヒット) (が|は)? ((ある|する) ない|なし だ) (た)?", level: verb-phrase, head: ある, cost: -0.2, en: [{target: there *be <no results +plural>, when: [clerk]}], de: [{target: es *geben keinen Treffer, when: [clerk]}]}
  - {source: "(おすすめ|お勧め|オススメ) は (どこ か|どこか|何 か) ある (ない)? (だろう)? か", level: verb-phrase, head: 勧める, cost: -0.2, marks: [question], en: you *can recommend anywhere +question, de: Sie *können etwas empfehlen +question}
  - {source: "X:noun:name (のみ|だけ) (が)? 該当 (が ある|する)", level: verb-phrase, head: 合う, cost: -0.4, en: only X *match, de: nur X *passen}
  - {source: "該当 X:word:@facility", level: compound-word, cost: -0.2, en: matching~ X, de: passend~ X}
  - {source: "X:noun:name (、 (こちら|ここ))? を (お勧め|おすすめ|オススメ|お薦め) する <*-end>", level: verb-phrase, head: 勧める, cost: -0.5, marks: [filled-が, filled-を], en: I *recommend X, de: ich *empfehlen X}
  - {source: "気 に なる (ところ|場所|店|もの|ホテル) は ある (た)? (だろう)? か", cost: -0.4, marks: [question], en: does any of them interest you +question, de: ist etwas Interessantes für Sie dabei +question}
  - {source: "((そちら|そこ) は)? (どの 辺り|どの あたり|どの 辺) (の エリア)? (に なる|に ある) (だろう)? か", cost: -0.3, marks: [question], en: whereabouts is it +question, de: wo ungefähr liegt das +question}
  - {source: "(どこ か|どこか|何処 か) (いい|良い|おすすめ の) (ところ|場所) (は|って)? ある (ない)? (だろう)? か", level: verb-phrase, head: 勧める, cost: -0.3, marks: [question], en: you *know <a good place> +question, de: Sie *kennen etwas Gutes +question}
  - {source: "X:noun:name:@area で (どこ か|どこか)? (いい|良い) (ところ|場所) (は|って)? ある (ない)? (だろう)? か", level: verb-phrase, head: ある, cost: -0.5, marks: [question], en: there *be <a good place> in X +question, de: es *geben in X etwas Gutes +question}
  - {source: "(名前|店名|名称) が X:noun:name と いう Y:noun:@place/@company", level: noun-phrase, cost: -0.8, marks: [venue-called],
     en: ["Y:indef called X:name", {target: "Y:indef called X", when: ["X:branch/address"]}], de: ["Y:indef namens X:name", {target: "Y:indef namens X:nom", when: ["X:branch/address:!titled"]}]}

tests:
  - {ja: 該当なしです。, speaker: clerk, en: There are no results., de: Es gibt keinen Treffer.}
  - {ja: 5件ございます。, speaker: clerk, en: I have 5 options., de: Ich habe 5 Treffer.}
  - {ja: ホテル山川を含む6件ございます。, speaker: clerk, en: "I have 6 options, including Hotel Yamakawa.", de: "Ich habe 6 Treffer, darunter das Hotel Yamakawa."}
  - {ja: 神戸の美術館は12件ございます。, speaker: clerk, en: There are twelve art museums in Kobe., de: Es gibt zwölf Kunstmuseen in Kobe.}
  - {ja: 青い鳥というカフェはいかがですか。, speaker: clerk, en: "How about a cafe called Aoi Tori?", de: "Wie wäre es mit einem Café namens Aoi Tori?"}
  - {ja: ジャンルは水族館、動物園です。, speaker: clerk, en: "It is listed under aquarium, zoo.", de: "Es gehört zur Kategorie Aquarium, Zoo."}
  - {ja: 1件もヒットしませんでした。, speaker: clerk, en: There are no results., de: Es gibt keinen Treffer.}
  - {ja: エリアはどちらですか。, speaker: customer, en: "What area is it in?", de: "In welcher Gegend liegt das?"}
