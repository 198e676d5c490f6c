version: 1
# Softening, qualifying or placing a remark before making it.
patterns:
  # Softening.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (こんな こと を (聞く|言う|申し上げる) の は)? 失礼 (かも しれる ない|と は 思う|と は 存じる) (です)? (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1, en: "I hope you don't mind, but Y +lead", de: ["nehmen Sie es mir nicht übel, aber Y +lead", {target: "nimm es mir nicht übel, aber Y +lead", when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (生意気|偉そう|差し出がましい) (を 言う|な こと を 言う|こと を 言う|こと を 申す)? (よう だ|かも しれる ない) (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1, en: "it may not be my place to say, but Y +lead", de: "es steht mir vielleicht nicht zu, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 余計 な (こと|お世話) (かも しれる ない|だ と は 思う) (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1, en: "it may be none of my business, but Y +lead", de: "es geht mich vielleicht nichts an, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (しつこい|くどい) よう だ (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1, en: "sorry to repeat myself, but Y +lead", de: "ich wiederhole mich, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (細かい|些細 な|小さな) (こと|話|点) (な の)? だ (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "it's a small thing, but Y +lead", de: "nur eine Kleinigkeit, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (素人 考え|素人 の 意見) (な の)? だ (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "I'm no expert, but Y +lead", de: "ich bin kein Fachmann, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (あくまで|あくまでも)? (目安|概算) (な の)? だ (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "as a rough guide, Y", de: grob geschätzt Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (詳しく|詳しい こと) は (分かる|わかる|知る) ない (の だ)? (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "I don't know the details, but Y +lead", de: "Genaueres weiß ich nicht, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (今更|今さら|いまさら) で (申し訳 ある ない|すみません|悪い|恐縮 だ) (の だ)? (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1.2, en: "sorry to bring this up so late, but Y +lead", de: "tut mir leid, dass ich erst jetzt damit komme, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (何度 も|たびたび|度々) (申し訳 ある ない|すみません|悪い|恐縮 だ) (の だ)? (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "sorry to bother you again, but Y +lead", de: ["entschuldigen Sie die erneute Störung, aber Y +lead", {target: "entschuldige die erneute Störung, aber Y +lead", when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (早速|さっそく) で (恐縮 だ|申し訳 ある ない|すみません) (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1.2, en: "to get right to the point, Y +lead", de: "um gleich zur Sache zu kommen, Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 悪い と は 思う (の だ)? (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1, en: "I'm sorry, but Y +lead", de: "es tut mir leid, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (おっしゃる|仰る) こと は (ごもっとも|もっとも) (な の)? だ (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1.2, en: "you're quite right, but Y +lead", de: "Sie haben völlig recht, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (お誘い|お話|お申し出) は (とても|大変)? (嬉しい|うれしい|ありがたい) (の だ|です)? (けど|が|けど も) Y:sentence/expression", level: opening-expression, cost: -1.2, en: "thank you for the offer, but Y +lead", de: "danke für das Angebot, aber Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) せっかく 来 た (の だ|ん だ) (から|し) Y:sentence", level: opening-expression, cost: -1, en: "since we're here, Y", de: "wo wir schon mal hier sind, Y"}

  # Placing.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (つまり)? ((私|僕|俺|わたし) が)? (言い たい|申し上げ たい|言い たかっ た) (の|こと) は 、 Y:sentence", level: opening-expression, cost: -1, en: "what I mean is, Y +lead", de: "ich will damit sagen, Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (例えば|たとえば) (の 話)? (な の)? だ (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1, en: "for example, Y", de: zum Beispiel Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (話|順番) が 前後 する (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1.2, en: "to go back a step, Y +lead", de: "um noch einmal zurückzugehen, Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 前置き が 長く なる た (けど|が|けど も) Y:sentence", level: opening-expression, cost: -1.2, en: "that was a long introduction, but Y +lead", de: "genug der Vorrede, Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (最初 に|先 に|あらかじめ) (お断り し|断っ) て おく (けど|が|と) Y:sentence", level: opening-expression, cost: -1.2, en: "let me say up front, Y +lead", de: '"gleich vorweg:" Y +lead'}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (もう 一度)? 念 を 押し て おく (けど|が|と) Y:sentence", level: opening-expression, cost: -1.2, en: "just to be clear, Y +lead", de: '"nur zur Klarstellung:" Y +lead'}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (一つ|ひとつ|もう 一つ)? (付け加える|つけ加える) (と|なら) 、 Y:sentence", level: opening-expression, cost: -1, en: "in addition, Y", de: außerdem Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (正確 に|厳密 に) (は)? (言う と|言え ば|申し上げる と) Y:sentence", level: opening-expression, cost: -1, en: "to be precise, Y", de: genau genommen Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (分かり やすく|わかり やすく|平たく) (言う と|言え ば|申し上げる と) Y:sentence", level: opening-expression, cost: -1, en: "to put it simply, Y", de: einfach gesagt Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 極端 (に|な 話) (言う と|言え ば|、) Y:sentence", level: opening-expression, cost: -1, en: "to take it to an extreme, Y", de: überspitzt gesagt Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 本音 を (言う と|言え ば|申し上げる と) Y:sentence", level: opening-expression, cost: -1, en: "to be honest, Y", de: ehrlich gesagt Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) ((私|僕|俺|わたし) の|これ まで の)? 経験 (上|から 言う と|から する と|で は) Y:sentence", level: opening-expression, cost: -1, en: "in my experience, Y", de: erfahrungsgemäß Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (常識 的 に|普通 に) 考え (て|たら|れ ば|る と) 、 Y:sentence/expression", level: opening-expression, cost: -1, en: "realistically, Y", de: realistisch betrachtet Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (よく|よくよく) 考え (たら|れ ば|て み たら|て みれ ば|て みる と) 、 Y:sentence/expression", level: opening-expression, cost: -1, en: "come to think of it, Y +lead", de: "wenn ich es mir recht überlege, Y"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (聞い た|伺っ た) (感じ|限り|かぎり) (だ と|で は|です と)? Y:sentence", level: opening-expression, cost: -1, en: "from what I've heard, Y +lead", de: "nach allem, was ich höre, Y"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (お話|話) を (伺う|聞く|お聞き する|伺っ た|聞い た) (限り|かぎり|感じ) (で は|だ と|です と)? Y:sentence", level: opening-expression, cost: -1.2, en: "from what you say, Y +lead", de: ["nach dem, was Sie sagen, Y", {target: "nach dem, was du sagst, Y", when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (万が一|万一|もしも) の (場合|とき|時|際) (は|に は) Y:sentence", level: opening-expression, cost: -1.2, en: "if anything happens, Y", de: im Notfall Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) いざ と (なっ たら|なれ ば|いう (とき|時) (は|に は)) Y:sentence", level: opening-expression, cost: -1.2, en: "if it comes to it, Y", de: notfalls Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (それ に し たって|そう は (言う|いう) (けど|が) (ね|さ)?|そんな こと (を)? (言っ て も|言っ たって)) 、 Y:sentence/expression", level: opening-expression, cost: -1.2, en: "even so, Y +lead", de: trotzdem Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (そう いう|そういう|そんな) (わけ|事情) (な ので|だ から|です ので) Y:sentence/expression", level: opening-expression, cost: -1, en: so Y +lead, de: also Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (それ|これ|以上) を 踏まえ (て|まし て|た 上 で) Y:sentence", level: opening-expression, cost: -1, en: "with that in mind, Y", de: vor diesem Hintergrund Y}
  - {source: "X:noun:@being に (は|も)? (大変|多大 な)? (ご迷惑|迷惑) (を)? (おかけして|お掛けして|かけ て) (しまい|しまっ て)? (大変|誠に|本当 に)? (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.2, en: "I'm sorry for the trouble I caused X:def", de: "es tut mir leid, dass ich X:dat:def Umstände gemacht habe"}

tests:
  - {ja: 細かいことですが、誤字があります。, speaker: A, en: "It's a small thing, but there is a typo.", de: "Nur eine Kleinigkeit, aber es gibt einen Tippfehler."}
  - {ja: 万が一の場合は、電話してください。, speaker: A, en: "If anything happens, please call me.", de: "Im Notfall rufen Sie mich bitte an."}
