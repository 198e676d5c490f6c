version: 1
# Ending an inquiry: that is all, thanks for the help, goodbye.
patterns:
  # That is all.
  - {source: "(今|いま|今 は|今日|今日 は|本日|今回|今回 は|今度 こそ|今 の ところ|これ で|とりあえず)? (、)? (聞く|お聞き する|お伺い する|伺う|お尋ね する|知る|調べる|確認 する|願う する|頼む|相談 する|教える て (もらう|いただく)) たい (た)? (こと|事|の|情報|内容|点) は (、)? (これ で)? (以上|全部|すべて|全て) ((だ|に なる|と なる)|済む た|で (終わり|大丈夫|結構) だ)", cost: -1.6, en: [{target: that's all I wanted to ask, when: [customer, "!question"]}], de: [{target: "das ist alles, was ich wissen wollte", when: [customer, "!question"]}]}
  - {source: "(今日 の|本日 の|今回 の|こちら から の|私 から の)? (問い合わせ|お問い合わせ|お問合せ|問合せ|依頼|ご依頼|確認|相談|ご相談|用件|お話|お願い|予約) は (これ で)? 以上 ((だ|に なる|と なる)|で (終わり|大丈夫|結構) だ)", cost: -1.2, en: [{target: that is all from me, when: [customer, "!question"]}], de: [{target: das wäre alles von meiner Seite, when: [customer, "!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (これ で|それ で) (お話)? (全部|すべて|全て|以上) (だ|に なる|と なる) <*-end>", cost: -0.9, en: [{target: that is all, when: [customer, "!question"]}], de: [{target: das ist alles, when: [customer, "!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|、) (こちら は|私 は) 以上 (だ|に なる|と なる), cost: -0.9, en: [{target: that is all from me, when: [customer, "!question"]}], de: [{target: das wäre alles von meiner Seite, when: [customer, "!question"]}]}
  - {source: 以上 で (終わる|終了 する) <*-end>, cost: -0.9, en: [{target: that is all, when: ["!question"]}], de: [{target: das ist alles, when: ["!question"]}]}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (今日 の ところ は|今 の ところ (は)?|今 は|とりあえず) (、)? (これ で)? 十分 だ <*-end>", cost: -1.0, en: [{target: that's enough for now, when: [customer, "!question"]}], de: [{target: das reicht mir fürs Erste, when: [customer, "!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|、) (もう|これ で|こちら で|それ で|これ だけ で) 十分 だ <*-end>, cost: -0.9, en: [{target: that's all I need, when: [customer, "!question"]}], de: [{target: das reicht mir, when: [customer, "!question"]}]}
  - {source: (<start-*>|<interjection-*>|<conjunction-*>|、) これ だけ で (大丈夫|結構) だ, cost: -1.0, en: [{target: that's all I need, when: [customer, "!question"]}], de: [{target: das reicht mir, when: [customer, "!question"]}]}
  - {source: "(ほか|他) は (、)? 今 の ところ (は)? (、)? (大丈夫|結構) だ", cost: -1.2, en: [{target: nothing else for now, when: [customer, "!question"]}], de: [{target: sonst im Moment nichts, when: [customer, "!question"]}]}
  # Goodbye.
  - {source: <start-*> (失礼 する|失礼 いたす|失礼します|失礼いたします) <*-end>, cost: -0.6, en: [{target: goodbye, when: [customer, "!question", "!first"]}], de: [{target: auf Wiedersehen, when: [customer, "!question", "!first"]}]}
  - {source: "(今日 は|本日 は)? (これ で|この 辺 で|このへん で|そろそろ) 失礼 (する|いたす|さ せる て いただく) (たい と 思う)? <*-end>", cost: -1.0, en: [{target: I'll say goodbye now, when: ["!question"]}], de: [{target: ich verabschiede mich, when: ["!question"]}]}
  - {source: "(他 に|ほか に) (お調べ する こと|ご用件|ご質問|ご用) (が|は)? (ない|ある ない) (ば|よう だ たら) (、)? Y:sentence", level: opening-expression, cost: -1.2, en: [{target: "if there is nothing else, Y", when: [clerk]}], de: [{target: 'wenn es sonst nichts gibt ^":" Y +lead', when: [clerk]}]}
  - {source: "(いろいろ|色々) (と)? お世話 に なる た", cost: -1.0, en: thank you for all your help, de: vielen Dank für Ihre Hilfe}
  - {source: "(今日 は|本日 は|いろいろ|色々) (と)? (大変|とても|本当に)? 助かる た", cost: -1.0, en: [{target: you have been a great help, when: [customer]}], de: [{target: Sie haben mir sehr geholfen, when: [customer]}]}
  - {source: "(色々|いろいろ)? (と)? (ご案内|お調べ|ご対応|ご紹介|ご説明|ご提案) (いただく|頂く|くださる) (て)? (、)? (大変|とても|本当に)? 助かる た", cost: -1.3, en: [{target: "thank you, you have been a great help", when: [customer]}], de: [{target: "danke, Sie haben mir sehr geholfen", when: [customer]}]}
  - {source: (とても|非常 に|非常に|大変|すごく) 助かる <*-end>, cost: -0.7, en: [{target: that's a great help, when: [customer, "!question"]}], de: [{target: das hilft mir sehr, when: [customer, "!question"]}]}
  - {source: "<start-*> こちら こそ 、 Y:expression", level: opening-expression, cost: -0.9, en: [{target: Y, when: [clerk]}], de: [{target: Y, when: [clerk]}]}
  - {source: "また (何 か|何か) (ある|ご不明 な 点 が ある) (たら|ば) (、)? Y:sentence", level: opening-expression, cost: -1.0, en: "if anything else comes up, Y", de: "wenn noch etwas ist, Y"}
  - {source: "(いつ でも|いつでも)? お気軽 に (お問い合わせ|お問合せ|ご連絡|ご相談) (ください|下さい|くださいませ)", level: verb-phrase, head: 問い合わせる, cost: -0.9, marks: [request], en: [{target: please you *feel free to contact us +imperative, when: [clerk]}], de: [{target: Sie *melden sich gern +imperative, when: [clerk]}]}
  # Looking forward.
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) (旅行|ご旅行) (が|、)? (とても|今 から)? 楽しみ だ <*-end>", cost: -0.9, en: [{target: I'm looking forward to the trip, when: [customer, "!question"]}], de: [{target: ich freue mich auf die Reise, when: [customer, "!question"]}]}
  - {source: "(、|<interjection-*>) 楽しみ (に)? だ <*-end>", cost: -0.8, en: [{target: I'm looking forward to it, when: [customer, "!question"]}], de: [{target: ich freue mich darauf, when: [customer, "!question"]}]}
  - {source: "楽しむ て (くる|来る) (ね)? <*-end>", cost: -0.9, en: [{target: I'm sure I'll enjoy it, when: [customer, "!question"]}], de: [{target: ich werde es genießen, when: [customer, "!question"]}]}
  - {source: "楽しい そう (で いい|な 感じ) だ (ね)? <*-end>", cost: -0.9, en: [{target: that sounds like fun, when: [customer, "!question"]}], de: [{target: das klingt schön, when: [customer, "!question"]}]}
  # Asking for more, with an apology.
  - {source: "(色々|いろいろ|何度 も|度々|たびたび) (と)? (すみません|すいません|申し訳 ある ない) (の だ)? (が|けど) Y:sentence", level: opening-expression, cost: -1.0, en: "sorry to keep asking, but Y +lead", de: ["entschuldigen Sie die vielen Fragen, aber Y +lead", {target: "entschuldige die vielen Fragen, aber Y +lead", when: [informal]}]}
  - {source: "(伝え|お伝え|言い) (間違える|間違う) (て しまう|て いる)? た", cost: -0.9, en: I said that wrong, de: ich habe mich versprochen}
  - {source: "(<start-*>|<interjection-*>|<conjunction-*>|、) 追加 で 願う する (ね)? <*-end>", cost: -0.8, en: [{target: I have one more request, when: [customer]}], de: [{target: ich habe noch eine Bitte, when: [customer]}]}
  - {source: "<start-*> (あと|それ と|また) (、)? 申し訳 ある ない <*-end>", cost: -0.8, en: and I'm sorry, de: und es tut mir leid}
  # What the place does not have.
  - {source: (こちら|そちら) は 非 対応 ((だ|に なる|と なる)|と なる て いる), level: verb-phrase, head: 対応する, cost: -1.0, marks: [stative, negative], en: [{target: that *be offered there +negative, when: [clerk]}], de: [{target: dort es *geben das +negative, when: [clerk]}]}
  - {source: (ご案内 可能 な|ご案内 できる|お伝え できる) 料金 情報 (は|が) ある ない, level: verb-phrase, head: ある, cost: -1.2, marks: [negative], en: [{target: I *have no price information, when: [clerk]}], de: [{target: ich *haben keine Preisangaben, when: [clerk]}]}
  - {source: (頂く た|いただく た|ご指定 の|ご希望 の|ご希望) 条件 (です と|だ と|で は), level: adverbial, cost: -1.0, en: [{target: with these requirements, when: [clerk]}], de: [{target: mit diesen Kriterien, when: [clerk]}]}
  # Two greetings in a row say one thing.
  - {source: "(こんにちは|初めまして|はじめまして) (、)? (本日 は|今日 は)? (どうぞ)? (よろしく|宜しく) 願う する (ね)? <*-end>", cost: -0.8, en: "hello, nice to talk to you", de: guten Tag}
  - {source: "<start-*> (本日 は|今日 は) (どうぞ)? (よろしく|宜しく) 願う する (ね)? <*-end>", cost: -0.8, en: thank you for your time today, de: "danke, dass Sie sich heute Zeit nehmen"}
  - {source: "(伝え漏れ|伝え 漏れ|お伝え 漏れ|言い忘れ|伝え忘れ) が (ある た)? <*-end>", cost: -0.9, en: I forgot to mention something, de: ich habe etwas vergessen}
  - {source: "、 助かる (ね)? <*-end>", cost: -0.4, en: [{target: that's a great help, when: [customer, "!question"]}], de: [{target: das hilft mir sehr, when: [customer, "!question"]}]}
tests:
  - {ja: お聞きしたい事は以上になります。, en: That's all I wanted to ask., de: "Das ist alles, was ich wissen wollte."}
  - {ja: いえ、これで十分です。, en: "No, that's all I need.", de: "Nein, das reicht mir."}
  - {ja: また何かございましたら、お気軽にお問い合わせください。, speaker: clerk, en: "If anything else comes up, please feel free to contact us.", de: "Wenn noch etwas ist, melden Sie sich gern."}
  - {ja: 色々お調べいただき、助かりました。, en: "Thank you, you have been a great help.", de: "Danke, Sie haben mir sehr geholfen."}
