version: 1
# Thanks, apologies, greetings and the set phrases of service.
words:
  - ja: [ありがとうございます, ありがとうございました, 有難うございます, 有難うございました, 有り難うございます, 有り難うございました, ありがとう御座います, ありがとう御座いました]
    pos: interjection
    class: greeting
    en: thank you
    de: vielen Dank
  - {ja: [ありがとう, 有難う, 有り難う, サンキュー], pos: interjection, class: greeting, en: thank you, de: danke}
  - ja: [すみません, すいません, 済みません, すんません]
    pos: interjection
    class: greeting
    en: [excuse me, {target: I'm sorry, when: [clerk]}]
    de: [Entschuldigung, {target: es tut mir leid, when: [clerk]}]
  - ja: [すみませんが, すいませんが, すみませんけど]
    pos: interjection
    class: greeting
    en: [excuse me, {target: I'm sorry, when: [clerk]}]
    de: [Entschuldigung, {target: es tut mir leid, when: [clerk]}]
  - {ja: [すみませんでした, すいませんでした, ごめんなさい], pos: interjection, class: greeting, en: I'm sorry, de: es tut mir leid}
  - ja: [申し訳ございません, 申し訳ありません, 申し訳ないです, 申し訳ございませんでした, 申し訳ありませんでした, 申し訳御座いません, 申し訳ない, 申しわけありません, もうしわけございません]
    pos: interjection
    class: greeting
    en: I'm sorry
    de: es tut mir leid
  # It thanks for praise or consent, and apologises after a question, a request or a complaint.
  - ja: [恐れ入ります, おそれいります, 恐縮です]
    pos: interjection
    class: greeting
    en:
      - thank you very much
      - {target: excuse me, when: [first]}
      - {target: excuse me, when: [after-question]}
      - {target: excuse me, when: [after-request]}
      - {target: excuse me, when: [after-wish]}
      - {target: excuse me, when: [after-explanatory]}
      - {target: excuse me, when: [after-progressive]}
    de:
      - vielen Dank
      - {target: entschuldigen Sie, when: [first]}
      - {target: entschuldigen Sie, when: [after-question]}
      - {target: entschuldigen Sie, when: [after-request]}
      - {target: entschuldigen Sie, when: [after-wish]}
      - {target: entschuldigen Sie, when: [after-explanatory]}
      - {target: entschuldigen Sie, when: [after-progressive]}
  - {ja: [失礼しました, 失礼いたしました, 失礼致しました], pos: interjection, class: greeting, en: I apologize, de: ich bitte um Entschuldigung}
  - ja: [失礼します, 失礼いたします, 失礼致します]
    pos: interjection
    class: greeting
    en: [excuse me, {target: goodbye, when: [customer, "!first"]}]
    de: [entschuldigen Sie mich, {target: auf Wiedersehen, when: [customer, "!first"]}]
  - ja: [お待たせしました, お待たせいたしました, お待たせ致しました, おまたせしました, おまたせいたしました, お待たせしております, お待ちどおさまでした]
    pos: interjection
    class: greeting
    en: thank you for waiting
    de: danke für Ihre Geduld
  - {ja: [こんにちは, こんにちわ], pos: interjection, class: greeting, en: hello, de: [guten Tag, {target: hallo, when: [informal]}]}
  - {ja: [こんばんは, こんばんわ, 今晩は], pos: interjection, class: greeting, en: good evening, de: guten Abend}
  - {ja: [おはよう, おはようございます, お早うございます], pos: interjection, class: greeting, en: good morning, de: guten Morgen}
  - {ja: もしもし, pos: interjection, class: greeting, en: hello, de: hallo}
  - {ja: [ようこそお越しくださいました, ようこそいらっしゃいました, ようこそおいでくださいました], pos: interjection, class: greeting, en: welcome, de: herzlich willkommen}
  - {ja: [また機会があればお願いします, またの機会にします], pos: interjection, class: greeting, en: maybe another time, de: vielleicht ein andermal}
  - {ja: どういたしまして, pos: interjection, class: greeting, en: you're welcome, de: gern geschehen}

patterns:
  # Thanks.
  - {source: "(どうも|本当に|誠に|大変|本当にどうも|(この度|このたび|この 度|今回) は (どうも|本当に|誠に)?) 有り難う (ございます|ございました)?", cost: -0.2, en: thank you very much, de: herzlichen Dank}
  - {source: "(いろいろ|色々) (と)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: thank you for everything, de: vielen Dank für alles}
  - {source: "(ご丁寧|ご親切) に (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: "thank you, that's very kind", de: "vielen Dank, das ist sehr freundlich"}
  - {source: "こちらこそ (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: "thank you, too", de: ich danke Ihnen}
  - {source: "(いいえ|いえ) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: "no, thank you very much", de: "nein, vielen Dank"}
  - source: "(こちらこそ)? (この度|このたび|本日|いつも|毎度)? (は|の)? ご利用 (いただき|いただきまして|くださいまして|くださり)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?"
    en: thank you for using our service
    de: "vielen Dank, dass Sie unseren Service nutzen"
  - {source: "X の ご利用 (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: thank you for using X, de: "vielen Dank für die Nutzung X:gen"}
  - source: "X:noun を ご利用 (いただき|いただきまして|くださいまして|くださり) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?"
    en: thank you for using X
    de: "vielen Dank, dass Sie X:acc nutzen"
  - {source: "お電話 (を)? (いただき|いただきまして)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: thank you for calling, de: vielen Dank für Ihren Anruf}
  - source: "(問い合わせ|問合せ|問い合わせる) (を)? (いただき|いただきまして)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?"
    en: thank you for your inquiry
    de: vielen Dank für Ihre Anfrage
  - source: "(ご丁寧な|丁寧な|迅速な)? (対応|案内) (を)? (いただき|いただきまして|くださり)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?"
    en: thank you for your help
    de: vielen Dank für Ihre Hilfe
  - {source: "(来店|来館|ご来場|お越し) (いただき|いただきまして|くださり)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: thank you for coming, de: vielen Dank für Ihren Besuch}
  - {source: "ご連絡 (を)? (いただき|いただきまして)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: thank you for getting in touch, de: vielen Dank für Ihre Nachricht}
  - source: "X:noun:!adverbial:!pronoun:!name (を)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?"
    cost: 0.2
    en: "thank you for X:def"
    de: "vielen Dank für X:def"
  - {source: "X:noun:@time は (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: thank you for X, de: vielen Dank für X}
  - source: "X:stem て (くれて|くださって|くださり|くださいまして|いただき|いただいて|いただきまして|頂き|頂いて|頂きまして|下さり|下さって|もらって)"
    level: verb-phrase
    cost: 0.8
    subject: hearer
    marks: [thanked]
    en: X
    de: X +past
  - source: "X:bare (くださって|くださり|くださいまして|いただき|いただいて|いただきまして|頂き|頂いて|頂きまして|下さり|下さって)"
    level: verb-phrase
    cost: 0.8
    subject: hearer
    marks: [thanked]
    en: X
    de: X +past
  - {source: "X:clause:thanked (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -1.2, en: "thank you for X:ing", de: 'vielen "Dank" X:that'}
  - {source: "(いつも)? お世話 に なって いる", en: thank you for your continued support, de: vielen Dank für die gute Zusammenarbeit}
  - {source: "(大変|いろいろ|色々|どうも|どう も|本当に|長い 間)? お世話 に なりました", en: thank you for all your help, de: vielen Dank für Ihre Hilfe}
  - {source: お世話 に なります, en: [thank you for your help, {target: hello, when: [first]}], de: [vielen Dank für Ihre Hilfe, {target: guten Tag, when: [first]}]}
  - source: "(本日 は|今日 は)? (お忙しい 中|お忙しい ところ|遠い ところ|わざわざ)? (お集まり|お越し|ご参加|ご出席|ご足労|集まっ て|来 て) (いただき|いただきまして|くださり|くださって|くれ て) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?"
    cost: -0.5
    en: thank you for coming
    de: [vielen Dank für Ihr Kommen, {target: danke fürs Kommen, when: [informal]}]
  - {source: "(お役|お力) に (立て|なれ) て (嬉しい|うれしい|よかった|良かった|何より だ|光栄 だ|幸い だ) (です)?", cost: -0.5, en: I'm glad I could help, de: "es freut mich, dass ich helfen konnte"}
  - {source: "(どうも|どう も) <*-end>", cost: 0.1, en: thank you, de: danke}
  - {source: "(いろいろ|色々|詳しく|丁寧 に|ご丁寧 に)? (と)? (教え て|お教え) (いただき|いただい て|いただきまして|頂き|頂い て|くださり|下さり|くださっ て|下さっ て|くれ て) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.6, en: thank you for the information, de: vielen Dank für die Auskunft}
  - {source: "(いろいろ|色々)? (と)? (お調べ (し て)?|調べ て|お探し (し て)?|探し て) (いただき|いただい て|いただきまして|頂き|頂い て|くださり|下さり|くださっ て|下さっ て|くれ て) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.6, en: thank you for looking that up, de: danke fürs Nachsehen}
  - {source: "(丁寧 に|ご丁寧 に|親切 に|迅速 に|いろいろ|色々)? (と)? (対応 し て|案内 し て|(ご案内|ご対応) (を)?) (いただき|いただい て|いただきまして|頂き|頂い て|くださり|下さり|くださっ て|下さっ て) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.6, en: thank you for your help, de: vielen Dank für Ihre Hilfe}
  - {source: "(予約|ご予約) (を)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.4, en: [{target: thank you for making the reservation, when: [customer]}], de: [{target: vielen Dank für die Reservierung, when: [customer]}]}
  - {source: "お忙しい (ところ|所|中) (を)? (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", cost: -0.4, en: thank you for your time, de: vielen Dank für Ihre Zeit}
  - {source: "(いろいろ|色々|いくつ か|少し|ちょっと) (と)? (お伺い する|お聞き する|お尋ね する|伺う|聞く) て (も)? (いい|よろしい) (だろう)? か", cost: -0.4, marks: [question], en: may I ask you a few questions +question, de: darf ich Ihnen ein paar Fragen stellen +question}
  - {source: "(重ね重ね|重ねがさね|度々|たびたび|何度 も) (申し訳 ある ない|すみません) (でした|た)?", cost: -0.5, en: I apologize once again, de: ich bitte nochmals um Entschuldigung}
  - {source: "(夜 遅く|夜分|夜分 遅く|夜中|深夜|遅く|遅い 時間|こんな 時間) (に)? (すみません|すいません|申し訳 ある ない|失礼 する|恐れ入ります)", cost: -0.6, en: sorry to bother you so late, de: [entschuldigen Sie die späte Störung, {target: entschuldige die späte Störung, when: [informal]}]}
  - {source: "(朝 早く|早朝) (に|から)? (すみません|すいません|申し訳 ある ない|失礼 する)", cost: -0.6, en: sorry to bother you so early, de: [entschuldigen Sie die frühe Störung, {target: entschuldige die frühe Störung, when: [informal]}]}

  # Apologies.
  - source: "申し訳 ある ない (の だ)? (が|けど) Y:sentence"
    level: opening-expression
    cost: -0.4
    en: "I'm sorry, but Y +lead"
    de: "es tut mir leid, aber Y +lead"
  - source: "(恐れ入ります|恐縮 (だ|で は ある)|失礼 (だ|で は ある)) (が|けど) Y:sentence"
    level: opening-expression
    cost: -0.4
    en: "excuse me, but Y +lead"
    de: ["entschuldigen Sie, aber Y +lead", {target: "entschuldige, aber Y +lead", when: [informal]}]
  - source: "(お手数|ご面倒) (だ|(を)? (おかけ|お掛け) する) (が|けど) Y:sentence"
    level: opening-expression
    cost: -0.4
    en: "sorry to trouble you, but Y +lead"
    de: ["entschuldigen Sie die Umstände, aber Y +lead", {target: "entschuldige die Umstände, aber Y +lead", when: [informal]}]
  - {source: "(大変|誠に|本当に|どうも) (申し訳 ある ない|すみません|すいません|ごめんなさい) (でした|た)?", cost: -0.2, en: I'm very sorry, de: es tut mir sehr leid}
  - source: "(大変|誠に) (申し訳 ある ない|恐れ入ります|恐縮 (だ|で は ある)) (の だ)? (が|けど) Y:sentence"
    level: opening-expression
    cost: -0.3
    en: "I'm very sorry, but Y +lead"
    de: "es tut mir sehr leid, aber Y +lead"
  - {source: (大変|どうも) 失礼 する た, cost: -0.2, en: I do apologize, de: ich bitte vielmals um Entschuldigung}
  - {source: "大変 (長らく)? 待つ せる する た", cost: -0.2, en: I'm sorry to have kept you waiting, de: [entschuldigen Sie die lange Wartezeit, {target: entschuldige die lange Wartezeit, when: [informal]}]}
  - source: "(長い 間|長らく|長い こと)? 待つ せる (する)? て (しまい|しまって)? (大変|誠に)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (でした|た)?"
    en: I'm sorry to have kept you waiting
    de: [entschuldigen Sie die Wartezeit, {target: entschuldige die Wartezeit, when: [informal]}]
  - source: "(迷惑|不便|手数|面倒) (を)? (掛ける (する|する て|して しまい|て)|おかけして (しまい|しまって)?) (大変|誠に)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (でした|た)?"
    cost: -0.4
    en: I'm sorry for the inconvenience
    de: [entschuldigen Sie bitte die Unannehmlichkeiten, {target: entschuldige bitte die Unannehmlichkeiten, when: [informal]}]
  - {source: "(迷惑|不便|手数|面倒) (を)? 掛ける する (た)? <*-end>", en: I'm sorry for the inconvenience, de: [entschuldigen Sie bitte die Unannehmlichkeiten, {target: entschuldige bitte die Unannehmlichkeiten, when: [informal]}]}
  - source: "(希望|期待|要望) に (添えず|沿えず|添えなくて|沿えなくて) (大変|誠に)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (でした|た)?"
    en: I'm sorry that we can't meet your request
    de: "es tut mir leid, dass wir Ihren Wunsch nicht erfüllen können"
  - source: "(お役|お力) に (立てず|なれず|立てなくて|なれなくて) (大変|誠に)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (でした|た)?"
    en: I'm sorry that I couldn't help
    de: "es tut mir leid, dass ich nicht helfen konnte"
  - {source: "(遅く なる|遅れる) て (しまい|しまって)? (大変|誠に)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (でした|た)?", en: I'm sorry I'm late, de: [entschuldigen Sie die Verspätung, {target: entschuldige die Verspätung, when: [informal]}]}
  - {source: "(何度も|たびたび|度々) (大変|誠に)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (でした|た)?", en: sorry to bother you again, de: [entschuldigen Sie die erneute Störung, {target: entschuldige die erneute Störung, when: [informal]}]}
  - source: "(お忙しい) (ところ|中) (大変|誠に)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (でした|た)?"
    en: sorry to bother you when you're busy
    de: [entschuldigen Sie die Störung, {target: entschuldige die Störung, when: [informal]}]
  - {source: "X:clause:stem/root (て|で) (大変|誠に)? (申し訳 ある ない|すみません|ごめんなさい|ごめん) (でした|た)?", cost: -0.3, en: "I'm sorry X:that", de: "es tut mir leid X:that"}
  - {source: (こちら|当方|私ども) の (間違い|ミス|手違い|不手際) だ, level: verb-phrase, head: 間違い, en: it *be our mistake, de: "das *sein <unser Fehler>:nom"}
  - source: "ご了承 (ください|下さい|くださいませ|願います|いただけますと幸いです)"
    level: verb-phrase
    head: 願う
    marks: [request]
    en: we *ask for your understanding
    de: wir *bitten um <Ihr Verständnis>
  - {source: "ご安心 (ください|下さい|くださいませ)", level: verb-phrase, head: 安心する, marks: [request], en: you *need to worry +negative, de: Sie *können unbesorgt sein}
  - {source: それは (ご心配|心配) だ ね, en: that must be worrying, de: das ist sicher beunruhigend}
  - {source: "((それは) (大変|お困り) (だ|だ た|だろう) (ね|<*-end>|、)|<start-*> 大変 (だ|だ た) ね <*-end>)", cost: -0.1, en: I'm sorry to hear that, de: das tut mir leid}
  - {source: "X:noun:@relative-time/@time-of-day/@weekday は (大変|誠に|本当に|どうも)? (申し訳 ある ない|すみません|すいません|ごめんなさい|ごめん) (でした|た|ね)?", cost: -0.3, en: I'm sorry about X, de: '"Entschuldigung wegen" X'}
  - source: "(ご返信|返信|お返事|返事|ご連絡|連絡|ご回答|回答|ご報告|報告) が (遅く なる|遅れる) (て)? (しまい|しまって)? (大変|誠に|本当に|どうも)? (申し訳 ある ない|すみません|すいません|ごめんなさい|ごめん) (でした|た|ね)?"
    cost: -0.5
    en: I'm sorry for getting back to you so late
    de: [entschuldigen Sie die späte Rückmeldung, {target: entschuldige die späte Rückmeldung, when: [informal]}]
  - source: "(急|突然|急 な (お願い|話|お話|ご連絡|連絡|変更)|突然 の (お願い|ご連絡|お電話)|直前) で (大変|誠に)? (恐縮 だ|申し訳 ある ない|すみません|悪い) (の だ)? (が|けど) Y:sentence"
    level: opening-expression
    cost: -0.6
    en: "I'm sorry for the short notice, but Y +lead"
    de: "es ist leider kurzfristig, aber Y +lead"
  - {source: "X:clause:stem:verb:filled-が/filled-を/completive:!linking <verb-*> (大変|誠に|本当に|どうも)? (申し訳 ある ない|すみません|すいません|ごめんなさい|ごめん) (でした|た|ね)?", cost: -0.2, en: "I'm sorry X:past:that", de: "es tut mir leid X:past:that"}
  - {source: "(ちょっと|少し)? (曖昧|あいまい|漠然 と し て い) (で|て) (大変|誠に|本当に)? (申し訳 ある ない|すみません|すいません|ごめんなさい) (でした|た)?", cost: -0.6, en: sorry to be so vague, de: [entschuldigen Sie die ungenauen Angaben, {target: entschuldige die ungenauen Angaben, when: [informal]}]}
  - {source: "(急|突然|直前) で (大変|誠に|本当に)? (申し訳 ある ない|すみません|すいません|ごめんなさい) (でした|た)?", cost: -0.6, en: I'm sorry for the short notice, de: ["entschuldigen Sie, dass es so kurzfristig ist", {target: "entschuldige, dass es so kurzfristig ist", when: [informal]}]}
  - {source: "X:noun:!nominalised:!pronoun:!wh で (大変|誠に|本当に)? (申し訳 ある ない|すみません|すいません|ごめんなさい) (でした|た)?", cost: -0.3, en: "I'm sorry about X:def", de: ["entschuldigen Sie X:acc:def", {target: "entschuldige X:acc:def", when: [informal]}]}

  # Waiting, welcoming and parting.
  - {source: いらっしゃいませ, cost: -0.7, en: welcome, de: herzlich willkommen}
  - {source: (少々|少し|ちょっと|今しばらく|しばらく|もう少々) お待ち くださる, en: "one moment, please", de: "einen Moment, bitte"}
  - {source: "(少々|少し|しばらく) お待ち いただける (だろう)? か", en: could you wait a moment +question, de: könnten Sie einen Moment warten +question}
  - source: "(どうぞ|何卒)? (よろしく|宜しく) (願う|お願い) する (ね)?"
    en:
      - thank you in advance
      - {target: thank you, when: [clerk]}
      - {target: hello, when: [customer, first]}
      - {target: nice to meet you, when: [first, "!customer", "!clerk"]}
    de:
      - vielen Dank im Voraus
      - {target: vielen Dank, when: [clerk]}
      - {target: guten Tag, when: [customer, first]}
      - {target: freut mich, when: [first, "!customer", "!clerk"]}
  - {source: "(どうぞ|何卒)? よろしく 願う 申し上げる", en: thank you in advance, de: vielen Dank im Voraus}
  - {source: "こちらこそ (どうぞ)? よろしく (願う する)?", en: the pleasure is mine, de: ganz meinerseits}
  - {source: "(今後とも|これからも|今後も|引き続き) (どうぞ)? よろしく (願う する)?", en: I look forward to working with you, de: auf weiterhin gute Zusammenarbeit}
  - {source: "(また|またの 機会 に) (よろしく)? 願う する", en: I hope to be in touch again, de: bis zum nächsten Mal}
  - source: <start-*> (願う する|お願い (ね)?) <*-end>
    cost: -0.7
    en: [{target: "yes, please", when: [after-question]}, please]
    de: [{target: "ja, bitte", when: [after-question]}, bitte]
  - {source: "(それでは|では|じゃあ|それじゃ) (これで)? 失礼 する", cost: -0.2, en: "goodbye, then", de: dann auf Wiedersehen}
  - {source: また (お越し|ご来店) くださる, en: please come again, de: besuchen Sie uns bald wieder}
  - source: "また の (お越し|ご利用|ご来店) を (心より)? お待ち (して いる|申し上げて いる)"
    en: we look forward to serving you again
    de: wir freuen uns auf Ihren nächsten Besuch
  - {source: "(お越し|ご来店|ご来館) を (心より)? お待ち (して いる|申し上げて いる)", en: we look forward to seeing you, de: wir freuen uns auf Ihren Besuch}
  - {source: "(<start-*>|<conjunction-*>|<interjection-*>|それ で は|で は) (お越し を|ご来店 を|ご来館 を)? (心 より)? お待ち して おります <*-end>", cost: -0.5, en: we look forward to seeing you, de: wir freuen uns auf Sie}
  - {source: <start-*> (ご到着|お越し)? (を)? お待ち して おりました, en: we've been expecting you, de: wir haben Sie schon erwartet}
  - {source: "(どうぞ)? ごゆっくり (どうぞ|お過ごし くださる|おくつろぎ くださる)", en: please enjoy your stay, de: wir wünschen Ihnen einen angenehmen Aufenthalt}
  - {source: "(どうぞ)? (良い|よい|楽しい|素敵な) (旅|旅行) を (お楽しみ くださる|お過ごし くださる)? <*-end>", en: have a good trip, de: gute Reise}
  - {source: "(どうぞ)? お気 を 付ける て (お帰り くださる|お越し くださる|いらっしゃる|行ってらっしゃいませ|いってらっしゃいませ|お出かけ くださる)? <*-end>", en: have a safe trip, de: kommen Sie gut an}
  - {source: "(どうぞ)? お大事 に (どうぞ|なさって くださる|して くださる)?", cost: -0.8, en: get well soon, de: gute Besserung}
  - {source: "X:noun (へ|に) ようこそ (お越し くださる た)?", en: welcome to X, de: willkommen in X}
  - {source: "(詳しく|丁寧 に|早速|わざわざ) (どうも|本当に|誠に)? 有り難う (ございます|ございました)?", en: thank you for taking the trouble, de: vielen Dank für Ihre Mühe}
  - {source: (ご親切|ご丁寧|わざわざ) (に)? (どうも|どう も) <*-end>, en: that's very kind of you, de: das ist sehr freundlich von Ihnen}
  - {source: "(どうぞ|十分)? お気 を (付け|つけ) くださる", level: verb-phrase, head: 注意する, cost: -0.2, marks: [request], en: please you *be careful (of に) +imperative, de: bitte Sie *sein vorsichtig +imperative}
  - {source: お忘れ物 (の|が)? (ある)? ない よう (に)? <*-end>, en: please don't leave anything behind, de: bitte lassen Sie nichts liegen}
  - {source: ご理解 (を)? (いただき|いただきまして|くださり)? (どうも|誠に)? 有り難う (ございます|ございました)?, cost: -0.2, en: thank you for your understanding, de: vielen Dank für Ihr Verständnis}
  - {source: それは おめでとう (ございます)?, cost: -0.2, en: congratulations, de: herzlichen Glückwunsch}
  - {source: "(どうぞ|どう か)? (お気|気) に ((なさる|する) ない で くださる|(なさらず|せず) (に)?) <*-end>", cost: -0.3, en: please don't worry about it, de: machen Sie sich bitte keine Gedanken}
  - {source: (どうぞ)? ご心配 なく <*-end>, cost: -0.2, en: don't worry, de: keine Sorge}
  - {source: 確かに (お預かり|お受け取り|頂戴) する た <*-end>, cost: -0.3, en: "I have it, thank you", de: "ich habe es erhalten, danke"}

  # Between colleagues and business partners.
  - {source: "(いつも|毎回) (どうも|本当に)? 有り難う (ございます)?", cost: -0.4, en: "thank you, as always", de: wie immer vielen Dank}
  - {source: "(お気遣い|お心遣い|ご配慮) (を)? (いただき|いただきまして)? (どうも|本当に)? 有り難う (ございます|ございました)?", cost: -0.4, en: thank you for your consideration, de: das ist sehr aufmerksam von Ihnen}
  - {source: "こちらこそ (いつも)? お世話 に なって いる", cost: -0.4, en: "thank you, likewise", de: "danke, gleichfalls"}
  - {source: "わざわざ (どうも)? (すみません|すいません|申し訳 ある ない) (でした|た|ね)?", cost: -0.4, en: thank you for taking the trouble, de: vielen Dank für Ihre Mühe}
  - {source: "(お話し|お話|話) できる て (よかった|良かった|嬉しかった) (です)?", cost: -0.4, en: it was good talking to you, de: ["es war schön, mit Ihnen zu sprechen", {target: "es war schön, mit dir zu reden", when: [informal]}]}
  - {source: "(お会い できる|お目にかかれる|会える) (の|こと|日) を 楽しみ に する て いる", cost: -0.4, en: I look forward to seeing you, de: ich freue mich auf unser Treffen}
  - {source: "(本日|今日) は (どうぞ)? (よろしく|宜しく) (願う する|ね|頼む (よ)?)? <*-end>", cost: -0.4, en: [{target: I look forward to working with you, when: ["!clerk", "!customer"]}], de: [{target: auf gute Zusammenarbeit, when: ["!clerk", "!customer"]}]}
  - {source: "明日 は (どうぞ)? (よろしく|宜しく) (願う する|ね|頼む (よ)?)? <*-end>", cost: -0.4, en: [{target: I look forward to working with you tomorrow, when: ["!clerk", "!customer"]}], de: [{target: auf gute Zusammenarbeit morgen, when: ["!clerk", "!customer"]}]}
  - {source: "当日 は (どうぞ)? (よろしく|宜しく) (願う する|ね|頼む (よ)?)? <*-end>", cost: -0.4, en: [{target: I look forward to working with you on the day, when: ["!clerk", "!customer"]}], de: [{target: auf gute Zusammenarbeit an dem Tag, when: ["!clerk", "!customer"]}]}
  - {source: "(お手数|ご面倒) (だ|(を)? (おかけ|お掛け) する) (が|けど) (どうぞ|何卒)? (よろしく|宜しく) 願う する", cost: -0.4, en: thank you for taking the trouble, de: vielen Dank für Ihre Mühe}
  - {source: "ご心配 (を)? (おかけ|お掛け) する (た|て (申し訳 ある ない|すみません) (でした|た)?) <*-end>", cost: -0.4, en: I'm sorry to have worried you, de: "es tut mir leid, dass ich Ihnen Sorgen gemacht habe"}

tests:
  - {ja: 本当にありがとうございます。, en: Thank you very much., de: Herzlichen Dank.}
  - {ja: ご来店ありがとうございます。, speaker: clerk, en: Thank you for coming., de: Vielen Dank für Ihren Besuch.}
  - {ja: ご不便をおかけして申し訳ございません。, speaker: clerk, en: I'm sorry for the inconvenience., de: Entschuldigen Sie bitte die Unannehmlichkeiten.}
  - {ja: しばらくお待ちください。, speaker: clerk, en: "One moment, please.", de: "Einen Moment, bitte."}
  - {ja: 遅れてすみません。, en: I'm sorry I'm late., de: Entschuldigen Sie die Verspätung.}
  - {ja: お大事に。, speaker: clerk, en: Get well soon., de: Gute Besserung.}
  - {ja: 地図をありがとう。, en: Thank you for the map., de: Vielen Dank für die Karte.}
