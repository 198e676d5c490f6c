version: 1
# Chairing a meeting, giving a talk and handling a call.
patterns:
  # Chairing.
  - {source: "(本日|今日)? (の)? (進行|司会|議長|司会 進行) を (務める|担当 する|務める せる て いただく) X:noun:@personal-name (だ|と 申す)", cost: -1.2, en: '"I am" X ^"," "and I will be chairing"', de: '"ich bin" X "und übernehme die Moderation"'}
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>) X:noun:@person:!wh から (順 に|順番 に)? 願う する (ね)? <*-end>", cost: -0.6, en: [{target: "let's start with X", when: &peers ["!clerk", "!customer"]}], de: [{target: fangen wir mit X an, when: *peers}]}
  - {source: "(順番|順) に 願う する (ね)? <*-end>", cost: -0.6, en: "one after another, please", de: bitte der Reihe nach}
  - {source: "(もう 少し|もっと) (具体 的 に|詳しく) 願う (する|できる か) <*-end>", cost: -0.8, marks: [question], en: could you be more specific +question, de: könnten Sie das genauer ausführen +question}
  - {source: "(挙手|お 手 を 挙げ て) (を|で)? 願う する", level: verb-phrase, head: 挙げる, subject: hearer, cost: -0.7, marks: [request], en: please you *raise your hand +imperative, de: bitte Sie *heben die Hand +imperative}
  - {source: "賛成 の (方|かた|人)", level: noun-phrase, head: 人, cost: -0.7, en: "*<those +plural +bare> in favor", de: "die Befürworter +plural +definite"}
  - {source: "反対 の (方|かた|人) <*-particle>", level: noun-phrase, head: 人, cost: -0.7, en: [{target: "*<those +plural +bare> against", when: *peers}], de: [{target: "die Gegner +plural +definite", when: *peers}]}
  - {source: "多数 決 で 決める", level: verb-phrase, head: 決める, cost: -0.7, en: が *decide by majority vote, de: が *ab|stimmen darüber}
  - {source: "(話|お話|議論) を (元|もと|本題) に 戻す", level: verb-phrase, head: 戻る, cost: -0.8, en: が *get back to the topic, de: が *zurück|kommen zum Thema +sein}
  - {source: "(お)? 時間 が (来る|くる) て しまう た", level: verb-phrase, head: 終わる, cost: -0.8, en: we *be out of time, de: <unsere Zeit +bare> *sein um}
  - {source: "(論点|話|状況|要点) を 整理 する", level: verb-phrase, head: まとめる, cost: -0.4, en: が *sort out the key points, de: が *ordnen die wichtigsten Punkte}
  - {source: "(今|いま) の (点|件|お話|話|ご説明) (について|に 関して)", level: adverbial, cost: -0.5, en: about that, de: dazu}
  - {source: "(横|よこ) から (すみません|すいません|失礼 する|申し訳 ある ない)", cost: -0.9, en: sorry to cut in, de: ["entschuldigen Sie, dass ich mich einmische", {target: "entschuldige, dass ich mich einmische", when: [informal]}]}
  - {source: "(一つ|ひとつ|1 点|一言) (だけ)? (付け加える|補足 する)", level: verb-phrase, head: 加える, cost: -0.4, en: が *add one thing, de: が *ergänzen etwas}
  - {source: "それ と これ と (は)? (話 が)? (別|違う) (の 話|問題)? (だ)?", level: verb-phrase, head: 違う, cost: -1, en: that *be a separate matter, de: das *sein ein anderes Thema}
  - {source: "宿題 (と|に) (させ て|する せる て) (ください|下さい|いただく)", cost: -1, en: let me get back to you on that, de: darauf komme ich später zurück}

  # Giving a talk.
  - {source: "X:noun:@document/@information/@speech:!wh の (通り|とおり) だ", level: verb-phrase, head: 同じ, cost: -0.6, en: "it *be as in X:def", de: "es *entsprechen X:dat:def"}
  - {source: "(次|以下|下記) の (通り|とおり) (だ|に なる|と なる)", level: verb-phrase, head: 同じ, cost: -0.9, marks: [inanimate], en: が *be as follows, de: が *aus|sehen folgendermaßen}
  - {source: "(お答え|答え|回答) に なる て いる (だろう)? か", cost: -0.8, marks: [question], en: does that answer your question +question, de: beantwortet das Ihre Frage +question}
  - {source: "(ご)? 質問 は 最後 に (まとめて)? (お受け する|受ける|受け付ける|承る)", level: verb-phrase, head: 答える, cost: -0.9, en: I *will take questions at the end, de: ich *beantworten Fragen am Ende}
  - {source: "(少し|少々|やや)? 駆け足 (に なる た|だ た|で は ある た) (が|けど) Y:sentence/expression", level: opening-expression, cost: -1, en: '"that was a quick run-through, but" Y +lead', de: '"das ging etwas schnell, aber" Y +lead'}
  - {source: "(<start-*>|、) 後ろ の (方|かた) 、 Y:sentence:question", level: opening-expression, cost: -0.8, en: [{target: Y at the back, when: *peers}], de: [{target: Y dort hinten, when: *peers}]}
  - {source: "(お)? 手元 に X:noun:@document/@information/@quantity (が|は) ある ない", level: verb-phrase, head: 持つ, cost: -0.6, marks: [negative], en: "は *have X:def at hand +negative", de: "は *haben X:def nicht zur Hand"}
  - {source: "(一つ|ひとつ|1 点) (お知らせ|報告|ご報告|連絡) が ある", level: verb-phrase, head: 持つ, cost: -0.6, en: は *have <an announcement>, de: は *haben <eine Mitteilung>}

  # On the telephone.
  - {source: "(戻る たら|戻り 次第) (、)? (こちら から)? (折り返し)? (お)? 電話 (を)? (する せる|差し上げる せる)", level: verb-phrase, head: 電話する, cost: -1, en: I *will have them call you on their return, de: ich *veranlassen nach der Rückkehr einen Rückruf}
  - {source: "(<start-*>|、|<conjunction-*>) (また|後ほど|あと で) 改める <*-end>", cost: -0.7, en: I will try again later, de: ich melde mich später noch einmal}
  - {source: "(<start-*>|、|<conjunction-*>|<adverb-*>) 急ぎ (の 用|の 用件|の 件)? では ない", level: verb-phrase, head: 緊急, cost: -0.6, marks: [negative], en: it *be urgent +negative, de: es *sein dringend +negative}
  - {source: "(ご)? 担当 (の (方|かた)|者|者 様) (を)? 願う (する|できる か) <*-end>", cost: -0.6, marks: [question], en: could I speak to the person in charge +question, de: könnte ich den zuständigen Mitarbeiter sprechen +question}
  - {source: "(どの よう な|どんな|どう いう) (字|漢字) を (書く|お書き に なる) (の)? (だろう)? か", cost: -0.7, marks: [question], en: how is that written +question, de: wie schreibt man das +question}
  - {source: "(電話 が|途中 で)? 切れる て しまう (て)? (すみません|すいません|申し訳 ある ない|失礼 する た)", cost: -0.9, en: "sorry, we got cut off", de: "Entschuldigung, die Verbindung war weg"}
tests:
  - {ja: 話を本題に戻しましょう。, speaker: A, en: Let's get back to the topic., de: Kommen wir zum Thema zurück.}
  - {ja: 手元に資料がありません。, speaker: A, en: I don't have the documents at hand., de: Ich habe die Unterlagen nicht zur Hand.}
  - {ja: 佐藤さんからお願いします。, speaker: A, en: Let's start with Sato-san., de: Fangen wir mit Sato-san an.}
