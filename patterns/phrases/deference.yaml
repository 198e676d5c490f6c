version: 1
# Honorific set phrases that ask leave, show concern or make a modest request.
patterns:
  # Asking leave.
  - {source: "(もし)? (ご迷惑|ご面倒|お手数) で なけれ ば Y:sentence/expression", level: opening-expression, cost: -1, en: "if it's no trouble, Y", de: "wenn es keine Umstände macht, Y"}
  - {source: "(もし)? お急ぎ で なけれ ば Y:sentence/expression", level: opening-expression, cost: -1, en: "if you're not in a hurry, Y", de: "wenn Sie es nicht eilig haben, Y"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (もし)? (ご迷惑 で|ご面倒 で|お手数 で|差し支え|お差し支え) なけれ ば <*-end>", cost: -1, en: [{target: if you don't mind, when: ["!question"]}], de: [{target: wenn es Ihnen recht ist, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (ご迷惑) (では|じゃ) ない (です|だろう)? か <*-end>", cost: -0.6, marks: [question], en: are you sure it's no trouble +question, de: macht das auch keine Umstände +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) お邪魔 ((では|じゃ) ない (です|だろう)?|だ た|だろう) か <*-end>", cost: -0.6, marks: [question], en: am I disturbing you +question, de: störe ich +question}
  - {source: "(お手すき|お手隙) の (際|とき|時|折) に (でも)? Y:sentence:request/question/wish", level: opening-expression, cost: -1, en: '"when you have a moment," Y', de: "wenn Sie kurz Zeit haben, Y"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (お手すき|お手隙) の (際|とき|時|折) に お願い する (ね)? <*-end>", cost: -1, en: [{target: "whenever you have a moment, please", when: ["!question"]}], de: [{target: "bitte, wenn Sie gerade Zeit haben", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (ぜひ|少し)? お知恵 を (拝借 する|お借り する) たい (の だ|です)? (が|けど)? <*-end>", cost: -0.6, en: [{target: I'd like to ask your advice, when: ["!question"]}], de: [{target: ich hätte gern Ihren Rat, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (ご了承|ご了解) いただける (だろう)? か <*-end>", cost: -0.6, marks: [question], en: would that be acceptable to you +question, de: wären Sie damit einverstanden +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|(<name-*>|<suffix-*>) 、) (どうか|何卒)? ご理解 (ください|下さい) <*-end>", cost: -0.6, en: [{target: we ask for your understanding, when: ["!question"]}], de: [{target: wir bitten um Ihr Verständnis, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) ご承認 (を)? お願い する (ね)? <*-end>", cost: -0.6, en: [{target: I ask for your approval, when: ["!question"]}], de: [{target: ich bitte um Ihre Zustimmung, when: ["!question"]}]}

  # Concern for the other.
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) お待たせ し て しまい まし た か <*-end>, cost: -1, marks: [question], en: have I kept you waiting +question, de: habe ich Sie warten lassen +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) お疲れ (では|じゃ) ない (です|だろう)? か <*-end>", cost: -0.6, marks: [question], en: aren't you tired +question, de: sind Sie nicht müde +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (さぞ)? (お疲れ|お疲れ に なっ た|お疲れ だっ た) でしょう (ね)? (<*-end>|、)", cost: -0.6, en: you must be tired +statement, de: Sie sind sicher müde +statement}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) お分かり いただける た (だろう)? か <*-end>", cost: -0.6, marks: [question], en: is that clear +question, de: ist das verständlich geworden +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (もし)? お気 に (障っ|さわっ) たら (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1, en: I'm sorry if I offended you, de: "es tut mir leid, falls ich Sie gekränkt habe"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (お気持ち|心中|ご心中)? (は|を)? お察し する (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: I can imagine how you feel, when: ["!question"]}], de: [{target: "ich kann mir vorstellen, wie Ihnen zumute ist", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (心 より|心 から)? お見舞い 申し上げる <*-end>", cost: -0.6, en: [{target: you have my deepest sympathy, when: ["!question"]}], de: [{target: Sie haben mein tiefes Mitgefühl, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (心 より|心 から)? (お祝い|お慶び|お喜び) 申し上げる <*-end>", cost: -0.6, en: [{target: my warmest congratulations, when: ["!question"]}], de: [{target: meine herzlichsten Glückwünsche, when: ["!question"]}]}

  # Meeting.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (ずっと|一度)? お会い し たかっ た (の だ|です)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: I've been wanting to meet you, when: ["!question"]}], de: [{target: ich wollte Sie schon lange kennenlernen, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) お名前 は (かねがね|以前 から)? (伺っ|存じ上げ) て いる <*-end>", cost: -0.6, en: [{target: I've heard a lot about you, when: ["!question"]}], de: [{target: ich habe schon viel von Ihnen gehört, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) ご挨拶 が (遅れ|遅く なり) (まし た|まし て) (すみません|申し訳 ある ない)? (<*-end>|、)", cost: -0.6, en: [{target: I should have introduced myself sooner, when: ["!question"]}], de: [{target: ich hätte mich früher vorstellen sollen, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (すっかり|長らく|大変)? ご無沙汰 し て (しまい|しまっ て)? (すみません|すいません|申し訳 ある ない|ごめん|ごめんなさい) (でした|た)?", cost: -1.4, en: I'm sorry I haven't been in touch, de: "entschuldigen Sie, dass ich mich so lange nicht gemeldet habe"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (今日 は|本日 は)? ご挨拶 に (伺う|参る|上がる) た <*-end>", cost: -0.6, en: [{target: I came to say hello, when: ["!question"]}], de: [{target: ich wollte mich kurz vorstellen, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) ご一緒 でき て (楽しかっ た|よかっ た|光栄 だ た) (です)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: I enjoyed your company, when: ["!question"]}], de: [{target: es war mir ein Vergnügen, when: ["!question"]}]}

  # Replies.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (また)? ご冗談 を <*-end>", cost: -0.6, en: [{target: you must be joking, when: ["!question"]}], de: [{target: Sie scherzen, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (また)? ご謙遜 を <*-end>", cost: -0.6, en: [{target: you're too modest, when: ["!question"]}], de: [{target: Sie sind zu bescheiden, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (まず は|以上)? (ご報告|ご連絡) まで <*-end>", cost: -0.6, en: [{target: I just wanted to let you know, when: ["!question"]}], de: [{target: dies nur kurz zur Information, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (貴重 な)? ご意見 と し て (承る|お伺い する) <*-end>", cost: -0.6, en: [{target: we will take note of your comments, when: ["!question"]}], de: [{target: wir nehmen Ihre Anregung zur Kenntnis, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (どうぞ|ぜひ)? ご期待 (ください|下さい) <*-end>", cost: -0.6, en: [{target: we won't disappoint you, when: ["!question"]}], de: [{target: Sie dürfen gespannt sein, when: ["!question"]}]}

tests:
  - {ja: お邪魔でしたか。, speaker: A, en: "Am I disturbing you?", de: "Störe ich?"}
  - {ja: ご謙遜を。, speaker: A, en: "You're too modest.", de: "Sie sind zu bescheiden."}
  - {ja: ご無沙汰してすみません。, speaker: A, en: "I'm sorry I haven't been in touch.", de: "Entschuldigen Sie, dass ich mich so lange nicht gemeldet habe."}
