version: 1
# Idioms whose object is the owner of their noun: 上司の機嫌を取る is "humor the boss".
patterns:
  - {source: "X:noun:@being の 肩 を 持つ", level: verb-phrase, head: 手伝う, cost: -0.4, en: "が *side with X", de: "が *ergreifen Partei für X"}
  - {source: "X:noun:@being の (ご)? 機嫌 を (取る|とる)", level: verb-phrase, head: 手伝う, cost: -0.4, en: "が *humor X", de: "が *halten X bei Laune"}
  - {source: "X:noun:@being の 顔色 を (うかがう|窺う|伺う)", level: verb-phrase, head: 見る, cost: -0.4, en: "が *try to please X", de: "が *richten sich nach X"}
  - {source: "X:noun:@being の 顔 を 立てる", level: verb-phrase, head: 手伝う, cost: -0.4, en: "が *help X save face", de: "が *nehmen Rücksicht auf X:acc"}
  - {source: "X:noun:@being の (顔|面子|メンツ) を (つぶす|潰す)", level: verb-phrase, head: 傷つける, cost: -0.4, en: "が *embarrass X", de: "が *bloß|stellen X"}
  - {source: "X:noun:@being の 足 を (引っ張る|ひっぱる)", level: verb-phrase, head: 邪魔する, cost: -0.4, en: "が *hold back X", de: "が *aus|bremsen X"}
  - {source: "X:noun:@being の (話|お話) を 聞く", level: verb-phrase, head: 聞く, cost: -0.4, en: "が *listen to X", de: "が *zu|hören X:dat"}
  - {source: "X:noun:@being の 言う こと を (聞く|きく)", level: verb-phrase, head: 聞く, cost: -0.4, en: "が *listen to X", de: "が *hören auf X:acc"}
  - {source: "X:noun:@being の 相談 に (乗る|のる)", level: verb-phrase, head: 手伝う, cost: -0.4, en: "が *advise X", de: "が *beraten X"}
  - {source: "X:noun:@being の (力|お力) に なる", level: verb-phrase, head: 手伝う, cost: -0.4, en: "が *help X", de: "が *helfen X:dat"}
  - {source: "X:noun:@being の 手 を 借りる", level: verb-phrase, head: 頼む, cost: -0.4, en: "が *get help from X", de: "が *holen sich:dat Hilfe von X"}
  - {source: "X:noun:@being の (真似|まね) を する", level: verb-phrase, head: 習う, cost: -0.4, en: "が *imitate X", de: "が *nach|ahmen X"}
  - {source: "X:noun:@being の 味方 (を する|に なる|に つく)", level: verb-phrase, head: 手伝う, cost: -0.4, en: "が *side with X", de: "が *stellen sich auf die Seite von X"}
  - {source: "X:noun:@being の (相手|お相手) を する", level: verb-phrase, head: 会う, cost: -0.4, en: "が *keep X company", de: "が *beschäftigen sich mit X"}
  - {source: "X:noun:@being の (後|跡|あと) を (継ぐ|つぐ)", level: verb-phrase, head: 働く, cost: -0.4, en: "が *take over from X", de: "が *an|treten die Nachfolge von X"}
  - {source: "X:noun:@being の (身|立場) に (なる|立つ|立っ て 考える|なっ て 考える)", level: verb-phrase, head: 考える, cost: -0.4, en: "が *empathize with X", de: "が *hinein|versetzen sich in X:acc"}
  - {source: "X:noun:@being の 耳 に (入る|届く)", level: verb-phrase, head: 届く, cost: -0.4, en: "が *reach X", de: "が *kommen X:dat zu Ohren +sein"}
  - {source: "X:noun:@being の 耳 に 入れる", level: verb-phrase, head: 伝える, cost: -0.4, en: "が *mention を to X", de: "が *erwähnen を gegenüber X"}
  - {source: "X:noun:@being の 目 に (留まる|とまる)", level: verb-phrase, head: 届く, cost: -0.4, en: "が *catch the attention of X", de: "が *auf|fallen X:dat +sein"}
  - {source: "X:noun:@being の 気 に 障る", level: verb-phrase, head: 困る, cost: -0.4, en: "が *offend X", de: "が *kränken X"}
  - {source: "X:noun:@being の 世話 を 焼く", level: verb-phrase, head: 手伝う, cost: -0.4, en: "が *look after X", de: "が *kümmern sich um X"}
  - {source: "X:noun:@being/@thing の 様子 が (おかしい|変 だ)", level: verb-phrase, head: おかしい, cost: -0.4, en: "X *be acting strangely", de: "X *verhalten sich seltsam"}
  - {source: "X:noun:@being の 様子 を (聞く|伺う)", level: verb-phrase, head: 聞く, cost: -0.4, en: "が *ask after X", de: "が *erkundigen sich nach X"}
  - {source: "X:noun:!@time の 様子 を 見 に (行く|いく)", level: verb-phrase, head: 行く, cost: -0.4, en: "が *go to check on X", de: "が *sehen nach X"}
  - {source: "X:noun:@being/@activity/@time の 二の舞 (に なる|だ)", level: verb-phrase, head: 起こる, cost: -0.4, en: "it *be X all over again", de: "X *wiederholen sich"}
  - {source: "X:noun:@being/@abstract/@thing の せい に する", level: verb-phrase, head: 言う, cost: -0.4, en: "が *blame X (for を)", de: "が *machen X (für を) verantwortlich"}
  - {source: "身 に 覚え (が|は) ある ない", level: verb-phrase, head: 知る, cost: -0.7, marks: [negative], en: "は *know anything about it +negative", de: "は *wissen nichts davon"}
  - {source: "X:noun:@abstract/@document の (目処|めど|目途|メド|見通し) (が|は|も) (立つ|たつ|つく)", level: verb-phrase, head: 分かる, cost: -0.6, marks: [stative, inanimate], en: "X:def *be in sight", de: "X:def *sein absehbar"}
tests:
  - {ja: 私の話を聞いてください。, en: Please listen to me., de: Bitte hören Sie mir zu.}
  - {ja: 彼の様子がおかしい。, en: He is acting strangely., de: Er verhält sich seltsam.}
