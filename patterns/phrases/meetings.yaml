version: 1
# Turns of talk among colleagues in which English and German name a person, and Japanese a thing or nothing.
patterns:
  # One's own side and the other's.
  - {source: "うち (に|に は) X:noun:!@being:!wh (は|が|も) ある", level: verb-phrase, head: 持つ, cost: -0.5, marks: [stative], en: [{target: "we *have X:indef", when: ["!customer"]}], de: [{target: "wir *haben X:acc:indef", when: ["!customer"]}]}
  - {source: "うち (に|に は) X:noun:!@being:!wh (は|が|も) ない", level: verb-phrase, head: 持つ, cost: -0.5, marks: [stative, negative], en: [{target: "we *have X:indef +negative", when: ["!customer"]}], de: [{target: "wir *haben X:acc:indef +negative", when: ["!customer"]}]}
  - {source: "(そっち|そちら) は どう だ た (の)? (か)? <*-end>", cost: -0.4, marks: [question], en: [{target: how did it go for you +question, when: &peers ["!clerk", "!customer"]}], de: [{target: wie war es bei Ihnen +question, when: *peers}, {target: wie war es bei dir +question, when: ["!clerk", "!customer", informal]}]}
  - {source: "X:noun:!@being:!wh:!pronoun (は|が) お手元 に ある (だろう)? か", level: verb-phrase, head: 持つ, subject: hearer, cost: -0.6, marks: [stative, question], en: "you *have X:def to hand +question", de: "Sie *haben X:acc:def zur Hand +question"}

  # Saying who one is.
  - {source: "X:compound:!@person:!@time 担当 の Y:noun:@personal-name (だ|と 申す)", cost: -0.9, en: "I am Y, in charge of X:bare", de: "ich bin Y:nom, zuständig für X:acc:def"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (ご)? 趣味 は (何|なん) (だ|だろう)? (か)? <*-end>", cost: -0.4, marks: [question, wh], en: what are your hobbies +question, de: [welche Hobbys haben Sie +question, {target: welche Hobbys hast du +question, when: [informal]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (ご自身 の)? (強み|長所) は (何|なん) (だ|だろう) か", cost: -0.4, marks: [question, wh], en: what are your strengths +question, de: was sind Ihre Stärken +question}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (ご自身 の)? (弱み|短所|弱点) は (何|なん) (だ|だろう) か", cost: -0.4, marks: [question, wh], en: what are your weaknesses +question, de: was sind Ihre Schwächen +question}

  # What one has heard, or has been talking about.
  - {source: "X:clause:plain (と いう|って いう|って|と の) (話|お話|噂) (を|は)? (聞く|伺う|耳 に する) (た|て いる|て いる た)", level: verb-phrase, head: 聞く, cost: -0.4, marks: [past], en: "が *hear X:that +past", de: "が *hören X:that +perfect"}
  - {source: "X:clause:plain (と いう|って いう|って) 話 を する", level: verb-phrase, head: 話す, cost: -0.3, en: "が *say X:that", de: "が *sagen X:that"}
  - {source: "X:noun:@being から (は|も)? Y:clause:plain:!question と 言う れる (た|て いる)", level: verb-phrase, head: 言う, cost: -0.4, marks: [past], en: [{target: "X *tell me Y:that +past", when: ["!question"]}], de: [{target: "X *sagen mir Y:that +perfect", when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (だから)? 言っ た (でしょ|でしょう|だろ|だろう|じゃ ない|じゃん) <*-end>", cost: -0.4, en: I told you so, de: das habe ich doch gesagt}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) そう だ た (ね|な|わ|わね) (<*-end>|、)", cost: -0.35, en: you're right, de: stimmt}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) そう だ た の (だ (か|ね)?|か|ね) (<*-end>|、)", cost: -0.4, en: I see, de: ach so ist das}

  # Making sure.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (念 の ため|確認 の ため) (だ|に (お聞き する|伺う|聞く)) (が|けど) Y:sentence", level: opening-expression, cost: -0.6, en: "just to be sure, Y", de: "nur zur Sicherheit: Y +lead"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (どう|いかが) お考え (だ|だろう) か", cost: -0.4, marks: [question, wh], en: what do you think +question, de: was meinen Sie +question}
  - {source: "X:noun:!wh (に つい て|に つい て は) (どう|いかが) お考え (だ|だろう) か", level: verb-phrase, head: 思う, cost: -0.4, marks: [question, wh], en: "what do you think about X +question", de: "was halten Sie von X +question"}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (できる|出来る|やれる) そう (だ)? (か|かな)? <*-end>", cost: -0.4, marks: [question], en: [{target: do you think you can do it +question, when: ["!clerk", "!customer", question]}], de: [{target: schaffen Sie das +question, when: ["!clerk", "!customer", question]}, {target: schaffst du das +question, when: ["!clerk", "!customer", question, informal]}]}
  - {source: "(何時|いつ) (ごろ|頃)? が (ご)? 都合 (が)? (いい|よろしい) (だろう)? か", cost: -0.4, marks: [question, wh], en: when would suit you +question, de: wann passt es Ihnen +question}

  # What one can afford, and what concerns one.
  - {source: "(そんな|その|そういう|そこ まで の) 余裕 (は|が)? ない (の だ)? (よ|わ)? <*-end>", level: verb-phrase, head: 払う, subject: speaker, cost: -0.4, marks: [negative, stative], en: [{target: "は *can afford that +negative", when: ["!question"]}], de: [{target: "das は *können sich:dat leisten +negative", when: ["!question"]}]}
  - {source: "X:noun:!wh (に は|と は|に|と) 関係 (が|は)? ない", level: verb-phrase, head: ある, cost: -0.3, marks: [negative, stative], en: "that *have nothing to do with X", de: "das *haben mit X nichts zu tun"}
  - {source: "(頼みごと|頼み事|頼み|お願いごと|お願い事) が ある", level: verb-phrase, head: 頼む, subject: speaker, cost: -0.4, en: が *have a favor to ask, de: が *haben <eine Bitte>}
  - {source: "(それ|そこ|その 点|その こと|そんな こと) は (気 に|心配) する ない て (も)? (いい|大丈夫 (だ)?)", level: verb-phrase, head: 心配する, subject: hearer, cost: -0.5, marks: [negative], en: "が *need to worry about that +negative", de: "darum が *müssen sich:dat keine Sorgen machen"}
  - {source: "(返事|お返事|回答|返信|連絡) (は|が) まだ だ", level: verb-phrase, head: 聞く, cost: -0.4, marks: [negative], en: "が *hear back yet +perfect +negative", de: "が *haben noch keine Antwort"}
  - {source: "残業 (続き|ばかり|の 毎日) だ", level: verb-phrase, head: 働く, cost: -0.4, en: "が *work a lot of overtime +perfect +progressive", de: "が *machen ständig Überstunden"}
  - {source: "時間 (が)? かかる そう だ", level: verb-phrase, head: かかる, cost: -0.3, marks: [conjecture], en: "it *look like it will take a while", de: "das *dauern wohl eine Weile"}

  # Thanks, trust and praise.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (とても|大変|すごく|本当 に|いろいろ)? 勉強 に なる た", cost: -0.5, en: I learned a lot, de: ich habe viel gelernt}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (とても|大変|すごく|本当 に)? (勉強|参考) に なる (ね|よ)? <*-end>", cost: -0.5, en: [{target: that's very helpful, when: ["!question"]}], de: [{target: das ist sehr hilfreich, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (とても|大変|すごく|本当 に)? 参考 に なる た", cost: -0.5, en: [{target: that was very helpful, when: ["!question"]}], de: [{target: das war sehr hilfreich, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>) (頼り|当て|あて) に する て いる (よ|ね|ぞ|から ね)? <*-end>", cost: -0.4, en: I'm counting on you, de: [ich verlasse mich auf Sie, {target: ich verlasse mich auf dich, when: [informal]}]}
  - {source: "(ご連絡|お返事|ご返信|ご回答) お待ち (する|申し上げる) て いる", cost: -0.4, en: I look forward to hearing from you, de: ich freue mich auf Ihre Nachricht}
  - {source: "顔色 が (悪い|よく ない) (よ|ね|よね|わ よ|ぞ) <*-end>", cost: -0.4, en: [{target: you look pale, when: ["!customer"]}], de: [{target: Sie sehen blass aus, when: ["!customer"]}, {target: du siehst blass aus, when: ["!customer", informal]}]}

  # Moving a meeting on.
  - {source: "X:noun:@speech/@affair/@information:!wh に (入る|移る) <*-end>", level: verb-phrase, head: 進む, cost: -0.2, en: [{target: "we *move on to X:def +future", when: ["!clerk", "!customer", "!question"]}], de: [{target: "wir *kommen zu X:def", when: ["!clerk", "!customer", "!question"]}]}
  - {source: "(お昼|昼ご飯|ランチ) (は)? どう する (の)? (か)? <*-end>", cost: -0.4, marks: [question, wh], en: [{target: what are you doing for lunch +question, when: *peers}], de: [{target: wo essen Sie zu Mittag +question, when: *peers}, {target: wo isst du zu Mittag +question, when: ["!clerk", "!customer", informal]}]}
  - {source: "(それ|これ) は (ちょっと)? どう か (な)? と 思う", level: verb-phrase, head: 思う, cost: -0.9, en: I *be sure about that +negative, de: ich *haben da meine Zweifel}
  - {source: "X:noun:@clock-time/@date/@weekday/@relative-time から (なら|でしたら|だったら|であれば) (大丈夫|平気) だ", level: verb-phrase, head: 可能, cost: -1.2, en: [{target: any time from X *be fine, when: ["!question"]}], de: [{target: ab X es *gehen, when: ["!question"]}]}
  - {source: "(おっしゃる|おっしゃる て いる|言う て いる) (意味|こと) が (よく|ちょっと)? (分かる|わかる) ない", cost: -1, en: [{target: I don't quite understand what you mean, when: ["!informal"]}], de: [{target: "ich verstehe nicht ganz, was Sie meinen", when: ["!informal"]}]}

tests:
  - {ja: 経理担当の田中です。, speaker: A, en: "I am Tanaka, in charge of the accounting department.", de: "Ich bin Tanaka, zuständig für die Buchhaltung."}
  - {ja: 注文番号はお手元にございますか。, speaker: A, en: "Do you have the order number to hand?", de: "Haben Sie die Bestellnummer zur Hand?"}
  - {ja: そんな余裕はありません。, speaker: A, en: "I can't afford that.", de: "Das kann ich mir nicht leisten."}
  - {ja: この案についてはどうお考えですか。, speaker: A, en: "What do you think about this proposal?", de: "Was halten Sie von diesem Vorschlag?"}
  - {ja: 勉強になりました。, speaker: A, en: "I learned a lot.", de: "Ich habe viel gelernt."}
