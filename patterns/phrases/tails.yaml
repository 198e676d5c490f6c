version: 1
# Short answers at the end of a longer line, or beside a name.
patterns:
  # After a clause or a name.
  - {source: "、 申し訳 ある ない (でした|た)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? <*-end>", cost: -0.3, en: I'm sorry, de: es tut mir leid}
  - {source: "、 (すみません でした|失礼 する た) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? <*-end>", cost: -0.3, en: I'm sorry, de: es tut mir leid}
  - {source: "(<name-*>|<suffix-*>) 、 (承知 する た|かしこまり まし た|了解 (だ|する た)) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? <*-end>", cost: -1.2, en: [{target: I understand, when: ["!question"]}, {target: certainly, when: ["!question", clerk]}], de: [{target: in Ordnung, when: ["!question"]}, {target: sehr gern, when: ["!question", clerk]}]}
  - {source: "(<name-*>|<suffix-*>) 、 (そう|その とおり|その 通り) です (よ)? <*-end>", cost: -0.6, en: [{target: that's right, when: ["!question"]}], de: [{target: das stimmt, when: ["!question"]}]}
  - {source: "(<name-*>|<suffix-*>) 、 (構う ない|かまう ない|いい です よ|いい よ|大丈夫 だ よ|大丈夫 だ) (よ)? <*-end>", cost: -0.4, en: [{target: that's fine, when: ["!customer", "!question"]}], de: [{target: das ist in Ordnung, when: ["!customer", "!question"]}]}
  - {source: "(<name-*>|<suffix-*>) 、 いい (です)? ね <*-end>", cost: -0.4, en: [{target: that sounds good, when: ["!question"]}], de: [{target: das klingt gut, when: ["!question"]}]}
  - {source: "(<name-*>|<suffix-*>) 、 (すごい|凄い) (です)? (ね|な|なあ|よ)? <*-end>", cost: -0.4, en: [{target: that's amazing, when: ["!question"]}], de: [{target: das ist toll, when: ["!question"]}]}
  - {source: "(<name-*>|<suffix-*>) 、 (とんでもない|どういたしまして) (です)? <*-end>", cost: -0.6, en: [{target: not at all, when: ["!question"]}], de: [{target: keine Ursache, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (とても|本当 に|すごく|大変)? 助かり ます (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.3, en: [{target: that's a great help, when: ["!question"]}, {target: I appreciate it, when: ["!question", "!clerk", "!customer"]}], de: [{target: das hilft mir sehr, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (とても|大変)? (勉強|参考) に なり ます (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that's very helpful, when: ["!question"]}], de: [{target: das ist sehr hilfreich, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|、) お願い し ます (ね|よ) (<*-end>|、), cost: -0.5, en: [{target: please, when: ["!question"]}], de: [{target: bitte, when: ["!question"]}]}
  - {source: "X:sentence:plain:!opened (ので|から) 、 お願い し ます (ね)? <*-end>", head: X, cost: -0.6, en: [{target: "X, so please do", when: ["!question", "!customer"]}], de: [{target: "X, also bitte", when: ["!question", "!customer"]}]}
  - {source: "X:noun:@personal-name 、 お願い し ます <*-end>", cost: -1.5, en: [{target: "over to you, X:bare", when: ["!after-wh", "!question"]}, {target: "X:bare, please", when: ["!after-wh", "!question", customer]}], de: [{target: "X:nom:bare, bitte", when: ["!after-wh", "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) X:noun:@personal-name 、 どうぞ <*-end>", cost: -0.9, en: [{target: "go ahead, X", when: ["!question"]}], de: [{target: "bitte, X:nom", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) X:noun:@personal-name 、 (いかが|どう) (だ|だろう) か <*-end>", cost: -1, marks: [question, wh], en: "what do you think, X +question", de: "X:nom, was meinen Sie +question"}

  # With a final particle.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (お疲れ様|お疲れさま|お疲れ) (です|でした)? (ね|よ) (<*-end>|、)", cost: -0.6, en: [{target: thank you for your hard work, when: ["!question"]}], de: [{target: danke für Ihre Mühe, when: ["!question"]}, {target: gute Arbeit, when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) ((私|僕|俺|わたし) も)? (賛成|同感) だ (ね|よ|な) (<*-end>|、)", cost: -0.6, en: [{target: I agree, when: ["!question"]}], de: [{target: da stimme ich zu, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) まだ です ね (<*-end>|、), cost: -0.6, en: [{target: not yet, when: ["!question"]}], de: [{target: noch nicht, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) そんな こと (は)? ある ない (です)? (よ|ね|って) (<*-end>|、)", cost: -0.6, en: [{target: that's not true, when: ["!question"]}], de: [{target: das stimmt nicht, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (お先 に) 失礼 する (ね|よ) (<*-end>|、), cost: -0.6, en: [{target: I'm leaving now, when: ["!question"]}], de: [{target: ich gehe schon mal, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) そう (する) (ね|よ|わ) (<*-end>|、), cost: -0.6, en: [{target: I'll do that, when: ["!question"]}], de: [{target: das mache ich, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (それ は|それ|そりゃ)? 残念 だ (よ|わ) (<*-end>|、)", cost: -0.6, en: [{target: that's too bad, when: ["!question"]}], de: [{target: das ist schade, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (それ は|それ|そりゃ)? 無理 だ (ね|な|よ ね) (<*-end>|、)", cost: -0.6, en: [{target: that's not possible, when: ["!question"]}], de: [{target: das geht nicht, when: ["!question"]}]}
  - {source: "(<name-*>|<suffix-*>) 、 無理 だ (よ)? <*-end>", cost: -0.2, en: [{target: it's impossible, when: ["!question"]}], de: [{target: das ist unmöglich, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (よかっ た|良かっ た) (です)? よ (<*-end>|、)", cost: -0.5, en: [{target: I'm glad, when: ["!after-question", "!question"]}], de: [{target: da bin ich froh, when: ["!after-question", "!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (ちょっと|少し) (いい|よろしい) (です|だろう) か 、, cost: -0.6, marks: [question], en: do you have a moment +question, de: haben Sie einen Moment Zeit +question}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (どういう|どう いう) こと (だ|だろう) か 、, cost: -0.6, marks: [question, wh], en: what do you mean +question, de: wie meinen Sie das +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (はい|ええ)? 確かに 、 Y:sentence:copula/adjective", level: opening-expression, cost: -0.4, en: "true, Y +lead", de: "stimmt, Y +lead"}

tests:
  - {ja: 田中さん、どうぞ。, speaker: A, en: "Go ahead, Tanaka-san.", de: "Bitte, Tanaka-san."}
  - {ja: 田中さん、承知しました。, speaker: A, en: "Tanaka-san, I understand.", de: "Tanaka-san, in Ordnung."}
  - {ja: お疲れ様でしたね。, speaker: A, en: "Thank you for your hard work.", de: "Danke für Ihre Mühe."}
