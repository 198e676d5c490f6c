version: 1
# Remarks on what the other person has said or done, and on a third person.
patterns:
  # Disbelief.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) まさか X:sentence:!opened:!joined:!question:plain:!negative:past/progressive (の|の だ|の か|の だ か|の じゃ ない (よ ね|でしょう ね|だろう な)) <*-end>", level: compound-sentence, head: X, cost: -0.7, en: [{target: "don't tell me X:statement:main +statement", when: [question]}], de: [{target: etwa X +mid +question, when: [question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (それ|それ は|それ って)? (本当|ほんと) な の (か|です か|だ か) <*-end>", cost: -0.6, marks: [question], en: is that true +question, de: stimmt das +question}

  # On what was said.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) そう 聞く と Y:sentence", level: opening-expression, cost: -0.6, en: "hearing that, Y", de: "wenn ich das höre, Y"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) そう 言わ (れる と|れ て みる と|れ て みれ ば) (そう|確かに そう) (だ|か|かも (しれる ない)?) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -1.2, en: "when you put it like that, I suppose so +statement", de: so gesehen stimmt das +statement}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (そう いう|そういう|そんな) 意味 (じゃ|では) ない (から|の だ|って) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that's not what I meant, when: ["!question"]}], de: [{target: so war das nicht gemeint, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (そう|そんな こと) (言わ|おっしゃら) (ず に|ず|ない で) 、 Y:sentence", level: opening-expression, cost: -0.6, en: "don't say that, Y +lead", de: ["ach, kommen Sie, Y +lead", {target: "ach, komm, Y +lead", when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (そう いう|そういう) (とき|時) は Y:sentence", level: opening-expression, cost: -0.6, en: "in that situation, Y", de: in so einem Fall Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (ちょっと)? 言っ て み た だけ (だ)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: I was just saying, when: ["!question"]}], de: [{target: ich meine ja nur, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) それ は 使え そう (だ)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that could be useful, when: ["!question"]}], de: [{target: das könnte nützlich sein, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (いい|良い) 言葉 だ (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that's a good saying, when: ["!question"]}], de: [{target: das ist schön gesagt, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (何|なに) が (何|なん) だ か (さっぱり|全然)? (分から|わから) ない (です)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: I can't make head or tail of it, when: ["!question"]}], de: [{target: ich verstehe gar nichts, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) そう でし た 、 Y:sentence", level: opening-expression, cost: -0.6, en: "that's right, Y +lead", de: "stimmt ja, Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) いい の 、 Y:sentence", level: opening-expression, cost: -0.6, en: [{target: "it's fine, Y +lead", when: ["!question"]}], de: [{target: "schon gut, Y +lead", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) いい から (<*-adverb>|<*-adjective>|<*-verb>|<*-noun>) Y:sentence:request", level: opening-expression, cost: -0.6, en: "never mind that, Y +lead", de: "schon gut, Y +lead"}
  - {source: "(<start-*>|<interjection-*>) お願い し ます 、 Y:sentence", level: opening-expression, cost: -0.6, en: [{target: "yes, please, Y +lead", when: ["!first"]}, {target: "please, Y +lead", when: ["!first", "Y:request"]}], de: [{target: "ja, bitte, Y +lead", when: ["!first"]}, {target: "bitte, Y +lead", when: ["!first", "Y:request"]}]}
  - {source: (<start-*>|<start-*> (はい|ええ)) (ぜひ|是非) <*-end>, cost: -0.6, en: [{target: "yes, gladly", when: ["!question"]}], de: [{target: "ja, sehr gern", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (ほんと|本当|ホント|マジ で|まじ で) (に)? (ごめん|すまん) (ね)? (<*-end>|、)", cost: -0.9, en: I'm really sorry, de: es tut mir wirklich leid}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (ほんと|ホント|マジ で) (に)? (ありがと|ありがとう) (ね)? (<*-end>|、)", cost: -0.9, en: thank you so much, de: "vielen, vielen Dank"}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|、) (お疲れ様|お疲れさま|おつかれさま) です (<*-end>|、), cost: -0.9, en: [{target: hello, when: [first, "!question"]}], de: [{target: hallo, when: [first, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (あきれ|呆れ) た (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: I can't believe it, when: ["!question"]}], de: [{target: das ist ja unglaublich, when: ["!question"]}]}

  # On a third person.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (本当 に|すごく)? (いい|良い) (人|方) (だ|じゃ ない|じゃん) (ね|ねえ|な|なあ) (<*-end>|、)", cost: -0.6, en: [{target: what a nice person, when: ["!question"]}], de: [{target: was für ein netter Mensch, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (その 人 は|その 方 は|相手 は)? どんな (人|方) (だ|な の|な の だ)? (か|かな|かい)? <*-end>", cost: -0.6, marks: [question, wh], en: [{target: what are they like +question, when: [question]}], de: [{target: was ist das für ein Mensch +question, when: [question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (ああ いう|そう いう|そういう) 人 (な の|な の だ|だ) (から)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that's just how they are, when: ["!question"]}], de: [{target: so ist dieser Mensch eben, when: ["!question"]}]}
  - {source: "X:noun:@personal-name/@kin らしい (です)? (ね|な|なあ|ねえ|わ ね) (<*-end>|、)", cost: -0.5, en: [{target: that's just like X, when: ["!after-wh", "!question"]}], de: [{target: "das ist typisch X:nom", when: ["!after-wh", "!question"]}]}
  - {source: "X:noun:@person:!pronoun:!wh は (どう し て いる|どう さ れ て いる|どう なさっ て いる) (の|の だ)? (か|かな|かい)? <*-end>", level: verb-phrase, head: 元気, cost: -0.7, marks: [question, wh], en: [{target: "how X:def *be doing +question", when: [question]}], de: [{target: "wie es *gehen X:dat:def +question", when: [question]}]}
  - {source: "X:noun:@person:!pronoun:!wh (は|って|、) (何|なん) (て|と|って) (言っ て いる た|おっしゃっ て いる た)? (の)? (か|かな|かい)? <*-end>", level: verb-phrase, head: 言う, cost: -0.6, marks: [question, wh], en: [{target: "what X:def *say +past +question", when: [question]}], de: [{target: "was X:def *sagen +past +question", when: [question]}]}

tests:
  - {ja: そういう意味じゃないからね。, speaker: A, en: "That's not what I meant.", de: "So war das nicht gemeint."}
  - {ja: お子さんたちはどうしてる？, speaker: A, en: "How are your children doing?", de: "Wie geht es deinen Kindern?"}
  - {ja: 田中さんらしいですね。, speaker: A, en: "That's just like Tanaka-san.", de: "Das ist typisch Tanaka-san."}
