version: 1
# Contrast and concession. Before a question, a request or a wish, が only sets the scene.
patterns:
  - source: "X:sentence:!opened:plain (が|けど|けど も) Y"
    level: compound-sentence
    marks: [joined]
    en:
      - "X, but Y"
      - {target: "X. Y", when: &asking [question, "X:!negative/explanatory", "Y:!conjecture"]}
      - {target: "X. Y", when: ["Y:question/request/expression", "X:!negative/explanatory"]}
      - {target: "X. Y", when: ["X:explanatory", "Y:delegated:wish:!past:!negative", customer]}
      - {target: "X. Y", when: ["X:explanatory/wish", "X:!negative:!past:!permission", "Y:!negative:!permission:!adjective/wish/plain", customer]}
      - {target: "X. Y", when: ["X:explanatory/@say/hearsay:@exist/@say/hearsay:!negative", "Y:!negative:!adjective", clerk]}
    de:
      - "X, aber Y"
      - {target: "X. Y", when: *asking}
      - {target: "X. Y", when: ["Y:question/request/expression", "X:!negative/explanatory"]}
      - {target: "X. Y", when: ["Y:question"]}
      - {target: "X. Y", when: ["X:explanatory", "Y:delegated:wish:!past:!negative", customer]}
      - {target: "X. Y", when: ["X:explanatory/wish", "X:!negative:!past:!permission", "Y:!negative:!permission:!adjective/wish/plain", customer]}
      - {target: "X. Y", when: ["X:explanatory/@say/hearsay:@exist/@say/hearsay:!negative", "Y:!negative:!adjective", clerk]}
  - {source: "(<start-*>|、) X:noun:!formal:!@quantity:!@card:!@person:!@weekday:!@season:!@occasion:!@job:!@ceremony (な の だ|です) (が|けど|けど も) Y:question/request/wish:!expression", level: compound-sentence, cost: 0.7, marks: [joined], en: "about X:def, Y +lead", de: ['es geht um X:acc:def^":" Y +lead', {target: 'es geht "um" X^":" Y +lead', when: ["X:adverbial"]}]}
  - {source: "(<start-*>|、) X:noun:@artifact/@document/@food/@car/@fixture/@device:!@card:!compound:!pronoun:!counted:!formal (な の)? だ (が|けど|けど も) 、 Y:!joined", level: compound-sentence, cost: 0.2, marks: [joined], en: "it's about X:def. Y +lead", de: 'es geht um X:acc:def. Y +lead'}
  # A matter that is named only to speak of it.
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>|<interjection-*>) X:noun:@money/@plan/@job/@affair/@attribute/@amount/@knowledge/@method/@travel/@ceremony/@study/@service/@act/@rule/@form/@company/@booking/@leisure/@happening:!counted:!wh:!pronoun:!formal:!nominalised:!name:!number:!@plan/compound (の (方|ほう))? (な の)? だ (が|けど|けど も) 、 Y:sentence:!expression", level: compound-sentence, cost: 0.3, marks: [joined], en: [{target: "as for X:def, Y +lead", when: &raised ["!after-question"]}], de: [{target: 'zu X:def^":" Y +lead', when: *raised}]}
  - {source: "(<start-*>|、) X:number (号室|号 室) (の 者)? (な の)? だ (が|けど) 、 Y", level: compound-sentence, cost: -0.1, marks: [joined], en: [{target: "this is room X:digits. Y +lead", when: [customer]}], de: [{target: "hier ist Zimmer X:digits. Y +lead", when: [customer]}]}
  - {source: "X:noun:!adverbial (の こと|の 件|について) (な の)? だ (が|けど|けど も) Y", level: compound-sentence, marks: [joined], en: "about X:def, Y +lead", de: 'es geht um X:acc:def^":" Y +lead'}
  - {source: "(<start-*>|、) X:noun:detail/@room/@meal/@lodging/@booking/@price:!counted:!name (の (方|ほう))? (な の)? です (が|けど|けど も) 、 Y", level: compound-sentence, cost: 0.2, marks: [joined], en: "about X:def, Y +lead", de: 'zu X:def^":" Y +lead'}
  - {source: "X:noun:!wh でも Y:noun:!wh でも (どちら でも|どっち でも)? (いい|大丈夫 だ|構う ない|結構 だ|OK だ)", level: verb-phrase, head: 大丈夫, cost: -0.5, marks: [permission], en: "it *can be either X:nom:indef or Y:nom:indef (for は)", de: "es *können (bei は) X:nom:indef oder Y:nom:indef sein"}
  - {source: "(ある|あっ) て も (ない|なく) て も (どちら でも|どっち でも)? (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.5, en: "I *mind either way (about は) +negative", de: "es *sein mir (bei は) egal"}
  - {source: "X:clause:stem:verb て も Y:clause:irrealis ない て も (どちら でも|どっち でも)? (いい|大丈夫 だ|構う ない)", level: verb-phrase, head: 大丈夫, cost: -0.3, en: "it *matter X:whether or Y:negative:sub +negative", de: "es *sein egal X:whether oder Y:negative:sub"}
  - {source: "<start-*> X:noun:@duration/@money/@identifier/@station/@weather:!number:!counted (な の)? だ (が|けど) Y:clause:copula:!filled-は:!filled-が:!question", level: simple-sentence, slot: は, marks: [topic], en: "as for X, Y", de: bei X Y}
  - source: "X:plain:past/!verb/progressive/negative/@exist/@change/@happen/ability/wish/conjecture/stative/obligation/elapsed/filled-が (のに|の に) Y:!request"
    level: compound-sentence
    cost: 0.05
    marks: [joined]
    en: &yet-en ["X, but Y", {target: even though X:shared Y, when: &one ["X:topic:peopled:!past:!complex:!joined", "Y:!filled-が:!topic"]}, {target: "X. Y", when: ["Y:question"]}]
    de: &yet-de ["X, aber Y", {target: obwohl X:shared Y, when: *one}, {target: X. Y, when: ["Y:question"]}]
  - {source: "X:sentence:!opened:!joined:plain:past/conjecture/negative/progressive (のに|の に) 、 Y:sentence:quoting/embedding:!request", level: compound-sentence, cost: -0.5, marks: [joined], en: *yet-en, de: *yet-de}
  - {source: "X:plain/stem (ながらも|つつも|にもかかわらず|にも関わらず|にも拘らず|のにもかかわらず|ものの 、|とはいえ|とは言え|くせに|といっても|と言っても|わりに|割に|わりには|割には) Y", level: compound-sentence, marks: [conditioned], en: although X Y, de: obwohl X Y}
  - {source: "X:plain (一方|一方で|反面|のに対して|のに対し) Y", level: compound-sentence, marks: [conditioned], en: while X Y, de: während X Y}
  - source: "(たとえ|例え|もし|仮に)? X:sentence:!opened:!joined:stem:!linking て も Y:sentence"
    level: compound-sentence
    tight: true
    cost: 0.05
    marks: [conditioned]
    en: [even if X Y, {target: Y even if X:shared, when: &asked ["Y:question:!request:!offer:!joined:!expression:!conditioned:!tagged"]}, {target: even though X Y, when: ["Y:past"]}]
    de: [auch wenn X Y, {target: "Y, auch wenn X:shared", when: *asked}, {target: obwohl X Y, when: ["Y:past"]}]
  - {source: "(たとえ|例え|もし|仮に)? X:sentence:!opened:!joined:stem:!linking たって 、 Y:sentence:!@say:!@think:!@know:!past:!progressive/negative", level: compound-sentence, tight: true, cost: 0.05, marks: [conditioned], en: even if X Y, de: auch wenn X Y}
  - {source: "X:clause:stem:!linking:!topic たって Y:clause:negative/adjective:!complex:!past:!progressive:!@emotion", level: compound-sentence, tight: true, cost: -0.3, marks: [conditioned], en: even if X Y, de: auch wenn X Y}
  - {source: "(たとえ|例え|もし|仮に)? X:plain (と し て も|に し て も|に せよ 命令形|に しろ 命令形|としたって) Y", level: compound-sentence, marks: [conditioned], en: even if X Y, de: selbst wenn X Y}
  - {source: "X:clause:stem:!linking:!topic て も Y:clause:plain:!polite:!past (<*-noun>|<*-adjectival>)", level: simple-sentence, marks: [complex], tight: true, en: Y even if X, de: "Y, auch wenn X"}
  - {source: "X:root で も", level: verb-phrase, cost: 0.1, marks: [conceding], en: X, de: X}
  - {source: "X:noun:!nominalised:!wh で も", level: verb-phrase, cost: 0.4, marks: [conceding], en: "が *be X:nom", de: "が *sein X:nom"}
  - {source: "(たとえ|例え)? X:clause:conceding <> Y:sentence", level: simple-sentence, tight: true, cost: -0.3, en: even if X Y, de: auch wenn X Y}
  - {source: "(たとえ)? (いくら|どんなに|どれだけ|どれほど|いかに) X:clause:stem (て も|たって) Y", level: compound-sentence, marks: [conditioned], en: no matter how much X:sub Y, de: "egal wie sehr X:sub, Y +lead"}
  - {source: "(たとえ)? (いくら|どんなに|どれだけ|どれほど|いかに) X:predicate:adjective:stem/root (て も|で も) Y", level: compound-sentence, cost: -0.1, marks: [conditioned], en: "no matter how X:adj, Y +lead", de: "egal wie X:adj, Y +lead"}
  - {source: "(たとえ)? 何 が (あっ|起こっ|起き) て も Y", level: compound-sentence, en: "whatever happens, Y +lead", de: "was auch passiert, Y +lead"}
  - {source: "(たとえ)? どこ (に|へ|で|を) X:clause:stem (て も|たって) Y", level: compound-sentence, marks: [conditioned], en: wherever X:sub Y, de: "egal wo X:sub, Y +lead"}
  - {source: "(たとえ)? いつ X:clause:stem (て も|たって) Y", level: compound-sentence, marks: [conditioned], en: whenever X Y, de: "egal wann X:sub, Y +lead"}
  - {source: "X:plain (どころか) Y", level: compound-sentence, en: far from X:ing Y, de: anstatt X:to Y}
  - {source: "X:sentence:!opened:plain (と いう|って いう|て いう) か 、 Y:sentence", level: compound-sentence, cost: -0.2, marks: [joined], en: "X, or rather, Y +lead", de: "X, oder besser gesagt, Y +lead"}
  - {source: "<start-*> X:word:adverbial/opening:!noun:!wh:!@response:!@greeting (な の)? だ (が|けど) 、 Y:sentence", level: opening-expression, cost: -0.3, en: "X, Y +lead", de: 'X^":" Y +lead'}
  - source: "X:noun:@vehicle/@card/@weather/@funds でも Y:noun:@vehicle/@card/@weather/@funds でも Z:clause:verb"
    level: simple-sentence
    cost: -0.3
    en: ["Z by X:bare or Y:bare", {target: "Z in X:bare or Y:bare", when: ["X:@weather"]}]
    de: ["Z mit X:bare oder Y:dat:bare", {target: "Z auch bei X:bare oder Y:dat:bare", when: ["X:@weather"]}]
  - {source: "ある (こと|に) は ある", level: verb-phrase, head: ある, cost: -0.3, en: there *be が, de: es *geben zwar が}
  - {source: "(高く|多く) て も X:noun:@sum/@headcount (まで)?", level: noun-phrase, cost: -0.4, en: at most X, de: höchstens X}
  - {source: "X:clause:stem:verb て いる て も いる ない て も (どちら でも|どっち でも)? (いい|大丈夫 だ|構う ない|結構 だ)", level: verb-phrase, head: 大丈夫, cost: -0.6, marks: [permission, embedding], en: "it *matter X:whether +negative", de: "es *sein egal X:whether"}
  - {source: "X:clause:stem:verb て から でも Y:sentence", level: simple-sentence, marks: [complex], tight: true, cost: -0.1, en: Y even after X:ing, de: "Y auch noch, nachdem X:shared:perfect"}
  # Whoever asks whether it can wait has something to do first.
  - {source: "X:clause:stem:verb:!respectful:!favour て から (で|でも) (いい|よろしい|大丈夫 (だ)?|構う ない) (だろう)? (か|かな) <*-end>", level: verb-phrase, head: X, subject: speaker, cost: -0.7, marks: [question], en: "it *can wait until X:perfect +question", de: "es *haben Zeit, bis X:perfect +question"}
  - {source: "X:clause:plain か (どうか|否か) (に 関わら ず|に かかわら ず|に 関係 なく|は 別 と し て) Y", level: compound-sentence, marks: [conditioned], en: regardless of X:whether Y, de: "egal X:whether, Y +lead"}
  - {source: "(たとえ|例え)? X:clause:conceding:filled-が <> Y:sentence", level: simple-sentence, tight: true, cost: -1.0, en: even if X Y, de: auch wenn X Y}
  - {source: "(たとえ)? 何 を (し|やっ) て も Y", level: compound-sentence, marks: [conditioned], en: "no matter what, Y +lead", de: "egal was man tut, Y +lead"}
  - {source: "何度 X:clause:stem て も Y", level: compound-sentence, marks: [conditioned], en: no matter how often X:sub Y, de: "egal wie oft X:sub, Y +lead"}
  - {source: "いつ まで (待っ|たっ|経っ) て も Y:clause", level: simple-sentence, cost: -0.4, en: Y still +mid, de: Y immer noch +mid}
  - {source: "(たとえ|例え)? (雨|雨天) で も Y", level: compound-sentence, en: "even if it rains, Y", de: auch bei Regen Y}
  - {source: "X:clause:volitional う と (する て も|する た の だ (が|けど)) Y:sentence:negative", level: compound-sentence, tight: true, cost: -0.4, marks: [joined], en: "I tried X:to, but Y +lead", de: "ich habe versucht X:to, aber Y +lead"}
  - {source: "(初めて|はじめて) (で も|でも) Y:clause:verb", level: simple-sentence, cost: -0.4, en: Y even the first time, de: Y auch beim ersten Mal}
  - {source: "X:noun:@time から (で も|でも) Y:clause", level: simple-sentence, cost: 0.1, en: Y even from X, de: Y auch ab X}
  - {source: "X:noun:@place から (で も|でも) Y:clause", level: simple-sentence, cost: -0.2, en: "Y from X:def too", de: "Y auch von X:def aus"}
  - {source: "(初めて|はじめて|初心者) (の (方|かた|人|お客様))? (で も|でも) (大丈夫 だ|問題 ある ない|平気 だ|安心 だ)", level: verb-phrase, head: 大丈夫, cost: -0.5, en: it *be fine for beginners too, de: das *gehen auch für Anfänger +sein}
  - {source: "X:noun:@person:!wh:!pronoun:!counted (で も|でも) Y:clause:ability/@difficulty/@possibility:!filled-が", level: simple-sentence, slot: が, cost: 0, en: "X:plural:bare Y too", de: "X:plural:bare Y auch"}
  - {source: "(誰|だれ) に (聞い|尋ね) て も Y:sentence", level: compound-sentence, cost: -0.4, marks: [conditioned], en: "whoever I ask, Y +lead", de: "egal wen ich frage, Y +lead"}
  - {source: "待っ て も 待っ て も Y:clause", level: simple-sentence, cost: -0.4, en: Y still +mid, de: Y immer noch +mid}
  - {source: "(この|こんな) 時間 (で も|でも)", level: adverbial, cost: -0.8, en: even at this hour, de: auch um diese Zeit}
  - {source: "X:stem:verb:!polite た だけ (で|な のに|な の に)", level: verb-phrase, cost: 0.3, marks: [merely, past], en: only X +past +mid, de: nur X +past +mid}
  - {source: "X:clause:merely <> Y:sentence:past/trailing/completive/change/negative", level: compound-sentence, tight: true, cost: -1.2, marks: [joined], en: "Y, even though X:shared", de: "Y, obwohl X:shared"}
  - {source: "X:clause:stem:verb て も (何 も|何 に も|なんにも|なにも|全然|まったく|全く|さっぱり) <*-end>", cost: -0.3, en: "even if X, nothing happens", de: "auch wenn X, passiert nichts"}
  - {source: "X:noun:@weekday/@time-of-day/@season/@date/@occasion:!wh (で も|でも) Y:clause:verb:progressive/ability", level: simple-sentence, cost: -0.4, en: ["Y even in X:def", {target: "Y even on X", when: ["X:@weekday/@date"]}], de: ["Y auch an X:def", {target: "Y auch in X:def", when: ["X:@season"]}]}
  - {source: "当日 (で も|でも) Y:clause:verb:ability", level: simple-sentence, cost: -0.5, en: Y even on the day, de: Y auch am selben Tag}
  - {source: "X:clause:stem:verb:!negative て でも Y:sentence:verb", level: simple-sentence, marks: [complex], tight: true, cost: -0.3, en: "Y, even if it means X:ing", de: "Y, notfalls indem X:shared"}
  - {source: "X:clause:wh:stem:verb:!linking て も Y:sentence:!wh", level: compound-sentence, tight: true, cost: -0.2, marks: [conditioned], en: "no matter X:whether:present, Y +lead", de: "egal X:whether, Y +lead"}
  - {source: "(<start-*>|、) (次 に|続い て|続き まし て) X:noun:!wh:!pronoun:!nominalised (な の だ|です) (が|けど|けど も) 、 Y:sentence", level: compound-sentence, cost: -0.5, marks: [joined], en: "now for X:def. Y +lead", de: 'nun zu X:def^":" Y +lead'}
  - {source: "X:sentence:!opened:!joined:plain:past:obligation/advice (のに|の に) 、 (本当 に|どうも)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (ね)? <*-end>", cost: -0.7, en: "I'm sorry, X:main", de: "es tut mir leid, X:main"}
  - {source: "(<start-*>|、) 次 の (議題|テーマ|話題) (な の)? だ (が|けど) 、 Y:sentence", level: opening-expression, cost: -0.9, en: 'on to the next item^":" Y +lead', de: 'zum nächsten Punkt^":" Y +lead'}
  # A trial that went well is no contrast.
  - {source: "X:sentence:!opened:!joined:plain:past:attempt:!negative (が|けど) 、 Y:clause:adjective:@value/@taste/@emotion:past:!negative:!question", level: compound-sentence, cost: -0.1, marks: [joined], en: [{target: "X, and Y", examples: &pleasing [["*", =良い], ["*", =おいしい], ["*", =面白い], ["*", =楽しい]]}], de: [{target: "X, und Y", examples: *pleasing}]}
  - {source: "(たとえ)? X:clause:wh:volitional う (と|と も|が) Y:sentence:!question:!wh:!@say:!@think", level: compound-sentence, tight: true, cost: -0.4, marks: [conditioned], en: "no matter X:whether:present, Y +lead", de: "egal X:whether, Y +lead"}
  - {source: "(この|その) まま (じゃ|で は|だ と) Y:clause:negative:ability", level: simple-sentence, cost: -0.7, en: "as it is, Y", de: so Y}
  - {source: "急い で も", level: verb-phrase, head: 急ぐ, cost: -0.9, marks: [conceding], en: "が *hurry", de: "が *beeilen sich"}
  # What is named before asking whether it will do is no topic.
  - {source: "(<start-*>|、) X:noun:!wh:!pronoun:!nominalised:!adverbial:!@being:!@quantity:!@time (な の)? だ (が|けど) 、 (これ で|それ で|それ でも|これ でも)? (も)? (よろしい|いい|大丈夫 (だ)?|構う ない) (だろう)? か <*-end>", cost: -1.3, marks: [question], en: "it is X:indef. Is that all right +question", de: "es ist X:nom:indef. Ist das in Ordnung +question"}
  - {source: "何 も (し|やっ|触っ) て いる ない (のに|の に) Y:sentence", level: compound-sentence, cost: -0.8, marks: [joined], en: [{target: "I didn't do anything, but Y +lead", when: ["!clerk"]}], de: [{target: "ich habe nichts gemacht, aber Y +lead", when: ["!clerk"]}]}
  - {source: "X:clause:stem:!linking:!topic て も (やっぱり|やはり)? (だめ|ダメ|駄目) (だ|で (ね)? <*-end>)", level: verb-phrase, head: 無駄, cost: -0.6, marks: [embedding], en: "it *work even if X +negative", de: "es *gehen auch nicht, wenn X +sein"}
  - {source: "X:noun:@thing/@trouble/@illness/@happening/@sum:!wh:!pronoun:!@vehicle:!@card で も 、 Y:sentence:request/obligation:!question", level: compound-sentence, cost: -0.5, en: "even for X:indef, Y", de: "auch bei X:indef Y"}
  - {source: "X:predicate:stem:verb:!negative て も Y:predicate:stem:verb て も Z:sentence", level: compound-sentence, cost: -0.3, marks: [conditioned], en: "whether X:sub or Y:shared:sub, Z +lead", de: "egal, ob X:sub oder ob Y:shared:sub, Z +lead"}
tests:
  - {ja: "確認してからでもよろしいでしょうか。", speaker: clerk, en: "Can it wait until I have checked?", de: "Hat es Zeit, bis ich nachgesehen habe?"}
  - {ja: 彼は若いのに、とても賢い。, en: "Even though he is young, he is very clever.", de: "Obwohl er jung ist, ist er sehr klug."}
  - {ja: 彼は来たが、彼女は来なかった。, en: "He came, but she didn't come.", de: "Er ist gekommen, aber sie ist nicht gekommen."}
  - {ja: この部屋は狭いけど、きれいです。, en: "This room is small, but it is beautiful.", de: "Dieses Zimmer ist klein, aber es ist schön."}
  - {ja: 旅館でもホテルでも構いません。, en: "It can be either an inn or a hotel.", de: "Es kann ein Ryokan oder ein Hotel sein."}
  - {ja: 予約したのに、部屋がありません。, speaker: customer, en: "I booked, but there is no room.", de: "Ich habe reserviert, aber es gibt kein Zimmer."}
  - {ja: 三〇五号室ですが、お湯が出ません。, speaker: customer, en: "This is room 305. There is no hot water.", de: "Hier ist Zimmer 305. Es kommt kein warmes Wasser."}
  - {ja: 雨でも雪でも運行します。, speaker: clerk, en: "It runs in rain or snow.", de: "Es verkehrt auch bei Regen oder Schnee."}
  - {ja: "売上ですが、伸びています。", speaker: A, en: "As for the sales, they are growing.", de: "Zum Umsatz: Er wächst."}
  - {ja: "誰が来ようと、関係ない。", speaker: A, en: "No matter who comes, it isn't related.", de: "Egal, wer kommt, es hängt nicht zusammen."}
  - {ja: "禁煙室なのですが、よろしいですか。", speaker: clerk, en: "It is a non-smoking room. Is that all right?", de: "Es ist ein Nichtraucherzimmer. Ist das in Ordnung?"}
  - {ja: "レバーを回しても、だめで。", speaker: customer, en: "It doesn't work even if I turn the lever.", de: "Es geht auch nicht, wenn ich den Hebel drehe."}
  - {ja: "押しても引いても開かないんです。", speaker: customer, en: "Whether I press it, or I pull, it doesn't open.", de: "Egal, ob ich darauf drücke, oder ob ich ziehe, es geht nicht auf."}
