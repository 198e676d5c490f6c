version: 1
# Yes, no and other short answers.
words:
  # はい and いいえ agree or disagree with what was said, so they change places after a negative that seeks confirmation.
  - ja: [はい, ええ, うん, はいはい]
    pos: interjection
    class: response
    en:
      - "yes"
      - {target: "no", when: [after-negative, after-explanatory, after-question]}
      - {target: "no", when: [after-negative, after-tagged]}
    de:
      - ja
      - {target: nein, when: [after-negative, after-explanatory, after-question]}
      - {target: nein, when: [after-negative, after-tagged]}
  - ja: [いいえ, いえ, いや, ううん]
    pos: interjection
    class: response
    en:
      - "no"
      - {target: "yes", when: [after-negative, after-explanatory, after-question]}
      - {target: "yes", when: [after-negative, after-tagged]}
    de:
      - nein
      - {target: doch, when: [after-negative, after-explanatory, after-question]}
      - {target: doch, when: [after-negative, after-tagged]}
  - {ja: [いえいえ, いやいや], pos: interjection, class: response, en: not at all, de: aber nein}
  - {ja: [とんでもないことです, とんでもないことでございます, とんでもございません, とんでもありません], pos: interjection, class: response, en: not at all, de: keine Ursache}
  - {ja: [かしこまりました, 畏まりました], pos: interjection, class: response, en: certainly, de: sehr gern}
  - ja: [承知しました, 承知いたしました, 承知致しました, 承知です]
    pos: interjection
    class: response
    en: [certainly, {target: all right, when: [customer]}, {target: I understand, when: ["!clerk", "!customer"]}]
    de: [in Ordnung, {target: sehr gern, when: [clerk]}]
  - {ja: [わかりました, 分かりました, 判りました, 解りました], pos: interjection, class: response, en: [all right, {target: I understand, when: ["!clerk", "!customer"]}], de: in Ordnung}
  - {ja: [了解, 了解です, 了解しました, 了解いたしました, 了解致しました], pos: interjection, class: response, en: [understood, {target: I understand, when: ["!clerk", "!customer"]}], de: alles klar}
  - {ja: [オーケー, オッケー, オーケーです, オッケーです], pos: interjection, class: response, en: okay, de: okay}
  - ja: [そうですか, そうでしたか, さようでしたか, 左様でしたか, さようでございましたか, 左様でございましたか, そっか, そうか, さようでございますか, 左様でございますか, さようですか, 左様ですか, そうでございますか]
    pos: interjection
    class: response
    en: [I see, {target: really, when: ["!clerk", exclamation]}]
    de: [ich verstehe, {target: wirklich, when: ["!clerk", exclamation]}]
  - {ja: [そうなんですね, そうなのですね, そうだったんですね, そうなんですか, そうなのですか, そうなんだ, なるほどですね], pos: interjection, class: response, en: I see, de: ach so}
  - ja: [そうですね, そうですねえ, そうですねー, そうだね, そうね]
    pos: interjection
    class: response
    en: ["yes", {target: let me see, when: [after-wh, after-question, "!after-offer", "!after-advice"]}, {target: that's right, when: [after-tagged]}, {target: that's right, when: ["!after-question", "!customer"]}]
    de: [ja, {target: mal sehen, when: [after-wh, after-question, "!after-offer", "!after-advice"]}, {target: genau, when: [after-tagged]}, {target: das stimmt, when: ["!after-question", "!customer"]}]
  - {ja: [そうですよね, そうだよね, ですよね], pos: interjection, class: response, en: that's true, de: das stimmt}
  - {ja: [ごもっともです, ごもっともでございます, お察しのとおりです, お察しの通りです], pos: interjection, class: response, en: you are quite right, de: da haben Sie völlig recht}
  - {ja: [ほんとだ, ほんとですね, 本当ですね], pos: interjection, class: response, en: you're right, de: stimmt}
  - {ja: [ご苦労さん, ごくろうさん, お疲れさん], pos: interjection, class: response, en: thank you for your hard work, de: danke für die Mühe}
  - {ja: [どうぞどうぞ], pos: interjection, class: response, en: by all means, de: aber gern}
  - {ja: [かえってすみません, かえって申し訳ありません], pos: interjection, class: response, en: that's too kind of you, de: das wäre doch nicht nötig gewesen}
  - {ja: [すみませんね, すみませんねえ], pos: interjection, class: response, en: sorry for the trouble, de: [entschuldigen Sie die Umstände, {target: entschuldige die Umstände, when: [informal]}]}

patterns:
  # Agreeing and declining.
  - {source: "<start-*> (そう|さよう|左様) だ (よ)?", en: that's right, de: das stimmt}
  - {source: "(はい|ええ|うん) (そう|さよう|左様) だ (よ)?", en: "yes, that's right", de: "ja, genau"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|実 は|実は) (そう|さよう) (なん です|な ん です|な の です|な の よ|な ん だ よ|な の だ よ) (よ|よ ね)? (<*-end>|、)", cost: -0.6, en: that's right, de: genau}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) まだ (な の)? だ (よ|が|けど)? (<*-end>|、)", cost: -0.3, en: [{target: not yet, when: ["!question"]}], de: [{target: noch nicht, when: ["!question"]}]}
  - {source: "まだ (の よう|みたい) だ (ね|よ|が|けど)? <*-end>", cost: -0.3, en: apparently not yet, de: anscheinend noch nicht}
  - {source: "(その|おっしゃる|仰る) (通り|とおり) だ (ね|よ)?", en: [exactly, {target: you're right, when: ["!clerk", "!customer"]}], de: ganz genau}
  - {source: (いいえ|いえ|いや) 違う, en: "no, that's not right", de: "nein, das stimmt nicht"}
  - {source: "勿論 だ (よ|とも)?", en: of course, de: selbstverständlich}
  - source: "<start-*> (大丈夫|結構) だ (よ)? <*-end>"
    cost: -0.1
    en:
      - that's fine
      - {target: "no, that's all", when: [after-closing]}
      - {target: "no, thank you", when: [after-offer]}
      - {target: are you all right, when: [question]}
    de:
      - das ist in Ordnung
      - {target: "nein, das ist alles", when: [after-closing]}
      - {target: "nein, danke", when: [after-offer]}
      - {target: ist alles in Ordnung, when: [question]}
  - source: (<start-*> 大丈夫 (だ|だろう)|、 (いい|よろしい) (だろう)?) か <*-end>
    en: [is that all right +question, {target: are you all right +question, when: ["!clerk", "!customer"]}]
    de: [ist das in Ordnung +question, {target: ist alles in Ordnung +question, when: ["!clerk", "!customer"]}]
  - source: "(はい|ええ|うん) (大丈夫|結構) だ (よ)?"
    en: ["yes, that's fine", {target: "that's all, thank you", when: [after-closing]}]
    de: ["ja, das ist in Ordnung", {target: "das ist alles, danke", when: [after-closing]}]
  - source: "(いいえ|いえ|いや) (大丈夫|結構|いい) だ (よ)?"
    en: ["no, thank you", {target: "no, that's fine", when: [clerk]}]
    de: ["nein, danke", {target: "nein, das ist in Ordnung", when: [clerk]}]
  - {source: (いいえ|いえ|いや) いいです, en: "no, thank you", de: "nein, danke"}
  - source: "(もう|あとは|後は|他は|ほかは|他には|ほかには|特に) (もう|特に)? (大丈夫|結構) だ"
    cost: -0.1
    en: [that's all I need, {target: it's all right now, when: ["!customer"]}]
    de: [mehr brauche ich nicht, {target: jetzt ist alles in Ordnung, when: ["!customer"]}]
  - {source: (今|いま) (は|のところ|のところは) (大丈夫|結構) だ, cost: -0.9, en: that's all for now, de: das ist im Moment alles}
  - source: これで 大丈夫 だ <*-end>
    cost: -0.2
    en: [{target: that's all I need, when: [customer]}, that should do it]
    de: [{target: das ist alles, when: [customer]}, so ist es in Ordnung]
  - {source: "((これで|こちらからは|私からは|<start-*>|、|<particle-*>|<conjunction-*>|<interjection-*>|<adverb-*>) 以上 (だ|になる|となる|で 大丈夫 だ|で 結構 だ)|(ここ|これ) まで だ)", level: verb-phrase, head: 終わる, en: that *be all, de: das *sein alles}
  - {source: "(今 の ところ|現状|一応|一旦|いったん) (は)? 以上 (だ|になる|となる|で 大丈夫 だ|で 結構 だ)", level: verb-phrase, head: 終わる, marks: [closing], cost: -0.2, en: that *be all "for now", de: das *sein "erst einmal" alles}
  - {source: "(これで)? 以上 で (よろしい|いい|よろしかった)", level: verb-phrase, head: 終わる, marks: [closing], en: that *be all, de: das *sein alles}
  - {source: "以上 で (よろしく)? 願う する", en: "that's all, thank you", de: "das ist alles, vielen Dank"}
  - {source: "<start-*> (他には|ほかには|他は|今のところ)? (特に|とくに|特には|別に) (ある ない (ね)?|何 も <*-end>)", en: nothing in particular, de: nichts Besonderes}
  - {source: "(いいえ|いえ|いや) (他には|ほかには|他は)? (特に|とくに|特には) ある ない (ね)?", en: "no, nothing in particular", de: "nein, nichts Besonderes"}
  - {source: "<start-*> ございます (よ)? <*-end>", en: [{target: "yes, there is", when: [clerk, "!question"]}], de: [{target: "ja, das gibt es", when: [clerk, "!question"]}]}
  - source: <start-*> (他には|ほかには|他は|ほかは|もう) ある ない <*-end>
    en: [{target: nothing else, when: [customer]}]
    de: [{target: sonst nichts, when: [customer]}]
  - {source: "(<start-*>|(それ|そこ|そちら) (は|が|も)?) (いいです|いい|素敵 だ|すてき だ) (ね|ねえ)", en: that sounds good, de: das klingt gut}
  - {source: "(それ|そこ|そちら)? (は|が)? (良さ|よさ) そう だ (ね)? <*-end>", cost: 0.1, en: that sounds good, de: das klingt gut}
  - {source: <start-*> いい よ <*-end>, en: sure, de: gern}
  - source: "(<start-*>|<interjection-*>) (それは)? (よかっ|良かっ) た (です)? (<*-end>|、)"
    cost: -0.3
    en: [that's a relief, {target: I'm glad to hear that, when: ["!customer"]}]
    de: [da bin ich froh, {target: das freut mich, when: [clerk]}]
  - {source: "(それは)? (何より|なにより) だ", en: I'm glad to hear that, de: das freut mich}
  - {source: "<start-*> 構う ない (よ)? <*-end>", en: that's fine, de: das ist in Ordnung}
  - {source: "<start-*> 問題 ある ない (よ)? <*-end>", en: no problem, de: kein Problem}
  - {source: "(はい|ええ|うん) (あります|ございます) (よ)? <*-end>", en: "yes, there is", de: "ja, das gibt es"}
  - {source: "(<start-*>|<interjection-*>) (そう|あ そう) <*-end>", cost: -0.6, en: [I see, {target: really, when: [question]}, {target: that's right, when: [after-question]}], de: [ach so, {target: wirklich, when: [question]}, {target: genau, when: [after-question]}]}
  - {source: "(<start-*>|<interjection-*>) (そう)? かも しれる ない (ね)? <*-end>", cost: -0.6, en: that may be, de: das kann sein}
  - {source: "(<start-*>|<interjection-*>) 悪い (ね|ねえ|わね|わねえ|な|です ね) (<*-end>|、)", cost: -0.4, en: sorry for the trouble, de: [entschuldigen Sie die Umstände, {target: entschuldige die Umstände, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>) いい の だ よ (<*-end>|、)", cost: -0.4, en: that's all right, de: schon gut}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (私|わたし|僕|俺) だ (よ)? <*-end>", cost: -0.2, en: [{target: that's me, when: ["!question"]}], de: [{target: das bin ich, when: ["!question"]}]}
  - {source: "X:noun:@person:pronoun/own (だけ|のみ) だ (よ)? <*-end>", cost: -0.3, en: "just X:acc", de: "nur X:nom"}
  - {source: "(はい|ええ) (ただいま|只今|すぐ に) <*-end>", cost: -0.4, en: "yes, right away", de: "ja, sofort"}
  - {source: "(<start-*>|<interjection-*>) (そう|そう いう (わけ|こと|意味)) (では|じゃ) (ない (の だ (が|けど)?)?|なく て) (よ)? (<*-end>|、)", cost: -0.6, en: [{target: that's not it, when: ["!question"]}], de: [{target: so ist es nicht, when: ["!question"]}]}
  - {source: "そんな はず (は|が)? (ある)? ない", level: verb-phrase, head: 正しい, cost: -0.4, marks: [negative], en: that *can be right +negative, de: das *können nicht sein}
  - {source: "(まあ|まぁ|ま) (いい (か|や)|いっ か) <*-end>", cost: -0.6, en: "oh well, never mind +statement", de: na gut +statement}
  - {source: "(<start-*>|<interjection-*>) とんでもない (です)? (<*-end>|、)", cost: -0.6, en: not at all, de: aber nein}
  - {source: "(<start-*>|<interjection-*>|、) (どうぞ)? (そのまま|その まま) で <*-end>", cost: -0.4, en: just leave it, de: lassen Sie es einfach so}
  - {source: "(はい|ええ) (ぜひ|是非)? 願う (する|できる (ない)? (だろう)? か)", en: "yes, please", de: "ja, bitte"}
  - {source: "(ぜひ|是非) 願う (する (ね)?|できる (ない)? (だろう)? か) <*-end>", en: "yes, please", de: "ja, sehr gern"}
  - {source: (はい|ええ) どうぞ, en: "yes, go ahead", de: "ja, bitte sehr"}
  - {source: <start-*> どうぞ <*-end>, cost: -0.6, en: [here you are, {target: go ahead, when: [after-question]}], de: bitte sehr}
  - {source: "(そう|そのように) (して (ください|ちょうだい|<*-end>)|願う する)", cost: -0.4, en: please do, de: bitte machen Sie das so}
  - {source: そう する <*-end>, en: [{target: I'll do that, when: ["!question"]}], de: [{target: das mache ich, when: ["!question"]}]}
  - {source: "(大変|とても|本当に|すごく|おかげで|おかげさまで)? 助かりました", en: [that was a great help, {target: you were a great help, when: ["!clerk", "!customer"]}], de: das war eine große Hilfe}
  - {source: "(<start-*>|<interjection-*>|大変|とても|本当に|それは|すごく) 助かります <*-end>", cost: -0.6, en: [that's a great help, {target: I appreciate it, when: ["!clerk", "!customer"]}], de: das hilft mir sehr}
  - source: <start-*> ある ない <*-end>
    en: [{target: "no, none", when: [after-question, "!question"]}]
    de: [{target: nein, when: [after-question, "!question"]}]
  - {source: <start-*> 解決 しました, en: that settles it, de: damit ist alles geklärt}
  - {source: "(<start-*>|<interjection-*>) (それ)? (なら|ならば|であれ ば|でし たら|だっ たら) Y:sentence:!wish/!adjective", level: opening-expression, cost: -0.6, en: "in that case, Y", de: dann Y}
  - {source: "<start-*> それ より (も)? 、 Y:sentence", level: opening-expression, cost: -0.4, en: "anyway, Y +lead", de: übrigens Y}
  - {source: "<start-*> (じゃあ|じゃぁ) Y:sentence", level: opening-expression, cost: -0.5, en: "then, Y", de: dann Y}
  - source: "X:noun:!wh (は|も) (いりません|要りません)"
    level: verb-phrase
    head: 要る
    cost: -0.1
    marks: [negative]
    en: [{target: I *need X +negative, when: [customer, "!question"]}]
    de: [{target: ich *brauchen X +negative, when: [customer, "!question"]}]
  - source: "X:noun:@document はいりません <*-end>"
    level: verb-phrase
    head: 要る
    cost: -0.3
    marks: [negative]
    en: [{target: I *need X +negative, when: [customer, "!question"]}]
    de: [{target: ich *brauchen X +negative, when: [customer, "!question"]}]
  - {source: "(あ|ああ|あっ) 本当 だ (ね)? <*-end>", cost: -0.3, en: "oh, you're right", de: "ach, stimmt"}
  - {source: "(じゃあ|では|それなら|なら) (いいです|結構 だ|やめて おく) <*-end>", cost: -0.4, en: [{target: "never mind, then", when: [customer, "!question"]}], de: [{target: dann lieber nicht, when: [customer, "!question"]}]}
  - {source: "(まあ|まぁ) いい だろう <*-end>", cost: -0.4, en: that will do, de: geht das in Ordnung}
  - {source: "<start-*> (いりません|要りません|いらないです|要らないです) <*-end>", cost: -0.4, en: [{target: "no, thank you", when: ["!question"]}], de: [{target: "nein, danke", when: ["!question"]}]}
  - {source: "<start-*> (あ)? (ございました|ありました) (よ)? <*-end>", cost: -0.3, en: [{target: I found it, when: ["!question"]}], de: [{target: ich habe es gefunden, when: ["!question"]}]}
  - {source: "<start-*> どう だ た か <*-end>", cost: -0.3, marks: [question], en: how did it go +question, de: wie war es +question}
  - {source: "どう (すれ ば|し たら) (いい|よろしい) (の)? だろう (か)? <*-end>", cost: -0.3, marks: [question, wh], en: what should I do +question, de: was soll ich tun +question}
  - {source: "(<start-*>|、) もう 一度 (願う できる か|願う する|よろしい (だろう)? か|いい か) <*-end>", cost: -0.7, marks: [question], en: could you say that again +question, de: könnten Sie das bitte wiederholen +question}
  - {source: "(いいえ|いえ|いや) (他 に は|ほか に は|他 は|ほか は|もう) ある ない <*-end>", cost: -0.4, en: "no, nothing else", de: "nein, sonst nichts"}
  - {source: "これ で (当日 は|当日 も|旅行 は)? 大丈夫 そう だ <*-end>", cost: -0.4, en: [{target: I should be all set now, when: ["!clerk", "!question"]}], de: [{target: damit müsste alles geklärt sein, when: ["!clerk", "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (それ で)? (あっ|合っ) て いる (よ)? (<*-end>|、)", cost: -0.4, en: [{target: that's correct, when: ["!question"]}], de: [{target: das ist richtig, when: ["!question"]}]}

  # Declining and thinking again.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (やっぱり|やはり|やっぱ) (いいです|結構 だ|大丈夫 です|いい や|いい わ|いる ない|要る ない) <*-end>", cost: -0.9, en: [{target: "never mind, I don't need it after all", when: [customer, "!question"]}], de: [{target: "doch nicht, danke", when: [customer, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (やっぱり|やはり|やっぱ|今回 は) (やめる|やめ て おく|止め て おく) (よ|ね|わ)? <*-end>", cost: -0.9, en: [{target: I'd rather leave it, when: [customer, "!question"]}], de: [{target: ich lasse es lieber, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (今日|本日) は (いいです|結構 だ|大丈夫 です) <*-end>", cost: -0.8, en: [{target: "not today, thank you", when: [customer, "!question", after-offer]}], de: [{target: "heute nicht, danke", when: [customer, "!question", after-offer]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (あと|後|他|ほか|残り) は (いいです|いい や) <*-end>", cost: -0.8, en: [{target: that's all I need, when: [customer, "!question"]}], de: [{target: mehr brauche ich nicht, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (今回 は|今日 は)? 遠慮 (する て おく|する|さ せる て いただく) <*-end>", cost: -0.8, en: [{target: I'll pass, when: ["!clerk", "!question"]}], de: [{target: ich verzichte lieber, when: ["!clerk", "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (お)? 気持ち だけ (で (十分 だ|結構 だ)?|(ありがたく)? (いただく|頂戴 する|受け取る) (て おく)?) <*-end>", cost: -0.9, en: [{target: "thank you, but that really isn't necessary", when: ["!question"]}], de: [{target: "danke, aber das ist wirklich nicht nötig", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) そこ まで (し て いただか|し て もらわ|なさら|し) なく て も <*-end>", cost: -0.9, en: [{target: you really don't have to do that, when: ["!question"]}], de: [{target: das ist doch nicht nötig, when: ["!question"]}]}
  - {source: "(<start-*>|、|<conjunction-*>|<interjection-*>) (やめ|止め) て おく (ね|よ)? <*-end>", level: verb-phrase, head: 諦める, cost: -1, en: [{target: I *will leave it, when: [customer, "!question"]}], de: [{target: ich *lassen es lieber, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (そう|そう な の|さよう) (だ|だ た) か <*-end>", cost: -1, en: [{target: really +question, when: [question-mark]}], de: [{target: wirklich +question, when: [question-mark]}]}
  - {source: "<start-*> (確かに|たしかに) 、 Y:sentence/expression:!humble/negative", level: opening-expression, cost: -0.4, en: "true, Y +lead", de: "stimmt, Y +lead"}
  - {source: "(<start-*>|、|<interjection-*>) (すてき|素敵) (だ)? ね (<*-end>|、)", cost: -1, en: how lovely, de: wie schön}

tests:
  - {ja: "customer: ひとまず以上です。", en: That is all for now., de: Das ist erst einmal alles.}
  - {ja: はい、そうです。, en: "Yes, that's right.", de: "Ja, genau."}
  - {ja: いえ、結構です。, en: "No, thank you.", de: "Nein, danke."}
  - {ja: 他は大丈夫です。, en: That's all I need., de: Mehr brauche ich nicht.}
  - {ja: 以上です。, en: That is all., de: Das ist alles.}
  - {ja: かしこまりました。, speaker: clerk, en: Certainly., de: Sehr gern.}
  - {ja: 特にありません。, en: Nothing in particular., de: Nichts Besonderes.}
  - {ja: それはいいですね。, en: That sounds good., de: Das klingt gut.}
  - {ja: ["clerk: 朝食は要らないんですか。", "customer: はい。"], en: No., de: Nein.}
  - {ja: ["clerk: お荷物はありませんか。", "customer: はい。"], en: Yes., de: Ja.}
  - {ja: そうなんです。, speaker: customer, en: "That's right.", de: "Genau."}
  - {ja: まだのようです。, speaker: clerk, en: "Apparently not yet.", de: "Anscheinend noch nicht."}
  - {ja: いえ、そうじゃなくて。, speaker: customer, en: "No, that's not it.", de: "Nein, so ist es nicht."}
  - {ja: "customer: そうですか？", en: "Really?", de: "Wirklich?"}
  - {ja: ["clerk: お作りしますか。", "customer: 今日はいいです。"], en: "Not today, thank you.", de: "Heute nicht, danke."}
  - {ja: "customer: やっぱりやめときます。", en: "I'd rather leave it.", de: "Ich lasse es lieber."}
