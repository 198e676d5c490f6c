version: 1
# Chat among colleagues: comfort, teasing, time and going out.
patterns:
  - {source: "ここ だけ の 話 (だ (が|けど)|、|だ の だ けど) Y:sentence", level: opening-expression, cost: -1, en: "between you and me, Y +lead", de: '"unter uns gesagt:" Y +lead'}
  - {source: "ここ だけ の 話 (だ|に する て (ください|おく て)?) (が|けど|よ|ね)? <*-end>", cost: -1, en: this is between you and me, de: das bleibt unter uns}
  - {source: "誰 に (でも|も) (ある|起こる) こと だ", level: verb-phrase, head: 起こる, cost: -0.8, en: it *happen to everyone, de: das *passieren jedem +sein}
  - {source: "(それ は)? (ちょっと|少し)? (言い すぎ|言い 過ぎ|言いすぎ|言い過ぎ) だ", level: verb-phrase, head: ひどい, cost: -0.8, en: that *go too far +progressive, de: das *gehen zu weit +sein}
  - {source: "悪気 は ある ない", level: verb-phrase, head: 思う, cost: -0.6, marks: [negative], en: は *mean any harm +negative, de: は *meinen es nicht böse}
  - {source: "(<start-*>|、|<interjection-*>) 相変わらず だ (ね|な|なあ) <*-end>", cost: -0.7, en: "you haven't changed", de: immer noch dasselbe}
  - {source: "(人 は)? 見かけ に よる ない (もの だ)?", level: verb-phrase, head: 意外, cost: -0.8, en: <appearances +plural +bare> *can be deceiving, de: <der Schein +definite> *trügen}
  - {source: "(時間|時|月日) (が|の) (経つ|たつ|過ぎる) の (は|が|って) (本当 に)? 早い", level: verb-phrase, head: 早い, cost: -1, en: <time +bare> *fly, de: <die Zeit +definite> *vergehen schnell +sein}
  - {source: "もう こんな 時間 (だ|か)? (ね|よ)? <*-end>", cost: -0.8, en: look at the time, de: es ist schon so spät}
  - {source: "明日 (は|も|の)? (朝)? (が|は|も)? 早い (<*-end>|<*-particle>|<*-auxiliary>|、)", level: verb-phrase, head: 起きる, cost: -0.5, en: は *have <an early start> tomorrow, de: は *müssen morgen früh raus}
  - {source: "もう (1|一) 軒 (行く|いく)", level: verb-phrase, head: 行く, cost: -0.7, en: が *go to one more place, de: が *gehen noch in ein anderes Lokal +sein}
  - {source: "(ごちそう|ご馳走|御馳走) に なり ます <*-end>", cost: -0.8, en: thank you for treating me, de: vielen Dank für die Einladung}
  - {source: "X:noun:@person:!wh と は (どうも|あまり)? (合う|うま が 合う|馬 が 合う) ない", level: verb-phrase, head: 会う, cost: -0.6, marks: [negative, stative], en: は *get along with X +negative, de: は *aus|kommen mit X +negative +sein}
  - {source: "愚痴 (を)? 聞く", level: verb-phrase, head: 聞く, cost: -0.4, en: が *listen to the grumbling, de: が *zu|hören beim Jammern}
  - {source: "X:noun:@weekday/@job/@ceremony/@study は 憂鬱 だ", level: verb-phrase, head: 嫌, cost: -0.5, en: "X:def *get me down", de: "X:def *bedrücken mich"}
tests:
  - {ja: 時間が経つのは早いですね。, speaker: A, en: Time flies., de: Die Zeit vergeht schnell.}
  - {ja: 誰にでもあることですよ。, speaker: A, en: It happens to everyone., de: Das passiert jedem.}
  - {ja: 明日の朝は早い電車に乗ります。, speaker: A, en: "I will take the early train tomorrow morning.", de: "Morgen früh nehme ich den frühen Zug."}
