version: 1
# The circumstances of a trip, as a guest tells them and a clerk takes them up.
patterns:
  - {source: "X:noun:@occasion/@ceremony (の お祝い|の 記念) (に|で|として)", level: adverbial, cost: -0.9, en: to celebrate X, de: "zu <die Feier> X:gen"}
  - {source: "X:noun:@ceremony に Y:clause:filled-を:@give", level: simple-sentence, cost: -0.5, en: Y for X, de: Y zu X}
  - {source: "(急|突然|直前) (な の だ|だ|で 申し訳 ない (の)? だ|で すみません) (が|けど) Y:sentence", level: compound-sentence, cost: -0.8, en: "sorry for the short notice . Y +lead", de: "es ist leider kurzfristig . Y +lead"}
  - {source: "<start-*> (まだ|それ は まだ) (な の で|なので|だ から|ですので) Y:sentence", level: compound-sentence, cost: -0.8, en: "not yet . Y +lead", de: "noch nicht . Y +lead"}
  - {source: "(女性|女) (一人|1 人|ひとり) (旅)? (だ|な)", level: verb-phrase, head: いる, cost: -0.8,
     en: [{target: I *be a woman traveling alone, when: [customer]}], de: [{target: ich *reisen als Frau allein, when: [customer]}]}
  - {source: "(あまり|よく|全然)? 詳しく (は)? ない (の で|ので) Y:sentence:request/question/wish", level: compound-sentence, cost: -0.7,
     en: [{target: "I don't know much about it . Y +lead", when: [customer, "!after-request"]}], de: [{target: "ich kenne mich nicht gut aus . Y +lead", when: [customer, "!after-request"]}]}
  - {source: "(車|お車) (は|で は) 何 台 で (お越し|いらっしゃる|来る) (に なる|だ|の 予定 だ)?", level: verb-phrase, head: 来る, marks: [wh], cost: -1.0, en: how many cars you *bring +future, de: mit wie vielen Autos Sie *kommen}
  - {source: "(車)? X:number:!wh 台 で Y:clause:@go/@arrive", level: simple-sentence, cost: -0.6, en: "Y in X:count <cars +plural>", de: "Y mit X:count <Autos +plural>"}
  - {source: "(あまり|そんなに|それ ほど) (量 (は|を|が)|たくさん (は)?|多く (は)?) 食べ られる ない", level: verb-phrase, head: 食べる, marks: [negative, ability], cost: -0.8, en: が *can eat much +negative, de: が *können viel essen +negative}
  - {source: "X:clause:plain:verb:!past:!negative:@begin-end/@arrive/@leave/@go の が 遅い", level: simple-sentence, head: X, cost: -0.4, en: X late, de: X spät}
  - {source: "X:noun:@quantity/@duration/@sum/@measure まで (なら|であれ ば|だ たら) (大丈夫 だ|いい|構う ない|問題 ある ない|平気 だ|OK だ)", level: verb-phrase, head: 大丈夫, cost: -0.9,
     en: 'it *can be "up to" X:nom', de: 'es *dürfen "bis zu" X:nom sein'}
  - {source: "X:noun:@meal だけ (付けて|つけて) (もらえれ|いただけれ) ば (いい|大丈夫 だ|十分 だ|結構 だ)", level: verb-phrase, head: 要る, cost: -0.9, en: I *need only X:bare, de: ich *brauchen nur X:bare}
  - {source: "X:noun:@landscape/@plant (が|は|も) (ちょうど)? 見頃 (だ|を 迎える (て いる)?)", level: verb-phrase, head: 美しい, cost: -0.9, en: "X:def *be at peak", de: "X:def *sein am schönsten"}
  - {source: "X:noun らしい 雰囲気 の Y:@place", level: noun-phrase, cost: -0.8, en: "Y with <an atmosphere> typical of X", de: "Y mit <typisch~ Atmosphäre +mass> von X"}
  - {source: "X:noun:@place を (改装|改築|改修|リノベーション|リフォーム) した Y:@place", level: noun-phrase, cost: -0.8, en: "Y converted from X:indef", de: "Y in <ein umgebaut~ Gebäude> (X:bare)"}
  - {source: "X:noun:@abstract/@service/@activity/@facility (が|の) (しっかり|きちんと|ちゃんと) (と)? (して いる|した) Y:@place", level: noun-phrase, cost: -0.8, en: "Y with <a high standard> of X:bare", de: "Y mit <hoch~ Standard +mass> bei X:def"}
  - {source: "(どちら|どっち|両方) (に も|へ も) (行き やすい|アクセス (が|の)? (いい|良い|し やすい)|近い) Y:@place", level: noun-phrase, cost: -0.9, en: Y convenient for both, de: Y mit guter Anbindung an beide Ziele}
  - {source: "X:noun:@place:!pronoun:!wh (だ と|なら|であれ ば|だ たら|の 方 が) (より|さらに)? 安心 (だ|か と (思う|存じる)|だ と 思う)", level: verb-phrase, head: 安心, cost: -0.9,
     en: "X:indef *would be reassuring", de: "X:indef *sein beruhigend +subjunctive"}
  - {source: "(確認|お 調べ) が 必要 (だ|に なる|と なる)", level: verb-phrase, head: 確認する, cost: -0.5, en: [{target: I *need to check, when: [clerk, "!question"]}], de: [{target: ich *müssen das erst prüfen, when: [clerk, "!question"]}]}
  - {source: "X:noun:@place:!pronoun:!wh:!@lodging:!@room は どちら (に なる|だ) (だろう)? か", level: verb-phrase, head: ある, marks: [question, wh], cost: -0.1,
     en: [{target: "where X:def *be +question", when: [clerk]}], de: [{target: "wo X:def *sein +question", when: [clerk]}]}
  - {source: "(少し|少々|多少|やや|若干)? 割高 (に なる|と なる|だ)", level: verb-phrase, head: 高い, cost: -0.4, en: it *be somewhat more expensive, de: es *sein etwas teurer}
  - {source: "X:noun:!nominalised (でしたら|なら|の 場合 は) Y:clause:plain:verb こと を (おすすめ|お勧め|お薦め) する", level: verb-phrase, head: 勧める, cost: -0.7, en: "I *recommend Y:ing for X:indef", de: "ich *empfehlen bei X:indef Y:to"}
  - {source: "(ぜひ)? (付けて|つけて) (くださる|ほしい|おいて くださる)", level: verb-phrase, head: 加える, marks: [request], cost: 0.1,
     en: [{target: please you *add を +imperative, when: [customer, after-offer]}], de: [{target: bitte Sie *dazu|buchen を +imperative, when: [customer, after-offer]}]}
  - {source: "X:clause:plain:filled-が/ability:@exist/ability:!peopled:!past:!question:!polite:!topic ところ <*-auxiliary>", level: noun-phrase, head: ところ, tight: true, cost: -0.4, en: "*<a place> X:rel", de: "*<ein Ort> X:rel"}
  - {source: "X:clause:plain:!question:!polite:!word の (は|が)? (嬉しい|うれしい) (ね)? <*-end>", cost: -0.6, en: "I *be glad X:that", de: "ich *freuen mich X:that"}
  - {source: "X:noun:@drink/@food (の)? 飲み 放題", level: noun-phrase, head: 飲み放題, cost: -0.9, en: "unlimited~ X:bare", de: "*<die Getränkepauschale> für X:bare"}
  - {source: "X:noun:@room/@lodging/@plan/@meal でも (差し支え|差支え) (は)? (ある)? ない", level: verb-phrase, head: 大丈夫, cost: -0.8, en: "X:indef *be fine too", de: "X:indef *sein auch in Ordnung"}
  - {source: "食事 の (方|ほう) (は|です が) Y:sentence:question", level: opening-expression, cost: -0.3, en: "as for meals, Y +lead", de: 'zum Essen^":" Y +lead'}
  - {source: "X:adverbial:!noun:!wh:!criterion (の (予定|つもり) だ|を 予定 する て いる)", level: verb-phrase, head: 決まる, marks: [inanimate], cost: -0.3,
     en: [{target: "が *be planned X", when: ["!question"]}], de: [{target: "が *sein X geplant", when: ["!question"]}]}
  - {source: "X:noun:@time:!wh:!nights の (予定|つもり) だ", level: verb-phrase, head: 決まる, marks: [inanimate], cost: -0.2,
     en: [{target: "が *be planned for X", when: ["!question"]}], de: [{target: "が *sein für X geplant", when: ["!question"]}]}
  - {source: "(自然|緑) (が|の) (多い|豊か な|豊富 な) Y:@place", level: noun-phrase, cost: -0.9, en: Y rich in nature, de: Y mit viel Natur}
  - {source: "(その|そちら の|そっち の) (方|ほう) が Y:clause:adjective:filled-が", level: simple-sentence, cost: -0.3, en: that way Y +comparative, de: so Y +comparative}
  - {source: "(どちら|どっち|いずれ|両方) (も|とも) (必要 (は)? (ある)? ない|いらない|不要 だ)", level: verb-phrase, head: 要る, marks: [negative], cost: -0.9,
     en: [{target: I *need neither, when: [customer, "!question"]}], de: [{target: ich *brauchen keins von beiden, when: [customer, "!question"]}]}
  - {source: "(他|ほか) (に|に は|は) (特に)? (思い つかない|思いつく ない|思い 浮かぶ ない|思い浮かぶ ない)", level: verb-phrase, head: 考える, marks: [negative], cost: -0.9, en: I *can think of nothing else, de: mehr *ein|fallen mir +negative}
  - {source: "(付け|つけ) なくて (も)? (いい|大丈夫 だ|結構 だ)", level: verb-phrase, head: 要る, marks: [negative], cost: -0.5,
     en: [{target: I *need を included +negative, when: [customer, "!question"]}], de: [{target: ich *brauchen を +negative, when: [customer, "!question"]}]}
  - {source: "(予算 (を|は))? (多少|少し|少々) (なら)? (超えて|オーバー して) も (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.9, en: a little more *be fine too, de: es *dürfen auch etwas mehr sein}
  - {source: "X:noun:!wh:!pronoun が (近く|そば|周辺) に (あれ ば|ある と|ある たら) (なお|さらに|より)? (いい|嬉しい|うれしい|ありがたい|助かる|便利 だ)", level: verb-phrase, head: 嬉しい, marks: [wish], cost: -0.8,
     en: "it *would be great to have X:indef nearby", de: "X:indef *sein in der Nähe schön +subjunctive"}
  - {source: "(どんな|どういう|どの よう な) (もの|感じ) (か|な の か) (は|が)? (よく|あまり)? (知る|分かる) ない", level: verb-phrase, head: 知る, marks: [negative], subject: speaker, cost: -0.8,
     en: が *know much about it +negative, de: "が *wissen nicht genau, was das ist"}
  - {source: "(久々|久しぶり|久し振り) の X:noun", level: noun-phrase, cost: -0.5, en: long-awaited~ X, de: langersehnt~ X}
  - {source: "X:noun:@travel/@money/@time/@vehicle:!counted の (方|ほう) (は|です が) Y:sentence:question", level: simple-sentence, slot: は, cost: -0.3, en: "for X, Y", de: bei X Y}
  - {source: "X:noun:!wh の 有無 (が|は) (分かる|わかる) (ない|かねる)", level: verb-phrase, head: 知る, subject: speaker, marks: [negative], cost: -0.9, en: "が *have no information on X:def", de: "が *haben <keine Angaben +plural> zu X:def"}
  - {source: "X:clause:question (、)? (お 分かり|おわかり|お わかり) (に なる|だ) (だろう)? か", level: simple-sentence, head: 知る, marks: [question], cost: -0.9, en: "you *know X:whether +question", de: "Sie *wissen X:whether +question"}
  - {source: "X:clause:plain:!question と いう こと (でしたら|なら|であれ ば) Y:sentence", level: compound-sentence, tight: true, marks: [conditioned], cost: -0.6, en: if X Y, de: wenn X Y}
  - {source: "X:noun:!wh:!pronoun が あれ ば と も 思う", level: verb-phrase, head: 嬉しい, marks: [wish], cost: -0.9, en: "it *would also be good to have X:indef", de: "X:indef *sein auch schön +subjunctive"}
  - {source: "X:noun:@ticket/@meal/@service/@vehicle:!pronoun は (大丈夫|結構) です <*-end>", level: verb-phrase, head: 要る, marks: [negative], cost: -0.6,
     en: [{target: "I *need X:def +negative", when: [customer, after-question, "!question"]}], de: [{target: "ich *brauchen X:def +negative", when: [customer, after-question, "!question"]}]}
  - {source: "(あちこち|いろいろ な ところ|色々 な ところ) (を)? (回る|まわる|巡る)", level: verb-phrase, head: 行く, cost: -0.6, en: が *get around, de: が *herum|fahren}
  - {source: "男女 で の X:noun:@travel/@booking", level: noun-phrase, cost: -0.7, en: X for a mixed group, de: X als gemischte Gruppe}
  - {source: "(今 から|これ から|ただいま|只今) 伺う", level: verb-phrase, head: 来る, subject: speaker, marks: [humble], cost: 0.5, en: が *come over now, de: が *vorbei|kommen jetzt}
  - {source: "(すぐ (に)?|至急) 伺う", level: verb-phrase, head: 来る, subject: speaker, marks: [humble], cost: 0.5, en: が *come right away, de: が *kommen sofort}
  - {source: "X:noun:@vehicle で Y:noun:@duration の (ところ|場所|距離) に", level: adverbial, cost: -0.7, en: "Y away by X:bare", de: "Y mit X:def entfernt"}
  - {source: "X:noun:detail/@time/@money の (方|ほう) (は)? (かしこまりました|承知 する た|承りました) <*-end>", cost: -0.7, en: "I *note X:def +perfect", de: "ich *notieren X:def +perfect"}
tests:
  - {ja: 急なんですが、宿はありますか。, en: "Sorry for the short notice. Is there a hotel?", de: "Es ist leider kurzfristig. Gibt es eine Unterkunft?"}
  - {ja: 母はあまり量は食べられません。, en: My mother can't eat much., de: Meine Mutter kann nicht viel essen.}
  - {ja: ライブが終わるのが遅いです。, en: The live concert ends late., de: Das Livekonzert endet spät.}
  - {ja: 朝食だけ付けてもらえればいいです。, en: I need only breakfast., de: Ich brauche nur Frühstück.}
  - {ja: お車は何台でお越しになりますか。, speaker: clerk, en: "How many cars will you bring?", de: "Mit wie vielen Autos kommen Sie?"}
  - {ja: どちらも必要ありません。, en: I need neither., de: Ich brauche keins von beiden.}
  - {ja: 旅行は来週の予定です。, en: My trip is planned for next week., de: Meine Reise ist für nächste Woche geplant.}
  - {ja: どんな部屋でも構いません。, en: Any room is fine., de: Das Zimmer ist mir egal.}
  - {ja: ["clerk: 送迎バスはいかがですか。", "customer: 送迎バスは大丈夫です。"], en: I don't need the shuttle bus., de: Ich brauche den Shuttlebus nicht.}
