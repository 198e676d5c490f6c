version: 1
# The shortest turns: a word of assent, surprise or prompting, often after a filler.
patterns:
  # Assent after a filler.
  - {source: (<interjection-*>|<conjunction-*>) そう (です|だ よ|です よ) (<*-end>|、), cost: -0.3, en: [{target: that's right, when: ["!question"]}], de: [{target: genau, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>) (もちろん|勿論|本当 に|まさに|確かに) そう (だ)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: absolutely, when: ["!question"]}], de: [{target: ganz genau, when: ["!question"]}]}
  - {source: <interjection-*> いい です よ (<*-end>|、), cost: -0.5, en: [{target: that's fine, when: ["!customer", "!question"]}], de: [{target: das ist in Ordnung, when: ["!customer", "!question"]}]}
  - {source: <interjection-*> いい よ (<*-end>|、), cost: -0.4, en: [{target: sure, when: ["!question"]}], de: [{target: gern, when: ["!question"]}]}
  - {source: "<interjection-*> いい (です)? (ね|ねえ|な|なあ) (<*-end>|、)", cost: -0.4, en: [{target: that sounds good, when: ["!question"]}], de: [{target: das klingt gut, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>) いい です <*-end>, cost: -0.55, en: [{target: that's fine, when: ["!clerk", "!customer", "!question"]}], de: [{target: das ist in Ordnung, when: ["!clerk", "!customer", "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (それ は|そりゃ|そりゃあ) いい (です)? (な|なあ|ね|や) (<*-end>|、)", cost: -0.6, en: [{target: that sounds good, when: ["!question"]}], de: [{target: das klingt gut, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) それ は (大丈夫 だ|問題 ある ない) (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.5, en: [{target: that's not a problem, when: ["!question"]}], de: [{target: das ist kein Problem, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>) いいや 、 Y:sentence", level: opening-expression, cost: -0.9, en: "no, Y +lead", de: "nein, Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (つまり|まあ)? そう いう こと <*-end>", cost: -0.6, en: [{target: that's it, when: ["!question"]}], de: [{target: so ist es, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (ただ)? それ だけ <*-end>", cost: -0.6, en: [{target: that's all, when: ["!question"]}], de: [{target: das ist alles, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) そう (こ|来) なくちゃ (ね)? <*-end>", cost: -0.6, en: [{target: that's the spirit, when: ["!question"]}], de: [{target: so gefällt mir das, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (そんな|そう いう) (もの|もん) だ (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that's how it is, when: ["!question"]}], de: [{target: so ist das eben, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) そう 言え ば そう だ (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: "come to think of it, that's true", when: ["!question"]}], de: [{target: stimmt eigentlich, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) (いや|ううん|いえ|いやいや) いい よ (<*-end>|、), cost: -0.9, en: [{target: "no, that's all right", when: ["!question"]}], de: [{target: "nein, schon gut", when: ["!question"]}]}

  # Asked back.
  - {source: (<start-*>|<interjection-*>) (そう です よ ね|そう だ よ ね|です よ ね|いい です ね) <*-end>, cost: -0.6, marks: [question], en: [{target: right +question, when: [question]}], de: [{target: nicht wahr +question, when: [question]}]}
  - {source: (<start-*>|<interjection-*>) (違う|ちがう|そう じゃ ない) <*-end>, cost: -0.6, marks: [question], en: [{target: isn't that right +question, when: [question]}], de: [{target: oder nicht +question, when: [question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (君|あなた|お前) は どう (な の|な の だ|だ)? (か|かな|かい)? <*-end>", cost: -0.6, marks: [question], en: [{target: what about you +question, when: [question]}], de: [{target: und Sie +question, when: [question]}, {target: und du +question, when: [question, informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (それ で|これ で) (全て|すべて) (だ)? (か|かな|かい)? <*-end>", cost: -0.6, marks: [question], en: [{target: is that all +question, when: [question]}], de: [{target: ist das alles +question, when: [question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (何|なん) の (用|ご用|用件) (だ)? (か|かな|かい)? <*-end>", cost: -0.6, marks: [question, wh], en: [{target: what is it about +question, when: [question]}], de: [{target: worum geht es +question, when: [question]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) ご用件 は <*-end>, cost: -0.6, marks: [question, wh], en: [{target: what can I do for you +question, when: [question]}], de: [{target: worum geht es bitte +question, when: [question]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (何|なに) が 言い たい (の|の だ|わけ) (か|かな|かい)? <*-end>", cost: -0.6, marks: [question, wh], en: [{target: what are you getting at +question, when: [question]}], de: [{target: worauf wollen Sie hinaus +question, when: [question]}, {target: worauf willst du hinaus +question, when: [question, informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) どう (だ た|でし た) 、 X:noun:!wh (は)? <*-end>", cost: -1, marks: [question], en: "how was X:def +question", de: "wie war X:nom:def +question"}

  # Short denials.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (全く|まったく|全然) (そう は)? 思う ない (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: not at all, when: [after-question, "!question"]}], de: [{target: überhaupt nicht, when: [after-question, "!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) (ちっとも) <*-end>, cost: -0.6, en: [{target: not at all, when: ["!question"]}], de: [{target: überhaupt nicht, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) そんな でも ある ない (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: not really, when: ["!question"]}], de: [{target: nicht wirklich, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (それ|それ は)? (ちょっと|少し) 違う (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: not quite, when: ["!question"]}], de: [{target: nicht ganz, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) それ (違う|嘘 だ|うそ だ) よ (<*-end>|、), cost: -0.6, en: [{target: that's not true, when: ["!question"]}], de: [{target: das stimmt nicht, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>) そんな (ばか|馬鹿|バカ) な <*-end>, cost: -0.6, en: [{target: that can't be, when: ["!question"]}], de: [{target: das kann doch nicht sein, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>) そんな <*-end>, cost: -0.6, en: [{target: oh no, when: ["!question"]}], de: [{target: oh nein, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (それ は)? (あなた|君|お前) の せい だ (ぞ)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: it's your fault, when: ["!question"]}], de: [{target: das ist Ihre Schuld, when: ["!question"]}, {target: das ist deine Schuld, when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (いい 加減 に|いいかげん に) する 命令形 (よ)? (<*-end>|、)", cost: -0.6, en: [{target: that's enough, when: ["!question"]}], de: [{target: jetzt reicht es, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) もう (嫌|いや) だ (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: I've had enough, when: ["!question"]}], de: [{target: mir reicht es, when: ["!question"]}]}

  # Small courtesies.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (ちょっと|どうも|これ は|おっと)? 失礼 (<*-end>|、)", cost: -0.6, en: excuse me, de: Entschuldigung}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) どう 致し まし て (<*-end>|、), cost: -0.6, en: [{target: you're welcome, when: ["!question"]}], de: [{target: gern geschehen, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) こちらこそ どうも (<*-end>|、), cost: -0.6, en: [{target: "thank you, too", when: ["!question"]}], de: [{target: ich danke Ihnen, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (どうも|なんと|これ は)? ご親切 (に|さま) (どうも)? <*-end>", cost: -0.6, en: [{target: that's very kind of you, when: ["!question"]}], de: [{target: das ist sehr freundlich von Ihnen, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) どうぞ (遠慮 なく|お気軽 に) <*-end>, cost: -0.5, en: [{target: go right ahead, when: ["!question"]}], de: [{target: nur zu, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) どうぞ (お先 に) <*-end>, cost: -0.6, en: [{target: after you, when: ["!question"]}], de: [{target: nach Ihnen, when: ["!question"]}, {target: nach dir, when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (どうぞ) (上がっ|あがっ) て (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? <*-end>", cost: -0.6, en: [{target: come on in, when: ["!question"]}], de: [{target: kommen Sie herein, when: ["!question"]}, {target: komm rein, when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) よく (来 て くれ|来|いらっしゃい まし|おいで (ください|下さい) まし) た (ね|な)? <*-end>", cost: -0.6, en: [{target: I'm glad you came, when: ["!question"]}], de: [{target: "schön, dass Sie da sind", when: ["!question"]}, {target: "schön, dass du da bist", when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (お好き な|好き な) よう に (どうぞ)? <*-end>", cost: -0.6, en: [{target: as you like, when: ["!question"]}], de: [{target: wie Sie möchten, when: ["!question"]}, {target: wie du willst, when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) ご参考 まで (に)? <*-end>", cost: -0.6, en: [{target: for your information, when: ["!question"]}], de: [{target: zu Ihrer Information, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) (幸運|グッドラック) を <*-end>, cost: -0.6, en: [{target: good luck, when: ["!question"]}], de: [{target: viel Glück, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (どうぞ|末永く)? お幸せ に (ね)? <*-end>", cost: -0.6, en: [{target: I wish you every happiness, when: ["!question"]}], de: [{target: ich wünsche Ihnen viel Glück, when: ["!question"]}, {target: ich wünsche dir viel Glück, when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (楽しい|よい|良い|いい|素敵 な) 週末 を (ね)? <*-end>", cost: -0.9, en: [{target: have a nice weekend, when: ["!question"]}], de: [{target: schönes Wochenende, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (いい|よい|良い) 空 の 旅 を (ね)? <*-end>", cost: -0.6, en: [{target: have a nice flight, when: ["!question"]}], de: [{target: guten Flug, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (どうか)? 早く (元気 に|よく) なっ て (ください|下さい)? (ね)? <*-end>", cost: -0.6, en: [{target: get well soon, when: ["!question"]}], de: [{target: gute Besserung, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (お昼|昼 ご飯|ランチ) に (しよう|し ましょう) (か)? <*-end>", cost: -0.6, en: let's have lunch +statement, de: essen wir zu Mittag +statement}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (まあ)? (気楽|気軽) に (いこ う|行こ う|いき ましょう|やろ う) (ぜ|よ)? <*-end>", cost: -0.6, en: [{target: let's take it easy, when: ["!question"]}], de: [{target: gehen wir es locker an, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (あまり|あんまり)? 無理 (する な|すんな) (って|よ)? <*-end>", cost: -0.6, en: [{target: don't overdo it, when: ["!question"]}], de: [{target: übertreib es nicht, when: ["!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>) (なんて ね|なんちゃって) <*-end>, cost: -0.6, en: [{target: just kidding, when: ["!question"]}], de: [{target: nur Spaß, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (それ は)? 困っ た (ね|わ ね|ねえ) (<*-end>|、)", cost: -0.6, en: [{target: that's a problem, when: ["!question"]}], de: [{target: das ist ein Problem, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (それ は)? (悪く ない|いい) (考え|案|思いつき) (だ|ね)? (ね|よ)? <*-end>", cost: -0.4, en: [{target: that's not a bad idea, when: ["!question"]}], de: [{target: das ist keine schlechte Idee, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) それ で 説明 (が)? つく (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that explains it, when: ["!question"]}], de: [{target: das erklärt es, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (詳しい)? 話 を 聞かせ て (ください|下さい|くれ)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? <*-end>", cost: -0.6, en: [{target: tell me about it, when: ["!question"]}], de: [{target: erzählen Sie mir davon, when: ["!question"]}, {target: erzähl mir davon, when: ["!question", informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (これ で|それ で)? 話 は 決まっ た (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that's settled, when: ["!question"]}], de: [{target: das ist abgemacht, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (つまらな|つまんな) さ そう (だ)? (ね|よ|な|なあ|ねえ|わ|よ ね|わ ね)? (<*-end>|、)", cost: -0.6, en: [{target: that sounds boring, when: ["!question"]}], de: [{target: das klingt langweilig, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (よく|ちゃんと) 聞い て (ください|下さい)? (ね|よ)? (<*-end>|、)", cost: -0.6, en: [{target: listen carefully, when: ["!question"]}], de: [{target: hören Sie gut zu, when: ["!question"]}, {target: hör gut zu, when: ["!question", informal]}]}

tests:
  - {ja: ええ、いいですね。, speaker: A, en: "Yes, that sounds good.", de: "Ja, das klingt gut."}
  - {ja: いや、いいよ。, speaker: A, en: "No, that's all right.", de: "Nein, schon gut."}
  - {ja: どう致しまして。, speaker: A, en: "You're welcome.", de: "Gern geschehen."}
