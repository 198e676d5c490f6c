version: 1
# Set phrases of daily life and of meetings. The markers keep a phrase from taking the place of a predicate with arguments.
words:
  - {ja: [はじめまして, 初めまして], pos: interjection, class: greeting, en: nice to meet you, de: freut mich}
  - {ja: [やあ, やぁ, ハロー], pos: interjection, class: greeting, en: hi, de: hallo}
  - {ja: [さようなら, さよなら, ごきげんよう], pos: interjection, class: greeting, en: goodbye, de: [auf Wiedersehen, {target: tschüss, when: [informal]}]}
  - {ja: [バイバイ, じゃあね, じゃね], pos: interjection, class: greeting, en: bye, de: tschüss}
  - {ja: [おやすみなさい, お休みなさい, おやすみなさいませ], pos: interjection, class: greeting, en: good night, de: gute Nacht}
  - {ja: [おかえりなさい, お帰りなさい, おかえりなさいませ, お帰りなさいませ], pos: interjection, class: greeting, en: welcome back, de: willkommen zurück}
  - {ja: [行ってらっしゃい, いってらっしゃい, 行ってらっしゃいませ, いってらっしゃいませ], pos: interjection, class: greeting, en: have a good day, de: einen schönen Tag}
  - {ja: [お邪魔しました, おじゃましました, お邪魔いたしました], pos: interjection, class: greeting, en: thank you for having me, de: danke für Ihre Gastfreundschaft}
  - {ja: [ご無沙汰しています, ご無沙汰しております, ご無沙汰してます, ご無沙汰です], pos: interjection, class: greeting, en: it's been a long time, de: wir haben lange nichts voneinander gehört}
  - {ja: [メリークリスマス], pos: interjection, class: greeting, en: Merry Christmas, de: frohe Weihnachten}
  - {ja: [誕生日おめでとう, 誕生日おめでとうございます, お誕生日おめでとう, お誕生日おめでとうございます], pos: interjection, class: greeting, en: happy birthday, de: alles Gute zum Geburtstag}
  - {ja: [あけましておめでとう, あけましておめでとうございます, 明けましておめでとう, 明けましておめでとうございます, 新年おめでとうございます], pos: interjection, class: greeting, en: happy New Year, de: frohes neues Jahr}
  - {ja: [ご苦労様, ご苦労さま, ご苦労様です, ご苦労さまです, ご苦労様でした, ご苦労さまでした], pos: interjection, class: greeting, en: thank you for your trouble, de: [danke für Ihre Mühe, {target: danke für deine Mühe, when: [informal]}]}
  - {ja: [ごちそうさま, ごちそうさまでした, ごちそうさまです, ご馳走様, ご馳走様でした, ご馳走様です, ご馳走さまでした, ごちそう様でした], pos: interjection, class: greeting, en: thank you for the meal, de: danke für das Essen}
  - {ja: [お悔やみ申し上げます, お悔やみを申し上げます, ご愁傷様です, ご愁傷さまです, ご愁傷さま, ご愁傷様], pos: interjection, class: greeting, en: my condolences, de: mein Beileid}
  - {ja: [ご清聴ありがとうございました, ご清聴ありがとうございます], pos: interjection, class: greeting, en: thank you for your attention, de: vielen Dank für Ihre Aufmerksamkeit}
  - {ja: [おかげさまで, お陰様で, おかげ様で], pos: conjunction, class: connective, en: 'thankfully,', de: zum Glück +front}
  - {ja: なるほどね, pos: interjection, class: response, en: I see, de: ich verstehe}
  - {ja: [あのね, あのさ, あのですね, ねえねえ], pos: interjection, class: filler, en: you know, de: [wissen Sie, {target: weißt du, when: [informal]}]}
  - {ja: [くそっ, ちくしょう, 畜生], pos: interjection, class: response, en: damn, de: verdammt}
  - {ja: [お構いなく, どうぞお構いなく], pos: interjection, class: response, en: please don't go to any trouble, de: [machen Sie sich keine Umstände, {target: mach dir keine Umstände, when: [informal]}]}
  - {ja: [うそでしょ, 嘘でしょ, 嘘だろ, うそだろ, 冗談でしょ, 冗談でしょう, 冗談だろ, 冗談だろう], pos: interjection, class: response, en: you must be kidding, de: das ist wohl ein Witz}
  - {ja: [とんでもないです, とんでもないですよ], pos: interjection, class: response, en: not at all, de: keine Ursache}
  - {ja: [ただいま戻りました, 只今戻りました, 今戻りました], pos: interjection, class: greeting, en: I'm back, de: ich bin wieder da}
  - {ja: [お邪魔しています, お邪魔しております, お邪魔してます], pos: interjection, class: greeting, en: thank you for having me, de: danke für die Einladung}
  - {ja: [すまないね, すまんね, すまなかった, すまなかったね, こちらこそ申し訳ない, こちらこそすみません], pos: interjection, class: response, en: I'm sorry, de: tut mir leid}
  - {ja: [お恥ずかしい限りです, お恥ずかしいかぎりです], pos: interjection, class: response, en: I'm embarrassed, de: das ist mir peinlich}
  - {ja: [そのはずです, そのはずですが, そのはずですけど, そのはずなんですけど, そのはずなんですが, そのはずなんですけどね, そのはずだよ, そのはずですよ], pos: interjection, class: response, en: I believe so, de: ich denke schon}
  - {ja: [ご指摘の通りです, ご指摘のとおりです, ご指摘の通りでございます], pos: interjection, class: response, en: you are quite right, de: da haben Sie völlig recht}
  - {ja: [ご覧の通りです, ご覧のとおりです], pos: interjection, class: response, en: as you can see, de: wie Sie sehen}
  - {ja: [言えてる, 言えてますね, それは言えてる, 一理ある, 一理あるね, 一理あります, 一理ありますね], pos: interjection, class: response, en: you have a point, de: da ist etwas dran}
  - {ja: [よく分かりました, よくわかりました], pos: interjection, class: response, en: I understand now, de: jetzt verstehe ich}
  - {ja: [気にしなくていい, 気にしなくていいよ, 気にしなくていいです, 気にしなくていいですよ, 気にしなくて大丈夫です], pos: interjection, class: response, en: you don't need to worry, de: keine Sorge}
  - {ja: [よく気づいたね, よく気づきましたね, よく気がつきましたね, よく気がついたね], pos: interjection, class: response, en: I'm glad you noticed, de: gut aufgepasst}
  - {ja: [おごるよ, おごりますよ, ごちそうするよ, ご馳走しますよ], pos: interjection, class: response, en: I'll treat you, de: das geht auf mich}
  - {ja: [お言葉に甘えて, お言葉に甘えます, お言葉に甘えさせていただきます], pos: interjection, class: response, en: I'll take you up on that, de: das Angebot nehme ich gern an}
  - {ja: [厳密に言うと, 厳密に言えば, 厳密に言って], pos: conjunction, class: connective, en: 'strictly speaking,', de: 'streng genommen +front'}
  - {ja: [驚いたことに, 驚いたことには], pos: conjunction, class: connective, en: 'surprisingly,', de: 'überraschenderweise +front'}
  - {ja: [幸いなことに, 幸運なことに, ありがたいことに], pos: conjunction, class: connective, en: 'fortunately,', de: 'zum Glück +front'}
  - {ja: [残念なことに, 不幸なことに], pos: conjunction, class: connective, en: 'unfortunately,', de: 'leider +front'}
  - {ja: [一般的に言って, 一般的に言えば, 一般的に言うと, 一般に言って], pos: conjunction, class: connective, en: 'generally speaking,', de: 'im Allgemeinen +front'}
  - {ja: [言うまでもなく, 言うまでもないですが, 言うまでもありませんが], pos: conjunction, class: connective, en: 'needless to say,', de: 'selbstverständlich +front'}
  - {ja: [簡単に言うと, 簡単に言えば, 簡単に言いますと, 一言で言うと, 一言で言えば, 手短に言うと], pos: conjunction, class: connective, en: 'in short,', de: 'kurz gesagt,'}
  - {ja: [実を言うと, 実を言えば, 実を言いますと, 本当のことを言うと], pos: conjunction, class: connective, en: 'to tell the truth,', de: 'ehrlich gesagt +front'}
  - {ja: [正直に言うと, 正直に言って, 正直言って, 正直言うと, 正直なところ, 正直に言いますと, 正直に申しますと, 正直に申し上げますと, 率直に言って, 率直に言うと, 率直に申し上げますと, はっきり言って], pos: conjunction, class: connective, en: 'to be honest,', de: 'ehrlich gesagt +front'}
  - {ja: [早速ですが, さっそくですが, 早速だけど, さっそくだけど, 早速ですけど, 早速ではございますが, 単刀直入に言うと, 単刀直入に申しますと, 単刀直入に申し上げますと], pos: conjunction, class: connective, en: 'to get right to the point,', de: 'um gleich zur Sache zu kommen,'}
  - {ja: [話は変わりますが, 話は変わるけど, 話は変わりますけど, 話変わるけど, 話は変わるが], pos: conjunction, class: connective, en: 'by the way,', de: 'übrigens +front'}
  - {ja: [思うに, 私が思うに, 僕が思うに], pos: conjunction, class: connective, en: 'in my opinion,', de: 'meiner Meinung "nach" +front'}
  - {ja: [どちらかと言うと, どっちかというと, どっちかと言うと], pos: conjunction, class: connective, en: 'if anything,', de: 'im Grunde +front'}
  - {ja: [結論から言うと, 結論から言えば, 結論から言いますと, 結論から申しますと, 結論から申し上げますと], pos: conjunction, class: connective, en: 'the bottom line is,', de: 'um es vorwegzunehmen,'}
  - {ja: [まとめると, まとめますと, 要約すると], pos: conjunction, class: connective, en: 'to sum up,', de: 'kurz gesagt,'}
  - {ja: 言い換えますと, pos: conjunction, class: connective, en: 'in other words,', de: 'anders gesagt,'}
  - {ja: [具体的に言うと, 具体的に言いますと, 具体的に申しますと], pos: conjunction, class: connective, en: 'specifically,', de: 'konkret +front'}
  - {ja: [よりによって], pos: conjunction, class: connective, en: 'of all things,', de: 'ausgerechnet +front'}
  - {ja: [後は任せた, あとは任せた, 後は任せます, あとは任せます, 後は頼んだ, あとは頼んだ, あとはお任せします, 後はお任せします], pos: interjection, class: response, en: I'll leave the rest to you, de: [den Rest überlasse ich Ihnen, {target: den Rest überlasse ich dir, when: [informal]}]}
  - {ja: [おかげで助かった, おかげで助かったよ, おかげで助かりました], pos: interjection, class: response, en: you were a great help, de: das war eine große Hilfe}
  - {ja: [そういう意味じゃないです, そういう意味ではありません, そういう意味じゃない, そういう意味ではないです, そういうつもりじゃなかった, そんなつもりじゃなかった, そんなつもりはありませんでした], pos: interjection, class: response, en: I didn't mean that, de: so war das nicht gemeint}
  - {ja: [意味が分かりません, 意味がわかりません, 意味が分からない, 意味がわからない], pos: interjection, class: response, en: I don't understand, de: das verstehe ich nicht}
  - {ja: [勘違いしていました, 勘違いしてた, 勘違いしておりました, 勘違いしてました], pos: interjection, class: response, en: I was mistaken, de: ich habe mich geirrt}
  - {ja: [話を戻しますが, 話を戻すと, 話を戻しますと, 話を戻すけど, 本題に戻りますが], pos: conjunction, class: connective, en: 'to get back to the subject,', de: 'zurück zum Thema,'}
  - {ja: [私の理解では, 僕の理解では, 私の認識では], pos: conjunction, class: connective, en: 'as I understand it,', de: 'meines Wissens +front'}
  - {ja: [繰り返しになりますが, 繰り返しますが], pos: conjunction, class: connective, en: 'as I said,', de: 'wie gesagt,'}
  - {ja: [ご存知かもしれませんが, ご存じかもしれませんが], pos: conjunction, class: connective, en: 'as you may know,', de: 'wie Sie vielleicht wissen,'}

patterns:
  # Meeting and parting.
  - {source: "(<start-*>|<interjection-*>) (おかえり|お帰り) (<*-end>|、)", cost: -0.55, en: welcome back, de: willkommen zurück}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) おやすみ (<*-end>|、)", cost: -0.55, en: good night, de: gute Nacht}
  - {source: "(お会い|お目にかかれ|会え) (でき)? て (うれしい|嬉しい|光栄 だ|よかった|良かった) (よ|わ)?", cost: -0.55, en: it's nice to meet you, de: ["schön, Sie kennenzulernen", {target: "schön, dich zu sehen", when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (お久しぶり|久しぶり|ひさしぶり|しばらくぶり) (だ)? (ね)? (<*-end>|、)", cost: -0.55, en: it's been a long time, de: lange nicht gesehen}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (お元気|元気) (です か|でしょう か|かい|でした か|だった|にしてる|にしていますか|にしてた)", marks: [question], cost: -0.55, en: how are you +question, de: [wie geht es Ihnen +question, {target: wie geht es dir +question, when: [informal]}]}
  - {source: "(ご機嫌|ごきげん|調子 は) (いかが|どう) (です か|だい)?", marks: [question], cost: -0.55, en: how are you +question, de: [wie geht es Ihnen +question, {target: wie geht's +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) 最近 (は)? どう (です か|だい|してる|よ)?", marks: [question], cost: -0.55, en: how have you been +question, de: [wie geht es Ihnen so +question, {target: wie geht es dir so +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (おかげさまで|お陰様で)? 元気 (です|だよ|ですよ|よ) (<*-end>|、)", cost: -0.55, en: I'm fine, de: mir geht es gut}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) まあまあ (だ)? (ね|よ|かな)? (<*-end>|、)", cost: -0.55, en: so-so, de: es geht so}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (また ね|はい また|ええ また|じゃあ また|じゃ また|では また|それでは また) (ね)? (<*-end>|、)", cost: -0.55, en: see you, de: bis bald}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) また (明日|あした) (ね)? (<*-end>|、)", cost: -0.55, en: see you tomorrow, de: bis morgen}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) また 来週 (ね)? (<*-end>|、)", cost: -0.55, en: see you next week, de: bis nächste Woche}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (また)? (後で|あとで|後ほど|のちほど) (ね)? (<*-end>|、)", cost: -0.55, en: see you later, de: bis später}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) また 今度 (ね)? (<*-end>|、)", cost: -0.55, en: see you next time, de: bis zum nächsten Mal}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) また (会いましょう|会おう|お会いしましょう) (ね)?", cost: -0.55, en: see you again, de: bis zum nächsten Mal}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (行ってきます|いってきます|行って来ます|行ってまいります) <*-end>", cost: -0.55, en: I'm off, de: ich gehe dann}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) ただいま (<*-end>|、)", cost: -0.55, en: I'm home, de: ich bin wieder da}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (お邪魔|おじゃま) します", cost: -0.55, en: excuse me for intruding, de: entschuldigen Sie die Störung}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) お先 に (失礼 する)? (<*-end>|、)", cost: -0.55, en: I'm leaving now, de: ich gehe schon mal}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) お先 に どうぞ", cost: -0.55, en: after you, de: [nach Ihnen, {target: nach dir, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) お元気 で (ね)? (<*-end>|、)", cost: -0.55, en: take care, de: [machen Sie es gut, {target: mach's gut, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) 気 を つけ て (ね)? (<*-end>|、)", cost: -0.55, en: [take care, {target: be careful, when: [exclamation]}], de: [passen Sie auf sich auf, {target: pass auf dich auf, when: [informal]}, {target: Vorsicht, when: [exclamation, informal]}]}
  - {source: "(よい|良い|いい) 週末 を <*-end>", cost: -0.55, en: have a nice weekend, de: schönes Wochenende}
  - {source: "(よい|良い|いい) (一日|1日) を <*-end>", cost: -0.55, en: have a nice day, de: einen schönen Tag noch}
  - {source: "(よい|良い|いい) お年 を (お迎えください)?", cost: -0.55, en: have a happy New Year, de: guten Rutsch}
  - {source: "X:noun:@person に (も)? よろしく (お伝えください|伝えてください|伝えて|言って|言っておいて|ね)?", en: say hello to X, de: ["grüßen Sie X:acc von mir", {target: "grüß X:acc von mir", when: [informal]}]}

  # Wishes and congratulations.
  - {source: "おめでとう (ございます)?", cost: -0.55, en: congratulations, de: herzlichen Glückwunsch}
  - {source: "X:noun (を)? おめでとう (ございます)?", en: congratulations on X, de: herzlichen Glückwunsch zu X}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (乾杯|かんぱい) (<*-end>|、)", cost: -0.55, en: cheers, de: [zum Wohl, {target: prost, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (頑張って|がんばって|頑張れ|がんばれ) (ください|下さい)? (ね|よ)? (<*-end>|、)", cost: -0.55, en: good luck, de: viel Erfolg}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (頑張ります|がんばります|頑張るよ) (<*-end>|、)", cost: -0.55, en: I'll do my best, de: ich gebe mein Bestes}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (幸運|成功|健闘) を (祈る|祈っ て いる|お祈り する) (よ)?", cost: -0.55, en: good luck, de: viel Glück}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 楽しん で (ください|きて|来て|きてください|おいで)? (ね)? (<*-end>|、)", cost: -0.55, en: have fun, de: viel Spaß}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) 元気 (を)? (出して|だして|出せ) (ください)? (よ|ね)?", cost: -0.55, en: cheer up, de: Kopf hoch}
  - {source: "(お疲れ様|お疲れさま|おつかれさま|お疲れ) (です|でした)? (<*-end>|、)", cost: -0.55, en: thank you for your hard work, de: [danke für Ihre Mühe, {target: gute Arbeit, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (それ は)? お気の毒 (に|だ|さま)? (ね)? (<*-end>|、)", cost: -0.55, en: I'm sorry to hear that, de: das tut mir leid}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (それ は)? 残念 (だ|だ た)? (ね|な|なあ|わ)? (<*-end>|、)", cost: -0.55, en: that's too bad, de: das ist schade}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) かわいそう (に)? (<*-end>|、)", cost: -0.55, en: poor thing, de: wie traurig}

  # At the table.
  - {source: "<start-*> いただきます <*-end>", cost: -0.55, en: let's eat, de: guten Appetit}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (もう)? (お腹|おなか) (が|は)? いっぱい (だ)? (<*-end>|、)", cost: -0.55, en: I'm full, de: ich bin satt}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (どうぞ)? (ご遠慮なく|遠慮しないで) (ください|どうぞ)? (<*-end>|、)", cost: -0.55, en: go right ahead, de: nur zu}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (どうぞ)? (楽 に し て|お楽 に|くつろい で) (ください)? (<*-end>|、)", cost: -0.55, en: make yourself at home, de: [machen Sie es sich bequem, {target: mach es dir bequem, when: [informal]}]}

  # Surprise and doubt.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (本当|ほんと|ホント|ほんとう) (に)? (です か|なの|かい|か) <*-end>", marks: [question], cost: -0.55, en: really +question, de: wirklich +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (本当|ほんと|ホント|ほんとう) (に)? <*-end>", cost: -0.55, en: really, de: wirklich}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (マジ|まじ) (で|です か|か)? <*-end>", marks: [question], cost: -0.55, en: seriously +question, de: im Ernst +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) 本気 (です か|なの|かい|で 言っ て いる の) <*-end>", marks: [question], cost: -0.55, en: are you serious +question, de: [meinen Sie das ernst +question, {target: meinst du das ernst +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (まさか|うそ|ウソ|嘘|ありえない|あり得ない) (<*-end>|、)", cost: -0.55, en: no way, de: das kann nicht sein}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (ただ の|ほんの)? 冗談 だ (よ)? (<*-end>|、)", cost: -0.55, en: I'm just kidding, de: das war nur Spaß}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) 冗談 じゃ ない (よ|わ)? (<*-end>|、)", cost: -0.55, en: you've got to be kidding, de: das ist nicht lustig}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) 信じられない (よ|わ)? <*-end>", cost: -0.55, en: I can't believe it, de: ich kann es nicht glauben}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (びっくり した|びっくり しました|驚いた|驚きました) (よ|な|なあ|わ)? <*-end>", cost: -0.55, en: I was surprised, de: was für eine Überraschung}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (なんて|何て|なんという|何という) こと (だ)? (<*-end>|、)", cost: -0.55, en: oh my God, de: ach du meine Güte}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (しまった|いけない|やばい|あちゃー) (<*-end>|、)", cost: -0.55, en: oh no, de: oh nein}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (やっぱり|やはり) (ね|そう か|そう だ)? <*-end>", cost: -0.55, en: I knew it, de: wusste ich es doch}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) どう (した|しました|したの|したん だ|したんです|したのです|されました|なさいました|かした|かしました) (か|の|だい|い)? (<*-end>|、)", marks: [question], cost: -0.55, en: what's the matter +question, de: was ist los +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) 何 が (あった|ありました|起きた|起こった) (の|ん です|ん だ)? (か)? <*-end>", marks: [question, wh], cost: -0.55, en: what happened +question, de: was ist passiert +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (何|なに|なん) (です か|でしょう か|でしょう|だい) <*-end>", marks: [question, wh], cost: -0.55, en: what is it +question, de: was ist +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (何|なん) (だって|ですって|て 言った|と 言いました か|て 言った の|と おっしゃいました か) <*-end>", marks: [question, wh], cost: -0.55, en: what did you say +question, de: wie bitte +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (どういう|どう いう) こと (です か|でしょう か|だ|なの)? <*-end>", marks: [question, wh], cost: -0.55, en: what do you mean +question, de: [wie meinen Sie das +question, {target: wie meinst du das +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (と いう と|と 言う と|と 言います と|と いいます と|と おっしゃいます と) <*-end>", marks: [question, wh], cost: -0.55, en: what do you mean +question, de: [wie meinen Sie das +question, {target: wie meinst du das +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (たとえば|例えば) <*-end>", cost: -0.55, en: for example, de: zum Beispiel}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (だから|それ が) (何|なに|どうした) (だ|なの)? <*-end>", marks: [question], cost: -0.55, en: so what +question, de: na und +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (そう かな|そう かしら|そう でしょう か|そう かなあ) <*-end>", marks: [question], cost: -0.55, en: do you think so +question, de: [meinen Sie +question, {target: meinst du +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (そう なの|そう な ん だ) <*-end>", cost: -0.55, en: [I see, {target: really, when: [question]}], de: ach so}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (どう かな|どう かなあ|どう だろう ね|どう でしょう ね|さあ ね) <*-end>", cost: -0.55, en: I'm not sure, de: ich weiß nicht so recht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (違います か|違う か) <*-end>", marks: [question], cost: -0.55, en: isn't that right +question, de: oder nicht +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) どう しよう (か|かな)? <*-end>", marks: [question, wh], cost: -0.55, en: what should I do +question, de: was soll ich tun +question}

  # Agreeing and disagreeing.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (確かに|たしかに) (そう だ)? (ね)? <*-end>", cost: -0.55, en: [that's true, {target: you're right, when: ["!clerk", "!customer"]}], de: das stimmt}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (そう|そう だ と) 思う (よ|ね|わ)? (<*-end>|、)", cost: -0.55, en: I think so, de: ich denke schon}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (私|僕|わたし|俺) も そう 思う (よ|ね|わ)? (<*-end>|、)", cost: -0.55, en: I think so too, de: das finde ich auch}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (私 は|僕 は)? そう (は|と は|だ と は)? 思う ない (よ|ね|わ)? (<*-end>|、)", cost: -0.55, en: I don't think so, de: das glaube ich nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) そう 思う ない (か) <*-end>", marks: [question], cost: -0.55, en: don't you think so +question, de: [finden Sie nicht +question, {target: findest du nicht +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) そう かも (しれ ない|知れ ない)? (ね)? (<*-end>|、)", cost: -0.55, en: maybe so, de: das kann sein}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) そう (だ と|なら) いい (ね|な|の だ が|の だ けど|けど)? (<*-end>|、)", cost: -0.55, en: I hope so, de: hoffentlich}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) そう (みたい|らしい|の よう) (だ)? (ね)? (<*-end>|、)", cost: -0.55, en: it seems so, de: es sieht so aus}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (そう で も ない|そう じゃ ない|そう では ない) (よ|ね)? (<*-end>|、)", cost: -0.55, en: not really, de: eigentlich nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) そんな こと (は)? ない (よ|わ)? (<*-end>|、)", cost: -0.55, en: that's not true, de: das stimmt nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) そんな (はず|わけ) (は|が)? ない (よ|わ)? (<*-end>|、)", cost: -0.55, en: that can't be true, de: das kann nicht sein}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (違います|違う|ちがう) (よ|わ)? <*-end>", cost: -0.55, en: that's not right, de: das stimmt nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (私|僕|わたし|俺) も (です|だ|だよ|よ|そう だ)? <*-end>", cost: -0.55, en: me too, de: ich auch}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (私 も|僕 も)? (賛成|同感|同意見) (だ)? (<*-end>|、)", cost: -0.55, en: I agree, de: da stimme ich zu}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (当然|当たり前) (だ)? (よ|ね)? <*-end>", cost: -0.55, en: of course, de: natürlich}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (間違い ない|まちがいない) (ね|よ)? <*-end>", cost: -0.55, en: no doubt about it, de: ganz sicher}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (いいでしょう|いいだろう|よろしい|いいとも) (<*-end>|、)", cost: -0.55, en: all right, de: in Ordnung}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (わかった|分かった) (よ|わ)? (<*-end>|、)", cost: -0.55, en: [okay, {target: I understand, when: ["!clerk", "!customer", "!informal"]}, {target: all right, when: [after-request, informal]}], de: alles klar}
  - {source: "<start-*> (了解|りょうかい) <*-end>", cost: -0.55, en: got it, de: alles klar}
  - {source: "(<start-*>|<interjection-*>) (どうも|どう も) <*-end>", cost: -0.55, en: thank you, de: danke}
  - {source: "(<start-*>|<interjection-*>) そう (だ)? (ね|な) <*-end>", cost: -0.55, en: [{target: I agree, when: ["!clerk", "!customer", "!after-question", "!question"]}], de: [{target: das stimmt, when: ["!clerk", "!customer", "!after-question", "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (わかります|分かります) (よ)? <*-end>", cost: -0.55, en: I understand, de: ich verstehe}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (よく)? (わかりません|分かりません|わからない|分からない) (ね|よ|な|わ)? <*-end>", cost: -0.55, en: I don't know, de: ich weiß es nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) そう (しましょう|しよう) (<*-end>|、)", cost: -0.55, en: let's do that, de: machen wir das}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (それ は)? (いい|良い) (考え|アイデア|アイディア|案) (だ)? (ね|よ)? (<*-end>|、)", cost: -0.55, en: that's a good idea, de: das ist eine gute Idee}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (いい|良い) 質問 だ (ね)? (<*-end>|、)", cost: -0.55, en: good question, de: gute Frage}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 大丈夫 だ (よ)? 、", cost: -0.55, en: it's fine, de: das ist in Ordnung}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 喜んで <*-end>", cost: -0.55, en: with pleasure, de: sehr gern}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (それ は)? (場合|状況) に (よる|より けり だ) (ね|よ)? (<*-end>|、)", cost: -0.55, en: it depends, de: das kommt darauf an}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (どちら|どっち) でも (いい|構わ ない|かまわ ない) (よ)? (<*-end>|、)", cost: -0.55, en: either is fine, de: mir ist beides recht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (何|なん) でも いい (よ)? (<*-end>|、)", cost: -0.55, en: anything is fine, de: mir ist alles recht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) どう でも いい (よ)? (<*-end>|、)", cost: -0.55, en: I don't care, de: das ist mir egal}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (いや だ|嫌 だ|やだ) (よ)? (<*-end>|、)", cost: -0.55, en: I don't want to, de: auf keinen Fall}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (だめ|ダメ|駄目) (だ)? (よ)? (<*-end>|、)", cost: -0.55, en: that won't do, de: das geht nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (それ は)? 無理 (だ)? (よ)? (<*-end>|、)", cost: -0.55, en: that's impossible, de: das ist unmöglich}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (遠慮 し て おく|やめ て おく) (よ|わ)? (<*-end>|、)", cost: -0.55, en: I'll pass, de: lieber nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) まだ (です|だ|だよ|よ) (<*-end>|、)", cost: -0.55, en: not yet, de: noch nicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (別に|べつに) <*-end>", cost: -0.55, en: not particularly, de: nicht besonders}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (何|なん) でも ない (よ|わ)? (<*-end>|、)", cost: -0.55, en: it's nothing, de: es ist nichts}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (たぶん|多分|おそらく) (ね)? <*-end>", cost: -0.55, en: probably, de: wahrscheinlich}

  # Praise and comfort.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (すごい|凄い|すげえ) (ね|な|わ|なあ)? (<*-end>|、)", cost: -0.55, en: that's amazing, de: das ist toll}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (すばらしい|素晴らしい) (ね|な|わ)? (<*-end>|、)", cost: -0.55, en: excellent, de: ausgezeichnet}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 完璧 (だ)? (ね|よ)? (<*-end>|、)", cost: -0.55, en: perfect, de: perfekt}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (よく やった|よく できました|お見事|さすが|さすが だ) (ね|な)? <*-end>", cost: -0.55, en: well done, de: gut gemacht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) やった (ね|ぞ|あ)? <*-end>", cost: -0.55, en: [{target: great, when: ["!after-question", "!question"]}], de: [{target: super, when: ["!after-question", "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (面白|おもしろ|楽し) そう (だ)? (ね)? (<*-end>|、)", cost: -0.55, en: that sounds like fun, de: das klingt gut}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (いい な|いい なあ|うらやましい|羨ましい) <*-end>", cost: -0.55, en: I envy you, de: beneidenswert}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) 楽しみ (だ|に し て いる) (ね|よ|な)? (<*-end>|、)", cost: -0.55, en: I'm looking forward to it, de: ich freue mich darauf}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (心配 し ない で|心配 ない|心配 いら ない|心配 する な|ご心配 なく) (ください)? (よ|ね)? (<*-end>|、)", cost: -0.55, en: don't worry, de: keine Sorge}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (気 に し ない で|気 に する な|お気 に なさら ず) (ください)? (よ|ね)? (<*-end>|、)", cost: -0.55, en: don't worry about it, de: das macht nichts}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (仕方|しかた|しょう|しよう) (が)? ない (ね|よ|な|わ|さ)? (<*-end>|、)", cost: -0.55, en: it can't be helped, de: da kann man nichts machen}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (たいした|大した) こと (は|では|じゃ)? ない (よ)? (<*-end>|、)", cost: -0.55, en: it's no big deal, de: das ist nicht der Rede wert}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 無理 (を|は)? し ない で (ください)? (ね)? (<*-end>|、)", cost: -0.55, en: take it easy, de: [übernehmen Sie sich nicht, {target: übernimm dich nicht, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (落ち着いて|落ち着け) (ください)? (よ)? (<*-end>|、)", cost: -0.55, en: calm down, de: [beruhigen Sie sich, {target: beruhige dich, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (私 に|僕 に|俺 に)? (任せて|まかせて|お任せ) (ください)? (よ)? (<*-end>|、)", cost: -0.55, en: leave it to me, de: [überlassen Sie das mir, {target: überlass das mir, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (困った|困りました|まいった|参った) (な|ね|なあ) (<*-end>|、)", cost: -0.55, en: that's a problem, de: das ist ein Problem}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|、) (ごめん|ごめんね|すまない|すまん|悪い ね|悪かった) (<*-end>|、)", cost: -0.55, en: I'm sorry, de: tut mir leid}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (ごめん|悪い|すまない|申し訳 ない) (けど|が|の だ けど) Y:sentence", level: opening-expression, en: ["sorry, but Y +lead", {target: "excuse me, but Y +lead", when: [question, "!informal"]}], de: ["tut mir leid, aber Y +lead", {target: "Entschuldigung, Y +lead", when: [question, "!informal"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 残念 (だ (が|けど)|ながら) Y:sentence", level: opening-expression, en: "unfortunately, Y", de: leider Y}

  # Calls and commands.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) ちょっと (待って|待った|待て) (よ|くれ|ね)? (<*-end>|、)", cost: -0.55, en: wait a minute, de: einen Moment}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (助けて|たすけて) (くれ)? <*-end>", cost: -0.55, en: help, de: Hilfe}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (危ない|あぶない) <*-end>", cost: -0.55, en: watch out, de: Vorsicht}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (痛い|痛っ|いたっ) <*-end>", cost: -0.55, en: ouch, de: aua}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (急いで|急げ|早く|早くして|早くしろ) (よ)? <*-end>", cost: -0.55, en: hurry up, de: [beeilen Sie sich, {target: beeil dich, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 静か に <*-end>", cost: -0.55, en: be quiet, de: Ruhe bitte}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (いい 加減 に|いいかげん に) (して|しろ|しなさい) (よ|くれ)? (<*-end>|、)", cost: -0.55, en: that's enough, de: jetzt reicht es}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) もう (たくさん|うんざり) (だ)? (よ)? (<*-end>|、)", cost: -0.55, en: I've had enough, de: mir reicht es}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (私 を|僕 を)? (ほっといて|放っておいて|ほうっておいて) (よ|くれ|ください)? (<*-end>|、)", cost: -0.55, en: leave me alone, de: [lassen Sie mich in Ruhe, {target: lass mich in Ruhe, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (お好き に|好き に して|勝手 に しろ|ご自由 に) (どうぞ)? <*-end>", cost: -0.55, en: suit yourself, de: [wie Sie wollen, {target: wie du willst, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 今 (行きます|行く) (よ|わ)? <*-end>", cost: -0.55, en: I'm coming, de: ich komme}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) もう 行か (なきゃ|なくちゃ|ないと|なくては) <*-end>", cost: -0.55, en: I have to go now, de: ich muss jetzt los}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (どれどれ|そう だ な|そう だ なあ) (<*-end>|、)", cost: -0.55, en: let me see, de: mal sehen}

  # Meetings.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (いい です か|よろしい です か|よろしい でしょう か|いい でしょう か|いい かな|いい かい) (<*-end>|、)", marks: [question], cost: -0.55, en: okay +question, de: in Ordnung +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) ちょっと (いい|よろしい) (です か|でしょう か|かな|かい)? <*-end>", marks: [question], cost: -0.55, en: do you have a moment +question, de: [haben Sie einen Moment Zeit +question, {target: hast du kurz Zeit +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) 準備 (は)? (いい|よろしい|できた|できました) (です)? (か|かい) <*-end>", marks: [question], cost: -0.55, en: are you ready +question, de: [sind Sie bereit +question, {target: bist du bereit +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (始めましょう|はじめましょう|始めよう) <*-end>", cost: -0.55, en: let's get started, de: fangen wir an}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) 次 に (進み|移り|行き|いき) ましょう <*-end>", cost: -0.55, en: let's move on, de: machen wir weiter}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) 本題 に (入り ましょう|入ろう|入ります)", cost: -0.55, en: let's get down to business, de: kommen wir zur Sache}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (何か|なにか|他 に|ほか に|他 に 何か)? 質問 (は|が)? (ある|ない) か <*-end>", marks: [question], cost: -0.55, en: do you have any questions +question, de: gibt es Fragen +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (他 に|ほか に) (は|何か|は 何か) <*-end>", marks: [question], cost: -0.55, en: anything else +question, de: sonst noch etwas +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (今日|本日) は (ここ まで|これ で 終わり|以上) (だ|に しましょう|に する)? (<*-end>|、)", cost: -0.55, en: that's all for today, de: das war es für heute}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) それ だけ (だ) (よ)? (<*-end>|、)", cost: -0.55, en: that's all, de: das ist alles}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (聞こえます か|聞こえる か) <*-end>", marks: [question], cost: -0.55, en: can you hear me +question, de: [können Sie mich hören +question, {target: kannst du mich hören +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (考え させ て ください|考え て おきます|考え て みます|検討 します|検討 し て みます) <*-end>", cost: -0.55, en: I'll think about it, de: ich überlege es mir}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (やってみます|やってみる) (よ)? <*-end>", cost: -0.55, en: I'll give it a try, de: ich versuche es}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>|<suffix-*> 、) (やってみましょう|やってみよう) <*-end>", cost: -0.55, en: let's give it a try, de: versuchen wir es}
  - {source: "X:noun:@thing/@information を (くださっ て|いただき|いただい て|くれ て|頂き) (どうも|本当に|誠に)? ありがとう (ございます|ございました)?", cost: -0.2, en: "thank you for X:def", de: "vielen Dank für X:def"}
  - {source: "(毎度|いつも) (お引き立て|ご愛顧) (いただき|を いただき)? ありがとう (ございます)?", en: thank you for your continued business, de: vielen Dank für Ihre Treue}
  - {source: "せっかく (だ|の お話 だ|の お誘い だ) (が|けど) Y:sentence", level: opening-expression, cost: -0.3, en: "that's kind of you, but Y +lead", de: "das ist sehr nett, aber Y +lead"}
  - {source: "(聞い た|聞く) (ところ|話) (に よる と|に よれ ば|で は) Y:sentence", level: opening-expression, cost: -0.3, en: "from what I hear, Y", de: "wie ich gehört habe, Y"}
  - {source: "(忙しい|お忙しい) (ところ|中) (悪い|すみません|申し訳 ない|恐縮 だ|恐れ入ります) (の だ)? (が|けど) Y:sentence", level: opening-expression, cost: -0.3, en: "sorry to bother you, but Y +lead", de: "Entschuldigung für die Störung, aber Y +lead"}
  - {source: "(ここ|これ) まで に する", level: verb-phrase, head: 終わる, cost: -0.3, en: が *stop here, de: が *machen hier Schluss}
  - source: "(本日 は|今日 は)? (お忙しい 中|お忙しい ところ)? (貴重 な)? お時間 を (いただき|いただい て|頂き|いただきまし て|割い て いただき) (誠に|どうも)? ありがとう (ございました|ございます)?"
    en: thank you for your time
    de: ["vielen Dank für Ihre Zeit", {target: danke für deine Zeit, when: [informal]}]
  - {source: "(お電話|電話|お声) が (少し|少々|ちょっと)? 遠い (よう|みたい) (だ|な の だ (が|けど))", en: I can't hear you very well, de: ich kann Sie leider schlecht hören}
  - {source: "(そう)? 言わ れ て みれ ば そう (だ (ね|な)?|ね)", en: "now that you mention it, that's true", de: "stimmt, wenn man es so sieht"}
  - {source: "X:noun:@date/@weekday/@relative-time/@time-of-day/@clock-time (は|の) ご都合 (は)? (いかが|どう) (だ|だろう) (か)?", cost: -0.3, marks: [question], en: would X suit you +question, de: "würde Ihnen X:nom:def passen +question"}
  - {source: "そう いう こと (なら|でし たら|であれ ば) Y:sentence", level: opening-expression, cost: -0.3, en: "in that case, Y", de: in dem Fall Y}

  # Set openings.
  - {source: "(ご存知|ご存じ|ご承知) の (通り|とおり|ように) Y:sentence", level: opening-expression, en: "as you know, Y", de: "wie Sie wissen, Y"}
  - {source: "ご覧 の (通り|とおり|ように) Y:sentence", level: opening-expression, en: "as you can see, Y", de: "wie Sie sehen, Y"}
  - {source: "(私|僕) の (考え|意見) で は Y:sentence", level: opening-expression, en: "in my opinion, Y", de: 'meiner Meinung "nach" Y'}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<name-*>) (念 の ため)? (の)? 確認 (な の)? だ (が|けど) Y:sentence", level: opening-expression, en: "just to confirm, Y", de: "nur zur Sicherheit, Y +lead"}

  # Reservations, partings and surprise at a price.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) ただ (です ね|ね|さ) 、 Y:sentence", level: opening-expression, cost: -1.2, en: "the thing is, Y +lead", de: allerdings Y}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (では|じゃあ|それでは|じゃ) そう いう こと で <*-end>", cost: -1, en: [{target: "that's settled, then", when: ["!question"]}], de: [{target: dann verbleiben wir so, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (では|じゃあ|それでは|じゃ) (また)? (その とき|その 時|当日) (に)? <*-end>", cost: -1, en: [{target: see you then, when: ["!question", "!after-question"]}], de: [{target: bis dann, when: ["!question", "!after-question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (いろいろ|色々) (と)? (すみません|すいません|申し訳 ある ない) (でした|た|ね)?", cost: -1, en: sorry for all the trouble, de: entschuldigen Sie die vielen Umstände}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (結構|けっこう|意外 と|案外|ずいぶん|なかなか) (します|する の だ) (ね|ねえ|な|なあ) <*-end>", cost: -1, en: [{target: that's quite expensive, when: [customer]}], de: [{target: das ist ziemlich teuer, when: [customer]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (結構|けっこう|意外 と|案外|ずいぶん|だいぶ) (かかる|掛かる) (の だ)? (ね|ねえ|な|なあ) <*-end>", cost: -1, en: [{target: that's more than I expected, when: [customer]}], de: [{target: "das ist mehr, als ich dachte", when: [customer]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (じゃあ)? 行っ て みます (ね)? <*-end>", cost: -0.6, en: [{target: I'll go and have a look, when: ["!question"]}], de: [{target: ich gehe mal hin, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (今|いま)? (なん|何) て (おっしゃる た|言う た)? (の)? (か)? <*-end>", cost: -0.9, marks: [question, wh], en: [{target: what did you say +question, when: [question]}], de: [{target: wie bitte +question, when: [question]}]}
  - {source: "また (お会い でき|お目にかかれ|会え) て (うれしい|嬉しい|光栄 だ|よかった|良かった) (です)? (よ|わ)?", cost: -1, en: it's good to see you again, de: ["schön, Sie wiederzusehen", {target: "schön, dich wiederzusehen", when: [informal]}]}

tests:
  - {ja: はじめまして。, en: Nice to meet you., de: Freut mich.}
  - {ja: お元気ですか。, en: "How are you?", de: "Wie geht es Ihnen?"}
  - {ja: お誕生日おめでとうございます。, en: Happy birthday., de: Alles Gute zum Geburtstag.}
  - {ja: ごちそうさまでした。, en: Thank you for the meal., de: Danke für das Essen.}
  - {ja: 仕方がないですね。, en: It can't be helped., de: Da kann man nichts machen.}
  - {ja: どうしましたか。, en: "What's the matter?", de: "Was ist los?"}
  - {ja: ええ、私もそう思います。, en: "Yes, I think so too.", de: "Ja, das finde ich auch."}
  - {ja: 頑張ってください。, en: Good luck., de: Viel Erfolg.}
  - {ja: "customer: ただですね、少し高いんですよ。", en: "The thing is, it is a little expensive.", de: "Allerdings ist es etwas teuer."}
