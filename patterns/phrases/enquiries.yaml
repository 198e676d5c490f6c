version: 1
# A traveller's enquiries about places: asking for one, and for its particulars.
patterns:
  - {source: "X:noun:@place/@company/@plan/@food/@thing:!wh:!pronoun が いい の だ (<*-particle>|<*-end>)", level: verb-phrase, head: 好む, cost: -0.3, marks: [wish], en: [{target: "I *would like X:indef", when: [customer, "!wh"]}], de: [{target: "ich *hätten gern X:indef", when: [customer, "!wh"]}]}
  - {source: "(願う する|お願い する) たい の だ (が|けど) <*-end>", level: verb-phrase, head: 頼む, cost: 0.2, marks: [request, wish], en: [{target: "I *would like を:indef", when: ["!clerk"]}], de: [{target: "ich *hätten gern を:indef", when: ["!clerk"]}]}
  - {source: "X:noun:!verbal (を|も) 願う する て (も)? (いい|よろしい) (だろう)? か", level: verb-phrase, head: 頼む, cost: -0.3, marks: [request, question], en: "I *may ask for X +question", de: "ich *dürfen um X:acc bitten +question"}
  - {source: "X:noun:@facility/@company/@weather (の|に ついて) (ご)? 案内 を 願う できる (だろう)? か", level: verb-phrase, head: 願う, cost: -0.6, marks: [request, question], en: "you *could give me information on X:bare:plural +question", de: "Sie *könnten mir Informationen zu X:bare:plural geben +question"}
  - {source: "ご案内 (いただける|願える|して いただける|して もらえる) (ない)? (だろう)? か", level: verb-phrase, head: 手伝う, cost: -0.1, marks: [request, question], en: [{target: you *could help me (with を) +question, when: [customer]}], de: [{target: Sie *könnten mir (bei を) helfen +question, when: [customer]}]}
  - {source: "(お伺い|お尋ね|お聞き) する て (も)? (いい|よろしい) (だろう)? か", level: verb-phrase, head: 聞く, cost: 0.2, marks: [question], en: [{target: I *may ask (about を) +question, when: [customer]}], de: [{target: ich *dürfen (nach を) fragen +question, when: [customer]}]}
  - {source: "(時間|時刻) は X:noun:@clock-time (に|で) 願う する (たい)?", level: verb-phrase, head: 頼む, cost: -0.6, marks: [request], en: I *would like it at X, de: ich *hätten es gern um X}
  - {source: "X:noun:@vehicle/@method/@language (の)? 対応 (は|も|って) (可能 だ|できる)", level: verb-phrase, head: 対応する, cost: -0.5, marks: [supported], en: ["X:bare *be available", {target: "X:indef *be available", when: ["X:@vehicle"]}], de: ["X:bare *sein möglich", {target: "X:indef *sein verfügbar", when: ["X:@vehicle"]}]}
  - {source: "X:noun:detail/@weather に ついて も 教える て くださる", level: verb-phrase, head: 教える, cost: -0.5, marks: [request], en: "please you also *tell me X:def +imperative", de: "bitte Sie *nennen mir auch X:def +imperative"}
  - {source: "X:noun:@company で (どこ か|どこか)? (いい|おすすめ の) (ところ|とこ|会社) (は|って)? ある (ない)? (だろう)? か", level: verb-phrase, head: 勧める, cost: -0.9, marks: [question], en: "you *can recommend X:indef +question", de: "Sie *können X:indef empfehlen +question"}
  - {source: "(最寄り|最寄) (の)? 駅 の X:noun:@station:name/specific", level: noun-phrase, cost: -0.3, en: X, de: X}
  - {source: "X:noun:@facility/@interior が (併設 する れる て いる|ある|付く て いる) (の|こと|ところ) (が|を) 希望 (だ|する)", level: verb-phrase, head: 希望する, cost: -0.7, marks: [wish], en: "I *would like a place with X:indef", de: "ich *hätten gern etwas mit X:bare"}
  - {source: "X:noun:@station が (最寄り|最寄) (駅)? で Y:adverbial:criterion (の|な|<>) Z:noun:@place:!@station", level: noun-phrase, cost: -0.6, en: Z Y near X, de: "Z Y nahe X:dat"}
  - {source: "X:noun:@facility/@company:!name (と いえば|と 言えば) Y:noun:name (だ|に なる|が ある|が おすすめ だ)", level: verb-phrase, head: ある, cost: -0.8, en: "for X:plural:bare there *be Y", de: "als X:nom:bare es *geben Y:acc"}
  - {source: "X:noun:@place (は|って|で) どこ か ある (だろう)? か", level: verb-phrase, head: ある, cost: -0.3, marks: [question], en: "there *be X:indef +question", de: "es *geben X:indef:acc +question"}
  - {source: "<start-*> (あ|あっ|いえ|いや) 、 大丈夫 だ <*-end>", cost: -0.3, en: "no, that's fine", de: "nein, schon gut"}
  - {source: "X:noun:detail/@weather/@knowledge も (いい|よろしい|お願い できる) (だろう)? か", level: verb-phrase, head: 教える, cost: -0.5, marks: [request, question], en: [{target: "you *could also tell me X:def +question", when: [customer]}], de: [{target: "Sie *könnten mir auch X:def nennen +question", when: [customer]}]}
  - {source: "X:noun:detail (も|が)? (分かれ ば|わかれ ば|分かる たら) 教える て (くださる|ほしい|いただく たい)", level: verb-phrase, head: 教える, cost: -0.9, marks: [request], en: "please you *tell me X:def if possible +imperative", de: "bitte Sie *nennen mir nach Möglichkeit X:def +imperative"}
  - {source: "X:noun:@place/@company/@plan が あれ ば (教える て|紹介 する て) (くださる|ほしい|いただく たい)", level: verb-phrase, head: 勧める, cost: -0.6, marks: [request], en: "please you *suggest X:indef if possible +imperative", de: "bitte Sie *nennen mir nach Möglichkeit X:indef +imperative"}
  - {source: "X:noun:@place/@company/@plan が あれ ば (いい)? (な|なあ)? と 思う (て いる)?", level: verb-phrase, head: 希望する, cost: -0.6, marks: [wish], en: "I *would like X:indef", de: "ich *hätten gern X:indef"}
  - {source: "X:noun:@place/@company/@plan が ある ない か (探す|調べる)", level: verb-phrase, head: 探す, cost: -0.6, en: "が *look for X:indef", de: "が *suchen X:indef"}
  - {source: "X:noun:name/@place に ついて (詳しく)? 知る たい", level: verb-phrase, head: 知る, cost: -0.4, marks: [wish], en: I *would like to know about X, de: "ich *möchten etwas über X:acc erfahren"}
  - {source: "(教える て|紹介 する て|ご紹介|ご案内|ご提案) (いただく|もらう|くださる|くれる) た X:noun:@place/@company/@plan", level: noun-phrase, cost: -0.6, en: "suggested~ X:def", de: "empfohlen~ X:def"}
  - {source: "(先ほど|さっき|先程) (見つける|探す て もらう|探す て いただく|見つける て もらう|見つける て いただく) た X:noun:@place/@company", level: noun-phrase, cost: -0.6, en: "X:def found earlier", de: "vorhin gefunden~ X:def"}
  - {source: "X:noun:@method/@vehicle/@service (は|に|に は) 非 対応 でも (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 要る, cost: -0.6, en: "I *need X:bare +negative", de: "ich *brauchen X:indef +negative"}
  - {source: "X:noun:@method/@vehicle/@service (は|に|に は)? 非 対応 (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: 対応する, cost: -0.6, marks: [negative], en: "X:bare *be available +negative", de: "X:bare *sein möglich +negative"}
  - {source: "X:noun:detail/@time を Y:noun:@time に ずらす", level: verb-phrase, head: 変える, cost: -0.5, en: "が *move X:def to Y", de: "が *verschieben X:def auf Y:acc"}
  - {source: "X:noun:@lodging/@eatery/@shop:!name:!pronoun で Y:adverbial:criterion よう な (ところ|施設|場所)", level: noun-phrase, head: X, cost: -0.6, en: "X:indef Y", de: "X:indef Y"}
  - {source: "X:noun:@service/@spot/@device (の)? (利用)? に (つき まし て|ついて|関し て) は (無し|なし) (だ|と なる|に なる) (て いる)?", level: verb-phrase, head: ある, cost: -0.8, marks: [negative], en: "there *be X:indef +negative", de: "es *geben X:indef +negative"}
  - {source: "X:noun:@travel で (利用 できる|使える|利用 する|使う) Y:noun:@company/@vehicle/@facility", level: noun-phrase, cost: -0.6, en: Y for X, de: "Y für X:acc"}
  - {source: "X:noun:!name (と いえば|と 言えば) Y:sentence:@show/@say/@decide/@seek", level: simple-sentence, cost: -0.3, en: [{target: "for X:bare Y", when: [clerk]}], de: [{target: "für X:acc:bare Y", when: [clerk]}]}
  - {source: "(あと|それと|それから|また) (他 に|ほか に|他 に も) Y:sentence:!question", cost: -0.3, en: '"in addition," Y +lead', de: außerdem Y}
  - {source: "<start-*> (そこ|それ) だ (そこ|それ) だ", cost: -0.4, en: that's the one, de: genau das}
  - {source: "X:noun:@count (ほど|くらい)? (の 中)? から (ご紹介|ご案内|お選び) (できる|いただける)", level: verb-phrase, head: ある, cost: -0.5, en: I *have X to choose from, de: ich *haben X zur Auswahl}
  - {source: "(ご)? 予約 (が)? いただける た <*-end>", level: verb-phrase, head: 予約する, cost: -0.4, marks: [past], en: [{target: I *book を +perfect, when: [clerk, "!question"]}], de: [{target: ich *buchen を +past, when: [clerk, "!question"]}]}

tests:
  - {ja: 京都について知りたいです。, speaker: customer, en: "I would like to know about Kyoto.", de: "Ich möchte etwas über Kyoto erfahren."}
  - {ja: 住所もわかれば教えてください。, speaker: customer, en: "Please tell me the address if possible.", de: "Bitte nennen Sie mir nach Möglichkeit die Adresse."}
  - {ja: 時間は9時でお願いします。, speaker: customer, en: "I would like it at 9 o'clock.", de: "Ich hätte es gern um 9 Uhr."}
