version: 1
# The circumstances of a trip, as a guest tells them and a clerk takes them up.
patterns:
  - {source: "X:noun:@ceremony に Y:clause:filled-を:@give", level: simple-sentence, cost: -0.5, en: Y for X, de: Y zu X}
  - {source: "(急|突然|直前) (な の だ|だ|で 申し訳 ない (の)? だ|で すみません) (が|けど) Y:sentence", level: compound-sentence, cost: -0.8, en: "sorry for the short notice . Y +lead", de: "es ist leider kurzfristig . Y +lead"}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>|<adverb-*>) (女性|女) (一人|1 人|ひとり) (旅)? (だ|な)", level: verb-phrase, head: いる, cost: -0.8,
     en: [{target: I *be a woman traveling alone, when: [customer]}], de: [{target: ich *reisen als Frau allein, when: [customer]}]}
  - {source: "(車)? X:number:!wh 台 で Y:clause:@go/@arrive", level: simple-sentence, cost: -0.6, en: "Y in X:count <cars +plural>", de: "Y mit X:count <Autos +plural>"}
  - {source: "(あまり|そんなに|それ ほど) (量 (は|を|が)|たくさん (は)?|多く (は)?) 食べ られる ない", level: verb-phrase, head: 食べる, marks: [negative, ability], cost: -0.8, en: が *can eat much +negative, de: が *können viel essen +negative}
  - {source: "X:noun:@quantity/@duration/@sum/@measure まで (なら|であれ ば|だ たら) (大丈夫 だ|いい|構う ない|問題 ある ない|平気 だ|OK だ)", level: verb-phrase, head: 大丈夫, cost: -0.9,
     en: 'it *can be "up to" X:nom', de: 'es *dürfen "bis zu" X:nom sein'}
  - {source: "X:noun:@landscape/@plant (が|は|も) (ちょうど)? 見頃 (だ|を 迎える (て いる)?)", level: verb-phrase, head: 美しい, cost: -0.9, en: "X:def *be at peak", de: "X:def *sein am schönsten"}
  - {source: "X:noun:@abstract/@service/@activity/@facility (が|の) (しっかり|きちんと|ちゃんと) (と)? (して いる|した) Y:@place", level: noun-phrase, cost: -0.8, en: "Y with <a high standard> of X:bare", de: "Y mit <hoch~ Standard +mass> bei X:def"}
  - {source: "X:noun:@place:!pronoun:!wh (だ と|なら|であれ ば|だ たら|の 方 が) (より|さらに)? 安心 (だ|か と (思う|存じる)|だ と 思う)", level: verb-phrase, head: 安心, cost: -0.9,
     en: "X:indef *would be reassuring", de: "X:indef *sein beruhigend +subjunctive"}
  - {source: "(確認|お 調べ) が 必要 (だ|に なる|と なる)", level: verb-phrase, head: 確認する, cost: -0.5, en: [{target: I *need to check, when: [clerk, "!question"]}], de: [{target: ich *müssen das erst prüfen, when: [clerk, "!question"]}]}
  - {source: "(少し|少々|多少|やや|若干)? 割高 (に なる|と なる|だ)", level: verb-phrase, head: 高い, cost: -0.4, en: it *be somewhat more expensive, de: es *sein etwas teurer}
  - {source: "X:clause:plain:filled-が/ability:@exist/ability:!peopled:!past:!question:!polite:!topic ところ <*-auxiliary>", level: noun-phrase, head: ところ, tight: true, cost: -0.4, en: "*<a place> X:rel", de: "*<ein Ort> X:rel"}
  - {source: "X:clause:plain:!question:!polite:!word の (は|が)? (嬉しい|うれしい) (ね)? <*-end>", cost: -0.6, en: "I *be glad X:that", de: "ich *freuen mich X:that"}
  - {source: "食事 の (方|ほう) (は|です が) Y:sentence:question", level: opening-expression, cost: -0.3, en: "as for meals, Y +lead", de: 'zum Essen^":" Y +lead'}
  - {source: "X:adverbial:!noun:!wh:!criterion (の (予定|つもり) だ|を 予定 する て いる)", level: verb-phrase, head: 決まる, marks: [inanimate], cost: -0.3,
     en: [{target: "が *be planned X", when: ["!question"]}], de: [{target: "が *sein X geplant", when: ["!question"]}]}
  - {source: "X:noun:@time:!wh:!nights の (予定|つもり) だ", level: verb-phrase, head: 決まる, marks: [inanimate], cost: -0.2,
     en: [{target: "が *be planned for X", when: ["!question"]}], de: [{target: "が *sein für X geplant", when: ["!question"]}]}
  - {source: "(自然|緑) (が|の) (多い|豊か な|豊富 な) Y:@place", level: noun-phrase, cost: -0.9, en: Y rich in nature, de: Y mit viel Natur}
  - {source: "(どちら|どっち|いずれ|両方) (も|とも) (必要 (は)? (ある)? ない|いらない|不要 だ)", level: verb-phrase, head: 要る, marks: [negative], cost: -0.9,
     en: [{target: I *need neither, when: [customer, "!question"]}], de: [{target: ich *brauchen keins von beiden, when: [customer, "!question"]}]}
  - {source: "(他|ほか) (に|に は|は) (特に)? (思い つかない|思いつく ない|思い 浮かぶ ない|思い浮かぶ ない)", level: verb-phrase, head: 考える, marks: [negative], cost: -0.9, en: I *can think of nothing else, de: mehr *ein|fallen mir +negative}
  - {source: "(予算 (を|は))? (多少|少し|少々) (なら)? (超えて|オーバー して) も (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, marks: [permission], cost: -0.9, en: a little more *be fine too, de: es *dürfen auch etwas mehr sein}
  - {source: "(久々|久しぶり|久し振り) の X:noun", level: noun-phrase, cost: -0.5, en: long-awaited~ X, de: langersehnt~ X}
  - {source: "X:noun:@travel/@money/@time/@vehicle:!counted の (方|ほう) (は|です が) Y:sentence:question", level: simple-sentence, slot: は, cost: -0.3, en: "for X, Y", de: bei X Y}
  - {source: "X:noun:!wh の 有無 (が|は) (分かる|わかる) (ない|かねる)", level: verb-phrase, head: 知る, subject: speaker, marks: [negative], cost: -0.9, en: "が *have no information on X:def", de: "が *haben <keine Angaben +plural> zu X:def"}
  - {source: "X:clause:question (、)? (お 分かり|おわかり|お わかり) (に なる|だ) (だろう)? か", level: simple-sentence, head: 知る, marks: [question], cost: -0.9, en: "you *know X:whether +question", de: "Sie *wissen X:whether +question"}
  - {source: "X:noun:@ticket/@meal/@service/@vehicle/@booking:!pronoun は (大丈夫|結構) です <*-end>", level: verb-phrase, head: 要る, marks: [negative], cost: -0.6,
     en: [{target: "I *need X:def +negative", when: [customer, after-question, "!question"]}], de: [{target: "ich *brauchen X:def +negative", when: [customer, after-question, "!question"]}]}
  - {source: "(あちこち|いろいろ な ところ|色々 な ところ) (を)? (回る|まわる|巡る)", level: verb-phrase, head: 行く, cost: -0.6, en: が *get around, de: が *herum|fahren}
  - {source: "(今 から|これ から|ただいま|只今) 伺う", level: verb-phrase, head: 来る, subject: speaker, marks: [humble], cost: 0.5, en: が *come over now, de: が *vorbei|kommen jetzt}
  - {source: "X:noun:@vehicle で Y:noun:@duration の (ところ|場所|距離) に", level: adverbial, cost: -0.7, en: "Y away by X:bare", de: "Y mit X:def entfernt"}
  - {source: "X:clause:plain:verb:!past:!negative:@begin-end/@arrive/@leave/@go の が 遅い", level: simple-sentence, head: X, cost: -0.4, en: X late, de: X spät}
  # What the trip is for.
  - {source: "(<start-*>|、|<interjection-*>) (今回 は)? X:compound:@travel/@job/@leisure/@ceremony/@sport (が)? 目的 だ", level: verb-phrase, head: 目的, cost: -0.7, en: "<the trip> *be for X:bare", de: "es *gehen um X:bare"}
  - {source: "(旅行 の|旅 の|今回 の)? 目的 は (主 に)? X:noun:!nominalised:!wh だ", level: verb-phrase, head: 目的, cost: -0.6, marks: [topic], en: [{target: "<the trip> *be for X:bare", when: [customer]}], de: [{target: "es *gehen uns um X:indef", when: [customer]}]}
  - {source: "X:noun:!wh (も|を) 兼ねた (旅行|旅|宿泊) だ", level: verb-phrase, head: 目的, cost: -0.8, en: "<the trip> *be also for X:def", de: "<der Reiseanlass> *sein auch X:nom:def"}
  - {source: "半分 (は|が)? X:compound (で)? 、 半分 (は|が)? Y:compound だ", cost: -1.2, en: "half X:bare, half Y:bare", de: "halb X:nom:bare, halb Y:nom:bare"}
  - {source: "X:noun:@weekday/@occasion/@date を (絡めて|挟んで|はさんで|含めて|またいで)", level: adverbial, cost: -0.7, en: "including X:def", de: "über X:acc:def +time"}
  - {source: "X:noun:@weekday/@month/@season (なら|であれ ば|だ たら) いつ でも (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.9, en: ["any time in X *be fine", {target: "any time on X:bare:plural *be fine", when: ["X:@weekday"]}], de: ["in X es *passen jederzeit", {target: "an X:bare:plural es *passen jederzeit", when: ["X:@weekday"]}]}
  - {source: "X:noun:@person:!pronoun (は|が) Y:number 代 (だ|で)", level: verb-phrase, head: 年齢, marks: [topic], cost: -0.9, en: X *be over Y, de: 'X *sein "über" Y'}
  - {source: "X:noun:@person:!pronoun (は|が) Y:number 代 で 、 Z:sentence", level: compound-sentence, marks: [joined], cost: -1.5, en: 'X^":" "over" Y. Z +lead', de: 'X:nom^":" "über" Y. Z +lead'}
  - {source: "(場所|行き先|行先) は X:noun:name:@area で 、 Y:sentence:topic/stated/enumerated/copula", level: compound-sentence, marks: [joined], cost: -1.2, en: [{target: "the destination is X. Y +lead", when: [customer]}], de: [{target: "das Ziel ist X:nom. Y +lead", when: [customer]}]}
  - {source: "(車|お車) (は|で は) 何 台 で (お越し|いらっしゃる|来る) (に なる|だ|の 予定 だ)?", level: verb-phrase, head: 来る, marks: [wh], cost: -1.0, en: how many cars you *bring +future, de: mit wie vielen Autos Sie *kommen}
tests:
  - {ja: 急なんですが、宿はありますか。, en: "Sorry for the short notice. Is there a hotel?", de: "Es ist leider kurzfristig. Gibt es eine Unterkunft?"}
  - {ja: 母はあまり量は食べられません。, en: My mother can't eat much., de: Meine Mutter kann nicht viel essen.}
  - {ja: ライブが終わるのが遅いです。, en: The live concert is over late., de: Das Livekonzert ist spät zu Ende.}
  - {ja: お車は何台でお越しになりますか。, speaker: clerk, en: "How many cars will you bring?", de: "Mit wie vielen Autos kommen Sie?"}
  - {ja: どちらも必要ありません。, en: I need neither., de: Ich brauche keins von beiden.}
  - {ja: 旅行は来週の予定です。, en: My trip is planned for next week., de: Meine Reise ist für nächste Woche geplant.}
  - {ja: どんな部屋でも構いません。, en: Any room is fine., de: Das Zimmer ist mir egal.}
  - {ja: ["clerk: 送迎バスはいかがですか。", "customer: 送迎バスは大丈夫です。"], en: I don't need the shuttle bus., de: Ich brauche den Shuttlebus nicht.}
  - {ja: "今回は観光が目的です。", speaker: customer, en: "The trip is for sightseeing.", de: "Es geht um Sightseeing."}
  - {ja: ["clerk: お席をお取りしましょうか。", "customer: 予約は大丈夫です。"], en: I don't need the reservation., de: Ich brauche die Reservierung nicht.}
  - {ja: "customer: 男性二人と女性一人です。", en: "We are two men and one woman.", de: "Wir sind zwei Männer und eine Frau."}
