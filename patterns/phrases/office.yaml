version: 1
# Office talk. Where Japanese speaks of a thing or a state, English and German often speak of the person who has it.
patterns:
  # One's own side and the other's.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|<adverb-*>|、) うち <*-particle>", level: noun-phrase, head: 私たち, cost: -0.47, marks: [own-side], en: we, de: wir}
  - {source: "(弊社|当社|我が社|わが社|私ども) <*-particle>", level: noun-phrase, head: 私たち, cost: -0.8, marks: [own-side], en: we, de: wir}
  - {source: "X:own-side (で は|で も|で|と し て は|と しまし て は) Y:sentence:verb:!filled-が:!topic:!request", level: simple-sentence, slot: は, cost: -0.3, marks: [topic], en: Y for X, de: Y bei X}
  - {source: "(御社|貴社) で は Y:sentence:verb:!filled-が:!topic:!@exist", level: simple-sentence, subject: hearer, en: Y at your company, de: 'Y in <Ihre Firma>'}
  - {source: "(こちら|こっち|当方) (から|より) Y:clause:verb:@communication/@give/@carry/@go/humble:!filled-が:!request", level: simple-sentence, subject: speaker, cost: -0.2, en: Y, de: Y}
  - {source: "(こちら|こっち|当方) で Y:clause:verb:@communication/@cognition/@arrange/@make/@do/@work:!filled-が:!request:!ability:!respectful:!question", level: simple-sentence, subject: speaker, cost: -0.2, en: [{target: Y, when: ["!clerk", "!customer"]}], de: [{target: Y, when: ["!clerk", "!customer"]}]}
  - {source: "(そちら|そっち) で Y:clause:verb:request:@think/@seek/@decide/@arrange/@make/@do/@work", level: simple-sentence, cost: -0.2, en: [{target: Y on your end, when: ["!clerk", "!customer"]}], de: [{target: Y Ihrerseits, when: ["!clerk", "!customer"]}]}
  - {source: "(こちら|こっち) (も|と し て は|と し て も|と しまし て も) Y:sentence:@emotion/@feel/@think/@work/wish/@status:!filled-が", level: simple-sentence, subject: speaker, cost: -0.2, en: Y too, de: Y auch}
  - {source: "(皆さん|みなさん|皆様|みなさま) (は|も)? Y:sentence:verb/adjective:question:!filled-が:!topic:!request", level: simple-sentence, subject: hearer, cost: -0.1, en: Y all +mid, de: Y alle +mid}

  # What one has to say or to do.
  - source: "(何か|なにか|他 に|ほか に|他 に 何か) X:clause:plain:verb:!past:!negative:!wish:!ability:!obligation:!filled-が:!filled-を:@communication (こと|もの) (は|が|とか|って)? ある"
    level: verb-phrase
    head: ある
    cost: -0.3
    en: [{target: "you *have anything X:to", when: [question]}]
    de: [{target: "Sie *haben etwas X:to", when: [question]}]
  - {source: "(何か|なにか|他 に|ほか に|他 に 何か) (やる|する|やる て おく|する て おく) (べき)? (こと|もの) (は|が|とか|って)? ある", level: verb-phrase, head: ある, cost: -0.4, en: [{target: there *be anything to do, when: [question]}], de: [{target: es *geben etwas zu tun, when: [question]}]}
  - {source: "(何か|なにか|他 に|ほか に|他 に 何か) (用意|準備) する (て おく)? (べき)? (こと|もの) (は|が|とか|って)? ある", level: verb-phrase, head: ある, cost: -0.4, en: [{target: there *be anything to prepare, when: [question]}], de: [{target: es *geben etwas vorzubereiten, when: [question]}]}
  - {source: "(何か|なにか|他 に|ほか に|他 に 何か) (持つ て (行く|いく)|持っていく|持参 する) (べき)? (こと|もの) (は|が|とか|って)? ある", level: verb-phrase, head: ある, cost: -0.4, en: [{target: there *be anything to bring, when: [question]}], de: [{target: es *geben etwas mitzubringen, when: [question]}]}
  - {source: "(何か|なにか|他 に|ほか に|他 に 何か) (確認|チェック) する (て おく)? (べき)? (こと|もの) (は|が|とか|って)? ある", level: verb-phrase, head: ある, cost: -0.4, en: [{target: there *be anything to check, when: [question]}], de: [{target: es *geben etwas zu prüfen, when: [question]}]}
  - {source: "(何か|なにか|他 に|ほか に|他 に 何か) (引き継ぐ|引き継ぐ て おく) (べき)? (こと|もの) (は|が|とか|って)? ある", level: verb-phrase, head: ある, cost: -0.4, en: [{target: there *be anything to hand over, when: [question]}], de: [{target: es *geben etwas zu übergeben, when: [question]}]}
  - {source: "(少し|ちょっと|一つ|ひとつ)? (ご相談|相談|相談 (する) たい こと|ご相談 する たい こと) が ある", level: verb-phrase, head: 相談する, cost: -0.3, marks: [stative], en: が *have <something +bare> to discuss (with に), de: が *möchten etwas (mit に) besprechen}
  - source: "(何か|なにか)? (ご質問|質問|ご不明 な 点|ご不明 点|不明 な 点|不明 点|わかる ない こと|分かる ない こと) (など)? (が|は)? ある (たら|ば) Y:sentence:request"
    level: compound-sentence
    cost: -0.5
    en: "if you have any questions, Y"
    de: bei Fragen Y
  - {source: "(何か|なにか) ある (たら|ば) Y:sentence:request", level: compound-sentence, cost: -0.3, en: "if you need anything, Y", de: "bei Bedarf Y"}

  # Time.
  - source: "(少し|少々|ちょっと|どこか|どこか で)? (お時間|時間) (を)? (少し|少々)? ((いただける|もらえる|頂戴 できる|いただく て (も)? (いい|よろしい)) (ない)? (だろう)? (か|かな|<*-end>)|(いただく|頂戴 する) たい の だ (が|けど) <*-end>)"
    level: verb-phrase
    head: 頼む
    cost: -0.3
    marks: [request, question]
    en: you *could spare me some time +question
    de: Sie *hätten etwas Zeit +question
  - source: "(今|いま)? (少し|少々|ちょっと)? (お時間|時間) (は)? (少し|少々|ちょっと)? (いい|よろしい|大丈夫 (だ)?) (だろう)? (か|かな|<*-end>)"
    cost: -0.5
    marks: [question]
    en: [{target: do you have a moment +question, when: [question]}]
    de: [{target: haben Sie einen Moment Zeit +question, when: [question]}, {target: hast du kurz Zeit +question, when: [question, informal]}]
  - source: "(今|いま) (ちょっと|少し|少々)? (いい|よろしい) (だろう)? (か|かな|<*-end>)"
    cost: -0.5
    marks: [question]
    en: [{target: do you have a moment +question, when: [question]}]
    de: [{target: haben Sie einen Moment Zeit +question, when: [question]}, {target: hast du kurz Zeit +question, when: [question, informal]}]
  - {source: "(お時間|時間) ある", level: verb-phrase, head: 持つ, cost: -0.3, marks: [stative], en: は *have <time +mass>, de: は *haben <Zeit +mass>}
  - {source: "予定 より (も)? 遅れる (て いる)", level: verb-phrase, head: 遅れる, cost: -0.4, marks: [stative], en: が *be behind schedule, de: が *sein im Verzug}

  # Being ready, needing and running out.
  - {source: "(準備|用意) (は|が|も)? (できる|整う) (て いる|た)", level: verb-phrase, head: 準備する, cost: -0.4, marks: [stative], en: が *be ready, de: が *sein bereit}
  - {source: "(準備|用意) (は|が|も)? (まだ)? (できる|整う) て いる ない", level: verb-phrase, head: 準備する, cost: -0.4, marks: [stative, negative], en: が *be ready yet +negative, de: が *sein noch nicht bereit}
  - {source: "X:noun が 必要 (かも しれる ない|かも (ね)? <*-end>)", level: verb-phrase, head: 必要, cost: -0.3, marks: [conjecture], en: "は *might need X:indef", de: "は *brauchen vielleicht X:acc:indef"}
  - {source: "X:noun が 必要 (に|と) なる", level: verb-phrase, head: 必要, cost: -0.3, en: "は *need X:indef +future", de: "は *brauchen X:acc:indef"}
  - {source: "X:noun:@artifact/@document/@money/@rule:!formal (が|も|は) いる", level: verb-phrase, head: 要る, cost: -0.2, marks: [stative], en: "は *need X:indef", de: "は *brauchen X:acc:indef"}
  - {source: "X:noun:@material/@artifact/@funds/@ingredient が (もうすぐ|そろそろ)? (なくなる|無くなる|切れる) (そう だ|て くる た)", level: verb-phrase, head: 使う, cost: -0.4, en: "we *run out of X:bare +progressive", de: "X:def *gehen zur Neige"}

  # Knowing, hearing and meaning.
  - {source: "(皆さん|みなさん|皆様)? (も)? (すでに|既に|もう)? (ご存知|ご存じ|ご承知|知っ て いる|わかっ て いる|分かっ て いる) (だ|か|の こと)? と (は)? 思う (が|けど) Y:sentence", level: opening-expression, cost: -0.5, en: "as you probably know, Y", de: ["wie Sie sicher wissen, Y", {target: "wie du sicher weißt, Y", when: [informal]}]}
  - {source: "(その|この|あの) (件|話|こと) (は|なら|でしたら) (もう|すでに)? (聞く|伺う) て いる", level: verb-phrase, head: 聞く, cost: -0.4, marks: [stative], en: が *hear about that +perfect, de: が *hören davon +perfect}
  - {source: "(それ は)? 初耳 (だ)?", level: verb-phrase, head: 聞く, cost: -0.3, en: I *hear that before +perfect +negative, de: das *sein mir neu}
  - {source: "(何|なん) の 話 (を)? (する て いる)? (の|の だ|だ)? (か)? <*-end>", cost: -0.4, marks: [question, wh], en: what are you talking about +question, de: worum geht es +question}
  - {source: "(何|なに|どれ|どちら) が (おすすめ|お勧め|オススメ|お薦め) (な の)? <*-end>", cost: -0.4, marks: [question, wh], en: what do you recommend +question, de: [was empfehlen Sie +question, {target: was empfiehlst du +question, when: [informal]}]}
  - {source: "X:noun:@personal-name:!compound (と いう と|と 言う と|と 言います と|と いいます と|と おっしゃいます と) <*-end>", cost: -0.3, marks: [question, wh], en: who do you mean by X +question, de: "wer ist mit X gemeint +question"}
  - {source: "X:noun:!@personal-name (と いう と|と 言う と|と 言います と|と いいます と|と おっしゃいます と) <*-end>", cost: -0.3, marks: [question, wh], en: what do you mean by X +question, de: "was ist mit X gemeint +question"}
  - {source: "X:clause:plain (の|こと) は (間違い ない|まちがいない|確か だ|確実 だ) (<*-end>|<*-particle>|<*-auxiliary>)", level: verb-phrase, head: 思う, cost: -0.3, marks: [first-person], en: "I *be sure X:that", de: "ich *sein sicher X:that"}
  - {source: "X:noun が 気 に なる て いる", level: verb-phrase, head: 心配する, cost: -0.4, en: は *wonder about X +progressive, de: "X *beschäftigen は:acc"}
  - {source: "X:noun (は)? 楽しみ <*-end>", level: verb-phrase, head: 期待する, cost: -0.3, en: は *look forward to X +progressive, de: "は *freuen sich auf X:acc"}

  # Plans and aims.
  - {source: "X:clause:plain:verb:!past:!filled-が (こと|の) が (狙い|ねらい|目標|目的) だ", level: verb-phrase, head: 目標, cost: -0.3, en: "<the aim> *be X:to", de: "<das Ziel +definite> *sein X:to"}
  - {source: "X:noun:@activity (は|が) (中止|キャンセル) (だ|に なる た|と なる た)", level: verb-phrase, head: 中止する, cost: -0.2, en: X *be canceled, de: X *sein abgesagt}
  - {source: "(以上|これ) で (終わる|終わり に する|終了 する)", level: verb-phrase, head: 終わる, cost: -0.3, en: [{target: that *be all, when: ["!question", "!customer"]}], de: [{target: das *sein alles, when: ["!question", "!customer"]}]}
  - {source: "(以上|これ) で X:noun:@activity/@speech を (終わる|終える|終了 する|終わり に する)", level: verb-phrase, head: 終わる, cost: -0.4, en: "that *conclude X:def", de: '"damit" X:def *sein beendet'}
  - {source: "X:bare:verbal (の ほう|の 方)? (を)? (お願い できる|お願い し て (も)? (いい|よろしい)|頼める) (ない)? (だろう)? (か|かな|<*-end>)", level: verb-phrase, subject: hearer, cost: -0.1, marks: [request, question], en: [{target: "_ *could X:inf +question", when: ["!customer", question]}], de: [{target: "_ *könnten X:inf +question", when: ["!customer", question]}]}
  - {source: "X:bare:honorific の (ほど|程) (どうぞ|何卒)? (よろしく|宜しく)? (願う する|願う 申し上げる)", level: verb-phrase, subject: hearer, cost: -0.4, marks: [request], en: please X +imperative, de: bitte X +imperative}
  - {source: "<start-*> (お任せ する|おまかせ する|任せる (た)?) (よ|ね)? <*-end>", cost: -0.4, en: [{target: I'll leave it to you, when: ["!question"]}], de: [{target: das überlasse ich Ihnen, when: ["!question"]}, {target: das überlasse ich dir, when: ["!question", informal]}]}
  - {source: "((よろしく|宜しく) 頼む (た)?|<start-*> 頼ん だ|<start-*> 期待 する て いる) (よ|ね|ぞ|な)? <*-end>", cost: -0.5, en: [{target: I'm counting on you, when: ["!question"]}], de: [{target: ich verlasse mich auf Sie, when: ["!question"]}, {target: ich verlasse mich auf dich, when: ["!question", informal]}]}

  # On the telephone.
  - {source: "お電話 (を)? (代わる|替わる|かわる|変わる) た", cost: -0.7, en: thank you for holding, de: danke fürs Warten}
  - {source: "お電話 (を)? (代わる|替わる|かわる|変わる) た X:noun:@personal-name だ", cost: -0.9, en: "thank you for holding, this is X", de: "danke fürs Warten, hier spricht X:nom"}
  - {source: "(折り返し|折返し) (お電話|電話|ご連絡|連絡) (を)? (する)? せる う か", cost: -0.5, marks: [question, offer], en: shall I have them call you back +question, de: soll ich einen Rückruf veranlassen +question}
  - {source: "(お休み|休み|休暇) を いただく て いる", level: verb-phrase, head: 休む, cost: -0.3, marks: [stative], en: が *be off, de: が *haben frei}
  - {source: "X:noun:@clock-time (に|から) (お約束|約束|アポ|アポイント) (を)? (する|いただく) て いる", level: verb-phrase, head: 約束する, cost: -0.4, marks: [stative], en: が *have <an appointment> at X, de: が *haben <ein Termin> um X}
  - {source: "X:noun:@personal-name/@occupation を (お願い できる (だろう)? か|お願い し たい の だ (が|けど)) <*-end>", cost: -0.4, marks: [question], en: [{target: may I speak to X +question, when: ["!customer"]}], de: [{target: "ich *möchten X:acc sprechen", when: ["!customer"]}]}
  - {source: "(番号|電話 番号) を お間違え (で は ない|で は ある ない) (だろう)? か", cost: -0.4, en: I think you have the wrong number, de: "ich glaube, Sie haben sich verwählt"}

  # Being new, and being well.
  - {source: "(お元気|元気) (に|で) (する|やる|過ごす) て いる", level: verb-phrase, head: 働く, cost: -0.4, en: が *do well +progressive, de: "es *gehen が:dat gut"}
  - {source: "お疲れ (の よう|みたい|の ご様子) だ", level: verb-phrase, head: 疲れる, subject: hearer, cost: -0.4, en: が *look tired, de: が *aus|sehen müde}

  # Asking for a view.
  - {source: "(ご意見|意見|ご感想|感想|お考え) を 聞く せる て (もらえる|いただける|くれる) (ない)? (だろう)? (か|かな|<*-end>)", marks: [request, question], cost: -0.4, en: could you tell me what you think +question, de: [könnten Sie mir Ihre Meinung sagen +question, {target: kannst du mir deine Meinung sagen +question, when: [informal]}]}
  - {source: "(何か)? (アドバイス|ご助言|助言) を (いただける|もらえる|くれる|お願い できる) (ない)? (だろう)? (か|かな|<*-end>)", marks: [request, question], cost: -0.4, en: could you give me some advice +question, de: [könnten Sie mir einen Rat geben +question, {target: kannst du mir einen Rat geben +question, when: [informal]}]}

  # News that reaches the speaker.
  - {source: "X:noun:@being から Y:clause:plain:filled-が/topic (と いう|と の|って) (連絡|ご連絡|お電話|電話|メール|話|報告) (を (もらう|いただく|受ける)|が (ある|来る|入る)) た", level: verb-phrase, head: 聞く, cost: -0.6, marks: [past], en: "が *hear from X \"that\" Y:main +past", de: "が *erfahren von X Y:that +past"}
  - {source: "X:clause:plain:verb:!past (状況|状態) だ", level: verb-phrase, head: X, cost: -0.1, en: X, de: X}
  - {source: "(ご連絡|お返事|ご返信|ご回答|お電話) を (心より)? お待ち (する|申し上げる) て いる", cost: -0.4, en: I look forward to hearing from you, de: ich freue mich auf Ihre Nachricht}
  - {source: "(一旦|いったん|一度)? (社 に|会社 に|社内 に)? 持ち帰る て (社内 で)? 検討 する", level: verb-phrase, head: 検討する, marks: [transitive], cost: -0.4, en: [{target: "が *discuss を back at the office", when: ["!customer"]}], de: [{target: "が *besprechen を intern", when: ["!customer"]}]}

  # Whether a time suits.
  - source: "X:noun:@weekday/@date/@relative-time/@time-of-day/@clock-time (は|なら|でしたら|だったら|であれば) (大丈夫|オーケー|OK) (だ)?"
    level: verb-phrase
    head: 大丈夫
    cost: -0.4
    en: [{target: "X *work for me", when: ["!question", "!clerk"]}, {target: "X *work for you", when: [question, "!clerk", "!customer"]}]
    de: [{target: "X:def *passen mir", when: ["!question", "!clerk"]}, {target: "X:def *passen Ihnen", when: [question, "!clerk", "!customer"]}]
  - source: "X:noun:@weekday/@date/@relative-time/@time-of-day/@clock-time (は|だ と) (ちょっと|少し)? (都合 (が)? 悪い|都合 が つく ない|無理 だ)"
    level: verb-phrase
    head: 大丈夫
    cost: -0.4
    en: [{target: "X *work for me +negative", when: ["!question", "!clerk"]}]
    de: [{target: "X:def *passen mir +negative", when: ["!question", "!clerk"]}]

  # A verbal noun that someone has to do, is doing, or is asked or advised to do.
  - {source: "X:bare:verbal:!honorific:!filled-が:@cognition/@ask/@say/@arrange/@alter/@decide (が|も) 必要 (だ|に なる)", level: verb-phrase, head: X, cost: -0.1, marks: [obligation], en: [{target: "_ *need X:to", when: ["!clerk", "!customer"]}], de: [{target: "_ *müssen X:inf", when: ["!clerk", "!customer"]}]}
  - {source: "X:stem:verb:!filled-が (たら|て は) (どう|いかが) (だ|だろう)? (か|かな|かい)? <*-end>", level: verb-phrase, head: X, cost: -0.1, marks: [advice, question], subject: hearer, en: [{target: "why X +negative +question", when: ["!clerk", "!customer"]}, {target: "why don't we X:inf +question", when: ["!clerk", "!customer", "!informal"], examples: [[alter], [make], [arrange], [trade], [write], [begin-end]]}], de: [{target: "wie es *sein X:to +subjunctive +question", when: ["!clerk", "!customer"]}]}
  - {source: "X:stem:verb:!filled-が て みる て は <*-end>", level: verb-phrase, head: X, subject: hearer, marks: [advice, question], en: "why X +negative +question", de: "wie es *sein X:to +subjunctive +question"}
  - {source: "(ご)? 出身 は X:noun:@area:!wh だ", level: verb-phrase, head: 住む, cost: -0.3, marks: [stative], en: "は *be from X", de: "は *kommen aus X"}

  # Plans and decisions, which are the speakers'.
  - {source: "X:clause:plain:verb:!past (と いう|って) こと に なる た", level: verb-phrase, head: 決める, cost: -0.3, marks: [past], en: "we *decide X:that +perfect", de: "wir *beschließen X:that +perfect"}
  - {source: "X:clause:plain:verb:!past:!filled-が こと を (目標|目的) (と|に) する", level: verb-phrase, head: X, cost: -0.3, marks: [intention], en: "_ *aim X:to", de: "_ *wollen X:inf"}
  - {source: "X:irrealis (ない と|なきゃ) だ (ね|よね|な) <*-end>", level: verb-phrase, head: X, cost: -0.2, marks: [obligation], en: "_ *have X:to", de: "_ *müssen X:inf"}
  - {source: "X:noun を 第一 に (考える|する)", level: verb-phrase, head: 考える, cost: -0.4, en: "が *put X:bare first", de: "が *stellen X:acc:bare an die erste Stelle"}
  - {source: "X:noun:@being に (も)? (お礼|感謝) を (言う せる て (ください|下さい)|申し上げる たい (と 思う)?|述べる たい (と 思う)?)", level: verb-phrase, head: 感謝する, cost: -0.4, en: "I *would like to thank X:def", de: "ich *möchten X:dat:def danken"}

  # Where one is, and how busy.
  - {source: "入社 (し て)? X:number:!wh 年 目 だ", level: verb-phrase, head: 働く, cost: -0.4, en: "が *be in one's X:ordinal year here", de: 'が *sein "im" X:ordinal Jahr hier'}
  - {source: "(今|いま) (そちら に)? 向かう て いる", level: verb-phrase, head: 行く, cost: -0.4, marks: [progressive], en: "が *be on one's way", de: "が *sein unterwegs"}
  - {source: "席 に いる ない", level: verb-phrase, head: 働く, cost: -0.4, en: "が *be away from one's desk", de: "が *sein nicht am Platz"}
  - {source: "(あと|もう) X:noun:@duration:counted (ほど|くらい)? (欲しい|ほしい)", level: verb-phrase, head: 要る, cost: -0.4, en: "は *need X more", de: "は *brauchen noch X:acc"}
  - {source: "X:noun:verbal の 余地 (が|は)? ある", level: verb-phrase, head: ある, cost: -0.4, en: "there *be room for X:bare", de: "es *geben Spielraum für X:bare"}
  - {source: "X:clause:plain:verb:!past:!filled-が:!inanimate (時期|時) だ", level: verb-phrase, head: ある, cost: -0.1, en: "it *be time X:to", de: 'es *sein "an der Zeit" X:to'}

  # Referring back, in a meeting.
  - {source: "X:noun:@picture/@document/@information を (ご覧 (いただく|に なる)|見 て (いただく|もらう)|見る) (と|ば|たら) (わかる|分かる|お分かり の) (よう に|通り|とおり) Y:sentence", level: opening-expression, cost: -0.8, en: "as you can see from X:def, Y", de: "laut X:dat:def Y"}
  - {source: "(ご指摘|ご推察|お察し) の (通り|とおり|よう に) Y:sentence", level: opening-expression, cost: -0.4, en: "as you say, Y", de: "wie Sie sagen, Y"}
  - {source: "(前 に|さっき|先ほど|以前) も (言う|申し上げる|お伝え する|お話し する) た (が|けど) Y:sentence", level: opening-expression, cost: -0.4, en: "as I said before, Y", de: "wie ich schon sagte, Y"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (今日|本日) は (この 辺|このへん|この くらい|この あたり) (で|に し て おく う|に する う) <*-end>", cost: -0.4, en: let's stop here for today, de: machen wir für heute Schluss}
  - {source: "(以後|今後|今後 は|これから は|次 から は|次回 から) (気 を つける|気 を 付ける|注意 する)", level: verb-phrase, head: 注意する, cost: -0.4, en: "が *be more careful from now on +future", de: "が *auf|passen künftig besser"}
  - {source: "予算 (的)? に (ちょっと)? (厳しい|きびしい|難しい)", level: verb-phrase, head: 難しい, cost: -0.4, en: "it *be beyond <the budget>", de: "das *übersteigen <das Budget +definite>"}
  - {source: "(上|上司|上 の 者) に (話 を)? 通す", level: verb-phrase, head: 相談する, cost: -0.4, en: "が *clear it with one's superiors", de: "が *ab|stimmen das mit der Leitung"}
  - {source: "手 (が)? 離せる ない", level: verb-phrase, head: 忙しい, cost: -0.3, en: は *be tied up, de: は *sein gerade beschäftigt}
  - {source: "(仕事 が|予定 が|業務 が)? (立て込む|たてこむ) て いる", level: verb-phrase, head: 働く, cost: -0.4, marks: [stative], en: "は *be very busy", de: "は *haben viel zu tun"}
  - {source: "(人 が|人員 (が)?|スタッフ (が)?) 足りる ない", level: verb-phrase, head: 要る, cost: -0.4, en: "we *be short of staff", de: "wir *haben zu wenig Personal"}
  - {source: "時間 (が)? 足りる ない", level: verb-phrase, head: 要る, cost: -0.4, en: "は *be short of time", de: "は *haben zu wenig Zeit"}
  - {source: "X:noun:@weekday/@date/@time-of-day (は|も) Y:clause:sentient:!filled-が", level: simple-sentence, cost: -0.3, marks: [topic], en: [{target: Y on X, when: ["X:!adverbial"]}, {target: "Y in X:def", when: ["X:!adverbial", "X:@time-of-day"]}], de: [{target: "an X:def Y", when: ["X:!adverbial"]}]}

  - {source: "(うち|弊社|当社) (みたい|の よう) な (会社|企業|ところ)", level: noun-phrase, head: 会社, cost: -0.5, en: '*<a company> "like ours"', de: '*<eine Firma> "wie unsere"'}
  - {source: "(何とか|なんとか|どうにか) なる た", level: verb-phrase, head: できる, cost: -0.6, marks: [past], en: it *work out somehow +past, de: es *klappen irgendwie +past}
  - {source: "(ご)? (迷惑|面倒|手間) ばかり (を)? (掛ける|かける|おかけ する)", level: verb-phrase, head: 掛ける, cost: -0.5, en: が *cause (に) so much trouble, de: "が *machen (に:dat) so viele Umstände"}
  - {source: "(2|二) 倍 に (増やす|する)", level: verb-phrase, head: 増やす, cost: -0.5, en: が *double を, de: が *verdoppeln を}
  - {source: "(2|二) 倍 に (増える|なる)", level: verb-phrase, head: 増える, cost: -0.5, en: が *double, de: が *verdoppeln sich}
  - {source: "(この 辺|この辺|このへん|この あたり) で (終わる|終わり に する|切り上げる)", level: verb-phrase, head: 終える, cost: -0.5, en: が *stop here, de: が *machen hier Schluss}
  - {source: "X:noun:!wh (について|に ついて) (説明 する|ご説明 する)", level: verb-phrase, head: 説明する, cost: -0.3,
     en: [{target: "が *explain X:def (to に)", when: ["!clerk", "!customer"]}], de: [{target: "が *erklären (に:dat) X:def", when: ["!clerk", "!customer"]}]}
  - {source: "(会議|打ち合わせ|ミーティング) (は|に は) 出る", level: verb-phrase, head: 出席する, cost: -0.3, en: が *attend <the meeting>, de: が *teil|nehmen an <die Besprechung +definite>}
tests:
  - {ja: 来週は大丈夫ですか。, speaker: A, en: "Does next week work for you?", de: "Passt Ihnen nächste Woche?"}
  - {ja: 水曜日は都合が悪いです。, speaker: A, en: "Wednesday doesn't work for me.", de: "Der Mittwoch passt mir nicht."}
  - {ja: 少し休んだらどうですか。, speaker: A, en: "Why don't you rest for a moment?"}
  - {ja: 出身は京都です。, speaker: A, en: "I am from Kyoto.", de: "Ich komme aus Kyoto."}
  - {ja: 請求書は届きましたか。, speaker: A, en: "Did you receive the invoice?", de: "Haben Sie die Rechnung bekommen?"}
  - {ja: 弊社では家具を作っています。, speaker: A, en: "We are making furniture.", de: "Wir machen Möbel."}
  - {ja: 何か報告することはありますか。, speaker: A, en: "Do you have anything to report?", de: "Haben Sie etwas zu berichten?"}
  - {ja: ご質問があればお知らせください。, speaker: A, en: "If you have any questions, please let us know.", de: "Bei Fragen sagen Sie uns bitte Bescheid."}
  - {ja: お電話代わりました、鈴木です。, speaker: A, en: "Thank you for holding, this is Suzuki.", de: "Danke fürs Warten, hier spricht Suzuki."}
  - {ja: チームにお礼を言わせてください。, speaker: A, en: "I would like to thank the team.", de: "Ich möchte dem Team danken."}
  - {ja: 悪い知らせがあります。, speaker: A, en: "I have bad news.", de: "Ich habe eine schlechte Nachricht."}
  - {ja: お返事をお待ちしています。, speaker: A, en: "I look forward to hearing from you.", de: "Ich freue mich auf Ihre Nachricht."}
  - {ja: 火曜日なら大丈夫です。, speaker: A, en: "Tuesday works for me.", de: "Der Dienstag passt mir."}
  - {ja: 人が足りません。, speaker: A, en: "We are short of staff.", de: "Wir haben zu wenig Personal."}
  - {ja: 品質を第一に考えてください。, speaker: A, en: "Please put quality first.", de: "Bitte stellen Sie Qualität an die erste Stelle."}
  - {ja: 今、お時間よろしいですか。, speaker: A, en: "Do you have a moment?", de: "Haben Sie einen Moment Zeit?"}
  - {ja: 売上が二倍になりました。, speaker: A, en: "The sales doubled.", de: "Der Umsatz hat sich verdoppelt."}
  - {ja: 料金についてご説明します。, speaker: A, en: "I will explain the charge.", de: "Ich erkläre den Preis."}
